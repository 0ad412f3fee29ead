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
  if (isRecord(value)) {
    throw new TypeError(`${call}: axes must be an integer or a list, not ${show(value)}; for all, write null first`);
  }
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
var CACHED_ROWS = 509;
var SHORT_RUN_BYTES = 96;
var FEW_RUNS = 3;
function copyWords(to, at, step, from, start2, stride, count2, bytes) {
  if (bytes === 1) {
    for (; count2 > 0; count2--, at += step, start2 += stride) to.setUint8(at, from.getUint8(start2));
  } else if (bytes === 2) {
    for (; count2 > 0; count2--, at += step, start2 += stride) to.setUint16(at, from.getUint16(start2, true), true);
  } else if (bytes === 4) {
    for (; count2 > 0; count2--, at += step, start2 += stride) to.setInt32(at, from.getInt32(start2, true), true);
  } else if (bytes === 16) {
    for (; count2 > 0; count2--, at += step, start2 += stride) {
      to.setInt32(at, from.getInt32(start2, true), true);
      to.setInt32(at + 4, from.getInt32(start2 + 4, true), true);
      to.setInt32(at + 8, from.getInt32(start2 + 8, true), true);
      to.setInt32(at + 12, from.getInt32(start2 + 12, true), true);
    }
  } else {
    const word = bytes > 16 ? 16 : bytes > 4 ? 4 : 2;
    for (let next2 = 0; next2 < bytes; next2 += word) {
      const i = Math.min(next2, bytes - word);
      copyWords(to, at + i, step, from, start2 + i, stride, count2, word);
    }
  }
}
var Arrays = class {
  #memory;
  #bytes;
  #wordKinds = {};
  #arrays = [];
  #buffers = [];
  #byteViews = [];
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
    this.#buffers[this.#count] = this.#byteViews[this.#count] = void 0;
    this.#kinds[this.#count] = kind2;
    return this.#count++;
  }
  release() {
    for (let slot = 0; slot < this.#count; slot++)
      this.#arrays[slot] = this.#buffers[slot] = this.#byteViews[slot] = void 0;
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
    const { width } = this.#kinds[slot];
    this.#byteViews[slot] ??= new DataView(this.bufferIn(slot), byteOffsetOf(array), lengthOf(array) * width);
    return this.#byteViews[slot];
  }
};

// js/module.ts
var import_module = __toESM(require_module(), 1);

// js/generated/module.wasm
var module_default = __toBinaryNode("AGFzbQEAAAAB8gIxYAF/AGAEf39/fwBgAX8Bf2ADf39/AGACf38AYAJ/fwF/YAAAYAN/f38Bf2AFf39/f38AYAZ/f39/f38AYAABf2AEf39/fwF/YAV/f39+fgBgA39/fgF/YAV/f39/fwF/YAJ/fwF9YAN/f34AYAJ/fwF+YAN/fn8AYAV/fn5+fgBgAn9+AGAKf39/f39/f39/fwBgDX9/f39/f39/f39/f38AYAh/f39/f39/fwBgAn98AX9gCH98fHx8f3x8AGAHf3x8fH9/fwBgB398fH9/f38AYAJ/fgF/YAN+f38Bf2AEf39/fwF+YAV/f35/fwBgBX5/f39/AGAEf39+fgF/YAR/fn5/AGAFfn9/f38Bf2AEf35/fgBgBH9/f34AYAV/f39/fgBgBX9/fn9/AX9gAn5/AGACfn4BfGADf39/AX5gBH9/f34BfmAGf35+f39/AGACf30Bf2AGf39/f35/AX9gBH9/fn8AYAZ/f35/f38AAnMTAWEBYQAVAWEBYgADAWEBYwAJAWEBZAAWAWEBZQAIAWEBZgADAWEBZwAXAWEBaAADAWEBaQAMAWEBagABAWEBawAEAWEBbAAYAWEBbQAZAWEBbgACAWEBbwAGAWEBcAAAAWEBcQAEAWEBcgAaAWEBcwAbA/wD+gMEBAICBgYHAwUHAhwFCgAFAgAQAAEdBAMABh4NAAUAAAMCAgMABAQDAAEDAQIfEQ4MAAQgAQUAAAQABQEhAwUHAQ4NBAEEBAIFAAQEBAQCAAQCIgcGAwQCAwMBAwMECAMIBAgFCwQQAgQRAAIDBAQEBCMFAQUDAAACBwYEJCUEBAMDAwEBJgAOCBIBDgUFBAQAAAQEBAMAAQYFBQADAAQLDScOBQAAAAAAAAAAAAAAAAAACgoCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgYKAAIDKAICCQkIAggFBwEBCwsCBwcAAgIGBgQCEykTCgICBwUCAQIDBAUEAgAFAwMBKgIDAwEDAgEDAwMDKwIBAwMBAiwDAAsDLQILBwgBAwIAAC4AAAAAAAAAAgAAAAAAAAAAAAIAAAAAAAAAAAAAAgAAAAAAAAAAAAIAAAAAAAAAAAIAAAAAAAAAAAIAAAQEARIvCAMAAgABAQEBAQEBAQMDAwMBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAgEBAQMDAwMDAQEBAQEBDw8PMAAFAQEBAQEBAQEBAQEBAQEBAQIBAQEBAQEBAQEDAgMDAQEBAQEBAQEDBAQBAQEBAQENDAMCAAIBDAEBFAECAhQABAAAAAAAAAAAAAAAAAAAAAAABgQHAXAB5ALkAgUEAQFQUA0DAQAABggBfwFBsIESCwcrCQF0AgABdQCMBAF2AQABdwCMAgF4AIgCAXkAJAF6AOcBAUEA6QEBQgDoAQn+BAEAQQEL4wJ6L/UD8APrA9YDywOuAeoDpgMhHSD/Ah/0AusC4gLYAs0CIR0gwwIfuAKyAqsCpgIhHSCfAh+aApMCjgIhHSCJAh+DAv8B+gEhHSDyAR/qASEdIOYBH+UBIR0g5AEf4wHiASEdIOEBH+AB3wHeAd0BIR0g3AEf2wHaAdkBIR0g2AEf1wHWASEdINUBH9QB0wEhHSDSAR/RAdABzwHOASEdIM0BH8wBywHKASEdIMkBH8gBxwEdxgHFAcQBwwHCAcEBwAG/Ab4BvQG8AbsBugG5AbgBtwGLBIoEiQSIBIcEhgSFBIQEgwSCBIEEgAT/A/4D/QP8A/sDuQOrAXov9wMv8wPyA/ED7QOuAbMB7wPuA+kD6APnA+YD5QPkA+MD4gPUA9MD0gPgA98D3gPdA9wD2wPaA9kDuwPYA9cD1QPRA9ADzwPOA80DzAPKA8kDyAPHA8YDxQPEA8MDwgPBA8ADvwO+A70DvAO0A7MDsgOxA7ADrwOuA60DrAOrA6oDqQOoA6cDpQOkA6MDogOhA6ADnwOeA50DnAObA5oDmQOYA5cDlgOVA5QDkwOSA5EDkAOPA44DjQOMA4sDigOJA4gDhwOGA4UDhAODA4IDgQPsAuoC6QLoAqQBO+cC5gI79gL1AjvzAvICO/EC8AI77wLuAu0C5QLkAuMC3gLdAjvcAtsCO6MB2gLZAuEC4ALfAsoCyQLIAscCxgLFAtcC1gLVAtQC0wLSAtEC0ALPAs4CzALLAsQCwgLBAsACvwK+Ar0CvAKmAaUBoQGiAaABnwGNAYICYoECgAJ6L2Ji/AEv+wHvAfEB9wEv8AHzAfYBL/UBL+0BL+4BDAELCtucDvoDKwIBfwF+IwBBEGsiAiQAIAIgASkCACIDNwMAIAIgAzcDCEEBIAAgAhAzAAuwBAMIfwN8An4jAEEwayIDJAAgASABKAL4ASIEQQFqNgL4ASABKAIAIgIrAxAhCiACKwMAIQsgAisDCCEMIAEgBEEobGoiBCACKwMYRAAAAAAAAAAAYjoAICAEIAz8AjYCECAEIAv8AjYCKCAERP///////9/DRP///////99DIAogCkT////////fQ2QbIApE////////38NjG/wGNwMYIAIrAyAhCiAAIARBCGo2AgAgACACKwMo/AM6AAQgAisDMCAAIAIrA0j8BjcDmAJE////////38NE////////30MgCiAKRP///////99DZBsgCkT////////fw2Mb/AYhDiACQdAAaiEG/AIiBEEATAR/QQAFIABBmAFqIQcgAEEQaiEIQQAhAgNAIAYgAkEDdCIFaiIJIARBA3RqKwMAIQogBSAIaiAJKwMA/AY3AwAgBSAHaiAK/AY3AwAgAkEBaiICIARHDQALIAQLIQIgAEEIaiEFIAAgAjYCkAEgACACNgIIIAEgBiAEQQR0ajYCAAJAIA5CAFkEQCACBEAgBSACQQN0aiEAQgEhDSAFIQIDQCACKQMIIA1+IQ0gAkEIaiICIABHDQALIA1CAFcNAgsgA0EQaiAFEFkgAykDGCAOUw0BCyADQQE2AiwgA0EAOgAkIANBADoAHCADIAU2AhggA0IANwMQIAMgA0EQajYCKCADIAMpAig3AwhBAEG+FiADQQhqEDMACyADQTBqJAALWgECf0EBIAAgAEEBTRshAQNAAkBBCCABEE0iAA0AQZj9ASgCACICRQ0AIAIRBgAMAQsLIABFBEBBBBBkIgBB2OUANgIAIABBxOUANgIAIABB/OUAEGMACyAAC80BAQR/IwBBgAJrIgEkACABQejsADYCACABQQhqIQQDQCADIARqIgJBAToAGCACQgA3AxAgAkEANgIIIAJBADYCICACQawvNgIAIANBKGoiA0HwAUcNAAsgAUEANgL4AQJ/BkAgASAAEQAABwAhACABJABBpIECQeAwNgIAQaCBAkEANgIAIAAQJgJAQaiBAigCAEEBRgRABkAgABAjECsMAhkgASQABkAQFxkgASQAEBgACwkACwALCQELEBdBAAwBC0EBCyABQYACaiQAC8cBAQN/AkBBkP0BKAIAIgBFDQAgAEEwaiICKQMAQoB+g0KA1qyZ9MiTpsMAUQRAIAAoAhQiAUEASARAIAAgAUEBaiIBNgIUIAENAkGQ/QEgACgCEDYCAA8LIAAgACgCFEEBayIBNgIUIAENAUGQ/QEgACgCEDYCAAJAIAIpAwBC/wGDQgFSBEAgACEBDAELIAAoAixB0ABrIQEgABCJAQsgAUHQAGoQigEPCyACKAIIIgEEQEEBIAIgAREEAAtBkP0BQQA2AgALCzwBAX8CQEGQ/QEoAgAiAARAIAApAzBCgH6DQoDWrJn0yJOmwwBRDQELQZznACgCABBMAAsgACgCDBBMAAt0AQF/IAJFBEAgACgCBCABKAIERg8LIAAgAUYEQEEBDwsgASgCBCICLQAAIQECQCAAKAIEIgMtAAAiAEUNACAAIAFHDQADQCACLQABIQEgAy0AASIARQ0BIAJBAWohAiADQQFqIQMgACABRg0ACwsgACABRguBAwICfwF+IwBB4ARrIgMkAAJAAkACQCACLQAAQQFGBEAgAS0ABCIEQQhNDQELIAAgARBIRQRAQdjsADUCAEHU7AA1AgBCIIaEIAAgASACQQAQRgwDCyADQQhqIAAgARDsAyADLQAQQQFGBEBB2OwANQIAQdTsADUCAEIghoQgACABIAIgAykDCEIAVRBGDAMLBkAGQEHY7AA1AgBB1OwANQIAQiCGhCEFIANBCGogACABEFIhABgEIAUgACABIAJBABBGDAIZIAMkAAJAIAAtAMgEQQFHDQAgACgCwAQhASAAQQA2AsAEIAFFDQAgASABKAIAKAIEEQAACwkACwALIANBATYC3AQgA0EBOgAcIANBADYCECADQgA3AwggAyAEQQN0KQLkUzcCFCADIANBCGo2AtgEIAMgAykC2AQ3AwBBAEH3DyADEDMACyAALQDIBEEBRw0AIAAoAsAEIQEgAEEANgLABCABRQ0AIAEgASgCACgCBBEAAAsgA0HgBGokAAvdAQIEfwF+AkAgACgCDCICRQ0AIAAoAggiBC0AACABKAIALQAARw0AIAEoAgQiBUECTwRAIAIgASkCACIGQiCIpyIBSQ0BIAQgBqcgARCMAQ0BCyAAIAIgBWsiATYCDCAAIAQgBWoiAjYCCCABRQRAQQEPCwNAQX8hBEEBIQMCQCACLQAAIgVBCWtBBUkNACAFQSBGDQAgBUHCAUcNAiABQQFGDQIgAi8AAEHCwQJHDQJBfiEEQQIhAwsgACABIARqIgE2AgwgACACIANqIgI2AghBASEDIAENAAsLIAMLjQQCBn8DfiMAQZABayIDJAAgAEEANgIAAkACQAJAAkAgAS0AiAFFBEAgAEF/IAIoAgB0QX9zNgIADAELIAEoAgAiBEUNACABQQhqIQUgAigCACIGRQ0BIAEgBEEDdGohCEEAIQRBACAGa6whCiAGrCELA0AgBSkDACIJIApTDQMgCSALWQ0DIARBASAJQj+HIAuDIAl8IgmndCIHcQ0EIAAgBCAHciIENgIAIAUgCEcgBUEIaiEFDQALCyADQZABaiQAIAAPCyAFKQMAIQkgA0EBNgKMASADQQA6ADQgA0EAOgAsIANBADYCKCADIAk3AyAgAyADQSBqNgKIASADIAMpAogBNwMAQaQZIAMQEwALIANBADoAfCADQQA6AHQgA0EANgJwIANBADoAZCADQQA6AFwgA0EANgJYIAMgCjcDUCADQQA6AEwgA0EAOgBEIAMgAjYCQCADQgA3AzggA0EAOgA0IANBADoALCADQQA2AiggAyAJNwMgIANBBDYChAEgAyAGQQFrrDcDaCADIANBIGo2AoABIAMgAykCgAE3AxBBxA8gA0EQahATAAsgA0ECNgIcIANBADoATCADQQA6AEQgA0EANgJAIANBADoANCADQQA6ACwgAyABNgIoIANCADcDICADIAnENwM4IAMgA0EgajYCGCADIAMpAhg3AwhB4iQgA0EIahATAAsHACAAEQoAC0QBBH8gACgCBCIEQQAgACgCACICa0E/cSIFIAGnakGAAWoiA0kEQBBnAAsgACAEIANrNgIEIAAgAiADajYCACACIAVqCwwAIAEgACgCABECAAsGAEEBEBULCwAgAARAIAAQJAsLnQEBBH8jAEEQayICJAAgAiAAKAIAIgRBCGsoAgAiAzYCDCACIAAgA2o2AgQgAiAEQQRrKAIANgIIIAIoAggiBSABQQAQGSEDIAIoAgQhBAJAIAMEQCACKAIMIQAjAEFAaiIBJAAgAUFAayQAQQAgBCAAGyEDDAELIAAgBCABIAUQ+QEiAw0AIAAgBCABIAUQ+AEhAwsgAkEQaiQAIAMLkAEBAX8gAEEwayEBIAApAwBCgH6DQoDWrJn0yJOmwwBRBEAgASABKAIUIgAgAEEfdSIAcyAAa0EBajYCFEGQ/QEoAgAiACABRwRAIAEgADYCEEGQ/QEgATYCAAtBlP0BQZT9ASgCAEEBazYCACABKAIoDwtBkP0BKAIARQRAQZD9ASABNgIAIABBIGoPCxAYAAvQAgEFfyAABEAgAEEEayIDKAIAIgQhASADIQIgAEEIaygCACIAIABBfnEiAEcEQCACIABrIgIoAgQiASACKAIIIgU2AgggBSABNgIEIAAgBGohAQsgAyAEaiIAKAIAIgMgACADakEEaygCAEcEQCAAKAIEIgQgACgCCCIANgIIIAAgBDYCBCABIANqIQELIAIgATYCACACIAFBfHFqQQRrIAFBAXI2AgAgAgJ/IAIoAgBBCGsiAEH/AE0EQCAAQQN2QQFrDAELIABnIQMgAEEdIANrdkEEcyADQQJ0a0HuAGogAEH/H00NABpBPyAAQR4gA2t2QQJzIANBAXRrQccAaiIAIABBP08bCyIBQQR0IgBBgPUBajYCBCACIABBiPUBaiIAKAIANgIIIAAgAjYCACACKAIIIAI2AgRBiP0BQYj9ASkDAEIBIAGthoQ3AwALC7QBAQR/IAAgASgCACIDNgIAAkAgA0EATARAIAAgAjcDkAIgACADNgKIAQwBCyABQQhqIQEgA0EDdCIERSIGRQRAIABBCGogASAE/AoAAAsgACADNgKIASAAQZABaiEFIAZFBEAgBSABIAT8CgAACyAAIAI3A5ACQgEhAgNAIAUgA0EBayIAQQN0IgRqIAI3AwAgAkIBIAEgBGopAwAiAiACQgFXG34hAiADQQFLIAAhAw0ACwsLFQBBqIECQQA2AgAgACkDACAAEOwBCxEAIAApAgAgASACIANBABBGC50CAgF/An4jAEGAAWsiAyQAAkAgAQRAIABBACABa6wiBFMNASAAIAGsIgVZDQEgA0GAAWokACAAQj+HIAWDIAB8pw8LIANBATYCfCADQQA6ACQgA0EAOgAcIANBADYCGCADIAA3AxAgAyADQRBqNgJ4IAMgAykCeDcDAEGkGSADEBMACyADQQA6AGwgA0EAOgBkIANBADYCYCADQQA6AFQgA0EAOgBMIANBADYCSCADIAQ3A0AgA0EAOgA8IANBADoANCADIAI2AjAgA0IANwMoIANBADoAJCADQQA6ABwgA0EANgIYIAMgADcDECADQQQ2AnQgAyABQQFrrDcDWCADIANBEGo2AnAgAyADKQJwNwMIQcQPIANBCGoQEwALjgUCB38BfiMAQZABayICJAACQAJAIAAtAAQiAyABLQAAIgRGBEAgAEEIaiEEAkACQAJAAkAgACgCCCIFIAEoAghHDQAgBUEATA0BIABBEGohBiABQRBqIQdBACEDA0AgBiADQQN0IghqKQMAIAcgCGopAwBSDQEgBSADQQFqIgNHDQALDAILIAJBAjYCNCACQQA6AGwgAkEAOgBkIAIgAUEIajYCYCACQgA3A1ggAkEAOgBUIAJBADoATCACIAQ2AkggAkIANwNAIAIgAkFAazYCMCACIAIpAjA3AxhB+xAgAkEYahATAAsgBUUNAQsgBCAFQQN0aiEBQgEhCSAEIQMDQCADKQMIIAl+IQkgA0EIaiIDIAFHDQALIAlCgYCAgMAAWQ0CCyAEEPYDDQIgAkGQAWokAA8LIAJBAjYCPCACQQE6AGwgAkEANgJgIAJCADcDWCACQQE6AFQgAkEANgJIIAJCADcDQCACIARBA3QpAqhONwJkIAIgA0EDdCkCqE43AkwgAiACQUBrNgI4IAIgAikCODcDIEEAQf8JIAJBIGoQMwALIAJBAzYCjAEgAkEAOgCEASACQQA6AHwgAkEANgJ4IAJCgICAgMAANwNwIAJBADoAbCACQQA6AGQgAkEANgJgIAIgCTcDWCACQQA6AFQgAkEAOgBMIAIgBDYCSCACQgA3A0AgAiACQUBrNgKIASACIAIpAogBNwMQQaEMIAJBEGoQEwALIAJBAjYCLCACQQA6AGwgAkEAOgBkIAJCADcDWCACQQA6AFQgAkEAOgBMIAIgBDYCSCACQgA3A0AgAiAAQZABajYCYCACIAJBQGs2AiggAiACKQIoNwMIQQBB8BMgAkEIahAzAAvNAQEDfyAAIAIoAgAiAzYCAAJAIANBAEwNACADQQN0IgNFDQAgAEEIaiACQQhqIAP8CgAACyAAIAEoAogBIgM2AogBAkAgA0EATA0AIANBA3QiA0UNACAAQZABaiABQZABaiAD/AoAAAsgACABKQOQAjcDkAIgASgCACIDQQBKBEAgAEGQAWohBCACQQhqIQIgAUEIaiEFQQAhAANAIAUgAEEDdCIBaikDACABIAJqKQMAUgRAIAEgBGpCADcDAAsgAEEBaiIAIANHDQALCwu3AQIDfwJ+QYQIIAAgACgCACgCCBECACICEDQiASABQYQITxshAwJAIAFFDQAgA0UNAEHo7AEgAiAD/AoAAAsgACgCCCECIAApAxAhBCAALQAgIQEgACkDGCEFIAAtAAQhAEHwrAEgA7g5AwBB6KwBIAC4OQMAQYitASAFuUQAAAAAAAAAACABGzkDAEGArQEgBLlEAAAAAAAAAAAgARs5AwBB+KwBIAK3RAAAAAAAAPC/IAEbOQMACwUAEGcAC38CA34BfyACKAIAIgdFBEBCAQ8LIAFBCGohASACIAdqQQRqIQcgAEEIaiEAIAJBBGohAiADrCEFQgEhBANAAkAgACACLQAAQQN0IgNqKQMAIgZCAlkEQCABIANqKQMAIAQgBX5SDQELIAQgBn4hBCACQQFqIgIgB0cNAQsLIAQLogECA34DfwJAIAEgAEGIAWoiBxCtASIIQQBIDQAgASAHEEEgAlkNACAAKQOYAiIFIAAgCEEDdGoiASkDkAEiA0IBhiABKQMIIgIgA0IDfiACUxsiAiAAKQOQAiADfyIEflMEQCAFIAR/IgJC8P//////////AIMgAiACQhBVGyECCyACIANXDQAgASACNwOQASAAIAIgBH43A5ACQQEhBgsgBgsGACAAECQL5AECA38BfiMAIQQgAEEANgIAIAAgAS0AADoABCAAQQhqIgIgAUEIakIAECUgAEEANgKgAgZAIAEQMSAALQAEIQFCASEFIAAoAggiAwRAIAIgA0EDdGohAwNAIAIpAwggBX4hBSACQQhqIgIgA0cNAAsLQdDsACABIAVB0OwAKAIAKAIIEQ0AIQIZIAQkACAAKAKgAiEBIABBADYCoAIgAQRAIAEgASgCACgCBBEAAAsJAAsgACgCoAIhASAAIAI2AqACIAAgAQR/IAEgASgCACgCBBEAACAAKAKgAgUgAgs2AgAgAAuQAgIEfwF+IwBB8ABrIgEkACAAQQhqIgMQMkIBIQUgACgCCCICBEAgAyACQQN0aiEEIAMhAgNAIAIpAwggBX4hBSACQQhqIgIgBEcNAAsLIAUgAC0AACIAMQDTMH4iBUKBgICAwABZBEAgAUEAOgBkIAFBADoAXCABQQA2AlggAUKAgICAwAA3A1AgAUEAOgBMIAFBADoARCABQQA2AkAgASAFNwM4IAFBADoANCABQQA6ACwgASADNgIoIAFCADcDICABQQE6ABwgAUEANgIQIAFCADcDCCABQQQ2AmwgASAAQQN0KQKoTjcCFCABIAFBCGo2AmggASABKQJoNwMAQf0KIAEQEwALIAFB8ABqJAAL/AIDBX8BfgJ8IwBB0ABrIgEkAEQAAAAAAADwPyEHQQEhAyAAKAIAIgIEfCAAIAJBA3RqIQUgACECAkADQCACKQMIIgZCAFkEQCADIAZCgICAgICAgBBUcSEDIAQgBlByIQQgB0IBIAYgBkIBWBu6oiEHIAUgAkEIaiICRw0BDAILCyABQQI2AkwgAUEAOgBEIAFBADoAPCABQQA2AjggASAGNwMwIAFBADoALCABQQA6ACQgASAANgIgIAFCADcDGCABIAFBGGo2AkggASABKQJINwMIQeEiIAFBCGoQEwALRAAAAAAAANBDRP///////z9DIARBAXEbBUT///////8/QwshCCAHIAhkRSADcUUEQCABQQI2AhQgAUEAOgBEIAFBADoAPCABQQA2AjggAUL/////////DzcDMCABQQA6ACwgAUEAOgAkIAEgADYCICABQgA3AxggASABQRhqNgIQIAEgASkCEDcDAEG0FyABEBMACyABQdAAaiQAC3ECAn8BfiMAQdAAayIDJABBsAgQZCACKQIAIQUgA0FAayICQQA6AAAgAyAD/QADMP0LAwggAyACKQMANwMYIANBADoAKCADIAU3A0ggAyAFNwMgIAMgAykDKDcDACAAIAEgA0EgaiADELUBQewzEGMAC30BA38CQAJAIAAiAUEDcUUNACABLQAARQRAQQAPCwNAIAFBAWoiAUEDcUUNASABLQAADQALDAELA0AgASICQQRqIQFBgIKECCACKAIAIgNrIANyQYCBgoR4cUGAgYKEeEYNAAsDQCACIgFBAWohAiABLQAADQALCyABIABrC6QBAgh/BH4gAEGYAWohBCAAQRBqIQUgACgCACIBQQhqIQYgASgCACEBA0AgASIHQQBKBEAgBSABQQFrIgFBA3QiA2oiAiACKQMAIAAoAgQgA2oiCCkDCHwiCTcDACACIAlCACAJIAMgBmoiAikDACILUxsiCjcDACADIARqIAIpAwAgCn0iCiAIKQMIIgwgCiAMUxs3AwAgCSALWQ0BCwsgB0EASgvfAwIGfwF+IwBBsAFrIgMkACAAQQhqIQQCQAJAAkACQAJAIAAoAggiBSABKAIARw0AIAVBAEwNASAAQRBqIQYgAUEIaiEHQQAhAANAIAYgAEEDdCIIaikDACAHIAhqKQMAUg0BIAUgAEEBaiIARw0ACwwCCyADQQI2AqQBIANBADoAPCADQQA6ADQgAyABNgIwIANCADcDKCADQQA6ACQgA0EAOgAcIAMgBDYCGCADQgA3AxAgAyADQRBqNgKgASADIAMpAqABNwMIQakRIANBCGoQEwALIAVFDQELIAQgBUEDdGohAUIBIQkgBCEAA0AgACkDCCAJfiEJIABBCGoiACABRw0ACyAJQoGAgIDAAFkNAQsgAyACLQAEOgAQIAMgAigCCCIANgIYAkAgAEEATA0AIABBA3QiAEUNACADQSBqIAJBEGogAPwKAAALIAIgA0EQahApIANBsAFqJAAPCyADQQM2AqwBIANBADoAVCADQQA6AEwgA0EANgJIIANCgICAgMAANwNAIANBADoAPCADQQA6ADQgA0EANgIwIAMgCTcDKCADQQA6ACQgA0EAOgAcIAMgBDYCGCADQgA3AxAgAyADQRBqNgKoASADIAMpAqgBNwMAQaEMIAMQEwALowICBX8BfiMAQaACayIDJAAgA0EIaiAAQQhqQgAQJUHorAEgAygCCCIBtzkDAEHwrAEgAQR8IANBCGoiBSABQQN0aiECIAUhAUIBIQYDQCABKQMIIAZ+IQYgAUEIaiIBIAJHDQALIAa5BUQAAAAAAADwPws5AwBB+KwBIANBCGoiBRBauDkDAEGArQEgAykDmAK5OQMAQYitASEBIAMoAggiAgRAIAJBA3QgBWohBCAFIQIDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgBEcNAAsLIAMoApABIgQEQCADQZABaiICIARBA3RqIQQDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgBEcNAAsLIAEgAC0AALg5AwAgA0GgAmokAAu9AQIIfwF8IAEoAgAiAisDACEKIAAgAisDGPwGNwOQAiACQSBqIQYCQCAK/AIiBEEATARAQQAhAgwBCyAAQZABaiEHIABBCGohCEEAIQIDQCAGIAVBA3RqIgkgBEEDdGorAwAhCiAIIANBA3RqIAkrAwD8BjcDACAHIAJBA3RqIAr8BjcDACACQQFqIQIgA0EBaiEDIAVBAWoiBSAERw0ACwsgACACNgKIASAAIAM2AgAgASAGIARBBHRqNgIAC+UCAQR/IwBB8ABrIgIkACAAKAIMIgNFBEAgACgCBCEDIAAoAgAhACACIAE2AjwgAkEANgI4IAJCADcDMCACQQE6ACwgAiAANgIkIAJBADYCICACQgA3AxggAkHIASADIANByAFPGzYCKCABEDQhACACQQI2AmwgAkEBOgBEIAIgADYCQCACIAJBGGo2AmggAiACKQJoNwMIQQJBrSMgAkEIahAzAAsgACgCBCEEIAAoAgAhBSACIAE2AjwgAkEANgI4IAJCADcDMCACQQE6ACwgAiAFNgIkIAJBADYCICACQgA3AxggAkHIASAEIARByAFPGzYCKCABEDQhASACQQE6AEQgAiABNgJAIAAoAgghACACQQM2AmQgAkEBOgBcIAJByAEgAyADQcgBTxs2AlggAiAANgJUIAJBADYCUCACQgA3A0ggAiACQRhqNgJgIAIgAikCYDcDEEECQfAuIAJBEGoQMwAL9AMCA38BfiMAQaASayIDJAACQCABKAIIIgUEQCABQQhqIgQgBUEDdGohBUIBIQYDQCAEKQMIIAZ+IQYgBEEIaiIEIAVHDQALIAZQDQELIANBmBJqIgQgAikDECIGNwMAIAMgAv0AAwD9CwOIEiAEIAanQQAgAS0ABEEBa0H/AXFBCEkbQQAgAC0ABEEJSRs6AAACQCAAIAEQSA0AIAIoAgQiAgRAIAIgARBIDQELIANB1OwAKQIAQiCJIgY3AtACIAMgBjcDECADQdgCaiAAIAEgA0GIEmogA0EQahCaARCZAQwBCyADIAEtAAQ6ANgCIAMgASgCCCICNgLgAgJAIAJBAEwNACACQQN0IgJFDQAgA0HoAmogAUEQaiAC/AoAAAsgA0EoaiADQdgCaiIEEDAhAiADQdTsACkCAEIgiTcCICADIAMpAiA3AwgGQCAEIAAgAiADQYgSaiADQQhqEJoBEJkBIANB1OwAKQIAQiCJNwIYIANBADYA4wIgA0IANwLcAiADQQA6ANgCIAMgAykCGDcDACADIAIgASAEECcZIAMkACACKAKgAiEAIAJBADYCoAIgAARAIAAgACgCACgCBBEAAAsJAAsgAigCoAIhACACQQA2AqACIABFDQAgACAAKAIAKAIEEQAACyADQaASaiQAC58BAgZ/AXwCQCAAKAIIIgJBAEwNACAAKAIQIQEgACgCDCEDIAAoAgAhBCAAKAIUIgAEQCAAQQN0IQVBACEAA0AgASAAIAVsaiIGIAYrAAAgBCAAIANsaisAAKA5AAAgAEEBaiIAIAJHDQALDAELIAErAAAhB0EAIQADQCAHIAQgACADbGorAACgIQcgAEEBaiIAIAJHDQALIAEgBzkAAAsLwgEBBX8CQAJAIAMoAgAiBSAAKAKYAkcNACAFQQBMDQEgA0EIaiEGIABBoAJqIQcDQCAGIARBA3QiCGopAwAgByAIaikDAFINASAFIARBAWoiBEcNAAsMAQsgACAFNgKYAiAFQQBKBEAgAEGgAmohBiADQQhqIQNBACEEA0AgBiAEQQN0IgdqIAMgB2opAwA3AwAgBEEBaiIEIAVHDQALCyAAEIADCyAAIAAoAqQDIAEgACgCqAVqIAIgACgCrAVqEKoBC24BA38CQCABKAIAIgNFBEBBACEBDAELIAEgA0EFdGpBCGohBCAAQQhqIQUgAUEIaiEDQQAhASACQQN0IQIDQCAFIAFBA3RqIAIgA2opAwg3AwAgAUEBaiEBIANBIGoiAyAERw0ACwsgACABNgIAC7wBAgN/AX4gAigCACIEQQBMBEAgAEEANgIADwsgAEEIaiEFIAJBCGohBiABKAIAIQFBACECAkAgAwRAA0BCASEHIAUgAkEDdGogASACdkEBcQR+QgEFIAYgAkEDdGopAwALNwMAIAJBAWoiAiAERw0ACyAEIQMMAQtBACEDA0AgASACdkEBcUUEQCAFIANBA3RqIAYgAkEDdGopAwA3AwAgA0EBaiEDCyACQQFqIgIgBEcNAAsLIAAgAzYCAAs/AQR/IAAoAgAhAQNAIAEsAAAiBEH/AHEgAnQgA3IhAyACQQdqIQIgAUEBaiEBIARBAEgNAAsgACABNgIAIAMLlggCDn8FfiMAQeAGayIFJAAgACgCkAEhCCAFIAAoAgAiBygCkAIiCTYCuAMCQCAIQQBMBEBCASETIAIhFQwBCyAHQZABaiEKIANBCGohCyAHQZgCaiEMQgEhEyACIRUDQCALIAYgDGotAABBA3QiDWopAwBCAX0gCiANaikDAH4iFEI/hyIWIBSDIBV8IRUgFCAWhSAWfSATfCETIAZBAWoiBiAIRw0ACwsgBSATNwOwAyAFIBU3A5gDIAmtIBUgAn1+IRYCQAJAAkAgBygCqAIiCSAITARAIAVCADcDoAMgBUIBNwOoA0EAIQcMAQsgB0GQAWohCyADQQhqIQwgB0GYAmohDUIBIRNBfyEDIAghBkIBIQIDQCAMIAYgDWotAAAiB0EDdCIKaikDACEUAkAgAkIPVQ0AIAIgFFkNACAKIAtqKQMAIRcgFCECIAchAwsgEyAUfiETIAZBAWoiBiAJRw0ACyAFIBc3A6ADIAUgAjcDqANBACEHIANBAE4EQCAAIANBA3RqKAIQIQcLIAIgE1INAQsgASAFQZgDaiAEIBanaiAHIAEoAgAoAggRAQAMAQsgAEEQaiESIAVBCGohDyAFQZABaiEQIAVBmAJqIRFBACEAQQAhBkEAIQoDQAJAIAMgDSAJQQFrIglqLQAAIg5GDQAgDCAOQQN0Ig5qKQMAIgJCAVENACARIABBA3RqIAI3AwAgECAGQQN0aiALIA5qKQMANwMAIA8gCkEDdGogDiASaikDADcDACAKQQFqIQogBkEBaiEGIABBAWohAAsgCCAJSA0ACyAFIAA2ApACAkAgAEEASgRAIAVB4AVqIQhBACEGA0AgCCAGQQN0akIBNwMAIAZBAWoiBiAARw0ACyAFIAA2AtgFIAUgBUHYBWo2AsQDIAUgBUGQAmo2AsADIAVB2ARqIQYgBUHQA2ohCkEAIQkDQCAKIAlBA3QiA2pCADcDACADIAZqIAMgCGopAwAiAiADIBFqKQMAIhQgAiAUUxs3AwAgCUEBaiIJIABHDQALIAUgADYC0AQgBSAANgLIAwwBCyAFQQA2AtgFIAVBADYC0AQgBUEANgLIAyAFIAVB2AVqNgLEAyAFIAVBkAJqNgLAAwsgBUHQA2ohAANAAkAgBSgCyAMiA0EASgRAQgAhAkEAIQYDQCAQIAZBA3QiCGopAwAgACAIaikDAH4gAnwhAiAGQQFqIgYgA0cNAAsgBSACIBV8NwOYA0IAIQJBACEGA0AgDyAGQQN0IghqKQMAIAAgCGopAwB+IAJ8IQIgBkEBaiIGIANHDQALDAELIAUgFTcDmANCACECCyABIAVBmANqIAQgAiAWfKdqIAcgASgCACgCCBEBACAFQcADahA1DQALCyAFQeAGaiQAC5sBAgJ+Bn8CQCAAKAKsAiIFQQBMBEBCASECDAELIABBmAJqIQYgAEEIaiEHIABBkAFqIQggAUEIaiEJQQAhAUIBIQIDQCACIAggASAGai0AAEEDdCIEaikDACICIAJCP4ciAoUgAn0gBCAJaikDACIDQgF9fnwhAiADIAQgB2opAwBTDQEgAUEBaiIBIAVHDQALCyACIAA0ApACfguUBQIHfgh/IAAgARB7IABBiAFqIAEgAhA9IABCATcDsAIgAEIANwOoAiAAQQA2ApQCIAAgAzYCkAICQCABKAIAIg1BAEwNACAAQZgCaiEQIABBkAFqIRFBACECA0ACQCARIA1BAWsiDkEDdGopAwBQBEAgAiEMDAELIAAgAkEBaiIMNgKUAgJAIAJBAEwNACARIA5B/wFxQQN0aiETA0AgEykDACIFIAVCP4ciBYUgBX0gESAQIAJBAWsiD2otAAAiEkEDdGopAwAiBSAFQj+HIgWFIAV9Wg0BIAIgEGogEjoAACACQQFLIA8hAg0AC0EAIQILIAIgEGogDjoAACAMIQILIA1BAUogDiENDQALIAEoAgAhAiAAIAw2AqgCIAJBAEwNACAAQZgCaiEOIABBkAFqIQ8DQCAPIAJBAWsiAUEDdGopAwBQBEAgACAMQQFqIg02ApQCIAwgDmogAToAACANIQwLIAJBAUsgASECDQALIAAoAqgCIQwLAkAgACgCrAIiAiAMTg0AIAOsIQogAEEIaiEDIABBkAFqIQ0gAEGYAmohDiAAKQOwAiEJIARBAWshBEIBIQhCASEFA0ACQCANIAIgDmoiDy0AACIBQQN0aikDACIHIAdCP4ciB4UgB30iByAFUQ0AQoAFIAVCBIZCDIQiBiAGQoAFWRshBiAHIAV9IQsCQAJAIAQOAgABBAsgCiALfiAGVw0BDAMLIAtCAYYgBXwgCn4gBlUNAgsgAyAHIAhVBH8gACAJIAcgCHxCAX0gCH8iBiAGIAlTGyIJNwOwAiAPLQAABSABC0EDdGopAwAhBiAAIAJBAWoiAjYCrAIgBiAIfiEIIAZCAX0gB34gBXwhBSACIAxHDQALCyAAC9YBAQJ/IAAgASgCACIGNgIAAkAgBkEATA0AIAZBA3QiBUUNACAAQQhqIAFBCGogBfwKAAALIAAgASgCiAEiBTYCiAECQCAFQQBMDQAgBUEDdCIFRQ0AIABBkAFqIAFBkAFqIAX8CgAACyAAIAEpA5ACNwOQAiAAIAJBA3QiBWogBDcDCAJAIAYEQCAAIAZBA3RqIQZCASEEIAAhAgNAIAIpAwggBH4hBCACQQhqIgIgBkcNAAsgBEIAVw0BCyAAIAApA5ACIAEgBWopA5ABIAN+fDcDkAILC+4BAgN/AX5B6KwBIAAoAgAiAbc5AwBB8KwBIAEEfCAAIAFBA3RqIQJCASEEIAAhAQNAIAEpAwggBH4hBCABQQhqIgEgAkcNAAsgBLkFRAAAAAAAAPA/CzkDAEH4rAEgABBauDkDAEGArQEgACkDkAK5OQMAQYitASEBIAAoAgAiAgRAIAAgAkEDdGohAyAAIQIDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgA0cNAAsLIAAoAogBIgMEQCAAQYgBaiICIANBA3RqIQADQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgAEcNAAsLCxoAIAEQIxogAARAIAFBJGsoAgAQTAALEBgAC+EUAgl/BX4jAEHQ2ABrIgUkACACQQhqIQkCQCACKAIIIgYEQCAJIAZBA3RqIQhCASEOIAkhBgNAIAYpAwggDn4hDiAGQQhqIgYgCEcNAAsgDlANAQsgBUEwaiAJIAFBCGoiCyADKAIEIgZBCGpBACAGGxCyASIIKAIAIgdBAEoEQCAIQRBqIQpBACEGA0AgCiAGQQV0aikDAEIAUwRAIAggBhBYIAgoAgAhBwsgBkEBaiIGIAdIDQALCyAIQQAQsQEgCBCwASACLQAEIQYgAS0ABCEHAkAgAygCBCIKBEAgBUEYaiAKLQAEIAcgBhBXDAELAkAgBkEBa0H/AXFBB0sNACAHQQhLDQAgAy0ADkEBcUUNACAFQRhqIAcgBhDhAwwBCyAFQRhqIAcgBhCvAQtBACEHAkAgBSgCGA0AIAMtAAANACAIKAIAIgZBBXQgCGoiCkEIaykDAEIBUg0AIApBGGsiCikDCEIBUg0AQQEhByAGQQFGDQAgCikDACACLQAEMQDTMH5C/wdVIQcLAkAgBEUNACAIKAIAIAdrQQBMDQBBACEGQQAgB2shBANAIAggBhBYIAZBAWoiBiAIKAIAIARqSA0ACwsgBwRAIAItAARBACEGAkACQAJAIAgoAgAiA0EATARAIAVBADYCsFZBfyEGDAELIAVBuNYAaiEEA0AgBCAGQQN0akIBNwMAIAZBAWoiBiADRw0ACyAFIAM2ArBWQQAhBiADQQFHDQELIAVBsNYAaiAGQQN0aiADQQV0IAhqQRhrKQMANwMIQgEhDwwBCyAIQQhqIgYgA0ECayILQQV0aiIJKQMQIREgCSkDCCESIAkpAwAhDyAEIANBAWsiA0EDdGogBiADQQV0aikDADcDACAEIAtBA3RqIA83AwALIAIoAgAhAiABKAIAIQktANMwIQEgBUGo1QBqIgQgCBB7QQAhByAFQQA2AqAGIAVBADYCmAUgBSgCqFUhAyAFIAVBsNYAajYClAUgBSAENgKQBSADQQBKBEAgBUG41gBqIQYgBUGoBmohCyAFQbDVAGohCiAFQaAFaiEMA0AgDCAHQQN0IgRqQgA3AwAgBCALaiAEIAZqKQMAIgAgBCAKaikDACIOIAAgDlMbNwMAIAdBAWoiByADRw0ACyAFIAM2AqAGIAUgAzYCmAULIBGnIAFsIQsgBUHA1wBqIQMgBUG41gBqIQYgBUGgBWohBANAAkAgCSAJKAIAKAIUEQIAIgoEQCAIKQOIBCEQQQAhByAFQbjXAGogCEEAED1CACEOQgAhACAFKAKYBSIMQQBKBEADQCADIAdBA3QiDWopAwAgBCANaikDAH4gAHwhACAHQQFqIgcgDEcNAAsLIAUgDzcD4AQgBSASNwPYBCAFIAAgEHw3A9AEIAUoArBWQQN0IAZqQQhrKQMAIQAgBSABNgLwBCAFIAA3A+gEIAgpA5AEIQAgBUG41wBqIAhBARA9QQAhByAFKAKYBSIMQQBKBEADQCADIAdBA3QiDWopAwAgBCANaikDAH4gDnwhDiAHQQFqIgcgDEcNAAsLIAIgBUHQBGogCiAAIA58pyABbGogCyACKAIAKAIMEQEADAELIAgpA4gEIRBBACEHIAVBuNcAaiAIQQAQPUIAIQ5CACEAIAUoApgFIgpBAEoEQANAIAMgB0EDdCIMaikDACAEIAxqKQMAfiAAfCEAIAdBAWoiByAKRw0ACwsgBSAPNwPgBCAFIBI3A9gEIAUgACAQfDcD0AQgBSgCsFZBA3QgBmpBCGspAwAhACAFIAE2AvAEIAUgADcD6AQgCCkDkAQhACAFQbjXAGogCEEBED1BACEHIAUoApgFIgpBAEoEQANAIAMgB0EDdCIMaikDACAEIAxqKQMAfiAOfCEOIAdBAWoiByAKRw0ACwsgAiAFQdAEaiAJIAAgDnwgESACKAIAKAIQEQwACyAFQZAFahA1DQALDAELIAUgAjYC2AQgBSABNgLUBCAFIAg2AtAEIAUgBUEYajYC4AQgBSADNgLcBAJAAkAgAygCBA0AIAMtAAANACAFIAA3A/gEIAVBwNgAaiALEFlCASEOIAkoAgAiBARAIAkgBEEDdGohBANAIAkpAwggDn4hDiAJQQhqIgkgBEcNAAsgDkKAAlUNAQsgBSkDyFggBSkDwFh9Qv8BVQ0AIAVBuNcAaiIEIAgQeyAFQbDWAGogCEEAED0gBUGQBWogBEIAECUgBSgCsFYiBCAFKAKYBkcNACAFQbjWAGohCSAEQQBMDQEgBUGgBmohB0EAIQYDQCAJIAZBA3QiC2opAwAgByALaikDAFINASAEIAZBAWoiBkcNAAsMAQsgBSAANwMIIAUgADcDECAFQdAEaiAFQQhqEPgCDAELIAEtAAQgBUGo1QBqIAhBARA9LQDTMCIHrSEAIAgoAgAiBEEASgRAIAVBsNUAaiELQQAhBgNAIAsgBkEDdCIKaiIMIAwpAwAgAH43AwAgCSAKaiIKIAopAwAgAH43AwAgBkEBaiIGIARHDQALCyAFQfgEaiIGIAUpA8hYIAUpA8BYfUIBfCAAfhAeIQsgASgCACEEIAUgBzYCsAUgBUIBNwOgBSAFQgA3A5gFIAUgBSkDwFgiDzcDkAUgBSAFKQPIWCAPfUIBfDcDqAUgBCAFQZAFaiALQQAgBCgCACgCCBEBACAGIAAgDn4QHiEEIAUgBzYCkAUgBSAFKAKoVSIGNgKYBQJAIAZBAEwNACAGQQN0IgZFDQAgBUGgBWogBUGw1QBqIAb8CgAACyAFIAUoArBWIgY2AqAGAkAgBkEATA0AIAZBA3QiBkUNACAFQagGaiAJIAb8CgAAC0EAIQYgBUEANgK0CCAFQQQ6ALAIIAVBADYCqAcgBUHECGohCQNAIAYgCWpBATYCACAGQRBqIgZBgAJHDQALIAVB+ApqQQA2AgAgBUEANgKQKyAFQQA6AOQKIAVBATYC4AogBUIANwPYCiAFQgE3A9AKIAVCADcDyAogBUIBNwPACiAFQgA3A7gKIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwPoCiAFQZAFaiALIAgpA5AEIAUpA8BYfacgB2xqIAQgBUG41wBqEDwCQCAFKAIYRQRAIAQhCQwBCyAFQfgEaiAOIAItAAQxANMwfhAeIQkgAi0ABCEHIAEtAAQhCyAFIAUoAhgiATYCkAUgAUEASgRAIAVBlAVqIQogBUEcaiEMQQAhBgNAIAogBkECdCINaiAMIA1qKAIANgIAIAZBAWoiBiABRw0ACwsgBUEANgKwBSAFIAUoAiw2AqQFIAUgBy0A0zA2AqwFIAUgCy0A0zA2AqgFIAVBADsBiAUgBUIANwOABSAFIAMtAA06AIoFIAVBkAVqIAQgCSAOpyAFQYAFahB1CyACKAIAIQEgAi0ABCECIAgpA4gEIQAgBSAONwOoBSAFQgE3A6AFIAVCADcDmAUgBSAANwOQBSAFIAItANMwNgKwBSABIAVBkAVqIAlBACABKAIAKAIMEQEACyAFQdDYAGokAAuVAQICfwF+AkAgASgCACIEQQBMBEBBACEEDAELIARBA3QiBUUNACAAQQhqQQAgBfwLAAsgACAENgIAIAIoAgAiBARAIAIgBGpBBGohBCABQQhqIQEgAEEIaiEAIAJBBGohAiADrCEGA0AgACACLQAAQQN0IgNqIAY3AwAgASADaikDACAGfiEGIAJBAWoiAiAERw0ACwsL0wICBX8EfiMAQSBrIgMkAAJ/IAAoAgAiAigCCCIFIAEoAgAiBCgCCCIGRwRAQQAgAi0AGEEBRw0BGiAELQAYIAVBAEdxIAZBAEdxDAELIABBCGohBQJAIAAoAggiAkUNACAFIAJBA3RqIQRCASEHIAUhAgNAIAIpAwggB34hByACQQhqIgIgBEcNAAsgB0IAUg0AQQAMAQsgAUEIaiEEAkAgASgCCCICRQ0AIAQgAkEDdGohBkIBIQcgBCECA0AgAikDCCAHfiEHIAJBCGoiAiAGRw0ACyAHQgBSDQBBAAwBCyADQRBqIAUQWSADIAQQWUEAIAAoAgApAxAiByAALQAEMQDTMCIIIAMpAxB+fCABKAIAKQMQIgkgAS0ABDEA0zAiCiADKQMIQgF8fnxZDQAaIAMpAwAgCn4gCXwgAykDGEIBfCAIfiAHfFMLIANBIGokAAvbAQIDfwF+IwBB4ABrIgEkAAJAIAAoAgAiAkUNACAAIAJBA3RqIQNCASEEIAAhAgNAIAIpAwggBH4hBCACQQhqIgIgA0cNAAsgBEKBgICAwABTDQAgAUEDNgJcIAFBADoAVCABQQA6AEwgAUEANgJIIAFCgICAgMAANwNAIAFBADoAPCABQQA6ADQgAUEANgIwIAEgBDcDKCABQQA6ACQgAUEAOgAcIAEgADYCGCABQgA3AxAgASABQRBqNgJYIAEgASkCWDcDCEGhDCABQQhqEBMACyABQeAAaiQAC8YBAgZ/AX4jAEGQAmsiASQAAkACQAJAIAAoAgAiAkEASgRAIAFBCGohBCACQQN0IgNFDQEgBCAAQQhqIAP8CgAADAELIAJFDQEgAkEDdCEDIAFBCGohBAsgASADaiEFIAQhAANAIABCASAAKQMAIgcgB0J/URs3AwAgACAFRiAAQQhqIQBFDQALIAEgAjYCiAEgAkEATA0BIANFDQEgAUGQAWogBCAD/AoAAAwBCyABQQA2AogBCyABQYgBahAyIAFBkAJqJAALvwMDBn8BfAF+IwBB0AVrIgIkACACQZgCaiABEGACQCABKAIAIgMrAwAiCCAIYiIGRQRAIAJBsANqIAEQFCACKACxAyEHIAItALADIQUCQCACKAK4AyIBQQBMDQAgAUEDdCIDRQ0AIAIgAkHAA2ogA/wKAAALAkAgAigCwAQiA0EATA0AIANBA3QiBEUNACACQYgBaiACQcgEaiAE/AoAAAsgAiACKQPIBSIJNwOIAgwBCyABIANBCGo2AgALIABBADoAiAEgAEEAOgAAIAItAKADQQFGBEAgACACKAKYAiIENgIAAkAgBEEATA0AIARBA3QiBEUNACAAQQhqIAJBoAJqIAT8CgAACyAAQQE6AIgBCyAAIAIvAagDOwGQASAAIAItAKoDOgCSASAAQQA6ALgDIABBADoAmAEgBkUEQCAAIAE2AqABIAAgBzYAmQEgACAFOgCYAQJAIAFBAEwNACABQQN0IgFFDQAgAEGoAWogAiAB/AoAAAsgACADNgKoAgJAIANBAEwNACADQQN0IgFFDQAgAEGwAmogAkGIAWogAfwKAAALIABBAToAuAMgACAJNwOwAwsgAkHQBWokAAsqAQF/IwAhAQZABkAgABEGABAsBwAgASQAECMaECwACxkgASQAEBgACwALlAQCBn8CfgJAAkADQCAAIABBAWtxDQEgAUFHSw0BIABBCCAAQQhLIgcbIQBBiP0BKQMAIggCf0EIIAFBA2pBfHEgAUEITRsiAUH/AE0EQCABQQN2QQFrDAELIAFnIQMgAUEdIANrdkEEcyADQQJ0a0HuAGogAUH/H00NABpBPyABQR4gA2t2QQJzIANBAXRrQccAaiIDIANBP08bCyIDrYgiCUIAUgRAA0AgCSAJeiIIiCEJAn4gAyAIp2oiA0EEdCIEQYj1AWooAgAiAiAEQYD1AWoiBUcEQCACIAAgARBmIgQNBiACKAIEIgQgAigCCCIGNgIIIAYgBDYCBCACIAU2AgggAiAFKAIENgIEIAUgAjYCBCACKAIEIAI2AgggA0EBaiEDIAlCAYgMAQtBiP0BQYj9ASkDAEJ+IAOtiYM3AwAgCUIBhQsiCUIAUg0AC0GI/QEpAwAhCAtBPyAIeadrIQUCQCAIUARAQQAhAgwBCyAFQQR0IgRBiPUBaigCACECIAhCgICAgARUDQBB4wAhAyACIARBgPUBaiIGRg0AA0AgA0UNASACIAAgARBmIgQNBCADQQFrIQMgAigCCCICIAZHDQALCyABIABBMGpBMCAHG2oQiwENAAsgAkUNACACIAVBBHRBgPUBaiIDRg0AA0AgAiAAIAEQZiIEDQIgAigCCCICIANHDQALC0EAIQQLIAQL9AMCCX8BfiMAQaACayIEJAACQCABLQCQAUEBRgRAIAAgAigCADYCACAAIAItAAQ6AAQgACACKAIIIgE2AggCQCABQQBMDQAgAUEDdCIBRQ0AIABBEGogAkEQaiAB/AoAAAsgACACKAKQASIBNgKQAQJAIAFBAEwNACABQQN0IgFFDQAgAEGYAWogAkGYAWogAfwKAAALIAAgAikDmAI3A5gCDAELIARBCGogASADEBwoAgAhByAEIAIpA5gCNwOYAgJAIAMoAgAiCEEATARAQQAhAwwBCyACQZgBaiEJIANBCGohCiAEQZgBaiELIARBEGohDEEAIQFBACEDA0AgDCAFQQN0agJ+IAcgAXZBAXEEQEIAIQ1CAQwBCyAJIAZBA3RqKQMAIQ0gBkEBaiEGIAogAUEDdGopAwALNwMAIAsgA0EDdGogDTcDACADQQFqIQMgBUEBaiEFIAFBAWoiASAIRw0ACwsgBCADNgKQASAAIAIoAgA2AgAgAi0ABCEBIAAgBTYCCCAAIAE6AAQCQCAFQQBMDQAgBUEDdCIBRQ0AIABBEGogBEEQaiAB/AoAAAsgACADNgKQAQJAIANBAEwNACADQQN0IgFFDQAgAEGYAWogBEGYAWogAfwKAAALIAAgBCkDmAI3A5gCCyAEQaACaiQAC9IDAwR/AX4BfCMAQfAHayIEJAAgAEGACGoiBUEBOgAYIAVBADYCCCAFIAA2AiAgBUGQzwA2AgAgBSAArTcDECAFIQYgA0IAVQRAIAErAwAhCSADIQggACEFA0AgBSAJOQMAIAVBCGohBSAIQgFWIAhCAX0hCA0ACwsgAS0AqAJBAUYEQCABQRBqIQUCQCABKAIQQQFGBEAgBEHQBGogBUEAIAIgAxBDDAELIAQgAzcDsAIgBEEBNgKoAiAEQdAEaiAEQagCaiAFEHILIARB1OwAKQIAQiCJNwLIBCAEIAEoAgg2AqgCIAQgAS0ADDoArAIgBCAEKALQBCIBNgKwAgJAIAFBAEwNACABQQN0IgFFDQAgBEG4AmogBEHYBGogAfwKAAALIAQgBCgC2AUiATYCuAMCQCABQQBMDQAgAUEDdCIBRQ0AIARBwANqIARB4AVqIAH8CgAACyAEIAQpA+AGNwPABCAEIAY2AgggBEELOgAMIARBATYC6AYgBCADNwPwBiAEQRBqIARB6AZqIgFCABAlIARBADYA8wYgBCAEKQLIBDcDACAEQgA3AuwGIARBADoA6AYgBCAEQagCaiAEQQhqIAEQJwsgBEHwB2okACAAC7AEAgJ/An4jAEGwAWsiAyQAAkACQAJAAkAgAi0AqAJBAUcNACACKAIQIgRFDQAgBEECTg0BIAAoAgQhBCAAKAIALQDYCUUEQCAEKAIAQQFHDQMLIAIpAxgiBSAEIAAoAggoAgAiAkEDdGopAwgiBlINAyAAKAIMQQE6AAALIANBsAFqJAAPCyADIAE2AiwgA0EANgIoIANCADcDICABEDQhACADQQI2AqwBIANBADoATCADQQA6AEQgAyACQRBqNgJAIANCADcDOCADQQE6ADQgAyAANgIwIAMgA0EgajYCqAEgAyADKQKoATcDCEHeFSADQQhqEBMACyADIAE2AiwgA0EANgIoIANCADcDICABEDQhACADQQI2AqQBIANBADoATCADQQA6AEQgAyAENgJAIANCADcDOCADQQE6ADQgAyAANgIwIAMgA0EgajYCoAEgAyADKQKgATcDGEEAQbkgIANBGGoQMwALIAMgATYCLCADQQA2AiggA0IANwMgIAEQNCEAIANBADoAlAEgA0EAOgCMASADQQA2AogBIAMgBjcDgAEgA0EAOgB8IANBADoAdCADIAQ2AnAgA0IANwNoIANBADoAZCADQQA6AFwgA0EANgJYIAMgAqw3A1AgA0EAOgBMIANBADoARCADQQA2AkAgAyAFNwM4IANBAToANCADIAA2AjAgA0EFNgKcASADIANBIGo2ApgBIAMgAykCmAE3AxBBzg0gA0EQahATAAu5AQECfyMAQSBrIgIkACACIAAtANgJQQFGBH8gACkD0AkgASgCACABECgFQQALNgIcQX8hAyAALQDICUEBRgRAIAJBADoAGyACIAE2AgwgAiACQRtqNgIUIAIgAkEcajYCECACIAA2AgggAkEIaiIBQdwkIABBCGoQUCABQaAXIABBuAJqEFAgAUHqHiAAQegEahBQIAFBoiUgAEGYB2oQUCACKAIcQX8gAi0AGxshAwsgAkEgaiQAIAML6gYCB38CfiMAQcAEayIDJAAgACABKAIANgIAIAAgAS0ABDoABCAAQQA2AgggACABKAIIIgU2AgggBUEASgRAIABBEGohBiABQRBqIQcDQCAGIARBA3QiCGogByAIaikDADcDACAEQQFqIgQgBUcNAAsLIABBADYCkAEgACABKAKQASIFNgKQASAFQQBKBEAgAEGYAWohBiABQZgBaiEHQQAhBANAIAYgBEEDdCIIaiAHIAhqKQMANwMAIARBAWoiBCAFRw0ACwsgASkDmAIhCiAAQQA6AMgEIABBADoAoAIgACAKNwOYAgJABkAgASACEEhFDQEgAyABKAIANgKgAiADIAEtAAQ6AKQCIAMgASgCCCICNgKoAgJAIAJBAEwNACACQQN0IgRFDQAgA0GwAmogAUEQaiAE/AoAAAsgAyABKAKQASIENgKwAwJAIARBAEwNACAEQQN0IgRFDQAgA0G4A2ogAUGYAWogBPwKAAALIAMgASkDmAI3A7gEIAAoAggiBkEASgRAIABBEGohByAAQZgBaiEIIANBsAJqIQlBACEEA0ACQCAIIARBA3QiBWopAwBCAFINACAFIAdqKQMAQgJTDQAgBSAJakIBNwMACyAEQQFqIgQgBkcNAAsLIAMgAy0ApAI6AAggAyACNgIQAkAgAkEATA0AIAJBA3QiAkUNACADQRhqIANBsAJqIAL8CgAACyAALQDIBEEBRgRAIAAoAsAEIQIgAEEANgLABCACBEAGQCACIAIoAgAoAgQRAAAYBAsgAEEAOgDIBAsgAEGgAmogA0EIaiICEDAhBCAAQQE6AMgEQdjsADUCAEHU7AA1AgAgA0EANgATIANCADcCDCADQQA6AAhCIIaEIANBoAJqIAQgAkEAEEYgACAEKAIANgIAIAIgAEGoAmogAUEIahAqGSADJAACQCAALQDIBEEBRw0AIAAoAsAEIQEgAEEANgLABCABRQ0AIAEgASgCACgCBBEAAAsJAAsgACADKAIIIgE2AggCQCABQQBMDQAgAUEDdCIBRQ0AIABBEGogA0EQaiAB/AoAAAsgACADKAKQASIBNgKQAQJAIAFBAEwNACABQQN0IgFFDQAgAEGYAWogA0GYAWogAfwKAAALIAAgAykDmAI3A5gCCyADQcAEaiQAIAALrAUCB38CfiMAQZABayIFJAAgBSADKAIAIgY2AgggBkEASgRAIAVBEGohByAGQQN0IgQEQCAHIANBCGogBPwKAAALIAEoAgxBkAFqIQkgASgCBEGQAWohCkEAIQQDQAJAIAogBEEDdCIIaikDAEIAUg0AIAggCWopAwBCAFINACAHIAhqQgE3AwALIARBAWoiBCAGRw0ACwsgBUEIaiIEIAEoAhBBCGogAiABKAIwEC0hDAJ/AkAgBSgCCCIGBEAgBkEDdCAEaiEHQgEhCwNAIAQpAwggC34hCyAEQQhqIgQgB0cNAAsgACAMQuAAIAsgC0LgAFkbUzoAACAAQQFqIQdBASAGIAMoAgBHDQIaIAZBAEwNASAFQRBqIQggA0EIaiEDQQAhBANAIAggBEEDdCIJaikDACADIAlqKQMAUQRAIAYgBEEBaiIERw0BDAMLC0EBDAILIAAgDEIAVzoAACAAQQFqIQdBASADKAIADQEaCyAFQQhqIgQgASgCFEEIaiACIAEoAggoApACEC0hDEIBIQsgBSgCCCIDBH4gA0EDdCAEaiEDA0AgBCkDCCALfiELIARBCGoiBCADRw0AC0LgACALIAtC4ABZGwVCAQsgDFULIQQgByAEOgAAQQAhAyAFQQhqIgggAUHIAGoiBiACQQAQLSEMQgEhCyAAIAUoAggiBAR+IARBA3QgCGohByAIIQQDQCAEKQMIIAt+IQsgBEEIaiIEIAdHDQALQuAAIAsgC0LgAFkbBUIBCyAMVQR/IAVBCGoiBCAGIAIgASgCDCgCkAIQLSEMQgEhCyAFKAIIIgEEfiABQQN0IARqIQEDQCAEKQMIIAt+IQsgBEEIaiIEIAFHDQALQuAAIAsgC0LgAFkbBUIBCyAMVQVBAAs6AAIgBUGQAWokAAv6BQIGfgp/IAAgATYCACACKAIAIgxBAEoEQCAMQQN0IgsEQCAAQRBqQQAgC/wLAAsgDCELCyAAQQA6AJwBIABCADcDkAEgACALNgIIIAEoAqwCIgtBACALQQBKGyELIAFBCGohEyAAQRBqIQ8gAUGQAWohFCACQQhqIRAgAUGYAmohESABNAKQAiEJAkAgAwRAQQAhDEEAIQIgCSEFA0AgAiALRgRAIAshAgwDCyAQIAIgEWotAABBA3QiDWoiEikDAEIBUQ0CIA0gFGopAwAhByAFQugHWQRAIAcgB0I/hyIGhSAGfSAJfiEKQgAhBkIAIQgDQEIBIAYgCn5CwAB/hiAIhCEIIAZCAXwiBkIgUg0ACyAIe0IUVA0DCyAAIAJBAWoiAjYCkAEgDSAPaiAHIAl+Igc3AwAgACAMIAcgB0I/hyIGhSAGfSIGIAVSciIMOgCcASASKQMAIghCAX0gBn4hBiAHQgBTBEAgACAOIAanaiIONgKUAQsgBSAGfCEFIAggDSATaikDAFkNAAsMAQtBACEMQQAhAiAJIQUDQCACIAtGBEAgCyECDAILIBAgAiARai0AAEEDdCINaiISKQMAQgFRDQEgACACQQFqIgI2ApABIA0gD2ogDSAUaikDACAJfiIHNwMAIAAgDCAHIAdCP4ciBoUgBn0iBiAFUnIiDDoAnAEgEikDACIIQgF9IAZ+IQYgB0IAUwRAIAAgDiAGp2oiDjYClAELIAUgBnwhBSAIIA0gE2opAwBZDQALCwJAIAIgASgCqAIiAU4NACADBEADQAJAIBAgAiARai0AAEEDdCIDaiILKQMAQgJTDQAgBUKAAlMNACAFQj98QsAAf0IGhkLAAIQhBQsgAyAPaiAFNwMAIAspAwAgBX4hBSACQQFqIgIgAUcNAAwCCwALA0AgDyACIBFqLQAAQQN0IgNqIAU3AwAgAyAQaikDACAFfiEFIAJBAWoiAiABRw0ACwsgACAFPgKYASAAIAQgBRAeNgKgASAAC5sBAQR/IABBADYCACAAIAEoAgAiBDYCACAEQQBKBEAgAEEIaiEFIAFBCGohBkEAIQEDQCAFIAFBA3QiA2ogAyAGaikDADcDACABQQFqIgEgBEcNAAsgAEGQAWohA0EAIQEDQCADIAFBA3RqQgE3AwAgAUEBaiIBIARHDQALIAQhAwsgACACNwOYAiAAQgE3A5ACIAAgAzYCiAEgAAu5AwMEfwF8An4jAEGgAmsiAiQAAkAgAAJ/AkACQCABKAIAIgMrAwAiBiAGYQRAIAEgA0EIaiIENgIARP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFcNASACQZgBaiEFQQAhAwNAAkAgBSADQQN0akT////////fw0T////////fQyAEKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGNwMAIANBAWohAyAEQQhqIQQgCEIBfCIIIAdRDQAgA0EQRw0BDAYLCyABIAQ2AgAgA0EDdCIBRSIERQRAIAJBCGogBSAB/AoAAAsgACADNgIAIAQNAiAAQQhqIAJBCGogAfwKAAAMAgsgASADQQhqNgIAIABBADoAAEEADAILIABBADYCAAtBAQs6AIgBIAJBoAJqJAAPCyABIAQ2AgAgAkECNgKcAiACQQA6ADQgAkEAOgAsIAJBADYCKCACQhA3AyAgAkEAOgAcIAJBADoAFCACQQA2AhAgAiAHNwMIIAIgAkEIajYCmAIgAiACKQKYAjcDAEHSCiACEBMAC8gCAQR/IwBBEGsiBiQAIABBADYCACABQQtGIQUCQCABQQtHDQAgAi0A0zBBAksNAEHo0QAhBCAAIAJBCU0EfyACQQJ0KALwUQVB6NEACygCADYCBEEBIQQgAEEBNgIAC0GuAUGvASAFGyEFIAAgBDYCFAJAAkAgASACRw0AIAEgA0YNACAEIQIMAQsgBkEIaiACIAURBAAgBigCCCEHIAAgBEEBaiICNgIAIAAgBEECdGogBzYCBAsCQCABIANGBEAgAiEEDAELIAZBCGogAyAFEQQAIAYoAgwhBSAAIAJBAWoiBDYCACAAIAJBAnRqIAU2AgQLAkAgAUELRw0AIAMtANMwQQJLDQBB6NEAIQEgA0EJTQR/IANBAnQoAvBRBUHo0QALKAIEIQEgACAEQQFqNgIAIAAgBEECdGogATYCBAsgBkEQaiQAC2QCBH8BfiAAQYgEaiEDIAAgAUEFdGoiAUEQaiEEQQAhAANAIAMgAEEDdCICaiIFIAUpAwAgAiAEaiICKQMAIgYgASkDCEIBfX58NwMAIAJCACAGfTcDACAAQQFqIgBBA0cNAAsLfAIBfgV/IAAgASkDkAIiAjcDCCAAIAI3AwAgASgCACIDQQBKBEAgAUGQAWohBCABQQhqIQVBACEBA0AgAEEIQQAgBCABQQN0IgZqKQMAIgJCAFkbaiIHIAcpAwAgBSAGaikDAEIBfSACfnw3AwAgAUEBaiIBIANHDQALCwt1AgV/An5BASEBIAAoAgAiAkEASgR/IABBkAFqIQQgAEEIaiEFQgEhBgNAIAUgAkEBayIAQQN0IgNqKQMAIgdCAVIEQCADIARqKQMAIAZRIAFxIQELIAYgB34hBiACQQFLIAAhAg0ACyABIAZQcgVBAQtBAXELhAcBAn8gAUG/hD1NBEAgAUGPzgBNBEAgAUHjAE0EQCABQQlNBEAgACABQTByOgAAIABBAWoPCyAAIAFBAXQvAeBMOwAAIABBAmoPCyABQf//A3EiA0HkAG4hAiABQecHTQRAIAAgAkEwcjoAACAAIANB5ABwQQF0LwHgTDsAASAAQQNqDwsgACACQQF0LwHgTDsAACAAIAEgAkHkAGxrQf//A3FBAXQvAeBMOwACIABBBGoPCyABQZDOAG4hAiABQZ+NBk0EQCAAIAJBMHI6AAAgACABQZDOAHAiAUHkAG4iAkEBdC8B4Ew7AAEgACABIAJB5ABsa0H//wNxQQF0LwHgTDsAAyAAQQVqDwsgACACQQF0LwHgTDsAACAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwACIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAQgAEEGag8LIAFB/8HXL00EQCABQcCEPW4hAiABQf+s4gRNBEAgACACQTBqOgAAIAAgAUHAhD1wIgFBkM4AbiICQQF0LwHgTDsAASAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwADIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAUgAEEHag8LIAAgAkEBdC8B4Ew7AAAgACABIAJBwIQ9bGsiAUGQzgBuIgJBAXQvAeBMOwACIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAQgACABIAJB5ABsa0H//wNxQQF0LwHgTDsABiAAQQhqDwsgAUGAwtcvbiECIAFB/5Pr3ANNBEAgACACQTByOgAAIAAgAUGAwtcvcCIBQcCEPW4iAkEBdC8B4Ew7AAEgACABIAJBwIQ9bGsiAUGQzgBuIgJBAXQvAeBMOwADIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAUgACABIAJB5ABsa0H//wNxQQF0LwHgTDsAByAAQQlqDwsgACACQQF0LwHgTDsAACAAIAEgAkGAwtcvbGsiAUHAhD1uIgJBAXQvAeBMOwACIAAgASACQcCEPWxrIgFBkM4AbiICQQF0LwHgTDsABCAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwAGIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAggAEEKagtJAQJ/QeisASAAKAIAIgG3OQMAIAEEQCAAIAFBA3RqIQJB8KwBIQEDQCABIAApAwi5OQMAIAFBCGohASAAQQhqIgAgAkcNAAsLC+QJAgV/AnwjAEHAFWsiAiQAIAEoAgAiAysDACACQQA6AIATIAJBADoAwAkCQCADKwMIIgcgB2EEQCACRP///////9/DRP///////99DIAcgB0T////////fQ2QbIAdE////////38NjG/wGNwOIE0EBIQQMAQsgAkEAOgCIEwsgAkGIE2ohBfwDIQYgAiAEOgCQEyACIAMrAxAiByAHYToAmRMgAiAHRAAAAAAAAAAAYyAHRAAAAAAAAAAAZHI6AJgTIAIgAysDGEQAAAAAAAAAAGI6AJoTIAEgA0EoajYCAAJAIAMrAyBEAAAAAAAAAABhBEAgAEEAOgDICSAAQQA6AAggACAGOgAADAELIAEgA0EwajYCACACIAMrAyg5AwAgAQJ/IAMrAzAiByAHYQRAIAJBoBNqIAEQFCACIAItAKQTOgAMIAIgAigCoBM2AgggAiACKAKoEyIDNgIQAkAgA0EATA0AIANBA3QiA0UNACACQRhqIAJBsBNqIAP8CgAACyACIAIoArAUIgM2ApgBAkAgA0EATA0AIANBA3QiA0UNACACQaABaiACQbgUaiAD/AoAAAsgAkEBOgCoAiACIAIpA7gVNwOgAiABKAIADAELIAJBADoAqAIgAkEAOgAIIANBOGoLIgNBCGo2AgAgAiADKwMAOQOwAiABAn8gAysDCCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6ALwCIAIgAigCoBM2ArgCIAIgAigCqBMiAzYCwAICQCADQQBMDQAgA0EDdCIDRQ0AIAJByAJqIAJBsBNqIAP8CgAACyACIAIoArAUIgM2AsgDAkAgA0EATA0AIANBA3QiA0UNACACQdADaiACQbgUaiAD/AoAAAsgAkEBOgDYBCACIAIpA7gVNwPQBCABKAIADAELIAJBADoA2AQgAkEAOgC4AiADQRBqCyIDQQhqNgIAIAIgAysDADkD4AQgAQJ/IAMrAwgiByAHYQRAIAJBoBNqIAEQFCACIAItAKQTOgDsBCACIAIoAqATNgLoBCACIAIoAqgTIgM2AvAEAkAgA0EATA0AIANBA3QiA0UNACACQfgEaiACQbATaiAD/AoAAAsgAiACKAKwFCIDNgL4BQJAIANBAEwNACADQQN0IgNFDQAgAkGABmogAkG4FGogA/wKAAALIAJBAToAiAcgAiACKQO4FTcDgAcgASgCAAwBCyACQQA6AIgHIAJBADoA6AQgA0EQagsiA0EIajYCACACIAMrAwA5A5AHAkAgAysDCCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6AJwHIAIgAigCoBM2ApgHIAIgAigCqBMiATYCoAcCQCABQQBMDQAgAUEDdCIBRQ0AIAJBqAdqIAJBsBNqIAH8CgAACyACIAIoArAUIgE2AqgIAkAgAUEATA0AIAFBA3QiAUUNACACQbAIaiACQbgUaiAB/AoAAAsgAkEBOgC4CSACIAIpA7gVNwOwCQwBCyABIANBEGo2AgAgAkEAOgC4CSACQQA6AJgHCyACQcAJaiACELYBIQEgAkEBOgCAEyAAQQA6AMgJIABBADoACCAAIAY6AAAgAEEIaiABELYBGiAAQQE6AMgJCyAAIAX9AAMA/QsD0AkgAEHfCWogBSgADzYAACACQcAVaiQAC8APAwt/AXwCfiMAQZAWayICJAAgAEEANgIAIABBCGohBwNAIAMgB2oiBEIBNwMoIARBADoAICAEQQA6ABggBEEAOgAQIARBADoACCAEQQA6AAAgA0EwaiIDQbAMRw0ACyACQZAHaiEJIAJB0ARqIQogAkHQE2ohCCACQcACaiELIAJBMGohDAJAA0AgASABKAIAIgUiA0EIajYCAAJAAkACQAJAAkAgBSsDAPwDDgUAAQIDBAULIAJBkBZqJAAPCyACQQE6AIgHIAEgBUEQajYCACAFKwMIIQ0gAkIBNwOwByACQQA6AKgHIAJBADoAoAcgAkEBOgCYByACRP///////9/DRP///////99DIA0gDUT////////fQ2QbIA1E////////38NjG/wGNwOQByAAIAJBiAdqEJEBDAMLIAJBADoAiAcgAgJ/IAMrAwgiDSANYQRAIAJE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AY3A5AHQQEMAQsgAkEAOgCQB0EACzoAmAcgAgJ/IAUrAxAiDSANYQRAIAJE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AY3A6AHQQEMAQsgAkEAOgCgB0EACzoAqAcgBSsDGCINIA1iBH5CAQVE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AYLIQ4gASAFQSBqNgIAIAIgDjcDsAcgACACQYgHahCRAQwCCyACQcATaiABEPoDIAIgAikCwBM3AwggACACQQhqEJACDAELQgAhDiAFQRBqIQZBACEEQQAhA0T////////fw0T////////fQyAFKwMIIg0gDUT////////fQ2QbIA1E////////38NjG/wGIg9CAFUEQAJAA0AgDCADQQN0akT////////fw0T////////fQyAGKwMAIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwMAIANBAWohAyAGQQhqIQYgDkIBfCIOIA9RDQEgA0EhRw0ACyABIAY2AgAgAkECNgLcFSACQQA6APQTIAJBADoA7BMgAkEANgLoEyACQiE3A+ATIAJBADoA3BMgAkEAOgDUEyACQQA2AtATIAIgDzcDyBMgAiACQcgTajYC2BUgAiACKQLYFTcDIEHSCiACQSBqEBMACwsgAiADNgIoQgAhDiAGQQhqIQMCQAJARP///////9/DRP///////99DIAYrAwAiDSANRP///////99DZBsgDUT////////fw2Mb/AYiD0IAVw0AA0AgCyAEQQN0akT////////fw0T////////fQyADKwMAIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwMAIARBAWohBCADQQhqIQMgDkIBfCIOIA9RDQEgBEEhRw0ACwwBCyACIAQ2ArgCAkAgAysDACINIA1hBEBCACEOIANBCGohA0EAIQRE////////38NE////////30MgDSANRP///////99DZBsgDUT////////fw2Mb/AYiD0IAVwRAIAJBADYCyAQgAkEBOgDYBgwCCwNAAkAgCCAEQQN0akT////////fw0T////////fQyADKwMAIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwMAIARBAWohBCADQQhqIQMgDkIBfCIOIA9RDQAgBEEhRw0BDAYLCyACIAQ2AsgEIARBA3QiBARAIAogCCAE/AoAAAsgAkEBOgDYBgwBCyACQQA6ANgGIAJBADoAyAQgA0EIaiEDCyACRP///////9/DRP///////99DIAMrAwAiDSANRP///////99DZBsgDUT////////fw2Mb/AY3A+AGIAJE////////38NE////////30MgAysDCCINIA1E////////30NkGyANRP///////9/DYxv8BjcD6AYgAkT////////fw0T////////fQyADKwMQIg0gDUT////////fQ2QbIA1E////////38NjG/wGNwPwBiACRP///////9/DRP///////99DIAMrAxgiDSANRP///////99DZBsgDUT////////fw2Mb/AY3A/gGIAEgA0EoajYCACACRP///////9/DRP///////99DIAMrAyAiDSANRP///////99DZBsgDUT////////fw2Mb/AY3A4AHIAAgAkGIB2ogAkEoahCRAigCACIDNgIAIANBAEwNASADQTBsIgNFDQEgByAJIAP8CgAADAELCyABIAM2AgAgAkECNgLcFSACQQA6APQTIAJBADoA7BMgAkEANgLoEyACQiE3A+ATIAJBADoA3BMgAkEAOgDUEyACQQA2AtATIAIgDzcDyBMgAiACQcgTajYC2BUgAiACKQLYFTcDGEHSCiACQRhqEBMACyABIAM2AgAgAkECNgKMFiACQQA6AIQWIAJBADoA/BUgAkEANgL4FSACQiE3A/AVIAJBADoA7BUgAkEAOgDkFSACQQA2AuAVIAIgDzcD2BUgAiACQdgVajYCiBYgAiACKQKIFjcDEEHSCiACQRBqEBMAC7QBAgF/AXwjAEGgAWsiAiQAIAJBCGogARBgIAEgASgCACIBQQhqNgIAIAErAwAhAyAAQQA6AIgBIABBADoAACACLQCQAUEBRgRAIAAgAigCCCIBNgIAAkAgAUEATA0AIAFBA3QiAUUNACAAQQhqIAJBEGogAfwKAAALIABBAToAiAELIAAgAi8BmAE7AZABIAAgAi0AmgE6AJIBIAAgA0QAAAAAAAAAAGI6AJgBIAJBoAFqJAAL4AMDBH8BfAJ+IwBB0AFrIgIkAAJAAkACQAJAIAEoAgAiAysDACIGIAZhBEAgA0EIaiEDRP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFcNAiACQRhqIQUDQAJAIAUgBEEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACAEQQFqIQQgA0EIaiEDIAhCAXwiCCAHUQ0AIARBEEcNAQwDCwsgACAENgIAIARBA3QiBEUNAyAAQQhqIAUgBPwKAAAMAwsgAEEAOgCIASAAQQA6AAAgA0EIaiEDDAMLIAEgAzYCACACQQI2AswBIAJBADoAxAEgAkEAOgC8ASACQQA2ArgBIAJCEDcDsAEgAkEAOgCsASACQQA6AKQBIAJBADYCoAEgAiAHNwOYASACIAJBmAFqNgLIASACIAIpAsgBNwMIQdIKIAJBCGoQEwALIABBADYCAAsgAEEBOgCIAQsgACADKwMARAAAAAAAAAAAYjoAkAEgAysDCCEGIAEgA0EQajYCACAAIAYgBmEiAToAkgEgACAG/ANBACABGzoAkQEgAkHQAWokAAtVAQR/IAAoAgAhAgNAIAIsAAAiBEH/AHEgAXQgA3IhAyABQQdqIQEgAkEBaiECIARBAEgNAAsgACACNgIAIANBfyABdEEAIAFBIEkbQQAgBEE/SxtyCwIAC3MBAX9BlP0BQZT9ASgCAEEBajYCACAAQdAAayIAQQA2AiwgAEGg5wAoAgA2AghBnOcAKAIAIQIgAEGcATYCBCAAIAE2AgAgACACNgIMIABCgNasmfTIk6bDADcDMCAAQcwCNgI4IABBATYCLCAAQTBqCAALdQEDfyMAIQMGQEEBIABB3wBqQXBxIgIiACAAQQFNGyIBIAFBD2pBcHEiACAAIAFJGyIAQQ9xBH9BAAVBECAAEE0LIgBFBEAgARD+ASEACxkgAyQAEBgACyAABEAgAgRAIABBACAC/AsACyAAQdAAag8LEBgAC1ABAX4CQCADQcAAcQRAIAEgA0FAaq2GIQJCACEBDAELIANFDQAgAiADrSIEhiABQcAAIANrrYiEIQIgASAEhiEBCyAAIAE3AwAgACACNwMIC50DAQR/IAEgAEEEaiIEakEBa0EAIAFrcSIFIAJqIAAgACgCACIBakEEa00EfyAAKAIEIgMgACgCCCIGNgIIIAYgAzYCBCAEIAVHBEAgACAAQQRrKAIAQX5xayIDIAUgBGsiBCADKAIAaiIFNgIAIAMgBUF8cWpBBGsgBTYCACAAIARqIgAgASAEayIBNgIACwJ/IAEgAkEYak8EQCAAIAJqIgQgASACa0EIayIBNgIIIARBCGoiBSABQXxxakEEayABQQFyNgIAIAQCfyAEKAIIQQhrIgFB/wBNBEAgAUEDdkEBawwBCyABZyEDIAFBHSADa3ZBBHMgA0ECdGtB7gBqIAFB/x9NDQAaQT8gAUEeIANrdkECcyADQQF0a0HHAGoiASABQT9PGwsiA0EEdCIBQYD1AWo2AgwgBCABQYj1AWoiASgCADYCECABIAU2AgAgBCgCECAFNgIEQYj9AUGI/QEpAwBCASADrYaENwMAIAAgAkEIaiIBNgIAIAAgAUF8cWoMAQsgACABagtBBGsgATYCACAAQQRqBUEACwsFABAOAAuoCAIOfwJ+IwBB8ABrIgMkACAAQQA2AogBIABBADYCACAAIAIpA5ACNwOQAiACKAIAIghBA3QhCiACQQhqIgshCQJAIAhFDQAgAiAKaiIHQQhqA0AgCSkDAFANASAHIAlHIAlBCGohCQ0ACyEJCyAD/QwAAAAAAAAAAAAAAAAAAAAA/QsDYCABQQhqIQdBACEEQQAhBQJAAkACQAJAIAEoAgAiDARAIAcgDEEwbGohBiAHIQQDQCADQeAAaiAELQAAQQJ0aiIFIAUoAgBBAWo2AgAgBEEwaiIEIAZHDQALIAMoAmwiBEEBSg0BIAMoAmAhBiADKAJoIQUgAygCZCEECyAEIAZqIgwgCEoNASAIIARrIAVqEH0gASgCACIERQRAQQAhBUEAIQZBACEEDAQLIAogC2ohDiABIARBMGxqQQhqIRAgAkGQAWohDyAAQZABaiEIIABBCGohCkEAIQVBACEGQQAhBANAAkACQAJAAkAgBy0AACIBQQJrDgIBAAILIAQgAigCACAEIAxraiIBTg0CA0AgDyAEQQN0Ig1qKQMAIREgCiAGQQN0aiALIA1qKQMANwMAIAggBUEDdGogETcDACAFQQFqIQUgBkEBaiEGIARBAWoiBCABRw0ACyABIQQMAgsgCiAGQQN0akIBNwMAIAggBUEDdGpCADcDACAFQQFqIQUgBkEBaiEGDAELIAsgBEEDdCINaikDACERAkAgAUUEQCADQRBqIAcgBCAREJABDAELIANBEGogBykDCEIAIActABAbIAQgERCPAQsgDSAPaikDACERIAkgDkYEQCAAIAApA5ACIAMpAxAgEX58NwOQAgsgAUUEQCADKQMgIRIgCiAGQQN0aiADKQMYNwMAIAggBUEDdGpCASASIAkgDkcbIBF+NwMAIAVBAWohBSAGQQFqIQYLIARBAWohBAsgECAHQTBqIgdHDQALDAILIANBATYCXCADQQA6ACQgA0EAOgAcIANBADYCGCADIAStNwMQIAMgA0EQajYCWCADIAMpAlg3AwhBpRUgA0EIahATAAsgA0EDNgJcIANBADoAVCADQQA6AEwgA0EANgJIIANBADoAPCADQQA6ADQgAyACNgIwIANCADcDKCADQQA6ACQgA0EAOgAcIANBADYCGCADIAisNwNAIAMgDKw3AxAgAyADQRBqNgJYIAMgAykCWDcDAEHYDiADEBMACyAAIAU2AogBIAAgBjYCAAsgAigCACIBIARKBEAgAEGQAWohCSAAQQhqIQcgAkGQAWohAgNAIAIgBEEDdCIIaikDACERIAcgBkEDdGogCCALaikDADcDACAJIAVBA3RqIBE3AwAgBUEBaiEFIAZBAWohBiAEQQFqIgQgAUcNAAsgACAFNgKIASAAIAY2AgALIANB8ABqJAAL4wMCB38BfiMAQUBqIgIkAAJAAkAgAAJ/AkACQAJ/AkACQCABKAIMRQ0AAkAgASgCCC0AAEEsaw4PAQAAAAAAAAAAAAAAAAABAAtBASEDIAJBATYCPCACQeouNgI4IAIgAikCODcDIAJAIAEgAkEgahAbBEBBASEEDAELIAJBgNkAKQIANwMYQQEhBCABIAJBGGoQGw0AIAJBATYCNCACQe4uNgIwIAIgAikCMDcDECABIAJBEGoQGyEEQQAhAwsgAkEINgIsIAJBxhI2AiggAiACKQIoNwMIIAEgAkEIahAbBEAgAEKBgICAgICAgIB/Qv///////////wAgAxs3AwAMBQsCQCABKAIMIgVFDQAgASgCCCIGLQAAIgdBMGtB/wFxIghBCUsNAEEAIAhBCk8NAxoMAgsgBA0GCyAAQQA6AABBAAwECwNAIAEgBUEBayIFNgIMIAEgBkEBaiIGNgIIQv///////////wAgCUIKfiAHrUL/AYN8QjB9IAlCy5mz5syZs+YMVRshCSAFRQ0CIAYtAAAiB0Ewa0H/AXFBCU0NAAsgB0EuRgsNBAsgARCUAiAAQgAgCX0gCSADGzcDAAtBAQs6AAggAkFAayQADwsgAUGJGRA5AAsgAUHsGxA5AAvDAQECfyMAQUBqIgEkAAJAIAAoAgxFDQAgACgCCC0AAEEgckHuAEcNACABQQQ2AjwgAUHyIzYCOCABIAEpAjg3AxhBASECIAAgAUEYahAbDQAgAUEENgI0IAFB/x82AjAgASABKQIwNwMQIAAgAUEQahAbDQAgAUEHNgIsIAFBnBk2AiggASABKQIoNwMIIAAgAUEIahAbDQAgAUEKNgIkIAFBmRk2AiAgASABKQIgNwMAIAAgARAbIQILIAFBQGskACACC/0DAgh/BX4jAEGgAmsiAyQAIANBCGogAiABKQOQAhAlAkAgARBaBEAgACADKAIIIgE2AgACQCABQQBMDQAgAUEDdCIBRQ0AIABBCGogA0EQaiAB/AoAAAsgACADKAKQASIBNgKIAQJAIAFBAEwNACABQQN0IgFFDQAgAEGQAWogA0GYAWogAfwKAAALIAAgAykDmAI3A5ACQQEhAQwBCyACKAIAIgRBAEoEQCABQZABaiEGIAFBCGohByACQQhqIQggASgCAEEBayEBIANBmAFqIQlCASEMQgEhCwNAIAsgCCAEQQFrIgJBA3QiBWopAwAiDYFCAFIEQANAIAcgAUEDdCIKaikDACIOQgFSBEAgBiAKaikDACIPIA8gDCALQgFRGyIMIAt+UgRAQQAhASAAQQA6AAAMBgsgCyAOfiELCyABQQFrIQEgCyANgUIAUg0ACwsgBSAJaiAMNwMAIAsgDX8hCyAMIA1+IQwgBEEBSiACIQQNAAsLIAAgAygCCCIBNgIAAkAgAUEATA0AIAFBA3QiAUUNACAAQQhqIANBEGogAfwKAAALIAAgAygCkAEiAjYCiAFBASEBAkAgAkEATA0AIAJBA3QiAkUNACAAQZABaiADQZgBaiAC/AoAAAsgACADKQOYAjcDkAILIAAgAToAmAIgA0GgAmokAAvuAwIJfwF+IwBB4ABrIgMkACAAIAEoAgAiBjYCAEF/IQUCQAJAIAZBAEoEQCAAQQhqIQcgBkEDdCIEBEAgByABQQhqIAT8CgAACyACQQhqIQkgAigCACEKIAEoAogBIQtBACEEA0ACQCALIAR2QQFxBEAgBCAKTg0EIAcgBEEDdCIIaiAIIAlqKQMANwMADAELIAcgBEEDdGopAwAiDEJ/UQRAIAVBAEggBCEFDQEgA0EBNgIkIANBADoAPCADQQA6ADQgAyABNgIwIANCADcDKCADIANBKGo2AiAgAyADKQIgNwMAQbETIAMQEwALIAxCAFMNBAsgBEEBaiIEIAZHDQALCyAAEEogASACIAAQmQIhDCAFQQBOBEAgACAFQQN0aiAMNwMICyADQeAAaiQADwsgA0ECNgJcIANBADoAVCADQQA6AEwgAyACNgJIIANCADcDQCADQQA6ADwgA0EAOgA0IAMgATYCMCADQgA3AyggAyADQShqNgJYIAMgAykCWDcDEEGKIiADQRBqEBMACyADQQI2AhwgA0EAOgBUIANBADoATCADQQA2AkggAyAMNwNAIANBADoAPCADQQA6ADQgAyABNgIwIANCADcDKCADIANBKGo2AhggAyADKQIYNwMIQecSIANBCGoQEwAL8QYCDX8CfiMAQYADayIEJAAgBEHgAGogASADEBwhAQJAAkACQCADKAIAIgVBAEoEQCABKAIAIQhBfyEHQQAhAQNAIAEgByAIIAF2QQFxIgYbIQcgBiAJaiEJIAFBAWoiASAFRw0ACyACKAIIIQZBACEBQQAhCAJAIAlBAUcNACAGQQFHDQAgByEIIAIpAxAiESADIAdBA3RqKQMIIhJSDQMLIAJBCGohCSAEQegAaiEKA0AgCiABQQN0akIBNwMAIAFBAWoiASAFRw0ACyAFQQN0IgEEQCAEQfABakEAIAH8CwALIAQgBTYC6AEgBCACKQOYAjcD8AIgBiAIaiAHSiAFIAZOcQ0BDAMLIAIoAgghASAEQQA2AugBIAQgAikDmAI3A/ACIAJBCGohCUF/IQcgASAFSg0CQQAhBSABQQBIDQILIARB8AFqIQogBEHoAGohDCAGQQBKIgsEQEEAIQEgBkEAIAsbIQsgA0EIaiENIAJBmAFqIQ4gAkEQaiEPA0AgDCABIAhqQQN0IgZqIA8gAUEDdCIQaikDACIRNwMAIAYgCmogDiAQaikDADcDACARQgFSBEAgESAGIA1qKQMAUg0ECyABQQFqIgEgC0cNAAsLIAAgAigCADYCACACLQAEIQEgACAFNgIIIAAgAToABAJAIAVBAEwEQCAAIAU2ApABDAELIAVBA3QiAUUiAkUEQCAAQRBqIAwgAfwKAAALIAAgBTYCkAEgAg0AIABBmAFqIAogAfwKAAALIAAgBCkD8AI3A5gCIARBgANqJAAPCyAEQQA6ALwBIARBADoAtAEgBEEANgKwASAEIBI3A6gBIARBADoApAEgBEEAOgCcASAEIAM2ApgBIARCADcDkAEgBEEAOgCMASAEQQA6AIQBIARBADYCgAEgBEEAOgB0IARBADoAbCAEQQA2AmggBCARNwNgIARBBDYC/AIgBCAHrDcDeCAEIARB4ABqNgL4AiAEIAQpAvgCNwMIQZcNIARBCGoQEwALIARBAzYCXCAEQQA6AFQgBEEAOgBMIARBADYCSCAEQQA6ADwgBEEAOgA0IAQgAzYCMCAEQgA3AyggBEEAOgAkIARBADoAHCAEIAk2AhggBEIANwMQIAQgB6w3A0AgBCAEQRBqNgJYIAQgBCkCWDcDAEGrCSAEEBMAC4sEAgt/AX4jAEHwAGsiAyQAIAIoAgAhBgJAAkACQCABLQCIAUEBRgRAIAEoAgAiBCAGRw0BCyADQQhqIAEgAhAcGiAAIAIpA5ACNwOQAiAGQQBMBEBBACEEDAMLIABBkAFqIQggAEEIaiEJIAJBkAFqIQogAkEIaiELIAEtAIgBRQ0BIAFBCGohDEEAIQQDQCAKAn8gAS0AiAFBAUYEQCAMIAdBA3RqKQMAIAIoAgAgAhAoDAELIAYgB0F/c2oLQQN0Ig1qKQMAIQ4gCSAFQQN0aiALIA1qKQMANwMAIAggBEEDdGogDjcDACAEQQFqIQQgBUEBaiEFIAdBAWoiByAGRw0ACwwCCyADQQA6AGQgA0EAOgBcIANBADYCWCADQQA6AEwgA0EAOgBEIAMgAjYCQCADQgA3AzggA0EAOgA0IANBADoALCADQQA2AiggA0EAOgAcIANBADoAFCADIAE2AhAgA0IANwMIIANBBDYCbCADIAasNwNQIAMgBKw3AyAgAyADQQhqNgJoIAMgAykCaDcDAEGBDiADEBMAC0EAIQQDQCAKIAYgB0F/c2pBA3QiAWopAwAhDiAJIAVBA3RqIAEgC2opAwA3AwAgCCAEQQN0aiAONwMAIARBAWohBCAFQQFqIQUgB0EBaiIHIAZHDQALCyAAIAQ2AogBIAAgBTYCACADQfAAaiQAC7IEAgV/A34jAEGAAWsiAyQAAkACQAJAIAEoAgAiBCACKAIAIgVHDQAgASgCiAEgBUcNACAAIAQ2AgAgBEEASgRAIAJBCGohBSAAQQhqIQYgBEEDdCIABEAgBiAFIAD8CgAACyABQZABaiEHIAFBCGohAUEAIQIDQCAHIAJBA3QiAGopAwAiCCAAIAFqKQMAIgkgCCAJUxsiCkIAUw0DIAggCSAIIAlVGyIKQoCAgICAgIAQWQ0EIAAgBWopAwBCf1IEQCAAIAZqIgAgACkDACAIIAl8fDcDAAsgAkEBaiICIARHDQALCyADQYABaiQADwsgA0EDNgJ8IANBADoAdCADQQA6AGwgA0EANgJoIANBADoAXCADQQA6AFQgAyACNgJQIANCADcDSCADQQA6AEQgA0EAOgA8IANBADYCOCADIAWsNwNgIAMgBKw3AzAgAyADQTBqNgJ4IAMgAykCeDcDGEHjDCADQRhqEBMACyADQQI2AiwgA0EAOgBcIANBADoAVCADQQA2AlAgAyAKNwNIIANBADoARCADQQA6ADwgA0EANgI4IAMgAq03AzAgAyADQTBqNgIoIAMgAykCKDcDCEG4HSADQQhqEBMACyADQQI2AiQgA0EAOgBcIANBADoAVCADQQA2AlAgA0L/////////DzcDSCADQQA6AEQgA0EAOgA8IANBADYCOCADIAo3AzAgAyADQTBqNgIgIAMgAykCIDcDEEH2CyADQRBqEBMAC5IDAwR/AXwCfiMAQdABayICJAAgASABKAIAIgNBCGoiBDYCAAJARP///////9/DRP///////99DIAMrAwAiBiAGRP///////99DZBsgBkT////////fw2Mb/AYiB0IAVQRAIAJBGGohBUEAIQMCQANAAkAgBSADQQN0akT////////fw0T////////fQyAEKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGNwMAIANBAWohAyAEQQhqIQQgCEIBfCIIIAdRDQAgA0EQRw0BDAILCyABIAQ2AgAgACADNgIAQg8gB0IBfSIHIAdCD1obp0EDdEEIaiIBRQ0CIABBCGogBSAB/AoAAAwCCyABIAQ2AgAgAkECNgLMASACQQA6AMQBIAJBADoAvAEgAkEANgK4ASACQhA3A7ABIAJBADoArAEgAkEAOgCkASACQQA2AqABIAIgBzcDmAEgAiACQZgBajYCyAEgAiACKQLIATcDCEHSCiACQQhqEBMACyAAQQA2AgALIAJB0AFqJAALxAwDFX8GfgN8IwBBkC5rIgUkAAJAAkAgAC0AyAlBAUYEQCACQQhqIQogAigCCCIGRQ0BIAogBkEDdGohB0IBIRsgCiEGA0AgBikDCCAbfiEbIAZBCGoiBiAHRw0ACyAbQgBSDQELIAEgAiADEBoMAQsgACAKEFEhCyAFAn8gAS0ABCIGQQpHBEBBCyAGLQDTMEECSw0BGgtBCkEKQQsgAi0ABCIGLQDTMEEDSRsgBkEKRhsLOgDoBCALQQBIBH5CAQUgAiALQQN0aikDEAshGiAFQQE2AvAEIAUgGjcD+AQgBUHAAmogBUHoBGoiBhAwIQcGQCAFQRhqIAYQMCEJQgEhGgZAAkAgBygCCCIIBEAgB0EIaiIGIAhBA3RqIQgDQCAGKQMIIBp+IRogBkEIaiIGIAhHDQALIBpCAFcNAQsgAEEIaiEQIABBmAdqIREgAEHoBGohEiAAQbgCaiETIAVBqAdqIQYgBUGgBmohCCAFQbgIaiENIAVBwCVqIRQgBUHoC2ohDiAFQeAKaiEPIAVB6C1qIRUgGiEfA0AgBUHoJWogECAcQoABIBogHH0iHSAdQoABWRsiHhBPIRYgBUHAHWogEyAcIB4QTyEXIAVBmBVqIBIgHCAeEE8hGCAFQfAMaiARIBwgHhBPIRlCACEbIB1CAFUEQEKAAUIBIB8gH0IBVxsiHSAdQoABWRshHQNAIBYgG6dBA3QiAGoiDCAMKwMAIAAgGWorAwAiIKM5AwAgACAXaiIMIAwrAwAgACAYaisDAKEiISAgoyIiICIgISAgRAAAAAAAAAAAYhsgIUQAAAAAAAAAAGIbOQMAIBtCAXwiGyAdUg0ACwsgBUEBNgKwCCAFIB43A7gIIAVB2ApqIAVBsAhqIBwQJSAFQdTsACkCAEIgiTcC0AogBUELOgC0CCAFIBU2ArAIIAVBATYCkAYgBSAeNwOYBiANIAVBkAZqQgAQJSAFIAcoAgA2ApAGIAUgBy0ABDoAlAYgBSAFKALYCiIANgKYBgJAIABBAEwNACAAQQN0IgBFDQAgCCAPIAD8CgAACyAFIAUoAuALIgA2AqAHAkAgAEEATA0AIABBA3QiAEUNACAGIA4gAPwKAAALIAUgBSkD6Aw3A6gIIAVBADoAgAYgBUEANgCLBiAFQgA3AoQGIAUgBSkC0Ao3AxAgBUEQaiAFQbAIaiAFQZAGaiIAIAVBgAZqECcgBUHU7AApAgBCIIk3AvgFIAVBCzoAtAggBSAUNgKwCCAFQQE2ApAGIAUgHjcDmAYgDSAAQgAQJSAFIAkoAgA2ApAGIAUgCS0ABDoAlAYgBSAFKALYCiIANgKYBgJAIABBAEwNACAAQQN0IgBFDQAgCCAPIAD8CgAACyAFIAUoAuALIgA2AqAHAkAgAEEATA0AIABBA3QiAEUNACAGIA4gAPwKAAALIAUgBSkD6Aw3A6gIIAVBADoAgAYgBUEANgCLBiAFQgA3AoQGIAUgBSkC+AU3AwggBUEIaiAFQbAIaiAFQZAGaiAFQYAGahAnIB9CgAF9IR8gHEKAAXwiHCAaVA0ACwsgCigCACIAQQBMIgoEf0EABSAAQQN0IgZFIghFBEAgBUHAHWogAkEQaiAG/AoAAAsgCEUEQCAFQcgeakEAIAb8CwALIAALIQYgBUIANwPIHyAFIAY2AsAeIAUgBygCADYC6CUgBSAHLQAEOgDsJSAFIAA2AvAlAkAgCg0AIABBA3QiAEUNACAFQfglaiAFQcAdaiAA/AoAAAsgBSAGNgL4JgJAIAZFDQAgBkEDdCIARQ0AIAVBgCdqIAVByB5qIAD8CgAACyAFQgA3A4AoIAtBAE4EQCAFQeglaiALQQN0akIBNwOYAQsgAyAFQeglajYCBCADIAkoAgBBACAEGzYCCCABIAIgAxAaGSAFJAAgCSgCoAIhACAJQQA2AqACIAAEQAZAIAAgACgCACgCBBEAABgECwkACxkgBSQAIAcoAqACIQAgB0EANgKgAiAABEAgACAAKAIAKAIEEQAACwkACyAJKAKgAiEAIAlBADYCoAIgAARAIAAgACgCACgCBBEAAAsgBygCoAIhACAHQQA2AqACIABFDQAgACAAKAIAKAIEEQAACyAFQZAuaiQAC54EAgp/An4jAEGwA2siAyQAIAMgAikDkAI3A6ADIAEoAgAiBCACKAIAIgdKBEAgBCAHayEFIANBoAJqIQYgA0GYAWohCEEAIQQDQCAIIARBA3QiCWpCATcDACAGIAlqQgA3AwAgBEEBaiIEIAVHDQALCwJAIAdBAEwEQCAFIQQMAQsgAkGQAWohCCACQQhqIQkgA0GgAmohCiADQZgBaiELQQAhBiAFIQQDQCAIIAZBA3QiDGopAwAhDSALIAVBA3RqIAkgDGopAwA3AwAgCiAEQQN0aiANNwMAIARBAWohBCAFQQFqIQUgBkEBaiIGIAdHDQALCyADIAQ2ApgCIAMgBTYCkAEgARAyAkAgASgCACIEIAIoAgAiB2siCEEASA0AIAFBCGohBiAHQQBKBEAgAkEIaiEJQQAhBQNAIAkgBUEDdGopAwAiDUIBfCIOQgJYQQAgDqdBAWsbRQRAIA0gBiAFIAhqQQN0aikDAFINAwsgByAFQQFqIgVHDQALCyADIAQ2AggCQCAEQQBMDQAgBEEDdCIBRQ0AIANBEGogBiAB/AoAAAsgACADQZABaiADQQhqECogA0GwA2okAA8LIANBAjYCrAMgA0EAOgA0IANBADoALCADIAE2AiggA0IANwMgIANBADoAHCADQQA6ABQgAyACNgIQIANCADcDCCADIANBCGo2AqgDIAMgAykCqAM3AwBBoC0gAxATAAukAgEFfyMAQUBqIgUkAAJAIAJFBEAgAyAEKAIAEQAADAELIAUgAykDMDcDOCAFIAP9AAMg/QsDKCAFIAP9AAMQ/QsDGCAFIAP9AAMA/QsDCCABIAJBAWsiCEEEdGoiBygCBEEATA0AQQAhAgNAIAUgAygCACAHKAIIIAJsajYCCCAFIAAoAgQiBigCMCAHKAIMIAJsbCIJIAMoAhBqNgIYAkAgBigCACIGLQAAQQZNBEAgBigCBEUNAQsgBSADKAIYIAlqNgIgCyAHKAIQIAJsIQYCQCAALQDgqAFBAUYEQCAFIAMoAjAgBmo2AjgMAQsgBSAGIAMoAihqNgIwCyAAIAEgCCAFQQhqIAQQcyACQQFqIgIgBygCBEgNAAsLIAVBQGskAAvMAwMEfwF8An4jAEHQAWsiAiQAAkBE////////38NE////////30MgASgCACIDKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFUEQCADQQhqIQMgAkEYaiEFAkADQAJAIAUgBEEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACAEQQFqIQQgCEIBfCIIIAdRDQAgA0EIaiEDIARBEEcNAQwCCwsgASADQRBqNgIAIAMrAwghBiAAIAQ2AgAgBEEDdCIBRQ0CIABBCGogAkEYaiAB/AoAAAwCCyABIAM2AgAgAkECNgLMASACQQA6AMQBIAJBADoAvAEgAkEANgK4ASACQhA3A7ABIAJBADoArAEgAkEAOgCkASACQQA2AqABIAIgBzcDmAEgAiACQZgBajYCyAEgAiACKQLIATcDCEHSCiACQQhqEBMACyABIANBEGo2AgAgAysDCCEGIABBADYCAAsgAET////////fw0T////////fQyAGIAZE////////30NkGyAGRP///////9/DYxv8Bj4CiAEgAkHQAWokAAv/BQENfyMAIgYgBkHAIWtBQHEiBSQAIAAoAgAhCAJAIAMgA0EQbyINayILQQBKBEBBgAIgCyAIQQFHGyEMIABBBGohDwNAIAAoAhwhBiAFIAQoAggiBzYCCCAFIAQpAgA3AwACQCAHQQFxRQ0AIAUgACgCICAJbCIHIAUoAgBqNgIAIAUoAgQiCkUNACAFIAcgCmo2AgQLIAVBuCFqQQA7AQAgBUIANwOwISAFIAQtAAo6ALohIAhBAEoEQCALIAlrIgcgDCAHIAxIGyEQIAIgBiAJbGohESABIAAoAhggCWxqIQdBACEGA0AgByARIAVBgAFqIAZBAXFBC3RqIAZBAWoiCiAIRhsiByAQIAUgBUGwIWogBiAAKAIURhsgDyAGQQJ0aigCABEBACAAKAIAIgggCiIGSg0ACwsgCSAMaiIJIAtIDQALIA1FDQEgACgCHCEHIAUgBCgCCCIGNgIIIAUgBCkCADcDACADQRBrIQMCQCAGQQFxRQ0AIAUgACgCICADbCIGIAUoAgBqNgIAIAUoAgQiCkUNACAFIAYgCmo2AgQLQQAhBiAFQbghakEAOwEAIAVCADcDsCEgBSAELQAKOgC6ISAIQQBMDQEgAiADIAdsaiECIABBBGohBCABIAAoAhggA2xqIQcDQCAHIAIgBUGAAWogBkEBcUELdGogBkEBaiIBIAhGGyIHQRAgBSAFQbAhaiAGIAAoAhRGGyAEIAZBAnRqKAIAEQEAIAAoAgAiCCABIgZKDQALDAELIA1FDQAgBUG4IWogBCgCCDYCACAFIAQpAgA3A7AhQQAhBiAFQaghakEAOwEAIAVCADcDoCEgBSAELQAKOgCqISAIQQBKBEAgAEEEaiEHA0AgASAFIAVBgAFqIAZBAXFBC3RqIAZBAWoiBCAIRhsiAUEQIAVBsCFqIAVBoCFqIAYgACgCFEYbIAcgBkECdGooAgARAQAgACgCACIIIAQiBkoNAAsLIAAoAhwgA2wiAEUNACACIAUgAPwKAAALJAALswIBBX8gACgCACICRQRAQQAPCyAAIAJBBHRqQQRqIQYgAEEEaiEDQQAhAgNAAkAgAygCDEEBRw0AIAMoAgQiBUUNACACBEAgBSAFQR91IgRzIARrIAIoAgQiBCAEQR91IgRzIARrTw0BCyADIQILIANBEGoiAyAGRw0AC0EAIQMCQCACRQ0AIAIoAgQiBSAAKAKMAiIGbw0AIAUgBUEfdSIEcyAEayAGbSIGIAEoAgRIDQAgBkEEIAEoAggiBEEBdCAEQQFGG0oNAAJAIAVBAE4EQCACKAIIIQMMAQsgACAAKAKEAiACKAIAQQFrIgMgBWxqNgKEAiAAIAAoAogCIAIoAggiACADbGo2AogCIAJBACAAayIDNgIIIAJBACAFazYCBAsgASACIAYgAxB3IQMLIAMLiAMBCH9BgAQgACgCBCIHayACbSIIQQBKBEAgASgCACIFIQQgCEEBaiIGIAVIBEAgBiAFIAUgCGogBm0iBGpBAWsgBG1BA2oiBCAEQQRvayIEIAQgCEobIQQLIAEgBDYCDCAAIAQgBUg6AAwCQCAEQQJIDQBBASEFIAAoAgAhBiAHQQBKBEADQCAAKAIEIgQgAiAFbCIJSARAA0AgBiAEQQJ0aiIEIARBBGsoAgA2AgAgACAAKAIEQQFqIgQ2AgQgBCAJSA0ACwsgAyAFbCEJQQAhBANAIAYgBEECdGooAgAhCiAAIAAoAgQiC0EBajYCBCAGIAtBAnRqIAkgCmo2AgAgBEEBaiIEIAdHDQALIAVBAWoiBSABKAIMIgRIDQAMAgsACwNAIAIgBWwiAyAHSgRAA0AgBiAHQQJ0aiIEIARBBGsoAgA2AgAgACAAKAIEQQFqIgc2AgQgAyAHSg0ACyABKAIMIQQLIAVBAWoiBSAESA0ACwsgACAAKAIIIARsNgIICyAIQQBKC6kBAgN+BH8gACABKAKIASIGNgIAIAZBAEoEQCABQZABaiEHIABBCGohACAGQQN0IgUEQCAAIAcgBfwKAAALIAFBCGohCEEAIQEDQCAIIAFBA3QiBWopAwBCAX0iAiAFIAdqKQMAIgN8IAN/IgQgAnwgBH8iAkIRWQRAIAJCD3wiAiACQhCBfSECCyAAIAVqIAIgAyACIANTGzcDACABQQFqIgEgBkcNAAsLC+UBAgR+Bn8CQCACQgGGIgYgACkDkAIiBEIDflMNACABKAIAIgdFDQAgAEEIaiEIIABBkAFqIQkgByABQQRqIgdqIQoDQCAHIQEDQCAJIAEtAABBA3QiC2oiDCkDACIFIAggC2opAwAiA1kEQCAKIAFBAWoiAUcNAQwDCwsgACkDmAIiAiAEIAV/IgQgBUIBhiADIAVCA34gA1MbIgN+UwRAIAIgBH8iAkLw//////////8AgyACIAJCEFUbIQMLIAMgBVcNASAMIAM3AwAgACADIAR+IgQ3A5ACIARCA34gBlcNAAsLCwQAIAALZAEDfwJAIAEoAgAiAkUEQEEAIQEMAQsgASACQQV0akEIaiEDIABBCGohBCABQQhqIQJBACEBA0AgBCABQQN0aiACKQMANwMAIAFBAWohASACQSBqIgIgA0cNAAsLIAAgATYCAAtlAgJ+An8CQCABKAIAIgRBAEwEQEIBIQIMAQsgAUEIaiEFIAAoAgAhAEIBIQJBACEBA0BCASEDIAAgAXZBAXEEfiAFIAFBA3RqKQMABUIBCyACfiECIAFBAWoiASAERw0ACwsgAgt4AQF/IwBBQGoiASQAIABBEU4EQCABQQI2AjwgAUEAOgA0IAFBADoALCABQQA2AiggAUIQNwMgIAFBADoAHCABQQA6ABQgAUEANgIQIAEgAK03AwggASABQQhqNgI4IAEgASkCODcDAEGfCiABEBMACyABQUBrJAALnQMCCn8DfiMAQZADayIEJABBASEBAkAgACgCACIHQQBMDQAgAEGQAWohCCAAQQhqIQkgBEEQaiECQQAhAQNAAkAgCSAFQQN0IgBqKQMAIgxCAlMEQCABIQAMAQsgACAIaikDACELIAQgAUEBaiIANgIIIAsgC0I/hyINhSANfSELIAxCAX0hDAJAIAFBAEwNAANAIAsgAiABQQFrIgNBGGxqIgYpAwBZDQEgAiABQRhsaiIKIAb9AAMA/QsDACAKIAYpAxA3AxAgAUEBSyADIQENAAtBACEBCyACIAFBGGxqIgFCADcDECABIAw3AwggASALNwMAIAAhAQsgBUEBaiIFIAdHDQALAkAgAEECTgRAIARBIGohBUEBIQEDQCAFIAFBGGwiA2ogAiADakEYayIDKQMIIAMpAwB+IAMpAxB8NwMAIAFBAWoiASAARw0ACwwBCyAADQBBASEBDAELIABBGGwgBGpBEGohAANAIAIpAwAiCyACKQMQIgxVIQEgCyAMVw0BIAJBGGoiAiAARw0ACwsgBEGQA2okACABC4gBAwJ/An4BeyMAQdAAayIDJABBsAgQZCADIAIpAgAiBTcDSCAA/QADCCEHIAApAwAhBiADQUBrIgBBAToAACADIAf9CwMwIAMgACkDADcDGCADIAP9AAMw/QsDCCADIAY3AyggAyAFNwMgIAMgAykDKDcDAEEBIAEgA0EgaiADELUBQewzEGMAC2UCAXwBfyABKAIAIgMrAwAhAiABIANBEGo2AgAgACADKwMIRAAAAAAAAAAAYjoACCAARP///////9/DRP///////99DIAIgAkT////////fQ2QbIAJE////////38NjG/wGNwMAC+gGAwV/AXwCfiMAQdAEayICJAAgASgCACIDQQhqIQQCQET////////fw0T////////fQyADKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGIghCAFcEQEEAIQMMAQsgAkHIA2ohBkEAIQMDQCAGIANBA3RqRP///////9/DRP///////99DIAQrAwAiByAHRP///////99DZBsgB0T////////fw2Mb/AY3AwAgA0EBaiEDIARBCGohBCAJQgF8IgkgCFENASADQRBHDQALIAEgBDYCACACQQI2ArwCIAJBADoARCACQQA6ADwgAkEANgI4IAJCEDcDMCACQQA6ACwgAkEAOgAkIAJBADYCICACIAg3AxggAiACQRhqNgK4AiACIAIpArgCNwMQQdIKIAJBEGoQEwALIAIgAzYCwAMgASAEQQhqIgY2AgACQET////////fw0T////////fQyAEKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGIghCAFUEQCACQcACaiEEQgAhCQNAAkAgBCAFQQN0akT////////fw0T////////fQyAGKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGNwMAIAVBAWohBSAGQQhqIQYgCUIBfCIJIAhRDQAgBUEQRw0BDAMLCyABIAY2AgALIAJBGGogARAUIAAgAzYCAAJAIANBAEwNACADQQN0IgFFDQAgAEEIaiACQcgDaiAB/AoAAAsgACAFNgKIAQJAIAVBAEwNACAFQQN0IgFFDQAgAEGQAWogAkHAAmogAfwKAAALIAAgAigCGDYCkAIgACACLQAcOgCUAiAAIAIoAiAiATYCmAICQCABQQBMDQAgAUEDdCIBRQ0AIABBoAJqIAJBKGogAfwKAAALIAAgAigCqAEiATYCoAMCQCABQQBMDQAgAUEDdCIBRQ0AIABBqANqIAJBsAFqIAH8CgAACyAAIAIpA7ACNwOoBCACQdAEaiQADwsgASAGNgIAIAJBAjYCzAQgAkEAOgBEIAJBADoAPCACQQA2AjggAkIQNwMwIAJBADoALCACQQA6ACQgAkEANgIgIAIgCDcDGCACIAJBGGo2AsgEIAIgAikCyAQ3AwhB0gogAkEIahATAAtbAgF8AX8gASgCACIDKwMAIQIgASADQRBqNgIAIAAgAysDCDkDCCAARP///////9/DRP///////99DIAIgAkT////////fQ2QbIAJE////////38NjG/wGNwMAC70BAQJ/IwBBoAFrIgIkACACQYWMnMAANgKcASABIAEoAgAiA0EIajYCACADKwMA/AMgAkGcAWpqLQAAIQMgAiABEGAgAEEAOgCIASAAQQA6AAAgAi0AiAFBAUYEQCAAIAIoAgAiATYCAAJAIAFBAEwNACABQQN0IgFFDQAgAEEIaiACQQhqIAH8CgAACyAAQQE6AIgBCyAAIAIvAZABOwGQASAAIAItAJIBOgCSASAAIAM6AJgBIAJBoAFqJAALWwECfyMAQRBrIgUkAAJAIAFFDQAgAkEPcSIGQQ1PDQBBnTggBnZBAXFFDQAgBSABIAAgBkEDdCkDsGZ+p2o2AgwgBUEMaiACEIUBIAVBEGokAA8LIAMgBBBFAAvpAgEEfyMAQRBrIgMkACABQf8BRwRAIAMgACgCACIFNgIMAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAIAFBD3EODQgAAgMECgoKCgEFBgcKCyADQQxqED8MCAsgA0EMahBhDAcLIAMoAgwiAi8AACADIAJBAmo2AgwMBgsgAygCDCICKAAAIAMgAkEEajYCDAwFCyADKAIMIgIoAAAgAyACQQhqNgIMDAQLIAMoAgwiAi4AACADIAJBAmo2AgwMAwsgAygCDCICKAAAIAMgAkEEajYCDAwCCyADKAIMIgIoAAAgAyACQQhqNgIMDAELIAMoAgwiAigAACADIAJBBGo2AgwLIQICQAJAIAFBBHZBB3EOBAQAAgECCyACDQIMBAsgAkUNAwwCCxBnAAsgAiAFaiECCyACRQ0AIAHAQQBODQEgAigCACECDAELQQAhAgsgACADKAIMNgIACyADQRBqJAAgAguaAQAgAEEBOgA1AkAgAiAAKAIERw0AIABBAToANAJAIAAoAhAiAkUEQCAAQQE2AiQgACADNgIYIAAgATYCECADQQFHDQIgACgCMEEBRg0BDAILIAEgAkYEQCAAKAIYIgJBAkYEQCAAIAM2AhggAyECCyAAKAIwQQFHDQIgAkEBRg0BDAILIAAgACgCJEEBajYCJAsgAEEBOgA2CwtMAQF/AkAgAUUNACABQdDhABAiIgFFDQAgASgCCCAAKAIIQX9zcQ0AIAAoAgwgASgCDEEAEBlFDQAgACgCECABKAIQQQAQGSECCyACC3YBAX8gACgCJCIDRQRAIAAgAjYCGCAAIAE2AhAgAEEBNgIkIAAgACgCODYCFA8LAkACQCAAKAIUIAAoAjhHDQAgACgCECABRw0AIAAoAhhBAkcNASAAIAI2AhgPCyAAQQE6ADYgAEECNgIYIAAgA0EBajYCJAsLHgAgAEGggQJJIABBoP0BT3EEQCAAEP0BDwsgABAkC14BA38jACECAkAgAEUNACAAQdAAayIBIAEoAixBAWsiAzYCLCADDQAgASgCBCIBBEAGQCAAIAERAgAaGSACJAAQGAALCyMAIQEGQCAAQdAAaxCJARkgASQAEBgACwsLhwQBB38Cf0GY5wAoAgAiAiAAQQdqQXhxIgNBB2pBeHEiAWohAAJAIAFBACAAIAJNG0UEQCAAPwBBEHRNDQEgABANDQELQfz0AUEwNgIAQX8MAQtBmOcAIAA2AgAgAgsiAkF/RwRAIAIgA2oiAEEEa0EQNgIAIABBEGsiBEEQNgIAAkACf0GA/QEoAgAiAQR/IAEoAggFQQALIAJGBEAgAiACQQRrKAIAQX5xIgZrIgVBBGsoAgAhByABIAA2AgggBSAHQX5xIgFrIgAgACgCAGpBBGstAABBAXEEQCAAKAIEIgQgACgCCCIFNgIIIAUgBDYCBCAAIAMgBmogAWpBEGsiATYCAAwDCyACQRBrDAELIAJBEDYCACACIAA2AgggAiABNgIEIAJBEDYCDEGA/QEgAjYCACACQRBqCyIAIAQgAGsiATYCAAsgACABQXxxakEEayABQQFyNgIAIAACfyAAKAIAQQhrIgFB/wBNBEAgAUEDdkEBawwBCyABQR0gAWciA2t2QQRzIANBAnRrQe4AaiABQf8fTQ0AGkE/IAFBHiADa3ZBAnMgA0EBdGtBxwBqIgEgAUE/TxsLIgFBBHQiA0GA9QFqNgIEIAAgA0GI9QFqIgMoAgA2AgggAyAANgIAIAAoAgggADYCBEGI/QFBiP0BKQMAQgEgAa2GhDcDAAsgAkF/RwuBAQECfwJAAkAgAkEETwRAIAAgAXJBA3ENAQNAIAAoAgAgASgCAEcNAiABQQRqIQEgAEEEaiEAIAJBBGsiAkEDSw0ACwsgAkUNAQsDQCAALQAAIgMgAS0AACIERgRAIAFBAWohASAAQQFqIQAgAkEBayICDQEMAgsLIAMgBGsPC0EAC4EEAEHc4gBBiyYQCkH04gBB+h9BAUEAEAlBgOMAQbQcQQFBgH9B/wAQBEGY4wBBrRxBAUGAf0H/ABAEQYzjAEGrHEEBQQBB/wEQBEGk4wBBqxZBAkGAgH5B//8BEARBsOMAQaIWQQJBAEH//wMQBEG84wBBuhZBBEGAgICAeEH/////BxAEQcjjAEGxFkEEQQBBfxAEQdTjAEGkIUEEQYCAgIB4Qf////8HEARB4OMAQZshQQRBAEF/EARB7OMAQZEhQQhCgICAgICAgICAf0L///////////8AEAhB+OMAQYghQQhCAEJ/EAhBhOQAQacXQQQQB0GQ5ABBuSRBCBAHQZDZAEHCIRAQQdjZAEEEQbUhEAVBoNoAQQJBziEQBUHs2gBBBEHdIRAFQbjbABAPQdTbAEEAQZwrEAFB/NsAQQBB4SsQAUGk3ABBAUG6KxABQczcAEECQeknEAFB9NwAQQNBiCgQAUGc3QBBBEGwKBABQcTdAEEFQc0oEAFB7N0AQQRBhiwQAUGU3gBBBUGkLBABQfzbAEEAQbMpEAFBpNwAQQFBkikQAUHM3ABBAkH1KRABQfTcAEEDQdMpEAFBnN0AQQRB+yoQAUHE3QBBBUHZKhABQbzeAEEIQbgqEAFB5N4AQQlBlioQAUGM3wBBBkHzKBABQbTfAEEHQcssEAEL9AcCCX8BfiMAQYAEayICJAAgAkEANgIYIAJBMGohBQNAIAMgBWpCATcDACADQRhqIgNBgANHDQALIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwPwAyAAQQhqIQUCQAJAAkACQCAAKAIAIgMEfyAFIANBMGxqIQYgBSEDA0AgAkHwA2ogAy0AAEECdGoiBCAEKAIAQQFqNgIAIANBMGoiAyAGRw0ACyACKAL8AyIDQQFKDQEgAigC8AMhBCACKAL4AyEHIAIoAvQDBUEACyIGIARqIgggAUEIaiIDKAIAIgRKDQIgByAGayAEahB9IAAoAgAiAw0BQQAhBEEAIQMMAwsgAkEBNgLsAyACQQA6ALQDIAJBADoArAMgAkEANgKoAyACIAOtNwOgAyACIAJBoANqNgLoAyACIAIpAugDNwMQQaUVIAJBEGoQEwALIAAgA0EwbGpBCGohBiABQRBqIQkgAkEgaiEKQQAhBEEAIQMDQAJAAkACQCAFLQAAIgBBAmsOAgIAAQsgAyABKAIIIAMgCGtqIgBODQEDQCAJIANBA3RqKQMAIQsgCiAEQRhsaiIHQgE3AxAgByALNwMIIAdCADcDACAEQQFqIQQgA0EBaiIDIABHDQALIAIgBDYCGCAAIQMMAQsgCSADQQN0aikDACELAkAgAEUEQCACQaADaiAFIAMgCxCQAQwBCyACQaADaiAFKQMIQgAgBS0AEBsgAyALEI8BCyACIARBAWoiADYCGCAKIARBGGxqIgQgAv0AA6AD/QsDACAEIAIpA7ADNwMQIANBAWohAyAAIQQLIAYgBUEwaiIFRw0ACwwBCyACQQM2AuwDIAJBADoA5AMgAkEAOgDcAyACQQA2AtgDIAJBADoAzAMgAkEAOgDEAyACIAM2AsADIAJCADcDuAMgAkEAOgC0AyACQQA6AKwDIAJBADYCqAMgAiAErDcD0AMgAiAIrDcDoAMgAiACQaADajYC6AMgAiACKQLoAzcDCEHYDiACQQhqEBMACyABKAIIIgYgA0oEQCABQRBqIQUgAkEgaiEAA0AgBSADQQN0aikDACELIAAgBEEYbGoiB0IBNwMQIAcgCzcDCCAHQgA3AwAgBEEBaiEEIANBAWoiAyAGRw0ACyACIAQ2AhgLIwBB0AJrIgMkACABLQAEIQAgA0EANgKQASADQQA2AgggAyAAOgAEIAMgA0GoAmo2AgAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LA5gCIANBAToAwAIgA0EANgKwAiADIANBoAJqIgA2AsgCIANBkM8ANgKoAiADIACtNwO4AiABIAJBGGogAxCoASADQdACaiQAIAJBgARqJAALtAMCAX8BfiMAQbABayIEJAACQAJAAkAgA0J/UQRAIABCATcDECAAQgE3AwggAEIANwMADAELIAQgATcDoAEgBCACNgKYASAEIAM3A6gBIANQDQEgAUIAIAN9IgVTDQIgASADWQ0CIABCATcDECAAQgE3AwggACABQj+HIAODIAF8NwMACyAEQbABaiQADwsgBEECNgKUASAEQQA6ADwgBEEAOgA0IARBADYCMCAEQQA6ACQgBEEAOgAcIARBADYCGCAEIAE3AxAgBCACrDcDKCAEIARBEGo2ApABIAQgBCkCkAE3AwAgBEGYAWpBkRIgBBB/AAsgBEEAOgCEASAEQQA6AHwgBEEANgJ4IARBADoAbCAEQQA6AGQgBEEANgJgIAQgBTcDWCAEQQA6AFQgBEEAOgBMIARBADYCSCAEQQA6ADwgBEEAOgA0IARBADYCMCAEQQA6ACQgBEEAOgAcIARBADYCGCAEIAE3AxAgBCACrDcDKCAEIAM3A0AgBCADQgF9NwNwIARBBTYCjAEgBCAEQRBqNgKIASAEIAQpAogBNwMIIARBmAFqQYYPIARBCGoQfwALlAMCAX8EfiMAQUBqIgQkAAJAAkAgASkDKCIHQgBSBEAgA0J/UQRAIABCATcDECAAQn83AwggAEIANwMADAMLIAdCP4ciCCADfCEFAn4gAS0AEEEBRgRAIAggBSABKQMIIgZCP4cgA4MgBnwiBiAFIAZTGyAGIAhTGwwBCyAFIAiDCyEGAn4gAS0AIEEBRgRAIAggBSADIAEpAxgiA0I/h4MgA3wiAyADIAVVGyADIAhTGwwBC0J/IAUgB0IAUxsLIQNCfyEFAkAgB0IAUwRAQgEhBSADIAZZDQEMAwsgAyAGVQ0CCyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQgE3AxAMAgsgBCADNwM4IARCADcDMCAEQQE2AiQgBCACNgIoIARBADoAHCAEQQA6ABQgBEEANgIQIAQgAqw3AwggBCAEQQhqNgIgIAQgBCkCIDcDACAEQShqQfcjIAQQfwALIAAgBjcDACAAIAMgBn0gBXwgB38iA0IBfDcDCCAAQgEgByADQgBXGzcDEAsgBEFAayQAC5kBAQJ/IwBBMGsiAiQAIAAoAgAiA0EhRgRAIAJBATYCLCACQQA6ACQgAkEAOgAcIAJBADYCGCACQiE3AxAgAiACQRBqNgIoIAIgAikCKDcDCEHKCyACQQhqEBMACyAAIANBAWo2AgAgACADQTBsaiIAIAH9AAMg/QsDKCAAIAH9AAMQ/QsDGCAAIAH9AAMA/QsDCCACQTBqJAAL4QIBAn8jAEHgAGsiAiQAAkACQAJAIAEtABENACABLQAQQQFGBEAgAkEBNgIsIAJBwSc2AiggAiACKQIoNwMYIAEgASACQRhqEBsiAzoAESADRQ0CIAEoAgxFDQEgAUG+JRA5AAsgASABKAIMIgNFOgARIAMNAQsgAEEAOgAwIABBADoAAAwBCyACQShqIAEQkgIgAkEBNgIkIAJB7C42AiAgAiACKQIgNwMQAkAgASACQRBqEBsNACABLQAQQQFGBEAgAkEBNgJcIAJBwSc2AlggAiACKQJYNwMIIAEgASACQQhqEBsiAzoAESADRQRAIAFBli9BtyUgAS0AEBsQOQALIAEoAgxFDQEgAUG+JRA5AAsgASABKAIMIgNFOgARIANFDQAgAUG3JRA5AAsgACAC/QADKP0LAwAgACAC/QADSP0LAyAgACAC/QADOP0LAxAgAEEBOgAwCyACQeAAaiQAC74CAQZ/IwBBoAFrIgQkACABKAIAIAIoAgBqIgUQfSABQQhqIQYgASgCACIDBEAgASADQQN0aiEHIAYhAwNAIAMpAwAgBSACECgaIAMgB0YgA0EIaiEDRQ0ACwsgACAFQQBMBH9BAAUgAEEIaiEHQQAhAwNAIAcgA0EDdGpCATcDACADQQFqIgMgBUcNAAsgBQs2AgAgBCABKAIAIgE2AggCQCABQQBMDQAgAUEDdCIBRQ0AIARBEGogBiAB/AoAAAsgBEEBOgCQASAEQZwBaiAEQQhqIAAQHCEBIAVBAEoEQCAAQQhqIQYgAkEIaiECIAEoAgAhAUEAIQBBACEDA0AgASADdkEBcUUEQCAGIANBA3RqIAIgAEEDdGopAwA3AwAgAEEBaiEACyADQQFqIgMgBUcNAAsLIARBoAFqJAAL4AICA38BfiMAQdAAayIDJAACQAJAIANBMGogASACQQhqIgQQHCAEEHwiBkIAUgRAIAEtAJgBIgVBB08EQCABLQCIAUEBRgRAIAEoAgBBAUcNAwsgBkKBgICACFkNAwsgBBBJIABBBSACLQAAIAVBBksbOgAAIABBCGogA0EwaiABIAQQHCAEIAEtAJABED4gA0HQAGokAA8LIANBATYCTCADQQA6AEQgA0EAOgA8IAMgBDYCOCADQgA3AzAgAyADQTBqNgJIIAMgAykCSDcDCEH4HiADQQhqEBMACyADQQE2AiwgA0EAOgBEIANBADoAPCADIAE2AjggA0IANwMwIAMgA0EwajYCKCADIAMpAig3AxBBhCAgA0EQahATAAsgA0EBNgIkIANBADoARCADQQA6ADwgA0EANgI4IAMgBjcDMCADIANBMGo2AiAgAyADKQIgNwMYQbcYIANBGGoQEwALgQIBAn8jAEGwAmsiAyQAIAAgAS0AkQFBCyACLQAAIgQgBEEITRsgAS0AkgEbOgAAIABBCGogA0EQaiIEIAEgAkEIaiICEBwgAiABLQCQARA+IAIQSQJAIAEtALgDQQFGBEAgBCABIAFBmAFqIAIQbQwBCyAALQAAQQhLDQAgA0EQaiIEIAEgAhAcIAIQfEIAUg0AIANBADoAJCADQQA6ABwgAyACNgIYIANCADcDECAALQAAIQAgA0ECNgIMIANBAToAPCADQQA2AjAgA0IANwMoIAMgAEEDdCkCoFg3AjQgAyAENgIIIAMgAykCCDcDAEHGJSADEBMACyADQbACaiQAC90BAQR/IwBBwARrIgQkACAEQQhqIgYgBEGoAmoiByABIANBCGoiBRAcIAUgAS0AkAEQPiACIAYgAxA2IAYgASACIAUQTiAHIARBEGogBRAqIAAgAigCADYCACAAIAItAAQ6AAQgACAEKAKoAiIBNgIIAkAgAUEATA0AIAFBA3QiAUUNACAAQRBqIARBsAJqIAH8CgAACyAAIAQoArADIgE2ApABAkAgAUEATA0AIAFBA3QiAUUNACAAQZgBaiAEQbgDaiAB/AoAAAsgACAEKQO4BDcDmAIgBEHABGokAAvaAwIKfwF+IwBBsARrIgQkACAEIAIoAggiBjYCmAICQCAGQQBMDQAgBkEDdCIFRQ0AIARBoAJqIAJBEGogBfwKAAALIAQgAigCkAEiBTYCoAMCQCAFQQBMDQAgBUEDdCIHRQ0AIARBqANqIAJBmAFqIAf8CgAACyAEIAIpA5gCIg43A6gEIAMoAgBBAEoEQCADQQhqIQcgAUEIaiEIIARBqANqIQkgBEGQAWohCiAEQaACaiELIARBCGohDEEAIQEDQCAEIARBmAJqIAEgCCABQQN0IgZqKQMAIAYgB2opAwAQQyAEIAQoAgAiBjYCmAICQCAGQQBMDQAgBkEDdCIFRQ0AIAsgDCAF/AoAAAsgBCAEKAKIASIFNgKgAwJAIAVBAEwNACAFQQN0Ig1FDQAgCSAKIA38CgAACyAEIAQpA5ACIg43A6gEIAFBAWoiASADKAIASA0ACwsgACACKAIANgIAIAItAAQhASAAIAY2AgggACABOgAEAkAgBkEATA0AIAZBA3QiAUUNACAAQRBqIARBoAJqIAH8CgAACyAAIAU2ApABAkAgBUEATA0AIAVBA3QiAUUNACAAQZgBaiAEQagDaiAB/AoAAAsgACAONwOYAiAEQbAEaiQAC5UEAgN/AX4jAEGwAmsiBSQAIAEpAwAgAygCCCADQQhqIgcQKCEGQgEhCAJAIAEtAAgNACAGIAIoAgBODQAgAiAGQQN0aikDCCEICwJAIARCAFMNACAEIAMgBkEDdGopAxAgCH1VDQAgBUEQaiAHIAYgBCAIEEMgBSgCECECAkAgAS0ACEEBRw0AIAJBAWsiAiAGSgRAIAVBGGohByAGIQEDQCAHIAFBA3RqIAcgAUEBaiIBQQN0aikDADcDACABIAJHDQALCyAFIAUoApgBQQFrIgE2ApgBIAEgBkwNACAFQaABaiEHA0AgByAGQQN0aiAHIAZBAWoiBkEDdGopAwA3AwAgASAGRw0ACwsgACADKAIANgIAIAMtAAQhASAAIAI2AgggACABOgAEAkAgAkEATA0AIAJBA3QiAUUNACAAQRBqIAVBGGogAfwKAAALIAAgBSgCmAEiATYCkAECQCABQQBMDQAgAUEDdCIBRQ0AIABBmAFqIAVBoAFqIAH8CgAACyAAIAUpA6ACNwOYAiAFQbACaiQADwsgBUEDNgKsAiAFQQA6AFQgBUEAOgBMIAUgBzYCSCAFQgA3A0AgBUEAOgA8IAVBADoANCAFQQA2AjAgBSAENwMoIAVBADoAJCAFQQA6ABwgBSACNgIYIAVCADcDECAFIAVBEGo2AqgCIAUgBSkCqAI3AwhB3xEgBUEIahATAAvyDQIhfwZ+IwBBoLMBayIBJAAgAUEANgKYASABQQA2AhAgASAAQZANajYCDCABIABBsARqIhM2AgggACgCsAQiAkEASgRAIABBmA1qIQggAEG4BGohBiABQaABaiEJIAFBGGohBQNAIAUgA0EDdCIEakIANwMAIAQgCWogBCAIaikDACIiIAQgBmopAwAiIyAiICNTGzcDACADQQFqIgMgAkcNAAsgASACNgKYASABIAI2AhALIAFBmAFqIRQgAEHkC2ohFSAAQfgHaiEMIABBsApqIQ0gAEHABWohDiAAQaAOaiEPIABBkAxqIRYgAEGYDmohFyAAQYgMaiEQIABBoAlqIRggAEEQaiEZIAFBpK4BaiERIAFB0K8BaiEaIAFByK4BaiEbIAFB8LEBaiEcIAFB6LABaiEdIAFBGGohCSABQcADaiEeIAFBoAFqIRIgAUG4AmohCCABQbgDaiEfQQAhBANAQgEhI0IBISIgACgCACIDKAIIIgYEQCADQQhqIgIgBkEDdGohBgNAIAIpAwggIn4hIiACQQhqIgIgBkcNAAsLIAAoAgQiAi0ABCEGIAMtAAQhAyACKAIIIgUEQCACQQhqIgIgBUEDdGohBQNAIAIpAwggI34hIyACQQhqIgIgBUcNAAsLIAFB6K0BaiAAKAIIIAMgBiAiICN/IARBAXEQuwIhBiABIBk2AsytASABIAAoAgA2AtCtASAAKAIIKAIEIQMgASAXNgLkrQEgASAQNgLgrQEgASAYNgLcrQEgASATNgLYrQEgASADNgLUrQEgASAAKQPYCzcDwK0BIAFBwARqIAFBzK0BaiAGIAFBwK0BahCvAiEgAkADQCAGIAAoAqQPIAAoAqgPIAAoAqAPELYCQQAhAyABQQA2ArgDIAFBADYCsAIgASAQNgKsAiABIBQ2AqgCIAEoApgBIgJBAEoEQANAIAggA0EDdCIEakIANwMAIAQgHmogBCAWaikDACIiIAQgEmopAwAiIyAiICNTGzcDACADQQFqIgMgAkcNAAsgASACNgK4AyABIAI2ArACCwNAQgAhIkEAIQJBACEDIAEoArACIgRBAEwiBUUEQANAIA8gA0EDdCIHaikDACAHIAhqKQMAfiAifCEiIANBAWoiAyAERw0ACyAipyEDCyAAKQOgBCEmQgAhIiABKAKYrgEhIUIAISMgASgCECIHQQBMIgpFBEADQCAOIAJBA3QiC2opAwAgCSALaikDAH4gI3whIyACQQFqIgIgB0cNAAsLQQAhAiAFRQRAA0AgDiACQQN0IgtqKQMAIAggC2opAwB+ICJ8ISIgAkEBaiICIARHDQALCyAAKQOoBCEnQgAhJEEAIQJCACElIApFBEADQCANIAJBA3QiCmopAwAgCSAKaikDAH4gJXwhJSACQQFqIgIgB0cNAAsLQQAhAiAFRQRAA0AgDSACQQN0IgVqKQMAIAUgCGopAwB+ICR8ISQgAkEBaiICIARHDQALCyAjICZ8ICJ8ISIgAyAhbCICIAAoAqQPaiEDICUgJ3wgJHwhIyAAKAKoDyEEAkAgBigCACIFLQAAQQZLDQAgBSgCBA0AQQAhAgsgICAiICMgHyADIAIgBGoQrAIgAUGoAmoQNQ0ACyABQaYCaiAGIAAoAqQPIAAoAqgPIAAoAqAPELUCIAEtAKcCQQFHDQEgASkDwK0BISMgAS0ApgIhBCAAKAKkDyECIAFB+LIBaiIDQQE6ABggA0EANgIIIAMgAjYCICADQZDPADYCACADIAKtNwMQQgAhIiABQgA3A/CyAUEAIQIgAUEANgLosQEgASAEOgDcsAEgASADNgLYsAEgASAAKAIEIgMoAgA2AriuASADLQAEIQMgAUEANgLIrwEgASADOgC8rgEgACkDmAQhJCABKAIQIgNBAEoEQANAIAwgAkEDdCIEaikDACAEIAlqKQMAfiAifCEiIAJBAWoiAiADRw0ACwsgASAiICR8NwPQsAFBACEDIAAoAuALIgIhBCACQQBKBEADQCAPIBUgBEEBayIEai0AAEEDdCIHaikDACEiIB0gA0EDdCIFaiAHIBJqKQMAIiQ3AwAgBSAcaiAiNwMAIAcgDGopAwAhIiAFIBtqICQ3AwAgBSAaaiAiNwMAIANBAWoiAyACRw0ACyABIAI2AsivASABIAI2AuixASACIQMLIAEgAzYCwK4BIAEgAzYC4LABIAEgIzcDsK4BIAFBADoAoK4BIBFBADsBCCARQgA3AgAgASAAKAIILQAQOgCurgEgASABKQOwrgE3AwAgASABQdiwAWogAUG4rgFqIAFBoK4BahAnIAFBCGoQNQ0ACyABQaCzAWokAA8LQQEhBAwACwALixECCn8FfiMAQfAJayIGJAAgACADNgIIIAAgAjYCBCAAIAE2AgAgBkHQB2ogAkEIaiIIIAFBCGoiBxAqIAMtAAAhCiAGQgA3A8gHIAZBADYCwAYgBkEANgK4BSAKQQdPBEAgBiAHKAIAIgk2ArAEIAlBAEoEQCAGQbgEaiEMIAlBA3QiBQRAIAwgAUEQaiAF/AoAAAsgAkEQaiELQQAhBQNAIAwgBUEDdCINaiIOIA4pAwAgCyANaikDAH83AwAgBUEBaiIFIAlHDQALCyAGIAZBsARqQgAQJSAGQZgCaiAGIAcQKiAGIAYoApgCIgU2ArgFAkAgBUEATA0AIAVBA3QiBUUNACAGQcAFaiAGQaACaiAF/AoAAAsgBiAGKAKgAyIFNgLABgJAIAVBAEwNACAFQQN0IgVFDQAgBkHIBmogBkGoA2ogBfwKAAALIAYgBikDqAQ3A8gHCwJAIABBEGogBkHQB2ogByAGQbgFaiADKAIEIgVBCGpBACAFGyAKQQZLIgwbELIBIgkoAgAiB0EATA0AIApBB08EQCAAQSBqIQpBACEFA0ACQCAKIAVBBXRqIgspAwhCAFkNACALKQMAUA0AIAkgBRBYIAkoAgAhBwsgBUEBaiIFIAdIDQALDAELIABBKGohCkEAIQUDQCAKIAVBBXRqKQMAQgBTBEAgCSAFEFggCSgCACEHCyAFQQFqIgUgB0gNAAsLAkAgDARAIAgoAgAiBUUNASAIIAVBA3RqIQVCASEQA0AgCCkDCCAQfiEQIAhBCGoiCCAFRw0ACyAQQgJTDQELIAlBARCxAQsgCRCwASAAQaAJaiAAQbAEaiAJQQEgAS0ABC0A0zBBARBCIQggAEHoBmogCUEAIAItAAQtANMwQQAQQiEMQQEhBSAJQQIgAygCBCIBBH8gAS0ABC0A0zAFQQELQQAQQhogBCkCACEPIABBATYCoA8gAEEANgKYDiAAQQA2ApANIABBADYC9AsgAEEANgLgCyAAIA83A9gLIABB9AtqIQMgAEHgC2ohCiAJKAIAIgVBAEoEQCAAQSBqIQQDQCADIAogBCAFQQFrIgFBBXRqKQMAUBsiAiACKAIAIgdBAWo2AgAgAiAHaiABOgAEIAVBAUsgASEFDQALCyAAQYgMaiECIAAgCCgCACIHNgKIDEIBIRBCASAPQiCIp0EQbawiE0IQIAApA+AGIhFCA4YiDyAPQhBXG38iDyAPQgFXGyEPQoCAAkIEIBEgADQCwAZ+IhEgEUIEVxuAIRECQAJAIAdBAEoEQCAAQZAMaiEBIABBuARqIQRBACEFA0AgASAFQQN0IgtqIAQgC2opAwA3AwAgBUEBaiIFIAdHDQALDAELIAdFDQELIAIgB0EDdGohASACIQUDQCAFKQMIIBB+IRAgBUEIaiIFIAFHDQALCyAHIQEgDyARIA8gEVQbIBBTBEAgBkHQB2ogAiAPEFUhBAJAIAAoAggtAABBB08EQCAAKALgC0UNAQsgBEGQAWohByAAQcAFaiELIABB+AtqIQEDQCAEIAhCgCAQLg0AAkAgAygCACIFBEAgASAFaiENQRBBBCAAKAIALQAELQDTMCIFbkEEdCAFQQRLG60hECAFrSEPIAEhBQNAIBAgByAFLQAAQQN0Ig5qKQMAIhJXBEAgDyASfkIEIAsgDmopAwAiEiASQj+HIhKFIBJ9IhIgEkIEWBt+Qv8PVg0DCyAFQQFqIgUgDUcNAAsLIAQgAxCsAQ0BCwsgAEHEBmohAwsgBCADIBEQeSAGQbgFaiAEEHggAiAGKAK4BSIHNgIAAkAgB0EATA0AIAdBA3QiAUUNACAAQZAMaiAGQcAFaiAB/AoAAAsgCCgCACEBCyAAQZANaiICIAE2AgAgAUEASgRAIABBmA1qIQMgAEG4BGohBEEAIQUDQCADIAVBA3QiCGogBCAIaikDADcDACAFQQFqIgUgAUcNAAsLIBNCEH8hEQJAAkAgASAHRw0AIAdBAEwNASAAQZAMaiEBIABBmA1qIQNBACEFA0AgASAFQQN0IgRqKQMAIAMgBGopAwBSDQEgByAFQQFqIgVHDQALDAELAkAgCSgCACIIQQBMBEBBACEIDAELIAZBwAVqIQFBACEFA0AgASAFQQN0akIBNwMAIAVBAWoiBSAIRw0ACwsgBiAINgK4BSAAQeQLaiEBAkAgACgC4AsiA0UEQEIBIRAMAQsgASADaiEEIABBkAxqIQggAEGYDWohByAGQcAFaiEJQgEhECABIQUDQCAJIAUtAABBA3QiA2ogAyAIaikDACIPIAMgB2opAwB8QgF9IA9/NwMAIA8gEH4hECAFQQFqIgUgBEcNAAsLIABB/AhqIQUgAEGYDWohByAAQbgEaiEJIABBkAxqIQsgBkHQB2ogBkG4BWogESAQfxBVIgRBkAFqIQ0DQCAKKAIAIgMEQCABIANqIQ4gASEIA0AgByAILQAAQQN0IgNqIAMgCWopAwAiDyADIAtqKQMAIAMgDWopAwB+IhEgDyARUxs3AwAgCEEBaiIIIA5HDQALCyAEKQOQAiAQfkKAEFkEQCAMIAIQrQFBAEgNAiAMIAIQQUL/B1UNAgsgBCAFEKwBDQALCyAGQdAHaiACIApBARBHIAAgBigC0AciATYCmA4CQCABQQBMDQAgAUEDdCIBRQ0AIABBoA5qIAZB2AdqIAH8CgAACyAAQdgLaiEBAkAgACgC4AsiAkUEQCAAKAKgDyEIDAELIAAgAmpB5AtqIQIgAEGYDWohAyAAQeQLaiEFIAAoAqAPIQgDQCAAIAggAyAFLQAAQQN0aigCAGwiCDYCoA8gBUEBaiIFIAJHDQALCyAAIAEgCKxCBIYQHjYCpA8gACABIAA0AqAPQgOGEB42AqgPIAZB8AlqJAAgAAu1BgEJfyMAQUBqIgUkAAJAIAJFBEAgBCgCDCECIAQoAgghByAEKAIAIgAoAgQgACgC/KgBIAQoAgQiBigCACAEKAIQKAIAbBC3AiAAKAIEIgkoAhghCiAEKAIUKAIAIQsgBCgCECgCACEBIAcoAgAhDCAGKAIAIQggBSADKAIANgIIIAIoAgAhDSAFIAwgASAIbGw2AhQgBSALIAFtNgIQIAUgDSAIIAFBAWtsajYCDCAAKAL8qAEhASAFQgA3AhwgBSABNgIYIAUgCSkDKDcDKCAF/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCAFQQhqIgsgChEAACAEKAIUKAIAIgggBCgCECgCAG8iAUEASgRAIAAoAgQiCSgCGCEKIAUgAygCACAGKAIAIgYgBygCAGwiByAIIAFrbGo2AgggAigCACECIAUgASAHbDYCFCAFQQE2AhAgBSACIAYgAUEBa2xqNgIMIAAoAvyoASEBIAVCADcCHCAFIAE2AhggBSAJKQMoNwMoIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwMwIAsgChEAAAsgACgC/KgBIQEgBUEBNgIMIAUgATYCCCAFIAQoAhgiASgCADYCECAFIAEoAgQ2AhQgBSADKAIQNgIYIAEoAgghASAF/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCAFQgA3AyggBUEANgIgIAUgATYCHCAAIAQoAhwiASABKAIAIAVBCGogACgCBEEcahBzDAELIAUgAykDMDcDOCAFIAP9AAMg/QsDKCAFIAP9AAMQ/QsDGCAFIAP9AAMA/QsDCCABIAJBAWsiCEEEdGoiBygCBEEATA0AQQAhAgNAIAUgAygCACAHKAIIIAJsajYCCCAFIAAoAgQiBigCMCAHKAIMIAJsbCIJIAMoAhBqNgIYAkAgBigCACIGLQAAQQZNBEAgBigCBEUNAQsgBSADKAIYIAlqNgIgCyAHKAIQIAJsIQYCQCAALQDgqAFBAUYEQCAFIAMoAjAgBmo2AjgMAQsgBSAGIAMoAihqNgIwCyAAIAEgCCAFQQhqIAQQmwEgAkEBaiICIAcoAgRIDQALCyAFQUBrJAAL0AIBBn8jAEEQayIFJAAgAigCACEEAkACQCABIAApA7ABUg0AIAQgACgCuAFHDQAgBEEATA0BIAJBCGohBiAAQcABaiEHA0AgBiADQQN0IghqKQMAIAcgCGopAwBSDQEgBCADQQFqIgNHDQALDAELIAAgBDYCuAEgACABNwOwASAEQQBKBEAgAEHAAWohBiACQQhqIQdBACEDA0AgBiADQQN0IghqIAcgCGopAwA3AwAgA0EBaiIDIARHDQALCyAAQQhqIAAoAgAoAgAgASACIAAoAqgBIAAoApwBahBAIAAtANBSQQFGBEAgAEHAAmogACgCqAEgACgCnAFqIAAoAohTIAIQPAsgAC0AhFNBAUcNACAAKAKQUyECIAAoAoxTIQMgACgCiFMhBCAFQQA2AAcgBUIANwMAIABB4NIAaiAEIAMgAiAFEHULIAVBEGokAAvdBgIGfwJ+IwBBkAFrIgYkACAAKAIAIQUgAgRAIAZBCGogACgCBCACIAUtAAQtANMwEEcgACAGKAIIIgQ2AphTQQEhBQJAIARBAEwNACAEQQN0IgRFDQAgAEGg0wBqIAZBEGogBPwKAAALIABBATYCkFMgAigCACIEBEAgAiAEakEEaiEEIAJBBGohAiAAKAIEQQhqIQcDQCAAIAUgByACLQAAQQN0aigCAGwiBTYCkFMgAkEBaiICIARHDQALCyAAIAMgBSAAKAIALQAELQDTMGysEB4iAjYClFMgACACNgKIUyAAKAIAIgUtAAQtANMwIQIgAC0A0FJBAUYEQCAAQQA6ANBSCyAAIAI2AsACIAAgACgCECIENgLIAiAEQQBKBEAgAEHQAmohByAAQRhqIQhBACECA0AgByACQQN0IglqIAggCWopAwA3AwAgAkEBaiICIARHDQALCyAAIAAoAphTIgI2AtADAkAgAkEATA0AIAJBA3QiAkUNACAAQdgDaiAAQaDTAGogAvwKAAALQQAhAiAAQQA2AuQFIABBBDoA4AUgAEEANgLYBCAAQfQFaiEEA0AgAiAEakEBNgIAIAJBEGoiAkGAAkcNAAsgAEEANgLAKCAAQQA6AJQIIABBATYCkAggAEIANwOICCAAQgE3A4AIIABCADcD+AcgAEIBNwPwByAAQgA3A+gHIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOYCCAAQQE6ANBSIABBqAhqQQA2AgALAkAgASAFLQAEIgJGDQAgBkEIaiACIAEQrwEgACgCAC0ABCEFIAAgBigCCCICNgLgUgJAIAJBAEwNACACQQJ0IgJFDQAgAEHk0gBqIAZBDGogAvwKAAALIAYoAhwhAiAAQQE6AIRTIABBADYCgFMgACACNgL0UiAAIAEtANMwIgE2AvxSIAAgBS0A0zA2AvhSIAAgAyABIAAoApBTbKwQHiICNgKMUyAAIAIgASAAKAKUUyAAKAKIU2sgACgCAC0ABC0A0zAiA21sajYClFMgACgCmFMiAkUNACAAIAJBA3RqQaDTAGohBSABrSEKIAOtIQsgAEGg0wBqIQIDQCACIAIpAwAgC38gCn43AwAgAkEIaiICIAVHDQALCyAGQZABaiQAC9wBAQF/IAAgAzYCBCAAIAE2AgAgAEEIaiACIANBACAEEFQaIABBADoAhFMgAEEAOgDgUiAAQQA6ANBSIABBADoAwAIgAEEANgK4ASAAQn83A7ABIABBADYCjFMgACAAKAKoASICNgKIUyABLQAEIQMgACAAKAIQIgE2AphTIAAgAiAAKAKcAWo2ApRTIAAgACgCoAEgAy0A0zBtNgKQUyABQQBKBEAgAEGg0wBqIQIgAEEYaiEDA0AgAiAFQQN0IgRqIAMgBGopAwA3AwAgBUEBaiIFIAFHDQALCyAAC8UBAgJ/AXsgACABaiIC/QwAAAAAAAAAAAAAAAAAAAAA/QsAACAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAMCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAICAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAEEEAIQIgAUEASgRAA0AgBCAAIAJqIgP9AAAAIAP9AAAQ/fABIAP9AAAgIAP9AAAw/fAB/fABIgQgBP3xAf1QIQQgAkFAayICIAFIDQALCyAE/R0AIAT9HQGEUAvFAQICfwF7IAAgAWoiAv0MAAAAAAAAAAAAAAAAAAAAAP0LAAAgAv0MAAAAAAAAAAAAAAAAAAAAAP0LADAgAv0MAAAAAAAAAAAAAAAAAAAAAP0LACAgAv0MAAAAAAAAAAAAAAAAAAAAAP0LABBBACECIAFBAEoEQANAIAQgACACaiID/QAAACAD/QAAEP3kASAD/QAAICAD/QAAMP3kAf3kASIEIAT95QH9UCEEIAJBQGsiAiABSA0ACwsgBP0dACAE/R0BhFALOQAgAAJ/IAFBCE0EQEHg1gBB8NYAIAEtANMwQQRGGwwBC0GA1wBBkNcAIAFBCkYbC/0AAgD9CwIACzUAIAAgAUEJTwR/QYDWAEGQ1gAgAUEKRhsFQQAgAS0A0zBna0EEdEGQ2gBqC/0AAgD9CwIAC5UJAwx/CXsBfCAAKAI0IQYgACgCMCEHIAAoAgQhAyAAKAIIIgVBAEoEQANAIA0gByABIAZsav0KAAD98AEhDSABQQFqIgEgBUcNAAsLIAAoAhghBCAAKAIQIQggACgCDCEJIAAoAgAhCiADQQJOBEAgA0EBdiEAQQAhAQNAIAQgAUEEdGoiAiANIAL9AAAA/fAB/QsAACABQQFqIgEgAEcNAAsLIANBAXEEQCAEIANBA3RqQQhrIgAgDf0hACAAKwAAoDkAAAtBACEEAkAgA0EPTARAQQAhAAwBC0EQIQEgBUEATCELA0AgASEAAkAgCwRA/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRT9DAAAAAAAAAAAAAAAAAAAAAAhFQwBCyAKIARBAnRqIQxBACEB/QwAAAAAAAAAAAAAAAAAAAAAIhUhFP0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRL9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIQ/9DAAAAAAAAAAAAAAAAAAAAAAhDgNAIAcgASAGbGorAAAiFkQAAAAAAAAAAGIEQCAUIBb9FCINIAwgASAJbGoiAv1dAAD9X/3yAf3wASEUIBUgDSACQThq/V0AAP1f/fIB/fABIRUgDyANIAJBKGr9XQAA/V/98gH98AEhDyAQIA0gAkEgav1dAAD9X/3yAf3wASEQIBEgDSACQRhq/V0AAP1f/fIB/fABIREgEiANIAJBEGr9XQAA/V/98gH98AEhEiATIA0gAkEIav1dAAD9X/3yAf3wASETIA4gDSACQTBq/V0AAP1f/fIB/fABIQ4LIAFBAWoiASAFRw0ACwsgCCAEQQN0aiIBIBQgAf0AAAD98AH9CwAAIAEgEyAB/QAAEP3wAf0LABAgASASIAH9AAAg/fAB/QsAICABIBEgAf0AADD98AH9CwAwIAEgECAB/QAAQP3wAf0LAEAgASAPIAH9AABQ/fAB/QsAUCABIA4gAf0AAGD98AH9CwBgIAEgFSAB/QAAcP3wAf0LAHAgACEEIABBEGoiASADTA0ACwsgACADSARAIAVBAEwhBANAQQIgAyAAayIBIAFBAk4bQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEOAkAgBARA/QwAAAAAAAAAAAAAAAAAAAAAIQ0MAQsgCiAAQQJ0aiEC/QwAAAAAAAAAAAAAAAAAAAAAIQ1BACEBA0AgByABIAZsaisAACIWRAAAAAAAAAAAYgRAIBb9FCACIAEgCWxq/V0AAP1f/fIBIA398AEhDQsgAUEBaiIBIAVHDQALCyAIIABBA3RqIgEgAf0AAAAgDSAO/U798AH9CwAAIABBAmoiACADSA0ACwsLgAYCDX8EeyAAKAIIIgZBAEoEQCAAKAIQIQsgACgCDCEHIAAoAgQhDCAAKAIAIQ0gBiEFA0BBEEEBIAUgBUEBTBsiACAAQRBOGyEJIAYgBGshCiANIAQgB2xqIQMgCyEBIAwiAkEQTgRAA0BBACEA/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREgCkEASgRAA0AgDiADIAAgB2xqIgj9AAAw/eQBIQ4gDyAI/QAAIP3kASEPIBAgCP0AABD95AEhECARIAj9AAAA/eQBIREgAEEBaiIAIAlHDQALCyABIAH9AAAAIBH9X/3wAf0LAAAgASAB/QAAICAQ/V/98AH9CwAgIAEgAf0AAEAgD/1f/fAB/QsAQCABIAH9AABgIA79X/3wAf0LAGAgASAB/QAAECARIBH9DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LABAgASAB/QAAMCAQIBD9DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LADAgASAB/QAAUCAPIA/9DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LAFAgASAB/QAAcCAOIA79DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LAHAgAUGAAWohASADQUBrIQMgAkEfSyACQRBrIQINAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIQ4MAQtBBCACIAJBBE8bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEP/QwAAAAAAAAAAAAAAAAAAAAAIQ5BACEAA0AgDiADIAAgB2xq/QAAACAP/U795AEhDiAAQQFqIgAgCUcNAAsLIAEgAf0AAAAgDv1f/fAB/QsAACABIAH9AAAQIA4gDv0NCAkKCwwNDg8ICQoLDA0OD/1f/fAB/QsAECABQSBqIQEgA0EQaiEDIAJBBEogAkEEayECDQALCyAFQRBrIQUgBEEQaiIEIAZIDQALCwsaACAAQdTVAEHk1QAgAUEKRhv9AAIA/QsCAAsaACAAQbTVAEHE1QAgAUEKRhv9AAIA/QsCAAs1ACAAIAFBCU8Ef0HE1ABB1NQAIAFBCkYbBUEAIAEtANMwZ2tBBHRB1NgAagv9AAIA/QsCAAu3DwIVfwZ+IwBB0AtrIgMkACADQQA2AvQGAkAgACgCCCIFQQBMBEAgAyAFNgLYBAwBCyAAQZgBaiEKIANB+AZqIQcDQCADIAgiBEEBaiIINgL0BgJ/QQAgBEUNABogCiAGQf8BcUEDdGopAwAiGSAZQj+HIhmFIBl9IRkDQCAEIAogByAEQQFrIgtqLQAAIglBA3RqKQMAIhogGkI/hyIahSAafSAZWg0BGiAEIAdqIAk6AAAgBEEBSyALIQQNAAtBAAsgB2ogBjoAACAGQQFqIgYgBUcNAAsgAyAFNgLYBCAFQQN0IgRFDQAgA0HgBGogAEEQaiAE/AoAAAsgAyAAKAKQASIGNgLgBQJAIAZBAEwNACAGQQN0IgRFDQAgA0HoBWogAEGYAWogBPwKAAALIAMgACkDmAIiGzcD6AYCQCAIRQ0AIAMgCGpB+AZqIRIgAUEIaiETIANByApqIQggA0GoCGohFCADQaAHaiEVIANBsAhqIQ0gA0GoB2ohDiADQdADaiEPIANBsAFqIRAgA0HIAmohCyADQShqIREgA0HoBWohCiADQeAEaiEJIANB+AZqIQwDQAJAIBMgDC0AACIHQRhsaiIBKQMIIhkgCSAHQQN0IhZqKQMAIh1RDQAgASkDECEaIAEpAwAhHCAFQQN0IQEgBQRAIANB2ARqIgQgAWohF0IBIRgDQCAEKQMIIBh+IRggBEEIaiIEIBdHDQALIBhQDQELIAAtAAQhBAJAAkAgGUICWQRAIBogGkI/hyIYhSAYfUIBVg0BCyAEMQDTMCAKIBZqKQMAIhggGEI/hyIYhSAYfSAZfn5C/wdVDQELIAAoAgAhACADIAQ6ALwCIAMgADYCuAIgAyAFNgLAAgJAIAVBAEwNACABRQ0AIANByAJqIAkgAfwKAAALIAMgBjYCyAMCQCAGQQBMDQAgBkEDdCIARQ0AIANB0ANqIAogAPwKAAALIAMgGzcD0AQgAyAFQQBMIgQEf0EABSABRSIARQRAIANBIGogA0HIAmogAfwKAAALIABFBEAgA0GoAWpBACAB/AsACyAFCyIANgKgASADIAIpA5gCIhk3A6gCIANB1OwAKQIAQiCJNwKIByADIAIoAgA2ApgHIAMgAi0ABDoAnAcgAyAFNgKgBwJAIAQNACABRQ0AIANBqAdqIANBIGogAfwKAAALIAMgADYCqAgCQCAARQ0AIABBA3QiAEUNACADQbAIaiADQagBaiAA/AoAAAsgAyAZNwOwCSADQcsJakEANgAAIAMgAykCiAc3AwggA0IANwLECSADQQA6AMAJIANBCGogA0GYB2ogA0G4AmogA0HACWoQJwwDCyADQSBqIANB2ARqIAdCACAcIBl9QgF8IBwgGkIAUxsiGhBDIAMgACgCADYCuAIgAyAALQAEOgC8AiADIAMoAiAiATYCwAICQCABQQBMIgUNACABQQN0IgRFDQAgCyARIAT8CgAACyADIAMoAqgBIgQ2AsgDAkAgBEEATA0AIARBA3QiBEUNACAPIBAgBPwKAAALIAMgAykDsAI3A9AEIAMgBQR/QQAFIAFBA3QiBEUiBkUEQCADQcAJaiALIAT8CgAACyAGRQRAIAhBACAE/AsACyABCyIENgLACiADIAIpA5gCIhg3A8gLIANB1OwAKQIAQiCJNwK4CSADIAIoAgA2ApgHIAMgAi0ABDoAnAcgAyABNgKgBwJAIAUNACABQQN0IgFFDQAgDiADQcAJaiAB/AoAAAsgAyAENgKoCAJAIARFDQAgBEEDdCIBRQ0AIA0gCCAB/AoAAAsgAyAYNwOwCSADQQA6AIgHIANBADYAkwcgA0IANwKMByADIAMpArgJNwMYIANBGGogA0GYB2ogA0G4AmogA0GIB2oQJyADQSBqIANB2ARqIAcgGSAafCIYIB0gGH0QQyADIAAoAgA2ArgCIAMgAC0ABDoAvAIgAyADKAIgIgE2AsACAkAgAUEATCIFDQAgAUEDdCIERQ0AIAsgESAE/AoAAAsgAyADKAKoASIENgLIAwJAIARBAEwNACAEQQN0IgRFDQAgDyAQIAT8CgAACyADIAMpA7ACNwPQBCADIAUEf0EABSABQQN0IgRFIgZFBEAgA0HACWogCyAE/AoAAAsgBkUEQCAIQQAgBPwLAAsgAQsiBDYCwAogAyACKQOYAiIYNwPICyADQdTsACkCAEIgiTcCuAkgAyACKAIANgKYByADIAItAAQ6AJwHIAMgATYCoAcCQCAFDQAgAUEDdCIBRQ0AIA4gA0HACWogAfwKAAALIAMgBDYCqAgCQCAERQ0AIARBA3QiAUUNACANIAggAfwKAAALIAMgGDcDsAkgA0EAOgCIByADQQA2AJMHIANCADcCjAcgAyADKQK4CTcDECADQRBqIANBmAdqIgEgA0G4AmogA0GIB2oQJyABIANB2ARqIAcgGiAZEEMgAyADKAKYByIFNgLYBAJAIAVBAEwNACAFQQN0IgFFDQAgCSAVIAH8CgAACyADIAMoAqAIIgY2AuAFAkAgBkEATA0AIAZBA3QiAUUNACAKIBQgAfwKAAALIAMgAykDqAkiGzcD6AYLIAxBAWoiDCASRw0ACwsgA0HQC2okAAudAwIFfwF+IwBBoAdrIgEkACAALQAEIQIgAUEANgKYASABQQA2AhAgASACOgAMIAEgAUGwAmoiAjYCCCAB/QwAAAAAAAAAAAAAAAAAAAAA/QsDoAIgAkEBOgAYIAJBADYCCCACIAFBqAJqIgQ2AiAgAkGQzwA2AgAgAiAErTcDECAAKAIIIgJBAEwiBEUEQCACQQN0IgNFIgVFBEAgAUGQBWogAEEQaiAD/AoAAAsgBUUEQCABQZgGakEAIAP8CwALIAIhAwsgASADNgKQBiABIAEpA6ACIgY3A5gHIAFB1OwAKQIAQiCJNwKIBSABIAEoAgg2AugCIAEgAS0ADDoA7AIgASACNgLwAgJAIAQNACACQQN0IgJFDQAgAUH4AmogAUGQBWogAvwKAAALIAEgAzYC+AMCQCADRQ0AIANBA3QiAkUNACABQYAEaiABQZgGaiAC/AoAAAsgASAGNwOABSABQQA2AOMCIAEgASkCiAU3AwAgAUIANwLcAiABQQA6ANgCIAEgAUHoAmogACABQdgCahAnIAFBoAdqJAALgAEBBH8gAUUEQCAAIAIgAxD9Ag8LIAAgAUEBayIHQQR0aiIBKAKoAyIEQQBKBEAgASgCtAMhBgNAIAAgByACIAQgBmsiBCAFIAQgBUgbIgQgASgCrANsaiADIAQgASgCsANsahCqASABKAK0AyIGIAVqIgUgASgCqAMiBEgNAAsLC/ASAQF/QYAyQcAyQYgzQQBB0TNBCkHUM0EAQdQzQQBB5RtB1jNBCxADQYAyQQFB3DNB0TNBDEENEAJBBBAVIgBBDjYCAEGAMkHJIkECQeAzQegzQQ8gAEEAQQBBABAAQQQQFSIAQRA2AgBBgDJBnidBAkHgM0HoM0EPIABBAEEAQQAQAEEEEBUiAEERNgIAQYAyQc4kQQJB4DNB6DNBDyAAQQBBAEEAEABBBBAVIgBBEjYCAEGAMkHAJEECQeAzQegzQQ8gAEEAQQBBABAAQQQQFSIAQRM2AgBBgDJBkBlBAkHgM0HoM0EPIABBAEEAQQAQAEGMNEHUNEGkNUEAQdEzQRRB1DNBAEHUM0EAQZUlQdYzQRUQA0GMNEEBQfQ1QdEzQRZBFxACQQQQFSIAQRg2AgBBjDRBpiVBAkH4NUHoM0EZIABBAEEAQQAQAEEEEBUiAEEaNgIAQYw0Qa4lQQJB+DVB6DNBGSAAQQBBAEEAEABBBBAVIgBBGzYCAEGMNEHmI0ECQfg1QegzQRkgAEEAQQBBABAAQQQQFSIAQRw2AgBBjDRBmyZBAkH4NUHoM0EZIABBAEEAQQAQAEGANkHANkGMN0EAQdEzQR1B1DNBAEHUM0EAQcEiQdYzQR4QA0GANkEBQdg3QdEzQR9BIBACQQQQFSIAQSE2AgBBgDZBpiVBAkHcN0HoM0EiIABBAEEAQQAQAEEEEBUiAEEjNgIAQYA2Qa4lQQJB3DdB6DNBIiAAQQBBAEEAEABBBBAVIgBBJDYCAEGANkHmI0ECQdw3QegzQSIgAEEAQQBBABAAQeQ3QaQ4QfA4QQBB0TNBJUHUM0EAQdQzQQBB3iNB1jNBJhADQeQ3QQFBvDlB0TNBJ0EoEAJBBBAVIgBBKTYCAEHkN0GmJUECQcA5QegzQSogAEEAQQBBABAAQQQQFSIAQSs2AgBB5DdBriVBAkHAOUHoM0EqIABBAEEAQQAQAEEEEBUiAEEsNgIAQeQ3QeYjQQJBwDlB6DNBKiAAQQBBAEEAEABByDlBiDpB1DpBAEHRM0EtQdQzQQBB1DNBAEGCIkHWM0EuEANByDlBAUGgO0HRM0EvQTAQAkEEEBUiAEExNgIAQcg5QaYlQQJBpDtB6DNBMiAAQQBBAEEAEABBrDtB8DtBvDxBAEHRM0EzQdQzQQBB1DNBAEH4IUHWM0E0EANBrDtBAUGIPUHRM0E1QTYQAkEEEBUiAEE3NgIAQaw7QaYlQQJBjD1B6DNBOCAAQQBBAEEAEABBlD1B2D1BpD5BAEHRM0E5QdQzQQBB1DNBAEGTFkHWM0E6EANBlD1BAUHwPkHRM0E7QTwQAkEEEBUiAEE9NgIAQZQ9QaYlQQJB9D5B6DNBPiAAQQBBAEEAEABBBBAVIgBBPzYCAEGUPUGuJUECQfQ+QegzQT4gAEEAQQBBABAAQfw+Qbw/QYTAAEEAQdEzQcAAQdQzQQBB1DNBAEHvHkHWM0HBABADQfw+QQFBzMAAQdEzQcIAQcMAEAJBBBAVIgBBxAA2AgBB/D5B4BJBAkHQwABB6DNBxQAgAEEAQQBBABAAQQQQFSIAQcYANgIAQfw+QaYlQQJB0MAAQegzQcUAIABBAEEAQQAQAEEEEBUiAEHHADYCAEH8PkGuJUECQdDAAEHoM0HFACAAQQBBAEEAEABBBBAVIgBByAA2AgBB/D5B5iNBAkHQwABB6DNBxQAgAEEAQQBBABAAQdjAAEGUwQBB3MEAQQBB0TNByQBB1DNBAEHUM0EAQfQeQdYzQcoAEANB2MAAQQFBpMIAQdEzQcsAQcwAEAJBBBAVIgBBzQA2AgBB2MAAQeASQQJBqMIAQegzQc4AIABBAEEAQQAQAEEEEBUiAEHPADYCAEHYwABBpiVBAkGowgBB6DNBzgAgAEEAQQBBABAAQQQQFSIAQdAANgIAQdjAAEGuJUECQajCAEHoM0HOACAAQQBBAEEAEABBsMIAQfDCAEG8wwBBAEHRM0HRAEHUM0EAQdQzQQBBsSRB1jNB0gAQA0GwwgBBAUGIxABB0TNB0wBB1AAQAkEEEBUiAEHVADYCAEGwwgBB4BJBAkGMxABB6DNB1gAgAEEAQQBBABAAQQQQFSIAQdcANgIAQbDCAEGmJUECQYzEAEHoM0HWACAAQQBBAEEAEABBlMQAQdzEAEGsxQBBAEHRM0HYAEHUM0EAQdQzQQBB7CFB1jNB2QAQA0GUxABBAUH8xQBB0TNB2gBB2wAQAkEEEBUiAEHcADYCAEGUxABB4BJBAkGAxgBB6DNB3QAgAEEAQQBBABAAQQQQFSIAQd4ANgIAQZTEAEGmJUECQYDGAEHoM0HdACAAQQBBAEEAEABBiMYAQcjGAEGQxwBBAEHRM0HfAEHUM0EAQdQzQQBBnRZB1jNB4AAQA0GIxgBBAUHYxwBB0TNB4QBB4gAQAkEEEBUiAEHjADYCAEGIxgBB4BJBAkHcxwBB6DNB5AAgAEEAQQBBABAAQQQQFSIAQeUANgIAQYjGAEGmJUECQdzHAEHoM0HkACAAQQBBAEEAEABBBBAVIgBB5gA2AgBBiMYAQa4lQQJB3McAQegzQeQAIABBAEEAQQAQAEEEEBUiAEHnADYCAEGIxgBB4x5BAkHcxwBB6DNB5AAgAEEAQQBBABAAQeTHAEGgyABB6MgAQQBB0TNB6ABB1DNBAEHUM0EAQa4nQdYzQekAEANB5McAQQFBsMkAQdEzQeoAQesAEAJBBBAVIgBB7AA2AgBB5McAQeASQQJBtMkAQegzQe0AIABBAEEAQQAQAEEEEBUiAEHuADYCAEHkxwBBpiVBAkG0yQBB6DNB7QAgAEEAQQBBABAAQQQQFSIAQe8ANgIAQeTHAEGuJUECQbTJAEHoM0HtACAAQQBBAEEAEABBvMkAQfzJAEHEygBBAEHRM0HwAEHUM0EAQdQzQQBBrRdB1jNB8QAQA0G8yQBBAUGQywBB0TNB8gBB8wAQAkEEEBUiAEH0ADYCAEG8yQBB4BJBAkGUywBB6DNB9QAgAEEAQQBBABAAQQQQFSIAQfYANgIAQbzJAEGmJUECQZTLAEHoM0H1ACAAQQBBAEEAEABBBBAVIgBB9wA2AgBBvMkAQa4lQQJBlMsAQegzQfUAIABBAEEAQQAQAEHPEkEBQZzLAEGgywBB+ABB+QBBAEEAEAZB1yJBAUGcywBBoMsAQfgAQfoAQQBBABAGC9ABAgR+BX8gASgCACIGRQRAQQAPCyABIAZqQQRqIQYgAEEIaiEHIABBkAFqIQggAUEEaiEBAkADQCAIIAEtAABBA3QiCWoiCikDACIDIAcgCWopAwAiAlMNASABQQFqIgEgBkcNAAtBAA8LIAMgACkDmAIiBCADQgGGIAIgA0IDfiACUxsiAiAAKQOQAiADfyIDflMEQCAEIAN/IgJC8P//////////AIMgAiACQhBVGyECCyACWQRAQQAPCyAKIAI3AwAgACACIAN+NwOQAkEBC2YBBX8gACgCrAIiAkEATARAQX8PCyAAQZgCaiEDIABBCGohBCABQQhqIQFBACEAAkADQCABIAAgA2otAAAiBUEDdCIGaikDACAEIAZqKQMAUw0BIABBAWoiACACRw0AC0F/DwsgBQsoAQF/IABB2M8ANgIAIAAoAgghASAAQQA2AgggAQRAIAEQJAsgABAkC/QCAQF/AkAgASACRgRADAELAkACQCABQQlrQf8BcUH+AU8EQCACQQpGBEAgAEF/NgIUIABBATYCACAAQagBQakBIAFBB0YbNgIEDwsgAkEJa0H/AXFB/gFJDQEgAEF/NgIUIABBATYCACAAQaoBQasBIAFBB0YbNgIEDwsgAUEISw0BCwJAAkAgAkEHaw4CAQACCyABQQJrQfkBcQ0BCyABLQDTMCICQQhGBEAMAgsgAAJ/AkACQAJAIAFBBWsOAgEAAgsgAEF/NgIUIABBATYCACAAQawBNgIEDwsgAEF/NgIUQQAMAQsgAEEKQQsgAkEDSRsgAUEFEFcgACgCAAsiAUEBajYCACAAIAFBAnRqQa0BNgIEDwsCQAJAIAEtANMwQQNJDQBBCyEDIAFBBWsOBgABAQEBAAELQQpBCkEKQQsgAi0A0zBBA0kbIAJBCkYbIAJBBUYbIQMLIAAgAyABIAIQVw8LIABBfzYCFCAAQQA2AgALngICCn8BfiAAKAIAIgJBAk4EQCAAQRBqIQkgAEEIaiEDIAJBAmshAQNAIAkgASIEQQV0IgFqIQogASADaiIFQShqIQYgBSkDICELQQAhAUEBIQcDQCAHIAogAUEDdCIIaikDACALIAYgCGopAwB+UXEhByABQQFqIgFBA0cNAAsCQCAHRQ0AIAUgCyAFKQMAfjcDICAAIAJBAWsiAjYCACAEIgEgAk4NAANAIAMgAUEFdGoiBiADIAFBAWoiAUEFdGoiCP0AAwD9CwMAIAYgCP0AAxD9CwMQIAEgAkcNAAsLIARBAWshASAEQQBKDQALCyACRQRAIABCATcDCCAAQQE2AgAgAEHY0AApAwA3AxAgAEHg0AD9AAMA/QsDGAsL/wECB38CfiAAKAIAQQJOBEAjAEEgayEDIABBCGohBiABQQN0IQdBASEFA0AgBSEBA0AgBiABQQV0aiIEIAdqKQMIIglCP4ciCkJ/hSAJIAqFfCAGIAFBAWsiCEEFdGoiAiAHaikDCCIJQj+HIgpCf4UgCSAKhXxWBEAgAyAE/QADEP0LAxAgAyAE/QADAP0LAwAgBCACKQMYNwMYIAQgAikDEDcDECAEIAIpAwg3AwggBCACKQMANwMAIAIgAykDGDcDGCACIAMpAxA3AxAgAiADKQMINwMIIAIgAykDADcDACABQQFKIAghAQ0BCwsgBUEBaiIFIAAoAgBIDQALCwuiAwIHfwR+IABBADYCACAAIAEpA5ACNwOIBCAAIAIpA5ACNwOQBAJAIANFBEAgAEIANwOYBCABKAIAIgVBAEwNASAAQQhqIQYgAkGQAWohByABQZABaiEIIAFBCGohCUEAIQNBACECA0AgCSADQQN0IgRqKQMAIgtCAVIEQCAEIAhqKQMAIQwgBCAHaikDACENIAAgAkEBaiIENgIAIAYgAkEFdGoiAkIANwMYIAIgDTcDECACIAw3AwggAiALNwMAIAEoAgAhBSAEIQILIANBAWoiAyAFSA0ACwwBCyAAIAMpA5ACNwOYBCABKAIAIgVBAEwNACAAQQhqIQYgA0GQAWohByACQZABaiEIIAFBkAFqIQkgAUEIaiEKQQAhA0EAIQIDQCAKIANBA3QiBGopAwAiC0IBUgRAIAQgCWopAwAhDCAEIAhqKQMAIQ0gBCAHaikDACEOIAAgAkEBaiIENgIAIAYgAkEFdGoiAiAONwMYIAIgDTcDECACIAw3AwggAiALNwMAIAEoAgAhBSAEIQILIANBAWoiAyAFSA0ACwsgAAtsAQF/IwAhAyABLQDTMCACp2wQFSEABkBBKBAVIgFBAToAGCABQQA2AgggASAANgIgIAFBkM8ANgIAIAEgAK03AxAZIAMkACAABEAgABAkCwkACyABIAA2AiQgAUGI0AA2AgAgAUEAOgAYIAELvQECBX4CfyABRQRAIAMgAlBxDwtCACABQRhsIABqIgpBEGsiCykDCCIGfUIAIAMbIgUgAiAKKQMAIgd9IAspAwAiCH8iCSAFIAlVGyIFIAIgB3wgCH8iByAGIAYgB1UbIgZVBEBBAA8LIAFBAWshAQJAA0AgBCAEKAIAIgpBAWs2AgAgCkEATA0BIAAgASACIAspAwAgBX59IAMgBUIAUnIgBBC0AQ0BIAUgBlEgBUIBfCEFRQ0AC0EADwtBAQu0CQICfg5/IwBBIGsiCSQAIAAgAToABCAAQazLADYCACAAIAT9AAMA/QsDCCAAIAT9AAMQ/QsDGCAAQShqIgdBAEGECPwLACAAQSxqIQwgAhA0IQogAygCBCIBBEAgAygCACINIAFBGGxqIREgCUEJaiESIAlBHGohEANAAn8CQAJAAkACQCAKQQJIDQAgAiAKaiELIAohBCACIQMDQCADIARBAWsQiwIiAUUNASABLwAAQfv6AUYNAiALIAFBAWoiA2siBEEBSg0ACwtBfyEIDAELQX8gASACayABIAtGGyIIRQ0BCyACIAhqIQsgBygCACEEIAIhAwNAIARB/gdMBEAgAy0AACEOIAcgBEEBaiIBNgIAIAQgDGogDjoAACABIQQLIANBAWoiAyALRw0ACyAIQQJqDAELQQILIQ4CQAJAAkAgDSgCCCIPBEACQCAHKAIAIgFB/gdKBEAgASEEDAELIAcgAUEBaiIENgIAIAEgDGpB2wA6AAALIA8oAgBBAEwNAiAPQQhqIRNBACEIA0AgCARAIAcoAgAhBEEAIQMDQCAEQf4HTARAIAcgBEEBaiIBNgIAIAQgDGogAy0AoS86AAAgASEECyADQQFqIgNBAkcNAAsLIBMgCEEDdGopAwAhBSAJQQA2AhggCf0MAAAAAAAAAAAAAAAAAAAAAP0LAwggCUEIaiEEIAVCAFMEQCAJQS06AAhCACAFfSEFIBIhBAsCQAJAIBAgBGsiA0ETTARAIBAhASADQcAAIAVCAYR5p2tB0QlsQQx2IgMgBSADQQN0KQPAS1RrQQFqSA0BCwJ/IAVC/////w9YBEAgBCAFpxBbDAELIAVCgMivoCVaBEAgBSAFQoDIr6AlgCIGQoDIr6Alfn0hBSAEIAanEFshBAsgBCAFQoDC1y+AIganQQF0LwHgTDsAACAEIAUgBkKAwtcvfn2nIgFBwIQ9biIDQQF0LwHgTDsAAiAEIAEgA0HAhD1sayIBQZDOAG4iA0EBdC8B4Ew7AAQgBCABIANBkM4AbGsiAUH//wNxQeQAbiIDQQF0LwHgTDsABiAEIAEgA0HkAGxrQf//A3FBAXQvAeBMOwAIIARBCmoLIgEgCUEIakYNAQsgBygCACEEIAlBCGohAwNAIARB/gdMBEAgAy0AACEUIAcgBEEBaiILNgIAIAQgDGogFDoAACALIQQLIANBAWoiAyABRw0ACwsgCEEBaiIIIA8oAgBIDQALDAELIA0tABRBAUYEQCANKQIMIgVCgICAgBBUDQMgBaciBCAFQiCIp2ohCyAHKAIAIQMDQCADQf4HTARAIAQtAAAhCCAHIANBAWoiATYCACADIAxqIAg6AAAgASEDCyAEQQFqIgQgC0cNAAsMAwsgACANKQMAEPgDDAILIAcoAgAhBAsgBEH+B0oNACAHIARBAWo2AgAgBCAMakHdADoAAAsgCiAOayEKIAIgDmohAiANQRhqIg0gEUcNAAsLIAoEQCACIApqIQMgBygCACEEA0AgBEH+B0wEQCACLQAAIQogByAEQQFqIgE2AgAgBCAMaiAKOgAAIAEhBAsgAkEBaiICIANHDQALCyAJQSBqJAAgAAuvCAMFfwF8AX4gASsDACEHIABBADoAqAIgAEEAOgAIIAAgBzkDACABLQCoAkEBRgRAIABBCGoiAiABKAIINgIAIAIgAS0ADDoABCAAQQA2AhAgACABKAIQIgM2AhAgA0EASgRAIABBGGohBCABQRhqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALC0EAIQIgAEEANgKYASAAIAEoApgBIgM2ApgBIANBAEoEQCAAQaABaiEEIAFBoAFqIQUDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIAEpA6ACIQggAEEBOgCoAiAAIAg3A6ACCyABKwOwAiEHIABBADoA2AQgAEEAOgC4AiAAIAc5A7ACIAEtANgEQQFGBEAgAEG4AmoiAiABKAK4AjYCACACIAEtALwCOgAEIABBADYCwAIgACABKALAAiIDNgLAAiADQQBKBEAgAEHIAmohBCABQcgCaiEFQQAhAgNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgAEEANgLIAyAAIAEoAsgDIgM2AsgDIANBAEoEQCAAQdADaiEEIAFB0ANqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyABKQPQBCEIIABBAToA2AQgACAINwPQBAsgASsD4AQhByAAQQA6AIgHIABBADoA6AQgACAHOQPgBCABLQCIB0EBRgRAIABB6ARqIgIgASgC6AQ2AgAgAiABLQDsBDoABCAAQQA2AvAEIAAgASgC8AQiAzYC8AQgA0EASgRAIABB+ARqIQQgAUH4BGohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLQQAhAiAAQQA2AvgFIAAgASgC+AUiAzYC+AUgA0EASgRAIABBgAZqIQQgAUGABmohBQNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgASkDgAchCCAAQQE6AIgHIAAgCDcDgAcLIAErA5AHIQcgAEEAOgC4CSAAQQA6AJgHIAAgBzkDkAcgAS0AuAlBAUYEQCAAQZgHaiICIAEoApgHNgIAIAIgAS0AnAc6AAQgAEEANgKgByAAIAEoAqAHIgM2AqAHIANBAEoEQCAAQagHaiEEIAFBqAdqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyAAQQA2AqgIIAAgASgCqAgiAzYCqAggA0EASgRAIABBsAhqIQQgAUGwCGohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIAEpA7AJIQggAEEBOgC4CSAAIAg3A7AJCyAAC5EDAwR/AXwCfiMAQeAFayIBJAAgAUGYAmogABBLIAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUGYAWohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIFIAVE////////30NkGyAFRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAdCAXwiByAGUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYC3AUgAUEAOgA0IAFBADoALCABQQA2AiggAUIQNwMgIAFBADoAHCABQQA6ABQgAUEANgIQIAEgBjcDCCABIAFBCGo2AtgFIAEgASkC2AU3AwBB0gogARATAAsgACADNgIACyABIAI2ApABIAFBkAFqIgAQSiABQQhqIgIgAUHYBWogAUGYAmogABAcIAAgAS0AqAMQPiACEFwgAUHgBWokAAtbAQN/IwBBgAhrIgEkACABQcAEaiICIAAQSyABQaACaiIDIAAQFCABIAAQFCAAIAAoAgAiAEEIajYCACACIAMgASAAKwMARAAAAAAAAAAAYhCdAiABQYAIaiQACz0BA38jAEGACGsiASQAIAFBwARqIgIgABBLIAFBoAJqIgMgABAUIAEgABAUIAIgAyABEJ4CIAFBgAhqJAALggEBAX8jAEGACGsiASQAIAFBwARqIAAQSyABIAAQFCABIAEtAAQ6AKACIAEgASgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgAUGwAmogAUEQaiAA/AoAAAsgAUGwA2oiACABQcAEaiABQaACahCVASAAEDEgABA3IAFBgAhqJAALYAEEfyMAQdAFayIBJAAgAUHIBGoiAiAAEHAgAUGoAmoiAyAAEBQgAUEIaiIEIAAQFCAAIAAoAgAiAEEIajYCACACIAMgBCAAKwMARAAAAAAAAAAAYhCqAiABQdAFaiQAC4EDAwR/AXwCfiMAQbADayIBJAAgAUGYAmogABB0IAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUGYAWohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIFIAVE////////30NkGyAFRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAdCAXwiByAGUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYCrAMgAUEAOgA0IAFBADoALCABQQA2AiggAUIQNwMgIAFBADoAHCABQQA6ABQgAUEANgIQIAEgBjcDCCABIAFBCGo2AqgDIAEgASkCqAM3AwBB0gogARATAAsgACADNgIACyABIAI2ApABIAFBkAFqIgAQSiABQQhqIgIgAUGYAmogABBsIAIQXCABQbADaiQAC1sBA38jAEHQBWsiASQAIAFBwARqIgIgABB0IAFBoAJqIgMgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAIgAyABIAArAwBEAAAAAAAAAABiEJgCIAFB0AVqJAALoQQDBH8BfAJ+IwBB4AdrIgEkACABQaACaiAAEFYgACAAKAIAIgJBCGoiAzYCAAJARP///////9/DRP///////99DIAIrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AYiBkIAVwRAQQAhAgwBCyABQaABaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgK0AyABQQA6APQFIAFBADoA7AUgAUEANgLoBSABQhA3A+AFIAFBADoA3AUgAUEAOgDUBSABQQA2AtAFIAEgBjcDyAUgASABQcgFajYCsAMgASABKQKwAzcDCEHSCiABQQhqEBMACyAAIAM2AgALIAEgAjYCmAEgAUGYAWoQSiABIAEoApgBIgA2ArADAkAgAEEATA0AIAFBoAFqIQIgAEEDdCIDRSIERQRAIAFBuANqIAIgA/wKAAALIAQNACABQcAEaiACIAP8CgAACyABQgA3A8AFIAEgADYCuAQgAUHIBWogAUGgAmogAUGwA2oQbiABIAEoAsgFIgA2AhACQCAAQQBMDQAgAEEDdCIARQ0AIAFBGGogAUHQBWogAPwKAAALIAFBEGoQXCABQeAHaiQAC1sBA38jAEHQBWsiASQAIAFBwARqIgIgABBWIAFBoAJqIgMgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAIgAyABIAArAwBEAAAAAAAAAABiEKACIAFB0AVqJAALhQMDBH8BfAJ+IwBB4A5rIgEkACABQaACaiAAEF4gACAAKAIAIgJBCGoiAzYCAAJARP///////9/DRP///////99DIAIrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AYiBkIAVwRAQQAhAgwBCyABQaABaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgLcDiABQQA6ADwgAUEAOgA0IAFBADYCMCABQhA3AyggAUEAOgAkIAFBADoAHCABQQA2AhggASAGNwMQIAEgAUEQajYC2A4gASABKQLYDjcDCEHSCiABQQhqEBMACyAAIAM2AgALIAEgAjYCmAEgAUGYAWoiABBKIAFBEGoiAiABQaACaiAAEI8CIAIQXCABQeAOaiQAC2ABBH8jAEGAEWsiASQAIAFByARqIgIgABBeIAFBqAJqIgMgABAUIAFBCGoiBCAAEBQgACAAKAIAIgBBCGo2AgAgAiADIAQgACsDAEQAAAAAAAAAAGIQjQIgAUGAEWokAAuFAQECfyMAQdAFayIBJAAgAUGwA2ogABAUIAAgACgCACICQQhqNgIAIAEgAisDAPwDOgCgAiABQQhqIAAQOCABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIAFBoAJqECkgAUHQBWokAAvKBwMFfwF8An4jAEHQBWsiASQAIAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFcEQEEAIQIMAQsgAUHAA2ohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAhCAXwiCCAHUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYCFCABQQA6AMwBIAFBADoAxAEgAUEANgLAASABQhA3A7gBIAFBADoAtAEgAUEAOgCsASABQQA2AqgBIAEgBzcDoAEgASABQaABajYCECABIAEpAhA3AwhB0gogAUEIahATAAsgACADNgIACyABIAI2ArgDIAFBuANqIgMQMiAAIAAoAgAiAkEIajYCACABQaABaiADRP///////9/DRP///////99DIAIrAwAiBiAGRP///////99DZBsgBkT////////fw2Mb/AYQJQJAAkACQAJAAn8gACgCACICKwMAIgYgBmEEQCACQQhqIQNE////////38NE////////30MgBiAGRP///////99DZBsgBkT////////fw2Mb/AYiB0IAVw0CIAFByARqIQVCACEIQQAhAgNAAkAgBSACQQN0akT////////fw0T////////fQyADKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgCEIBfCIIIAdRDQAgAkEQRw0BDAcLCyABIAI2AsAEIAJBA3QiBARAIAFBGGogBSAE/AoAAAsgAUEBOgCYASABQRBqDAELIAFBADoAmAEgAkEIaiEDIAEoAqgCIgJBAEwNAiACQQN0IQQgAUGoAmoLIQUgASACNgKoAiAERQ0CIAFBsAJqIAVBCGogBPwKAAAMAgtBACECCyABIAI2AqgCCyAAIANBCGo2AgAgAUGgAWoiAET////////fw0T////////fQyADKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGEPQDIAAQRCABQdAFaiQADwsgACADNgIAIAFBAjYCzAUgAUEAOgA8IAFBADoANCABQQA2AjAgAUIQNwMoIAFBADoAJCABQQA6ABwgAUEANgIYIAEgBzcDECABIAFBEGo2AsgFIAEgASkCyAU3AwBB0gogARATAAv4AgMEfwF8An4jAEHQAWsiASQAIAEgACgCACICKwMA/AM6AAggACACQRBqIgM2AgACQET////////fw0T////////fQyACKwMIIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUEYaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgLMASABQQA6AMQBIAFBADoAvAEgAUEANgK4ASABQhA3A7ABIAFBADoArAEgAUEAOgCkASABQQA2AqABIAEgBjcDmAEgASABQZgBajYCyAEgASABKQLIATcDAEHSCiABEBMACyAAIAM2AgALIAEgAjYCECABQQhqIgAQMSAAEDcgAUHQAWokAAsvAQJ/QYD9ASgCACIABEADQCAAKAIIIAEgAGtqIQEgACgCBCIADQALCyABEIcCawsGAEHo7AALBwBBmQEQFgsHAEGYARAWCwcAQZcBEBYLBgBBvMkACwcAQZYBEBYLBwBBlQEQFgsHAEGUARAWCwYAQeTHAAsHAEGTARAWCwcAQZIBEBYLBwBBkQEQFgsHAEGQARAWCwYAQYjGAAsHAEGPARAWCwcAQY4BEBYLBgBBlMQACwcAQY0BEBYLBwBBjAEQFgsGAEGwwgALBwBBiwEQFgsHAEGKARAWCwcAQYkBEBYLBgBB2MAACwcAQYgBEBYLBwBBhwEQFgsHAEGGARAWCwcAQYUBEBYLBQBB/D4LBwBBhAEQFgv1AQEDfyMAQcAHayIAJAAgAEHo7AA2AgggAEEQaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYCgAICfwZAIABBuAZqIgEgAEEIaiICEHAgAEGIAmoiAyACEDggAEGgBGoiAiABIAMQciACEEQHACEBIAAkAEGkgQJB8DE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKwwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAALBQBBlD0L9gEBA38jAEHAB2siACQAIABB6OwANgIIIABBEGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AoACAn8GQCAAQbgGaiIBIABBCGoiAhBwIABBiAJqIgMgAhA4IABBoARqIgIgASADEJYCIAIQRAcAIQEgACQAQaSBAkHgMTYCAEGggQJBADYCACABECYCQEGogQIoAgBBAUYEQAZAIAEQIxArDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHAB2okAAsDAAALBAAjAAsGACAAJAALBQBBrDsLpwcCC38BfiMAQRBrIgQkACAAQgA3AwAgAEEDNgIYIABCADcDECAAQgA3AwgCQAJAAkACQEGkgQIoAgAiA0UEQCAAQQg2AhgMAQsgACADNgIMQaCBAigCAEECaiIFRQRAIABBCDYCGAwBCyAFQQFrIgZFDQEgBCADQQFqIgU2AgwgAy0AACIDQf8BRwRAIARBDGogAxCFARogBCgCDCEFCyAEIAVBAWoiAzYCDCAFLQAAIgpB/wFGBH9BAAUgBEEMahA/IAQoAgwiA2oLIQggBCADQQFqNgIMIARBDGoQPyEFIAQgBCgCDCIDNgIIIAMgBWohBQNAIAQoAgggBU8NAiAEQQhqIgMQPyEJIAMQPyEDIAZBAWsiBg0ACyAAIAlBAWo2AhAgA0UEQCAAQQg2AhgMAQsgBCADIAVqQQFrIgY2AgQgAkEwayEJQQAhAwNAAkAgBEEEahBhIgWsIQ4CQAJAIAVBAEoEQCAOIAggCiABIAIQhAEiBUUEQCAAIAY2AgggACAONwMAIAIpAwBCgdasmfTIk6bDAFIEfyACQSBqBSACQQRrKAIACyEBIABBBjYCGCAAIAE2AhQMBgsgAUUNASAEIAIpAwBCgdasmfTIk6bDAFIEfyACQSBqBSACQQRrKAIACyIHNgIAIAdFDQcgCSgCACIHRQ0HIAUgByAEIAUoAgAoAhARBwBFDQEgACAGNgIIIAAgDjcDACAEKAIAIQEgAEEGNgIYIAAgATYCFAwFCyAFRSIHIANyIQUgBw0BIAFFDQIgAikDAEKB1qyZ9MiTpsMAUgR/IAJBIGoFIAJBBGsoAgALIgdFDQcgCSgCACINRQ0HIAMhBQJ/IwBBEGsiAyQAIAgEQCADIAggDqdBf3NqNgIMA0AgA0EMahA/IgsEQCALrSAIIApBASACEIQBIQwgAyAHNgIIIAwgDSADQQhqIAwoAgAoAhARBwBFDQELCyADQRBqJAAgC0UMAQtBACACEEUAC0UNASAAQQY2AhggACAHNgIUIAAgBjYCCCAAIA43AwAMBAsgAyEFCyAEIAQoAgQiAzYCACAEEGEiBgRAIAQgAyAGaiIGNgIEIAUhAwwCBSAAQQg2AhgMAwsACwsgACAGNgIIIAAgDjcDACACKQMAQoHWrJn0yJOmwwBSBH8gAkEgagUgAkEEaygCAAshASAAQQY2AhggACABNgIUCyAEQRBqJAAPCyABIAIQRQALQQEgAhBFAAtBASACEEUAC60BAQJ/IwBBIGsiAiQAAkAgAUUNACACIABCgH6DIgBCgNasmfTIk6bDAFEgARDrASACKAIYIgNBA0YNACADQQhGDQAgAEKA1qyZ9MiTpsMAUg0AIAFBGGsgAikDAD4CACABQRRrIAIoAgg2AgAgAUEQayACKAIMNgIAIAFBDGsgAigCEDYCACABQQhrIAIoAhQ2AgBBqIECIAIoAgA2AgAgAigCEBoLIAJBIGokAAsFAEGyJwsFAEH6HQsbACAAIAEoAgggBRAZBEAgASACIAMgBBCGAQsLOAAgACABKAIIIAUQGQRAIAEgAiADIAQQhgEPCyAAKAIIIgAgASACIAMgBCAFIAAoAgAoAhQRCQALpwEAIAAgASgCCCAEEBkEQAJAIAIgASgCBEcNACABKAIcQQFGDQAgASADNgIcCw8LAkAgACABKAIAIAQQGUUNAAJAIAEoAhAgAkcEQCACIAEoAhRHDQELIANBAUcNASABQQE2AiAPCyABIAI2AhQgASADNgIgIAEgASgCKEEBajYCKAJAIAEoAiRBAUcNACABKAIYQQJHDQAgAUEBOgA2CyABQQQ2AiwLC/EBAQN/IwBBwAdrIgAkACAAQejsADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGwBmoiASAAEFYgAEGAAmoiAiAAEDggAEGYBGoiAyABIAIQlwIgAxBEBwAhASAAJABBpIECQdAxNgIAQaCBAkEANgIAIAEQJgJAQaiBAigCAEEBRgRABkAgARAjECsMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQcAHaiQAC4sCACAAIAEoAgggBBAZBEACQCACIAEoAgRHDQAgASgCHEEBRg0AIAEgAzYCHAsPCwJAIAAgASgCACAEEBkEQAJAIAEoAhAgAkcEQCACIAEoAhRHDQELIANBAUcNAiABQQE2AiAPCyABIAM2AiACQCABKAIsQQRGDQAgAUEAOwE0IAAoAggiACABIAIgAkEBIAQgACgCACgCFBEJACABLQA1QQFGBEAgAUEDNgIsIAEtADRFDQEMAwsgAUEENgIsCyABIAI2AhQgASABKAIoQQFqNgIoIAEoAiRBAUcNASABKAIYQQJHDQEgAUEBOgA2DwsgACgCCCIAIAEgAiADIAQgACgCACgCGBEIAAsLigEBAn8CQANAIAFFBEBBAA8LIAFB7OAAECIiAUUNASABKAIIIAAoAghBf3NxDQEgACgCDCABKAIMQQAQGQRAQQEPCyAALQAIQQFxRQ0BIAAoAgwiA0UNASADQezgABAiIgAEQCABKAIMIQEMAQsLIANB0OEAECIiAEUNACAAIAEoAgwQhwEhAgsgAguHBAEEfyMAQUBqIgQkAAJAIAFB6OIAQQAQGQRAIAJBADYCAEEBIQUMAQsCQCAAIAEgAC0ACEEYcQR/QQEFIAFFDQEgAUG84AAQIiIGRQ0BIAYtAAhBGHFBAEcLEBkhAwsgAwRAQQEhBSACKAIAIgBFDQEgAiAAKAIANgIADAELAkAgAUUNACABQezgABAiIgFFDQEgAigCACIDBEAgAiADKAIANgIACyABKAIIIgMgACgCCCIGQX9zcUEHcQ0BIANBf3MgBnFB4ABxDQFBASEFIAAoAgwgASgCDEEAEBkNASAAKAIMQdziAEEAEBkEQCABKAIMIgBFDQIgAEGc4QAQIkUhBQwCCyAAKAIMIgNFDQBBACEFIANB7OAAECIiBgRAIAAtAAhBAXFFDQIgBiABKAIMEPQBIQUMAgsgA0HQ4QAQIiIGBEAgAC0ACEEBcUUNAiAGIAEoAgwQhwEhBQwCCyADQYzgABAiIgNFDQEgASgCDCIARQ0BIABBjOAAECIiAEUNASACKAIAIQEgBEEIakEAQTj8CwAgBCABQQBHOgA7IARBfzYCECAEIAM2AgwgBCAANgIEIARBATYCNCAAIARBBGogAUEBIAAoAgAoAhwRAQAgBCgCHCIAQQFGBEAgAiAEKAIUQQAgARs2AgALIABBAUYhBQwBC0EAIQULIARBQGskACAFCzIAIAAgASgCCEEAEBkEQCABIAIgAxCIAQ8LIAAoAggiACABIAIgAyAAKAIAKAIcEQEACxkAIAAgASgCCEEAEBkEQCABIAIgAxCIAQsL1AEBAX8jAEFAaiIEJAAgBEEANgIQIARB3N8ANgIMIAQgADYCCCAEIAI2AgRBACEAIARBFGpBAEEn/AsAIARBADYCPCAEQQE6ADsgAyAEQQRqIAFBAUEAIAMoAgAoAhgRCAACQAJAAkAgBCgCKA4CAAECCyAEKAIYQQAgBCgCJEEBRhtBACAEKAIgQQFGG0EAIAQoAixBAUYbIQAMAQsgBCgCHEEBRwRAIAQoAiwNASAEKAIgQQFHDQEgBCgCJEEBRw0BCyAEKAIUIQALIARBQGskACAAC5IBAQJ/IwBBQGoiBCQAIAAgAU4EQCAEQgA3AhwgBEIANwIkIARCADcCLCAEQgA3AhQgBEEANgIQIAQgAjYCDCAEIAM2AgQgBEEANgI8IARCgYCAgICAgIABNwI0IAQgADYCCCADIARBBGogASABQQFBACADKAIAKAIUEQkAIABBACAEKAIcGyEFCyAEQUBrJAAgBQsFAEHIOQvLAQECfyMAQdAAayIDJABBASEEAkACQCAAIAFBABAZDQBBACEEIAFFDQAgAUGM4AAQIiIBRQ0AIAIoAgAiBEUNASADQRhqQQBBOPwLACADQQE6AEsgA0F/NgIgIAMgADYCHCADIAE2AhQgA0EBNgJEIAEgA0EUaiAEQQEgASgCACgCHBEBACADKAIsIgBBAUYEQCACIAMoAiQ2AgALIABBAUYhBAsgA0HQAGokACAEDwsgA0HFJzYCCCADQeUDNgIEIANBuRw2AgAQLAALCgAgACABQQAQGQvPAQEFfyAAQQRrIQJBnP0BKAIAIgUhAwNAAkAgAyIBRQ0AIAFBoIECRg0AIAIgASABLwECIgNBAnRqRgRAIAEgAyAAQQJrLwEAajsBAg8LIAEgAiACLwECQQJ0akYEQCAAQQJrIgAgAS8BAiAALwEAajsBACAERQRAQZz9ASACNgIAIAIgAS8BADsBAA8LIAQgAkGg/QFrQQJ2OwEADwUgAS8BAEECdEGg/QFqIQMgASEEDAILAAsLIAIgBUGg/QFrQQJ2OwEAQZz9ASACNgIAC9kCAQZ/IwBBIGsiASQAIABBA2pBAnZBAWohAkGc/QEoAgAiAEUEQEGc/QFBrP0BNgIAQa79AUH9ADsBAEGs/QFBgAE7AQBBnP0BKAIAIQALA0BBACEFAkACQAJAIABFDQAgAEGggQJGDQAgAEEEaiIFQQ9xDQEgAC8BAiIDIAJrQQNxQQAgAiADSRsgAmoiBiADSQRAIAAgAyAGayIEOwECIAAgBEH//wNxQQJ0aiIAIAY7AQIgAEEAOwEAIABBBGoiBUEPcUUNASABQaMvNgIIIAFBpwE2AgQgAUH5HDYCABAsAAsgAiADSw0CIAAvAQAhAgJAIARFBEBBnP0BIAJBAnRBoP0BajYCAAwBCyAEIAI7AQALIABBADsBAAsgAUEgaiQAIAUPCyABQaMvNgIYIAFBkgE2AhQgAUH5HDYCEBAsAAsgACIELwEAQQJ0QaD9AWohAAwACwALBwBBgwEQFgsPAEGk5wBBkCY2AgAQGAALggMCBX8BfiMAQTBrIgAkAAJAAkBBkP0BKAIAIgEEQCABKQMwIgVCgH6DQoDWrJn0yJOmwwBSDQEgACAFQoHWrJn0yJOmwwBSBH8gAUHQAGoFIAEoAiwLNgIsIAEoAgAiAygCBCEEIwBBEGsiASQAIAFBzQI2AgwjAEEQayICJAAgAiAENgIMIABBJGoiBCACKAIMNgIAIARBBGogAUEMaigCADYCACACQRBqJAAgAUEQaiQABkBB5OUAIAMgAEEsakHk5QAoAgAoAhARBwAEQEGk5wAoAgAhASAEKAIAIQIGQCAAKAIsIgMgAygCACgCCBECACEDGAUgACADNgIIIAAgAjYCBCAAIAE2AgAQLAwEC0Gk5wAoAgAhASAAIAAoAiQ2AhQgACABNgIQECwMAxkgACQAIABBJGoiACgCACEBIABBADYCACABBEAjACECBkAgASAAQQRqKAIAEQAAGSACJAAQGAALCwkACwALECwACyAAQaTnACgCADYCIBAsAAsACx0AIABBAUcEQCABQTBrKAIMEEwACyABQSBqEIoBCwcAQYIBEBYLuQUCBX4DfyMAQRBrIgokAAJAIAEgA1ogAiAEWiACIARRGwRAIARQBEACQCACIANUBEAgAiADeSIGhiABQgGIIAZCf4WIhCIFIAUgAyAGhiIHQiCIIgKAIgQgAn59IQMgASAGhiIBQv////8PgyEIIAFCIIghASAHQv////8PgyEGA0ACQCAEQv////8PWARAIAQgBn4gA0IghiABhFgNAQsgBEIBfSEEIAIgA3wiA0KAgICAEFQNAQsLIAEgBUIghoQgBCAHfn0iASABIAKAIgMgAn59IQEDQAJAIANC/////w9YBEAgAyAGfiABQiCGIAiEWA0BCyADQgF9IQMgASACfCIBQoCAgIAQVA0BCwtCACEGDAELIAIgAiADgCIGIAN+fSADeSIFhiABQgGIIAVCf4WIhCIHIAcgAyAFhiIIQiCIIgKAIgQgAn59IQMgASAFhiIBQv////8PgyEJIAFCIIghASAIQv////8PgyEFA0ACQCAEQv////8PWARAIAQgBX4gA0IghiABhFgNAQsgBEIBfSEEIAIgA3wiA0KAgICAEFQNAQsLIAdCIIYgAYQgBCAIfn0iASABIAKAIgMgAn59IQEDQAJAIANC/////w9YBEAgAyAFfiABQiCGIAmEWA0BCyADQgF9IQMgASACfCIBQoCAgIAQVA0BCwsLIAMgBEIghnwhBQwCCyAEeacgAnmnayILQQBOBEAgCiADIAQgCxBlIAopAwAhBCAKKQMIIQMDQCACIAQgAUJ/hXwgBFStIAMgAkJ/hXx8IgZCP4ciAiADg30gASACIASDIgdUrX0hAiADQj+GIARCAYiEIQQgBUIBhiAGQj+IhCEFIAEgB30hASALIgxBAWshCyADQgGIIQMgDA0ACwsLQgAhBgsgACAFNwMAIAAgBjcDCCAKQRBqJAALtgMDA38EfgF8IwBBMGsiAiQAIAAgAYRQBHxEAAAAAAAAAAAFIAFCP4chBwJ+QgAgAH0gACABQgBTIgMbIQVBwABBAEIAIAEgAEIAUq18fSABIAMbIgEiAFAiAxsgBUIAIAMbIACEeadqIgNBygBMBEACQAJAAkAgA0HJAGsOAgIAAQsgAUIBhiAFQj+IhCEBIAVCAYYhBQwBCyAFIQYCQEHJACADayIEQcAAcQRAIAEgBEFAaq2IIQZCACEADAELIARFDQAgAEHAACAEa62GIAYgBK0iCIiEIQYgACAIiCEACyACIAY3AxAgAiAANwMYIAIgBSABIANBN2oQZSACKQMQIAIpAwAgAikDCIRCAFKthCEFIAIpAxghAQsgASAFIAWnQQJ2QQFxrYRCAXwiAFCtfCEBIABCgICAgICAgMAAg1AEQEH/ACEEIAFCPoYgAEICiIQMAgtBgAEhBCABQj2GIABCA4iEDAELIAJBIGogBSABIANBywBrEGVB/wAhBCACKQMgC0L/////////B4MgB0KAgICAgICAgIB/g4QgBCADa0H/B2qtQjSGhL8LIAJBMGokAAuNAQIBfwJ+IwBBEGsiBSQAIAUgASACQj+HIgGFIgYgAkI/iHwiByAGIAdWrSABIAKFfCAEQj+HIgIgA4UiAyAEQj+IfCIGIAMgBlatIAIgBIV8EIQCIAUpAwghAyAAIAEgAoUiASAFKQMAhSICIAF9NwMAIAAgASADhSABfSABIAJWrX03AwggBUEQaiQAC3oCA34Df0GI/QEpAwAiAEIAUgRAA0AgACAAeiIAiCECIAHEIAB8IgGnQQR0IgRBiPUBaigCACIFIARBgPUBaiIERwRAA0AgAyAFKAIAakEIayEDIAUoAggiBSAERw0ACwsgAkIBiCEAIAFCAXwhASACQgJaDQALCyADCwgAQQggABBNC5cCAQV/IwBB0AdrIgAkACAAQejsADYCCCAAQRBqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgKAAgJ/BkAgAEHABmoiAyAAQQhqIgIQdCAAQYgCaiIBIAIQOCAAQaAEaiEEIwBBkAFrIgIkACACQQhqIgUgAyABEGwgBCABIAUQayACQZABaiQAIAQQ+QMHACEBIAAkAEGkgQJBwDE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKwwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABB0AdqJAALiwQBA38gAkGABE8EQCACBEAgACABIAL8CgAACyAADwsgACACaiEDAkAgACABc0EDcUUEQAJAIABBA3FFBEAgACECDAELIAJFBEAgACECDAELIAAhAgNAIAIgAS0AADoAACABQQFqIQEgAkEBaiICQQNxRQ0BIAIgA0kNAAsLIANBfHEhBAJAIANBwABJDQAgAiAEQUBqIgVLDQADQCACIAEoAgA2AgAgAiABKAIENgIEIAIgASgCCDYCCCACIAEoAgw2AgwgAiABKAIQNgIQIAIgASgCFDYCFCACIAEoAhg2AhggAiABKAIcNgIcIAIgASgCIDYCICACIAEoAiQ2AiQgAiABKAIoNgIoIAIgASgCLDYCLCACIAEoAjA2AjAgAiABKAI0NgI0IAIgASgCODYCOCACIAEoAjw2AjwgAUFAayEBIAJBQGsiAiAFTQ0ACwsgAiAETw0BA0AgAiABKAIANgIAIAFBBGohASACQQRqIgIgBEkNAAsMAQsgA0EESQRAIAAhAgwBCyACQQRJBEAgACECDAELIANBBGshBCAAIQIDQCACIAEtAAA6AAAgAiABLQABOgABIAIgAS0AAjoAAiACIAEtAAM6AAMgAUEEaiEBIAJBBGoiAiAETQ0ACwsgAiADSQRAA0AgAiABLQAAOgAAIAFBAWohASACQQFqIgIgA0cNAAsLIAALzAEBAX8gAUEARyECAkACQAJAIABBA3FFDQAgAUUNAANAIAAtAABB+wBGDQIgAUEBayIBQQBHIQIgAEEBaiIAQQNxRQ0BIAENAAsLIAJFDQECQCAALQAAQfsARg0AIAFBBEkNAANAQYCChAggACgCAEH79u3bB3MiAmsgAnJBgIGChHhxQYCBgoR4Rw0CIABBBGohACABQQRrIgFBA0sNAAsLIAFFDQELA0AgAC0AAEH7AEYEQCAADwsgAEEBaiEAIAFBAWsiAQ0ACwtBAAsnAQJ/QQggACgCBCIAEDRBAWoiARBNIgIEfyACIAAgARCKAgVBAAsL4QIBA38jAEGAB2siBCQAIARBEGogACACQQhqEGggBCACKAIANgLgBCAEIAItAAQ6AOQEIAQgBCgCECIFNgLoBAJAIAVBAEwNACAFQQN0IgVFDQAgBEHwBGogBEEYaiAF/AoAAAsgBEHoBGohBiAEIAQoApgBIgU2AvAFAkAgBUEATA0AIAVBA3QiBUUNACAEQfgFaiAEQaABaiAF/AoAAAsgBCAEKQOgAjcD+AYgASAGIAIQNiAEQRBqIAEgAhBSIQEGQCADRQRAIAAgAhCOAQsgBEEANgALIARCADcCBCAEIAM6AAAgASAEQeAEaiAEEBoZIAQkAAJAIAEtAMgEQQFHDQAgASgCwAQhACABQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwkACwJAIAEtAMgEQQFHDQAgASgCwAQhACABQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACyAEQYAHaiQACwUAQeQ3C7ABAQR/IwBBsARrIgMkACADIAIoAgAiBDYCAAJAIARBAEwEQEEAIQQMAQsgBEEDdCIFRSIGRQRAIANBCGogAkEIaiAF/AoAAAsgBg0AIANBkAFqQQAgBfwLAAsgA0IANwOQAiADIAQ2AogBIANBmAJqIAEgAxBoIAAgAygCmAIiATYCAAJAIAFBAEwNACABQQN0IgFFDQAgAEEIaiADQaACaiAB/AoAAAsgA0GwBGokAAv2AQIDfwF+IwBBkAFrIgIkACACIAEpAgAiBTcDECACIAU3A1AgAkEYaiACQdwAaiACQRBqEJUCIgMQkgECQCACLQBIQQFGBEAgAEEIaiEEA0AgACgCACIBQSFGDQIgACABQQFqNgIAIAQgAUEwbGoiASAC/QADOP0LAyAgASAC/QADKP0LAxAgASAC/QADGP0LAwAgAkEYaiADEJIBIAItAEgNAAsLIAJBkAFqJAAPCyACQQE2AowBIAJBADoAhAEgAkEAOgB8IAJBADYCeCACQiE3A3AgAiACQfAAajYCiAEgAiACKQKIATcDCEHKCyACQQhqEBMAC6UKAgl/CH4jAEGgAWsiAiQAIABBADYCACAAQQhqIQYDQCAFIAZqIgNCATcDKCADQQA6ACAgA0EAOgAYIANBADoAECADQQA6AAggA0EAOgAAIAVBMGoiBUGwDEcNAAsCQCABKAKQAiIFIAEoAgAiA0cEQCABKAKgBCADIAEtALAGGyEEDAELIAEtALAGQQFGBEAgASgCoAQiBCADRw0BCyABKQPIBiILIAtCAX2DUARAAkACQAJAAkACQCADQQBKBEAgAUGYAmohCSABQQhqIQggAUGoBGohCiADrSERQgAhC0EAIQMDQEIBIQwgAS0AsAZBAUYEQCAKIAunQQN0aikDACEMCwJ/QgEgC4YiDSABKQPIBoNCAFIEQCADQSFGDQQgACADQQFqIgQ2AgAgBiADQTBsaiIDQgE3AyggA0EAOgAgIANBADoAGCADQQA6ABAgA0EAOgAIIANBAzoAACAEDAELIAEpA9AGIA2DQgBSBEAgA0EhRg0FIAAgA0EBaiIENgIAIAYgA0EwbGoiA0IBNwMoIANBADoAICADQQA6ABggA0EAOgAQIANBADoACCADQQI6AAAgBAwBCyABKQPYBiANg0IAUgRAIAxCAFcNBiADQSFGDQcgCCALp0EDdGopAwAhDCAAIANBAWoiBDYCACAGIANBMGxqIgNCATcDKCADQQA6ACAgA0EAOgAYIANBAToAECADIAw3AwggA0EBOgAAIAQMAQtCACEPQQAhBUIAIRBBACEHIAEpA7gGIA2DUARAIAggC6dBA3RqKQMAIg5C/wGDIRAgDkIIiCEOQQEhBwsgASkDwAYgDYNQBEAgCSALp0EDdGopAwAiDUL/AYMhDyANQgiIIRJBASEFCyADQSFGDQcgACADQQFqIgQ2AgAgBiADQTBsaiIDIAw3AyggAyAFOgAgIAMgEkIIhiAPhDcDGCADIAc6ABAgAyAOQgiGIBCENwMIIANBADoAACAECyEDIAtCAXwiCyARUg0ACwsgAkGgAWokACAADwsgAkEBNgKcASACQQA6AFwgAkEAOgBUIAJBADYCUCACQiE3A0ggAiACQcgAajYCmAEgAiACKQKYATcDMEHKCyACQTBqEBMACyACQQE2ApwBIAJBADoAXCACQQA6AFQgAkEANgJQIAJCITcDSCACIAJByABqNgKYASACIAIpApgBNwMoQcoLIAJBKGoQEwALIAJBATYCPCACQQA6AFwgAkEAOgBUIAJBADYCUCACIAw3A0ggAiACQcgAajYCOCACIAIpAjg3AxhBiAggAkEYahATAAsgAkEBNgKcASACQQA6AFwgAkEAOgBUIAJBADYCUCACQiE3A0ggAiACQcgAajYCmAEgAiACKQKYATcDIEHKCyACQSBqEBMACyACQQE2ApwBIAJBADoAXCACQQA6AFQgAkEANgJQIAJCITcDSCACIAJByABqNgKYASACIAIpApgBNwMQQcoLIAJBEGoQEwALIAJBATYCRCACQQA6AFwgAkEAOgBUIAJBADYCUCACIAs3A0ggAiACQcgAajYCQCACIAIpAkA3AwhB2hQgAkEIahATAAsgAkEDNgKUASACQQA6AIwBIAJBADoAhAEgAkEANgKAASACQQA6AHQgAkEAOgBsIAJBADYCaCACQQA6AFwgAkEAOgBUIAJBADYCUCACIASsNwN4IAIgBaw3A2AgAiADrDcDSCACIAJByABqNgKQASACIAIpApABNwMAQbUaIAIQEwAL6AMCAn8BfiMAQfAAayICJAAgAkEDNgJsIAJB5i42AmggAiACKQJoNwMgAkACQCABIAJBIGoQG0UEQCACQYjZACkCADcDGCABIAJBGGoQG0UNAQsgAEIBNwMoIABBADoAICAAQQA6ABggAEEAOgAQIABBADoACCAAQQM6AAAMAQsCQAJAAkAgARBqBEAgAkEBNgJUIAJB6yw2AlAgAkEAOgBgIAJBADoAWCACIAIpAlA3AwhBAiEDIAEgAkEIahAbRQ0BDAMLIAJB2ABqIAEQaUEBIQMgAkEBNgJUIAJB6yw2AlAgAiACKQJQNwMQIAEgAkEQahAbDQIgAi0AYEUNAQsgACADOgAAIAAgAikDWDcDCCAAIAItAGA6ABAgAEIBNwMoIABBADoAICAAQQA6ABgMAgsgAUG/LhA5AAsCQCABEGoEQCACQQA6AEggAkEAOgBADAELIAJBQGsgARBpCyAAQQA6AAAgACACLQBgOgAQIAAgAikDWDcDCCAAIAIpA0A3AxggACACLQBIOgAgIAJB6yw2AjggAkEBNgI8IAIgAikCODcDAEIBIQQCQCABIAIQG0UNACABEGoNACACQShqIAEQaSACKQMoQgEgAi0AMEEBcRshBAsgACAENwMoCyACQfAAaiQACwcAQYEBEBYLfQEEfwJAIAAoAgwiAUUNACAAKAIIIQIDQEF/IQQCf0EBIAItAAAiA0EJa0EFSQ0AGkEBIANBIEYNABogA0HCAUcNAiABQQFGDQIgAi8AAEHCwQJHDQJBfiEEQQILIQMgACABIARqIgE2AgwgACACIANqIgI2AgggAQ0ACwsLrQICBH8BfiMAQUBqIgIkACABKQIAIQYgAEEAOgARIAAgBjcCCCAAIAY3AgAgBkKAgICAkIABVARAAkAgBkKAgICAEFQNACAGQiCIpyEDIAanIQEDQEF/IQUCf0EBIAEtAAAiBEEJa0EFSQ0AGkEBIARBIEYNABogBEHCAUcNAiADQQFGDQIgAS8AAEHCwQJHDQJBfiEFQQILIQQgACADIAVqIgM2AgwgACABIARqIgE2AgggAw0ACwsgAkEBNgIcIAJBwyc2AhggAiACKQIYNwMQIAAgACACQRBqEBs6ABAgAkFAayQAIAAPCyACQQE2AjwgAkEAOgA0IAJBADoALCACQQA2AiggAkKACDcDICACIAJBIGo2AjggAiACKQI4NwMIQdIZIAJBCGoQEwAL3QEBBH8jAEGgAWsiBCQAIARBCGoiAyABIAIQkwEgACADIAIpA5ACECUgBCABKAIAIgM2AggCQCADQQBMDQAgA0EDdCIDRQ0AIARBEGogAUEIaiAD/AoAAAsgBEEBOgCQASAEQZwBaiAEQQhqIAAQHCEBIAAoAgAiA0EASgRAIABBkAFqIQUgAkGQAWohBiABKAIAIQFBACECQQAhAANAIAEgAHZBAXFFBEAgBSAAQQN0aiAGIAJBA3RqKQMANwMAIAJBAWohAgsgAEEBaiIAIANHDQALCyAEQaABaiQAC74FAgp/AX4jAEHgAGsiBCQAIARB3ABqIAEgAhAcIQcCQCACKAIAIgVBAEwNACAFQQN0IgNFDQAgAEEIaiACQQhqIAP8CgAACwJAIAIoAogBIgZBAEwNACAGQQN0IgNFDQAgAEGQAWogAkGQAWogA/wKAAALIAAgAikDkAI3A5ACAkAgBUEATARAIAUhAQwBCyAAQZABaiEIIABBCGohCSACQQhqIQogBUEBayEDIAcoAgAhCwJAIAEtAIgBQQFxBEAgBSEBA0AgBSEHIAsgAyIFdkEBcQRAIAogBUEDdGopAwAiDUIBUg0DIAFBAWshDCABIAdKBEADQCAJIANBA3RqIAkgA0EBaiIDQQN0aikDADcDACADIAxHDQALCyAGQQFrIQEgBSEDIAYgB0oEQANAIAggA0EDdGogCCADQQFqIgNBA3RqKQMANwMAIAEgA0cNAAsLIAEhBiAMIQELIAVBAWshAyAFQQBKDQALDAILIAUhAQNAIAUhAgJAIAsgAyIFdkEBcUUNACAKIAVBA3RqKQMAQgFSDQAgAUEBayEHIAEgAkoEQANAIAkgA0EDdGogCSADQQFqIgNBA3RqKQMANwMAIAMgB0cNAAsLIAZBAWshASAFIQMgAiAGSARAA0AgCCADQQN0aiAIIANBAWoiA0EDdGopAwA3AwAgASADRw0ACwsgASEGIAchAQsgBUEBayEDIAVBAEoNAAsMAQsgACAGNgKIASAAIAE2AgAgBEEDNgJYIARBADoATCAEQQA6AEQgBEEANgJAIAQgDTcDOCAEQQA6ADQgBEEAOgAsIAQgAjYCKCAEQgA3AyAgBEEAOgAcIARBADoAFCAEQQA2AhAgBCAFrTcDCCAEIARBCGo2AlQgBCAEKQJUNwMAQasmIAQQEwALIAAgBjYCiAEgACABNgIAIARB4ABqJAALtgYBA38jAEHwBmsiBCQAIARBqAJqIgUgACACQQhqIgYQbCABIAUgAhA2IAUgBiABQQhqIgAQawJAIAQtAMAEQQFGBEAgBCACKAIANgLQBCAEIAItAAQ6ANQEIAQgBCgCqAIiADYC2AQCQCAAQQBMDQAgAEEDdCIARQ0AIARB4ARqIARBsAJqIAD8CgAACyAEIAQoArADIgA2AuAFAkAgAEEATA0AIABBA3QiAEUNACAEQegFaiAEQbgDaiAA/AoAAAsgBCAEKQO4BDcD6AYgBEEANgAbIARCADcCFCAEIAM6ABAgASAEQdAEaiAEQRBqEBoMAQsgBEGoAmogACAGEGsgBC0AwARBAUYEQCAEIAEoAgA2AtAEIAQgAS0ABDoA1AQgBCAEKAKoAiIANgLYBAJAIABBAEwNACAAQQN0IgBFDQAgBEHgBGogBEGwAmogAPwKAAALIAQgBCgCsAMiADYC4AUCQCAAQQBMDQAgAEEDdCIARQ0AIARB6AVqIARBuANqIAD8CgAACyAEIAQpA7gENwPoBiAEQQA2ABsgBEIANwIUIAQgAzoAECAEQdAEaiACIARBEGoQGgwBCyAEIAEtAAQ6ANAEIAQgASgCCCIANgLYBAJAIABBAEwNACAAQQN0IgBFDQAgBEHgBGogAUEQaiAA/AoAAAsgBEGoAmogBEHQBGoiBRAwIQAgBEEANgDbBCAEQgA3AtQEIARBADoA0AQGQCABIAAgBRAaIARBEGogBkIAECUgBCAAKAIANgLQBCAEIAAtAAQ6ANQEIAQgBCgCECIBNgLYBAJAIAFBAEwNACABQQN0IgFFDQAgBEHgBGogBEEYaiAB/AoAAAsgBCAEKAKYASIBNgLgBQJAIAFBAEwNACABQQN0IgFFDQAgBEHoBWogBEGgAWogAfwKAAALIAQgBCkDoAI3A+gGIARBADYACyAEQgA3AgQgBCADOgAAIARB0ARqIAIgBBAaGSAEJAAgACgCoAIhASAAQQA2AqACIAEEQCABIAEoAgAoAgQRAAALCQALIAAoAqACIQEgAEEANgKgAiABRQ0AIAEgASgCACgCBBEAAAsgBEHwBmokAAu3CgIKfwJ+IwBB4AVrIgMkAAJAIAEoAgAiCEEATA0AIAhBA3QiBEUNACADQeAEaiABQQhqIAT8CgAACyACKAIAIgdBAEoEQCADQdgDaiEEIAdBA3QiBgRAIAQgAkEIaiAG/AoAAAsgAUEIaiEFIANB4ARqIQkgACgCiAEhC0EAIQADQCALIAB2QQFxBEAgBSAAQQN0IgZqKQMAIQ0gBCAGakIBNwMAIAYgCWpCATcDACAKIA1QciEKCyAAQQFqIgAgB0cNAAsLQQEhCSADQcgBaiEEAkACQAJAIAhBAEoEQCAIQQN0IgZFDQEgBCADQeAEaiAG/AoAAAwBCyAIRQ0BIAhBA3QhBgsgA0HAAWogBmohBSAEIQADQCAAQgEgACkDACINIA1Cf1EbNwMAIAAgBUYgAEEIaiEARQ0ACwJAIAhBAEwNACAGRQ0AIANB0AJqIAQgBvwKAAALIANByAJqIgAgBmohBEIBIQ4DQCAAKQMIIA5+IQ4gAEEIaiIAIARHDQALQQAhCQwBC0IBIQ5BACEGCyADQUBrIQQCQAJAAn4CQAJAAkACQAJAIAdBAEoEQCAHQQN0IgVFDQEgBCADQdgDaiAF/AoAAAwBCyAHRQ0BIAdBA3QhBQsgA0E4aiAFaiELIAQhAANAIABCASAAKQMAIg0gDUJ/URs3AwAgACALRiAAQQhqIQBFDQALAkAgB0EATA0AIAVFDQAgA0HQAmogBCAF/AoAAAsgA0HIAmoiACAFaiEEQgEhDQNAIAApAwggDX4hDSAAQQhqIgAgBEcNAAsgA0HQA2ogBWoiBUEIaiEEIANB2ANqIgshAAJAA0AgACkDAEJ/UQ0BIAAgBUcgAEEIaiEADQALIAQhAAsgACALIAdBA3RqRg0BIA1QDQUgA0HgBGoiByEAAkAgCQ0AIANB2ARqIAZqIgVBCGoDQCAAKQMAQn9RDQEgACAFRyAAQQhqIQANAAshAAsgACAHIAhBA3RqRg0CQn8MBAtCASENCyAKIA0gDlFyQQFxRQRAIANB4ARqIgchAAJAIAkNACADQdgEaiAGaiIFQQhqA0AgACkDAEJ/UQ0BIAAgBUcgAEEIaiEADQALIQALIA5QDQUgACAHIAhBA3RqRg0FIA0gDoFCAFINBQsgDUIAUg0BQgAMAgsgDiANgUIAUg0DCyAOIA1/CyADQeAFaiQADwsgA0EBNgI0IANBADoA3AIgA0EAOgDUAiADIAI2AtACIANCADcDyAIgAyADQcgCajYCMCADIAMpAjA3AxhB+i0gA0EYahATAAsCQCAJRQRAIAEgBmoiBkEIaiEEIAFBCGoiByEAAkADQCAAKQMAQn9RDQEgACAGRyAAQQhqIQANAAsgBCEACyAAIAcgCEEDdGpHDQELIANBADoA3AIgA0EAOgDUAiADIAE2AtACIANCADcDyAJCASENIAEoAgAiAARAIAEgAEEDdGohAANAIAEpAwggDX4hDSABQQhqIgEgAEcNAAsLIANBAzYCJCADQQA6AIwDIANBADoAhAMgAyACNgKAAyADQgA3A/gCIANBADoA9AIgA0EAOgDsAiADQQA2AugCIAMgDTcD4AIgAyADQcgCajYCICADIAMpAiA3AwhBpBAgA0EIahATAAsgA0ECNgIsIANBADoA9AIgA0EAOgDsAiADIAI2AugCIANCADcD4AIgA0EAOgDcAiADQQA6ANQCIAMgATYC0AIgA0IANwPIAiADIANByAJqNgIoIAMgAykCKDcDEEHYECADQRBqEBMACwcAQYABEBYLqQEBA38jAEGwA2siAyQAIAMgAS0ABDoAoAIgAyABKAIIIgQ2AqgCIAFBCGohBQJAIARBAEwNACAEQQN0IgRFDQAgA0GwAmogAUEQaiAE/AoAAAsgAyAAIANBoAJqIgQQlAEgAiADECkgAyAAIAIgBRBOIAAtAJgBIQAgA0EAOgCwAiADQgA3A6gCIANBADYCpAIgAyAAOgCgAiABIAMgBBA6IANBsANqJAALwgICBH8BfiMAQcADayIDJAAgAyABLQAEOgCoAiADIAEoAggiBTYCsAIgAUEIaiEGIANBsAJqIQQCQCAFQQBMDQAgBUEDdCIFRQ0AIANBuAJqIAFBEGogBfwKAAALIAQQSSADIAAtAJEBIAMtAKgCIgVBB0EIIAVBAmtB+QFxGyAFQQhLGyAALQCSARs6AAggA0EQaiADQbwDaiAAIAQQHCAEIAAtAJABED4gAiADQQhqECkCQAJAIAYoAgAiBEUNACAGIARBA3RqIQVCASEHIAYhBANAIAQpAwggB34hByAEQQhqIgQgBUcNAAsgB0IAUg0AIAIQqQEMAQsgA0EIaiIEIAAgAiAGEE4gA0IANwOwAiADQQA2AqwCIANBADoAqAIgAyAALQCYAToAuAIgASAEIANBqAJqEDoLIANBwANqJAALvAwCB38BfiMAQaARayIEJAAgBEGAD2ogACABIAIQlgEgAkEIaiEGAkAgAigCCCIFBEAgBiAFQQN0aiEHQgEhCyAGIQUDQCAFKQMIIAt+IQsgBUEIaiIFIAdHDQALIAtQDQELIAAtALgDRQRAIARB2AZqIAAgBhAcIAYQfCELIARCADcDyA5BACEFIARBADYCwA0gBEEANgK4DCAEQQs6ALQMIAQgBEHYDmoiADYCsAwgBCALuTkD0A4gAEEBOgAYIABBADYCCCAAIARB0A5qIgE2AiAgAEGQzwA2AgAgACABrTcDECAGKAIAIgBBAEwiBkUEQCAAQQN0IgFFIgVFBEAgBEGICmogAkEQaiAB/AoAAAsgBUUEQCAEQZALakEAIAH8CwALIAAhBQsgBEIANwOQDCAEIAU2AogLIAQgBCgCsAw2AtgGIAQgBC0AtAw6ANwGIAQgADYC4AYCQCAGDQAgAEEDdCIARQ0AIARB6AZqIARBiApqIAD8CgAACyAEIAU2AugHAkAgBUUNACAFQQN0IgBFDQAgBEHwB2ogBEGQC2ogAPwKAAALIARCADcD8AggBEEAOgCWCiAEQQE7AZQKIARBADYCkAogBCADOgCICiAEIARB2AZqNgKMCiAEQYAPaiACIARBiApqEBoMAQsgBCAEQbAMaiAAIAYQHCgCADYCrAwgBEGICmogACAAQZgBaiAGEG0gBCAEKAKQCiIHNgKACSAHQQBKBEAgBEGICWohACAHQQN0IgUEQCAAIARBmApqIAX8CgAACyACQRBqIQhBACEFIAQoAqwMIQkDQCAJIAV2QQFxBEAgACAFQQN0IgpqIAggCmopAwA3AwALIAVBAWoiBSAHRw0ACwtBCyEAIARBCzoA2AYgBEHgBmogBEGsDGogBEGACWpBARA+IARBsAxqIARB2AZqEDAhBQJAIAItAAQiCEEKRwRAIAgtANMwQQJLDQELQQpBCyABLQAEIgBBCkYgAC0A0zBBA0lyGyEACyAEIAA6ALgEIAQgBzYCwAQCQCAHQQBMDQAgB0EDdCIARQ0AIARByARqIARBmApqIAD8CgAACwZAIARB2AZqIARBuARqEDAhAAZAIARBmAJqIARBkApqIgcgBEGACWoQKiAEIAQoAogKNgK4BCAEIAQtAIwKOgC8BCAEIAQoApgCIgE2AsAEAkAgAUEATA0AIAFBA3QiAUUNACAEQcgEaiAEQaACaiAB/AoAAAsgBCAEKAKgAyIBNgLIBQJAIAFBAEwNACABQQN0IgFFDQAgBEHQBWogBEGoA2ogAfwKAAALIAQgBCkDqAQ3A9AGIARBADoAECAEQgA3AwggBEEANgIEIARBAjoAACAEQbgEaiAFIAQQOiAEQZgCaiAFQQhqIAcQKiAEIAUoAgA2ArgEIAQgBS0ABDoAvAQgBCAEKAKYAiIBNgLABAJAIAFBAEwNACABQQN0IgFFDQAgBEHIBGogBEGgAmogAfwKAAALIAQgBCgCoAMiATYCyAUCQCABQQBMDQAgAUEDdCIBRQ0AIARB0AVqIARBqANqIAH8CgAACyAEIAQpA6gENwPQBiAEQQA2AKMCIARBADYCoAIgBEEAOgCYAiAEIARBuARqNgKcAiAEQYgKaiAAIARBmAJqEBogBCAAQQhqIAYQKiAEIAAoAgA2ApgCIAQgAC0ABDoAnAIgBCAEKAIAIgE2AqACAkAgAUEATA0AIAFBA3QiAUUNACAEQagCaiAEQQhqIAH8CgAACyAEIAQoAogBIgE2AqgDAkAgAUEATA0AIAFBA3QiAUUNACAEQbADaiAEQZABaiAB/AoAAAsgBCAEKQOQAjcDsAQgBEEANgALIARBADYCCCAEIAM6AAAgBCAEQZgCajYCBCAEQYAPaiACIAQQGhkgBCQAIAAoAqACIQEgAEEANgKgAiABBEAGQCABIAEoAgAoAgQRAAAYBAsJAAsZIAQkACAFKAKgAiEAIAVBADYCoAIgAARAIAAgACgCACgCBBEAAAsJAAsgACgCoAIhASAAQQA2AqACIAEEQCABIAEoAgAoAgQRAAALIAUoAqACIQAgBUEANgKgAiAARQ0AIAAgACgCACgCBBEAAAsgBEGgEWokAAuyBQIHfwF+IwBBoAlrIgMkACADIAEtAAQ6AAggAyABKAIIIgQ2AhAgAUEIaiEGAkAgBEEATA0AIARBA3QiBEUNACADQRhqIAFBEGogBPwKAAALIANB0AZqIgQgACADQQhqEJUBIAIgBBApAkACQCAGKAIAIgRFDQAgBiAEQQN0aiEFQgEhCiAGIQQDQCAEKQMIIAp+IQogBEEIaiIEIAVHDQALIApCAFINACAALQC4AyEBIANCADcD6AggA0EANgLgByADQQA2AtgGIANBCzoA1AYgAyADQfgIaiIANgLQBiADRAAAAAAAAAAARAAAAAAAAPh/IAEbOQPwCCAAQQE6ABggAEEANgIIIAAgA0HwCGoiATYCICAAQZDPADYCACAAIAGtNwMQIAIgA0HQBmoQ9wIMAQsgA0EAOgDwCCADQQA6ANAGQQAhBCAALQC4A0EBRgRAIANBCGogACAAQZgBaiAGEG0gA0GoAmogA0EQaiAGECogAC0AnAEhByAAKAKYASEIAkAgAygCqAIiBEEATA0AIARBA3QiBUUNACADQcAEaiADQbACaiAF/AoAAAsCQCADKAKwAyIFQQBMDQAgBUEDdCIJRQ0AIANByAVqIANBuANqIAn8CgAACyADIAMpA7gEIgo3A8gGIAMgBzoA1AYgAyAINgLQBiADIAQ2AtgGAkAgBEEATA0AIARBA3QiBEUNACADQeAGaiADQcAEaiAE/AoAAAsgAyAFNgLgBwJAIAVBAEwNACAFQQN0IgRFDQAgA0HoB2ogA0HIBWogBPwKAAALIANBAToA8AggAyAKNwPoCCADQdAGaiEECyADQQhqIgUgACACIAYQTiADQQA6ALgCIANCADcDsAIgAyAENgKsAiADQQE6AKgCIAEgBSADQagCahA6CyADQaAJaiQAC/ABAQN/IwBBwAdrIgAkACAAQejsADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGwBmoiASAAEFYgAEGAAmoiAiAAEDggAEGYBGoiAyABIAIQbiADEEQHACEBIAAkAEGkgQJBsDE2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKwwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAAL4AEBAn8jAEHABGsiBCQAIARBCGogACACQQhqEG4gBCACKAIANgKgAiAEIAItAAQ6AKQCIAQgBCgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgBEGwAmogBEEQaiAA/AoAAAsgBEGoAmohBSAEIAQoApABIgA2ArADAkAgAEEATA0AIABBA3QiAEUNACAEQbgDaiAEQZgBaiAA/AoAAAsgBCAEKQOYAjcDuAQgASAFIAIQNiAEQQA2ABMgBEIANwIMIAQgAzoACCABIARBoAJqIARBCGoQGiAEQcAEaiQAC/4FAgp/An4jAEHgDmsiAyQAIAMgAS0ABCIGOgDABSADIAEoAggiBDYCyAUCQCAEQQBMDQAgBEEDdCIERQ0AIANB0AVqIAFBEGogBPwKAAALBkACQAJAIAAoApgCIgQEQCAAQZgCaiIFIARBA3RqIQhCASENIAUhBANAIAQpAwggDX4hDSAEQQhqIgQgCEcNAAsgDUIBUg0BCyADIAY6AJAKBkAgA0GYCmoiBCAAIANByAVqEG8gBBAyIAIgA0GQCmoiBBApIAQgASACEFIhBRgDIANBwAVqIABBkAJqIAIQUiEGIAFBCGohCCADQdACaiEHQQAhBANAIAQgB2pCATcDACAEQRhqIgRBgANHDQALIAgoAgAiCUEATARAQQAhBAwCCyABQRBqIQogAEEIaiELIANBwAJqIQxBACEBQQAhBANAIAsgAUEDdCIHaikDACENIAcgCmopAwAhDiAMIARBGGxqIgdCATcDECAHIA43AwggByANNwMAIARBAWohBCABQQFqIgEgCUcNAAsMAQsgA0EBNgK8AiADQQA6AKQKIANBADoAnAogAyAFNgKYCiADQgA3A5AKIAMgA0GQCmo2ArgCIAMgAykCuAI3AwAGQEH7GyADEBMYAgALIAMgBDYCuAIGQCACIANBuAJqIAYQqAEgA0EYaiIBIAAgAiAIEJcBIANBADYAEyADQgA3AgwgA0EAOgAIIAUgASADQQhqEBoZIAMkAAJAIAYtAMgEQQFHDQAgBigCwAQhACAGQQA2AsAEIABFDQAGQCAAIAAoAgAoAgQRAAAYAwsJAAsZIAMkAAJAIAUtAMgEQQFHDQAgBSgCwAQhACAFQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwkACwJAIAYtAMgEQQFHDQAgBigCwAQhACAGQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwJAIAUtAMgEQQFHDQAgBSgCwAQhACAFQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACyADQeAOaiQAC7wBAgR/AX4jAEEwayIDJAACQCABKAKYAiIERQ0AIAFBmAJqIgUgBEEDdGohBkIBIQcgBSEEA0AgBCkDCCAHfiEHIARBCGoiBCAGRw0ACyAHQgFRDQAgA0EBNgIsIANBADoAJCADQQA6ABwgAyAFNgIYIANCADcDECADIANBEGo2AiggAyADKQIoNwMIQfsbIANBCGoQEwALIAAgAi0AADoAACAAQQhqIgAgASACQQhqEG8gABAyIANBMGokAAujBgMGfwF+AXwjAEHwB2siAyQAIAMgAS0ABDoAoAIgAyABKAIIIgY2AqgCIANBqAJqIQQCQCAGQQBMDQAgBkEDdCIFRQ0AIANBsAJqIAFBEGogBfwKAAALIAApAwAgBiAEECgaAkACQAJAIAArAwhEAAAAAAAAAABmBEAgAUEIaiEGIAMgAygCqAIiBDYCyAQgA0ELIAMtAKACIgUgBUEITRs6AMAEAkAgBEEATA0AIARBA3QiBEUNACADQdAEaiADQbACaiAE/AoAAAsgAiADQcAEahApIAYoAgAiBUUNASAGIAVBA3QiB2ohCEIBIQkgBiEEA0AgBCkDCCAJfiEJIARBCGoiBCAIRw0ACyAJUA0DIAMgBTYC6AYgBUEATA0CIAdFDQIgA0HwBmogAUEQaiAH/AoAAAwCCyADQgA3AwAgA0IANwLABEGTIyADEBMACyADQQA2AugGCyADQfAGaiIHIAApAwAgBSADQegGahAoQQN0akIBNwMAIANBCzoAoAIgAyADKALoBiIENgKoAgJAIARBAEwNACAEQQN0IgRFDQAgA0GwAmogByAE/AoAAAsgA0HABGogA0GgAmoiBRAwIQQgAi0ABCEHIANBADYCpAIgA0EDQQQgB0ELRiIHGzoAoAIgACsDCCEKIANBADoAsAIgAyAKOQOoAgZAIAEgBCAFEDogA0EIaiAEQQhqIAYQKiADIAQoAgA2AqACIAMgBC0ABDoApAIgAyADKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACADQbACaiADQRBqIAD8CgAACyADIAMoApABIgA2ArADAkAgAEEATA0AIABBA3QiAEUNACADQbgDaiADQZgBaiAA/AoAAAsgAyADKQOYAjcDuAQgA0EAOwAVIAMgBzoAFCADQQA2AhAgA0EAOgAIIAMgA0GgAmo2AgwgASACIANBCGoQGhkgAyQAIAQoAqACIQAgBEEANgKgAiAABEAgACAAKAIAKAIEEQAACwkACyAEKAKgAiEAIARBADYCoAIgAEUNACAAIAAoAgAoAgQRAAALIANB8AdqJAALkwEBAX8jAEEQayIDJAAgASkDACACKAIIIAJBCGoQKBogASsDCEQAAAAAAAAAAGYEQCAAQQsgAi0AACIBIAFBCE0bOgAAIAAgAigCCCIBNgIIAkAgAUEATA0AIAFBA3QiAUUNACAAQRBqIAJBEGogAfwKAAALIANBEGokAA8LIANCADcDACADQgA3AghBkyMgAxATAAu8AQICfwF+IwBBsANrIgQkACAEQZABaiAAIAFBCGoiBSACIAMQmAEgBCABLQAEOgAAIAQgASgCCCICNgIIAkAgAkEATA0AIAJBA3QiAkUNACAEQRBqIAFBEGogAvwKAAALIARBkAFqIgIgBBApIARBADYACyAEQgA3AgQgBEEAOgAAIAEgAiAEEBpCASEGIAAtAAhFBEAgASAAKQMAIAEoAgggBRAoQQN0aikDECEGCyAEQbADaiQAIAMgBnwLBQBBgDYL9wcCCH8BfiMAQYACayIEJAACQAJAIAItAJABRQRAIAEpAwAgAygCCCABLQAIaiADQQhqIgIQKBogACADLQAAOgAAIABBCGohBSABLQAIQQFGBEAgBCABKQMANwOAASAEQQE2AnggBSAEQfgAaiACEJMBDAILIAUgAigCACIBNgIAIAFBAEwNASABQQN0IgFFDQEgAEEQaiADQRBqIAH8CgAADAELIAMtAAAiBSACLQAAIgZHDQEgASkDACACKAIIIAJBCGoiCBAoIQUCQCACKAIIIgZBAEwNACAGQQN0IgdFDQAgBEGAAWogAkEQaiAH/AoAAAsCfgJAAkAgAS0ACCILQQFGBEAgBCAGQQFrIgg2AnggBEGAAWohByAFIAhIBEAgBSEBA0AgByABQQN0aiAHIAFBAWoiAUEDdGopAwA3AwAgASAIRw0ACwsCQCADKAIIIAhHDQAgBkECSA0CIANBEGohCUEAIQEDQCAJIAFBA3QiCmopAwAgByAKaikDAFINASAIIAFBAWoiAUcNAAsMAgsgBEECNgJsIARBADoARCAEQQA6ADwgBEIANwMwIARBADoALCAEQQA6ACQgBCADQQhqNgIgIARCADcDGCAEIARBGGo2AmggBCAEKQJoNwMAIAQgBEH4AGo2AjhBhgkgBBATAAsgAygCCCIBIAVKBEAgBUEDdCIHIARB+ABqaiADIAdqKQMQNwMICwJAIAEgBkcNAEEAIQEgBkEATARAIAItAAAhASAAIAY2AgggACABOgAAIABBCGohAQwDCyADQRBqIQcgBEGAAWohCQNAIAcgAUEDdCIKaikDACAJIApqKQMAUg0BIAYgAUEBaiIBRw0ACwwBCyAEQQM2AmQgBEEAOgBcIARBADoAVCAEIAg2AlAgBEIANwNIIARBADoARCAEQQA6ADwgBCADQQhqNgI4IARCADcDMCAEQQA6ACwgBEEAOgAkIARBADYCICAEIAWsNwMYIAQgBEEYajYCYCAEIAQpAmA3AwhBzwggBEEIahATAAsgAi0AACEBIAAgBjYCCCAAIAE6AAACQCAGQQBMDQAgBkEDdCIBRQ0AIABBEGogAkEQaiAB/AoAAAsgAEEIaiEBQgEgCw0BGgsgAyAFQQN0aikDEAshDCAAIAVBA3RqIgAgACkDECAMfDcDECABEDILIARBgAJqJAAPCyAEQQI2AnQgBEEBOgCkASAEQQA2ApgBIARCADcDkAEgBEEBOgCMASAEQQA2AoABIARCADcDeCAEIAZBA3QpAsBXNwKcASAEIAVBA3QpAsBXNwKEASAEIARB+ABqNgJwIAQgBCkCcDcDEEEAQcMfIARBEGoQMwALgAYBD38jAEGgCmsiAyQAAkAgASgCCCIGQQBMDQAgBkEDdCIFRQ0AIANB4AVqIAFBEGogBfwKAAALAkAgASgCkAEiB0EATA0AIAdBA3QiBUUNACADQegGaiABQZgBaiAF/AoAAAsgAyABKQOYAjcD6AcCQCAGIAIoAggiBEwNACADQeAFaiELIAYgBGshDCAEIAdqIAZrIAdBA3RBCGshDSAGQQN0QQhrIQ4gA0HwBmohDyADQegFaiEQIANB6AZqIREDQCADKQPgBUIBUg0BIAlBA3QhCgJAIAZBAkgNACAOIAprIghFDQAgCyAQIAj8CgAACwJAIAdBAkgNACANIAprIghFDQAgESAPIAj8CgAACyAGQQFrIQYgB0EBayEHIAlBAWoiCSAMRw0ACyEHIAQhBgsgAyAHNgLgBiADIAY2AtgFIAMgBDYCGAJAIARBAEwNACAEQQN0IgVFDQAgA0EgaiACQRBqIAX8CgAACyADQaABaiADQRhqIANB2AVqEHIgAyABKAIANgK4AyADIAEtAAQiBToAvAMgAyADKAKgASIENgLAAwJAIARBAEwNACAEQQN0IgFFDQAgA0HIA2ogA0GoAWogAfwKAAALIAMgAygCqAIiATYCyAQCQCABQQBMDQAgAUEDdCIBRQ0AIANB0ARqIANBsAJqIAH8CgAACyADIAMpA7ADNwPQBSADIAU6AIAIIAMgBDYCiAggA0GICGohBQJAIARBAEwNACAEQQN0IgFFDQAgA0GQCGogA0HIA2ogAfwKAAALIAAgBRBRGiADIAAtAAA6AJAJIAMgAygCiAgiATYCmAkCQCABQQBMDQAgAUEDdCIBRQ0AIANBoAlqIANBkAhqIAH8CgAACyACIANBkAlqECkgA0EAOgD8ByADQgA3AvQHIANBADoA8AcgAyAAQeAJQcgJIAAtAOEJG2otAAA6AP0HIAMgAC0A4gk6AP4HIAMgA/0AAvAH/QsDCCAAIANBuANqIAIgA0EIakEBEHEgA0GgCmokAAv1AQEDfyMAQcACayIDJAAgAyABLQAEOgAgIAMgASgCCCIENgIoIANBKGohBQJAIARBAEwNACAEQQN0IgRFDQAgA0EwaiABQRBqIAT8CgAACyAAIAUQURogAyAALQAAOgCwASADIAMoAigiBDYCuAECQCAEQQBMDQAgBEEDdCIERQ0AIANBwAFqIANBMGogBPwKAAALIAIgA0GwAWoQKSADQQA6ABwgA0IANwIUIANBADoAECADIABB4AlByAkgAC0A4Qkbai0AADoAHSADIAAtAOIJOgAeIAMgA/0AAhD9CwMAIAAgASACIANBARBxIANBwAJqJAAL/AcCCX8CfiMAQeAFayIEJAAgABAyAkACQAJAIAAoAgAiByACKAIIIgZrIglBAEgNACAAQQhqIQggAkEQaiEKIAZBAEoEQANAIAogBUEDdGopAwAiDUIBfCIOQgJYQQAgDqdBAWsbRQRAIA0gCCAFIAlqQQN0aikDAFINAwsgBiAFQQFqIgVHDQALCyAEIAc2ApgBAkAgB0EATA0AIAdBA3QiBUUNACAEQaABaiAIIAX8CgAACyABIARBmAFqIAIQNiAEIAIpA5gCNwOoA0EAIQUgACgCACIAIAIoAggiB0oEQCAAIAdrIQUgBEGoAmohBiAEQaABaiEIQQAhAANAIAggAEEDdCIJakIBNwMAIAYgCWpCADcDACAAQQFqIgAgBUcNAAsLAkAgB0EATARAIAUhAAwBCyACQZgBaiEIIARBqAJqIQkgBEGgAWohC0EAIQYgBSEAA0AgCCAGQQN0IgxqKQMAIQ0gCyAFQQN0aiAKIAxqKQMANwMAIAkgAEEDdGogDTcDACAAQQFqIQAgBUEBaiEFIAZBAWoiBiAHRw0ACwsgBCAANgKgAiAEIAIoAgA2AsADIAQgAi0ABCIHOgDEAyAEIAU2AsgDAkAgBUEATA0AIAVBA3QiBkUNACAEQdADaiAEQaABaiAG/AoAAAsgBCAANgLQBAJAIABBAEwNACAAQQN0IgBFDQAgBEHYBGogBEGoAmogAPwKAAALIAQgBCkDqAM3A9gFAkAgASgCCCIGRQ0AIAFBCGoiACAGQQN0aiEGQgEhDQNAIAApAwggDX4hDSAAQQhqIgAgBkcNAAsgDUIAUg0AIAMNAyACEKkBDAMLIANFBEAgBEEAOgCoASAEQgA3A6ABIARBADYCnAEgBEEAOgCYASABIARBwANqIARBmAFqEDoMAwsgBCAHOgAIIAQgBTYCEAJAIAVBAEwNACAFQQN0IgBFDQAgBEEYaiAEQdADaiAA/AoAAAsgBEGYAWogBEEIaiICEDAhACAEQQA6ABggBEIANwMQIARBADYCDCAEQQA6AAgGQCABIAAgAhA6IARBADYAEyAEQgA3AgwgBCADOgAIIAAgBEHAA2ogAhAaDAIZIAQkACAAKAKgAiEBIABBADYCoAIgAQRAIAEgASgCACgCBBEAAAsJAAsACyAEQQI2AsQDIARBADoAxAEgBEEAOgC8ASAEIAA2ArgBIARCADcDsAEgBEEAOgCsASAEQQA6AKQBIAQgAkEIajYCoAEgBEIANwOYASAEIARBmAFqNgLAAyAEIAQpAsADNwMAQaAtIAQQEwALIAAoAqACIQEgAEEANgKgAiABRQ0AIAEgASgCACgCBBEAAAsgBEHgBWokAAvqAQEDfyMAQeAQayIAJAAgAEHo7AA2AgggAEEQaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYCgAICfwZAIABBqARqIgEgAEEIaiICEF4gAEGIAmoiAyACEBQgASADEI4BBwAhASAAJABBpIECQaAxNgIAQaCBAkEANgIAIAEQJgJAQaiBAigCAEEBRgRABkAgARAjECsMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQeAQaiQAC6IIAw1/A34BfCMAQcACayIHJAACQAJAIAAtAOCoAUEBRw0AIABBwNQAaiIGIAIgAxCcASAALQDgqAFBAUcNAEEBIQgCQCAGKAKQUyIJQQBMDQAgBigClFMhCkEAIQYDQCAKIAZBA3RqKwAAIhZEAAAAAAAAAABhIQggFkQAAAAAAAAAAGINASAGQQFqIgYgCUcNAAsLIAgNAQsgAEEgaiABIAMQnAEgACgC/KgBBEAgACADIAQQsAIMAQsgAC0A4KgBIhBBAUYEfyAAQdinAWoFIAAoAgAoAhBBiAFqCyEGAkAgACgCCCIIRQRAQQAhBgwBCyAAIAhqQQxqIQ0gBkEIaiEOIABBwNMAaiELIANBCGohDyAAQQxqIQkgACgCACgCGEEIaiERIAdBQGshDEEAIQYDQCAPIAktAABBA3QiCGooAgAhCiAIIA5qKQMAIQEgCCARaikDACETIAggC2opAwAhFAJAIAYEQAJAIBTEIAZBBHQgDGpBEGsiCDQCBCAIKAIAIhKsIhV+Ug0AIBPEIAg0AgggFX5SDQAgAcQgCDQCDCAVflINACAIIAogEmw2AgAMAgsgCkECSA0BCyAMIAZBBHRqIgggAT4CDCAIIBM+AgggCCAUPgIEIAggCjYCACAGQQFqIQYLIAlBAWoiCSANRw0ACwsgByAGNgI8An8CQAJAAkAgAC0A8KgBIg1FBEAgACgCACgCACAALQAMQQV0aikDEEIAUg0BCyAHIAZBAWsiCDYCPEEBIQogBygCQCEOIAZBAUwNAiAGQQR0QRBrIgYEQCAHQUBrIAdB0ABqIAb8CgAAC0EAIQkgDUUEQCAIIQYMAgsgB0HIAGohBgNAIAYgCUEEdGooAgBFBEAgCCEGDAMLIAggCUEBaiIJRw0ACwwCC0EBIQ5BACEIQQAhDEEBIQpBACIJIAZBAEwNAhoLIAdBQGsiCyAJQQR0aiIKKAIMIAooAgghCCAKKAIEIQwgCigCACEKIAcgBkEBayIGNgI8IAYgCUoEQANAIAsgCUEEdGogCyAJQQFqIglBBHRq/QACAP0LAgAgBiAJRw0ACwsMAQsgCCEGQQAhCEEAIQxBAAshCSAHIAAoAgQiC0EYQRQgDRtqKAIANgI4AkAgAC0A8agBQQFHDQAgA0EIaiIDIAAtAAxBA3RqKQMAQgJTDQAgAyAALQANQQN0aikDAEICUw0AIAcgCygCIDYCOAsgACgCtFMhAyAHIAU2AhggByAINgIUIAcgBDYCECAHIAw2AgwgByAKNgIIIAcgDjYCBCAHIAM2AgAgCykDKCEBIAcgCTYCLCAHIAI+AiggByABNwMgIAAoAtSnASEDIAcgCTYCNCAHIANBACAQGzYCMCAAIAdBPGogBiAHIAdBOGoQcwsgB0HAAmokAAvJAgIJfwR+IAEtAOCoAUEBRgR/IAFB2KcBagUgASgCACgCEEGIAWoLIQMCQCABKAIIIgRFBEBBACECDAELIAEgBGpBDGohBiAAQQRqIQUgA0EIaiEHIAFBwNMAaiEIIAJBCGohCSABQQxqIQMgASgCACgCGEEIaiEKQQAhAgNAIAkgAy0AAEEDdCIBaigCACEEIAEgB2opAwAhDCABIApqKQMAIQ0gASAIaikDACEOAkAgAgRAAkAgDsQgAkEEdCAFakEQayIBNAIEIAEoAgAiC6wiD35SDQAgDcQgATQCCCAPflINACAMxCABNAIMIA9+Ug0AIAEgBCALbDYCAAwCCyAEQQJIDQELIAUgAkEEdGoiASAMPgIMIAEgDT4CCCABIA4+AgQgASAENgIAIAJBAWohAgsgA0EBaiIDIAZHDQALCyAAIAI2AgAL+QQCDH8FfiMAQSBrIQQgAEEMaiIJIAAoAggiAmohByAAKAIAIgUoAhQhBgJ+IAJFBEAgBSgCACEDQgEhDkIQDAELIAZBCGohCiAFKAIAIgNBEGohC0IBIQ0gCSEBQgEhDgNAIA0gDiALIAEtAAAiDEEFdGopAwBQIggbIAogDEEDdGopAwB+Ig8gDSAIGyENIA4gDyAIGyEOIAFBAWoiASAHRw0ACyANQgSGCyEQIAYgCS0AACIBQQN0aikDCCENAn8CQAJAAkACQCADQRBqIgggAUEFdGopAwAiEVAEQCAAKAIEKAIALQAAQQdJDQFCgAEhDyANQoABWQ0CDAQLQhAhDyANQhBZDQEMAwsgDUEQQQQgBSgCBC0ABC0A0zAiAW5BBHQgAUEESxutUw0BCyARQgBSDAILQRBBBCAFKAIELQAELQDTMCIBbkEEdCABQQRLG60hDwsgDiAPfiAQVQshAwJAIAIEQCAJIQEDQAJ/QQEgCCABLQAAIgpBBXRqKQMAUA0AGkEBIAUoAghFDQAaIAUoAhAgCkEDdGopA5ABUAsgA3EhAyABQQFqIgEgB0cNAAsgBCACNgIMIAJBAEwNASACRQ0BIARBEGogCSAC/AoAAAwBCyAEIAI2AgwLQQAhByAAQQA2AgggBCADOgAKIAQgA0EBczoACyACBEAgAiAEQRBqIgJqIQhBACEDA0AgBEEKaiADai0AACEKIAIhASAHIQYDQCAFKAIAIAEtAAAiC0EFdGopAxBCAFIgCkYEQCAAIAZBAWoiBzYCCCAGIAlqIAs6AAAgByEGCyABQQFqIgEgCEcNAAsgA0EBaiIDQQJHDQALCwv9CAMKfwN+AX0jAEEgayIMJAAgAEEANgIIIAAgAjYCBCAAIAE2AgAgAEEgaiABKAIEIAEoAgwgASgCFCADEJ4BIABBADYC/KgBIABC/////x83AvSoASAAQQA7AfCoASAAQQA6AOCoASAAQQA6AMBUIABBCGohCCABKAIAKAIAIgRBAEoEQCAAQQxqIQYgACgCCCEFA0AgBSAGaiAEQQFrIgc6AAAgBUEBaiEFIARBAUsgByEEDQALIAggBTYCAAsgAC0ADCIHQQV0IQUgACgCACIEKAIAIQYCfkIAIABBwNMAaiIKIAdBA3QiC2opAwAgBCgCBC0ABC0A0zAiCa1C/wGDUg0AGgJAIAUgBmopAxBQDQAgBCgCCEUNAEIAIAsgBCgCEGopA5ABQgBSDQEaCyAEKAIUIAdBA3RqKQMICyEOAn5CECAFIAZqKQMQQgBSDQAaQoABIAAoAgQoAgAtAABBBksNABpBEEEEIAluQQR0IAlBBEsbrQshEAJAIA5CAFUEQEEAIQdBASEGIAEoAhQiBSgCACIERQ0BIAUgBEEDdGohBEIBIQ8DQCAFKQMIIA9+IQ8gBUEIaiIFIARHDQALIA9CwQBTDQELQwAAgD8hEUEAIQYgACAOIBBZBH1DAACgQSAOtZUFQwAAgD8LELECIQcLQQAhBCAAAn9BACAAKAIEKAIgRQ0AGkEAIA5CAlMNABpBACAIKAIAQQJIDQAaQQAgACgCACIJKAIAQRBqIgsgAC0ADEEFdGopAwBCAFINABpBACALIAAtAA0iBUEFdGopAwBQDQAaIAVBA3QiBSAJKAIUaikDCEIPVSAOIAUgCmopAwAgCSgCBC0ABDEA0zB/Ig9XIA9CBVNxcQsiBToA8agBAkAgDiAQWQ0AIAYgB3INACAFDQAgABCuAiAIIQQLIAItABAgBCADEJ0BIAcEQCAAIAMgAjQCMCAANAL4qAEgCiAAKAL0qAFBA3RqKQMAIAItABAxANMwf35+EB42AvyoAQsgAAJ/QQAgACgCACICKAIAQRBqIg0gAC0ADCIEQQV0aikDAFANABpBASACKAIIRQ0AGiACKAIQIARBA3RqKQOQAVALIgc6APCoASABKAIIIgsEQAJAIAAoAggiBEUEQEEAIQQMAQsgAEEMaiEFIAAgBGpBDGohBiACKAIIIQogDEEQaiEJQQAhBCAHRQRAA0AgBS0AACEIAkACQCAKBEAgAigCECAIQQN0aikDkAFCAFINAQsgDSAIQQV0aikDAEIAUg0BCyAEIAlqIAg6AAAgBEEBaiEECyAFQQFqIgUgBkcNAAwCCwALIApFDQADQCACKAIQIAUtAAAiCEEDdGopA5ABQgBSBEAgBCAJaiAIOgAAIARBAWohBAsgBUEBaiIFIAZHDQALCyAMIAQ2AgwgASgCFCECIAEoAhAhASAALQDgqAFBAUYEQCAAQQA6AOCoAQsgAEHA1ABqIAsgASACIAMQngEgAEEBOgDgqAFBCyAMQQxqIAMQnQELIAxBIGokACAAC5UGARB/IwBB4AdrIgMkACADIAAoAgQiBS0AEC0A0zAiDjYC3AcgAyAAIAAoAvSoAUEDdCIHaigCwFMgDm0iDzYC2AcgAyABQQhqIgYgB2ooAgAiBDYC1AcgAyAAKAL4qAEiCCAEIAQgCEobIgQ2AtAHIAUoAjAhBSADQgA3AtgFIAMgBDYC0AUgAyAFIA9sNgLUBSADIAEoAgAiATYCuAJBASEEAkAgAUEATA0AIAFBA3QiAUUNACADQcACaiAGIAH8CgAACyADQdAFaiEIIANBuAJqIgEgB2pCATcDCCADQTBqIAAgARCtAgJAIAMoAjAiAUUEQEEAIQZBASEHDAELIAFBBHQgA2pBNGohECADQcwDaiERIAAoAgQhEiADQTRqIQlBACEGQQEhBUEBIQEDQAJAIA8gBSAJKAIEIgsgDm0iCiAJKAIAIgxBAWtsaiIHSARAIBEgBkEEdGoiCiAMNgIAIAZBAWohBiABIQQgBSEHDAELIBIoAjAhCyADIAFBAWoiBDYCzAUCQCABQQBMDQADQCAMIAggAUEBayIFQQR0aiINKAIATA0BIAggAUEEdGogDf0AAgD9CwIAIAFBAUsgBSEBDQALQQAhAQsgCiALbCELIAggAUEEdGoiCiAMNgIAIAchBSAEIQELIAogCSkCCDcCCCAKIAs2AgQgCUEQaiIJIBBHDQALCyADIAY2AsgDIAMgBzYCxAMgAyAI/QACAP0LAyAgAyAEQQFrNgLMBQJAIARBAkgNACAEQQR0QRBrIgFFDQAgCCADQeAFaiAB/AoAAAsgAyAANgIAIAMgA0HMBWo2AhwgAyADQSBqNgIYIAMgA0HUB2o2AhQgAyADQdAHajYCECADIANBxANqNgIMIAMgA0HcB2o2AgggAyADQdgHajYCBCAAKAK0UyEBIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwNYIANCADcDUCADQgA3AkQgAyACNgJAIANBADYCPCADQoGAgIAQNwI0IAMgATYCMCAAIANByANqIAYgA0EwaiADEJsBIANB4AdqJAALqwMDCX4IfwF9IAAoAgQoAhxFBEBBAA8LIAAoAggiCwRAIAAgC2pBDGohDyAAQcDTAGohECAAQQxqIQsgACgCACINKAIAQRBqIREgDSgCFEEIaiESA0ACQCARIAstAAAiDkEFdGopAwBCAFINACASIA5BA3QiDGopAwAiBkIIUw0AIAwgEGopAwAiBFANAEIBIAZCA4giBUKAAiAEfyICIAIgBVUbIAJCAFcbIglCwABCwAAgBCAEQj+HIgKFIAJ9IgIgAkLAAFgbQsAAIAIgAkLAAFobIgOCIgJCAFIEfiADIAN6IgeIIQMgAiACeiIIiCECA0ACQCACIAMgAiADVBshBSACIANRDQAgAiADViEMIAMgAn0hCiACIAN9IQMgBSECIAMgCiAMGyADeogiA0IAUg0BCwsgBSAHIAggByAIVBuGBSADC4AiAiACIAlVGyICtEMAAEBAlEMAABZDIAS0IA0oAgQtAAQtANMws5WVkiAGtZUiEyABYA0AIAAgAj4C+KgBIAAgDjYC9KgBIBMhAQsgC0EBaiILIA9HDQALCyAAKAL0qAFBAE4LBwBB/wAQFgulDwQCewd/AXwBfiMAQSBrIggkACAIIAM2AhggCCABNgIcIAggADYCDCAIIAhBGGo2AhQgCCAIQRxqNgIQAkAgACgCACIGKAIEBEAgACgCMCADbCIJQQBKBEAgAkEwaiEKIAJBIGohCyACQRBqIQxBACEGA0AgASAGaiIHIAIgBmr9AAAAIgT9DAAAAAAAAAAAAAAAAAAAAAD9SCAH/QAAACAE/fMB/U79CwAAIAcgBiAMav0AAAAiBP0MAAAAAAAAAAAAAAAAAAAAAP1IIAf9AAAQIAT98wH9Tv0LABAgByAGIAtq/QAAACIE/QwAAAAAAAAAAAAAAAAAAAAA/UggB/0AACAgBP3zAf1O/QsAICAHIAYgCmr9AAAAIgT9DAAAAAAAAAAAAAAAAAAAAAD9SCAH/QAAMCAE/fMB/U79CwAwIAZBQGsiBiAJSA0ACwtBCyEHIAAtAAVBAWtB/wFxQQdLDQEgACgCMCADbCICQQBMDQFBACEGA0AgASAGaiIAIAD9AAAAIgT9lAEiBSAEIAQgBf3xAf0MAAAAAAAAAEMAAAAAAAAAQ/3yASIFIAX98gEgBCAE/fIB/Uv9Uv0LAAAgACAA/QAAECIE/ZQBIgUgBCAEIAX98QH9DAAAAAAAAABDAAAAAAAAAEP98gEiBSAF/fIBIAQgBP3yAf1L/VL9CwAQIAAgAP0AACAiBP2UASIFIAQgBCAF/fEB/QwAAAAAAAAAQwAAAAAAAABD/fIBIgUgBf3yASAEIAT98gH9S/1S/QsAICAAIAD9AAAwIgT9lAEiBSAEIAQgBf3xAf0MAAAAAAAAAEMAAAAAAAAAQ/3yASIFIAX98gEgBCAE/fIB/Uv9Uv0LADAgBkFAayIGIAJIDQALDAELAkACQAJAAkAgBi0AAA4DAwABAgsgACkDCCIOuSENIAAoAjAgA2whAiAALQAFQQpHIA57QgFScUUEQEELIQcgAkEATA0ERAAAAAAAAPA/IA2j/RQhBEEAIQYDQCABIAZqIgAgBCAA/QAAAP3yAf0LAAAgACAEIAD9AAAQ/fIB/QsAECAAIAQgAP0AACD98gH9CwAgIAAgBCAA/QAAMP3yAf0LADAgBkFAayIGIAJIDQALDAQLQQshByACQQBMDQMgDf0UIQRBACEGA0AgASAGaiIAIAD9AAAAIAT98wH9CwAAIAAgAP0AABAgBP3zAf0LABAgACAA/QAAICAE/fMB/QsAICAAIAD9AAAwIAT98wH9CwAwIAZBQGsiBiACSA0ACwwDC0ELIQcgACgCMCADbCICQQBMDQJBACEGA0AgASAGaiIAIAD9AAAAIgT9DAAAAAAAAAAAAAAAAAAAAAD9SP0MAAAAAAAA8D8AAAAAAADwPyAE/fMB/U79CwAAIAAgAP0AABAiBP0MAAAAAAAAAAAAAAAAAAAAAP1I/QwAAAAAAADwPwAAAAAAAPA/IAT98wH9Tv0LABAgACAA/QAAICIE/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DAAAAAAAAPA/AAAAAAAA8D8gBP3zAf1O/QsAICAAIAD9AAAwIgT9DAAAAAAAAAAAAAAAAAAAAAD9SP0MAAAAAAAA8D8AAAAAAADwPyAE/fMB/U79CwAwIAZBQGsiBiACSA0ACwwCC0ELIQcgACgCMCADbCIDQQBMDQFBACEGA0AgASAGaiICIAIrAACf/RQgAisACJ/9IgEgACgCACIJQQhq/QoDAP33ASIE/QwAAAAAAADwPwAAAAAAAPA/IAT98wEgCS0AAEEDRhv9CwAAIAIgAisAEJ/9FCACKwAYn/0iASAAKAIAIglBCGr9CgMA/fcBIgT9DAAAAAAAAPA/AAAAAAAA8D8gBP3zASAJLQAAQQNGG/0LABAgAiACKwAgn/0UIAIrACif/SIBIAAoAgAiCUEIav0KAwD99wEiBP0MAAAAAAAA8D8AAAAAAADwPyAE/fMBIAktAABBA0Yb/QsAICACIAIrADCf/RQgAisAOJ/9IgEgACgCACICQQhq/QoDAP33ASIE/QwAAAAAAADwPwAAAAAAAPA/IAT98wEgAi0AAEEDRhv9CwAwIAZBQGsiBiADSA0ACwwBC0ELIQcgAC0ABEEISw0AIAAtAAUiAUEBa0H/AXFBB0sNACAGLQAQRQRAIAEtANMwQQhHDQELQQAhAiAIKAIMKAIwIAgoAhQoAgBsIgNBAEoEQCAIKAIQKAIAIQYDQCACIAZqIgEgAf0AAAD9DAAAAAAAADhDAAAAAAAAOEP98AH9DAAAAAAAAMi8AAAAAAAAyLz9zgH9CwAAIAEgAf0AABD9DAAAAAAAADhDAAAAAAAAOEP98AH9DAAAAAAAAMi8AAAAAAAAyLz9zgH9CwAQIAEgAf0AACD9DAAAAAAAADhDAAAAAAAAOEP98AH9DAAAAAAAAMi8AAAAAAAAyLz9zgH9CwAgIAEgAf0AADD9DAAAAAAAADhDAAAAAAAAOEP98AH9DAAAAAAAAMi8AAAAAAAAyLz9zgH9CwAwIAJBQGsiAiADSA0ACwtBByEHIAAtAARBAmtB+QFxDQBBB0EIIAAtAAVBAmtB+QFxGyEHCyAIQSBqJAAgBwuPBAIIfgV/IwBBIGsiDCQAIAwgACkDKCIEIAApAwgiA0I/h34gA0IgiCIFIARCIIgiBn58IANC/////w+DIgMgBEL/////D4MiBH4iB0IgiCADIAZ+fCIDQiCIfCAEIAV+IANC/////w+DfCIDQiCIfDcDGCAMIAdC/////w+DIANCIIaENwMQIAAtAAUiC0ECayIOQXlxIQ8gAkEASgRAQv///////////wBCfyAOQfkBcSILGyEGQn9CACALGyEHQoCAgICAgICAgH9CACALGyEIIAwpAxghCiAMKQMQIQkDQCABIA1BBHRqIgspAAggCn0gCykAACIDIAlUrX0hBCADIAl9IQMgASANQQN0agJ8IAAtAAVBAWtB/wFxQQdNBEACQCAAKAIAIgstAABBAUcNACAAKQMIIQUgA0I/hyAEhVAEQCADIAV/IgNCP4chBAwBCyAMIAMgBCAFIAVCP4cQhgIgDCkDCCEEIAwpAwAhAwsgAyAIIAYgAyADIAZWIARCAFUgBFAbGyADIAhUIAQgB1MgBCAHURsbIAstABAbvwwBCyADuSADIAQQhQIgA0I/hyAEhVAbIAApAwi5RAAAAAAAAPA/IAAoAgAtAABBAUYbows5AAAgDUEBaiINIAJHDQALIAAtAAUhCwsgDEEgaiQAQQtBB0EIIA9B/wFxGyALQQFrQf8BcUEITxsL5gYDBn8CewF+AkAgASgCAC0AACIFQQdPBEBBASEHQQVBByABKAIwIgUgBGwiCEEASgR/QQAhBQNAIAIgBWoiBCADIAVqIgb9AAAA/QsAACAEIAb9AAAQ/QsAECAEIAb9AAAg/QsAICAEIAb9AAAw/QsAMCAFQUBrIgUgCEgNAAsgASgCMAUgBQtBBEYbIQUMAQsgBUEFTwRAAkAgASkDKCINUA0AIAEoAjAgBGwiBUEATA0AIA39EiELQQAhBANAIAIgBGoiAyAD/QAAACAL/VH9CwAAIAMgA/0AABAgC/1R/QsAECADIAP9AAAgIAv9Uf0LACAgAyAD/QAAMCAL/VH9CwAwIARBQGsiBCAFSA0ACwsgAS0AECEFQQEhBwwBCyABKAIwIgZBEEYEQEEBIQcgASACIAQQtAIhBQwBCyABLQA0QQFGBEBBACEFIAIhCSAEIAZsIQogBkEERgR/IAkgChCgAQUgCSAKEJ8BC0UNAQsgBkEERgRAIAEtAAUhBgJAIAEoAgAtAABBAUciAw0AQQshBSAGQQtHDQAgASkDCLn9FCELQQEhByAEQX5IDQIgBEEBa0EEbSEDA0AgAiADIgFBBXRqIgMgAiABQQR0av0AAAAiDP1fIAv98wH9CwAAIAMgDCAM/Q0ICQoLDA0ODwgJCgsMDQ4P/V8gC/3zAf0LABAgAUEBayEDIAENAAsMAgsCQCADDQAgASgCMCAEbCIHQQBMDQAgASkDCLT9EyELQQAhAwNAIAIgA2oiBSAF/QAAACAL/ecB/QsAACAFIAX9AAAQIAv95wH9CwAQIAUgBf0AACAgC/3nAf0LACAgBSAF/QAAMCAL/ecB/QsAMCADQUBrIgMgB0gNAAsgAS0ABSEGC0EBIQdBCiEFIAZBAWtB/wFxQQdLDQEgAS0ABCIDQQhLDQEgASgCMCAEbCIFQQBKBEBBACEEA0AgAiAEaiIDIAP9AAAA/fgB/QsAACADIAP9AAAQ/fgB/QsAECADIAP9AAAg/fgB/QsAICADIAP9AAAw/fgB/QsAMCAEQUBrIgQgBUgNAAsgAS0ABSEGIAEtAAQhAwtBBUEGQQUgBkEIRhsgA0ECa0H5AXEbIQUMAQtBASEHIAEgAiADIAQQswIhBQsgACAHOgABIAAgBToAAAvaAwMDfwF7AX4CQCAAKAIAIgUtAAAiBEEGTQRAIAUoAgRFDQELIAAoAjAgA2wiBkEATA0AQQAhBANAIAIgBGoiBf0MAAAAAAAAAAAAAAAAAAAAAP0LADAgBf0MAAAAAAAAAAAAAAAAAAAAAP0LACAgBf0MAAAAAAAAAAAAAAAAAAAAAP0LABAgBf0MAAAAAAAAAAAAAAAAAAAAAP0LAAAgBEFAayIEIAZIDQALIAAoAgAtAAAhBAsgACgCMCECAkACQAJAAkAgBEEESw0AIAApAyhQDQAgAkEIRg0CDAELIARBBUkEQAwBC0KAgID8j4CAQCEIAkACQCAALQAQIgBBCmsOAgIBAAtBHyAALQDTMGdrQQN0KQOgVyEIDAELQoCAgICAgIB4IQgLIAIgA2wiAkEATA0BIAj9EiEHQQAhBANAIAEgBGoiACAH/QsAMCAAIAf9CwAgIAAgB/0LABAgACAH/QsAACAEQUBrIgQgAkgNAAsMAQtCACAAKQMIIAAtABAxANMwQgOGQgF9hn25/RQhByADQQBMDQAgA0EDdCECQQAhBANAIAEgBGoiACAH/QsAMCAAIAf9CwAgIAAgB/0LABAgACAH/QsAACAEQUBrIgQgAkgNAAsLC60BAwF+AXsBfyAAKAIwIQUCQCAAKAIALQAAQQVJBEAMAQtCgICA/I+AgEAhAwJAAkAgAC0AECIAQQprDgICAQALQR8gAC0A0zBna0EDdCkDoFchAwwBC0KAgICAgICAeCEDCyACIAVsIgVBAEoEQCAD/RIhBEEAIQIDQCABIAJqIgAgBP0LADAgACAE/QsAICAAIAT9CwAQIAAgBP0LAAAgAkFAayICIAVIDQALCwsHAEH+ABAWC4sCAgZ/AX4jAEEQayICJAAgACAALQAEIgNBAiADGyIBOgAQIAAoAgAtAAAhBAJAIANBCUcEQCAEQQdJDQEgAy0A0zBBA0sNAQtBCiEBIABBCjoAEAsgACABLQDTMDYCMCACIQUgASEGIARBBksEQCAFIAYQoQEFIAUgBhCiAQsgACAC/QACAP0LAhQCQAJAAkAgACgCAC0AAEEGaw4DAQABAAsgAC0AECEBDAELQn8hByAAIAAtABAiAUEJTwR+QR8gAS0A0zBna0EDdCkDoFcFQn8LNwMoCyABQQJrQfkBcUUEQCAAIAApAyhBHyABQf8BcS0A0zBna0EDdCkDoFeFNwMoCyACQRBqJAALrAICA38BfiMAQRBrIgIkACAALQA0IQECQAJAIAApAwgiBEIQVwRAIAFBAXFFBEAgAC0ABCIBQQhLDQIgAS0A0zBBAksNAgsgAEEENgIwIABBCjoAECACQYcCNgIMIAJBrNUAKAIANgIIIAJBpNUAKQIANwIADAILIAFBAXFFDQAgAEEKOgAQCwJAIAAtAAQiA0EJTwRAIAAtABAhAQwBCyAAIANBAiADGyIBOgAQAkAgBEKBgCBTDQAgAy0A0zBBBEcNACAAQQdBCCADQQJrQfkBcRsiAToAEAsgAS0A0zAiA0EIRgRAIABBEDYCMAsgAUECa0H5AXFFDQAgAEEfIANna0EDdCkDoFc3AygLIAIgAUH/AXEQpwELIAAgAv0AAgD9CwIUIAJBEGokAAv/AgEEfyMAQRBrIgYkACAAQgA3AyggAEELOgAQIAAgBDcDCCAAIAM6AAUgACACOgAEIAAgATYCACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsCFCAAQQg2AjACQAJAAn8CQAJAIAEtAAAiB0EBTQRAQQAhBwJAIAJBCUkNACADQQlJDQAgAkEKRiACLQDTMEEDSXJFDQAgA0EKRiADLQDTMEEDSXIgBUEBc3EhBwsgACAHOgA0IAEoAgQNASAAELoCDAULIABBADoANCAHQQVJDQEgABC5AgwEC0EAIAdFDQEaIABBCjoAECAGQgA3AgggBkGIAjYCBCAGQYkCNgIAIAAgBv0AAgD9CwIUDAMLIAdBAkYNASABKAIERQsgBiEIAn8gAkEKRwRAQQsgAi0A0zBBAksNARoLIABBCjoAEEEKCyEJBEAgCCAJEKYBBSAIIAkQpQELIAAgBv0AAgD9CwIUDAELIAZBCxCnASAAIAb9AAIA/QsCFAsgBkEQaiQAIAAL1QkEDn8RewN+AXwgAP0AAyAiF/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAhghCCAAKAIQIQkgACgCDCEKIAAoAgghBiAAKAIAIQsgF/0bAiEHIAAoAgQiDEEITgRAIBf9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsICQoLCAkKCwgJCgv9DP////8AAAAA/////wAAAAD9TiEWIAatISEgB6whIiAGQQBMIQ1BCCEAA0AgASEEIAAhASAIIARBA3QiAmoiAP0AADAhGCACIAlqIgP9AAAwIRMgAP0AACAhGSAD/QAAICEQIAD9AAAQIRogA/0AABAhESAA/QAAACEbIAP9AAAAIRICQCANRQRAIAIgC2ohDv0MAAAAAAAAAAAAAAAAAAAAACEUIBYhD0EAIQIDQCAUIA4gAiAKbGoiBf0AAAAgFf1RIhwgHP1IIAX9AAAQIBX9USIdIB39SP1QIAX9AAAwIBX9USIeIB79SCAF/QAAICAV/VEiHyAf/Uj9UP1Q/VAhFCAYIA8gEyAe/Un9Tv25ASEYIBkgDyAQIB/9Sf1O/bkBIRkgGiAPIBEgHf1J/U79uQEhGiAbIA8gEiAc/Un9Tv25ASEbIA/9DAEAAAAAAAAAAQAAAAAAAAD9rgEhDyASIBz99wEhEiARIB399wEhESAQIB/99wEhECATIB799wEhEyACQQFqIgIgBkcNAAsMAQv9DAAAAAAAAAAAAAAAAAAAAAAhFAsgAyAS/QsAACAAIBv9CwAAIAMgEf0LABAgACAa/QsAECADIBD9CwAgIAAgGf0LACAgAyAT/QsAMCAAIBj9CwAwAkAgFP1kRQ0AIA0NAANAIAggBEEDdCIAaiEDIAAgC2ohAiAAIAlqIQBCACEgA0AgACsAACIjICNhBEAgAiAKICCnbGorAAAiIyAjYgRAIAAgIzkAACADICAgInw3AAALICBCAXwiICAhUg0BCwsgBEEBaiIEIAFHDQALCyABQQhqIgAgDEwNAAsLIAEgDEgEQCAXIA/9DQgJCgsICQoLCAkKCwgJCgv9DP////8AAAAA/////wAAAAD9TiETIAatISEgB6whIiAGQQBMIQMDQAJAIAMNAEECIAwgAWsiACAAQQJOGyIEQQN0/Q8hFCALIAFBA3QiAGohAiAAIAlqIgX9AAAAIRAgACAIaiIH/QAAACERQQAhAP0MAAAAAAAAAAAAAAAAAAAAACESIBMhDwNAIBIgAiAAIApsav0AAAAgFf1R/QwAAAAAAADw/wAAAAAAAPD/IBT9DAABAgMEBQYHCAkKCwwNDg/9KP1SIhYgFv1I/VAhEiARIA8gECAW/Un9Tv25ASERIA/9DAEAAAAAAAAAAQAAAAAAAAD9rgEhDyAQIBb99wEhECAAQQFqIgAgBkcNAAsgBSAQ/QsAACAHIBH9CwAAIBL9ZEUNACABIARqIQIgASEEA0AgCCAEQQN0IgBqIQUgACALaiEHIAAgCWohAEIAISADQCAAKwAAIiMgI2EEQCAHIAogIKdsaisAACIjICNiBEAgACAjOQAAIAUgICAifDcAAAsgIEIBfCIgICFSDQELCyAEQQFqIgQgAkgNAAsLIAFBAmoiASAMSA0ACwsL9gcEDn8MewR+AnwgAP0AAyAiD/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByETIAAoAggiAkEASgRAIwBBgAFrIQEgACgCGCEFIAAoAhAhBiAAKAIEIQcgACgCACEIIAAoAhRBA3QhCSACrSEcIAAoAgwhCiAP/RsDrCEdIA/9GwKsIR4DQCAGIAkgG6ciAGwiC2oiDCsAACIfISAgCCAAIApsaiINIQMgByECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiD/0LBBAgAP0MAAAAAAAA8P8AAAAAAADw/yIS/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyACQQhtIgAgAEH9/z9OGyEEIAJBCE4EQEEBIAQgBEEBTBshDkEAIQAgAf0ABHAhECAB/QAEYCEUIAH9AARQIRUgAf0ABEAhFiAB/QAEMCEXIAH9AAQgIRggAf0ABBAhGSAB/QAEACEaA0AgASAaIAP9AAAAIBP9USIR/fcBIhr9CwQAIAEgGSARIBH9SP1QIhn9CwQQIAEgGCAD/QAAECAT/VEiEf33ASIY/QsEICABIBcgESAR/Uj9UCIX/QsEMCABIBYgA/0AACAgE/1RIhH99wEiFv0LBEAgASAVIBEgEf1I/VAiFf0LBFAgASAUIAP9AAAwIBP9USIR/fcBIhT9CwRgIAEgECARIBH9SP1QIhD9CwRwIANBQGshAyAAQQFqIgAgDkcNAAsLAkAgAiAEQQN0ayICQQdKDQAgAkEBSgRAA0AgEiAD/QAAACAT/VEiEP33ASESIA8gECAQ/Uj9UCEPIAJBA0sgAkECayECIANBEGohAw0ACwsgAkEBR0EAIQINACASIAP9AAAAIBP9Uf0M//////////8AAAAAAAAAAP1O/QwAAAAAAAAAAAAAAAAAAPD//VAiEP33ASESIA8gECAQ/Uj9UCEPCyAMICD9FCIQIBD9SCAB/QAEECAP/VAgAf0ABDD9UCAB/QAEUP1QIAH9AARw/VAiFCAB/QAEACAB/QAEIP33ASAB/QAEQCAB/QAEYP33Af33ASAS/fcBIhL9UCIPIA/9DQgJCgsMDQ4PAAECAwQFBgciDyAP/Uj9UCASIA/99wEgEP33Af1QIBT9UCIP/SEAIiA5AAAgAg0ACwJAIB8gH2INACAfICBhDQAgDyAT/Q0AAQIDBAUGBwABAgMEBQYHIRJBACEAA0AgACICQRBqIQAgEiACIA1q/QAAACAT/VEiD/1HIA8gD/1I/VD9ZCIDRQ0ACyAFIAtqIAIgA2hqQQN2rSAbIB1+IB58fDcAAAsgG0IBfCIbIBxSDQALCwunCQMOfxF7AX0gAP0AAyAiGv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEWIAAoAhghCCAAKAIQIQkgACgCDCEKIAAoAgghBiAAKAIAIQsgGv0bAiEOIAAoAgQiDEEQTgRAIBr9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsICQoLCAkKCwgJCgshGyAGQQBMIQdBECEAA0AgAiEDIAAhAiAIIANBAnQiBGoiAP0AADAhECAEIAlqIgH9AAAwIREgAP0AACAhEiAB/QAAICETIAD9AAAQIRQgAf0AABAhFSAA/QAAACEXIAH9AAAAIRgCQCAHRQRAIAQgC2ohDf0MAAAAAAAAAAAAAAAAAAAAACEZIBshD0EAIQQDQCAQIA/9uQEgECARIA0gBCAKbGoiBf0AADAgFv1RIhz9Q/1SIRAgEiAP/bkBIBIgEyAF/QAAICAW/VEiHf1D/VIhEiAUIA/9uQEgFCAVIAX9AAAQIBb9USIe/UP9UiEUIBcgD/25ASAXIBggBf0AAAAgFv1RIh/9Q/1SIRcgHCAc/UIgHSAd/UL9UCAeIB79Qv1QIB8gH/1C/VAgGf1QIRkgD/0MAQAAAAEAAAABAAAAAQAAAP2uASEPIBEgHP3rASERIBMgHf3rASETIBUgHv3rASEVIBggH/3rASEYIARBAWoiBCAGRw0ACwwBC/0MAAAAAAAAAAAAAAAAAAAAACEZCyABIBj9CwAAIAAgF/0LAAAgASAV/QsAECAAIBT9CwAQIAEgE/0LACAgACAS/QsAICABIBH9CwAwIAAgEP0LADACQCAZ/WRFDQAgBw0AA0AgCCADQQJ0IgBqIQQgACALaiEFIAAgCWohAUEAIQADQCABKgAAIiAgIFsEQCAFIAAgCmxqKgAAIiAgIFwEQCABICA4AAAgBCAAIA5qNgAACyAAQQFqIgAgBkcNAQsLIANBAWoiAyACRw0ACwsgAkEQaiIAIAxMDQALCyACIAxIBEAgGiAP/Q0ICQoLCAkKCwgJCgsICQoLIRsgBkEATCEEA0ACQCAEDQAgCyACQQJ0IgBqIQP9DAAAgP8AAID/AACA/wAAgP9BBCAMIAJrIgEgAUEEThsiAUECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiFP1PIRUgACAJaiIF/QAAACEQIAAgCGoiB/0AAAAhEUEAIQD9DAAAAAAAAAAAAAAAAAAAAAAhEiAbIQ8DQCARIA/9uQEgESAQIAMgACAKbGr9AAAAIBb9USAU/U4gFf1QIhP9Q/1SIREgD/0MAQAAAAEAAAABAAAAAQAAAP2uASEPIBAgE/3rASEQIBMgE/1CIBL9UCESIABBAWoiACAGRw0ACyAFIBD9CwAAIAcgEf0LAAAgEv1kRQ0AIAEgAmohBSACIQMDQCAIIANBAnQiAGohByAAIAtqIQ0gACAJaiEBQQAhAANAIAEqAAAiICAgWwRAIA0gACAKbGoqAAAiICAgXARAIAEgIDgAACAHIAAgDmo2AAALIABBAWoiACAGRw0BCwsgA0EBaiIDIAVIDQALCyACQQRqIgIgDEgNAAsLC6QIAxJ/DHsCfSAA/QADICIT/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRcgACgCCCIGQQBKBEAjAEGAAWshASAAKAIYIQcgACgCECEIIAAoAgwhCSAAKAIEIQogACgCACELIBP9GwMhDCAT/RsCIQ0gACgCFEECdCEOA0AgCCAFIA5sIg9qIhAqAAAiHyEgIAsgBSAJbGoiESECIAohAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIhP9CwQQIAD9DAAAgP8AAID/AACA/wAAgP8iFP0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gA0EQbSIAIABB/f8/ThshBCADQRBOBEBBASAEIARBAUwbIRJBACEAIAH9AARwIRUgAf0ABGAhGCAB/QAEUCEZIAH9AARAIRogAf0ABDAhGyAB/QAEICEcIAH9AAQQIR0gAf0ABAAhHgNAIAEgHiAC/QAAACAX/VEiFv3rASIe/QsEACABIBYgFv1CIB39UCId/QsEECABIBwgAv0AABAgF/1RIhb96wEiHP0LBCAgASAWIBb9QiAb/VAiG/0LBDAgASAaIAL9AAAgIBf9USIW/esBIhr9CwRAIAEgFiAW/UIgGf1QIhn9CwRQIAEgGCAC/QAAMCAX/VEiFv3rASIY/QsEYCABIBYgFv1CIBX9UCIV/QsEcCACQUBrIQIgAEEBaiIAIBJHDQALCwJAIAMgBEEEdGsiAEEPSgRAIAAhAwwBCyAAQQNKBEADQCAUIAL9AAAAIBf9USIV/esBIRQgFSAV/UIgE/1QIRMgAEEHSyAAQQRrIQAgAkEQaiECDQALC0EAIQMgAEEATA0AIBQgAv0AAAAgF/1R/QwAAID/AACA/wAAgP8AAID/IABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VIiFf3rASEUIBUgFf1CIBP9UCETCyAQICD9EyIVIBX9QiAB/QAEECAT/VAgAf0ABDD9UCAB/QAEUP1QIAH9AARw/VAiGCAB/QAEACAB/QAEIP3rASAB/QAEQCAB/QAEYP3rAf3rASAU/esBIhT9UCITIBP9DQgJCgsMDQ4PAAECAwQFBgciEyAT/UIgGP1QIhggFCAT/esBIhT9UCITIBP9DQQFBgcAAQIDDA0ODwgJCgsiEyAT/UL9UCAY/VAgFCAT/esBIBX96wH9UCIT/R8AIiA4AAAgAw0ACwJAIB8gH1wNACAfICBbDQAgEyAX/Q0AAQIDAAECAwABAgMAAQIDIRRBACEAA0AgACIDQRBqIQAgFCADIBFq/QAAACAX/VEiE/1BIBMgE/1C/VD9ZCICRQ0ACyAHIA9qIAUgDGwgDWogAyACaGpBAnZqNgAACyAFQQFqIgUgBkcNAAsLC/gGAgt/EHtBCCEBIAD9AAMgIhf9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchESAAKAIYIQcgACgCECEIIAAoAgwhCSAAKAIIIQYgACgCACEKAkAgACgCBCIEQQhIDQAgBkEASgRAIBf9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsICQoLCAkKCwgJCgv9DP////8AAAAA/////wAAAAD9TiESQQAhAANAIAEhAyAKIABBA3QiAGohCyAAIAdqIgH9AAAwIRMgACAIaiIC/QAAMCENIAH9AAAgIRQgAv0AACAhDiAB/QAAECEVIAL9AAAQIRAgAf0AAAAhFiAC/QAAACEPQQAhACASIQwDQCATIAwgCyAAIAlsaiIF/QAAMCAR/VEiGCAN/dkB/U79uQEhEyAUIAwgBf0AACAgEf1RIhkgDv3ZAf1O/bkBIRQgFSAMIAX9AAAQIBH9USIaIBD92QH9Tv25ASEVIBYgDCAF/QAAACAR/VEiGyAP/dkB/U79uQEhFiAM/QwBAAAAAAAAAAEAAAAAAAAA/a4BIQwgDyAbIA8gG/3ZAf1SIQ8gECAaIBAgGv3ZAf1SIRAgDiAZIA4gGf3ZAf1SIQ4gDSAYIA0gGP3ZAf1SIQ0gAEEBaiIAIAZHDQALIAIgD/0LAAAgASAW/QsAACACIBD9CwAQIAEgFf0LABAgAiAO/QsAICABIBT9CwAgIAIgDf0LADAgASAT/QsAMCADIgBBCGoiASAETA0ACwwBCwNAIAEiA0EIaiIAIQEgACAETA0ACwsCQCADIARODQAgBkEATA0AIBcgDP0NCAkKCwgJCgsICQoLCAkKC/0M/////wAAAAD/////AAAAAP1OIRIDQEECIAQgA2siACAAQQJOG0EDdP0PIRAgCiADQQN0IgBqIQIgACAHaiIF/QAAACEOIAAgCGoiAP0AAAAhDEEAIQEgEiENA0AgAiABIAlsav0AAAAgEf1R/QwAAAAAAAAAgAAAAAAAAACAIBD9DAABAgMEBQYHCAkKCwwNDg/9KP1SIg8gDCAMIA/92AEiD/1SIQwgDiANIA/9Tv25ASEOIA39DAEAAAAAAAAAAQAAAAAAAAD9rgEhDSABQQFqIgEgBkcNAAsgACAM/QsAACAFIA79CwAAIANBAmoiAyAESA0ACwsLqAcDB3sOfwZ+IAD9AAMgIgH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchBCAAKAIIIglBAEoEQCMAQYABayEIIAAoAhghDCAAKAIQIQ0gACgCBCEOIAAoAgAhDyAAKAIUQQN0IRAgCa0hGCAAKAIMIREgAf0bA6whGSAB/RsCrCEaA0AgDSAQIBanIgBsIhJqIhMpAAAiGyEXIA8gACARbGoiFCEKIA4hCQNAQQQhCyAIIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAAAAAAAAgAAAAAAAAACAIgH9CwQAIABBIGohACALQQFrIgsNAAtB/f8/IAlBCG0iACAAQf3/P04bIQsgCUEITgRAQQEgCyALQQFMGyEVQQAhACAI/QAEYCECIAj9AARAIQMgCP0ABCAhBiAI/QAEACEHA0AgCCAHIAr9AAAAIAT9USIFIAcgBf3ZAf1SIgf9CwQAIAggBiAK/QAAECAE/VEiBSAGIAX92QH9UiIG/QsEICAIIAMgCv0AACAgBP1RIgUgAyAF/dkB/VIiA/0LBEAgCCACIAr9AAAwIAT9USIFIAIgBf3ZAf1SIgL9CwRgIApBQGshCiAAQQFqIgAgFUcNAAsLAkAgCSALQQN0ayIJQQdKDQAgCUEBSgRAA0AgASAK/QAAACAE/VEiAiABIAL92QH9UiEBIApBEGohCiAJQQNLIAlBAmshCQ0ACwsgCUEBR0EAIQkNACABIAr9AAAAIAT9Uf0M//////////8AAAAAAAAAAP1O/QwAAAAAAAAAAAAAAAAAAACA/VAiAiABIAL92QH9UiEBCyATIAj9AAQAIgIgCP0ABCAiAyACIAP92QH9UiICIAj9AARAIgMgCP0ABGAiBiADIAb92QH9UiIDIAIgA/3ZAf1SIgIgASACIAH92QH9UiIBIAEgCP0ABDAgCP0ABBD9UCAI/QAEUP1QIAj9AARw/VAiAv1QIgMgA/0NCAkKCwwNDg8AAQIDBAUGByIDIAEgA/3ZAf1SIgEgF/0SIgMgASAD/dkB/VIgAv1QIgH9WwAAACAB/R0AIRcgCQ0ACyAXIBtSBEAgASAE/Q0AAQIDBAUGBwABAgMEBQYHIQFBACEAA0AgACIJQRBqIQAgCSAUav0AAAAgBP1RIAH91gH9ZCIKRQ0ACyAMIBJqIAkgCmhqQQN2rSAWIBl+IBp8fDcAAAsgFkIBfCIWIBhSDQALCwvCBgILfxB7QRAhASAA/QADICIX/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCGCEHIAAoAhAhCCAAKAIMIQkgACgCCCEGIAAoAgAhCgJAIAAoAgQiBEEQSA0AIAZBAEoEQCAX/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLCAkKCwgJCgsICQoLIRZBACEAA0AgASEDIAogAEECdCIAaiELIAAgB2oiAf0AADAhDSAAIAhqIgL9AAAwIQ4gAf0AACAhDyAC/QAAICEQIAH9AAAQIREgAv0AABAhEyAB/QAAACEUIAL9AAAAIRVBACEAIBYhDANAIA0gDP25ASANIA4gCyAAIAlsaiIF/QAAMCAS/VEiGP05/VIhDSAPIAz9uQEgDyAQIAX9AAAgIBL9USIZ/Tn9UiEPIBEgDP25ASARIBMgBf0AABAgEv1RIhr9Of1SIREgFCAM/bkBIBQgFSAF/QAAACAS/VEiG/05/VIhFCAM/QwBAAAAAQAAAAEAAAABAAAA/a4BIQwgDiAY/bgBIQ4gECAZ/bgBIRAgEyAa/bgBIRMgFSAb/bgBIRUgAEEBaiIAIAZHDQALIAIgFf0LAAAgASAU/QsAACACIBP9CwAQIAEgEf0LABAgAiAQ/QsAICABIA/9CwAgIAIgDv0LADAgASAN/QsAMCADIgBBEGoiASAETA0ACwwBCwNAIAEiA0EQaiIAIQEgACAETA0ACwsCQCADIARODQAgBkEATA0AIBcgDP0NCAkKCwgJCgsICQoLCAkKCyEWA0D9DAAAAIAAAACAAAAAgAAAAIBBBCAEIANrIgAgAEEEThtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIg/9TyEQIAogA0ECdCIAaiECIAAgB2oiBf0AAAAhDCAAIAhqIgD9AAAAIQ1BACEBIBYhDgNAIAwgDv25ASAMIAIgASAJbGr9AAAAIBL9USAP/U4gEP1QIhEgDf07/VIhDCAO/QwBAAAAAQAAAAEAAAABAAAA/a4BIQ4gDSAR/bgBIQ0gAUEBaiIBIAZHDQALIAAgDf0LAAAgBSAM/QsAACADQQRqIgMgBEgNAAsLC/UBAQN/IwBB8BJrIgAkACAAQejsADYCCCAAQRBqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgKAAgJ/BkAgAEG4BmoiASAAQQhqIgIQXiAAQYgCaiIDIAIQOCAAQaAEaiICIAEgAxBoIAIQRAcAIQEgACQAQaSBAkGQMTYCAEGggQJBADYCACABECYCQEGogQIoAgBBAUYEQAZAIAEQIxArDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHwEmokAAvhBgIGexR/IAD9AAMgIgH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchAiAAKAIIIg1BAEoEQCMAQYABayEHIAAoAhghDiAAKAIQIQ8gACgCDCEQIAAoAgQhESAAKAIAIRIgAf0bAyETIAH9GwIhFCAAKAIUQQJ0IRUDQCAPIAsgFWwiFmoiFygAACIYIQwgEiALIBBsaiIZIQggESEJA0BBBCEKIAchAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAIAAAACAAAAAgAAAAIAiAf0LBAAgAEEgaiEAIApBAWsiCg0AC0H9/z8gCUEQbSIAIABB/f8/ThshCiAJQRBOBEBBASAKIApBAUwbIRpBACEAIAf9AARgIQMgB/0ABEAhBCAH/QAEICEFIAf9AAQAIQYDQCAHIAYgCP0AAAAgAv1R/bgBIgb9CwQAIAcgBSAI/QAAECAC/VH9uAEiBf0LBCAgByAEIAj9AAAgIAL9Uf24ASIE/QsEQCAHIAMgCP0AADAgAv1R/bgBIgP9CwRgIAhBQGshCCAAQQFqIgAgGkcNAAsLAkAgCSAKQQR0ayIAQQ9KBEAgACEJDAELIABBA0oEQANAIAEgCP0AAAAgAv1R/bgBIQEgAEEHSyAAQQRrIQAgCEEQaiEIDQALC0EAIQkgAEEATA0AIAEgCP0AAAAgAv1R/QwAAACAAAAAgAAAAIAAAACAIABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VL9uAEhAQsgFyAH/QAEACAH/QAEIP24ASAH/QAEQCAH/QAEYP24Af24ASAB/bgBIgEgASAH/QAEMCAH/QAEEP1QIAf9AARQ/VAgB/0ABHD9UCIB/VAiAyAD/Q0ICQoLDA0ODwABAgMEBQYH/bgBIgMgAyAB/VAiAyAD/Q0EBQYHAAECAwwNDg8ICQoL/bgBIAz9Ef24ASAB/VAiAf1aAAAAIAH9GwAhDCAJDQALIAwgGEcEQCABIAL9DQABAgMAAQIDAAECAwABAgMhAUEAIQADQCAAIglBEGohACABIAkgGWr9AAAAIAL9Uf03/WQiCEUNAAsgDiAWaiALIBNsIBRqIAkgCGhqQQJ2ajYAAAsgC0EBaiILIA1HDQALCwu/AQICfAZ/AkAgACgCCCIEQQBMDQAgACgCECEDIAAoAgwhBSAAKAIAIQYgACgCFCIABEAgAEEDdCEHQQAhAANAIAMgACAHbGoiCCAGIAAgBWxqKwAAIgEgASAIKwAAIgIgASABYhsgASACZBs5AAAgAEEBaiIAIARHDQALDAELIAMrAAAhAUEAIQADQCAGIAAgBWxqKwAAIgIgAiABIAIgAmIbIAEgAmMbIQEgAEEBaiIAIARHDQALIAMgATkAAAsL8wYCD38NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQQhIIQ8gByEGA0BBgIDAAEEBIAYgBkEBTBsiACAAQYCAwABOGyEJIAcgBWshCiANIAUgCGxqIQQgDCECIA4hASAPRQRAA0AgASELQQQhASADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAAAAAADw/wAAAAAAAPD//QsEACAAQSBqIQAgAUEBayIBDQALQQAhASAD/QAEcCEQIAP9AARgIRIgA/0ABFAhESAD/QAEQCEWIAP9AAQwIRMgA/0ABCAhFyAD/QAEECEUIAP9AAQAIRggCkEASgRAA0AgEiAEIAEgCGxqIgD9AAAwIBX9USIZ/fcBIRIgFiAA/QAAICAV/VEiGv33ASEWIBcgAP0AABAgFf1RIhv99wEhFyAYIAD9AAAAIBX9USIc/fcBIRggECAZIBn9SP1QIRAgESAaIBr9SP1QIREgEyAbIBv9SP1QIRMgFCAcIBz9SP1QIRQgAUEBaiIBIAlHDQALCyACIBQgAv0AAAAiFCAU/Uj9UCAYIBT99wH9UP0LAAAgAiATIAL9AAAQIhMgE/1I/VAgFyAT/fcB/VD9CwAQIAIgESAC/QAAICIRIBH9SP1QIBYgEf33Af1Q/QsAICACIBAgAv0AADAiECAQ/Uj9UCASIBD99wH9UP0LADAgC0EIayEBIAJBQGshAiAEQUBrIQQgC0EPSw0ACwsgAUEASgRAA0BBACEA/QwAAAAAAADw/wAAAAAAAPD/IRD9DAAAAAAAAAAAAAAAAAAAAAAhEiAKQQBKBEBBAiABIAFBAk8bQQN0/Q8hFgNAIBAgBCAAIAhsav0AAAAgFf1R/QwAAAAAAADw/wAAAAAAAPD/IBb9DAABAgMEBQYHCAkKCwwNDg/9KP1SIhH99wEhECASIBEgEf1I/VAhEiAAQQFqIgAgCUcNAAsLIAIgEiAQIAL9AAAAIhD99wH9UCAQIBD9SP1Q/QsAACACQRBqIQIgBEEQaiEEIAFBAkogAUECayEBDQALCyAGQYCAQGohBiAFQYCAQGsiBSAHSA0ACwsL1QYDDX8MewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCsAACEaIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIg79CwQQIAD9DAAAAAAAAPD/AAAAAAAA8P8iEf0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gAkEIbSIAIABB/f8/ThshBCACQQhOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ8gAf0ABGAhEyAB/QAEUCEUIAH9AARAIRUgAf0ABDAhFiAB/QAEICEXIAH9AAQQIRggAf0ABAAhGQNAIAEgGSAD/QAAACAS/VEiEP33ASIZ/QsEACABIBggECAQ/Uj9UCIY/QsEECABIBcgA/0AABAgEv1RIhD99wEiF/0LBCAgASAWIBAgEP1I/VAiFv0LBDAgASAVIAP9AAAgIBL9USIQ/fcBIhX9CwRAIAEgFCAQIBD9SP1QIhT9CwRQIAEgEyAD/QAAMCAS/VEiEP33ASIT/QsEYCABIA8gECAQ/Uj9UCIP/QsEcCADQUBrIQMgAEEBaiIAIA1HDQALCwJAIAIgBEEDdGsiAkEHSg0AIAJBAUoEQANAIBEgA/0AAAAgEv1RIg/99wEhESAOIA8gD/1I/VAhDiACQQNLIAJBAmshAiADQRBqIQMNAAsLIAJBAUdBACECDQAgESAD/QAAACAS/VH9DP//////////AAAAAAAAAAD9Tv0MAAAAAAAAAAAAAAAAAADw//1QIg/99wEhESAOIA8gD/1I/VAhDgsgDCAa/RQiDyAP/UggAf0ABBAgDv1QIAH9AAQw/VAgAf0ABFD9UCAB/QAEcP1QIhMgAf0ABAAgAf0ABCD99wEgAf0ABEAgAf0ABGD99wH99wEgEf33ASIR/VAiDiAO/Q0ICQoLDA0ODwABAgMEBQYHIg4gDv1I/VAgESAO/fcBIA/99wH9UCAT/VD9IQAiGjkAACACDQALIAVBAWoiBSAGRw0ACwsLvwECAn0GfwJAIAAoAggiBEEATA0AIAAoAhAhAyAAKAIMIQUgACgCACEGIAAoAhQiAARAIABBAnQhB0EAIQADQCADIAAgB2xqIgggBiAAIAVsaioAACIBIAEgCCoAACICIAEgAVwbIAEgAl4bOAAAIABBAWoiACAERw0ACwwBCyADKgAAIQFBACEAA0AgBiAAIAVsaioAACICIAIgASACIAJcGyABIAJdGyEBIABBAWoiACAERw0ACyADIAE4AAALC6gHAg9/DXsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFSAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEQSCEPIAchBgNAQYCAwABBASAGIAZBAUwbIgAgAEGAgMAAThshCSAHIAVrIQogDSAFIAhsaiEEIAwhAiAOIQEgD0UEQANAIAEhC0EEIQEgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAACA/wAAgP8AAID/AACA//0LBAAgAEEgaiEAIAFBAWsiAQ0AC0EAIQEgA/0ABHAhESAD/QAEYCESIAP9AARQIRAgA/0ABEAhFiAD/QAEMCETIAP9AAQgIRggA/0ABBAhFCAD/QAEACEZIApBAEoEQANAIBIgBCABIAhsaiIA/QAAMCAV/VEiF/3rASESIBYgAP0AACAgFf1RIhr96wEhFiAYIAD9AAAQIBX9USIb/esBIRggGSAA/QAAACAV/VEiHP3rASEZIBcgF/1CIBH9UCERIBogGv1CIBD9UCEQIBsgG/1CIBP9UCETIBwgHP1CIBT9UCEUIAFBAWoiASAJRw0ACwsgAiAC/QAAACIXIBf9QiAU/VAgGSAX/esB/VD9CwAAIAIgAv0AABAiFCAU/UIgE/1QIBggFP3rAf1Q/QsAECACIAL9AAAgIhMgE/1CIBD9UCAWIBP96wH9UP0LACAgAiAC/QAAMCIQIBD9QiAR/VAgEiAQ/esB/VD9CwAwIAtBEGshASACQUBrIQIgBEFAayEEIAtBH0sNAAsLIAFBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAgP8AAID/AACA/wAAgP8hEgwBC/0MAACA/wAAgP8AAID/AACA/0EEIAEgAUEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIhb9TyET/QwAAID/AACA/wAAgP8AAID/IRL9DAAAAAAAAAAAAAAAAAAAAAAhEUEAIQADQCASIAQgACAIbGr9AAAAIBX9USAW/U4gE/1QIhD96wEhEiAQIBD9QiAR/VAhESAAQQFqIgAgCUcNAAsLIAIgAv0AAAAiECAQ/UIgEf1QIBIgEP3rAf1Q/QsAACACQRBqIQIgBEEQaiEEIAFBBEogAUEEayEBDQALCyAGQYCAQGohBiAFQYCAQGsiBSAHSA0ACwsLkAcDDX8MewF9IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEECdCELA0AgCiAFIAhsaiECIAcgBSALbGoiDCoAACEaIAkhAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIg79CwQQIAD9DAAAgP8AAID/AACA/wAAgP8iEf0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gA0EQbSIAIABB/f8/ThshBCADQRBOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ8gAf0ABGAhEyAB/QAEUCEUIAH9AARAIRUgAf0ABDAhFiAB/QAEICEXIAH9AAQQIRggAf0ABAAhGQNAIAEgGSAC/QAAACAS/VEiEP3rASIZ/QsEACABIBAgEP1CIBj9UCIY/QsEECABIBcgAv0AABAgEv1RIhD96wEiF/0LBCAgASAQIBD9QiAW/VAiFv0LBDAgASAVIAL9AAAgIBL9USIQ/esBIhX9CwRAIAEgECAQ/UIgFP1QIhT9CwRQIAEgEyAC/QAAMCAS/VEiEP3rASIT/QsEYCABIBAgEP1CIA/9UCIP/QsEcCACQUBrIQIgAEEBaiIAIA1HDQALCwJAIAMgBEEEdGsiAEEPSgRAIAAhAwwBCyAAQQNKBEADQCARIAL9AAAAIBL9USIP/esBIREgDyAP/UIgDv1QIQ4gAEEHSyAAQQRrIQAgAkEQaiECDQALC0EAIQMgAEEATA0AIBEgAv0AAAAgEv1R/QwAAID/AACA/wAAgP8AAID/IABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VIiD/3rASERIA8gD/1CIA79UCEOCyAMIBr9EyIPIA/9QiAB/QAEECAO/VAgAf0ABDD9UCAB/QAEUP1QIAH9AARw/VAiEyAB/QAEACAB/QAEIP3rASAB/QAEQCAB/QAEYP3rAf3rASAR/esBIhH9UCIOIA79DQgJCgsMDQ4PAAECAwQFBgciDiAO/UIgE/1QIhMgESAO/esBIhH9UCIOIA79DQQFBgcAAQIDDA0ODwgJCgsiDiAO/UL9UCAT/VAgESAO/esBIA/96wH9UP0fACIaOAAAIAMNAAsgBUEBaiIFIAZHDQALCwuvAQICfgZ/AkAgACgCCCIEQQBMDQAgACgCECEDIAAoAgwhBSAAKAIAIQYgACgCFCIABEAgAEEDdCEHQQAhAANAIAMgACAHbGoiCCAGIAAgBWxqKQAAIgEgCCkAACICIAEgAlUbNwAAIABBAWoiACAERw0ACwwBCyADKQAAIQFBACEAA0AgBiAAIAVsaikAACICIAEgASACUxshASAAQQFqIgAgBEcNAAsgAyABNwAACwvDBgIGew9/IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIQYgACgCCCINQQBKBEAjAEGAAWshCSAAKAIQIRIgACgCDCEOIAAoAgAhEyAAKAIEIhRBCEghFSANIQwDQEGAgMAAQQEgDCAMQQFMGyIAIABBgIDAAE4bIQ8gDSALayEQIBMgCyAObGohCiASIQggFCEHIBVFBEADQCAHIRFBBCEHIAkhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAAAAAACAAAAAAAAAAID9CwQAIABBIGohACAHQQFrIgcNAAtBACEHIAn9AARgIQIgCf0ABEAhBCAJ/QAEICEFIAn9AAQAIQEgEEEASgRAA0AgAiAKIAcgDmxqIgD9AAAwIAb9USIDIAIgA/3ZAf1SIQIgBCAA/QAAICAG/VEiAyAEIAP92QH9UiEEIAUgAP0AABAgBv1RIgMgBSAD/dkB/VIhBSABIAD9AAAAIAb9USIDIAEgA/3ZAf1SIQEgB0EBaiIHIA9HDQALIAkgAv0LBGAgCSAE/QsEQCAJIAX9CwQgCyAJIAH9CwQAIAggASAI/QAAACIDIAEgA/3ZAf1SIAn9AAQQ/VD9CwAAIAggBSAI/QAAECIBIAUgAf3ZAf1SIAn9AAQw/VD9CwAQIAggBCAI/QAAICIBIAQgAf3ZAf1SIAn9AARQ/VD9CwAgIAggAiAI/QAAMCIBIAIgAf3ZAf1SIAn9AARw/VD9CwAwIBFBCGshByAIQUBrIQggCkFAayEKIBFBD0sNAAsLIAdBAEoEQANAQQAhAP0MAAAAAAAAAIAAAAAAAAAAgCEBIBBBAEoEQEECIAcgB0ECTxtBA3T9DyECA0AgASAKIAAgDmxq/QAAACAG/VH9DAAAAAAAAACAAAAAAAAAAIAgAv0MAAECAwQFBgcICQoLDA0OD/0o/VIiBCABIAT92QH9UiEBIABBAWoiACAPRw0ACwsgCCABIAj9AAAAIgIgASAC/dkB/VL9CwAAIAhBEGohCCAKQRBqIQogB0ECSiAHQQJrIQcNAAsLIAxBgIBAaiEMIAtBgIBAayILIA1IDQALCwsFAEGMNAudBgMNfwd7AX4gAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEiAAKAIIIgZBAEoEQCMAQYABayEBIAAoAhAhByAAKAIMIQggACgCBCEJIAAoAgAhCiAAKAIUQQN0IQsDQCAKIAUgCGxqIQMgByAFIAtsaiIMKQAAIRUgCSECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAAAAAACAAAAAAAAAAIAiDv0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gAkEIbSIAIABB/f8/ThshBCACQQhOBEBBASAEIARBAUwbIQ1BACEAIAH9AARgIQ8gAf0ABEAhECAB/QAEICETIAH9AAQAIRQDQCABIBQgA/0AAAAgEv1RIhEgFCAR/dkB/VIiFP0LBAAgASATIAP9AAAQIBL9USIRIBMgEf3ZAf1SIhP9CwQgIAEgECAD/QAAICAS/VEiESAQIBH92QH9UiIQ/QsEQCABIA8gA/0AADAgEv1RIhEgDyAR/dkB/VIiD/0LBGAgA0FAayEDIABBAWoiACANRw0ACwsCQCACIARBA3RrIgJBB0oNACACQQFKBEADQCAOIAP9AAAAIBL9USIPIA4gD/3ZAf1SIQ4gA0EQaiEDIAJBA0sgAkECayECDQALCyACQQFHQQAhAg0AIA4gA/0AAAAgEv1R/Qz//////////wAAAAAAAAAA/U79DAAAAAAAAAAAAAAAAAAAAID9UCIPIA4gD/3ZAf1SIQ4LIAwgAf0ABAAiDyAB/QAEICIQIA8gEP3ZAf1SIg8gAf0ABEAiECAB/QAEYCITIBAgE/3ZAf1SIhAgDyAQ/dkB/VIiDyAOIA8gDv3ZAf1SIg4gDiAB/QAEMCAB/QAEEP1QIAH9AARQ/VAgAf0ABHD9UCIP/VAiECAQ/Q0ICQoLDA0ODwABAgMEBQYHIhAgDiAQ/dkB/VIiDiAV/RIiECAOIBD92QH9UiAP/VAiDv1bAAAAIA79HQAhFSACDQALIAVBAWoiBSAGRw0ACwsLqQEBB38CQCAAKAIIIgRBAEwNACAAKAIQIQMgACgCDCEFIAAoAgAhBiAAKAIUIgAEQCAAQQJ0IQFBACEAA0AgAyAAIAFsaiICIAYgACAFbGooAAAiByACKAAAIgIgAiAHSBs2AAAgAEEBaiIAIARHDQALDAELIAMoAAAhAANAIAYgASAFbGooAAAiAiAAIAAgAkgbIQAgAUEBaiIBIARHDQALIAMgADYAAAsLggYCD38FeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByETIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQRBIIQ8gByEGA0BBgIDAAEEBIAYgBkEBTBsiACAAQYCAwABOGyEJIAcgBWshCiANIAUgCGxqIQQgDCECIA4hASAPRQRAA0AgASELQQQhASADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAACAAAAAgAAAAIAAAACA/QsEACAAQSBqIQAgAUEBayIBDQALQQAhASAD/QAEYCERIAP9AARAIRIgA/0ABCAhFCAD/QAEACEQIApBAEoEQANAIBEgBCABIAhsaiIA/QAAMCAT/VH9uAEhESASIAD9AAAgIBP9Uf24ASESIBQgAP0AABAgE/1R/bgBIRQgECAA/QAAACAT/VH9uAEhECABQQFqIgEgCUcNAAsgAyAR/QsEYCADIBL9CwRAIAMgFP0LBCALIAMgEP0LBAAgAiAQIAL9AAAA/bgBIAP9AAQQ/VD9CwAAIAIgFCAC/QAAEP24ASAD/QAEMP1Q/QsAECACIBIgAv0AACD9uAEgA/0ABFD9UP0LACAgAiARIAL9AAAw/bgBIAP9AARw/VD9CwAwIAtBEGshASACQUBrIQIgBEFAayEEIAtBH0sNAAsLIAFBAEoEQANAAkAgCkEATARA/QwAAACAAAAAgAAAAIAAAACAIRAMAQv9DAAAAIAAAACAAAAAgAAAAIAiEEEEIAEgAUEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIhH9TyESQQAhAANAIBAgBCAAIAhsav0AAAAgE/1RIBH9TiAS/VD9uAEhECAAQQFqIgAgCUcNAAsLIAIgECAC/QAAAP24Af0LAAAgAkEQaiECIARBEGohBCABQQRKIAFBBGshAQ0ACwsgBkGAgEBqIQYgBUGAgEBrIgUgB0gNAAsLC+IFAg5/BnsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchESAAKAIIIgdBAEoEQCMAQYABayEBIAAoAhAhCCAAKAIMIQkgACgCBCEKIAAoAgAhCyAAKAIUQQJ0IQwDQCALIAUgCWxqIQIgCCAFIAxsaiINKAAAIQYgCiEDA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAIAAAACAAAAAgAAAAIAiD/0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gA0EQbSIAIABB/f8/ThshBCADQRBOBEBBASAEIARBAUwbIQ5BACEAIAH9AARgIRAgAf0ABEAhEiAB/QAEICETIAH9AAQAIRQDQCABIBQgAv0AAAAgEf1R/bgBIhT9CwQAIAEgEyAC/QAAECAR/VH9uAEiE/0LBCAgASASIAL9AAAgIBH9Uf24ASIS/QsEQCABIBAgAv0AADAgEf1R/bgBIhD9CwRgIAJBQGshAiAAQQFqIgAgDkcNAAsLAkAgAyAEQQR0ayIAQQ9KBEAgACEDDAELIABBA0oEQANAIA8gAv0AAAAgEf1R/bgBIQ8gAEEHSyAAQQRrIQAgAkEQaiECDQALC0EAIQMgAEEATA0AIA8gAv0AAAAgEf1R/QwAAACAAAAAgAAAAIAAAACAIABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VL9uAEhDwsgDSAB/QAEACAB/QAEIP24ASAB/QAEQCAB/QAEYP24Af24ASAP/bgBIg8gDyAB/QAEMCAB/QAEEP1QIAH9AARQ/VAgAf0ABHD9UCIP/VAiECAQ/Q0ICQoLDA0ODwABAgMEBQYH/bgBIhAgECAP/VAiECAQ/Q0EBQYHAAECAwwNDg8ICQoL/bgBIAb9Ef24ASAP/VAiD/1aAAAAIA/9GwAhBiADDQALIAVBAWoiBSAHRw0ACwsLsAEBB38CQCAAKAIIIgRBAEwNACAAKAIQIQMgACgCDCEFIAAoAgAhBiAAKAIUIgAEQCAAQQF0IQFBACEAA0AgAyAAIAFsaiICIAYgACAFbGouAAAiByACLgAAIgIgAiAHSBs7AAAgAEEBaiIAIARHDQALDAELIAMvAAAhAUEAIQADQCAGIAAgBWxqLgAAIgIgAcEiASABIAJIGyEBIABBAWoiACAERw0ACyADIAE7AAALC5QGAg9/BXsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEyAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEgSCEPIAchBgNAQYCAwABBASAGIAZBAUwbIgAgAEGAgMAAThshCSAHIAVrIQogDSAFIAhsaiEEIAwhAiAOIQEgD0UEQANAIAEhC0EEIQEgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAIAAgACAAIAAgACAAIAAgP0LBAAgAEEgaiEAIAFBAWsiAQ0AC0EAIQEgA/0ABGAhESAD/QAEQCESIAP9AAQgIRQgA/0ABAAhECAKQQBKBEADQCARIAQgASAIbGoiAP0AADAgE/1R/ZgBIREgEiAA/QAAICAT/VH9mAEhEiAUIAD9AAAQIBP9Uf2YASEUIBAgAP0AAAAgE/1R/ZgBIRAgAUEBaiIBIAlHDQALIAMgEf0LBGAgAyAS/QsEQCADIBT9CwQgCyADIBD9CwQAIAIgECAC/QAAAP2YASAD/QAEEP1Q/QsAACACIBQgAv0AABD9mAEgA/0ABDD9UP0LABAgAiASIAL9AAAg/ZgBIAP9AARQ/VD9CwAgIAIgESAC/QAAMP2YASAD/QAEcP1Q/QsAMCALQSBrIQEgAkFAayECIARBQGshBCALQT9LDQALCyABQQBKBEADQAJAIApBAEwEQP0MAIAAgACAAIAAgACAAIAAgCEQDAEL/QwAgACAAIAAgACAAIAAgACAQQggASABQQhPG0EBdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiEf1PIRL9DACAAIAAgACAAIAAgACAAIAhEEEAIQADQCAQIAQgACAIbGr9AAAAIBP9USAR/U4gEv1Q/ZgBIRAgAEEBaiIAIAlHDQALCyACIBAgAv0AAAD9mAH9CwAAIAJBEGohAiAEQRBqIQQgAUEISiABQQhrIQENAAsLIAZBgIBAaiEGIAVBgIBAayIFIAdIDQALCwvyBQIOfwZ7IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIREgACgCCCIHQQBKBEAjAEGAAWshASAAKAIQIQggACgCDCEJIAAoAgQhCiAAKAIAIQsgACgCFEEBdCEMA0AgCyAFIAlsaiECIAggBSAMbGoiDS8AACEGIAohAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAgACAAIAAgACAAIAAgACAIg/9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IANBIG0iACAAQf3/P04bIQQgA0EgTgRAQQEgBCAEQQFMGyEOQQAhACAB/QAEYCEQIAH9AARAIRIgAf0ABCAhEyAB/QAEACEUA0AgASAUIAL9AAAAIBH9Uf2YASIU/QsEACABIBMgAv0AABAgEf1R/ZgBIhP9CwQgIAEgEiAC/QAAICAR/VH9mAEiEv0LBEAgASAQIAL9AAAwIBH9Uf2YASIQ/QsEYCACQUBrIQIgAEEBaiIAIA5HDQALCwJAIAMgBEEFdGsiAEEfSgRAIAAhAwwBCyAAQQdKBEADQCAPIAL9AAAAIBH9Uf2YASEPIABBD0sgAEEIayEAIAJBEGohAg0ACwtBACEDIABBAEwNACAPIAL9AAAAIBH9Uf0MAIAAgACAAIAAgACAAIAAgCAAQQF0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1S/ZgBIQ8LIA0gAf0ABAAgAf0ABCD9mAEgAf0ABEAgAf0ABGD9mAH9mAEgD/2YASIPIA8gAf0ABDAgAf0ABBD9UCAB/QAEUP1QIAH9AARw/VAiD/1QIhAgEP0NCAkKCwwNDg8AAQIDBAUGB/2YASIQIBAgD/1QIhAgEP0NBAUGBwABAgMMDQ4PCAkKC/2YASIQIBAgD/1QQRD9rQH9mAEgBv0Q/ZgBIA/9UCIP/VkAAAAgD/0ZACEGIAMNAAsgBUEBaiIFIAdHDQALCwupAQEHfwJAIAAoAggiBEEATA0AIAAoAhAhAyAAKAIMIQUgACgCACEGIAAoAhQiAQRAQQAhAANAIAMgACABbGoiAiAGIAAgBWxqLAAAIgcgAiwAACICIAIgB0gbOgAAIABBAWoiACAERw0ACwwBCyADLQAAIQFBACEAA0AgBiAAIAVsaiwAACICIAHAIgEgASACSBshASAAQQFqIgAgBEcNAAsgAyABOgAACwuBBgIPfwV7IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIHQQBKBEAjAEGAAWshAyAAKAIQIQwgACgCDCEIIAAoAgAhDSAAKAIEIg5BwABIIQ8gByEGA0BBgIDAAEEBIAYgBkEBTBsiACAAQYCAwABOGyEJIAcgBWshCiANIAUgCGxqIQQgDCECIA4hASAPRQRAA0AgASELQQQhASADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QyAgICAgICAgICAgICAgICA/QsEACAAQSBqIQAgAUEBayIBDQALQQAhASAD/QAEYCERIAP9AARAIRMgA/0ABCAhFCAD/QAEACEQIApBAEoEQANAIBEgBCABIAhsaiIA/QAAMCAS/VH9eCERIBMgAP0AACAgEv1R/XghEyAUIAD9AAAQIBL9Uf14IRQgECAA/QAAACAS/VH9eCEQIAFBAWoiASAJRw0ACyADIBH9CwRgIAMgE/0LBEAgAyAU/QsEIAsgAyAQ/QsEACACIBAgAv0AAAD9eCAD/QAEEP1Q/QsAACACIBQgAv0AABD9eCAD/QAEMP1Q/QsAECACIBMgAv0AACD9eCAD/QAEUP1Q/QsAICACIBEgAv0AADD9eCAD/QAEcP1Q/QsAMCALQUBqIQEgAkFAayECIARBQGshBCALQf8ASw0ACwsgAUEASgRAA0BBACEAAkAgCkEATARA/QyAgICAgICAgICAgICAgICAIRAMAQtBECABIAFBEE8b/Q8hEf0MgICAgICAgICAgICAgICAgCEQA0AgECAEIAAgCGxq/QAAACAS/VH9DICAgICAgICAgICAgICAgIAgEf0MAAECAwQFBgcICQoLDA0OD/0o/VL9eCEQIABBAWoiACAJRw0ACwsgAiAQIAL9AAAA/Xj9CwAAIAJBEGohAiAEQRBqIQQgAUEQSiABQRBrIQENAAsLIAZBgIBAaiEGIAVBgIBAayIFIAdIDQALCwvfBQIOfwZ7IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIREgACgCCCIHQQBKBEAjAEGAAWshASAAKAIUIQggACgCECEJIAAoAgwhCiAAKAIEIQsgACgCACEMA0AgDCAFIApsaiECIAkgBSAIbGoiDS0AACEGIAshAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QyAgICAgICAgICAgICAgICAIg/9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IANBwABtIgAgAEH9/z9OGyEEIANBwABOBEBBASAEIARBAUwbIQ5BACEAIAH9AARgIRAgAf0ABEAhEiAB/QAEICETIAH9AAQAIRQDQCABIBQgAv0AAAAgEf1R/XgiFP0LBAAgASATIAL9AAAQIBH9Uf14IhP9CwQgIAEgEiAC/QAAICAR/VH9eCIS/QsEQCABIBAgAv0AADAgEf1R/XgiEP0LBGAgAkFAayECIABBAWoiACAORw0ACwsCQCADIARBBnRrIgBBP0oEQCAAIQMMAQsgAEEPSgRAA0AgDyAC/QAAACAR/VH9eCEPIABBH0sgAEEQayEAIAJBEGohAg0ACwtBACEDIABBAEwNACAPIAL9AAAAIBH9Uf14IA8gAP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sf9UiEPCyANIAH9AAQAIAH9AAQg/XggAf0ABEAgAf0ABGD9eP14IA/9eCIPIA8gAf0ABDAgAf0ABBD9UCAB/QAEUP1QIAH9AARw/VAiD/1QIhAgEP0NCAkKCwwNDg8AAQIDBAUGB/14IhAgECAP/VAiECAQ/Q0EBQYHAAECAwwNDg8ICQoL/XgiECAQIA/9UEEQ/a0B/XgiECAQIA/9UEEI/a0B/XggBv0P/XggD/1QIg/9WAAAACAP/RYAIQYgAw0ACyAFQQFqIgUgB0cNAAsLC+wBAQN/IwBBwAZrIgAkACAAQejsADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGgBGoiASAAEBQgAEGAAmoiAiAAEBRB6KwBIAEgAhBIuDkDAAcAIQEgACQAQaSBAkGAMTYCAEGggQJBADYCACABECYCQEGogQIoAgBBAUYEQAZAIAEQIxArDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHABmokAAvuCAMMfwl7AXwgACgCNCEGIAAoAjAhByAAKAIEIQMgACgCCCIFQQBKBEADQCANIAcgASAGbGr9CgAA/fABIQ0gAUEBaiIBIAVHDQALCyAAKAIYIQIgACgCECEJIAAoAgwhCiAAKAIAIQsgA0ECTgRAIANBAXYhAEEAIQEDQCACIAFBBHRqIgQgDSAE/QAAAP3wAf0LAAAgAUEBaiIBIABHDQALCyADQQFxBEAgAiADQQN0akEIayIAIA39IQAgACsAAKA5AAALQQAhAQJAIANBD0wEQEEAIQIMAQtBECEAIAVBAEwhCANAIAAhAiABQQN0IQQCQCAIBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEP/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACES/QwAAAAAAAAAAAAAAAAAAAAAIRP9DAAAAAAAAAAAAAAAAAAAAAAhFP0MAAAAAAAAAAAAAAAAAAAAACEVDAELIAQgC2ohDEEAIQH9DAAAAAAAAAAAAAAAAAAAAAAiFSEU/QwAAAAAAAAAAAAAAAAAAAAAIRP9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEOA0AgByABIAZsaisAACIWRAAAAAAAAAAAYgRAIBUgFv0UIg0gDCABIApsaiIA/QAAcP3yAf3wASEVIA8gDSAA/QAAUP3yAf3wASEPIBAgDSAA/QAAQP3yAf3wASEQIBEgDSAA/QAAMP3yAf3wASERIBIgDSAA/QAAIP3yAf3wASESIBMgDSAA/QAAEP3yAf3wASETIBQgDSAA/QAAAP3yAf3wASEUIA4gDSAA/QAAYP3yAf3wASEOCyABQQFqIgEgBUcNAAsLIAQgCWoiACAUIAD9AAAA/fAB/QsAACAAIBMgAP0AABD98AH9CwAQIAAgEiAA/QAAIP3wAf0LACAgACARIAD9AAAw/fAB/QsAMCAAIBAgAP0AAED98AH9CwBAIAAgDyAA/QAAUP3wAf0LAFAgACAOIAD9AABg/fAB/QsAYCAAIBUgAP0AAHD98AH9CwBwIAIiAUEQaiIAIANMDQALCyACIANIBEAgBUEATCEEA0BBAiADIAJrIgAgAEECThtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIQ4gAkEDdCEAAkAgBARA/QwAAAAAAAAAAAAAAAAAAAAAIQ0MAQsgACALaiEI/QwAAAAAAAAAAAAAAAAAAAAAIQ1BACEBA0AgByABIAZsaisAACIWRAAAAAAAAAAAYgRAIBb9FCAIIAEgCmxq/QAAAP3yASAN/fABIQ0LIAFBAWoiASAFRw0ACwsgACAJaiIAIAD9AAAAIA0gDv1O/fAB/QsAACACQQJqIgIgA0gNAAsLC7wEAgZ7Dn8gACgCCCIMQQBKBEAgACgCNCENIAAoAjAhDiAAKAIYIQ8gACgCECEQIAAoAgwhESAAKAIAIRIgACgCBCIIQXxxIRMgACgCFEEDdCEUA0AgDiAJIA1saiEKIBIgCSARbGohC0EEIQdBACEA/QwAAAAAAAAAAAAAAAAAAAAAIQL9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQEgCAJ/IAhBA0wEQEEADAELA0AgASAKIABBA3QiAGr9AAAAIgP9DAAAAAAAAAAAAAAAAAAAAAD9SCADIAAgC2r9AAAA/fIB/U798AEhASAFIAogAEEQciIAav0AAAAiBv0MAAAAAAAAAAAAAAAAAAAAAP1IIAYgACALav0AAAD98gH9Tv3wASEFIAIgA/3wASECIAQgBv3wASEEIAciAEEEaiIHIAhMDQALIBMLIgBKBEADQCABIAogAEEDdCIHav0AAAAgCCAAa0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sf9TiID/QwAAAAAAAAAAAAAAAAAAAAA/UggByALav0AAAAgA/3yAf1O/fABIQEgAiAD/fABIQIgAEECaiIAIAhIDQALCyAQIAkgFGwiAGoiByAFIAH98AEiAf0hACAB/SEBoCAHKwAAoDkAACAAIA9qIgAgBCAC/fABIgH9IQAgAf0hAaAgACsAAKA5AAAgCUEBaiIJIAxHDQALCwveBAIOfwR7IAAoAggiBkEASgRAIAAoAhAhCyAAKAIMIQcgACgCACEMIAAoAgQiDUEISCEOIAYhBQNAQYAIQQEgBSAFQQFMGyIAIABBgAhOGyEJIAYgBGshCiAMIAQgB2xqIQMgCyEBIA0hAiAORQRAA0BBACEA/QwAAAAAAAAAAAAAAAAAAAAAIg8hEP0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIRIgCkEASgRAA0AgDyADIAAgB2xqIgj9AAAwIg8gD/3yAf3wASEPIBAgCP0AACAiECAQ/fIB/fABIRAgESAI/QAAECIRIBH98gH98AEhESASIAj9AAAAIhIgEv3yAf3wASESIABBAWoiACAJRw0ACwsgASASIAH9AAAA/fAB/QsAACABIBEgAf0AABD98AH9CwAQIAEgECAB/QAAIP3wAf0LACAgASAPIAH9AAAw/fAB/QsAMCABQUBrIQEgA0FAayEDIAJBD0sgAkEIayECDQALCyACQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACEPDAELQQIgAiACQQJPG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SghEP0MAAAAAAAAAAAAAAAAAAAAACEPQQAhAANAIA8gAyAAIAdsav0AAAAgEP1OIg8gD/3yAf3wASEPIABBAWoiACAJRw0ACwsgASAPIAH9AAAA/fAB/QsAACABQRBqIQEgA0EQaiEDIAJBAkogAkECayECDQALCyAFQYAIayEFIARBgAhqIgQgBkgNAAsLC8oEAwZ7DH8BfCAAKAIIIgxBAEoEQCAAKAIQIQ0gACgCDCEOIAAoAgQhDyAAKAIAIRAgACgCFEEDdCERA0AgECAJIA5saiEAIA0gCSARbGoiEisAACETIA8hBwNAQf0HIAdBCG0iCCAIQf0HThshCv0MAAAAAAAAAAAAAAAAAAAAACECAkAgB0EISARA/QwAAAAAAAAAAAAAAAAAAAAAIQP9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQYMAQtBASAKIApBAUwbIQhBACEL/QwAAAAAAAAAAAAAAAAAAAAAIgMhBP0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQYDQCADIAD9AAAwIgEgAf3yAf3wASEDIAQgAP0AACAiASAB/fIB/fABIQQgBSAA/QAAECIBIAH98gH98AEhBSAGIAD9AAAAIgEgAf3yAf3wASEGIABBQGshACALQQFqIgsgCEcNAAsLAkAgByAKQQN0ayIHQQdKDQAgB0EBSgRAA0AgAiAA/QAAACIBIAH98gH98AEhAiAHQQNLIAdBAmshByAAQRBqIQANAAsLIAdBAUdBACEHDQAgAiAA/QAAAP0M//////////8AAAAAAAAAAP1OIgEgAf3yAf3wASECCyASIBMgAiAGIAX98AEgBCAD/fAB/fAB/fABIgH9IQAgAf0hAaCgIhM5AAAgBw0ACyAJQQFqIgkgDEcNAAsLC+MHAg9/DXsgACgCCCIHQQBKBEAjAEGAAWshAyAAKAIQIQwgACgCDCEIIAAoAgAhDSAAKAIEIg5BEEghDyAHIQYDQEGACEEBIAYgBkEBTBsiACAAQYAIThshCSAHIAVrIQogDSAFIAhsaiEEIAwhASAOIQIgD0UEQANAIAIhC0EEIQIgAyEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIAJBAWsiAg0AC0EAIQIgA/0ABHAhFSAD/QAEYCEWIAP9AARQIRcgA/0ABEAhGCAD/QAEMCEZIAP9AAQgIRogA/0ABBAhGyAD/QAEACEcIApBAEoEQANAIBYgBCACIAhsaiIA/QAAMCIR/V8iECAQ/fIB/fABIRYgGCAA/QAAICIS/V8iECAQ/fIB/fABIRggGiAA/QAAECIT/V8iECAQ/fIB/fABIRogHCAA/QAAACIU/V8iECAQ/fIB/fABIRwgFSARIBH9DQgJCgsMDQ4PCAkKCwwNDg/9XyIQIBD98gH98AEhFSAXIBIgEv0NCAkKCwwNDg8ICQoLDA0OD/1fIhAgEP3yAf3wASEXIBkgEyAT/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iECAQ/fIB/fABIRkgGyAUIBT9DQgJCgsMDQ4PCAkKCwwNDg/9XyIQIBD98gH98AEhGyACQQFqIgIgCUcNAAsLIAEgHCAB/QAAAP3wAf0LAAAgASAbIAH9AAAQ/fAB/QsAECABIBogAf0AACD98AH9CwAgIAEgGSAB/QAAMP3wAf0LADAgASAYIAH9AABA/fAB/QsAQCABIBcgAf0AAFD98AH9CwBQIAEgFiAB/QAAYP3wAf0LAGAgASAVIAH9AABw/fAB/QsAcCALQRBrIQIgAUGAAWohASAEQUBrIQQgC0EfSw0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAiESESDAELQQQgAiACQQRPG0ECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SghFEEAIQD9DAAAAAAAAAAAAAAAAAAAAAAiEiERA0AgESAEIAAgCGxq/QAAACAU/U4iE/1fIhAgEP3yAf3wASERIBIgEyAT/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iECAQ/fIB/fABIRIgAEEBaiIAIAlHDQALCyABIBEgAf0AAAD98AH9CwAAIAEgEiAB/QAAEP3wAf0LABAgAUEgaiEBIARBEGohBCACQQRKIAJBBGshAg0ACwsgBkGACGshBiAFQYAIaiIFIAdIDQALCwvUBwMNfwl7AXwgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCsAACEXIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgBEEBayIEDQALQf0HIAJBEG0iACAAQf0HThshBCACQRBOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ4gAf0ABGAhDyAB/QAEUCERIAH9AARAIRIgAf0ABDAhEyAB/QAEICEUIAH9AAQQIRUgAf0ABAAhFgNAIAEgFiAD/QAAACIQ/V8iFiAW/fIB/fABIhb9CwQAIAEgFSAQIBD9DQgJCgsMDQ4PCAkKCwwNDg/9XyIVIBX98gH98AEiFf0LBBAgASAUIAP9AAAQIhD9XyIUIBT98gH98AEiFP0LBCAgASATIBAgEP0NCAkKCwwNDg8ICQoLDA0OD/1fIhMgE/3yAf3wASIT/QsEMCABIBIgA/0AACAiEP1fIhIgEv3yAf3wASIS/QsEQCABIBEgECAQ/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iESAR/fIB/fABIhH9CwRQIAEgDyAD/QAAMCIQ/V8iDyAP/fIB/fABIg/9CwRgIAEgDiAQIBD9DQgJCgsMDQ4PCAkKCwwNDg/9XyIOIA798gH98AEiDv0LBHAgA0FAayEDIABBAWoiACANRw0ACwsCQCACIARBBHRrIgJBD0oEQP0MAAAAAAAAAAAAAAAAAAAAACIOIQ8MAQv9DAAAAAAAAAAAAAAAAAAAAAAiDyEOIAJBA0oEQANAIA4gA/0AAAAiEf1fIg4gDv3yAf3wASEOIA8gESAR/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iDyAP/fIB/fABIQ8gAkEHSyACQQRrIQIgA0EQaiEDDQALCyACQQBKBEAgDiAD/QAAACACQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1OIhH9XyIOIA798gH98AEhDiAPIBEgEf0NCAkKCwwNDg8ICQoLDA0OD/1fIg8gD/3yAf3wASEPC0EAIQILIAwgFyAOIAH9AAQAIAH9AAQg/fABIAH9AARAIAH9AARg/fAB/fAB/fABIA8gAf0ABBAgAf0ABDD98AEgAf0ABFAgAf0ABHD98AH98AH98AH98AEiDv0hACAO/SEBoKAiFzkAACACDQALIAVBAWoiBSAGRw0ACwsLlwgDBnsNfwF9IAAoAhQhCSAAKAIQIQogACgCDCERIAAoAgAhByAAKAIEIQ0CQCAAKAIIIgBBBEgEQCAAIQwMAQsgDUEDTgRAIA1BA0ohCANAIAogCv0AAAAgB/0AAAAiASAH/QAAICIC/Q0AAQIDEBESEwQFBgcUFRYXIgMgB/0AABAiBCAH/QAAMCIF/Q0AAQIDEBESEwQFBgcUFRYXIgb9DQABAgMQERITBAUGBxQVFhcgAyAG/Q0ICQoLGBkaGwwNDg8cHR4f/eQBIAEgAv0NCAkKCxgZGhsMDQ4PHB0eHyIBIAQgBf0NCAkKCxgZGhsMDQ4PHB0eHyIC/Q0AAQIDEBESEwQFBgcUFRYX/eQBIgMgASAC/Q0ICQoLGBkaGwwNDg8cHR4f/eQBIAMgCBv95AH9CwAAIApBEGohCiAHQUBrIQcgAEEHSyAAQQRrIgwhAA0ACwwBCwNAIAogCv0AAAAgB/0AAAAgB/0AACD9DQABAgMQERITBAUGBxQVFhciASAH/QAAECAH/QAAMP0NAAECAxAREhMEBQYHFBUWFyIC/Q0AAQIDEBESEwQFBgcUFRYXIAEgAv0NCAkKCxgZGhsMDQ4PHB0eH/3kAf3kAf0LAAAgCkEQaiEKIAdBQGshByAAQQdLIABBBGsiDCEADQALCyAMQQBKBEAgCUECdCESQQAhCwNAIAcgCyARbGohCCAKIAsgEmxqIhMqAAAhFCANIQkDQEH9ByAJQRBtIgAgAEH9B04bIQ79DAAAAAAAAAAAAAAAAAAAAAAhAQJAIAlBEEgEQP0MAAAAAAAAAAAAAAAAAAAAACEC/QwAAAAAAAAAAAAAAAAAAAAAIQP9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEFDAELQQEgDiAOQQFMGyEPQQAhEP0MAAAAAAAAAAAAAAAAAAAAACICIQP9DAAAAAAAAAAAAAAAAAAAAAAhBCAIIQD9DAAAAAAAAAAAAAAAAAAAAAAhBQNAIAIgAP0AADD95AEhAiADIAD9AAAg/eQBIQMgBCAA/QAAEP3kASEEIAUgAP0AAAD95AEhBSAAQUBrIQAgEEEBaiIQIA9HDQALIAggD0EGdGohCAsCQCAJIA5BBHRrIgBBD0oEQCAAIQkMAQsgAEEDSgRAA0AgASAI/QAAAP3kASEBIABBB0sgAEEEayEAIAhBEGohCA0ACwtBACEJIABBAEwNACABIAj9AAAAIABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U795AEhAQsgEyAUIAIgA/3kASAEIAX95AH95AEgAf3kASIB/R8AIAH9HwGSIAH9HwIgAf0fA5KSkiIUOAAAIAkNAAsgC0EBaiILIAxHDQALCwu5BwMFew1/AX0gACgCFCEIIAAoAhAhCSAAKAIMIRAgACgCACEGIAAoAgQhDQJAIAAoAggiAEEESARAIAAhCgwBCyANQQNOBEADQCAJIAn9AAAAIAb9AAAAIgEgBv0AABAiAiAG/QAAICID/Q0ICQoLDA0ODxQVFhcYGRobIgT9DQABAgMMDQ4PEBESExgZGhsgASAC/Q0EBQYHCAkKCxAREhMUFRYXIgEgBP0NAAECAwgJCgsUFRYXHB0eH/3kASABIAP9DQQFBgcMDQ4PEBESExwdHh/95AH95AH9CwAAIAlBEGohCSAGQTBqIQYgAEEHSyAAQQRrIgohAA0ADAILAAsDQCAJIAn9AAAAIAb9AAAAIgEgBv0AABAiAiAG/QAAIP0NCAkKCwwNDg8UFRYXGBkaGyID/Q0AAQIDDA0ODxAREhMYGRobIAEgAv0NBAUGBwgJCgsQERITFBUWFyAD/Q0AAQIDCAkKCxQVFhccHR4f/eQB/eQB/QsAACAJQRBqIQkgBkEwaiEGIABBB0sgAEEEayIKIQANAAsLIApBAEoEQCAIQQJ0IREDQCAGIAsgEGxqIQcgCSALIBFsaiISKgAAIRMgDSEIA0BB/QcgCEEQbSIAIABB/QdOGyEM/QwAAAAAAAAAAAAAAAAAAAAAIQECQCAIQRBIBED9DAAAAAAAAAAAAAAAAAAAAAAhAv0MAAAAAAAAAAAAAAAAAAAAACED/QwAAAAAAAAAAAAAAAAAAAAAIQT9DAAAAAAAAAAAAAAAAAAAAAAhBQwBC0EBIAwgDEEBTBshDkEAIQ/9DAAAAAAAAAAAAAAAAAAAAAAiAiED/QwAAAAAAAAAAAAAAAAAAAAAIQQgByEA/QwAAAAAAAAAAAAAAAAAAAAAIQUDQCACIAD9AAAw/eQBIQIgAyAA/QAAIP3kASEDIAQgAP0AABD95AEhBCAFIAD9AAAA/eQBIQUgAEFAayEAIA9BAWoiDyAORw0ACyAHIA5BBnRqIQcLAkAgCCAMQQR0ayIAQQ9KBEAgACEIDAELIABBA0oEQANAIAEgB/0AAAD95AEhASAAQQdLIABBBGshACAHQRBqIQcNAAsLQQAhCCAAQQBMDQAgASAH/QAAACAAQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1O/eQBIQELIBIgEyACIAP95AEgBCAF/eQB/eQBIAH95AEiAf0fACAB/R8BkiAB/R8CIAH9HwOSkpIiEzgAACAIDQALIAtBAWoiCyAKRw0ACwsL8gUDBXsNfwF9IAAoAhQhByAAKAIQIQggACgCDCEPIAAoAgQhECAAKAIAIQkCQCAAKAIIIgBBBEgEQCAAIQsMAQsDQCAIIAj9AAAAIAn9AAAA/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iAiAJ/QAAEP0MAAECAwgJCgsEBQYHDA0OD/0OIgH9DQABAgMEBQYHEBESExQVFhcgAiAB/Q0ICQoLDA0ODxgZGhscHR4f/eQB/eQB/QsAACAIQRBqIQggCUEgaiEJIABBB0sgAEEEayILIQANAAsLIAtBAEoEQCAHQQJ0IREDQCAJIAogD2xqIQcgCCAKIBFsaiISKgAAIRMgECEGA0BB/QcgBkEQbSIAIABB/QdOGyEM/QwAAAAAAAAAAAAAAAAAAAAAIQMCQCAGQRBIBED9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQL9DAAAAAAAAAAAAAAAAAAAAAAhAQwBC0EBIAwgDEEBTBshDUEAIQ79DAAAAAAAAAAAAAAAAAAAAAAiBCEF/QwAAAAAAAAAAAAAAAAAAAAAIQIgByEA/QwAAAAAAAAAAAAAAAAAAAAAIQEDQCAEIAD9AAAw/eQBIQQgBSAA/QAAIP3kASEFIAIgAP0AABD95AEhAiABIAD9AAAA/eQBIQEgAEFAayEAIA5BAWoiDiANRw0ACyAHIA1BBnRqIQcLAkAgBiAMQQR0ayIAQQ9KBEAgACEGDAELIABBA0oEQANAIAMgB/0AAAD95AEhAyAAQQdLIABBBGshACAHQRBqIQcNAAsLQQAhBiAAQQBMDQAgAyAH/QAAACAAQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KP1O/eQBIQMLIBIgEyAEIAX95AEgAiAB/eQB/eQBIAP95AEiAf0fACAB/R8BkiAB/R8CIAH9HwOSkpIiEzgAACAGDQALIApBAWoiCiALRw0ACwsLBwBB/QAQFgufAQIGfwF9AkAgACgCCCICQQBMDQAgACgCECEBIAAoAgwhAyAAKAIAIQQgACgCFCIABEAgAEECdCEFQQAhAANAIAEgACAFbGoiBiAGKgAAIAQgACADbGoqAACSOAAAIABBAWoiACACRw0ACwwBCyABKgAAIQdBACEAA0AgByAEIAAgA2xqKgAAkiEHIABBAWoiACACRw0ACyABIAc4AAALC7sEAg5/BHsgACgCCCIGQQBKBEAgACgCECELIAAoAgwhByAAKAIAIQwgACgCBCINQRBIIQ4gBiEFA0BBgAhBASAFIAVBAUwbIgAgAEGACE4bIQkgBiAEayEKIAwgBCAHbGohAyALIQEgDSECIA5FBEADQEEAIQD9DAAAAAAAAAAAAAAAAAAAAAAiDyEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEiAKQQBKBEADQCAPIAMgACAHbGoiCP0AADD95AEhDyAQIAj9AAAg/eQBIRAgESAI/QAAEP3kASERIBIgCP0AAAD95AEhEiAAQQFqIgAgCUcNAAsLIAEgEiAB/QAAAP3kAf0LAAAgASARIAH9AAAQ/eQB/QsAECABIBAgAf0AACD95AH9CwAgIAEgDyAB/QAAMP3kAf0LADAgAUFAayEBIANBQGshAyACQR9LIAJBEGshAg0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDwwBC0EEIAIgAkEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRD9DAAAAAAAAAAAAAAAAAAAAAAhD0EAIQADQCAPIAMgACAHbGr9AAAAIBD9Tv3kASEPIABBAWoiACAJRw0ACwsgASAPIAH9AAAA/eQB/QsAACABQRBqIQEgA0EQaiEDIAJBBEogAkEEayECDQALCyAFQYAIayEFIARBgAhqIgQgBkgNAAsLC70EAwx/BXsBfSAAKAIIIgVBAEoEQCAAKAIQIQYgACgCDCEHIAAoAgQhCCAAKAIAIQkgACgCFEECdCEKA0AgCSADIAdsaiEAIAYgAyAKbGoiCyoAACESIAghAgNAQf0HIAJBEG0iASABQf0HThshBP0MAAAAAAAAAAAAAAAAAAAAACENAkAgAkEQSARA/QwAAAAAAAAAAAAAAAAAAAAAIQ79DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREMAQtBASAEIARBAUwbIQxBACEB/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREDQCAOIAD9AAAw/eQBIQ4gDyAA/QAAIP3kASEPIBAgAP0AABD95AEhECARIAD9AAAA/eQBIREgAEFAayEAIAFBAWoiASAMRw0ACwsCQCACIARBBHRrIgFBD0oEQCABIQIMAQsgAUEDSgRAA0AgDSAA/QAAAP3kASENIAFBB0sgAUEEayEBIABBEGohAA0ACwtBACECIAFBAEoEQCANIAD9AAAAIAFBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U795AEhDQsLIAsgEiANIBEgEP3kASAPIA795AH95AH95AEiDf0fACAN/R8BkiAN/R8CIA39HwOSkpIiEjgAACACDQALIANBAWoiAyAFRw0ACwsLuwQCDn8EeyAAKAIIIgZBAEoEQCAAKAIQIQsgACgCDCEHIAAoAgAhDCAAKAIEIg1BCEghDiAGIQUDQEGACEEBIAUgBUEBTBsiACAAQYAIThshCSAGIARrIQogDCAEIAdsaiEDIAshASANIQIgDkUEQANAQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIPIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACESIApBAEoEQANAIA8gAyAAIAdsaiII/QAAMP3wASEPIBAgCP0AACD98AEhECARIAj9AAAQ/fABIREgEiAI/QAAAP3wASESIABBAWoiACAJRw0ACwsgASASIAH9AAAA/fAB/QsAACABIBEgAf0AABD98AH9CwAQIAEgECAB/QAAIP3wAf0LACAgASAPIAH9AAAw/fAB/QsAMCABQUBrIQEgA0FAayEDIAJBD0sgAkEIayECDQALCyACQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACEPDAELQQIgAiACQQJPG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SghEP0MAAAAAAAAAAAAAAAAAAAAACEPQQAhAANAIA8gAyAAIAdsav0AAAAgEP1O/fABIQ8gAEEBaiIAIAlHDQALCyABIA8gAf0AAAD98AH9CwAAIAFBEGohASADQRBqIQMgAkECSiACQQJrIQINAAsLIAVBgAhrIQUgBEGACGoiBCAGSA0ACwsLoAQDDH8FewF8IAAoAggiBkEASgRAIAAoAhAhByAAKAIMIQggACgCBCEJIAAoAgAhCiAAKAIUQQN0IQsDQCAKIAMgCGxqIQAgByADIAtsaiIMKwAAIRIgCSEBA0BB/QcgAUEIbSICIAJB/QdOGyEE/QwAAAAAAAAAAAAAAAAAAAAAIQ0CQCABQQhIBED9DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhDgwBC0EBIAQgBEEBTBshAkEAIQX9DAAAAAAAAAAAAAAAAAAAAAAiDyEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhDgNAIA8gAP0AADD98AEhDyAQIAD9AAAg/fABIRAgESAA/QAAEP3wASERIA4gAP0AAAD98AEhDiAAQUBrIQAgBUEBaiIFIAJHDQALCwJAIAEgBEEDdGsiAUEHSg0AIAFBAUoEQANAIA0gAP0AAAD98AEhDSABQQNLIAFBAmshASAAQRBqIQANAAsLIAFBAUdBACEBDQAgDSAA/QAAAP0M//////////8AAAAAAAAAAP1O/fABIQ0LIAwgEiANIA4gEf3wASAQIA/98AH98AH98AEiDv0hACAO/SEBoKAiEjkAACABDQALIANBAWoiAyAGRw0ACwsLzgQDDH8FewF8IAAoAggiBUEASgRAIAAoAhAhBiAAKAIMIQcgACgCBCEIIAAoAgAhCSAAKAIUQQN0IQoDQCAJIAMgB2xqIQAgBiADIApsaiILKwAAIRIgCCECA0BBDSACQRBtIgEgAUENThshBP0MAAAAAAAAAAAAAAAAAAAAACENAkAgAkEQSARA/QwAAAAAAAAAAAAAAAAAAAAAIQ79DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREMAQtBASAEIARBAUwbIQxBACEB/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREDQCAOIAD9AAAw/eQBIQ4gDyAA/QAAIP3kASEPIBAgAP0AABD95AEhECARIAD9AAAA/eQBIREgAEFAayEAIAFBAWoiASAMRw0ACwsCQCACIARBBHRrIgFBD0oEQCABIQIMAQsgAUEDSgRAA0AgDSAA/QAAAP3kASENIAFBB0sgAUEEayEBIABBEGohAA0ACwtBACECIAFBAEoEQCANIAD9AAAAIAFBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U795AEhDQsLIAsgEiANIBEgEP3kASAPIA795AH95AH95AEiDf1fIA0gDf0NCAkKCwwNDg8ICQoLDA0OD/1f/fABIg39IQAgDf0hAaCgIhI5AAAgAg0ACyADQQFqIgMgBUcNAAsLC8oEAgZ7Dn8gACgCCCIMQQBKBEAgACgCNCENIAAoAjAhDiAAKAIYIQ8gACgCECEQIAAoAgwhESAAKAIAIRIgACgCBCIHQXxxIRMgACgCFEEDdCEUA0AgDiAIIA1saiEKIBIgCCARbGohC0EEIQlBACEA/QwAAAAAAAAAAAAAAAAAAAAAIQL9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQEgBwJ/IAdBA0wEQEEADAELA0AgASAKIABBA3Rq/QAAACID/QwAAAAAAAAAAAAAAAAAAAAA/UggAyALIABBAnRq/V0AAP1f/fIB/U798AEhASAFIAogAEECciIAQQN0av0AAAAiBv0MAAAAAAAAAAAAAAAAAAAAAP1IIAYgCyAAQQJ0av1dAAD9X/3yAf1O/fABIQUgAiAD/fABIQIgBCAG/fABIQQgCSIAQQRqIgkgB0wNAAsgEwsiAEoEQANAIAEgCiAAQQN0av0AAAAgByAAa0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sf9TiID/QwAAAAAAAAAAAAAAAAAAAAA/UggAyALIABBAnRq/V0AAP1f/fIB/U798AEhASACIAP98AEhAiAAQQJqIgAgB0gNAAsLIBAgCCAUbCIAaiIJIAUgAf3wASIB/SEAIAH9IQGgIAkrAACgOQAAIAAgD2oiACAEIAL98AEiAf0hACAB/SEBoCAAKwAAoDkAACAIQQFqIgggDEcNAAsLC/MDAgd/AXsjAEFAaiIBJAACQCAAKAIIIgJBAEwEQCABIAApAzA3AzggASAA/QADIP0LAyggASAA/QADEP0LAxggASAA/QADAP0LAwgMAQsgACgCNCEEIAAoAjAhBQJAAkADQCAFIAMgBGxqKwAARAAAAAAAAPA/Yg0BIANBAWoiAyACRw0ACyABIAApAzA3AzggASAA/QADIP0LAyggASAA/QADEP0LAxggASAA/QADAP0LAwggAiEDDAELIAEgACkDMDcDOCABIAD9AAMg/QsDKCABIAD9AAMQ/QsDGCABIAD9AAMA/QsDCCADDQBBACEDDAELIAEgAzYCEEEAIQIgASgCPCEEIAEoAjghBQNAIAggBSACIARsav0KAAD98AEhCCACQQFqIgIgA0cNAAsgASgCDCIEQQJOBEAgBEEBdiEFQQAhAiABKAIgIQYDQCAGIAJBBHRqIgcgCCAH/QAAAP3wAf0LAAAgAkEBaiICIAVHDQALCyAEQQFxBEAgASgCICAEQQN0akEIayICIAj9IQAgAisAAKA5AAALIAFBCGoQpAEgACgCCCECCyACIANHBEAgASACIANrNgIQIAEgASgCCCAAKAIMIANsajYCCCABIAEoAjggACgCNCADbGo2AjggAUEIahCjAQsgAUFAayQAC9gBAQN/IwBBoARrIgAkACAAQejsADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGAAmogABAUIABBiAJqEEkHACEBIAAkAEGkgQJB8DA2AgBBoIECQQA2AgAgARAmAkBBqIECKAIAQQFGBEAGQCABECMQKwwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBoARqJAALFwAgACAAKAIMQXxxQezVAGooAgARAAAL4QECA34HfwJAIAAoAggiBkEATA0AIAAoAhAhBCAAKAIMIQcgACgCACEIIAAoAhQiAARAIABBBHQhCUEAIQADQCAIIAAgB2xqIgopAAghASAEIAAgCWxqIgUgCikAACICIAUpAAB8IgM3AAAgBSACIANWrSABIAUpAAh8fDcACCAAQQFqIgAgBkcNAAsMAQsgBCkACCEBIAQpAAAhAkEAIQADQCAIIAAgB2xqIgUpAAggAXwgBSkAACIBIAJ8IgIgAVStfCEBIABBAWoiACAGRw0ACyAEIAI3AAAgBCABNwAICwu2CwMPfwp7IH4gAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFSAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEISCEPIAchBgNAQYAIQQEgBiAGQQFMGyIAIABBgAhOGyEJIAcgBWshCiANIAUgCGxqIQQgDCEBIA4hAiAPRQRAA0AgAiELQQQhAiADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgAkEBayICDQALQQAhAiAD/QAEcCEQIAP9AARgIRYgA/0ABFAhFyAD/QAEQCEYIAP9AAQwIRkgA/0ABCAhESAD/QAEECETIAP9AAQAIRQgCkEASgRAA0AgBCACIAhsaiIA/QAAMCAV/VEiEkEg/c0BIBD9zgEhECAS/Qz/////AAAAAP////8AAAAA/U4gFv3OASEWIAD9AAAgIBX9USISQSD9zQEgF/3OASEXIBL9DP////8AAAAA/////wAAAAD9TiAY/c4BIRggAP0AABAgFf1RIhJBIP3NASAZ/c4BIRkgEv0M/////wAAAAD/////AAAAAP1OIBH9zgEhESAA/QAAACAV/VEiEkEg/c0BIBP9zgEhEyAS/Qz/////AAAAAP////8AAAAA/U4gFP3OASEUIAJBAWoiAiAJRw0ACwsgASABKQAAIiogFP0dAHwiIiAT/R0AIitCIIZ8Iiw3AAAgASABKQAgIi0gEf0dAHwiIyAZ/R0AIi5CIIZ8Ii83ACAgASABKQBAIjAgGP0dAHwiJCAX/R0AIjFCIIZ8IjI3AEAgASABKQBgIjMgFv0dAHwiJSAQ/R0AIjRCIIZ8IjU3AGAgASAT/R0BIjZCIIYiNyAU/R0BfCImIAEpABB8Ijg3ABAgASAZ/R0BIjlCIIYiGiAR/R0BfCInIAEpADB8Ihs3ADAgASAX/R0BIhxCIIYiHSAY/R0BfCIoIAEpAFB8Ih43AFAgASAQ/R0BIh9CIIYiICAW/R0BfCIpIAEpAHB8IiE3AHAgASAiICxWrSABKQAIICIgKlStfCArQiCIfHw3AAggASAjIC9WrSABKQAoICMgLVStfCAuQiCIfHw3ACggASAkIDJWrSABKQBIICQgMFStfCAxQiCIfHw3AEggASAlIDVWrSABKQBoICUgM1StfCA0QiCIfHw3AGggASAmIDhWrSABKQAYICYgN1StIDZCIIh8fHw3ABggASAbICdUrSABKQA4IBogJ1atIDlCIIh8fHw3ADggASAeIChUrSABKQBYIB0gKFatIBxCIIh8fHw3AFggASAhIClUrSABKQB4ICAgKVatIB9CIIh8fHw3AHggC0EIayECIAFBgAFqIQEgBEFAayEEIAtBD0sNAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEAwBC0ECIAIgAkECTxtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIhP9DP////8AAAAA/////wAAAAD9TiEUQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIQIREDQCAEIAAgCGxq/QAAACAV/VEiEiAU/U4gEf3OASERIBIgE/1OQSD9zQEgEP3OASEQIABBAWoiACAJRw0ACwsgASAQ/R0AIhxCIIYiHSAR/R0AfCIaIAEpAAB8Ih43AAAgASAQ/R0BIh9CIIYiICAR/R0BfCIbIAEpABB8IiE3ABAgASAaIB5WrSABKQAIIBogHVStIBxCIIh8fHw3AAggASAbICFWrSABKQAYIBsgIFStIB9CIIh8fHw3ABggAUEgaiEBIARBEGohBCACQQJKIAJBAmshAg0ACwsgBkGACGshBiAFQYAIaiIFIAdIDQALCwv2BwMNfwt7BX4gAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchESAAKAIIIgdBAEoEQCMAQYABayEBIAAoAhAhCCAAKAIMIQkgACgCBCEKIAAoAgAhCyAAKAIUQQR0IQwDQCALIAUgCWxqIQMgCCAFIAxsaiIGKQAIIRogBikAACEZIAohAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIg79CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACAEQQFrIgQNAAtB/QcgAkEIbSIAIABB/QdOGyEEIAJBCE4EQEEBIAQgBEEBTBshDUEAIQAgAf0ABHAhDyAB/QAEYCESIAH9AARQIRMgAf0ABEAhFCAB/QAEMCEVIAH9AAQgIRYgAf0ABBAhFyAB/QAEACEYA0AgASAD/QAAACAR/VEiEEEg/c0BIBf9zgEiF/0LBBAgASAQ/Qz/////AAAAAP////8AAAAA/U4gGP3OASIY/QsEACABIAP9AAAQIBH9USIQQSD9zQEgFf3OASIV/QsEMCABIBD9DP////8AAAAA/////wAAAAD9TiAW/c4BIhb9CwQgIAEgA/0AACAgEf1RIhBBIP3NASAT/c4BIhP9CwRQIAEgEP0M/////wAAAAD/////AAAAAP1OIBT9zgEiFP0LBEAgASAD/QAAMCAR/VEiEEEg/c0BIA/9zgEiD/0LBHAgASAQ/Qz/////AAAAAP////8AAAAA/U4gEv3OASIS/QsEYCADQUBrIQMgAEEBaiIAIA1HDQALCyAZIRsCQCACIARBA3RrIgJBB0oEQP0MAAAAAAAAAAAAAAAAAAAAACEPDAEL/QwAAAAAAAAAAAAAAAAAAAAAIQ8gAkEBSgRAA0AgA/0AAAAgEf1RIhJBIP3NASAP/c4BIQ8gEv0M/////wAAAAD/////AAAAAP1OIA79zgEhDiACQQNLIAJBAmshAiADQRBqIQMNAAsLIAJBAUdBACECDQAgA/0AAAAgEf1RIhL9DP////8AAAAAAAAAAAAAAAD9TiAO/c4BIQ4gEv0M//////////8AAAAAAAAAAP1OQSD9zQEgD/3OASEPCyAGIBsgAf0ABAAgDv3OASAB/QAEIP3OASAB/QAEQP3OASAB/QAEYP3OASIO/R0AIA79HQF8fCIcIAH9AAQQIA/9zgEgAf0ABDD9zgEgAf0ABFD9zgEgAf0ABHD9zgEiDv0dACAO/R0BfCIdQiCGfCIZNwAAIAYgGSAcVK0gGiAbIBxWrXwgHUIgiHx8Iho3AAggAg0ACyAFQQFqIgUgB0cNAAsLC5wMAg9/DXsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEyAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEQSCEPIAchBgNAQYAIQQEgBiAGQQFMGyIAIABBgAhOGyEJIAcgBWshCiANIAUgCGxqIQQgDCEBIA4hAiAPRQRAA0AgAiELQQQhAiADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgAkEBayICDQALQQAhAiAD/QAEcCERIAP9AARgIRYgA/0ABFAhEiAD/QAEQCEXIAP9AAQwIRQgA/0ABCAhGCAD/QAEECEVIAP9AAQAIRkgCkEASgRAA0AgBCACIAhsaiIA/QAAMCAT/VEiGyAW/c4BIRYgAP0AACAgE/1RIhwgF/3OASEXIAD9AAAQIBP9USIaIBj9zgEhGCAA/QAAACAT/VEiECAZ/c4BIRkgG0Eg/c0BIBH9zgEhESAcQSD9zQEgEv3OASESIBpBIP3NASAU/c4BIRQgEEEg/c0BIBX9zgEhFSACQQFqIgIgCUcNAAsLIAEgAf0AAAAgGSAVQSD9ywH90QEiECAV/Q0AAQIDBAUGBxAREhMUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAAIAEgAf0AABAgECAV/Q0ICQoLDA0ODxgZGhscHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAQIAEgAf0AACAgGCAUQSD9ywH90QEiECAU/Q0AAQIDBAUGBxAREhMUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAgIAEgAf0AADAgECAU/Q0ICQoLDA0ODxgZGhscHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAwIAEgAf0AAEAgFyASQSD9ywH90QEiECAS/Q0AAQIDBAUGBxAREhMUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBAIAEgAf0AAFAgECAS/Q0ICQoLDA0ODxgZGhscHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBQIAEgAf0AAGAgFiARQSD9ywH90QEiECAR/Q0AAQIDBAUGBxAREhMUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBgIAEgAf0AAHAgECAR/Q0ICQoLDA0ODxgZGhscHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBwIAtBEGshAiABQYABaiEBIARBQGshBCALQR9LDQALCyACQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACISIREMAQtBBCACIAJBBE8bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEaQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIRIRIDQCAEIAAgCGxq/QAAACAT/VEgGv1OIhAgEv3OASESIBBBIP3NASAR/c4BIREgAEEBaiIAIAlHDQALCyABIBIgEUEg/csB/dEBIhAgEf0NAAECAwQFBgcQERITFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AAAA/fAB/QsAACABIBAgEf0NCAkKCwwNDg8YGRobHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AAAQ/fAB/QsAECABQSBqIQEgBEEQaiEEIAJBBEogAkEEayECDQALCyAGQYAIayEGIAVBgAhqIgUgB0gNAAsLC+cGAw1/C3sBfCAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEQIAAoAggiBkEASgRAIwBBgAFrIQEgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBA3QhCwNAIAogBSAIbGohAiAHIAUgC2xqIgwrAAAhGSAJIQMDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAACIR/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgBEEBayIEDQALQf0HIANBEG0iACAAQf0HThshBCADQRBOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ4gAf0ABGAhEiAB/QAEUCETIAH9AARAIRQgAf0ABDAhFSAB/QAEICEWIAH9AAQQIRcgAf0ABAAhGANAIAEgAv0AAAAgEP1RIg8gGP3OASIY/QsEACABIA9BIP3NASAX/c4BIhf9CwQQIAEgAv0AABAgEP1RIg8gFv3OASIW/QsEICABIA9BIP3NASAV/c4BIhX9CwQwIAEgAv0AACAgEP1RIg8gFP3OASIU/QsEQCABIA9BIP3NASAT/c4BIhP9CwRQIAEgAv0AADAgEP1RIg8gEv3OASIS/QsEYCABIA9BIP3NASAO/c4BIg79CwRwIAJBQGshAiAAQQFqIgAgDUcNAAsLAkAgAyAEQQR0ayIAQQ9KBED9DAAAAAAAAAAAAAAAAAAAAAAhDiAAIQMMAQv9DAAAAAAAAAAAAAAAAAAAAAAhDiAAQQNKBEADQCAC/QAAACAQ/VEiEiAR/c4BIREgEkEg/c0BIA79zgEhDiAAQQdLIABBBGshACACQRBqIQINAAsLQQAhAyAAQQBMDQAgAv0AAAAgEP1RIABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U4iEiAR/c4BIREgEkEg/c0BIA79zgEhDgsgDCAZIAH9AAQQIA79zgEgAf0ABDD9zgEgAf0ABFD9zgEgAf0ABHD9zgEiDv0dACAO/R0BfCAB/QAEACAR/c4BIAH9AAQg/c4BIAH9AARA/c4BIAH9AARg/c4BIA5BIP3LAf3RASIO/R0BfCAO/R0AfLmgIhk5AAAgAw0ACyAFQQFqIgUgBkcNAAsLC54XAg9/DXsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFiAAKAIIIgdBAEoEQCMAQYABayECIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEgSCEPIAchBgNAQYAIQQEgBiAGQQFMGyIAIABBgAhOGyEJIAcgBWshCiANIAUgCGxqIQQgDCEBIA4hAyAPRQRAA0AgAyELQQQhAyACIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgA0EBayIDDQALIAL9AARQIRAgAv0ABEAhEyAC/QAEMCERIAL9AAQgIRQgAv0ABBAhEiAC/QAEACEVIApBAEoEQEEAIQMgAv0ABHAhFyAC/QAEYCEYA0AgGCAEIAMgCGxqIgD9AAAwIBb9USIZ/a4BIRggEyAA/QAAICAW/VEiGv2uASETIBQgAP0AABAgFv1RIhv9rgEhFCAVIAD9AAAAIBb9USIc/a4BIRUgGUEQ/a0BIBf9rgEhFyAaQRD9rQEgEP2uASEQIBtBEP2tASAR/a4BIREgHEEQ/a0BIBL9rgEhEiADQQFqIgMgCUcNAAsgAiAX/QsEcCACIBj9CwRgIAIgEP0LBFAgAiAT/QsEQCACIBH9CwQwIAIgFP0LBCAgAiAS/QsEEAsgAiAV/QsEACABIAH9AAAAIBUgEkEQ/asB/bEBIhUgEv0NAAECAxAREhMEBQYHFBUWFyIX/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAAIAEgAf0AABAgF/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAECABIAH9AAAgIBUgEv0NCAkKCxgZGhsMDQ4PHB0eHyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAgIAEgAf0AADAgEv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAMCABIAH9AABAIBQgEUEQ/asB/bEBIhIgEf0NAAECAxAREhMEBQYHFBUWFyIU/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBAIAEgAf0AAFAgFP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAUCABIAH9AABgIBIgEf0NCAkKCxgZGhsMDQ4PHB0eHyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBgIAEgAf0AAHAgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAcCABIAH9AACAASATIBBBEP2rAf2xASIRIBD9DQABAgMQERITBAUGBxQVFhciEv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAgAEgASAB/QAAkAEgEv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAkAEgASAB/QAAoAEgESAQ/Q0ICQoLGBkaGwwNDg8cHR4fIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAKABIAEgAf0AALABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LALABIAEgAf0AAMABIAL9AARgIAL9AARwIhBBEP2rAf2xASIRIBD9DQABAgMQERITBAUGBxQVFhciEv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAwAEgASAB/QAA0AEgEv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsA0AEgASAB/QAA4AEgESAQ/Q0ICQoLGBkaGwwNDg8cHR4fIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAOABIAEgAf0AAPABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAPABIAtBIGshAyABQYACaiEBIARBQGshBCALQT9LDQALCyADQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACIRIRAMAQtBCCADIANBCE8bQQF0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCESQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIQIREDQCAEIAAgCGxq/QAAACAW/VEgEv1OIhMgEf2uASERIBNBEP2tASAQ/a4BIRAgAEEBaiIAIAlHDQALCyABIBEgEEEQ/asB/bEBIhEgEP0NAAECAxAREhMEBQYHFBUWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAAD98AH9CwAAIAEgEv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AAAQ/fAB/QsAECABIBEgEP0NCAkKCxgZGhsMDQ4PHB0eHyIQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AACD98AH9CwAgIAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AAAw/fAB/QsAMCABQUBrIQEgBEEQaiEEIANBCEogA0EIayEDDQALCyAGQYAIayEGIAVBgAhqIgUgB0gNAAsLC6YHAw1/CnsBfCAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAggiBkEASgRAIwBBgAFrIQEgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBA3QhCwNAIAogBSAIbGohAyAHIAUgC2xqIgwrAAAhGCAJIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIARBAWsiBA0AC0H9ByACQSBtIgAgAEH9B04bIQQgAkEgTgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEOIAH9AARgIQ8gAf0ABFAhECAB/QAEQCETIAH9AAQwIRQgAf0ABCAhFSAB/QAEECEWIAH9AAQAIRcDQCABIBcgA/0AAAAgEv1RIhH9rgEiF/0LBAAgASARQRD9rQEgFv2uASIW/QsEECABIBUgA/0AABAgEv1RIhH9rgEiFf0LBCAgASARQRD9rQEgFP2uASIU/QsEMCABIBMgA/0AACAgEv1RIhH9rgEiE/0LBEAgASARQRD9rQEgEP2uASIQ/QsEUCABIA8gA/0AADAgEv1RIhH9rgEiD/0LBGAgASARQRD9rQEgDv2uASIO/QsEcCADQUBrIQMgAEEBaiIAIA1HDQALCwJAIAIgBEEFdGsiAkEfSgRA/QwAAAAAAAAAAAAAAAAAAAAAIg4hDwwBC/0MAAAAAAAAAAAAAAAAAAAAACIPIQ4gAkEHSgRAA0AgDiAD/QAAACAS/VEiEP2uASEOIBBBEP2tASAP/a4BIQ8gAkEPSyACQQhrIQIgA0EQaiEDDQALCyACQQBKBEAgA/0AAAAgEv1RIAJBAXT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U4iECAO/a4BIQ4gEEEQ/a0BIA/9rgEhDwtBACECCyAMIBggAf0ABBAgD/2uASAB/QAEMP2uASAB/QAEUP2uASAB/QAEcP2uASIP/Qz/////AAAAAP////8AAAAA/U4gD0Eg/c0B/c4BIhD9HQAgEP0dAXwgAf0ABAAgDv2uASAB/QAEIP2uASAB/QAEQP2uASAB/QAEYP2uASAPQRD9qwH9sQEiDv0M/////wAAAAD/////AAAAAP1OIA5BIP3NAf3OASIO/R0BfCAO/R0AfLqgIhg5AAAgAg0ACyAFQQFqIgUgBkcNAAsLCwcAQfwAEBYLoSwCDn8NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEUIAAoAggiB0EASgRAIwBBgAFrIQIgACgCECEMIAAoAgwhCCAAKAIEIQ0gACgCACEOIAchBgNAQcAAQQEgBiAGQQFMGyIAIABBwABOGyEJIAcgBWshCiAOIAUgCGxqIQQgDCEBIA0iA0HAAE4EQANAIAMhC0EEIQMgAiEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIANBAWsiAw0ACyAC/QAEMCEPIAL9AAQgIRIgAv0ABBAhESAC/QAEACEQIApBAEoEQEEAIQMgAv0ABHAhEyAC/QAEYCEVIAL9AARQIRYgAv0ABEAhFwNAIBUgBCADIAhsaiIA/QAAMCAU/VEiGP2OASEVIBcgAP0AACAgFP1RIhn9jgEhFyASIAD9AAAQIBT9USIa/Y4BIRIgECAA/QAAACAU/VEiG/2OASEQIBhBCP2NASAT/Y4BIRMgGUEI/Y0BIBb9jgEhFiAaQQj9jQEgD/2OASEPIBtBCP2NASAR/Y4BIREgA0EBaiIDIAlHDQALIAIgE/0LBHAgAiAV/QsEYCACIBb9CwRQIAIgF/0LBEAgAiAP/QsEMCACIBL9CwQgIAIgEf0LBBALIAIgEP0LBAAgASAB/QAAACAQIBFBCP2LAf2RASIQIBH9DQABEBECAxITBAUUFQYHFhciE/0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIV/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAAIAEgAf0AABAgFf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAECABIAH9AAAgIBP9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iE/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAICABIAH9AAAwIBP9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LADAgASAB/QAAQCAQIBH9DQgJGBkKCxobDA0cHQ4PHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBAIAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABQ/fAB/QsAUCABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABg/fAB/QsAYCABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAcP3wAf0LAHAgASAB/QAAgAEgEiAPQQj9iwH9kQEiECAP/Q0AARARAgMSEwQFFBUGBxYXIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAgAEgASAB/QAAkAEgEv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAkAEgASAB/QAAoAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCgASABIAH9AACwASAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCwASABIAH9AADAASAQIA/9DQgJGBkKCxobDA0cHQ4PHh8iD/0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwDAASABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA0AH98AH9CwDQASABIA/9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iD/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADgAf3wAf0LAOABIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADwAf3wAf0LAPABIAEgAf0AAIACIAL9AARAIAL9AARQIg9BCP2LAf2RASIQIA/9DQABEBECAxITBAUUFQYHFhciEf0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCAAiABIAH9AACQAiAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCQAiABIAH9AACgAiAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAKACIAEgAf0AALACIBH9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LALACIAEgAf0AAMACIBAgD/0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAMACIAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADQAv3wAf0LANACIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAOAC/fAB/QsA4AIgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAPAC/fAB/QsA8AIgASAB/QAAgAMgAv0ABGAgAv0ABHAiD0EI/YsB/ZEBIhAgD/0NAAEQEQIDEhMEBRQVBgcWFyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAIADIAEgAf0AAJADIBL9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAJADIAEgAf0AAKADIBH9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iEf0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAoAMgASAB/QAAsAMgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAsAMgASAB/QAAwAMgECAP/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAwAMgASAQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AANAD/fAB/QsA0AMgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA4AP98AH9CwDgAyABIA/9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA8AP98AH9CwDwAyALQUBqIQMgAUGABGohASAEQUBrIQQgC0H/AEsNAAsLIANBAEoEQANAQQAhAP0MAAAAAAAAAAAAAAAAAAAAACEQAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIQ8MAQtBECADIANBEE8b/Q8hEf0MAAAAAAAAAAAAAAAAAAAAACEPA0AgDyAR/QwAAQIDBAUGBwgJCgsMDQ4P/SggBCAAIAhsav0AAAAgFP1R/U4iEv2OASEPIBJBCP2NASAQ/Y4BIRAgAEEBaiIAIAlHDQALCyABIA8gEEEI/YsB/ZEBIg8gEP0NAAEQEQIDEhMEBRQVBgcWFyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAAP3wAf0LAAAgASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AABD98AH9CwAQIAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AACD98AH9CwAgIAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AAAw/fAB/QsAMCABIA8gEP0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAQP3wAf0LAEAgASAQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAFD98AH9CwBQIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAGD98AH9CwBgIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABw/fAB/QsAcCABQYABaiEBIARBEGohBCADQRBKIANBEGshAw0ACwsgBkFAaiEGIAVBQGsiBSAHSA0ACwsL4wcDDX8KewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCsAACEYIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgBEEBayIEDQALQT0gAkHAAG0iACAAQT1OGyEEIAJBwABOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ4gAf0ABGAhDyAB/QAEUCEQIAH9AARAIRMgAf0ABDAhFCAB/QAEICEVIAH9AAQQIRYgAf0ABAAhFwNAIAEgFyAD/QAAACAS/VEiEf2OASIX/QsEACABIBFBCP2NASAW/Y4BIhb9CwQQIAEgFSAD/QAAECAS/VEiEf2OASIV/QsEICABIBFBCP2NASAU/Y4BIhT9CwQwIAEgEyAD/QAAICAS/VEiEf2OASIT/QsEQCABIBFBCP2NASAQ/Y4BIhD9CwRQIAEgDyAD/QAAMCAS/VEiEf2OASIP/QsEYCABIBFBCP2NASAO/Y4BIg79CwRwIANBQGshAyAAQQFqIgAgDUcNAAsLAkAgAiAEQQZ0ayICQT9KBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEPDAEL/QwAAAAAAAAAAAAAAAAAAAAAIg8hDiACQQ9KBEADQCAOIAP9AAAAIBL9USIQ/Y4BIQ4gEEEI/Y0BIA/9jgEhDyACQR9LIAJBEGshAiADQRBqIQMNAAsLIAJBAEoEQCAOIAL9D/0MAAECAwQFBgcICQoLDA0OD/0nIAP9AAAAIBL9Uf1OIhD9jgEhDiAQQQj9jQEgD/2OASEPC0EAIQILIAwgGCAB/QAEECAP/Y4BIAH9AAQw/Y4BIAH9AARQ/Y4BIAH9AARw/Y4BIg/9DP//AAD//wAA//8AAP//AAD9TiAPQRD9rQH9rgEiEP0M//8BAAAAAAD//wEAAAAAAP1OIBBBIP3NAf3OASIQ/R0AIBD9HQF8IAH9AAQAIA79jgEgAf0ABCD9jgEgAf0ABED9jgEgAf0ABGD9jgEgD0EI/YsB/ZEBIg79DP//AAD//wAA//8AAP//AAD9TiAOQRD9rQH9rgEiDv0M//8BAAAAAAD//wEAAAAAAP1OIA5BIP3NAf3OASIO/R0BfCAO/R0AfLqgIhg5AAAgAg0ACyAFQQFqIgUgBkcNAAsLC6UCAgV/AX4jAEHQBGsiAiQAIAIgACgCCCIEQQBMIgUEf0EABSAEQQN0IgNFIgZFBEAgAkHAAmogAEEQaiAD/AoAAAsgBkUEQCACQcgDakEAIAP8CwALIAQLIgM2AsADIAIgASkDmAIiBzcDyAQgAkHU7AApAgBCIIk3ArgCIAIgASgCADYCGCACIAEtAAQ6ABwgAiAENgIgAkAgBQ0AIARBA3QiAUUNACACQShqIAJBwAJqIAH8CgAACyACIAM2AqgBAkAgA0UNACADQQN0IgFFDQAgAkGwAWogAkHIA2ogAfwKAAALIAIgBzcDsAIgAkEANgATIAIgAikCuAI3AwAgAkIANwIMIAJBADoACCACIAJBGGogACACQQhqECcgAkHQBGokAAuFHQIcfwp+IwBBgNsCayICJAAgAiAANgIAIAJBwAJqQQEhBCACQQhyIAAoAgBBASAAKAIELQAELQDTMEEBEEIhByAAKAIAIAAoAggiBi0ABC0A0zAhCQJAIAYoAgAtABgNACAGQQhqEH5FDQBBAEECIAAoAgwtAAAbIQMLIAJB+ARqIQpBACAJIAMQQiEGIAAoAgAhAyAAKAIMKAIEIhAEQCAQLQAELQDTMCEECyACQfAKaiEZIAJByAlqIRAgCiADQQIgBEEAEEIhDyACIAI0ApgCIiA3A6DVAiACIAI0AogHNwOo1QIgAiACKQPwBCACNALQBH4iITcDmNUCIAJBmNUCaiEDICEhH0EIIQQDQCACQZjVAmogBGoiBSADIB8gBSkDACIeUxshAyAfIB4gHiAfUxshHyAEQQhqIgRBGEcNAAtCASEeQgFBgIAgIAEoAgQiBEEEbSIFIAVBgIAgThusIAIpA7gCICB+Ih9/IiAgIEIBVxshIEIBIARBIG2sIAMpAwB/IiIgIkIBVxshIkKAgAIgHyAhIB8gIVUbfyEhIAYoAgAiBUEDdCEJIAUEQCAGIAlqIQMgBiEEA0AgBCkDCCAefiEeIARBCGoiBCADRw0ACwsgAkGwB2ohCiACICA3A+DXAiACICI3A9jXAiACICE3A9DXAiACQdDXAmohAyAhIR9BCCEEA0AgAkHQ1wJqIARqIg4gAyAOKQMAIiMgH1MiDhshAyAjIB8gDhshHyAEQQhqIgRBGEcNAAsCQCADKQMAIB5ZBEAgAiAFNgKwByAFQQBKBEAgAkHIAmohAyAJRSIERQRAIAJBuAdqIAMgCfwKAAALIAIgBTYCuAggBA0CIAJBwAhqIAMgCfwKAAAMAgsgAiAFNgK4CAwBCyACQdDXAmogBiAgEFUhA0KABEKAICACKAKwAiACKAKcAkgiBRshHiADQYgBaiEEA0AgByAEEEFCCYYgBiAEEEFCDIZXBEAgAyAHIB4QLg0BCyADIAZCgAQQLg0AIAMgByAeEC4NAAsCQCAFDQAgAikDuAIgAykDkAIgAjQCmAJ+fkIBhkKAgBBVDQADQAJAIAcgBBBBQgmGIAYgBBBBQgyGVwRAIAMgB0KAwAAQLg0BCyADIAZCgMAAEC4NACADIAdCgMAAEC5FDQILIAIpA7gCIAMpA5ACIAI0ApgCfn5CAYZCgYAQUw0ACwsgAyACQdQEaiIFICEQeSAKIAMQeCACQQA2ArgIIAJBsNUCaiAKICIQVSEEA0AgBCAHQsAAEC4NACAEIAZCgMAAEC4NAAsgBCAFICEgAykDkAIiHkIBhiAeICFCAYZVGxB5IAJB8NkCaiAEEHggAiACKALw2QIiAzYCuAggA0EATA0AIANBA3QiA0UNACACQcAIaiACQfjZAmogA/wKAAALIAJBoAJqIQUgAkHACWpBACEDQQAhCQJAIAIoArACIgtBAEwNACACQcgCaiEMIAJB2ARqIQ1CASEfIAI0AtAEIR5BACEEA0AgHiAffkI/VQ0BIAQgBWotAAAiCCAEIA1qLQAARwRAQQEhCQwCCyAMIAhBA3RqKQMAIB9+IR8gBEEBaiIEIAtHDQALCyAHIAogCSABEFQhDiACQbgIaiEJIAJB6ApqAkAgAigCsAIiDEEATA0AIAJByAJqIQ0gAkHYBGohCEIBIR8gAjQC0AQhHkEAIQQDQCAeIB9+Qj9VDQEgBCAFai0AACITIAQgCGotAABHBEBBASEDDAILIA0gE0EDdGopAwAgH34hHyAEQQFqIgQgDEcNAAsLIAYgCSADIAEQVCEFIAIgAigC0AQ2ApAMIAIgAigCyAkiAzYCmAwgA0EASgRAIAJBoAxqIQsgAkHQCWohDEEAIQQDQCALIARBA3QiDWogDCANaikDADcDACAEQQFqIgQgA0cNAAsLIAIgAigC8AoiAzYCoA0gA0EASgRAIAJBqA1qIQsgAkH4CmohDEEAIQQDQCALIARBA3QiDWogDCANaikDADcDACAEQQFqIgQgA0cNAAsLIAJBkAxqIRpBACEEIAJBADYCtA8gAkEEOgCwDyACQQA2AqgOIAJBxA9qIQMDQCADIARqQQE2AgAgBEEQaiIEQYACRw0ACyACQfgRakEANgIAIAJBADYCkDIgAkEAOgDkESACQgA3A9gRIAJCATcD0BEgAkIANwPIESACQgE3A8ARIAJCADcDuBEgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA+gRIAJCADcDiNUCIAJBADYCgNQCIAJCfzcD+NMCIAJBADoA9NMCIAJBADYC8NMCIAJBADoA4NMCIAJBADoAoFwgAkEBNgLgESACQaDcAGohEwJAIAICfwJAAkACQCAAKAIMLQAAQQFGBEAgAiABIAI0AoAMEB4iAzYC8NMCIAAoAhAoAgANAUEAIAMNBBoMAwsgACgCECgCAEUNAiACIAU2AuDXAiACIA42AtzXAiACIA82AtjXAiACIAY2AtTXAiACIAc2AtDXAgwBCyACLQDg0wIgAiAFNgLg1wIgAiAONgLc1wIgAiAPNgLY1wIgAiAGNgLU1wIgAiAHNgLQ1wJBAUcNACACQQA6AODTAgsgEyAAIAJB0NcCaiAJIAEQ/AIgAkEBOgDg0wIMAgsgBSAQELoDCzoA9NMCC0J/ISEgAkJ/NwPw2QJBACEAIAJBADYC4NgCIAJBADYC2NcCIAIgCjYC1NcCIAIgBjYC0NcCIAYoAgAiAUEASgRAIAJB6NgCaiEGIAJBuAdqIQcgAkHIAmohCiACQeDXAmohD0EAIQMDQCAPIANBA3QiBGpCADcDACAEIAZqIAQgB2opAwAiHiAEIApqKQMAIh8gHiAfUxs3AwAgA0EBaiIDIAFHDQALIAIgATYC4NgCIAIgATYC2NcCCyACQeDYAmohDyACQYjUAmohFCACQdAJaiEbIAJBiAZqIRUgAkHQA2ohFiACQcjWAmohCyACQcAIaiEcIAJBwNUCaiEGIAJBwNYCaiEHIAJBgNoCaiEXIAJB6NgCaiEMIAJBmAFqIQ0gAkHg1wJqIQoDQCACKAIAIgQoAgApA5AEIR5BACEBQgAhHyACKALY1wIiA0EASgRAA0AgDSABQQN0IghqKQMAIAggCmopAwB+IB98IR8gAUEBaiIBIANHDQALCyACKALg2AIhAwJAAkACQAJAIB4gH3wiHiAhUg0AIAAgA0cNAEEAIQEgAEEATARAIAIgCTYCtNUCIAIgDzYCsNUCDAMLA0AgDCABQQN0IghqKQMAIAggF2opAwBSDQEgAUEBaiIBIABHDQALICEhHiAAIQMMAQsgAiAeNwPw2QICQCADQQBMDQAgA0EDdCIARQ0AIBcgDCAA/AoAAAsgDiAEKAIEKAIAIB4gDyACKALgCiACKALUCmoQQCACKALg2AIhAAtBACEEIAJBADYCwNYCIAJBADYCuNUCIAIgCTYCtNUCIAIgDzYCsNUCIABBAEwEQCADIQAgHiEhDAILA0AgBiAEQQN0IgFqQgA3AwAgASALaiABIBxqKQMAIiEgASAMaikDACIfIB8gIVUbNwMAIARBAWoiBCAARw0ACyAAIQEgAyEAIB4hIQsgAiABNgLA1gIgAiABNgK41QILA0AgAigCACIdKAIAIggpA4gEISRCACEfQQAhAUIAISAgAigC2NcCIgRBAEwiEUUEQANAIBYgAUEDdCIDaikDACADIApqKQMAfiAgfCEgIAFBAWoiASAERw0ACwtBACEDIAIoArjVAiIBQQBMIhhFBEADQCAWIANBA3QiEmopAwAgBiASaikDAH4gH3whHyADQQFqIgMgAUcNAAsLIAgpA5AEISdCACEiQQAhA0IAISMgEUUEQANAIA0gA0EDdCISaikDACAKIBJqKQMAfiAjfCEjIANBAWoiAyAERw0ACwtBACEDIBhFBEADQCANIANBA3QiEmopAwAgBiASaikDAH4gInwhIiADQQFqIgMgAUcNAAsLIAgpA5gEISZCACElQQAhA0IAIR4gEUUEQANAIBUgA0EDdCIIaikDACAIIApqKQMAfiAefCEeIANBAWoiAyAERw0ACwsgICAkfCEkQQAhBAJ/IBhFBEADQCAVIARBA3QiA2opAwAgAyAGaikDAH4gJXwhJSAEQQFqIgQgAUcNAAtCACEgQQAhBCACKALUCiACKALgCgNAIBsgBEEDdCIRaikDACAGIBFqKQMAfiAgfCEgIARBAWoiBCABRw0ACyAeICZ8ICV8IR4gIKchBGoMAQsgHiAmfCEeIAIoAuAKIAIoAtQKagsgHyAkfCEfIARqIQQgHSgCCCgCACEIIAItAPTTAgR/IBAFIAItAIQMQQFGBEAgBSAIIB8gByACKAKIDCACKAL8C2oQQAsgAigCwNYCIQMCQAJAAkACQCAjICd8ICJ8IiAgAikD+NMCUg0AIAMgAigCgNQCRw0AQQAhASADQQBMDQEDQCALIAFBA3QiEWopAwAgESAUaikDAFINASADIAFBAWoiAUcNAAsMAQsgAiAgNwP40wIgAiADNgKA1AICQCADQQBMDQAgA0EDdCIBRQ0AIBQgCyAB/AoAAAsgAiAeNwOI1QIMAQsgAikDiNUCISAgAiAeNwOI1QIgHiAgUg0AIAItAIQMQQFxRQ0BCyACLQDg0wJBAUYEQCATIAQgHiAHEPsCDAELIBogBCACKAKIDCACKAL8C2ogBxA8CyACKAL8CyEBAkAgAigC8NMCIgNFBEAgAigCiAwgAWohBAwBCyAFIAggHyAHIAEgA2oiBBBAIAIoAogMIAIoAvDTAiACKAKADCACKALQBG0gAigCACgCCC0ABEECdEHU0ABqKAIAEQMACyAZCyEBIAUgCCAfIAcgBCABELgDIAJBsNUCahA1DQALIAJB0NcCahA1DQALIAJBgNsCaiQAC6wHAgt/BX4jAEHABGsiBCQAIAMgAEHgpAFqIgUgAEHsAWoiBkEAEC0hECADIAUgBiAAKAIMKAKQAhAtIRIgBCADIABBgAJqIAYgACgCMBAtIg83A5ABIAMgAEGw0wBqIAYgACgCCCgCkAIQLSERIAQgECASIBAgElUbNwOgASAEIBE3A5gBIARBkAFqIQZBCCEFA0AgBEGQAWogBWoiByAGIAcpAwAiESAPUyIHGyEGIBEgDyAHGyEPIAVBCGoiBUEYRw0ACyAGKQMAIREgBCADKAIAIgc2AggCQCAHQQBMDQAgB0EDdCIGRQ0AIARBEGogA0EIaiAG/AoAAAsgEUICWQRAIABB8AFqIQMgBEEQaiEGQQAhBUIBIQ8DQCAGIAMgBWotAABBA3RqIggpAwAhEyAIQgE3AwAgBUEBaiEFIA8gE34iDyARUw0ACwsCQCAHQQBKBEAgBEGwA2ohCEEAIQUDQCAIIAVBA3RqQgE3AwAgBUEBaiIFIAdHDQALIAQgBzYCqAMgBCAEQagDajYClAEgBCAEQQhqNgKQASAEQagCaiEFIARBEGohCSAEQaABaiEKQQAhBgNAIAogBkEDdCIDakIANwMAIAMgBWogAyAIaikDACIPIAMgCWopAwAiEyAPIBNTGzcDACAGQQFqIgYgB0cNAAsgBCAHNgKgAiAEIAc2ApgBDAELIARBADYCqAMgBEEANgKgAiAEQQA2ApgBIAQgBEGoA2o2ApQBIAQgBEEIajYCkAELIABBGGohCCAAQbjTAGohCSAAQYgCaiEKIABB6KQBaiEMIBAgElMhDSAAQaj3AWohByARpyEOIARBoAFqIQADQCAEIAcoAgg2ArgEIAcpAgAhDyAEIA06ALgEIAQgDzcDsARCACEPQQAhBSAEKAKYASIDQQBMIgtFBEADQCAMIAVBA3QiBmopAwAgACAGaikDAH4gD3whDyAFQQFqIgUgA0cNAAsgD6chBQsgBCgCsAQiBgRAIAQgBSAGajYCsAQLIAQoArQEIgYEQCAEIAUgBmo2ArQEC0IAIQ9BACEFQQAhBkIAIRAgCCALBH8gAQUDQCAKIAZBA3QiC2opAwAgACALaikDAH4gEHwhECAGQQFqIgYgA0cNAAsDQCAJIAVBA3QiBmopAwAgACAGaikDAH4gD3whDyAFQQFqIgUgA0cNAAsgD6chBSABIBCnagsgAiAFaiAOIARBsARqEHUgBEGQAWoQNQ0ACyAEQcAEaiQAC5wBAQN/IAAoAuilASEDIABBQGsiBSAAKAIAKAIMKAIEKAIAIAEgAiAAKALgASAAKALUAWoiBBBAIAAtAID2AUEBRgRAIABB8KUBaiAEIAMgAhA8CwJAIAAoAgAoAgwoAggiA0UNACAAKAKQ9gEhBCAFIAMgASACIAAoAugBIgMQQCAALQCA9gFBAUcNACAAQfClAWogAyAEIAIQPAsL5wMBB38jAEGQAWsiBiQAIAYgAygCACIFNgIIIAVBAEoEQCAGQRBqIQcgBUEDdCIEBEAgByADQQhqIAT8CgAACyAAKAIMQZABaiEJIAAoAgRBkAFqIQpBACEEA0ACQCAKIARBA3QiCGopAwBCAFINACAIIAlqKQMAQgBSDQAgByAIakIBNwMACyAEQQFqIgQgBUcNAAsLAkAgACgCqPcBRQ0AAkAgAiAAKQOY9gFSDQAgBSAAKAKg9gFHDQAgBUEATA0BIAZBEGohByAAQaj2AWohCEEAIQQDQCAHIARBA3QiCWopAwAgCCAJaikDAFINASAFIARBAWoiBEcNAAsMAQsgACAFNgKg9gEgACACNwOY9gECQCAFQQBMDQAgBUEDdCIERQ0AIABBqPYBaiAGQRBqIAT8CgAACyAAIAIgBkEIahD6AgsgACAALQCgU0EBRgR/IABBkANqIAEgACgCiAMgBkEIahA8IAAoAogDIAEgAC0AoFNBAXEbBSABCwJ/IAAtANCkAUEBRgRAIAAoArhUDAELIAAoAhQiBCgCoAEgBCgClAFqCyAGQQhqEPkCIAAtANCkAUEBRgRAIABBwNQAaiAAKAK4VCAAKAIUIgAoAqABIAAoApQBaiADEDwLIAZBkAFqJAAL+BkCDH8CfiMAQaACayIHJAAgACABNgIAIAAgAv0AAgD9CwIEIAAgAigCEDYCFCACKAIIIgUoApACIQ0gASgCBC0ABCEOIAEoAggtAAQhDCABKAIQIQYgAEEANgIYIAAgBigCACIKNgIYIApBAEoEQCAAQRxqIQggBkEEaiEJQQAhBQNAIAggBUECdCILaiAJIAtqKAIANgIAIAVBAWoiBSAKRw0ACyACKAIIIQULIAYoAhQhBiAAIA02AjggACAMLQDTMDYCNCAAIA4tANMwNgIwIAAgBjYCLCAAQUBrIAUgA0EAIAQQVBogBCAANALYARAeIQUgAEIANwOo9wEgAEEANgKg9gEgAEJ/NwOY9gEgAEEANgKQ9gEgAEEAOgCA9gEgAEEAOgDwpQEgAEEANgLopQEgAEEANgLgpAEgAEEAOgDQpAEgAEEAOgDAVCAAQQA2ArhUIABBADYCsFMgAEEAOgCgUyAAQQA6AJADIABBADYCiAMgAEEANgKAAiAAQQA2AuwBIABBsPcBakEAOgAAIAAgBSAAKALUAWo2AugBIAAgASgCDCIFLQAMOgCx9wEgACAFLQANOgCy9wEgByADKAIAIgY2AhAgBkEASgRAIAdBGGohCiAGQQN0IgUEQCAKIANBCGogBfwKAAALIAAoAgxBkAFqIQ4gACgCBEGQAWohDEEAIQUDQAJAIAwgBUEDdCINaikDAEIAUg0AIA0gDmopAwBCAFINACAKIA1qQgE3AwALIAVBAWoiBSAGRw0ACwsgAkEEaiEKIABB7AFqIg0CfwJAIAdBEGogAigCDCIFQQhqIAIoAgQiBkGUAmogBSAGLQCYAkEDdGopAxAiEaciBRAtQuAAUw0AIAAoAhxBuAFGIBFCA31CAlRxIgYEQCAAQbkBQboBIBFCA1EbNgIcCyAGRQ0AIAAgBTYCMCAHQQ1qIAAgAigCAEGUAmogAxBTIAdBCmogACACKAIEQZQCaiADEFMgBy0ACyEMIActAAohBiAHLQAMIQ4gCgwBCyAHQQ1qIAAgAigCAEGUAmogAxBTIAdBCmogACACKAIEQZQCaiADEFMgBy0ADiIFIActAAsiBiAHLQAPIg4gBSACKAIEKAKQAiIMbCACKAIAKAKQAiIFIActAA0iCGxqQQF0ciAHLQAMIgkgBiAMbCAFIActAAoiBmxqQQF0ckgiBRshDCAIIAYgBRshBiAOIAkgBRshDiACIAogBRsLKAIAIgUoApQCIgg2AgAgCEEASgRAIABB8AFqIQkgBUGYAmohC0EAIQUDQCAFIAlqIAUgC2otAAA6AAAgBUEBaiIFIAhHDQALCyAAIAIoAgwiBSgCCCIINgKAAiAIQQBKBEAgAEGIAmohCSAFQRBqIQtBACEFA0AgCSAFQQN0Ig9qIAsgD2opAwA3AwAgBUEBaiIFIAhHDQALCyAAIAIoAhAiBSgCCCIINgKwUyAIQQBKBEAgAEG40wBqIQkgBUEQaiELQQAhBQNAIAkgBUEDdCIPaiALIA9qKQMANwMAIAVBAWoiBSAIRw0ACwsgACAAKAJIIgg2AuCkASAIQQBKBEAgAEHopAFqIQkgAEHQAGohC0EAIQUDQCAJIAVBA3QiD2ogCyAPaikDADcDACAFQQFqIgUgCEcNAAsLIAZBAXEEQCAHQZgBaiAHQRBqIA0gAigCACgCkAIiCBBHIAAgBygCmAEiBTYCgAICQCAFQQBMDQAgBUEDdCIFRQ0AIABBiAJqIAdBoAFqIAX8CgAACyADKAIAIglBAEoEQCAAQYgCaiELIANBCGohDyAHQRhqIRBBACEFA0AgECAFQQN0IgZqKQMAIAYgD2opAwBTBEAgBiALakIANwMACyAFQQFqIgUgCUcNAAsLQgEhESAHKAIQIgYEQCAHQRBqIgUgBkEDdGohBgNAIAUpAwggEX4hESAFQQhqIgUgBkcNAAsLIAAgBCARIAisfhAeNgKIAyACKAIMIQYgAigCACAALQCgU0EBRgRAIABBADoAoFMLKAKQAiEIQQAhBSAAQQA2ApgDIAAgCDYCkAMgACAGKAIIIgg2ApgDIAhBAEoEQCAAQaADaiEJIAZBEGohBgNAIAkgBUEDdCILaiAGIAtqKQMANwMAIAVBAWoiBSAIRw0ACwsgACAAKAKAAiIGNgKgBCAGQQBKBEAgAEGoBGohCCAAQYgCaiEJQQAhBQNAIAggBUEDdCILaiAJIAtqKQMANwMAIAVBAWoiBSAGRw0ACwtBACEFIABBADYCtAYgAEEEOgCwBiAAQQA2AqgFIABBxAZqIQYDQCAFIAZqQQE2AgAgBUEQaiIFQYACRw0ACyAAQQA2ApApIABBADoA5AggAEEBNgLgCCAAQgA3A9gIIABCATcD0AggAEIANwPICCAAQgE3A8AIIABCADcDuAggAP0MAAAAAAAAAAAAAAAAAAAAAP0LA+gIIABBAToAoFMgAEH4CGpBADYCAAsgDEEBcQRAIAdBmAFqIAdBEGogDSAKKAIAKAKQAiIKEEcgACAHKAKYASIFNgKwUwJAIAVBAEwNACAFQQN0IgVFDQAgAEG40wBqIAdBoAFqIAX8CgAACyADKAIAIgxBAEoEQCAAQbjTAGohCCADQQhqIQkgB0EYaiELQQAhBQNAIAsgBUEDdCIGaikDACAGIAlqKQMAUwRAIAYgCGpCADcDAAsgBUEBaiIFIAxHDQALC0IBIREgBygCECIGBEAgB0EQaiIFIAZBA3RqIQYDQCAFKQMIIBF+IREgBUEIaiIFIAZHDQALCyAAIAQgESAKrH4QHjYCuFQgAigCECEGIAIoAgQhBSAALQDQpAFBAUYEQCAAQQA6ANCkAQsgACAFKAKQAjYCwFQgACAAKAKwUyIKNgLIVCAKQQBKBEAgAEHQ1ABqIQwgAEG40wBqIQhBACEFA0AgDCAFQQN0IglqIAggCWopAwA3AwAgBUEBaiIFIApHDQALC0EAIQUgAEEANgLQVSAAIAYoAggiCjYC0FUgCkEASgRAIABB2NUAaiEMIAZBEGohCEEAIQYDQCAMIAZBA3QiCWogCCAJaikDADcDACAGQQFqIgYgCkcNAAsLIABBADYC5FcgAEEEOgDgVyAAQQA2AthWIABB9NcAaiEGA0AgBSAGakEBNgIAIAVBEGoiBUGAAkcNAAsgAEEANgLAeiAAQQA6AJRaIABBATYCkFogAEIANwOIWiAAQgE3A4BaIABCADcD+FkgAEIBNwPwWSAAQgA3A+hZIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOYWiAAQQE6ANCkASAAQajaAGpBADYCAAsCQCAAQaj3AWoCfyAOQQFxBEAgB0GYAWogB0EQaiANIAIoAggoApACIgYQRyAAIAcoApgBIgU2AuCkAQJAIAVBAEwNACAFQQN0IgVFDQAgAEHopAFqIAdBoAFqIAX8CgAACyADKAIAIgpBAEoEQCAAQeikAWohDSADQQhqIQwgB0EYaiEIQQAhBQNAIAggBUEDdCIDaikDACADIAxqKQMAUwRAIAMgDWpCADcDAAsgBUEBaiIFIApHDQALC0IBIRJCASERIAcoAhAiAwRAIAdBEGoiBSADQQN0aiEDA0AgBSkDCCARfiERIAVBCGoiBSADRw0ACwsgACAEIBEgBqx+EB42AuilASAHKAIQIgMEQCAHQRBqIgUgA0EDdGohAwNAIAUpAwggEn4hEiAFQQhqIgUgA0cNAAsLIAAgBCASIAIoAgg0ApACfhAeNgKQ9gEgAigCCCECIAAtAID2AUEBRgRAIABBADoAgPYBCyAAIAIoApACNgLwpQEgACAAKAJIIgI2AvilASACQQBKBEAgAEGApgFqIQMgAEHQAGohBEEAIQUDQCADIAVBA3QiBmogBCAGaikDADcDACAFQQFqIgUgAkcNAAsLIAAgACgC4KQBIgI2AoCnASACQQBKBEAgAEGIpwFqIQMgAEHopAFqIQRBACEFA0AgAyAFQQN0IgZqIAQgBmopAwA3AwAgBUEBaiIFIAJHDQALC0EAIQUgAEEANgKUqQEgAEEEOgCQqQEgAEEANgKIqAEgAEGkqQFqIQIDQCACIAVqQQE2AgAgBUEQaiIFQYACRw0ACyAAQQA2AvDLASAAQQA6AMSrASAAQQE2AsCrASAAQgA3A7irASAAQgE3A7CrASAAQgA3A6irASAAQgE3A6CrASAAQgA3A5irASAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDyKsBIABBAToAgPYBIABB2KsBakEANgIAIAEoAgwiBSgCBEUNAiAAKALopQEMAQsgASgCDCIFKAIERQ0BIAAoAuABIAAoAtQBags2AgALIAUoAggEQCAAIABBkPYBQegBIA5BAXEbaigCADYCrPcBCyAHQaACaiQAC7sCAQJ/AkACQAJAAkACQAJAIAAtAKADDgUAAQIEAwULIAEgAiAAKAKwBSIBIABBtAVqQQVBHiABQQFrZ2siACAAQQVOG0ECdCgCmFIRAQAPCyABIAIgAEHUBWoiASAAQbQFakEfIAAoArAFZ2tBHGwgASgCBEECa0EAIAEtAAAiAEECRxsgAEEDbGpBAnRqKALEUhEBAA8LIAEgAiAAQewFakEfIAAoArAFZ2tBAnQoArRTEQMADwsgASACIABBtAVqQR8gACgCsAVna0ECdCgCsFIRAwAPCyAAKAKAJiIDRQ0AIAAgA0HwAGxqQZAmaiEDIABBtAVqIQQgAEGQJmohAANAIAEgAiAAIAQgACgCYEEEQQAgAP0ABED9ZBtqQQJ0QcDTAGooAgARAQAgAEHwAGoiACADRw0ACwsLggsCC38CfSMAQbAGayICJAAgAkGgAmohAwNAIAEgA2pBATYCACABQRBqIgFBgAJHDQALIAIgACgCpAMiATYCkAIgAkGUAmohBAJAIAFBAEwEQCACIAAoArAFNgKcBCACIAApAqgFNwKUBCAAQagFaiEGIAJBlARqIQcgASEDDAELIAFBBHQiAwRAIAQgAEGoA2ogA/wKAAALIAIgACgCsAU2ApwEIAIgACkCqAU3ApQEIABBqAVqIQYgAkGUBGohByAAKAIAIgMgAigCmAJHBEAgASEDDAELIAMgAigCnAJHBEAgASEDDAELIAIgAUEBayIDNgKQAiACKAKUAiEFAkAgAUEBRg0AIAFBBHRBEGsiAUUNACAEIAJBpAJqIAH8CgAACyACIAIoApwEIAVsNgKcBAsgAEGkA2ohBQJAIAIoApwEIgpBEU4EQAwBCyACQZACaiAFIAppQQFGIgkbIQULIAJBEGohCEEAIQEDQCABIAhqQQE2AgAgAUEQaiIBQYACRw0ACyACQQRqIQgCQCAFKAIAIgVBAEwNACAFQQR0IgFFDQAgCCAEIABBqANqIAkbIAH8CgAACyACIAcgBiAJGyIBKAIINgKMAiACIAEpAgA3AoQCIAAgAzYCpAMgAEEEQQAgCRsiCzoAoAMCQAJAIANBAEoEQCADQQR0IgEEQCAAQagDaiAEIAH8CgAACyAGIAcoAgg2AgggBiAHKQIANwIADAELIAYgBykCADcCACAGIAcoAgg2AgggA0UNASADQQR0IQELIAEgAmpBlAJqIQNBASEBA0AgBCgCACABbCEBIARBEGoiBCADRw0ACyAKQQ9KDQAgAUGAAUgNAEMAAMA/IQwgCUUEQCAAKAIAsiIMIAySIAqylSEMCyACQYQCaiEDIAJBsARqIQRBACEBA0AgASAEakEBNgIAIAFBEGoiAUGAAkcNAAsgAEHUBWohBCACIAU2AqAEIAJBpARqIQECQCAFQQBMDQAgBUEEdCIGRQ0AIAEgCCAG/AoAAAsgAiADKAIINgKsBiACIAMpAgA3AqQGAkACQCACQaAEaiAEELcDIg0gDGBFBEAgAkGkBmohBCAAQQE6AKADIAAgAigCoAQiBjYCpAMCQCAGQQBMDQAgBkEEdCIGRQ0AIABBqANqIAEgBvwKAAALIAAgBCkCADcCqAUgACAEKAIINgKwBQwBCyAALQCgA0EBRgRAIAwhDQwBCyACQbAEaiEEQQAhAQNAIAEgBGpBATYCACABQRBqIgFBgAJHDQALIABB7AVqIQQgAiAFNgKgBCACQaQEaiEBAkAgBUEATA0AIAVBBHQiBkUNACABIAggBvwKAAALIAIgAygCCDYCrAYgAiADKQIANwKkBiACQaAEaiAEELYDIg0gDGBFBEAgAkGkBmohBCAAQQI6AKADIAAgAigCoAQiBjYCpAMCQCAGQQBMDQAgBkEEdCIGRQ0AIABBqANqIAEgBvwKAAALIAAgBCkCADcCqAUgACAEKAIINgKwBQwBCyAMIQ0gAC0AoAMgC0YNAQsgDSACKAKMArJD7FE4PpRDzcxMPpJeRQ0BCyACQbAEaiEEQQAhAQNAIAEgBGpBATYCACABQRBqIgFBgAJHDQALIABBgCZqIQQgAiAFNgKgBCACQaQEaiEBAkAgBUEATA0AIAVBBHQiBUUNACABIAggBfwKAAALIAIgAygCCDYCrAYgAiADKQIANwKkBiACQaAEaiAEELUDIA1gDQAgAkGkBmohAyAAQQM6AKADIAAgAigCoAQiBTYCpAMCQCAFQQBMDQAgBUEEdCIFRQ0AIABBqANqIAEgBfwKAAALIAAgAykCADcCqAUgACADKAIINgKwBQsgAkGwBmokAAsHAEH7ABAWC6cIAQ1/IABBADYCpAMgAEIANwOoBSAAIAAoAgA2ArAFAkAgACgCmAIiCUEATA0AIABBqANqIQQgAEGYAWohCiAAQRBqIQsgAEGgAmohDQNAAkAgDSAHQQN0IgZqKAIAIghBAUYNACAGIApqKAIAIgNFDQAgBiALaigCACEGIANBAEgEQCAAIAAoAqgFIAhBAWsiAiAGbGo2AqgFIAAgACgCrAUgAiADbGo2AqwFQQAgA2shA0EAIAZrIQYLIAAgAUEBaiICNgKkAwJAIAFBAEwNAANAIAMgBCABQQFrIgVBBHRqIgwoAghODQEgBCABQQR0aiAM/QADAP0LAwAgAUEBSyAFIQENAAtBACEBCyAEIAFBBHRqIgFBATYCDCABIAM2AgggASAGNgIEIAEgCDYCACACIQELIAdBAWoiByAJRw0ACyABQQJIDQAgAEGoA2ohBCABIQYDQAJAIAQgASIFQQFrIgFBBHRqIgIoAgQgBUEEdCAEakEgayIIKAIAIgcgCCgCBGxHDQAgAigCCCAIKAIIIAdsRw0AIAIoAgAhCSAAIAZBAWsiAzYCpAMgASECIAggBSAGSAR/A0AgBCACQQR0aiAEIAJBAWoiAkEEdGr9AAMA/QsDACACIANHDQALIAgoAgAFIAcLIAlsNgIAIAMhBgsgBUECSw0ACwsgABD+AiAALQCgAyILQQJHBEBBASEGQQAhCUEAIQVBASECQQAhB0EAIQpBASEDAkAgACgCpAMiCEUNACAAQagDaiEEQQAhAQJAIAhBAkgNAEEEQQggC0ECSRshBQNAIAQgAUEEdGoiAygCACADKAIMbSIDIAVODQEgAiABIAQgAkEEdGoiASgCACABKAIMbSADShshASACQQFqIgIgCEcNAAsLIAQgAUEEdGoiBSgCDCECIAUoAgghByAFKAIEIQogBSgCACEDIAAgCEEBayIFNgKkAyABIAVODQADQCAEIAFBBHRqIAQgAUEBaiIBQQR0av0AAwD9CwMAIAEgBUcNAAsLIAAgAjYCwAUgACAHNgK8BSAAIAo2ArgFIAAgAzYCtAUgAkEGdCADbSECQQAhA0EBIQcCQCAFRQ0AIABBqANqIQRBACEBAkAgBUECSA0AQQIgAiACQQJMGyEGQQEhAgNAIAQgAUEEdGoiAygCACADKAIMbSIDIAZODQEgAiABIAQgAkEEdGoiASgCACABKAIMbSADShshASACQQFqIgIgBUcNAAsLIAQgAUEEdGoiAigCDCEGIAIoAgghCSACKAIEIQMgAigCACEHIAAgBUEBayICNgKkAyABIAJODQADQCAEIAFBBHRqIAQgAUEBaiIBQQR0av0AAwD9CwMAIAEgAkcNAAsLIAAgBjYC0AUgACAJNgLMBSAAIAM2AsgFIAAgBzYCxAULC8wEAhJ/BXsgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiB0EATA0AIAEgAigCZGohCyAAIAIoAlAiAWohDCACKAJcIAFrIQggAigCWCABayEJIAIoAlQgAWshCiADKAIYIQ0gAygCFCEOIAL9AARAIRYgAv0ABDAhFyAC/QAEICEYIAL9AAQQIRkgAv0ABAAhGiAHIAMoAhwiD2shACAFIARrIgEgAygCCCICbCEFIAEgAygCBCIDbCEQIAZBAEoEQCACIARsIREgAyAEbCESQQAhBANAIAYhASALIAAgBCAAIARIGyICIA1saiITIQMgDCACIA5saiIUIQIDQCADIAL9AAAAIBr9DiAD/QAAACAW/U79UCACIApq/QAAACAZ/Q79UCACIAlq/QAAACAY/Q79UCACIAhq/QAAACAX/Q79UP0LAAAgAyARaiEDIAIgEmohAiABQQFKIAFBAWshAQ0ACyAFIBNqIgIgECAUaiIB/QAAACAa/Q4gAv0AAAAgFv1O/VAgASAKav0AAAAgGf0O/VAgASAJav0AAAAgGP0O/VAgASAIav0AAAAgF/0O/VD9CwAAIAQgD2oiBCAHSA0ACwwBCyAFIAtqIQMgDCAQaiEGQQAhAgNAIAMgACACIAAgAkgbIgEgDWxqIgQgBiABIA5saiIB/QAAACAa/Q4gBP0AAAAgFv1O/VAgASAKav0AAAAgGf0O/VAgASAJav0AAAAgGP0O/VAgASAIav0AAAAgF/0O/VD9CwAAIAIgD2oiAiAHSA0ACwsLjQQCEX8EeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiEKIAAgAigCUCIBaiELIAIoAlggAWshCCACKAJUIAFrIQkgAygCGCEMIAMoAhQhDSAC/QAEQCEVIAL9AAQgIRYgAv0ABBAhFyAC/QAEACEYIAcgAygCHCIOayEBIAUgBGsiACADKAIIIgJsIQUgACADKAIEIgNsIQ8gBkEASgRAIAIgBGwhECADIARsIRFBACEEA0AgBiEAIAogASAEIAEgBEgbIgMgDGxqIhIhAiALIAMgDWxqIhMhAwNAIAIgA/0AAAAgGP0OIAL9AAAAIBX9Tv1QIAMgCWr9AAAAIBf9Dv1QIAMgCGr9AAAAIBb9Dv1Q/QsAACACIBBqIQIgAyARaiEDIABBAUogAEEBayEADQALIAUgEmoiAiAPIBNqIgD9AAAAIBj9DiAC/QAAACAV/U79UCAAIAlq/QAAACAX/Q79UCAAIAhq/QAAACAW/Q79UP0LAAAgBCAOaiIEIAdIDQALDAELIAUgCmohAiALIA9qIQZBACEDA0AgAiABIAMgASADSBsiACAMbGoiBCAGIAAgDWxqIgD9AAAAIBj9DiAE/QAAACAV/U79UCAAIAlq/QAAACAX/Q79UCAAIAhq/QAAACAW/Q79UP0LAAAgAyAOaiIDIAdIDQALCwvOAwIQfwN7IAMoAgAiBkEBayADKAIMIgRtIQUCQCADKAIQIgdBAEwNACABIAIoAmRqIQkgACACKAJQIgFqIQogAigCVCABayEIIAMoAhghCyADKAIUIQwgAv0ABEAhFCAC/QAEECEVIAL9AAQAIRYgByADKAIcIg1rIQEgBiAEayIAIAMoAggiAmwhBiAAIAMoAgQiA2whDiAFQQBKBEAgAiAEbCEPIAMgBGwhEEEAIQQDQCAFIQAgCSABIAQgASAESBsiAiALbGoiESEDIAogAiAMbGoiEiECA0AgAyAC/QAAACAW/Q4gA/0AAAAgFP1O/VAgAiAIav0AAAAgFf0O/VD9CwAAIAMgD2ohAyACIBBqIQIgAEEBSiAAQQFrIQANAAsgBiARaiIAIA4gEmoiAv0AAAAgFv0OIAD9AAAAIBT9Tv1QIAIgCGr9AAAAIBX9Dv1Q/QsAACAEIA1qIgQgB0gNAAsMAQsgBiAJaiEAIAogDmohAkEAIQMDQCAAIAEgAyABIANIGyIFIAtsaiIEIAIgBSAMbGoiBf0AAAAgFv0OIAT9AAAAIBT9Tv1QIAUgCGr9AAAAIBX9Dv1Q/QsAACADIA1qIgMgB0gNAAsLC4kDAg9/AnsgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiB0EATA0AIAEgAigCZGohCCAAIAIoAlBqIQkgAygCGCEKIAMoAhQhCyAC/QAEQCETIAL9AAQAIRQgByADKAIcIgxrIQAgBSAEayIBIAMoAggiAmwhBSABIAMoAgQiA2whDSAGQQBKBEAgAiAEbCEOIAMgBGwhD0EAIQEDQCAGIQIgCCAAIAEgACABSBsiBCAKbGoiECEDIAkgBCALbGoiESEEA0AgAyAE/QAAACAU/Q4gA/0AAAAgE/1O/VD9CwAAIAMgDmohAyAEIA9qIQQgAkEBSiACQQFrIQINAAsgBSAQaiICIA0gEWr9AAAAIBT9DiAC/QAAACAT/U79UP0LAAAgASAMaiIBIAdIDQALDAELIAUgCGohASAJIA1qIQJBACEDA0AgASAAIAMgACADSBsiBiAKbGoiBCACIAYgC2xq/QAAACAU/Q4gBP0AAAAgE/1O/VD9CwAAIAMgDGoiAyAHSA0ACwsLnAQCEn8EeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiELIAAgAigCUCIBaiEMIAIoAlwgAWshCCACKAJYIAFrIQkgAigCVCABayEKIAMoAhghDSADKAIUIQ4gAv0ABDAhFiAC/QAEICEXIAL9AAQQIRggAv0ABAAhGSAHIAMoAhwiD2shACAFIARrIgEgAygCCCICbCEFIAEgAygCBCIDbCEQIAZBAEoEQCACIARsIREgAyAEbCESQQAhBANAIAYhAiALIAAgBCAAIARIGyIDIA1saiITIQEgDCADIA5saiIUIQMDQCABIAMgCmr9AAAAIBj9DiAD/QAAACAZ/Q79UCADIAlq/QAAACAX/Q79UCADIAhq/QAAACAW/Q79UP0LAAAgASARaiEBIAMgEmohAyACQQFKIAJBAWshAg0ACyAFIBNqIBAgFGoiASAKav0AAAAgGP0OIAH9AAAAIBn9Dv1QIAEgCWr9AAAAIBf9Dv1QIAEgCGr9AAAAIBb9Dv1Q/QsAACAEIA9qIgQgB0gNAAsMAQsgBSALaiECIAwgEGohBkEAIQMDQCACIAAgAyAAIANIGyIBIA1saiAGIAEgDmxqIgEgCmr9AAAAIBj9DiAB/QAAACAZ/Q79UCABIAlq/QAAACAX/Q79UCABIAhq/QAAACAW/Q79UP0LAAAgAyAPaiIDIAdIDQALCwvdAwIRfwN7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIgdBAEwNACABIAIoAmRqIQogACACKAJQIgFqIQsgAigCWCABayEIIAIoAlQgAWshCSADKAIYIQwgAygCFCENIAL9AAQgIRUgAv0ABBAhFiAC/QAEACEXIAcgAygCHCIOayEAIAUgBGsiASADKAIIIgJsIQUgASADKAIEIgNsIQ8gBkEASgRAIAIgBGwhECADIARsIRFBACEBA0AgBiECIAogACABIAAgAUgbIgMgDGxqIhIhBCALIAMgDWxqIhMhAwNAIAQgAyAJav0AAAAgFv0OIAP9AAAAIBf9Dv1QIAMgCGr9AAAAIBX9Dv1Q/QsAACAEIBBqIQQgAyARaiEDIAJBAUogAkEBayECDQALIAUgEmogDyATaiICIAlq/QAAACAW/Q4gAv0AAAAgF/0O/VAgAiAIav0AAAAgFf0O/VD9CwAAIAEgDmoiASAHSA0ACwwBCyAFIApqIQIgCyAPaiEGQQAhAwNAIAIgACADIAAgA0gbIgEgDGxqIAYgASANbGoiASAJav0AAAAgFv0OIAH9AAAAIBf9Dv1QIAEgCGr9AAAAIBX9Dv1Q/QsAACADIA5qIgMgB0gNAAsLC54DAhB/AnsgAygCACIGQQFrIAMoAgwiBG0hBQJAIAMoAhAiB0EATA0AIAEgAigCZGohCSAAIAIoAlAiAWohCiACKAJUIAFrIQggAygCGCELIAMoAhQhDCAC/QAEECEUIAL9AAQAIRUgByADKAIcIg1rIQAgBiAEayIBIAMoAggiAmwhBiABIAMoAgQiA2whDiAFQQBKBEAgAiAEbCEPIAMgBGwhEEEAIQEDQCAFIQIgCSAAIAEgACABSBsiAyALbGoiESEEIAogAyAMbGoiEiEDA0AgBCADIAhq/QAAACAU/Q4gA/0AAAAgFf0O/VD9CwAAIAQgD2ohBCADIBBqIQMgAkEBSiACQQFrIQINAAsgBiARaiAOIBJqIgIgCGr9AAAAIBT9DiAC/QAAACAV/Q79UP0LAAAgASANaiIBIAdIDQALDAELIAYgCWohASAKIA5qIQJBACEDA0AgASAAIAMgACADSBsiBSALbGogAiAFIAxsaiIFIAhq/QAAACAU/Q4gBf0AAAAgFf0O/VD9CwAAIAMgDWoiAyAHSA0ACwsL2QICD38BeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiEIIAAgAigCUGohCSADKAIYIQogAygCFCELIAL9AAQAIRMgByADKAIcIgxrIQAgBSAEayIBIAMoAggiAmwhBSABIAMoAgQiA2whDSAGQQBKBEAgAiAEbCEOIAMgBGwhD0EAIQEDQCAGIQMgCCAAIAEgACABSBsiBCAKbGoiECECIAkgBCALbGoiESEEA0AgAiAE/QAAACAT/Q79CwAAIAIgDmohAiAEIA9qIQQgA0EBSiADQQFrIQMNAAsgBSAQaiANIBFq/QAAACAT/Q79CwAAIAEgDGoiASAHSA0ACwwBCyAFIAhqIQEgCSANaiECQQAhAwNAIAEgACADIAAgA0gbIgYgCmxqIAIgBiALbGr9AAAAIBP9Dv0LAAAgAyAMaiIDIAdIDQALCwv6AQIMfwJ7AkAgAigCACIFQQBMDQAgAigCBCIJQQBMDQAgAkGIEGohCiACQQhqIQsgBUECayEGA0AgASAGIAQgBCAGShsiAkEDdGohByAAIAsgAkECdGoiAigCAGohDCAAIAIoAgRqIQ0gCSECA0AgByAKIAJBAmsiCEEAIAhBAEobIgNBAnRqIg4oAgRqIAwgA0EDdCIDav0AAAAiDyADIA1q/QAAACIQ/Q0ICQoLDA0ODxgZGhscHR4f/QsAACAHIA4oAgBqIA8gEP0NAAECAwQFBgcQERITFBUWF/0LAAAgAkECSiAIIQINAAsgBEECaiIEIAVIDQALCwu0AwIOfwZ7AkAgAigCACIHQQBMDQAgAigCBCIKQQBMDQAgAkGIEGohCyACQQhqIQwgB0EEayEIA0AgASAIIAQgBCAIShtBAnQiAmohBSAAIAIgDGoiAigCAGohDSAAIAIoAgxqIQ4gACACKAIIaiEPIAAgAigCBGohECAKIQIDQCAFIAsgAkEEayIJQQAgCUEAShtBAnQiA2oiBigCDGogAyANav0AAAAiESADIA9q/QAAACIS/Q0ICQoLGBkaGwwNDg8cHR4fIhMgAyAQav0AAAAiFCADIA5q/QAAACIV/Q0ICQoLGBkaGwwNDg8cHR4fIhb9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAUgBigCCGogEyAW/Q0AAQIDEBESEwQFBgcUFRYX/QsAACAFIAYoAgRqIBEgEv0NAAECAxAREhMEBQYHFBUWFyIRIBQgFf0NAAECAxAREhMEBQYHFBUWFyIS/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAFIAYoAgBqIBEgEv0NAAECAxAREhMEBQYHFBUWF/0LAAAgAkEESiAJIQINAAsgBEEEaiIEIAdIDQALCwuYBwISfw57AkAgAigCACIHQQBMDQAgAigCBCIKQQBMDQAgAkGIEGohCyACQQhqIQwgB0EIayEIA0AgASAIIAYgBiAIShsiAkEBdGohBSAAIAwgAkECdGoiAigCAGohDSAAIAIoAhxqIQ4gACACKAIYaiEPIAAgAigCFGohECAAIAIoAhBqIREgACACKAIMaiESIAAgAigCCGohEyAAIAIoAgRqIRQgCiECA0AgBSALIAJBCGsiCUEAIAlBAEobIgNBAnRqIgQoAhxqIA0gA0EBdCIDav0AAAAiFSADIBFq/QAAACIW/Q0ICRgZCgsaGwwNHB0ODx4fIhcgAyATav0AAAAiGSADIA9q/QAAACIa/Q0ICRgZCgsaGwwNHB0ODx4fIhj9DQgJGBkKCxobDA0cHQ4PHh8iGyADIBRq/QAAACIcIAMgEGr9AAAAIh39DQgJGBkKCxobDA0cHQ4PHh8iHiADIBJq/QAAACIfIAMgDmr9AAAAIiD9DQgJGBkKCxobDA0cHQ4PHh8iIf0NCAkYGQoLGhsMDRwdDg8eHyIi/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAhhqIBsgIv0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgBSAEKAIUaiAXIBj9DQABEBECAxITBAUUFQYHFhciFyAeICH9DQABEBECAxITBAUUFQYHFhciGP0NCAkYGQoLGhsMDRwdDg8eH/0LAAAgBSAEKAIQaiAXIBj9DQABEBECAxITBAUUFQYHFhf9CwAAIAUgBCgCDGogFSAW/Q0AARARAgMSEwQFFBUGBxYXIhUgGSAa/Q0AARARAgMSEwQFFBUGBxYXIhb9DQgJGBkKCxobDA0cHQ4PHh8iFyAcIB39DQABEBECAxITBAUUFQYHFhciGSAfICD9DQABEBECAxITBAUUFQYHFhciGv0NCAkYGQoLGhsMDRwdDg8eHyIY/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAghqIBcgGP0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgBSAEKAIEaiAVIBb9DQABEBECAxITBAUUFQYHFhciFSAZIBr9DQABEBECAxITBAUUFQYHFhciFv0NCAkYGQoLGhsMDRwdDg8eH/0LAAAgBSAEKAIAaiAVIBb9DQABEBECAxITBAUUFQYHFhf9CwAAIAJBCEogCSECDQALIAZBCGoiBiAHSA0ACwsL+Q8CGn8eeyACKAIAIgdBAEoEQCACKAIEIQggAkGIEGohCyACQQhqIQwgB0EQayEJA0AgCEEASgRAIAEgCSAGIAYgCUobIgJqIQQgACAMIAJBAnRqIgIoAgBqIQ0gACACKAI8aiEOIAAgAigCOGohDyAAIAIoAjRqIRAgACACKAIwaiERIAAgAigCLGohEiAAIAIoAihqIRMgACACKAIkaiEUIAAgAigCIGohFSAAIAIoAhxqIRYgACACKAIYaiEXIAAgAigCFGohGCAAIAIoAhBqIRkgACACKAIMaiEaIAAgAigCCGohGyAAIAIoAgRqIRwgCCECA0AgBCALIAJBEGsiCkEAIApBAEobIgNBAnRqIgUoAjxqIAMgDWr9AAAAIh8gAyAVav0AAAAiIP0NCBgJGQoaCxsMHA0dDh4PHyIdIAMgGWr9AAAAIiMgAyARav0AAAAiJP0NCBgJGQoaCxsMHA0dDh4PHyIe/Q0IGAkZChoLGwwcDR0OHg8fIiEgAyAbav0AAAAiJyADIBNq/QAAACIo/Q0IGAkZChoLGwwcDR0OHg8fIiUgAyAXav0AAAAiKSADIA9q/QAAACIq/Q0IGAkZChoLGwwcDR0OHg8fIib9DQgYCRkKGgsbDBwNHQ4eDx8iIv0NCBgJGQoaCxsMHA0dDh4PHyIrIAMgHGr9AAAAIiwgAyAUav0AAAAiLf0NCBgJGQoaCxsMHA0dDh4PHyIuIAMgGGr9AAAAIi8gAyAQav0AAAAiMP0NCBgJGQoaCxsMHA0dDh4PHyIx/Q0IGAkZChoLGwwcDR0OHg8fIjIgAyAaav0AAAAiMyADIBJq/QAAACI0/Q0IGAkZChoLGwwcDR0OHg8fIjUgAyAWav0AAAAiNiADIA5q/QAAACI3/Q0IGAkZChoLGwwcDR0OHg8fIjj9DQgYCRkKGgsbDBwNHQ4eDx8iOf0NCBgJGQoaCxsMHA0dDh4PHyI6/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAjhqICsgOv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAI0aiAhICL9DQAQARECEgMTBBQFFQYWBxciISAyIDn9DQAQARECEgMTBBQFFQYWBxciIv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIwaiAhICL9DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCLGogHSAe/Q0AEAERAhIDEwQUBRUGFgcXIh0gJSAm/Q0AEAERAhIDEwQUBRUGFgcXIh79DQgYCRkKGgsbDBwNHQ4eDx8iISAuIDH9DQAQARECEgMTBBQFFQYWBxciJSA1IDj9DQAQARECEgMTBBQFFQYWBxciJv0NCBgJGQoaCxsMHA0dDh4PHyIi/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAihqICEgIv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIkaiAdIB79DQAQARECEgMTBBQFFQYWBxciHSAlICb9DQAQARECEgMTBBQFFQYWBxciHv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIgaiAdIB79DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCHGogHyAg/Q0AEAERAhIDEwQUBRUGFgcXIh8gIyAk/Q0AEAERAhIDEwQUBRUGFgcXIiD9DQgYCRkKGgsbDBwNHQ4eDx8iHSAnICj9DQAQARECEgMTBBQFFQYWBxciIyApICr9DQAQARECEgMTBBQFFQYWBxciJP0NCBgJGQoaCxsMHA0dDh4PHyIe/Q0IGAkZChoLGwwcDR0OHg8fIiEgLCAt/Q0AEAERAhIDEwQUBRUGFgcXIicgLyAw/Q0AEAERAhIDEwQUBRUGFgcXIij9DQgYCRkKGgsbDBwNHQ4eDx8iJSAzIDT9DQAQARECEgMTBBQFFQYWBxciKSA2IDf9DQAQARECEgMTBBQFFQYWBxciKv0NCBgJGQoaCxsMHA0dDh4PHyIm/Q0IGAkZChoLGwwcDR0OHg8fIiL9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCGGogISAi/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAhRqIB0gHv0NABABEQISAxMEFAUVBhYHFyIdICUgJv0NABABEQISAxMEFAUVBhYHFyIe/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAhBqIB0gHv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIMaiAfICD9DQAQARECEgMTBBQFFQYWBxciHyAjICT9DQAQARECEgMTBBQFFQYWBxciIP0NCBgJGQoaCxsMHA0dDh4PHyIdICcgKP0NABABEQISAxMEFAUVBhYHFyIjICkgKv0NABABEQISAxMEFAUVBhYHFyIk/Q0IGAkZChoLGwwcDR0OHg8fIh79DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCCGogHSAe/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAgRqIB8gIP0NABABEQISAxMEFAUVBhYHFyIfICMgJP0NABABEQISAxMEFAUVBhYHFyIg/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAgBqIB8gIP0NABABEQISAxMEFAUVBhYHF/0LAAAgAkEQSyAKIQINAAsLIAZBEGoiBiAHSA0ACwsLjQYCBHsPfyADKAIAIghBAWsgAygCDCICbSEKAkAgAygCECIMQQBMDQAgAygCGCENIAMoAhQhDiAMIAMoAhwiD2shCyAIIAJrIgggAygCCCIJbCEQIAggAygCBCIDbCERIApBAEoEQCACIAlsIRIgAiADbCETQQAhCQNAIAohAiABIAsgCSAJIAtKGyIIIA1saiIUIQMgACAIIA5saiIVIQgDQCADIAj9AAAAIgQgCP0AACAiBf0NCAkKCwwNDg8QERITFBUWFyIGIAQgCP0AABAiBP0NAAECAwQFBgcYGRobHB0eHyIH/Q0ICQoLDA0ODxgZGhscHR4f/QsAICADIAcgBCAF/Q0AAQIDBAUGBxgZGhscHR4fIgT9DQABAgMEBQYHGBkaGxwdHh/9CwAQIAMgBCAG/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIBJqIQMgCCATaiEIIAJBAUogAkEBayECDQALIBAgFGoiAiARIBVqIgP9AAAAIgQgA/0AACAiBf0NCAkKCwwNDg8QERITFBUWFyIGIAQgA/0AABAiBP0NAAECAwQFBgcYGRobHB0eHyIH/Q0ICQoLDA0ODxgZGhscHR4f/QsAICACIAcgBCAF/Q0AAQIDBAUGBxgZGhscHR4fIgT9DQABAgMEBQYHGBkaGxwdHh/9CwAQIAIgBCAG/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAJIA9qIgkgDEgNAAsMAQsgASAQaiECIAAgEWohCkEAIQMDQCACIAsgAyADIAtKGyIBIA1saiIAIAogASAObGoiAf0AAAAiBCAB/QAAICIF/Q0ICQoLDA0ODxAREhMUFRYXIgYgBCAB/QAAECIE/Q0AAQIDBAUGBxgZGhscHR4fIgf9DQgJCgsMDQ4PGBkaGxwdHh/9CwAgIAAgByAEIAX9DQABAgMEBQYHGBkaGxwdHh8iBP0NAAECAwQFBgcYGRobHB0eH/0LABAgACAEIAb9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2oiAyAMSA0ACwsL6QUCEn8EeyADKAIAIgVBAWsgAygCDCIEbSELAkAgAygCECIHQQBMDQAgAygCGCEMIAMoAhQhDSACKAIUIQggAigCECEJIAIoAgwhCiAHIAMoAhwiDmshBiAFIARrIgIgAygCCCIFbCEPIAIgAygCBCIDbCEQIAtBAEoEQCAEIAVsIREgAyAEbCESQQAhBQNAIAshBCABIAYgBSAFIAZKGyICIAxsaiITIQMgACACIA1saiIUIQIDQCAC/QAAICEWIAL9AAAAIRcgAyAIaiAC/QAAECIYIAL9AAAwIhn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAMgCWogGCAZ/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIApqIBcgFv0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAXIBb9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgEWohAyACIBJqIQIgBEEBSiAEQQFrIQQNAAsgECAUaiIC/QAAICEWIAL9AAAAIRcgDyATaiIDIAhqIAL9AAAQIhggAv0AADAiGf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAJaiAYIBn9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgCmogFyAW/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIBcgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAOaiIFIAdIDQALDAELIAEgD2ohAiAAIBBqIQRBACEDA0AgBCAGIAMgAyAGShsiASANbGoiAP0AACAhFiAA/QAAACEXIAIgASAMbGoiASAIaiAA/QAAECIYIAD9AAAwIhn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAEgCWogGCAZ/Q0AAQIDBAUGBxAREhMUFRYX/QsAACABIApqIBcgFv0NCAkKCwwNDg8YGRobHB0eH/0LAAAgASAXIBb9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDmoiAyAHSA0ACwsL7QQCEX8DeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIIQQBMDQAgAygCGCELIAMoAhQhDCACKAIQIQkgAigCDCEKIAggAygCHCINayEHIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gBkEASgRAIAQgBWwhECADIARsIRFBACEFA0AgBiECIAEgByAFIAUgB0obIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAT9AAAAIRUgAyAJaiAE/QAAECIWIAT9AAAgIhf9DQABAgMEBQYHGBkaGxwdHh/9CwAAIAMgCmogFSAX/Q0ICQoLDA0ODxAREhMUFRYX/QsAACADIBUgFv0NAAECAwQFBgcYGRobHB0eH/0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAPIBNqIgL9AAAAIRUgDiASaiIDIAlqIAL9AAAQIhYgAv0AACAiF/0NAAECAwQFBgcYGRobHB0eH/0LAAAgAyAKaiAVIBf9DQgJCgsMDQ4PEBESExQVFhf9CwAAIAMgFSAW/Q0AAQIDBAUGBxgZGhscHR4f/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCAGIAcgAyADIAdKGyIBIAxsaiIA/QAAACEVIAIgASALbGoiASAJaiAA/QAAECIWIAD9AAAgIhf9DQABAgMEBQYHGBkaGxwdHh/9CwAAIAEgCmogFSAX/Q0ICQoLDA0ODxAREhMUFRYX/QsAACABIBUgFv0NAAECAwQFBgcYGRobHB0eH/0LAAAgAyANaiIDIAhIDQALCwvxAwIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAlqIAT9AAAAIhQgBP0AABAiFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIAlqIA4gEmoiA/0AAAAiFCAD/QAAECIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACACIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAJaiAAIAIgC2xqIgL9AAAAIhQgAv0AABAiFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgBiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDGoiAyAISA0ACwsL5QcCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIAL9AAAAIgQgAiAPav0AAAAiBf0NCAkKCwwNDg8YGRobHB0eHyIGIAIgEGr9AAAAIgcgAiAOav0AAAAiCP0NCAkKCwwNDg8YGRobHB0eHyIJ/Q0ICQoLDA0ODxgZGhscHR4f/QsAMCADIAYgCf0NAAECAwQFBgcQERITFBUWF/0LACAgAyAEIAX9DQABAgMEBQYHEBESExQVFhciBCAHIAj9DQABAgMEBQYHEBESExQVFhciBf0NCAkKCwwNDg8YGRobHB0eH/0LABAgAyAEIAX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIBYgGmoiA/0AAAAiBCADIA9q/QAAACIF/Q0ICQoLDA0ODxgZGhscHR4fIgYgAyAQav0AAAAiByADIA5q/QAAACII/Q0ICQoLDA0ODxgZGhscHR4fIgn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAwIAIgBiAJ/Q0AAQIDBAUGBxAREhMUFRYX/QsAICACIAQgBf0NAAECAwQFBgcQERITFBUWFyIEIAcgCP0NAAECAwQFBgcQERITFBUWFyIF/Q0ICQoLDA0ODxgZGhscHR4f/QsAECACIAQgBf0NAAECAwQFBgcQERITFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAKIAEgE2xqIgH9AAAAIgQgASAPav0AAAAiBf0NCAkKCwwNDg8YGRobHB0eHyIGIAEgEGr9AAAAIgcgASAOav0AAAAiCP0NCAkKCwwNDg8YGRobHB0eHyIJ/Q0ICQoLDA0ODxgZGhscHR4f/QsAMCAAIAYgCf0NAAECAwQFBgcQERITFBUWF/0LACAgACAEIAX9DQABAgMEBQYHEBESExQVFhciBCAHIAj9DQABAgMEBQYHEBESExQVFhciBf0NCAkKCwwNDg8YGRobHB0eH/0LABAgACAEIAX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgFGoiAyANSA0ACwsL7QQCEX8DeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIIQQBMDQAgAygCGCELIAMoAhQhDCACKAIQIQkgAigCDCEKIAggAygCHCINayEHIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gBkEASgRAIAQgBWwhECADIARsIRFBACEFA0AgBiECIAEgByAFIAUgB0obIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAT9AAAAIRUgAyAEIApq/QAAACIWIAQgCWr9AAAAIhf9DQgJCgsMDQ4PGBkaGxwdHh/9CwAgIAMgFyAV/Q0AAQIDBAUGBxgZGhscHR4f/QsAECADIBUgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAPIBNqIgL9AAAAIRUgDiASaiIDIAIgCmr9AAAAIhYgAiAJav0AAAAiF/0NCAkKCwwNDg8YGRobHB0eH/0LACAgAyAXIBX9DQABAgMEBQYHGBkaGxwdHh/9CwAQIAMgFSAW/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCAGIAcgAyADIAdKGyIBIAxsaiIA/QAAACEVIAIgASALbGoiASAAIApq/QAAACIWIAAgCWr9AAAAIhf9DQgJCgsMDQ4PGBkaGxwdHh/9CwAgIAEgFyAV/Q0AAQIDBAUGBxgZGhscHR4f/QsAECABIBUgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgAyANaiIDIAhIDQALCwvxAwIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAT9AAAAIhQgBCAJav0AAAAiFf0NCAkKCwwNDg8YGRobHB0eH/0LABAgAyAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiA/0AAAAiFCADIAlq/QAAACIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAECACIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAAIAIgC2xqIgL9AAAAIhQgAiAJav0AAAAiFf0NCAkKCwwNDg8YGRobHB0eH/0LABAgBiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDGoiAyAISA0ACwsL1wgCBXsPfyADKAIAIglBAWsgAygCDCICbSELAkAgAygCECINQQBMDQAgAygCGCEOIAMoAhQhDyANIAMoAhwiEGshDCAJIAJrIgkgAygCCCIKbCERIAkgAygCBCIDbCESIAtBAEoEQCACIApsIRMgAiADbCEUQQAhCgNAIAshAiABIAwgCiAKIAxKGyIJIA5saiIVIQMgACAJIA9saiIWIQkDQCADIAn9AAAAIgQgCf0AABAiBSAJ/QAAICIG/Q0ICQoLDA0ODxQVFhcYGRobIgf9DQABAgMMDQ4PEBESExgZGhsiCCAEIAX9DQQFBgcICQoLEBESExQVFhciBCAG/Q0EBQYHDA0ODxAREhMcHR4fIgX9DQABAgMICQoLFBUWFxwdHh8iBiAEIAf9DQABAgMICQoLFBUWFxwdHh8iBCAI/Q0EBQYHDA0ODxQVFhccHR4fIgf9DQQFBgcMDQ4PFBUWFxwdHh/9CwAgIAMgByAFIAT9DQABAgMICQoLEBESExgZGhsiBP0NAAECAwgJCgsUFRYXHB0eH/0LABAgAyAEIAb9DQABAgMICQoLEBESExgZGhv9CwAAIAMgE2ohAyAJIBRqIQkgAkEBSiACQQFrIQINAAsgESAVaiICIBIgFmoiA/0AAAAiBCAD/QAAECIFIAP9AAAgIgb9DQgJCgsMDQ4PFBUWFxgZGhsiB/0NAAECAwwNDg8QERITGBkaGyIIIAQgBf0NBAUGBwgJCgsQERITFBUWFyIEIAb9DQQFBgcMDQ4PEBESExwdHh8iBf0NAAECAwgJCgsUFRYXHB0eHyIGIAQgB/0NAAECAwgJCgsUFRYXHB0eHyIEIAj9DQQFBgcMDQ4PFBUWFxwdHh8iB/0NBAUGBwwNDg8UFRYXHB0eH/0LACAgAiAHIAUgBP0NAAECAwgJCgsQERITGBkaGyIE/Q0AAQIDCAkKCxQVFhccHR4f/QsAECACIAQgBv0NAAECAwgJCgsQERITGBkaG/0LAAAgCiAQaiIKIA1IDQALDAELIAEgEWohAiAAIBJqIQtBACEDA0AgAiAMIAMgAyAMShsiASAObGoiACALIAEgD2xqIgH9AAAAIgQgAf0AABAiBSAB/QAAICIG/Q0ICQoLDA0ODxQVFhcYGRobIgf9DQABAgMMDQ4PEBESExgZGhsiCCAEIAX9DQQFBgcICQoLEBESExQVFhciBCAG/Q0EBQYHDA0ODxAREhMcHR4fIgX9DQABAgMICQoLFBUWFxwdHh8iBiAEIAf9DQABAgMICQoLFBUWFxwdHh8iBCAI/Q0EBQYHDA0ODxQVFhccHR4fIgf9DQQFBgcMDQ4PFBUWFxwdHh/9CwAgIAAgByAFIAT9DQABAgMICQoLEBESExgZGhsiBP0NAAECAwgJCgsUFRYXHB0eH/0LABAgACAEIAb9DQABAgMICQoLEBESExgZGhv9CwAAIAMgEGoiAyANSA0ACwsL5QcCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIA5qIAL9AAAAIgQgAv0AACAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAL9AAAQIgcgAv0AADAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACADIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAyAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIA5qIBYgGmoiA/0AAAAiBCAD/QAAICIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgA/0AABAiByAD/QAAMCII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAIgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACACIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACACIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAOaiAKIAEgE2xqIgH9AAAAIgQgAf0AACAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAH9AAAQIgcgAf0AADAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgACAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgACAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgFGoiAyANSA0ACwsL6wUCEX8EeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIIQQBMDQAgAygCGCELIAMoAhQhDCACKAIQIQkgAigCDCEKIAggAygCHCINayEHIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gBkEASgRAIAQgBWwhECADIARsIRFBACEFA0AgBiECIAEgByAFIAUgB0obIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAMgCWogBP0AAAAiFiAE/QAAECIV/Q0EBQYHCAkKCxAREhMUFRYXIhcgBP0AACAiGP0NBAUGBwwNDg8QERITHB0eH/0LAAAgAyAKaiAXIBUgGP0NCAkKCwwNDg8UFRYXGBkaGyIV/Q0AAQIDCAkKCxQVFhccHR4f/QsAACADIBYgFf0NAAECAwwNDg8QERITGBkaG/0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAOIBJqIgIgCWogDyATaiID/QAAACIWIAP9AAAQIhX9DQQFBgcICQoLEBESExQVFhciFyAD/QAAICIY/Q0EBQYHDA0ODxAREhMcHR4f/QsAACACIApqIBcgFSAY/Q0ICQoLDA0ODxQVFhcYGRobIhX9DQABAgMICQoLFBUWFxwdHh/9CwAAIAIgFiAV/Q0AAQIDDA0ODxAREhMYGRob/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCACIAcgAyADIAdKGyIBIAtsaiIAIAlqIAYgASAMbGoiAf0AAAAiFiAB/QAAECIV/Q0EBQYHCAkKCxAREhMUFRYXIhcgAf0AACAiGP0NBAUGBwwNDg8QERITHB0eH/0LAAAgACAKaiAXIBUgGP0NCAkKCwwNDg8UFRYXGBkaGyIV/Q0AAQIDCAkKCxQVFhccHR4f/QsAACAAIBYgFf0NAAECAwwNDg8QERITGBkaG/0LAAAgAyANaiIDIAhIDQALCwvpBAIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAlqIAT9AAAA/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFCAE/QAAEP0MAAECAwgJCgsEBQYHDA0OD/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAMgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAJaiAOIBJqIgP9AAAA/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFCAD/QAAEP0MAAECAwgJCgsEBQYHDA0OD/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAIgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAlqIAAgAiALbGoiAv0AAAD9DAABAgMICQoLBAUGBwwNDg/9DiIUIAL9AAAQ/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgBiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDGoiAyAISA0ACwsL5QcCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIAL9AAAAIgQgAiAPav0AAAAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAIgEGr9AAAAIgcgAiAOav0AAAAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAMCADIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LACAgAyAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgAyAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIBYgGmoiA/0AAAAiBCADIA9q/QAAACIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAyAQav0AAAAiByADIA5q/QAAACII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAwIAIgBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAICACIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECACIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAKIAEgE2xqIgH9AAAAIgQgASAPav0AAAAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAEgEGr9AAAAIgcgASAOav0AAAAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAMCAAIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LACAgACAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgACAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgFGoiAyANSA0ACwsLrQYCBHsRfyADKAIAIglBAWsgAygCDCIIbSEKAkAgAygCECIMQQBMDQAgAygCGCEPIAMoAhQhECACKAIQIQ0gAigCDCEOIAwgAygCHCIRayELIAkgCGsiAiADKAIIIglsIRIgAiADKAIEIgNsIRMgCkEASgRAIAggCWwhFCADIAhsIRVBACEJA0AgCiECIAEgCyAJIAkgC0obIgggD2xqIhYhAyAAIAggEGxqIhchCANAIAMgCCANav0AAAAiBCAI/QAAACIF/Q0AAQIDCAkKCxQVFhccHR4fIgYgCCAOav0AAAAiByAE/Q0EBQYHDA0ODxQVFhccHR4fIgT9DQQFBgcMDQ4PFBUWFxwdHh/9CwAgIAMgBCAFIAf9DQABAgMICQoLEBESExgZGhsiBP0NAAECAwgJCgsUFRYXHB0eH/0LABAgAyAEIAb9DQABAgMICQoLEBESExgZGhv9CwAAIAMgFGohAyAIIBVqIQggAkEBSiACQQFrIQINAAsgEiAWaiICIBMgF2oiAyANav0AAAAiBCAD/QAAACIF/Q0AAQIDCAkKCxQVFhccHR4fIgYgAyAOav0AAAAiByAE/Q0EBQYHDA0ODxQVFhccHR4fIgT9DQQFBgcMDQ4PFBUWFxwdHh/9CwAgIAIgBCAFIAf9DQABAgMICQoLEBESExgZGhsiBP0NAAECAwgJCgsUFRYXHB0eH/0LABAgAiAEIAb9DQABAgMICQoLEBESExgZGhv9CwAAIAkgEWoiCSAMSA0ACwwBCyABIBJqIQIgACATaiEKQQAhAwNAIAIgCyADIAMgC0obIgEgD2xqIgAgCiABIBBsaiIBIA1q/QAAACIEIAH9AAAAIgX9DQABAgMICQoLFBUWFxwdHh8iBiABIA5q/QAAACIHIAT9DQQFBgcMDQ4PFBUWFxwdHh8iBP0NBAUGBwwNDg8UFRYXHB0eH/0LACAgACAEIAUgB/0NAAECAwgJCgsQERITGBkaGyIE/Q0AAQIDCAkKCxQVFhccHR4f/QsAECAAIAQgBv0NAAECAwgJCgsQERITGBkaG/0LAAAgAyARaiIDIAxIDQALCwvxAwIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAT9AAAAIhQgBCAJav0AAAAiFf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgAyAUIBX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiA/0AAAAiFCADIAlq/QAAACIV/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECACIBQgFf0NAAECAxAREhMEBQYHFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAAIAIgC2xqIgL9AAAAIhQgAiAJav0AAAAiFf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgBiAUIBX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgDGoiAyAISA0ACwsL2woCBXsQfyADKAIAIglBAWsgAygCDCICbSENIAMoAhAiDkEASgRAIAIgAygCCCIKbCEQIAIgAygCBCILbCERIAMoAhghEiADKAIUIRMgDiADKAIcIhRrIQ8gCSACayICIApsIRUgAiALbCEWIA1BAEwhFwNAIAEgDyAMIAwgD0obIgIgEmxqIQogACACIBNsaiELIBdFBEAgDSEJIAohAyALIQIDQCAD/QwAAP//AAAAAP//AAAAAP//IAL9AAAAIgT9Tv0M//8AAAAA//8AAAAA//8AACAC/QAAICIF/U79UP0MAAAAAP//AAAAAP//AAAAACAC/QAAECIG/U79UP0MAgMICQ4PBAUKCwABBgcMDf0O/QwKCwABBgcMDQIDCAkODwQF/Q4iB/0M//8AAAAA//8AAAAA//8AAP1O/QwAAP//AAAAAP//AAAAAP//IAb9Tv0M//8AAAAA//8AAAAA//8AACAE/U79UP0MAAAAAP//AAAAAP//AAAAACAF/U79UP0MAAEGBwwNAgMICQ4PBAUKC/0O/QwEBQoLAAEGBwwNAgMICQ4P/Q4iCP0MAAD//wAAAAD//wAAAAD///1O/VD9DAAA//8AAAAA//8AAAAA//8gBf1O/Qz//wAAAAD//wAAAAD//wAAIAb9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAT9Tv1Q/QwEBQoLAAEGBwwNAgMICQ4P/Q79DAABBgcMDQIDCAkODwQFCgv9DiIE/QwAAAAA//8AAAAA//8AAAAA/U79UP0LACAgAyAH/QwAAAAA//8AAAAA//8AAAAA/U4gCP0M//8AAAAA//8AAAAA//8AAP1O/VAgBP0MAAD//wAAAAD//wAAAAD///1O/VD9CwAQIAMgB/0MAAD//wAAAAD//wAAAAD///1OIAj9DAAAAAD//wAAAAD//wAAAAD9Tv1QIAT9DP//AAAAAP//AAAAAP//AAD9Tv1Q/QsAACADIBBqIQMgAiARaiECIAlBAUsgCUEBayEJDQALCyAKIBVqIgL9DAAA//8AAAAA//8AAAAA//8gCyAWaiID/QAAACIE/U79DP//AAAAAP//AAAAAP//AAAgA/0AACAiBf1O/VD9DAAAAAD//wAAAAD//wAAAAAgA/0AABAiBv1O/VD9DAIDCAkODwQFCgsAAQYHDA39Dv0MCgsAAQYHDA0CAwgJDg8EBf0OIgf9DP//AAAAAP//AAAAAP//AAD9Tv0MAAD//wAAAAD//wAAAAD//yAG/U79DP//AAAAAP//AAAAAP//AAAgBP1O/VD9DAAAAAD//wAAAAD//wAAAAAgBf1O/VD9DAABBgcMDQIDCAkODwQFCgv9Dv0MBAUKCwABBgcMDQIDCAkOD/0OIgj9DAAA//8AAAAA//8AAAAA///9Tv1Q/QwAAP//AAAAAP//AAAAAP//IAX9Tv0M//8AAAAA//8AAAAA//8AACAG/U79UP0MAAAAAP//AAAAAP//AAAAACAE/U79UP0MBAUKCwABBgcMDQIDCAkOD/0O/QwAAQYHDA0CAwgJDg8EBQoL/Q4iBP0MAAAAAP//AAAAAP//AAAAAP1O/VD9CwAgIAIgB/0MAAAAAP//AAAAAP//AAAAAP1OIAj9DP//AAAAAP//AAAAAP//AAD9Tv1QIAT9DAAA//8AAAAA//8AAAAA///9Tv1Q/QsAECACIAf9DAAA//8AAAAA//8AAAAA///9TiAI/QwAAAAA//8AAAAA//8AAAAA/U79UCAE/Qz//wAAAAD//wAAAAD//wAA/U79UP0LAAAgDCAUaiIMIA5IDQALCwvVCQIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgDmogAv0AAAD9DAABCAkCAwoLBAUMDQYHDg/9DiIEIAL9AAAg/QwAAQgJAgMKCwQFDA0GBw4P/Q4iBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAL9AAAQ/QwAAQgJAgMKCwQFDA0GBw4P/Q4iByAC/QAAMP0MAAEICQIDCgsEBQwNBgcOD/0OIgj9DQgJCgsYGRobDA0ODxwdHh8iCf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAyAPaiAGIAn9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgEGogBCAF/Q0AAQIDEBESEwQFBgcUFRYXIgQgByAI/Q0AAQIDEBESEwQFBgcUFRYXIgX9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAMgBCAF/Q0AAQIDEBESEwQFBgcUFRYX/QsAACADIBdqIQMgAiAYaiECIApBAUogCkEBayEKDQALIBUgGWoiAiAOaiAWIBpqIgP9AAAA/QwAAQgJAgMKCwQFDA0GBw4P/Q4iBCAD/QAAIP0MAAEICQIDCgsEBQwNBgcOD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAD/QAAEP0MAAEICQIDCgsEBQwNBgcOD/0OIgcgA/0AADD9DAABCAkCAwoLBAUMDQYHDg/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAIgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACACIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACACIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAOaiAKIAEgE2xqIgH9AAAA/QwAAQgJAgMKCwQFDA0GBw4P/Q4iBCAB/QAAIP0MAAEICQIDCgsEBQwNBgcOD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAB/QAAEP0MAAEICQIDCgsEBQwNBgcOD/0OIgcgAf0AADD9DAABCAkCAwoLBAUMDQYHDg/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAAgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACAAIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAUaiIDIA1IDQALCwvZBgISfwN7IAMoAgAiBEEBayADKAIMIgVtIQkgAygCECIKQQBKBEAgBSADKAIIIgZsIQ4gBSADKAIEIgdsIQ8gAygCGCEQIAMoAhQhESACKAIQIQsgAigCDCEMIAogAygCHCISayENIAQgBWsiAiAGbCETIAIgB2whFCAJQQBMIRUDQCABIA0gCCAIIA1KGyICIBBsaiEGIAAgAiARbGohByAVRQRAIAkhAiAGIQMgByEEA0AgAyALav0MAAD//wAAAAD//wAAAAD//yAE/QAAICIW/U79DP//AAAAAP//AAAAAP//AAAgBP0AABAiF/1O/VD9DAAAAAD//wAAAAD//wAAAAAgBP0AAAAiGP1O/VD9DAQFCgsAAQYHDA0CAwgJDg/9Dv0LAAAgAyAMav0MAAD//wAAAAD//wAAAAD//yAY/U79DP//AAAAAP//AAAAAP//AAAgFv1O/VD9DAAAAAD//wAAAAD//wAAAAAgF/1O/VD9DAIDCAkODwQFCgsAAQYHDA39Dv0LAAAgA/0MAAD//wAAAAD//wAAAAD//yAX/U79DP//AAAAAP//AAAAAP//AAAgGP1O/VD9DAAAAAD//wAAAAD//wAAAAAgFv1O/VD9DAABBgcMDQIDCAkODwQFCgv9Dv0LAAAgAyAOaiEDIAQgD2ohBCACQQFLIAJBAWshAg0ACwsgBiATaiIDIAtq/QwAAP//AAAAAP//AAAAAP//IAcgFGoiAv0AACAiFv1O/Qz//wAAAAD//wAAAAD//wAAIAL9AAAQIhf9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAL9AAAAIhj9Tv1Q/QwEBQoLAAEGBwwNAgMICQ4P/Q79CwAAIAMgDGr9DAAA//8AAAAA//8AAAAA//8gGP1O/Qz//wAAAAD//wAAAAD//wAAIBb9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBf9Tv1Q/QwCAwgJDg8EBQoLAAEGBwwN/Q79CwAAIAP9DAAA//8AAAAA//8AAAAA//8gF/1O/Qz//wAAAAD//wAAAAD//wAAIBj9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBb9Tv1Q/QwAAQYHDA0CAwgJDg8EBQoL/Q79CwAAIAggEmoiCCAKSA0ACwsL6QQCEH8CeyADKAIAIgRBAWsgAygCDCIFbSEGAkAgAygCECIIQQBMDQAgAygCGCEKIAMoAhQhCyACKAIMIQkgCCADKAIcIgxrIQcgBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAGQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAJaiAE/QAAAP0MAAEEBQgJDA0CAwYHCgsOD/0OIhQgBP0AABD9DAABBAUICQwNAgMGBwoLDg/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgCWogDiASaiID/QAAAP0MAAEEBQgJDA0CAwYHCgsOD/0OIhQgA/0AABD9DAABBAUICQwNAgMGBwoLDg/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACACIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAJaiAAIAIgC2xqIgL9AAAA/QwAAQQFCAkMDQIDBgcKCw4P/Q4iFCAC/QAAEP0MAAEEBQgJDA0CAwYHCgsOD/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAYgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIAxqIgMgCEgNAAsLC+UHAgZ7En8gAygCACILQQFrIAMoAgwiCm0hEQJAIAMoAhAiDUEATA0AIAMoAhghEiADKAIUIRMgAigCFCEOIAIoAhAhDyACKAIMIRAgDSADKAIcIhRrIQwgCyAKayICIAMoAggiC2whFSACIAMoAgQiA2whFiARQQBKBEAgCiALbCEXIAMgCmwhGEEAIQsDQCARIQogASAMIAsgCyAMShsiAiASbGoiGSEDIAAgAiATbGoiGiECA0AgAyAC/QAAACIEIAIgD2r9AAAAIgX9DQgJGBkKCxobDA0cHQ4PHh8iBiACIBBq/QAAACIHIAIgDmr9AAAAIgj9DQgJGBkKCxobDA0cHQ4PHh8iCf0NCAkYGQoLGhsMDRwdDg8eH/0LADAgAyAGIAn9DQABEBECAxITBAUUFQYHFhf9CwAgIAMgBCAF/Q0AARARAgMSEwQFFBUGBxYXIgQgByAI/Q0AARARAgMSEwQFFBUGBxYXIgX9DQgJGBkKCxobDA0cHQ4PHh/9CwAQIAMgBCAF/Q0AARARAgMSEwQFFBUGBxYX/QsAACADIBdqIQMgAiAYaiECIApBAUogCkEBayEKDQALIBUgGWoiAiAWIBpqIgP9AAAAIgQgAyAPav0AAAAiBf0NCAkYGQoLGhsMDRwdDg8eHyIGIAMgEGr9AAAAIgcgAyAOav0AAAAiCP0NCAkYGQoLGhsMDRwdDg8eHyIJ/Q0ICRgZCgsaGwwNHB0ODx4f/QsAMCACIAYgCf0NAAEQEQIDEhMEBRQVBgcWF/0LACAgAiAEIAX9DQABEBECAxITBAUUFQYHFhciBCAHIAj9DQABEBECAxITBAUUFQYHFhciBf0NCAkYGQoLGhsMDRwdDg8eH/0LABAgAiAEIAX9DQABEBECAxITBAUUFQYHFhf9CwAAIAsgFGoiCyANSA0ACwwBCyABIBVqIQIgACAWaiEKQQAhAwNAIAIgDCADIAMgDEobIgEgEmxqIgAgCiABIBNsaiIB/QAAACIEIAEgD2r9AAAAIgX9DQgJGBkKCxobDA0cHQ4PHh8iBiABIBBq/QAAACIHIAEgDmr9AAAAIgj9DQgJGBkKCxobDA0cHQ4PHh8iCf0NCAkYGQoLGhsMDRwdDg8eH/0LADAgACAGIAn9DQABEBECAxITBAUUFQYHFhf9CwAgIAAgBCAF/Q0AARARAgMSEwQFFBUGBxYXIgQgByAI/Q0AARARAgMSEwQFFBUGBxYXIgX9DQgJGBkKCxobDA0cHQ4PHh/9CwAQIAAgBCAF/Q0AARARAgMSEwQFFBUGBxYX/QsAACADIBRqIgMgDUgNAAsLC8sJAhF/A3sgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiCEEATA0AIAMoAhghCyADKAIUIQwgAigCECEJIAIoAgwhCiAIIAMoAhwiDWshByAFIARrIgIgAygCCCIFbCEOIAIgAygCBCIDbCEPIAZBAEoEQCAEIAVsIRAgAyAEbCERQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIAtsaiISIQMgACAEIAxsaiITIQQDQCAD/QwAAP//AAAAAP//AAAAAP//IAQgCWr9AAAA/QwEBQoLAAEGBwwNAgMICQ4P/Q4iFf1O/Qz//wAAAAD//wAAAAD//wAAIAQgCmr9AAAA/QwKCwABBgcMDQIDCAkODwQF/Q4iFv1O/VD9DAAAAAD//wAAAAD//wAAAAAgBP0AAAD9DAABBgcMDQIDCAkODwQFCgv9DiIX/U79UP0LACAgA/0MAAD//wAAAAD//wAAAAD//yAX/U79DP//AAAAAP//AAAAAP//AAAgFf1O/VD9DAAAAAD//wAAAAD//wAAAAAgFv1O/VD9CwAQIAP9DAAA//8AAAAA//8AAAAA//8gFv1O/Qz//wAAAAD//wAAAAD//wAAIBf9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBX9Tv1Q/QsAACADIBBqIQMgBCARaiEEIAJBAUogAkEBayECDQALIA4gEmoiAv0MAAD//wAAAAD//wAAAAD//yAPIBNqIgMgCWr9AAAA/QwEBQoLAAEGBwwNAgMICQ4P/Q4iFf1O/Qz//wAAAAD//wAAAAD//wAAIAMgCmr9AAAA/QwKCwABBgcMDQIDCAkODwQF/Q4iFv1O/VD9DAAAAAD//wAAAAD//wAAAAAgA/0AAAD9DAABBgcMDQIDCAkODwQFCgv9DiIX/U79UP0LACAgAv0MAAD//wAAAAD//wAAAAD//yAX/U79DP//AAAAAP//AAAAAP//AAAgFf1O/VD9DAAAAAD//wAAAAD//wAAAAAgFv1O/VD9CwAQIAL9DAAA//8AAAAA//8AAAAA//8gFv1O/Qz//wAAAAD//wAAAAD//wAAIBf9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBX9Tv1Q/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCACIAcgAyADIAdKGyIBIAtsaiIA/QwAAP//AAAAAP//AAAAAP//IAYgASAMbGoiASAJav0AAAD9DAQFCgsAAQYHDA0CAwgJDg/9DiIV/U79DP//AAAAAP//AAAAAP//AAAgASAKav0AAAD9DAoLAAEGBwwNAgMICQ4PBAX9DiIW/U79UP0MAAAAAP//AAAAAP//AAAAACAB/QAAAP0MAAEGBwwNAgMICQ4PBAUKC/0OIhf9Tv1Q/QsAICAA/QwAAP//AAAAAP//AAAAAP//IBf9Tv0M//8AAAAA//8AAAAA//8AACAV/U79UP0MAAAAAP//AAAAAP//AAAAACAW/U79UP0LABAgAP0MAAD//wAAAAD//wAAAAD//yAW/U79DP//AAAAAP//AAAAAP//AAAgF/1O/VD9DAAAAAD//wAAAAD//wAAAAAgFf1O/VD9CwAAIAMgDWoiAyAISA0ACwsL8QMCEH8CeyADKAIAIgRBAWsgAygCDCIFbSEGAkAgAygCECIIQQBMDQAgAygCGCEKIAMoAhQhCyACKAIMIQkgCCADKAIcIgxrIQcgBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAGQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAE/QAAACIUIAQgCWr9AAAAIhX9DQgJGBkKCxobDA0cHQ4PHh/9CwAQIAMgFCAV/Q0AARARAgMSEwQFFBUGBxYX/QsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAOIBJqIgP9AAAAIhQgAyAJav0AAAAiFf0NCAkYGQoLGhsMDRwdDg8eH/0LABAgAiAUIBX9DQABEBECAxITBAUUFQYHFhf9CwAAIAUgDGoiBSAISA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgByADIAMgB0obIgIgCmxqIgYgACACIAtsaiIC/QAAACIUIAIgCWr9AAAAIhX9DQgJGBkKCxobDA0cHQ4PHh/9CwAQIAYgFCAV/Q0AARARAgMSEwQFFBUGBxYX/QsAACADIAxqIgMgCEgNAAsLC9sKAgV7EH8gAygCACIJQQFrIAMoAgwiAm0hDSADKAIQIg5BAEoEQCACIAMoAggiCmwhECACIAMoAgQiC2whESADKAIYIRIgAygCFCETIA4gAygCHCIUayEPIAkgAmsiAiAKbCEVIAIgC2whFiANQQBMIRcDQCABIA8gDCAMIA9KGyICIBJsaiEKIAAgAiATbGohCyAXRQRAIA0hCSAKIQMgCyECA0AgA/0MAAD/AAD/AAD/AAD/AAD/ACAC/QAAICIE/U79DP8AAP8AAP8AAP8AAP8AAP8gAv0AABAiBf1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgAv0AAAAiBv1O/VD9DAEEBwoNAAMGCQwPAgUICw79Dv0MBQALBgEMBwINCAMOCQQPCv0OIgf9DAAA/wAA/wAA/wAA/wAA/wD9Tv0MAAD/AAD/AAD/AAD/AAD/ACAF/U79DP8AAP8AAP8AAP8AAP8AAP8gBv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgBP1O/VD9DAADBgkMDwIFCAsOAQQHCg39Dv0MCgUACwYBDAcCDQgDDgkED/0OIgj9DP8AAP8AAP8AAP8AAP8AAP/9Tv1Q/QwAAP8AAP8AAP8AAP8AAP8AIAb9Tv0M/wAA/wAA/wAA/wAA/wAA/yAE/U79UP0MAP8AAP8AAP8AAP8AAP8AACAF/U79UP0MAgUICw4BBAcKDQADBgkMD/0O/QwACwYBDAcCDQgDDgkEDwoF/Q4iBP0MAP8AAP8AAP8AAP8AAP8AAP1O/VD9CwAgIAMgB/0M/wAA/wAA/wAA/wAA/wAA//1OIAj9DAD/AAD/AAD/AAD/AAD/AAD9Tv1QIAT9DAAA/wAA/wAA/wAA/wAA/wD9Tv1Q/QsAECADIAf9DAD/AAD/AAD/AAD/AAD/AAD9TiAI/QwAAP8AAP8AAP8AAP8AAP8A/U79UCAE/Qz/AAD/AAD/AAD/AAD/AAD//U79UP0LAAAgAyAQaiEDIAIgEWohAiAJQQFLIAlBAWshCQ0ACwsgCiAVaiIC/QwAAP8AAP8AAP8AAP8AAP8AIAsgFmoiA/0AACAiBP1O/Qz/AAD/AAD/AAD/AAD/AAD/IAP9AAAQIgX9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAP9AAAAIgb9Tv1Q/QwBBAcKDQADBgkMDwIFCAsO/Q79DAUACwYBDAcCDQgDDgkEDwr9DiIH/QwAAP8AAP8AAP8AAP8AAP8A/U79DAAA/wAA/wAA/wAA/wAA/wAgBf1O/Qz/AAD/AAD/AAD/AAD/AAD/IAb9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAT9Tv1Q/QwAAwYJDA8CBQgLDgEEBwoN/Q79DAoFAAsGAQwHAg0IAw4JBA/9DiII/Qz/AAD/AAD/AAD/AAD/AAD//U79UP0MAAD/AAD/AAD/AAD/AAD/ACAG/U79DP8AAP8AAP8AAP8AAP8AAP8gBP1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgBf1O/VD9DAIFCAsOAQQHCg0AAwYJDA/9Dv0MAAsGAQwHAg0IAw4JBA8KBf0OIgT9DAD/AAD/AAD/AAD/AAD/AAD9Tv1Q/QsAICACIAf9DP8AAP8AAP8AAP8AAP8AAP/9TiAI/QwA/wAA/wAA/wAA/wAA/wAA/U79UCAE/QwAAP8AAP8AAP8AAP8AAP8A/U79UP0LABAgAiAH/QwA/wAA/wAA/wAA/wAA/wAA/U4gCP0MAAD/AAD/AAD/AAD/AAD/AP1O/VAgBP0M/wAA/wAA/wAA/wAA/wAA//1O/VD9CwAAIAwgFGoiDCAOSA0ACwsL1QkCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIA5qIAL9AAAA/QwABAgMAQUJDQIGCg4DBwsP/Q4iBCAC/QAAIP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAC/QAAEP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgcgAv0AADD9DAAECAwBBQkNAgYKDgMHCw/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAMgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACADIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACADIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAXaiEDIAIgGGohAiAKQQFKIApBAWshCg0ACyAVIBlqIgIgDmogFiAaaiID/QAAAP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgQgA/0AACD9DAAECAwBBQkNAgYKDgMHCw/9DiIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgA/0AABD9DAAECAwBBQkNAgYKDgMHCw/9DiIHIAP9AAAw/QwABAgMAQUJDQIGCg4DBwsP/Q4iCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACACIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAiAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAiAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAsgFGoiCyANSA0ACwwBCyABIBVqIQIgACAWaiEKQQAhAwNAIAIgDCADIAMgDEobIgEgEmxqIgAgDmogCiABIBNsaiIB/QAAAP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgQgAf0AACD9DAAECAwBBQkNAgYKDgMHCw/9DiIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAf0AABD9DAAECAwBBQkNAgYKDgMHCw/9DiIHIAH9AAAw/QwABAgMAQUJDQIGCg4DBwsP/Q4iCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgACAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgACAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgFGoiAyANSA0ACwsL2QYCEn8DeyADKAIAIgRBAWsgAygCDCIFbSEJIAMoAhAiCkEASgRAIAUgAygCCCIGbCEOIAUgAygCBCIHbCEPIAMoAhghECADKAIUIREgAigCECELIAIoAgwhDCAKIAMoAhwiEmshDSAEIAVrIgIgBmwhEyACIAdsIRQgCUEATCEVA0AgASANIAggCCANShsiAiAQbGohBiAAIAIgEWxqIQcgFUUEQCAJIQIgBiEDIAchBANAIAMgC2r9DAAA/wAA/wAA/wAA/wAA/wAgBP0AAAAiFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IAT9AAAgIhf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAT9AAAQIhj9Tv1Q/QwCBQgLDgEEBwoNAAMGCQwP/Q79CwAAIAMgDGr9DAAA/wAA/wAA/wAA/wAA/wAgF/1O/Qz/AAD/AAD/AAD/AAD/AAD/IBj9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBb9Tv1Q/QwBBAcKDQADBgkMDwIFCAsO/Q79CwAAIAP9DAAA/wAA/wAA/wAA/wAA/wAgGP1O/Qz/AAD/AAD/AAD/AAD/AAD/IBb9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBf9Tv1Q/QwAAwYJDA8CBQgLDgEEBwoN/Q79CwAAIAMgDmohAyAEIA9qIQQgAkEBSyACQQFrIQINAAsLIAYgE2oiAyALav0MAAD/AAD/AAD/AAD/AAD/ACAHIBRqIgL9AAAAIhb9Tv0M/wAA/wAA/wAA/wAA/wAA/yAC/QAAICIX/U79UP0MAP8AAP8AAP8AAP8AAP8AACAC/QAAECIY/U79UP0MAgUICw4BBAcKDQADBgkMD/0O/QsAACADIAxq/QwAAP8AAP8AAP8AAP8AAP8AIBf9Tv0M/wAA/wAA/wAA/wAA/wAA/yAY/U79UP0MAP8AAP8AAP8AAP8AAP8AACAW/U79UP0MAQQHCg0AAwYJDA8CBQgLDv0O/QsAACAD/QwAAP8AAP8AAP8AAP8AAP8AIBj9Tv0M/wAA/wAA/wAA/wAA/wAA/yAW/U79UP0MAP8AAP8AAP8AAP8AAP8AACAX/U79UP0MAAMGCQwPAgUICw4BBAcKDf0O/QsAACAIIBJqIgggCkgNAAsLC+kEAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgCWogBP0AAAD9DAACBAYICgwOAQMFBwkLDQ/9DiIUIAT9AAAQ/QwAAgQGCAoMDgEDBQcJCw0P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIAlqIA4gEmoiA/0AAAD9DAACBAYICgwOAQMFBwkLDQ/9DiIUIAP9AAAQ/QwAAgQGCAoMDgEDBQcJCw0P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAUgDGoiBSAISA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgByADIAMgB0obIgIgCmxqIgYgCWogACACIAtsaiIC/QAAAP0MAAIEBggKDA4BAwUHCQsND/0OIhQgAv0AABD9DAACBAYICgwOAQMFBwkLDQ/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACAGIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAMaiIDIAhIDQALCwsFAEGAMgvlBwIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgAv0AAAAiBCACIA9q/QAAACIF/Q0IGAkZChoLGwwcDR0OHg8fIgYgAiAQav0AAAAiByACIA5q/QAAACII/Q0IGAkZChoLGwwcDR0OHg8fIgn9DQgYCRkKGgsbDBwNHQ4eDx/9CwAwIAMgBiAJ/Q0AEAERAhIDEwQUBRUGFgcX/QsAICADIAQgBf0NABABEQISAxMEFAUVBhYHFyIEIAcgCP0NABABEQISAxMEFAUVBhYHFyIF/Q0IGAkZChoLGwwcDR0OHg8f/QsAECADIAQgBf0NABABEQISAxMEFAUVBhYHF/0LAAAgAyAXaiEDIAIgGGohAiAKQQFKIApBAWshCg0ACyAVIBlqIgIgFiAaaiID/QAAACIEIAMgD2r9AAAAIgX9DQgYCRkKGgsbDBwNHQ4eDx8iBiADIBBq/QAAACIHIAMgDmr9AAAAIgj9DQgYCRkKGgsbDBwNHQ4eDx8iCf0NCBgJGQoaCxsMHA0dDh4PH/0LADAgAiAGIAn9DQAQARECEgMTBBQFFQYWBxf9CwAgIAIgBCAF/Q0AEAERAhIDEwQUBRUGFgcXIgQgByAI/Q0AEAERAhIDEwQUBRUGFgcXIgX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAIgBCAF/Q0AEAERAhIDEwQUBRUGFgcX/QsAACALIBRqIgsgDUgNAAsMAQsgASAVaiECIAAgFmohCkEAIQMDQCACIAwgAyADIAxKGyIBIBJsaiIAIAogASATbGoiAf0AAAAiBCABIA9q/QAAACIF/Q0IGAkZChoLGwwcDR0OHg8fIgYgASAQav0AAAAiByABIA5q/QAAACII/Q0IGAkZChoLGwwcDR0OHg8fIgn9DQgYCRkKGgsbDBwNHQ4eDx/9CwAwIAAgBiAJ/Q0AEAERAhIDEwQUBRUGFgcX/QsAICAAIAQgBf0NABABEQISAxMEFAUVBhYHFyIEIAcgCP0NABABEQISAxMEFAUVBhYHFyIF/Q0IGAkZChoLGwwcDR0OHg8f/QsAECAAIAQgBf0NABABEQISAxMEFAUVBhYHF/0LAAAgAyAUaiIDIA1IDQALCwvLCQIRfwN7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIghBAEwNACADKAIYIQsgAygCFCEMIAIoAhAhCSACKAIMIQogCCADKAIcIg1rIQcgBSAEayICIAMoAggiBWwhDiACIAMoAgQiA2whDyAGQQBKBEAgBCAFbCEQIAMgBGwhEUEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCALbGoiEiEDIAAgBCAMbGoiEyEEA0AgA/0MAAD/AAD/AAD/AAD/AAD/ACAEIApq/QAAAP0MBQALBgEMBwINCAMOCQQPCv0OIhX9Tv0M/wAA/wAA/wAA/wAA/wAA/yAEIAlq/QAAAP0MCgUACwYBDAcCDQgDDgkED/0OIhb9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAT9AAAA/QwACwYBDAcCDQgDDgkEDwoF/Q4iF/1O/VD9CwAgIAP9DAAA/wAA/wAA/wAA/wAA/wAgF/1O/Qz/AAD/AAD/AAD/AAD/AAD/IBX9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBb9Tv1Q/QsAECAD/QwAAP8AAP8AAP8AAP8AAP8AIBb9Tv0M/wAA/wAA/wAA/wAA/wAA/yAX/U79UP0MAP8AAP8AAP8AAP8AAP8AACAV/U79UP0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAOIBJqIgL9DAAA/wAA/wAA/wAA/wAA/wAgDyATaiIDIApq/QAAAP0MBQALBgEMBwINCAMOCQQPCv0OIhX9Tv0M/wAA/wAA/wAA/wAA/wAA/yADIAlq/QAAAP0MCgUACwYBDAcCDQgDDgkED/0OIhb9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAP9AAAA/QwACwYBDAcCDQgDDgkEDwoF/Q4iF/1O/VD9CwAgIAL9DAAA/wAA/wAA/wAA/wAA/wAgF/1O/Qz/AAD/AAD/AAD/AAD/AAD/IBX9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBb9Tv1Q/QsAECAC/QwAAP8AAP8AAP8AAP8AAP8AIBb9Tv0M/wAA/wAA/wAA/wAA/wAA/yAX/U79UP0MAP8AAP8AAP8AAP8AAP8AACAV/U79UP0LAAAgBSANaiIFIAhIDQALDAELIAEgDmohAiAAIA9qIQZBACEDA0AgAiAHIAMgAyAHShsiASALbGoiAP0MAAD/AAD/AAD/AAD/AAD/ACAGIAEgDGxqIgEgCmr9AAAA/QwFAAsGAQwHAg0IAw4JBA8K/Q4iFf1O/Qz/AAD/AAD/AAD/AAD/AAD/IAEgCWr9AAAA/QwKBQALBgEMBwINCAMOCQQP/Q4iFv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgAf0AAAD9DAALBgEMBwINCAMOCQQPCgX9DiIX/U79UP0LACAgAP0MAAD/AAD/AAD/AAD/AAD/ACAX/U79DP8AAP8AAP8AAP8AAP8AAP8gFf1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFv1O/VD9CwAQIAD9DAAA/wAA/wAA/wAA/wAA/wAgFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IBf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBX9Tv1Q/QsAACADIA1qIgMgCEgNAAsLC/EDAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBP0AAAAiFCAEIAlq/QAAACIV/Q0IGAkZChoLGwwcDR0OHg8f/QsAECADIBQgFf0NABABEQISAxMEFAUVBhYHF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiID/QAAACIUIAMgCWr9AAAAIhX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAIgFCAV/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAAgAiALbGoiAv0AAAAiFCACIAlq/QAAACIV/Q0IGAkZChoLGwwcDR0OHg8f/QsAECAGIBQgFf0NABABEQISAxMEFAUVBhYHF/0LAAAgAyAMaiIDIAhIDQALCwuvAgEQfyACKAIAIgRBAWsgAigCDCIDbSEGAkAgAigCECIIQQBMDQAgAigCGCEJIAIoAhQhCiAIIAIoAhwiC2shByAEIANrIgQgAigCCCIFbCEMIAQgAigCBCICbCENIAZBAEoEQCADIAVsIQ4gAiADbCEPQQAhAwNAIAYhAiABIAcgAyADIAdKGyIFIAlsaiIQIQQgACAFIApsaiIRIQUDQCAEIAX9AAAA/QsAACAEIA5qIQQgBSAPaiEFIAJBAUogAkEBayECDQALIAwgEGogDSARav0AAAD9CwAAIAMgC2oiAyAISA0ACwwBCyABIAxqIQEgACANaiEAQQAhAgNAIAEgByACIAIgB0obIgYgCWxqIAAgBiAKbGr9AAAA/QsAACACIAtqIgIgCEgNAAsLC6kCARB/IAIoAgAiBEEBayACKAIMIgNtIQYCQCACKAIQIghBAEwNACACKAIYIQkgAigCFCEKIAggAigCHCILayEHIAQgA2siBCACKAIIIgVsIQwgBCACKAIEIgJsIQ0gBkEASgRAIAMgBWwhDiACIANsIQ9BACEDA0AgBiECIAEgByADIAMgB0obIgUgCWxqIhAhBCAAIAUgCmxqIhEhBQNAIAQgBSkAADcAACAEIA5qIQQgBSAPaiEFIAJBAUogAkEBayECDQALIAwgEGogDSARaikAADcAACADIAtqIgMgCEgNAAsMAQsgASAMaiEBIAAgDWohAEEAIQIDQCABIAcgAiACIAdKGyIGIAlsaiAAIAYgCmxqKQAANwAAIAIgC2oiAiAISA0ACwsLqQIBEH8gAigCACIEQQFrIAIoAgwiA20hBgJAIAIoAhAiCEEATA0AIAIoAhghCSACKAIUIQogCCACKAIcIgtrIQcgBCADayIEIAIoAggiBWwhDCAEIAIoAgQiAmwhDSAGQQBKBEAgAyAFbCEOIAIgA2whD0EAIQMDQCAGIQIgASAHIAMgAyAHShsiBSAJbGoiECEEIAAgBSAKbGoiESEFA0AgBCAFKAAANgAAIAQgDmohBCAFIA9qIQUgAkEBSiACQQFrIQINAAsgDCAQaiANIBFqKAAANgAAIAMgC2oiAyAISA0ACwwBCyABIAxqIQEgACANaiEAQQAhAgNAIAEgByACIAIgB0obIgYgCWxqIAAgBiAKbGooAAA2AAAgAiALaiICIAhIDQALCwupAgEQfyACKAIAIgRBAWsgAigCDCIDbSEGAkAgAigCECIIQQBMDQAgAigCGCEJIAIoAhQhCiAIIAIoAhwiC2shByAEIANrIgQgAigCCCIFbCEMIAQgAigCBCICbCENIAZBAEoEQCADIAVsIQ4gAiADbCEPQQAhAwNAIAYhAiABIAcgAyADIAdKGyIFIAlsaiIQIQQgACAFIApsaiIRIQUDQCAEIAUvAAA7AAAgBCAOaiEEIAUgD2ohBSACQQFKIAJBAWshAg0ACyAMIBBqIA0gEWovAAA7AAAgAyALaiIDIAhIDQALDAELIAEgDGohASAAIA1qIQBBACECA0AgASAHIAIgAiAHShsiBiAJbGogACAGIApsai8AADsAACACIAtqIgIgCEgNAAsLC6kCARB/IAIoAgAiBEEBayACKAIMIgNtIQYCQCACKAIQIghBAEwNACACKAIYIQkgAigCFCEKIAggAigCHCILayEHIAQgA2siBCACKAIIIgVsIQwgBCACKAIEIgJsIQ0gBkEASgRAIAMgBWwhDiACIANsIQ9BACEDA0AgBiECIAEgByADIAMgB0obIgUgCWxqIhAhBCAAIAUgCmxqIhEhBQNAIAQgBS0AADoAACAEIA5qIQQgBSAPaiEFIAJBAUogAkEBayECDQALIAwgEGogDSARai0AADoAACADIAtqIgMgCEgNAAsMAQsgASAMaiEBIAAgDWohAEEAIQIDQCABIAcgAiACIAdKGyIGIAlsaiAAIAYgCmxqLQAAOgAAIAIgC2oiAiAISA0ACwsL5wMCD38DewJAIAMoAhBBAEwNACADKAIAIgdBAEwNACACQQFrQcAAbSEPIAJBQGohCCACQcEASCEQA0ACQCAHQQBMDQAgAygCCCEMIAMoAgQhDSAHIAMoAgwiDmshCUEAIQYgEEUEQANAIA8hBSABIAkgBiAGIAlKGyIEIAxsaiIKIQIgACAEIA1saiIRIQQDQCAE/QAAACETIAT9AAAQIRQgBP0AACAhFSACIAT9AAAw/QsAMCACIBX9CwAgIAIgFP0LABAgAiAT/QsAACACQUBrIQIgBEFAayEEIAVBAUogBUEBayEFDQALIAggEWoiAv0AAAAhEyAC/QAAECEUIAL9AAAgIRUgCCAKaiIFIAL9AAAw/QsAMCAFIBX9CwAgIAUgFP0LABAgBSAT/QsAACAGIA5qIgYgB0gNAAwCCwALIAEgCGohBiAAIAhqIQpBACECA0AgCiAJIAIgAiAJShsiBCANbGoiBf0AAAAhEyAF/QAAECEUIAX9AAAgIRUgBiAEIAxsaiIEIAX9AAAw/QsAMCAEIBX9CwAgIAQgFP0LABAgBCAT/QsAACACIA5qIgIgB0gNAAsLIAtBAWoiCyADKAIQTg0BIAAgAygCFGohACABIAMoAhhqIQEgAygCACEHDAALAAsL1QMBEX8gAygCACIFQQFrIAMoAgwiBG0hCAJAIAMoAhAiCkEATA0AIAJBIGshBiADKAIYIQsgAygCFCEMIAJBEGshByAKIAMoAhwiDWshCSAFIARrIgIgAygCCCIFbCEOIAIgAygCBCIDbCEPIAhBAEoEQCAEIAVsIRAgAyAEbCERQQAhBQNAIAghAiABIAkgBSAFIAlKGyIEIAtsaiISIQMgACAEIAxsaiITIQQDQCADIAT9AAAA/QsAACADIAT9AAAQ/QsAECADIAZqIAQgBmr9AAAA/QsAACADIAdqIAQgB2r9AAAA/QsAACADIBBqIQMgBCARaiEEIAJBAUogAkEBayECDQALIA4gEmoiAiAPIBNqIgP9AAAA/QsAACACIAP9AAAQ/QsAECACIAZqIAMgBmr9AAAA/QsAACACIAdqIAMgB2r9AAAA/QsAACAFIA1qIgUgCkgNAAsMAQsgASAOaiECIAAgD2ohCEEAIQMDQCACIAkgAyADIAlKGyIBIAtsaiIAIAggASAMbGoiAf0AAAD9CwAAIAAgAf0AABD9CwAQIAAgBmogASAGav0AAAD9CwAAIAAgB2ogASAHav0AAAD9CwAAIAMgDWoiAyAKSA0ACwsL9AIBEH8gAygCACIEQQFrIAMoAgwiBW0hBwJAIAMoAhAiCUEATA0AIAJBEGshBiADKAIYIQogAygCFCELIAkgAygCHCIMayEIIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gB0EASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgByECIAEgCCAFIAUgCEobIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBP0AAAD9CwAAIAMgBmogBCAGav0AAAD9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiA/0AAAD9CwAAIAIgBmogAyAGav0AAAD9CwAAIAUgDGoiBSAJSA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgCCADIAMgCEobIgIgCmxqIgcgACACIAtsaiIC/QAAAP0LAAAgBiAHaiACIAZq/QAAAP0LAAAgAyAMaiIDIAlIDQALCwvoAgEQfyADKAIAIgRBAWsgAygCDCIFbSEHAkAgAygCECIJQQBMDQAgAkEIayEGIAMoAhghCiADKAIUIQsgCSADKAIcIgxrIQggBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAHQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAHIQIgASAIIAUgBSAIShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAEKQAANwAAIAMgBmogBCAGaikAADcAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAOIBJqIgMpAAA3AAAgAiAGaiADIAZqKQAANwAAIAUgDGoiBSAJSA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgCCADIAMgCEobIgIgCmxqIgcgACACIAtsaiICKQAANwAAIAYgB2ogAiAGaikAADcAACADIAxqIgMgCUgNAAsLC+gCARB/IAMoAgAiBEEBayADKAIMIgVtIQcCQCADKAIQIglBAEwNACACQQRrIQYgAygCGCEKIAMoAhQhCyAJIAMoAhwiDGshCCAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAdBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAchAiABIAggBSAFIAhKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAQoAAA2AAAgAyAGaiAEIAZqKAAANgAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiAygAADYAACACIAZqIAMgBmooAAA2AAAgBSAMaiIFIAlIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAIIAMgAyAIShsiAiAKbGoiByAAIAIgC2xqIgIoAAA2AAAgBiAHaiACIAZqKAAANgAAIAMgDGoiAyAJSA0ACwsL6AIBEH8gAygCACIEQQFrIAMoAgwiBW0hBwJAIAMoAhAiCUEATA0AIAJBAmshBiADKAIYIQogAygCFCELIAkgAygCHCIMayEIIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gB0EASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgByECIAEgCCAFIAUgCEobIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBC8AADsAACADIAZqIAQgBmovAAA7AAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiIDLwAAOwAAIAIgBmogAyAGai8AADsAACAFIAxqIgUgCUgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAggAyADIAhKGyICIApsaiIHIAAgAiALbGoiAi8AADsAACAGIAdqIAIgBmovAAA7AAAgAyAMaiIDIAlIDQALCwvVDwQQfwJ9AXsBfiMAQZAIayIEJAAgACgCjAIhAiAEQQE2AtwGIAQgAjYC2AYgAgRAIARBGGoiAyACQQJ0aiEGIAMhAkEAIQMDQCACIAM2AgAgA0EBaiEDIAJBBGoiAiAGRw0ACwsCQCAAKAIAIgJFDQAgAEEUaiEOIABBBGohDCACQQR0QRBrIQsDQAJAIAAoAgwhCCAEKALYBiIFQQ9KDQAgDCgCACIHIAhsQcAASg0AIAIhBgJAIAdBAkgNAEEBIQMgBUEASgRAIAAoAgghDwNAIAQoAtgGIgIgAyAIbCIKSARAA0AgBEEYaiACQQJ0akH/////BzYCACAEIAQoAtgGQQFqIgI2AtgGIAIgCkgNAAsLIAMgD2whEEEAIQIDQCAEQRhqIg0gAkECdGooAgAhCiAEIAQoAtgGIhFBAWo2AtgGIBFBAnQgDWpB/////wcgCiAQaiAKQf////8HRhs2AgAgAkEBaiICIAVHDQALIANBAWoiAyAHRw0ACwwBCwNAIAMgCGwiAiAFSgRAA0AgBEEYaiAFQQJ0akH/////BzYCACAEIAQoAtgGQQFqIgU2AtgGIAIgBUoNAAsLIANBAWoiAyAHRw0ACwsgBCAEKALcBiAHbDYC3AYgACAGQQFrIgI2AgACQCAGQQJIDQAgCyAJQQR0ayIDRQ0AIAwgDiAD/AoAAAsgCUEBaiEJIAINAQwCCwtBECAIIAhBH3UiAnMgAmsiAyADQRBNGyECAkAgCEUNACACQRAgAyADQRBPGyICcCIDRQ0AIAIgAmgiB3YhAiADIANoIgl2IQMDQAJAIAMgAiACIANLGyEGIAIgA0YNACACIANJIQwgAiADayEKIAMgAmshAiAGIQMgAiAKIAwbIAJodiICDQELCyAGIAcgCSAHIAlJG3QhAgtBECACbiICQQEgAiAIbEHBAUgiAxshAgJAIAVBD0oNACADDQBBAUHAACAIbSICIAJBAUwbIQILIAAgACgCBCIDIAIgAiADShsiBjYCEAJAIAZBAkgNAEEBIQMgBUEATARAA0AgAyAIbCICIAVKBEADQCAEQRhqIAVBAnRqQf////8HNgIAIAQgBCgC2AZBAWoiBTYC2AYgAiAFSg0ACwsgA0EBaiIDIAZHDQAMAgsACyAAKAIIIQkDQCAEKALYBiICIAMgCGwiB0gEQANAIARBGGogAkECdGpB/////wc2AgAgBCAEKALYBkEBaiICNgLYBiACIAdIDQALCyADIAlsIQxBACECA0AgBEEYaiINIAJBAnRqKAIAIQcgBCAEKALYBiIKQQFqNgLYBiAKQQJ0IA1qQf////8HIAcgDGogB0H/////B0YbNgIAIAJBAWoiAiAFRw0ACyADQQFqIgMgBkcNAAsLIAQgBCgC3AYgBmw2AtwGCyAEKALYBiIHQQ9MBEADQCAEQRhqIAdBAnRqQf////8HNgIAIAQgBCgC2AYiAkEBaiIHNgLYBiACQQ9IDQALCyABQQA2AgAgAUEQaiEMIAdBEGshCSAEQbAHaiEKQQAhBUEAIQYDQCAEQRhqIAVBAnRqKAIAQf////8HRgR/QQEFIARBiAhqIARBGGogCSAFIAUgCUobIg5BAnRqIggpAjg3AwAgBCAI/QACKP0LA/gHIAQgCP0AAhj9CwPoByAEIAj9AAII/QsD2AcgBCAIKQIAIhU3A9AHIBWnIQNBBCECA0AgBEHQB2ogAmooAgAiCyADIAMgC0obIQMgAkEEaiICQcAARw0ACyADQf////8HRwRAA0BBACECIARB4AZqQQBB8AD8CwAgBCAONgLEB/0M/////////////////////yEUIARB0AdqIAhBwAAQjAFFBEADQCAEIBT9CwQAIAQgAkEPcXJBf0EAIARB0AdqIAJBAnRqKAIAQf////8HRhs6AAAgBP0ABAAhFCACQQFqIgJBEEcNAAsLIAQgFP0LBKAHQQAhAgNAIAogAkECdGogAzYCACADQRBqIQtBACECA0ACQCALIARB0AdqIAJBAnRqIg8oAgAiEEoEQCACQQ9xIhEgBEHgBmoiDSAEKALAB0EEdGpyIBAgA2s6AAAgDSARckFAa0EAOgAAIA9B/////wc2AgAMAQsgBEHgBmogBCgCwAdBBHRqIAJBD3FyQYABOgAACyACQQFqIgJBEEcNAAtBBCECIAQoAtAHIQMDQCAEQdAHaiACaigCACILIAMgAyALShshAyACQQRqIgJBwABHDQALIAQgBCgCwAciC0EBaiICNgLAByADQf////8HRyINIAtBA0hxDQALIAwgBkHwAGxqIARB4AZqQfAA/AoAACAGQQFqIQYgDQ0ACyABIAY2AgALQRALIAVqIgUgB0gNAAsgACgCACICBH0gACACQQR0akEEaiEFIABBBGohAkEBIQMDQCADIAIoAgAgAigCDG0iACAAIANIGyEDIAJBEGoiAiAFRw0ACyADswVDAACAPwshEgJAIAZFBEBDAAAAACESDAELIAEgBkHwAGxqQRBqIQBDAAAAQSASlSETIAFBEGohAkMAAAAAIRIDQCASIBMgAigCYCAC/QAEQP1kQQBHarJDzcxMP5RDMzMzP5KSkiESIAJB8ABqIgIgAEcNAAsLIAQoAtwGIQAgBEGQCGokACASIACylQubBgIJfwF9IwBBIGsiAyQAIAAoAowCIQQgA0EAOgAcIANCgYCAgBA3AhQgAyABQQhqNgIQIAFBADYCCCADQQA6AAwgA0KBgICAEDcCBCADIAFBiBBqNgIAIAFBADYCiBBBECAEbSEGQyhrbk4hCwJAIAAoAgAiBEUNACAAIARBBHRqQQRqIQQgACgCjAIhBSAAQQRqIgghAgNAAkAgAigCDEEBRgRAIAIoAgggBUYNAQsgAkEQaiICIARHDQEMAgsLIANBEGogAkEBIAIoAgQQd0UNACAAIAMQdkUNAAJAIAMtABxBAUcEQANAQQAhBAJ/QQAgAy0AHA0AGkEAIAMoAhQiBUEGQQIgBSAGbxsgBmxODQAaQQAhBwJAIAAoAgAiAkUNACAIIAJBBHRqIQkgACgCjAIgBWwhCiAIIQIDQAJAIAIoAgxBAUcNACACKAIIIApHDQBBASEHIANBEGogAiAFIAIoAgQQdyECDAILIAJBEGoiAiAJRw0ACwsgAiAHcQsCQCADLQAMDQAgAygCBCIFQQZBAiAFIAZvGyAGbE4NACAAIAMQdiEECyAEcg0ADAILAAsgAy0ADA0AA0AgAygCBCIEQQZBAiAEIAZvGyAGbE4NASAAIAMQdkUNASADLQAMQQFxRQ0ACwsgAygCFCIFIAZIDQAgBiADKAIEIgJKBEAgAygCACIEIAJBAnRqQQRrKAIAIQcDQCAEIAJBAnRqIAc2AgAgAkEBaiICIAZIDQALCyABIAI2AgQgASAFNgIAIAAoAgAiBEEASgRAIAQhBQNAIAggBCIHQQFrIgRBBHRqIgIoAgwgAigCAEYEQCAAIAVBAWsiCTYCACAEIQIgBSAHSgRAA0AgCCACQQR0aiAIIAJBAWoiAkEEdGr9AAIA/QsCACACIAlHDQALCyAJIQULIAdBAUsNAAsgASgCACEFIAEoAgQhAgsgBmdBH3OzQ5qZGT+UQ5qZmT+SIAZBAWsiACAFaiIBIAEgBm9rIAAgAmogBm1sspRDAACgQZIgAygCCCADKAIYbLKVIQsLIANBIGokACALC48GAgx/AX1BECAAKAKMAiICbSEHQyhrbk4hDgJAIAAoAgAiDEECSA0AIAAoAgwgAkcNAAJAAkAgAEEEaiIIKAIAIgYgB0gNACAAKAIIIgkgAm0iCkEFa0F9SQ0AIAkgAiAKbGsNAEEBIQMDQAJAIAggA0EEdGoiBCgCBCIFRQ0AIAUgAm8NACAEKAIAQQFrIgsgBSAFQR91Ig1zIA1rbCAJTg0AIAVBAEgEQCAAIAAoAoQCIAUgC2xqNgKEAiAAIAAoAogCIAQoAggiAiALbGo2AogCIARBACACazYCCCAEQQAgBWs2AgQLIAFBADsAASABQQE6AAAgASAKNgIEIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwIIIAFBADoAAyAEKAIAQQJOBEAgAUEIaiEBQQEhAgNAIAEgBCgCBCACbCAAKAKMAm1BAnRqIAQoAgggAmw2AgAgAkEBaiICIAQoAgBIDQALCyAAIAAoAgBBAWsiATYCACABIANMDQMDQCAIIANBBHRqIAggA0EBaiIDQQR0av0AAgD9CwIAIAEgA0cNAAsMAwsgA0EBaiIDIAxHDQALCyAAKAIUIAdIDQEgBkEESg0BIAAoAgghAyAAKAIcIQQCQAJAIAAoAhgiBSACRw0AIAQgAiAGbEcNACABIAY2AgQgAUEANgIAIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwIIQQEhAiAGQQFKBEAgAUEIaiEBA0AgASACQQJ0aiACIANsNgIAIAJBAWoiAiAGRw0ACwsgACAAKAIAIgJBAWs2AgAgAkEBSg0BDAILIAZBA0cNAiADQQAgAmtHDQIgBSACQQNsRw0CIAQgBUcNAiABQQA7AAEgAUECOgAAIAFBAzYCBCAB/QwAAAAAAAAAAAAAAAAAAAAA/QsCCCABQQA6AAMgACAAKAIAIgJBAWs2AgAgACAAKAKEAiAAKAKMAkEBdGs2AoQCIAJBAkgNAQsgAkEEdEEQayIBRQ0AIAggAEEUaiAB/AoAAAsgACAHNgIQQwAAgD8gB7KVIQ4LIA4LmggCDX8FfiMAQeAGayIGJAAgACgCkAEhCCAGIAAoAgAiBygCkAIiCTYCuAMCQCAIQQBMBEBCASETIAIhFQwBCyAHQZABaiEKIANBCGohCyAHQZgCaiEMQgEhE0EAIQAgAiEVA0AgCyAAIAxqLQAAQQN0Ig1qKQMAQgF9IAogDWopAwB+IhRCP4ciFiAUgyAVfCEVIBQgFoUgFn0gE3whEyAAQQFqIgAgCEcNAAsLIAYgEzcDsAMgBiAVNwOYAyAJrSAVIAJ9fiEWAkACQAJAIAcoAqgCIgkgCEwEQCAGQgA3A6ADIAZCATcDqANBACEHDAELIAdBkAFqIQsgA0EIaiEMIAdBmAJqIQ1CASETQX8hAyAIIQBCASECA0AgDCAAIA1qLQAAIgdBA3QiCmopAwAhFAJAIAJCD1UNACACIBRZDQAgCiALaikDACEXIBQhAiAHIQMLIBMgFH4hEyAAQQFqIgAgCUcNAAsgBiAXNwOgAyAGIAI3A6gDQQAhByADQQBOBEAgBSADQQN0aigCCCEHCyACIBNSDQELIAEgBkGYA2ogBCAWp2ogByABKAIAKAIMEQEADAELIAVBCGohEiAGQQhqIQ8gBkGQAWohECAGQZgCaiERQQAhBUEAIQBBACEKA0ACQCADIA0gCUEBayIJai0AACIORg0AIAwgDkEDdCIOaikDACICQgFRDQAgESAFQQN0aiACNwMAIBAgAEEDdGogCyAOaikDADcDACAPIApBA3RqIA4gEmopAwA3AwAgCkEBaiEKIABBAWohACAFQQFqIQULIAggCUgNAAsgBiAFNgKQAgJAIAVBAEoEQCAGQeAFaiEDQQAhAANAIAMgAEEDdGpCATcDACAAQQFqIgAgBUcNAAsgBiAFNgLYBSAGIAZB2AVqNgLEAyAGIAZBkAJqNgLAAyAGQdgEaiEIIAZB0ANqIQpBACEJA0AgCiAJQQN0IgBqQgA3AwAgACAIaiAAIANqKQMAIgIgACARaikDACIUIAIgFFMbNwMAIAlBAWoiCSAFRw0ACyAGIAU2AtAEIAYgBTYCyAMMAQsgBkEANgLYBSAGQQA2AtAEIAZBADYCyAMgBiAGQdgFajYCxAMgBiAGQZACajYCwAMLIAZB0ANqIQMDQAJAIAYoAsgDIgVBAEoEQEIAIQJBACEAA0AgECAAQQN0IghqKQMAIAMgCGopAwB+IAJ8IQIgAEEBaiIAIAVHDQALIAYgAiAVfDcDmANCACECQQAhAANAIA8gAEEDdCIIaikDACADIAhqKQMAfiACfCECIABBAWoiACAFRw0ACwwBCyAGIBU3A5gDQgAhAgsgASAGQZgDaiAEIAIgFnynaiAHIAEoAgAoAgwRAQAgBkHAA2oQNQ0ACwsgBkHgBmokAAsoAEHQ7ABB2M8ANgIAQdjsACgCACEAQdjsAEEANgIAIAAEQCAAECQLC3sCBX8CfkEBIQICQCAAKAKQASIDQQBMDQAgAEEQaiEEIAFBCGohBSAAKAIAQZgCaiEGQQAhAQNAIAUgASAGai0AAEEDdCICaikDACIHIAIgBGopAwAiCFEhAiAHIAhSDQEgAUEBaiIBIANHDQALCyACIAAtAJwBQQFzcQuGBgIEewh/IAMoAgQhCCADKAIAIgoEfSAKKgAABUMAAIA/C/0TIQQgCAR9IAgqAAAFQwAAAIAL/RMhBQJAIAJBAEwNACADLQAKIQkgAEEwaiELIABBIGohDCAAQRBqIQ0gAy0ACCAKQQBHcQRAIAlBAXEhDwNAIAsgDkECdCIDav0AAAAgAyAKaiIJ/QAAMP3mASEEIAMgDGr9AAAAIAn9AAAg/eYBIQUgAyANav0AAAAgCf0AABD95gEhBiAAIANq/QAAACAJ/QAAAP3mASEHIAgEQCAEIAMgCGoiA/0AADD95AEhBCAGIAP9AAAQ/eQBIQYgByAD/QAAAP3kASEHIAUgA/0AACD95AEhBQsgDwRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIA5qIAf9+AEgBv34Af2FASAF/fgBIAT9+AH9hQH9Zv0LAAAgDkEQaiIOIAJIDQALDAELIApFBEBBACEDIAlBAXEhCgNAIAsgA0ECdCIIav0AAAAhBCAIIAxq/QAAACEFIAggDWr9AAAAIQYgACAIav0AAAAhByAKBEAgBf1qIQUgBv1qIQYgB/1qIQcgBP1qIQQLIAEgA2ogB/34ASAG/fgB/YUBIAX9+AEgBP34Af2FAf1m/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAlBAXEEQANAIAEgA2ogBSAEIAAgA0ECdCIIav0AAAD95gH95AH9av34ASAFIAQgCCANav0AAAD95gH95AH9av34Af2FASAFIAQgCCAMav0AAAD95gH95AH9av34ASAFIAQgCCALav0AAAD95gH95AH9av34Af2FAf1m/QsAACADQRBqIgMgAkgNAAwCCwALA0AgASADaiAFIAQgACADQQJ0Ighq/QAAAP3mAf3kAf34ASAFIAQgCCANav0AAAD95gH95AH9+AH9hQEgBSAEIAggDGr9AAAA/eYB/eQB/fgBIAUgBCAIIAtq/QAAAP3mAf3kAf34Af2FAf1m/QsAACADQRBqIgMgAkgNAAsLC84FAgl/CXsgAygCBCEGIAMoAgAiBQR9IAUqAAAFQwAAgD8L/RMhDSAGBH0gBioAAAVDAAAAgAv9EyEOAkAgAkEATA0AIABBMGohCCAAQSBqIQkgAEEQaiEKIAMtAAggBUEAR3EEQEEAIQMgBkUEQANAIAUgA0ECdCIEaiIG/QAAACENIAAgBGr9AAAAIQ4gBv0AABAhDyAEIApq/QAAACEQIAb9AAAgIREgBCAJav0AAAAhEiABIARqIgcgBCAIav0AAAAgBv0AADD95gH9CwAwIAcgEiAR/eYB/QsAICAHIBAgD/3mAf0LABAgByAOIA395gH9CwAAIANBEGoiAyACSA0ADAMLAAsDQCAGIANBAnQiBGoiB/0AAAAhDSAEIAVqIgv9AAAAIQ4gACAEav0AAAAhDyAH/QAAECEQIAv9AAAQIREgBCAKav0AAAAhEiAH/QAAICETIAv9AAAgIRQgBCAJav0AAAAhFSABIARqIgwgBCAIav0AAAAgC/0AADD95gEgB/0AADD95AH9CwAwIAwgEyAVIBT95gH95AH9CwAgIAwgECASIBH95gH95AH9CwAQIAwgDSAPIA795gH95AH9CwAAIANBEGoiAyACSA0ACwwBC0EAIQMgBUUEQANAIAAgA0ECdCIEav0AAAAhDSAEIApq/QAAACEOIAQgCWr9AAAAIQ8gASAEaiIFIAQgCGr9AAAA/QsAMCAFIA/9CwAgIAUgDv0LABAgBSAN/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0IgRq/QAAACEPIAQgCmr9AAAAIRAgBCAJav0AAAAhESABIARqIgUgDiANIAQgCGr9AAAA/eYB/eQB/QsAMCAFIA4gDSAR/eYB/eQB/QsAICAFIA4gDSAQ/eYB/eQB/QsAECAFIA4gDSAP/eYB/eQB/QsAACADQRBqIgMgAkgNAAsLC64KAwh7CH8BfSADKAIEIQwgAygCACINBH0gDSoAAAVDAACAPwv9EyEIIAwEfSAMKgAABUMAAACACyEUIAJBAEoEQCAU/RMhCSADLQAIIA1BAEdxIRAgAEEwaiERIABBIGohEiAAQRBqIRMDQCARIA5BAnQiA2r9AAAAIQUgAyASav0AAAAhBCADIBNq/QAAACEGIAAgA2r9AAAAIQcCQCAQBEAgBSADIA1qIg/9AAAw/eYBIQUgBCAP/QAAIP3mASEEIAYgD/0AABD95gEhBiAHIA/9AAAA/eYBIQcgDEUNASAFIAMgDGoiA/0AADD95AEhBSAEIAP9AAAg/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhBwwBCyANRQ0AIAkgCCAF/eYB/eQBIQUgCSAIIAT95gH95AEhBCAJIAggBv3mAf3kASEGIAkgCCAH/eYB/eQBIQcLIAEgDkEBdGoiAyAE/eABIgr9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIARBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgCv2hAf0MAACAuAAAgLgAAIC4AACAuP24ASIE/aEBIgtBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAT9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAL/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAr9DP//fzj//384//9/OP//fzj9PP1S/VAgBf3gASIE/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAFQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAT9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBf2hASIKQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAF/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgCv0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAE/Qz//384//9/OP//fzj//384/Tz9Uv1Q/YYB/QsAECADIAf94AEiBf0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gB0EQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAF/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgT9oQEiB0EN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gBP2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAf9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBf0M//9/OP//fzj//384//9/OP08/VL9UCAG/eABIgX9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIAZBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgBf2hAf0MAACAuAAAgLgAAIC4AACAuP24ASIE/aEBIgZBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAT9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAG/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAX9DP//fzj//384//9/OP//fzj9PP1S/VD9hgH9CwAAIA5BEGoiDiACSA0ACwsL9QgDCH8IewF9IAMoAgQhBSADKAIAIgYEfSAGKgAABUMAAIA/C/0TIRAgBQR9IAUqAAAFQwAAAIALIRQgAkEASgRAIBT9EyERIAMtAAggBkEAR3EhByAAQRhqIQggAEEQaiEJIABBCGohCkEAIQMDQCAIIANBAXQiBGr9XQAAIg79DP9//3//f/9//3//f/9//3/9TiIP/akBIgxBDf2rASAP/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAM/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIA/9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIA79pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIQ8gBCAJav1dAAAiDP0M/3//f/9//3//f/9//3//f/1OIg79qQEiDUEN/asBIA79DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIA39+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgDv0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgDP2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAhDiAEIApq/V0AACIN/Qz/f/9//3//f/9//3//f/9//U4iDP2pASISQQ39qwEgDP0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgEv36Af0MAACAMwAAgDMAAIAzAACAM/3mASAM/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAN/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCEMIAAgBGr9XQAAIhL9DP9//3//f/9//3//f/9//3/9TiIN/akBIhNBDf2rASAN/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAT/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIA39DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIBL9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIQ0CQCAHBEAgBiADQQJ0IgtqIgT9AAAwIA/95gEhDyAE/QAAICAO/eYBIQ4gBP0AABAgDP3mASEMIAT9AAAAIA395gEhDSAFRQ0BIA8gBSALaiIE/QAAMP3kASEPIA4gBP0AACD95AEhDiAMIAT9AAAQ/eQBIQwgDSAE/QAAAP3kASENDAELIAZFDQAgESAQIA/95gH95AEhDyARIBAgDv3mAf3kASEOIBEgECAM/eYB/eQBIQwgESAQIA395gH95AEhDQsgASADQQJ0aiIEIA/9CwAwIAQgDv0LACAgBCAM/QsAECAEIA39CwAAIANBEGoiAyACSA0ACwsLhgYCCH8KeyADKAIEIQYgAygCACIFBH0gBSoAAAVDAACAPwv9EyEMIAYEfSAGKgAABUMAAACAC/0TIQ0CQCACQQBMDQAgAEEwaiEHIABBIGohCCAAQRBqIQkgAy0ACCAFQQBHcQRAQQAhAyAGRQRAA0AgByADQQJ0IgRq/QAAACEMIAQgBWoiBv0AAAAhDSAAIARq/QAAACEOIAb9AAAQIQ8gBCAJav0AAAAhECAG/QAAICERIAQgCGr9AAAAIRIgASAEaiIEIAb9AAAwIAz9+gH95gH9CwAwIAQgESAS/foB/eYB/QsAICAEIA8gEP36Af3mAf0LABAgBCANIA79+gH95gH9CwAAIANBEGoiAyACSA0ADAMLAAsDQCAHIANBAnQiBGr9AAAAIQwgBCAGaiIK/QAAACENIAQgBWoiC/0AAAAhDiAAIARq/QAAACEPIAr9AAAQIRAgC/0AABAhESAEIAlq/QAAACESIAr9AAAgIRMgC/0AACAhFCAEIAhq/QAAACEVIAEgBGoiBCAL/QAAMCAM/foB/eYBIAr9AAAw/eQB/QsAMCAEIBMgFCAV/foB/eYB/eQB/QsAICAEIBAgESAS/foB/eYB/eQB/QsAECAEIA0gDiAP/foB/eYB/eQB/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAVFBEADQCAAIANBAnQiBGr9AAAAIQwgBCAJav0AAAAhDSAEIAhq/QAAACEOIAEgBGoiBSAEIAdq/QAAAP36Af0LADAgBSAO/foB/QsAICAFIA39+gH9CwAQIAUgDP36Af0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAAgA0ECdCIEav0AAAAhDiAEIAlq/QAAACEPIAQgCGr9AAAAIRAgASAEaiIFIA0gDCAEIAdq/QAAAP36Af3mAf3kAf0LADAgBSANIAwgEP36Af3mAf3kAf0LACAgBSANIAwgD/36Af3mAf3kAf0LABAgBSANIAwgDv36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwu6BgIEewh/IAMoAgQhCCADKAIAIgkEfSAJKgAABUMAAIA/C/0TIQQgCAR9IAgqAAAFQwAAAIAL/RMhBQJAIAJBAEwNACADLQAKIQogAEEwaiELIABBIGohDCAAQRBqIQ0gAy0ACCAJQQBHcQRAIApBAXEhDwNAIAsgDkECdCIDav0AAAAgAyAJaiIK/QAAMP3mASEEIAMgDGr9AAAAIAr9AAAg/eYBIQUgAyANav0AAAAgCv0AABD95gEhBiAAIANq/QAAACAK/QAAAP3mASEHIAgEQCAEIAMgCGoiA/0AADD95AEhBCAGIAP9AAAQ/eQBIQYgByAD/QAAAP3kASEHIAUgA/0AACD95AEhBQsgDwRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIA5BAXRqIgMgBf34ASAE/fgB/YYB/QsAECADIAf9+AEgBv34Af2GAf0LAAAgDkEQaiIOIAJIDQALDAELIAlFBEBBACEDIApBAXEhCQNAIAsgA0ECdCIIav0AAAAhBCAIIAxq/QAAACEFIAggDWr9AAAAIQYgACAIav0AAAAhByAJBEAgBf1qIQUgBv1qIQYgB/1qIQcgBP1qIQQLIAEgA0EBdGoiCCAF/fgBIAT9+AH9hgH9CwAQIAggB/34ASAG/fgB/YYB/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIApBAXEEQANAIAAgA0ECdCIIav0AAAAhBiAIIA1q/QAAACEHIAEgA0EBdGoiCSAFIAQgCCAMav0AAAD95gH95AH9av34ASAFIAQgCCALav0AAAD95gH95AH9av34Af2GAf0LABAgCSAFIAQgBv3mAf3kAf1q/fgBIAUgBCAH/eYB/eQB/Wr9+AH9hgH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/fgBIAUgBCAIIAtq/QAAAP3mAf3kAf34Af2GAf0LABAgCSAFIAQgBv3mAf3kAf34ASAFIAQgB/3mAf3kAf34Af2GAf0LAAAgA0EQaiIDIAJIDQALCwvfBAIIfwV7IAMoAgQhBCADKAIAIgUEfSAFKgAABUMAAIA/C/0TIQ0gBAR9IAQqAAAFQwAAAIAL/RMhDAJAIAJBAEwNACAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIIAVBAEdxBEBBACEDA0AgBSADQQJ0IgtqIgb9AAAwIAcgA0EBdCIKav0EAAD9+gH95gEhDSAG/QAAICAIIApq/QQAAP36Af3mASEMIAb9AAAQIAkgCmr9BAAA/foB/eYBIQ4gBv0AAAAgACAKav0EAAD9+gH95gEhDyAEBEAgDSAEIAtqIgb9AAAw/eQBIQ0gDiAG/QAAEP3kASEOIA8gBv0AAAD95AEhDyAMIAb9AAAg/eQBIQwLIAEgC2oiBiAN/QsAMCAGIAz9CwAgIAYgDv0LABAgBiAP/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAVFBEADQCAAIANBAXQiBGr9BAAAIQ0gBCAJav0EAAAhDCAEIAhq/QQAACEOIAEgA0ECdGoiBSAEIAdq/QQAAP36Af0LADAgBSAO/foB/QsAICAFIAz9+gH9CwAQIAUgDf36Af0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAAgA0EBdCIEav0EAAAhDiAEIAlq/QQAACEPIAQgCGr9BAAAIRAgASADQQJ0aiIFIAwgDSAEIAdq/QQAAP36Af3mAf3kAf0LADAgBSAMIA0gEP36Af3mAf3kAf0LACAgBSAMIA0gD/36Af3mAf3kAf0LABAgBSAMIA0gDv36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwu6BgIEewh/IAMoAgQhCCADKAIAIgkEfSAJKgAABUMAAIA/C/0TIQQgCAR9IAgqAAAFQwAAAIAL/RMhBQJAIAJBAEwNACADLQAKIQogAEEwaiELIABBIGohDCAAQRBqIQ0gAy0ACCAJQQBHcQRAIApBAXEhDwNAIAsgDkECdCIDav0AAAAgAyAJaiIK/QAAMP3mASEEIAMgDGr9AAAAIAr9AAAg/eYBIQUgAyANav0AAAAgCv0AABD95gEhBiAAIANq/QAAACAK/QAAAP3mASEHIAgEQCAEIAMgCGoiA/0AADD95AEhBCAGIAP9AAAQ/eQBIQYgByAD/QAAAP3kASEHIAUgA/0AACD95AEhBQsgDwRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIA5BAXRqIgMgBf34ASAE/fgB/YUB/QsAECADIAf9+AEgBv34Af2FAf0LAAAgDkEQaiIOIAJIDQALDAELIAlFBEBBACEDIApBAXEhCQNAIAsgA0ECdCIIav0AAAAhBCAIIAxq/QAAACEFIAggDWr9AAAAIQYgACAIav0AAAAhByAJBEAgBf1qIQUgBv1qIQYgB/1qIQcgBP1qIQQLIAEgA0EBdGoiCCAF/fgBIAT9+AH9hQH9CwAQIAggB/34ASAG/fgB/YUB/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIApBAXEEQANAIAAgA0ECdCIIav0AAAAhBiAIIA1q/QAAACEHIAEgA0EBdGoiCSAFIAQgCCAMav0AAAD95gH95AH9av34ASAFIAQgCCALav0AAAD95gH95AH9av34Af2FAf0LABAgCSAFIAQgBv3mAf3kAf1q/fgBIAUgBCAH/eYB/eQB/Wr9+AH9hQH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/fgBIAUgBCAIIAtq/QAAAP3mAf3kAf34Af2FAf0LABAgCSAFIAQgBv3mAf3kAf34ASAFIAQgB/3mAf3kAf34Af2FAf0LAAAgA0EQaiIDIAJIDQALCwvfBAIIfwV7IAMoAgQhBCADKAIAIgUEfSAFKgAABUMAAIA/C/0TIQ0gBAR9IAQqAAAFQwAAAIAL/RMhDAJAIAJBAEwNACAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIIAVBAEdxBEBBACEDA0AgBSADQQJ0IgtqIgb9AAAwIAcgA0EBdCIKav0DAAD9+gH95gEhDSAG/QAAICAIIApq/QMAAP36Af3mASEMIAb9AAAQIAkgCmr9AwAA/foB/eYBIQ4gBv0AAAAgACAKav0DAAD9+gH95gEhDyAEBEAgDSAEIAtqIgb9AAAw/eQBIQ0gDiAG/QAAEP3kASEOIA8gBv0AAAD95AEhDyAMIAb9AAAg/eQBIQwLIAEgC2oiBiAN/QsAMCAGIAz9CwAgIAYgDv0LABAgBiAP/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAVFBEADQCAAIANBAXQiBGr9AwAAIQ0gBCAJav0DAAAhDCAEIAhq/QMAACEOIAEgA0ECdGoiBSAEIAdq/QMAAP36Af0LADAgBSAO/foB/QsAICAFIAz9+gH9CwAQIAUgDf36Af0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAAgA0EBdCIEav0DAAAhDiAEIAlq/QMAACEPIAQgCGr9AwAAIRAgASADQQJ0aiIFIAwgDSAEIAdq/QMAAP36Af3mAf3kAf0LADAgBSAMIA0gEP36Af3mAf3kAf0LACAgBSAMIA0gD/36Af3mAf3kAf0LABAgBSAMIA0gDv36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwuGBgIEewh/IAMoAgQhCCADKAIAIgoEfSAKKgAABUMAAIA/C/0TIQQgCAR9IAgqAAAFQwAAAIAL/RMhBQJAIAJBAEwNACADLQAKIQkgAEEwaiELIABBIGohDCAAQRBqIQ0gAy0ACCAKQQBHcQRAIAlBAXEhDwNAIAsgDkECdCIDav0AAAAgAyAKaiIJ/QAAMP3mASEEIAMgDGr9AAAAIAn9AAAg/eYBIQUgAyANav0AAAAgCf0AABD95gEhBiAAIANq/QAAACAJ/QAAAP3mASEHIAgEQCAEIAMgCGoiA/0AADD95AEhBCAGIAP9AAAQ/eQBIQYgByAD/QAAAP3kASEHIAUgA/0AACD95AEhBQsgDwRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIA5qIAf9+AEgBv34Af2FASAF/fgBIAT9+AH9hQH9Zf0LAAAgDkEQaiIOIAJIDQALDAELIApFBEBBACEDIAlBAXEhCgNAIAsgA0ECdCIIav0AAAAhBCAIIAxq/QAAACEFIAggDWr9AAAAIQYgACAIav0AAAAhByAKBEAgBf1qIQUgBv1qIQYgB/1qIQcgBP1qIQQLIAEgA2ogB/34ASAG/fgB/YUBIAX9+AEgBP34Af2FAf1l/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAlBAXEEQANAIAEgA2ogBSAEIAAgA0ECdCIIav0AAAD95gH95AH9av34ASAFIAQgCCANav0AAAD95gH95AH9av34Af2FASAFIAQgCCAMav0AAAD95gH95AH9av34ASAFIAQgCCALav0AAAD95gH95AH9av34Af2FAf1l/QsAACADQRBqIgMgAkgNAAwCCwALA0AgASADaiAFIAQgACADQQJ0Ighq/QAAAP3mAf3kAf34ASAFIAQgCCANav0AAAD95gH95AH9+AH9hQEgBSAEIAggDGr9AAAA/eYB/eQB/fgBIAUgBCAIIAtq/QAAAP3mAf3kAf34Af2FAf1l/QsAACADQRBqIgMgAkgNAAsLC6EDAwZ7BX8BfSADKAIEIQsgAygCACIMBH0gDCoAAAVDAACAPwv9EyEIIAsEfSALKgAABUMAAACACyEPIAJBAEoEQCAP/RMhCSADLQAIIAxBAEdxIQ0DQCAAIApqIgP9XQAA/YcB/acB/foBIQQgA0EMav1dAAD9hwH9pwH9+gEhBSADQQhq/V0AAP2HAf2nAf36ASEGIANBBGr9XQAA/YcB/acB/foBIQcCQCANBEAgDCAKQQJ0Ig5qIgP9AAAwIAX95gEhBSAD/QAAICAG/eYBIQYgA/0AABAgB/3mASEHIAP9AAAAIAT95gEhBCALRQ0BIAUgCyAOaiID/QAAMP3kASEFIAYgA/0AACD95AEhBiAHIAP9AAAQ/eQBIQcgBCAD/QAAAP3kASEEDAELIAxFDQAgCSAIIAX95gH95AEhBSAJIAggBv3mAf3kASEGIAkgCCAH/eYB/eQBIQcgCSAIIAT95gH95AEhBAsgASAKQQJ0aiIDIAX9CwAwIAMgBv0LACAgAyAH/QsAECADIAT9CwAAIApBEGoiCiACSA0ACwsLygkCCH8CeyADKAIEIQYgAygCACIEBH0gBCoAAAVDAACAPwv9EyEMIAYEfSAGKgAABUMAAACAC/0TIQ0CQCACQQBMDQAgAEEwaiEHIABBIGohCCAAQRBqIQkgAy0ACCAEQQBHcQRAQQAhAyAGRQRAA0AgASADaiAAIANBAnQiBWr9AAAAIAQgBWoiBv0AAAD95gH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAUgCWr9AAAAIAb9AAAQ/eYB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FASAFIAhq/QAAACAG/QAAIP3mAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gBSAHav0AAAAgBv0AADD95gH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUB/Wb9CwAAIANBEGoiAyACSA0ADAMLAAsDQCABIANqIAAgA0ECdCIFav0AAAAgBCAFaiIK/QAAAP3mASAFIAZqIgv9AAAA/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAFIAlq/QAAACAK/QAAEP3mASAL/QAAEP3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQEgBSAIav0AAAAgCv0AACD95gEgC/0AACD95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAUgB2r9AAAAIAr9AAAw/eYBIAv9AAAw/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIARFBEADQCABIANqIAAgA0ECdCIEav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgCWr9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FASAEIAhq/QAAAP0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gBCAHav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUB/Wb9CwAAIANBEGoiAyACSA0ADAILAAsDQCABIANqIA0gDCAAIANBAnQiBGr9AAAA/eYB/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiANIAwgBCAJav0AAAD95gH95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUBIA0gDCAEIAhq/QAAAP3mAf3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gDSAMIAQgB2r9AAAA/eYB/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAsLC5YGAgh/CHsgAygCBCEFIAMoAgAiBwR8IAcrAAAFRAAAAAAAAPA/C/0UIQwgBQR8IAUrAAAFRAAAAAAAAACAC/0UIQ0CQCACQQBMDQAgAy0ACSEEIABBMGohCCAAQSBqIQkgAEEQaiEKIAMtAAggB0EAR3EEQEEAIQMgBEEBcSELA0AgByADQQN0IgRqIgb9AAAwIQwgBv0AACAhDSAG/QAAECEOIAb9AAAAIQ8gBCAIav0AAAAhECAEIAlq/QAAACERIAQgCmr9AAAAIRIgACAEav0AAAAhEwJ7IAtFBEAgESAN/fIBIQ0gEiAO/fIBIQ4gEyAP/fIBIQ8gECAM/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAEIAVqIgb9AAAw/fABIQwgDiAG/QAAEP3wASEOIA8gBv0AAAD98AEhDyANIAb9AAAg/fABIQ0LIAEgBGoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgBEEBcQRAQQAhAwNAIAAgA0EDdCIEav0AAAAhDSAEIApq/QAAACEOIAQgCWr9AAAAIQ8gASAEaiIFIAQgCGr9AAAAIAz98wH9CwAwIAUgDyAM/fMB/QsAICAFIA4gDP3zAf0LABAgBSANIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgB0UEQANAIAAgA0EDdCIEav0AAAAhDCAEIApq/QAAACENIAQgCWr9AAAAIQ4gASAEaiIFIAQgCGr9AAAA/QsAMCAFIA79CwAgIAUgDf0LABAgBSAM/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQN0IgRq/QAAACEOIAQgCmr9AAAAIQ8gBCAJav0AAAAhECABIARqIgUgDSAMIAQgCGr9AAAA/fIB/fAB/QsAMCAFIA0gDCAQ/fIB/fAB/QsAICAFIA0gDCAP/fIB/fAB/QsAECAFIA0gDCAO/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC6kEAwp7CX8BfCADKAIEIQ4gAygCACIPBHwgDysAAAVEAAAAAAAA8D8L/RQhCCAOBHwgDisAAAVEAAAAAAAAAIALIRcgAkEASgRAIBf9FCEJIAMtAAggD0EAR3EhEyAAQTBqIRQgAEEgaiEVIABBEGohFiADLQAJQQFxIRIDQCAUIBBBA3QiA2r9AAAAIQcgAyAVav0AAAAhBCADIBZq/QAAACEFIAAgA2r9AAAAIQYCQCATBEAgAyAPaiIR/QAAMCEKIBH9AAAgIQsgEf0AABAhDCAR/QAAACENAnsgEgRAIAQgC/3zASEEIAUgDP3zASEFIAYgDf3zASEGIAcgCv3zAQwBCyAEIAv98gEhBCAFIAz98gEhBSAGIA398gEhBiAHIAr98gELIQcgDkUNASAHIAMgDmoiA/0AADD98AEhByAEIAP9AAAg/fABIQQgBSAD/QAAEP3wASEFIAYgA/0AAAD98AEhBgwBCyASBEAgByAI/fMBIQcgBCAI/fMBIQQgBSAI/fMBIQUgBiAI/fMBIQYMAQsgD0UNACAJIAggB/3yAf3wASEHIAkgCCAE/fIB/fABIQQgCSAIIAX98gH98AEhBSAJIAggBv3yAf3wASEGCyABIBBBAnRqIgMgBP1eIAf9Xv0NAAECAwQFBgcQERITFBUWF/0LABAgAyAG/V4gBf1e/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAQQQhqIhAgAkgNAAsLC8sHBAF8AX4Kewp/IAMoAgQhESADKAIAIhIEfCASKwAABUQAAAAAAADwPwv9FCEKIBEEfCARKwAABUQAAAAAAAAAgAshBCACQQBKBEAgBP0UIQsgAy0ACCASQQBHcSEVIABBMGohFiAAQSBqIRcgAEEQaiEYIAMtAAlBAXEhFCADLQAKQQFxIRkDQCAWIBNBA3QiA2r9AAAAIQYgAyAXav0AAAAhByADIBhq/QAAACEIIAAgA2r9AAAAIQkCQCAVBEAgAyASaiIQ/QAAMCEMIBD9AAAgIQ0gEP0AABAhDiAQ/QAAACEPAnsgFARAIAcgDf3zASEHIAggDv3zASEIIAkgD/3zASEJIAYgDP3zAQwBCyAHIA398gEhByAIIA798gEhCCAJIA/98gEhCSAGIAz98gELIQYgEUUNASAGIAMgEWoiEP0AADD98AEhBiAHIBD9AAAg/fABIQcgCCAQ/QAAEP3wASEIIAkgEP0AAAD98AEhCQwBCyAUBEAgBiAK/fMBIQYgByAK/fMBIQcgCCAK/fMBIQggCSAK/fMBIQkMAQsgEkUNACALIAogBv3yAf3wASEGIAsgCiAH/fIB/fABIQcgCyAKIAj98gH98AEhCCALIAogCf3yAf3wASEJCyAZBEAgB/2UASEHIAj9lAEhCCAJ/ZQBIQkgBv2UASEGC0J/IQUgASADaiIDAn5CfyAJ/SEAIgREAAAAAAAA8ENmDQAaQgAgBEQAAAAAAAAAAGRFDQAaIAT8Bws3AAACQCAJ/SEBIgREAAAAAAAA8ENmDQBCACEFIAREAAAAAAAAAABkRQ0AIAT8ByEFCyADIAU3AAhCfyEFIAMCfkJ/IAj9IQAiBEQAAAAAAADwQ2YNABpCACAERAAAAAAAAAAAZEUNABogBPwHCzcAEAJAIAj9IQEiBEQAAAAAAADwQ2YNAEIAIQUgBEQAAAAAAAAAAGRFDQAgBPwHIQULIAMgBTcAGEJ/IQUgAwJ+Qn8gB/0hACIERAAAAAAAAPBDZg0AGkIAIAREAAAAAAAAAABkRQ0AGiAE/AcLNwAgAkAgB/0hASIERAAAAAAAAPBDZg0AQgAhBSAERAAAAAAAAAAAZEUNACAE/AchBQsgAyAFNwAoQn8hBSADAn5CfyAG/SEAIgREAAAAAAAA8ENmDQAaQgAgBEQAAAAAAAAAAGRFDQAaIAT8Bws3ADACQCAG/SEBIgREAAAAAAAA8ENmDQBCACEFIAREAAAAAAAAAABkRQ0AIAT8ByEFCyADIAU3ADggE0EIaiITIAJIDQALCwuMCAMIfwh7Bn4gAygCBCEEIAMoAgAiBwR8IAcrAAAFRAAAAAAAAPA/C/0UIQwgBAR8IAQrAAAFRAAAAAAAAACAC/0UIQ0CQCACQQBMDQAgAy0ACSEFIABBMGohCCAAQSBqIQkgAEEQaiEKIAMtAAggB0EAR3EEQEEAIQMgBUEBcSELA0AgCCADQQN0IgVqIgYpAAC6/RQgBikACLr9IgEhDCAFIAlqIgYpAAC6/RQgBikACLr9IgEhDSAFIApqIgYpAAC6/RQgBikACLr9IgEhDiAAIAVqIgYpAAC6/RQgBikACLr9IgEhDyAFIAdqIgb9AAAwIRAgBv0AACAhESAG/QAAECESIAb9AAAAIRMCeyALRQRAIA0gEf3yASENIA4gEv3yASEOIA8gE/3yASEPIAwgEP3yAQwBCyANIBH98wEhDSAOIBL98wEhDiAPIBP98wEhDyAMIBD98wELIQwgBARAIAwgBCAFaiIG/QAAMP3wASEMIA4gBv0AABD98AEhDiAPIAb9AAAA/fABIQ8gDSAG/QAAIP3wASENCyABIAVqIgUgDP0LADAgBSAN/QsAICAFIA79CwAQIAUgD/0LAAAgA0EIaiIDIAJIDQALDAELIAVBAXEEQEEAIQMDQCAAIANBA3QiBWoiBCkAACEUIAQpAAghFSAFIApqIgQpAAAhFiAEKQAIIRcgBSAJaiIEKQAAIRggBCkACCEZIAEgBWoiBCAFIAhqIgUpAAC6/RQgBSkACLr9IgEgDP3zAf0LADAgBCAYuv0UIBm6/SIBIAz98wH9CwAgIAQgFrr9FCAXuv0iASAM/fMB/QsAECAEIBS6/RQgFbr9IgEgDP3zAf0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyAHRQRAA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAKaiIEKQAAIRYgBCkACCEXIAUgCWoiBCkAACEYIAQpAAghGSABIAVqIgQgBSAIaiIFKQAAuv0UIAUpAAi6/SIB/QsAMCAEIBi6/RQgGbr9IgH9CwAgIAQgFrr9FCAXuv0iAf0LABAgBCAUuv0UIBW6/SIB/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAKaiIEKQAAIRYgBCkACCEXIAUgCWoiBCkAACEYIAQpAAghGSABIAVqIgQgDSAMIAUgCGoiBSkAALr9FCAFKQAIuv0iAf3yAf3wAf0LADAgBCANIAwgGLr9FCAZuv0iAf3yAf3wAf0LACAgBCANIAwgFrr9FCAXuv0iAf3yAf3wAf0LABAgBCANIAwgFLr9FCAVuv0iAf3yAf3wAf0LAAAgA0EIaiIDIAJIDQALCwsmAQF/IABB2M8ANgIAIAAoAgghASAAQQA2AgggAQRAIAEQJAsgAAufCQQBfAF+CnsKfyADKAIEIREgAygCACISBHwgEisAAAVEAAAAAAAA8D8L/RQhCiARBHwgESsAAAVEAAAAAAAAAIALIQQgAkEASgRAIAT9FCELIAMtAAggEkEAR3EhFSAAQTBqIRYgAEEgaiEXIABBEGohGCADLQAJQQFxIRQgAy0ACkEBcSEZA0AgFiATQQN0IgNq/QAAACEGIAMgF2r9AAAAIQcgAyAYav0AAAAhCCAAIANq/QAAACEJAkAgFQRAIAMgEmoiEP0AADAhDCAQ/QAAICENIBD9AAAQIQ4gEP0AAAAhDwJ7IBQEQCAHIA398wEhByAIIA798wEhCCAJIA/98wEhCSAGIAz98wEMAQsgByAN/fIBIQcgCCAO/fIBIQggCSAP/fIBIQkgBiAM/fIBCyEGIBFFDQEgBiADIBFqIhD9AAAw/fABIQYgByAQ/QAAIP3wASEHIAggEP0AABD98AEhCCAJIBD9AAAA/fABIQkMAQsgFARAIAYgCv3zASEGIAcgCv3zASEHIAggCv3zASEIIAkgCv3zASEJDAELIBJFDQAgCyAKIAb98gH98AEhBiALIAogB/3yAf3wASEHIAsgCiAI/fIB/fABIQggCyAKIAn98gH98AEhCQsgGQRAIAf9lAEhByAI/ZQBIQggCf2UASEJIAb9lAEhBgtC////////////ACEFIAEgA2oiAwJ+Qv///////////wAgCf0hACIERAAAAAAAAOBDZg0AGiAE/AYgBEQAAAAAAADgw2QNABpCgICAgICAgICAf0IAIAQgBGEbCzcAAAJAIAn9IQEiBEQAAAAAAADgQ2YNACAERAAAAAAAAODDZARAIAT8BiEFDAELQoCAgICAgICAgH9CACAEIARhGyEFCyADIAU3AAhC////////////ACEFIAMCfkL///////////8AIAj9IQAiBEQAAAAAAADgQ2YNABogBPwGIAREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACAEIARhGws3ABACQCAI/SEBIgREAAAAAAAA4ENmDQAgBEQAAAAAAADgw2QEQCAE/AYhBQwBC0KAgICAgICAgIB/QgAgBCAEYRshBQsgAyAFNwAYQv///////////wAhBSADAn5C////////////ACAH/SEAIgREAAAAAAAA4ENmDQAaIAT8BiAERAAAAAAAAODDZA0AGkKAgICAgICAgIB/QgAgBCAEYRsLNwAgAkAgB/0hASIERAAAAAAAAOBDZg0AIAREAAAAAAAA4MNkBEAgBPwGIQUMAQtCgICAgICAgICAf0IAIAQgBGEbIQULIAMgBTcAKEL///////////8AIQUgAwJ+Qv///////////wAgBv0hACIERAAAAAAAAOBDZg0AGiAE/AYgBEQAAAAAAADgw2QNABpCgICAgICAgICAf0IAIAQgBGEbCzcAMAJAIAb9IQEiBEQAAAAAAADgQ2YNACAERAAAAAAAAODDZARAIAT8BiEFDAELQoCAgICAgICAgH9CACAEIARhGyEFCyADIAU3ADggE0EIaiITIAJIDQALCwuMCAMIfwh7Bn4gAygCBCEEIAMoAgAiBwR8IAcrAAAFRAAAAAAAAPA/C/0UIQwgBAR8IAQrAAAFRAAAAAAAAACAC/0UIQ0CQCACQQBMDQAgAy0ACSEFIABBMGohCCAAQSBqIQkgAEEQaiEKIAMtAAggB0EAR3EEQEEAIQMgBUEBcSELA0AgCCADQQN0IgVqIgYpAAC5/RQgBikACLn9IgEhDCAFIAlqIgYpAAC5/RQgBikACLn9IgEhDSAFIApqIgYpAAC5/RQgBikACLn9IgEhDiAAIAVqIgYpAAC5/RQgBikACLn9IgEhDyAFIAdqIgb9AAAwIRAgBv0AACAhESAG/QAAECESIAb9AAAAIRMCeyALRQRAIA0gEf3yASENIA4gEv3yASEOIA8gE/3yASEPIAwgEP3yAQwBCyANIBH98wEhDSAOIBL98wEhDiAPIBP98wEhDyAMIBD98wELIQwgBARAIAwgBCAFaiIG/QAAMP3wASEMIA4gBv0AABD98AEhDiAPIAb9AAAA/fABIQ8gDSAG/QAAIP3wASENCyABIAVqIgUgDP0LADAgBSAN/QsAICAFIA79CwAQIAUgD/0LAAAgA0EIaiIDIAJIDQALDAELIAVBAXEEQEEAIQMDQCAAIANBA3QiBWoiBCkAACEUIAQpAAghFSAFIApqIgQpAAAhFiAEKQAIIRcgBSAJaiIEKQAAIRggBCkACCEZIAEgBWoiBCAFIAhqIgUpAAC5/RQgBSkACLn9IgEgDP3zAf0LADAgBCAYuf0UIBm5/SIBIAz98wH9CwAgIAQgFrn9FCAXuf0iASAM/fMB/QsAECAEIBS5/RQgFbn9IgEgDP3zAf0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyAHRQRAA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAKaiIEKQAAIRYgBCkACCEXIAUgCWoiBCkAACEYIAQpAAghGSABIAVqIgQgBSAIaiIFKQAAuf0UIAUpAAi5/SIB/QsAMCAEIBi5/RQgGbn9IgH9CwAgIAQgFrn9FCAXuf0iAf0LABAgBCAUuf0UIBW5/SIB/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAKaiIEKQAAIRYgBCkACCEXIAUgCWoiBCkAACEYIAQpAAghGSABIAVqIgQgDSAMIAUgCGoiBSkAALn9FCAFKQAIuf0iAf3yAf3wAf0LADAgBCANIAwgGLn9FCAZuf0iAf3yAf3wAf0LACAgBCANIAwgFrn9FCAXuf0iAf3yAf3wAf0LABAgBCANIAwgFLn9FCAVuf0iAf3yAf3wAf0LAAAgA0EIaiIDIAJIDQALCwvYBAMKewp/AXwgAygCBCEOIAMoAgAiDwR8IA8rAAAFRAAAAAAAAPA/C/0UIQggDgR8IA4rAAAFRAAAAAAAAACACyEYIAJBAEoEQCAY/RQhCSADLQAIIA9BAEdxIRMgAEEwaiEUIABBIGohFSAAQRBqIRYgAy0ACUEBcSESIAMtAApBAXEhFwNAIBQgEEEDdCIDav0AAAAhBCADIBVq/QAAACEFIAMgFmr9AAAAIQYgACADav0AAAAhBwJAIBMEQCADIA9qIhH9AAAwIQogEf0AACAhCyAR/QAAECEMIBH9AAAAIQ0CeyASBEAgBSAL/fMBIQUgBiAM/fMBIQYgByAN/fMBIQcgBCAK/fMBDAELIAUgC/3yASEFIAYgDP3yASEGIAcgDf3yASEHIAQgCv3yAQshBCAORQ0BIAQgAyAOaiID/QAAMP3wASEEIAUgA/0AACD98AEhBSAGIAP9AAAQ/fABIQYgByAD/QAAAP3wASEHDAELIBIEQCAEIAj98wEhBCAFIAj98wEhBSAGIAj98wEhBiAHIAj98wEhBwwBCyAPRQ0AIAkgCCAE/fIB/fABIQQgCSAIIAX98gH98AEhBSAJIAggBv3yAf3wASEGIAkgCCAH/fIB/fABIQcLIBcEQCAF/ZQBIQUgBv2UASEGIAf9lAEhByAE/ZQBIQQLIAEgEEECdGoiAyAF/f0BIAT9/QH9DQABAgMEBQYHEBESExQVFhf9CwAQIAMgB/39ASAG/f0B/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAQQQhqIhAgAkgNAAsLC9QGAgh/CHsgAygCBCEFIAMoAgAiBgR8IAYrAAAFRAAAAAAAAPA/C/0UIQwgBQR8IAUrAAAFRAAAAAAAAACAC/0UIQ0CQCACQQBMDQAgAy0ACSEEIABBGGohByAAQRBqIQggAEEIaiEJIAMtAAggBkEAR3EEQEEAIQMgBEEBcSELA0AgBiADQQN0IgpqIgT9AAAwIQwgBP0AACAhDSAE/QAAECEOIAT9AAAAIQ8gByADQQJ0IgRq/V0AAP3/ASEQIAQgCGr9XQAA/f8BIREgBCAJav1dAAD9/wEhEiAAIARq/V0AAP3/ASETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgESAN/fMBIQ0gEiAO/fMBIQ4gEyAP/fMBIQ8gECAM/fMBCyEMIAUEQCAMIAUgCmoiBP0AADD98AEhDCAOIAT9AAAQ/fABIQ4gDyAE/QAAAP3wASEPIA0gBP0AACD98AEhDQsgASAKaiIEIAz9CwAwIAQgDf0LACAgBCAO/QsAECAEIA/9CwAAIANBCGoiAyACSA0ACwwBCyAEQQFxBEBBACEDA0AgACADQQJ0IgVq/V0AACENIAUgCWr9XQAAIQ4gBSAIav1dAAAhDyABIANBA3RqIgYgBSAHav1dAAD9/wEgDP3zAf0LADAgBiAP/f8BIAz98wH9CwAgIAYgDv3/ASAM/fMB/QsAECAGIA39/wEgDP3zAf0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgACADQQJ0IgVq/V0AACEMIAUgCWr9XQAAIQ0gBSAIav1dAAAhDiABIANBA3RqIgYgBSAHav1dAAD9/wH9CwAwIAYgDv3/Af0LACAgBiAN/f8B/QsAECAGIAz9/wH9CwAAIANBCGoiAyACSA0ADAILAAsDQCAAIANBAnQiBWr9XQAAIQ4gBSAJav1dAAAhDyAFIAhq/V0AACEQIAEgA0EDdGoiBiANIAwgBSAHav1dAAD9/wH98gH98AH9CwAwIAYgDSAMIBD9/wH98gH98AH9CwAgIAYgDSAMIA/9/wH98gH98AH9CwAQIAYgDSAMIA79/wH98gH98AH9CwAAIANBCGoiAyACSA0ACwsL2AQDCnsKfwF8IAMoAgQhDiADKAIAIg8EfCAPKwAABUQAAAAAAADwPwv9FCEIIA4EfCAOKwAABUQAAAAAAAAAgAshGCACQQBKBEAgGP0UIQkgAy0ACCAPQQBHcSETIABBMGohFCAAQSBqIRUgAEEQaiEWIAMtAAlBAXEhEiADLQAKQQFxIRcDQCAUIBBBA3QiA2r9AAAAIQQgAyAVav0AAAAhBSADIBZq/QAAACEGIAAgA2r9AAAAIQcCQCATBEAgAyAPaiIR/QAAMCEKIBH9AAAgIQsgEf0AABAhDCAR/QAAACENAnsgEgRAIAUgC/3zASEFIAYgDP3zASEGIAcgDf3zASEHIAQgCv3zAQwBCyAFIAv98gEhBSAGIAz98gEhBiAHIA398gEhByAEIAr98gELIQQgDkUNASAEIAMgDmoiA/0AADD98AEhBCAFIAP9AAAg/fABIQUgBiAD/QAAEP3wASEGIAcgA/0AAAD98AEhBwwBCyASBEAgBCAI/fMBIQQgBSAI/fMBIQUgBiAI/fMBIQYgByAI/fMBIQcMAQsgD0UNACAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBiAJIAggB/3yAf3wASEHCyAXBEAgBf2UASEFIAb9lAEhBiAH/ZQBIQcgBP2UASEECyABIBBBAnRqIgMgBf38ASAE/fwB/Q0AAQIDBAUGBxAREhMUFRYX/QsAECADIAf9/AEgBv38Af0NAAECAwQFBgcQERITFBUWF/0LAAAgEEEIaiIQIAJIDQALCwvUBgIIfwh7IAMoAgQhBSADKAIAIgYEfCAGKwAABUQAAAAAAADwPwv9FCEMIAUEfCAFKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBCAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIIAZBAEdxBEBBACEDIARBAXEhCwNAIAYgA0EDdCIKaiIE/QAAMCEMIAT9AAAgIQ0gBP0AABAhDiAE/QAAACEPIAcgA0ECdCIEav1dAAD9/gEhECAEIAhq/V0AAP3+ASERIAQgCWr9XQAA/f4BIRIgACAEav1dAAD9/gEhEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAFIApqIgT9AAAw/fABIQwgDiAE/QAAEP3wASEOIA8gBP0AAAD98AEhDyANIAT9AAAg/fABIQ0LIAEgCmoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgBEEBcQRAQQAhAwNAIAAgA0ECdCIFav1dAAAhDSAFIAlq/V0AACEOIAUgCGr9XQAAIQ8gASADQQN0aiIGIAUgB2r9XQAA/f4BIAz98wH9CwAwIAYgD/3+ASAM/fMB/QsAICAGIA79/gEgDP3zAf0LABAgBiAN/f4BIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgBkUEQANAIAAgA0ECdCIFav1dAAAhDCAFIAlq/V0AACENIAUgCGr9XQAAIQ4gASADQQN0aiIGIAUgB2r9XQAA/f4B/QsAMCAGIA79/gH9CwAgIAYgDf3+Af0LABAgBiAM/f4B/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQJ0IgVq/V0AACEOIAUgCWr9XQAAIQ8gBSAIav1dAAAhECABIANBA3RqIgYgDSAMIAUgB2r9XQAA/f4B/fIB/fAB/QsAMCAGIA0gDCAQ/f4B/fIB/fAB/QsAICAGIA0gDCAP/f4B/fIB/fAB/QsAECAGIA0gDCAO/f4B/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC60GAwp7CX8BfCADKAIEIQ4gAygCACIPBHwgDysAAAVEAAAAAAAA8D8L/RQhCCAOBHwgDisAAAVEAAAAAAAAAIALIRcgAkEASgRAIBf9FCEJIAMtAAggD0EAR3EhEyAAQTBqIRQgAEEgaiEVIABBEGohFiADLQAJQQFxIRIDQCAUIBBBA3QiA2r9AAAAIQcgAyAVav0AAAAhBCADIBZq/QAAACEFIAAgA2r9AAAAIQYCQCATBEAgAyAPaiIR/QAAMCEKIBH9AAAgIQsgEf0AABAhDCAR/QAAACENAnsgEgRAIAQgC/3zASEEIAUgDP3zASEFIAYgDf3zASEGIAcgCv3zAQwBCyAEIAv98gEhBCAFIAz98gEhBSAGIA398gEhBiAHIAr98gELIQcgDkUNASAHIAMgDmoiA/0AADD98AEhByAEIAP9AAAg/fABIQQgBSAD/QAAEP3wASEFIAYgA/0AAAD98AEhBgwBCyASBEAgByAI/fMBIQcgBCAI/fMBIQQgBSAI/fMBIQUgBiAI/fMBIQYMAQsgD0UNACAJIAggB/3yAf3wASEHIAkgCCAE/fIB/fABIQQgCSAIIAX98gH98AEhBSAJIAggBv3yAf3wASEGCyABIBBBAnRqIgMgBP0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAT9UP0MAAAA4P////8AAADg//////1O/V4gB/0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAf9UP0MAAAA4P////8AAADg//////1O/V79DQABAgMEBQYHEBESExQVFhf9CwAQIAMgBv0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAb9UP0MAAAA4P////8AAADg//////1O/V4gBf0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAX9UP0MAAAA4P////8AAADg//////1O/V79DQABAgMEBQYHEBESExQVFhf9CwAAIBBBCGoiECACSA0ACwsLxAYCCH8IeyADKAIEIQUgAygCACIGBHwgBisAAAVEAAAAAAAA8D8L/RQhDCAFBHwgBSsAAAVEAAAAAAAAAIAL/RQhDQJAIAJBAEwNACADLQAJIQQgAEEYaiEHIABBEGohCCAAQQhqIQkgAy0ACCAGQQBHcQRAQQAhAyAEQQFxIQsDQCAGIANBA3QiCmoiBP0AADAhDCAE/QAAICENIAT9AAAQIQ4gBP0AAAAhDyAHIANBAnQiBGr9XQAA/V8hECAEIAhq/V0AAP1fIREgBCAJav1dAAD9XyESIAAgBGr9XQAA/V8hEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAFIApqIgT9AAAw/fABIQwgDiAE/QAAEP3wASEOIA8gBP0AAAD98AEhDyANIAT9AAAg/fABIQ0LIAEgCmoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgBEEBcQRAQQAhAwNAIAAgA0ECdCIFav1dAAAhDSAFIAlq/V0AACEOIAUgCGr9XQAAIQ8gASADQQN0aiIGIAUgB2r9XQAA/V8gDP3zAf0LADAgBiAP/V8gDP3zAf0LACAgBiAO/V8gDP3zAf0LABAgBiAN/V8gDP3zAf0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgACADQQJ0IgVq/V0AACEMIAUgCWr9XQAAIQ0gBSAIav1dAAAhDiABIANBA3RqIgYgBSAHav1dAAD9X/0LADAgBiAO/V/9CwAgIAYgDf1f/QsAECAGIAz9X/0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0ECdCIFav1dAAAhDiAFIAlq/V0AACEPIAUgCGr9XQAAIRAgASADQQN0aiIGIA0gDCAFIAdq/V0AAP1f/fIB/fAB/QsAMCAGIA0gDCAQ/V/98gH98AH9CwAgIAYgDSAMIA/9X/3yAf3wAf0LABAgBiANIAwgDv1f/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC7IJAgh7CH8gAygCBCEMIAMoAgAiDQR8IA0rAAAFRAAAAAAAAPA/C/0UIQQgDAR8IAwrAAAFRAAAAAAAAACAC/0UIQUCQCACQQBMDQAgAy0ACSEOIABBMGohDyAAQSBqIRAgAEEQaiERIAMtAAggDUEAR3EEQCAOQQFxIRMDQCANIBJBA3QiA2oiDv0AADAhBCAO/QAAICEFIA79AAAQIQYgDv0AAAAhByADIA9q/QAAACEIIAMgEGr9AAAAIQkgAyARav0AAAAhCiAAIANq/QAAACELAnsgE0UEQCAJIAX98gEhBSAKIAb98gEhBiALIAf98gEhByAIIAT98gEMAQsgCSAF/fMBIQUgCiAG/fMBIQYgCyAH/fMBIQcgCCAE/fMBCyEEIAwEQCAEIAMgDGoiA/0AADD98AEhBCAGIAP9AAAQ/fABIQYgByAD/QAAAP3wASEHIAUgA/0AACD98AEhBQsgASASQQJ0aiIDIAX9DAAAAAAAAAAAAAAAAAAAAAD9SCAE/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAQIAMgB/0MAAAAAAAAAAAAAAAAAAAAAP1IIAb9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgEkEIaiISIAJIDQALDAELIA5BAXEEQEEAIQMDQCAAIANBA3QiDGr9AAAAIQUgDCARav0AAAAhBiABIANBAnRqIg0gDCAQav0AAAAgBP3zAf0MAAAAAAAAAAAAAAAAAAAAAP1IIAwgD2r9AAAAIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LABAgDSAFIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SCAGIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyANRQRAA0AgACADQQN0Igxq/QAAACEEIAwgEWr9AAAAIQUgASADQQJ0aiINIAwgEGr9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UggDCAPav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LABAgDSAE/QwAAAAAAAAAAAAAAAAAAAAA/UggBf0MAAAAAAAAAAAAAAAAAAAAAP1I/Q0AAQIDCAkKCxAREhMYGRob/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQN0Igxq/QAAACEGIAwgEWr9AAAAIQcgASADQQJ0aiINIAUgBCAMIBBq/QAAAP3yAf3wAf0MAAAAAAAAAAAAAAAAAAAAAP1IIAUgBCAMIA9q/QAAAP3yAf3wAf0MAAAAAAAAAAAAAAAAAAAAAP1I/Q0AAQIDCAkKCxAREhMYGRob/QsAECANIAUgBCAG/fIB/fAB/QwAAAAAAAAAAAAAAAAAAAAA/UggBSAEIAf98gH98AH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgA0EIaiIDIAJIDQALCwu3AQIDfwZ7IAJBAEoEQANAIAAgBUEDdCIEQRByIgNq/QAAACEGIAEgA2r9AAAAIQcgACAEQSByIgNq/QAAACEIIAEgA2r9AAAAIQkgACAEQTByIgNq/QAAACEKIAEgA2r9AAAAIQsgASAEaiIDIAP9AAAAIAAgBGr9AAAA/fAB/QsAACADIAsgCv3wAf0LADAgAyAJIAj98AH9CwAgIAMgByAG/fAB/QsAECAFQQhqIgUgAkgNAAsLCwQAQQALtwECA38GeyACQQBKBEADQCAAIAVBAnQiBEEQciIDav0AAAAhBiABIANq/QAAACEHIAAgBEEgciIDav0AAAAhCCABIANq/QAAACEJIAAgBEEwciIDav0AAAAhCiABIANq/QAAACELIAEgBGoiAyAD/QAAACAAIARq/QAAAP3kAf0LAAAgAyALIAr95AH9CwAwIAMgCSAI/eQB/QsAICADIAcgBv3kAf0LABAgBUEQaiIFIAJIDQALCwuLFAIOewV/IAJBAEoEQANAIAAgEkEBdCIRQRhyIhNq/V0AACIK/Qz/f/9//3//f/9//3//f/9//U4iBP2pASILQQ39qwEhDCAAIBFBEHIiFGr9XQAAIgb9DP9//3//f/9//3//f/9//3/9TiID/akBIg1BDf2rASEOIAEgEUEIciIVav1dAAAhByAAIBVq/V0AACEJIAAgEWr9XQAAIQggASARaiIRIAEgFGr9XQAAIg/9DP9//3//f/9//3//f/9//3/9TiIF/akBIhBBDf2rASAF/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAQ/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAX9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIA/9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIA4gA/0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgDf36Af0MAACAMwAAgDMAAIAzAACAM/3mASAD/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAG/acB/QwAAACAAAAAgAAAAIAAAACA/U79UP3kASIF/eABIgP9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIAVBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgA/2hAf0MAACAuAAAgLgAAIC4AACAuP24ASIF/aEBIgZBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAX9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAG/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAP9DP//fzj//384//9/OP//fzj9PP1S/VAgASATav1dAAAiBf0M/3//f/9//3//f/9//3//f/1OIgP9qQEiBkEN/asBIAP9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAb9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgA/0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBf2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAgDCAE/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAL/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAT9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAr9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1Q/eQBIgP94AEiBP0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gA0EQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAE/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgP9oQEiBUEN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gA/2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAX9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBP0M//9/OP//fzj//384//9/OP08/VL9UP2GAf0LABAgESAR/V0AACID/Qz/f/9//3//f/9//3//f/9//U4iBP2pASIFQQ39qwEgBP0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgBf36Af0MAACAMwAAgDMAAIAzAACAM/3mASAE/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAD/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCAI/Qz/f/9//3//f/9//3//f/9//U4iBP2pASIDQQ39qwEgBP0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgA/36Af0MAACAMwAAgDMAAIAzAACAM/3mASAE/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAI/acB/QwAAACAAAAAgAAAAIAAAACA/U79UP3kASID/eABIgT9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIANBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgBP2hAf0MAACAuAAAgLgAAIC4AACAuP24ASID/aEBIghBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAP9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAI/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAT9DP//fzj//384//9/OP//fzj9PP1S/VAgB/0M/3//f/9//3//f/9//3//f/1OIgT9qQEiA0EN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAP9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgB/2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAgCf0M/3//f/9//3//f/9//3//f/1OIgT9qQEiA0EN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAP9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgCf2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VD95AEiA/3gASIE/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiADQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAT9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiA/2hASIHQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAD/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgB/0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAE/Qz//384//9/OP//fzj//384/Tz9Uv1Q/YYB/QsAACASQRBqIhIgAkgNAAsLC8QGAgd/BXsgAygCBCEEIAMoAgAiBQR9IAUqAAAFQwAAgD8L/RMhCyAEBH0gBCoAAAVDAAAAgAv9EyEMAkAgAkEATA0AIABBMGohByAAQSBqIQggAEEQaiEJIAMtAAggBUEAR3EEQANAIAcgCkECdCIDav0AAAD9DP8AAAD/AAAA/wAAAP8AAAD9TiELIAMgBWoiBv0AADAgC/36Af3mASELIAb9AAAgIAMgCGr9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gEhDCAG/QAAECADIAlq/QAAAP0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/eYBIQ0gBv0AAAAgACADav0AAAD9DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af3mASEOIAQEQCALIAMgBGoiBv0AADD95AEhCyANIAb9AAAQ/eQBIQ0gDiAG/QAAAP3kASEOIAwgBv0AACD95AEhDAsgASADaiIDIAv9CwAwIAMgDP0LACAgAyAN/QsAECADIA79CwAAIApBEGoiCiACSA0ACwwBC0EAIQMgBUUEQANAIAAgA0ECdCIEav0AAAAhCyAEIAlq/QAAACEMIAQgCGr9AAAAIQ0gASAEaiIFIAQgB2r9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH9CwAwIAUgDf0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/QsAICAFIAz9DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af0LABAgBSAL/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiBGr9AAAAIQ0gBCAJav0AAAAhDiAEIAhq/QAAACEPIAEgBGoiBSAMIAsgBCAHav0AAAD9DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af3mAf3kAf0LADAgBSAMIAsgD/0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/eYB/eQB/QsAICAFIAwgCyAO/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gH95AH9CwAQIAUgDCALIA39DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwvPBgIIfwV7IAMoAgQhBCADKAIAIgUEfSAFKgAABUMAAIA/C/0TIQ0gBAR9IAQqAAAFQwAAAIAL/RMhDAJAIAJBAEwNACAAQSRqIQcgAEEYaiEIIABBDGohCSADLQAIIAVBAEdxBEBBACEDA0AgBSADQQJ0IgtqIgb9AAAwIAcgA0EDbCIKav0AAAD9DACAgIADgICABoCAgAmAgID9Dv36Af3mASENIAb9AAAgIAggCmr9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gEhDCAG/QAAECAJIApq/QAAAP0MAICAgAOAgIAGgICACYCAgP0O/foB/eYBIQ4gBv0AAAAgACAKav0AAAD9DACAgIADgICABoCAgAmAgID9Dv36Af3mASEPIAQEQCANIAQgC2oiBv0AADD95AEhDSAOIAb9AAAQ/eQBIQ4gDyAG/QAAAP3kASEPIAwgBv0AACD95AEhDAsgASALaiIGIA39CwAwIAYgDP0LACAgBiAO/QsAECAGIA/9CwAAIANBEGoiAyACSA0ACwwBC0EAIQMgBUUEQANAIAAgA0EDbCIEav0AAAAhDSAEIAlq/QAAACEMIAQgCGr9AAAAIQ4gASADQQJ0aiIFIAQgB2r9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH9CwAwIAUgDv0MAICAgAOAgIAGgICACYCAgP0O/foB/QsAICAFIAz9DACAgIADgICABoCAgAmAgID9Dv36Af0LABAgBSAN/QwAgICAA4CAgAaAgIAJgICA/Q79+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBA2wiBGr9AAAAIQ4gBCAJav0AAAAhDyAEIAhq/QAAACEQIAEgA0ECdGoiBSAMIA0gBCAHav0AAAD9DACAgIADgICABoCAgAmAgID9Dv36Af3mAf3kAf0LADAgBSAMIA0gEP0MAICAgAOAgIAGgICACYCAgP0O/foB/eYB/eQB/QsAICAFIAwgDSAP/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gH95AH9CwAQIAUgDCANIA79DACAgIADgICABoCAgAmAgID9Dv36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALCwuhAwMGewV/AX0gAygCBCELIAMoAgAiDAR9IAwqAAAFQwAAgD8L/RMhCCALBH0gCyoAAAVDAAAAgAshDyACQQBKBEAgD/0TIQkgAy0ACCAMQQBHcSENA0AgACAKaiID/V0AAP2JAf2pAf36ASEEIANBDGr9XQAA/YkB/akB/foBIQUgA0EIav1dAAD9iQH9qQH9+gEhBiADQQRq/V0AAP2JAf2pAf36ASEHAkAgDQRAIAwgCkECdCIOaiID/QAAMCAF/eYBIQUgA/0AACAgBv3mASEGIAP9AAAQIAf95gEhByAD/QAAACAE/eYBIQQgC0UNASAFIAsgDmoiA/0AADD95AEhBSAGIAP9AAAg/eQBIQYgByAD/QAAEP3kASEHIAQgA/0AAAD95AEhBAwBCyAMRQ0AIAkgCCAF/eYB/eQBIQUgCSAIIAb95gH95AEhBiAJIAggB/3mAf3kASEHIAkgCCAE/eYB/eQBIQQLIAEgCkECdGoiAyAF/QsAMCADIAb9CwAgIAMgB/0LABAgAyAE/QsAACAKQRBqIgogAkgNAAsLCzMAQQAhAyACQQBKBEADQCABIANBAnRqIAAgA0EDdGopAAA+AAAgA0EBaiIDIAJHDQALCwszAEEAIQMgAkEASgRAA0AgASADQQF0aiAAIANBA3RqKQAAPQAAIANBAWoiAyACRw0ACwsLMABBACEDIAJBAEoEQANAIAEgA2ogACADQQN0aikAADwAACADQQFqIgMgAkcNAAsLC/kEAwZ7BX8BfSADKAIEIQsgAygCACIMBH0gDCoAAAVDAACAPwv9EyEIIAsEfSALKgAABUMAAACACyEPIAJBAEoEQCAP/RMhCSADLQAIIAxBAEdxIQ0DQCAAIApqIgP9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/SQgBP0NAAAAAAEAAAACAAAAAwAAAP0MAQAAAAEAAAABAAAAAQAAAP1O/foBIQQgA0EMav1dAAD9DAAAAAAAAAAAAAAAAAAAAAD9JCAE/Q0AAAAAAQAAAAIAAAADAAAA/QwBAAAAAQAAAAEAAAABAAAA/U79+gEhBSADQQhq/V0AAP0MAAAAAAAAAAAAAAAAAAAAAP0kIAT9DQAAAAABAAAAAgAAAAMAAAD9DAEAAAABAAAAAQAAAAEAAAD9Tv36ASEGIANBBGr9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/SQgBP0NAAAAAAEAAAACAAAAAwAAAP0MAQAAAAEAAAABAAAAAQAAAP1O/foBIQcCQCANBEAgDCAKQQJ0Ig5qIgP9AAAwIAX95gEhBSAD/QAAICAG/eYBIQYgA/0AABAgB/3mASEHIAP9AAAAIAT95gEhBCALRQ0BIAUgCyAOaiID/QAAMP3kASEFIAYgA/0AACD95AEhBiAHIAP9AAAQ/eQBIQcgBCAD/QAAAP3kASEEDAELIAxFDQAgCSAIIAX95gH95AEhBSAJIAggBv3mAf3kASEGIAkgCCAH/eYB/eQBIQcgCSAIIAT95gH95AEhBAsgASAKQQJ0aiIDIAX9CwAwIAMgBv0LACAgAyAH/QsAECADIAT9CwAAIApBEGoiCiACSA0ACwsLzAYCBXsIfyADKAIEIQkgAygCACIKBH0gCioAAAVDAACAPwv9EyEFIAkEfSAJKgAABUMAAACAC/0TIQQCQCACQQBMDQAgAy0ACiELIABBMGohDCAAQSBqIQ0gAEEQaiEOIAMtAAggCkEAR3EEQCALQQFxIRADQCAMIA9BAnQiA2r9AAAAIAMgCmoiC/0AADD95gEhBSADIA1q/QAAACAL/QAAIP3mASEEIAMgDmr9AAAAIAv9AAAQ/eYBIQYgACADav0AAAAgC/0AAAD95gEhByAJBEAgBSADIAlqIgv9AAAw/eQBIQUgBiAL/QAAEP3kASEGIAcgC/0AAAD95AEhByAEIAv9AAAg/eQBIQQLIAEgA2oiAyAQBHsgBP1qIQQgBv1qIQYgB/1qIQcgBf1qBSAFC/34Af0LADAgAyAE/fgB/QsAICADIAb9+AH9CwAQIAMgB/34Af0LAAAgD0EQaiIPIAJIDQALDAELIApFBEBBACEJIAtBAXEhCgNAIAwgCUECdCIDav0AAAAhBSADIA1q/QAAACEEIAMgDmr9AAAAIQYgACADav0AAAAhByABIANqIgMgCgR7IAT9aiEEIAb9aiEGIAf9aiEHIAX9agUgBQv9+AH9CwAwIAMgBP34Af0LACAgAyAG/fgB/QsAECADIAf9+AH9CwAAIAlBEGoiCSACSA0ACwwBC0EAIQMgC0EBcQRAA0AgACADQQJ0Iglq/QAAACEGIAkgDmr9AAAAIQcgCSANav0AAAAhCCABIAlqIgogBCAFIAkgDGr9AAAA/eYB/eQB/Wr9+AH9CwAwIAogBCAFIAj95gH95AH9av34Af0LACAgCiAEIAUgB/3mAf3kAf1q/fgB/QsAECAKIAQgBSAG/eYB/eQB/Wr9+AH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiCWr9AAAAIQYgCSAOav0AAAAhByAJIA1q/QAAACEIIAEgCWoiCiAEIAUgCSAMav0AAAD95gH95AH9+AH9CwAwIAogBCAFIAj95gH95AH9+AH9CwAgIAogBCAFIAf95gH95AH9+AH9CwAQIAogBCAFIAb95gH95AH9+AH9CwAAIANBEGoiAyACSA0ACwsL3AIBAX8CQCABRQRAIABBswE2AgggAEG0ATYCBCAAQQA2AhQgAEGtATYCDEEDIQEgAEEDNgIAIAItANMwIQIMAQsCQCABLQDTMCIDIAItANMwIgJHBEAgA0EIRgRAIABBfzYCFEEAIQEgAEEANgIADAMLIAACfwJAAkAgAUEFaw4CAAQBCyAAQX82AhRBAAwBCyAAQQpBCkELIANBA0kbIAFBCkYbIAFBBRBXIAAoAgALIgNBAWoiATYCACAAIANBAnRqQa0BNgIEDAILIABBfzYCFCAAQQA2AgAPCyAAQX82AhRBASEBIABBATYCACAAQawBNgIECwJAAkACQAJAIAJB/wFxQQFrDgQAAQMCAwsgACABQQFqNgIAIAAgAUECdGpBtQE2AgQPCyAAIAFBAWo2AgAgACABQQJ0akG2ATYCBA8LIAAgAUEBajYCACAAIAFBAnRqQbcBNgIECwsoAQF/QejRACECIAAgAUEJTQR/IAFBAnQoAvBRBUHo0QALKQIANwIAC5oBAAJAAkACQAJAAkACQAJAAkAgAQ4MBgcHBwcAAQIDBwQFBwsgAEGI0QApAwA3AgAPCyAAQZDRACkDADcCAA8LIABBmNEAKQMANwIADwsgAEGg0QApAwA3AgAPCyAAQajRACkDADcCAA8LIABBsNEAKQMANwIADwsgAEGwATYCBCAAQbEBNgIADwsgAEGyATYCBCAAQbEBNgIAC44BAQF/QQAhAyACQQBKBEADQCABIANBA3RqIAAgA0ECdGr9BQAA/QsAACABIANBAnIiBEEDdGogACAEQQJ0av0FAAD9CwAAIAEgA0EEciIEQQN0aiAAIARBAnRq/QUAAP0LAAAgASADQQZyIgRBA3RqIAAgBEECdGr9BQAA/QsAACADQQhqIgMgAkgNAAsLC44BAQF/QQAhAyACQQBKBEADQCABIANBA3RqIAAgA0ECdGr9BgAA/QsAACABIANBAnIiBEEDdGogACAEQQJ0av0GAAD9CwAAIAEgA0EEciIEQQN0aiAAIARBAnRq/QYAAP0LAAAgASADQQZyIgRBA3RqIAAgBEECdGr9BgAA/QsAACADQQhqIgMgAkgNAAsLC1ICAX8BfkEAIQMgAkEASgRAA0AgASADQQN0IgRqQv///////////wAgACAEaikAACIFIAVC////////////AFobNwAAIANBAWoiAyACRw0ACwsLQAIBfwF+QQAhAyACQQBKBEADQCABIANBA3QiBGogACAEaikAACIFQgAgBUIAVRs3AAAgA0EBaiIDIAJHDQALCws0AEEAIQMgAkEASgRAA0AgASADQQJ0aiAAIANBA3RqKQAAtTgAACADQQFqIgMgAkcNAAsLCzQAQQAhAyACQQBKBEADQCABIANBAnRqIAAgA0EDdGopAAC0OAAAIANBAWoiAyACRw0ACwsL8AECAn8BfiMAQTBrIgMkAAJAAkAgAiABLQDTMCIErX4iBUKAgARXBEAgACABIAIQswEhAQwBCyAEIAK5EAsiAEEASA0BQSgQFSIB/QwAAAAAAAAAAAAAAAAAAAAA/QsDACABQSBqQgA3AwAgAf0MAAAAAAAAAAAAAAAAAAAAAP0LAxAgAUGsLzYCACABIABBAWo2AgggASAANgIgIAFBADoAGAsgA0EwaiQAIAEPCyADQQE2AiwgA0EAOgAkIANBADoAHCADQQA2AhggAyAFNwMQIAMgA0EQajYCKCADIAMpAig3AwhBhhogA0EIahATAAssACAAKAIgIAEpAwC5IAEpAwi5IAEpAxC5IAEpAxi5IAIoAiAgA7kgBLkQDAviAQEGfwJAAkAgASgCACgCCCACKAIAKAIIRw0AIAEtAAQtANMwIAItAAQtANMwRw0AIAIoAggiBUEASgRAIAJBmAFqIQYgAUGYAWohByACQRBqIQgDQCAIIANBA3QiBGopAwBCAlkEQCAEIAdqKQMAIAQgBmopAwBSDQMLIANBAWoiAyAFRw0ACwsgAkEIahB+DQELIABBADoAACAAQQA6AAgPCyAAIAIoAgApAxAgAikDmAIgAi0ABDEA0zB+fCABKAIAKQMQIAEpA5gCIAEtAAQxANMwfnx9NwMAIABBAToACAsHACAAKAIgCygBAX8gAEGI0AA2AgAgACgCJCEBIABBADYCJCABBEAgARAkCyAAECQLJgEBfyAAQYjQADYCACAAKAIkIQEgAEEANgIkIAEEQCABECQLIAALJAAgACgCICABKQMAuSABKQMIuSABKQMQuSABKAIYIAIgAxARC2oBAn8jAEEwayIFJAAgBSAENwMQIAUgAzcDCCAFIAEpAxA3AxggBSABKQMYNwMgIAUgASgCICIGNgIoIAIgBUEIaiAAKAIgIAYgASgCAGxqIAYgASgCCGwgAigCACgCCBEBACAFQTBqJAALagICfgJ/IAEpAxBCAFUEQCABKAIgIgYgASgCGGwhByABKQMIIAatfiEFIAAoAiAgBiABKAIAbGohAANAIAcEQCAAIAQgBX6naiACIAMgBKdsaiAH/AoAAAsgBEIBfCIEIAEpAxBTDQALCwtqAgJ+An8gASkDEEIAVQRAIAEoAiAiBiABKAIYbCEHIAEpAwggBq1+IQUgACgCICAGIAEoAgBsaiEAA0AgBwRAIAIgAyAEp2xqIAAgBCAFfqdqIAf8CgAACyAEQgF8IgQgASkDEFMNAAsLC+MEAwh/A3wCfiMAQYABayICJAAgABAyIABBiAFqIQcCQCAAKAKIASIEIAAoAgAiA0YEQAJAIAQEQCAAIARBA3RqIQVCASENIAAhAwNAIAMpAwggDX4hDSADQQhqIgMgBUcNAAsgDUIAUiEFIAApA5ACIg65IQogDVAEQCAKIQsMBAsgBEEASg0BIAohCwwDC0EBIQUgACkDkAIiDrkiCyEKDAILIABBkAFqIQggAEEIaiEJQQAhAyAKIQsDQCAJIANBA3QiBmopAwBCAX25IAYgCGopAwC5oiIMIAogCyAMRAAAAAAAAAAAYyIGG6AiDCAKIAYbIQogCyAMIAYbIQsgA0EBaiIDIARHDQALDAELIAJBADoAdCACQQA6AGwgAkEANgJoIAJBADoAXCACQQA6AFQgAiAANgJQIAJCADcDSCACQQA6AEQgAkEAOgA8IAJBADYCOCACQQA6ACwgAkEAOgAkIAIgBzYCICACQgA3AxggAkEENgJ8IAIgA6w3A2AgAiAErDcDMCACIAJBGGo2AnggAiACKQJ4NwMIQasOIAJBCGoQEwALAkAgCkQAAAAAAAAAAGNFBEAgCyABIAWtfblkRQ0BCyACQQA6AHQgAkEAOgBsIAJBADYCaCACIAE3A2AgAkEAOgBcIAJBADoAVCACQQA2AlAgAiAONwNIIAJBADoARCACQQA6ADwgAiAHNgI4IAJCADcDMCACQQA6ACwgAkEAOgAkIAIgADYCICACQgA3AxggAkEENgIUIAIgAkEYajYCECACIAIpAhA3AwBB5BcgAhATAAsgAkGAAWokAAsjACAAKAIgIAEpAwC5IAEpAwi5IAEoAhAgASgCGCACIAMQEgvkAwIKfwN+IwBBkANrIgIkAAJAIAAoAgAiBkEATA0AIABBkAFqIQggAEEIaiEJIAYhAUIBIQtBASEDA0AgCSABQQFrIgdBA3QiBGopAwAiDEIBUgRAIAQgCGopAwAgC1EgA3EhAwsgCyAMfiELIAFBAUsgByEBDQALIAtQIANyDQAgABB+DQBBACEBIAJBADYCCCACQRBqIQMDQAJAIAkgBUEDdCIAaikDACIMQgJTBEAgASEADAELIAAgCGopAwAhCyACIAFBAWoiADYCCCALIAtCP4ciDYUgDX0hCyAMQgF9IQwCQCABQQBMDQADQCALIAMgAUEBayIHQRhsaiIEKQMAWQ0BIAMgAUEYbGoiCiAE/QADAP0LAwAgCiAEKQMQNwMQIAFBAUsgByEBDQALQQAhAQsgAyABQRhsaiIBQgA3AxAgASAMNwMIIAEgCzcDACAAIQELIAVBAWoiBSAGRw0ACyAAQQJOBEAgAkEgaiEHQQEhAQNAIAcgAUEYbCIGaiADIAZqQRhrIgYpAwggBikDAH4gBikDEHw3AwAgAUEBaiIBIABHDQALCyACQYCAwAA2AgQgAikDEFAEQEEBIQUMAQsgAkEIaiAAQgBBACACQQRqELQBIQULIAJBkANqJAAgBQsHACAAQSxqC9EDAgd/AX4jAEEgayIEJAAgBEEANgIYIAT9DAAAAAAAAAAAAAAAAAAAAAD9CwMIIARBHGohBiAEQQhqIQIgAUIAUwRAIARBLToACCACQQFyIQJCACABfSEBCwJAAkAgBiACayIDQRNMBEAgA0HAACABQgGEeadrQdEJbEEMdiIDIAEgA0EDdCkDwEtUa0EBakgNAQsCfyABQv////8PWARAIAIgAacQWwwBCyABQoDIr6AlWgRAIAEgAUKAyK+gJYAiCUKAyK+gJX59IQEgAiAJpxBbIQILIAIgAUKAwtcvgCIJp0EBdC8B4Ew7AAAgAiABIAlCgMLXL359pyIFQcCEPW4iA0EBdC8B4Ew7AAIgAiAFIANBwIQ9bGsiBUGQzgBuIgNBAXQvAeBMOwAEIAIgBSADQZDOAGxrIgVB//8DcUHkAG4iA0EBdC8B4Ew7AAYgAiAFIANB5ABsa0H//wNxQQF0LwHgTDsACCACQQpqCyIGIARBCGpGDQELIABBLGohCCAAKAIoIQIgBEEIaiEHA0AgAkH+B0wEQCAHLQAAIQUgACACQQFqIgM2AiggAiAIaiAFOgAAIAMhAgsgB0EBaiIHIAZHDQALCyAEQSBqJAALkQICA38BfgJAIAAtAJgCQQFGBEBB6KwBIAAoAgAiAbc5AwBB8KwBIAEEfCAAIAFBA3RqIQJCASEEIAAhAQNAIAEpAwggBH4hBCABQQhqIgEgAkcNAAsgBLkFRAAAAAAAAPA/CzkDAEH4rAEgABBauDkDAEGArQEgACkDkAK5OQMAQYitASEBIAAoAgAiAgRAIAAgAkEDdGohAyAAIQIDQCABIAIpAwi5OQMAIAFBCGohASACQQhqIgIgA0cNAAsLIAAoAogBIgNFDQEgAEGIAWoiAiADQQN0aiEAA0AgASACKQMIuTkDACABQQhqIQEgAkEIaiICIABHDQALDAELQeisAUKAgICAgICA+L9/NwMACwuZAQICfwF8IwBBMGsiAiQAIAEoAgAiAysDACEEIAEgA0EQajYCACADKwMI/AMiAUGBCE8EQCACQQE2AiwgAkEAOgAkIAJBADoAHCACQQA2AhggAkKACDcDECACIAJBEGo2AiggAiACKQIoNwMIQdIZIAJBCGoQEwALIAAgASAE/AMiAWs2AgQgACABQejsAWo2AgAgAkEwaiQAC+kBAgV/AXwjAEHQBGsiASQAIAFBwARqIgMgABCAASAAIAAoAgAiAkEIajYCACACKwMAIQYgAUGgAmoiBCAAEBQgASAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhBSMAQbACayIAJAAgAEEQaiICIAMgAUEIaiIDIARE////////38NE////////30MgBiAGRP///////99DZBsgBkT////////fw2Mb/AYQmAEgAiADIAEQNiAAQQA2AAsgAEIANwIEIAAgBToAACACIAEgABAaIABBsAJqJAAgAUHQBGokAAuMAQIDfwF8IwBB0ARrIgEkACABQcAEaiICIAAQgAEgAUGgAmoiAyAAEBQgASAAEBQgACAAKAIAIgBBCGo2AgBB6KwBIAIgAyABRP///////9/DRP///////99DIAArAwAiBCAERP///////99DZBsgBET////////fw2Mb/AYQpQK5OQMAIAFB0ARqJAALsAICAn8BfCMAQeAEayIBJAAgAUHQBGogABCAASABQaABaiAAEBQgASABLQCkAToAwAMgASABKAKoASICNgLIAwJAIAJBAEwNACACQQN0IgJFDQAgAUHQA2ogAUGwAWogAvwKAAALIAFBADoAmAEgAUEAOgAIIAAgACgCACICQQhqNgIAIAIrAwBEAAAAAAAAAABiBEAgACACQRBqNgIAIAIrAwggAUGgAWogABA4/AMhAgJAIAEoAqABIgBBAEwEQCABIAA2AhAgASACOgAIDAELIAEgAjoACCABIAA2AhAgAEEDdCIARQ0AIAFBGGogAUGoAWogAPwKAAALIAFBAToAmAELIAFBoAFqIgAgAUHQBGogAUEIaiABQcADahCnAiAAEDEgABA3IAFB4ARqJAALqQEBBn8jAEHwCGsiASQAIAFBwARqIgQgABCBASABQaACaiIFIAAQFCABIAAQFCAAIAAoAgAiAEEIajYCACAAKwMARAAAAAAAAAAAYiEGIwBBsAJrIgIkACACQRBqIgMgBCABQQhqIgAQbyAFIAMgARA2IAMgBCAFIAAQlwEgAkEANgALIAJCADcCBCACIAY6AAAgAyABIAIQGiACQbACaiQAIAFB8AhqJAALPgEDfyMAQfAIayIBJAAgAUHABGoiAiAAEIEBIAFBoAJqIgMgABAUIAEgABAUIAIgAyABEKECIAFB8AhqJAALgwEBAX8jAEHwCGsiASQAIAFBwARqIAAQgQEgASAAEBQgASABLQAEOgCgAiABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIgAgAUHABGogAUGgAmoQogIgABAxIAAQNyABQfAIaiQAC0IBBH8jAEGwDmsiASQAIAFByARqIgIgABBdIAFBqAJqIgMgABAUIAFBCGoiBCAAEBQgAiADIAQQqAIgAUGwDmokAAuhAQEFfyMAQbAOayICJAAgAkHIBGoiBSAAEF0gAkGoAmoiBCAAEBQgAkEIaiIDIAAQFCAAIAAoAgAiAEEIajYCACAAKwMARAAAAAAAAAAAYiEAIwBBIGsiASQAIAQgA0EIaiADEDYgAUEANgAbIAFCADcCFCABIAA6ABAgASAB/QACEP0LAwAgBSAEIAMgAUEAEHEgAUEgaiQAIAJBsA5qJAALQgEEfyMAQbAOayIBJAAgAUHIBGoiAiAAEF0gAUGoAmoiAyAAEBQgAUEIaiIEIAAQFCACIAMgBBCpAiABQbAOaiQAC8YBAQN/IwBBsA5rIgEkACABQcgEaiAAEF0gAUEIaiAAEBQgASABLQAMOgCoAiABIAEoAhAiADYCsAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBuAJqIAFBGGogAPwKAAALIAFBuANqIQAgAUHIBGoiAiABQagCaiIDQQhqEFEaIAAgAi0AADoAACAAIAMoAggiAjYCCAJAIAJBAEwNACACQQN0IgJFDQAgAEEQaiADQRBqIAL8CgAACyAAEDEgABA3IAFBsA5qJAALPgEDfyMAQdAEayIBJAAgAUHABGoiAiAAEIIBIAFBoAJqIgMgABAUIAEgABAUIAIgAyABEKMCIAFB0ARqJAALgwEBAX8jAEHQBGsiASQAIAFBwARqIAAQggEgASAAEBQgASABLQAEOgCgAiABIAEoAggiADYCqAICQCAAQQBMDQAgAEEDdCIARQ0AIAFBsAJqIAFBEGogAPwKAAALIAFBsANqIgAgAUHABGogAUGgAmoQpAIgABAxIAAQNyABQdAEaiQACz4BA38jAEHgBWsiASQAIAFBwARqIgIgABCDASABQaACaiIDIAAQFCABIAAQFCACIAMgARCbAiABQeAFaiQAC4MBAQF/IwBB4AVrIgEkACABQcAEaiAAEIMBIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiIAIAFBwARqIAFBoAJqEJQBIAAQMSAAEDcgAUHgBWokAAuTAQEFfyMAQeAFayIBJAAgAUHABGoiAiAAEF8gAUGgAmoiAyAAEBQgASAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhBCMAQbACayIAJAAgAEEQaiIFIAIgAyABEJYBIABBADYACyAAQgA3AgQgACAEOgAAIAUgASAAEBogAEGwAmokACABQeAFaiQACz0BA38jAEHgBWsiASQAIAFBwARqIgIgABBfIAFBoAJqIgMgABAUIAEgABAUIAIgAyABEJwCIAFB4AVqJAAL4QEBBX8jAEHgBWsiASQAIAFBwARqIAAQXyABIAAQFCABIAEtAAQ6AKACIAEgASgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgAUGwAmogAUEQaiAA/AoAAAsgAUGwA2ohAiABQcAEaiEAIwBBEGsiBCQAIAFBoAJqIgNBCGoiBRBJIAIgAC0AkQEgAy0AACIDQQdBCCADQQJrQfkBcRsgA0EISxsgAC0AkgEbOgAAIAJBCGogBEEMaiAAIAUQHCAFIAAtAJABED4gBEEQaiQAIAIQMSACEDcgAUHgBWokAAvFAQEDfwNAIABBBHQiASABQYD1AWoiAjYChPUBIAEgAjYCiPUBIABBAWoiAEHAAEcNAAtBMBCLARpB0OwAQdjPADYCAEHU7ABBgICAAjYCAEHY7ABBgICAAhAVNgIAQdDsAEGYMDYCAEHc7ABBmwE2AgBB4OwAQQA2AgAQqwFB4OwAQfD0ASgCADYCAEHw9AFB3OwANgIAQfT0AUHLAjYCAEH49AFBADYCABCNAUH49AFB8PQBKAIANgIAQfD0AUH09AE2AgALC/FeCwBBgAgLtUPigKYA4oiSAHNocmlua0F4aXNNYXNrIHBpY2tzIG9uZSBpbmRleCwgc28gaXRzIHN0cmlkZSBtdXN0IGJlIHBvc2l0aXZlLCBub3Qge30Ac2hhcGVzIG11c3QgYWdyZWUgZXhjZXB0IG9uIGF4aXMge30sIGJ1dCB7fSBmb2xsb3dzIHt9AHNoYXBlcyBtdXN0IGFncmVlLCBidXQge30gZm9sbG93cyB7fQB3ZWlnaHRzIG9mIHNoYXBlIHt9IG11c3QgbGluZSB1cCB3aXRoIHRoZSBsZWFkaW5nIGF4ZXMgb2Ygc2hhcGUge30sIHRocm91Z2ggYXhpcyB7fQBvdXQgaXMge30sIGJ1dCB0aGUgcmVzdWx0IGlzIHt9AHRoZSByZXN1bHQgd291bGQgaGF2ZSB7fSBheGVzLCBidXQgdGhlIGxpbWl0IGlzIHt9AGEgbGlzdCBoYXMge30gZW50cmllcywgYnV0IHRoZSBsaW1pdCBpcyB7fQBhIHt9IHJlc3VsdCBvZiBzaGFwZSB7fSBpcyB0b28gbGFyZ2U6IGl0IG5lZWRzIHt9IGJ5dGVzLCBhbmQgdGhlIGxpbWl0IGlzIHt9AHRoZXJlIGFyZSB0b28gbWFueSBpbmRpY2VzOiB0aGUgbGltaXQgaXMge30AdGhlIHdpZHRoIHt9IGlzIHRvbyBsYXJnZTogdGhlIGxpbWl0IGlzIHt9AHNoYXBlIHt9IGhhcyB7fSBlbGVtZW50cywgYnV0IHRoZSBsaW1pdCBmb3Igb25lIGNvbXB1dGF0aW9uIGlzIHt9AHRoZXJlIGFyZSB7fSBwYWlycyBvZiB3aWR0aHMsIGJ1dCBzaGFwZSB7fSBuZWVkcyB7fQB0aGVyZSBhcmUge30gd2VpZ2h0cywgYnV0IGF4aXMge30gb2Ygc2hhcGUge30gbmVlZHMge30Ae30gaGFzIHt9IHZhbHVlcywgYnV0IGF4aXMge30gb2Ygc2hhcGUge30gbmVlZHMge30AYXhlcyB7fSBuYW1lIHt9IGF4ZXMsIGJ1dCBzaGFwZSB7fSBoYXMge30Ac3RyaWRlcyB7fSBuYW1lIHt9IGF4ZXMsIGJ1dCBzaGFwZSB7fSBoYXMge30AdGhlIGluZGljZXMgbmFtZSB7fSBheGVzLCBidXQgc2hhcGUge30gaGFzIHt9AGluZGV4IHt9IGlzIG91dCBvZiByYW5nZSBmb3IgYXhpcyB7fSBvZiBzaXplIHt9OiB1c2Uge30gdG8ge30AYXhpcyB7fSBpcyBvdXQgb2YgcmFuZ2UgZm9yIHNoYXBlIHt9OiB1c2Uge30gdG8ge30AZ3JhZGllbnRzIGFkZCB1cCBpbiBhIGZsb2F0IGR0eXBlLCBub3QgaW4ge30Ac2hhcGUge30gaGFzIHt9IGVsZW1lbnRzLCB3aGljaCBkbyBub3QgZml0IHNoYXBlIHt9AG5vIGlucHV0IG9mIHNoYXBlIHt9IGZpdHMgc2hhcGUge30Ab3V0IGhhcyBzaGFwZSB7fSwgYnV0IHRoZSByZXN1bHQgaGFzIHNoYXBlIHt9AHRoZSBncmFkaWVudCBoYXMgc2hhcGUge30sIGJ1dCB0aGUgdmFsdWUgaGFzIHNoYXBlIHt9AGEgcGFydCBvZiBzaGFwZSB7fSBkb2VzIG5vdCBmaXQgYXQge30gaW4gc2hhcGUge30AaW5kZXgge30gaXMgb3V0IG9mIHJhbmdlIGZvciBheGlzIHt9LCB3aGljaCBpcyBlbXB0eQBJbmZpbml0eQBhZGRyZXNzT2ZNYWlsYm94AG91dHB1dABzaGFwZSB7fSBoYXMgdGhlIHNpemUge30sIGJ1dCBhIHNpemUgaXMgMCBvciBtb3JlLCBvciAtMSB0byBiZSB3b3JrZWQgb3V0AHNoYXBlIHt9IGhhcyBtb3JlIHRoYW4gb25lIC0xOyBvbmx5IG9uZSBzaXplIGNhbiBiZSB3b3JrZWQgb3V0AGNhbm5vdCB3cml0ZSB0byBhIHZpZXcgd2hvc2UgZWxlbWVudHMgb3ZlcmxhcCwgc3VjaCBhcyBhIGJyb2FkY2FzdCAoc2hhcGUge30sIHN0cmlkZXMge30pOyBjbG9uZSBpdCBmaXJzdABlbGxpcHNpc01hc2sge30gaGFzIHNldmVyYWwgYml0cyBzZXQsIGJ1dCBhIHNsaWNlIGhhcyBvbmUgZWxsaXBzaXMgYXQgbW9zdAB0aGVyZSBhcmUge30gZWxsaXBzZXMgKC4uLiksIGJ1dCBhIHNsaWNlIGhhcyBvbmUgYXQgbW9zdAB7fSBoYXMgc2hhcGUge30sIGJ1dCBtdXN0IGJlIGEgbnVtYmVyIG9yIGEgZmxhdCBsaXN0AEJyb2FkY2FzdABDYXN0AHVuc2lnbmVkIHNob3J0AHVuc2lnbmVkIGludAB0aGUgYnVmZmVyIHVuZGVyIGEgdGVuc29yIG9mIHNoYXBlIHt9IGlzIGRldGFjaGVkLCBvciBoYXMgc2hydW5rIGFuZCBubyBsb25nZXIgY292ZXJzIGl0AHVuY2F1Z2h0AG9mZnNldABmbG9hdABDb25jYXQAc2hhcGUge30gaXMgdG9vIGxhcmdlOiB0aGUgbGltaXQgaXMge30gZWxlbWVudHMAc2hhcGUge30gd2l0aCBzdHJpZGVzIHt9IGFuZCBvZmZzZXQge30gcmVhY2hlcyBvdXRzaWRlIGRhdGEsIHdoaWNoIGhhcyB7fSBlbGVtZW50cwBhbiBpbmRleCBhbW9uZyB7fSBlbGVtZW50cyBtYXkgbm90IGZpdCBpbiBpbnQzMjogdGhlIGxpbWl0IGlzIDIxNDc0ODM2NDggZWxlbWVudHMAZGlnaXRzAG92ZXJsYXBzAG5wLm5ld2F4aXMAYXhpcyB7fSBpcyBvdXQgb2YgcmFuZ2U6IHNoYXBlIFtdIGhhcyBubyBheGVzAHRoZSBzbGljZSBzdHJpbmcgaXMgdG9vIGxvbmc6IHRoZSBsaW1pdCBpcyB7fSBieXRlcwB0aGVyZSBpcyBubyBtZW1vcnkgZm9yIGEgdGVtcG9yYXJ5IG9mIHt9IGJ5dGVzAGJlZ2luLCBlbmQgYW5kIHN0cmlkZXMgbXVzdCBiZSBlcXVhbGx5IGxvbmcsIGJ1dCBoYXZlIHt9LCB7fSBhbmQge30gZW50cmllcwB0ZXJtaW5hdGluZyBkdWUgdG8gJXMgZXhjZXB0aW9uIG9mIHR5cGUgJXMAdGVybWluYXRpbmcgZHVlIHRvICVzIGV4Y2VwdGlvbiBvZiB0eXBlICVzOiAlcwAlczolZDogJXMAVGVuc29yAGEgd2hvbGUgbnVtYmVyAHZhbHVlIGhhcyBzaGFwZSB7fSwgYnV0IG11c3QgYmUgYSBzaW5nbGUgbnVtYmVyAHVuc2lnbmVkIGNoYXIAL2Vtc2RrL2Vtc2NyaXB0ZW4vc3lzdGVtL2xpYi9saWJjeHhhYmkvc3JjL3ByaXZhdGVfdHlwZWluZm8uY3BwAC9lbXNkay9lbXNjcmlwdGVuL3N5c3RlbS9saWIvbGliY3h4YWJpL3NyYy9mYWxsYmFja19tYWxsb2MuY3BwAGF4aXMge30gaGFzIHRoZSB3aWR0aCB7fSwgYnV0IGEgd2lkdGggaXMgMCBvciBtb3JlOyBzbGljZSB0byBjcm9wAHN0ZDo6ZXhjZXB0aW9uAHRlcm1pbmF0aW5nIGR1ZSB0byAlcyBmb3JlaWduIGV4Y2VwdGlvbgB0ZXJtaW5hdGVfaGFuZGxlciB1bmV4cGVjdGVkbHkgdGhyZXcgYW4gZXhjZXB0aW9uAGFzc2lnbgBtZWFuAE1lYW4AU3VtAHNoYXBlIHt9IGlzIGVtcHR5IGFsb25nIGEgcmVkdWNlZCBheGlzLCBzbyB0aGVyZSBpcyBub3RoaW5nIHRvIGNob29zZSBmcm9tAGR0eXBlcyBtdXN0IGFncmVlLCBidXQge30gZm9sbG93cyB7fTsgY2FzdCBvbmUgb2YgdGhlbQBib29sAG51bGwAYXhlcyB7fSBtdXN0IGJlIG9uZSBheGlzLCBvciBiZSBsZWZ0IG91dCB0byBtZWFuIGFsbAB7fSBpcyBhIGxpc3QsIHNvIHRoZSBvcHRpb24gYXhpcyBtdXN0IHNheSB3aGljaCBheGlzIG9mIHNoYXBlIHt9IGl0IGxpZXMgYWxvbmcAdW5zaWduZWQgbG9uZyBsb25nAHVuc2lnbmVkIGxvbmcAdGVybWluYXRpbmcAc3RkOjp3c3RyaW5nAHN0ZDo6c3RyaW5nAHN0ZDo6dTE2c3RyaW5nAHN0ZDo6dTMyc3RyaW5nAEwyTm9ybWFsaXplAFVuc3F1ZWV6ZQBTcXVlZXplAHNoYXBlIHt9IGNvcGllcyBhIHNpemUgdGhhdCB0aGUgaW5wdXQge30gZG9lcyBub3QgaGF2ZQBQZXJtdXRlAGRlc2NyaWJlRGVuc2UAaGVhcEluVXNlAHNoYXBlIHt9IGhhcyB0aGUgc2l6ZSB7fSwgYnV0IGEgc2l6ZSBpcyAwIG9yIG1vcmUAZXBzaWxvbiBtdXN0IGJlIDAgb3IgbW9yZQBjYW5ub3QgcmVhZCAne30nOiBleHBlY3RlZCB7fSwgYnV0IGl0IGVuZHMgdGhlcmUAUmVzaGFwZQBvdXRwdXRTaGFwZQBOb25lAHRoZSBzdGVwIGZvciBheGlzIHt9IGlzIDA7IHVzZSBhIHBvc2l0aXZlIG9yIG5lZ2F0aXZlIG9uZQBFeHRyZW1lAGRvdWJsZQBjaGVja1dyaXRhYmxlAGNoZWNrUmVhZGFibGUAc2NhbGUAYXhlcyB7fSBuYW1lIGF4aXMge30gdHdpY2U7IG5hbWUgZWFjaCBhdCBtb3N0IG9uY2UAU3RyaWRlZFNsaWNlAHN0ZABmb3J3YXJkAGJhY2t3YXJkACcsJyBvciB0aGUgZW5kAHRoZSBtZWFuIG92ZXIgYW4gZW1wdHkgYXhpcyBvZiBzaGFwZSB7fSBpcyBOYU4sIHdoaWNoIHt9IGNhbm5vdCBob2xkAHZvaWQAdW5leHBlY3RlZABjbGVhclVuc2VsZWN0ZWQAYXhpcyB7fSBvZiBzaGFwZSB7fSBoYXMgc2l6ZSB7fSwgYnV0IG9ubHkgYW4gYXhpcyBvZiBzaXplIDEgY2FuIGJlIGRyb3BwZWQAdGVybWluYXRlX2hhbmRsZXIgdW5leHBlY3RlZGx5IHJldHVybmVkAGRlc2NyaWJlU3RyaWRlZABQYWQAc3RkOjpiYWRfYWxsb2MAXQBbAGNhdGNoaW5nIGEgY2xhc3Mgd2l0aG91dCBhbiBvYmplY3Q/AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHNob3J0PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1bnNpZ25lZCBzaG9ydD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8aW50PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1bnNpZ25lZCBpbnQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGZsb2F0PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1aW50OF90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxpbnQ4X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVpbnQxNl90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxpbnQxNl90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1aW50NjRfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8aW50NjRfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dWludDMyX3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGludDMyX3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGNoYXI+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVuc2lnbmVkIGNoYXI+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHNpZ25lZCBjaGFyPgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxsb25nPgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1bnNpZ25lZCBsb25nPgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxkb3VibGU+ADoAdWludDgAdWludDE2AGZsb2F0MTYAdWludDY0AGZsb2F0NjQAdWludDMyAGZsb2F0MzIAc2hhcGUge30gZG9lcyBub3QgYnJvYWRjYXN0IHRvIHt9OiBjb3VudGluZyBmcm9tIHRoZSBlbmQsIGVhY2ggc2l6ZSBtdXN0IGJlIHRoZSBzYW1lIG9yIDEAdGhlIC0xIGluIHNoYXBlIHt9IGNvdWxkIGJlIGFueSBzaXplLCBzaW5jZSB0aGUgb3RoZXJzIG11bHRpcGx5IHRvIDAAYW4gaW5kZXggc3VjaCBhcyAyLCAxOjMsIDo6LTEsIE5vbmUgb3IgLi4uAC0ALAArAGNhbm5vdCByZWFkICd7fSc6IGV4cGVjdGVkIHt9IGF0ICd7fScAJywnIG9yICddJwAsIAAAAAAAxBcAAAEAAAACAAAAAwAAAAQAAAAFAAAABgAAAEwyAADQFwAA9BcAAE44cmVzdHJpZGU4YmluZGluZ3MxMUFycmF5TWVtb3J5RQAAACQyAAD8FwAATjhyZXN0cmlkZTZNZW1vcnlFAAAAAAAAJBgAAAcAAAAIAAAACQAAAEwyAAAwGAAA5CcAAE44cmVzdHJpZGU4YmluZGluZ3MxMkFycmF5Q29udGV4dEUAAQEBAgIEBAgIAgQIAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAAkMgAACBkAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNlRlbnNvckVFRQAAqDIAAFAZAAAAAAAAABkAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZUZW5zb3JFRUUAqDIAAJgZAAABAAAAABkAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182VGVuc29yRUVFAHBwAHYAdnAAAAAAQBkAALwxAAAAGQAAaXBwAEwyAAD4GQAA5DIAAE44cmVzdHJpZGU1RXJyb3JFAAAAJDIAABQaAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzEyU3RyaWRlZFNsaWNlRUVFAAAAqDIAAGQaAAAAAAAADBoAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzEyU3RyaWRlZFNsaWNlRUVFAACoMgAAtBoAAAEAAAAMGgAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzEyU3RyaWRlZFNsaWNlRUVFAFQaAAC8MQAADBoAACQyAAAIGwAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UGVybXV0ZUVFRQCoMgAAUBsAAAAAAAAAGwAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1Blcm11dGVFRUUAAAAAqDIAAJwbAAABAAAAABsAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UGVybXV0ZUVFRQAAAEAbAAC8MQAAABsAACQyAADsGwAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UmVzaGFwZUVFRQCoMgAANBwAAAAAAADkGwAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1Jlc2hhcGVFRUUAAAAAqDIAAIAcAAABAAAA5BsAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UmVzaGFwZUVFRQAAACQcAAC8MQAA5BsAACQyAADQHAAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183U3F1ZWV6ZUVFRQCoMgAAGB0AAAAAAADIHAAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN1NxdWVlemVFRUUAAAAAqDIAAGQdAAABAAAAyBwAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183U3F1ZWV6ZUVFRQAAAAgdAAC8MQAAyBwAACQyAAC0HQAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185VW5zcXVlZXplRUVFAAAAqDIAAAAeAAAAAAAArB0AAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlVbnNxdWVlemVFRUUAAKgyAABMHgAAAQAAAKwdAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOVVuc3F1ZWV6ZUVFRQDwHQAAvDEAAKwdAAAkMgAAnB4AAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOUJyb2FkY2FzdEVFRQAAAKgyAADoHgAAAAAAAJQeAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185QnJvYWRjYXN0RUVFAACoMgAANB8AAAEAAACUHgAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlCcm9hZGNhc3RFRUUA2B4AALwxAACUHgAAJDIAAIQfAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRNZWFuRUVFAAAAAKgyAADMHwAAAAAAAHwfAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180TWVhbkVFRQAAAKgyAAAUIAAAAQAAAHwfAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNE1lYW5FRUUAALwfAAC8MQAAfB8AACQyAABgIAAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18zU3VtRUVFAKgyAACkIAAAAAAAAFggAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18zU3VtRUVFAAAAAKgyAADsIAAAAQAAAFggAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1N1bUVFRQAAAJQgAAC8MQAAWCAAACQyAAA4IQAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183RXh0cmVtZUVFRQCoMgAAgCEAAAAAAAAwIQAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfN0V4dHJlbWVFRUUAAAAAqDIAAMwhAAABAAAAMCEAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183RXh0cmVtZUVFRQAAAHAhAAC8MQAAMCEAACQyAAAcIgAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18xMUwyTm9ybWFsaXplRUVFAAAAAKgyAABsIgAAAAAAABQiAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18xMUwyTm9ybWFsaXplRUVFAAAAqDIAALwiAAABAAAAFCIAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18xMUwyTm9ybWFsaXplRUVFAABcIgAAvDEAABQiAAAkMgAAECMAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNENhc3RFRUUAAAAAqDIAAFgjAAAAAAAACCMAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRDYXN0RUVFAAAAqDIAAKAjAAABAAAACCMAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180Q2FzdEVFRQAASCMAALwxAAAIIwAAJDIAAOwjAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNQYWRFRUUAqDIAADAkAAAAAAAA5CMAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNQYWRFRUUAAAAAqDIAAHgkAAABAAAA5CMAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18zUGFkRUVFAAAAICQAALwxAADkIwAAJDIAAMQkAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZDb25jYXRFRUUAAKgyAAAMJQAAAAAAALwkAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182Q29uY2F0RUVFAKgyAABUJQAAAQAAALwkAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNkNvbmNhdEVFRQAAAAD8JAAAvDEAALwkAADgMQAAcHAAAAAAAADsGQAAnAAAAJ0AAACeAEHIywALmQUKAAAAAAAAAGQAAAAAAAAA6AMAAAAAAAAQJwAAAAAAAKCGAQAAAAAAQEIPAAAAAACAlpgAAAAAAADh9QUAAAAAAMqaOwAAAAAA5AtUAgAAAADodkgXAAAAABCl1OgAAAAAoHJOGAkAAABAehDzWgAAAIDGpH6NAwAAAMFv8oYjAAAAil14RWMBAABkp7O24A0AAOiJBCPHijAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5+g8AAAQAAABuFgAABAAAAG0WAAAFAAAAdBYAAAUAAABzFgAABgAAAJIWAAAFAAAAkRYAAAYAAACDFgAABQAAAIIWAAAGAAAAehYAAAcAAACYFgAABwAAAIkWAAAHAAAAAAAAAKgnAAABAAAAnwAAAKAAAAChAAAAogAAAKMAAABMMgAAtCcAAPQXAABOOHJlc3RyaWRlMTNQb2ludGVyTWVtb3J5RQAAAAAAAOQnAAAHAAAApAAAAKUAAAAkMgAA7CcAAE44cmVzdHJpZGU3Q29udGV4dEUAAAAAACAoAACmAAAApwAAAKAAAAChAAAAogAAAKMAAABMMgAALCgAAKgnAABOOHJlc3RyaWRlMTJfR0xPQkFMX19OXzExMEhlYXBNZW1vcnlFAAAAAAAAAAEAAAAAAAAAAQBB8NAAC+oEuAAAALsAAAC8AAAAvQAAAL4AAAAAAAAAvwAAAMAAAADBAAAAwgAAAMMAAADEAAAAxQAAAMYAAACxAAAAxwAAAMgAAADIAAAAtAAAAMkAAADKAAAAywAAAMwAAADNAAAAzgAAAM8AAADQAAAAswAAANEAAADSAAAA0wAAANMAAAC4KAAAwCgAAHAoAADIKAAA0CgAANgoAADoKAAA6CgAAOgoAADgKAAA1AAAANUAAADWAAAA1wAAANgAAADZAAAA2gAAANsAAADcAAAA3QAAAN4AAADfAAAA4AAAAOEAAADiAAAA4wAAAOQAAADlAAAA5gAAAOcAAADoAAAA6QAAAOoAAADrAAAA7AAAAO0AAADuAAAA7wAAAPAAAADxAAAA8gAAAPMAAAD0AAAA9QAAAPYAAAD3AAAA+AAAAPkAAAD6AAAA+wAAAPwAAAD9AAAA/gAAAP8AAAAAAQAAAQEAAAIBAAADAQAABAEAAAUBAAAGAQAA+g8AAAQAAABuFgAABAAAAG0WAAAFAAAAdBYAAAUAAABzFgAABgAAAJIWAAAFAAAAkRYAAAYAAACDFgAABQAAAIIWAAAGAAAAehYAAAcAAACYFgAABwAAAIkWAAAHAAAACgEAAAsBAAAMAQAAAAAAAA0BAAAOAQAADwEAAAAAAAAQAQAAEQEAABIBAAAAAAAAEwEAABQBAAAVAQAAAAAAABYBAAAXAQAAGAEAAAAAAAAZAQAAGgEAABsBAAAAAAAAHAEAAB0BAAAeAQAAAAAAAB8BAAAgAQAAIQEAAAAAAAAiAQAAIwEAACQBAAAAAAAACQEAACUBAEHk1QALBiYBAAAnAQBB9NUAC3IoAQAAKQEAACoBAAArAQAALAEAAC0BAAAAAAAALgEAAC8BAAAwAQAAAAAAADEBAAAyAQAAMwEAAAAAAAA0AQAANQEAADYBAAAAAAAANwEAADgBAAA5AQAAAAAAADoBAAA7AQAAPAEAAAAAAAA9AQAAPgEAQfDWAAsGPwEAAEABAEGA1wALBkEBAABCAQBBkNcACwZDAQAARAEAQaDXAAu4D4CAgICAgICAAIAAgACAAIAAAACAAAAAgAAAAAAAAACA+g8AAAQAAABuFgAABAAAAG0WAAAFAAAAdBYAAAUAAABzFgAABgAAAJIWAAAFAAAAkRYAAAYAAACDFgAABQAAAIIWAAAGAAAAehYAAAcAAACYFgAABwAAAIkWAAAHAAAA+g8AAAQAAABuFgAABAAAAG0WAAAFAAAAdBYAAAUAAABzFgAABgAAAJIWAAAFAAAAkRYAAAYAAACDFgAABQAAAIIWAAAGAAAAehYAAAcAAACYFgAABwAAAIkWAAAHAAAABAQAAAMAAAAABAAAAwAAACQyAACYLAAATlN0M19fMjEyYmFzaWNfc3RyaW5nSWNOU18xMWNoYXJfdHJhaXRzSWNFRU5TXzlhbGxvY2F0b3JJY0VFRUUAACQyAADgLAAATlN0M19fMjEyYmFzaWNfc3RyaW5nSXdOU18xMWNoYXJfdHJhaXRzSXdFRU5TXzlhbGxvY2F0b3JJd0VFRUUAACQyAAAoLQAATlN0M19fMjEyYmFzaWNfc3RyaW5nSURzTlNfMTFjaGFyX3RyYWl0c0lEc0VFTlNfOWFsbG9jYXRvcklEc0VFRUUAAAAkMgAAdC0AAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0lEaU5TXzExY2hhcl90cmFpdHNJRGlFRU5TXzlhbGxvY2F0b3JJRGlFRUVFAAAAJDIAAMAtAABOMTBlbXNjcmlwdGVuM3ZhbEUAACQyAADcLQAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJY0VFAAAkMgAABC4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWFFRQAAJDIAACwuAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0loRUUAACQyAABULgAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJc0VFAAAkMgAAfC4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXRFRQAAJDIAAKQuAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lpRUUAACQyAADMLgAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJakVFAAAkMgAA9C4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWxFRQAAJDIAABwvAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0ltRUUAACQyAABELwAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJeEVFAAAkMgAAbC8AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXlFRQAAJDIAAJQvAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lmRUUAACQyAAC8LwAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJZEVFAABMMgAA6C8AABgzAABOMTBfX2N4eGFiaXYxMTZfX3NoaW1fdHlwZV9pbmZvRQAAAABMMgAAGDAAANwvAABOMTBfX2N4eGFiaXYxMTdfX2NsYXNzX3R5cGVfaW5mb0UAAABMMgAASDAAANwvAABOMTBfX2N4eGFiaXYxMTdfX3BiYXNlX3R5cGVfaW5mb0UAAABMMgAAeDAAADwwAABOMTBfX2N4eGFiaXYxMTlfX3BvaW50ZXJfdHlwZV9pbmZvRQBMMgAAqDAAANwvAABOMTBfX2N4eGFiaXYxMjBfX2Z1bmN0aW9uX3R5cGVfaW5mb0UAAAAATDIAANwwAAA8MAAATjEwX19jeHhhYml2MTI5X19wb2ludGVyX3RvX21lbWJlcl90eXBlX2luZm9FAAAAAAAAACgxAABQAQAAUQEAAFIBAABTAQAAVAEAAEwyAAA0MQAA3C8AAE4xMF9fY3h4YWJpdjEyM19fZnVuZGFtZW50YWxfdHlwZV9pbmZvRQAUMQAAZDEAAHYAAAAUMQAAcDEAAERuAAAUMQAAfDEAAGIAAAAUMQAAiDEAAGMAAAAUMQAAlDEAAGgAAAAUMQAAoDEAAGEAAAAUMQAArDEAAHMAAAAUMQAAuDEAAHQAAAAUMQAAxDEAAGkAAAAUMQAA0DEAAGoAAAAUMQAA3DEAAGwAAAAUMQAA6DEAAG0AAAAUMQAA9DEAAHgAAAAUMQAAADIAAHkAAAAUMQAADDIAAGYAAAAUMQAAGDIAAGQAAAAAAAAADDAAAFABAABVAQAAUgEAAFMBAABWAQAAVwEAAFgBAABZAQAAAAAAAGwyAABQAQAAWgEAAFIBAABTAQAAVgEAAFsBAABcAQAAXQEAAEwyAAB4MgAADDAAAE4xMF9fY3h4YWJpdjEyMF9fc2lfY2xhc3NfdHlwZV9pbmZvRQAAAAAAAAAAbDAAAFABAABeAQAAUgEAAFMBAABfAQAAAAAAAPwyAACcAAAAYAEAAGEBAAAAAAAA5DIAAJwAAABiAQAAYwEAACQyAADsMgAAU3Q5ZXhjZXB0aW9uAAAAAEwyAAAIMwAA5DIAAFN0OWJhZF9hbGxvYwAAAAAkMgAAIDMAAFN0OXR5cGVfaW5mbwAAAAD8/////////wAAAAAAAAAA/v/////////8//////////j/////////AEGA5wALGP7//////////P/////////4/////////wBBmOcACw6wgAQATgEAAE8BAACXCw==");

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
  const fit = (lowest) => flat.every((value) => BigInt(value) >= lowest && BigInt(value) < lowest + 2n ** 64n);
  if (!keepsAll || fit(-(2n ** 63n))) return dtypes.int64;
  return fit(0n) ? dtypes.uint64 : float;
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
    return liveLengthOf(this.inner.array) < 0 ? `Tensor ${this.dtype} ${show(this.shape)}, detached` : this.toString();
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
