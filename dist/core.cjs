"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var __toBinaryNode = Uint8Array.fromBase64 || ((base64) => new Uint8Array(Buffer.from(base64, "base64")));

// js/generated/module.cjs
var require_module = __commonJS({
  "js/generated/module.cjs"(exports2, module2) {
    "use strict";
    var Module = (() => {
      var _scriptName = typeof document != "undefined" ? document.currentScript?.src : void 0;
      return (function(moduleArg = {}) {
        var moduleRtn;
        var Module2 = moduleArg;
        var readyPromiseResolve, readyPromiseReject;
        var readyPromise = new Promise((resolve, reject) => {
          readyPromiseResolve = resolve;
          readyPromiseReject = reject;
        });
        var ENVIRONMENT_IS_WEB = typeof window == "object";
        var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
        var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
        if (ENVIRONMENT_IS_WORKER) {
          _scriptName = self.location.href;
        }
        var scriptDirectory = "";
        function locateFile(path) {
          return scriptDirectory + path;
        }
        var readAsync, readBinary;
        if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
          try {
            scriptDirectory = new URL(".", _scriptName).href;
          } catch {
          }
          {
            if (ENVIRONMENT_IS_WORKER) {
              readBinary = (url) => {
                var xhr = new XMLHttpRequest();
                xhr.open("GET", url, false);
                xhr.responseType = "arraybuffer";
                xhr.send(null);
                return new Uint8Array(xhr.response);
              };
            }
            readAsync = async (url) => {
              var response = await fetch(url, { credentials: "same-origin" });
              if (response.ok) {
                return response.arrayBuffer();
              }
              throw new Error(response.status + " : " + response.url);
            };
          }
        } else {
        }
        var out = console.log.bind(console);
        var err = console.error.bind(console);
        var wasmBinary;
        var wasmMemory;
        var ABORT = false;
        var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAP64, HEAPU64, HEAPF64;
        var runtimeInitialized = false;
        function updateMemoryViews() {
          var b = wasmMemory.buffer;
          HEAP8 = new Int8Array(b);
          HEAP16 = new Int16Array(b);
          Module2["HEAPU8"] = HEAPU8 = new Uint8Array(b);
          HEAPU16 = new Uint16Array(b);
          HEAP32 = new Int32Array(b);
          HEAPU32 = new Uint32Array(b);
          HEAPF32 = new Float32Array(b);
          HEAPF64 = new Float64Array(b);
          HEAP64 = new BigInt64Array(b);
          HEAPU64 = new BigUint64Array(b);
        }
        function preRun() {
        }
        function initRuntime() {
          runtimeInitialized = true;
          wasmExports["u"]();
        }
        function postRun() {
        }
        var runDependencies = 0;
        var dependenciesFulfilled = null;
        function addRunDependency(id) {
          runDependencies++;
        }
        function removeRunDependency(id) {
          runDependencies--;
          if (runDependencies == 0) {
            if (dependenciesFulfilled) {
              var callback = dependenciesFulfilled;
              dependenciesFulfilled = null;
              callback();
            }
          }
        }
        function abort(what) {
          what = "Aborted(" + what + ")";
          err(what);
          ABORT = true;
          what += ". Build with -sASSERTIONS for more info.";
          if (runtimeInitialized) {
            ___trap();
          }
          var e = new WebAssembly.RuntimeError(what);
          readyPromiseReject(e);
          throw e;
        }
        var wasmBinaryFile;
        function findWasmBinary() {
          return locateFile("module.wasm");
        }
        function getBinarySync(file) {
          if (file == wasmBinaryFile && wasmBinary) {
            return new Uint8Array(wasmBinary);
          }
          if (readBinary) {
            return readBinary(file);
          }
          throw 'sync fetching of the wasm failed: you can preload it to Module["wasmBinary"] manually, or emcc.py will do that for you when generating HTML (but not JS)';
        }
        function instantiateSync(file, info) {
          var module3;
          var binary = getBinarySync(file);
          module3 = new WebAssembly.Module(binary);
          var instance = new WebAssembly.Instance(module3, info);
          return [instance, module3];
        }
        function getWasmImports() {
          return { a: wasmImports };
        }
        function createWasm() {
          function receiveInstance(instance, module3) {
            wasmExports = instance.exports;
            wasmMemory = wasmExports["t"];
            updateMemoryViews();
            wasmTable = wasmExports["v"];
            removeRunDependency("wasm-instantiate");
            return wasmExports;
          }
          addRunDependency("wasm-instantiate");
          var info = getWasmImports();
          wasmBinaryFile ??= findWasmBinary();
          var result = instantiateSync(wasmBinaryFile, info);
          return receiveInstance(result[0]);
        }
        class ExitStatus {
          name = "ExitStatus";
          constructor(status) {
            this.message = `Program terminated with exit(${status})`;
            this.status = status;
          }
        }
        var __abort_js = () => abort("");
        var embind_init_charCodes = () => {
          var codes = new Array(256);
          for (var i = 0; i < 256; ++i) {
            codes[i] = String.fromCharCode(i);
          }
          embind_charCodes = codes;
        };
        var embind_charCodes;
        var readLatin1String = (ptr) => {
          var ret = "";
          var c = ptr;
          while (HEAPU8[c]) {
            ret += embind_charCodes[HEAPU8[c++]];
          }
          return ret;
        };
        var awaitingDependencies = {};
        var registeredTypes = {};
        var typeDependencies = {};
        var BindingError = class BindingError extends Error {
          constructor(message2) {
            super(message2);
            this.name = "BindingError";
          }
        };
        var throwBindingError = (message2) => {
          throw new BindingError(message2);
        };
        function sharedRegisterType(rawType, registeredInstance, options2 = {}) {
          var name = registeredInstance.name;
          if (!rawType) {
            throwBindingError(`type "${name}" must have a positive integer typeid pointer`);
          }
          if (registeredTypes.hasOwnProperty(rawType)) {
            if (options2.ignoreDuplicateRegistrations) {
              return;
            } else {
              throwBindingError(`Cannot register type '${name}' twice`);
            }
          }
          registeredTypes[rawType] = registeredInstance;
          delete typeDependencies[rawType];
          if (awaitingDependencies.hasOwnProperty(rawType)) {
            var callbacks = awaitingDependencies[rawType];
            delete awaitingDependencies[rawType];
            callbacks.forEach((cb) => cb());
          }
        }
        function registerType(rawType, registeredInstance, options2 = {}) {
          return sharedRegisterType(rawType, registeredInstance, options2);
        }
        var integerReadValueFromPointer = (name, width, signed) => {
          switch (width) {
            case 1:
              return signed ? (pointer) => HEAP8[pointer] : (pointer) => HEAPU8[pointer];
            case 2:
              return signed ? (pointer) => HEAP16[pointer >> 1] : (pointer) => HEAPU16[pointer >> 1];
            case 4:
              return signed ? (pointer) => HEAP32[pointer >> 2] : (pointer) => HEAPU32[pointer >> 2];
            case 8:
              return signed ? (pointer) => HEAP64[pointer >> 3] : (pointer) => HEAPU64[pointer >> 3];
            default:
              throw new TypeError(`invalid integer width (${width}): ${name}`);
          }
        };
        var __embind_register_bigint = (primitiveType, name, size, minRange, maxRange) => {
          name = readLatin1String(name);
          const isUnsignedType = minRange === 0n;
          let fromWireType = (value) => value;
          if (isUnsignedType) {
            const bitSize = size * 8;
            fromWireType = (value) => BigInt.asUintN(bitSize, value);
            maxRange = fromWireType(maxRange);
          }
          registerType(primitiveType, { name, fromWireType, toWireType: (destructors, value) => {
            if (typeof value == "number") {
              value = BigInt(value);
            }
            return value;
          }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: integerReadValueFromPointer(name, size, !isUnsignedType), destructorFunction: null });
        };
        var GenericWireTypeSize = 8;
        var __embind_register_bool = (rawType, name, trueValue, falseValue) => {
          name = readLatin1String(name);
          registerType(rawType, { name, fromWireType: function(wt) {
            return !!wt;
          }, toWireType: function(destructors, o) {
            return o ? trueValue : falseValue;
          }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: function(pointer) {
            return this["fromWireType"](HEAPU8[pointer]);
          }, destructorFunction: null });
        };
        var shallowCopyInternalPointer = (o) => ({ count: o.count, deleteScheduled: o.deleteScheduled, preservePointerOnDelete: o.preservePointerOnDelete, ptr: o.ptr, ptrType: o.ptrType, smartPtr: o.smartPtr, smartPtrType: o.smartPtrType });
        var throwInstanceAlreadyDeleted = (obj) => {
          function getInstanceTypeName(handle) {
            return handle.$$.ptrType.registeredClass.name;
          }
          throwBindingError(getInstanceTypeName(obj) + " instance already deleted");
        };
        var finalizationRegistry = false;
        var detachFinalizer = (handle) => {
        };
        var runDestructor = ($$) => {
          if ($$.smartPtr) {
            $$.smartPtrType.rawDestructor($$.smartPtr);
          } else {
            $$.ptrType.registeredClass.rawDestructor($$.ptr);
          }
        };
        var releaseClassHandle = ($$) => {
          $$.count.value -= 1;
          var toDelete = 0 === $$.count.value;
          if (toDelete) {
            runDestructor($$);
          }
        };
        var attachFinalizer = (handle) => {
          if ("undefined" === typeof FinalizationRegistry) {
            attachFinalizer = (handle2) => handle2;
            return handle;
          }
          finalizationRegistry = new FinalizationRegistry((info) => {
            releaseClassHandle(info.$$);
          });
          attachFinalizer = (handle2) => {
            var $$ = handle2.$$;
            var hasSmartPtr = !!$$.smartPtr;
            if (hasSmartPtr) {
              var info = { $$ };
              finalizationRegistry.register(handle2, info, handle2);
            }
            return handle2;
          };
          detachFinalizer = (handle2) => finalizationRegistry.unregister(handle2);
          return attachFinalizer(handle);
        };
        var deletionQueue = [];
        var flushPendingDeletes = () => {
          while (deletionQueue.length) {
            var obj = deletionQueue.pop();
            obj.$$.deleteScheduled = false;
            obj["delete"]();
          }
        };
        var delayFunction;
        var init_ClassHandle = () => {
          let proto = ClassHandle.prototype;
          Object.assign(proto, { isAliasOf(other) {
            if (!(this instanceof ClassHandle)) {
              return false;
            }
            if (!(other instanceof ClassHandle)) {
              return false;
            }
            var leftClass = this.$$.ptrType.registeredClass;
            var left = this.$$.ptr;
            other.$$ = other.$$;
            var rightClass = other.$$.ptrType.registeredClass;
            var right = other.$$.ptr;
            while (leftClass.baseClass) {
              left = leftClass.upcast(left);
              leftClass = leftClass.baseClass;
            }
            while (rightClass.baseClass) {
              right = rightClass.upcast(right);
              rightClass = rightClass.baseClass;
            }
            return leftClass === rightClass && left === right;
          }, clone() {
            if (!this.$$.ptr) {
              throwInstanceAlreadyDeleted(this);
            }
            if (this.$$.preservePointerOnDelete) {
              this.$$.count.value += 1;
              return this;
            } else {
              var clone2 = attachFinalizer(Object.create(Object.getPrototypeOf(this), { $$: { value: shallowCopyInternalPointer(this.$$) } }));
              clone2.$$.count.value += 1;
              clone2.$$.deleteScheduled = false;
              return clone2;
            }
          }, delete() {
            if (!this.$$.ptr) {
              throwInstanceAlreadyDeleted(this);
            }
            if (this.$$.deleteScheduled && !this.$$.preservePointerOnDelete) {
              throwBindingError("Object already scheduled for deletion");
            }
            detachFinalizer(this);
            releaseClassHandle(this.$$);
            if (!this.$$.preservePointerOnDelete) {
              this.$$.smartPtr = void 0;
              this.$$.ptr = void 0;
            }
          }, isDeleted() {
            return !this.$$.ptr;
          }, deleteLater() {
            if (!this.$$.ptr) {
              throwInstanceAlreadyDeleted(this);
            }
            if (this.$$.deleteScheduled && !this.$$.preservePointerOnDelete) {
              throwBindingError("Object already scheduled for deletion");
            }
            deletionQueue.push(this);
            if (deletionQueue.length === 1 && delayFunction) {
              delayFunction(flushPendingDeletes);
            }
            this.$$.deleteScheduled = true;
            return this;
          } });
          const symbolDispose = Symbol.dispose;
          if (symbolDispose) {
            proto[symbolDispose] = proto["delete"];
          }
        };
        function ClassHandle() {
        }
        var createNamedFunction = (name, func) => Object.defineProperty(func, "name", { value: name });
        var registeredPointers = {};
        var ensureOverloadTable = (proto, methodName, humanName) => {
          if (void 0 === proto[methodName].overloadTable) {
            var prevFunc = proto[methodName];
            proto[methodName] = function(...args) {
              if (!proto[methodName].overloadTable.hasOwnProperty(args.length)) {
                throwBindingError(`Function '${humanName}' called with an invalid number of arguments (${args.length}) - expects one of (${proto[methodName].overloadTable})!`);
              }
              return proto[methodName].overloadTable[args.length].apply(this, args);
            };
            proto[methodName].overloadTable = [];
            proto[methodName].overloadTable[prevFunc.argCount] = prevFunc;
          }
        };
        var exposePublicSymbol = (name, value, numArguments) => {
          if (Module2.hasOwnProperty(name)) {
            if (void 0 === numArguments || void 0 !== Module2[name].overloadTable && void 0 !== Module2[name].overloadTable[numArguments]) {
              throwBindingError(`Cannot register public name '${name}' twice`);
            }
            ensureOverloadTable(Module2, name, name);
            if (Module2[name].overloadTable.hasOwnProperty(numArguments)) {
              throwBindingError(`Cannot register multiple overloads of a function with the same number of arguments (${numArguments})!`);
            }
            Module2[name].overloadTable[numArguments] = value;
          } else {
            Module2[name] = value;
            Module2[name].argCount = numArguments;
          }
        };
        var char_0 = 48;
        var char_9 = 57;
        var makeLegalFunctionName = (name) => {
          name = name.replace(/[^a-zA-Z0-9_]/g, "$");
          var f = name.charCodeAt(0);
          if (f >= char_0 && f <= char_9) {
            return `_${name}`;
          }
          return name;
        };
        function RegisteredClass(name, constructor, instancePrototype, rawDestructor, baseClass, getActualType, upcast, downcast) {
          this.name = name;
          this.constructor = constructor;
          this.instancePrototype = instancePrototype;
          this.rawDestructor = rawDestructor;
          this.baseClass = baseClass;
          this.getActualType = getActualType;
          this.upcast = upcast;
          this.downcast = downcast;
          this.pureVirtualFunctions = [];
        }
        var upcastPointer = (ptr, ptrClass, desiredClass) => {
          while (ptrClass !== desiredClass) {
            if (!ptrClass.upcast) {
              throwBindingError(`Expected null or instance of ${desiredClass.name}, got an instance of ${ptrClass.name}`);
            }
            ptr = ptrClass.upcast(ptr);
            ptrClass = ptrClass.baseClass;
          }
          return ptr;
        };
        var embindRepr = (v) => {
          if (v === null) {
            return "null";
          }
          var t = typeof v;
          if (t === "object" || t === "array" || t === "function") {
            return v.toString();
          } else {
            return "" + v;
          }
        };
        function constNoSmartPtrRawPointerToWireType(destructors, handle) {
          if (handle === null) {
            if (this.isReference) {
              throwBindingError(`null is not a valid ${this.name}`);
            }
            return 0;
          }
          if (!handle.$$) {
            throwBindingError(`Cannot pass "${embindRepr(handle)}" as a ${this.name}`);
          }
          if (!handle.$$.ptr) {
            throwBindingError(`Cannot pass deleted object as a pointer of type ${this.name}`);
          }
          var handleClass = handle.$$.ptrType.registeredClass;
          var ptr = upcastPointer(handle.$$.ptr, handleClass, this.registeredClass);
          return ptr;
        }
        function genericPointerToWireType(destructors, handle) {
          var ptr;
          if (handle === null) {
            if (this.isReference) {
              throwBindingError(`null is not a valid ${this.name}`);
            }
            if (this.isSmartPointer) {
              ptr = this.rawConstructor();
              if (destructors !== null) {
                destructors.push(this.rawDestructor, ptr);
              }
              return ptr;
            } else {
              return 0;
            }
          }
          if (!handle || !handle.$$) {
            throwBindingError(`Cannot pass "${embindRepr(handle)}" as a ${this.name}`);
          }
          if (!handle.$$.ptr) {
            throwBindingError(`Cannot pass deleted object as a pointer of type ${this.name}`);
          }
          if (!this.isConst && handle.$$.ptrType.isConst) {
            throwBindingError(`Cannot convert argument of type ${handle.$$.smartPtrType ? handle.$$.smartPtrType.name : handle.$$.ptrType.name} to parameter type ${this.name}`);
          }
          var handleClass = handle.$$.ptrType.registeredClass;
          ptr = upcastPointer(handle.$$.ptr, handleClass, this.registeredClass);
          if (this.isSmartPointer) {
            if (void 0 === handle.$$.smartPtr) {
              throwBindingError("Passing raw pointer to smart pointer is illegal");
            }
            switch (this.sharingPolicy) {
              case 0:
                if (handle.$$.smartPtrType === this) {
                  ptr = handle.$$.smartPtr;
                } else {
                  throwBindingError(`Cannot convert argument of type ${handle.$$.smartPtrType ? handle.$$.smartPtrType.name : handle.$$.ptrType.name} to parameter type ${this.name}`);
                }
                break;
              case 1:
                ptr = handle.$$.smartPtr;
                break;
              case 2:
                if (handle.$$.smartPtrType === this) {
                  ptr = handle.$$.smartPtr;
                } else {
                  var clonedHandle = handle["clone"]();
                  ptr = this.rawShare(ptr, Emval.toHandle(() => clonedHandle["delete"]()));
                  if (destructors !== null) {
                    destructors.push(this.rawDestructor, ptr);
                  }
                }
                break;
              default:
                throwBindingError("Unsupporting sharing policy");
            }
          }
          return ptr;
        }
        function nonConstNoSmartPtrRawPointerToWireType(destructors, handle) {
          if (handle === null) {
            if (this.isReference) {
              throwBindingError(`null is not a valid ${this.name}`);
            }
            return 0;
          }
          if (!handle.$$) {
            throwBindingError(`Cannot pass "${embindRepr(handle)}" as a ${this.name}`);
          }
          if (!handle.$$.ptr) {
            throwBindingError(`Cannot pass deleted object as a pointer of type ${this.name}`);
          }
          if (handle.$$.ptrType.isConst) {
            throwBindingError(`Cannot convert argument of type ${handle.$$.ptrType.name} to parameter type ${this.name}`);
          }
          var handleClass = handle.$$.ptrType.registeredClass;
          var ptr = upcastPointer(handle.$$.ptr, handleClass, this.registeredClass);
          return ptr;
        }
        function readPointer(pointer) {
          return this["fromWireType"](HEAPU32[pointer >> 2]);
        }
        var downcastPointer = (ptr, ptrClass, desiredClass) => {
          if (ptrClass === desiredClass) {
            return ptr;
          }
          if (void 0 === desiredClass.baseClass) {
            return null;
          }
          var rv = downcastPointer(ptr, ptrClass, desiredClass.baseClass);
          if (rv === null) {
            return null;
          }
          return desiredClass.downcast(rv);
        };
        var registeredInstances = {};
        var getBasestPointer = (class_, ptr) => {
          if (ptr === void 0) {
            throwBindingError("ptr should not be undefined");
          }
          while (class_.baseClass) {
            ptr = class_.upcast(ptr);
            class_ = class_.baseClass;
          }
          return ptr;
        };
        var getInheritedInstance = (class_, ptr) => {
          ptr = getBasestPointer(class_, ptr);
          return registeredInstances[ptr];
        };
        var InternalError = class InternalError extends Error {
          constructor(message2) {
            super(message2);
            this.name = "InternalError";
          }
        };
        var throwInternalError = (message2) => {
          throw new InternalError(message2);
        };
        var makeClassHandle = (prototype2, record) => {
          if (!record.ptrType || !record.ptr) {
            throwInternalError("makeClassHandle requires ptr and ptrType");
          }
          var hasSmartPtrType = !!record.smartPtrType;
          var hasSmartPtr = !!record.smartPtr;
          if (hasSmartPtrType !== hasSmartPtr) {
            throwInternalError("Both smartPtrType and smartPtr must be specified");
          }
          record.count = { value: 1 };
          return attachFinalizer(Object.create(prototype2, { $$: { value: record, writable: true } }));
        };
        function RegisteredPointer_fromWireType(ptr) {
          var rawPointer = this.getPointee(ptr);
          if (!rawPointer) {
            this.destructor(ptr);
            return null;
          }
          var registeredInstance = getInheritedInstance(this.registeredClass, rawPointer);
          if (void 0 !== registeredInstance) {
            if (0 === registeredInstance.$$.count.value) {
              registeredInstance.$$.ptr = rawPointer;
              registeredInstance.$$.smartPtr = ptr;
              return registeredInstance["clone"]();
            } else {
              var rv = registeredInstance["clone"]();
              this.destructor(ptr);
              return rv;
            }
          }
          function makeDefaultHandle() {
            if (this.isSmartPointer) {
              return makeClassHandle(this.registeredClass.instancePrototype, { ptrType: this.pointeeType, ptr: rawPointer, smartPtrType: this, smartPtr: ptr });
            } else {
              return makeClassHandle(this.registeredClass.instancePrototype, { ptrType: this, ptr });
            }
          }
          var actualType = this.registeredClass.getActualType(rawPointer);
          var registeredPointerRecord = registeredPointers[actualType];
          if (!registeredPointerRecord) {
            return makeDefaultHandle.call(this);
          }
          var toType;
          if (this.isConst) {
            toType = registeredPointerRecord.constPointerType;
          } else {
            toType = registeredPointerRecord.pointerType;
          }
          var dp = downcastPointer(rawPointer, this.registeredClass, toType.registeredClass);
          if (dp === null) {
            return makeDefaultHandle.call(this);
          }
          if (this.isSmartPointer) {
            return makeClassHandle(toType.registeredClass.instancePrototype, { ptrType: toType, ptr: dp, smartPtrType: this, smartPtr: ptr });
          } else {
            return makeClassHandle(toType.registeredClass.instancePrototype, { ptrType: toType, ptr: dp });
          }
        }
        var init_RegisteredPointer = () => {
          Object.assign(RegisteredPointer.prototype, { getPointee(ptr) {
            if (this.rawGetPointee) {
              ptr = this.rawGetPointee(ptr);
            }
            return ptr;
          }, destructor(ptr) {
            this.rawDestructor?.(ptr);
          }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: readPointer, fromWireType: RegisteredPointer_fromWireType });
        };
        function RegisteredPointer(name, registeredClass, isReference, isConst, isSmartPointer, pointeeType, sharingPolicy, rawGetPointee, rawConstructor, rawShare, rawDestructor) {
          this.name = name;
          this.registeredClass = registeredClass;
          this.isReference = isReference;
          this.isConst = isConst;
          this.isSmartPointer = isSmartPointer;
          this.pointeeType = pointeeType;
          this.sharingPolicy = sharingPolicy;
          this.rawGetPointee = rawGetPointee;
          this.rawConstructor = rawConstructor;
          this.rawShare = rawShare;
          this.rawDestructor = rawDestructor;
          if (!isSmartPointer && registeredClass.baseClass === void 0) {
            if (isConst) {
              this["toWireType"] = constNoSmartPtrRawPointerToWireType;
              this.destructorFunction = null;
            } else {
              this["toWireType"] = nonConstNoSmartPtrRawPointerToWireType;
              this.destructorFunction = null;
            }
          } else {
            this["toWireType"] = genericPointerToWireType;
          }
        }
        var replacePublicSymbol = (name, value, numArguments) => {
          if (!Module2.hasOwnProperty(name)) {
            throwInternalError("Replacing nonexistent public symbol");
          }
          if (void 0 !== Module2[name].overloadTable && void 0 !== numArguments) {
            Module2[name].overloadTable[numArguments] = value;
          } else {
            Module2[name] = value;
            Module2[name].argCount = numArguments;
          }
        };
        var wasmTableMirror = [];
        var wasmTable;
        var getWasmTableEntry = (funcPtr) => {
          var func = wasmTableMirror[funcPtr];
          if (!func) {
            wasmTableMirror[funcPtr] = func = wasmTable.get(funcPtr);
          }
          return func;
        };
        var embind__requireFunction = (signature, rawFunction, isAsync = false) => {
          signature = readLatin1String(signature);
          function makeDynCaller() {
            var rtn = getWasmTableEntry(rawFunction);
            return rtn;
          }
          var fp = makeDynCaller();
          if (typeof fp != "function") {
            throwBindingError(`unknown function pointer with signature ${signature}: ${rawFunction}`);
          }
          return fp;
        };
        class UnboundTypeError extends Error {
        }
        var getTypeName = (type) => {
          var ptr = ___getTypeName(type);
          var rv = readLatin1String(ptr);
          _free(ptr);
          return rv;
        };
        var throwUnboundTypeError = (message2, types) => {
          var unboundTypes = [];
          var seen = {};
          function visit(type) {
            if (seen[type]) {
              return;
            }
            if (registeredTypes[type]) {
              return;
            }
            if (typeDependencies[type]) {
              typeDependencies[type].forEach(visit);
              return;
            }
            unboundTypes.push(type);
            seen[type] = true;
          }
          types.forEach(visit);
          throw new UnboundTypeError(`${message2}: ` + unboundTypes.map(getTypeName).join([", "]));
        };
        var whenDependentTypesAreResolved = (myTypes, dependentTypes, getTypeConverters) => {
          myTypes.forEach((type) => typeDependencies[type] = dependentTypes);
          function onComplete(typeConverters2) {
            var myTypeConverters = getTypeConverters(typeConverters2);
            if (myTypeConverters.length !== myTypes.length) {
              throwInternalError("Mismatched type converter count");
            }
            for (var i = 0; i < myTypes.length; ++i) {
              registerType(myTypes[i], myTypeConverters[i]);
            }
          }
          var typeConverters = new Array(dependentTypes.length);
          var unregisteredTypes = [];
          var registered = 0;
          dependentTypes.forEach((dt, i) => {
            if (registeredTypes.hasOwnProperty(dt)) {
              typeConverters[i] = registeredTypes[dt];
            } else {
              unregisteredTypes.push(dt);
              if (!awaitingDependencies.hasOwnProperty(dt)) {
                awaitingDependencies[dt] = [];
              }
              awaitingDependencies[dt].push(() => {
                typeConverters[i] = registeredTypes[dt];
                ++registered;
                if (registered === unregisteredTypes.length) {
                  onComplete(typeConverters);
                }
              });
            }
          });
          if (0 === unregisteredTypes.length) {
            onComplete(typeConverters);
          }
        };
        var __embind_register_class = (rawType, rawPointerType, rawConstPointerType, baseClassRawType, getActualTypeSignature, getActualType, upcastSignature, upcast, downcastSignature, downcast, name, destructorSignature, rawDestructor) => {
          name = readLatin1String(name);
          getActualType = embind__requireFunction(getActualTypeSignature, getActualType);
          upcast &&= embind__requireFunction(upcastSignature, upcast);
          downcast &&= embind__requireFunction(downcastSignature, downcast);
          rawDestructor = embind__requireFunction(destructorSignature, rawDestructor);
          var legalFunctionName = makeLegalFunctionName(name);
          exposePublicSymbol(legalFunctionName, function() {
            throwUnboundTypeError(`Cannot construct ${name} due to unbound types`, [baseClassRawType]);
          });
          whenDependentTypesAreResolved([rawType, rawPointerType, rawConstPointerType], baseClassRawType ? [baseClassRawType] : [], (base) => {
            base = base[0];
            var baseClass;
            var basePrototype;
            if (baseClassRawType) {
              baseClass = base.registeredClass;
              basePrototype = baseClass.instancePrototype;
            } else {
              basePrototype = ClassHandle.prototype;
            }
            var constructor = createNamedFunction(name, function(...args) {
              if (Object.getPrototypeOf(this) !== instancePrototype) {
                throw new BindingError(`Use 'new' to construct ${name}`);
              }
              if (void 0 === registeredClass.constructor_body) {
                throw new BindingError(`${name} has no accessible constructor`);
              }
              var body = registeredClass.constructor_body[args.length];
              if (void 0 === body) {
                throw new BindingError(`Tried to invoke ctor of ${name} with invalid number of parameters (${args.length}) - expected (${Object.keys(registeredClass.constructor_body).toString()}) parameters instead!`);
              }
              return body.apply(this, args);
            });
            var instancePrototype = Object.create(basePrototype, { constructor: { value: constructor } });
            constructor.prototype = instancePrototype;
            var registeredClass = new RegisteredClass(name, constructor, instancePrototype, rawDestructor, baseClass, getActualType, upcast, downcast);
            if (registeredClass.baseClass) {
              registeredClass.baseClass.__derivedClasses ??= [];
              registeredClass.baseClass.__derivedClasses.push(registeredClass);
            }
            var referenceConverter = new RegisteredPointer(name, registeredClass, true, false, false);
            var pointerConverter = new RegisteredPointer(name + "*", registeredClass, false, false, false);
            var constPointerConverter = new RegisteredPointer(name + " const*", registeredClass, false, true, false);
            registeredPointers[rawType] = { pointerType: pointerConverter, constPointerType: constPointerConverter };
            replacePublicSymbol(legalFunctionName, constructor);
            return [referenceConverter, pointerConverter, constPointerConverter];
          });
        };
        var heap32VectorToArray = (count2, firstElement) => {
          var array = [];
          for (var i = 0; i < count2; i++) {
            array.push(HEAPU32[firstElement + i * 4 >> 2]);
          }
          return array;
        };
        var runDestructors = (destructors) => {
          while (destructors.length) {
            var ptr = destructors.pop();
            var del = destructors.pop();
            del(ptr);
          }
        };
        function usesDestructorStack(argTypes) {
          for (var i = 1; i < argTypes.length; ++i) {
            if (argTypes[i] !== null && argTypes[i].destructorFunction === void 0) {
              return true;
            }
          }
          return false;
        }
        var InvokerFunctions = { ftf: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam) {
          return function() {
            var rv = invoker(fn);
            var ret = retType["fromWireType"](rv);
            return ret;
          };
        }, ttfn: function(humanName, throwBindingError2, invoker, fn, runDestructors2, retType, classParam) {
          return function() {
            var thisWired = classParam["toWireType"](null, this);
            var rv = invoker(fn, thisWired);
            var ret = retType["fromWireType"](rv);
            return ret;
          };
        } };
        function createJsInvokerSignature(argTypes, isClassMethodFunc, returns, isAsync) {
          const signature = [isClassMethodFunc ? "t" : "f", returns ? "t" : "f", isAsync ? "t" : "f"];
          for (let i = isClassMethodFunc ? 1 : 2; i < argTypes.length; ++i) {
            const arg = argTypes[i];
            let destructorSig = "";
            if (arg.destructorFunction === void 0) {
              destructorSig = "u";
            } else if (arg.destructorFunction === null) {
              destructorSig = "n";
            } else {
              destructorSig = "t";
            }
            signature.push(destructorSig);
          }
          return signature.join("");
        }
        function craftInvokerFunction(humanName, argTypes, classType, cppInvokerFunc, cppTargetFunc, isAsync) {
          var argCount = argTypes.length;
          if (argCount < 2) {
            throwBindingError("argTypes array size mismatch! Must at least get return value and 'this' types!");
          }
          var isClassMethodFunc = argTypes[1] !== null && classType !== null;
          var needsDestructorStack = usesDestructorStack(argTypes);
          var returns = argTypes[0].name !== "void";
          var closureArgs = [humanName, throwBindingError, cppInvokerFunc, cppTargetFunc, runDestructors, argTypes[0], argTypes[1]];
          for (var i = 0; i < argCount - 2; ++i) {
            closureArgs.push(argTypes[i + 2]);
          }
          if (!needsDestructorStack) {
            for (var i = isClassMethodFunc ? 1 : 2; i < argTypes.length; ++i) {
              if (argTypes[i].destructorFunction !== null) {
                closureArgs.push(argTypes[i].destructorFunction);
              }
            }
          }
          var signature = createJsInvokerSignature(argTypes, isClassMethodFunc, returns, isAsync);
          var invokerFn = InvokerFunctions[signature](...closureArgs);
          return createNamedFunction(humanName, invokerFn);
        }
        var __embind_register_class_constructor = (rawClassType, argCount, rawArgTypesAddr, invokerSignature, invoker, rawConstructor) => {
          var rawArgTypes = heap32VectorToArray(argCount, rawArgTypesAddr);
          invoker = embind__requireFunction(invokerSignature, invoker);
          whenDependentTypesAreResolved([], [rawClassType], (classType) => {
            classType = classType[0];
            var humanName = `constructor ${classType.name}`;
            if (void 0 === classType.registeredClass.constructor_body) {
              classType.registeredClass.constructor_body = [];
            }
            if (void 0 !== classType.registeredClass.constructor_body[argCount - 1]) {
              throw new BindingError(`Cannot register multiple constructors with identical number of parameters (${argCount - 1}) for class '${classType.name}'! Overload resolution is currently only performed using the parameter count, not actual type info!`);
            }
            classType.registeredClass.constructor_body[argCount - 1] = () => {
              throwUnboundTypeError(`Cannot construct ${classType.name} due to unbound types`, rawArgTypes);
            };
            whenDependentTypesAreResolved([], rawArgTypes, (argTypes) => {
              argTypes.splice(1, 0, null);
              classType.registeredClass.constructor_body[argCount - 1] = craftInvokerFunction(humanName, argTypes, null, invoker, rawConstructor);
              return [];
            });
            return [];
          });
        };
        var getFunctionName = (signature) => {
          signature = signature.trim();
          const argsIndex = signature.indexOf("(");
          if (argsIndex === -1) return signature;
          return signature.slice(0, argsIndex);
        };
        var __embind_register_class_function = (rawClassType, methodName, argCount, rawArgTypesAddr, invokerSignature, rawInvoker, context, isPureVirtual, isAsync, isNonnullReturn) => {
          var rawArgTypes = heap32VectorToArray(argCount, rawArgTypesAddr);
          methodName = readLatin1String(methodName);
          methodName = getFunctionName(methodName);
          rawInvoker = embind__requireFunction(invokerSignature, rawInvoker, isAsync);
          whenDependentTypesAreResolved([], [rawClassType], (classType) => {
            classType = classType[0];
            var humanName = `${classType.name}.${methodName}`;
            if (methodName.startsWith("@@")) {
              methodName = Symbol[methodName.substring(2)];
            }
            if (isPureVirtual) {
              classType.registeredClass.pureVirtualFunctions.push(methodName);
            }
            function unboundTypesHandler() {
              throwUnboundTypeError(`Cannot call ${humanName} due to unbound types`, rawArgTypes);
            }
            var proto = classType.registeredClass.instancePrototype;
            var method = proto[methodName];
            if (void 0 === method || void 0 === method.overloadTable && method.className !== classType.name && method.argCount === argCount - 2) {
              unboundTypesHandler.argCount = argCount - 2;
              unboundTypesHandler.className = classType.name;
              proto[methodName] = unboundTypesHandler;
            } else {
              ensureOverloadTable(proto, methodName, humanName);
              proto[methodName].overloadTable[argCount - 2] = unboundTypesHandler;
            }
            whenDependentTypesAreResolved([], rawArgTypes, (argTypes) => {
              var memberFunction = craftInvokerFunction(humanName, argTypes, classType, rawInvoker, context, isAsync);
              if (void 0 === proto[methodName].overloadTable) {
                memberFunction.argCount = argCount - 2;
                proto[methodName] = memberFunction;
              } else {
                proto[methodName].overloadTable[argCount - 2] = memberFunction;
              }
              return [];
            });
            return [];
          });
        };
        var emval_freelist = [];
        var emval_handles = [0, 1, , 1, null, 1, true, 1, false, 1];
        var __emval_decref = (handle) => {
          if (handle > 9 && 0 === --emval_handles[handle + 1]) {
            emval_handles[handle] = void 0;
            emval_freelist.push(handle);
          }
        };
        var Emval = { toValue: (handle) => {
          if (!handle) {
            throwBindingError(`Cannot use deleted val. handle = ${handle}`);
          }
          return emval_handles[handle];
        }, toHandle: (value) => {
          switch (value) {
            case void 0:
              return 2;
            case null:
              return 4;
            case true:
              return 6;
            case false:
              return 8;
            default: {
              const handle = emval_freelist.pop() || emval_handles.length;
              emval_handles[handle] = value;
              emval_handles[handle + 1] = 1;
              return handle;
            }
          }
        } };
        var EmValType = { name: "emscripten::val", fromWireType: (handle) => {
          var rv = Emval.toValue(handle);
          __emval_decref(handle);
          return rv;
        }, toWireType: (destructors, value) => Emval.toHandle(value), argPackAdvance: GenericWireTypeSize, readValueFromPointer: readPointer, destructorFunction: null };
        var __embind_register_emval = (rawType) => registerType(rawType, EmValType);
        var floatReadValueFromPointer = (name, width) => {
          switch (width) {
            case 4:
              return function(pointer) {
                return this["fromWireType"](HEAPF32[pointer >> 2]);
              };
            case 8:
              return function(pointer) {
                return this["fromWireType"](HEAPF64[pointer >> 3]);
              };
            default:
              throw new TypeError(`invalid float width (${width}): ${name}`);
          }
        };
        var __embind_register_float = (rawType, name, size) => {
          name = readLatin1String(name);
          registerType(rawType, { name, fromWireType: (value) => value, toWireType: (destructors, value) => value, argPackAdvance: GenericWireTypeSize, readValueFromPointer: floatReadValueFromPointer(name, size), destructorFunction: null });
        };
        var __embind_register_function = (name, argCount, rawArgTypesAddr, signature, rawInvoker, fn, isAsync, isNonnullReturn) => {
          var argTypes = heap32VectorToArray(argCount, rawArgTypesAddr);
          name = readLatin1String(name);
          name = getFunctionName(name);
          rawInvoker = embind__requireFunction(signature, rawInvoker, isAsync);
          exposePublicSymbol(name, function() {
            throwUnboundTypeError(`Cannot call ${name} due to unbound types`, argTypes);
          }, argCount - 1);
          whenDependentTypesAreResolved([], argTypes, (argTypes2) => {
            var invokerArgsArray = [argTypes2[0], null].concat(argTypes2.slice(1));
            replacePublicSymbol(name, craftInvokerFunction(name, invokerArgsArray, null, rawInvoker, fn, isAsync), argCount - 1);
            return [];
          });
        };
        var __embind_register_integer = (primitiveType, name, size, minRange, maxRange) => {
          name = readLatin1String(name);
          const isUnsignedType = minRange === 0;
          let fromWireType = (value) => value;
          if (isUnsignedType) {
            var bitshift = 32 - 8 * size;
            fromWireType = (value) => value << bitshift >>> bitshift;
            maxRange = fromWireType(maxRange);
          }
          registerType(primitiveType, { name, fromWireType, toWireType: (destructors, value) => value, argPackAdvance: GenericWireTypeSize, readValueFromPointer: integerReadValueFromPointer(name, size, minRange !== 0), destructorFunction: null });
        };
        var __embind_register_memory_view = (rawType, dataTypeIndex, name) => {
          var typeMapping = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array];
          var TA = typeMapping[dataTypeIndex];
          function decodeMemoryView(handle) {
            var size = HEAPU32[handle >> 2];
            var data = HEAPU32[handle + 4 >> 2];
            return new TA(HEAP8.buffer, data, size);
          }
          name = readLatin1String(name);
          registerType(rawType, { name, fromWireType: decodeMemoryView, argPackAdvance: GenericWireTypeSize, readValueFromPointer: decodeMemoryView }, { ignoreDuplicateRegistrations: true });
        };
        var stringToUTF8Array = (str, heap, outIdx, maxBytesToWrite) => {
          if (!(maxBytesToWrite > 0)) return 0;
          var startIdx = outIdx;
          var endIdx = outIdx + maxBytesToWrite - 1;
          for (var i = 0; i < str.length; ++i) {
            var u = str.charCodeAt(i);
            if (u >= 55296 && u <= 57343) {
              var u1 = str.charCodeAt(++i);
              u = 65536 + ((u & 1023) << 10) | u1 & 1023;
            }
            if (u <= 127) {
              if (outIdx >= endIdx) break;
              heap[outIdx++] = u;
            } else if (u <= 2047) {
              if (outIdx + 1 >= endIdx) break;
              heap[outIdx++] = 192 | u >> 6;
              heap[outIdx++] = 128 | u & 63;
            } else if (u <= 65535) {
              if (outIdx + 2 >= endIdx) break;
              heap[outIdx++] = 224 | u >> 12;
              heap[outIdx++] = 128 | u >> 6 & 63;
              heap[outIdx++] = 128 | u & 63;
            } else {
              if (outIdx + 3 >= endIdx) break;
              heap[outIdx++] = 240 | u >> 18;
              heap[outIdx++] = 128 | u >> 12 & 63;
              heap[outIdx++] = 128 | u >> 6 & 63;
              heap[outIdx++] = 128 | u & 63;
            }
          }
          heap[outIdx] = 0;
          return outIdx - startIdx;
        };
        var stringToUTF8 = (str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite);
        var lengthBytesUTF8 = (str) => {
          var len = 0;
          for (var i = 0; i < str.length; ++i) {
            var c = str.charCodeAt(i);
            if (c <= 127) {
              len++;
            } else if (c <= 2047) {
              len += 2;
            } else if (c >= 55296 && c <= 57343) {
              len += 4;
              ++i;
            } else {
              len += 3;
            }
          }
          return len;
        };
        var UTF8Decoder = typeof TextDecoder != "undefined" ? new TextDecoder() : void 0;
        var UTF8ArrayToString = (heapOrArray, idx = 0, maxBytesToRead = NaN) => {
          var endIdx = idx + maxBytesToRead;
          var endPtr = idx;
          while (heapOrArray[endPtr] && !(endPtr >= endIdx)) ++endPtr;
          if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) {
            return UTF8Decoder.decode(heapOrArray.subarray(idx, endPtr));
          }
          var str = "";
          while (idx < endPtr) {
            var u0 = heapOrArray[idx++];
            if (!(u0 & 128)) {
              str += String.fromCharCode(u0);
              continue;
            }
            var u1 = heapOrArray[idx++] & 63;
            if ((u0 & 224) == 192) {
              str += String.fromCharCode((u0 & 31) << 6 | u1);
              continue;
            }
            var u2 = heapOrArray[idx++] & 63;
            if ((u0 & 240) == 224) {
              u0 = (u0 & 15) << 12 | u1 << 6 | u2;
            } else {
              u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
            }
            if (u0 < 65536) {
              str += String.fromCharCode(u0);
            } else {
              var ch = u0 - 65536;
              str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
            }
          }
          return str;
        };
        var UTF8ToString = (ptr, maxBytesToRead) => ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead) : "";
        var __embind_register_std_string = (rawType, name) => {
          name = readLatin1String(name);
          var stdStringIsUTF8 = true;
          registerType(rawType, { name, fromWireType(value) {
            var length = HEAPU32[value >> 2];
            var payload = value + 4;
            var str;
            if (stdStringIsUTF8) {
              var decodeStartPtr = payload;
              for (var i = 0; i <= length; ++i) {
                var currentBytePtr = payload + i;
                if (i == length || HEAPU8[currentBytePtr] == 0) {
                  var maxRead = currentBytePtr - decodeStartPtr;
                  var stringSegment = UTF8ToString(decodeStartPtr, maxRead);
                  if (str === void 0) {
                    str = stringSegment;
                  } else {
                    str += String.fromCharCode(0);
                    str += stringSegment;
                  }
                  decodeStartPtr = currentBytePtr + 1;
                }
              }
            } else {
              var a = new Array(length);
              for (var i = 0; i < length; ++i) {
                a[i] = String.fromCharCode(HEAPU8[payload + i]);
              }
              str = a.join("");
            }
            _free(value);
            return str;
          }, toWireType(destructors, value) {
            if (value instanceof ArrayBuffer) {
              value = new Uint8Array(value);
            }
            var length;
            var valueIsOfTypeString = typeof value == "string";
            if (!(valueIsOfTypeString || ArrayBuffer.isView(value) && value.BYTES_PER_ELEMENT == 1)) {
              throwBindingError("Cannot pass non-string to std::string");
            }
            if (stdStringIsUTF8 && valueIsOfTypeString) {
              length = lengthBytesUTF8(value);
            } else {
              length = value.length;
            }
            var base = _malloc(4 + length + 1);
            var ptr = base + 4;
            HEAPU32[base >> 2] = length;
            if (valueIsOfTypeString) {
              if (stdStringIsUTF8) {
                stringToUTF8(value, ptr, length + 1);
              } else {
                for (var i = 0; i < length; ++i) {
                  var charCode = value.charCodeAt(i);
                  if (charCode > 255) {
                    _free(base);
                    throwBindingError("String has UTF-16 code units that do not fit in 8 bits");
                  }
                  HEAPU8[ptr + i] = charCode;
                }
              }
            } else {
              HEAPU8.set(value, ptr);
            }
            if (destructors !== null) {
              destructors.push(_free, base);
            }
            return base;
          }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: readPointer, destructorFunction(ptr) {
            _free(ptr);
          } });
        };
        var UTF16Decoder = typeof TextDecoder != "undefined" ? new TextDecoder("utf-16le") : void 0;
        var UTF16ToString = (ptr, maxBytesToRead) => {
          var idx = ptr >> 1;
          var maxIdx = idx + maxBytesToRead / 2;
          var endIdx = idx;
          while (!(endIdx >= maxIdx) && HEAPU16[endIdx]) ++endIdx;
          if (endIdx - idx > 16 && UTF16Decoder) return UTF16Decoder.decode(HEAPU16.subarray(idx, endIdx));
          var str = "";
          for (var i = idx; !(i >= maxIdx); ++i) {
            var codeUnit = HEAPU16[i];
            if (codeUnit == 0) break;
            str += String.fromCharCode(codeUnit);
          }
          return str;
        };
        var stringToUTF16 = (str, outPtr, maxBytesToWrite) => {
          maxBytesToWrite ??= 2147483647;
          if (maxBytesToWrite < 2) return 0;
          maxBytesToWrite -= 2;
          var startPtr = outPtr;
          var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
          for (var i = 0; i < numCharsToWrite; ++i) {
            var codeUnit = str.charCodeAt(i);
            HEAP16[outPtr >> 1] = codeUnit;
            outPtr += 2;
          }
          HEAP16[outPtr >> 1] = 0;
          return outPtr - startPtr;
        };
        var lengthBytesUTF16 = (str) => str.length * 2;
        var UTF32ToString = (ptr, maxBytesToRead) => {
          var i = 0;
          var str = "";
          while (!(i >= maxBytesToRead / 4)) {
            var utf32 = HEAP32[ptr + i * 4 >> 2];
            if (utf32 == 0) break;
            ++i;
            if (utf32 >= 65536) {
              var ch = utf32 - 65536;
              str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
            } else {
              str += String.fromCharCode(utf32);
            }
          }
          return str;
        };
        var stringToUTF32 = (str, outPtr, maxBytesToWrite) => {
          maxBytesToWrite ??= 2147483647;
          if (maxBytesToWrite < 4) return 0;
          var startPtr = outPtr;
          var endPtr = startPtr + maxBytesToWrite - 4;
          for (var i = 0; i < str.length; ++i) {
            var codeUnit = str.charCodeAt(i);
            if (codeUnit >= 55296 && codeUnit <= 57343) {
              var trailSurrogate = str.charCodeAt(++i);
              codeUnit = 65536 + ((codeUnit & 1023) << 10) | trailSurrogate & 1023;
            }
            HEAP32[outPtr >> 2] = codeUnit;
            outPtr += 4;
            if (outPtr + 4 > endPtr) break;
          }
          HEAP32[outPtr >> 2] = 0;
          return outPtr - startPtr;
        };
        var lengthBytesUTF32 = (str) => {
          var len = 0;
          for (var i = 0; i < str.length; ++i) {
            var codeUnit = str.charCodeAt(i);
            if (codeUnit >= 55296 && codeUnit <= 57343) ++i;
            len += 4;
          }
          return len;
        };
        var __embind_register_std_wstring = (rawType, charSize, name) => {
          name = readLatin1String(name);
          var decodeString, encodeString, readCharAt, lengthBytesUTF;
          if (charSize === 2) {
            decodeString = UTF16ToString;
            encodeString = stringToUTF16;
            lengthBytesUTF = lengthBytesUTF16;
            readCharAt = (pointer) => HEAPU16[pointer >> 1];
          } else if (charSize === 4) {
            decodeString = UTF32ToString;
            encodeString = stringToUTF32;
            lengthBytesUTF = lengthBytesUTF32;
            readCharAt = (pointer) => HEAPU32[pointer >> 2];
          }
          registerType(rawType, { name, fromWireType: (value) => {
            var length = HEAPU32[value >> 2];
            var str;
            var decodeStartPtr = value + 4;
            for (var i = 0; i <= length; ++i) {
              var currentBytePtr = value + 4 + i * charSize;
              if (i == length || readCharAt(currentBytePtr) == 0) {
                var maxReadBytes = currentBytePtr - decodeStartPtr;
                var stringSegment = decodeString(decodeStartPtr, maxReadBytes);
                if (str === void 0) {
                  str = stringSegment;
                } else {
                  str += String.fromCharCode(0);
                  str += stringSegment;
                }
                decodeStartPtr = currentBytePtr + charSize;
              }
            }
            _free(value);
            return str;
          }, toWireType: (destructors, value) => {
            if (!(typeof value == "string")) {
              throwBindingError(`Cannot pass non-string to C++ string type ${name}`);
            }
            var length = lengthBytesUTF(value);
            var ptr = _malloc(4 + length + charSize);
            HEAPU32[ptr >> 2] = length / charSize;
            encodeString(value, ptr + 4, length + charSize);
            if (destructors !== null) {
              destructors.push(_free, ptr);
            }
            return ptr;
          }, argPackAdvance: GenericWireTypeSize, readValueFromPointer: readPointer, destructorFunction(ptr) {
            _free(ptr);
          } });
        };
        var __embind_register_void = (rawType, name) => {
          name = readLatin1String(name);
          registerType(rawType, { isVoid: true, name, argPackAdvance: 0, fromWireType: () => void 0, toWireType: (destructors, o) => void 0 });
        };
        var abortOnCannotGrowMemory = (requestedSize) => {
          abort("OOM");
        };
        var _emscripten_resize_heap = (requestedSize) => {
          var oldSize = HEAPU8.length;
          requestedSize >>>= 0;
          abortOnCannotGrowMemory(requestedSize);
        };
        var stackSave = () => _emscripten_stack_get_current();
        var stackRestore = (val) => __emscripten_stack_restore(val);
        embind_init_charCodes();
        init_ClassHandle();
        init_RegisteredPointer();
        {
          if (Module2["wasmBinary"]) wasmBinary = Module2["wasmBinary"];
        }
        Module2["stackSave"] = stackSave;
        Module2["stackRestore"] = stackRestore;
        function read_array(slot, start2, stride, count2, length, to, pitch) {
          Module2["arrays"].read(slot, start2, stride, count2, length, to, pitch);
        }
        function write_array(slot, start2, stride, count2, length, from, pitch) {
          Module2["arrays"].write(slot, start2, stride, count2, length, from, pitch);
        }
        function copy_array(slot, start2, stride, count2, length, source, source_start, source_stride) {
          Module2["arrays"].copy(slot, start2, stride, count2, length, source, source_start, source_stride);
        }
        function allocate_array(width, count2) {
          return Module2["arrays"].allocate(width, count2);
        }
        var wasmImports = { o: __abort_js, i: __embind_register_bigint, j: __embind_register_bool, d: __embind_register_class, c: __embind_register_class_constructor, a: __embind_register_class_function, p: __embind_register_emval, h: __embind_register_float, g: __embind_register_function, e: __embind_register_integer, b: __embind_register_memory_view, q: __embind_register_std_string, f: __embind_register_std_wstring, k: __embind_register_void, l: allocate_array, m: copy_array, n: _emscripten_resize_heap, s: read_array, r: write_array };
        var wasmExports = createWasm();
        var ___wasm_call_ctors = wasmExports["u"];
        var ___getTypeName = wasmExports["w"];
        var _malloc = wasmExports["x"];
        var _free = wasmExports["y"];
        var ___trap = wasmExports["z"];
        var __emscripten_stack_restore = wasmExports["A"];
        var _emscripten_stack_get_current = wasmExports["B"];
        function run() {
          if (runDependencies > 0) {
            dependenciesFulfilled = run;
            return;
          }
          preRun();
          if (runDependencies > 0) {
            dependenciesFulfilled = run;
            return;
          }
          function doRun() {
            Module2["calledRun"] = true;
            if (ABORT) return;
            initRuntime();
            readyPromiseResolve(Module2);
            postRun();
          }
          {
            doRun();
          }
        }
        function preInit() {
        }
        preInit();
        run();
        moduleRtn = Module2;
        return moduleRtn;
      });
    })();
    if (typeof exports2 === "object" && typeof module2 === "object") {
      module2.exports = Module;
      module2.exports.default = Module;
    } else if (typeof define === "function" && define["amd"])
      define([], () => Module);
  }
});

// js/core.ts
var core_exports = {};
__export(core_exports, {
  Tensor: () => Tensor,
  castWrapping: () => castWrapping,
  concat: () => concat2,
  constant: () => constant,
  indices: () => indices,
  memoryUse: () => memoryUse,
  nn: () => nn_exports,
  noMore: () => noMore,
  operand: () => operand,
  options: () => options,
  reshapeCopying: () => reshapeCopying,
  show: () => show,
  stack: () => stack,
  tensor: () => tensor,
  tensorOps: () => tensorOps,
  vjp: () => vjp,
  zeros: () => zeros
});
module.exports = __toCommonJS(core_exports);

// bindings/typed-arrays.ts
var prototype = Object.getPrototypeOf(Int8Array.prototype);
function getter(owner, key) {
  return Function.prototype.call.bind(Object.getOwnPropertyDescriptor(owner, key)?.get);
}
var classNameOf = getter(prototype, Symbol.toStringTag);
var bufferOf = getter(prototype, "buffer");
var byteOffsetOf = getter(prototype, "byteOffset");
var lengthOf = getter(prototype, "length");
var unsharedByteLengthOf = getter(ArrayBuffer.prototype, "byteLength");
var setInto = Function.prototype.call.bind(
  prototype.set
);
function liveLengthOf(array) {
  const length = lengthOf(array);
  if (length > 0) return length;
  try {
    prototype.keys.call(array);
    return 0;
  } catch {
    return -1;
  }
}
function isShared(buffer) {
  try {
    unsharedByteLengthOf(buffer);
    return false;
  } catch {
    return true;
  }
}
function viewOf(array, Class, start2, length) {
  return new Class(bufferOf(array), byteOffsetOf(array) + start2 * Class.BYTES_PER_ELEMENT, length);
}

// js/arguments.ts
var MAX_LIST = 64;
function show(value, depth = 0) {
  if (typeof value === "string") return `'${value.length > 60 ? `${value.slice(0, 60)}...` : value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) {
    if (depth > 1 || value.length > 16) return `an array of ${value.length}`;
    return `[${Array.from(value, (entry2) => show(entry2, depth + 1)).join(", ")}]`;
  }
  const name = classNameOf(value) ?? tagOf(value);
  if (name !== "Object") return `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}`;
  const keys = Object.keys(value);
  return `an object {${keys.slice(0, 8).join(", ")}${keys.length > 8 ? ", ..." : ""}}`;
}
var tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);
function number(call, what, value) {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${call}: ${what} must be a number, not ${show(value)}`);
}
function integer(call, what, value) {
  if (typeof value === "number" && Math.trunc(value) === value) return value;
  if (typeof value === "bigint") return Number(value);
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${call}: ${what} must be an integer, not ${show(value)}`);
}
function optionalInteger(call, what, value) {
  return value === void 0 || value === null ? void 0 : integer(call, what, value);
}
var isSequence = (value) => Array.isArray(value) || classNameOf(value) !== void 0;
function listOf(call, what, value, read) {
  if (!isSequence(value)) throw new TypeError(`${call}: ${what} must be a list, not ${show(value)}`);
  const length = Array.isArray(value) ? value.length : lengthOf(value);
  if (length > MAX_LIST)
    throw new RangeError(`${call}: ${what} has ${length} entries, but a tensor has 16 axes at most`);
  const list = [];
  for (let i = 0; i < length; i++) list.push(read(call, what, value[i]));
  return list;
}
function entry(call, what, value) {
  return Number.isInteger(value) ? value : integer(call, `each entry of ${what}`, value);
}
var integers = (call, what, value) => listOf(call, what, value, entry);
function integerOrList(call, what, value) {
  if (typeof value === "number" || typeof value === "bigint") return [integer(call, what, value)];
  if (isSequence(value)) return integers(call, what, value);
  throw new TypeError(`${call}: ${what} must be an integer or a list of them, not ${show(value)}`);
}
function axesOf(call, value) {
  return value === void 0 || value === null ? void 0 : integerOrList(call, "axes", value);
}
function trimmed(given) {
  while (given.length > 0 && given[given.length - 1] === void 0) given.pop();
  return given;
}
function listOrSeparate(call, what, given) {
  if (!isSequence(given[0])) return integers(call, what, given);
  if (given.length > 1) noMore(call, given.slice(1));
  return integers(call, what, given[0]);
}
function flag(call, what, value, fallback) {
  if (value === void 0) return fallback;
  if (typeof value === "boolean") return value;
  throw new TypeError(`${call}: ${what} must be true or false, not ${show(value)}`);
}
var isRecord = (value) => typeof value === "object" && value !== null && (Object.getPrototypeOf(value) === Object.prototype || tagOf(value) === "Object");
var NO_OPTIONS = Object.freeze({});
function options(call, given, known) {
  if (given === void 0) return NO_OPTIONS;
  if (!isRecord(given)) {
    throw new TypeError(`${call}: options must be an object, {${known.join(", ")}}, not ${show(given)}`);
  }
  for (const key in given) {
    if (known.includes(key) || given[key] === void 0) continue;
    const plain = (name) => name.toLowerCase().replace(/[_-]|s$/g, "");
    const meant = known.find((name) => plain(name) === plain(key));
    const advice = meant ? `write ${meant}` : `the options are {${known.join(", ")}}`;
    throw new TypeError(`${call}: there is no option ${show(key)}; ${advice}`);
  }
  return given;
}
function noMore(call, extra, usage) {
  if (extra.length === 0) return;
  const value = extra.find((entry2) => entry2 !== void 0);
  if (value === void 0) return;
  const advice = usage === void 0 ? "" : `; write ${call}(${usage})`;
  throw new TypeError(`${call}: the argument ${show(value)} is one too many${advice}`);
}

// bindings/transfer.ts
var SHORT_RUN = 24;
var wordClasses = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array };
function copyWords(to, at, step, from, start2, stride, count2, length) {
  if (length === 1) {
    for (let run = 0; run < count2; run++, at += step, start2 += stride) to[at] = from[start2];
    return;
  }
  for (let run = 0; run < count2; run++, at += step, start2 += stride) {
    for (let i = 0; i < length; i++) to[at + i] = from[start2 + i];
  }
}
var Arrays = class {
  #memory;
  #wordKinds = {};
  #arrays = [];
  #kinds = [];
  #count = 0;
  attach(memory2) {
    this.#memory = memory2;
    for (const Class of [Uint8Array, Uint16Array, Uint32Array, Float64Array]) {
      this.#wordKinds[Class.BYTES_PER_ELEMENT] = this.kindOf(Class);
    }
  }
  kindOf(Class) {
    return { Class, width: Class.BYTES_PER_ELEMENT, heap: new Class(this.#memory) };
  }
  /** Gives the array a slot, until `release`. */
  bind(array, kind2) {
    this.#arrays[this.#count] = array;
    this.#kinds[this.#count] = kind2;
    return this.#count++;
  }
  release() {
    while (this.#count > 0) this.#arrays[--this.#count] = void 0;
  }
  /** The first slot whose array lies over `buffer`. */
  firstSlotOver(buffer) {
    let slot = 0;
    while (bufferOf(this.#arrays[slot]) !== buffer) slot++;
    return slot;
  }
  /** Binds a temporary, or returns -1 if there is no memory for it. */
  allocate(width, length) {
    const kind2 = this.#wordKinds[width];
    try {
      return this.bind(new kind2.Class(length), kind2);
    } catch {
      return -1;
    }
  }
  read(slot, start2, stride, count2, length, to, pitch) {
    const array = this.#arrays[slot];
    const { Class, width, heap } = this.#kinds[slot];
    if (count2 === 1 && length === lengthOf(array)) {
      setInto(heap, array, to / width);
    } else if (length < SHORT_RUN && count2 > 1) {
      this.#moveWords(slot, start2, stride, count2, length, to, pitch, true);
    } else {
      const buffer = bufferOf(array);
      let from = byteOffsetOf(array) + start2 * width;
      for (let run = 0; run < count2; run++, from += stride * width, to += pitch) {
        setInto(heap, new Class(buffer, from, length), to / width);
      }
    }
  }
  write(slot, start2, stride, count2, length, from, pitch) {
    if (length < SHORT_RUN && count2 > 1) {
      this.#moveWords(slot, start2, stride, count2, length, from, pitch, false);
      return;
    }
    const array = this.#arrays[slot];
    const { Class } = this.#kinds[slot];
    for (let run = 0; run < count2; run++, start2 += stride, from += pitch) {
      setInto(array, new Class(this.#memory, from, length), start2);
    }
  }
  copy(slot, start2, stride, count2, length, source, sourceStart, sourceStride) {
    const array = this.#arrays[slot];
    const { Class, width } = this.#kinds[slot];
    const buffer = bufferOf(this.#arrays[source]);
    let from = byteOffsetOf(this.#arrays[source]) + sourceStart * width;
    for (let run = 0; run < count2; run++, start2 += stride, from += sourceStride * width) {
      setInto(array, new Class(buffer, from, length), start2);
    }
  }
  #moveWords(slot, start2, stride, count2, length, place, pitch, reads) {
    const array = this.#arrays[slot];
    const { width } = this.#kinds[slot];
    const size = Math.min(width, 4);
    const scale = width / size;
    const reach = (count2 - 1) * stride;
    const first = start2 + Math.min(reach, 0);
    const span = (Math.abs(reach) + length) * scale;
    const words = new wordClasses[size](bufferOf(array), byteOffsetOf(array) + first * width, span);
    const heap = this.#wordKinds[size].heap;
    const at = (start2 - first) * scale;
    if (reads) copyWords(heap, place / size, pitch / size, words, at, stride * scale, count2, length * scale);
    else copyWords(words, at, stride * scale, heap, place / size, pitch / size, count2, length * scale);
  }
};

// js/module.ts
var import_module = __toESM(require_module(), 1);

// js/generated/module.wasm
var module_default = __toBinaryNode("AGFzbQEAAAABogImYAF/AGABfwF/YAR/f39/AGACf38AYAN/f38AYAJ/fwF/YAAAYAN/f38Bf2AFf39/f38AYAZ/f39/f38AYAV/f39+fgBgAAF/YAN/f34Bf2AFf39/f38Bf2ADf39+AGACf38BfmAEf39/fwF/YAp/f39/f39/f39/AGANf39/f39/f39/f39/fwBgCH9/f39/f39/AGACf3wBf2AIf3x8fHx/fHwAYAd/fHx8f39/AGAHf3x8f39/fwBgAn9+AX9gA35/fwF/YAR/f39/AX5gBX9/fn9/AGAFfn9/f38AYAR/f35+AX9gBH9+fn8AYAV+f39/fwF/YAJ+fgF8YAR/fn9+AGAEf39/fgBgBX9/f39+AGADf35/AGAFf39+f38BfwJzEwFhAWEAEQFhAWIABAFhAWMACQFhAWQAEgFhAWUACAFhAWYABAFhAWcAEwFhAWgABAFhAWkACgFhAWoAAgFhAWsAAwFhAWwAFAFhAW0AFQFhAW4AAQFhAW8ABgFhAXAAAAFhAXEAAwFhAXIAFgFhAXMAFwPtAusCAwMBAQYGBwQFBwEFCwAFAQAYDgAZAwQABgIAAAAEARoBBQQAAwMEAgEHAhsNCgADHA0CDAQAAwAFAh0EBQwPAwIDAAEFAAMDAwMDAQADAR4HBgQDAQQDBAIEBAgEBRABAw4PAAUBAwMEAwMDHwUCBQQAACABBwYDISIDAwQEBAICIwIkAgMDAwMEAAIIAgYFAAUEAAMDEAwlDQUAAAAAAAAAAAAAAAAAAAsLAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQYLAAEBAQkJAQgIBwICBwEHBgYBAwEBAQECBAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAECAgICAgICAgQABAQEBAQEBAQCAgICAgICAQICAgICAgICAgIBAgICAgICAgICBAQEAgICAgIDAwIMAgICAgIKAQIAAQoCAgIBAAAAAAAAAAAAAAAAAAAAAAAGBAcBcAGaApoCBQQBAVBQDQMBAAAGCAF/AUGQ/hELBysJAXQCAAF1AP0CAXYBAAF3AIMCAXgAgQIBeQAjAXoA7AEBQQDuAQFCAO0BCfEDAQBBAQuZAnIt6gLkAuICxwK8AqMB3AKiAiAdH4cCHoQCggL/AfsB9AEgHR/vAR7rAeoB6QHoASAdH+cBHuYB5QHkASAdH+MBHuIB4QHgASAdH98BHt4BIB0f3QEe3AEgHR/bAR7aAdkBIB0f2AEe1wHWAdUB1AEgHR/TAR7SAdEB0AEgHR/PAR7OAc0BIB0fzAEeywHKASAdH8kBHsgBxwHGAcUBIB0fxAEewwHCAcEBIB0fwAEevwG+AR29AbwBuwG6AbkBuAG3AbYBtQG0AbMBsgGxAbABrwGuAfwC+wL6AvkC+AL3AvYC9QL0AvMC8gLxAvAC7wLuAu0C7AKsAqEBci3rAi3pAugC5wLjAqMBqgHmAuUC4QLgAt8C3gLdAtsC2gLZAtACzwLOAtgC1wLWAtUC1ALTAtIC0QLNAswCywLKAskCyALGAsUCxALDAsICwQLAAr8CvgK9ArsCugK5ArgCtwK2ArUCtAKzArICsQKwAq8CrgKtAqsCqgKpAqgCpwKmAqUCpAKjAqECoAKfAp4CnQKcApsCmgKZApgClwKWApUClAKTApICkQKQAo8CjgKNAowCiwKKAokCiAKaAZsBmAGZAYkBgAJf/gH9AXItX1/8AS36AfIB9QH5AS3zAfYB+AEt9wEt8AEt8QEMAQUK16YK6wIrAgF/AX4jAEEQayICJAAgAiABKQIAIgM3AwAgAiADNwMIQQEgACACEDAAC7AEAwh/A3wCfiMAQTBrIgMkACABIAEoAvgBIgRBAWo2AvgBIAEoAgAiAisDECEKIAIrAwAhCyACKwMIIQwgASAEQShsaiIEIAIrAxhEAAAAAAAAAABiOgAgIAQgDPwCNgIQIAQgC/wCNgIoIARE////////38NE////////30MgCiAKRP///////99DZBsgCkT////////fw2Mb/AY3AxggAisDICEKIAAgBEEIajYCACAAIAIrAyj8AzoABCACKwMwIAAgAisDSPwGNwOYAkT////////fw0T////////fQyAKIApE////////30NkGyAKRP///////9/DYxv8BiEOIAJB0ABqIQb8AiIEQQBMBH9BAAUgAEGYAWohByAAQRBqIQhBACECA0AgBiACQQN0IgVqIgkgBEEDdGorAwAhCiAFIAhqIAkrAwD8BjcDACAFIAdqIAr8BjcDACACQQFqIgIgBEcNAAsgBAshAiAAQQhqIQUgACACNgKQASAAIAI2AgggASAGIARBBHRqNgIAAkAgDkIAWQRAIAIEQCAFIAJBA3RqIQBCASENIAUhAgNAIAIpAwggDX4hDSACQQhqIgIgAEcNAAsgDUIAVw0CCyADQRBqIAUQeSADKQMYIA5TDQELIANBATYCLCADQQA6ACQgA0EAOgAcIAMgBTYCGCADQgA3AxAgAyADQRBqNgIoIAMgAykCKDcDCEEAQb4WIANBCGoQMAALIANBMGokAAtaAQJ/QQEgACAAQQFNGyEBA0ACQEEIIAEQSyIADQBB+PkBKAIAIgJFDQAgAhEGAAwBCwsgAEUEQEEEEGEiAEHA4gA2AgAgAEGs4gA2AgAgAEHk4gAQYAALIAALzQEBBH8jAEGAAmsiASQAIAFByOkANgIAIAFBCGohBANAIAMgBGoiAkEBOgAYIAJCADcDECACQQA2AgggAkEANgIgIAJBrC82AgAgA0EoaiIDQfABRw0ACyABQQA2AvgBAn8GQCABIAARAAAHACEAIAEkAEGE/gFB4DA2AgBBgP4BQQA2AgAgABAmAkBBiP4BKAIAQQFGBEAGQCAAECIQKgwCGSABJAAGQBAXGSABJAAQGAALCQALAAsJAQsQF0EADAELQQELIAFBgAJqJAALxwEBA38CQEHw+QEoAgAiAEUNACAAQTBqIgIpAwBCgH6DQoDWrJn0yJOmwwBRBEAgACgCFCIBQQBIBEAgACABQQFqIgE2AhQgAQ0CQfD5ASAAKAIQNgIADwsgACAAKAIUQQFrIgE2AhQgAQ0BQfD5ASAAKAIQNgIAAkAgAikDAEL/AYNCAVIEQCAAIQEMAQsgACgCLEHQAGshASAAEIQBCyABQdAAahCFAQ8LIAIoAggiAQRAQQEgAiABEQMAC0Hw+QFBADYCAAsLPAEBfwJAQfD5ASgCACIABEAgACkDMEKAfoNCgNasmfTIk6bDAFENAQtBhOQAKAIAEEoACyAAKAIMEEoAC3QBAX8gAkUEQCAAKAIEIAEoAgRGDwsgACABRgRAQQEPCyABKAIEIgItAAAhAQJAIAAoAgQiAy0AACIARQ0AIAAgAUcNAANAIAItAAEhASADLQABIgBFDQEgAkEBaiECIANBAWohAyAAIAFGDQALCyAAIAFGC9sEAgd/AX4jAEHgBGsiAyQAAkACQAJAIAItAABBAUYEQCABLQAEIgRBCE0NAQsgACABEHdFBEBBuOkANQIAQbTpADUCAEIghoQgACABIAJBABBDDAMLQQAhBAJAAkACQCAAKAIAKAIIIAEoAgAoAghHDQAgAC0ABC0A0zAgAS0ABC0A0zBHDQAgASgCCCIGQQBKBEAgAUGYAWohByAAQZgBaiEIIAFBEGohCQNAIAkgBEEDdCIFaikDAEICWQRAIAUgCGopAwAgBSAHaikDAFINAwsgBEEBaiIEIAZHDQALCyABQQhqEHgNAQsgA0EAOgAIIANBADoAEAwBCyADIAEoAgApAxAgASkDmAIgAS0ABDEA0zB+fCAAKAIAKQMQIAApA5gCIAAtAAQxANMwfnx9NwMIIANBAToAEAsgAy0AEEEBRgRAQbjpADUCAEG06QA1AgBCIIaEIAAgASACIAMpAwhCAFUQQwwDCwZABkBBuOkANQIAQbTpADUCAEIghoQhCiADQQhqIAAgARA8IQAYBCAKIAAgASACQQAQQwwCGSADJAACQCAALQDIBEEBRw0AIAAoAsAEIQEgAEEANgLABCABRQ0AIAEgASgCACgCBBEAAAsJAAsACyADQQE2AtwEIANBAToAHCADQQA2AhAgA0IANwMIIAMgBEEDdCkC3FI3AhQgAyADQQhqNgLYBCADIAMpAtgENwMAQQBB9w8gAxAwAAsgAC0AyARBAUcNACAAKALABCEBIABBADYCwAQgAUUNACABIAEoAgAoAgQRAAALIANB4ARqJAAL3QECBH8BfgJAIAAoAgwiAkUNACAAKAIIIgQtAAAgASgCAC0AAEcNACABKAIEIgVBAk8EQCACIAEpAgAiBkIgiKciAUkNASAEIAanIAEQiAENAQsgACACIAVrIgE2AgwgACAEIAVqIgI2AgggAUUEQEEBDwsDQEF/IQRBASEDAkAgAi0AACIFQQlrQQVJDQAgBUEgRg0AIAVBwgFHDQIgAUEBRg0CIAIvAABBwsECRw0CQX4hBEECIQMLIAAgASAEaiIBNgIMIAAgAiADaiICNgIIQQEhAyABDQALCyADC40EAgZ/A34jAEGQAWsiAyQAIABBADYCAAJAAkACQAJAIAEtAIgBRQRAIABBfyACKAIAdEF/czYCAAwBCyABKAIAIgRFDQAgAUEIaiEFIAIoAgAiBkUNASABIARBA3RqIQhBACEEQQAgBmusIQogBqwhCwNAIAUpAwAiCSAKUw0DIAkgC1kNAyAEQQEgCUI/hyALgyAJfCIJp3QiB3ENBCAAIAQgB3IiBDYCACAFIAhHIAVBCGohBQ0ACwsgA0GQAWokACAADwsgBSkDACEJIANBATYCjAEgA0EAOgA0IANBADoALCADQQA2AiggAyAJNwMgIAMgA0EgajYCiAEgAyADKQKIATcDAEGkGSADEBMACyADQQA6AHwgA0EAOgB0IANBADYCcCADQQA6AGQgA0EAOgBcIANBADYCWCADIAo3A1AgA0EAOgBMIANBADoARCADIAI2AkAgA0IANwM4IANBADoANCADQQA6ACwgA0EANgIoIAMgCTcDICADQQQ2AoQBIAMgBkEBa6w3A2ggAyADQSBqNgKAASADIAMpAoABNwMQQcQPIANBEGoQEwALIANBAjYCHCADQQA6AEwgA0EAOgBEIANBADYCQCADQQA6ADQgA0EAOgAsIAMgATYCKCADQgA3AyAgAyAJxDcDOCADIANBIGo2AhggAyADKQIYNwMIQeIkIANBCGoQEwALBwAgABELAAsMACABIAAoAgARAQALBgBBARAVCwsAIAAEQCAAECMLC+UDAQV/IwBBEGsiAyQAIAMgACgCACIEQQhrKAIAIgI2AgwgAyAAIAJqNgIEIAMgBEEEaygCADYCCCADKAIIIgQgAUEAEBkhAiADKAIEIQUCQCACBEAgAygCDCEAIwBBQGoiASQAIAFBQGskAEEAIAUgABshAgwBCyMAQUBqIgIkACAAIAVOBEAgAkIANwIcIAJCADcCJCACQgA3AiwgAkIANwIUIAJBADYCECACIAE2AgwgAiAENgIEIAJBADYCPCACQoGAgICAgICAATcCNCACIAA2AgggBCACQQRqIAUgBUEBQQAgBCgCACgCFBEJACAAQQAgAigCHBshBgsgAkFAayQAIAYiAg0AIwBBQGoiAiQAIAJBADYCECACQcTcADYCDCACIAA2AgggAiABNgIEQQAhACACQRRqQQBBJ/wLACACQQA2AjwgAkEBOgA7IAQgAkEEaiAFQQFBACAEKAIAKAIYEQgAAkACQAJAIAIoAigOAgABAgsgAigCGEEAIAIoAiRBAUYbQQAgAigCIEEBRhtBACACKAIsQQFGGyEADAELIAIoAhxBAUcEQCACKAIsDQEgAigCIEEBRw0BIAIoAiRBAUcNAQsgAigCFCEACyACQUBrJAAgACECCyADQRBqJAAgAguQAQEBfyAAQTBrIQEgACkDAEKAfoNCgNasmfTIk6bDAFEEQCABIAEoAhQiACAAQR91IgBzIABrQQFqNgIUQfD5ASgCACIAIAFHBEAgASAANgIQQfD5ASABNgIAC0H0+QFB9PkBKAIAQQFrNgIAIAEoAigPC0Hw+QEoAgBFBEBB8PkBIAE2AgAgAEEgag8LEBgAC9ACAQV/IAAEQCAAQQRrIgMoAgAiBCEBIAMhAiAAQQhrKAIAIgAgAEF+cSIARwRAIAIgAGsiAigCBCIBIAIoAggiBTYCCCAFIAE2AgQgACAEaiEBCyADIARqIgAoAgAiAyAAIANqQQRrKAIARwRAIAAoAgQiBCAAKAIIIgA2AgggACAENgIEIAEgA2ohAQsgAiABNgIAIAIgAUF8cWpBBGsgAUEBcjYCACACAn8gAigCAEEIayIAQf8ATQRAIABBA3ZBAWsMAQsgAGchAyAAQR0gA2t2QQRzIANBAnRrQe4AaiAAQf8fTQ0AGkE/IABBHiADa3ZBAnMgA0EBdGtBxwBqIgAgAEE/TxsLIgFBBHQiAEHg8QFqNgIEIAIgAEHo8QFqIgAoAgA2AgggACACNgIAIAIoAgggAjYCBEHo+QFB6PkBKQMAQgEgAa2GhDcDAAsLRAEEfyAAKAIEIgRBACAAKAIAIgJrQT9xIgUgAadqQYABaiIDSQRAEGQACyAAIAQgA2s2AgQgACACIANqNgIAIAIgBWoLtAEBBH8gACABKAIAIgM2AgACQCADQQBMBEAgACACNwOQAiAAIAM2AogBDAELIAFBCGohASADQQN0IgRFIgZFBEAgAEEIaiABIAT8CgAACyAAIAM2AogBIABBkAFqIQUgBkUEQCAFIAEgBPwKAAALIAAgAjcDkAJCASECA0AgBSADQQFrIgBBA3QiBGogAjcDACACQgEgASAEaikDACICIAJCAVcbfiECIANBAUsgACEDDQALCwvdCAINfwJ+QYj+AUEANgIAIAApAwAhDiMAQSBrIgEkAAJAIABFDQAgDkKAfoMiD0KA1qyZ9MiTpsMAUSEHIAAhAyMAQRBrIgQkACABQgA3AwAgAUEDNgIYIAFCADcDECABQgA3AwgCQAJAAkACQAJAQYT+ASgCACICRQRAIAFBCDYCGAwBCyABIAI2AgxBgP4BKAIAQQJqIgBFBEAgAUEINgIYDAELIABBAWsiBUUNASAEIAJBAWoiADYCDCACLQAAIgJB/wFHBEAgBEEMaiACEIABGiAEKAIMIQALIAQgAEEBaiICNgIMIAAtAAAiCkH/AUYEf0EABSAEQQxqEDsgBCgCDCICagshCCAEIAJBAWo2AgwgBEEMahA7IAQgBCgCDCICNgIIIAJqIQADQCAEKAIIIABPDQIgBEEIaiICEDshCSACEDshAiAFQQFrIgUNAAsgASAJQQFqNgIQIAJFBEAgAUEINgIYDAELIAQgACACakEBayIFNgIEIANBMGshCUEAIQIDQAJAIARBBGoQXiIArCEOAkACQCAAQQBKBEAgDiAIIAogByADEH8iAEUEQCABIAU2AgggASAONwMAIAMpAwBCgdasmfTIk6bDAFIEfyADQSBqBSADQQRrKAIACyEAIAFBBjYCGCABIAA2AhQMBgsgB0UNASAEIAMpAwBCgdasmfTIk6bDAFIEfyADQSBqBSADQQRrKAIACyIGNgIAIAZFDQcgCSgCACIGRQ0HIAAgBiAEIAAoAgAoAhARBwBFDQEgASAFNgIIIAEgDjcDACAEKAIAIQAgAUEGNgIYIAEgADYCFAwFCyAARSIGIAJyIQAgBg0BIAdFDQIgAykDAEKB1qyZ9MiTpsMAUgR/IANBIGoFIANBBGsoAgALIgZFDQcgCSgCACINRQ0HIAIhAAJ/IwBBEGsiAiQAIAgEQCACIAggDqdBf3NqNgIMA0AgAkEMahA7IgsEQCALrSAIIApBASADEH8hDCACIAY2AgggDCANIAJBCGogDCgCACgCEBEHAEUNAQsLIAJBEGokACALRQwBC0EAIAMQQgALRQ0BIAFBBjYCGCABIAY2AhQgASAFNgIIIAEgDjcDAAwECyACIQALIAQgBCgCBCICNgIAIAQQXiIFBEAgBCACIAVqIgU2AgQgACECDAIFIAFBCDYCGAwDCwALCyABIAU2AgggASAONwMAIAMpAwBCgdasmfTIk6bDAFIEfyADQSBqBSADQQRrKAIACyEAIAFBBjYCGCABIAA2AhQLIARBEGokAAwDCyAHIAMQQgALQQEgAxBCAAtBASADEEIACyABKAIYIgBBA0YNACAAQQhGDQAgD0KA1qyZ9MiTpsMAUg0AIANBGGsgASkDAD4CACADQRRrIAEoAgg2AgAgA0EQayABKAIMNgIAIANBDGsgASgCEDYCACADQQhrIAEoAhQ2AgBBiP4BIAEoAgA2AgAgASgCEBoLIAFBIGokAAudAgIBfwJ+IwBBgAFrIgMkAAJAIAEEQCAAQQAgAWusIgRTDQEgACABrCIFWQ0BIANBgAFqJAAgAEI/hyAFgyAAfKcPCyADQQE2AnwgA0EAOgAkIANBADoAHCADQQA2AhggAyAANwMQIAMgA0EQajYCeCADIAMpAng3AwBBpBkgAxATAAsgA0EAOgBsIANBADoAZCADQQA2AmAgA0EAOgBUIANBADoATCADQQA2AkggAyAENwNAIANBADoAPCADQQA6ADQgAyACNgIwIANCADcDKCADQQA6ACQgA0EAOgAcIANBADYCGCADIAA3AxAgA0EENgJ0IAMgAUEBa6w3A1ggAyADQRBqNgJwIAMgAykCcDcDCEHEDyADQQhqEBMAC+kIAgx/A34jAEGQAWsiAiQAAkACQCAALQAEIgMgAS0AACIERgRAIABBCGohBAJAAkACQAJAIAAoAggiByABKAIIRw0AIAdBAEwNASAAQRBqIQUgAUEQaiEIQQAhAwNAIAUgA0EDdCIKaikDACAIIApqKQMAUg0BIAcgA0EBaiIDRw0ACwwCCyACQQI2AjQgAkEAOgBsIAJBADoAZCACIAFBCGo2AmAgAkIANwNYIAJBADoAVCACQQA6AEwgAiAENgJIIAJCADcDQCACIAJBQGs2AjAgAiACKQIwNwMYQfsQIAJBGGoQEwALIAdFDQELIAQgB0EDdGohAUIBIQ4gBCEDA0AgAykDCCAOfiEOIANBCGoiAyABRw0ACyAOQoGAgIDAAFkNAgsjAEGQA2siBiQAAkAgBCIKKAIAIghBAEwNACAEQZABaiEMIARBCGohDSAIIQFCASEPQQEhBQNAIA0gAUEBayIEQQN0IgNqKQMAIg5CAVIEQCADIAxqKQMAIA9RIAVxIQULIA4gD34hDyABQQFLIAQhAQ0ACyAPUCAFcg0AIAoQeA0AQQAhASAGQQA2AgggBkEQaiELA0ACQCANIAlBA3QiBGopAwAiD0ICUwRAIAEhBAwBCyAEIAxqKQMAIRAgBiABQQFqIgQ2AgggECAQQj+HIg6FIA59IRAgD0IBfSEOAkAgAUEATA0AA0AgECALIAFBAWsiA0EYbGoiBykDAFkNASALIAFBGGxqIgUgB/0AAwD9CwMAIAUgBykDEDcDECABQQFLIAMhAQ0AC0EAIQELIAsgAUEYbGoiAUIANwMQIAEgDjcDCCABIBA3AwAgBCEBCyAJQQFqIgkgCEcNAAsgBEECTgRAIAZBIGohCEEBIQEDQCAIIAFBGGwiA2ogAyALakEYayIDKQMIIAMpAwB+IAMpAxB8NwMAIAFBAWoiASAERw0ACwsgBkGAgMAANgIEIAYpAxBQBEBBASEJDAELIAZBCGogBEIAQQAgBkEEahCrASEJCyAGQZADaiQAIAkNAiACQZABaiQADwsgAkECNgI8IAJBAToAbCACQQA2AmAgAkIANwNYIAJBAToAVCACQQA2AkggAkIANwNAIAIgBEEDdCkCqE43AmQgAiADQQN0KQKoTjcCTCACIAJBQGs2AjggAiACKQI4NwMgQQBB/wkgAkEgahAwAAsgAkEDNgKMASACQQA6AIQBIAJBADoAfCACQQA2AnggAkKAgICAwAA3A3AgAkEAOgBsIAJBADoAZCACQQA2AmAgAiAONwNYIAJBADoAVCACQQA6AEwgAiAENgJIIAJCADcDQCACIAJBQGs2AogBIAIgAikCiAE3AxBBoQwgAkEQahATAAsgAkECNgIsIAJBADoAbCACQQA6AGQgAkIANwNYIAJBADoAVCACQQA6AEwgAiAKNgJIIAJCADcDQCACIABBkAFqNgJgIAIgAkFAazYCKCACIAIpAig3AwhBAEHwEyACQQhqEDAAC80BAQN/IAAgAigCACIDNgIAAkAgA0EATA0AIANBA3QiA0UNACAAQQhqIAJBCGogA/wKAAALIAAgASgCiAEiAzYCiAECQCADQQBMDQAgA0EDdCIDRQ0AIABBkAFqIAFBkAFqIAP8CgAACyAAIAEpA5ACNwOQAiABKAIAIgNBAEoEQCAAQZABaiEEIAJBCGohAiABQQhqIQVBACEAA0AgBSAAQQN0IgFqKQMAIAEgAmopAwBSBEAgASAEakIANwMACyAAQQFqIgAgA0cNAAsLC7cBAgN/An5BhAggACAAKAIAKAIIEQEAIgIQMSIBIAFBhAhPGyEDAkAgAUUNACADRQ0AQcjpASACIAP8CgAACyAAKAIIIQIgACkDECEEIAAtACAhASAAKQMYIQUgAC0ABCEAQdCpASADuDkDAEHIqQEgALg5AwBB6KkBIAW5RAAAAAAAAAAAIAEbOQMAQeCpASAEuUQAAAAAAAAAACABGzkDAEHYqQEgArdEAAAAAAAA8L8gARs5AwALBQAQZAALEQAgACkCACABIAIgA0EAEEMLBgAgABAjC5ACAgR/AX4jAEHwAGsiASQAIABBCGoiAxAvQgEhBSAAKAIIIgIEQCADIAJBA3RqIQQgAyECA0AgAikDCCAFfiEFIAJBCGoiAiAERw0ACwsgBSAALQAAIgAxANMwfiIFQoGAgIDAAFkEQCABQQA6AGQgAUEAOgBcIAFBADYCWCABQoCAgIDAADcDUCABQQA6AEwgAUEAOgBEIAFBADYCQCABIAU3AzggAUEAOgA0IAFBADoALCABIAM2AiggAUIANwMgIAFBAToAHCABQQA2AhAgAUIANwMIIAFBBDYCbCABIABBA3QpAqhONwIUIAEgAUEIajYCaCABIAEpAmg3AwBB/QogARATAAsgAUHwAGokAAv8AgMFfwF+AnwjAEHQAGsiASQARAAAAAAAAPA/IQdBASEDIAAoAgAiAgR8IAAgAkEDdGohBSAAIQICQANAIAIpAwgiBkIAWQRAIAMgBkKAgICAgICAEFRxIQMgBCAGUHIhBCAHQgEgBiAGQgFYG7qiIQcgBSACQQhqIgJHDQEMAgsLIAFBAjYCTCABQQA6AEQgAUEAOgA8IAFBADYCOCABIAY3AzAgAUEAOgAsIAFBADoAJCABIAA2AiAgAUIANwMYIAEgAUEYajYCSCABIAEpAkg3AwhB4SIgAUEIahATAAtEAAAAAAAA0ENE////////P0MgBEEBcRsFRP///////z9DCyEIIAcgCGRFIANxRQRAIAFBAjYCFCABQQA6AEQgAUEAOgA8IAFBADYCOCABQv////////8PNwMwIAFBADoALCABQQA6ACQgASAANgIgIAFCADcDGCABIAFBGGo2AhAgASABKQIQNwMAQbQXIAEQEwALIAFB0ABqJAALcQICfwF+IwBB0ABrIgMkAEGwCBBhIAIpAgAhBSADQUBrIgJBADoAACADIAP9AAMw/QsDCCADIAIpAwA3AxggA0EAOgAoIAMgBTcDSCADIAU3AyAgAyADKQMoNwMAIAAgASADQSBqIAMQrAFB7DMQYAALfQEDfwJAAkAgACIBQQNxRQ0AIAEtAABFBEBBAA8LA0AgAUEBaiIBQQNxRQ0BIAEtAAANAAsMAQsDQCABIgJBBGohAUGAgoQIIAIoAgAiA2sgA3JBgIGChHhxQYCBgoR4Rg0ACwNAIAIiAUEBaiECIAEtAAANAAsLIAEgAGsLfwIDfgF/IAIoAgAiB0UEQEIBDwsgAUEIaiEBIAIgB2pBBGohByAAQQhqIQAgAkEEaiECIAOsIQVCASEEA0ACQCAAIAItAABBA3QiA2opAwAiBkICWQRAIAEgA2opAwAgBCAFflINAQsgBCAGfiEEIAJBAWoiAiAHRw0BCwsgBAukAQIIfwR+IABBmAFqIQQgAEEQaiEFIAAoAgAiAUEIaiEGIAEoAgAhAQNAIAEiB0EASgRAIAUgAUEBayIBQQN0IgNqIgIgAikDACAAKAIEIANqIggpAwh8Igk3AwAgAiAJQgAgCSADIAZqIgIpAwAiC1MbIgo3AwAgAyAEaiACKQMAIAp9IgogCCkDCCIMIAogDFMbNwMAIAkgC1kNAQsLIAdBAEoL5AECA38BfiMAIQQgAEEANgIAIAAgAS0AADoABCAAQQhqIgIgAUEIakIAECUgAEEANgKgAgZAIAEQLiAALQAEIQFCASEFIAAoAggiAwRAIAIgA0EDdGohAwNAIAIpAwggBX4hBSACQQhqIgIgA0cNAAsLQbDpACABIAVBsOkAKAIAKAIIEQwAIQIZIAQkACAAKAKgAiEBIABBADYCoAIgAQRAIAEgASgCACgCBBEAAAsJAAsgACgCoAIhASAAIAI2AqACIAAgAQR/IAEgASgCACgCBBEAACAAKAKgAgUgAgs2AgAgAAvfAwIGfwF+IwBBsAFrIgMkACAAQQhqIQQCQAJAAkACQAJAIAAoAggiBSABKAIARw0AIAVBAEwNASAAQRBqIQYgAUEIaiEHQQAhAANAIAYgAEEDdCIIaikDACAHIAhqKQMAUg0BIAUgAEEBaiIARw0ACwwCCyADQQI2AqQBIANBADoAPCADQQA6ADQgAyABNgIwIANCADcDKCADQQA6ACQgA0EAOgAcIAMgBDYCGCADQgA3AxAgAyADQRBqNgKgASADIAMpAqABNwMIQakRIANBCGoQEwALIAVFDQELIAQgBUEDdGohAUIBIQkgBCEAA0AgACkDCCAJfiEJIABBCGoiACABRw0ACyAJQoGAgIDAAFkNAQsgAyACLQAEOgAQIAMgAigCCCIANgIYAkAgAEEATA0AIABBA3QiAEUNACADQSBqIAJBEGogAPwKAAALIAIgA0EQahAoIANBsAFqJAAPCyADQQM2AqwBIANBADoAVCADQQA6AEwgA0EANgJIIANCgICAgMAANwNAIANBADoAPCADQQA6ADQgA0EANgIwIAMgCTcDKCADQQA6ACQgA0EAOgAcIAMgBDYCGCADQgA3AxAgAyADQRBqNgKoASADIAMpAqgBNwMAQaEMIAMQEwALowICBX8BfiMAQaACayIDJAAgA0EIaiAAQQhqQgAQJUHIqQEgAygCCCIBtzkDAEHQqQEgAQR8IANBCGoiBSABQQN0aiECIAUhAUIBIQYDQCABKQMIIAZ+IQYgAUEIaiIBIAJHDQALIAa5BUQAAAAAAADwPws5AwBB2KkBIANBCGoiBRBWuDkDAEHgqQEgAykDmAK5OQMAQeipASEBIAMoAggiAgRAIAJBA3QgBWohBCAFIQIDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgBEcNAAsLIAMoApABIgQEQCADQZABaiICIARBA3RqIQQDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgBEcNAAsLIAEgAC0AALg5AwAgA0GgAmokAAu9AQIIfwF8IAEoAgAiAisDACEKIAAgAisDGPwGNwOQAiACQSBqIQYCQCAK/AIiBEEATARAQQAhAgwBCyAAQZABaiEHIABBCGohCEEAIQIDQCAGIAVBA3RqIgkgBEEDdGorAwAhCiAIIANBA3RqIAkrAwD8BjcDACAHIAJBA3RqIAr8BjcDACACQQFqIQIgA0EBaiEDIAVBAWoiBSAERw0ACwsgACACNgKIASAAIAM2AgAgASAGIARBBHRqNgIAC+UCAQR/IwBB8ABrIgIkACAAKAIMIgNFBEAgACgCBCEDIAAoAgAhACACIAE2AjwgAkEANgI4IAJCADcDMCACQQE6ACwgAiAANgIkIAJBADYCICACQgA3AxggAkHIASADIANByAFPGzYCKCABEDEhACACQQI2AmwgAkEBOgBEIAIgADYCQCACIAJBGGo2AmggAiACKQJoNwMIQQJBrSMgAkEIahAwAAsgACgCBCEEIAAoAgAhBSACIAE2AjwgAkEANgI4IAJCADcDMCACQQE6ACwgAiAFNgIkIAJBADYCICACQgA3AxggAkHIASAEIARByAFPGzYCKCABEDEhASACQQE6AEQgAiABNgJAIAAoAgghACACQQM2AmQgAkEBOgBcIAJByAEgAyADQcgBTxs2AlggAiAANgJUIAJBADYCUCACQgA3A0ggAiACQRhqNgJgIAIgAikCYDcDEEECQfAuIAJBEGoQMAALjVAEMH8QfgF7AXwjAEGwywFrIgMkACABQQhqIQUCQCABKAIIIgQEQCAFIARBA3RqIQZCASEzIAUhBANAIAQpAwggM34hMyAEQQhqIgQgBkcNAAsgM1ANAQsgA0H4GGoiBCACKQMQIjM3AwAgAyAC/QADAP0LA+gYIAQgM6dBACABLQAEQQFrQf8BcUEISRtBACAALQAEQQlJGzoAACADQQA6AOAYIANBADoAkBQCQAZAIAIoAgQiAgRAIAMgA0GQFGogAiABEDw2AuwYIANBAToA4BgLIANBwA9qIAAgARA8IQ9BtOkAKAIAIQdBuOkAKAIAIQggAyABNgIUIAMgDzYCECADIANB6BhqNgIYBkAgA0GwHWogBSAPQQhqIgAQKSADLQDoGCECIANCADcD+MoBIANBADYC8MkBIANBADYC6MgBIAJBB08EQCADIAAoAgAiBjYCgBkgBkEASgRAIANBiBlqIQwgBkEDdCIEBEAgDCAPQRBqIAT8CgAACyABQRBqIQ1BACEEA0AgDCAEQQN0IglqIgogCikDACAJIA1qKQMAfzcDACAEQQFqIgQgBkcNAAsLIANBmBtqIgQgA0GAGWpCABAlIANByMYBaiAEIAAQKSADIAMoAsjGASIENgLoyAECQCAEQQBMDQAgBEEDdCIERQ0AIANB8MgBaiADQdDGAWogBPwKAAALIAMgAygC0McBIgQ2AvDJAQJAIARBAEwNACAEQQN0IgRFDQAgA0H4yQFqIANB2McBaiAE/AoAAAsgAyADKQPYyAE3A/jKAQsCQCADQSBqIANBsB1qIAAgA0HoyAFqIAMoAuwYIgBBCGpBACAAGyACQQZLGxCpASINKAIAIgBBAEwNACACQQdPBEAgA0EwaiEGQQAhBANAAkAgBiAEQQV0aiIMKQMIQgBZDQAgDCkDAFANACANIAQQVCANKAIAIQALIARBAWoiBCAASA0ACwwBCyADQThqIQZBACEEA0AgBiAEQQV0aikDAEIAUwRAIA0gBBBUIA0oAgAhAAsgBEEBaiIEIABIDQALCwJAIAJBBksEQCAFKAIAIgBFDQEgBSAAQQN0aiEAQgEhMwNAIAUpAwggM34hMyAFQQhqIgUgAEcNAAsgM0ICUw0BCyANQQEQpwELIA0QpgEgA0HABGogDUEBIA8tAAQtANMwQQEQPyESIANB+AZqIA1BACABLQAELQDTMEEAED8hBiADQbAJaiANQQIgAygC7BgiAAR/IAAtAAQtANMwBUEBC0EAED8hICADQQA2AqgOIANBADYCoA0gA0EANgKEDCADQQA2AvALIAMgCK0gB61CIIaENwPoCyADQQE2ArAPIA0oAgAiBEEASgRAIANBMGohAQNAIANBEGoiAkH0C0HgCyABIARBAWsiAEEFdGopAwBQIgUbaiIMIAwoAgAiDEEBajYCACAMQfgLQeQLIAUbIAJqaiAAOgAAIARBAUsgACEEDQALCyADQZgMaiEMIAMgEigCACIANgKYDEIBITNCASAHQRBtrCI2QhAgAykD8AYiNUIDhiI0IDRCEFcbfyI0IDRCAVcbITRCgMABQgQgNSADNALQBn4iNSA1QgRXG4AhNQJAAkAgAEEASgRAIANBoAxqIQEgA0HIBGohAkEAIQQDQCABIARBA3QiBWogAiAFaikDADcDACAEQQFqIgQgAEcNAAsMAQsgAEUNAQsgDCAAQQN0aiEBIAwhBANAIAQpAwggM34hMyAEQQhqIgQgAUcNAAsLIAAhASA0IDUgNCA1VBsgM1MEQCADQbAdaiAMIDQQUCEFIANBhAxqIQACQCADKAIYLQAAQQdPBEAgAygC8AtFDQELIANB1AZqIAVBkAFqIQcgA0GIDGohAQNAIAUgEkKAEBBGDQACQCADKAKEDCIEBEAgASAEaiEIQgEhMyABIQQDQCAHIAQtAABBA3RqKQMAIDN+ITMgBEEBaiIEIAhHDQALIDNCD1UNAQsgBSAAEKIBDQELCyEACyAFIAAgNRB0IANB6MgBaiAFEHMgAyADKALoyAEiADYCmAwCQCAAQQBMDQAgAEEDdCIBRQ0AIANBoAxqIANB8MgBaiAB/AoAAAsgEigCACEBCyADIAE2AqANIAFBAEoEQCADQagNaiECIANByARqIQVBACEEA0AgAiAEQQN0IgdqIAUgB2opAwA3AwAgBEEBaiIEIAFHDQALCyA2QhB/ITQgA0GgDWohAgJAAkAgACABRw0AIABBAEwNASADQaAMaiEBIANBqA1qIQVBACEEA0AgASAEQQN0IgdqKQMAIAUgB2opAwBSDQEgACAEQQFqIgRHDQALDAELAkAgDSgCACIFQQBMBEBBACEFDAELIANB8MgBaiEAQQAhBANAIAAgBEEDdGpCATcDACAEQQFqIgQgBUcNAAsLIAMgBTYC6MgBIANB9AtqIQACQCADKALwCyIBRQRAQgEhNQwBCyAAIAFqIQUgA0HwyAFqIQcgA0GgDGohCCADQagNaiEJQgEhNSAAIQQDQCAHIAQtAABBA3QiAWogASAIaikDACIzIAEgCWopAwB8QgF9IDN/NwMAIDMgNX4hNSAEQQFqIgQgBUcNAAsLIANBsB1qIANB6MgBaiA0IDV/EFAiBEGQAWohByADQYwJaiEIIANBqA1qIQkgA0HIBGohCiADQaAMaiELA0AgAygC8AsiAQRAIAAgAWohDiAAIQUDQCAJIAUtAABBA3QiAWogASAKaikDACIzIAEgC2opAwAgASAHaikDAH4iNCAzIDRTGzcDACAFQQFqIgUgDkcNAAsLIAQpA5ACIDV+QoAQWQRAIAYgAhCkAUEASA0CIAYgAhBRQv8HVQ0CCyAEIAgQogENAAsLIANBsB1qIAIgA0HwC2pBARBFIAMgAygCsB0iADYCqA4CQCAAQQBMDQAgAEEDdCIARQ0AIANBsA5qIANBuB1qIAD8CgAACyADQegLaiEAAkAgAygC8AsiAUUEQCADKAKwDyEFDAELIAEgA2pB9AtqIQEgA0GoDWohBiADQfQLaiEEIAMoArAPIQUDQCADIAUgBiAELQAAQQN0aigCAGwiBTYCsA8gBEEBaiIEIAFHDQALCyADIAAgBaxCBIYQJDYCtA8gAyAAIAM0ArAPQgOGECQ2ArgPIANBADYCkBogA0EANgKIGSADIAI2AoQZIAMgEjYCgBkgEigCACIAQQBKBEAgA0GYGmohAiADQagNaiEEIANByARqIQYgA0GQGWohB0EAIQUDQCAHIAVBA3QiAWpCADcDACABIAJqIAEgBGopAwAiMyABIAZqKQMAIjQgMyA0Uxs3AwAgBUEBaiIFIABHDQALIAMgADYCkBogAyAANgKIGQsgA0GoDmohISADQZAaaiEiIANBtMYBaiEaIANB4McBaiEjIANB2MYBaiEkIANBgMoBaiElIANB+MgBaiEmIANB9AtqIScgA0GICGohGyADQcAKaiEcIANB0AVqIR0gA0GQGWohFyADQbAOaiEeIANBsBxqISggA0GgDGohKSADQZgaaiEfIANBqBtqIRYgA0GoHGohGEEAIQEDQEIBITZCASEzIAMoAhAiACgCCCICBEAgAEEIaiIEIAJBA3RqIQIDQCAEKQMIIDN+ITMgBEEIaiIEIAJHDQALCyADKAIUIgItAAQhBiAALQAEIQAgAigCCCIFBEAgAkEIaiIEIAVBA3RqIQIDQCAEKQMIIDZ+ITYgBEEIaiIEIAJHDQALCyADKAIYIQcgMyA2fyEzIwBBEGsiBSQAIANBgMYBaiICQQA6ACwgAkEINgIoIAJCADcDICACQgA3AhRBCyEEIAJBCzoAECACIDM3AwggAiAGOgAEIAIgBzYCAAJAIActAAAiCEEFTwRAIABBCkcgAC0A0zAiB0ECS3FFBEAgAkEKOgAQQQohBAsCQCAAQQlrQf8BcUH9AU0EQCAELQDTMCEHDAELIAIgADoAECAAIQQLIAIgB0H/AXE2AiggBUEIaiEvIAQhMCAIQQZLBEAgLyAwEJoBBSAvIDAQmwELIAIgBSkDCDcCFAJAAkACQCACKAIALQAAQQZrDgMBAAEACyACLQAQIQAMAQsgAkJ/QoCAgICIgICAgH9CgICAgICAgICAfyACLQAQIgBBCkYbIABBCE0bNwMgCyAAQQhHDQEgAiACKQMgQoCAgICAgICAgH+FNwMgDAELAkAgBygCBCIERQRAIAhBA2tB/wFxQQFLDQELIAVBCGohMQJ/IABBCkcEQEELIAAtANMwQQJLDQEaCyACQQo6ABBBCgshMiAEBEAgMSAyEJgBBSAxIDIQmQELIAIgBSkDCDcCFAwBCyAALQDTMCEEAkAgAEEJTwRAQQshByAGQQlJDQEgAEEKRiAEQQNJckUNASACIAZBCkYgBi0A0zBBA0lyIAFBAXNxIgA6ACwgAEUNASACQQo6ABBBCiEHDAELIAIgBEECTQR/QQoFQQshByAAQQdJIDNCgYCAAVNxDQEgCEECRg0BIAJBEDYCKCACQoCAgICAgICAgH9CACAAQQJrQfkBcSIAGzcDIEEHQQggABsLIgc6ABALAkAgB0EITQRAIAVB8NMAKQMANwIIDAELIAVB+NMAQYDUACAHQQpGGykDADcCCAsgAiAFKQMINwIUCyAFQRBqJAAgAyANNgLkxQEgAyADKAIQNgLoxQEgAyADKAIYKAIENgLsxQEgAyAhNgL8xQEgAyAMNgL4xQEgAyAgNgL0xQEgAyASNgLwxQEgAyADKQPoCzcD2MUBQQAhBCMAQSBrIhAkACADQbAdaiIGQQA2AgggBiACNgIEIAYgA0HkxQFqIgo2AgAgCigCDCEBIAooAgQhACAGIAooAhQiBTYCJCAGIAA2AiAgBkEoaiABIAVBACADQdjFAWoiExBEGiAGQQA6APRSIAZBADoA0FIgBkEAOgDAUiAGQQA6AOACIAZBADYC2AEgBkJ/NwPQASAGQQA2AvxSIAYgBigCyAEiATYC+FIgAC0ABCEFIAYgBigCMCIANgKIUyAGIAEgBigCvAFqNgKEUyAGIAYoAsABIAUtANMwbTYCgFMgAEEASgRAIAZBkNMAaiEBIAZBOGohBQNAIAEgBEEDdCIHaiAFIAdqKQMANwMAIARBAWoiBCAARw0ACwsgBkEIaiEHIAZBADoAgKgBIAZBADoAkFQgCigCACgCACIAQQBKBEAgBkEMaiEFIAYoAgghBANAIAQgBWogAEEBayIBOgAAIARBAWohBCAAQQFLIAEhAA0ACyAHIAQ2AgALIAZBIGoCQAJAIAYgBi0ADCIFQQN0aikDkFMgBigCACIAKAIELQAEMQDTMFINAAJAIAAoAgAgBUEFdGopAxBQDQAgACgCCEUNACAAKAIQIAVBA3RqKQOQAUIAUg0BC0EAIQEgACgCFCIEIAVBA3RqKQMIQg9VDQEgBCgCACIARQ0BIAQgAEEDdGohAEIBITQDQCAEKQMIIDR+ITQgBEEIaiIEIABHDQALIDRCwQBTDQELIwBBIGshCyAGQQxqIgUgBigCCCIBaiEEIAYoAgAiDigCFCEIAkAgAUUEQEIBITRCASEzDAELIAhBCGohESAOKAIAQRBqIRRCASEzIAUhAEIBITQDQCAzIDQgFCAALQAAIhVBBXRqKQMAUCIJGyARIBVBA3RqKQMAfiI1IDMgCRshMyA0IDUgCRshNCAAQQFqIgAgBEcNAAsLAn8gCCAFLQAAIgBBA3RqKQMIQg9VBEAgDigCACAAQQV0aikDEEIAUgwBCyAzIDRTCyEJAkAgAUUEQCALIAE2AgwMAQsgDigCAEEQaiEIIAUhAANAAn9BASAIIAAtAAAiEUEFdGopAwBQDQAaQQEgDigCCEUNABogDigCECARQQN0aikDkAFQCyAJcSEJIABBAWoiACAERw0ACyALIAE2AgwgAUEATA0AIAFFDQAgC0EQaiAFIAH8CgAAC0EAIQQgBkEANgIIIAsgCToACiALIAlBAXM6AAsgAQRAIAEgC0EQaiIIaiERQQAhCQNAIAtBCmogCWotAAAhFCAIIQAgBCEBA0AgDigCACAALQAAIhVBBXRqKQMQQgBSIBRGBEAgBiABQQFqIgQ2AgggASAFaiAVOgAAIAQhAQsgAEEBaiIAIBFHDQALIAlBAWoiCUECRw0ACwsgByEBCyACLQAQIAEgExCXASAGAn8CQCAGKAIAIgUoAgBBEGoiDiAGLQAMIgBBBXRqKQMAUARAIAZBADoAkKgBDAELAkAgBSgCCEUEQCAGQQE6AJCoAQwBCyAGIAUoAhAgAEEDdGopA5ABUCIAOgCQqAEgAEUNAQtBASEBQRgMAQtBACEBQRQLIAJqKAIANgKUqAEgCigCCCIHBEACQCAGKAIIIgBFBEBBACEADAELIAZBDGohBCAAIAZqQQxqIQggBSgCCCEJIBBBEGohC0EAIQAgAUUEQANAIAQtAAAhAQJAAkAgCQRAIAUoAhAgAUEDdGopA5ABQgBSDQELIA4gAUEFdGopAwBCAFINAQsgACALaiABOgAAIABBAWohAAsgBEEBaiIEIAhHDQAMAgsACyAJRQ0AA0AgBSgCECAELQAAIgFBA3RqKQOQAUIAUgRAIAAgC2ogAToAACAAQQFqIQALIARBAWoiBCAIRw0ACwsgECAANgIMIAooAhQhACAKKAIQIQEgBi0AgKgBQQFGBEAgBkEAOgCAqAELIAZBkNQAaiAGIAA2ApRUIAYgBzYCkFRBACEEIAZBmNQAaiABIABBACATEEQaIAZBADoA5KYBIAZBADoAwKYBIAZBADoAsKYBIAZBADoA0FYgBkEANgLIVSAGQn83A8BVIAZBADYC7KYBIAYgBigCuFUiATYC6KYBIActAAQhByAGIAYoAqBUIgA2AvimASAGIAEgBigCrFVqNgL0pgEgBiAGKAKwVSAHLQDTMG02AvCmASAAQQBKBEAgBkGApwFqIQEgBkGo1ABqIQcDQCABIARBA3QiCGogByAIaikDADcDACAEQQFqIgQgAEcNAAsLIAZBAToAgKgBQQsgEEEMaiATEJcBCyAQQSBqJAACQANAIAMoArQPIQQgAygCuA8hBUIAITMgAygCsA8iByACKAIobCEAIAIoAgAiAS0AACIIQQVPBEBCgICA/I+AgEBCgICAgICAgHhCgICAgICAgICAfyACLQAQIglBC0YbIAlBCkYbITMLAkAgAEEASgR/IDP9EiFDQQAhAQNAIAEgBGogQ/0LAAAgAUEQaiIBIABIDQALIAIoAgAiAS0AAAUgCAtB/wFxQQZNBEAgASgCBEUNAQsgAigCKCAHbCIAQQBMDQAgAEEBa0FwcUEQaiIARQ0AIAVBACAA/AsAC0EAIQUgA0EANgKoHCADQQA2AqAbIAMgDDYCnBsgAyAiNgKYGyADKAKQGiIAQQBKBEADQCAWIAVBA3QiAWpCADcDACABIChqIAEgKWopAwAiMyABIB9qKQMAIjQgMyA0Uxs3AwAgBUEBaiIFIABHDQALIAMgADYCqBwgAyAANgKgGwsDQEIAITNBACEEQQAhBUEAIQEgAygCoBsiAEEATCIHRQRAA0AgHiAFQQN0IgFqKQMAIAEgFmopAwB+IDN8ITMgBUEBaiIFIABHDQALIDOnIQELQgAhM0IAITYgAygCiBkiBUEATCIIRQRAA0AgHSAEQQN0IglqKQMAIAkgF2opAwB+IDZ8ITYgBEEBaiIEIAVHDQALC0EAIQQgB0UEQANAIB0gBEEDdCIJaikDACAJIBZqKQMAfiAzfCEzIARBAWoiBCAARw0ACwtCACE1QQAhBEIAITQgCEUEQANAIBwgBEEDdCIIaikDACAIIBdqKQMAfiA0fCE0IARBAWoiBCAFRw0ACwsgNiADKQOwBHwhNkEAIQQgB0UEQANAIBwgBEEDdCIFaikDACAFIBZqKQMAfiA1fCE1IARBAWoiBCAARw0ACwsgMyA2fCE2IAMoAqjGASABbCIEIAMoArQPaiEZIDQgAykDuAR8IDV8ITMCQCACKAIAIgAtAABBBksNACAAKAIEDQBBACEECyADKAK4DyAEaiERQQAhCkEAIQsjAEHAAmsiACQAIAZBIGogNiAYEJYBIAYtAICoAUEBRgRAIAZBkNQAaiAzIBgQlgELIABBPGohBCAGLQCAqAFBAUYEfyAGQfimAWoFIAYoAgAoAhBBiAFqCyEBAkAgBigCCCIFRQRAQQAhAQwBCyAFIAZqQQxqIRQgBEEEaiEVIAFBCGohKiAGQZDTAGohKyAYQQhqISwgBkEMaiEJIAYoAgAoAhhBCGohLUEAIQEDQCAsIAktAABBA3QiB2ooAgAhBSAHICpqKQMAIjWnIQ4gByAtaikDACI2pyEQIAcgK2opAwAiNKchEwJAIAFFBEAgBCAONgIQIAQgEDYCDCAEIBM2AgggBCAFNgIEQQEhAQwBCwJAIDTEIAFBBHQgFWoiB0EQayIIKAIAIi6sIjQgCDQCBH5SDQAgNsQgCDQCCCA0flINACA1xCAINAIMIDR+Ug0AIAggBSAubDYCAAwBCyAFQQJIDQAgByAONgIMIAcgEDYCCCAHIBM2AgQgByAFNgIAIAFBAWohAQsgCUEBaiIJIBRHDQALCyAEIAE2AgACfwJAAkACQCAGLQCQqAEiCEUEQCAGKAIAKAIAIAYtAAxBBXRqKQMQQgBSDQELIAAgACgCPCIBQQFrIgQ2AjxBASEHIAAoAkAhBSABQQFMDQIgAUEEdEEQayIBBEAgAEFAayAAQdAAaiAB/AoAAAtBACEBIAhFDQEgAEHIAGohCANAIAggAUEEdGooAgBFDQIgBCABQQFqIgFHDQALDAILQQEhBUEBIQdBACIBIAAoAjwiBEEATA0CGgsgAEFAayIIIAFBBHRqIgcoAgwgBygCCCEKIAcoAgQhCyAHKAIAIQcgACAEQQFrIgQ2AjwgASAESARAA0AgCCABQQR0aiAIIAFBAWoiAUEEdGr9AAIA/QsCACABIARHDQALCwwBC0EACyEBIAYoAoRTIQggACARNgIYIAAgCjYCFCAAIBk2AhAgACALNgIMIAAgBzYCCCAAIAU2AgQgACAINgIAIAYoAgQpAyAhNCAAIAE2AiwgACAzPgIoIAAgNDcDICAGKAL0pgEhBSAGLQCAqAEhByAAIAE2AjQgACAFQQAgBxs2AjAgBiAAQTxqIAQgABCVASAAQcACaiQAIANBmBtqEDMNAAsgAygCtA8hBCADKAKwDyEA/QwAAAAAAAAAAAAAAAAAAAAAIUNEAAAAAAAAAAAhRCACLQAsQQFGBH8gAEEBcQRAIAQgAEEDdGpBCGsrAAAhRAsgAEEBSgRAIABBAm0hAEEAIQEDQCBDIAQgAUEEdGr9AAAA/fABIUMgAUEBaiIBIABHDQALCyBEIEP9IQAgQ/0hAaCgvUL///////////8Ag0KAgICAgICA+P8AVAVBAQtFDQEgAygCtA8hBSADKAK4DyEBIAMoArAPIQcCQCACKAIALQAAIgBBB08EQEEFQQcgByACKAIoIgBsIgRBAEoEf0EAIQADQCAAIAVqIAAgAWr9AAAA/QsAACAAQRBqIgAgBEgNAAsgAigCKAUgAAtBBEYbIQQMAQsgAEEFTwRAAkAgAikDIFANACACKAIoIAdsIgFBAEwNAEEAIQADQCAAIAVqIgQgAv0KAyAgBP0AAAD9Uf0LAAAgAEEQaiIAIAFIDQALCyACLQAQIQQMAQsgAi0AEEEITQRAIwBBIGsiCCQAIAggAikDICIzIAIpAwgiNEI/h34gNEIgiCI1IDNCIIgiNn58IDRC/////w+DIjQgM0L/////D4MiM34iOkIgiCA0IDZ+fCI0QiCIfCAzIDV+IDRC/////w+DfCIzQiCIfDcDGCAIIDpC/////w+DIDNCIIaENwMQIAItAARBAmsiAEF5cSELAkAgB0EATA0AQv///////////wBCfyAAQfkBcSIAGyE6Qn9CACAAGyE8QoCAgICAgICAgH9CACAAGyE9IAgpAxghPyAIKQMQIT5BACEEIAIoAgAtAABBAUYEQANAIAUgBEEEdGoiACkACCA/fSAAKQAAIjMgPlStfSE0IDMgPn0hMyAFIARBA3RqAnwgAi0ABEEBa0H/AXFBCE8EQCAzuSAzIDQQhgEgM0I/hyA0hVAbIAIpAwi5owwBCyACKQMIITYCfiAzQj+HIDSFQgBSBEBCACE3IwBBEGsiCSQAIwBBEGsiCiQAAkAgMyA0Qj+HIkCFIjkgNEI/iHwiNSA2Qj+HIjhCP4ciQSA2hSI7IDhCP4h8IjNaIDUgOVStIDQgQIV8IjYgMyA7VK0gOCBBhXwiNFogNCA2URsEQCA0UARAAkAgMyA2VgRAIDYgM3kiN4YgNUIBiCA3Qn+FiIQiOCA4IDMgN4YiOUIgiCI2gCI0IDZ+fSEzIDUgN4YiNUL/////D4MhOyA1QiCIITUgOUL/////D4MhNwNAAkAgNEL/////D1gEQCA0IDd+IDNCIIYgNYRYDQELIDRCAX0hNCAzIDZ8IjNCgICAgBBUDQELCyA1IDhCIIaEIDQgOX59IjMgMyA2gCIzIDZ+fSE1A0ACQCAzQv////8PWARAIDMgN34gNUIghiA7hFgNAQsgM0IBfSEzIDUgNnwiNUKAgICAEFQNAQsLQgAhOAwBCyA2IDYgM4AiOCAzfn0gM3kiN4YgNUIBiCA3Qn+FiIQiOSA5IDMgN4YiO0IgiCI2gCI0IDZ+fSEzIDUgN4YiNUL/////D4MhQiA1QiCIITUgO0L/////D4MhNwNAAkAgNEL/////D1gEQCA0IDd+IDNCIIYgNYRYDQELIDRCAX0hNCAzIDZ8IjNCgICAgBBUDQELCyA5QiCGIDWEIDQgO359IjMgMyA2gCIzIDZ+fSE1A0ACQCAzQv////8PWARAIDMgN34gNUIghiBChFgNAQsgM0IBfSEzIDUgNnwiNUKAgICAEFQNAQsLCyAzIDRCIIZ8ITcMAgsgNHmnIDZ5p2siAEEATgRAIAogMyA0IAAQYiAKKQMAITQgCikDCCEzA0AgNiA0IDVCf4V8IDRUrSAzIDZCf4V8fCI4Qj+HIjYgM4N9IDUgNCA2gyI5VK19ITYgM0I/hiA0QgGIhCE0IDdCAYYgOEI/iIQhNyA1IDl9ITUgACIBQQFrIQAgM0IBiCEzIAENAAsLC0IAITgLIAkgNzcDACAJIDg3AwggCkEQaiQAIAkpAwghNCAIIEAgQYUiMyAJKQMAhSI1IDN9NwMAIAggMyA0hSAzfSAzIDVWrX03AwggCUEQaiQAIAgpAwAhMyAIKQMIDAELIDMgNn8iM0I/hwshNCAzID0gOiAzIDMgOlYgNEIAVSA0UBsbIDMgPVQgNCA8UyA0IDxRGxsgAigCAC0AEBu/CzkAACAEQQFqIgQgB0cNAAwCCwALA0AgBSAEQQR0aiIAKQAIID99IAApAAAiMyA+VK19ITQgMyA+fSEzIAUgBEEDdGoCfCACLQAEQQFrQf8BcUEHTQRAIDMgPSA6IDMgMyA6ViA0QgBVIDRQGxsgMyA9VCA0IDxTIDQgPFEbGyACKAIALQAQG78MAQsgM7kgMyA0EIYBIDQgM0I/h4VQGws5AAAgBEEBaiIEIAdHDQALCyACLQAEIQAgCEEgaiQAQQtBB0EIIAtB/wFxGyAAQQFrQf8BcUEITxshBAwBCwJAIAIoAgAiACgCBARAIAIoAiggB2wiBEEATA0BQQAhAANAIAAgBWoiCCAAIAFq/QAAACJD/QwAAAAAAAAAAAAAAAAAAAAA/UggCP0AAAAgQ/3zAf1O/QsAACAAQRBqIgAgBEgNAAsMAQsgAikDCLkhRAJAIAAtAAAiAEEBRw0AIAItAARBCkcNACACKAIoIAdsIgFBAEwNAUQAAAAAAADwPyBEo/0UIUNBACEAA0AgACAFaiIEIEMgBP0AAAD98gH9CwAAIABBEGoiACABSA0ACwwBCwJAAkACQCAADgMDAAECCyACKAIoIAdsIgFBAEwNAiBE/RQhQ0EAIQADQCAAIAVqIgQgBP0AAAAgQ/3zAf0LAAAgAEEQaiIAIAFIDQALDAILIAIoAiggB2wiAUEATA0BQQAhAANAIAAgBWoiBCAE/QAAACJD/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DAAAAAAAAPA/AAAAAAAA8D8gQ/3zAf1O/QsAACAAQRBqIgAgAUgNAAsMAQsgAigCKCAHbCIBQQBMDQBBACEEA0AgBCAFaiIAIAArAACf/RQgACsACJ/9IgEgAigCACIAQQhq/QoDAP33ASJD/QwAAAAAAADwPwAAAAAAAPA/IEP98wEgAC0AAEEDRhv9CwAAIARBEGoiBCABSA0ACwtBCyEEIAIoAgAtABBBAUcNAEEHIQQgAigCKCAHbEEATA0AQQAhAANAAn5C////////////ACAAIAVqIgErAAAiREQAAAAAAADgQ2YNABogRPwGIEREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACBEIERhGwshMyABIDM3AAAgAigCKCIBIABqIgAgASAHbEgNAAsLIARB/wFxIQUgAykD2MUBITQgAygCtA8hASADQYjLAWoiAEEBOgAYIABBADYCCCAAIAE2AiAgAEGQzwA2AgAgACABrTcDEEIAITMgA0IANwOAywFBACEEIANBADYC+MkBIAMgBToA7MgBIAMgADYC6MgBIAMgAygCFCIAKAIANgLIxgEgAyAALQAEOgDMxgEgA0EANgLYxwEgAygCiBkiAEEASgRAA0AgGyAEQQN0IgFqKQMAIAEgF2opAwB+IDN8ITMgBEEBaiIEIABHDQALCyADIDMgAykDqAR8NwPgyAFBACEFIAMoAvALIgAhASAAQQBKBEADQCAeICcgAUEBayIBai0AAEEDdCIHaikDACEzICYgBUEDdCIEaiAHIB9qKQMAIjU3AwAgBCAlaiAzNwMAIAcgG2opAwAhMyAEICRqIDU3AwAgBCAjaiAzNwMAIAVBAWoiBSAARw0ACyADIAA2AtjHASADIAA2AvjJASAAIQULIAMgBTYC0MYBIAMgBTYC8MgBIAMgNDcDwMYBIANBADoAsMYBIBpBADsBCCAaQgA3AgAgAyADKAIYLQAQOgC+xgEgAyADKQPAxgE3AwggA0EIaiADQejIAWogA0HIxgFqIANBsMYBahAsIANBgBlqEDMNAAsCQCAPLQDIBEEBRw0AIA8oAsAEIQAgD0EANgLABCAARQ0ABkAgACAAKAIAKAIEEQAAGAcLIAMtAOAYQQFHDQQgAy0A2BhBAXFFDQQgAygC0BghACADQQA2AtAYIABFDQQGQCAAIAAoAgAoAgQRAAAYBgwEC0EBIQEMAAsAGSADJAACQCAPLQDIBEEBRw0AIA8oAsAEIQAgD0EANgLABCAARQ0ABkAgACAAKAIAKAIEEQAAGAULCQALABkgAyQAAkAgAy0A4BhBAUcNACADLQDYGEEBcUUNACADKALQGCEAIANBADYC0BggAEUNACAAIAAoAgAoAgQRAAALCQALAAsLIANBsMsBaiQAC7wBAgN/AX4gAigCACIEQQBMBEAgAEEANgIADwsgAEEIaiEFIAJBCGohBiABKAIAIQFBACECAkAgAwRAA0BCASEHIAUgAkEDdGogASACdkEBcQR+QgEFIAYgAkEDdGopAwALNwMAIAJBAWoiAiAERw0ACyAEIQMMAQtBACEDA0AgASACdkEBcUUEQCAFIANBA3RqIAYgAkEDdGopAwA3AwAgA0EBaiEDCyACQQFqIgIgBEcNAAsLIAAgAzYCAAs/AQR/IAAoAgAhAQNAIAEsAAAiBEH/AHEgAnQgA3IhAyACQQdqIQIgAUEBaiEBIARBAEgNAAsgACABNgIAIAML6gYCB38CfiMAQcAEayIDJAAgACABKAIANgIAIAAgAS0ABDoABCAAQQA2AgggACABKAIIIgU2AgggBUEASgRAIABBEGohBiABQRBqIQcDQCAGIARBA3QiCGogByAIaikDADcDACAEQQFqIgQgBUcNAAsLIABBADYCkAEgACABKAKQASIFNgKQASAFQQBKBEAgAEGYAWohBiABQZgBaiEHQQAhBANAIAYgBEEDdCIIaiAHIAhqKQMANwMAIARBAWoiBCAFRw0ACwsgASkDmAIhCiAAQQA6AMgEIABBADoAoAIgACAKNwOYAgJABkAgASACEHdFDQEgAyABKAIANgKgAiADIAEtAAQ6AKQCIAMgASgCCCICNgKoAgJAIAJBAEwNACACQQN0IgRFDQAgA0GwAmogAUEQaiAE/AoAAAsgAyABKAKQASIENgKwAwJAIARBAEwNACAEQQN0IgRFDQAgA0G4A2ogAUGYAWogBPwKAAALIAMgASkDmAI3A7gEIAAoAggiBkEASgRAIABBEGohByAAQZgBaiEIIANBsAJqIQlBACEEA0ACQCAIIARBA3QiBWopAwBCAFINACAFIAdqKQMAQgJTDQAgBSAJakIBNwMACyAEQQFqIgQgBkcNAAsLIAMgAy0ApAI6AAggAyACNgIQAkAgAkEATA0AIAJBA3QiAkUNACADQRhqIANBsAJqIAL8CgAACyAALQDIBEEBRgRAIAAoAsAEIQIgAEEANgLABCACBEAGQCACIAIoAgAoAgQRAAAYBAsgAEEAOgDIBAsgAEGgAmogA0EIaiICEDQhBCAAQQE6AMgEQbjpADUCAEG06QA1AgAgA0EANgATIANCADcCDCADQQA6AAhCIIaEIANBoAJqIAQgAkEAEEMgACAEKAIANgIAIAIgAEGoAmogAUEIahApGSADJAACQCAALQDIBEEBRw0AIAAoAsAEIQEgAEEANgLABCABRQ0AIAEgASgCACgCBBEAAAsJAAsgACADKAIIIgE2AggCQCABQQBMDQAgAUEDdCIBRQ0AIABBEGogA0EQaiAB/AoAAAsgACADKAKQASIBNgKQAQJAIAFBAEwNACABQQN0IgFFDQAgAEGYAWogA0GYAWogAfwKAAALIAAgAykDmAI3A5gCCyADQcAEaiQAIAALhyMEE38DfQF7AX4CQAJAIAMoAgAiBiAAKAKYAkcNACAGQQBMDQEgA0EIaiEFIABBoAJqIQgDQCAFIARBA3QiDmopAwAgCCAOaikDAFINASAGIARBAWoiBEcNAAsMAQsgACAGNgKYAiAGQQBKBEAgAEGgAmohBSADQQhqIQNBACEEA0AgBSAEQQN0IghqIAMgCGopAwA3AwAgBEEBaiIEIAZHDQALC0EAIQNBACEOIABBADYCpAMgAEIANwOoBSAAIAAoAgA2ArAFAkAgACgCmAIiB0EATA0AIABBqANqIQogAEGYAWohCSAAQRBqIQwgAEGgAmohDQNAAkAgDSAOQQN0IgRqKAIAIgtBAUYNACAEIAlqKAIAIghFDQAgBCAMaigCACEEIAhBAEgEQCAAIAAoAqgFIAtBAWsiBiAEbGo2AqgFIAAgACgCrAUgBiAIbGo2AqwFQQAgCGshCEEAIARrIQQLIAAgA0EBaiIGNgKkAwJAIANBAEwNAANAIAggCiADQQFrIgVBBHRqIg8oAghODQEgCiADQQR0aiAP/QADAP0LAwAgA0EBSyAFIQMNAAtBACEDCyAKIANBBHRqIgNBATYCDCADIAg2AgggAyAENgIEIAMgCzYCACAGIQMLIA5BAWoiDiAHRw0ACyADQQJIDQAgAEGoA2ohDiADIQQDQAJAIA4gAyIFQQFrIgNBBHRqIgYoAgQgBUEEdCAOakEgayIKKAIAIgsgCigCBGxHDQAgBigCCCAKKAIIIAtsRw0AIAYoAgAhByAAIARBAWsiCDYCpAMgAyEGIAogBCAFSgR/A0AgDiAGQQR0aiAOIAZBAWoiBkEEdGr9AAMA/QsDACAGIAhHDQALIAooAgAFIAsLIAdsNgIAIAghBAsgBUECSw0ACwtBACEGIwBBoARrIgckAAJAIAAoAqQDIgNFDQAgACgCrAMiBCAAKAIAIgZHBEAgAyEGDAELIAYgACgCsANHBEAgAyEGDAELIAAgACgCqAMgBGwiBDYCxAUCQCAEQRBKDQAgBGlBAUYNACADIQYMAQsgACADQQFrIgY2AqQDIAAgA0ECTgR/IANBBHRBEGsiAwRAIABBqANqIABBuANqIAP8CgAACyAAKALEBQUgBAs2ArAFCyAAQQNBACAAKAKwBSIFQRBMGzoAoAMCQCAGRQ0AIABBqANqIg4gBkEEdCIPaiEIQQEhBCAOIQMDQCADKAIAIARsIQQgA0EQaiIDIAhHDQALIAVBD0oNACAEQcABSA0AIAdBoAJqIQRBACEDA0AgAyAEakEBNgIAIANBEGoiA0GAAkcNAAsgB0GUAmohEQJAIAZBAEwNACAPRQ0AIBEgDiAP/AoAAAsgByAAKAKwBTYCnAQgByAAKQKoBTcClAQgB0EQaiEEQQAhAwNAIAMgBGpBATYCACADQRBqIgNBgAJHDQALIAcgBjYCACAHQQRqIRMCQCAGQQBMDQAgD0UNACATIBEgD/wKAAALIAcgACgCsAU2AowCIAcgACkCqAU3AoQCQwAAwD8hGCMAQSBrIgkkACAHKAKMAiEDIAlBADoAHCAJQoGAgIAQNwIUIAkgAEHIBWoiDUEIajYCECANQQA2AgggCUEAOgAMIAlCgYCAgBA3AgQgCSANQYgQajYCACANQQA2AogQQRAgA20hDEMoa25OIRcCQCAHKAIAIgNFDQAgByADQQR0akEEaiEDIAcoAowCIQQgB0EEaiIIIQUDQAJAIAUoAgxBAUYEQCAFKAIIIARGDQELIAVBEGoiBSADRw0BDAILCyAJQRBqIAVBASAFKAIEEHFFDQAgByAJEHBFDQACQCAJLQAcQQFHBEADQEEAIQMCf0EAIAktABwNABpBACAJKAIUIgRBBkECIAQgDG8bIAxsTg0AGkEAIQoCQCAHKAIAIgVFDQAgCCAFQQR0aiELIAcoAowCIARsIRAgCCEFA0ACQCAFKAIMQQFHDQAgBSgCCCAQRw0AQQEhCiAJQRBqIAUgBCAFKAIEEHEhBQwCCyAFQRBqIgUgC0cNAAsLIAUgCnELIQQCQCAJLQAMDQAgCSgCBCIFQQZBAiAFIAxvGyAMbE4NACAHIAkQcCEDCyADIARyDQAMAgsACyAJLQAMDQADQCAJKAIEIgNBBkECIAMgDG8bIAxsTg0BIAcgCRBwRQ0BIAktAAxBAXFFDQALCyAJKAIUIgQgDEgNACAMIAkoAgQiBUoEQCAJKAIAIgMgBUECdGpBBGsoAgAhCgNAIAMgBUECdGogCjYCACAFQQFqIgUgDEgNAAsLIA0gBTYCBCANIAQ2AgAgDGizQ5qZGT+UQ5qZmT+SIAcoAgAiA0EASgR/IAMhBANAIAggAyIKQQFrIgNBBHRqIgUoAgwgBSgCAEYEQCAHIARBAWsiCzYCACADIQUgBCAKSgRAA0AgCCAFQQR0aiAIIAVBAWoiBUEEdGr9AAIA/QsCACAFIAtHDQALCyALIQQLIApBAUsNAAsgDSgCBCEFIA0oAgAFIAQLIAxBAWsiA2oiBCAEIAxvayADIAVqIAxtbLKUQwAAoEGSIAkoAgggCSgCGGyylSEXCyAJQSBqJAAgF0MAAMA/YEUEQCAAQQE6AKADIAAgBygCACIDNgKkAwJAIANBAEwNACADQQR0IgNFDQAgDiATIAP8CgAACyAAIAcpAoQCNwKoBSAAIAcoAowCNgKwBSAXIRgLIBggBygCnASyQ+xROD6UQ83MTD6SXw0AIAcgBjYCAAJAIAZBAEwNACAPRQ0AIBMgESAP/AoAAAsgByAHKQKUBDcChAIgByAHKAKcBDYCjAJBACELIwBBkAhrIgUkACAHKAKMAiEEIAVBATYC3AYgBSAENgLYBiAEBEAgBUEYaiIDIARBAnRqIQZBACEEA0AgAyAENgIAIARBAWohBCADQQRqIgMgBkcNAAsLAkAgBygCACIDRQ0AIAdBFGohDyAHQQRqIQwgA0EEdEEQayERA0ACQCAHKAIMIQogBSgC2AYiCEEPSg0AIAwoAgAiCSAKbEHAAEoNACADIQYCQCAJQQJIDQBBASEEIAhBAEoEQCAHKAIIIRADQCAFKALYBiIDIAQgCmwiDUgEQANAIAVBGGogA0ECdGpB/////wc2AgAgBSAFKALYBkEBaiIDNgLYBiADIA1IDQALCyAEIBBsIRJBACEDA0AgBUEYaiIUIANBAnRqKAIAIQ0gBSAFKALYBiIVQQFqNgLYBiAVQQJ0IBRqQf////8HIA0gEmogDUH/////B0YbNgIAIANBAWoiAyAIRw0ACyAEQQFqIgQgCUcNAAsMAQsDQCAEIApsIgMgCEoEQANAIAVBGGogCEECdGpB/////wc2AgAgBSAFKALYBkEBaiIINgLYBiADIAhKDQALCyAEQQFqIgQgCUcNAAsLIAUgBSgC3AYgCWw2AtwGIAcgBkEBayIDNgIAAkAgBkECSA0AIBEgC0EEdGsiBEUNACAMIA8gBPwKAAALIAtBAWohCyADDQEMAgsLQRAgCiAKQR91IgNzIANrIgQgBEEQTRshAwJAIApFDQAgA0EQIAQgBEEQTxsiA3AiBEUNACADIANoIgt2IQMgBCAEaCIJdiEEA0ACQCAEIAMgAyAESxshBiADIARGDQAgAyAESSEMIAMgBGshDSAEIANrIQMgBiEEIAMgDSAMGyADaHYiAw0BCwsgBiALIAkgCSALSxt0IQMLQRAgA24iA0EBIAMgCmxBwQFIIgQbIQMCQCAIQQ9KDQAgBA0AQQFBwAAgCm0iAyADQQFMGyEDCyAHIAcoAgQiBCADIAMgBEobIgY2AhACQCAGQQJIDQBBASEEIAhBAEwEQANAIAQgCmwiAyAISgRAA0AgBUEYaiAIQQJ0akH/////BzYCACAFIAUoAtgGQQFqIgg2AtgGIAMgCEoNAAsLIARBAWoiBCAGRw0ADAILAAsgBygCCCEJA0AgBSgC2AYiAyAEIApsIgtIBEADQCAFQRhqIANBAnRqQf////8HNgIAIAUgBSgC2AZBAWoiAzYC2AYgAyALSA0ACwsgBCAJbCEMQQAhAwNAIAVBGGoiDSADQQJ0aigCACELIAUgBSgC2AYiD0EBajYC2AYgD0ECdCANakH/////ByALIAxqIAtB/////wdGGzYCACADQQFqIgMgCEcNAAsgBEEBaiIEIAZHDQALCyAFIAUoAtwGIAZsNgLcBgsgBSgC2AYiC0EPTARAA0AgBUEYaiALQQJ0akH/////BzYCACAFIAUoAtgGIgNBAWoiCzYC2AYgA0EPSA0ACwsgAEHQJWoiCUEANgIAIAlBEGohDSALQRBrIQwgBUGwB2ohD0EAIQhBACEGA0AgBUEYaiAIQQJ0aigCAEH/////B0YEf0EBBSAFQYgIaiAFQRhqIAwgCCAIIAxKGyIRQQJ0aiIKKQI4NwMAIAUgCv0AAij9CwP4ByAFIAr9AAIY/QsD6AcgBSAK/QACCP0LA9gHIAUgCikCACIbNwPQByAbpyEEQQQhAwNAIAVB0AdqIANqKAIAIhAgBCAEIBBKGyEEIANBBGoiA0HAAEcNAAsgBEH/////B0cEQANAQQAhAyAFQeAGakEAQfAA/AsAIAUgETYCxAf9DP////////////////////8hGiAFQdAHaiAKQcAAEIgBRQRAA0AgBSAa/QsEACAFIANBD3FyQX9BACAFQdAHaiADQQJ0aigCAEH/////B0YbOgAAIAX9AAQAIRogA0EBaiIDQRBHDQALCyAFIBr9CwSgB0EAIQMDQCAPIANBAnRqIAQ2AgAgBEEQaiEQQQAhAwNAAkAgECAFQdAHaiADQQJ0aiISKAIAIhRKBEAgA0EPcSIVIAVB4AZqIhYgBSgCwAdBBHRqciAUIARrOgAAIBUgFnJBQGtBADoAACASQf////8HNgIADAELIAVB4AZqIAUoAsAHQQR0aiADQQ9xckGAAToAAAsgA0EBaiIDQRBHDQALQQQhAyAFKALQByEEA0AgBUHQB2ogA2ooAgAiECAEIAQgEEobIQQgA0EEaiIDQcAARw0ACyAFIAUoAsAHIhBBAWoiAzYCwAcgBEH/////B0ciEiAQQQNIcQ0ACyANIAZB8ABsaiAFQeAGakHwAPwKAAAgBkEBaiEGIBINAAsgCSAGNgIAC0EQCyAIaiIIIAtIDQALIAcoAgAiAwR9IAcgA0EEdGpBBGohCCAHQQRqIQNBASEEA0AgBCADKAIAIAMoAgxtIgogBCAKShshBCADQRBqIgMgCEcNAAsgBLMFQwAAgD8LIRcgBgRAIAkgBkHwAGxqQRBqIQRDAADIQSAXlSEXIAlBEGohAwNAIBkgFyADKAJgIAP9AARA/WRBAEdqskPNzEw/lEMzMzM/kpKSIRkgA0HwAGoiAyAERw0ACwsgBSgC3AYhAyAFQZAIaiQAIBggGSADspVfDQAgAEECOgCgAyAAIAcoAgAiAzYCpAMCQCADQQBMDQAgA0EEdCIDRQ0AIA4gEyAD/AoAAAsgACAHKQKEAjcCqAUgACAHKAKMAjYCsAULIAdBoARqJAAgAC0AoANBAUcEQAJAIAAoAqQDIgVFBEBBACEOQQEhCEEAIQpBASEEDAELIABBqANqIQZBACEDAkAgBUECSA0AQQEhBANAIAYgA0EEdGoiCCgCACAIKAIMbSIIQRBODQEgBCADIAYgBEEEdGoiAygCACADKAIMbSAIShshAyAEQQFqIgQgBUcNAAsLIAYgA0EEdGoiBCgCDCEIIAQoAgghDiAEKAIEIQogBCgCACEEIAAgBUEBayIFNgKkAyADIAVODQADQCAGIANBBHRqIAYgA0EBaiIDQQR0av0AAwD9CwMAIAMgBUcNAAsLIAAgCDYCwAUgACAONgK8BSAAIAo2ArgFIAAgBDYCtAULCyAAIAAoAqQDIAEgACgCqAVqIAIgACgCrAVqEKABC5YIAg5/BX4jAEHgBmsiBSQAIAAoApABIQggBSAAKAIAIgcoApACIgk2ArgDAkAgCEEATARAQgEhEyACIRUMAQsgB0GQAWohCiADQQhqIQsgB0GYAmohDEIBIRMgAiEVA0AgCyAGIAxqLQAAQQN0Ig1qKQMAQgF9IAogDWopAwB+IhRCP4ciFiAUgyAVfCEVIBQgFoUgFn0gE3whEyAGQQFqIgYgCEcNAAsLIAUgEzcDsAMgBSAVNwOYAyAJrSAVIAJ9fiEWAkACQAJAIAcoAqgCIgkgCEwEQCAFQgA3A6ADIAVCATcDqANBACEHDAELIAdBkAFqIQsgA0EIaiEMIAdBmAJqIQ1CASETQX8hAyAIIQZCASECA0AgDCAGIA1qLQAAIgdBA3QiCmopAwAhFAJAIAJCD1UNACACIBRZDQAgCiALaikDACEXIBQhAiAHIQMLIBMgFH4hEyAGQQFqIgYgCUcNAAsgBSAXNwOgAyAFIAI3A6gDQQAhByADQQBOBEAgACADQQN0aigCECEHCyACIBNSDQELIAEgBUGYA2ogBCAWp2ogByABKAIAKAIIEQIADAELIABBEGohEiAFQQhqIQ8gBUGQAWohECAFQZgCaiERQQAhAEEAIQZBACEKA0ACQCADIA0gCUEBayIJai0AACIORg0AIAwgDkEDdCIOaikDACICQgFRDQAgESAAQQN0aiACNwMAIBAgBkEDdGogCyAOaikDADcDACAPIApBA3RqIA4gEmopAwA3AwAgCkEBaiEKIAZBAWohBiAAQQFqIQALIAggCUgNAAsgBSAANgKQAgJAIABBAEoEQCAFQeAFaiEIQQAhBgNAIAggBkEDdGpCATcDACAGQQFqIgYgAEcNAAsgBSAANgLYBSAFIAVB2AVqNgLEAyAFIAVBkAJqNgLAAyAFQdgEaiEGIAVB0ANqIQpBACEJA0AgCiAJQQN0IgNqQgA3AwAgAyAGaiADIAhqKQMAIgIgAyARaikDACIUIAIgFFMbNwMAIAlBAWoiCSAARw0ACyAFIAA2AtAEIAUgADYCyAMMAQsgBUEANgLYBSAFQQA2AtAEIAVBADYCyAMgBSAFQdgFajYCxAMgBSAFQZACajYCwAMLIAVB0ANqIQADQAJAIAUoAsgDIgNBAEoEQEIAIQJBACEGA0AgECAGQQN0IghqKQMAIAAgCGopAwB+IAJ8IQIgBkEBaiIGIANHDQALIAUgAiAVfDcDmANCACECQQAhBgNAIA8gBkEDdCIIaikDACAAIAhqKQMAfiACfCECIAZBAWoiBiADRw0ACwwBCyAFIBU3A5gDQgAhAgsgASAFQZgDaiAEIAIgFnynaiAHIAEoAgAoAggRAgAgBUHAA2oQMw0ACwsgBUHgBmokAAuVBQIHfgh/IAAgARCoASAAQYgBaiABIAIQRyAAQgE3A7ACIABCADcDqAIgAEEANgKUAiAAIAM2ApACAkAgASgCACINQQBMDQAgAEGYAmohECAAQZABaiERQQAhAgNAAkAgESANQQFrIg5BA3RqKQMAUARAIAIhDAwBCyAAIAJBAWoiDDYClAICQCACQQBMDQAgESAOQf8BcUEDdGohEwNAIBMpAwAiBSAFQj+HIgWFIAV9IBEgECACQQFrIg9qLQAAIhJBA3RqKQMAIgUgBUI/hyIFhSAFfVoNASACIBBqIBI6AAAgAkEBSyAPIQINAAtBACECCyACIBBqIA46AAAgDCECCyANQQFKIA4hDQ0ACyABKAIAIQIgACAMNgKoAiACQQBMDQAgAEGYAmohDiAAQZABaiEPA0AgDyACQQFrIgFBA3RqKQMAUARAIAAgDEEBaiINNgKUAiAMIA5qIAE6AAAgDSEMCyACQQFLIAEhAg0ACyAAKAKoAiEMCwJAIAAoAqwCIgIgDE4NACADrCEKIABBCGohAyAAQZABaiENIABBmAJqIQ4gACkDsAIhCSAEQQFrIQRCASEIQgEhBQNAAkAgDSACIA5qIg8tAAAiAUEDdGopAwAiByAHQj+HIgeFIAd9IgcgBVENAEKABSAFQgSGQgyEIgYgBkKABVkbIQYgByAFfSELAkACQCAEDgIAAQQLIAogC34gBlcNAQwDCyALQgGGIAV8IAp+IAZVDQILIAMgByAIVQR/IAAgCSAHIAh8QgF9IAh/IgYgBiAJUxsiCTcDsAIgDy0AAAUgAQtBA3RqKQMAIQYgACACQQFqIgI2AqwCIAYgCH4hCCAGQgF9IAd+IAV8IQUgAiAMRw0ACwsgAAvWAQECfyAAIAEoAgAiBjYCAAJAIAZBAEwNACAGQQN0IgVFDQAgAEEIaiABQQhqIAX8CgAACyAAIAEoAogBIgU2AogBAkAgBUEATA0AIAVBA3QiBUUNACAAQZABaiABQZABaiAF/AoAAAsgACABKQOQAjcDkAIgACACQQN0IgVqIAQ3AwgCQCAGBEAgACAGQQN0aiEGQgEhBCAAIQIDQCACKQMIIAR+IQQgAkEIaiICIAZHDQALIARCAFcNAQsgACAAKQOQAiABIAVqKQOQASADfnw3A5ACCwvuAQIDfwF+QcipASAAKAIAIgG3OQMAQdCpASABBHwgACABQQN0aiECQgEhBCAAIQEDQCABKQMIIAR+IQQgAUEIaiIBIAJHDQALIAS5BUQAAAAAAADwPws5AwBB2KkBIAAQVrg5AwBB4KkBIAApA5ACuTkDAEHoqQEhASAAKAIAIgIEQCAAIAJBA3RqIQMgACECA0AgASACKQMIuTkDACABQQhqIQEgAkEIaiICIANHDQALCyAAKAKIASIDBEAgAEGIAWoiAiADQQN0aiEAA0AgASACKQMIuTkDACABQQhqIQEgAkEIaiICIABHDQALCwsaACABECIaIAAEQCABQSRrKAIAEEoACxAYAAvkVQIlfwl+IwBBoAprIgokACACQQhqIQ0CQCACKAIIIggEQCANIAhBA3RqIQlCASEqIA0hCANAIAgpAwggKn4hKiAIQQhqIgggCUcNAAsgKlANAQsgCkEoaiANIAFBCGogAygCBCIIQQhqQQAgCBsQqQEiCSgCACINQQBKBEAgCUEQaiELQQAhCANAIAsgCEEFdGopAwBCAFMEQCAJIAgQVCAJKAIAIQ0LIAhBAWoiCCANSA0ACwsgCUEAEKcBIAkQpgEgAi0ABCEIIAEtAAQhDQJAIAMoAgQiCwRAIApBEGogCy0ABCANIAgQUwwBCwJAIAhBAWtB/wFxQQdLDQAgDUEISw0AIAMtAA5BAXFFDQAgCkEQaiELAkACQCANRQRAIAtBswE2AgggC0G0ATYCBCALQQA2AhQgC0GtATYCDEEDIQ0gC0EDNgIAIAgtANMwIQgMAQsCQCANLQDTMCIFIAgtANMwIghHBEAgBUEIRgRAIAtBfzYCFEEAIQ0gC0EANgIADAMLIAsCfwJAAkAgDUEFaw4CAAQBCyALQX82AhRBAAwBCyALQQpBCkELIAVBA0kbIA1BCkYbIA1BBRBTIAsoAgALIgVBAWoiDTYCACALIAVBAnRqQa0BNgIEDAILIAtBfzYCFCALQQA2AgAMAgsgC0F/NgIUQQEhDSALQQE2AgAgC0GsATYCBAsCQAJAAkACQCAIQQFrDgQAAQMCAwsgCyANQQFqNgIAIAsgDUECdGpBtQE2AgQMAwsgCyANQQFqNgIAIAsgDUECdGpBtgE2AgQMAgsgCyANQQFqNgIAIAsgDUECdGpBtwE2AgQLCwwBCyAKQRBqIA0gCBClAQtBACENAkAgCigCEA0AIAMtAAANACAJKAIAIghBBXQgCWoiC0EIaykDAEIBUg0AIAtBGGsiCykDCEIBUg0AQQEhDSAIQQFGDQAgCykDACACLQAEMQDTMH5C/wdVIQ0LAkAgBEUNACAJKAIAIA1rQQBMDQBBACEIQQAgDWshBANAIAkgCBBUIAhBAWoiCCAJKAIAIARqSA0ACwsgDQRAIAItAARBACEIAkACQAJAIAkoAgAiA0EATARAIApBADYCkAhBfyEIDAELIApBmAhqIQQDQCAEIAhBA3RqQgE3AwAgCEEBaiIIIANHDQALIAogAzYCkAhBACEIIANBAUcNAQsgCkGQCGogCEEDdGogA0EFdCAJakEYaykDADcDCEIBISwMAQsgCUEIaiILIANBAmsiBUEFdGoiCCkDECErIAgpAwghLSAIKQMAISwgBCADQQFrIgNBA3RqIAsgA0EFdGopAwA3AwAgBCAFQQN0aiAsNwMACyACKAIAIQIgASgCACEILQDTMCEBIApBiAdqIgQgCRCoAUEAIQ0gCkEANgKABiAKQQA2AvgEIAooAogHIQMgCiAKQZAIajYC9AQgCiAENgLwBCADQQBKBEAgCkGYCGohCyAKQYgGaiEFIApBkAdqIQYgCkGABWohBwNAIAcgDUEDdCIEakIANwMAIAQgBWogBCALaikDACIAIAQgBmopAwAiKiAAICpTGzcDACANQQFqIg0gA0cNAAsgCiADNgKABiAKIAM2AvgECyArpyABbCEFIApBoAlqIQMgCkGYCGohCyAKQYAFaiEEA0ACQCAIIAgoAgAoAhQRAQAiBgRAIAkpA4gEIS5BACENIApBmAlqIAlBABBHQgAhKkIAIQAgCigC+AQiB0EASgRAA0AgAyANQQN0IhBqKQMAIAQgEGopAwB+IAB8IQAgDUEBaiINIAdHDQALCyAKICw3A9gEIAogLTcD0AQgCiAAIC58NwPIBCAKKAKQCEEDdCALakEIaykDACEAIAogATYC6AQgCiAANwPgBCAJKQOQBCEAIApBmAlqIAlBARBHQQAhDSAKKAL4BCIHQQBKBEADQCADIA1BA3QiEGopAwAgBCAQaikDAH4gKnwhKiANQQFqIg0gB0cNAAsLIAIgCkHIBGogBiAAICp8pyABbGogBSACKAIAKAIMEQIADAELIAkpA4gEIS5BACENIApBmAlqIAlBABBHQgAhKkIAIQAgCigC+AQiBkEASgRAA0AgAyANQQN0IgdqKQMAIAQgB2opAwB+IAB8IQAgDUEBaiINIAZHDQALCyAKICw3A9gEIAogLTcD0AQgCiAAIC58NwPIBCAKKAKQCEEDdCALakEIaykDACEAIAogATYC6AQgCiAANwPgBCAJKQOQBCEAIApBmAlqIAlBARBHQQAhDSAKKAL4BCIGQQBKBEADQCADIA1BA3QiB2opAwAgBCAHaikDAH4gKnwhKiANQQFqIg0gBkcNAAsLIAIgCkHIBGogCCAAICp8ICsgAigCACgCEBEKAAsgCkHwBGoQMw0ACwwBCyAKIAM2AvwEIAogAjYC+AQgCiABNgL0BCAKIAk2AvAEIAogADcDCCAKIAA3AwAgCiAKQRBqNgKABUEAIQIjAEHA2QJrIgYkACAGIApB8ARqIgw2AgAgBkHAAmogBkEIciAKKALwBEEBIAooAvQELQAELQDTMEEBED8hASAKKALwBCAKKAL4BCIDLQAELQDTMCENAkAgAygCAC0AGA0AIANBCGoQeEUNAEEAQQIgCigC/AQtAAAbIQILIAZB+ARqIQNBACANIAIQPyEIIAZB8ApqISUgBkHICWohDSADIAooAvAEQQIgCigC/AQoAgQiAgR/IAItAAQtANMwBUEBC0EAED8hByAGIAY0ApgCIis3A+DTAiAGIAY0AogHNwPo0wIgBiAGKQPwBCAGNALQBH4iLDcD2NMCIAZB2NMCaiECICwhKkEIIQMDQCAGQdjTAmogA2oiBCACICogBCkDACIAUxshAiAqIAAgACAqUxshKiADQQhqIgNBGEcNAAtCASEAQgEgCigCBCIDQQRtrCAGKQO4AiArfiIqfyIrICtCAVcbIStCASADQSBtrCACKQMAfyItIC1CAVcbIS1CgOAAICogLCAqICxVG38hLCAIKAIAIgRBA3QhCSAEBEAgCCAJaiECIAghAwNAIAMpAwggAH4hACADQQhqIgMgAkcNAAsLIAZBsAdqIQsgBiArNwOg1gIgBiAtNwOY1gIgBiAsNwOQ1gIgBkGQ1gJqIQIgLCEqQQghAwNAIAZBkNYCaiADaiIFIAIgBSkDACIuICpTIgUbIQIgLiAqIAUbISogA0EIaiIDQRhHDQALAkAgAikDACAAWQRAIAYgBDYCsAcgBEEASgRAIAZByAJqIQIgCUUiA0UEQCAGQbgHaiACIAn8CgAACyAGIAQ2ArgIIAMNAiAGQcAIaiACIAn8CgAADAILIAYgBDYCuAgMAQsgBkGQ1gJqIAggKxBQIgJBiAFqIQMDQCACIAggASABIAMQUSAIIAMQUVUiBBtCgBAQRg0AIAIgASAIIAQbQoAQEEYNAAsgAiAGQdQEaiIEICwQdCALIAIQcyAGQQA2ArgIIAZB8NMCaiALIC0QUCEDA0AgAyABQsAAEEYNACADIAhCgBAQRg0ACyADIAQgLCACKQOQAiIAQgGGIAAgLEIBhlUbEHQgBkGw2AJqIAMQcyAGIAYoArDYAiICNgK4CCACQQBMDQAgAkEDdCICRQ0AIAZBwAhqIAZBuNgCaiAC/AoAAAsgBkGgAmohBCAGQcAJakEAIQJBACEJAkAgBigCsAIiEEEATA0AIAZByAJqIRIgBkHYBGohDkIBISogBjQC0AQhAEEAIQMDQCAAICp+Qj9VDQEgAyAEai0AACIRIAMgDmotAABHBEBBASEJDAILIBIgEUEDdGopAwAgKn4hKiADQQFqIgMgEEcNAAsLIAEgCyAJIAoQRCEgIAZBuAhqIRAgBkHoCmoCQCAGKAKwAiIFQQBMDQAgBkHIAmohEiAGQdgEaiEOQgEhKiAGNALQBCEAQQAhAwNAIAAgKn5CP1UNASADIARqLQAAIhEgAyAOai0AAEcEQEEBIQIMAgsgEiARQQN0aikDACAqfiEqIANBAWoiAyAFRw0ACwsgCCAQIAIgChBEIRIgBiAGKALQBDYCkAwgBiAGKALICSICNgKYDCACQQBKBEAgBkGgDGohBCAGQdAJaiEJQQAhAwNAIAQgA0EDdCIFaiAFIAlqKQMANwMAIANBAWoiAyACRw0ACwsgBiAGKALwCiICNgKgDSACQQBKBEAgBkGoDWohBCAGQfgKaiEJQQAhAwNAIAQgA0EDdCIFaiAFIAlqKQMANwMAIANBAWoiAyACRw0ACwsgBkGQDGohJkEAIQMgBkEANgK0DyAGQQM6ALAPIAZBADYCqA4gBkHED2ohAgNAIAIgA2pBATYCACADQRBqIgNBgAJHDQALIAZCADcDyNMCIAZBADYCwNICIAZCfzcDuNICIAZBADoAtNICIAZBADYCsNICIAZBADoAoNICIAZBADoA8FsgBkEANgLgMSAGQgE3A9ARIAZCADcDyBEgBkIBNwPAESAGQgA3A7gRIAZB8NsAaiEFAkAgBgJ/AkACQAJAIAooAvwELQAAQQFGBEAgBiAKIAY0AoAMECQiAjYCsNICIAooAoAFKAIADQFBACACDQQaDAMLIAooAoAFKAIARQ0CIAYgEjYCoNYCIAYgIDYCnNYCIAYgBzYCmNYCIAYgCDYClNYCIAYgATYCkNYCDAELIAYtAKDSAiAGIBI2AqDWAiAGICA2ApzWAiAGIAc2ApjWAiAGIAg2ApTWAiAGIAE2ApDWAkEBRw0AIAZBADoAoNICCyMAQaACayIBJAAgBSAMNgIAIAUgBkGQ1gJqIgP9AAIA/QsCBCAFIAMoAhA2AhQgAygCCCICKAKQAiEHIAooAvQELQAEIQwgCigC+AQtAAQhDiAKKAKABSEEIAVBADYCGCAFIAQoAgAiCTYCGCAJQQBKBEAgBUEcaiERIARBBGohD0EAIQIDQCARIAJBAnQiF2ogDyAXaigCADYCACACQQFqIgIgCUcNAAsgAygCCCECCyAEKAIUIQQgBSAHNgI4IAUgDi0A0zA2AjQgBSAMLQDTMDYCMCAFIAQ2AiwgBUFAayACIBBBACAKEEQaIAogBTQC2AEQJCECIAVCADcDmPYBIAVBADYCkPUBIAVCfzcDiPUBIAVBADYCgPUBIAVBADoA8PQBIAVBADoAkKUBIAVBADYCiKUBIAVBADYCgKQBIAVBADoA8KMBIAVBADoAkFQgBUEANgKIVCAFQQA2AoBTIAVBADoA8FIgBUEAOgCQAyAFQQA2AogDIAVBADYCgAIgBUEANgLsASAFQaD2AWpBADoAACAFIAIgBSgC1AFqNgLoASAFIAooAvwEIgItAAw6AKH2ASAFIAItAA06AKL2ASABQZUBaiAFIAMoAgBBlAJqIBAQngEgAUGSAWogBSADKAIEQZQCaiAQEJ4BIAUgAygCACICIAMoAgQiBCABLQCXASIRIAQoApACIgQgAS0AlgEiDmwgAigCkAIiAiABLQCVASIPbGpBAXRyIAEtAJQBIhcgBCABLQCTASIVbCACIAEtAJIBIhNsakEBdHJIIgQbIgIoApQCIgk2AuwBIAlBAEoEQCAFQfABaiEHIAJBmAJqIQxBACECA0AgAiAHaiACIAxqLQAAOgAAIAJBAWoiAiAJRw0ACwsgASAQKAIAIgk2AgggCUEASgRAIAFBEGohByAJQQN0IgIEQCAHIBBBCGogAvwKAAALIAUoAgxBkAFqIRQgBSgCBEGQAWohG0EAIQIDQAJAIBsgAkEDdCIMaikDAEIAUg0AIAwgFGopAwBCAFINACAHIAxqQgE3AwALIAJBAWoiAiAJRw0ACwsgBSADKAIMIgIoAggiCTYCgAIgCUEASgRAIAVBiAJqIQcgAkEQaiEMQQAhAgNAIAcgAkEDdCIUaiAMIBRqKQMANwMAIAJBAWoiAiAJRw0ACwsgBSADKAIQIgIoAggiCTYCgFMgCUEASgRAIAVBiNMAaiEHIAJBEGohDEEAIQIDQCAHIAJBA3QiFGogDCAUaikDADcDACACQQFqIgIgCUcNAAsLIAUgBSgCSCIJNgKApAEgCUEASgRAIAVBiKQBaiEHIAVB0ABqIQxBACECA0AgByACQQN0IhRqIAwgFGopAwA3AwAgAkEBaiICIAlHDQALCyAFQewBaiEJIA8gEyAEGwRAIAFBmAFqIAFBCGogCSADKAIAKAKQAiIMEEUgBSABKAKYASICNgKAAgJAIAJBAEwNACACQQN0IgJFDQAgBUGIAmogAUGgAWogAvwKAAALIBAoAgAiD0EASgRAIAVBiAJqIRMgEEEIaiEUIAFBEGohG0EAIQIDQCAbIAJBA3QiB2opAwAgByAUaikDAFMEQCAHIBNqQgA3AwALIAJBAWoiAiAPRw0ACwtCASEAIAEoAggiBwRAIAFBCGoiAiAHQQN0aiEHA0AgAikDCCAAfiEAIAJBCGoiAiAHRw0ACwsgBSAKIAAgDKx+ECQ2AogDIAMoAgwhByADKAIAIAUtAPBSQQFGBEAgBUEAOgDwUgsoApACIQxBACECIAVBADYCmAMgBSAMNgKQAyAFIAcoAggiDDYCmAMgDEEASgRAIAVBoANqIQ8gB0EQaiEHA0AgDyACQQN0IhNqIAcgE2opAwA3AwAgAkEBaiICIAxHDQALCyAFIAUoAoACIgc2AqAEIAdBAEoEQCAFQagEaiEMIAVBiAJqIQ9BACECA0AgDCACQQN0IhNqIA8gE2opAwA3AwAgAkEBaiICIAdHDQALC0EAIQIgBUEANgK0BiAFQQM6ALAGIAVBADYCqAUgBUHEBmohBwNAIAIgB2pBATYCACACQRBqIgJBgAJHDQALIAVBAToA8FIgBUEANgLgKCAFQgE3A9AIIAVCADcDyAggBUIBNwPACCAFQgA3A7gICyAOIBUgBBsEQCABQZgBaiABQQhqIAkgAygCBCgCkAIiDBBFIAUgASgCmAEiAjYCgFMCQCACQQBMDQAgAkEDdCICRQ0AIAVBiNMAaiABQaABaiAC/AoAAAsgECgCACIOQQBKBEAgBUGI0wBqIQ8gEEEIaiEVIAFBEGohE0EAIQIDQCATIAJBA3QiB2opAwAgByAVaikDAFMEQCAHIA9qQgA3AwALIAJBAWoiAiAORw0ACwtCASEAIAEoAggiBwRAIAFBCGoiAiAHQQN0aiEHA0AgAikDCCAAfiEAIAJBCGoiAiAHRw0ACwsgBSAKIAAgDKx+ECQ2AohUIAMoAhAhByADKAIEIQIgBS0A8KMBQQFGBEAgBUEAOgDwowELIAUgAigCkAI2ApBUIAUgBSgCgFMiDDYCmFQgDEEASgRAIAVBoNQAaiEOIAVBiNMAaiEPQQAhAgNAIA4gAkEDdCIVaiAPIBVqKQMANwMAIAJBAWoiAiAMRw0ACwtBACECIAVBADYCoFUgBSAHKAIIIg42AqBVIA5BAEoEQCAFQajVAGohDyAHQRBqIQdBACEMA0AgDyAMQQN0IhVqIAcgFWopAwA3AwAgDEEBaiIMIA5HDQALCyAFQQA2ArRXIAVBAzoAsFcgBUEANgKoViAFQcTXAGohBwNAIAIgB2pBATYCACACQRBqIgJBgAJHDQALIAVBAToA8KMBIAVBADYC4HkgBUIBNwPQWSAFQgA3A8hZIAVCATcDwFkgBUIANwO4WQsCQCAFQZj2AWoCfyARIBcgBBsiBwRAIAFBmAFqIAFBCGogCSADKAIIKAKQAiIJEEUgBSABKAKYASICNgKApAECQCACQQBMDQAgAkEDdCICRQ0AIAVBiKQBaiABQaABaiAC/AoAAAsgECgCACIMQQBKBEAgBUGIpAFqIQ4gEEEIaiERIAFBEGohD0EAIQIDQCAPIAJBA3QiBGopAwAgBCARaikDAFMEQCAEIA5qQgA3AwALIAJBAWoiAiAMRw0ACwtCASEsQgEhACABKAIIIgQEQCABQQhqIgIgBEEDdGohBANAIAIpAwggAH4hACACQQhqIgIgBEcNAAsLIAUgCiAAIAmsfhAkNgKIpQEgASgCCCIEBEAgAUEIaiICIARBA3RqIQQDQCACKQMIICx+ISwgAkEIaiICIARHDQALCyAFIAogLCADKAIINAKQAn4QJDYCgPUBIAMoAgghAiAFLQDw9AFBAUYEQCAFQQA6APD0AQsgBSACKAKQAjYCkKUBIAUgBSgCSCIDNgKYpQEgA0EASgRAIAVBoKUBaiEEIAVB0ABqIQlBACECA0AgBCACQQN0IgxqIAkgDGopAwA3AwAgAkEBaiICIANHDQALCyAFIAUoAoCkASIDNgKgpgEgA0EASgRAIAVBqKYBaiEEIAVBiKQBaiEJQQAhAgNAIAQgAkEDdCIMaiAJIAxqKQMANwMAIAJBAWoiAiADRw0ACwtBACECIAVBADYCtKgBIAVBAzoAsKgBIAVBADYCqKcBIAVBxKgBaiEDA0AgAiADakEBNgIAIAJBEGoiAkGAAkcNAAsgBUEBOgDw9AEgBUEANgLgygEgBUIBNwPQqgEgBUIANwPIqgEgBUIBNwPAqgEgBUIANwO4qgEgCigC/AQiAigCBEUNAiAFKAKIpQEMAQsgCigC/AQiAigCBEUNASAFKALgASAFKALUAWoLNgIACyACKAIIBEAgBSAFQYD1AUHoASAHG2ooAgA2Apz2AQsgAUGgAmokACAGQQE6AKDSAgwCC0EBIQQCQCASKAKQASICQQBMDQAgEkEQaiEDIA1BCGohCSASKAIAQZgCaiEHQQAhAQNAIAkgASAHai0AAEEDdCIEaikDACIAIAMgBGopAwAiKlEhBCAAICpSDQEgAUEBaiIBIAJHDQALCyAEIBItAJwBQQFzcQs6ALTSAgtCfyEsIAZCfzcDsNgCQQAhASAGQQA2AqDXAiAGQQA2ApjWAiAGIAs2ApTWAiAGIAg2ApDWAiAIKAIAIgNBAEoEQCAGQajXAmohCCAGQbgHaiEJIAZByAJqIQsgBkGg1gJqIQdBACECA0AgByACQQN0IgRqQgA3AwAgBCAIaiAEIAlqKQMAIgAgBCALaikDACIqIAAgKlMbNwMAIAJBAWoiAiADRw0ACyAGIAM2AqDXAiAGIAM2ApjWAgsgBkGg1wJqIRUgBkHI0gJqISEgBkHQCWohJyAGQYgGaiEiIAZB0ANqISMgBkGI1QJqIRMgBkHACGohKCAGQYDUAmohDyAGQYDVAmohDiAGQcDYAmohJCAGQajXAmohFCAGQZgBaiEbIAZBoNYCaiEXA0AgBigCACIDKAIAKQOQBCEAQQAhBEIAISogBigCmNYCIgJBAEoEQANAIBsgBEEDdCIIaikDACAIIBdqKQMAfiAqfCEqIARBAWoiBCACRw0ACwsgBigCoNcCIQICQAJAAkACQCAAICp8IgAgLFINACABIAJHDQBBACEEIAFBAEwEQCAGIBA2AvTTAiAGIBU2AvDTAgwDCwNAIBQgBEEDdCIIaikDACAIICRqKQMAUg0BIARBAWoiBCABRw0ACyAsIQAgASECDAELIAYgADcDsNgCAkAgAkEATA0AIAJBA3QiAUUNACAkIBQgAfwKAAALICAgAygCBCgCACAAIBUgBigC4AogBigC1ApqED4gBigCoNcCIQELQQAhAyAGQQA2AoDVAiAGQQA2AvjTAiAGIBA2AvTTAiAGIBU2AvDTAiABQQBMBEAgAiEBIAAhLAwCCwNAIA8gA0EDdCIEakIANwMAIAQgE2ogBCAoaikDACIqIAQgFGopAwAiLCAqICxTGzcDACADQQFqIgMgAUcNAAsgASEEIAIhASAAISwLIAYgBDYCgNUCIAYgBDYC+NMCCwNAIAYoAgAiBygCACIIKQOIBCEwQgAhKkEAIQRCACErIAYoApjWAiIDQQBMIglFBEADQCAjIARBA3QiAmopAwAgAiAXaikDAH4gK3whKyAEQQFqIgQgA0cNAAsLQQAhAiAGKAL40wIiBEEATCILRQRAA0AgIyACQQN0IgxqKQMAIAwgD2opAwB+ICp8ISogAkEBaiICIARHDQALCyAIKQOQBCEyQgAhLUEAIQJCACEuIAlFBEADQCAbIAJBA3QiDGopAwAgDCAXaikDAH4gLnwhLiACQQFqIgIgA0cNAAsLQQAhAiALRQRAA0AgGyACQQN0IgxqKQMAIAwgD2opAwB+IC18IS0gAkEBaiICIARHDQALCyAIKQOYBCExQgAhL0EAIQJCACEAIAlFBEADQCAiIAJBA3QiCGopAwAgCCAXaikDAH4gAHwhACACQQFqIgIgA0cNAAsLICsgMHwhMEEAIQMCfyALRQRAA0AgIiADQQN0IgJqKQMAIAIgD2opAwB+IC98IS8gA0EBaiIDIARHDQALQgAhK0EAIQMgBigC1AogBigC4AoDQCAnIANBA3QiCWopAwAgCSAPaikDAH4gK3whKyADQQFqIgMgBEcNAAsgACAxfCAvfCEAICunIQNqDAELIAAgMXwhACAGKALgCiAGKALUCmoLICogMHwhKiADaiEDIAcoAggoAgAhESAGLQC00gIEfyANBSAGLQCEDEEBRgRAIBIgESAqIA4gBigCiAwgBigC/AtqED4LIAYoAoDVAiECAkACQAJAAkAgLiAyfCAtfCIrIAYpA7jSAlINACACIAYoAsDSAkcNAEEAIQQgAkEATA0BA0AgEyAEQQN0IghqKQMAIAggIWopAwBSDQEgAiAEQQFqIgRHDQALDAELIAYgKzcDuNICIAYgAjYCwNICAkAgAkEATA0AIAJBA3QiAkUNACAhIBMgAvwKAAALIAYgADcDyNMCDAELIAYpA8jTAiErIAYgADcDyNMCIAAgK1INACAGLQCEDEEBcUUNAQsgBi0AoNICQQFGBEAjAEGQAWsiCSQAIAkgDigCACIENgIIIARBAEoEQCAJQRBqIQggBEEDdCICBEAgCCAOQQhqIAL8CgAACyAFKAIMQZABaiEHIAUoAgRBkAFqIQxBACECA0ACQCAMIAJBA3QiC2opAwBCAFINACAHIAtqKQMAQgBSDQAgCCALakIBNwMACyACQQFqIgIgBEcNAAsLAkAgBSgCmPYBRQ0AAkAgACAFKQOI9QFSDQAgBCAFKAKQ9QFHDQAgBEEATA0BIAlBEGohCCAFQZj1AWohC0EAIQIDQCAIIAJBA3QiB2opAwAgByALaikDAFINASAEIAJBAWoiAkcNAAsMAQsgBSAENgKQ9QEgBSAANwOI9QECQCAEQQBMDQAgBEEDdCICRQ0AIAVBmPUBaiAJQRBqIAL8CgAACyAFKAKIpQEhBCAFQUBrIgggBSgCACgCDCgCBCgCACAAIAlBCGoiAiAFKALgASAFKALUAWoiCxA+IAUtAPD0AUEBRgRAIAVBkKUBaiALIAQgAhA9CwJAIAUoAgAoAgwoAggiBEUNACAFKAKA9QEhCyAIIAQgACACIAUoAugBIgQQPiAFLQDw9AFBAUcNACAFQZClAWogBCALIAIQPQsLIAUtAPBSQQFGBEAgBUGQA2ogAyAFKAKIAyAJQQhqED0gBSgCiAMgAyAFLQDwUkEBcRshAwsCfyAFLQDwowFBAUYEQCAFKAKIVAwBCyAFKAIUIgIoAqABIAIoApQBagshFiMAQcAEayIEJAAgCUEIaiIHIAVBgKQBaiIIIAVB7AFqIgJBABAyISsgByAIIAIgBSgCDCgCkAIQMiEtIAQgByAFQYACaiACIAUoAgQoApACEDIiADcDkAEgByAFQYDTAGogAiAFKAIIKAKQAhAyIS4gBCArIC0gKyAtVRs3A6ABIAQgLjcDmAEgBEGQAWohCEEIIQIDQCAEQZABaiACaiILIAggCykDACIuIABTIgsbIQggLiAAIAsbIQAgAkEIaiICQRhHDQALIAgpAwAhLiAEIAcoAgAiCzYCCAJAIAtBAEwNACALQQN0IgJFDQAgBEEQaiAHQQhqIAL8CgAACyAuQgJZBEAgBUHwAWohCCAEQRBqIQdBACECQgEhAANAIAcgAiAIai0AAEEDdGoiDCkDACEvIAxCATcDACACQQFqIQIgACAvfiIAIC5TDQALCwJAIAtBAEoEQCAEQbADaiEHQQAhAgNAIAcgAkEDdGpCATcDACACQQFqIgIgC0cNAAsgBCALNgKoAyAEIARBqANqNgKUASAEIARBCGo2ApABIARBqAJqIQwgBEEQaiEYIARBoAFqIRlBACEIA0AgGSAIQQN0IgJqQgA3AwAgAiAMaiACIAdqKQMAIgAgAiAYaikDACIvIAAgL1MbNwMAIAhBAWoiCCALRw0ACyAEIAs2AqACIAQgCzYCmAEMAQsgBEEANgKoAyAEQQA2AqACIARBADYCmAEgBCAEQagDajYClAEgBCAEQQhqNgKQAQsgBUGI0wBqIRggBUGIAmohGSAFQYikAWohHCAFQRhqIR0gKyAtUyEeIAVBmPYBaiEMIC6nIR8gBEGgAWohCwNAIAQgDCgCCDYCuAQgDCkCACEAIAQgHjoAuAQgBCAANwOwBEIAIQBBACECIAQoApgBIgdBAEwiGkUEQANAIBwgAkEDdCIIaikDACAIIAtqKQMAfiAAfCEAIAJBAWoiAiAHRw0ACyAApyECCyAEKAKwBCIIBEAgBCACIAhqNgKwBAsgBCgCtAQiCARAIAQgAiAIajYCtAQLQgAhAEEAIQJBACEIQgAhKyAdIBoEfyADBQNAIBkgCEEDdCIaaikDACALIBpqKQMAfiArfCErIAhBAWoiCCAHRw0ACwNAIBggAkEDdCIIaikDACAIIAtqKQMAfiAAfCEAIAJBAWoiAiAHRw0ACyAApyECIAMgK6dqCyACIBZqIB8gBEGwBGoQnwEgBEGQAWoQMw0ACyAEQcAEaiQAIAUtAPCjAUEBRgRAIAVBkNQAaiAFKAKIVCAFKAIUIgIoAqABIAIoApQBaiAOED0LIAlBkAFqJAAMAQsgJiADIAYoAogMIAYoAvwLaiAOED0LIAYoAvwLIQICQCAGKAKw0gIiA0UEQCAGKAKIDCACaiEDDAELIBIgESAqIA4gAiADaiIDED4gBigCiAwgBigCsNICIAYoAoAMIAYoAtAEbSAGKAIAKAIILQAEQQJ0QczQAGooAgARBAALICULICohACADIQghCUIAIS4jAEHgBmsiByQAIBIoApABIQIgByASKAIAIgMoApACIgs2ArgDAkAgAkEATARAQgEhLQwBCyADQZABaiEMIA5BCGohFiADQZgCaiEYQgEhLUEAIQQDQCAWIAQgGGotAABBA3QiGWopAwBCAX0gDCAZaikDAH4iK0I/hyIvICuDICp8ISogKyAvhSAvfSAtfCEtIARBAWoiBCACRw0ACwsgByAtNwOwAyAHICo3A5gDIAutICogAH1+IS8CQAJAAkAgAygCqAIiDCACTARAIAdCADcDoAMgB0IBNwOoA0EAIQsMAQsgA0GQAWohGCAOQQhqIRkgA0GYAmohHEIBIS1BfyEDIAIhBEIBIQADQCAZIAQgHGotAAAiC0EDdCIWaikDACErAkAgAEIPVQ0AIAAgK1kNACAWIBhqKQMAIS4gKyEAIAshAwsgKyAtfiEtIARBAWoiBCAMRw0ACyAHIC43A6ADIAcgADcDqANBACELIANBAE4EQCAJIANBA3RqKAIIIQsLIAAgLVINAQsgESAHQZgDaiAIIC+naiALIBEoAgAoAgwRAgAMAQsgCUEIaiEpIAdBCGohHSAHQZABaiEeIAdBmAJqIR9BACEJQQAhBEEAIRYDQAJAIAMgHCAMQQFrIgxqLQAAIhpGDQAgGSAaQQN0IhpqKQMAIgBCAVENACAfIAlBA3RqIAA3AwAgHiAEQQN0aiAYIBpqKQMANwMAIB0gFkEDdGogGiApaikDADcDACAWQQFqIRYgBEEBaiEEIAlBAWohCQsgAiAMSA0ACyAHIAk2ApACAkAgCUEASgRAIAdB4AVqIQNBACEEA0AgAyAEQQN0akIBNwMAIARBAWoiBCAJRw0ACyAHIAk2AtgFIAcgB0HYBWo2AsQDIAcgB0GQAmo2AsADIAdB2ARqIQQgB0HQA2ohFkEAIQwDQCAWIAxBA3QiAmpCADcDACACIARqIAIgA2opAwAiACACIB9qKQMAIisgACArUxs3AwAgDEEBaiIMIAlHDQALIAcgCTYC0AQgByAJNgLIAwwBCyAHQQA2AtgFIAdBADYC0AQgB0EANgLIAyAHIAdB2AVqNgLEAyAHIAdBkAJqNgLAAwsgB0HQA2ohAgNAAkAgBygCyAMiA0EASgRAQgAhAEEAIQQDQCAeIARBA3QiCWopAwAgAiAJaikDAH4gAHwhACAEQQFqIgQgA0cNAAsgByAAICp8NwOYA0IAIQBBACEEA0AgHSAEQQN0IglqKQMAIAIgCWopAwB+IAB8IQAgBEEBaiIEIANHDQALDAELIAcgKjcDmANCACEACyARIAdBmANqIAggACAvfKdqIAsgESgCACgCDBECACAHQcADahAzDQALCyAHQeAGaiQAIAZB8NMCahAzDQALIAZBkNYCahAzDQALIAZBwNkCaiQACyAKQaAKaiQAC+kDAgV+Cn8gACABNgIAIAIoAgAiC0EASgRAIAtBA3QiCgRAIABBEGpBACAK/AsACyALIQoLIABBADoAnAEgAEIANwOQASAAIAo2AgggAUEIaiEQIABBEGohCiABQZABaiERIAJBCGohCyABQZgCaiENIAEoAqwCIRJBACECIAE0ApACIgghBQNAAkAgAiASTg0AIAMgBULnB1VxDQAgCyACIA1qLQAAQQN0IgxqIhMpAwBCAVENACAAIAJBAWoiAjYCkAEgCiAMaiAMIBFqKQMAIAh+Igc3AwAgACAPIAcgB0I/hyIGhSAGfSIGIAVSciIPOgCcASATKQMAIglCAX0gBn4hBiAHQgBTBEAgACAOIAanaiIONgKUAQsgBSAGfCEFIAkgDCAQaikDAFkNAQsLAkAgAiABKAKoAiIBTg0AIAMEQANAAkAgCyACIA1qLQAAQQN0IgNqIgwpAwBCAlMNACAFQoACUw0AIAVCP3xCwAB/QgaGQsAAhCEFCyADIApqIAU3AwAgDCkDACAFfiEFIAJBAWoiAiABRw0ADAILAAsDQCAKIAIgDWotAABBA3QiA2ogBTcDACADIAtqKQMAIAV+IQUgAkEBaiICIAFHDQALCyAAIAU+ApgBIAAgBCAFECQ2AqABIAALlQECAn8BfgJAIAEoAgAiBEEATARAQQAhBAwBCyAEQQN0IgVFDQAgAEEIakEAIAX8CwALIAAgBDYCACACKAIAIgQEQCACIARqQQRqIQQgAUEIaiEBIABBCGohACACQQRqIQIgA6whBgNAIAAgAi0AAEEDdCIDaiAGNwMAIAEgA2opAwAgBn4hBiACQQFqIgIgBEcNAAsLC6IBAgN+A38CQCABIABBiAFqIgcQpAEiCEEASA0AIAEgBxBRIAJZDQAgACkDmAIiBSAAIAhBA3RqIgEpA5ABIgNCAYYgASkDCCICIANCA34gAlMbIgIgACkDkAIgA38iBH5TBEAgBSAEfyICQvD//////////wCDIAIgAkIQVRshAgsgAiADVw0AIAEgAjcDkAEgACACIAR+NwOQAkEBIQYLIAYLbgEDfwJAIAEoAgAiA0UEQEEAIQEMAQsgASADQQV0akEIaiEEIABBCGohBSABQQhqIQNBACEBIAJBA3QhAgNAIAUgAUEDdGogAiADaikDCDcDACABQQFqIQEgA0EgaiIDIARHDQALCyAAIAE2AgALxgECBn8BfiMAQZACayIBJAACQAJAAkAgACgCACICQQBKBEAgAUEIaiEEIAJBA3QiA0UNASAEIABBCGogA/wKAAAMAQsgAkUNASACQQN0IQMgAUEIaiEECyABIANqIQUgBCEAA0AgAEIBIAApAwAiByAHQn9RGzcDACAAIAVGIABBCGohAEUNAAsgASACNgKIASACQQBMDQEgA0UNASABQZABaiAEIAP8CgAADAELIAFBADYCiAELIAFBiAFqEC8gAUGQAmokAAu/AwMGfwF8AX4jAEHQBWsiAiQAIAJBmAJqIAEQXAJAIAEoAgAiAysDACIIIAhiIgZFBEAgAkGwA2ogARAUIAIoALEDIQcgAi0AsAMhBQJAIAIoArgDIgFBAEwNACABQQN0IgNFDQAgAiACQcADaiAD/AoAAAsCQCACKALABCIDQQBMDQAgA0EDdCIERQ0AIAJBiAFqIAJByARqIAT8CgAACyACIAIpA8gFIgk3A4gCDAELIAEgA0EIajYCAAsgAEEAOgCIASAAQQA6AAAgAi0AoANBAUYEQCAAIAIoApgCIgQ2AgACQCAEQQBMDQAgBEEDdCIERQ0AIABBCGogAkGgAmogBPwKAAALIABBAToAiAELIAAgAi8BqAM7AZABIAAgAi0AqgM6AJIBIABBADoAuAMgAEEAOgCYASAGRQRAIAAgATYCoAEgACAHNgCZASAAIAU6AJgBAkAgAUEATA0AIAFBA3QiAUUNACAAQagBaiACIAH8CgAACyAAIAM2AqgCAkAgA0EATA0AIANBA3QiAUUNACAAQbACaiACQYgBaiAB/AoAAAsgAEEBOgC4AyAAIAk3A7ADCyACQdAFaiQACyoBAX8jACEBBkAGQCAAEQYAECsHACABJAAQIhoQKwALGSABJAAQGAALAAuUBAIGfwJ+AkACQANAIAAgAEEBa3ENASABQUdLDQEgAEEIIABBCEsiBxshAEHo+QEpAwAiCAJ/QQggAUEDakF8cSABQQhNGyIBQf8ATQRAIAFBA3ZBAWsMAQsgAWchAyABQR0gA2t2QQRzIANBAnRrQe4AaiABQf8fTQ0AGkE/IAFBHiADa3ZBAnMgA0EBdGtBxwBqIgMgA0E/TxsLIgOtiCIJQgBSBEADQCAJIAl6IgiIIQkCfiADIAinaiIDQQR0IgRB6PEBaigCACICIARB4PEBaiIFRwRAIAIgACABEGMiBA0GIAIoAgQiBCACKAIIIgY2AgggBiAENgIEIAIgBTYCCCACIAUoAgQ2AgQgBSACNgIEIAIoAgQgAjYCCCADQQFqIQMgCUIBiAwBC0Ho+QFB6PkBKQMAQn4gA62JgzcDACAJQgGFCyIJQgBSDQALQej5ASkDACEIC0E/IAh5p2shBQJAIAhQBEBBACECDAELIAVBBHQiBEHo8QFqKAIAIQIgCEKAgICABFQNAEHjACEDIAIgBEHg8QFqIgZGDQADQCADRQ0BIAIgACABEGMiBA0EIANBAWshAyACKAIIIgIgBkcNAAsLIAEgAEEwakEwIAcbahCHAQ0ACyACRQ0AIAIgBUEEdEHg8QFqIgNGDQADQCACIAAgARBjIgQNAiACKAIIIgIgA0cNAAsLQQAhBAsgBAv0AwIJfwF+IwBBoAJrIgQkAAJAIAEtAJABQQFGBEAgACACKAIANgIAIAAgAi0ABDoABCAAIAIoAggiATYCCAJAIAFBAEwNACABQQN0IgFFDQAgAEEQaiACQRBqIAH8CgAACyAAIAIoApABIgE2ApABAkAgAUEATA0AIAFBA3QiAUUNACAAQZgBaiACQZgBaiAB/AoAAAsgACACKQOYAjcDmAIMAQsgBEEIaiABIAMQHCgCACEHIAQgAikDmAI3A5gCAkAgAygCACIIQQBMBEBBACEDDAELIAJBmAFqIQkgA0EIaiEKIARBmAFqIQsgBEEQaiEMQQAhAUEAIQMDQCAMIAVBA3RqAn4gByABdkEBcQRAQgAhDUIBDAELIAkgBkEDdGopAwAhDSAGQQFqIQYgCiABQQN0aikDAAs3AwAgCyADQQN0aiANNwMAIANBAWohAyAFQQFqIQUgAUEBaiIBIAhHDQALCyAEIAM2ApABIAAgAigCADYCACACLQAEIQEgACAFNgIIIAAgAToABAJAIAVBAEwNACAFQQN0IgFFDQAgAEEQaiAEQRBqIAH8CgAACyAAIAM2ApABAkAgA0EATA0AIANBA3QiAUUNACAAQZgBaiAEQZgBaiAB/AoAAAsgACAEKQOYAjcDmAILIARBoAJqJAAL0gMDBH8BfgF8IwBB8AdrIgQkACAAQYAIaiIFQQE6ABggBUEANgIIIAUgADYCICAFQZDPADYCACAFIACtNwMQIAUhBiADQgBVBEAgASsDACEJIAMhCCAAIQUDQCAFIAk5AwAgBUEIaiEFIAhCAVYgCEIBfSEIDQALCyABLQCoAkEBRgRAIAFBEGohBQJAIAEoAhBBAUYEQCAEQdAEaiAFQQAgAiADEEAMAQsgBCADNwOwAiAEQQE2AqgCIARB0ARqIARBqAJqIAUQbwsgBEG06QApAgBCIIk3AsgEIAQgASgCCDYCqAIgBCABLQAMOgCsAiAEIAQoAtAEIgE2ArACAkAgAUEATA0AIAFBA3QiAUUNACAEQbgCaiAEQdgEaiAB/AoAAAsgBCAEKALYBSIBNgK4AwJAIAFBAEwNACABQQN0IgFFDQAgBEHAA2ogBEHgBWogAfwKAAALIAQgBCkD4AY3A8AEIAQgBjYCCCAEQQs6AAwgBEEBNgLoBiAEIAM3A/AGIARBEGogBEHoBmoiAUIAECUgBEEANgDzBiAEIAQpAsgENwMAIARCADcC7AYgBEEAOgDoBiAEIARBqAJqIARBCGogARAsCyAEQfAHaiQAIAALsAQCAn8CfiMAQbABayIDJAACQAJAAkACQCACLQCoAkEBRw0AIAIoAhAiBEUNACAEQQJODQEgACgCBCEEIAAoAgAtANgJRQRAIAQoAgBBAUcNAwsgAikDGCIFIAQgACgCCCgCACICQQN0aikDCCIGUg0DIAAoAgxBAToAAAsgA0GwAWokAA8LIAMgATYCLCADQQA2AiggA0IANwMgIAEQMSEAIANBAjYCrAEgA0EAOgBMIANBADoARCADIAJBEGo2AkAgA0IANwM4IANBAToANCADIAA2AjAgAyADQSBqNgKoASADIAMpAqgBNwMIQd4VIANBCGoQEwALIAMgATYCLCADQQA2AiggA0IANwMgIAEQMSEAIANBAjYCpAEgA0EAOgBMIANBADoARCADIAQ2AkAgA0IANwM4IANBAToANCADIAA2AjAgAyADQSBqNgKgASADIAMpAqABNwMYQQBBuSAgA0EYahAwAAsgAyABNgIsIANBADYCKCADQgA3AyAgARAxIQAgA0EAOgCUASADQQA6AIwBIANBADYCiAEgAyAGNwOAASADQQA6AHwgA0EAOgB0IAMgBDYCcCADQgA3A2ggA0EAOgBkIANBADoAXCADQQA2AlggAyACrDcDUCADQQA6AEwgA0EAOgBEIANBADYCQCADIAU3AzggA0EBOgA0IAMgADYCMCADQQU2ApwBIAMgA0EgajYCmAEgAyADKQKYATcDEEHODSADQRBqEBMAC7kBAQJ/IwBBIGsiAiQAIAIgAC0A2AlBAUYEfyAAKQPQCSABKAIAIAEQJwVBAAs2AhxBfyEDIAAtAMgJQQFGBEAgAkEAOgAbIAIgATYCDCACIAJBG2o2AhQgAiACQRxqNgIQIAIgADYCCCACQQhqIgFB3CQgAEEIahBOIAFBoBcgAEG4AmoQTiABQeoeIABB6ARqEE4gAUGiJSAAQZgHahBOIAIoAhxBfyACLQAbGyEDCyACQSBqJAAgAwubAQEEfyAAQQA2AgAgACABKAIAIgQ2AgAgBEEASgRAIABBCGohBSABQQhqIQZBACEBA0AgBSABQQN0IgNqIAMgBmopAwA3AwAgAUEBaiIBIARHDQALIABBkAFqIQNBACEBA0AgAyABQQN0akIBNwMAIAFBAWoiASAERw0ACyAEIQMLIAAgAjcDmAIgAEIBNwOQAiAAIAM2AogBIAALmwECAn4GfwJAIAAoAqwCIgVBAEwEQEIBIQIMAQsgAEGYAmohBiAAQQhqIQcgAEGQAWohCCABQQhqIQlBACEBQgEhAgNAIAIgCCABIAZqLQAAQQN0IgRqKQMAIgIgAkI/hyIChSACfSAEIAlqKQMAIgNCAX1+fCECIAMgBCAHaikDAFMNASABQQFqIgEgBUcNAAsLIAIgADQCkAJ+C7kDAwR/AXwCfiMAQaACayICJAACQCAAAn8CQAJAIAEoAgAiAysDACIGIAZhBEAgASADQQhqIgQ2AgBE////////38NE////////30MgBiAGRP///////99DZBsgBkT////////fw2Mb/AYiB0IAVw0BIAJBmAFqIQVBACEDA0ACQCAFIANBA3RqRP///////9/DRP///////99DIAQrAwAiBiAGRP///////99DZBsgBkT////////fw2Mb/AY3AwAgA0EBaiEDIARBCGohBCAIQgF8IgggB1ENACADQRBHDQEMBgsLIAEgBDYCACADQQN0IgFFIgRFBEAgAkEIaiAFIAH8CgAACyAAIAM2AgAgBA0CIABBCGogAkEIaiAB/AoAAAwCCyABIANBCGo2AgAgAEEAOgAAQQAMAgsgAEEANgIAC0EBCzoAiAEgAkGgAmokAA8LIAEgBDYCACACQQI2ApwCIAJBADoANCACQQA6ACwgAkEANgIoIAJCEDcDICACQQA6ABwgAkEAOgAUIAJBADYCECACIAc3AwggAiACQQhqNgKYAiACIAIpApgCNwMAQdIKIAIQEwALyAIBBH8jAEEQayIGJAAgAEEANgIAIAFBC0YhBQJAIAFBC0cNACACLQDTMEECSw0AQejRACEEIAAgAkEJTQR/IAJBAnQoAvBRBUHo0QALKAIANgIEQQEhBCAAQQE2AgALQa4BQa8BIAUbIQUgACAENgIUAkACQCABIAJHDQAgASADRg0AIAQhAgwBCyAGQQhqIAIgBREDACAGKAIIIQcgACAEQQFqIgI2AgAgACAEQQJ0aiAHNgIECwJAIAEgA0YEQCACIQQMAQsgBkEIaiADIAURAwAgBigCDCEFIAAgAkEBaiIENgIAIAAgAkECdGogBTYCBAsCQCABQQtHDQAgAy0A0zBBAksNAEHo0QAhASADQQlNBH8gA0ECdCgC8FEFQejRAAsoAgQhASAAIARBAWo2AgAgACAEQQJ0aiABNgIECyAGQRBqJAALZAIEfwF+IABBiARqIQMgACABQQV0aiIBQRBqIQRBACEAA0AgAyAAQQN0IgJqIgUgBSkDACACIARqIgIpAwAiBiABKQMIQgF9fnw3AwAgAkIAIAZ9NwMAIABBAWoiAEEDRw0ACwvbAQIDfwF+IwBB4ABrIgEkAAJAIAAoAgAiAkUNACAAIAJBA3RqIQNCASEEIAAhAgNAIAIpAwggBH4hBCACQQhqIgIgA0cNAAsgBEKBgICAwABTDQAgAUEDNgJcIAFBADoAVCABQQA6AEwgAUEANgJIIAFCgICAgMAANwNAIAFBADoAPCABQQA6ADQgAUEANgIwIAEgBDcDKCABQQA6ACQgAUEAOgAcIAEgADYCGCABQgA3AxAgASABQRBqNgJYIAEgASkCWDcDCEGhDCABQQhqEBMACyABQeAAaiQAC3UCBX8CfkEBIQEgACgCACICQQBKBH8gAEGQAWohBCAAQQhqIQVCASEGA0AgBSACQQFrIgBBA3QiA2opAwAiB0IBUgRAIAMgBGopAwAgBlEgAXEhAQsgBiAHfiEGIAJBAUsgACECDQALIAEgBlByBUEBC0EBcQuEBwECfyABQb+EPU0EQCABQY/OAE0EQCABQeMATQRAIAFBCU0EQCAAIAFBMHI6AAAgAEEBag8LIAAgAUEBdC8B4Ew7AAAgAEECag8LIAFB//8DcSIDQeQAbiECIAFB5wdNBEAgACACQTByOgAAIAAgA0HkAHBBAXQvAeBMOwABIABBA2oPCyAAIAJBAXQvAeBMOwAAIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAIgAEEEag8LIAFBkM4AbiECIAFBn40GTQRAIAAgAkEwcjoAACAAIAFBkM4AcCIBQeQAbiICQQF0LwHgTDsAASAAIAEgAkHkAGxrQf//A3FBAXQvAeBMOwADIABBBWoPCyAAIAJBAXQvAeBMOwAAIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAIgACABIAJB5ABsa0H//wNxQQF0LwHgTDsABCAAQQZqDwsgAUH/wdcvTQRAIAFBwIQ9biECIAFB/6ziBE0EQCAAIAJBMGo6AAAgACABQcCEPXAiAUGQzgBuIgJBAXQvAeBMOwABIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAMgACABIAJB5ABsa0H//wNxQQF0LwHgTDsABSAAQQdqDwsgACACQQF0LwHgTDsAACAAIAEgAkHAhD1sayIBQZDOAG4iAkEBdC8B4Ew7AAIgACABIAJBkM4AbGsiAUH//wNxQeQAbiICQQF0LwHgTDsABCAAIAEgAkHkAGxrQf//A3FBAXQvAeBMOwAGIABBCGoPCyABQYDC1y9uIQIgAUH/k+vcA00EQCAAIAJBMHI6AAAgACABQYDC1y9wIgFBwIQ9biICQQF0LwHgTDsAASAAIAEgAkHAhD1sayIBQZDOAG4iAkEBdC8B4Ew7AAMgACABIAJBkM4AbGsiAUH//wNxQeQAbiICQQF0LwHgTDsABSAAIAEgAkHkAGxrQf//A3FBAXQvAeBMOwAHIABBCWoPCyAAIAJBAXQvAeBMOwAAIAAgASACQYDC1y9sayIBQcCEPW4iAkEBdC8B4Ew7AAIgACABIAJBwIQ9bGsiAUGQzgBuIgJBAXQvAeBMOwAEIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAYgACABIAJB5ABsa0H//wNxQQF0LwHgTDsACCAAQQpqC0kBAn9ByKkBIAAoAgAiAbc5AwAgAQRAIAAgAUEDdGohAkHQqQEhAQNAIAEgACkDCLk5AwAgAUEIaiEBIABBCGoiACACRw0ACwsL5AkCBX8CfCMAQcAVayICJAAgASgCACIDKwMAIAJBADoAgBMgAkEAOgDACQJAIAMrAwgiByAHYQRAIAJE////////38NE////////30MgByAHRP///////99DZBsgB0T////////fw2Mb/AY3A4gTQQEhBAwBCyACQQA6AIgTCyACQYgTaiEF/AMhBiACIAQ6AJATIAIgAysDECIHIAdhOgCZEyACIAdEAAAAAAAAAABjIAdEAAAAAAAAAABkcjoAmBMgAiADKwMYRAAAAAAAAAAAYjoAmhMgASADQShqNgIAAkAgAysDIEQAAAAAAAAAAGEEQCAAQQA6AMgJIABBADoACCAAIAY6AAAMAQsgASADQTBqNgIAIAIgAysDKDkDACABAn8gAysDMCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6AAwgAiACKAKgEzYCCCACIAIoAqgTIgM2AhACQCADQQBMDQAgA0EDdCIDRQ0AIAJBGGogAkGwE2ogA/wKAAALIAIgAigCsBQiAzYCmAECQCADQQBMDQAgA0EDdCIDRQ0AIAJBoAFqIAJBuBRqIAP8CgAACyACQQE6AKgCIAIgAikDuBU3A6ACIAEoAgAMAQsgAkEAOgCoAiACQQA6AAggA0E4agsiA0EIajYCACACIAMrAwA5A7ACIAECfyADKwMIIgcgB2EEQCACQaATaiABEBQgAiACLQCkEzoAvAIgAiACKAKgEzYCuAIgAiACKAKoEyIDNgLAAgJAIANBAEwNACADQQN0IgNFDQAgAkHIAmogAkGwE2ogA/wKAAALIAIgAigCsBQiAzYCyAMCQCADQQBMDQAgA0EDdCIDRQ0AIAJB0ANqIAJBuBRqIAP8CgAACyACQQE6ANgEIAIgAikDuBU3A9AEIAEoAgAMAQsgAkEAOgDYBCACQQA6ALgCIANBEGoLIgNBCGo2AgAgAiADKwMAOQPgBCABAn8gAysDCCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6AOwEIAIgAigCoBM2AugEIAIgAigCqBMiAzYC8AQCQCADQQBMDQAgA0EDdCIDRQ0AIAJB+ARqIAJBsBNqIAP8CgAACyACIAIoArAUIgM2AvgFAkAgA0EATA0AIANBA3QiA0UNACACQYAGaiACQbgUaiAD/AoAAAsgAkEBOgCIByACIAIpA7gVNwOAByABKAIADAELIAJBADoAiAcgAkEAOgDoBCADQRBqCyIDQQhqNgIAIAIgAysDADkDkAcCQCADKwMIIgcgB2EEQCACQaATaiABEBQgAiACLQCkEzoAnAcgAiACKAKgEzYCmAcgAiACKAKoEyIBNgKgBwJAIAFBAEwNACABQQN0IgFFDQAgAkGoB2ogAkGwE2ogAfwKAAALIAIgAigCsBQiATYCqAgCQCABQQBMDQAgAUEDdCIBRQ0AIAJBsAhqIAJBuBRqIAH8CgAACyACQQE6ALgJIAIgAikDuBU3A7AJDAELIAEgA0EQajYCACACQQA6ALgJIAJBADoAmAcLIAJBwAlqIAIQrQEhASACQQE6AIATIABBADoAyAkgAEEAOgAIIAAgBjoAACAAQQhqIAEQrQEaIABBAToAyAkLIAAgBf0AAwD9CwPQCSAAQd8JaiAFKAAPNgAAIAJBwBVqJAALiR8DEn8BfAh+IwBBkBZrIgMkACAAQQA2AgAgAEEIaiELA0AgAiALaiIEQgE3AyggBEEAOgAgIARBADoAGCAEQQA6ABAgBEEAOgAIIARBADoAACACQTBqIgJBsAxHDQALIANBkAdqIQ0gA0HQBGohDiADQdATaiEMIANBwAJqIQ8gA0EwaiEQAkADQCABIAEoAgAiBSICQQhqNgIAAkACQAJAAkACQCAFKwMA/AMOBQABAgMEBQsgA0GQFmokAA8LIANBAToAiAcgASAFQRBqNgIAIAUrAwghFCADQgE3A7AHIANBADoAqAcgA0EAOgCgByADQQE6AJgHIANE////////38NE////////30MgFCAURP///////99DZBsgFET////////fw2Mb/AY3A5AHIAAgA0GIB2oQjQEMAwsgA0EAOgCIByADAn8gAisDCCIUIBRhBEAgA0T////////fw0T////////fQyAUIBRE////////30NkGyAURP///////9/DYxv8BjcDkAdBAQwBCyADQQA6AJAHQQALOgCYByADAn8gBSsDECIUIBRhBEAgA0T////////fw0T////////fQyAUIBRE////////30NkGyAURP///////9/DYxv8BjcDoAdBAQwBCyADQQA6AKAHQQALOgCoByAFKwMYIhQgFGIEfkIBBUT////////fw0T////////fQyAUIBRE////////30NkGyAURP///////9/DYxv8BgshFSABIAVBIGo2AgAgAyAVNwOwByAAIANBiAdqEI0BDAILIwBBMGsiAiQAIAEoAgAiBCsDACEUIAEgBEEQajYCACAEKwMI/AMiBEGBCE8EQCACQQE2AiwgAkEAOgAkIAJBADoAHCACQQA2AhggAkKACDcDECACIAJBEGo2AiggAiACKQIoNwMIQdIZIAJBCGoQEwALIANBwBNqIgYgBCAU/AMiBGs2AgQgBiAEQcjpAWo2AgAgAkEwaiQAIAMgAykCwBM3AwgjAEGQAWsiAiQAIAIgAykCCCIVNwMQIAIgFTcDUCACQRhqAn8jAEFAaiIEJAAgAikCECEVIAJB3ABqIgZBADoAESAGIBU3AgggBiAVNwIAIBVCgICAgJCAAVQEQAJAIBVCgICAgBBUDQAgFUIgiKchBSAVpyEHA0BBfyEJAn9BASAHLQAAIghBCWtBBUkNABpBASAIQSBGDQAaIAhBwgFHDQIgBUEBRg0CIAcvAABBwsECRw0CQX4hCUECCyEIIAYgBSAJaiIFNgIMIAYgByAIaiIHNgIIIAUNAAsLIARBATYCHCAEQcMnNgIYIAQgBCkCGDcDECAGIAYgBEEQahAbOgAQIARBQGskACAGDAELIARBATYCPCAEQQA6ADQgBEEAOgAsIARBADYCKCAEQoAINwMgIAQgBEEgajYCOCAEIAQpAjg3AwhB0hkgBEEIahATAAsiBhCOAQJAAkAgAi0ASEEBRgRAIABBCGohBQNAIAAoAgAiBEEhRg0CIAAgBEEBajYCACAFIARBMGxqIgQgAv0AAzj9CwMgIAQgAv0AAyj9CwMQIAQgAv0AAxj9CwMAIAJBGGogBhCOASACLQBIDQALCyACQZABaiQADAELIAJBATYCjAEgAkEAOgCEASACQQA6AHwgAkEANgJ4IAJCITcDcCACIAJB8ABqNgKIASACIAIpAogBNwMIQcoLIAJBCGoQEwALDAELQgAhFSAFQRBqIQRBACEGQQAhAkT////////fw0T////////fQyAFKwMIIhQgFET////////fQ2QbIBRE////////38NjG/wGIhZCAFUEQAJAA0AgECACQQN0akT////////fw0T////////fQyAEKwMAIhQgFET////////fQ2QbIBRE////////38NjG/wGNwMAIAJBAWohAiAEQQhqIQQgFUIBfCIVIBZRDQEgAkEhRw0ACyABIAQ2AgAgA0ECNgLcFSADQQA6APQTIANBADoA7BMgA0EANgLoEyADQiE3A+ATIANBADoA3BMgA0EAOgDUEyADQQA2AtATIAMgFjcDyBMgAyADQcgTajYC2BUgAyADKQLYFTcDIEHSCiADQSBqEBMACwsgAyACNgIoQgAhFSAEQQhqIQICQAJARP///////9/DRP///////99DIAQrAwAiFCAURP///////99DZBsgFET////////fw2Mb/AYiFkIAVw0AA0AgDyAGQQN0akT////////fw0T////////fQyACKwMAIhQgFET////////fQ2QbIBRE////////38NjG/wGNwMAIAZBAWohBiACQQhqIQIgFUIBfCIVIBZRDQEgBkEhRw0ACwwBCyADIAY2ArgCAkAgAisDACIUIBRhBEBCACEVIAJBCGohAkEAIQZE////////38NE////////30MgFCAURP///////99DZBsgFET////////fw2Mb/AYiFkIAVwRAIANBADYCyAQgA0EBOgDYBgwCCwNAAkAgDCAGQQN0akT////////fw0T////////fQyACKwMAIhQgFET////////fQ2QbIBRE////////38NjG/wGNwMAIAZBAWohBiACQQhqIQIgFUIBfCIVIBZRDQAgBkEhRw0BDAYLCyADIAY2AsgEIAZBA3QiBARAIA4gDCAE/AoAAAsgA0EBOgDYBgwBCyADQQA6ANgGIANBADoAyAQgAkEIaiECCyADRP///////9/DRP///////99DIAIrAwAiFCAURP///////99DZBsgFET////////fw2Mb/AY3A+AGIANE////////38NE////////30MgAisDCCIUIBRE////////30NkGyAURP///////9/DYxv8BjcD6AYgA0T////////fw0T////////fQyACKwMQIhQgFET////////fQ2QbIBRE////////38NjG/wGNwPwBiADRP///////9/DRP///////99DIAIrAxgiFCAURP///////99DZBsgFET////////fw2Mb/AY3A/gGIAEgAkEoajYCACADRP///////9/DRP///////99DIAIrAyAiFCAURP///////99DZBsgFET////////fw2Mb/AY3A4AHIAACfyADQShqIQZBACEEQgAhGEIAIRkjAEGgAWsiAiQAIANBiAdqIgdBADYCACAHQQhqIQkDQCAEIAlqIgVCATcDKCAFQQA6ACAgBUEAOgAYIAVBADoAECAFQQA6AAggBUEAOgAAIARBMGoiBEGwDEcNAAsCQCAGKAKQAiIIIAYoAgAiBUcEQCAGKAKgBCAFIAYtALAGGyEEDAELIAYtALAGQQFGBEAgBigCoAQiBCAFRw0BCyAGKQPIBiIVIBVCAX2DUARAAkACQAJAAkACQCAFQQBKBEAgBkGYAmohESAGQQhqIQggBkGoBGohEiAFrSEcQgAhFUEAIQUDQEIBIRYgBi0AsAZBAUYEQCASIBWnQQN0aikDACEWCwJ/QgEgFYYiFyAGKQPIBoNCAFIEQCAFQSFGDQQgByAFQQFqIgo2AgAgCSAFQTBsaiIEQgE3AyggBEEAOgAgIARBADoAGCAEQQA6ABAgBEEAOgAIIARBAzoAACAKDAELIAYpA9AGIBeDQgBSBEAgBUEhRg0FIAcgBUEBaiIKNgIAIAkgBUEwbGoiBEIBNwMoIARBADoAICAEQQA6ABggBEEAOgAQIARBADoACCAEQQI6AAAgCgwBCyAGKQPYBiAXg0IAUgRAIBZCAFcNBiAFQSFGDQcgCCAVp0EDdGopAwAhFiAHIAVBAWoiCjYCACAJIAVBMGxqIgRCATcDKCAEQQA6ACAgBEEAOgAYIARBAToAECAEIBY3AwggBEEBOgAAIAoMAQtCACEaQQAhBEIAIRtBACEKIAYpA7gGIBeDUARAIAggFadBA3RqKQMAIhhC/wGDIRtBASEKIBhCCIghGAsgBikDwAYgF4NQBEAgESAVp0EDdGopAwAiF0L/AYMhGiAXQgiIIRlBASEECyAFQSFGDQcgByAFQQFqIhM2AgAgCSAFQTBsaiIFIBY3AyggBSAEOgAgIAUgGUIIhiAahDcDGCAFIAo6ABAgBSAYQgiGIBuENwMIIAVBADoAACATCyEFIBVCAXwiFSAcUg0ACwsgAkGgAWokACAHDAcLIAJBATYCnAEgAkEAOgBcIAJBADoAVCACQQA2AlAgAkIhNwNIIAIgAkHIAGo2ApgBIAIgAikCmAE3AzBBygsgAkEwahATAAsgAkEBNgKcASACQQA6AFwgAkEAOgBUIAJBADYCUCACQiE3A0ggAiACQcgAajYCmAEgAiACKQKYATcDKEHKCyACQShqEBMACyACQQE2AjwgAkEAOgBcIAJBADoAVCACQQA2AlAgAiAWNwNIIAIgAkHIAGo2AjggAiACKQI4NwMYQYgIIAJBGGoQEwALIAJBATYCnAEgAkEAOgBcIAJBADoAVCACQQA2AlAgAkIhNwNIIAIgAkHIAGo2ApgBIAIgAikCmAE3AyBBygsgAkEgahATAAsgAkEBNgKcASACQQA6AFwgAkEAOgBUIAJBADYCUCACQiE3A0ggAiACQcgAajYCmAEgAiACKQKYATcDEEHKCyACQRBqEBMACyACQQE2AkQgAkEAOgBcIAJBADoAVCACQQA2AlAgAiAVNwNIIAIgAkHIAGo2AkAgAiACKQJANwMIQdoUIAJBCGoQEwALIAJBAzYClAEgAkEAOgCMASACQQA6AIQBIAJBADYCgAEgAkEAOgB0IAJBADoAbCACQQA2AmggAkEAOgBcIAJBADoAVCACQQA2AlAgAiAErDcDeCACIAisNwNgIAIgBaw3A0ggAiACQcgAajYCkAEgAiACKQKQATcDAEG1GiACEBMACygCACICNgIAIAJBAEwNASACQTBsIgJFDQEgCyANIAL8CgAADAELCyABIAI2AgAgA0ECNgLcFSADQQA6APQTIANBADoA7BMgA0EANgLoEyADQiE3A+ATIANBADoA3BMgA0EAOgDUEyADQQA2AtATIAMgFjcDyBMgAyADQcgTajYC2BUgAyADKQLYFTcDGEHSCiADQRhqEBMACyABIAI2AgAgA0ECNgKMFiADQQA6AIQWIANBADoA/BUgA0EANgL4FSADQiE3A/AVIANBADoA7BUgA0EAOgDkFSADQQA2AuAVIAMgFjcD2BUgAyADQdgVajYCiBYgAyADKQKIFjcDEEHSCiADQRBqEBMAC7QBAgF/AXwjAEGgAWsiAiQAIAJBCGogARBcIAEgASgCACIBQQhqNgIAIAErAwAhAyAAQQA6AIgBIABBADoAACACLQCQAUEBRgRAIAAgAigCCCIBNgIAAkAgAUEATA0AIAFBA3QiAUUNACAAQQhqIAJBEGogAfwKAAALIABBAToAiAELIAAgAi8BmAE7AZABIAAgAi0AmgE6AJIBIAAgA0QAAAAAAAAAAGI6AJgBIAJBoAFqJAAL4AMDBH8BfAJ+IwBB0AFrIgIkAAJAAkACQAJAIAEoAgAiAysDACIGIAZhBEAgA0EIaiEDRP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFcNAiACQRhqIQUDQAJAIAUgBEEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACAEQQFqIQQgA0EIaiEDIAhCAXwiCCAHUQ0AIARBEEcNAQwDCwsgACAENgIAIARBA3QiBEUNAyAAQQhqIAUgBPwKAAAMAwsgAEEAOgCIASAAQQA6AAAgA0EIaiEDDAMLIAEgAzYCACACQQI2AswBIAJBADoAxAEgAkEAOgC8ASACQQA2ArgBIAJCEDcDsAEgAkEAOgCsASACQQA6AKQBIAJBADYCoAEgAiAHNwOYASACIAJBmAFqNgLIASACIAIpAsgBNwMIQdIKIAJBCGoQEwALIABBADYCAAsgAEEBOgCIAQsgACADKwMARAAAAAAAAAAAYjoAkAEgAysDCCEGIAEgA0EQajYCACAAIAYgBmEiAToAkgEgACAG/ANBACABGzoAkQEgAkHQAWokAAuSAwMEfwF8An4jAEHQAWsiAiQAIAEgASgCACIDQQhqIgQ2AgACQET////////fw0T////////fQyADKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFUEQCACQRhqIQVBACEDAkADQAJAIAUgA0EDdGpE////////38NE////////30MgBCsDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACADQQFqIQMgBEEIaiEEIAhCAXwiCCAHUQ0AIANBEEcNAQwCCwsgASAENgIAIAAgAzYCAEIPIAdCAX0iByAHQg9aG6dBA3RBCGoiAUUNAiAAQQhqIAUgAfwKAAAMAgsgASAENgIAIAJBAjYCzAEgAkEAOgDEASACQQA6ALwBIAJBADYCuAEgAkIQNwOwASACQQA6AKwBIAJBADoApAEgAkEANgKgASACIAc3A5gBIAIgAkGYAWo2AsgBIAIgAikCyAE3AwhB0gogAkEIahATAAsgAEEANgIACyACQdABaiQAC1UBBH8gACgCACECA0AgAiwAACIEQf8AcSABdCADciEDIAFBB2ohASACQQFqIQIgBEEASA0ACyAAIAI2AgAgA0F/IAF0QQAgAUEgSRtBACAEQT9LG3ILAgALcwEBf0H0+QFB9PkBKAIAQQFqNgIAIABB0ABrIgBBADYCLCAAQYjkACgCADYCCEGE5AAoAgAhAiAAQZwBNgIEIAAgATYCACAAIAI2AgwgAEKA1qyZ9MiTpsMANwMwIABBggI2AjggAEEBNgIsIABBMGoIAAvPAwEIfyMAIQgGQEEBIABB3wBqQXBxIgYiACAAQQFNGyIBIgAgAEEPakFwcSICIAAgAksbIgBBD3EEf0EABUEQIAAQSwsiAEUEQAJ/QQAhAiMAQSBrIgMkAEH8+QEoAgAiAEUEQEH8+QFBjPoBNgIAQY76AUH9ADsBAEGM+gFBgAE7AQBB/PkBKAIAIQALIAFBA2pBAnZBAWohAQNAQQAhBQJAAkACQCAARQ0AIABBgP4BRg0AIABBBGoiBUEPcQ0BIAAvAQIiBCABa0EDcUEAIAEgBEkbIAFqIgcgBEkEQCAAIAQgB2siAjsBAiAAIAJB//8DcUECdGoiACAHOwECIABBADsBACAAQQRqIgVBD3FFDQEgA0GjLzYCCCADQacBNgIEIANB+Rw2AgAQKwALIAEgBEsNAiAALwEAIQECQCACRQRAQfz5ASABQQJ0QYD6AWo2AgAMAQsgAiABOwEACyAAQQA7AQALIANBIGokACAFDAMLIANBoy82AhggA0GSATYCFCADQfkcNgIQECsACyAAIgIvAQBBAnRBgPoBaiEADAALAAshAAsZIAgkABAYAAsgAARAIAYEQCAAQQAgBvwLAAsgAEHQAGoPCxAYAAtQAQF+AkAgA0HAAHEEQCABIANBQGqthiECQgAhAQwBCyADRQ0AIAIgA60iBIYgAUHAACADa62IhCECIAEgBIYhAQsgACABNwMAIAAgAjcDCAudAwEEfyABIABBBGoiBGpBAWtBACABa3EiBSACaiAAIAAoAgAiAWpBBGtNBH8gACgCBCIDIAAoAggiBjYCCCAGIAM2AgQgBCAFRwRAIAAgAEEEaygCAEF+cWsiAyAFIARrIgQgAygCAGoiBTYCACADIAVBfHFqQQRrIAU2AgAgACAEaiIAIAEgBGsiATYCAAsCfyABIAJBGGpPBEAgACACaiIEIAEgAmtBCGsiATYCCCAEQQhqIgUgAUF8cWpBBGsgAUEBcjYCACAEAn8gBCgCCEEIayIBQf8ATQRAIAFBA3ZBAWsMAQsgAWchAyABQR0gA2t2QQRzIANBAnRrQe4AaiABQf8fTQ0AGkE/IAFBHiADa3ZBAnMgA0EBdGtBxwBqIgEgAUE/TxsLIgNBBHQiAUHg8QFqNgIMIAQgAUHo8QFqIgEoAgA2AhAgASAFNgIAIAQoAhAgBTYCBEHo+QFB6PkBKQMAQgEgA62GhDcDACAAIAJBCGoiATYCACAAIAFBfHFqDAELIAAgAWoLQQRrIAE2AgAgAEEEagVBAAsLBQAQDgALqAgCDn8CfiMAQfAAayIDJAAgAEEANgKIASAAQQA2AgAgACACKQOQAjcDkAIgAigCACIIQQN0IQogAkEIaiILIQkCQCAIRQ0AIAIgCmoiB0EIagNAIAkpAwBQDQEgByAJRyAJQQhqIQkNAAshCQsgA/0MAAAAAAAAAAAAAAAAAAAAAP0LA2AgAUEIaiEHQQAhBEEAIQUCQAJAAkACQCABKAIAIgwEQCAHIAxBMGxqIQYgByEEA0AgA0HgAGogBC0AAEECdGoiBSAFKAIAQQFqNgIAIARBMGoiBCAGRw0ACyADKAJsIgRBAUoNASADKAJgIQYgAygCaCEFIAMoAmQhBAsgBCAGaiIMIAhKDQEgCCAEayAFahB2IAEoAgAiBEUEQEEAIQVBACEGQQAhBAwECyAKIAtqIQ4gASAEQTBsakEIaiEQIAJBkAFqIQ8gAEGQAWohCCAAQQhqIQpBACEFQQAhBkEAIQQDQAJAAkACQAJAIActAAAiAUECaw4CAQACCyAEIAIoAgAgBCAMa2oiAU4NAgNAIA8gBEEDdCINaikDACERIAogBkEDdGogCyANaikDADcDACAIIAVBA3RqIBE3AwAgBUEBaiEFIAZBAWohBiAEQQFqIgQgAUcNAAsgASEEDAILIAogBkEDdGpCATcDACAIIAVBA3RqQgA3AwAgBUEBaiEFIAZBAWohBgwBCyALIARBA3QiDWopAwAhEQJAIAFFBEAgA0EQaiAHIAQgERCMAQwBCyADQRBqIAcpAwhCACAHLQAQGyAEIBEQiwELIA0gD2opAwAhESAJIA5GBEAgACAAKQOQAiADKQMQIBF+fDcDkAILIAFFBEAgAykDICESIAogBkEDdGogAykDGDcDACAIIAVBA3RqQgEgEiAJIA5HGyARfjcDACAFQQFqIQUgBkEBaiEGCyAEQQFqIQQLIBAgB0EwaiIHRw0ACwwCCyADQQE2AlwgA0EAOgAkIANBADoAHCADQQA2AhggAyAErTcDECADIANBEGo2AlggAyADKQJYNwMIQaUVIANBCGoQEwALIANBAzYCXCADQQA6AFQgA0EAOgBMIANBADYCSCADQQA6ADwgA0EAOgA0IAMgAjYCMCADQgA3AyggA0EAOgAkIANBADoAHCADQQA2AhggAyAIrDcDQCADIAysNwMQIAMgA0EQajYCWCADIAMpAlg3AwBB2A4gAxATAAsgACAFNgKIASAAIAY2AgALIAIoAgAiASAESgRAIABBkAFqIQkgAEEIaiEHIAJBkAFqIQIDQCACIARBA3QiCGopAwAhESAHIAZBA3RqIAggC2opAwA3AwAgCSAFQQN0aiARNwMAIAVBAWohBSAGQQFqIQYgBEEBaiIEIAFHDQALIAAgBTYCiAEgACAGNgIACyADQfAAaiQAC9cEAgd/AX4jAEFAaiICJAACQAJAIAACfwJAAkACfwJAAkAgASgCDEUNAAJAIAEoAggtAABBLGsODwEAAAAAAAAAAAAAAAAAAQALQQEhByACQQE2AjwgAkHqLjYCOCACIAIpAjg3AyACQCABIAJBIGoQGwRAQQEhAwwBCyACQejVACkCADcDGEEBIQMgASACQRhqEBsNACACQQE2AjQgAkHuLjYCMCACIAIpAjA3AxAgASACQRBqEBshA0EAIQcLIAJBCDYCLCACQcYSNgIoIAIgAikCKDcDCCABIAJBCGoQGwRAIABCgYCAgICAgICAf0L///////////8AIAcbNwMADAULAkAgASgCDCIERQ0AIAEoAggiBi0AACIFQTBrQf8BcSIIQQlLDQBBACAIQQpPDQMaDAILIAMNBgsgAEEAOgAAQQAMBAsDQCABIARBAWsiBDYCDCABIAZBAWoiBjYCCEL///////////8AIAlCCn4gBa1C/wGDfEIwfSAJQsuZs+bMmbPmDFUbIQkgBEUNAiAGLQAAIgVBMGtB/wFxQQlNDQALIAVBLkYLDQQLAkAgASgCDCIDRQ0AIAEoAgghBANAQX8hBgJ/QQEgBC0AACIFQQlrQQVJDQAaQQEgBUEgRg0AGiAFQcIBRw0CIANBAUYNAiAELwAAQcLBAkcNAkF+IQZBAgshBSABIAMgBmoiAzYCDCABIAQgBWoiBDYCCCADDQALCyAAQgAgCX0gCSAHGzcDAAtBAQs6AAggAkFAayQADwsgAUGJGRA4AAsgAUHsGxA4AAvDAQECfyMAQUBqIgEkAAJAIAAoAgxFDQAgACgCCC0AAEEgckHuAEcNACABQQQ2AjwgAUHyIzYCOCABIAEpAjg3AxhBASECIAAgAUEYahAbDQAgAUEENgI0IAFB/x82AjAgASABKQIwNwMQIAAgAUEQahAbDQAgAUEHNgIsIAFBnBk2AiggASABKQIoNwMIIAAgAUEIahAbDQAgAUEKNgIkIAFBmRk2AiAgASABKQIgNwMAIAAgARAbIQILIAFBQGskACACC/0DAgh/BX4jAEGgAmsiAyQAIANBCGogAiABKQOQAhAlAkAgARBWBEAgACADKAIIIgE2AgACQCABQQBMDQAgAUEDdCIBRQ0AIABBCGogA0EQaiAB/AoAAAsgACADKAKQASIBNgKIAQJAIAFBAEwNACABQQN0IgFFDQAgAEGQAWogA0GYAWogAfwKAAALIAAgAykDmAI3A5ACQQEhAQwBCyACKAIAIgRBAEoEQCABQZABaiEGIAFBCGohByACQQhqIQggASgCAEEBayEBIANBmAFqIQlCASEMQgEhCwNAIAsgCCAEQQFrIgJBA3QiBWopAwAiDYFCAFIEQANAIAcgAUEDdCIKaikDACIOQgFSBEAgBiAKaikDACIPIA8gDCALQgFRGyIMIAt+UgRAQQAhASAAQQA6AAAMBgsgCyAOfiELCyABQQFrIQEgCyANgUIAUg0ACwsgBSAJaiAMNwMAIAsgDX8hCyAMIA1+IQwgBEEBSiACIQQNAAsLIAAgAygCCCIBNgIAAkAgAUEATA0AIAFBA3QiAUUNACAAQQhqIANBEGogAfwKAAALIAAgAygCkAEiAjYCiAFBASEBAkAgAkEATA0AIAJBA3QiAkUNACAAQZABaiADQZgBaiAC/AoAAAsgACADKQOYAjcDkAILIAAgAToAmAIgA0GgAmokAAvMAwMEfwF8An4jAEHQAWsiAiQAAkBE////////38NE////////30MgASgCACIDKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFUEQCADQQhqIQMgAkEYaiEFAkADQAJAIAUgBEEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACAEQQFqIQQgCEIBfCIIIAdRDQAgA0EIaiEDIARBEEcNAQwCCwsgASADQRBqNgIAIAMrAwghBiAAIAQ2AgAgBEEDdCIBRQ0CIABBCGogAkEYaiAB/AoAAAwCCyABIAM2AgAgAkECNgLMASACQQA6AMQBIAJBADoAvAEgAkEANgK4ASACQhA3A7ABIAJBADoArAEgAkEAOgCkASACQQA2AqABIAIgBzcDmAEgAiACQZgBajYCyAEgAiACKQLIATcDCEHSCiACQQhqEBMACyABIANBEGo2AgAgAysDCCEGIABBADYCAAsgAET////////fw0T////////fQyAGIAZE////////30NkGyAGRP///////9/DYxv8Bj4CiAEgAkHQAWokAAueDgIMfwJ+IwBB4ABrIgQkACAAIAEoAgAiAzYCAEF/IQwCQAJAIANBAEoEQCAAQQhqIQggA0EDdCIGBEAgCCABQQhqIAb8CgAACyACQQhqIQcgAigCACEFIAEoAogBIQtBACEGA0ACQCALIAZ2QQFxBEAgBSAGTA0EIAggBkEDdCIJaiAHIAlqKQMANwMADAELIAggBkEDdGopAwAiD0J/UQRAIAxBAEggBiEMDQEgBEEBNgIkIARBADoAPCAEQQA6ADQgBCABNgIwIARCADcDKCAEIARBKGo2AiAgBCAEKQIgNwMAQbETIAQQEwALIA9CAFMNBAsgBkEBaiIGIANHDQALCyAAEEgCfiAAIQZBACEJIwBB4AVrIgMkAAJAIAIoAgAiCEEATA0AIAhBA3QiAEUNACADQeAEaiACQQhqIAD8CgAACyAGKAIAIgdBAEoEQCADQdgDaiEFIAdBA3QiAARAIAUgBkEIaiAA/AoAAAsgAkEIaiELIANB4ARqIQ0gASgCiAEhDkEAIQADQCAOIAB2QQFxBEAgCyAAQQN0IgFqKQMAIQ8gASAFakIBNwMAIAEgDWpCATcDACAJIA9QciEJCyAAQQFqIgAgB0cNAAsLQQEhCyADQcgBaiEBAkACQAJAIAhBAEoEQCAIQQN0IgpFDQEgASADQeAEaiAK/AoAAAwBCyAIRQ0BIAhBA3QhCgsgA0HAAWogCmohBSABIQADQCAAQgEgACkDACIPIA9Cf1EbNwMAIAAgBUYgAEEIaiEARQ0ACwJAIAhBAEwNACAKRQ0AIANB0AJqIAEgCvwKAAALIANByAJqIgAgCmohAUIBIRADQCAAKQMIIBB+IRAgAEEIaiIAIAFHDQALQQAhCwwBC0IBIRALIANBQGshAQJAAkACfgJAAkACQAJAAkAgB0EASgRAIAdBA3QiBUUNASABIANB2ANqIAX8CgAADAELIAdFDQEgB0EDdCEFCyADQThqIAVqIQ0gASEAA0AgAEIBIAApAwAiDyAPQn9RGzcDACAAIA1GIABBCGohAEUNAAsCQCAHQQBMDQAgBUUNACADQdACaiABIAX8CgAACyADQcgCaiIAIAVqIQFCASEPA0AgACkDCCAPfiEPIABBCGoiACABRw0ACyADQdADaiAFaiIFQQhqIQEgA0HYA2oiDSEAAkADQCAAKQMAQn9RDQEgACAFRyAAQQhqIQANAAsgASEACyAAIA0gB0EDdGpGDQEgD1ANBSADQeAEaiIHIQACQCALDQAgA0HYBGogCmoiBUEIagNAIAApAwBCf1ENASAAIAVHIABBCGohAA0ACyEACyAAIAcgCEEDdGpGDQJCfwwEC0IBIQ8LIAkgDyAQUXJBAXFFBEAgA0HgBGoiByEAAkAgCw0AIANB2ARqIApqIgVBCGoDQCAAKQMAQn9RDQEgACAFRyAAQQhqIQANAAshAAsgEFANBSAAIAcgCEEDdGpGDQUgDyAQgUIAUg0FCyAPQgBSDQFCAAwCCyAQIA+BQgBSDQMLIBAgD38LIANB4AVqJAAMAgsgA0EBNgI0IANBADoA3AIgA0EAOgDUAiADIAY2AtACIANCADcDyAIgAyADQcgCajYCMCADIAMpAjA3AxhB+i0gA0EYahATAAsCQCALRQRAIAIgCmoiDEEIaiEBIAJBCGoiBCEAAkADQCAAKQMAQn9RDQEgACAMRyAAQQhqIQANAAsgASEACyAAIAQgCEEDdGpHDQELIANBADoA3AIgA0EAOgDUAiADIAI2AtACIANCADcDyAJCASEPIAIoAgAiAARAIAIgAEEDdGohAANAIAIpAwggD34hDyACQQhqIgIgAEcNAAsLIANBAzYCJCADQQA6AIwDIANBADoAhAMgAyAGNgKAAyADQgA3A/gCIANBADoA9AIgA0EAOgDsAiADQQA2AugCIAMgDzcD4AIgAyADQcgCajYCICADIAMpAiA3AwhBpBAgA0EIahATAAsgA0ECNgIsIANBADoA9AIgA0EAOgDsAiADIAY2AugCIANCADcD4AIgA0EAOgDcAiADQQA6ANQCIAMgAjYC0AIgA0IANwPIAiADIANByAJqNgIoIAMgAykCKDcDEEHYECADQRBqEBMACyEPIAxBAE4EQCAGIAxBA3RqIA83AwgLIARB4ABqJAAPCyAEQQI2AlwgBEEAOgBUIARBADoATCAEIAI2AkggBEIANwNAIARBADoAPCAEQQA6ADQgBCABNgIwIARCADcDKCAEIARBKGo2AlggBCAEKQJYNwMQQYoiIARBEGoQEwALIARBAjYCHCAEQQA6AFQgBEEAOgBMIARBADYCSCAEIA83A0AgBEEAOgA8IARBADoANCAEIAE2AjAgBEIANwMoIAQgBEEoajYCGCAEIAQpAhg3AwhB5xIgBEEIahATAAvxBgINfwJ+IwBBgANrIgQkACAEQeAAaiABIAMQHCEBAkACQAJAIAMoAgAiBUEASgRAIAEoAgAhCEF/IQdBACEBA0AgASAHIAggAXZBAXEiBhshByAGIAlqIQkgAUEBaiIBIAVHDQALIAIoAgghBkEAIQFBACEIAkAgCUEBRw0AIAZBAUcNACAHIQggAikDECIRIAMgB0EDdGopAwgiElINAwsgAkEIaiEJIARB6ABqIQoDQCAKIAFBA3RqQgE3AwAgAUEBaiIBIAVHDQALIAVBA3QiAQRAIARB8AFqQQAgAfwLAAsgBCAFNgLoASAEIAIpA5gCNwPwAiAGIAhqIAdKIAUgBk5xDQEMAwsgAigCCCEBIARBADYC6AEgBCACKQOYAjcD8AIgAkEIaiEJQX8hByABIAVKDQJBACEFIAFBAEgNAgsgBEHwAWohCiAEQegAaiEMIAZBAEoiCwRAQQAhASAGQQAgCxshCyADQQhqIQ0gAkGYAWohDiACQRBqIQ8DQCAMIAEgCGpBA3QiBmogDyABQQN0IhBqKQMAIhE3AwAgBiAKaiAOIBBqKQMANwMAIBFCAVIEQCARIAYgDWopAwBSDQQLIAFBAWoiASALRw0ACwsgACACKAIANgIAIAItAAQhASAAIAU2AgggACABOgAEAkAgBUEATARAIAAgBTYCkAEMAQsgBUEDdCIBRSICRQRAIABBEGogDCAB/AoAAAsgACAFNgKQASACDQAgAEGYAWogCiAB/AoAAAsgACAEKQPwAjcDmAIgBEGAA2okAA8LIARBADoAvAEgBEEAOgC0ASAEQQA2ArABIAQgEjcDqAEgBEEAOgCkASAEQQA6AJwBIAQgAzYCmAEgBEIANwOQASAEQQA6AIwBIARBADoAhAEgBEEANgKAASAEQQA6AHQgBEEAOgBsIARBADYCaCAEIBE3A2AgBEEENgL8AiAEIAesNwN4IAQgBEHgAGo2AvgCIAQgBCkC+AI3AwhBlw0gBEEIahATAAsgBEEDNgJcIARBADoAVCAEQQA6AEwgBEEANgJIIARBADoAPCAEQQA6ADQgBCADNgIwIARCADcDKCAEQQA6ACQgBEEAOgAcIAQgCTYCGCAEQgA3AxAgBCAHrDcDQCAEIARBEGo2AlggBCAEKQJYNwMAQasJIAQQEwALiwQCC38BfiMAQfAAayIDJAAgAigCACEGAkACQAJAIAEtAIgBQQFGBEAgASgCACIEIAZHDQELIANBCGogASACEBwaIAAgAikDkAI3A5ACIAZBAEwEQEEAIQQMAwsgAEGQAWohCCAAQQhqIQkgAkGQAWohCiACQQhqIQsgAS0AiAFFDQEgAUEIaiEMQQAhBANAIAoCfyABLQCIAUEBRgRAIAwgB0EDdGopAwAgAigCACACECcMAQsgBiAHQX9zagtBA3QiDWopAwAhDiAJIAVBA3RqIAsgDWopAwA3AwAgCCAEQQN0aiAONwMAIARBAWohBCAFQQFqIQUgB0EBaiIHIAZHDQALDAILIANBADoAZCADQQA6AFwgA0EANgJYIANBADoATCADQQA6AEQgAyACNgJAIANCADcDOCADQQA6ADQgA0EAOgAsIANBADYCKCADQQA6ABwgA0EAOgAUIAMgATYCECADQgA3AwggA0EENgJsIAMgBqw3A1AgAyAErDcDICADIANBCGo2AmggAyADKQJoNwMAQYEOIAMQEwALQQAhBANAIAogBiAHQX9zakEDdCIBaikDACEOIAkgBUEDdGogASALaikDADcDACAIIARBA3RqIA43AwAgBEEBaiEEIAVBAWohBSAHQQFqIgcgBkcNAAsLIAAgBDYCiAEgACAFNgIAIANB8ABqJAALsgQCBX8DfiMAQYABayIDJAACQAJAAkAgASgCACIEIAIoAgAiBUcNACABKAKIASAFRw0AIAAgBDYCACAEQQBKBEAgAkEIaiEFIABBCGohBiAEQQN0IgAEQCAGIAUgAPwKAAALIAFBkAFqIQcgAUEIaiEBQQAhAgNAIAcgAkEDdCIAaikDACIIIAAgAWopAwAiCSAIIAlTGyIKQgBTDQMgCCAJIAggCVUbIgpCgICAgICAgBBZDQQgACAFaikDAEJ/UgRAIAAgBmoiACAAKQMAIAggCXx8NwMACyACQQFqIgIgBEcNAAsLIANBgAFqJAAPCyADQQM2AnwgA0EAOgB0IANBADoAbCADQQA2AmggA0EAOgBcIANBADoAVCADIAI2AlAgA0IANwNIIANBADoARCADQQA6ADwgA0EANgI4IAMgBaw3A2AgAyAErDcDMCADIANBMGo2AnggAyADKQJ4NwMYQeMMIANBGGoQEwALIANBAjYCLCADQQA6AFwgA0EAOgBUIANBADYCUCADIAo3A0ggA0EAOgBEIANBADoAPCADQQA2AjggAyACrTcDMCADIANBMGo2AiggAyADKQIoNwMIQbgdIANBCGoQEwALIANBAjYCJCADQQA6AFwgA0EAOgBUIANBADYCUCADQv////////8PNwNIIANBADoARCADQQA6ADwgA0EANgI4IAMgCjcDMCADIANBMGo2AiAgAyADKQIgNwMQQfYLIANBEGoQEwALogwDFX8GfgF8IwBBkC5rIgUkAAJAAkAgAC0AyAlBAUYEQCACQQhqIQogAigCCCIGRQ0BIAogBkEDdGohB0IBIRsgCiEGA0AgBikDCCAbfiEbIAZBCGoiBiAHRw0ACyAbQgBSDQELIAEgAiADEBoMAQsgACAKEE8hCyAFAn8gAS0ABCIGQQpHBEBBCyAGLQDTMEECSw0BGgtBCkEKQQsgAi0ABCIGLQDTMEEDSRsgBkEKRhsLOgDoBCALQQBIBH5CAQUgAiALQQN0aikDEAshGiAFQQE2AvAEIAUgGjcD+AQgBUHAAmogBUHoBGoiBhA0IQcGQCAFQRhqIAYQNCEJQgEhGgZAAkAgBygCCCIIBEAgB0EIaiIGIAhBA3RqIQgDQCAGKQMIIBp+IRogBkEIaiIGIAhHDQALIBpCAFcNAQsgAEEIaiEQIABBmAdqIREgAEHoBGohEiAAQbgCaiETIAVBqAdqIQYgBUGgBmohCCAFQbgIaiENIAVBwCVqIRQgBUHoC2ohDiAFQeAKaiEPIAVB6C1qIRUgGiEfA0AgBUHoJWogECAcQoABIBogHH0iHSAdQoABWRsiHhBNIRYgBUHAHWogEyAcIB4QTSEXIAVBmBVqIBIgHCAeEE0hGCAFQfAMaiARIBwgHhBNIRlCACEbIB1CAFUEQEKAAUIBIB8gH0IBVxsiHSAdQoABWRshHQNAIBYgG6dBA3QiAGoiDCAMKwMAIAAgGWorAwAiIKM5AwAgACAXaiIMIAwrAwAgACAYaisDAKEgIKM5AwAgG0IBfCIbIB1SDQALCyAFQQE2ArAIIAUgHjcDuAggBUHYCmogBUGwCGogHBAlIAVBtOkAKQIAQiCJNwLQCiAFQQs6ALQIIAUgFTYCsAggBUEBNgKQBiAFIB43A5gGIA0gBUGQBmpCABAlIAUgBygCADYCkAYgBSAHLQAEOgCUBiAFIAUoAtgKIgA2ApgGAkAgAEEATA0AIABBA3QiAEUNACAIIA8gAPwKAAALIAUgBSgC4AsiADYCoAcCQCAAQQBMDQAgAEEDdCIARQ0AIAYgDiAA/AoAAAsgBSAFKQPoDDcDqAggBUEAOgCABiAFQQA2AIsGIAVCADcChAYgBSAFKQLQCjcDECAFQRBqIAVBsAhqIAVBkAZqIgAgBUGABmoQLCAFQbTpACkCAEIgiTcC+AUgBUELOgC0CCAFIBQ2ArAIIAVBATYCkAYgBSAeNwOYBiANIABCABAlIAUgCSgCADYCkAYgBSAJLQAEOgCUBiAFIAUoAtgKIgA2ApgGAkAgAEEATA0AIABBA3QiAEUNACAIIA8gAPwKAAALIAUgBSgC4AsiADYCoAcCQCAAQQBMDQAgAEEDdCIARQ0AIAYgDiAA/AoAAAsgBSAFKQPoDDcDqAggBUEAOgCABiAFQQA2AIsGIAVCADcChAYgBSAFKQL4BTcDCCAFQQhqIAVBsAhqIAVBkAZqIAVBgAZqECwgH0KAAX0hHyAcQoABfCIcIBpUDQALCyAKKAIAIgBBAEwiCgR/QQAFIABBA3QiBkUiCEUEQCAFQcAdaiACQRBqIAb8CgAACyAIRQRAIAVByB5qQQAgBvwLAAsgAAshBiAFQgA3A8gfIAUgBjYCwB4gBSAHKAIANgLoJSAFIActAAQ6AOwlIAUgADYC8CUCQCAKDQAgAEEDdCIARQ0AIAVB+CVqIAVBwB1qIAD8CgAACyAFIAY2AvgmAkAgBkUNACAGQQN0IgBFDQAgBUGAJ2ogBUHIHmogAPwKAAALIAVCADcDgCggC0EATgRAIAVB6CVqIAtBA3RqQgE3A5gBCyADIAVB6CVqNgIEIAMgCSgCAEEAIAQbNgIIIAEgAiADEBoZIAUkACAJKAKgAiEAIAlBADYCoAIgAARABkAgACAAKAIAKAIEEQAAGAQLCQALGSAFJAAgBygCoAIhACAHQQA2AqACIAAEQCAAIAAoAgAoAgQRAAALCQALIAkoAqACIQAgCUEANgKgAiAABEAgACAAKAIAKAIEEQAACyAHKAKgAiEAIAdBADYCoAIgAEUNACAAIAAoAgAoAgQRAAALIAVBkC5qJAALngQCCn8CfiMAQbADayIDJAAgAyACKQOQAjcDoAMgASgCACIEIAIoAgAiB0oEQCAEIAdrIQUgA0GgAmohBiADQZgBaiEIQQAhBANAIAggBEEDdCIJakIBNwMAIAYgCWpCADcDACAEQQFqIgQgBUcNAAsLAkAgB0EATARAIAUhBAwBCyACQZABaiEIIAJBCGohCSADQaACaiEKIANBmAFqIQtBACEGIAUhBANAIAggBkEDdCIMaikDACENIAsgBUEDdGogCSAMaikDADcDACAKIARBA3RqIA03AwAgBEEBaiEEIAVBAWohBSAGQQFqIgYgB0cNAAsLIAMgBDYCmAIgAyAFNgKQASABEC8CQCABKAIAIgQgAigCACIHayIIQQBIDQAgAUEIaiEGIAdBAEoEQCACQQhqIQlBACEFA0AgCSAFQQN0aikDACINQgF8Ig5CAlhBACAOp0EBaxtFBEAgDSAGIAUgCGpBA3RqKQMAUg0DCyAHIAVBAWoiBUcNAAsLIAMgBDYCCAJAIARBAEwNACAEQQN0IgFFDQAgA0EQaiAGIAH8CgAACyAAIANBkAFqIANBCGoQKSADQbADaiQADwsgA0ECNgKsAyADQQA6ADQgA0EAOgAsIAMgATYCKCADQgA3AyAgA0EAOgAcIANBADoAFCADIAI2AhAgA0IANwMIIAMgA0EIajYCqAMgAyADKQKoAzcDAEGgLSADEBMAC7MCAQV/IAAoAgAiAkUEQEEADwsgACACQQR0akEEaiEGIABBBGohA0EAIQIDQAJAIAMoAgxBAUcNACADKAIEIgVFDQAgAgRAIAUgBUEfdSIEcyAEayACKAIEIgQgBEEfdSIEcyAEa08NAQsgAyECCyADQRBqIgMgBkcNAAtBACEDAkAgAkUNACACKAIEIgUgACgCjAIiBm8NACAFIAVBH3UiBHMgBGsgBm0iBiABKAIESA0AIAZBBCABKAIIIgRBAXQgBEEBRhtKDQACQCAFQQBOBEAgAigCCCEDDAELIAAgACgChAIgAigCAEEBayIDIAVsajYChAIgACAAKAKIAiACKAIIIgAgA2xqNgKIAiACQQAgAGsiAzYCCCACQQAgBWs2AgQLIAEgAiAGIAMQcSEDCyADC4gDAQh/QYAEIAAoAgQiB2sgAm0iCEEASgRAIAEoAgAiBSEEIAhBAWoiBiAFSARAIAYgBSAFIAhqIAZtIgRqQQFrIARtQQNqIgQgBEEEb2siBCAEIAhKGyEECyABIAQ2AgwgACAEIAVIOgAMAkAgBEECSA0AQQEhBSAAKAIAIQYgB0EASgRAA0AgACgCBCIEIAIgBWwiCUgEQANAIAYgBEECdGoiBCAEQQRrKAIANgIAIAAgACgCBEEBaiIENgIEIAQgCUgNAAsLIAMgBWwhCUEAIQQDQCAGIARBAnRqKAIAIQogACAAKAIEIgtBAWo2AgQgBiALQQJ0aiAJIApqNgIAIARBAWoiBCAHRw0ACyAFQQFqIgUgASgCDCIESA0ADAILAAsDQCACIAVsIgMgB0oEQANAIAYgB0ECdGoiBCAEQQRrKAIANgIAIAAgACgCBEEBaiIHNgIEIAMgB0oNAAsgASgCDCEECyAFQQFqIgUgBEgNAAsLIAAgACgCCCAEbDYCCAsgCEEASgsEACAAC6kBAgN+BH8gACABKAKIASIGNgIAIAZBAEoEQCABQZABaiEHIABBCGohACAGQQN0IgUEQCAAIAcgBfwKAAALIAFBCGohCEEAIQEDQCAIIAFBA3QiBWopAwBCAX0iAiAFIAdqKQMAIgN8IAN/IgQgAnwgBH8iAkIRWQRAIAJCD3wiAiACQhCBfSECCyAAIAVqIAIgAyACIANTGzcDACABQQFqIgEgBkcNAAsLC+UBAgR+Bn8CQCACQgGGIgYgACkDkAIiBEIDflMNACABKAIAIgdFDQAgAEEIaiEIIABBkAFqIQkgByABQQRqIgdqIQoDQCAHIQEDQCAJIAEtAABBA3QiC2oiDCkDACIFIAggC2opAwAiA1kEQCAKIAFBAWoiAUcNAQwDCwsgACkDmAIiAiAEIAV/IgQgBUIBhiADIAVCA34gA1MbIgN+UwRAIAIgBH8iAkLw//////////8AgyACIAJCEFUbIQMLIAMgBVcNASAMIAM3AwAgACADIAR+IgQ3A5ACIARCA34gBlcNAAsLC2UCAn4CfwJAIAEoAgAiBEEATARAQgEhAgwBCyABQQhqIQUgACgCACEAQgEhAkEAIQEDQEIBIQMgACABdkEBcQR+IAUgAUEDdGopAwAFQgELIAJ+IQIgAUEBaiIBIARHDQALCyACC3gBAX8jAEFAaiIBJAAgAEERTgRAIAFBAjYCPCABQQA6ADQgAUEAOgAsIAFBADYCKCABQhA3AyAgAUEAOgAcIAFBADoAFCABQQA2AhAgASAArTcDCCABIAFBCGo2AjggASABKQI4NwMAQZ8KIAEQEwALIAFBQGskAAvTAgIFfwR+IwBBIGsiAyQAAn8gACgCACICKAIIIgUgASgCACIEKAIIIgZHBEBBACACLQAYQQFHDQEaIAQtABggBUEAR3EgBkEAR3EMAQsgAEEIaiEFAkAgACgCCCICRQ0AIAUgAkEDdGohBEIBIQcgBSECA0AgAikDCCAHfiEHIAJBCGoiAiAERw0ACyAHQgBSDQBBAAwBCyABQQhqIQQCQCABKAIIIgJFDQAgBCACQQN0aiEGQgEhByAEIQIDQCACKQMIIAd+IQcgAkEIaiICIAZHDQALIAdCAFINAEEADAELIANBEGogBRB5IAMgBBB5QQAgACgCACkDECIHIAAtAAQxANMwIgggAykDEH58IAEoAgApAxAiCSABLQAEMQDTMCIKIAMpAwhCAXx+fFkNABogAykDACAKfiAJfCADKQMYQgF8IAh+IAd8UwsgA0EgaiQAC50DAgp/A34jAEGQA2siBCQAQQEhAQJAIAAoAgAiB0EATA0AIABBkAFqIQggAEEIaiEJIARBEGohAkEAIQEDQAJAIAkgBUEDdCIAaikDACIMQgJTBEAgASEADAELIAAgCGopAwAhCyAEIAFBAWoiADYCCCALIAtCP4ciDYUgDX0hCyAMQgF9IQwCQCABQQBMDQADQCALIAIgAUEBayIDQRhsaiIGKQMAWQ0BIAIgAUEYbGoiCiAG/QADAP0LAwAgCiAGKQMQNwMQIAFBAUsgAyEBDQALQQAhAQsgAiABQRhsaiIBQgA3AxAgASAMNwMIIAEgCzcDACAAIQELIAVBAWoiBSAHRw0ACwJAIABBAk4EQCAEQSBqIQVBASEBA0AgBSABQRhsIgNqIAIgA2pBGGsiAykDCCADKQMAfiADKQMQfDcDACABQQFqIgEgAEcNAAsMAQsgAA0AQQEhAQwBCyAAQRhsIARqQRBqIQADQCACKQMAIgsgAikDECIMVSEBIAsgDFcNASACQRhqIgIgAEcNAAsLIARBkANqJAAgAQt8AgF+BX8gACABKQOQAiICNwMIIAAgAjcDACABKAIAIgNBAEoEQCABQZABaiEEIAFBCGohBUEAIQEDQCAAQQhBACAEIAFBA3QiBmopAwAiAkIAWRtqIgcgBykDACAFIAZqKQMAQgF9IAJ+fDcDACABQQFqIgEgA0cNAAsLC2UCAXwBfyABKAIAIgMrAwAhAiABIANBEGo2AgAgACADKwMIRAAAAAAAAAAAYjoACCAARP///////9/DRP///////99DIAIgAkT////////fQ2QbIAJE////////38NjG/wGNwMAC4gBAwJ/An4BeyMAQdAAayIDJABBsAgQYSADIAIpAgAiBTcDSCAA/QADCCEHIAApAwAhBiADQUBrIgBBAToAACADIAf9CwMwIAMgACkDADcDGCADIAP9AAMw/QsDCCADIAY3AyggAyAFNwMgIAMgAykDKDcDAEEBIAEgA0EgaiADEKwBQewzEGAAC+gGAwV/AXwCfiMAQdAEayICJAAgASgCACIDQQhqIQQCQET////////fw0T////////fQyADKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGIghCAFcEQEEAIQMMAQsgAkHIA2ohBkEAIQMDQCAGIANBA3RqRP///////9/DRP///////99DIAQrAwAiByAHRP///////99DZBsgB0T////////fw2Mb/AY3AwAgA0EBaiEDIARBCGohBCAJQgF8IgkgCFENASADQRBHDQALIAEgBDYCACACQQI2ArwCIAJBADoARCACQQA6ADwgAkEANgI4IAJCEDcDMCACQQA6ACwgAkEAOgAkIAJBADYCICACIAg3AxggAiACQRhqNgK4AiACIAIpArgCNwMQQdIKIAJBEGoQEwALIAIgAzYCwAMgASAEQQhqIgY2AgACQET////////fw0T////////fQyAEKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGIghCAFUEQCACQcACaiEEQgAhCQNAAkAgBCAFQQN0akT////////fw0T////////fQyAGKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGNwMAIAVBAWohBSAGQQhqIQYgCUIBfCIJIAhRDQAgBUEQRw0BDAMLCyABIAY2AgALIAJBGGogARAUIAAgAzYCAAJAIANBAEwNACADQQN0IgFFDQAgAEEIaiACQcgDaiAB/AoAAAsgACAFNgKIAQJAIAVBAEwNACAFQQN0IgFFDQAgAEGQAWogAkHAAmogAfwKAAALIAAgAigCGDYCkAIgACACLQAcOgCUAiAAIAIoAiAiATYCmAICQCABQQBMDQAgAUEDdCIBRQ0AIABBoAJqIAJBKGogAfwKAAALIAAgAigCqAEiATYCoAMCQCABQQBMDQAgAUEDdCIBRQ0AIABBqANqIAJBsAFqIAH8CgAACyAAIAIpA7ACNwOoBCACQdAEaiQADwsgASAGNgIAIAJBAjYCzAQgAkEAOgBEIAJBADoAPCACQQA2AjggAkIQNwMwIAJBADoALCACQQA6ACQgAkEANgIgIAIgCDcDGCACIAJBGGo2AsgEIAIgAikCyAQ3AwhB0gogAkEIahATAAtbAgF8AX8gASgCACIDKwMAIQIgASADQRBqNgIAIAAgAysDCDkDCCAARP///////9/DRP///////99DIAIgAkT////////fQ2QbIAJE////////38NjG/wGNwMAC70BAQJ/IwBBoAFrIgIkACACQYWMnMAANgKcASABIAEoAgAiA0EIajYCACADKwMA/AMgAkGcAWpqLQAAIQMgAiABEFwgAEEAOgCIASAAQQA6AAAgAi0AiAFBAUYEQCAAIAIoAgAiATYCAAJAIAFBAEwNACABQQN0IgFFDQAgAEEIaiACQQhqIAH8CgAACyAAQQE6AIgBCyAAIAIvAZABOwGQASAAIAItAJIBOgCSASAAIAM6AJgBIAJBoAFqJAALWwECfyMAQRBrIgUkAAJAIAFFDQAgAkEPcSIGQQ1PDQBBnTggBnZBAXFFDQAgBSABIAAgBkEDdCkDmGN+p2o2AgwgBUEMaiACEIABIAVBEGokAA8LIAMgBBBCAAvpAgEEfyMAQRBrIgMkACABQf8BRwRAIAMgACgCACIFNgIMAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAIAFBD3EODQgAAgMECgoKCgEFBgcKCyADQQxqEDsMCAsgA0EMahBeDAcLIAMoAgwiAi8AACADIAJBAmo2AgwMBgsgAygCDCICKAAAIAMgAkEEajYCDAwFCyADKAIMIgIoAAAgAyACQQhqNgIMDAQLIAMoAgwiAi4AACADIAJBAmo2AgwMAwsgAygCDCICKAAAIAMgAkEEajYCDAwCCyADKAIMIgIoAAAgAyACQQhqNgIMDAELIAMoAgwiAigAACADIAJBBGo2AgwLIQICQAJAIAFBBHZBB3EOBAQAAgECCyACDQIMBAsgAkUNAwwCCxBkAAsgAiAFaiECCyACRQ0AIAHAQQBODQEgAigCACECDAELQQAhAgsgACADKAIMNgIACyADQRBqJAAgAguaAQAgAEEBOgA1AkAgAiAAKAIERw0AIABBAToANAJAIAAoAhAiAkUEQCAAQQE2AiQgACADNgIYIAAgATYCECADQQFHDQIgACgCMEEBRg0BDAILIAEgAkYEQCAAKAIYIgJBAkYEQCAAIAM2AhggAyECCyAAKAIwQQFHDQIgAkEBRg0BDAILIAAgACgCJEEBajYCJAsgAEEBOgA2CwtMAQF/AkAgAUUNACABQbjeABAhIgFFDQAgASgCCCAAKAIIQX9zcQ0AIAAoAgwgASgCDEEAEBlFDQAgACgCECABKAIQQQAQGSECCyACC3YBAX8gACgCJCIDRQRAIAAgAjYCGCAAIAE2AhAgAEEBNgIkIAAgACgCODYCFA8LAkACQCAAKAIUIAAoAjhHDQAgACgCECABRw0AIAAoAhhBAkcNASAAIAI2AhgPCyAAQQE6ADYgAEECNgIYIAAgA0EBajYCJAsL7gEBBX8gAEGA/gFJIABBgPoBT3EEQCAAIgJBBGshAUH8+QEoAgAiBSEDAkADQAJAIAMiAEUNACAAQYD+AUYNACABIAAgAC8BAiIDQQJ0akYEQCAAIAMgAkECay8BAGo7AQIMAwsgACABIAEvAQJBAnRqRgRAIAJBAmsiAiAALwECIAIvAQBqOwEAIARFBEBB/PkBIAE2AgAgASAALwEAOwEADAQLIAQgAUGA+gFrQQJ2OwEADAMFIAAvAQBBAnRBgPoBaiEDIAAhBAwCCwALCyABIAVBgPoBa0ECdjsBAEH8+QEgATYCAAsPCyAAECMLXgEDfyMAIQICQCAARQ0AIABB0ABrIgEgASgCLEEBayIDNgIsIAMNACABKAIEIgEEQAZAIAAgAREBABoZIAIkABAYAAsLIwAhAQZAIABB0ABrEIQBGSABJAAQGAALCwu2AwMDfwR+AXwjAEEwayICJAAgACABhFAEfEQAAAAAAAAAAAUgAUI/hyEHAn5CACAAfSAAIAFCAFMiAxshBUHAAEEAQgAgASAAQgBSrXx9IAEgAxsiASIAUCIDGyAFQgAgAxsgAIR5p2oiA0HKAEwEQAJAAkACQCADQckAaw4CAgABCyABQgGGIAVCP4iEIQEgBUIBhiEFDAELIAUhBgJAQckAIANrIgRBwABxBEAgASAEQUBqrYghBkIAIQAMAQsgBEUNACAAQcAAIARrrYYgBiAErSIIiIQhBiAAIAiIIQALIAIgBjcDECACIAA3AxggAiAFIAEgA0E3ahBiIAIpAxAgAikDACACKQMIhEIAUq2EIQUgAikDGCEBCyABIAUgBadBAnZBAXGthEIBfCIAUK18IQEgAEKAgICAgICAwACDUARAQf8AIQQgAUI+hiAAQgKIhAwCC0GAASEEIAFCPYYgAEIDiIQMAQsgAkEgaiAFIAEgA0HLAGsQYkH/ACEEIAIpAyALQv////////8HgyAHQoCAgICAgICAgH+DhCAEIANrQf8Haq1CNIaEvwsgAkEwaiQAC4cEAQd/An9BgOQAKAIAIgIgAEEHakF4cSIDQQdqQXhxIgFqIQACQCABQQAgACACTRtFBEAgAD8AQRB0TQ0BIAAQDQ0BC0Hc8QFBMDYCAEF/DAELQYDkACAANgIAIAILIgJBf0cEQCACIANqIgBBBGtBEDYCACAAQRBrIgRBEDYCAAJAAn9B4PkBKAIAIgEEfyABKAIIBUEACyACRgRAIAIgAkEEaygCAEF+cSIGayIFQQRrKAIAIQcgASAANgIIIAUgB0F+cSIBayIAIAAoAgBqQQRrLQAAQQFxBEAgACgCBCIEIAAoAggiBTYCCCAFIAQ2AgQgACADIAZqIAFqQRBrIgE2AgAMAwsgAkEQawwBCyACQRA2AgAgAiAANgIIIAIgATYCBCACQRA2AgxB4PkBIAI2AgAgAkEQagsiACAEIABrIgE2AgALIAAgAUF8cWpBBGsgAUEBcjYCACAAAn8gACgCAEEIayIBQf8ATQRAIAFBA3ZBAWsMAQsgAUEdIAFnIgNrdkEEcyADQQJ0a0HuAGogAUH/H00NABpBPyABQR4gA2t2QQJzIANBAXRrQccAaiIBIAFBP08bCyIBQQR0IgNB4PEBajYCBCAAIANB6PEBaiIDKAIANgIIIAMgADYCACAAKAIIIAA2AgRB6PkBQej5ASkDAEIBIAGthoQ3AwALIAJBf0cLgQEBAn8CQAJAIAJBBE8EQCAAIAFyQQNxDQEDQCAAKAIAIAEoAgBHDQIgAUEEaiEBIABBBGohACACQQRrIgJBA0sNAAsLIAJFDQELA0AgAC0AACIDIAEtAAAiBEYEQCABQQFqIQEgAEEBaiEAIAJBAWsiAg0BDAILCyADIARrDwtBAAuBBABBxN8AQYsmEApB3N8AQfofQQFBABAJQejfAEG0HEEBQYB/Qf8AEARBgOAAQa0cQQFBgH9B/wAQBEH03wBBqxxBAUEAQf8BEARBjOAAQasWQQJBgIB+Qf//ARAEQZjgAEGiFkECQQBB//8DEARBpOAAQboWQQRBgICAgHhB/////wcQBEGw4ABBsRZBBEEAQX8QBEG84ABBpCFBBEGAgICAeEH/////BxAEQcjgAEGbIUEEQQBBfxAEQdTgAEGRIUEIQoCAgICAgICAgH9C////////////ABAIQeDgAEGIIUEIQgBCfxAIQezgAEGnF0EEEAdB+OAAQbkkQQgQB0H41QBBwiEQEEHA1gBBBEG1IRAFQYjXAEECQc4hEAVB1NcAQQRB3SEQBUGg2AAQD0G82ABBAEGcKxABQeTYAEEAQeErEAFBjNkAQQFBuisQAUG02QBBAkHpJxABQdzZAEEDQYgoEAFBhNoAQQRBsCgQAUGs2gBBBUHNKBABQdTaAEEEQYYsEAFB/NoAQQVBpCwQAUHk2ABBAEGzKRABQYzZAEEBQZIpEAFBtNkAQQJB9SkQAUHc2QBBA0HTKRABQYTaAEEEQfsqEAFBrNoAQQVB2SoQAUGk2wBBCEG4KhABQczbAEEJQZYqEAFB9NsAQQZB8ygQAUGc3ABBB0HLLBABC/QHAgl/AX4jAEGABGsiAiQAIAJBADYCGCACQTBqIQUDQCADIAVqQgE3AwAgA0EYaiIDQYADRw0ACyAC/QwAAAAAAAAAAAAAAAAAAAAA/QsD8AMgAEEIaiEFAkACQAJAAkAgACgCACIDBH8gBSADQTBsaiEGIAUhAwNAIAJB8ANqIAMtAABBAnRqIgQgBCgCAEEBajYCACADQTBqIgMgBkcNAAsgAigC/AMiA0EBSg0BIAIoAvADIQQgAigC+AMhByACKAL0AwVBAAsiBiAEaiIIIAFBCGoiAygCACIESg0CIAcgBmsgBGoQdiAAKAIAIgMNAUEAIQRBACEDDAMLIAJBATYC7AMgAkEAOgC0AyACQQA6AKwDIAJBADYCqAMgAiADrTcDoAMgAiACQaADajYC6AMgAiACKQLoAzcDEEGlFSACQRBqEBMACyAAIANBMGxqQQhqIQYgAUEQaiEJIAJBIGohCkEAIQRBACEDA0ACQAJAAkAgBS0AACIAQQJrDgICAAELIAMgASgCCCADIAhraiIATg0BA0AgCSADQQN0aikDACELIAogBEEYbGoiB0IBNwMQIAcgCzcDCCAHQgA3AwAgBEEBaiEEIANBAWoiAyAARw0ACyACIAQ2AhggACEDDAELIAkgA0EDdGopAwAhCwJAIABFBEAgAkGgA2ogBSADIAsQjAEMAQsgAkGgA2ogBSkDCEIAIAUtABAbIAMgCxCLAQsgAiAEQQFqIgA2AhggCiAEQRhsaiIEIAL9AAOgA/0LAwAgBCACKQOwAzcDECADQQFqIQMgACEECyAGIAVBMGoiBUcNAAsMAQsgAkEDNgLsAyACQQA6AOQDIAJBADoA3AMgAkEANgLYAyACQQA6AMwDIAJBADoAxAMgAiADNgLAAyACQgA3A7gDIAJBADoAtAMgAkEAOgCsAyACQQA2AqgDIAIgBKw3A9ADIAIgCKw3A6ADIAIgAkGgA2o2AugDIAIgAikC6AM3AwhB2A4gAkEIahATAAsgASgCCCIGIANKBEAgAUEQaiEFIAJBIGohAANAIAUgA0EDdGopAwAhCyAAIARBGGxqIgdCATcDECAHIAs3AwggB0IANwMAIARBAWohBCADQQFqIgMgBkcNAAsgAiAENgIYCyMAQdACayIDJAAgAS0ABCEAIANBADYCkAEgA0EANgIIIAMgADoABCADIANBqAJqNgIAIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwOYAiADQQE6AMACIANBADYCsAIgAyADQaACaiIANgLIAiADQZDPADYCqAIgAyAArTcDuAIgASACQRhqIAMQnAEgA0HQAmokACACQYAEaiQAC7QDAgF/AX4jAEGwAWsiBCQAAkACQAJAIANCf1EEQCAAQgE3AxAgAEIBNwMIIABCADcDAAwBCyAEIAE3A6ABIAQgAjYCmAEgBCADNwOoASADUA0BIAFCACADfSIFUw0CIAEgA1kNAiAAQgE3AxAgAEIBNwMIIAAgAUI/hyADgyABfDcDAAsgBEGwAWokAA8LIARBAjYClAEgBEEAOgA8IARBADoANCAEQQA2AjAgBEEAOgAkIARBADoAHCAEQQA2AhggBCABNwMQIAQgAqw3AyggBCAEQRBqNgKQASAEIAQpApABNwMAIARBmAFqQZESIAQQewALIARBADoAhAEgBEEAOgB8IARBADYCeCAEQQA6AGwgBEEAOgBkIARBADYCYCAEIAU3A1ggBEEAOgBUIARBADoATCAEQQA2AkggBEEAOgA8IARBADoANCAEQQA2AjAgBEEAOgAkIARBADoAHCAEQQA2AhggBCABNwMQIAQgAqw3AyggBCADNwNAIAQgA0IBfTcDcCAEQQU2AowBIAQgBEEQajYCiAEgBCAEKQKIATcDCCAEQZgBakGGDyAEQQhqEHsAC5QDAgF/BH4jAEFAaiIEJAACQAJAIAEpAygiB0IAUgRAIANCf1EEQCAAQgE3AxAgAEJ/NwMIIABCADcDAAwDCyAHQj+HIgggA3whBQJ+IAEtABBBAUYEQCAIIAUgASkDCCIGQj+HIAODIAZ8IgYgBSAGUxsgBiAIUxsMAQsgBSAIgwshBgJ+IAEtACBBAUYEQCAIIAUgAyABKQMYIgNCP4eDIAN8IgMgAyAFVRsgAyAIUxsMAQtCfyAFIAdCAFMbCyEDQn8hBQJAIAdCAFMEQEIBIQUgAyAGWQ0BDAMLIAMgBlUNAgsgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAwAgAEIBNwMQDAILIAQgAzcDOCAEQgA3AzAgBEEBNgIkIAQgAjYCKCAEQQA6ABwgBEEAOgAUIARBADYCECAEIAKsNwMIIAQgBEEIajYCICAEIAQpAiA3AwAgBEEoakH3IyAEEHsACyAAIAY3AwAgACADIAZ9IAV8IAd/IgNCAXw3AwggAEIBIAcgA0IAVxs3AxALIARBQGskAAuZAQECfyMAQTBrIgIkACAAKAIAIgNBIUYEQCACQQE2AiwgAkEAOgAkIAJBADoAHCACQQA2AhggAkIhNwMQIAIgAkEQajYCKCACIAIpAig3AwhBygsgAkEIahATAAsgACADQQFqNgIAIAAgA0EwbGoiACAB/QADIP0LAyggACAB/QADEP0LAxggACAB/QADAP0LAwggAkEwaiQAC7sGAgN/AX4jAEHgAGsiAyQAAkACQAJAIAEtABENACABLQAQQQFGBEAgA0EBNgIsIANBwSc2AiggAyADKQIoNwMYIAEgASADQRhqEBsiAjoAESACRQ0CIAEoAgxFDQEgAUG+JRA4AAsgASABKAIMIgJFOgARIAINAQsgAEEAOgAwIABBADoAAAwBCyMAQfAAayICJAAgAkEDNgJsIAJB5i42AmggAiACKQJoNwMgAkACQCABIAJBIGoQG0UEQCACQfDVACkCADcDGCABIAJBGGoQG0UNAQsgA0IBNwNQIANBADoASCADQQA6AEAgA0EAOgA4IANBADoAMCADQQM6ACgMAQsCQAJAAkAgARBnBEAgAkEBNgJUIAJB6yw2AlAgAkEAOgBgIAJBADoAWCACIAIpAlA3AwhBAiEEIAEgAkEIahAbRQ0BDAMLIAJB2ABqIAEQZkEBIQQgAkEBNgJUIAJB6yw2AlAgAiACKQJQNwMQIAEgAkEQahAbDQIgAi0AYEUNAQsgAyAEOgAoIAMgAikDWDcDMCADIAItAGA6ADggA0IBNwNQIANBADoASCADQQA6AEAMAgsgAUG/LhA4AAsCQCABEGcEQCACQQA6AEggAkEAOgBADAELIAJBQGsgARBmCyADQQA6ACggAyACLQBgOgA4IAMgAikDWDcDMCADIAIpA0A3A0AgAyACLQBIOgBIIAJB6yw2AjggAkEBNgI8IAIgAikCODcDAEIBIQUCQCABIAIQG0UNACABEGcNACACQShqIAEQZiACKQMoQgEgAi0AMEEBcRshBQsgAyAFNwNQCyACQfAAaiQAIANBATYCJCADQewuNgIgIAMgAykCIDcDEAJAIAEgA0EQahAbDQAgAS0AEEEBRgRAIANBATYCXCADQcEnNgJYIAMgAykCWDcDCCABIAEgA0EIahAbIgI6ABEgAkUEQCABQZYvQbclIAEtABAbEDgACyABKAIMRQ0BIAFBviUQOAALIAEgASgCDCICRToAESACRQ0AIAFBtyUQOAALIAAgA/0AAyj9CwMAIAAgA/0AA0j9CwMgIAAgA/0AAzj9CwMQIABBAToAMAsgA0HgAGokAAu+AgEGfyMAQaABayIEJAAgASgCACACKAIAaiIFEHYgAUEIaiEGIAEoAgAiAwRAIAEgA0EDdGohByAGIQMDQCADKQMAIAUgAhAnGiADIAdGIANBCGohA0UNAAsLIAAgBUEATAR/QQAFIABBCGohB0EAIQMDQCAHIANBA3RqQgE3AwAgA0EBaiIDIAVHDQALIAULNgIAIAQgASgCACIBNgIIAkAgAUEATA0AIAFBA3QiAUUNACAEQRBqIAYgAfwKAAALIARBAToAkAEgBEGcAWogBEEIaiAAEBwhASAFQQBKBEAgAEEIaiEGIAJBCGohAiABKAIAIQFBACEAQQAhAwNAIAEgA3ZBAXFFBEAgBiADQQN0aiACIABBA3RqKQMANwMAIABBAWohAAsgA0EBaiIDIAVHDQALCyAEQaABaiQAC+ACAgN/AX4jAEHQAGsiAyQAAkACQCADQTBqIAEgAkEIaiIEEBwgBBB1IgZCAFIEQCABLQCYASIFQQdPBEAgAS0AiAFBAUYEQCABKAIAQQFHDQMLIAZCgYCAgAhZDQMLIAQQVSAAQQUgAi0AACAFQQZLGzoAACAAQQhqIANBMGogASAEEBwgBCABLQCQARA6IANB0ABqJAAPCyADQQE2AkwgA0EAOgBEIANBADoAPCADIAQ2AjggA0IANwMwIAMgA0EwajYCSCADIAMpAkg3AwhB+B4gA0EIahATAAsgA0EBNgIsIANBADoARCADQQA6ADwgAyABNgI4IANCADcDMCADIANBMGo2AiggAyADKQIoNwMQQYQgIANBEGoQEwALIANBATYCJCADQQA6AEQgA0EAOgA8IANBADYCOCADIAY3AzAgAyADQTBqNgIgIAMgAykCIDcDGEG3GCADQRhqEBMAC4ECAQJ/IwBBsAJrIgMkACAAIAEtAJEBQQsgAi0AACIEIARBCE0bIAEtAJIBGzoAACAAQQhqIANBEGoiBCABIAJBCGoiAhAcIAIgAS0AkAEQOiACEFUCQCABLQC4A0EBRgRAIAQgASABQZgBaiACEGsMAQsgAC0AAEEISw0AIANBEGoiBCABIAIQHCACEHVCAFINACADQQA6ACQgA0EAOgAcIAMgAjYCGCADQgA3AxAgAC0AACEAIANBAjYCDCADQQE6ADwgA0EANgIwIANCADcDKCADIABBA3QpAohVNwI0IAMgBDYCCCADIAMpAgg3AwBBxiUgAxATAAsgA0GwAmokAAvdAQEEfyMAQcAEayIEJAAgBEEIaiIGIARBqAJqIgcgASADQQhqIgUQHCAFIAEtAJABEDogAiAGIAMQNSAGIAEgAiAFEEwgByAEQRBqIAUQKSAAIAIoAgA2AgAgACACLQAEOgAEIAAgBCgCqAIiATYCCAJAIAFBAEwNACABQQN0IgFFDQAgAEEQaiAEQbACaiAB/AoAAAsgACAEKAKwAyIBNgKQAQJAIAFBAEwNACABQQN0IgFFDQAgAEGYAWogBEG4A2ogAfwKAAALIAAgBCkDuAQ3A5gCIARBwARqJAAL2gMCCn8BfiMAQbAEayIEJAAgBCACKAIIIgY2ApgCAkAgBkEATA0AIAZBA3QiBUUNACAEQaACaiACQRBqIAX8CgAACyAEIAIoApABIgU2AqADAkAgBUEATA0AIAVBA3QiB0UNACAEQagDaiACQZgBaiAH/AoAAAsgBCACKQOYAiIONwOoBCADKAIAQQBKBEAgA0EIaiEHIAFBCGohCCAEQagDaiEJIARBkAFqIQogBEGgAmohCyAEQQhqIQxBACEBA0AgBCAEQZgCaiABIAggAUEDdCIGaikDACAGIAdqKQMAEEAgBCAEKAIAIgY2ApgCAkAgBkEATA0AIAZBA3QiBUUNACALIAwgBfwKAAALIAQgBCgCiAEiBTYCoAMCQCAFQQBMDQAgBUEDdCINRQ0AIAkgCiAN/AoAAAsgBCAEKQOQAiIONwOoBCABQQFqIgEgAygCAEgNAAsLIAAgAigCADYCACACLQAEIQEgACAGNgIIIAAgAToABAJAIAZBAEwNACAGQQN0IgFFDQAgAEEQaiAEQaACaiAB/AoAAAsgACAFNgKQAQJAIAVBAEwNACAFQQN0IgFFDQAgAEGYAWogBEGoA2ogAfwKAAALIAAgDjcDmAIgBEGwBGokAAuVBAIDfwF+IwBBsAJrIgUkACABKQMAIAMoAgggA0EIaiIHECchBkIBIQgCQCABLQAIDQAgBiACKAIATg0AIAIgBkEDdGopAwghCAsCQCAEQgBTDQAgBCADIAZBA3RqKQMQIAh9VQ0AIAVBEGogByAGIAQgCBBAIAUoAhAhAgJAIAEtAAhBAUcNACACQQFrIgIgBkoEQCAFQRhqIQcgBiEBA0AgByABQQN0aiAHIAFBAWoiAUEDdGopAwA3AwAgASACRw0ACwsgBSAFKAKYAUEBayIBNgKYASABIAZMDQAgBUGgAWohBwNAIAcgBkEDdGogByAGQQFqIgZBA3RqKQMANwMAIAEgBkcNAAsLIAAgAygCADYCACADLQAEIQEgACACNgIIIAAgAToABAJAIAJBAEwNACACQQN0IgFFDQAgAEEQaiAFQRhqIAH8CgAACyAAIAUoApgBIgE2ApABAkAgAUEATA0AIAFBA3QiAUUNACAAQZgBaiAFQaABaiAB/AoAAAsgACAFKQOgAjcDmAIgBUGwAmokAA8LIAVBAzYCrAIgBUEAOgBUIAVBADoATCAFIAc2AkggBUIANwNAIAVBADoAPCAFQQA6ADQgBUEANgIwIAUgBDcDKCAFQQA6ACQgBUEAOgAcIAUgAjYCGCAFQgA3AxAgBSAFQRBqNgKoAiAFIAUpAqgCNwMIQd8RIAVBCGoQEwALiAIBBH8jAEFAaiIEJAACQCACRQRAIAMgACgClKgBEQAADAELIAQgAykDMDcDOCAEIAP9AAMg/QsDKCAEIAP9AAMQ/QsDGCAEIAP9AAMA/QsDCCABIAJBAWsiB0EEdGoiBSgCBEEATA0AQQAhAgNAIAQgAygCACAFKAIIIAJsajYCCCAEIAAoAgQoAiggBSgCDCACbGwiBiADKAIQajYCGCAEIAMoAhggBmo2AiAgBSgCECACbCEGAkAgAC0AgKgBQQFGBEAgBCADKAIwIAZqNgI4DAELIAQgBiADKAIoajYCMAsgACABIAcgBEEIahCVASACQQFqIgIgBSgCBEgNAAsLIARBQGskAAvRAgEGfyMAQRBrIgUkACACKAIAIQQCQAJAIAEgACkDsAFSDQAgBCAAKAK4AUcNACAEQQBMDQEgAkEIaiEGIABBwAFqIQcDQCAGIANBA3QiCGopAwAgByAIaikDAFINASAEIANBAWoiA0cNAAsMAQsgACAENgK4ASAAIAE3A7ABIARBAEoEQCAAQcABaiEGIAJBCGohB0EAIQMDQCAGIANBA3QiCGogByAIaikDADcDACADQQFqIgMgBEcNAAsLIABBCGogACgCACgCACABIAIgACgCqAEgACgCnAFqED4gAC0AoFJBAUYEQCAAQcACaiAAKAKoASAAKAKcAWogACgC2FIgAhA9CyAALQDUUkEBRw0AIAAoAuBSIQIgACgC3FIhAyAAKALYUiEEIAVBADYAByAFQgA3AwAgAEGw0gBqIAQgAyACIAUQnwELIAVBEGokAAupBgIGfwJ+IwBBkAFrIgYkACAAKAIAIQQCQCACRQRAIAQtAAQhBAwBCyAGQQhqIAAoAgQgAiAELQAELQDTMBBFIAAgBigCCCIFNgLoUkEBIQQCQCAFQQBMDQAgBUEDdCIFRQ0AIABB8NIAaiAGQRBqIAX8CgAACyAAQQE2AuBSIAIoAgAiBQRAIAIgBWpBBGohBSACQQRqIQIgACgCBEEIaiEHA0AgACAEIAcgAi0AAEEDdGooAgBsIgQ2AuBSIAJBAWoiAiAFRw0ACwsgACADIAQgACgCAC0ABC0A0zBsrBAkIgI2AuRSIAAgAjYC2FIgACgCAC0ABCIELQDTMCECIAAtAKBSQQFGBEAgAEEAOgCgUgsgACACNgLAAiAAIAAoAhAiBTYCyAIgBUEASgRAIABB0AJqIQcgAEEYaiEIQQAhAgNAIAcgAkEDdCIJaiAIIAlqKQMANwMAIAJBAWoiAiAFRw0ACwsgACAAKALoUiICNgLQAwJAIAJBAEwNACACQQN0IgJFDQAgAEHYA2ogAEHw0gBqIAL8CgAAC0EAIQIgAEEANgLkBSAAQQM6AOAFIABBADYC2AQgAEH0BWohBQNAIAIgBWpBATYCACACQRBqIgJBgAJHDQALIABBAToAoFIgAEEANgKQKCAAQgE3A4AIIABCADcD+AcgAEIBNwPwByAAQgA3A+gHCwJAIAEgBEYNACAGQQhqIAQgARClASAAKAIALQAEIQQgACAGKAIIIgI2ArBSAkAgAkEATA0AIAJBAnQiAkUNACAAQbTSAGogBkEMaiAC/AoAAAsgBigCHCECIABBAToA1FIgAEEANgLQUiAAIAI2AsRSIAAgAS0A0zAiATYCzFIgACAELQDTMDYCyFIgACADIAEgACgC4FJsrBAkIgI2AtxSIAAgAiABIAAoAuRSIAAoAthSayAAKAIALQAELQDTMCIDbWxqNgLkUiAAKALoUiICRQ0AIAAgAkEDdGpB8NIAaiEEIAGtIQogA60hCyAAQfDSAGohAgNAIAIgAikDACALfyAKfjcDACACQQhqIgIgBEcNAAsLIAZBkAFqJAALGAAgAEGY1ABBoNQAIAFBCkYbKQMANwIACxgAIABBiNQAQZDUACABQQpGGykDADcCAAstACABQQhNBEAgAEHY0wApAwA3AgAPCyAAQeDTAEHo0wAgAUEKRhspAwA3AgALLQAgAUEITQRAIABBwNMAKQMANwIADwsgAEHI0wBB0NMAIAFBCkYbKQMANwIAC7cPAhV/Bn4jAEHQC2siAyQAIANBADYC9AYCQCAAKAIIIgVBAEwEQCADIAU2AtgEDAELIABBmAFqIQogA0H4BmohBwNAIAMgCCIEQQFqIgg2AvQGAn9BACAERQ0AGiAKIAZB/wFxQQN0aikDACIZIBlCP4ciGYUgGX0hGQNAIAQgCiAHIARBAWsiC2otAAAiCUEDdGopAwAiGiAaQj+HIhqFIBp9IBlaDQEaIAQgB2ogCToAACAEQQFLIAshBA0AC0EACyAHaiAGOgAAIAZBAWoiBiAFRw0ACyADIAU2AtgEIAVBA3QiBEUNACADQeAEaiAAQRBqIAT8CgAACyADIAAoApABIgY2AuAFAkAgBkEATA0AIAZBA3QiBEUNACADQegFaiAAQZgBaiAE/AoAAAsgAyAAKQOYAiIbNwPoBgJAIAhFDQAgAyAIakH4BmohEiABQQhqIRMgA0HICmohCCADQagIaiEUIANBoAdqIRUgA0GwCGohDSADQagHaiEOIANB0ANqIQ8gA0GwAWohECADQcgCaiELIANBKGohESADQegFaiEKIANB4ARqIQkgA0H4BmohDANAAkAgEyAMLQAAIgdBGGxqIgEpAwgiGSAJIAdBA3QiFmopAwAiHVENACABKQMQIRogASkDACEcIAVBA3QhASAFBEAgA0HYBGoiBCABaiEXQgEhGANAIAQpAwggGH4hGCAEQQhqIgQgF0cNAAsgGFANAQsgAC0ABCEEAkACQCAZQgJZBEAgGiAaQj+HIhiFIBh9QgFWDQELIAQxANMwIAogFmopAwAiGCAYQj+HIhiFIBh9IBl+fkL/B1UNAQsgACgCACEAIAMgBDoAvAIgAyAANgK4AiADIAU2AsACAkAgBUEATA0AIAFFDQAgA0HIAmogCSAB/AoAAAsgAyAGNgLIAwJAIAZBAEwNACAGQQN0IgBFDQAgA0HQA2ogCiAA/AoAAAsgAyAbNwPQBCADIAVBAEwiBAR/QQAFIAFFIgBFBEAgA0EgaiADQcgCaiAB/AoAAAsgAEUEQCADQagBakEAIAH8CwALIAULIgA2AqABIAMgAikDmAIiGTcDqAIgA0G06QApAgBCIIk3AogHIAMgAigCADYCmAcgAyACLQAEOgCcByADIAU2AqAHAkAgBA0AIAFFDQAgA0GoB2ogA0EgaiAB/AoAAAsgAyAANgKoCAJAIABFDQAgAEEDdCIARQ0AIANBsAhqIANBqAFqIAD8CgAACyADIBk3A7AJIANBywlqQQA2AAAgAyADKQKIBzcDCCADQgA3AsQJIANBADoAwAkgA0EIaiADQZgHaiADQbgCaiADQcAJahAsDAMLIANBIGogA0HYBGogB0IAIBwgGX1CAXwgHCAaQgBTGyIaEEAgAyAAKAIANgK4AiADIAAtAAQ6ALwCIAMgAygCICIBNgLAAgJAIAFBAEwiBQ0AIAFBA3QiBEUNACALIBEgBPwKAAALIAMgAygCqAEiBDYCyAMCQCAEQQBMDQAgBEEDdCIERQ0AIA8gECAE/AoAAAsgAyADKQOwAjcD0AQgAyAFBH9BAAUgAUEDdCIERSIGRQRAIANBwAlqIAsgBPwKAAALIAZFBEAgCEEAIAT8CwALIAELIgQ2AsAKIAMgAikDmAIiGDcDyAsgA0G06QApAgBCIIk3ArgJIAMgAigCADYCmAcgAyACLQAEOgCcByADIAE2AqAHAkAgBQ0AIAFBA3QiAUUNACAOIANBwAlqIAH8CgAACyADIAQ2AqgIAkAgBEUNACAEQQN0IgFFDQAgDSAIIAH8CgAACyADIBg3A7AJIANBADoAiAcgA0EANgCTByADQgA3AowHIAMgAykCuAk3AxggA0EYaiADQZgHaiADQbgCaiADQYgHahAsIANBIGogA0HYBGogByAZIBp8IhggHSAYfRBAIAMgACgCADYCuAIgAyAALQAEOgC8AiADIAMoAiAiATYCwAICQCABQQBMIgUNACABQQN0IgRFDQAgCyARIAT8CgAACyADIAMoAqgBIgQ2AsgDAkAgBEEATA0AIARBA3QiBEUNACAPIBAgBPwKAAALIAMgAykDsAI3A9AEIAMgBQR/QQAFIAFBA3QiBEUiBkUEQCADQcAJaiALIAT8CgAACyAGRQRAIAhBACAE/AsACyABCyIENgLACiADIAIpA5gCIhg3A8gLIANBtOkAKQIAQiCJNwK4CSADIAIoAgA2ApgHIAMgAi0ABDoAnAcgAyABNgKgBwJAIAUNACABQQN0IgFFDQAgDiADQcAJaiAB/AoAAAsgAyAENgKoCAJAIARFDQAgBEEDdCIBRQ0AIA0gCCAB/AoAAAsgAyAYNwOwCSADQQA6AIgHIANBADYAkwcgA0IANwKMByADIAMpArgJNwMQIANBEGogA0GYB2oiASADQbgCaiADQYgHahAsIAEgA0HYBGogByAaIBkQQCADIAMoApgHIgU2AtgEAkAgBUEATA0AIAVBA3QiAUUNACAJIBUgAfwKAAALIAMgAygCoAgiBjYC4AUCQCAGQQBMDQAgBkEDdCIBRQ0AIAogFCAB/AoAAAsgAyADKQOoCSIbNwPoBgsgDEEBaiIMIBJHDQALCyADQdALaiQAC50DAgV/AX4jAEGgB2siASQAIAAtAAQhAiABQQA2ApgBIAFBADYCECABIAI6AAwgASABQbACaiICNgIIIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwOgAiACQQE6ABggAkEANgIIIAIgAUGoAmoiBDYCICACQZDPADYCACACIAStNwMQIAAoAggiAkEATCIERQRAIAJBA3QiA0UiBUUEQCABQZAFaiAAQRBqIAP8CgAACyAFRQRAIAFBmAZqQQAgA/wLAAsgAiEDCyABIAM2ApAGIAEgASkDoAIiBjcDmAcgAUG06QApAgBCIIk3AogFIAEgASgCCDYC6AIgASABLQAMOgDsAiABIAI2AvACAkAgBA0AIAJBA3QiAkUNACABQfgCaiABQZAFaiAC/AoAAAsgASADNgL4AwJAIANFDQAgA0EDdCICRQ0AIAFBgARqIAFBmAZqIAL8CgAACyABIAY3A4AFIAFBADYA4wIgASABKQKIBTcDACABQgA3AtwCIAFBADoA2AIgASABQegCaiAAIAFB2AJqECwgAUGgB2okAAuEBQIIfwJ+IwBBkAFrIgUkACAFIAMoAgAiBjYCCAJAIAZBAEwEQCABKAIEIQcMAQsgBUEQaiEIIAZBA3QiBARAIAggA0EIaiAE/AoAAAsgASgCDEGQAWohCiABKAIEIgdBkAFqIQtBACEEA0ACQCALIARBA3QiCWopAwBCAFINACAJIApqKQMAQgBSDQAgCCAJakIBNwMACyAEQQFqIgQgBkcNAAsLIAVBCGoiBCABKAIQQQhqIAIgBygCkAIQMiENQgEhDCAFKAIIIgYEQCAGQQN0IARqIQcDQCAEKQMIIAx+IQwgBEEIaiIEIAdHDQALCyAAIA1C4AAgDCAMQuAAWRtTOgAAIAACf0EBIAMoAgAgBkcNABoCQCAGQQBMDQAgBUEQaiEHIANBCGohA0EAIQQDQCAHIARBA3QiCGopAwAgAyAIaikDAFEEQCAGIARBAWoiBEcNAQwCCwtBAQwBCyAFQQhqIgQgASgCFEEIaiACIAEoAggoApACEDJCASEMIAUoAggiAwRAIANBA3QgBGohAwNAIAQpAwggDH4hDCAEQQhqIgQgA0cNAAsLQuAAIAwgDELgAFkbUws6AAFBACEDIAVBCGoiCCABQcgAaiIGIAJBABAyIQ1CASEMIAUoAggiBARAIARBA3QgCGohByAIIQQDQCAEKQMIIAx+IQwgBEEIaiIEIAdHDQALCyAAQuAAIAwgDELgAFkbIA1VBH8gBUEIaiIEIAYgAiABKAIMKAKQAhAyQgEhDCAFKAIIIgEEQCABQQN0IARqIQEDQCAEKQMIIAx+IQwgBEEIaiIEIAFHDQALC0LgACAMIAxC4ABZG1MFQQALOgACIAVBkAFqJAAL/wUBDX8jACIGIAZBwCFrQUBxIgUkACAAKAIAIQgCQCADIANBEG8iDWsiC0EASgRAQYACIAsgCEEBRxshDCAAQQRqIQ8DQCAAKAIcIQYgBSAEKAIIIgc2AgggBSAEKQIANwMAAkAgB0EBcUUNACAFIAAoAiAgCWwiByAFKAIAajYCACAFKAIEIgpFDQAgBSAHIApqNgIECyAFQbghakEAOwEAIAVCADcDsCEgBSAELQAKOgC6ISAIQQBKBEAgCyAJayIHIAwgByAMSBshECACIAYgCWxqIREgASAAKAIYIAlsaiEHQQAhBgNAIAcgESAFQYABaiAGQQFxQQt0aiAGQQFqIgogCEYbIgcgECAFIAVBsCFqIAYgACgCFEYbIA8gBkECdGooAgARAgAgACgCACIIIAoiBkoNAAsLIAkgDGoiCSALSA0ACyANRQ0BIAAoAhwhByAFIAQoAggiBjYCCCAFIAQpAgA3AwAgA0EQayEDAkAgBkEBcUUNACAFIAAoAiAgA2wiBiAFKAIAajYCACAFKAIEIgpFDQAgBSAGIApqNgIEC0EAIQYgBUG4IWpBADsBACAFQgA3A7AhIAUgBC0ACjoAuiEgCEEATA0BIAIgAyAHbGohAiAAQQRqIQQgASAAKAIYIANsaiEHA0AgByACIAVBgAFqIAZBAXFBC3RqIAZBAWoiASAIRhsiB0EQIAUgBUGwIWogBiAAKAIURhsgBCAGQQJ0aigCABECACAAKAIAIgggASIGSg0ACwwBCyANRQ0AIAVBuCFqIAQoAgg2AgAgBSAEKQIANwOwIUEAIQYgBUGoIWpBADsBACAFQgA3A6AhIAUgBC0ACjoAqiEgCEEASgRAIABBBGohBwNAIAEgBSAFQYABaiAGQQFxQQt0aiAGQQFqIgQgCEYbIgFBECAFQbAhaiAFQaAhaiAGIAAoAhRGGyAHIAZBAnRqKAIAEQIAIAAoAgAiCCAEIgZKDQALCyAAKAIcIANsIgBFDQAgAiAFIAD8CgAACyQAC/IEAQl/IAFFBEACQAJAAkACQAJAIAAtAKADDgQAAQMCBAsgACgCxAUhBEEAIQECQCAAKAK0BSIJQQBMDQAgACgCvAUhCiAAKAK4BSELIARBEGshBiAEQT9MBEAgBEEATA0BA0AgAyABIApsaiEFIAIgASALbGohB0EAIQADQCAFIAYgACAAIAZKGyIIaiAHIAhq/QAAAP0LAAAgAEEQaiIAIARIDQALIAFBAWoiASAJRw0ACwwBCwNAIAMgBSAKbGohCCACIAUgC2xqIQxBACEAQcAAIQEDQCAAIAhqIgcgACAMaiIA/QAAAP0LAAAgByAA/QAAEP0LABAgByAA/QAAIP0LACAgByAA/QAAMP0LADAgASIAQUBrIgEgBEwNAAsgACAESARAA0AgCCAGIAAgACAGShsiAWogASAMav0AAAD9CwAAIABBEGoiACAESA0ACwsgBUEBaiIFIAlHDQALCwwDCyACIAMgAEHIBWogACgCsAVoQQJ0KAKsUhEEAAwCCyACIAMgAEG0BWogACgCsAVoQQJ0KAKYUhEEAAwBCyAAKALQJSIBRQ0AIAAgAUHwAGxqQeAlaiEBIABBtAVqIQQgAEHgJWohAANAIAIgAyAAIAQgACgCYEEEQQAgAP0ABED9ZBtqQQJ0QbjSAGooAgARAgAgAEHwAGoiACABRw0ACwsPCyAAIAFBAWsiB0EEdGoiASgCqAMiBUEASgRAIAEoArQDIQYDQCAAIAcgAiAFIAZrIgUgBCAEIAVKGyIFIAEoAqwDbGogAyAFIAEoArADbGoQoAEgASgCtAMiBiAEaiIEIAEoAqgDIgVIDQALCwvwEgEBf0GAMkHAMkGIM0EAQdEzQQpB1DNBAEHUM0EAQeUbQdYzQQsQA0GAMkEBQdwzQdEzQQxBDRACQQQQFSIAQQ42AgBBgDJBySJBAkHgM0HoM0EPIABBAEEAQQAQAEEEEBUiAEEQNgIAQYAyQZ4nQQJB4DNB6DNBDyAAQQBBAEEAEABBBBAVIgBBETYCAEGAMkHOJEECQeAzQegzQQ8gAEEAQQBBABAAQQQQFSIAQRI2AgBBgDJBwCRBAkHgM0HoM0EPIABBAEEAQQAQAEEEEBUiAEETNgIAQYAyQZAZQQJB4DNB6DNBDyAAQQBBAEEAEABBjDRB1DRBpDVBAEHRM0EUQdQzQQBB1DNBAEGVJUHWM0EVEANBjDRBAUH0NUHRM0EWQRcQAkEEEBUiAEEYNgIAQYw0QaYlQQJB+DVB6DNBGSAAQQBBAEEAEABBBBAVIgBBGjYCAEGMNEGuJUECQfg1QegzQRkgAEEAQQBBABAAQQQQFSIAQRs2AgBBjDRB5iNBAkH4NUHoM0EZIABBAEEAQQAQAEEEEBUiAEEcNgIAQYw0QZsmQQJB+DVB6DNBGSAAQQBBAEEAEABBgDZBwDZBjDdBAEHRM0EdQdQzQQBB1DNBAEHBIkHWM0EeEANBgDZBAUHYN0HRM0EfQSAQAkEEEBUiAEEhNgIAQYA2QaYlQQJB3DdB6DNBIiAAQQBBAEEAEABBBBAVIgBBIzYCAEGANkGuJUECQdw3QegzQSIgAEEAQQBBABAAQQQQFSIAQSQ2AgBBgDZB5iNBAkHcN0HoM0EiIABBAEEAQQAQAEHkN0GkOEHwOEEAQdEzQSVB1DNBAEHUM0EAQd4jQdYzQSYQA0HkN0EBQbw5QdEzQSdBKBACQQQQFSIAQSk2AgBB5DdBpiVBAkHAOUHoM0EqIABBAEEAQQAQAEEEEBUiAEErNgIAQeQ3Qa4lQQJBwDlB6DNBKiAAQQBBAEEAEABBBBAVIgBBLDYCAEHkN0HmI0ECQcA5QegzQSogAEEAQQBBABAAQcg5QYg6QdQ6QQBB0TNBLUHUM0EAQdQzQQBBgiJB1jNBLhADQcg5QQFBoDtB0TNBL0EwEAJBBBAVIgBBMTYCAEHIOUGmJUECQaQ7QegzQTIgAEEAQQBBABAAQaw7QfA7Qbw8QQBB0TNBM0HUM0EAQdQzQQBB+CFB1jNBNBADQaw7QQFBiD1B0TNBNUE2EAJBBBAVIgBBNzYCAEGsO0GmJUECQYw9QegzQTggAEEAQQBBABAAQZQ9Qdg9QaQ+QQBB0TNBOUHUM0EAQdQzQQBBkxZB1jNBOhADQZQ9QQFB8D5B0TNBO0E8EAJBBBAVIgBBPTYCAEGUPUGmJUECQfQ+QegzQT4gAEEAQQBBABAAQQQQFSIAQT82AgBBlD1BriVBAkH0PkHoM0E+IABBAEEAQQAQAEH8PkG8P0GEwABBAEHRM0HAAEHUM0EAQdQzQQBB7x5B1jNBwQAQA0H8PkEBQczAAEHRM0HCAEHDABACQQQQFSIAQcQANgIAQfw+QeASQQJB0MAAQegzQcUAIABBAEEAQQAQAEEEEBUiAEHGADYCAEH8PkGmJUECQdDAAEHoM0HFACAAQQBBAEEAEABBBBAVIgBBxwA2AgBB/D5BriVBAkHQwABB6DNBxQAgAEEAQQBBABAAQQQQFSIAQcgANgIAQfw+QeYjQQJB0MAAQegzQcUAIABBAEEAQQAQAEHYwABBlMEAQdzBAEEAQdEzQckAQdQzQQBB1DNBAEH0HkHWM0HKABADQdjAAEEBQaTCAEHRM0HLAEHMABACQQQQFSIAQc0ANgIAQdjAAEHgEkECQajCAEHoM0HOACAAQQBBAEEAEABBBBAVIgBBzwA2AgBB2MAAQaYlQQJBqMIAQegzQc4AIABBAEEAQQAQAEEEEBUiAEHQADYCAEHYwABBriVBAkGowgBB6DNBzgAgAEEAQQBBABAAQbDCAEHwwgBBvMMAQQBB0TNB0QBB1DNBAEHUM0EAQbEkQdYzQdIAEANBsMIAQQFBiMQAQdEzQdMAQdQAEAJBBBAVIgBB1QA2AgBBsMIAQeASQQJBjMQAQegzQdYAIABBAEEAQQAQAEEEEBUiAEHXADYCAEGwwgBBpiVBAkGMxABB6DNB1gAgAEEAQQBBABAAQZTEAEHcxABBrMUAQQBB0TNB2ABB1DNBAEHUM0EAQewhQdYzQdkAEANBlMQAQQFB/MUAQdEzQdoAQdsAEAJBBBAVIgBB3AA2AgBBlMQAQeASQQJBgMYAQegzQd0AIABBAEEAQQAQAEEEEBUiAEHeADYCAEGUxABBpiVBAkGAxgBB6DNB3QAgAEEAQQBBABAAQYjGAEHIxgBBkMcAQQBB0TNB3wBB1DNBAEHUM0EAQZ0WQdYzQeAAEANBiMYAQQFB2McAQdEzQeEAQeIAEAJBBBAVIgBB4wA2AgBBiMYAQeASQQJB3McAQegzQeQAIABBAEEAQQAQAEEEEBUiAEHlADYCAEGIxgBBpiVBAkHcxwBB6DNB5AAgAEEAQQBBABAAQQQQFSIAQeYANgIAQYjGAEGuJUECQdzHAEHoM0HkACAAQQBBAEEAEABBBBAVIgBB5wA2AgBBiMYAQeMeQQJB3McAQegzQeQAIABBAEEAQQAQAEHkxwBBoMgAQejIAEEAQdEzQegAQdQzQQBB1DNBAEGuJ0HWM0HpABADQeTHAEEBQbDJAEHRM0HqAEHrABACQQQQFSIAQewANgIAQeTHAEHgEkECQbTJAEHoM0HtACAAQQBBAEEAEABBBBAVIgBB7gA2AgBB5McAQaYlQQJBtMkAQegzQe0AIABBAEEAQQAQAEEEEBUiAEHvADYCAEHkxwBBriVBAkG0yQBB6DNB7QAgAEEAQQBBABAAQbzJAEH8yQBBxMoAQQBB0TNB8ABB1DNBAEHUM0EAQa0XQdYzQfEAEANBvMkAQQFBkMsAQdEzQfIAQfMAEAJBBBAVIgBB9AA2AgBBvMkAQeASQQJBlMsAQegzQfUAIABBAEEAQQAQAEEEEBUiAEH2ADYCAEG8yQBBpiVBAkGUywBB6DNB9QAgAEEAQQBBABAAQQQQFSIAQfcANgIAQbzJAEGuJUECQZTLAEHoM0H1ACAAQQBBAEEAEABBzxJBAUGcywBBoMsAQfgAQfkAQQBBABAGQdciQQFBnMsAQaDLAEH4AEH6AEEAQQAQBgvQAQIEfgV/IAEoAgAiBkUEQEEADwsgASAGakEEaiEGIABBCGohByAAQZABaiEIIAFBBGohAQJAA0AgCCABLQAAQQN0IglqIgopAwAiAyAHIAlqKQMAIgJTDQEgAUEBaiIBIAZHDQALQQAPCyADIAApA5gCIgQgA0IBhiACIANCA34gAlMbIgIgACkDkAIgA38iA35TBEAgBCADfyICQvD//////////wCDIAIgAkIQVRshAgsgAlkEQEEADwsgCiACNwMAIAAgAiADfjcDkAJBAQsoAQF/IABB2M8ANgIAIAAoAgghASAAQQA2AgggAQRAIAEQIwsgABAjC2YBBX8gACgCrAIiAkEATARAQX8PCyAAQZgCaiEDIABBCGohBCABQQhqIQFBACEAAkADQCABIAAgA2otAAAiBUEDdCIGaikDACAEIAZqKQMAUw0BIABBAWoiACACRw0AC0F/DwsgBQv0AgEBfwJAIAEgAkYEQAwBCwJAAkAgAUEJa0H/AXFB/gFPBEAgAkEKRgRAIABBfzYCFCAAQQE2AgAgAEGoAUGpASABQQdGGzYCBA8LIAJBCWtB/wFxQf4BSQ0BIABBfzYCFCAAQQE2AgAgAEGqAUGrASABQQdGGzYCBA8LIAFBCEsNAQsCQAJAIAJBB2sOAgEAAgsgAUECa0H5AXENAQsgAS0A0zAiAkEIRgRADAILIAACfwJAAkACQCABQQVrDgIBAAILIABBfzYCFCAAQQE2AgAgAEGsATYCBA8LIABBfzYCFEEADAELIABBCkELIAJBA0kbIAFBBRBTIAAoAgALIgFBAWo2AgAgACABQQJ0akGtATYCBA8LAkACQCABLQDTMEEDSQ0AQQshAyABQQVrDgYAAQEBAQABC0EKQQpBCkELIAItANMwQQNJGyACQQpGGyACQQVGGyEDCyAAIAMgASACEFMPCyAAQX82AhQgAEEANgIAC54CAgp/AX4gACgCACICQQJOBEAgAEEQaiEJIABBCGohAyACQQJrIQEDQCAJIAEiBEEFdCIBaiEKIAEgA2oiBUEoaiEGIAUpAyAhC0EAIQFBASEHA0AgByAKIAFBA3QiCGopAwAgCyAGIAhqKQMAflFxIQcgAUEBaiIBQQNHDQALAkAgB0UNACAFIAsgBSkDAH43AyAgACACQQFrIgI2AgAgBCIBIAJODQADQCADIAFBBXRqIgYgAyABQQFqIgFBBXRqIgj9AAMA/QsDACAGIAj9AAMQ/QsDECABIAJHDQALCyAEQQFrIQEgBEEASg0ACwsgAkUEQCAAQgE3AwggAEEBNgIAIABB2NAAKQMANwMQIABB4NAA/QADAP0LAxgLC/8BAgd/An4gACgCAEECTgRAIwBBIGshAyAAQQhqIQYgAUEDdCEHQQEhBQNAIAUhAQNAIAYgAUEFdGoiBCAHaikDCCIJQj+HIgpCf4UgCSAKhXwgBiABQQFrIghBBXRqIgIgB2opAwgiCUI/hyIKQn+FIAkgCoV8VgRAIAMgBP0AAxD9CwMQIAMgBP0AAwD9CwMAIAQgAikDGDcDGCAEIAIpAxA3AxAgBCACKQMINwMIIAQgAikDADcDACACIAMpAxg3AxggAiADKQMQNwMQIAIgAykDCDcDCCACIAMpAwA3AwAgAUEBSiAIIQENAQsLIAVBAWoiBSAAKAIASA0ACwsLZAEDfwJAIAEoAgAiAkUEQEEAIQEMAQsgASACQQV0akEIaiEDIABBCGohBCABQQhqIQJBACEBA0AgBCABQQN0aiACKQMANwMAIAFBAWohASACQSBqIgIgA0cNAAsLIAAgATYCAAuiAwIHfwR+IABBADYCACAAIAEpA5ACNwOIBCAAIAIpA5ACNwOQBAJAIANFBEAgAEIANwOYBCABKAIAIgVBAEwNASAAQQhqIQYgAkGQAWohByABQZABaiEIIAFBCGohCUEAIQNBACECA0AgCSADQQN0IgRqKQMAIgtCAVIEQCAEIAhqKQMAIQwgBCAHaikDACENIAAgAkEBaiIENgIAIAYgAkEFdGoiAkIANwMYIAIgDTcDECACIAw3AwggAiALNwMAIAEoAgAhBSAEIQILIANBAWoiAyAFSA0ACwwBCyAAIAMpA5ACNwOYBCABKAIAIgVBAEwNACAAQQhqIQYgA0GQAWohByACQZABaiEIIAFBkAFqIQkgAUEIaiEKQQAhA0EAIQIDQCAKIANBA3QiBGopAwAiC0IBUgRAIAQgCWopAwAhDCAEIAhqKQMAIQ0gBCAHaikDACEOIAAgAkEBaiIENgIAIAYgAkEFdGoiAiAONwMYIAIgDTcDECACIAw3AwggAiALNwMAIAEoAgAhBSAEIQILIANBAWoiAyAFSA0ACwsgAAtsAQF/IwAhAyABLQDTMCACp2wQFSEABkBBKBAVIgFBAToAGCABQQA2AgggASAANgIgIAFBkM8ANgIAIAEgAK03AxAZIAMkACAABEAgABAjCwkACyABIAA2AiQgAUGI0AA2AgAgAUEAOgAYIAELvQECBX4CfyABRQRAIAMgAlBxDwtCACABQRhsIABqIgpBEGsiCykDCCIGfUIAIAMbIgUgAiAKKQMAIgd9IAspAwAiCH8iCSAFIAlVGyIFIAIgB3wgCH8iByAGIAYgB1UbIgZVBEBBAA8LIAFBAWshAQJAA0AgBCAEKAIAIgpBAWs2AgAgCkEATA0BIAAgASACIAspAwAgBX59IAMgBUIAUnIgBBCrAQ0BIAUgBlEgBUIBfCEFRQ0AC0EADwtBAQu4DgICfg1/IwBBIGsiCSQAIAAgAToABCAAQazLADYCACAAIAT9AAMA/QsDCCAAIAT9AAMQ/QsDGCAAQShqQQBBhAj8CwAgAEEsaiELIAIQMSEKIAMoAgQiAQRAIAMoAgAiDSABQRhsaiERIAlBCWohEiAJQRxqIQ8DQAJ/AkACQAJAIApBAkgNACACIApqIQcgCiEEIAIhAwNAAn8gBEEBayIBQQBHIQQCQAJAAkAgA0EDcUUNACABRQ0AA0AgAy0AAEH7AEYNAiABQQFrIgFBAEchBCADQQFqIgNBA3FFDQEgAQ0ACwsgBEUNAQJAIAMtAABB+wBGDQAgAUEESQ0AA0BBgIKECCADKAIAQfv27dsHcyIEayAEckGAgYKEeHFBgIGChHhHDQIgA0EEaiEDIAFBBGsiAUEDSw0ACwsgAUUNAQsDQCADIAMtAABB+wBGDQIaIANBAWohAyABQQFrIgENAAsLQQALIgFFDQEgAS8AAEH7+gFHBEAgByABQQFqIgNrIgRBAk4NAQwCCwsgASAHRw0BC0F/IQFBfyEIDAELIAEgAmsiCA0AQQIMAQsgACgCKCEEIAIhAwNAIARB/gdMBEAgAy0AACEMIAAgBEEBaiIHNgIoIAQgC2ogDDoAACAHIQQLIANBAWoiAyABRw0ACyAIQQJqCyEQAkACQAJAIA0oAggiDARAAkAgACgCKCIBQf4HSgRAIAEhBAwBCyAAIAFBAWoiBDYCKCABIAtqQdsAOgAACyAMKAIAQQBMDQIgDEEIaiEOQQAhCANAIAgEQCAAKAIoIQRBACEDA0AgBEH+B0wEQCAAIARBAWoiATYCKCAEIAtqIAMtAKEvOgAAIAEhBAsgA0EBaiIDQQJHDQALCyAOIAhBA3RqKQMAIQUgCUEANgIYIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwMIIAlBCGohBCAFQgBTBEAgCUEtOgAIQgAgBX0hBSASIQQLAkACQCAPIARrIgNBE0wEQCAPIQEgA0HAACAFQgGEeadrQdEJbEEMdiIHIAUgB0EDdCkDwEtUa0EBakgNAQsCfyAFQv////8PWARAIAQgBacQVwwBCyAFQoDIr6AlWgRAIAUgBUKAyK+gJYAiBkKAyK+gJX59IQUgBCAGpxBXIQQLIAQgBUKAwtcvgCIGp0EBdC8B4Ew7AAAgBCAFIAZCgMLXL359pyIBQcCEPW4iA0EBdC8B4Ew7AAIgBCABIANBwIQ9bGsiAUGQzgBuIgNBAXQvAeBMOwAEIAQgASADQZDOAGxrIgFB//8DcUHkAG4iA0EBdC8B4Ew7AAYgBCABIANB5ABsa0H//wNxQQF0LwHgTDsACCAEQQpqCyIBIAlBCGpGDQELIAAoAighBCAJQQhqIQMDQCAEQf4HTARAIAMtAAAhEyAAIARBAWoiBzYCKCAEIAtqIBM6AAAgByEECyADQQFqIgMgAUcNAAsLIAhBAWoiCCAMKAIASA0ACwwBCyANLQAUQQFGBEAgDSkCDCIFQoCAgIAQVA0DIAWnIgQgBUIgiKdqIQcgACgCKCEDA0AgA0H+B0wEQCAELQAAIQggACADQQFqIgE2AiggAyALaiAIOgAAIAEhAwsgBEEBaiIEIAdHDQALDAMLIA0pAwAhBSMAQSBrIgQkACAEQQA2AhggBP0MAAAAAAAAAAAAAAAAAAAAAP0LAwggBEEIaiEBIAVCAFMEQCAEQS06AAhCACAFfSEFIAFBAXIhAQsCQAJAIARBHGoiByABayIDQRNMBEAgA0HAACAFQgGEeadrQdEJbEEMdiIIIAUgCEEDdCkDwEtUa0EBakgNAQsCfyAFQv////8PWARAIAEgBacQVwwBCyAFQoDIr6AlWgRAIAUgBUKAyK+gJYAiBkKAyK+gJX59IQUgASAGpxBXIQELIAEgBUKAwtcvgCIGp0EBdC8B4Ew7AAAgASAFIAZCgMLXL359pyIDQcCEPW4iB0EBdC8B4Ew7AAIgASADIAdBwIQ9bGsiA0GQzgBuIgdBAXQvAeBMOwAEIAEgAyAHQZDOAGxrIgNB//8DcUHkAG4iB0EBdC8B4Ew7AAYgASADIAdB5ABsa0H//wNxQQF0LwHgTDsACCABQQpqCyIHIARBCGpGDQELIABBLGohDCAAKAIoIQEgBEEIaiEIA0AgAUH+B0wEQCAILQAAIQ4gACABQQFqIgM2AiggASAMaiAOOgAAIAMhAQsgCEEBaiIIIAdHDQALCyAEQSBqJAAMAgsgACgCKCEECyAEQf4HSg0AIAAgBEEBajYCKCAEIAtqQd0AOgAACyAKIBBrIQogAiAQaiECIA1BGGoiDSARRw0ACwsgCgRAIAIgCmohAyAAKAIoIQQDQCAEQf4HTARAIAItAAAhCiAAIARBAWoiATYCKCAEIAtqIAo6AAAgASEECyACQQFqIgIgA0cNAAsLIAlBIGokACAAC68IAwV/AXwBfiABKwMAIQcgAEEAOgCoAiAAQQA6AAggACAHOQMAIAEtAKgCQQFGBEAgAEEIaiICIAEoAgg2AgAgAiABLQAMOgAEIABBADYCECAAIAEoAhAiAzYCECADQQBKBEAgAEEYaiEEIAFBGGohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLQQAhAiAAQQA2ApgBIAAgASgCmAEiAzYCmAEgA0EASgRAIABBoAFqIQQgAUGgAWohBQNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgASkDoAIhCCAAQQE6AKgCIAAgCDcDoAILIAErA7ACIQcgAEEAOgDYBCAAQQA6ALgCIAAgBzkDsAIgAS0A2ARBAUYEQCAAQbgCaiICIAEoArgCNgIAIAIgAS0AvAI6AAQgAEEANgLAAiAAIAEoAsACIgM2AsACIANBAEoEQCAAQcgCaiEEIAFByAJqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyAAQQA2AsgDIAAgASgCyAMiAzYCyAMgA0EASgRAIABB0ANqIQQgAUHQA2ohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIAEpA9AEIQggAEEBOgDYBCAAIAg3A9AECyABKwPgBCEHIABBADoAiAcgAEEAOgDoBCAAIAc5A+AEIAEtAIgHQQFGBEAgAEHoBGoiAiABKALoBDYCACACIAEtAOwEOgAEIABBADYC8AQgACABKALwBCIDNgLwBCADQQBKBEAgAEH4BGohBCABQfgEaiEFQQAhAgNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwtBACECIABBADYC+AUgACABKAL4BSIDNgL4BSADQQBKBEAgAEGABmohBCABQYAGaiEFA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyABKQOAByEIIABBAToAiAcgACAINwOABwsgASsDkAchByAAQQA6ALgJIABBADoAmAcgACAHOQOQByABLQC4CUEBRgRAIABBmAdqIgIgASgCmAc2AgAgAiABLQCcBzoABCAAQQA2AqAHIAAgASgCoAciAzYCoAcgA0EASgRAIABBqAdqIQQgAUGoB2ohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIABBADYCqAggACABKAKoCCIDNgKoCCADQQBKBEAgAEGwCGohBCABQbAIaiEFQQAhAgNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgASkDsAkhCCAAQQE6ALgJIAAgCDcDsAkLIAALkQMDBH8BfAJ+IwBB4AVrIgEkACABQZgCaiAAEEkgACAAKAIAIgJBCGoiAzYCAAJARP///////9/DRP///////99DIAIrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AYiBkIAVwRAQQAhAgwBCyABQZgBaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgLcBSABQQA6ADQgAUEAOgAsIAFBADYCKCABQhA3AyAgAUEAOgAcIAFBADoAFCABQQA2AhAgASAGNwMIIAEgAUEIajYC2AUgASABKQLYBTcDAEHSCiABEBMACyAAIAM2AgALIAEgAjYCkAEgAUGQAWoiABBIIAFBCGoiAiABQdgFaiABQZgCaiAAEBwgACABLQCoAxA6IAIQWCABQeAFaiQAC1sBA38jAEGACGsiASQAIAFBwARqIgIgABBJIAFBoAJqIgMgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAIgAyABIAArAwBEAAAAAAAAAABiEIUCIAFBgAhqJAALhAgCCX8BfiMAQYAIayIEJAAgBEHABGoiAiAAEEkgBEGgAmoiBiAAEBQgBCAAEBQgBCEAIwBBoAlrIgEkACABIAYtAAQ6AAggASAGKAIIIgM2AhAgBkEIaiEEAkAgA0EATA0AIANBA3QiA0UNACABQRhqIAZBEGogA/wKAAALIAFB0AZqIgMgAiABQQhqEJEBIAAgAxAoAkACQCAEKAIAIgNFDQAgBCADQQN0aiEFQgEhCiAEIQMDQCADKQMIIAp+IQogA0EIaiIDIAVHDQALIApCAFINACACLQC4AyEEIAFCADcD6AggAUEANgLgByABQQA2AtgGIAFBCzoA1AYgASABQfgIaiICNgLQBiABRAAAAAAAAAAARAAAAAAAAPh/IAQbOQPwCCACQQE6ABggAkEANgIIIAIgAUHwCGoiBDYCICACQZDPADYCACACIAStNwMQIAFB0AZqIQYjAEHQBGsiAiQAIAIgACgCCCIEQQBMIgUEf0EABSAEQQN0IgNFIgdFBEAgAkHAAmogAEEQaiAD/AoAAAsgB0UEQCACQcgDakEAIAP8CwALIAQLIgM2AsADIAIgBikDmAIiCjcDyAQgAkG06QApAgBCIIk3ArgCIAIgASgC0AY2AhggAiABLQDUBjoAHCACIAQ2AiACQCAFDQAgBEEDdCIERQ0AIAJBKGogAkHAAmogBPwKAAALIAIgAzYCqAECQCADRQ0AIANBA3QiBEUNACACQbABaiACQcgDaiAE/AoAAAsgAiAKNwOwAiACQQA2ABMgAiACKQK4AjcDACACQgA3AgwgAkEAOgAIIAIgAkEYaiAAIAJBCGoQLCACQdAEaiQADAELIAFBADoA8AggAUEAOgDQBkEAIQMgAi0AuANBAUYEQCABQQhqIAIgAkGYAWogBBBrIAFBqAJqIAFBEGogBBApIAItAJwBIQcgAigCmAEhCAJAIAEoAqgCIgNBAEwNACADQQN0IgVFDQAgAUHABGogAUGwAmogBfwKAAALAkAgASgCsAMiBUEATA0AIAVBA3QiCUUNACABQcgFaiABQbgDaiAJ/AoAAAsgASABKQO4BCIKNwPIBiABIAc6ANQGIAEgCDYC0AYgASADNgLYBgJAIANBAEwNACADQQN0IgNFDQAgAUHgBmogAUHABGogA/wKAAALIAEgBTYC4AcCQCAFQQBMDQAgBUEDdCIDRQ0AIAFB6AdqIAFByAVqIAP8CgAACyABQQE6APAIIAEgCjcD6AggAUHQBmohAwsgAUEIaiIFIAIgACAEEEwgAUEAOgC4AiABQgA3A7ACIAEgAzYCrAIgAUEBOgCoAiAGIAUgAUGoAmoQOQsgAUGgCWokACAAQYAIaiQAC4IBAQF/IwBBgAhrIgEkACABQcAEaiAAEEkgASAAEBQgASABLQAEOgCgAiABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIgAgAUHABGogAUGgAmoQkQEgABAuIAAQNiABQYAIaiQAC9UIAg1/An4jAEHQBWsiCSQAIAlByARqIgIgABBdIAlBqAJqIgcgABAUIAlBCGoiBCAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhCkEAIQAjAEHgBWsiASQAIAIQLwJAAkACQCACKAIAIgUgBCgCCCIDayIIQQBIDQAgAkEIaiEGIARBEGohCyADQQBKBEADQCALIABBA3RqKQMAIg5CAXwiD0ICWEEAIA+nQQFrG0UEQCAOIAYgACAIakEDdGopAwBSDQMLIAMgAEEBaiIARw0ACwsgASAFNgKYAQJAIAVBAEwNACAFQQN0IgBFDQAgAUGgAWogBiAA/AoAAAsgByABQZgBaiAEEDUgASAEKQOYAjcDqANBACEAIAIoAgAiAiAEKAIIIgVKBEAgAiAFayEAIAFBqAJqIQMgAUGgAWohBkEAIQIDQCAGIAJBA3QiCGpCATcDACADIAhqQgA3AwAgAkEBaiICIABHDQALCwJAIAVBAEwEQCAAIQIMAQsgBEGYAWohBiABQagCaiEIIAFBoAFqIQxBACEDIAAhAgNAIAYgA0EDdCINaikDACEOIAwgAEEDdGogCyANaikDADcDACAIIAJBA3RqIA43AwAgAkEBaiECIABBAWohACADQQFqIgMgBUcNAAsLIAEgAjYCoAIgASAEKAIANgLAAyABIAQtAAQiBToAxAMgASAANgLIAwJAIABBAEwNACAAQQN0IgNFDQAgAUHQA2ogAUGgAWogA/wKAAALIAEgAjYC0AQCQCACQQBMDQAgAkEDdCICRQ0AIAFB2ARqIAFBqAJqIAL8CgAACyABIAEpA6gDNwPYBQJAIAcoAggiA0UNACAHQQhqIgIgA0EDdGohA0IBIQ4DQCACKQMIIA5+IQ4gAkEIaiICIANHDQALIA5CAFINACAKDQMgBBCdAQwDCyAKRQRAIAFBADoAqAEgAUIANwOgASABQQA2ApwBIAFBADoAmAEgByABQcADaiABQZgBahA5DAMLIAEgBToACCABIAA2AhACQCAAQQBMDQAgAEEDdCIARQ0AIAFBGGogAUHQA2ogAPwKAAALIAFBmAFqIAFBCGoiAhA0IQAgAUEAOgAYIAFCADcDECABQQA2AgwgAUEAOgAIBkAgByAAIAIQOSABQQA2ABMgAUIANwIMIAEgCjoACCAAIAFBwANqIAIQGgwCGSABJAAgACgCoAIhAiAAQQA2AqACIAIEQCACIAIoAgAoAgQRAAALCQALAAsgAUECNgLEAyABQQA6AMQBIAFBADoAvAEgASACNgK4ASABQgA3A7ABIAFBADoArAEgAUEAOgCkASABIARBCGo2AqABIAFCADcDmAEgASABQZgBajYCwAMgASABKQLAAzcDAEGgLSABEBMACyAAKAKgAiECIABBADYCoAIgAkUNACACIAIoAgAoAgQRAAALIAFB4AVqJAAgCUHQBWokAAuBAwMEfwF8An4jAEGwA2siASQAIAFBmAJqIAAQaSAAIAAoAgAiAkEIaiIDNgIAAkBE////////38NE////////30MgAisDACIFIAVE////////30NkGyAFRP///////9/DYxv8BiIGQgBXBEBBACECDAELIAFBmAFqIQRBACECAkADQCAEIAJBA3RqRP///////9/DRP///////99DIAMrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AY3AwAgAkEBaiECIANBCGohAyAHQgF8IgcgBlENASACQRBHDQALIAAgAzYCACABQQI2AqwDIAFBADoANCABQQA6ACwgAUEANgIoIAFCEDcDICABQQA6ABwgAUEAOgAUIAFBADYCECABIAY3AwggASABQQhqNgKoAyABIAEpAqgDNwMAQdIKIAEQEwALIAAgAzYCAAsgASACNgKQASABQZABaiIAEEggAUEIaiICIAFBmAJqIAAQaiACEFggAUGwA2okAAuKBwEGfyMAQdAFayIDJAAgA0HABGoiBCAAEGkgA0GgAmoiASAAEBQgAyAAEBQgACAAKAIAIgJBCGo2AgAgASEAIAIrAwBEAAAAAAAAAABiIQUjAEHwBmsiASQAIAFBqAJqIgIgBCADQQhqIgQQaiAAIAIgAxA1IAIgBCAAQQhqIgIQaAJAIAEtAMAEQQFGBEAgASADKAIANgLQBCABIAMtAAQ6ANQEIAEgASgCqAIiAjYC2AQCQCACQQBMDQAgAkEDdCICRQ0AIAFB4ARqIAFBsAJqIAL8CgAACyABIAEoArADIgI2AuAFAkAgAkEATA0AIAJBA3QiAkUNACABQegFaiABQbgDaiAC/AoAAAsgASABKQO4BDcD6AYgAUEANgAbIAFCADcCFCABIAU6ABAgACABQdAEaiABQRBqEBoMAQsgAUGoAmogAiAEEGggAS0AwARBAUYEQCABIAAoAgA2AtAEIAEgAC0ABDoA1AQgASABKAKoAiIANgLYBAJAIABBAEwNACAAQQN0IgBFDQAgAUHgBGogAUGwAmogAPwKAAALIAEgASgCsAMiADYC4AUCQCAAQQBMDQAgAEEDdCIARQ0AIAFB6AVqIAFBuANqIAD8CgAACyABIAEpA7gENwPoBiABQQA2ABsgAUIANwIUIAEgBToAECABQdAEaiADIAFBEGoQGgwBCyABIAAtAAQ6ANAEIAEgACgCCCICNgLYBAJAIAJBAEwNACACQQN0IgJFDQAgAUHgBGogAEEQaiAC/AoAAAsgAUGoAmogAUHQBGoiBhA0IQIgAUEANgDbBCABQgA3AtQEIAFBADoA0AQGQCAAIAIgBhAaIAFBEGogBEIAECUgASACKAIANgLQBCABIAItAAQ6ANQEIAEgASgCECIANgLYBAJAIABBAEwNACAAQQN0IgBFDQAgAUHgBGogAUEYaiAA/AoAAAsgASABKAKYASIANgLgBQJAIABBAEwNACAAQQN0IgBFDQAgAUHoBWogAUGgAWogAPwKAAALIAEgASkDoAI3A+gGIAFBADYACyABQgA3AgQgASAFOgAAIAFB0ARqIAMgARAaGSABJAAgAigCoAIhACACQQA2AqACIAAEQCAAIAAoAgAoAgQRAAALCQALIAIoAqACIQAgAkEANgKgAiAARQ0AIAAgACgCACgCBBEAAAsgAUHwBmokACADQdAFaiQAC6EEAwR/AXwCfiMAQeAHayIBJAAgAUGgAmogABBSIAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUGgAWohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIFIAVE////////30NkGyAFRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAdCAXwiByAGUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYCtAMgAUEAOgD0BSABQQA6AOwFIAFBADYC6AUgAUIQNwPgBSABQQA6ANwFIAFBADoA1AUgAUEANgLQBSABIAY3A8gFIAEgAUHIBWo2ArADIAEgASkCsAM3AwhB0gogAUEIahATAAsgACADNgIACyABIAI2ApgBIAFBmAFqEEggASABKAKYASIANgKwAwJAIABBAEwNACABQaABaiECIABBA3QiA0UiBEUEQCABQbgDaiACIAP8CgAACyAEDQAgAUHABGogAiAD/AoAAAsgAUIANwPABSABIAA2ArgEIAFByAVqIAFBoAJqIAFBsANqEGwgASABKALIBSIANgIQAkAgAEEATA0AIABBA3QiAEUNACABQRhqIAFB0AVqIAD8CgAACyABQRBqEFggAUHgB2okAAu0AgEFfyMAQdAFayIDJAAgA0HABGoiAiAAEFIgA0GgAmoiASAAEBQgAyAAEBQgACAAKAIAIgRBCGo2AgAgASEAIAQrAwBEAAAAAAAAAABiIQQjAEHABGsiASQAIAFBCGogAiADQQhqEGwgASADKAIANgKgAiABIAMtAAQ6AKQCIAEgASgCCCICNgKoAgJAIAJBAEwNACACQQN0IgJFDQAgAUGwAmogAUEQaiAC/AoAAAsgAUGoAmohBSABIAEoApABIgI2ArADAkAgAkEATA0AIAJBA3QiAkUNACABQbgDaiABQZgBaiAC/AoAAAsgASABKQOYAjcDuAQgACAFIAMQNSABQQA2ABMgAUIANwIMIAEgBDoACCAAIAFBoAJqIAFBCGoQGiABQcAEaiQAIANB0AVqJAALrgQDB38BfAJ+IwBB4A5rIgEkACABQaACaiAAEFogACAAKAIAIgJBCGoiAzYCAAJARP///////9/DRP///////99DIAIrAwAiCCAIRP///////99DZBsgCET////////fw2Mb/AYiCUIAVwRAQQAhAgwBCyABQaABaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgggCET////////fQ2QbIAhE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgCkIBfCIKIAlRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgLcDiABQQA6ADwgAUEAOgA0IAFBADYCMCABQhA3AyggAUEAOgAkIAFBADoAHCABQQA2AhggASAJNwMQIAEgAUEQajYC2A4gASABKQLYDjcDCEHSCiABQQhqEBMACyAAIAM2AgALIAEgAjYCmAEgAUGYAWoiABBIIAFBEGohBCABQaACaiEGIwBBsARrIgIkACACIAAoAgAiAzYCAAJAIANBAEwEQEEAIQMMAQsgA0EDdCIFRSIHRQRAIAJBCGogAEEIaiAF/AoAAAsgBw0AIAJBkAFqQQAgBfwLAAsgAkIANwOQAiACIAM2AogBIAJBmAJqIAYgAhBlIAQgAigCmAIiADYCAAJAIABBAEwNACAAQQN0IgBFDQAgBEEIaiACQaACaiAA/AoAAAsgAkGwBGokACAEEFggAUHgDmokAAu4AwEHfyMAQYARayIEJAAgBEHIBGoiBSAAEFogBEGoAmoiAyAAEBQgBEEIaiICIAAQFCAAIAAoAgAiAEEIajYCACAAKwMARAAAAAAAAAAAYiEGIwBBgAdrIgEkACABQRBqIAUgAiIAQQhqEGUgASAAKAIANgLgBCABIAAtAAQ6AOQEIAEgASgCECICNgLoBAJAIAJBAEwNACACQQN0IgJFDQAgAUHwBGogAUEYaiAC/AoAAAsgAUHoBGohByABIAEoApgBIgI2AvAFAkAgAkEATA0AIAJBA3QiAkUNACABQfgFaiABQaABaiAC/AoAAAsgASABKQOgAjcD+AYgAyAHIAAQNSABQRBqIAMgABA8IQMGQCAGRQRAIAUgABCKAQsgAUEANgALIAFCADcCBCABIAY6AAAgAyABQeAEaiABEBoZIAEkAAJAIAMtAMgEQQFHDQAgAygCwAQhACADQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwkACwJAIAMtAMgEQQFHDQAgAygCwAQhACADQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACyABQYAHaiQAIARBgBFqJAALhQEBAn8jAEHQBWsiASQAIAFBsANqIAAQFCAAIAAoAgAiAkEIajYCACABIAIrAwD8AzoAoAIgAUEIaiAAEDcgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiABQaACahAoIAFB0AVqJAALogwDCX8DfAN+IwBB0AVrIgIkACAAIAAoAgAiA0EIaiIBNgIAAkBE////////38NE////////30MgAysDACIKIApE////////30NkGyAKRP///////9/DYxv8BiIOQgBXBEBBACEDDAELIAJBwANqIQRBACEDAkADQCAEIANBA3RqRP///////9/DRP///////99DIAErAwAiCiAKRP///////99DZBsgCkT////////fw2Mb/AY3AwAgA0EBaiEDIAFBCGohASANQgF8Ig0gDlENASADQRBHDQALIAAgATYCACACQQI2AhQgAkEAOgDMASACQQA6AMQBIAJBADYCwAEgAkIQNwO4ASACQQA6ALQBIAJBADoArAEgAkEANgKoASACIA43A6ABIAIgAkGgAWo2AhAgAiACKQIQNwMIQdIKIAJBCGoQEwALIAAgATYCAAsgAiADNgK4AyACQbgDaiIDEC8gACAAKAIAIgFBCGo2AgAgAkGgAWogA0T////////fw0T////////fQyABKwMAIgogCkT////////fQ2QbIApE////////38NjG/wGECUCQAJAAkACQAJ/IAAoAgAiAysDACIKIAphBEAgA0EIaiEBRP///////9/DRP///////99DIAogCkT////////fQ2QbIApE////////38NjG/wGIg5CAFcNAiACQcgEaiEFQgAhDUEAIQMDQAJAIAUgA0EDdGpE////////38NE////////30MgASsDACIKIApE////////30NkGyAKRP///////9/DYxv8BjcDACADQQFqIQMgAUEIaiEBIA1CAXwiDSAOUQ0AIANBEEcNAQwHCwsgAiADNgLABCADQQN0IgQEQCACQRhqIAUgBPwKAAALIAJBAToAmAEgAkEQagwBCyACQQA6AJgBIANBCGohASACKAKoAiIDQQBMDQIgA0EDdCEEIAJBqAJqCyEFIAIgAzYCqAIgBEUNAiACQbACaiAFQQhqIAT8CgAADAILQQAhAwsgAiADNgKoAgsgACABQQhqNgIARP///////9/DRP///////99DIAErAwAiCiAKRP///////99DZBsgCkT////////fw2Mb/AYhDiMAQYABayIBJAAgAkGgAWoiABAvIABBiAFqIQUCQCAAKAKIASIEIAAoAgAiA0YEQAJAIAQEQCAAIARBA3RqIQZCASENIAAhAwNAIAMpAwggDX4hDSADQQhqIgMgBkcNAAsgDUIAUiEGIAApA5ACIg+5IQogDVAEQCAKIQsMBAsgBEEASg0BIAohCwwDC0EBIQYgACkDkAIiD7kiCyEKDAILIABBkAFqIQggAEEIaiEJQQAhAyAKIQsDQCAJIANBA3QiB2opAwBCAX25IAcgCGopAwC5oiIMIAogCyAMRAAAAAAAAAAAYyIHG6AiDCAKIAcbIQogCyAMIAcbIQsgA0EBaiIDIARHDQALDAELIAFBADoAdCABQQA6AGwgAUEANgJoIAFBADoAXCABQQA6AFQgASAANgJQIAFCADcDSCABQQA6AEQgAUEAOgA8IAFBADYCOCABQQA6ACwgAUEAOgAkIAEgBTYCICABQgA3AxggAUEENgJ8IAEgA6w3A2AgASAErDcDMCABIAFBGGo2AnggASABKQJ4NwMIQasOIAFBCGoQEwALAkAgCkQAAAAAAAAAAGNFBEAgCyAOIAatfblkRQ0BCyABQQA6AHQgAUEAOgBsIAFBADYCaCABIA43A2AgAUEAOgBcIAFBADoAVCABQQA2AlAgASAPNwNIIAFBADoARCABQQA6ADwgASAFNgI4IAFCADcDMCABQQA6ACwgAUEAOgAkIAEgADYCICABQgA3AxggAUEENgIUIAEgAUEYajYCECABIAEpAhA3AwBB5BcgARATAAsgAUGAAWokACAAEEEgAkHQBWokAA8LIAAgATYCACACQQI2AswFIAJBADoAPCACQQA6ADQgAkEANgIwIAJCEDcDKCACQQA6ACQgAkEAOgAcIAJBADYCGCACIA43AxAgAiACQRBqNgLIBSACIAIpAsgFNwMAQdIKIAIQEwAL+AIDBH8BfAJ+IwBB0AFrIgEkACABIAAoAgAiAisDAPwDOgAIIAAgAkEQaiIDNgIAAkBE////////38NE////////30MgAisDCCIFIAVE////////30NkGyAFRP///////9/DYxv8BiIGQgBXBEBBACECDAELIAFBGGohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIFIAVE////////30NkGyAFRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAdCAXwiByAGUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYCzAEgAUEAOgDEASABQQA6ALwBIAFBADYCuAEgAUIQNwOwASABQQA6AKwBIAFBADoApAEgAUEANgKgASABIAY3A5gBIAEgAUGYAWo2AsgBIAEgASkCyAE3AwBB0gogARATAAsgACADNgIACyABIAI2AhAgAUEIaiIAEC4gABA2IAFB0AFqJAALpgECBH8DfkHg+QEoAgAiAARAA0AgACgCCCABIABraiEBIAAoAgQiAA0ACwsgAUEAIQBB6PkBKQMAIgRCAFIEQANAIAQgBHoiBIghBiAFxCAEfCIFp0EEdCICQejxAWooAgAiASACQeDxAWoiAkcEQANAIAAgASgCAGpBCGshACABKAIIIgEgAkcNAAsLIAZCAYghBCAFQgF8IQUgBkICWg0ACwsgAGsLBgBByOkACwcAQZkBEBYLBwBBmAEQFgsHAEGXARAWCwYAQbzJAAsHAEGWARAWCwcAQZUBEBYLBwBBlAEQFgsGAEHkxwALBwBBkwEQFgsHAEGSARAWCwcAQZEBEBYLBwBBkAEQFgsGAEGIxgALBwBBjwEQFgsHAEGOARAWCwYAQZTEAAsHAEGNARAWCwcAQYwBEBYLBgBBsMIACwcAQYsBEBYLBwBBigEQFgsHAEGJARAWCwYAQdjAAAsHAEGIARAWCwcAQYcBEBYLBwBBhgEQFgsHAEGFARAWCwUAQfw+CwcAQYQBEBYL9QEBA38jAEHAB2siACQAIABByOkANgIIIABBEGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AoACAn8GQCAAQbgGaiIBIABBCGoiAhBdIABBiAJqIgMgAhA3IABBoARqIgIgASADEG8gAhBBBwAhASAAJABBhP4BQfAxNgIAQYD+AUEANgIAIAEQJgJAQYj+ASgCAEEBRgRABkAgARAiECoMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQcAHaiQACwUAQZQ9C8gDAQh/IwBBwAdrIgAkACAAQcjpADYCCCAAQRBqIQIDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIANBKGoiA0HwAUcNAAsgAEEANgKAAgJ/BkAgAEG4BmoiASAAQQhqIgIQXSAAQYgCaiIDIAIQNyAAQaAEaiEFIwBBoAFrIgIkACACQQhqIgQgASADEI8BIAUgBCADKQOQAhAlIAIgASgCACIENgIIAkAgBEEATA0AIARBA3QiBEUNACACQRBqIAFBCGogBPwKAAALIAJBAToAkAEgAkGcAWogAkEIaiAFEBwhASAFKAIAIgRBAEoEQCAFQZABaiEGIANBkAFqIQcgASgCACEIQQAhA0EAIQEDQCAIIAF2QQFxRQRAIAYgAUEDdGogByADQQN0aikDADcDACADQQFqIQMLIAFBAWoiASAERw0ACwsgAkGgAWokACAFEEEHACEBIAAkAEGE/gFB4DE2AgBBgP4BQQA2AgAgARAmAkBBiP4BKAIAQQFGBEAGQCABECIQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAALBQBBrDsLpgcCDX8BfiMAQcAHayIAJAAgAEHI6QA2AgAgAEEIaiECA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACADQShqIgNB8AFHDQALIABBADYC+AECfwZAIABBsAZqIgEgABBSIABBgAJqIgUgABA3IABBmARqIQYjAEHgAGsiBCQAIARB3ABqIAEiAyAFEBwhCAJAIAUoAgAiAUEATA0AIAFBA3QiAkUNACAGQQhqIAVBCGogAvwKAAALAkAgBSgCiAEiB0EATA0AIAdBA3QiAkUNACAGQZABaiAFQZABaiAC/AoAAAsgBiAFKQOQAjcDkAICQCABQQBMBEAgASEDDAELIAZBkAFqIQkgBkEIaiEKIAVBCGohCyABQQFrIQIgCCgCACEMAkAgAy0AiAFBAXEEQCABIQMDQCABIQggDCACIgF2QQFxBEAgCyABQQN0aikDACIOQgFSDQMgA0EBayENIAMgCEoEQANAIAogAkEDdGogCiACQQFqIgJBA3RqKQMANwMAIAIgDUcNAAsLIAdBAWshAyABIQIgByAISgRAA0AgCSACQQN0aiAJIAJBAWoiAkEDdGopAwA3AwAgAiADRw0ACwsgAyEHIA0hAwsgAUEBayECIAFBAEoNAAsMAgsgASEDA0AgASEFAkAgDCACIgF2QQFxRQ0AIAsgAUEDdGopAwBCAVINACADQQFrIQggAyAFSgRAA0AgCiACQQN0aiAKIAJBAWoiAkEDdGopAwA3AwAgAiAIRw0ACwsgB0EBayEDIAEhAiAFIAdIBEADQCAJIAJBA3RqIAkgAkEBaiICQQN0aikDADcDACACIANHDQALCyADIQcgCCEDCyABQQFrIQIgAUEASg0ACwwBCyAGIAc2AogBIAYgAzYCACAEQQM2AlggBEEAOgBMIARBADoARCAEQQA2AkAgBCAONwM4IARBADoANCAEQQA6ACwgBCAFNgIoIARCADcDICAEQQA6ABwgBEEAOgAUIARBADYCECAEIAGtNwMIIAQgBEEIajYCVCAEIAQpAlQ3AwBBqyYgBBATAAsgBiAHNgKIASAGIAM2AgAgBEHgAGokACAGEEEHACEBIAAkAEGE/gFB0DE2AgBBgP4BQQA2AgAgARAmAkBBiP4BKAIAQQFGBEAGQCABECIQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAALBQBByDkLBwBBgwEQFgsHAEGCARAWC58EAgV/AX4jAEHQB2siACQAIABByOkANgIIIABBEGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AoACAn8GQCAAQcAGaiIEIABBCGoiARBpIABBiAJqIgIgARA3IABBoARqIQEjAEGQAWsiAyQAIANBCGoiBSAEIAIQaiABIAIgBRBoIANBkAFqJAACQCABLQCYAkEBRgRAQcipASABKAIAIgK3OQMAQdCpASACBHwgASACQQN0aiEDQgEhBiABIQIDQCACKQMIIAZ+IQYgAkEIaiICIANHDQALIAa5BUQAAAAAAADwPws5AwBB2KkBIAEQVrg5AwBB4KkBIAEpA5ACuTkDAEHoqQEhAiABKAIAIgMEQCABIANBA3RqIQQgASEDA0AgAiADKQMIuTkDACACQQhqIQIgA0EIaiIDIARHDQALCyABKAKIASIERQ0BIAFBiAFqIgMgBEEDdGohAQNAIAIgAykDCLk5AwAgAkEIaiECIANBCGoiAyABRw0ACwwBC0HIqQFCgICAgICAgPi/fzcDAAsHACEBIAAkAEGE/gFBwDE2AgBBgP4BQQA2AgAgARAmAkBBiP4BKAIAQQFGBEAGQCABECIQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABB0AdqJAALBQBB5DcLBwBBgQEQFgsHAEGAARAWC/ABAQN/IwBBwAdrIgAkACAAQcjpADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGwBmoiASAAEFIgAEGAAmoiAiAAEDcgAEGYBGoiAyABIAIQbCADEEEHACEBIAAkAEGE/gFBsDE2AgBBgP4BQQA2AgAgARAmAkBBiP4BKAIAQQFGBEAGQCABECIQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAALBQBBgDYL6gEBA38jAEHgEGsiACQAIABByOkANgIIIABBEGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AoACAn8GQCAAQagEaiIBIABBCGoiAhBaIABBiAJqIgMgAhAUIAEgAxCKAQcAIQEgACQAQYT+AUGgMTYCAEGA/gFBADYCACABECYCQEGI/gEoAgBBAUYEQAZAIAEQIhAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHgEGokAAsHAEH/ABAWCwcAQf4AEBYLAwAACwQAIwALBgAgACQAC/UBAQN/IwBB8BJrIgAkACAAQcjpADYCCCAAQRBqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgKAAgJ/BkAgAEG4BmoiASAAQQhqIgIQWiAAQYgCaiIDIAIQNyAAQaAEaiICIAEgAxBlIAIQQQcAIQEgACQAQYT+AUGQMTYCAEGA/gFBADYCACABECYCQEGI/gEoAgBBAUYEQAZAIAEQIhAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHwEmokAAsFAEGyJwsFAEH6HQsbACAAIAEoAgggBRAZBEAgASACIAMgBBCBAQsLOAAgACABKAIIIAUQGQRAIAEgAiADIAQQgQEPCyAAKAIIIgAgASACIAMgBCAFIAAoAgAoAhQRCQALBQBBjDQLpwEAIAAgASgCCCAEEBkEQAJAIAIgASgCBEcNACABKAIcQQFGDQAgASADNgIcCw8LAkAgACABKAIAIAQQGUUNAAJAIAEoAhAgAkcEQCACIAEoAhRHDQELIANBAUcNASABQQE2AiAPCyABIAI2AhQgASADNgIgIAEgASgCKEEBajYCKAJAIAEoAiRBAUcNACABKAIYQQJHDQAgAUEBOgA2CyABQQQ2AiwLC4sCACAAIAEoAgggBBAZBEACQCACIAEoAgRHDQAgASgCHEEBRg0AIAEgAzYCHAsPCwJAIAAgASgCACAEEBkEQAJAIAEoAhAgAkcEQCACIAEoAhRHDQELIANBAUcNAiABQQE2AiAPCyABIAM2AiACQCABKAIsQQRGDQAgAUEAOwE0IAAoAggiACABIAIgAkEBIAQgACgCACgCFBEJACABLQA1QQFGBEAgAUEDNgIsIAEtADRFDQEMAwsgAUEENgIsCyABIAI2AhQgASABKAIoQQFqNgIoIAEoAiRBAUcNASABKAIYQQJHDQEgAUEBOgA2DwsgACgCCCIAIAEgAiADIAQgACgCACgCGBEIAAsLjwUBBH8jAEFAaiIEJAACQCABQdDfAEEAEBkEQCACQQA2AgBBASEFDAELAkAgACABIAAtAAhBGHEEf0EBBSABRQ0BIAFBpN0AECEiA0UNASADLQAIQRhxQQBHCxAZIQYLIAYEQEEBIQUgAigCACIARQ0BIAIgACgCADYCAAwBCwJAIAFFDQAgAUHU3QAQISIGRQ0BIAIoAgAiAQRAIAIgASgCADYCAAsgBigCCCIDIAAoAggiAUF/c3FBB3ENASADQX9zIAFxQeAAcQ0BQQEhBSAAKAIMIAYoAgxBABAZDQEgACgCDEHE3wBBABAZBEAgBigCDCIARQ0CIABBhN4AECFFIQUMAgsgACgCDCIDRQ0AQQAhBSADQdTdABAhIgEEQCAALQAIQQFxRQ0CAn8gBigCDCEAQQAhAgJAA0BBACAARQ0CGiAAQdTdABAhIgNFDQEgAygCCCABKAIIQX9zcQ0BQQEgASgCDCADKAIMQQAQGQ0CGiABLQAIQQFxRQ0BIAEoAgwiAEUNASAAQdTdABAhIgEEQCADKAIMIQAMAQsLIABBuN4AECEiAEUNACAAIAMoAgwQggEhAgsgAgshBQwCCyADQbjeABAhIgEEQCAALQAIQQFxRQ0CIAEgBigCDBCCASEFDAILIANB9NwAECEiAUUNASAGKAIMIgBFDQEgAEH03AAQISIARQ0BIAIoAgAhAyAEQQhqQQBBOPwLACAEIANBAEc6ADsgBEF/NgIQIAQgATYCDCAEIAA2AgQgBEEBNgI0IAAgBEEEaiADQQEgACgCACgCHBECACAEKAIcIgBBAUYEQCACIAQoAhRBACADGzYCAAsgAEEBRiEFDAELQQAhBQsgBEFAayQAIAULMgAgACABKAIIQQAQGQRAIAEgAiADEIMBDwsgACgCCCIAIAEgAiADIAAoAgAoAhwRAgALGQAgACABKAIIQQAQGQRAIAEgAiADEIMBCwvLAQECfyMAQdAAayIDJABBASEEAkACQCAAIAFBABAZDQBBACEEIAFFDQAgAUH03AAQISIBRQ0AIAIoAgAiBEUNASADQRhqQQBBOPwLACADQQE6AEsgA0F/NgIgIAMgADYCHCADIAE2AhQgA0EBNgJEIAEgA0EUaiAEQQEgASgCACgCHBECACADKAIsIgBBAUYEQCACIAMoAiQ2AgALIABBAUYhBAsgA0HQAGokACAEDwsgA0HFJzYCCCADQeUDNgIEIANBuRw2AgAQKwAL7AEBA38jAEHABmsiACQAIABByOkANgIAIABBCGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AvgBAn8GQCAAQaAEaiIBIAAQFCAAQYACaiICIAAQFEHIqQEgASACEHe4OQMABwAhASAAJABBhP4BQYAxNgIAQYD+AUEANgIAIAEQJgJAQYj+ASgCAEEBRgRABkAgARAiECoMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQcAGaiQACwoAIAAgAUEAEBkLDwBBjOQAQZAmNgIAEBgAC4IDAgV/AX4jAEEwayIAJAACQAJAQfD5ASgCACIBBEAgASkDMCIFQoB+g0KA1qyZ9MiTpsMAUg0BIAAgBUKB1qyZ9MiTpsMAUgR/IAFB0ABqBSABKAIsCzYCLCABKAIAIgMoAgQhBCMAQRBrIgEkACABQYMCNgIMIwBBEGsiAiQAIAIgBDYCDCAAQSRqIgQgAigCDDYCACAEQQRqIAFBDGooAgA2AgAgAkEQaiQAIAFBEGokAAZAQcziACADIABBLGpBzOIAKAIAKAIQEQcABEBBjOQAKAIAIQEgBCgCACECBkAgACgCLCIDIAMoAgAoAggRAQAhAxgFIAAgAzYCCCAAIAI2AgQgACABNgIAECsMBAtBjOQAKAIAIQEgACAAKAIkNgIUIAAgATYCEBArDAMZIAAkACAAQSRqIgAoAgAhASAAQQA2AgAgAQRAIwAhAgZAIAEgAEEEaigCABEAABkgAiQAEBgACwsJAAsACxArAAsgAEGM5AAoAgA2AiAQKwALAAsHAEH9ABAWCx0AIABBAUcEQCABQTBrKAIMEEoACyABQSBqEIUBCwgAQQggABBLC9ABAQN/IwBBoARrIgAkACAAQcjpADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGAAmogABAUBwAhASAAJABBhP4BQfAwNgIAQYD+AUEANgIAIAEQJgJAQYj+ASgCAEEBRgRABkAgARAiECoMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQaAEaiQAC6kEAQV/QQggACgCBCICEDFBAWoiARBLIgAEfwJ/IAFBgARPBEAgAQRAIAAgAiAB/AoAAAsgAAwBCyAAIAFqIQMCQCAAIAJzQQNxRQRAAkAgAEEDcUUEQCAAIQEMAQsgAUUEQCAAIQEMAQsgACEBA0AgASACLQAAOgAAIAJBAWohAiABQQFqIgFBA3FFDQEgASADSQ0ACwsgA0F8cSEEAkAgA0HAAEkNACABIARBQGoiBUsNAANAIAEgAigCADYCACABIAIoAgQ2AgQgASACKAIINgIIIAEgAigCDDYCDCABIAIoAhA2AhAgASACKAIUNgIUIAEgAigCGDYCGCABIAIoAhw2AhwgASACKAIgNgIgIAEgAigCJDYCJCABIAIoAig2AiggASACKAIsNgIsIAEgAigCMDYCMCABIAIoAjQ2AjQgASACKAI4NgI4IAEgAigCPDYCPCACQUBrIQIgAUFAayIBIAVNDQALCyABIARPDQEDQCABIAIoAgA2AgAgAkEEaiECIAFBBGoiASAESQ0ACwwBCyADQQRJBEAgACEBDAELIAFBBEkEQCAAIQEMAQsgA0EEayEFIAAhAQNAIAEgAi0AADoAACABIAItAAE6AAEgASACLQACOgACIAEgAi0AAzoAAyACQQRqIQIgAUEEaiIBIAVNDQALCyABIANJBEADQCABIAItAAA6AAAgAkEBaiECIAFBAWoiASADRw0ACwsgAAsFQQALCwcAQfwAEBYLvAwCB38BfiMAQaARayIEJAAgBEGAD2ogACABIAIQkgEgAkEIaiEGAkAgAigCCCIFBEAgBiAFQQN0aiEHQgEhCyAGIQUDQCAFKQMIIAt+IQsgBUEIaiIFIAdHDQALIAtQDQELIAAtALgDRQRAIARB2AZqIAAgBhAcIAYQdSELIARCADcDyA5BACEFIARBADYCwA0gBEEANgK4DCAEQQs6ALQMIAQgBEHYDmoiADYCsAwgBCALuTkD0A4gAEEBOgAYIABBADYCCCAAIARB0A5qIgE2AiAgAEGQzwA2AgAgACABrTcDECAGKAIAIgBBAEwiBkUEQCAAQQN0IgFFIgVFBEAgBEGICmogAkEQaiAB/AoAAAsgBUUEQCAEQZALakEAIAH8CwALIAAhBQsgBEIANwOQDCAEIAU2AogLIAQgBCgCsAw2AtgGIAQgBC0AtAw6ANwGIAQgADYC4AYCQCAGDQAgAEEDdCIARQ0AIARB6AZqIARBiApqIAD8CgAACyAEIAU2AugHAkAgBUUNACAFQQN0IgBFDQAgBEHwB2ogBEGQC2ogAPwKAAALIARCADcD8AggBEEAOgCWCiAEQQE7AZQKIARBADYCkAogBCADOgCICiAEIARB2AZqNgKMCiAEQYAPaiACIARBiApqEBoMAQsgBCAEQbAMaiAAIAYQHCgCADYCrAwgBEGICmogACAAQZgBaiAGEGsgBCAEKAKQCiIHNgKACSAHQQBKBEAgBEGICWohACAHQQN0IgUEQCAAIARBmApqIAX8CgAACyACQRBqIQhBACEFIAQoAqwMIQkDQCAJIAV2QQFxBEAgACAFQQN0IgpqIAggCmopAwA3AwALIAVBAWoiBSAHRw0ACwtBCyEAIARBCzoA2AYgBEHgBmogBEGsDGogBEGACWpBARA6IARBsAxqIARB2AZqEDQhBQJAIAItAAQiCEEKRwRAIAgtANMwQQJLDQELQQpBCyABLQAEIgBBCkYgAC0A0zBBA0lyGyEACyAEIAA6ALgEIAQgBzYCwAQCQCAHQQBMDQAgB0EDdCIARQ0AIARByARqIARBmApqIAD8CgAACwZAIARB2AZqIARBuARqEDQhAAZAIARBmAJqIARBkApqIgcgBEGACWoQKSAEIAQoAogKNgK4BCAEIAQtAIwKOgC8BCAEIAQoApgCIgE2AsAEAkAgAUEATA0AIAFBA3QiAUUNACAEQcgEaiAEQaACaiAB/AoAAAsgBCAEKAKgAyIBNgLIBQJAIAFBAEwNACABQQN0IgFFDQAgBEHQBWogBEGoA2ogAfwKAAALIAQgBCkDqAQ3A9AGIARBADoAECAEQgA3AwggBEEANgIEIARBAjoAACAEQbgEaiAFIAQQOSAEQZgCaiAFQQhqIAcQKSAEIAUoAgA2ArgEIAQgBS0ABDoAvAQgBCAEKAKYAiIBNgLABAJAIAFBAEwNACABQQN0IgFFDQAgBEHIBGogBEGgAmogAfwKAAALIAQgBCgCoAMiATYCyAUCQCABQQBMDQAgAUEDdCIBRQ0AIARB0AVqIARBqANqIAH8CgAACyAEIAQpA6gENwPQBiAEQQA2AKMCIARBADYCoAIgBEEAOgCYAiAEIARBuARqNgKcAiAEQYgKaiAAIARBmAJqEBogBCAAQQhqIAYQKSAEIAAoAgA2ApgCIAQgAC0ABDoAnAIgBCAEKAIAIgE2AqACAkAgAUEATA0AIAFBA3QiAUUNACAEQagCaiAEQQhqIAH8CgAACyAEIAQoAogBIgE2AqgDAkAgAUEATA0AIAFBA3QiAUUNACAEQbADaiAEQZABaiAB/AoAAAsgBCAEKQOQAjcDsAQgBEEANgALIARBADYCCCAEIAM6AAAgBCAEQZgCajYCBCAEQYAPaiACIAQQGhkgBCQAIAAoAqACIQEgAEEANgKgAiABBEAGQCABIAEoAgAoAgQRAAAYBAsJAAsZIAQkACAFKAKgAiEAIAVBADYCoAIgAARAIAAgACgCACgCBBEAAAsJAAsgACgCoAIhASAAQQA2AqACIAEEQCABIAEoAgAoAgQRAAALIAUoAqACIQAgBUEANgKgAiAARQ0AIAAgACgCACgCBBEAAAsgBEGgEWokAAv+BQIKfwJ+IwBB4A5rIgMkACADIAEtAAQiBjoAwAUgAyABKAIIIgQ2AsgFAkAgBEEATA0AIARBA3QiBEUNACADQdAFaiABQRBqIAT8CgAACwZAAkACQCAAKAKYAiIEBEAgAEGYAmoiBSAEQQN0aiEIQgEhDSAFIQQDQCAEKQMIIA1+IQ0gBEEIaiIEIAhHDQALIA1CAVINAQsgAyAGOgCQCgZAIANBmApqIgQgACADQcgFahBtIAQQLyACIANBkApqIgQQKCAEIAEgAhA8IQUYAyADQcAFaiAAQZACaiACEDwhBiABQQhqIQggA0HQAmohB0EAIQQDQCAEIAdqQgE3AwAgBEEYaiIEQYADRw0ACyAIKAIAIglBAEwEQEEAIQQMAgsgAUEQaiEKIABBCGohCyADQcACaiEMQQAhAUEAIQQDQCALIAFBA3QiB2opAwAhDSAHIApqKQMAIQ4gDCAEQRhsaiIHQgE3AxAgByAONwMIIAcgDTcDACAEQQFqIQQgAUEBaiIBIAlHDQALDAELIANBATYCvAIgA0EAOgCkCiADQQA6AJwKIAMgBTYCmAogA0IANwOQCiADIANBkApqNgK4AiADIAMpArgCNwMABkBB+xsgAxATGAIACyADIAQ2ArgCBkAgAiADQbgCaiAGEJwBIANBGGoiASAAIAIgCBCTASADQQA2ABMgA0IANwIMIANBADoACCAFIAEgA0EIahAaGSADJAACQCAGLQDIBEEBRw0AIAYoAsAEIQAgBkEANgLABCAARQ0ABkAgACAAKAIAKAIEEQAAGAMLCQALGSADJAACQCAFLQDIBEEBRw0AIAUoAsAEIQAgBUEANgLABCAARQ0AIAAgACgCACgCBBEAAAsJAAsCQCAGLQDIBEEBRw0AIAYoAsAEIQAgBkEANgLABCAARQ0AIAAgACgCACgCBBEAAAsCQCAFLQDIBEEBRw0AIAUoAsAEIQAgBUEANgLABCAARQ0AIAAgACgCACgCBBEAAAsgA0HgDmokAAsHAEH7ABAWC5EKAw1/CnsBfCAAKAI0IQYgACgCMCEHIAAoAgQhAyAAKAIIIgRBAEoEQANAIA8gByABIAZsav0KAAD98AEhDyABQQFqIgEgBEcNAAsLIAAoAhghCCAAKAIQIQkgACgCDCEKIAAoAgAhC0EQIQFBACEAAkAgA0EQSARADAELIARBAEwhDANAIAEhAiAAQQN0IQUCQCAMBED9DAAAAAAAAAAAAAAAAAAAAAAiECER/QwAAAAAAAAAAAAAAAAAAAAAIRL9DAAAAAAAAAAAAAAAAAAAAAAhE/0MAAAAAAAAAAAAAAAAAAAAACEU/QwAAAAAAAAAAAAAAAAAAAAAIRX9DAAAAAAAAAAAAAAAAAAAAAAhFv0MAAAAAAAAAAAAAAAAAAAAACEXDAELIAUgC2ohDUEAIQH9DAAAAAAAAAAAAAAAAAAAAAAiFyEW/QwAAAAAAAAAAAAAAAAAAAAAIRX9DAAAAAAAAAAAAAAAAAAAAAAhFP0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRL9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACEQA0AgByABIAZsaisAACIYRAAAAAAAAAAAYgRAIBcgGP0UIg4gDSABIApsaiIA/QAAcP3yAf3wASEXIBEgDiAA/QAAUP3yAf3wASERIBIgDiAA/QAAQP3yAf3wASESIBMgDiAA/QAAMP3yAf3wASETIBQgDiAA/QAAIP3yAf3wASEUIBUgDiAA/QAAEP3yAf3wASEVIBYgDiAA/QAAAP3yAf3wASEWIBAgDiAA/QAAYP3yAf3wASEQCyABQQFqIgEgBEcNAAsLIAUgCWoiACAWIAD9AAAA/fAB/QsAACAFIAhqIgEgDyAB/QAAAP3wAf0LAAAgACAVIAD9AAAQ/fAB/QsAECABIA8gAf0AABD98AH9CwAQIAAgFCAA/QAAIP3wAf0LACAgASAPIAH9AAAg/fAB/QsAICAAIBMgAP0AADD98AH9CwAwIAEgDyAB/QAAMP3wAf0LADAgACASIAD9AABA/fAB/QsAQCABIA8gAf0AAED98AH9CwBAIAAgESAA/QAAUP3wAf0LAFAgASAPIAH9AABQ/fAB/QsAUCAAIBAgAP0AAGD98AH9CwBgIAEgDyAB/QAAYP3wAf0LAGAgACAXIAD9AABw/fAB/QsAcCABIA8gAf0AAHD98AH9CwBwIAIiAEEQaiIBIANMDQALCwJAIAIgA04NACAEQQBKBEADQCALIAJBA3QiAGohBf0MAAAAAAAAAAAAAAAAAAAAACEOQQAhAQNAIAcgASAGbGorAAAiGEQAAAAAAAAAAGIEQCAY/RQgBSABIApsav0AAAD98gEgDv3wASEOCyABQQFqIgEgBEcNAAsgACAJaiIBIAH9AAAAIA5BAiADIAJrIgEgAUECThtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIg79Tv3wAf0LAAAgACAIaiIAIAD9AAAAIA4gD/1O/fAB/QsAACACQQJqIgIgA0gNAAwCCwALA0AgCSACQQN0IgBqIgEgAf0AAAD9DAAAAAAAAAAAAAAAAAAAAAD98AH9CwAAIAAgCGoiACAA/QAAAEECIAMgAmsiACAAQQJOG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SggD/1O/fAB/QsAACACQQJqIgIgA0gNAAsLC7wEAgZ7Dn8gACgCCCIMQQBKBEAgACgCNCENIAAoAjAhDiAAKAIYIQ8gACgCECEQIAAoAgwhESAAKAIAIRIgACgCBCIIQXxxIRMgACgCFEEDdCEUA0AgDiAJIA1saiEKIBIgCSARbGohC0EEIQdBACEA/QwAAAAAAAAAAAAAAAAAAAAAIQL9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQEgCAJ/IAhBA0wEQEEADAELA0AgASAKIABBA3QiAGr9AAAAIgP9DAAAAAAAAAAAAAAAAAAAAAD9SCADIAAgC2r9AAAA/fIB/U798AEhASAFIAogAEEQciIAav0AAAAiBv0MAAAAAAAAAAAAAAAAAAAAAP1IIAYgACALav0AAAD98gH9Tv3wASEFIAIgA/3wASECIAQgBv3wASEEIAciAEEEaiIHIAhMDQALIBMLIgBKBEADQCABIAogAEEDdCIHav0AAAAgCCAAa0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sf9TiID/QwAAAAAAAAAAAAAAAAAAAAA/UggByALav0AAAAgA/3yAf1O/fABIQEgAiAD/fABIQIgAEECaiIAIAhIDQALCyAQIAkgFGwiAGoiByAFIAH98AEiAf0hACAB/SEBoCAHKwAAoDkAACAAIA9qIgAgBCAC/fABIgH9IQAgAf0hAaAgACsAAKA5AAAgCUEBaiIJIAxHDQALCwu8CgMNfwp7AXwgACgCNCEGIAAoAjAhByAAKAIEIQMgACgCCCIFQQBKBEADQCAPIAcgASAGbGr9CgAA/fABIQ8gAUEBaiIBIAVHDQALCyAAKAIYIQggACgCECEJIAAoAgwhCiAAKAIAIQtBECEBAkAgA0EQSARAQQAhAAwBCyAFQQBMIQwDQCABIQACQCAMBED9DAAAAAAAAAAAAAAAAAAAAAAiECER/QwAAAAAAAAAAAAAAAAAAAAAIRL9DAAAAAAAAAAAAAAAAAAAAAAhE/0MAAAAAAAAAAAAAAAAAAAAACEU/QwAAAAAAAAAAAAAAAAAAAAAIRX9DAAAAAAAAAAAAAAAAAAAAAAhFv0MAAAAAAAAAAAAAAAAAAAAACEXDAELIAsgAkECdGohDUEAIQH9DAAAAAAAAAAAAAAAAAAAAAAiFyEW/QwAAAAAAAAAAAAAAAAAAAAAIRX9DAAAAAAAAAAAAAAAAAAAAAAhFP0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRL9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACEQA0AgByABIAZsaisAACIYRAAAAAAAAAAAYgRAIBYgGP0UIg4gDSABIApsaiIE/V0AAP1f/fIB/fABIRYgFyAOIARBOGr9XQAA/V/98gH98AEhFyARIA4gBEEoav1dAAD9X/3yAf3wASERIBIgDiAEQSBq/V0AAP1f/fIB/fABIRIgEyAOIARBGGr9XQAA/V/98gH98AEhEyAUIA4gBEEQav1dAAD9X/3yAf3wASEUIBUgDiAEQQhq/V0AAP1f/fIB/fABIRUgECAOIARBMGr9XQAA/V/98gH98AEhEAsgAUEBaiIBIAVHDQALCyAJIAJBA3QiAmoiASAWIAH9AAAA/fAB/QsAACACIAhqIgIgDyAC/QAAAP3wAf0LAAAgASAVIAH9AAAQ/fAB/QsAECACIA8gAv0AABD98AH9CwAQIAEgFCAB/QAAIP3wAf0LACAgAiAPIAL9AAAg/fAB/QsAICABIBMgAf0AADD98AH9CwAwIAIgDyAC/QAAMP3wAf0LADAgASASIAH9AABA/fAB/QsAQCACIA8gAv0AAED98AH9CwBAIAEgESAB/QAAUP3wAf0LAFAgAiAPIAL9AABQ/fAB/QsAUCABIBAgAf0AAGD98AH9CwBgIAIgDyAC/QAAYP3wAf0LAGAgASAXIAH9AABw/fAB/QsAcCACIA8gAv0AAHD98AH9CwBwIAAiAkEQaiIBIANMDQALCwJAIAAgA04NACAFQQBKBEADQCALIABBAnRqIQL9DAAAAAAAAAAAAAAAAAAAAAAhDkEAIQEDQCAHIAEgBmxqKwAAIhhEAAAAAAAAAABiBEAgGP0UIAIgASAKbGr9XQAA/V/98gEgDv3wASEOCyABQQFqIgEgBUcNAAsgCSAAQQN0IgFqIgIgAv0AAAAgDkECIAMgAGsiAiACQQJOG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiDv1O/fAB/QsAACABIAhqIgEgAf0AAAAgDiAP/U798AH9CwAAIABBAmoiACADSA0ADAILAAsDQCAJIABBA3QiAWoiAiAC/QAAAP0MAAAAAAAAAAAAAAAAAAAAAP3wAf0LAAAgASAIaiIBIAH9AAAAQQIgAyAAayIBIAFBAk4bQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCAP/U798AH9CwAAIABBAmoiACADSA0ACwsLygQCBnsOfyAAKAIIIgxBAEoEQCAAKAI0IQ0gACgCMCEOIAAoAhghDyAAKAIQIRAgACgCDCERIAAoAgAhEiAAKAIEIgdBfHEhEyAAKAIUQQN0IRQDQCAOIAggDWxqIQogEiAIIBFsaiELQQQhCUEAIQD9DAAAAAAAAAAAAAAAAAAAAAAhAv0MAAAAAAAAAAAAAAAAAAAAACEE/QwAAAAAAAAAAAAAAAAAAAAAIQX9DAAAAAAAAAAAAAAAAAAAAAAhASAHAn8gB0EDTARAQQAMAQsDQCABIAogAEEDdGr9AAAAIgP9DAAAAAAAAAAAAAAAAAAAAAD9SCADIAsgAEECdGr9XQAA/V/98gH9Tv3wASEBIAUgCiAAQQJyIgBBA3Rq/QAAACIG/QwAAAAAAAAAAAAAAAAAAAAA/UggBiALIABBAnRq/V0AAP1f/fIB/U798AEhBSACIAP98AEhAiAEIAb98AEhBCAJIgBBBGoiCSAHTA0ACyATCyIASgRAA0AgASAKIABBA3Rq/QAAACAHIABrQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9J/1OIgP9DAAAAAAAAAAAAAAAAAAAAAD9SCADIAsgAEECdGr9XQAA/V/98gH9Tv3wASEBIAIgA/3wASECIABBAmoiACAHSA0ACwsgECAIIBRsIgBqIgkgBSAB/fABIgH9IQAgAf0hAaAgCSsAAKA5AAAgACAPaiIAIAQgAv3wASIB/SEAIAH9IQGgIAArAACgOQAAIAhBAWoiCCAMRw0ACwsL3gQCDn8EeyAAKAIIIgZBAEoEQCAAKAIQIQsgACgCDCEHIAAoAgAhDCAAKAIEIg1BCEghDiAGIQUDQEGACEEBIAUgBUEBTBsiACAAQYAIThshCSAGIARrIQogDCAEIAdsaiEDIAshASANIQIgDkUEQANAQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIPIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACESIApBAEoEQANAIA8gAyAAIAdsaiII/QAAMCIPIA/98gH98AEhDyAQIAj9AAAgIhAgEP3yAf3wASEQIBEgCP0AABAiESAR/fIB/fABIREgEiAI/QAAACISIBL98gH98AEhEiAAQQFqIgAgCUcNAAsLIAEgEiAB/QAAAP3wAf0LAAAgASARIAH9AAAQ/fAB/QsAECABIBAgAf0AACD98AH9CwAgIAEgDyAB/QAAMP3wAf0LADAgAUFAayEBIANBQGshAyACQQ9LIAJBCGshAg0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDwwBC0ECIAIgAkECTxtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIRD9DAAAAAAAAAAAAAAAAAAAAAAhD0EAIQADQCAPIAMgACAHbGr9AAAAIBD9TiIPIA/98gH98AEhDyAAQQFqIgAgCUcNAAsLIAEgDyAB/QAAAP3wAf0LAAAgAUEQaiEBIANBEGohAyACQQJKIAJBAmshAg0ACwsgBUGACGshBSAEQYAIaiIEIAZIDQALCwvKBAMGewx/AXwgACgCCCIMQQBKBEAgACgCECENIAAoAgwhDiAAKAIEIQ8gACgCACEQIAAoAhRBA3QhEQNAIBAgCSAObGohACANIAkgEWxqIhIrAAAhEyAPIQcDQEH9ByAHQQhtIgggCEH9B04bIQr9DAAAAAAAAAAAAAAAAAAAAAAhAgJAIAdBCEgEQP0MAAAAAAAAAAAAAAAAAAAAACED/QwAAAAAAAAAAAAAAAAAAAAAIQT9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEGDAELQQEgCiAKQQFMGyEIQQAhC/0MAAAAAAAAAAAAAAAAAAAAACIDIQT9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEGA0AgAyAA/QAAMCIBIAH98gH98AEhAyAEIAD9AAAgIgEgAf3yAf3wASEEIAUgAP0AABAiASAB/fIB/fABIQUgBiAA/QAAACIBIAH98gH98AEhBiAAQUBrIQAgC0EBaiILIAhHDQALCwJAIAcgCkEDdGsiB0EHSg0AIAdBAUoEQANAIAIgAP0AAAAiASAB/fIB/fABIQIgB0EDSyAHQQJrIQcgAEEQaiEADQALCyAHQQFHQQAhBw0AIAIgAP0AAAD9DP//////////AAAAAAAAAAD9TiIBIAH98gH98AEhAgsgEiATIAIgBiAF/fABIAQgA/3wAf3wAf3wASIB/SEAIAH9IQGgoCITOQAAIAcNAAsgCUEBaiIJIAxHDQALCwvjBwIPfw17IAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQRBIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiECIA9FBEADQCACIQtBBCECIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACACQQFrIgINAAtBACECIAP9AARwIRUgA/0ABGAhFiAD/QAEUCEXIAP9AARAIRggA/0ABDAhGSAD/QAEICEaIAP9AAQQIRsgA/0ABAAhHCAKQQBKBEADQCAWIAQgAiAIbGoiAP0AADAiEf1fIhAgEP3yAf3wASEWIBggAP0AACAiEv1fIhAgEP3yAf3wASEYIBogAP0AABAiE/1fIhAgEP3yAf3wASEaIBwgAP0AAAAiFP1fIhAgEP3yAf3wASEcIBUgESAR/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iECAQ/fIB/fABIRUgFyASIBL9DQgJCgsMDQ4PCAkKCwwNDg/9XyIQIBD98gH98AEhFyAZIBMgE/0NCAkKCwwNDg8ICQoLDA0OD/1fIhAgEP3yAf3wASEZIBsgFCAU/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iECAQ/fIB/fABIRsgAkEBaiICIAlHDQALCyABIBwgAf0AAAD98AH9CwAAIAEgGyAB/QAAEP3wAf0LABAgASAaIAH9AAAg/fAB/QsAICABIBkgAf0AADD98AH9CwAwIAEgGCAB/QAAQP3wAf0LAEAgASAXIAH9AABQ/fAB/QsAUCABIBYgAf0AAGD98AH9CwBgIAEgFSAB/QAAcP3wAf0LAHAgC0EQayECIAFBgAFqIQEgBEFAayEEIAtBH0sNAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEgwBC0EEIAIgAkEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRRBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhIhEQNAIBEgBCAAIAhsav0AAAAgFP1OIhP9XyIQIBD98gH98AEhESASIBMgE/0NCAkKCwwNDg8ICQoLDA0OD/1fIhAgEP3yAf3wASESIABBAWoiACAJRw0ACwsgASARIAH9AAAA/fAB/QsAACABIBIgAf0AABD98AH9CwAQIAFBIGohASAEQRBqIQQgAkEESiACQQRrIQINAAsLIAZBgAhrIQYgBUGACGoiBSAHSA0ACwsL1AcDDX8JewF8IAAoAggiBkEASgRAIwBBgAFrIQEgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBA3QhCwNAIAogBSAIbGohAyAHIAUgC2xqIgwrAAAhFyAJIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIARBAWsiBA0AC0H9ByACQRBtIgAgAEH9B04bIQQgAkEQTgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEOIAH9AARgIQ8gAf0ABFAhESAB/QAEQCESIAH9AAQwIRMgAf0ABCAhFCAB/QAEECEVIAH9AAQAIRYDQCABIBYgA/0AAAAiEP1fIhYgFv3yAf3wASIW/QsEACABIBUgECAQ/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iFSAV/fIB/fABIhX9CwQQIAEgFCAD/QAAECIQ/V8iFCAU/fIB/fABIhT9CwQgIAEgEyAQIBD9DQgJCgsMDQ4PCAkKCwwNDg/9XyITIBP98gH98AEiE/0LBDAgASASIAP9AAAgIhD9XyISIBL98gH98AEiEv0LBEAgASARIBAgEP0NCAkKCwwNDg8ICQoLDA0OD/1fIhEgEf3yAf3wASIR/QsEUCABIA8gA/0AADAiEP1fIg8gD/3yAf3wASIP/QsEYCABIA4gECAQ/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iDiAO/fIB/fABIg79CwRwIANBQGshAyAAQQFqIgAgDUcNAAsLAkAgAiAEQQR0ayICQQ9KBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEPDAEL/QwAAAAAAAAAAAAAAAAAAAAAIg8hDiACQQNKBEADQCAOIAP9AAAAIhH9XyIOIA798gH98AEhDiAPIBEgEf0NCAkKCwwNDg8ICQoLDA0OD/1fIg8gD/3yAf3wASEPIAJBB0sgAkEEayECIANBEGohAw0ACwsgAkEASgRAIA4gA/0AAAAgAkECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9TiIR/V8iDiAO/fIB/fABIQ4gDyARIBH9DQgJCgsMDQ4PCAkKCwwNDg/9XyIPIA/98gH98AEhDwtBACECCyAMIBcgDiAB/QAEACAB/QAEIP3wASAB/QAEQCAB/QAEYP3wAf3wAf3wASAPIAH9AAQQIAH9AAQw/fABIAH9AARQIAH9AARw/fAB/fAB/fAB/fABIg79IQAgDv0hAaCgIhc5AAAgAg0ACyAFQQFqIgUgBkcNAAsLC7sEAg5/BHsgACgCCCIGQQBKBEAgACgCECELIAAoAgwhByAAKAIAIQwgACgCBCINQQhIIQ4gBiEFA0BBgAhBASAFIAVBAUwbIgAgAEGACE4bIQkgBiAEayEKIAwgBCAHbGohAyALIQEgDSECIA5FBEADQEEAIQD9DAAAAAAAAAAAAAAAAAAAAAAiDyEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEiAKQQBKBEADQCAPIAMgACAHbGoiCP0AADD98AEhDyAQIAj9AAAg/fABIRAgESAI/QAAEP3wASERIBIgCP0AAAD98AEhEiAAQQFqIgAgCUcNAAsLIAEgEiAB/QAAAP3wAf0LAAAgASARIAH9AAAQ/fAB/QsAECABIBAgAf0AACD98AH9CwAgIAEgDyAB/QAAMP3wAf0LADAgAUFAayEBIANBQGshAyACQQ9LIAJBCGshAg0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDwwBC0ECIAIgAkECTxtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIRD9DAAAAAAAAAAAAAAAAAAAAAAhD0EAIQADQCAPIAMgACAHbGr9AAAAIBD9Tv3wASEPIABBAWoiACAJRw0ACwsgASAPIAH9AAAA/fAB/QsAACABQRBqIQEgA0EQaiEDIAJBAkogAkECayECDQALCyAFQYAIayEFIARBgAhqIgQgBkgNAAsLC6AEAwx/BXsBfCAAKAIIIgZBAEoEQCAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiADIAhsaiEAIAcgAyALbGoiDCsAACESIAkhAQNAQf0HIAFBCG0iAiACQf0HThshBP0MAAAAAAAAAAAAAAAAAAAAACENAkAgAUEISARA/QwAAAAAAAAAAAAAAAAAAAAAIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIQ4MAQtBASAEIARBAUwbIQJBACEF/QwAAAAAAAAAAAAAAAAAAAAAIg8hEP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIQ4DQCAPIAD9AAAw/fABIQ8gECAA/QAAIP3wASEQIBEgAP0AABD98AEhESAOIAD9AAAA/fABIQ4gAEFAayEAIAVBAWoiBSACRw0ACwsCQCABIARBA3RrIgFBB0oNACABQQFKBEADQCANIAD9AAAA/fABIQ0gAUEDSyABQQJrIQEgAEEQaiEADQALCyABQQFHQQAhAQ0AIA0gAP0AAAD9DP//////////AAAAAAAAAAD9Tv3wASENCyAMIBIgDSAOIBH98AEgECAP/fAB/fAB/fABIg79IQAgDv0hAaCgIhI5AAAgAQ0ACyADQQFqIgMgBkcNAAsLC4AGAg1/BHsgACgCCCIGQQBKBEAgACgCECELIAAoAgwhByAAKAIEIQwgACgCACENIAYhBQNAQRBBASAFIAVBAUwbIgAgAEEQThshCSAGIARrIQogDSAEIAdsaiEDIAshASAMIgJBEE4EQANAQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIOIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACERIApBAEoEQANAIA4gAyAAIAdsaiII/QAAMP3kASEOIA8gCP0AACD95AEhDyAQIAj9AAAQ/eQBIRAgESAI/QAAAP3kASERIABBAWoiACAJRw0ACwsgASAB/QAAACAR/V/98AH9CwAAIAEgAf0AACAgEP1f/fAB/QsAICABIAH9AABAIA/9X/3wAf0LAEAgASAB/QAAYCAO/V/98AH9CwBgIAEgAf0AABAgESAR/Q0ICQoLDA0ODwgJCgsMDQ4P/V/98AH9CwAQIAEgAf0AADAgECAQ/Q0ICQoLDA0ODwgJCgsMDQ4P/V/98AH9CwAwIAEgAf0AAFAgDyAP/Q0ICQoLDA0ODwgJCgsMDQ4P/V/98AH9CwBQIAEgAf0AAHAgDiAO/Q0ICQoLDA0ODwgJCgsMDQ4P/V/98AH9CwBwIAFBgAFqIQEgA0FAayEDIAJBH0sgAkEQayECDQALCyACQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACEODAELQQQgAiACQQRPG0ECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SghD/0MAAAAAAAAAAAAAAAAAAAAACEOQQAhAANAIA4gAyAAIAdsav0AAAAgD/1O/eQBIQ4gAEEBaiIAIAlHDQALCyABIAH9AAAAIA79X/3wAf0LAAAgASAB/QAAECAOIA79DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LABAgAUEgaiEBIANBEGohAyACQQRKIAJBBGshAg0ACwsgBUEQayEFIARBEGoiBCAGSA0ACwsLzgQDDH8FewF8IAAoAggiBUEASgRAIAAoAhAhBiAAKAIMIQcgACgCBCEIIAAoAgAhCSAAKAIUQQN0IQoDQCAJIAMgB2xqIQAgBiADIApsaiILKwAAIRIgCCECA0BBDSACQRBtIgEgAUENThshBP0MAAAAAAAAAAAAAAAAAAAAACENAkAgAkEQSARA/QwAAAAAAAAAAAAAAAAAAAAAIQ79DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREMAQtBASAEIARBAUwbIQxBACEB/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREDQCAOIAD9AAAw/eQBIQ4gDyAA/QAAIP3kASEPIBAgAP0AABD95AEhECARIAD9AAAA/eQBIREgAEFAayEAIAFBAWoiASAMRw0ACwsCQCACIARBBHRrIgFBD0oEQCABIQIMAQsgAUEDSgRAA0AgDSAA/QAAAP3kASENIAFBB0sgAUEEayEBIABBEGohAA0ACwtBACECIAFBAEoEQCANIAD9AAAAIAFBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U795AEhDQsLIAsgEiANIBEgEP3kASAPIA795AH95AH95AEiDf1fIA0gDf0NCAkKCwwNDg8ICQoLDA0OD/1f/fABIg39IQAgDf0hAaCgIhI5AAAgAg0ACyADQQFqIgMgBUcNAAsLC7YLAw9/CnsgfiAAKAIIIgdBAEoEQCMAQYABayEDIAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRUgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQQhIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiECIA9FBEADQCACIQtBBCECIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACACQQFrIgINAAtBACECIAP9AARwIRAgA/0ABGAhFiAD/QAEUCEXIAP9AARAIRggA/0ABDAhGSAD/QAEICERIAP9AAQQIRMgA/0ABAAhFCAKQQBKBEADQCAEIAIgCGxqIgD9AAAwIBX9USISQSD9zQEgEP3OASEQIBL9DP////8AAAAA/////wAAAAD9TiAW/c4BIRYgAP0AACAgFf1RIhJBIP3NASAX/c4BIRcgEv0M/////wAAAAD/////AAAAAP1OIBj9zgEhGCAA/QAAECAV/VEiEkEg/c0BIBn9zgEhGSAS/Qz/////AAAAAP////8AAAAA/U4gEf3OASERIAD9AAAAIBX9USISQSD9zQEgE/3OASETIBL9DP////8AAAAA/////wAAAAD9TiAU/c4BIRQgAkEBaiICIAlHDQALCyABIAEpAAAiKiAU/R0AfCIiIBP9HQAiK0IghnwiLDcAACABIAEpACAiLSAR/R0AfCIjIBn9HQAiLkIghnwiLzcAICABIAEpAEAiMCAY/R0AfCIkIBf9HQAiMUIghnwiMjcAQCABIAEpAGAiMyAW/R0AfCIlIBD9HQAiNEIghnwiNTcAYCABIBP9HQEiNkIghiI3IBT9HQF8IiYgASkAEHwiODcAECABIBn9HQEiOUIghiIaIBH9HQF8IicgASkAMHwiGzcAMCABIBf9HQEiHEIghiIdIBj9HQF8IiggASkAUHwiHjcAUCABIBD9HQEiH0IghiIgIBb9HQF8IikgASkAcHwiITcAcCABICIgLFatIAEpAAggIiAqVK18ICtCIIh8fDcACCABICMgL1atIAEpACggIyAtVK18IC5CIIh8fDcAKCABICQgMlatIAEpAEggJCAwVK18IDFCIIh8fDcASCABICUgNVatIAEpAGggJSAzVK18IDRCIIh8fDcAaCABICYgOFatIAEpABggJiA3VK0gNkIgiHx8fDcAGCABIBsgJ1StIAEpADggGiAnVq0gOUIgiHx8fDcAOCABIB4gKFStIAEpAFggHSAoVq0gHEIgiHx8fDcAWCABICEgKVStIAEpAHggICApVq0gH0IgiHx8fDcAeCALQQhrIQIgAUGAAWohASAEQUBrIQQgC0EPSw0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAiESEQDAELQQIgAiACQQJPG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiE/0M/////wAAAAD/////AAAAAP1OIRRBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhAhEQNAIAQgACAIbGr9AAAAIBX9USISIBT9TiAR/c4BIREgEiAT/U5BIP3NASAQ/c4BIRAgAEEBaiIAIAlHDQALCyABIBD9HQAiHEIghiIdIBH9HQB8IhogASkAAHwiHjcAACABIBD9HQEiH0IghiIgIBH9HQF8IhsgASkAEHwiITcAECABIBogHlatIAEpAAggGiAdVK0gHEIgiHx8fDcACCABIBsgIVatIAEpABggGyAgVK0gH0IgiHx8fDcAGCABQSBqIQEgBEEQaiEEIAJBAkogAkECayECDQALCyAGQYAIayEGIAVBgAhqIgUgB0gNAAsLC/YHAw1/C3sFfiAAKAIIIgdBAEoEQCMAQYABayEBIAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIREgACgCECEIIAAoAgwhCSAAKAIEIQogACgCACELIAAoAhRBBHQhDANAIAsgBSAJbGohAyAIIAUgDGxqIgYpAAghGiAGKQAAIRkgCiECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiDv0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIARBAWsiBA0AC0H9ByACQQhtIgAgAEH9B04bIQQgAkEITgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEPIAH9AARgIRIgAf0ABFAhEyAB/QAEQCEUIAH9AAQwIRUgAf0ABCAhFiAB/QAEECEXIAH9AAQAIRgDQCABIAP9AAAAIBH9USIQQSD9zQEgF/3OASIX/QsEECABIBD9DP////8AAAAA/////wAAAAD9TiAY/c4BIhj9CwQAIAEgA/0AABAgEf1RIhBBIP3NASAV/c4BIhX9CwQwIAEgEP0M/////wAAAAD/////AAAAAP1OIBb9zgEiFv0LBCAgASAD/QAAICAR/VEiEEEg/c0BIBP9zgEiE/0LBFAgASAQ/Qz/////AAAAAP////8AAAAA/U4gFP3OASIU/QsEQCABIAP9AAAwIBH9USIQQSD9zQEgD/3OASIP/QsEcCABIBD9DP////8AAAAA/////wAAAAD9TiAS/c4BIhL9CwRgIANBQGshAyAAQQFqIgAgDUcNAAsLIBkhGwJAIAIgBEEDdGsiAkEHSgRA/QwAAAAAAAAAAAAAAAAAAAAAIQ8MAQv9DAAAAAAAAAAAAAAAAAAAAAAhDyACQQFKBEADQCAD/QAAACAR/VEiEkEg/c0BIA/9zgEhDyAS/Qz/////AAAAAP////8AAAAA/U4gDv3OASEOIAJBA0sgAkECayECIANBEGohAw0ACwsgAkEBR0EAIQINACAD/QAAACAR/VEiEv0M/////wAAAAAAAAAAAAAAAP1OIA79zgEhDiAS/Qz//////////wAAAAAAAAAA/U5BIP3NASAP/c4BIQ8LIAYgGyAB/QAEACAO/c4BIAH9AAQg/c4BIAH9AARA/c4BIAH9AARg/c4BIg79HQAgDv0dAXx8IhwgAf0ABBAgD/3OASAB/QAEMP3OASAB/QAEUP3OASAB/QAEcP3OASIO/R0AIA79HQF8Ih1CIIZ8Ihk3AAAgBiAZIBxUrSAaIBsgHFatfCAdQiCIfHwiGjcACCACDQALIAVBAWoiBSAHRw0ACwsL1QkEDn8RewN+AXwgAP0AAyAiF/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAhghCCAAKAIQIQkgACgCDCEKIAAoAgghBiAAKAIAIQsgF/0bAiEHIAAoAgQiDEEITgRAIBf9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsICQoLCAkKCwgJCgv9DP////8AAAAA/////wAAAAD9TiEWIAatISEgB6whIiAGQQBMIQ1BCCEAA0AgASEEIAAhASAIIARBA3QiAmoiAP0AADAhGCACIAlqIgP9AAAwIRMgAP0AACAhGSAD/QAAICEQIAD9AAAQIRogA/0AABAhESAA/QAAACEbIAP9AAAAIRICQCANRQRAIAIgC2ohDv0MAAAAAAAAAAAAAAAAAAAAACEUIBYhD0EAIQIDQCAUIA4gAiAKbGoiBf0AAAAgFf1RIhwgHP1IIAX9AAAQIBX9USIdIB39SP1QIAX9AAAwIBX9USIeIB79SCAF/QAAICAV/VEiHyAf/Uj9UP1Q/VAhFCAYIA8gEyAe/Un9Tv25ASEYIBkgDyAQIB/9Sf1O/bkBIRkgGiAPIBEgHf1J/U79uQEhGiAbIA8gEiAc/Un9Tv25ASEbIA/9DAEAAAAAAAAAAQAAAAAAAAD9rgEhDyASIBz99wEhEiARIB399wEhESAQIB/99wEhECATIB799wEhEyACQQFqIgIgBkcNAAsMAQv9DAAAAAAAAAAAAAAAAAAAAAAhFAsgAyAS/QsAACAAIBv9CwAAIAMgEf0LABAgACAa/QsAECADIBD9CwAgIAAgGf0LACAgAyAT/QsAMCAAIBj9CwAwAkAgFP1kRQ0AIA0NAANAIAggBEEDdCIAaiEDIAAgC2ohAiAAIAlqIQBCACEgA0AgACsAACIjICNhBEAgAiAKICCnbGorAAAiIyAjYgRAIAAgIzkAACADICAgInw3AAALICBCAXwiICAhUg0BCwsgBEEBaiIEIAFHDQALCyABQQhqIgAgDEwNAAsLIAEgDEgEQCAXIA/9DQgJCgsICQoLCAkKCwgJCgv9DP////8AAAAA/////wAAAAD9TiETIAatISEgB6whIiAGQQBMIQMDQAJAIAMNAEECIAwgAWsiACAAQQJOGyIEQQN0/Q8hFCALIAFBA3QiAGohAiAAIAlqIgX9AAAAIRAgACAIaiIH/QAAACERQQAhAP0MAAAAAAAAAAAAAAAAAAAAACESIBMhDwNAIBIgAiAAIApsav0AAAAgFf1R/QwAAAAAAADw/wAAAAAAAPD/IBT9DAABAgMEBQYHCAkKCwwNDg/9KP1SIhYgFv1I/VAhEiARIA8gECAW/Un9Tv25ASERIA/9DAEAAAAAAAAAAQAAAAAAAAD9rgEhDyAQIBb99wEhECAAQQFqIgAgBkcNAAsgBSAQ/QsAACAHIBH9CwAAIBL9ZEUNACABIARqIQIgASEEA0AgCCAEQQN0IgBqIQUgACALaiEHIAAgCWohAEIAISADQCAAKwAAIiMgI2EEQCAHIAogIKdsaisAACIjICNiBEAgACAjOQAAIAUgICAifDcAAAsgIEIBfCIgICFSDQELCyAEQQFqIgQgAkgNAAsLIAFBAmoiASAMSA0ACwsL6gcDEn8MewJ8IAAoAggiBkEASgRAIwBBgAFrIQEgAP0AAyAiE/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEXIAAoAhghByAAKAIQIQggACgCDCEJIAAoAgQhCiAAKAIAIQsgE/0bAyEMIBP9GwIhDSAAKAIUQQN0IQ4DQCAIIAUgDmwiD2oiECsAACIfISAgCyAFIAlsaiIRIQMgCiECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiE/0LBBAgAP0MAAAAAAAA8P8AAAAAAADw/yIW/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyACQQhtIgAgAEH9/z9OGyEEIAJBCE4EQEEBIAQgBEEBTBshEkEAIQAgAf0ABHAhFCAB/QAEYCEYIAH9AARQIRkgAf0ABEAhGiAB/QAEMCEbIAH9AAQgIRwgAf0ABBAhHSAB/QAEACEeA0AgASAeIAP9AAAAIBf9USIV/fcBIh79CwQAIAEgHSAVIBX9SP1QIh39CwQQIAEgHCAD/QAAECAX/VEiFf33ASIc/QsEICABIBsgFSAV/Uj9UCIb/QsEMCABIBogA/0AACAgF/1RIhX99wEiGv0LBEAgASAZIBUgFf1I/VAiGf0LBFAgASAYIAP9AAAwIBf9USIV/fcBIhj9CwRgIAEgFCAVIBX9SP1QIhT9CwRwIANBQGshAyAAQQFqIgAgEkcNAAsLAkAgAiAEQQN0ayICQQdKDQAgAkEBSgRAA0AgFiAD/QAAACAX/VEiFP33ASEWIBMgFCAU/Uj9UCETIAJBA0sgAkECayECIANBEGohAw0ACwsgAkEBR0EAIQINACAWIAP9AAAAIBf9Uf0M//////////8AAAAAAAAAAP1O/QwAAAAAAAAAAAAAAAAAAPD//VAiFP33ASEWIBMgFCAU/Uj9UCETCyAQICD9FCIUIBT9SCAB/QAEECAT/VAgAf0ABDD9UCAB/QAEUP1QIAH9AARw/VAiGCAB/QAEACAB/QAEIP33ASAB/QAEQCAB/QAEYP33Af33ASAW/fcBIhb9UCITIBP9DQgJCgsMDQ4PAAECAwQFBgciEyAT/Uj9UCAWIBP99wEgFP33Af1QIBj9UCIT/SEAIiA5AAAgAg0ACwJAIB8gH2INACAfICBhDQAgEyAX/Q0AAQIDBAUGBwABAgMEBQYHIRZBACEAA0AgACICQRBqIQAgFiACIBFq/QAAACAX/VEiE/1HIBMgE/1I/VD9ZCIDRQ0ACyAHIA9qIAUgDGwgDWogAiADaGpBA3ZqrDcAAAsgBUEBaiIFIAZHDQALCwunCQMOfxF7AX0gAP0AAyAiGv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEWIAAoAhghCCAAKAIQIQkgACgCDCEKIAAoAgghBiAAKAIAIQsgGv0bAiEOIAAoAgQiDEEQTgRAIBr9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsICQoLCAkKCwgJCgshGyAGQQBMIQdBECEAA0AgAiEDIAAhAiAIIANBAnQiBGoiAP0AADAhECAEIAlqIgH9AAAwIREgAP0AACAhEiAB/QAAICETIAD9AAAQIRQgAf0AABAhFSAA/QAAACEXIAH9AAAAIRgCQCAHRQRAIAQgC2ohDf0MAAAAAAAAAAAAAAAAAAAAACEZIBshD0EAIQQDQCAQIA/9uQEgECARIA0gBCAKbGoiBf0AADAgFv1RIhz9Q/1SIRAgEiAP/bkBIBIgEyAF/QAAICAW/VEiHf1D/VIhEiAUIA/9uQEgFCAVIAX9AAAQIBb9USIe/UP9UiEUIBcgD/25ASAXIBggBf0AAAAgFv1RIh/9Q/1SIRcgHCAc/UIgHSAd/UL9UCAeIB79Qv1QIB8gH/1C/VAgGf1QIRkgD/0MAQAAAAEAAAABAAAAAQAAAP2uASEPIBEgHP3rASERIBMgHf3rASETIBUgHv3rASEVIBggH/3rASEYIARBAWoiBCAGRw0ACwwBC/0MAAAAAAAAAAAAAAAAAAAAACEZCyABIBj9CwAAIAAgF/0LAAAgASAV/QsAECAAIBT9CwAQIAEgE/0LACAgACAS/QsAICABIBH9CwAwIAAgEP0LADACQCAZ/WRFDQAgBw0AA0AgCCADQQJ0IgBqIQQgACALaiEFIAAgCWohAUEAIQADQCABKgAAIiAgIFsEQCAFIAAgCmxqKgAAIiAgIFwEQCABICA4AAAgBCAAIA5qNgAACyAAQQFqIgAgBkcNAQsLIANBAWoiAyACRw0ACwsgAkEQaiIAIAxMDQALCyACIAxIBEAgGiAP/Q0ICQoLCAkKCwgJCgsICQoLIRsgBkEATCEEA0ACQCAEDQAgCyACQQJ0IgBqIQP9DAAAgP8AAID/AACA/wAAgP9BBCAMIAJrIgEgAUEEThsiAUECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiFP1PIRUgACAJaiIF/QAAACEQIAAgCGoiB/0AAAAhEUEAIQD9DAAAAAAAAAAAAAAAAAAAAAAhEiAbIQ8DQCARIA/9uQEgESAQIAMgACAKbGr9AAAAIBb9USAU/U4gFf1QIhP9Q/1SIREgD/0MAQAAAAEAAAABAAAAAQAAAP2uASEPIBAgE/3rASEQIBMgE/1CIBL9UCESIABBAWoiACAGRw0ACyAFIBD9CwAAIAcgEf0LAAAgEv1kRQ0AIAEgAmohBSACIQMDQCAIIANBAnQiAGohByAAIAtqIQ0gACAJaiEBQQAhAANAIAEqAAAiICAgWwRAIA0gACAKbGoqAAAiICAgXARAIAEgIDgAACAHIAAgDmo2AAALIABBAWoiACAGRw0BCwsgA0EBaiIDIAVIDQALCyACQQRqIgIgDEgNAAsLC6QIAxJ/DHsCfSAAKAIIIgZBAEoEQCMAQYABayEBIAD9AAMgIhP9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFyAAKAIYIQcgACgCECEIIAAoAgwhCSAAKAIEIQogACgCACELIBP9GwMhDCAT/RsCIQ0gACgCFEECdCEOA0AgCCAFIA5sIg9qIhAqAAAiHyEgIAsgBSAJbGoiESECIAohAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIhP9CwQQIAD9DAAAgP8AAID/AACA/wAAgP8iFP0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gA0EQbSIAIABB/f8/ThshBCADQRBOBEBBASAEIARBAUwbIRJBACEAIAH9AARwIRUgAf0ABGAhGCAB/QAEUCEZIAH9AARAIRogAf0ABDAhGyAB/QAEICEcIAH9AAQQIR0gAf0ABAAhHgNAIAEgHiAC/QAAACAX/VEiFv3rASIe/QsEACABIBYgFv1CIB39UCId/QsEECABIBwgAv0AABAgF/1RIhb96wEiHP0LBCAgASAWIBb9QiAb/VAiG/0LBDAgASAaIAL9AAAgIBf9USIW/esBIhr9CwRAIAEgFiAW/UIgGf1QIhn9CwRQIAEgGCAC/QAAMCAX/VEiFv3rASIY/QsEYCABIBYgFv1CIBX9UCIV/QsEcCACQUBrIQIgAEEBaiIAIBJHDQALCwJAIAMgBEEEdGsiAEEPSgRAIAAhAwwBCyAAQQNKBEADQCAUIAL9AAAAIBf9USIV/esBIRQgFSAV/UIgE/1QIRMgAEEHSyAAQQRrIQAgAkEQaiECDQALC0EAIQMgAEEATA0AIBQgAv0AAAAgF/1R/QwAAID/AACA/wAAgP8AAID/IABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VIiFf3rASEUIBUgFf1CIBP9UCETCyAQICD9EyIVIBX9QiAB/QAEECAT/VAgAf0ABDD9UCAB/QAEUP1QIAH9AARw/VAiGCAB/QAEACAB/QAEIP3rASAB/QAEQCAB/QAEYP3rAf3rASAU/esBIhT9UCITIBP9DQgJCgsMDQ4PAAECAwQFBgciEyAT/UIgGP1QIhggFCAT/esBIhT9UCITIBP9DQQFBgcAAQIDDA0ODwgJCgsiEyAT/UL9UCAY/VAgFCAT/esBIBX96wH9UCIT/R8AIiA4AAAgAw0ACwJAIB8gH1wNACAfICBbDQAgEyAX/Q0AAQIDAAECAwABAgMAAQIDIRRBACEAA0AgACIDQRBqIQAgFCADIBFq/QAAACAX/VEiE/1BIBMgE/1C/VD9ZCICRQ0ACyAHIA9qIAUgDGwgDWogAyACaGpBAnZqNgAACyAFQQFqIgUgBkcNAAsLC/gGAgt/EHsgAP0AAyAiF/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERQQghASAAKAIYIQcgACgCECEIIAAoAgwhCSAAKAIIIQYgACgCACEKAkAgACgCBCIEQQhIDQAgBkEASgRAIBf9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsICQoLCAkKCwgJCgv9DP////8AAAAA/////wAAAAD9TiESQQAhAANAIAEhAyAKIABBA3QiAGohCyAAIAdqIgH9AAAwIRMgACAIaiIC/QAAMCENIAH9AAAgIRQgAv0AACAhDiAB/QAAECEVIAL9AAAQIRAgAf0AAAAhFiAC/QAAACEPQQAhACASIQwDQCATIAwgCyAAIAlsaiIF/QAAMCAR/VEiGCAN/dkB/U79uQEhEyAUIAwgBf0AACAgEf1RIhkgDv3ZAf1O/bkBIRQgFSAMIAX9AAAQIBH9USIaIBD92QH9Tv25ASEVIBYgDCAF/QAAACAR/VEiGyAP/dkB/U79uQEhFiAM/QwBAAAAAAAAAAEAAAAAAAAA/a4BIQwgDyAbIA8gG/3ZAf1SIQ8gECAaIBAgGv3ZAf1SIRAgDiAZIA4gGf3ZAf1SIQ4gDSAYIA0gGP3ZAf1SIQ0gAEEBaiIAIAZHDQALIAIgD/0LAAAgASAW/QsAACACIBD9CwAQIAEgFf0LABAgAiAO/QsAICABIBT9CwAgIAIgDf0LADAgASAT/QsAMCADIgBBCGoiASAETA0ACwwBCwNAIAEiA0EIaiIAIQEgACAETA0ACwsCQCADIARODQAgBkEATA0AIBcgDP0NCAkKCwgJCgsICQoLCAkKC/0M/////wAAAAD/////AAAAAP1OIRIDQEECIAQgA2siACAAQQJOG0EDdP0PIRAgCiADQQN0IgBqIQIgACAHaiIF/QAAACEOIAAgCGoiAP0AAAAhDEEAIQEgEiENA0AgAiABIAlsav0AAAAgEf1R/QwAAAAAAAAAgAAAAAAAAACAIBD9DAABAgMEBQYHCAkKCwwNDg/9KP1SIg8gDCAMIA/92AEiD/1SIQwgDiANIA/9Tv25ASEOIA39DAEAAAAAAAAAAQAAAAAAAAD9rgEhDSABQQFqIgEgBkcNAAsgACAM/QsAACAFIA79CwAAIANBAmoiAyAESA0ACwsLngcDB3sSfwJ+IAAoAggiDUEASgRAIwBBgAFrIQggAP0AAyAiAf0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEEIAAoAhghDiAAKAIQIQ8gACgCDCEQIAAoAgQhESAAKAIAIRIgAf0bAyETIAH9GwIhFCAAKAIUQQN0IRUDQCAPIAwgFWwiFmoiFykAACIbIRogEiAMIBBsaiIYIQogESEJA0BBBCELIAghAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAAAAAACAAAAAAAAAAIAiAf0LBAAgAEEgaiEAIAtBAWsiCw0AC0H9/z8gCUEIbSIAIABB/f8/ThshCyAJQQhOBEBBASALIAtBAUwbIRlBACEAIAj9AARgIQIgCP0ABEAhAyAI/QAEICEGIAj9AAQAIQcDQCAIIAcgCv0AAAAgBP1RIgUgByAF/dkB/VIiB/0LBAAgCCAGIAr9AAAQIAT9USIFIAYgBf3ZAf1SIgb9CwQgIAggAyAK/QAAICAE/VEiBSADIAX92QH9UiID/QsEQCAIIAIgCv0AADAgBP1RIgUgAiAF/dkB/VIiAv0LBGAgCkFAayEKIABBAWoiACAZRw0ACwsCQCAJIAtBA3RrIglBB0oNACAJQQFKBEADQCABIAr9AAAAIAT9USICIAEgAv3ZAf1SIQEgCkEQaiEKIAlBA0sgCUECayEJDQALCyAJQQFHQQAhCQ0AIAEgCv0AAAAgBP1R/Qz//////////wAAAAAAAAAA/U79DAAAAAAAAAAAAAAAAAAAAID9UCICIAEgAv3ZAf1SIQELIBcgCP0ABAAiAiAI/QAEICIDIAIgA/3ZAf1SIgIgCP0ABEAiAyAI/QAEYCIGIAMgBv3ZAf1SIgMgAiAD/dkB/VIiAiABIAIgAf3ZAf1SIgEgASAI/QAEMCAI/QAEEP1QIAj9AARQ/VAgCP0ABHD9UCIC/VAiAyAD/Q0ICQoLDA0ODwABAgMEBQYHIgMgASAD/dkB/VIiASAa/RIiAyABIAP92QH9UiAC/VAiAf1bAAAAIAH9HQAhGiAJDQALIBogG1IEQCABIAT9DQABAgMEBQYHAAECAwQFBgchAUEAIQADQCAAIglBEGohACAJIBhq/QAAACAE/VEgAf3WAf1kIgpFDQALIA4gFmogDCATbCAUaiAJIApoakEDdmqsNwAACyAMQQFqIgwgDUcNAAsLC/MGAg9/DXsgACgCCCIHQQBKBEAjAEGAAWshAyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEISCEPIAchBgNAQYCAwABBASAGIAZBAUwbIgAgAEGAgMAAThshCSAHIAVrIQogDSAFIAhsaiEEIAwhAiAOIQEgD0UEQANAIAEhC0EEIQEgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAAAAA8P8AAAAAAADw//0LBAAgAEEgaiEAIAFBAWsiAQ0AC0EAIQEgA/0ABHAhECAD/QAEYCESIAP9AARQIREgA/0ABEAhFiAD/QAEMCETIAP9AAQgIRcgA/0ABBAhFCAD/QAEACEYIApBAEoEQANAIBIgBCABIAhsaiIA/QAAMCAV/VEiGf33ASESIBYgAP0AACAgFf1RIhr99wEhFiAXIAD9AAAQIBX9USIb/fcBIRcgGCAA/QAAACAV/VEiHP33ASEYIBAgGSAZ/Uj9UCEQIBEgGiAa/Uj9UCERIBMgGyAb/Uj9UCETIBQgHCAc/Uj9UCEUIAFBAWoiASAJRw0ACwsgAiAUIAL9AAAAIhQgFP1I/VAgGCAU/fcB/VD9CwAAIAIgEyAC/QAAECITIBP9SP1QIBcgE/33Af1Q/QsAECACIBEgAv0AACAiESAR/Uj9UCAWIBH99wH9UP0LACAgAiAQIAL9AAAwIhAgEP1I/VAgEiAQ/fcB/VD9CwAwIAtBCGshASACQUBrIQIgBEFAayEEIAtBD0sNAAsLIAFBAEoEQANAQQAhAP0MAAAAAAAA8P8AAAAAAADw/yEQ/QwAAAAAAAAAAAAAAAAAAAAAIRIgCkEASgRAQQIgASABQQJPG0EDdP0PIRYDQCAQIAQgACAIbGr9AAAAIBX9Uf0MAAAAAAAA8P8AAAAAAADw/yAW/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9UiIR/fcBIRAgEiARIBH9SP1QIRIgAEEBaiIAIAlHDQALCyACIBIgECAC/QAAACIQ/fcB/VAgECAQ/Uj9UP0LAAAgAkEQaiECIARBEGohBCABQQJKIAFBAmshAQ0ACwsgBkGAgEBqIQYgBUGAgEBrIgUgB0gNAAsLC9UGAw1/DHsBfCAAKAIIIgZBAEoEQCMAQYABayEBIAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBA3QhCwNAIAogBSAIbGohAyAHIAUgC2xqIgwrAAAhGiAJIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAACIO/QsEECAA/QwAAAAAAADw/wAAAAAAAPD/IhH9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IAJBCG0iACAAQf3/P04bIQQgAkEITgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEPIAH9AARgIRMgAf0ABFAhFCAB/QAEQCEVIAH9AAQwIRYgAf0ABCAhFyAB/QAEECEYIAH9AAQAIRkDQCABIBkgA/0AAAAgEv1RIhD99wEiGf0LBAAgASAYIBAgEP1I/VAiGP0LBBAgASAXIAP9AAAQIBL9USIQ/fcBIhf9CwQgIAEgFiAQIBD9SP1QIhb9CwQwIAEgFSAD/QAAICAS/VEiEP33ASIV/QsEQCABIBQgECAQ/Uj9UCIU/QsEUCABIBMgA/0AADAgEv1RIhD99wEiE/0LBGAgASAPIBAgEP1I/VAiD/0LBHAgA0FAayEDIABBAWoiACANRw0ACwsCQCACIARBA3RrIgJBB0oNACACQQFKBEADQCARIAP9AAAAIBL9USIP/fcBIREgDiAPIA/9SP1QIQ4gAkEDSyACQQJrIQIgA0EQaiEDDQALCyACQQFHQQAhAg0AIBEgA/0AAAAgEv1R/Qz//////////wAAAAAAAAAA/U79DAAAAAAAAAAAAAAAAAAA8P/9UCIP/fcBIREgDiAPIA/9SP1QIQ4LIAwgGv0UIg8gD/1IIAH9AAQQIA79UCAB/QAEMP1QIAH9AARQ/VAgAf0ABHD9UCITIAH9AAQAIAH9AAQg/fcBIAH9AARAIAH9AARg/fcB/fcBIBH99wEiEf1QIg4gDv0NCAkKCwwNDg8AAQIDBAUGByIOIA79SP1QIBEgDv33ASAP/fcB/VAgE/1Q/SEAIho5AAAgAg0ACyAFQQFqIgUgBkcNAAsLC6gHAg9/DXsgACgCCCIHQQBKBEAjAEGAAWshAyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEQSCEPIAchBgNAQYCAwABBASAGIAZBAUwbIgAgAEGAgMAAThshCSAHIAVrIQogDSAFIAhsaiEEIAwhAiAOIQEgD0UEQANAIAEhC0EEIQEgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAACA/wAAgP8AAID/AACA//0LBAAgAEEgaiEAIAFBAWsiAQ0AC0EAIQEgA/0ABHAhESAD/QAEYCESIAP9AARQIRAgA/0ABEAhFiAD/QAEMCETIAP9AAQgIRggA/0ABBAhFCAD/QAEACEZIApBAEoEQANAIBIgBCABIAhsaiIA/QAAMCAV/VEiF/3rASESIBYgAP0AACAgFf1RIhr96wEhFiAYIAD9AAAQIBX9USIb/esBIRggGSAA/QAAACAV/VEiHP3rASEZIBcgF/1CIBH9UCERIBogGv1CIBD9UCEQIBsgG/1CIBP9UCETIBwgHP1CIBT9UCEUIAFBAWoiASAJRw0ACwsgAiAC/QAAACIXIBf9QiAU/VAgGSAX/esB/VD9CwAAIAIgAv0AABAiFCAU/UIgE/1QIBggFP3rAf1Q/QsAECACIAL9AAAgIhMgE/1CIBD9UCAWIBP96wH9UP0LACAgAiAC/QAAMCIQIBD9QiAR/VAgEiAQ/esB/VD9CwAwIAtBEGshASACQUBrIQIgBEFAayEEIAtBH0sNAAsLIAFBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAgP8AAID/AACA/wAAgP8hEgwBC/0MAACA/wAAgP8AAID/AACA/0EEIAEgAUEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIhb9TyET/QwAAID/AACA/wAAgP8AAID/IRL9DAAAAAAAAAAAAAAAAAAAAAAhEUEAIQADQCASIAQgACAIbGr9AAAAIBX9USAW/U4gE/1QIhD96wEhEiAQIBD9QiAR/VAhESAAQQFqIgAgCUcNAAsLIAIgAv0AAAAiECAQ/UIgEf1QIBIgEP3rAf1Q/QsAACACQRBqIQIgBEEQaiEEIAFBBEogAUEEayEBDQALCyAGQYCAQGohBiAFQYCAQGsiBSAHSA0ACwsLkAcDDX8MewF9IAAoAggiBkEASgRAIwBBgAFrIQEgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEiAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEECdCELA0AgCiAFIAhsaiECIAcgBSALbGoiDCoAACEaIAkhAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIg79CwQQIAD9DAAAgP8AAID/AACA/wAAgP8iEf0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gA0EQbSIAIABB/f8/ThshBCADQRBOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ8gAf0ABGAhEyAB/QAEUCEUIAH9AARAIRUgAf0ABDAhFiAB/QAEICEXIAH9AAQQIRggAf0ABAAhGQNAIAEgGSAC/QAAACAS/VEiEP3rASIZ/QsEACABIBAgEP1CIBj9UCIY/QsEECABIBcgAv0AABAgEv1RIhD96wEiF/0LBCAgASAQIBD9QiAW/VAiFv0LBDAgASAVIAL9AAAgIBL9USIQ/esBIhX9CwRAIAEgECAQ/UIgFP1QIhT9CwRQIAEgEyAC/QAAMCAS/VEiEP3rASIT/QsEYCABIBAgEP1CIA/9UCIP/QsEcCACQUBrIQIgAEEBaiIAIA1HDQALCwJAIAMgBEEEdGsiAEEPSgRAIAAhAwwBCyAAQQNKBEADQCARIAL9AAAAIBL9USIP/esBIREgDyAP/UIgDv1QIQ4gAEEHSyAAQQRrIQAgAkEQaiECDQALC0EAIQMgAEEATA0AIBEgAv0AAAAgEv1R/QwAAID/AACA/wAAgP8AAID/IABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VIiD/3rASERIA8gD/1CIA79UCEOCyAMIBr9EyIPIA/9QiAB/QAEECAO/VAgAf0ABDD9UCAB/QAEUP1QIAH9AARw/VAiEyAB/QAEACAB/QAEIP3rASAB/QAEQCAB/QAEYP3rAf3rASAR/esBIhH9UCIOIA79DQgJCgsMDQ4PAAECAwQFBgciDiAO/UIgE/1QIhMgESAO/esBIhH9UCIOIA79DQQFBgcAAQIDDA0ODwgJCgsiDiAO/UL9UCAT/VAgESAO/esBIA/96wH9UP0fACIaOAAAIAMNAAsgBUEBaiIFIAZHDQALCwvDBgIGew9/IAAoAggiDUEASgRAIwBBgAFrIQkgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchBiAAKAIQIRIgACgCDCEOIAAoAgAhEyAAKAIEIhRBCEghFSANIQwDQEGAgMAAQQEgDCAMQQFMGyIAIABBgIDAAE4bIQ8gDSALayEQIBMgCyAObGohCiASIQggFCEHIBVFBEADQCAHIRFBBCEHIAkhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAAAAAACAAAAAAAAAAID9CwQAIABBIGohACAHQQFrIgcNAAtBACEHIAn9AARgIQIgCf0ABEAhBCAJ/QAEICEFIAn9AAQAIQEgEEEASgRAA0AgAiAKIAcgDmxqIgD9AAAwIAb9USIDIAIgA/3ZAf1SIQIgBCAA/QAAICAG/VEiAyAEIAP92QH9UiEEIAUgAP0AABAgBv1RIgMgBSAD/dkB/VIhBSABIAD9AAAAIAb9USIDIAEgA/3ZAf1SIQEgB0EBaiIHIA9HDQALIAkgAv0LBGAgCSAE/QsEQCAJIAX9CwQgCyAJIAH9CwQAIAggASAI/QAAACIDIAEgA/3ZAf1SIAn9AAQQ/VD9CwAAIAggBSAI/QAAECIBIAUgAf3ZAf1SIAn9AAQw/VD9CwAQIAggBCAI/QAAICIBIAQgAf3ZAf1SIAn9AARQ/VD9CwAgIAggAiAI/QAAMCIBIAIgAf3ZAf1SIAn9AARw/VD9CwAwIBFBCGshByAIQUBrIQggCkFAayEKIBFBD0sNAAsLIAdBAEoEQANAQQAhAP0MAAAAAAAAAIAAAAAAAAAAgCEBIBBBAEoEQEECIAcgB0ECTxtBA3T9DyECA0AgASAKIAAgDmxq/QAAACAG/VH9DAAAAAAAAACAAAAAAAAAAIAgAv0MAAECAwQFBgcICQoLDA0OD/0o/VIiBCABIAT92QH9UiEBIABBAWoiACAPRw0ACwsgCCABIAj9AAAAIgIgASAC/dkB/VL9CwAAIAhBEGohCCAKQRBqIQogB0ECSiAHQQJrIQcNAAsLIAxBgIBAaiEMIAtBgIBAayILIA1IDQALCwudBgMNfwd7AX4gACgCCCIGQQBKBEAjAEGAAWshASAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAhAhByAAKAIMIQggACgCBCEJIAAoAgAhCiAAKAIUQQN0IQsDQCAKIAUgCGxqIQMgByAFIAtsaiIMKQAAIRUgCSECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAAAAAACAAAAAAAAAAIAiDv0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gAkEIbSIAIABB/f8/ThshBCACQQhOBEBBASAEIARBAUwbIQ1BACEAIAH9AARgIQ8gAf0ABEAhECAB/QAEICETIAH9AAQAIRQDQCABIBQgA/0AAAAgEv1RIhEgFCAR/dkB/VIiFP0LBAAgASATIAP9AAAQIBL9USIRIBMgEf3ZAf1SIhP9CwQgIAEgECAD/QAAICAS/VEiESAQIBH92QH9UiIQ/QsEQCABIA8gA/0AADAgEv1RIhEgDyAR/dkB/VIiD/0LBGAgA0FAayEDIABBAWoiACANRw0ACwsCQCACIARBA3RrIgJBB0oNACACQQFKBEADQCAOIAP9AAAAIBL9USIPIA4gD/3ZAf1SIQ4gA0EQaiEDIAJBA0sgAkECayECDQALCyACQQFHQQAhAg0AIA4gA/0AAAAgEv1R/Qz//////////wAAAAAAAAAA/U79DAAAAAAAAAAAAAAAAAAAAID9UCIPIA4gD/3ZAf1SIQ4LIAwgAf0ABAAiDyAB/QAEICIQIA8gEP3ZAf1SIg8gAf0ABEAiECAB/QAEYCITIBAgE/3ZAf1SIhAgDyAQ/dkB/VIiDyAOIA8gDv3ZAf1SIg4gDiAB/QAEMCAB/QAEEP1QIAH9AARQ/VAgAf0ABHD9UCIP/VAiECAQ/Q0ICQoLDA0ODwABAgMEBQYHIhAgDiAQ/dkB/VIiDiAV/RIiECAOIBD92QH9UiAP/VAiDv1bAAAAIA79HQAhFSACDQALIAVBAWoiBSAGRw0ACwsLBQBBgDIL7AMCD38FeyABIAIoAmRqIQ0gAv0ABEAhEyACKAJcIQcgAigCWCEIIAIoAlQhCSACKAJQIQogAv0ABDAhFCAC/QAEICEVIAL9AAQQIRYgAv0ABAAhF0EAIQIgAygCDCIEIAMoAgAiASAEayILTAR/IAMoAgggBGwiDkEBdCEPIAQgAygCBGwiEEEBdCERIARBAXQhEgNAIAwgDWoiBiAAIAVqIgEgCmr9AAAAIBf9DiAG/QAAACAT/U79UCABIAlq/QAAACAW/Q79UCABIAhq/QAAACAV/Q79UCABIAdq/QAAACAU/Q79UP0LAAAgBiAOaiIGIAEgEGoiASAKav0AAAAgF/0OIAb9AAAAIBP9Tv1QIAEgCWr9AAAAIBb9Dv1QIAEgCGr9AAAAIBX9Dv1QIAEgB2r9AAAAIBT9Dv1Q/QsAACAMIA9qIQwgBSARaiEFIAIgEmoiAiAEaiALTA0ACyADKAIABSABCyACSgRAA0AgDSALIAIgAiALShsiASADKAIIbGoiBSAAIAMoAgQgAWxqIgEgCmr9AAAAIBf9DiAF/QAAACAT/U79UCABIAlq/QAAACAW/Q79UCABIAhq/QAAACAV/Q79UCABIAdq/QAAACAU/Q79UP0LAAAgAiAEaiICIAMoAgBIDQALCwu0AwIOfwR7IAEgAigCZGohDCAC/QAEQCESIAIoAlghCCACKAJUIQkgAigCUCEKIAL9AAQgIRMgAv0ABBAhFCAC/QAEACEVQQAhAiADKAIMIgQgAygCACIBIARrIgtMBH8gAygCCCAEbCINQQF0IQ4gBCADKAIEbCIPQQF0IRAgBEEBdCERQQAhAQNAIAYgDGoiByAAIAFqIgUgCmr9AAAAIBX9DiAH/QAAACAS/U79UCAFIAlq/QAAACAU/Q79UCAFIAhq/QAAACAT/Q79UP0LAAAgByANaiIHIAUgD2oiBSAKav0AAAAgFf0OIAf9AAAAIBL9Tv1QIAUgCWr9AAAAIBT9Dv1QIAUgCGr9AAAAIBP9Dv1Q/QsAACAGIA5qIQYgASAQaiEBIAIgEWoiAiAEaiALTA0ACyADKAIABSABCyACSgRAA0AgDCALIAIgAiALShsiASADKAIIbGoiBiAAIAMoAgQgAWxqIgEgCmr9AAAAIBX9DiAG/QAAACAS/U79UCABIAlq/QAAACAU/Q79UCABIAhq/QAAACAT/Q79UP0LAAAgAiAEaiICIAMoAgBIDQALCwv5AgINfwN7IAEgAigCZGohCyAC/QAEQCERIAIoAlQhCCACKAJQIQkgAv0ABBAhEiAC/QAEACETQQAhAiADKAIMIgEgAygCACIEIAFrIgpMBEAgAygCCCABbCIMQQF0IQ0gASADKAIEbCIOQQF0IQ8gAUEBdCEQQQAhBANAIAUgC2oiBiAAIARqIgcgCWr9AAAAIBP9DiAG/QAAACAR/U79UCAHIAhq/QAAACAS/Q79UP0LAAAgBiAMaiIGIAcgDmoiByAJav0AAAAgE/0OIAb9AAAAIBH9Tv1QIAcgCGr9AAAAIBL9Dv1Q/QsAACAFIA1qIQUgBCAPaiEEIAIgEGoiAiABaiAKTA0ACyADKAIAIQQLIAIgBEgEQANAIAsgCiACIAIgCkobIgQgAygCCGxqIgUgACADKAIEIARsaiIEIAlq/QAAACAT/Q4gBf0AAAAgEf1O/VAgBCAIav0AAAAgEv0O/VD9CwAAIAEgAmoiAiADKAIASA0ACwsLugICDH8CeyABIAIoAmRqIQggAv0ABEAhECACKAJQIQkgAv0ABAAhEUEAIQIgAygCDCIBIAMoAgAiBCABayIHTARAIAMoAgggAWwiCkEBdCELIAEgAygCBGwiDEEBdCENIAFBAXQhDkEAIQQDQCAFIAhqIgYgACAEaiAJaiIP/QAAACAR/Q4gBv0AAAAgEP1O/VD9CwAAIAYgCmoiBiAMIA9q/QAAACAR/Q4gBv0AAAAgEP1O/VD9CwAAIAUgC2ohBSAEIA1qIQQgAiAOaiICIAFqIAdMDQALIAMoAgAhBAsgAiAESARAIAAgCWohAANAIAggByACIAIgB0obIgQgAygCCGxqIgUgACADKAIEIARsav0AAAAgEf0OIAX9AAAAIBD9Tv1Q/QsAACABIAJqIgIgAygCAEgNAAsLC7wDAg9/BHsgASACKAJkaiEMIAIoAlwhBSACKAJYIQYgAigCVCEHIAIoAlAhCCAC/QAEMCETIAL9AAQgIRQgAv0ABBAhFSAC/QAEACEWQQAhAiADKAIMIgQgAygCACIBIARrIglMBH8gAygCCCAEbCINQQF0IQ4gBCADKAIEbCIPQQF0IRAgBEEBdCERA0AgCyAMaiISIAAgCmoiASAHav0AAAAgFf0OIAEgCGr9AAAAIBb9Dv1QIAEgBmr9AAAAIBT9Dv1QIAEgBWr9AAAAIBP9Dv1Q/QsAACANIBJqIAEgD2oiASAHav0AAAAgFf0OIAEgCGr9AAAAIBb9Dv1QIAEgBmr9AAAAIBT9Dv1QIAEgBWr9AAAAIBP9Dv1Q/QsAACALIA5qIQsgCiAQaiEKIAIgEWoiAiAEaiAJTA0ACyADKAIABSABCyACSgRAA0AgDCAJIAIgAiAJShsiASADKAIIbGogACADKAIEIAFsaiIBIAdq/QAAACAV/Q4gASAIav0AAAAgFv0O/VAgASAGav0AAAAgFP0O/VAgASAFav0AAAAgE/0O/VD9CwAAIAIgBGoiAiADKAIASA0ACwsLhAMCDn8DeyABIAIoAmRqIQsgAigCWCEGIAIoAlQhByACKAJQIQggAv0ABCAhEiAC/QAEECETIAL9AAQAIRRBACECIAMoAgwiBCADKAIAIgEgBGsiCUwEfyADKAIIIARsIgxBAXQhDSAEIAMoAgRsIg5BAXQhDyAEQQF0IRBBACEBA0AgCiALaiIRIAAgAWoiBSAHav0AAAAgE/0OIAUgCGr9AAAAIBT9Dv1QIAUgBmr9AAAAIBL9Dv1Q/QsAACAMIBFqIAUgDmoiBSAHav0AAAAgE/0OIAUgCGr9AAAAIBT9Dv1QIAUgBmr9AAAAIBL9Dv1Q/QsAACAKIA1qIQogASAPaiEBIAIgEGoiAiAEaiAJTA0ACyADKAIABSABCyACSgRAA0AgCyAJIAIgAiAJShsiASADKAIIbGogACADKAIEIAFsaiIBIAdq/QAAACAT/Q4gASAIav0AAAAgFP0O/VAgASAGav0AAAAgEv0O/VD9CwAAIAIgBGoiAiADKAIASA0ACwsLyQICDX8CeyABIAIoAmRqIQogAigCVCEGIAIoAlAhByAC/QAEECERIAL9AAQAIRJBACECIAMoAgwiASADKAIAIgQgAWsiCEwEQCADKAIIIAFsIgtBAXQhDCABIAMoAgRsIg1BAXQhDiABQQF0IQ9BACEEA0AgCSAKaiIQIAAgBGoiBSAGav0AAAAgEf0OIAUgB2r9AAAAIBL9Dv1Q/QsAACALIBBqIAUgDWoiBSAGav0AAAAgEf0OIAUgB2r9AAAAIBL9Dv1Q/QsAACAJIAxqIQkgBCAOaiEEIAIgD2oiAiABaiAITA0ACyADKAIAIQQLIAIgBEgEQANAIAogCCACIAIgCEobIgQgAygCCGxqIAAgAygCBCAEbGoiBCAGav0AAAAgEf0OIAQgB2r9AAAAIBL9Dv1Q/QsAACABIAJqIgIgAygCAEgNAAsLC4oCAgx/AXsgASACKAJkaiEHIAIoAlAhCCAC/QAEACEQQQAhAiADKAIMIgEgAygCACIEIAFrIgVMBEAgAygCCCABbCIJQQF0IQogASADKAIEbCILQQF0IQwgAUEBdCENQQAhBANAIAYgB2oiDiAAIARqIAhqIg/9AAAAIBD9Dv0LAAAgCSAOaiALIA9q/QAAACAQ/Q79CwAAIAYgCmohBiAEIAxqIQQgAiANaiICIAFqIAVMDQALIAMoAgAhBAsgAiAESARAIAAgCGohAANAIAcgBSACIAIgBUobIgQgAygCCGxqIAAgAygCBCAEbGr9AAAAIBD9Dv0LAAAgASACaiICIAMoAgBIDQALCwv6AQIMfwJ7AkAgAigCACIFQQBMDQAgAigCBCIJQQBMDQAgAkGIEGohCiACQQhqIQsgBUECayEGA0AgASAGIAQgBCAGShsiAkEDdGohByAAIAsgAkECdGoiAigCAGohDCAAIAIoAgRqIQ0gCSECA0AgByAKIAJBAmsiCEEAIAhBAEobIgNBAnRqIg4oAgRqIAwgA0EDdCIDav0AAAAiDyADIA1q/QAAACIQ/Q0ICQoLDA0ODxgZGhscHR4f/QsAACAHIA4oAgBqIA8gEP0NAAECAwQFBgcQERITFBUWF/0LAAAgAkECSiAIIQINAAsgBEECaiIEIAVIDQALCwsoAEGw6QBB2M8ANgIAQbjpACgCACEAQbjpAEEANgIAIAAEQCAAECMLC7QDAg5/BnsCQCACKAIAIgdBAEwNACACKAIEIgpBAEwNACACQYgQaiELIAJBCGohDCAHQQRrIQgDQCABIAggBCAEIAhKG0ECdCICaiEFIAAgAiAMaiICKAIAaiENIAAgAigCDGohDiAAIAIoAghqIQ8gACACKAIEaiEQIAohAgNAIAUgCyACQQRrIglBACAJQQBKG0ECdCIDaiIGKAIMaiADIA1q/QAAACIRIAMgD2r9AAAAIhL9DQgJCgsYGRobDA0ODxwdHh8iEyADIBBq/QAAACIUIAMgDmr9AAAAIhX9DQgJCgsYGRobDA0ODxwdHh8iFv0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgBSAGKAIIaiATIBb9DQABAgMQERITBAUGBxQVFhf9CwAAIAUgBigCBGogESAS/Q0AAQIDEBESEwQFBgcUFRYXIhEgFCAV/Q0AAQIDEBESEwQFBgcUFRYXIhL9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAUgBigCAGogESAS/Q0AAQIDEBESEwQFBgcUFRYX/QsAACACQQRKIAkhAg0ACyAEQQRqIgQgB0gNAAsLC5gHAhJ/DnsCQCACKAIAIgdBAEwNACACKAIEIgpBAEwNACACQYgQaiELIAJBCGohDCAHQQhrIQgDQCABIAggBiAGIAhKGyICQQF0aiEFIAAgDCACQQJ0aiICKAIAaiENIAAgAigCHGohDiAAIAIoAhhqIQ8gACACKAIUaiEQIAAgAigCEGohESAAIAIoAgxqIRIgACACKAIIaiETIAAgAigCBGohFCAKIQIDQCAFIAsgAkEIayIJQQAgCUEAShsiA0ECdGoiBCgCHGogDSADQQF0IgNq/QAAACIVIAMgEWr9AAAAIhb9DQgJGBkKCxobDA0cHQ4PHh8iFyADIBNq/QAAACIZIAMgD2r9AAAAIhr9DQgJGBkKCxobDA0cHQ4PHh8iGP0NCAkYGQoLGhsMDRwdDg8eHyIbIAMgFGr9AAAAIhwgAyAQav0AAAAiHf0NCAkYGQoLGhsMDRwdDg8eHyIeIAMgEmr9AAAAIh8gAyAOav0AAAAiIP0NCAkYGQoLGhsMDRwdDg8eHyIh/Q0ICRgZCgsaGwwNHB0ODx4fIiL9DQgJGBkKCxobDA0cHQ4PHh/9CwAAIAUgBCgCGGogGyAi/Q0AARARAgMSEwQFFBUGBxYX/QsAACAFIAQoAhRqIBcgGP0NAAEQEQIDEhMEBRQVBgcWFyIXIB4gIf0NAAEQEQIDEhMEBRQVBgcWFyIY/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAhBqIBcgGP0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgBSAEKAIMaiAVIBb9DQABEBECAxITBAUUFQYHFhciFSAZIBr9DQABEBECAxITBAUUFQYHFhciFv0NCAkYGQoLGhsMDRwdDg8eHyIXIBwgHf0NAAEQEQIDEhMEBRQVBgcWFyIZIB8gIP0NAAEQEQIDEhMEBRQVBgcWFyIa/Q0ICRgZCgsaGwwNHB0ODx4fIhj9DQgJGBkKCxobDA0cHQ4PHh/9CwAAIAUgBCgCCGogFyAY/Q0AARARAgMSEwQFFBUGBxYX/QsAACAFIAQoAgRqIBUgFv0NAAEQEQIDEhMEBRQVBgcWFyIVIBkgGv0NAAEQEQIDEhMEBRQVBgcWFyIW/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAgBqIBUgFv0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgAkEISiAJIQINAAsgBkEIaiIGIAdIDQALCwv5DwIafx57IAIoAgAiB0EASgRAIAIoAgQhCCACQYgQaiELIAJBCGohDCAHQRBrIQkDQCAIQQBKBEAgASAJIAYgBiAJShsiAmohBCAAIAwgAkECdGoiAigCAGohDSAAIAIoAjxqIQ4gACACKAI4aiEPIAAgAigCNGohECAAIAIoAjBqIREgACACKAIsaiESIAAgAigCKGohEyAAIAIoAiRqIRQgACACKAIgaiEVIAAgAigCHGohFiAAIAIoAhhqIRcgACACKAIUaiEYIAAgAigCEGohGSAAIAIoAgxqIRogACACKAIIaiEbIAAgAigCBGohHCAIIQIDQCAEIAsgAkEQayIKQQAgCkEAShsiA0ECdGoiBSgCPGogAyANav0AAAAiHyADIBVq/QAAACIg/Q0IGAkZChoLGwwcDR0OHg8fIh0gAyAZav0AAAAiIyADIBFq/QAAACIk/Q0IGAkZChoLGwwcDR0OHg8fIh79DQgYCRkKGgsbDBwNHQ4eDx8iISADIBtq/QAAACInIAMgE2r9AAAAIij9DQgYCRkKGgsbDBwNHQ4eDx8iJSADIBdq/QAAACIpIAMgD2r9AAAAIir9DQgYCRkKGgsbDBwNHQ4eDx8iJv0NCBgJGQoaCxsMHA0dDh4PHyIi/Q0IGAkZChoLGwwcDR0OHg8fIisgAyAcav0AAAAiLCADIBRq/QAAACIt/Q0IGAkZChoLGwwcDR0OHg8fIi4gAyAYav0AAAAiLyADIBBq/QAAACIw/Q0IGAkZChoLGwwcDR0OHg8fIjH9DQgYCRkKGgsbDBwNHQ4eDx8iMiADIBpq/QAAACIzIAMgEmr9AAAAIjT9DQgYCRkKGgsbDBwNHQ4eDx8iNSADIBZq/QAAACI2IAMgDmr9AAAAIjf9DQgYCRkKGgsbDBwNHQ4eDx8iOP0NCBgJGQoaCxsMHA0dDh4PHyI5/Q0IGAkZChoLGwwcDR0OHg8fIjr9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCOGogKyA6/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAjRqICEgIv0NABABEQISAxMEFAUVBhYHFyIhIDIgOf0NABABEQISAxMEFAUVBhYHFyIi/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAjBqICEgIv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIsaiAdIB79DQAQARECEgMTBBQFFQYWBxciHSAlICb9DQAQARECEgMTBBQFFQYWBxciHv0NCBgJGQoaCxsMHA0dDh4PHyIhIC4gMf0NABABEQISAxMEFAUVBhYHFyIlIDUgOP0NABABEQISAxMEFAUVBhYHFyIm/Q0IGAkZChoLGwwcDR0OHg8fIiL9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCKGogISAi/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAiRqIB0gHv0NABABEQISAxMEFAUVBhYHFyIdICUgJv0NABABEQISAxMEFAUVBhYHFyIe/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAiBqIB0gHv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIcaiAfICD9DQAQARECEgMTBBQFFQYWBxciHyAjICT9DQAQARECEgMTBBQFFQYWBxciIP0NCBgJGQoaCxsMHA0dDh4PHyIdICcgKP0NABABEQISAxMEFAUVBhYHFyIjICkgKv0NABABEQISAxMEFAUVBhYHFyIk/Q0IGAkZChoLGwwcDR0OHg8fIh79DQgYCRkKGgsbDBwNHQ4eDx8iISAsIC39DQAQARECEgMTBBQFFQYWBxciJyAvIDD9DQAQARECEgMTBBQFFQYWBxciKP0NCBgJGQoaCxsMHA0dDh4PHyIlIDMgNP0NABABEQISAxMEFAUVBhYHFyIpIDYgN/0NABABEQISAxMEFAUVBhYHFyIq/Q0IGAkZChoLGwwcDR0OHg8fIib9DQgYCRkKGgsbDBwNHQ4eDx8iIv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIYaiAhICL9DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCFGogHSAe/Q0AEAERAhIDEwQUBRUGFgcXIh0gJSAm/Q0AEAERAhIDEwQUBRUGFgcXIh79DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCEGogHSAe/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAgxqIB8gIP0NABABEQISAxMEFAUVBhYHFyIfICMgJP0NABABEQISAxMEFAUVBhYHFyIg/Q0IGAkZChoLGwwcDR0OHg8fIh0gJyAo/Q0AEAERAhIDEwQUBRUGFgcXIiMgKSAq/Q0AEAERAhIDEwQUBRUGFgcXIiT9DQgYCRkKGgsbDBwNHQ4eDx8iHv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIIaiAdIB79DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCBGogHyAg/Q0AEAERAhIDEwQUBRUGFgcXIh8gIyAk/Q0AEAERAhIDEwQUBRUGFgcXIiD9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCAGogHyAg/Q0AEAERAhIDEwQUBRUGFgcX/QsAACACQRBLIAohAg0ACwsgBkEQaiIGIAdIDQALCwvVAQEMfyACKAIMIgUgAigCACIDIAVrIgZMBEAgAigCCCAFbCIIQQF0IQkgBSACKAIEbCIKQQF0IQsgBUEBdCEMQQAhAwNAIAEgB2oiDSAAIANqIg79AAAA/QsAACAIIA1qIAogDmr9AAAA/QsAACAHIAlqIQcgAyALaiEDIAQgDGoiBCAFaiAGTA0ACyACKAIAIQMLIAMgBEoEQANAIAEgBiAEIAQgBkobIgMgAigCCGxqIAAgAigCBCADbGr9AAAA/QsAACAEIAVqIgQgAigCAEgNAAsLC88BAQx/IAIoAgwiBSACKAIAIgMgBWsiBkwEQCACKAIIIAVsIghBAXQhCSAFIAIoAgRsIgpBAXQhCyAFQQF0IQxBACEDA0AgASAHaiINIAAgA2oiDikAADcAACAIIA1qIAogDmopAAA3AAAgByAJaiEHIAMgC2ohAyAEIAxqIgQgBWogBkwNAAsgAigCACEDCyADIARKBEADQCABIAYgBCAEIAZKGyIDIAIoAghsaiAAIAIoAgQgA2xqKQAANwAAIAQgBWoiBCACKAIASA0ACwsLzwEBDH8gAigCDCIFIAIoAgAiAyAFayIGTARAIAIoAgggBWwiCEEBdCEJIAUgAigCBGwiCkEBdCELIAVBAXQhDEEAIQMDQCABIAdqIg0gACADaiIOKAAANgAAIAggDWogCiAOaigAADYAACAHIAlqIQcgAyALaiEDIAQgDGoiBCAFaiAGTA0ACyACKAIAIQMLIAMgBEoEQANAIAEgBiAEIAQgBkobIgMgAigCCGxqIAAgAigCBCADbGooAAA2AAAgBCAFaiIEIAIoAgBIDQALCwvPAQEMfyACKAIMIgUgAigCACIDIAVrIgZMBEAgAigCCCAFbCIIQQF0IQkgBSACKAIEbCIKQQF0IQsgBUEBdCEMQQAhAwNAIAEgB2oiDSAAIANqIg4vAAA7AAAgCCANaiAKIA5qLwAAOwAAIAcgCWohByADIAtqIQMgBCAMaiIEIAVqIAZMDQALIAIoAgAhAwsgAyAESgRAA0AgASAGIAQgBCAGShsiAyACKAIIbGogACACKAIEIANsai8AADsAACAEIAVqIgQgAigCAEgNAAsLC88BAQx/IAIoAgwiBSACKAIAIgMgBWsiBkwEQCACKAIIIAVsIghBAXQhCSAFIAIoAgRsIgpBAXQhCyAFQQF0IQxBACEDA0AgASAHaiINIAAgA2oiDi0AADoAACAIIA1qIAogDmotAAA6AAAgByAJaiEHIAMgC2ohAyAEIAxqIgQgBWogBkwNAAsgAigCACEDCyADIARKBEADQCABIAYgBCAEIAZKGyIDIAIoAghsaiAAIAIoAgQgA2xqLQAAOgAAIAQgBWoiBCACKAIASA0ACwsL1QUDCX8JewJ9IAMoAgQhBSADKAIAIgcEfSAHKgAABUMAAIA/CyEWIAUEfSAFKgAABUMAAACACyEXAkAgAkEATA0AIABBMGohCCAAQSBqIQkgAEEQaiEKIAMtAAhBAXEEQEEAIQMgBUUEQANAIAcgA0ECdCIEaiIF/QAAACENIAAgBGr9AAAAIQ4gBf0AABAhDyAEIApq/QAAACEQIAX9AAAgIREgBCAJav0AAAAhEiABIARqIgYgBCAIav0AAAAgBf0AADD95gH9CwAwIAYgEiAR/eYB/QsAICAGIBAgD/3mAf0LABAgBiAOIA395gH9CwAAIANBEGoiAyACSA0ADAMLAAsDQCAFIANBAnQiBGoiBv0AAAAhDSAEIAdqIgv9AAAAIQ4gACAEav0AAAAhDyAG/QAAECEQIAv9AAAQIREgBCAKav0AAAAhEiAG/QAAICETIAv9AAAgIRQgBCAJav0AAAAhFSABIARqIgwgBCAIav0AAAAgC/0AADD95gEgBv0AADD95AH9CwAwIAwgEyAVIBT95gH95AH9CwAgIAwgECASIBH95gH95AH9CwAQIAwgDSAPIA795gH95AH9CwAAIANBEGoiAyACSA0ACwwBC0EAIQMgB0UEQANAIAAgA0ECdCIEav0AAAAhDSAEIApq/QAAACEOIAQgCWr9AAAAIQ8gASAEaiIFIAQgCGr9AAAA/QsAMCAFIA/9CwAgIAUgDv0LABAgBSAN/QsAACADQRBqIgMgAkgNAAwCCwALIBb9EyENIBf9EyEOA0AgACADQQJ0IgRq/QAAACEPIAQgCmr9AAAAIRAgBCAJav0AAAAhESABIARqIgUgDiANIAQgCGr9AAAA/eYB/eQB/QsAMCAFIA4gDSAR/eYB/eQB/QsAICAFIA4gDSAQ/eYB/eQB/QsAECAFIA4gDSAP/eYB/eQB/QsAACADQRBqIgMgAkgNAAsLC68KAwh7CH8CfSADKAIEIQwgAygCACIOBH0gDioAAAVDAACAPwshFCAMBH0gDCoAAAVDAAAAgAshFSACQQBKBEAgFP0TIQggFf0TIQkgAEEwaiEQIABBIGohESAAQRBqIRIgAy0ACEEBcSETA0AgECANQQJ0IgNq/QAAACEFIAMgEWr9AAAAIQQgAyASav0AAAAhBiAAIANq/QAAACEHAkAgEwRAIAUgAyAOaiIP/QAAMP3mASEFIAQgD/0AACD95gEhBCAGIA/9AAAQ/eYBIQYgByAP/QAAAP3mASEHIAxFDQEgBSADIAxqIgP9AAAw/eQBIQUgBCAD/QAAIP3kASEEIAYgA/0AABD95AEhBiAHIAP9AAAA/eQBIQcMAQsgDkUNACAJIAggBf3mAf3kASEFIAkgCCAE/eYB/eQBIQQgCSAIIAb95gH95AEhBiAJIAggB/3mAf3kASEHCyABIA1BAXRqIgMgBP3gASIK/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAEQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAr9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBP2hASILQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAE/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgC/0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAK/Qz//384//9/OP//fzj//384/Tz9Uv1QIAX94AEiBP0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gBUEQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAE/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgX9oQEiCkEN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gBf2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAr9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBP0M//9/OP//fzj//384//9/OP08/VL9UP2GAf0LABAgAyAH/eABIgX9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIAdBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgBf2hAf0MAACAuAAAgLgAAIC4AACAuP24ASIE/aEBIgdBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAT9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAH/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAX9DP//fzj//384//9/OP//fzj9PP1S/VAgBv3gASIF/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAGQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAX9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBP2hASIGQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAE/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgBv0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAF/Qz//384//9/OP//fzj//384/Tz9Uv1Q/YYB/QsAACANQRBqIg0gAkgNAAsLC/IIAwh7CH8CfSADKAIEIQ0gAygCACIOBH0gDioAAAVDAACAPwshFCANBH0gDSoAAAVDAAAAgAshFSACQQBKBEAgFP0TIQggFf0TIQkgAEEYaiEPIABBEGohECAAQQhqIREgAy0ACEEBcSESA0AgDyAMQQF0IgNq/V0AACIG/Qz/f/9//3//f/9//3//f/9//U4iB/2pASIEQQ39qwEgB/0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgBP37Af0MAACAMwAAgDMAAIAzAACAM/3mASAH/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAG/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCEHIAMgEGr9XQAAIgT9DP9//3//f/9//3//f/9//3/9TiIG/akBIgVBDf2rASAG/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAF/fsB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAb9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAT9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIQYgAyARav1dAAAiBf0M/3//f/9//3//f/9//3//f/1OIgT9qQEiCkEN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAr9+wH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBf2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAhBCAAIANq/V0AACIK/Qz/f/9//3//f/9//3//f/9//U4iBf2pASILQQ39qwEgBf0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgC/37Af0MAACAMwAAgDMAAIAzAACAM/3mASAF/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAK/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCEFAkAgEgRAIA4gDEECdCITaiID/QAAMCAH/eYBIQcgA/0AACAgBv3mASEGIAP9AAAQIAT95gEhBCAD/QAAACAF/eYBIQUgDUUNASAHIA0gE2oiA/0AADD95AEhByAGIAP9AAAg/eQBIQYgBCAD/QAAEP3kASEEIAUgA/0AAAD95AEhBQwBCyAORQ0AIAkgCCAH/eYB/eQBIQcgCSAIIAb95gH95AEhBiAJIAggBP3mAf3kASEEIAkgCCAF/eYB/eQBIQULIAEgDEECdGoiAyAH/QsAMCADIAb9CwAgIAMgBP0LABAgAyAF/QsAACAMQRBqIgwgAkgNAAsLC4UGAwl/CXsCfSADKAIEIQUgAygCACIHBH0gByoAAAVDAACAPwshFiAFBH0gBSoAAAVDAAAAgAshFwJAIAJBAEwNACAAQTBqIQggAEEgaiEJIABBEGohCiADLQAIQQFxBEBBACEDIAVFBEADQCAHIANBAnQiBGoiBf0AAAAhDSAAIARq/QAAACEOIAX9AAAQIQ8gBCAKav0AAAAhECAF/QAAICERIAQgCWr9AAAAIRIgASAEaiIGIAX9AAAwIAQgCGr9AAAA/foB/eYB/QsAMCAGIBEgEv36Af3mAf0LACAgBiAPIBD9+gH95gH9CwAQIAYgDSAO/foB/eYB/QsAACADQRBqIgMgAkgNAAwDCwALA0AgBSADQQJ0IgRqIgb9AAAAIQ0gBCAHaiIL/QAAACEOIAAgBGr9AAAAIQ8gBv0AABAhECAL/QAAECERIAQgCmr9AAAAIRIgBv0AACAhEyAL/QAAICEUIAQgCWr9AAAAIRUgASAEaiIMIAv9AAAwIAQgCGr9AAAA/foB/eYBIAb9AAAw/eQB/QsAMCAMIBMgFCAV/foB/eYB/eQB/QsAICAMIBAgESAS/foB/eYB/eQB/QsAECAMIA0gDiAP/foB/eYB/eQB/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAdFBEADQCAAIANBAnQiBGr9AAAAIQ0gBCAKav0AAAAhDiAEIAlq/QAAACEPIAEgBGoiBSAEIAhq/QAAAP36Af0LADAgBSAP/foB/QsAICAFIA79+gH9CwAQIAUgDf36Af0LAAAgA0EQaiIDIAJIDQAMAgsACyAW/RMhDSAX/RMhDgNAIAAgA0ECdCIEav0AAAAhDyAEIApq/QAAACEQIAQgCWr9AAAAIREgASAEaiIFIA4gDSAEIAhq/QAAAP36Af3mAf3kAf0LADAgBSAOIA0gEf36Af3mAf3kAf0LACAgBSAOIA0gEP36Af3mAf3kAf0LABAgBSAOIA0gD/36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwvBBgMEewh/An0gAygCBCEIIAMoAgAiDgR9IA4qAAAFQwAAgD8LIRAgCAR9IAgqAAAFQwAAAIALIRECQCACQQBMDQAgAy0ACiEKIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAKQQFxIQ8DQCALIAlBAnQiA2r9AAAAIAMgDmoiCv0AADD95gEhBCADIAxq/QAAACAK/QAAIP3mASEFIAMgDWr9AAAAIAr9AAAQ/eYBIQYgACADav0AAAAgCv0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAJQQF0aiIDIAX9+AEgBP34Af2GAf0LABAgAyAH/fgBIAb9+AH9hgH9CwAAIAlBEGoiCSACSA0ACwwBCyAORQRAQQAhAyAKQQFxIQkDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCQRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANBAXRqIgggBf34ASAE/fgB/YYB/QsAECAIIAf9+AEgBv34Af2GAf0LAAAgA0EQaiIDIAJIDQALDAELIBD9EyEEIBH9EyEFQQAhAyAKQQFxBEADQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hgH9CwAQIAkgBSAEIAb95gH95AH9av34ASAFIAQgB/3mAf3kAf1q/fgB/YYB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Ighq/QAAACEGIAggDWr9AAAAIQcgASADQQF0aiIJIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hgH9CwAQIAkgBSAEIAb95gH95AH9+AEgBSAEIAf95gH95AH9+AH9hgH9CwAAIANBEGoiAyACSA0ACwsLlQYDCX8JewJ9IAMoAgQhBCADKAIAIgUEfSAFKgAABUMAAIA/CyEWIAQEfSAEKgAABUMAAACACyEXAkAgAkEATA0AIABBGGohCSAAQRBqIQogAEEIaiELIAMtAAhBAXEEQEEAIQMgBEUEQANAIAUgA0ECdCIGaiIE/QAAACENIAAgA0EBdCIHav0EAAAhDiAE/QAAECEPIAcgC2r9BAAAIRAgBP0AACAhESAHIApq/QQAACESIAEgBmoiBiAE/QAAMCAHIAlq/QQAAP37Af3mAf0LADAgBiARIBL9+wH95gH9CwAgIAYgDyAQ/fsB/eYB/QsAECAGIA0gDv37Af3mAf0LAAAgA0EQaiIDIAJIDQAMAwsACwNAIAQgA0ECdCIIaiIH/QAAACENIAUgCGoiBv0AAAAhDiAAIANBAXQiDGr9BAAAIQ8gB/0AABAhECAG/QAAECERIAsgDGr9BAAAIRIgB/0AACAhEyAG/QAAICEUIAogDGr9BAAAIRUgASAIaiIIIAb9AAAwIAkgDGr9BAAA/fsB/eYBIAf9AAAw/eQB/QsAMCAIIBMgFCAV/fsB/eYB/eQB/QsAICAIIBAgESAS/fsB/eYB/eQB/QsAECAIIA0gDiAP/fsB/eYB/eQB/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAVFBEADQCAAIANBAXQiBGr9BAAAIQ0gBCALav0EAAAhDiAEIApq/QQAACEPIAEgA0ECdGoiBSAEIAlq/QQAAP37Af0LADAgBSAP/fsB/QsAICAFIA79+wH9CwAQIAUgDf37Af0LAAAgA0EQaiIDIAJIDQAMAgsACyAW/RMhDSAX/RMhDgNAIAAgA0EBdCIEav0EAAAhDyAEIAtq/QQAACEQIAQgCmr9BAAAIREgASADQQJ0aiIFIA4gDSAEIAlq/QQAAP37Af3mAf3kAf0LADAgBSAOIA0gEf37Af3mAf3kAf0LACAgBSAOIA0gEP37Af3mAf3kAf0LABAgBSAOIA0gD/37Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwvBBgMEewh/An0gAygCBCEIIAMoAgAiDgR9IA4qAAAFQwAAgD8LIRAgCAR9IAgqAAAFQwAAAIALIRECQCACQQBMDQAgAy0ACiEKIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAKQQFxIQ8DQCALIAlBAnQiA2r9AAAAIAMgDmoiCv0AADD95gEhBCADIAxq/QAAACAK/QAAIP3mASEFIAMgDWr9AAAAIAr9AAAQ/eYBIQYgACADav0AAAAgCv0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAJQQF0aiIDIAX9+AEgBP34Af2FAf0LABAgAyAH/fgBIAb9+AH9hQH9CwAAIAlBEGoiCSACSA0ACwwBCyAORQRAQQAhAyAKQQFxIQkDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCQRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANBAXRqIgggBf34ASAE/fgB/YUB/QsAECAIIAf9+AEgBv34Af2FAf0LAAAgA0EQaiIDIAJIDQALDAELIBD9EyEEIBH9EyEFQQAhAyAKQQFxBEADQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hQH9CwAQIAkgBSAEIAb95gH95AH9av34ASAFIAQgB/3mAf3kAf1q/fgB/YUB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Ighq/QAAACEGIAggDWr9AAAAIQcgASADQQF0aiIJIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hQH9CwAQIAkgBSAEIAb95gH95AH9+AEgBSAEIAf95gH95AH9+AH9hQH9CwAAIANBEGoiAyACSA0ACwsLJgEBfyAAQdjPADYCACAAKAIIIQEgAEEANgIIIAEEQCABECMLIAALlQYDCX8JewJ9IAMoAgQhBCADKAIAIgUEfSAFKgAABUMAAIA/CyEWIAQEfSAEKgAABUMAAACACyEXAkAgAkEATA0AIABBGGohCSAAQRBqIQogAEEIaiELIAMtAAhBAXEEQEEAIQMgBEUEQANAIAUgA0ECdCIGaiIE/QAAACENIAAgA0EBdCIHav0DAAAhDiAE/QAAECEPIAcgC2r9AwAAIRAgBP0AACAhESAHIApq/QMAACESIAEgBmoiBiAE/QAAMCAHIAlq/QMAAP36Af3mAf0LADAgBiARIBL9+gH95gH9CwAgIAYgDyAQ/foB/eYB/QsAECAGIA0gDv36Af3mAf0LAAAgA0EQaiIDIAJIDQAMAwsACwNAIAQgA0ECdCIIaiIH/QAAACENIAUgCGoiBv0AAAAhDiAAIANBAXQiDGr9AwAAIQ8gB/0AABAhECAG/QAAECERIAsgDGr9AwAAIRIgB/0AACAhEyAG/QAAICEUIAogDGr9AwAAIRUgASAIaiIIIAb9AAAwIAkgDGr9AwAA/foB/eYBIAf9AAAw/eQB/QsAMCAIIBMgFCAV/foB/eYB/eQB/QsAICAIIBAgESAS/foB/eYB/eQB/QsAECAIIA0gDiAP/foB/eYB/eQB/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAVFBEADQCAAIANBAXQiBGr9AwAAIQ0gBCALav0DAAAhDiAEIApq/QMAACEPIAEgA0ECdGoiBSAEIAlq/QMAAP36Af0LADAgBSAP/foB/QsAICAFIA79+gH9CwAQIAUgDf36Af0LAAAgA0EQaiIDIAJIDQAMAgsACyAW/RMhDSAX/RMhDgNAIAAgA0EBdCIEav0DAAAhDyAEIAtq/QMAACEQIAQgCmr9AwAAIREgASADQQJ0aiIFIA4gDSAEIAlq/QMAAP36Af3mAf3kAf0LADAgBSAOIA0gEf36Af3mAf3kAf0LACAgBSAOIA0gEP36Af3mAf3kAf0LABAgBSAOIA0gD/36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwuNBgMEewh/An0gAygCBCEIIAMoAgAiDgR9IA4qAAAFQwAAgD8LIRAgCAR9IAgqAAAFQwAAAIALIRECQCACQQBMDQAgAy0ACiEJIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAJQQFxIQ8DQCALIApBAnQiA2r9AAAAIAMgDmoiCf0AADD95gEhBCADIAxq/QAAACAJ/QAAIP3mASEFIAMgDWr9AAAAIAn9AAAQ/eYBIQYgACADav0AAAAgCf0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAKaiAH/fgBIAb9+AH9hQEgBf34ASAE/fgB/YUB/Wb9CwAAIApBEGoiCiACSA0ACwwBCyAORQRAQQAhAyAJQQFxIQoDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCgRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANqIAf9+AEgBv34Af2FASAF/fgBIAT9+AH9hQH9Zv0LAAAgA0EQaiIDIAJIDQALDAELIBD9EyEEIBH9EyEFQQAhAyAJQQFxBEADQCABIANqIAUgBCAAIANBAnQiCGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggDWr9AAAA/eYB/eQB/Wr9+AH9hQEgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hQH9Zv0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAEgA2ogBSAEIAAgA0ECdCIIav0AAAD95gH95AH9+AEgBSAEIAggDWr9AAAA/eYB/eQB/fgB/YUBIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hQH9Zv0LAAAgA0EQaiIDIAJIDQALCwuiAwMGewV/An0gAygCBCELIAMoAgAiDAR9IAwqAAAFQwAAgD8LIQ8gCwR9IAsqAAAFQwAAAIALIRAgAkEASgRAIA/9EyEIIBD9EyEJIAMtAAhBAXEhDQNAIAAgCmoiA/1dAAD9iQH9qQH9+wEhBCADQQxq/V0AAP2JAf2pAf37ASEFIANBCGr9XQAA/YkB/akB/fsBIQYgA0EEav1dAAD9iQH9qQH9+wEhBwJAIA0EQCAMIApBAnQiDmoiA/0AADAgBf3mASEFIAP9AAAgIAb95gEhBiAD/QAAECAH/eYBIQcgA/0AAAAgBP3mASEEIAtFDQEgBSALIA5qIgP9AAAw/eQBIQUgBiAD/QAAIP3kASEGIAcgA/0AABD95AEhByAEIAP9AAAA/eQBIQQMAQsgDEUNACAJIAggBf3mAf3kASEFIAkgCCAG/eYB/eQBIQYgCSAIIAf95gH95AEhByAJIAggBP3mAf3kASEECyABIApBAnRqIgMgBf0LADAgAyAG/QsAICADIAf9CwAQIAMgBP0LAAAgCkEQaiIKIAJIDQALCwuNBgMEewh/An0gAygCBCEIIAMoAgAiDgR9IA4qAAAFQwAAgD8LIRAgCAR9IAgqAAAFQwAAAIALIRECQCACQQBMDQAgAy0ACiEJIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAJQQFxIQ8DQCALIApBAnQiA2r9AAAAIAMgDmoiCf0AADD95gEhBCADIAxq/QAAACAJ/QAAIP3mASEFIAMgDWr9AAAAIAn9AAAQ/eYBIQYgACADav0AAAAgCf0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAKaiAH/fgBIAb9+AH9hQEgBf34ASAE/fgB/YUB/WX9CwAAIApBEGoiCiACSA0ACwwBCyAORQRAQQAhAyAJQQFxIQoDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCgRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANqIAf9+AEgBv34Af2FASAF/fgBIAT9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQALDAELIBD9EyEEIBH9EyEFQQAhAyAJQQFxBEADQCABIANqIAUgBCAAIANBAnQiCGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggDWr9AAAA/eYB/eQB/Wr9+AH9hQEgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAEgA2ogBSAEIAAgA0ECdCIIav0AAAD95gH95AH9+AEgBSAEIAggDWr9AAAA/eYB/eQB/fgB/YUBIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQALCwuiAwMGewV/An0gAygCBCELIAMoAgAiDAR9IAwqAAAFQwAAgD8LIQ8gCwR9IAsqAAAFQwAAAIALIRAgAkEASgRAIA/9EyEIIBD9EyEJIAMtAAhBAXEhDQNAIAAgCmoiA/1dAAD9hwH9pwH9+gEhBCADQQxq/V0AAP2HAf2nAf36ASEFIANBCGr9XQAA/YcB/acB/foBIQYgA0EEav1dAAD9hwH9pwH9+gEhBwJAIA0EQCAMIApBAnQiDmoiA/0AADAgBf3mASEFIAP9AAAgIAb95gEhBiAD/QAAECAH/eYBIQcgA/0AAAAgBP3mASEEIAtFDQEgBSALIA5qIgP9AAAw/eQBIQUgBiAD/QAAIP3kASEGIAcgA/0AABD95AEhByAEIAP9AAAA/eQBIQQMAQsgDEUNACAJIAggBf3mAf3kASEFIAkgCCAG/eYB/eQBIQYgCSAIIAf95gH95AEhByAJIAggBP3mAf3kASEECyABIApBAnRqIgMgBf0LADAgAyAG/QsAICADIAf9CwAQIAMgBP0LAAAgCkEQaiIKIAJIDQALCwvRCQMIfwJ7An0gAygCBCEFIAMoAgAiBgR9IAYqAAAFQwAAgD8LIQ4gBQR9IAUqAAAFQwAAAIALIQ8CQCACQQBMDQAgAEEwaiEHIABBIGohCCAAQRBqIQkgAy0ACEEBcQRAQQAhAyAFRQRAA0AgASADaiAAIANBAnQiBGr9AAAAIAQgBmoiBf0AAAD95gH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgCWr9AAAAIAX9AAAQ/eYB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FASAEIAhq/QAAACAF/QAAIP3mAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gBCAHav0AAAAgBf0AADD95gH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUB/Wb9CwAAIANBEGoiAyACSA0ADAMLAAsDQCABIANqIAAgA0ECdCIEav0AAAAgBCAGaiIK/QAAAP3mASAEIAVqIgv9AAAA/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAEIAlq/QAAACAK/QAAEP3mASAL/QAAEP3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQEgBCAIav0AAAAgCv0AACD95gEgC/0AACD95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgB2r9AAAAIAr9AAAw/eYBIAv9AAAw/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAZFBEADQCABIANqIAAgA0ECdCIEav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgCWr9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FASAEIAhq/QAAAP0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gBCAHav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUB/Wb9CwAAIANBEGoiAyACSA0ADAILAAsgDv0TIQwgD/0TIQ0DQCABIANqIA0gDCAAIANBAnQiBGr9AAAA/eYB/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiANIAwgBCAJav0AAAD95gH95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUBIA0gDCAEIAhq/QAAAP3mAf3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gDSAMIAQgB2r9AAAA/eYB/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAsLC50GAwh/CHsCfCADKAIEIQUgAygCACIKBHwgCisAAAVEAAAAAAAA8D8LIRQgBQR8IAUrAAAFRAAAAAAAAACACyEVAkAgAkEATA0AIAMtAAkhBCAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAogA0EDdCIEaiIG/QAAMCEMIAb9AAAgIQ0gBv0AABAhDiAG/QAAACEPIAQgB2r9AAAAIRAgBCAIav0AAAAhESAEIAlq/QAAACESIAAgBGr9AAAAIRMCeyALRQRAIBEgDf3yASENIBIgDv3yASEOIBMgD/3yASEPIBAgDP3yAQwBCyARIA398wEhDSASIA798wEhDiATIA/98wEhDyAQIAz98wELIQwgBQRAIAwgBCAFaiIG/QAAMP3wASEMIA4gBv0AABD98AEhDiAPIAb9AAAA/fABIQ8gDSAG/QAAIP3wASENCyABIARqIgQgDP0LADAgBCAN/QsAICAEIA79CwAQIAQgD/0LAAAgA0EIaiIDIAJIDQALDAELIBT9FCEMIARBAXEEQEEAIQMDQCAAIANBA3QiBGr9AAAAIQ0gBCAJav0AAAAhDiAEIAhq/QAAACEPIAEgBGoiBSAEIAdq/QAAACAM/fMB/QsAMCAFIA8gDP3zAf0LACAgBSAOIAz98wH9CwAQIAUgDSAM/fMB/QsAACADQQhqIgMgAkgNAAsMAQtBACEDIApFBEADQCAAIANBA3QiBGr9AAAAIQwgBCAJav0AAAAhDSAEIAhq/QAAACEOIAEgBGoiBSAEIAdq/QAAAP0LADAgBSAO/QsAICAFIA39CwAQIAUgDP0LAAAgA0EIaiIDIAJIDQAMAgsACyAV/RQhDQNAIAAgA0EDdCIEav0AAAAhDiAEIAlq/QAAACEPIAQgCGr9AAAAIRAgASAEaiIFIA0gDCAEIAdq/QAAAP3yAf3wAf0LADAgBSANIAwgEP3yAf3wAf0LACAgBSANIAwgD/3yAf3wAf0LABAgBSANIAwgDv3yAf3wAf0LAAAgA0EIaiIDIAJIDQALCwutBAMKewl/AnwgAygCBCEOIAMoAgAiEAR8IBArAAAFRAAAAAAAAPA/CyEXIA4EfCAOKwAABUQAAAAAAAAAgAshGCACQQBKBEAgAy0ACSESIBf9FCEIIBj9FCEJIABBMGohEyAAQSBqIRQgAEEQaiEVIAMtAAhBAXEhFgNAIBMgD0EDdCIDav0AAAAhByADIBRq/QAAACEEIAMgFWr9AAAAIQUgACADav0AAAAhBgJAIBYEQCADIBBqIhH9AAAwIQogEf0AACAhCyAR/QAAECEMIBH9AAAAIQ0CeyASQQFxBEAgBCAL/fMBIQQgBSAM/fMBIQUgBiAN/fMBIQYgByAK/fMBDAELIAQgC/3yASEEIAUgDP3yASEFIAYgDf3yASEGIAcgCv3yAQshByAORQ0BIAcgAyAOaiID/QAAMP3wASEHIAQgA/0AACD98AEhBCAFIAP9AAAQ/fABIQUgBiAD/QAAAP3wASEGDAELIBJBAXEEQCAHIAj98wEhByAEIAj98wEhBCAFIAj98wEhBSAGIAj98wEhBgwBCyAQRQ0AIAkgCCAH/fIB/fABIQcgCSAIIAT98gH98AEhBCAJIAggBf3yAf3wASEFIAkgCCAG/fIB/fABIQYLIAEgD0ECdGoiAyAE/V4gB/1e/Q0AAQIDBAUGBxAREhMUFRYX/QsAECADIAb9XiAF/V79DQABAgMEBQYHEBESExQVFhf9CwAAIA9BCGoiDyACSA0ACwsLzwcEAnwBfgp7Cn8gAygCBCESIAMoAgAiEwR8IBMrAAAFRAAAAAAAAPA/CyEEIBIEfCASKwAABUQAAAAAAAAAgAshBSACQQBKBEAgAy0ACSEVIAT9FCELIAX9FCEMIABBMGohFiAAQSBqIRcgAEEQaiEYIAMtAAhBAXEhGSADLQAKQQFxIRoDQCAWIBRBA3QiA2r9AAAAIQcgAyAXav0AAAAhCCADIBhq/QAAACEJIAAgA2r9AAAAIQoCQCAZBEAgAyATaiIR/QAAMCENIBH9AAAgIQ4gEf0AABAhDyAR/QAAACEQAnsgFUEBcQRAIAggDv3zASEIIAkgD/3zASEJIAogEP3zASEKIAcgDf3zAQwBCyAIIA798gEhCCAJIA/98gEhCSAKIBD98gEhCiAHIA398gELIQcgEkUNASAHIAMgEmoiEf0AADD98AEhByAIIBH9AAAg/fABIQggCSAR/QAAEP3wASEJIAogEf0AAAD98AEhCgwBCyAVQQFxBEAgByAL/fMBIQcgCCAL/fMBIQggCSAL/fMBIQkgCiAL/fMBIQoMAQsgE0UNACAMIAsgB/3yAf3wASEHIAwgCyAI/fIB/fABIQggDCALIAn98gH98AEhCSAMIAsgCv3yAf3wASEKCyAaBEAgCP2UASEIIAn9lAEhCSAK/ZQBIQogB/2UASEHC0J/IQYgASADaiIDAn5CfyAK/SEAIgREAAAAAAAA8ENmDQAaQgAgBEQAAAAAAAAAAGRFDQAaIAT8Bws3AAACQCAK/SEBIgREAAAAAAAA8ENmDQBCACEGIAREAAAAAAAAAABkRQ0AIAT8ByEGCyADIAY3AAhCfyEGIAMCfkJ/IAn9IQAiBEQAAAAAAADwQ2YNABpCACAERAAAAAAAAAAAZEUNABogBPwHCzcAEAJAIAn9IQEiBEQAAAAAAADwQ2YNAEIAIQYgBEQAAAAAAAAAAGRFDQAgBPwHIQYLIAMgBjcAGEJ/IQYgAwJ+Qn8gCP0hACIERAAAAAAAAPBDZg0AGkIAIAREAAAAAAAAAABkRQ0AGiAE/AcLNwAgAkAgCP0hASIERAAAAAAAAPBDZg0AQgAhBiAERAAAAAAAAAAAZEUNACAE/AchBgsgAyAGNwAoQn8hBiADAn5CfyAH/SEAIgREAAAAAAAA8ENmDQAaQgAgBEQAAAAAAAAAAGRFDQAaIAT8Bws3ADACQCAH/SEBIgREAAAAAAAA8ENmDQBCACEGIAREAAAAAAAAAABkRQ0AIAT8ByEGCyADIAY3ADggFEEIaiIUIAJIDQALCwuTCAQIfwh7Bn4CfCADKAIEIQQgAygCACIKBHwgCisAAAVEAAAAAAAA8D8LIRogBAR8IAQrAAAFRAAAAAAAAACACyEbAkAgAkEATA0AIAMtAAkhBSAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIAVBAXEhCwNAIAcgA0EDdCIFaiIGKQAAuv0UIAYpAAi6/SIBIQwgBSAIaiIGKQAAuv0UIAYpAAi6/SIBIQ0gBSAJaiIGKQAAuv0UIAYpAAi6/SIBIQ4gACAFaiIGKQAAuv0UIAYpAAi6/SIBIQ8gBSAKaiIG/QAAMCEQIAb9AAAgIREgBv0AABAhEiAG/QAAACETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgDSAR/fMBIQ0gDiAS/fMBIQ4gDyAT/fMBIQ8gDCAQ/fMBCyEMIAQEQCAMIAQgBWoiBv0AADD98AEhDCAOIAb9AAAQ/fABIQ4gDyAG/QAAAP3wASEPIA0gBv0AACD98AEhDQsgASAFaiIFIAz9CwAwIAUgDf0LACAgBSAO/QsAECAFIA/9CwAAIANBCGoiAyACSA0ACwwBCyAa/RQhDCAFQQFxBEBBACEDA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAJaiIEKQAAIRYgBCkACCEXIAUgCGoiBCkAACEYIAQpAAghGSABIAVqIgQgBSAHaiIFKQAAuv0UIAUpAAi6/SIBIAz98wH9CwAwIAQgGLr9FCAZuv0iASAM/fMB/QsAICAEIBa6/RQgF7r9IgEgDP3zAf0LABAgBCAUuv0UIBW6/SIBIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgCkUEQANAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIAUgB2oiBSkAALr9FCAFKQAIuv0iAf0LADAgBCAYuv0UIBm6/SIB/QsAICAEIBa6/RQgF7r9IgH9CwAQIAQgFLr9FCAVuv0iAf0LAAAgA0EIaiIDIAJIDQAMAgsACyAb/RQhDQNAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIA0gDCAFIAdqIgUpAAC6/RQgBSkACLr9IgH98gH98AH9CwAwIAQgDSAMIBi6/RQgGbr9IgH98gH98AH9CwAgIAQgDSAMIBa6/RQgF7r9IgH98gH98AH9CwAQIAQgDSAMIBS6/RQgFbr9IgH98gH98AH9CwAAIANBCGoiAyACSA0ACwsLBABBAAujCQQCfAF+CnsKfyADKAIEIRIgAygCACITBHwgEysAAAVEAAAAAAAA8D8LIQQgEgR8IBIrAAAFRAAAAAAAAACACyEFIAJBAEoEQCADLQAJIRUgBP0UIQsgBf0UIQwgAEEwaiEWIABBIGohFyAAQRBqIRggAy0ACEEBcSEZIAMtAApBAXEhGgNAIBYgFEEDdCIDav0AAAAhByADIBdq/QAAACEIIAMgGGr9AAAAIQkgACADav0AAAAhCgJAIBkEQCADIBNqIhH9AAAwIQ0gEf0AACAhDiAR/QAAECEPIBH9AAAAIRACeyAVQQFxBEAgCCAO/fMBIQggCSAP/fMBIQkgCiAQ/fMBIQogByAN/fMBDAELIAggDv3yASEIIAkgD/3yASEJIAogEP3yASEKIAcgDf3yAQshByASRQ0BIAcgAyASaiIR/QAAMP3wASEHIAggEf0AACD98AEhCCAJIBH9AAAQ/fABIQkgCiAR/QAAAP3wASEKDAELIBVBAXEEQCAHIAv98wEhByAIIAv98wEhCCAJIAv98wEhCSAKIAv98wEhCgwBCyATRQ0AIAwgCyAH/fIB/fABIQcgDCALIAj98gH98AEhCCAMIAsgCf3yAf3wASEJIAwgCyAK/fIB/fABIQoLIBoEQCAI/ZQBIQggCf2UASEJIAr9lAEhCiAH/ZQBIQcLQv///////////wAhBiABIANqIgMCfkL///////////8AIAr9IQAiBEQAAAAAAADgQ2YNABogBPwGIAREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACAEIARhGws3AAACQCAK/SEBIgREAAAAAAAA4ENmDQAgBEQAAAAAAADgw2QEQCAE/AYhBgwBC0KAgICAgICAgIB/QgAgBCAEYRshBgsgAyAGNwAIQv///////////wAhBiADAn5C////////////ACAJ/SEAIgREAAAAAAAA4ENmDQAaIAT8BiAERAAAAAAAAODDZA0AGkKAgICAgICAgIB/QgAgBCAEYRsLNwAQAkAgCf0hASIERAAAAAAAAOBDZg0AIAREAAAAAAAA4MNkBEAgBPwGIQYMAQtCgICAgICAgICAf0IAIAQgBGEbIQYLIAMgBjcAGEL///////////8AIQYgAwJ+Qv///////////wAgCP0hACIERAAAAAAAAOBDZg0AGiAE/AYgBEQAAAAAAADgw2QNABpCgICAgICAgICAf0IAIAQgBGEbCzcAIAJAIAj9IQEiBEQAAAAAAADgQ2YNACAERAAAAAAAAODDZARAIAT8BiEGDAELQoCAgICAgICAgH9CACAEIARhGyEGCyADIAY3AChC////////////ACEGIAMCfkL///////////8AIAf9IQAiBEQAAAAAAADgQ2YNABogBPwGIAREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACAEIARhGws3ADACQCAH/SEBIgREAAAAAAAA4ENmDQAgBEQAAAAAAADgw2QEQCAE/AYhBgwBC0KAgICAgICAgIB/QgAgBCAEYRshBgsgAyAGNwA4IBRBCGoiFCACSA0ACwsLkwgECH8IewZ+AnwgAygCBCEEIAMoAgAiCgR8IAorAAAFRAAAAAAAAPA/CyEaIAQEfCAEKwAABUQAAAAAAAAAgAshGwJAIAJBAEwNACADLQAJIQUgAEEwaiEHIABBIGohCCAAQRBqIQkgAy0ACEEBcQRAQQAhAyAFQQFxIQsDQCAHIANBA3QiBWoiBikAALn9FCAGKQAIuf0iASEMIAUgCGoiBikAALn9FCAGKQAIuf0iASENIAUgCWoiBikAALn9FCAGKQAIuf0iASEOIAAgBWoiBikAALn9FCAGKQAIuf0iASEPIAUgCmoiBv0AADAhECAG/QAAICERIAb9AAAQIRIgBv0AAAAhEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIA0gEf3zASENIA4gEv3zASEOIA8gE/3zASEPIAwgEP3zAQshDCAEBEAgDCAEIAVqIgb9AAAw/fABIQwgDiAG/QAAEP3wASEOIA8gBv0AAAD98AEhDyANIAb9AAAg/fABIQ0LIAEgBWoiBSAM/QsAMCAFIA39CwAgIAUgDv0LABAgBSAP/QsAACADQQhqIgMgAkgNAAsMAQsgGv0UIQwgBUEBcQRAQQAhAwNAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIAUgB2oiBSkAALn9FCAFKQAIuf0iASAM/fMB/QsAMCAEIBi5/RQgGbn9IgEgDP3zAf0LACAgBCAWuf0UIBe5/SIBIAz98wH9CwAQIAQgFLn9FCAVuf0iASAM/fMB/QsAACADQQhqIgMgAkgNAAsMAQtBACEDIApFBEADQCAAIANBA3QiBWoiBCkAACEUIAQpAAghFSAFIAlqIgQpAAAhFiAEKQAIIRcgBSAIaiIEKQAAIRggBCkACCEZIAEgBWoiBCAFIAdqIgUpAAC5/RQgBSkACLn9IgH9CwAwIAQgGLn9FCAZuf0iAf0LACAgBCAWuf0UIBe5/SIB/QsAECAEIBS5/RQgFbn9IgH9CwAAIANBCGoiAyACSA0ADAILAAsgG/0UIQ0DQCAAIANBA3QiBWoiBCkAACEUIAQpAAghFSAFIAlqIgQpAAAhFiAEKQAIIRcgBSAIaiIEKQAAIRggBCkACCEZIAEgBWoiBCANIAwgBSAHaiIFKQAAuf0UIAUpAAi5/SIB/fIB/fAB/QsAMCAEIA0gDCAYuf0UIBm5/SIB/fIB/fAB/QsAICAEIA0gDCAWuf0UIBe5/SIB/fIB/fAB/QsAECAEIA0gDCAUuf0UIBW5/SIB/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC9wEAwp7Cn8CfCADKAIEIQ4gAygCACIQBHwgECsAAAVEAAAAAAAA8D8LIRggDgR8IA4rAAAFRAAAAAAAAACACyEZIAJBAEoEQCADLQAJIRIgGP0UIQggGf0UIQkgAEEwaiETIABBIGohFCAAQRBqIRUgAy0ACEEBcSEWIAMtAApBAXEhFwNAIBMgD0EDdCIDav0AAAAhBCADIBRq/QAAACEFIAMgFWr9AAAAIQYgACADav0AAAAhBwJAIBYEQCADIBBqIhH9AAAwIQogEf0AACAhCyAR/QAAECEMIBH9AAAAIQ0CeyASQQFxBEAgBSAL/fMBIQUgBiAM/fMBIQYgByAN/fMBIQcgBCAK/fMBDAELIAUgC/3yASEFIAYgDP3yASEGIAcgDf3yASEHIAQgCv3yAQshBCAORQ0BIAQgAyAOaiID/QAAMP3wASEEIAUgA/0AACD98AEhBSAGIAP9AAAQ/fABIQYgByAD/QAAAP3wASEHDAELIBJBAXEEQCAEIAj98wEhBCAFIAj98wEhBSAGIAj98wEhBiAHIAj98wEhBwwBCyAQRQ0AIAkgCCAE/fIB/fABIQQgCSAIIAX98gH98AEhBSAJIAggBv3yAf3wASEGIAkgCCAH/fIB/fABIQcLIBcEQCAF/ZQBIQUgBv2UASEGIAf9lAEhByAE/ZQBIQQLIAEgD0ECdGoiAyAF/f0BIAT9/QH9DQABAgMEBQYHEBESExQVFhf9CwAQIAMgB/39ASAG/f0B/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAPQQhqIg8gAkgNAAsLC9sGAwh/CHsCfCADKAIEIQUgAygCACIGBHwgBisAAAVEAAAAAAAA8D8LIRQgBQR8IAUrAAAFRAAAAAAAAACACyEVAkAgAkEATA0AIAMtAAkhBCAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAYgA0EDdCIKaiIE/QAAMCEMIAT9AAAgIQ0gBP0AABAhDiAE/QAAACEPIAcgA0ECdCIEav1dAAD9/wEhECAEIAhq/V0AAP3/ASERIAQgCWr9XQAA/f8BIRIgACAEav1dAAD9/wEhEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAFIApqIgT9AAAw/fABIQwgDiAE/QAAEP3wASEOIA8gBP0AAAD98AEhDyANIAT9AAAg/fABIQ0LIAEgCmoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgFP0UIQwgBEEBcQRAQQAhAwNAIAAgA0ECdCIFav1dAAAhDSAFIAlq/V0AACEOIAUgCGr9XQAAIQ8gASADQQN0aiIGIAUgB2r9XQAA/f8BIAz98wH9CwAwIAYgD/3/ASAM/fMB/QsAICAGIA79/wEgDP3zAf0LABAgBiAN/f8BIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgBkUEQANAIAAgA0ECdCIFav1dAAAhDCAFIAlq/V0AACENIAUgCGr9XQAAIQ4gASADQQN0aiIGIAUgB2r9XQAA/f8B/QsAMCAGIA79/wH9CwAgIAYgDf3/Af0LABAgBiAM/f8B/QsAACADQQhqIgMgAkgNAAwCCwALIBX9FCENA0AgACADQQJ0IgVq/V0AACEOIAUgCWr9XQAAIQ8gBSAIav1dAAAhECABIANBA3RqIgYgDSAMIAUgB2r9XQAA/f8B/fIB/fAB/QsAMCAGIA0gDCAQ/f8B/fIB/fAB/QsAICAGIA0gDCAP/f8B/fIB/fAB/QsAECAGIA0gDCAO/f8B/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC9wEAwp7Cn8CfCADKAIEIQ4gAygCACIQBHwgECsAAAVEAAAAAAAA8D8LIRggDgR8IA4rAAAFRAAAAAAAAACACyEZIAJBAEoEQCADLQAJIRIgGP0UIQggGf0UIQkgAEEwaiETIABBIGohFCAAQRBqIRUgAy0ACEEBcSEWIAMtAApBAXEhFwNAIBMgD0EDdCIDav0AAAAhBCADIBRq/QAAACEFIAMgFWr9AAAAIQYgACADav0AAAAhBwJAIBYEQCADIBBqIhH9AAAwIQogEf0AACAhCyAR/QAAECEMIBH9AAAAIQ0CeyASQQFxBEAgBSAL/fMBIQUgBiAM/fMBIQYgByAN/fMBIQcgBCAK/fMBDAELIAUgC/3yASEFIAYgDP3yASEGIAcgDf3yASEHIAQgCv3yAQshBCAORQ0BIAQgAyAOaiID/QAAMP3wASEEIAUgA/0AACD98AEhBSAGIAP9AAAQ/fABIQYgByAD/QAAAP3wASEHDAELIBJBAXEEQCAEIAj98wEhBCAFIAj98wEhBSAGIAj98wEhBiAHIAj98wEhBwwBCyAQRQ0AIAkgCCAE/fIB/fABIQQgCSAIIAX98gH98AEhBSAJIAggBv3yAf3wASEGIAkgCCAH/fIB/fABIQcLIBcEQCAF/ZQBIQUgBv2UASEGIAf9lAEhByAE/ZQBIQQLIAEgD0ECdGoiAyAF/fwBIAT9/AH9DQABAgMEBQYHEBESExQVFhf9CwAQIAMgB/38ASAG/fwB/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAPQQhqIg8gAkgNAAsLC9sGAwh/CHsCfCADKAIEIQUgAygCACIGBHwgBisAAAVEAAAAAAAA8D8LIRQgBQR8IAUrAAAFRAAAAAAAAACACyEVAkAgAkEATA0AIAMtAAkhBCAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAYgA0EDdCIKaiIE/QAAMCEMIAT9AAAgIQ0gBP0AABAhDiAE/QAAACEPIAcgA0ECdCIEav1dAAD9/gEhECAEIAhq/V0AAP3+ASERIAQgCWr9XQAA/f4BIRIgACAEav1dAAD9/gEhEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAFIApqIgT9AAAw/fABIQwgDiAE/QAAEP3wASEOIA8gBP0AAAD98AEhDyANIAT9AAAg/fABIQ0LIAEgCmoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgFP0UIQwgBEEBcQRAQQAhAwNAIAAgA0ECdCIFav1dAAAhDSAFIAlq/V0AACEOIAUgCGr9XQAAIQ8gASADQQN0aiIGIAUgB2r9XQAA/f4BIAz98wH9CwAwIAYgD/3+ASAM/fMB/QsAICAGIA79/gEgDP3zAf0LABAgBiAN/f4BIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgBkUEQANAIAAgA0ECdCIFav1dAAAhDCAFIAlq/V0AACENIAUgCGr9XQAAIQ4gASADQQN0aiIGIAUgB2r9XQAA/f4B/QsAMCAGIA79/gH9CwAgIAYgDf3+Af0LABAgBiAM/f4B/QsAACADQQhqIgMgAkgNAAwCCwALIBX9FCENA0AgACADQQJ0IgVq/V0AACEOIAUgCWr9XQAAIQ8gBSAIav1dAAAhECABIANBA3RqIgYgDSAMIAUgB2r9XQAA/f4B/fIB/fAB/QsAMCAGIA0gDCAQ/f4B/fIB/fAB/QsAICAGIA0gDCAP/f4B/fIB/fAB/QsAECAGIA0gDCAO/f4B/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC7EGAwp7CX8CfCADKAIEIQ4gAygCACIQBHwgECsAAAVEAAAAAAAA8D8LIRcgDgR8IA4rAAAFRAAAAAAAAACACyEYIAJBAEoEQCADLQAJIRIgF/0UIQggGP0UIQkgAEEwaiETIABBIGohFCAAQRBqIRUgAy0ACEEBcSEWA0AgEyAPQQN0IgNq/QAAACEHIAMgFGr9AAAAIQQgAyAVav0AAAAhBSAAIANq/QAAACEGAkAgFgRAIAMgEGoiEf0AADAhCiAR/QAAICELIBH9AAAQIQwgEf0AAAAhDQJ7IBJBAXEEQCAEIAv98wEhBCAFIAz98wEhBSAGIA398wEhBiAHIAr98wEMAQsgBCAL/fIBIQQgBSAM/fIBIQUgBiAN/fIBIQYgByAK/fIBCyEHIA5FDQEgByADIA5qIgP9AAAw/fABIQcgBCAD/QAAIP3wASEEIAUgA/0AABD98AEhBSAGIAP9AAAA/fABIQYMAQsgEkEBcQRAIAcgCP3zASEHIAQgCP3zASEEIAUgCP3zASEFIAYgCP3zASEGDAELIBBFDQAgCSAIIAf98gH98AEhByAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBgsgASAPQQJ0aiIDIAT9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAE/VD9DAAAAOD/////AAAA4P/////9Tv1eIAf9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAH/VD9DAAAAOD/////AAAA4P/////9Tv1e/Q0AAQIDBAUGBxAREhMUFRYX/QsAECADIAb9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAG/VD9DAAAAOD/////AAAA4P/////9Tv1eIAX9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAF/VD9DAAAAOD/////AAAA4P/////9Tv1e/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAPQQhqIg8gAkgNAAsLC8sGAwh/CHsCfCADKAIEIQUgAygCACIGBHwgBisAAAVEAAAAAAAA8D8LIRQgBQR8IAUrAAAFRAAAAAAAAACACyEVAkAgAkEATA0AIAMtAAkhBCAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAYgA0EDdCIKaiIE/QAAMCEMIAT9AAAgIQ0gBP0AABAhDiAE/QAAACEPIAcgA0ECdCIEav1dAAD9XyEQIAQgCGr9XQAA/V8hESAEIAlq/V0AAP1fIRIgACAEav1dAAD9XyETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgESAN/fMBIQ0gEiAO/fMBIQ4gEyAP/fMBIQ8gECAM/fMBCyEMIAUEQCAMIAUgCmoiBP0AADD98AEhDCAOIAT9AAAQ/fABIQ4gDyAE/QAAAP3wASEPIA0gBP0AACD98AEhDQsgASAKaiIEIAz9CwAwIAQgDf0LACAgBCAO/QsAECAEIA/9CwAAIANBCGoiAyACSA0ACwwBCyAU/RQhDCAEQQFxBEBBACEDA0AgACADQQJ0IgVq/V0AACENIAUgCWr9XQAAIQ4gBSAIav1dAAAhDyABIANBA3RqIgYgBSAHav1dAAD9XyAM/fMB/QsAMCAGIA/9XyAM/fMB/QsAICAGIA79XyAM/fMB/QsAECAGIA39XyAM/fMB/QsAACADQQhqIgMgAkgNAAsMAQtBACEDIAZFBEADQCAAIANBAnQiBWr9XQAAIQwgBSAJav1dAAAhDSAFIAhq/V0AACEOIAEgA0EDdGoiBiAFIAdq/V0AAP1f/QsAMCAGIA79X/0LACAgBiAN/V/9CwAQIAYgDP1f/QsAACADQQhqIgMgAkgNAAwCCwALIBX9FCENA0AgACADQQJ0IgVq/V0AACEOIAUgCWr9XQAAIQ8gBSAIav1dAAAhECABIANBA3RqIgYgDSAMIAUgB2r9XQAA/V/98gH98AH9CwAwIAYgDSAMIBD9X/3yAf3wAf0LACAgBiANIAwgD/1f/fIB/fAB/QsAECAGIA0gDCAO/V/98gH98AH9CwAAIANBCGoiAyACSA0ACwsLuQkDCHsIfwJ8IAMoAgQhDCADKAIAIhIEfCASKwAABUQAAAAAAADwPwshFCAMBHwgDCsAAAVEAAAAAAAAAIALIRUCQCACQQBMDQAgAy0ACSEOIABBMGohDyAAQSBqIRAgAEEQaiERIAMtAAhBAXEEQCAOQQFxIRMDQCASIA1BA3QiA2oiDv0AADAhBCAO/QAAICEFIA79AAAQIQYgDv0AAAAhByADIA9q/QAAACEIIAMgEGr9AAAAIQkgAyARav0AAAAhCiAAIANq/QAAACELAnsgE0UEQCAJIAX98gEhBSAKIAb98gEhBiALIAf98gEhByAIIAT98gEMAQsgCSAF/fMBIQUgCiAG/fMBIQYgCyAH/fMBIQcgCCAE/fMBCyEEIAwEQCAEIAMgDGoiA/0AADD98AEhBCAGIAP9AAAQ/fABIQYgByAD/QAAAP3wASEHIAUgA/0AACD98AEhBQsgASANQQJ0aiIDIAX9DAAAAAAAAAAAAAAAAAAAAAD9SCAE/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAQIAMgB/0MAAAAAAAAAAAAAAAAAAAAAP1IIAb9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgDUEIaiINIAJIDQALDAELIBT9FCEEIA5BAXEEQEEAIQMDQCAAIANBA3QiDGr9AAAAIQUgDCARav0AAAAhBiABIANBAnRqIg0gDCAQav0AAAAgBP3zAf0MAAAAAAAAAAAAAAAAAAAAAP1IIAwgD2r9AAAAIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LABAgDSAFIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SCAGIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyASRQRAA0AgACADQQN0Igxq/QAAACEEIAwgEWr9AAAAIQUgASADQQJ0aiINIAwgEGr9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UggDCAPav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LABAgDSAE/QwAAAAAAAAAAAAAAAAAAAAA/UggBf0MAAAAAAAAAAAAAAAAAAAAAP1I/Q0AAQIDCAkKCxAREhMYGRob/QsAACADQQhqIgMgAkgNAAwCCwALIBX9FCEFA0AgACADQQN0Igxq/QAAACEGIAwgEWr9AAAAIQcgASADQQJ0aiINIAUgBCAMIBBq/QAAAP3yAf3wAf0MAAAAAAAAAAAAAAAAAAAAAP1IIAUgBCAMIA9q/QAAAP3yAf3wAf0MAAAAAAAAAAAAAAAAAAAAAP1I/Q0AAQIDCAkKCxAREhMYGRob/QsAECANIAUgBCAG/fIB/fAB/QwAAAAAAAAAAAAAAAAAAAAA/UggBSAEIAf98gH98AH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgA0EIaiIDIAJIDQALCwu3AQIDfwZ7IAJBAEoEQANAIAAgBUEDdCIEQRByIgNq/QAAACEGIAEgA2r9AAAAIQcgACAEQSByIgNq/QAAACEIIAEgA2r9AAAAIQkgACAEQTByIgNq/QAAACEKIAEgA2r9AAAAIQsgASAEaiIDIAP9AAAAIAAgBGr9AAAA/fAB/QsAACADIAsgCv3wAf0LADAgAyAJIAj98AH9CwAgIAMgByAG/fAB/QsAECAFQQhqIgUgAkgNAAsLC7cBAgN/BnsgAkEASgRAA0AgACAFQQJ0IgRBEHIiA2r9AAAAIQYgASADav0AAAAhByAAIARBIHIiA2r9AAAAIQggASADav0AAAAhCSAAIARBMHIiA2r9AAAAIQogASADav0AAAAhCyABIARqIgMgA/0AAAAgACAEav0AAAD95AH9CwAAIAMgCyAK/eQB/QsAMCADIAkgCP3kAf0LACAgAyAHIAb95AH9CwAQIAVBEGoiBSACSA0ACwsLgxQCBnsEfyACQQBKBEADQCABIAtBAXQiCUEIciIKav1dAAAhByAAIApq/V0AACEIIAAgCWr9XQAAIQYgASAJaiIKIAEgCUEQciIMav1dAAAiBP0M/3//f/9//3//f/9//3//f/1OIgP9qQEiBUEN/asBIAP9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAX9+wH9DAAAgDMAAIAzAACAMwAAgDP95gEgA/0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBP2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAgACAMav1dAAAiBP0M/3//f/9//3//f/9//3//f/1OIgP9qQEiBUEN/asBIAP9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAX9+wH9DAAAgDMAAIAzAACAMwAAgDP95gEgA/0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBP2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VD95AEiBP3gASID/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAEQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAP9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBP2hASIFQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAE/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgBf0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAD/Qz//384//9/OP//fzj//384/Tz9Uv1QIAEgCUEYciIJav1dAAAiBP0M/3//f/9//3//f/9//3//f/1OIgP9qQEiBUEN/asBIAP9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAX9+wH9DAAAgDMAAIAzAACAMwAAgDP95gEgA/0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBP2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAgACAJav1dAAAiBP0M/3//f/9//3//f/9//3//f/1OIgP9qQEiBUEN/asBIAP9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAX9+wH9DAAAgDMAAIAzAACAMwAAgDP95gEgA/0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBP2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VD95AEiBP3gASID/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAEQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAP9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBP2hASIFQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAE/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgBf0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAD/Qz//384//9/OP//fzj//384/Tz9Uv1Q/YYB/QsAECAKIAr9XQAAIgT9DP9//3//f/9//3//f/9//3/9TiID/akBIgVBDf2rASAD/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAF/fsB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAP9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAT9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIAb9DP9//3//f/9//3//f/9//3/9TiID/akBIgRBDf2rASAD/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAE/fsB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAP9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAb9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1Q/eQBIgP94AEiBv0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gA0EQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAG/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgP9oQEiBEEN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gA/2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAT9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBv0M//9/OP//fzj//384//9/OP08/VL9UCAH/Qz/f/9//3//f/9//3//f/9//U4iBv2pASIDQQ39qwEgBv0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgA/37Af0MAACAMwAAgDMAAIAzAACAM/3mASAG/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAH/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCAI/Qz/f/9//3//f/9//3//f/9//U4iB/2pASIGQQ39qwEgB/0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgBv37Af0MAACAMwAAgDMAAIAzAACAM/3mASAH/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAI/acB/QwAAACAAAAAgAAAAIAAAACA/U79UP3kASII/eABIgf9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIAhBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgB/2hAf0MAACAuAAAgLgAAIC4AACAuP24ASII/aEBIgZBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAj9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAG/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAf9DP//fzj//384//9/OP//fzj9PP1S/VD9hgH9CwAAIAtBEGoiCyACSA0ACwsLMwBBACEDIAJBAEoEQANAIAEgA0ECdGogACADQQN0aikAAD4AACADQQFqIgMgAkcNAAsLCzMAQQAhAyACQQBKBEADQCABIANBAXRqIAAgA0EDdGopAAA9AAAgA0EBaiIDIAJHDQALCwswAEEAIQMgAkEASgRAA0AgASADaiAAIANBA3RqKQAAPAAAIANBAWoiAyACRw0ACwsLwgQDBnsFfwJ9IAMoAgQhCyADKAIAIgwEfSAMKgAABUMAAIA/CyEPIAsEfSALKgAABUMAAACACyEQIAJBAEoEQCAP/RMhCCAQ/RMhCSADLQAIQQFxIQ0DQCAAIApqIgP9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/ST9hwH9pwH9DAEAAAABAAAAAQAAAAEAAAD9Tv37ASEEIANBDGr9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/ST9hwH9pwH9DAEAAAABAAAAAQAAAAEAAAD9Tv37ASEFIANBCGr9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/ST9hwH9pwH9DAEAAAABAAAAAQAAAAEAAAD9Tv37ASEGIANBBGr9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/ST9hwH9pwH9DAEAAAABAAAAAQAAAAEAAAD9Tv37ASEHAkAgDQRAIAwgCkECdCIOaiID/QAAMCAF/eYBIQUgA/0AACAgBv3mASEGIAP9AAAQIAf95gEhByAD/QAAACAE/eYBIQQgC0UNASAFIAsgDmoiA/0AADD95AEhBSAGIAP9AAAg/eQBIQYgByAD/QAAEP3kASEHIAQgA/0AAAD95AEhBAwBCyAMRQ0AIAkgCCAF/eYB/eQBIQUgCSAIIAb95gH95AEhBiAJIAggB/3mAf3kASEHIAkgCCAE/eYB/eQBIQQLIAEgCkECdGoiAyAF/QsAMCADIAb9CwAgIAMgB/0LABAgAyAE/QsAACAKQRBqIgogAkgNAAsLC9MGAwV7CH8CfSADKAIEIQkgAygCACIKBH0gCioAAAVDAACAPwshESAJBH0gCSoAAAVDAAAAgAshEgJAIAJBAEwNACADLQAKIQsgAEEwaiEMIABBIGohDSAAQRBqIQ4gAy0ACEEBcQRAIAtBAXEhEANAIAwgD0ECdCIDav0AAAAgAyAKaiIL/QAAMP3mASEFIAMgDWr9AAAAIAv9AAAg/eYBIQQgAyAOav0AAAAgC/0AABD95gEhBiAAIANq/QAAACAL/QAAAP3mASEHIAkEQCAFIAMgCWoiC/0AADD95AEhBSAGIAv9AAAQ/eQBIQYgByAL/QAAAP3kASEHIAQgC/0AACD95AEhBAsgASADaiIDIBAEeyAE/WohBCAG/WohBiAH/WohByAF/WoFIAUL/fgB/QsAMCADIAT9+AH9CwAgIAMgBv34Af0LABAgAyAH/fgB/QsAACAPQRBqIg8gAkgNAAsMAQsgCkUEQEEAIQkgC0EBcSEKA0AgDCAJQQJ0IgNq/QAAACEFIAMgDWr9AAAAIQQgAyAOav0AAAAhBiAAIANq/QAAACEHIAEgA2oiAyAKBHsgBP1qIQQgBv1qIQYgB/1qIQcgBf1qBSAFC/34Af0LADAgAyAE/fgB/QsAICADIAb9+AH9CwAQIAMgB/34Af0LAAAgCUEQaiIJIAJIDQALDAELIBH9EyEFIBL9EyEEQQAhAyALQQFxBEADQCAAIANBAnQiCWr9AAAAIQYgCSAOav0AAAAhByAJIA1q/QAAACEIIAEgCWoiCiAEIAUgCSAMav0AAAD95gH95AH9av34Af0LADAgCiAEIAUgCP3mAf3kAf1q/fgB/QsAICAKIAQgBSAH/eYB/eQB/Wr9+AH9CwAQIAogBCAFIAb95gH95AH9av34Af0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAAgA0ECdCIJav0AAAAhBiAJIA5q/QAAACEHIAkgDWr9AAAAIQggASAJaiIKIAQgBSAJIAxq/QAAAP3mAf3kAf34Af0LADAgCiAEIAUgCP3mAf3kAf34Af0LACAgCiAEIAUgB/3mAf3kAf34Af0LABAgCiAEIAUgBv3mAf3kAf34Af0LAAAgA0EQaiIDIAJIDQALCwsoAQF/QejRACECIAAgAUEJTQR/IAFBAnQoAvBRBUHo0QALKQIANwIAC5oBAAJAAkACQAJAAkACQAJAAkAgAQ4MBgcHBwcAAQIDBwQFBwsgAEGA0QApAwA3AgAPCyAAQYjRACkDADcCAA8LIABBkNEAKQMANwIADwsgAEGY0QApAwA3AgAPCyAAQaDRACkDADcCAA8LIABBqNEAKQMANwIADwsgAEGwATYCBCAAQbEBNgIADwsgAEGyATYCBCAAQbEBNgIAC44BAQF/QQAhAyACQQBKBEADQCABIANBA3RqIAAgA0ECdGr9BQAA/QsAACABIANBAnIiBEEDdGogACAEQQJ0av0FAAD9CwAAIAEgA0EEciIEQQN0aiAAIARBAnRq/QUAAP0LAAAgASADQQZyIgRBA3RqIAAgBEECdGr9BQAA/QsAACADQQhqIgMgAkgNAAsLC/ABAgJ/AX4jAEEwayIDJAACQAJAIAIgAS0A0zAiBK1+IgVCgIAEVwRAIAAgASACEKoBIQEMAQsgBCACuRALIgBBAEgNAUEoEBUiAf0MAAAAAAAAAAAAAAAAAAAAAP0LAwAgAUEgakIANwMAIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwMQIAFBrC82AgAgASAAQQFqNgIIIAEgADYCICABQQA6ABgLIANBMGokACABDwsgA0EBNgIsIANBADoAJCADQQA6ABwgA0EANgIYIAMgBTcDECADIANBEGo2AiggAyADKQIoNwMIQYYaIANBCGoQEwALjgEBAX9BACEDIAJBAEoEQANAIAEgA0EDdGogACADQQJ0av0GAAD9CwAAIAEgA0ECciIEQQN0aiAAIARBAnRq/QYAAP0LAAAgASADQQRyIgRBA3RqIAAgBEECdGr9BgAA/QsAACABIANBBnIiBEEDdGogACAEQQJ0av0GAAD9CwAAIANBCGoiAyACSA0ACwsLUgIBfwF+QQAhAyACQQBKBEADQCABIANBA3QiBGpC////////////ACAAIARqKQAAIgUgBUL///////////8AWhs3AAAgA0EBaiIDIAJHDQALCwtAAgF/AX5BACEDIAJBAEoEQANAIAEgA0EDdCIEaiAAIARqKQAAIgVCACAFQgBVGzcAACADQQFqIgMgAkcNAAsLCzQAQQAhAyACQQBKBEADQCABIANBAnRqIAAgA0EDdGopAAC1OAAAIANBAWoiAyACRw0ACwsLNABBACEDIAJBAEoEQANAIAEgA0ECdGogACADQQN0aikAALQ4AAAgA0EBaiIDIAJHDQALCwssACAAKAIgIAEpAwC5IAEpAwi5IAEpAxC5IAEpAxi5IAIoAiAgA7kgBLkQDAsHACAAKAIgCyQAIAAoAiAgASkDALkgASkDCLkgASkDELkgASgCGCACIAMQEQsoAQF/IABBiNAANgIAIAAoAiQhASAAQQA2AiQgAQRAIAEQIwsgABAjCyYBAX8gAEGI0AA2AgAgACgCJCEBIABBADYCJCABBEAgARAjCyAAC2oBAn8jAEEwayIFJAAgBSAENwMQIAUgAzcDCCAFIAEpAxA3AxggBSABKQMYNwMgIAUgASgCICIGNgIoIAIgBUEIaiAAKAIgIAYgASgCAGxqIAYgASgCCGwgAigCACgCCBECACAFQTBqJAALagICfgJ/IAEpAxBCAFUEQCABKAIgIgYgASgCGGwhByABKQMIIAatfiEFIAAoAiAgBiABKAIAbGohAANAIAcEQCAAIAQgBX6naiACIAMgBKdsaiAH/AoAAAsgBEIBfCIEIAEpAxBTDQALCwtqAgJ+An8gASkDEEIAVQRAIAEoAiAiBiABKAIYbCEHIAEpAwggBq1+IQUgACgCICAGIAEoAgBsaiEAA0AgBwRAIAIgAyAEp2xqIAAgBCAFfqdqIAf8CgAACyAEQgF8IgQgASkDEFMNAAsLCyMAIAAoAiAgASkDALkgASkDCLkgASgCECABKAIYIAIgAxASCwcAIABBLGoL6AECBX8BfCMAQdAEayIBJAAgAUHABGoiAyAAEHogACAAKAIAIgJBCGo2AgAgAisDACEGIAFBoAJqIgQgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAArAwBEAAAAAAAAAABiIQUjAEGwAmsiACQAIABBEGoiAiADIAFBCGoiAyAERP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGEJQBIAIgAyABEDUgAEEANgALIABCADcCBCAAIAU6AAAgAiABIAAQGiAAQbACaiQAIAFB0ARqJAALvgIDBX8CfgF8IwBB0ARrIgMkACADQcAEaiIEIAAQeiADQaACaiICIAAQFCADIAAQFCAAIAAoAgAiAEEIajYCAET////////fw0T////////fQyAAKwMAIgggCET////////fQ2QbIAhE////////38NjG/wGIQcjAEGwA2siASQAIAFBkAFqIAQgAiIAQQhqIgUgAyAHEJQBIAEgAC0ABDoAACABIAAoAggiAjYCCAJAIAJBAEwNACACQQN0IgJFDQAgAUEQaiAAQRBqIAL8CgAACyABQZABaiICIAEQKCABQQA2AAsgAUIANwIEIAFBADoAACAAIAIgARAaQgEhBiAELQAIRQRAIAAgBCkDACAAKAIIIAUQJ0EDdGopAxAhBgsgAUGwA2okAEHIqQEgBiAHfLk5AwAgA0HQBGokAAulCgMMfwF8AX4jAEHgBGsiAiQAIAJB0ARqIAAQeiACQaABaiAAEBQgAiACLQCkAToAwAMgAiACKAKoASIDNgLIAwJAIANBAEwNACADQQN0IgNFDQAgAkHQA2ogAkGwAWogA/wKAAALIAJBADoAmAEgAkEAOgAIIAAgACgCACIDQQhqNgIAIAMrAwBEAAAAAAAAAABiBEAgACADQRBqNgIAIAMrAwggAkGgAWogABA3/AMhAwJAIAIoAqABIgBBAEwEQCACIAA2AhAgAiADOgAIDAELIAIgAzoACCACIAA2AhAgAEEDdCIARQ0AIAJBGGogAkGoAWogAPwKAAALIAJBAToAmAELIAJBoAFqIQQgAkHAA2ohBSMAQYACayIBJAACQAJAAkAgAkEIaiIHLQCQAUUEQCACKQPQBCAFKAIIIAItANgEaiAFQQhqIgAQJxogBCAFLQAAOgAAIARBCGohAyACLQDYBEEBRgRAIAEgAikD0AQ3A4ABIAFBATYCeCADIAFB+ABqIAAQjwEMAgsgAyAAKAIAIgA2AgAgAEEATA0BIABBA3QiAEUNASAEQRBqIAVBEGogAPwKAAAMAQsgBS0AACIAIActAAAiA0cNASACKQPQBCAHKAIIIAdBCGoiCRAnIQMCQCAHKAIIIgZBAEwNACAGQQN0IgBFDQAgAUGAAWogB0EQaiAA/AoAAAsCfgJAAkAgAi0A2AQiDEEBRgRAIAEgBkEBayIJNgJ4IAFBgAFqIQggAyAJSARAIAMhAANAIAggAEEDdGogCCAAQQFqIgBBA3RqKQMANwMAIAAgCUcNAAsLAkAgBSgCCCAJRw0AIAZBAkgNAiAFQRBqIQpBACEAA0AgCiAAQQN0IgtqKQMAIAggC2opAwBSDQEgCSAAQQFqIgBHDQALDAILIAFBAjYCbCABQQA6AEQgAUEAOgA8IAFCADcDMCABQQA6ACwgAUEAOgAkIAEgBUEIajYCICABQgA3AxggASABQRhqNgJoIAEgASkCaDcDACABIAFB+ABqNgI4QYYJIAEQEwALIAUoAggiACADSgRAIANBA3QiCCABQfgAamogBSAIaikDEDcDCAsCQCAAIAZHDQBBACEAIAZBAEwEQCAHLQAAIQAgBCAGNgIIIAQgADoAACAEQQhqIQAMAwsgBUEQaiEIIAFBgAFqIQoDQCAIIABBA3QiC2opAwAgCiALaikDAFINASAGIABBAWoiAEcNAAsMAQsgAUEDNgJkIAFBADoAXCABQQA6AFQgASAJNgJQIAFCADcDSCABQQA6AEQgAUEAOgA8IAEgBUEIajYCOCABQgA3AzAgAUEAOgAsIAFBADoAJCABQQA2AiAgASADrDcDGCABIAFBGGo2AmAgASABKQJgNwMIQc8IIAFBCGoQEwALIActAAAhACAEIAY2AgggBCAAOgAAAkAgBkEATA0AIAZBA3QiAEUNACAEQRBqIAdBEGogAPwKAAALIARBCGohAEIBIAwNARoLIAUgA0EDdGopAxALIQ4gBCADQQN0aiIDIAMpAxAgDnw3AxAgABAvCyABQYACaiQADAELIAFBAjYCdCABQQE6AKQBIAFBADYCmAEgAUIANwOQASABQQE6AIwBIAFBADYCgAEgAUIANwN4IAEgA0EDdCkCqFQ3ApwBIAEgAEEDdCkCqFQ3AoQBIAEgAUH4AGo2AnAgASABKQJwNwMQQQBBwx8gAUEQahAwAAsgBBAuIAQQNiACQeAEaiQAC6gBAQZ/IwBB8AhrIgEkACABQcAEaiIEIAAQfCABQaACaiIFIAAQFCABIAAQFCAAIAAoAgAiAEEIajYCACAAKwMARAAAAAAAAAAAYiEGIwBBsAJrIgIkACACQRBqIgMgBCABQQhqIgAQbSAFIAMgARA1IAMgBCAFIAAQkwEgAkEANgALIAJCADcCBCACIAY6AAAgAyABIAIQGiACQbACaiQAIAFB8AhqJAALPQEDfyMAQfAIayIBJAAgAUHABGoiAiAAEHwgAUGgAmoiAyAAEBQgASAAEBQgAiADIAEQhgIgAUHwCGokAAu5AgIHfwF+IwBB8AhrIgEkACABQcAEaiAAEHwgASAAEBQgASABLQAEOgCgAiABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIQMgAUGgAmohBCMAQTBrIgIkAAJAIAFBwARqIgUoApgCIgBFDQAgBUGYAmoiBiAAQQN0aiEHQgEhCCAGIQADQCAAKQMIIAh+IQggAEEIaiIAIAdHDQALIAhCAVENACACQQE2AiwgAkEAOgAkIAJBADoAHCACIAY2AhggAkIANwMQIAIgAkEQajYCKCACIAIpAig3AwhB+xsgAkEIahATAAsgAyAELQAAOgAAIANBCGoiACAFIARBCGoQbSAAEC8gAkEwaiQAIAMQLiADEDYgAUHwCGokAAu1BgESfyMAQbAOayIGJAAgBkHIBGoiBSAAEFkgBkGoAmoiAyAAEBQgBkEIaiIHIAAQFCMAQaAKayIBJAACQCADKAIIIgBBAEwNACAAQQN0IgJFDQAgAUHgBWogA0EQaiAC/AoAAAsCQCADKAKQASICQQBMDQAgAkEDdCIERQ0AIAFB6AZqIANBmAFqIAT8CgAACyABIAMpA5gCNwPoBwJAIAAgBygCCCIETA0AIAFB4AVqIQogACAEayELIAIgBGogAGsgAkEDdEEIayENIABBA3RBCGshDiABQfAGaiEPIAFB6AVqIRAgAUHoBmohEQNAIAEpA+AFQgFSDQEgCUEDdCEIAkAgAEECSA0AIA4gCGsiEkUNACAKIBAgEvwKAAALAkAgAkECSA0AIA0gCGsiCEUNACARIA8gCPwKAAALIABBAWshACACQQFrIQIgCUEBaiIJIAtHDQALIQIgBCEACyABIAI2AuAGIAEgADYC2AUgASAENgIYAkAgBEEATA0AIARBA3QiAEUNACABQSBqIAdBEGogAPwKAAALIAFBoAFqIAFBGGogAUHYBWoQbyABIAMoAgA2ArgDIAEgAy0ABCIDOgC8AyABIAEoAqABIgA2AsADAkAgAEEATA0AIABBA3QiAkUNACABQcgDaiABQagBaiAC/AoAAAsgASABKAKoAiICNgLIBAJAIAJBAEwNACACQQN0IgJFDQAgAUHQBGogAUGwAmogAvwKAAALIAEgASkDsAM3A9AFIAEgAzoAgAggASAANgKICCABQYgIaiECAkAgAEEATA0AIABBA3QiAEUNACABQZAIaiABQcgDaiAA/AoAAAsgBSACEE8aIAEgBS0AADoAkAkgASABKAKICCIANgKYCQJAIABBAEwNACAAQQN0IgBFDQAgAUGgCWogAUGQCGogAPwKAAALIAcgAUGQCWoQKCABQQA6APwHIAFCADcC9AcgAUEAOgDwByABIAVB4AlByAkgBS0A4Qkbai0AADoA/QcgASAFLQDiCToA/gcgASAB/QAC8Af9CwMIIAUgAUG4A2ogByABQQhqQQEQbiABQaAKaiQAIAZBsA5qJAALoQEBBX8jAEGwDmsiAiQAIAJByARqIgUgABBZIAJBqAJqIgQgABAUIAJBCGoiAyAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhACMAQSBrIgEkACAEIANBCGogAxA1IAFBADYAGyABQgA3AhQgASAAOgAQIAEgAf0AAhD9CwMAIAUgBCADIAFBABBuIAFBIGokACACQbAOaiQAC6oCAQZ/IwBBsA5rIgMkACADQcgEaiICIAAQWSADQagCaiIEIAAQFCADQQhqIgUgABAUIwBBwAJrIgEkACABIAQtAAQ6ACAgASAEKAIIIgA2AiggAUEoaiEGAkAgAEEATA0AIABBA3QiAEUNACABQTBqIARBEGogAPwKAAALIAIgBhBPGiABIAItAAA6ALABIAEgASgCKCIANgK4AQJAIABBAEwNACAAQQN0IgBFDQAgAUHAAWogAUEwaiAA/AoAAAsgBSABQbABahAoIAFBADoAHCABQgA3AhQgAUEAOgAQIAEgAkHgCUHICSACLQDhCRtqLQAAOgAdIAEgAi0A4gk6AB4gASAB/QACEP0LAwAgAiAEIAUgAUEBEG4gAUHAAmokACADQbAOaiQAC8YBAQN/IwBBsA5rIgEkACABQcgEaiAAEFkgAUEIaiAAEBQgASABLQAMOgCoAiABIAEoAhAiADYCsAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBuAJqIAFBGGogAPwKAAALIAFBuANqIQAgAUHIBGoiAiABQagCaiIDQQhqEE8aIAAgAi0AADoAACAAIAMoAggiAjYCCAJAIAJBAEwNACACQQN0IgJFDQAgAEEQaiADQRBqIAL8CgAACyAAEC4gABA2IAFBsA5qJAAL2QYDCH8BfgF8IwBB0ARrIgMkACADQcAEaiIGIAAQfSADQaACaiICIAAQFCADIAAQFCADIQcjAEHwB2siASQAIAEgAiIALQAEOgCgAiABIAIoAggiAzYCqAIgAUGoAmohAgJAIANBAEwNACADQQN0IgRFDQAgAUGwAmogAEEQaiAE/AoAAAsgBikDACADIAIQJxoCQAJAAkAgBisDCEQAAAAAAAAAAGYEQCAAQQhqIQMgASABKAKoAiICNgLIBCABQQsgAS0AoAIiBCAEQQhNGzoAwAQCQCACQQBMDQAgAkEDdCICRQ0AIAFB0ARqIAFBsAJqIAL8CgAACyAHIAFBwARqECggAygCACIERQ0BIAMgBEEDdCIFaiEIQgEhCSADIQIDQCACKQMIIAl+IQkgAkEIaiICIAhHDQALIAlQDQMgASAENgLoBiAEQQBMDQIgBUUNAiABQfAGaiAAQRBqIAX8CgAADAILIAFCADcDACABQgA3AsAEQZMjIAEQEwALIAFBADYC6AYLIAFB8AZqIgUgBikDACAEIAFB6AZqECdBA3RqQgE3AwAgAUELOgCgAiABIAEoAugGIgI2AqgCAkAgAkEATA0AIAJBA3QiAkUNACABQbACaiAFIAL8CgAACyABQcAEaiABQaACaiIEEDQhAiAHLQAEIQUgAUEANgKkAiABQQNBBCAFQQtGIgUbOgCgAiAGKwMIIQogAUEAOgCwAiABIAo5A6gCBkAgACACIAQQOSABQQhqIAJBCGogAxApIAEgAigCADYCoAIgASACLQAEOgCkAiABIAEoAggiAzYCqAICQCADQQBMDQAgA0EDdCIDRQ0AIAFBsAJqIAFBEGogA/wKAAALIAEgASgCkAEiAzYCsAMCQCADQQBMDQAgA0EDdCIDRQ0AIAFBuANqIAFBmAFqIAP8CgAACyABIAEpA5gCNwO4BCABQQA7ABUgASAFOgAUIAFBADYCECABQQA6AAggASABQaACajYCDCAAIAcgAUEIahAaGSABJAAgAigCoAIhACACQQA2AqACIAAEQCAAIAAoAgAoAgQRAAALCQALIAIoAqACIQAgAkEANgKgAiAARQ0AIAAgACgCACgCBBEAAAsgAUHwB2okACAHQdAEaiQAC44CAQR/IwBB0ARrIgEkACABQcAEaiAAEH0gASAAEBQgASABLQAEOgCgAiABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIQMjAEEQayIAJAAgASkDwAQgAUGgAmoiBCgCCCAEQQhqECcaAkAgASsDyAREAAAAAAAAAABmBEAgA0ELIAQtAAAiAiACQQhNGzoAACADIAQoAggiAjYCCAJAIAJBAEwNACACQQN0IgJFDQAgA0EQaiAEQRBqIAL8CgAACyAAQRBqJAAMAQsgAEIANwMAIABCADcCCEGTIyAAEBMACyADEC4gAxA2IAFB0ARqJAAL2wEBBX8jAEHgBWsiAyQAIANBwARqIgQgABB+IANBoAJqIgIgABAUIAMgABAUIwBBsANrIgEkACABIAIiAC0ABDoAoAIgASAAKAIIIgI2AqgCIABBCGohBQJAIAJBAEwNACACQQN0IgJFDQAgAUGwAmogAEEQaiAC/AoAAAsgASAEIAFBoAJqIgIQkAEgAyABECggASAEIAMgBRBMIAQtAJgBIQQgAUEAOgCwAiABQgA3A6gCIAFBADYCpAIgASAEOgCgAiAAIAEgAhA5IAFBsANqJAAgA0HgBWokAAuCAQEBfyMAQeAFayIBJAAgAUHABGogABB+IAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiIAIAFBwARqIAFBoAJqEJABIAAQLiAAEDYgAUHgBWokAAuTAQEFfyMAQeAFayIBJAAgAUHABGoiAiAAEFsgAUGgAmoiAyAAEBQgASAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhBCMAQbACayIAJAAgAEEQaiIFIAIgAyABEJIBIABBADYACyAAQgA3AgQgACAEOgAAIAUgASAAEBogAEGwAmokACABQeAFaiQAC/wCAgZ/AX4jAEHgBWsiBCQAIARBwARqIgUgABBbIARBoAJqIgIgABAUIAQgABAUIAUhACAEIQYjAEHAA2siASQAIAEgAiIELQAEOgCoAiABIAIoAggiAzYCsAIgAkEIaiEFIAFBsAJqIQICQCADQQBMDQAgA0EDdCIDRQ0AIAFBuAJqIARBEGogA/wKAAALIAIQVSABIAAtAJEBIAEtAKgCIgNBB0EIIANBAmtB+QFxGyADQQhLGyAALQCSARs6AAggAUEQaiABQbwDaiAAIAIQHCACIAAtAJABEDogBiABQQhqECgCQAJAIAUoAgAiAkUNACAFIAJBA3RqIQNCASEHIAUhAgNAIAIpAwggB34hByACQQhqIgIgA0cNAAsgB0IAUg0AIAYQnQEMAQsgAUEIaiICIAAgBiAFEEwgAUIANwOwAiABQQA2AqwCIAFBADoAqAIgASAALQCYAToAuAIgBCACIAFBqAJqEDkLIAFBwANqJAAgBkHgBWokAAvhAQEFfyMAQeAFayIBJAAgAUHABGogABBbIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiECIAFBwARqIQAjAEEQayIEJAAgAUGgAmoiA0EIaiIFEFUgAiAALQCRASADLQAAIgNBB0EIIANBAmtB+QFxGyADQQhLGyAALQCSARs6AAAgAkEIaiAEQQxqIAAgBRAcIAUgAC0AkAEQOiAEQRBqJAAgAhAuIAIQNiABQeAFaiQAC8UBAQN/A0AgAEEEdCIBIAFB4PEBaiICNgLk8QEgASACNgLo8QEgAEEBaiIAQcAARw0AC0EwEIcBGkGw6QBB2M8ANgIAQbTpAEGAgIACNgIAQbjpAEGAgIACEBU2AgBBsOkAQZgwNgIAQbzpAEGbATYCAEHA6QBBADYCABChAUHA6QBB0PEBKAIANgIAQdDxAUG86QA2AgBB1PEBQYECNgIAQdjxAUEANgIAEIkBQdjxAUHQ8QEoAgA2AgBB0PEBQdTxATYCAAsL6lsFAEGACAu1Q+KApgDiiJIAc2hyaW5rQXhpc01hc2sgcGlja3Mgb25lIGluZGV4LCBzbyBpdHMgc3RyaWRlIG11c3QgYmUgcG9zaXRpdmUsIG5vdCB7fQBzaGFwZXMgbXVzdCBhZ3JlZSBleGNlcHQgb24gYXhpcyB7fSwgYnV0IHt9IGZvbGxvd3Mge30Ac2hhcGVzIG11c3QgYWdyZWUsIGJ1dCB7fSBmb2xsb3dzIHt9AHdlaWdodHMgb2Ygc2hhcGUge30gbXVzdCBsaW5lIHVwIHdpdGggdGhlIGxlYWRpbmcgYXhlcyBvZiBzaGFwZSB7fSwgdGhyb3VnaCBheGlzIHt9AG91dCBpcyB7fSwgYnV0IHRoZSByZXN1bHQgaXMge30AdGhlIHJlc3VsdCB3b3VsZCBoYXZlIHt9IGF4ZXMsIGJ1dCB0aGUgbGltaXQgaXMge30AYSBsaXN0IGhhcyB7fSBlbnRyaWVzLCBidXQgdGhlIGxpbWl0IGlzIHt9AGEge30gcmVzdWx0IG9mIHNoYXBlIHt9IGlzIHRvbyBsYXJnZTogaXQgbmVlZHMge30gYnl0ZXMsIGFuZCB0aGUgbGltaXQgaXMge30AdGhlcmUgYXJlIHRvbyBtYW55IGluZGljZXM6IHRoZSBsaW1pdCBpcyB7fQB0aGUgd2lkdGgge30gaXMgdG9vIGxhcmdlOiB0aGUgbGltaXQgaXMge30Ac2hhcGUge30gaGFzIHt9IGVsZW1lbnRzLCBidXQgdGhlIGxpbWl0IGZvciBvbmUgY29tcHV0YXRpb24gaXMge30AdGhlcmUgYXJlIHt9IHBhaXJzIG9mIHdpZHRocywgYnV0IHNoYXBlIHt9IG5lZWRzIHt9AHRoZXJlIGFyZSB7fSB3ZWlnaHRzLCBidXQgYXhpcyB7fSBvZiBzaGFwZSB7fSBuZWVkcyB7fQB7fSBoYXMge30gdmFsdWVzLCBidXQgYXhpcyB7fSBvZiBzaGFwZSB7fSBuZWVkcyB7fQBheGVzIHt9IG5hbWUge30gYXhlcywgYnV0IHNoYXBlIHt9IGhhcyB7fQBzdHJpZGVzIHt9IG5hbWUge30gYXhlcywgYnV0IHNoYXBlIHt9IGhhcyB7fQB0aGUgaW5kaWNlcyBuYW1lIHt9IGF4ZXMsIGJ1dCBzaGFwZSB7fSBoYXMge30AaW5kZXgge30gaXMgb3V0IG9mIHJhbmdlIGZvciBheGlzIHt9IG9mIHNpemUge306IHVzZSB7fSB0byB7fQBheGlzIHt9IGlzIG91dCBvZiByYW5nZSBmb3Igc2hhcGUge306IHVzZSB7fSB0byB7fQBncmFkaWVudHMgYWRkIHVwIGluIGEgZmxvYXQgZHR5cGUsIG5vdCBpbiB7fQBzaGFwZSB7fSBoYXMge30gZWxlbWVudHMsIHdoaWNoIGRvIG5vdCBmaXQgc2hhcGUge30Abm8gaW5wdXQgb2Ygc2hhcGUge30gZml0cyBzaGFwZSB7fQBvdXQgaGFzIHNoYXBlIHt9LCBidXQgdGhlIHJlc3VsdCBoYXMgc2hhcGUge30AdGhlIGdyYWRpZW50IGhhcyBzaGFwZSB7fSwgYnV0IHRoZSB2YWx1ZSBoYXMgc2hhcGUge30AYSBwYXJ0IG9mIHNoYXBlIHt9IGRvZXMgbm90IGZpdCBhdCB7fSBpbiBzaGFwZSB7fQBpbmRleCB7fSBpcyBvdXQgb2YgcmFuZ2UgZm9yIGF4aXMge30sIHdoaWNoIGlzIGVtcHR5AEluZmluaXR5AGFkZHJlc3NPZk1haWxib3gAb3V0cHV0AHNoYXBlIHt9IGhhcyB0aGUgc2l6ZSB7fSwgYnV0IGEgc2l6ZSBpcyAwIG9yIG1vcmUsIG9yIC0xIHRvIGJlIHdvcmtlZCBvdXQAc2hhcGUge30gaGFzIG1vcmUgdGhhbiBvbmUgLTE7IG9ubHkgb25lIHNpemUgY2FuIGJlIHdvcmtlZCBvdXQAY2Fubm90IHdyaXRlIHRvIGEgdmlldyB3aG9zZSBlbGVtZW50cyBvdmVybGFwLCBzdWNoIGFzIGEgYnJvYWRjYXN0IChzaGFwZSB7fSwgc3RyaWRlcyB7fSk7IGNsb25lIGl0IGZpcnN0AGVsbGlwc2lzTWFzayB7fSBoYXMgc2V2ZXJhbCBiaXRzIHNldCwgYnV0IGEgc2xpY2UgaGFzIG9uZSBlbGxpcHNpcyBhdCBtb3N0AHRoZXJlIGFyZSB7fSBlbGxpcHNlcyAoLi4uKSwgYnV0IGEgc2xpY2UgaGFzIG9uZSBhdCBtb3N0AHt9IGhhcyBzaGFwZSB7fSwgYnV0IG11c3QgYmUgYSBudW1iZXIgb3IgYSBmbGF0IGxpc3QAQnJvYWRjYXN0AENhc3QAdW5zaWduZWQgc2hvcnQAdW5zaWduZWQgaW50AHRoZSBidWZmZXIgdW5kZXIgYSB0ZW5zb3Igb2Ygc2hhcGUge30gaXMgZGV0YWNoZWQsIG9yIGhhcyBzaHJ1bmsgYW5kIG5vIGxvbmdlciBjb3ZlcnMgaXQAdW5jYXVnaHQAb2Zmc2V0AGZsb2F0AENvbmNhdABzaGFwZSB7fSBpcyB0b28gbGFyZ2U6IHRoZSBsaW1pdCBpcyB7fSBlbGVtZW50cwBzaGFwZSB7fSB3aXRoIHN0cmlkZXMge30gYW5kIG9mZnNldCB7fSByZWFjaGVzIG91dHNpZGUgZGF0YSwgd2hpY2ggaGFzIHt9IGVsZW1lbnRzAGFuIGluZGV4IGFtb25nIHt9IGVsZW1lbnRzIG1heSBub3QgZml0IGluIGludDMyOiB0aGUgbGltaXQgaXMgMjE0NzQ4MzY0OCBlbGVtZW50cwBkaWdpdHMAb3ZlcmxhcHMAbnAubmV3YXhpcwBheGlzIHt9IGlzIG91dCBvZiByYW5nZTogc2hhcGUgW10gaGFzIG5vIGF4ZXMAdGhlIHNsaWNlIHN0cmluZyBpcyB0b28gbG9uZzogdGhlIGxpbWl0IGlzIHt9IGJ5dGVzAHRoZXJlIGlzIG5vIG1lbW9yeSBmb3IgYSB0ZW1wb3Jhcnkgb2Yge30gYnl0ZXMAYmVnaW4sIGVuZCBhbmQgc3RyaWRlcyBtdXN0IGJlIGVxdWFsbHkgbG9uZywgYnV0IGhhdmUge30sIHt9IGFuZCB7fSBlbnRyaWVzAHRlcm1pbmF0aW5nIGR1ZSB0byAlcyBleGNlcHRpb24gb2YgdHlwZSAlcwB0ZXJtaW5hdGluZyBkdWUgdG8gJXMgZXhjZXB0aW9uIG9mIHR5cGUgJXM6ICVzACVzOiVkOiAlcwBUZW5zb3IAYSB3aG9sZSBudW1iZXIAdmFsdWUgaGFzIHNoYXBlIHt9LCBidXQgbXVzdCBiZSBhIHNpbmdsZSBudW1iZXIAdW5zaWduZWQgY2hhcgAvZW1zZGsvZW1zY3JpcHRlbi9zeXN0ZW0vbGliL2xpYmN4eGFiaS9zcmMvcHJpdmF0ZV90eXBlaW5mby5jcHAAL2Vtc2RrL2Vtc2NyaXB0ZW4vc3lzdGVtL2xpYi9saWJjeHhhYmkvc3JjL2ZhbGxiYWNrX21hbGxvYy5jcHAAYXhpcyB7fSBoYXMgdGhlIHdpZHRoIHt9LCBidXQgYSB3aWR0aCBpcyAwIG9yIG1vcmU7IHNsaWNlIHRvIGNyb3AAc3RkOjpleGNlcHRpb24AdGVybWluYXRpbmcgZHVlIHRvICVzIGZvcmVpZ24gZXhjZXB0aW9uAHRlcm1pbmF0ZV9oYW5kbGVyIHVuZXhwZWN0ZWRseSB0aHJldyBhbiBleGNlcHRpb24AYXNzaWduAG1lYW4ATWVhbgBTdW0Ac2hhcGUge30gaXMgZW1wdHkgYWxvbmcgYSByZWR1Y2VkIGF4aXMsIHNvIHRoZXJlIGlzIG5vdGhpbmcgdG8gY2hvb3NlIGZyb20AZHR5cGVzIG11c3QgYWdyZWUsIGJ1dCB7fSBmb2xsb3dzIHt9OyBjYXN0IG9uZSBvZiB0aGVtAGJvb2wAbnVsbABheGVzIHt9IG11c3QgYmUgb25lIGF4aXMsIG9yIGJlIGxlZnQgb3V0IHRvIG1lYW4gYWxsAHt9IGlzIGEgbGlzdCwgc28gdGhlIG9wdGlvbiBheGlzIG11c3Qgc2F5IHdoaWNoIGF4aXMgb2Ygc2hhcGUge30gaXQgbGllcyBhbG9uZwB1bnNpZ25lZCBsb25nIGxvbmcAdW5zaWduZWQgbG9uZwB0ZXJtaW5hdGluZwBzdGQ6OndzdHJpbmcAc3RkOjpzdHJpbmcAc3RkOjp1MTZzdHJpbmcAc3RkOjp1MzJzdHJpbmcATDJOb3JtYWxpemUAVW5zcXVlZXplAFNxdWVlemUAc2hhcGUge30gY29waWVzIGEgc2l6ZSB0aGF0IHRoZSBpbnB1dCB7fSBkb2VzIG5vdCBoYXZlAFBlcm11dGUAZGVzY3JpYmVEZW5zZQBoZWFwSW5Vc2UAc2hhcGUge30gaGFzIHRoZSBzaXplIHt9LCBidXQgYSBzaXplIGlzIDAgb3IgbW9yZQBlcHNpbG9uIG11c3QgYmUgMCBvciBtb3JlAGNhbm5vdCByZWFkICd7fSc6IGV4cGVjdGVkIHt9LCBidXQgaXQgZW5kcyB0aGVyZQBSZXNoYXBlAG91dHB1dFNoYXBlAE5vbmUAdGhlIHN0ZXAgZm9yIGF4aXMge30gaXMgMDsgdXNlIGEgcG9zaXRpdmUgb3IgbmVnYXRpdmUgb25lAEV4dHJlbWUAZG91YmxlAGNoZWNrV3JpdGFibGUAY2hlY2tSZWFkYWJsZQBzY2FsZQBheGVzIHt9IG5hbWUgYXhpcyB7fSB0d2ljZTsgbmFtZSBlYWNoIGF0IG1vc3Qgb25jZQBTdHJpZGVkU2xpY2UAc3RkAGZvcndhcmQAYmFja3dhcmQAJywnIG9yIHRoZSBlbmQAdGhlIG1lYW4gb3ZlciBhbiBlbXB0eSBheGlzIG9mIHNoYXBlIHt9IGlzIE5hTiwgd2hpY2gge30gY2Fubm90IGhvbGQAdm9pZAB1bmV4cGVjdGVkAGNsZWFyVW5zZWxlY3RlZABheGlzIHt9IG9mIHNoYXBlIHt9IGhhcyBzaXplIHt9LCBidXQgb25seSBhbiBheGlzIG9mIHNpemUgMSBjYW4gYmUgZHJvcHBlZAB0ZXJtaW5hdGVfaGFuZGxlciB1bmV4cGVjdGVkbHkgcmV0dXJuZWQAZGVzY3JpYmVTdHJpZGVkAFBhZABzdGQ6OmJhZF9hbGxvYwBdAFsAY2F0Y2hpbmcgYSBjbGFzcyB3aXRob3V0IGFuIG9iamVjdD8AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8c2hvcnQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVuc2lnbmVkIHNob3J0PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxpbnQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVuc2lnbmVkIGludD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8ZmxvYXQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVpbnQ4X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGludDhfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dWludDE2X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGludDE2X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVpbnQ2NF90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxpbnQ2NF90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1aW50MzJfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8aW50MzJfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8Y2hhcj4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dW5zaWduZWQgY2hhcj4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8c2lnbmVkIGNoYXI+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGxvbmc+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVuc2lnbmVkIGxvbmc+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGRvdWJsZT4AOgB1aW50OAB1aW50MTYAZmxvYXQxNgB1aW50NjQAZmxvYXQ2NAB1aW50MzIAZmxvYXQzMgBzaGFwZSB7fSBkb2VzIG5vdCBicm9hZGNhc3QgdG8ge306IGNvdW50aW5nIGZyb20gdGhlIGVuZCwgZWFjaCBzaXplIG11c3QgYmUgdGhlIHNhbWUgb3IgMQB0aGUgLTEgaW4gc2hhcGUge30gY291bGQgYmUgYW55IHNpemUsIHNpbmNlIHRoZSBvdGhlcnMgbXVsdGlwbHkgdG8gMABhbiBpbmRleCBzdWNoIGFzIDIsIDE6MywgOjotMSwgTm9uZSBvciAuLi4ALQAsACsAY2Fubm90IHJlYWQgJ3t9JzogZXhwZWN0ZWQge30gYXQgJ3t9JwAnLCcgb3IgJ10nACwgAAAAAADEFwAAAQAAAAIAAAADAAAABAAAAAUAAAAGAAAAtDAAANAXAAD0FwAATjhyZXN0cmlkZThiaW5kaW5nczExQXJyYXlNZW1vcnlFAAAAjDAAAPwXAABOOHJlc3RyaWRlNk1lbW9yeUUAAAAAAAAkGAAABwAAAAgAAAAJAAAAtDAAADAYAADkJwAATjhyZXN0cmlkZThiaW5kaW5nczEyQXJyYXlDb250ZXh0RQABAQECAgQECAgCBAgA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAIwwAAAIGQAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182VGVuc29yRUVFAAAQMQAAUBkAAAAAAAAAGQAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNlRlbnNvckVFRQAQMQAAmBkAAAEAAAAAGQAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZUZW5zb3JFRUUAcHAAdgB2cAAAAABAGQAAJDAAAAAZAABpcHAAtDAAAPgZAABMMQAATjhyZXN0cmlkZTVFcnJvckUAAACMMAAAFBoAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTJTdHJpZGVkU2xpY2VFRUUAAAAQMQAAZBoAAAAAAAAMGgAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTJTdHJpZGVkU2xpY2VFRUUAABAxAAC0GgAAAQAAAAwaAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTJTdHJpZGVkU2xpY2VFRUUAVBoAACQwAAAMGgAAjDAAAAgbAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdQZXJtdXRlRUVFABAxAABQGwAAAAAAAAAbAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UGVybXV0ZUVFRQAAAAAQMQAAnBsAAAEAAAAAGwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdQZXJtdXRlRUVFAAAAQBsAACQwAAAAGwAAjDAAAOwbAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdSZXNoYXBlRUVFABAxAAA0HAAAAAAAAOQbAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UmVzaGFwZUVFRQAAAAAQMQAAgBwAAAEAAADkGwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdSZXNoYXBlRUVFAAAAJBwAACQwAADkGwAAjDAAANAcAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdTcXVlZXplRUVFABAxAAAYHQAAAAAAAMgcAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183U3F1ZWV6ZUVFRQAAAAAQMQAAZB0AAAEAAADIHAAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdTcXVlZXplRUVFAAAACB0AACQwAADIHAAAjDAAALQdAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlVbnNxdWVlemVFRUUAAAAQMQAAAB4AAAAAAACsHQAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOVVuc3F1ZWV6ZUVFRQAAEDEAAEweAAABAAAArB0AAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185VW5zcXVlZXplRUVFAPAdAAAkMAAArB0AAIwwAACcHgAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185QnJvYWRjYXN0RUVFAAAAEDEAAOgeAAAAAAAAlB4AAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlCcm9hZGNhc3RFRUUAABAxAAA0HwAAAQAAAJQeAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOUJyb2FkY2FzdEVFRQDYHgAAJDAAAJQeAACMMAAAhB8AAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNE1lYW5FRUUAAAAAEDEAAMwfAAAAAAAAfB8AAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRNZWFuRUVFAAAAEDEAABQgAAABAAAAfB8AAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180TWVhbkVFRQAAvB8AACQwAAB8HwAAjDAAAGAgAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNTdW1FRUUAEDEAAKQgAAAAAAAAWCAAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNTdW1FRUUAAAAAEDEAAOwgAAABAAAAWCAAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18zU3VtRUVFAAAAlCAAACQwAABYIAAAjDAAADghAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdFeHRyZW1lRUVFABAxAACAIQAAAAAAADAhAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183RXh0cmVtZUVFRQAAAAAQMQAAzCEAAAEAAAAwIQAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdFeHRyZW1lRUVFAAAAcCEAACQwAAAwIQAAjDAAABwiAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzExTDJOb3JtYWxpemVFRUUAAAAAEDEAAGwiAAAAAAAAFCIAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzExTDJOb3JtYWxpemVFRUUAAAAQMQAAvCIAAAEAAAAUIgAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzExTDJOb3JtYWxpemVFRUUAAFwiAAAkMAAAFCIAAIwwAAAQIwAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180Q2FzdEVFRQAAAAAQMQAAWCMAAAAAAAAIIwAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNENhc3RFRUUAAAAQMQAAoCMAAAEAAAAIIwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRDYXN0RUVFAABIIwAAJDAAAAgjAACMMAAA7CMAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1BhZEVFRQAQMQAAMCQAAAAAAADkIwAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1BhZEVFRQAAAAAQMQAAeCQAAAEAAADkIwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNQYWRFRUUAAAAgJAAAJDAAAOQjAACMMAAAxCQAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNkNvbmNhdEVFRQAAEDEAAAwlAAAAAAAAvCQAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZDb25jYXRFRUUAEDEAAFQlAAABAAAAvCQAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182Q29uY2F0RUVFAAAAAPwkAAAkMAAAvCQAAEgwAABwcAAAAAAAAOwZAACcAAAAnQAAAJ4AQcjLAAuZBQoAAAAAAAAAZAAAAAAAAADoAwAAAAAAABAnAAAAAAAAoIYBAAAAAABAQg8AAAAAAICWmAAAAAAAAOH1BQAAAAAAypo7AAAAAADkC1QCAAAAAOh2SBcAAAAAEKXU6AAAAACgck4YCQAAAEB6EPNaAAAAgMakfo0DAAAAwW/yhiMAAACKXXhFYwEAAGSns7bgDQAA6IkEI8eKMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTn6DwAABAAAAG4WAAAEAAAAbRYAAAUAAAB0FgAABQAAAHMWAAAGAAAAkhYAAAUAAACRFgAABgAAAIMWAAAFAAAAghYAAAYAAAB6FgAABwAAAJgWAAAHAAAAiRYAAAcAAAAAAAAAqCcAAAEAAACfAAAAoAAAAKEAAACiAAAAowAAALQwAAC0JwAA9BcAAE44cmVzdHJpZGUxM1BvaW50ZXJNZW1vcnlFAAAAAAAA5CcAAAcAAACkAAAApQAAAIwwAADsJwAATjhyZXN0cmlkZTdDb250ZXh0RQAAAAAAICgAAKYAAACnAAAAoAAAAKEAAACiAAAAowAAALQwAAAsKAAAqCcAAE44cmVzdHJpZGUxMl9HTE9CQUxfX05fMTEwSGVhcE1lbW9yeUUAAAAAAAAAAQAAAAAAAAABAEHw0AAL0BK4AAAAuQAAALoAAAAAAAAAuwAAALwAAAC9AAAAvgAAAL8AAADAAAAAwQAAAMIAAACxAAAAwwAAAMQAAADEAAAAtAAAAMUAAADGAAAAxwAAAMgAAADJAAAAygAAAMsAAADMAAAAzQAAAM4AAACzAAAAzwAAANAAAADRAAAA0QAAALAoAAC4KAAAwCgAAMgoAADQKAAA2CgAAOgoAADoKAAA6CgAAOAoAADSAAAA0wAAANQAAADVAAAA1gAAANcAAADYAAAA2QAAANoAAADbAAAA3AAAAN0AAADeAAAA3wAAAOAAAADhAAAA4gAAAPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAAAAAADjAAAA5AAAAOUAAADmAAAA5wAAAOgAAADpAAAA6gAAAOsAAADsAAAA7QAAAO4AAADvAAAA8AAAAPEAAADyAAAA8wAAAPQAAAD1AAAA9gAAAPcAAAD4AAAA+QAAAPoAAAD7AAAA/AAAAPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAAQEAAADAAAAAAQAAAMAAACMMAAAACsAAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0ljTlNfMTFjaGFyX3RyYWl0c0ljRUVOU185YWxsb2NhdG9ySWNFRUVFAACMMAAASCsAAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0l3TlNfMTFjaGFyX3RyYWl0c0l3RUVOU185YWxsb2NhdG9ySXdFRUVFAACMMAAAkCsAAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0lEc05TXzExY2hhcl90cmFpdHNJRHNFRU5TXzlhbGxvY2F0b3JJRHNFRUVFAAAAjDAAANwrAABOU3QzX18yMTJiYXNpY19zdHJpbmdJRGlOU18xMWNoYXJfdHJhaXRzSURpRUVOU185YWxsb2NhdG9ySURpRUVFRQAAAIwwAAAoLAAATjEwZW1zY3JpcHRlbjN2YWxFAACMMAAARCwAAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWNFRQAAjDAAAGwsAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lhRUUAAIwwAACULAAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJaEVFAACMMAAAvCwAAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXNFRQAAjDAAAOQsAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0l0RUUAAIwwAAAMLQAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJaUVFAACMMAAANC0AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWpFRQAAjDAAAFwtAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lsRUUAAIwwAACELQAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJbUVFAACMMAAArC0AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXhFRQAAjDAAANQtAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0l5RUUAAIwwAAD8LQAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJZkVFAACMMAAAJC4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWRFRQAAtDAAAFAuAACAMQAATjEwX19jeHhhYml2MTE2X19zaGltX3R5cGVfaW5mb0UAAAAAtDAAAIAuAABELgAATjEwX19jeHhhYml2MTE3X19jbGFzc190eXBlX2luZm9FAAAAtDAAALAuAABELgAATjEwX19jeHhhYml2MTE3X19wYmFzZV90eXBlX2luZm9FAAAAtDAAAOAuAACkLgAATjEwX19jeHhhYml2MTE5X19wb2ludGVyX3R5cGVfaW5mb0UAtDAAABAvAABELgAATjEwX19jeHhhYml2MTIwX19mdW5jdGlvbl90eXBlX2luZm9FAAAAALQwAABELwAApC4AAE4xMF9fY3h4YWJpdjEyOV9fcG9pbnRlcl90b19tZW1iZXJfdHlwZV9pbmZvRQAAAAAAAACQLwAABgEAAAcBAAAIAQAACQEAAAoBAAC0MAAAnC8AAEQuAABOMTBfX2N4eGFiaXYxMjNfX2Z1bmRhbWVudGFsX3R5cGVfaW5mb0UAfC8AAMwvAAB2AAAAfC8AANgvAABEbgAAfC8AAOQvAABiAAAAfC8AAPAvAABjAAAAfC8AAPwvAABoAAAAfC8AAAgwAABhAAAAfC8AABQwAABzAAAAfC8AACAwAAB0AAAAfC8AACwwAABpAAAAfC8AADgwAABqAAAAfC8AAEQwAABsAAAAfC8AAFAwAABtAAAAfC8AAFwwAAB4AAAAfC8AAGgwAAB5AAAAfC8AAHQwAABmAAAAfC8AAIAwAABkAAAAAAAAAHQuAAAGAQAACwEAAAgBAAAJAQAADAEAAA0BAAAOAQAADwEAAAAAAADUMAAABgEAABABAAAIAQAACQEAAAwBAAARAQAAEgEAABMBAAC0MAAA4DAAAHQuAABOMTBfX2N4eGFiaXYxMjBfX3NpX2NsYXNzX3R5cGVfaW5mb0UAAAAAAAAAANQuAAAGAQAAFAEAAAgBAAAJAQAAFQEAAAAAAABkMQAAnAAAABYBAAAXAQAAAAAAAEwxAACcAAAAGAEAABkBAACMMAAAVDEAAFN0OWV4Y2VwdGlvbgAAAAC0MAAAcDEAAEwxAABTdDliYWRfYWxsb2MAAAAAjDAAAIgxAABTdDl0eXBlX2luZm8AAAAA/P////////8AAAAAAAAAAP7//////////P/////////4/////////wBB6OMACxj+//////////z/////////+P////////8AQYDkAAsOEH8EAAQBAAAFAQAAlws=");

// js/module.ts
var arrays = new Arrays();
function whyNot() {
  if (typeof WebAssembly === "undefined") return "this runtime has no WebAssembly, or has it turned off";
  if (!WebAssembly.validate(module_default)) return "this runtime lacks WebAssembly SIMD or exception handling";
  return "the runtime forbids it; under a Content-Security-Policy, add 'wasm-unsafe-eval' to script-src";
}
function start() {
  try {
    return (0, import_module.default)({ wasmBinary: module_default, arrays });
  } catch (cause) {
    throw new TypeError(`restride needs WebAssembly SIMD, but ${whyNot()} (${cause})`, { cause });
  }
}
var wasm = start();
arrays.attach(wasm.HEAPU8.buffer);

// js/dtypes.ts
var Float16 = globalThis.Float16Array;
var NativeFloat16 = Float16 && classNameOf(new Float16(0)) === "Float16Array" ? Float16 : void 0;
var classes = {
  bool: Uint8Array,
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
  float16: NativeFloat16 ?? Uint16Array,
  float32: Float32Array,
  float64: Float64Array
};
var dtypeByCode = Object.entries(classes).map(([name, Class], code) => ({
  name,
  code,
  kind: arrays.kindOf(Class),
  isFloat: name.startsWith("float")
}));
var dtypes = Object.fromEntries(dtypeByCode.map((info) => [info.name, info]));
var { bool, uint8, uint16, float16 } = dtypes;
var holders = new Map([
  ...dtypeByCode.map((info) => [info.kind.Class.name, { kind: info.kind, dtypes: [info] }]),
  ["Uint8Array", { kind: uint8.kind, dtypes: [uint8, bool] }],
  ["Uint8ClampedArray", { kind: arrays.kindOf(Uint8ClampedArray), dtypes: [uint8, bool] }],
  ["Uint16Array", { kind: uint16.kind, dtypes: [uint16, float16] }]
]);
var holderOf = (value) => holders.get(classNameOf(value));
function dtypeNamed(call, name) {
  if (typeof name === "string" && Object.hasOwn(dtypes, name)) return dtypes[name];
  throw new TypeError(`${call}: ${show(name)} is not a dtype; use one of ${Object.keys(dtypes).join(", ")}`);
}

// js/errors.ts
var kinds = [TypeError, RangeError, SyntaxError];
var faults = /* @__PURE__ */ new WeakMap();
function errorFrom(call, kind2, fault) {
  const error = new kinds[kind2](`${call}: ${fault.reason}`);
  faults.set(error, fault);
  return error;
}
var faultOf = (error) => faults.get(error);

// js/value.ts
var SHAPE_START = 4;
var rankOf = (layout) => layout[0];
var sizeOf = (layout) => layout[1];
var isContiguous = (layout) => layout[2] === 1;
var offsetOf = (layout) => layout[3];
var shapeOf = (layout) => layout.slice(SHAPE_START, SHAPE_START + rankOf(layout));
var stridesOf = (layout) => layout.slice(SHAPE_START + rankOf(layout));
var flatLayout = (length) => [1, length, 1, 0, length, 1];
var Value = class _Value {
  constructor(array, kind2, dtype, layout, node) {
    this.array = array;
    this.kind = kind2;
    this.dtype = dtype;
    this.layout = layout;
    this.node = node;
  }
  array;
  kind;
  dtype;
  layout;
  node;
  /** Another view of the same array. */
  with(layout, node) {
    return new _Value(this.array, this.kind, this.dtype, layout, node);
  }
};
var unwrap;
var Wrapper = class {
  #value;
  /** @internal */
  constructor(value) {
    if (!(value instanceof Value)) throw new TypeError("Tensor: it has no public constructor; use tensor() or zeros()");
    this.#value = value;
  }
  /** @internal */
  get inner() {
    return this.#value;
  }
  static {
    unwrap = (source) => typeof source === "object" && source !== null && #value in source ? source.#value : void 0;
  }
};

// js/bridge.ts
var NUMBERS = 1024;
var TEXT_BYTES = 1028;
var memory = wasm.HEAPU8.buffer;
var message = new Float64Array(memory, wasm.addressOfMailbox(), NUMBERS);
var reply = new Float64Array(memory, message.byteOffset + message.byteLength, NUMBERS);
var text = new Uint8Array(memory, reply.byteOffset + reply.byteLength, TEXT_BYTES);
var stackTop = wasm.stackSave();
var encoder = new TextEncoder();
var next = 0;
var textEnd = 0;
var looksForAliases = false;
function exchange(mayAlias, work) {
  next = textEnd = 0;
  looksForAliases = mayAlias;
  try {
    return work();
  } catch (error) {
    wasm.stackRestore(stackTop);
    throw error;
  } finally {
    arrays.release();
  }
}
function check(call, status) {
  if (status !== 0) return;
  const [kind2, length, axis, value, size] = reply;
  const reason = new TextDecoder().decode(text.subarray(0, length));
  throw errorFrom(call, kind2, axis < 0 ? { reason } : { reason, axis, value, size });
}
function sendNumber(number2) {
  message[next++] = Number(number2);
}
function sendList(list) {
  sendNumber(list?.length);
  if (list) sendLayout(list);
}
function sendLayout(layout) {
  const start2 = next;
  for (let i = 0; i < layout.length; i++) message[start2 + i] = layout[i];
  next = start2 + layout.length;
}
function sendText(string) {
  sendNumber(textEnd);
  textEnd += encoder.encodeInto(string, textEnd === 0 ? text : text.subarray(textEnd)).written;
  sendNumber(textEnd);
}
function sendTensor(value) {
  if (!value) {
    sendNumber(void 0);
    return;
  }
  const { array } = value;
  const slot = arrays.bind(array, value.kind);
  const buffer = looksForAliases ? bufferOf(array) : void 0;
  message[next++] = slot;
  message[next++] = 1 + (buffer ? arrays.firstSlotOver(buffer) : slot);
  message[next++] = buffer ? byteOffsetOf(array) : 0;
  message[next++] = buffer && isShared(buffer) ? 1 : 0;
  message[next++] = liveLengthOf(array);
  message[next++] = value.dtype.code;
  sendLayout(value.layout);
}
function repliedNumbers(start2, count2) {
  const numbers = new Array(count2);
  for (let i = 0; i < count2; i++) numbers[i] = reply[start2 + i];
  return numbers;
}
var repliedNumber = () => reply[0];
var repliedList = () => repliedNumbers(1, reply[0]);
var repliedLayout = () => repliedNumbers(0, SHAPE_START + 2 * reply[0]);
var repliedDType = () => dtypeByCode[reply[SHAPE_START + 2 * reply[0]]];
var memoryUse = () => ({ total: memory.byteLength, heap: wasm.heapInUse(), stack: wasm.stackSave() });

// js/ops.ts
var ops_exports = {};
__export(ops_exports, {
  broadcast: () => broadcast,
  cast: () => cast,
  concat: () => concat,
  copy: () => copy,
  extreme: () => extreme,
  l2Normalize: () => l2Normalize,
  mean: () => mean,
  native: () => native,
  pad: () => pad,
  partOf: () => partOf,
  permute: () => permute,
  reshape: () => reshape,
  slice: () => slice,
  squeeze: () => squeeze,
  stridedSlice: () => stridedSlice,
  sum: () => sum,
  unsqueeze: () => unsqueeze
});
var native = {
  tensor: new wasm.Tensor(),
  slice: new wasm.StridedSlice(),
  permute: new wasm.Permute(),
  reshape: new wasm.Reshape(),
  squeeze: new wasm.Squeeze(),
  unsqueeze: new wasm.Unsqueeze(),
  broadcast: new wasm.Broadcast(),
  mean: new wasm.Mean(),
  sum: new wasm.Sum(),
  extreme: new wasm.Extreme(),
  l2Normalize: new wasm.L2Normalize(),
  cast: new wasm.Cast(),
  pad: new wasm.Pad(),
  concat: new wasm.Concat()
};
function op(call, native3, passage, send) {
  return { call, native: native3, passage, send };
}
var [END, PICK, RANGE, TEXT, MASKED] = [0, 1, 2, 3, 4];
function sendIndex(index) {
  if (typeof index === "number") {
    sendNumber(PICK);
    sendNumber(index);
  } else if (typeof index === "string") {
    sendNumber(TEXT);
    sendText(index);
  } else {
    sendNumber(RANGE);
    for (let i = 0; i < 3; i++) sendNumber(index[i]);
  }
}
var slice = (call, indices2) => op(call, native.slice, "view", () => {
  for (const index of indices2) sendIndex(index);
  sendNumber(END);
});
var stridedSlice = ({ begin, end, strides, masks }) => op("stridedSlice", native.slice, "view", () => {
  sendNumber(MASKED);
  for (const list of [begin, end, strides]) sendList(list);
  for (const mask of masks) sendNumber(mask);
  sendNumber(END);
});
var permute = (call, axes) => op(call, native.permute, "view", () => sendList(axes));
var reshape = (call, shape, copiedAxes = 0) => op(call, native.reshape, "view", () => {
  sendList(shape);
  sendNumber(copiedAxes);
});
var squeeze = (axes) => op("squeeze", native.squeeze, "view", () => sendList(axes));
var unsqueeze = (axes) => op("unsqueeze", native.unsqueeze, "view", () => sendList(axes));
var broadcast = (call, shape) => op(call, native.broadcast, "backward", () => sendList(shape));
function sendReduction({ axes, keepDims, dtype }) {
  sendList(axes);
  sendNumber(keepDims);
  sendNumber(dtype?.code);
}
var mean = (reduction2, weights) => op("mean", native.mean, "backward", () => {
  sendReduction(reduction2);
  sendTensor(weights);
});
var sum = (reduction2, wraps = false) => op("sum", native.sum, "backward", () => {
  sendReduction(reduction2);
  sendNumber(wraps);
});
var extremes = { max: 0, min: 1, argmax: 2, argmin: 3 };
var extreme = (call, reduction2) => op(call, native.extreme, "none", () => {
  sendNumber(extremes[call]);
  sendReduction(reduction2);
});
var l2Normalize = (axis, epsilon) => op("l2Normalize", native.l2Normalize, "none", () => {
  sendNumber(axis);
  sendNumber(epsilon);
});
function sendConversion(dtype, { axis, round, wraps = false, scaling }) {
  sendNumber(dtype.code);
  sendNumber(axis);
  sendNumber(round);
  sendNumber(wraps);
  sendNumber(scaling !== void 0);
  for (const coefficient of scaling ?? []) {
    const isNumber = typeof coefficient === "number";
    sendNumber(isNumber ? coefficient : 0);
    sendTensor(isNumber ? void 0 : coefficient);
  }
}
var cast = (call, dtype, conversion = {}) => op(call, native.cast, "backward", () => sendConversion(dtype, conversion));
var copy = (call, dtype) => op(call, native.cast, "identity", () => sendConversion(dtype, {}));
var pad = (widths, value) => op("pad", native.pad, "backward", () => {
  for (const side of [0, 1]) sendList(widths.map((pair) => pair[side]));
  sendTensor(value);
});
var concat = (call, axis) => op(call, native.concat, "backward", () => {
  sendNumber(axis);
  sendNumber(call === "stack");
});
var partOf = (whole, start2) => op(whole.call, whole.native, whole.passage, () => {
  whole.send();
  sendNumber(start2);
});

// js/tape.ts
var innermost;
var Tape = class {
  /** On a dry tape, ops only work out their shapes. */
  constructor(isDry) {
    this.isDry = isDry;
  }
  isDry;
  #nodes = 0;
  #isOpen = false;
  get isOpen() {
    return this.#isOpen;
  }
  add(dtype, layout, edges) {
    return { tape: this, order: this.#nodes++, dtype, shape: shapeOf(layout), edges };
  }
  /** The value, as an input of the traced function. */
  watch(x) {
    return x.with(x.layout, this.add(x.dtype, x.layout, []));
  }
  /** Runs `work` with this as the only tape that records. */
  record(work) {
    const outer = innermost;
    innermost = this;
    this.#isOpen = true;
    try {
      return work();
    } finally {
      innermost = outer;
      this.#isOpen = false;
    }
  }
};
var recordedNode = ({ node }) => node && node.tape === innermost ? node : void 0;
function nodeAfter(op2, x, dtype, layout) {
  const input = recordedNode(x);
  return input && (op2.passage === "identity" ? input : input.tape.add(dtype, layout, [{ op: op2, input }]));
}
function checkUntraced(call, what, { node }) {
  if (node?.tape.isOpen) {
    throw new TypeError(`${call}: ${what} is traced by vjp, and writing in place has no gradient; use a new tensor`);
  }
}
var isRecording = () => innermost !== void 0;

// js/execute.ts
var { native: native2 } = ops_exports;
function newValue(call, dtype, layout) {
  try {
    return new Value(new dtype.kind.Class(sizeOf(layout)), dtype.kind, dtype, layout);
  } catch (cause) {
    const result = `a ${dtype.name} result of shape [${shapeOf(layout).join(", ")}]`;
    throw new RangeError(`${call}: ${result} is too large for the memory that this runtime gives`, { cause });
  }
}
function denseLayout(call, dtype, shape) {
  return exchange(false, () => {
    sendNumber(dtype.code);
    sendList(shape);
    check(call, native2.tensor.describeDense());
    return repliedLayout();
  });
}
var allocate = (call, dtype, shape) => newValue(call, dtype, denseLayout(call, dtype, shape));
var placeholder = (call, dtype, shape) => view(broadcast(call, shape), allocate(call, dtype, []));
function resultIn(call, out, dtype, layout) {
  if (!out) return newValue(call, dtype, layout);
  if (!out.isBare) return out.value;
  const { array, kind: kind2 } = out.value;
  if (out.value.dtype !== dtype && !holderOf(array)?.dtypes.includes(dtype)) {
    throw new TypeError(`${call}: out is ${out.value.dtype.name}, but the result is ${dtype.name}`);
  }
  const length = liveLengthOf(array);
  if (length >= 0 && length !== sizeOf(layout)) {
    const result = `the result, of shape [${shapeOf(layout).join(", ")}], has ${sizeOf(layout)}`;
    throw new RangeError(`${call}: out has ${length} elements, but ${result}`);
  }
  return new Value(array, kind2, dtype, layout);
}
function writableResult(call, out, dtype, layout) {
  const result = resultIn(call, out, dtype, layout);
  exchange(false, () => {
    sendTensor(result);
    sendNumber(dtype.code);
    sendLayout(layout);
    check(call, native2.tensor.checkWritable());
  });
  return result;
}
function checkReadable(call, x) {
  exchange(false, () => {
    sendTensor(x);
    check(call, native2.tensor.checkReadable());
  });
}
function overlaps(call, a, b) {
  return exchange(true, () => {
    sendTensor(a);
    sendTensor(b);
    check(call, native2.tensor.overlaps());
    return repliedNumber() === 1;
  });
}
function outputShapeOf(op2, shape) {
  return exchange(false, () => {
    op2.send();
    sendList(shape);
    check(op2.call, op2.native.outputShape());
    return repliedList();
  });
}
function tryView(op2, x) {
  const layout = exchange(false, () => {
    op2.send();
    sendLayout(x.layout);
    check(op2.call, op2.native.forward());
    return repliedNumber() < 0 ? void 0 : repliedLayout();
  });
  return layout && x.with(layout, nodeAfter(op2, x, x.dtype, layout));
}
var view = (op2, x) => tryView(op2, x) ?? view(op2, clone(op2.call, x));
function compute(op2, x, out) {
  const { call } = op2;
  if (out) checkUntraced(call, "the input of a call with out", x);
  const isDry = recordedNode(x)?.tape.isDry;
  const y = exchange(out !== void 0, () => {
    op2.send();
    sendTensor(x);
    check(call, op2.native.output());
    if (isDry) return placeholder(call, repliedDType(), shapeOf(repliedLayout()));
    const result = resultIn(call, out, repliedDType(), repliedLayout());
    sendTensor(result);
    check(call, op2.native.forward());
    return result;
  });
  return x.node ? y.with(y.layout, nodeAfter(op2, x, y.dtype, y.layout)) : y;
}
var clone = (call, x, out) => compute(copy(call, x.dtype), x, out);
var untraced = (x) => x.node ? x.with(x.layout) : x;
function assign(op2, source, target) {
  exchange(true, () => {
    op2.send();
    sendTensor(source);
    sendTensor(target);
    check(op2.call, op2.native.assign());
  });
}
function join(op2, parts, out) {
  const { call } = op2;
  let layout;
  const { dtype } = parts[0];
  for (const part of parts) {
    if (out) checkUntraced(call, "an input of a call with out", part);
    layout = exchange(false, () => {
      op2.send();
      sendTensor(part);
      sendNumber(layout !== void 0);
      sendNumber(dtype.code);
      sendLayout(layout ?? []);
      check(call, op2.native.output());
      return repliedLayout();
    });
  }
  const y = writableResult(call, out, dtype, layout);
  const sources = parts.map((part, i) => out && i > 0 && overlaps(call, part, y) ? clone(call, part) : part);
  const edges = [];
  let start2 = 0;
  for (const part of sources) {
    const input = recordedNode(part);
    if (input) edges.push({ op: partOf(op2, start2), input });
    start2 = exchange(out !== void 0, () => {
      op2.send();
      sendTensor(part);
      sendTensor(y);
      sendNumber(start2);
      check(call, op2.native.forward());
      return repliedNumber();
    });
  }
  return edges.length > 0 ? y.with(y.layout, edges[0].input.tape.add(dtype, y.layout, edges)) : y;
}

// js/nested.ts
var MAX_RANK = 16;
var MAX_ELEMENTS = 2 ** 26;
var MAX_ARRAYS = 2 ** 24;
var isElement = (value) => typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
var isPlain = (value) => isElement(value) || Array.isArray(value);
function checkNestable(call, shape) {
  let arrays2 = 0;
  let elements = 1;
  for (const size of shape) {
    arrays2 += elements;
    elements *= size;
  }
  if (arrays2 > MAX_ARRAYS || elements > MAX_ELEMENTS) {
    const limits = `${MAX_ELEMENTS} elements in ${MAX_ARRAYS} arrays`;
    throw new RangeError(`${call}: shape ${show(shape)} is too large for nested arrays: the limit is ${limits}`);
  }
}
function shapeOfNested(call, source) {
  const shape = [];
  for (let row = source; Array.isArray(row); row = row[0]) {
    if (shape.push(row.length) > MAX_RANK) {
      throw new RangeError(`${call}: the arrays are nested more than ${MAX_RANK} deep, or one contains itself`);
    }
  }
  checkNestable(call, shape);
  return shape;
}
function flatten(call, source, shape) {
  const flat = [];
  const path = [];
  const refuse2 = (value, depth) => {
    const place = `${call}: the entry at [${path.slice(0, depth).join(", ")}] is ${show(value)}`;
    if (isPlain(value)) {
      const wanted = depth < shape.length ? `an array of ${shape[depth]}` : "a number";
      throw new RangeError(`${place}, which makes the rows ragged: shape ${show(shape)} needs ${wanted}`);
    }
    const advice = typeof value === "object" && value !== null ? "; to join tensors, use stack" : "";
    throw new TypeError(
      `${place}, but must be ${depth < shape.length ? "an array" : "a number, bigint or boolean"}${advice}`
    );
  };
  const visit = (value, depth) => {
    if (depth === shape.length) {
      flat.push(isElement(value) ? value : refuse2(value, depth));
      return;
    }
    const length = shape[depth];
    const row = Array.isArray(value) && value.length === length ? value : refuse2(value, depth);
    for (let i = 0; i < length; i++) {
      path[depth] = i;
      visit(row[i], depth + 1);
    }
  };
  visit(source, 0);
  return flat;
}
function naturalDType(flat, float, keepsAll) {
  if (flat.length > 0 && flat.every((value) => typeof value === "boolean")) return dtypes.bool;
  const isWhole = (value) => typeof value !== "number" || Number.isInteger(value);
  if (!flat.some((value) => typeof value === "bigint") || !flat.every(isWhole)) return float;
  return keepsAll && flat.some((value) => Number(value) >= 2 ** 63 && BigInt(value) >= 2n ** 63n) ? dtypes.uint64 : dtypes.int64;
}
function fillWithIntegers(call, array, dtype, flat) {
  const bits = 8 * dtype.kind.width;
  const lowest = dtype.name.startsWith("u") ? 0 : -(2 ** (bits - 1));
  const end = lowest === 0 ? 2 ** bits : -lowest;
  for (let i = 0; i < flat.length; i++) {
    const value = flat[i];
    const whole = typeof value === "bigint" ? value : Math.trunc(Number(value));
    if (!(whole >= lowest && whole < end)) {
      throw new RangeError(
        `${call}: ${show(value)} is outside ${dtype.name}, which holds ${BigInt(lowest)} to ${BigInt(end) - 1n}`
      );
    }
    array[i] = bits === 64 ? BigInt(whole) : Number(whole);
  }
}
function fromNested(call, source, given, fullPrecision = false) {
  const shape = shapeOfNested(call, source);
  const flat = flatten(call, source, shape);
  const dtype = given ?? naturalDType(flat, fullPrecision ? dtypes.float64 : dtypes.float32, fullPrecision);
  const needsCast = dtype === dtypes.float16 || dtype === dtypes.bool;
  const value = allocate(call, needsCast ? dtypes.float64 : dtype, shape);
  if (value.dtype.isFloat) {
    for (let i = 0; i < flat.length; i++) value.array[i] = Number(flat[i]);
  } else {
    fillWithIntegers(call, value.array, dtype, flat);
  }
  return needsCast ? compute(cast(call, dtype), value) : value;
}
function flatArrayOf(call, x) {
  if (!isContiguous(x.layout)) return clone(call, untraced(x)).array;
  const { Class } = x.dtype.kind;
  const size = sizeOf(x.layout);
  if (size > 0 && Object.getPrototypeOf(x.array) === Class.prototype && lengthOf(x.array) === size && offsetOf(x.layout) === 0)
    return x.array;
  checkReadable(call, x);
  return size === 0 ? new Class(0) : viewOf(x.array, Class, offsetOf(x.layout), size);
}
function toNested(call, x) {
  const shape = shapeOf(x.layout);
  checkNestable(call, shape);
  const flat = flatArrayOf(call, x.dtype === dtypes.float16 ? compute(cast(call, dtypes.float32), untraced(x)) : x);
  const isBool = x.dtype === dtypes.bool;
  let next2 = 0;
  const build = (depth) => {
    if (depth === shape.length) return isBool ? flat[next2++] !== 0 : flat[next2++];
    const row = [];
    for (let i = 0; i < shape[depth]; i++) row.push(build(depth + 1));
    return row;
  };
  return build(0);
}

// js/sources.ts
var aliases = /* @__PURE__ */ new Map([
  ["uint8_clamped", "uint8"],
  ["buffer", "uint8"],
  ["bigint64", "int64"],
  ["biguint64", "uint64"],
  ["array", void 0]
]);
function chosenDType(call, array, { dtypes: dtypes2 }, wanted) {
  if (!wanted || dtypes2.includes(wanted)) return wanted ?? dtypes2[0];
  const held = dtypes2.map(({ name }) => name).join(" or ");
  throw new TypeError(
    `${call}: ${show(array)} holds ${held}, not ${wanted.name}; to convert it, use cast('${wanted.name}')`
  );
}
function wrapArray(call, array, holder, dtype) {
  const length = liveLengthOf(array);
  if (length < 0)
    throw new TypeError(`${call}: the buffer under ${show(array)} is detached, or has shrunk and no longer covers it`);
  return new Value(array, holder.kind, chosenDType(call, array, holder, dtype), flatLayout(length));
}
function wrapBuffer(call, buffer, dtype) {
  if (!dtype) throw new TypeError(`${call}: ${show(buffer)} needs a dtype, as in tensor(buffer, shape, 'float32')`);
  const { kind: kind2 } = dtype;
  let array;
  try {
    array = new kind2.Class(buffer);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw new TypeError(`${call}: the buffer is detached`, { cause });
    throw new RangeError(
      `${call}: a buffer of ${buffer.byteLength} bytes cannot be read as ${dtype.name}, of ${kind2.width} bytes each`,
      { cause }
    );
  }
  return new Value(array, kind2, dtype, flatLayout(liveLengthOf(array)));
}
function withLayout(call, flat, shape, strides, offset) {
  return exchange(false, () => {
    sendList(shape);
    sendNumber(offset);
    sendList(strides);
    sendNumber(sizeOf(flat.layout));
    check(call, native.tensor.describeStrided());
    return flat.with(repliedLayout());
  });
}
function refuse(call, source) {
  throw new TypeError(
    `${call}: cannot make a tensor of ${show(source)}; give a typed array, nested arrays of numbers, or an object with {data, shape}, {data, dims, type} or {data, width, height}`
  );
}
function wrapObject(call, source, wanted) {
  const { data, dims } = source;
  const holder = holderOf(data);
  if (!holder && !Array.isArray(data)) refuse(call, source);
  const declared = dims === void 0 ? source.dtype : source.type ?? source.dtype;
  const name = aliases.has(declared) ? aliases.get(declared) : declared;
  const own = name === void 0 ? void 0 : dtypeNamed(call, name);
  if (holder) chosenDType(call, data, holder, own);
  const flat = holder ? wrapArray(call, data, holder, wanted ?? own) : fromNested(call, data, wanted ?? own);
  if (dims !== void 0) {
    const dense = withLayout(call, flat, integers(call, "dims", dims), void 0, 0);
    return sizeOf(dense.layout) === sizeOf(flat.layout) ? dense : view(reshape(call, integers(call, "dims", dims)), flat);
  }
  const { shape } = source;
  if (shape !== void 0) {
    const strides = source.strides ?? source.stride;
    const steps = strides === void 0 ? void 0 : integers(call, "strides", strides);
    return withLayout(
      call,
      flat,
      integers(call, "shape", shape),
      steps,
      optionalInteger(call, "offset", source.offset) ?? 0
    );
  }
  const { width, height } = source;
  if (width === void 0 || height === void 0) refuse(call, source);
  return view(reshape(call, [integer(call, "height", height), integer(call, "width", width), -1]), flat);
}
function valueFrom(call, source, dtype) {
  const holder = holderOf(source);
  if (holder) return wrapArray(call, source, holder, dtype);
  const value = unwrap(source);
  if (value) {
    if (!dtype || dtype === value.dtype) return value;
    const { array, kind: kind2, layout } = value;
    return new Value(array, kind2, chosenDType(call, array, holderOf(array), dtype), layout);
  }
  if (isPlain(source)) return fromNested(call, source, dtype);
  if (typeof source !== "object" || source === null) refuse(call, source);
  if (tagOf(source).endsWith("ArrayBuffer")) return wrapBuffer(call, source, dtype);
  return wrapObject(call, source, dtype);
}
var preciseValueFrom = (call, source) => isPlain(source) ? fromNested(call, source, void 0, true) : valueFrom(call, source);
function parameterFrom(call, what, source) {
  const value = preciseValueFrom(call, source);
  if (!isRecording()) return value;
  if (recordedNode(value))
    throw new TypeError(`${call}: ${what} is traced by vjp, but has no gradient; give a constant`);
  return clone(call, value);
}
function destinationFrom(call, out) {
  if (out === void 0) return void 0;
  const isBare = classNameOf(out) !== void 0;
  const isView2 = isBare || unwrap(out) || typeof out === "object" && holderOf(out?.data);
  if (!isView2) throw new TypeError(`${call}: out must be a typed array, a tensor or an ImageData, not ${show(out)}`);
  const value = valueFrom(call, out);
  checkUntraced(call, "out", value);
  return { value, isBare };
}
function isList(source) {
  return Array.isArray(source) && typeof source[0] === "object" && source[0] !== null && !Array.isArray(source[0]);
}

// js/parse.ts
function indexFrom(index) {
  if (typeof index === "string") return index;
  if (index === null || index === void 0) return [];
  if (typeof index === "number" || typeof index === "bigint") return integer("slice", "an index", index);
  if (!isSequence(index)) {
    throw new TypeError(
      `slice: each argument is an integer, [start, stop, step], null or a string, not ${show(index)}`
    );
  }
  const range = listOf("slice", "each bound of a range", index, optionalInteger);
  if (range.length > 3)
    throw new RangeError(`slice: the range ${show(index)} must be [start, stop, step], for one axis`);
  return range;
}
function sliceFrom(given) {
  if (trimmed(given).length > MAX_LIST)
    throw new RangeError(`slice: ${given.length} indices are too many for any tensor`);
  return slice("slice", given.map(indexFrom));
}
var MASKS = ["beginMask", "endMask", "ellipsisMask", "newAxisMask", "shrinkAxisMask"];
var SPEC = ["begin", "end", "strides", ...MASKS];
function stridedSliceFrom(given) {
  const call = "stridedSlice";
  const spec = options(call, given, SPEC);
  const { begin, end, strides } = spec;
  return stridedSlice({
    begin: integers(call, "begin", begin),
    end: integers(call, "end", end),
    strides: strides === void 0 ? void 0 : integers(call, "strides", strides),
    masks: MASKS.map((name) => optionalInteger(call, name, spec[name]) ?? 0)
  });
}
function reductionFrom(call, axes, keepDims, dtype) {
  return {
    axes: axesOf(call, axes),
    keepDims: flag(call, "keepDims", keepDims, false),
    dtype: dtype === void 0 ? void 0 : dtypeNamed(call, dtype)
  };
}
var SCALING = ["scale", "offset", "mean", "std", "axis", "round"];
function castFrom(call, dtype, given) {
  const { scale, offset, mean: mean2, std, axis, round } = given;
  const coefficient = (what, value, neutral) => value === void 0 ? neutral : typeof value === "number" ? value : parameterFrom(call, what, value);
  const isScaled = scale !== void 0 || offset !== void 0 || mean2 !== void 0 || std !== void 0;
  return cast(call, dtype, {
    axis: optionalInteger(call, "axis", axis),
    round: flag(call, "round", round, void 0),
    scaling: isScaled ? [
      coefficient("scale", scale, 1),
      coefficient("offset", offset, 0),
      coefficient("mean", mean2, 0),
      coefficient("std", std, 1)
    ] : void 0
  });
}
function padFrom(widths, value = 0) {
  const pairs = listOf("pad", "widths", widths, (call, _, entry2) => {
    const form = `${call}: the widths of each axis must be a pair, [before, after], not ${show(entry2)}`;
    if (!isSequence(entry2)) throw new TypeError(form);
    const pair = integers(call, "a pair of widths", entry2);
    if (pair.length !== 2) throw new RangeError(form);
    return pair;
  });
  return pad(pairs, parameterFrom("pad", "value", value));
}

// js/print.ts
var CALL = "toString";
var MOST_IN_FULL = 1e3;
var LINE_WIDTH = 80;
var GAP = "...";
function printElement(x, element) {
  if (typeof element !== "number" || Number.isSafeInteger(element)) return String(element);
  const digits = x.dtype === dtypes.float16 ? 4 : x.dtype === dtypes.float32 ? 7 : 9;
  return String(Number(element.toPrecision(digits)));
}
function edgeFor(shape) {
  const shown = (edge) => shape.reduce((count2, size) => count2 * Math.min(size, 2 * edge), 1);
  return [3, 2].find((edge) => shown(edge) <= 2 * MOST_IN_FULL) ?? 1;
}
function cellsOf(x, edge) {
  const shape = shapeOf(x.layout);
  if (shape.every((size) => size <= 2 * edge)) {
    const print3 = (entry2) => Array.isArray(entry2) ? entry2.map(print3) : printElement(x, entry2);
    return print3(toNested(CALL, x));
  }
  const rows2 = (start2, count2) => Array.from({ length: count2 }, (_, i) => cellsOf(view(slice(CALL, [start2 + i]), x), edge));
  return shape[0] <= 2 * edge ? rows2(0, shape[0]) : [...rows2(0, edge), GAP, ...rows2(-edge, edge)];
}
function widest(cells) {
  if (typeof cells === "string") return cells === GAP ? 0 : cells.length;
  return cells.reduce((most, cell) => Math.max(most, widest(cell)), 0);
}
function layOut(cells, depth, rank, width) {
  if (typeof cells === "string") return cells === GAP ? GAP : cells.padStart(width);
  const indent = " ".repeat(depth + 1);
  const perLine = depth === rank - 1 ? Math.max(Math.floor((LINE_WIDTH - rank) / (width + 2)), 1) : 1;
  const lineBreak = `,${"\n".repeat(depth < rank - 2 ? 2 : 1)}${indent}`;
  const separator = (i) => i === 0 ? "" : i % perLine === 0 ? lineBreak : ", ";
  return `[${cells.map((cell, i) => separator(i) + layOut(cell, depth + 1, rank, width)).join("")}]`;
}
function print(x) {
  const shape = shapeOf(x.layout);
  const size = sizeOf(x.layout);
  const cells = size === 0 ? [] : cellsOf(untraced(x), size > MOST_IN_FULL ? edgeFor(shape) : Infinity);
  return `Tensor ${x.dtype.name} [${shape.join(", ")}]
${layOut(cells, 0, shape.length, widest(cells))}`;
}

// js/tensor.ts
var OUT = ["out"];
var REDUCE = ["keepDims", "out"];
var SUM = ["keepDims", "dtype", "out"];
var MEAN = ["keepDims", "dtype", "weights", "out"];
var CAST = [...SCALING, "out"];
var Tensor = class _Tensor extends Wrapper {
  #shape;
  #strides;
  get shape() {
    this.#shape ??= Object.freeze(shapeOf(this.inner.layout));
    return this.#shape;
  }
  /** How many elements apart the neighbours along each axis lie. */
  get strides() {
    this.#strides ??= Object.freeze(stridesOf(this.inner.layout));
    return this.#strides;
  }
  get dtype() {
    return this.inner.dtype.name;
  }
  get rank() {
    return rankOf(this.inner.layout);
  }
  /** The number of elements. */
  get size() {
    return sizeOf(this.inner.layout);
  }
  /** Whether the elements lie in row-major order with no gaps. */
  get isContiguous() {
    return isContiguous(this.inner.layout);
  }
  get [Symbol.toStringTag]() {
    return "Tensor";
  }
  data(out, ...extra) {
    noMore("data", extra, "out");
    if (out === void 0) return flatArrayOf("data", this.inner);
    if (!classNameOf(out)) throw new TypeError(`data: out must be a typed array, not ${show(out)}`);
    clone("data", untraced(this.inner), destinationFrom("data", out));
    return out;
  }
  toArray(...extra) {
    noMore("toArray", extra, "");
    return toNested("toArray", this.inner);
  }
  item(...extra) {
    noMore("item", extra, "");
    if (this.size !== 1)
      throw new RangeError(`item: shape ${show(this.shape)} has ${this.size} elements, not 1; use toArray or data`);
    return toNested("item", view(reshape("item", []), untraced(this.inner)));
  }
  /** The dtype, the shape and the values, shortened as NumPy prints them. */
  toString() {
    return print(this.inner);
  }
  /** @internal */
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return this.toString();
  }
  // Views
  /**
   * NumPy's basic indexing, from text or with one argument for each axis.
   * @example t.slice('1:3, ::-1, None, ..., -1')
   * @example t.slice([y, y + h], null, [null, null, -1], 0) // t[y:y + h, :, ::-1, 0]
   */
  slice(...indices2) {
    return this.#view(sliceFrom(indices2));
  }
  stridedSlice(spec, ...extra) {
    noMore("stridedSlice", extra, "{begin, end, strides, ...masks}");
    return this.#view(stridedSliceFrom(spec));
  }
  permute(...axes) {
    return this.#view(permute("permute", listOrSeparate("permute", "axes", trimmed(axes))));
  }
  transpose(...axes) {
    const reverses = trimmed(axes).length === 0 || axes.length === 1 && axes[0] === null;
    return this.#view(permute("transpose", reverses ? void 0 : listOrSeparate("transpose", "axes", axes)));
  }
  reshape(...given) {
    const call = "reshape";
    const hasOptions = trimmed(given).length > 1 && (typeof given[0] === "object" || isRecord(given.at(-1)));
    const copy2 = flag(call, "copy", options(call, hasOptions ? given.pop() : void 0, ["copy"]).copy, void 0);
    if (given.length === 0) throw new TypeError("reshape: the shape is missing; for a scalar, give []");
    const op2 = reshape(call, listOrSeparate(call, "shape", given));
    const result = tryView(op2, this.inner);
    if (!result && copy2 === false) {
      const layout = `shape ${show(this.shape)} with strides ${show(this.strides)}`;
      throw new RangeError(`reshape: no view of ${layout} has that shape, and copy is false`);
    }
    return new _Tensor(result && !copy2 ? result : view(op2, clone(call, this.inner)));
  }
  squeeze(axes, ...extra) {
    noMore("squeeze", extra, "[axis, ...]");
    return this.#view(squeeze(axesOf("squeeze", axes)));
  }
  unsqueeze(axis, ...extra) {
    noMore("unsqueeze", extra, "axis");
    return this.#view(unsqueeze(integerOrList("unsqueeze", "axis", axis)));
  }
  broadcastTo(shape, ...extra) {
    noMore("broadcastTo", extra, "[size, ...]");
    return this.#view(broadcast("broadcastTo", integerOrList("broadcastTo", "shape", shape)));
  }
  contiguous(given, ...extra) {
    noMore("contiguous", extra, "{out}");
    const { out } = options("contiguous", given, OUT);
    if (out !== void 0 || !this.isContiguous) return this.#compute(copy("contiguous", this.inner.dtype), out);
    checkReadable("contiguous", this.inner);
    return this;
  }
  clone(given, ...extra) {
    noMore("clone", extra, "{out}");
    return this.#compute(copy("clone", this.inner.dtype), options("clone", given, OUT).out);
  }
  mean(axes, given, ...extra) {
    noMore("mean", extra, "axes, {keepDims, dtype, weights, out}");
    const { keepDims, dtype, weights, out } = options("mean", given, MEAN);
    const reduction2 = reductionFrom("mean", axes, keepDims, dtype);
    return this.#compute(
      mean(reduction2, weights === void 0 ? void 0 : parameterFrom("mean", "weights", weights)),
      out
    );
  }
  sum(axes, given, ...extra) {
    noMore("sum", extra, "axes, {keepDims, dtype, out}");
    const { keepDims, dtype, out } = options("sum", given, SUM);
    return this.#compute(sum(reductionFrom("sum", axes, keepDims, dtype)), out);
  }
  max(axes, given, ...extra) {
    return this.#extreme("max", axes, given, extra);
  }
  min(axes, given, ...extra) {
    return this.#extreme("min", axes, given, extra);
  }
  argmax(axis, given, ...extra) {
    return this.#extreme("argmax", optionalInteger("argmax", "axis", axis), given, extra);
  }
  argmin(axis, given, ...extra) {
    return this.#extreme("argmin", optionalInteger("argmin", "axis", axis), given, extra);
  }
  l2Normalize(axis = -1, given, ...extra) {
    const call = "l2Normalize";
    noMore(call, extra, "axis, {epsilon, out}");
    const { epsilon = 1e-12, out } = options(call, given, ["epsilon", "out"]);
    return this.#compute(l2Normalize(integer(call, "axis", axis), number(call, "epsilon", epsilon)), out);
  }
  cast(dtype, given, ...extra) {
    noMore("cast", extra, "dtype, {scale, offset, mean, std, axis, round, out}");
    const settings = options("cast", given, CAST);
    return this.#compute(castFrom("cast", dtypeNamed("cast", dtype), settings), settings.out);
  }
  set(source, given, ...extra) {
    noMore("set", extra, "source, {scale, offset, mean, std, axis, round}");
    const op2 = castFrom("set", this.inner.dtype, options("set", given, SCALING));
    const value = preciseValueFrom("set", source);
    checkUntraced("set", "the tensor", this.inner);
    checkUntraced("set", "the source", value);
    assign(op2, value, this.inner);
    return this;
  }
  pad(widths, given, ...extra) {
    noMore("pad", extra, "[[before, after], ...], {value, out}");
    const { value, out } = options("pad", given, ["value", "out"]);
    return this.#compute(padFrom(widths, value), out);
  }
  #view(op2) {
    return new _Tensor(view(op2, this.inner));
  }
  #compute(op2, out) {
    return new _Tensor(compute(op2, this.inner, destinationFrom(op2.call, out)));
  }
  #extreme(call, axes, given, extra) {
    noMore(call, extra, "axes, {keepDims, out}");
    const { keepDims, out } = options(call, given, REDUCE);
    return this.#compute(extreme(call, reductionFrom(call, axes, keepDims)), out);
  }
};

// js/create.ts
function tensor(source, shape, dtype, ...extra) {
  const call = "tensor";
  noMore(call, extra, "source, shape, dtype");
  if (typeof shape === "string" && dtype === void 0) return tensor(source, void 0, shape);
  const sizes2 = shape === void 0 || shape === null ? void 0 : integerOrList(call, "shape", shape);
  const value = valueFrom(call, source, dtype === void 0 ? void 0 : dtypeNamed(call, dtype));
  if (sizes2) return new Tensor(view(reshape(call, sizes2), value));
  return value === unwrap(source) ? source : new Tensor(value);
}
function zeros(shape, dtype = "float32", ...extra) {
  noMore("zeros", extra, "shape, dtype");
  return new Tensor(allocate("zeros", dtypeNamed("zeros", dtype), integerOrList("zeros", "shape", shape)));
}
function joined(call, tensors, axis, given, extra) {
  noMore(call, extra, "[tensor, ...], axis, {out}");
  if (!Array.isArray(tensors))
    throw new TypeError(`${call}: the tensors must come in an array, not as ${show(tensors)}`);
  const op2 = concat(call, integer(call, "axis", axis));
  const { out } = options(call, given, ["out"]);
  const wrapped = Array.from(tensors, (source) => isPlain(source) ? { plain: source } : valueFrom(call, source));
  if (wrapped.length === 0) throw new RangeError(`${call}: the list is empty, but needs at least one tensor`);
  const dtype = wrapped.find((part) => "dtype" in part)?.dtype;
  const parts = wrapped.map((part) => "plain" in part ? fromNested(call, part.plain, dtype) : part);
  return new Tensor(join(op2, parts, destinationFrom(call, out)));
}
function concat2(tensors, axis = 0, given, ...extra) {
  return joined("concat", tensors, axis, given, extra);
}
function stack(tensors, axis = 0, given, ...extra) {
  return joined("stack", tensors, axis, given, extra);
}

// js/pullback.ts
var CALL2 = "pullback";
var isView = (node) => node.edges[0]?.op.passage === "view";
function backward(op2, dy, dx, adds) {
  return () => exchange(true, () => {
    op2.send();
    sendTensor(dy);
    sendTensor(dx);
    sendNumber(adds);
    check(CALL2, op2.native.backward());
  });
}
function clearUnselected(slice2, dx) {
  return () => exchange(true, () => {
    slice2.send();
    sendTensor(dx);
    check(CALL2, native.slice.clearUnselected());
  });
}
function ancestry(result) {
  const found = new Set(result ? [result] : []);
  for (const { edges } of found) for (const { input } of edges) found.add(input);
  return [...found].sort((a, b) => b.order - a.order);
}
var Plan = class {
  steps = [];
  buffers = /* @__PURE__ */ new Map();
  bufferOf(node) {
    return this.buffers.get(node) ?? { value: allocate(CALL2, node.dtype, node.shape), holds: "zeros" };
  }
  /** Adds to the gradient of `node` what `op` makes of `dy`. */
  deposit(node, op2, dy) {
    const views = [];
    let base = node;
    for (; isView(base); base = base.edges[0].input) views.push(base);
    let { value: dx, holds } = this.bufferOf(base);
    this.buffers.set(base, { value: dx, holds: "gradient" });
    const unpacking = [];
    for (const { edges, dtype, shape } of views.reverse()) {
      const viewOp = edges[0].op;
      const view2 = tryView(viewOp, dx);
      if (viewOp.native === native.slice && holds === "leftovers") this.steps.push(clearUnselected(viewOp, dx));
      if (view2) {
        dx = view2;
      } else {
        const packed = allocate(CALL2, dtype, shape);
        unpacking.push(backward(viewOp, packed, dx, holds === "gradient"));
        [dx, holds] = [packed, "zeros"];
      }
    }
    this.steps.push(backward(op2, dy, dx, holds === "gradient"));
    for (const step of unpacking.reverse()) this.steps.push(step);
  }
};
function pullBack(nodes, dy, inputs, outs) {
  const plan = new Plan();
  for (const [i, value] of outs.entries()) if (value) plan.buffers.set(inputs[i], { value, holds: "leftovers" });
  const [result] = nodes;
  if (result?.edges.length > 0 && !isView(result)) plan.buffers.set(result, { value: dy, holds: "gradient" });
  else if (result) plan.deposit(result, copy(CALL2, result.dtype), dy);
  for (const node of nodes) {
    if (isView(node)) continue;
    for (const { op: op2, input } of node.edges) plan.deposit(input, op2, plan.bufferOf(node).value);
  }
  const gradients = inputs.map((input) => plan.bufferOf(input));
  for (const step of plan.steps) step();
  for (const { value, holds } of gradients) {
    if (holds === "leftovers") assign(copy(CALL2, value.dtype), placeholder(CALL2, value.dtype, []), value);
  }
  return gradients.map(({ value }) => value);
}

// js/internal.ts
var inner = (t) => unwrap(t);
function operand(call, source, plainDtype) {
  if (unwrap(source)) return source;
  return new Tensor(valueFrom(call, source, plainDtype && isPlain(source) ? dtypes[plainDtype] : void 0));
}
function indices(call, what, source) {
  const value = untraced(preciseValueFrom(call, source));
  if (rankOf(value.layout) > 1 || sizeOf(value.layout) > MAX_LIST) {
    const shape = show(shapeOf(value.layout));
    throw new RangeError(
      `${call}: ${what} has shape ${shape}, but must be a flat list of ${MAX_LIST} integers at most`
    );
  }
  return integers(call, what, flatArrayOf(call, compute(cast(call, dtypes.float64), value)));
}
var outputShape = {
  stridedSlice: (shape, spec) => outputShapeOf(stridedSliceFrom(spec), shape),
  permute: (shape, axes) => outputShapeOf(permute("permute", axes), shape),
  reshape: (shape, target, copiedAxes = 0) => outputShapeOf(reshape("reshape", target, copiedAxes), shape),
  reduce: (shape, axes, keepDims) => outputShapeOf(mean({ axes, keepDims }), shape)
};
var reshapeCopying = (t, shape, copiedAxes) => new Tensor(view(reshape("reshape", shape, copiedAxes), inner(t)));
var castWrapping = (t, dtype) => new Tensor(compute(cast("cast", dtypes[dtype], { wraps: true }), inner(t)));
var sumWrapping = (t, axes, keepDims) => new Tensor(compute(sum({ axes, keepDims, dtype: inner(t).dtype }, true), inner(t)));
var constant = (t) => new Tensor(untraced(inner(t)));
function linearGradient(f, x, dy) {
  const call = "backward";
  const tape = new Tape(true);
  const input = tape.watch(placeholder(call, inner(x).dtype, x.shape));
  const y = inner(tape.record(() => f(new Tensor(input))));
  const gradient = view(reshape(call, shapeOf(y.layout)), untraced(inner(dy)));
  return new Tensor(pullBack(ancestry(y.node), gradient, [input.node], [])[0]);
}

// js/nn/index.ts
var nn_exports = {};
__export(nn_exports, {
  InferReshape: () => InferReshape,
  Layer: () => Layer,
  Mean: () => Mean,
  Narrow: () => Narrow,
  Reshape: () => Reshape,
  Sequential: () => Sequential,
  Sum: () => Sum,
  Transpose: () => Transpose,
  keras: () => keras_exports,
  onnx: () => onnx_exports,
  tf: () => tf_exports
});

// js/nn/keras.ts
var keras_exports = {};
__export(keras_exports, {
  Flatten: () => Flatten,
  Permute: () => Permute,
  Reshape: () => Reshape2
});

// js/nn/checks.ts
var print2 = (value) => Array.isArray(value) ? `[${value.map(print2).join(", ")}]` : `${value}`;
function sizes(call, what, value, inferred) {
  const list = integers(call, what, value);
  if (!list.every((size) => size >= -1 && Number.isSafeInteger(size)) || list.filter((size) => size < 0).length > inferred) {
    const exception = inferred ? `, or ${inferred > 1 ? "" : "one "}-1` : "";
    throw new RangeError(`${call}: ${what} ${print2(list)} must hold sizes from 0 to 2^53 - 1${exception}`);
  }
  return list;
}
function partialShape(call, what, value) {
  const isShort = Array.isArray(value) && value.length <= 64;
  return sizes(call, what, isShort ? value.map((size) => size === null ? -1 : size) : value, Infinity);
}
function rows(call, what, value, columns) {
  const form = `${call}: ${what} must be a list of ${print2(columns)}`;
  if (!Array.isArray(value)) throw new TypeError(`${form}, not ${show(value)}`);
  return Array.from(value, (entry2, i) => {
    if (typeof entry2 !== "object") throw new TypeError(`${form}, but holds ${show(entry2)}`);
    const row = integers(call, `${what}[${i}]`, entry2);
    if (row.length !== columns.length) throw new RangeError(`${form}, but holds ${print2(row)}`);
    return row;
  });
}
function axisOf(call, shape, dim, given = dim) {
  if (dim >= 1 && dim <= shape.length) return dim - 1;
  const dims = shape.length ? `dims 1 to ${shape.length}` : "no dims";
  throw new RangeError(`${call}: dim ${given} is out of range: shape ${print2(shape)} has ${dims}`);
}
var signedAxisOf = (call, shape, dim) => axisOf(call, shape, dim < 0 ? shape.length + dim + 1 : dim, dim);
function fromOne(call, what, position) {
  if (position === 0) throw new RangeError(`${call}: ${what} is 0, but positions count from 1`);
  return position - 1;
}

// js/nn/ops.ts
var tensorOps = {
  shape: (x) => x.shape,
  stridedSlice: (x, spec) => x.stridedSlice(spec),
  permute: (x, axes) => x.permute(axes),
  reshape: (x, shape) => x.reshape(shape),
  reduce: (x, axes, keepDims, average) => average ? x.mean(axes, { keepDims, dtype: x.dtype }) : sumWrapping(x, axes, keepDims)
};
var checked = (shape) => [...outputShape.reduce(shape, [], false)];
var shapeOps = {
  shape: (x) => x,
  stridedSlice: (x, spec) => outputShape.stridedSlice(x, spec),
  permute: (x, axes) => outputShape.permute(x, axes),
  reshape: (_, shape) => checked(shape),
  reduce: (x, axes, keepDims) => outputShape.reduce(x, axes, keepDims)
};
function cut(ops, x, axis, begin, end, stride) {
  const before = Array(axis).fill(0);
  const whole = 2 ** axis - 1;
  const bounds = { begin: [...before, begin], end: [...before, end], strides: [...before.map(() => 1), stride] };
  return ops.stridedSlice(x, { ...bounds, beginMask: whole, endMask: whole });
}
var count = (shape) => shape.includes(0) ? 0 : shape.includes(-1) ? -1 : shape.reduce((product, size) => product * size, 1);
var agree = (a, b) => a.length === b.length && a.every((size, i) => size === b[i] || size < 0 || b[i] < 0);

// js/nn/layer.ts
function freeze(value) {
  if (typeof value === "object") Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}
var zerosLike = ({ shape, dtype }) => zeros(shape, dtype);
var Layer = class {
  /** The class's name within `nn`, such as `'keras.Permute'`. */
  kind;
  /** The constructor's arguments by name, with defaults filled in. */
  config;
  /** What the last `forward` gave. */
  output;
  #name;
  #postfix = (Math.random() * 2 ** 32 >>> 0).toString(16);
  #gradInput;
  /** @internal */
  constructor(kind2, config, extra) {
    noMore(kind2, extra);
    this.kind = kind2;
    this.config = freeze(config);
  }
  /** What the last `backward` gave. */
  get gradInput() {
    if (typeof this.#gradInput === "function") this.#gradInput = this.#gradInput();
    return this.#gradInput;
  }
  forward(input, ...extra) {
    noMore(this.label, extra);
    this.output = this.run(input);
    return this.output;
  }
  backward(input, gradOutput, ...extra) {
    noMore(this.label, extra);
    this.#gradInput = this.differentiate(input, gradOutput);
    return this.#gradInput;
  }
  updateOutput(...given) {
    return this.forward(...given);
  }
  updateGradInput(...given) {
    return this.backward(...given);
  }
  computeOutputShape(shape, ...extra) {
    noMore(this.label, extra);
    const isTable = Array.isArray(shape) && shape[0] !== null && typeof shape[0] === "object";
    const [data, values] = isTable ? (this.steps[0] ?? this).#split(shape) : [shape, []];
    const given = this.#speaking(() => checked(partialShape(this.label, "shape", data)));
    return [...this.apply(shapeOps, given, values)];
  }
  getOutputShape(...extra) {
    noMore(this.label, extra);
    const shape = this.steps[0]?.declaredShape;
    if (!shape) throw new RangeError(`${this.label}: no inputShape is declared; use computeOutputShape(shape)`);
    return this.computeOutputShape(shape);
  }
  setName(name, ...extra) {
    this.#name = this.#text("name", name, extra);
    return this;
  }
  /** The name that was set, or else the class's name and a postfix. */
  getName() {
    return this.#name ?? this.#className + this.#postfix;
  }
  hasName() {
    return this.#name !== void 0;
  }
  setNamePostfix(postfix, ...extra) {
    this.#postfix = this.#text("postfix", postfix, extra);
    return this;
  }
  /** What ends the default name: random hex digits, unless it was set. */
  getNamePostfix() {
    return this.#postfix;
  }
  toString() {
    const given = Object.entries(this.config).filter(([, value]) => value !== void 0);
    return `${this.label}(${given.map(([key, value]) => `${key}: ${print2(value)}`).join(", ")})`;
  }
  /** @internal The names of the index inputs, if the layer takes a Table. */
  get indexNames() {
    return [];
  }
  /** @internal */
  isTable(input) {
    return this.indexNames.length > 0 || isList(input);
  }
  /** @internal Whether a gradOutput of the right count but another shape is a mistake. */
  get needsExactGradient() {
    return false;
  }
  /** @internal The input's shape, batch axis included, if the layer was told it. */
  get declaredShape() {
    return void 0;
  }
  /** @internal The layers that do the work, in order. */
  get steps() {
    return [this];
  }
  /** @internal */
  run(input) {
    const [x, values] = this.#read(input);
    return this.apply(tensorOps, x, values);
  }
  /** @internal */
  differentiate(input, gradOutput) {
    return this.gradientsBefore([this], input, gradOutput)(0);
  }
  // What they share.
  /** @internal What opens the layer's errors. */
  get label() {
    return `${this.#className}[${this.getName()}]`;
  }
  /** @internal `transform`, with the core's errors in the layer's name. */
  apply(ops, x, values) {
    return this.#speaking(() => this.transform(ops, x, values));
  }
  /** @internal */
  deferGradInput(compute2) {
    this.#gradInput = compute2;
  }
  /**
   * @internal Gives the gradient of the input of `steps[start]`. It goes back through all the steps at once, so that
   * the data moves once. Every layer is linear, so of the input only the dtype and the shape matter.
   */
  gradientsBefore(steps, input, gradOutput) {
    const [{ dtype, shape }, values, indexInputs] = (steps[0] ?? this).#read(input);
    const indexGradients = indexInputs?.map((source) => zerosLike(operand(this.label, source)));
    const dy = operand(this.label, gradOutput, dtype);
    const isExact = steps.at(-1)?.needsExactGradient && !classNameOf(gradOutput);
    const fitting = (y) => {
      if (isExact ? agree(y.shape, dy.shape) : y.size === dy.size) return y;
      const wanted = `${isExact ? "" : `the ${y.size} elements of `}the output's shape, ${print2(y.shape)}`;
      throw new RangeError(`${this.label}: gradOutput has shape ${print2(dy.shape)}, but needs ${wanted}`);
    };
    return (start2) => {
      const x = zeros([], dtype).broadcastTo(applyAll(steps.slice(0, start2), shapeOps, shape, values));
      const rest = (traced) => fitting(applyAll(steps.slice(start2), tensorOps, traced, start2 ? [] : values));
      const dx = this.#speaking(() => linearGradient(rest, x, dy));
      return indexGradients && !start2 ? [dx, ...indexGradients] : dx;
    };
  }
  /** @internal The error for an input that is not the layer's Table. */
  wrongTable(input) {
    const given = Array.isArray(input) ? `a list of ${input.length}` : "the data alone";
    return new TypeError(
      `${this.label}: the input must be the Table ${print2(["data", ...this.indexNames])}, not ${given}`
    );
  }
  get #className() {
    return this.kind.replace(/.*\./, "");
  }
  #text(what, value, extra) {
    noMore(this.label, extra);
    if (typeof value === "string" && value) return value;
    const Kind = value === "" ? RangeError : TypeError;
    throw new Kind(`${this.label}: a ${what} must be a string that is not empty, not ${show(value)}`);
  }
  #read(input) {
    if (!this.isTable(input)) return [operand(this.label, input), []];
    const [data, values, indexInputs] = this.#split(input);
    return [operand(this.label, data), values, indexInputs];
  }
  #split(table) {
    const names = this.indexNames;
    if (!names.length) throw new TypeError(`${this.label}: the input must be one tensor, not a Table`);
    if (!Array.isArray(table) || table.length !== names.length + 1) throw this.wrongTable(table);
    const [data, ...indexInputs] = table;
    return [data, names.map((name, i) => indices(this.label, name, indexInputs[i])), indexInputs];
  }
  #speaking(work) {
    try {
      return work();
    } catch (error) {
      const fault = faultOf(error);
      if (!fault) throw error;
      throw new error.constructor(`${this.label}: ${fault.reason}`);
    }
  }
};
function applyAll(layers, ops, x, values) {
  return layers.reduce((y, layer, i) => layer.apply(ops, y, i ? [] : values), x);
}

// js/nn/reshape.ts
function reshapeTo(call, ops, x, target, isBatch, copyZeros = false) {
  const shape = ops.shape(x);
  if (isBatch && !shape.length) throw new RangeError(`${call}: the input needs a batch dim, but is a scalar`);
  const from = shape.slice(+isBatch);
  let copiedAxes = 0;
  target.forEach((size, axis) => {
    if (size !== 0 || !copyZeros) return;
    if (axis >= from.length) {
      throw new RangeError(`${call}: the 0 in ${print2(target)} copies dim ${axis + 1}, which ${print2(from)} lacks`);
    }
    copiedAxes |= 1 << axis;
  });
  if (!isBatch) return ops.reshape(x, outputShape.reshape(from, target, copiedAxes));
  return ops.reshape(x, [shape[0], ...sampleReshaped(call, shape, target, copiedAxes)]);
}
function sampleReshaped(call, batch, target, copiedAxes) {
  try {
    return outputShape.reshape(batch.slice(1), target, copiedAxes);
  } catch (error) {
    const fault = faultOf(error);
    throw fault ? new RangeError(`${call}: in each sample of the batch ${print2(batch)}, ${fault.reason}`) : error;
  }
}
var Reshape = class extends Layer {
  constructor(size, batchMode, ...extra) {
    const config = {
      size: sizes("Reshape", "size", size, 0),
      batchMode: batchMode === void 0 ? void 0 : flag("Reshape", "batchMode", batchMode, false)
    };
    super("Reshape", config, extra);
  }
  /** @internal */
  transform(ops, x) {
    const { size, batchMode } = this.config;
    return reshapeTo(this.label, ops, x, size, batchMode ?? looksLikeBatch(ops.shape(x), count(size)));
  }
};
function looksLikeBatch(shape, sampleCount) {
  if (shape[0] === 1) return true;
  if (count(shape) >= 0) return count(shape) !== sampleCount && shape.length > 0;
  const rest = shape.slice(1);
  return rest.includes(-1) ? sampleCount % count(rest.map(Math.abs)) === 0 : count(rest) === sampleCount;
}
var InferReshape = class extends Layer {
  constructor(size, batchMode, ...extra) {
    const config = {
      size: sizes("InferReshape", "size", size, 1),
      batchMode: flag("InferReshape", "batchMode", batchMode, false)
    };
    super("InferReshape", config, extra);
  }
  /** @internal */
  transform(ops, x) {
    return reshapeTo(this.label, ops, x, this.config.size, this.config.batchMode, true);
  }
};

// js/nn/keras.ts
var KerasLayer = class extends Layer {
  /** @internal */
  constructor(kind2, config, given, extra) {
    const inputShape = given === void 0 || given === null ? void 0 : partialShape(kind2, "inputShape", given);
    super(kind2, { ...config, inputShape }, extra);
  }
  /** @internal */
  get declaredShape() {
    return this.config.inputShape && [-1, ...this.config.inputShape];
  }
};
var Permute = class extends KerasLayer {
  constructor(order, inputShape, ...extra) {
    const dims = integers("keras.Permute", "dims", order);
    if (!dims.every((_, i) => dims.includes(i + 1))) {
      throw new RangeError(`keras.Permute: dims ${print2(dims)} must hold each of 1 to ${dims.length} once`);
    }
    super("keras.Permute", { dims }, inputShape, extra);
  }
  /** @internal */
  get needsExactGradient() {
    return true;
  }
  /** @internal */
  transform(ops, x) {
    const { dims } = this.config;
    const shape = ops.shape(x);
    if (shape.length !== dims.length + 1) {
      throw new RangeError(
        `${this.label}: dims ${print2(dims)} need an input of ${dims.length} dims and the batch's, not shape ${print2(shape)}`
      );
    }
    return ops.permute(x, [0, ...dims]);
  }
};
var Reshape2 = class extends KerasLayer {
  constructor(targetShape, inputShape, ...extra) {
    super("keras.Reshape", { targetShape: sizes("keras.Reshape", "targetShape", targetShape, 1) }, inputShape, extra);
  }
  /** @internal */
  transform(ops, x) {
    return reshapeTo(this.label, ops, x, this.config.targetShape, true);
  }
};
var Flatten = class extends KerasLayer {
  constructor(inputShape, ...extra) {
    super("keras.Flatten", {}, inputShape, extra);
  }
  /** @internal */
  transform(ops, x) {
    return reshapeTo(this.label, ops, x, [-1], true);
  }
};

// js/nn/narrow.ts
var Narrow = class extends Layer {
  constructor(dimension, offset, length = 1, ...extra) {
    const config = {
      dimension: integer("Narrow", "dimension", dimension),
      offset: integer("Narrow", "offset", offset),
      length: integer("Narrow", "length", length)
    };
    super("Narrow", config, extra);
  }
  /** @internal */
  transform(ops, x) {
    const { dimension, offset, length } = this.config;
    const shape = ops.shape(x);
    const axis = signedAxisOf(this.label, shape, dimension);
    const size = shape[axis] < 0 ? Infinity : shape[axis];
    const last = length < 0 ? size + length + 1 : offset + length - 1;
    if (!(offset >= 1 && offset <= last && last <= size)) {
      const positions = `the positions from 1${size < Infinity ? ` to ${size}` : ""} of dim ${axis + 1}`;
      throw new RangeError(
        `${this.label}: offset ${offset} and length ${length} must give one or more of ${positions}`
      );
    }
    if (size < Infinity) return cut(ops, x, axis, offset - 1, last, 1);
    return ops.reshape(
      x,
      shape.map((other, i) => i === axis ? Math.max(length, -1) : other)
    );
  }
};

// js/nn/onnx.ts
var onnx_exports = {};
__export(onnx_exports, {
  Reshape: () => Reshape3
});
var kind = "onnx.Reshape";
var Reshape3 = class extends Layer {
  constructor(shape, given, ...extra) {
    const config = {
      shape: shape === void 0 || shape === null ? void 0 : sizes(kind, "shape", shape, 1),
      allowZero: flag(kind, "allowZero", options(kind, given, ["allowZero"]).allowZero, false)
    };
    super(kind, config, extra);
  }
  /** @internal */
  get indexNames() {
    return ["shape"];
  }
  /** @internal */
  isTable(input) {
    return !this.config.shape || isList(input);
  }
  /** @internal */
  transform(ops, x, [given]) {
    const target = given ? sizes(this.label, "shape", given, 1) : this.config.shape;
    if (!target) throw this.wrongTable();
    return reshapeTo(this.label, ops, x, target, false, !this.config.allowZero);
  }
};

// js/nn/sequential.ts
function walk(layer, found = []) {
  found.push(layer);
  if (layer instanceof Sequential) for (const inner2 of layer.modules) walk(inner2, found);
  return found;
}
var stepsOf = (layers) => layers.filter((layer) => !(layer instanceof Sequential));
function builtShapes(steps, inputShape) {
  if (!inputShape) return [];
  let shape = inputShape;
  return steps.map((step) => {
    const declared = step.declaredShape;
    if (declared && !agree(declared, shape)) {
      throw new RangeError(
        `${step.label}: inputShape ${print2(declared.slice(1))} differs from the ${print2(shape.slice(1))} that comes before it`
      );
    }
    shape = step.apply(shapeOps, shape, []);
    return shape;
  });
}
var innerEdits = 0;
var Contents = class {
  asOf = innerEdits;
  #layers = /* @__PURE__ */ new Set();
  #hasSteps = false;
  #outputShape;
  /** Takes all of `layers`, or throws and takes none. */
  admit(call, layers) {
    const added = /* @__PURE__ */ new Set();
    for (const layer of layers.flatMap((outer) => walk(outer))) {
      if (this.#layers.has(layer) || added.has(layer)) {
        throw new RangeError(`${call}: ${layer.label} is already inside; make a new layer`);
      }
      added.add(layer);
    }
    const steps = stepsOf([...added]);
    if (steps.length) {
      this.#outputShape = builtShapes(steps, this.#hasSteps ? this.#outputShape : steps[0].declaredShape).at(-1);
      this.#hasSteps = true;
    }
    for (const layer of added) this.#layers.add(layer);
    return this;
  }
};
var Sequential = class _Sequential extends Layer {
  #modules = [];
  #frozenModules;
  #contents;
  #isInner = false;
  constructor(layers = [], ...extra) {
    super("Sequential", {}, extra);
    if (!Array.isArray(layers)) throw new TypeError(`Sequential: expected a list of layers, not ${show(layers)}`);
    this.#append(layers);
  }
  /** @internal For layers that are new, so that a deep file is not checked again at every level. */
  static unchecked(layers) {
    const sequential = new _Sequential();
    sequential.#hold(layers);
    sequential.#contents = void 0;
    return sequential;
  }
  /** The layers, in order. */
  get modules() {
    this.#frozenModules ??= Object.freeze([...this.#modules]);
    return this.#frozenModules;
  }
  add(layer, ...extra) {
    noMore(this.label, extra);
    this.#append([layer]);
    return this;
  }
  summary(...extra) {
    noMore(this.label, extra);
    const { steps } = this;
    const shapes = builtShapes(steps, steps[0]?.declaredShape);
    const rows2 = steps.map((step, i) => [`${step.getName()} (${step.kind})`, print2(shapes[i] ?? "unknown")]);
    rows2.unshift(["Layer (type)", "Output shape"]);
    const width = rows2.reduce((widest2, [name]) => Math.max(widest2, name.length), 0);
    return [this.label, ...rows2.map(([name, shape]) => name.padEnd(width + 2) + shape)].join("\n");
  }
  toString() {
    const lines = this.#modules.map((layer, i) => `
(${i + 1}): ${layer}`.replaceAll("\n", "\n  "));
    return `${this.label} {${lines.join("")}
}`;
  }
  /** @internal */
  get steps() {
    return stepsOf(walk(this));
  }
  /** @internal */
  transform(ops, x, values) {
    return applyAll(this.steps, ops, x, values);
  }
  /** @internal */
  run(input) {
    if (this.#modules.length) return this.#modules.reduce((x, layer) => layer.forward(x), input);
    const read = (source) => operand(this.label, source);
    return isList(input) ? input.map(read) : read(input);
  }
  /** @internal */
  differentiate(input, gradOutput) {
    const layers = walk(this);
    const steps = stepsOf(layers);
    const gradientAt = steps.length || !isList(input) ? this.gradientsBefore(steps, input, gradOutput) : () => this.#passTableBack(input, gradOutput);
    const gradient = gradientAt(0);
    let done = 0;
    for (const layer of layers) {
      const start2 = done;
      layer.deferGradInput(() => start2 ? gradientAt(start2) : gradient);
      if (layer === steps[done]) done++;
    }
    return gradient;
  }
  #passTableBack(table, gradOutput) {
    if (!Array.isArray(gradOutput) || gradOutput.length !== table.length) {
      throw new TypeError(`${this.label}: gradOutput must be a Table of ${table.length}, as the output is`);
    }
    return table.map((entry2, i) => this.gradientsBefore([], entry2, gradOutput[i])(0));
  }
  #append(given) {
    const { label } = this;
    const layers = Array.from(given, (layer) => {
      if (layer instanceof Layer) return layer;
      throw new TypeError(`${label}: expected a layer, not ${show(layer)}`);
    });
    if (this.#contents?.asOf !== innerEdits) this.#contents = new Contents().admit(label, [this]);
    this.#contents.admit(label, layers);
    this.#hold(layers);
    if (this.#isInner) innerEdits++;
  }
  #hold(layers) {
    for (const layer of layers) {
      if (layer instanceof _Sequential) layer.#isInner = true;
      this.#modules.push(layer);
    }
    this.#frozenModules = void 0;
  }
};

// js/nn/sum.ts
function reduction(call, dimension = 1, nInputDims = -1, squeeze2) {
  return {
    dimension: integer(call, "dimension", dimension),
    nInputDims: integer(call, "nInputDims", nInputDims),
    squeeze: flag(call, "squeeze", squeeze2, true)
  };
}
function axisToReduce(call, shape, { dimension, nInputDims }) {
  const isBatch = nInputDims > 0 && shape.length === nInputDims + 1;
  if (!isBatch || dimension < 0) return signedAxisOf(call, shape, dimension);
  if (dimension <= nInputDims) return dimension;
  throw new RangeError(
    `${call}: dim ${dimension} is out of range: shape ${print2(shape)} is a batch, whose samples have dims 1 to ${nInputDims}`
  );
}
function reduceDim(call, ops, x, config, average) {
  const { squeeze: squeeze2 } = config;
  const y = ops.reduce(x, [axisToReduce(call, ops.shape(x), config)], !squeeze2, average);
  return squeeze2 && count(ops.shape(y)) === 1 ? ops.reshape(y, []) : y;
}
var Sum = class extends Layer {
  constructor(dimension, nInputDims, sizeAverage, squeeze2, ...extra) {
    const config = reduction("Sum", dimension, nInputDims, squeeze2);
    super("Sum", { ...config, sizeAverage: flag("Sum", "sizeAverage", sizeAverage, false) }, extra);
  }
  /** @internal */
  transform(ops, x) {
    return reduceDim(this.label, ops, x, this.config, this.config.sizeAverage);
  }
};
var Mean = class extends Layer {
  constructor(dimension, nInputDims, squeeze2, ...extra) {
    super("Mean", reduction("Mean", dimension, nInputDims, squeeze2), extra);
  }
  /** @internal */
  transform(ops, x) {
    return reduceDim(this.label, ops, x, this.config, true);
  }
};

// js/nn/tf.ts
var tf_exports = {};
__export(tf_exports, {
  Mean: () => Mean,
  ReduceMean: () => ReduceMean,
  StrideSlice: () => StrideSlice,
  StridedSlice: () => StridedSlice
});
var StrideSlice = class extends Layer {
  constructor(specs, ...extra) {
    const sliceSpecs = rows("tf.StrideSlice", "sliceSpecs", specs, ["dim", "begin", "end", "stride"]);
    super("tf.StrideSlice", { sliceSpecs }, extra);
  }
  /** @internal */
  transform(ops, x) {
    const { label } = this;
    let y = x;
    for (const [dim, begin, end, stride] of this.config.sliceSpecs) {
      const axis = axisOf(label, ops.shape(y), dim);
      if (stride === 0) throw new RangeError(`${label}: the stride of dim ${dim} must not be 0`);
      y = cut(
        ops,
        y,
        axis,
        fromOne(label, `begin of dim ${dim}`, begin),
        fromOne(label, `end of dim ${dim}`, end),
        stride
      );
    }
    const shape = ops.shape(y);
    return shape.length === 1 && shape[0] === 1 ? ops.reshape(y, []) : y;
  }
};
var maskNames = ["beginMask", "endMask", "ellipsisMask", "newAxisMask", "shrinkAxisMask"];
var hasBit = (mask, bit) => Math.floor(mask / 2 ** bit) % 2 !== 0;
var StridedSlice = class extends Layer {
  constructor(settings, ...extra) {
    const kind2 = "tf.StridedSlice";
    const given = options(kind2, settings, [...maskNames, "startFromZero"]);
    const masks = maskNames.map((name) => [name, given[name] === void 0 ? 0 : integer(kind2, name, given[name])]);
    const startFromZero = flag(kind2, "startFromZero", given.startFromZero, false);
    super(kind2, { ...Object.fromEntries(masks), startFromZero }, extra);
  }
  /** @internal */
  get indexNames() {
    return ["begin", "end", "strides"];
  }
  /** @internal */
  transform(ops, x, [begin, end, strides]) {
    const { startFromZero, ...masks } = this.config;
    if (!begin) {
      if (ops !== shapeOps) throw this.wrongTable();
      const length = 32 - Math.clz32(masks.ellipsisMask | masks.newAxisMask | masks.shrinkAxisMask);
      const ones = Array(length).fill(1);
      return ops.stridedSlice(ops.shape(x).map(() => -1), { begin: ones, end: ones, strides: ones, ...masks });
    }
    const isSet = (mask, i) => hasBit(masks[mask], i);
    const takesNoDim = (i) => isSet("ellipsisMask", i) || isSet("newAxisMask", i);
    const still = strides.findIndex((stride, i) => stride === 0 && !takesNoDim(i));
    if (still >= 0)
      throw new RangeError(`${this.label}: entry ${still + 1} of strides ${print2(strides)} must not be 0`);
    if (!startFromZero) {
      const shift = (what, bounds, isIgnored) => bounds.map(
        (bound, i) => takesNoDim(i) || isIgnored(i) ? 0 : fromOne(this.label, `entry ${i + 1} of ${what}`, bound)
      );
      begin = shift("begin", begin, (i) => isSet("beginMask", i) && !isSet("shrinkAxisMask", i));
      end = shift("end", end, (i) => isSet("endMask", i) || isSet("shrinkAxisMask", i));
    }
    try {
      return ops.stridedSlice(x, { begin, end, strides, ...masks });
    } catch (error) {
      const { axis, value, size } = faultOf(error) ?? {};
      if (axis === void 0 || value === void 0) throw error;
      const position = startFromZero ? value : value + 1;
      throw new RangeError(`${this.label}: begin ${position} is out of range for dim ${axis + 1}, of size ${size}`);
    }
  }
};
var ReduceMean = class extends Layer {
  constructor(given, ...extra) {
    const kind2 = "tf.ReduceMean";
    super(kind2, { keepDims: flag(kind2, "keepDims", options(kind2, given, ["keepDims"]).keepDims, false) }, extra);
  }
  /** @internal */
  get indexNames() {
    return ["axes"];
  }
  /** @internal */
  transform(ops, x, [given]) {
    const { keepDims } = this.config;
    if (!given) {
      if (ops !== shapeOps || !keepDims) throw this.wrongTable();
      return ops.shape(x).map((size) => size === 1 ? 1 : -1);
    }
    const rank = ops.shape(x).length;
    const axes = new Set(given.map((axis) => axis < 0 && axis >= -rank ? axis + rank : axis));
    return axes.size ? ops.reduce(x, [...axes], keepDims, true) : x;
  }
};

// js/nn/transpose.ts
var Transpose = class extends Layer {
  constructor(pairs, ...extra) {
    const permutations = rows("Transpose", "permutations", pairs, ["dim", "dim"]);
    super("Transpose", { permutations }, extra);
  }
  /** @internal */
  get needsExactGradient() {
    return true;
  }
  /** @internal */
  transform(ops, x) {
    const shape = ops.shape(x);
    const axes = shape.map((_, axis) => axis);
    for (const pair of this.config.permutations) {
      const [a, b] = pair.map((dim) => axisOf(this.label, shape, dim));
      [axes[a], axes[b]] = [axes[b], axes[a]];
    }
    return ops.permute(x, axes);
  }
};

// js/vjp.ts
function checkDifferentiable(nodes) {
  for (const { edges, dtype } of nodes.slice().reverse()) {
    if (edges.length === 0) continue;
    const { call, passage } = edges[0].op;
    if (passage === "none") throw new TypeError(`vjp: the value depends on ${call}, which has no gradient`);
    if (!dtype.isFloat)
      throw new TypeError(`vjp: the value depends on ${call} to ${dtype.name}, but only floats have a gradient`);
  }
}
function gradientFrom(source, shape) {
  const call = "pullback";
  if (source === void 0) return view(broadcast(call, shape), preciseValueFrom(call, 1));
  const dy = untraced(preciseValueFrom(call, source));
  if (classNameOf(source)) return view(reshape(call, shape), dy);
  if (shapeOf(dy.layout).join() === shape.join()) return dy;
  throw new RangeError(
    `${call}: the gradient has shape ${show(shapeOf(dy.layout))}, but the value has shape ${show(shape)}`
  );
}
function outsFrom(out, inputs, takesList) {
  const call = "pullback";
  if (out === void 0) return [];
  if (takesList && !(Array.isArray(out) && out.length === inputs.length)) {
    const Kind = Array.isArray(out) ? RangeError : TypeError;
    throw new Kind(`${call}: out must be a list of ${inputs.length}, one for each input, not ${show(out)}`);
  }
  const destinations = inputs.map((_, i) => destinationFrom(call, takesList ? out[i] : out));
  return inputs.map(
    ({ dtype, shape }, i) => destinations[i] && writableResult(call, destinations[i], dtype, denseLayout(call, dtype, shape))
  );
}
function pullbackFor(nodes, inputs, shape, takesList) {
  return (source, given, ...extra) => {
    const call = "pullback";
    noMore(call, extra, "dy, {out}");
    const { out } = options(call, given, ["out"]);
    const dy = gradientFrom(source, shape);
    const outs = outsFrom(out, inputs, takesList);
    checkReadable(call, dy);
    const isInTheWay = outs.some((dx) => dx && overlaps(call, dy, dx));
    const gradients = pullBack(nodes, isInTheWay ? clone(call, dy) : dy, inputs, outs).map((dx) => new Tensor(dx));
    return takesList ? gradients : gradients[0];
  };
}
function vjp(f, x, ...extra) {
  noMore("vjp", extra, "f, [x, ...]");
  if (typeof f !== "function") throw new TypeError(`vjp: the first argument must be a function, not ${show(f)}`);
  const takesList = isList(x);
  const tape = new Tape(false);
  const xs = Array.from(takesList ? x : [x], (source) => {
    const value = valueFrom("vjp", source);
    if (!value.dtype.isFloat)
      throw new TypeError(`vjp: an input is ${value.dtype.name}, but only floats have a gradient; cast it first`);
    return tape.watch(value);
  });
  const result = tape.record(() => f(...xs.map((value) => new Tensor(value))));
  if (typeof result?.then === "function") {
    throw new TypeError("vjp: the function returned a promise, but must be synchronous and return a tensor");
  }
  if (result === void 0 || isList(result))
    throw new TypeError(`vjp: the function must return one tensor, not ${show(result)}`);
  const y = valueFrom("vjp", result);
  const nodes = ancestry(y.node?.tape === tape ? y.node : void 0);
  checkDifferentiable(nodes);
  const inputs = xs.map(({ node }) => node);
  return { value: new Tensor(untraced(y)), pullback: pullbackFor(nodes, inputs, shapeOf(y.layout), takesList) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Tensor,
  castWrapping,
  concat,
  constant,
  indices,
  memoryUse,
  nn,
  noMore,
  operand,
  options,
  reshapeCopying,
  show,
  stack,
  tensor,
  tensorOps,
  vjp,
  zeros
});
