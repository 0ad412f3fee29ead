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
        var UTF8ArrayToString = (heapOrArray, idx = 0, maxBytesToRead = NaN) => {
          var endIdx = idx + maxBytesToRead;
          var str = "";
          while (!(idx >= endIdx)) {
            var u0 = heapOrArray[idx++];
            if (!u0) return str;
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
        var UTF16ToString = (ptr, maxBytesToRead) => {
          var idx = ptr >> 1;
          var maxIdx = idx + maxBytesToRead / 2;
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
var CACHED_ROWS = 127;
var SHORT_RUN_BYTES = 96;
var FEW_RUNS = 3;
function copyWords(to, at, step, from, start2, stride, count2, bytes) {
  if (bytes === 1) {
    for (; count2 > 0; count2--, at += step, start2 += stride) to.setUint8(at, from.getUint8(start2));
  } else if (bytes < 4) {
    for (; count2 > 0; count2--, at += step, start2 += stride) {
      to.setUint16(at, from.getUint16(start2, true), true);
      if (bytes === 3) to.setUint8(at + 2, from.getUint8(start2 + 2));
    }
  } else {
    for (const last = bytes - 4; count2 > 0; count2--, at += step, start2 += stride) {
      for (let i = 0; i < last; i += 4) to.setInt32(at + i, from.getInt32(start2 + i, true), true);
      to.setInt32(at + last, from.getInt32(start2 + last, true), true);
    }
  }
}
var Arrays = class {
  #memory;
  #bytes;
  #wordKinds = {};
  #arrays = [];
  #buffers = [];
  #kinds = [];
  #count = 0;
  attach(memory2) {
    this.#memory = memory2;
    this.#bytes = new DataView(memory2);
    for (const Class of [Uint8Array, Uint16Array, Uint32Array, Float64Array]) {
      this.#wordKinds[Class.BYTES_PER_ELEMENT] = this.kindOf(Class);
    }
  }
  kindOf(Class) {
    return { Class, width: Class.BYTES_PER_ELEMENT, heap: new Class(this.#memory), rows: new Array(CACHED_ROWS) };
  }
  /** Gives the array a slot, until `release`. */
  bind(array, kind2) {
    this.#arrays[this.#count] = array;
    this.#buffers[this.#count] = void 0;
    this.#kinds[this.#count] = kind2;
    return this.#count++;
  }
  release() {
    for (let slot = 0; slot < this.#count; slot++) this.#arrays[slot] = this.#buffers[slot] = void 0;
    this.#count = 0;
  }
  /** Asking an array for its buffer costs as much as moving a kilobyte, so that is done once. */
  bufferIn(slot) {
    this.#buffers[slot] ??= bufferOf(this.#arrays[slot]);
    return this.#buffers[slot];
  }
  /** The first slot whose array lies over `buffer`. */
  firstSlotOver(buffer) {
    let slot = 0;
    while (this.bufferIn(slot) !== buffer) slot++;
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
    } else if (length * width < SHORT_RUN_BYTES && count2 > FEW_RUNS) {
      copyWords(this.#bytes, to, pitch, this.#bytesIn(slot), start2 * width, stride * width, count2, length * width);
    } else {
      const buffer = this.bufferIn(slot);
      let from = byteOffsetOf(array) + start2 * width;
      for (let run = 0; run < count2; run++, from += stride * width, to += pitch) {
        setInto(heap, new Class(buffer, from, length), to / width);
      }
    }
  }
  write(slot, start2, stride, count2, length, from, pitch) {
    const { Class, width, rows: rows2 } = this.#kinds[slot];
    if (length * width < SHORT_RUN_BYTES && count2 > FEW_RUNS) {
      copyWords(this.#bytesIn(slot), start2 * width, stride * width, this.#bytes, from, pitch, count2, length * width);
      return;
    }
    const array = this.#arrays[slot];
    for (let run = 0; run < count2; run++, start2 += stride, from += pitch) {
      let row = rows2[from % CACHED_ROWS];
      if (row?.start !== from || row.length !== length) {
        row = rows2[from % CACHED_ROWS] = { start: from, length, view: new Class(this.#memory, from, length) };
      }
      setInto(array, row.view, start2);
    }
  }
  copy(slot, start2, stride, count2, length, source, sourceStart, sourceStride) {
    const array = this.#arrays[slot];
    const { Class, width } = this.#kinds[slot];
    const buffer = this.bufferIn(source);
    let from = byteOffsetOf(this.#arrays[source]) + sourceStart * width;
    for (let run = 0; run < count2; run++, start2 += stride, from += sourceStride * width) {
      setInto(array, new Class(buffer, from, length), start2);
    }
  }
  #bytesIn(slot) {
    const array = this.#arrays[slot];
    return new DataView(this.bufferIn(slot), byteOffsetOf(array), lengthOf(array) * this.#kinds[slot].width);
  }
};

// js/module.ts
var import_module = __toESM(require_module(), 1);

// js/generated/module.wasm
var module_default = __toBinaryNode("AGFzbQEAAAAB8gIxYAF/AGAEf39/fwBgAX8Bf2ADf39/AGACf38AYAJ/fwF/YAAAYAN/f38Bf2AFf39/f38AYAZ/f39/f38AYAABf2AEf39/fwF/YAV/f39+fgBgA39/fgF/YAV/f39/fwF/YAJ/fgBgAn9/AX1gA39/fgBgAn9/AX5gA39+fwBgBX9+fn5+AGAKf39/f39/f39/fwBgDX9/f39/f39/f39/f38AYAh/f39/f39/fwBgAn98AX9gCH98fHx8f3x8AGAHf3x8fH9/fwBgB398fH9/f38AYAJ/fgF/YAN+f38Bf2AEf39/fwF+YAV/f35/fwBgBX5/f39/AGAEf39+fgF/YAR/fn5/AGAFfn9/f38Bf2AEf35/fgBgBH9/f34AYAV/f39/fgBgBX9/fn9/AX9gAn5/AGACfn4BfGADf39/AX5gBH9/f34BfmAGf35+f39/AGACf30Bf2AGf39/f35/AX9gBH9/fn8AYAZ/f35/f38AAnMTAWEBYQAVAWEBYgADAWEBYwAJAWEBZAAWAWEBZQAIAWEBZgADAWEBZwAXAWEBaAADAWEBaQAMAWEBagABAWEBawAEAWEBbAAYAWEBbQAZAWEBbgACAWEBbwAGAWEBcAAAAWEBcQAEAWEBcgAaAWEBcwAbA/kD9wMEBAICBgYHAwUHAhwFCgAFAgARAB0EAwAGAR4NAAAAAwICBQMABAQDAAEDAQIHHxIODAAEIA4BAAQABQEhAwUBAQ0EAQQABAIFAAQEBAQCAAQCIgcGAwQCAwMBAwMECAMIBAgFCwQRAgQSAAUCAwQEBAQjBQEFAwAAAgcGBCQlBAQDAwMBASYIAxMFBQQEAAAEBAQDAAEGBQUAAwAECw0nDgUAAAAAAAAAAAAAAAAAAAoKAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIGCgACAygCAgIJCQgIBQcBAQILCwcHAAICBgYCBBQpFAoCAgcFAgIBAwQFAgQABQMDAgEqAwMBAwIBAwMDAgMrAQMDAgEDLA8tAgsLBwgBAwIAAC4AAAAAAAAAAgAAAAAAAAAAAAIAAAAAAAAAAAAAAgAAAAAAAAAAAAIAAAAAAAAAAAIAAAAAAAAAAAIAAAQEARMvCAMAAgABAQEBAQEBAQMDAwMBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAgEBAQMDAwMDAQEBAQEBEBAQMAAFAQEBAQEBAQEBAQEBAQEBAQIBAQEBAQEBAQEDAgMDAQEBAQEBAQEDBAQBAQEBAQENDAMCAAIBDAEBDwECAg8ABAAAAAAAAAAAAAAAAAAAAAAABgQHAXAB5ALkAgUEAQFQUA0DAQAABggBfwFBsIESCwcrCQF0AgABdQCJBAF2AQABdwCKAgF4AIYCAXkAJAF6AOUBAUEA5wEBQgDmAQn+BAEAQQEL4wJ6L/ID7QPoA9MDyAOsAecDowMhHSD8Ah/xAugC3wLVAsoCIR0gwAIftQKuAqgCogIhHSCdAh+WApACiwIhHSCHAh+AAv0B9gEhHSDtAR/oASEdIOQBH+MBIR0g4gEf4QHgASEdIN8BH94B3QHcAdsBIR0g2gEf2QHYAdcBIR0g1gEf1QHUASEdINMBH9IB0QEhHSDQAR/PAc4BzQHMASEdIMsBH8oByQHIASEdIMcBH8YBxQEdxAHDAcIBwQHAAb8BvgG9AbwBuwG6AbkBuAG3AbYBtQGIBIcEhgSFBIQEgwSCBIEEgAT/A/4D/QP8A/sD+gP5A/gDtgOpAXov9AMv8APvA+4D6gOsAbEB7APrA+YD5QPkA+MD4gPhA+AD3wPRA9ADzwPdA9wD2wPaA9kD2APXA9YDuAPVA9QD0gPOA80DzAPLA8oDyQPHA8YDxQPEA8MDwgPBA8ADvwO+A70DvAO7A7oDuQOxA7ADrwOuA60DrAOrA6oDqQOoA6cDpgOlA6QDogOhA6ADnwOeA50DnAObA5oDmQOYA5cDlgOVA5QDkwOSA5EDkAOPA44DjQOMA4sDigOJA4gDhwOGA4UDhAODA4IDgQOAA/8C/gLpAucC5gLlAqIBO+QC4wI78wLyAjvwAu8CO+4C7QI77ALrAuoC4gLhAuAC2wLaAjvZAtgCO6EB1wLWAt4C3QLcAscCxgLFAsQCwwLCAtQC0wLSAtEC0ALPAs4CzQLMAssCyQLIAsECvwK+Ar0CvAK7AroCuQKkAaMBnwGgAZ4BnQGOAYECYv8B/gF6L2Ji+gEv+QHuAfAB9QEv7wHxAfQBL/MBL+sBL+wBDAELCtCWDvcDKwIBfwF+IwBBEGsiAiQAIAIgASkCACIDNwMAIAIgAzcDCEEBIAAgAhAyAAuwBAMIfwN8An4jAEEwayIDJAAgASABKAL4ASIEQQFqNgL4ASABKAIAIgIrAxAhCiACKwMAIQsgAisDCCEMIAEgBEEobGoiBCACKwMYRAAAAAAAAAAAYjoAICAEIAz8AjYCECAEIAv8AjYCKCAERP///////9/DRP///////99DIAogCkT////////fQ2QbIApE////////38NjG/wGNwMYIAIrAyAhCiAAIARBCGo2AgAgACACKwMo/AM6AAQgAisDMCAAIAIrA0j8BjcDmAJE////////38NE////////30MgCiAKRP///////99DZBsgCkT////////fw2Mb/AYhDiACQdAAaiEG/AIiBEEATAR/QQAFIABBmAFqIQcgAEEQaiEIQQAhAgNAIAYgAkEDdCIFaiIJIARBA3RqKwMAIQogBSAIaiAJKwMA/AY3AwAgBSAHaiAK/AY3AwAgAkEBaiICIARHDQALIAQLIQIgAEEIaiEFIAAgAjYCkAEgACACNgIIIAEgBiAEQQR0ajYCAAJAIA5CAFkEQCACBEAgBSACQQN0aiEAQgEhDSAFIQIDQCACKQMIIA1+IQ0gAkEIaiICIABHDQALIA1CAFcNAgsgA0EQaiAFEFkgAykDGCAOUw0BCyADQQE2AiwgA0EAOgAkIANBADoAHCADIAU2AhggA0IANwMQIAMgA0EQajYCKCADIAMpAig3AwhBAEG+FiADQQhqEDIACyADQTBqJAALWgECf0EBIAAgAEEBTRshAQNAAkBBCCABEE0iAA0AQZj9ASgCACICRQ0AIAIRBgAMAQsLIABFBEBBBBBkIgBB2OUANgIAIABBxOUANgIAIABB/OUAEGMACyAAC80BAQR/IwBBgAJrIgEkACABQejsADYCACABQQhqIQQDQCADIARqIgJBAToAGCACQgA3AxAgAkEANgIIIAJBADYCICACQawvNgIAIANBKGoiA0HwAUcNAAsgAUEANgL4AQJ/BkAgASAAEQAABwAhACABJABBpIECQeAwNgIAQaCBAkEANgIAIAAQJgJAQaiBAigCAEEBRgRABkAgABAjECoMAhkgASQABkAQFxkgASQAEBgACwkACwALCQELEBdBAAwBC0EBCyABQYACaiQAC8cBAQN/AkBBkP0BKAIAIgBFDQAgAEEwaiICKQMAQoB+g0KA1qyZ9MiTpsMAUQRAIAAoAhQiAUEASARAIAAgAUEBaiIBNgIUIAENAkGQ/QEgACgCEDYCAA8LIAAgACgCFEEBayIBNgIUIAENAUGQ/QEgACgCEDYCAAJAIAIpAwBC/wGDQgFSBEAgACEBDAELIAAoAixB0ABrIQEgABCKAQsgAUHQAGoQiwEPCyACKAIIIgEEQEEBIAIgAREEAAtBkP0BQQA2AgALCzwBAX8CQEGQ/QEoAgAiAARAIAApAzBCgH6DQoDWrJn0yJOmwwBRDQELQZznACgCABBMAAsgACgCDBBMAAt0AQF/IAJFBEAgACgCBCABKAIERg8LIAAgAUYEQEEBDwsgASgCBCICLQAAIQECQCAAKAIEIgMtAAAiAEUNACAAIAFHDQADQCACLQABIQEgAy0AASIARQ0BIAJBAWohAiADQQFqIQMgACABRg0ACwsgACABRguBAwICfwF+IwBB4ARrIgMkAAJAAkACQCACLQAAQQFGBEAgAS0ABCIEQQhNDQELIAAgARB+RQRAQdjsADUCAEHU7AA1AgBCIIaEIAAgASACQQAQRwwDCyADQQhqIAAgARDpAyADLQAQQQFGBEBB2OwANQIAQdTsADUCAEIghoQgACABIAIgAykDCEIAVRBHDAMLBkAGQEHY7AA1AgBB1OwANQIAQiCGhCEFIANBCGogACABEEAhABgEIAUgACABIAJBABBHDAIZIAMkAAJAIAAtAMgEQQFHDQAgACgCwAQhASAAQQA2AsAEIAFFDQAgASABKAIAKAIEEQAACwkACwALIANBATYC3AQgA0EBOgAcIANBADYCECADQgA3AwggAyAEQQN0KQLkUzcCFCADIANBCGo2AtgEIAMgAykC2AQ3AwBBAEH3DyADEDIACyAALQDIBEEBRw0AIAAoAsAEIQEgAEEANgLABCABRQ0AIAEgASgCACgCBBEAAAsgA0HgBGokAAvdAQIEfwF+AkAgACgCDCICRQ0AIAAoAggiBC0AACABKAIALQAARw0AIAEoAgQiBUECTwRAIAIgASkCACIGQiCIpyIBSQ0BIAQgBqcgARCNAQ0BCyAAIAIgBWsiATYCDCAAIAQgBWoiAjYCCCABRQRAQQEPCwNAQX8hBEEBIQMCQCACLQAAIgVBCWtBBUkNACAFQSBGDQAgBUHCAUcNAiABQQFGDQIgAi8AAEHCwQJHDQJBfiEEQQIhAwsgACABIARqIgE2AgwgACACIANqIgI2AghBASEDIAENAAsLIAMLjQQCBn8DfiMAQZABayIDJAAgAEEANgIAAkACQAJAAkAgAS0AiAFFBEAgAEF/IAIoAgB0QX9zNgIADAELIAEoAgAiBEUNACABQQhqIQUgAigCACIGRQ0BIAEgBEEDdGohCEEAIQRBACAGa6whCiAGrCELA0AgBSkDACIJIApTDQMgCSALWQ0DIARBASAJQj+HIAuDIAl8IgmndCIHcQ0EIAAgBCAHciIENgIAIAUgCEcgBUEIaiEFDQALCyADQZABaiQAIAAPCyAFKQMAIQkgA0EBNgKMASADQQA6ADQgA0EAOgAsIANBADYCKCADIAk3AyAgAyADQSBqNgKIASADIAMpAogBNwMAQaQZIAMQEwALIANBADoAfCADQQA6AHQgA0EANgJwIANBADoAZCADQQA6AFwgA0EANgJYIAMgCjcDUCADQQA6AEwgA0EAOgBEIAMgAjYCQCADQgA3AzggA0EAOgA0IANBADoALCADQQA2AiggAyAJNwMgIANBBDYChAEgAyAGQQFrrDcDaCADIANBIGo2AoABIAMgAykCgAE3AxBBxA8gA0EQahATAAsgA0ECNgIcIANBADoATCADQQA6AEQgA0EANgJAIANBADoANCADQQA6ACwgAyABNgIoIANCADcDICADIAnENwM4IAMgA0EgajYCGCADIAMpAhg3AwhB4iQgA0EIahATAAsHACAAEQoAC0QBBH8gACgCBCIEQQAgACgCACICa0E/cSIFIAGnakGAAWoiA0kEQBBnAAsgACAEIANrNgIEIAAgAiADajYCACACIAVqCwwAIAEgACgCABECAAsGAEEBEBULCwAgAARAIAAQJAsLnQEBBH8jAEEQayICJAAgAiAAKAIAIgRBCGsoAgAiAzYCDCACIAAgA2o2AgQgAiAEQQRrKAIANgIIIAIoAggiBSABQQAQGSEDIAIoAgQhBAJAIAMEQCACKAIMIQAjAEFAaiIBJAAgAUFAayQAQQAgBCAAGyEDDAELIAAgBCABIAUQ+AEiAw0AIAAgBCABIAUQ9wEhAwsgAkEQaiQAIAMLkAEBAX8gAEEwayEBIAApAwBCgH6DQoDWrJn0yJOmwwBRBEAgASABKAIUIgAgAEEfdSIAcyAAa0EBajYCFEGQ/QEoAgAiACABRwRAIAEgADYCEEGQ/QEgATYCAAtBlP0BQZT9ASgCAEEBazYCACABKAIoDwtBkP0BKAIARQRAQZD9ASABNgIAIABBIGoPCxAYAAvQAgEFfyAABEAgAEEEayIDKAIAIgQhASADIQIgAEEIaygCACIAIABBfnEiAEcEQCACIABrIgIoAgQiASACKAIIIgU2AgggBSABNgIEIAAgBGohAQsgAyAEaiIAKAIAIgMgACADakEEaygCAEcEQCAAKAIEIgQgACgCCCIANgIIIAAgBDYCBCABIANqIQELIAIgATYCACACIAFBfHFqQQRrIAFBAXI2AgAgAgJ/IAIoAgBBCGsiAEH/AE0EQCAAQQN2QQFrDAELIABnIQMgAEEdIANrdkEEcyADQQJ0a0HuAGogAEH/H00NABpBPyAAQR4gA2t2QQJzIANBAXRrQccAaiIAIABBP08bCyIBQQR0IgBBgPUBajYCBCACIABBiPUBaiIAKAIANgIIIAAgAjYCACACKAIIIAI2AgRBiP0BQYj9ASkDAEIBIAGthoQ3AwALC7QBAQR/IAAgASgCACIDNgIAAkAgA0EATARAIAAgAjcDkAIgACADNgKIAQwBCyABQQhqIQEgA0EDdCIERSIGRQRAIABBCGogASAE/AoAAAsgACADNgKIASAAQZABaiEFIAZFBEAgBSABIAT8CgAACyAAIAI3A5ACQgEhAgNAIAUgA0EBayIAQQN0IgRqIAI3AwAgAkIBIAEgBGopAwAiAiACQgFXG34hAiADQQFLIAAhAw0ACwsLFQBBqIECQQA2AgAgACkDACAAEOoBC50CAgF/An4jAEGAAWsiAyQAAkAgAQRAIABBACABa6wiBFMNASAAIAGsIgVZDQEgA0GAAWokACAAQj+HIAWDIAB8pw8LIANBATYCfCADQQA6ACQgA0EAOgAcIANBADYCGCADIAA3AxAgAyADQRBqNgJ4IAMgAykCeDcDAEGkGSADEBMACyADQQA6AGwgA0EAOgBkIANBADYCYCADQQA6AFQgA0EAOgBMIANBADYCSCADIAQ3A0AgA0EAOgA8IANBADoANCADIAI2AjAgA0IANwMoIANBADoAJCADQQA6ABwgA0EANgIYIAMgADcDECADQQQ2AnQgAyABQQFrrDcDWCADIANBEGo2AnAgAyADKQJwNwMIQcQPIANBCGoQEwALjgUCB38BfiMAQZABayICJAACQAJAIAAtAAQiAyABLQAAIgRGBEAgAEEIaiEEAkACQAJAAkAgACgCCCIFIAEoAghHDQAgBUEATA0BIABBEGohBiABQRBqIQdBACEDA0AgBiADQQN0IghqKQMAIAcgCGopAwBSDQEgBSADQQFqIgNHDQALDAILIAJBAjYCNCACQQA6AGwgAkEAOgBkIAIgAUEIajYCYCACQgA3A1ggAkEAOgBUIAJBADoATCACIAQ2AkggAkIANwNAIAIgAkFAazYCMCACIAIpAjA3AxhB+xAgAkEYahATAAsgBUUNAQsgBCAFQQN0aiEBQgEhCSAEIQMDQCADKQMIIAl+IQkgA0EIaiIDIAFHDQALIAlCgYCAgMAAWQ0CCyAEEPMDDQIgAkGQAWokAA8LIAJBAjYCPCACQQE6AGwgAkEANgJgIAJCADcDWCACQQE6AFQgAkEANgJIIAJCADcDQCACIARBA3QpAqhONwJkIAIgA0EDdCkCqE43AkwgAiACQUBrNgI4IAIgAikCODcDIEEAQf8JIAJBIGoQMgALIAJBAzYCjAEgAkEAOgCEASACQQA6AHwgAkEANgJ4IAJCgICAgMAANwNwIAJBADoAbCACQQA6AGQgAkEANgJgIAIgCTcDWCACQQA6AFQgAkEAOgBMIAIgBDYCSCACQgA3A0AgAiACQUBrNgKIASACIAIpAogBNwMQQaEMIAJBEGoQEwALIAJBAjYCLCACQQA6AGwgAkEAOgBkIAJCADcDWCACQQA6AFQgAkEAOgBMIAIgBDYCSCACQgA3A0AgAiAAQZABajYCYCACIAJBQGs2AiggAiACKQIoNwMIQQBB8BMgAkEIahAyAAvNAQEDfyAAIAIoAgAiAzYCAAJAIANBAEwNACADQQN0IgNFDQAgAEEIaiACQQhqIAP8CgAACyAAIAEoAogBIgM2AogBAkAgA0EATA0AIANBA3QiA0UNACAAQZABaiABQZABaiAD/AoAAAsgACABKQOQAjcDkAIgASgCACIDQQBKBEAgAEGQAWohBCACQQhqIQIgAUEIaiEFQQAhAANAIAUgAEEDdCIBaikDACABIAJqKQMAUgRAIAEgBGpCADcDAAsgAEEBaiIAIANHDQALCwu3AQIDfwJ+QYQIIAAgACgCACgCCBECACICEDMiASABQYQITxshAwJAIAFFDQAgA0UNAEHo7AEgAiAD/AoAAAsgACgCCCECIAApAxAhBCAALQAgIQEgACkDGCEFIAAtAAQhAEHwrAEgA7g5AwBB6KwBIAC4OQMAQYitASAFuUQAAAAAAAAAACABGzkDAEGArQEgBLlEAAAAAAAAAAAgARs5AwBB+KwBIAK3RAAAAAAAAPC/IAEbOQMACwUAEGcACxEAIAApAgAgASACIANBABBHC38CA34BfyACKAIAIgdFBEBCAQ8LIAFBCGohASACIAdqQQRqIQcgAEEIaiEAIAJBBGohAiADrCEFQgEhBANAAkAgACACLQAAQQN0IgNqKQMAIgZCAlkEQCABIANqKQMAIAQgBX5SDQELIAQgBn4hBCACQQFqIgIgB0cNAQsLIAQLogECA34DfwJAIAEgAEGIAWoiBxCrASIIQQBIDQAgASAHEEIgAlkNACAAKQOYAiIFIAAgCEEDdGoiASkDkAEiA0IBhiABKQMIIgIgA0IDfiACUxsiAiAAKQOQAiADfyIEflMEQCAFIAR/IgJC8P//////////AIMgAiACQhBVGyECCyACIANXDQAgASACNwOQASAAIAIgBH43A5ACQQEhBgsgBgsGACAAECQLkAICBH8BfiMAQfAAayIBJAAgAEEIaiIDEDFCASEFIAAoAggiAgRAIAMgAkEDdGohBCADIQIDQCACKQMIIAV+IQUgAkEIaiICIARHDQALCyAFIAAtAAAiADEA0zB+IgVCgYCAgMAAWQRAIAFBADoAZCABQQA6AFwgAUEANgJYIAFCgICAgMAANwNQIAFBADoATCABQQA6AEQgAUEANgJAIAEgBTcDOCABQQA6ADQgAUEAOgAsIAEgAzYCKCABQgA3AyAgAUEBOgAcIAFBADYCECABQgA3AwggAUEENgJsIAEgAEEDdCkCqE43AhQgASABQQhqNgJoIAEgASkCaDcDAEH9CiABEBMACyABQfAAaiQAC/wCAwV/AX4CfCMAQdAAayIBJABEAAAAAAAA8D8hB0EBIQMgACgCACICBHwgACACQQN0aiEFIAAhAgJAA0AgAikDCCIGQgBZBEAgAyAGQoCAgICAgIAQVHEhAyAEIAZQciEEIAdCASAGIAZCAVgbuqIhByAFIAJBCGoiAkcNAQwCCwsgAUECNgJMIAFBADoARCABQQA6ADwgAUEANgI4IAEgBjcDMCABQQA6ACwgAUEAOgAkIAEgADYCICABQgA3AxggASABQRhqNgJIIAEgASkCSDcDCEHhIiABQQhqEBMAC0QAAAAAAADQQ0T///////8/QyAEQQFxGwVE////////P0MLIQggByAIZEUgA3FFBEAgAUECNgIUIAFBADoARCABQQA6ADwgAUEANgI4IAFC/////////w83AzAgAUEAOgAsIAFBADoAJCABIAA2AiAgAUIANwMYIAEgAUEYajYCECABIAEpAhA3AwBBtBcgARATAAsgAUHQAGokAAtxAgJ/AX4jAEHQAGsiAyQAQbAIEGQgAikCACEFIANBQGsiAkEAOgAAIAMgA/0AAzD9CwMIIAMgAikDADcDGCADQQA6ACggAyAFNwNIIAMgBTcDICADIAMpAyg3AwAgACABIANBIGogAxCzAUHsMxBjAAt9AQN/AkACQCAAIgFBA3FFDQAgAS0AAEUEQEEADwsDQCABQQFqIgFBA3FFDQEgAS0AAA0ACwwBCwNAIAEiAkEEaiEBQYCChAggAigCACIDayADckGAgYKEeHFBgIGChHhGDQALA0AgAiIBQQFqIQIgAS0AAA0ACwsgASAAawukAQIIfwR+IABBmAFqIQQgAEEQaiEFIAAoAgAiAUEIaiEGIAEoAgAhAQNAIAEiB0EASgRAIAUgAUEBayIBQQN0IgNqIgIgAikDACAAKAIEIANqIggpAwh8Igk3AwAgAiAJQgAgCSADIAZqIgIpAwAiC1MbIgo3AwAgAyAEaiACKQMAIAp9IgogCCkDCCIMIAogDFMbNwMAIAkgC1kNAQsLIAdBAEoL5AECA38BfiMAIQQgAEEANgIAIAAgAS0AADoABCAAQQhqIgIgAUEIakIAECUgAEEANgKgAgZAIAEQMCAALQAEIQFCASEFIAAoAggiAwRAIAIgA0EDdGohAwNAIAIpAwggBX4hBSACQQhqIgIgA0cNAAsLQdDsACABIAVB0OwAKAIAKAIIEQ0AIQIZIAQkACAAKAKgAiEBIABBADYCoAIgAQRAIAEgASgCACgCBBEAAAsJAAsgACgCoAIhASAAIAI2AqACIAAgAQR/IAEgASgCACgCBBEAACAAKAKgAgUgAgs2AgAgAAvfAwIGfwF+IwBBsAFrIgMkACAAQQhqIQQCQAJAAkACQAJAIAAoAggiBSABKAIARw0AIAVBAEwNASAAQRBqIQYgAUEIaiEHQQAhAANAIAYgAEEDdCIIaikDACAHIAhqKQMAUg0BIAUgAEEBaiIARw0ACwwCCyADQQI2AqQBIANBADoAPCADQQA6ADQgAyABNgIwIANCADcDKCADQQA6ACQgA0EAOgAcIAMgBDYCGCADQgA3AxAgAyADQRBqNgKgASADIAMpAqABNwMIQakRIANBCGoQEwALIAVFDQELIAQgBUEDdGohAUIBIQkgBCEAA0AgACkDCCAJfiEJIABBCGoiACABRw0ACyAJQoGAgIDAAFkNAQsgAyACLQAEOgAQIAMgAigCCCIANgIYAkAgAEEATA0AIABBA3QiAEUNACADQSBqIAJBEGogAPwKAAALIAIgA0EQahAoIANBsAFqJAAPCyADQQM2AqwBIANBADoAVCADQQA6AEwgA0EANgJIIANCgICAgMAANwNAIANBADoAPCADQQA6ADQgA0EANgIwIAMgCTcDKCADQQA6ACQgA0EAOgAcIAMgBDYCGCADQgA3AxAgAyADQRBqNgKoASADIAMpAqgBNwMAQaEMIAMQEwALowICBX8BfiMAQaACayIDJAAgA0EIaiAAQQhqQgAQJUHorAEgAygCCCIBtzkDAEHwrAEgAQR8IANBCGoiBSABQQN0aiECIAUhAUIBIQYDQCABKQMIIAZ+IQYgAUEIaiIBIAJHDQALIAa5BUQAAAAAAADwPws5AwBB+KwBIANBCGoiBRBauDkDAEGArQEgAykDmAK5OQMAQYitASEBIAMoAggiAgRAIAJBA3QgBWohBCAFIQIDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgBEcNAAsLIAMoApABIgQEQCADQZABaiICIARBA3RqIQQDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgBEcNAAsLIAEgAC0AALg5AwAgA0GgAmokAAu9AQIIfwF8IAEoAgAiAisDACEKIAAgAisDGPwGNwOQAiACQSBqIQYCQCAK/AIiBEEATARAQQAhAgwBCyAAQZABaiEHIABBCGohCEEAIQIDQCAGIAVBA3RqIgkgBEEDdGorAwAhCiAIIANBA3RqIAkrAwD8BjcDACAHIAJBA3RqIAr8BjcDACACQQFqIQIgA0EBaiEDIAVBAWoiBSAERw0ACwsgACACNgKIASAAIAM2AgAgASAGIARBBHRqNgIAC+UCAQR/IwBB8ABrIgIkACAAKAIMIgNFBEAgACgCBCEDIAAoAgAhACACIAE2AjwgAkEANgI4IAJCADcDMCACQQE6ACwgAiAANgIkIAJBADYCICACQgA3AxggAkHIASADIANByAFPGzYCKCABEDMhACACQQI2AmwgAkEBOgBEIAIgADYCQCACIAJBGGo2AmggAiACKQJoNwMIQQJBrSMgAkEIahAyAAsgACgCBCEEIAAoAgAhBSACIAE2AjwgAkEANgI4IAJCADcDMCACQQE6ACwgAiAFNgIkIAJBADYCICACQgA3AxggAkHIASAEIARByAFPGzYCKCABEDMhASACQQE6AEQgAiABNgJAIAAoAgghACACQQM2AmQgAkEBOgBcIAJByAEgAyADQcgBTxs2AlggAiAANgJUIAJBADYCUCACQgA3A0ggAiACQRhqNgJgIAIgAikCYDcDEEECQfAuIAJBEGoQMgALwiICHn8FfiMAQZDMAWsiAyQAIAFBCGohBQJAIAEoAggiBARAIAUgBEEDdGohCUIBISEgBSEEA0AgBCkDCCAhfiEhIARBCGoiBCAJRw0ACyAhUA0BCyADQfAYaiIEIAIpAxAiITcDACADIAL9AAMA/QsD4BggBCAhp0EAIAEtAARBAWtB/wFxQQhJG0EAIAAtAARBCUkbOgAAIANBADoA2BggA0EAOgCIFAJABkAgAigCBCICBEAgAyADQYgUaiACIAEQQDYC5BggA0EBOgDYGAsgA0G4D2ogACABEEAhC0HU7AAoAgAhB0HY7AAoAgAhBiADIAE2AgwgAyALNgIIIAMgA0HgGGo2AhAGQCADQbAdaiAFIAtBCGoiABApIAMtAOAYIQIgA0IANwPYywEgA0EANgLQygEgA0EANgLIyQEgAkEHTwRAIAMgACgCACIJNgL4GCAJQQBKBEAgA0GAGWohCiAJQQN0IgQEQCAKIAtBEGogBPwKAAALIAFBEGohCEEAIQQDQCAKIARBA3QiDGoiDSANKQMAIAggDGopAwB/NwMAIARBAWoiBCAJRw0ACwsgA0GYG2oiBCADQfgYakIAECUgA0GoxwFqIAQgABApIAMgAygCqMcBIgQ2AsjJAQJAIARBAEwNACAEQQN0IgRFDQAgA0HQyQFqIANBsMcBaiAE/AoAAAsgAyADKAKwyAEiBDYC0MoBAkAgBEEATA0AIARBA3QiBEUNACADQdjKAWogA0G4yAFqIAT8CgAACyADIAMpA7jJATcD2MsBCwJAIANBGGogA0GwHWogACADQcjJAWogAygC5BgiAEEIakEAIAAbIAJBBksbELABIgkoAgAiAEEATA0AIAJBB08EQCADQShqIQpBACEEA0ACQCAKIARBBXRqIggpAwhCAFkNACAIKQMAUA0AIAkgBBBXIAkoAgAhAAsgBEEBaiIEIABIDQALDAELIANBMGohCkEAIQQDQCAKIARBBXRqKQMAQgBTBEAgCSAEEFcgCSgCACEACyAEQQFqIgQgAEgNAAsLAkAgAkEGSwRAIAUoAgAiAEUNASAFIABBA3RqIQBCASEhA0AgBSkDCCAhfiEhIAVBCGoiBSAARw0ACyAhQgJTDQELIAlBARCvAQsgCRCuASADQbgEaiAJQQEgCy0ABC0A0zBBARBDIQogA0HwBmogCUEAIAEtAAQtANMwQQAQQyEIIANBqAlqIAlBAiADKALkGCIABH8gAC0ABC0A0zAFQQELQQAQQyEVIANBADYCoA4gA0EANgKYDSADQQA2AvwLIANBADYC6AsgAyAGrSAHrUIghoQ3A+ALIANBATYCqA8gCSgCACIEQQBKBEAgA0EoaiEBA0AgA0EIaiICQfQLQeALIAEgBEEBayIAQQV0aikDAFAiBRtqIgYgBigCACIGQQFqNgIAIAZB+AtB5AsgBRsgAmpqIAA6AAAgBEEBSyAAIQQNAAsLIANBkAxqIQIgAyAKKAIAIgA2ApAMQgEhIUIBIAdBEG2sIiVCECADKQPoBiIjQgOGIiIgIkIQVxt/IiIgIkIBVxshIkKAgAJCBCAjIAM0AsgGfiIjICNCBFcbgCEjAkACQCAAQQBKBEAgA0GYDGohASADQcAEaiEFQQAhBANAIAEgBEEDdCIHaiAFIAdqKQMANwMAIARBAWoiBCAARw0ACwwBCyAARQ0BCyACIABBA3RqIQEgAiEEA0AgBCkDCCAhfiEhIARBCGoiBCABRw0ACwsgACEBICIgIyAiICNUGyAhUwRAIANBsB1qIAIgIhBUIQUgA0H8C2ohAQJAIAMoAhAtAABBB08EQCADKALoC0UNAQsgBUGQAWohByADQcgFaiEGIANBgAxqIQADQCAFIApCgCAQLg0AAkAgAygC/AsiBARAIAAgBGohDEEQQQQgAygCCC0ABC0A0zAiBG5BBHQgBEEESxutISEgBK0hIiAAIQQDQCAhIAcgBC0AAEEDdCINaikDACIkVwRAICIgJH5CBCAGIA1qKQMAIiQgJEI/hyIkhSAkfSIkICRCBFgbfkL/D1YNAwsgBEEBaiIEIAxHDQALCyAFIAEQqgENAQsLIANBzAZqIQELIAUgASAjEHkgA0HIyQFqIAUQeCADIAMoAsjJASIANgKQDAJAIABBAEwNACAAQQN0IgFFDQAgA0GYDGogA0HQyQFqIAH8CgAACyAKKAIAIQELIAMgATYCmA0gAUEASgRAIANBoA1qIQUgA0HABGohB0EAIQQDQCAFIARBA3QiBmogBiAHaikDADcDACAEQQFqIgQgAUcNAAsLICVCEH8hIyADQZgNaiEHAkACQCAAIAFHDQAgAEEATA0BIANBmAxqIQEgA0GgDWohBUEAIQQDQCABIARBA3QiBmopAwAgBSAGaikDAFINASAAIARBAWoiBEcNAAsMAQsCQCAJKAIAIgVBAEwEQEEAIQUMAQsgA0HQyQFqIQBBACEEA0AgACAEQQN0akIBNwMAIARBAWoiBCAFRw0ACwsgAyAFNgLIyQEgA0HsC2ohAAJAIAMoAugLIgFFBEBCASEiDAELIAAgAWohBSADQdDJAWohBiADQZgMaiEMIANBoA1qIQ1CASEiIAAhBANAIAYgBC0AAEEDdCIBaiABIAxqKQMAIiEgASANaikDAHxCAX0gIX83AwAgISAifiEiIARBAWoiBCAFRw0ACwsgA0GwHWogA0HIyQFqICMgIn8QVCIEQZABaiEGIANBhAlqIQwgA0GgDWohDSADQcAEaiEPIANBmAxqIRADQCADKALoCyIBBEAgACABaiERIAAhBQNAIA0gBS0AAEEDdCIBaiABIA9qKQMAIiEgASAQaikDACABIAZqKQMAfiIjICEgI1MbNwMAIAVBAWoiBSARRw0ACwsgBCkDkAIgIn5CgBBZBEAgCCAHEKsBQQBIDQIgCCAHEEJC/wdVDQILIAQgDBCqAQ0ACwsgA0GwHWogByADQegLakEBEEkgAyADKAKwHSIANgKgDgJAIABBAEwNACAAQQN0IgBFDQAgA0GoDmogA0G4HWogAPwKAAALIANB4AtqIQACQCADKALoCyIBRQRAIAMoAqgPIQUMAQsgASADakHsC2ohASADQaANaiEIIANB7AtqIQQgAygCqA8hBQNAIAMgBSAIIAQtAABBA3RqKAIAbCIFNgKoDyAEQQFqIgQgAUcNAAsLIAMgACAFrEIEhhAeNgKsDyADIAAgAzQCqA9CA4YQHjYCsA8gA0EANgKIGiADQQA2AoAZIAMgBzYC/BggAyAKNgL4GCAKKAIAIgBBAEoEQCADQZAaaiEEIANBoA1qIQcgA0HABGohCCADQYgZaiEGQQAhBQNAIAYgBUEDdCIBakIANwMAIAEgBGogASAHaikDACIhIAEgCGopAwAiIiAhICJTGzcDACAFQQFqIgUgAEcNAAsgAyAANgKIGiADIAA2AoAZCyADQaAOaiEWIANBiBpqIRcgA0GUxwFqIQwgA0HAyAFqIRggA0G4xwFqIRkgA0HgygFqIRogA0HYyQFqIRsgA0HsC2ohHCADQYAIaiENIANBuApqIQ8gA0HIBWohECADQYgZaiEGIANBqA5qIREgA0GwHGohHSADQZgMaiEeIANBkBpqIRQgA0GoG2ohByADQagcaiEfQQAhAQNAQgEhI0IBISEgAygCCCIAKAIIIgUEQCAAQQhqIgQgBUEDdGohBQNAIAQpAwggIX4hISAEQQhqIgQgBUcNAAsLIAMoAgwiBC0ABCEFIAAtAAQhACAEKAIIIggEQCAEQQhqIgQgCEEDdGohCANAIAQpAwggI34hIyAEQQhqIgQgCEcNAAsLIANB2MYBaiADKAIQIAAgBSAhICN/IAFBAXEQuAIhCCADIAk2ArzGASADIAMoAgg2AsDGASADIAMoAhAoAgQ2AsTGASADIBY2AtTGASADIAI2AtDGASADIBU2AszGASADIAo2AsjGASADIAMpA+ALNwOwxgEgA0GwHWogA0G8xgFqIAggA0GwxgFqEK8CISACQANAIAggAygCrA8gAygCsA8gAygCqA8QswJBACEFIANBADYCqBwgA0EANgKgGyADIAI2ApwbIAMgFzYCmBsgAygCiBoiAEEASgRAA0AgByAFQQN0IgFqQgA3AwAgASAdaiABIB5qKQMAIiEgASAUaikDACIiICEgIlMbNwMAIAVBAWoiBSAARw0ACyADIAA2AqgcIAMgADYCoBsLA0BCACEhQQAhBEEAIQVBACEBIAMoAqAbIgBBAEwiDkUEQANAIBEgBUEDdCIBaikDACABIAdqKQMAfiAhfCEhIAVBAWoiBSAARw0ACyAhpyEBC0IAISFCACEjIAMoAoAZIgVBAEwiEkUEQANAIBAgBEEDdCITaikDACAGIBNqKQMAfiAjfCEjIARBAWoiBCAFRw0ACwtBACEEIA5FBEADQCAQIARBA3QiE2opAwAgByATaikDAH4gIXwhISAEQQFqIgQgAEcNAAsLQgAhIkEAIQRCACElIBJFBEADQCAPIARBA3QiEmopAwAgBiASaikDAH4gJXwhJSAEQQFqIgQgBUcNAAsLICMgAykDqAR8ISNBACEEIA5FBEADQCAPIARBA3QiBWopAwAgBSAHaikDAH4gInwhIiAEQQFqIgQgAEcNAAsLICEgI3whISADKAKIxwEgAWwiBCADKAKsD2ohACAlIAMpA7AEfCAifCEiAkAgCCgCACIBLQAAQQZLDQAgASgCBA0AQQAhBAsgICAhICIgHyAAIAMoArAPIARqEKsCIANBmBtqEDQNAAsgA0GWG2ogCCADKAKsDyADKAKwDyADKAKoDxCyAiADLQCXG0EBRw0BIAMpA7DGASEiIAMtAJYbIQUgAygCrA8hASADQejLAWoiAEEBOgAYIABBADYCCCAAIAE2AiAgAEGQzwA2AgAgACABrTcDEEIAISEgA0IANwPgywFBACEEIANBADYC2MoBIAMgBToAzMkBIAMgADYCyMkBIAMgAygCDCIAKAIANgKoxwEgAyAALQAEOgCsxwEgA0EANgK4yAEgAygCgBkiAEEASgRAA0AgDSAEQQN0IgFqKQMAIAEgBmopAwB+ICF8ISEgBEEBaiIEIABHDQALCyADICEgAykDoAR8NwPAyQFBACEFIAMoAugLIgAhASAAQQBKBEADQCARIBwgAUEBayIBai0AAEEDdCIOaikDACEhIBsgBUEDdCIEaiAOIBRqKQMAIiM3AwAgBCAaaiAhNwMAIA0gDmopAwAhISAEIBlqICM3AwAgBCAYaiAhNwMAIAVBAWoiBSAARw0ACyADIAA2ArjIASADIAA2AtjKASAAIQULIAMgBTYCsMcBIAMgBTYC0MkBIAMgIjcDoMcBIANBADoAkMcBIAxBADsBCCAMQgA3AgAgAyADKAIQLQAQOgCexwEgAyADKQOgxwE3AwAgAyADQcjJAWogA0GoxwFqIANBkMcBahAsIANB+BhqEDQNAAsCQCALLQDIBEEBRw0AIAsoAsAEIQAgC0EANgLABCAARQ0ABkAgACAAKAIAKAIEEQAAGAcLIAMtANgYQQFHDQQgAy0A0BhBAXFFDQQgAygCyBghACADQQA2AsgYIABFDQQGQCAAIAAoAgAoAgQRAAAYBgwEC0EBIQEMAAsAGSADJAACQCALLQDIBEEBRw0AIAsoAsAEIQAgC0EANgLABCAARQ0ABkAgACAAKAIAKAIEEQAAGAULCQALABkgAyQAAkAgAy0A2BhBAUcNACADLQDQGEEBcUUNACADKALIGCEAIANBADYCyBggAEUNACAAIAAoAgAoAgQRAAALCQALAAsLIANBkMwBaiQAC58BAgZ/AXwCQCAAKAIIIgJBAEwNACAAKAIQIQEgACgCDCEDIAAoAgAhBCAAKAIUIgAEQCAAQQN0IQVBACEAA0AgASAAIAVsaiIGIAYrAAAgBCAAIANsaisAAKA5AAAgAEEBaiIAIAJHDQALDAELIAErAAAhB0EAIQADQCAHIAQgACADbGorAACgIQcgAEEBaiIAIAJHDQALIAEgBzkAAAsLwgEBBX8CQAJAIAMoAgAiBSAAKAKYAkcNACAFQQBMDQEgA0EIaiEGIABBoAJqIQcDQCAGIARBA3QiCGopAwAgByAIaikDAFINASAFIARBAWoiBEcNAAsMAQsgACAFNgKYAiAFQQBKBEAgAEGgAmohBiADQQhqIQNBACEEA0AgBiAEQQN0IgdqIAMgB2opAwA3AwAgBEEBaiIEIAVHDQALCyAAEP0CCyAAIAAoAqQDIAEgACgCqAVqIAIgACgCrAVqEKgBC24BA38CQCABKAIAIgNFBEBBACEBDAELIAEgA0EFdGpBCGohBCAAQQhqIQUgAUEIaiEDQQAhASACQQN0IQIDQCAFIAFBA3RqIAIgA2opAwg3AwAgAUEBaiEBIANBIGoiAyAERw0ACwsgACABNgIAC7wBAgN/AX4gAigCACIEQQBMBEAgAEEANgIADwsgAEEIaiEFIAJBCGohBiABKAIAIQFBACECAkAgAwRAA0BCASEHIAUgAkEDdGogASACdkEBcQR+QgEFIAYgAkEDdGopAwALNwMAIAJBAWoiAiAERw0ACyAEIQMMAQtBACEDA0AgASACdkEBcUUEQCAFIANBA3RqIAYgAkEDdGopAwA3AwAgA0EBaiEDCyACQQFqIgIgBEcNAAsLIAAgAzYCAAs/AQR/IAAoAgAhAQNAIAEsAAAiBEH/AHEgAnQgA3IhAyACQQdqIQIgAUEBaiEBIARBAEgNAAsgACABNgIAIAML6gYCB38CfiMAQcAEayIDJAAgACABKAIANgIAIAAgAS0ABDoABCAAQQA2AgggACABKAIIIgU2AgggBUEASgRAIABBEGohBiABQRBqIQcDQCAGIARBA3QiCGogByAIaikDADcDACAEQQFqIgQgBUcNAAsLIABBADYCkAEgACABKAKQASIFNgKQASAFQQBKBEAgAEGYAWohBiABQZgBaiEHQQAhBANAIAYgBEEDdCIIaiAHIAhqKQMANwMAIARBAWoiBCAFRw0ACwsgASkDmAIhCiAAQQA6AMgEIABBADoAoAIgACAKNwOYAgJABkAgASACEH5FDQEgAyABKAIANgKgAiADIAEtAAQ6AKQCIAMgASgCCCICNgKoAgJAIAJBAEwNACACQQN0IgRFDQAgA0GwAmogAUEQaiAE/AoAAAsgAyABKAKQASIENgKwAwJAIARBAEwNACAEQQN0IgRFDQAgA0G4A2ogAUGYAWogBPwKAAALIAMgASkDmAI3A7gEIAAoAggiBkEASgRAIABBEGohByAAQZgBaiEIIANBsAJqIQlBACEEA0ACQCAIIARBA3QiBWopAwBCAFINACAFIAdqKQMAQgJTDQAgBSAJakIBNwMACyAEQQFqIgQgBkcNAAsLIAMgAy0ApAI6AAggAyACNgIQAkAgAkEATA0AIAJBA3QiAkUNACADQRhqIANBsAJqIAL8CgAACyAALQDIBEEBRgRAIAAoAsAEIQIgAEEANgLABCACBEAGQCACIAIoAgAoAgQRAAAYBAsgAEEAOgDIBAsgAEGgAmogA0EIaiICEDUhBCAAQQE6AMgEQdjsADUCAEHU7AA1AgAgA0EANgATIANCADcCDCADQQA6AAhCIIaEIANBoAJqIAQgAkEAEEcgACAEKAIANgIAIAIgAEGoAmogAUEIahApGSADJAACQCAALQDIBEEBRw0AIAAoAsAEIQEgAEEANgLABCABRQ0AIAEgASgCACgCBBEAAAsJAAsgACADKAIIIgE2AggCQCABQQBMDQAgAUEDdCIBRQ0AIABBEGogA0EQaiAB/AoAAAsgACADKAKQASIBNgKQAQJAIAFBAEwNACABQQN0IgFFDQAgAEGYAWogA0GYAWogAfwKAAALIAAgAykDmAI3A5gCCyADQcAEaiQAIAALlggCDn8FfiMAQeAGayIFJAAgACgCkAEhCCAFIAAoAgAiBygCkAIiCTYCuAMCQCAIQQBMBEBCASETIAIhFQwBCyAHQZABaiEKIANBCGohCyAHQZgCaiEMQgEhEyACIRUDQCALIAYgDGotAABBA3QiDWopAwBCAX0gCiANaikDAH4iFEI/hyIWIBSDIBV8IRUgFCAWhSAWfSATfCETIAZBAWoiBiAIRw0ACwsgBSATNwOwAyAFIBU3A5gDIAmtIBUgAn1+IRYCQAJAAkAgBygCqAIiCSAITARAIAVCADcDoAMgBUIBNwOoA0EAIQcMAQsgB0GQAWohCyADQQhqIQwgB0GYAmohDUIBIRNBfyEDIAghBkIBIQIDQCAMIAYgDWotAAAiB0EDdCIKaikDACEUAkAgAkIPVQ0AIAIgFFkNACAKIAtqKQMAIRcgFCECIAchAwsgEyAUfiETIAZBAWoiBiAJRw0ACyAFIBc3A6ADIAUgAjcDqANBACEHIANBAE4EQCAAIANBA3RqKAIQIQcLIAIgE1INAQsgASAFQZgDaiAEIBanaiAHIAEoAgAoAggRAQAMAQsgAEEQaiESIAVBCGohDyAFQZABaiEQIAVBmAJqIRFBACEAQQAhBkEAIQoDQAJAIAMgDSAJQQFrIglqLQAAIg5GDQAgDCAOQQN0Ig5qKQMAIgJCAVENACARIABBA3RqIAI3AwAgECAGQQN0aiALIA5qKQMANwMAIA8gCkEDdGogDiASaikDADcDACAKQQFqIQogBkEBaiEGIABBAWohAAsgCCAJSA0ACyAFIAA2ApACAkAgAEEASgRAIAVB4AVqIQhBACEGA0AgCCAGQQN0akIBNwMAIAZBAWoiBiAARw0ACyAFIAA2AtgFIAUgBUHYBWo2AsQDIAUgBUGQAmo2AsADIAVB2ARqIQYgBUHQA2ohCkEAIQkDQCAKIAlBA3QiA2pCADcDACADIAZqIAMgCGopAwAiAiADIBFqKQMAIhQgAiAUUxs3AwAgCUEBaiIJIABHDQALIAUgADYC0AQgBSAANgLIAwwBCyAFQQA2AtgFIAVBADYC0AQgBUEANgLIAyAFIAVB2AVqNgLEAyAFIAVBkAJqNgLAAwsgBUHQA2ohAANAAkAgBSgCyAMiA0EASgRAQgAhAkEAIQYDQCAQIAZBA3QiCGopAwAgACAIaikDAH4gAnwhAiAGQQFqIgYgA0cNAAsgBSACIBV8NwOYA0IAIQJBACEGA0AgDyAGQQN0IghqKQMAIAAgCGopAwB+IAJ8IQIgBkEBaiIGIANHDQALDAELIAUgFTcDmANCACECCyABIAVBmANqIAQgAiAWfKdqIAcgASgCACgCCBEBACAFQcADahA0DQALCyAFQeAGaiQAC5sBAgJ+Bn8CQCAAKAKsAiIFQQBMBEBCASECDAELIABBmAJqIQYgAEEIaiEHIABBkAFqIQggAUEIaiEJQQAhAUIBIQIDQCACIAggASAGai0AAEEDdCIEaikDACICIAJCP4ciAoUgAn0gBCAJaikDACIDQgF9fnwhAiADIAQgB2opAwBTDQEgAUEBaiIBIAVHDQALCyACIAA0ApACfguUBQIHfgh/IAAgARB7IABBiAFqIAEgAhA9IABCATcDsAIgAEIANwOoAiAAQQA2ApQCIAAgAzYCkAICQCABKAIAIg1BAEwNACAAQZgCaiEQIABBkAFqIRFBACECA0ACQCARIA1BAWsiDkEDdGopAwBQBEAgAiEMDAELIAAgAkEBaiIMNgKUAgJAIAJBAEwNACARIA5B/wFxQQN0aiETA0AgEykDACIFIAVCP4ciBYUgBX0gESAQIAJBAWsiD2otAAAiEkEDdGopAwAiBSAFQj+HIgWFIAV9Wg0BIAIgEGogEjoAACACQQFLIA8hAg0AC0EAIQILIAIgEGogDjoAACAMIQILIA1BAUogDiENDQALIAEoAgAhAiAAIAw2AqgCIAJBAEwNACAAQZgCaiEOIABBkAFqIQ8DQCAPIAJBAWsiAUEDdGopAwBQBEAgACAMQQFqIg02ApQCIAwgDmogAToAACANIQwLIAJBAUsgASECDQALIAAoAqgCIQwLAkAgACgCrAIiAiAMTg0AIAOsIQogAEEIaiEDIABBkAFqIQ0gAEGYAmohDiAAKQOwAiEJIARBAWshBEIBIQhCASEFA0ACQCANIAIgDmoiDy0AACIBQQN0aikDACIHIAdCP4ciB4UgB30iByAFUQ0AQoAFIAVCBIZCDIQiBiAGQoAFWRshBiAHIAV9IQsCQAJAIAQOAgABBAsgCiALfiAGVw0BDAMLIAtCAYYgBXwgCn4gBlUNAgsgAyAHIAhVBH8gACAJIAcgCHxCAX0gCH8iBiAGIAlTGyIJNwOwAiAPLQAABSABC0EDdGopAwAhBiAAIAJBAWoiAjYCrAIgBiAIfiEIIAZCAX0gB34gBXwhBSACIAxHDQALCyAAC9YBAQJ/IAAgASgCACIGNgIAAkAgBkEATA0AIAZBA3QiBUUNACAAQQhqIAFBCGogBfwKAAALIAAgASgCiAEiBTYCiAECQCAFQQBMDQAgBUEDdCIFRQ0AIABBkAFqIAFBkAFqIAX8CgAACyAAIAEpA5ACNwOQAiAAIAJBA3QiBWogBDcDCAJAIAYEQCAAIAZBA3RqIQZCASEEIAAhAgNAIAIpAwggBH4hBCACQQhqIgIgBkcNAAsgBEIAVw0BCyAAIAApA5ACIAEgBWopA5ABIAN+fDcDkAILC+4BAgN/AX5B6KwBIAAoAgAiAbc5AwBB8KwBIAEEfCAAIAFBA3RqIQJCASEEIAAhAQNAIAEpAwggBH4hBCABQQhqIgEgAkcNAAsgBLkFRAAAAAAAAPA/CzkDAEH4rAEgABBauDkDAEGArQEgACkDkAK5OQMAQYitASEBIAAoAgAiAgRAIAAgAkEDdGohAyAAIQIDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgA0cNAAsLIAAoAogBIgMEQCAAQYgBaiICIANBA3RqIQADQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgAEcNAAsLCxoAIAEQIxogAARAIAFBJGsoAgAQTAALEBgAC+EUAgl/BX4jAEHQ2ABrIgUkACACQQhqIQkCQCACKAIIIgYEQCAJIAZBA3RqIQhCASEOIAkhBgNAIAYpAwggDn4hDiAGQQhqIgYgCEcNAAsgDlANAQsgBUEwaiAJIAFBCGoiCyADKAIEIgZBCGpBACAGGxCwASIIKAIAIgdBAEoEQCAIQRBqIQpBACEGA0AgCiAGQQV0aikDAEIAUwRAIAggBhBXIAgoAgAhBwsgBkEBaiIGIAdIDQALCyAIQQAQrwEgCBCuASACLQAEIQYgAS0ABCEHAkAgAygCBCIKBEAgBUEYaiAKLQAEIAcgBhBWDAELAkAgBkEBa0H/AXFBB0sNACAHQQhLDQAgAy0ADkEBcUUNACAFQRhqIAcgBhDeAwwBCyAFQRhqIAcgBhCtAQtBACEHAkAgBSgCGA0AIAMtAAANACAIKAIAIgZBBXQgCGoiCkEIaykDAEIBUg0AIApBGGsiCikDCEIBUg0AQQEhByAGQQFGDQAgCikDACACLQAEMQDTMH5C/wdVIQcLAkAgBEUNACAIKAIAIAdrQQBMDQBBACEGQQAgB2shBANAIAggBhBXIAZBAWoiBiAIKAIAIARqSA0ACwsgBwRAIAItAARBACEGAkACQAJAIAgoAgAiA0EATARAIAVBADYCsFZBfyEGDAELIAVBuNYAaiEEA0AgBCAGQQN0akIBNwMAIAZBAWoiBiADRw0ACyAFIAM2ArBWQQAhBiADQQFHDQELIAVBsNYAaiAGQQN0aiADQQV0IAhqQRhrKQMANwMIQgEhDwwBCyAIQQhqIgYgA0ECayILQQV0aiIJKQMQIREgCSkDCCESIAkpAwAhDyAEIANBAWsiA0EDdGogBiADQQV0aikDADcDACAEIAtBA3RqIA83AwALIAIoAgAhAiABKAIAIQktANMwIQEgBUGo1QBqIgQgCBB7QQAhByAFQQA2AqAGIAVBADYCmAUgBSgCqFUhAyAFIAVBsNYAajYClAUgBSAENgKQBSADQQBKBEAgBUG41gBqIQYgBUGoBmohCyAFQbDVAGohCiAFQaAFaiEMA0AgDCAHQQN0IgRqQgA3AwAgBCALaiAEIAZqKQMAIgAgBCAKaikDACIOIAAgDlMbNwMAIAdBAWoiByADRw0ACyAFIAM2AqAGIAUgAzYCmAULIBGnIAFsIQsgBUHA1wBqIQMgBUG41gBqIQYgBUGgBWohBANAAkAgCSAJKAIAKAIUEQIAIgoEQCAIKQOIBCEQQQAhByAFQbjXAGogCEEAED1CACEOQgAhACAFKAKYBSIMQQBKBEADQCADIAdBA3QiDWopAwAgBCANaikDAH4gAHwhACAHQQFqIgcgDEcNAAsLIAUgDzcD4AQgBSASNwPYBCAFIAAgEHw3A9AEIAUoArBWQQN0IAZqQQhrKQMAIQAgBSABNgLwBCAFIAA3A+gEIAgpA5AEIQAgBUG41wBqIAhBARA9QQAhByAFKAKYBSIMQQBKBEADQCADIAdBA3QiDWopAwAgBCANaikDAH4gDnwhDiAHQQFqIgcgDEcNAAsLIAIgBUHQBGogCiAAIA58pyABbGogCyACKAIAKAIMEQEADAELIAgpA4gEIRBBACEHIAVBuNcAaiAIQQAQPUIAIQ5CACEAIAUoApgFIgpBAEoEQANAIAMgB0EDdCIMaikDACAEIAxqKQMAfiAAfCEAIAdBAWoiByAKRw0ACwsgBSAPNwPgBCAFIBI3A9gEIAUgACAQfDcD0AQgBSgCsFZBA3QgBmpBCGspAwAhACAFIAE2AvAEIAUgADcD6AQgCCkDkAQhACAFQbjXAGogCEEBED1BACEHIAUoApgFIgpBAEoEQANAIAMgB0EDdCIMaikDACAEIAxqKQMAfiAOfCEOIAdBAWoiByAKRw0ACwsgAiAFQdAEaiAJIAAgDnwgESACKAIAKAIQEQwACyAFQZAFahA0DQALDAELIAUgAjYC2AQgBSABNgLUBCAFIAg2AtAEIAUgBUEYajYC4AQgBSADNgLcBAJAAkAgAygCBA0AIAMtAAANACAFIAA3A/gEIAVBwNgAaiALEFlCASEOIAkoAgAiBARAIAkgBEEDdGohBANAIAkpAwggDn4hDiAJQQhqIgkgBEcNAAsgDkKAAlUNAQsgBSkDyFggBSkDwFh9Qv8BVQ0AIAVBuNcAaiIEIAgQeyAFQbDWAGogCEEAED0gBUGQBWogBEIAECUgBSgCsFYiBCAFKAKYBkcNACAFQbjWAGohCSAEQQBMDQEgBUGgBmohB0EAIQYDQCAJIAZBA3QiC2opAwAgByALaikDAFINASAEIAZBAWoiBkcNAAsMAQsgBSAANwMIIAUgADcDECAFQdAEaiAFQQhqEPUCDAELIAEtAAQgBUGo1QBqIAhBARA9LQDTMCIHrSEAIAgoAgAiBEEASgRAIAVBsNUAaiELQQAhBgNAIAsgBkEDdCIKaiIMIAwpAwAgAH43AwAgCSAKaiIKIAopAwAgAH43AwAgBkEBaiIGIARHDQALCyAFQfgEaiIGIAUpA8hYIAUpA8BYfUIBfCAAfhAeIQsgASgCACEEIAUgBzYCsAUgBUIBNwOgBSAFQgA3A5gFIAUgBSkDwFgiDzcDkAUgBSAFKQPIWCAPfUIBfDcDqAUgBCAFQZAFaiALQQAgBCgCACgCCBEBACAGIAAgDn4QHiEEIAUgBzYCkAUgBSAFKAKoVSIGNgKYBQJAIAZBAEwNACAGQQN0IgZFDQAgBUGgBWogBUGw1QBqIAb8CgAACyAFIAUoArBWIgY2AqAGAkAgBkEATA0AIAZBA3QiBkUNACAFQagGaiAJIAb8CgAAC0EAIQYgBUEANgK0CCAFQQQ6ALAIIAVBADYCqAcgBUHECGohCQNAIAYgCWpBATYCACAGQRBqIgZBgAJHDQALIAVB+ApqQQA2AgAgBUEANgKQKyAFQQA6AOQKIAVBATYC4AogBUIANwPYCiAFQgE3A9AKIAVCADcDyAogBUIBNwPACiAFQgA3A7gKIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwPoCiAFQZAFaiALIAgpA5AEIAUpA8BYfacgB2xqIAQgBUG41wBqEDwCQCAFKAIYRQRAIAQhCQwBCyAFQfgEaiAOIAItAAQxANMwfhAeIQkgAi0ABCEHIAEtAAQhCyAFIAUoAhgiATYCkAUgAUEASgRAIAVBlAVqIQogBUEcaiEMQQAhBgNAIAogBkECdCINaiAMIA1qKAIANgIAIAZBAWoiBiABRw0ACwsgBUEANgKwBSAFIAUoAiw2AqQFIAUgBy0A0zA2AqwFIAUgCy0A0zA2AqgFIAVBADsBiAUgBUIANwOABSAFIAMtAA06AIoFIAVBkAVqIAQgCSAOpyAFQYAFahB1CyACKAIAIQEgAi0ABCECIAgpA4gEIQAgBSAONwOoBSAFQgE3A6AFIAVCADcDmAUgBSAANwOQBSAFIAItANMwNgKwBSABIAVBkAVqIAlBACABKAIAKAIMEQEACyAFQdDYAGokAAv6BQIGfgp/IAAgATYCACACKAIAIgxBAEoEQCAMQQN0IgsEQCAAQRBqQQAgC/wLAAsgDCELCyAAQQA6AJwBIABCADcDkAEgACALNgIIIAEoAqwCIgtBACALQQBKGyELIAFBCGohEyAAQRBqIQ8gAUGQAWohFCACQQhqIRAgAUGYAmohESABNAKQAiEJAkAgAwRAQQAhDEEAIQIgCSEFA0AgAiALRgRAIAshAgwDCyAQIAIgEWotAABBA3QiDWoiEikDAEIBUQ0CIA0gFGopAwAhByAFQugHWQRAIAcgB0I/hyIGhSAGfSAJfiEKQgAhBkIAIQgDQEIBIAYgCn5CwAB/hiAIhCEIIAZCAXwiBkIgUg0ACyAIe0IUVA0DCyAAIAJBAWoiAjYCkAEgDSAPaiAHIAl+Igc3AwAgACAMIAcgB0I/hyIGhSAGfSIGIAVSciIMOgCcASASKQMAIghCAX0gBn4hBiAHQgBTBEAgACAOIAanaiIONgKUAQsgBSAGfCEFIAggDSATaikDAFkNAAsMAQtBACEMQQAhAiAJIQUDQCACIAtGBEAgCyECDAILIBAgAiARai0AAEEDdCINaiISKQMAQgFRDQEgACACQQFqIgI2ApABIA0gD2ogDSAUaikDACAJfiIHNwMAIAAgDCAHIAdCP4ciBoUgBn0iBiAFUnIiDDoAnAEgEikDACIIQgF9IAZ+IQYgB0IAUwRAIAAgDiAGp2oiDjYClAELIAUgBnwhBSAIIA0gE2opAwBZDQALCwJAIAIgASgCqAIiAU4NACADBEADQAJAIBAgAiARai0AAEEDdCIDaiILKQMAQgJTDQAgBUKAAlMNACAFQj98QsAAf0IGhkLAAIQhBQsgAyAPaiAFNwMAIAspAwAgBX4hBSACQQFqIgIgAUcNAAwCCwALA0AgDyACIBFqLQAAQQN0IgNqIAU3AwAgAyAQaikDACAFfiEFIAJBAWoiAiABRw0ACwsgACAFPgKYASAAIAQgBRAeNgKgASAAC5UBAgJ/AX4CQCABKAIAIgRBAEwEQEEAIQQMAQsgBEEDdCIFRQ0AIABBCGpBACAF/AsACyAAIAQ2AgAgAigCACIEBEAgAiAEakEEaiEEIAFBCGohASAAQQhqIQAgAkEEaiECIAOsIQYDQCAAIAItAABBA3QiA2ogBjcDACABIANqKQMAIAZ+IQYgAkEBaiICIARHDQALCwvGAQIGfwF+IwBBkAJrIgEkAAJAAkACQCAAKAIAIgJBAEoEQCABQQhqIQQgAkEDdCIDRQ0BIAQgAEEIaiAD/AoAAAwBCyACRQ0BIAJBA3QhAyABQQhqIQQLIAEgA2ohBSAEIQADQCAAQgEgACkDACIHIAdCf1EbNwMAIAAgBUYgAEEIaiEARQ0ACyABIAI2AogBIAJBAEwNASADRQ0BIAFBkAFqIAQgA/wKAAAMAQsgAUEANgKIAQsgAUGIAWoQMSABQZACaiQAC78DAwZ/AXwBfiMAQdAFayICJAAgAkGYAmogARBgAkAgASgCACIDKwMAIgggCGIiBkUEQCACQbADaiABEBQgAigAsQMhByACLQCwAyEFAkAgAigCuAMiAUEATA0AIAFBA3QiA0UNACACIAJBwANqIAP8CgAACwJAIAIoAsAEIgNBAEwNACADQQN0IgRFDQAgAkGIAWogAkHIBGogBPwKAAALIAIgAikDyAUiCTcDiAIMAQsgASADQQhqNgIACyAAQQA6AIgBIABBADoAACACLQCgA0EBRgRAIAAgAigCmAIiBDYCAAJAIARBAEwNACAEQQN0IgRFDQAgAEEIaiACQaACaiAE/AoAAAsgAEEBOgCIAQsgACACLwGoAzsBkAEgACACLQCqAzoAkgEgAEEAOgC4AyAAQQA6AJgBIAZFBEAgACABNgKgASAAIAc2AJkBIAAgBToAmAECQCABQQBMDQAgAUEDdCIBRQ0AIABBqAFqIAIgAfwKAAALIAAgAzYCqAICQCADQQBMDQAgA0EDdCIBRQ0AIABBsAJqIAJBiAFqIAH8CgAACyAAQQE6ALgDIAAgCTcDsAMLIAJB0AVqJAALKgEBfyMAIQEGQAZAIAARBgAQKwcAIAEkABAjGhArAAsZIAEkABAYAAsAC5QEAgZ/An4CQAJAA0AgACAAQQFrcQ0BIAFBR0sNASAAQQggAEEISyIHGyEAQYj9ASkDACIIAn9BCCABQQNqQXxxIAFBCE0bIgFB/wBNBEAgAUEDdkEBawwBCyABZyEDIAFBHSADa3ZBBHMgA0ECdGtB7gBqIAFB/x9NDQAaQT8gAUEeIANrdkECcyADQQF0a0HHAGoiAyADQT9PGwsiA62IIglCAFIEQANAIAkgCXoiCIghCQJ+IAMgCKdqIgNBBHQiBEGI9QFqKAIAIgIgBEGA9QFqIgVHBEAgAiAAIAEQZiIEDQYgAigCBCIEIAIoAggiBjYCCCAGIAQ2AgQgAiAFNgIIIAIgBSgCBDYCBCAFIAI2AgQgAigCBCACNgIIIANBAWohAyAJQgGIDAELQYj9AUGI/QEpAwBCfiADrYmDNwMAIAlCAYULIglCAFINAAtBiP0BKQMAIQgLQT8gCHmnayEFAkAgCFAEQEEAIQIMAQsgBUEEdCIEQYj1AWooAgAhAiAIQoCAgIAEVA0AQeMAIQMgAiAEQYD1AWoiBkYNAANAIANFDQEgAiAAIAEQZiIEDQQgA0EBayEDIAIoAggiAiAGRw0ACwsgASAAQTBqQTAgBxtqEIwBDQALIAJFDQAgAiAFQQR0QYD1AWoiA0YNAANAIAIgACABEGYiBA0CIAIoAggiAiADRw0ACwtBACEECyAEC/QDAgl/AX4jAEGgAmsiBCQAAkAgAS0AkAFBAUYEQCAAIAIoAgA2AgAgACACLQAEOgAEIAAgAigCCCIBNgIIAkAgAUEATA0AIAFBA3QiAUUNACAAQRBqIAJBEGogAfwKAAALIAAgAigCkAEiATYCkAECQCABQQBMDQAgAUEDdCIBRQ0AIABBmAFqIAJBmAFqIAH8CgAACyAAIAIpA5gCNwOYAgwBCyAEQQhqIAEgAxAcKAIAIQcgBCACKQOYAjcDmAICQCADKAIAIghBAEwEQEEAIQMMAQsgAkGYAWohCSADQQhqIQogBEGYAWohCyAEQRBqIQxBACEBQQAhAwNAIAwgBUEDdGoCfiAHIAF2QQFxBEBCACENQgEMAQsgCSAGQQN0aikDACENIAZBAWohBiAKIAFBA3RqKQMACzcDACALIANBA3RqIA03AwAgA0EBaiEDIAVBAWohBSABQQFqIgEgCEcNAAsLIAQgAzYCkAEgACACKAIANgIAIAItAAQhASAAIAU2AgggACABOgAEAkAgBUEATA0AIAVBA3QiAUUNACAAQRBqIARBEGogAfwKAAALIAAgAzYCkAECQCADQQBMDQAgA0EDdCIBRQ0AIABBmAFqIARBmAFqIAH8CgAACyAAIAQpA5gCNwOYAgsgBEGgAmokAAvSAwMEfwF+AXwjAEHwB2siBCQAIABBgAhqIgVBAToAGCAFQQA2AgggBSAANgIgIAVBkM8ANgIAIAUgAK03AxAgBSEGIANCAFUEQCABKwMAIQkgAyEIIAAhBQNAIAUgCTkDACAFQQhqIQUgCEIBViAIQgF9IQgNAAsLIAEtAKgCQQFGBEAgAUEQaiEFAkAgASgCEEEBRgRAIARB0ARqIAVBACACIAMQRAwBCyAEIAM3A7ACIARBATYCqAIgBEHQBGogBEGoAmogBRByCyAEQdTsACkCAEIgiTcCyAQgBCABKAIINgKoAiAEIAEtAAw6AKwCIAQgBCgC0AQiATYCsAICQCABQQBMDQAgAUEDdCIBRQ0AIARBuAJqIARB2ARqIAH8CgAACyAEIAQoAtgFIgE2ArgDAkAgAUEATA0AIAFBA3QiAUUNACAEQcADaiAEQeAFaiAB/AoAAAsgBCAEKQPgBjcDwAQgBCAGNgIIIARBCzoADCAEQQE2AugGIAQgAzcD8AYgBEEQaiAEQegGaiIBQgAQJSAEQQA2APMGIAQgBCkCyAQ3AwAgBEIANwLsBiAEQQA6AOgGIAQgBEGoAmogBEEIaiABECwLIARB8AdqJAAgAAuwBAICfwJ+IwBBsAFrIgMkAAJAAkACQAJAIAItAKgCQQFHDQAgAigCECIERQ0AIARBAk4NASAAKAIEIQQgACgCAC0A2AlFBEAgBCgCAEEBRw0DCyACKQMYIgUgBCAAKAIIKAIAIgJBA3RqKQMIIgZSDQMgACgCDEEBOgAACyADQbABaiQADwsgAyABNgIsIANBADYCKCADQgA3AyAgARAzIQAgA0ECNgKsASADQQA6AEwgA0EAOgBEIAMgAkEQajYCQCADQgA3AzggA0EBOgA0IAMgADYCMCADIANBIGo2AqgBIAMgAykCqAE3AwhB3hUgA0EIahATAAsgAyABNgIsIANBADYCKCADQgA3AyAgARAzIQAgA0ECNgKkASADQQA6AEwgA0EAOgBEIAMgBDYCQCADQgA3AzggA0EBOgA0IAMgADYCMCADIANBIGo2AqABIAMgAykCoAE3AxhBAEG5ICADQRhqEDIACyADIAE2AiwgA0EANgIoIANCADcDICABEDMhACADQQA6AJQBIANBADoAjAEgA0EANgKIASADIAY3A4ABIANBADoAfCADQQA6AHQgAyAENgJwIANCADcDaCADQQA6AGQgA0EAOgBcIANBADYCWCADIAKsNwNQIANBADoATCADQQA6AEQgA0EANgJAIAMgBTcDOCADQQE6ADQgAyAANgIwIANBBTYCnAEgAyADQSBqNgKYASADIAMpApgBNwMQQc4NIANBEGoQEwALuQEBAn8jAEEgayICJAAgAiAALQDYCUEBRgR/IAApA9AJIAEoAgAgARAnBUEACzYCHEF/IQMgAC0AyAlBAUYEQCACQQA6ABsgAiABNgIMIAIgAkEbajYCFCACIAJBHGo2AhAgAiAANgIIIAJBCGoiAUHcJCAAQQhqEFAgAUGgFyAAQbgCahBQIAFB6h4gAEHoBGoQUCABQaIlIABBmAdqEFAgAigCHEF/IAItABsbIQMLIAJBIGokACADC90GAgZ/An4jAEGQAWsiBiQAIAAoAgAhBSACBEAgBkEIaiAAKAIEIAIgBS0ABC0A0zAQSSAAIAYoAggiBDYCmFNBASEFAkAgBEEATA0AIARBA3QiBEUNACAAQaDTAGogBkEQaiAE/AoAAAsgAEEBNgKQUyACKAIAIgQEQCACIARqQQRqIQQgAkEEaiECIAAoAgRBCGohBwNAIAAgBSAHIAItAABBA3RqKAIAbCIFNgKQUyACQQFqIgIgBEcNAAsLIAAgAyAFIAAoAgAtAAQtANMwbKwQHiICNgKUUyAAIAI2AohTIAAoAgAiBS0ABC0A0zAhAiAALQDQUkEBRgRAIABBADoA0FILIAAgAjYCwAIgACAAKAIQIgQ2AsgCIARBAEoEQCAAQdACaiEHIABBGGohCEEAIQIDQCAHIAJBA3QiCWogCCAJaikDADcDACACQQFqIgIgBEcNAAsLIAAgACgCmFMiAjYC0AMCQCACQQBMDQAgAkEDdCICRQ0AIABB2ANqIABBoNMAaiAC/AoAAAtBACECIABBADYC5AUgAEEEOgDgBSAAQQA2AtgEIABB9AVqIQQDQCACIARqQQE2AgAgAkEQaiICQYACRw0ACyAAQQA2AsAoIABBADoAlAggAEEBNgKQCCAAQgA3A4gIIABCATcDgAggAEIANwP4ByAAQgE3A/AHIABCADcD6AcgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA5gIIABBAToA0FIgAEGoCGpBADYCAAsCQCABIAUtAAQiAkYNACAGQQhqIAIgARCtASAAKAIALQAEIQUgACAGKAIIIgI2AuBSAkAgAkEATA0AIAJBAnQiAkUNACAAQeTSAGogBkEMaiAC/AoAAAsgBigCHCECIABBAToAhFMgAEEANgKAUyAAIAI2AvRSIAAgAS0A0zAiATYC/FIgACAFLQDTMDYC+FIgACADIAEgACgCkFNsrBAeIgI2AoxTIAAgAiABIAAoApRTIAAoAohTayAAKAIALQAELQDTMCIDbWxqNgKUUyAAKAKYUyICRQ0AIAAgAkEDdGpBoNMAaiEFIAGtIQogA60hCyAAQaDTAGohAgNAIAIgAikDACALfyAKfjcDACACQQhqIgIgBUcNAAsLIAZBkAFqJAALrAUCB38CfiMAQZABayIFJAAgBSADKAIAIgY2AgggBkEASgRAIAVBEGohByAGQQN0IgQEQCAHIANBCGogBPwKAAALIAEoAgxBkAFqIQkgASgCBEGQAWohCkEAIQQDQAJAIAogBEEDdCIIaikDAEIAUg0AIAggCWopAwBCAFINACAHIAhqQgE3AwALIARBAWoiBCAGRw0ACwsgBUEIaiIEIAEoAhBBCGogAiABKAIwEC0hDAJ/AkAgBSgCCCIGBEAgBkEDdCAEaiEHQgEhCwNAIAQpAwggC34hCyAEQQhqIgQgB0cNAAsgACAMQuAAIAsgC0LgAFkbUzoAACAAQQFqIQdBASAGIAMoAgBHDQIaIAZBAEwNASAFQRBqIQggA0EIaiEDQQAhBANAIAggBEEDdCIJaikDACADIAlqKQMAUQRAIAYgBEEBaiIERw0BDAMLC0EBDAILIAAgDEIAVzoAACAAQQFqIQdBASADKAIADQEaCyAFQQhqIgQgASgCFEEIaiACIAEoAggoApACEC0hDEIBIQsgBSgCCCIDBH4gA0EDdCAEaiEDA0AgBCkDCCALfiELIARBCGoiBCADRw0AC0LgACALIAtC4ABZGwVCAQsgDFULIQQgByAEOgAAQQAhAyAFQQhqIgggAUHIAGoiBiACQQAQLSEMQgEhCyAAIAUoAggiBAR+IARBA3QgCGohByAIIQQDQCAEKQMIIAt+IQsgBEEIaiIEIAdHDQALQuAAIAsgC0LgAFkbBUIBCyAMVQR/IAVBCGoiBCAGIAIgASgCDCgCkAIQLSEMQgEhCyAFKAIIIgEEfiABQQN0IARqIQEDQCAEKQMIIAt+IQsgBEEIaiIEIAFHDQALQuAAIAsgC0LgAFkbBUIBCyAMVQVBAAs6AAIgBUGQAWokAAubAQEEfyAAQQA2AgAgACABKAIAIgQ2AgAgBEEASgRAIABBCGohBSABQQhqIQZBACEBA0AgBSABQQN0IgNqIAMgBmopAwA3AwAgAUEBaiIBIARHDQALIABBkAFqIQNBACEBA0AgAyABQQN0akIBNwMAIAFBAWoiASAERw0ACyAEIQMLIAAgAjcDmAIgAEIBNwOQAiAAIAM2AogBIAALuQMDBH8BfAJ+IwBBoAJrIgIkAAJAIAACfwJAAkAgASgCACIDKwMAIgYgBmEEQCABIANBCGoiBDYCAET////////fw0T////////fQyAGIAZE////////30NkGyAGRP///////9/DYxv8BiIHQgBXDQEgAkGYAWohBUEAIQMDQAJAIAUgA0EDdGpE////////38NE////////30MgBCsDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACADQQFqIQMgBEEIaiEEIAhCAXwiCCAHUQ0AIANBEEcNAQwGCwsgASAENgIAIANBA3QiAUUiBEUEQCACQQhqIAUgAfwKAAALIAAgAzYCACAEDQIgAEEIaiACQQhqIAH8CgAADAILIAEgA0EIajYCACAAQQA6AABBAAwCCyAAQQA2AgALQQELOgCIASACQaACaiQADwsgASAENgIAIAJBAjYCnAIgAkEAOgA0IAJBADoALCACQQA2AiggAkIQNwMgIAJBADoAHCACQQA6ABQgAkEANgIQIAIgBzcDCCACIAJBCGo2ApgCIAIgAikCmAI3AwBB0gogAhATAAvIAgEEfyMAQRBrIgYkACAAQQA2AgAgAUELRiEFAkAgAUELRw0AIAItANMwQQJLDQBB6NEAIQQgACACQQlNBH8gAkECdCgC8FEFQejRAAsoAgA2AgRBASEEIABBATYCAAtBrgFBrwEgBRshBSAAIAQ2AhQCQAJAIAEgAkcNACABIANGDQAgBCECDAELIAZBCGogAiAFEQQAIAYoAgghByAAIARBAWoiAjYCACAAIARBAnRqIAc2AgQLAkAgASADRgRAIAIhBAwBCyAGQQhqIAMgBREEACAGKAIMIQUgACACQQFqIgQ2AgAgACACQQJ0aiAFNgIECwJAIAFBC0cNACADLQDTMEECSw0AQejRACEBIANBCU0EfyADQQJ0KALwUQVB6NEACygCBCEBIAAgBEEBajYCACAAIARBAnRqIAE2AgQLIAZBEGokAAtkAgR/AX4gAEGIBGohAyAAIAFBBXRqIgFBEGohBEEAIQADQCADIABBA3QiAmoiBSAFKQMAIAIgBGoiAikDACIGIAEpAwhCAX1+fDcDACACQgAgBn03AwAgAEEBaiIAQQNHDQALC9sBAgN/AX4jAEHgAGsiASQAAkAgACgCACICRQ0AIAAgAkEDdGohA0IBIQQgACECA0AgAikDCCAEfiEEIAJBCGoiAiADRw0ACyAEQoGAgIDAAFMNACABQQM2AlwgAUEAOgBUIAFBADoATCABQQA2AkggAUKAgICAwAA3A0AgAUEAOgA8IAFBADoANCABQQA2AjAgASAENwMoIAFBADoAJCABQQA6ABwgASAANgIYIAFCADcDECABIAFBEGo2AlggASABKQJYNwMIQaEMIAFBCGoQEwALIAFB4ABqJAALfAIBfgV/IAAgASkDkAIiAjcDCCAAIAI3AwAgASgCACIDQQBKBEAgAUGQAWohBCABQQhqIQVBACEBA0AgAEEIQQAgBCABQQN0IgZqKQMAIgJCAFkbaiIHIAcpAwAgBSAGaikDAEIBfSACfnw3AwAgAUEBaiIBIANHDQALCwt1AgV/An5BASEBIAAoAgAiAkEASgR/IABBkAFqIQQgAEEIaiEFQgEhBgNAIAUgAkEBayIAQQN0IgNqKQMAIgdCAVIEQCADIARqKQMAIAZRIAFxIQELIAYgB34hBiACQQFLIAAhAg0ACyABIAZQcgVBAQtBAXELhAcBAn8gAUG/hD1NBEAgAUGPzgBNBEAgAUHjAE0EQCABQQlNBEAgACABQTByOgAAIABBAWoPCyAAIAFBAXQvAeBMOwAAIABBAmoPCyABQf//A3EiA0HkAG4hAiABQecHTQRAIAAgAkEwcjoAACAAIANB5ABwQQF0LwHgTDsAASAAQQNqDwsgACACQQF0LwHgTDsAACAAIAEgAkHkAGxrQf//A3FBAXQvAeBMOwACIABBBGoPCyABQZDOAG4hAiABQZ+NBk0EQCAAIAJBMHI6AAAgACABQZDOAHAiAUHkAG4iAkEBdC8B4Ew7AAEgACABIAJB5ABsa0H//wNxQQF0LwHgTDsAAyAAQQVqDwsgACACQQF0LwHgTDsAACAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwACIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAQgAEEGag8LIAFB/8HXL00EQCABQcCEPW4hAiABQf+s4gRNBEAgACACQTBqOgAAIAAgAUHAhD1wIgFBkM4AbiICQQF0LwHgTDsAASAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwADIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAUgAEEHag8LIAAgAkEBdC8B4Ew7AAAgACABIAJBwIQ9bGsiAUGQzgBuIgJBAXQvAeBMOwACIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAQgACABIAJB5ABsa0H//wNxQQF0LwHgTDsABiAAQQhqDwsgAUGAwtcvbiECIAFB/5Pr3ANNBEAgACACQTByOgAAIAAgAUGAwtcvcCIBQcCEPW4iAkEBdC8B4Ew7AAEgACABIAJBwIQ9bGsiAUGQzgBuIgJBAXQvAeBMOwADIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAUgACABIAJB5ABsa0H//wNxQQF0LwHgTDsAByAAQQlqDwsgACACQQF0LwHgTDsAACAAIAEgAkGAwtcvbGsiAUHAhD1uIgJBAXQvAeBMOwACIAAgASACQcCEPWxrIgFBkM4AbiICQQF0LwHgTDsABCAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwAGIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAggAEEKagtJAQJ/QeisASAAKAIAIgG3OQMAIAEEQCAAIAFBA3RqIQJB8KwBIQEDQCABIAApAwi5OQMAIAFBCGohASAAQQhqIgAgAkcNAAsLC+QJAgV/AnwjAEHAFWsiAiQAIAEoAgAiAysDACACQQA6AIATIAJBADoAwAkCQCADKwMIIgcgB2EEQCACRP///////9/DRP///////99DIAcgB0T////////fQ2QbIAdE////////38NjG/wGNwOIE0EBIQQMAQsgAkEAOgCIEwsgAkGIE2ohBfwDIQYgAiAEOgCQEyACIAMrAxAiByAHYToAmRMgAiAHRAAAAAAAAAAAYyAHRAAAAAAAAAAAZHI6AJgTIAIgAysDGEQAAAAAAAAAAGI6AJoTIAEgA0EoajYCAAJAIAMrAyBEAAAAAAAAAABhBEAgAEEAOgDICSAAQQA6AAggACAGOgAADAELIAEgA0EwajYCACACIAMrAyg5AwAgAQJ/IAMrAzAiByAHYQRAIAJBoBNqIAEQFCACIAItAKQTOgAMIAIgAigCoBM2AgggAiACKAKoEyIDNgIQAkAgA0EATA0AIANBA3QiA0UNACACQRhqIAJBsBNqIAP8CgAACyACIAIoArAUIgM2ApgBAkAgA0EATA0AIANBA3QiA0UNACACQaABaiACQbgUaiAD/AoAAAsgAkEBOgCoAiACIAIpA7gVNwOgAiABKAIADAELIAJBADoAqAIgAkEAOgAIIANBOGoLIgNBCGo2AgAgAiADKwMAOQOwAiABAn8gAysDCCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6ALwCIAIgAigCoBM2ArgCIAIgAigCqBMiAzYCwAICQCADQQBMDQAgA0EDdCIDRQ0AIAJByAJqIAJBsBNqIAP8CgAACyACIAIoArAUIgM2AsgDAkAgA0EATA0AIANBA3QiA0UNACACQdADaiACQbgUaiAD/AoAAAsgAkEBOgDYBCACIAIpA7gVNwPQBCABKAIADAELIAJBADoA2AQgAkEAOgC4AiADQRBqCyIDQQhqNgIAIAIgAysDADkD4AQgAQJ/IAMrAwgiByAHYQRAIAJBoBNqIAEQFCACIAItAKQTOgDsBCACIAIoAqATNgLoBCACIAIoAqgTIgM2AvAEAkAgA0EATA0AIANBA3QiA0UNACACQfgEaiACQbATaiAD/AoAAAsgAiACKAKwFCIDNgL4BQJAIANBAEwNACADQQN0IgNFDQAgAkGABmogAkG4FGogA/wKAAALIAJBAToAiAcgAiACKQO4FTcDgAcgASgCAAwBCyACQQA6AIgHIAJBADoA6AQgA0EQagsiA0EIajYCACACIAMrAwA5A5AHAkAgAysDCCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6AJwHIAIgAigCoBM2ApgHIAIgAigCqBMiATYCoAcCQCABQQBMDQAgAUEDdCIBRQ0AIAJBqAdqIAJBsBNqIAH8CgAACyACIAIoArAUIgE2AqgIAkAgAUEATA0AIAFBA3QiAUUNACACQbAIaiACQbgUaiAB/AoAAAsgAkEBOgC4CSACIAIpA7gVNwOwCQwBCyABIANBEGo2AgAgAkEAOgC4CSACQQA6AJgHCyACQcAJaiACELQBIQEgAkEBOgCAEyAAQQA6AMgJIABBADoACCAAIAY6AAAgAEEIaiABELQBGiAAQQE6AMgJCyAAIAX9AAMA/QsD0AkgAEHfCWogBSgADzYAACACQcAVaiQAC8APAwt/AXwCfiMAQZAWayICJAAgAEEANgIAIABBCGohBwNAIAMgB2oiBEIBNwMoIARBADoAICAEQQA6ABggBEEAOgAQIARBADoACCAEQQA6AAAgA0EwaiIDQbAMRw0ACyACQZAHaiEJIAJB0ARqIQogAkHQE2ohCCACQcACaiELIAJBMGohDAJAA0AgASABKAIAIgUiA0EIajYCAAJAAkACQAJAAkAgBSsDAPwDDgUAAQIDBAULIAJBkBZqJAAPCyACQQE6AIgHIAEgBUEQajYCACAFKwMIIQ0gAkIBNwOwByACQQA6AKgHIAJBADoAoAcgAkEBOgCYByACRP///////9/DRP///////99DIA0gDUT////////fQ2QbIA1E////////38NjG/wGNwOQByAAIAJBiAdqEJIBDAMLIAJBADoAiAcgAgJ/IAMrAwgiDSANYQRAIAJE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AY3A5AHQQEMAQsgAkEAOgCQB0EACzoAmAcgAgJ/IAUrAxAiDSANYQRAIAJE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AY3A6AHQQEMAQsgAkEAOgCgB0EACzoAqAcgBSsDGCINIA1iBH5CAQVE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AYLIQ4gASAFQSBqNgIAIAIgDjcDsAcgACACQYgHahCSAQwCCyACQcATaiABEPcDIAIgAikCwBM3AwggACACQQhqEI4CDAELQgAhDiAFQRBqIQZBACEEQQAhA0T////////fw0T////////fQyAFKwMIIg0gDUT////////fQ2QbIA1E////////38NjG/wGIg9CAFUEQAJAA0AgDCADQQN0akT////////fw0T////////fQyAGKwMAIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwMAIANBAWohAyAGQQhqIQYgDkIBfCIOIA9RDQEgA0EhRw0ACyABIAY2AgAgAkECNgLcFSACQQA6APQTIAJBADoA7BMgAkEANgLoEyACQiE3A+ATIAJBADoA3BMgAkEAOgDUEyACQQA2AtATIAIgDzcDyBMgAiACQcgTajYC2BUgAiACKQLYFTcDIEHSCiACQSBqEBMACwsgAiADNgIoQgAhDiAGQQhqIQMCQAJARP///////9/DRP///////99DIAYrAwAiDSANRP///////99DZBsgDUT////////fw2Mb/AYiD0IAVw0AA0AgCyAEQQN0akT////////fw0T////////fQyADKwMAIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwMAIARBAWohBCADQQhqIQMgDkIBfCIOIA9RDQEgBEEhRw0ACwwBCyACIAQ2ArgCAkAgAysDACINIA1hBEBCACEOIANBCGohA0EAIQRE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AYiD0IAVwRAIAJBADYCyAQgAkEBOgDYBgwCCwNAAkAgCCAEQQN0akT////////fw0T////////fQyADKwMAIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwMAIARBAWohBCADQQhqIQMgDkIBfCIOIA9RDQAgBEEhRw0BDAYLCyACIAQ2AsgEIARBA3QiBARAIAogCCAE/AoAAAsgAkEBOgDYBgwBCyACQQA6ANgGIAJBADoAyAQgA0EIaiEDCyACRP///////9/DRP///////99DIAMrAwAiDSANRP///////99DZBsgDUT////////fw2Mb/AY3A+AGIAJE////////38NE////////30MgAysDCCINIA1E////////30NkGyANRP///////9/DYxv8BjcD6AYgAkT////////fw0T////////fQyADKwMQIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwPwBiACRP///////9/DRP///////99DIAMrAxgiDSANRP///////99DZBsgDUT////////fw2Mb/AY3A/gGIAEgA0EoajYCACACRP///////9/DRP///////99DIAMrAyAiDSANRP///////99DZBsgDUT////////fw2Mb/AY3A4AHIAAgAkGIB2ogAkEoahCPAigCACIDNgIAIANBAEwNASADQTBsIgNFDQEgByAJIAP8CgAADAELCyABIAM2AgAgAkECNgLcFSACQQA6APQTIAJBADoA7BMgAkEANgLoEyACQiE3A+ATIAJBADoA3BMgAkEAOgDUEyACQQA2AtATIAIgDzcDyBMgAiACQcgTajYC2BUgAiACKQLYFTcDGEHSCiACQRhqEBMACyABIAM2AgAgAkECNgKMFiACQQA6AIQWIAJBADoA/BUgAkEANgL4FSACQiE3A/AVIAJBADoA7BUgAkEAOgDkFSACQQA2AuAVIAIgDzcD2BUgAiACQdgVajYCiBYgAiACKQKIFjcDEEHSCiACQRBqEBMAC7QBAgF/AXwjAEGgAWsiAiQAIAJBCGogARBgIAEgASgCACIBQQhqNgIAIAErAwAhAyAAQQA6AIgBIABBADoAACACLQCQAUEBRgRAIAAgAigCCCIBNgIAAkAgAUEATA0AIAFBA3QiAUUNACAAQQhqIAJBEGogAfwKAAALIABBAToAiAELIAAgAi8BmAE7AZABIAAgAi0AmgE6AJIBIAAgA0QAAAAAAAAAAGI6AJgBIAJBoAFqJAAL4AMDBH8BfAJ+IwBB0AFrIgIkAAJAAkACQAJAIAEoAgAiAysDACIGIAZhBEAgA0EIaiEDRP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFcNAiACQRhqIQUDQAJAIAUgBEEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACAEQQFqIQQgA0EIaiEDIAhCAXwiCCAHUQ0AIARBEEcNAQwDCwsgACAENgIAIARBA3QiBEUNAyAAQQhqIAUgBPwKAAAMAwsgAEEAOgCIASAAQQA6AAAgA0EIaiEDDAMLIAEgAzYCACACQQI2AswBIAJBADoAxAEgAkEAOgC8ASACQQA2ArgBIAJCEDcDsAEgAkEAOgCsASACQQA6AKQBIAJBADYCoAEgAiAHNwOYASACIAJBmAFqNgLIASACIAIpAsgBNwMIQdIKIAJBCGoQEwALIABBADYCAAsgAEEBOgCIAQsgACADKwMARAAAAAAAAAAAYjoAkAEgAysDCCEGIAEgA0EQajYCACAAIAYgBmEiAToAkgEgACAG/ANBACABGzoAkQEgAkHQAWokAAtVAQR/IAAoAgAhAgNAIAIsAAAiBEH/AHEgAXQgA3IhAyABQQdqIQEgAkEBaiECIARBAEgNAAsgACACNgIAIANBfyABdEEAIAFBIEkbQQAgBEE/SxtyCwIAC3MBAX9BlP0BQZT9ASgCAEEBajYCACAAQdAAayIAQQA2AiwgAEGg5wAoAgA2AghBnOcAKAIAIQIgAEGcATYCBCAAIAE2AgAgACACNgIMIABCgNasmfTIk6bDADcDMCAAQcwCNgI4IABBATYCLCAAQTBqCAALdQEDfyMAIQMGQEEBIABB3wBqQXBxIgIiACAAQQFNGyIBIAFBD2pBcHEiACAAIAFJGyIAQQ9xBH9BAAVBECAAEE0LIgBFBEAgARD8ASEACxkgAyQAEBgACyAABEAgAgRAIABBACAC/AsACyAAQdAAag8LEBgAC1ABAX4CQCADQcAAcQRAIAEgA0FAaq2GIQJCACEBDAELIANFDQAgAiADrSIEhiABQcAAIANrrYiEIQIgASAEhiEBCyAAIAE3AwAgACACNwMIC50DAQR/IAEgAEEEaiIEakEBa0EAIAFrcSIFIAJqIAAgACgCACIBakEEa00EfyAAKAIEIgMgACgCCCIGNgIIIAYgAzYCBCAEIAVHBEAgACAAQQRrKAIAQX5xayIDIAUgBGsiBCADKAIAaiIFNgIAIAMgBUF8cWpBBGsgBTYCACAAIARqIgAgASAEayIBNgIACwJ/IAEgAkEYak8EQCAAIAJqIgQgASACa0EIayIBNgIIIARBCGoiBSABQXxxakEEayABQQFyNgIAIAQCfyAEKAIIQQhrIgFB/wBNBEAgAUEDdkEBawwBCyABZyEDIAFBHSADa3ZBBHMgA0ECdGtB7gBqIAFB/x9NDQAaQT8gAUEeIANrdkECcyADQQF0a0HHAGoiASABQT9PGwsiA0EEdCIBQYD1AWo2AgwgBCABQYj1AWoiASgCADYCECABIAU2AgAgBCgCECAFNgIEQYj9AUGI/QEpAwBCASADrYaENwMAIAAgAkEIaiIBNgIAIAAgAUF8cWoMAQsgACABagtBBGsgATYCACAAQQRqBUEACwsFABAOAAuoCAIOfwJ+IwBB8ABrIgMkACAAQQA2AogBIABBADYCACAAIAIpA5ACNwOQAiACKAIAIghBA3QhCiACQQhqIgshCQJAIAhFDQAgAiAKaiIHQQhqA0AgCSkDAFANASAHIAlHIAlBCGohCQ0ACyEJCyAD/QwAAAAAAAAAAAAAAAAAAAAA/QsDYCABQQhqIQdBACEEQQAhBQJAAkACQAJAIAEoAgAiDARAIAcgDEEwbGohBiAHIQQDQCADQeAAaiAELQAAQQJ0aiIFIAUoAgBBAWo2AgAgBEEwaiIEIAZHDQALIAMoAmwiBEEBSg0BIAMoAmAhBiADKAJoIQUgAygCZCEECyAEIAZqIgwgCEoNASAIIARrIAVqEH0gASgCACIERQRAQQAhBUEAIQZBACEEDAQLIAogC2ohDiABIARBMGxqQQhqIRAgAkGQAWohDyAAQZABaiEIIABBCGohCkEAIQVBACEGQQAhBANAAkACQAJAAkAgBy0AACIBQQJrDgIBAAILIAQgAigCACAEIAxraiIBTg0CA0AgDyAEQQN0Ig1qKQMAIREgCiAGQQN0aiALIA1qKQMANwMAIAggBUEDdGogETcDACAFQQFqIQUgBkEBaiEGIARBAWoiBCABRw0ACyABIQQMAgsgCiAGQQN0akIBNwMAIAggBUEDdGpCADcDACAFQQFqIQUgBkEBaiEGDAELIAsgBEEDdCINaikDACERAkAgAUUEQCADQRBqIAcgBCAREJEBDAELIANBEGogBykDCEIAIActABAbIAQgERCQAQsgDSAPaikDACERIAkgDkYEQCAAIAApA5ACIAMpAxAgEX58NwOQAgsgAUUEQCADKQMgIRIgCiAGQQN0aiADKQMYNwMAIAggBUEDdGpCASASIAkgDkcbIBF+NwMAIAVBAWohBSAGQQFqIQYLIARBAWohBAsgECAHQTBqIgdHDQALDAILIANBATYCXCADQQA6ACQgA0EAOgAcIANBADYCGCADIAStNwMQIAMgA0EQajYCWCADIAMpAlg3AwhBpRUgA0EIahATAAsgA0EDNgJcIANBADoAVCADQQA6AEwgA0EANgJIIANBADoAPCADQQA6ADQgAyACNgIwIANCADcDKCADQQA6ACQgA0EAOgAcIANBADYCGCADIAisNwNAIAMgDKw3AxAgAyADQRBqNgJYIAMgAykCWDcDAEHYDiADEBMACyAAIAU2AogBIAAgBjYCAAsgAigCACIBIARKBEAgAEGQAWohCSAAQQhqIQcgAkGQAWohAgNAIAIgBEEDdCIIaikDACERIAcgBkEDdGogCCALaikDADcDACAJIAVBA3RqIBE3AwAgBUEBaiEFIAZBAWohBiAEQQFqIgQgAUcNAAsgACAFNgKIASAAIAY2AgALIANB8ABqJAAL4wMCB38BfiMAQUBqIgIkAAJAAkAgAAJ/AkACQAJ/AkACQCABKAIMRQ0AAkAgASgCCC0AAEEsaw4PAQAAAAAAAAAAAAAAAAABAAtBASEDIAJBATYCPCACQeouNgI4IAIgAikCODcDIAJAIAEgAkEgahAbBEBBASEEDAELIAJBgNkAKQIANwMYQQEhBCABIAJBGGoQGw0AIAJBATYCNCACQe4uNgIwIAIgAikCMDcDECABIAJBEGoQGyEEQQAhAwsgAkEINgIsIAJBxhI2AiggAiACKQIoNwMIIAEgAkEIahAbBEAgAEKBgICAgICAgIB/Qv///////////wAgAxs3AwAMBQsCQCABKAIMIgVFDQAgASgCCCIGLQAAIgdBMGtB/wFxIghBCUsNAEEAIAhBCk8NAxoMAgsgBA0GCyAAQQA6AABBAAwECwNAIAEgBUEBayIFNgIMIAEgBkEBaiIGNgIIQv///////////wAgCUIKfiAHrUL/AYN8QjB9IAlCy5mz5syZs+YMVRshCSAFRQ0CIAYtAAAiB0Ewa0H/AXFBCU0NAAsgB0EuRgsNBAsgARCSAiAAQgAgCX0gCSADGzcDAAtBAQs6AAggAkFAayQADwsgAUGJGRA5AAsgAUHsGxA5AAvDAQECfyMAQUBqIgEkAAJAIAAoAgxFDQAgACgCCC0AAEEgckHuAEcNACABQQQ2AjwgAUHyIzYCOCABIAEpAjg3AxhBASECIAAgAUEYahAbDQAgAUEENgI0IAFB/x82AjAgASABKQIwNwMQIAAgAUEQahAbDQAgAUEHNgIsIAFBnBk2AiggASABKQIoNwMIIAAgAUEIahAbDQAgAUEKNgIkIAFBmRk2AiAgASABKQIgNwMAIAAgARAbIQILIAFBQGskACACC/0DAgh/BX4jAEGgAmsiAyQAIANBCGogAiABKQOQAhAlAkAgARBaBEAgACADKAIIIgE2AgACQCABQQBMDQAgAUEDdCIBRQ0AIABBCGogA0EQaiAB/AoAAAsgACADKAKQASIBNgKIAQJAIAFBAEwNACABQQN0IgFFDQAgAEGQAWogA0GYAWogAfwKAAALIAAgAykDmAI3A5ACQQEhAQwBCyACKAIAIgRBAEoEQCABQZABaiEGIAFBCGohByACQQhqIQggASgCAEEBayEBIANBmAFqIQlCASEMQgEhCwNAIAsgCCAEQQFrIgJBA3QiBWopAwAiDYFCAFIEQANAIAcgAUEDdCIKaikDACIOQgFSBEAgBiAKaikDACIPIA8gDCALQgFRGyIMIAt+UgRAQQAhASAAQQA6AAAMBgsgCyAOfiELCyABQQFrIQEgCyANgUIAUg0ACwsgBSAJaiAMNwMAIAsgDX8hCyAMIA1+IQwgBEEBSiACIQQNAAsLIAAgAygCCCIBNgIAAkAgAUEATA0AIAFBA3QiAUUNACAAQQhqIANBEGogAfwKAAALIAAgAygCkAEiAjYCiAFBASEBAkAgAkEATA0AIAJBA3QiAkUNACAAQZABaiADQZgBaiAC/AoAAAsgACADKQOYAjcDkAILIAAgAToAmAIgA0GgAmokAAvuAwIJfwF+IwBB4ABrIgMkACAAIAEoAgAiBjYCAEF/IQUCQAJAIAZBAEoEQCAAQQhqIQcgBkEDdCIEBEAgByABQQhqIAT8CgAACyACQQhqIQkgAigCACEKIAEoAogBIQtBACEEA0ACQCALIAR2QQFxBEAgBCAKTg0EIAcgBEEDdCIIaiAIIAlqKQMANwMADAELIAcgBEEDdGopAwAiDEJ/UQRAIAVBAEggBCEFDQEgA0EBNgIkIANBADoAPCADQQA6ADQgAyABNgIwIANCADcDKCADIANBKGo2AiAgAyADKQIgNwMAQbETIAMQEwALIAxCAFMNBAsgBEEBaiIEIAZHDQALCyAAEEogASACIAAQmAIhDCAFQQBOBEAgACAFQQN0aiAMNwMICyADQeAAaiQADwsgA0ECNgJcIANBADoAVCADQQA6AEwgAyACNgJIIANCADcDQCADQQA6ADwgA0EAOgA0IAMgATYCMCADQgA3AyggAyADQShqNgJYIAMgAykCWDcDEEGKIiADQRBqEBMACyADQQI2AhwgA0EAOgBUIANBADoATCADQQA2AkggAyAMNwNAIANBADoAPCADQQA6ADQgAyABNgIwIANCADcDKCADIANBKGo2AhggAyADKQIYNwMIQecSIANBCGoQEwAL8QYCDX8CfiMAQYADayIEJAAgBEHgAGogASADEBwhAQJAAkACQCADKAIAIgVBAEoEQCABKAIAIQhBfyEHQQAhAQNAIAEgByAIIAF2QQFxIgYbIQcgBiAJaiEJIAFBAWoiASAFRw0ACyACKAIIIQZBACEBQQAhCAJAIAlBAUcNACAGQQFHDQAgByEIIAIpAxAiESADIAdBA3RqKQMIIhJSDQMLIAJBCGohCSAEQegAaiEKA0AgCiABQQN0akIBNwMAIAFBAWoiASAFRw0ACyAFQQN0IgEEQCAEQfABakEAIAH8CwALIAQgBTYC6AEgBCACKQOYAjcD8AIgBiAIaiAHSiAFIAZOcQ0BDAMLIAIoAgghASAEQQA2AugBIAQgAikDmAI3A/ACIAJBCGohCUF/IQcgASAFSg0CQQAhBSABQQBIDQILIARB8AFqIQogBEHoAGohDCAGQQBKIgsEQEEAIQEgBkEAIAsbIQsgA0EIaiENIAJBmAFqIQ4gAkEQaiEPA0AgDCABIAhqQQN0IgZqIA8gAUEDdCIQaikDACIRNwMAIAYgCmogDiAQaikDADcDACARQgFSBEAgESAGIA1qKQMAUg0ECyABQQFqIgEgC0cNAAsLIAAgAigCADYCACACLQAEIQEgACAFNgIIIAAgAToABAJAIAVBAEwEQCAAIAU2ApABDAELIAVBA3QiAUUiAkUEQCAAQRBqIAwgAfwKAAALIAAgBTYCkAEgAg0AIABBmAFqIAogAfwKAAALIAAgBCkD8AI3A5gCIARBgANqJAAPCyAEQQA6ALwBIARBADoAtAEgBEEANgKwASAEIBI3A6gBIARBADoApAEgBEEAOgCcASAEIAM2ApgBIARCADcDkAEgBEEAOgCMASAEQQA6AIQBIARBADYCgAEgBEEAOgB0IARBADoAbCAEQQA2AmggBCARNwNgIARBBDYC/AIgBCAHrDcDeCAEIARB4ABqNgL4AiAEIAQpAvgCNwMIQZcNIARBCGoQEwALIARBAzYCXCAEQQA6AFQgBEEAOgBMIARBADYCSCAEQQA6ADwgBEEAOgA0IAQgAzYCMCAEQgA3AyggBEEAOgAkIARBADoAHCAEIAk2AhggBEIANwMQIAQgB6w3A0AgBCAEQRBqNgJYIAQgBCkCWDcDAEGrCSAEEBMAC4sEAgt/AX4jAEHwAGsiAyQAIAIoAgAhBgJAAkACQCABLQCIAUEBRgRAIAEoAgAiBCAGRw0BCyADQQhqIAEgAhAcGiAAIAIpA5ACNwOQAiAGQQBMBEBBACEEDAMLIABBkAFqIQggAEEIaiEJIAJBkAFqIQogAkEIaiELIAEtAIgBRQ0BIAFBCGohDEEAIQQDQCAKAn8gAS0AiAFBAUYEQCAMIAdBA3RqKQMAIAIoAgAgAhAnDAELIAYgB0F/c2oLQQN0Ig1qKQMAIQ4gCSAFQQN0aiALIA1qKQMANwMAIAggBEEDdGogDjcDACAEQQFqIQQgBUEBaiEFIAdBAWoiByAGRw0ACwwCCyADQQA6AGQgA0EAOgBcIANBADYCWCADQQA6AEwgA0EAOgBEIAMgAjYCQCADQgA3AzggA0EAOgA0IANBADoALCADQQA2AiggA0EAOgAcIANBADoAFCADIAE2AhAgA0IANwMIIANBBDYCbCADIAasNwNQIAMgBKw3AyAgAyADQQhqNgJoIAMgAykCaDcDAEGBDiADEBMAC0EAIQQDQCAKIAYgB0F/c2pBA3QiAWopAwAhDiAJIAVBA3RqIAEgC2opAwA3AwAgCCAEQQN0aiAONwMAIARBAWohBCAFQQFqIQUgB0EBaiIHIAZHDQALCyAAIAQ2AogBIAAgBTYCACADQfAAaiQAC7IEAgV/A34jAEGAAWsiAyQAAkACQAJAIAEoAgAiBCACKAIAIgVHDQAgASgCiAEgBUcNACAAIAQ2AgAgBEEASgRAIAJBCGohBSAAQQhqIQYgBEEDdCIABEAgBiAFIAD8CgAACyABQZABaiEHIAFBCGohAUEAIQIDQCAHIAJBA3QiAGopAwAiCCAAIAFqKQMAIgkgCCAJUxsiCkIAUw0DIAggCSAIIAlVGyIKQoCAgICAgIAQWQ0EIAAgBWopAwBCf1IEQCAAIAZqIgAgACkDACAIIAl8fDcDAAsgAkEBaiICIARHDQALCyADQYABaiQADwsgA0EDNgJ8IANBADoAdCADQQA6AGwgA0EANgJoIANBADoAXCADQQA6AFQgAyACNgJQIANCADcDSCADQQA6AEQgA0EAOgA8IANBADYCOCADIAWsNwNgIAMgBKw3AzAgAyADQTBqNgJ4IAMgAykCeDcDGEHjDCADQRhqEBMACyADQQI2AiwgA0EAOgBcIANBADoAVCADQQA2AlAgAyAKNwNIIANBADoARCADQQA6ADwgA0EANgI4IAMgAq03AzAgAyADQTBqNgIoIAMgAykCKDcDCEG4HSADQQhqEBMACyADQQI2AiQgA0EAOgBcIANBADoAVCADQQA2AlAgA0L/////////DzcDSCADQQA6AEQgA0EAOgA8IANBADYCOCADIAo3AzAgAyADQTBqNgIgIAMgAykCIDcDEEH2CyADQRBqEBMAC5IDAwR/AXwCfiMAQdABayICJAAgASABKAIAIgNBCGoiBDYCAAJARP///////9/DRP///////99DIAMrAwAiBiAGRP///////99DZBsgBkT////////fw2Mb/AYiB0IAVQRAIAJBGGohBUEAIQMCQANAAkAgBSADQQN0akT////////fw0T////////fQyAEKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGNwMAIANBAWohAyAEQQhqIQQgCEIBfCIIIAdRDQAgA0EQRw0BDAILCyABIAQ2AgAgACADNgIAQg8gB0IBfSIHIAdCD1obp0EDdEEIaiIBRQ0CIABBCGogBSAB/AoAAAwCCyABIAQ2AgAgAkECNgLMASACQQA6AMQBIAJBADoAvAEgAkEANgK4ASACQhA3A7ABIAJBADoArAEgAkEAOgCkASACQQA2AqABIAIgBzcDmAEgAiACQZgBajYCyAEgAiACKQLIATcDCEHSCiACQQhqEBMACyAAQQA2AgALIAJB0AFqJAALogwDFX8GfgF8IwBBkC5rIgUkAAJAAkAgAC0AyAlBAUYEQCACQQhqIQogAigCCCIGRQ0BIAogBkEDdGohB0IBIRsgCiEGA0AgBikDCCAbfiEbIAZBCGoiBiAHRw0ACyAbQgBSDQELIAEgAiADEBoMAQsgACAKEFEhCyAFAn8gAS0ABCIGQQpHBEBBCyAGLQDTMEECSw0BGgtBCkEKQQsgAi0ABCIGLQDTMEEDSRsgBkEKRhsLOgDoBCALQQBIBH5CAQUgAiALQQN0aikDEAshGiAFQQE2AvAEIAUgGjcD+AQgBUHAAmogBUHoBGoiBhA1IQcGQCAFQRhqIAYQNSEJQgEhGgZAAkAgBygCCCIIBEAgB0EIaiIGIAhBA3RqIQgDQCAGKQMIIBp+IRogBkEIaiIGIAhHDQALIBpCAFcNAQsgAEEIaiEQIABBmAdqIREgAEHoBGohEiAAQbgCaiETIAVBqAdqIQYgBUGgBmohCCAFQbgIaiENIAVBwCVqIRQgBUHoC2ohDiAFQeAKaiEPIAVB6C1qIRUgGiEfA0AgBUHoJWogECAcQoABIBogHH0iHSAdQoABWRsiHhBPIRYgBUHAHWogEyAcIB4QTyEXIAVBmBVqIBIgHCAeEE8hGCAFQfAMaiARIBwgHhBPIRlCACEbIB1CAFUEQEKAAUIBIB8gH0IBVxsiHSAdQoABWRshHQNAIBYgG6dBA3QiAGoiDCAMKwMAIAAgGWorAwAiIKM5AwAgACAXaiIMIAwrAwAgACAYaisDAKEgIKM5AwAgG0IBfCIbIB1SDQALCyAFQQE2ArAIIAUgHjcDuAggBUHYCmogBUGwCGogHBAlIAVB1OwAKQIAQiCJNwLQCiAFQQs6ALQIIAUgFTYCsAggBUEBNgKQBiAFIB43A5gGIA0gBUGQBmpCABAlIAUgBygCADYCkAYgBSAHLQAEOgCUBiAFIAUoAtgKIgA2ApgGAkAgAEEATA0AIABBA3QiAEUNACAIIA8gAPwKAAALIAUgBSgC4AsiADYCoAcCQCAAQQBMDQAgAEEDdCIARQ0AIAYgDiAA/AoAAAsgBSAFKQPoDDcDqAggBUEAOgCABiAFQQA2AIsGIAVCADcChAYgBSAFKQLQCjcDECAFQRBqIAVBsAhqIAVBkAZqIgAgBUGABmoQLCAFQdTsACkCAEIgiTcC+AUgBUELOgC0CCAFIBQ2ArAIIAVBATYCkAYgBSAeNwOYBiANIABCABAlIAUgCSgCADYCkAYgBSAJLQAEOgCUBiAFIAUoAtgKIgA2ApgGAkAgAEEATA0AIABBA3QiAEUNACAIIA8gAPwKAAALIAUgBSgC4AsiADYCoAcCQCAAQQBMDQAgAEEDdCIARQ0AIAYgDiAA/AoAAAsgBSAFKQPoDDcDqAggBUEAOgCABiAFQQA2AIsGIAVCADcChAYgBSAFKQL4BTcDCCAFQQhqIAVBsAhqIAVBkAZqIAVBgAZqECwgH0KAAX0hHyAcQoABfCIcIBpUDQALCyAKKAIAIgBBAEwiCgR/QQAFIABBA3QiBkUiCEUEQCAFQcAdaiACQRBqIAb8CgAACyAIRQRAIAVByB5qQQAgBvwLAAsgAAshBiAFQgA3A8gfIAUgBjYCwB4gBSAHKAIANgLoJSAFIActAAQ6AOwlIAUgADYC8CUCQCAKDQAgAEEDdCIARQ0AIAVB+CVqIAVBwB1qIAD8CgAACyAFIAY2AvgmAkAgBkUNACAGQQN0IgBFDQAgBUGAJ2ogBUHIHmogAPwKAAALIAVCADcDgCggC0EATgRAIAVB6CVqIAtBA3RqQgE3A5gBCyADIAVB6CVqNgIEIAMgCSgCAEEAIAQbNgIIIAEgAiADEBoZIAUkACAJKAKgAiEAIAlBADYCoAIgAARABkAgACAAKAIAKAIEEQAAGAQLCQALGSAFJAAgBygCoAIhACAHQQA2AqACIAAEQCAAIAAoAgAoAgQRAAALCQALIAkoAqACIQAgCUEANgKgAiAABEAgACAAKAIAKAIEEQAACyAHKAKgAiEAIAdBADYCoAIgAEUNACAAIAAoAgAoAgQRAAALIAVBkC5qJAALngQCCn8CfiMAQbADayIDJAAgAyACKQOQAjcDoAMgASgCACIEIAIoAgAiB0oEQCAEIAdrIQUgA0GgAmohBiADQZgBaiEIQQAhBANAIAggBEEDdCIJakIBNwMAIAYgCWpCADcDACAEQQFqIgQgBUcNAAsLAkAgB0EATARAIAUhBAwBCyACQZABaiEIIAJBCGohCSADQaACaiEKIANBmAFqIQtBACEGIAUhBANAIAggBkEDdCIMaikDACENIAsgBUEDdGogCSAMaikDADcDACAKIARBA3RqIA03AwAgBEEBaiEEIAVBAWohBSAGQQFqIgYgB0cNAAsLIAMgBDYCmAIgAyAFNgKQASABEDECQCABKAIAIgQgAigCACIHayIIQQBIDQAgAUEIaiEGIAdBAEoEQCACQQhqIQlBACEFA0AgCSAFQQN0aikDACINQgF8Ig5CAlhBACAOp0EBaxtFBEAgDSAGIAUgCGpBA3RqKQMAUg0DCyAHIAVBAWoiBUcNAAsLIAMgBDYCCAJAIARBAEwNACAEQQN0IgFFDQAgA0EQaiAGIAH8CgAACyAAIANBkAFqIANBCGoQKSADQbADaiQADwsgA0ECNgKsAyADQQA6ADQgA0EAOgAsIAMgATYCKCADQgA3AyAgA0EAOgAcIANBADoAFCADIAI2AhAgA0IANwMIIAMgA0EIajYCqAMgAyADKQKoAzcDAEGgLSADEBMAC6QCAQV/IwBBQGoiBSQAAkAgAkUEQCADIAQoAgARAAAMAQsgBSADKQMwNwM4IAUgA/0AAyD9CwMoIAUgA/0AAxD9CwMYIAUgA/0AAwD9CwMIIAEgAkEBayIIQQR0aiIHKAIEQQBMDQBBACECA0AgBSADKAIAIAcoAgggAmxqNgIIIAUgACgCBCIGKAIwIAcoAgwgAmxsIgkgAygCEGo2AhgCQCAGKAIAIgYtAABBBk0EQCAGKAIERQ0BCyAFIAMoAhggCWo2AiALIAcoAhAgAmwhBgJAIAAtAOCoAUEBRgRAIAUgAygCMCAGajYCOAwBCyAFIAYgAygCKGo2AjALIAAgASAIIAVBCGogBBBzIAJBAWoiAiAHKAIESA0ACwsgBUFAayQAC8wDAwR/AXwCfiMAQdABayICJAACQET////////fw0T////////fQyABKAIAIgMrAwAiBiAGRP///////99DZBsgBkT////////fw2Mb/AYiB0IAVQRAIANBCGohAyACQRhqIQUCQANAAkAgBSAEQQN0akT////////fw0T////////fQyADKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGNwMAIARBAWohBCAIQgF8IgggB1ENACADQQhqIQMgBEEQRw0BDAILCyABIANBEGo2AgAgAysDCCEGIAAgBDYCACAEQQN0IgFFDQIgAEEIaiACQRhqIAH8CgAADAILIAEgAzYCACACQQI2AswBIAJBADoAxAEgAkEAOgC8ASACQQA2ArgBIAJCEDcDsAEgAkEAOgCsASACQQA6AKQBIAJBADYCoAEgAiAHNwOYASACIAJBmAFqNgLIASACIAIpAsgBNwMIQdIKIAJBCGoQEwALIAEgA0EQajYCACADKwMIIQYgAEEANgIACyAARP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGPgKIASACQdABaiQAC/8FAQ1/IwAiBiAGQcAha0FAcSIFJAAgACgCACEIAkAgAyADQRBvIg1rIgtBAEoEQEGAAiALIAhBAUcbIQwgAEEEaiEPA0AgACgCHCEGIAUgBCgCCCIHNgIIIAUgBCkCADcDAAJAIAdBAXFFDQAgBSAAKAIgIAlsIgcgBSgCAGo2AgAgBSgCBCIKRQ0AIAUgByAKajYCBAsgBUG4IWpBADsBACAFQgA3A7AhIAUgBC0ACjoAuiEgCEEASgRAIAsgCWsiByAMIAcgDEgbIRAgAiAGIAlsaiERIAEgACgCGCAJbGohB0EAIQYDQCAHIBEgBUGAAWogBkEBcUELdGogBkEBaiIKIAhGGyIHIBAgBSAFQbAhaiAGIAAoAhRGGyAPIAZBAnRqKAIAEQEAIAAoAgAiCCAKIgZKDQALCyAJIAxqIgkgC0gNAAsgDUUNASAAKAIcIQcgBSAEKAIIIgY2AgggBSAEKQIANwMAIANBEGshAwJAIAZBAXFFDQAgBSAAKAIgIANsIgYgBSgCAGo2AgAgBSgCBCIKRQ0AIAUgBiAKajYCBAtBACEGIAVBuCFqQQA7AQAgBUIANwOwISAFIAQtAAo6ALohIAhBAEwNASACIAMgB2xqIQIgAEEEaiEEIAEgACgCGCADbGohBwNAIAcgAiAFQYABaiAGQQFxQQt0aiAGQQFqIgEgCEYbIgdBECAFIAVBsCFqIAYgACgCFEYbIAQgBkECdGooAgARAQAgACgCACIIIAEiBkoNAAsMAQsgDUUNACAFQbghaiAEKAIINgIAIAUgBCkCADcDsCFBACEGIAVBqCFqQQA7AQAgBUIANwOgISAFIAQtAAo6AKohIAhBAEoEQCAAQQRqIQcDQCABIAUgBUGAAWogBkEBcUELdGogBkEBaiIEIAhGGyIBQRAgBUGwIWogBUGgIWogBiAAKAIURhsgByAGQQJ0aigCABEBACAAKAIAIgggBCIGSg0ACwsgACgCHCADbCIARQ0AIAIgBSAA/AoAAAskAAuzAgEFfyAAKAIAIgJFBEBBAA8LIAAgAkEEdGpBBGohBiAAQQRqIQNBACECA0ACQCADKAIMQQFHDQAgAygCBCIFRQ0AIAIEQCAFIAVBH3UiBHMgBGsgAigCBCIEIARBH3UiBHMgBGtPDQELIAMhAgsgA0EQaiIDIAZHDQALQQAhAwJAIAJFDQAgAigCBCIFIAAoAowCIgZvDQAgBSAFQR91IgRzIARrIAZtIgYgASgCBEgNACAGQQQgASgCCCIEQQF0IARBAUYbSg0AAkAgBUEATgRAIAIoAgghAwwBCyAAIAAoAoQCIAIoAgBBAWsiAyAFbGo2AoQCIAAgACgCiAIgAigCCCIAIANsajYCiAIgAkEAIABrIgM2AgggAkEAIAVrNgIECyABIAIgBiADEHchAwsgAwuIAwEIf0GABCAAKAIEIgdrIAJtIghBAEoEQCABKAIAIgUhBCAIQQFqIgYgBUgEQCAGIAUgBSAIaiAGbSIEakEBayAEbUEDaiIEIARBBG9rIgQgBCAIShshBAsgASAENgIMIAAgBCAFSDoADAJAIARBAkgNAEEBIQUgACgCACEGIAdBAEoEQANAIAAoAgQiBCACIAVsIglIBEADQCAGIARBAnRqIgQgBEEEaygCADYCACAAIAAoAgRBAWoiBDYCBCAEIAlIDQALCyADIAVsIQlBACEEA0AgBiAEQQJ0aigCACEKIAAgACgCBCILQQFqNgIEIAYgC0ECdGogCSAKajYCACAEQQFqIgQgB0cNAAsgBUEBaiIFIAEoAgwiBEgNAAwCCwALA0AgAiAFbCIDIAdKBEADQCAGIAdBAnRqIgQgBEEEaygCADYCACAAIAAoAgRBAWoiBzYCBCADIAdKDQALIAEoAgwhBAsgBUEBaiIFIARIDQALCyAAIAAoAgggBGw2AggLIAhBAEoLqQECA34EfyAAIAEoAogBIgY2AgAgBkEASgRAIAFBkAFqIQcgAEEIaiEAIAZBA3QiBQRAIAAgByAF/AoAAAsgAUEIaiEIQQAhAQNAIAggAUEDdCIFaikDAEIBfSICIAUgB2opAwAiA3wgA38iBCACfCAEfyICQhFZBEAgAkIPfCICIAJCEIF9IQILIAAgBWogAiADIAIgA1MbNwMAIAFBAWoiASAGRw0ACwsL5QECBH4GfwJAIAJCAYYiBiAAKQOQAiIEQgN+Uw0AIAEoAgAiB0UNACAAQQhqIQggAEGQAWohCSAHIAFBBGoiB2ohCgNAIAchAQNAIAkgAS0AAEEDdCILaiIMKQMAIgUgCCALaikDACIDWQRAIAogAUEBaiIBRw0BDAMLCyAAKQOYAiICIAQgBX8iBCAFQgGGIAMgBUIDfiADUxsiA35TBEAgAiAEfyICQvD//////////wCDIAIgAkIQVRshAwsgAyAFVw0BIAwgAzcDACAAIAMgBH4iBDcDkAIgBEIDfiAGVw0ACwsLBAAgAAtkAQN/AkAgASgCACICRQRAQQAhAQwBCyABIAJBBXRqQQhqIQMgAEEIaiEEIAFBCGohAkEAIQEDQCAEIAFBA3RqIAIpAwA3AwAgAUEBaiEBIAJBIGoiAiADRw0ACwsgACABNgIAC2UCAn4CfwJAIAEoAgAiBEEATARAQgEhAgwBCyABQQhqIQUgACgCACEAQgEhAkEAIQEDQEIBIQMgACABdkEBcQR+IAUgAUEDdGopAwAFQgELIAJ+IQIgAUEBaiIBIARHDQALCyACC3gBAX8jAEFAaiIBJAAgAEERTgRAIAFBAjYCPCABQQA6ADQgAUEAOgAsIAFBADYCKCABQhA3AyAgAUEAOgAcIAFBADoAFCABQQA2AhAgASAArTcDCCABIAFBCGo2AjggASABKQI4NwMAQZ8KIAEQEwALIAFBQGskAAvTAgIFfwR+IwBBIGsiAyQAAn8gACgCACICKAIIIgUgASgCACIEKAIIIgZHBEBBACACLQAYQQFHDQEaIAQtABggBUEAR3EgBkEAR3EMAQsgAEEIaiEFAkAgACgCCCICRQ0AIAUgAkEDdGohBEIBIQcgBSECA0AgAikDCCAHfiEHIAJBCGoiAiAERw0ACyAHQgBSDQBBAAwBCyABQQhqIQQCQCABKAIIIgJFDQAgBCACQQN0aiEGQgEhByAEIQIDQCACKQMIIAd+IQcgAkEIaiICIAZHDQALIAdCAFINAEEADAELIANBEGogBRBZIAMgBBBZQQAgACgCACkDECIHIAAtAAQxANMwIgggAykDEH58IAEoAgApAxAiCSABLQAEMQDTMCIKIAMpAwhCAXx+fFkNABogAykDACAKfiAJfCADKQMYQgF8IAh+IAd8UwsgA0EgaiQAC50DAgp/A34jAEGQA2siBCQAQQEhAQJAIAAoAgAiB0EATA0AIABBkAFqIQggAEEIaiEJIARBEGohAkEAIQEDQAJAIAkgBUEDdCIAaikDACIMQgJTBEAgASEADAELIAAgCGopAwAhCyAEIAFBAWoiADYCCCALIAtCP4ciDYUgDX0hCyAMQgF9IQwCQCABQQBMDQADQCALIAIgAUEBayIDQRhsaiIGKQMAWQ0BIAIgAUEYbGoiCiAG/QADAP0LAwAgCiAGKQMQNwMQIAFBAUsgAyEBDQALQQAhAQsgAiABQRhsaiIBQgA3AxAgASAMNwMIIAEgCzcDACAAIQELIAVBAWoiBSAHRw0ACwJAIABBAk4EQCAEQSBqIQVBASEBA0AgBSABQRhsIgNqIAIgA2pBGGsiAykDCCADKQMAfiADKQMQfDcDACABQQFqIgEgAEcNAAsMAQsgAA0AQQEhAQwBCyAAQRhsIARqQRBqIQADQCACKQMAIgsgAikDECIMVSEBIAsgDFcNASACQRhqIgIgAEcNAAsLIARBkANqJAAgAQuIAQMCfwJ+AXsjAEHQAGsiAyQAQbAIEGQgAyACKQIAIgU3A0ggAP0AAwghByAAKQMAIQYgA0FAayIAQQE6AAAgAyAH/QsDMCADIAApAwA3AxggAyAD/QADMP0LAwggAyAGNwMoIAMgBTcDICADIAMpAyg3AwBBASABIANBIGogAxCzAUHsMxBjAAtlAgF8AX8gASgCACIDKwMAIQIgASADQRBqNgIAIAAgAysDCEQAAAAAAAAAAGI6AAggAET////////fw0T////////fQyACIAJE////////30NkGyACRP///////9/DYxv8BjcDAAvoBgMFfwF8An4jAEHQBGsiAiQAIAEoAgAiA0EIaiEEAkBE////////38NE////////30MgAysDACIHIAdE////////30NkGyAHRP///////9/DYxv8BiIIQgBXBEBBACEDDAELIAJByANqIQZBACEDA0AgBiADQQN0akT////////fw0T////////fQyAEKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGNwMAIANBAWohAyAEQQhqIQQgCUIBfCIJIAhRDQEgA0EQRw0ACyABIAQ2AgAgAkECNgK8AiACQQA6AEQgAkEAOgA8IAJBADYCOCACQhA3AzAgAkEAOgAsIAJBADoAJCACQQA2AiAgAiAINwMYIAIgAkEYajYCuAIgAiACKQK4AjcDEEHSCiACQRBqEBMACyACIAM2AsADIAEgBEEIaiIGNgIAAkBE////////38NE////////30MgBCsDACIHIAdE////////30NkGyAHRP///////9/DYxv8BiIIQgBVBEAgAkHAAmohBEIAIQkDQAJAIAQgBUEDdGpE////////38NE////////30MgBisDACIHIAdE////////30NkGyAHRP///////9/DYxv8BjcDACAFQQFqIQUgBkEIaiEGIAlCAXwiCSAIUQ0AIAVBEEcNAQwDCwsgASAGNgIACyACQRhqIAEQFCAAIAM2AgACQCADQQBMDQAgA0EDdCIBRQ0AIABBCGogAkHIA2ogAfwKAAALIAAgBTYCiAECQCAFQQBMDQAgBUEDdCIBRQ0AIABBkAFqIAJBwAJqIAH8CgAACyAAIAIoAhg2ApACIAAgAi0AHDoAlAIgACACKAIgIgE2ApgCAkAgAUEATA0AIAFBA3QiAUUNACAAQaACaiACQShqIAH8CgAACyAAIAIoAqgBIgE2AqADAkAgAUEATA0AIAFBA3QiAUUNACAAQagDaiACQbABaiAB/AoAAAsgACACKQOwAjcDqAQgAkHQBGokAA8LIAEgBjYCACACQQI2AswEIAJBADoARCACQQA6ADwgAkEANgI4IAJCEDcDMCACQQA6ACwgAkEAOgAkIAJBADYCICACIAg3AxggAiACQRhqNgLIBCACIAIpAsgENwMIQdIKIAJBCGoQEwALWwIBfAF/IAEoAgAiAysDACECIAEgA0EQajYCACAAIAMrAwg5AwggAET////////fw0T////////fQyACIAJE////////30NkGyACRP///////9/DYxv8BjcDAAu9AQECfyMAQaABayICJAAgAkGFjJzAADYCnAEgASABKAIAIgNBCGo2AgAgAysDAPwDIAJBnAFqai0AACEDIAIgARBgIABBADoAiAEgAEEAOgAAIAItAIgBQQFGBEAgACACKAIAIgE2AgACQCABQQBMDQAgAUEDdCIBRQ0AIABBCGogAkEIaiAB/AoAAAsgAEEBOgCIAQsgACACLwGQATsBkAEgACACLQCSAToAkgEgACADOgCYASACQaABaiQAC1sBAn8jAEEQayIFJAACQCABRQ0AIAJBD3EiBkENTw0AQZ04IAZ2QQFxRQ0AIAUgASAAIAZBA3QpA7BmfqdqNgIMIAVBDGogAhCGASAFQRBqJAAPCyADIAQQRgAL6QIBBH8jAEEQayIDJAAgAUH/AUcEQCADIAAoAgAiBTYCDAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQCABQQ9xDg0IAAIDBAoKCgoBBQYHCgsgA0EMahA/DAgLIANBDGoQYQwHCyADKAIMIgIvAAAgAyACQQJqNgIMDAYLIAMoAgwiAigAACADIAJBBGo2AgwMBQsgAygCDCICKAAAIAMgAkEIajYCDAwECyADKAIMIgIuAAAgAyACQQJqNgIMDAMLIAMoAgwiAigAACADIAJBBGo2AgwMAgsgAygCDCICKAAAIAMgAkEIajYCDAwBCyADKAIMIgIoAAAgAyACQQRqNgIMCyECAkACQCABQQR2QQdxDgQEAAIBAgsgAg0CDAQLIAJFDQMMAgsQZwALIAIgBWohAgsgAkUNACABwEEATg0BIAIoAgAhAgwBC0EAIQILIAAgAygCDDYCAAsgA0EQaiQAIAILmgEAIABBAToANQJAIAIgACgCBEcNACAAQQE6ADQCQCAAKAIQIgJFBEAgAEEBNgIkIAAgAzYCGCAAIAE2AhAgA0EBRw0CIAAoAjBBAUYNAQwCCyABIAJGBEAgACgCGCICQQJGBEAgACADNgIYIAMhAgsgACgCMEEBRw0CIAJBAUYNAQwCCyAAIAAoAiRBAWo2AiQLIABBAToANgsLTAEBfwJAIAFFDQAgAUHQ4QAQIiIBRQ0AIAEoAgggACgCCEF/c3ENACAAKAIMIAEoAgxBABAZRQ0AIAAoAhAgASgCEEEAEBkhAgsgAgt2AQF/IAAoAiQiA0UEQCAAIAI2AhggACABNgIQIABBATYCJCAAIAAoAjg2AhQPCwJAAkAgACgCFCAAKAI4Rw0AIAAoAhAgAUcNACAAKAIYQQJHDQEgACACNgIYDwsgAEEBOgA2IABBAjYCGCAAIANBAWo2AiQLCx4AIABBoIECSSAAQaD9AU9xBEAgABD7AQ8LIAAQJAteAQN/IwAhAgJAIABFDQAgAEHQAGsiASABKAIsQQFrIgM2AiwgAw0AIAEoAgQiAQRABkAgACABEQIAGhkgAiQAEBgACwsjACEBBkAgAEHQAGsQigEZIAEkABAYAAsLC4cEAQd/An9BmOcAKAIAIgIgAEEHakF4cSIDQQdqQXhxIgFqIQACQCABQQAgACACTRtFBEAgAD8AQRB0TQ0BIAAQDQ0BC0H89AFBMDYCAEF/DAELQZjnACAANgIAIAILIgJBf0cEQCACIANqIgBBBGtBEDYCACAAQRBrIgRBEDYCAAJAAn9BgP0BKAIAIgEEfyABKAIIBUEACyACRgRAIAIgAkEEaygCAEF+cSIGayIFQQRrKAIAIQcgASAANgIIIAUgB0F+cSIBayIAIAAoAgBqQQRrLQAAQQFxBEAgACgCBCIEIAAoAggiBTYCCCAFIAQ2AgQgACADIAZqIAFqQRBrIgE2AgAMAwsgAkEQawwBCyACQRA2AgAgAiAANgIIIAIgATYCBCACQRA2AgxBgP0BIAI2AgAgAkEQagsiACAEIABrIgE2AgALIAAgAUF8cWpBBGsgAUEBcjYCACAAAn8gACgCAEEIayIBQf8ATQRAIAFBA3ZBAWsMAQsgAUEdIAFnIgNrdkEEcyADQQJ0a0HuAGogAUH/H00NABpBPyABQR4gA2t2QQJzIANBAXRrQccAaiIBIAFBP08bCyIBQQR0IgNBgPUBajYCBCAAIANBiPUBaiIDKAIANgIIIAMgADYCACAAKAIIIAA2AgRBiP0BQYj9ASkDAEIBIAGthoQ3AwALIAJBf0cLgQEBAn8CQAJAIAJBBE8EQCAAIAFyQQNxDQEDQCAAKAIAIAEoAgBHDQIgAUEEaiEBIABBBGohACACQQRrIgJBA0sNAAsLIAJFDQELA0AgAC0AACIDIAEtAAAiBEYEQCABQQFqIQEgAEEBaiEAIAJBAWsiAg0BDAILCyADIARrDwtBAAuBBABB3OIAQYsmEApB9OIAQfofQQFBABAJQYDjAEG0HEEBQYB/Qf8AEARBmOMAQa0cQQFBgH9B/wAQBEGM4wBBqxxBAUEAQf8BEARBpOMAQasWQQJBgIB+Qf//ARAEQbDjAEGiFkECQQBB//8DEARBvOMAQboWQQRBgICAgHhB/////wcQBEHI4wBBsRZBBEEAQX8QBEHU4wBBpCFBBEGAgICAeEH/////BxAEQeDjAEGbIUEEQQBBfxAEQezjAEGRIUEIQoCAgICAgICAgH9C////////////ABAIQfjjAEGIIUEIQgBCfxAIQYTkAEGnF0EEEAdBkOQAQbkkQQgQB0GQ2QBBwiEQEEHY2QBBBEG1IRAFQaDaAEECQc4hEAVB7NoAQQRB3SEQBUG42wAQD0HU2wBBAEGcKxABQfzbAEEAQeErEAFBpNwAQQFBuisQAUHM3ABBAkHpJxABQfTcAEEDQYgoEAFBnN0AQQRBsCgQAUHE3QBBBUHNKBABQezdAEEEQYYsEAFBlN4AQQVBpCwQAUH82wBBAEGzKRABQaTcAEEBQZIpEAFBzNwAQQJB9SkQAUH03ABBA0HTKRABQZzdAEEEQfsqEAFBxN0AQQVB2SoQAUG83gBBCEG4KhABQeTeAEEJQZYqEAFBjN8AQQZB8ygQAUG03wBBB0HLLBABC/QHAgl/AX4jAEGABGsiAiQAIAJBADYCGCACQTBqIQUDQCADIAVqQgE3AwAgA0EYaiIDQYADRw0ACyAC/QwAAAAAAAAAAAAAAAAAAAAA/QsD8AMgAEEIaiEFAkACQAJAAkAgACgCACIDBH8gBSADQTBsaiEGIAUhAwNAIAJB8ANqIAMtAABBAnRqIgQgBCgCAEEBajYCACADQTBqIgMgBkcNAAsgAigC/AMiA0EBSg0BIAIoAvADIQQgAigC+AMhByACKAL0AwVBAAsiBiAEaiIIIAFBCGoiAygCACIESg0CIAcgBmsgBGoQfSAAKAIAIgMNAUEAIQRBACEDDAMLIAJBATYC7AMgAkEAOgC0AyACQQA6AKwDIAJBADYCqAMgAiADrTcDoAMgAiACQaADajYC6AMgAiACKQLoAzcDEEGlFSACQRBqEBMACyAAIANBMGxqQQhqIQYgAUEQaiEJIAJBIGohCkEAIQRBACEDA0ACQAJAAkAgBS0AACIAQQJrDgICAAELIAMgASgCCCADIAhraiIATg0BA0AgCSADQQN0aikDACELIAogBEEYbGoiB0IBNwMQIAcgCzcDCCAHQgA3AwAgBEEBaiEEIANBAWoiAyAARw0ACyACIAQ2AhggACEDDAELIAkgA0EDdGopAwAhCwJAIABFBEAgAkGgA2ogBSADIAsQkQEMAQsgAkGgA2ogBSkDCEIAIAUtABAbIAMgCxCQAQsgAiAEQQFqIgA2AhggCiAEQRhsaiIEIAL9AAOgA/0LAwAgBCACKQOwAzcDECADQQFqIQMgACEECyAGIAVBMGoiBUcNAAsMAQsgAkEDNgLsAyACQQA6AOQDIAJBADoA3AMgAkEANgLYAyACQQA6AMwDIAJBADoAxAMgAiADNgLAAyACQgA3A7gDIAJBADoAtAMgAkEAOgCsAyACQQA2AqgDIAIgBKw3A9ADIAIgCKw3A6ADIAIgAkGgA2o2AugDIAIgAikC6AM3AwhB2A4gAkEIahATAAsgASgCCCIGIANKBEAgAUEQaiEFIAJBIGohAANAIAUgA0EDdGopAwAhCyAAIARBGGxqIgdCATcDECAHIAs3AwggB0IANwMAIARBAWohBCADQQFqIgMgBkcNAAsgAiAENgIYCyMAQdACayIDJAAgAS0ABCEAIANBADYCkAEgA0EANgIIIAMgADoABCADIANBqAJqNgIAIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwOYAiADQQE6AMACIANBADYCsAIgAyADQaACaiIANgLIAiADQZDPADYCqAIgAyAArTcDuAIgASACQRhqIAMQpgEgA0HQAmokACACQYAEaiQAC7YDAgF/AX4jAEGwAWsiBCQAAkACQAJAIANCf1EEQCAAQgE3AxAgAEIBNwMIIABCADcDAAwBCyAEIAE3A6ABIAQgAjYCmAEgBCADNwOoASADUA0BIAFCACADfSIFUw0CIAEgA1kNAiAAQgE3AxAgAEIBNwMIIAAgAUI/hyADgyABfDcDAAsgBEGwAWokAA8LIARBAjYClAEgBEEAOgA8IARBADoANCAEQQA2AjAgBEEAOgAkIARBADoAHCAEQQA2AhggBCABNwMQIAQgAqw3AyggBCAEQRBqNgKQASAEIAQpApABNwMAIARBmAFqQZESIAQQgAEACyAEQQA6AIQBIARBADoAfCAEQQA2AnggBEEAOgBsIARBADoAZCAEQQA2AmAgBCAFNwNYIARBADoAVCAEQQA6AEwgBEEANgJIIARBADoAPCAEQQA6ADQgBEEANgIwIARBADoAJCAEQQA6ABwgBEEANgIYIAQgATcDECAEIAKsNwMoIAQgAzcDQCAEIANCAX03A3AgBEEFNgKMASAEIARBEGo2AogBIAQgBCkCiAE3AwggBEGYAWpBhg8gBEEIahCAAQALlQMCAX8EfiMAQUBqIgQkAAJAAkAgASkDKCIHQgBSBEAgA0J/UQRAIABCATcDECAAQn83AwggAEIANwMADAMLIAdCP4ciCCADfCEFAn4gAS0AEEEBRgRAIAggBSABKQMIIgZCP4cgA4MgBnwiBiAFIAZTGyAGIAhTGwwBCyAFIAiDCyEGAn4gAS0AIEEBRgRAIAggBSADIAEpAxgiA0I/h4MgA3wiAyADIAVVGyADIAhTGwwBC0J/IAUgB0IAUxsLIQNCfyEFAkAgB0IAUwRAQgEhBSADIAZZDQEMAwsgAyAGVQ0CCyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQgE3AxAMAgsgBCADNwM4IARCADcDMCAEQQE2AiQgBCACNgIoIARBADoAHCAEQQA6ABQgBEEANgIQIAQgAqw3AwggBCAEQQhqNgIgIAQgBCkCIDcDACAEQShqQfcjIAQQgAEACyAAIAY3AwAgACADIAZ9IAV8IAd/IgNCAXw3AwggAEIBIAcgA0IAVxs3AxALIARBQGskAAuZAQECfyMAQTBrIgIkACAAKAIAIgNBIUYEQCACQQE2AiwgAkEAOgAkIAJBADoAHCACQQA2AhggAkIhNwMQIAIgAkEQajYCKCACIAIpAig3AwhBygsgAkEIahATAAsgACADQQFqNgIAIAAgA0EwbGoiACAB/QADIP0LAyggACAB/QADEP0LAxggACAB/QADAP0LAwggAkEwaiQAC+ECAQJ/IwBB4ABrIgIkAAJAAkACQCABLQARDQAgAS0AEEEBRgRAIAJBATYCLCACQcEnNgIoIAIgAikCKDcDGCABIAEgAkEYahAbIgM6ABEgA0UNAiABKAIMRQ0BIAFBviUQOQALIAEgASgCDCIDRToAESADDQELIABBADoAMCAAQQA6AAAMAQsgAkEoaiABEJECIAJBATYCJCACQewuNgIgIAIgAikCIDcDEAJAIAEgAkEQahAbDQAgAS0AEEEBRgRAIAJBATYCXCACQcEnNgJYIAIgAikCWDcDCCABIAEgAkEIahAbIgM6ABEgA0UEQCABQZYvQbclIAEtABAbEDkACyABKAIMRQ0BIAFBviUQOQALIAEgASgCDCIDRToAESADRQ0AIAFBtyUQOQALIAAgAv0AAyj9CwMAIAAgAv0AA0j9CwMgIAAgAv0AAzj9CwMQIABBAToAMAsgAkHgAGokAAu+AgEGfyMAQaABayIEJAAgASgCACACKAIAaiIFEH0gAUEIaiEGIAEoAgAiAwRAIAEgA0EDdGohByAGIQMDQCADKQMAIAUgAhAnGiADIAdGIANBCGohA0UNAAsLIAAgBUEATAR/QQAFIABBCGohB0EAIQMDQCAHIANBA3RqQgE3AwAgA0EBaiIDIAVHDQALIAULNgIAIAQgASgCACIBNgIIAkAgAUEATA0AIAFBA3QiAUUNACAEQRBqIAYgAfwKAAALIARBAToAkAEgBEGcAWogBEEIaiAAEBwhASAFQQBKBEAgAEEIaiEGIAJBCGohAiABKAIAIQFBACEAQQAhAwNAIAEgA3ZBAXFFBEAgBiADQQN0aiACIABBA3RqKQMANwMAIABBAWohAAsgA0EBaiIDIAVHDQALCyAEQaABaiQAC+ACAgN/AX4jAEHQAGsiAyQAAkACQCADQTBqIAEgAkEIaiIEEBwgBBB8IgZCAFIEQCABLQCYASIFQQdPBEAgAS0AiAFBAUYEQCABKAIAQQFHDQMLIAZCgYCAgAhZDQMLIAQQWCAAQQUgAi0AACAFQQZLGzoAACAAQQhqIANBMGogASAEEBwgBCABLQCQARA+IANB0ABqJAAPCyADQQE2AkwgA0EAOgBEIANBADoAPCADIAQ2AjggA0IANwMwIAMgA0EwajYCSCADIAMpAkg3AwhB+B4gA0EIahATAAsgA0EBNgIsIANBADoARCADQQA6ADwgAyABNgI4IANCADcDMCADIANBMGo2AiggAyADKQIoNwMQQYQgIANBEGoQEwALIANBATYCJCADQQA6AEQgA0EAOgA8IANBADYCOCADIAY3AzAgAyADQTBqNgIgIAMgAykCIDcDGEG3GCADQRhqEBMAC4ECAQJ/IwBBsAJrIgMkACAAIAEtAJEBQQsgAi0AACIEIARBCE0bIAEtAJIBGzoAACAAQQhqIANBEGoiBCABIAJBCGoiAhAcIAIgAS0AkAEQPiACEFgCQCABLQC4A0EBRgRAIAQgASABQZgBaiACEG0MAQsgAC0AAEEISw0AIANBEGoiBCABIAIQHCACEHxCAFINACADQQA6ACQgA0EAOgAcIAMgAjYCGCADQgA3AxAgAC0AACEAIANBAjYCDCADQQE6ADwgA0EANgIwIANCADcDKCADIABBA3QpAqBYNwI0IAMgBDYCCCADIAMpAgg3AwBBxiUgAxATAAsgA0GwAmokAAvdAQEEfyMAQcAEayIEJAAgBEEIaiIGIARBqAJqIgcgASADQQhqIgUQHCAFIAEtAJABED4gAiAGIAMQNiAGIAEgAiAFEE4gByAEQRBqIAUQKSAAIAIoAgA2AgAgACACLQAEOgAEIAAgBCgCqAIiATYCCAJAIAFBAEwNACABQQN0IgFFDQAgAEEQaiAEQbACaiAB/AoAAAsgACAEKAKwAyIBNgKQAQJAIAFBAEwNACABQQN0IgFFDQAgAEGYAWogBEG4A2ogAfwKAAALIAAgBCkDuAQ3A5gCIARBwARqJAAL2gMCCn8BfiMAQbAEayIEJAAgBCACKAIIIgY2ApgCAkAgBkEATA0AIAZBA3QiBUUNACAEQaACaiACQRBqIAX8CgAACyAEIAIoApABIgU2AqADAkAgBUEATA0AIAVBA3QiB0UNACAEQagDaiACQZgBaiAH/AoAAAsgBCACKQOYAiIONwOoBCADKAIAQQBKBEAgA0EIaiEHIAFBCGohCCAEQagDaiEJIARBkAFqIQogBEGgAmohCyAEQQhqIQxBACEBA0AgBCAEQZgCaiABIAggAUEDdCIGaikDACAGIAdqKQMAEEQgBCAEKAIAIgY2ApgCAkAgBkEATA0AIAZBA3QiBUUNACALIAwgBfwKAAALIAQgBCgCiAEiBTYCoAMCQCAFQQBMDQAgBUEDdCINRQ0AIAkgCiAN/AoAAAsgBCAEKQOQAiIONwOoBCABQQFqIgEgAygCAEgNAAsLIAAgAigCADYCACACLQAEIQEgACAGNgIIIAAgAToABAJAIAZBAEwNACAGQQN0IgFFDQAgAEEQaiAEQaACaiAB/AoAAAsgACAFNgKQAQJAIAVBAEwNACAFQQN0IgFFDQAgAEGYAWogBEGoA2ogAfwKAAALIAAgDjcDmAIgBEGwBGokAAuVBAIDfwF+IwBBsAJrIgUkACABKQMAIAMoAgggA0EIaiIHECchBkIBIQgCQCABLQAIDQAgBiACKAIATg0AIAIgBkEDdGopAwghCAsCQCAEQgBTDQAgBCADIAZBA3RqKQMQIAh9VQ0AIAVBEGogByAGIAQgCBBEIAUoAhAhAgJAIAEtAAhBAUcNACACQQFrIgIgBkoEQCAFQRhqIQcgBiEBA0AgByABQQN0aiAHIAFBAWoiAUEDdGopAwA3AwAgASACRw0ACwsgBSAFKAKYAUEBayIBNgKYASABIAZMDQAgBUGgAWohBwNAIAcgBkEDdGogByAGQQFqIgZBA3RqKQMANwMAIAEgBkcNAAsLIAAgAygCADYCACADLQAEIQEgACACNgIIIAAgAToABAJAIAJBAEwNACACQQN0IgFFDQAgAEEQaiAFQRhqIAH8CgAACyAAIAUoApgBIgE2ApABAkAgAUEATA0AIAFBA3QiAUUNACAAQZgBaiAFQaABaiAB/AoAAAsgACAFKQOgAjcDmAIgBUGwAmokAA8LIAVBAzYCrAIgBUEAOgBUIAVBADoATCAFIAc2AkggBUIANwNAIAVBADoAPCAFQQA6ADQgBUEANgIwIAUgBDcDKCAFQQA6ACQgBUEAOgAcIAUgAjYCGCAFQgA3AxAgBSAFQRBqNgKoAiAFIAUpAqgCNwMIQd8RIAVBCGoQEwALtQYBCX8jAEFAaiIFJAACQCACRQRAIAQoAgwhAiAEKAIIIQcgBCgCACIAKAIEIAAoAvyoASAEKAIEIgYoAgAgBCgCECgCAGwQtAIgACgCBCIJKAIYIQogBCgCFCgCACELIAQoAhAoAgAhASAHKAIAIQwgBigCACEIIAUgAygCADYCCCACKAIAIQ0gBSAMIAEgCGxsNgIUIAUgCyABbTYCECAFIA0gCCABQQFrbGo2AgwgACgC/KgBIQEgBUIANwIcIAUgATYCGCAFIAkpAyg3AyggBf0MAAAAAAAAAAAAAAAAAAAAAP0LAzAgBUEIaiILIAoRAAAgBCgCFCgCACIIIAQoAhAoAgBvIgFBAEoEQCAAKAIEIgkoAhghCiAFIAMoAgAgBigCACIGIAcoAgBsIgcgCCABa2xqNgIIIAIoAgAhAiAFIAEgB2w2AhQgBUEBNgIQIAUgAiAGIAFBAWtsajYCDCAAKAL8qAEhASAFQgA3AhwgBSABNgIYIAUgCSkDKDcDKCAF/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCALIAoRAAALIAAoAvyoASEBIAVBATYCDCAFIAE2AgggBSAEKAIYIgEoAgA2AhAgBSABKAIENgIUIAUgAygCEDYCGCABKAIIIQEgBf0MAAAAAAAAAAAAAAAAAAAAAP0LAzAgBUIANwMoIAVBADYCICAFIAE2AhwgACAEKAIcIgEgASgCACAFQQhqIAAoAgRBHGoQcwwBCyAFIAMpAzA3AzggBSAD/QADIP0LAyggBSAD/QADEP0LAxggBSAD/QADAP0LAwggASACQQFrIghBBHRqIgcoAgRBAEwNAEEAIQIDQCAFIAMoAgAgBygCCCACbGo2AgggBSAAKAIEIgYoAjAgBygCDCACbGwiCSADKAIQajYCGAJAIAYoAgAiBi0AAEEGTQRAIAYoAgRFDQELIAUgAygCGCAJajYCIAsgBygCECACbCEGAkAgAC0A4KgBQQFGBEAgBSADKAIwIAZqNgI4DAELIAUgBiADKAIoajYCMAsgACABIAggBUEIaiAEEJoBIAJBAWoiAiAHKAIESA0ACwsgBUFAayQAC+8CAg1/A34gAS0A4KgBQQFGBH8gAUHYpwFqBSABKAIAKAIQQYgBagshBAJAIAEoAggiA0UEQEEAIQQMAQsgASADakEMaiEJIABBBGohCiAEQQhqIQsgAUHA0wBqIQwgAkEIaiENIAFBDGohAiABKAIAKAIYQQhqIQ5BACEEA0AgDSACLQAAQQN0IgNqKAIAIQEgAyALaikDACIRpyEGIAMgDmopAwAiEqchByADIAxqKQMAIhCnIQgCQCAERQRAIAAgBjYCECAAIAc2AgwgACAINgIIIAAgATYCBEEBIQQMAQsCQCAQxCAEQQR0IApqIgNBEGsiBSgCACIPrCIQIAU0AgR+Ug0AIBLEIAU0AgggEH5SDQAgEcQgBTQCDCAQflINACAFIAEgD2w2AgAMAQsgAUECSA0AIAMgBjYCDCADIAc2AgggAyAINgIEIAMgATYCACAEQQFqIQQLIAJBAWoiAiAJRw0ACwsgACAENgIAC9ACAQZ/IwBBEGsiBSQAIAIoAgAhBAJAAkAgASAAKQOwAVINACAEIAAoArgBRw0AIARBAEwNASACQQhqIQYgAEHAAWohBwNAIAYgA0EDdCIIaikDACAHIAhqKQMAUg0BIAQgA0EBaiIDRw0ACwwBCyAAIAQ2ArgBIAAgATcDsAEgBEEASgRAIABBwAFqIQYgAkEIaiEHQQAhAwNAIAYgA0EDdCIIaiAHIAhqKQMANwMAIANBAWoiAyAERw0ACwsgAEEIaiAAKAIAKAIAIAEgAiAAKAKoASAAKAKcAWoQQSAALQDQUkEBRgRAIABBwAJqIAAoAqgBIAAoApwBaiAAKAKIUyACEDwLIAAtAIRTQQFHDQAgACgCkFMhAiAAKAKMUyEDIAAoAohTIQQgBUEANgAHIAVCADcDACAAQeDSAGogBCADIAIgBRB1CyAFQRBqJAALxQECAn8BeyAAIAFqIgL9DAAAAAAAAAAAAAAAAAAAAAD9CwAAIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwAwIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwAgIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwAQQQAhAiABQQBKBEADQCAEIAAgAmoiA/0AAAAgA/0AABD98AEgA/0AACAgA/0AADD98AH98AEiBCAE/fEB/VAhBCACQUBrIgIgAUgNAAsLIAT9HQAgBP0dAYRQC8UBAgJ/AXsgACABaiIC/QwAAAAAAAAAAAAAAAAAAAAA/QsAACAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAMCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAICAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAEEEAIQIgAUEASgRAA0AgBCAAIAJqIgP9AAAAIAP9AAAQ/eQBIAP9AAAgIAP9AAAw/eQB/eQBIgQgBP3lAf1QIQQgAkFAayICIAFIDQALCyAE/R0AIAT9HQGEUAs5ACAAAn8gAUEITQRAQeDWAEHw1gAgAS0A0zBBBEYbDAELQYDXAEGQ1wAgAUEKRhsL/QACAP0LAgALNQAgACABQQlPBH9BgNYAQZDWACABQQpGGwVBACABLQDTMGdrQQR0QZDaAGoL/QACAP0LAgALlQkDDH8JewF8IAAoAjQhBiAAKAIwIQcgACgCBCEDIAAoAggiBUEASgRAA0AgDSAHIAEgBmxq/QoAAP3wASENIAFBAWoiASAFRw0ACwsgACgCGCEEIAAoAhAhCCAAKAIMIQkgACgCACEKIANBAk4EQCADQQF2IQBBACEBA0AgBCABQQR0aiICIA0gAv0AAAD98AH9CwAAIAFBAWoiASAARw0ACwsgA0EBcQRAIAQgA0EDdGpBCGsiACAN/SEAIAArAACgOQAAC0EAIQQCQCADQQ9MBEBBACEADAELQRAhASAFQQBMIQsDQCABIQACQCALBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEP/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACES/QwAAAAAAAAAAAAAAAAAAAAAIRP9DAAAAAAAAAAAAAAAAAAAAAAhFP0MAAAAAAAAAAAAAAAAAAAAACEVDAELIAogBEECdGohDEEAIQH9DAAAAAAAAAAAAAAAAAAAAAAiFSEU/QwAAAAAAAAAAAAAAAAAAAAAIRP9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEOA0AgByABIAZsaisAACIWRAAAAAAAAAAAYgRAIBQgFv0UIg0gDCABIAlsaiIC/V0AAP1f/fIB/fABIRQgFSANIAJBOGr9XQAA/V/98gH98AEhFSAPIA0gAkEoav1dAAD9X/3yAf3wASEPIBAgDSACQSBq/V0AAP1f/fIB/fABIRAgESANIAJBGGr9XQAA/V/98gH98AEhESASIA0gAkEQav1dAAD9X/3yAf3wASESIBMgDSACQQhq/V0AAP1f/fIB/fABIRMgDiANIAJBMGr9XQAA/V/98gH98AEhDgsgAUEBaiIBIAVHDQALCyAIIARBA3RqIgEgFCAB/QAAAP3wAf0LAAAgASATIAH9AAAQ/fAB/QsAECABIBIgAf0AACD98AH9CwAgIAEgESAB/QAAMP3wAf0LADAgASAQIAH9AABA/fAB/QsAQCABIA8gAf0AAFD98AH9CwBQIAEgDiAB/QAAYP3wAf0LAGAgASAVIAH9AABw/fAB/QsAcCAAIQQgAEEQaiIBIANMDQALCyAAIANIBEAgBUEATCEEA0BBAiADIABrIgEgAUECThtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIQ4CQCAEBED9DAAAAAAAAAAAAAAAAAAAAAAhDQwBCyAKIABBAnRqIQL9DAAAAAAAAAAAAAAAAAAAAAAhDUEAIQEDQCAHIAEgBmxqKwAAIhZEAAAAAAAAAABiBEAgFv0UIAIgASAJbGr9XQAA/V/98gEgDf3wASENCyABQQFqIgEgBUcNAAsLIAggAEEDdGoiASAB/QAAACANIA79Tv3wAf0LAAAgAEECaiIAIANIDQALCwuABgINfwR7IAAoAggiBkEASgRAIAAoAhAhCyAAKAIMIQcgACgCBCEMIAAoAgAhDSAGIQUDQEEQQQEgBSAFQQFMGyIAIABBEE4bIQkgBiAEayEKIA0gBCAHbGohAyALIQEgDCICQRBOBEADQEEAIQD9DAAAAAAAAAAAAAAAAAAAAAAiDiEP/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhESAKQQBKBEADQCAOIAMgACAHbGoiCP0AADD95AEhDiAPIAj9AAAg/eQBIQ8gECAI/QAAEP3kASEQIBEgCP0AAAD95AEhESAAQQFqIgAgCUcNAAsLIAEgAf0AAAAgEf1f/fAB/QsAACABIAH9AAAgIBD9X/3wAf0LACAgASAB/QAAQCAP/V/98AH9CwBAIAEgAf0AAGAgDv1f/fAB/QsAYCABIAH9AAAQIBEgEf0NCAkKCwwNDg8ICQoLDA0OD/1f/fAB/QsAECABIAH9AAAwIBAgEP0NCAkKCwwNDg8ICQoLDA0OD/1f/fAB/QsAMCABIAH9AABQIA8gD/0NCAkKCwwNDg8ICQoLDA0OD/1f/fAB/QsAUCABIAH9AABwIA4gDv0NCAkKCwwNDg8ICQoLDA0OD/1f/fAB/QsAcCABQYABaiEBIANBQGshAyACQR9LIAJBEGshAg0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDgwBC0EEIAIgAkEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIQ/9DAAAAAAAAAAAAAAAAAAAAAAhDkEAIQADQCAOIAMgACAHbGr9AAAAIA/9Tv3kASEOIABBAWoiACAJRw0ACwsgASAB/QAAACAO/V/98AH9CwAAIAEgAf0AABAgDiAO/Q0ICQoLDA0ODwgJCgsMDQ4P/V/98AH9CwAQIAFBIGohASADQRBqIQMgAkEESiACQQRrIQINAAsLIAVBEGshBSAEQRBqIgQgBkgNAAsLCxoAIABB1NUAQeTVACABQQpGG/0AAgD9CwIACxoAIABBtNUAQcTVACABQQpGG/0AAgD9CwIACzUAIAAgAUEJTwR/QcTUAEHU1AAgAUEKRhsFQQAgAS0A0zBna0EEdEHU2ABqC/0AAgD9CwIAC7cPAhV/Bn4jAEHQC2siAyQAIANBADYC9AYCQCAAKAIIIgVBAEwEQCADIAU2AtgEDAELIABBmAFqIQogA0H4BmohBwNAIAMgCCIEQQFqIgg2AvQGAn9BACAERQ0AGiAKIAZB/wFxQQN0aikDACIZIBlCP4ciGYUgGX0hGQNAIAQgCiAHIARBAWsiC2otAAAiCUEDdGopAwAiGiAaQj+HIhqFIBp9IBlaDQEaIAQgB2ogCToAACAEQQFLIAshBA0AC0EACyAHaiAGOgAAIAZBAWoiBiAFRw0ACyADIAU2AtgEIAVBA3QiBEUNACADQeAEaiAAQRBqIAT8CgAACyADIAAoApABIgY2AuAFAkAgBkEATA0AIAZBA3QiBEUNACADQegFaiAAQZgBaiAE/AoAAAsgAyAAKQOYAiIbNwPoBgJAIAhFDQAgAyAIakH4BmohEiABQQhqIRMgA0HICmohCCADQagIaiEUIANBoAdqIRUgA0GwCGohDSADQagHaiEOIANB0ANqIQ8gA0GwAWohECADQcgCaiELIANBKGohESADQegFaiEKIANB4ARqIQkgA0H4BmohDANAAkAgEyAMLQAAIgdBGGxqIgEpAwgiGSAJIAdBA3QiFmopAwAiHVENACABKQMQIRogASkDACEcIAVBA3QhASAFBEAgA0HYBGoiBCABaiEXQgEhGANAIAQpAwggGH4hGCAEQQhqIgQgF0cNAAsgGFANAQsgAC0ABCEEAkACQCAZQgJZBEAgGiAaQj+HIhiFIBh9QgFWDQELIAQxANMwIAogFmopAwAiGCAYQj+HIhiFIBh9IBl+fkL/B1UNAQsgACgCACEAIAMgBDoAvAIgAyAANgK4AiADIAU2AsACAkAgBUEATA0AIAFFDQAgA0HIAmogCSAB/AoAAAsgAyAGNgLIAwJAIAZBAEwNACAGQQN0IgBFDQAgA0HQA2ogCiAA/AoAAAsgAyAbNwPQBCADIAVBAEwiBAR/QQAFIAFFIgBFBEAgA0EgaiADQcgCaiAB/AoAAAsgAEUEQCADQagBakEAIAH8CwALIAULIgA2AqABIAMgAikDmAIiGTcDqAIgA0HU7AApAgBCIIk3AogHIAMgAigCADYCmAcgAyACLQAEOgCcByADIAU2AqAHAkAgBA0AIAFFDQAgA0GoB2ogA0EgaiAB/AoAAAsgAyAANgKoCAJAIABFDQAgAEEDdCIARQ0AIANBsAhqIANBqAFqIAD8CgAACyADIBk3A7AJIANBywlqQQA2AAAgAyADKQKIBzcDCCADQgA3AsQJIANBADoAwAkgA0EIaiADQZgHaiADQbgCaiADQcAJahAsDAMLIANBIGogA0HYBGogB0IAIBwgGX1CAXwgHCAaQgBTGyIaEEQgAyAAKAIANgK4AiADIAAtAAQ6ALwCIAMgAygCICIBNgLAAgJAIAFBAEwiBQ0AIAFBA3QiBEUNACALIBEgBPwKAAALIAMgAygCqAEiBDYCyAMCQCAEQQBMDQAgBEEDdCIERQ0AIA8gECAE/AoAAAsgAyADKQOwAjcD0AQgAyAFBH9BAAUgAUEDdCIERSIGRQRAIANBwAlqIAsgBPwKAAALIAZFBEAgCEEAIAT8CwALIAELIgQ2AsAKIAMgAikDmAIiGDcDyAsgA0HU7AApAgBCIIk3ArgJIAMgAigCADYCmAcgAyACLQAEOgCcByADIAE2AqAHAkAgBQ0AIAFBA3QiAUUNACAOIANBwAlqIAH8CgAACyADIAQ2AqgIAkAgBEUNACAEQQN0IgFFDQAgDSAIIAH8CgAACyADIBg3A7AJIANBADoAiAcgA0EANgCTByADQgA3AowHIAMgAykCuAk3AxggA0EYaiADQZgHaiADQbgCaiADQYgHahAsIANBIGogA0HYBGogByAZIBp8IhggHSAYfRBEIAMgACgCADYCuAIgAyAALQAEOgC8AiADIAMoAiAiATYCwAICQCABQQBMIgUNACABQQN0IgRFDQAgCyARIAT8CgAACyADIAMoAqgBIgQ2AsgDAkAgBEEATA0AIARBA3QiBEUNACAPIBAgBPwKAAALIAMgAykDsAI3A9AEIAMgBQR/QQAFIAFBA3QiBEUiBkUEQCADQcAJaiALIAT8CgAACyAGRQRAIAhBACAE/AsACyABCyIENgLACiADIAIpA5gCIhg3A8gLIANB1OwAKQIAQiCJNwK4CSADIAIoAgA2ApgHIAMgAi0ABDoAnAcgAyABNgKgBwJAIAUNACABQQN0IgFFDQAgDiADQcAJaiAB/AoAAAsgAyAENgKoCAJAIARFDQAgBEEDdCIBRQ0AIA0gCCAB/AoAAAsgAyAYNwOwCSADQQA6AIgHIANBADYAkwcgA0IANwKMByADIAMpArgJNwMQIANBEGogA0GYB2oiASADQbgCaiADQYgHahAsIAEgA0HYBGogByAaIBkQRCADIAMoApgHIgU2AtgEAkAgBUEATA0AIAVBA3QiAUUNACAJIBUgAfwKAAALIAMgAygCoAgiBjYC4AUCQCAGQQBMDQAgBkEDdCIBRQ0AIAogFCAB/AoAAAsgAyADKQOoCSIbNwPoBgsgDEEBaiIMIBJHDQALCyADQdALaiQAC50DAgV/AX4jAEGgB2siASQAIAAtAAQhAiABQQA2ApgBIAFBADYCECABIAI6AAwgASABQbACaiICNgIIIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwOgAiACQQE6ABggAkEANgIIIAIgAUGoAmoiBDYCICACQZDPADYCACACIAStNwMQIAAoAggiAkEATCIERQRAIAJBA3QiA0UiBUUEQCABQZAFaiAAQRBqIAP8CgAACyAFRQRAIAFBmAZqQQAgA/wLAAsgAiEDCyABIAM2ApAGIAEgASkDoAIiBjcDmAcgAUHU7AApAgBCIIk3AogFIAEgASgCCDYC6AIgASABLQAMOgDsAiABIAI2AvACAkAgBA0AIAJBA3QiAkUNACABQfgCaiABQZAFaiAC/AoAAAsgASADNgL4AwJAIANFDQAgA0EDdCICRQ0AIAFBgARqIAFBmAZqIAL8CgAACyABIAY3A4AFIAFBADYA4wIgASABKQKIBTcDACABQgA3AtwCIAFBADoA2AIgASABQegCaiAAIAFB2AJqECwgAUGgB2okAAuAAQEEfyABRQRAIAAgAiADEPoCDwsgACABQQFrIgdBBHRqIgEoAqgDIgRBAEoEQCABKAK0AyEGA0AgACAHIAIgBCAGayIEIAUgBCAFSBsiBCABKAKsA2xqIAMgBCABKAKwA2xqEKgBIAEoArQDIgYgBWoiBSABKAKoAyIESA0ACwsL8BIBAX9BgDJBwDJBiDNBAEHRM0EKQdQzQQBB1DNBAEHlG0HWM0ELEANBgDJBAUHcM0HRM0EMQQ0QAkEEEBUiAEEONgIAQYAyQckiQQJB4DNB6DNBDyAAQQBBAEEAEABBBBAVIgBBEDYCAEGAMkGeJ0ECQeAzQegzQQ8gAEEAQQBBABAAQQQQFSIAQRE2AgBBgDJBziRBAkHgM0HoM0EPIABBAEEAQQAQAEEEEBUiAEESNgIAQYAyQcAkQQJB4DNB6DNBDyAAQQBBAEEAEABBBBAVIgBBEzYCAEGAMkGQGUECQeAzQegzQQ8gAEEAQQBBABAAQYw0QdQ0QaQ1QQBB0TNBFEHUM0EAQdQzQQBBlSVB1jNBFRADQYw0QQFB9DVB0TNBFkEXEAJBBBAVIgBBGDYCAEGMNEGmJUECQfg1QegzQRkgAEEAQQBBABAAQQQQFSIAQRo2AgBBjDRBriVBAkH4NUHoM0EZIABBAEEAQQAQAEEEEBUiAEEbNgIAQYw0QeYjQQJB+DVB6DNBGSAAQQBBAEEAEABBBBAVIgBBHDYCAEGMNEGbJkECQfg1QegzQRkgAEEAQQBBABAAQYA2QcA2QYw3QQBB0TNBHUHUM0EAQdQzQQBBwSJB1jNBHhADQYA2QQFB2DdB0TNBH0EgEAJBBBAVIgBBITYCAEGANkGmJUECQdw3QegzQSIgAEEAQQBBABAAQQQQFSIAQSM2AgBBgDZBriVBAkHcN0HoM0EiIABBAEEAQQAQAEEEEBUiAEEkNgIAQYA2QeYjQQJB3DdB6DNBIiAAQQBBAEEAEABB5DdBpDhB8DhBAEHRM0ElQdQzQQBB1DNBAEHeI0HWM0EmEANB5DdBAUG8OUHRM0EnQSgQAkEEEBUiAEEpNgIAQeQ3QaYlQQJBwDlB6DNBKiAAQQBBAEEAEABBBBAVIgBBKzYCAEHkN0GuJUECQcA5QegzQSogAEEAQQBBABAAQQQQFSIAQSw2AgBB5DdB5iNBAkHAOUHoM0EqIABBAEEAQQAQAEHIOUGIOkHUOkEAQdEzQS1B1DNBAEHUM0EAQYIiQdYzQS4QA0HIOUEBQaA7QdEzQS9BMBACQQQQFSIAQTE2AgBByDlBpiVBAkGkO0HoM0EyIABBAEEAQQAQAEGsO0HwO0G8PEEAQdEzQTNB1DNBAEHUM0EAQfghQdYzQTQQA0GsO0EBQYg9QdEzQTVBNhACQQQQFSIAQTc2AgBBrDtBpiVBAkGMPUHoM0E4IABBAEEAQQAQAEGUPUHYPUGkPkEAQdEzQTlB1DNBAEHUM0EAQZMWQdYzQToQA0GUPUEBQfA+QdEzQTtBPBACQQQQFSIAQT02AgBBlD1BpiVBAkH0PkHoM0E+IABBAEEAQQAQAEEEEBUiAEE/NgIAQZQ9Qa4lQQJB9D5B6DNBPiAAQQBBAEEAEABB/D5BvD9BhMAAQQBB0TNBwABB1DNBAEHUM0EAQe8eQdYzQcEAEANB/D5BAUHMwABB0TNBwgBBwwAQAkEEEBUiAEHEADYCAEH8PkHgEkECQdDAAEHoM0HFACAAQQBBAEEAEABBBBAVIgBBxgA2AgBB/D5BpiVBAkHQwABB6DNBxQAgAEEAQQBBABAAQQQQFSIAQccANgIAQfw+Qa4lQQJB0MAAQegzQcUAIABBAEEAQQAQAEEEEBUiAEHIADYCAEH8PkHmI0ECQdDAAEHoM0HFACAAQQBBAEEAEABB2MAAQZTBAEHcwQBBAEHRM0HJAEHUM0EAQdQzQQBB9B5B1jNBygAQA0HYwABBAUGkwgBB0TNBywBBzAAQAkEEEBUiAEHNADYCAEHYwABB4BJBAkGowgBB6DNBzgAgAEEAQQBBABAAQQQQFSIAQc8ANgIAQdjAAEGmJUECQajCAEHoM0HOACAAQQBBAEEAEABBBBAVIgBB0AA2AgBB2MAAQa4lQQJBqMIAQegzQc4AIABBAEEAQQAQAEGwwgBB8MIAQbzDAEEAQdEzQdEAQdQzQQBB1DNBAEGxJEHWM0HSABADQbDCAEEBQYjEAEHRM0HTAEHUABACQQQQFSIAQdUANgIAQbDCAEHgEkECQYzEAEHoM0HWACAAQQBBAEEAEABBBBAVIgBB1wA2AgBBsMIAQaYlQQJBjMQAQegzQdYAIABBAEEAQQAQAEGUxABB3MQAQazFAEEAQdEzQdgAQdQzQQBB1DNBAEHsIUHWM0HZABADQZTEAEEBQfzFAEHRM0HaAEHbABACQQQQFSIAQdwANgIAQZTEAEHgEkECQYDGAEHoM0HdACAAQQBBAEEAEABBBBAVIgBB3gA2AgBBlMQAQaYlQQJBgMYAQegzQd0AIABBAEEAQQAQAEGIxgBByMYAQZDHAEEAQdEzQd8AQdQzQQBB1DNBAEGdFkHWM0HgABADQYjGAEEBQdjHAEHRM0HhAEHiABACQQQQFSIAQeMANgIAQYjGAEHgEkECQdzHAEHoM0HkACAAQQBBAEEAEABBBBAVIgBB5QA2AgBBiMYAQaYlQQJB3McAQegzQeQAIABBAEEAQQAQAEEEEBUiAEHmADYCAEGIxgBBriVBAkHcxwBB6DNB5AAgAEEAQQBBABAAQQQQFSIAQecANgIAQYjGAEHjHkECQdzHAEHoM0HkACAAQQBBAEEAEABB5McAQaDIAEHoyABBAEHRM0HoAEHUM0EAQdQzQQBBridB1jNB6QAQA0HkxwBBAUGwyQBB0TNB6gBB6wAQAkEEEBUiAEHsADYCAEHkxwBB4BJBAkG0yQBB6DNB7QAgAEEAQQBBABAAQQQQFSIAQe4ANgIAQeTHAEGmJUECQbTJAEHoM0HtACAAQQBBAEEAEABBBBAVIgBB7wA2AgBB5McAQa4lQQJBtMkAQegzQe0AIABBAEEAQQAQAEG8yQBB/MkAQcTKAEEAQdEzQfAAQdQzQQBB1DNBAEGtF0HWM0HxABADQbzJAEEBQZDLAEHRM0HyAEHzABACQQQQFSIAQfQANgIAQbzJAEHgEkECQZTLAEHoM0H1ACAAQQBBAEEAEABBBBAVIgBB9gA2AgBBvMkAQaYlQQJBlMsAQegzQfUAIABBAEEAQQAQAEEEEBUiAEH3ADYCAEG8yQBBriVBAkGUywBB6DNB9QAgAEEAQQBBABAAQc8SQQFBnMsAQaDLAEH4AEH5AEEAQQAQBkHXIkEBQZzLAEGgywBB+ABB+gBBAEEAEAYL0AECBH4FfyABKAIAIgZFBEBBAA8LIAEgBmpBBGohBiAAQQhqIQcgAEGQAWohCCABQQRqIQECQANAIAggAS0AAEEDdCIJaiIKKQMAIgMgByAJaikDACICUw0BIAFBAWoiASAGRw0AC0EADwsgAyAAKQOYAiIEIANCAYYgAiADQgN+IAJTGyICIAApA5ACIAN/IgN+UwRAIAQgA38iAkLw//////////8AgyACIAJCEFUbIQILIAJZBEBBAA8LIAogAjcDACAAIAIgA343A5ACQQELZgEFfyAAKAKsAiICQQBMBEBBfw8LIABBmAJqIQMgAEEIaiEEIAFBCGohAUEAIQACQANAIAEgACADai0AACIFQQN0IgZqKQMAIAQgBmopAwBTDQEgAEEBaiIAIAJHDQALQX8PCyAFCygBAX8gAEHYzwA2AgAgACgCCCEBIABBADYCCCABBEAgARAkCyAAECQL9AIBAX8CQCABIAJGBEAMAQsCQAJAIAFBCWtB/wFxQf4BTwRAIAJBCkYEQCAAQX82AhQgAEEBNgIAIABBqAFBqQEgAUEHRhs2AgQPCyACQQlrQf8BcUH+AUkNASAAQX82AhQgAEEBNgIAIABBqgFBqwEgAUEHRhs2AgQPCyABQQhLDQELAkACQCACQQdrDgIBAAILIAFBAmtB+QFxDQELIAEtANMwIgJBCEYEQAwCCyAAAn8CQAJAAkAgAUEFaw4CAQACCyAAQX82AhQgAEEBNgIAIABBrAE2AgQPCyAAQX82AhRBAAwBCyAAQQpBCyACQQNJGyABQQUQViAAKAIACyIBQQFqNgIAIAAgAUECdGpBrQE2AgQPCwJAAkAgAS0A0zBBA0kNAEELIQMgAUEFaw4GAAEBAQEAAQtBCkEKQQpBCyACLQDTMEEDSRsgAkEKRhsgAkEFRhshAwsgACADIAEgAhBWDwsgAEF/NgIUIABBADYCAAueAgIKfwF+IAAoAgAiAkECTgRAIABBEGohCSAAQQhqIQMgAkECayEBA0AgCSABIgRBBXQiAWohCiABIANqIgVBKGohBiAFKQMgIQtBACEBQQEhBwNAIAcgCiABQQN0IghqKQMAIAsgBiAIaikDAH5RcSEHIAFBAWoiAUEDRw0ACwJAIAdFDQAgBSALIAUpAwB+NwMgIAAgAkEBayICNgIAIAQiASACTg0AA0AgAyABQQV0aiIGIAMgAUEBaiIBQQV0aiII/QADAP0LAwAgBiAI/QADEP0LAxAgASACRw0ACwsgBEEBayEBIARBAEoNAAsLIAJFBEAgAEIBNwMIIABBATYCACAAQdjQACkDADcDECAAQeDQAP0AAwD9CwMYCwv/AQIHfwJ+IAAoAgBBAk4EQCMAQSBrIQMgAEEIaiEGIAFBA3QhB0EBIQUDQCAFIQEDQCAGIAFBBXRqIgQgB2opAwgiCUI/hyIKQn+FIAkgCoV8IAYgAUEBayIIQQV0aiICIAdqKQMIIglCP4ciCkJ/hSAJIAqFfFYEQCADIAT9AAMQ/QsDECADIAT9AAMA/QsDACAEIAIpAxg3AxggBCACKQMQNwMQIAQgAikDCDcDCCAEIAIpAwA3AwAgAiADKQMYNwMYIAIgAykDEDcDECACIAMpAwg3AwggAiADKQMANwMAIAFBAUogCCEBDQELCyAFQQFqIgUgACgCAEgNAAsLC6IDAgd/BH4gAEEANgIAIAAgASkDkAI3A4gEIAAgAikDkAI3A5AEAkAgA0UEQCAAQgA3A5gEIAEoAgAiBUEATA0BIABBCGohBiACQZABaiEHIAFBkAFqIQggAUEIaiEJQQAhA0EAIQIDQCAJIANBA3QiBGopAwAiC0IBUgRAIAQgCGopAwAhDCAEIAdqKQMAIQ0gACACQQFqIgQ2AgAgBiACQQV0aiICQgA3AxggAiANNwMQIAIgDDcDCCACIAs3AwAgASgCACEFIAQhAgsgA0EBaiIDIAVIDQALDAELIAAgAykDkAI3A5gEIAEoAgAiBUEATA0AIABBCGohBiADQZABaiEHIAJBkAFqIQggAUGQAWohCSABQQhqIQpBACEDQQAhAgNAIAogA0EDdCIEaikDACILQgFSBEAgBCAJaikDACEMIAQgCGopAwAhDSAEIAdqKQMAIQ4gACACQQFqIgQ2AgAgBiACQQV0aiICIA43AxggAiANNwMQIAIgDDcDCCACIAs3AwAgASgCACEFIAQhAgsgA0EBaiIDIAVIDQALCyAAC2wBAX8jACEDIAEtANMwIAKnbBAVIQAGQEEoEBUiAUEBOgAYIAFBADYCCCABIAA2AiAgAUGQzwA2AgAgASAArTcDEBkgAyQAIAAEQCAAECQLCQALIAEgADYCJCABQYjQADYCACABQQA6ABggAQu9AQIFfgJ/IAFFBEAgAyACUHEPC0IAIAFBGGwgAGoiCkEQayILKQMIIgZ9QgAgAxsiBSACIAopAwAiB30gCykDACIIfyIJIAUgCVUbIgUgAiAHfCAIfyIHIAYgBiAHVRsiBlUEQEEADwsgAUEBayEBAkADQCAEIAQoAgAiCkEBazYCACAKQQBMDQEgACABIAIgCykDACAFfn0gAyAFQgBSciAEELIBDQEgBSAGUSAFQgF8IQVFDQALQQAPC0EBC68JAgJ+Dn8jAEEgayIIJAAgACABOgAEIABBrMsANgIAIAAgBP0AAwD9CwMIIAAgBP0AAxD9CwMYIABBKGoiB0EAQYQI/AsAIABBLGohDCACEDMhCSADKAIEIgEEQCADKAIAIg0gAUEYbGohESAIQQlqIRIgCEEcaiEQA0ACfwJAAkACQCAJQQJIDQAgAiAJaiELIAkhBCACIQMDQCADIARBAWsQiQIiAUUNASABLwAAQfv6AUcEQCALIAFBAWoiA2siBEECTg0BDAILCyABIAtHDQELQX8hAUF/IQoMAQsgASACayIKDQBBAgwBCyAHKAIAIQQgAiEDA0AgBEH+B0wEQCADLQAAIQ4gByAEQQFqIgs2AgAgBCAMaiAOOgAAIAshBAsgA0EBaiIDIAFHDQALIApBAmoLIQ4CQAJAAkAgDSgCCCIPBEACQCAHKAIAIgFB/gdKBEAgASEEDAELIAcgAUEBaiIENgIAIAEgDGpB2wA6AAALIA8oAgBBAEwNAiAPQQhqIRNBACEKA0AgCgRAIAcoAgAhBEEAIQMDQCAEQf4HTARAIAcgBEEBaiIBNgIAIAQgDGogAy0AoS86AAAgASEECyADQQFqIgNBAkcNAAsLIBMgCkEDdGopAwAhBSAIQQA2AhggCP0MAAAAAAAAAAAAAAAAAAAAAP0LAwggCEEIaiEEIAVCAFMEQCAIQS06AAhCACAFfSEFIBIhBAsCQAJAIBAgBGsiA0ETTARAIBAhASADQcAAIAVCAYR5p2tB0QlsQQx2IgMgBSADQQN0KQPAS1RrQQFqSA0BCwJ/IAVC/////w9YBEAgBCAFpxBbDAELIAVCgMivoCVaBEAgBSAFQoDIr6AlgCIGQoDIr6Alfn0hBSAEIAanEFshBAsgBCAFQoDC1y+AIganQQF0LwHgTDsAACAEIAUgBkKAwtcvfn2nIgFBwIQ9biIDQQF0LwHgTDsAAiAEIAEgA0HAhD1sayIBQZDOAG4iA0EBdC8B4Ew7AAQgBCABIANBkM4AbGsiAUH//wNxQeQAbiIDQQF0LwHgTDsABiAEIAEgA0HkAGxrQf//A3FBAXQvAeBMOwAIIARBCmoLIgEgCEEIakYNAQsgBygCACEEIAhBCGohAwNAIARB/gdMBEAgAy0AACEUIAcgBEEBaiILNgIAIAQgDGogFDoAACALIQQLIANBAWoiAyABRw0ACwsgCkEBaiIKIA8oAgBIDQALDAELIA0tABRBAUYEQCANKQIMIgVCgICAgBBUDQMgBaciBCAFQiCIp2ohCyAHKAIAIQMDQCADQf4HTARAIAQtAAAhCiAHIANBAWoiATYCACADIAxqIAo6AAAgASEDCyAEQQFqIgQgC0cNAAsMAwsgACANKQMAEPUDDAILIAcoAgAhBAsgBEH+B0oNACAHIARBAWo2AgAgBCAMakHdADoAAAsgCSAOayEJIAIgDmohAiANQRhqIg0gEUcNAAsLIAkEQCACIAlqIQMgBygCACEEA0AgBEH+B0wEQCACLQAAIQkgByAEQQFqIgE2AgAgBCAMaiAJOgAAIAEhBAsgAkEBaiICIANHDQALCyAIQSBqJAAgAAuvCAMFfwF8AX4gASsDACEHIABBADoAqAIgAEEAOgAIIAAgBzkDACABLQCoAkEBRgRAIABBCGoiAiABKAIINgIAIAIgAS0ADDoABCAAQQA2AhAgACABKAIQIgM2AhAgA0EASgRAIABBGGohBCABQRhqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALC0EAIQIgAEEANgKYASAAIAEoApgBIgM2ApgBIANBAEoEQCAAQaABaiEEIAFBoAFqIQUDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIAEpA6ACIQggAEEBOgCoAiAAIAg3A6ACCyABKwOwAiEHIABBADoA2AQgAEEAOgC4AiAAIAc5A7ACIAEtANgEQQFGBEAgAEG4AmoiAiABKAK4AjYCACACIAEtALwCOgAEIABBADYCwAIgACABKALAAiIDNgLAAiADQQBKBEAgAEHIAmohBCABQcgCaiEFQQAhAgNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgAEEANgLIAyAAIAEoAsgDIgM2AsgDIANBAEoEQCAAQdADaiEEIAFB0ANqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyABKQPQBCEIIABBAToA2AQgACAINwPQBAsgASsD4AQhByAAQQA6AIgHIABBADoA6AQgACAHOQPgBCABLQCIB0EBRgRAIABB6ARqIgIgASgC6AQ2AgAgAiABLQDsBDoABCAAQQA2AvAEIAAgASgC8AQiAzYC8AQgA0EASgRAIABB+ARqIQQgAUH4BGohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLQQAhAiAAQQA2AvgFIAAgASgC+AUiAzYC+AUgA0EASgRAIABBgAZqIQQgAUGABmohBQNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgASkDgAchCCAAQQE6AIgHIAAgCDcDgAcLIAErA5AHIQcgAEEAOgC4CSAAQQA6AJgHIAAgBzkDkAcgAS0AuAlBAUYEQCAAQZgHaiICIAEoApgHNgIAIAIgAS0AnAc6AAQgAEEANgKgByAAIAEoAqAHIgM2AqAHIANBAEoEQCAAQagHaiEEIAFBqAdqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyAAQQA2AqgIIAAgASgCqAgiAzYCqAggA0EASgRAIABBsAhqIQQgAUGwCGohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIAEpA7AJIQggAEEBOgC4CSAAIAg3A7AJCyAAC5EDAwR/AXwCfiMAQeAFayIBJAAgAUGYAmogABBLIAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUGYAWohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIFIAVE////////30NkGyAFRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAdCAXwiByAGUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYC3AUgAUEAOgA0IAFBADoALCABQQA2AiggAUIQNwMgIAFBADoAHCABQQA6ABQgAUEANgIQIAEgBjcDCCABIAFBCGo2AtgFIAEgASkC2AU3AwBB0gogARATAAsgACADNgIACyABIAI2ApABIAFBkAFqIgAQSiABQQhqIgIgAUHYBWogAUGYAmogABAcIAAgAS0AqAMQPiACEFwgAUHgBWokAAtbAQN/IwBBgAhrIgEkACABQcAEaiICIAAQSyABQaACaiIDIAAQFCABIAAQFCAAIAAoAgAiAEEIajYCACACIAMgASAAKwMARAAAAAAAAAAAYhCbAiABQYAIaiQACz0BA38jAEGACGsiASQAIAFBwARqIgIgABBLIAFBoAJqIgMgABAUIAEgABAUIAIgAyABEJwCIAFBgAhqJAALggEBAX8jAEGACGsiASQAIAFBwARqIAAQSyABIAAQFCABIAEtAAQ6AKACIAEgASgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgAUGwAmogAUEQaiAA/AoAAAsgAUGwA2oiACABQcAEaiABQaACahCWASAAEDAgABA3IAFBgAhqJAALYAEEfyMAQdAFayIBJAAgAUHIBGoiAiAAEHAgAUGoAmoiAyAAEBQgAUEIaiIEIAAQFCAAIAAoAgAiAEEIajYCACACIAMgBCAAKwMARAAAAAAAAAAAYhCpAiABQdAFaiQAC4EDAwR/AXwCfiMAQbADayIBJAAgAUGYAmogABB0IAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUGYAWohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIFIAVE////////30NkGyAFRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAdCAXwiByAGUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYCrAMgAUEAOgA0IAFBADoALCABQQA2AiggAUIQNwMgIAFBADoAHCABQQA6ABQgAUEANgIQIAEgBjcDCCABIAFBCGo2AqgDIAEgASkCqAM3AwBB0gogARATAAsgACADNgIACyABIAI2ApABIAFBkAFqIgAQSiABQQhqIgIgAUGYAmogABBsIAIQXCABQbADaiQAC1sBA38jAEHQBWsiASQAIAFBwARqIgIgABB0IAFBoAJqIgMgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAIgAyABIAArAwBEAAAAAAAAAABiEJcCIAFB0AVqJAALoQQDBH8BfAJ+IwBB4AdrIgEkACABQaACaiAAEFUgACAAKAIAIgJBCGoiAzYCAAJARP///////9/DRP///////99DIAIrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AYiBkIAVwRAQQAhAgwBCyABQaABaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgK0AyABQQA6APQFIAFBADoA7AUgAUEANgLoBSABQhA3A+AFIAFBADoA3AUgAUEAOgDUBSABQQA2AtAFIAEgBjcDyAUgASABQcgFajYCsAMgASABKQKwAzcDCEHSCiABQQhqEBMACyAAIAM2AgALIAEgAjYCmAEgAUGYAWoQSiABIAEoApgBIgA2ArADAkAgAEEATA0AIAFBoAFqIQIgAEEDdCIDRSIERQRAIAFBuANqIAIgA/wKAAALIAQNACABQcAEaiACIAP8CgAACyABQgA3A8AFIAEgADYCuAQgAUHIBWogAUGgAmogAUGwA2oQbiABIAEoAsgFIgA2AhACQCAAQQBMDQAgAEEDdCIARQ0AIAFBGGogAUHQBWogAPwKAAALIAFBEGoQXCABQeAHaiQAC1sBA38jAEHQBWsiASQAIAFBwARqIgIgABBVIAFBoAJqIgMgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAIgAyABIAArAwBEAAAAAAAAAABiEJ4CIAFB0AVqJAALhQMDBH8BfAJ+IwBB4A5rIgEkACABQaACaiAAEF4gACAAKAIAIgJBCGoiAzYCAAJARP///////9/DRP///////99DIAIrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AYiBkIAVwRAQQAhAgwBCyABQaABaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgLcDiABQQA6ADwgAUEAOgA0IAFBADYCMCABQhA3AyggAUEAOgAkIAFBADoAHCABQQA2AhggASAGNwMQIAEgAUEQajYC2A4gASABKQLYDjcDCEHSCiABQQhqEBMACyAAIAM2AgALIAEgAjYCmAEgAUGYAWoiABBKIAFBEGoiAiABQaACaiAAEI0CIAIQXCABQeAOaiQAC2ABBH8jAEGAEWsiASQAIAFByARqIgIgABBeIAFBqAJqIgMgABAUIAFBCGoiBCAAEBQgACAAKAIAIgBBCGo2AgAgAiADIAQgACsDAEQAAAAAAAAAAGIQjAIgAUGAEWokAAuFAQECfyMAQdAFayIBJAAgAUGwA2ogABAUIAAgACgCACICQQhqNgIAIAEgAisDAPwDOgCgAiABQQhqIAAQOCABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIAFBoAJqECggAUHQBWokAAvKBwMFfwF8An4jAEHQBWsiASQAIAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFcEQEEAIQIMAQsgAUHAA2ohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAhCAXwiCCAHUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYCFCABQQA6AMwBIAFBADoAxAEgAUEANgLAASABQhA3A7gBIAFBADoAtAEgAUEAOgCsASABQQA2AqgBIAEgBzcDoAEgASABQaABajYCECABIAEpAhA3AwhB0gogAUEIahATAAsgACADNgIACyABIAI2ArgDIAFBuANqIgMQMSAAIAAoAgAiAkEIajYCACABQaABaiADRP///////9/DRP///////99DIAIrAwAiBiAGRP///////99DZBsgBkT////////fw2Mb/AYQJQJAAkACQAJAAn8gACgCACICKwMAIgYgBmEEQCACQQhqIQNE////////38NE////////30MgBiAGRP///////99DZBsgBkT////////fw2Mb/AYiB0IAVw0CIAFByARqIQVCACEIQQAhAgNAAkAgBSACQQN0akT////////fw0T////////fQyADKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgCEIBfCIIIAdRDQAgAkEQRw0BDAcLCyABIAI2AsAEIAJBA3QiBARAIAFBGGogBSAE/AoAAAsgAUEBOgCYASABQRBqDAELIAFBADoAmAEgAkEIaiEDIAEoAqgCIgJBAEwNAiACQQN0IQQgAUGoAmoLIQUgASACNgKoAiAERQ0CIAFBsAJqIAVBCGogBPwKAAAMAgtBACECCyABIAI2AqgCCyAAIANBCGo2AgAgAUGgAWoiAET////////fw0T////////fQyADKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGEPEDIAAQRSABQdAFaiQADwsgACADNgIAIAFBAjYCzAUgAUEAOgA8IAFBADoANCABQQA2AjAgAUIQNwMoIAFBADoAJCABQQA6ABwgAUEANgIYIAEgBzcDECABIAFBEGo2AsgFIAEgASkCyAU3AwBB0gogARATAAv4AgMEfwF8An4jAEHQAWsiASQAIAEgACgCACICKwMA/AM6AAggACACQRBqIgM2AgACQET////////fw0T////////fQyACKwMIIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUEYaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgLMASABQQA6AMQBIAFBADoAvAEgAUEANgK4ASABQhA3A7ABIAFBADoArAEgAUEAOgCkASABQQA2AqABIAEgBjcDmAEgASABQZgBajYCyAEgASABKQLIATcDAEHSCiABEBMACyAAIAM2AgALIAEgAjYCECABQQhqIgAQMCAAEDcgAUHQAWokAAsvAQJ/QYD9ASgCACIABEADQCAAKAIIIAEgAGtqIQEgACgCBCIADQALCyABEIUCawsGAEHo7AALBwBBmQEQFgsHAEGYARAWCwcAQZcBEBYLBgBBvMkACwcAQZYBEBYLBwBBlQEQFgsHAEGUARAWCwYAQeTHAAsHAEGTARAWCwcAQZIBEBYLBwBBkQEQFgsHAEGQARAWCwYAQYjGAAsHAEGPARAWCwcAQY4BEBYLBgBBlMQACwcAQY0BEBYLBwBBjAEQFgsGAEGwwgALBwBBiwEQFgsHAEGKARAWCwcAQYkBEBYLBgBB2MAACwcAQYgBEBYLBwBBhwEQFgsHAEGGARAWCwcAQYUBEBYLBQBB/D4LBwBBhAEQFgv1AQEDfyMAQcAHayIAJAAgAEHo7AA2AgggAEEQaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYCgAICfwZAIABBuAZqIgEgAEEIaiICEHAgAEGIAmoiAyACEDggAEGgBGoiAiABIAMQciACEEUHACEBIAAkAEGkgQJB8DE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAALBQBBlD0L9gEBA38jAEHAB2siACQAIABB6OwANgIIIABBEGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AoACAn8GQCAAQbgGaiIBIABBCGoiAhBwIABBiAJqIgMgAhA4IABBoARqIgIgASADEJQCIAIQRQcAIQEgACQAQaSBAkHgMTYCAEGggQJBADYCACABECYCQEGogQIoAgBBAUYEQAZAIAEQIxAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHAB2okAAsDAAALBAAjAAsGACAAJAALBQBBrDsLpwcCC38BfiMAQRBrIgQkACAAQgA3AwAgAEEDNgIYIABCADcDECAAQgA3AwgCQAJAAkACQEGkgQIoAgAiA0UEQCAAQQg2AhgMAQsgACADNgIMQaCBAigCAEECaiIFRQRAIABBCDYCGAwBCyAFQQFrIgZFDQEgBCADQQFqIgU2AgwgAy0AACIDQf8BRwRAIARBDGogAxCGARogBCgCDCEFCyAEIAVBAWoiAzYCDCAFLQAAIgpB/wFGBH9BAAUgBEEMahA/IAQoAgwiA2oLIQggBCADQQFqNgIMIARBDGoQPyEFIAQgBCgCDCIDNgIIIAMgBWohBQNAIAQoAgggBU8NAiAEQQhqIgMQPyEJIAMQPyEDIAZBAWsiBg0ACyAAIAlBAWo2AhAgA0UEQCAAQQg2AhgMAQsgBCADIAVqQQFrIgY2AgQgAkEwayEJQQAhAwNAAkAgBEEEahBhIgWsIQ4CQAJAIAVBAEoEQCAOIAggCiABIAIQhQEiBUUEQCAAIAY2AgggACAONwMAIAIpAwBCgdasmfTIk6bDAFIEfyACQSBqBSACQQRrKAIACyEBIABBBjYCGCAAIAE2AhQMBgsgAUUNASAEIAIpAwBCgdasmfTIk6bDAFIEfyACQSBqBSACQQRrKAIACyIHNgIAIAdFDQcgCSgCACIHRQ0HIAUgByAEIAUoAgAoAhARBwBFDQEgACAGNgIIIAAgDjcDACAEKAIAIQEgAEEGNgIYIAAgATYCFAwFCyAFRSIHIANyIQUgBw0BIAFFDQIgAikDAEKB1qyZ9MiTpsMAUgR/IAJBIGoFIAJBBGsoAgALIgdFDQcgCSgCACINRQ0HIAMhBQJ/IwBBEGsiAyQAIAgEQCADIAggDqdBf3NqNgIMA0AgA0EMahA/IgsEQCALrSAIIApBASACEIUBIQwgAyAHNgIIIAwgDSADQQhqIAwoAgAoAhARBwBFDQELCyADQRBqJAAgC0UMAQtBACACEEYAC0UNASAAQQY2AhggACAHNgIUIAAgBjYCCCAAIA43AwAMBAsgAyEFCyAEIAQoAgQiAzYCACAEEGEiBgRAIAQgAyAGaiIGNgIEIAUhAwwCBSAAQQg2AhgMAwsACwsgACAGNgIIIAAgDjcDACACKQMAQoHWrJn0yJOmwwBSBH8gAkEgagUgAkEEaygCAAshASAAQQY2AhggACABNgIUCyAEQRBqJAAPCyABIAIQRgALQQEgAhBGAAtBASACEEYAC60BAQJ/IwBBIGsiAiQAAkAgAUUNACACIABCgH6DIgBCgNasmfTIk6bDAFEgARDpASACKAIYIgNBA0YNACADQQhGDQAgAEKA1qyZ9MiTpsMAUg0AIAFBGGsgAikDAD4CACABQRRrIAIoAgg2AgAgAUEQayACKAIMNgIAIAFBDGsgAigCEDYCACABQQhrIAIoAhQ2AgBBqIECIAIoAgA2AgAgAigCEBoLIAJBIGokAAsFAEGyJwsFAEH6HQvxAQEDfyMAQcAHayIAJAAgAEHo7AA2AgAgAEEIaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYC+AECfwZAIABBsAZqIgEgABBVIABBgAJqIgIgABA4IABBmARqIgMgASACEJUCIAMQRQcAIQEgACQAQaSBAkHQMTYCAEGggQJBADYCACABECYCQEGogQIoAgBBAUYEQAZAIAEQIxAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHAB2okAAsbACAAIAEoAgggBRAZBEAgASACIAMgBBCHAQsLOAAgACABKAIIIAUQGQRAIAEgAiADIAQQhwEPCyAAKAIIIgAgASACIAMgBCAFIAAoAgAoAhQRCQALpwEAIAAgASgCCCAEEBkEQAJAIAIgASgCBEcNACABKAIcQQFGDQAgASADNgIcCw8LAkAgACABKAIAIAQQGUUNAAJAIAEoAhAgAkcEQCACIAEoAhRHDQELIANBAUcNASABQQE2AiAPCyABIAI2AhQgASADNgIgIAEgASgCKEEBajYCKAJAIAEoAiRBAUcNACABKAIYQQJHDQAgAUEBOgA2CyABQQQ2AiwLC4sCACAAIAEoAgggBBAZBEACQCACIAEoAgRHDQAgASgCHEEBRg0AIAEgAzYCHAsPCwJAIAAgASgCACAEEBkEQAJAIAEoAhAgAkcEQCACIAEoAhRHDQELIANBAUcNAiABQQE2AiAPCyABIAM2AiACQCABKAIsQQRGDQAgAUEAOwE0IAAoAggiACABIAIgAkEBIAQgACgCACgCFBEJACABLQA1QQFGBEAgAUEDNgIsIAEtADRFDQEMAwsgAUEENgIsCyABIAI2AhQgASABKAIoQQFqNgIoIAEoAiRBAUcNASABKAIYQQJHDQEgAUEBOgA2DwsgACgCCCIAIAEgAiADIAQgACgCACgCGBEIAAsLigEBAn8CQANAIAFFBEBBAA8LIAFB7OAAECIiAUUNASABKAIIIAAoAghBf3NxDQEgACgCDCABKAIMQQAQGQRAQQEPCyAALQAIQQFxRQ0BIAAoAgwiA0UNASADQezgABAiIgAEQCABKAIMIQEMAQsLIANB0OEAECIiAEUNACAAIAEoAgwQiAEhAgsgAguHBAEEfyMAQUBqIgQkAAJAIAFB6OIAQQAQGQRAIAJBADYCAEEBIQUMAQsCQCAAIAEgAC0ACEEYcQR/QQEFIAFFDQEgAUG84AAQIiIGRQ0BIAYtAAhBGHFBAEcLEBkhAwsgAwRAQQEhBSACKAIAIgBFDQEgAiAAKAIANgIADAELAkAgAUUNACABQezgABAiIgFFDQEgAigCACIDBEAgAiADKAIANgIACyABKAIIIgMgACgCCCIGQX9zcUEHcQ0BIANBf3MgBnFB4ABxDQFBASEFIAAoAgwgASgCDEEAEBkNASAAKAIMQdziAEEAEBkEQCABKAIMIgBFDQIgAEGc4QAQIkUhBQwCCyAAKAIMIgNFDQBBACEFIANB7OAAECIiBgRAIAAtAAhBAXFFDQIgBiABKAIMEPIBIQUMAgsgA0HQ4QAQIiIGBEAgAC0ACEEBcUUNAiAGIAEoAgwQiAEhBQwCCyADQYzgABAiIgNFDQEgASgCDCIARQ0BIABBjOAAECIiAEUNASACKAIAIQEgBEEIakEAQTj8CwAgBCABQQBHOgA7IARBfzYCECAEIAM2AgwgBCAANgIEIARBATYCNCAAIARBBGogAUEBIAAoAgAoAhwRAQAgBCgCHCIAQQFGBEAgAiAEKAIUQQAgARs2AgALIABBAUYhBQwBC0EAIQULIARBQGskACAFCzIAIAAgASgCCEEAEBkEQCABIAIgAxCJAQ8LIAAoAggiACABIAIgAyAAKAIAKAIcEQEACxkAIAAgASgCCEEAEBkEQCABIAIgAxCJAQsLBQBByDkL1AEBAX8jAEFAaiIEJAAgBEEANgIQIARB3N8ANgIMIAQgADYCCCAEIAI2AgRBACEAIARBFGpBAEEn/AsAIARBADYCPCAEQQE6ADsgAyAEQQRqIAFBAUEAIAMoAgAoAhgRCAACQAJAAkAgBCgCKA4CAAECCyAEKAIYQQAgBCgCJEEBRhtBACAEKAIgQQFGG0EAIAQoAixBAUYbIQAMAQsgBCgCHEEBRwRAIAQoAiwNASAEKAIgQQFHDQEgBCgCJEEBRw0BCyAEKAIUIQALIARBQGskACAAC5IBAQJ/IwBBQGoiBCQAIAAgAU4EQCAEQgA3AhwgBEIANwIkIARCADcCLCAEQgA3AhQgBEEANgIQIAQgAjYCDCAEIAM2AgQgBEEANgI8IARCgYCAgICAgIABNwI0IAQgADYCCCADIARBBGogASABQQFBACADKAIAKAIUEQkAIABBACAEKAIcGyEFCyAEQUBrJAAgBQvLAQECfyMAQdAAayIDJABBASEEAkACQCAAIAFBABAZDQBBACEEIAFFDQAgAUGM4AAQIiIBRQ0AIAIoAgAiBEUNASADQRhqQQBBOPwLACADQQE6AEsgA0F/NgIgIAMgADYCHCADIAE2AhQgA0EBNgJEIAEgA0EUaiAEQQEgASgCACgCHBEBACADKAIsIgBBAUYEQCACIAMoAiQ2AgALIABBAUYhBAsgA0HQAGokACAEDwsgA0HFJzYCCCADQeUDNgIEIANBuRw2AgAQKwALCgAgACABQQAQGQvPAQEFfyAAQQRrIQJBnP0BKAIAIgUhAwNAAkAgAyIBRQ0AIAFBoIECRg0AIAIgASABLwECIgNBAnRqRgRAIAEgAyAAQQJrLwEAajsBAg8LIAEgAiACLwECQQJ0akYEQCAAQQJrIgAgAS8BAiAALwEAajsBACAERQRAQZz9ASACNgIAIAIgAS8BADsBAA8LIAQgAkGg/QFrQQJ2OwEADwUgAS8BAEECdEGg/QFqIQMgASEEDAILAAsLIAIgBUGg/QFrQQJ2OwEAQZz9ASACNgIAC9kCAQZ/IwBBIGsiASQAIABBA2pBAnZBAWohAkGc/QEoAgAiAEUEQEGc/QFBrP0BNgIAQa79AUH9ADsBAEGs/QFBgAE7AQBBnP0BKAIAIQALA0BBACEFAkACQAJAIABFDQAgAEGggQJGDQAgAEEEaiIFQQ9xDQEgAC8BAiIDIAJrQQNxQQAgAiADSRsgAmoiBiADSQRAIAAgAyAGayIEOwECIAAgBEH//wNxQQJ0aiIAIAY7AQIgAEEAOwEAIABBBGoiBUEPcUUNASABQaMvNgIIIAFBpwE2AgQgAUH5HDYCABArAAsgAiADSw0CIAAvAQAhAgJAIARFBEBBnP0BIAJBAnRBoP0BajYCAAwBCyAEIAI7AQALIABBADsBAAsgAUEgaiQAIAUPCyABQaMvNgIYIAFBkgE2AhQgAUH5HDYCEBArAAsgACIELwEAQQJ0QaD9AWohAAwACwALBwBBgwEQFgsPAEGk5wBBkCY2AgAQGAALggMCBX8BfiMAQTBrIgAkAAJAAkBBkP0BKAIAIgEEQCABKQMwIgVCgH6DQoDWrJn0yJOmwwBSDQEgACAFQoHWrJn0yJOmwwBSBH8gAUHQAGoFIAEoAiwLNgIsIAEoAgAiAygCBCEEIwBBEGsiASQAIAFBzQI2AgwjAEEQayICJAAgAiAENgIMIABBJGoiBCACKAIMNgIAIARBBGogAUEMaigCADYCACACQRBqJAAgAUEQaiQABkBB5OUAIAMgAEEsakHk5QAoAgAoAhARBwAEQEGk5wAoAgAhASAEKAIAIQIGQCAAKAIsIgMgAygCACgCCBECACEDGAUgACADNgIIIAAgAjYCBCAAIAE2AgAQKwwEC0Gk5wAoAgAhASAAIAAoAiQ2AhQgACABNgIQECsMAxkgACQAIABBJGoiACgCACEBIABBADYCACABBEAjACECBkAgASAAQQRqKAIAEQAAGSACJAAQGAALCwkACwALECsACyAAQaTnACgCADYCIBArAAsACwcAQYIBEBYLHQAgAEEBRwRAIAFBMGsoAgwQTAALIAFBIGoQiwELuQUCBX4DfyMAQRBrIgokAAJAIAEgA1ogAiAEWiACIARRGwRAIARQBEACQCACIANUBEAgAiADeSIGhiABQgGIIAZCf4WIhCIFIAUgAyAGhiIHQiCIIgKAIgQgAn59IQMgASAGhiIBQv////8PgyEIIAFCIIghASAHQv////8PgyEGA0ACQCAEQv////8PWARAIAQgBn4gA0IghiABhFgNAQsgBEIBfSEEIAIgA3wiA0KAgICAEFQNAQsLIAEgBUIghoQgBCAHfn0iASABIAKAIgMgAn59IQEDQAJAIANC/////w9YBEAgAyAGfiABQiCGIAiEWA0BCyADQgF9IQMgASACfCIBQoCAgIAQVA0BCwtCACEGDAELIAIgAiADgCIGIAN+fSADeSIFhiABQgGIIAVCf4WIhCIHIAcgAyAFhiIIQiCIIgKAIgQgAn59IQMgASAFhiIBQv////8PgyEJIAFCIIghASAIQv////8PgyEFA0ACQCAEQv////8PWARAIAQgBX4gA0IghiABhFgNAQsgBEIBfSEEIAIgA3wiA0KAgICAEFQNAQsLIAdCIIYgAYQgBCAIfn0iASABIAKAIgMgAn59IQEDQAJAIANC/////w9YBEAgAyAFfiABQiCGIAmEWA0BCyADQgF9IQMgASACfCIBQoCAgIAQVA0BCwsLIAMgBEIghnwhBQwCCyAEeacgAnmnayILQQBOBEAgCiADIAQgCxBlIAopAwAhBCAKKQMIIQMDQCACIAQgAUJ/hXwgBFStIAMgAkJ/hXx8IgZCP4ciAiADg30gASACIASDIgdUrX0hAiADQj+GIARCAYiEIQQgBUIBhiAGQj+IhCEFIAEgB30hASALIgxBAWshCyADQgGIIQMgDA0ACwsLQgAhBgsgACAFNwMAIAAgBjcDCCAKQRBqJAALtgMDA38EfgF8IwBBMGsiAiQAIAAgAYRQBHxEAAAAAAAAAAAFIAFCP4chBwJ+QgAgAH0gACABQgBTIgMbIQVBwABBAEIAIAEgAEIAUq18fSABIAMbIgEiAFAiAxsgBUIAIAMbIACEeadqIgNBygBMBEACQAJAAkAgA0HJAGsOAgIAAQsgAUIBhiAFQj+IhCEBIAVCAYYhBQwBCyAFIQYCQEHJACADayIEQcAAcQRAIAEgBEFAaq2IIQZCACEADAELIARFDQAgAEHAACAEa62GIAYgBK0iCIiEIQYgACAIiCEACyACIAY3AxAgAiAANwMYIAIgBSABIANBN2oQZSACKQMQIAIpAwAgAikDCIRCAFKthCEFIAIpAxghAQsgASAFIAWnQQJ2QQFxrYRCAXwiAFCtfCEBIABCgICAgICAgMAAg1AEQEH/ACEEIAFCPoYgAEICiIQMAgtBgAEhBCABQj2GIABCA4iEDAELIAJBIGogBSABIANBywBrEGVB/wAhBCACKQMgC0L/////////B4MgB0KAgICAgICAgIB/g4QgBCADa0H/B2qtQjSGhL8LIAJBMGokAAuNAQIBfwJ+IwBBEGsiBSQAIAUgASACQj+HIgGFIgYgAkI/iHwiByAGIAdWrSABIAKFfCAEQj+HIgIgA4UiAyAEQj+IfCIGIAMgBlatIAIgBIV8EIICIAUpAwghAyAAIAEgAoUiASAFKQMAhSICIAF9NwMAIAAgASADhSABfSABIAJWrX03AwggBUEQaiQAC3oCA34Df0GI/QEpAwAiAEIAUgRAA0AgACAAeiIAiCECIAHEIAB8IgGnQQR0IgRBiPUBaigCACIFIARBgPUBaiIERwRAA0AgAyAFKAIAakEIayEDIAUoAggiBSAERw0ACwsgAkIBiCEAIAFCAXwhASACQgJaDQALCyADCwgAQQggABBNC5cCAQV/IwBB0AdrIgAkACAAQejsADYCCCAAQRBqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgKAAgJ/BkAgAEHABmoiAyAAQQhqIgIQdCAAQYgCaiIBIAIQOCAAQaAEaiEEIwBBkAFrIgIkACACQQhqIgUgAyABEGwgBCABIAUQayACQZABaiQAIAQQ9gMHACEBIAAkAEGkgQJBwDE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABB0AdqJAALiwQBA38gAkGABE8EQCACBEAgACABIAL8CgAACyAADwsgACACaiEDAkAgACABc0EDcUUEQAJAIABBA3FFBEAgACECDAELIAJFBEAgACECDAELIAAhAgNAIAIgAS0AADoAACABQQFqIQEgAkEBaiICQQNxRQ0BIAIgA0kNAAsLIANBfHEhBAJAIANBwABJDQAgAiAEQUBqIgVLDQADQCACIAEoAgA2AgAgAiABKAIENgIEIAIgASgCCDYCCCACIAEoAgw2AgwgAiABKAIQNgIQIAIgASgCFDYCFCACIAEoAhg2AhggAiABKAIcNgIcIAIgASgCIDYCICACIAEoAiQ2AiQgAiABKAIoNgIoIAIgASgCLDYCLCACIAEoAjA2AjAgAiABKAI0NgI0IAIgASgCODYCOCACIAEoAjw2AjwgAUFAayEBIAJBQGsiAiAFTQ0ACwsgAiAETw0BA0AgAiABKAIANgIAIAFBBGohASACQQRqIgIgBEkNAAsMAQsgA0EESQRAIAAhAgwBCyACQQRJBEAgACECDAELIANBBGshBCAAIQIDQCACIAEtAAA6AAAgAiABLQABOgABIAIgAS0AAjoAAiACIAEtAAM6AAMgAUEEaiEBIAJBBGoiAiAETQ0ACwsgAiADSQRAA0AgAiABLQAAOgAAIAFBAWohASACQQFqIgIgA0cNAAsLIAALzAEBAX8gAUEARyECAkACQAJAIABBA3FFDQAgAUUNAANAIAAtAABB+wBGDQIgAUEBayIBQQBHIQIgAEEBaiIAQQNxRQ0BIAENAAsLIAJFDQECQCAALQAAQfsARg0AIAFBBEkNAANAQYCChAggACgCAEH79u3bB3MiAmsgAnJBgIGChHhxQYCBgoR4Rw0CIABBBGohACABQQRrIgFBA0sNAAsLIAFFDQELA0AgAC0AAEH7AEYEQCAADwsgAEEBaiEAIAFBAWsiAQ0ACwtBAAsnAQJ/QQggACgCBCIAEDNBAWoiARBNIgIEfyACIAAgARCIAgVBAAsLBQBB5DcL4QIBA38jAEGAB2siBCQAIARBEGogACACQQhqEGggBCACKAIANgLgBCAEIAItAAQ6AOQEIAQgBCgCECIFNgLoBAJAIAVBAEwNACAFQQN0IgVFDQAgBEHwBGogBEEYaiAF/AoAAAsgBEHoBGohBiAEIAQoApgBIgU2AvAFAkAgBUEATA0AIAVBA3QiBUUNACAEQfgFaiAEQaABaiAF/AoAAAsgBCAEKQOgAjcD+AYgASAGIAIQNiAEQRBqIAEgAhBAIQEGQCADRQRAIAAgAhCPAQsgBEEANgALIARCADcCBCAEIAM6AAAgASAEQeAEaiAEEBoZIAQkAAJAIAEtAMgEQQFHDQAgASgCwAQhACABQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwkACwJAIAEtAMgEQQFHDQAgASgCwAQhACABQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACyAEQYAHaiQAC7ABAQR/IwBBsARrIgMkACADIAIoAgAiBDYCAAJAIARBAEwEQEEAIQQMAQsgBEEDdCIFRSIGRQRAIANBCGogAkEIaiAF/AoAAAsgBg0AIANBkAFqQQAgBfwLAAsgA0IANwOQAiADIAQ2AogBIANBmAJqIAEgAxBoIAAgAygCmAIiATYCAAJAIAFBAEwNACABQQN0IgFFDQAgAEEIaiADQaACaiAB/AoAAAsgA0GwBGokAAv2AQIDfwF+IwBBkAFrIgIkACACIAEpAgAiBTcDECACIAU3A1AgAkEYaiACQdwAaiACQRBqEJMCIgMQkwECQCACLQBIQQFGBEAgAEEIaiEEA0AgACgCACIBQSFGDQIgACABQQFqNgIAIAQgAUEwbGoiASAC/QADOP0LAyAgASAC/QADKP0LAxAgASAC/QADGP0LAwAgAkEYaiADEJMBIAItAEgNAAsLIAJBkAFqJAAPCyACQQE2AowBIAJBADoAhAEgAkEAOgB8IAJBADYCeCACQiE3A3AgAiACQfAAajYCiAEgAiACKQKIATcDCEHKCyACQQhqEBMAC6UKAgl/CH4jAEGgAWsiAiQAIABBADYCACAAQQhqIQYDQCAFIAZqIgNCATcDKCADQQA6ACAgA0EAOgAYIANBADoAECADQQA6AAggA0EAOgAAIAVBMGoiBUGwDEcNAAsCQCABKAKQAiIFIAEoAgAiA0cEQCABKAKgBCADIAEtALAGGyEEDAELIAEtALAGQQFGBEAgASgCoAQiBCADRw0BCyABKQPIBiILIAtCAX2DUARAAkACQAJAAkACQCADQQBKBEAgAUGYAmohCSABQQhqIQggAUGoBGohCiADrSERQgAhC0EAIQMDQEIBIQwgAS0AsAZBAUYEQCAKIAunQQN0aikDACEMCwJ/QgEgC4YiDSABKQPIBoNCAFIEQCADQSFGDQQgACADQQFqIgQ2AgAgBiADQTBsaiIDQgE3AyggA0EAOgAgIANBADoAGCADQQA6ABAgA0EAOgAIIANBAzoAACAEDAELIAEpA9AGIA2DQgBSBEAgA0EhRg0FIAAgA0EBaiIENgIAIAYgA0EwbGoiA0IBNwMoIANBADoAICADQQA6ABggA0EAOgAQIANBADoACCADQQI6AAAgBAwBCyABKQPYBiANg0IAUgRAIAxCAFcNBiADQSFGDQcgCCALp0EDdGopAwAhDCAAIANBAWoiBDYCACAGIANBMGxqIgNCATcDKCADQQA6ACAgA0EAOgAYIANBAToAECADIAw3AwggA0EBOgAAIAQMAQtCACEPQQAhBUIAIRBBACEHIAEpA7gGIA2DUARAIAggC6dBA3RqKQMAIg5C/wGDIRAgDkIIiCEOQQEhBwsgASkDwAYgDYNQBEAgCSALp0EDdGopAwAiDUL/AYMhDyANQgiIIRJBASEFCyADQSFGDQcgACADQQFqIgQ2AgAgBiADQTBsaiIDIAw3AyggAyAFOgAgIAMgEkIIhiAPhDcDGCADIAc6ABAgAyAOQgiGIBCENwMIIANBADoAACAECyEDIAtCAXwiCyARUg0ACwsgAkGgAWokACAADwsgAkEBNgKcASACQQA6AFwgAkEAOgBUIAJBADYCUCACQiE3A0ggAiACQcgAajYCmAEgAiACKQKYATcDMEHKCyACQTBqEBMACyACQQE2ApwBIAJBADoAXCACQQA6AFQgAkEANgJQIAJCITcDSCACIAJByABqNgKYASACIAIpApgBNwMoQcoLIAJBKGoQEwALIAJBATYCPCACQQA6AFwgAkEAOgBUIAJBADYCUCACIAw3A0ggAiACQcgAajYCOCACIAIpAjg3AxhBiAggAkEYahATAAsgAkEBNgKcASACQQA6AFwgAkEAOgBUIAJBADYCUCACQiE3A0ggAiACQcgAajYCmAEgAiACKQKYATcDIEHKCyACQSBqEBMACyACQQE2ApwBIAJBADoAXCACQQA6AFQgAkEANgJQIAJCITcDSCACIAJByABqNgKYASACIAIpApgBNwMQQcoLIAJBEGoQEwALIAJBATYCRCACQQA6AFwgAkEAOgBUIAJBADYCUCACIAs3A0ggAiACQcgAajYCQCACIAIpAkA3AwhB2hQgAkEIahATAAsgAkEDNgKUASACQQA6AIwBIAJBADoAhAEgAkEANgKAASACQQA6AHQgAkEAOgBsIAJBADYCaCACQQA6AFwgAkEAOgBUIAJBADYCUCACIASsNwN4IAIgBaw3A2AgAiADrDcDSCACIAJByABqNgKQASACIAIpApABNwMAQbUaIAIQEwALBwBBgQEQFgvoAwICfwF+IwBB8ABrIgIkACACQQM2AmwgAkHmLjYCaCACIAIpAmg3AyACQAJAIAEgAkEgahAbRQRAIAJBiNkAKQIANwMYIAEgAkEYahAbRQ0BCyAAQgE3AyggAEEAOgAgIABBADoAGCAAQQA6ABAgAEEAOgAIIABBAzoAAAwBCwJAAkACQCABEGoEQCACQQE2AlQgAkHrLDYCUCACQQA6AGAgAkEAOgBYIAIgAikCUDcDCEECIQMgASACQQhqEBtFDQEMAwsgAkHYAGogARBpQQEhAyACQQE2AlQgAkHrLDYCUCACIAIpAlA3AxAgASACQRBqEBsNAiACLQBgRQ0BCyAAIAM6AAAgACACKQNYNwMIIAAgAi0AYDoAECAAQgE3AyggAEEAOgAgIABBADoAGAwCCyABQb8uEDkACwJAIAEQagRAIAJBADoASCACQQA6AEAMAQsgAkFAayABEGkLIABBADoAACAAIAItAGA6ABAgACACKQNYNwMIIAAgAikDQDcDGCAAIAItAEg6ACAgAkHrLDYCOCACQQE2AjwgAiACKQI4NwMAQgEhBAJAIAEgAhAbRQ0AIAEQag0AIAJBKGogARBpIAIpAyhCASACLQAwQQFxGyEECyAAIAQ3AygLIAJB8ABqJAALfQEEfwJAIAAoAgwiAUUNACAAKAIIIQIDQEF/IQQCf0EBIAItAAAiA0EJa0EFSQ0AGkEBIANBIEYNABogA0HCAUcNAiABQQFGDQIgAi8AAEHCwQJHDQJBfiEEQQILIQMgACABIARqIgE2AgwgACACIANqIgI2AgggAQ0ACwsLrQICBH8BfiMAQUBqIgIkACABKQIAIQYgAEEAOgARIAAgBjcCCCAAIAY3AgAgBkKAgICAkIABVARAAkAgBkKAgICAEFQNACAGQiCIpyEDIAanIQEDQEF/IQUCf0EBIAEtAAAiBEEJa0EFSQ0AGkEBIARBIEYNABogBEHCAUcNAiADQQFGDQIgAS8AAEHCwQJHDQJBfiEFQQILIQQgACADIAVqIgM2AgwgACABIARqIgE2AgggAw0ACwsgAkEBNgIcIAJBwyc2AhggAiACKQIYNwMQIAAgACACQRBqEBs6ABAgAkFAayQAIAAPCyACQQE2AjwgAkEAOgA0IAJBADoALCACQQA2AiggAkKACDcDICACIAJBIGo2AjggAiACKQI4NwMIQdIZIAJBCGoQEwAL3QEBBH8jAEGgAWsiBCQAIARBCGoiAyABIAIQlAEgACADIAIpA5ACECUgBCABKAIAIgM2AggCQCADQQBMDQAgA0EDdCIDRQ0AIARBEGogAUEIaiAD/AoAAAsgBEEBOgCQASAEQZwBaiAEQQhqIAAQHCEBIAAoAgAiA0EASgRAIABBkAFqIQUgAkGQAWohBiABKAIAIQFBACECQQAhAANAIAEgAHZBAXFFBEAgBSAAQQN0aiAGIAJBA3RqKQMANwMAIAJBAWohAgsgAEEBaiIAIANHDQALCyAEQaABaiQAC74FAgp/AX4jAEHgAGsiBCQAIARB3ABqIAEgAhAcIQcCQCACKAIAIgVBAEwNACAFQQN0IgNFDQAgAEEIaiACQQhqIAP8CgAACwJAIAIoAogBIgZBAEwNACAGQQN0IgNFDQAgAEGQAWogAkGQAWogA/wKAAALIAAgAikDkAI3A5ACAkAgBUEATARAIAUhAQwBCyAAQZABaiEIIABBCGohCSACQQhqIQogBUEBayEDIAcoAgAhCwJAIAEtAIgBQQFxBEAgBSEBA0AgBSEHIAsgAyIFdkEBcQRAIAogBUEDdGopAwAiDUIBUg0DIAFBAWshDCABIAdKBEADQCAJIANBA3RqIAkgA0EBaiIDQQN0aikDADcDACADIAxHDQALCyAGQQFrIQEgBSEDIAYgB0oEQANAIAggA0EDdGogCCADQQFqIgNBA3RqKQMANwMAIAEgA0cNAAsLIAEhBiAMIQELIAVBAWshAyAFQQBKDQALDAILIAUhAQNAIAUhAgJAIAsgAyIFdkEBcUUNACAKIAVBA3RqKQMAQgFSDQAgAUEBayEHIAEgAkoEQANAIAkgA0EDdGogCSADQQFqIgNBA3RqKQMANwMAIAMgB0cNAAsLIAZBAWshASAFIQMgAiAGSARAA0AgCCADQQN0aiAIIANBAWoiA0EDdGopAwA3AwAgASADRw0ACwsgASEGIAchAQsgBUEBayEDIAVBAEoNAAsMAQsgACAGNgKIASAAIAE2AgAgBEEDNgJYIARBADoATCAEQQA6AEQgBEEANgJAIAQgDTcDOCAEQQA6ADQgBEEAOgAsIAQgAjYCKCAEQgA3AyAgBEEAOgAcIARBADoAFCAEQQA2AhAgBCAFrTcDCCAEIARBCGo2AlQgBCAEKQJUNwMAQasmIAQQEwALIAAgBjYCiAEgACABNgIAIARB4ABqJAALBwBBgAEQFgu2BgEDfyMAQfAGayIEJAAgBEGoAmoiBSAAIAJBCGoiBhBsIAEgBSACEDYgBSAGIAFBCGoiABBrAkAgBC0AwARBAUYEQCAEIAIoAgA2AtAEIAQgAi0ABDoA1AQgBCAEKAKoAiIANgLYBAJAIABBAEwNACAAQQN0IgBFDQAgBEHgBGogBEGwAmogAPwKAAALIAQgBCgCsAMiADYC4AUCQCAAQQBMDQAgAEEDdCIARQ0AIARB6AVqIARBuANqIAD8CgAACyAEIAQpA7gENwPoBiAEQQA2ABsgBEIANwIUIAQgAzoAECABIARB0ARqIARBEGoQGgwBCyAEQagCaiAAIAYQayAELQDABEEBRgRAIAQgASgCADYC0AQgBCABLQAEOgDUBCAEIAQoAqgCIgA2AtgEAkAgAEEATA0AIABBA3QiAEUNACAEQeAEaiAEQbACaiAA/AoAAAsgBCAEKAKwAyIANgLgBQJAIABBAEwNACAAQQN0IgBFDQAgBEHoBWogBEG4A2ogAPwKAAALIAQgBCkDuAQ3A+gGIARBADYAGyAEQgA3AhQgBCADOgAQIARB0ARqIAIgBEEQahAaDAELIAQgAS0ABDoA0AQgBCABKAIIIgA2AtgEAkAgAEEATA0AIABBA3QiAEUNACAEQeAEaiABQRBqIAD8CgAACyAEQagCaiAEQdAEaiIFEDUhACAEQQA2ANsEIARCADcC1AQgBEEAOgDQBAZAIAEgACAFEBogBEEQaiAGQgAQJSAEIAAoAgA2AtAEIAQgAC0ABDoA1AQgBCAEKAIQIgE2AtgEAkAgAUEATA0AIAFBA3QiAUUNACAEQeAEaiAEQRhqIAH8CgAACyAEIAQoApgBIgE2AuAFAkAgAUEATA0AIAFBA3QiAUUNACAEQegFaiAEQaABaiAB/AoAAAsgBCAEKQOgAjcD6AYgBEEANgALIARCADcCBCAEIAM6AAAgBEHQBGogAiAEEBoZIAQkACAAKAKgAiEBIABBADYCoAIgAQRAIAEgASgCACgCBBEAAAsJAAsgACgCoAIhASAAQQA2AqACIAFFDQAgASABKAIAKAIEEQAACyAEQfAGaiQAC7cKAgp/An4jAEHgBWsiAyQAAkAgASgCACIIQQBMDQAgCEEDdCIERQ0AIANB4ARqIAFBCGogBPwKAAALIAIoAgAiB0EASgRAIANB2ANqIQQgB0EDdCIGBEAgBCACQQhqIAb8CgAACyABQQhqIQUgA0HgBGohCSAAKAKIASELQQAhAANAIAsgAHZBAXEEQCAFIABBA3QiBmopAwAhDSAEIAZqQgE3AwAgBiAJakIBNwMAIAogDVByIQoLIABBAWoiACAHRw0ACwtBASEJIANByAFqIQQCQAJAAkAgCEEASgRAIAhBA3QiBkUNASAEIANB4ARqIAb8CgAADAELIAhFDQEgCEEDdCEGCyADQcABaiAGaiEFIAQhAANAIABCASAAKQMAIg0gDUJ/URs3AwAgACAFRiAAQQhqIQBFDQALAkAgCEEATA0AIAZFDQAgA0HQAmogBCAG/AoAAAsgA0HIAmoiACAGaiEEQgEhDgNAIAApAwggDn4hDiAAQQhqIgAgBEcNAAtBACEJDAELQgEhDkEAIQYLIANBQGshBAJAAkACfgJAAkACQAJAAkAgB0EASgRAIAdBA3QiBUUNASAEIANB2ANqIAX8CgAADAELIAdFDQEgB0EDdCEFCyADQThqIAVqIQsgBCEAA0AgAEIBIAApAwAiDSANQn9RGzcDACAAIAtGIABBCGohAEUNAAsCQCAHQQBMDQAgBUUNACADQdACaiAEIAX8CgAACyADQcgCaiIAIAVqIQRCASENA0AgACkDCCANfiENIABBCGoiACAERw0ACyADQdADaiAFaiIFQQhqIQQgA0HYA2oiCyEAAkADQCAAKQMAQn9RDQEgACAFRyAAQQhqIQANAAsgBCEACyAAIAsgB0EDdGpGDQEgDVANBSADQeAEaiIHIQACQCAJDQAgA0HYBGogBmoiBUEIagNAIAApAwBCf1ENASAAIAVHIABBCGohAA0ACyEACyAAIAcgCEEDdGpGDQJCfwwEC0IBIQ0LIAogDSAOUXJBAXFFBEAgA0HgBGoiByEAAkAgCQ0AIANB2ARqIAZqIgVBCGoDQCAAKQMAQn9RDQEgACAFRyAAQQhqIQANAAshAAsgDlANBSAAIAcgCEEDdGpGDQUgDSAOgUIAUg0FCyANQgBSDQFCAAwCCyAOIA2BQgBSDQMLIA4gDX8LIANB4AVqJAAPCyADQQE2AjQgA0EAOgDcAiADQQA6ANQCIAMgAjYC0AIgA0IANwPIAiADIANByAJqNgIwIAMgAykCMDcDGEH6LSADQRhqEBMACwJAIAlFBEAgASAGaiIGQQhqIQQgAUEIaiIHIQACQANAIAApAwBCf1ENASAAIAZHIABBCGohAA0ACyAEIQALIAAgByAIQQN0akcNAQsgA0EAOgDcAiADQQA6ANQCIAMgATYC0AIgA0IANwPIAkIBIQ0gASgCACIABEAgASAAQQN0aiEAA0AgASkDCCANfiENIAFBCGoiASAARw0ACwsgA0EDNgIkIANBADoAjAMgA0EAOgCEAyADIAI2AoADIANCADcD+AIgA0EAOgD0AiADQQA6AOwCIANBADYC6AIgAyANNwPgAiADIANByAJqNgIgIAMgAykCIDcDCEGkECADQQhqEBMACyADQQI2AiwgA0EAOgD0AiADQQA6AOwCIAMgAjYC6AIgA0IANwPgAiADQQA6ANwCIANBADoA1AIgAyABNgLQAiADQgA3A8gCIAMgA0HIAmo2AiggAyADKQIoNwMQQdgQIANBEGoQEwALqQEBA38jAEGwA2siAyQAIAMgAS0ABDoAoAIgAyABKAIIIgQ2AqgCIAFBCGohBQJAIARBAEwNACAEQQN0IgRFDQAgA0GwAmogAUEQaiAE/AoAAAsgAyAAIANBoAJqIgQQlQEgAiADECggAyAAIAIgBRBOIAAtAJgBIQAgA0EAOgCwAiADQgA3A6gCIANBADYCpAIgAyAAOgCgAiABIAMgBBA6IANBsANqJAALwgICBH8BfiMAQcADayIDJAAgAyABLQAEOgCoAiADIAEoAggiBTYCsAIgAUEIaiEGIANBsAJqIQQCQCAFQQBMDQAgBUEDdCIFRQ0AIANBuAJqIAFBEGogBfwKAAALIAQQWCADIAAtAJEBIAMtAKgCIgVBB0EIIAVBAmtB+QFxGyAFQQhLGyAALQCSARs6AAggA0EQaiADQbwDaiAAIAQQHCAEIAAtAJABED4gAiADQQhqECgCQAJAIAYoAgAiBEUNACAGIARBA3RqIQVCASEHIAYhBANAIAQpAwggB34hByAEQQhqIgQgBUcNAAsgB0IAUg0AIAIQpwEMAQsgA0EIaiIEIAAgAiAGEE4gA0IANwOwAiADQQA2AqwCIANBADoAqAIgAyAALQCYAToAuAIgASAEIANBqAJqEDoLIANBwANqJAALvAwCB38BfiMAQaARayIEJAAgBEGAD2ogACABIAIQlwEgAkEIaiEGAkAgAigCCCIFBEAgBiAFQQN0aiEHQgEhCyAGIQUDQCAFKQMIIAt+IQsgBUEIaiIFIAdHDQALIAtQDQELIAAtALgDRQRAIARB2AZqIAAgBhAcIAYQfCELIARCADcDyA5BACEFIARBADYCwA0gBEEANgK4DCAEQQs6ALQMIAQgBEHYDmoiADYCsAwgBCALuTkD0A4gAEEBOgAYIABBADYCCCAAIARB0A5qIgE2AiAgAEGQzwA2AgAgACABrTcDECAGKAIAIgBBAEwiBkUEQCAAQQN0IgFFIgVFBEAgBEGICmogAkEQaiAB/AoAAAsgBUUEQCAEQZALakEAIAH8CwALIAAhBQsgBEIANwOQDCAEIAU2AogLIAQgBCgCsAw2AtgGIAQgBC0AtAw6ANwGIAQgADYC4AYCQCAGDQAgAEEDdCIARQ0AIARB6AZqIARBiApqIAD8CgAACyAEIAU2AugHAkAgBUUNACAFQQN0IgBFDQAgBEHwB2ogBEGQC2ogAPwKAAALIARCADcD8AggBEEAOgCWCiAEQQE7AZQKIARBADYCkAogBCADOgCICiAEIARB2AZqNgKMCiAEQYAPaiACIARBiApqEBoMAQsgBCAEQbAMaiAAIAYQHCgCADYCrAwgBEGICmogACAAQZgBaiAGEG0gBCAEKAKQCiIHNgKACSAHQQBKBEAgBEGICWohACAHQQN0IgUEQCAAIARBmApqIAX8CgAACyACQRBqIQhBACEFIAQoAqwMIQkDQCAJIAV2QQFxBEAgACAFQQN0IgpqIAggCmopAwA3AwALIAVBAWoiBSAHRw0ACwtBCyEAIARBCzoA2AYgBEHgBmogBEGsDGogBEGACWpBARA+IARBsAxqIARB2AZqEDUhBQJAIAItAAQiCEEKRwRAIAgtANMwQQJLDQELQQpBCyABLQAEIgBBCkYgAC0A0zBBA0lyGyEACyAEIAA6ALgEIAQgBzYCwAQCQCAHQQBMDQAgB0EDdCIARQ0AIARByARqIARBmApqIAD8CgAACwZAIARB2AZqIARBuARqEDUhAAZAIARBmAJqIARBkApqIgcgBEGACWoQKSAEIAQoAogKNgK4BCAEIAQtAIwKOgC8BCAEIAQoApgCIgE2AsAEAkAgAUEATA0AIAFBA3QiAUUNACAEQcgEaiAEQaACaiAB/AoAAAsgBCAEKAKgAyIBNgLIBQJAIAFBAEwNACABQQN0IgFFDQAgBEHQBWogBEGoA2ogAfwKAAALIAQgBCkDqAQ3A9AGIARBADoAECAEQgA3AwggBEEANgIEIARBAjoAACAEQbgEaiAFIAQQOiAEQZgCaiAFQQhqIAcQKSAEIAUoAgA2ArgEIAQgBS0ABDoAvAQgBCAEKAKYAiIBNgLABAJAIAFBAEwNACABQQN0IgFFDQAgBEHIBGogBEGgAmogAfwKAAALIAQgBCgCoAMiATYCyAUCQCABQQBMDQAgAUEDdCIBRQ0AIARB0AVqIARBqANqIAH8CgAACyAEIAQpA6gENwPQBiAEQQA2AKMCIARBADYCoAIgBEEAOgCYAiAEIARBuARqNgKcAiAEQYgKaiAAIARBmAJqEBogBCAAQQhqIAYQKSAEIAAoAgA2ApgCIAQgAC0ABDoAnAIgBCAEKAIAIgE2AqACAkAgAUEATA0AIAFBA3QiAUUNACAEQagCaiAEQQhqIAH8CgAACyAEIAQoAogBIgE2AqgDAkAgAUEATA0AIAFBA3QiAUUNACAEQbADaiAEQZABaiAB/AoAAAsgBCAEKQOQAjcDsAQgBEEANgALIARBADYCCCAEIAM6AAAgBCAEQZgCajYCBCAEQYAPaiACIAQQGhkgBCQAIAAoAqACIQEgAEEANgKgAiABBEAGQCABIAEoAgAoAgQRAAAYBAsJAAsZIAQkACAFKAKgAiEAIAVBADYCoAIgAARAIAAgACgCACgCBBEAAAsJAAsgACgCoAIhASAAQQA2AqACIAEEQCABIAEoAgAoAgQRAAALIAUoAqACIQAgBUEANgKgAiAARQ0AIAAgACgCACgCBBEAAAsgBEGgEWokAAuyBQIHfwF+IwBBoAlrIgMkACADIAEtAAQ6AAggAyABKAIIIgQ2AhAgAUEIaiEGAkAgBEEATA0AIARBA3QiBEUNACADQRhqIAFBEGogBPwKAAALIANB0AZqIgQgACADQQhqEJYBIAIgBBAoAkACQCAGKAIAIgRFDQAgBiAEQQN0aiEFQgEhCiAGIQQDQCAEKQMIIAp+IQogBEEIaiIEIAVHDQALIApCAFINACAALQC4AyEBIANCADcD6AggA0EANgLgByADQQA2AtgGIANBCzoA1AYgAyADQfgIaiIANgLQBiADRAAAAAAAAAAARAAAAAAAAPh/IAEbOQPwCCAAQQE6ABggAEEANgIIIAAgA0HwCGoiATYCICAAQZDPADYCACAAIAGtNwMQIAIgA0HQBmoQ9AIMAQsgA0EAOgDwCCADQQA6ANAGQQAhBCAALQC4A0EBRgRAIANBCGogACAAQZgBaiAGEG0gA0GoAmogA0EQaiAGECkgAC0AnAEhByAAKAKYASEIAkAgAygCqAIiBEEATA0AIARBA3QiBUUNACADQcAEaiADQbACaiAF/AoAAAsCQCADKAKwAyIFQQBMDQAgBUEDdCIJRQ0AIANByAVqIANBuANqIAn8CgAACyADIAMpA7gEIgo3A8gGIAMgBzoA1AYgAyAINgLQBiADIAQ2AtgGAkAgBEEATA0AIARBA3QiBEUNACADQeAGaiADQcAEaiAE/AoAAAsgAyAFNgLgBwJAIAVBAEwNACAFQQN0IgRFDQAgA0HoB2ogA0HIBWogBPwKAAALIANBAToA8AggAyAKNwPoCCADQdAGaiEECyADQQhqIgUgACACIAYQTiADQQA6ALgCIANCADcDsAIgAyAENgKsAiADQQE6AKgCIAEgBSADQagCahA6CyADQaAJaiQAC/ABAQN/IwBBwAdrIgAkACAAQejsADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGwBmoiASAAEFUgAEGAAmoiAiAAEDggAEGYBGoiAyABIAIQbiADEEUHACEBIAAkAEGkgQJBsDE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAAL4AEBAn8jAEHABGsiBCQAIARBCGogACACQQhqEG4gBCACKAIANgKgAiAEIAItAAQ6AKQCIAQgBCgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgBEGwAmogBEEQaiAA/AoAAAsgBEGoAmohBSAEIAQoApABIgA2ArADAkAgAEEATA0AIABBA3QiAEUNACAEQbgDaiAEQZgBaiAA/AoAAAsgBCAEKQOYAjcDuAQgASAFIAIQNiAEQQA2ABMgBEIANwIMIAQgAzoACCABIARBoAJqIARBCGoQGiAEQcAEaiQAC/4FAgp/An4jAEHgDmsiAyQAIAMgAS0ABCIGOgDABSADIAEoAggiBDYCyAUCQCAEQQBMDQAgBEEDdCIERQ0AIANB0AVqIAFBEGogBPwKAAALBkACQAJAIAAoApgCIgQEQCAAQZgCaiIFIARBA3RqIQhCASENIAUhBANAIAQpAwggDX4hDSAEQQhqIgQgCEcNAAsgDUIBUg0BCyADIAY6AJAKBkAgA0GYCmoiBCAAIANByAVqEG8gBBAxIAIgA0GQCmoiBBAoIAQgASACEEAhBRgDIANBwAVqIABBkAJqIAIQQCEGIAFBCGohCCADQdACaiEHQQAhBANAIAQgB2pCATcDACAEQRhqIgRBgANHDQALIAgoAgAiCUEATARAQQAhBAwCCyABQRBqIQogAEEIaiELIANBwAJqIQxBACEBQQAhBANAIAsgAUEDdCIHaikDACENIAcgCmopAwAhDiAMIARBGGxqIgdCATcDECAHIA43AwggByANNwMAIARBAWohBCABQQFqIgEgCUcNAAsMAQsgA0EBNgK8AiADQQA6AKQKIANBADoAnAogAyAFNgKYCiADQgA3A5AKIAMgA0GQCmo2ArgCIAMgAykCuAI3AwAGQEH7GyADEBMYAgALIAMgBDYCuAIGQCACIANBuAJqIAYQpgEgA0EYaiIBIAAgAiAIEJgBIANBADYAEyADQgA3AgwgA0EAOgAIIAUgASADQQhqEBoZIAMkAAJAIAYtAMgEQQFHDQAgBigCwAQhACAGQQA2AsAEIABFDQAGQCAAIAAoAgAoAgQRAAAYAwsJAAsZIAMkAAJAIAUtAMgEQQFHDQAgBSgCwAQhACAFQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwkACwJAIAYtAMgEQQFHDQAgBigCwAQhACAGQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwJAIAUtAMgEQQFHDQAgBSgCwAQhACAFQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACyADQeAOaiQAC7wBAgR/AX4jAEEwayIDJAACQCABKAKYAiIERQ0AIAFBmAJqIgUgBEEDdGohBkIBIQcgBSEEA0AgBCkDCCAHfiEHIARBCGoiBCAGRw0ACyAHQgFRDQAgA0EBNgIsIANBADoAJCADQQA6ABwgAyAFNgIYIANCADcDECADIANBEGo2AiggAyADKQIoNwMIQfsbIANBCGoQEwALIAAgAi0AADoAACAAQQhqIgAgASACQQhqEG8gABAxIANBMGokAAujBgMGfwF+AXwjAEHwB2siAyQAIAMgAS0ABDoAoAIgAyABKAIIIgY2AqgCIANBqAJqIQQCQCAGQQBMDQAgBkEDdCIFRQ0AIANBsAJqIAFBEGogBfwKAAALIAApAwAgBiAEECcaAkACQAJAIAArAwhEAAAAAAAAAABmBEAgAUEIaiEGIAMgAygCqAIiBDYCyAQgA0ELIAMtAKACIgUgBUEITRs6AMAEAkAgBEEATA0AIARBA3QiBEUNACADQdAEaiADQbACaiAE/AoAAAsgAiADQcAEahAoIAYoAgAiBUUNASAGIAVBA3QiB2ohCEIBIQkgBiEEA0AgBCkDCCAJfiEJIARBCGoiBCAIRw0ACyAJUA0DIAMgBTYC6AYgBUEATA0CIAdFDQIgA0HwBmogAUEQaiAH/AoAAAwCCyADQgA3AwAgA0IANwLABEGTIyADEBMACyADQQA2AugGCyADQfAGaiIHIAApAwAgBSADQegGahAnQQN0akIBNwMAIANBCzoAoAIgAyADKALoBiIENgKoAgJAIARBAEwNACAEQQN0IgRFDQAgA0GwAmogByAE/AoAAAsgA0HABGogA0GgAmoiBRA1IQQgAi0ABCEHIANBADYCpAIgA0EDQQQgB0ELRiIHGzoAoAIgACsDCCEKIANBADoAsAIgAyAKOQOoAgZAIAEgBCAFEDogA0EIaiAEQQhqIAYQKSADIAQoAgA2AqACIAMgBC0ABDoApAIgAyADKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACADQbACaiADQRBqIAD8CgAACyADIAMoApABIgA2ArADAkAgAEEATA0AIABBA3QiAEUNACADQbgDaiADQZgBaiAA/AoAAAsgAyADKQOYAjcDuAQgA0EAOwAVIAMgBzoAFCADQQA2AhAgA0EAOgAIIAMgA0GgAmo2AgwgASACIANBCGoQGhkgAyQAIAQoAqACIQAgBEEANgKgAiAABEAgACAAKAIAKAIEEQAACwkACyAEKAKgAiEAIARBADYCoAIgAEUNACAAIAAoAgAoAgQRAAALIANB8AdqJAALBQBBgDYLkwEBAX8jAEEQayIDJAAgASkDACACKAIIIAJBCGoQJxogASsDCEQAAAAAAAAAAGYEQCAAQQsgAi0AACIBIAFBCE0bOgAAIAAgAigCCCIBNgIIAkAgAUEATA0AIAFBA3QiAUUNACAAQRBqIAJBEGogAfwKAAALIANBEGokAA8LIANCADcDACADQgA3AghBkyMgAxATAAu8AQICfwF+IwBBsANrIgQkACAEQZABaiAAIAFBCGoiBSACIAMQmQEgBCABLQAEOgAAIAQgASgCCCICNgIIAkAgAkEATA0AIAJBA3QiAkUNACAEQRBqIAFBEGogAvwKAAALIARBkAFqIgIgBBAoIARBADYACyAEQgA3AgQgBEEAOgAAIAEgAiAEEBpCASEGIAAtAAhFBEAgASAAKQMAIAEoAgggBRAnQQN0aikDECEGCyAEQbADaiQAIAMgBnwL9wcCCH8BfiMAQYACayIEJAACQAJAIAItAJABRQRAIAEpAwAgAygCCCABLQAIaiADQQhqIgIQJxogACADLQAAOgAAIABBCGohBSABLQAIQQFGBEAgBCABKQMANwOAASAEQQE2AnggBSAEQfgAaiACEJQBDAILIAUgAigCACIBNgIAIAFBAEwNASABQQN0IgFFDQEgAEEQaiADQRBqIAH8CgAADAELIAMtAAAiBSACLQAAIgZHDQEgASkDACACKAIIIAJBCGoiCBAnIQUCQCACKAIIIgZBAEwNACAGQQN0IgdFDQAgBEGAAWogAkEQaiAH/AoAAAsCfgJAAkAgAS0ACCILQQFGBEAgBCAGQQFrIgg2AnggBEGAAWohByAFIAhIBEAgBSEBA0AgByABQQN0aiAHIAFBAWoiAUEDdGopAwA3AwAgASAIRw0ACwsCQCADKAIIIAhHDQAgBkECSA0CIANBEGohCUEAIQEDQCAJIAFBA3QiCmopAwAgByAKaikDAFINASAIIAFBAWoiAUcNAAsMAgsgBEECNgJsIARBADoARCAEQQA6ADwgBEIANwMwIARBADoALCAEQQA6ACQgBCADQQhqNgIgIARCADcDGCAEIARBGGo2AmggBCAEKQJoNwMAIAQgBEH4AGo2AjhBhgkgBBATAAsgAygCCCIBIAVKBEAgBUEDdCIHIARB+ABqaiADIAdqKQMQNwMICwJAIAEgBkcNAEEAIQEgBkEATARAIAItAAAhASAAIAY2AgggACABOgAAIABBCGohAQwDCyADQRBqIQcgBEGAAWohCQNAIAcgAUEDdCIKaikDACAJIApqKQMAUg0BIAYgAUEBaiIBRw0ACwwBCyAEQQM2AmQgBEEAOgBcIARBADoAVCAEIAg2AlAgBEIANwNIIARBADoARCAEQQA6ADwgBCADQQhqNgI4IARCADcDMCAEQQA6ACwgBEEAOgAkIARBADYCICAEIAWsNwMYIAQgBEEYajYCYCAEIAQpAmA3AwhBzwggBEEIahATAAsgAi0AACEBIAAgBjYCCCAAIAE6AAACQCAGQQBMDQAgBkEDdCIBRQ0AIABBEGogAkEQaiAB/AoAAAsgAEEIaiEBQgEgCw0BGgsgAyAFQQN0aikDEAshDCAAIAVBA3RqIgAgACkDECAMfDcDECABEDELIARBgAJqJAAPCyAEQQI2AnQgBEEBOgCkASAEQQA2ApgBIARCADcDkAEgBEEBOgCMASAEQQA2AoABIARCADcDeCAEIAZBA3QpAsBXNwKcASAEIAVBA3QpAsBXNwKEASAEIARB+ABqNgJwIAQgBCkCcDcDEEEAQcMfIARBEGoQMgALgAYBD38jAEGgCmsiAyQAAkAgASgCCCIGQQBMDQAgBkEDdCIFRQ0AIANB4AVqIAFBEGogBfwKAAALAkAgASgCkAEiB0EATA0AIAdBA3QiBUUNACADQegGaiABQZgBaiAF/AoAAAsgAyABKQOYAjcD6AcCQCAGIAIoAggiBEwNACADQeAFaiELIAYgBGshDCAEIAdqIAZrIAdBA3RBCGshDSAGQQN0QQhrIQ4gA0HwBmohDyADQegFaiEQIANB6AZqIREDQCADKQPgBUIBUg0BIAlBA3QhCgJAIAZBAkgNACAOIAprIghFDQAgCyAQIAj8CgAACwJAIAdBAkgNACANIAprIghFDQAgESAPIAj8CgAACyAGQQFrIQYgB0EBayEHIAlBAWoiCSAMRw0ACyEHIAQhBgsgAyAHNgLgBiADIAY2AtgFIAMgBDYCGAJAIARBAEwNACAEQQN0IgVFDQAgA0EgaiACQRBqIAX8CgAACyADQaABaiADQRhqIANB2AVqEHIgAyABKAIANgK4AyADIAEtAAQiBToAvAMgAyADKAKgASIENgLAAwJAIARBAEwNACAEQQN0IgFFDQAgA0HIA2ogA0GoAWogAfwKAAALIAMgAygCqAIiATYCyAQCQCABQQBMDQAgAUEDdCIBRQ0AIANB0ARqIANBsAJqIAH8CgAACyADIAMpA7ADNwPQBSADIAU6AIAIIAMgBDYCiAggA0GICGohBQJAIARBAEwNACAEQQN0IgFFDQAgA0GQCGogA0HIA2ogAfwKAAALIAAgBRBRGiADIAAtAAA6AJAJIAMgAygCiAgiATYCmAkCQCABQQBMDQAgAUEDdCIBRQ0AIANBoAlqIANBkAhqIAH8CgAACyACIANBkAlqECggA0EAOgD8ByADQgA3AvQHIANBADoA8AcgAyAAQeAJQcgJIAAtAOEJG2otAAA6AP0HIAMgAC0A4gk6AP4HIAMgA/0AAvAH/QsDCCAAIANBuANqIAIgA0EIakEBEHEgA0GgCmokAAv1AQEDfyMAQcACayIDJAAgAyABLQAEOgAgIAMgASgCCCIENgIoIANBKGohBQJAIARBAEwNACAEQQN0IgRFDQAgA0EwaiABQRBqIAT8CgAACyAAIAUQURogAyAALQAAOgCwASADIAMoAigiBDYCuAECQCAEQQBMDQAgBEEDdCIERQ0AIANBwAFqIANBMGogBPwKAAALIAIgA0GwAWoQKCADQQA6ABwgA0IANwIUIANBADoAECADIABB4AlByAkgAC0A4Qkbai0AADoAHSADIAAtAOIJOgAeIAMgA/0AAhD9CwMAIAAgASACIANBARBxIANBwAJqJAAL6gEBA38jAEHgEGsiACQAIABB6OwANgIIIABBEGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AoACAn8GQCAAQagEaiIBIABBCGoiAhBeIABBiAJqIgMgAhAUIAEgAxCPAQcAIQEgACQAQaSBAkGgMTYCAEGggQJBADYCACABECYCQEGogQIoAgBBAUYEQAZAIAEQIxAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHgEGokAAv8BwIJfwJ+IwBB4AVrIgQkACAAEDECQAJAAkAgACgCACIHIAIoAggiBmsiCUEASA0AIABBCGohCCACQRBqIQogBkEASgRAA0AgCiAFQQN0aikDACINQgF8Ig5CAlhBACAOp0EBaxtFBEAgDSAIIAUgCWpBA3RqKQMAUg0DCyAGIAVBAWoiBUcNAAsLIAQgBzYCmAECQCAHQQBMDQAgB0EDdCIFRQ0AIARBoAFqIAggBfwKAAALIAEgBEGYAWogAhA2IAQgAikDmAI3A6gDQQAhBSAAKAIAIgAgAigCCCIHSgRAIAAgB2shBSAEQagCaiEGIARBoAFqIQhBACEAA0AgCCAAQQN0IglqQgE3AwAgBiAJakIANwMAIABBAWoiACAFRw0ACwsCQCAHQQBMBEAgBSEADAELIAJBmAFqIQggBEGoAmohCSAEQaABaiELQQAhBiAFIQADQCAIIAZBA3QiDGopAwAhDSALIAVBA3RqIAogDGopAwA3AwAgCSAAQQN0aiANNwMAIABBAWohACAFQQFqIQUgBkEBaiIGIAdHDQALCyAEIAA2AqACIAQgAigCADYCwAMgBCACLQAEIgc6AMQDIAQgBTYCyAMCQCAFQQBMDQAgBUEDdCIGRQ0AIARB0ANqIARBoAFqIAb8CgAACyAEIAA2AtAEAkAgAEEATA0AIABBA3QiAEUNACAEQdgEaiAEQagCaiAA/AoAAAsgBCAEKQOoAzcD2AUCQCABKAIIIgZFDQAgAUEIaiIAIAZBA3RqIQZCASENA0AgACkDCCANfiENIABBCGoiACAGRw0ACyANQgBSDQAgAw0DIAIQpwEMAwsgA0UEQCAEQQA6AKgBIARCADcDoAEgBEEANgKcASAEQQA6AJgBIAEgBEHAA2ogBEGYAWoQOgwDCyAEIAc6AAggBCAFNgIQAkAgBUEATA0AIAVBA3QiAEUNACAEQRhqIARB0ANqIAD8CgAACyAEQZgBaiAEQQhqIgIQNSEAIARBADoAGCAEQgA3AxAgBEEANgIMIARBADoACAZAIAEgACACEDogBEEANgATIARCADcCDCAEIAM6AAggACAEQcADaiACEBoMAhkgBCQAIAAoAqACIQEgAEEANgKgAiABBEAgASABKAIAKAIEEQAACwkACwALIARBAjYCxAMgBEEAOgDEASAEQQA6ALwBIAQgADYCuAEgBEIANwOwASAEQQA6AKwBIARBADoApAEgBCACQQhqNgKgASAEQgA3A5gBIAQgBEGYAWo2AsADIAQgBCkCwAM3AwBBoC0gBBATAAsgACgCoAIhASAAQQA2AqACIAFFDQAgASABKAIAKAIEEQAACyAEQeAFaiQAC4cGAQ9/IwBB4AdrIgMkACADIAAoAgQiBi0AEC0A0zAiDTYC3AcgAyAAIAAoAvSoAUEDdCIHaigCwFMgDW0iDjYC2AcgAyABQQhqIgUgB2ooAgAiBDYC1AcgAyAAKAL4qAEiCCAEIAQgCEobIgQ2AtAHIAYoAjAhDyADQgA3AtgFIAMgBDYC0AUgAyAOIA9sNgLUBSADIAEoAgAiATYCuAJBASEEAkAgAUEATA0AIAFBA3QiAUUNACADQcACaiAFIAH8CgAACyADQdAFaiEIIANBuAJqIgEgB2pCATcDCCADQTBqIAAgARCbAQJAIAMoAjAiAUUEQEEAIQVBASEHDAELIAFBBHQgA2pBNGohECADQcwDaiERIANBNGohCkEAIQVBASEGQQEhAQNAAkAgDiAGIAooAgQiCSANbSILIAooAgAiDEEBa2xqIgdIBEAgESAFQQR0aiILIAw2AgAgBUEBaiEFIAEhBCAGIQcMAQsgAyABQQFqIgQ2AswFAkAgAUEATA0AA0AgDCAIIAFBAWsiBkEEdGoiCSgCAEwNASAIIAFBBHRqIAn9AAIA/QsCACABQQFLIAYhAQ0AC0EAIQELIAsgD2whCSAIIAFBBHRqIgsgDDYCACAHIQYgBCEBCyALIAopAgg3AgggCyAJNgIEIApBEGoiCiAQRw0ACwsgAyAFNgLIAyADIAc2AsQDIAMgCP0AAgD9CwMgIAMgBEEBazYCzAUCQCAEQQJIDQAgBEEEdEEQayIBRQ0AIAggA0HgBWogAfwKAAALIAMgADYCACADIANBzAVqNgIcIAMgA0EgajYCGCADIANB1AdqNgIUIAMgA0HQB2o2AhAgAyADQcQDajYCDCADIANB3AdqNgIIIAMgA0HYB2o2AgQgACgCtFMhASAD/QwAAAAAAAAAAAAAAAAAAAAA/QsDWCADQgA3A1AgA0IANwJEIAMgAjYCQCADQQA2AjwgA0KBgICAEDcCNCADIAE2AjAgACADQcgDaiAFIANBMGogAxCaASADQeAHaiQAC7kFAQp/IwBBwAJrIgYkAAJAAkAgAC0A4KgBQQFHDQAgAEHA1ABqIAIgAxCcASAALQDgqAFBAUcNACAAKALQpwEiCUEATA0BIAAoAtSnASEIA0AgCCAHQQN0aisAAEQAAAAAAAAAAGINASAJIAdBAWoiB0cNAAsMAQsgAEEgaiABIAMQnAEgACgC/KgBBEAgACADIAQQqgIMAQsgBkE8aiAAIAMQmwECfwJAAkACQCAALQDwqAEiDUUEQCAAKAIAKAIAIAAtAAxBBXRqKQMQQgBSDQELIAYgBigCPCIHQQFrIgg2AjxBASEKIAYoAkAhDiAHQQFMDQIgB0EEdEEQayIHBEAgBkFAayAGQdAAaiAH/AoAAAtBACEHIA1FDQEgBkHIAGohCQNAIAkgB0EEdGooAgBFDQIgCCAHQQFqIgdHDQALDAILQQEhDkEBIQpBACIHIAYoAjwiCEEATA0CGgsgBkFAayIPIAdBBHRqIgooAgwgCigCCCELIAooAgQhDCAKKAIAIQogBiAIQQFrIgg2AjwgByAISARAA0AgDyAHQQR0aiAPIAdBAWoiB0EEdGr9AAIA/QsCACAHIAhHDQALCwwBC0EACyEHIAYgACgCBCIJQRhBFCANG2ooAgA2AjgCQCAALQDxqAFBAUcNACADQQhqIgMgAC0ADEEDdGopAwBCAlMNACADIAAtAA1BA3RqKQMAQgJTDQAgBiAJKAIgNgI4CyAAKAK0UyEDIAYgBTYCGCAGIAs2AhQgBiAENgIQIAYgDDYCDCAGIAo2AgggBiAONgIEIAYgAzYCACAJKQMoIQEgBiAHNgIsIAYgAj4CKCAGIAE3AyAgACgC1KcBIQMgAC0A4KgBIQQgBiAHNgI0IAYgA0EAIAQbNgIwIAAgBkE8aiAIIAYgBkE4ahBzCyAGQcACaiQAC/wDAgt/A34jAEEgayEFIABBDGoiCSAAKAIIIgNqIQcgACgCACIIKAIUIQYCfiADRQRAQgEhDkIQDAELIAZBCGohCiAIKAIAQRBqIQtCASENIAkhAkIBIQ4DQCANIA4gCyACLQAAIgxBBXRqKQMAUCIEGyAKIAxBA3RqKQMAfiIPIA0gBBshDSAOIA8gBBshDiACQQFqIgIgB0cNAAsgDUIEhgshDQJ/IAEgBiAJLQAAIgJBA3RqKQMIVwRAIAgoAgAgAkEFdGopAxBCAFIMAQsgASAOfiANVQshBAJAIANFBEAgBSADNgIMDAELIAgoAgBBEGohCiAJIQIDQAJ/QQEgCiACLQAAIgtBBXRqKQMAUA0AGkEBIAgoAghFDQAaIAgoAhAgC0EDdGopA5ABUAsgBHEhBCACQQFqIgIgB0cNAAsgBSADNgIMIANBAEwNACADRQ0AIAVBEGogCSAD/AoAAAtBACEHIABBADYCCCAFIAQ6AAogBSAEQQFzOgALIAMEQCADIAVBEGoiA2ohCkEAIQQDQCAFQQpqIARqLQAAIQsgAyECIAchBgNAIAgoAgAgAi0AACIMQQV0aikDEEIAUiALRgRAIAAgBkEBaiIHNgIIIAYgCWogDDoAACAHIQYLIAJBAWoiAiAKRw0ACyAEQQFqIgRBAkcNAAsLC6sDAwl+CH8BfSAAKAIEKAIcRQRAQQAPCyAAKAIIIgsEQCAAIAtqQQxqIQ8gAEHA0wBqIRAgAEEMaiELIAAoAgAiDSgCAEEQaiERIA0oAhRBCGohEgNAAkAgESALLQAAIg5BBXRqKQMAQgBSDQAgEiAOQQN0IgxqKQMAIgZCCFMNACAMIBBqKQMAIgRQDQBCASAGQgOIIgVCgAIgBH8iAiACIAVVGyACQgBXGyIJQsAAQsAAIAQgBEI/hyIChSACfSICIAJCwABYG0LAACACIAJCwABaGyIDgiICQgBSBH4gAyADeiIHiCEDIAIgAnoiCIghAgNAAkAgAiADIAIgA1QbIQUgAiADUQ0AIAIgA1YhDCADIAJ9IQogAiADfSEDIAUhAiADIAogDBsgA3qIIgNCAFINAQsLIAUgByAIIAcgCFQbhgUgAwuAIgIgAiAJVRsiArRDAABAQJRDAAAWQyAEtCANKAIELQAELQDTMLOVlZIgBrWVIhMgAWANACAAIAI+AvioASAAIA42AvSoASATIQELIAtBAWoiCyAPRw0ACwsgACgC9KgBQQBOCwcAQf8AEBYLpAwDCX8FfgF9IwBBIGsiCyQAIABBADYCCCAAIAI2AgQgACABNgIAIAEoAgwhBiABKAIEIQQgACABKAIUIgU2AiQgACAENgIgIABBKGogBiAFQQAgAxBIGiAAQQA6AKRTIABBADoAgFMgAEEAOgDwUiAAQQA6AOACIABBADYC2AEgAEJ/NwPQASAAQQA2AqxTIAAgACgCyAEiBjYCqFMgBC0ABCEFIAAgACgCMCIENgK4UyAAIAYgACgCvAFqNgK0UyAAIAAoAsABIAUtANMwbTYCsFMgBEEASgRAIABBwNMAaiEGIABBOGohCEEAIQUDQCAGIAVBA3QiB2ogByAIaikDADcDACAFQQFqIgUgBEcNAAsLIABBCGohCCAAQQA2AvyoASAAQv////8fNwL0qAEgAEEAOgDwqAEgAEEAOgDgqAEgAEEAOgDAVCABKAIAKAIAIgRBAEoEQCAAQQxqIQcgACgCCCEFA0AgBSAHaiAEQQFrIgY6AAAgBUEBaiEFIARBAUsgBiEEDQALIAggBTYCAAsgAC0ADCIGQQV0IQUgACgCACIEKAIAIQcCfkIAIAQoAgQtAAQxANMwIhAgAEHA0wBqIgogBkEDdCIJaikDAFINABoCQCAFIAdqKQMQUA0AIAQoAghFDQBCACAJIAQoAhBqKQOQAUIAUg0BGgsgBCgCFCAGQQN0aikDCAshDQJ+QhAgB0EQaiIHIAVqKQMAIhFCAFINABpCgAEgAigCAC0AAEEGSw0AGkEQQcAAIAEoAgQtAAQtANMwbiIGIAZBEE0brQshD0IBIQ5BACEGAn9BACANQgBXDQAaQQEgASgCFCIFKAIAIglFDQAaIAUgCUEDdGohCQNAIAUpAwggDn4hDiAFQQhqIgUgCUcNAAsgDkLBAFMLIQUCQCAAKAIEKAIgRQ0AIA1CAlMNACAIKAIAQQJIDQAgEUIAUg0AIAcgAC0ADSIJQQV0aikDAFANACAJQQN0IgYgBCgCFGopAwhCD1UgDSAGIApqKQMAIBB/Ig5XIA5CBVNxcSEGCyAAQSBqIQQgACAGOgDxqAECQCAFBEAgBCACLQAQQQAgAxBSDAELQwAAgD8hEiAGIA0gD1lyIAAgDSAPWQR9QwAAoEEgDbWVBUMAAIA/CxCtAiIFckUEQCAAIA8QrAIgBCACLQAQIAggAxBSDAELIAQgAi0AEEEAIAMQUiAFRQ0AIAAgAyACNAIwIAA0AvioASAKIAAoAvSoAUEDdGopAwAgAi0AEDEA0zB/fn4QHjYC/KgBCyAAAn9BACAAKAIAIgIoAgBBEGoiDCAALQAMIgRBBXRqKQMAUA0AGkEBIAIoAghFDQAaIAIoAhAgBEEDdGopA5ABUAsiBjoA8KgBIAEoAggiCARAAkAgACgCCCIERQRAQQAhBAwBCyAAQQxqIQUgACAEakEMaiEHIAIoAgghCiALQRBqIQlBACEEIAZFBEADQCAFLQAAIQYCQAJAIAoEQCACKAIQIAZBA3RqKQOQAUIAUg0BCyAMIAZBBXRqKQMAQgBSDQELIAQgCWogBjoAACAEQQFqIQQLIAVBAWoiBSAHRw0ADAILAAsgCkUNAANAIAIoAhAgBS0AACIGQQN0aikDkAFCAFIEQCAEIAlqIAY6AAAgBEEBaiEECyAFQQFqIgUgB0cNAAsLIAsgBDYCDCABKAIUIQIgASgCECEBIAAtAOCoAUEBRgRAIABBADoA4KgBCyAAQcDUAGogACACNgLEVCAAIAg2AsBUQQAhBSAAQcjUAGogASACQQAgAxBIGiAAQQA6AMSnASAAQQA6AKCnASAAQQA6AJCnASAAQQA6AIBXIABBADYC+FUgAEJ/NwPwVSAAQQA2AsynASAAIAAoAuhVIgI2AsinASAILQAEIQYgACAAKALQVCIBNgLYpwEgACACIAAoAtxVajYC1KcBIAAgACgC4FUgBi0A0zBtNgLQpwEgAUEASgRAIABB4KcBaiECIABB2NQAaiEGA0AgAiAFQQN0IghqIAYgCGopAwA3AwAgBUEBaiIFIAFHDQALCyAAQQE6AOCoAUELIAtBDGogAxBSCyALQSBqJAAgAAvgDAQBewZ/AXwBfiMAQSBrIgUkACAFIAM2AhggBSABNgIcIAUgADYCDCAFIAVBGGo2AhQgBSAFQRxqNgIQAkAgACgCACIIKAIEBEBBCyEGIAAoAjAgA2wiCEEATA0BIAJBMGohByACQSBqIQkgAkEQaiEKQQAhAANAIAAgAWoiAyAAIAJq/QAAACIE/QwAAAAAAAAAAAAAAAAAAAAA/UggA/0AAAAgBP3zAf1O/QsAACADIAAgCmr9AAAAIgT9DAAAAAAAAAAAAAAAAAAAAAD9SCAD/QAAECAE/fMB/U79CwAQIAMgACAJav0AAAAiBP0MAAAAAAAAAAAAAAAAAAAAAP1IIAP9AAAgIAT98wH9Tv0LACAgAyAAIAdq/QAAACIE/QwAAAAAAAAAAAAAAAAAAAAA/UggA/0AADAgBP3zAf1O/QsAMCAAQUBrIgAgCEgNAAsMAQsCQAJAAkACQCAILQAADgMDAAECCyAAKQMIIgy5IQsgACgCMCADbCEDIAAtAAVBCkcgDHtCAVJxRQRAQQshBiADQQBMDQREAAAAAAAA8D8gC6P9FCEEQQAhAANAIAAgAWoiAiAEIAL9AAAA/fIB/QsAACACIAQgAv0AABD98gH9CwAQIAIgBCAC/QAAIP3yAf0LACAgAiAEIAL9AAAw/fIB/QsAMCAAQUBrIgAgA0gNAAsMBAtBCyEGIANBAEwNAyAL/RQhBEEAIQADQCAAIAFqIgIgAv0AAAAgBP3zAf0LAAAgAiAC/QAAECAE/fMB/QsAECACIAL9AAAgIAT98wH9CwAgIAIgAv0AADAgBP3zAf0LADAgAEFAayIAIANIDQALDAMLQQshBiAAKAIwIANsIgNBAEwNAkEAIQADQCAAIAFqIgIgAv0AAAAiBP0MAAAAAAAAAAAAAAAAAAAAAP1I/QwAAAAAAADwPwAAAAAAAPA/IAT98wH9Tv0LAAAgAiAC/QAAECIE/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DAAAAAAAAPA/AAAAAAAA8D8gBP3zAf1O/QsAECACIAL9AAAgIgT9DAAAAAAAAAAAAAAAAAAAAAD9SP0MAAAAAAAA8D8AAAAAAADwPyAE/fMB/U79CwAgIAIgAv0AADAiBP0MAAAAAAAAAAAAAAAAAAAAAP1I/QwAAAAAAADwPwAAAAAAAPA/IAT98wH9Tv0LADAgAEFAayIAIANIDQALDAILQQshBiAAKAIwIANsIghBAEwNAUEAIQIDQCABIAJqIgMgAysAAJ/9FCADKwAIn/0iASAAKAIAIgdBCGr9CgMA/fcBIgT9DAAAAAAAAPA/AAAAAAAA8D8gBP3zASAHLQAAQQNGG/0LAAAgAyADKwAQn/0UIAMrABif/SIBIAAoAgAiB0EIav0KAwD99wEiBP0MAAAAAAAA8D8AAAAAAADwPyAE/fMBIActAABBA0Yb/QsAECADIAMrACCf/RQgAysAKJ/9IgEgACgCACIHQQhq/QoDAP33ASIE/QwAAAAAAADwPwAAAAAAAPA/IAT98wEgBy0AAEEDRhv9CwAgIAMgAysAMJ/9FCADKwA4n/0iASAAKAIAIgNBCGr9CgMA/fcBIgT9DAAAAAAAAPA/AAAAAAAA8D8gBP3zASADLQAAQQNGG/0LADAgAkFAayICIAhIDQALDAELQQshBiAALQAEQQhLDQAgAC0ABSIBQQFrQf8BcUEHSw0AIAgtABBFBEAgAS0A0zBBCEcNAQtBACECIAUoAgwoAjAgBSgCFCgCAGwiA0EASgRAIAUoAhAoAgAhBgNAIAIgBmoiASAB/QAAAP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LAAAgASAB/QAAEP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LABAgASAB/QAAIP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LACAgASAB/QAAMP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LADAgAkFAayICIANIDQALC0EHIQYgAC0ABEECa0H5AXENAEEHQQggAC0ABUECa0H5AXEbIQYLIAVBIGokACAGC48EAgh+BX8jAEEgayIMJAAgDCAAKQMoIgQgACkDCCIDQj+HfiADQiCIIgUgBEIgiCIGfnwgA0L/////D4MiAyAEQv////8PgyIEfiIHQiCIIAMgBn58IgNCIIh8IAQgBX4gA0L/////D4N8IgNCIIh8NwMYIAwgB0L/////D4MgA0IghoQ3AxAgAC0ABSILQQJrIg5BeXEhDyACQQBKBEBC////////////AEJ/IA5B+QFxIgsbIQZCf0IAIAsbIQdCgICAgICAgICAf0IAIAsbIQggDCkDGCEKIAwpAxAhCQNAIAEgDUEEdGoiCykACCAKfSALKQAAIgMgCVStfSEEIAMgCX0hAyABIA1BA3RqAnwgAC0ABUEBa0H/AXFBB00EQAJAIAAoAgAiCy0AAEEBRw0AIAApAwghBSADQj+HIASFUARAIAMgBX8iA0I/hyEEDAELIAwgAyAEIAUgBUI/hxCEAiAMKQMIIQQgDCkDACEDCyADIAggBiADIAMgBlYgBEIAVSAEUBsbIAMgCFQgBCAHUyAEIAdRGxsgCy0AEBu/DAELIAO5IAMgBBCDAiADQj+HIASFUBsgACkDCLlEAAAAAAAA8D8gACgCAC0AAEEBRhujCzkAACANQQFqIg0gAkcNAAsgAC0ABSELCyAMQSBqJABBC0EHQQggD0H/AXEbIAtBAWtB/wFxQQhPGwvmBgMGfwJ7AX4CQCABKAIALQAAIgVBB08EQEEBIQdBBUEHIAEoAjAiBSAEbCIIQQBKBH9BACEFA0AgAiAFaiIEIAMgBWoiBv0AAAD9CwAAIAQgBv0AABD9CwAQIAQgBv0AACD9CwAgIAQgBv0AADD9CwAwIAVBQGsiBSAISA0ACyABKAIwBSAFC0EERhshBQwBCyAFQQVPBEACQCABKQMoIg1QDQAgASgCMCAEbCIFQQBMDQAgDf0SIQtBACEEA0AgAiAEaiIDIAP9AAAAIAv9Uf0LAAAgAyAD/QAAECAL/VH9CwAQIAMgA/0AACAgC/1R/QsAICADIAP9AAAwIAv9Uf0LADAgBEFAayIEIAVIDQALCyABLQAQIQVBASEHDAELIAEoAjAiBkEQRgRAQQEhByABIAIgBBCxAiEFDAELIAEtADRBAUYEQEEAIQUgAiEJIAQgBmwhCiAGQQRGBH8gCSAKEJ4BBSAJIAoQnQELRQ0BCyAGQQRGBEAgAS0ABSEGAkAgASgCAC0AAEEBRyIDDQBBCyEFIAZBC0cNACABKQMIuf0UIQtBASEHIARBfkgNAiAEQQFrQQRtIQMDQCACIAMiAUEFdGoiAyACIAFBBHRq/QAAACIM/V8gC/3zAf0LAAAgAyAMIAz9DQgJCgsMDQ4PCAkKCwwNDg/9XyAL/fMB/QsAECABQQFrIQMgAQ0ACwwCCwJAIAMNACABKAIwIARsIgdBAEwNACABKQMItP0TIQtBACEDA0AgAiADaiIFIAX9AAAAIAv95wH9CwAAIAUgBf0AABAgC/3nAf0LABAgBSAF/QAAICAL/ecB/QsAICAFIAX9AAAwIAv95wH9CwAwIANBQGsiAyAHSA0ACyABLQAFIQYLQQEhB0EKIQUgBkEBa0H/AXFBB0sNASABLQAEIgNBCEsNASABKAIwIARsIgVBAEoEQEEAIQQDQCACIARqIgMgA/0AAAD9+AH9CwAAIAMgA/0AABD9+AH9CwAQIAMgA/0AACD9+AH9CwAgIAMgA/0AADD9+AH9CwAwIARBQGsiBCAFSA0ACyABLQAFIQYgAS0ABCEDC0EFQQZBBSAGQQhGGyADQQJrQfkBcRshBQwBC0EBIQcgASACIAMgBBCwAiEFCyAAIAc6AAEgACAFOgAAC9oDAwN/AXsBfgJAIAAoAgAiBS0AACIEQQZNBEAgBSgCBEUNAQsgACgCMCADbCIGQQBMDQBBACEEA0AgAiAEaiIF/QwAAAAAAAAAAAAAAAAAAAAA/QsAMCAF/QwAAAAAAAAAAAAAAAAAAAAA/QsAICAF/QwAAAAAAAAAAAAAAAAAAAAA/QsAECAF/QwAAAAAAAAAAAAAAAAAAAAA/QsAACAEQUBrIgQgBkgNAAsgACgCAC0AACEECyAAKAIwIQICQAJAAkACQCAEQQRLDQAgACkDKFANACACQQhGDQIMAQsgBEEFSQRADAELQoCAgPyPgIBAIQgCQAJAIAAtABAiAEEKaw4CAgEAC0EfIAAtANMwZ2tBA3QpA6BXIQgMAQtCgICAgICAgHghCAsgAiADbCICQQBMDQEgCP0SIQdBACEEA0AgASAEaiIAIAf9CwAwIAAgB/0LACAgACAH/QsAECAAIAf9CwAAIARBQGsiBCACSA0ACwwBC0IAIAApAwggAC0AEDEA0zBCA4ZCAX2Gfbn9FCEHIANBAEwNACADQQN0IQJBACEEA0AgASAEaiIAIAf9CwAwIAAgB/0LACAgACAH/QsAECAAIAf9CwAAIARBQGsiBCACSA0ACwsLrQEDAX4BewF/IAAoAjAhBQJAIAAoAgAtAABBBUkEQAwBC0KAgID8j4CAQCEDAkACQCAALQAQIgBBCmsOAgIBAAtBHyAALQDTMGdrQQN0KQOgVyEDDAELQoCAgICAgIB4IQMLIAIgBWwiBUEASgRAIAP9EiEEQQAhAgNAIAEgAmoiACAE/QsAMCAAIAT9CwAgIAAgBP0LABAgACAE/QsAACACQUBrIgIgBUgNAAsLCwcAQf4AEBYLiwICBn8BfiMAQRBrIgIkACAAIAAtAAQiA0ECIAMbIgE6ABAgACgCAC0AACEEAkAgA0EJRwRAIARBB0kNASADLQDTMEEDSw0BC0EKIQEgAEEKOgAQCyAAIAEtANMwNgIwIAIhBSABIQYgBEEGSwRAIAUgBhCfAQUgBSAGEKABCyAAIAL9AAIA/QsCFAJAAkACQCAAKAIALQAAQQZrDgMBAAEACyAALQAQIQEMAQtCfyEHIAAgAC0AECIBQQlPBH5BHyABLQDTMGdrQQN0KQOgVwVCfws3AygLIAFBAmtB+QFxRQRAIAAgACkDKEEfIAFB/wFxLQDTMGdrQQN0KQOgV4U3AygLIAJBEGokAAusAgIDfwF+IwBBEGsiAiQAIAAtADQhAQJAAkAgACkDCCIEQhBXBEAgAUEBcUUEQCAALQAEIgFBCEsNAiABLQDTMEECSw0CCyAAQQQ2AjAgAEEKOgAQIAJBhwI2AgwgAkGs1QAoAgA2AgggAkGk1QApAgA3AgAMAgsgAUEBcUUNACAAQQo6ABALAkAgAC0ABCIDQQlPBEAgAC0AECEBDAELIAAgA0ECIAMbIgE6ABACQCAEQoGAIFMNACADLQDTMEEERw0AIABBB0EIIANBAmtB+QFxGyIBOgAQCyABLQDTMCIDQQhGBEAgAEEQNgIwCyABQQJrQfkBcUUNACAAQR8gA2drQQN0KQOgVzcDKAsgAiABQf8BcRClAQsgACAC/QACAP0LAhQgAkEQaiQAC/8CAQR/IwBBEGsiBiQAIABCADcDKCAAQQs6ABAgACAENwMIIAAgAzoABSAAIAI6AAQgACABNgIAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwIUIABBCDYCMAJAAkACfwJAAkAgAS0AACIHQQFNBEBBACEHAkAgAkEJSQ0AIANBCUkNACACQQpGIAItANMwQQNJckUNACADQQpGIAMtANMwQQNJciAFQQFzcSEHCyAAIAc6ADQgASgCBA0BIAAQtwIMBQsgAEEAOgA0IAdBBUkNASAAELYCDAQLQQAgB0UNARogAEEKOgAQIAZCADcCCCAGQYgCNgIEIAZBiQI2AgAgACAG/QACAP0LAhQMAwsgB0ECRg0BIAEoAgRFCyAGIQgCfyACQQpHBEBBCyACLQDTMEECSw0BGgsgAEEKOgAQQQoLIQkEQCAIIAkQpAEFIAggCRCjAQsgACAG/QACAP0LAhQMAQsgBkELEKUBIAAgBv0AAgD9CwIUCyAGQRBqJAAgAAvVCQQOfxF7A34BfCAA/QADICIX/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRUgACgCGCEIIAAoAhAhCSAAKAIMIQogACgCCCEGIAAoAgAhCyAX/RsCIQcgACgCBCIMQQhOBEAgF/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCwgJCgsICQoLCAkKC/0M/////wAAAAD/////AAAAAP1OIRYgBq0hISAHrCEiIAZBAEwhDUEIIQADQCABIQQgACEBIAggBEEDdCICaiIA/QAAMCEYIAIgCWoiA/0AADAhEyAA/QAAICEZIAP9AAAgIRAgAP0AABAhGiAD/QAAECERIAD9AAAAIRsgA/0AAAAhEgJAIA1FBEAgAiALaiEO/QwAAAAAAAAAAAAAAAAAAAAAIRQgFiEPQQAhAgNAIBQgDiACIApsaiIF/QAAACAV/VEiHCAc/UggBf0AABAgFf1RIh0gHf1I/VAgBf0AADAgFf1RIh4gHv1IIAX9AAAgIBX9USIfIB/9SP1Q/VD9UCEUIBggDyATIB79Sf1O/bkBIRggGSAPIBAgH/1J/U79uQEhGSAaIA8gESAd/Un9Tv25ASEaIBsgDyASIBz9Sf1O/bkBIRsgD/0MAQAAAAAAAAABAAAAAAAAAP2uASEPIBIgHP33ASESIBEgHf33ASERIBAgH/33ASEQIBMgHv33ASETIAJBAWoiAiAGRw0ACwwBC/0MAAAAAAAAAAAAAAAAAAAAACEUCyADIBL9CwAAIAAgG/0LAAAgAyAR/QsAECAAIBr9CwAQIAMgEP0LACAgACAZ/QsAICADIBP9CwAwIAAgGP0LADACQCAU/WRFDQAgDQ0AA0AgCCAEQQN0IgBqIQMgACALaiECIAAgCWohAEIAISADQCAAKwAAIiMgI2EEQCACIAogIKdsaisAACIjICNiBEAgACAjOQAAIAMgICAifDcAAAsgIEIBfCIgICFSDQELCyAEQQFqIgQgAUcNAAsLIAFBCGoiACAMTA0ACwsgASAMSARAIBcgD/0NCAkKCwgJCgsICQoLCAkKC/0M/////wAAAAD/////AAAAAP1OIRMgBq0hISAHrCEiIAZBAEwhAwNAAkAgAw0AQQIgDCABayIAIABBAk4bIgRBA3T9DyEUIAsgAUEDdCIAaiECIAAgCWoiBf0AAAAhECAAIAhqIgf9AAAAIRFBACEA/QwAAAAAAAAAAAAAAAAAAAAAIRIgEyEPA0AgEiACIAAgCmxq/QAAACAV/VH9DAAAAAAAAPD/AAAAAAAA8P8gFP0MAAECAwQFBgcICQoLDA0OD/0o/VIiFiAW/Uj9UCESIBEgDyAQIBb9Sf1O/bkBIREgD/0MAQAAAAAAAAABAAAAAAAAAP2uASEPIBAgFv33ASEQIABBAWoiACAGRw0ACyAFIBD9CwAAIAcgEf0LAAAgEv1kRQ0AIAEgBGohAiABIQQDQCAIIARBA3QiAGohBSAAIAtqIQcgACAJaiEAQgAhIANAIAArAAAiIyAjYQRAIAcgCiAgp2xqKwAAIiMgI2IEQCAAICM5AAAgBSAgICJ8NwAACyAgQgF8IiAgIVINAQsLIARBAWoiBCACSA0ACwsgAUECaiIBIAxIDQALCwvqBwMSfwx7AnwgAP0AAyAiE/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEXIAAoAggiBkEASgRAIwBBgAFrIQEgACgCGCEHIAAoAhAhCCAAKAIMIQkgACgCBCEKIAAoAgAhCyAT/RsDIQwgE/0bAiENIAAoAhRBA3QhDgNAIAggBSAObCIPaiIQKwAAIh8hICALIAUgCWxqIhEhAyAKIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAACIT/QsEECAA/QwAAAAAAADw/wAAAAAAAPD/Ihb9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IAJBCG0iACAAQf3/P04bIQQgAkEITgRAQQEgBCAEQQFMGyESQQAhACAB/QAEcCEUIAH9AARgIRggAf0ABFAhGSAB/QAEQCEaIAH9AAQwIRsgAf0ABCAhHCAB/QAEECEdIAH9AAQAIR4DQCABIB4gA/0AAAAgF/1RIhX99wEiHv0LBAAgASAdIBUgFf1I/VAiHf0LBBAgASAcIAP9AAAQIBf9USIV/fcBIhz9CwQgIAEgGyAVIBX9SP1QIhv9CwQwIAEgGiAD/QAAICAX/VEiFf33ASIa/QsEQCABIBkgFSAV/Uj9UCIZ/QsEUCABIBggA/0AADAgF/1RIhX99wEiGP0LBGAgASAUIBUgFf1I/VAiFP0LBHAgA0FAayEDIABBAWoiACASRw0ACwsCQCACIARBA3RrIgJBB0oNACACQQFKBEADQCAWIAP9AAAAIBf9USIU/fcBIRYgEyAUIBT9SP1QIRMgAkEDSyACQQJrIQIgA0EQaiEDDQALCyACQQFHQQAhAg0AIBYgA/0AAAAgF/1R/Qz//////////wAAAAAAAAAA/U79DAAAAAAAAAAAAAAAAAAA8P/9UCIU/fcBIRYgEyAUIBT9SP1QIRMLIBAgIP0UIhQgFP1IIAH9AAQQIBP9UCAB/QAEMP1QIAH9AARQ/VAgAf0ABHD9UCIYIAH9AAQAIAH9AAQg/fcBIAH9AARAIAH9AARg/fcB/fcBIBb99wEiFv1QIhMgE/0NCAkKCwwNDg8AAQIDBAUGByITIBP9SP1QIBYgE/33ASAU/fcB/VAgGP1QIhP9IQAiIDkAACACDQALAkAgHyAfYg0AIB8gIGENACATIBf9DQABAgMEBQYHAAECAwQFBgchFkEAIQADQCAAIgJBEGohACAWIAIgEWr9AAAAIBf9USIT/UcgEyAT/Uj9UP1kIgNFDQALIAcgD2ogBSAMbCANaiACIANoakEDdmqsNwAACyAFQQFqIgUgBkcNAAsLC6cJAw5/EXsBfSAA/QADICIa/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRYgACgCGCEIIAAoAhAhCSAAKAIMIQogACgCCCEGIAAoAgAhCyAa/RsCIQ4gACgCBCIMQRBOBEAgGv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCwgJCgsICQoLCAkKCyEbIAZBAEwhB0EQIQADQCACIQMgACECIAggA0ECdCIEaiIA/QAAMCEQIAQgCWoiAf0AADAhESAA/QAAICESIAH9AAAgIRMgAP0AABAhFCAB/QAAECEVIAD9AAAAIRcgAf0AAAAhGAJAIAdFBEAgBCALaiEN/QwAAAAAAAAAAAAAAAAAAAAAIRkgGyEPQQAhBANAIBAgD/25ASAQIBEgDSAEIApsaiIF/QAAMCAW/VEiHP1D/VIhECASIA/9uQEgEiATIAX9AAAgIBb9USId/UP9UiESIBQgD/25ASAUIBUgBf0AABAgFv1RIh79Q/1SIRQgFyAP/bkBIBcgGCAF/QAAACAW/VEiH/1D/VIhFyAcIBz9QiAdIB39Qv1QIB4gHv1C/VAgHyAf/UL9UCAZ/VAhGSAP/QwBAAAAAQAAAAEAAAABAAAA/a4BIQ8gESAc/esBIREgEyAd/esBIRMgFSAe/esBIRUgGCAf/esBIRggBEEBaiIEIAZHDQALDAEL/QwAAAAAAAAAAAAAAAAAAAAAIRkLIAEgGP0LAAAgACAX/QsAACABIBX9CwAQIAAgFP0LABAgASAT/QsAICAAIBL9CwAgIAEgEf0LADAgACAQ/QsAMAJAIBn9ZEUNACAHDQADQCAIIANBAnQiAGohBCAAIAtqIQUgACAJaiEBQQAhAANAIAEqAAAiICAgWwRAIAUgACAKbGoqAAAiICAgXARAIAEgIDgAACAEIAAgDmo2AAALIABBAWoiACAGRw0BCwsgA0EBaiIDIAJHDQALCyACQRBqIgAgDEwNAAsLIAIgDEgEQCAaIA/9DQgJCgsICQoLCAkKCwgJCgshGyAGQQBMIQQDQAJAIAQNACALIAJBAnQiAGohA/0MAACA/wAAgP8AAID/AACA/0EEIAwgAmsiASABQQROGyIBQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIU/U8hFSAAIAlqIgX9AAAAIRAgACAIaiIH/QAAACERQQAhAP0MAAAAAAAAAAAAAAAAAAAAACESIBshDwNAIBEgD/25ASARIBAgAyAAIApsav0AAAAgFv1RIBT9TiAV/VAiE/1D/VIhESAP/QwBAAAAAQAAAAEAAAABAAAA/a4BIQ8gECAT/esBIRAgEyAT/UIgEv1QIRIgAEEBaiIAIAZHDQALIAUgEP0LAAAgByAR/QsAACAS/WRFDQAgASACaiEFIAIhAwNAIAggA0ECdCIAaiEHIAAgC2ohDSAAIAlqIQFBACEAA0AgASoAACIgICBbBEAgDSAAIApsaioAACIgICBcBEAgASAgOAAAIAcgACAOajYAAAsgAEEBaiIAIAZHDQELCyADQQFqIgMgBUgNAAsLIAJBBGoiAiAMSA0ACwsLpAgDEn8MewJ9IAD9AAMgIhP9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFyAAKAIIIgZBAEoEQCMAQYABayEBIAAoAhghByAAKAIQIQggACgCDCEJIAAoAgQhCiAAKAIAIQsgE/0bAyEMIBP9GwIhDSAAKAIUQQJ0IQ4DQCAIIAUgDmwiD2oiECoAACIfISAgCyAFIAlsaiIRIQIgCiEDA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiE/0LBBAgAP0MAACA/wAAgP8AAID/AACA/yIU/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyADQRBtIgAgAEH9/z9OGyEEIANBEE4EQEEBIAQgBEEBTBshEkEAIQAgAf0ABHAhFSAB/QAEYCEYIAH9AARQIRkgAf0ABEAhGiAB/QAEMCEbIAH9AAQgIRwgAf0ABBAhHSAB/QAEACEeA0AgASAeIAL9AAAAIBf9USIW/esBIh79CwQAIAEgFiAW/UIgHf1QIh39CwQQIAEgHCAC/QAAECAX/VEiFv3rASIc/QsEICABIBYgFv1CIBv9UCIb/QsEMCABIBogAv0AACAgF/1RIhb96wEiGv0LBEAgASAWIBb9QiAZ/VAiGf0LBFAgASAYIAL9AAAwIBf9USIW/esBIhj9CwRgIAEgFiAW/UIgFf1QIhX9CwRwIAJBQGshAiAAQQFqIgAgEkcNAAsLAkAgAyAEQQR0ayIAQQ9KBEAgACEDDAELIABBA0oEQANAIBQgAv0AAAAgF/1RIhX96wEhFCAVIBX9QiAT/VAhEyAAQQdLIABBBGshACACQRBqIQINAAsLQQAhAyAAQQBMDQAgFCAC/QAAACAX/VH9DAAAgP8AAID/AACA/wAAgP8gAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9UiIV/esBIRQgFSAV/UIgE/1QIRMLIBAgIP0TIhUgFf1CIAH9AAQQIBP9UCAB/QAEMP1QIAH9AARQ/VAgAf0ABHD9UCIYIAH9AAQAIAH9AAQg/esBIAH9AARAIAH9AARg/esB/esBIBT96wEiFP1QIhMgE/0NCAkKCwwNDg8AAQIDBAUGByITIBP9QiAY/VAiGCAUIBP96wEiFP1QIhMgE/0NBAUGBwABAgMMDQ4PCAkKCyITIBP9Qv1QIBj9UCAUIBP96wEgFf3rAf1QIhP9HwAiIDgAACADDQALAkAgHyAfXA0AIB8gIFsNACATIBf9DQABAgMAAQIDAAECAwABAgMhFEEAIQADQCAAIgNBEGohACAUIAMgEWr9AAAAIBf9USIT/UEgEyAT/UL9UP1kIgJFDQALIAcgD2ogBSAMbCANaiADIAJoakECdmo2AAALIAVBAWoiBSAGRw0ACwsL+AYCC38Qe0EIIQEgAP0AAyAiF/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERIAAoAhghByAAKAIQIQggACgCDCEJIAAoAgghBiAAKAIAIQoCQCAAKAIEIgRBCEgNACAGQQBKBEAgF/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCwgJCgsICQoLCAkKC/0M/////wAAAAD/////AAAAAP1OIRJBACEAA0AgASEDIAogAEEDdCIAaiELIAAgB2oiAf0AADAhEyAAIAhqIgL9AAAwIQ0gAf0AACAhFCAC/QAAICEOIAH9AAAQIRUgAv0AABAhECAB/QAAACEWIAL9AAAAIQ9BACEAIBIhDANAIBMgDCALIAAgCWxqIgX9AAAwIBH9USIYIA392QH9Tv25ASETIBQgDCAF/QAAICAR/VEiGSAO/dkB/U79uQEhFCAVIAwgBf0AABAgEf1RIhogEP3ZAf1O/bkBIRUgFiAMIAX9AAAAIBH9USIbIA/92QH9Tv25ASEWIAz9DAEAAAAAAAAAAQAAAAAAAAD9rgEhDCAPIBsgDyAb/dkB/VIhDyAQIBogECAa/dkB/VIhECAOIBkgDiAZ/dkB/VIhDiANIBggDSAY/dkB/VIhDSAAQQFqIgAgBkcNAAsgAiAP/QsAACABIBb9CwAAIAIgEP0LABAgASAV/QsAECACIA79CwAgIAEgFP0LACAgAiAN/QsAMCABIBP9CwAwIAMiAEEIaiIBIARMDQALDAELA0AgASIDQQhqIgAhASAAIARMDQALCwJAIAMgBE4NACAGQQBMDQAgFyAM/Q0ICQoLCAkKCwgJCgsICQoL/Qz/////AAAAAP////8AAAAA/U4hEgNAQQIgBCADayIAIABBAk4bQQN0/Q8hECAKIANBA3QiAGohAiAAIAdqIgX9AAAAIQ4gACAIaiIA/QAAACEMQQAhASASIQ0DQCACIAEgCWxq/QAAACAR/VH9DAAAAAAAAACAAAAAAAAAAIAgEP0MAAECAwQFBgcICQoLDA0OD/0o/VIiDyAMIAwgD/3YASIP/VIhDCAOIA0gD/1O/bkBIQ4gDf0MAQAAAAAAAAABAAAAAAAAAP2uASENIAFBAWoiASAGRw0ACyAAIAz9CwAAIAUgDv0LAAAgA0ECaiIDIARIDQALCwueBwMHexJ/An4gAP0AAyAiAf0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEEIAAoAggiDUEASgRAIwBBgAFrIQggACgCGCEOIAAoAhAhDyAAKAIMIRAgACgCBCERIAAoAgAhEiAB/RsDIRMgAf0bAiEUIAAoAhRBA3QhFQNAIA8gDCAVbCIWaiIXKQAAIhshGiASIAwgEGxqIhghCiARIQkDQEEEIQsgCCEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAAAAAAIAAAAAAAAAAgCIB/QsEACAAQSBqIQAgC0EBayILDQALQf3/PyAJQQhtIgAgAEH9/z9OGyELIAlBCE4EQEEBIAsgC0EBTBshGUEAIQAgCP0ABGAhAiAI/QAEQCEDIAj9AAQgIQYgCP0ABAAhBwNAIAggByAK/QAAACAE/VEiBSAHIAX92QH9UiIH/QsEACAIIAYgCv0AABAgBP1RIgUgBiAF/dkB/VIiBv0LBCAgCCADIAr9AAAgIAT9USIFIAMgBf3ZAf1SIgP9CwRAIAggAiAK/QAAMCAE/VEiBSACIAX92QH9UiIC/QsEYCAKQUBrIQogAEEBaiIAIBlHDQALCwJAIAkgC0EDdGsiCUEHSg0AIAlBAUoEQANAIAEgCv0AAAAgBP1RIgIgASAC/dkB/VIhASAKQRBqIQogCUEDSyAJQQJrIQkNAAsLIAlBAUdBACEJDQAgASAK/QAAACAE/VH9DP//////////AAAAAAAAAAD9Tv0MAAAAAAAAAAAAAAAAAAAAgP1QIgIgASAC/dkB/VIhAQsgFyAI/QAEACICIAj9AAQgIgMgAiAD/dkB/VIiAiAI/QAEQCIDIAj9AARgIgYgAyAG/dkB/VIiAyACIAP92QH9UiICIAEgAiAB/dkB/VIiASABIAj9AAQwIAj9AAQQ/VAgCP0ABFD9UCAI/QAEcP1QIgL9UCIDIAP9DQgJCgsMDQ4PAAECAwQFBgciAyABIAP92QH9UiIBIBr9EiIDIAEgA/3ZAf1SIAL9UCIB/VsAAAAgAf0dACEaIAkNAAsgGiAbUgRAIAEgBP0NAAECAwQFBgcAAQIDBAUGByEBQQAhAANAIAAiCUEQaiEAIAkgGGr9AAAAIAT9USAB/dYB/WQiCkUNAAsgDiAWaiAMIBNsIBRqIAkgCmhqQQN2aqw3AAALIAxBAWoiDCANRw0ACwsLwgYCC38Qe0EQIQEgAP0AAyAiF/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAhghByAAKAIQIQggACgCDCEJIAAoAgghBiAAKAIAIQoCQCAAKAIEIgRBEEgNACAGQQBKBEAgF/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCwgJCgsICQoLCAkKCyEWQQAhAANAIAEhAyAKIABBAnQiAGohCyAAIAdqIgH9AAAwIQ0gACAIaiIC/QAAMCEOIAH9AAAgIQ8gAv0AACAhECAB/QAAECERIAL9AAAQIRMgAf0AAAAhFCAC/QAAACEVQQAhACAWIQwDQCANIAz9uQEgDSAOIAsgACAJbGoiBf0AADAgEv1RIhj9Of1SIQ0gDyAM/bkBIA8gECAF/QAAICAS/VEiGf05/VIhDyARIAz9uQEgESATIAX9AAAQIBL9USIa/Tn9UiERIBQgDP25ASAUIBUgBf0AAAAgEv1RIhv9Of1SIRQgDP0MAQAAAAEAAAABAAAAAQAAAP2uASEMIA4gGP24ASEOIBAgGf24ASEQIBMgGv24ASETIBUgG/24ASEVIABBAWoiACAGRw0ACyACIBX9CwAAIAEgFP0LAAAgAiAT/QsAECABIBH9CwAQIAIgEP0LACAgASAP/QsAICACIA79CwAwIAEgDf0LADAgAyIAQRBqIgEgBEwNAAsMAQsDQCABIgNBEGoiACEBIAAgBEwNAAsLAkAgAyAETg0AIAZBAEwNACAXIAz9DQgJCgsICQoLCAkKCwgJCgshFgNA/QwAAACAAAAAgAAAAIAAAACAQQQgBCADayIAIABBBE4bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIP/U8hECAKIANBAnQiAGohAiAAIAdqIgX9AAAAIQwgACAIaiIA/QAAACENQQAhASAWIQ4DQCAMIA79uQEgDCACIAEgCWxq/QAAACAS/VEgD/1OIBD9UCIRIA39O/1SIQwgDv0MAQAAAAEAAAABAAAAAQAAAP2uASEOIA0gEf24ASENIAFBAWoiASAGRw0ACyAAIA39CwAAIAUgDP0LAAAgA0EEaiIDIARIDQALCwv1AQEDfyMAQfASayIAJAAgAEHo7AA2AgggAEEQaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYCgAICfwZAIABBuAZqIgEgAEEIaiICEF4gAEGIAmoiAyACEDggAEGgBGoiAiABIAMQaCACEEUHACEBIAAkAEGkgQJBkDE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABB8BJqJAAL4QYCBnsUfyAA/QADICIB/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIQIgACgCCCINQQBKBEAjAEGAAWshByAAKAIYIQ4gACgCECEPIAAoAgwhECAAKAIEIREgACgCACESIAH9GwMhEyAB/RsCIRQgACgCFEECdCEVA0AgDyALIBVsIhZqIhcoAAAiGCEMIBIgCyAQbGoiGSEIIBEhCQNAQQQhCiAHIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAACAAAAAgAAAAIAAAACAIgH9CwQAIABBIGohACAKQQFrIgoNAAtB/f8/IAlBEG0iACAAQf3/P04bIQogCUEQTgRAQQEgCiAKQQFMGyEaQQAhACAH/QAEYCEDIAf9AARAIQQgB/0ABCAhBSAH/QAEACEGA0AgByAGIAj9AAAAIAL9Uf24ASIG/QsEACAHIAUgCP0AABAgAv1R/bgBIgX9CwQgIAcgBCAI/QAAICAC/VH9uAEiBP0LBEAgByADIAj9AAAwIAL9Uf24ASID/QsEYCAIQUBrIQggAEEBaiIAIBpHDQALCwJAIAkgCkEEdGsiAEEPSgRAIAAhCQwBCyAAQQNKBEADQCABIAj9AAAAIAL9Uf24ASEBIABBB0sgAEEEayEAIAhBEGohCA0ACwtBACEJIABBAEwNACABIAj9AAAAIAL9Uf0MAAAAgAAAAIAAAACAAAAAgCAAQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1S/bgBIQELIBcgB/0ABAAgB/0ABCD9uAEgB/0ABEAgB/0ABGD9uAH9uAEgAf24ASIBIAEgB/0ABDAgB/0ABBD9UCAH/QAEUP1QIAf9AARw/VAiAf1QIgMgA/0NCAkKCwwNDg8AAQIDBAUGB/24ASIDIAMgAf1QIgMgA/0NBAUGBwABAgMMDQ4PCAkKC/24ASAM/RH9uAEgAf1QIgH9WgAAACAB/RsAIQwgCQ0ACyAMIBhHBEAgASAC/Q0AAQIDAAECAwABAgMAAQIDIQFBACEAA0AgACIJQRBqIQAgASAJIBlq/QAAACAC/VH9N/1kIghFDQALIA4gFmogCyATbCAUaiAJIAhoakECdmo2AAALIAtBAWoiCyANRw0ACwsLvwECAnwGfwJAIAAoAggiBEEATA0AIAAoAhAhAyAAKAIMIQUgACgCACEGIAAoAhQiAARAIABBA3QhB0EAIQADQCADIAAgB2xqIgggBiAAIAVsaisAACIBIAEgCCsAACICIAEgAWIbIAEgAmQbOQAAIABBAWoiACAERw0ACwwBCyADKwAAIQFBACEAA0AgBiAAIAVsaisAACICIAIgASACIAJiGyABIAJjGyEBIABBAWoiACAERw0ACyADIAE5AAALC/MGAg9/DXsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFSAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEISCEPIAchBgNAQYCAwABBASAGIAZBAUwbIgAgAEGAgMAAThshCSAHIAVrIQogDSAFIAhsaiEEIAwhAiAOIQEgD0UEQANAIAEhC0EEIQEgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAAAAA8P8AAAAAAADw//0LBAAgAEEgaiEAIAFBAWsiAQ0AC0EAIQEgA/0ABHAhECAD/QAEYCESIAP9AARQIREgA/0ABEAhFiAD/QAEMCETIAP9AAQgIRcgA/0ABBAhFCAD/QAEACEYIApBAEoEQANAIBIgBCABIAhsaiIA/QAAMCAV/VEiGf33ASESIBYgAP0AACAgFf1RIhr99wEhFiAXIAD9AAAQIBX9USIb/fcBIRcgGCAA/QAAACAV/VEiHP33ASEYIBAgGSAZ/Uj9UCEQIBEgGiAa/Uj9UCERIBMgGyAb/Uj9UCETIBQgHCAc/Uj9UCEUIAFBAWoiASAJRw0ACwsgAiAUIAL9AAAAIhQgFP1I/VAgGCAU/fcB/VD9CwAAIAIgEyAC/QAAECITIBP9SP1QIBcgE/33Af1Q/QsAECACIBEgAv0AACAiESAR/Uj9UCAWIBH99wH9UP0LACAgAiAQIAL9AAAwIhAgEP1I/VAgEiAQ/fcB/VD9CwAwIAtBCGshASACQUBrIQIgBEFAayEEIAtBD0sNAAsLIAFBAEoEQANAQQAhAP0MAAAAAAAA8P8AAAAAAADw/yEQ/QwAAAAAAAAAAAAAAAAAAAAAIRIgCkEASgRAQQIgASABQQJPG0EDdP0PIRYDQCAQIAQgACAIbGr9AAAAIBX9Uf0MAAAAAAAA8P8AAAAAAADw/yAW/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9UiIR/fcBIRAgEiARIBH9SP1QIRIgAEEBaiIAIAlHDQALCyACIBIgECAC/QAAACIQ/fcB/VAgECAQ/Uj9UP0LAAAgAkEQaiECIARBEGohBCABQQJKIAFBAmshAQ0ACwsgBkGAgEBqIQYgBUGAgEBrIgUgB0gNAAsLC9UGAw1/DHsBfCAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAggiBkEASgRAIwBBgAFrIQEgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBA3QhCwNAIAogBSAIbGohAyAHIAUgC2xqIgwrAAAhGiAJIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAACIO/QsEECAA/QwAAAAAAADw/wAAAAAAAPD/IhH9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IAJBCG0iACAAQf3/P04bIQQgAkEITgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEPIAH9AARgIRMgAf0ABFAhFCAB/QAEQCEVIAH9AAQwIRYgAf0ABCAhFyAB/QAEECEYIAH9AAQAIRkDQCABIBkgA/0AAAAgEv1RIhD99wEiGf0LBAAgASAYIBAgEP1I/VAiGP0LBBAgASAXIAP9AAAQIBL9USIQ/fcBIhf9CwQgIAEgFiAQIBD9SP1QIhb9CwQwIAEgFSAD/QAAICAS/VEiEP33ASIV/QsEQCABIBQgECAQ/Uj9UCIU/QsEUCABIBMgA/0AADAgEv1RIhD99wEiE/0LBGAgASAPIBAgEP1I/VAiD/0LBHAgA0FAayEDIABBAWoiACANRw0ACwsCQCACIARBA3RrIgJBB0oNACACQQFKBEADQCARIAP9AAAAIBL9USIP/fcBIREgDiAPIA/9SP1QIQ4gAkEDSyACQQJrIQIgA0EQaiEDDQALCyACQQFHQQAhAg0AIBEgA/0AAAAgEv1R/Qz//////////wAAAAAAAAAA/U79DAAAAAAAAAAAAAAAAAAA8P/9UCIP/fcBIREgDiAPIA/9SP1QIQ4LIAwgGv0UIg8gD/1IIAH9AAQQIA79UCAB/QAEMP1QIAH9AARQ/VAgAf0ABHD9UCITIAH9AAQAIAH9AAQg/fcBIAH9AARAIAH9AARg/fcB/fcBIBH99wEiEf1QIg4gDv0NCAkKCwwNDg8AAQIDBAUGByIOIA79SP1QIBEgDv33ASAP/fcB/VAgE/1Q/SEAIho5AAAgAg0ACyAFQQFqIgUgBkcNAAsLC78BAgJ9Bn8CQCAAKAIIIgRBAEwNACAAKAIQIQMgACgCDCEFIAAoAgAhBiAAKAIUIgAEQCAAQQJ0IQdBACEAA0AgAyAAIAdsaiIIIAYgACAFbGoqAAAiASABIAgqAAAiAiABIAFcGyABIAJeGzgAACAAQQFqIgAgBEcNAAsMAQsgAyoAACEBQQAhAANAIAYgACAFbGoqAAAiAiACIAEgAiACXBsgASACXRshASAAQQFqIgAgBEcNAAsgAyABOAAACwuoBwIPfw17IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRUgACgCCCIHQQBKBEAjAEGAAWshAyAAKAIQIQwgACgCDCEIIAAoAgAhDSAAKAIEIg5BEEghDyAHIQYDQEGAgMAAQQEgBiAGQQFMGyIAIABBgIDAAE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQIgDiEBIA9FBEADQCABIQtBBCEBIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAgP8AAID/AACA/wAAgP/9CwQAIABBIGohACABQQFrIgENAAtBACEBIAP9AARwIREgA/0ABGAhEiAD/QAEUCEQIAP9AARAIRYgA/0ABDAhEyAD/QAEICEYIAP9AAQQIRQgA/0ABAAhGSAKQQBKBEADQCASIAQgASAIbGoiAP0AADAgFf1RIhf96wEhEiAWIAD9AAAgIBX9USIa/esBIRYgGCAA/QAAECAV/VEiG/3rASEYIBkgAP0AAAAgFf1RIhz96wEhGSAXIBf9QiAR/VAhESAaIBr9QiAQ/VAhECAbIBv9QiAT/VAhEyAcIBz9QiAU/VAhFCABQQFqIgEgCUcNAAsLIAIgAv0AAAAiFyAX/UIgFP1QIBkgF/3rAf1Q/QsAACACIAL9AAAQIhQgFP1CIBP9UCAYIBT96wH9UP0LABAgAiAC/QAAICITIBP9QiAQ/VAgFiAT/esB/VD9CwAgIAIgAv0AADAiECAQ/UIgEf1QIBIgEP3rAf1Q/QsAMCALQRBrIQEgAkFAayECIARBQGshBCALQR9LDQALCyABQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAID/AACA/wAAgP8AAID/IRIMAQv9DAAAgP8AAID/AACA/wAAgP9BBCABIAFBBE8bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIW/U8hE/0MAACA/wAAgP8AAID/AACA/yES/QwAAAAAAAAAAAAAAAAAAAAAIRFBACEAA0AgEiAEIAAgCGxq/QAAACAV/VEgFv1OIBP9UCIQ/esBIRIgECAQ/UIgEf1QIREgAEEBaiIAIAlHDQALCyACIAL9AAAAIhAgEP1CIBH9UCASIBD96wH9UP0LAAAgAkEQaiECIARBEGohBCABQQRKIAFBBGshAQ0ACwsgBkGAgEBqIQYgBUGAgEBrIgUgB0gNAAsLC5AHAw1/DHsBfSAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAggiBkEASgRAIwBBgAFrIQEgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBAnQhCwNAIAogBSAIbGohAiAHIAUgC2xqIgwqAAAhGiAJIQMDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAACIO/QsEECAA/QwAAID/AACA/wAAgP8AAID/IhH9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IANBEG0iACAAQf3/P04bIQQgA0EQTgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEPIAH9AARgIRMgAf0ABFAhFCAB/QAEQCEVIAH9AAQwIRYgAf0ABCAhFyAB/QAEECEYIAH9AAQAIRkDQCABIBkgAv0AAAAgEv1RIhD96wEiGf0LBAAgASAQIBD9QiAY/VAiGP0LBBAgASAXIAL9AAAQIBL9USIQ/esBIhf9CwQgIAEgECAQ/UIgFv1QIhb9CwQwIAEgFSAC/QAAICAS/VEiEP3rASIV/QsEQCABIBAgEP1CIBT9UCIU/QsEUCABIBMgAv0AADAgEv1RIhD96wEiE/0LBGAgASAQIBD9QiAP/VAiD/0LBHAgAkFAayECIABBAWoiACANRw0ACwsCQCADIARBBHRrIgBBD0oEQCAAIQMMAQsgAEEDSgRAA0AgESAC/QAAACAS/VEiD/3rASERIA8gD/1CIA79UCEOIABBB0sgAEEEayEAIAJBEGohAg0ACwtBACEDIABBAEwNACARIAL9AAAAIBL9Uf0MAACA/wAAgP8AAID/AACA/yAAQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1SIg/96wEhESAPIA/9QiAO/VAhDgsgDCAa/RMiDyAP/UIgAf0ABBAgDv1QIAH9AAQw/VAgAf0ABFD9UCAB/QAEcP1QIhMgAf0ABAAgAf0ABCD96wEgAf0ABEAgAf0ABGD96wH96wEgEf3rASIR/VAiDiAO/Q0ICQoLDA0ODwABAgMEBQYHIg4gDv1CIBP9UCITIBEgDv3rASIR/VAiDiAO/Q0EBQYHAAECAwwNDg8ICQoLIg4gDv1C/VAgE/1QIBEgDv3rASAP/esB/VD9HwAiGjgAACADDQALIAVBAWoiBSAGRw0ACwsLrwECAn4GfwJAIAAoAggiBEEATA0AIAAoAhAhAyAAKAIMIQUgACgCACEGIAAoAhQiAARAIABBA3QhB0EAIQADQCADIAAgB2xqIgggBiAAIAVsaikAACIBIAgpAAAiAiABIAJVGzcAACAAQQFqIgAgBEcNAAsMAQsgAykAACEBQQAhAANAIAYgACAFbGopAAAiAiABIAEgAlMbIQEgAEEBaiIAIARHDQALIAMgATcAAAsLwwYCBnsPfyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEGIAAoAggiDUEASgRAIwBBgAFrIQkgACgCECESIAAoAgwhDiAAKAIAIRMgACgCBCIUQQhIIRUgDSEMA0BBgIDAAEEBIAwgDEEBTBsiACAAQYCAwABOGyEPIA0gC2shECATIAsgDmxqIQogEiEIIBQhByAVRQRAA0AgByERQQQhByAJIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAAAAAAAAgAAAAAAAAACA/QsEACAAQSBqIQAgB0EBayIHDQALQQAhByAJ/QAEYCECIAn9AARAIQQgCf0ABCAhBSAJ/QAEACEBIBBBAEoEQANAIAIgCiAHIA5saiIA/QAAMCAG/VEiAyACIAP92QH9UiECIAQgAP0AACAgBv1RIgMgBCAD/dkB/VIhBCAFIAD9AAAQIAb9USIDIAUgA/3ZAf1SIQUgASAA/QAAACAG/VEiAyABIAP92QH9UiEBIAdBAWoiByAPRw0ACyAJIAL9CwRgIAkgBP0LBEAgCSAF/QsEIAsgCSAB/QsEACAIIAEgCP0AAAAiAyABIAP92QH9UiAJ/QAEEP1Q/QsAACAIIAUgCP0AABAiASAFIAH92QH9UiAJ/QAEMP1Q/QsAECAIIAQgCP0AACAiASAEIAH92QH9UiAJ/QAEUP1Q/QsAICAIIAIgCP0AADAiASACIAH92QH9UiAJ/QAEcP1Q/QsAMCARQQhrIQcgCEFAayEIIApBQGshCiARQQ9LDQALCyAHQQBKBEADQEEAIQD9DAAAAAAAAACAAAAAAAAAAIAhASAQQQBKBEBBAiAHIAdBAk8bQQN0/Q8hAgNAIAEgCiAAIA5sav0AAAAgBv1R/QwAAAAAAAAAgAAAAAAAAACAIAL9DAABAgMEBQYHCAkKCwwNDg/9KP1SIgQgASAE/dkB/VIhASAAQQFqIgAgD0cNAAsLIAggASAI/QAAACICIAEgAv3ZAf1S/QsAACAIQRBqIQggCkEQaiEKIAdBAkogB0ECayEHDQALCyAMQYCAQGohDCALQYCAQGsiCyANSA0ACwsLBQBBjDQLnQYDDX8HewF+IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCkAACEVIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAAAAAAAAgAAAAAAAAACAIg79CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IAJBCG0iACAAQf3/P04bIQQgAkEITgRAQQEgBCAEQQFMGyENQQAhACAB/QAEYCEPIAH9AARAIRAgAf0ABCAhEyAB/QAEACEUA0AgASAUIAP9AAAAIBL9USIRIBQgEf3ZAf1SIhT9CwQAIAEgEyAD/QAAECAS/VEiESATIBH92QH9UiIT/QsEICABIBAgA/0AACAgEv1RIhEgECAR/dkB/VIiEP0LBEAgASAPIAP9AAAwIBL9USIRIA8gEf3ZAf1SIg/9CwRgIANBQGshAyAAQQFqIgAgDUcNAAsLAkAgAiAEQQN0ayICQQdKDQAgAkEBSgRAA0AgDiAD/QAAACAS/VEiDyAOIA/92QH9UiEOIANBEGohAyACQQNLIAJBAmshAg0ACwsgAkEBR0EAIQINACAOIAP9AAAAIBL9Uf0M//////////8AAAAAAAAAAP1O/QwAAAAAAAAAAAAAAAAAAACA/VAiDyAOIA/92QH9UiEOCyAMIAH9AAQAIg8gAf0ABCAiECAPIBD92QH9UiIPIAH9AARAIhAgAf0ABGAiEyAQIBP92QH9UiIQIA8gEP3ZAf1SIg8gDiAPIA792QH9UiIOIA4gAf0ABDAgAf0ABBD9UCAB/QAEUP1QIAH9AARw/VAiD/1QIhAgEP0NCAkKCwwNDg8AAQIDBAUGByIQIA4gEP3ZAf1SIg4gFf0SIhAgDiAQ/dkB/VIgD/1QIg79WwAAACAO/R0AIRUgAg0ACyAFQQFqIgUgBkcNAAsLC6kBAQd/AkAgACgCCCIEQQBMDQAgACgCECEDIAAoAgwhBSAAKAIAIQYgACgCFCIABEAgAEECdCEBQQAhAANAIAMgACABbGoiAiAGIAAgBWxqKAAAIgcgAigAACICIAIgB0gbNgAAIABBAWoiACAERw0ACwwBCyADKAAAIQADQCAGIAEgBWxqKAAAIgIgACAAIAJIGyEAIAFBAWoiASAERw0ACyADIAA2AAALC4IGAg9/BXsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEyAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEQSCEPIAchBgNAQYCAwABBASAGIAZBAUwbIgAgAEGAgMAAThshCSAHIAVrIQogDSAFIAhsaiEEIAwhAiAOIQEgD0UEQANAIAEhC0EEIQEgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAgAAAAIAAAACAAAAAgP0LBAAgAEEgaiEAIAFBAWsiAQ0AC0EAIQEgA/0ABGAhESAD/QAEQCESIAP9AAQgIRQgA/0ABAAhECAKQQBKBEADQCARIAQgASAIbGoiAP0AADAgE/1R/bgBIREgEiAA/QAAICAT/VH9uAEhEiAUIAD9AAAQIBP9Uf24ASEUIBAgAP0AAAAgE/1R/bgBIRAgAUEBaiIBIAlHDQALIAMgEf0LBGAgAyAS/QsEQCADIBT9CwQgCyADIBD9CwQAIAIgECAC/QAAAP24ASAD/QAEEP1Q/QsAACACIBQgAv0AABD9uAEgA/0ABDD9UP0LABAgAiASIAL9AAAg/bgBIAP9AARQ/VD9CwAgIAIgESAC/QAAMP24ASAD/QAEcP1Q/QsAMCALQRBrIQEgAkFAayECIARBQGshBCALQR9LDQALCyABQQBKBEADQAJAIApBAEwEQP0MAAAAgAAAAIAAAACAAAAAgCEQDAEL/QwAAACAAAAAgAAAAIAAAACAIhBBBCABIAFBBE8bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIR/U8hEkEAIQADQCAQIAQgACAIbGr9AAAAIBP9USAR/U4gEv1Q/bgBIRAgAEEBaiIAIAlHDQALCyACIBAgAv0AAAD9uAH9CwAAIAJBEGohAiAEQRBqIQQgAUEESiABQQRrIQENAAsLIAZBgIBAaiEGIAVBgIBAayIFIAdIDQALCwviBQIOfwZ7IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIREgACgCCCIHQQBKBEAjAEGAAWshASAAKAIQIQggACgCDCEJIAAoAgQhCiAAKAIAIQsgACgCFEECdCEMA0AgCyAFIAlsaiECIAggBSAMbGoiDSgAACEGIAohAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAACAAAAAgAAAAIAAAACAIg/9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IANBEG0iACAAQf3/P04bIQQgA0EQTgRAQQEgBCAEQQFMGyEOQQAhACAB/QAEYCEQIAH9AARAIRIgAf0ABCAhEyAB/QAEACEUA0AgASAUIAL9AAAAIBH9Uf24ASIU/QsEACABIBMgAv0AABAgEf1R/bgBIhP9CwQgIAEgEiAC/QAAICAR/VH9uAEiEv0LBEAgASAQIAL9AAAwIBH9Uf24ASIQ/QsEYCACQUBrIQIgAEEBaiIAIA5HDQALCwJAIAMgBEEEdGsiAEEPSgRAIAAhAwwBCyAAQQNKBEADQCAPIAL9AAAAIBH9Uf24ASEPIABBB0sgAEEEayEAIAJBEGohAg0ACwtBACEDIABBAEwNACAPIAL9AAAAIBH9Uf0MAAAAgAAAAIAAAACAAAAAgCAAQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1S/bgBIQ8LIA0gAf0ABAAgAf0ABCD9uAEgAf0ABEAgAf0ABGD9uAH9uAEgD/24ASIPIA8gAf0ABDAgAf0ABBD9UCAB/QAEUP1QIAH9AARw/VAiD/1QIhAgEP0NCAkKCwwNDg8AAQIDBAUGB/24ASIQIBAgD/1QIhAgEP0NBAUGBwABAgMMDQ4PCAkKC/24ASAG/RH9uAEgD/1QIg/9WgAAACAP/RsAIQYgAw0ACyAFQQFqIgUgB0cNAAsLC7ABAQd/AkAgACgCCCIEQQBMDQAgACgCECEDIAAoAgwhBSAAKAIAIQYgACgCFCIABEAgAEEBdCEBQQAhAANAIAMgACABbGoiAiAGIAAgBWxqLgAAIgcgAi4AACICIAIgB0gbOwAAIABBAWoiACAERw0ACwwBCyADLwAAIQFBACEAA0AgBiAAIAVsai4AACICIAHBIgEgASACSBshASAAQQFqIgAgBEcNAAsgAyABOwAACwuUBgIPfwV7IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRMgACgCCCIHQQBKBEAjAEGAAWshAyAAKAIQIQwgACgCDCEIIAAoAgAhDSAAKAIEIg5BIEghDyAHIQYDQEGAgMAAQQEgBiAGQQFMGyIAIABBgIDAAE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQIgDiEBIA9FBEADQCABIQtBBCEBIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DACAAIAAgACAAIAAgACAAID9CwQAIABBIGohACABQQFrIgENAAtBACEBIAP9AARgIREgA/0ABEAhEiAD/QAEICEUIAP9AAQAIRAgCkEASgRAA0AgESAEIAEgCGxqIgD9AAAwIBP9Uf2YASERIBIgAP0AACAgE/1R/ZgBIRIgFCAA/QAAECAT/VH9mAEhFCAQIAD9AAAAIBP9Uf2YASEQIAFBAWoiASAJRw0ACyADIBH9CwRgIAMgEv0LBEAgAyAU/QsEIAsgAyAQ/QsEACACIBAgAv0AAAD9mAEgA/0ABBD9UP0LAAAgAiAUIAL9AAAQ/ZgBIAP9AAQw/VD9CwAQIAIgEiAC/QAAIP2YASAD/QAEUP1Q/QsAICACIBEgAv0AADD9mAEgA/0ABHD9UP0LADAgC0EgayEBIAJBQGshAiAEQUBrIQQgC0E/Sw0ACwsgAUEASgRAA0ACQCAKQQBMBED9DACAAIAAgACAAIAAgACAAIAhEAwBC/0MAIAAgACAAIAAgACAAIAAgEEIIAEgAUEITxtBAXT9D/0MAAECAwQFBgcICQoLDA0OD/0oIhH9TyES/QwAgACAAIAAgACAAIAAgACAIRBBACEAA0AgECAEIAAgCGxq/QAAACAT/VEgEf1OIBL9UP2YASEQIABBAWoiACAJRw0ACwsgAiAQIAL9AAAA/ZgB/QsAACACQRBqIQIgBEEQaiEEIAFBCEogAUEIayEBDQALCyAGQYCAQGohBiAFQYCAQGsiBSAHSA0ACwsL8gUCDn8GeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERIAAoAggiB0EASgRAIwBBgAFrIQEgACgCECEIIAAoAgwhCSAAKAIEIQogACgCACELIAAoAhRBAXQhDANAIAsgBSAJbGohAiAIIAUgDGxqIg0vAAAhBiAKIQMDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAIAAgACAAIAAgACAAIAAgCIP/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyADQSBtIgAgAEH9/z9OGyEEIANBIE4EQEEBIAQgBEEBTBshDkEAIQAgAf0ABGAhECAB/QAEQCESIAH9AAQgIRMgAf0ABAAhFANAIAEgFCAC/QAAACAR/VH9mAEiFP0LBAAgASATIAL9AAAQIBH9Uf2YASIT/QsEICABIBIgAv0AACAgEf1R/ZgBIhL9CwRAIAEgECAC/QAAMCAR/VH9mAEiEP0LBGAgAkFAayECIABBAWoiACAORw0ACwsCQCADIARBBXRrIgBBH0oEQCAAIQMMAQsgAEEHSgRAA0AgDyAC/QAAACAR/VH9mAEhDyAAQQ9LIABBCGshACACQRBqIQINAAsLQQAhAyAAQQBMDQAgDyAC/QAAACAR/VH9DACAAIAAgACAAIAAgACAAIAgAEEBdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9Uv2YASEPCyANIAH9AAQAIAH9AAQg/ZgBIAH9AARAIAH9AARg/ZgB/ZgBIA/9mAEiDyAPIAH9AAQwIAH9AAQQ/VAgAf0ABFD9UCAB/QAEcP1QIg/9UCIQIBD9DQgJCgsMDQ4PAAECAwQFBgf9mAEiECAQIA/9UCIQIBD9DQQFBgcAAQIDDA0ODwgJCgv9mAEiECAQIA/9UEEQ/a0B/ZgBIAb9EP2YASAP/VAiD/1ZAAAAIA/9GQAhBiADDQALIAVBAWoiBSAHRw0ACwsLqQEBB38CQCAAKAIIIgRBAEwNACAAKAIQIQMgACgCDCEFIAAoAgAhBiAAKAIUIgEEQEEAIQADQCADIAAgAWxqIgIgBiAAIAVsaiwAACIHIAIsAAAiAiACIAdIGzoAACAAQQFqIgAgBEcNAAsMAQsgAy0AACEBQQAhAANAIAYgACAFbGosAAAiAiABwCIBIAEgAkgbIQEgAEEBaiIAIARHDQALIAMgAToAAAsLgQYCD38FeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQcAASCEPIAchBgNAQYCAwABBASAGIAZBAUwbIgAgAEGAgMAAThshCSAHIAVrIQogDSAFIAhsaiEEIAwhAiAOIQEgD0UEQANAIAEhC0EEIQEgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MgICAgICAgICAgICAgICAgP0LBAAgAEEgaiEAIAFBAWsiAQ0AC0EAIQEgA/0ABGAhESAD/QAEQCETIAP9AAQgIRQgA/0ABAAhECAKQQBKBEADQCARIAQgASAIbGoiAP0AADAgEv1R/XghESATIAD9AAAgIBL9Uf14IRMgFCAA/QAAECAS/VH9eCEUIBAgAP0AAAAgEv1R/XghECABQQFqIgEgCUcNAAsgAyAR/QsEYCADIBP9CwRAIAMgFP0LBCALIAMgEP0LBAAgAiAQIAL9AAAA/XggA/0ABBD9UP0LAAAgAiAUIAL9AAAQ/XggA/0ABDD9UP0LABAgAiATIAL9AAAg/XggA/0ABFD9UP0LACAgAiARIAL9AAAw/XggA/0ABHD9UP0LADAgC0FAaiEBIAJBQGshAiAEQUBrIQQgC0H/AEsNAAsLIAFBAEoEQANAQQAhAAJAIApBAEwEQP0MgICAgICAgICAgICAgICAgCEQDAELQRAgASABQRBPG/0PIRH9DICAgICAgICAgICAgICAgIAhEANAIBAgBCAAIAhsav0AAAAgEv1R/QyAgICAgICAgICAgICAgICAIBH9DAABAgMEBQYHCAkKCwwNDg/9KP1S/XghECAAQQFqIgAgCUcNAAsLIAIgECAC/QAAAP14/QsAACACQRBqIQIgBEEQaiEEIAFBEEogAUEQayEBDQALCyAGQYCAQGohBiAFQYCAQGsiBSAHSA0ACwsL3wUCDn8GeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERIAAoAggiB0EASgRAIwBBgAFrIQEgACgCFCEIIAAoAhAhCSAAKAIMIQogACgCBCELIAAoAgAhDANAIAwgBSAKbGohAiAJIAUgCGxqIg0tAAAhBiALIQMDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MgICAgICAgICAgICAgICAgCIP/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyADQcAAbSIAIABB/f8/ThshBCADQcAATgRAQQEgBCAEQQFMGyEOQQAhACAB/QAEYCEQIAH9AARAIRIgAf0ABCAhEyAB/QAEACEUA0AgASAUIAL9AAAAIBH9Uf14IhT9CwQAIAEgEyAC/QAAECAR/VH9eCIT/QsEICABIBIgAv0AACAgEf1R/XgiEv0LBEAgASAQIAL9AAAwIBH9Uf14IhD9CwRgIAJBQGshAiAAQQFqIgAgDkcNAAsLAkAgAyAEQQZ0ayIAQT9KBEAgACEDDAELIABBD0oEQANAIA8gAv0AAAAgEf1R/XghDyAAQR9LIABBEGshACACQRBqIQINAAsLQQAhAyAAQQBMDQAgDyAC/QAAACAR/VH9eCAPIAD9D/0MAAECAwQFBgcICQoLDA0OD/0n/VIhDwsgDSAB/QAEACAB/QAEIP14IAH9AARAIAH9AARg/Xj9eCAP/XgiDyAPIAH9AAQwIAH9AAQQ/VAgAf0ABFD9UCAB/QAEcP1QIg/9UCIQIBD9DQgJCgsMDQ4PAAECAwQFBgf9eCIQIBAgD/1QIhAgEP0NBAUGBwABAgMMDQ4PCAkKC/14IhAgECAP/VBBEP2tAf14IhAgECAP/VBBCP2tAf14IAb9D/14IA/9UCIP/VgAAAAgD/0WACEGIAMNAAsgBUEBaiIFIAdHDQALCwvsAQEDfyMAQcAGayIAJAAgAEHo7AA2AgAgAEEIaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYC+AECfwZAIABBoARqIgEgABAUIABBgAJqIgIgABAUQeisASABIAIQfrg5AwAHACEBIAAkAEGkgQJBgDE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAZqJAAL7ggDDH8JewF8IAAoAjQhBiAAKAIwIQcgACgCBCEDIAAoAggiBUEASgRAA0AgDSAHIAEgBmxq/QoAAP3wASENIAFBAWoiASAFRw0ACwsgACgCGCECIAAoAhAhCSAAKAIMIQogACgCACELIANBAk4EQCADQQF2IQBBACEBA0AgAiABQQR0aiIEIA0gBP0AAAD98AH9CwAAIAFBAWoiASAARw0ACwsgA0EBcQRAIAIgA0EDdGpBCGsiACAN/SEAIAArAACgOQAAC0EAIQECQCADQQ9MBEBBACECDAELQRAhACAFQQBMIQgDQCAAIQIgAUEDdCEEAkAgCARA/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRT9DAAAAAAAAAAAAAAAAAAAAAAhFQwBCyAEIAtqIQxBACEB/QwAAAAAAAAAAAAAAAAAAAAAIhUhFP0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRL9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIQ/9DAAAAAAAAAAAAAAAAAAAAAAhDgNAIAcgASAGbGorAAAiFkQAAAAAAAAAAGIEQCAVIBb9FCINIAwgASAKbGoiAP0AAHD98gH98AEhFSAPIA0gAP0AAFD98gH98AEhDyAQIA0gAP0AAED98gH98AEhECARIA0gAP0AADD98gH98AEhESASIA0gAP0AACD98gH98AEhEiATIA0gAP0AABD98gH98AEhEyAUIA0gAP0AAAD98gH98AEhFCAOIA0gAP0AAGD98gH98AEhDgsgAUEBaiIBIAVHDQALCyAEIAlqIgAgFCAA/QAAAP3wAf0LAAAgACATIAD9AAAQ/fAB/QsAECAAIBIgAP0AACD98AH9CwAgIAAgESAA/QAAMP3wAf0LADAgACAQIAD9AABA/fAB/QsAQCAAIA8gAP0AAFD98AH9CwBQIAAgDiAA/QAAYP3wAf0LAGAgACAVIAD9AABw/fAB/QsAcCACIgFBEGoiACADTA0ACwsgAiADSARAIAVBAEwhBANAQQIgAyACayIAIABBAk4bQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEOIAJBA3QhAAJAIAQEQP0MAAAAAAAAAAAAAAAAAAAAACENDAELIAAgC2ohCP0MAAAAAAAAAAAAAAAAAAAAACENQQAhAQNAIAcgASAGbGorAAAiFkQAAAAAAAAAAGIEQCAW/RQgCCABIApsav0AAAD98gEgDf3wASENCyABQQFqIgEgBUcNAAsLIAAgCWoiACAA/QAAACANIA79Tv3wAf0LAAAgAkECaiICIANIDQALCwu8BAIGew5/IAAoAggiDEEASgRAIAAoAjQhDSAAKAIwIQ4gACgCGCEPIAAoAhAhECAAKAIMIREgACgCACESIAAoAgQiCEF8cSETIAAoAhRBA3QhFANAIA4gCSANbGohCiASIAkgEWxqIQtBBCEHQQAhAP0MAAAAAAAAAAAAAAAAAAAAACEC/QwAAAAAAAAAAAAAAAAAAAAAIQT9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEBIAgCfyAIQQNMBEBBAAwBCwNAIAEgCiAAQQN0IgBq/QAAACID/QwAAAAAAAAAAAAAAAAAAAAA/UggAyAAIAtq/QAAAP3yAf1O/fABIQEgBSAKIABBEHIiAGr9AAAAIgb9DAAAAAAAAAAAAAAAAAAAAAD9SCAGIAAgC2r9AAAA/fIB/U798AEhBSACIAP98AEhAiAEIAb98AEhBCAHIgBBBGoiByAITA0ACyATCyIASgRAA0AgASAKIABBA3QiB2r9AAAAIAggAGtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0n/U4iA/0MAAAAAAAAAAAAAAAAAAAAAP1IIAcgC2r9AAAAIAP98gH9Tv3wASEBIAIgA/3wASECIABBAmoiACAISA0ACwsgECAJIBRsIgBqIgcgBSAB/fABIgH9IQAgAf0hAaAgBysAAKA5AAAgACAPaiIAIAQgAv3wASIB/SEAIAH9IQGgIAArAACgOQAAIAlBAWoiCSAMRw0ACwsL3gQCDn8EeyAAKAIIIgZBAEoEQCAAKAIQIQsgACgCDCEHIAAoAgAhDCAAKAIEIg1BCEghDiAGIQUDQEGACEEBIAUgBUEBTBsiACAAQYAIThshCSAGIARrIQogDCAEIAdsaiEDIAshASANIQIgDkUEQANAQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIPIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACESIApBAEoEQANAIA8gAyAAIAdsaiII/QAAMCIPIA/98gH98AEhDyAQIAj9AAAgIhAgEP3yAf3wASEQIBEgCP0AABAiESAR/fIB/fABIREgEiAI/QAAACISIBL98gH98AEhEiAAQQFqIgAgCUcNAAsLIAEgEiAB/QAAAP3wAf0LAAAgASARIAH9AAAQ/fAB/QsAECABIBAgAf0AACD98AH9CwAgIAEgDyAB/QAAMP3wAf0LADAgAUFAayEBIANBQGshAyACQQ9LIAJBCGshAg0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDwwBC0ECIAIgAkECTxtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIRD9DAAAAAAAAAAAAAAAAAAAAAAhD0EAIQADQCAPIAMgACAHbGr9AAAAIBD9TiIPIA/98gH98AEhDyAAQQFqIgAgCUcNAAsLIAEgDyAB/QAAAP3wAf0LAAAgAUEQaiEBIANBEGohAyACQQJKIAJBAmshAg0ACwsgBUGACGshBSAEQYAIaiIEIAZIDQALCwvKBAMGewx/AXwgACgCCCIMQQBKBEAgACgCECENIAAoAgwhDiAAKAIEIQ8gACgCACEQIAAoAhRBA3QhEQNAIBAgCSAObGohACANIAkgEWxqIhIrAAAhEyAPIQcDQEH9ByAHQQhtIgggCEH9B04bIQr9DAAAAAAAAAAAAAAAAAAAAAAhAgJAIAdBCEgEQP0MAAAAAAAAAAAAAAAAAAAAACED/QwAAAAAAAAAAAAAAAAAAAAAIQT9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEGDAELQQEgCiAKQQFMGyEIQQAhC/0MAAAAAAAAAAAAAAAAAAAAACIDIQT9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEGA0AgAyAA/QAAMCIBIAH98gH98AEhAyAEIAD9AAAgIgEgAf3yAf3wASEEIAUgAP0AABAiASAB/fIB/fABIQUgBiAA/QAAACIBIAH98gH98AEhBiAAQUBrIQAgC0EBaiILIAhHDQALCwJAIAcgCkEDdGsiB0EHSg0AIAdBAUoEQANAIAIgAP0AAAAiASAB/fIB/fABIQIgB0EDSyAHQQJrIQcgAEEQaiEADQALCyAHQQFHQQAhBw0AIAIgAP0AAAD9DP//////////AAAAAAAAAAD9TiIBIAH98gH98AEhAgsgEiATIAIgBiAF/fABIAQgA/3wAf3wAf3wASIB/SEAIAH9IQGgoCITOQAAIAcNAAsgCUEBaiIJIAxHDQALCwvjBwIPfw17IAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQRBIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiECIA9FBEADQCACIQtBBCECIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACACQQFrIgINAAtBACECIAP9AARwIRUgA/0ABGAhFiAD/QAEUCEXIAP9AARAIRggA/0ABDAhGSAD/QAEICEaIAP9AAQQIRsgA/0ABAAhHCAKQQBKBEADQCAWIAQgAiAIbGoiAP0AADAiEf1fIhAgEP3yAf3wASEWIBggAP0AACAiEv1fIhAgEP3yAf3wASEYIBogAP0AABAiE/1fIhAgEP3yAf3wASEaIBwgAP0AAAAiFP1fIhAgEP3yAf3wASEcIBUgESAR/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iECAQ/fIB/fABIRUgFyASIBL9DQgJCgsMDQ4PCAkKCwwNDg/9XyIQIBD98gH98AEhFyAZIBMgE/0NCAkKCwwNDg8ICQoLDA0OD/1fIhAgEP3yAf3wASEZIBsgFCAU/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iECAQ/fIB/fABIRsgAkEBaiICIAlHDQALCyABIBwgAf0AAAD98AH9CwAAIAEgGyAB/QAAEP3wAf0LABAgASAaIAH9AAAg/fAB/QsAICABIBkgAf0AADD98AH9CwAwIAEgGCAB/QAAQP3wAf0LAEAgASAXIAH9AABQ/fAB/QsAUCABIBYgAf0AAGD98AH9CwBgIAEgFSAB/QAAcP3wAf0LAHAgC0EQayECIAFBgAFqIQEgBEFAayEEIAtBH0sNAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEgwBC0EEIAIgAkEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRRBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhIhEQNAIBEgBCAAIAhsav0AAAAgFP1OIhP9XyIQIBD98gH98AEhESASIBMgE/0NCAkKCwwNDg8ICQoLDA0OD/1fIhAgEP3yAf3wASESIABBAWoiACAJRw0ACwsgASARIAH9AAAA/fAB/QsAACABIBIgAf0AABD98AH9CwAQIAFBIGohASAEQRBqIQQgAkEESiACQQRrIQINAAsLIAZBgAhrIQYgBUGACGoiBSAHSA0ACwsL1AcDDX8JewF8IAAoAggiBkEASgRAIwBBgAFrIQEgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBA3QhCwNAIAogBSAIbGohAyAHIAUgC2xqIgwrAAAhFyAJIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIARBAWsiBA0AC0H9ByACQRBtIgAgAEH9B04bIQQgAkEQTgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEOIAH9AARgIQ8gAf0ABFAhESAB/QAEQCESIAH9AAQwIRMgAf0ABCAhFCAB/QAEECEVIAH9AAQAIRYDQCABIBYgA/0AAAAiEP1fIhYgFv3yAf3wASIW/QsEACABIBUgECAQ/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iFSAV/fIB/fABIhX9CwQQIAEgFCAD/QAAECIQ/V8iFCAU/fIB/fABIhT9CwQgIAEgEyAQIBD9DQgJCgsMDQ4PCAkKCwwNDg/9XyITIBP98gH98AEiE/0LBDAgASASIAP9AAAgIhD9XyISIBL98gH98AEiEv0LBEAgASARIBAgEP0NCAkKCwwNDg8ICQoLDA0OD/1fIhEgEf3yAf3wASIR/QsEUCABIA8gA/0AADAiEP1fIg8gD/3yAf3wASIP/QsEYCABIA4gECAQ/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iDiAO/fIB/fABIg79CwRwIANBQGshAyAAQQFqIgAgDUcNAAsLAkAgAiAEQQR0ayICQQ9KBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEPDAEL/QwAAAAAAAAAAAAAAAAAAAAAIg8hDiACQQNKBEADQCAOIAP9AAAAIhH9XyIOIA798gH98AEhDiAPIBEgEf0NCAkKCwwNDg8ICQoLDA0OD/1fIg8gD/3yAf3wASEPIAJBB0sgAkEEayECIANBEGohAw0ACwsgAkEASgRAIA4gA/0AAAAgAkECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9TiIR/V8iDiAO/fIB/fABIQ4gDyARIBH9DQgJCgsMDQ4PCAkKCwwNDg/9XyIPIA/98gH98AEhDwtBACECCyAMIBcgDiAB/QAEACAB/QAEIP3wASAB/QAEQCAB/QAEYP3wAf3wAf3wASAPIAH9AAQQIAH9AAQw/fABIAH9AARQIAH9AARw/fAB/fAB/fAB/fABIg79IQAgDv0hAaCgIhc5AAAgAg0ACyAFQQFqIgUgBkcNAAsLC5cIAwZ7DX8BfSAAKAIUIQkgACgCECEKIAAoAgwhESAAKAIAIQcgACgCBCENAkAgACgCCCIAQQRIBEAgACEMDAELIA1BA04EQCANQQNKIQgDQCAKIAr9AAAAIAf9AAAAIgEgB/0AACAiAv0NAAECAxAREhMEBQYHFBUWFyIDIAf9AAAQIgQgB/0AADAiBf0NAAECAxAREhMEBQYHFBUWFyIG/Q0AAQIDEBESEwQFBgcUFRYXIAMgBv0NCAkKCxgZGhsMDQ4PHB0eH/3kASABIAL9DQgJCgsYGRobDA0ODxwdHh8iASAEIAX9DQgJCgsYGRobDA0ODxwdHh8iAv0NAAECAxAREhMEBQYHFBUWF/3kASIDIAEgAv0NCAkKCxgZGhsMDQ4PHB0eH/3kASADIAgb/eQB/QsAACAKQRBqIQogB0FAayEHIABBB0sgAEEEayIMIQANAAsMAQsDQCAKIAr9AAAAIAf9AAAAIAf9AAAg/Q0AAQIDEBESEwQFBgcUFRYXIgEgB/0AABAgB/0AADD9DQABAgMQERITBAUGBxQVFhciAv0NAAECAxAREhMEBQYHFBUWFyABIAL9DQgJCgsYGRobDA0ODxwdHh/95AH95AH9CwAAIApBEGohCiAHQUBrIQcgAEEHSyAAQQRrIgwhAA0ACwsgDEEASgRAIAlBAnQhEkEAIQsDQCAHIAsgEWxqIQggCiALIBJsaiITKgAAIRQgDSEJA0BB/QcgCUEQbSIAIABB/QdOGyEO/QwAAAAAAAAAAAAAAAAAAAAAIQECQCAJQRBIBED9DAAAAAAAAAAAAAAAAAAAAAAhAv0MAAAAAAAAAAAAAAAAAAAAACED/QwAAAAAAAAAAAAAAAAAAAAAIQT9DAAAAAAAAAAAAAAAAAAAAAAhBQwBC0EBIA4gDkEBTBshD0EAIRD9DAAAAAAAAAAAAAAAAAAAAAAiAiED/QwAAAAAAAAAAAAAAAAAAAAAIQQgCCEA/QwAAAAAAAAAAAAAAAAAAAAAIQUDQCACIAD9AAAw/eQBIQIgAyAA/QAAIP3kASEDIAQgAP0AABD95AEhBCAFIAD9AAAA/eQBIQUgAEFAayEAIBBBAWoiECAPRw0ACyAIIA9BBnRqIQgLAkAgCSAOQQR0ayIAQQ9KBEAgACEJDAELIABBA0oEQANAIAEgCP0AAAD95AEhASAAQQdLIABBBGshACAIQRBqIQgNAAsLQQAhCSAAQQBMDQAgASAI/QAAACAAQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1O/eQBIQELIBMgFCACIAP95AEgBCAF/eQB/eQBIAH95AEiAf0fACAB/R8BkiAB/R8CIAH9HwOSkpIiFDgAACAJDQALIAtBAWoiCyAMRw0ACwsLuQcDBXsNfwF9IAAoAhQhCCAAKAIQIQkgACgCDCEQIAAoAgAhBiAAKAIEIQ0CQCAAKAIIIgBBBEgEQCAAIQoMAQsgDUEDTgRAA0AgCSAJ/QAAACAG/QAAACIBIAb9AAAQIgIgBv0AACAiA/0NCAkKCwwNDg8UFRYXGBkaGyIE/Q0AAQIDDA0ODxAREhMYGRobIAEgAv0NBAUGBwgJCgsQERITFBUWFyIBIAT9DQABAgMICQoLFBUWFxwdHh/95AEgASAD/Q0EBQYHDA0ODxAREhMcHR4f/eQB/eQB/QsAACAJQRBqIQkgBkEwaiEGIABBB0sgAEEEayIKIQANAAwCCwALA0AgCSAJ/QAAACAG/QAAACIBIAb9AAAQIgIgBv0AACD9DQgJCgsMDQ4PFBUWFxgZGhsiA/0NAAECAwwNDg8QERITGBkaGyABIAL9DQQFBgcICQoLEBESExQVFhcgA/0NAAECAwgJCgsUFRYXHB0eH/3kAf3kAf0LAAAgCUEQaiEJIAZBMGohBiAAQQdLIABBBGsiCiEADQALCyAKQQBKBEAgCEECdCERA0AgBiALIBBsaiEHIAkgCyARbGoiEioAACETIA0hCANAQf0HIAhBEG0iACAAQf0HThshDP0MAAAAAAAAAAAAAAAAAAAAACEBAkAgCEEQSARA/QwAAAAAAAAAAAAAAAAAAAAAIQL9DAAAAAAAAAAAAAAAAAAAAAAhA/0MAAAAAAAAAAAAAAAAAAAAACEE/QwAAAAAAAAAAAAAAAAAAAAAIQUMAQtBASAMIAxBAUwbIQ5BACEP/QwAAAAAAAAAAAAAAAAAAAAAIgIhA/0MAAAAAAAAAAAAAAAAAAAAACEEIAchAP0MAAAAAAAAAAAAAAAAAAAAACEFA0AgAiAA/QAAMP3kASECIAMgAP0AACD95AEhAyAEIAD9AAAQ/eQBIQQgBSAA/QAAAP3kASEFIABBQGshACAPQQFqIg8gDkcNAAsgByAOQQZ0aiEHCwJAIAggDEEEdGsiAEEPSgRAIAAhCAwBCyAAQQNKBEADQCABIAf9AAAA/eQBIQEgAEEHSyAAQQRrIQAgB0EQaiEHDQALC0EAIQggAEEATA0AIAEgB/0AAAAgAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9Tv3kASEBCyASIBMgAiAD/eQBIAQgBf3kAf3kASAB/eQBIgH9HwAgAf0fAZIgAf0fAiAB/R8DkpKSIhM4AAAgCA0ACyALQQFqIgsgCkcNAAsLC/IFAwV7DX8BfSAAKAIUIQcgACgCECEIIAAoAgwhDyAAKAIEIRAgACgCACEJAkAgACgCCCIAQQRIBEAgACELDAELA0AgCCAI/QAAACAJ/QAAAP0MAAECAwgJCgsEBQYHDA0OD/0OIgIgCf0AABD9DAABAgMICQoLBAUGBwwNDg/9DiIB/Q0AAQIDBAUGBxAREhMUFRYXIAIgAf0NCAkKCwwNDg8YGRobHB0eH/3kAf3kAf0LAAAgCEEQaiEIIAlBIGohCSAAQQdLIABBBGsiCyEADQALCyALQQBKBEAgB0ECdCERA0AgCSAKIA9saiEHIAggCiARbGoiEioAACETIBAhBgNAQf0HIAZBEG0iACAAQf0HThshDP0MAAAAAAAAAAAAAAAAAAAAACEDAkAgBkEQSARA/QwAAAAAAAAAAAAAAAAAAAAAIQT9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEC/QwAAAAAAAAAAAAAAAAAAAAAIQEMAQtBASAMIAxBAUwbIQ1BACEO/QwAAAAAAAAAAAAAAAAAAAAAIgQhBf0MAAAAAAAAAAAAAAAAAAAAACECIAchAP0MAAAAAAAAAAAAAAAAAAAAACEBA0AgBCAA/QAAMP3kASEEIAUgAP0AACD95AEhBSACIAD9AAAQ/eQBIQIgASAA/QAAAP3kASEBIABBQGshACAOQQFqIg4gDUcNAAsgByANQQZ0aiEHCwJAIAYgDEEEdGsiAEEPSgRAIAAhBgwBCyAAQQNKBEADQCADIAf9AAAA/eQBIQMgAEEHSyAAQQRrIQAgB0EQaiEHDQALC0EAIQYgAEEATA0AIAMgB/0AAAAgAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9Tv3kASEDCyASIBMgBCAF/eQBIAIgAf3kAf3kASAD/eQBIgH9HwAgAf0fAZIgAf0fAiAB/R8DkpKSIhM4AAAgBg0ACyAKQQFqIgogC0cNAAsLCwcAQf0AEBYLnwECBn8BfQJAIAAoAggiAkEATA0AIAAoAhAhASAAKAIMIQMgACgCACEEIAAoAhQiAARAIABBAnQhBUEAIQADQCABIAAgBWxqIgYgBioAACAEIAAgA2xqKgAAkjgAACAAQQFqIgAgAkcNAAsMAQsgASoAACEHQQAhAANAIAcgBCAAIANsaioAAJIhByAAQQFqIgAgAkcNAAsgASAHOAAACwu7BAIOfwR7IAAoAggiBkEASgRAIAAoAhAhCyAAKAIMIQcgACgCACEMIAAoAgQiDUEQSCEOIAYhBQNAQYAIQQEgBSAFQQFMGyIAIABBgAhOGyEJIAYgBGshCiAMIAQgB2xqIQMgCyEBIA0hAiAORQRAA0BBACEA/QwAAAAAAAAAAAAAAAAAAAAAIg8hEP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIRIgCkEASgRAA0AgDyADIAAgB2xqIgj9AAAw/eQBIQ8gECAI/QAAIP3kASEQIBEgCP0AABD95AEhESASIAj9AAAA/eQBIRIgAEEBaiIAIAlHDQALCyABIBIgAf0AAAD95AH9CwAAIAEgESAB/QAAEP3kAf0LABAgASAQIAH9AAAg/eQB/QsAICABIA8gAf0AADD95AH9CwAwIAFBQGshASADQUBrIQMgAkEfSyACQRBrIQINAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIQ8MAQtBBCACIAJBBE8bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEQ/QwAAAAAAAAAAAAAAAAAAAAAIQ9BACEAA0AgDyADIAAgB2xq/QAAACAQ/U795AEhDyAAQQFqIgAgCUcNAAsLIAEgDyAB/QAAAP3kAf0LAAAgAUEQaiEBIANBEGohAyACQQRKIAJBBGshAg0ACwsgBUGACGshBSAEQYAIaiIEIAZIDQALCwu9BAMMfwV7AX0gACgCCCIFQQBKBEAgACgCECEGIAAoAgwhByAAKAIEIQggACgCACEJIAAoAhRBAnQhCgNAIAkgAyAHbGohACAGIAMgCmxqIgsqAAAhEiAIIQIDQEH9ByACQRBtIgEgAUH9B04bIQT9DAAAAAAAAAAAAAAAAAAAAAAhDQJAIAJBEEgEQP0MAAAAAAAAAAAAAAAAAAAAACEO/QwAAAAAAAAAAAAAAAAAAAAAIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACERDAELQQEgBCAEQQFMGyEMQQAhAf0MAAAAAAAAAAAAAAAAAAAAACIOIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACERA0AgDiAA/QAAMP3kASEOIA8gAP0AACD95AEhDyAQIAD9AAAQ/eQBIRAgESAA/QAAAP3kASERIABBQGshACABQQFqIgEgDEcNAAsLAkAgAiAEQQR0ayIBQQ9KBEAgASECDAELIAFBA0oEQANAIA0gAP0AAAD95AEhDSABQQdLIAFBBGshASAAQRBqIQANAAsLQQAhAiABQQBKBEAgDSAA/QAAACABQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1O/eQBIQ0LCyALIBIgDSARIBD95AEgDyAO/eQB/eQB/eQBIg39HwAgDf0fAZIgDf0fAiAN/R8DkpKSIhI4AAAgAg0ACyADQQFqIgMgBUcNAAsLC7sEAg5/BHsgACgCCCIGQQBKBEAgACgCECELIAAoAgwhByAAKAIAIQwgACgCBCINQQhIIQ4gBiEFA0BBgAhBASAFIAVBAUwbIgAgAEGACE4bIQkgBiAEayEKIAwgBCAHbGohAyALIQEgDSECIA5FBEADQEEAIQD9DAAAAAAAAAAAAAAAAAAAAAAiDyEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEiAKQQBKBEADQCAPIAMgACAHbGoiCP0AADD98AEhDyAQIAj9AAAg/fABIRAgESAI/QAAEP3wASERIBIgCP0AAAD98AEhEiAAQQFqIgAgCUcNAAsLIAEgEiAB/QAAAP3wAf0LAAAgASARIAH9AAAQ/fAB/QsAECABIBAgAf0AACD98AH9CwAgIAEgDyAB/QAAMP3wAf0LADAgAUFAayEBIANBQGshAyACQQ9LIAJBCGshAg0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDwwBC0ECIAIgAkECTxtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIRD9DAAAAAAAAAAAAAAAAAAAAAAhD0EAIQADQCAPIAMgACAHbGr9AAAAIBD9Tv3wASEPIABBAWoiACAJRw0ACwsgASAPIAH9AAAA/fAB/QsAACABQRBqIQEgA0EQaiEDIAJBAkogAkECayECDQALCyAFQYAIayEFIARBgAhqIgQgBkgNAAsLC6AEAwx/BXsBfCAAKAIIIgZBAEoEQCAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiADIAhsaiEAIAcgAyALbGoiDCsAACESIAkhAQNAQf0HIAFBCG0iAiACQf0HThshBP0MAAAAAAAAAAAAAAAAAAAAACENAkAgAUEISARA/QwAAAAAAAAAAAAAAAAAAAAAIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIQ4MAQtBASAEIARBAUwbIQJBACEF/QwAAAAAAAAAAAAAAAAAAAAAIg8hEP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIQ4DQCAPIAD9AAAw/fABIQ8gECAA/QAAIP3wASEQIBEgAP0AABD98AEhESAOIAD9AAAA/fABIQ4gAEFAayEAIAVBAWoiBSACRw0ACwsCQCABIARBA3RrIgFBB0oNACABQQFKBEADQCANIAD9AAAA/fABIQ0gAUEDSyABQQJrIQEgAEEQaiEADQALCyABQQFHQQAhAQ0AIA0gAP0AAAD9DP//////////AAAAAAAAAAD9Tv3wASENCyAMIBIgDSAOIBH98AEgECAP/fAB/fAB/fABIg79IQAgDv0hAaCgIhI5AAAgAQ0ACyADQQFqIgMgBkcNAAsLC84EAwx/BXsBfCAAKAIIIgVBAEoEQCAAKAIQIQYgACgCDCEHIAAoAgQhCCAAKAIAIQkgACgCFEEDdCEKA0AgCSADIAdsaiEAIAYgAyAKbGoiCysAACESIAghAgNAQQ0gAkEQbSIBIAFBDU4bIQT9DAAAAAAAAAAAAAAAAAAAAAAhDQJAIAJBEEgEQP0MAAAAAAAAAAAAAAAAAAAAACEO/QwAAAAAAAAAAAAAAAAAAAAAIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACERDAELQQEgBCAEQQFMGyEMQQAhAf0MAAAAAAAAAAAAAAAAAAAAACIOIQ/9DAAAAAAAAAAAAAAAAAAAAAAhEP0MAAAAAAAAAAAAAAAAAAAAACERA0AgDiAA/QAAMP3kASEOIA8gAP0AACD95AEhDyAQIAD9AAAQ/eQBIRAgESAA/QAAAP3kASERIABBQGshACABQQFqIgEgDEcNAAsLAkAgAiAEQQR0ayIBQQ9KBEAgASECDAELIAFBA0oEQANAIA0gAP0AAAD95AEhDSABQQdLIAFBBGshASAAQRBqIQANAAsLQQAhAiABQQBKBEAgDSAA/QAAACABQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1O/eQBIQ0LCyALIBIgDSARIBD95AEgDyAO/eQB/eQB/eQBIg39XyANIA39DQgJCgsMDQ4PCAkKCwwNDg/9X/3wASIN/SEAIA39IQGgoCISOQAAIAINAAsgA0EBaiIDIAVHDQALCwvKBAIGew5/IAAoAggiDEEASgRAIAAoAjQhDSAAKAIwIQ4gACgCGCEPIAAoAhAhECAAKAIMIREgACgCACESIAAoAgQiB0F8cSETIAAoAhRBA3QhFANAIA4gCCANbGohCiASIAggEWxqIQtBBCEJQQAhAP0MAAAAAAAAAAAAAAAAAAAAACEC/QwAAAAAAAAAAAAAAAAAAAAAIQT9DAAAAAAAAAAAAAAAAAAAAAAhBf0MAAAAAAAAAAAAAAAAAAAAACEBIAcCfyAHQQNMBEBBAAwBCwNAIAEgCiAAQQN0av0AAAAiA/0MAAAAAAAAAAAAAAAAAAAAAP1IIAMgCyAAQQJ0av1dAAD9X/3yAf1O/fABIQEgBSAKIABBAnIiAEEDdGr9AAAAIgb9DAAAAAAAAAAAAAAAAAAAAAD9SCAGIAsgAEECdGr9XQAA/V/98gH9Tv3wASEFIAIgA/3wASECIAQgBv3wASEEIAkiAEEEaiIJIAdMDQALIBMLIgBKBEADQCABIAogAEEDdGr9AAAAIAcgAGtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0n/U4iA/0MAAAAAAAAAAAAAAAAAAAAAP1IIAMgCyAAQQJ0av1dAAD9X/3yAf1O/fABIQEgAiAD/fABIQIgAEECaiIAIAdIDQALCyAQIAggFGwiAGoiCSAFIAH98AEiAf0hACAB/SEBoCAJKwAAoDkAACAAIA9qIgAgBCAC/fABIgH9IQAgAf0hAaAgACsAAKA5AAAgCEEBaiIIIAxHDQALCwvzAwIHfwF7IwBBQGoiASQAAkAgACgCCCICQQBMBEAgASAAKQMwNwM4IAEgAP0AAyD9CwMoIAEgAP0AAxD9CwMYIAEgAP0AAwD9CwMIDAELIAAoAjQhBCAAKAIwIQUCQAJAA0AgBSADIARsaisAAEQAAAAAAADwP2INASADQQFqIgMgAkcNAAsgASAAKQMwNwM4IAEgAP0AAyD9CwMoIAEgAP0AAxD9CwMYIAEgAP0AAwD9CwMIIAIhAwwBCyABIAApAzA3AzggASAA/QADIP0LAyggASAA/QADEP0LAxggASAA/QADAP0LAwggAw0AQQAhAwwBCyABIAM2AhBBACECIAEoAjwhBCABKAI4IQUDQCAIIAUgAiAEbGr9CgAA/fABIQggAkEBaiICIANHDQALIAEoAgwiBEECTgRAIARBAXYhBUEAIQIgASgCICEGA0AgBiACQQR0aiIHIAggB/0AAAD98AH9CwAAIAJBAWoiAiAFRw0ACwsgBEEBcQRAIAEoAiAgBEEDdGpBCGsiAiAI/SEAIAIrAACgOQAACyABQQhqEKIBIAAoAgghAgsgAiADRwRAIAEgAiADazYCECABIAEoAgggACgCDCADbGo2AgggASABKAI4IAAoAjQgA2xqNgI4IAFBCGoQoQELIAFBQGskAAvQAQEDfyMAQaAEayIAJAAgAEHo7AA2AgAgAEEIaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYC+AECfwZAIABBgAJqIAAQFAcAIQEgACQAQaSBAkHwMDYCAEGggQJBADYCACABECYCQEGogQIoAgBBAUYEQAZAIAEQIxAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEGgBGokAAsXACAAIAAoAgxBfHFB7NUAaigCABEAAAvhAQIDfgd/AkAgACgCCCIGQQBMDQAgACgCECEEIAAoAgwhByAAKAIAIQggACgCFCIABEAgAEEEdCEJQQAhAANAIAggACAHbGoiCikACCEBIAQgACAJbGoiBSAKKQAAIgIgBSkAAHwiAzcAACAFIAIgA1atIAEgBSkACHx8NwAIIABBAWoiACAGRw0ACwwBCyAEKQAIIQEgBCkAACECQQAhAANAIAggACAHbGoiBSkACCABfCAFKQAAIgEgAnwiAiABVK18IQEgAEEBaiIAIAZHDQALIAQgAjcAACAEIAE3AAgLC7YLAw9/CnsgfiAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQQhIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiECIA9FBEADQCACIQtBBCECIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACACQQFrIgINAAtBACECIAP9AARwIRAgA/0ABGAhFiAD/QAEUCEXIAP9AARAIRggA/0ABDAhGSAD/QAEICERIAP9AAQQIRMgA/0ABAAhFCAKQQBKBEADQCAEIAIgCGxqIgD9AAAwIBX9USISQSD9zQEgEP3OASEQIBL9DP////8AAAAA/////wAAAAD9TiAW/c4BIRYgAP0AACAgFf1RIhJBIP3NASAX/c4BIRcgEv0M/////wAAAAD/////AAAAAP1OIBj9zgEhGCAA/QAAECAV/VEiEkEg/c0BIBn9zgEhGSAS/Qz/////AAAAAP////8AAAAA/U4gEf3OASERIAD9AAAAIBX9USISQSD9zQEgE/3OASETIBL9DP////8AAAAA/////wAAAAD9TiAU/c4BIRQgAkEBaiICIAlHDQALCyABIAEpAAAiKiAU/R0AfCIiIBP9HQAiK0IghnwiLDcAACABIAEpACAiLSAR/R0AfCIjIBn9HQAiLkIghnwiLzcAICABIAEpAEAiMCAY/R0AfCIkIBf9HQAiMUIghnwiMjcAQCABIAEpAGAiMyAW/R0AfCIlIBD9HQAiNEIghnwiNTcAYCABIBP9HQEiNkIghiI3IBT9HQF8IiYgASkAEHwiODcAECABIBn9HQEiOUIghiIaIBH9HQF8IicgASkAMHwiGzcAMCABIBf9HQEiHEIghiIdIBj9HQF8IiggASkAUHwiHjcAUCABIBD9HQEiH0IghiIgIBb9HQF8IikgASkAcHwiITcAcCABICIgLFatIAEpAAggIiAqVK18ICtCIIh8fDcACCABICMgL1atIAEpACggIyAtVK18IC5CIIh8fDcAKCABICQgMlatIAEpAEggJCAwVK18IDFCIIh8fDcASCABICUgNVatIAEpAGggJSAzVK18IDRCIIh8fDcAaCABICYgOFatIAEpABggJiA3VK0gNkIgiHx8fDcAGCABIBsgJ1StIAEpADggGiAnVq0gOUIgiHx8fDcAOCABIB4gKFStIAEpAFggHSAoVq0gHEIgiHx8fDcAWCABICEgKVStIAEpAHggICApVq0gH0IgiHx8fDcAeCALQQhrIQIgAUGAAWohASAEQUBrIQQgC0EPSw0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAiESEQDAELQQIgAiACQQJPG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiE/0M/////wAAAAD/////AAAAAP1OIRRBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhAhEQNAIAQgACAIbGr9AAAAIBX9USISIBT9TiAR/c4BIREgEiAT/U5BIP3NASAQ/c4BIRAgAEEBaiIAIAlHDQALCyABIBD9HQAiHEIghiIdIBH9HQB8IhogASkAAHwiHjcAACABIBD9HQEiH0IghiIgIBH9HQF8IhsgASkAEHwiITcAECABIBogHlatIAEpAAggGiAdVK0gHEIgiHx8fDcACCABIBsgIVatIAEpABggGyAgVK0gH0IgiHx8fDcAGCABQSBqIQEgBEEQaiEEIAJBAkogAkECayECDQALCyAGQYAIayEGIAVBgAhqIgUgB0gNAAsLC/YHAw1/C3sFfiAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERIAAoAggiB0EASgRAIwBBgAFrIQEgACgCECEIIAAoAgwhCSAAKAIEIQogACgCACELIAAoAhRBBHQhDANAIAsgBSAJbGohAyAIIAUgDGxqIgYpAAghGiAGKQAAIRkgCiECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiDv0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIARBAWsiBA0AC0H9ByACQQhtIgAgAEH9B04bIQQgAkEITgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEPIAH9AARgIRIgAf0ABFAhEyAB/QAEQCEUIAH9AAQwIRUgAf0ABCAhFiAB/QAEECEXIAH9AAQAIRgDQCABIAP9AAAAIBH9USIQQSD9zQEgF/3OASIX/QsEECABIBD9DP////8AAAAA/////wAAAAD9TiAY/c4BIhj9CwQAIAEgA/0AABAgEf1RIhBBIP3NASAV/c4BIhX9CwQwIAEgEP0M/////wAAAAD/////AAAAAP1OIBb9zgEiFv0LBCAgASAD/QAAICAR/VEiEEEg/c0BIBP9zgEiE/0LBFAgASAQ/Qz/////AAAAAP////8AAAAA/U4gFP3OASIU/QsEQCABIAP9AAAwIBH9USIQQSD9zQEgD/3OASIP/QsEcCABIBD9DP////8AAAAA/////wAAAAD9TiAS/c4BIhL9CwRgIANBQGshAyAAQQFqIgAgDUcNAAsLIBkhGwJAIAIgBEEDdGsiAkEHSgRA/QwAAAAAAAAAAAAAAAAAAAAAIQ8MAQv9DAAAAAAAAAAAAAAAAAAAAAAhDyACQQFKBEADQCAD/QAAACAR/VEiEkEg/c0BIA/9zgEhDyAS/Qz/////AAAAAP////8AAAAA/U4gDv3OASEOIAJBA0sgAkECayECIANBEGohAw0ACwsgAkEBR0EAIQINACAD/QAAACAR/VEiEv0M/////wAAAAAAAAAAAAAAAP1OIA79zgEhDiAS/Qz//////////wAAAAAAAAAA/U5BIP3NASAP/c4BIQ8LIAYgGyAB/QAEACAO/c4BIAH9AAQg/c4BIAH9AARA/c4BIAH9AARg/c4BIg79HQAgDv0dAXx8IhwgAf0ABBAgD/3OASAB/QAEMP3OASAB/QAEUP3OASAB/QAEcP3OASIO/R0AIA79HQF8Ih1CIIZ8Ihk3AAAgBiAZIBxUrSAaIBsgHFatfCAdQiCIfHwiGjcACCACDQALIAVBAWoiBSAHRw0ACwsLnAwCD38NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByETIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQRBIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiECIA9FBEADQCACIQtBBCECIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACACQQFrIgINAAtBACECIAP9AARwIREgA/0ABGAhFiAD/QAEUCESIAP9AARAIRcgA/0ABDAhFCAD/QAEICEYIAP9AAQQIRUgA/0ABAAhGSAKQQBKBEADQCAEIAIgCGxqIgD9AAAwIBP9USIbIBb9zgEhFiAA/QAAICAT/VEiHCAX/c4BIRcgAP0AABAgE/1RIhogGP3OASEYIAD9AAAAIBP9USIQIBn9zgEhGSAbQSD9zQEgEf3OASERIBxBIP3NASAS/c4BIRIgGkEg/c0BIBT9zgEhFCAQQSD9zQEgFf3OASEVIAJBAWoiAiAJRw0ACwsgASAB/QAAACAZIBVBIP3LAf3RASIQIBX9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAAAgASAB/QAAECAQIBX9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LABAgASAB/QAAICAYIBRBIP3LAf3RASIQIBT9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LACAgASAB/QAAMCAQIBT9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LADAgASAB/QAAQCAXIBJBIP3LAf3RASIQIBL9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAEAgASAB/QAAUCAQIBL9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAFAgASAB/QAAYCAWIBFBIP3LAf3RASIQIBH9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAGAgASAB/QAAcCAQIBH9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAHAgC0EQayECIAFBgAFqIQEgBEFAayEEIAtBH0sNAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhIhEQwBC0EEIAIgAkEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRpBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEgNAIAQgACAIbGr9AAAAIBP9USAa/U4iECAS/c4BIRIgEEEg/c0BIBH9zgEhESAAQQFqIgAgCUcNAAsLIAEgEiARQSD9ywH90QEiECAR/Q0AAQIDBAUGBxAREhMUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAAD98AH9CwAAIAEgECAR/Q0ICQoLDA0ODxgZGhscHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AABD98AH9CwAQIAFBIGohASAEQRBqIQQgAkEESiACQQRrIQINAAsLIAZBgAhrIQYgBUGACGoiBSAHSA0ACwsL5wYDDX8LewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRAgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiECIAcgBSALbGoiDCsAACEZIAkhAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIhH9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACAEQQFrIgQNAAtB/QcgA0EQbSIAIABB/QdOGyEEIANBEE4EQEEBIAQgBEEBTBshDUEAIQAgAf0ABHAhDiAB/QAEYCESIAH9AARQIRMgAf0ABEAhFCAB/QAEMCEVIAH9AAQgIRYgAf0ABBAhFyAB/QAEACEYA0AgASAC/QAAACAQ/VEiDyAY/c4BIhj9CwQAIAEgD0Eg/c0BIBf9zgEiF/0LBBAgASAC/QAAECAQ/VEiDyAW/c4BIhb9CwQgIAEgD0Eg/c0BIBX9zgEiFf0LBDAgASAC/QAAICAQ/VEiDyAU/c4BIhT9CwRAIAEgD0Eg/c0BIBP9zgEiE/0LBFAgASAC/QAAMCAQ/VEiDyAS/c4BIhL9CwRgIAEgD0Eg/c0BIA79zgEiDv0LBHAgAkFAayECIABBAWoiACANRw0ACwsCQCADIARBBHRrIgBBD0oEQP0MAAAAAAAAAAAAAAAAAAAAACEOIAAhAwwBC/0MAAAAAAAAAAAAAAAAAAAAACEOIABBA0oEQANAIAL9AAAAIBD9USISIBH9zgEhESASQSD9zQEgDv3OASEOIABBB0sgAEEEayEAIAJBEGohAg0ACwtBACEDIABBAEwNACAC/QAAACAQ/VEgAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9TiISIBH9zgEhESASQSD9zQEgDv3OASEOCyAMIBkgAf0ABBAgDv3OASAB/QAEMP3OASAB/QAEUP3OASAB/QAEcP3OASIO/R0AIA79HQF8IAH9AAQAIBH9zgEgAf0ABCD9zgEgAf0ABED9zgEgAf0ABGD9zgEgDkEg/csB/dEBIg79HQF8IA79HQB8uaAiGTkAACADDQALIAVBAWoiBSAGRw0ACwsLnhcCD38NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEWIAAoAggiB0EASgRAIwBBgAFrIQIgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQSBIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiEDIA9FBEADQCADIQtBBCEDIAIhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACADQQFrIgMNAAsgAv0ABFAhECAC/QAEQCETIAL9AAQwIREgAv0ABCAhFCAC/QAEECESIAL9AAQAIRUgCkEASgRAQQAhAyAC/QAEcCEXIAL9AARgIRgDQCAYIAQgAyAIbGoiAP0AADAgFv1RIhn9rgEhGCATIAD9AAAgIBb9USIa/a4BIRMgFCAA/QAAECAW/VEiG/2uASEUIBUgAP0AAAAgFv1RIhz9rgEhFSAZQRD9rQEgF/2uASEXIBpBEP2tASAQ/a4BIRAgG0EQ/a0BIBH9rgEhESAcQRD9rQEgEv2uASESIANBAWoiAyAJRw0ACyACIBf9CwRwIAIgGP0LBGAgAiAQ/QsEUCACIBP9CwRAIAIgEf0LBDAgAiAU/QsEICACIBL9CwQQCyACIBX9CwQAIAEgAf0AAAAgFSASQRD9qwH9sQEiFSAS/Q0AAQIDEBESEwQFBgcUFRYXIhf9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAAAgASAB/QAAECAX/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAQIAEgAf0AACAgFSAS/Q0ICQoLGBkaGwwNDg8cHR4fIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LACAgASAB/QAAMCAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAwIAEgAf0AAEAgFCARQRD9qwH9sQEiEiAR/Q0AAQIDEBESEwQFBgcUFRYXIhT9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAEAgASAB/QAAUCAU/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBQIAEgAf0AAGAgEiAR/Q0ICQoLGBkaGwwNDg8cHR4fIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAGAgASAB/QAAcCAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBwIAEgAf0AAIABIBMgEEEQ/asB/bEBIhEgEP0NAAECAxAREhMEBQYHFBUWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCAASABIAH9AACQASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCQASABIAH9AACgASARIBD9DQgJCgsYGRobDA0ODxwdHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAoAEgASAB/QAAsAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAsAEgASAB/QAAwAEgAv0ABGAgAv0ABHAiEEEQ/asB/bEBIhEgEP0NAAECAxAREhMEBQYHFBUWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwDAASABIAH9AADQASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwDQASABIAH9AADgASARIBD9DQgJCgsYGRobDA0ODxwdHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsA4AEgASAB/QAA8AEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsA8AEgC0EgayEDIAFBgAJqIQEgBEFAayEEIAtBP0sNAAsLIANBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEAwBC0EIIAMgA0EITxtBAXT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRJBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhAhEQNAIAQgACAIbGr9AAAAIBb9USAS/U4iEyAR/a4BIREgE0EQ/a0BIBD9rgEhECAAQQFqIgAgCUcNAAsLIAEgESAQQRD9qwH9sQEiESAQ/Q0AAQIDEBESEwQFBgcUFRYXIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAAP3wAf0LAAAgASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AABD98AH9CwAQIAEgESAQ/Q0ICQoLGBkaGwwNDg8cHR4fIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAIP3wAf0LACAgASAQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AADD98AH9CwAwIAFBQGshASAEQRBqIQQgA0EISiADQQhrIQMNAAsLIAZBgAhrIQYgBUGACGoiBSAHSA0ACwsLpgcDDX8KewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCsAACEYIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgBEEBayIEDQALQf0HIAJBIG0iACAAQf0HThshBCACQSBOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ4gAf0ABGAhDyAB/QAEUCEQIAH9AARAIRMgAf0ABDAhFCAB/QAEICEVIAH9AAQQIRYgAf0ABAAhFwNAIAEgFyAD/QAAACAS/VEiEf2uASIX/QsEACABIBFBEP2tASAW/a4BIhb9CwQQIAEgFSAD/QAAECAS/VEiEf2uASIV/QsEICABIBFBEP2tASAU/a4BIhT9CwQwIAEgEyAD/QAAICAS/VEiEf2uASIT/QsEQCABIBFBEP2tASAQ/a4BIhD9CwRQIAEgDyAD/QAAMCAS/VEiEf2uASIP/QsEYCABIBFBEP2tASAO/a4BIg79CwRwIANBQGshAyAAQQFqIgAgDUcNAAsLAkAgAiAEQQV0ayICQR9KBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEPDAEL/QwAAAAAAAAAAAAAAAAAAAAAIg8hDiACQQdKBEADQCAOIAP9AAAAIBL9USIQ/a4BIQ4gEEEQ/a0BIA/9rgEhDyACQQ9LIAJBCGshAiADQRBqIQMNAAsLIAJBAEoEQCAD/QAAACAS/VEgAkEBdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9TiIQIA79rgEhDiAQQRD9rQEgD/2uASEPC0EAIQILIAwgGCAB/QAEECAP/a4BIAH9AAQw/a4BIAH9AARQ/a4BIAH9AARw/a4BIg/9DP////8AAAAA/////wAAAAD9TiAPQSD9zQH9zgEiEP0dACAQ/R0BfCAB/QAEACAO/a4BIAH9AAQg/a4BIAH9AARA/a4BIAH9AARg/a4BIA9BEP2rAf2xASIO/Qz/////AAAAAP////8AAAAA/U4gDkEg/c0B/c4BIg79HQF8IA79HQB8uqAiGDkAACACDQALIAVBAWoiBSAGRw0ACwsLBwBB/AAQFguhLAIOfw17IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRQgACgCCCIHQQBKBEAjAEGAAWshAiAAKAIQIQwgACgCDCEIIAAoAgQhDSAAKAIAIQ4gByEGA0BBwABBASAGIAZBAUwbIgAgAEHAAE4bIQkgByAFayEKIA4gBSAIbGohBCAMIQEgDSIDQcAATgRAA0AgAyELQQQhAyACIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgA0EBayIDDQALIAL9AAQwIQ8gAv0ABCAhEiAC/QAEECERIAL9AAQAIRAgCkEASgRAQQAhAyAC/QAEcCETIAL9AARgIRUgAv0ABFAhFiAC/QAEQCEXA0AgFSAEIAMgCGxqIgD9AAAwIBT9USIY/Y4BIRUgFyAA/QAAICAU/VEiGf2OASEXIBIgAP0AABAgFP1RIhr9jgEhEiAQIAD9AAAAIBT9USIb/Y4BIRAgGEEI/Y0BIBP9jgEhEyAZQQj9jQEgFv2OASEWIBpBCP2NASAP/Y4BIQ8gG0EI/Y0BIBH9jgEhESADQQFqIgMgCUcNAAsgAiAT/QsEcCACIBX9CwRgIAIgFv0LBFAgAiAX/QsEQCACIA/9CwQwIAIgEv0LBCAgAiAR/QsEEAsgAiAQ/QsEACABIAH9AAAAIBAgEUEI/YsB/ZEBIhAgEf0NAAEQEQIDEhMEBRQVBgcWFyIT/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhX9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAAAgASAB/QAAECAV/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAQIAEgAf0AACAgE/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIT/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAgIAEgAf0AADAgE/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAMCABIAH9AABAIBAgEf0NCAkYGQoLGhsMDRwdDg8eHyIQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAEAgASAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAFD98AH9CwBQIAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAGD98AH9CwBgIAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABw/fAB/QsAcCABIAH9AACAASASIA9BCP2LAf2RASIQIA/9DQABEBECAxITBAUUFQYHFhciEf0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCAASABIAH9AACQASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCQASABIAH9AACgASAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAKABIAEgAf0AALABIBH9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LALABIAEgAf0AAMABIBAgD/0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAMABIAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADQAf3wAf0LANABIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAOAB/fAB/QsA4AEgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAPAB/fAB/QsA8AEgASAB/QAAgAIgAv0ABEAgAv0ABFAiD0EI/YsB/ZEBIhAgD/0NAAEQEQIDEhMEBRQVBgcWFyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAIACIAEgAf0AAJACIBL9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAJACIAEgAf0AAKACIBH9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iEf0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAoAIgASAB/QAAsAIgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAsAIgASAB/QAAwAIgECAP/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAwAIgASAQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AANAC/fAB/QsA0AIgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA4AL98AH9CwDgAiABIA/9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA8AL98AH9CwDwAiABIAH9AACAAyAC/QAEYCAC/QAEcCIPQQj9iwH9kQEiECAP/Q0AARARAgMSEwQFFBUGBxYXIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAgAMgASAB/QAAkAMgEv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAkAMgASAB/QAAoAMgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCgAyABIAH9AACwAyAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCwAyABIAH9AADAAyAQIA/9DQgJGBkKCxobDA0cHQ4PHh8iD/0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwDAAyABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA0AP98AH9CwDQAyABIA/9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iD/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADgA/3wAf0LAOADIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADwA/3wAf0LAPADIAtBQGohAyABQYAEaiEBIARBQGshBCALQf8ASw0ACwsgA0EASgRAA0BBACEA/QwAAAAAAAAAAAAAAAAAAAAAIRACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDwwBC0EQIAMgA0EQTxv9DyER/QwAAAAAAAAAAAAAAAAAAAAAIQ8DQCAPIBH9DAABAgMEBQYHCAkKCwwNDg/9KCAEIAAgCGxq/QAAACAU/VH9TiIS/Y4BIQ8gEkEI/Y0BIBD9jgEhECAAQQFqIgAgCUcNAAsLIAEgDyAQQQj9iwH9kQEiDyAQ/Q0AARARAgMSEwQFFBUGBxYXIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AAAA/fAB/QsAACABIBL9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAEP3wAf0LABAgASAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAIP3wAf0LACAgASAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AADD98AH9CwAwIAEgDyAQ/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABA/fAB/QsAQCABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAUP3wAf0LAFAgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAYP3wAf0LAGAgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAHD98AH9CwBwIAFBgAFqIQEgBEEQaiEEIANBEEogA0EQayEDDQALCyAGQUBqIQYgBUFAayIFIAdIDQALCwvjBwMNfwp7AXwgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEiAAKAIIIgZBAEoEQCMAQYABayEBIAAoAhAhByAAKAIMIQggACgCBCEJIAAoAgAhCiAAKAIUQQN0IQsDQCAKIAUgCGxqIQMgByAFIAtsaiIMKwAAIRggCSECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACAEQQFrIgQNAAtBPSACQcAAbSIAIABBPU4bIQQgAkHAAE4EQEEBIAQgBEEBTBshDUEAIQAgAf0ABHAhDiAB/QAEYCEPIAH9AARQIRAgAf0ABEAhEyAB/QAEMCEUIAH9AAQgIRUgAf0ABBAhFiAB/QAEACEXA0AgASAXIAP9AAAAIBL9USIR/Y4BIhf9CwQAIAEgEUEI/Y0BIBb9jgEiFv0LBBAgASAVIAP9AAAQIBL9USIR/Y4BIhX9CwQgIAEgEUEI/Y0BIBT9jgEiFP0LBDAgASATIAP9AAAgIBL9USIR/Y4BIhP9CwRAIAEgEUEI/Y0BIBD9jgEiEP0LBFAgASAPIAP9AAAwIBL9USIR/Y4BIg/9CwRgIAEgEUEI/Y0BIA79jgEiDv0LBHAgA0FAayEDIABBAWoiACANRw0ACwsCQCACIARBBnRrIgJBP0oEQP0MAAAAAAAAAAAAAAAAAAAAACIOIQ8MAQv9DAAAAAAAAAAAAAAAAAAAAAAiDyEOIAJBD0oEQANAIA4gA/0AAAAgEv1RIhD9jgEhDiAQQQj9jQEgD/2OASEPIAJBH0sgAkEQayECIANBEGohAw0ACwsgAkEASgRAIA4gAv0P/QwAAQIDBAUGBwgJCgsMDQ4P/ScgA/0AAAAgEv1R/U4iEP2OASEOIBBBCP2NASAP/Y4BIQ8LQQAhAgsgDCAYIAH9AAQQIA/9jgEgAf0ABDD9jgEgAf0ABFD9jgEgAf0ABHD9jgEiD/0M//8AAP//AAD//wAA//8AAP1OIA9BEP2tAf2uASIQ/Qz//wEAAAAAAP//AQAAAAAA/U4gEEEg/c0B/c4BIhD9HQAgEP0dAXwgAf0ABAAgDv2OASAB/QAEIP2OASAB/QAEQP2OASAB/QAEYP2OASAPQQj9iwH9kQEiDv0M//8AAP//AAD//wAA//8AAP1OIA5BEP2tAf2uASIO/Qz//wEAAAAAAP//AQAAAAAA/U4gDkEg/c0B/c4BIg79HQF8IA79HQB8uqAiGDkAACACDQALIAVBAWoiBSAGRw0ACwsLpQICBX8BfiMAQdAEayICJAAgAiAAKAIIIgRBAEwiBQR/QQAFIARBA3QiA0UiBkUEQCACQcACaiAAQRBqIAP8CgAACyAGRQRAIAJByANqQQAgA/wLAAsgBAsiAzYCwAMgAiABKQOYAiIHNwPIBCACQdTsACkCAEIgiTcCuAIgAiABKAIANgIYIAIgAS0ABDoAHCACIAQ2AiACQCAFDQAgBEEDdCIBRQ0AIAJBKGogAkHAAmogAfwKAAALIAIgAzYCqAECQCADRQ0AIANBA3QiAUUNACACQbABaiACQcgDaiAB/AoAAAsgAiAHNwOwAiACQQA2ABMgAiACKQK4AjcDACACQgA3AgwgAkEAOgAIIAIgAkEYaiAAIAJBCGoQLCACQdAEaiQAC4UdAhx/Cn4jAEGA2wJrIgIkACACIAA2AgAgAkHAAmpBASEEIAJBCHIgACgCAEEBIAAoAgQtAAQtANMwQQEQQyEHIAAoAgAgACgCCCIGLQAELQDTMCEJAkAgBigCAC0AGA0AIAZBCGoQf0UNAEEAQQIgACgCDC0AABshAwsgAkH4BGohCkEAIAkgAxBDIQYgACgCACEDIAAoAgwoAgQiEARAIBAtAAQtANMwIQQLIAJB8ApqIRkgAkHICWohECAKIANBAiAEQQAQQyEPIAIgAjQCmAIiIDcDoNUCIAIgAjQCiAc3A6jVAiACIAIpA/AEIAI0AtAEfiIhNwOY1QIgAkGY1QJqIQMgISEfQQghBANAIAJBmNUCaiAEaiIFIAMgHyAFKQMAIh5TGyEDIB8gHiAeIB9TGyEfIARBCGoiBEEYRw0AC0IBIR5CAUGAgCAgASgCBCIEQQRtIgUgBUGAgCBOG6wgAikDuAIgIH4iH38iICAgQgFXGyEgQgEgBEEgbawgAykDAH8iIiAiQgFXGyEiQoCAAiAfICEgHyAhVRt/ISEgBigCACIFQQN0IQkgBQRAIAYgCWohAyAGIQQDQCAEKQMIIB5+IR4gBEEIaiIEIANHDQALCyACQbAHaiEKIAIgIDcD4NcCIAIgIjcD2NcCIAIgITcD0NcCIAJB0NcCaiEDICEhH0EIIQQDQCACQdDXAmogBGoiDiADIA4pAwAiIyAfUyIOGyEDICMgHyAOGyEfIARBCGoiBEEYRw0ACwJAIAMpAwAgHlkEQCACIAU2ArAHIAVBAEoEQCACQcgCaiEDIAlFIgRFBEAgAkG4B2ogAyAJ/AoAAAsgAiAFNgK4CCAEDQIgAkHACGogAyAJ/AoAAAwCCyACIAU2ArgIDAELIAJB0NcCaiAGICAQVCEDQoAEQoAgIAIoArACIAIoApwCSCIFGyEeIANBiAFqIQQDQCAHIAQQQkIJhiAGIAQQQkIMhlcEQCADIAcgHhAuDQELIAMgBkKABBAuDQAgAyAHIB4QLg0ACwJAIAUNACACKQO4AiADKQOQAiACNAKYAn5+QgGGQoCAEFUNAANAAkAgByAEEEJCCYYgBiAEEEJCDIZXBEAgAyAHQoDAABAuDQELIAMgBkKAwAAQLg0AIAMgB0KAwAAQLkUNAgsgAikDuAIgAykDkAIgAjQCmAJ+fkIBhkKBgBBTDQALCyADIAJB1ARqIgUgIRB5IAogAxB4IAJBADYCuAggAkGw1QJqIAogIhBUIQQDQCAEIAdCwAAQLg0AIAQgBkKAwAAQLg0ACyAEIAUgISADKQOQAiIeQgGGIB4gIUIBhlUbEHkgAkHw2QJqIAQQeCACIAIoAvDZAiIDNgK4CCADQQBMDQAgA0EDdCIDRQ0AIAJBwAhqIAJB+NkCaiAD/AoAAAsgAkGgAmohBSACQcAJakEAIQNBACEJAkAgAigCsAIiC0EATA0AIAJByAJqIQwgAkHYBGohDUIBIR8gAjQC0AQhHkEAIQQDQCAeIB9+Qj9VDQEgBCAFai0AACIIIAQgDWotAABHBEBBASEJDAILIAwgCEEDdGopAwAgH34hHyAEQQFqIgQgC0cNAAsLIAcgCiAJIAEQSCEOIAJBuAhqIQkgAkHoCmoCQCACKAKwAiIMQQBMDQAgAkHIAmohDSACQdgEaiEIQgEhHyACNALQBCEeQQAhBANAIB4gH35CP1UNASAEIAVqLQAAIhMgBCAIai0AAEcEQEEBIQMMAgsgDSATQQN0aikDACAffiEfIARBAWoiBCAMRw0ACwsgBiAJIAMgARBIIQUgAiACKALQBDYCkAwgAiACKALICSIDNgKYDCADQQBKBEAgAkGgDGohCyACQdAJaiEMQQAhBANAIAsgBEEDdCINaiAMIA1qKQMANwMAIARBAWoiBCADRw0ACwsgAiACKALwCiIDNgKgDSADQQBKBEAgAkGoDWohCyACQfgKaiEMQQAhBANAIAsgBEEDdCINaiAMIA1qKQMANwMAIARBAWoiBCADRw0ACwsgAkGQDGohGkEAIQQgAkEANgK0DyACQQQ6ALAPIAJBADYCqA4gAkHED2ohAwNAIAMgBGpBATYCACAEQRBqIgRBgAJHDQALIAJB+BFqQQA2AgAgAkEANgKQMiACQQA6AOQRIAJCADcD2BEgAkIBNwPQESACQgA3A8gRIAJCATcDwBEgAkIANwO4ESAC/QwAAAAAAAAAAAAAAAAAAAAA/QsD6BEgAkIANwOI1QIgAkEANgKA1AIgAkJ/NwP40wIgAkEAOgD00wIgAkEANgLw0wIgAkEAOgDg0wIgAkEAOgCgXCACQQE2AuARIAJBoNwAaiETAkAgAgJ/AkACQAJAIAAoAgwtAABBAUYEQCACIAEgAjQCgAwQHiIDNgLw0wIgACgCECgCAA0BQQAgAw0EGgwDCyAAKAIQKAIARQ0CIAIgBTYC4NcCIAIgDjYC3NcCIAIgDzYC2NcCIAIgBjYC1NcCIAIgBzYC0NcCDAELIAItAODTAiACIAU2AuDXAiACIA42AtzXAiACIA82AtjXAiACIAY2AtTXAiACIAc2AtDXAkEBRw0AIAJBADoA4NMCCyATIAAgAkHQ1wJqIAkgARD5AiACQQE6AODTAgwCCyAFIBAQtwMLOgD00wILQn8hISACQn83A/DZAkEAIQAgAkEANgLg2AIgAkEANgLY1wIgAiAKNgLU1wIgAiAGNgLQ1wIgBigCACIBQQBKBEAgAkHo2AJqIQYgAkG4B2ohByACQcgCaiEKIAJB4NcCaiEPQQAhAwNAIA8gA0EDdCIEakIANwMAIAQgBmogBCAHaikDACIeIAQgCmopAwAiHyAeIB9TGzcDACADQQFqIgMgAUcNAAsgAiABNgLg2AIgAiABNgLY1wILIAJB4NgCaiEPIAJBiNQCaiEUIAJB0AlqIRsgAkGIBmohFSACQdADaiEWIAJByNYCaiELIAJBwAhqIRwgAkHA1QJqIQYgAkHA1gJqIQcgAkGA2gJqIRcgAkHo2AJqIQwgAkGYAWohDSACQeDXAmohCgNAIAIoAgAiBCgCACkDkAQhHkEAIQFCACEfIAIoAtjXAiIDQQBKBEADQCANIAFBA3QiCGopAwAgCCAKaikDAH4gH3whHyABQQFqIgEgA0cNAAsLIAIoAuDYAiEDAkACQAJAAkAgHiAffCIeICFSDQAgACADRw0AQQAhASAAQQBMBEAgAiAJNgK01QIgAiAPNgKw1QIMAwsDQCAMIAFBA3QiCGopAwAgCCAXaikDAFINASABQQFqIgEgAEcNAAsgISEeIAAhAwwBCyACIB43A/DZAgJAIANBAEwNACADQQN0IgBFDQAgFyAMIAD8CgAACyAOIAQoAgQoAgAgHiAPIAIoAuAKIAIoAtQKahBBIAIoAuDYAiEAC0EAIQQgAkEANgLA1gIgAkEANgK41QIgAiAJNgK01QIgAiAPNgKw1QIgAEEATARAIAMhACAeISEMAgsDQCAGIARBA3QiAWpCADcDACABIAtqIAEgHGopAwAiISABIAxqKQMAIh8gHyAhVRs3AwAgBEEBaiIEIABHDQALIAAhASADIQAgHiEhCyACIAE2AsDWAiACIAE2ArjVAgsDQCACKAIAIh0oAgAiCCkDiAQhJEIAIR9BACEBQgAhICACKALY1wIiBEEATCIRRQRAA0AgFiABQQN0IgNqKQMAIAMgCmopAwB+ICB8ISAgAUEBaiIBIARHDQALC0EAIQMgAigCuNUCIgFBAEwiGEUEQANAIBYgA0EDdCISaikDACAGIBJqKQMAfiAffCEfIANBAWoiAyABRw0ACwsgCCkDkAQhJ0IAISJBACEDQgAhIyARRQRAA0AgDSADQQN0IhJqKQMAIAogEmopAwB+ICN8ISMgA0EBaiIDIARHDQALC0EAIQMgGEUEQANAIA0gA0EDdCISaikDACAGIBJqKQMAfiAifCEiIANBAWoiAyABRw0ACwsgCCkDmAQhJkIAISVBACEDQgAhHiARRQRAA0AgFSADQQN0IghqKQMAIAggCmopAwB+IB58IR4gA0EBaiIDIARHDQALCyAgICR8ISRBACEEAn8gGEUEQANAIBUgBEEDdCIDaikDACADIAZqKQMAfiAlfCElIARBAWoiBCABRw0AC0IAISBBACEEIAIoAtQKIAIoAuAKA0AgGyAEQQN0IhFqKQMAIAYgEWopAwB+ICB8ISAgBEEBaiIEIAFHDQALIB4gJnwgJXwhHiAgpyEEagwBCyAeICZ8IR4gAigC4AogAigC1ApqCyAfICR8IR8gBGohBCAdKAIIKAIAIQggAi0A9NMCBH8gEAUgAi0AhAxBAUYEQCAFIAggHyAHIAIoAogMIAIoAvwLahBBCyACKALA1gIhAwJAAkACQAJAICMgJ3wgInwiICACKQP40wJSDQAgAyACKAKA1AJHDQBBACEBIANBAEwNAQNAIAsgAUEDdCIRaikDACARIBRqKQMAUg0BIAMgAUEBaiIBRw0ACwwBCyACICA3A/jTAiACIAM2AoDUAgJAIANBAEwNACADQQN0IgFFDQAgFCALIAH8CgAACyACIB43A4jVAgwBCyACKQOI1QIhICACIB43A4jVAiAeICBSDQAgAi0AhAxBAXFFDQELIAItAODTAkEBRgRAIBMgBCAeIAcQ+AIMAQsgGiAEIAIoAogMIAIoAvwLaiAHEDwLIAIoAvwLIQECQCACKALw0wIiA0UEQCACKAKIDCABaiEEDAELIAUgCCAfIAcgASADaiIEEEEgAigCiAwgAigC8NMCIAIoAoAMIAIoAtAEbSACKAIAKAIILQAEQQJ0QdTQAGooAgARAwALIBkLIQEgBSAIIB8gByAEIAEQtQMgAkGw1QJqEDQNAAsgAkHQ1wJqEDQNAAsgAkGA2wJqJAALrAcCC38FfiMAQcAEayIEJAAgAyAAQeCkAWoiBSAAQewBaiIGQQAQLSEQIAMgBSAGIAAoAgwoApACEC0hEiAEIAMgAEGAAmogBiAAKAIwEC0iDzcDkAEgAyAAQbDTAGogBiAAKAIIKAKQAhAtIREgBCAQIBIgECASVRs3A6ABIAQgETcDmAEgBEGQAWohBkEIIQUDQCAEQZABaiAFaiIHIAYgBykDACIRIA9TIgcbIQYgESAPIAcbIQ8gBUEIaiIFQRhHDQALIAYpAwAhESAEIAMoAgAiBzYCCAJAIAdBAEwNACAHQQN0IgZFDQAgBEEQaiADQQhqIAb8CgAACyARQgJZBEAgAEHwAWohAyAEQRBqIQZBACEFQgEhDwNAIAYgAyAFai0AAEEDdGoiCCkDACETIAhCATcDACAFQQFqIQUgDyATfiIPIBFTDQALCwJAIAdBAEoEQCAEQbADaiEIQQAhBQNAIAggBUEDdGpCATcDACAFQQFqIgUgB0cNAAsgBCAHNgKoAyAEIARBqANqNgKUASAEIARBCGo2ApABIARBqAJqIQUgBEEQaiEJIARBoAFqIQpBACEGA0AgCiAGQQN0IgNqQgA3AwAgAyAFaiADIAhqKQMAIg8gAyAJaikDACITIA8gE1MbNwMAIAZBAWoiBiAHRw0ACyAEIAc2AqACIAQgBzYCmAEMAQsgBEEANgKoAyAEQQA2AqACIARBADYCmAEgBCAEQagDajYClAEgBCAEQQhqNgKQAQsgAEEYaiEIIABBuNMAaiEJIABBiAJqIQogAEHopAFqIQwgECASUyENIABBqPcBaiEHIBGnIQ4gBEGgAWohAANAIAQgBygCCDYCuAQgBykCACEPIAQgDToAuAQgBCAPNwOwBEIAIQ9BACEFIAQoApgBIgNBAEwiC0UEQANAIAwgBUEDdCIGaikDACAAIAZqKQMAfiAPfCEPIAVBAWoiBSADRw0ACyAPpyEFCyAEKAKwBCIGBEAgBCAFIAZqNgKwBAsgBCgCtAQiBgRAIAQgBSAGajYCtAQLQgAhD0EAIQVBACEGQgAhECAIIAsEfyABBQNAIAogBkEDdCILaikDACAAIAtqKQMAfiAQfCEQIAZBAWoiBiADRw0ACwNAIAkgBUEDdCIGaikDACAAIAZqKQMAfiAPfCEPIAVBAWoiBSADRw0ACyAPpyEFIAEgEKdqCyACIAVqIA4gBEGwBGoQdSAEQZABahA0DQALIARBwARqJAALnAEBA38gACgC6KUBIQMgAEFAayIFIAAoAgAoAgwoAgQoAgAgASACIAAoAuABIAAoAtQBaiIEEEEgAC0AgPYBQQFGBEAgAEHwpQFqIAQgAyACEDwLAkAgACgCACgCDCgCCCIDRQ0AIAAoApD2ASEEIAUgAyABIAIgACgC6AEiAxBBIAAtAID2AUEBRw0AIABB8KUBaiADIAQgAhA8CwvnAwEHfyMAQZABayIGJAAgBiADKAIAIgU2AgggBUEASgRAIAZBEGohByAFQQN0IgQEQCAHIANBCGogBPwKAAALIAAoAgxBkAFqIQkgACgCBEGQAWohCkEAIQQDQAJAIAogBEEDdCIIaikDAEIAUg0AIAggCWopAwBCAFINACAHIAhqQgE3AwALIARBAWoiBCAFRw0ACwsCQCAAKAKo9wFFDQACQCACIAApA5j2AVINACAFIAAoAqD2AUcNACAFQQBMDQEgBkEQaiEHIABBqPYBaiEIQQAhBANAIAcgBEEDdCIJaikDACAIIAlqKQMAUg0BIAUgBEEBaiIERw0ACwwBCyAAIAU2AqD2ASAAIAI3A5j2AQJAIAVBAEwNACAFQQN0IgRFDQAgAEGo9gFqIAZBEGogBPwKAAALIAAgAiAGQQhqEPcCCyAAIAAtAKBTQQFGBH8gAEGQA2ogASAAKAKIAyAGQQhqEDwgACgCiAMgASAALQCgU0EBcRsFIAELAn8gAC0A0KQBQQFGBEAgACgCuFQMAQsgACgCFCIEKAKgASAEKAKUAWoLIAZBCGoQ9gIgAC0A0KQBQQFGBEAgAEHA1ABqIAAoArhUIAAoAhQiACgCoAEgACgClAFqIAMQPAsgBkGQAWokAAv4GQIMfwJ+IwBBoAJrIgckACAAIAE2AgAgACAC/QACAP0LAgQgACACKAIQNgIUIAIoAggiBSgCkAIhDSABKAIELQAEIQ4gASgCCC0ABCEMIAEoAhAhBiAAQQA2AhggACAGKAIAIgo2AhggCkEASgRAIABBHGohCCAGQQRqIQlBACEFA0AgCCAFQQJ0IgtqIAkgC2ooAgA2AgAgBUEBaiIFIApHDQALIAIoAgghBQsgBigCFCEGIAAgDTYCOCAAIAwtANMwNgI0IAAgDi0A0zA2AjAgACAGNgIsIABBQGsgBSADQQAgBBBIGiAEIAA0AtgBEB4hBSAAQgA3A6j3ASAAQQA2AqD2ASAAQn83A5j2ASAAQQA2ApD2ASAAQQA6AID2ASAAQQA6APClASAAQQA2AuilASAAQQA2AuCkASAAQQA6ANCkASAAQQA6AMBUIABBADYCuFQgAEEANgKwUyAAQQA6AKBTIABBADoAkAMgAEEANgKIAyAAQQA2AoACIABBADYC7AEgAEGw9wFqQQA6AAAgACAFIAAoAtQBajYC6AEgACABKAIMIgUtAAw6ALH3ASAAIAUtAA06ALL3ASAHIAMoAgAiBjYCECAGQQBKBEAgB0EYaiEKIAZBA3QiBQRAIAogA0EIaiAF/AoAAAsgACgCDEGQAWohDiAAKAIEQZABaiEMQQAhBQNAAkAgDCAFQQN0Ig1qKQMAQgBSDQAgDSAOaikDAEIAUg0AIAogDWpCATcDAAsgBUEBaiIFIAZHDQALCyACQQRqIQogAEHsAWoiDQJ/AkAgB0EQaiACKAIMIgVBCGogAigCBCIGQZQCaiAFIAYtAJgCQQN0aikDECIRpyIFEC1C4ABTDQAgACgCHEG4AUYgEUIDfUICVHEiBgRAIABBuQFBugEgEUIDURs2AhwLIAZFDQAgACAFNgIwIAdBDWogACACKAIAQZQCaiADEFMgB0EKaiAAIAIoAgRBlAJqIAMQUyAHLQALIQwgBy0ACiEGIActAAwhDiAKDAELIAdBDWogACACKAIAQZQCaiADEFMgB0EKaiAAIAIoAgRBlAJqIAMQUyAHLQAOIgUgBy0ACyIGIActAA8iDiAFIAIoAgQoApACIgxsIAIoAgAoApACIgUgBy0ADSIIbGpBAXRyIActAAwiCSAGIAxsIAUgBy0ACiIGbGpBAXRySCIFGyEMIAggBiAFGyEGIA4gCSAFGyEOIAIgCiAFGwsoAgAiBSgClAIiCDYCACAIQQBKBEAgAEHwAWohCSAFQZgCaiELQQAhBQNAIAUgCWogBSALai0AADoAACAFQQFqIgUgCEcNAAsLIAAgAigCDCIFKAIIIgg2AoACIAhBAEoEQCAAQYgCaiEJIAVBEGohC0EAIQUDQCAJIAVBA3QiD2ogCyAPaikDADcDACAFQQFqIgUgCEcNAAsLIAAgAigCECIFKAIIIgg2ArBTIAhBAEoEQCAAQbjTAGohCSAFQRBqIQtBACEFA0AgCSAFQQN0Ig9qIAsgD2opAwA3AwAgBUEBaiIFIAhHDQALCyAAIAAoAkgiCDYC4KQBIAhBAEoEQCAAQeikAWohCSAAQdAAaiELQQAhBQNAIAkgBUEDdCIPaiALIA9qKQMANwMAIAVBAWoiBSAIRw0ACwsgBkEBcQRAIAdBmAFqIAdBEGogDSACKAIAKAKQAiIIEEkgACAHKAKYASIFNgKAAgJAIAVBAEwNACAFQQN0IgVFDQAgAEGIAmogB0GgAWogBfwKAAALIAMoAgAiCUEASgRAIABBiAJqIQsgA0EIaiEPIAdBGGohEEEAIQUDQCAQIAVBA3QiBmopAwAgBiAPaikDAFMEQCAGIAtqQgA3AwALIAVBAWoiBSAJRw0ACwtCASERIAcoAhAiBgRAIAdBEGoiBSAGQQN0aiEGA0AgBSkDCCARfiERIAVBCGoiBSAGRw0ACwsgACAEIBEgCKx+EB42AogDIAIoAgwhBiACKAIAIAAtAKBTQQFGBEAgAEEAOgCgUwsoApACIQhBACEFIABBADYCmAMgACAINgKQAyAAIAYoAggiCDYCmAMgCEEASgRAIABBoANqIQkgBkEQaiEGA0AgCSAFQQN0IgtqIAYgC2opAwA3AwAgBUEBaiIFIAhHDQALCyAAIAAoAoACIgY2AqAEIAZBAEoEQCAAQagEaiEIIABBiAJqIQlBACEFA0AgCCAFQQN0IgtqIAkgC2opAwA3AwAgBUEBaiIFIAZHDQALC0EAIQUgAEEANgK0BiAAQQQ6ALAGIABBADYCqAUgAEHEBmohBgNAIAUgBmpBATYCACAFQRBqIgVBgAJHDQALIABBADYCkCkgAEEAOgDkCCAAQQE2AuAIIABCADcD2AggAEIBNwPQCCAAQgA3A8gIIABCATcDwAggAEIANwO4CCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsD6AggAEEBOgCgUyAAQfgIakEANgIACyAMQQFxBEAgB0GYAWogB0EQaiANIAooAgAoApACIgoQSSAAIAcoApgBIgU2ArBTAkAgBUEATA0AIAVBA3QiBUUNACAAQbjTAGogB0GgAWogBfwKAAALIAMoAgAiDEEASgRAIABBuNMAaiEIIANBCGohCSAHQRhqIQtBACEFA0AgCyAFQQN0IgZqKQMAIAYgCWopAwBTBEAgBiAIakIANwMACyAFQQFqIgUgDEcNAAsLQgEhESAHKAIQIgYEQCAHQRBqIgUgBkEDdGohBgNAIAUpAwggEX4hESAFQQhqIgUgBkcNAAsLIAAgBCARIAqsfhAeNgK4VCACKAIQIQYgAigCBCEFIAAtANCkAUEBRgRAIABBADoA0KQBCyAAIAUoApACNgLAVCAAIAAoArBTIgo2AshUIApBAEoEQCAAQdDUAGohDCAAQbjTAGohCEEAIQUDQCAMIAVBA3QiCWogCCAJaikDADcDACAFQQFqIgUgCkcNAAsLQQAhBSAAQQA2AtBVIAAgBigCCCIKNgLQVSAKQQBKBEAgAEHY1QBqIQwgBkEQaiEIQQAhBgNAIAwgBkEDdCIJaiAIIAlqKQMANwMAIAZBAWoiBiAKRw0ACwsgAEEANgLkVyAAQQQ6AOBXIABBADYC2FYgAEH01wBqIQYDQCAFIAZqQQE2AgAgBUEQaiIFQYACRw0ACyAAQQA2AsB6IABBADoAlFogAEEBNgKQWiAAQgA3A4haIABCATcDgFogAEIANwP4WSAAQgE3A/BZIABCADcD6FkgAP0MAAAAAAAAAAAAAAAAAAAAAP0LA5haIABBAToA0KQBIABBqNoAakEANgIACwJAIABBqPcBagJ/IA5BAXEEQCAHQZgBaiAHQRBqIA0gAigCCCgCkAIiBhBJIAAgBygCmAEiBTYC4KQBAkAgBUEATA0AIAVBA3QiBUUNACAAQeikAWogB0GgAWogBfwKAAALIAMoAgAiCkEASgRAIABB6KQBaiENIANBCGohDCAHQRhqIQhBACEFA0AgCCAFQQN0IgNqKQMAIAMgDGopAwBTBEAgAyANakIANwMACyAFQQFqIgUgCkcNAAsLQgEhEkIBIREgBygCECIDBEAgB0EQaiIFIANBA3RqIQMDQCAFKQMIIBF+IREgBUEIaiIFIANHDQALCyAAIAQgESAGrH4QHjYC6KUBIAcoAhAiAwRAIAdBEGoiBSADQQN0aiEDA0AgBSkDCCASfiESIAVBCGoiBSADRw0ACwsgACAEIBIgAigCCDQCkAJ+EB42ApD2ASACKAIIIQIgAC0AgPYBQQFGBEAgAEEAOgCA9gELIAAgAigCkAI2AvClASAAIAAoAkgiAjYC+KUBIAJBAEoEQCAAQYCmAWohAyAAQdAAaiEEQQAhBQNAIAMgBUEDdCIGaiAEIAZqKQMANwMAIAVBAWoiBSACRw0ACwsgACAAKALgpAEiAjYCgKcBIAJBAEoEQCAAQYinAWohAyAAQeikAWohBEEAIQUDQCADIAVBA3QiBmogBCAGaikDADcDACAFQQFqIgUgAkcNAAsLQQAhBSAAQQA2ApSpASAAQQQ6AJCpASAAQQA2AoioASAAQaSpAWohAgNAIAIgBWpBATYCACAFQRBqIgVBgAJHDQALIABBADYC8MsBIABBADoAxKsBIABBATYCwKsBIABCADcDuKsBIABCATcDsKsBIABCADcDqKsBIABCATcDoKsBIABCADcDmKsBIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwPIqwEgAEEBOgCA9gEgAEHYqwFqQQA2AgAgASgCDCIFKAIERQ0CIAAoAuilAQwBCyABKAIMIgUoAgRFDQEgACgC4AEgACgC1AFqCzYCAAsgBSgCCARAIAAgAEGQ9gFB6AEgDkEBcRtqKAIANgKs9wELIAdBoAJqJAALuwIBAn8CQAJAAkACQAJAAkAgAC0AoAMOBQABAgQDBQsgASACIAAoArAFIgEgAEG0BWpBBUEeIAFBAWtnayIAIABBBU4bQQJ0KAKYUhEBAA8LIAEgAiAAQdQFaiIBIABBtAVqQR8gACgCsAVna0EcbCABKAIEQQJrQQAgAS0AACIAQQJHGyAAQQNsakECdGooAsRSEQEADwsgASACIABB7AVqQR8gACgCsAVna0ECdCgCtFMRAwAPCyABIAIgAEG0BWpBHyAAKAKwBWdrQQJ0KAKwUhEDAA8LIAAoAoAmIgNFDQAgACADQfAAbGpBkCZqIQMgAEG0BWohBCAAQZAmaiEAA0AgASACIAAgBCAAKAJgQQRBACAA/QAEQP1kG2pBAnRBwNMAaigCABEBACAAQfAAaiIAIANHDQALCwuCCwILfwJ9IwBBsAZrIgIkACACQaACaiEDA0AgASADakEBNgIAIAFBEGoiAUGAAkcNAAsgAiAAKAKkAyIBNgKQAiACQZQCaiEEAkAgAUEATARAIAIgACgCsAU2ApwEIAIgACkCqAU3ApQEIABBqAVqIQYgAkGUBGohByABIQMMAQsgAUEEdCIDBEAgBCAAQagDaiAD/AoAAAsgAiAAKAKwBTYCnAQgAiAAKQKoBTcClAQgAEGoBWohBiACQZQEaiEHIAAoAgAiAyACKAKYAkcEQCABIQMMAQsgAyACKAKcAkcEQCABIQMMAQsgAiABQQFrIgM2ApACIAIoApQCIQUCQCABQQFGDQAgAUEEdEEQayIBRQ0AIAQgAkGkAmogAfwKAAALIAIgAigCnAQgBWw2ApwECyAAQaQDaiEFAkAgAigCnAQiCkERTgRADAELIAJBkAJqIAUgCmlBAUYiCRshBQsgAkEQaiEIQQAhAQNAIAEgCGpBATYCACABQRBqIgFBgAJHDQALIAJBBGohCAJAIAUoAgAiBUEATA0AIAVBBHQiAUUNACAIIAQgAEGoA2ogCRsgAfwKAAALIAIgByAGIAkbIgEoAgg2AowCIAIgASkCADcChAIgACADNgKkAyAAQQRBACAJGyILOgCgAwJAAkAgA0EASgRAIANBBHQiAQRAIABBqANqIAQgAfwKAAALIAYgBygCCDYCCCAGIAcpAgA3AgAMAQsgBiAHKQIANwIAIAYgBygCCDYCCCADRQ0BIANBBHQhAQsgASACakGUAmohA0EBIQEDQCAEKAIAIAFsIQEgBEEQaiIEIANHDQALIApBD0oNACABQYABSA0AQwAAwD8hDCAJRQRAIAAoAgCyIgwgDJIgCrKVIQwLIAJBhAJqIQMgAkGwBGohBEEAIQEDQCABIARqQQE2AgAgAUEQaiIBQYACRw0ACyAAQdQFaiEEIAIgBTYCoAQgAkGkBGohAQJAIAVBAEwNACAFQQR0IgZFDQAgASAIIAb8CgAACyACIAMoAgg2AqwGIAIgAykCADcCpAYCQAJAIAJBoARqIAQQtAMiDSAMYEUEQCACQaQGaiEEIABBAToAoAMgACACKAKgBCIGNgKkAwJAIAZBAEwNACAGQQR0IgZFDQAgAEGoA2ogASAG/AoAAAsgACAEKQIANwKoBSAAIAQoAgg2ArAFDAELIAAtAKADQQFGBEAgDCENDAELIAJBsARqIQRBACEBA0AgASAEakEBNgIAIAFBEGoiAUGAAkcNAAsgAEHsBWohBCACIAU2AqAEIAJBpARqIQECQCAFQQBMDQAgBUEEdCIGRQ0AIAEgCCAG/AoAAAsgAiADKAIINgKsBiACIAMpAgA3AqQGIAJBoARqIAQQswMiDSAMYEUEQCACQaQGaiEEIABBAjoAoAMgACACKAKgBCIGNgKkAwJAIAZBAEwNACAGQQR0IgZFDQAgAEGoA2ogASAG/AoAAAsgACAEKQIANwKoBSAAIAQoAgg2ArAFDAELIAwhDSAALQCgAyALRg0BCyANIAIoAowCskPsUTg+lEPNzEw+kl5FDQELIAJBsARqIQRBACEBA0AgASAEakEBNgIAIAFBEGoiAUGAAkcNAAsgAEGAJmohBCACIAU2AqAEIAJBpARqIQECQCAFQQBMDQAgBUEEdCIFRQ0AIAEgCCAF/AoAAAsgAiADKAIINgKsBiACIAMpAgA3AqQGIAJBoARqIAQQsgMgDWANACACQaQGaiEDIABBAzoAoAMgACACKAKgBCIFNgKkAwJAIAVBAEwNACAFQQR0IgVFDQAgAEGoA2ogASAF/AoAAAsgACADKQIANwKoBSAAIAMoAgg2ArAFCyACQbAGaiQACwcAQfsAEBYLpwgBDX8gAEEANgKkAyAAQgA3A6gFIAAgACgCADYCsAUCQCAAKAKYAiIJQQBMDQAgAEGoA2ohBCAAQZgBaiEKIABBEGohCyAAQaACaiENA0ACQCANIAdBA3QiBmooAgAiCEEBRg0AIAYgCmooAgAiA0UNACAGIAtqKAIAIQYgA0EASARAIAAgACgCqAUgCEEBayICIAZsajYCqAUgACAAKAKsBSACIANsajYCrAVBACADayEDQQAgBmshBgsgACABQQFqIgI2AqQDAkAgAUEATA0AA0AgAyAEIAFBAWsiBUEEdGoiDCgCCE4NASAEIAFBBHRqIAz9AAMA/QsDACABQQFLIAUhAQ0AC0EAIQELIAQgAUEEdGoiAUEBNgIMIAEgAzYCCCABIAY2AgQgASAINgIAIAIhAQsgB0EBaiIHIAlHDQALIAFBAkgNACAAQagDaiEEIAEhBgNAAkAgBCABIgVBAWsiAUEEdGoiAigCBCAFQQR0IARqQSBrIggoAgAiByAIKAIEbEcNACACKAIIIAgoAgggB2xHDQAgAigCACEJIAAgBkEBayIDNgKkAyABIQIgCCAFIAZIBH8DQCAEIAJBBHRqIAQgAkEBaiICQQR0av0AAwD9CwMAIAIgA0cNAAsgCCgCAAUgBwsgCWw2AgAgAyEGCyAFQQJLDQALCyAAEPsCIAAtAKADIgtBAkcEQEEBIQZBACEJQQAhBUEBIQJBACEHQQAhCkEBIQMCQCAAKAKkAyIIRQ0AIABBqANqIQRBACEBAkAgCEECSA0AQQRBCCALQQJJGyEFA0AgBCABQQR0aiIDKAIAIAMoAgxtIgMgBU4NASACIAEgBCACQQR0aiIBKAIAIAEoAgxtIANKGyEBIAJBAWoiAiAIRw0ACwsgBCABQQR0aiIFKAIMIQIgBSgCCCEHIAUoAgQhCiAFKAIAIQMgACAIQQFrIgU2AqQDIAEgBU4NAANAIAQgAUEEdGogBCABQQFqIgFBBHRq/QADAP0LAwAgASAFRw0ACwsgACACNgLABSAAIAc2ArwFIAAgCjYCuAUgACADNgK0BSACQQZ0IANtIQJBACEDQQEhBwJAIAVFDQAgAEGoA2ohBEEAIQECQCAFQQJIDQBBAiACIAJBAkwbIQZBASECA0AgBCABQQR0aiIDKAIAIAMoAgxtIgMgBk4NASACIAEgBCACQQR0aiIBKAIAIAEoAgxtIANKGyEBIAJBAWoiAiAFRw0ACwsgBCABQQR0aiICKAIMIQYgAigCCCEJIAIoAgQhAyACKAIAIQcgACAFQQFrIgI2AqQDIAEgAk4NAANAIAQgAUEEdGogBCABQQFqIgFBBHRq/QADAP0LAwAgASACRw0ACwsgACAGNgLQBSAAIAk2AswFIAAgAzYCyAUgACAHNgLEBQsLzAQCEn8FeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiELIAAgAigCUCIBaiEMIAIoAlwgAWshCCACKAJYIAFrIQkgAigCVCABayEKIAMoAhghDSADKAIUIQ4gAv0ABEAhFiAC/QAEMCEXIAL9AAQgIRggAv0ABBAhGSAC/QAEACEaIAcgAygCHCIPayEAIAUgBGsiASADKAIIIgJsIQUgASADKAIEIgNsIRAgBkEASgRAIAIgBGwhESADIARsIRJBACEEA0AgBiEBIAsgACAEIAAgBEgbIgIgDWxqIhMhAyAMIAIgDmxqIhQhAgNAIAMgAv0AAAAgGv0OIAP9AAAAIBb9Tv1QIAIgCmr9AAAAIBn9Dv1QIAIgCWr9AAAAIBj9Dv1QIAIgCGr9AAAAIBf9Dv1Q/QsAACADIBFqIQMgAiASaiECIAFBAUogAUEBayEBDQALIAUgE2oiAiAQIBRqIgH9AAAAIBr9DiAC/QAAACAW/U79UCABIApq/QAAACAZ/Q79UCABIAlq/QAAACAY/Q79UCABIAhq/QAAACAX/Q79UP0LAAAgBCAPaiIEIAdIDQALDAELIAUgC2ohAyAMIBBqIQZBACECA0AgAyAAIAIgACACSBsiASANbGoiBCAGIAEgDmxqIgH9AAAAIBr9DiAE/QAAACAW/U79UCABIApq/QAAACAZ/Q79UCABIAlq/QAAACAY/Q79UCABIAhq/QAAACAX/Q79UP0LAAAgAiAPaiICIAdIDQALCwuNBAIRfwR7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIgdBAEwNACABIAIoAmRqIQogACACKAJQIgFqIQsgAigCWCABayEIIAIoAlQgAWshCSADKAIYIQwgAygCFCENIAL9AARAIRUgAv0ABCAhFiAC/QAEECEXIAL9AAQAIRggByADKAIcIg5rIQEgBSAEayIAIAMoAggiAmwhBSAAIAMoAgQiA2whDyAGQQBKBEAgAiAEbCEQIAMgBGwhEUEAIQQDQCAGIQAgCiABIAQgASAESBsiAyAMbGoiEiECIAsgAyANbGoiEyEDA0AgAiAD/QAAACAY/Q4gAv0AAAAgFf1O/VAgAyAJav0AAAAgF/0O/VAgAyAIav0AAAAgFv0O/VD9CwAAIAIgEGohAiADIBFqIQMgAEEBSiAAQQFrIQANAAsgBSASaiICIA8gE2oiAP0AAAAgGP0OIAL9AAAAIBX9Tv1QIAAgCWr9AAAAIBf9Dv1QIAAgCGr9AAAAIBb9Dv1Q/QsAACAEIA5qIgQgB0gNAAsMAQsgBSAKaiECIAsgD2ohBkEAIQMDQCACIAEgAyABIANIGyIAIAxsaiIEIAYgACANbGoiAP0AAAAgGP0OIAT9AAAAIBX9Tv1QIAAgCWr9AAAAIBf9Dv1QIAAgCGr9AAAAIBb9Dv1Q/QsAACADIA5qIgMgB0gNAAsLC84DAhB/A3sgAygCACIGQQFrIAMoAgwiBG0hBQJAIAMoAhAiB0EATA0AIAEgAigCZGohCSAAIAIoAlAiAWohCiACKAJUIAFrIQggAygCGCELIAMoAhQhDCAC/QAEQCEUIAL9AAQQIRUgAv0ABAAhFiAHIAMoAhwiDWshASAGIARrIgAgAygCCCICbCEGIAAgAygCBCIDbCEOIAVBAEoEQCACIARsIQ8gAyAEbCEQQQAhBANAIAUhACAJIAEgBCABIARIGyICIAtsaiIRIQMgCiACIAxsaiISIQIDQCADIAL9AAAAIBb9DiAD/QAAACAU/U79UCACIAhq/QAAACAV/Q79UP0LAAAgAyAPaiEDIAIgEGohAiAAQQFKIABBAWshAA0ACyAGIBFqIgAgDiASaiIC/QAAACAW/Q4gAP0AAAAgFP1O/VAgAiAIav0AAAAgFf0O/VD9CwAAIAQgDWoiBCAHSA0ACwwBCyAGIAlqIQAgCiAOaiECQQAhAwNAIAAgASADIAEgA0gbIgUgC2xqIgQgAiAFIAxsaiIF/QAAACAW/Q4gBP0AAAAgFP1O/VAgBSAIav0AAAAgFf0O/VD9CwAAIAMgDWoiAyAHSA0ACwsLiQMCD38CeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiEIIAAgAigCUGohCSADKAIYIQogAygCFCELIAL9AARAIRMgAv0ABAAhFCAHIAMoAhwiDGshACAFIARrIgEgAygCCCICbCEFIAEgAygCBCIDbCENIAZBAEoEQCACIARsIQ4gAyAEbCEPQQAhAQNAIAYhAiAIIAAgASAAIAFIGyIEIApsaiIQIQMgCSAEIAtsaiIRIQQDQCADIAT9AAAAIBT9DiAD/QAAACAT/U79UP0LAAAgAyAOaiEDIAQgD2ohBCACQQFKIAJBAWshAg0ACyAFIBBqIgIgDSARav0AAAAgFP0OIAL9AAAAIBP9Tv1Q/QsAACABIAxqIgEgB0gNAAsMAQsgBSAIaiEBIAkgDWohAkEAIQMDQCABIAAgAyAAIANIGyIGIApsaiIEIAIgBiALbGr9AAAAIBT9DiAE/QAAACAT/U79UP0LAAAgAyAMaiIDIAdIDQALCwucBAISfwR7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIgdBAEwNACABIAIoAmRqIQsgACACKAJQIgFqIQwgAigCXCABayEIIAIoAlggAWshCSACKAJUIAFrIQogAygCGCENIAMoAhQhDiAC/QAEMCEWIAL9AAQgIRcgAv0ABBAhGCAC/QAEACEZIAcgAygCHCIPayEAIAUgBGsiASADKAIIIgJsIQUgASADKAIEIgNsIRAgBkEASgRAIAIgBGwhESADIARsIRJBACEEA0AgBiECIAsgACAEIAAgBEgbIgMgDWxqIhMhASAMIAMgDmxqIhQhAwNAIAEgAyAKav0AAAAgGP0OIAP9AAAAIBn9Dv1QIAMgCWr9AAAAIBf9Dv1QIAMgCGr9AAAAIBb9Dv1Q/QsAACABIBFqIQEgAyASaiEDIAJBAUogAkEBayECDQALIAUgE2ogECAUaiIBIApq/QAAACAY/Q4gAf0AAAAgGf0O/VAgASAJav0AAAAgF/0O/VAgASAIav0AAAAgFv0O/VD9CwAAIAQgD2oiBCAHSA0ACwwBCyAFIAtqIQIgDCAQaiEGQQAhAwNAIAIgACADIAAgA0gbIgEgDWxqIAYgASAObGoiASAKav0AAAAgGP0OIAH9AAAAIBn9Dv1QIAEgCWr9AAAAIBf9Dv1QIAEgCGr9AAAAIBb9Dv1Q/QsAACADIA9qIgMgB0gNAAsLC90DAhF/A3sgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiB0EATA0AIAEgAigCZGohCiAAIAIoAlAiAWohCyACKAJYIAFrIQggAigCVCABayEJIAMoAhghDCADKAIUIQ0gAv0ABCAhFSAC/QAEECEWIAL9AAQAIRcgByADKAIcIg5rIQAgBSAEayIBIAMoAggiAmwhBSABIAMoAgQiA2whDyAGQQBKBEAgAiAEbCEQIAMgBGwhEUEAIQEDQCAGIQIgCiAAIAEgACABSBsiAyAMbGoiEiEEIAsgAyANbGoiEyEDA0AgBCADIAlq/QAAACAW/Q4gA/0AAAAgF/0O/VAgAyAIav0AAAAgFf0O/VD9CwAAIAQgEGohBCADIBFqIQMgAkEBSiACQQFrIQINAAsgBSASaiAPIBNqIgIgCWr9AAAAIBb9DiAC/QAAACAX/Q79UCACIAhq/QAAACAV/Q79UP0LAAAgASAOaiIBIAdIDQALDAELIAUgCmohAiALIA9qIQZBACEDA0AgAiAAIAMgACADSBsiASAMbGogBiABIA1saiIBIAlq/QAAACAW/Q4gAf0AAAAgF/0O/VAgASAIav0AAAAgFf0O/VD9CwAAIAMgDmoiAyAHSA0ACwsLngMCEH8CeyADKAIAIgZBAWsgAygCDCIEbSEFAkAgAygCECIHQQBMDQAgASACKAJkaiEJIAAgAigCUCIBaiEKIAIoAlQgAWshCCADKAIYIQsgAygCFCEMIAL9AAQQIRQgAv0ABAAhFSAHIAMoAhwiDWshACAGIARrIgEgAygCCCICbCEGIAEgAygCBCIDbCEOIAVBAEoEQCACIARsIQ8gAyAEbCEQQQAhAQNAIAUhAiAJIAAgASAAIAFIGyIDIAtsaiIRIQQgCiADIAxsaiISIQMDQCAEIAMgCGr9AAAAIBT9DiAD/QAAACAV/Q79UP0LAAAgBCAPaiEEIAMgEGohAyACQQFKIAJBAWshAg0ACyAGIBFqIA4gEmoiAiAIav0AAAAgFP0OIAL9AAAAIBX9Dv1Q/QsAACABIA1qIgEgB0gNAAsMAQsgBiAJaiEBIAogDmohAkEAIQMDQCABIAAgAyAAIANIGyIFIAtsaiACIAUgDGxqIgUgCGr9AAAAIBT9DiAF/QAAACAV/Q79UP0LAAAgAyANaiIDIAdIDQALCwvZAgIPfwF7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIgdBAEwNACABIAIoAmRqIQggACACKAJQaiEJIAMoAhghCiADKAIUIQsgAv0ABAAhEyAHIAMoAhwiDGshACAFIARrIgEgAygCCCICbCEFIAEgAygCBCIDbCENIAZBAEoEQCACIARsIQ4gAyAEbCEPQQAhAQNAIAYhAyAIIAAgASAAIAFIGyIEIApsaiIQIQIgCSAEIAtsaiIRIQQDQCACIAT9AAAAIBP9Dv0LAAAgAiAOaiECIAQgD2ohBCADQQFKIANBAWshAw0ACyAFIBBqIA0gEWr9AAAAIBP9Dv0LAAAgASAMaiIBIAdIDQALDAELIAUgCGohASAJIA1qIQJBACEDA0AgASAAIAMgACADSBsiBiAKbGogAiAGIAtsav0AAAAgE/0O/QsAACADIAxqIgMgB0gNAAsLC/oBAgx/AnsCQCACKAIAIgVBAEwNACACKAIEIglBAEwNACACQYgQaiEKIAJBCGohCyAFQQJrIQYDQCABIAYgBCAEIAZKGyICQQN0aiEHIAAgCyACQQJ0aiICKAIAaiEMIAAgAigCBGohDSAJIQIDQCAHIAogAkECayIIQQAgCEEAShsiA0ECdGoiDigCBGogDCADQQN0IgNq/QAAACIPIAMgDWr9AAAAIhD9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAcgDigCAGogDyAQ/Q0AAQIDBAUGBxAREhMUFRYX/QsAACACQQJKIAghAg0ACyAEQQJqIgQgBUgNAAsLC7QDAg5/BnsCQCACKAIAIgdBAEwNACACKAIEIgpBAEwNACACQYgQaiELIAJBCGohDCAHQQRrIQgDQCABIAggBCAEIAhKG0ECdCICaiEFIAAgAiAMaiICKAIAaiENIAAgAigCDGohDiAAIAIoAghqIQ8gACACKAIEaiEQIAohAgNAIAUgCyACQQRrIglBACAJQQBKG0ECdCIDaiIGKAIMaiADIA1q/QAAACIRIAMgD2r9AAAAIhL9DQgJCgsYGRobDA0ODxwdHh8iEyADIBBq/QAAACIUIAMgDmr9AAAAIhX9DQgJCgsYGRobDA0ODxwdHh8iFv0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgBSAGKAIIaiATIBb9DQABAgMQERITBAUGBxQVFhf9CwAAIAUgBigCBGogESAS/Q0AAQIDEBESEwQFBgcUFRYXIhEgFCAV/Q0AAQIDEBESEwQFBgcUFRYXIhL9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAUgBigCAGogESAS/Q0AAQIDEBESEwQFBgcUFRYX/QsAACACQQRKIAkhAg0ACyAEQQRqIgQgB0gNAAsLC5gHAhJ/DnsCQCACKAIAIgdBAEwNACACKAIEIgpBAEwNACACQYgQaiELIAJBCGohDCAHQQhrIQgDQCABIAggBiAGIAhKGyICQQF0aiEFIAAgDCACQQJ0aiICKAIAaiENIAAgAigCHGohDiAAIAIoAhhqIQ8gACACKAIUaiEQIAAgAigCEGohESAAIAIoAgxqIRIgACACKAIIaiETIAAgAigCBGohFCAKIQIDQCAFIAsgAkEIayIJQQAgCUEAShsiA0ECdGoiBCgCHGogDSADQQF0IgNq/QAAACIVIAMgEWr9AAAAIhb9DQgJGBkKCxobDA0cHQ4PHh8iFyADIBNq/QAAACIZIAMgD2r9AAAAIhr9DQgJGBkKCxobDA0cHQ4PHh8iGP0NCAkYGQoLGhsMDRwdDg8eHyIbIAMgFGr9AAAAIhwgAyAQav0AAAAiHf0NCAkYGQoLGhsMDRwdDg8eHyIeIAMgEmr9AAAAIh8gAyAOav0AAAAiIP0NCAkYGQoLGhsMDRwdDg8eHyIh/Q0ICRgZCgsaGwwNHB0ODx4fIiL9DQgJGBkKCxobDA0cHQ4PHh/9CwAAIAUgBCgCGGogGyAi/Q0AARARAgMSEwQFFBUGBxYX/QsAACAFIAQoAhRqIBcgGP0NAAEQEQIDEhMEBRQVBgcWFyIXIB4gIf0NAAEQEQIDEhMEBRQVBgcWFyIY/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAhBqIBcgGP0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgBSAEKAIMaiAVIBb9DQABEBECAxITBAUUFQYHFhciFSAZIBr9DQABEBECAxITBAUUFQYHFhciFv0NCAkYGQoLGhsMDRwdDg8eHyIXIBwgHf0NAAEQEQIDEhMEBRQVBgcWFyIZIB8gIP0NAAEQEQIDEhMEBRQVBgcWFyIa/Q0ICRgZCgsaGwwNHB0ODx4fIhj9DQgJGBkKCxobDA0cHQ4PHh/9CwAAIAUgBCgCCGogFyAY/Q0AARARAgMSEwQFFBUGBxYX/QsAACAFIAQoAgRqIBUgFv0NAAEQEQIDEhMEBRQVBgcWFyIVIBkgGv0NAAEQEQIDEhMEBRQVBgcWFyIW/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAgBqIBUgFv0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgAkEISiAJIQINAAsgBkEIaiIGIAdIDQALCwv5DwIafx57IAIoAgAiB0EASgRAIAIoAgQhCCACQYgQaiELIAJBCGohDCAHQRBrIQkDQCAIQQBKBEAgASAJIAYgBiAJShsiAmohBCAAIAwgAkECdGoiAigCAGohDSAAIAIoAjxqIQ4gACACKAI4aiEPIAAgAigCNGohECAAIAIoAjBqIREgACACKAIsaiESIAAgAigCKGohEyAAIAIoAiRqIRQgACACKAIgaiEVIAAgAigCHGohFiAAIAIoAhhqIRcgACACKAIUaiEYIAAgAigCEGohGSAAIAIoAgxqIRogACACKAIIaiEbIAAgAigCBGohHCAIIQIDQCAEIAsgAkEQayIKQQAgCkEAShsiA0ECdGoiBSgCPGogAyANav0AAAAiHyADIBVq/QAAACIg/Q0IGAkZChoLGwwcDR0OHg8fIh0gAyAZav0AAAAiIyADIBFq/QAAACIk/Q0IGAkZChoLGwwcDR0OHg8fIh79DQgYCRkKGgsbDBwNHQ4eDx8iISADIBtq/QAAACInIAMgE2r9AAAAIij9DQgYCRkKGgsbDBwNHQ4eDx8iJSADIBdq/QAAACIpIAMgD2r9AAAAIir9DQgYCRkKGgsbDBwNHQ4eDx8iJv0NCBgJGQoaCxsMHA0dDh4PHyIi/Q0IGAkZChoLGwwcDR0OHg8fIisgAyAcav0AAAAiLCADIBRq/QAAACIt/Q0IGAkZChoLGwwcDR0OHg8fIi4gAyAYav0AAAAiLyADIBBq/QAAACIw/Q0IGAkZChoLGwwcDR0OHg8fIjH9DQgYCRkKGgsbDBwNHQ4eDx8iMiADIBpq/QAAACIzIAMgEmr9AAAAIjT9DQgYCRkKGgsbDBwNHQ4eDx8iNSADIBZq/QAAACI2IAMgDmr9AAAAIjf9DQgYCRkKGgsbDBwNHQ4eDx8iOP0NCBgJGQoaCxsMHA0dDh4PHyI5/Q0IGAkZChoLGwwcDR0OHg8fIjr9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCOGogKyA6/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAjRqICEgIv0NABABEQISAxMEFAUVBhYHFyIhIDIgOf0NABABEQISAxMEFAUVBhYHFyIi/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAjBqICEgIv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIsaiAdIB79DQAQARECEgMTBBQFFQYWBxciHSAlICb9DQAQARECEgMTBBQFFQYWBxciHv0NCBgJGQoaCxsMHA0dDh4PHyIhIC4gMf0NABABEQISAxMEFAUVBhYHFyIlIDUgOP0NABABEQISAxMEFAUVBhYHFyIm/Q0IGAkZChoLGwwcDR0OHg8fIiL9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCKGogISAi/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAiRqIB0gHv0NABABEQISAxMEFAUVBhYHFyIdICUgJv0NABABEQISAxMEFAUVBhYHFyIe/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAiBqIB0gHv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIcaiAfICD9DQAQARECEgMTBBQFFQYWBxciHyAjICT9DQAQARECEgMTBBQFFQYWBxciIP0NCBgJGQoaCxsMHA0dDh4PHyIdICcgKP0NABABEQISAxMEFAUVBhYHFyIjICkgKv0NABABEQISAxMEFAUVBhYHFyIk/Q0IGAkZChoLGwwcDR0OHg8fIh79DQgYCRkKGgsbDBwNHQ4eDx8iISAsIC39DQAQARECEgMTBBQFFQYWBxciJyAvIDD9DQAQARECEgMTBBQFFQYWBxciKP0NCBgJGQoaCxsMHA0dDh4PHyIlIDMgNP0NABABEQISAxMEFAUVBhYHFyIpIDYgN/0NABABEQISAxMEFAUVBhYHFyIq/Q0IGAkZChoLGwwcDR0OHg8fIib9DQgYCRkKGgsbDBwNHQ4eDx8iIv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIYaiAhICL9DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCFGogHSAe/Q0AEAERAhIDEwQUBRUGFgcXIh0gJSAm/Q0AEAERAhIDEwQUBRUGFgcXIh79DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCEGogHSAe/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAgxqIB8gIP0NABABEQISAxMEFAUVBhYHFyIfICMgJP0NABABEQISAxMEFAUVBhYHFyIg/Q0IGAkZChoLGwwcDR0OHg8fIh0gJyAo/Q0AEAERAhIDEwQUBRUGFgcXIiMgKSAq/Q0AEAERAhIDEwQUBRUGFgcXIiT9DQgYCRkKGgsbDBwNHQ4eDx8iHv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIIaiAdIB79DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCBGogHyAg/Q0AEAERAhIDEwQUBRUGFgcXIh8gIyAk/Q0AEAERAhIDEwQUBRUGFgcXIiD9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCAGogHyAg/Q0AEAERAhIDEwQUBRUGFgcX/QsAACACQRBLIAohAg0ACwsgBkEQaiIGIAdIDQALCwuNBgIEew9/IAMoAgAiCEEBayADKAIMIgJtIQoCQCADKAIQIgxBAEwNACADKAIYIQ0gAygCFCEOIAwgAygCHCIPayELIAggAmsiCCADKAIIIglsIRAgCCADKAIEIgNsIREgCkEASgRAIAIgCWwhEiACIANsIRNBACEJA0AgCiECIAEgCyAJIAkgC0obIgggDWxqIhQhAyAAIAggDmxqIhUhCANAIAMgCP0AAAAiBCAI/QAAICIF/Q0ICQoLDA0ODxAREhMUFRYXIgYgBCAI/QAAECIE/Q0AAQIDBAUGBxgZGhscHR4fIgf9DQgJCgsMDQ4PGBkaGxwdHh/9CwAgIAMgByAEIAX9DQABAgMEBQYHGBkaGxwdHh8iBP0NAAECAwQFBgcYGRobHB0eH/0LABAgAyAEIAb9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgEmohAyAIIBNqIQggAkEBSiACQQFrIQINAAsgECAUaiICIBEgFWoiA/0AAAAiBCAD/QAAICIF/Q0ICQoLDA0ODxAREhMUFRYXIgYgBCAD/QAAECIE/Q0AAQIDBAUGBxgZGhscHR4fIgf9DQgJCgsMDQ4PGBkaGxwdHh/9CwAgIAIgByAEIAX9DQABAgMEBQYHGBkaGxwdHh8iBP0NAAECAwQFBgcYGRobHB0eH/0LABAgAiAEIAb9DQABAgMEBQYHEBESExQVFhf9CwAAIAkgD2oiCSAMSA0ACwwBCyABIBBqIQIgACARaiEKQQAhAwNAIAIgCyADIAMgC0obIgEgDWxqIgAgCiABIA5saiIB/QAAACIEIAH9AAAgIgX9DQgJCgsMDQ4PEBESExQVFhciBiAEIAH9AAAQIgT9DQABAgMEBQYHGBkaGxwdHh8iB/0NCAkKCwwNDg8YGRobHB0eH/0LACAgACAHIAQgBf0NAAECAwQFBgcYGRobHB0eHyIE/Q0AAQIDBAUGBxgZGhscHR4f/QsAECAAIAQgBv0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAPaiIDIAxIDQALCwvpBQISfwR7IAMoAgAiBUEBayADKAIMIgRtIQsCQCADKAIQIgdBAEwNACADKAIYIQwgAygCFCENIAIoAhQhCCACKAIQIQkgAigCDCEKIAcgAygCHCIOayEGIAUgBGsiAiADKAIIIgVsIQ8gAiADKAIEIgNsIRAgC0EASgRAIAQgBWwhESADIARsIRJBACEFA0AgCyEEIAEgBiAFIAUgBkobIgIgDGxqIhMhAyAAIAIgDWxqIhQhAgNAIAL9AAAgIRYgAv0AAAAhFyADIAhqIAL9AAAQIhggAv0AADAiGf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAJaiAYIBn9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgCmogFyAW/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIBcgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgAyARaiEDIAIgEmohAiAEQQFKIARBAWshBA0ACyAQIBRqIgL9AAAgIRYgAv0AAAAhFyAPIBNqIgMgCGogAv0AABAiGCAC/QAAMCIZ/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIAlqIBggGf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAKaiAXIBb9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAMgFyAW/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIA5qIgUgB0gNAAsMAQsgASAPaiECIAAgEGohBEEAIQMDQCAEIAYgAyADIAZKGyIBIA1saiIA/QAAICEWIAD9AAAAIRcgAiABIAxsaiIBIAhqIAD9AAAQIhggAP0AADAiGf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgASAJaiAYIBn9DQABAgMEBQYHEBESExQVFhf9CwAAIAEgCmogFyAW/Q0ICQoLDA0ODxgZGhscHR4f/QsAACABIBcgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAOaiIDIAdIDQALCwvtBAIRfwN7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIghBAEwNACADKAIYIQsgAygCFCEMIAIoAhAhCSACKAIMIQogCCADKAIcIg1rIQcgBSAEayICIAMoAggiBWwhDiACIAMoAgQiA2whDyAGQQBKBEAgBCAFbCEQIAMgBGwhEUEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCALbGoiEiEDIAAgBCAMbGoiEyEEA0AgBP0AAAAhFSADIAlqIAT9AAAQIhYgBP0AACAiF/0NAAECAwQFBgcYGRobHB0eH/0LAAAgAyAKaiAVIBf9DQgJCgsMDQ4PEBESExQVFhf9CwAAIAMgFSAW/Q0AAQIDBAUGBxgZGhscHR4f/QsAACADIBBqIQMgBCARaiEEIAJBAUogAkEBayECDQALIA8gE2oiAv0AAAAhFSAOIBJqIgMgCWogAv0AABAiFiAC/QAAICIX/Q0AAQIDBAUGBxgZGhscHR4f/QsAACADIApqIBUgF/0NCAkKCwwNDg8QERITFBUWF/0LAAAgAyAVIBb9DQABAgMEBQYHGBkaGxwdHh/9CwAAIAUgDWoiBSAISA0ACwwBCyABIA5qIQIgACAPaiEGQQAhAwNAIAYgByADIAMgB0obIgEgDGxqIgD9AAAAIRUgAiABIAtsaiIBIAlqIAD9AAAQIhYgAP0AACAiF/0NAAECAwQFBgcYGRobHB0eH/0LAAAgASAKaiAVIBf9DQgJCgsMDQ4PEBESExQVFhf9CwAAIAEgFSAW/Q0AAQIDBAUGBxgZGhscHR4f/QsAACADIA1qIgMgCEgNAAsLC/EDAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgCWogBP0AAAAiFCAE/QAAECIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgCWogDiASaiID/QAAACIUIAP9AAAQIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAIgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAlqIAAgAiALbGoiAv0AAAAiFCAC/QAAECIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACAGIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAMaiIDIAhIDQALCwvlBwIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgAv0AAAAiBCACIA9q/QAAACIF/Q0ICQoLDA0ODxgZGhscHR4fIgYgAiAQav0AAAAiByACIA5q/QAAACII/Q0ICQoLDA0ODxgZGhscHR4fIgn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAwIAMgBiAJ/Q0AAQIDBAUGBxAREhMUFRYX/QsAICADIAQgBf0NAAECAwQFBgcQERITFBUWFyIEIAcgCP0NAAECAwQFBgcQERITFBUWFyIF/Q0ICQoLDA0ODxgZGhscHR4f/QsAECADIAQgBf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAXaiEDIAIgGGohAiAKQQFKIApBAWshCg0ACyAVIBlqIgIgFiAaaiID/QAAACIEIAMgD2r9AAAAIgX9DQgJCgsMDQ4PGBkaGxwdHh8iBiADIBBq/QAAACIHIAMgDmr9AAAAIgj9DQgJCgsMDQ4PGBkaGxwdHh8iCf0NCAkKCwwNDg8YGRobHB0eH/0LADAgAiAGIAn9DQABAgMEBQYHEBESExQVFhf9CwAgIAIgBCAF/Q0AAQIDBAUGBxAREhMUFRYXIgQgByAI/Q0AAQIDBAUGBxAREhMUFRYXIgX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAQIAIgBCAF/Q0AAQIDBAUGBxAREhMUFRYX/QsAACALIBRqIgsgDUgNAAsMAQsgASAVaiECIAAgFmohCkEAIQMDQCACIAwgAyADIAxKGyIBIBJsaiIAIAogASATbGoiAf0AAAAiBCABIA9q/QAAACIF/Q0ICQoLDA0ODxgZGhscHR4fIgYgASAQav0AAAAiByABIA5q/QAAACII/Q0ICQoLDA0ODxgZGhscHR4fIgn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAwIAAgBiAJ/Q0AAQIDBAUGBxAREhMUFRYX/QsAICAAIAQgBf0NAAECAwQFBgcQERITFBUWFyIEIAcgCP0NAAECAwQFBgcQERITFBUWFyIF/Q0ICQoLDA0ODxgZGhscHR4f/QsAECAAIAQgBf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAUaiIDIA1IDQALCwvtBAIRfwN7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIghBAEwNACADKAIYIQsgAygCFCEMIAIoAhAhCSACKAIMIQogCCADKAIcIg1rIQcgBSAEayICIAMoAggiBWwhDiACIAMoAgQiA2whDyAGQQBKBEAgBCAFbCEQIAMgBGwhEUEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCALbGoiEiEDIAAgBCAMbGoiEyEEA0AgBP0AAAAhFSADIAQgCmr9AAAAIhYgBCAJav0AAAAiF/0NCAkKCwwNDg8YGRobHB0eH/0LACAgAyAXIBX9DQABAgMEBQYHGBkaGxwdHh/9CwAQIAMgFSAW/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIBBqIQMgBCARaiEEIAJBAUogAkEBayECDQALIA8gE2oiAv0AAAAhFSAOIBJqIgMgAiAKav0AAAAiFiACIAlq/QAAACIX/Q0ICQoLDA0ODxgZGhscHR4f/QsAICADIBcgFf0NAAECAwQFBgcYGRobHB0eH/0LABAgAyAVIBb9DQABAgMEBQYHEBESExQVFhf9CwAAIAUgDWoiBSAISA0ACwwBCyABIA5qIQIgACAPaiEGQQAhAwNAIAYgByADIAMgB0obIgEgDGxqIgD9AAAAIRUgAiABIAtsaiIBIAAgCmr9AAAAIhYgACAJav0AAAAiF/0NCAkKCwwNDg8YGRobHB0eH/0LACAgASAXIBX9DQABAgMEBQYHGBkaGxwdHh/9CwAQIAEgFSAW/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIA1qIgMgCEgNAAsLC/EDAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBP0AAAAiFCAEIAlq/QAAACIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAECADIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiID/QAAACIUIAMgCWr9AAAAIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAQIAIgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAAgAiALbGoiAv0AAAAiFCACIAlq/QAAACIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAECAGIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAMaiIDIAhIDQALCwvXCAIFew9/IAMoAgAiCUEBayADKAIMIgJtIQsCQCADKAIQIg1BAEwNACADKAIYIQ4gAygCFCEPIA0gAygCHCIQayEMIAkgAmsiCSADKAIIIgpsIREgCSADKAIEIgNsIRIgC0EASgRAIAIgCmwhEyACIANsIRRBACEKA0AgCyECIAEgDCAKIAogDEobIgkgDmxqIhUhAyAAIAkgD2xqIhYhCQNAIAMgCf0AAAAiBCAJ/QAAECIFIAn9AAAgIgb9DQgJCgsMDQ4PFBUWFxgZGhsiB/0NAAECAwwNDg8QERITGBkaGyIIIAQgBf0NBAUGBwgJCgsQERITFBUWFyIEIAb9DQQFBgcMDQ4PEBESExwdHh8iBf0NAAECAwgJCgsUFRYXHB0eHyIGIAQgB/0NAAECAwgJCgsUFRYXHB0eHyIEIAj9DQQFBgcMDQ4PFBUWFxwdHh8iB/0NBAUGBwwNDg8UFRYXHB0eH/0LACAgAyAHIAUgBP0NAAECAwgJCgsQERITGBkaGyIE/Q0AAQIDCAkKCxQVFhccHR4f/QsAECADIAQgBv0NAAECAwgJCgsQERITGBkaG/0LAAAgAyATaiEDIAkgFGohCSACQQFKIAJBAWshAg0ACyARIBVqIgIgEiAWaiID/QAAACIEIAP9AAAQIgUgA/0AACAiBv0NCAkKCwwNDg8UFRYXGBkaGyIH/Q0AAQIDDA0ODxAREhMYGRobIgggBCAF/Q0EBQYHCAkKCxAREhMUFRYXIgQgBv0NBAUGBwwNDg8QERITHB0eHyIF/Q0AAQIDCAkKCxQVFhccHR4fIgYgBCAH/Q0AAQIDCAkKCxQVFhccHR4fIgQgCP0NBAUGBwwNDg8UFRYXHB0eHyIH/Q0EBQYHDA0ODxQVFhccHR4f/QsAICACIAcgBSAE/Q0AAQIDCAkKCxAREhMYGRobIgT9DQABAgMICQoLFBUWFxwdHh/9CwAQIAIgBCAG/Q0AAQIDCAkKCxAREhMYGRob/QsAACAKIBBqIgogDUgNAAsMAQsgASARaiECIAAgEmohC0EAIQMDQCACIAwgAyADIAxKGyIBIA5saiIAIAsgASAPbGoiAf0AAAAiBCAB/QAAECIFIAH9AAAgIgb9DQgJCgsMDQ4PFBUWFxgZGhsiB/0NAAECAwwNDg8QERITGBkaGyIIIAQgBf0NBAUGBwgJCgsQERITFBUWFyIEIAb9DQQFBgcMDQ4PEBESExwdHh8iBf0NAAECAwgJCgsUFRYXHB0eHyIGIAQgB/0NAAECAwgJCgsUFRYXHB0eHyIEIAj9DQQFBgcMDQ4PFBUWFxwdHh8iB/0NBAUGBwwNDg8UFRYXHB0eH/0LACAgACAHIAUgBP0NAAECAwgJCgsQERITGBkaGyIE/Q0AAQIDCAkKCxQVFhccHR4f/QsAECAAIAQgBv0NAAECAwgJCgsQERITGBkaG/0LAAAgAyAQaiIDIA1IDQALCwvlBwIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgDmogAv0AAAAiBCAC/QAAICIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAv0AABAiByAC/QAAMCII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAMgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACADIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACADIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAXaiEDIAIgGGohAiAKQQFKIApBAWshCg0ACyAVIBlqIgIgDmogFiAaaiID/QAAACIEIAP9AAAgIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAD/QAAECIHIAP9AAAwIgj9DQgJCgsYGRobDA0ODxwdHh8iCf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAiAPaiAGIAn9DQABAgMQERITBAUGBxQVFhf9CwAAIAIgEGogBCAF/Q0AAQIDEBESEwQFBgcUFRYXIgQgByAI/Q0AAQIDEBESEwQFBgcUFRYXIgX9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAIgBCAF/Q0AAQIDEBESEwQFBgcUFRYX/QsAACALIBRqIgsgDUgNAAsMAQsgASAVaiECIAAgFmohCkEAIQMDQCACIAwgAyADIAxKGyIBIBJsaiIAIA5qIAogASATbGoiAf0AAAAiBCAB/QAAICIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAf0AABAiByAB/QAAMCII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAAgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACAAIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAUaiIDIA1IDQALCwvrBQIRfwR7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIghBAEwNACADKAIYIQsgAygCFCEMIAIoAhAhCSACKAIMIQogCCADKAIcIg1rIQcgBSAEayICIAMoAggiBWwhDiACIAMoAgQiA2whDyAGQQBKBEAgBCAFbCEQIAMgBGwhEUEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCALbGoiEiEDIAAgBCAMbGoiEyEEA0AgAyAJaiAE/QAAACIWIAT9AAAQIhX9DQQFBgcICQoLEBESExQVFhciFyAE/QAAICIY/Q0EBQYHDA0ODxAREhMcHR4f/QsAACADIApqIBcgFSAY/Q0ICQoLDA0ODxQVFhcYGRobIhX9DQABAgMICQoLFBUWFxwdHh/9CwAAIAMgFiAV/Q0AAQIDDA0ODxAREhMYGRob/QsAACADIBBqIQMgBCARaiEEIAJBAUogAkEBayECDQALIA4gEmoiAiAJaiAPIBNqIgP9AAAAIhYgA/0AABAiFf0NBAUGBwgJCgsQERITFBUWFyIXIAP9AAAgIhj9DQQFBgcMDQ4PEBESExwdHh/9CwAAIAIgCmogFyAVIBj9DQgJCgsMDQ4PFBUWFxgZGhsiFf0NAAECAwgJCgsUFRYXHB0eH/0LAAAgAiAWIBX9DQABAgMMDQ4PEBESExgZGhv9CwAAIAUgDWoiBSAISA0ACwwBCyABIA5qIQIgACAPaiEGQQAhAwNAIAIgByADIAMgB0obIgEgC2xqIgAgCWogBiABIAxsaiIB/QAAACIWIAH9AAAQIhX9DQQFBgcICQoLEBESExQVFhciFyAB/QAAICIY/Q0EBQYHDA0ODxAREhMcHR4f/QsAACAAIApqIBcgFSAY/Q0ICQoLDA0ODxQVFhcYGRobIhX9DQABAgMICQoLFBUWFxwdHh/9CwAAIAAgFiAV/Q0AAQIDDA0ODxAREhMYGRob/QsAACADIA1qIgMgCEgNAAsLC+kEAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgCWogBP0AAAD9DAABAgMICQoLBAUGBwwNDg/9DiIUIAT9AAAQ/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIAlqIA4gEmoiA/0AAAD9DAABAgMICQoLBAUGBwwNDg/9DiIUIAP9AAAQ/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAUgDGoiBSAISA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgByADIAMgB0obIgIgCmxqIgYgCWogACACIAtsaiIC/QAAAP0MAAECAwgJCgsEBQYHDA0OD/0OIhQgAv0AABD9DAABAgMICQoLBAUGBwwNDg/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACAGIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAMaiIDIAhIDQALCwvlBwIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgAv0AAAAiBCACIA9q/QAAACIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAiAQav0AAAAiByACIA5q/QAAACII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAwIAMgBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAICADIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECADIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAXaiEDIAIgGGohAiAKQQFKIApBAWshCg0ACyAVIBlqIgIgFiAaaiID/QAAACIEIAMgD2r9AAAAIgX9DQgJCgsYGRobDA0ODxwdHh8iBiADIBBq/QAAACIHIAMgDmr9AAAAIgj9DQgJCgsYGRobDA0ODxwdHh8iCf0NCAkKCxgZGhsMDQ4PHB0eH/0LADAgAiAGIAn9DQABAgMQERITBAUGBxQVFhf9CwAgIAIgBCAF/Q0AAQIDEBESEwQFBgcUFRYXIgQgByAI/Q0AAQIDEBESEwQFBgcUFRYXIgX9DQgJCgsYGRobDA0ODxwdHh/9CwAQIAIgBCAF/Q0AAQIDEBESEwQFBgcUFRYX/QsAACALIBRqIgsgDUgNAAsMAQsgASAVaiECIAAgFmohCkEAIQMDQCACIAwgAyADIAxKGyIBIBJsaiIAIAogASATbGoiAf0AAAAiBCABIA9q/QAAACIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgASAQav0AAAAiByABIA5q/QAAACII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAwIAAgBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAICAAIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECAAIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAUaiIDIA1IDQALCwutBgIEexF/IAMoAgAiCUEBayADKAIMIghtIQoCQCADKAIQIgxBAEwNACADKAIYIQ8gAygCFCEQIAIoAhAhDSACKAIMIQ4gDCADKAIcIhFrIQsgCSAIayICIAMoAggiCWwhEiACIAMoAgQiA2whEyAKQQBKBEAgCCAJbCEUIAMgCGwhFUEAIQkDQCAKIQIgASALIAkgCSALShsiCCAPbGoiFiEDIAAgCCAQbGoiFyEIA0AgAyAIIA1q/QAAACIEIAj9AAAAIgX9DQABAgMICQoLFBUWFxwdHh8iBiAIIA5q/QAAACIHIAT9DQQFBgcMDQ4PFBUWFxwdHh8iBP0NBAUGBwwNDg8UFRYXHB0eH/0LACAgAyAEIAUgB/0NAAECAwgJCgsQERITGBkaGyIE/Q0AAQIDCAkKCxQVFhccHR4f/QsAECADIAQgBv0NAAECAwgJCgsQERITGBkaG/0LAAAgAyAUaiEDIAggFWohCCACQQFKIAJBAWshAg0ACyASIBZqIgIgEyAXaiIDIA1q/QAAACIEIAP9AAAAIgX9DQABAgMICQoLFBUWFxwdHh8iBiADIA5q/QAAACIHIAT9DQQFBgcMDQ4PFBUWFxwdHh8iBP0NBAUGBwwNDg8UFRYXHB0eH/0LACAgAiAEIAUgB/0NAAECAwgJCgsQERITGBkaGyIE/Q0AAQIDCAkKCxQVFhccHR4f/QsAECACIAQgBv0NAAECAwgJCgsQERITGBkaG/0LAAAgCSARaiIJIAxIDQALDAELIAEgEmohAiAAIBNqIQpBACEDA0AgAiALIAMgAyALShsiASAPbGoiACAKIAEgEGxqIgEgDWr9AAAAIgQgAf0AAAAiBf0NAAECAwgJCgsUFRYXHB0eHyIGIAEgDmr9AAAAIgcgBP0NBAUGBwwNDg8UFRYXHB0eHyIE/Q0EBQYHDA0ODxQVFhccHR4f/QsAICAAIAQgBSAH/Q0AAQIDCAkKCxAREhMYGRobIgT9DQABAgMICQoLFBUWFxwdHh/9CwAQIAAgBCAG/Q0AAQIDCAkKCxAREhMYGRob/QsAACADIBFqIgMgDEgNAAsLC/EDAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBP0AAAAiFCAEIAlq/QAAACIV/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECADIBQgFf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiID/QAAACIUIAMgCWr9AAAAIhX9DQgJCgsYGRobDA0ODxwdHh/9CwAQIAIgFCAV/Q0AAQIDEBESEwQFBgcUFRYX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAAgAiALbGoiAv0AAAAiFCACIAlq/QAAACIV/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECAGIBQgFf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAMaiIDIAhIDQALCwvbCgIFexB/IAMoAgAiCUEBayADKAIMIgJtIQ0gAygCECIOQQBKBEAgAiADKAIIIgpsIRAgAiADKAIEIgtsIREgAygCGCESIAMoAhQhEyAOIAMoAhwiFGshDyAJIAJrIgIgCmwhFSACIAtsIRYgDUEATCEXA0AgASAPIAwgDCAPShsiAiASbGohCiAAIAIgE2xqIQsgF0UEQCANIQkgCiEDIAshAgNAIAP9DAAA//8AAAAA//8AAAAA//8gAv0AAAAiBP1O/Qz//wAAAAD//wAAAAD//wAAIAL9AAAgIgX9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAL9AAAQIgb9Tv1Q/QwCAwgJDg8EBQoLAAEGBwwN/Q79DAoLAAEGBwwNAgMICQ4PBAX9DiIH/Qz//wAAAAD//wAAAAD//wAA/U79DAAA//8AAAAA//8AAAAA//8gBv1O/Qz//wAAAAD//wAAAAD//wAAIAT9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAX9Tv1Q/QwAAQYHDA0CAwgJDg8EBQoL/Q79DAQFCgsAAQYHDA0CAwgJDg/9DiII/QwAAP//AAAAAP//AAAAAP///U79UP0MAAD//wAAAAD//wAAAAD//yAF/U79DP//AAAAAP//AAAAAP//AAAgBv1O/VD9DAAAAAD//wAAAAD//wAAAAAgBP1O/VD9DAQFCgsAAQYHDA0CAwgJDg/9Dv0MAAEGBwwNAgMICQ4PBAUKC/0OIgT9DAAAAAD//wAAAAD//wAAAAD9Tv1Q/QsAICADIAf9DAAAAAD//wAAAAD//wAAAAD9TiAI/Qz//wAAAAD//wAAAAD//wAA/U79UCAE/QwAAP//AAAAAP//AAAAAP///U79UP0LABAgAyAH/QwAAP//AAAAAP//AAAAAP///U4gCP0MAAAAAP//AAAAAP//AAAAAP1O/VAgBP0M//8AAAAA//8AAAAA//8AAP1O/VD9CwAAIAMgEGohAyACIBFqIQIgCUEBSyAJQQFrIQkNAAsLIAogFWoiAv0MAAD//wAAAAD//wAAAAD//yALIBZqIgP9AAAAIgT9Tv0M//8AAAAA//8AAAAA//8AACAD/QAAICIF/U79UP0MAAAAAP//AAAAAP//AAAAACAD/QAAECIG/U79UP0MAgMICQ4PBAUKCwABBgcMDf0O/QwKCwABBgcMDQIDCAkODwQF/Q4iB/0M//8AAAAA//8AAAAA//8AAP1O/QwAAP//AAAAAP//AAAAAP//IAb9Tv0M//8AAAAA//8AAAAA//8AACAE/U79UP0MAAAAAP//AAAAAP//AAAAACAF/U79UP0MAAEGBwwNAgMICQ4PBAUKC/0O/QwEBQoLAAEGBwwNAgMICQ4P/Q4iCP0MAAD//wAAAAD//wAAAAD///1O/VD9DAAA//8AAAAA//8AAAAA//8gBf1O/Qz//wAAAAD//wAAAAD//wAAIAb9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAT9Tv1Q/QwEBQoLAAEGBwwNAgMICQ4P/Q79DAABBgcMDQIDCAkODwQFCgv9DiIE/QwAAAAA//8AAAAA//8AAAAA/U79UP0LACAgAiAH/QwAAAAA//8AAAAA//8AAAAA/U4gCP0M//8AAAAA//8AAAAA//8AAP1O/VAgBP0MAAD//wAAAAD//wAAAAD///1O/VD9CwAQIAIgB/0MAAD//wAAAAD//wAAAAD///1OIAj9DAAAAAD//wAAAAD//wAAAAD9Tv1QIAT9DP//AAAAAP//AAAAAP//AAD9Tv1Q/QsAACAMIBRqIgwgDkgNAAsLC9UJAgZ7En8gAygCACILQQFrIAMoAgwiCm0hEQJAIAMoAhAiDUEATA0AIAMoAhghEiADKAIUIRMgAigCFCEOIAIoAhAhDyACKAIMIRAgDSADKAIcIhRrIQwgCyAKayICIAMoAggiC2whFSACIAMoAgQiA2whFiARQQBKBEAgCiALbCEXIAMgCmwhGEEAIQsDQCARIQogASAMIAsgCyAMShsiAiASbGoiGSEDIAAgAiATbGoiGiECA0AgAyAOaiAC/QAAAP0MAAEICQIDCgsEBQwNBgcOD/0OIgQgAv0AACD9DAABCAkCAwoLBAUMDQYHDg/9DiIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAv0AABD9DAABCAkCAwoLBAUMDQYHDg/9DiIHIAL9AAAw/QwAAQgJAgMKCwQFDA0GBw4P/Q4iCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACADIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAyAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIA5qIBYgGmoiA/0AAAD9DAABCAkCAwoLBAUMDQYHDg/9DiIEIAP9AAAg/QwAAQgJAgMKCwQFDA0GBw4P/Q4iBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAP9AAAQ/QwAAQgJAgMKCwQFDA0GBw4P/Q4iByAD/QAAMP0MAAEICQIDCgsEBQwNBgcOD/0OIgj9DQgJCgsYGRobDA0ODxwdHh8iCf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAiAPaiAGIAn9DQABAgMQERITBAUGBxQVFhf9CwAAIAIgEGogBCAF/Q0AAQIDEBESEwQFBgcUFRYXIgQgByAI/Q0AAQIDEBESEwQFBgcUFRYXIgX9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAIgBCAF/Q0AAQIDEBESEwQFBgcUFRYX/QsAACALIBRqIgsgDUgNAAsMAQsgASAVaiECIAAgFmohCkEAIQMDQCACIAwgAyADIAxKGyIBIBJsaiIAIA5qIAogASATbGoiAf0AAAD9DAABCAkCAwoLBAUMDQYHDg/9DiIEIAH9AAAg/QwAAQgJAgMKCwQFDA0GBw4P/Q4iBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAH9AAAQ/QwAAQgJAgMKCwQFDA0GBw4P/Q4iByAB/QAAMP0MAAEICQIDCgsEBQwNBgcOD/0OIgj9DQgJCgsYGRobDA0ODxwdHh8iCf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgACAPaiAGIAn9DQABAgMQERITBAUGBxQVFhf9CwAAIAAgEGogBCAF/Q0AAQIDEBESEwQFBgcUFRYXIgQgByAI/Q0AAQIDEBESEwQFBgcUFRYXIgX9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAAgBCAF/Q0AAQIDEBESEwQFBgcUFRYX/QsAACADIBRqIgMgDUgNAAsLC9kGAhJ/A3sgAygCACIEQQFrIAMoAgwiBW0hCSADKAIQIgpBAEoEQCAFIAMoAggiBmwhDiAFIAMoAgQiB2whDyADKAIYIRAgAygCFCERIAIoAhAhCyACKAIMIQwgCiADKAIcIhJrIQ0gBCAFayICIAZsIRMgAiAHbCEUIAlBAEwhFQNAIAEgDSAIIAggDUobIgIgEGxqIQYgACACIBFsaiEHIBVFBEAgCSECIAYhAyAHIQQDQCADIAtq/QwAAP//AAAAAP//AAAAAP//IAT9AAAgIhb9Tv0M//8AAAAA//8AAAAA//8AACAE/QAAECIX/U79UP0MAAAAAP//AAAAAP//AAAAACAE/QAAACIY/U79UP0MBAUKCwABBgcMDQIDCAkOD/0O/QsAACADIAxq/QwAAP//AAAAAP//AAAAAP//IBj9Tv0M//8AAAAA//8AAAAA//8AACAW/U79UP0MAAAAAP//AAAAAP//AAAAACAX/U79UP0MAgMICQ4PBAUKCwABBgcMDf0O/QsAACAD/QwAAP//AAAAAP//AAAAAP//IBf9Tv0M//8AAAAA//8AAAAA//8AACAY/U79UP0MAAAAAP//AAAAAP//AAAAACAW/U79UP0MAAEGBwwNAgMICQ4PBAUKC/0O/QsAACADIA5qIQMgBCAPaiEEIAJBAUsgAkEBayECDQALCyAGIBNqIgMgC2r9DAAA//8AAAAA//8AAAAA//8gByAUaiIC/QAAICIW/U79DP//AAAAAP//AAAAAP//AAAgAv0AABAiF/1O/VD9DAAAAAD//wAAAAD//wAAAAAgAv0AAAAiGP1O/VD9DAQFCgsAAQYHDA0CAwgJDg/9Dv0LAAAgAyAMav0MAAD//wAAAAD//wAAAAD//yAY/U79DP//AAAAAP//AAAAAP//AAAgFv1O/VD9DAAAAAD//wAAAAD//wAAAAAgF/1O/VD9DAIDCAkODwQFCgsAAQYHDA39Dv0LAAAgA/0MAAD//wAAAAD//wAAAAD//yAX/U79DP//AAAAAP//AAAAAP//AAAgGP1O/VD9DAAAAAD//wAAAAD//wAAAAAgFv1O/VD9DAABBgcMDQIDCAkODwQFCgv9Dv0LAAAgCCASaiIIIApIDQALCwvpBAIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAlqIAT9AAAA/QwAAQQFCAkMDQIDBgcKCw4P/Q4iFCAE/QAAEP0MAAEEBQgJDA0CAwYHCgsOD/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAMgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAJaiAOIBJqIgP9AAAA/QwAAQQFCAkMDQIDBgcKCw4P/Q4iFCAD/QAAEP0MAAEEBQgJDA0CAwYHCgsOD/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAIgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAlqIAAgAiALbGoiAv0AAAD9DAABBAUICQwNAgMGBwoLDg/9DiIUIAL9AAAQ/QwAAQQFCAkMDQIDBgcKCw4P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgBiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDGoiAyAISA0ACwsL5QcCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIAL9AAAAIgQgAiAPav0AAAAiBf0NCAkYGQoLGhsMDRwdDg8eHyIGIAIgEGr9AAAAIgcgAiAOav0AAAAiCP0NCAkYGQoLGhsMDRwdDg8eHyIJ/Q0ICRgZCgsaGwwNHB0ODx4f/QsAMCADIAYgCf0NAAEQEQIDEhMEBRQVBgcWF/0LACAgAyAEIAX9DQABEBECAxITBAUUFQYHFhciBCAHIAj9DQABEBECAxITBAUUFQYHFhciBf0NCAkYGQoLGhsMDRwdDg8eH/0LABAgAyAEIAX9DQABEBECAxITBAUUFQYHFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIBYgGmoiA/0AAAAiBCADIA9q/QAAACIF/Q0ICRgZCgsaGwwNHB0ODx4fIgYgAyAQav0AAAAiByADIA5q/QAAACII/Q0ICRgZCgsaGwwNHB0ODx4fIgn9DQgJGBkKCxobDA0cHQ4PHh/9CwAwIAIgBiAJ/Q0AARARAgMSEwQFFBUGBxYX/QsAICACIAQgBf0NAAEQEQIDEhMEBRQVBgcWFyIEIAcgCP0NAAEQEQIDEhMEBRQVBgcWFyIF/Q0ICRgZCgsaGwwNHB0ODx4f/QsAECACIAQgBf0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAKIAEgE2xqIgH9AAAAIgQgASAPav0AAAAiBf0NCAkYGQoLGhsMDRwdDg8eHyIGIAEgEGr9AAAAIgcgASAOav0AAAAiCP0NCAkYGQoLGhsMDRwdDg8eHyIJ/Q0ICRgZCgsaGwwNHB0ODx4f/QsAMCAAIAYgCf0NAAEQEQIDEhMEBRQVBgcWF/0LACAgACAEIAX9DQABEBECAxITBAUUFQYHFhciBCAHIAj9DQABEBECAxITBAUUFQYHFhciBf0NCAkYGQoLGhsMDRwdDg8eH/0LABAgACAEIAX9DQABEBECAxITBAUUFQYHFhf9CwAAIAMgFGoiAyANSA0ACwsLywkCEX8DeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIIQQBMDQAgAygCGCELIAMoAhQhDCACKAIQIQkgAigCDCEKIAggAygCHCINayEHIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gBkEASgRAIAQgBWwhECADIARsIRFBACEFA0AgBiECIAEgByAFIAUgB0obIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAP9DAAA//8AAAAA//8AAAAA//8gBCAJav0AAAD9DAQFCgsAAQYHDA0CAwgJDg/9DiIV/U79DP//AAAAAP//AAAAAP//AAAgBCAKav0AAAD9DAoLAAEGBwwNAgMICQ4PBAX9DiIW/U79UP0MAAAAAP//AAAAAP//AAAAACAE/QAAAP0MAAEGBwwNAgMICQ4PBAUKC/0OIhf9Tv1Q/QsAICAD/QwAAP//AAAAAP//AAAAAP//IBf9Tv0M//8AAAAA//8AAAAA//8AACAV/U79UP0MAAAAAP//AAAAAP//AAAAACAW/U79UP0LABAgA/0MAAD//wAAAAD//wAAAAD//yAW/U79DP//AAAAAP//AAAAAP//AAAgF/1O/VD9DAAAAAD//wAAAAD//wAAAAAgFf1O/VD9CwAAIAMgEGohAyAEIBFqIQQgAkEBSiACQQFrIQINAAsgDiASaiIC/QwAAP//AAAAAP//AAAAAP//IA8gE2oiAyAJav0AAAD9DAQFCgsAAQYHDA0CAwgJDg/9DiIV/U79DP//AAAAAP//AAAAAP//AAAgAyAKav0AAAD9DAoLAAEGBwwNAgMICQ4PBAX9DiIW/U79UP0MAAAAAP//AAAAAP//AAAAACAD/QAAAP0MAAEGBwwNAgMICQ4PBAUKC/0OIhf9Tv1Q/QsAICAC/QwAAP//AAAAAP//AAAAAP//IBf9Tv0M//8AAAAA//8AAAAA//8AACAV/U79UP0MAAAAAP//AAAAAP//AAAAACAW/U79UP0LABAgAv0MAAD//wAAAAD//wAAAAD//yAW/U79DP//AAAAAP//AAAAAP//AAAgF/1O/VD9DAAAAAD//wAAAAD//wAAAAAgFf1O/VD9CwAAIAUgDWoiBSAISA0ACwwBCyABIA5qIQIgACAPaiEGQQAhAwNAIAIgByADIAMgB0obIgEgC2xqIgD9DAAA//8AAAAA//8AAAAA//8gBiABIAxsaiIBIAlq/QAAAP0MBAUKCwABBgcMDQIDCAkOD/0OIhX9Tv0M//8AAAAA//8AAAAA//8AACABIApq/QAAAP0MCgsAAQYHDA0CAwgJDg8EBf0OIhb9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAH9AAAA/QwAAQYHDA0CAwgJDg8EBQoL/Q4iF/1O/VD9CwAgIAD9DAAA//8AAAAA//8AAAAA//8gF/1O/Qz//wAAAAD//wAAAAD//wAAIBX9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBb9Tv1Q/QsAECAA/QwAAP//AAAAAP//AAAAAP//IBb9Tv0M//8AAAAA//8AAAAA//8AACAX/U79UP0MAAAAAP//AAAAAP//AAAAACAV/U79UP0LAAAgAyANaiIDIAhIDQALCwvxAwIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAT9AAAAIhQgBCAJav0AAAAiFf0NCAkYGQoLGhsMDRwdDg8eH/0LABAgAyAUIBX9DQABEBECAxITBAUUFQYHFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiA/0AAAAiFCADIAlq/QAAACIV/Q0ICRgZCgsaGwwNHB0ODx4f/QsAECACIBQgFf0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAAIAIgC2xqIgL9AAAAIhQgAiAJav0AAAAiFf0NCAkYGQoLGhsMDRwdDg8eH/0LABAgBiAUIBX9DQABEBECAxITBAUUFQYHFhf9CwAAIAMgDGoiAyAISA0ACwsL2woCBXsQfyADKAIAIglBAWsgAygCDCICbSENIAMoAhAiDkEASgRAIAIgAygCCCIKbCEQIAIgAygCBCILbCERIAMoAhghEiADKAIUIRMgDiADKAIcIhRrIQ8gCSACayICIApsIRUgAiALbCEWIA1BAEwhFwNAIAEgDyAMIAwgD0obIgIgEmxqIQogACACIBNsaiELIBdFBEAgDSEJIAohAyALIQIDQCAD/QwAAP8AAP8AAP8AAP8AAP8AIAL9AAAgIgT9Tv0M/wAA/wAA/wAA/wAA/wAA/yAC/QAAECIF/U79UP0MAP8AAP8AAP8AAP8AAP8AACAC/QAAACIG/U79UP0MAQQHCg0AAwYJDA8CBQgLDv0O/QwFAAsGAQwHAg0IAw4JBA8K/Q4iB/0MAAD/AAD/AAD/AAD/AAD/AP1O/QwAAP8AAP8AAP8AAP8AAP8AIAX9Tv0M/wAA/wAA/wAA/wAA/wAA/yAG/U79UP0MAP8AAP8AAP8AAP8AAP8AACAE/U79UP0MAAMGCQwPAgUICw4BBAcKDf0O/QwKBQALBgEMBwINCAMOCQQP/Q4iCP0M/wAA/wAA/wAA/wAA/wAA//1O/VD9DAAA/wAA/wAA/wAA/wAA/wAgBv1O/Qz/AAD/AAD/AAD/AAD/AAD/IAT9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAX9Tv1Q/QwCBQgLDgEEBwoNAAMGCQwP/Q79DAALBgEMBwINCAMOCQQPCgX9DiIE/QwA/wAA/wAA/wAA/wAA/wAA/U79UP0LACAgAyAH/Qz/AAD/AAD/AAD/AAD/AAD//U4gCP0MAP8AAP8AAP8AAP8AAP8AAP1O/VAgBP0MAAD/AAD/AAD/AAD/AAD/AP1O/VD9CwAQIAMgB/0MAP8AAP8AAP8AAP8AAP8AAP1OIAj9DAAA/wAA/wAA/wAA/wAA/wD9Tv1QIAT9DP8AAP8AAP8AAP8AAP8AAP/9Tv1Q/QsAACADIBBqIQMgAiARaiECIAlBAUsgCUEBayEJDQALCyAKIBVqIgL9DAAA/wAA/wAA/wAA/wAA/wAgCyAWaiID/QAAICIE/U79DP8AAP8AAP8AAP8AAP8AAP8gA/0AABAiBf1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgA/0AAAAiBv1O/VD9DAEEBwoNAAMGCQwPAgUICw79Dv0MBQALBgEMBwINCAMOCQQPCv0OIgf9DAAA/wAA/wAA/wAA/wAA/wD9Tv0MAAD/AAD/AAD/AAD/AAD/ACAF/U79DP8AAP8AAP8AAP8AAP8AAP8gBv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgBP1O/VD9DAADBgkMDwIFCAsOAQQHCg39Dv0MCgUACwYBDAcCDQgDDgkED/0OIgj9DP8AAP8AAP8AAP8AAP8AAP/9Tv1Q/QwAAP8AAP8AAP8AAP8AAP8AIAb9Tv0M/wAA/wAA/wAA/wAA/wAA/yAE/U79UP0MAP8AAP8AAP8AAP8AAP8AACAF/U79UP0MAgUICw4BBAcKDQADBgkMD/0O/QwACwYBDAcCDQgDDgkEDwoF/Q4iBP0MAP8AAP8AAP8AAP8AAP8AAP1O/VD9CwAgIAIgB/0M/wAA/wAA/wAA/wAA/wAA//1OIAj9DAD/AAD/AAD/AAD/AAD/AAD9Tv1QIAT9DAAA/wAA/wAA/wAA/wAA/wD9Tv1Q/QsAECACIAf9DAD/AAD/AAD/AAD/AAD/AAD9TiAI/QwAAP8AAP8AAP8AAP8AAP8A/U79UCAE/Qz/AAD/AAD/AAD/AAD/AAD//U79UP0LAAAgDCAUaiIMIA5IDQALCwvVCQIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgDmogAv0AAAD9DAAECAwBBQkNAgYKDgMHCw/9DiIEIAL9AAAg/QwABAgMAQUJDQIGCg4DBwsP/Q4iBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAL9AAAQ/QwABAgMAQUJDQIGCg4DBwsP/Q4iByAC/QAAMP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgj9DQgJCgsYGRobDA0ODxwdHh8iCf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAyAPaiAGIAn9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgEGogBCAF/Q0AAQIDEBESEwQFBgcUFRYXIgQgByAI/Q0AAQIDEBESEwQFBgcUFRYXIgX9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAMgBCAF/Q0AAQIDEBESEwQFBgcUFRYX/QsAACADIBdqIQMgAiAYaiECIApBAUogCkEBayEKDQALIBUgGWoiAiAOaiAWIBpqIgP9AAAA/QwABAgMAQUJDQIGCg4DBwsP/Q4iBCAD/QAAIP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAD/QAAEP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgcgA/0AADD9DAAECAwBBQkNAgYKDgMHCw/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAIgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACACIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACACIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAOaiAKIAEgE2xqIgH9AAAA/QwABAgMAQUJDQIGCg4DBwsP/Q4iBCAB/QAAIP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAB/QAAEP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgcgAf0AADD9DAAECAwBBQkNAgYKDgMHCw/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAAgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACAAIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAUaiIDIA1IDQALCwvZBgISfwN7IAMoAgAiBEEBayADKAIMIgVtIQkgAygCECIKQQBKBEAgBSADKAIIIgZsIQ4gBSADKAIEIgdsIQ8gAygCGCEQIAMoAhQhESACKAIQIQsgAigCDCEMIAogAygCHCISayENIAQgBWsiAiAGbCETIAIgB2whFCAJQQBMIRUDQCABIA0gCCAIIA1KGyICIBBsaiEGIAAgAiARbGohByAVRQRAIAkhAiAGIQMgByEEA0AgAyALav0MAAD/AAD/AAD/AAD/AAD/ACAE/QAAACIW/U79DP8AAP8AAP8AAP8AAP8AAP8gBP0AACAiF/1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgBP0AABAiGP1O/VD9DAIFCAsOAQQHCg0AAwYJDA/9Dv0LAAAgAyAMav0MAAD/AAD/AAD/AAD/AAD/ACAX/U79DP8AAP8AAP8AAP8AAP8AAP8gGP1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFv1O/VD9DAEEBwoNAAMGCQwPAgUICw79Dv0LAAAgA/0MAAD/AAD/AAD/AAD/AAD/ACAY/U79DP8AAP8AAP8AAP8AAP8AAP8gFv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgF/1O/VD9DAADBgkMDwIFCAsOAQQHCg39Dv0LAAAgAyAOaiEDIAQgD2ohBCACQQFLIAJBAWshAg0ACwsgBiATaiIDIAtq/QwAAP8AAP8AAP8AAP8AAP8AIAcgFGoiAv0AAAAiFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IAL9AAAgIhf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAL9AAAQIhj9Tv1Q/QwCBQgLDgEEBwoNAAMGCQwP/Q79CwAAIAMgDGr9DAAA/wAA/wAA/wAA/wAA/wAgF/1O/Qz/AAD/AAD/AAD/AAD/AAD/IBj9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBb9Tv1Q/QwBBAcKDQADBgkMDwIFCAsO/Q79CwAAIAP9DAAA/wAA/wAA/wAA/wAA/wAgGP1O/Qz/AAD/AAD/AAD/AAD/AAD/IBb9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBf9Tv1Q/QwAAwYJDA8CBQgLDgEEBwoN/Q79CwAAIAggEmoiCCAKSA0ACwsL6QQCEH8CeyADKAIAIgRBAWsgAygCDCIFbSEGAkAgAygCECIIQQBMDQAgAygCGCEKIAMoAhQhCyACKAIMIQkgCCADKAIcIgxrIQcgBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAGQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAJaiAE/QAAAP0MAAIEBggKDA4BAwUHCQsND/0OIhQgBP0AABD9DAACBAYICgwOAQMFBwkLDQ/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgCWogDiASaiID/QAAAP0MAAIEBggKDA4BAwUHCQsND/0OIhQgA/0AABD9DAACBAYICgwOAQMFBwkLDQ/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACACIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAJaiAAIAIgC2xqIgL9AAAA/QwAAgQGCAoMDgEDBQcJCw0P/Q4iFCAC/QAAEP0MAAIEBggKDA4BAwUHCQsND/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAYgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIAxqIgMgCEgNAAsLCwUAQYAyC+UHAgZ7En8gAygCACILQQFrIAMoAgwiCm0hEQJAIAMoAhAiDUEATA0AIAMoAhghEiADKAIUIRMgAigCFCEOIAIoAhAhDyACKAIMIRAgDSADKAIcIhRrIQwgCyAKayICIAMoAggiC2whFSACIAMoAgQiA2whFiARQQBKBEAgCiALbCEXIAMgCmwhGEEAIQsDQCARIQogASAMIAsgCyAMShsiAiASbGoiGSEDIAAgAiATbGoiGiECA0AgAyAC/QAAACIEIAIgD2r9AAAAIgX9DQgYCRkKGgsbDBwNHQ4eDx8iBiACIBBq/QAAACIHIAIgDmr9AAAAIgj9DQgYCRkKGgsbDBwNHQ4eDx8iCf0NCBgJGQoaCxsMHA0dDh4PH/0LADAgAyAGIAn9DQAQARECEgMTBBQFFQYWBxf9CwAgIAMgBCAF/Q0AEAERAhIDEwQUBRUGFgcXIgQgByAI/Q0AEAERAhIDEwQUBRUGFgcXIgX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAMgBCAF/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIBdqIQMgAiAYaiECIApBAUogCkEBayEKDQALIBUgGWoiAiAWIBpqIgP9AAAAIgQgAyAPav0AAAAiBf0NCBgJGQoaCxsMHA0dDh4PHyIGIAMgEGr9AAAAIgcgAyAOav0AAAAiCP0NCBgJGQoaCxsMHA0dDh4PHyIJ/Q0IGAkZChoLGwwcDR0OHg8f/QsAMCACIAYgCf0NABABEQISAxMEFAUVBhYHF/0LACAgAiAEIAX9DQAQARECEgMTBBQFFQYWBxciBCAHIAj9DQAQARECEgMTBBQFFQYWBxciBf0NCBgJGQoaCxsMHA0dDh4PH/0LABAgAiAEIAX9DQAQARECEgMTBBQFFQYWBxf9CwAAIAsgFGoiCyANSA0ACwwBCyABIBVqIQIgACAWaiEKQQAhAwNAIAIgDCADIAMgDEobIgEgEmxqIgAgCiABIBNsaiIB/QAAACIEIAEgD2r9AAAAIgX9DQgYCRkKGgsbDBwNHQ4eDx8iBiABIBBq/QAAACIHIAEgDmr9AAAAIgj9DQgYCRkKGgsbDBwNHQ4eDx8iCf0NCBgJGQoaCxsMHA0dDh4PH/0LADAgACAGIAn9DQAQARECEgMTBBQFFQYWBxf9CwAgIAAgBCAF/Q0AEAERAhIDEwQUBRUGFgcXIgQgByAI/Q0AEAERAhIDEwQUBRUGFgcXIgX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAAgBCAF/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIBRqIgMgDUgNAAsLC8sJAhF/A3sgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiCEEATA0AIAMoAhghCyADKAIUIQwgAigCECEJIAIoAgwhCiAIIAMoAhwiDWshByAFIARrIgIgAygCCCIFbCEOIAIgAygCBCIDbCEPIAZBAEoEQCAEIAVsIRAgAyAEbCERQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIAtsaiISIQMgACAEIAxsaiITIQQDQCAD/QwAAP8AAP8AAP8AAP8AAP8AIAQgCmr9AAAA/QwFAAsGAQwHAg0IAw4JBA8K/Q4iFf1O/Qz/AAD/AAD/AAD/AAD/AAD/IAQgCWr9AAAA/QwKBQALBgEMBwINCAMOCQQP/Q4iFv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgBP0AAAD9DAALBgEMBwINCAMOCQQPCgX9DiIX/U79UP0LACAgA/0MAAD/AAD/AAD/AAD/AAD/ACAX/U79DP8AAP8AAP8AAP8AAP8AAP8gFf1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFv1O/VD9CwAQIAP9DAAA/wAA/wAA/wAA/wAA/wAgFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IBf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBX9Tv1Q/QsAACADIBBqIQMgBCARaiEEIAJBAUogAkEBayECDQALIA4gEmoiAv0MAAD/AAD/AAD/AAD/AAD/ACAPIBNqIgMgCmr9AAAA/QwFAAsGAQwHAg0IAw4JBA8K/Q4iFf1O/Qz/AAD/AAD/AAD/AAD/AAD/IAMgCWr9AAAA/QwKBQALBgEMBwINCAMOCQQP/Q4iFv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgA/0AAAD9DAALBgEMBwINCAMOCQQPCgX9DiIX/U79UP0LACAgAv0MAAD/AAD/AAD/AAD/AAD/ACAX/U79DP8AAP8AAP8AAP8AAP8AAP8gFf1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFv1O/VD9CwAQIAL9DAAA/wAA/wAA/wAA/wAA/wAgFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IBf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBX9Tv1Q/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCACIAcgAyADIAdKGyIBIAtsaiIA/QwAAP8AAP8AAP8AAP8AAP8AIAYgASAMbGoiASAKav0AAAD9DAUACwYBDAcCDQgDDgkEDwr9DiIV/U79DP8AAP8AAP8AAP8AAP8AAP8gASAJav0AAAD9DAoFAAsGAQwHAg0IAw4JBA/9DiIW/U79UP0MAP8AAP8AAP8AAP8AAP8AACAB/QAAAP0MAAsGAQwHAg0IAw4JBA8KBf0OIhf9Tv1Q/QsAICAA/QwAAP8AAP8AAP8AAP8AAP8AIBf9Tv0M/wAA/wAA/wAA/wAA/wAA/yAV/U79UP0MAP8AAP8AAP8AAP8AAP8AACAW/U79UP0LABAgAP0MAAD/AAD/AAD/AAD/AAD/ACAW/U79DP8AAP8AAP8AAP8AAP8AAP8gF/1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFf1O/VD9CwAAIAMgDWoiAyAISA0ACwsL8QMCEH8CeyADKAIAIgRBAWsgAygCDCIFbSEGAkAgAygCECIIQQBMDQAgAygCGCEKIAMoAhQhCyACKAIMIQkgCCADKAIcIgxrIQcgBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAGQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAE/QAAACIUIAQgCWr9AAAAIhX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAMgFCAV/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAOIBJqIgP9AAAAIhQgAyAJav0AAAAiFf0NCBgJGQoaCxsMHA0dDh4PH/0LABAgAiAUIBX9DQAQARECEgMTBBQFFQYWBxf9CwAAIAUgDGoiBSAISA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgByADIAMgB0obIgIgCmxqIgYgACACIAtsaiIC/QAAACIUIAIgCWr9AAAAIhX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAYgFCAV/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIAxqIgMgCEgNAAsLC68CARB/IAIoAgAiBEEBayACKAIMIgNtIQYCQCACKAIQIghBAEwNACACKAIYIQkgAigCFCEKIAggAigCHCILayEHIAQgA2siBCACKAIIIgVsIQwgBCACKAIEIgJsIQ0gBkEASgRAIAMgBWwhDiACIANsIQ9BACEDA0AgBiECIAEgByADIAMgB0obIgUgCWxqIhAhBCAAIAUgCmxqIhEhBQNAIAQgBf0AAAD9CwAAIAQgDmohBCAFIA9qIQUgAkEBSiACQQFrIQINAAsgDCAQaiANIBFq/QAAAP0LAAAgAyALaiIDIAhIDQALDAELIAEgDGohASAAIA1qIQBBACECA0AgASAHIAIgAiAHShsiBiAJbGogACAGIApsav0AAAD9CwAAIAIgC2oiAiAISA0ACwsLqQIBEH8gAigCACIEQQFrIAIoAgwiA20hBgJAIAIoAhAiCEEATA0AIAIoAhghCSACKAIUIQogCCACKAIcIgtrIQcgBCADayIEIAIoAggiBWwhDCAEIAIoAgQiAmwhDSAGQQBKBEAgAyAFbCEOIAIgA2whD0EAIQMDQCAGIQIgASAHIAMgAyAHShsiBSAJbGoiECEEIAAgBSAKbGoiESEFA0AgBCAFKQAANwAAIAQgDmohBCAFIA9qIQUgAkEBSiACQQFrIQINAAsgDCAQaiANIBFqKQAANwAAIAMgC2oiAyAISA0ACwwBCyABIAxqIQEgACANaiEAQQAhAgNAIAEgByACIAIgB0obIgYgCWxqIAAgBiAKbGopAAA3AAAgAiALaiICIAhIDQALCwupAgEQfyACKAIAIgRBAWsgAigCDCIDbSEGAkAgAigCECIIQQBMDQAgAigCGCEJIAIoAhQhCiAIIAIoAhwiC2shByAEIANrIgQgAigCCCIFbCEMIAQgAigCBCICbCENIAZBAEoEQCADIAVsIQ4gAiADbCEPQQAhAwNAIAYhAiABIAcgAyADIAdKGyIFIAlsaiIQIQQgACAFIApsaiIRIQUDQCAEIAUoAAA2AAAgBCAOaiEEIAUgD2ohBSACQQFKIAJBAWshAg0ACyAMIBBqIA0gEWooAAA2AAAgAyALaiIDIAhIDQALDAELIAEgDGohASAAIA1qIQBBACECA0AgASAHIAIgAiAHShsiBiAJbGogACAGIApsaigAADYAACACIAtqIgIgCEgNAAsLC6kCARB/IAIoAgAiBEEBayACKAIMIgNtIQYCQCACKAIQIghBAEwNACACKAIYIQkgAigCFCEKIAggAigCHCILayEHIAQgA2siBCACKAIIIgVsIQwgBCACKAIEIgJsIQ0gBkEASgRAIAMgBWwhDiACIANsIQ9BACEDA0AgBiECIAEgByADIAMgB0obIgUgCWxqIhAhBCAAIAUgCmxqIhEhBQNAIAQgBS8AADsAACAEIA5qIQQgBSAPaiEFIAJBAUogAkEBayECDQALIAwgEGogDSARai8AADsAACADIAtqIgMgCEgNAAsMAQsgASAMaiEBIAAgDWohAEEAIQIDQCABIAcgAiACIAdKGyIGIAlsaiAAIAYgCmxqLwAAOwAAIAIgC2oiAiAISA0ACwsLqQIBEH8gAigCACIEQQFrIAIoAgwiA20hBgJAIAIoAhAiCEEATA0AIAIoAhghCSACKAIUIQogCCACKAIcIgtrIQcgBCADayIEIAIoAggiBWwhDCAEIAIoAgQiAmwhDSAGQQBKBEAgAyAFbCEOIAIgA2whD0EAIQMDQCAGIQIgASAHIAMgAyAHShsiBSAJbGoiECEEIAAgBSAKbGoiESEFA0AgBCAFLQAAOgAAIAQgDmohBCAFIA9qIQUgAkEBSiACQQFrIQINAAsgDCAQaiANIBFqLQAAOgAAIAMgC2oiAyAISA0ACwwBCyABIAxqIQEgACANaiEAQQAhAgNAIAEgByACIAIgB0obIgYgCWxqIAAgBiAKbGotAAA6AAAgAiALaiICIAhIDQALCwvnAwIPfwN7AkAgAygCEEEATA0AIAMoAgAiB0EATA0AIAJBAWtBwABtIQ8gAkFAaiEIIAJBwQBIIRADQAJAIAdBAEwNACADKAIIIQwgAygCBCENIAcgAygCDCIOayEJQQAhBiAQRQRAA0AgDyEFIAEgCSAGIAYgCUobIgQgDGxqIgohAiAAIAQgDWxqIhEhBANAIAT9AAAAIRMgBP0AABAhFCAE/QAAICEVIAIgBP0AADD9CwAwIAIgFf0LACAgAiAU/QsAECACIBP9CwAAIAJBQGshAiAEQUBrIQQgBUEBSiAFQQFrIQUNAAsgCCARaiIC/QAAACETIAL9AAAQIRQgAv0AACAhFSAIIApqIgUgAv0AADD9CwAwIAUgFf0LACAgBSAU/QsAECAFIBP9CwAAIAYgDmoiBiAHSA0ADAILAAsgASAIaiEGIAAgCGohCkEAIQIDQCAKIAkgAiACIAlKGyIEIA1saiIF/QAAACETIAX9AAAQIRQgBf0AACAhFSAGIAQgDGxqIgQgBf0AADD9CwAwIAQgFf0LACAgBCAU/QsAECAEIBP9CwAAIAIgDmoiAiAHSA0ACwsgC0EBaiILIAMoAhBODQEgACADKAIUaiEAIAEgAygCGGohASADKAIAIQcMAAsACwvVAwERfyADKAIAIgVBAWsgAygCDCIEbSEIAkAgAygCECIKQQBMDQAgAkEgayEGIAMoAhghCyADKAIUIQwgAkEQayEHIAogAygCHCINayEJIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gCEEASgRAIAQgBWwhECADIARsIRFBACEFA0AgCCECIAEgCSAFIAUgCUobIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAMgBP0AAAD9CwAAIAMgBP0AABD9CwAQIAMgBmogBCAGav0AAAD9CwAAIAMgB2ogBCAHav0AAAD9CwAAIAMgEGohAyAEIBFqIQQgAkEBSiACQQFrIQINAAsgDiASaiICIA8gE2oiA/0AAAD9CwAAIAIgA/0AABD9CwAQIAIgBmogAyAGav0AAAD9CwAAIAIgB2ogAyAHav0AAAD9CwAAIAUgDWoiBSAKSA0ACwwBCyABIA5qIQIgACAPaiEIQQAhAwNAIAIgCSADIAMgCUobIgEgC2xqIgAgCCABIAxsaiIB/QAAAP0LAAAgACAB/QAAEP0LABAgACAGaiABIAZq/QAAAP0LAAAgACAHaiABIAdq/QAAAP0LAAAgAyANaiIDIApIDQALCwv0AgEQfyADKAIAIgRBAWsgAygCDCIFbSEHAkAgAygCECIJQQBMDQAgAkEQayEGIAMoAhghCiADKAIUIQsgCSADKAIcIgxrIQggBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAHQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAHIQIgASAIIAUgBSAIShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAE/QAAAP0LAAAgAyAGaiAEIAZq/QAAAP0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiID/QAAAP0LAAAgAiAGaiADIAZq/QAAAP0LAAAgBSAMaiIFIAlIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAIIAMgAyAIShsiAiAKbGoiByAAIAIgC2xqIgL9AAAA/QsAACAGIAdqIAIgBmr9AAAA/QsAACADIAxqIgMgCUgNAAsLC+gCARB/IAMoAgAiBEEBayADKAIMIgVtIQcCQCADKAIQIglBAEwNACACQQhrIQYgAygCGCEKIAMoAhQhCyAJIAMoAhwiDGshCCAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAdBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAchAiABIAggBSAFIAhKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAQpAAA3AAAgAyAGaiAEIAZqKQAANwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiAykAADcAACACIAZqIAMgBmopAAA3AAAgBSAMaiIFIAlIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAIIAMgAyAIShsiAiAKbGoiByAAIAIgC2xqIgIpAAA3AAAgBiAHaiACIAZqKQAANwAAIAMgDGoiAyAJSA0ACwsL6AIBEH8gAygCACIEQQFrIAMoAgwiBW0hBwJAIAMoAhAiCUEATA0AIAJBBGshBiADKAIYIQogAygCFCELIAkgAygCHCIMayEIIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gB0EASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgByECIAEgCCAFIAUgCEobIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBCgAADYAACADIAZqIAQgBmooAAA2AAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiIDKAAANgAAIAIgBmogAyAGaigAADYAACAFIAxqIgUgCUgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAggAyADIAhKGyICIApsaiIHIAAgAiALbGoiAigAADYAACAGIAdqIAIgBmooAAA2AAAgAyAMaiIDIAlIDQALCwvoAgEQfyADKAIAIgRBAWsgAygCDCIFbSEHAkAgAygCECIJQQBMDQAgAkECayEGIAMoAhghCiADKAIUIQsgCSADKAIcIgxrIQggBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAHQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAHIQIgASAIIAUgBSAIShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAELwAAOwAAIAMgBmogBCAGai8AADsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAOIBJqIgMvAAA7AAAgAiAGaiADIAZqLwAAOwAAIAUgDGoiBSAJSA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgCCADIAMgCEobIgIgCmxqIgcgACACIAtsaiICLwAAOwAAIAYgB2ogAiAGai8AADsAACADIAxqIgMgCUgNAAsLC9UPBBB/An0BewF+IwBBkAhrIgQkACAAKAKMAiECIARBATYC3AYgBCACNgLYBiACBEAgBEEYaiIDIAJBAnRqIQYgAyECQQAhAwNAIAIgAzYCACADQQFqIQMgAkEEaiICIAZHDQALCwJAIAAoAgAiAkUNACAAQRRqIQ4gAEEEaiEMIAJBBHRBEGshCwNAAkAgACgCDCEIIAQoAtgGIgVBD0oNACAMKAIAIgcgCGxBwABKDQAgAiEGAkAgB0ECSA0AQQEhAyAFQQBKBEAgACgCCCEPA0AgBCgC2AYiAiADIAhsIgpIBEADQCAEQRhqIAJBAnRqQf////8HNgIAIAQgBCgC2AZBAWoiAjYC2AYgAiAKSA0ACwsgAyAPbCEQQQAhAgNAIARBGGoiDSACQQJ0aigCACEKIAQgBCgC2AYiEUEBajYC2AYgEUECdCANakH/////ByAKIBBqIApB/////wdGGzYCACACQQFqIgIgBUcNAAsgA0EBaiIDIAdHDQALDAELA0AgAyAIbCICIAVKBEADQCAEQRhqIAVBAnRqQf////8HNgIAIAQgBCgC2AZBAWoiBTYC2AYgAiAFSg0ACwsgA0EBaiIDIAdHDQALCyAEIAQoAtwGIAdsNgLcBiAAIAZBAWsiAjYCAAJAIAZBAkgNACALIAlBBHRrIgNFDQAgDCAOIAP8CgAACyAJQQFqIQkgAg0BDAILC0EQIAggCEEfdSICcyACayIDIANBEE0bIQICQCAIRQ0AIAJBECADIANBEE8bIgJwIgNFDQAgAiACaCIHdiECIAMgA2giCXYhAwNAAkAgAyACIAIgA0sbIQYgAiADRg0AIAIgA0khDCACIANrIQogAyACayECIAYhAyACIAogDBsgAmh2IgINAQsLIAYgByAJIAcgCUkbdCECC0EQIAJuIgJBASACIAhsQcEBSCIDGyECAkAgBUEPSg0AIAMNAEEBQcAAIAhtIgIgAkEBTBshAgsgACAAKAIEIgMgAiACIANKGyIGNgIQAkAgBkECSA0AQQEhAyAFQQBMBEADQCADIAhsIgIgBUoEQANAIARBGGogBUECdGpB/////wc2AgAgBCAEKALYBkEBaiIFNgLYBiACIAVKDQALCyADQQFqIgMgBkcNAAwCCwALIAAoAgghCQNAIAQoAtgGIgIgAyAIbCIHSARAA0AgBEEYaiACQQJ0akH/////BzYCACAEIAQoAtgGQQFqIgI2AtgGIAIgB0gNAAsLIAMgCWwhDEEAIQIDQCAEQRhqIg0gAkECdGooAgAhByAEIAQoAtgGIgpBAWo2AtgGIApBAnQgDWpB/////wcgByAMaiAHQf////8HRhs2AgAgAkEBaiICIAVHDQALIANBAWoiAyAGRw0ACwsgBCAEKALcBiAGbDYC3AYLIAQoAtgGIgdBD0wEQANAIARBGGogB0ECdGpB/////wc2AgAgBCAEKALYBiICQQFqIgc2AtgGIAJBD0gNAAsLIAFBADYCACABQRBqIQwgB0EQayEJIARBsAdqIQpBACEFQQAhBgNAIARBGGogBUECdGooAgBB/////wdGBH9BAQUgBEGICGogBEEYaiAJIAUgBSAJShsiDkECdGoiCCkCODcDACAEIAj9AAIo/QsD+AcgBCAI/QACGP0LA+gHIAQgCP0AAgj9CwPYByAEIAgpAgAiFTcD0AcgFachA0EEIQIDQCAEQdAHaiACaigCACILIAMgAyALShshAyACQQRqIgJBwABHDQALIANB/////wdHBEADQEEAIQIgBEHgBmpBAEHwAPwLACAEIA42AsQH/Qz/////////////////////IRQgBEHQB2ogCEHAABCNAUUEQANAIAQgFP0LBAAgBCACQQ9xckF/QQAgBEHQB2ogAkECdGooAgBB/////wdGGzoAACAE/QAEACEUIAJBAWoiAkEQRw0ACwsgBCAU/QsEoAdBACECA0AgCiACQQJ0aiADNgIAIANBEGohC0EAIQIDQAJAIAsgBEHQB2ogAkECdGoiDygCACIQSgRAIAJBD3EiESAEQeAGaiINIAQoAsAHQQR0anIgECADazoAACANIBFyQUBrQQA6AAAgD0H/////BzYCAAwBCyAEQeAGaiAEKALAB0EEdGogAkEPcXJBgAE6AAALIAJBAWoiAkEQRw0AC0EEIQIgBCgC0AchAwNAIARB0AdqIAJqKAIAIgsgAyADIAtKGyEDIAJBBGoiAkHAAEcNAAsgBCAEKALAByILQQFqIgI2AsAHIANB/////wdHIg0gC0EDSHENAAsgDCAGQfAAbGogBEHgBmpB8AD8CgAAIAZBAWohBiANDQALIAEgBjYCAAtBEAsgBWoiBSAHSA0ACyAAKAIAIgIEfSAAIAJBBHRqQQRqIQUgAEEEaiECQQEhAwNAIAMgAigCACACKAIMbSIAIAAgA0gbIQMgAkEQaiICIAVHDQALIAOzBUMAAIA/CyESAkAgBkUEQEMAAAAAIRIMAQsgASAGQfAAbGpBEGohAEMAAABBIBKVIRMgAUEQaiECQwAAAAAhEgNAIBIgEyACKAJgIAL9AARA/WRBAEdqskPNzEw/lEMzMzM/kpKSIRIgAkHwAGoiAiAARw0ACwsgBCgC3AYhACAEQZAIaiQAIBIgALKVC5sGAgl/AX0jAEEgayIDJAAgACgCjAIhBCADQQA6ABwgA0KBgICAEDcCFCADIAFBCGo2AhAgAUEANgIIIANBADoADCADQoGAgIAQNwIEIAMgAUGIEGo2AgAgAUEANgKIEEEQIARtIQZDKGtuTiELAkAgACgCACIERQ0AIAAgBEEEdGpBBGohBCAAKAKMAiEFIABBBGoiCCECA0ACQCACKAIMQQFGBEAgAigCCCAFRg0BCyACQRBqIgIgBEcNAQwCCwsgA0EQaiACQQEgAigCBBB3RQ0AIAAgAxB2RQ0AAkAgAy0AHEEBRwRAA0BBACEEAn9BACADLQAcDQAaQQAgAygCFCIFQQZBAiAFIAZvGyAGbE4NABpBACEHAkAgACgCACICRQ0AIAggAkEEdGohCSAAKAKMAiAFbCEKIAghAgNAAkAgAigCDEEBRw0AIAIoAgggCkcNAEEBIQcgA0EQaiACIAUgAigCBBB3IQIMAgsgAkEQaiICIAlHDQALCyACIAdxCwJAIAMtAAwNACADKAIEIgVBBkECIAUgBm8bIAZsTg0AIAAgAxB2IQQLIARyDQAMAgsACyADLQAMDQADQCADKAIEIgRBBkECIAQgBm8bIAZsTg0BIAAgAxB2RQ0BIAMtAAxBAXFFDQALCyADKAIUIgUgBkgNACAGIAMoAgQiAkoEQCADKAIAIgQgAkECdGpBBGsoAgAhBwNAIAQgAkECdGogBzYCACACQQFqIgIgBkgNAAsLIAEgAjYCBCABIAU2AgAgACgCACIEQQBKBEAgBCEFA0AgCCAEIgdBAWsiBEEEdGoiAigCDCACKAIARgRAIAAgBUEBayIJNgIAIAQhAiAFIAdKBEADQCAIIAJBBHRqIAggAkEBaiICQQR0av0AAgD9CwIAIAIgCUcNAAsLIAkhBQsgB0EBSw0ACyABKAIAIQUgASgCBCECCyAGZ0Efc7NDmpkZP5RDmpmZP5IgBkEBayIAIAVqIgEgASAGb2sgACACaiAGbWyylEMAAKBBkiADKAIIIAMoAhhsspUhCwsgA0EgaiQAIAsLjwYCDH8BfUEQIAAoAowCIgJtIQdDKGtuTiEOAkAgACgCACIMQQJIDQAgACgCDCACRw0AAkACQCAAQQRqIggoAgAiBiAHSA0AIAAoAggiCSACbSIKQQVrQX1JDQAgCSACIApsaw0AQQEhAwNAAkAgCCADQQR0aiIEKAIEIgVFDQAgBSACbw0AIAQoAgBBAWsiCyAFIAVBH3UiDXMgDWtsIAlODQAgBUEASARAIAAgACgChAIgBSALbGo2AoQCIAAgACgCiAIgBCgCCCICIAtsajYCiAIgBEEAIAJrNgIIIARBACAFazYCBAsgAUEAOwABIAFBAToAACABIAo2AgQgAf0MAAAAAAAAAAAAAAAAAAAAAP0LAgggAUEAOgADIAQoAgBBAk4EQCABQQhqIQFBASECA0AgASAEKAIEIAJsIAAoAowCbUECdGogBCgCCCACbDYCACACQQFqIgIgBCgCAEgNAAsLIAAgACgCAEEBayIBNgIAIAEgA0wNAwNAIAggA0EEdGogCCADQQFqIgNBBHRq/QACAP0LAgAgASADRw0ACwwDCyADQQFqIgMgDEcNAAsLIAAoAhQgB0gNASAGQQRKDQEgACgCCCEDIAAoAhwhBAJAAkAgACgCGCIFIAJHDQAgBCACIAZsRw0AIAEgBjYCBCABQQA2AgAgAf0MAAAAAAAAAAAAAAAAAAAAAP0LAghBASECIAZBAUoEQCABQQhqIQEDQCABIAJBAnRqIAIgA2w2AgAgAkEBaiICIAZHDQALCyAAIAAoAgAiAkEBazYCACACQQFKDQEMAgsgBkEDRw0CIANBACACa0cNAiAFIAJBA2xHDQIgBCAFRw0CIAFBADsAASABQQI6AAAgAUEDNgIEIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwIIIAFBADoAAyAAIAAoAgAiAkEBazYCACAAIAAoAoQCIAAoAowCQQF0azYChAIgAkECSA0BCyACQQR0QRBrIgFFDQAgCCAAQRRqIAH8CgAACyAAIAc2AhBDAACAPyAHspUhDgsgDguaCAINfwV+IwBB4AZrIgYkACAAKAKQASEIIAYgACgCACIHKAKQAiIJNgK4AwJAIAhBAEwEQEIBIRMgAiEVDAELIAdBkAFqIQogA0EIaiELIAdBmAJqIQxCASETQQAhACACIRUDQCALIAAgDGotAABBA3QiDWopAwBCAX0gCiANaikDAH4iFEI/hyIWIBSDIBV8IRUgFCAWhSAWfSATfCETIABBAWoiACAIRw0ACwsgBiATNwOwAyAGIBU3A5gDIAmtIBUgAn1+IRYCQAJAAkAgBygCqAIiCSAITARAIAZCADcDoAMgBkIBNwOoA0EAIQcMAQsgB0GQAWohCyADQQhqIQwgB0GYAmohDUIBIRNBfyEDIAghAEIBIQIDQCAMIAAgDWotAAAiB0EDdCIKaikDACEUAkAgAkIPVQ0AIAIgFFkNACAKIAtqKQMAIRcgFCECIAchAwsgEyAUfiETIABBAWoiACAJRw0ACyAGIBc3A6ADIAYgAjcDqANBACEHIANBAE4EQCAFIANBA3RqKAIIIQcLIAIgE1INAQsgASAGQZgDaiAEIBanaiAHIAEoAgAoAgwRAQAMAQsgBUEIaiESIAZBCGohDyAGQZABaiEQIAZBmAJqIRFBACEFQQAhAEEAIQoDQAJAIAMgDSAJQQFrIglqLQAAIg5GDQAgDCAOQQN0Ig5qKQMAIgJCAVENACARIAVBA3RqIAI3AwAgECAAQQN0aiALIA5qKQMANwMAIA8gCkEDdGogDiASaikDADcDACAKQQFqIQogAEEBaiEAIAVBAWohBQsgCCAJSA0ACyAGIAU2ApACAkAgBUEASgRAIAZB4AVqIQNBACEAA0AgAyAAQQN0akIBNwMAIABBAWoiACAFRw0ACyAGIAU2AtgFIAYgBkHYBWo2AsQDIAYgBkGQAmo2AsADIAZB2ARqIQggBkHQA2ohCkEAIQkDQCAKIAlBA3QiAGpCADcDACAAIAhqIAAgA2opAwAiAiAAIBFqKQMAIhQgAiAUUxs3AwAgCUEBaiIJIAVHDQALIAYgBTYC0AQgBiAFNgLIAwwBCyAGQQA2AtgFIAZBADYC0AQgBkEANgLIAyAGIAZB2AVqNgLEAyAGIAZBkAJqNgLAAwsgBkHQA2ohAwNAAkAgBigCyAMiBUEASgRAQgAhAkEAIQADQCAQIABBA3QiCGopAwAgAyAIaikDAH4gAnwhAiAAQQFqIgAgBUcNAAsgBiACIBV8NwOYA0IAIQJBACEAA0AgDyAAQQN0IghqKQMAIAMgCGopAwB+IAJ8IQIgAEEBaiIAIAVHDQALDAELIAYgFTcDmANCACECCyABIAZBmANqIAQgAiAWfKdqIAcgASgCACgCDBEBACAGQcADahA0DQALCyAGQeAGaiQACygAQdDsAEHYzwA2AgBB2OwAKAIAIQBB2OwAQQA2AgAgAARAIAAQJAsLewIFfwJ+QQEhAgJAIAAoApABIgNBAEwNACAAQRBqIQQgAUEIaiEFIAAoAgBBmAJqIQZBACEBA0AgBSABIAZqLQAAQQN0IgJqKQMAIgcgAiAEaikDACIIUSECIAcgCFINASABQQFqIgEgA0cNAAsLIAIgAC0AnAFBAXNxC4MGAgR7CH8gAygCBCEIIAMoAgAiDgR9IA4qAAAFQwAAgD8L/RMhBCAIBH0gCCoAAAVDAAAAgAv9EyEFAkAgAkEATA0AIAMtAAohCSAAQTBqIQsgAEEgaiEMIABBEGohDSADLQAIQQFxBEAgCUEBcSEPA0AgCyAKQQJ0IgNq/QAAACADIA5qIgn9AAAw/eYBIQQgAyAMav0AAAAgCf0AACD95gEhBSADIA1q/QAAACAJ/QAAEP3mASEGIAAgA2r9AAAAIAn9AAAA/eYBIQcgCARAIAQgAyAIaiID/QAAMP3kASEEIAYgA/0AABD95AEhBiAHIAP9AAAA/eQBIQcgBSAD/QAAIP3kASEFCyAPBEAgBf1qIQUgBv1qIQYgB/1qIQcgBP1qIQQLIAEgCmogB/34ASAG/fgB/YUBIAX9+AEgBP34Af2FAf1m/QsAACAKQRBqIgogAkgNAAsMAQsgDkUEQEEAIQMgCUEBcSEKA0AgCyADQQJ0Ighq/QAAACEEIAggDGr9AAAAIQUgCCANav0AAAAhBiAAIAhq/QAAACEHIAoEQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASADaiAH/fgBIAb9+AH9hQEgBf34ASAE/fgB/YUB/Wb9CwAAIANBEGoiAyACSA0ACwwBC0EAIQMgCUEBcQRAA0AgASADaiAFIAQgACADQQJ0Ighq/QAAAP3mAf3kAf1q/fgBIAUgBCAIIA1q/QAAAP3mAf3kAf1q/fgB/YUBIAUgBCAIIAxq/QAAAP3mAf3kAf1q/fgBIAUgBCAIIAtq/QAAAP3mAf3kAf1q/fgB/YUB/Wb9CwAAIANBEGoiAyACSA0ADAILAAsDQCABIANqIAUgBCAAIANBAnQiCGr9AAAA/eYB/eQB/fgBIAUgBCAIIA1q/QAAAP3mAf3kAf34Af2FASAFIAQgCCAMav0AAAD95gH95AH9+AEgBSAEIAggC2r9AAAA/eYB/eQB/fgB/YUB/Wb9CwAAIANBEGoiAyACSA0ACwsLywUCCX8JeyADKAIEIQUgAygCACIHBH0gByoAAAVDAACAPwv9EyENIAUEfSAFKgAABUMAAACAC/0TIQ4CQCACQQBMDQAgAEEwaiEIIABBIGohCSAAQRBqIQogAy0ACEEBcQRAQQAhAyAFRQRAA0AgByADQQJ0IgRqIgX9AAAAIQ0gACAEav0AAAAhDiAF/QAAECEPIAQgCmr9AAAAIRAgBf0AACAhESAEIAlq/QAAACESIAEgBGoiBiAEIAhq/QAAACAF/QAAMP3mAf0LADAgBiASIBH95gH9CwAgIAYgECAP/eYB/QsAECAGIA4gDf3mAf0LAAAgA0EQaiIDIAJIDQAMAwsACwNAIAUgA0ECdCIEaiIG/QAAACENIAQgB2oiC/0AAAAhDiAAIARq/QAAACEPIAb9AAAQIRAgC/0AABAhESAEIApq/QAAACESIAb9AAAgIRMgC/0AACAhFCAEIAlq/QAAACEVIAEgBGoiDCAEIAhq/QAAACAL/QAAMP3mASAG/QAAMP3kAf0LADAgDCATIBUgFP3mAf3kAf0LACAgDCAQIBIgEf3mAf3kAf0LABAgDCANIA8gDv3mAf3kAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAHRQRAA0AgACADQQJ0IgRq/QAAACENIAQgCmr9AAAAIQ4gBCAJav0AAAAhDyABIARqIgUgBCAIav0AAAD9CwAwIAUgD/0LACAgBSAO/QsAECAFIA39CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiBGr9AAAAIQ8gBCAKav0AAAAhECAEIAlq/QAAACERIAEgBGoiBSAOIA0gBCAIav0AAAD95gH95AH9CwAwIAUgDiANIBH95gH95AH9CwAgIAUgDiANIBD95gH95AH9CwAQIAUgDiANIA/95gH95AH9CwAAIANBEGoiAyACSA0ACwsLqwoDCHsIfwF9IAMoAgQhDCADKAIAIg4EfSAOKgAABUMAAIA/C/0TIQggDAR9IAwqAAAFQwAAAIALIRQgAkEASgRAIBT9EyEJIABBMGohECAAQSBqIREgAEEQaiESIAMtAAhBAXEhEwNAIBAgDUECdCIDav0AAAAhBSADIBFq/QAAACEEIAMgEmr9AAAAIQYgACADav0AAAAhBwJAIBMEQCAFIAMgDmoiD/0AADD95gEhBSAEIA/9AAAg/eYBIQQgBiAP/QAAEP3mASEGIAcgD/0AAAD95gEhByAMRQ0BIAUgAyAMaiID/QAAMP3kASEFIAQgA/0AACD95AEhBCAGIAP9AAAQ/eQBIQYgByAD/QAAAP3kASEHDAELIA5FDQAgCSAIIAX95gH95AEhBSAJIAggBP3mAf3kASEEIAkgCCAG/eYB/eQBIQYgCSAIIAf95gH95AEhBwsgASANQQF0aiIDIAT94AEiCv0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gBEEQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAK/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgT9oQEiC0EN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gBP2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAv9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgCv0M//9/OP//fzj//384//9/OP08/VL9UCAF/eABIgT9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIAVBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgBP2hAf0MAACAuAAAgLgAAIC4AACAuP24ASIF/aEBIgpBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAX9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAK/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAT9DP//fzj//384//9/OP//fzj9PP1S/VD9hgH9CwAQIAMgB/3gASIF/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAHQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAX9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBP2hASIHQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAE/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgB/0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAF/Qz//384//9/OP//fzj//384/Tz9Uv1QIAb94AEiBf0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gBkEQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAF/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgT9oQEiBkEN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gBP2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAb9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBf0M//9/OP//fzj//384//9/OP08/VL9UP2GAf0LAAAgDUEQaiINIAJIDQALCwvuCAMIewh/AX0gAygCBCENIAMoAgAiDgR9IA4qAAAFQwAAgD8L/RMhCCANBH0gDSoAAAVDAAAAgAshFCACQQBKBEAgFP0TIQkgAEEYaiEPIABBEGohECAAQQhqIREgAy0ACEEBcSESA0AgDyAMQQF0IgNq/V0AACIG/Qz/f/9//3//f/9//3//f/9//U4iB/2pASIEQQ39qwEgB/0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgBP36Af0MAACAMwAAgDMAAIAzAACAM/3mASAH/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAG/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCEHIAMgEGr9XQAAIgT9DP9//3//f/9//3//f/9//3/9TiIG/akBIgVBDf2rASAG/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAF/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAb9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAT9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIQYgAyARav1dAAAiBf0M/3//f/9//3//f/9//3//f/1OIgT9qQEiCkEN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAr9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBf2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAhBCAAIANq/V0AACIK/Qz/f/9//3//f/9//3//f/9//U4iBf2pASILQQ39qwEgBf0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgC/36Af0MAACAMwAAgDMAAIAzAACAM/3mASAF/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAK/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCEFAkAgEgRAIA4gDEECdCITaiID/QAAMCAH/eYBIQcgA/0AACAgBv3mASEGIAP9AAAQIAT95gEhBCAD/QAAACAF/eYBIQUgDUUNASAHIA0gE2oiA/0AADD95AEhByAGIAP9AAAg/eQBIQYgBCAD/QAAEP3kASEEIAUgA/0AAAD95AEhBQwBCyAORQ0AIAkgCCAH/eYB/eQBIQcgCSAIIAb95gH95AEhBiAJIAggBP3mAf3kASEEIAkgCCAF/eYB/eQBIQULIAEgDEECdGoiAyAH/QsAMCADIAb9CwAgIAMgBP0LABAgAyAF/QsAACAMQRBqIgwgAkgNAAsLC4MGAgh/CnsgAygCBCEFIAMoAgAiBgR9IAYqAAAFQwAAgD8L/RMhDCAFBH0gBSoAAAVDAAAAgAv9EyENAkAgAkEATA0AIABBMGohByAAQSBqIQggAEEQaiEJIAMtAAhBAXEEQEEAIQMgBUUEQANAIAcgA0ECdCIEav0AAAAhDCAEIAZqIgX9AAAAIQ0gACAEav0AAAAhDiAF/QAAECEPIAQgCWr9AAAAIRAgBf0AACAhESAEIAhq/QAAACESIAEgBGoiBCAF/QAAMCAM/foB/eYB/QsAMCAEIBEgEv36Af3mAf0LACAgBCAPIBD9+gH95gH9CwAQIAQgDSAO/foB/eYB/QsAACADQRBqIgMgAkgNAAwDCwALA0AgByADQQJ0IgRq/QAAACEMIAQgBWoiCv0AAAAhDSAEIAZqIgv9AAAAIQ4gACAEav0AAAAhDyAK/QAAECEQIAv9AAAQIREgBCAJav0AAAAhEiAK/QAAICETIAv9AAAgIRQgBCAIav0AAAAhFSABIARqIgQgC/0AADAgDP36Af3mASAK/QAAMP3kAf0LADAgBCATIBQgFf36Af3mAf3kAf0LACAgBCAQIBEgEv36Af3mAf3kAf0LABAgBCANIA4gD/36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgACADQQJ0IgRq/QAAACEMIAQgCWr9AAAAIQ0gBCAIav0AAAAhDiABIARqIgUgBCAHav0AAAD9+gH9CwAwIAUgDv36Af0LACAgBSAN/foB/QsAECAFIAz9+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiBGr9AAAAIQ4gBCAJav0AAAAhDyAEIAhq/QAAACEQIAEgBGoiBSANIAwgBCAHav0AAAD9+gH95gH95AH9CwAwIAUgDSAMIBD9+gH95gH95AH9CwAgIAUgDSAMIA/9+gH95gH95AH9CwAQIAUgDSAMIA79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLtwYCBHsIfyADKAIEIQggAygCACIOBH0gDioAAAVDAACAPwv9EyEEIAgEfSAIKgAABUMAAACAC/0TIQUCQCACQQBMDQAgAy0ACiEKIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAKQQFxIQ8DQCALIAlBAnQiA2r9AAAAIAMgDmoiCv0AADD95gEhBCADIAxq/QAAACAK/QAAIP3mASEFIAMgDWr9AAAAIAr9AAAQ/eYBIQYgACADav0AAAAgCv0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAJQQF0aiIDIAX9+AEgBP34Af2GAf0LABAgAyAH/fgBIAb9+AH9hgH9CwAAIAlBEGoiCSACSA0ACwwBCyAORQRAQQAhAyAKQQFxIQkDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCQRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANBAXRqIgggBf34ASAE/fgB/YYB/QsAECAIIAf9+AEgBv34Af2GAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAKQQFxBEADQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hgH9CwAQIAkgBSAEIAb95gH95AH9av34ASAFIAQgB/3mAf3kAf1q/fgB/YYB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Ighq/QAAACEGIAggDWr9AAAAIQcgASADQQF0aiIJIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hgH9CwAQIAkgBSAEIAb95gH95AH9+AEgBSAEIAf95gH95AH9+AH9hgH9CwAAIANBEGoiAyACSA0ACwsL3AQCCH8FeyADKAIEIQQgAygCACIFBH0gBSoAAAVDAACAPwv9EyENIAQEfSAEKgAABUMAAACAC/0TIQwCQCACQQBMDQAgAEEYaiEHIABBEGohCCAAQQhqIQkgAy0ACEEBcQRAQQAhAwNAIAUgA0ECdCILaiIG/QAAMCAHIANBAXQiCmr9BAAA/foB/eYBIQ0gBv0AACAgCCAKav0EAAD9+gH95gEhDCAG/QAAECAJIApq/QQAAP36Af3mASEOIAb9AAAAIAAgCmr9BAAA/foB/eYBIQ8gBARAIA0gBCALaiIG/QAAMP3kASENIA4gBv0AABD95AEhDiAPIAb9AAAA/eQBIQ8gDCAG/QAAIP3kASEMCyABIAtqIgYgDf0LADAgBiAM/QsAICAGIA79CwAQIAYgD/0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAFRQRAA0AgACADQQF0IgRq/QQAACENIAQgCWr9BAAAIQwgBCAIav0EAAAhDiABIANBAnRqIgUgBCAHav0EAAD9+gH9CwAwIAUgDv36Af0LACAgBSAM/foB/QsAECAFIA39+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAXQiBGr9BAAAIQ4gBCAJav0EAAAhDyAEIAhq/QQAACEQIAEgA0ECdGoiBSAMIA0gBCAHav0EAAD9+gH95gH95AH9CwAwIAUgDCANIBD9+gH95gH95AH9CwAgIAUgDCANIA/9+gH95gH95AH9CwAQIAUgDCANIA79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLtwYCBHsIfyADKAIEIQggAygCACIOBH0gDioAAAVDAACAPwv9EyEEIAgEfSAIKgAABUMAAACAC/0TIQUCQCACQQBMDQAgAy0ACiEKIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAKQQFxIQ8DQCALIAlBAnQiA2r9AAAAIAMgDmoiCv0AADD95gEhBCADIAxq/QAAACAK/QAAIP3mASEFIAMgDWr9AAAAIAr9AAAQ/eYBIQYgACADav0AAAAgCv0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAJQQF0aiIDIAX9+AEgBP34Af2FAf0LABAgAyAH/fgBIAb9+AH9hQH9CwAAIAlBEGoiCSACSA0ACwwBCyAORQRAQQAhAyAKQQFxIQkDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCQRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANBAXRqIgggBf34ASAE/fgB/YUB/QsAECAIIAf9+AEgBv34Af2FAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAKQQFxBEADQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hQH9CwAQIAkgBSAEIAb95gH95AH9av34ASAFIAQgB/3mAf3kAf1q/fgB/YUB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Ighq/QAAACEGIAggDWr9AAAAIQcgASADQQF0aiIJIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hQH9CwAQIAkgBSAEIAb95gH95AH9+AEgBSAEIAf95gH95AH9+AH9hQH9CwAAIANBEGoiAyACSA0ACwsL3AQCCH8FeyADKAIEIQQgAygCACIFBH0gBSoAAAVDAACAPwv9EyENIAQEfSAEKgAABUMAAACAC/0TIQwCQCACQQBMDQAgAEEYaiEHIABBEGohCCAAQQhqIQkgAy0ACEEBcQRAQQAhAwNAIAUgA0ECdCILaiIG/QAAMCAHIANBAXQiCmr9AwAA/foB/eYBIQ0gBv0AACAgCCAKav0DAAD9+gH95gEhDCAG/QAAECAJIApq/QMAAP36Af3mASEOIAb9AAAAIAAgCmr9AwAA/foB/eYBIQ8gBARAIA0gBCALaiIG/QAAMP3kASENIA4gBv0AABD95AEhDiAPIAb9AAAA/eQBIQ8gDCAG/QAAIP3kASEMCyABIAtqIgYgDf0LADAgBiAM/QsAICAGIA79CwAQIAYgD/0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAFRQRAA0AgACADQQF0IgRq/QMAACENIAQgCWr9AwAAIQwgBCAIav0DAAAhDiABIANBAnRqIgUgBCAHav0DAAD9+gH9CwAwIAUgDv36Af0LACAgBSAM/foB/QsAECAFIA39+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAXQiBGr9AwAAIQ4gBCAJav0DAAAhDyAEIAhq/QMAACEQIAEgA0ECdGoiBSAMIA0gBCAHav0DAAD9+gH95gH95AH9CwAwIAUgDCANIBD9+gH95gH95AH9CwAgIAUgDCANIA/9+gH95gH95AH9CwAQIAUgDCANIA79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLgwYCBHsIfyADKAIEIQggAygCACIOBH0gDioAAAVDAACAPwv9EyEEIAgEfSAIKgAABUMAAACAC/0TIQUCQCACQQBMDQAgAy0ACiEJIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAJQQFxIQ8DQCALIApBAnQiA2r9AAAAIAMgDmoiCf0AADD95gEhBCADIAxq/QAAACAJ/QAAIP3mASEFIAMgDWr9AAAAIAn9AAAQ/eYBIQYgACADav0AAAAgCf0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAKaiAH/fgBIAb9+AH9hQEgBf34ASAE/fgB/YUB/WX9CwAAIApBEGoiCiACSA0ACwwBCyAORQRAQQAhAyAJQQFxIQoDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCgRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANqIAf9+AEgBv34Af2FASAF/fgBIAT9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAJQQFxBEADQCABIANqIAUgBCAAIANBAnQiCGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggDWr9AAAA/eYB/eQB/Wr9+AH9hQEgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAEgA2ogBSAEIAAgA0ECdCIIav0AAAD95gH95AH9+AEgBSAEIAggDWr9AAAA/eYB/eQB/fgB/YUBIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQALCwueAwMGewV/AX0gAygCBCELIAMoAgAiDAR9IAwqAAAFQwAAgD8L/RMhCCALBH0gCyoAAAVDAAAAgAshDyACQQBKBEAgD/0TIQkgAy0ACEEBcSENA0AgACAKaiID/V0AAP2HAf2nAf36ASEEIANBDGr9XQAA/YcB/acB/foBIQUgA0EIav1dAAD9hwH9pwH9+gEhBiADQQRq/V0AAP2HAf2nAf36ASEHAkAgDQRAIAwgCkECdCIOaiID/QAAMCAF/eYBIQUgA/0AACAgBv3mASEGIAP9AAAQIAf95gEhByAD/QAAACAE/eYBIQQgC0UNASAFIAsgDmoiA/0AADD95AEhBSAGIAP9AAAg/eQBIQYgByAD/QAAEP3kASEHIAQgA/0AAAD95AEhBAwBCyAMRQ0AIAkgCCAF/eYB/eQBIQUgCSAIIAb95gH95AEhBiAJIAggB/3mAf3kASEHIAkgCCAE/eYB/eQBIQQLIAEgCkECdGoiAyAF/QsAMCADIAb9CwAgIAMgB/0LABAgAyAE/QsAACAKQRBqIgogAkgNAAsLC8cJAgh/AnsgAygCBCEFIAMoAgAiBgR9IAYqAAAFQwAAgD8L/RMhDCAFBH0gBSoAAAVDAAAAgAv9EyENAkAgAkEATA0AIABBMGohByAAQSBqIQggAEEQaiEJIAMtAAhBAXEEQEEAIQMgBUUEQANAIAEgA2ogACADQQJ0IgRq/QAAACAEIAZqIgX9AAAA/eYB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAEIAlq/QAAACAF/QAAEP3mAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQEgBCAIav0AAAAgBf0AACD95gH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgB2r9AAAAIAX9AAAw/eYB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAwDCwALA0AgASADaiAAIANBAnQiBGr9AAAAIAQgBmoiCv0AAAD95gEgBCAFaiIL/QAAAP3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gBCAJav0AAAAgCv0AABD95gEgC/0AABD95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUBIAQgCGr9AAAAIAr9AAAg/eYBIAv9AAAg/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAEIAdq/QAAACAK/QAAMP3mASAL/QAAMP3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQH9Zv0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgASADaiAAIANBAnQiBGr9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAEIAlq/QAAAP0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQEgBCAIav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgB2r9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAwCCwALA0AgASADaiANIAwgACADQQJ0IgRq/QAAAP3mAf3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gDSAMIAQgCWr9AAAA/eYB/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FASANIAwgBCAIav0AAAD95gH95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIA0gDCAEIAdq/QAAAP3mAf3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQH9Zv0LAAAgA0EQaiIDIAJIDQALCwuTBgIIfwh7IAMoAgQhBSADKAIAIgoEfCAKKwAABUQAAAAAAADwPwv9FCEMIAUEfCAFKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBCAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAogA0EDdCIEaiIG/QAAMCEMIAb9AAAgIQ0gBv0AABAhDiAG/QAAACEPIAQgB2r9AAAAIRAgBCAIav0AAAAhESAEIAlq/QAAACESIAAgBGr9AAAAIRMCeyALRQRAIBEgDf3yASENIBIgDv3yASEOIBMgD/3yASEPIBAgDP3yAQwBCyARIA398wEhDSASIA798wEhDiATIA/98wEhDyAQIAz98wELIQwgBQRAIAwgBCAFaiIG/QAAMP3wASEMIA4gBv0AABD98AEhDiAPIAb9AAAA/fABIQ8gDSAG/QAAIP3wASENCyABIARqIgQgDP0LADAgBCAN/QsAICAEIA79CwAQIAQgD/0LAAAgA0EIaiIDIAJIDQALDAELIARBAXEEQEEAIQMDQCAAIANBA3QiBGr9AAAAIQ0gBCAJav0AAAAhDiAEIAhq/QAAACEPIAEgBGoiBSAEIAdq/QAAACAM/fMB/QsAMCAFIA8gDP3zAf0LACAgBSAOIAz98wH9CwAQIAUgDSAM/fMB/QsAACADQQhqIgMgAkgNAAsMAQtBACEDIApFBEADQCAAIANBA3QiBGr9AAAAIQwgBCAJav0AAAAhDSAEIAhq/QAAACEOIAEgBGoiBSAEIAdq/QAAAP0LADAgBSAO/QsAICAFIA39CwAQIAUgDP0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0EDdCIEav0AAAAhDiAEIAlq/QAAACEPIAQgCGr9AAAAIRAgASAEaiIFIA0gDCAEIAdq/QAAAP3yAf3wAf0LADAgBSANIAwgEP3yAf3wAf0LACAgBSANIAwgD/3yAf3wAf0LABAgBSANIAwgDv3yAf3wAf0LAAAgA0EIaiIDIAJIDQALCwupBAMKewl/AXwgAygCBCEOIAMoAgAiEAR8IBArAAAFRAAAAAAAAPA/C/0UIQggDgR8IA4rAAAFRAAAAAAAAACACyEXIAJBAEoEQCAX/RQhCSADLQAJIRIgAEEwaiETIABBIGohFCAAQRBqIRUgAy0ACEEBcSEWA0AgEyAPQQN0IgNq/QAAACEHIAMgFGr9AAAAIQQgAyAVav0AAAAhBSAAIANq/QAAACEGAkAgFgRAIAMgEGoiEf0AADAhCiAR/QAAICELIBH9AAAQIQwgEf0AAAAhDQJ7IBJBAXEEQCAEIAv98wEhBCAFIAz98wEhBSAGIA398wEhBiAHIAr98wEMAQsgBCAL/fIBIQQgBSAM/fIBIQUgBiAN/fIBIQYgByAK/fIBCyEHIA5FDQEgByADIA5qIgP9AAAw/fABIQcgBCAD/QAAIP3wASEEIAUgA/0AABD98AEhBSAGIAP9AAAA/fABIQYMAQsgEkEBcQRAIAcgCP3zASEHIAQgCP3zASEEIAUgCP3zASEFIAYgCP3zASEGDAELIBBFDQAgCSAIIAf98gH98AEhByAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBgsgASAPQQJ0aiIDIAT9XiAH/V79DQABAgMEBQYHEBESExQVFhf9CwAQIAMgBv1eIAX9Xv0NAAECAwQFBgcQERITFBUWF/0LAAAgD0EIaiIPIAJIDQALCwvLBwQBfAF+CnsKfyADKAIEIREgAygCACISBHwgEisAAAVEAAAAAAAA8D8L/RQhCiARBHwgESsAAAVEAAAAAAAAAIALIQQgAkEASgRAIAT9FCELIAMtAAkhFCAAQTBqIRUgAEEgaiEWIABBEGohFyADLQAIQQFxIRggAy0ACkEBcSEZA0AgFSATQQN0IgNq/QAAACEGIAMgFmr9AAAAIQcgAyAXav0AAAAhCCAAIANq/QAAACEJAkAgGARAIAMgEmoiEP0AADAhDCAQ/QAAICENIBD9AAAQIQ4gEP0AAAAhDwJ7IBRBAXEEQCAHIA398wEhByAIIA798wEhCCAJIA/98wEhCSAGIAz98wEMAQsgByAN/fIBIQcgCCAO/fIBIQggCSAP/fIBIQkgBiAM/fIBCyEGIBFFDQEgBiADIBFqIhD9AAAw/fABIQYgByAQ/QAAIP3wASEHIAggEP0AABD98AEhCCAJIBD9AAAA/fABIQkMAQsgFEEBcQRAIAYgCv3zASEGIAcgCv3zASEHIAggCv3zASEIIAkgCv3zASEJDAELIBJFDQAgCyAKIAb98gH98AEhBiALIAogB/3yAf3wASEHIAsgCiAI/fIB/fABIQggCyAKIAn98gH98AEhCQsgGQRAIAf9lAEhByAI/ZQBIQggCf2UASEJIAb9lAEhBgtCfyEFIAEgA2oiAwJ+Qn8gCf0hACIERAAAAAAAAPBDZg0AGkIAIAREAAAAAAAAAABkRQ0AGiAE/AcLNwAAAkAgCf0hASIERAAAAAAAAPBDZg0AQgAhBSAERAAAAAAAAAAAZEUNACAE/AchBQsgAyAFNwAIQn8hBSADAn5CfyAI/SEAIgREAAAAAAAA8ENmDQAaQgAgBEQAAAAAAAAAAGRFDQAaIAT8Bws3ABACQCAI/SEBIgREAAAAAAAA8ENmDQBCACEFIAREAAAAAAAAAABkRQ0AIAT8ByEFCyADIAU3ABhCfyEFIAMCfkJ/IAf9IQAiBEQAAAAAAADwQ2YNABpCACAERAAAAAAAAAAAZEUNABogBPwHCzcAIAJAIAf9IQEiBEQAAAAAAADwQ2YNAEIAIQUgBEQAAAAAAAAAAGRFDQAgBPwHIQULIAMgBTcAKEJ/IQUgAwJ+Qn8gBv0hACIERAAAAAAAAPBDZg0AGkIAIAREAAAAAAAAAABkRQ0AGiAE/AcLNwAwAkAgBv0hASIERAAAAAAAAPBDZg0AQgAhBSAERAAAAAAAAAAAZEUNACAE/AchBQsgAyAFNwA4IBNBCGoiEyACSA0ACwsLiQgDCH8IewZ+IAMoAgQhBCADKAIAIgoEfCAKKwAABUQAAAAAAADwPwv9FCEMIAQEfCAEKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBSAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIAVBAXEhCwNAIAcgA0EDdCIFaiIGKQAAuv0UIAYpAAi6/SIBIQwgBSAIaiIGKQAAuv0UIAYpAAi6/SIBIQ0gBSAJaiIGKQAAuv0UIAYpAAi6/SIBIQ4gACAFaiIGKQAAuv0UIAYpAAi6/SIBIQ8gBSAKaiIG/QAAMCEQIAb9AAAgIREgBv0AABAhEiAG/QAAACETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgDSAR/fMBIQ0gDiAS/fMBIQ4gDyAT/fMBIQ8gDCAQ/fMBCyEMIAQEQCAMIAQgBWoiBv0AADD98AEhDCAOIAb9AAAQ/fABIQ4gDyAG/QAAAP3wASEPIA0gBv0AACD98AEhDQsgASAFaiIFIAz9CwAwIAUgDf0LACAgBSAO/QsAECAFIA/9CwAAIANBCGoiAyACSA0ACwwBCyAFQQFxBEBBACEDA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAJaiIEKQAAIRYgBCkACCEXIAUgCGoiBCkAACEYIAQpAAghGSABIAVqIgQgBSAHaiIFKQAAuv0UIAUpAAi6/SIBIAz98wH9CwAwIAQgGLr9FCAZuv0iASAM/fMB/QsAICAEIBa6/RQgF7r9IgEgDP3zAf0LABAgBCAUuv0UIBW6/SIBIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgCkUEQANAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIAUgB2oiBSkAALr9FCAFKQAIuv0iAf0LADAgBCAYuv0UIBm6/SIB/QsAICAEIBa6/RQgF7r9IgH9CwAQIAQgFLr9FCAVuv0iAf0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIA0gDCAFIAdqIgUpAAC6/RQgBSkACLr9IgH98gH98AH9CwAwIAQgDSAMIBi6/RQgGbr9IgH98gH98AH9CwAgIAQgDSAMIBa6/RQgF7r9IgH98gH98AH9CwAQIAQgDSAMIBS6/RQgFbr9IgH98gH98AH9CwAAIANBCGoiAyACSA0ACwsLJgEBfyAAQdjPADYCACAAKAIIIQEgAEEANgIIIAEEQCABECQLIAALnwkEAXwBfgp7Cn8gAygCBCERIAMoAgAiEgR8IBIrAAAFRAAAAAAAAPA/C/0UIQogEQR8IBErAAAFRAAAAAAAAACACyEEIAJBAEoEQCAE/RQhCyADLQAJIRQgAEEwaiEVIABBIGohFiAAQRBqIRcgAy0ACEEBcSEYIAMtAApBAXEhGQNAIBUgE0EDdCIDav0AAAAhBiADIBZq/QAAACEHIAMgF2r9AAAAIQggACADav0AAAAhCQJAIBgEQCADIBJqIhD9AAAwIQwgEP0AACAhDSAQ/QAAECEOIBD9AAAAIQ8CeyAUQQFxBEAgByAN/fMBIQcgCCAO/fMBIQggCSAP/fMBIQkgBiAM/fMBDAELIAcgDf3yASEHIAggDv3yASEIIAkgD/3yASEJIAYgDP3yAQshBiARRQ0BIAYgAyARaiIQ/QAAMP3wASEGIAcgEP0AACD98AEhByAIIBD9AAAQ/fABIQggCSAQ/QAAAP3wASEJDAELIBRBAXEEQCAGIAr98wEhBiAHIAr98wEhByAIIAr98wEhCCAJIAr98wEhCQwBCyASRQ0AIAsgCiAG/fIB/fABIQYgCyAKIAf98gH98AEhByALIAogCP3yAf3wASEIIAsgCiAJ/fIB/fABIQkLIBkEQCAH/ZQBIQcgCP2UASEIIAn9lAEhCSAG/ZQBIQYLQv///////////wAhBSABIANqIgMCfkL///////////8AIAn9IQAiBEQAAAAAAADgQ2YNABogBPwGIAREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACAEIARhGws3AAACQCAJ/SEBIgREAAAAAAAA4ENmDQAgBEQAAAAAAADgw2QEQCAE/AYhBQwBC0KAgICAgICAgIB/QgAgBCAEYRshBQsgAyAFNwAIQv///////////wAhBSADAn5C////////////ACAI/SEAIgREAAAAAAAA4ENmDQAaIAT8BiAERAAAAAAAAODDZA0AGkKAgICAgICAgIB/QgAgBCAEYRsLNwAQAkAgCP0hASIERAAAAAAAAOBDZg0AIAREAAAAAAAA4MNkBEAgBPwGIQUMAQtCgICAgICAgICAf0IAIAQgBGEbIQULIAMgBTcAGEL///////////8AIQUgAwJ+Qv///////////wAgB/0hACIERAAAAAAAAOBDZg0AGiAE/AYgBEQAAAAAAADgw2QNABpCgICAgICAgICAf0IAIAQgBGEbCzcAIAJAIAf9IQEiBEQAAAAAAADgQ2YNACAERAAAAAAAAODDZARAIAT8BiEFDAELQoCAgICAgICAgH9CACAEIARhGyEFCyADIAU3AChC////////////ACEFIAMCfkL///////////8AIAb9IQAiBEQAAAAAAADgQ2YNABogBPwGIAREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACAEIARhGws3ADACQCAG/SEBIgREAAAAAAAA4ENmDQAgBEQAAAAAAADgw2QEQCAE/AYhBQwBC0KAgICAgICAgIB/QgAgBCAEYRshBQsgAyAFNwA4IBNBCGoiEyACSA0ACwsLiQgDCH8IewZ+IAMoAgQhBCADKAIAIgoEfCAKKwAABUQAAAAAAADwPwv9FCEMIAQEfCAEKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBSAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIAVBAXEhCwNAIAcgA0EDdCIFaiIGKQAAuf0UIAYpAAi5/SIBIQwgBSAIaiIGKQAAuf0UIAYpAAi5/SIBIQ0gBSAJaiIGKQAAuf0UIAYpAAi5/SIBIQ4gACAFaiIGKQAAuf0UIAYpAAi5/SIBIQ8gBSAKaiIG/QAAMCEQIAb9AAAgIREgBv0AABAhEiAG/QAAACETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgDSAR/fMBIQ0gDiAS/fMBIQ4gDyAT/fMBIQ8gDCAQ/fMBCyEMIAQEQCAMIAQgBWoiBv0AADD98AEhDCAOIAb9AAAQ/fABIQ4gDyAG/QAAAP3wASEPIA0gBv0AACD98AEhDQsgASAFaiIFIAz9CwAwIAUgDf0LACAgBSAO/QsAECAFIA/9CwAAIANBCGoiAyACSA0ACwwBCyAFQQFxBEBBACEDA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAJaiIEKQAAIRYgBCkACCEXIAUgCGoiBCkAACEYIAQpAAghGSABIAVqIgQgBSAHaiIFKQAAuf0UIAUpAAi5/SIBIAz98wH9CwAwIAQgGLn9FCAZuf0iASAM/fMB/QsAICAEIBa5/RQgF7n9IgEgDP3zAf0LABAgBCAUuf0UIBW5/SIBIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgCkUEQANAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIAUgB2oiBSkAALn9FCAFKQAIuf0iAf0LADAgBCAYuf0UIBm5/SIB/QsAICAEIBa5/RQgF7n9IgH9CwAQIAQgFLn9FCAVuf0iAf0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIA0gDCAFIAdqIgUpAAC5/RQgBSkACLn9IgH98gH98AH9CwAwIAQgDSAMIBi5/RQgGbn9IgH98gH98AH9CwAgIAQgDSAMIBa5/RQgF7n9IgH98gH98AH9CwAQIAQgDSAMIBS5/RQgFbn9IgH98gH98AH9CwAAIANBCGoiAyACSA0ACwsL2AQDCnsKfwF8IAMoAgQhDiADKAIAIhAEfCAQKwAABUQAAAAAAADwPwv9FCEIIA4EfCAOKwAABUQAAAAAAAAAgAshGCACQQBKBEAgGP0UIQkgAy0ACSESIABBMGohEyAAQSBqIRQgAEEQaiEVIAMtAAhBAXEhFiADLQAKQQFxIRcDQCATIA9BA3QiA2r9AAAAIQQgAyAUav0AAAAhBSADIBVq/QAAACEGIAAgA2r9AAAAIQcCQCAWBEAgAyAQaiIR/QAAMCEKIBH9AAAgIQsgEf0AABAhDCAR/QAAACENAnsgEkEBcQRAIAUgC/3zASEFIAYgDP3zASEGIAcgDf3zASEHIAQgCv3zAQwBCyAFIAv98gEhBSAGIAz98gEhBiAHIA398gEhByAEIAr98gELIQQgDkUNASAEIAMgDmoiA/0AADD98AEhBCAFIAP9AAAg/fABIQUgBiAD/QAAEP3wASEGIAcgA/0AAAD98AEhBwwBCyASQQFxBEAgBCAI/fMBIQQgBSAI/fMBIQUgBiAI/fMBIQYgByAI/fMBIQcMAQsgEEUNACAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBiAJIAggB/3yAf3wASEHCyAXBEAgBf2UASEFIAb9lAEhBiAH/ZQBIQcgBP2UASEECyABIA9BAnRqIgMgBf39ASAE/f0B/Q0AAQIDBAUGBxAREhMUFRYX/QsAECADIAf9/QEgBv39Af0NAAECAwQFBgcQERITFBUWF/0LAAAgD0EIaiIPIAJIDQALCwvRBgIIfwh7IAMoAgQhBSADKAIAIgYEfCAGKwAABUQAAAAAAADwPwv9FCEMIAUEfCAFKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBCAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAYgA0EDdCIKaiIE/QAAMCEMIAT9AAAgIQ0gBP0AABAhDiAE/QAAACEPIAcgA0ECdCIEav1dAAD9/wEhECAEIAhq/V0AAP3/ASERIAQgCWr9XQAA/f8BIRIgACAEav1dAAD9/wEhEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAFIApqIgT9AAAw/fABIQwgDiAE/QAAEP3wASEOIA8gBP0AAAD98AEhDyANIAT9AAAg/fABIQ0LIAEgCmoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgBEEBcQRAQQAhAwNAIAAgA0ECdCIFav1dAAAhDSAFIAlq/V0AACEOIAUgCGr9XQAAIQ8gASADQQN0aiIGIAUgB2r9XQAA/f8BIAz98wH9CwAwIAYgD/3/ASAM/fMB/QsAICAGIA79/wEgDP3zAf0LABAgBiAN/f8BIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgBkUEQANAIAAgA0ECdCIFav1dAAAhDCAFIAlq/V0AACENIAUgCGr9XQAAIQ4gASADQQN0aiIGIAUgB2r9XQAA/f8B/QsAMCAGIA79/wH9CwAgIAYgDf3/Af0LABAgBiAM/f8B/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQJ0IgVq/V0AACEOIAUgCWr9XQAAIQ8gBSAIav1dAAAhECABIANBA3RqIgYgDSAMIAUgB2r9XQAA/f8B/fIB/fAB/QsAMCAGIA0gDCAQ/f8B/fIB/fAB/QsAICAGIA0gDCAP/f8B/fIB/fAB/QsAECAGIA0gDCAO/f8B/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC9gEAwp7Cn8BfCADKAIEIQ4gAygCACIQBHwgECsAAAVEAAAAAAAA8D8L/RQhCCAOBHwgDisAAAVEAAAAAAAAAIALIRggAkEASgRAIBj9FCEJIAMtAAkhEiAAQTBqIRMgAEEgaiEUIABBEGohFSADLQAIQQFxIRYgAy0ACkEBcSEXA0AgEyAPQQN0IgNq/QAAACEEIAMgFGr9AAAAIQUgAyAVav0AAAAhBiAAIANq/QAAACEHAkAgFgRAIAMgEGoiEf0AADAhCiAR/QAAICELIBH9AAAQIQwgEf0AAAAhDQJ7IBJBAXEEQCAFIAv98wEhBSAGIAz98wEhBiAHIA398wEhByAEIAr98wEMAQsgBSAL/fIBIQUgBiAM/fIBIQYgByAN/fIBIQcgBCAK/fIBCyEEIA5FDQEgBCADIA5qIgP9AAAw/fABIQQgBSAD/QAAIP3wASEFIAYgA/0AABD98AEhBiAHIAP9AAAA/fABIQcMAQsgEkEBcQRAIAQgCP3zASEEIAUgCP3zASEFIAYgCP3zASEGIAcgCP3zASEHDAELIBBFDQAgCSAIIAT98gH98AEhBCAJIAggBf3yAf3wASEFIAkgCCAG/fIB/fABIQYgCSAIIAf98gH98AEhBwsgFwRAIAX9lAEhBSAG/ZQBIQYgB/2UASEHIAT9lAEhBAsgASAPQQJ0aiIDIAX9/AEgBP38Af0NAAECAwQFBgcQERITFBUWF/0LABAgAyAH/fwBIAb9/AH9DQABAgMEBQYHEBESExQVFhf9CwAAIA9BCGoiDyACSA0ACwsL0QYCCH8IeyADKAIEIQUgAygCACIGBHwgBisAAAVEAAAAAAAA8D8L/RQhDCAFBHwgBSsAAAVEAAAAAAAAAIAL/RQhDQJAIAJBAEwNACADLQAJIQQgAEEYaiEHIABBEGohCCAAQQhqIQkgAy0ACEEBcQRAQQAhAyAEQQFxIQsDQCAGIANBA3QiCmoiBP0AADAhDCAE/QAAICENIAT9AAAQIQ4gBP0AAAAhDyAHIANBAnQiBGr9XQAA/f4BIRAgBCAIav1dAAD9/gEhESAEIAlq/V0AAP3+ASESIAAgBGr9XQAA/f4BIRMCeyALRQRAIA0gEf3yASENIA4gEv3yASEOIA8gE/3yASEPIAwgEP3yAQwBCyARIA398wEhDSASIA798wEhDiATIA/98wEhDyAQIAz98wELIQwgBQRAIAwgBSAKaiIE/QAAMP3wASEMIA4gBP0AABD98AEhDiAPIAT9AAAA/fABIQ8gDSAE/QAAIP3wASENCyABIApqIgQgDP0LADAgBCAN/QsAICAEIA79CwAQIAQgD/0LAAAgA0EIaiIDIAJIDQALDAELIARBAXEEQEEAIQMDQCAAIANBAnQiBWr9XQAAIQ0gBSAJav1dAAAhDiAFIAhq/V0AACEPIAEgA0EDdGoiBiAFIAdq/V0AAP3+ASAM/fMB/QsAMCAGIA/9/gEgDP3zAf0LACAgBiAO/f4BIAz98wH9CwAQIAYgDf3+ASAM/fMB/QsAACADQQhqIgMgAkgNAAsMAQtBACEDIAZFBEADQCAAIANBAnQiBWr9XQAAIQwgBSAJav1dAAAhDSAFIAhq/V0AACEOIAEgA0EDdGoiBiAFIAdq/V0AAP3+Af0LADAgBiAO/f4B/QsAICAGIA39/gH9CwAQIAYgDP3+Af0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0ECdCIFav1dAAAhDiAFIAlq/V0AACEPIAUgCGr9XQAAIRAgASADQQN0aiIGIA0gDCAFIAdq/V0AAP3+Af3yAf3wAf0LADAgBiANIAwgEP3+Af3yAf3wAf0LACAgBiANIAwgD/3+Af3yAf3wAf0LABAgBiANIAwgDv3+Af3yAf3wAf0LAAAgA0EIaiIDIAJIDQALCwutBgMKewl/AXwgAygCBCEOIAMoAgAiEAR8IBArAAAFRAAAAAAAAPA/C/0UIQggDgR8IA4rAAAFRAAAAAAAAACACyEXIAJBAEoEQCAX/RQhCSADLQAJIRIgAEEwaiETIABBIGohFCAAQRBqIRUgAy0ACEEBcSEWA0AgEyAPQQN0IgNq/QAAACEHIAMgFGr9AAAAIQQgAyAVav0AAAAhBSAAIANq/QAAACEGAkAgFgRAIAMgEGoiEf0AADAhCiAR/QAAICELIBH9AAAQIQwgEf0AAAAhDQJ7IBJBAXEEQCAEIAv98wEhBCAFIAz98wEhBSAGIA398wEhBiAHIAr98wEMAQsgBCAL/fIBIQQgBSAM/fIBIQUgBiAN/fIBIQYgByAK/fIBCyEHIA5FDQEgByADIA5qIgP9AAAw/fABIQcgBCAD/QAAIP3wASEEIAUgA/0AABD98AEhBSAGIAP9AAAA/fABIQYMAQsgEkEBcQRAIAcgCP3zASEHIAQgCP3zASEEIAUgCP3zASEFIAYgCP3zASEGDAELIBBFDQAgCSAIIAf98gH98AEhByAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBgsgASAPQQJ0aiIDIAT9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAE/VD9DAAAAOD/////AAAA4P/////9Tv1eIAf9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAH/VD9DAAAAOD/////AAAA4P/////9Tv1e/Q0AAQIDBAUGBxAREhMUFRYX/QsAECADIAb9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAG/VD9DAAAAOD/////AAAA4P/////9Tv1eIAX9DP///x8AAAAA////HwAAAAD9Tv0M////HwAAAAD///8fAAAAAP3OASAF/VD9DAAAAOD/////AAAA4P/////9Tv1e/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAPQQhqIg8gAkgNAAsLC8EGAgh/CHsgAygCBCEFIAMoAgAiBgR8IAYrAAAFRAAAAAAAAPA/C/0UIQwgBQR8IAUrAAAFRAAAAAAAAACAC/0UIQ0CQCACQQBMDQAgAy0ACSEEIABBGGohByAAQRBqIQggAEEIaiEJIAMtAAhBAXEEQEEAIQMgBEEBcSELA0AgBiADQQN0IgpqIgT9AAAwIQwgBP0AACAhDSAE/QAAECEOIAT9AAAAIQ8gByADQQJ0IgRq/V0AAP1fIRAgBCAIav1dAAD9XyERIAQgCWr9XQAA/V8hEiAAIARq/V0AAP1fIRMCeyALRQRAIA0gEf3yASENIA4gEv3yASEOIA8gE/3yASEPIAwgEP3yAQwBCyARIA398wEhDSASIA798wEhDiATIA/98wEhDyAQIAz98wELIQwgBQRAIAwgBSAKaiIE/QAAMP3wASEMIA4gBP0AABD98AEhDiAPIAT9AAAA/fABIQ8gDSAE/QAAIP3wASENCyABIApqIgQgDP0LADAgBCAN/QsAICAEIA79CwAQIAQgD/0LAAAgA0EIaiIDIAJIDQALDAELIARBAXEEQEEAIQMDQCAAIANBAnQiBWr9XQAAIQ0gBSAJav1dAAAhDiAFIAhq/V0AACEPIAEgA0EDdGoiBiAFIAdq/V0AAP1fIAz98wH9CwAwIAYgD/1fIAz98wH9CwAgIAYgDv1fIAz98wH9CwAQIAYgDf1fIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgBkUEQANAIAAgA0ECdCIFav1dAAAhDCAFIAlq/V0AACENIAUgCGr9XQAAIQ4gASADQQN0aiIGIAUgB2r9XQAA/V/9CwAwIAYgDv1f/QsAICAGIA39X/0LABAgBiAM/V/9CwAAIANBCGoiAyACSA0ADAILAAsDQCAAIANBAnQiBWr9XQAAIQ4gBSAJav1dAAAhDyAFIAhq/V0AACEQIAEgA0EDdGoiBiANIAwgBSAHav1dAAD9X/3yAf3wAf0LADAgBiANIAwgEP1f/fIB/fAB/QsAICAGIA0gDCAP/V/98gH98AH9CwAQIAYgDSAMIA79X/3yAf3wAf0LAAAgA0EIaiIDIAJIDQALCwuvCQIIewh/IAMoAgQhDCADKAIAIhIEfCASKwAABUQAAAAAAADwPwv9FCEEIAwEfCAMKwAABUQAAAAAAAAAgAv9FCEFAkAgAkEATA0AIAMtAAkhDiAAQTBqIQ8gAEEgaiEQIABBEGohESADLQAIQQFxBEAgDkEBcSETA0AgEiANQQN0IgNqIg79AAAwIQQgDv0AACAhBSAO/QAAECEGIA79AAAAIQcgAyAPav0AAAAhCCADIBBq/QAAACEJIAMgEWr9AAAAIQogACADav0AAAAhCwJ7IBNFBEAgCSAF/fIBIQUgCiAG/fIBIQYgCyAH/fIBIQcgCCAE/fIBDAELIAkgBf3zASEFIAogBv3zASEGIAsgB/3zASEHIAggBP3zAQshBCAMBEAgBCADIAxqIgP9AAAw/fABIQQgBiAD/QAAEP3wASEGIAcgA/0AAAD98AEhByAFIAP9AAAg/fABIQULIAEgDUECdGoiAyAF/QwAAAAAAAAAAAAAAAAAAAAA/UggBP0MAAAAAAAAAAAAAAAAAAAAAP1I/Q0AAQIDCAkKCxAREhMYGRob/QsAECADIAf9DAAAAAAAAAAAAAAAAAAAAAD9SCAG/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAAIA1BCGoiDSACSA0ACwwBCyAOQQFxBEBBACEDA0AgACADQQN0Igxq/QAAACEFIAwgEWr9AAAAIQYgASADQQJ0aiINIAwgEGr9AAAAIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SCAMIA9q/QAAACAE/fMB/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAQIA0gBSAE/fMB/QwAAAAAAAAAAAAAAAAAAAAA/UggBiAE/fMB/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgEkUEQANAIAAgA0EDdCIMav0AAAAhBCAMIBFq/QAAACEFIAEgA0ECdGoiDSAMIBBq/QAAAP0MAAAAAAAAAAAAAAAAAAAAAP1IIAwgD2r9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAQIA0gBP0MAAAAAAAAAAAAAAAAAAAAAP1IIAX9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0EDdCIMav0AAAAhBiAMIBFq/QAAACEHIAEgA0ECdGoiDSAFIAQgDCAQav0AAAD98gH98AH9DAAAAAAAAAAAAAAAAAAAAAD9SCAFIAQgDCAPav0AAAD98gH98AH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LABAgDSAFIAQgBv3yAf3wAf0MAAAAAAAAAAAAAAAAAAAAAP1IIAUgBCAH/fIB/fAB/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAAIANBCGoiAyACSA0ACwsLtwECA38GeyACQQBKBEADQCAAIAVBA3QiBEEQciIDav0AAAAhBiABIANq/QAAACEHIAAgBEEgciIDav0AAAAhCCABIANq/QAAACEJIAAgBEEwciIDav0AAAAhCiABIANq/QAAACELIAEgBGoiAyAD/QAAACAAIARq/QAAAP3wAf0LAAAgAyALIAr98AH9CwAwIAMgCSAI/fAB/QsAICADIAcgBv3wAf0LABAgBUEIaiIFIAJIDQALCwsEAEEAC7cBAgN/BnsgAkEASgRAA0AgACAFQQJ0IgRBEHIiA2r9AAAAIQYgASADav0AAAAhByAAIARBIHIiA2r9AAAAIQggASADav0AAAAhCSAAIARBMHIiA2r9AAAAIQogASADav0AAAAhCyABIARqIgMgA/0AAAAgACAEav0AAAD95AH9CwAAIAMgCyAK/eQB/QsAMCADIAkgCP3kAf0LACAgAyAHIAb95AH9CwAQIAVBEGoiBSACSA0ACwsLixQCDnsFfyACQQBKBEADQCAAIBJBAXQiEUEYciITav1dAAAiCv0M/3//f/9//3//f/9//3//f/1OIgT9qQEiC0EN/asBIQwgACARQRByIhRq/V0AACIG/Qz/f/9//3//f/9//3//f/9//U4iA/2pASINQQ39qwEhDiABIBFBCHIiFWr9XQAAIQcgACAVav1dAAAhCSAAIBFq/V0AACEIIAEgEWoiESABIBRq/V0AACIP/Qz/f/9//3//f/9//3//f/9//U4iBf2pASIQQQ39qwEgBf0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgEP36Af0MAACAMwAAgDMAAIAzAACAM/3mASAF/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAP/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCAOIAP9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIA39+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgA/0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBv2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VD95AEiBf3gASID/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAFQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAP9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBf2hASIGQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAF/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgBv0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAD/Qz//384//9/OP//fzj//384/Tz9Uv1QIAEgE2r9XQAAIgX9DP9//3//f/9//3//f/9//3/9TiID/akBIgZBDf2rASAD/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAG/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAP9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAX9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIAwgBP0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgC/36Af0MAACAMwAAgDMAAIAzAACAM/3mASAE/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAK/acB/QwAAACAAAAAgAAAAIAAAACA/U79UP3kASID/eABIgT9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIANBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgBP2hAf0MAACAuAAAgLgAAIC4AACAuP24ASID/aEBIgVBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAP9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAF/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAT9DP//fzj//384//9/OP//fzj9PP1S/VD9hgH9CwAQIBEgEf1dAAAiA/0M/3//f/9//3//f/9//3//f/1OIgT9qQEiBUEN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAX9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgA/2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAgCP0M/3//f/9//3//f/9//3//f/1OIgT9qQEiA0EN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAP9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgCP2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VD95AEiA/3gASIE/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiADQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAT9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiA/2hASIIQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAD/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgCP0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAE/Qz//384//9/OP//fzj//384/Tz9Uv1QIAf9DP9//3//f/9//3//f/9//3/9TiIE/akBIgNBDf2rASAE/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAD/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAT9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAf9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIAn9DP9//3//f/9//3//f/9//3/9TiIE/akBIgNBDf2rASAE/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAD/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAT9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAn9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1Q/eQBIgP94AEiBP0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gA0EQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAE/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgP9oQEiB0EN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gA/2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAf9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBP0M//9/OP//fzj//384//9/OP08/VL9UP2GAf0LAAAgEkEQaiISIAJIDQALCwvBBgIHfwV7IAMoAgQhBCADKAIAIgUEfSAFKgAABUMAAIA/C/0TIQsgBAR9IAQqAAAFQwAAAIAL/RMhDAJAIAJBAEwNACAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEADQCAHIApBAnQiA2r9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U4hCyADIAVqIgb9AAAwIAv9+gH95gEhCyAG/QAAICADIAhq/QAAAP0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/eYBIQwgBv0AABAgAyAJav0AAAD9DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af3mASENIAb9AAAAIAAgA2r9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gEhDiAEBEAgCyADIARqIgb9AAAw/eQBIQsgDSAG/QAAEP3kASENIA4gBv0AAAD95AEhDiAMIAb9AAAg/eQBIQwLIAEgA2oiAyAL/QsAMCADIAz9CwAgIAMgDf0LABAgAyAO/QsAACAKQRBqIgogAkgNAAsMAQtBACEDIAVFBEADQCAAIANBAnQiBGr9AAAAIQsgBCAJav0AAAAhDCAEIAhq/QAAACENIAEgBGoiBSAEIAdq/QAAAP0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/QsAMCAFIA39DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af0LACAgBSAM/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH9CwAQIAUgC/0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0IgRq/QAAACENIAQgCWr9AAAAIQ4gBCAIav0AAAAhDyABIARqIgUgDCALIAQgB2r9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gH95AH9CwAwIAUgDCALIA/9DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af3mAf3kAf0LACAgBSAMIAsgDv0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/eYB/eQB/QsAECAFIAwgCyAN/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLzAYCCH8FeyADKAIEIQQgAygCACIFBH0gBSoAAAVDAACAPwv9EyENIAQEfSAEKgAABUMAAACAC/0TIQwCQCACQQBMDQAgAEEkaiEHIABBGGohCCAAQQxqIQkgAy0ACEEBcQRAQQAhAwNAIAUgA0ECdCILaiIG/QAAMCAHIANBA2wiCmr9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gEhDSAG/QAAICAIIApq/QAAAP0MAICAgAOAgIAGgICACYCAgP0O/foB/eYBIQwgBv0AABAgCSAKav0AAAD9DACAgIADgICABoCAgAmAgID9Dv36Af3mASEOIAb9AAAAIAAgCmr9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gEhDyAEBEAgDSAEIAtqIgb9AAAw/eQBIQ0gDiAG/QAAEP3kASEOIA8gBv0AAAD95AEhDyAMIAb9AAAg/eQBIQwLIAEgC2oiBiAN/QsAMCAGIAz9CwAgIAYgDv0LABAgBiAP/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAVFBEADQCAAIANBA2wiBGr9AAAAIQ0gBCAJav0AAAAhDCAEIAhq/QAAACEOIAEgA0ECdGoiBSAEIAdq/QAAAP0MAICAgAOAgIAGgICACYCAgP0O/foB/QsAMCAFIA79DACAgIADgICABoCAgAmAgID9Dv36Af0LACAgBSAM/QwAgICAA4CAgAaAgIAJgICA/Q79+gH9CwAQIAUgDf0MAICAgAOAgIAGgICACYCAgP0O/foB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQNsIgRq/QAAACEOIAQgCWr9AAAAIQ8gBCAIav0AAAAhECABIANBAnRqIgUgDCANIAQgB2r9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gH95AH9CwAwIAUgDCANIBD9DACAgIADgICABoCAgAmAgID9Dv36Af3mAf3kAf0LACAgBSAMIA0gD/0MAICAgAOAgIAGgICACYCAgP0O/foB/eYB/eQB/QsAECAFIAwgDSAO/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLngMDBnsFfwF9IAMoAgQhCyADKAIAIgwEfSAMKgAABUMAAIA/C/0TIQggCwR9IAsqAAAFQwAAAIALIQ8gAkEASgRAIA/9EyEJIAMtAAhBAXEhDQNAIAAgCmoiA/1dAAD9iQH9qQH9+gEhBCADQQxq/V0AAP2JAf2pAf36ASEFIANBCGr9XQAA/YkB/akB/foBIQYgA0EEav1dAAD9iQH9qQH9+gEhBwJAIA0EQCAMIApBAnQiDmoiA/0AADAgBf3mASEFIAP9AAAgIAb95gEhBiAD/QAAECAH/eYBIQcgA/0AAAAgBP3mASEEIAtFDQEgBSALIA5qIgP9AAAw/eQBIQUgBiAD/QAAIP3kASEGIAcgA/0AABD95AEhByAEIAP9AAAA/eQBIQQMAQsgDEUNACAJIAggBf3mAf3kASEFIAkgCCAG/eYB/eQBIQYgCSAIIAf95gH95AEhByAJIAggBP3mAf3kASEECyABIApBAnRqIgMgBf0LADAgAyAG/QsAICADIAf9CwAQIAMgBP0LAAAgCkEQaiIKIAJIDQALCwszAEEAIQMgAkEASgRAA0AgASADQQJ0aiAAIANBA3RqKQAAPgAAIANBAWoiAyACRw0ACwsLMwBBACEDIAJBAEoEQANAIAEgA0EBdGogACADQQN0aikAAD0AACADQQFqIgMgAkcNAAsLCzAAQQAhAyACQQBKBEADQCABIANqIAAgA0EDdGopAAA8AAAgA0EBaiIDIAJHDQALCwv2BAMGewV/AX0gAygCBCELIAMoAgAiDAR9IAwqAAAFQwAAgD8L/RMhCCALBH0gCyoAAAVDAAAAgAshDyACQQBKBEAgD/0TIQkgAy0ACEEBcSENA0AgACAKaiID/V0AAP0MAAAAAAAAAAAAAAAAAAAAAP0kIAT9DQAAAAABAAAAAgAAAAMAAAD9DAEAAAABAAAAAQAAAAEAAAD9Tv36ASEEIANBDGr9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/SQgBP0NAAAAAAEAAAACAAAAAwAAAP0MAQAAAAEAAAABAAAAAQAAAP1O/foBIQUgA0EIav1dAAD9DAAAAAAAAAAAAAAAAAAAAAD9JCAE/Q0AAAAAAQAAAAIAAAADAAAA/QwBAAAAAQAAAAEAAAABAAAA/U79+gEhBiADQQRq/V0AAP0MAAAAAAAAAAAAAAAAAAAAAP0kIAT9DQAAAAABAAAAAgAAAAMAAAD9DAEAAAABAAAAAQAAAAEAAAD9Tv36ASEHAkAgDQRAIAwgCkECdCIOaiID/QAAMCAF/eYBIQUgA/0AACAgBv3mASEGIAP9AAAQIAf95gEhByAD/QAAACAE/eYBIQQgC0UNASAFIAsgDmoiA/0AADD95AEhBSAGIAP9AAAg/eQBIQYgByAD/QAAEP3kASEHIAQgA/0AAAD95AEhBAwBCyAMRQ0AIAkgCCAF/eYB/eQBIQUgCSAIIAb95gH95AEhBiAJIAggB/3mAf3kASEHIAkgCCAE/eYB/eQBIQQLIAEgCkECdGoiAyAF/QsAMCADIAb9CwAgIAMgB/0LABAgAyAE/QsAACAKQRBqIgogAkgNAAsLC8kGAgV7CH8gAygCBCEJIAMoAgAiCgR9IAoqAAAFQwAAgD8L/RMhBSAJBH0gCSoAAAVDAAAAgAv9EyEEAkAgAkEATA0AIAMtAAohCyAAQTBqIQwgAEEgaiENIABBEGohDiADLQAIQQFxBEAgC0EBcSEQA0AgDCAPQQJ0IgNq/QAAACADIApqIgv9AAAw/eYBIQUgAyANav0AAAAgC/0AACD95gEhBCADIA5q/QAAACAL/QAAEP3mASEGIAAgA2r9AAAAIAv9AAAA/eYBIQcgCQRAIAUgAyAJaiIL/QAAMP3kASEFIAYgC/0AABD95AEhBiAHIAv9AAAA/eQBIQcgBCAL/QAAIP3kASEECyABIANqIgMgEAR7IAT9aiEEIAb9aiEGIAf9aiEHIAX9agUgBQv9+AH9CwAwIAMgBP34Af0LACAgAyAG/fgB/QsAECADIAf9+AH9CwAAIA9BEGoiDyACSA0ACwwBCyAKRQRAQQAhCSALQQFxIQoDQCAMIAlBAnQiA2r9AAAAIQUgAyANav0AAAAhBCADIA5q/QAAACEGIAAgA2r9AAAAIQcgASADaiIDIAoEeyAE/WohBCAG/WohBiAH/WohByAF/WoFIAUL/fgB/QsAMCADIAT9+AH9CwAgIAMgBv34Af0LABAgAyAH/fgB/QsAACAJQRBqIgkgAkgNAAsMAQtBACEDIAtBAXEEQANAIAAgA0ECdCIJav0AAAAhBiAJIA5q/QAAACEHIAkgDWr9AAAAIQggASAJaiIKIAQgBSAJIAxq/QAAAP3mAf3kAf1q/fgB/QsAMCAKIAQgBSAI/eYB/eQB/Wr9+AH9CwAgIAogBCAFIAf95gH95AH9av34Af0LABAgCiAEIAUgBv3mAf3kAf1q/fgB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Iglq/QAAACEGIAkgDmr9AAAAIQcgCSANav0AAAAhCCABIAlqIgogBCAFIAkgDGr9AAAA/eYB/eQB/fgB/QsAMCAKIAQgBSAI/eYB/eQB/fgB/QsAICAKIAQgBSAH/eYB/eQB/fgB/QsAECAKIAQgBSAG/eYB/eQB/fgB/QsAACADQRBqIgMgAkgNAAsLC9wCAQF/AkAgAUUEQCAAQbMBNgIIIABBtAE2AgQgAEEANgIUIABBrQE2AgxBAyEBIABBAzYCACACLQDTMCECDAELAkAgAS0A0zAiAyACLQDTMCICRwRAIANBCEYEQCAAQX82AhRBACEBIABBADYCAAwDCyAAAn8CQAJAIAFBBWsOAgAEAQsgAEF/NgIUQQAMAQsgAEEKQQpBCyADQQNJGyABQQpGGyABQQUQViAAKAIACyIDQQFqIgE2AgAgACADQQJ0akGtATYCBAwCCyAAQX82AhQgAEEANgIADwsgAEF/NgIUQQEhASAAQQE2AgAgAEGsATYCBAsCQAJAAkACQCACQf8BcUEBaw4EAAEDAgMLIAAgAUEBajYCACAAIAFBAnRqQbUBNgIEDwsgACABQQFqNgIAIAAgAUECdGpBtgE2AgQPCyAAIAFBAWo2AgAgACABQQJ0akG3ATYCBAsLKAEBf0Ho0QAhAiAAIAFBCU0EfyABQQJ0KALwUQVB6NEACykCADcCAAuaAQACQAJAAkACQAJAAkACQAJAIAEODAYHBwcHAAECAwcEBQcLIABBiNEAKQMANwIADwsgAEGQ0QApAwA3AgAPCyAAQZjRACkDADcCAA8LIABBoNEAKQMANwIADwsgAEGo0QApAwA3AgAPCyAAQbDRACkDADcCAA8LIABBsAE2AgQgAEGxATYCAA8LIABBsgE2AgQgAEGxATYCAAuOAQEBf0EAIQMgAkEASgRAA0AgASADQQN0aiAAIANBAnRq/QUAAP0LAAAgASADQQJyIgRBA3RqIAAgBEECdGr9BQAA/QsAACABIANBBHIiBEEDdGogACAEQQJ0av0FAAD9CwAAIAEgA0EGciIEQQN0aiAAIARBAnRq/QUAAP0LAAAgA0EIaiIDIAJIDQALCwuOAQEBf0EAIQMgAkEASgRAA0AgASADQQN0aiAAIANBAnRq/QYAAP0LAAAgASADQQJyIgRBA3RqIAAgBEECdGr9BgAA/QsAACABIANBBHIiBEEDdGogACAEQQJ0av0GAAD9CwAAIAEgA0EGciIEQQN0aiAAIARBAnRq/QYAAP0LAAAgA0EIaiIDIAJIDQALCwtSAgF/AX5BACEDIAJBAEoEQANAIAEgA0EDdCIEakL///////////8AIAAgBGopAAAiBSAFQv///////////wBaGzcAACADQQFqIgMgAkcNAAsLC0ACAX8BfkEAIQMgAkEASgRAA0AgASADQQN0IgRqIAAgBGopAAAiBUIAIAVCAFUbNwAAIANBAWoiAyACRw0ACwsLNABBACEDIAJBAEoEQANAIAEgA0ECdGogACADQQN0aikAALU4AAAgA0EBaiIDIAJHDQALCws0AEEAIQMgAkEASgRAA0AgASADQQJ0aiAAIANBA3RqKQAAtDgAACADQQFqIgMgAkcNAAsLC/ABAgJ/AX4jAEEwayIDJAACQAJAIAIgAS0A0zAiBK1+IgVCgIAEVwRAIAAgASACELEBIQEMAQsgBCACuRALIgBBAEgNAUEoEBUiAf0MAAAAAAAAAAAAAAAAAAAAAP0LAwAgAUEgakIANwMAIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwMQIAFBrC82AgAgASAAQQFqNgIIIAEgADYCICABQQA6ABgLIANBMGokACABDwsgA0EBNgIsIANBADoAJCADQQA6ABwgA0EANgIYIAMgBTcDECADIANBEGo2AiggAyADKQIoNwMIQYYaIANBCGoQEwALLAAgACgCICABKQMAuSABKQMIuSABKQMQuSABKQMYuSACKAIgIAO5IAS5EAwL4gEBBn8CQAJAIAEoAgAoAgggAigCACgCCEcNACABLQAELQDTMCACLQAELQDTMEcNACACKAIIIgVBAEoEQCACQZgBaiEGIAFBmAFqIQcgAkEQaiEIA0AgCCADQQN0IgRqKQMAQgJZBEAgBCAHaikDACAEIAZqKQMAUg0DCyADQQFqIgMgBUcNAAsLIAJBCGoQfw0BCyAAQQA6AAAgAEEAOgAIDwsgACACKAIAKQMQIAIpA5gCIAItAAQxANMwfnwgASgCACkDECABKQOYAiABLQAEMQDTMH58fTcDACAAQQE6AAgLBwAgACgCIAsoAQF/IABBiNAANgIAIAAoAiQhASAAQQA2AiQgAQRAIAEQJAsgABAkCyYBAX8gAEGI0AA2AgAgACgCJCEBIABBADYCJCABBEAgARAkCyAACyQAIAAoAiAgASkDALkgASkDCLkgASkDELkgASgCGCACIAMQEQtqAQJ/IwBBMGsiBSQAIAUgBDcDECAFIAM3AwggBSABKQMQNwMYIAUgASkDGDcDICAFIAEoAiAiBjYCKCACIAVBCGogACgCICAGIAEoAgBsaiAGIAEoAghsIAIoAgAoAggRAQAgBUEwaiQAC2oCAn4CfyABKQMQQgBVBEAgASgCICIGIAEoAhhsIQcgASkDCCAGrX4hBSAAKAIgIAYgASgCAGxqIQADQCAHBEAgACAEIAV+p2ogAiADIASnbGogB/wKAAALIARCAXwiBCABKQMQUw0ACwsLagICfgJ/IAEpAxBCAFUEQCABKAIgIgYgASgCGGwhByABKQMIIAatfiEFIAAoAiAgBiABKAIAbGohAANAIAcEQCACIAMgBKdsaiAAIAQgBX6naiAH/AoAAAsgBEIBfCIEIAEpAxBTDQALCwvjBAMIfwN8An4jAEGAAWsiAiQAIAAQMSAAQYgBaiEHAkAgACgCiAEiBCAAKAIAIgNGBEACQCAEBEAgACAEQQN0aiEFQgEhDSAAIQMDQCADKQMIIA1+IQ0gA0EIaiIDIAVHDQALIA1CAFIhBSAAKQOQAiIOuSEKIA1QBEAgCiELDAQLIARBAEoNASAKIQsMAwtBASEFIAApA5ACIg65IgshCgwCCyAAQZABaiEIIABBCGohCUEAIQMgCiELA0AgCSADQQN0IgZqKQMAQgF9uSAGIAhqKQMAuaIiDCAKIAsgDEQAAAAAAAAAAGMiBhugIgwgCiAGGyEKIAsgDCAGGyELIANBAWoiAyAERw0ACwwBCyACQQA6AHQgAkEAOgBsIAJBADYCaCACQQA6AFwgAkEAOgBUIAIgADYCUCACQgA3A0ggAkEAOgBEIAJBADoAPCACQQA2AjggAkEAOgAsIAJBADoAJCACIAc2AiAgAkIANwMYIAJBBDYCfCACIAOsNwNgIAIgBKw3AzAgAiACQRhqNgJ4IAIgAikCeDcDCEGrDiACQQhqEBMACwJAIApEAAAAAAAAAABjRQRAIAsgASAFrX25ZEUNAQsgAkEAOgB0IAJBADoAbCACQQA2AmggAiABNwNgIAJBADoAXCACQQA6AFQgAkEANgJQIAIgDjcDSCACQQA6AEQgAkEAOgA8IAIgBzYCOCACQgA3AzAgAkEAOgAsIAJBADoAJCACIAA2AiAgAkIANwMYIAJBBDYCFCACIAJBGGo2AhAgAiACKQIQNwMAQeQXIAIQEwALIAJBgAFqJAALIwAgACgCICABKQMAuSABKQMIuSABKAIQIAEoAhggAiADEBIL5AMCCn8DfiMAQZADayICJAACQCAAKAIAIgZBAEwNACAAQZABaiEIIABBCGohCSAGIQFCASELQQEhAwNAIAkgAUEBayIHQQN0IgRqKQMAIgxCAVIEQCAEIAhqKQMAIAtRIANxIQMLIAsgDH4hCyABQQFLIAchAQ0ACyALUCADcg0AIAAQfw0AQQAhASACQQA2AgggAkEQaiEDA0ACQCAJIAVBA3QiAGopAwAiDEICUwRAIAEhAAwBCyAAIAhqKQMAIQsgAiABQQFqIgA2AgggCyALQj+HIg2FIA19IQsgDEIBfSEMAkAgAUEATA0AA0AgCyADIAFBAWsiB0EYbGoiBCkDAFkNASADIAFBGGxqIgogBP0AAwD9CwMAIAogBCkDEDcDECABQQFLIAchAQ0AC0EAIQELIAMgAUEYbGoiAUIANwMQIAEgDDcDCCABIAs3AwAgACEBCyAFQQFqIgUgBkcNAAsgAEECTgRAIAJBIGohB0EBIQEDQCAHIAFBGGwiBmogAyAGakEYayIGKQMIIAYpAwB+IAYpAxB8NwMAIAFBAWoiASAARw0ACwsgAkGAgMAANgIEIAIpAxBQBEBBASEFDAELIAJBCGogAEIAQQAgAkEEahCyASEFCyACQZADaiQAIAULBwAgAEEsagvRAwIHfwF+IwBBIGsiBCQAIARBADYCGCAE/QwAAAAAAAAAAAAAAAAAAAAA/QsDCCAEQRxqIQYgBEEIaiECIAFCAFMEQCAEQS06AAggAkEBciECQgAgAX0hAQsCQAJAIAYgAmsiA0ETTARAIANBwAAgAUIBhHmna0HRCWxBDHYiAyABIANBA3QpA8BLVGtBAWpIDQELAn8gAUL/////D1gEQCACIAGnEFsMAQsgAUKAyK+gJVoEQCABIAFCgMivoCWAIglCgMivoCV+fSEBIAIgCacQWyECCyACIAFCgMLXL4AiCadBAXQvAeBMOwAAIAIgASAJQoDC1y9+faciBUHAhD1uIgNBAXQvAeBMOwACIAIgBSADQcCEPWxrIgVBkM4AbiIDQQF0LwHgTDsABCACIAUgA0GQzgBsayIFQf//A3FB5ABuIgNBAXQvAeBMOwAGIAIgBSADQeQAbGtB//8DcUEBdC8B4Ew7AAggAkEKagsiBiAEQQhqRg0BCyAAQSxqIQggACgCKCECIARBCGohBwNAIAJB/gdMBEAgBy0AACEFIAAgAkEBaiIDNgIoIAIgCGogBToAACADIQILIAdBAWoiByAGRw0ACwsgBEEgaiQAC5ECAgN/AX4CQCAALQCYAkEBRgRAQeisASAAKAIAIgG3OQMAQfCsASABBHwgACABQQN0aiECQgEhBCAAIQEDQCABKQMIIAR+IQQgAUEIaiIBIAJHDQALIAS5BUQAAAAAAADwPws5AwBB+KwBIAAQWrg5AwBBgK0BIAApA5ACuTkDAEGIrQEhASAAKAIAIgIEQCAAIAJBA3RqIQMgACECA0AgASACKQMIuTkDACABQQhqIQEgAkEIaiICIANHDQALCyAAKAKIASIDRQ0BIABBiAFqIgIgA0EDdGohAANAIAEgAikDCLk5AwAgAUEIaiEBIAJBCGoiAiAARw0ACwwBC0HorAFCgICAgICAgPi/fzcDAAsLmQECAn8BfCMAQTBrIgIkACABKAIAIgMrAwAhBCABIANBEGo2AgAgAysDCPwDIgFBgQhPBEAgAkEBNgIsIAJBADoAJCACQQA6ABwgAkEANgIYIAJCgAg3AxAgAiACQRBqNgIoIAIgAikCKDcDCEHSGSACQQhqEBMACyAAIAEgBPwDIgFrNgIEIAAgAUHo7AFqNgIAIAJBMGokAAvpAQIFfwF8IwBB0ARrIgEkACABQcAEaiIDIAAQgQEgACAAKAIAIgJBCGo2AgAgAisDACEGIAFBoAJqIgQgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAArAwBEAAAAAAAAAABiIQUjAEGwAmsiACQAIABBEGoiAiADIAFBCGoiAyAERP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGEJkBIAIgAyABEDYgAEEANgALIABCADcCBCAAIAU6AAAgAiABIAAQGiAAQbACaiQAIAFB0ARqJAALjAECA38BfCMAQdAEayIBJAAgAUHABGoiAiAAEIEBIAFBoAJqIgMgABAUIAEgABAUIAAgACgCACIAQQhqNgIAQeisASACIAMgAUT////////fw0T////////fQyAAKwMAIgQgBET////////fQ2QbIARE////////38NjG/wGEKQCuTkDACABQdAEaiQAC7ACAgJ/AXwjAEHgBGsiASQAIAFB0ARqIAAQgQEgAUGgAWogABAUIAEgAS0ApAE6AMADIAEgASgCqAEiAjYCyAMCQCACQQBMDQAgAkEDdCICRQ0AIAFB0ANqIAFBsAFqIAL8CgAACyABQQA6AJgBIAFBADoACCAAIAAoAgAiAkEIajYCACACKwMARAAAAAAAAAAAYgRAIAAgAkEQajYCACACKwMIIAFBoAFqIAAQOPwDIQICQCABKAKgASIAQQBMBEAgASAANgIQIAEgAjoACAwBCyABIAI6AAggASAANgIQIABBA3QiAEUNACABQRhqIAFBqAFqIAD8CgAACyABQQE6AJgBCyABQaABaiIAIAFB0ARqIAFBCGogAUHAA2oQpQIgABAwIAAQNyABQeAEaiQAC6kBAQZ/IwBB8AhrIgEkACABQcAEaiIEIAAQggEgAUGgAmoiBSAAEBQgASAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhBiMAQbACayICJAAgAkEQaiIDIAQgAUEIaiIAEG8gBSADIAEQNiADIAQgBSAAEJgBIAJBADYACyACQgA3AgQgAiAGOgAAIAMgASACEBogAkGwAmokACABQfAIaiQACz4BA38jAEHwCGsiASQAIAFBwARqIgIgABCCASABQaACaiIDIAAQFCABIAAQFCACIAMgARCfAiABQfAIaiQAC4MBAQF/IwBB8AhrIgEkACABQcAEaiAAEIIBIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiIAIAFBwARqIAFBoAJqEKACIAAQMCAAEDcgAUHwCGokAAtCAQR/IwBBsA5rIgEkACABQcgEaiICIAAQXSABQagCaiIDIAAQFCABQQhqIgQgABAUIAIgAyAEEKYCIAFBsA5qJAALoQEBBX8jAEGwDmsiAiQAIAJByARqIgUgABBdIAJBqAJqIgQgABAUIAJBCGoiAyAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhACMAQSBrIgEkACAEIANBCGogAxA2IAFBADYAGyABQgA3AhQgASAAOgAQIAEgAf0AAhD9CwMAIAUgBCADIAFBABBxIAFBIGokACACQbAOaiQAC0IBBH8jAEGwDmsiASQAIAFByARqIgIgABBdIAFBqAJqIgMgABAUIAFBCGoiBCAAEBQgAiADIAQQpwIgAUGwDmokAAvGAQEDfyMAQbAOayIBJAAgAUHIBGogABBdIAFBCGogABAUIAEgAS0ADDoAqAIgASABKAIQIgA2ArACAkAgAEEATA0AIABBA3QiAEUNACABQbgCaiABQRhqIAD8CgAACyABQbgDaiEAIAFByARqIgIgAUGoAmoiA0EIahBRGiAAIAItAAA6AAAgACADKAIIIgI2AggCQCACQQBMDQAgAkEDdCICRQ0AIABBEGogA0EQaiAC/AoAAAsgABAwIAAQNyABQbAOaiQACz4BA38jAEHQBGsiASQAIAFBwARqIgIgABCDASABQaACaiIDIAAQFCABIAAQFCACIAMgARChAiABQdAEaiQAC4MBAQF/IwBB0ARrIgEkACABQcAEaiAAEIMBIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiIAIAFBwARqIAFBoAJqEKMCIAAQMCAAEDcgAUHQBGokAAs+AQN/IwBB4AVrIgEkACABQcAEaiICIAAQhAEgAUGgAmoiAyAAEBQgASAAEBQgAiADIAEQmQIgAUHgBWokAAuDAQEBfyMAQeAFayIBJAAgAUHABGogABCEASABIAAQFCABIAEtAAQ6AKACIAEgASgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgAUGwAmogAUEQaiAA/AoAAAsgAUGwA2oiACABQcAEaiABQaACahCVASAAEDAgABA3IAFB4AVqJAALkwEBBX8jAEHgBWsiASQAIAFBwARqIgIgABBfIAFBoAJqIgMgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAArAwBEAAAAAAAAAABiIQQjAEGwAmsiACQAIABBEGoiBSACIAMgARCXASAAQQA2AAsgAEIANwIEIAAgBDoAACAFIAEgABAaIABBsAJqJAAgAUHgBWokAAs9AQN/IwBB4AVrIgEkACABQcAEaiICIAAQXyABQaACaiIDIAAQFCABIAAQFCACIAMgARCaAiABQeAFaiQAC+EBAQV/IwBB4AVrIgEkACABQcAEaiAAEF8gASAAEBQgASABLQAEOgCgAiABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIQIgAUHABGohACMAQRBrIgQkACABQaACaiIDQQhqIgUQWCACIAAtAJEBIAMtAAAiA0EHQQggA0ECa0H5AXEbIANBCEsbIAAtAJIBGzoAACACQQhqIARBDGogACAFEBwgBSAALQCQARA+IARBEGokACACEDAgAhA3IAFB4AVqJAALxQEBA38DQCAAQQR0IgEgAUGA9QFqIgI2AoT1ASABIAI2Aoj1ASAAQQFqIgBBwABHDQALQTAQjAEaQdDsAEHYzwA2AgBB1OwAQYCAgAI2AgBB2OwAQYCAgAIQFTYCAEHQ7ABBmDA2AgBB3OwAQZsBNgIAQeDsAEEANgIAEKkBQeDsAEHw9AEoAgA2AgBB8PQBQdzsADYCAEH09AFBywI2AgBB+PQBQQA2AgAQjgFB+PQBQfD0ASgCADYCAEHw9AFB9PQBNgIACwvxXgsAQYAIC7VD4oCmAOKIkgBzaHJpbmtBeGlzTWFzayBwaWNrcyBvbmUgaW5kZXgsIHNvIGl0cyBzdHJpZGUgbXVzdCBiZSBwb3NpdGl2ZSwgbm90IHt9AHNoYXBlcyBtdXN0IGFncmVlIGV4Y2VwdCBvbiBheGlzIHt9LCBidXQge30gZm9sbG93cyB7fQBzaGFwZXMgbXVzdCBhZ3JlZSwgYnV0IHt9IGZvbGxvd3Mge30Ad2VpZ2h0cyBvZiBzaGFwZSB7fSBtdXN0IGxpbmUgdXAgd2l0aCB0aGUgbGVhZGluZyBheGVzIG9mIHNoYXBlIHt9LCB0aHJvdWdoIGF4aXMge30Ab3V0IGlzIHt9LCBidXQgdGhlIHJlc3VsdCBpcyB7fQB0aGUgcmVzdWx0IHdvdWxkIGhhdmUge30gYXhlcywgYnV0IHRoZSBsaW1pdCBpcyB7fQBhIGxpc3QgaGFzIHt9IGVudHJpZXMsIGJ1dCB0aGUgbGltaXQgaXMge30AYSB7fSByZXN1bHQgb2Ygc2hhcGUge30gaXMgdG9vIGxhcmdlOiBpdCBuZWVkcyB7fSBieXRlcywgYW5kIHRoZSBsaW1pdCBpcyB7fQB0aGVyZSBhcmUgdG9vIG1hbnkgaW5kaWNlczogdGhlIGxpbWl0IGlzIHt9AHRoZSB3aWR0aCB7fSBpcyB0b28gbGFyZ2U6IHRoZSBsaW1pdCBpcyB7fQBzaGFwZSB7fSBoYXMge30gZWxlbWVudHMsIGJ1dCB0aGUgbGltaXQgZm9yIG9uZSBjb21wdXRhdGlvbiBpcyB7fQB0aGVyZSBhcmUge30gcGFpcnMgb2Ygd2lkdGhzLCBidXQgc2hhcGUge30gbmVlZHMge30AdGhlcmUgYXJlIHt9IHdlaWdodHMsIGJ1dCBheGlzIHt9IG9mIHNoYXBlIHt9IG5lZWRzIHt9AHt9IGhhcyB7fSB2YWx1ZXMsIGJ1dCBheGlzIHt9IG9mIHNoYXBlIHt9IG5lZWRzIHt9AGF4ZXMge30gbmFtZSB7fSBheGVzLCBidXQgc2hhcGUge30gaGFzIHt9AHN0cmlkZXMge30gbmFtZSB7fSBheGVzLCBidXQgc2hhcGUge30gaGFzIHt9AHRoZSBpbmRpY2VzIG5hbWUge30gYXhlcywgYnV0IHNoYXBlIHt9IGhhcyB7fQBpbmRleCB7fSBpcyBvdXQgb2YgcmFuZ2UgZm9yIGF4aXMge30gb2Ygc2l6ZSB7fTogdXNlIHt9IHRvIHt9AGF4aXMge30gaXMgb3V0IG9mIHJhbmdlIGZvciBzaGFwZSB7fTogdXNlIHt9IHRvIHt9AGdyYWRpZW50cyBhZGQgdXAgaW4gYSBmbG9hdCBkdHlwZSwgbm90IGluIHt9AHNoYXBlIHt9IGhhcyB7fSBlbGVtZW50cywgd2hpY2ggZG8gbm90IGZpdCBzaGFwZSB7fQBubyBpbnB1dCBvZiBzaGFwZSB7fSBmaXRzIHNoYXBlIHt9AG91dCBoYXMgc2hhcGUge30sIGJ1dCB0aGUgcmVzdWx0IGhhcyBzaGFwZSB7fQB0aGUgZ3JhZGllbnQgaGFzIHNoYXBlIHt9LCBidXQgdGhlIHZhbHVlIGhhcyBzaGFwZSB7fQBhIHBhcnQgb2Ygc2hhcGUge30gZG9lcyBub3QgZml0IGF0IHt9IGluIHNoYXBlIHt9AGluZGV4IHt9IGlzIG91dCBvZiByYW5nZSBmb3IgYXhpcyB7fSwgd2hpY2ggaXMgZW1wdHkASW5maW5pdHkAYWRkcmVzc09mTWFpbGJveABvdXRwdXQAc2hhcGUge30gaGFzIHRoZSBzaXplIHt9LCBidXQgYSBzaXplIGlzIDAgb3IgbW9yZSwgb3IgLTEgdG8gYmUgd29ya2VkIG91dABzaGFwZSB7fSBoYXMgbW9yZSB0aGFuIG9uZSAtMTsgb25seSBvbmUgc2l6ZSBjYW4gYmUgd29ya2VkIG91dABjYW5ub3Qgd3JpdGUgdG8gYSB2aWV3IHdob3NlIGVsZW1lbnRzIG92ZXJsYXAsIHN1Y2ggYXMgYSBicm9hZGNhc3QgKHNoYXBlIHt9LCBzdHJpZGVzIHt9KTsgY2xvbmUgaXQgZmlyc3QAZWxsaXBzaXNNYXNrIHt9IGhhcyBzZXZlcmFsIGJpdHMgc2V0LCBidXQgYSBzbGljZSBoYXMgb25lIGVsbGlwc2lzIGF0IG1vc3QAdGhlcmUgYXJlIHt9IGVsbGlwc2VzICguLi4pLCBidXQgYSBzbGljZSBoYXMgb25lIGF0IG1vc3QAe30gaGFzIHNoYXBlIHt9LCBidXQgbXVzdCBiZSBhIG51bWJlciBvciBhIGZsYXQgbGlzdABCcm9hZGNhc3QAQ2FzdAB1bnNpZ25lZCBzaG9ydAB1bnNpZ25lZCBpbnQAdGhlIGJ1ZmZlciB1bmRlciBhIHRlbnNvciBvZiBzaGFwZSB7fSBpcyBkZXRhY2hlZCwgb3IgaGFzIHNocnVuayBhbmQgbm8gbG9uZ2VyIGNvdmVycyBpdAB1bmNhdWdodABvZmZzZXQAZmxvYXQAQ29uY2F0AHNoYXBlIHt9IGlzIHRvbyBsYXJnZTogdGhlIGxpbWl0IGlzIHt9IGVsZW1lbnRzAHNoYXBlIHt9IHdpdGggc3RyaWRlcyB7fSBhbmQgb2Zmc2V0IHt9IHJlYWNoZXMgb3V0c2lkZSBkYXRhLCB3aGljaCBoYXMge30gZWxlbWVudHMAYW4gaW5kZXggYW1vbmcge30gZWxlbWVudHMgbWF5IG5vdCBmaXQgaW4gaW50MzI6IHRoZSBsaW1pdCBpcyAyMTQ3NDgzNjQ4IGVsZW1lbnRzAGRpZ2l0cwBvdmVybGFwcwBucC5uZXdheGlzAGF4aXMge30gaXMgb3V0IG9mIHJhbmdlOiBzaGFwZSBbXSBoYXMgbm8gYXhlcwB0aGUgc2xpY2Ugc3RyaW5nIGlzIHRvbyBsb25nOiB0aGUgbGltaXQgaXMge30gYnl0ZXMAdGhlcmUgaXMgbm8gbWVtb3J5IGZvciBhIHRlbXBvcmFyeSBvZiB7fSBieXRlcwBiZWdpbiwgZW5kIGFuZCBzdHJpZGVzIG11c3QgYmUgZXF1YWxseSBsb25nLCBidXQgaGF2ZSB7fSwge30gYW5kIHt9IGVudHJpZXMAdGVybWluYXRpbmcgZHVlIHRvICVzIGV4Y2VwdGlvbiBvZiB0eXBlICVzAHRlcm1pbmF0aW5nIGR1ZSB0byAlcyBleGNlcHRpb24gb2YgdHlwZSAlczogJXMAJXM6JWQ6ICVzAFRlbnNvcgBhIHdob2xlIG51bWJlcgB2YWx1ZSBoYXMgc2hhcGUge30sIGJ1dCBtdXN0IGJlIGEgc2luZ2xlIG51bWJlcgB1bnNpZ25lZCBjaGFyAC9lbXNkay9lbXNjcmlwdGVuL3N5c3RlbS9saWIvbGliY3h4YWJpL3NyYy9wcml2YXRlX3R5cGVpbmZvLmNwcAAvZW1zZGsvZW1zY3JpcHRlbi9zeXN0ZW0vbGliL2xpYmN4eGFiaS9zcmMvZmFsbGJhY2tfbWFsbG9jLmNwcABheGlzIHt9IGhhcyB0aGUgd2lkdGgge30sIGJ1dCBhIHdpZHRoIGlzIDAgb3IgbW9yZTsgc2xpY2UgdG8gY3JvcABzdGQ6OmV4Y2VwdGlvbgB0ZXJtaW5hdGluZyBkdWUgdG8gJXMgZm9yZWlnbiBleGNlcHRpb24AdGVybWluYXRlX2hhbmRsZXIgdW5leHBlY3RlZGx5IHRocmV3IGFuIGV4Y2VwdGlvbgBhc3NpZ24AbWVhbgBNZWFuAFN1bQBzaGFwZSB7fSBpcyBlbXB0eSBhbG9uZyBhIHJlZHVjZWQgYXhpcywgc28gdGhlcmUgaXMgbm90aGluZyB0byBjaG9vc2UgZnJvbQBkdHlwZXMgbXVzdCBhZ3JlZSwgYnV0IHt9IGZvbGxvd3Mge307IGNhc3Qgb25lIG9mIHRoZW0AYm9vbABudWxsAGF4ZXMge30gbXVzdCBiZSBvbmUgYXhpcywgb3IgYmUgbGVmdCBvdXQgdG8gbWVhbiBhbGwAe30gaXMgYSBsaXN0LCBzbyB0aGUgb3B0aW9uIGF4aXMgbXVzdCBzYXkgd2hpY2ggYXhpcyBvZiBzaGFwZSB7fSBpdCBsaWVzIGFsb25nAHVuc2lnbmVkIGxvbmcgbG9uZwB1bnNpZ25lZCBsb25nAHRlcm1pbmF0aW5nAHN0ZDo6d3N0cmluZwBzdGQ6OnN0cmluZwBzdGQ6OnUxNnN0cmluZwBzdGQ6OnUzMnN0cmluZwBMMk5vcm1hbGl6ZQBVbnNxdWVlemUAU3F1ZWV6ZQBzaGFwZSB7fSBjb3BpZXMgYSBzaXplIHRoYXQgdGhlIGlucHV0IHt9IGRvZXMgbm90IGhhdmUAUGVybXV0ZQBkZXNjcmliZURlbnNlAGhlYXBJblVzZQBzaGFwZSB7fSBoYXMgdGhlIHNpemUge30sIGJ1dCBhIHNpemUgaXMgMCBvciBtb3JlAGVwc2lsb24gbXVzdCBiZSAwIG9yIG1vcmUAY2Fubm90IHJlYWQgJ3t9JzogZXhwZWN0ZWQge30sIGJ1dCBpdCBlbmRzIHRoZXJlAFJlc2hhcGUAb3V0cHV0U2hhcGUATm9uZQB0aGUgc3RlcCBmb3IgYXhpcyB7fSBpcyAwOyB1c2UgYSBwb3NpdGl2ZSBvciBuZWdhdGl2ZSBvbmUARXh0cmVtZQBkb3VibGUAY2hlY2tXcml0YWJsZQBjaGVja1JlYWRhYmxlAHNjYWxlAGF4ZXMge30gbmFtZSBheGlzIHt9IHR3aWNlOyBuYW1lIGVhY2ggYXQgbW9zdCBvbmNlAFN0cmlkZWRTbGljZQBzdGQAZm9yd2FyZABiYWNrd2FyZAAnLCcgb3IgdGhlIGVuZAB0aGUgbWVhbiBvdmVyIGFuIGVtcHR5IGF4aXMgb2Ygc2hhcGUge30gaXMgTmFOLCB3aGljaCB7fSBjYW5ub3QgaG9sZAB2b2lkAHVuZXhwZWN0ZWQAY2xlYXJVbnNlbGVjdGVkAGF4aXMge30gb2Ygc2hhcGUge30gaGFzIHNpemUge30sIGJ1dCBvbmx5IGFuIGF4aXMgb2Ygc2l6ZSAxIGNhbiBiZSBkcm9wcGVkAHRlcm1pbmF0ZV9oYW5kbGVyIHVuZXhwZWN0ZWRseSByZXR1cm5lZABkZXNjcmliZVN0cmlkZWQAUGFkAHN0ZDo6YmFkX2FsbG9jAF0AWwBjYXRjaGluZyBhIGNsYXNzIHdpdGhvdXQgYW4gb2JqZWN0PwBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxzaG9ydD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dW5zaWduZWQgc2hvcnQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGludD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dW5zaWduZWQgaW50PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxmbG9hdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dWludDhfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8aW50OF90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1aW50MTZfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8aW50MTZfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dWludDY0X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGludDY0X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVpbnQzMl90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxpbnQzMl90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxjaGFyPgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1bnNpZ25lZCBjaGFyPgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxzaWduZWQgY2hhcj4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8bG9uZz4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dW5zaWduZWQgbG9uZz4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8ZG91YmxlPgA6AHVpbnQ4AHVpbnQxNgBmbG9hdDE2AHVpbnQ2NABmbG9hdDY0AHVpbnQzMgBmbG9hdDMyAHNoYXBlIHt9IGRvZXMgbm90IGJyb2FkY2FzdCB0byB7fTogY291bnRpbmcgZnJvbSB0aGUgZW5kLCBlYWNoIHNpemUgbXVzdCBiZSB0aGUgc2FtZSBvciAxAHRoZSAtMSBpbiBzaGFwZSB7fSBjb3VsZCBiZSBhbnkgc2l6ZSwgc2luY2UgdGhlIG90aGVycyBtdWx0aXBseSB0byAwAGFuIGluZGV4IHN1Y2ggYXMgMiwgMTozLCA6Oi0xLCBOb25lIG9yIC4uLgAtACwAKwBjYW5ub3QgcmVhZCAne30nOiBleHBlY3RlZCB7fSBhdCAne30nACcsJyBvciAnXScALCAAAAAAAMQXAAABAAAAAgAAAAMAAAAEAAAABQAAAAYAAABMMgAA0BcAAPQXAABOOHJlc3RyaWRlOGJpbmRpbmdzMTFBcnJheU1lbW9yeUUAAAAkMgAA/BcAAE44cmVzdHJpZGU2TWVtb3J5RQAAAAAAACQYAAAHAAAACAAAAAkAAABMMgAAMBgAAOQnAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJBcnJheUNvbnRleHRFAAEBAQICBAQICAIECAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAAJDIAAAgZAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZUZW5zb3JFRUUAAKgyAABQGQAAAAAAAAAZAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182VGVuc29yRUVFAKgyAACYGQAAAQAAAAAZAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNlRlbnNvckVFRQBwcAB2AHZwAAAAAEAZAAC8MQAAABkAAGlwcABMMgAA+BkAAOQyAABOOHJlc3RyaWRlNUVycm9yRQAAACQyAAAUGgAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18xMlN0cmlkZWRTbGljZUVFRQAAAKgyAABkGgAAAAAAAAwaAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18xMlN0cmlkZWRTbGljZUVFRQAAqDIAALQaAAABAAAADBoAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18xMlN0cmlkZWRTbGljZUVFRQBUGgAAvDEAAAwaAAAkMgAACBsAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1Blcm11dGVFRUUAqDIAAFAbAAAAAAAAABsAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdQZXJtdXRlRUVFAAAAAKgyAACcGwAAAQAAAAAbAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1Blcm11dGVFRUUAAABAGwAAvDEAAAAbAAAkMgAA7BsAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1Jlc2hhcGVFRUUAqDIAADQcAAAAAAAA5BsAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdSZXNoYXBlRUVFAAAAAKgyAACAHAAAAQAAAOQbAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1Jlc2hhcGVFRUUAAAAkHAAAvDEAAOQbAAAkMgAA0BwAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1NxdWVlemVFRUUAqDIAABgdAAAAAAAAyBwAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdTcXVlZXplRUVFAAAAAKgyAABkHQAAAQAAAMgcAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1NxdWVlemVFRUUAAAAIHQAAvDEAAMgcAAAkMgAAtB0AAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOVVuc3F1ZWV6ZUVFRQAAAKgyAAAAHgAAAAAAAKwdAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185VW5zcXVlZXplRUVFAACoMgAATB4AAAEAAACsHQAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlVbnNxdWVlemVFRUUA8B0AALwxAACsHQAAJDIAAJweAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlCcm9hZGNhc3RFRUUAAACoMgAA6B4AAAAAAACUHgAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOUJyb2FkY2FzdEVFRQAAqDIAADQfAAABAAAAlB4AAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185QnJvYWRjYXN0RUVFANgeAAC8MQAAlB4AACQyAACEHwAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180TWVhbkVFRQAAAACoMgAAzB8AAAAAAAB8HwAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNE1lYW5FRUUAAACoMgAAFCAAAAEAAAB8HwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRNZWFuRUVFAAC8HwAAvDEAAHwfAAAkMgAAYCAAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1N1bUVFRQCoMgAApCAAAAAAAABYIAAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1N1bUVFRQAAAACoMgAA7CAAAAEAAABYIAAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNTdW1FRUUAAACUIAAAvDEAAFggAAAkMgAAOCEAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN0V4dHJlbWVFRUUAqDIAAIAhAAAAAAAAMCEAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdFeHRyZW1lRUVFAAAAAKgyAADMIQAAAQAAADAhAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN0V4dHJlbWVFRUUAAABwIQAAvDEAADAhAAAkMgAAHCIAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTFMMk5vcm1hbGl6ZUVFRQAAAACoMgAAbCIAAAAAAAAUIgAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTFMMk5vcm1hbGl6ZUVFRQAAAKgyAAC8IgAAAQAAABQiAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTFMMk5vcm1hbGl6ZUVFRQAAXCIAALwxAAAUIgAAJDIAABAjAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRDYXN0RUVFAAAAAKgyAABYIwAAAAAAAAgjAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180Q2FzdEVFRQAAAKgyAACgIwAAAQAAAAgjAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNENhc3RFRUUAAEgjAAC8MQAACCMAACQyAADsIwAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18zUGFkRUVFAKgyAAAwJAAAAAAAAOQjAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18zUGFkRUVFAAAAAKgyAAB4JAAAAQAAAOQjAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1BhZEVFRQAAACAkAAC8MQAA5CMAACQyAADEJAAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182Q29uY2F0RUVFAACoMgAADCUAAAAAAAC8JAAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNkNvbmNhdEVFRQCoMgAAVCUAAAEAAAC8JAAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZDb25jYXRFRUUAAAAA/CQAALwxAAC8JAAA4DEAAHBwAAAAAAAA7BkAAJwAAACdAAAAngBByMsAC5kFCgAAAAAAAABkAAAAAAAAAOgDAAAAAAAAECcAAAAAAACghgEAAAAAAEBCDwAAAAAAgJaYAAAAAAAA4fUFAAAAAADKmjsAAAAAAOQLVAIAAAAA6HZIFwAAAAAQpdToAAAAAKByThgJAAAAQHoQ81oAAACAxqR+jQMAAADBb/KGIwAAAIpdeEVjAQAAZKeztuANAADoiQQjx4owMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OfoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAAAAAACoJwAAAQAAAJ8AAACgAAAAoQAAAKIAAACjAAAATDIAALQnAAD0FwAATjhyZXN0cmlkZTEzUG9pbnRlck1lbW9yeUUAAAAAAADkJwAABwAAAKQAAAClAAAAJDIAAOwnAABOOHJlc3RyaWRlN0NvbnRleHRFAAAAAAAgKAAApgAAAKcAAACgAAAAoQAAAKIAAACjAAAATDIAACwoAACoJwAATjhyZXN0cmlkZTEyX0dMT0JBTF9fTl8xMTBIZWFwTWVtb3J5RQAAAAAAAAABAAAAAAAAAAEAQfDQAAvqBLgAAAC7AAAAvAAAAL0AAAC+AAAAAAAAAL8AAADAAAAAwQAAAMIAAADDAAAAxAAAAMUAAADGAAAAsQAAAMcAAADIAAAAyAAAALQAAADJAAAAygAAAMsAAADMAAAAzQAAAM4AAADPAAAA0AAAALMAAADRAAAA0gAAANMAAADTAAAAuCgAAMAoAABwKAAAyCgAANAoAADYKAAA6CgAAOgoAADoKAAA4CgAANQAAADVAAAA1gAAANcAAADYAAAA2QAAANoAAADbAAAA3AAAAN0AAADeAAAA3wAAAOAAAADhAAAA4gAAAOMAAADkAAAA5QAAAOYAAADnAAAA6AAAAOkAAADqAAAA6wAAAOwAAADtAAAA7gAAAO8AAADwAAAA8QAAAPIAAADzAAAA9AAAAPUAAAD2AAAA9wAAAPgAAAD5AAAA+gAAAPsAAAD8AAAA/QAAAP4AAAD/AAAAAAEAAAEBAAACAQAAAwEAAAQBAAAFAQAABgEAAPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAAoBAAALAQAADAEAAAAAAAANAQAADgEAAA8BAAAAAAAAEAEAABEBAAASAQAAAAAAABMBAAAUAQAAFQEAAAAAAAAWAQAAFwEAABgBAAAAAAAAGQEAABoBAAAbAQAAAAAAABwBAAAdAQAAHgEAAAAAAAAfAQAAIAEAACEBAAAAAAAAIgEAACMBAAAkAQAAAAAAAAkBAAAlAQBB5NUACwYmAQAAJwEAQfTVAAtyKAEAACkBAAAqAQAAKwEAACwBAAAtAQAAAAAAAC4BAAAvAQAAMAEAAAAAAAAxAQAAMgEAADMBAAAAAAAANAEAADUBAAA2AQAAAAAAADcBAAA4AQAAOQEAAAAAAAA6AQAAOwEAADwBAAAAAAAAPQEAAD4BAEHw1gALBj8BAABAAQBBgNcACwZBAQAAQgEAQZDXAAsGQwEAAEQBAEGg1wALuA+AgICAgICAgACAAIAAgACAAAAAgAAAAIAAAAAAAAAAgPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAAQEAAADAAAAAAQAAAMAAAAkMgAAmCwAAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0ljTlNfMTFjaGFyX3RyYWl0c0ljRUVOU185YWxsb2NhdG9ySWNFRUVFAAAkMgAA4CwAAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0l3TlNfMTFjaGFyX3RyYWl0c0l3RUVOU185YWxsb2NhdG9ySXdFRUVFAAAkMgAAKC0AAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0lEc05TXzExY2hhcl90cmFpdHNJRHNFRU5TXzlhbGxvY2F0b3JJRHNFRUVFAAAAJDIAAHQtAABOU3QzX18yMTJiYXNpY19zdHJpbmdJRGlOU18xMWNoYXJfdHJhaXRzSURpRUVOU185YWxsb2NhdG9ySURpRUVFRQAAACQyAADALQAATjEwZW1zY3JpcHRlbjN2YWxFAAAkMgAA3C0AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWNFRQAAJDIAAAQuAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lhRUUAACQyAAAsLgAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJaEVFAAAkMgAAVC4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXNFRQAAJDIAAHwuAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0l0RUUAACQyAACkLgAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJaUVFAAAkMgAAzC4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWpFRQAAJDIAAPQuAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lsRUUAACQyAAAcLwAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJbUVFAAAkMgAARC8AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXhFRQAAJDIAAGwvAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0l5RUUAACQyAACULwAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJZkVFAAAkMgAAvC8AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWRFRQAATDIAAOgvAAAYMwAATjEwX19jeHhhYml2MTE2X19zaGltX3R5cGVfaW5mb0UAAAAATDIAABgwAADcLwAATjEwX19jeHhhYml2MTE3X19jbGFzc190eXBlX2luZm9FAAAATDIAAEgwAADcLwAATjEwX19jeHhhYml2MTE3X19wYmFzZV90eXBlX2luZm9FAAAATDIAAHgwAAA8MAAATjEwX19jeHhhYml2MTE5X19wb2ludGVyX3R5cGVfaW5mb0UATDIAAKgwAADcLwAATjEwX19jeHhhYml2MTIwX19mdW5jdGlvbl90eXBlX2luZm9FAAAAAEwyAADcMAAAPDAAAE4xMF9fY3h4YWJpdjEyOV9fcG9pbnRlcl90b19tZW1iZXJfdHlwZV9pbmZvRQAAAAAAAAAoMQAAUAEAAFEBAABSAQAAUwEAAFQBAABMMgAANDEAANwvAABOMTBfX2N4eGFiaXYxMjNfX2Z1bmRhbWVudGFsX3R5cGVfaW5mb0UAFDEAAGQxAAB2AAAAFDEAAHAxAABEbgAAFDEAAHwxAABiAAAAFDEAAIgxAABjAAAAFDEAAJQxAABoAAAAFDEAAKAxAABhAAAAFDEAAKwxAABzAAAAFDEAALgxAAB0AAAAFDEAAMQxAABpAAAAFDEAANAxAABqAAAAFDEAANwxAABsAAAAFDEAAOgxAABtAAAAFDEAAPQxAAB4AAAAFDEAAAAyAAB5AAAAFDEAAAwyAABmAAAAFDEAABgyAABkAAAAAAAAAAwwAABQAQAAVQEAAFIBAABTAQAAVgEAAFcBAABYAQAAWQEAAAAAAABsMgAAUAEAAFoBAABSAQAAUwEAAFYBAABbAQAAXAEAAF0BAABMMgAAeDIAAAwwAABOMTBfX2N4eGFiaXYxMjBfX3NpX2NsYXNzX3R5cGVfaW5mb0UAAAAAAAAAAGwwAABQAQAAXgEAAFIBAABTAQAAXwEAAAAAAAD8MgAAnAAAAGABAABhAQAAAAAAAOQyAACcAAAAYgEAAGMBAAAkMgAA7DIAAFN0OWV4Y2VwdGlvbgAAAABMMgAACDMAAOQyAABTdDliYWRfYWxsb2MAAAAAJDIAACAzAABTdDl0eXBlX2luZm8AAAAA/P////////8AAAAAAAAAAP7//////////P/////////4/////////wBBgOcACxj+//////////z/////////+P////////8AQZjnAAsOsIAEAE4BAABPAQAAlws=");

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
var MAX_RANK = 16;
var rankOf = (layout) => layout[0];
var sizeOf = (layout) => layout[1];
var isContiguous = (layout) => layout[2] === 1;
var offsetOf = (layout) => layout[3];
var shapeOf = (layout) => layout.slice(SHAPE_START, SHAPE_START + rankOf(layout));
var stridesOf = (layout) => layout.slice(SHAPE_START + rankOf(layout));
var DOUBLES = new Array(SHAPE_START + 2 * MAX_RANK).fill(0.5);
var doubles = (count2) => DOUBLES.slice(0, count2);
function flatLayout(length) {
  const layout = doubles(SHAPE_START + 2);
  layout[0] = layout[2] = layout[5] = 1;
  layout[1] = layout[4] = length;
  layout[3] = 0;
  return layout;
}
var Value = class _Value {
  constructor(array, kind2, dtype, layout, node) {
    this.array = array;
    this.kind = kind2;
    this.dtype = dtype;
    this.layout = layout;
    this.node = node;
  }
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
  for (let i = 0; list && i < list.length; i++) message[next++] = list[i];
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
  const buffer = looksForAliases ? arrays.bufferIn(slot) : void 0;
  message[next++] = slot;
  message[next++] = 1 + (buffer ? arrays.firstSlotOver(buffer) : slot);
  message[next++] = buffer ? byteOffsetOf(array) : 0;
  message[next++] = buffer && isShared(buffer) ? 1 : 0;
  message[next++] = liveLengthOf(array);
  message[next++] = value.dtype.code;
  sendLayout(value.layout);
}
function repliedNumbers(start2, count2) {
  const numbers = doubles(count2);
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
    return viewed(this.inner, sliceFrom(indices2));
  }
  stridedSlice(spec, ...extra) {
    noMore("stridedSlice", extra, "{begin, end, strides, ...masks}");
    return viewed(this.inner, stridedSliceFrom(spec));
  }
  permute(...axes) {
    return viewed(this.inner, permute("permute", listOrSeparate("permute", "axes", trimmed(axes))));
  }
  transpose(...axes) {
    const reverses = trimmed(axes).length === 0 || axes.length === 1 && axes[0] === null;
    return viewed(
      this.inner,
      permute("transpose", reverses ? void 0 : listOrSeparate("transpose", "axes", axes))
    );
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
    return viewed(this.inner, squeeze(axesOf("squeeze", axes)));
  }
  unsqueeze(axis, ...extra) {
    noMore("unsqueeze", extra, "axis");
    return viewed(this.inner, unsqueeze(integerOrList("unsqueeze", "axis", axis)));
  }
  broadcastTo(shape, ...extra) {
    noMore("broadcastTo", extra, "[size, ...]");
    return viewed(this.inner, broadcast("broadcastTo", integerOrList("broadcastTo", "shape", shape)));
  }
  contiguous(given, ...extra) {
    noMore("contiguous", extra, "{out}");
    const { out } = options("contiguous", given, OUT);
    if (out !== void 0 || !this.isContiguous)
      return computed(this.inner, copy("contiguous", this.inner.dtype), out);
    checkReadable("contiguous", this.inner);
    return this;
  }
  clone(given, ...extra) {
    noMore("clone", extra, "{out}");
    return computed(this.inner, copy("clone", this.inner.dtype), options("clone", given, OUT).out);
  }
  mean(axes, given, ...extra) {
    noMore("mean", extra, "axes, {keepDims, dtype, weights, out}");
    const { keepDims, dtype, weights, out } = options("mean", given, MEAN);
    const reduction2 = reductionFrom("mean", axes, keepDims, dtype);
    return computed(
      this.inner,
      mean(reduction2, weights === void 0 ? void 0 : parameterFrom("mean", "weights", weights)),
      out
    );
  }
  sum(axes, given, ...extra) {
    noMore("sum", extra, "axes, {keepDims, dtype, out}");
    const { keepDims, dtype, out } = options("sum", given, SUM);
    return computed(this.inner, sum(reductionFrom("sum", axes, keepDims, dtype)), out);
  }
  max(axes, given, ...extra) {
    return extreme2(this.inner, "max", axes, given, extra);
  }
  min(axes, given, ...extra) {
    return extreme2(this.inner, "min", axes, given, extra);
  }
  argmax(axis, given, ...extra) {
    return extreme2(this.inner, "argmax", optionalInteger("argmax", "axis", axis), given, extra);
  }
  argmin(axis, given, ...extra) {
    return extreme2(this.inner, "argmin", optionalInteger("argmin", "axis", axis), given, extra);
  }
  l2Normalize(axis = -1, given, ...extra) {
    const call = "l2Normalize";
    noMore(call, extra, "axis, {epsilon, out}");
    const { epsilon = 1e-12, out } = options(call, given, ["epsilon", "out"]);
    return computed(this.inner, l2Normalize(integer(call, "axis", axis), number(call, "epsilon", epsilon)), out);
  }
  cast(dtype, given, ...extra) {
    noMore("cast", extra, "dtype, {scale, offset, mean, std, axis, round, out}");
    const settings = options("cast", given, CAST);
    return computed(this.inner, castFrom("cast", dtypeNamed("cast", dtype), settings), settings.out);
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
    return computed(this.inner, padFrom(widths, value), out);
  }
};
var viewed = (x, op2) => new Tensor(view(op2, x));
function computed(x, op2, out) {
  return new Tensor(compute(op2, x, destinationFrom(op2.call, out)));
}
function extreme2(x, call, axes, given, extra) {
  noMore(call, extra, "axes, {keepDims, out}");
  const { keepDims, out } = options(call, given, REDUCE);
  return computed(x, extreme(call, reductionFrom(call, axes, keepDims)), out);
}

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
var mostLevels = 500;
function walk(layer, level = 1, found = []) {
  if (level > mostLevels) throw new RangeError(`${layer.label}: layers may nest at most ${mostLevels} levels deep`);
  found.push(layer);
  if (layer instanceof Sequential) for (const inner2 of layer.modules) walk(inner2, level + 1, found);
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
  admit(call, layers, level) {
    const added = /* @__PURE__ */ new Set();
    for (const layer of layers.flatMap((outer) => walk(outer, level))) {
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
    if (this.#contents?.asOf !== innerEdits) this.#contents = new Contents().admit(label, [this], 1);
    this.#contents.admit(label, layers, 2);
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
