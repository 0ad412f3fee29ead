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
var module_default = __toBinaryNode("AGFzbQEAAAABnAIlYAF/AGAEf39/fwBgAX8Bf2ACf38AYAN/f38AYAJ/fwF/YAAAYAN/f38Bf2AFf39/f38AYAZ/f39/f38AYAV/f39+fgBgAAF/YAN/f34Bf2AFf39/f38Bf2ADf39+AGACf38BfmAEf39/fwF/YAp/f39/f39/f39/AGANf39/f39/f39/f39/fwBgCH9/f39/f39/AGACf3wBf2AIf3x8fHx/fHwAYAd/fHx8f39/AGAHf3x8f39/fwBgAn9+AX9gA35/fwF/YAR/f39/AX5gBX9/fn9/AGAFfn9/f38AYAR/f35+AX9gBH9+fn8AYAV+f39/fwF/YAR/fn9+AGAEf39/fgBgBX9/f39+AGADf35/AGAFf39+f38BfwJzEwFhAWEAEQFhAWIABAFhAWMACQFhAWQAEgFhAWUACAFhAWYABAFhAWcAEwFhAWgABAFhAWkACgFhAWoAAQFhAWsAAwFhAWwAFAFhAW0AFQFhAW4AAgFhAW8ABgFhAXAAAAFhAXEAAwFhAXIAFgFhAXMAFwOuA6wDAwMCAgYGBwQFBwIFCwAFAgAYDgAZAwQABgEaDAAAAAQCAgUEAAMDBAABAgcBGw8NCgADHA0BBAADAAUBHQQFAQwDAQMAAgUAAwMDAwIDAAMCHgcGBAMCBAQBBAQIBAgDBRACAw4PAAUCAwMEAwMDHwUBBQQAAAIHBgMgIQMDBAQEAQEiCAQjAQUFAwMDAwMEAAgBBgUFAAQAAwMQDCQNBQAAAAAAAAAAAAAAAAAACwsCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICBgsAAgICCQkICAcCAQEHBwIGBgMCAgICAgECBAIAAgAAAAAAAAAAAAACAAAAAAAAAAAAAgAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAEBAQEBAQEBBAQEBAEBAQEBAQEBAQIBAQEBAQEBAQEBAQEBAQEEBAQEBAABAQEBAQEBAQEBAQEBAQECAQEBAQEBAQEBAQIBAQEBAQEEBAQBAQEBAQEBAQMDAQwBAQEBAQoCAQACCgEBAQIAAAAAAAAAAAAAAAAAAAAAAAYEBwFwAd8C3wIFBAEBUFANAwEAAAYIAX8BQaCBEgsHKwkBdAIAAXUAvgMBdgEAAXcAggIBeACAAgF5ACMBegDrAQFBAO0BAUIA7AEJ9AQBAEEBC94CdS+rA6UDowOIA/0CqQGdA9gCIB0fuwIeqAKeApQCiQKHAiAdH4UCHoMCgQL/AfsBIB0f9gEe7gHqAekBIB0f6AEe5wHmAeUBIB0f5AEe4wEgHR/iAR7hASAdH+ABHt8B3gEgHR/dAR7cAdsB2gHZASAdH9gBHtcB1gHVASAdH9QBHtMB0gEgHR/RAR7QAc8BIB0fzgEezQHMAcsBygEgHR/JAR7IAccBxgEgHR/FAR7EAcMBHcIBwQHAAb8BvgG9AbwBuwG6AbkBuAG3AbYBtQG0AbMBvQO8A7sDugO5A7gDtwO2A7UDtAOzA7IDsQOwA68DrgOtA+0CpgF1L6wDL6oDqQOoA6QDqQGvAacDpgOiA6EDoAOfA54DnAObA5oDjgONA4wDmQOYA5cDlgOVA5QDkwOSA/QCkQOQA48DiwOKA4kDhwOGA4UDhAODA4IDgQOAA/8C/gL8AvsC+gL5AvgC9wL2AvUC8wLyAvEC8ALvAu4C7ALrAuoC6QLoAucC5gLlAuQC4wLiAuEC4ALfAt4C3QLcAtsC2gLZAtcC1gLVAtQC0wLSAtEC0ALPAs4CzQLMAssCygLJAsgCxwLGAsUCxALDArgCtwK2Aju1ArQCO8ICwQI7wAK/Aju+Ar0CO7wCugK5ArMCsgKxAq0CrAI7qwKqAjupAqcCpgKlArACrwKuApcClgKVApMCkgKRAqQCowKiAqECoAKfAp0CnAKbApoCmQKYApACjwKOAo0CjAKLAooCiAKfAaABnQGeAZwBmwGLAf4BYf0B/AF1L2Fh+gEv+QHxAfMB+AEv8gH0AfcBL/UBL+8BL/ABDAELCuPdDawDKwIBfwF+IwBBEGsiAiQAIAIgASkCACIDNwMAIAIgAzcDCEEBIAAgAhAyAAuwBAMIfwN8An4jAEEwayIDJAAgASABKAL4ASIEQQFqNgL4ASABKAIAIgIrAxAhCiACKwMAIQsgAisDCCEMIAEgBEEobGoiBCACKwMYRAAAAAAAAAAAYjoAICAEIAz8AjYCECAEIAv8AjYCKCAERP///////9/DRP///////99DIAogCkT////////fQ2QbIApE////////38NjG/wGNwMYIAIrAyAhCiAAIARBCGo2AgAgACACKwMo/AM6AAQgAisDMCAAIAIrA0j8BjcDmAJE////////38NE////////30MgCiAKRP///////99DZBsgCkT////////fw2Mb/AYhDiACQdAAaiEG/AIiBEEATAR/QQAFIABBmAFqIQcgAEEQaiEIQQAhAgNAIAYgAkEDdCIFaiIJIARBA3RqKwMAIQogBSAIaiAJKwMA/AY3AwAgBSAHaiAK/AY3AwAgAkEBaiICIARHDQALIAQLIQIgAEEIaiEFIAAgAjYCkAEgACACNgIIIAEgBiAEQQR0ajYCAAJAIA5CAFkEQCACBEAgBSACQQN0aiEAQgEhDSAFIQIDQCACKQMIIA1+IQ0gAkEIaiICIABHDQALIA1CAFcNAgsgA0EQaiAFEHwgAykDGCAOUw0BCyADQQE2AiwgA0EAOgAkIANBADoAHCADIAU2AhggA0IANwMQIAMgA0EQajYCKCADIAMpAig3AwhBAEG+FiADQQhqEDIACyADQTBqJAALWgECf0EBIAAgAEEBTRshAQNAAkBBCCABEE0iAA0AQYj9ASgCACICRQ0AIAIRBgAMAQsLIABFBEBBBBBjIgBByOUANgIAIABBtOUANgIAIABB7OUAEGIACyAAC80BAQR/IwBBgAJrIgEkACABQdjsADYCACABQQhqIQQDQCADIARqIgJBAToAGCACQgA3AxAgAkEANgIIIAJBADYCICACQawvNgIAIANBKGoiA0HwAUcNAAsgAUEANgL4AQJ/BkAgASAAEQAABwAhACABJABBlIECQeAwNgIAQZCBAkEANgIAIAAQJgJAQZiBAigCAEEBRgRABkAgABAiECoMAhkgASQABkAQFxkgASQAEBgACwkACwALCQELEBdBAAwBC0EBCyABQYACaiQAC8cBAQN/AkBBgP0BKAIAIgBFDQAgAEEwaiICKQMAQoB+g0KA1qyZ9MiTpsMAUQRAIAAoAhQiAUEASARAIAAgAUEBaiIBNgIUIAENAkGA/QEgACgCEDYCAA8LIAAgACgCFEEBayIBNgIUIAENAUGA/QEgACgCEDYCAAJAIAIpAwBC/wGDQgFSBEAgACEBDAELIAAoAixB0ABrIQEgABCHAQsgAUHQAGoQiAEPCyACKAIIIgEEQEEBIAIgAREDAAtBgP0BQQA2AgALCzwBAX8CQEGA/QEoAgAiAARAIAApAzBCgH6DQoDWrJn0yJOmwwBRDQELQYznACgCABBMAAsgACgCDBBMAAt0AQF/IAJFBEAgACgCBCABKAIERg8LIAAgAUYEQEEBDwsgASgCBCICLQAAIQECQCAAKAIEIgMtAAAiAEUNACAAIAFHDQADQCACLQABIQEgAy0AASIARQ0BIAJBAWohAiADQQFqIQMgACABRg0ACwsgACABRgvbBAIHfwF+IwBB4ARrIgMkAAJAAkACQCACLQAAQQFGBEAgAS0ABCIEQQhNDQELIAAgARB6RQRAQcjsADUCAEHE7AA1AgBCIIaEIAAgASACQQAQRgwDC0EAIQQCQAJAAkAgACgCACgCCCABKAIAKAIIRw0AIAAtAAQtANMwIAEtAAQtANMwRw0AIAEoAggiBkEASgRAIAFBmAFqIQcgAEGYAWohCCABQRBqIQkDQCAJIARBA3QiBWopAwBCAlkEQCAFIAhqKQMAIAUgB2opAwBSDQMLIARBAWoiBCAGRw0ACwsgAUEIahB7DQELIANBADoACCADQQA6ABAMAQsgAyABKAIAKQMQIAEpA5gCIAEtAAQxANMwfnwgACgCACkDECAAKQOYAiAALQAEMQDTMH58fTcDCCADQQE6ABALIAMtABBBAUYEQEHI7AA1AgBBxOwANQIAQiCGhCAAIAEgAiADKQMIQgBVEEYMAwsGQAZAQcjsADUCAEHE7AA1AgBCIIaEIQogA0EIaiAAIAEQPiEAGAQgCiAAIAEgAkEAEEYMAhkgAyQAAkAgAC0AyARBAUcNACAAKALABCEBIABBADYCwAQgAUUNACABIAEoAgAoAgQRAAALCQALAAsgA0EBNgLcBCADQQE6ABwgA0EANgIQIANCADcDCCADIARBA3QpAtRTNwIUIAMgA0EIajYC2AQgAyADKQLYBDcDAEEAQfcPIAMQMgALIAAtAMgEQQFHDQAgACgCwAQhASAAQQA2AsAEIAFFDQAgASABKAIAKAIEEQAACyADQeAEaiQAC90BAgR/AX4CQCAAKAIMIgJFDQAgACgCCCIELQAAIAEoAgAtAABHDQAgASgCBCIFQQJPBEAgAiABKQIAIgZCIIinIgFJDQEgBCAGpyABEIoBDQELIAAgAiAFayIBNgIMIAAgBCAFaiICNgIIIAFFBEBBAQ8LA0BBfyEEQQEhAwJAIAItAAAiBUEJa0EFSQ0AIAVBIEYNACAFQcIBRw0CIAFBAUYNAiACLwAAQcLBAkcNAkF+IQRBAiEDCyAAIAEgBGoiATYCDCAAIAIgA2oiAjYCCEEBIQMgAQ0ACwsgAwuNBAIGfwN+IwBBkAFrIgMkACAAQQA2AgACQAJAAkACQCABLQCIAUUEQCAAQX8gAigCAHRBf3M2AgAMAQsgASgCACIERQ0AIAFBCGohBSACKAIAIgZFDQEgASAEQQN0aiEIQQAhBEEAIAZrrCEKIAasIQsDQCAFKQMAIgkgClMNAyAJIAtZDQMgBEEBIAlCP4cgC4MgCXwiCad0IgdxDQQgACAEIAdyIgQ2AgAgBSAIRyAFQQhqIQUNAAsLIANBkAFqJAAgAA8LIAUpAwAhCSADQQE2AowBIANBADoANCADQQA6ACwgA0EANgIoIAMgCTcDICADIANBIGo2AogBIAMgAykCiAE3AwBBpBkgAxATAAsgA0EAOgB8IANBADoAdCADQQA2AnAgA0EAOgBkIANBADoAXCADQQA2AlggAyAKNwNQIANBADoATCADQQA6AEQgAyACNgJAIANCADcDOCADQQA6ADQgA0EAOgAsIANBADYCKCADIAk3AyAgA0EENgKEASADIAZBAWusNwNoIAMgA0EgajYCgAEgAyADKQKAATcDEEHEDyADQRBqEBMACyADQQI2AhwgA0EAOgBMIANBADoARCADQQA2AkAgA0EAOgA0IANBADoALCADIAE2AiggA0IANwMgIAMgCcQ3AzggAyADQSBqNgIYIAMgAykCGDcDCEHiJCADQQhqEBMACwcAIAARCwALDAAgASAAKAIAEQIACwYAQQEQFQsLACAABEAgABAjCwvlAwEFfyMAQRBrIgMkACADIAAoAgAiBEEIaygCACICNgIMIAMgACACajYCBCADIARBBGsoAgA2AgggAygCCCIEIAFBABAZIQIgAygCBCEFAkAgAgRAIAMoAgwhACMAQUBqIgEkACABQUBrJABBACAFIAAbIQIMAQsjAEFAaiICJAAgACAFTgRAIAJCADcCHCACQgA3AiQgAkIANwIsIAJCADcCFCACQQA2AhAgAiABNgIMIAIgBDYCBCACQQA2AjwgAkKBgICAgICAgAE3AjQgAiAANgIIIAQgAkEEaiAFIAVBAUEAIAQoAgAoAhQRCQAgAEEAIAIoAhwbIQYLIAJBQGskACAGIgINACMAQUBqIgIkACACQQA2AhAgAkHM3wA2AgwgAiAANgIIIAIgATYCBEEAIQAgAkEUakEAQSf8CwAgAkEANgI8IAJBAToAOyAEIAJBBGogBUEBQQAgBCgCACgCGBEIAAJAAkACQCACKAIoDgIAAQILIAIoAhhBACACKAIkQQFGG0EAIAIoAiBBAUYbQQAgAigCLEEBRhshAAwBCyACKAIcQQFHBEAgAigCLA0BIAIoAiBBAUcNASACKAIkQQFHDQELIAIoAhQhAAsgAkFAayQAIAAhAgsgA0EQaiQAIAILkAEBAX8gAEEwayEBIAApAwBCgH6DQoDWrJn0yJOmwwBRBEAgASABKAIUIgAgAEEfdSIAcyAAa0EBajYCFEGA/QEoAgAiACABRwRAIAEgADYCEEGA/QEgATYCAAtBhP0BQYT9ASgCAEEBazYCACABKAIoDwtBgP0BKAIARQRAQYD9ASABNgIAIABBIGoPCxAYAAvQAgEFfyAABEAgAEEEayIDKAIAIgQhASADIQIgAEEIaygCACIAIABBfnEiAEcEQCACIABrIgIoAgQiASACKAIIIgU2AgggBSABNgIEIAAgBGohAQsgAyAEaiIAKAIAIgMgACADakEEaygCAEcEQCAAKAIEIgQgACgCCCIANgIIIAAgBDYCBCABIANqIQELIAIgATYCACACIAFBfHFqQQRrIAFBAXI2AgAgAgJ/IAIoAgBBCGsiAEH/AE0EQCAAQQN2QQFrDAELIABnIQMgAEEdIANrdkEEcyADQQJ0a0HuAGogAEH/H00NABpBPyAAQR4gA2t2QQJzIANBAXRrQccAaiIAIABBP08bCyIBQQR0IgBB8PQBajYCBCACIABB+PQBaiIAKAIANgIIIAAgAjYCACACKAIIIAI2AgRB+PwBQfj8ASkDAEIBIAGthoQ3AwALC0QBBH8gACgCBCIEQQAgACgCACICa0E/cSIFIAGnakGAAWoiA0kEQBBmAAsgACAEIANrNgIEIAAgAiADajYCACACIAVqC7QBAQR/IAAgASgCACIDNgIAAkAgA0EATARAIAAgAjcDkAIgACADNgKIAQwBCyABQQhqIQEgA0EDdCIERSIGRQRAIABBCGogASAE/AoAAAsgACADNgKIASAAQZABaiEFIAZFBEAgBSABIAT8CgAACyAAIAI3A5ACQgEhAgNAIAUgA0EBayIAQQN0IgRqIAI3AwAgAkIBIAEgBGopAwAiAiACQgFXG34hAiADQQFLIAAhAw0ACwsL3wgCDX8CfkGYgQJBADYCACAAKQMAIQ4jAEEgayIBJAACQCAARQ0AIA5CgH6DIg9CgNasmfTIk6bDAFEhByAAIQMjAEEQayIEJAAgAUIANwMAIAFBAzYCGCABQgA3AxAgAUIANwMIAkACQAJAAkACQEGUgQIoAgAiAkUEQCABQQg2AhgMAQsgASACNgIMQZCBAigCAEECaiIARQRAIAFBCDYCGAwBCyAAQQFrIgVFDQEgBCACQQFqIgA2AgwgAi0AACICQf8BRwRAIARBDGogAhCDARogBCgCDCEACyAEIABBAWoiAjYCDCAALQAAIgpB/wFGBH9BAAUgBEEMahA9IAQoAgwiAmoLIQggBCACQQFqNgIMIARBDGoQPSAEIAQoAgwiAjYCCCACaiEAA0AgBCgCCCAATw0CIARBCGoiAhA9IQkgAhA9IQIgBUEBayIFDQALIAEgCUEBajYCECACRQRAIAFBCDYCGAwBCyAEIAAgAmpBAWsiBTYCBCADQTBrIQlBACECA0ACQCAEQQRqEF8iAKwhDgJAAkAgAEEASgRAIA4gCCAKIAcgAxCCASIARQRAIAEgBTYCCCABIA43AwAgAykDAEKB1qyZ9MiTpsMAUgR/IANBIGoFIANBBGsoAgALIQAgAUEGNgIYIAEgADYCFAwGCyAHRQ0BIAQgAykDAEKB1qyZ9MiTpsMAUgR/IANBIGoFIANBBGsoAgALIgY2AgAgBkUNByAJKAIAIgZFDQcgACAGIAQgACgCACgCEBEHAEUNASABIAU2AgggASAONwMAIAQoAgAhACABQQY2AhggASAANgIUDAULIABFIgYgAnIhACAGDQEgB0UNAiADKQMAQoHWrJn0yJOmwwBSBH8gA0EgagUgA0EEaygCAAsiBkUNByAJKAIAIg1FDQcgAiEAAn8jAEEQayICJAAgCARAIAIgCCAOp0F/c2o2AgwDQCACQQxqED0iCwRAIAutIAggCkEBIAMQggEhDCACIAY2AgggDCANIAJBCGogDCgCACgCEBEHAEUNAQsLIAJBEGokACALRQwBC0EAIAMQRQALRQ0BIAFBBjYCGCABIAY2AhQgASAFNgIIIAEgDjcDAAwECyACIQALIAQgBCgCBCICNgIAIAQQXyIFBEAgBCACIAVqIgU2AgQgACECDAIFIAFBCDYCGAwDCwALCyABIAU2AgggASAONwMAIAMpAwBCgdasmfTIk6bDAFIEfyADQSBqBSADQQRrKAIACyEAIAFBBjYCGCABIAA2AhQLIARBEGokAAwDCyAHIAMQRQALQQEgAxBFAAtBASADEEUACyABKAIYIgBBA0YNACAAQQhGDQAgD0KA1qyZ9MiTpsMAUg0AIANBGGsgASkDAD4CACADQRRrIAEoAgg2AgAgA0EQayABKAIMNgIAIANBDGsgASgCEDYCACADQQhrIAEoAhQ2AgBBmIECIAEoAgA2AgAgASgCEBoLIAFBIGokAAudAgIBfwJ+IwBBgAFrIgMkAAJAIAEEQCAAQQAgAWusIgRTDQEgACABrCIFWQ0BIANBgAFqJAAgAEI/hyAFgyAAfKcPCyADQQE2AnwgA0EAOgAkIANBADoAHCADQQA2AhggAyAANwMQIAMgA0EQajYCeCADIAMpAng3AwBBpBkgAxATAAsgA0EAOgBsIANBADoAZCADQQA2AmAgA0EAOgBUIANBADoATCADQQA2AkggAyAENwNAIANBADoAPCADQQA6ADQgAyACNgIwIANCADcDKCADQQA6ACQgA0EAOgAcIANBADYCGCADIAA3AxAgA0EENgJ0IAMgAUEBa6w3A1ggAyADQRBqNgJwIAMgAykCcDcDCEHEDyADQQhqEBMAC+kIAgx/A34jAEGQAWsiAiQAAkACQCAALQAEIgMgAS0AACIERgRAIABBCGohBAJAAkACQAJAIAAoAggiByABKAIIRw0AIAdBAEwNASAAQRBqIQUgAUEQaiEIQQAhAwNAIAUgA0EDdCIKaikDACAIIApqKQMAUg0BIAcgA0EBaiIDRw0ACwwCCyACQQI2AjQgAkEAOgBsIAJBADoAZCACIAFBCGo2AmAgAkIANwNYIAJBADoAVCACQQA6AEwgAiAENgJIIAJCADcDQCACIAJBQGs2AjAgAiACKQIwNwMYQfsQIAJBGGoQEwALIAdFDQELIAQgB0EDdGohAUIBIQ4gBCEDA0AgAykDCCAOfiEOIANBCGoiAyABRw0ACyAOQoGAgIDAAFkNAgsjAEGQA2siBiQAAkAgBCIKKAIAIghBAEwNACAEQZABaiEMIARBCGohDSAIIQFCASEPQQEhBQNAIA0gAUEBayIEQQN0IgNqKQMAIg5CAVIEQCADIAxqKQMAIA9RIAVxIQULIA4gD34hDyABQQFLIAQhAQ0ACyAPUCAFcg0AIAoQew0AQQAhASAGQQA2AgggBkEQaiELA0ACQCANIAlBA3QiBGopAwAiD0ICUwRAIAEhBAwBCyAEIAxqKQMAIRAgBiABQQFqIgQ2AgggECAQQj+HIg6FIA59IRAgD0IBfSEOAkAgAUEATA0AA0AgECALIAFBAWsiA0EYbGoiBykDAFkNASALIAFBGGxqIgUgB/0AAwD9CwMAIAUgBykDEDcDECABQQFLIAMhAQ0AC0EAIQELIAsgAUEYbGoiAUIANwMQIAEgDjcDCCABIBA3AwAgBCEBCyAJQQFqIgkgCEcNAAsgBEECTgRAIAZBIGohCEEBIQEDQCAIIAFBGGwiA2ogAyALakEYayIDKQMIIAMpAwB+IAMpAxB8NwMAIAFBAWoiASAERw0ACwsgBkGAgMAANgIEIAYpAxBQBEBBASEJDAELIAZBCGogBEIAQQAgBkEEahCwASEJCyAGQZADaiQAIAkNAiACQZABaiQADwsgAkECNgI8IAJBAToAbCACQQA2AmAgAkIANwNYIAJBAToAVCACQQA2AkggAkIANwNAIAIgBEEDdCkCqE43AmQgAiADQQN0KQKoTjcCTCACIAJBQGs2AjggAiACKQI4NwMgQQBB/wkgAkEgahAyAAsgAkEDNgKMASACQQA6AIQBIAJBADoAfCACQQA2AnggAkKAgICAwAA3A3AgAkEAOgBsIAJBADoAZCACQQA2AmAgAiAONwNYIAJBADoAVCACQQA6AEwgAiAENgJIIAJCADcDQCACIAJBQGs2AogBIAIgAikCiAE3AxBBoQwgAkEQahATAAsgAkECNgIsIAJBADoAbCACQQA6AGQgAkIANwNYIAJBADoAVCACQQA6AEwgAiAKNgJIIAJCADcDQCACIABBkAFqNgJgIAIgAkFAazYCKCACIAIpAig3AwhBAEHwEyACQQhqEDIAC80BAQN/IAAgAigCACIDNgIAAkAgA0EATA0AIANBA3QiA0UNACAAQQhqIAJBCGogA/wKAAALIAAgASgCiAEiAzYCiAECQCADQQBMDQAgA0EDdCIDRQ0AIABBkAFqIAFBkAFqIAP8CgAACyAAIAEpA5ACNwOQAiABKAIAIgNBAEoEQCAAQZABaiEEIAJBCGohAiABQQhqIQVBACEAA0AgBSAAQQN0IgFqKQMAIAEgAmopAwBSBEAgASAEakIANwMACyAAQQFqIgAgA0cNAAsLC7cBAgN/An5BhAggACAAKAIAKAIIEQIAIgIQMyIBIAFBhAhPGyEDAkAgAUUNACADRQ0AQdjsASACIAP8CgAACyAAKAIIIQIgACkDECEEIAAtACAhASAAKQMYIQUgAC0ABCEAQeCsASADuDkDAEHYrAEgALg5AwBB+KwBIAW5RAAAAAAAAAAAIAEbOQMAQfCsASAEuUQAAAAAAAAAACABGzkDAEHorAEgArdEAAAAAAAA8L8gARs5AwALBQAQZgALEQAgACkCACABIAIgA0EAEEYLfwIDfgF/IAIoAgAiB0UEQEIBDwsgAUEIaiEBIAIgB2pBBGohByAAQQhqIQAgAkEEaiECIAOsIQVCASEEA0ACQCAAIAItAABBA3QiA2opAwAiBkICWQRAIAEgA2opAwAgBCAFflINAQsgBCAGfiEEIAJBAWoiAiAHRw0BCwsgBAuiAQIDfgN/AkAgASAAQYgBaiIHEKgBIghBAEgNACABIAcQQSACWQ0AIAApA5gCIgUgACAIQQN0aiIBKQOQASIDQgGGIAEpAwgiAiADQgN+IAJTGyICIAApA5ACIAN/IgR+UwRAIAUgBH8iAkLw//////////8AgyACIAJCEFUbIQILIAIgA1cNACABIAI3A5ABIAAgAiAEfjcDkAJBASEGCyAGCwYAIAAQIwuQAgIEfwF+IwBB8ABrIgEkACAAQQhqIgMQMUIBIQUgACgCCCICBEAgAyACQQN0aiEEIAMhAgNAIAIpAwggBX4hBSACQQhqIgIgBEcNAAsLIAUgAC0AACIAMQDTMH4iBUKBgICAwABZBEAgAUEAOgBkIAFBADoAXCABQQA2AlggAUKAgICAwAA3A1AgAUEAOgBMIAFBADoARCABQQA2AkAgASAFNwM4IAFBADoANCABQQA6ACwgASADNgIoIAFCADcDICABQQE6ABwgAUEANgIQIAFCADcDCCABQQQ2AmwgASAAQQN0KQKoTjcCFCABIAFBCGo2AmggASABKQJoNwMAQf0KIAEQEwALIAFB8ABqJAAL/AIDBX8BfgJ8IwBB0ABrIgEkAEQAAAAAAADwPyEHQQEhAyAAKAIAIgIEfCAAIAJBA3RqIQUgACECAkADQCACKQMIIgZCAFkEQCADIAZCgICAgICAgBBUcSEDIAQgBlByIQQgB0IBIAYgBkIBWBu6oiEHIAUgAkEIaiICRw0BDAILCyABQQI2AkwgAUEAOgBEIAFBADoAPCABQQA2AjggASAGNwMwIAFBADoALCABQQA6ACQgASAANgIgIAFCADcDGCABIAFBGGo2AkggASABKQJINwMIQeEiIAFBCGoQEwALRAAAAAAAANBDRP///////z9DIARBAXEbBUT///////8/QwshCCAHIAhkRSADcUUEQCABQQI2AhQgAUEAOgBEIAFBADoAPCABQQA2AjggAUL/////////DzcDMCABQQA6ACwgAUEAOgAkIAEgADYCICABQgA3AxggASABQRhqNgIQIAEgASkCEDcDAEG0FyABEBMACyABQdAAaiQAC3ECAn8BfiMAQdAAayIDJABBsAgQYyACKQIAIQUgA0FAayICQQA6AAAgAyAD/QADMP0LAwggAyACKQMANwMYIANBADoAKCADIAU3A0ggAyAFNwMgIAMgAykDKDcDACAAIAEgA0EgaiADELEBQewzEGIAC30BA38CQAJAIAAiAUEDcUUNACABLQAARQRAQQAPCwNAIAFBAWoiAUEDcUUNASABLQAADQALDAELA0AgASICQQRqIQFBgIKECCACKAIAIgNrIANyQYCBgoR4cUGAgYKEeEYNAAsDQCACIgFBAWohAiABLQAADQALCyABIABrC6QBAgh/BH4gAEGYAWohBCAAQRBqIQUgACgCACIBQQhqIQYgASgCACEBA0AgASIHQQBKBEAgBSABQQFrIgFBA3QiA2oiAiACKQMAIAAoAgQgA2oiCCkDCHwiCTcDACACIAlCACAJIAMgBmoiAikDACILUxsiCjcDACADIARqIAIpAwAgCn0iCiAIKQMIIgwgCiAMUxs3AwAgCSALWQ0BCwsgB0EASgvkAQIDfwF+IwAhBCAAQQA2AgAgACABLQAAOgAEIABBCGoiAiABQQhqQgAQJSAAQQA2AqACBkAgARAwIAAtAAQhAUIBIQUgACgCCCIDBEAgAiADQQN0aiEDA0AgAikDCCAFfiEFIAJBCGoiAiADRw0ACwtBwOwAIAEgBUHA7AAoAgAoAggRDAAhAhkgBCQAIAAoAqACIQEgAEEANgKgAiABBEAgASABKAIAKAIEEQAACwkACyAAKAKgAiEBIAAgAjYCoAIgACABBH8gASABKAIAKAIEEQAAIAAoAqACBSACCzYCACAAC98DAgZ/AX4jAEGwAWsiAyQAIABBCGohBAJAAkACQAJAAkAgACgCCCIFIAEoAgBHDQAgBUEATA0BIABBEGohBiABQQhqIQdBACEAA0AgBiAAQQN0IghqKQMAIAcgCGopAwBSDQEgBSAAQQFqIgBHDQALDAILIANBAjYCpAEgA0EAOgA8IANBADoANCADIAE2AjAgA0IANwMoIANBADoAJCADQQA6ABwgAyAENgIYIANCADcDECADIANBEGo2AqABIAMgAykCoAE3AwhBqREgA0EIahATAAsgBUUNAQsgBCAFQQN0aiEBQgEhCSAEIQADQCAAKQMIIAl+IQkgAEEIaiIAIAFHDQALIAlCgYCAgMAAWQ0BCyADIAItAAQ6ABAgAyACKAIIIgA2AhgCQCAAQQBMDQAgAEEDdCIARQ0AIANBIGogAkEQaiAA/AoAAAsgAiADQRBqECggA0GwAWokAA8LIANBAzYCrAEgA0EAOgBUIANBADoATCADQQA2AkggA0KAgICAwAA3A0AgA0EAOgA8IANBADoANCADQQA2AjAgAyAJNwMoIANBADoAJCADQQA6ABwgAyAENgIYIANCADcDECADIANBEGo2AqgBIAMgAykCqAE3AwBBoQwgAxATAAujAgIFfwF+IwBBoAJrIgMkACADQQhqIABBCGpCABAlQdisASADKAIIIgG3OQMAQeCsASABBHwgA0EIaiIFIAFBA3RqIQIgBSEBQgEhBgNAIAEpAwggBn4hBiABQQhqIgEgAkcNAAsgBrkFRAAAAAAAAPA/CzkDAEHorAEgA0EIaiIFEFi4OQMAQfCsASADKQOYArk5AwBB+KwBIQEgAygCCCICBEAgAkEDdCAFaiEEIAUhAgNAIAEgAikDCLk5AwAgAUEIaiEBIAJBCGoiAiAERw0ACwsgAygCkAEiBARAIANBkAFqIgIgBEEDdGohBANAIAEgAikDCLk5AwAgAUEIaiEBIAJBCGoiAiAERw0ACwsgASAALQAAuDkDACADQaACaiQAC70BAgh/AXwgASgCACICKwMAIQogACACKwMY/AY3A5ACIAJBIGohBgJAIAr8AiIEQQBMBEBBACECDAELIABBkAFqIQcgAEEIaiEIQQAhAgNAIAYgBUEDdGoiCSAEQQN0aisDACEKIAggA0EDdGogCSsDAPwGNwMAIAcgAkEDdGogCvwGNwMAIAJBAWohAiADQQFqIQMgBUEBaiIFIARHDQALCyAAIAI2AogBIAAgAzYCACABIAYgBEEEdGo2AgAL5QIBBH8jAEHwAGsiAiQAIAAoAgwiA0UEQCAAKAIEIQMgACgCACEAIAIgATYCPCACQQA2AjggAkIANwMwIAJBAToALCACIAA2AiQgAkEANgIgIAJCADcDGCACQcgBIAMgA0HIAU8bNgIoIAEQMyEAIAJBAjYCbCACQQE6AEQgAiAANgJAIAIgAkEYajYCaCACIAIpAmg3AwhBAkGtIyACQQhqEDIACyAAKAIEIQQgACgCACEFIAIgATYCPCACQQA2AjggAkIANwMwIAJBAToALCACIAU2AiQgAkEANgIgIAJCADcDGCACQcgBIAQgBEHIAU8bNgIoIAEQMyEBIAJBAToARCACIAE2AkAgACgCCCEAIAJBAzYCZCACQQE6AFwgAkHIASADIANByAFPGzYCWCACIAA2AlQgAkEANgJQIAJCADcDSCACIAJBGGo2AmAgAiACKQJgNwMQQQJB8C4gAkEQahAyAAuaagQwfxJ+AXsBfCMAQZDMAWsiAyQAIAFBCGohBgJAIAEoAggiBARAIAYgBEEDdGohCUIBITUgBiEEA0AgBCkDCCA1fiE1IARBCGoiBCAJRw0ACyA1UA0BCyADQfAYaiIEIAIpAxAiMzcDACADIAL9AAMA/QsD4BggBCAzp0EAIAEtAARBAWtB/wFxQQhJG0EAIAAtAARBCUkbOgAAIANBADoA2BggA0EAOgCIFAJABkAgAigCBCICBEAgAyADQYgUaiACIAEQPjYC5BggA0EBOgDYGAsgA0G4D2ogACABED4hFUHE7AAoAgAhC0HI7AAoAgAhGCADIAE2AgwgAyAVNgIIIAMgA0HgGGo2AhAGQCADQbAdaiAGIBVBCGoiCBApIAMtAOAYIQ4gA0IANwPYywEgA0EANgLQygEgA0EANgLIyQEgDkEHTwRAIAMgCCgCACIFNgL4GCAFQQBKBEAgA0GAGWohByAFQQN0IgAEQCAHIBVBEGogAPwKAAALIAFBEGohCUEAIQQDQCAHIARBA3QiAmoiACAAKQMAIAIgCWopAwB/NwMAIARBAWoiBCAFRw0ACwsgA0GYG2oiACADQfgYakIAECUgA0GoxwFqIAAgCBApIAMgAygCqMcBIgA2AsjJAQJAIABBAEwNACAAQQN0IgBFDQAgA0HQyQFqIANBsMcBaiAA/AoAAAsgAyADKAKwyAEiADYC0MoBAkAgAEEATA0AIABBA3QiAEUNACADQdjKAWogA0G4yAFqIAD8CgAACyADIAMpA7jJATcD2MsBCwJAIANBGGogA0GwHWogCCADQcjJAWogAygC5BgiAEEIakEAIAAbIA5BBksbEK4BIhMoAgAiAEEATA0AIA5BB08EQCADQShqIQlBACEEA0ACQCAJIARBBXRqIgIpAwhCAFkNACACKQMAUA0AIBMgBBBWIBMoAgAhAAsgBEEBaiIEIABIDQALDAELIANBMGohAkEAIQQDQCACIARBBXRqKQMAQgBTBEAgEyAEEFYgEygCACEACyAEQQFqIgQgAEgNAAsLAkAgDkEGSwRAIAYoAgAiAEUNASAGIABBA3RqIQBCASE1A0AgBikDCCA1fiE1IAZBCGoiBiAARw0ACyA1QgJTDQELIBNBARCsAQsgExCrASADQbgEaiATQQEgFS0ABC0A0zBBARBCIRkgA0HwBmogE0EAIAEtAAQtANMwQQAQQiEIIANBqAlqIBNBAiADKALkGCIABH8gAC0ABC0A0zAFQQELQQAQQiEjIANBADYCoA4gA0EANgKYDSADQQA2AvwLIANBADYC6AsgAyAYrSALrUIghoQ3A+ALIANBATYCqA8gEygCACIEQQBKBEAgA0EoaiEJA0AgA0EIaiIGQfQLQeALIAkgBEEBayIAQQV0aikDAFAiAhtqIgEgASgCACIBQQFqNgIAIAFB+AtB5AsgAhsgBmpqIAA6AAAgBEEBSyAAIQQNAAsLIANBkAxqIRggAyAZKAIAIgA2ApAMQgEhNUIBIAtBEG2sIjZCECADKQPoBiI0QgOGIjMgM0IQVxt/IjMgM0IBVxshN0KAwAFCBCA0IAM0AsgGfiIzIDNCBFcbgCE0AkACQCAAQQBKBEAgA0GYDGohBiADQcAEaiECQQAhBANAIAYgBEEDdCIBaiABIAJqKQMANwMAIARBAWoiBCAARw0ACwwBCyAARQ0BCyAYIABBA3RqIQEgGCEEA0AgBCkDCCA1fiE1IARBCGoiBCABRw0ACwsgACEBIDcgNCA0IDdWGyA1UwRAIANBsB1qIBggNxBTIQcgA0H8C2ohAgJAIAMoAhAtAABBB08EQCADKALoC0UNAQsgA0HMBmpBEEEEIAMoAggtAAQtANMwIgFuQQR0IAFBBEsbrSEzIAdBkAFqIQkgA0GADGohAQNAIAcgGUKAEBAuDQACQCADKAL8CyIEBEAgASAEaiEGIAEhBANAIAkgBC0AAEEDdGopAwAgM1kNAiAEQQFqIgQgBkcNAAsLIAcgAhCnAQ0BCwshAgsgByACIDQQdyADQcjJAWogBxB2IAMgAygCyMkBIgA2ApAMAkAgAEEATA0AIABBA3QiAUUNACADQZgMaiADQdDJAWogAfwKAAALIBkoAgAhAQsgAyABNgKYDSABQQBKBEAgA0GgDWohCSADQcAEaiEGQQAhBANAIAkgBEEDdCICaiACIAZqKQMANwMAIARBAWoiBCABRw0ACwsgNkIQfyEzIANBmA1qIQ0CQAJAIAAgAUcNACAAQQBMDQEgA0GYDGohBiADQaANaiECQQAhBANAIAYgBEEDdCIBaikDACABIAJqKQMAUg0BIAAgBEEBaiIERw0ACwwBCwJAIBMoAgAiBkEATARAQQAhBgwBCyADQdDJAWohAEEAIQQDQCAAIARBA3RqQgE3AwAgBEEBaiIEIAZHDQALCyADIAY2AsjJASADQewLaiEAAkAgAygC6AsiAUUEQEIBITcMAQsgACABaiEJIANB0MkBaiEGIANBmAxqIQIgA0GgDWohAUIBITcgACEEA0AgBiAELQAAQQN0IgdqIAIgB2opAwAiNCABIAdqKQMAfEIBfSA0fzcDACA0IDd+ITcgBEEBaiIEIAlHDQALCyADQbAdaiADQcjJAWogMyA3fxBTIgVBkAFqIQsgA0GECWohByADQaANaiEJIANBwARqIQQgA0GYDGohAgNAIAMoAugLIgEEQCAAIAFqIQEgACEGA0AgCSAGLQAAQQN0Ig5qIAQgDmopAwAiNCACIA5qKQMAIAsgDmopAwB+IjMgMyA0VRs3AwAgBkEBaiIGIAFHDQALCyAFKQOQAiA3fkKAEFkEQCAIIA0QqAFBAEgNAiAIIA0QQUL/B1UNAgsgBSAHEKcBDQALCyADQbAdaiANIANB6AtqQQEQSCADIAMoArAdIgA2AqAOAkAgAEEATA0AIABBA3QiAEUNACADQagOaiADQbgdaiAA/AoAAAsgA0HgC2ohAgJAIAMoAugLIgBFBEAgAygCqA8hBgwBCyAAIANqQewLaiEBIANBoA1qIQAgA0HsC2ohBCADKAKoDyEGA0AgAyAGIAAgBC0AAEEDdGooAgBsIgY2AqgPIARBAWoiBCABRw0ACwsgAyACIAasQgSGECQ2AqwPIAMgAiADNAKoD0IDhhAkNgKwDyADQQA2AogaIANBADYCgBkgAyANNgL8GCADIBk2AvgYIBkoAgAiB0EASgRAIANBkBpqIQQgA0GgDWohAiADQcAEaiEBIANBiBlqIQBBACEGA0AgACAGQQN0IglqQgA3AwAgBCAJaiACIAlqKQMAIjQgASAJaikDACIzIDMgNFUbNwMAIAZBAWoiBiAHRw0ACyADIAc2AogaIAMgBzYCgBkLIANBoA5qISQgA0GIGmohJSADQZTHAWohHSADQcDIAWohJiADQbjHAWohJyADQeDKAWohKCADQdjJAWohKSADQewLaiEqIANBgAhqIR4gA0G4CmohHyADQcgFaiEgIANBiBlqIRwgA0GoDmohISADQbAcaiErIANBmAxqISwgA0GQGmohIiADQagbaiEbIANBqBxqIRpBACEBA0BCASEzQgEhNSADKAIIIgIoAggiAARAIAJBCGoiBCAAQQN0aiEAA0AgBCkDCCA1fiE1IARBCGoiBCAARw0ACwsgAygCDCIELQAEIQYgAi0ABCEAIAQoAggiAgRAIARBCGoiBCACQQN0aiECA0AgBCkDCCAzfiEzIARBCGoiBCACRw0ACwsgAygCECEJIDUgM38hMyABQQFxIQIjAEEQayIHJAAgA0HYxgFqIghCADcDKCAIQQs6ABAgCCAzNwMIIAggBjoABSAIIAA6AAQgCCAJNgIAIAj9DAAAAAAAAAAAAAAAAAAAAAD9CwIUIAhBADoANCAIQQg2AjACQCAJLQAAIgRBBU8EQCMAQRBrIgIkACAIIAgtAAQiAUECIAEbIgQ6ABAgCCgCAC0AACEAAkAgAUEJRwRAIABBB0kNASABLQDTMEEDSw0BC0EKIQQgCEEKOgAQCyAIIAQtANMwNgIwIAIhLSAEIS4gAEEGSwRAIC0gLhCdAQUgLSAuEJ4BCyAIIAL9AAIA/QsCFAJAAkACQCAIKAIALQAAQQZrDgMBAAEACyAILQAQIQQMAQsgCCAILQAQIgRBCU8EfkEfIAQtANMwZ2tBA3QpA5BXBUJ/CzcDKAsgBEECa0H5AXFFBEAgCCAIKQMoQR8gBEH/AXEtANMwZ2tBA3QpA5BXhTcDKAsgAkEQaiQADAELAkAgCSgCBCIBDQAgBEEBSw0AQQAhBCMAQRBrIgYkAAJ/IAgtAAQiCUEJTwRAAkAgCUEKRyAJLQDTMCIBQQJLcQ0AIAgtAAUiAEEJSQ0AIAJFIABBCkYgAC0A0zBBA0lycSEECyAIIAQ6ADRBAAwBCyAIQQA6ADRBACAJLQDTMCIBQQJLDQAaIAgoAgAtAABBAUcgCC0ABUELR3ILIQACQAJAIAgpAwgiM0IQVQ0AIAAgBHJBAXFFDQAgCEEENgIwIAhBCjoAECAGQYMCNgIMIAZBnNUAKAIANgIIIAZBlNUAKQIANwIADAELIAQEQCAIQQo6ABALAkAgCUEJTwRAIAgtABAhBAwBCyAIQQdBCCAJQQJrQfkBcRsgCUECIAkbIgAgAUEERhsgACAzQoCAIFUbIgQ6ABAgBC0A0zAiAEEIRgRAIAhBEDYCMAsgBEECa0H5AXFFDQAgCEEfIABna0EDdCkDkFc3AygLIAYgBEH/AXEQoQELIAggBv0AAgD9CwIUIAZBEGokAAwBCyAEQQJGBEAgB0ELEKEBIAggB/0AAgD9CwIUDAELIAchLwJ/IABBCkcEQEELIAAtANMwQQJLDQEaCyAIQQo6ABBBCgshMCABBEAgLyAwEJ8BBSAvIDAQoAELIAggB/0AAgD9CwIUCyAHQRBqJAAgCCEHIAMgEzYCvMYBIAMgAygCCDYCwMYBIAMgAygCECgCBDYCxMYBIAMgJDYC1MYBIAMgGDYC0MYBIAMgIzYCzMYBIAMgGTYCyMYBIAMgAykD4As3A7DGAUEAIQRCACFAQQAhCyMAQSBrIhYkACADQbAdaiIFQQA2AgggBSAHNgIEIAUgA0G8xgFqIgo2AgAgCigCDCEBIAooAgQhAiAFIAooAhQiADYCJCAFIAI2AiAgBUEoaiABIABBACADQbDGAWoiFxBHGiAFQQA6AKRTIAVBADoAgFMgBUEAOgDwUiAFQQA6AOACIAVBADYC2AEgBUJ/NwPQASAFQQA2AqxTIAUgBSgCyAEiATYCqFMgAi0ABCEAIAUgBSgCMCIJNgK4UyAFIAEgBSgCvAFqNgK0UyAFIAUoAsABIAAtANMwbTYCsFMgCUEASgRAIAVBwNMAaiEGIAVBOGohAUEAIQIDQCAGIAJBA3QiAGogACABaikDADcDACACQQFqIgIgCUcNAAsLIAVBCGohCSAFQQA2AvyoASAFQv////8fNwL0qAEgBUEAOwHwqAEgBUEAOgDgqAEgBUEAOgDAVCAKKAIAKAIAIgFBAEoEQCAFQQxqIQggBSgCCCECA0AgAiAIaiABQQFrIgA6AAAgAkEBaiECIAFBAUsgACEBDQALIAkgAjYCAAsCQAJAIAVBwNMAaiIQIAUtAAwiAEEDdGopAwAgBSgCACIBKAIELQAEMQDTMFINAAJAIAEoAgAgAEEFdGopAxBQDQAgASgCCEUNACABKAIQIABBA3RqKQOQAUIAUg0BCyABKAIUIABBA3RqKQMIIkBCAFcNAEEBIQEgCigCFCICKAIAIgBFDQEgAiAAQQN0aiEAQgEhMwNAIAIpAwggM34hMyACQQhqIgIgAEcNAAsgM0LBAFMNAQtBACEBIEAgCigCBC0ABDEA0zB+Qv8BVQ0AAkAgBSgCBCgCHEUNACAFKAIIIgAEfiAAIAVqQQxqIQggBUHA0wBqIQsgBUEMaiENIAUoAgAiBigCAEEQaiECQgchMwNAAkAgAiANLQAAIg5BBXRqKQMAQgBSDQAgDkEDdCIAIAYoAhRqKQMIIjQgM1cNACA0IAAgC2opAwB+QoAEUw0AIAUgDjYC9KgBIDQhMwsgDUEBaiINIAhHDQALIDNCCH8FQgALITYgBSgC9KgBIgBBAEgNACAFQgEgNkKAAiAFIABBA3RqKQPAUyI0fyIzIDMgNlUbIDNCAFcbIjdCwABCwAAgNCA0Qj+HIjOFIDN9IjMgM0LAAFgbQsAAIDMgM0LAAFobIjSCIjNCAFIEfiA0IDR6IjuIITUgMyAzeiI8iCEzA0ACQCAzIDUgMyA1VBshNCAzIDVRDQAgMyA1ViEAIDUgM30hNiAzIDV9ITUgNCEzIDUgNiAAGyA1eogiNUIAUg0BCwsgNCA7IDwgOyA8VBuGBSA0C4AiMyAzIDdVGz4C+KgBQQEhBAsgBCELC0IQITMgBygCAC0AAEEHTwRAQoABQhAgBSgCACgCACAFLQAMQQV0aikDEFAbITMLIAVBIGoCQAJ/AkACQCAFKAIEKAIgRQ0AIEBCAlMNACAJKAIAQQJIDQAgBSgCACIEKAIAQRBqIgIgBS0ADEEFdGopAwBCAFINACACIAUtAA0iAEEFdGopAwBCAFINAQsgBUEAOgDxqAEgMyBAVQwBCyAFIABBA3QiACAEKAIUaikDCEIPVSBAIAAgEGopAwAgBCgCBC0ABDEA0zB/IjRXIDRCBVNxcSIAOgDxqAFBACECIAANASAzIEBWC0EAIQJFDQAgASALcg0AIwBBIGshEiAFQQxqIgQgBSgCCCIPaiENIAUoAgAiFCgCFCEOAn4gD0UEQEIBITdCEAwBCyAOQQhqIQYgFCgCAEEQaiECQgEhNiAEIQBCASE3A0AgNiA3IAIgAC0AACIBQQV0aikDAFAiCBsgBiABQQN0aikDAH4iNCA2IAgbITYgNyA0IAgbITcgAEEBaiIAIA1HDQALIDZCBIYLITQCfyAzIA4gBC0AACIAQQN0aikDCFcEQCAUKAIAIABBBXRqKQMQQgBSDAELIDMgN34gNFULIRECQCAPRQRAIBIgDzYCDAwBCyAUKAIAQRBqIQIgBCEAA0ACf0EBIAIgAC0AACIBQQV0aikDAFANABpBASAUKAIIRQ0AGiAUKAIQIAFBA3RqKQOQAVALIBFxIREgAEEBaiIAIA1HDQALIBIgDzYCDCAPQQBMDQAgD0UNACASQRBqIAQgD/wKAAALQQAhAiAFQQA2AgggEiAROgAKIBIgEUEBczoACyAPBEAgDyASQRBqIgZqIQ1BACERA0AgEkEKaiARai0AACEOIAYhACACIQEDQCAUKAIAIAAtAAAiCEEFdGopAxBCAFIgDkYEQCAFIAFBAWoiAjYCCCABIARqIAg6AAAgAiEBCyAAQQFqIgAgDUcNAAsgEUEBaiIRQQJHDQALCyAJIQILIActABAgAiAXEJoBIAsEQCAFIBcgBzQCMCAFNAL4qAEgECAFKAL0qAFBA3RqKQMAIActABAxANMwf35+ECQ2AvyoAQsgBQJ/QQAgBSgCACIOKAIAQRBqIgYgBS0ADCIAQQV0aikDAFANABpBASAOKAIIRQ0AGiAOKAIQIABBA3RqKQOQAVALIgQ6APCoASAKKAIIIggEQAJAIAUoAggiAEUEQEEAIQEMAQsgBUEMaiECIAAgBWpBDGohCyAOKAIIIQAgFkEQaiEJQQAhASAERQRAA0AgAi0AACEEAkACQCAABEAgDigCECAEQQN0aikDkAFCAFINAQsgBiAEQQV0aikDAEIAUg0BCyABIAlqIAQ6AAAgAUEBaiEBCyACQQFqIgIgC0cNAAwCCwALIABFDQADQCAOKAIQIAItAAAiAEEDdGopA5ABQgBSBEAgASAJaiAAOgAAIAFBAWohAQsgAkEBaiICIAtHDQALCyAWIAE2AgwgCigCFCEBIAooAhAhACAFLQDgqAFBAUYEQCAFQQA6AOCoAQsgBUHA1ABqIAUgATYCxFQgBSAINgLAVEEAIQIgBUHI1ABqIAAgAUEAIBcQRxogBUEAOgDEpwEgBUEAOgCgpwEgBUEAOgCQpwEgBUEAOgCAVyAFQQA2AvhVIAVCfzcD8FUgBUEANgLMpwEgBSAFKALoVSIBNgLIpwEgCC0ABCEAIAUgBSgC0FQiCTYC2KcBIAUgASAFKALcVWo2AtSnASAFIAUoAuBVIAAtANMwbTYC0KcBIAlBAEoEQCAFQeCnAWohBCAFQdjUAGohAQNAIAQgAkEDdCIAaiAAIAFqKQMANwMAIAJBAWoiAiAJRw0ACwsgBUEBOgDgqAFBCyAWQQxqIBcQmgELIBZBIGokACAFIQkCQANAIAMoAqwPIQIgAygCsA8hASADKAKoDyEGQgAhMwJAIAcoAgAiAC0AACILQQZNBEAgACgCBEUNAQsgBygCMCAGbCIAQQBMDQBBACELA0AgASALaiIE/QwAAAAAAAAAAAAAAAAAAAAA/QsAMCAE/QwAAAAAAAAAAAAAAAAAAAAA/QsAICAE/QwAAAAAAAAAAAAAAAAAAAAA/QsAECAE/QwAAAAAAAAAAAAAAAAAAAAA/QsAACALQUBrIgsgAEgNAAsgBygCAC0AACELCyAHKAIwIQECQAJAAkACQCALQQRLDQAgBykDKFANACABQQhGDQIMAQsgC0EFSQ0AQoCAgPyPgIBAITMCQAJAIActABAiAEEKaw4CAgEAC0EfIAAtANMwZ2tBA3QpA5BXITMMAQtCgICAgICAgHghMwsgASAGbCIAQQBMDQEgM/0SIUVBACELA0AgAiALaiIBIEX9CwAwIAEgRf0LACAgASBF/QsAECABIEX9CwAAIAtBQGsiCyAASA0ACwwBC0IAIAcpAwggBy0AEDEA0zBCA4ZCAX2Gfbn9FCFFIAZBAEwNACAGQQN0IQBBACELA0AgAiALaiIBIEX9CwAwIAEgRf0LACAgASBF/QsAECABIEX9CwAAIAtBQGsiCyAASA0ACwtBACEGIANBADYCqBwgA0EANgKgGyADIBg2ApwbIAMgJTYCmBsgAygCiBoiAUEASgRAA0AgGyAGQQN0IgBqQgA3AwAgACAraiAAICxqKQMAIjQgACAiaikDACIzIDMgNFUbNwMAIAZBAWoiBiABRw0ACyADIAE2AqgcIAMgATYCoBsLA0BCACE1QQAhBEEAIQZBACEBIAMoAqAbIgVBAEwiC0UEQANAICEgBkEDdCIAaikDACAAIBtqKQMAfiA1fCE1IAZBAWoiBiAFRw0ACyA1pyEBC0IAITVCACEzIAMoAoAZIgZBAEwiAkUEQANAICAgBEEDdCIAaikDACAAIBxqKQMAfiAzfCEzIARBAWoiBCAGRw0ACwtBACEEIAtFBEADQCAgIARBA3QiAGopAwAgACAbaikDAH4gNXwhNSAEQQFqIgQgBUcNAAsLQgAhN0EAIQRCACE2IAJFBEADQCAfIARBA3QiAGopAwAgACAcaikDAH4gNnwhNiAEQQFqIgQgBkcNAAsLIDMgAykDqAR8QQAhBCALRQRAA0AgHyAEQQN0IgBqKQMAIAAgG2opAwB+IDd8ITcgBEEBaiIEIAVHDQALCyA1fCEzIAMoAojHASABbCIEIAMoAqwPaiECIDYgAykDsAR8IDd8ITQCQCAHKAIAIgAtAABBBksNACAAKAIEDQBBACEECyADKAKwDyAEaiEBQQAhDEEAIRJBACEIIwBBwAJrIg8kACAJQSBqIDMgGhCZASAJLQDgqAFBAUYEQCAJQcDUAGogNCAaEJkBCwJAIAkoAvyoAQRAIwBB4AdrIgokACAKIAkoAgQiBC0AEC0A0zAiEDYC3AcgCiAJIAkoAvSoAUEDdCILaigCwFMgEG0iDDYC2AcgCiAaQQhqIgEgC2ooAgAiBjYC1AcgCiAJKAL4qAEiACAGIAAgBkgbIgA2AtAHIAQoAjAhDSAKQgA3AtgFIAogADYC0AUgCiAMIA1sNgLUBSAKIBooAgAiADYCuAJBASEGAkAgAEEATA0AIABBA3QiAEUNACAKQcACaiABIAD8CgAACyAKQdAFaiEUIAsgCkG4AmoiAGpCATcDCCAKQTBqIAkgABCYAQJAIAooAjAiAEUEQEEAIRFBASEEDAELIABBBHQgCmpBNGohDiAKQcwDaiEIIApBNGohFkEAIRFBASEBQQEhAANAAkAgDCABIBYoAgQiCyAQbSIFIBYoAgAiF0EBa2xqIgRIBEAgCCARQQR0aiISIBc2AgAgEUEBaiERIAAhBiABIQQMAQsgCiAAQQFqIgY2AswFAkAgAEEATA0AA0AgFyAUIABBAWsiAUEEdGoiCygCAEwNASAUIABBBHRqIAv9AAIA/QsCACAAQQFLIAEhAA0AC0EAIQALIAUgDWwhCyAUIABBBHRqIhIgFzYCACAEIQEgBiEACyASIBYpAgg3AgggEiALNgIEIBZBEGoiFiAORw0ACwsgCiARNgLIAyAKIAQ2AsQDIAogFP0AAgD9CwMgIAogBkEBazYCzAUCQCAGQQJIDQAgBkEEdEEQayIARQ0AIBQgCkHgBWogAPwKAAALIAogCTYCACAKIApBzAVqNgIcIAogCkEgajYCGCAKIApB1AdqNgIUIAogCkHQB2o2AhAgCiAKQcQDajYCDCAKIApB3AdqNgIIIAogCkHYB2o2AgQgCSgCtFMhACAK/QwAAAAAAAAAAAAAAAAAAAAA/QsDWCAKQgA3A1AgCkIANwJEIAogAjYCQCAKQQA2AjwgCkKBgICAEDcCNCAKIAA2AjAgCSAKQcgDaiARIApBMGogChCXASAKQeAHaiQADAELIA9BPGogCSAaEJgBAn8CQAJAAkAgCS0A8KgBIgVFBEAgCSgCACgCACAJLQAMQQV0aikDEEIAUg0BCyAPIA8oAjwiAEEBayIONgI8QQEhDSAPKAJAIQsgAEEBTA0CIABBBHRBEGsiAARAIA9BQGsgD0HQAGogAPwKAAALIAVFDQEgD0HIAGohAANAIAAgDEEEdGooAgBFDQIgDiAMQQFqIgxHDQALDAILQQEhC0EBIQ1BACAPKAI8Ig5BAEwNAhoLIA9BQGsiBCAMQQR0aiIGKAIMIAYoAgghEiAGKAIEIQggBigCACENIA8gDkEBayIONgI8IAwgDkgEQANAIAQgDEEEdGogBCAMQQFqIgxBBHRq/QACAP0LAgAgDCAORw0ACwsMAQtBAAshBiAPIAkoAgQiBEEYQRQgBRtqKAIANgI4AkAgCS0A8agBQQFHDQAgGkEIaiIAIAktAAxBA3RqKQMAQgJTDQAgACAJLQANQQN0aikDAEICUw0AIA8gBCgCIDYCOAsgCSgCtFMhACAPIAE2AhggDyASNgIUIA8gAjYCECAPIAg2AgwgDyANNgIIIA8gCzYCBCAPIAA2AgAgBCkDKCEzIA8gBjYCLCAPIDQ+AiggDyAzNwMgIAkoAtSnASEBIAktAOCoASEAIA8gBjYCNCAPIAFBACAAGzYCMCAJIA9BPGogDiAPIA9BOGoQcQsgD0HAAmokACADQZgbahA0DQALIANBlhtqIQsgAygCrA8hECADKAKwDyEFIAMoAqgPIQxBACECQQAhDgJAIAcoAgAtAAAiAEEHTwRAQQEhDkEFQQcgDCAHKAIwIgFsIgBBAEoEfwNAIAIgEGoiBCACIAVqIgH9AAAA/QsAACAEIAH9AAAQ/QsAECAEIAH9AAAg/QsAICAEIAH9AAAw/QsAMCACQUBrIgIgAEgNAAsgBygCMAUgAQtBBEYbIQIMAQsgAEEFTwRAAkAgBykDKCIzUA0AIAcoAjAgDGwiAEEATA0AIDP9EiFFQQAhBgNAIAYgEGoiASAB/QAAACBF/VH9CwAAIAEgAf0AABAgRf1R/QsAECABIAH9AAAgIEX9Uf0LACAgASAB/QAAMCBF/VH9CwAwIAZBQGsiBiAASA0ACwsgBy0AECECQQEhDgwBCyAHKAIwIgBBEEYEQEEBIQ4jAEEgayINJAAgDSAHKQMoIjQgBykDCCIzQj+HfiAzQiCIIjUgNEIgiCI3fnwgM0L/////D4MiMyA0Qv////8PgyI2fiI0QiCIIDMgN358IjNCIIh8IDUgNn4gM0L/////D4N8IjNCIIh8NwMYIA0gNEL/////D4MgM0IghoQ3AxAgBy0ABSIAQQJrIgFBeXEhBiAMQQBKBEBC////////////AEJ/IAFB+QFxIgAbIUFCf0IAIAAbIUJCgICAgICAgICAf0IAIAAbIUMgDSkDGCE1IA0pAxAhRANAIBAgAkEEdGoiACkACCA1fSAAKQAAIjMgRFStfSE5IDMgRH0hOyAQIAJBA3RqAnwgBy0ABUEBa0H/AXFBB00EQAJAIAcoAgAiBC0AAEEBRw0AIAcpAwghMyA7Qj+HIDmFUARAIDsgM38iO0I/hyE5DAELQgAhPSMAQRBrIggkACMAQRBrIgUkAAJAIDsgOUI/hyJAhSI3IDlCP4h8IjYiPiAzQj+HIjxCP4ciOyAzhSI0IDxCP4h8IjMiOFogNiA3VK0gOSBAhXwiOSAzIDRUrSA7IDyFfCIzWiAzIDlRGwRAIDNQBEACQCA4IDlWBEAgOSA4eSIzhiA+QgGIIDNCf4WIhCI8IDwgOCAzhiI3QiCIIj2AIjggPX59ITogPiAzhiIzQv////8PgyE0IDNCIIghMyA3Qv////8PgyE2A0ACQCA4Qv////8PWARAIDYgOH4gOkIghiAzhFgNAQsgOEIBfSE4IDogPXwiOkKAgICAEFQNAQsLIDMgPEIghoQgNyA4fn0iMyAzID2AIjogPX59IT4DQAJAIDpC/////w9YBEAgNiA6fiA+QiCGIDSEWA0BCyA6QgF9ITogPSA+fCI+QoCAgIAQVA0BCwtCACE/DAELIDkgOSA4gCI/IDh+fSA4eSIzhiA+QgGIIDNCf4WIhCI8IDwgOCAzhiI3QiCIIj2AIjggPX59ITogPiAzhiIzQv////8PgyE0IDNCIIghMyA3Qv////8PgyE2A0ACQCA4Qv////8PWARAIDYgOH4gOkIghiAzhFgNAQsgOEIBfSE4IDogPXwiOkKAgICAEFQNAQsLIDxCIIYgM4QgNyA4fn0iMyAzID2AIjogPX59IT4DQAJAIDpC/////w9YBEAgNiA6fiA+QiCGIDSEWA0BCyA6QgF9ITogPSA+fCI+QoCAgIAQVA0BCwsLIDogOEIghnwhPQwCCyAzeacgOXmnayIAQQBOBEAgBSA4IDMgABBkIAUpAwAhOCAFKQMIIToDQCA5IDggPkJ/hXwgOFStIDogOUJ/hXx8IjRCP4ciMyA6g30gPiAzIDiDIjNUrX0hOSA6Qj+GIDhCAYiEITggPUIBhiA0Qj+IhCE9ID4gM30hPiAAIgFBAWshACA6QgGIITogAQ0ACwsLQgAhPwsgCCA9NwMAIAggPzcDCCAFQRBqJAAgCCkDCCE0IA0gOyBAhSI2IAgpAwCFIjMgNn03AwAgDSA0IDaFIDZ9IDMgNlStfTcDCCAIQRBqJAAgDSkDCCE5IA0pAwAhOwsgOyBDIEEgOyA7IEFWIDlCAFUgOVAbGyA7IENUIDkgQlMgOSBCURsbIAQtABAbvwwBCyMAQTBrIgUkACA5IDuEUAR8RAAAAAAAAAAABSA5Qj+HITcCfkIAIDt9IDsgOUIAUyIAGyE0QcAAQQBCACA5IDtCAFKtfH0gOSAAGyI8Ij9QIgAbIDRCACAAGyA/hHmnaiIBQcoATARAAkACQAJAIAFByQBrDgICAAELIDxCAYYgNEI/iIQhPCA0QgGGITQMAQsgNCEzAkBByQAgAWsiAEHAAHEEQCA8IABBQGqtiCEzQgAhPwwBCyAARQ0AID9BwAAgAGuthiAzIACtIjaIhCEzID8gNoghPwsgBSAzNwMQIAUgPzcDGCAFIDQgPCABQTdqEGQgBSkDECAFKQMAIAUpAwiEQgBSrYQhNCAFKQMYITwLIDwgNCA0p0ECdkEBca2EQgF8IjRQrXwhMyA0QoCAgICAgIDAAINQBEBB/wAhBCAzQj6GIDRCAoiEDAILQYABIQQgM0I9hiA0QgOIhAwBCyAFQSBqIDQgPCABQcsAaxBkQf8AIQQgBSkDIAtC/////////weDIDdCgICAgICAgICAf4OEIAQgAWtB/wdqrUI0hoS/CyFGIAVBMGokACA7uSBGIDtCP4cgOYVQGyAHKQMIuUQAAAAAAADwPyAHKAIALQAAQQFGG6MLOQAAIAJBAWoiAiAMRw0ACyAHLQAFIQALIA1BIGokAEELQQdBCCAGQf8BcRsgAEEBa0H/AXFBCE8bIQIMAQsgBy0ANEEBRgRAIBAhMSAAIAxsITIgAEEERgR/IDEgMhCcAQUgMSAyEJsBC0UNAQsgAEEERgRAQQEhDgJAIAcoAgAtAABBAUcNACAHKAIwIAxsIgBBAEwNACAHKQMItP0TIUUDQCACIBBqIgEgAf0AAAAgRf3nAf0LAAAgASAB/QAAECBF/ecB/QsAECABIAH9AAAgIEX95wH9CwAgIAEgAf0AADAgRf3nAf0LADAgAkFAayICIABIDQALC0EKIQIgBy0ABSIBQQFrQf8BcUEHSw0BIActAAQiBEEISw0BQQVBBkEFIAcoAjAgDGwiAEEASgR/QQAhBgNAIAYgEGoiASAB/QAAAP34Af0LAAAgASAB/QAAEP34Af0LABAgASAB/QAAIP34Af0LACAgASAB/QAAMP34Af0LADAgBkFAayIGIABIDQALIActAAQhBCAHLQAFBSABC0H/AXFBCEYbIARBAmtB+QFxGyECDAELQQEhDiMAQSBrIg0kACANIAw2AhggDSAQNgIcIA0gBzYCDCANIA1BGGo2AhQgDSANQRxqNgIQAkAgBygCACICKAIEBEBBCyEAIAcoAjAgDGwiBkEATA0BIAVBMGohBCAFQSBqIQIgBUEQaiEBQQAhDANAIAwgEGoiCCAFIAxq/QAAACJF/QwAAAAAAAAAAAAAAAAAAAAA/UggCP0AAAAgRf3zAf1O/QsAACAIIAEgDGr9AAAAIkX9DAAAAAAAAAAAAAAAAAAAAAD9SCAI/QAAECBF/fMB/U79CwAQIAggAiAMav0AAAAiRf0MAAAAAAAAAAAAAAAAAAAAAP1IIAj9AAAgIEX98wH9Tv0LACAgCCAEIAxq/QAAACJF/QwAAAAAAAAAAAAAAAAAAAAA/UggCP0AADAgRf3zAf1O/QsAMCAMQUBrIgwgBkgNAAsMAQsCQAJAAkACQCACLQAADgMDAAECCyAHKQMIIjO5IUYgBygCMCAMbCEBIActAAVBCkcgM3tCAVJxRQRAQQshACABQQBMDQREAAAAAAAA8D8gRqP9FCFFQQAhDANAIAwgEGoiAiBFIAL9AAAA/fIB/QsAACACIEUgAv0AABD98gH9CwAQIAIgRSAC/QAAIP3yAf0LACAgAiBFIAL9AAAw/fIB/QsAMCAMQUBrIgwgAUgNAAsMBAtBCyEAIAFBAEwNAyBG/RQhRUEAIQwDQCAMIBBqIgIgAv0AAAAgRf3zAf0LAAAgAiAC/QAAECBF/fMB/QsAECACIAL9AAAgIEX98wH9CwAgIAIgAv0AADAgRf3zAf0LADAgDEFAayIMIAFIDQALDAMLQQshACAHKAIwIAxsIgFBAEwNAkEAIQwDQCAMIBBqIgIgAv0AAAAiRf0MAAAAAAAAAAAAAAAAAAAAAP1I/QwAAAAAAADwPwAAAAAAAPA/IEX98wH9Tv0LAAAgAiAC/QAAECJF/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DAAAAAAAAPA/AAAAAAAA8D8gRf3zAf1O/QsAECACIAL9AAAgIkX9DAAAAAAAAAAAAAAAAAAAAAD9SP0MAAAAAAAA8D8AAAAAAADwPyBF/fMB/U79CwAgIAIgAv0AADAiRf0MAAAAAAAAAAAAAAAAAAAAAP1I/QwAAAAAAADwPwAAAAAAAPA/IEX98wH9Tv0LADAgDEFAayIMIAFIDQALDAILQQshACAHKAIwIAxsIgJBAEwNAUEAIQYDQCAGIBBqIgQgBCsAAJ/9FCAEKwAIn/0iASAHKAIAIgFBCGr9CgMA/fcBIkX9DAAAAAAAAPA/AAAAAAAA8D8gRf3zASABLQAAQQNGG/0LAAAgBCAEKwAQn/0UIAQrABif/SIBIAcoAgAiAUEIav0KAwD99wEiRf0MAAAAAAAA8D8AAAAAAADwPyBF/fMBIAEtAABBA0Yb/QsAECAEIAQrACCf/RQgBCsAKJ/9IgEgBygCACIBQQhq/QoDAP33ASJF/QwAAAAAAADwPwAAAAAAAPA/IEX98wEgAS0AAEEDRhv9CwAgIAQgBCsAMJ/9FCAEKwA4n/0iASAHKAIAIgFBCGr9CgMA/fcBIkX9DAAAAAAAAPA/AAAAAAAA8D8gRf3zASABLQAAQQNGG/0LADAgBkFAayIGIAJIDQALDAELQQshACAHLQAEQQhLDQAgBy0ABSIBQQFrQf8BcUEHSw0AIAItABBFBEAgAS0A0zBBCEcNAQtBACEGIA0oAgwoAjAgDSgCFCgCAGwiAUEASgRAIA0oAhAoAgAhAANAIAAgBmoiAiAC/QAAAP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LAAAgAiAC/QAAEP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LABAgAiAC/QAAIP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LACAgAiAC/QAAMP0MAAAAAAAAOEMAAAAAAAA4Q/3wAf0MAAAAAAAAyLwAAAAAAADIvP3OAf0LADAgBkFAayIGIAFIDQALC0EHIQAgBy0ABEECa0H5AXENAEEHQQggBy0ABUECa0H5AXEbIQALIA1BIGokACAAIQILIAsgDjoAASALIAI6AAAgAy0AlxtBAUcNASADKQOwxgEhNiADLQCWGyEAIAMoAqwPIQEgA0HoywFqIgJBAToAGCACQQA2AgggAiABNgIgIAJBkM8ANgIAIAIgAa03AxBCACE1IANCADcD4MsBQQAhBCADQQA2AtjKASADIAA6AMzJASADIAI2AsjJASADIAMoAgwiACgCADYCqMcBIAMgAC0ABDoArMcBIANBADYCuMgBIAMoAoAZIgFBAEoEQANAIB4gBEEDdCIAaikDACAAIBxqKQMAfiA1fCE1IARBAWoiBCABRw0ACwsgAyA1IAMpA6AEfDcDwMkBQQAhBiADKALoCyIAIQEgAEEASgRAA0AgISAqIAFBAWsiAWotAABBA3QiAmopAwAhMyApIAZBA3QiBGogAiAiaikDACI0NwMAIAQgKGogMzcDACACIB5qKQMAITMgBCAnaiA0NwMAIAQgJmogMzcDACAGQQFqIgYgAEcNAAsgAyAANgK4yAEgAyAANgLYygEgACEGCyADIAY2ArDHASADIAY2AtDJASADIDY3A6DHASADQQA6AJDHASAdQQA7AQggHUIANwIAIAMgAygCEC0AEDoAnscBIAMgAykDoMcBNwMAIAMgA0HIyQFqIANBqMcBaiADQZDHAWoQLCADQfgYahA0DQALAkAgFS0AyARBAUcNACAVKALABCEAIBVBADYCwAQgAEUNAAZAIAAgACgCACgCBBEAABgHCyADLQDYGEEBRw0EIAMtANAYQQFxRQ0EIAMoAsgYIQAgA0EANgLIGCAARQ0EBkAgACAAKAIAKAIEEQAAGAYMBAtBASEBDAALABkgAyQAAkAgFS0AyARBAUcNACAVKALABCEAIBVBADYCwAQgAEUNAAZAIAAgACgCACgCBBEAABgFCwkACwAZIAMkAAJAIAMtANgYQQFHDQAgAy0A0BhBAXFFDQAgAygCyBghACADQQA2AsgYIABFDQAgACAAKAIAKAIEEQAACwkACwALCyADQZDMAWokAAufAQIGfwF8AkAgACgCCCICQQBMDQAgACgCECEBIAAoAgwhAyAAKAIAIQQgACgCFCIABEAgAEEDdCEFQQAhAANAIAEgACAFbGoiBiAGKwAAIAQgACADbGorAACgOQAAIABBAWoiACACRw0ACwwBCyABKwAAIQdBACEAA0AgByAEIAAgA2xqKwAAoCEHIABBAWoiACACRw0ACyABIAc5AAALC7wBAgN/AX4gAigCACIEQQBMBEAgAEEANgIADwsgAEEIaiEFIAJBCGohBiABKAIAIQFBACECAkAgAwRAA0BCASEHIAUgAkEDdGogASACdkEBcQR+QgEFIAYgAkEDdGopAwALNwMAIAJBAWoiAiAERw0ACyAEIQMMAQtBACEDA0AgASACdkEBcUUEQCAFIANBA3RqIAYgAkEDdGopAwA3AwAgA0EBaiEDCyACQQFqIgIgBEcNAAsLIAAgAzYCAAs/AQR/IAAoAgAhAQNAIAEsAAAiBEH/AHEgAnQgA3IhAyACQQdqIQIgAUEBaiEBIARBAEgNAAsgACABNgIAIAML6gYCB38CfiMAQcAEayIDJAAgACABKAIANgIAIAAgAS0ABDoABCAAQQA2AgggACABKAIIIgU2AgggBUEASgRAIABBEGohBiABQRBqIQcDQCAGIARBA3QiCGogByAIaikDADcDACAEQQFqIgQgBUcNAAsLIABBADYCkAEgACABKAKQASIFNgKQASAFQQBKBEAgAEGYAWohBiABQZgBaiEHQQAhBANAIAYgBEEDdCIIaiAHIAhqKQMANwMAIARBAWoiBCAFRw0ACwsgASkDmAIhCiAAQQA6AMgEIABBADoAoAIgACAKNwOYAgJABkAgASACEHpFDQEgAyABKAIANgKgAiADIAEtAAQ6AKQCIAMgASgCCCICNgKoAgJAIAJBAEwNACACQQN0IgRFDQAgA0GwAmogAUEQaiAE/AoAAAsgAyABKAKQASIENgKwAwJAIARBAEwNACAEQQN0IgRFDQAgA0G4A2ogAUGYAWogBPwKAAALIAMgASkDmAI3A7gEIAAoAggiBkEASgRAIABBEGohByAAQZgBaiEIIANBsAJqIQlBACEEA0ACQCAIIARBA3QiBWopAwBCAFINACAFIAdqKQMAQgJTDQAgBSAJakIBNwMACyAEQQFqIgQgBkcNAAsLIAMgAy0ApAI6AAggAyACNgIQAkAgAkEATA0AIAJBA3QiAkUNACADQRhqIANBsAJqIAL8CgAACyAALQDIBEEBRgRAIAAoAsAEIQIgAEEANgLABCACBEAGQCACIAIoAgAoAgQRAAAYBAsgAEEAOgDIBAsgAEGgAmogA0EIaiICEDUhBCAAQQE6AMgEQcjsADUCAEHE7AA1AgAgA0EANgATIANCADcCDCADQQA6AAhCIIaEIANBoAJqIAQgAkEAEEYgACAEKAIANgIAIAIgAEGoAmogAUEIahApGSADJAACQCAALQDIBEEBRw0AIAAoAsAEIQEgAEEANgLABCABRQ0AIAEgASgCACgCBBEAAAsJAAsgACADKAIIIgE2AggCQCABQQBMDQAgAUEDdCIBRQ0AIABBEGogA0EQaiAB/AoAAAsgACADKAKQASIBNgKQAQJAIAFBAEwNACABQQN0IgFFDQAgAEGYAWogA0GYAWogAfwKAAALIAAgAykDmAI3A5gCCyADQcAEaiQAIAALhC8EE38DfQF7AX4CQAJAIAMoAgAiBiAAKAKYAkcNACAGQQBMDQEgA0EIaiEFIABBoAJqIQgDQCAFIARBA3QiCmopAwAgCCAKaikDAFINASAGIARBAWoiBEcNAAsMAQsgACAGNgKYAiAGQQBKBEAgAEGgAmohBSADQQhqIQNBACEEA0AgBSAEQQN0IghqIAMgCGopAwA3AwAgBEEBaiIEIAZHDQALC0EAIQNBACEKIABBADYCpAMgAEIANwOoBSAAIAAoAgA2ArAFAkAgACgCmAIiC0EATA0AIABBqANqIQcgAEGYAWohDCAAQRBqIQ0gAEGgAmohDwNAAkAgDyAKQQN0IgRqKAIAIglBAUYNACAEIAxqKAIAIghFDQAgBCANaigCACEEIAhBAEgEQCAAIAAoAqgFIAlBAWsiBiAEbGo2AqgFIAAgACgCrAUgBiAIbGo2AqwFQQAgCGshCEEAIARrIQQLIAAgA0EBaiIGNgKkAwJAIANBAEwNAANAIAggByADQQFrIgVBBHRqIg4oAghODQEgByADQQR0aiAO/QADAP0LAwAgA0EBSyAFIQMNAAtBACEDCyAHIANBBHRqIgNBATYCDCADIAg2AgggAyAENgIEIAMgCTYCACAGIQMLIApBAWoiCiALRw0ACyADQQJIDQAgAEGoA2ohCiADIQQDQAJAIAogAyIFQQFrIgNBBHRqIgYoAgQgBUEEdCAKakEgayIHKAIAIgkgBygCBGxHDQAgBigCCCAHKAIIIAlsRw0AIAYoAgAhCyAAIARBAWsiCDYCpAMgAyEGIAcgBCAFSgR/A0AgCiAGQQR0aiAKIAZBAWoiBkEEdGr9AAMA/QsDACAGIAhHDQALIAcoAgAFIAkLIAtsNgIAIAghBAsgBUECSw0ACwtBACEEQQAhCCMAQbAGayIHJAAgB0GgAmohAwNAIAMgBGpBATYCACAEQRBqIgRBgAJHDQALIAcgACgCpAMiBDYCkAIgB0GUAmohBgJAIARBAEwEQCAHIAAoArAFNgKcBCAHIAApAqgFNwKUBCAAQagFaiEKIAdBlARqIQUgBCEDDAELIARBBHQiAwRAIAYgAEGoA2ogA/wKAAALIAcgACgCsAU2ApwEIAcgACkCqAU3ApQEIABBqAVqIQogB0GUBGohBSAAKAIAIgMgBygCmAJHBEAgBCEDDAELIAMgBygCnAJHBEAgBCEDDAELIAcgBEEBayIDNgKQAiAHKAKUAiEJAkAgBEEBRg0AIARBBHRBEGsiBEUNACAGIAdBpAJqIAT8CgAACyAHIAcoApwEIAlsNgKcBAsgAEGkA2ohCSAHKAKcBCILQRFIBEAgB0GQAmogCSALaUEBRiIIGyEJCyAHQRBqIQxBACEEA0AgBCAMakEBNgIAIARBEGoiBEGAAkcNAAsgB0EEaiEOAkAgCSgCACINQQBMDQAgDUEEdCIERQ0AIA4gBiAAQagDaiAIGyAE/AoAAAsgByAFIAogCBsiBCgCCDYCjAIgByAEKQIANwKEAiAAIAM2AqQDIABBBEEAIAgbOgCgAwJAAkAgA0EASgRAIANBBHQiBARAIABBqANqIAYgBPwKAAALIAogBSgCCDYCCCAKIAUpAgA3AgAMAQsgCiAFKQIANwIAIAogBSgCCDYCCCADRQ0BIANBBHQhBAsgBCAHakGUAmohA0EBIQQDQCAGKAIAIARsIQQgBkEQaiIGIANHDQALIAtBD0oNACAEQYABSA0AQwAAwD8hFyAIRQRAIAAoAgCyIhcgF5IgC7KVIRcLIAdBsARqIQNBACEEA0AgAyAEakEBNgIAIARBEGoiBEGAAkcNAAsgAEHUBWohBCAHIA02AqAEIAdBpARqIQ8CQCANQQBMDQAgDUEEdCIDRQ0AIA8gDiAD/AoAAAsgByAHKAKMAjYCrAYgByAHKQKEAjcCpAZBECAHQaAEaiIDKAKMAiIGbSELQyhrbk4hGAJAIAMoAgAiE0ECSA0AIAMoAgwgBkcNAAJAAkAgA0EEaiIMKAIAIgkgC0gNACADKAIIIhEgBm0iEkEFa0F9SQ0AIBEgBiASbGsNAEEBIQoDQAJAIAwgCkEEdGoiBSgCBCIIRQ0AIAggBm8NACAFKAIAQQFrIhAgCCAIQR91IhRzIBRrbCARTg0AIAhBAEgEQCADIAMoAoQCIAggEGxqNgKEAiADIAMoAogCIAUoAggiBiAQbGo2AogCIAVBACAGazYCCCAFQQAgCGs2AgQLIARBADsAASAEQQE6AAAgBCASNgIEIAT9DAAAAAAAAAAAAAAAAAAAAAD9CwIIIARBADoAAyAFKAIAQQJOBEAgBEEIaiEEQQEhBgNAIAQgBSgCBCAGbCADKAKMAm1BAnRqIAUoAgggBmw2AgAgBkEBaiIGIAUoAgBIDQALCyADIAMoAgBBAWsiBDYCACAEIApMDQMDQCAMIApBBHRqIAwgCkEBaiIKQQR0av0AAgD9CwIAIAQgCkcNAAsMAwsgCkEBaiIKIBNHDQALCyADKAIUIAtIDQEgCUEESg0BIAMoAhggBkcNASADKAIcIAYgCWxHDQEgAygCCCEFIAQgCTYCBCAEQQA2AgAgBP0MAAAAAAAAAAAAAAAAAAAAAP0LAghBASEGIAlBAUoEQCAEQQhqIQQDQCAEIAZBAnRqIAUgBmw2AgAgBkEBaiIGIAlHDQALCyADIAMoAgAiBEEBazYCACAEQQJIDQAgBEEEdEEQayIERQ0AIAwgA0EUaiAE/AoAAAsgAyALNgIQQwAAgD8gC7KVIRgLAkAgFyAYX0UEQCAAQQE6AKADIAAgBygCoAQiAzYCpAMCQCADQQBMDQAgA0EEdCIDRQ0AIABBqANqIA8gA/wKAAALIAAgBykCpAY3AqgFIAAgBygCrAY2ArAFDAELAkAgAC0AoANBAUYNACAHQbAEaiEDQQAhBANAIAMgBGpBATYCACAEQRBqIgRBgAJHDQALIABB7AVqIQ8gByANNgKgBCAHQaQEaiERAkAgDUEATA0AIA1BBHQiA0UNACARIA4gA/wKAAALIAcgBygCjAI2AqwGIAcgBykChAI3AqQGIwBBIGsiCSQAIAdBoARqIgwoAowCIQMgCUEAOgAcIAlCgYCAgBA3AhQgCSAPQQhqNgIQIA9BADYCCCAJQQA6AAwgCUKBgICAEDcCBCAJIA9BiBBqNgIAIA9BADYCiBBBECADbSELQyhrbk4hGAJAIAwoAgAiA0UNACAMIANBBHRqQQRqIQQgDCgCjAIhBiAMQQRqIgUhAwNAAkAgAygCDEEBRgRAIAMoAgggBkYNAQsgA0EQaiIDIARHDQEMAgsLIAlBEGogA0EBIAMoAgQQdEUNACAMIAkQc0UNAAJAIAktABxBAUcEQANAQQAhBAJ/QQAgCS0AHA0AGkEAIAkoAhQiBkEGQQIgBiALbxsgC2xODQAaQQAhCAJAIAwoAgAiA0UNACAFIANBBHRqIQogDCgCjAIgBmwhEiAFIQMDQAJAIAMoAgxBAUcNACADKAIIIBJHDQBBASEIIAlBEGogAyAGIAMoAgQQdCEDDAILIANBEGoiAyAKRw0ACwsgAyAIcQsCQCAJLQAMDQAgCSgCBCIGQQZBAiAGIAtvGyALbE4NACAMIAkQcyEECyAEcg0ADAILAAsgCS0ADA0AA0AgCSgCBCIDQQZBAiADIAtvGyALbE4NASAMIAkQc0UNASAJLQAMQQFxRQ0ACwsgCSgCFCIGIAtIDQAgCyAJKAIEIgNKBEAgCSgCACIEIANBAnRqQQRrKAIAIQgDQCAEIANBAnRqIAg2AgAgA0EBaiIDIAtIDQALCyAPIAM2AgQgDyAGNgIAIAwoAgAiBEEASgRAIAQhBgNAIAUgBCIIQQFrIgRBBHRqIgMoAgwgAygCAEYEQCAMIAZBAWsiCjYCACAEIQMgBiAISgRAA0AgBSADQQR0aiAFIANBAWoiA0EEdGr9AAIA/QsCACADIApHDQALCyAKIQYLIAhBAUsNAAsgDygCACEGIA8oAgQhAwsgC2dBH3OzQ5qZGT+UQ5qZmT+SIAtBAWsiBCAGaiIGIAYgC29rIAMgBGogC21sspRDAACgQZIgCSgCCCAJKAIYbLKVIRgLIAlBIGokACAXIBhfDQAgAEECOgCgAyAAIAcoAqAEIgM2AqQDAkAgA0EATA0AIANBBHQiA0UNACAAQagDaiARIAP8CgAACyAAIAcpAqQGNwKoBSAAIAcoAqwGNgKwBSAYIRcLIBchGAsgGCAHKAKMArJD7FE4PpRDzcxMPpJeRQ0AIAdBsARqIQNBACEEA0AgAyAEakEBNgIAIARBEGoiBEGAAkcNAAsgByANNgKgBCAHQaQEaiEPAkAgDUEATA0AIA1BBHQiA0UNACAPIA4gA/wKAAALIAcgBygCjAI2AqwGIAcgBykChAI3AqQGQQAhDCMAQZAIayIFJAAgB0GgBGoiCSgCjAIhAyAFQQE2AtwGIAUgAzYC2AYgAwRAIAVBGGoiBCADQQJ0aiEGQQAhAwNAIAQgAzYCACADQQFqIQMgBEEEaiIEIAZHDQALCwJAIAkoAgAiBEUNACAJQRRqIREgCUEEaiENIARBBHRBEGshEgNAAkAgCSgCDCEKIAUoAtgGIghBD0oNACANKAIAIgsgCmxBwABKDQAgBCEGAkAgC0ECSA0AQQEhAyAIQQBKBEAgCSgCCCEQA0AgBSgC2AYiBCADIApsIg5IBEADQCAFQRhqIARBAnRqQf////8HNgIAIAUgBSgC2AZBAWoiBDYC2AYgBCAOSA0ACwsgAyAQbCETQQAhBANAIAVBGGoiFCAEQQJ0aigCACEOIAUgBSgC2AYiFUEBajYC2AYgFUECdCAUakH/////ByAOIBNqIA5B/////wdGGzYCACAEQQFqIgQgCEcNAAsgA0EBaiIDIAtHDQALDAELA0AgAyAKbCIEIAhKBEADQCAFQRhqIAhBAnRqQf////8HNgIAIAUgBSgC2AZBAWoiCDYC2AYgBCAISg0ACwsgA0EBaiIDIAtHDQALCyAFIAUoAtwGIAtsNgLcBiAJIAZBAWsiBDYCAAJAIAZBAkgNACASIAxBBHRrIgNFDQAgDSARIAP8CgAACyAMQQFqIQwgBA0BDAILC0EQIAogCkEfdSIDcyADayIDIANBEE0bIQQCQCAKRQ0AIARBECADIANBEE8bIgRwIgNFDQAgBCAEaCILdiEEIAMgA2giDHYhAwNAAkAgAyAEIAMgBEkbIQYgAyAERg0AIAMgBEshDSAEIANrIQ4gAyAEayEEIAYhAyAEIA4gDRsgBGh2IgQNAQsLIAYgCyAMIAsgDEkbdCEEC0EQIARuIgNBASADIApsQcEBSCIDGyEEAkAgCEEPSg0AIAMNAEEBQcAAIAptIgMgA0EBTBshBAsgCSAJKAIEIgMgBCADIARIGyIGNgIQAkAgBkECSA0AQQEhAyAIQQBMBEADQCADIApsIgQgCEoEQANAIAVBGGogCEECdGpB/////wc2AgAgBSAFKALYBkEBaiIINgLYBiAEIAhKDQALCyADQQFqIgMgBkcNAAwCCwALIAkoAgghDANAIAUoAtgGIgQgAyAKbCILSARAA0AgBUEYaiAEQQJ0akH/////BzYCACAFIAUoAtgGQQFqIgQ2AtgGIAQgC0gNAAsLIAMgDGwhDUEAIQQDQCAFQRhqIg4gBEECdGooAgAhCyAFIAUoAtgGIhFBAWo2AtgGIBFBAnQgDmpB/////wcgCyANaiALQf////8HRhs2AgAgBEEBaiIEIAhHDQALIANBAWoiAyAGRw0ACwsgBSAFKALcBiAGbDYC3AYLIAUoAtgGIgtBD0wEQANAIAVBGGogC0ECdGpB/////wc2AgAgBSAFKALYBiIDQQFqIgs2AtgGIANBD0gNAAsLIABBgCZqIgxBADYCACAMQRBqIQ4gC0EQayENIAVBsAdqIRFBACEIQQAhCgNAIAVBGGogCEECdGooAgBB/////wdGBH9BAQUgBUGICGogBUEYaiANIAggCCANShsiEkECdGoiBikCODcDACAFIAb9AAIo/QsD+AcgBSAG/QACGP0LA+gHIAUgBv0AAgj9CwPYByAFIAYpAgAiGzcD0AcgG6chA0EEIQQDQCAFQdAHaiAEaigCACIQIAMgAyAQShshAyAEQQRqIgRBwABHDQALIANB/////wdHBEADQEEAIQQgBUHgBmpBAEHwAPwLACAFIBI2AsQH/Qz/////////////////////IRogBUHQB2ogBkHAABCKAUUEQANAIAUgGv0LBAAgBSAEQQ9xckF/QQAgBUHQB2ogBEECdGooAgBB/////wdGGzoAACAF/QAEACEaIARBAWoiBEEQRw0ACwsgBSAa/QsEoAdBACEEA0AgESAEQQJ0aiADNgIAIANBEGohEEEAIQQDQAJAIBAgBUHQB2ogBEECdGoiEygCACIUSgRAIARBD3EiFSAFQeAGaiIWIAUoAsAHQQR0anIgFCADazoAACAVIBZyQUBrQQA6AAAgE0H/////BzYCAAwBCyAFQeAGaiAFKALAB0EEdGogBEEPcXJBgAE6AAALIARBAWoiBEEQRw0AC0EEIQQgBSgC0AchAwNAIAVB0AdqIARqKAIAIhAgAyADIBBKGyEDIARBBGoiBEHAAEcNAAsgBSAFKALAByIQQQFqIgQ2AsAHIANB/////wdHIhMgEEEDSHENAAsgDiAKQfAAbGogBUHgBmpB8AD8CgAAIApBAWohCiATDQALIAwgCjYCAAtBEAsgCGoiCCALSA0ACyAJKAIAIgMEfSAJIANBBHRqQQRqIQYgCUEEaiEEQQEhAwNAIAMgBCgCACAEKAIMbSIIIAMgCEobIQMgBEEQaiIEIAZHDQALIAOzBUMAAIA/CyEXAkAgCkUEQEMAAAAAIRcMAQsgDCAKQfAAbGpBEGohA0MAAABBIBeVIRkgDEEQaiEEQwAAAAAhFwNAIBcgGSAEKAJgIAT9AARA/WRBAEdqskPNzEw/lEMzMzM/kpKSIRcgBEHwAGoiBCADRw0ACwsgBSgC3AYhAyAFQZAIaiQAIBggFyADspVfDQAgAEEDOgCgAyAAIAcoAqAEIgM2AqQDAkAgA0EATA0AIANBBHQiA0UNACAAQagDaiAPIAP8CgAACyAAIAcpAqQGNwKoBSAAIAcoAqwGNgKwBQsgB0GwBmokACAALQCgAyINQQJHBEBBASEEQQAhC0EAIQVBASEGQQAhCkEAIQxBASEIAkAgACgCpAMiCUUNACAAQagDaiEHQQAhAwJAIAlBAkgNAEEEQQggDUECSRshBQNAIAcgA0EEdGoiCCgCACAIKAIMbSIIIAVODQEgBiADIAcgBkEEdGoiAygCACADKAIMbSAIShshAyAGQQFqIgYgCUcNAAsLIAcgA0EEdGoiBSgCDCEGIAUoAgghCiAFKAIEIQwgBSgCACEIIAAgCUEBayIFNgKkAyADIAVODQADQCAHIANBBHRqIAcgA0EBaiIDQQR0av0AAwD9CwMAIAMgBUcNAAsLIAAgBjYCwAUgACAKNgK8BSAAIAw2ArgFIAAgCDYCtAUgBkEGdCAIbSEGQQAhCEEBIQoCQCAFRQ0AIABBqANqIQdBACEDAkAgBUECSA0AQQIgBiAGQQJMGyEEQQEhBgNAIAcgA0EEdGoiCCgCACAIKAIMbSIIIARODQEgBiADIAcgBkEEdGoiAygCACADKAIMbSAIShshAyAGQQFqIgYgBUcNAAsLIAcgA0EEdGoiBigCDCEEIAYoAgghCyAGKAIEIQggBigCACEKIAAgBUEBayIGNgKkAyADIAZODQADQCAHIANBBHRqIAcgA0EBaiIDQQR0av0AAwD9CwMAIAMgBkcNAAsLIAAgBDYC0AUgACALNgLMBSAAIAg2AsgFIAAgCjYCxAULCyAAIAAoAqQDIAEgACgCqAVqIAIgACgCrAVqEKUBC5YIAg5/BX4jAEHgBmsiBSQAIAAoApABIQggBSAAKAIAIgcoApACIgk2ArgDAkAgCEEATARAQgEhEyACIRUMAQsgB0GQAWohCiADQQhqIQsgB0GYAmohDEIBIRMgAiEVA0AgCyAGIAxqLQAAQQN0Ig1qKQMAQgF9IAogDWopAwB+IhRCP4ciFiAUgyAVfCEVIBQgFoUgFn0gE3whEyAGQQFqIgYgCEcNAAsLIAUgEzcDsAMgBSAVNwOYAyAJrSAVIAJ9fiEWAkACQAJAIAcoAqgCIgkgCEwEQCAFQgA3A6ADIAVCATcDqANBACEHDAELIAdBkAFqIQsgA0EIaiEMIAdBmAJqIQ1CASETQX8hAyAIIQZCASECA0AgDCAGIA1qLQAAIgdBA3QiCmopAwAhFAJAIAJCD1UNACACIBRZDQAgCiALaikDACEXIBQhAiAHIQMLIBMgFH4hEyAGQQFqIgYgCUcNAAsgBSAXNwOgAyAFIAI3A6gDQQAhByADQQBOBEAgACADQQN0aigCECEHCyACIBNSDQELIAEgBUGYA2ogBCAWp2ogByABKAIAKAIIEQEADAELIABBEGohEiAFQQhqIQ8gBUGQAWohECAFQZgCaiERQQAhAEEAIQZBACEKA0ACQCADIA0gCUEBayIJai0AACIORg0AIAwgDkEDdCIOaikDACICQgFRDQAgESAAQQN0aiACNwMAIBAgBkEDdGogCyAOaikDADcDACAPIApBA3RqIA4gEmopAwA3AwAgCkEBaiEKIAZBAWohBiAAQQFqIQALIAggCUgNAAsgBSAANgKQAgJAIABBAEoEQCAFQeAFaiEIQQAhBgNAIAggBkEDdGpCATcDACAGQQFqIgYgAEcNAAsgBSAANgLYBSAFIAVB2AVqNgLEAyAFIAVBkAJqNgLAAyAFQdgEaiEGIAVB0ANqIQpBACEJA0AgCiAJQQN0IgNqQgA3AwAgAyAGaiADIAhqKQMAIgIgAyARaikDACIUIAIgFFMbNwMAIAlBAWoiCSAARw0ACyAFIAA2AtAEIAUgADYCyAMMAQsgBUEANgLYBSAFQQA2AtAEIAVBADYCyAMgBSAFQdgFajYCxAMgBSAFQZACajYCwAMLIAVB0ANqIQADQAJAIAUoAsgDIgNBAEoEQEIAIQJBACEGA0AgECAGQQN0IghqKQMAIAAgCGopAwB+IAJ8IQIgBkEBaiIGIANHDQALIAUgAiAVfDcDmANCACECQQAhBgNAIA8gBkEDdCIIaikDACAAIAhqKQMAfiACfCECIAZBAWoiBiADRw0ACwwBCyAFIBU3A5gDQgAhAgsgASAFQZgDaiAEIAIgFnynaiAHIAEoAgAoAggRAQAgBUHAA2oQNA0ACwsgBUHgBmokAAubAQICfgZ/AkAgACgCrAIiBUEATARAQgEhAgwBCyAAQZgCaiEGIABBCGohByAAQZABaiEIIAFBCGohCUEAIQFCASECA0AgAiAIIAEgBmotAABBA3QiBGopAwAiAiACQj+HIgKFIAJ9IAQgCWopAwAiA0IBfX58IQIgAyAEIAdqKQMAUw0BIAFBAWoiASAFRw0ACwsgAiAANAKQAn4LlQUCB34IfyAAIAEQrQEgAEGIAWogASACEEkgAEIBNwOwAiAAQgA3A6gCIABBADYClAIgACADNgKQAgJAIAEoAgAiDUEATA0AIABBmAJqIRAgAEGQAWohEUEAIQIDQAJAIBEgDUEBayIOQQN0aikDAFAEQCACIQwMAQsgACACQQFqIgw2ApQCAkAgAkEATA0AIBEgDkH/AXFBA3RqIRMDQCATKQMAIgUgBUI/hyIFhSAFfSARIBAgAkEBayIPai0AACISQQN0aikDACIFIAVCP4ciBYUgBX1aDQEgAiAQaiASOgAAIAJBAUsgDyECDQALQQAhAgsgAiAQaiAOOgAAIAwhAgsgDUEBSiAOIQ0NAAsgASgCACECIAAgDDYCqAIgAkEATA0AIABBmAJqIQ4gAEGQAWohDwNAIA8gAkEBayIBQQN0aikDAFAEQCAAIAxBAWoiDTYClAIgDCAOaiABOgAAIA0hDAsgAkEBSyABIQINAAsgACgCqAIhDAsCQCAAKAKsAiICIAxODQAgA6whCiAAQQhqIQMgAEGQAWohDSAAQZgCaiEOIAApA7ACIQkgBEEBayEEQgEhCEIBIQUDQAJAIA0gAiAOaiIPLQAAIgFBA3RqKQMAIgcgB0I/hyIHhSAHfSIHIAVRDQBCgAUgBUIEhkIMhCIGIAZCgAVZGyEGIAcgBX0hCwJAAkAgBA4CAAEECyAKIAt+IAZXDQEMAwsgC0IBhiAFfCAKfiAGVQ0CCyADIAcgCFUEfyAAIAkgByAIfEIBfSAIfyIGIAYgCVMbIgk3A7ACIA8tAAAFIAELQQN0aikDACEGIAAgAkEBaiICNgKsAiAGIAh+IQggBkIBfSAHfiAFfCEFIAIgDEcNAAsLIAAL1gEBAn8gACABKAIAIgY2AgACQCAGQQBMDQAgBkEDdCIFRQ0AIABBCGogAUEIaiAF/AoAAAsgACABKAKIASIFNgKIAQJAIAVBAEwNACAFQQN0IgVFDQAgAEGQAWogAUGQAWogBfwKAAALIAAgASkDkAI3A5ACIAAgAkEDdCIFaiAENwMIAkAgBgRAIAAgBkEDdGohBkIBIQQgACECA0AgAikDCCAEfiEEIAJBCGoiAiAGRw0ACyAEQgBXDQELIAAgACkDkAIgASAFaikDkAEgA358NwOQAgsL7gECA38BfkHYrAEgACgCACIBtzkDAEHgrAEgAQR8IAAgAUEDdGohAkIBIQQgACEBA0AgASkDCCAEfiEEIAFBCGoiASACRw0ACyAEuQVEAAAAAAAA8D8LOQMAQeisASAAEFi4OQMAQfCsASAAKQOQArk5AwBB+KwBIQEgACgCACICBEAgACACQQN0aiEDIAAhAgNAIAEgAikDCLk5AwAgAUEIaiEBIAJBCGoiAiADRw0ACwsgACgCiAEiAwRAIABBiAFqIgIgA0EDdGohAANAIAEgAikDCLk5AwAgAUEIaiEBIAJBCGoiAiAARw0ACwsLGgAgARAiGiAABEAgAUEkaygCABBMAAsQGAALz1oCJX8JfiMAQaAKayIKJAAgAkEIaiEMAkAgAigCCCIIBEAgDCAIQQN0aiEHQgEhKiAMIQgDQCAIKQMIICp+ISogCEEIaiIIIAdHDQALICpQDQELIApBKGogDCABQQhqIAMoAgQiCEEIakEAIAgbEK4BIgcoAgAiDEEASgRAIAdBEGohCUEAIQgDQCAJIAhBBXRqKQMAQgBTBEAgByAIEFYgBygCACEMCyAIQQFqIgggDEgNAAsLIAdBABCsASAHEKsBIAItAAQhCCABLQAEIQwCQCADKAIEIgkEQCAKQRBqIAktAAQgDCAIEFUMAQsCQCAIQQFrQf8BcUEHSw0AIAxBCEsNACADLQAOQQFxRQ0AIApBEGohCQJAAkAgDEUEQCAJQbMBNgIIIAlBtAE2AgQgCUEANgIUIAlBrQE2AgxBAyEMIAlBAzYCACAILQDTMCEIDAELAkAgDC0A0zAiBSAILQDTMCIIRwRAIAVBCEYEQCAJQX82AhRBACEMIAlBADYCAAwDCyAJAn8CQAJAIAxBBWsOAgAEAQsgCUF/NgIUQQAMAQsgCUEKQQpBCyAFQQNJGyAMQQpGGyAMQQUQVSAJKAIACyIFQQFqIgw2AgAgCSAFQQJ0akGtATYCBAwCCyAJQX82AhQgCUEANgIADAILIAlBfzYCFEEBIQwgCUEBNgIAIAlBrAE2AgQLAkACQAJAAkAgCEEBaw4EAAEDAgMLIAkgDEEBajYCACAJIAxBAnRqQbUBNgIEDAMLIAkgDEEBajYCACAJIAxBAnRqQbYBNgIEDAILIAkgDEEBajYCACAJIAxBAnRqQbcBNgIECwsMAQsgCkEQaiAMIAgQqgELQQAhDAJAIAooAhANACADLQAADQAgBygCACIIQQV0IAdqIglBCGspAwBCAVINACAJQRhrIgkpAwhCAVINAEEBIQwgCEEBRg0AIAkpAwAgAi0ABDEA0zB+Qv8HVSEMCwJAIARFDQAgBygCACAMa0EATA0AQQAhCEEAIAxrIQQDQCAHIAgQViAIQQFqIgggBygCACAEakgNAAsLIAwEQCACLQAEQQAhCAJAAkACQCAHKAIAIgNBAEwEQCAKQQA2ApAIQX8hCAwBCyAKQZgIaiEEA0AgBCAIQQN0akIBNwMAIAhBAWoiCCADRw0ACyAKIAM2ApAIQQAhCCADQQFHDQELIApBkAhqIAhBA3RqIANBBXQgB2pBGGspAwA3AwhCASEsDAELIAdBCGoiCSADQQJrIgVBBXRqIggpAxAhKyAIKQMIIS0gCCkDACEsIAQgA0EBayIDQQN0aiAJIANBBXRqKQMANwMAIAQgBUEDdGogLDcDAAsgAigCACECIAEoAgAhCC0A0zAhASAKQYgHaiIEIAcQrQFBACEMIApBADYCgAYgCkEANgL4BCAKKAKIByEDIAogCkGQCGo2AvQEIAogBDYC8AQgA0EASgRAIApBmAhqIQkgCkGIBmohBSAKQZAHaiEGIApBgAVqIQsDQCALIAxBA3QiBGpCADcDACAEIAVqIAQgCWopAwAiACAEIAZqKQMAIiogACAqUxs3AwAgDEEBaiIMIANHDQALIAogAzYCgAYgCiADNgL4BAsgK6cgAWwhBSAKQaAJaiEDIApBmAhqIQkgCkGABWohBANAAkAgCCAIKAIAKAIUEQIAIgYEQCAHKQOIBCEuQQAhDCAKQZgJaiAHQQAQSUIAISpCACEAIAooAvgEIgtBAEoEQANAIAMgDEEDdCINaikDACAEIA1qKQMAfiAAfCEAIAxBAWoiDCALRw0ACwsgCiAsNwPYBCAKIC03A9AEIAogACAufDcDyAQgCigCkAhBA3QgCWpBCGspAwAhACAKIAE2AugEIAogADcD4AQgBykDkAQhACAKQZgJaiAHQQEQSUEAIQwgCigC+AQiC0EASgRAA0AgAyAMQQN0Ig1qKQMAIAQgDWopAwB+ICp8ISogDEEBaiIMIAtHDQALCyACIApByARqIAYgACAqfKcgAWxqIAUgAigCACgCDBEBAAwBCyAHKQOIBCEuQQAhDCAKQZgJaiAHQQAQSUIAISpCACEAIAooAvgEIgZBAEoEQANAIAMgDEEDdCILaikDACAEIAtqKQMAfiAAfCEAIAxBAWoiDCAGRw0ACwsgCiAsNwPYBCAKIC03A9AEIAogACAufDcDyAQgCigCkAhBA3QgCWpBCGspAwAhACAKIAE2AugEIAogADcD4AQgBykDkAQhACAKQZgJaiAHQQEQSUEAIQwgCigC+AQiBkEASgRAA0AgAyAMQQN0IgtqKQMAIAQgC2opAwB+ICp8ISogDEEBaiIMIAZHDQALCyACIApByARqIAggACAqfCArIAIoAgAoAhARCgALIApB8ARqEDQNAAsMAQsgCiADNgL8BCAKIAI2AvgEIAogATYC9AQgCiAHNgLwBCAKIAA3AwggCiAANwMAIAogCkEQajYCgAVBACEDQQAhByMAQYDbAmsiBiQAIAYgCkHwBGoiEDYCACAGQcACaiAGQQhyIAooAvAEQQEgCigC9AQtAAQtANMwQQEQQiEEIAooAvAEIAooAvgEIgEtAAQtANMwIQwCQCABKAIALQAYDQAgAUEIahB7RQ0AQQBBAiAKKAL8BC0AABshAwsgBkH4BGohAUEAIAwgAxBCIQggBkHwCmohJSAGQcgJaiEMIAEgCigC8ARBAiAKKAL8BCgCBCIBBH8gAS0ABC0A0zAFQQELQQAQQiENIAYgBjQCmAIiKzcDoNUCIAYgBjQCiAc3A6jVAiAGIAYpA/AEIAY0AtAEfiIsNwOY1QIgBkGY1QJqIQMgLCEqQQghAgNAIAZBmNUCaiACaiIBIAMgKiABKQMAIgBTGyEDICogACAAICpTGyEqIAJBCGoiAkEYRw0AC0IBIQBCAUGAgCAgCigCBCIBQQRtIgIgAkGAgCBOG6wgBikDuAIgK34iKn8iKyArQgFXGyErQgEgAUEgbawgAykDAH8iLSAtQgFXGyEtQoCAAiAqICwgKiAsVRt/ISwgCCgCACIBQQN0IQkgAQRAIAggCWohAyAIIQIDQCACKQMIIAB+IQAgAkEIaiICIANHDQALCyAGQbAHaiELIAYgKzcD4NcCIAYgLTcD2NcCIAYgLDcD0NcCIAZB0NcCaiEDICwhKkEIIQIDQCAGQdDXAmogAmoiBSADIAUpAwAiLiAqUyIFGyEDIC4gKiAFGyEqIAJBCGoiAkEYRw0ACwJAIAMpAwAgAFkEQCAGIAE2ArAHIAFBAEoEQCAGQcgCaiECIAlFIgNFBEAgBkG4B2ogAiAJ/AoAAAsgBiABNgK4CCADDQIgBkHACGogAiAJ/AoAAAwCCyAGIAE2ArgIDAELIAZB0NcCaiAIICsQUyEBQoAEQoAgIAYoArACIAYoApwCSCIDGyEAIAFBiAFqIQIDQCAEIAIQQUIJhiAIIAIQQUIMhlcEQCABIAQgABAuDQELIAEgCEKABBAuDQAgASAEIAAQLg0ACwJAIAMNACAGKQO4AiABKQOQAiAGNAKYAn5+QgGGQoCAEFUNAANAAkAgBCACEEFCCYYgCCACEEFCDIZXBEAgASAEQoDAABAuDQELIAEgCEKAwAAQLg0AIAEgBEKAwAAQLkUNAgsgBikDuAIgASkDkAIgBjQCmAJ+fkIBhkKBgBBTDQALCyABIAZB1ARqIgMgLBB3IAsgARB2IAZBADYCuAggBkGw1QJqIAsgLRBTIQIDQCACIARCwAAQLg0AIAIgCEKAwAAQLg0ACyACIAMgLCABKQOQAiIAQgGGIAAgLEIBhlUbEHcgBkHw2QJqIAIQdiAGIAYoAvDZAiIBNgK4CCABQQBMDQAgAUEDdCIBRQ0AIAZBwAhqIAZB+NkCaiAB/AoAAAsgBkGgAmohASAGQcAJakEAIQMCQCAGKAKwAiIFQQBMDQAgBkHIAmohEiAGQdgEaiETQgEhKiAGNALQBCEAQQAhAgNAIAAgKn5CP1UNASABIAJqLQAAIg4gAiATai0AAEcEQEEBIQcMAgsgEiAOQQN0aikDACAqfiEqIAJBAWoiAiAFRw0ACwsgBCALIAcgChBHIR4gBkG4CGohEiAGQegKagJAIAYoArACIglBAEwNACAGQcgCaiEFIAZB2ARqIRNCASEqIAY0AtAEIQBBACECA0AgACAqfkI/VQ0BIAEgAmotAAAiDiACIBNqLQAARwRAQQEhAwwCCyAFIA5BA3RqKQMAICp+ISogAkEBaiICIAlHDQALCyAIIBIgAyAKEEchEyAGIAYoAtAENgKQDCAGIAYoAsgJIgE2ApgMIAFBAEoEQCAGQaAMaiEDIAZB0AlqIQdBACECA0AgAyACQQN0IglqIAcgCWopAwA3AwAgAkEBaiICIAFHDQALCyAGIAYoAvAKIgE2AqANIAFBAEoEQCAGQagNaiEDIAZB+ApqIQdBACECA0AgAyACQQN0IglqIAcgCWopAwA3AwAgAkEBaiICIAFHDQALCyAGQZAMaiEmQQAhAiAGQQA2ArQPIAZBBDoAsA8gBkEANgKoDiAGQcQPaiEBA0AgASACakEBNgIAIAJBEGoiAkGAAkcNAAsgBkH4EWpBADYCACAGQQA2ApAyIAZBADoA5BEgBkIANwPYESAGQgE3A9ARIAZCADcDyBEgBkIBNwPAESAGQgA3A7gRIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwPoESAGQgA3A4jVAiAGQQA2AoDUAiAGQn83A/jTAiAGQQA6APTTAiAGQQA2AvDTAiAGQQA6AODTAiAGQQA6AKBcIAZBATYC4BEgBkGg3ABqIQUCQCAGAn8CQAJAAkAgCigC/AQtAABBAUYEQCAGIAogBjQCgAwQJCIBNgLw0wIgCigCgAUoAgANAUEAIAENBBoMAwsgCigCgAUoAgBFDQIgBiATNgLg1wIgBiAeNgLc1wIgBiANNgLY1wIgBiAINgLU1wIgBiAENgLQ1wIMAQsgBi0A4NMCIAYgEzYC4NcCIAYgHjYC3NcCIAYgDTYC2NcCIAYgCDYC1NcCIAYgBDYC0NcCQQFHDQAgBkEAOgDg0wILIwBBoAJrIgIkACAFIBA2AgAgBSAGQdDXAmoiA/0AAgD9CwIEIAUgAygCEDYCFCADKAIIIgEoApACIQkgCigC9AQtAAQhDSAKKAL4BC0ABCEQIAooAoAFIQQgBUEANgIYIAUgBCgCACIHNgIYIAdBAEoEQCAFQRxqIQ4gBEEEaiEPQQAhAQNAIA4gAUECdCIRaiAPIBFqKAIANgIAIAFBAWoiASAHRw0ACyADKAIIIQELIAQoAhQhBCAFIAk2AjggBSAQLQDTMDYCNCAFIA0tANMwNgIwIAUgBDYCLCAFQUBrIAEgEkEAIAoQRxogCiAFNALYARAkIQEgBUIANwOo9wEgBUEANgKg9gEgBUJ/NwOY9gEgBUEANgKQ9gEgBUEAOgCA9gEgBUEAOgDwpQEgBUEANgLopQEgBUEANgLgpAEgBUEAOgDQpAEgBUEAOgDAVCAFQQA2ArhUIAVBADYCsFMgBUEAOgCgUyAFQQA6AJADIAVBADYCiAMgBUEANgKAAiAFQQA2AuwBIAVBsPcBakEAOgAAIAUgASAFKALUAWo2AugBIAUgCigC/AQiAS0ADDoAsfcBIAUgAS0ADToAsvcBIAIgEigCACIENgIQIARBAEoEQCACQRhqIQcgBEEDdCIBBEAgByASQQhqIAH8CgAACyAFKAIMQZABaiENIAUoAgRBkAFqIRBBACEBA0ACQCAQIAFBA3QiCWopAwBCAFINACAJIA1qKQMAQgBSDQAgByAJakIBNwMACyABQQFqIgEgBEcNAAsLIANBBGohBCAFQewBaiIJAn8CQCACQRBqIAMoAgwiAUEIaiADKAIEIgdBlAJqIAEgBy0AmAJBA3RqKQMQIgCnIgEQLULgAFMNACAFKAIcQbgBRiAAQgN9QgJUcSIHBEAgBUG5AUG6ASAAQgNRGzYCHAsgB0UNACAFIAE2AjAgAkENaiAFIAMoAgBBlAJqIBIQUiACQQpqIAUgAygCBEGUAmogEhBSIAItAAshECACLQAKIQcgAi0ADCENIAQMAQsgAkENaiAFIAMoAgBBlAJqIBIQUiACQQpqIAUgAygCBEGUAmogEhBSIAItAA4iASACLQALIgcgAi0ADyINIAEgAygCBCgCkAIiEGwgAygCACgCkAIiASACLQANIg5sakEBdHIgAi0ADCIPIAcgEGwgASACLQAKIgdsakEBdHJIIgEbIRAgDiAHIAEbIQcgDSAPIAEbIQ0gAyAEIAEbCygCACIBKAKUAiIONgIAIA5BAEoEQCAFQfABaiEPIAFBmAJqIRFBACEBA0AgASAPaiABIBFqLQAAOgAAIAFBAWoiASAORw0ACwsgBSADKAIMIgEoAggiDjYCgAIgDkEASgRAIAVBiAJqIQ8gAUEQaiERQQAhAQNAIA8gAUEDdCIUaiARIBRqKQMANwMAIAFBAWoiASAORw0ACwsgBSADKAIQIgEoAggiDjYCsFMgDkEASgRAIAVBuNMAaiEPIAFBEGohEUEAIQEDQCAPIAFBA3QiFGogESAUaikDADcDACABQQFqIgEgDkcNAAsLIAUgBSgCSCIONgLgpAEgDkEASgRAIAVB6KQBaiEPIAVB0ABqIRFBACEBA0AgDyABQQN0IhRqIBEgFGopAwA3AwAgAUEBaiIBIA5HDQALCyAHQQFxBEAgAkGYAWogAkEQaiAJIAMoAgAoApACIg4QSCAFIAIoApgBIgE2AoACAkAgAUEATA0AIAFBA3QiAUUNACAFQYgCaiACQaABaiAB/AoAAAsgEigCACIPQQBKBEAgBUGIAmohESASQQhqIRQgAkEYaiEZQQAhAQNAIBkgAUEDdCIHaikDACAHIBRqKQMAUwRAIAcgEWpCADcDAAsgAUEBaiIBIA9HDQALC0IBISwgAigCECIHBEAgAkEQaiIBIAdBA3RqIQcDQCABKQMIICx+ISwgAUEIaiIBIAdHDQALCyAFIAogLCAOrH4QJDYCiAMgAygCDCEHIAMoAgAgBS0AoFNBAUYEQCAFQQA6AKBTCygCkAIhDkEAIQEgBUEANgKYAyAFIA42ApADIAUgBygCCCIONgKYAyAOQQBKBEAgBUGgA2ohDyAHQRBqIQcDQCAPIAFBA3QiEWogByARaikDADcDACABQQFqIgEgDkcNAAsLIAUgBSgCgAIiBzYCoAQgB0EASgRAIAVBqARqIQ4gBUGIAmohD0EAIQEDQCAOIAFBA3QiEWogDyARaikDADcDACABQQFqIgEgB0cNAAsLQQAhASAFQQA2ArQGIAVBBDoAsAYgBUEANgKoBSAFQcQGaiEHA0AgASAHakEBNgIAIAFBEGoiAUGAAkcNAAsgBUEANgKQKSAFQQA6AOQIIAVBATYC4AggBUIANwPYCCAFQgE3A9AIIAVCADcDyAggBUIBNwPACCAFQgA3A7gIIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwPoCCAFQQE6AKBTIAVB+AhqQQA2AgALIBBBAXEEQCACQZgBaiACQRBqIAkgBCgCACgCkAIiBxBIIAUgAigCmAEiATYCsFMCQCABQQBMDQAgAUEDdCIBRQ0AIAVBuNMAaiACQaABaiAB/AoAAAsgEigCACIQQQBKBEAgBUG40wBqIQ4gEkEIaiEPIAJBGGohEUEAIQEDQCARIAFBA3QiBGopAwAgBCAPaikDAFMEQCAEIA5qQgA3AwALIAFBAWoiASAQRw0ACwtCASEsIAIoAhAiBARAIAJBEGoiASAEQQN0aiEEA0AgASkDCCAsfiEsIAFBCGoiASAERw0ACwsgBSAKICwgB6x+ECQ2ArhUIAMoAhAhBCADKAIEIQEgBS0A0KQBQQFGBEAgBUEAOgDQpAELIAUgASgCkAI2AsBUIAUgBSgCsFMiBzYCyFQgB0EASgRAIAVB0NQAaiEQIAVBuNMAaiEOQQAhAQNAIBAgAUEDdCIPaiAOIA9qKQMANwMAIAFBAWoiASAHRw0ACwtBACEBIAVBADYC0FUgBSAEKAIIIhA2AtBVIBBBAEoEQCAFQdjVAGohDiAEQRBqIQRBACEHA0AgDiAHQQN0Ig9qIAQgD2opAwA3AwAgB0EBaiIHIBBHDQALCyAFQQA2AuRXIAVBBDoA4FcgBUEANgLYViAFQfTXAGohBANAIAEgBGpBATYCACABQRBqIgFBgAJHDQALIAVBADYCwHogBUEAOgCUWiAFQQE2ApBaIAVCADcDiFogBUIBNwOAWiAFQgA3A/hZIAVCATcD8FkgBUIANwPoWSAF/QwAAAAAAAAAAAAAAAAAAAAA/QsDmFogBUEBOgDQpAEgBUGo2gBqQQA2AgALAkAgBUGo9wFqAn8gDUEBcQRAIAJBmAFqIAJBEGogCSADKAIIKAKQAiIHEEggBSACKAKYASIBNgLgpAECQCABQQBMDQAgAUEDdCIBRQ0AIAVB6KQBaiACQaABaiAB/AoAAAsgEigCACIJQQBKBEAgBUHopAFqIRAgEkEIaiEOIAJBGGohD0EAIQEDQCAPIAFBA3QiBGopAwAgBCAOaikDAFMEQCAEIBBqQgA3AwALIAFBAWoiASAJRw0ACwtCASEAQgEhLCACKAIQIgQEQCACQRBqIgEgBEEDdGohBANAIAEpAwggLH4hLCABQQhqIgEgBEcNAAsLIAUgCiAsIAesfhAkNgLopQEgAigCECIEBEAgAkEQaiIBIARBA3RqIQQDQCABKQMIIAB+IQAgAUEIaiIBIARHDQALCyAFIAogACADKAIINAKQAn4QJDYCkPYBIAMoAgghASAFLQCA9gFBAUYEQCAFQQA6AID2AQsgBSABKAKQAjYC8KUBIAUgBSgCSCIDNgL4pQEgA0EASgRAIAVBgKYBaiEEIAVB0ABqIQdBACEBA0AgBCABQQN0IglqIAcgCWopAwA3AwAgAUEBaiIBIANHDQALCyAFIAUoAuCkASIDNgKApwEgA0EASgRAIAVBiKcBaiEEIAVB6KQBaiEHQQAhAQNAIAQgAUEDdCIJaiAHIAlqKQMANwMAIAFBAWoiASADRw0ACwtBACEBIAVBADYClKkBIAVBBDoAkKkBIAVBADYCiKgBIAVBpKkBaiEDA0AgASADakEBNgIAIAFBEGoiAUGAAkcNAAsgBUEANgLwywEgBUEAOgDEqwEgBUEBNgLAqwEgBUIANwO4qwEgBUIBNwOwqwEgBUIANwOoqwEgBUIBNwOgqwEgBUIANwOYqwEgBf0MAAAAAAAAAAAAAAAAAAAAAP0LA8irASAFQQE6AID2ASAFQdirAWpBADYCACAKKAL8BCIBKAIERQ0CIAUoAuilAQwBCyAKKAL8BCIBKAIERQ0BIAUoAuABIAUoAtQBags2AgALIAEoAggEQCAFIAVBkPYBQegBIA1BAXEbaigCADYCrPcBCyACQaACaiQAIAZBAToA4NMCDAILQQEhBAJAIBMoApABIgJBAEwNACATQRBqIQMgDEEIaiEHIBMoAgBBmAJqIQlBACEBA0AgByABIAlqLQAAQQN0IgRqKQMAIgAgAyAEaikDACIqUSEEIAAgKlINASABQQFqIgEgAkcNAAsLIAQgEy0AnAFBAXNxCzoA9NMCC0J/ISwgBkJ/NwPw2QJBACEBIAZBADYC4NgCIAZBADYC2NcCIAYgCzYC1NcCIAYgCDYC0NcCIAgoAgAiAkEASgRAIAZB6NgCaiEIIAZBuAdqIQcgBkHIAmohCSAGQeDXAmohC0EAIQMDQCALIANBA3QiBGpCADcDACAEIAhqIAQgB2opAwAiACAEIAlqKQMAIiogACAqUxs3AwAgA0EBaiIDIAJHDQALIAYgAjYC4NgCIAYgAjYC2NcCCyAGQeDYAmohFCAGQYjUAmohISAGQdAJaiEnIAZBiAZqISIgBkHQA2ohIyAGQcjWAmohGSAGQcAIaiEoIAZBwNUCaiEPIAZBwNYCaiEQIAZBgNoCaiEkIAZB6NgCaiEfIAZBmAFqISAgBkHg1wJqIREDQCAGKAIAIgIoAgApA5AEIQBBACEEQgAhKiAGKALY1wIiA0EASgRAA0AgICAEQQN0IghqKQMAIAggEWopAwB+ICp8ISogBEEBaiIEIANHDQALCyAGKALg2AIhAwJAAkACQAJAIAAgKnwiACAsUg0AIAEgA0cNAEEAIQQgAUEATARAIAYgEjYCtNUCIAYgFDYCsNUCDAMLA0AgHyAEQQN0IghqKQMAIAggJGopAwBSDQEgBEEBaiIEIAFHDQALICwhACABIQMMAQsgBiAANwPw2QICQCADQQBMDQAgA0EDdCIBRQ0AICQgHyAB/AoAAAsgHiACKAIEKAIAIAAgFCAGKALgCiAGKALUCmoQQCAGKALg2AIhAQtBACECIAZBADYCwNYCIAZBADYCuNUCIAYgEjYCtNUCIAYgFDYCsNUCIAFBAEwEQCADIQEgACEsDAILA0AgDyACQQN0IgRqQgA3AwAgBCAZaiAEIChqKQMAIiogBCAfaikDACIsICogLFMbNwMAIAJBAWoiAiABRw0ACyABIQQgAyEBIAAhLAsgBiAENgLA1gIgBiAENgK41QILA0AgBigCACILKAIAIggpA4gEITBCACEqQQAhBEIAISsgBigC2NcCIgJBAEwiB0UEQANAICMgBEEDdCIDaikDACADIBFqKQMAfiArfCErIARBAWoiBCACRw0ACwtBACEDIAYoArjVAiIEQQBMIglFBEADQCAjIANBA3QiDWopAwAgDSAPaikDAH4gKnwhKiADQQFqIgMgBEcNAAsLIAgpA5AEITJCACEtQQAhA0IAIS4gB0UEQANAICAgA0EDdCINaikDACANIBFqKQMAfiAufCEuIANBAWoiAyACRw0ACwtBACEDIAlFBEADQCAgIANBA3QiDWopAwAgDSAPaikDAH4gLXwhLSADQQFqIgMgBEcNAAsLIAgpA5gEITFCACEvQQAhA0IAIQAgB0UEQANAICIgA0EDdCIIaikDACAIIBFqKQMAfiAAfCEAIANBAWoiAyACRw0ACwsgKyAwfCEwQQAhAgJ/IAlFBEADQCAiIAJBA3QiA2opAwAgAyAPaikDAH4gL3whLyACQQFqIgIgBEcNAAtCACErQQAhAiAGKALUCiAGKALgCgNAICcgAkEDdCIHaikDACAHIA9qKQMAfiArfCErIAJBAWoiAiAERw0ACyAAIDF8IC98IQAgK6chAmoMAQsgACAxfCEAIAYoAuAKIAYoAtQKagshAyAqIDB8ISogAiADaiECIAsoAggoAgAhDiAGLQD00wIEfyAMBSAGLQCEDEEBRgRAIBMgDiAqIBAgBigCiAwgBigC/AtqEEALIAYoAsDWAiEDAkACQAJAAkAgLiAyfCAtfCIrIAYpA/jTAlINACADIAYoAoDUAkcNAEEAIQQgA0EATA0BA0AgGSAEQQN0IghqKQMAIAggIWopAwBSDQEgAyAEQQFqIgRHDQALDAELIAYgKzcD+NMCIAYgAzYCgNQCAkAgA0EATA0AIANBA3QiA0UNACAhIBkgA/wKAAALIAYgADcDiNUCDAELIAYpA4jVAiErIAYgADcDiNUCIAAgK1INACAGLQCEDEEBcUUNAQsgBi0A4NMCQQFGBEAjAEGQAWsiBCQAIAQgECgCACIDNgIIIANBAEoEQCAEQRBqIQggA0EDdCIHBEAgCCAQQQhqIAf8CgAACyAFKAIMQZABaiELIAUoAgRBkAFqIQ1BACEHA0ACQCANIAdBA3QiCWopAwBCAFINACAJIAtqKQMAQgBSDQAgCCAJakIBNwMACyAHQQFqIgcgA0cNAAsLAkAgBSgCqPcBRQ0AAkAgACAFKQOY9gFSDQAgAyAFKAKg9gFHDQAgA0EATA0BIARBEGohCCAFQaj2AWohCUEAIQcDQCAIIAdBA3QiC2opAwAgCSALaikDAFINASADIAdBAWoiB0cNAAsMAQsgBSADNgKg9gEgBSAANwOY9gECQCADQQBMDQAgA0EDdCIDRQ0AIAVBqPYBaiAEQRBqIAP8CgAACyAFKALopQEhCCAFQUBrIgcgBSgCACgCDCgCBCgCACAAIARBCGoiAyAFKALgASAFKALUAWoiCRBAIAUtAID2AUEBRgRAIAVB8KUBaiAJIAggAxA/CwJAIAUoAgAoAgwoAggiCEUNACAFKAKQ9gEhCSAHIAggACADIAUoAugBIggQQCAFLQCA9gFBAUcNACAFQfClAWogCCAJIAMQPwsLIAUtAKBTQQFGBEAgBUGQA2ogAiAFKAKIAyAEQQhqED8gBSgCiAMgAiAFLQCgU0EBcRshAgsCfyAFLQDQpAFBAUYEQCAFKAK4VAwBCyAFKAIUIgMoAqABIAMoApQBagshFSMAQcAEayIDJAAgBEEIaiIJIAVB4KQBaiIHIAVB7AFqIghBABAtIQAgCSAHIAggBSgCDCgCkAIQLSEtIAMgCSAFQYACaiAIIAUoAjAQLSIrNwOQASAJIAVBsNMAaiAIIAUoAggoApACEC0hLiADIAAgLSAAIC1VGzcDoAEgAyAuNwOYASADQZABaiENQQghBwNAIANBkAFqIAdqIgggDSAIKQMAIi4gK1MiCBshDSAuICsgCBshKyAHQQhqIgdBGEcNAAsgDSkDACEuIAMgCSgCACIINgIIAkAgCEEATA0AIAhBA3QiB0UNACADQRBqIAlBCGogB/wKAAALIC5CAlkEQCAFQfABaiEJIANBEGohC0EAIQdCASErA0AgCyAHIAlqLQAAQQN0aiINKQMAIS8gDUIBNwMAIAdBAWohByArIC9+IisgLlMNAAsLAkAgCEEASgRAIANBsANqIQlBACEHA0AgCSAHQQN0akIBNwMAIAdBAWoiByAIRw0ACyADIAg2AqgDIAMgA0GoA2o2ApQBIAMgA0EIajYCkAEgA0GoAmohCyADQRBqIRYgA0GgAWohF0EAIQ0DQCAXIA1BA3QiB2pCADcDACAHIAtqIAcgCWopAwAiKyAHIBZqKQMAIi8gKyAvUxs3AwAgDUEBaiINIAhHDQALIAMgCDYCoAIgAyAINgKYAQwBCyADQQA2AqgDIANBADYCoAIgA0EANgKYASADIANBqANqNgKUASADIANBCGo2ApABCyAFQRhqIRYgBUG40wBqIRcgBUGIAmohGiAFQeikAWohGyAAIC1TIRwgBUGo9wFqIQsgLqchHSADQaABaiEIA0AgAyALKAIINgK4BCALKQIAIQAgAyAcOgC4BCADIAA3A7AEQgAhK0EAIQcgAygCmAEiCUEATCIYRQRAA0AgGyAHQQN0Ig1qKQMAIAggDWopAwB+ICt8ISsgB0EBaiIHIAlHDQALICunIQcLIAMoArAEIg0EQCADIAcgDWo2ArAECyADKAK0BCINBEAgAyAHIA1qNgK0BAtCACErQQAhB0EAIQ1CACEAIBYgGAR/IAIFA0AgGiANQQN0IhhqKQMAIAggGGopAwB+IAB8IQAgDUEBaiINIAlHDQALA0AgFyAHQQN0Ig1qKQMAIAggDWopAwB+ICt8ISsgB0EBaiIHIAlHDQALICunIQcgAiAAp2oLIAcgFWogHSADQbAEahCkASADQZABahA0DQALIANBwARqJAAgBS0A0KQBQQFGBEAgBUHA1ABqIAUoArhUIAUoAhQiAigCoAEgAigClAFqIBAQPwsgBEGQAWokAAwBCyAmIAIgBigCiAwgBigC/AtqIBAQPwsgBigC/AshAgJAIAYoAvDTAiIDRQRAIAYoAogMIAJqIQIMAQsgEyAOICogECACIANqIgIQQCAGKAKIDCAGKALw0wIgBigCgAwgBigC0ARtIAYoAgAoAggtAARBAnRB1NAAaigCABEEAAsgJQsgKiEAIAIhCCEHQgAhLiMAQeAGayILJAAgEygCkAEhAyALIBMoAgAiAigCkAIiCTYCuAMCQCADQQBMBEBCASEtDAELIAJBkAFqIQ0gEEEIaiEVIAJBmAJqIRZCASEtQQAhBANAIBUgBCAWai0AAEEDdCIXaikDAEIBfSANIBdqKQMAfiIrQj+HIi8gK4MgKnwhKiArIC+FIC99IC18IS0gBEEBaiIEIANHDQALCyALIC03A7ADIAsgKjcDmAMgCa0gKiAAfX4hLwJAAkACQCACKAKoAiINIANMBEAgC0IANwOgAyALQgE3A6gDQQAhCQwBCyACQZABaiEWIBBBCGohFyACQZgCaiEaQgEhLUF/IQIgAyEEQgEhAANAIBcgBCAaai0AACIJQQN0IhVqKQMAISsCQCAAQg9VDQAgACArWQ0AIBUgFmopAwAhLiArIQAgCSECCyArIC1+IS0gBEEBaiIEIA1HDQALIAsgLjcDoAMgCyAANwOoA0EAIQkgAkEATgRAIAcgAkEDdGooAgghCQsgACAtUg0BCyAOIAtBmANqIAggL6dqIAkgDigCACgCDBEBAAwBCyAHQQhqISkgC0EIaiEbIAtBkAFqIRwgC0GYAmohHUEAIQdBACEEQQAhFQNAAkAgAiAaIA1BAWsiDWotAAAiGEYNACAXIBhBA3QiGGopAwAiAEIBUQ0AIB0gB0EDdGogADcDACAcIARBA3RqIBYgGGopAwA3AwAgGyAVQQN0aiAYIClqKQMANwMAIBVBAWohFSAEQQFqIQQgB0EBaiEHCyADIA1IDQALIAsgBzYCkAICQCAHQQBKBEAgC0HgBWohA0EAIQQDQCADIARBA3RqQgE3AwAgBEEBaiIEIAdHDQALIAsgBzYC2AUgCyALQdgFajYCxAMgCyALQZACajYCwAMgC0HYBGohBCALQdADaiEVQQAhDQNAIBUgDUEDdCICakIANwMAIAIgBGogAiADaikDACIAIAIgHWopAwAiKyAAICtTGzcDACANQQFqIg0gB0cNAAsgCyAHNgLQBCALIAc2AsgDDAELIAtBADYC2AUgC0EANgLQBCALQQA2AsgDIAsgC0HYBWo2AsQDIAsgC0GQAmo2AsADCyALQdADaiECA0ACQCALKALIAyIDQQBKBEBCACEAQQAhBANAIBwgBEEDdCIHaikDACACIAdqKQMAfiAAfCEAIARBAWoiBCADRw0ACyALIAAgKnw3A5gDQgAhAEEAIQQDQCAbIARBA3QiB2opAwAgAiAHaikDAH4gAHwhACAEQQFqIgQgA0cNAAsMAQsgCyAqNwOYA0IAIQALIA4gC0GYA2ogCCAAIC98p2ogCSAOKAIAKAIMEQEAIAtBwANqEDQNAAsLIAtB4AZqJAAgBkGw1QJqEDQNAAsgBkHQ1wJqEDQNAAsgBkGA2wJqJAALIApBoApqJAAL+gUCBn4KfyAAIAE2AgAgAigCACIMQQBKBEAgDEEDdCILBEAgAEEQakEAIAv8CwALIAwhCwsgAEEAOgCcASAAQgA3A5ABIAAgCzYCCCABKAKsAiILQQAgC0EAShshCyABQQhqIRMgAEEQaiEPIAFBkAFqIRQgAkEIaiEQIAFBmAJqIREgATQCkAIhCQJAIAMEQEEAIQxBACECIAkhBQNAIAIgC0YEQCALIQIMAwsgECACIBFqLQAAQQN0Ig1qIhIpAwBCAVENAiANIBRqKQMAIQcgBULoB1kEQCAHIAdCP4ciBoUgBn0gCX4hCkIAIQZCACEIA0BCASAGIAp+QsAAf4YgCIQhCCAGQgF8IgZCIFINAAsgCHtCFFQNAwsgACACQQFqIgI2ApABIA0gD2ogByAJfiIHNwMAIAAgDCAHIAdCP4ciBoUgBn0iBiAFUnIiDDoAnAEgEikDACIIQgF9IAZ+IQYgB0IAUwRAIAAgDiAGp2oiDjYClAELIAUgBnwhBSAIIA0gE2opAwBZDQALDAELQQAhDEEAIQIgCSEFA0AgAiALRgRAIAshAgwCCyAQIAIgEWotAABBA3QiDWoiEikDAEIBUQ0BIAAgAkEBaiICNgKQASANIA9qIA0gFGopAwAgCX4iBzcDACAAIAwgByAHQj+HIgaFIAZ9IgYgBVJyIgw6AJwBIBIpAwAiCEIBfSAGfiEGIAdCAFMEQCAAIA4gBqdqIg42ApQBCyAFIAZ8IQUgCCANIBNqKQMAWQ0ACwsCQCACIAEoAqgCIgFODQAgAwRAA0ACQCAQIAIgEWotAABBA3QiA2oiCykDAEICUw0AIAVCgAJTDQAgBUI/fELAAH9CBoZCwACEIQULIAMgD2ogBTcDACALKQMAIAV+IQUgAkEBaiICIAFHDQAMAgsACwNAIA8gAiARai0AAEEDdCIDaiAFNwMAIAMgEGopAwAgBX4hBSACQQFqIgIgAUcNAAsLIAAgBT4CmAEgACAEIAUQJDYCoAEgAAuVAQICfwF+AkAgASgCACIEQQBMBEBBACEEDAELIARBA3QiBUUNACAAQQhqQQAgBfwLAAsgACAENgIAIAIoAgAiBARAIAIgBGpBBGohBCABQQhqIQEgAEEIaiEAIAJBBGohAiADrCEGA0AgACACLQAAQQN0IgNqIAY3AwAgASADaikDACAGfiEGIAJBAWoiAiAERw0ACwsLbgEDfwJAIAEoAgAiA0UEQEEAIQEMAQsgASADQQV0akEIaiEEIABBCGohBSABQQhqIQNBACEBIAJBA3QhAgNAIAUgAUEDdGogAiADaikDCDcDACABQQFqIQEgA0EgaiIDIARHDQALCyAAIAE2AgALxgECBn8BfiMAQZACayIBJAACQAJAAkAgACgCACICQQBKBEAgAUEIaiEEIAJBA3QiA0UNASAEIABBCGogA/wKAAAMAQsgAkUNASACQQN0IQMgAUEIaiEECyABIANqIQUgBCEAA0AgAEIBIAApAwAiByAHQn9RGzcDACAAIAVGIABBCGohAEUNAAsgASACNgKIASACQQBMDQEgA0UNASABQZABaiAEIAP8CgAADAELIAFBADYCiAELIAFBiAFqEDEgAUGQAmokAAu/AwMGfwF8AX4jAEHQBWsiAiQAIAJBmAJqIAEQXgJAIAEoAgAiAysDACIIIAhiIgZFBEAgAkGwA2ogARAUIAIoALEDIQcgAi0AsAMhBQJAIAIoArgDIgFBAEwNACABQQN0IgNFDQAgAiACQcADaiAD/AoAAAsCQCACKALABCIDQQBMDQAgA0EDdCIERQ0AIAJBiAFqIAJByARqIAT8CgAACyACIAIpA8gFIgk3A4gCDAELIAEgA0EIajYCAAsgAEEAOgCIASAAQQA6AAAgAi0AoANBAUYEQCAAIAIoApgCIgQ2AgACQCAEQQBMDQAgBEEDdCIERQ0AIABBCGogAkGgAmogBPwKAAALIABBAToAiAELIAAgAi8BqAM7AZABIAAgAi0AqgM6AJIBIABBADoAuAMgAEEAOgCYASAGRQRAIAAgATYCoAEgACAHNgCZASAAIAU6AJgBAkAgAUEATA0AIAFBA3QiAUUNACAAQagBaiACIAH8CgAACyAAIAM2AqgCAkAgA0EATA0AIANBA3QiAUUNACAAQbACaiACQYgBaiAB/AoAAAsgAEEBOgC4AyAAIAk3A7ADCyACQdAFaiQACyoBAX8jACEBBkAGQCAAEQYAECsHACABJAAQIhoQKwALGSABJAAQGAALAAuUBAIGfwJ+AkACQANAIAAgAEEBa3ENASABQUdLDQEgAEEIIABBCEsiBxshAEH4/AEpAwAiCAJ/QQggAUEDakF8cSABQQhNGyIBQf8ATQRAIAFBA3ZBAWsMAQsgAWchAyABQR0gA2t2QQRzIANBAnRrQe4AaiABQf8fTQ0AGkE/IAFBHiADa3ZBAnMgA0EBdGtBxwBqIgMgA0E/TxsLIgOtiCIJQgBSBEADQCAJIAl6IgiIIQkCfiADIAinaiIDQQR0IgRB+PQBaigCACICIARB8PQBaiIFRwRAIAIgACABEGUiBA0GIAIoAgQiBCACKAIIIgY2AgggBiAENgIEIAIgBTYCCCACIAUoAgQ2AgQgBSACNgIEIAIoAgQgAjYCCCADQQFqIQMgCUIBiAwBC0H4/AFB+PwBKQMAQn4gA62JgzcDACAJQgGFCyIJQgBSDQALQfj8ASkDACEIC0E/IAh5p2shBQJAIAhQBEBBACECDAELIAVBBHQiBEH49AFqKAIAIQIgCEKAgICABFQNAEHjACEDIAIgBEHw9AFqIgZGDQADQCADRQ0BIAIgACABEGUiBA0EIANBAWshAyACKAIIIgIgBkcNAAsLIAEgAEEwakEwIAcbahCJAQ0ACyACRQ0AIAIgBUEEdEHw9AFqIgNGDQADQCACIAAgARBlIgQNAiACKAIIIgIgA0cNAAsLQQAhBAsgBAv0AwIJfwF+IwBBoAJrIgQkAAJAIAEtAJABQQFGBEAgACACKAIANgIAIAAgAi0ABDoABCAAIAIoAggiATYCCAJAIAFBAEwNACABQQN0IgFFDQAgAEEQaiACQRBqIAH8CgAACyAAIAIoApABIgE2ApABAkAgAUEATA0AIAFBA3QiAUUNACAAQZgBaiACQZgBaiAB/AoAAAsgACACKQOYAjcDmAIMAQsgBEEIaiABIAMQHCgCACEHIAQgAikDmAI3A5gCAkAgAygCACIIQQBMBEBBACEDDAELIAJBmAFqIQkgA0EIaiEKIARBmAFqIQsgBEEQaiEMQQAhAUEAIQMDQCAMIAVBA3RqAn4gByABdkEBcQRAQgAhDUIBDAELIAkgBkEDdGopAwAhDSAGQQFqIQYgCiABQQN0aikDAAs3AwAgCyADQQN0aiANNwMAIANBAWohAyAFQQFqIQUgAUEBaiIBIAhHDQALCyAEIAM2ApABIAAgAigCADYCACACLQAEIQEgACAFNgIIIAAgAToABAJAIAVBAEwNACAFQQN0IgFFDQAgAEEQaiAEQRBqIAH8CgAACyAAIAM2ApABAkAgA0EATA0AIANBA3QiAUUNACAAQZgBaiAEQZgBaiAB/AoAAAsgACAEKQOYAjcDmAILIARBoAJqJAAL0gMDBH8BfgF8IwBB8AdrIgQkACAAQYAIaiIFQQE6ABggBUEANgIIIAUgADYCICAFQZDPADYCACAFIACtNwMQIAUhBiADQgBVBEAgASsDACEJIAMhCCAAIQUDQCAFIAk5AwAgBUEIaiEFIAhCAVYgCEIBfSEIDQALCyABLQCoAkEBRgRAIAFBEGohBQJAIAEoAhBBAUYEQCAEQdAEaiAFQQAgAiADEEMMAQsgBCADNwOwAiAEQQE2AqgCIARB0ARqIARBqAJqIAUQcAsgBEHE7AApAgBCIIk3AsgEIAQgASgCCDYCqAIgBCABLQAMOgCsAiAEIAQoAtAEIgE2ArACAkAgAUEATA0AIAFBA3QiAUUNACAEQbgCaiAEQdgEaiAB/AoAAAsgBCAEKALYBSIBNgK4AwJAIAFBAEwNACABQQN0IgFFDQAgBEHAA2ogBEHgBWogAfwKAAALIAQgBCkD4AY3A8AEIAQgBjYCCCAEQQs6AAwgBEEBNgLoBiAEIAM3A/AGIARBEGogBEHoBmoiAUIAECUgBEEANgDzBiAEIAQpAsgENwMAIARCADcC7AYgBEEAOgDoBiAEIARBqAJqIARBCGogARAsCyAEQfAHaiQAIAALsAQCAn8CfiMAQbABayIDJAACQAJAAkACQCACLQCoAkEBRw0AIAIoAhAiBEUNACAEQQJODQEgACgCBCEEIAAoAgAtANgJRQRAIAQoAgBBAUcNAwsgAikDGCIFIAQgACgCCCgCACICQQN0aikDCCIGUg0DIAAoAgxBAToAAAsgA0GwAWokAA8LIAMgATYCLCADQQA2AiggA0IANwMgIAEQMyEAIANBAjYCrAEgA0EAOgBMIANBADoARCADIAJBEGo2AkAgA0IANwM4IANBAToANCADIAA2AjAgAyADQSBqNgKoASADIAMpAqgBNwMIQd4VIANBCGoQEwALIAMgATYCLCADQQA2AiggA0IANwMgIAEQMyEAIANBAjYCpAEgA0EAOgBMIANBADoARCADIAQ2AkAgA0IANwM4IANBAToANCADIAA2AjAgAyADQSBqNgKgASADIAMpAqABNwMYQQBBuSAgA0EYahAyAAsgAyABNgIsIANBADYCKCADQgA3AyAgARAzIQAgA0EAOgCUASADQQA6AIwBIANBADYCiAEgAyAGNwOAASADQQA6AHwgA0EAOgB0IAMgBDYCcCADQgA3A2ggA0EAOgBkIANBADoAXCADQQA2AlggAyACrDcDUCADQQA6AEwgA0EAOgBEIANBADYCQCADIAU3AzggA0EBOgA0IAMgADYCMCADQQU2ApwBIAMgA0EgajYCmAEgAyADKQKYATcDEEHODSADQRBqEBMAC7kBAQJ/IwBBIGsiAiQAIAIgAC0A2AlBAUYEfyAAKQPQCSABKAIAIAEQJwVBAAs2AhxBfyEDIAAtAMgJQQFGBEAgAkEAOgAbIAIgATYCDCACIAJBG2o2AhQgAiACQRxqNgIQIAIgADYCCCACQQhqIgFB3CQgAEEIahBQIAFBoBcgAEG4AmoQUCABQeoeIABB6ARqEFAgAUGiJSAAQZgHahBQIAIoAhxBfyACLQAbGyEDCyACQSBqJAAgAwusBQIHfwJ+IwBBkAFrIgUkACAFIAMoAgAiBjYCCCAGQQBKBEAgBUEQaiEHIAZBA3QiBARAIAcgA0EIaiAE/AoAAAsgASgCDEGQAWohCSABKAIEQZABaiEKQQAhBANAAkAgCiAEQQN0IghqKQMAQgBSDQAgCCAJaikDAEIAUg0AIAcgCGpCATcDAAsgBEEBaiIEIAZHDQALCyAFQQhqIgQgASgCEEEIaiACIAEoAjAQLSEMAn8CQCAFKAIIIgYEQCAGQQN0IARqIQdCASELA0AgBCkDCCALfiELIARBCGoiBCAHRw0ACyAAIAxC4AAgCyALQuAAWRtTOgAAIABBAWohB0EBIAYgAygCAEcNAhogBkEATA0BIAVBEGohCCADQQhqIQNBACEEA0AgCCAEQQN0IglqKQMAIAMgCWopAwBRBEAgBiAEQQFqIgRHDQEMAwsLQQEMAgsgACAMQgBXOgAAIABBAWohB0EBIAMoAgANARoLIAVBCGoiBCABKAIUQQhqIAIgASgCCCgCkAIQLSEMQgEhCyAFKAIIIgMEfiADQQN0IARqIQMDQCAEKQMIIAt+IQsgBEEIaiIEIANHDQALQuAAIAsgC0LgAFkbBUIBCyAMVQshBCAHIAQ6AABBACEDIAVBCGoiCCABQcgAaiIGIAJBABAtIQxCASELIAAgBSgCCCIEBH4gBEEDdCAIaiEHIAghBANAIAQpAwggC34hCyAEQQhqIgQgB0cNAAtC4AAgCyALQuAAWRsFQgELIAxVBH8gBUEIaiIEIAYgAiABKAIMKAKQAhAtIQxCASELIAUoAggiAQR+IAFBA3QgBGohAQNAIAQpAwggC34hCyAEQQhqIgQgAUcNAAtC4AAgCyALQuAAWRsFQgELIAxVBUEACzoAAiAFQZABaiQAC5sBAQR/IABBADYCACAAIAEoAgAiBDYCACAEQQBKBEAgAEEIaiEFIAFBCGohBkEAIQEDQCAFIAFBA3QiA2ogAyAGaikDADcDACABQQFqIgEgBEcNAAsgAEGQAWohA0EAIQEDQCADIAFBA3RqQgE3AwAgAUEBaiIBIARHDQALIAQhAwsgACACNwOYAiAAQgE3A5ACIAAgAzYCiAEgAAu5AwMEfwF8An4jAEGgAmsiAiQAAkAgAAJ/AkACQCABKAIAIgMrAwAiBiAGYQRAIAEgA0EIaiIENgIARP///////9/DRP///////99DIAYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFcNASACQZgBaiEFQQAhAwNAAkAgBSADQQN0akT////////fw0T////////fQyAEKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGNwMAIANBAWohAyAEQQhqIQQgCEIBfCIIIAdRDQAgA0EQRw0BDAYLCyABIAQ2AgAgA0EDdCIBRSIERQRAIAJBCGogBSAB/AoAAAsgACADNgIAIAQNAiAAQQhqIAJBCGogAfwKAAAMAgsgASADQQhqNgIAIABBADoAAEEADAILIABBADYCAAtBAQs6AIgBIAJBoAJqJAAPCyABIAQ2AgAgAkECNgKcAiACQQA6ADQgAkEAOgAsIAJBADYCKCACQhA3AyAgAkEAOgAcIAJBADoAFCACQQA2AhAgAiAHNwMIIAIgAkEIajYCmAIgAiACKQKYAjcDAEHSCiACEBMAC8gCAQR/IwBBEGsiBiQAIABBADYCACABQQtGIQUCQCABQQtHDQAgAi0A0zBBAksNAEHo0QAhBCAAIAJBCU0EfyACQQJ0KALwUQVB6NEACygCADYCBEEBIQQgAEEBNgIAC0GuAUGvASAFGyEFIAAgBDYCFAJAAkAgASACRw0AIAEgA0YNACAEIQIMAQsgBkEIaiACIAURAwAgBigCCCEHIAAgBEEBaiICNgIAIAAgBEECdGogBzYCBAsCQCABIANGBEAgAiEEDAELIAZBCGogAyAFEQMAIAYoAgwhBSAAIAJBAWoiBDYCACAAIAJBAnRqIAU2AgQLAkAgAUELRw0AIAMtANMwQQJLDQBB6NEAIQEgA0EJTQR/IANBAnQoAvBRBUHo0QALKAIEIQEgACAEQQFqNgIAIAAgBEECdGogATYCBAsgBkEQaiQAC2QCBH8BfiAAQYgEaiEDIAAgAUEFdGoiAUEQaiEEQQAhAANAIAMgAEEDdCICaiIFIAUpAwAgAiAEaiICKQMAIgYgASkDCEIBfX58NwMAIAJCACAGfTcDACAAQQFqIgBBA0cNAAsL2wECA38BfiMAQeAAayIBJAACQCAAKAIAIgJFDQAgACACQQN0aiEDQgEhBCAAIQIDQCACKQMIIAR+IQQgAkEIaiICIANHDQALIARCgYCAgMAAUw0AIAFBAzYCXCABQQA6AFQgAUEAOgBMIAFBADYCSCABQoCAgIDAADcDQCABQQA6ADwgAUEAOgA0IAFBADYCMCABIAQ3AyggAUEAOgAkIAFBADoAHCABIAA2AhggAUIANwMQIAEgAUEQajYCWCABIAEpAlg3AwhBoQwgAUEIahATAAsgAUHgAGokAAt1AgV/An5BASEBIAAoAgAiAkEASgR/IABBkAFqIQQgAEEIaiEFQgEhBgNAIAUgAkEBayIAQQN0IgNqKQMAIgdCAVIEQCADIARqKQMAIAZRIAFxIQELIAYgB34hBiACQQFLIAAhAg0ACyABIAZQcgVBAQtBAXELhAcBAn8gAUG/hD1NBEAgAUGPzgBNBEAgAUHjAE0EQCABQQlNBEAgACABQTByOgAAIABBAWoPCyAAIAFBAXQvAeBMOwAAIABBAmoPCyABQf//A3EiA0HkAG4hAiABQecHTQRAIAAgAkEwcjoAACAAIANB5ABwQQF0LwHgTDsAASAAQQNqDwsgACACQQF0LwHgTDsAACAAIAEgAkHkAGxrQf//A3FBAXQvAeBMOwACIABBBGoPCyABQZDOAG4hAiABQZ+NBk0EQCAAIAJBMHI6AAAgACABQZDOAHAiAUHkAG4iAkEBdC8B4Ew7AAEgACABIAJB5ABsa0H//wNxQQF0LwHgTDsAAyAAQQVqDwsgACACQQF0LwHgTDsAACAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwACIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAQgAEEGag8LIAFB/8HXL00EQCABQcCEPW4hAiABQf+s4gRNBEAgACACQTBqOgAAIAAgAUHAhD1wIgFBkM4AbiICQQF0LwHgTDsAASAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwADIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAUgAEEHag8LIAAgAkEBdC8B4Ew7AAAgACABIAJBwIQ9bGsiAUGQzgBuIgJBAXQvAeBMOwACIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAQgACABIAJB5ABsa0H//wNxQQF0LwHgTDsABiAAQQhqDwsgAUGAwtcvbiECIAFB/5Pr3ANNBEAgACACQTByOgAAIAAgAUGAwtcvcCIBQcCEPW4iAkEBdC8B4Ew7AAEgACABIAJBwIQ9bGsiAUGQzgBuIgJBAXQvAeBMOwADIAAgASACQZDOAGxrIgFB//8DcUHkAG4iAkEBdC8B4Ew7AAUgACABIAJB5ABsa0H//wNxQQF0LwHgTDsAByAAQQlqDwsgACACQQF0LwHgTDsAACAAIAEgAkGAwtcvbGsiAUHAhD1uIgJBAXQvAeBMOwACIAAgASACQcCEPWxrIgFBkM4AbiICQQF0LwHgTDsABCAAIAEgAkGQzgBsayIBQf//A3FB5ABuIgJBAXQvAeBMOwAGIAAgASACQeQAbGtB//8DcUEBdC8B4Ew7AAggAEEKagtJAQJ/QdisASAAKAIAIgG3OQMAIAEEQCAAIAFBA3RqIQJB4KwBIQEDQCABIAApAwi5OQMAIAFBCGohASAAQQhqIgAgAkcNAAsLC+QJAgV/AnwjAEHAFWsiAiQAIAEoAgAiAysDACACQQA6AIATIAJBADoAwAkCQCADKwMIIgcgB2EEQCACRP///////9/DRP///////99DIAcgB0T////////fQ2QbIAdE////////38NjG/wGNwOIE0EBIQQMAQsgAkEAOgCIEwsgAkGIE2ohBfwDIQYgAiAEOgCQEyACIAMrAxAiByAHYToAmRMgAiAHRAAAAAAAAAAAYyAHRAAAAAAAAAAAZHI6AJgTIAIgAysDGEQAAAAAAAAAAGI6AJoTIAEgA0EoajYCAAJAIAMrAyBEAAAAAAAAAABhBEAgAEEAOgDICSAAQQA6AAggACAGOgAADAELIAEgA0EwajYCACACIAMrAyg5AwAgAQJ/IAMrAzAiByAHYQRAIAJBoBNqIAEQFCACIAItAKQTOgAMIAIgAigCoBM2AgggAiACKAKoEyIDNgIQAkAgA0EATA0AIANBA3QiA0UNACACQRhqIAJBsBNqIAP8CgAACyACIAIoArAUIgM2ApgBAkAgA0EATA0AIANBA3QiA0UNACACQaABaiACQbgUaiAD/AoAAAsgAkEBOgCoAiACIAIpA7gVNwOgAiABKAIADAELIAJBADoAqAIgAkEAOgAIIANBOGoLIgNBCGo2AgAgAiADKwMAOQOwAiABAn8gAysDCCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6ALwCIAIgAigCoBM2ArgCIAIgAigCqBMiAzYCwAICQCADQQBMDQAgA0EDdCIDRQ0AIAJByAJqIAJBsBNqIAP8CgAACyACIAIoArAUIgM2AsgDAkAgA0EATA0AIANBA3QiA0UNACACQdADaiACQbgUaiAD/AoAAAsgAkEBOgDYBCACIAIpA7gVNwPQBCABKAIADAELIAJBADoA2AQgAkEAOgC4AiADQRBqCyIDQQhqNgIAIAIgAysDADkD4AQgAQJ/IAMrAwgiByAHYQRAIAJBoBNqIAEQFCACIAItAKQTOgDsBCACIAIoAqATNgLoBCACIAIoAqgTIgM2AvAEAkAgA0EATA0AIANBA3QiA0UNACACQfgEaiACQbATaiAD/AoAAAsgAiACKAKwFCIDNgL4BQJAIANBAEwNACADQQN0IgNFDQAgAkGABmogAkG4FGogA/wKAAALIAJBAToAiAcgAiACKQO4FTcDgAcgASgCAAwBCyACQQA6AIgHIAJBADoA6AQgA0EQagsiA0EIajYCACACIAMrAwA5A5AHAkAgAysDCCIHIAdhBEAgAkGgE2ogARAUIAIgAi0ApBM6AJwHIAIgAigCoBM2ApgHIAIgAigCqBMiATYCoAcCQCABQQBMDQAgAUEDdCIBRQ0AIAJBqAdqIAJBsBNqIAH8CgAACyACIAIoArAUIgE2AqgIAkAgAUEATA0AIAFBA3QiAUUNACACQbAIaiACQbgUaiAB/AoAAAsgAkEBOgC4CSACIAIpA7gVNwOwCQwBCyABIANBEGo2AgAgAkEAOgC4CSACQQA6AJgHCyACQcAJaiACELIBIQEgAkEBOgCAEyAAQQA6AMgJIABBADoACCAAIAY6AAAgAEEIaiABELIBGiAAQQE6AMgJCyAAIAX9AAMA/QsD0AkgAEHfCWogBSgADzYAACACQcAVaiQAC4kfAxJ/AXwIfiMAQZAWayIDJAAgAEEANgIAIABBCGohCwNAIAIgC2oiBEIBNwMoIARBADoAICAEQQA6ABggBEEAOgAQIARBADoACCAEQQA6AAAgAkEwaiICQbAMRw0ACyADQZAHaiENIANB0ARqIQ4gA0HQE2ohDCADQcACaiEPIANBMGohEAJAA0AgASABKAIAIgUiAkEIajYCAAJAAkACQAJAAkAgBSsDAPwDDgUAAQIDBAULIANBkBZqJAAPCyADQQE6AIgHIAEgBUEQajYCACAFKwMIIRQgA0IBNwOwByADQQA6AKgHIANBADoAoAcgA0EBOgCYByADRP///////9/DRP///////99DIBQgFET////////fQ2QbIBRE////////38NjG/wGNwOQByAAIANBiAdqEI8BDAMLIANBADoAiAcgAwJ/IAIrAwgiFCAUYQRAIANE////////38NE////////30MgFCAURP///////99DZBsgFET////////fw2Mb/AY3A5AHQQEMAQsgA0EAOgCQB0EACzoAmAcgAwJ/IAUrAxAiFCAUYQRAIANE////////38NE////////30MgFCAURP///////99DZBsgFET////////fw2Mb/AY3A6AHQQEMAQsgA0EAOgCgB0EACzoAqAcgBSsDGCIUIBRiBH5CAQVE////////38NE////////30MgFCAURP///////99DZBsgFET////////fw2Mb/AYLIRUgASAFQSBqNgIAIAMgFTcDsAcgACADQYgHahCPAQwCCyMAQTBrIgIkACABKAIAIgQrAwAhFCABIARBEGo2AgAgBCsDCPwDIgRBgQhPBEAgAkEBNgIsIAJBADoAJCACQQA6ABwgAkEANgIYIAJCgAg3AxAgAiACQRBqNgIoIAIgAikCKDcDCEHSGSACQQhqEBMACyADQcATaiIGIAQgFPwDIgRrNgIEIAYgBEHY7AFqNgIAIAJBMGokACADIAMpAsATNwMIIwBBkAFrIgIkACACIAMpAggiFTcDECACIBU3A1AgAkEYagJ/IwBBQGoiBCQAIAIpAhAhFSACQdwAaiIGQQA6ABEgBiAVNwIIIAYgFTcCACAVQoCAgICQgAFUBEACQCAVQoCAgIAQVA0AIBVCIIinIQUgFachBwNAQX8hCQJ/QQEgBy0AACIIQQlrQQVJDQAaQQEgCEEgRg0AGiAIQcIBRw0CIAVBAUYNAiAHLwAAQcLBAkcNAkF+IQlBAgshCCAGIAUgCWoiBTYCDCAGIAcgCGoiBzYCCCAFDQALCyAEQQE2AhwgBEHDJzYCGCAEIAQpAhg3AxAgBiAGIARBEGoQGzoAECAEQUBrJAAgBgwBCyAEQQE2AjwgBEEAOgA0IARBADoALCAEQQA2AiggBEKACDcDICAEIARBIGo2AjggBCAEKQI4NwMIQdIZIARBCGoQEwALIgYQkAECQAJAIAItAEhBAUYEQCAAQQhqIQUDQCAAKAIAIgRBIUYNAiAAIARBAWo2AgAgBSAEQTBsaiIEIAL9AAM4/QsDICAEIAL9AAMo/QsDECAEIAL9AAMY/QsDACACQRhqIAYQkAEgAi0ASA0ACwsgAkGQAWokAAwBCyACQQE2AowBIAJBADoAhAEgAkEAOgB8IAJBADYCeCACQiE3A3AgAiACQfAAajYCiAEgAiACKQKIATcDCEHKCyACQQhqEBMACwwBC0IAIRUgBUEQaiEEQQAhBkEAIQJE////////38NE////////30MgBSsDCCIUIBRE////////30NkGyAURP///////9/DYxv8BiIWQgBVBEACQANAIBAgAkEDdGpE////////38NE////////30MgBCsDACIUIBRE////////30NkGyAURP///////9/DYxv8BjcDACACQQFqIQIgBEEIaiEEIBVCAXwiFSAWUQ0BIAJBIUcNAAsgASAENgIAIANBAjYC3BUgA0EAOgD0EyADQQA6AOwTIANBADYC6BMgA0IhNwPgEyADQQA6ANwTIANBADoA1BMgA0EANgLQEyADIBY3A8gTIAMgA0HIE2o2AtgVIAMgAykC2BU3AyBB0gogA0EgahATAAsLIAMgAjYCKEIAIRUgBEEIaiECAkACQET////////fw0T////////fQyAEKwMAIhQgFET////////fQ2QbIBRE////////38NjG/wGIhZCAFcNAANAIA8gBkEDdGpE////////38NE////////30MgAisDACIUIBRE////////30NkGyAURP///////9/DYxv8BjcDACAGQQFqIQYgAkEIaiECIBVCAXwiFSAWUQ0BIAZBIUcNAAsMAQsgAyAGNgK4AgJAIAIrAwAiFCAUYQRAQgAhFSACQQhqIQJBACEGRP///////9/DRP///////99DIBQgFET////////fQ2QbIBRE////////38NjG/wGIhZCAFcEQCADQQA2AsgEIANBAToA2AYMAgsDQAJAIAwgBkEDdGpE////////38NE////////30MgAisDACIUIBRE////////30NkGyAURP///////9/DYxv8BjcDACAGQQFqIQYgAkEIaiECIBVCAXwiFSAWUQ0AIAZBIUcNAQwGCwsgAyAGNgLIBCAGQQN0IgQEQCAOIAwgBPwKAAALIANBAToA2AYMAQsgA0EAOgDYBiADQQA6AMgEIAJBCGohAgsgA0T////////fw0T////////fQyACKwMAIhQgFET////////fQ2QbIBRE////////38NjG/wGNwPgBiADRP///////9/DRP///////99DIAIrAwgiFCAURP///////99DZBsgFET////////fw2Mb/AY3A+gGIANE////////38NE////////30MgAisDECIUIBRE////////30NkGyAURP///////9/DYxv8BjcD8AYgA0T////////fw0T////////fQyACKwMYIhQgFET////////fQ2QbIBRE////////38NjG/wGNwP4BiABIAJBKGo2AgAgA0T////////fw0T////////fQyACKwMgIhQgFET////////fQ2QbIBRE////////38NjG/wGNwOAByAAAn8gA0EoaiEGQQAhBEIAIRhCACEZIwBBoAFrIgIkACADQYgHaiIHQQA2AgAgB0EIaiEJA0AgBCAJaiIFQgE3AyggBUEAOgAgIAVBADoAGCAFQQA6ABAgBUEAOgAIIAVBADoAACAEQTBqIgRBsAxHDQALAkAgBigCkAIiCCAGKAIAIgVHBEAgBigCoAQgBSAGLQCwBhshBAwBCyAGLQCwBkEBRgRAIAYoAqAEIgQgBUcNAQsgBikDyAYiFSAVQgF9g1AEQAJAAkACQAJAAkAgBUEASgRAIAZBmAJqIREgBkEIaiEIIAZBqARqIRIgBa0hHEIAIRVBACEFA0BCASEWIAYtALAGQQFGBEAgEiAVp0EDdGopAwAhFgsCf0IBIBWGIhcgBikDyAaDQgBSBEAgBUEhRg0EIAcgBUEBaiIKNgIAIAkgBUEwbGoiBEIBNwMoIARBADoAICAEQQA6ABggBEEAOgAQIARBADoACCAEQQM6AAAgCgwBCyAGKQPQBiAXg0IAUgRAIAVBIUYNBSAHIAVBAWoiCjYCACAJIAVBMGxqIgRCATcDKCAEQQA6ACAgBEEAOgAYIARBADoAECAEQQA6AAggBEECOgAAIAoMAQsgBikD2AYgF4NCAFIEQCAWQgBXDQYgBUEhRg0HIAggFadBA3RqKQMAIRYgByAFQQFqIgo2AgAgCSAFQTBsaiIEQgE3AyggBEEAOgAgIARBADoAGCAEQQE6ABAgBCAWNwMIIARBAToAACAKDAELQgAhGkEAIQRCACEbQQAhCiAGKQO4BiAXg1AEQCAIIBWnQQN0aikDACIYQv8BgyEbQQEhCiAYQgiIIRgLIAYpA8AGIBeDUARAIBEgFadBA3RqKQMAIhdC/wGDIRogF0IIiCEZQQEhBAsgBUEhRg0HIAcgBUEBaiITNgIAIAkgBUEwbGoiBSAWNwMoIAUgBDoAICAFIBlCCIYgGoQ3AxggBSAKOgAQIAUgGEIIhiAbhDcDCCAFQQA6AAAgEwshBSAVQgF8IhUgHFINAAsLIAJBoAFqJAAgBwwHCyACQQE2ApwBIAJBADoAXCACQQA6AFQgAkEANgJQIAJCITcDSCACIAJByABqNgKYASACIAIpApgBNwMwQcoLIAJBMGoQEwALIAJBATYCnAEgAkEAOgBcIAJBADoAVCACQQA2AlAgAkIhNwNIIAIgAkHIAGo2ApgBIAIgAikCmAE3AyhBygsgAkEoahATAAsgAkEBNgI8IAJBADoAXCACQQA6AFQgAkEANgJQIAIgFjcDSCACIAJByABqNgI4IAIgAikCODcDGEGICCACQRhqEBMACyACQQE2ApwBIAJBADoAXCACQQA6AFQgAkEANgJQIAJCITcDSCACIAJByABqNgKYASACIAIpApgBNwMgQcoLIAJBIGoQEwALIAJBATYCnAEgAkEAOgBcIAJBADoAVCACQQA2AlAgAkIhNwNIIAIgAkHIAGo2ApgBIAIgAikCmAE3AxBBygsgAkEQahATAAsgAkEBNgJEIAJBADoAXCACQQA6AFQgAkEANgJQIAIgFTcDSCACIAJByABqNgJAIAIgAikCQDcDCEHaFCACQQhqEBMACyACQQM2ApQBIAJBADoAjAEgAkEAOgCEASACQQA2AoABIAJBADoAdCACQQA6AGwgAkEANgJoIAJBADoAXCACQQA6AFQgAkEANgJQIAIgBKw3A3ggAiAIrDcDYCACIAWsNwNIIAIgAkHIAGo2ApABIAIgAikCkAE3AwBBtRogAhATAAsoAgAiAjYCACACQQBMDQEgAkEwbCICRQ0BIAsgDSAC/AoAAAwBCwsgASACNgIAIANBAjYC3BUgA0EAOgD0EyADQQA6AOwTIANBADYC6BMgA0IhNwPgEyADQQA6ANwTIANBADoA1BMgA0EANgLQEyADIBY3A8gTIAMgA0HIE2o2AtgVIAMgAykC2BU3AxhB0gogA0EYahATAAsgASACNgIAIANBAjYCjBYgA0EAOgCEFiADQQA6APwVIANBADYC+BUgA0IhNwPwFSADQQA6AOwVIANBADoA5BUgA0EANgLgFSADIBY3A9gVIAMgA0HYFWo2AogWIAMgAykCiBY3AxBB0gogA0EQahATAAu0AQIBfwF8IwBBoAFrIgIkACACQQhqIAEQXiABIAEoAgAiAUEIajYCACABKwMAIQMgAEEAOgCIASAAQQA6AAAgAi0AkAFBAUYEQCAAIAIoAggiATYCAAJAIAFBAEwNACABQQN0IgFFDQAgAEEIaiACQRBqIAH8CgAACyAAQQE6AIgBCyAAIAIvAZgBOwGQASAAIAItAJoBOgCSASAAIANEAAAAAAAAAABiOgCYASACQaABaiQAC+ADAwR/AXwCfiMAQdABayICJAACQAJAAkACQCABKAIAIgMrAwAiBiAGYQRAIANBCGohA0T////////fw0T////////fQyAGIAZE////////30NkGyAGRP///////9/DYxv8BiIHQgBXDQIgAkEYaiEFA0ACQCAFIARBA3RqRP///////9/DRP///////99DIAMrAwAiBiAGRP///////99DZBsgBkT////////fw2Mb/AY3AwAgBEEBaiEEIANBCGohAyAIQgF8IgggB1ENACAEQRBHDQEMAwsLIAAgBDYCACAEQQN0IgRFDQMgAEEIaiAFIAT8CgAADAMLIABBADoAiAEgAEEAOgAAIANBCGohAwwDCyABIAM2AgAgAkECNgLMASACQQA6AMQBIAJBADoAvAEgAkEANgK4ASACQhA3A7ABIAJBADoArAEgAkEAOgCkASACQQA2AqABIAIgBzcDmAEgAiACQZgBajYCyAEgAiACKQLIATcDCEHSCiACQQhqEBMACyAAQQA2AgALIABBAToAiAELIAAgAysDAEQAAAAAAAAAAGI6AJABIAMrAwghBiABIANBEGo2AgAgACAGIAZhIgE6AJIBIAAgBvwDQQAgARs6AJEBIAJB0AFqJAALVQEEfyAAKAIAIQIDQCACLAAAIgRB/wBxIAF0IANyIQMgAUEHaiEBIAJBAWohAiAEQQBIDQALIAAgAjYCACADQX8gAXRBACABQSBJG0EAIARBP0sbcguSAwMEfwF8An4jAEHQAWsiAiQAIAEgASgCACIDQQhqIgQ2AgACQET////////fw0T////////fQyADKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFUEQCACQRhqIQVBACEDAkADQAJAIAUgA0EDdGpE////////38NE////////30MgBCsDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACADQQFqIQMgBEEIaiEEIAhCAXwiCCAHUQ0AIANBEEcNAQwCCwsgASAENgIAIAAgAzYCAEIPIAdCAX0iByAHQg9aG6dBA3RBCGoiAUUNAiAAQQhqIAUgAfwKAAAMAgsgASAENgIAIAJBAjYCzAEgAkEAOgDEASACQQA6ALwBIAJBADYCuAEgAkIQNwOwASACQQA6AKwBIAJBADoApAEgAkEANgKgASACIAc3A5gBIAIgAkGYAWo2AsgBIAIgAikCyAE3AwhB0gogAkEIahATAAsgAEEANgIACyACQdABaiQACwIAC3MBAX9BhP0BQYT9ASgCAEEBajYCACAAQdAAayIAQQA2AiwgAEGQ5wAoAgA2AghBjOcAKAIAIQIgAEGcATYCBCAAIAE2AgAgACACNgIMIABCgNasmfTIk6bDADcDMCAAQccCNgI4IABBATYCLCAAQTBqCAALzwMBCH8jACEIBkBBASAAQd8AakFwcSIGIgAgAEEBTRsiASIAIABBD2pBcHEiAiAAIAJLGyIAQQ9xBH9BAAVBECAAEE0LIgBFBEACf0EAIQIjAEEgayIDJABBjP0BKAIAIgBFBEBBjP0BQZz9ATYCAEGe/QFB/QA7AQBBnP0BQYABOwEAQYz9ASgCACEACyABQQNqQQJ2QQFqIQEDQEEAIQUCQAJAAkAgAEUNACAAQZCBAkYNACAAQQRqIgVBD3ENASAALwECIgQgAWtBA3FBACABIARJGyABaiIHIARJBEAgACAEIAdrIgI7AQIgACACQf//A3FBAnRqIgAgBzsBAiAAQQA7AQAgAEEEaiIFQQ9xRQ0BIANBoy82AgggA0GnATYCBCADQfkcNgIAECsACyABIARLDQIgAC8BACEBAkAgAkUEQEGM/QEgAUECdEGQ/QFqNgIADAELIAIgATsBAAsgAEEAOwEACyADQSBqJAAgBQwDCyADQaMvNgIYIANBkgE2AhQgA0H5HDYCEBArAAsgACICLwEAQQJ0QZD9AWohAAwACwALIQALGSAIJAAQGAALIAAEQCAGBEAgAEEAIAb8CwALIABB0ABqDwsQGAALUAEBfgJAIANBwABxBEAgASADQUBqrYYhAkIAIQEMAQsgA0UNACACIAOtIgSGIAFBwAAgA2utiIQhAiABIASGIQELIAAgATcDACAAIAI3AwgLnQMBBH8gASAAQQRqIgRqQQFrQQAgAWtxIgUgAmogACAAKAIAIgFqQQRrTQR/IAAoAgQiAyAAKAIIIgY2AgggBiADNgIEIAQgBUcEQCAAIABBBGsoAgBBfnFrIgMgBSAEayIEIAMoAgBqIgU2AgAgAyAFQXxxakEEayAFNgIAIAAgBGoiACABIARrIgE2AgALAn8gASACQRhqTwRAIAAgAmoiBCABIAJrQQhrIgE2AgggBEEIaiIFIAFBfHFqQQRrIAFBAXI2AgAgBAJ/IAQoAghBCGsiAUH/AE0EQCABQQN2QQFrDAELIAFnIQMgAUEdIANrdkEEcyADQQJ0a0HuAGogAUH/H00NABpBPyABQR4gA2t2QQJzIANBAXRrQccAaiIBIAFBP08bCyIDQQR0IgFB8PQBajYCDCAEIAFB+PQBaiIBKAIANgIQIAEgBTYCACAEKAIQIAU2AgRB+PwBQfj8ASkDAEIBIAOthoQ3AwAgACACQQhqIgE2AgAgACABQXxxagwBCyAAIAFqC0EEayABNgIAIABBBGoFQQALCwUAEA4AC6gIAg5/An4jAEHwAGsiAyQAIABBADYCiAEgAEEANgIAIAAgAikDkAI3A5ACIAIoAgAiCEEDdCEKIAJBCGoiCyEJAkAgCEUNACACIApqIgdBCGoDQCAJKQMAUA0BIAcgCUcgCUEIaiEJDQALIQkLIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwNgIAFBCGohB0EAIQRBACEFAkACQAJAAkAgASgCACIMBEAgByAMQTBsaiEGIAchBANAIANB4ABqIAQtAABBAnRqIgUgBSgCAEEBajYCACAEQTBqIgQgBkcNAAsgAygCbCIEQQFKDQEgAygCYCEGIAMoAmghBSADKAJkIQQLIAQgBmoiDCAISg0BIAggBGsgBWoQeSABKAIAIgRFBEBBACEFQQAhBkEAIQQMBAsgCiALaiEOIAEgBEEwbGpBCGohECACQZABaiEPIABBkAFqIQggAEEIaiEKQQAhBUEAIQZBACEEA0ACQAJAAkACQCAHLQAAIgFBAmsOAgEAAgsgBCACKAIAIAQgDGtqIgFODQIDQCAPIARBA3QiDWopAwAhESAKIAZBA3RqIAsgDWopAwA3AwAgCCAFQQN0aiARNwMAIAVBAWohBSAGQQFqIQYgBEEBaiIEIAFHDQALIAEhBAwCCyAKIAZBA3RqQgE3AwAgCCAFQQN0akIANwMAIAVBAWohBSAGQQFqIQYMAQsgCyAEQQN0Ig1qKQMAIRECQCABRQRAIANBEGogByAEIBEQjgEMAQsgA0EQaiAHKQMIQgAgBy0AEBsgBCAREI0BCyANIA9qKQMAIREgCSAORgRAIAAgACkDkAIgAykDECARfnw3A5ACCyABRQRAIAMpAyAhEiAKIAZBA3RqIAMpAxg3AwAgCCAFQQN0akIBIBIgCSAORxsgEX43AwAgBUEBaiEFIAZBAWohBgsgBEEBaiEECyAQIAdBMGoiB0cNAAsMAgsgA0EBNgJcIANBADoAJCADQQA6ABwgA0EANgIYIAMgBK03AxAgAyADQRBqNgJYIAMgAykCWDcDCEGlFSADQQhqEBMACyADQQM2AlwgA0EAOgBUIANBADoATCADQQA2AkggA0EAOgA8IANBADoANCADIAI2AjAgA0IANwMoIANBADoAJCADQQA6ABwgA0EANgIYIAMgCKw3A0AgAyAMrDcDECADIANBEGo2AlggAyADKQJYNwMAQdgOIAMQEwALIAAgBTYCiAEgACAGNgIACyACKAIAIgEgBEoEQCAAQZABaiEJIABBCGohByACQZABaiECA0AgAiAEQQN0IghqKQMAIREgByAGQQN0aiAIIAtqKQMANwMAIAkgBUEDdGogETcDACAFQQFqIQUgBkEBaiEGIARBAWoiBCABRw0ACyAAIAU2AogBIAAgBjYCAAsgA0HwAGokAAvXBAIHfwF+IwBBQGoiAiQAAkACQCAAAn8CQAJAAn8CQAJAIAEoAgxFDQACQCABKAIILQAAQSxrDg8BAAAAAAAAAAAAAAAAAAEAC0EBIQcgAkEBNgI8IAJB6i42AjggAiACKQI4NwMgAkAgASACQSBqEBsEQEEBIQMMAQsgAkHw2AApAgA3AxhBASEDIAEgAkEYahAbDQAgAkEBNgI0IAJB7i42AjAgAiACKQIwNwMQIAEgAkEQahAbIQNBACEHCyACQQg2AiwgAkHGEjYCKCACIAIpAig3AwggASACQQhqEBsEQCAAQoGAgICAgICAgH9C////////////ACAHGzcDAAwFCwJAIAEoAgwiBEUNACABKAIIIgYtAAAiBUEwa0H/AXEiCEEJSw0AQQAgCEEKTw0DGgwCCyADDQYLIABBADoAAEEADAQLA0AgASAEQQFrIgQ2AgwgASAGQQFqIgY2AghC////////////ACAJQgp+IAWtQv8Bg3xCMH0gCULLmbPmzJmz5gxVGyEJIARFDQIgBi0AACIFQTBrQf8BcUEJTQ0ACyAFQS5GCw0ECwJAIAEoAgwiA0UNACABKAIIIQQDQEF/IQYCf0EBIAQtAAAiBUEJa0EFSQ0AGkEBIAVBIEYNABogBUHCAUcNAiADQQFGDQIgBC8AAEHCwQJHDQJBfiEGQQILIQUgASADIAZqIgM2AgwgASAEIAVqIgQ2AgggAw0ACwsgAEIAIAl9IAkgBxs3AwALQQELOgAIIAJBQGskAA8LIAFBiRkQOQALIAFB7BsQOQALwwEBAn8jAEFAaiIBJAACQCAAKAIMRQ0AIAAoAggtAABBIHJB7gBHDQAgAUEENgI8IAFB8iM2AjggASABKQI4NwMYQQEhAiAAIAFBGGoQGw0AIAFBBDYCNCABQf8fNgIwIAEgASkCMDcDECAAIAFBEGoQGw0AIAFBBzYCLCABQZwZNgIoIAEgASkCKDcDCCAAIAFBCGoQGw0AIAFBCjYCJCABQZkZNgIgIAEgASkCIDcDACAAIAEQGyECCyABQUBrJAAgAgv9AwIIfwV+IwBBoAJrIgMkACADQQhqIAIgASkDkAIQJQJAIAEQWARAIAAgAygCCCIBNgIAAkAgAUEATA0AIAFBA3QiAUUNACAAQQhqIANBEGogAfwKAAALIAAgAygCkAEiATYCiAECQCABQQBMDQAgAUEDdCIBRQ0AIABBkAFqIANBmAFqIAH8CgAACyAAIAMpA5gCNwOQAkEBIQEMAQsgAigCACIEQQBKBEAgAUGQAWohBiABQQhqIQcgAkEIaiEIIAEoAgBBAWshASADQZgBaiEJQgEhDEIBIQsDQCALIAggBEEBayICQQN0IgVqKQMAIg2BQgBSBEADQCAHIAFBA3QiCmopAwAiDkIBUgRAIAYgCmopAwAiDyAPIAwgC0IBURsiDCALflIEQEEAIQEgAEEAOgAADAYLIAsgDn4hCwsgAUEBayEBIAsgDYFCAFINAAsLIAUgCWogDDcDACALIA1/IQsgDCANfiEMIARBAUogAiEEDQALCyAAIAMoAggiATYCAAJAIAFBAEwNACABQQN0IgFFDQAgAEEIaiADQRBqIAH8CgAACyAAIAMoApABIgI2AogBQQEhAQJAIAJBAEwNACACQQN0IgJFDQAgAEGQAWogA0GYAWogAvwKAAALIAAgAykDmAI3A5ACCyAAIAE6AJgCIANBoAJqJAALng4CDH8CfiMAQeAAayIEJAAgACABKAIAIgM2AgBBfyEMAkACQCADQQBKBEAgAEEIaiEIIANBA3QiBgRAIAggAUEIaiAG/AoAAAsgAkEIaiEHIAIoAgAhBSABKAKIASELQQAhBgNAAkAgCyAGdkEBcQRAIAUgBkwNBCAIIAZBA3QiCWogByAJaikDADcDAAwBCyAIIAZBA3RqKQMAIg9Cf1EEQCAMQQBIIAYhDA0BIARBATYCJCAEQQA6ADwgBEEAOgA0IAQgATYCMCAEQgA3AyggBCAEQShqNgIgIAQgBCkCIDcDAEGxEyAEEBMACyAPQgBTDQQLIAZBAWoiBiADRw0ACwsgABBKAn4gACEGQQAhCSMAQeAFayIDJAACQCACKAIAIghBAEwNACAIQQN0IgBFDQAgA0HgBGogAkEIaiAA/AoAAAsgBigCACIHQQBKBEAgA0HYA2ohBSAHQQN0IgAEQCAFIAZBCGogAPwKAAALIAJBCGohCyADQeAEaiENIAEoAogBIQ5BACEAA0AgDiAAdkEBcQRAIAsgAEEDdCIBaikDACEPIAEgBWpCATcDACABIA1qQgE3AwAgCSAPUHIhCQsgAEEBaiIAIAdHDQALC0EBIQsgA0HIAWohAQJAAkACQCAIQQBKBEAgCEEDdCIKRQ0BIAEgA0HgBGogCvwKAAAMAQsgCEUNASAIQQN0IQoLIANBwAFqIApqIQUgASEAA0AgAEIBIAApAwAiDyAPQn9RGzcDACAAIAVGIABBCGohAEUNAAsCQCAIQQBMDQAgCkUNACADQdACaiABIAr8CgAACyADQcgCaiIAIApqIQFCASEQA0AgACkDCCAQfiEQIABBCGoiACABRw0AC0EAIQsMAQtCASEQCyADQUBrIQECQAJAAn4CQAJAAkACQAJAIAdBAEoEQCAHQQN0IgVFDQEgASADQdgDaiAF/AoAAAwBCyAHRQ0BIAdBA3QhBQsgA0E4aiAFaiENIAEhAANAIABCASAAKQMAIg8gD0J/URs3AwAgACANRiAAQQhqIQBFDQALAkAgB0EATA0AIAVFDQAgA0HQAmogASAF/AoAAAsgA0HIAmoiACAFaiEBQgEhDwNAIAApAwggD34hDyAAQQhqIgAgAUcNAAsgA0HQA2ogBWoiBUEIaiEBIANB2ANqIg0hAAJAA0AgACkDAEJ/UQ0BIAAgBUcgAEEIaiEADQALIAEhAAsgACANIAdBA3RqRg0BIA9QDQUgA0HgBGoiByEAAkAgCw0AIANB2ARqIApqIgVBCGoDQCAAKQMAQn9RDQEgACAFRyAAQQhqIQANAAshAAsgACAHIAhBA3RqRg0CQn8MBAtCASEPCyAJIA8gEFFyQQFxRQRAIANB4ARqIgchAAJAIAsNACADQdgEaiAKaiIFQQhqA0AgACkDAEJ/UQ0BIAAgBUcgAEEIaiEADQALIQALIBBQDQUgACAHIAhBA3RqRg0FIA8gEIFCAFINBQsgD0IAUg0BQgAMAgsgECAPgUIAUg0DCyAQIA9/CyADQeAFaiQADAILIANBATYCNCADQQA6ANwCIANBADoA1AIgAyAGNgLQAiADQgA3A8gCIAMgA0HIAmo2AjAgAyADKQIwNwMYQfotIANBGGoQEwALAkAgC0UEQCACIApqIgxBCGohASACQQhqIgQhAAJAA0AgACkDAEJ/UQ0BIAAgDEcgAEEIaiEADQALIAEhAAsgACAEIAhBA3RqRw0BCyADQQA6ANwCIANBADoA1AIgAyACNgLQAiADQgA3A8gCQgEhDyACKAIAIgAEQCACIABBA3RqIQADQCACKQMIIA9+IQ8gAkEIaiICIABHDQALCyADQQM2AiQgA0EAOgCMAyADQQA6AIQDIAMgBjYCgAMgA0IANwP4AiADQQA6APQCIANBADoA7AIgA0EANgLoAiADIA83A+ACIAMgA0HIAmo2AiAgAyADKQIgNwMIQaQQIANBCGoQEwALIANBAjYCLCADQQA6APQCIANBADoA7AIgAyAGNgLoAiADQgA3A+ACIANBADoA3AIgA0EAOgDUAiADIAI2AtACIANCADcDyAIgAyADQcgCajYCKCADIAMpAig3AxBB2BAgA0EQahATAAshDyAMQQBOBEAgBiAMQQN0aiAPNwMICyAEQeAAaiQADwsgBEECNgJcIARBADoAVCAEQQA6AEwgBCACNgJIIARCADcDQCAEQQA6ADwgBEEAOgA0IAQgATYCMCAEQgA3AyggBCAEQShqNgJYIAQgBCkCWDcDEEGKIiAEQRBqEBMACyAEQQI2AhwgBEEAOgBUIARBADoATCAEQQA2AkggBCAPNwNAIARBADoAPCAEQQA6ADQgBCABNgIwIARCADcDKCAEIARBKGo2AhggBCAEKQIYNwMIQecSIARBCGoQEwAL8QYCDX8CfiMAQYADayIEJAAgBEHgAGogASADEBwhAQJAAkACQCADKAIAIgVBAEoEQCABKAIAIQhBfyEHQQAhAQNAIAEgByAIIAF2QQFxIgYbIQcgBiAJaiEJIAFBAWoiASAFRw0ACyACKAIIIQZBACEBQQAhCAJAIAlBAUcNACAGQQFHDQAgByEIIAIpAxAiESADIAdBA3RqKQMIIhJSDQMLIAJBCGohCSAEQegAaiEKA0AgCiABQQN0akIBNwMAIAFBAWoiASAFRw0ACyAFQQN0IgEEQCAEQfABakEAIAH8CwALIAQgBTYC6AEgBCACKQOYAjcD8AIgBiAIaiAHSiAFIAZOcQ0BDAMLIAIoAgghASAEQQA2AugBIAQgAikDmAI3A/ACIAJBCGohCUF/IQcgASAFSg0CQQAhBSABQQBIDQILIARB8AFqIQogBEHoAGohDCAGQQBKIgsEQEEAIQEgBkEAIAsbIQsgA0EIaiENIAJBmAFqIQ4gAkEQaiEPA0AgDCABIAhqQQN0IgZqIA8gAUEDdCIQaikDACIRNwMAIAYgCmogDiAQaikDADcDACARQgFSBEAgESAGIA1qKQMAUg0ECyABQQFqIgEgC0cNAAsLIAAgAigCADYCACACLQAEIQEgACAFNgIIIAAgAToABAJAIAVBAEwEQCAAIAU2ApABDAELIAVBA3QiAUUiAkUEQCAAQRBqIAwgAfwKAAALIAAgBTYCkAEgAg0AIABBmAFqIAogAfwKAAALIAAgBCkD8AI3A5gCIARBgANqJAAPCyAEQQA6ALwBIARBADoAtAEgBEEANgKwASAEIBI3A6gBIARBADoApAEgBEEAOgCcASAEIAM2ApgBIARCADcDkAEgBEEAOgCMASAEQQA6AIQBIARBADYCgAEgBEEAOgB0IARBADoAbCAEQQA2AmggBCARNwNgIARBBDYC/AIgBCAHrDcDeCAEIARB4ABqNgL4AiAEIAQpAvgCNwMIQZcNIARBCGoQEwALIARBAzYCXCAEQQA6AFQgBEEAOgBMIARBADYCSCAEQQA6ADwgBEEAOgA0IAQgAzYCMCAEQgA3AyggBEEAOgAkIARBADoAHCAEIAk2AhggBEIANwMQIAQgB6w3A0AgBCAEQRBqNgJYIAQgBCkCWDcDAEGrCSAEEBMAC4sEAgt/AX4jAEHwAGsiAyQAIAIoAgAhBgJAAkACQCABLQCIAUEBRgRAIAEoAgAiBCAGRw0BCyADQQhqIAEgAhAcGiAAIAIpA5ACNwOQAiAGQQBMBEBBACEEDAMLIABBkAFqIQggAEEIaiEJIAJBkAFqIQogAkEIaiELIAEtAIgBRQ0BIAFBCGohDEEAIQQDQCAKAn8gAS0AiAFBAUYEQCAMIAdBA3RqKQMAIAIoAgAgAhAnDAELIAYgB0F/c2oLQQN0Ig1qKQMAIQ4gCSAFQQN0aiALIA1qKQMANwMAIAggBEEDdGogDjcDACAEQQFqIQQgBUEBaiEFIAdBAWoiByAGRw0ACwwCCyADQQA6AGQgA0EAOgBcIANBADYCWCADQQA6AEwgA0EAOgBEIAMgAjYCQCADQgA3AzggA0EAOgA0IANBADoALCADQQA2AiggA0EAOgAcIANBADoAFCADIAE2AhAgA0IANwMIIANBBDYCbCADIAasNwNQIAMgBKw3AyAgAyADQQhqNgJoIAMgAykCaDcDAEGBDiADEBMAC0EAIQQDQCAKIAYgB0F/c2pBA3QiAWopAwAhDiAJIAVBA3RqIAEgC2opAwA3AwAgCCAEQQN0aiAONwMAIARBAWohBCAFQQFqIQUgB0EBaiIHIAZHDQALCyAAIAQ2AogBIAAgBTYCACADQfAAaiQAC7IEAgV/A34jAEGAAWsiAyQAAkACQAJAIAEoAgAiBCACKAIAIgVHDQAgASgCiAEgBUcNACAAIAQ2AgAgBEEASgRAIAJBCGohBSAAQQhqIQYgBEEDdCIABEAgBiAFIAD8CgAACyABQZABaiEHIAFBCGohAUEAIQIDQCAHIAJBA3QiAGopAwAiCCAAIAFqKQMAIgkgCCAJUxsiCkIAUw0DIAggCSAIIAlVGyIKQoCAgICAgIAQWQ0EIAAgBWopAwBCf1IEQCAAIAZqIgAgACkDACAIIAl8fDcDAAsgAkEBaiICIARHDQALCyADQYABaiQADwsgA0EDNgJ8IANBADoAdCADQQA6AGwgA0EANgJoIANBADoAXCADQQA6AFQgAyACNgJQIANCADcDSCADQQA6AEQgA0EAOgA8IANBADYCOCADIAWsNwNgIAMgBKw3AzAgAyADQTBqNgJ4IAMgAykCeDcDGEHjDCADQRhqEBMACyADQQI2AiwgA0EAOgBcIANBADoAVCADQQA2AlAgAyAKNwNIIANBADoARCADQQA6ADwgA0EANgI4IAMgAq03AzAgAyADQTBqNgIoIAMgAykCKDcDCEG4HSADQQhqEBMACyADQQI2AiQgA0EAOgBcIANBADoAVCADQQA2AlAgA0L/////////DzcDSCADQQA6AEQgA0EAOgA8IANBADYCOCADIAo3AzAgAyADQTBqNgIgIAMgAykCIDcDEEH2CyADQRBqEBMAC6IMAxV/Bn4BfCMAQZAuayIFJAACQAJAIAAtAMgJQQFGBEAgAkEIaiEKIAIoAggiBkUNASAKIAZBA3RqIQdCASEbIAohBgNAIAYpAwggG34hGyAGQQhqIgYgB0cNAAsgG0IAUg0BCyABIAIgAxAaDAELIAAgChBRIQsgBQJ/IAEtAAQiBkEKRwRAQQsgBi0A0zBBAksNARoLQQpBCkELIAItAAQiBi0A0zBBA0kbIAZBCkYbCzoA6AQgC0EASAR+QgEFIAIgC0EDdGopAxALIRogBUEBNgLwBCAFIBo3A/gEIAVBwAJqIAVB6ARqIgYQNSEHBkAgBUEYaiAGEDUhCUIBIRoGQAJAIAcoAggiCARAIAdBCGoiBiAIQQN0aiEIA0AgBikDCCAafiEaIAZBCGoiBiAIRw0ACyAaQgBXDQELIABBCGohECAAQZgHaiERIABB6ARqIRIgAEG4AmohEyAFQagHaiEGIAVBoAZqIQggBUG4CGohDSAFQcAlaiEUIAVB6AtqIQ4gBUHgCmohDyAFQegtaiEVIBohHwNAIAVB6CVqIBAgHEKAASAaIBx9Ih0gHUKAAVkbIh4QTyEWIAVBwB1qIBMgHCAeEE8hFyAFQZgVaiASIBwgHhBPIRggBUHwDGogESAcIB4QTyEZQgAhGyAdQgBVBEBCgAFCASAfIB9CAVcbIh0gHUKAAVkbIR0DQCAWIBunQQN0IgBqIgwgDCsDACAAIBlqKwMAIiCjOQMAIAAgF2oiDCAMKwMAIAAgGGorAwChICCjOQMAIBtCAXwiGyAdUg0ACwsgBUEBNgKwCCAFIB43A7gIIAVB2ApqIAVBsAhqIBwQJSAFQcTsACkCAEIgiTcC0AogBUELOgC0CCAFIBU2ArAIIAVBATYCkAYgBSAeNwOYBiANIAVBkAZqQgAQJSAFIAcoAgA2ApAGIAUgBy0ABDoAlAYgBSAFKALYCiIANgKYBgJAIABBAEwNACAAQQN0IgBFDQAgCCAPIAD8CgAACyAFIAUoAuALIgA2AqAHAkAgAEEATA0AIABBA3QiAEUNACAGIA4gAPwKAAALIAUgBSkD6Aw3A6gIIAVBADoAgAYgBUEANgCLBiAFQgA3AoQGIAUgBSkC0Ao3AxAgBUEQaiAFQbAIaiAFQZAGaiIAIAVBgAZqECwgBUHE7AApAgBCIIk3AvgFIAVBCzoAtAggBSAUNgKwCCAFQQE2ApAGIAUgHjcDmAYgDSAAQgAQJSAFIAkoAgA2ApAGIAUgCS0ABDoAlAYgBSAFKALYCiIANgKYBgJAIABBAEwNACAAQQN0IgBFDQAgCCAPIAD8CgAACyAFIAUoAuALIgA2AqAHAkAgAEEATA0AIABBA3QiAEUNACAGIA4gAPwKAAALIAUgBSkD6Aw3A6gIIAVBADoAgAYgBUEANgCLBiAFQgA3AoQGIAUgBSkC+AU3AwggBUEIaiAFQbAIaiAFQZAGaiAFQYAGahAsIB9CgAF9IR8gHEKAAXwiHCAaVA0ACwsgCigCACIAQQBMIgoEf0EABSAAQQN0IgZFIghFBEAgBUHAHWogAkEQaiAG/AoAAAsgCEUEQCAFQcgeakEAIAb8CwALIAALIQYgBUIANwPIHyAFIAY2AsAeIAUgBygCADYC6CUgBSAHLQAEOgDsJSAFIAA2AvAlAkAgCg0AIABBA3QiAEUNACAFQfglaiAFQcAdaiAA/AoAAAsgBSAGNgL4JgJAIAZFDQAgBkEDdCIARQ0AIAVBgCdqIAVByB5qIAD8CgAACyAFQgA3A4AoIAtBAE4EQCAFQeglaiALQQN0akIBNwOYAQsgAyAFQeglajYCBCADIAkoAgBBACAEGzYCCCABIAIgAxAaGSAFJAAgCSgCoAIhACAJQQA2AqACIAAEQAZAIAAgACgCACgCBBEAABgECwkACxkgBSQAIAcoAqACIQAgB0EANgKgAiAABEAgACAAKAIAKAIEEQAACwkACyAJKAKgAiEAIAlBADYCoAIgAARAIAAgACgCACgCBBEAAAsgBygCoAIhACAHQQA2AqACIABFDQAgACAAKAIAKAIEEQAACyAFQZAuaiQAC54EAgp/An4jAEGwA2siAyQAIAMgAikDkAI3A6ADIAEoAgAiBCACKAIAIgdKBEAgBCAHayEFIANBoAJqIQYgA0GYAWohCEEAIQQDQCAIIARBA3QiCWpCATcDACAGIAlqQgA3AwAgBEEBaiIEIAVHDQALCwJAIAdBAEwEQCAFIQQMAQsgAkGQAWohCCACQQhqIQkgA0GgAmohCiADQZgBaiELQQAhBiAFIQQDQCAIIAZBA3QiDGopAwAhDSALIAVBA3RqIAkgDGopAwA3AwAgCiAEQQN0aiANNwMAIARBAWohBCAFQQFqIQUgBkEBaiIGIAdHDQALCyADIAQ2ApgCIAMgBTYCkAEgARAxAkAgASgCACIEIAIoAgAiB2siCEEASA0AIAFBCGohBiAHQQBKBEAgAkEIaiEJQQAhBQNAIAkgBUEDdGopAwAiDUIBfCIOQgJYQQAgDqdBAWsbRQRAIA0gBiAFIAhqQQN0aikDAFINAwsgByAFQQFqIgVHDQALCyADIAQ2AggCQCAEQQBMDQAgBEEDdCIBRQ0AIANBEGogBiAB/AoAAAsgACADQZABaiADQQhqECkgA0GwA2okAA8LIANBAjYCrAMgA0EAOgA0IANBADoALCADIAE2AiggA0IANwMgIANBADoAHCADQQA6ABQgAyACNgIQIANCADcDCCADIANBCGo2AqgDIAMgAykCqAM3AwBBoC0gAxATAAukAgEFfyMAQUBqIgUkAAJAIAJFBEAgAyAEKAIAEQAADAELIAUgAykDMDcDOCAFIAP9AAMg/QsDKCAFIAP9AAMQ/QsDGCAFIAP9AAMA/QsDCCABIAJBAWsiCEEEdGoiBygCBEEATA0AQQAhAgNAIAUgAygCACAHKAIIIAJsajYCCCAFIAAoAgQiBigCMCAHKAIMIAJsbCIJIAMoAhBqNgIYAkAgBigCACIGLQAAQQZNBEAgBigCBEUNAQsgBSADKAIYIAlqNgIgCyAHKAIQIAJsIQYCQCAALQDgqAFBAUYEQCAFIAMoAjAgBmo2AjgMAQsgBSAGIAMoAihqNgIwCyAAIAEgCCAFQQhqIAQQcSACQQFqIgIgBygCBEgNAAsLIAVBQGskAAvMAwMEfwF8An4jAEHQAWsiAiQAAkBE////////38NE////////30MgASgCACIDKwMAIgYgBkT////////fQ2QbIAZE////////38NjG/wGIgdCAFUEQCADQQhqIQMgAkEYaiEFAkADQAJAIAUgBEEDdGpE////////38NE////////30MgAysDACIGIAZE////////30NkGyAGRP///////9/DYxv8BjcDACAEQQFqIQQgCEIBfCIIIAdRDQAgA0EIaiEDIARBEEcNAQwCCwsgASADQRBqNgIAIAMrAwghBiAAIAQ2AgAgBEEDdCIBRQ0CIABBCGogAkEYaiAB/AoAAAwCCyABIAM2AgAgAkECNgLMASACQQA6AMQBIAJBADoAvAEgAkEANgK4ASACQhA3A7ABIAJBADoArAEgAkEAOgCkASACQQA2AqABIAIgBzcDmAEgAiACQZgBajYCyAEgAiACKQLIATcDCEHSCiACQQhqEBMACyABIANBEGo2AgAgAysDCCEGIABBADYCAAsgAET////////fw0T////////fQyAGIAZE////////30NkGyAGRP///////9/DYxv8Bj4CiAEgAkHQAWokAAuzAgEFfyAAKAIAIgJFBEBBAA8LIAAgAkEEdGpBBGohBiAAQQRqIQNBACECA0ACQCADKAIMQQFHDQAgAygCBCIFRQ0AIAIEQCAFIAVBH3UiBHMgBGsgAigCBCIEIARBH3UiBHMgBGtPDQELIAMhAgsgA0EQaiIDIAZHDQALQQAhAwJAIAJFDQAgAigCBCIFIAAoAowCIgZvDQAgBSAFQR91IgRzIARrIAZtIgYgASgCBEgNACAGQQQgASgCCCIEQQF0IARBAUYbSg0AAkAgBUEATgRAIAIoAgghAwwBCyAAIAAoAoQCIAIoAgBBAWsiAyAFbGo2AoQCIAAgACgCiAIgAigCCCIAIANsajYCiAIgAkEAIABrIgM2AgggAkEAIAVrNgIECyABIAIgBiADEHQhAwsgAwuIAwEIf0GABCAAKAIEIgdrIAJtIghBAEoEQCABKAIAIgUhBCAIQQFqIgYgBUgEQCAGIAUgBSAIaiAGbSIEakEBayAEbUEDaiIEIARBBG9rIgQgBCAIShshBAsgASAENgIMIAAgBCAFSDoADAJAIARBAkgNAEEBIQUgACgCACEGIAdBAEoEQANAIAAoAgQiBCACIAVsIglIBEADQCAGIARBAnRqIgQgBEEEaygCADYCACAAIAAoAgRBAWoiBDYCBCAEIAlIDQALCyADIAVsIQlBACEEA0AgBiAEQQJ0aigCACEKIAAgACgCBCILQQFqNgIEIAYgC0ECdGogCSAKajYCACAEQQFqIgQgB0cNAAsgBUEBaiIFIAEoAgwiBEgNAAwCCwALA0AgAiAFbCIDIAdKBEADQCAGIAdBAnRqIgQgBEEEaygCADYCACAAIAAoAgRBAWoiBzYCBCADIAdKDQALIAEoAgwhBAsgBUEBaiIFIARIDQALCyAAIAAoAgggBGw2AggLIAhBAEoLBAAgAAupAQIDfgR/IAAgASgCiAEiBjYCACAGQQBKBEAgAUGQAWohByAAQQhqIQAgBkEDdCIFBEAgACAHIAX8CgAACyABQQhqIQhBACEBA0AgCCABQQN0IgVqKQMAQgF9IgIgBSAHaikDACIDfCADfyIEIAJ8IAR/IgJCEVkEQCACQg98IgIgAkIQgX0hAgsgACAFaiACIAMgAiADUxs3AwAgAUEBaiIBIAZHDQALCwvlAQIEfgZ/AkAgAkIBhiIGIAApA5ACIgRCA35TDQAgASgCACIHRQ0AIABBCGohCCAAQZABaiEJIAcgAUEEaiIHaiEKA0AgByEBA0AgCSABLQAAQQN0IgtqIgwpAwAiBSAIIAtqKQMAIgNZBEAgCiABQQFqIgFHDQEMAwsLIAApA5gCIgIgBCAFfyIEIAVCAYYgAyAFQgN+IANTGyIDflMEQCACIAR/IgJC8P//////////AIMgAiACQhBVGyEDCyADIAVXDQEgDCADNwMAIAAgAyAEfiIENwOQAiAEQgN+IAZXDQALCwtlAgJ+An8CQCABKAIAIgRBAEwEQEIBIQIMAQsgAUEIaiEFIAAoAgAhAEIBIQJBACEBA0BCASEDIAAgAXZBAXEEfiAFIAFBA3RqKQMABUIBCyACfiECIAFBAWoiASAERw0ACwsgAgt4AQF/IwBBQGoiASQAIABBEU4EQCABQQI2AjwgAUEAOgA0IAFBADoALCABQQA2AiggAUIQNwMgIAFBADoAHCABQQA6ABQgAUEANgIQIAEgAK03AwggASABQQhqNgI4IAEgASkCODcDAEGfCiABEBMACyABQUBrJAAL0wICBX8EfiMAQSBrIgMkAAJ/IAAoAgAiAigCCCIFIAEoAgAiBCgCCCIGRwRAQQAgAi0AGEEBRw0BGiAELQAYIAVBAEdxIAZBAEdxDAELIABBCGohBQJAIAAoAggiAkUNACAFIAJBA3RqIQRCASEHIAUhAgNAIAIpAwggB34hByACQQhqIgIgBEcNAAsgB0IAUg0AQQAMAQsgAUEIaiEEAkAgASgCCCICRQ0AIAQgAkEDdGohBkIBIQcgBCECA0AgAikDCCAHfiEHIAJBCGoiAiAGRw0ACyAHQgBSDQBBAAwBCyADQRBqIAUQfCADIAQQfEEAIAAoAgApAxAiByAALQAEMQDTMCIIIAMpAxB+fCABKAIAKQMQIgkgAS0ABDEA0zAiCiADKQMIQgF8fnxZDQAaIAMpAwAgCn4gCXwgAykDGEIBfCAIfiAHfFMLIANBIGokAAudAwIKfwN+IwBBkANrIgQkAEEBIQECQCAAKAIAIgdBAEwNACAAQZABaiEIIABBCGohCSAEQRBqIQJBACEBA0ACQCAJIAVBA3QiAGopAwAiDEICUwRAIAEhAAwBCyAAIAhqKQMAIQsgBCABQQFqIgA2AgggCyALQj+HIg2FIA19IQsgDEIBfSEMAkAgAUEATA0AA0AgCyACIAFBAWsiA0EYbGoiBikDAFkNASACIAFBGGxqIgogBv0AAwD9CwMAIAogBikDEDcDECABQQFLIAMhAQ0AC0EAIQELIAIgAUEYbGoiAUIANwMQIAEgDDcDCCABIAs3AwAgACEBCyAFQQFqIgUgB0cNAAsCQCAAQQJOBEAgBEEgaiEFQQEhAQNAIAUgAUEYbCIDaiACIANqQRhrIgMpAwggAykDAH4gAykDEHw3AwAgAUEBaiIBIABHDQALDAELIAANAEEBIQEMAQsgAEEYbCAEakEQaiEAA0AgAikDACILIAIpAxAiDFUhASALIAxXDQEgAkEYaiICIABHDQALCyAEQZADaiQAIAELfAIBfgV/IAAgASkDkAIiAjcDCCAAIAI3AwAgASgCACIDQQBKBEAgAUGQAWohBCABQQhqIQVBACEBA0AgAEEIQQAgBCABQQN0IgZqKQMAIgJCAFkbaiIHIAcpAwAgBSAGaikDAEIBfSACfnw3AwAgAUEBaiIBIANHDQALCwtlAgF8AX8gASgCACIDKwMAIQIgASADQRBqNgIAIAAgAysDCEQAAAAAAAAAAGI6AAggAET////////fw0T////////fQyACIAJE////////30NkGyACRP///////9/DYxv8BjcDAAuIAQMCfwJ+AXsjAEHQAGsiAyQAQbAIEGMgAyACKQIAIgU3A0ggAP0AAwghByAAKQMAIQYgA0FAayIAQQE6AAAgAyAH/QsDMCADIAApAwA3AxggAyAD/QADMP0LAwggAyAGNwMoIAMgBTcDICADIAMpAyg3AwBBASABIANBIGogAxCxAUHsMxBiAAvoBgMFfwF8An4jAEHQBGsiAiQAIAEoAgAiA0EIaiEEAkBE////////38NE////////30MgAysDACIHIAdE////////30NkGyAHRP///////9/DYxv8BiIIQgBXBEBBACEDDAELIAJByANqIQZBACEDA0AgBiADQQN0akT////////fw0T////////fQyAEKwMAIgcgB0T////////fQ2QbIAdE////////38NjG/wGNwMAIANBAWohAyAEQQhqIQQgCUIBfCIJIAhRDQEgA0EQRw0ACyABIAQ2AgAgAkECNgK8AiACQQA6AEQgAkEAOgA8IAJBADYCOCACQhA3AzAgAkEAOgAsIAJBADoAJCACQQA2AiAgAiAINwMYIAIgAkEYajYCuAIgAiACKQK4AjcDEEHSCiACQRBqEBMACyACIAM2AsADIAEgBEEIaiIGNgIAAkBE////////38NE////////30MgBCsDACIHIAdE////////30NkGyAHRP///////9/DYxv8BiIIQgBVBEAgAkHAAmohBEIAIQkDQAJAIAQgBUEDdGpE////////38NE////////30MgBisDACIHIAdE////////30NkGyAHRP///////9/DYxv8BjcDACAFQQFqIQUgBkEIaiEGIAlCAXwiCSAIUQ0AIAVBEEcNAQwDCwsgASAGNgIACyACQRhqIAEQFCAAIAM2AgACQCADQQBMDQAgA0EDdCIBRQ0AIABBCGogAkHIA2ogAfwKAAALIAAgBTYCiAECQCAFQQBMDQAgBUEDdCIBRQ0AIABBkAFqIAJBwAJqIAH8CgAACyAAIAIoAhg2ApACIAAgAi0AHDoAlAIgACACKAIgIgE2ApgCAkAgAUEATA0AIAFBA3QiAUUNACAAQaACaiACQShqIAH8CgAACyAAIAIoAqgBIgE2AqADAkAgAUEATA0AIAFBA3QiAUUNACAAQagDaiACQbABaiAB/AoAAAsgACACKQOwAjcDqAQgAkHQBGokAA8LIAEgBjYCACACQQI2AswEIAJBADoARCACQQA6ADwgAkEANgI4IAJCEDcDMCACQQA6ACwgAkEAOgAkIAJBADYCICACIAg3AxggAiACQRhqNgLIBCACIAIpAsgENwMIQdIKIAJBCGoQEwALWwIBfAF/IAEoAgAiAysDACECIAEgA0EQajYCACAAIAMrAwg5AwggAET////////fw0T////////fQyACIAJE////////30NkGyACRP///////9/DYxv8BjcDAAu9AQECfyMAQaABayICJAAgAkGFjJzAADYCnAEgASABKAIAIgNBCGo2AgAgAysDAPwDIAJBnAFqai0AACEDIAIgARBeIABBADoAiAEgAEEAOgAAIAItAIgBQQFGBEAgACACKAIAIgE2AgACQCABQQBMDQAgAUEDdCIBRQ0AIABBCGogAkEIaiAB/AoAAAsgAEEBOgCIAQsgACACLwGQATsBkAEgACACLQCSAToAkgEgACADOgCYASACQaABaiQAC1sBAn8jAEEQayIFJAACQCABRQ0AIAJBD3EiBkENTw0AQZ04IAZ2QQFxRQ0AIAUgASAAIAZBA3QpA6BmfqdqNgIMIAVBDGogAhCDASAFQRBqJAAPCyADIAQQRQAL6QIBBH8jAEEQayIDJAAgAUH/AUcEQCADIAAoAgAiBTYCDAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQCABQQ9xDg0IAAIDBAoKCgoBBQYHCgsgA0EMahA9DAgLIANBDGoQXwwHCyADKAIMIgIvAAAgAyACQQJqNgIMDAYLIAMoAgwiAigAACADIAJBBGo2AgwMBQsgAygCDCICKAAAIAMgAkEIajYCDAwECyADKAIMIgIuAAAgAyACQQJqNgIMDAMLIAMoAgwiAigAACADIAJBBGo2AgwMAgsgAygCDCICKAAAIAMgAkEIajYCDAwBCyADKAIMIgIoAAAgAyACQQRqNgIMCyECAkACQCABQQR2QQdxDgQEAAIBAgsgAg0CDAQLIAJFDQMMAgsQZgALIAIgBWohAgsgAkUNACABwEEATg0BIAIoAgAhAgwBC0EAIQILIAAgAygCDDYCAAsgA0EQaiQAIAILmgEAIABBAToANQJAIAIgACgCBEcNACAAQQE6ADQCQCAAKAIQIgJFBEAgAEEBNgIkIAAgAzYCGCAAIAE2AhAgA0EBRw0CIAAoAjBBAUYNAQwCCyABIAJGBEAgACgCGCICQQJGBEAgACADNgIYIAMhAgsgACgCMEEBRw0CIAJBAUYNAQwCCyAAIAAoAiRBAWo2AiQLIABBAToANgsLTAEBfwJAIAFFDQAgAUHA4QAQISIBRQ0AIAEoAgggACgCCEF/c3ENACAAKAIMIAEoAgxBABAZRQ0AIAAoAhAgASgCEEEAEBkhAgsgAgt2AQF/IAAoAiQiA0UEQCAAIAI2AhggACABNgIQIABBATYCJCAAIAAoAjg2AhQPCwJAAkAgACgCFCAAKAI4Rw0AIAAoAhAgAUcNACAAKAIYQQJHDQEgACACNgIYDwsgAEEBOgA2IABBAjYCGCAAIANBAWo2AiQLC+4BAQV/IABBkIECSSAAQZD9AU9xBEAgACICQQRrIQFBjP0BKAIAIgUhAwJAA0ACQCADIgBFDQAgAEGQgQJGDQAgASAAIAAvAQIiA0ECdGpGBEAgACADIAJBAmsvAQBqOwECDAMLIAAgASABLwECQQJ0akYEQCACQQJrIgIgAC8BAiACLwEAajsBACAERQRAQYz9ASABNgIAIAEgAC8BADsBAAwECyAEIAFBkP0Ba0ECdjsBAAwDBSAALwEAQQJ0QZD9AWohAyAAIQQMAgsACwsgASAFQZD9AWtBAnY7AQBBjP0BIAE2AgALDwsgABAjC14BA38jACECAkAgAEUNACAAQdAAayIBIAEoAixBAWsiAzYCLCADDQAgASgCBCIBBEAGQCAAIAERAgAaGSACJAAQGAALCyMAIQEGQCAAQdAAaxCHARkgASQAEBgACwsLhwQBB38Cf0GI5wAoAgAiAiAAQQdqQXhxIgNBB2pBeHEiAWohAAJAIAFBACAAIAJNG0UEQCAAPwBBEHRNDQEgABANDQELQez0AUEwNgIAQX8MAQtBiOcAIAA2AgAgAgsiAkF/RwRAIAIgA2oiAEEEa0EQNgIAIABBEGsiBEEQNgIAAkACf0Hw/AEoAgAiAQR/IAEoAggFQQALIAJGBEAgAiACQQRrKAIAQX5xIgZrIgVBBGsoAgAhByABIAA2AgggBSAHQX5xIgFrIgAgACgCAGpBBGstAABBAXEEQCAAKAIEIgQgACgCCCIFNgIIIAUgBDYCBCAAIAMgBmogAWpBEGsiATYCAAwDCyACQRBrDAELIAJBEDYCACACIAA2AgggAiABNgIEIAJBEDYCDEHw/AEgAjYCACACQRBqCyIAIAQgAGsiATYCAAsgACABQXxxakEEayABQQFyNgIAIAACfyAAKAIAQQhrIgFB/wBNBEAgAUEDdkEBawwBCyABQR0gAWciA2t2QQRzIANBAnRrQe4AaiABQf8fTQ0AGkE/IAFBHiADa3ZBAnMgA0EBdGtBxwBqIgEgAUE/TxsLIgFBBHQiA0Hw9AFqNgIEIAAgA0H49AFqIgMoAgA2AgggAyAANgIAIAAoAgggADYCBEH4/AFB+PwBKQMAQgEgAa2GhDcDAAsgAkF/RwuBAQECfwJAAkAgAkEETwRAIAAgAXJBA3ENAQNAIAAoAgAgASgCAEcNAiABQQRqIQEgAEEEaiEAIAJBBGsiAkEDSw0ACwsgAkUNAQsDQCAALQAAIgMgAS0AACIERgRAIAFBAWohASAAQQFqIQAgAkEBayICDQEMAgsLIAMgBGsPC0EAC4EEAEHM4gBBiyYQCkHk4gBB+h9BAUEAEAlB8OIAQbQcQQFBgH9B/wAQBEGI4wBBrRxBAUGAf0H/ABAEQfziAEGrHEEBQQBB/wEQBEGU4wBBqxZBAkGAgH5B//8BEARBoOMAQaIWQQJBAEH//wMQBEGs4wBBuhZBBEGAgICAeEH/////BxAEQbjjAEGxFkEEQQBBfxAEQcTjAEGkIUEEQYCAgIB4Qf////8HEARB0OMAQZshQQRBAEF/EARB3OMAQZEhQQhCgICAgICAgICAf0L///////////8AEAhB6OMAQYghQQhCAEJ/EAhB9OMAQacXQQQQB0GA5ABBuSRBCBAHQYDZAEHCIRAQQcjZAEEEQbUhEAVBkNoAQQJBziEQBUHc2gBBBEHdIRAFQajbABAPQcTbAEEAQZwrEAFB7NsAQQBB4SsQAUGU3ABBAUG6KxABQbzcAEECQeknEAFB5NwAQQNBiCgQAUGM3QBBBEGwKBABQbTdAEEFQc0oEAFB3N0AQQRBhiwQAUGE3gBBBUGkLBABQezbAEEAQbMpEAFBlNwAQQFBkikQAUG83ABBAkH1KRABQeTcAEEDQdMpEAFBjN0AQQRB+yoQAUG03QBBBUHZKhABQazeAEEIQbgqEAFB1N4AQQlBlioQAUH83gBBBkHzKBABQaTfAEEHQcssEAEL9AcCCX8BfiMAQYAEayICJAAgAkEANgIYIAJBMGohBQNAIAMgBWpCATcDACADQRhqIgNBgANHDQALIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwPwAyAAQQhqIQUCQAJAAkACQCAAKAIAIgMEfyAFIANBMGxqIQYgBSEDA0AgAkHwA2ogAy0AAEECdGoiBCAEKAIAQQFqNgIAIANBMGoiAyAGRw0ACyACKAL8AyIDQQFKDQEgAigC8AMhBCACKAL4AyEHIAIoAvQDBUEACyIGIARqIgggAUEIaiIDKAIAIgRKDQIgByAGayAEahB5IAAoAgAiAw0BQQAhBEEAIQMMAwsgAkEBNgLsAyACQQA6ALQDIAJBADoArAMgAkEANgKoAyACIAOtNwOgAyACIAJBoANqNgLoAyACIAIpAugDNwMQQaUVIAJBEGoQEwALIAAgA0EwbGpBCGohBiABQRBqIQkgAkEgaiEKQQAhBEEAIQMDQAJAAkACQCAFLQAAIgBBAmsOAgIAAQsgAyABKAIIIAMgCGtqIgBODQEDQCAJIANBA3RqKQMAIQsgCiAEQRhsaiIHQgE3AxAgByALNwMIIAdCADcDACAEQQFqIQQgA0EBaiIDIABHDQALIAIgBDYCGCAAIQMMAQsgCSADQQN0aikDACELAkAgAEUEQCACQaADaiAFIAMgCxCOAQwBCyACQaADaiAFKQMIQgAgBS0AEBsgAyALEI0BCyACIARBAWoiADYCGCAKIARBGGxqIgQgAv0AA6AD/QsDACAEIAIpA7ADNwMQIANBAWohAyAAIQQLIAYgBUEwaiIFRw0ACwwBCyACQQM2AuwDIAJBADoA5AMgAkEAOgDcAyACQQA2AtgDIAJBADoAzAMgAkEAOgDEAyACIAM2AsADIAJCADcDuAMgAkEAOgC0AyACQQA6AKwDIAJBADYCqAMgAiAErDcD0AMgAiAIrDcDoAMgAiACQaADajYC6AMgAiACKQLoAzcDCEHYDiACQQhqEBMACyABKAIIIgYgA0oEQCABQRBqIQUgAkEgaiEAA0AgBSADQQN0aikDACELIAAgBEEYbGoiB0IBNwMQIAcgCzcDCCAHQgA3AwAgBEEBaiEEIANBAWoiAyAGRw0ACyACIAQ2AhgLIwBB0AJrIgMkACABLQAEIQAgA0EANgKQASADQQA2AgggAyAAOgAEIAMgA0GoAmo2AgAgA/0MAAAAAAAAAAAAAAAAAAAAAP0LA5gCIANBAToAwAIgA0EANgKwAiADIANBoAJqIgA2AsgCIANBkM8ANgKoAiADIACtNwO4AiABIAJBGGogAxCiASADQdACaiQAIAJBgARqJAALtAMCAX8BfiMAQbABayIEJAACQAJAAkAgA0J/UQRAIABCATcDECAAQgE3AwggAEIANwMADAELIAQgATcDoAEgBCACNgKYASAEIAM3A6gBIANQDQEgAUIAIAN9IgVTDQIgASADWQ0CIABCATcDECAAQgE3AwggACABQj+HIAODIAF8NwMACyAEQbABaiQADwsgBEECNgKUASAEQQA6ADwgBEEAOgA0IARBADYCMCAEQQA6ACQgBEEAOgAcIARBADYCGCAEIAE3AxAgBCACrDcDKCAEIARBEGo2ApABIAQgBCkCkAE3AwAgBEGYAWpBkRIgBBB+AAsgBEEAOgCEASAEQQA6AHwgBEEANgJ4IARBADoAbCAEQQA6AGQgBEEANgJgIAQgBTcDWCAEQQA6AFQgBEEAOgBMIARBADYCSCAEQQA6ADwgBEEAOgA0IARBADYCMCAEQQA6ACQgBEEAOgAcIARBADYCGCAEIAE3AxAgBCACrDcDKCAEIAM3A0AgBCADQgF9NwNwIARBBTYCjAEgBCAEQRBqNgKIASAEIAQpAogBNwMIIARBmAFqQYYPIARBCGoQfgALlAMCAX8EfiMAQUBqIgQkAAJAAkAgASkDKCIHQgBSBEAgA0J/UQRAIABCATcDECAAQn83AwggAEIANwMADAMLIAdCP4ciCCADfCEFAn4gAS0AEEEBRgRAIAggBSABKQMIIgZCP4cgA4MgBnwiBiAFIAZTGyAGIAhTGwwBCyAFIAiDCyEGAn4gAS0AIEEBRgRAIAggBSADIAEpAxgiA0I/h4MgA3wiAyADIAVVGyADIAhTGwwBC0J/IAUgB0IAUxsLIQNCfyEFAkAgB0IAUwRAQgEhBSADIAZZDQEMAwsgAyAGVQ0CCyAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQgE3AxAMAgsgBCADNwM4IARCADcDMCAEQQE2AiQgBCACNgIoIARBADoAHCAEQQA6ABQgBEEANgIQIAQgAqw3AwggBCAEQQhqNgIgIAQgBCkCIDcDACAEQShqQfcjIAQQfgALIAAgBjcDACAAIAMgBn0gBXwgB38iA0IBfDcDCCAAQgEgByADQgBXGzcDEAsgBEFAayQAC5kBAQJ/IwBBMGsiAiQAIAAoAgAiA0EhRgRAIAJBATYCLCACQQA6ACQgAkEAOgAcIAJBADYCGCACQiE3AxAgAiACQRBqNgIoIAIgAikCKDcDCEHKCyACQQhqEBMACyAAIANBAWo2AgAgACADQTBsaiIAIAH9AAMg/QsDKCAAIAH9AAMQ/QsDGCAAIAH9AAMA/QsDCCACQTBqJAALuwYCA38BfiMAQeAAayIDJAACQAJAAkAgAS0AEQ0AIAEtABBBAUYEQCADQQE2AiwgA0HBJzYCKCADIAMpAig3AxggASABIANBGGoQGyICOgARIAJFDQIgASgCDEUNASABQb4lEDkACyABIAEoAgwiAkU6ABEgAg0BCyAAQQA6ADAgAEEAOgAADAELIwBB8ABrIgIkACACQQM2AmwgAkHmLjYCaCACIAIpAmg3AyACQAJAIAEgAkEgahAbRQRAIAJB+NgAKQIANwMYIAEgAkEYahAbRQ0BCyADQgE3A1AgA0EAOgBIIANBADoAQCADQQA6ADggA0EAOgAwIANBAzoAKAwBCwJAAkACQCABEGkEQCACQQE2AlQgAkHrLDYCUCACQQA6AGAgAkEAOgBYIAIgAikCUDcDCEECIQQgASACQQhqEBtFDQEMAwsgAkHYAGogARBoQQEhBCACQQE2AlQgAkHrLDYCUCACIAIpAlA3AxAgASACQRBqEBsNAiACLQBgRQ0BCyADIAQ6ACggAyACKQNYNwMwIAMgAi0AYDoAOCADQgE3A1AgA0EAOgBIIANBADoAQAwCCyABQb8uEDkACwJAIAEQaQRAIAJBADoASCACQQA6AEAMAQsgAkFAayABEGgLIANBADoAKCADIAItAGA6ADggAyACKQNYNwMwIAMgAikDQDcDQCADIAItAEg6AEggAkHrLDYCOCACQQE2AjwgAiACKQI4NwMAQgEhBQJAIAEgAhAbRQ0AIAEQaQ0AIAJBKGogARBoIAIpAyhCASACLQAwQQFxGyEFCyADIAU3A1ALIAJB8ABqJAAgA0EBNgIkIANB7C42AiAgAyADKQIgNwMQAkAgASADQRBqEBsNACABLQAQQQFGBEAgA0EBNgJcIANBwSc2AlggAyADKQJYNwMIIAEgASADQQhqEBsiAjoAESACRQRAIAFBli9BtyUgAS0AEBsQOQALIAEoAgxFDQEgAUG+JRA5AAsgASABKAIMIgJFOgARIAJFDQAgAUG3JRA5AAsgACAD/QADKP0LAwAgACAD/QADSP0LAyAgACAD/QADOP0LAxAgAEEBOgAwCyADQeAAaiQAC74CAQZ/IwBBoAFrIgQkACABKAIAIAIoAgBqIgUQeSABQQhqIQYgASgCACIDBEAgASADQQN0aiEHIAYhAwNAIAMpAwAgBSACECcaIAMgB0YgA0EIaiEDRQ0ACwsgACAFQQBMBH9BAAUgAEEIaiEHQQAhAwNAIAcgA0EDdGpCATcDACADQQFqIgMgBUcNAAsgBQs2AgAgBCABKAIAIgE2AggCQCABQQBMDQAgAUEDdCIBRQ0AIARBEGogBiAB/AoAAAsgBEEBOgCQASAEQZwBaiAEQQhqIAAQHCEBIAVBAEoEQCAAQQhqIQYgAkEIaiECIAEoAgAhAUEAIQBBACEDA0AgASADdkEBcUUEQCAGIANBA3RqIAIgAEEDdGopAwA3AwAgAEEBaiEACyADQQFqIgMgBUcNAAsLIARBoAFqJAAL4AICA38BfiMAQdAAayIDJAACQAJAIANBMGogASACQQhqIgQQHCAEEHgiBkIAUgRAIAEtAJgBIgVBB08EQCABLQCIAUEBRgRAIAEoAgBBAUcNAwsgBkKBgICACFkNAwsgBBBXIABBBSACLQAAIAVBBksbOgAAIABBCGogA0EwaiABIAQQHCAEIAEtAJABEDwgA0HQAGokAA8LIANBATYCTCADQQA6AEQgA0EAOgA8IAMgBDYCOCADQgA3AzAgAyADQTBqNgJIIAMgAykCSDcDCEH4HiADQQhqEBMACyADQQE2AiwgA0EAOgBEIANBADoAPCADIAE2AjggA0IANwMwIAMgA0EwajYCKCADIAMpAig3AxBBhCAgA0EQahATAAsgA0EBNgIkIANBADoARCADQQA6ADwgA0EANgI4IAMgBjcDMCADIANBMGo2AiAgAyADKQIgNwMYQbcYIANBGGoQEwALgQIBAn8jAEGwAmsiAyQAIAAgAS0AkQFBCyACLQAAIgQgBEEITRsgAS0AkgEbOgAAIABBCGogA0EQaiIEIAEgAkEIaiICEBwgAiABLQCQARA8IAIQVwJAIAEtALgDQQFGBEAgBCABIAFBmAFqIAIQbAwBCyAALQAAQQhLDQAgA0EQaiIEIAEgAhAcIAIQeEIAUg0AIANBADoAJCADQQA6ABwgAyACNgIYIANCADcDECAALQAAIQAgA0ECNgIMIANBAToAPCADQQA2AjAgA0IANwMoIAMgAEEDdCkCkFg3AjQgAyAENgIIIAMgAykCCDcDAEHGJSADEBMACyADQbACaiQAC90BAQR/IwBBwARrIgQkACAEQQhqIgYgBEGoAmoiByABIANBCGoiBRAcIAUgAS0AkAEQPCACIAYgAxA2IAYgASACIAUQTiAHIARBEGogBRApIAAgAigCADYCACAAIAItAAQ6AAQgACAEKAKoAiIBNgIIAkAgAUEATA0AIAFBA3QiAUUNACAAQRBqIARBsAJqIAH8CgAACyAAIAQoArADIgE2ApABAkAgAUEATA0AIAFBA3QiAUUNACAAQZgBaiAEQbgDaiAB/AoAAAsgACAEKQO4BDcDmAIgBEHABGokAAvaAwIKfwF+IwBBsARrIgQkACAEIAIoAggiBjYCmAICQCAGQQBMDQAgBkEDdCIFRQ0AIARBoAJqIAJBEGogBfwKAAALIAQgAigCkAEiBTYCoAMCQCAFQQBMDQAgBUEDdCIHRQ0AIARBqANqIAJBmAFqIAf8CgAACyAEIAIpA5gCIg43A6gEIAMoAgBBAEoEQCADQQhqIQcgAUEIaiEIIARBqANqIQkgBEGQAWohCiAEQaACaiELIARBCGohDEEAIQEDQCAEIARBmAJqIAEgCCABQQN0IgZqKQMAIAYgB2opAwAQQyAEIAQoAgAiBjYCmAICQCAGQQBMDQAgBkEDdCIFRQ0AIAsgDCAF/AoAAAsgBCAEKAKIASIFNgKgAwJAIAVBAEwNACAFQQN0Ig1FDQAgCSAKIA38CgAACyAEIAQpA5ACIg43A6gEIAFBAWoiASADKAIASA0ACwsgACACKAIANgIAIAItAAQhASAAIAY2AgggACABOgAEAkAgBkEATA0AIAZBA3QiAUUNACAAQRBqIARBoAJqIAH8CgAACyAAIAU2ApABAkAgBUEATA0AIAVBA3QiAUUNACAAQZgBaiAEQagDaiAB/AoAAAsgACAONwOYAiAEQbAEaiQAC5UEAgN/AX4jAEGwAmsiBSQAIAEpAwAgAygCCCADQQhqIgcQJyEGQgEhCAJAIAEtAAgNACAGIAIoAgBODQAgAiAGQQN0aikDCCEICwJAIARCAFMNACAEIAMgBkEDdGopAxAgCH1VDQAgBUEQaiAHIAYgBCAIEEMgBSgCECECAkAgAS0ACEEBRw0AIAJBAWsiAiAGSgRAIAVBGGohByAGIQEDQCAHIAFBA3RqIAcgAUEBaiIBQQN0aikDADcDACABIAJHDQALCyAFIAUoApgBQQFrIgE2ApgBIAEgBkwNACAFQaABaiEHA0AgByAGQQN0aiAHIAZBAWoiBkEDdGopAwA3AwAgASAGRw0ACwsgACADKAIANgIAIAMtAAQhASAAIAI2AgggACABOgAEAkAgAkEATA0AIAJBA3QiAUUNACAAQRBqIAVBGGogAfwKAAALIAAgBSgCmAEiATYCkAECQCABQQBMDQAgAUEDdCIBRQ0AIABBmAFqIAVBoAFqIAH8CgAACyAAIAUpA6ACNwOYAiAFQbACaiQADwsgBUEDNgKsAiAFQQA6AFQgBUEAOgBMIAUgBzYCSCAFQgA3A0AgBUEAOgA8IAVBADoANCAFQQA2AjAgBSAENwMoIAVBADoAJCAFQQA6ABwgBSACNgIYIAVCADcDECAFIAVBEGo2AqgCIAUgBSkCqAI3AwhB3xEgBUEIahATAAvWBwMJfwF+AXsjAEFAaiIFJAACQCACRQRAIAQoAgwhByAEKAIIIQYgBCgCACIAKAIEIQEgACgC/KgBIQggBCgCBCIKKAIAIAQoAhAoAgBsIAEoAjACQCABKAIALQAAQQVJDQBCgICA/I+AgEAhDgJAAkAgAS0AECIBQQprDgICAQALQR8gAS0A0zBna0EDdCkDkFchDgwBC0KAgICAgICAeCEOC2wiCUEASgRAIA79EiEPQQAhAQNAIAEgCGoiAiAP/QsAMCACIA/9CwAgIAIgD/0LABAgAiAP/QsAACABQUBrIgEgCUgNAAsLIAAoAgQiCCgCGCEJIAQoAhQoAgAhCyAEKAIQKAIAIQEgBigCACEMIAooAgAhAiAFIAMoAgA2AgggBygCACENIAUgDCABIAJsbDYCFCAFIAsgAW02AhAgBSANIAIgAUEBa2xqNgIMIAAoAvyoASEBIAVCADcCHCAFIAE2AhggBSAIKQMoNwMoIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwMwIAVBCGoiAiAJEQAAIAQoAhQoAgAiCCAEKAIQKAIAbyIBQQBKBEAgACgCBCIJKAIYIQsgBSADKAIAIAooAgAiCiAGKAIAbCIGIAggAWtsajYCCCAHKAIAIQcgBSABIAZsNgIUIAVBATYCECAFIAcgCiABQQFrbGo2AgwgACgC/KgBIQEgBUIANwIcIAUgATYCGCAFIAkpAyg3AyggBf0MAAAAAAAAAAAAAAAAAAAAAP0LAzAgAiALEQAACyAAKAL8qAEhASAFQQE2AgwgBSABNgIIIAUgBCgCGCIBKAIANgIQIAUgASgCBDYCFCAFIAMoAhA2AhggASgCCCEBIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwMwIAVCADcDKCAFQQA2AiAgBSABNgIcIAAgBCgCHCIBIAEoAgAgBUEIaiAAKAIEQRxqEHEMAQsgBSADKQMwNwM4IAUgA/0AAyD9CwMoIAUgA/0AAxD9CwMYIAUgA/0AAwD9CwMIIAEgAkEBayIKQQR0aiIHKAIEQQBMDQBBACECA0AgBSADKAIAIAcoAgggAmxqNgIIIAUgACgCBCIGKAIwIAcoAgwgAmxsIgggAygCEGo2AhgCQCAGKAIAIgYtAABBBk0EQCAGKAIERQ0BCyAFIAMoAhggCGo2AiALIAcoAhAgAmwhBgJAIAAtAOCoAUEBRgRAIAUgAygCMCAGajYCOAwBCyAFIAYgAygCKGo2AjALIAAgASAKIAVBCGogBBCXASACQQFqIgIgBygCBEgNAAsLIAVBQGskAAvvAgINfwN+IAEtAOCoAUEBRgR/IAFB2KcBagUgASgCACgCEEGIAWoLIQQCQCABKAIIIgNFBEBBACEEDAELIAEgA2pBDGohCSAAQQRqIQogBEEIaiELIAFBwNMAaiEMIAJBCGohDSABQQxqIQIgASgCACgCGEEIaiEOQQAhBANAIA0gAi0AAEEDdCIDaigCACEBIAMgC2opAwAiEachBiADIA5qKQMAIhKnIQcgAyAMaikDACIQpyEIAkAgBEUEQCAAIAY2AhAgACAHNgIMIAAgCDYCCCAAIAE2AgRBASEEDAELAkAgEMQgBEEEdCAKaiIDQRBrIgUoAgAiD6wiECAFNAIEflINACASxCAFNAIIIBB+Ug0AIBHEIAU0AgwgEH5SDQAgBSABIA9sNgIADAELIAFBAkgNACADIAY2AgwgAyAHNgIIIAMgCDYCBCADIAE2AgAgBEEBaiEECyACQQFqIgIgCUcNAAsLIAAgBDYCAAvRAgEGfyMAQRBrIgUkACACKAIAIQQCQAJAIAEgACkDsAFSDQAgBCAAKAK4AUcNACAEQQBMDQEgAkEIaiEGIABBwAFqIQcDQCAGIANBA3QiCGopAwAgByAIaikDAFINASAEIANBAWoiA0cNAAsMAQsgACAENgK4ASAAIAE3A7ABIARBAEoEQCAAQcABaiEGIAJBCGohB0EAIQMDQCAGIANBA3QiCGogByAIaikDADcDACADQQFqIgMgBEcNAAsLIABBCGogACgCACgCACABIAIgACgCqAEgACgCnAFqEEAgAC0A0FJBAUYEQCAAQcACaiAAKAKoASAAKAKcAWogACgCiFMgAhA/CyAALQCEU0EBRw0AIAAoApBTIQIgACgCjFMhAyAAKAKIUyEEIAVBADYAByAFQgA3AwAgAEHg0gBqIAQgAyACIAUQpAELIAVBEGokAAvdBgIGfwJ+IwBBkAFrIgYkACAAKAIAIQUgAgRAIAZBCGogACgCBCACIAUtAAQtANMwEEggACAGKAIIIgQ2AphTQQEhBQJAIARBAEwNACAEQQN0IgRFDQAgAEGg0wBqIAZBEGogBPwKAAALIABBATYCkFMgAigCACIEBEAgAiAEakEEaiEEIAJBBGohAiAAKAIEQQhqIQcDQCAAIAUgByACLQAAQQN0aigCAGwiBTYCkFMgAkEBaiICIARHDQALCyAAIAMgBSAAKAIALQAELQDTMGysECQiAjYClFMgACACNgKIUyAAKAIAIgUtAAQtANMwIQIgAC0A0FJBAUYEQCAAQQA6ANBSCyAAIAI2AsACIAAgACgCECIENgLIAiAEQQBKBEAgAEHQAmohByAAQRhqIQhBACECA0AgByACQQN0IglqIAggCWopAwA3AwAgAkEBaiICIARHDQALCyAAIAAoAphTIgI2AtADAkAgAkEATA0AIAJBA3QiAkUNACAAQdgDaiAAQaDTAGogAvwKAAALQQAhAiAAQQA2AuQFIABBBDoA4AUgAEEANgLYBCAAQfQFaiEEA0AgAiAEakEBNgIAIAJBEGoiAkGAAkcNAAsgAEEANgLAKCAAQQA6AJQIIABBATYCkAggAEIANwOICCAAQgE3A4AIIABCADcD+AcgAEIBNwPwByAAQgA3A+gHIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOYCCAAQQE6ANBSIABBqAhqQQA2AgALAkAgASAFLQAEIgJGDQAgBkEIaiACIAEQqgEgACgCAC0ABCEFIAAgBigCCCICNgLgUgJAIAJBAEwNACACQQJ0IgJFDQAgAEHk0gBqIAZBDGogAvwKAAALIAYoAhwhAiAAQQE6AIRTIABBADYCgFMgACACNgL0UiAAIAEtANMwIgE2AvxSIAAgBS0A0zA2AvhSIAAgAyABIAAoApBTbKwQJCICNgKMUyAAIAIgASAAKAKUUyAAKAKIU2sgACgCAC0ABC0A0zAiA21sajYClFMgACgCmFMiAkUNACAAIAJBA3RqQaDTAGohBSABrSEKIAOtIQsgAEGg0wBqIQIDQCACIAIpAwAgC38gCn43AwAgAkEIaiICIAVHDQALCyAGQZABaiQAC8UBAgJ/AXsgACABaiIC/QwAAAAAAAAAAAAAAAAAAAAA/QsAACAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAMCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAICAC/QwAAAAAAAAAAAAAAAAAAAAA/QsAEEEAIQIgAUEASgRAA0AgBCAAIAJqIgP9AAAAIAP9AAAQ/fABIAP9AAAgIAP9AAAw/fAB/fABIgQgBP3xAf1QIQQgAkFAayICIAFIDQALCyAE/R0AIAT9HQGEUAvFAQICfwF7IAAgAWoiAv0MAAAAAAAAAAAAAAAAAAAAAP0LAAAgAv0MAAAAAAAAAAAAAAAAAAAAAP0LADAgAv0MAAAAAAAAAAAAAAAAAAAAAP0LACAgAv0MAAAAAAAAAAAAAAAAAAAAAP0LABBBACECIAFBAEoEQANAIAQgACACaiID/QAAACAD/QAAEP3kASAD/QAAICAD/QAAMP3kAf3kASIEIAT95QH9UCEEIAJBQGsiAiABSA0ACwsgBP0dACAE/R0BhFALOQAgAAJ/IAFBCE0EQEHQ1gBB4NYAIAEtANMwQQRGGwwBC0Hw1gBBgNcAIAFBCkYbC/0AAgD9CwIACzUAIAAgAUEJTwR/QfDVAEGA1gAgAUEKRhsFQQAgAS0A0zBna0EEdEGA2gBqC/0AAgD9CwIACxoAIABBxNUAQdTVACABQQpGG/0AAgD9CwIACxoAIABBpNUAQbTVACABQQpGG/0AAgD9CwIACzUAIAAgAUEJTwR/QbTUAEHE1AAgAUEKRhsFQQAgAS0A0zBna0EEdEHE2ABqC/0AAgD9CwIAC7cPAhV/Bn4jAEHQC2siAyQAIANBADYC9AYCQCAAKAIIIgVBAEwEQCADIAU2AtgEDAELIABBmAFqIQogA0H4BmohBwNAIAMgCCIEQQFqIgg2AvQGAn9BACAERQ0AGiAKIAZB/wFxQQN0aikDACIZIBlCP4ciGYUgGX0hGQNAIAQgCiAHIARBAWsiC2otAAAiCUEDdGopAwAiGiAaQj+HIhqFIBp9IBlaDQEaIAQgB2ogCToAACAEQQFLIAshBA0AC0EACyAHaiAGOgAAIAZBAWoiBiAFRw0ACyADIAU2AtgEIAVBA3QiBEUNACADQeAEaiAAQRBqIAT8CgAACyADIAAoApABIgY2AuAFAkAgBkEATA0AIAZBA3QiBEUNACADQegFaiAAQZgBaiAE/AoAAAsgAyAAKQOYAiIbNwPoBgJAIAhFDQAgAyAIakH4BmohEiABQQhqIRMgA0HICmohCCADQagIaiEUIANBoAdqIRUgA0GwCGohDSADQagHaiEOIANB0ANqIQ8gA0GwAWohECADQcgCaiELIANBKGohESADQegFaiEKIANB4ARqIQkgA0H4BmohDANAAkAgEyAMLQAAIgdBGGxqIgEpAwgiGSAJIAdBA3QiFmopAwAiHVENACABKQMQIRogASkDACEcIAVBA3QhASAFBEAgA0HYBGoiBCABaiEXQgEhGANAIAQpAwggGH4hGCAEQQhqIgQgF0cNAAsgGFANAQsgAC0ABCEEAkACQCAZQgJZBEAgGiAaQj+HIhiFIBh9QgFWDQELIAQxANMwIAogFmopAwAiGCAYQj+HIhiFIBh9IBl+fkL/B1UNAQsgACgCACEAIAMgBDoAvAIgAyAANgK4AiADIAU2AsACAkAgBUEATA0AIAFFDQAgA0HIAmogCSAB/AoAAAsgAyAGNgLIAwJAIAZBAEwNACAGQQN0IgBFDQAgA0HQA2ogCiAA/AoAAAsgAyAbNwPQBCADIAVBAEwiBAR/QQAFIAFFIgBFBEAgA0EgaiADQcgCaiAB/AoAAAsgAEUEQCADQagBakEAIAH8CwALIAULIgA2AqABIAMgAikDmAIiGTcDqAIgA0HE7AApAgBCIIk3AogHIAMgAigCADYCmAcgAyACLQAEOgCcByADIAU2AqAHAkAgBA0AIAFFDQAgA0GoB2ogA0EgaiAB/AoAAAsgAyAANgKoCAJAIABFDQAgAEEDdCIARQ0AIANBsAhqIANBqAFqIAD8CgAACyADIBk3A7AJIANBywlqQQA2AAAgAyADKQKIBzcDCCADQgA3AsQJIANBADoAwAkgA0EIaiADQZgHaiADQbgCaiADQcAJahAsDAMLIANBIGogA0HYBGogB0IAIBwgGX1CAXwgHCAaQgBTGyIaEEMgAyAAKAIANgK4AiADIAAtAAQ6ALwCIAMgAygCICIBNgLAAgJAIAFBAEwiBQ0AIAFBA3QiBEUNACALIBEgBPwKAAALIAMgAygCqAEiBDYCyAMCQCAEQQBMDQAgBEEDdCIERQ0AIA8gECAE/AoAAAsgAyADKQOwAjcD0AQgAyAFBH9BAAUgAUEDdCIERSIGRQRAIANBwAlqIAsgBPwKAAALIAZFBEAgCEEAIAT8CwALIAELIgQ2AsAKIAMgAikDmAIiGDcDyAsgA0HE7AApAgBCIIk3ArgJIAMgAigCADYCmAcgAyACLQAEOgCcByADIAE2AqAHAkAgBQ0AIAFBA3QiAUUNACAOIANBwAlqIAH8CgAACyADIAQ2AqgIAkAgBEUNACAEQQN0IgFFDQAgDSAIIAH8CgAACyADIBg3A7AJIANBADoAiAcgA0EANgCTByADQgA3AowHIAMgAykCuAk3AxggA0EYaiADQZgHaiADQbgCaiADQYgHahAsIANBIGogA0HYBGogByAZIBp8IhggHSAYfRBDIAMgACgCADYCuAIgAyAALQAEOgC8AiADIAMoAiAiATYCwAICQCABQQBMIgUNACABQQN0IgRFDQAgCyARIAT8CgAACyADIAMoAqgBIgQ2AsgDAkAgBEEATA0AIARBA3QiBEUNACAPIBAgBPwKAAALIAMgAykDsAI3A9AEIAMgBQR/QQAFIAFBA3QiBEUiBkUEQCADQcAJaiALIAT8CgAACyAGRQRAIAhBACAE/AsACyABCyIENgLACiADIAIpA5gCIhg3A8gLIANBxOwAKQIAQiCJNwK4CSADIAIoAgA2ApgHIAMgAi0ABDoAnAcgAyABNgKgBwJAIAUNACABQQN0IgFFDQAgDiADQcAJaiAB/AoAAAsgAyAENgKoCAJAIARFDQAgBEEDdCIBRQ0AIA0gCCAB/AoAAAsgAyAYNwOwCSADQQA6AIgHIANBADYAkwcgA0IANwKMByADIAMpArgJNwMQIANBEGogA0GYB2oiASADQbgCaiADQYgHahAsIAEgA0HYBGogByAaIBkQQyADIAMoApgHIgU2AtgEAkAgBUEATA0AIAVBA3QiAUUNACAJIBUgAfwKAAALIAMgAygCoAgiBjYC4AUCQCAGQQBMDQAgBkEDdCIBRQ0AIAogFCAB/AoAAAsgAyADKQOoCSIbNwPoBgsgDEEBaiIMIBJHDQALCyADQdALaiQAC50DAgV/AX4jAEGgB2siASQAIAAtAAQhAiABQQA2ApgBIAFBADYCECABIAI6AAwgASABQbACaiICNgIIIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwOgAiACQQE6ABggAkEANgIIIAIgAUGoAmoiBDYCICACQZDPADYCACACIAStNwMQIAAoAggiAkEATCIERQRAIAJBA3QiA0UiBUUEQCABQZAFaiAAQRBqIAP8CgAACyAFRQRAIAFBmAZqQQAgA/wLAAsgAiEDCyABIAM2ApAGIAEgASkDoAIiBjcDmAcgAUHE7AApAgBCIIk3AogFIAEgASgCCDYC6AIgASABLQAMOgDsAiABIAI2AvACAkAgBA0AIAJBA3QiAkUNACABQfgCaiABQZAFaiAC/AoAAAsgASADNgL4AwJAIANFDQAgA0EDdCICRQ0AIAFBgARqIAFBmAZqIAL8CgAACyABIAY3A4AFIAFBADYA4wIgASABKQKIBTcDACABQgA3AtwCIAFBADoA2AIgASABQegCaiAAIAFB2AJqECwgAUGgB2okAAv/BQENfyMAIgYgBkHAIWtBQHEiBSQAIAAoAgAhCAJAIAMgA0EQbyINayILQQBKBEBBgAIgCyAIQQFHGyEMIABBBGohDwNAIAAoAhwhBiAFIAQoAggiBzYCCCAFIAQpAgA3AwACQCAHQQFxRQ0AIAUgACgCICAJbCIHIAUoAgBqNgIAIAUoAgQiCkUNACAFIAcgCmo2AgQLIAVBuCFqQQA7AQAgBUIANwOwISAFIAQtAAo6ALohIAhBAEoEQCALIAlrIgcgDCAHIAxIGyEQIAIgBiAJbGohESABIAAoAhggCWxqIQdBACEGA0AgByARIAVBgAFqIAZBAXFBC3RqIAZBAWoiCiAIRhsiByAQIAUgBUGwIWogBiAAKAIURhsgDyAGQQJ0aigCABEBACAAKAIAIgggCiIGSg0ACwsgCSAMaiIJIAtIDQALIA1FDQEgACgCHCEHIAUgBCgCCCIGNgIIIAUgBCkCADcDACADQRBrIQMCQCAGQQFxRQ0AIAUgACgCICADbCIGIAUoAgBqNgIAIAUoAgQiCkUNACAFIAYgCmo2AgQLQQAhBiAFQbghakEAOwEAIAVCADcDsCEgBSAELQAKOgC6ISAIQQBMDQEgAiADIAdsaiECIABBBGohBCABIAAoAhggA2xqIQcDQCAHIAIgBUGAAWogBkEBcUELdGogBkEBaiIBIAhGGyIHQRAgBSAFQbAhaiAGIAAoAhRGGyAEIAZBAnRqKAIAEQEAIAAoAgAiCCABIgZKDQALDAELIA1FDQAgBUG4IWogBCgCCDYCACAFIAQpAgA3A7AhQQAhBiAFQaghakEAOwEAIAVCADcDoCEgBSAELQAKOgCqISAIQQBKBEAgAEEEaiEHA0AgASAFIAVBgAFqIAZBAXFBC3RqIAZBAWoiBCAIRhsiAUEQIAVBsCFqIAVBoCFqIAYgACgCFEYbIAcgBkECdGooAgARAQAgACgCACIIIAQiBkoNAAsLIAAoAhwgA2wiAEUNACACIAUgAPwKAAALJAALqAMBBH8gAUUEQAJAAkACQAJAAkACQCAALQCgAw4FAAECBAMFCyACIAMgACgCsAUiASAAQbQFakEFQR4gAUEBa2drIgAgAEEFThtBAnQoAphSEQEADAQLIAIgAyAAQdQFaiIBIABBtAVqIAAoArAFZ0FobCABKAIEQQNBACABLQAAG2pBAnRqQaTYAGooAgARAQAMAwsgAiADIABB7AVqQR8gACgCsAVna0ECdCgCpFMRBAAMAgsgAiADIABBtAVqQR8gACgCsAVna0ECdCgCsFIRBAAMAQsgACgCgCYiAUUNACAAIAFB8ABsakGQJmohASAAQbQFaiEFIABBkCZqIQADQCACIAMgACAFIAAoAmBBBEEAIAD9AARA/WQbakECdEGw0wBqKAIAEQEAIABB8ABqIgAgAUcNAAsLDwsgACABQQFrIgdBBHRqIgEoAqgDIgRBAEoEQCABKAK0AyEGA0AgACAHIAIgBCAGayIEIAUgBCAFSBsiBCABKAKsA2xqIAMgBCABKAKwA2xqEKUBIAEoArQDIgYgBWoiBSABKAKoAyIESA0ACwsL8BIBAX9BgDJBwDJBiDNBAEHRM0EKQdQzQQBB1DNBAEHlG0HWM0ELEANBgDJBAUHcM0HRM0EMQQ0QAkEEEBUiAEEONgIAQYAyQckiQQJB4DNB6DNBDyAAQQBBAEEAEABBBBAVIgBBEDYCAEGAMkGeJ0ECQeAzQegzQQ8gAEEAQQBBABAAQQQQFSIAQRE2AgBBgDJBziRBAkHgM0HoM0EPIABBAEEAQQAQAEEEEBUiAEESNgIAQYAyQcAkQQJB4DNB6DNBDyAAQQBBAEEAEABBBBAVIgBBEzYCAEGAMkGQGUECQeAzQegzQQ8gAEEAQQBBABAAQYw0QdQ0QaQ1QQBB0TNBFEHUM0EAQdQzQQBBlSVB1jNBFRADQYw0QQFB9DVB0TNBFkEXEAJBBBAVIgBBGDYCAEGMNEGmJUECQfg1QegzQRkgAEEAQQBBABAAQQQQFSIAQRo2AgBBjDRBriVBAkH4NUHoM0EZIABBAEEAQQAQAEEEEBUiAEEbNgIAQYw0QeYjQQJB+DVB6DNBGSAAQQBBAEEAEABBBBAVIgBBHDYCAEGMNEGbJkECQfg1QegzQRkgAEEAQQBBABAAQYA2QcA2QYw3QQBB0TNBHUHUM0EAQdQzQQBBwSJB1jNBHhADQYA2QQFB2DdB0TNBH0EgEAJBBBAVIgBBITYCAEGANkGmJUECQdw3QegzQSIgAEEAQQBBABAAQQQQFSIAQSM2AgBBgDZBriVBAkHcN0HoM0EiIABBAEEAQQAQAEEEEBUiAEEkNgIAQYA2QeYjQQJB3DdB6DNBIiAAQQBBAEEAEABB5DdBpDhB8DhBAEHRM0ElQdQzQQBB1DNBAEHeI0HWM0EmEANB5DdBAUG8OUHRM0EnQSgQAkEEEBUiAEEpNgIAQeQ3QaYlQQJBwDlB6DNBKiAAQQBBAEEAEABBBBAVIgBBKzYCAEHkN0GuJUECQcA5QegzQSogAEEAQQBBABAAQQQQFSIAQSw2AgBB5DdB5iNBAkHAOUHoM0EqIABBAEEAQQAQAEHIOUGIOkHUOkEAQdEzQS1B1DNBAEHUM0EAQYIiQdYzQS4QA0HIOUEBQaA7QdEzQS9BMBACQQQQFSIAQTE2AgBByDlBpiVBAkGkO0HoM0EyIABBAEEAQQAQAEGsO0HwO0G8PEEAQdEzQTNB1DNBAEHUM0EAQfghQdYzQTQQA0GsO0EBQYg9QdEzQTVBNhACQQQQFSIAQTc2AgBBrDtBpiVBAkGMPUHoM0E4IABBAEEAQQAQAEGUPUHYPUGkPkEAQdEzQTlB1DNBAEHUM0EAQZMWQdYzQToQA0GUPUEBQfA+QdEzQTtBPBACQQQQFSIAQT02AgBBlD1BpiVBAkH0PkHoM0E+IABBAEEAQQAQAEEEEBUiAEE/NgIAQZQ9Qa4lQQJB9D5B6DNBPiAAQQBBAEEAEABB/D5BvD9BhMAAQQBB0TNBwABB1DNBAEHUM0EAQe8eQdYzQcEAEANB/D5BAUHMwABB0TNBwgBBwwAQAkEEEBUiAEHEADYCAEH8PkHgEkECQdDAAEHoM0HFACAAQQBBAEEAEABBBBAVIgBBxgA2AgBB/D5BpiVBAkHQwABB6DNBxQAgAEEAQQBBABAAQQQQFSIAQccANgIAQfw+Qa4lQQJB0MAAQegzQcUAIABBAEEAQQAQAEEEEBUiAEHIADYCAEH8PkHmI0ECQdDAAEHoM0HFACAAQQBBAEEAEABB2MAAQZTBAEHcwQBBAEHRM0HJAEHUM0EAQdQzQQBB9B5B1jNBygAQA0HYwABBAUGkwgBB0TNBywBBzAAQAkEEEBUiAEHNADYCAEHYwABB4BJBAkGowgBB6DNBzgAgAEEAQQBBABAAQQQQFSIAQc8ANgIAQdjAAEGmJUECQajCAEHoM0HOACAAQQBBAEEAEABBBBAVIgBB0AA2AgBB2MAAQa4lQQJBqMIAQegzQc4AIABBAEEAQQAQAEGwwgBB8MIAQbzDAEEAQdEzQdEAQdQzQQBB1DNBAEGxJEHWM0HSABADQbDCAEEBQYjEAEHRM0HTAEHUABACQQQQFSIAQdUANgIAQbDCAEHgEkECQYzEAEHoM0HWACAAQQBBAEEAEABBBBAVIgBB1wA2AgBBsMIAQaYlQQJBjMQAQegzQdYAIABBAEEAQQAQAEGUxABB3MQAQazFAEEAQdEzQdgAQdQzQQBB1DNBAEHsIUHWM0HZABADQZTEAEEBQfzFAEHRM0HaAEHbABACQQQQFSIAQdwANgIAQZTEAEHgEkECQYDGAEHoM0HdACAAQQBBAEEAEABBBBAVIgBB3gA2AgBBlMQAQaYlQQJBgMYAQegzQd0AIABBAEEAQQAQAEGIxgBByMYAQZDHAEEAQdEzQd8AQdQzQQBB1DNBAEGdFkHWM0HgABADQYjGAEEBQdjHAEHRM0HhAEHiABACQQQQFSIAQeMANgIAQYjGAEHgEkECQdzHAEHoM0HkACAAQQBBAEEAEABBBBAVIgBB5QA2AgBBiMYAQaYlQQJB3McAQegzQeQAIABBAEEAQQAQAEEEEBUiAEHmADYCAEGIxgBBriVBAkHcxwBB6DNB5AAgAEEAQQBBABAAQQQQFSIAQecANgIAQYjGAEHjHkECQdzHAEHoM0HkACAAQQBBAEEAEABB5McAQaDIAEHoyABBAEHRM0HoAEHUM0EAQdQzQQBBridB1jNB6QAQA0HkxwBBAUGwyQBB0TNB6gBB6wAQAkEEEBUiAEHsADYCAEHkxwBB4BJBAkG0yQBB6DNB7QAgAEEAQQBBABAAQQQQFSIAQe4ANgIAQeTHAEGmJUECQbTJAEHoM0HtACAAQQBBAEEAEABBBBAVIgBB7wA2AgBB5McAQa4lQQJBtMkAQegzQe0AIABBAEEAQQAQAEG8yQBB/MkAQcTKAEEAQdEzQfAAQdQzQQBB1DNBAEGtF0HWM0HxABADQbzJAEEBQZDLAEHRM0HyAEHzABACQQQQFSIAQfQANgIAQbzJAEHgEkECQZTLAEHoM0H1ACAAQQBBAEEAEABBBBAVIgBB9gA2AgBBvMkAQaYlQQJBlMsAQegzQfUAIABBAEEAQQAQAEEEEBUiAEH3ADYCAEG8yQBBriVBAkGUywBB6DNB9QAgAEEAQQBBABAAQc8SQQFBnMsAQaDLAEH4AEH5AEEAQQAQBkHXIkEBQZzLAEGgywBB+ABB+gBBAEEAEAYL0AECBH4FfyABKAIAIgZFBEBBAA8LIAEgBmpBBGohBiAAQQhqIQcgAEGQAWohCCABQQRqIQECQANAIAggAS0AAEEDdCIJaiIKKQMAIgMgByAJaikDACICUw0BIAFBAWoiASAGRw0AC0EADwsgAyAAKQOYAiIEIANCAYYgAiADQgN+IAJTGyICIAApA5ACIAN/IgN+UwRAIAQgA38iAkLw//////////8AgyACIAJCEFUbIQILIAJZBEBBAA8LIAogAjcDACAAIAIgA343A5ACQQELZgEFfyAAKAKsAiICQQBMBEBBfw8LIABBmAJqIQMgAEEIaiEEIAFBCGohAUEAIQACQANAIAEgACADai0AACIFQQN0IgZqKQMAIAQgBmopAwBTDQEgAEEBaiIAIAJHDQALQX8PCyAFCygBAX8gAEHYzwA2AgAgACgCCCEBIABBADYCCCABBEAgARAjCyAAECML9AIBAX8CQCABIAJGBEAMAQsCQAJAIAFBCWtB/wFxQf4BTwRAIAJBCkYEQCAAQX82AhQgAEEBNgIAIABBqAFBqQEgAUEHRhs2AgQPCyACQQlrQf8BcUH+AUkNASAAQX82AhQgAEEBNgIAIABBqgFBqwEgAUEHRhs2AgQPCyABQQhLDQELAkACQCACQQdrDgIBAAILIAFBAmtB+QFxDQELIAEtANMwIgJBCEYEQAwCCyAAAn8CQAJAAkAgAUEFaw4CAQACCyAAQX82AhQgAEEBNgIAIABBrAE2AgQPCyAAQX82AhRBAAwBCyAAQQpBCyACQQNJGyABQQUQVSAAKAIACyIBQQFqNgIAIAAgAUECdGpBrQE2AgQPCwJAAkAgAS0A0zBBA0kNAEELIQMgAUEFaw4GAAEBAQEAAQtBCkEKQQpBCyACLQDTMEEDSRsgAkEKRhsgAkEFRhshAwsgACADIAEgAhBVDwsgAEF/NgIUIABBADYCAAueAgIKfwF+IAAoAgAiAkECTgRAIABBEGohCSAAQQhqIQMgAkECayEBA0AgCSABIgRBBXQiAWohCiABIANqIgVBKGohBiAFKQMgIQtBACEBQQEhBwNAIAcgCiABQQN0IghqKQMAIAsgBiAIaikDAH5RcSEHIAFBAWoiAUEDRw0ACwJAIAdFDQAgBSALIAUpAwB+NwMgIAAgAkEBayICNgIAIAQiASACTg0AA0AgAyABQQV0aiIGIAMgAUEBaiIBQQV0aiII/QADAP0LAwAgBiAI/QADEP0LAxAgASACRw0ACwsgBEEBayEBIARBAEoNAAsLIAJFBEAgAEIBNwMIIABBATYCACAAQdjQACkDADcDECAAQeDQAP0AAwD9CwMYCwv/AQIHfwJ+IAAoAgBBAk4EQCMAQSBrIQMgAEEIaiEGIAFBA3QhB0EBIQUDQCAFIQEDQCAGIAFBBXRqIgQgB2opAwgiCUI/hyIKQn+FIAkgCoV8IAYgAUEBayIIQQV0aiICIAdqKQMIIglCP4ciCkJ/hSAJIAqFfFYEQCADIAT9AAMQ/QsDECADIAT9AAMA/QsDACAEIAIpAxg3AxggBCACKQMQNwMQIAQgAikDCDcDCCAEIAIpAwA3AwAgAiADKQMYNwMYIAIgAykDEDcDECACIAMpAwg3AwggAiADKQMANwMAIAFBAUogCCEBDQELCyAFQQFqIgUgACgCAEgNAAsLC2QBA38CQCABKAIAIgJFBEBBACEBDAELIAEgAkEFdGpBCGohAyAAQQhqIQQgAUEIaiECQQAhAQNAIAQgAUEDdGogAikDADcDACABQQFqIQEgAkEgaiICIANHDQALCyAAIAE2AgALogMCB38EfiAAQQA2AgAgACABKQOQAjcDiAQgACACKQOQAjcDkAQCQCADRQRAIABCADcDmAQgASgCACIFQQBMDQEgAEEIaiEGIAJBkAFqIQcgAUGQAWohCCABQQhqIQlBACEDQQAhAgNAIAkgA0EDdCIEaikDACILQgFSBEAgBCAIaikDACEMIAQgB2opAwAhDSAAIAJBAWoiBDYCACAGIAJBBXRqIgJCADcDGCACIA03AxAgAiAMNwMIIAIgCzcDACABKAIAIQUgBCECCyADQQFqIgMgBUgNAAsMAQsgACADKQOQAjcDmAQgASgCACIFQQBMDQAgAEEIaiEGIANBkAFqIQcgAkGQAWohCCABQZABaiEJIAFBCGohCkEAIQNBACECA0AgCiADQQN0IgRqKQMAIgtCAVIEQCAEIAlqKQMAIQwgBCAIaikDACENIAQgB2opAwAhDiAAIAJBAWoiBDYCACAGIAJBBXRqIgIgDjcDGCACIA03AxAgAiAMNwMIIAIgCzcDACABKAIAIQUgBCECCyADQQFqIgMgBUgNAAsLIAALbAEBfyMAIQMgAS0A0zAgAqdsEBUhAAZAQSgQFSIBQQE6ABggAUEANgIIIAEgADYCICABQZDPADYCACABIACtNwMQGSADJAAgAARAIAAQIwsJAAsgASAANgIkIAFBiNAANgIAIAFBADoAGCABC70BAgV+An8gAUUEQCADIAJQcQ8LQgAgAUEYbCAAaiIKQRBrIgspAwgiBn1CACADGyIFIAIgCikDACIHfSALKQMAIgh/IgkgBSAJVRsiBSACIAd8IAh/IgcgBiAGIAdVGyIGVQRAQQAPCyABQQFrIQECQANAIAQgBCgCACIKQQFrNgIAIApBAEwNASAAIAEgAiALKQMAIAV+fSADIAVCAFJyIAQQsAENASAFIAZRIAVCAXwhBUUNAAtBAA8LQQELuA4CAn4NfyMAQSBrIgkkACAAIAE6AAQgAEGsywA2AgAgACAE/QADAP0LAwggACAE/QADEP0LAxggAEEoakEAQYQI/AsAIABBLGohCyACEDMhCiADKAIEIgEEQCADKAIAIg0gAUEYbGohESAJQQlqIRIgCUEcaiEPA0ACfwJAAkACQCAKQQJIDQAgAiAKaiEHIAohBCACIQMDQAJ/IARBAWsiAUEARyEEAkACQAJAIANBA3FFDQAgAUUNAANAIAMtAABB+wBGDQIgAUEBayIBQQBHIQQgA0EBaiIDQQNxRQ0BIAENAAsLIARFDQECQCADLQAAQfsARg0AIAFBBEkNAANAQYCChAggAygCAEH79u3bB3MiBGsgBHJBgIGChHhxQYCBgoR4Rw0CIANBBGohAyABQQRrIgFBA0sNAAsLIAFFDQELA0AgAyADLQAAQfsARg0CGiADQQFqIQMgAUEBayIBDQALC0EACyIBRQ0BIAEvAABB+/oBRwRAIAcgAUEBaiIDayIEQQJODQEMAgsLIAEgB0cNAQtBfyEBQX8hCAwBCyABIAJrIggNAEECDAELIAAoAighBCACIQMDQCAEQf4HTARAIAMtAAAhDCAAIARBAWoiBzYCKCAEIAtqIAw6AAAgByEECyADQQFqIgMgAUcNAAsgCEECagshEAJAAkACQCANKAIIIgwEQAJAIAAoAigiAUH+B0oEQCABIQQMAQsgACABQQFqIgQ2AiggASALakHbADoAAAsgDCgCAEEATA0CIAxBCGohDkEAIQgDQCAIBEAgACgCKCEEQQAhAwNAIARB/gdMBEAgACAEQQFqIgE2AiggBCALaiADLQChLzoAACABIQQLIANBAWoiA0ECRw0ACwsgDiAIQQN0aikDACEFIAlBADYCGCAJ/QwAAAAAAAAAAAAAAAAAAAAA/QsDCCAJQQhqIQQgBUIAUwRAIAlBLToACEIAIAV9IQUgEiEECwJAAkAgDyAEayIDQRNMBEAgDyEBIANBwAAgBUIBhHmna0HRCWxBDHYiByAFIAdBA3QpA8BLVGtBAWpIDQELAn8gBUL/////D1gEQCAEIAWnEFkMAQsgBUKAyK+gJVoEQCAFIAVCgMivoCWAIgZCgMivoCV+fSEFIAQgBqcQWSEECyAEIAVCgMLXL4AiBqdBAXQvAeBMOwAAIAQgBSAGQoDC1y9+faciAUHAhD1uIgNBAXQvAeBMOwACIAQgASADQcCEPWxrIgFBkM4AbiIDQQF0LwHgTDsABCAEIAEgA0GQzgBsayIBQf//A3FB5ABuIgNBAXQvAeBMOwAGIAQgASADQeQAbGtB//8DcUEBdC8B4Ew7AAggBEEKagsiASAJQQhqRg0BCyAAKAIoIQQgCUEIaiEDA0AgBEH+B0wEQCADLQAAIRMgACAEQQFqIgc2AiggBCALaiATOgAAIAchBAsgA0EBaiIDIAFHDQALCyAIQQFqIgggDCgCAEgNAAsMAQsgDS0AFEEBRgRAIA0pAgwiBUKAgICAEFQNAyAFpyIEIAVCIIinaiEHIAAoAighAwNAIANB/gdMBEAgBC0AACEIIAAgA0EBaiIBNgIoIAMgC2ogCDoAACABIQMLIARBAWoiBCAHRw0ACwwDCyANKQMAIQUjAEEgayIEJAAgBEEANgIYIAT9DAAAAAAAAAAAAAAAAAAAAAD9CwMIIARBCGohASAFQgBTBEAgBEEtOgAIQgAgBX0hBSABQQFyIQELAkACQCAEQRxqIgcgAWsiA0ETTARAIANBwAAgBUIBhHmna0HRCWxBDHYiCCAFIAhBA3QpA8BLVGtBAWpIDQELAn8gBUL/////D1gEQCABIAWnEFkMAQsgBUKAyK+gJVoEQCAFIAVCgMivoCWAIgZCgMivoCV+fSEFIAEgBqcQWSEBCyABIAVCgMLXL4AiBqdBAXQvAeBMOwAAIAEgBSAGQoDC1y9+faciA0HAhD1uIgdBAXQvAeBMOwACIAEgAyAHQcCEPWxrIgNBkM4AbiIHQQF0LwHgTDsABCABIAMgB0GQzgBsayIDQf//A3FB5ABuIgdBAXQvAeBMOwAGIAEgAyAHQeQAbGtB//8DcUEBdC8B4Ew7AAggAUEKagsiByAEQQhqRg0BCyAAQSxqIQwgACgCKCEBIARBCGohCANAIAFB/gdMBEAgCC0AACEOIAAgAUEBaiIDNgIoIAEgDGogDjoAACADIQELIAhBAWoiCCAHRw0ACwsgBEEgaiQADAILIAAoAighBAsgBEH+B0oNACAAIARBAWo2AiggBCALakHdADoAAAsgCiAQayEKIAIgEGohAiANQRhqIg0gEUcNAAsLIAoEQCACIApqIQMgACgCKCEEA0AgBEH+B0wEQCACLQAAIQogACAEQQFqIgE2AiggBCALaiAKOgAAIAEhBAsgAkEBaiICIANHDQALCyAJQSBqJAAgAAuvCAMFfwF8AX4gASsDACEHIABBADoAqAIgAEEAOgAIIAAgBzkDACABLQCoAkEBRgRAIABBCGoiAiABKAIINgIAIAIgAS0ADDoABCAAQQA2AhAgACABKAIQIgM2AhAgA0EASgRAIABBGGohBCABQRhqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALC0EAIQIgAEEANgKYASAAIAEoApgBIgM2ApgBIANBAEoEQCAAQaABaiEEIAFBoAFqIQUDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIAEpA6ACIQggAEEBOgCoAiAAIAg3A6ACCyABKwOwAiEHIABBADoA2AQgAEEAOgC4AiAAIAc5A7ACIAEtANgEQQFGBEAgAEG4AmoiAiABKAK4AjYCACACIAEtALwCOgAEIABBADYCwAIgACABKALAAiIDNgLAAiADQQBKBEAgAEHIAmohBCABQcgCaiEFQQAhAgNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgAEEANgLIAyAAIAEoAsgDIgM2AsgDIANBAEoEQCAAQdADaiEEIAFB0ANqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyABKQPQBCEIIABBAToA2AQgACAINwPQBAsgASsD4AQhByAAQQA6AIgHIABBADoA6AQgACAHOQPgBCABLQCIB0EBRgRAIABB6ARqIgIgASgC6AQ2AgAgAiABLQDsBDoABCAAQQA2AvAEIAAgASgC8AQiAzYC8AQgA0EASgRAIABB+ARqIQQgAUH4BGohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLQQAhAiAAQQA2AvgFIAAgASgC+AUiAzYC+AUgA0EASgRAIABBgAZqIQQgAUGABmohBQNAIAQgAkEDdCIGaiAFIAZqKQMANwMAIAJBAWoiAiADRw0ACwsgASkDgAchCCAAQQE6AIgHIAAgCDcDgAcLIAErA5AHIQcgAEEAOgC4CSAAQQA6AJgHIAAgBzkDkAcgAS0AuAlBAUYEQCAAQZgHaiICIAEoApgHNgIAIAIgAS0AnAc6AAQgAEEANgKgByAAIAEoAqAHIgM2AqAHIANBAEoEQCAAQagHaiEEIAFBqAdqIQVBACECA0AgBCACQQN0IgZqIAUgBmopAwA3AwAgAkEBaiICIANHDQALCyAAQQA2AqgIIAAgASgCqAgiAzYCqAggA0EASgRAIABBsAhqIQQgAUGwCGohBUEAIQIDQCAEIAJBA3QiBmogBSAGaikDADcDACACQQFqIgIgA0cNAAsLIAEpA7AJIQggAEEBOgC4CSAAIAg3A7AJCyAAC5EDAwR/AXwCfiMAQeAFayIBJAAgAUGYAmogABBLIAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGIgZCAFcEQEEAIQIMAQsgAUGYAWohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIFIAVE////////30NkGyAFRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIAdCAXwiByAGUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYC3AUgAUEAOgA0IAFBADoALCABQQA2AiggAUIQNwMgIAFBADoAHCABQQA6ABQgAUEANgIQIAEgBjcDCCABIAFBCGo2AtgFIAEgASkC2AU3AwBB0gogARATAAsgACADNgIACyABIAI2ApABIAFBkAFqIgAQSiABQQhqIgIgAUHYBWogAUGYAmogABAcIAAgAS0AqAMQPCACEFogAUHgBWokAAtbAQN/IwBBgAhrIgEkACABQcAEaiICIAAQSyABQaACaiIDIAAQFCABIAAQFCAAIAAoAgAiAEEIajYCACACIAMgASAAKwMARAAAAAAAAAAAYhCEAiABQYAIaiQAC4QIAgl/AX4jAEGACGsiBCQAIARBwARqIgIgABBLIARBoAJqIgYgABAUIAQgABAUIAQhACMAQaAJayIBJAAgASAGLQAEOgAIIAEgBigCCCIDNgIQIAZBCGohBAJAIANBAEwNACADQQN0IgNFDQAgAUEYaiAGQRBqIAP8CgAACyABQdAGaiIDIAIgAUEIahCTASAAIAMQKAJAAkAgBCgCACIDRQ0AIAQgA0EDdGohBUIBIQogBCEDA0AgAykDCCAKfiEKIANBCGoiAyAFRw0ACyAKQgBSDQAgAi0AuAMhBCABQgA3A+gIIAFBADYC4AcgAUEANgLYBiABQQs6ANQGIAEgAUH4CGoiAjYC0AYgAUQAAAAAAAAAAEQAAAAAAAD4fyAEGzkD8AggAkEBOgAYIAJBADYCCCACIAFB8AhqIgQ2AiAgAkGQzwA2AgAgAiAErTcDECABQdAGaiEGIwBB0ARrIgIkACACIAAoAggiBEEATCIFBH9BAAUgBEEDdCIDRSIHRQRAIAJBwAJqIABBEGogA/wKAAALIAdFBEAgAkHIA2pBACAD/AsACyAECyIDNgLAAyACIAYpA5gCIgo3A8gEIAJBxOwAKQIAQiCJNwK4AiACIAEoAtAGNgIYIAIgAS0A1AY6ABwgAiAENgIgAkAgBQ0AIARBA3QiBEUNACACQShqIAJBwAJqIAT8CgAACyACIAM2AqgBAkAgA0UNACADQQN0IgRFDQAgAkGwAWogAkHIA2ogBPwKAAALIAIgCjcDsAIgAkEANgATIAIgAikCuAI3AwAgAkIANwIMIAJBADoACCACIAJBGGogACACQQhqECwgAkHQBGokAAwBCyABQQA6APAIIAFBADoA0AZBACEDIAItALgDQQFGBEAgAUEIaiACIAJBmAFqIAQQbCABQagCaiABQRBqIAQQKSACLQCcASEHIAIoApgBIQgCQCABKAKoAiIDQQBMDQAgA0EDdCIFRQ0AIAFBwARqIAFBsAJqIAX8CgAACwJAIAEoArADIgVBAEwNACAFQQN0IglFDQAgAUHIBWogAUG4A2ogCfwKAAALIAEgASkDuAQiCjcDyAYgASAHOgDUBiABIAg2AtAGIAEgAzYC2AYCQCADQQBMDQAgA0EDdCIDRQ0AIAFB4AZqIAFBwARqIAP8CgAACyABIAU2AuAHAkAgBUEATA0AIAVBA3QiA0UNACABQegHaiABQcgFaiAD/AoAAAsgAUEBOgDwCCABIAo3A+gIIAFB0AZqIQMLIAFBCGoiBSACIAAgBBBOIAFBADoAuAIgAUIANwOwAiABIAM2AqwCIAFBAToAqAIgBiAFIAFBqAJqEDoLIAFBoAlqJAAgAEGACGokAAuCAQEBfyMAQYAIayIBJAAgAUHABGogABBLIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiIAIAFBwARqIAFBoAJqEJMBIAAQMCAAEDcgAUGACGokAAvVCAINfwJ+IwBB0AVrIgkkACAJQcgEaiICIAAQYCAJQagCaiIHIAAQFCAJQQhqIgQgABAUIAAgACgCACIAQQhqNgIAIAArAwBEAAAAAAAAAABiIQpBACEAIwBB4AVrIgEkACACEDECQAJAAkAgAigCACIFIAQoAggiA2siCEEASA0AIAJBCGohBiAEQRBqIQsgA0EASgRAA0AgCyAAQQN0aikDACIOQgF8Ig9CAlhBACAPp0EBaxtFBEAgDiAGIAAgCGpBA3RqKQMAUg0DCyADIABBAWoiAEcNAAsLIAEgBTYCmAECQCAFQQBMDQAgBUEDdCIARQ0AIAFBoAFqIAYgAPwKAAALIAcgAUGYAWogBBA2IAEgBCkDmAI3A6gDQQAhACACKAIAIgIgBCgCCCIFSgRAIAIgBWshACABQagCaiEDIAFBoAFqIQZBACECA0AgBiACQQN0IghqQgE3AwAgAyAIakIANwMAIAJBAWoiAiAARw0ACwsCQCAFQQBMBEAgACECDAELIARBmAFqIQYgAUGoAmohCCABQaABaiEMQQAhAyAAIQIDQCAGIANBA3QiDWopAwAhDiAMIABBA3RqIAsgDWopAwA3AwAgCCACQQN0aiAONwMAIAJBAWohAiAAQQFqIQAgA0EBaiIDIAVHDQALCyABIAI2AqACIAEgBCgCADYCwAMgASAELQAEIgU6AMQDIAEgADYCyAMCQCAAQQBMDQAgAEEDdCIDRQ0AIAFB0ANqIAFBoAFqIAP8CgAACyABIAI2AtAEAkAgAkEATA0AIAJBA3QiAkUNACABQdgEaiABQagCaiAC/AoAAAsgASABKQOoAzcD2AUCQCAHKAIIIgNFDQAgB0EIaiICIANBA3RqIQNCASEOA0AgAikDCCAOfiEOIAJBCGoiAiADRw0ACyAOQgBSDQAgCg0DIAQQowEMAwsgCkUEQCABQQA6AKgBIAFCADcDoAEgAUEANgKcASABQQA6AJgBIAcgAUHAA2ogAUGYAWoQOgwDCyABIAU6AAggASAANgIQAkAgAEEATA0AIABBA3QiAEUNACABQRhqIAFB0ANqIAD8CgAACyABQZgBaiABQQhqIgIQNSEAIAFBADoAGCABQgA3AxAgAUEANgIMIAFBADoACAZAIAcgACACEDogAUEANgATIAFCADcCDCABIAo6AAggACABQcADaiACEBoMAhkgASQAIAAoAqACIQIgAEEANgKgAiACBEAgAiACKAIAKAIEEQAACwkACwALIAFBAjYCxAMgAUEAOgDEASABQQA6ALwBIAEgAjYCuAEgAUIANwOwASABQQA6AKwBIAFBADoApAEgASAEQQhqNgKgASABQgA3A5gBIAEgAUGYAWo2AsADIAEgASkCwAM3AwBBoC0gARATAAsgACgCoAIhAiAAQQA2AqACIAJFDQAgAiACKAIAKAIEEQAACyABQeAFaiQAIAlB0AVqJAALgQMDBH8BfAJ+IwBBsANrIgEkACABQZgCaiAAEHIgACAAKAIAIgJBCGoiAzYCAAJARP///////9/DRP///////99DIAIrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AYiBkIAVwRAQQAhAgwBCyABQZgBaiEEQQAhAgJAA0AgBCACQQN0akT////////fw0T////////fQyADKwMAIgUgBUT////////fQ2QbIAVE////////38NjG/wGNwMAIAJBAWohAiADQQhqIQMgB0IBfCIHIAZRDQEgAkEQRw0ACyAAIAM2AgAgAUECNgKsAyABQQA6ADQgAUEAOgAsIAFBADYCKCABQhA3AyAgAUEAOgAcIAFBADoAFCABQQA2AhAgASAGNwMIIAEgAUEIajYCqAMgASABKQKoAzcDAEHSCiABEBMACyAAIAM2AgALIAEgAjYCkAEgAUGQAWoiABBKIAFBCGoiAiABQZgCaiAAEGsgAhBaIAFBsANqJAALigcBBn8jAEHQBWsiAyQAIANBwARqIgQgABByIANBoAJqIgEgABAUIAMgABAUIAAgACgCACICQQhqNgIAIAEhACACKwMARAAAAAAAAAAAYiEFIwBB8AZrIgEkACABQagCaiICIAQgA0EIaiIEEGsgACACIAMQNiACIAQgAEEIaiICEGoCQCABLQDABEEBRgRAIAEgAygCADYC0AQgASADLQAEOgDUBCABIAEoAqgCIgI2AtgEAkAgAkEATA0AIAJBA3QiAkUNACABQeAEaiABQbACaiAC/AoAAAsgASABKAKwAyICNgLgBQJAIAJBAEwNACACQQN0IgJFDQAgAUHoBWogAUG4A2ogAvwKAAALIAEgASkDuAQ3A+gGIAFBADYAGyABQgA3AhQgASAFOgAQIAAgAUHQBGogAUEQahAaDAELIAFBqAJqIAIgBBBqIAEtAMAEQQFGBEAgASAAKAIANgLQBCABIAAtAAQ6ANQEIAEgASgCqAIiADYC2AQCQCAAQQBMDQAgAEEDdCIARQ0AIAFB4ARqIAFBsAJqIAD8CgAACyABIAEoArADIgA2AuAFAkAgAEEATA0AIABBA3QiAEUNACABQegFaiABQbgDaiAA/AoAAAsgASABKQO4BDcD6AYgAUEANgAbIAFCADcCFCABIAU6ABAgAUHQBGogAyABQRBqEBoMAQsgASAALQAEOgDQBCABIAAoAggiAjYC2AQCQCACQQBMDQAgAkEDdCICRQ0AIAFB4ARqIABBEGogAvwKAAALIAFBqAJqIAFB0ARqIgYQNSECIAFBADYA2wQgAUIANwLUBCABQQA6ANAEBkAgACACIAYQGiABQRBqIARCABAlIAEgAigCADYC0AQgASACLQAEOgDUBCABIAEoAhAiADYC2AQCQCAAQQBMDQAgAEEDdCIARQ0AIAFB4ARqIAFBGGogAPwKAAALIAEgASgCmAEiADYC4AUCQCAAQQBMDQAgAEEDdCIARQ0AIAFB6AVqIAFBoAFqIAD8CgAACyABIAEpA6ACNwPoBiABQQA2AAsgAUIANwIEIAEgBToAACABQdAEaiADIAEQGhkgASQAIAIoAqACIQAgAkEANgKgAiAABEAgACAAKAIAKAIEEQAACwkACyACKAKgAiEAIAJBADYCoAIgAEUNACAAIAAoAgAoAgQRAAALIAFB8AZqJAAgA0HQBWokAAuhBAMEfwF8An4jAEHgB2siASQAIAFBoAJqIAAQVCAAIAAoAgAiAkEIaiIDNgIAAkBE////////38NE////////30MgAisDACIFIAVE////////30NkGyAFRP///////9/DYxv8BiIGQgBXBEBBACECDAELIAFBoAFqIQRBACECAkADQCAEIAJBA3RqRP///////9/DRP///////99DIAMrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AY3AwAgAkEBaiECIANBCGohAyAHQgF8IgcgBlENASACQRBHDQALIAAgAzYCACABQQI2ArQDIAFBADoA9AUgAUEAOgDsBSABQQA2AugFIAFCEDcD4AUgAUEAOgDcBSABQQA6ANQFIAFBADYC0AUgASAGNwPIBSABIAFByAVqNgKwAyABIAEpArADNwMIQdIKIAFBCGoQEwALIAAgAzYCAAsgASACNgKYASABQZgBahBKIAEgASgCmAEiADYCsAMCQCAAQQBMDQAgAUGgAWohAiAAQQN0IgNFIgRFBEAgAUG4A2ogAiAD/AoAAAsgBA0AIAFBwARqIAIgA/wKAAALIAFCADcDwAUgASAANgK4BCABQcgFaiABQaACaiABQbADahBtIAEgASgCyAUiADYCEAJAIABBAEwNACAAQQN0IgBFDQAgAUEYaiABQdAFaiAA/AoAAAsgAUEQahBaIAFB4AdqJAALtAIBBX8jAEHQBWsiAyQAIANBwARqIgIgABBUIANBoAJqIgEgABAUIAMgABAUIAAgACgCACIEQQhqNgIAIAEhACAEKwMARAAAAAAAAAAAYiEEIwBBwARrIgEkACABQQhqIAIgA0EIahBtIAEgAygCADYCoAIgASADLQAEOgCkAiABIAEoAggiAjYCqAICQCACQQBMDQAgAkEDdCICRQ0AIAFBsAJqIAFBEGogAvwKAAALIAFBqAJqIQUgASABKAKQASICNgKwAwJAIAJBAEwNACACQQN0IgJFDQAgAUG4A2ogAUGYAWogAvwKAAALIAEgASkDmAI3A7gEIAAgBSADEDYgAUEANgATIAFCADcCDCABIAQ6AAggACABQaACaiABQQhqEBogAUHABGokACADQdAFaiQAC64EAwd/AXwCfiMAQeAOayIBJAAgAUGgAmogABBcIAAgACgCACICQQhqIgM2AgACQET////////fw0T////////fQyACKwMAIgggCET////////fQ2QbIAhE////////38NjG/wGIglCAFcEQEEAIQIMAQsgAUGgAWohBEEAIQICQANAIAQgAkEDdGpE////////38NE////////30MgAysDACIIIAhE////////30NkGyAIRP///////9/DYxv8BjcDACACQQFqIQIgA0EIaiEDIApCAXwiCiAJUQ0BIAJBEEcNAAsgACADNgIAIAFBAjYC3A4gAUEAOgA8IAFBADoANCABQQA2AjAgAUIQNwMoIAFBADoAJCABQQA6ABwgAUEANgIYIAEgCTcDECABIAFBEGo2AtgOIAEgASkC2A43AwhB0gogAUEIahATAAsgACADNgIACyABIAI2ApgBIAFBmAFqIgAQSiABQRBqIQQgAUGgAmohBiMAQbAEayICJAAgAiAAKAIAIgM2AgACQCADQQBMBEBBACEDDAELIANBA3QiBUUiB0UEQCACQQhqIABBCGogBfwKAAALIAcNACACQZABakEAIAX8CwALIAJCADcDkAIgAiADNgKIASACQZgCaiAGIAIQZyAEIAIoApgCIgA2AgACQCAAQQBMDQAgAEEDdCIARQ0AIARBCGogAkGgAmogAPwKAAALIAJBsARqJAAgBBBaIAFB4A5qJAALuAMBB38jAEGAEWsiBCQAIARByARqIgUgABBcIARBqAJqIgMgABAUIARBCGoiAiAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhBiMAQYAHayIBJAAgAUEQaiAFIAIiAEEIahBnIAEgACgCADYC4AQgASAALQAEOgDkBCABIAEoAhAiAjYC6AQCQCACQQBMDQAgAkEDdCICRQ0AIAFB8ARqIAFBGGogAvwKAAALIAFB6ARqIQcgASABKAKYASICNgLwBQJAIAJBAEwNACACQQN0IgJFDQAgAUH4BWogAUGgAWogAvwKAAALIAEgASkDoAI3A/gGIAMgByAAEDYgAUEQaiADIAAQPiEDBkAgBkUEQCAFIAAQjAELIAFBADYACyABQgA3AgQgASAGOgAAIAMgAUHgBGogARAaGSABJAACQCADLQDIBEEBRw0AIAMoAsAEIQAgA0EANgLABCAARQ0AIAAgACgCACgCBBEAAAsJAAsCQCADLQDIBEEBRw0AIAMoAsAEIQAgA0EANgLABCAARQ0AIAAgACgCACgCBBEAAAsgAUGAB2okACAEQYARaiQAC4UBAQJ/IwBB0AVrIgEkACABQbADaiAAEBQgACAAKAIAIgJBCGo2AgAgASACKwMA/AM6AKACIAFBCGogABA4IAEgASgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgAUGwAmogAUEQaiAA/AoAAAsgAUGwA2ogAUGgAmoQKCABQdAFaiQAC6IMAwl/A3wDfiMAQdAFayICJAAgACAAKAIAIgNBCGoiATYCAAJARP///////9/DRP///////99DIAMrAwAiCiAKRP///////99DZBsgCkT////////fw2Mb/AYiDkIAVwRAQQAhAwwBCyACQcADaiEEQQAhAwJAA0AgBCADQQN0akT////////fw0T////////fQyABKwMAIgogCkT////////fQ2QbIApE////////38NjG/wGNwMAIANBAWohAyABQQhqIQEgDUIBfCINIA5RDQEgA0EQRw0ACyAAIAE2AgAgAkECNgIUIAJBADoAzAEgAkEAOgDEASACQQA2AsABIAJCEDcDuAEgAkEAOgC0ASACQQA6AKwBIAJBADYCqAEgAiAONwOgASACIAJBoAFqNgIQIAIgAikCEDcDCEHSCiACQQhqEBMACyAAIAE2AgALIAIgAzYCuAMgAkG4A2oiAxAxIAAgACgCACIBQQhqNgIAIAJBoAFqIANE////////38NE////////30MgASsDACIKIApE////////30NkGyAKRP///////9/DYxv8BhAlAkACQAJAAkACfyAAKAIAIgMrAwAiCiAKYQRAIANBCGohAUT////////fw0T////////fQyAKIApE////////30NkGyAKRP///////9/DYxv8BiIOQgBXDQIgAkHIBGohBUIAIQ1BACEDA0ACQCAFIANBA3RqRP///////9/DRP///////99DIAErAwAiCiAKRP///////99DZBsgCkT////////fw2Mb/AY3AwAgA0EBaiEDIAFBCGohASANQgF8Ig0gDlENACADQRBHDQEMBwsLIAIgAzYCwAQgA0EDdCIEBEAgAkEYaiAFIAT8CgAACyACQQE6AJgBIAJBEGoMAQsgAkEAOgCYASADQQhqIQEgAigCqAIiA0EATA0CIANBA3QhBCACQagCagshBSACIAM2AqgCIARFDQIgAkGwAmogBUEIaiAE/AoAAAwCC0EAIQMLIAIgAzYCqAILIAAgAUEIajYCAET////////fw0T////////fQyABKwMAIgogCkT////////fQ2QbIApE////////38NjG/wGIQ4jAEGAAWsiASQAIAJBoAFqIgAQMSAAQYgBaiEFAkAgACgCiAEiBCAAKAIAIgNGBEACQCAEBEAgACAEQQN0aiEGQgEhDSAAIQMDQCADKQMIIA1+IQ0gA0EIaiIDIAZHDQALIA1CAFIhBiAAKQOQAiIPuSEKIA1QBEAgCiELDAQLIARBAEoNASAKIQsMAwtBASEGIAApA5ACIg+5IgshCgwCCyAAQZABaiEIIABBCGohCUEAIQMgCiELA0AgCSADQQN0IgdqKQMAQgF9uSAHIAhqKQMAuaIiDCAKIAsgDEQAAAAAAAAAAGMiBxugIgwgCiAHGyEKIAsgDCAHGyELIANBAWoiAyAERw0ACwwBCyABQQA6AHQgAUEAOgBsIAFBADYCaCABQQA6AFwgAUEAOgBUIAEgADYCUCABQgA3A0ggAUEAOgBEIAFBADoAPCABQQA2AjggAUEAOgAsIAFBADoAJCABIAU2AiAgAUIANwMYIAFBBDYCfCABIAOsNwNgIAEgBKw3AzAgASABQRhqNgJ4IAEgASkCeDcDCEGrDiABQQhqEBMACwJAIApEAAAAAAAAAABjRQRAIAsgDiAGrX25ZEUNAQsgAUEAOgB0IAFBADoAbCABQQA2AmggASAONwNgIAFBADoAXCABQQA6AFQgAUEANgJQIAEgDzcDSCABQQA6AEQgAUEAOgA8IAEgBTYCOCABQgA3AzAgAUEAOgAsIAFBADoAJCABIAA2AiAgAUIANwMYIAFBBDYCFCABIAFBGGo2AhAgASABKQIQNwMAQeQXIAEQEwALIAFBgAFqJAAgABBEIAJB0AVqJAAPCyAAIAE2AgAgAkECNgLMBSACQQA6ADwgAkEAOgA0IAJBADYCMCACQhA3AyggAkEAOgAkIAJBADoAHCACQQA2AhggAiAONwMQIAIgAkEQajYCyAUgAiACKQLIBTcDAEHSCiACEBMAC/gCAwR/AXwCfiMAQdABayIBJAAgASAAKAIAIgIrAwD8AzoACCAAIAJBEGoiAzYCAAJARP///////9/DRP///////99DIAIrAwgiBSAFRP///////99DZBsgBUT////////fw2Mb/AYiBkIAVwRAQQAhAgwBCyABQRhqIQRBACECAkADQCAEIAJBA3RqRP///////9/DRP///////99DIAMrAwAiBSAFRP///////99DZBsgBUT////////fw2Mb/AY3AwAgAkEBaiECIANBCGohAyAHQgF8IgcgBlENASACQRBHDQALIAAgAzYCACABQQI2AswBIAFBADoAxAEgAUEAOgC8ASABQQA2ArgBIAFCEDcDsAEgAUEAOgCsASABQQA6AKQBIAFBADYCoAEgASAGNwOYASABIAFBmAFqNgLIASABIAEpAsgBNwMAQdIKIAEQEwALIAAgAzYCAAsgASACNgIQIAFBCGoiABAwIAAQNyABQdABaiQAC6YBAgR/A35B8PwBKAIAIgAEQANAIAAoAgggASAAa2ohASAAKAIEIgANAAsLIAFBACEAQfj8ASkDACIEQgBSBEADQCAEIAR6IgSIIQYgBcQgBHwiBadBBHQiAkH49AFqKAIAIgEgAkHw9AFqIgJHBEADQCAAIAEoAgBqQQhrIQAgASgCCCIBIAJHDQALCyAGQgGIIQQgBUIBfCEFIAZCAloNAAsLIABrCwYAQdjsAAsHAEGZARAWCwcAQZgBEBYLBwBBlwEQFgsGAEG8yQALBwBBlgEQFgsHAEGVARAWCwcAQZQBEBYLBgBB5McACwcAQZMBEBYLBwBBkgEQFgsHAEGRARAWCwcAQZABEBYLBgBBiMYACwcAQY8BEBYLBwBBjgEQFgsGAEGUxAALBwBBjQEQFgsHAEGMARAWCwYAQbDCAAsHAEGLARAWCwcAQYoBEBYLBwBBiQEQFgsGAEHYwAALBwBBiAEQFgsHAEGHARAWCwcAQYYBEBYLBwBBhQEQFgsFAEH8PgsHAEGEARAWC/UBAQN/IwBBwAdrIgAkACAAQdjsADYCCCAAQRBqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgKAAgJ/BkAgAEG4BmoiASAAQQhqIgIQYCAAQYgCaiIDIAIQOCAAQaAEaiICIAEgAxBwIAIQRAcAIQEgACQAQZSBAkHwMTYCAEGQgQJBADYCACABECYCQEGYgQIoAgBBAUYEQAZAIAEQIhAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHAB2okAAsFAEGUPQvIAwEIfyMAQcAHayIAJAAgAEHY7AA2AgggAEEQaiECA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACADQShqIgNB8AFHDQALIABBADYCgAICfwZAIABBuAZqIgEgAEEIaiICEGAgAEGIAmoiAyACEDggAEGgBGohBSMAQaABayICJAAgAkEIaiIEIAEgAxCRASAFIAQgAykDkAIQJSACIAEoAgAiBDYCCAJAIARBAEwNACAEQQN0IgRFDQAgAkEQaiABQQhqIAT8CgAACyACQQE6AJABIAJBnAFqIAJBCGogBRAcIQEgBSgCACIEQQBKBEAgBUGQAWohBiADQZABaiEHIAEoAgAhCEEAIQNBACEBA0AgCCABdkEBcUUEQCAGIAFBA3RqIAcgA0EDdGopAwA3AwAgA0EBaiEDCyABQQFqIgEgBEcNAAsLIAJBoAFqJAAgBRBEBwAhASAAJABBlIECQeAxNgIAQZCBAkEANgIAIAEQJgJAQZiBAigCAEEBRgRABkAgARAiECoMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQcAHaiQACwUAQaw7C6YHAg1/AX4jAEHAB2siACQAIABB2OwANgIAIABBCGohAgNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgA0EoaiIDQfABRw0ACyAAQQA2AvgBAn8GQCAAQbAGaiIBIAAQVCAAQYACaiIFIAAQOCAAQZgEaiEGIwBB4ABrIgQkACAEQdwAaiABIgMgBRAcIQgCQCAFKAIAIgFBAEwNACABQQN0IgJFDQAgBkEIaiAFQQhqIAL8CgAACwJAIAUoAogBIgdBAEwNACAHQQN0IgJFDQAgBkGQAWogBUGQAWogAvwKAAALIAYgBSkDkAI3A5ACAkAgAUEATARAIAEhAwwBCyAGQZABaiEJIAZBCGohCiAFQQhqIQsgAUEBayECIAgoAgAhDAJAIAMtAIgBQQFxBEAgASEDA0AgASEIIAwgAiIBdkEBcQRAIAsgAUEDdGopAwAiDkIBUg0DIANBAWshDSADIAhKBEADQCAKIAJBA3RqIAogAkEBaiICQQN0aikDADcDACACIA1HDQALCyAHQQFrIQMgASECIAcgCEoEQANAIAkgAkEDdGogCSACQQFqIgJBA3RqKQMANwMAIAIgA0cNAAsLIAMhByANIQMLIAFBAWshAiABQQBKDQALDAILIAEhAwNAIAEhBQJAIAwgAiIBdkEBcUUNACALIAFBA3RqKQMAQgFSDQAgA0EBayEIIAMgBUoEQANAIAogAkEDdGogCiACQQFqIgJBA3RqKQMANwMAIAIgCEcNAAsLIAdBAWshAyABIQIgBSAHSARAA0AgCSACQQN0aiAJIAJBAWoiAkEDdGopAwA3AwAgAiADRw0ACwsgAyEHIAghAwsgAUEBayECIAFBAEoNAAsMAQsgBiAHNgKIASAGIAM2AgAgBEEDNgJYIARBADoATCAEQQA6AEQgBEEANgJAIAQgDjcDOCAEQQA6ADQgBEEAOgAsIAQgBTYCKCAEQgA3AyAgBEEAOgAcIARBADoAFCAEQQA2AhAgBCABrTcDCCAEIARBCGo2AlQgBCAEKQJUNwMAQasmIAQQEwALIAYgBzYCiAEgBiADNgIAIARB4ABqJAAgBhBEBwAhASAAJABBlIECQdAxNgIAQZCBAkEANgIAIAEQJgJAQZiBAigCAEEBRgRABkAgARAiECoMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQcAHaiQACwUAQcg5CwcAQYMBEBYLBwBBggEQFgufBAIFfwF+IwBB0AdrIgAkACAAQdjsADYCCCAAQRBqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgKAAgJ/BkAgAEHABmoiBCAAQQhqIgEQciAAQYgCaiICIAEQOCAAQaAEaiEBIwBBkAFrIgMkACADQQhqIgUgBCACEGsgASACIAUQaiADQZABaiQAAkAgAS0AmAJBAUYEQEHYrAEgASgCACICtzkDAEHgrAEgAgR8IAEgAkEDdGohA0IBIQYgASECA0AgAikDCCAGfiEGIAJBCGoiAiADRw0ACyAGuQVEAAAAAAAA8D8LOQMAQeisASABEFi4OQMAQfCsASABKQOQArk5AwBB+KwBIQIgASgCACIDBEAgASADQQN0aiEEIAEhAwNAIAIgAykDCLk5AwAgAkEIaiECIANBCGoiAyAERw0ACwsgASgCiAEiBEUNASABQYgBaiIDIARBA3RqIQEDQCACIAMpAwi5OQMAIAJBCGohAiADQQhqIgMgAUcNAAsMAQtB2KwBQoCAgICAgID4v383AwALBwAhASAAJABBlIECQcAxNgIAQZCBAkEANgIAIAEQJgJAQZiBAigCAEEBRgRABkAgARAiECoMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQdAHaiQACwUAQeQ3CwcAQYEBEBYLAwAACwQAIwALBgAgACQACwcAQYABEBYLBQBBsicLBQBB+h0LGwAgACABKAIIIAUQGQRAIAEgAiADIAQQhAELCzgAIAAgASgCCCAFEBkEQCABIAIgAyAEEIQBDwsgACgCCCIAIAEgAiADIAQgBSAAKAIAKAIUEQkAC6cBACAAIAEoAgggBBAZBEACQCACIAEoAgRHDQAgASgCHEEBRg0AIAEgAzYCHAsPCwJAIAAgASgCACAEEBlFDQACQCABKAIQIAJHBEAgAiABKAIURw0BCyADQQFHDQEgAUEBNgIgDwsgASACNgIUIAEgAzYCICABIAEoAihBAWo2AigCQCABKAIkQQFHDQAgASgCGEECRw0AIAFBAToANgsgAUEENgIsCwuLAgAgACABKAIIIAQQGQRAAkAgAiABKAIERw0AIAEoAhxBAUYNACABIAM2AhwLDwsCQCAAIAEoAgAgBBAZBEACQCABKAIQIAJHBEAgAiABKAIURw0BCyADQQFHDQIgAUEBNgIgDwsgASADNgIgAkAgASgCLEEERg0AIAFBADsBNCAAKAIIIgAgASACIAJBASAEIAAoAgAoAhQRCQAgAS0ANUEBRgRAIAFBAzYCLCABLQA0RQ0BDAMLIAFBBDYCLAsgASACNgIUIAEgASgCKEEBajYCKCABKAIkQQFHDQEgASgCGEECRw0BIAFBAToANg8LIAAoAggiACABIAIgAyAEIAAoAgAoAhgRCAALC48FAQR/IwBBQGoiBCQAAkAgAUHY4gBBABAZBEAgAkEANgIAQQEhBQwBCwJAIAAgASAALQAIQRhxBH9BAQUgAUUNASABQazgABAhIgNFDQEgAy0ACEEYcUEARwsQGSEGCyAGBEBBASEFIAIoAgAiAEUNASACIAAoAgA2AgAMAQsCQCABRQ0AIAFB3OAAECEiBkUNASACKAIAIgEEQCACIAEoAgA2AgALIAYoAggiAyAAKAIIIgFBf3NxQQdxDQEgA0F/cyABcUHgAHENAUEBIQUgACgCDCAGKAIMQQAQGQ0BIAAoAgxBzOIAQQAQGQRAIAYoAgwiAEUNAiAAQYzhABAhRSEFDAILIAAoAgwiA0UNAEEAIQUgA0Hc4AAQISIBBEAgAC0ACEEBcUUNAgJ/IAYoAgwhAEEAIQICQANAQQAgAEUNAhogAEHc4AAQISIDRQ0BIAMoAgggASgCCEF/c3ENAUEBIAEoAgwgAygCDEEAEBkNAhogAS0ACEEBcUUNASABKAIMIgBFDQEgAEHc4AAQISIBBEAgAygCDCEADAELCyAAQcDhABAhIgBFDQAgACADKAIMEIUBIQILIAILIQUMAgsgA0HA4QAQISIBBEAgAC0ACEEBcUUNAiABIAYoAgwQhQEhBQwCCyADQfzfABAhIgFFDQEgBigCDCIARQ0BIABB/N8AECEiAEUNASACKAIAIQMgBEEIakEAQTj8CwAgBCADQQBHOgA7IARBfzYCECAEIAE2AgwgBCAANgIEIARBATYCNCAAIARBBGogA0EBIAAoAgAoAhwRAQAgBCgCHCIAQQFGBEAgAiAEKAIUQQAgAxs2AgALIABBAUYhBQwBC0EAIQULIARBQGskACAFC/ABAQN/IwBBwAdrIgAkACAAQdjsADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGwBmoiASAAEFQgAEGAAmoiAiAAEDggAEGYBGoiAyABIAIQbSADEEQHACEBIAAkAEGUgQJBsDE2AgBBkIECQQA2AgAgARAmAkBBmIECKAIAQQFGBEAGQCABECIQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABBwAdqJAALMgAgACABKAIIQQAQGQRAIAEgAiADEIYBDwsgACgCCCIAIAEgAiADIAAoAgAoAhwRAQALGQAgACABKAIIQQAQGQRAIAEgAiADEIYBCwvLAQECfyMAQdAAayIDJABBASEEAkACQCAAIAFBABAZDQBBACEEIAFFDQAgAUH83wAQISIBRQ0AIAIoAgAiBEUNASADQRhqQQBBOPwLACADQQE6AEsgA0F/NgIgIAMgADYCHCADIAE2AhQgA0EBNgJEIAEgA0EUaiAEQQEgASgCACgCHBEBACADKAIsIgBBAUYEQCACIAMoAiQ2AgALIABBAUYhBAsgA0HQAGokACAEDwsgA0HFJzYCCCADQeUDNgIEIANBuRw2AgAQKwALCgAgACABQQAQGQsFAEGANgsPAEGU5wBBkCY2AgAQGAALggMCBX8BfiMAQTBrIgAkAAJAAkBBgP0BKAIAIgEEQCABKQMwIgVCgH6DQoDWrJn0yJOmwwBSDQEgACAFQoHWrJn0yJOmwwBSBH8gAUHQAGoFIAEoAiwLNgIsIAEoAgAiAygCBCEEIwBBEGsiASQAIAFByAI2AgwjAEEQayICJAAgAiAENgIMIABBJGoiBCACKAIMNgIAIARBBGogAUEMaigCADYCACACQRBqJAAgAUEQaiQABkBB1OUAIAMgAEEsakHU5QAoAgAoAhARBwAEQEGU5wAoAgAhASAEKAIAIQIGQCAAKAIsIgMgAygCACgCCBECACEDGAUgACADNgIIIAAgAjYCBCAAIAE2AgAQKwwEC0GU5wAoAgAhASAAIAAoAiQ2AhQgACABNgIQECsMAxkgACQAIABBJGoiACgCACEBIABBADYCACABBEAjACECBkAgASAAQQRqKAIAEQAAGSACJAAQGAALCwkACwALECsACyAAQZTnACgCADYCIBArAAsACx0AIABBAUcEQCABQTBrKAIMEEwACyABQSBqEIgBC+oBAQN/IwBB4BBrIgAkACAAQdjsADYCCCAAQRBqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgKAAgJ/BkAgAEGoBGoiASAAQQhqIgIQXCAAQYgCaiIDIAIQFCABIAMQjAEHACEBIAAkAEGUgQJBoDE2AgBBkIECQQA2AgAgARAmAkBBmIECKAIAQQFGBEAGQCABECIQKgwCGSAAJAAGQBAXGSAAJAAQGAALCQALAAsJAQsQF0EADAELQQELIABB4BBqJAALCABBCCAAEE0LBwBB/wAQFgupBAEFf0EIIAAoAgQiAhAzQQFqIgEQTSIABH8CfyABQYAETwRAIAEEQCAAIAIgAfwKAAALIAAMAQsgACABaiEDAkAgACACc0EDcUUEQAJAIABBA3FFBEAgACEBDAELIAFFBEAgACEBDAELIAAhAQNAIAEgAi0AADoAACACQQFqIQIgAUEBaiIBQQNxRQ0BIAEgA0kNAAsLIANBfHEhBAJAIANBwABJDQAgASAEQUBqIgVLDQADQCABIAIoAgA2AgAgASACKAIENgIEIAEgAigCCDYCCCABIAIoAgw2AgwgASACKAIQNgIQIAEgAigCFDYCFCABIAIoAhg2AhggASACKAIcNgIcIAEgAigCIDYCICABIAIoAiQ2AiQgASACKAIoNgIoIAEgAigCLDYCLCABIAIoAjA2AjAgASACKAI0NgI0IAEgAigCODYCOCABIAIoAjw2AjwgAkFAayECIAFBQGsiASAFTQ0ACwsgASAETw0BA0AgASACKAIANgIAIAJBBGohAiABQQRqIgEgBEkNAAsMAQsgA0EESQRAIAAhAQwBCyABQQRJBEAgACEBDAELIANBBGshBSAAIQEDQCABIAItAAA6AAAgASACLQABOgABIAEgAi0AAjoAAiABIAItAAM6AAMgAkEEaiECIAFBBGoiASAFTQ0ACwsgASADSQRAA0AgASACLQAAOgAAIAJBAWohAiABQQFqIgEgA0cNAAsLIAALBUEACwsHAEH+ABAWC7wMAgd/AX4jAEGgEWsiBCQAIARBgA9qIAAgASACEJQBIAJBCGohBgJAIAIoAggiBQRAIAYgBUEDdGohB0IBIQsgBiEFA0AgBSkDCCALfiELIAVBCGoiBSAHRw0ACyALUA0BCyAALQC4A0UEQCAEQdgGaiAAIAYQHCAGEHghCyAEQgA3A8gOQQAhBSAEQQA2AsANIARBADYCuAwgBEELOgC0DCAEIARB2A5qIgA2ArAMIAQgC7k5A9AOIABBAToAGCAAQQA2AgggACAEQdAOaiIBNgIgIABBkM8ANgIAIAAgAa03AxAgBigCACIAQQBMIgZFBEAgAEEDdCIBRSIFRQRAIARBiApqIAJBEGogAfwKAAALIAVFBEAgBEGQC2pBACAB/AsACyAAIQULIARCADcDkAwgBCAFNgKICyAEIAQoArAMNgLYBiAEIAQtALQMOgDcBiAEIAA2AuAGAkAgBg0AIABBA3QiAEUNACAEQegGaiAEQYgKaiAA/AoAAAsgBCAFNgLoBwJAIAVFDQAgBUEDdCIARQ0AIARB8AdqIARBkAtqIAD8CgAACyAEQgA3A/AIIARBADoAlgogBEEBOwGUCiAEQQA2ApAKIAQgAzoAiAogBCAEQdgGajYCjAogBEGAD2ogAiAEQYgKahAaDAELIAQgBEGwDGogACAGEBwoAgA2AqwMIARBiApqIAAgAEGYAWogBhBsIAQgBCgCkAoiBzYCgAkgB0EASgRAIARBiAlqIQAgB0EDdCIFBEAgACAEQZgKaiAF/AoAAAsgAkEQaiEIQQAhBSAEKAKsDCEJA0AgCSAFdkEBcQRAIAAgBUEDdCIKaiAIIApqKQMANwMACyAFQQFqIgUgB0cNAAsLQQshACAEQQs6ANgGIARB4AZqIARBrAxqIARBgAlqQQEQPCAEQbAMaiAEQdgGahA1IQUCQCACLQAEIghBCkcEQCAILQDTMEECSw0BC0EKQQsgAS0ABCIAQQpGIAAtANMwQQNJchshAAsgBCAAOgC4BCAEIAc2AsAEAkAgB0EATA0AIAdBA3QiAEUNACAEQcgEaiAEQZgKaiAA/AoAAAsGQCAEQdgGaiAEQbgEahA1IQAGQCAEQZgCaiAEQZAKaiIHIARBgAlqECkgBCAEKAKICjYCuAQgBCAELQCMCjoAvAQgBCAEKAKYAiIBNgLABAJAIAFBAEwNACABQQN0IgFFDQAgBEHIBGogBEGgAmogAfwKAAALIAQgBCgCoAMiATYCyAUCQCABQQBMDQAgAUEDdCIBRQ0AIARB0AVqIARBqANqIAH8CgAACyAEIAQpA6gENwPQBiAEQQA6ABAgBEIANwMIIARBADYCBCAEQQI6AAAgBEG4BGogBSAEEDogBEGYAmogBUEIaiAHECkgBCAFKAIANgK4BCAEIAUtAAQ6ALwEIAQgBCgCmAIiATYCwAQCQCABQQBMDQAgAUEDdCIBRQ0AIARByARqIARBoAJqIAH8CgAACyAEIAQoAqADIgE2AsgFAkAgAUEATA0AIAFBA3QiAUUNACAEQdAFaiAEQagDaiAB/AoAAAsgBCAEKQOoBDcD0AYgBEEANgCjAiAEQQA2AqACIARBADoAmAIgBCAEQbgEajYCnAIgBEGICmogACAEQZgCahAaIAQgAEEIaiAGECkgBCAAKAIANgKYAiAEIAAtAAQ6AJwCIAQgBCgCACIBNgKgAgJAIAFBAEwNACABQQN0IgFFDQAgBEGoAmogBEEIaiAB/AoAAAsgBCAEKAKIASIBNgKoAwJAIAFBAEwNACABQQN0IgFFDQAgBEGwA2ogBEGQAWogAfwKAAALIAQgBCkDkAI3A7AEIARBADYACyAEQQA2AgggBCADOgAAIAQgBEGYAmo2AgQgBEGAD2ogAiAEEBoZIAQkACAAKAKgAiEBIABBADYCoAIgAQRABkAgASABKAIAKAIEEQAAGAQLCQALGSAEJAAgBSgCoAIhACAFQQA2AqACIAAEQCAAIAAoAgAoAgQRAAALCQALIAAoAqACIQEgAEEANgKgAiABBEAgASABKAIAKAIEEQAACyAFKAKgAiEAIAVBADYCoAIgAEUNACAAIAAoAgAoAgQRAAALIARBoBFqJAAL9QEBA38jAEHwEmsiACQAIABB2OwANgIIIABBEGohAwNAIAIgA2oiAUEBOgAYIAFCADcDECABQQA2AgggAUEANgIgIAFBrC82AgAgAkEoaiICQfABRw0ACyAAQQA2AoACAn8GQCAAQbgGaiIBIABBCGoiAhBcIABBiAJqIgMgAhA4IABBoARqIgIgASADEGcgAhBEBwAhASAAJABBlIECQZAxNgIAQZCBAkEANgIAIAEQJgJAQZiBAigCAEEBRgRABkAgARAiECoMAhkgACQABkAQFxkgACQAEBgACwkACwALCQELEBdBAAwBC0EBCyAAQfASaiQAC/4FAgp/An4jAEHgDmsiAyQAIAMgAS0ABCIGOgDABSADIAEoAggiBDYCyAUCQCAEQQBMDQAgBEEDdCIERQ0AIANB0AVqIAFBEGogBPwKAAALBkACQAJAIAAoApgCIgQEQCAAQZgCaiIFIARBA3RqIQhCASENIAUhBANAIAQpAwggDX4hDSAEQQhqIgQgCEcNAAsgDUIBUg0BCyADIAY6AJAKBkAgA0GYCmoiBCAAIANByAVqEG4gBBAxIAIgA0GQCmoiBBAoIAQgASACED4hBRgDIANBwAVqIABBkAJqIAIQPiEGIAFBCGohCCADQdACaiEHQQAhBANAIAQgB2pCATcDACAEQRhqIgRBgANHDQALIAgoAgAiCUEATARAQQAhBAwCCyABQRBqIQogAEEIaiELIANBwAJqIQxBACEBQQAhBANAIAsgAUEDdCIHaikDACENIAcgCmopAwAhDiAMIARBGGxqIgdCATcDECAHIA43AwggByANNwMAIARBAWohBCABQQFqIgEgCUcNAAsMAQsgA0EBNgK8AiADQQA6AKQKIANBADoAnAogAyAFNgKYCiADQgA3A5AKIAMgA0GQCmo2ArgCIAMgAykCuAI3AwAGQEH7GyADEBMYAgALIAMgBDYCuAIGQCACIANBuAJqIAYQogEgA0EYaiIBIAAgAiAIEJUBIANBADYAEyADQgA3AgwgA0EAOgAIIAUgASADQQhqEBoZIAMkAAJAIAYtAMgEQQFHDQAgBigCwAQhACAGQQA2AsAEIABFDQAGQCAAIAAoAgAoAgQRAAAYAwsJAAsZIAMkAAJAIAUtAMgEQQFHDQAgBSgCwAQhACAFQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwkACwJAIAYtAMgEQQFHDQAgBigCwAQhACAGQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACwJAIAUtAMgEQQFHDQAgBSgCwAQhACAFQQA2AsAEIABFDQAgACAAKAIAKAIEEQAACyADQeAOaiQACwUAQYw0C9UJBA5/EXsDfgF8IAD9AAMgIhf9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFSAAKAIYIQggACgCECEJIAAoAgwhCiAAKAIIIQYgACgCACELIBf9GwIhByAAKAIEIgxBCE4EQCAX/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLCAkKCwgJCgsICQoL/Qz/////AAAAAP////8AAAAA/U4hFiAGrSEhIAesISIgBkEATCENQQghAANAIAEhBCAAIQEgCCAEQQN0IgJqIgD9AAAwIRggAiAJaiID/QAAMCETIAD9AAAgIRkgA/0AACAhECAA/QAAECEaIAP9AAAQIREgAP0AAAAhGyAD/QAAACESAkAgDUUEQCACIAtqIQ79DAAAAAAAAAAAAAAAAAAAAAAhFCAWIQ9BACECA0AgFCAOIAIgCmxqIgX9AAAAIBX9USIcIBz9SCAF/QAAECAV/VEiHSAd/Uj9UCAF/QAAMCAV/VEiHiAe/UggBf0AACAgFf1RIh8gH/1I/VD9UP1QIRQgGCAPIBMgHv1J/U79uQEhGCAZIA8gECAf/Un9Tv25ASEZIBogDyARIB39Sf1O/bkBIRogGyAPIBIgHP1J/U79uQEhGyAP/QwBAAAAAAAAAAEAAAAAAAAA/a4BIQ8gEiAc/fcBIRIgESAd/fcBIREgECAf/fcBIRAgEyAe/fcBIRMgAkEBaiICIAZHDQALDAEL/QwAAAAAAAAAAAAAAAAAAAAAIRQLIAMgEv0LAAAgACAb/QsAACADIBH9CwAQIAAgGv0LABAgAyAQ/QsAICAAIBn9CwAgIAMgE/0LADAgACAY/QsAMAJAIBT9ZEUNACANDQADQCAIIARBA3QiAGohAyAAIAtqIQIgACAJaiEAQgAhIANAIAArAAAiIyAjYQRAIAIgCiAgp2xqKwAAIiMgI2IEQCAAICM5AAAgAyAgICJ8NwAACyAgQgF8IiAgIVINAQsLIARBAWoiBCABRw0ACwsgAUEIaiIAIAxMDQALCyABIAxIBEAgFyAP/Q0ICQoLCAkKCwgJCgsICQoL/Qz/////AAAAAP////8AAAAA/U4hEyAGrSEhIAesISIgBkEATCEDA0ACQCADDQBBAiAMIAFrIgAgAEECThsiBEEDdP0PIRQgCyABQQN0IgBqIQIgACAJaiIF/QAAACEQIAAgCGoiB/0AAAAhEUEAIQD9DAAAAAAAAAAAAAAAAAAAAAAhEiATIQ8DQCASIAIgACAKbGr9AAAAIBX9Uf0MAAAAAAAA8P8AAAAAAADw/yAU/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9UiIWIBb9SP1QIRIgESAPIBAgFv1J/U79uQEhESAP/QwBAAAAAAAAAAEAAAAAAAAA/a4BIQ8gECAW/fcBIRAgAEEBaiIAIAZHDQALIAUgEP0LAAAgByAR/QsAACAS/WRFDQAgASAEaiECIAEhBANAIAggBEEDdCIAaiEFIAAgC2ohByAAIAlqIQBCACEgA0AgACsAACIjICNhBEAgByAKICCnbGorAAAiIyAjYgRAIAAgIzkAACAFICAgInw3AAALICBCAXwiICAhUg0BCwsgBEEBaiIEIAJIDQALCyABQQJqIgEgDEgNAAsLC+wBAQN/IwBBwAZrIgAkACAAQdjsADYCACAAQQhqIQMDQCACIANqIgFBAToAGCABQgA3AxAgAUEANgIIIAFBADYCICABQawvNgIAIAJBKGoiAkHwAUcNAAsgAEEANgL4AQJ/BkAgAEGgBGoiASAAEBQgAEGAAmoiAiAAEBRB2KwBIAEgAhB6uDkDAAcAIQEgACQAQZSBAkGAMTYCAEGQgQJBADYCACABECYCQEGYgQIoAgBBAUYEQAZAIAEQIhAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEHABmokAAvqBwMSfwx7AnwgAP0AAyAiE/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEXIAAoAggiBkEASgRAIwBBgAFrIQEgACgCGCEHIAAoAhAhCCAAKAIMIQkgACgCBCEKIAAoAgAhCyAT/RsDIQwgE/0bAiENIAAoAhRBA3QhDgNAIAggBSAObCIPaiIQKwAAIh8hICALIAUgCWxqIhEhAyAKIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAACIT/QsEECAA/QwAAAAAAADw/wAAAAAAAPD/Ihb9CwQAIABBIGohACAEQQFrIgQNAAtB/f8/IAJBCG0iACAAQf3/P04bIQQgAkEITgRAQQEgBCAEQQFMGyESQQAhACAB/QAEcCEUIAH9AARgIRggAf0ABFAhGSAB/QAEQCEaIAH9AAQwIRsgAf0ABCAhHCAB/QAEECEdIAH9AAQAIR4DQCABIB4gA/0AAAAgF/1RIhX99wEiHv0LBAAgASAdIBUgFf1I/VAiHf0LBBAgASAcIAP9AAAQIBf9USIV/fcBIhz9CwQgIAEgGyAVIBX9SP1QIhv9CwQwIAEgGiAD/QAAICAX/VEiFf33ASIa/QsEQCABIBkgFSAV/Uj9UCIZ/QsEUCABIBggA/0AADAgF/1RIhX99wEiGP0LBGAgASAUIBUgFf1I/VAiFP0LBHAgA0FAayEDIABBAWoiACASRw0ACwsCQCACIARBA3RrIgJBB0oNACACQQFKBEADQCAWIAP9AAAAIBf9USIU/fcBIRYgEyAUIBT9SP1QIRMgAkEDSyACQQJrIQIgA0EQaiEDDQALCyACQQFHQQAhAg0AIBYgA/0AAAAgF/1R/Qz//////////wAAAAAAAAAA/U79DAAAAAAAAAAAAAAAAAAA8P/9UCIU/fcBIRYgEyAUIBT9SP1QIRMLIBAgIP0UIhQgFP1IIAH9AAQQIBP9UCAB/QAEMP1QIAH9AARQ/VAgAf0ABHD9UCIYIAH9AAQAIAH9AAQg/fcBIAH9AARAIAH9AARg/fcB/fcBIBb99wEiFv1QIhMgE/0NCAkKCwwNDg8AAQIDBAUGByITIBP9SP1QIBYgE/33ASAU/fcB/VAgGP1QIhP9IQAiIDkAACACDQALAkAgHyAfYg0AIB8gIGENACATIBf9DQABAgMEBQYHAAECAwQFBgchFkEAIQADQCAAIgJBEGohACAWIAIgEWr9AAAAIBf9USIT/UcgEyAT/Uj9UP1kIgNFDQALIAcgD2ogBSAMbCANaiACIANoakEDdmqsNwAACyAFQQFqIgUgBkcNAAsLC6cJAw5/EXsBfSAA/QADICIa/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRYgACgCGCEIIAAoAhAhCSAAKAIMIQogACgCCCEGIAAoAgAhCyAa/RsCIQ4gACgCBCIMQRBOBEAgGv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCwgJCgsICQoLCAkKCyEbIAZBAEwhB0EQIQADQCACIQMgACECIAggA0ECdCIEaiIA/QAAMCEQIAQgCWoiAf0AADAhESAA/QAAICESIAH9AAAgIRMgAP0AABAhFCAB/QAAECEVIAD9AAAAIRcgAf0AAAAhGAJAIAdFBEAgBCALaiEN/QwAAAAAAAAAAAAAAAAAAAAAIRkgGyEPQQAhBANAIBAgD/25ASAQIBEgDSAEIApsaiIF/QAAMCAW/VEiHP1D/VIhECASIA/9uQEgEiATIAX9AAAgIBb9USId/UP9UiESIBQgD/25ASAUIBUgBf0AABAgFv1RIh79Q/1SIRQgFyAP/bkBIBcgGCAF/QAAACAW/VEiH/1D/VIhFyAcIBz9QiAdIB39Qv1QIB4gHv1C/VAgHyAf/UL9UCAZ/VAhGSAP/QwBAAAAAQAAAAEAAAABAAAA/a4BIQ8gESAc/esBIREgEyAd/esBIRMgFSAe/esBIRUgGCAf/esBIRggBEEBaiIEIAZHDQALDAEL/QwAAAAAAAAAAAAAAAAAAAAAIRkLIAEgGP0LAAAgACAX/QsAACABIBX9CwAQIAAgFP0LABAgASAT/QsAICAAIBL9CwAgIAEgEf0LADAgACAQ/QsAMAJAIBn9ZEUNACAHDQADQCAIIANBAnQiAGohBCAAIAtqIQUgACAJaiEBQQAhAANAIAEqAAAiICAgWwRAIAUgACAKbGoqAAAiICAgXARAIAEgIDgAACAEIAAgDmo2AAALIABBAWoiACAGRw0BCwsgA0EBaiIDIAJHDQALCyACQRBqIgAgDEwNAAsLIAIgDEgEQCAaIA/9DQgJCgsICQoLCAkKCwgJCgshGyAGQQBMIQQDQAJAIAQNACALIAJBAnQiAGohA/0MAACA/wAAgP8AAID/AACA/0EEIAwgAmsiASABQQROGyIBQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIU/U8hFSAAIAlqIgX9AAAAIRAgACAIaiIH/QAAACERQQAhAP0MAAAAAAAAAAAAAAAAAAAAACESIBshDwNAIBEgD/25ASARIBAgAyAAIApsav0AAAAgFv1RIBT9TiAV/VAiE/1D/VIhESAP/QwBAAAAAQAAAAEAAAABAAAA/a4BIQ8gECAT/esBIRAgEyAT/UIgEv1QIRIgAEEBaiIAIAZHDQALIAUgEP0LAAAgByAR/QsAACAS/WRFDQAgASACaiEFIAIhAwNAIAggA0ECdCIAaiEHIAAgC2ohDSAAIAlqIQFBACEAA0AgASoAACIgICBbBEAgDSAAIApsaioAACIgICBcBEAgASAgOAAAIAcgACAOajYAAAsgAEEBaiIAIAZHDQELCyADQQFqIgMgBUgNAAsLIAJBBGoiAiAMSA0ACwsLpAgDEn8MewJ9IAD9AAMgIhP9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFyAAKAIIIgZBAEoEQCMAQYABayEBIAAoAhghByAAKAIQIQggACgCDCEJIAAoAgQhCiAAKAIAIQsgE/0bAyEMIBP9GwIhDSAAKAIUQQJ0IQ4DQCAIIAUgDmwiD2oiECoAACIfISAgCyAFIAlsaiIRIQIgCiEDA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiE/0LBBAgAP0MAACA/wAAgP8AAID/AACA/yIU/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyADQRBtIgAgAEH9/z9OGyEEIANBEE4EQEEBIAQgBEEBTBshEkEAIQAgAf0ABHAhFSAB/QAEYCEYIAH9AARQIRkgAf0ABEAhGiAB/QAEMCEbIAH9AAQgIRwgAf0ABBAhHSAB/QAEACEeA0AgASAeIAL9AAAAIBf9USIW/esBIh79CwQAIAEgFiAW/UIgHf1QIh39CwQQIAEgHCAC/QAAECAX/VEiFv3rASIc/QsEICABIBYgFv1CIBv9UCIb/QsEMCABIBogAv0AACAgF/1RIhb96wEiGv0LBEAgASAWIBb9QiAZ/VAiGf0LBFAgASAYIAL9AAAwIBf9USIW/esBIhj9CwRgIAEgFiAW/UIgFf1QIhX9CwRwIAJBQGshAiAAQQFqIgAgEkcNAAsLAkAgAyAEQQR0ayIAQQ9KBEAgACEDDAELIABBA0oEQANAIBQgAv0AAAAgF/1RIhX96wEhFCAVIBX9QiAT/VAhEyAAQQdLIABBBGshACACQRBqIQINAAsLQQAhAyAAQQBMDQAgFCAC/QAAACAX/VH9DAAAgP8AAID/AACA/wAAgP8gAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9UiIV/esBIRQgFSAV/UIgE/1QIRMLIBAgIP0TIhUgFf1CIAH9AAQQIBP9UCAB/QAEMP1QIAH9AARQ/VAgAf0ABHD9UCIYIAH9AAQAIAH9AAQg/esBIAH9AARAIAH9AARg/esB/esBIBT96wEiFP1QIhMgE/0NCAkKCwwNDg8AAQIDBAUGByITIBP9QiAY/VAiGCAUIBP96wEiFP1QIhMgE/0NBAUGBwABAgMMDQ4PCAkKCyITIBP9Qv1QIBj9UCAUIBP96wEgFf3rAf1QIhP9HwAiIDgAACADDQALAkAgHyAfXA0AIB8gIFsNACATIBf9DQABAgMAAQIDAAECAwABAgMhFEEAIQADQCAAIgNBEGohACAUIAMgEWr9AAAAIBf9USIT/UEgEyAT/UL9UP1kIgJFDQALIAcgD2ogBSAMbCANaiADIAJoakECdmo2AAALIAVBAWoiBSAGRw0ACwsL+AYCC38Qe0EIIQEgAP0AAyAiF/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERIAAoAhghByAAKAIQIQggACgCDCEJIAAoAgghBiAAKAIAIQoCQCAAKAIEIgRBCEgNACAGQQBKBEAgF/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCwgJCgsICQoLCAkKC/0M/////wAAAAD/////AAAAAP1OIRJBACEAA0AgASEDIAogAEEDdCIAaiELIAAgB2oiAf0AADAhEyAAIAhqIgL9AAAwIQ0gAf0AACAhFCAC/QAAICEOIAH9AAAQIRUgAv0AABAhECAB/QAAACEWIAL9AAAAIQ9BACEAIBIhDANAIBMgDCALIAAgCWxqIgX9AAAwIBH9USIYIA392QH9Tv25ASETIBQgDCAF/QAAICAR/VEiGSAO/dkB/U79uQEhFCAVIAwgBf0AABAgEf1RIhogEP3ZAf1O/bkBIRUgFiAMIAX9AAAAIBH9USIbIA/92QH9Tv25ASEWIAz9DAEAAAAAAAAAAQAAAAAAAAD9rgEhDCAPIBsgDyAb/dkB/VIhDyAQIBogECAa/dkB/VIhECAOIBkgDiAZ/dkB/VIhDiANIBggDSAY/dkB/VIhDSAAQQFqIgAgBkcNAAsgAiAP/QsAACABIBb9CwAAIAIgEP0LABAgASAV/QsAECACIA79CwAgIAEgFP0LACAgAiAN/QsAMCABIBP9CwAwIAMiAEEIaiIBIARMDQALDAELA0AgASIDQQhqIgAhASAAIARMDQALCwJAIAMgBE4NACAGQQBMDQAgFyAM/Q0ICQoLCAkKCwgJCgsICQoL/Qz/////AAAAAP////8AAAAA/U4hEgNAQQIgBCADayIAIABBAk4bQQN0/Q8hECAKIANBA3QiAGohAiAAIAdqIgX9AAAAIQ4gACAIaiIA/QAAACEMQQAhASASIQ0DQCACIAEgCWxq/QAAACAR/VH9DAAAAAAAAACAAAAAAAAAAIAgEP0MAAECAwQFBgcICQoLDA0OD/0o/VIiDyAMIAwgD/3YASIP/VIhDCAOIA0gD/1O/bkBIQ4gDf0MAQAAAAAAAAABAAAAAAAAAP2uASENIAFBAWoiASAGRw0ACyAAIAz9CwAAIAUgDv0LAAAgA0ECaiIDIARIDQALCwueBwMHexJ/An4gAP0AAyAiAf0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEEIAAoAggiDUEASgRAIwBBgAFrIQggACgCGCEOIAAoAhAhDyAAKAIMIRAgACgCBCERIAAoAgAhEiAB/RsDIRMgAf0bAiEUIAAoAhRBA3QhFQNAIA8gDCAVbCIWaiIXKQAAIhshGiASIAwgEGxqIhghCiARIQkDQEEEIQsgCCEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAAAAAAIAAAAAAAAAAgCIB/QsEACAAQSBqIQAgC0EBayILDQALQf3/PyAJQQhtIgAgAEH9/z9OGyELIAlBCE4EQEEBIAsgC0EBTBshGUEAIQAgCP0ABGAhAiAI/QAEQCEDIAj9AAQgIQYgCP0ABAAhBwNAIAggByAK/QAAACAE/VEiBSAHIAX92QH9UiIH/QsEACAIIAYgCv0AABAgBP1RIgUgBiAF/dkB/VIiBv0LBCAgCCADIAr9AAAgIAT9USIFIAMgBf3ZAf1SIgP9CwRAIAggAiAK/QAAMCAE/VEiBSACIAX92QH9UiIC/QsEYCAKQUBrIQogAEEBaiIAIBlHDQALCwJAIAkgC0EDdGsiCUEHSg0AIAlBAUoEQANAIAEgCv0AAAAgBP1RIgIgASAC/dkB/VIhASAKQRBqIQogCUEDSyAJQQJrIQkNAAsLIAlBAUdBACEJDQAgASAK/QAAACAE/VH9DP//////////AAAAAAAAAAD9Tv0MAAAAAAAAAAAAAAAAAAAAgP1QIgIgASAC/dkB/VIhAQsgFyAI/QAEACICIAj9AAQgIgMgAiAD/dkB/VIiAiAI/QAEQCIDIAj9AARgIgYgAyAG/dkB/VIiAyACIAP92QH9UiICIAEgAiAB/dkB/VIiASABIAj9AAQwIAj9AAQQ/VAgCP0ABFD9UCAI/QAEcP1QIgL9UCIDIAP9DQgJCgsMDQ4PAAECAwQFBgciAyABIAP92QH9UiIBIBr9EiIDIAEgA/3ZAf1SIAL9UCIB/VsAAAAgAf0dACEaIAkNAAsgGiAbUgRAIAEgBP0NAAECAwQFBgcAAQIDBAUGByEBQQAhAANAIAAiCUEQaiEAIAkgGGr9AAAAIAT9USAB/dYB/WQiCkUNAAsgDiAWaiAMIBNsIBRqIAkgCmhqQQN2aqw3AAALIAxBAWoiDCANRw0ACwsLwgYCC38Qe0EQIQEgAP0AAyAiF/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAhghByAAKAIQIQggACgCDCEJIAAoAgghBiAAKAIAIQoCQCAAKAIEIgRBEEgNACAGQQBKBEAgF/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCwgJCgsICQoLCAkKCyEWQQAhAANAIAEhAyAKIABBAnQiAGohCyAAIAdqIgH9AAAwIQ0gACAIaiIC/QAAMCEOIAH9AAAgIQ8gAv0AACAhECAB/QAAECERIAL9AAAQIRMgAf0AAAAhFCAC/QAAACEVQQAhACAWIQwDQCANIAz9uQEgDSAOIAsgACAJbGoiBf0AADAgEv1RIhj9Of1SIQ0gDyAM/bkBIA8gECAF/QAAICAS/VEiGf05/VIhDyARIAz9uQEgESATIAX9AAAQIBL9USIa/Tn9UiERIBQgDP25ASAUIBUgBf0AAAAgEv1RIhv9Of1SIRQgDP0MAQAAAAEAAAABAAAAAQAAAP2uASEMIA4gGP24ASEOIBAgGf24ASEQIBMgGv24ASETIBUgG/24ASEVIABBAWoiACAGRw0ACyACIBX9CwAAIAEgFP0LAAAgAiAT/QsAECABIBH9CwAQIAIgEP0LACAgASAP/QsAICACIA79CwAwIAEgDf0LADAgAyIAQRBqIgEgBEwNAAsMAQsDQCABIgNBEGoiACEBIAAgBEwNAAsLAkAgAyAETg0AIAZBAEwNACAXIAz9DQgJCgsICQoLCAkKCwgJCgshFgNA/QwAAACAAAAAgAAAAIAAAACAQQQgBCADayIAIABBBE4bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIP/U8hECAKIANBAnQiAGohAiAAIAdqIgX9AAAAIQwgACAIaiIA/QAAACENQQAhASAWIQ4DQCAMIA79uQEgDCACIAEgCWxq/QAAACAS/VEgD/1OIBD9UCIRIA39O/1SIQwgDv0MAQAAAAEAAAABAAAAAQAAAP2uASEOIA0gEf24ASENIAFBAWoiASAGRw0ACyAAIA39CwAAIAUgDP0LAAAgA0EEaiIDIARIDQALCwvhBgIGexR/IAD9AAMgIgH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchAiAAKAIIIg1BAEoEQCMAQYABayEHIAAoAhghDiAAKAIQIQ8gACgCDCEQIAAoAgQhESAAKAIAIRIgAf0bAyETIAH9GwIhFCAAKAIUQQJ0IRUDQCAPIAsgFWwiFmoiFygAACIYIQwgEiALIBBsaiIZIQggESEJA0BBBCEKIAchAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAIAAAACAAAAAgAAAAIAiAf0LBAAgAEEgaiEAIApBAWsiCg0AC0H9/z8gCUEQbSIAIABB/f8/ThshCiAJQRBOBEBBASAKIApBAUwbIRpBACEAIAf9AARgIQMgB/0ABEAhBCAH/QAEICEFIAf9AAQAIQYDQCAHIAYgCP0AAAAgAv1R/bgBIgb9CwQAIAcgBSAI/QAAECAC/VH9uAEiBf0LBCAgByAEIAj9AAAgIAL9Uf24ASIE/QsEQCAHIAMgCP0AADAgAv1R/bgBIgP9CwRgIAhBQGshCCAAQQFqIgAgGkcNAAsLAkAgCSAKQQR0ayIAQQ9KBEAgACEJDAELIABBA0oEQANAIAEgCP0AAAAgAv1R/bgBIQEgAEEHSyAAQQRrIQAgCEEQaiEIDQALC0EAIQkgAEEATA0AIAEgCP0AAAAgAv1R/QwAAACAAAAAgAAAAIAAAACAIABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VL9uAEhAQsgFyAH/QAEACAH/QAEIP24ASAH/QAEQCAH/QAEYP24Af24ASAB/bgBIgEgASAH/QAEMCAH/QAEEP1QIAf9AARQ/VAgB/0ABHD9UCIB/VAiAyAD/Q0ICQoLDA0ODwABAgMEBQYH/bgBIgMgAyAB/VAiAyAD/Q0EBQYHAAECAwwNDg8ICQoL/bgBIAz9Ef24ASAB/VAiAf1aAAAAIAH9GwAhDCAJDQALIAwgGEcEQCABIAL9DQABAgMAAQIDAAECAwABAgMhAUEAIQADQCAAIglBEGohACABIAkgGWr9AAAAIAL9Uf03/WQiCEUNAAsgDiAWaiALIBNsIBRqIAkgCGhqQQJ2ajYAAAsgC0EBaiILIA1HDQALCwu/AQICfAZ/AkAgACgCCCIEQQBMDQAgACgCECEDIAAoAgwhBSAAKAIAIQYgACgCFCIABEAgAEEDdCEHQQAhAANAIAMgACAHbGoiCCAGIAAgBWxqKwAAIgEgASAIKwAAIgIgASABYhsgASACZBs5AAAgAEEBaiIAIARHDQALDAELIAMrAAAhAUEAIQADQCAGIAAgBWxqKwAAIgIgAiABIAIgAmIbIAEgAmMbIQEgAEEBaiIAIARHDQALIAMgATkAAAsL8wYCD38NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQQhIIQ8gByEGA0BBgIDAAEEBIAYgBkEBTBsiACAAQYCAwABOGyEJIAcgBWshCiANIAUgCGxqIQQgDCECIA4hASAPRQRAA0AgASELQQQhASADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAAAAAADw/wAAAAAAAPD//QsEACAAQSBqIQAgAUEBayIBDQALQQAhASAD/QAEcCEQIAP9AARgIRIgA/0ABFAhESAD/QAEQCEWIAP9AAQwIRMgA/0ABCAhFyAD/QAEECEUIAP9AAQAIRggCkEASgRAA0AgEiAEIAEgCGxqIgD9AAAwIBX9USIZ/fcBIRIgFiAA/QAAICAV/VEiGv33ASEWIBcgAP0AABAgFf1RIhv99wEhFyAYIAD9AAAAIBX9USIc/fcBIRggECAZIBn9SP1QIRAgESAaIBr9SP1QIREgEyAbIBv9SP1QIRMgFCAcIBz9SP1QIRQgAUEBaiIBIAlHDQALCyACIBQgAv0AAAAiFCAU/Uj9UCAYIBT99wH9UP0LAAAgAiATIAL9AAAQIhMgE/1I/VAgFyAT/fcB/VD9CwAQIAIgESAC/QAAICIRIBH9SP1QIBYgEf33Af1Q/QsAICACIBAgAv0AADAiECAQ/Uj9UCASIBD99wH9UP0LADAgC0EIayEBIAJBQGshAiAEQUBrIQQgC0EPSw0ACwsgAUEASgRAA0BBACEA/QwAAAAAAADw/wAAAAAAAPD/IRD9DAAAAAAAAAAAAAAAAAAAAAAhEiAKQQBKBEBBAiABIAFBAk8bQQN0/Q8hFgNAIBAgBCAAIAhsav0AAAAgFf1R/QwAAAAAAADw/wAAAAAAAPD/IBb9DAABAgMEBQYHCAkKCwwNDg/9KP1SIhH99wEhECASIBEgEf1I/VAhEiAAQQFqIgAgCUcNAAsLIAIgEiAQIAL9AAAAIhD99wH9UCAQIBD9SP1Q/QsAACACQRBqIQIgBEEQaiEEIAFBAkogAUECayEBDQALCyAGQYCAQGohBiAFQYCAQGsiBSAHSA0ACwsL1QYDDX8MewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCsAACEaIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIg79CwQQIAD9DAAAAAAAAPD/AAAAAAAA8P8iEf0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gAkEIbSIAIABB/f8/ThshBCACQQhOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ8gAf0ABGAhEyAB/QAEUCEUIAH9AARAIRUgAf0ABDAhFiAB/QAEICEXIAH9AAQQIRggAf0ABAAhGQNAIAEgGSAD/QAAACAS/VEiEP33ASIZ/QsEACABIBggECAQ/Uj9UCIY/QsEECABIBcgA/0AABAgEv1RIhD99wEiF/0LBCAgASAWIBAgEP1I/VAiFv0LBDAgASAVIAP9AAAgIBL9USIQ/fcBIhX9CwRAIAEgFCAQIBD9SP1QIhT9CwRQIAEgEyAD/QAAMCAS/VEiEP33ASIT/QsEYCABIA8gECAQ/Uj9UCIP/QsEcCADQUBrIQMgAEEBaiIAIA1HDQALCwJAIAIgBEEDdGsiAkEHSg0AIAJBAUoEQANAIBEgA/0AAAAgEv1RIg/99wEhESAOIA8gD/1I/VAhDiACQQNLIAJBAmshAiADQRBqIQMNAAsLIAJBAUdBACECDQAgESAD/QAAACAS/VH9DP//////////AAAAAAAAAAD9Tv0MAAAAAAAAAAAAAAAAAADw//1QIg/99wEhESAOIA8gD/1I/VAhDgsgDCAa/RQiDyAP/UggAf0ABBAgDv1QIAH9AAQw/VAgAf0ABFD9UCAB/QAEcP1QIhMgAf0ABAAgAf0ABCD99wEgAf0ABEAgAf0ABGD99wH99wEgEf33ASIR/VAiDiAO/Q0ICQoLDA0ODwABAgMEBQYHIg4gDv1I/VAgESAO/fcBIA/99wH9UCAT/VD9IQAiGjkAACACDQALIAVBAWoiBSAGRw0ACwsLBwBB/QAQFgu/AQICfQZ/AkAgACgCCCIEQQBMDQAgACgCECEDIAAoAgwhBSAAKAIAIQYgACgCFCIABEAgAEECdCEHQQAhAANAIAMgACAHbGoiCCAGIAAgBWxqKgAAIgEgASAIKgAAIgIgASABXBsgASACXhs4AAAgAEEBaiIAIARHDQALDAELIAMqAAAhAUEAIQADQCAGIAAgBWxqKgAAIgIgAiABIAIgAlwbIAEgAl0bIQEgAEEBaiIAIARHDQALIAMgATgAAAsLqAcCD38NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEVIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQRBIIQ8gByEGA0BBgIDAAEEBIAYgBkEBTBsiACAAQYCAwABOGyEJIAcgBWshCiANIAUgCGxqIQQgDCECIA4hASAPRQRAA0AgASELQQQhASADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAAID/AACA/wAAgP8AAID//QsEACAAQSBqIQAgAUEBayIBDQALQQAhASAD/QAEcCERIAP9AARgIRIgA/0ABFAhECAD/QAEQCEWIAP9AAQwIRMgA/0ABCAhGCAD/QAEECEUIAP9AAQAIRkgCkEASgRAA0AgEiAEIAEgCGxqIgD9AAAwIBX9USIX/esBIRIgFiAA/QAAICAV/VEiGv3rASEWIBggAP0AABAgFf1RIhv96wEhGCAZIAD9AAAAIBX9USIc/esBIRkgFyAX/UIgEf1QIREgGiAa/UIgEP1QIRAgGyAb/UIgE/1QIRMgHCAc/UIgFP1QIRQgAUEBaiIBIAlHDQALCyACIAL9AAAAIhcgF/1CIBT9UCAZIBf96wH9UP0LAAAgAiAC/QAAECIUIBT9QiAT/VAgGCAU/esB/VD9CwAQIAIgAv0AACAiEyAT/UIgEP1QIBYgE/3rAf1Q/QsAICACIAL9AAAwIhAgEP1CIBH9UCASIBD96wH9UP0LADAgC0EQayEBIAJBQGshAiAEQUBrIQQgC0EfSw0ACwsgAUEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAACA/wAAgP8AAID/AACA/yESDAEL/QwAAID/AACA/wAAgP8AAID/QQQgASABQQRPG0ECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiFv1PIRP9DAAAgP8AAID/AACA/wAAgP8hEv0MAAAAAAAAAAAAAAAAAAAAACERQQAhAANAIBIgBCAAIAhsav0AAAAgFf1RIBb9TiAT/VAiEP3rASESIBAgEP1CIBH9UCERIABBAWoiACAJRw0ACwsgAiAC/QAAACIQIBD9QiAR/VAgEiAQ/esB/VD9CwAAIAJBEGohAiAEQRBqIQQgAUEESiABQQRrIQENAAsLIAZBgIBAaiEGIAVBgIBAayIFIAdIDQALCwuQBwMNfwx7AX0gAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEiAAKAIIIgZBAEoEQCMAQYABayEBIAAoAhAhByAAKAIMIQggACgCBCEJIAAoAgAhCiAAKAIUQQJ0IQsDQCAKIAUgCGxqIQIgByAFIAtsaiIMKgAAIRogCSEDA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiDv0LBBAgAP0MAACA/wAAgP8AAID/AACA/yIR/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyADQRBtIgAgAEH9/z9OGyEEIANBEE4EQEEBIAQgBEEBTBshDUEAIQAgAf0ABHAhDyAB/QAEYCETIAH9AARQIRQgAf0ABEAhFSAB/QAEMCEWIAH9AAQgIRcgAf0ABBAhGCAB/QAEACEZA0AgASAZIAL9AAAAIBL9USIQ/esBIhn9CwQAIAEgECAQ/UIgGP1QIhj9CwQQIAEgFyAC/QAAECAS/VEiEP3rASIX/QsEICABIBAgEP1CIBb9UCIW/QsEMCABIBUgAv0AACAgEv1RIhD96wEiFf0LBEAgASAQIBD9QiAU/VAiFP0LBFAgASATIAL9AAAwIBL9USIQ/esBIhP9CwRgIAEgECAQ/UIgD/1QIg/9CwRwIAJBQGshAiAAQQFqIgAgDUcNAAsLAkAgAyAEQQR0ayIAQQ9KBEAgACEDDAELIABBA0oEQANAIBEgAv0AAAAgEv1RIg/96wEhESAPIA/9QiAO/VAhDiAAQQdLIABBBGshACACQRBqIQINAAsLQQAhAyAAQQBMDQAgESAC/QAAACAS/VH9DAAAgP8AAID/AACA/wAAgP8gAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9UiIP/esBIREgDyAP/UIgDv1QIQ4LIAwgGv0TIg8gD/1CIAH9AAQQIA79UCAB/QAEMP1QIAH9AARQ/VAgAf0ABHD9UCITIAH9AAQAIAH9AAQg/esBIAH9AARAIAH9AARg/esB/esBIBH96wEiEf1QIg4gDv0NCAkKCwwNDg8AAQIDBAUGByIOIA79QiAT/VAiEyARIA796wEiEf1QIg4gDv0NBAUGBwABAgMMDQ4PCAkKCyIOIA79Qv1QIBP9UCARIA796wEgD/3rAf1Q/R8AIho4AAAgAw0ACyAFQQFqIgUgBkcNAAsLC68BAgJ+Bn8CQCAAKAIIIgRBAEwNACAAKAIQIQMgACgCDCEFIAAoAgAhBiAAKAIUIgAEQCAAQQN0IQdBACEAA0AgAyAAIAdsaiIIIAYgACAFbGopAAAiASAIKQAAIgIgASACVRs3AAAgAEEBaiIAIARHDQALDAELIAMpAAAhAUEAIQADQCAGIAAgBWxqKQAAIgIgASABIAJTGyEBIABBAWoiACAERw0ACyADIAE3AAALC8MGAgZ7D38gAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchBiAAKAIIIg1BAEoEQCMAQYABayEJIAAoAhAhEiAAKAIMIQ4gACgCACETIAAoAgQiFEEISCEVIA0hDANAQYCAwABBASAMIAxBAUwbIgAgAEGAgMAAThshDyANIAtrIRAgEyALIA5saiEKIBIhCCAUIQcgFUUEQANAIAchEUEEIQcgCSEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAAAAAAIAAAAAAAAAAgP0LBAAgAEEgaiEAIAdBAWsiBw0AC0EAIQcgCf0ABGAhAiAJ/QAEQCEEIAn9AAQgIQUgCf0ABAAhASAQQQBKBEADQCACIAogByAObGoiAP0AADAgBv1RIgMgAiAD/dkB/VIhAiAEIAD9AAAgIAb9USIDIAQgA/3ZAf1SIQQgBSAA/QAAECAG/VEiAyAFIAP92QH9UiEFIAEgAP0AAAAgBv1RIgMgASAD/dkB/VIhASAHQQFqIgcgD0cNAAsgCSAC/QsEYCAJIAT9CwRAIAkgBf0LBCALIAkgAf0LBAAgCCABIAj9AAAAIgMgASAD/dkB/VIgCf0ABBD9UP0LAAAgCCAFIAj9AAAQIgEgBSAB/dkB/VIgCf0ABDD9UP0LABAgCCAEIAj9AAAgIgEgBCAB/dkB/VIgCf0ABFD9UP0LACAgCCACIAj9AAAwIgEgAiAB/dkB/VIgCf0ABHD9UP0LADAgEUEIayEHIAhBQGshCCAKQUBrIQogEUEPSw0ACwsgB0EASgRAA0BBACEA/QwAAAAAAAAAgAAAAAAAAACAIQEgEEEASgRAQQIgByAHQQJPG0EDdP0PIQIDQCABIAogACAObGr9AAAAIAb9Uf0MAAAAAAAAAIAAAAAAAAAAgCAC/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9UiIEIAEgBP3ZAf1SIQEgAEEBaiIAIA9HDQALCyAIIAEgCP0AAAAiAiABIAL92QH9Uv0LAAAgCEEQaiEIIApBEGohCiAHQQJKIAdBAmshBw0ACwsgDEGAgEBqIQwgC0GAgEBrIgsgDUgNAAsLC50GAw1/B3sBfiAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByESIAAoAggiBkEASgRAIwBBgAFrIQEgACgCECEHIAAoAgwhCCAAKAIEIQkgACgCACEKIAAoAhRBA3QhCwNAIAogBSAIbGohAyAHIAUgC2xqIgwpAAAhFSAJIQIDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAAAAAAIAAAAAAAAAAgCIO/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyACQQhtIgAgAEH9/z9OGyEEIAJBCE4EQEEBIAQgBEEBTBshDUEAIQAgAf0ABGAhDyAB/QAEQCEQIAH9AAQgIRMgAf0ABAAhFANAIAEgFCAD/QAAACAS/VEiESAUIBH92QH9UiIU/QsEACABIBMgA/0AABAgEv1RIhEgEyAR/dkB/VIiE/0LBCAgASAQIAP9AAAgIBL9USIRIBAgEf3ZAf1SIhD9CwRAIAEgDyAD/QAAMCAS/VEiESAPIBH92QH9UiIP/QsEYCADQUBrIQMgAEEBaiIAIA1HDQALCwJAIAIgBEEDdGsiAkEHSg0AIAJBAUoEQANAIA4gA/0AAAAgEv1RIg8gDiAP/dkB/VIhDiADQRBqIQMgAkEDSyACQQJrIQINAAsLIAJBAUdBACECDQAgDiAD/QAAACAS/VH9DP//////////AAAAAAAAAAD9Tv0MAAAAAAAAAAAAAAAAAAAAgP1QIg8gDiAP/dkB/VIhDgsgDCAB/QAEACIPIAH9AAQgIhAgDyAQ/dkB/VIiDyAB/QAEQCIQIAH9AARgIhMgECAT/dkB/VIiECAPIBD92QH9UiIPIA4gDyAO/dkB/VIiDiAOIAH9AAQwIAH9AAQQ/VAgAf0ABFD9UCAB/QAEcP1QIg/9UCIQIBD9DQgJCgsMDQ4PAAECAwQFBgciECAOIBD92QH9UiIOIBX9EiIQIA4gEP3ZAf1SIA/9UCIO/VsAAAAgDv0dACEVIAINAAsgBUEBaiIFIAZHDQALCwupAQEHfwJAIAAoAggiBEEATA0AIAAoAhAhAyAAKAIMIQUgACgCACEGIAAoAhQiAARAIABBAnQhAUEAIQADQCADIAAgAWxqIgIgBiAAIAVsaigAACIHIAIoAAAiAiACIAdIGzYAACAAQQFqIgAgBEcNAAsMAQsgAygAACEAA0AgBiABIAVsaigAACICIAAgACACSBshACABQQFqIgEgBEcNAAsgAyAANgAACwuCBgIPfwV7IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRMgACgCCCIHQQBKBEAjAEGAAWshAyAAKAIQIQwgACgCDCEIIAAoAgAhDSAAKAIEIg5BEEghDyAHIQYDQEGAgMAAQQEgBiAGQQFMGyIAIABBgIDAAE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQIgDiEBIA9FBEADQCABIQtBBCEBIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DAAAAIAAAACAAAAAgAAAAID9CwQAIABBIGohACABQQFrIgENAAtBACEBIAP9AARgIREgA/0ABEAhEiAD/QAEICEUIAP9AAQAIRAgCkEASgRAA0AgESAEIAEgCGxqIgD9AAAwIBP9Uf24ASERIBIgAP0AACAgE/1R/bgBIRIgFCAA/QAAECAT/VH9uAEhFCAQIAD9AAAAIBP9Uf24ASEQIAFBAWoiASAJRw0ACyADIBH9CwRgIAMgEv0LBEAgAyAU/QsEIAsgAyAQ/QsEACACIBAgAv0AAAD9uAEgA/0ABBD9UP0LAAAgAiAUIAL9AAAQ/bgBIAP9AAQw/VD9CwAQIAIgEiAC/QAAIP24ASAD/QAEUP1Q/QsAICACIBEgAv0AADD9uAEgA/0ABHD9UP0LADAgC0EQayEBIAJBQGshAiAEQUBrIQQgC0EfSw0ACwsgAUEASgRAA0ACQCAKQQBMBED9DAAAAIAAAACAAAAAgAAAAIAhEAwBC/0MAAAAgAAAAIAAAACAAAAAgCIQQQQgASABQQRPG0ECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiEf1PIRJBACEAA0AgECAEIAAgCGxq/QAAACAT/VEgEf1OIBL9UP24ASEQIABBAWoiACAJRw0ACwsgAiAQIAL9AAAA/bgB/QsAACACQRBqIQIgBEEQaiEEIAFBBEogAUEEayEBDQALCyAGQYCAQGohBiAFQYCAQGsiBSAHSA0ACwsL4gUCDn8GeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERIAAoAggiB0EASgRAIwBBgAFrIQEgACgCECEIIAAoAgwhCSAAKAIEIQogACgCACELIAAoAhRBAnQhDANAIAsgBSAJbGohAiAIIAUgDGxqIg0oAAAhBiAKIQMDQEEEIQQgASEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAP0MAAAAgAAAAIAAAACAAAAAgCIP/QsEACAAQSBqIQAgBEEBayIEDQALQf3/PyADQRBtIgAgAEH9/z9OGyEEIANBEE4EQEEBIAQgBEEBTBshDkEAIQAgAf0ABGAhECAB/QAEQCESIAH9AAQgIRMgAf0ABAAhFANAIAEgFCAC/QAAACAR/VH9uAEiFP0LBAAgASATIAL9AAAQIBH9Uf24ASIT/QsEICABIBIgAv0AACAgEf1R/bgBIhL9CwRAIAEgECAC/QAAMCAR/VH9uAEiEP0LBGAgAkFAayECIABBAWoiACAORw0ACwsCQCADIARBBHRrIgBBD0oEQCAAIQMMAQsgAEEDSgRAA0AgDyAC/QAAACAR/VH9uAEhDyAAQQdLIABBBGshACACQRBqIQINAAsLQQAhAyAAQQBMDQAgDyAC/QAAACAR/VH9DAAAAIAAAACAAAAAgAAAAIAgAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9Uv24ASEPCyANIAH9AAQAIAH9AAQg/bgBIAH9AARAIAH9AARg/bgB/bgBIA/9uAEiDyAPIAH9AAQwIAH9AAQQ/VAgAf0ABFD9UCAB/QAEcP1QIg/9UCIQIBD9DQgJCgsMDQ4PAAECAwQFBgf9uAEiECAQIA/9UCIQIBD9DQQFBgcAAQIDDA0ODwgJCgv9uAEgBv0R/bgBIA/9UCIP/VoAAAAgD/0bACEGIAMNAAsgBUEBaiIFIAdHDQALCwvQAQEDfyMAQaAEayIAJAAgAEHY7AA2AgAgAEEIaiEDA0AgAiADaiIBQQE6ABggAUIANwMQIAFBADYCCCABQQA2AiAgAUGsLzYCACACQShqIgJB8AFHDQALIABBADYC+AECfwZAIABBgAJqIAAQFAcAIQEgACQAQZSBAkHwMDYCAEGQgQJBADYCACABECYCQEGYgQIoAgBBAUYEQAZAIAEQIhAqDAIZIAAkAAZAEBcZIAAkABAYAAsJAAsACwkBCxAXQQAMAQtBAQsgAEGgBGokAAuwAQEHfwJAIAAoAggiBEEATA0AIAAoAhAhAyAAKAIMIQUgACgCACEGIAAoAhQiAARAIABBAXQhAUEAIQADQCADIAAgAWxqIgIgBiAAIAVsai4AACIHIAIuAAAiAiACIAdIGzsAACAAQQFqIgAgBEcNAAsMAQsgAy8AACEBQQAhAANAIAYgACAFbGouAAAiAiABwSIBIAEgAkgbIQEgAEEBaiIAIARHDQALIAMgATsAAAsLlAYCD38FeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByETIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQSBIIQ8gByEGA0BBgIDAAEEBIAYgBkEBTBsiACAAQYCAwABOGyEJIAcgBWshCiANIAUgCGxqIQQgDCECIA4hASAPRQRAA0AgASELQQQhASADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAA/QwAgACAAIAAgACAAIAAgACA/QsEACAAQSBqIQAgAUEBayIBDQALQQAhASAD/QAEYCERIAP9AARAIRIgA/0ABCAhFCAD/QAEACEQIApBAEoEQANAIBEgBCABIAhsaiIA/QAAMCAT/VH9mAEhESASIAD9AAAgIBP9Uf2YASESIBQgAP0AABAgE/1R/ZgBIRQgECAA/QAAACAT/VH9mAEhECABQQFqIgEgCUcNAAsgAyAR/QsEYCADIBL9CwRAIAMgFP0LBCALIAMgEP0LBAAgAiAQIAL9AAAA/ZgBIAP9AAQQ/VD9CwAAIAIgFCAC/QAAEP2YASAD/QAEMP1Q/QsAECACIBIgAv0AACD9mAEgA/0ABFD9UP0LACAgAiARIAL9AAAw/ZgBIAP9AARw/VD9CwAwIAtBIGshASACQUBrIQIgBEFAayEEIAtBP0sNAAsLIAFBAEoEQANAAkAgCkEATARA/QwAgACAAIAAgACAAIAAgACAIRAMAQv9DACAAIAAgACAAIAAgACAAIBBCCABIAFBCE8bQQF0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIR/U8hEv0MAIAAgACAAIAAgACAAIAAgCEQQQAhAANAIBAgBCAAIAhsav0AAAAgE/1RIBH9TiAS/VD9mAEhECAAQQFqIgAgCUcNAAsLIAIgECAC/QAAAP2YAf0LAAAgAkEQaiECIARBEGohBCABQQhKIAFBCGshAQ0ACwsgBkGAgEBqIQYgBUGAgEBrIgUgB0gNAAsLC/IFAg5/BnsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchESAAKAIIIgdBAEoEQCMAQYABayEBIAAoAhAhCCAAKAIMIQkgACgCBCEKIAAoAgAhCyAAKAIUQQF0IQwDQCALIAUgCWxqIQIgCCAFIAxsaiINLwAAIQYgCiEDA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DACAAIAAgACAAIAAgACAAIAiD/0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gA0EgbSIAIABB/f8/ThshBCADQSBOBEBBASAEIARBAUwbIQ5BACEAIAH9AARgIRAgAf0ABEAhEiAB/QAEICETIAH9AAQAIRQDQCABIBQgAv0AAAAgEf1R/ZgBIhT9CwQAIAEgEyAC/QAAECAR/VH9mAEiE/0LBCAgASASIAL9AAAgIBH9Uf2YASIS/QsEQCABIBAgAv0AADAgEf1R/ZgBIhD9CwRgIAJBQGshAiAAQQFqIgAgDkcNAAsLAkAgAyAEQQV0ayIAQR9KBEAgACEDDAELIABBB0oEQANAIA8gAv0AAAAgEf1R/ZgBIQ8gAEEPSyAAQQhrIQAgAkEQaiECDQALC0EAIQMgAEEATA0AIA8gAv0AAAAgEf1R/QwAgACAAIAAgACAAIAAgACAIABBAXT9D/0MAAECAwQFBgcICQoLDA0OD/0o/VL9mAEhDwsgDSAB/QAEACAB/QAEIP2YASAB/QAEQCAB/QAEYP2YAf2YASAP/ZgBIg8gDyAB/QAEMCAB/QAEEP1QIAH9AARQ/VAgAf0ABHD9UCIP/VAiECAQ/Q0ICQoLDA0ODwABAgMEBQYH/ZgBIhAgECAP/VAiECAQ/Q0EBQYHAAECAwwNDg8ICQoL/ZgBIhAgECAP/VBBEP2tAf2YASAG/RD9mAEgD/1QIg/9WQAAACAP/RkAIQYgAw0ACyAFQQFqIgUgB0cNAAsLC6kBAQd/AkAgACgCCCIEQQBMDQAgACgCECEDIAAoAgwhBSAAKAIAIQYgACgCFCIBBEBBACEAA0AgAyAAIAFsaiICIAYgACAFbGosAAAiByACLAAAIgIgAiAHSBs6AAAgAEEBaiIAIARHDQALDAELIAMtAAAhAUEAIQADQCAGIAAgBWxqLAAAIgIgAcAiASABIAJIGyEBIABBAWoiACAERw0ACyADIAE6AAALC4EGAg9/BXsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchEiAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkHAAEghDyAHIQYDQEGAgMAAQQEgBiAGQQFMGyIAIABBgIDAAE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQIgDiEBIA9FBEADQCABIQtBBCEBIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DICAgICAgICAgICAgICAgID9CwQAIABBIGohACABQQFrIgENAAtBACEBIAP9AARgIREgA/0ABEAhEyAD/QAEICEUIAP9AAQAIRAgCkEASgRAA0AgESAEIAEgCGxqIgD9AAAwIBL9Uf14IREgEyAA/QAAICAS/VH9eCETIBQgAP0AABAgEv1R/XghFCAQIAD9AAAAIBL9Uf14IRAgAUEBaiIBIAlHDQALIAMgEf0LBGAgAyAT/QsEQCADIBT9CwQgCyADIBD9CwQAIAIgECAC/QAAAP14IAP9AAQQ/VD9CwAAIAIgFCAC/QAAEP14IAP9AAQw/VD9CwAQIAIgEyAC/QAAIP14IAP9AARQ/VD9CwAgIAIgESAC/QAAMP14IAP9AARw/VD9CwAwIAtBQGohASACQUBrIQIgBEFAayEEIAtB/wBLDQALCyABQQBKBEADQEEAIQACQCAKQQBMBED9DICAgICAgICAgICAgICAgIAhEAwBC0EQIAEgAUEQTxv9DyER/QyAgICAgICAgICAgICAgICAIRADQCAQIAQgACAIbGr9AAAAIBL9Uf0MgICAgICAgICAgICAgICAgCAR/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9Uv14IRAgAEEBaiIAIAlHDQALCyACIBAgAv0AAAD9eP0LAAAgAkEQaiECIARBEGohBCABQRBKIAFBEGshAQ0ACwsgBkGAgEBqIQYgBUGAgEBrIgUgB0gNAAsLC98FAg5/BnsgAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchESAAKAIIIgdBAEoEQCMAQYABayEBIAAoAhQhCCAAKAIQIQkgACgCDCEKIAAoAgQhCyAAKAIAIQwDQCAMIAUgCmxqIQIgCSAFIAhsaiINLQAAIQYgCyEDA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAD9DICAgICAgICAgICAgICAgIAiD/0LBAAgAEEgaiEAIARBAWsiBA0AC0H9/z8gA0HAAG0iACAAQf3/P04bIQQgA0HAAE4EQEEBIAQgBEEBTBshDkEAIQAgAf0ABGAhECAB/QAEQCESIAH9AAQgIRMgAf0ABAAhFANAIAEgFCAC/QAAACAR/VH9eCIU/QsEACABIBMgAv0AABAgEf1R/XgiE/0LBCAgASASIAL9AAAgIBH9Uf14IhL9CwRAIAEgECAC/QAAMCAR/VH9eCIQ/QsEYCACQUBrIQIgAEEBaiIAIA5HDQALCwJAIAMgBEEGdGsiAEE/SgRAIAAhAwwBCyAAQQ9KBEADQCAPIAL9AAAAIBH9Uf14IQ8gAEEfSyAAQRBrIQAgAkEQaiECDQALC0EAIQMgAEEATA0AIA8gAv0AAAAgEf1R/XggDyAA/Q/9DAABAgMEBQYHCAkKCwwNDg/9J/1SIQ8LIA0gAf0ABAAgAf0ABCD9eCAB/QAEQCAB/QAEYP14/XggD/14Ig8gDyAB/QAEMCAB/QAEEP1QIAH9AARQ/VAgAf0ABHD9UCIP/VAiECAQ/Q0ICQoLDA0ODwABAgMEBQYH/XgiECAQIA/9UCIQIBD9DQQFBgcAAQIDDA0ODwgJCgv9eCIQIBAgD/1QQRD9rQH9eCIQIBAgD/1QQQj9rQH9eCAG/Q/9eCAP/VAiD/1YAAAAIA/9FgAhBiADDQALIAVBAWoiBSAHRw0ACwsLkQoDDX8KewF8IAAoAjQhBiAAKAIwIQcgACgCBCEDIAAoAggiBEEASgRAA0AgDyAHIAEgBmxq/QoAAP3wASEPIAFBAWoiASAERw0ACwsgACgCGCEIIAAoAhAhCSAAKAIMIQogACgCACELQRAhAUEAIQACQCADQRBIBEAMAQsgBEEATCEMA0AgASECIABBA3QhBQJAIAwEQP0MAAAAAAAAAAAAAAAAAAAAACIQIRH9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRT9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEW/QwAAAAAAAAAAAAAAAAAAAAAIRcMAQsgBSALaiENQQAhAf0MAAAAAAAAAAAAAAAAAAAAACIXIRb9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEU/QwAAAAAAAAAAAAAAAAAAAAAIRP9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIRADQCAHIAEgBmxqKwAAIhhEAAAAAAAAAABiBEAgFyAY/RQiDiANIAEgCmxqIgD9AABw/fIB/fABIRcgESAOIAD9AABQ/fIB/fABIREgEiAOIAD9AABA/fIB/fABIRIgEyAOIAD9AAAw/fIB/fABIRMgFCAOIAD9AAAg/fIB/fABIRQgFSAOIAD9AAAQ/fIB/fABIRUgFiAOIAD9AAAA/fIB/fABIRYgECAOIAD9AABg/fIB/fABIRALIAFBAWoiASAERw0ACwsgBSAJaiIAIBYgAP0AAAD98AH9CwAAIAUgCGoiASAPIAH9AAAA/fAB/QsAACAAIBUgAP0AABD98AH9CwAQIAEgDyAB/QAAEP3wAf0LABAgACAUIAD9AAAg/fAB/QsAICABIA8gAf0AACD98AH9CwAgIAAgEyAA/QAAMP3wAf0LADAgASAPIAH9AAAw/fAB/QsAMCAAIBIgAP0AAED98AH9CwBAIAEgDyAB/QAAQP3wAf0LAEAgACARIAD9AABQ/fAB/QsAUCABIA8gAf0AAFD98AH9CwBQIAAgECAA/QAAYP3wAf0LAGAgASAPIAH9AABg/fAB/QsAYCAAIBcgAP0AAHD98AH9CwBwIAEgDyAB/QAAcP3wAf0LAHAgAiIAQRBqIgEgA0wNAAsLAkAgAiADTg0AIARBAEoEQANAIAsgAkEDdCIAaiEF/QwAAAAAAAAAAAAAAAAAAAAAIQ5BACEBA0AgByABIAZsaisAACIYRAAAAAAAAAAAYgRAIBj9FCAFIAEgCmxq/QAAAP3yASAO/fABIQ4LIAFBAWoiASAERw0ACyAAIAlqIgEgAf0AAAAgDkECIAMgAmsiASABQQJOG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SgiDv1O/fAB/QsAACAAIAhqIgAgAP0AAAAgDiAP/U798AH9CwAAIAJBAmoiAiADSA0ADAILAAsDQCAJIAJBA3QiAGoiASAB/QAAAP0MAAAAAAAAAAAAAAAAAAAAAP3wAf0LAAAgACAIaiIAIAD9AAAAQQIgAyACayIAIABBAk4bQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCAP/U798AH9CwAAIAJBAmoiAiADSA0ACwsLvAQCBnsOfyAAKAIIIgxBAEoEQCAAKAI0IQ0gACgCMCEOIAAoAhghDyAAKAIQIRAgACgCDCERIAAoAgAhEiAAKAIEIghBfHEhEyAAKAIUQQN0IRQDQCAOIAkgDWxqIQogEiAJIBFsaiELQQQhB0EAIQD9DAAAAAAAAAAAAAAAAAAAAAAhAv0MAAAAAAAAAAAAAAAAAAAAACEE/QwAAAAAAAAAAAAAAAAAAAAAIQX9DAAAAAAAAAAAAAAAAAAAAAAhASAIAn8gCEEDTARAQQAMAQsDQCABIAogAEEDdCIAav0AAAAiA/0MAAAAAAAAAAAAAAAAAAAAAP1IIAMgACALav0AAAD98gH9Tv3wASEBIAUgCiAAQRByIgBq/QAAACIG/QwAAAAAAAAAAAAAAAAAAAAA/UggBiAAIAtq/QAAAP3yAf1O/fABIQUgAiAD/fABIQIgBCAG/fABIQQgByIAQQRqIgcgCEwNAAsgEwsiAEoEQANAIAEgCiAAQQN0Igdq/QAAACAIIABrQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9J/1OIgP9DAAAAAAAAAAAAAAAAAAAAAD9SCAHIAtq/QAAACAD/fIB/U798AEhASACIAP98AEhAiAAQQJqIgAgCEgNAAsLIBAgCSAUbCIAaiIHIAUgAf3wASIB/SEAIAH9IQGgIAcrAACgOQAAIAAgD2oiACAEIAL98AEiAf0hACAB/SEBoCAAKwAAoDkAACAJQQFqIgkgDEcNAAsLC7wKAw1/CnsBfCAAKAI0IQYgACgCMCEHIAAoAgQhAyAAKAIIIgVBAEoEQANAIA8gByABIAZsav0KAAD98AEhDyABQQFqIgEgBUcNAAsLIAAoAhghCCAAKAIQIQkgACgCDCEKIAAoAgAhC0EQIQECQCADQRBIBEBBACEADAELIAVBAEwhDANAIAEhAAJAIAwEQP0MAAAAAAAAAAAAAAAAAAAAACIQIRH9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACET/QwAAAAAAAAAAAAAAAAAAAAAIRT9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEW/QwAAAAAAAAAAAAAAAAAAAAAIRcMAQsgCyACQQJ0aiENQQAhAf0MAAAAAAAAAAAAAAAAAAAAACIXIRb9DAAAAAAAAAAAAAAAAAAAAAAhFf0MAAAAAAAAAAAAAAAAAAAAACEU/QwAAAAAAAAAAAAAAAAAAAAAIRP9DAAAAAAAAAAAAAAAAAAAAAAhEv0MAAAAAAAAAAAAAAAAAAAAACER/QwAAAAAAAAAAAAAAAAAAAAAIRADQCAHIAEgBmxqKwAAIhhEAAAAAAAAAABiBEAgFiAY/RQiDiANIAEgCmxqIgT9XQAA/V/98gH98AEhFiAXIA4gBEE4av1dAAD9X/3yAf3wASEXIBEgDiAEQShq/V0AAP1f/fIB/fABIREgEiAOIARBIGr9XQAA/V/98gH98AEhEiATIA4gBEEYav1dAAD9X/3yAf3wASETIBQgDiAEQRBq/V0AAP1f/fIB/fABIRQgFSAOIARBCGr9XQAA/V/98gH98AEhFSAQIA4gBEEwav1dAAD9X/3yAf3wASEQCyABQQFqIgEgBUcNAAsLIAkgAkEDdCICaiIBIBYgAf0AAAD98AH9CwAAIAIgCGoiAiAPIAL9AAAA/fAB/QsAACABIBUgAf0AABD98AH9CwAQIAIgDyAC/QAAEP3wAf0LABAgASAUIAH9AAAg/fAB/QsAICACIA8gAv0AACD98AH9CwAgIAEgEyAB/QAAMP3wAf0LADAgAiAPIAL9AAAw/fAB/QsAMCABIBIgAf0AAED98AH9CwBAIAIgDyAC/QAAQP3wAf0LAEAgASARIAH9AABQ/fAB/QsAUCACIA8gAv0AAFD98AH9CwBQIAEgECAB/QAAYP3wAf0LAGAgAiAPIAL9AABg/fAB/QsAYCABIBcgAf0AAHD98AH9CwBwIAIgDyAC/QAAcP3wAf0LAHAgACICQRBqIgEgA0wNAAsLAkAgACADTg0AIAVBAEoEQANAIAsgAEECdGohAv0MAAAAAAAAAAAAAAAAAAAAACEOQQAhAQNAIAcgASAGbGorAAAiGEQAAAAAAAAAAGIEQCAY/RQgAiABIApsav1dAAD9X/3yASAO/fABIQ4LIAFBAWoiASAFRw0ACyAJIABBA3QiAWoiAiAC/QAAACAOQQIgAyAAayICIAJBAk4bQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCIO/U798AH9CwAAIAEgCGoiASAB/QAAACAOIA/9Tv3wAf0LAAAgAEECaiIAIANIDQAMAgsACwNAIAkgAEEDdCIBaiICIAL9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/fAB/QsAACABIAhqIgEgAf0AAABBAiADIABrIgEgAUECThtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIA/9Tv3wAf0LAAAgAEECaiIAIANIDQALCwsHAEH8ABAWC8oEAgZ7Dn8gACgCCCIMQQBKBEAgACgCNCENIAAoAjAhDiAAKAIYIQ8gACgCECEQIAAoAgwhESAAKAIAIRIgACgCBCIHQXxxIRMgACgCFEEDdCEUA0AgDiAIIA1saiEKIBIgCCARbGohC0EEIQlBACEA/QwAAAAAAAAAAAAAAAAAAAAAIQL9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEF/QwAAAAAAAAAAAAAAAAAAAAAIQEgBwJ/IAdBA0wEQEEADAELA0AgASAKIABBA3Rq/QAAACID/QwAAAAAAAAAAAAAAAAAAAAA/UggAyALIABBAnRq/V0AAP1f/fIB/U798AEhASAFIAogAEECciIAQQN0av0AAAAiBv0MAAAAAAAAAAAAAAAAAAAAAP1IIAYgCyAAQQJ0av1dAAD9X/3yAf1O/fABIQUgAiAD/fABIQIgBCAG/fABIQQgCSIAQQRqIgkgB0wNAAsgEwsiAEoEQANAIAEgCiAAQQN0av0AAAAgByAAa0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sf9TiID/QwAAAAAAAAAAAAAAAAAAAAA/UggAyALIABBAnRq/V0AAP1f/fIB/U798AEhASACIAP98AEhAiAAQQJqIgAgB0gNAAsLIBAgCCAUbCIAaiIJIAUgAf3wASIB/SEAIAH9IQGgIAkrAACgOQAAIAAgD2oiACAEIAL98AEiAf0hACAB/SEBoCAAKwAAoDkAACAIQQFqIgggDEcNAAsLC94EAg5/BHsgACgCCCIGQQBKBEAgACgCECELIAAoAgwhByAAKAIAIQwgACgCBCINQQhIIQ4gBiEFA0BBgAhBASAFIAVBAUwbIgAgAEGACE4bIQkgBiAEayEKIAwgBCAHbGohAyALIQEgDSECIA5FBEADQEEAIQD9DAAAAAAAAAAAAAAAAAAAAAAiDyEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEiAKQQBKBEADQCAPIAMgACAHbGoiCP0AADAiDyAP/fIB/fABIQ8gECAI/QAAICIQIBD98gH98AEhECARIAj9AAAQIhEgEf3yAf3wASERIBIgCP0AAAAiEiAS/fIB/fABIRIgAEEBaiIAIAlHDQALCyABIBIgAf0AAAD98AH9CwAAIAEgESAB/QAAEP3wAf0LABAgASAQIAH9AAAg/fAB/QsAICABIA8gAf0AADD98AH9CwAwIAFBQGshASADQUBrIQMgAkEPSyACQQhrIQINAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIQ8MAQtBAiACIAJBAk8bQQN0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEQ/QwAAAAAAAAAAAAAAAAAAAAAIQ9BACEAA0AgDyADIAAgB2xq/QAAACAQ/U4iDyAP/fIB/fABIQ8gAEEBaiIAIAlHDQALCyABIA8gAf0AAAD98AH9CwAAIAFBEGohASADQRBqIQMgAkECSiACQQJrIQINAAsLIAVBgAhrIQUgBEGACGoiBCAGSA0ACwsLygQDBnsMfwF8IAAoAggiDEEASgRAIAAoAhAhDSAAKAIMIQ4gACgCBCEPIAAoAgAhECAAKAIUQQN0IREDQCAQIAkgDmxqIQAgDSAJIBFsaiISKwAAIRMgDyEHA0BB/QcgB0EIbSIIIAhB/QdOGyEK/QwAAAAAAAAAAAAAAAAAAAAAIQICQCAHQQhIBED9DAAAAAAAAAAAAAAAAAAAAAAhA/0MAAAAAAAAAAAAAAAAAAAAACEE/QwAAAAAAAAAAAAAAAAAAAAAIQX9DAAAAAAAAAAAAAAAAAAAAAAhBgwBC0EBIAogCkEBTBshCEEAIQv9DAAAAAAAAAAAAAAAAAAAAAAiAyEE/QwAAAAAAAAAAAAAAAAAAAAAIQX9DAAAAAAAAAAAAAAAAAAAAAAhBgNAIAMgAP0AADAiASAB/fIB/fABIQMgBCAA/QAAICIBIAH98gH98AEhBCAFIAD9AAAQIgEgAf3yAf3wASEFIAYgAP0AAAAiASAB/fIB/fABIQYgAEFAayEAIAtBAWoiCyAIRw0ACwsCQCAHIApBA3RrIgdBB0oNACAHQQFKBEADQCACIAD9AAAAIgEgAf3yAf3wASECIAdBA0sgB0ECayEHIABBEGohAA0ACwsgB0EBR0EAIQcNACACIAD9AAAA/Qz//////////wAAAAAAAAAA/U4iASAB/fIB/fABIQILIBIgEyACIAYgBf3wASAEIAP98AH98AH98AEiAf0hACAB/SEBoKAiEzkAACAHDQALIAlBAWoiCSAMRw0ACwsL4wcCD38NeyAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEQSCEPIAchBgNAQYAIQQEgBiAGQQFMGyIAIABBgAhOGyEJIAcgBWshCiANIAUgCGxqIQQgDCEBIA4hAiAPRQRAA0AgAiELQQQhAiADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgAkEBayICDQALQQAhAiAD/QAEcCEVIAP9AARgIRYgA/0ABFAhFyAD/QAEQCEYIAP9AAQwIRkgA/0ABCAhGiAD/QAEECEbIAP9AAQAIRwgCkEASgRAA0AgFiAEIAIgCGxqIgD9AAAwIhH9XyIQIBD98gH98AEhFiAYIAD9AAAgIhL9XyIQIBD98gH98AEhGCAaIAD9AAAQIhP9XyIQIBD98gH98AEhGiAcIAD9AAAAIhT9XyIQIBD98gH98AEhHCAVIBEgEf0NCAkKCwwNDg8ICQoLDA0OD/1fIhAgEP3yAf3wASEVIBcgEiAS/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iECAQ/fIB/fABIRcgGSATIBP9DQgJCgsMDQ4PCAkKCwwNDg/9XyIQIBD98gH98AEhGSAbIBQgFP0NCAkKCwwNDg8ICQoLDA0OD/1fIhAgEP3yAf3wASEbIAJBAWoiAiAJRw0ACwsgASAcIAH9AAAA/fAB/QsAACABIBsgAf0AABD98AH9CwAQIAEgGiAB/QAAIP3wAf0LACAgASAZIAH9AAAw/fAB/QsAMCABIBggAf0AAED98AH9CwBAIAEgFyAB/QAAUP3wAf0LAFAgASAWIAH9AABg/fAB/QsAYCABIBUgAf0AAHD98AH9CwBwIAtBEGshAiABQYABaiEBIARBQGshBCALQR9LDQALCyACQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACIRIRIMAQtBBCACIAJBBE8bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEUQQAhAP0MAAAAAAAAAAAAAAAAAAAAACISIREDQCARIAQgACAIbGr9AAAAIBT9TiIT/V8iECAQ/fIB/fABIREgEiATIBP9DQgJCgsMDQ4PCAkKCwwNDg/9XyIQIBD98gH98AEhEiAAQQFqIgAgCUcNAAsLIAEgESAB/QAAAP3wAf0LAAAgASASIAH9AAAQ/fAB/QsAECABQSBqIQEgBEEQaiEEIAJBBEogAkEEayECDQALCyAGQYAIayEGIAVBgAhqIgUgB0gNAAsLC9QHAw1/CXsBfCAAKAIIIgZBAEoEQCMAQYABayEBIAAoAhAhByAAKAIMIQggACgCBCEJIAAoAgAhCiAAKAIUQQN0IQsDQCAKIAUgCGxqIQMgByAFIAtsaiIMKwAAIRcgCSECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACAEQQFrIgQNAAtB/QcgAkEQbSIAIABB/QdOGyEEIAJBEE4EQEEBIAQgBEEBTBshDUEAIQAgAf0ABHAhDiAB/QAEYCEPIAH9AARQIREgAf0ABEAhEiAB/QAEMCETIAH9AAQgIRQgAf0ABBAhFSAB/QAEACEWA0AgASAWIAP9AAAAIhD9XyIWIBb98gH98AEiFv0LBAAgASAVIBAgEP0NCAkKCwwNDg8ICQoLDA0OD/1fIhUgFf3yAf3wASIV/QsEECABIBQgA/0AABAiEP1fIhQgFP3yAf3wASIU/QsEICABIBMgECAQ/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iEyAT/fIB/fABIhP9CwQwIAEgEiAD/QAAICIQ/V8iEiAS/fIB/fABIhL9CwRAIAEgESAQIBD9DQgJCgsMDQ4PCAkKCwwNDg/9XyIRIBH98gH98AEiEf0LBFAgASAPIAP9AAAwIhD9XyIPIA/98gH98AEiD/0LBGAgASAOIBAgEP0NCAkKCwwNDg8ICQoLDA0OD/1fIg4gDv3yAf3wASIO/QsEcCADQUBrIQMgAEEBaiIAIA1HDQALCwJAIAIgBEEEdGsiAkEPSgRA/QwAAAAAAAAAAAAAAAAAAAAAIg4hDwwBC/0MAAAAAAAAAAAAAAAAAAAAACIPIQ4gAkEDSgRAA0AgDiAD/QAAACIR/V8iDiAO/fIB/fABIQ4gDyARIBH9DQgJCgsMDQ4PCAkKCwwNDg/9XyIPIA/98gH98AEhDyACQQdLIAJBBGshAiADQRBqIQMNAAsLIAJBAEoEQCAOIAP9AAAAIAJBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U4iEf1fIg4gDv3yAf3wASEOIA8gESAR/Q0ICQoLDA0ODwgJCgsMDQ4P/V8iDyAP/fIB/fABIQ8LQQAhAgsgDCAXIA4gAf0ABAAgAf0ABCD98AEgAf0ABEAgAf0ABGD98AH98AH98AEgDyAB/QAEECAB/QAEMP3wASAB/QAEUCAB/QAEcP3wAf3wAf3wAf3wASIO/SEAIA79IQGgoCIXOQAAIAINAAsgBUEBaiIFIAZHDQALCwuXCAMGew1/AX0gACgCFCEJIAAoAhAhCiAAKAIMIREgACgCACEHIAAoAgQhDQJAIAAoAggiAEEESARAIAAhDAwBCyANQQNOBEAgDUEDSiEIA0AgCiAK/QAAACAH/QAAACIBIAf9AAAgIgL9DQABAgMQERITBAUGBxQVFhciAyAH/QAAECIEIAf9AAAwIgX9DQABAgMQERITBAUGBxQVFhciBv0NAAECAxAREhMEBQYHFBUWFyADIAb9DQgJCgsYGRobDA0ODxwdHh/95AEgASAC/Q0ICQoLGBkaGwwNDg8cHR4fIgEgBCAF/Q0ICQoLGBkaGwwNDg8cHR4fIgL9DQABAgMQERITBAUGBxQVFhf95AEiAyABIAL9DQgJCgsYGRobDA0ODxwdHh/95AEgAyAIG/3kAf0LAAAgCkEQaiEKIAdBQGshByAAQQdLIABBBGsiDCEADQALDAELA0AgCiAK/QAAACAH/QAAACAH/QAAIP0NAAECAxAREhMEBQYHFBUWFyIBIAf9AAAQIAf9AAAw/Q0AAQIDEBESEwQFBgcUFRYXIgL9DQABAgMQERITBAUGBxQVFhcgASAC/Q0ICQoLGBkaGwwNDg8cHR4f/eQB/eQB/QsAACAKQRBqIQogB0FAayEHIABBB0sgAEEEayIMIQANAAsLIAxBAEoEQCAJQQJ0IRJBACELA0AgByALIBFsaiEIIAogCyASbGoiEyoAACEUIA0hCQNAQf0HIAlBEG0iACAAQf0HThshDv0MAAAAAAAAAAAAAAAAAAAAACEBAkAgCUEQSARA/QwAAAAAAAAAAAAAAAAAAAAAIQL9DAAAAAAAAAAAAAAAAAAAAAAhA/0MAAAAAAAAAAAAAAAAAAAAACEE/QwAAAAAAAAAAAAAAAAAAAAAIQUMAQtBASAOIA5BAUwbIQ9BACEQ/QwAAAAAAAAAAAAAAAAAAAAAIgIhA/0MAAAAAAAAAAAAAAAAAAAAACEEIAghAP0MAAAAAAAAAAAAAAAAAAAAACEFA0AgAiAA/QAAMP3kASECIAMgAP0AACD95AEhAyAEIAD9AAAQ/eQBIQQgBSAA/QAAAP3kASEFIABBQGshACAQQQFqIhAgD0cNAAsgCCAPQQZ0aiEICwJAIAkgDkEEdGsiAEEPSgRAIAAhCQwBCyAAQQNKBEADQCABIAj9AAAA/eQBIQEgAEEHSyAAQQRrIQAgCEEQaiEIDQALC0EAIQkgAEEATA0AIAEgCP0AAAAgAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9Tv3kASEBCyATIBQgAiAD/eQBIAQgBf3kAf3kASAB/eQBIgH9HwAgAf0fAZIgAf0fAiAB/R8DkpKSIhQ4AAAgCQ0ACyALQQFqIgsgDEcNAAsLC7kHAwV7DX8BfSAAKAIUIQggACgCECEJIAAoAgwhECAAKAIAIQYgACgCBCENAkAgACgCCCIAQQRIBEAgACEKDAELIA1BA04EQANAIAkgCf0AAAAgBv0AAAAiASAG/QAAECICIAb9AAAgIgP9DQgJCgsMDQ4PFBUWFxgZGhsiBP0NAAECAwwNDg8QERITGBkaGyABIAL9DQQFBgcICQoLEBESExQVFhciASAE/Q0AAQIDCAkKCxQVFhccHR4f/eQBIAEgA/0NBAUGBwwNDg8QERITHB0eH/3kAf3kAf0LAAAgCUEQaiEJIAZBMGohBiAAQQdLIABBBGsiCiEADQAMAgsACwNAIAkgCf0AAAAgBv0AAAAiASAG/QAAECICIAb9AAAg/Q0ICQoLDA0ODxQVFhcYGRobIgP9DQABAgMMDQ4PEBESExgZGhsgASAC/Q0EBQYHCAkKCxAREhMUFRYXIAP9DQABAgMICQoLFBUWFxwdHh/95AH95AH9CwAAIAlBEGohCSAGQTBqIQYgAEEHSyAAQQRrIgohAA0ACwsgCkEASgRAIAhBAnQhEQNAIAYgCyAQbGohByAJIAsgEWxqIhIqAAAhEyANIQgDQEH9ByAIQRBtIgAgAEH9B04bIQz9DAAAAAAAAAAAAAAAAAAAAAAhAQJAIAhBEEgEQP0MAAAAAAAAAAAAAAAAAAAAACEC/QwAAAAAAAAAAAAAAAAAAAAAIQP9DAAAAAAAAAAAAAAAAAAAAAAhBP0MAAAAAAAAAAAAAAAAAAAAACEFDAELQQEgDCAMQQFMGyEOQQAhD/0MAAAAAAAAAAAAAAAAAAAAACICIQP9DAAAAAAAAAAAAAAAAAAAAAAhBCAHIQD9DAAAAAAAAAAAAAAAAAAAAAAhBQNAIAIgAP0AADD95AEhAiADIAD9AAAg/eQBIQMgBCAA/QAAEP3kASEEIAUgAP0AAAD95AEhBSAAQUBrIQAgD0EBaiIPIA5HDQALIAcgDkEGdGohBwsCQCAIIAxBBHRrIgBBD0oEQCAAIQgMAQsgAEEDSgRAA0AgASAH/QAAAP3kASEBIABBB0sgAEEEayEAIAdBEGohBw0ACwtBACEIIABBAEwNACABIAf9AAAAIABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U795AEhAQsgEiATIAIgA/3kASAEIAX95AH95AEgAf3kASIB/R8AIAH9HwGSIAH9HwIgAf0fA5KSkiITOAAAIAgNAAsgC0EBaiILIApHDQALCwvyBQMFew1/AX0gACgCFCEHIAAoAhAhCCAAKAIMIQ8gACgCBCEQIAAoAgAhCQJAIAAoAggiAEEESARAIAAhCwwBCwNAIAggCP0AAAAgCf0AAAD9DAABAgMICQoLBAUGBwwNDg/9DiICIAn9AAAQ/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iAf0NAAECAwQFBgcQERITFBUWFyACIAH9DQgJCgsMDQ4PGBkaGxwdHh/95AH95AH9CwAAIAhBEGohCCAJQSBqIQkgAEEHSyAAQQRrIgshAA0ACwsgC0EASgRAIAdBAnQhEQNAIAkgCiAPbGohByAIIAogEWxqIhIqAAAhEyAQIQYDQEH9ByAGQRBtIgAgAEH9B04bIQz9DAAAAAAAAAAAAAAAAAAAAAAhAwJAIAZBEEgEQP0MAAAAAAAAAAAAAAAAAAAAACEE/QwAAAAAAAAAAAAAAAAAAAAAIQX9DAAAAAAAAAAAAAAAAAAAAAAhAv0MAAAAAAAAAAAAAAAAAAAAACEBDAELQQEgDCAMQQFMGyENQQAhDv0MAAAAAAAAAAAAAAAAAAAAACIEIQX9DAAAAAAAAAAAAAAAAAAAAAAhAiAHIQD9DAAAAAAAAAAAAAAAAAAAAAAhAQNAIAQgAP0AADD95AEhBCAFIAD9AAAg/eQBIQUgAiAA/QAAEP3kASECIAEgAP0AAAD95AEhASAAQUBrIQAgDkEBaiIOIA1HDQALIAcgDUEGdGohBwsCQCAGIAxBBHRrIgBBD0oEQCAAIQYMAQsgAEEDSgRAA0AgAyAH/QAAAP3kASEDIABBB0sgAEEEayEAIAdBEGohBw0ACwtBACEGIABBAEwNACADIAf9AAAAIABBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U795AEhAwsgEiATIAQgBf3kASACIAH95AH95AEgA/3kASIB/R8AIAH9HwGSIAH9HwIgAf0fA5KSkiITOAAAIAYNAAsgCkEBaiIKIAtHDQALCwufAQIGfwF9AkAgACgCCCICQQBMDQAgACgCECEBIAAoAgwhAyAAKAIAIQQgACgCFCIABEAgAEECdCEFQQAhAANAIAEgACAFbGoiBiAGKgAAIAQgACADbGoqAACSOAAAIABBAWoiACACRw0ACwwBCyABKgAAIQdBACEAA0AgByAEIAAgA2xqKgAAkiEHIABBAWoiACACRw0ACyABIAc4AAALC7sEAg5/BHsgACgCCCIGQQBKBEAgACgCECELIAAoAgwhByAAKAIAIQwgACgCBCINQRBIIQ4gBiEFA0BBgAhBASAFIAVBAUwbIgAgAEGACE4bIQkgBiAEayEKIAwgBCAHbGohAyALIQEgDSECIA5FBEADQEEAIQD9DAAAAAAAAAAAAAAAAAAAAAAiDyEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhEiAKQQBKBEADQCAPIAMgACAHbGoiCP0AADD95AEhDyAQIAj9AAAg/eQBIRAgESAI/QAAEP3kASERIBIgCP0AAAD95AEhEiAAQQFqIgAgCUcNAAsLIAEgEiAB/QAAAP3kAf0LAAAgASARIAH9AAAQ/eQB/QsAECABIBAgAf0AACD95AH9CwAgIAEgDyAB/QAAMP3kAf0LADAgAUFAayEBIANBQGshAyACQR9LIAJBEGshAg0ACwsgAkEASgRAA0ACQCAKQQBMBED9DAAAAAAAAAAAAAAAAAAAAAAhDwwBC0EEIAIgAkEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRD9DAAAAAAAAAAAAAAAAAAAAAAhD0EAIQADQCAPIAMgACAHbGr9AAAAIBD9Tv3kASEPIABBAWoiACAJRw0ACwsgASAPIAH9AAAA/eQB/QsAACABQRBqIQEgA0EQaiEDIAJBBEogAkEEayECDQALCyAFQYAIayEFIARBgAhqIgQgBkgNAAsLC70EAwx/BXsBfSAAKAIIIgVBAEoEQCAAKAIQIQYgACgCDCEHIAAoAgQhCCAAKAIAIQkgACgCFEECdCEKA0AgCSADIAdsaiEAIAYgAyAKbGoiCyoAACESIAghAgNAQf0HIAJBEG0iASABQf0HThshBP0MAAAAAAAAAAAAAAAAAAAAACENAkAgAkEQSARA/QwAAAAAAAAAAAAAAAAAAAAAIQ79DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREMAQtBASAEIARBAUwbIQxBACEB/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREDQCAOIAD9AAAw/eQBIQ4gDyAA/QAAIP3kASEPIBAgAP0AABD95AEhECARIAD9AAAA/eQBIREgAEFAayEAIAFBAWoiASAMRw0ACwsCQCACIARBBHRrIgFBD0oEQCABIQIMAQsgAUEDSgRAA0AgDSAA/QAAAP3kASENIAFBB0sgAUEEayEBIABBEGohAA0ACwtBACECIAFBAEoEQCANIAD9AAAAIAFBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0o/U795AEhDQsLIAsgEiANIBEgEP3kASAPIA795AH95AH95AEiDf0fACAN/R8BkiAN/R8CIA39HwOSkpIiEjgAACACDQALIANBAWoiAyAFRw0ACwsLuwQCDn8EeyAAKAIIIgZBAEoEQCAAKAIQIQsgACgCDCEHIAAoAgAhDCAAKAIEIg1BCEghDiAGIQUDQEGACEEBIAUgBUEBTBsiACAAQYAIThshCSAGIARrIQogDCAEIAdsaiEDIAshASANIQIgDkUEQANAQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIPIRD9DAAAAAAAAAAAAAAAAAAAAAAhEf0MAAAAAAAAAAAAAAAAAAAAACESIApBAEoEQANAIA8gAyAAIAdsaiII/QAAMP3wASEPIBAgCP0AACD98AEhECARIAj9AAAQ/fABIREgEiAI/QAAAP3wASESIABBAWoiACAJRw0ACwsgASASIAH9AAAA/fAB/QsAACABIBEgAf0AABD98AH9CwAQIAEgECAB/QAAIP3wAf0LACAgASAPIAH9AAAw/fAB/QsAMCABQUBrIQEgA0FAayEDIAJBD0sgAkEIayECDQALCyACQQBKBEADQAJAIApBAEwEQP0MAAAAAAAAAAAAAAAAAAAAACEPDAELQQIgAiACQQJPG0EDdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/SghEP0MAAAAAAAAAAAAAAAAAAAAACEPQQAhAANAIA8gAyAAIAdsav0AAAAgEP1O/fABIQ8gAEEBaiIAIAlHDQALCyABIA8gAf0AAAD98AH9CwAAIAFBEGohASADQRBqIQMgAkECSiACQQJrIQINAAsLIAVBgAhrIQUgBEGACGoiBCAGSA0ACwsLoAQDDH8FewF8IAAoAggiBkEASgRAIAAoAhAhByAAKAIMIQggACgCBCEJIAAoAgAhCiAAKAIUQQN0IQsDQCAKIAMgCGxqIQAgByADIAtsaiIMKwAAIRIgCSEBA0BB/QcgAUEIbSICIAJB/QdOGyEE/QwAAAAAAAAAAAAAAAAAAAAAIQ0CQCABQQhIBED9DAAAAAAAAAAAAAAAAAAAAAAhD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhDgwBC0EBIAQgBEEBTBshAkEAIQX9DAAAAAAAAAAAAAAAAAAAAAAiDyEQ/QwAAAAAAAAAAAAAAAAAAAAAIRH9DAAAAAAAAAAAAAAAAAAAAAAhDgNAIA8gAP0AADD98AEhDyAQIAD9AAAg/fABIRAgESAA/QAAEP3wASERIA4gAP0AAAD98AEhDiAAQUBrIQAgBUEBaiIFIAJHDQALCwJAIAEgBEEDdGsiAUEHSg0AIAFBAUoEQANAIA0gAP0AAAD98AEhDSABQQNLIAFBAmshASAAQRBqIQANAAsLIAFBAUdBACEBDQAgDSAA/QAAAP0M//////////8AAAAAAAAAAP1O/fABIQ0LIAwgEiANIA4gEf3wASAQIA/98AH98AH98AEiDv0hACAO/SEBoKAiEjkAACABDQALIANBAWoiAyAGRw0ACwsLgAYCDX8EeyAAKAIIIgZBAEoEQCAAKAIQIQsgACgCDCEHIAAoAgQhDCAAKAIAIQ0gBiEFA0BBEEEBIAUgBUEBTBsiACAAQRBOGyEJIAYgBGshCiANIAQgB2xqIQMgCyEBIAwiAkEQTgRAA0BBACEA/QwAAAAAAAAAAAAAAAAAAAAAIg4hD/0MAAAAAAAAAAAAAAAAAAAAACEQ/QwAAAAAAAAAAAAAAAAAAAAAIREgCkEASgRAA0AgDiADIAAgB2xqIgj9AAAw/eQBIQ4gDyAI/QAAIP3kASEPIBAgCP0AABD95AEhECARIAj9AAAA/eQBIREgAEEBaiIAIAlHDQALCyABIAH9AAAAIBH9X/3wAf0LAAAgASAB/QAAICAQ/V/98AH9CwAgIAEgAf0AAEAgD/1f/fAB/QsAQCABIAH9AABgIA79X/3wAf0LAGAgASAB/QAAECARIBH9DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LABAgASAB/QAAMCAQIBD9DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LADAgASAB/QAAUCAPIA/9DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LAFAgASAB/QAAcCAOIA79DQgJCgsMDQ4PCAkKCwwNDg/9X/3wAf0LAHAgAUGAAWohASADQUBrIQMgAkEfSyACQRBrIQINAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIQ4MAQtBBCACIAJBBE8bQQJ0/Q/9DAABAgMEBQYHCAkKCwwNDg/9KCEP/QwAAAAAAAAAAAAAAAAAAAAAIQ5BACEAA0AgDiADIAAgB2xq/QAAACAP/U795AEhDiAAQQFqIgAgCUcNAAsLIAEgAf0AAAAgDv1f/fAB/QsAACABIAH9AAAQIA4gDv0NCAkKCwwNDg8ICQoLDA0OD/1f/fAB/QsAECABQSBqIQEgA0EQaiEDIAJBBEogAkEEayECDQALCyAFQRBrIQUgBEEQaiIEIAZIDQALCwvOBAMMfwV7AXwgACgCCCIFQQBKBEAgACgCECEGIAAoAgwhByAAKAIEIQggACgCACEJIAAoAhRBA3QhCgNAIAkgAyAHbGohACAGIAMgCmxqIgsrAAAhEiAIIQIDQEENIAJBEG0iASABQQ1OGyEE/QwAAAAAAAAAAAAAAAAAAAAAIQ0CQCACQRBIBED9DAAAAAAAAAAAAAAAAAAAAAAhDv0MAAAAAAAAAAAAAAAAAAAAACEP/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhEQwBC0EBIAQgBEEBTBshDEEAIQH9DAAAAAAAAAAAAAAAAAAAAAAiDiEP/QwAAAAAAAAAAAAAAAAAAAAAIRD9DAAAAAAAAAAAAAAAAAAAAAAhEQNAIA4gAP0AADD95AEhDiAPIAD9AAAg/eQBIQ8gECAA/QAAEP3kASEQIBEgAP0AAAD95AEhESAAQUBrIQAgAUEBaiIBIAxHDQALCwJAIAIgBEEEdGsiAUEPSgRAIAEhAgwBCyABQQNKBEADQCANIAD9AAAA/eQBIQ0gAUEHSyABQQRrIQEgAEEQaiEADQALC0EAIQIgAUEASgRAIA0gAP0AAAAgAUECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9Tv3kASENCwsgCyASIA0gESAQ/eQBIA8gDv3kAf3kAf3kASIN/V8gDSAN/Q0ICQoLDA0ODwgJCgsMDQ4P/V/98AEiDf0hACAN/SEBoKAiEjkAACACDQALIANBAWoiAyAFRw0ACwsLFwAgACAAKAIMQXxxQdzVAGooAgARAAAL4QECA34HfwJAIAAoAggiBkEATA0AIAAoAhAhBCAAKAIMIQcgACgCACEIIAAoAhQiAARAIABBBHQhCUEAIQADQCAIIAAgB2xqIgopAAghASAEIAAgCWxqIgUgCikAACICIAUpAAB8IgM3AAAgBSACIANWrSABIAUpAAh8fDcACCAAQQFqIgAgBkcNAAsMAQsgBCkACCEBIAQpAAAhAkEAIQADQCAIIAAgB2xqIgUpAAggAXwgBSkAACIBIAJ8IgIgAVStfCEBIABBAWoiACAGRw0ACyAEIAI3AAAgBCABNwAICwu2CwMPfwp7IH4gAP0AAyD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMEBQYHAAECAwQFBgchFSAAKAIIIgdBAEoEQCMAQYABayEDIAAoAhAhDCAAKAIMIQggACgCACENIAAoAgQiDkEISCEPIAchBgNAQYAIQQEgBiAGQQFMGyIAIABBgAhOGyEJIAcgBWshCiANIAUgCGxqIQQgDCEBIA4hAiAPRQRAA0AgAiELQQQhAiADIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgAkEBayICDQALQQAhAiAD/QAEcCEQIAP9AARgIRYgA/0ABFAhFyAD/QAEQCEYIAP9AAQwIRkgA/0ABCAhESAD/QAEECETIAP9AAQAIRQgCkEASgRAA0AgBCACIAhsaiIA/QAAMCAV/VEiEkEg/c0BIBD9zgEhECAS/Qz/////AAAAAP////8AAAAA/U4gFv3OASEWIAD9AAAgIBX9USISQSD9zQEgF/3OASEXIBL9DP////8AAAAA/////wAAAAD9TiAY/c4BIRggAP0AABAgFf1RIhJBIP3NASAZ/c4BIRkgEv0M/////wAAAAD/////AAAAAP1OIBH9zgEhESAA/QAAACAV/VEiEkEg/c0BIBP9zgEhEyAS/Qz/////AAAAAP////8AAAAA/U4gFP3OASEUIAJBAWoiAiAJRw0ACwsgASABKQAAIiogFP0dAHwiIiAT/R0AIitCIIZ8Iiw3AAAgASABKQAgIi0gEf0dAHwiIyAZ/R0AIi5CIIZ8Ii83ACAgASABKQBAIjAgGP0dAHwiJCAX/R0AIjFCIIZ8IjI3AEAgASABKQBgIjMgFv0dAHwiJSAQ/R0AIjRCIIZ8IjU3AGAgASAT/R0BIjZCIIYiNyAU/R0BfCImIAEpABB8Ijg3ABAgASAZ/R0BIjlCIIYiGiAR/R0BfCInIAEpADB8Ihs3ADAgASAX/R0BIhxCIIYiHSAY/R0BfCIoIAEpAFB8Ih43AFAgASAQ/R0BIh9CIIYiICAW/R0BfCIpIAEpAHB8IiE3AHAgASAiICxWrSABKQAIICIgKlStfCArQiCIfHw3AAggASAjIC9WrSABKQAoICMgLVStfCAuQiCIfHw3ACggASAkIDJWrSABKQBIICQgMFStfCAxQiCIfHw3AEggASAlIDVWrSABKQBoICUgM1StfCA0QiCIfHw3AGggASAmIDhWrSABKQAYICYgN1StIDZCIIh8fHw3ABggASAbICdUrSABKQA4IBogJ1atIDlCIIh8fHw3ADggASAeIChUrSABKQBYIB0gKFatIBxCIIh8fHw3AFggASAhIClUrSABKQB4ICAgKVatIB9CIIh8fHw3AHggC0EIayECIAFBgAFqIQEgBEFAayEEIAtBD0sNAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEAwBC0ECIAIgAkECTxtBA3T9D/0MAAECAwQFBgcICQoLDA0OD/0oIhP9DP////8AAAAA/////wAAAAD9TiEUQQAhAP0MAAAAAAAAAAAAAAAAAAAAACIQIREDQCAEIAAgCGxq/QAAACAV/VEiEiAU/U4gEf3OASERIBIgE/1OQSD9zQEgEP3OASEQIABBAWoiACAJRw0ACwsgASAQ/R0AIhxCIIYiHSAR/R0AfCIaIAEpAAB8Ih43AAAgASAQ/R0BIh9CIIYiICAR/R0BfCIbIAEpABB8IiE3ABAgASAaIB5WrSABKQAIIBogHVStIBxCIIh8fHw3AAggASAbICFWrSABKQAYIBsgIFStIB9CIIh8fHw3ABggAUEgaiEBIARBEGohBCACQQJKIAJBAmshAg0ACwsgBkGACGshBiAFQYAIaiIFIAdIDQALCwsHAEH7ABAWC/YHAw1/C3sFfiAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByERIAAoAggiB0EASgRAIwBBgAFrIQEgACgCECEIIAAoAgwhCSAAKAIEIQogACgCACELIAAoAhRBBHQhDANAIAsgBSAJbGohAyAIIAUgDGxqIgYpAAghGiAGKQAAIRkgCiECA0BBBCEEIAEhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAAiDv0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIARBAWsiBA0AC0H9ByACQQhtIgAgAEH9B04bIQQgAkEITgRAQQEgBCAEQQFMGyENQQAhACAB/QAEcCEPIAH9AARgIRIgAf0ABFAhEyAB/QAEQCEUIAH9AAQwIRUgAf0ABCAhFiAB/QAEECEXIAH9AAQAIRgDQCABIAP9AAAAIBH9USIQQSD9zQEgF/3OASIX/QsEECABIBD9DP////8AAAAA/////wAAAAD9TiAY/c4BIhj9CwQAIAEgA/0AABAgEf1RIhBBIP3NASAV/c4BIhX9CwQwIAEgEP0M/////wAAAAD/////AAAAAP1OIBb9zgEiFv0LBCAgASAD/QAAICAR/VEiEEEg/c0BIBP9zgEiE/0LBFAgASAQ/Qz/////AAAAAP////8AAAAA/U4gFP3OASIU/QsEQCABIAP9AAAwIBH9USIQQSD9zQEgD/3OASIP/QsEcCABIBD9DP////8AAAAA/////wAAAAD9TiAS/c4BIhL9CwRgIANBQGshAyAAQQFqIgAgDUcNAAsLIBkhGwJAIAIgBEEDdGsiAkEHSgRA/QwAAAAAAAAAAAAAAAAAAAAAIQ8MAQv9DAAAAAAAAAAAAAAAAAAAAAAhDyACQQFKBEADQCAD/QAAACAR/VEiEkEg/c0BIA/9zgEhDyAS/Qz/////AAAAAP////8AAAAA/U4gDv3OASEOIAJBA0sgAkECayECIANBEGohAw0ACwsgAkEBR0EAIQINACAD/QAAACAR/VEiEv0M/////wAAAAAAAAAAAAAAAP1OIA79zgEhDiAS/Qz//////////wAAAAAAAAAA/U5BIP3NASAP/c4BIQ8LIAYgGyAB/QAEACAO/c4BIAH9AAQg/c4BIAH9AARA/c4BIAH9AARg/c4BIg79HQAgDv0dAXx8IhwgAf0ABBAgD/3OASAB/QAEMP3OASAB/QAEUP3OASAB/QAEcP3OASIO/R0AIA79HQF8Ih1CIIZ8Ihk3AAAgBiAZIBxUrSAaIBsgHFatfCAdQiCIfHwiGjcACCACDQALIAVBAWoiBSAHRw0ACwsLnAwCD38NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByETIAAoAggiB0EASgRAIwBBgAFrIQMgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQRBIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiECIA9FBEADQCACIQtBBCECIAMhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACACQQFrIgINAAtBACECIAP9AARwIREgA/0ABGAhFiAD/QAEUCESIAP9AARAIRcgA/0ABDAhFCAD/QAEICEYIAP9AAQQIRUgA/0ABAAhGSAKQQBKBEADQCAEIAIgCGxqIgD9AAAwIBP9USIbIBb9zgEhFiAA/QAAICAT/VEiHCAX/c4BIRcgAP0AABAgE/1RIhogGP3OASEYIAD9AAAAIBP9USIQIBn9zgEhGSAbQSD9zQEgEf3OASERIBxBIP3NASAS/c4BIRIgGkEg/c0BIBT9zgEhFCAQQSD9zQEgFf3OASEVIAJBAWoiAiAJRw0ACwsgASAB/QAAACAZIBVBIP3LAf3RASIQIBX9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAAAgASAB/QAAECAQIBX9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LABAgASAB/QAAICAYIBRBIP3LAf3RASIQIBT9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LACAgASAB/QAAMCAQIBT9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LADAgASAB/QAAQCAXIBJBIP3LAf3RASIQIBL9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAEAgASAB/QAAUCAQIBL9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAFAgASAB/QAAYCAWIBFBIP3LAf3RASIQIBH9DQABAgMEBQYHEBESExQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAGAgASAB/QAAcCAQIBH9DQgJCgsMDQ4PGBkaGxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAHAgC0EQayECIAFBgAFqIQEgBEFAayEEIAtBH0sNAAsLIAJBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhIhEQwBC0EEIAIgAkEETxtBAnT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRpBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEgNAIAQgACAIbGr9AAAAIBP9USAa/U4iECAS/c4BIRIgEEEg/c0BIBH9zgEhESAAQQFqIgAgCUcNAAsLIAEgEiARQSD9ywH90QEiECAR/Q0AAQIDBAUGBxAREhMUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAAD98AH9CwAAIAEgECAR/Q0ICQoLDA0ODxgZGhscHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AABD98AH9CwAQIAFBIGohASAEQRBqIQQgAkEESiACQQRrIQINAAsLIAZBgAhrIQYgBUGACGoiBSAHSA0ACwsL5wYDDX8LewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRAgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiECIAcgBSALbGoiDCsAACEZIAkhAwNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAAIhH9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACAEQQFrIgQNAAtB/QcgA0EQbSIAIABB/QdOGyEEIANBEE4EQEEBIAQgBEEBTBshDUEAIQAgAf0ABHAhDiAB/QAEYCESIAH9AARQIRMgAf0ABEAhFCAB/QAEMCEVIAH9AAQgIRYgAf0ABBAhFyAB/QAEACEYA0AgASAC/QAAACAQ/VEiDyAY/c4BIhj9CwQAIAEgD0Eg/c0BIBf9zgEiF/0LBBAgASAC/QAAECAQ/VEiDyAW/c4BIhb9CwQgIAEgD0Eg/c0BIBX9zgEiFf0LBDAgASAC/QAAICAQ/VEiDyAU/c4BIhT9CwRAIAEgD0Eg/c0BIBP9zgEiE/0LBFAgASAC/QAAMCAQ/VEiDyAS/c4BIhL9CwRgIAEgD0Eg/c0BIA79zgEiDv0LBHAgAkFAayECIABBAWoiACANRw0ACwsCQCADIARBBHRrIgBBD0oEQP0MAAAAAAAAAAAAAAAAAAAAACEOIAAhAwwBC/0MAAAAAAAAAAAAAAAAAAAAACEOIABBA0oEQANAIAL9AAAAIBD9USISIBH9zgEhESASQSD9zQEgDv3OASEOIABBB0sgAEEEayEAIAJBEGohAg0ACwtBACEDIABBAEwNACAC/QAAACAQ/VEgAEECdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9TiISIBH9zgEhESASQSD9zQEgDv3OASEOCyAMIBkgAf0ABBAgDv3OASAB/QAEMP3OASAB/QAEUP3OASAB/QAEcP3OASIO/R0AIA79HQF8IAH9AAQAIBH9zgEgAf0ABCD9zgEgAf0ABED9zgEgAf0ABGD9zgEgDkEg/csB/dEBIg79HQF8IA79HQB8uaAiGTkAACADDQALIAVBAWoiBSAGRw0ACwsLnhcCD38NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEWIAAoAggiB0EASgRAIwBBgAFrIQIgACgCECEMIAAoAgwhCCAAKAIAIQ0gACgCBCIOQSBIIQ8gByEGA0BBgAhBASAGIAZBAUwbIgAgAEGACE4bIQkgByAFayEKIA0gBSAIbGohBCAMIQEgDiEDIA9FBEADQCADIQtBBCEDIAIhAANAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIABBIGohACADQQFrIgMNAAsgAv0ABFAhECAC/QAEQCETIAL9AAQwIREgAv0ABCAhFCAC/QAEECESIAL9AAQAIRUgCkEASgRAQQAhAyAC/QAEcCEXIAL9AARgIRgDQCAYIAQgAyAIbGoiAP0AADAgFv1RIhn9rgEhGCATIAD9AAAgIBb9USIa/a4BIRMgFCAA/QAAECAW/VEiG/2uASEUIBUgAP0AAAAgFv1RIhz9rgEhFSAZQRD9rQEgF/2uASEXIBpBEP2tASAQ/a4BIRAgG0EQ/a0BIBH9rgEhESAcQRD9rQEgEv2uASESIANBAWoiAyAJRw0ACyACIBf9CwRwIAIgGP0LBGAgAiAQ/QsEUCACIBP9CwRAIAIgEf0LBDAgAiAU/QsEICACIBL9CwQQCyACIBX9CwQAIAEgAf0AAAAgFSASQRD9qwH9sQEiFSAS/Q0AAQIDEBESEwQFBgcUFRYXIhf9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAAAgASAB/QAAECAX/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAQIAEgAf0AACAgFSAS/Q0ICQoLGBkaGwwNDg8cHR4fIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LACAgASAB/QAAMCAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAwIAEgAf0AAEAgFCARQRD9qwH9sQEiEiAR/Q0AAQIDEBESEwQFBgcUFRYXIhT9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAEAgASAB/QAAUCAU/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBQIAEgAf0AAGAgEiAR/Q0ICQoLGBkaGwwNDg8cHR4fIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAGAgASAB/QAAcCAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBwIAEgAf0AAIABIBMgEEEQ/asB/bEBIhEgEP0NAAECAxAREhMEBQYHFBUWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCAASABIAH9AACQASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCQASABIAH9AACgASARIBD9DQgJCgsYGRobDA0ODxwdHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAoAEgASAB/QAAsAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAsAEgASAB/QAAwAEgAv0ABGAgAv0ABHAiEEEQ/asB/bEBIhEgEP0NAAECAxAREhMEBQYHFBUWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwDAASABIAH9AADQASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwDQASABIAH9AADgASARIBD9DQgJCgsYGRobDA0ODxwdHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsA4AEgASAB/QAA8AEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsA8AEgC0EgayEDIAFBgAJqIQEgBEFAayEEIAtBP0sNAAsLIANBAEoEQANAAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIhEhEAwBC0EIIAMgA0EITxtBAXT9D/0MAAECAwQFBgcICQoLDA0OD/0oIRJBACEA/QwAAAAAAAAAAAAAAAAAAAAAIhAhEQNAIAQgACAIbGr9AAAAIBb9USAS/U4iEyAR/a4BIREgE0EQ/a0BIBD9rgEhECAAQQFqIgAgCUcNAAsLIAEgESAQQRD9qwH9sQEiESAQ/Q0AAQIDEBESEwQFBgcUFRYXIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAAP3wAf0LAAAgASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AABD98AH9CwAQIAEgESAQ/Q0ICQoLGBkaGwwNDg8cHR4fIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAIP3wAf0LACAgASAQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AADD98AH9CwAwIAFBQGshASAEQRBqIQQgA0EISiADQQhrIQMNAAsLIAZBgAhrIQYgBUGACGoiBSAHSA0ACwsLpgcDDX8KewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCsAACEYIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgBEEBayIEDQALQf0HIAJBIG0iACAAQf0HThshBCACQSBOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ4gAf0ABGAhDyAB/QAEUCEQIAH9AARAIRMgAf0ABDAhFCAB/QAEICEVIAH9AAQQIRYgAf0ABAAhFwNAIAEgFyAD/QAAACAS/VEiEf2uASIX/QsEACABIBFBEP2tASAW/a4BIhb9CwQQIAEgFSAD/QAAECAS/VEiEf2uASIV/QsEICABIBFBEP2tASAU/a4BIhT9CwQwIAEgEyAD/QAAICAS/VEiEf2uASIT/QsEQCABIBFBEP2tASAQ/a4BIhD9CwRQIAEgDyAD/QAAMCAS/VEiEf2uASIP/QsEYCABIBFBEP2tASAO/a4BIg79CwRwIANBQGshAyAAQQFqIgAgDUcNAAsLAkAgAiAEQQV0ayICQR9KBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEPDAEL/QwAAAAAAAAAAAAAAAAAAAAAIg8hDiACQQdKBEADQCAOIAP9AAAAIBL9USIQ/a4BIQ4gEEEQ/a0BIA/9rgEhDyACQQ9LIAJBCGshAiADQRBqIQMNAAsLIAJBAEoEQCAD/QAAACAS/VEgAkEBdP0P/QwAAQIDBAUGBwgJCgsMDQ4P/Sj9TiIQIA79rgEhDiAQQRD9rQEgD/2uASEPC0EAIQILIAwgGCAB/QAEECAP/a4BIAH9AAQw/a4BIAH9AARQ/a4BIAH9AARw/a4BIg/9DP////8AAAAA/////wAAAAD9TiAPQSD9zQH9zgEiEP0dACAQ/R0BfCAB/QAEACAO/a4BIAH9AAQg/a4BIAH9AARA/a4BIAH9AARg/a4BIA9BEP2rAf2xASIO/Qz/////AAAAAP////8AAAAA/U4gDkEg/c0B/c4BIg79HQF8IA79HQB8uqAiGDkAACACDQALIAVBAWoiBSAGRw0ACwsLoSwCDn8NeyAA/QADIP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAwQFBgcAAQIDBAUGByEUIAAoAggiB0EASgRAIwBBgAFrIQIgACgCECEMIAAoAgwhCCAAKAIEIQ0gACgCACEOIAchBgNAQcAAQQEgBiAGQQFMGyIAIABBwABOGyEJIAcgBWshCiAOIAUgCGxqIQQgDCEBIA0iA0HAAE4EQANAIAMhC0EEIQMgAiEAA0AgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgAEEgaiEAIANBAWsiAw0ACyAC/QAEMCEPIAL9AAQgIRIgAv0ABBAhESAC/QAEACEQIApBAEoEQEEAIQMgAv0ABHAhEyAC/QAEYCEVIAL9AARQIRYgAv0ABEAhFwNAIBUgBCADIAhsaiIA/QAAMCAU/VEiGP2OASEVIBcgAP0AACAgFP1RIhn9jgEhFyASIAD9AAAQIBT9USIa/Y4BIRIgECAA/QAAACAU/VEiG/2OASEQIBhBCP2NASAT/Y4BIRMgGUEI/Y0BIBb9jgEhFiAaQQj9jQEgD/2OASEPIBtBCP2NASAR/Y4BIREgA0EBaiIDIAlHDQALIAIgE/0LBHAgAiAV/QsEYCACIBb9CwRQIAIgF/0LBEAgAiAP/QsEMCACIBL9CwQgIAIgEf0LBBALIAIgEP0LBAAgASAB/QAAACAQIBFBCP2LAf2RASIQIBH9DQABEBECAxITBAUUFQYHFhciE/0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIV/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwAAIAEgAf0AABAgFf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAECABIAH9AAAgIBP9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iE/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAICABIAH9AAAwIBP9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LADAgASAB/QAAQCAQIBH9DQgJGBkKCxobDA0cHQ4PHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwBAIAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABQ/fAB/QsAUCABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABg/fAB/QsAYCABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAcP3wAf0LAHAgASAB/QAAgAEgEiAPQQj9iwH9kQEiECAP/Q0AARARAgMSEwQFFBUGBxYXIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEv0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAgAEgASAB/QAAkAEgEv0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAkAEgASAB/QAAoAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCgASABIAH9AACwASAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCwASABIAH9AADAASAQIA/9DQgJGBkKCxobDA0cHQ4PHh8iD/0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwDAASABIBD9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA0AH98AH9CwDQASABIA/9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iD/0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADgAf3wAf0LAOABIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADwAf3wAf0LAPABIAEgAf0AAIACIAL9AARAIAL9AARQIg9BCP2LAf2RASIQIA/9DQABEBECAxITBAUUFQYHFhciEf0MAAAAAAAAAAAAAAAAAAAAAP0NAAEQEQIDEhMEBRQVBgcWFyIS/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCAAiABIAH9AACQAiAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AH98AH9CwCQAiABIAH9AACgAiAR/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIhH9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAKACIAEgAf0AALACIBH9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LALACIAEgAf0AAMACIBAgD/0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAMACIAEgEP0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AADQAv3wAf0LANACIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAOAC/fAB/QsA4AIgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAPAC/fAB/QsA8AIgASAB/QAAgAMgAv0ABGAgAv0ABHAiD0EI/YsB/ZEBIhAgD/0NAAEQEQIDEhMEBRQVBgcWFyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAIADIAEgAf0AAJADIBL9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wAf3wAf0LAJADIAEgAf0AAKADIBH9DAAAAAAAAAAAAAAAAAAAAAD9DQgJGBkKCxobDA0cHQ4PHh8iEf0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAoAMgASAB/QAAsAMgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAsAMgASAB/QAAwAMgECAP/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABEBECAxITBAUUFQYHFhciEP0MAAAAAAAAAAAAAAAAAAAAAP0NAAECAxAREhMEBQYHFBUWF/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fAB/fAB/QsAwAMgASAQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AANAD/fAB/QsA0AMgASAP/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICRgZCgsaGwwNHB0ODx4fIg/9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA4AP98AH9CwDgAyABIA/9DAAAAAAAAAAAAAAAAAAAAAD9DQgJCgsYGRobDA0ODxwdHh/9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAA8AP98AH9CwDwAyALQUBqIQMgAUGABGohASAEQUBrIQQgC0H/AEsNAAsLIANBAEoEQANAQQAhAP0MAAAAAAAAAAAAAAAAAAAAACEQAkAgCkEATARA/QwAAAAAAAAAAAAAAAAAAAAAIQ8MAQtBECADIANBEE8b/Q8hEf0MAAAAAAAAAAAAAAAAAAAAACEPA0AgDyAR/QwAAQIDBAUGBwgJCgsMDQ4P/SggBCAAIAhsav0AAAAgFP1R/U4iEv2OASEPIBJBCP2NASAQ/Y4BIRAgAEEBaiIAIAlHDQALCyABIA8gEEEI/YsB/ZEBIg8gEP0NAAEQEQIDEhMEBRQVBgcWFyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhL9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAAP3wAf0LAAAgASAS/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AABD98AH9CwAQIAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIR/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AACD98AH9CwAgIAEgEf0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AAAw/fAB/QsAMCABIA8gEP0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AARARAgMSEwQFFBUGBxYXIhD9DAAAAAAAAAAAAAAAAAAAAAD9DQABAgMQERITBAUGBxQVFhf9DAAAAAAAADBDAAAAAAAAMEP9UP0MAAAAAAAAMMMAAAAAAAAww/3wASAB/QAAQP3wAf0LAEAgASAQ/QwAAAAAAAAAAAAAAAAAAAAA/Q0ICQoLGBkaGwwNDg8cHR4f/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAFD98AH9CwBQIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkYGQoLGhsMDRwdDg8eHyIP/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDEBESEwQFBgcUFRYX/QwAAAAAAAAwQwAAAAAAADBD/VD9DAAAAAAAADDDAAAAAAAAMMP98AEgAf0AAGD98AH9CwBgIAEgD/0MAAAAAAAAAAAAAAAAAAAAAP0NCAkKCxgZGhsMDQ4PHB0eH/0MAAAAAAAAMEMAAAAAAAAwQ/1Q/QwAAAAAAAAwwwAAAAAAADDD/fABIAH9AABw/fAB/QsAcCABQYABaiEBIARBEGohBCADQRBKIANBEGshAw0ACwsgBkFAaiEGIAVBQGsiBSAHSA0ACwsL4wcDDX8KewF8IAD9AAMg/QwAAAAAAAAAAAAAAAAAAAAA/Q0AAQIDBAUGBwABAgMEBQYHIRIgACgCCCIGQQBKBEAjAEGAAWshASAAKAIQIQcgACgCDCEIIAAoAgQhCSAAKAIAIQogACgCFEEDdCELA0AgCiAFIAhsaiEDIAcgBSALbGoiDCsAACEYIAkhAgNAQQQhBCABIQADQCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAAQSBqIQAgBEEBayIEDQALQT0gAkHAAG0iACAAQT1OGyEEIAJBwABOBEBBASAEIARBAUwbIQ1BACEAIAH9AARwIQ4gAf0ABGAhDyAB/QAEUCEQIAH9AARAIRMgAf0ABDAhFCAB/QAEICEVIAH9AAQQIRYgAf0ABAAhFwNAIAEgFyAD/QAAACAS/VEiEf2OASIX/QsEACABIBFBCP2NASAW/Y4BIhb9CwQQIAEgFSAD/QAAECAS/VEiEf2OASIV/QsEICABIBFBCP2NASAU/Y4BIhT9CwQwIAEgEyAD/QAAICAS/VEiEf2OASIT/QsEQCABIBFBCP2NASAQ/Y4BIhD9CwRQIAEgDyAD/QAAMCAS/VEiEf2OASIP/QsEYCABIBFBCP2NASAO/Y4BIg79CwRwIANBQGshAyAAQQFqIgAgDUcNAAsLAkAgAiAEQQZ0ayICQT9KBED9DAAAAAAAAAAAAAAAAAAAAAAiDiEPDAEL/QwAAAAAAAAAAAAAAAAAAAAAIg8hDiACQQ9KBEADQCAOIAP9AAAAIBL9USIQ/Y4BIQ4gEEEI/Y0BIA/9jgEhDyACQR9LIAJBEGshAiADQRBqIQMNAAsLIAJBAEoEQCAOIAL9D/0MAAECAwQFBgcICQoLDA0OD/0nIAP9AAAAIBL9Uf1OIhD9jgEhDiAQQQj9jQEgD/2OASEPC0EAIQILIAwgGCAB/QAEECAP/Y4BIAH9AAQw/Y4BIAH9AARQ/Y4BIAH9AARw/Y4BIg/9DP//AAD//wAA//8AAP//AAD9TiAPQRD9rQH9rgEiEP0M//8BAAAAAAD//wEAAAAAAP1OIBBBIP3NAf3OASIQ/R0AIBD9HQF8IAH9AAQAIA79jgEgAf0ABCD9jgEgAf0ABED9jgEgAf0ABGD9jgEgD0EI/YsB/ZEBIg79DP//AAD//wAA//8AAP//AAD9TiAOQRD9rQH9rgEiDv0M//8BAAAAAAD//wEAAAAAAP1OIA5BIP3NAf3OASIO/R0BfCAO/R0AfLqgIhg5AAAgAg0ACyAFQQFqIgUgBkcNAAsLC8wEAhJ/BXsgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiB0EATA0AIAEgAigCZGohCyAAIAIoAlAiAWohDCACKAJcIAFrIQggAigCWCABayEJIAIoAlQgAWshCiADKAIYIQ0gAygCFCEOIAL9AARAIRYgAv0ABDAhFyAC/QAEICEYIAL9AAQQIRkgAv0ABAAhGiAHIAMoAhwiD2shACAFIARrIgEgAygCCCICbCEFIAEgAygCBCIDbCEQIAZBAEoEQCACIARsIREgAyAEbCESQQAhBANAIAYhASALIAAgBCAAIARIGyICIA1saiITIQMgDCACIA5saiIUIQIDQCADIAL9AAAAIBr9DiAD/QAAACAW/U79UCACIApq/QAAACAZ/Q79UCACIAlq/QAAACAY/Q79UCACIAhq/QAAACAX/Q79UP0LAAAgAyARaiEDIAIgEmohAiABQQFKIAFBAWshAQ0ACyAFIBNqIgIgECAUaiIB/QAAACAa/Q4gAv0AAAAgFv1O/VAgASAKav0AAAAgGf0O/VAgASAJav0AAAAgGP0O/VAgASAIav0AAAAgF/0O/VD9CwAAIAQgD2oiBCAHSA0ACwwBCyAFIAtqIQMgDCAQaiEGQQAhAgNAIAMgACACIAAgAkgbIgEgDWxqIgQgBiABIA5saiIB/QAAACAa/Q4gBP0AAAAgFv1O/VAgASAKav0AAAAgGf0O/VAgASAJav0AAAAgGP0O/VAgASAIav0AAAAgF/0O/VD9CwAAIAIgD2oiAiAHSA0ACwsLjQQCEX8EeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiEKIAAgAigCUCIBaiELIAIoAlggAWshCCACKAJUIAFrIQkgAygCGCEMIAMoAhQhDSAC/QAEQCEVIAL9AAQgIRYgAv0ABBAhFyAC/QAEACEYIAcgAygCHCIOayEBIAUgBGsiACADKAIIIgJsIQUgACADKAIEIgNsIQ8gBkEASgRAIAIgBGwhECADIARsIRFBACEEA0AgBiEAIAogASAEIAEgBEgbIgMgDGxqIhIhAiALIAMgDWxqIhMhAwNAIAIgA/0AAAAgGP0OIAL9AAAAIBX9Tv1QIAMgCWr9AAAAIBf9Dv1QIAMgCGr9AAAAIBb9Dv1Q/QsAACACIBBqIQIgAyARaiEDIABBAUogAEEBayEADQALIAUgEmoiAiAPIBNqIgD9AAAAIBj9DiAC/QAAACAV/U79UCAAIAlq/QAAACAX/Q79UCAAIAhq/QAAACAW/Q79UP0LAAAgBCAOaiIEIAdIDQALDAELIAUgCmohAiALIA9qIQZBACEDA0AgAiABIAMgASADSBsiACAMbGoiBCAGIAAgDWxqIgD9AAAAIBj9DiAE/QAAACAV/U79UCAAIAlq/QAAACAX/Q79UCAAIAhq/QAAACAW/Q79UP0LAAAgAyAOaiIDIAdIDQALCwvOAwIQfwN7IAMoAgAiBkEBayADKAIMIgRtIQUCQCADKAIQIgdBAEwNACABIAIoAmRqIQkgACACKAJQIgFqIQogAigCVCABayEIIAMoAhghCyADKAIUIQwgAv0ABEAhFCAC/QAEECEVIAL9AAQAIRYgByADKAIcIg1rIQEgBiAEayIAIAMoAggiAmwhBiAAIAMoAgQiA2whDiAFQQBKBEAgAiAEbCEPIAMgBGwhEEEAIQQDQCAFIQAgCSABIAQgASAESBsiAiALbGoiESEDIAogAiAMbGoiEiECA0AgAyAC/QAAACAW/Q4gA/0AAAAgFP1O/VAgAiAIav0AAAAgFf0O/VD9CwAAIAMgD2ohAyACIBBqIQIgAEEBSiAAQQFrIQANAAsgBiARaiIAIA4gEmoiAv0AAAAgFv0OIAD9AAAAIBT9Tv1QIAIgCGr9AAAAIBX9Dv1Q/QsAACAEIA1qIgQgB0gNAAsMAQsgBiAJaiEAIAogDmohAkEAIQMDQCAAIAEgAyABIANIGyIFIAtsaiIEIAIgBSAMbGoiBf0AAAAgFv0OIAT9AAAAIBT9Tv1QIAUgCGr9AAAAIBX9Dv1Q/QsAACADIA1qIgMgB0gNAAsLC4kDAg9/AnsgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiB0EATA0AIAEgAigCZGohCCAAIAIoAlBqIQkgAygCGCEKIAMoAhQhCyAC/QAEQCETIAL9AAQAIRQgByADKAIcIgxrIQAgBSAEayIBIAMoAggiAmwhBSABIAMoAgQiA2whDSAGQQBKBEAgAiAEbCEOIAMgBGwhD0EAIQEDQCAGIQIgCCAAIAEgACABSBsiBCAKbGoiECEDIAkgBCALbGoiESEEA0AgAyAE/QAAACAU/Q4gA/0AAAAgE/1O/VD9CwAAIAMgDmohAyAEIA9qIQQgAkEBSiACQQFrIQINAAsgBSAQaiICIA0gEWr9AAAAIBT9DiAC/QAAACAT/U79UP0LAAAgASAMaiIBIAdIDQALDAELIAUgCGohASAJIA1qIQJBACEDA0AgASAAIAMgACADSBsiBiAKbGoiBCACIAYgC2xq/QAAACAU/Q4gBP0AAAAgE/1O/VD9CwAAIAMgDGoiAyAHSA0ACwsLnAQCEn8EeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiELIAAgAigCUCIBaiEMIAIoAlwgAWshCCACKAJYIAFrIQkgAigCVCABayEKIAMoAhghDSADKAIUIQ4gAv0ABDAhFiAC/QAEICEXIAL9AAQQIRggAv0ABAAhGSAHIAMoAhwiD2shACAFIARrIgEgAygCCCICbCEFIAEgAygCBCIDbCEQIAZBAEoEQCACIARsIREgAyAEbCESQQAhBANAIAYhAiALIAAgBCAAIARIGyIDIA1saiITIQEgDCADIA5saiIUIQMDQCABIAMgCmr9AAAAIBj9DiAD/QAAACAZ/Q79UCADIAlq/QAAACAX/Q79UCADIAhq/QAAACAW/Q79UP0LAAAgASARaiEBIAMgEmohAyACQQFKIAJBAWshAg0ACyAFIBNqIBAgFGoiASAKav0AAAAgGP0OIAH9AAAAIBn9Dv1QIAEgCWr9AAAAIBf9Dv1QIAEgCGr9AAAAIBb9Dv1Q/QsAACAEIA9qIgQgB0gNAAsMAQsgBSALaiECIAwgEGohBkEAIQMDQCACIAAgAyAAIANIGyIBIA1saiAGIAEgDmxqIgEgCmr9AAAAIBj9DiAB/QAAACAZ/Q79UCABIAlq/QAAACAX/Q79UCABIAhq/QAAACAW/Q79UP0LAAAgAyAPaiIDIAdIDQALCwvdAwIRfwN7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIgdBAEwNACABIAIoAmRqIQogACACKAJQIgFqIQsgAigCWCABayEIIAIoAlQgAWshCSADKAIYIQwgAygCFCENIAL9AAQgIRUgAv0ABBAhFiAC/QAEACEXIAcgAygCHCIOayEAIAUgBGsiASADKAIIIgJsIQUgASADKAIEIgNsIQ8gBkEASgRAIAIgBGwhECADIARsIRFBACEBA0AgBiECIAogACABIAAgAUgbIgMgDGxqIhIhBCALIAMgDWxqIhMhAwNAIAQgAyAJav0AAAAgFv0OIAP9AAAAIBf9Dv1QIAMgCGr9AAAAIBX9Dv1Q/QsAACAEIBBqIQQgAyARaiEDIAJBAUogAkEBayECDQALIAUgEmogDyATaiICIAlq/QAAACAW/Q4gAv0AAAAgF/0O/VAgAiAIav0AAAAgFf0O/VD9CwAAIAEgDmoiASAHSA0ACwwBCyAFIApqIQIgCyAPaiEGQQAhAwNAIAIgACADIAAgA0gbIgEgDGxqIAYgASANbGoiASAJav0AAAAgFv0OIAH9AAAAIBf9Dv1QIAEgCGr9AAAAIBX9Dv1Q/QsAACADIA5qIgMgB0gNAAsLC54DAhB/AnsgAygCACIGQQFrIAMoAgwiBG0hBQJAIAMoAhAiB0EATA0AIAEgAigCZGohCSAAIAIoAlAiAWohCiACKAJUIAFrIQggAygCGCELIAMoAhQhDCAC/QAEECEUIAL9AAQAIRUgByADKAIcIg1rIQAgBiAEayIBIAMoAggiAmwhBiABIAMoAgQiA2whDiAFQQBKBEAgAiAEbCEPIAMgBGwhEEEAIQEDQCAFIQIgCSAAIAEgACABSBsiAyALbGoiESEEIAogAyAMbGoiEiEDA0AgBCADIAhq/QAAACAU/Q4gA/0AAAAgFf0O/VD9CwAAIAQgD2ohBCADIBBqIQMgAkEBSiACQQFrIQINAAsgBiARaiAOIBJqIgIgCGr9AAAAIBT9DiAC/QAAACAV/Q79UP0LAAAgASANaiIBIAdIDQALDAELIAYgCWohASAKIA5qIQJBACEDA0AgASAAIAMgACADSBsiBSALbGogAiAFIAxsaiIFIAhq/QAAACAU/Q4gBf0AAAAgFf0O/VD9CwAAIAMgDWoiAyAHSA0ACwsL2QICD38BeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIHQQBMDQAgASACKAJkaiEIIAAgAigCUGohCSADKAIYIQogAygCFCELIAL9AAQAIRMgByADKAIcIgxrIQAgBSAEayIBIAMoAggiAmwhBSABIAMoAgQiA2whDSAGQQBKBEAgAiAEbCEOIAMgBGwhD0EAIQEDQCAGIQMgCCAAIAEgACABSBsiBCAKbGoiECECIAkgBCALbGoiESEEA0AgAiAE/QAAACAT/Q79CwAAIAIgDmohAiAEIA9qIQQgA0EBSiADQQFrIQMNAAsgBSAQaiANIBFq/QAAACAT/Q79CwAAIAEgDGoiASAHSA0ACwwBCyAFIAhqIQEgCSANaiECQQAhAwNAIAEgACADIAAgA0gbIgYgCmxqIAIgBiALbGr9AAAAIBP9Dv0LAAAgAyAMaiIDIAdIDQALCwv6AQIMfwJ7AkAgAigCACIFQQBMDQAgAigCBCIJQQBMDQAgAkGIEGohCiACQQhqIQsgBUECayEGA0AgASAGIAQgBCAGShsiAkEDdGohByAAIAsgAkECdGoiAigCAGohDCAAIAIoAgRqIQ0gCSECA0AgByAKIAJBAmsiCEEAIAhBAEobIgNBAnRqIg4oAgRqIAwgA0EDdCIDav0AAAAiDyADIA1q/QAAACIQ/Q0ICQoLDA0ODxgZGhscHR4f/QsAACAHIA4oAgBqIA8gEP0NAAECAwQFBgcQERITFBUWF/0LAAAgAkECSiAIIQINAAsgBEECaiIEIAVIDQALCwu0AwIOfwZ7AkAgAigCACIHQQBMDQAgAigCBCIKQQBMDQAgAkGIEGohCyACQQhqIQwgB0EEayEIA0AgASAIIAQgBCAIShtBAnQiAmohBSAAIAIgDGoiAigCAGohDSAAIAIoAgxqIQ4gACACKAIIaiEPIAAgAigCBGohECAKIQIDQCAFIAsgAkEEayIJQQAgCUEAShtBAnQiA2oiBigCDGogAyANav0AAAAiESADIA9q/QAAACIS/Q0ICQoLGBkaGwwNDg8cHR4fIhMgAyAQav0AAAAiFCADIA5q/QAAACIV/Q0ICQoLGBkaGwwNDg8cHR4fIhb9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAUgBigCCGogEyAW/Q0AAQIDEBESEwQFBgcUFRYX/QsAACAFIAYoAgRqIBEgEv0NAAECAxAREhMEBQYHFBUWFyIRIBQgFf0NAAECAxAREhMEBQYHFBUWFyIS/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAFIAYoAgBqIBEgEv0NAAECAxAREhMEBQYHFBUWF/0LAAAgAkEESiAJIQINAAsgBEEEaiIEIAdIDQALCwuYBwISfw57AkAgAigCACIHQQBMDQAgAigCBCIKQQBMDQAgAkGIEGohCyACQQhqIQwgB0EIayEIA0AgASAIIAYgBiAIShsiAkEBdGohBSAAIAwgAkECdGoiAigCAGohDSAAIAIoAhxqIQ4gACACKAIYaiEPIAAgAigCFGohECAAIAIoAhBqIREgACACKAIMaiESIAAgAigCCGohEyAAIAIoAgRqIRQgCiECA0AgBSALIAJBCGsiCUEAIAlBAEobIgNBAnRqIgQoAhxqIA0gA0EBdCIDav0AAAAiFSADIBFq/QAAACIW/Q0ICRgZCgsaGwwNHB0ODx4fIhcgAyATav0AAAAiGSADIA9q/QAAACIa/Q0ICRgZCgsaGwwNHB0ODx4fIhj9DQgJGBkKCxobDA0cHQ4PHh8iGyADIBRq/QAAACIcIAMgEGr9AAAAIh39DQgJGBkKCxobDA0cHQ4PHh8iHiADIBJq/QAAACIfIAMgDmr9AAAAIiD9DQgJGBkKCxobDA0cHQ4PHh8iIf0NCAkYGQoLGhsMDRwdDg8eHyIi/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAhhqIBsgIv0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgBSAEKAIUaiAXIBj9DQABEBECAxITBAUUFQYHFhciFyAeICH9DQABEBECAxITBAUUFQYHFhciGP0NCAkYGQoLGhsMDRwdDg8eH/0LAAAgBSAEKAIQaiAXIBj9DQABEBECAxITBAUUFQYHFhf9CwAAIAUgBCgCDGogFSAW/Q0AARARAgMSEwQFFBUGBxYXIhUgGSAa/Q0AARARAgMSEwQFFBUGBxYXIhb9DQgJGBkKCxobDA0cHQ4PHh8iFyAcIB39DQABEBECAxITBAUUFQYHFhciGSAfICD9DQABEBECAxITBAUUFQYHFhciGv0NCAkYGQoLGhsMDRwdDg8eHyIY/Q0ICRgZCgsaGwwNHB0ODx4f/QsAACAFIAQoAghqIBcgGP0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgBSAEKAIEaiAVIBb9DQABEBECAxITBAUUFQYHFhciFSAZIBr9DQABEBECAxITBAUUFQYHFhciFv0NCAkYGQoLGhsMDRwdDg8eH/0LAAAgBSAEKAIAaiAVIBb9DQABEBECAxITBAUUFQYHFhf9CwAAIAJBCEogCSECDQALIAZBCGoiBiAHSA0ACwsL+Q8CGn8eeyACKAIAIgdBAEoEQCACKAIEIQggAkGIEGohCyACQQhqIQwgB0EQayEJA0AgCEEASgRAIAEgCSAGIAYgCUobIgJqIQQgACAMIAJBAnRqIgIoAgBqIQ0gACACKAI8aiEOIAAgAigCOGohDyAAIAIoAjRqIRAgACACKAIwaiERIAAgAigCLGohEiAAIAIoAihqIRMgACACKAIkaiEUIAAgAigCIGohFSAAIAIoAhxqIRYgACACKAIYaiEXIAAgAigCFGohGCAAIAIoAhBqIRkgACACKAIMaiEaIAAgAigCCGohGyAAIAIoAgRqIRwgCCECA0AgBCALIAJBEGsiCkEAIApBAEobIgNBAnRqIgUoAjxqIAMgDWr9AAAAIh8gAyAVav0AAAAiIP0NCBgJGQoaCxsMHA0dDh4PHyIdIAMgGWr9AAAAIiMgAyARav0AAAAiJP0NCBgJGQoaCxsMHA0dDh4PHyIe/Q0IGAkZChoLGwwcDR0OHg8fIiEgAyAbav0AAAAiJyADIBNq/QAAACIo/Q0IGAkZChoLGwwcDR0OHg8fIiUgAyAXav0AAAAiKSADIA9q/QAAACIq/Q0IGAkZChoLGwwcDR0OHg8fIib9DQgYCRkKGgsbDBwNHQ4eDx8iIv0NCBgJGQoaCxsMHA0dDh4PHyIrIAMgHGr9AAAAIiwgAyAUav0AAAAiLf0NCBgJGQoaCxsMHA0dDh4PHyIuIAMgGGr9AAAAIi8gAyAQav0AAAAiMP0NCBgJGQoaCxsMHA0dDh4PHyIx/Q0IGAkZChoLGwwcDR0OHg8fIjIgAyAaav0AAAAiMyADIBJq/QAAACI0/Q0IGAkZChoLGwwcDR0OHg8fIjUgAyAWav0AAAAiNiADIA5q/QAAACI3/Q0IGAkZChoLGwwcDR0OHg8fIjj9DQgYCRkKGgsbDBwNHQ4eDx8iOf0NCBgJGQoaCxsMHA0dDh4PHyI6/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAjhqICsgOv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAI0aiAhICL9DQAQARECEgMTBBQFFQYWBxciISAyIDn9DQAQARECEgMTBBQFFQYWBxciIv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIwaiAhICL9DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCLGogHSAe/Q0AEAERAhIDEwQUBRUGFgcXIh0gJSAm/Q0AEAERAhIDEwQUBRUGFgcXIh79DQgYCRkKGgsbDBwNHQ4eDx8iISAuIDH9DQAQARECEgMTBBQFFQYWBxciJSA1IDj9DQAQARECEgMTBBQFFQYWBxciJv0NCBgJGQoaCxsMHA0dDh4PHyIi/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAihqICEgIv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIkaiAdIB79DQAQARECEgMTBBQFFQYWBxciHSAlICb9DQAQARECEgMTBBQFFQYWBxciHv0NCBgJGQoaCxsMHA0dDh4PH/0LAAAgBCAFKAIgaiAdIB79DQAQARECEgMTBBQFFQYWBxf9CwAAIAQgBSgCHGogHyAg/Q0AEAERAhIDEwQUBRUGFgcXIh8gIyAk/Q0AEAERAhIDEwQUBRUGFgcXIiD9DQgYCRkKGgsbDBwNHQ4eDx8iHSAnICj9DQAQARECEgMTBBQFFQYWBxciIyApICr9DQAQARECEgMTBBQFFQYWBxciJP0NCBgJGQoaCxsMHA0dDh4PHyIe/Q0IGAkZChoLGwwcDR0OHg8fIiEgLCAt/Q0AEAERAhIDEwQUBRUGFgcXIicgLyAw/Q0AEAERAhIDEwQUBRUGFgcXIij9DQgYCRkKGgsbDBwNHQ4eDx8iJSAzIDT9DQAQARECEgMTBBQFFQYWBxciKSA2IDf9DQAQARECEgMTBBQFFQYWBxciKv0NCBgJGQoaCxsMHA0dDh4PHyIm/Q0IGAkZChoLGwwcDR0OHg8fIiL9DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCGGogISAi/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAhRqIB0gHv0NABABEQISAxMEFAUVBhYHFyIdICUgJv0NABABEQISAxMEFAUVBhYHFyIe/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAhBqIB0gHv0NABABEQISAxMEFAUVBhYHF/0LAAAgBCAFKAIMaiAfICD9DQAQARECEgMTBBQFFQYWBxciHyAjICT9DQAQARECEgMTBBQFFQYWBxciIP0NCBgJGQoaCxsMHA0dDh4PHyIdICcgKP0NABABEQISAxMEFAUVBhYHFyIjICkgKv0NABABEQISAxMEFAUVBhYHFyIk/Q0IGAkZChoLGwwcDR0OHg8fIh79DQgYCRkKGgsbDBwNHQ4eDx/9CwAAIAQgBSgCCGogHSAe/Q0AEAERAhIDEwQUBRUGFgcX/QsAACAEIAUoAgRqIB8gIP0NABABEQISAxMEFAUVBhYHFyIfICMgJP0NABABEQISAxMEFAUVBhYHFyIg/Q0IGAkZChoLGwwcDR0OHg8f/QsAACAEIAUoAgBqIB8gIP0NABABEQISAxMEFAUVBhYHF/0LAAAgAkEQSyAKIQINAAsLIAZBEGoiBiAHSA0ACwsL6QUCEn8EeyADKAIAIgVBAWsgAygCDCIEbSELAkAgAygCECIHQQBMDQAgAygCGCEMIAMoAhQhDSACKAIUIQggAigCECEJIAIoAgwhCiAHIAMoAhwiDmshBiAFIARrIgIgAygCCCIFbCEPIAIgAygCBCIDbCEQIAtBAEoEQCAEIAVsIREgAyAEbCESQQAhBQNAIAshBCABIAYgBSAFIAZKGyICIAxsaiITIQMgACACIA1saiIUIQIDQCAC/QAAICEWIAL9AAAAIRcgAyAIaiAC/QAAECIYIAL9AAAwIhn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAMgCWogGCAZ/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIApqIBcgFv0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAXIBb9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgEWohAyACIBJqIQIgBEEBSiAEQQFrIQQNAAsgECAUaiIC/QAAICEWIAL9AAAAIRcgDyATaiIDIAhqIAL9AAAQIhggAv0AADAiGf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAJaiAYIBn9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgCmogFyAW/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIBcgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAOaiIFIAdIDQALDAELIAEgD2ohAiAAIBBqIQRBACEDA0AgBCAGIAMgAyAGShsiASANbGoiAP0AACAhFiAA/QAAACEXIAIgASAMbGoiASAIaiAA/QAAECIYIAD9AAAwIhn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAEgCWogGCAZ/Q0AAQIDBAUGBxAREhMUFRYX/QsAACABIApqIBcgFv0NCAkKCwwNDg8YGRobHB0eH/0LAAAgASAXIBb9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDmoiAyAHSA0ACwsL7QQCEX8DeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIIQQBMDQAgAygCGCELIAMoAhQhDCACKAIQIQkgAigCDCEKIAggAygCHCINayEHIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gBkEASgRAIAQgBWwhECADIARsIRFBACEFA0AgBiECIAEgByAFIAUgB0obIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAT9AAAAIRUgAyAJaiAE/QAAECIWIAT9AAAgIhf9DQABAgMEBQYHGBkaGxwdHh/9CwAAIAMgCmogFSAX/Q0ICQoLDA0ODxAREhMUFRYX/QsAACADIBUgFv0NAAECAwQFBgcYGRobHB0eH/0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAPIBNqIgL9AAAAIRUgDiASaiIDIAlqIAL9AAAQIhYgAv0AACAiF/0NAAECAwQFBgcYGRobHB0eH/0LAAAgAyAKaiAVIBf9DQgJCgsMDQ4PEBESExQVFhf9CwAAIAMgFSAW/Q0AAQIDBAUGBxgZGhscHR4f/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCAGIAcgAyADIAdKGyIBIAxsaiIA/QAAACEVIAIgASALbGoiASAJaiAA/QAAECIWIAD9AAAgIhf9DQABAgMEBQYHGBkaGxwdHh/9CwAAIAEgCmogFSAX/Q0ICQoLDA0ODxAREhMUFRYX/QsAACABIBUgFv0NAAECAwQFBgcYGRobHB0eH/0LAAAgAyANaiIDIAhIDQALCwvxAwIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAlqIAT9AAAAIhQgBP0AABAiFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIAlqIA4gEmoiA/0AAAAiFCAD/QAAECIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACACIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAJaiAAIAIgC2xqIgL9AAAAIhQgAv0AABAiFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgBiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDGoiAyAISA0ACwsL5QcCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIAL9AAAAIgQgAiAPav0AAAAiBf0NCAkKCwwNDg8YGRobHB0eHyIGIAIgEGr9AAAAIgcgAiAOav0AAAAiCP0NCAkKCwwNDg8YGRobHB0eHyIJ/Q0ICQoLDA0ODxgZGhscHR4f/QsAMCADIAYgCf0NAAECAwQFBgcQERITFBUWF/0LACAgAyAEIAX9DQABAgMEBQYHEBESExQVFhciBCAHIAj9DQABAgMEBQYHEBESExQVFhciBf0NCAkKCwwNDg8YGRobHB0eH/0LABAgAyAEIAX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIBYgGmoiA/0AAAAiBCADIA9q/QAAACIF/Q0ICQoLDA0ODxgZGhscHR4fIgYgAyAQav0AAAAiByADIA5q/QAAACII/Q0ICQoLDA0ODxgZGhscHR4fIgn9DQgJCgsMDQ4PGBkaGxwdHh/9CwAwIAIgBiAJ/Q0AAQIDBAUGBxAREhMUFRYX/QsAICACIAQgBf0NAAECAwQFBgcQERITFBUWFyIEIAcgCP0NAAECAwQFBgcQERITFBUWFyIF/Q0ICQoLDA0ODxgZGhscHR4f/QsAECACIAQgBf0NAAECAwQFBgcQERITFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAKIAEgE2xqIgH9AAAAIgQgASAPav0AAAAiBf0NCAkKCwwNDg8YGRobHB0eHyIGIAEgEGr9AAAAIgcgASAOav0AAAAiCP0NCAkKCwwNDg8YGRobHB0eHyIJ/Q0ICQoLDA0ODxgZGhscHR4f/QsAMCAAIAYgCf0NAAECAwQFBgcQERITFBUWF/0LACAgACAEIAX9DQABAgMEBQYHEBESExQVFhciBCAHIAj9DQABAgMEBQYHEBESExQVFhciBf0NCAkKCwwNDg8YGRobHB0eH/0LABAgACAEIAX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgFGoiAyANSA0ACwsL7QQCEX8DeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIIQQBMDQAgAygCGCELIAMoAhQhDCACKAIQIQkgAigCDCEKIAggAygCHCINayEHIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gBkEASgRAIAQgBWwhECADIARsIRFBACEFA0AgBiECIAEgByAFIAUgB0obIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAT9AAAAIRUgAyAEIApq/QAAACIWIAQgCWr9AAAAIhf9DQgJCgsMDQ4PGBkaGxwdHh/9CwAgIAMgFyAV/Q0AAQIDBAUGBxgZGhscHR4f/QsAECADIBUgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAPIBNqIgL9AAAAIRUgDiASaiIDIAIgCmr9AAAAIhYgAiAJav0AAAAiF/0NCAkKCwwNDg8YGRobHB0eH/0LACAgAyAXIBX9DQABAgMEBQYHGBkaGxwdHh/9CwAQIAMgFSAW/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCAGIAcgAyADIAdKGyIBIAxsaiIA/QAAACEVIAIgASALbGoiASAAIApq/QAAACIWIAAgCWr9AAAAIhf9DQgJCgsMDQ4PGBkaGxwdHh/9CwAgIAEgFyAV/Q0AAQIDBAUGBxgZGhscHR4f/QsAECABIBUgFv0NAAECAwQFBgcQERITFBUWF/0LAAAgAyANaiIDIAhIDQALCwvxAwIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAT9AAAAIhQgBCAJav0AAAAiFf0NCAkKCwwNDg8YGRobHB0eH/0LABAgAyAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiA/0AAAAiFCADIAlq/QAAACIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAECACIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAAIAIgC2xqIgL9AAAAIhQgAiAJav0AAAAiFf0NCAkKCwwNDg8YGRobHB0eH/0LABAgBiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDGoiAyAISA0ACwsL5QcCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIA5qIAL9AAAAIgQgAv0AACAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAL9AAAQIgcgAv0AADAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACADIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAyAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIA5qIBYgGmoiA/0AAAAiBCAD/QAAICIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgA/0AABAiByAD/QAAMCII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAIgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACACIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACACIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAOaiAKIAEgE2xqIgH9AAAAIgQgAf0AACAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAH9AAAQIgcgAf0AADAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgACAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgACAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgFGoiAyANSA0ACwsL6wUCEX8EeyADKAIAIgVBAWsgAygCDCIEbSEGAkAgAygCECIIQQBMDQAgAygCGCELIAMoAhQhDCACKAIQIQkgAigCDCEKIAggAygCHCINayEHIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gBkEASgRAIAQgBWwhECADIARsIRFBACEFA0AgBiECIAEgByAFIAUgB0obIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAMgCWogBP0AAAAiFiAE/QAAECIV/Q0EBQYHCAkKCxAREhMUFRYXIhcgBP0AACAiGP0NBAUGBwwNDg8QERITHB0eH/0LAAAgAyAKaiAXIBUgGP0NCAkKCwwNDg8UFRYXGBkaGyIV/Q0AAQIDCAkKCxQVFhccHR4f/QsAACADIBYgFf0NAAECAwwNDg8QERITGBkaG/0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAOIBJqIgIgCWogDyATaiID/QAAACIWIAP9AAAQIhX9DQQFBgcICQoLEBESExQVFhciFyAD/QAAICIY/Q0EBQYHDA0ODxAREhMcHR4f/QsAACACIApqIBcgFSAY/Q0ICQoLDA0ODxQVFhcYGRobIhX9DQABAgMICQoLFBUWFxwdHh/9CwAAIAIgFiAV/Q0AAQIDDA0ODxAREhMYGRob/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCACIAcgAyADIAdKGyIBIAtsaiIAIAlqIAYgASAMbGoiAf0AAAAiFiAB/QAAECIV/Q0EBQYHCAkKCxAREhMUFRYXIhcgAf0AACAiGP0NBAUGBwwNDg8QERITHB0eH/0LAAAgACAKaiAXIBUgGP0NCAkKCwwNDg8UFRYXGBkaGyIV/Q0AAQIDCAkKCxQVFhccHR4f/QsAACAAIBYgFf0NAAECAwwNDg8QERITGBkaG/0LAAAgAyANaiIDIAhIDQALCwvpBAIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAlqIAT9AAAA/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFCAE/QAAEP0MAAECAwgJCgsEBQYHDA0OD/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAMgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAJaiAOIBJqIgP9AAAA/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFCAD/QAAEP0MAAECAwgJCgsEBQYHDA0OD/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAIgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAlqIAAgAiALbGoiAv0AAAD9DAABAgMICQoLBAUGBwwNDg/9DiIUIAL9AAAQ/QwAAQIDCAkKCwQFBgcMDQ4P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgBiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgDGoiAyAISA0ACwsLBQBBgDIL5QcCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIAL9AAAAIgQgAiAPav0AAAAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAIgEGr9AAAAIgcgAiAOav0AAAAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAMCADIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LACAgAyAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgAyAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgF2ohAyACIBhqIQIgCkEBSiAKQQFrIQoNAAsgFSAZaiICIBYgGmoiA/0AAAAiBCADIA9q/QAAACIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAyAQav0AAAAiByADIA5q/QAAACII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAwIAIgBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAICACIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECACIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAKIAEgE2xqIgH9AAAAIgQgASAPav0AAAAiBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAEgEGr9AAAAIgcgASAOav0AAAAiCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAMCAAIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LACAgACAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgACAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgFGoiAyANSA0ACwsLrQYCBHsRfyADKAIAIglBAWsgAygCDCIIbSEKAkAgAygCECIMQQBMDQAgAygCGCEPIAMoAhQhECACKAIQIQ0gAigCDCEOIAwgAygCHCIRayELIAkgCGsiAiADKAIIIglsIRIgAiADKAIEIgNsIRMgCkEASgRAIAggCWwhFCADIAhsIRVBACEJA0AgCiECIAEgCyAJIAkgC0obIgggD2xqIhYhAyAAIAggEGxqIhchCANAIAMgCCANav0AAAAiBCAI/QAAACIF/Q0AAQIDCAkKCxQVFhccHR4fIgYgCCAOav0AAAAiByAE/Q0EBQYHDA0ODxQVFhccHR4fIgT9DQQFBgcMDQ4PFBUWFxwdHh/9CwAgIAMgBCAFIAf9DQABAgMICQoLEBESExgZGhsiBP0NAAECAwgJCgsUFRYXHB0eH/0LABAgAyAEIAb9DQABAgMICQoLEBESExgZGhv9CwAAIAMgFGohAyAIIBVqIQggAkEBSiACQQFrIQINAAsgEiAWaiICIBMgF2oiAyANav0AAAAiBCAD/QAAACIF/Q0AAQIDCAkKCxQVFhccHR4fIgYgAyAOav0AAAAiByAE/Q0EBQYHDA0ODxQVFhccHR4fIgT9DQQFBgcMDQ4PFBUWFxwdHh/9CwAgIAIgBCAFIAf9DQABAgMICQoLEBESExgZGhsiBP0NAAECAwgJCgsUFRYXHB0eH/0LABAgAiAEIAb9DQABAgMICQoLEBESExgZGhv9CwAAIAkgEWoiCSAMSA0ACwwBCyABIBJqIQIgACATaiEKQQAhAwNAIAIgCyADIAMgC0obIgEgD2xqIgAgCiABIBBsaiIBIA1q/QAAACIEIAH9AAAAIgX9DQABAgMICQoLFBUWFxwdHh8iBiABIA5q/QAAACIHIAT9DQQFBgcMDQ4PFBUWFxwdHh8iBP0NBAUGBwwNDg8UFRYXHB0eH/0LACAgACAEIAUgB/0NAAECAwgJCgsQERITGBkaGyIE/Q0AAQIDCAkKCxQVFhccHR4f/QsAECAAIAQgBv0NAAECAwgJCgsQERITGBkaG/0LAAAgAyARaiIDIAxIDQALCwvxAwIQfwJ7IAMoAgAiBEEBayADKAIMIgVtIQYCQCADKAIQIghBAEwNACADKAIYIQogAygCFCELIAIoAgwhCSAIIAMoAhwiDGshByAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAZBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAT9AAAAIhQgBCAJav0AAAAiFf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgAyAUIBX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiA/0AAAAiFCADIAlq/QAAACIV/Q0ICQoLGBkaGwwNDg8cHR4f/QsAECACIBQgFf0NAAECAxAREhMEBQYHFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAAIAIgC2xqIgL9AAAAIhQgAiAJav0AAAAiFf0NCAkKCxgZGhsMDQ4PHB0eH/0LABAgBiAUIBX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgDGoiAyAISA0ACwsL1QkCBnsSfyADKAIAIgtBAWsgAygCDCIKbSERAkAgAygCECINQQBMDQAgAygCGCESIAMoAhQhEyACKAIUIQ4gAigCECEPIAIoAgwhECANIAMoAhwiFGshDCALIAprIgIgAygCCCILbCEVIAIgAygCBCIDbCEWIBFBAEoEQCAKIAtsIRcgAyAKbCEYQQAhCwNAIBEhCiABIAwgCyALIAxKGyICIBJsaiIZIQMgACACIBNsaiIaIQIDQCADIA5qIAL9AAAA/QwAAQgJAgMKCwQFDA0GBw4P/Q4iBCAC/QAAIP0MAAEICQIDCgsEBQwNBgcOD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAC/QAAEP0MAAEICQIDCgsEBQwNBgcOD/0OIgcgAv0AADD9DAABCAkCAwoLBAUMDQYHDg/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAMgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACADIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACADIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAXaiEDIAIgGGohAiAKQQFKIApBAWshCg0ACyAVIBlqIgIgDmogFiAaaiID/QAAAP0MAAEICQIDCgsEBQwNBgcOD/0OIgQgA/0AACD9DAABCAkCAwoLBAUMDQYHDg/9DiIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgA/0AABD9DAABCAkCAwoLBAUMDQYHDg/9DiIHIAP9AAAw/QwAAQgJAgMKCwQFDA0GBw4P/Q4iCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACACIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAiAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAiAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAsgFGoiCyANSA0ACwwBCyABIBVqIQIgACAWaiEKQQAhAwNAIAIgDCADIAMgDEobIgEgEmxqIgAgDmogCiABIBNsaiIB/QAAAP0MAAEICQIDCgsEBQwNBgcOD/0OIgQgAf0AACD9DAABCAkCAwoLBAUMDQYHDg/9DiIF/Q0ICQoLGBkaGwwNDg8cHR4fIgYgAf0AABD9DAABCAkCAwoLBAUMDQYHDg/9DiIHIAH9AAAw/QwAAQgJAgMKCwQFDA0GBw4P/Q4iCP0NCAkKCxgZGhsMDQ4PHB0eHyIJ/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIA9qIAYgCf0NAAECAxAREhMEBQYHFBUWF/0LAAAgACAQaiAEIAX9DQABAgMQERITBAUGBxQVFhciBCAHIAj9DQABAgMQERITBAUGBxQVFhciBf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgACAEIAX9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgFGoiAyANSA0ACwsL2QYCEn8DeyADKAIAIgRBAWsgAygCDCIFbSEJIAMoAhAiCkEASgRAIAUgAygCCCIGbCEOIAUgAygCBCIHbCEPIAMoAhghECADKAIUIREgAigCECELIAIoAgwhDCAKIAMoAhwiEmshDSAEIAVrIgIgBmwhEyACIAdsIRQgCUEATCEVA0AgASANIAggCCANShsiAiAQbGohBiAAIAIgEWxqIQcgFUUEQCAJIQIgBiEDIAchBANAIAMgC2r9DAAA//8AAAAA//8AAAAA//8gBP0AACAiFv1O/Qz//wAAAAD//wAAAAD//wAAIAT9AAAQIhf9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAT9AAAAIhj9Tv1Q/QwEBQoLAAEGBwwNAgMICQ4P/Q79CwAAIAMgDGr9DAAA//8AAAAA//8AAAAA//8gGP1O/Qz//wAAAAD//wAAAAD//wAAIBb9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBf9Tv1Q/QwCAwgJDg8EBQoLAAEGBwwN/Q79CwAAIAP9DAAA//8AAAAA//8AAAAA//8gF/1O/Qz//wAAAAD//wAAAAD//wAAIBj9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBb9Tv1Q/QwAAQYHDA0CAwgJDg8EBQoL/Q79CwAAIAMgDmohAyAEIA9qIQQgAkEBSyACQQFrIQINAAsLIAYgE2oiAyALav0MAAD//wAAAAD//wAAAAD//yAHIBRqIgL9AAAgIhb9Tv0M//8AAAAA//8AAAAA//8AACAC/QAAECIX/U79UP0MAAAAAP//AAAAAP//AAAAACAC/QAAACIY/U79UP0MBAUKCwABBgcMDQIDCAkOD/0O/QsAACADIAxq/QwAAP//AAAAAP//AAAAAP//IBj9Tv0M//8AAAAA//8AAAAA//8AACAW/U79UP0MAAAAAP//AAAAAP//AAAAACAX/U79UP0MAgMICQ4PBAUKCwABBgcMDf0O/QsAACAD/QwAAP//AAAAAP//AAAAAP//IBf9Tv0M//8AAAAA//8AAAAA//8AACAY/U79UP0MAAAAAP//AAAAAP//AAAAACAW/U79UP0MAAEGBwwNAgMICQ4PBAUKC/0O/QsAACAIIBJqIgggCkgNAAsLC+kEAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgCWogBP0AAAD9DAABBAUICQwNAgMGBwoLDg/9DiIUIAT9AAAQ/QwAAQQFCAkMDQIDBgcKCw4P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAyAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIAlqIA4gEmoiA/0AAAD9DAABBAUICQwNAgMGBwoLDg/9DiIUIAP9AAAQ/QwAAQQFCAkMDQIDBgcKCw4P/Q4iFf0NCAkKCwwNDg8YGRobHB0eH/0LAAAgAiAUIBX9DQABAgMEBQYHEBESExQVFhf9CwAAIAUgDGoiBSAISA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgByADIAMgB0obIgIgCmxqIgYgCWogACACIAtsaiIC/QAAAP0MAAEEBQgJDA0CAwYHCgsOD/0OIhQgAv0AABD9DAABBAUICQwNAgMGBwoLDg/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACAGIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAMaiIDIAhIDQALCwvlBwIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgAv0AAAAiBCACIA9q/QAAACIF/Q0ICRgZCgsaGwwNHB0ODx4fIgYgAiAQav0AAAAiByACIA5q/QAAACII/Q0ICRgZCgsaGwwNHB0ODx4fIgn9DQgJGBkKCxobDA0cHQ4PHh/9CwAwIAMgBiAJ/Q0AARARAgMSEwQFFBUGBxYX/QsAICADIAQgBf0NAAEQEQIDEhMEBRQVBgcWFyIEIAcgCP0NAAEQEQIDEhMEBRQVBgcWFyIF/Q0ICRgZCgsaGwwNHB0ODx4f/QsAECADIAQgBf0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgAyAXaiEDIAIgGGohAiAKQQFKIApBAWshCg0ACyAVIBlqIgIgFiAaaiID/QAAACIEIAMgD2r9AAAAIgX9DQgJGBkKCxobDA0cHQ4PHh8iBiADIBBq/QAAACIHIAMgDmr9AAAAIgj9DQgJGBkKCxobDA0cHQ4PHh8iCf0NCAkYGQoLGhsMDRwdDg8eH/0LADAgAiAGIAn9DQABEBECAxITBAUUFQYHFhf9CwAgIAIgBCAF/Q0AARARAgMSEwQFFBUGBxYXIgQgByAI/Q0AARARAgMSEwQFFBUGBxYXIgX9DQgJGBkKCxobDA0cHQ4PHh/9CwAQIAIgBCAF/Q0AARARAgMSEwQFFBUGBxYX/QsAACALIBRqIgsgDUgNAAsMAQsgASAVaiECIAAgFmohCkEAIQMDQCACIAwgAyADIAxKGyIBIBJsaiIAIAogASATbGoiAf0AAAAiBCABIA9q/QAAACIF/Q0ICRgZCgsaGwwNHB0ODx4fIgYgASAQav0AAAAiByABIA5q/QAAACII/Q0ICRgZCgsaGwwNHB0ODx4fIgn9DQgJGBkKCxobDA0cHQ4PHh/9CwAwIAAgBiAJ/Q0AARARAgMSEwQFFBUGBxYX/QsAICAAIAQgBf0NAAEQEQIDEhMEBRQVBgcWFyIEIAcgCP0NAAEQEQIDEhMEBRQVBgcWFyIF/Q0ICRgZCgsaGwwNHB0ODx4f/QsAECAAIAQgBf0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgAyAUaiIDIA1IDQALCwvLCQIRfwN7IAMoAgAiBUEBayADKAIMIgRtIQYCQCADKAIQIghBAEwNACADKAIYIQsgAygCFCEMIAIoAhAhCSACKAIMIQogCCADKAIcIg1rIQcgBSAEayICIAMoAggiBWwhDiACIAMoAgQiA2whDyAGQQBKBEAgBCAFbCEQIAMgBGwhEUEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCALbGoiEiEDIAAgBCAMbGoiEyEEA0AgA/0MAAD//wAAAAD//wAAAAD//yAEIAlq/QAAAP0MBAUKCwABBgcMDQIDCAkOD/0OIhX9Tv0M//8AAAAA//8AAAAA//8AACAEIApq/QAAAP0MCgsAAQYHDA0CAwgJDg8EBf0OIhb9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAT9AAAA/QwAAQYHDA0CAwgJDg8EBQoL/Q4iF/1O/VD9CwAgIAP9DAAA//8AAAAA//8AAAAA//8gF/1O/Qz//wAAAAD//wAAAAD//wAAIBX9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBb9Tv1Q/QsAECAD/QwAAP//AAAAAP//AAAAAP//IBb9Tv0M//8AAAAA//8AAAAA//8AACAX/U79UP0MAAAAAP//AAAAAP//AAAAACAV/U79UP0LAAAgAyAQaiEDIAQgEWohBCACQQFKIAJBAWshAg0ACyAOIBJqIgL9DAAA//8AAAAA//8AAAAA//8gDyATaiIDIAlq/QAAAP0MBAUKCwABBgcMDQIDCAkOD/0OIhX9Tv0M//8AAAAA//8AAAAA//8AACADIApq/QAAAP0MCgsAAQYHDA0CAwgJDg8EBf0OIhb9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIAP9AAAA/QwAAQYHDA0CAwgJDg8EBQoL/Q4iF/1O/VD9CwAgIAL9DAAA//8AAAAA//8AAAAA//8gF/1O/Qz//wAAAAD//wAAAAD//wAAIBX9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBb9Tv1Q/QsAECAC/QwAAP//AAAAAP//AAAAAP//IBb9Tv0M//8AAAAA//8AAAAA//8AACAX/U79UP0MAAAAAP//AAAAAP//AAAAACAV/U79UP0LAAAgBSANaiIFIAhIDQALDAELIAEgDmohAiAAIA9qIQZBACEDA0AgAiAHIAMgAyAHShsiASALbGoiAP0MAAD//wAAAAD//wAAAAD//yAGIAEgDGxqIgEgCWr9AAAA/QwEBQoLAAEGBwwNAgMICQ4P/Q4iFf1O/Qz//wAAAAD//wAAAAD//wAAIAEgCmr9AAAA/QwKCwABBgcMDQIDCAkODwQF/Q4iFv1O/VD9DAAAAAD//wAAAAD//wAAAAAgAf0AAAD9DAABBgcMDQIDCAkODwQFCgv9DiIX/U79UP0LACAgAP0MAAD//wAAAAD//wAAAAD//yAX/U79DP//AAAAAP//AAAAAP//AAAgFf1O/VD9DAAAAAD//wAAAAD//wAAAAAgFv1O/VD9CwAQIAD9DAAA//8AAAAA//8AAAAA//8gFv1O/Qz//wAAAAD//wAAAAD//wAAIBf9Tv1Q/QwAAAAA//8AAAAA//8AAAAAIBX9Tv1Q/QsAACADIA1qIgMgCEgNAAsLC/EDAhB/AnsgAygCACIEQQFrIAMoAgwiBW0hBgJAIAMoAhAiCEEATA0AIAMoAhghCiADKAIUIQsgAigCDCEJIAggAygCHCIMayEHIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gBkEASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgBiECIAEgByAFIAUgB0obIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBP0AAAAiFCAEIAlq/QAAACIV/Q0ICRgZCgsaGwwNHB0ODx4f/QsAECADIBQgFf0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiID/QAAACIUIAMgCWr9AAAAIhX9DQgJGBkKCxobDA0cHQ4PHh/9CwAQIAIgFCAV/Q0AARARAgMSEwQFFBUGBxYX/QsAACAFIAxqIgUgCEgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAcgAyADIAdKGyICIApsaiIGIAAgAiALbGoiAv0AAAAiFCACIAlq/QAAACIV/Q0ICRgZCgsaGwwNHB0ODx4f/QsAECAGIBQgFf0NAAEQEQIDEhMEBRQVBgcWF/0LAAAgAyAMaiIDIAhIDQALCwvVCQIGexJ/IAMoAgAiC0EBayADKAIMIgptIRECQCADKAIQIg1BAEwNACADKAIYIRIgAygCFCETIAIoAhQhDiACKAIQIQ8gAigCDCEQIA0gAygCHCIUayEMIAsgCmsiAiADKAIIIgtsIRUgAiADKAIEIgNsIRYgEUEASgRAIAogC2whFyADIApsIRhBACELA0AgESEKIAEgDCALIAsgDEobIgIgEmxqIhkhAyAAIAIgE2xqIhohAgNAIAMgDmogAv0AAAD9DAAECAwBBQkNAgYKDgMHCw/9DiIEIAL9AAAg/QwABAgMAQUJDQIGCg4DBwsP/Q4iBf0NCAkKCxgZGhsMDQ4PHB0eHyIGIAL9AAAQ/QwABAgMAQUJDQIGCg4DBwsP/Q4iByAC/QAAMP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgj9DQgJCgsYGRobDA0ODxwdHh8iCf0NCAkKCxgZGhsMDQ4PHB0eH/0LAAAgAyAPaiAGIAn9DQABAgMQERITBAUGBxQVFhf9CwAAIAMgEGogBCAF/Q0AAQIDEBESEwQFBgcUFRYXIgQgByAI/Q0AAQIDEBESEwQFBgcUFRYXIgX9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAMgBCAF/Q0AAQIDEBESEwQFBgcUFRYX/QsAACADIBdqIQMgAiAYaiECIApBAUogCkEBayEKDQALIBUgGWoiAiAOaiAWIBpqIgP9AAAA/QwABAgMAQUJDQIGCg4DBwsP/Q4iBCAD/QAAIP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAD/QAAEP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgcgA/0AADD9DAAECAwBBQkNAgYKDgMHCw/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAIgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACACIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACACIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgCyAUaiILIA1IDQALDAELIAEgFWohAiAAIBZqIQpBACEDA0AgAiAMIAMgAyAMShsiASASbGoiACAOaiAKIAEgE2xqIgH9AAAA/QwABAgMAQUJDQIGCg4DBwsP/Q4iBCAB/QAAIP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgX9DQgJCgsYGRobDA0ODxwdHh8iBiAB/QAAEP0MAAQIDAEFCQ0CBgoOAwcLD/0OIgcgAf0AADD9DAAECAwBBQkNAgYKDgMHCw/9DiII/Q0ICQoLGBkaGwwNDg8cHR4fIgn9DQgJCgsYGRobDA0ODxwdHh/9CwAAIAAgD2ogBiAJ/Q0AAQIDEBESEwQFBgcUFRYX/QsAACAAIBBqIAQgBf0NAAECAxAREhMEBQYHFBUWFyIEIAcgCP0NAAECAxAREhMEBQYHFBUWFyIF/Q0ICQoLGBkaGwwNDg8cHR4f/QsAACAAIAQgBf0NAAECAxAREhMEBQYHFBUWF/0LAAAgAyAUaiIDIA1IDQALCwvZBgISfwN7IAMoAgAiBEEBayADKAIMIgVtIQkgAygCECIKQQBKBEAgBSADKAIIIgZsIQ4gBSADKAIEIgdsIQ8gAygCGCEQIAMoAhQhESACKAIQIQsgAigCDCEMIAogAygCHCISayENIAQgBWsiAiAGbCETIAIgB2whFCAJQQBMIRUDQCABIA0gCCAIIA1KGyICIBBsaiEGIAAgAiARbGohByAVRQRAIAkhAiAGIQMgByEEA0AgAyALav0MAAD/AAD/AAD/AAD/AAD/ACAE/QAAACIW/U79DP8AAP8AAP8AAP8AAP8AAP8gBP0AACAiF/1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgBP0AABAiGP1O/VD9DAIFCAsOAQQHCg0AAwYJDA/9Dv0LAAAgAyAMav0MAAD/AAD/AAD/AAD/AAD/ACAX/U79DP8AAP8AAP8AAP8AAP8AAP8gGP1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFv1O/VD9DAEEBwoNAAMGCQwPAgUICw79Dv0LAAAgA/0MAAD/AAD/AAD/AAD/AAD/ACAY/U79DP8AAP8AAP8AAP8AAP8AAP8gFv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgF/1O/VD9DAADBgkMDwIFCAsOAQQHCg39Dv0LAAAgAyAOaiEDIAQgD2ohBCACQQFLIAJBAWshAg0ACwsgBiATaiIDIAtq/QwAAP8AAP8AAP8AAP8AAP8AIAcgFGoiAv0AAAAiFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IAL9AAAgIhf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIAL9AAAQIhj9Tv1Q/QwCBQgLDgEEBwoNAAMGCQwP/Q79CwAAIAMgDGr9DAAA/wAA/wAA/wAA/wAA/wAgF/1O/Qz/AAD/AAD/AAD/AAD/AAD/IBj9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBb9Tv1Q/QwBBAcKDQADBgkMDwIFCAsO/Q79CwAAIAP9DAAA/wAA/wAA/wAA/wAA/wAgGP1O/Qz/AAD/AAD/AAD/AAD/AAD/IBb9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBf9Tv1Q/QwAAwYJDA8CBQgLDgEEBwoN/Q79CwAAIAggEmoiCCAKSA0ACwsL6QQCEH8CeyADKAIAIgRBAWsgAygCDCIFbSEGAkAgAygCECIIQQBMDQAgAygCGCEKIAMoAhQhCyACKAIMIQkgCCADKAIcIgxrIQcgBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAGQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAJaiAE/QAAAP0MAAIEBggKDA4BAwUHCQsND/0OIhQgBP0AABD9DAACBAYICgwOAQMFBwkLDQ/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACADIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgCWogDiASaiID/QAAAP0MAAIEBggKDA4BAwUHCQsND/0OIhQgA/0AABD9DAACBAYICgwOAQMFBwkLDQ/9DiIV/Q0ICQoLDA0ODxgZGhscHR4f/QsAACACIBQgFf0NAAECAwQFBgcQERITFBUWF/0LAAAgBSAMaiIFIAhIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAHIAMgAyAHShsiAiAKbGoiBiAJaiAAIAIgC2xqIgL9AAAA/QwAAgQGCAoMDgEDBQcJCw0P/Q4iFCAC/QAAEP0MAAIEBggKDA4BAwUHCQsND/0OIhX9DQgJCgsMDQ4PGBkaGxwdHh/9CwAAIAYgFCAV/Q0AAQIDBAUGBxAREhMUFRYX/QsAACADIAxqIgMgCEgNAAsLC+UHAgZ7En8gAygCACILQQFrIAMoAgwiCm0hEQJAIAMoAhAiDUEATA0AIAMoAhghEiADKAIUIRMgAigCFCEOIAIoAhAhDyACKAIMIRAgDSADKAIcIhRrIQwgCyAKayICIAMoAggiC2whFSACIAMoAgQiA2whFiARQQBKBEAgCiALbCEXIAMgCmwhGEEAIQsDQCARIQogASAMIAsgCyAMShsiAiASbGoiGSEDIAAgAiATbGoiGiECA0AgAyAC/QAAACIEIAIgD2r9AAAAIgX9DQgYCRkKGgsbDBwNHQ4eDx8iBiACIBBq/QAAACIHIAIgDmr9AAAAIgj9DQgYCRkKGgsbDBwNHQ4eDx8iCf0NCBgJGQoaCxsMHA0dDh4PH/0LADAgAyAGIAn9DQAQARECEgMTBBQFFQYWBxf9CwAgIAMgBCAF/Q0AEAERAhIDEwQUBRUGFgcXIgQgByAI/Q0AEAERAhIDEwQUBRUGFgcXIgX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAMgBCAF/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIBdqIQMgAiAYaiECIApBAUogCkEBayEKDQALIBUgGWoiAiAWIBpqIgP9AAAAIgQgAyAPav0AAAAiBf0NCBgJGQoaCxsMHA0dDh4PHyIGIAMgEGr9AAAAIgcgAyAOav0AAAAiCP0NCBgJGQoaCxsMHA0dDh4PHyIJ/Q0IGAkZChoLGwwcDR0OHg8f/QsAMCACIAYgCf0NABABEQISAxMEFAUVBhYHF/0LACAgAiAEIAX9DQAQARECEgMTBBQFFQYWBxciBCAHIAj9DQAQARECEgMTBBQFFQYWBxciBf0NCBgJGQoaCxsMHA0dDh4PH/0LABAgAiAEIAX9DQAQARECEgMTBBQFFQYWBxf9CwAAIAsgFGoiCyANSA0ACwwBCyABIBVqIQIgACAWaiEKQQAhAwNAIAIgDCADIAMgDEobIgEgEmxqIgAgCiABIBNsaiIB/QAAACIEIAEgD2r9AAAAIgX9DQgYCRkKGgsbDBwNHQ4eDx8iBiABIBBq/QAAACIHIAEgDmr9AAAAIgj9DQgYCRkKGgsbDBwNHQ4eDx8iCf0NCBgJGQoaCxsMHA0dDh4PH/0LADAgACAGIAn9DQAQARECEgMTBBQFFQYWBxf9CwAgIAAgBCAF/Q0AEAERAhIDEwQUBRUGFgcXIgQgByAI/Q0AEAERAhIDEwQUBRUGFgcXIgX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAAgBCAF/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIBRqIgMgDUgNAAsLC8sJAhF/A3sgAygCACIFQQFrIAMoAgwiBG0hBgJAIAMoAhAiCEEATA0AIAMoAhghCyADKAIUIQwgAigCECEJIAIoAgwhCiAIIAMoAhwiDWshByAFIARrIgIgAygCCCIFbCEOIAIgAygCBCIDbCEPIAZBAEoEQCAEIAVsIRAgAyAEbCERQQAhBQNAIAYhAiABIAcgBSAFIAdKGyIEIAtsaiISIQMgACAEIAxsaiITIQQDQCAD/QwAAP8AAP8AAP8AAP8AAP8AIAQgCmr9AAAA/QwFAAsGAQwHAg0IAw4JBA8K/Q4iFf1O/Qz/AAD/AAD/AAD/AAD/AAD/IAQgCWr9AAAA/QwKBQALBgEMBwINCAMOCQQP/Q4iFv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgBP0AAAD9DAALBgEMBwINCAMOCQQPCgX9DiIX/U79UP0LACAgA/0MAAD/AAD/AAD/AAD/AAD/ACAX/U79DP8AAP8AAP8AAP8AAP8AAP8gFf1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFv1O/VD9CwAQIAP9DAAA/wAA/wAA/wAA/wAA/wAgFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IBf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBX9Tv1Q/QsAACADIBBqIQMgBCARaiEEIAJBAUogAkEBayECDQALIA4gEmoiAv0MAAD/AAD/AAD/AAD/AAD/ACAPIBNqIgMgCmr9AAAA/QwFAAsGAQwHAg0IAw4JBA8K/Q4iFf1O/Qz/AAD/AAD/AAD/AAD/AAD/IAMgCWr9AAAA/QwKBQALBgEMBwINCAMOCQQP/Q4iFv1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgA/0AAAD9DAALBgEMBwINCAMOCQQPCgX9DiIX/U79UP0LACAgAv0MAAD/AAD/AAD/AAD/AAD/ACAX/U79DP8AAP8AAP8AAP8AAP8AAP8gFf1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFv1O/VD9CwAQIAL9DAAA/wAA/wAA/wAA/wAA/wAgFv1O/Qz/AAD/AAD/AAD/AAD/AAD/IBf9Tv1Q/QwA/wAA/wAA/wAA/wAA/wAAIBX9Tv1Q/QsAACAFIA1qIgUgCEgNAAsMAQsgASAOaiECIAAgD2ohBkEAIQMDQCACIAcgAyADIAdKGyIBIAtsaiIA/QwAAP8AAP8AAP8AAP8AAP8AIAYgASAMbGoiASAKav0AAAD9DAUACwYBDAcCDQgDDgkEDwr9DiIV/U79DP8AAP8AAP8AAP8AAP8AAP8gASAJav0AAAD9DAoFAAsGAQwHAg0IAw4JBA/9DiIW/U79UP0MAP8AAP8AAP8AAP8AAP8AACAB/QAAAP0MAAsGAQwHAg0IAw4JBA8KBf0OIhf9Tv1Q/QsAICAA/QwAAP8AAP8AAP8AAP8AAP8AIBf9Tv0M/wAA/wAA/wAA/wAA/wAA/yAV/U79UP0MAP8AAP8AAP8AAP8AAP8AACAW/U79UP0LABAgAP0MAAD/AAD/AAD/AAD/AAD/ACAW/U79DP8AAP8AAP8AAP8AAP8AAP8gF/1O/VD9DAD/AAD/AAD/AAD/AAD/AAAgFf1O/VD9CwAAIAMgDWoiAyAISA0ACwsL8QMCEH8CeyADKAIAIgRBAWsgAygCDCIFbSEGAkAgAygCECIIQQBMDQAgAygCGCEKIAMoAhQhCyACKAIMIQkgCCADKAIcIgxrIQcgBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAGQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAGIQIgASAHIAUgBSAHShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAE/QAAACIUIAQgCWr9AAAAIhX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAMgFCAV/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAOIBJqIgP9AAAAIhQgAyAJav0AAAAiFf0NCBgJGQoaCxsMHA0dDh4PH/0LABAgAiAUIBX9DQAQARECEgMTBBQFFQYWBxf9CwAAIAUgDGoiBSAISA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgByADIAMgB0obIgIgCmxqIgYgACACIAtsaiIC/QAAACIUIAIgCWr9AAAAIhX9DQgYCRkKGgsbDBwNHQ4eDx/9CwAQIAYgFCAV/Q0AEAERAhIDEwQUBRUGFgcX/QsAACADIAxqIgMgCEgNAAsLC68CARB/IAIoAgAiBEEBayACKAIMIgNtIQYCQCACKAIQIghBAEwNACACKAIYIQkgAigCFCEKIAggAigCHCILayEHIAQgA2siBCACKAIIIgVsIQwgBCACKAIEIgJsIQ0gBkEASgRAIAMgBWwhDiACIANsIQ9BACEDA0AgBiECIAEgByADIAMgB0obIgUgCWxqIhAhBCAAIAUgCmxqIhEhBQNAIAQgBf0AAAD9CwAAIAQgDmohBCAFIA9qIQUgAkEBSiACQQFrIQINAAsgDCAQaiANIBFq/QAAAP0LAAAgAyALaiIDIAhIDQALDAELIAEgDGohASAAIA1qIQBBACECA0AgASAHIAIgAiAHShsiBiAJbGogACAGIApsav0AAAD9CwAAIAIgC2oiAiAISA0ACwsLqQIBEH8gAigCACIEQQFrIAIoAgwiA20hBgJAIAIoAhAiCEEATA0AIAIoAhghCSACKAIUIQogCCACKAIcIgtrIQcgBCADayIEIAIoAggiBWwhDCAEIAIoAgQiAmwhDSAGQQBKBEAgAyAFbCEOIAIgA2whD0EAIQMDQCAGIQIgASAHIAMgAyAHShsiBSAJbGoiECEEIAAgBSAKbGoiESEFA0AgBCAFKQAANwAAIAQgDmohBCAFIA9qIQUgAkEBSiACQQFrIQINAAsgDCAQaiANIBFqKQAANwAAIAMgC2oiAyAISA0ACwwBCyABIAxqIQEgACANaiEAQQAhAgNAIAEgByACIAIgB0obIgYgCWxqIAAgBiAKbGopAAA3AAAgAiALaiICIAhIDQALCwupAgEQfyACKAIAIgRBAWsgAigCDCIDbSEGAkAgAigCECIIQQBMDQAgAigCGCEJIAIoAhQhCiAIIAIoAhwiC2shByAEIANrIgQgAigCCCIFbCEMIAQgAigCBCICbCENIAZBAEoEQCADIAVsIQ4gAiADbCEPQQAhAwNAIAYhAiABIAcgAyADIAdKGyIFIAlsaiIQIQQgACAFIApsaiIRIQUDQCAEIAUoAAA2AAAgBCAOaiEEIAUgD2ohBSACQQFKIAJBAWshAg0ACyAMIBBqIA0gEWooAAA2AAAgAyALaiIDIAhIDQALDAELIAEgDGohASAAIA1qIQBBACECA0AgASAHIAIgAiAHShsiBiAJbGogACAGIApsaigAADYAACACIAtqIgIgCEgNAAsLC6kCARB/IAIoAgAiBEEBayACKAIMIgNtIQYCQCACKAIQIghBAEwNACACKAIYIQkgAigCFCEKIAggAigCHCILayEHIAQgA2siBCACKAIIIgVsIQwgBCACKAIEIgJsIQ0gBkEASgRAIAMgBWwhDiACIANsIQ9BACEDA0AgBiECIAEgByADIAMgB0obIgUgCWxqIhAhBCAAIAUgCmxqIhEhBQNAIAQgBS8AADsAACAEIA5qIQQgBSAPaiEFIAJBAUogAkEBayECDQALIAwgEGogDSARai8AADsAACADIAtqIgMgCEgNAAsMAQsgASAMaiEBIAAgDWohAEEAIQIDQCABIAcgAiACIAdKGyIGIAlsaiAAIAYgCmxqLwAAOwAAIAIgC2oiAiAISA0ACwsLqQIBEH8gAigCACIEQQFrIAIoAgwiA20hBgJAIAIoAhAiCEEATA0AIAIoAhghCSACKAIUIQogCCACKAIcIgtrIQcgBCADayIEIAIoAggiBWwhDCAEIAIoAgQiAmwhDSAGQQBKBEAgAyAFbCEOIAIgA2whD0EAIQMDQCAGIQIgASAHIAMgAyAHShsiBSAJbGoiECEEIAAgBSAKbGoiESEFA0AgBCAFLQAAOgAAIAQgDmohBCAFIA9qIQUgAkEBSiACQQFrIQINAAsgDCAQaiANIBFqLQAAOgAAIAMgC2oiAyAISA0ACwwBCyABIAxqIQEgACANaiEAQQAhAgNAIAEgByACIAIgB0obIgYgCWxqIAAgBiAKbGotAAA6AAAgAiALaiICIAhIDQALCwsoAEHA7ABB2M8ANgIAQcjsACgCACEAQcjsAEEANgIAIAAEQCAAECMLC8EDAQ9/AkAgAygCEEEATA0AIAMoAgAiB0EATA0AIAJBAWtBwABtIQ8gAkFAaiEIIAJBwQBIIRADQAJAIAdBAEwNACADKAIIIQwgAygCBCENIAcgAygCDCIOayEJQQAhBiAQRQRAA0AgDyEFIAEgCSAGIAYgCUobIgQgDGxqIgohAiAAIAQgDWxqIhEhBANAIAIgBP0AAAD9CwAAIAIgBP0AABD9CwAQIAIgBP0AACD9CwAgIAIgBP0AADD9CwAwIAJBQGshAiAEQUBrIQQgBUEBSiAFQQFrIQUNAAsgCCAKaiICIAggEWoiBf0AAAD9CwAAIAIgBf0AABD9CwAQIAIgBf0AACD9CwAgIAIgBf0AADD9CwAwIAYgDmoiBiAHSA0ADAILAAsgASAIaiEGIAAgCGohCkEAIQIDQCAGIAkgAiACIAlKGyIEIAxsaiIFIAogBCANbGoiBP0AAAD9CwAAIAUgBP0AABD9CwAQIAUgBP0AACD9CwAgIAUgBP0AADD9CwAwIAIgDmoiAiAHSA0ACwsgC0EBaiILIAMoAhBODQEgACADKAIUaiEAIAEgAygCGGohASADKAIAIQcMAAsACwvVAwERfyADKAIAIgVBAWsgAygCDCIEbSEIAkAgAygCECIKQQBMDQAgAkEgayEGIAMoAhghCyADKAIUIQwgAkEQayEHIAogAygCHCINayEJIAUgBGsiAiADKAIIIgVsIQ4gAiADKAIEIgNsIQ8gCEEASgRAIAQgBWwhECADIARsIRFBACEFA0AgCCECIAEgCSAFIAUgCUobIgQgC2xqIhIhAyAAIAQgDGxqIhMhBANAIAMgBP0AAAD9CwAAIAMgBP0AABD9CwAQIAMgBmogBCAGav0AAAD9CwAAIAMgB2ogBCAHav0AAAD9CwAAIAMgEGohAyAEIBFqIQQgAkEBSiACQQFrIQINAAsgDiASaiICIA8gE2oiA/0AAAD9CwAAIAIgA/0AABD9CwAQIAIgBmogAyAGav0AAAD9CwAAIAIgB2ogAyAHav0AAAD9CwAAIAUgDWoiBSAKSA0ACwwBCyABIA5qIQIgACAPaiEIQQAhAwNAIAIgCSADIAMgCUobIgEgC2xqIgAgCCABIAxsaiIB/QAAAP0LAAAgACAB/QAAEP0LABAgACAGaiABIAZq/QAAAP0LAAAgACAHaiABIAdq/QAAAP0LAAAgAyANaiIDIApIDQALCwv0AgEQfyADKAIAIgRBAWsgAygCDCIFbSEHAkAgAygCECIJQQBMDQAgAkEQayEGIAMoAhghCiADKAIUIQsgCSADKAIcIgxrIQggBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAHQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAHIQIgASAIIAUgBSAIShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAE/QAAAP0LAAAgAyAGaiAEIAZq/QAAAP0LAAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiID/QAAAP0LAAAgAiAGaiADIAZq/QAAAP0LAAAgBSAMaiIFIAlIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAIIAMgAyAIShsiAiAKbGoiByAAIAIgC2xqIgL9AAAA/QsAACAGIAdqIAIgBmr9AAAA/QsAACADIAxqIgMgCUgNAAsLC+gCARB/IAMoAgAiBEEBayADKAIMIgVtIQcCQCADKAIQIglBAEwNACACQQhrIQYgAygCGCEKIAMoAhQhCyAJIAMoAhwiDGshCCAEIAVrIgIgAygCCCIEbCENIAIgAygCBCIDbCEOIAdBAEoEQCAEIAVsIQ8gAyAFbCEQQQAhBQNAIAchAiABIAggBSAFIAhKGyIEIApsaiIRIQMgACAEIAtsaiISIQQDQCADIAQpAAA3AAAgAyAGaiAEIAZqKQAANwAAIAMgD2ohAyAEIBBqIQQgAkEBSiACQQFrIQINAAsgDSARaiICIA4gEmoiAykAADcAACACIAZqIAMgBmopAAA3AAAgBSAMaiIFIAlIDQALDAELIAEgDWohASAAIA5qIQBBACEDA0AgASAIIAMgAyAIShsiAiAKbGoiByAAIAIgC2xqIgIpAAA3AAAgBiAHaiACIAZqKQAANwAAIAMgDGoiAyAJSA0ACwsL6AIBEH8gAygCACIEQQFrIAMoAgwiBW0hBwJAIAMoAhAiCUEATA0AIAJBBGshBiADKAIYIQogAygCFCELIAkgAygCHCIMayEIIAQgBWsiAiADKAIIIgRsIQ0gAiADKAIEIgNsIQ4gB0EASgRAIAQgBWwhDyADIAVsIRBBACEFA0AgByECIAEgCCAFIAUgCEobIgQgCmxqIhEhAyAAIAQgC2xqIhIhBANAIAMgBCgAADYAACADIAZqIAQgBmooAAA2AAAgAyAPaiEDIAQgEGohBCACQQFKIAJBAWshAg0ACyANIBFqIgIgDiASaiIDKAAANgAAIAIgBmogAyAGaigAADYAACAFIAxqIgUgCUgNAAsMAQsgASANaiEBIAAgDmohAEEAIQMDQCABIAggAyADIAhKGyICIApsaiIHIAAgAiALbGoiAigAADYAACAGIAdqIAIgBmooAAA2AAAgAyAMaiIDIAlIDQALCwvoAgEQfyADKAIAIgRBAWsgAygCDCIFbSEHAkAgAygCECIJQQBMDQAgAkECayEGIAMoAhghCiADKAIUIQsgCSADKAIcIgxrIQggBCAFayICIAMoAggiBGwhDSACIAMoAgQiA2whDiAHQQBKBEAgBCAFbCEPIAMgBWwhEEEAIQUDQCAHIQIgASAIIAUgBSAIShsiBCAKbGoiESEDIAAgBCALbGoiEiEEA0AgAyAELwAAOwAAIAMgBmogBCAGai8AADsAACADIA9qIQMgBCAQaiEEIAJBAUogAkEBayECDQALIA0gEWoiAiAOIBJqIgMvAAA7AAAgAiAGaiADIAZqLwAAOwAAIAUgDGoiBSAJSA0ACwwBCyABIA1qIQEgACAOaiEAQQAhAwNAIAEgCCADIAMgCEobIgIgCmxqIgcgACACIAtsaiICLwAAOwAAIAYgB2ogAiAGai8AADsAACADIAxqIgMgCUgNAAsLC4MGAgR7CH8gAygCBCEIIAMoAgAiDgR9IA4qAAAFQwAAgD8L/RMhBCAIBH0gCCoAAAVDAAAAgAv9EyEFAkAgAkEATA0AIAMtAAohCSAAQTBqIQsgAEEgaiEMIABBEGohDSADLQAIQQFxBEAgCUEBcSEPA0AgCyAKQQJ0IgNq/QAAACADIA5qIgn9AAAw/eYBIQQgAyAMav0AAAAgCf0AACD95gEhBSADIA1q/QAAACAJ/QAAEP3mASEGIAAgA2r9AAAAIAn9AAAA/eYBIQcgCARAIAQgAyAIaiID/QAAMP3kASEEIAYgA/0AABD95AEhBiAHIAP9AAAA/eQBIQcgBSAD/QAAIP3kASEFCyAPBEAgBf1qIQUgBv1qIQYgB/1qIQcgBP1qIQQLIAEgCmogB/34ASAG/fgB/YUBIAX9+AEgBP34Af2FAf1m/QsAACAKQRBqIgogAkgNAAsMAQsgDkUEQEEAIQMgCUEBcSEKA0AgCyADQQJ0Ighq/QAAACEEIAggDGr9AAAAIQUgCCANav0AAAAhBiAAIAhq/QAAACEHIAoEQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASADaiAH/fgBIAb9+AH9hQEgBf34ASAE/fgB/YUB/Wb9CwAAIANBEGoiAyACSA0ACwwBC0EAIQMgCUEBcQRAA0AgASADaiAFIAQgACADQQJ0Ighq/QAAAP3mAf3kAf1q/fgBIAUgBCAIIA1q/QAAAP3mAf3kAf1q/fgB/YUBIAUgBCAIIAxq/QAAAP3mAf3kAf1q/fgBIAUgBCAIIAtq/QAAAP3mAf3kAf1q/fgB/YUB/Wb9CwAAIANBEGoiAyACSA0ADAILAAsDQCABIANqIAUgBCAAIANBAnQiCGr9AAAA/eYB/eQB/fgBIAUgBCAIIA1q/QAAAP3mAf3kAf34Af2FASAFIAQgCCAMav0AAAD95gH95AH9+AEgBSAEIAggC2r9AAAA/eYB/eQB/fgB/YUB/Wb9CwAAIANBEGoiAyACSA0ACwsLywUCCX8JeyADKAIEIQUgAygCACIHBH0gByoAAAVDAACAPwv9EyENIAUEfSAFKgAABUMAAACAC/0TIQ4CQCACQQBMDQAgAEEwaiEIIABBIGohCSAAQRBqIQogAy0ACEEBcQRAQQAhAyAFRQRAA0AgByADQQJ0IgRqIgX9AAAAIQ0gACAEav0AAAAhDiAF/QAAECEPIAQgCmr9AAAAIRAgBf0AACAhESAEIAlq/QAAACESIAEgBGoiBiAEIAhq/QAAACAF/QAAMP3mAf0LADAgBiASIBH95gH9CwAgIAYgECAP/eYB/QsAECAGIA4gDf3mAf0LAAAgA0EQaiIDIAJIDQAMAwsACwNAIAUgA0ECdCIEaiIG/QAAACENIAQgB2oiC/0AAAAhDiAAIARq/QAAACEPIAb9AAAQIRAgC/0AABAhESAEIApq/QAAACESIAb9AAAgIRMgC/0AACAhFCAEIAlq/QAAACEVIAEgBGoiDCAEIAhq/QAAACAL/QAAMP3mASAG/QAAMP3kAf0LADAgDCATIBUgFP3mAf3kAf0LACAgDCAQIBIgEf3mAf3kAf0LABAgDCANIA8gDv3mAf3kAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAHRQRAA0AgACADQQJ0IgRq/QAAACENIAQgCmr9AAAAIQ4gBCAJav0AAAAhDyABIARqIgUgBCAIav0AAAD9CwAwIAUgD/0LACAgBSAO/QsAECAFIA39CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiBGr9AAAAIQ8gBCAKav0AAAAhECAEIAlq/QAAACERIAEgBGoiBSAOIA0gBCAIav0AAAD95gH95AH9CwAwIAUgDiANIBH95gH95AH9CwAgIAUgDiANIBD95gH95AH9CwAQIAUgDiANIA/95gH95AH9CwAAIANBEGoiAyACSA0ACwsLqwoDCHsIfwF9IAMoAgQhDCADKAIAIg4EfSAOKgAABUMAAIA/C/0TIQggDAR9IAwqAAAFQwAAAIALIRQgAkEASgRAIBT9EyEJIABBMGohECAAQSBqIREgAEEQaiESIAMtAAhBAXEhEwNAIBAgDUECdCIDav0AAAAhBSADIBFq/QAAACEEIAMgEmr9AAAAIQYgACADav0AAAAhBwJAIBMEQCAFIAMgDmoiD/0AADD95gEhBSAEIA/9AAAg/eYBIQQgBiAP/QAAEP3mASEGIAcgD/0AAAD95gEhByAMRQ0BIAUgAyAMaiID/QAAMP3kASEFIAQgA/0AACD95AEhBCAGIAP9AAAQ/eQBIQYgByAD/QAAAP3kASEHDAELIA5FDQAgCSAIIAX95gH95AEhBSAJIAggBP3mAf3kASEEIAkgCCAG/eYB/eQBIQYgCSAIIAf95gH95AEhBwsgASANQQF0aiIDIAT94AEiCv0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gBEEQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAK/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgT9oQEiC0EN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gBP2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAv9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgCv0M//9/OP//fzj//384//9/OP08/VL9UCAF/eABIgT9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIAVBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgBP2hAf0MAACAuAAAgLgAAIC4AACAuP24ASIF/aEBIgpBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAX9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAK/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAT9DP//fzj//384//9/OP//fzj9PP1S/VD9hgH9CwAQIAMgB/3gASIF/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAHQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAX9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBP2hASIHQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAE/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgB/0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAF/Qz//384//9/OP//fzj//384/Tz9Uv1QIAb94AEiBf0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gBkEQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAF/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgT9oQEiBkEN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gBP2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAb9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBf0M//9/OP//fzj//384//9/OP08/VL9UP2GAf0LAAAgDUEQaiINIAJIDQALCwvuCAMIewh/AX0gAygCBCENIAMoAgAiDgR9IA4qAAAFQwAAgD8L/RMhCCANBH0gDSoAAAVDAAAAgAshFCACQQBKBEAgFP0TIQkgAEEYaiEPIABBEGohECAAQQhqIREgAy0ACEEBcSESA0AgDyAMQQF0IgNq/V0AACIG/Qz/f/9//3//f/9//3//f/9//U4iB/2pASIEQQ39qwEgB/0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgBP36Af0MAACAMwAAgDMAAIAzAACAM/3mASAH/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAG/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCEHIAMgEGr9XQAAIgT9DP9//3//f/9//3//f/9//3/9TiIG/akBIgVBDf2rASAG/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAF/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAb9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAT9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIQYgAyARav1dAAAiBf0M/3//f/9//3//f/9//3//f/1OIgT9qQEiCkEN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAr9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBf2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAhBCAAIANq/V0AACIK/Qz/f/9//3//f/9//3//f/9//U4iBf2pASILQQ39qwEgBf0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgC/36Af0MAACAMwAAgDMAAIAzAACAM/3mASAF/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAK/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCEFAkAgEgRAIA4gDEECdCITaiID/QAAMCAH/eYBIQcgA/0AACAgBv3mASEGIAP9AAAQIAT95gEhBCAD/QAAACAF/eYBIQUgDUUNASAHIA0gE2oiA/0AADD95AEhByAGIAP9AAAg/eQBIQYgBCAD/QAAEP3kASEEIAUgA/0AAAD95AEhBQwBCyAORQ0AIAkgCCAH/eYB/eQBIQcgCSAIIAb95gH95AEhBiAJIAggBP3mAf3kASEEIAkgCCAF/eYB/eQBIQULIAEgDEECdGoiAyAH/QsAMCADIAb9CwAgIAMgBP0LABAgAyAF/QsAACAMQRBqIgwgAkgNAAsLC4MGAgh/CnsgAygCBCEFIAMoAgAiBgR9IAYqAAAFQwAAgD8L/RMhDCAFBH0gBSoAAAVDAAAAgAv9EyENAkAgAkEATA0AIABBMGohByAAQSBqIQggAEEQaiEJIAMtAAhBAXEEQEEAIQMgBUUEQANAIAcgA0ECdCIEav0AAAAhDCAEIAZqIgX9AAAAIQ0gACAEav0AAAAhDiAF/QAAECEPIAQgCWr9AAAAIRAgBf0AACAhESAEIAhq/QAAACESIAEgBGoiBCAF/QAAMCAM/foB/eYB/QsAMCAEIBEgEv36Af3mAf0LACAgBCAPIBD9+gH95gH9CwAQIAQgDSAO/foB/eYB/QsAACADQRBqIgMgAkgNAAwDCwALA0AgByADQQJ0IgRq/QAAACEMIAQgBWoiCv0AAAAhDSAEIAZqIgv9AAAAIQ4gACAEav0AAAAhDyAK/QAAECEQIAv9AAAQIREgBCAJav0AAAAhEiAK/QAAICETIAv9AAAgIRQgBCAIav0AAAAhFSABIARqIgQgC/0AADAgDP36Af3mASAK/QAAMP3kAf0LADAgBCATIBQgFf36Af3mAf3kAf0LACAgBCAQIBEgEv36Af3mAf3kAf0LABAgBCANIA4gD/36Af3mAf3kAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgACADQQJ0IgRq/QAAACEMIAQgCWr9AAAAIQ0gBCAIav0AAAAhDiABIARqIgUgBCAHav0AAAD9+gH9CwAwIAUgDv36Af0LACAgBSAN/foB/QsAECAFIAz9+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAnQiBGr9AAAAIQ4gBCAJav0AAAAhDyAEIAhq/QAAACEQIAEgBGoiBSANIAwgBCAHav0AAAD9+gH95gH95AH9CwAwIAUgDSAMIBD9+gH95gH95AH9CwAgIAUgDSAMIA/9+gH95gH95AH9CwAQIAUgDSAMIA79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLtwYCBHsIfyADKAIEIQggAygCACIOBH0gDioAAAVDAACAPwv9EyEEIAgEfSAIKgAABUMAAACAC/0TIQUCQCACQQBMDQAgAy0ACiEKIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAKQQFxIQ8DQCALIAlBAnQiA2r9AAAAIAMgDmoiCv0AADD95gEhBCADIAxq/QAAACAK/QAAIP3mASEFIAMgDWr9AAAAIAr9AAAQ/eYBIQYgACADav0AAAAgCv0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAJQQF0aiIDIAX9+AEgBP34Af2GAf0LABAgAyAH/fgBIAb9+AH9hgH9CwAAIAlBEGoiCSACSA0ACwwBCyAORQRAQQAhAyAKQQFxIQkDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCQRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANBAXRqIgggBf34ASAE/fgB/YYB/QsAECAIIAf9+AEgBv34Af2GAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAKQQFxBEADQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hgH9CwAQIAkgBSAEIAb95gH95AH9av34ASAFIAQgB/3mAf3kAf1q/fgB/YYB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Ighq/QAAACEGIAggDWr9AAAAIQcgASADQQF0aiIJIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hgH9CwAQIAkgBSAEIAb95gH95AH9+AEgBSAEIAf95gH95AH9+AH9hgH9CwAAIANBEGoiAyACSA0ACwsL3AQCCH8FeyADKAIEIQQgAygCACIFBH0gBSoAAAVDAACAPwv9EyENIAQEfSAEKgAABUMAAACAC/0TIQwCQCACQQBMDQAgAEEYaiEHIABBEGohCCAAQQhqIQkgAy0ACEEBcQRAQQAhAwNAIAUgA0ECdCILaiIG/QAAMCAHIANBAXQiCmr9BAAA/foB/eYBIQ0gBv0AACAgCCAKav0EAAD9+gH95gEhDCAG/QAAECAJIApq/QQAAP36Af3mASEOIAb9AAAAIAAgCmr9BAAA/foB/eYBIQ8gBARAIA0gBCALaiIG/QAAMP3kASENIA4gBv0AABD95AEhDiAPIAb9AAAA/eQBIQ8gDCAG/QAAIP3kASEMCyABIAtqIgYgDf0LADAgBiAM/QsAICAGIA79CwAQIAYgD/0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAFRQRAA0AgACADQQF0IgRq/QQAACENIAQgCWr9BAAAIQwgBCAIav0EAAAhDiABIANBAnRqIgUgBCAHav0EAAD9+gH9CwAwIAUgDv36Af0LACAgBSAM/foB/QsAECAFIA39+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAXQiBGr9BAAAIQ4gBCAJav0EAAAhDyAEIAhq/QQAACEQIAEgA0ECdGoiBSAMIA0gBCAHav0EAAD9+gH95gH95AH9CwAwIAUgDCANIBD9+gH95gH95AH9CwAgIAUgDCANIA/9+gH95gH95AH9CwAQIAUgDCANIA79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLtwYCBHsIfyADKAIEIQggAygCACIOBH0gDioAAAVDAACAPwv9EyEEIAgEfSAIKgAABUMAAACAC/0TIQUCQCACQQBMDQAgAy0ACiEKIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAKQQFxIQ8DQCALIAlBAnQiA2r9AAAAIAMgDmoiCv0AADD95gEhBCADIAxq/QAAACAK/QAAIP3mASEFIAMgDWr9AAAAIAr9AAAQ/eYBIQYgACADav0AAAAgCv0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAJQQF0aiIDIAX9+AEgBP34Af2FAf0LABAgAyAH/fgBIAb9+AH9hQH9CwAAIAlBEGoiCSACSA0ACwwBCyAORQRAQQAhAyAKQQFxIQkDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCQRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANBAXRqIgggBf34ASAE/fgB/YUB/QsAECAIIAf9+AEgBv34Af2FAf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAKQQFxBEADQCAAIANBAnQiCGr9AAAAIQYgCCANav0AAAAhByABIANBAXRqIgkgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hQH9CwAQIAkgBSAEIAb95gH95AH9av34ASAFIAQgB/3mAf3kAf1q/fgB/YUB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Ighq/QAAACEGIAggDWr9AAAAIQcgASADQQF0aiIJIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hQH9CwAQIAkgBSAEIAb95gH95AH9+AEgBSAEIAf95gH95AH9+AH9hQH9CwAAIANBEGoiAyACSA0ACwsL3AQCCH8FeyADKAIEIQQgAygCACIFBH0gBSoAAAVDAACAPwv9EyENIAQEfSAEKgAABUMAAACAC/0TIQwCQCACQQBMDQAgAEEYaiEHIABBEGohCCAAQQhqIQkgAy0ACEEBcQRAQQAhAwNAIAUgA0ECdCILaiIG/QAAMCAHIANBAXQiCmr9AwAA/foB/eYBIQ0gBv0AACAgCCAKav0DAAD9+gH95gEhDCAG/QAAECAJIApq/QMAAP36Af3mASEOIAb9AAAAIAAgCmr9AwAA/foB/eYBIQ8gBARAIA0gBCALaiIG/QAAMP3kASENIA4gBv0AABD95AEhDiAPIAb9AAAA/eQBIQ8gDCAG/QAAIP3kASEMCyABIAtqIgYgDf0LADAgBiAM/QsAICAGIA79CwAQIAYgD/0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAFRQRAA0AgACADQQF0IgRq/QMAACENIAQgCWr9AwAAIQwgBCAIav0DAAAhDiABIANBAnRqIgUgBCAHav0DAAD9+gH9CwAwIAUgDv36Af0LACAgBSAM/foB/QsAECAFIA39+gH9CwAAIANBEGoiAyACSA0ADAILAAsDQCAAIANBAXQiBGr9AwAAIQ4gBCAJav0DAAAhDyAEIAhq/QMAACEQIAEgA0ECdGoiBSAMIA0gBCAHav0DAAD9+gH95gH95AH9CwAwIAUgDCANIBD9+gH95gH95AH9CwAgIAUgDCANIA/9+gH95gH95AH9CwAQIAUgDCANIA79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLJgEBfyAAQdjPADYCACAAKAIIIQEgAEEANgIIIAEEQCABECMLIAALgwYCBHsIfyADKAIEIQggAygCACIOBH0gDioAAAVDAACAPwv9EyEEIAgEfSAIKgAABUMAAACAC/0TIQUCQCACQQBMDQAgAy0ACiEJIABBMGohCyAAQSBqIQwgAEEQaiENIAMtAAhBAXEEQCAJQQFxIQ8DQCALIApBAnQiA2r9AAAAIAMgDmoiCf0AADD95gEhBCADIAxq/QAAACAJ/QAAIP3mASEFIAMgDWr9AAAAIAn9AAAQ/eYBIQYgACADav0AAAAgCf0AAAD95gEhByAIBEAgBCADIAhqIgP9AAAw/eQBIQQgBiAD/QAAEP3kASEGIAcgA/0AAAD95AEhByAFIAP9AAAg/eQBIQULIA8EQCAF/WohBSAG/WohBiAH/WohByAE/WohBAsgASAKaiAH/fgBIAb9+AH9hQEgBf34ASAE/fgB/YUB/WX9CwAAIApBEGoiCiACSA0ACwwBCyAORQRAQQAhAyAJQQFxIQoDQCALIANBAnQiCGr9AAAAIQQgCCAMav0AAAAhBSAIIA1q/QAAACEGIAAgCGr9AAAAIQcgCgRAIAX9aiEFIAb9aiEGIAf9aiEHIAT9aiEECyABIANqIAf9+AEgBv34Af2FASAF/fgBIAT9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAJQQFxBEADQCABIANqIAUgBCAAIANBAnQiCGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggDWr9AAAA/eYB/eQB/Wr9+AH9hQEgBSAEIAggDGr9AAAA/eYB/eQB/Wr9+AEgBSAEIAggC2r9AAAA/eYB/eQB/Wr9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQAMAgsACwNAIAEgA2ogBSAEIAAgA0ECdCIIav0AAAD95gH95AH9+AEgBSAEIAggDWr9AAAA/eYB/eQB/fgB/YUBIAUgBCAIIAxq/QAAAP3mAf3kAf34ASAFIAQgCCALav0AAAD95gH95AH9+AH9hQH9Zf0LAAAgA0EQaiIDIAJIDQALCwueAwMGewV/AX0gAygCBCELIAMoAgAiDAR9IAwqAAAFQwAAgD8L/RMhCCALBH0gCyoAAAVDAAAAgAshDyACQQBKBEAgD/0TIQkgAy0ACEEBcSENA0AgACAKaiID/V0AAP2HAf2nAf36ASEEIANBDGr9XQAA/YcB/acB/foBIQUgA0EIav1dAAD9hwH9pwH9+gEhBiADQQRq/V0AAP2HAf2nAf36ASEHAkAgDQRAIAwgCkECdCIOaiID/QAAMCAF/eYBIQUgA/0AACAgBv3mASEGIAP9AAAQIAf95gEhByAD/QAAACAE/eYBIQQgC0UNASAFIAsgDmoiA/0AADD95AEhBSAGIAP9AAAg/eQBIQYgByAD/QAAEP3kASEHIAQgA/0AAAD95AEhBAwBCyAMRQ0AIAkgCCAF/eYB/eQBIQUgCSAIIAb95gH95AEhBiAJIAggB/3mAf3kASEHIAkgCCAE/eYB/eQBIQQLIAEgCkECdGoiAyAF/QsAMCADIAb9CwAgIAMgB/0LABAgAyAE/QsAACAKQRBqIgogAkgNAAsLC8cJAgh/AnsgAygCBCEFIAMoAgAiBgR9IAYqAAAFQwAAgD8L/RMhDCAFBH0gBSoAAAVDAAAAgAv9EyENAkAgAkEATA0AIABBMGohByAAQSBqIQggAEEQaiEJIAMtAAhBAXEEQEEAIQMgBUUEQANAIAEgA2ogACADQQJ0IgRq/QAAACAEIAZqIgX9AAAA/eYB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAEIAlq/QAAACAF/QAAEP3mAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQEgBCAIav0AAAAgBf0AACD95gH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgB2r9AAAAIAX9AAAw/eYB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAwDCwALA0AgASADaiAAIANBAnQiBGr9AAAAIAQgBmoiCv0AAAD95gEgBCAFaiIL/QAAAP3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gBCAJav0AAAAgCv0AABD95gEgC/0AABD95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1O/YUBIAQgCGr9AAAAIAr9AAAg/eYBIAv9AAAg/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAEIAdq/QAAACAK/QAAMP3mASAL/QAAMP3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQH9Zv0LAAAgA0EQaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgASADaiAAIANBAnQiBGr9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9TiAEIAlq/QAAAP0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQEgBCAIav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIAQgB2r9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FAf1m/QsAACADQRBqIgMgAkgNAAwCCwALA0AgASADaiANIAwgACADQQJ0IgRq/QAAAP3mAf3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U4gDSAMIAQgCWr9AAAA/eYB/eQB/QwAAAAAAAAAAAAAAAAAAAAA/UL9DAEAAAABAAAAAQAAAAEAAAD9Tv2FASANIAwgBCAIav0AAAD95gH95AH9DAAAAAAAAAAAAAAAAAAAAAD9Qv0MAQAAAAEAAAABAAAAAQAAAP1OIA0gDCAEIAdq/QAAAP3mAf3kAf0MAAAAAAAAAAAAAAAAAAAAAP1C/QwBAAAAAQAAAAEAAAABAAAA/U79hQH9Zv0LAAAgA0EQaiIDIAJIDQALCwuTBgIIfwh7IAMoAgQhBSADKAIAIgoEfCAKKwAABUQAAAAAAADwPwv9FCEMIAUEfCAFKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBCAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAogA0EDdCIEaiIG/QAAMCEMIAb9AAAgIQ0gBv0AABAhDiAG/QAAACEPIAQgB2r9AAAAIRAgBCAIav0AAAAhESAEIAlq/QAAACESIAAgBGr9AAAAIRMCeyALRQRAIBEgDf3yASENIBIgDv3yASEOIBMgD/3yASEPIBAgDP3yAQwBCyARIA398wEhDSASIA798wEhDiATIA/98wEhDyAQIAz98wELIQwgBQRAIAwgBCAFaiIG/QAAMP3wASEMIA4gBv0AABD98AEhDiAPIAb9AAAA/fABIQ8gDSAG/QAAIP3wASENCyABIARqIgQgDP0LADAgBCAN/QsAICAEIA79CwAQIAQgD/0LAAAgA0EIaiIDIAJIDQALDAELIARBAXEEQEEAIQMDQCAAIANBA3QiBGr9AAAAIQ0gBCAJav0AAAAhDiAEIAhq/QAAACEPIAEgBGoiBSAEIAdq/QAAACAM/fMB/QsAMCAFIA8gDP3zAf0LACAgBSAOIAz98wH9CwAQIAUgDSAM/fMB/QsAACADQQhqIgMgAkgNAAsMAQtBACEDIApFBEADQCAAIANBA3QiBGr9AAAAIQwgBCAJav0AAAAhDSAEIAhq/QAAACEOIAEgBGoiBSAEIAdq/QAAAP0LADAgBSAO/QsAICAFIA39CwAQIAUgDP0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0EDdCIEav0AAAAhDiAEIAlq/QAAACEPIAQgCGr9AAAAIRAgASAEaiIFIA0gDCAEIAdq/QAAAP3yAf3wAf0LADAgBSANIAwgEP3yAf3wAf0LACAgBSANIAwgD/3yAf3wAf0LABAgBSANIAwgDv3yAf3wAf0LAAAgA0EIaiIDIAJIDQALCwupBAMKewl/AXwgAygCBCEOIAMoAgAiEAR8IBArAAAFRAAAAAAAAPA/C/0UIQggDgR8IA4rAAAFRAAAAAAAAACACyEXIAJBAEoEQCAX/RQhCSADLQAJIRIgAEEwaiETIABBIGohFCAAQRBqIRUgAy0ACEEBcSEWA0AgEyAPQQN0IgNq/QAAACEHIAMgFGr9AAAAIQQgAyAVav0AAAAhBSAAIANq/QAAACEGAkAgFgRAIAMgEGoiEf0AADAhCiAR/QAAICELIBH9AAAQIQwgEf0AAAAhDQJ7IBJBAXEEQCAEIAv98wEhBCAFIAz98wEhBSAGIA398wEhBiAHIAr98wEMAQsgBCAL/fIBIQQgBSAM/fIBIQUgBiAN/fIBIQYgByAK/fIBCyEHIA5FDQEgByADIA5qIgP9AAAw/fABIQcgBCAD/QAAIP3wASEEIAUgA/0AABD98AEhBSAGIAP9AAAA/fABIQYMAQsgEkEBcQRAIAcgCP3zASEHIAQgCP3zASEEIAUgCP3zASEFIAYgCP3zASEGDAELIBBFDQAgCSAIIAf98gH98AEhByAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBgsgASAPQQJ0aiIDIAT9XiAH/V79DQABAgMEBQYHEBESExQVFhf9CwAQIAMgBv1eIAX9Xv0NAAECAwQFBgcQERITFBUWF/0LAAAgD0EIaiIPIAJIDQALCwvLBwQBfAF+CnsKfyADKAIEIREgAygCACISBHwgEisAAAVEAAAAAAAA8D8L/RQhCiARBHwgESsAAAVEAAAAAAAAAIALIQQgAkEASgRAIAT9FCELIAMtAAkhFCAAQTBqIRUgAEEgaiEWIABBEGohFyADLQAIQQFxIRggAy0ACkEBcSEZA0AgFSATQQN0IgNq/QAAACEGIAMgFmr9AAAAIQcgAyAXav0AAAAhCCAAIANq/QAAACEJAkAgGARAIAMgEmoiEP0AADAhDCAQ/QAAICENIBD9AAAQIQ4gEP0AAAAhDwJ7IBRBAXEEQCAHIA398wEhByAIIA798wEhCCAJIA/98wEhCSAGIAz98wEMAQsgByAN/fIBIQcgCCAO/fIBIQggCSAP/fIBIQkgBiAM/fIBCyEGIBFFDQEgBiADIBFqIhD9AAAw/fABIQYgByAQ/QAAIP3wASEHIAggEP0AABD98AEhCCAJIBD9AAAA/fABIQkMAQsgFEEBcQRAIAYgCv3zASEGIAcgCv3zASEHIAggCv3zASEIIAkgCv3zASEJDAELIBJFDQAgCyAKIAb98gH98AEhBiALIAogB/3yAf3wASEHIAsgCiAI/fIB/fABIQggCyAKIAn98gH98AEhCQsgGQRAIAf9lAEhByAI/ZQBIQggCf2UASEJIAb9lAEhBgtCfyEFIAEgA2oiAwJ+Qn8gCf0hACIERAAAAAAAAPBDZg0AGkIAIAREAAAAAAAAAABkRQ0AGiAE/AcLNwAAAkAgCf0hASIERAAAAAAAAPBDZg0AQgAhBSAERAAAAAAAAAAAZEUNACAE/AchBQsgAyAFNwAIQn8hBSADAn5CfyAI/SEAIgREAAAAAAAA8ENmDQAaQgAgBEQAAAAAAAAAAGRFDQAaIAT8Bws3ABACQCAI/SEBIgREAAAAAAAA8ENmDQBCACEFIAREAAAAAAAAAABkRQ0AIAT8ByEFCyADIAU3ABhCfyEFIAMCfkJ/IAf9IQAiBEQAAAAAAADwQ2YNABpCACAERAAAAAAAAAAAZEUNABogBPwHCzcAIAJAIAf9IQEiBEQAAAAAAADwQ2YNAEIAIQUgBEQAAAAAAAAAAGRFDQAgBPwHIQULIAMgBTcAKEJ/IQUgAwJ+Qn8gBv0hACIERAAAAAAAAPBDZg0AGkIAIAREAAAAAAAAAABkRQ0AGiAE/AcLNwAwAkAgBv0hASIERAAAAAAAAPBDZg0AQgAhBSAERAAAAAAAAAAAZEUNACAE/AchBQsgAyAFNwA4IBNBCGoiEyACSA0ACwsLiQgDCH8IewZ+IAMoAgQhBCADKAIAIgoEfCAKKwAABUQAAAAAAADwPwv9FCEMIAQEfCAEKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBSAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIAVBAXEhCwNAIAcgA0EDdCIFaiIGKQAAuv0UIAYpAAi6/SIBIQwgBSAIaiIGKQAAuv0UIAYpAAi6/SIBIQ0gBSAJaiIGKQAAuv0UIAYpAAi6/SIBIQ4gACAFaiIGKQAAuv0UIAYpAAi6/SIBIQ8gBSAKaiIG/QAAMCEQIAb9AAAgIREgBv0AABAhEiAG/QAAACETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgDSAR/fMBIQ0gDiAS/fMBIQ4gDyAT/fMBIQ8gDCAQ/fMBCyEMIAQEQCAMIAQgBWoiBv0AADD98AEhDCAOIAb9AAAQ/fABIQ4gDyAG/QAAAP3wASEPIA0gBv0AACD98AEhDQsgASAFaiIFIAz9CwAwIAUgDf0LACAgBSAO/QsAECAFIA/9CwAAIANBCGoiAyACSA0ACwwBCyAFQQFxBEBBACEDA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAJaiIEKQAAIRYgBCkACCEXIAUgCGoiBCkAACEYIAQpAAghGSABIAVqIgQgBSAHaiIFKQAAuv0UIAUpAAi6/SIBIAz98wH9CwAwIAQgGLr9FCAZuv0iASAM/fMB/QsAICAEIBa6/RQgF7r9IgEgDP3zAf0LABAgBCAUuv0UIBW6/SIBIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgCkUEQANAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIAUgB2oiBSkAALr9FCAFKQAIuv0iAf0LADAgBCAYuv0UIBm6/SIB/QsAICAEIBa6/RQgF7r9IgH9CwAQIAQgFLr9FCAVuv0iAf0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIA0gDCAFIAdqIgUpAAC6/RQgBSkACLr9IgH98gH98AH9CwAwIAQgDSAMIBi6/RQgGbr9IgH98gH98AH9CwAgIAQgDSAMIBa6/RQgF7r9IgH98gH98AH9CwAQIAQgDSAMIBS6/RQgFbr9IgH98gH98AH9CwAAIANBCGoiAyACSA0ACwsLnwkEAXwBfgp7Cn8gAygCBCERIAMoAgAiEgR8IBIrAAAFRAAAAAAAAPA/C/0UIQogEQR8IBErAAAFRAAAAAAAAACACyEEIAJBAEoEQCAE/RQhCyADLQAJIRQgAEEwaiEVIABBIGohFiAAQRBqIRcgAy0ACEEBcSEYIAMtAApBAXEhGQNAIBUgE0EDdCIDav0AAAAhBiADIBZq/QAAACEHIAMgF2r9AAAAIQggACADav0AAAAhCQJAIBgEQCADIBJqIhD9AAAwIQwgEP0AACAhDSAQ/QAAECEOIBD9AAAAIQ8CeyAUQQFxBEAgByAN/fMBIQcgCCAO/fMBIQggCSAP/fMBIQkgBiAM/fMBDAELIAcgDf3yASEHIAggDv3yASEIIAkgD/3yASEJIAYgDP3yAQshBiARRQ0BIAYgAyARaiIQ/QAAMP3wASEGIAcgEP0AACD98AEhByAIIBD9AAAQ/fABIQggCSAQ/QAAAP3wASEJDAELIBRBAXEEQCAGIAr98wEhBiAHIAr98wEhByAIIAr98wEhCCAJIAr98wEhCQwBCyASRQ0AIAsgCiAG/fIB/fABIQYgCyAKIAf98gH98AEhByALIAogCP3yAf3wASEIIAsgCiAJ/fIB/fABIQkLIBkEQCAH/ZQBIQcgCP2UASEIIAn9lAEhCSAG/ZQBIQYLQv///////////wAhBSABIANqIgMCfkL///////////8AIAn9IQAiBEQAAAAAAADgQ2YNABogBPwGIAREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACAEIARhGws3AAACQCAJ/SEBIgREAAAAAAAA4ENmDQAgBEQAAAAAAADgw2QEQCAE/AYhBQwBC0KAgICAgICAgIB/QgAgBCAEYRshBQsgAyAFNwAIQv///////////wAhBSADAn5C////////////ACAI/SEAIgREAAAAAAAA4ENmDQAaIAT8BiAERAAAAAAAAODDZA0AGkKAgICAgICAgIB/QgAgBCAEYRsLNwAQAkAgCP0hASIERAAAAAAAAOBDZg0AIAREAAAAAAAA4MNkBEAgBPwGIQUMAQtCgICAgICAgICAf0IAIAQgBGEbIQULIAMgBTcAGEL///////////8AIQUgAwJ+Qv///////////wAgB/0hACIERAAAAAAAAOBDZg0AGiAE/AYgBEQAAAAAAADgw2QNABpCgICAgICAgICAf0IAIAQgBGEbCzcAIAJAIAf9IQEiBEQAAAAAAADgQ2YNACAERAAAAAAAAODDZARAIAT8BiEFDAELQoCAgICAgICAgH9CACAEIARhGyEFCyADIAU3AChC////////////ACEFIAMCfkL///////////8AIAb9IQAiBEQAAAAAAADgQ2YNABogBPwGIAREAAAAAAAA4MNkDQAaQoCAgICAgICAgH9CACAEIARhGws3ADACQCAG/SEBIgREAAAAAAAA4ENmDQAgBEQAAAAAAADgw2QEQCAE/AYhBQwBC0KAgICAgICAgIB/QgAgBCAEYRshBQsgAyAFNwA4IBNBCGoiEyACSA0ACwsLiQgDCH8IewZ+IAMoAgQhBCADKAIAIgoEfCAKKwAABUQAAAAAAADwPwv9FCEMIAQEfCAEKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBSAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEBBACEDIAVBAXEhCwNAIAcgA0EDdCIFaiIGKQAAuf0UIAYpAAi5/SIBIQwgBSAIaiIGKQAAuf0UIAYpAAi5/SIBIQ0gBSAJaiIGKQAAuf0UIAYpAAi5/SIBIQ4gACAFaiIGKQAAuf0UIAYpAAi5/SIBIQ8gBSAKaiIG/QAAMCEQIAb9AAAgIREgBv0AABAhEiAG/QAAACETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgDSAR/fMBIQ0gDiAS/fMBIQ4gDyAT/fMBIQ8gDCAQ/fMBCyEMIAQEQCAMIAQgBWoiBv0AADD98AEhDCAOIAb9AAAQ/fABIQ4gDyAG/QAAAP3wASEPIA0gBv0AACD98AEhDQsgASAFaiIFIAz9CwAwIAUgDf0LACAgBSAO/QsAECAFIA/9CwAAIANBCGoiAyACSA0ACwwBCyAFQQFxBEBBACEDA0AgACADQQN0IgVqIgQpAAAhFCAEKQAIIRUgBSAJaiIEKQAAIRYgBCkACCEXIAUgCGoiBCkAACEYIAQpAAghGSABIAVqIgQgBSAHaiIFKQAAuf0UIAUpAAi5/SIBIAz98wH9CwAwIAQgGLn9FCAZuf0iASAM/fMB/QsAICAEIBa5/RQgF7n9IgEgDP3zAf0LABAgBCAUuf0UIBW5/SIBIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgCkUEQANAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIAUgB2oiBSkAALn9FCAFKQAIuf0iAf0LADAgBCAYuf0UIBm5/SIB/QsAICAEIBa5/RQgF7n9IgH9CwAQIAQgFLn9FCAVuf0iAf0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0EDdCIFaiIEKQAAIRQgBCkACCEVIAUgCWoiBCkAACEWIAQpAAghFyAFIAhqIgQpAAAhGCAEKQAIIRkgASAFaiIEIA0gDCAFIAdqIgUpAAC5/RQgBSkACLn9IgH98gH98AH9CwAwIAQgDSAMIBi5/RQgGbn9IgH98gH98AH9CwAgIAQgDSAMIBa5/RQgF7n9IgH98gH98AH9CwAQIAQgDSAMIBS5/RQgFbn9IgH98gH98AH9CwAAIANBCGoiAyACSA0ACwsL2AQDCnsKfwF8IAMoAgQhDiADKAIAIhAEfCAQKwAABUQAAAAAAADwPwv9FCEIIA4EfCAOKwAABUQAAAAAAAAAgAshGCACQQBKBEAgGP0UIQkgAy0ACSESIABBMGohEyAAQSBqIRQgAEEQaiEVIAMtAAhBAXEhFiADLQAKQQFxIRcDQCATIA9BA3QiA2r9AAAAIQQgAyAUav0AAAAhBSADIBVq/QAAACEGIAAgA2r9AAAAIQcCQCAWBEAgAyAQaiIR/QAAMCEKIBH9AAAgIQsgEf0AABAhDCAR/QAAACENAnsgEkEBcQRAIAUgC/3zASEFIAYgDP3zASEGIAcgDf3zASEHIAQgCv3zAQwBCyAFIAv98gEhBSAGIAz98gEhBiAHIA398gEhByAEIAr98gELIQQgDkUNASAEIAMgDmoiA/0AADD98AEhBCAFIAP9AAAg/fABIQUgBiAD/QAAEP3wASEGIAcgA/0AAAD98AEhBwwBCyASQQFxBEAgBCAI/fMBIQQgBSAI/fMBIQUgBiAI/fMBIQYgByAI/fMBIQcMAQsgEEUNACAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBiAJIAggB/3yAf3wASEHCyAXBEAgBf2UASEFIAb9lAEhBiAH/ZQBIQcgBP2UASEECyABIA9BAnRqIgMgBf39ASAE/f0B/Q0AAQIDBAUGBxAREhMUFRYX/QsAECADIAf9/QEgBv39Af0NAAECAwQFBgcQERITFBUWF/0LAAAgD0EIaiIPIAJIDQALCwsEAEEAC9EGAgh/CHsgAygCBCEFIAMoAgAiBgR8IAYrAAAFRAAAAAAAAPA/C/0UIQwgBQR8IAUrAAAFRAAAAAAAAACAC/0UIQ0CQCACQQBMDQAgAy0ACSEEIABBGGohByAAQRBqIQggAEEIaiEJIAMtAAhBAXEEQEEAIQMgBEEBcSELA0AgBiADQQN0IgpqIgT9AAAwIQwgBP0AACAhDSAE/QAAECEOIAT9AAAAIQ8gByADQQJ0IgRq/V0AAP3/ASEQIAQgCGr9XQAA/f8BIREgBCAJav1dAAD9/wEhEiAAIARq/V0AAP3/ASETAnsgC0UEQCANIBH98gEhDSAOIBL98gEhDiAPIBP98gEhDyAMIBD98gEMAQsgESAN/fMBIQ0gEiAO/fMBIQ4gEyAP/fMBIQ8gECAM/fMBCyEMIAUEQCAMIAUgCmoiBP0AADD98AEhDCAOIAT9AAAQ/fABIQ4gDyAE/QAAAP3wASEPIA0gBP0AACD98AEhDQsgASAKaiIEIAz9CwAwIAQgDf0LACAgBCAO/QsAECAEIA/9CwAAIANBCGoiAyACSA0ACwwBCyAEQQFxBEBBACEDA0AgACADQQJ0IgVq/V0AACENIAUgCWr9XQAAIQ4gBSAIav1dAAAhDyABIANBA3RqIgYgBSAHav1dAAD9/wEgDP3zAf0LADAgBiAP/f8BIAz98wH9CwAgIAYgDv3/ASAM/fMB/QsAECAGIA39/wEgDP3zAf0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgACADQQJ0IgVq/V0AACEMIAUgCWr9XQAAIQ0gBSAIav1dAAAhDiABIANBA3RqIgYgBSAHav1dAAD9/wH9CwAwIAYgDv3/Af0LACAgBiAN/f8B/QsAECAGIAz9/wH9CwAAIANBCGoiAyACSA0ADAILAAsDQCAAIANBAnQiBWr9XQAAIQ4gBSAJav1dAAAhDyAFIAhq/V0AACEQIAEgA0EDdGoiBiANIAwgBSAHav1dAAD9/wH98gH98AH9CwAwIAYgDSAMIBD9/wH98gH98AH9CwAgIAYgDSAMIA/9/wH98gH98AH9CwAQIAYgDSAMIA79/wH98gH98AH9CwAAIANBCGoiAyACSA0ACwsL2AQDCnsKfwF8IAMoAgQhDiADKAIAIhAEfCAQKwAABUQAAAAAAADwPwv9FCEIIA4EfCAOKwAABUQAAAAAAAAAgAshGCACQQBKBEAgGP0UIQkgAy0ACSESIABBMGohEyAAQSBqIRQgAEEQaiEVIAMtAAhBAXEhFiADLQAKQQFxIRcDQCATIA9BA3QiA2r9AAAAIQQgAyAUav0AAAAhBSADIBVq/QAAACEGIAAgA2r9AAAAIQcCQCAWBEAgAyAQaiIR/QAAMCEKIBH9AAAgIQsgEf0AABAhDCAR/QAAACENAnsgEkEBcQRAIAUgC/3zASEFIAYgDP3zASEGIAcgDf3zASEHIAQgCv3zAQwBCyAFIAv98gEhBSAGIAz98gEhBiAHIA398gEhByAEIAr98gELIQQgDkUNASAEIAMgDmoiA/0AADD98AEhBCAFIAP9AAAg/fABIQUgBiAD/QAAEP3wASEGIAcgA/0AAAD98AEhBwwBCyASQQFxBEAgBCAI/fMBIQQgBSAI/fMBIQUgBiAI/fMBIQYgByAI/fMBIQcMAQsgEEUNACAJIAggBP3yAf3wASEEIAkgCCAF/fIB/fABIQUgCSAIIAb98gH98AEhBiAJIAggB/3yAf3wASEHCyAXBEAgBf2UASEFIAb9lAEhBiAH/ZQBIQcgBP2UASEECyABIA9BAnRqIgMgBf38ASAE/fwB/Q0AAQIDBAUGBxAREhMUFRYX/QsAECADIAf9/AEgBv38Af0NAAECAwQFBgcQERITFBUWF/0LAAAgD0EIaiIPIAJIDQALCwvRBgIIfwh7IAMoAgQhBSADKAIAIgYEfCAGKwAABUQAAAAAAADwPwv9FCEMIAUEfCAFKwAABUQAAAAAAAAAgAv9FCENAkAgAkEATA0AIAMtAAkhBCAAQRhqIQcgAEEQaiEIIABBCGohCSADLQAIQQFxBEBBACEDIARBAXEhCwNAIAYgA0EDdCIKaiIE/QAAMCEMIAT9AAAgIQ0gBP0AABAhDiAE/QAAACEPIAcgA0ECdCIEav1dAAD9/gEhECAEIAhq/V0AAP3+ASERIAQgCWr9XQAA/f4BIRIgACAEav1dAAD9/gEhEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAFIApqIgT9AAAw/fABIQwgDiAE/QAAEP3wASEOIA8gBP0AAAD98AEhDyANIAT9AAAg/fABIQ0LIAEgCmoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgBEEBcQRAQQAhAwNAIAAgA0ECdCIFav1dAAAhDSAFIAlq/V0AACEOIAUgCGr9XQAAIQ8gASADQQN0aiIGIAUgB2r9XQAA/f4BIAz98wH9CwAwIAYgD/3+ASAM/fMB/QsAICAGIA79/gEgDP3zAf0LABAgBiAN/f4BIAz98wH9CwAAIANBCGoiAyACSA0ACwwBC0EAIQMgBkUEQANAIAAgA0ECdCIFav1dAAAhDCAFIAlq/V0AACENIAUgCGr9XQAAIQ4gASADQQN0aiIGIAUgB2r9XQAA/f4B/QsAMCAGIA79/gH9CwAgIAYgDf3+Af0LABAgBiAM/f4B/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQJ0IgVq/V0AACEOIAUgCWr9XQAAIQ8gBSAIav1dAAAhECABIANBA3RqIgYgDSAMIAUgB2r9XQAA/f4B/fIB/fAB/QsAMCAGIA0gDCAQ/f4B/fIB/fAB/QsAICAGIA0gDCAP/f4B/fIB/fAB/QsAECAGIA0gDCAO/f4B/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC60GAwp7CX8BfCADKAIEIQ4gAygCACIQBHwgECsAAAVEAAAAAAAA8D8L/RQhCCAOBHwgDisAAAVEAAAAAAAAAIALIRcgAkEASgRAIBf9FCEJIAMtAAkhEiAAQTBqIRMgAEEgaiEUIABBEGohFSADLQAIQQFxIRYDQCATIA9BA3QiA2r9AAAAIQcgAyAUav0AAAAhBCADIBVq/QAAACEFIAAgA2r9AAAAIQYCQCAWBEAgAyAQaiIR/QAAMCEKIBH9AAAgIQsgEf0AABAhDCAR/QAAACENAnsgEkEBcQRAIAQgC/3zASEEIAUgDP3zASEFIAYgDf3zASEGIAcgCv3zAQwBCyAEIAv98gEhBCAFIAz98gEhBSAGIA398gEhBiAHIAr98gELIQcgDkUNASAHIAMgDmoiA/0AADD98AEhByAEIAP9AAAg/fABIQQgBSAD/QAAEP3wASEFIAYgA/0AAAD98AEhBgwBCyASQQFxBEAgByAI/fMBIQcgBCAI/fMBIQQgBSAI/fMBIQUgBiAI/fMBIQYMAQsgEEUNACAJIAggB/3yAf3wASEHIAkgCCAE/fIB/fABIQQgCSAIIAX98gH98AEhBSAJIAggBv3yAf3wASEGCyABIA9BAnRqIgMgBP0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAT9UP0MAAAA4P////8AAADg//////1O/V4gB/0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAf9UP0MAAAA4P////8AAADg//////1O/V79DQABAgMEBQYHEBESExQVFhf9CwAQIAMgBv0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAb9UP0MAAAA4P////8AAADg//////1O/V4gBf0M////HwAAAAD///8fAAAAAP1O/Qz///8fAAAAAP///x8AAAAA/c4BIAX9UP0MAAAA4P////8AAADg//////1O/V79DQABAgMEBQYHEBESExQVFhf9CwAAIA9BCGoiDyACSA0ACwsLwQYCCH8IeyADKAIEIQUgAygCACIGBHwgBisAAAVEAAAAAAAA8D8L/RQhDCAFBHwgBSsAAAVEAAAAAAAAAIAL/RQhDQJAIAJBAEwNACADLQAJIQQgAEEYaiEHIABBEGohCCAAQQhqIQkgAy0ACEEBcQRAQQAhAyAEQQFxIQsDQCAGIANBA3QiCmoiBP0AADAhDCAE/QAAICENIAT9AAAQIQ4gBP0AAAAhDyAHIANBAnQiBGr9XQAA/V8hECAEIAhq/V0AAP1fIREgBCAJav1dAAD9XyESIAAgBGr9XQAA/V8hEwJ7IAtFBEAgDSAR/fIBIQ0gDiAS/fIBIQ4gDyAT/fIBIQ8gDCAQ/fIBDAELIBEgDf3zASENIBIgDv3zASEOIBMgD/3zASEPIBAgDP3zAQshDCAFBEAgDCAFIApqIgT9AAAw/fABIQwgDiAE/QAAEP3wASEOIA8gBP0AAAD98AEhDyANIAT9AAAg/fABIQ0LIAEgCmoiBCAM/QsAMCAEIA39CwAgIAQgDv0LABAgBCAP/QsAACADQQhqIgMgAkgNAAsMAQsgBEEBcQRAQQAhAwNAIAAgA0ECdCIFav1dAAAhDSAFIAlq/V0AACEOIAUgCGr9XQAAIQ8gASADQQN0aiIGIAUgB2r9XQAA/V8gDP3zAf0LADAgBiAP/V8gDP3zAf0LACAgBiAO/V8gDP3zAf0LABAgBiAN/V8gDP3zAf0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyAGRQRAA0AgACADQQJ0IgVq/V0AACEMIAUgCWr9XQAAIQ0gBSAIav1dAAAhDiABIANBA3RqIgYgBSAHav1dAAD9X/0LADAgBiAO/V/9CwAgIAYgDf1f/QsAECAGIAz9X/0LAAAgA0EIaiIDIAJIDQAMAgsACwNAIAAgA0ECdCIFav1dAAAhDiAFIAlq/V0AACEPIAUgCGr9XQAAIRAgASADQQN0aiIGIA0gDCAFIAdq/V0AAP1f/fIB/fAB/QsAMCAGIA0gDCAQ/V/98gH98AH9CwAgIAYgDSAMIA/9X/3yAf3wAf0LABAgBiANIAwgDv1f/fIB/fAB/QsAACADQQhqIgMgAkgNAAsLC68JAgh7CH8gAygCBCEMIAMoAgAiEgR8IBIrAAAFRAAAAAAAAPA/C/0UIQQgDAR8IAwrAAAFRAAAAAAAAACAC/0UIQUCQCACQQBMDQAgAy0ACSEOIABBMGohDyAAQSBqIRAgAEEQaiERIAMtAAhBAXEEQCAOQQFxIRMDQCASIA1BA3QiA2oiDv0AADAhBCAO/QAAICEFIA79AAAQIQYgDv0AAAAhByADIA9q/QAAACEIIAMgEGr9AAAAIQkgAyARav0AAAAhCiAAIANq/QAAACELAnsgE0UEQCAJIAX98gEhBSAKIAb98gEhBiALIAf98gEhByAIIAT98gEMAQsgCSAF/fMBIQUgCiAG/fMBIQYgCyAH/fMBIQcgCCAE/fMBCyEEIAwEQCAEIAMgDGoiA/0AADD98AEhBCAGIAP9AAAQ/fABIQYgByAD/QAAAP3wASEHIAUgA/0AACD98AEhBQsgASANQQJ0aiIDIAX9DAAAAAAAAAAAAAAAAAAAAAD9SCAE/QwAAAAAAAAAAAAAAAAAAAAA/Uj9DQABAgMICQoLEBESExgZGhv9CwAQIAMgB/0MAAAAAAAAAAAAAAAAAAAAAP1IIAb9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgDUEIaiINIAJIDQALDAELIA5BAXEEQEEAIQMDQCAAIANBA3QiDGr9AAAAIQUgDCARav0AAAAhBiABIANBAnRqIg0gDCAQav0AAAAgBP3zAf0MAAAAAAAAAAAAAAAAAAAAAP1IIAwgD2r9AAAAIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LABAgDSAFIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SCAGIAT98wH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgA0EIaiIDIAJIDQALDAELQQAhAyASRQRAA0AgACADQQN0Igxq/QAAACEEIAwgEWr9AAAAIQUgASADQQJ0aiINIAwgEGr9AAAA/QwAAAAAAAAAAAAAAAAAAAAA/UggDCAPav0AAAD9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LABAgDSAE/QwAAAAAAAAAAAAAAAAAAAAA/UggBf0MAAAAAAAAAAAAAAAAAAAAAP1I/Q0AAQIDCAkKCxAREhMYGRob/QsAACADQQhqIgMgAkgNAAwCCwALA0AgACADQQN0Igxq/QAAACEGIAwgEWr9AAAAIQcgASADQQJ0aiINIAUgBCAMIBBq/QAAAP3yAf3wAf0MAAAAAAAAAAAAAAAAAAAAAP1IIAUgBCAMIA9q/QAAAP3yAf3wAf0MAAAAAAAAAAAAAAAAAAAAAP1I/Q0AAQIDCAkKCxAREhMYGRob/QsAECANIAUgBCAG/fIB/fAB/QwAAAAAAAAAAAAAAAAAAAAA/UggBSAEIAf98gH98AH9DAAAAAAAAAAAAAAAAAAAAAD9SP0NAAECAwgJCgsQERITGBkaG/0LAAAgA0EIaiIDIAJIDQALCwu3AQIDfwZ7IAJBAEoEQANAIAAgBUEDdCIEQRByIgNq/QAAACEGIAEgA2r9AAAAIQcgACAEQSByIgNq/QAAACEIIAEgA2r9AAAAIQkgACAEQTByIgNq/QAAACEKIAEgA2r9AAAAIQsgASAEaiIDIAP9AAAAIAAgBGr9AAAA/fAB/QsAACADIAsgCv3wAf0LADAgAyAJIAj98AH9CwAgIAMgByAG/fAB/QsAECAFQQhqIgUgAkgNAAsLC7cBAgN/BnsgAkEASgRAA0AgACAFQQJ0IgRBEHIiA2r9AAAAIQYgASADav0AAAAhByAAIARBIHIiA2r9AAAAIQggASADav0AAAAhCSAAIARBMHIiA2r9AAAAIQogASADav0AAAAhCyABIARqIgMgA/0AAAAgACAEav0AAAD95AH9CwAAIAMgCyAK/eQB/QsAMCADIAkgCP3kAf0LACAgAyAHIAb95AH9CwAQIAVBEGoiBSACSA0ACwsLixQCDnsFfyACQQBKBEADQCAAIBJBAXQiEUEYciITav1dAAAiCv0M/3//f/9//3//f/9//3//f/1OIgT9qQEiC0EN/asBIQwgACARQRByIhRq/V0AACIG/Qz/f/9//3//f/9//3//f/9//U4iA/2pASINQQ39qwEhDiABIBFBCHIiFWr9XQAAIQcgACAVav1dAAAhCSAAIBFq/V0AACEIIAEgEWoiESABIBRq/V0AACIP/Qz/f/9//3//f/9//3//f/9//U4iBf2pASIQQQ39qwEgBf0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgEP36Af0MAACAMwAAgDMAAIAzAACAM/3mASAF/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAP/acB/QwAAACAAAAAgAAAAIAAAACA/U79UCAOIAP9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIA39+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgA/0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgBv2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VD95AEiBf3gASID/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiAFQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAP9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiBf2hASIGQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAF/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgBv0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAD/Qz//384//9/OP//fzj//384/Tz9Uv1QIAEgE2r9XQAAIgX9DP9//3//f/9//3//f/9//3/9TiID/akBIgZBDf2rASAD/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAG/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAP9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAX9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIAwgBP0M/3v/e/97/3v/e/97/3v/e/0y/acB/QwAAAA4AAAAOAAAADgAAAA4/U79rgH9DAAAADgAAAA4AAAAOAAAADj9rgEgC/36Af0MAACAMwAAgDMAAIAzAACAM/3mASAE/Qz/A/8D/wP/A/8D/wP/A/8D/TL9pwH9UiAK/acB/QwAAACAAAAAgAAAAIAAAACA/U79UP3kASID/eABIgT9DAAAgH8AAIB/AACAfwAAgH/9PP0MAAIAAAACAAAAAgAAAAIAAP1OIANBEP2tAf0MAIAAAACAAAAAgAAAAIAAAP1O/VAgBP2hAf0MAACAuAAAgLgAAIC4AACAuP24ASID/aEBIgVBDf2tAf0MAQAAAAEAAAABAAAAAQAAAP1OIAP9sQH9DP8PAMj/DwDI/w8AyP8PAMj9rgFBDf2sASAF/QwAAAA/AAAAPwAAAD8AAAA//eQB/QwAAADBAAAAwQAAAMEAAADB/a4BIAT9DP//fzj//384//9/OP//fzj9PP1S/VD9hgH9CwAQIBEgEf1dAAAiA/0M/3//f/9//3//f/9//3//f/1OIgT9qQEiBUEN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAX9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgA/2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VAgCP0M/3//f/9//3//f/9//3//f/1OIgT9qQEiA0EN/asBIAT9DP97/3v/e/97/3v/e/97/3v9Mv2nAf0MAAAAOAAAADgAAAA4AAAAOP1O/a4B/QwAAAA4AAAAOAAAADgAAAA4/a4BIAP9+gH9DAAAgDMAAIAzAACAMwAAgDP95gEgBP0M/wP/A/8D/wP/A/8D/wP/A/0y/acB/VIgCP2nAf0MAAAAgAAAAIAAAACAAAAAgP1O/VD95AEiA/3gASIE/QwAAIB/AACAfwAAgH8AAIB//Tz9DAACAAAAAgAAAAIAAAACAAD9TiADQRD9rQH9DACAAAAAgAAAAIAAAACAAAD9Tv1QIAT9oQH9DAAAgLgAAIC4AACAuAAAgLj9uAEiA/2hASIIQQ39rQH9DAEAAAABAAAAAQAAAAEAAAD9TiAD/bEB/Qz/DwDI/w8AyP8PAMj/DwDI/a4BQQ39rAEgCP0MAAAAPwAAAD8AAAA/AAAAP/3kAf0MAAAAwQAAAMEAAADBAAAAwf2uASAE/Qz//384//9/OP//fzj//384/Tz9Uv1QIAf9DP9//3//f/9//3//f/9//3/9TiIE/akBIgNBDf2rASAE/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAD/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAT9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAf9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1QIAn9DP9//3//f/9//3//f/9//3/9TiIE/akBIgNBDf2rASAE/Qz/e/97/3v/e/97/3v/e/97/TL9pwH9DAAAADgAAAA4AAAAOAAAADj9Tv2uAf0MAAAAOAAAADgAAAA4AAAAOP2uASAD/foB/QwAAIAzAACAMwAAgDMAAIAz/eYBIAT9DP8D/wP/A/8D/wP/A/8D/wP9Mv2nAf1SIAn9pwH9DAAAAIAAAACAAAAAgAAAAID9Tv1Q/eQBIgP94AEiBP0MAACAfwAAgH8AAIB/AACAf/08/QwAAgAAAAIAAAACAAAAAgAA/U4gA0EQ/a0B/QwAgAAAAIAAAACAAAAAgAAA/U79UCAE/aEB/QwAAIC4AACAuAAAgLgAAIC4/bgBIgP9oQEiB0EN/a0B/QwBAAAAAQAAAAEAAAABAAAA/U4gA/2xAf0M/w8AyP8PAMj/DwDI/w8AyP2uAUEN/awBIAf9DAAAAD8AAAA/AAAAPwAAAD/95AH9DAAAAMEAAADBAAAAwQAAAMH9rgEgBP0M//9/OP//fzj//384//9/OP08/VL9UP2GAf0LAAAgEkEQaiISIAJIDQALCwvBBgIHfwV7IAMoAgQhBCADKAIAIgUEfSAFKgAABUMAAIA/C/0TIQsgBAR9IAQqAAAFQwAAAIAL/RMhDAJAIAJBAEwNACAAQTBqIQcgAEEgaiEIIABBEGohCSADLQAIQQFxBEADQCAHIApBAnQiA2r9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U4hCyADIAVqIgb9AAAwIAv9+gH95gEhCyAG/QAAICADIAhq/QAAAP0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/eYBIQwgBv0AABAgAyAJav0AAAD9DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af3mASENIAb9AAAAIAAgA2r9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gEhDiAEBEAgCyADIARqIgb9AAAw/eQBIQsgDSAG/QAAEP3kASENIA4gBv0AAAD95AEhDiAMIAb9AAAg/eQBIQwLIAEgA2oiAyAL/QsAMCADIAz9CwAgIAMgDf0LABAgAyAO/QsAACAKQRBqIgogAkgNAAsMAQtBACEDIAVFBEADQCAAIANBAnQiBGr9AAAAIQsgBCAJav0AAAAhDCAEIAhq/QAAACENIAEgBGoiBSAEIAdq/QAAAP0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/QsAMCAFIA39DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af0LACAgBSAM/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH9CwAQIAUgC/0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0IgRq/QAAACENIAQgCWr9AAAAIQ4gBCAIav0AAAAhDyABIARqIgUgDCALIAQgB2r9AAAA/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gH95AH9CwAwIAUgDCALIA/9DP8AAAD/AAAA/wAAAP8AAAD9Tv36Af3mAf3kAf0LACAgBSAMIAsgDv0M/wAAAP8AAAD/AAAA/wAAAP1O/foB/eYB/eQB/QsAECAFIAwgCyAN/Qz/AAAA/wAAAP8AAAD/AAAA/U79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLzAYCCH8FeyADKAIEIQQgAygCACIFBH0gBSoAAAVDAACAPwv9EyENIAQEfSAEKgAABUMAAACAC/0TIQwCQCACQQBMDQAgAEEkaiEHIABBGGohCCAAQQxqIQkgAy0ACEEBcQRAQQAhAwNAIAUgA0ECdCILaiIG/QAAMCAHIANBA2wiCmr9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gEhDSAG/QAAICAIIApq/QAAAP0MAICAgAOAgIAGgICACYCAgP0O/foB/eYBIQwgBv0AABAgCSAKav0AAAD9DACAgIADgICABoCAgAmAgID9Dv36Af3mASEOIAb9AAAAIAAgCmr9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gEhDyAEBEAgDSAEIAtqIgb9AAAw/eQBIQ0gDiAG/QAAEP3kASEOIA8gBv0AAAD95AEhDyAMIAb9AAAg/eQBIQwLIAEgC2oiBiAN/QsAMCAGIAz9CwAgIAYgDv0LABAgBiAP/QsAACADQRBqIgMgAkgNAAsMAQtBACEDIAVFBEADQCAAIANBA2wiBGr9AAAAIQ0gBCAJav0AAAAhDCAEIAhq/QAAACEOIAEgA0ECdGoiBSAEIAdq/QAAAP0MAICAgAOAgIAGgICACYCAgP0O/foB/QsAMCAFIA79DACAgIADgICABoCAgAmAgID9Dv36Af0LACAgBSAM/QwAgICAA4CAgAaAgIAJgICA/Q79+gH9CwAQIAUgDf0MAICAgAOAgIAGgICACYCAgP0O/foB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQNsIgRq/QAAACEOIAQgCWr9AAAAIQ8gBCAIav0AAAAhECABIANBAnRqIgUgDCANIAQgB2r9AAAA/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gH95AH9CwAwIAUgDCANIBD9DACAgIADgICABoCAgAmAgID9Dv36Af3mAf3kAf0LACAgBSAMIA0gD/0MAICAgAOAgIAGgICACYCAgP0O/foB/eYB/eQB/QsAECAFIAwgDSAO/QwAgICAA4CAgAaAgIAJgICA/Q79+gH95gH95AH9CwAAIANBEGoiAyACSA0ACwsLngMDBnsFfwF9IAMoAgQhCyADKAIAIgwEfSAMKgAABUMAAIA/C/0TIQggCwR9IAsqAAAFQwAAAIALIQ8gAkEASgRAIA/9EyEJIAMtAAhBAXEhDQNAIAAgCmoiA/1dAAD9iQH9qQH9+gEhBCADQQxq/V0AAP2JAf2pAf36ASEFIANBCGr9XQAA/YkB/akB/foBIQYgA0EEav1dAAD9iQH9qQH9+gEhBwJAIA0EQCAMIApBAnQiDmoiA/0AADAgBf3mASEFIAP9AAAgIAb95gEhBiAD/QAAECAH/eYBIQcgA/0AAAAgBP3mASEEIAtFDQEgBSALIA5qIgP9AAAw/eQBIQUgBiAD/QAAIP3kASEGIAcgA/0AABD95AEhByAEIAP9AAAA/eQBIQQMAQsgDEUNACAJIAggBf3mAf3kASEFIAkgCCAG/eYB/eQBIQYgCSAIIAf95gH95AEhByAJIAggBP3mAf3kASEECyABIApBAnRqIgMgBf0LADAgAyAG/QsAICADIAf9CwAQIAMgBP0LAAAgCkEQaiIKIAJIDQALCwszAEEAIQMgAkEASgRAA0AgASADQQJ0aiAAIANBA3RqKQAAPgAAIANBAWoiAyACRw0ACwsLMwBBACEDIAJBAEoEQANAIAEgA0EBdGogACADQQN0aikAAD0AACADQQFqIgMgAkcNAAsLCzAAQQAhAyACQQBKBEADQCABIANqIAAgA0EDdGopAAA8AAAgA0EBaiIDIAJHDQALCwv2BAMGewV/AX0gAygCBCELIAMoAgAiDAR9IAwqAAAFQwAAgD8L/RMhCCALBH0gCyoAAAVDAAAAgAshDyACQQBKBEAgD/0TIQkgAy0ACEEBcSENA0AgACAKaiID/V0AAP0MAAAAAAAAAAAAAAAAAAAAAP0kIAT9DQAAAAABAAAAAgAAAAMAAAD9DAEAAAABAAAAAQAAAAEAAAD9Tv36ASEEIANBDGr9XQAA/QwAAAAAAAAAAAAAAAAAAAAA/SQgBP0NAAAAAAEAAAACAAAAAwAAAP0MAQAAAAEAAAABAAAAAQAAAP1O/foBIQUgA0EIav1dAAD9DAAAAAAAAAAAAAAAAAAAAAD9JCAE/Q0AAAAAAQAAAAIAAAADAAAA/QwBAAAAAQAAAAEAAAABAAAA/U79+gEhBiADQQRq/V0AAP0MAAAAAAAAAAAAAAAAAAAAAP0kIAT9DQAAAAABAAAAAgAAAAMAAAD9DAEAAAABAAAAAQAAAAEAAAD9Tv36ASEHAkAgDQRAIAwgCkECdCIOaiID/QAAMCAF/eYBIQUgA/0AACAgBv3mASEGIAP9AAAQIAf95gEhByAD/QAAACAE/eYBIQQgC0UNASAFIAsgDmoiA/0AADD95AEhBSAGIAP9AAAg/eQBIQYgByAD/QAAEP3kASEHIAQgA/0AAAD95AEhBAwBCyAMRQ0AIAkgCCAF/eYB/eQBIQUgCSAIIAb95gH95AEhBiAJIAggB/3mAf3kASEHIAkgCCAE/eYB/eQBIQQLIAEgCkECdGoiAyAF/QsAMCADIAb9CwAgIAMgB/0LABAgAyAE/QsAACAKQRBqIgogAkgNAAsLC8kGAgV7CH8gAygCBCEJIAMoAgAiCgR9IAoqAAAFQwAAgD8L/RMhBSAJBH0gCSoAAAVDAAAAgAv9EyEEAkAgAkEATA0AIAMtAAohCyAAQTBqIQwgAEEgaiENIABBEGohDiADLQAIQQFxBEAgC0EBcSEQA0AgDCAPQQJ0IgNq/QAAACADIApqIgv9AAAw/eYBIQUgAyANav0AAAAgC/0AACD95gEhBCADIA5q/QAAACAL/QAAEP3mASEGIAAgA2r9AAAAIAv9AAAA/eYBIQcgCQRAIAUgAyAJaiIL/QAAMP3kASEFIAYgC/0AABD95AEhBiAHIAv9AAAA/eQBIQcgBCAL/QAAIP3kASEECyABIANqIgMgEAR7IAT9aiEEIAb9aiEGIAf9aiEHIAX9agUgBQv9+AH9CwAwIAMgBP34Af0LACAgAyAG/fgB/QsAECADIAf9+AH9CwAAIA9BEGoiDyACSA0ACwwBCyAKRQRAQQAhCSALQQFxIQoDQCAMIAlBAnQiA2r9AAAAIQUgAyANav0AAAAhBCADIA5q/QAAACEGIAAgA2r9AAAAIQcgASADaiIDIAoEeyAE/WohBCAG/WohBiAH/WohByAF/WoFIAUL/fgB/QsAMCADIAT9+AH9CwAgIAMgBv34Af0LABAgAyAH/fgB/QsAACAJQRBqIgkgAkgNAAsMAQtBACEDIAtBAXEEQANAIAAgA0ECdCIJav0AAAAhBiAJIA5q/QAAACEHIAkgDWr9AAAAIQggASAJaiIKIAQgBSAJIAxq/QAAAP3mAf3kAf1q/fgB/QsAMCAKIAQgBSAI/eYB/eQB/Wr9+AH9CwAgIAogBCAFIAf95gH95AH9av34Af0LABAgCiAEIAUgBv3mAf3kAf1q/fgB/QsAACADQRBqIgMgAkgNAAwCCwALA0AgACADQQJ0Iglq/QAAACEGIAkgDmr9AAAAIQcgCSANav0AAAAhCCABIAlqIgogBCAFIAkgDGr9AAAA/eYB/eQB/fgB/QsAMCAKIAQgBSAI/eYB/eQB/fgB/QsAICAKIAQgBSAH/eYB/eQB/fgB/QsAECAKIAQgBSAG/eYB/eQB/fgB/QsAACADQRBqIgMgAkgNAAsLCygBAX9B6NEAIQIgACABQQlNBH8gAUECdCgC8FEFQejRAAspAgA3AgALmgEAAkACQAJAAkACQAJAAkACQCABDgwGBwcHBwABAgMHBAUHCyAAQYjRACkDADcCAA8LIABBkNEAKQMANwIADwsgAEGY0QApAwA3AgAPCyAAQaDRACkDADcCAA8LIABBqNEAKQMANwIADwsgAEGw0QApAwA3AgAPCyAAQbABNgIEIABBsQE2AgAPCyAAQbIBNgIEIABBsQE2AgALjgEBAX9BACEDIAJBAEoEQANAIAEgA0EDdGogACADQQJ0av0FAAD9CwAAIAEgA0ECciIEQQN0aiAAIARBAnRq/QUAAP0LAAAgASADQQRyIgRBA3RqIAAgBEECdGr9BQAA/QsAACABIANBBnIiBEEDdGogACAEQQJ0av0FAAD9CwAAIANBCGoiAyACSA0ACwsL8AECAn8BfiMAQTBrIgMkAAJAAkAgAiABLQDTMCIErX4iBUKAgARXBEAgACABIAIQrwEhAQwBCyAEIAK5EAsiAEEASA0BQSgQFSIB/QwAAAAAAAAAAAAAAAAAAAAA/QsDACABQSBqQgA3AwAgAf0MAAAAAAAAAAAAAAAAAAAAAP0LAxAgAUGsLzYCACABIABBAWo2AgggASAANgIgIAFBADoAGAsgA0EwaiQAIAEPCyADQQE2AiwgA0EAOgAkIANBADoAHCADQQA2AhggAyAFNwMQIAMgA0EQajYCKCADIAMpAig3AwhBhhogA0EIahATAAuOAQEBf0EAIQMgAkEASgRAA0AgASADQQN0aiAAIANBAnRq/QYAAP0LAAAgASADQQJyIgRBA3RqIAAgBEECdGr9BgAA/QsAACABIANBBHIiBEEDdGogACAEQQJ0av0GAAD9CwAAIAEgA0EGciIEQQN0aiAAIARBAnRq/QYAAP0LAAAgA0EIaiIDIAJIDQALCwtSAgF/AX5BACEDIAJBAEoEQANAIAEgA0EDdCIEakL///////////8AIAAgBGopAAAiBSAFQv///////////wBaGzcAACADQQFqIgMgAkcNAAsLC0ACAX8BfkEAIQMgAkEASgRAA0AgASADQQN0IgRqIAAgBGopAAAiBUIAIAVCAFUbNwAAIANBAWoiAyACRw0ACwsLNABBACEDIAJBAEoEQANAIAEgA0ECdGogACADQQN0aikAALU4AAAgA0EBaiIDIAJHDQALCws0AEEAIQMgAkEASgRAA0AgASADQQJ0aiAAIANBA3RqKQAAtDgAACADQQFqIgMgAkcNAAsLCywAIAAoAiAgASkDALkgASkDCLkgASkDELkgASkDGLkgAigCICADuSAEuRAMCwcAIAAoAiALJAAgACgCICABKQMAuSABKQMIuSABKQMQuSABKAIYIAIgAxARCygBAX8gAEGI0AA2AgAgACgCJCEBIABBADYCJCABBEAgARAjCyAAECMLJgEBfyAAQYjQADYCACAAKAIkIQEgAEEANgIkIAEEQCABECMLIAALagECfyMAQTBrIgUkACAFIAQ3AxAgBSADNwMIIAUgASkDEDcDGCAFIAEpAxg3AyAgBSABKAIgIgY2AiggAiAFQQhqIAAoAiAgBiABKAIAbGogBiABKAIIbCACKAIAKAIIEQEAIAVBMGokAAtqAgJ+An8gASkDEEIAVQRAIAEoAiAiBiABKAIYbCEHIAEpAwggBq1+IQUgACgCICAGIAEoAgBsaiEAA0AgBwRAIAAgBCAFfqdqIAIgAyAEp2xqIAf8CgAACyAEQgF8IgQgASkDEFMNAAsLC2oCAn4CfyABKQMQQgBVBEAgASgCICIGIAEoAhhsIQcgASkDCCAGrX4hBSAAKAIgIAYgASgCAGxqIQADQCAHBEAgAiADIASnbGogACAEIAV+p2ogB/wKAAALIARCAXwiBCABKQMQUw0ACwsLIwAgACgCICABKQMAuSABKQMIuSABKAIQIAEoAhggAiADEBILBwAgAEEsagvoAQIFfwF8IwBB0ARrIgEkACABQcAEaiIDIAAQfSAAIAAoAgAiAkEIajYCACACKwMAIQYgAUGgAmoiBCAAEBQgASAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhBSMAQbACayIAJAAgAEEQaiICIAMgAUEIaiIDIARE////////38NE////////30MgBiAGRP///////99DZBsgBkT////////fw2Mb/AYQlgEgAiADIAEQNiAAQQA2AAsgAEIANwIEIAAgBToAACACIAEgABAaIABBsAJqJAAgAUHQBGokAAu+AgMFfwJ+AXwjAEHQBGsiAyQAIANBwARqIgQgABB9IANBoAJqIgIgABAUIAMgABAUIAAgACgCACIAQQhqNgIARP///////9/DRP///////99DIAArAwAiCCAIRP///////99DZBsgCET////////fw2Mb/AYhByMAQbADayIBJAAgAUGQAWogBCACIgBBCGoiBSADIAcQlgEgASAALQAEOgAAIAEgACgCCCICNgIIAkAgAkEATA0AIAJBA3QiAkUNACABQRBqIABBEGogAvwKAAALIAFBkAFqIgIgARAoIAFBADYACyABQgA3AgQgAUEAOgAAIAAgAiABEBpCASEGIAQtAAhFBEAgACAEKQMAIAAoAgggBRAnQQN0aikDECEGCyABQbADaiQAQdisASAGIAd8uTkDACADQdAEaiQAC6UKAwx/AXwBfiMAQeAEayICJAAgAkHQBGogABB9IAJBoAFqIAAQFCACIAItAKQBOgDAAyACIAIoAqgBIgM2AsgDAkAgA0EATA0AIANBA3QiA0UNACACQdADaiACQbABaiAD/AoAAAsgAkEAOgCYASACQQA6AAggACAAKAIAIgNBCGo2AgAgAysDAEQAAAAAAAAAAGIEQCAAIANBEGo2AgAgAysDCCACQaABaiAAEDj8AyEDAkAgAigCoAEiAEEATARAIAIgADYCECACIAM6AAgMAQsgAiADOgAIIAIgADYCECAAQQN0IgBFDQAgAkEYaiACQagBaiAA/AoAAAsgAkEBOgCYAQsgAkGgAWohBCACQcADaiEFIwBBgAJrIgEkAAJAAkACQCACQQhqIgctAJABRQRAIAIpA9AEIAUoAgggAi0A2ARqIAVBCGoiABAnGiAEIAUtAAA6AAAgBEEIaiEDIAItANgEQQFGBEAgASACKQPQBDcDgAEgAUEBNgJ4IAMgAUH4AGogABCRAQwCCyADIAAoAgAiADYCACAAQQBMDQEgAEEDdCIARQ0BIARBEGogBUEQaiAA/AoAAAwBCyAFLQAAIgAgBy0AACIDRw0BIAIpA9AEIAcoAgggB0EIaiIJECchAwJAIAcoAggiBkEATA0AIAZBA3QiAEUNACABQYABaiAHQRBqIAD8CgAACwJ+AkACQCACLQDYBCIMQQFGBEAgASAGQQFrIgk2AnggAUGAAWohCCADIAlIBEAgAyEAA0AgCCAAQQN0aiAIIABBAWoiAEEDdGopAwA3AwAgACAJRw0ACwsCQCAFKAIIIAlHDQAgBkECSA0CIAVBEGohCkEAIQADQCAKIABBA3QiC2opAwAgCCALaikDAFINASAJIABBAWoiAEcNAAsMAgsgAUECNgJsIAFBADoARCABQQA6ADwgAUIANwMwIAFBADoALCABQQA6ACQgASAFQQhqNgIgIAFCADcDGCABIAFBGGo2AmggASABKQJoNwMAIAEgAUH4AGo2AjhBhgkgARATAAsgBSgCCCIAIANKBEAgA0EDdCIIIAFB+ABqaiAFIAhqKQMQNwMICwJAIAAgBkcNAEEAIQAgBkEATARAIActAAAhACAEIAY2AgggBCAAOgAAIARBCGohAAwDCyAFQRBqIQggAUGAAWohCgNAIAggAEEDdCILaikDACAKIAtqKQMAUg0BIAYgAEEBaiIARw0ACwwBCyABQQM2AmQgAUEAOgBcIAFBADoAVCABIAk2AlAgAUIANwNIIAFBADoARCABQQA6ADwgASAFQQhqNgI4IAFCADcDMCABQQA6ACwgAUEAOgAkIAFBADYCICABIAOsNwMYIAEgAUEYajYCYCABIAEpAmA3AwhBzwggAUEIahATAAsgBy0AACEAIAQgBjYCCCAEIAA6AAACQCAGQQBMDQAgBkEDdCIARQ0AIARBEGogB0EQaiAA/AoAAAsgBEEIaiEAQgEgDA0BGgsgBSADQQN0aikDEAshDiAEIANBA3RqIgMgAykDECAOfDcDECAAEDELIAFBgAJqJAAMAQsgAUECNgJ0IAFBAToApAEgAUEANgKYASABQgA3A5ABIAFBAToAjAEgAUEANgKAASABQgA3A3ggASADQQN0KQKwVzcCnAEgASAAQQN0KQKwVzcChAEgASABQfgAajYCcCABIAEpAnA3AxBBAEHDHyABQRBqEDIACyAEEDAgBBA3IAJB4ARqJAALqAEBBn8jAEHwCGsiASQAIAFBwARqIgQgABB/IAFBoAJqIgUgABAUIAEgABAUIAAgACgCACIAQQhqNgIAIAArAwBEAAAAAAAAAABiIQYjAEGwAmsiAiQAIAJBEGoiAyAEIAFBCGoiABBuIAUgAyABEDYgAyAEIAUgABCVASACQQA2AAsgAkIANwIEIAIgBjoAACADIAEgAhAaIAJBsAJqJAAgAUHwCGokAAs9AQN/IwBB8AhrIgEkACABQcAEaiICIAAQfyABQaACaiIDIAAQFCABIAAQFCACIAMgARCGAiABQfAIaiQAC7kCAgd/AX4jAEHwCGsiASQAIAFBwARqIAAQfyABIAAQFCABIAEtAAQ6AKACIAEgASgCCCIANgKoAgJAIABBAEwNACAAQQN0IgBFDQAgAUGwAmogAUEQaiAA/AoAAAsgAUGwA2ohAyABQaACaiEEIwBBMGsiAiQAAkAgAUHABGoiBSgCmAIiAEUNACAFQZgCaiIGIABBA3RqIQdCASEIIAYhAANAIAApAwggCH4hCCAAQQhqIgAgB0cNAAsgCEIBUQ0AIAJBATYCLCACQQA6ACQgAkEAOgAcIAIgBjYCGCACQgA3AxAgAiACQRBqNgIoIAIgAikCKDcDCEH7GyACQQhqEBMACyADIAQtAAA6AAAgA0EIaiIAIAUgBEEIahBuIAAQMSACQTBqJAAgAxAwIAMQNyABQfAIaiQAC7UGARJ/IwBBsA5rIgYkACAGQcgEaiIFIAAQWyAGQagCaiIDIAAQFCAGQQhqIgcgABAUIwBBoAprIgEkAAJAIAMoAggiAEEATA0AIABBA3QiAkUNACABQeAFaiADQRBqIAL8CgAACwJAIAMoApABIgJBAEwNACACQQN0IgRFDQAgAUHoBmogA0GYAWogBPwKAAALIAEgAykDmAI3A+gHAkAgACAHKAIIIgRMDQAgAUHgBWohCiAAIARrIQsgAiAEaiAAayACQQN0QQhrIQ0gAEEDdEEIayEOIAFB8AZqIQ8gAUHoBWohECABQegGaiERA0AgASkD4AVCAVINASAJQQN0IQgCQCAAQQJIDQAgDiAIayISRQ0AIAogECAS/AoAAAsCQCACQQJIDQAgDSAIayIIRQ0AIBEgDyAI/AoAAAsgAEEBayEAIAJBAWshAiAJQQFqIgkgC0cNAAshAiAEIQALIAEgAjYC4AYgASAANgLYBSABIAQ2AhgCQCAEQQBMDQAgBEEDdCIARQ0AIAFBIGogB0EQaiAA/AoAAAsgAUGgAWogAUEYaiABQdgFahBwIAEgAygCADYCuAMgASADLQAEIgM6ALwDIAEgASgCoAEiADYCwAMCQCAAQQBMDQAgAEEDdCICRQ0AIAFByANqIAFBqAFqIAL8CgAACyABIAEoAqgCIgI2AsgEAkAgAkEATA0AIAJBA3QiAkUNACABQdAEaiABQbACaiAC/AoAAAsgASABKQOwAzcD0AUgASADOgCACCABIAA2AogIIAFBiAhqIQICQCAAQQBMDQAgAEEDdCIARQ0AIAFBkAhqIAFByANqIAD8CgAACyAFIAIQURogASAFLQAAOgCQCSABIAEoAogIIgA2ApgJAkAgAEEATA0AIABBA3QiAEUNACABQaAJaiABQZAIaiAA/AoAAAsgByABQZAJahAoIAFBADoA/AcgAUIANwL0ByABQQA6APAHIAEgBUHgCUHICSAFLQDhCRtqLQAAOgD9ByABIAUtAOIJOgD+ByABIAH9AALwB/0LAwggBSABQbgDaiAHIAFBCGpBARBvIAFBoApqJAAgBkGwDmokAAuhAQEFfyMAQbAOayICJAAgAkHIBGoiBSAAEFsgAkGoAmoiBCAAEBQgAkEIaiIDIAAQFCAAIAAoAgAiAEEIajYCACAAKwMARAAAAAAAAAAAYiEAIwBBIGsiASQAIAQgA0EIaiADEDYgAUEANgAbIAFCADcCFCABIAA6ABAgASAB/QACEP0LAwAgBSAEIAMgAUEAEG8gAUEgaiQAIAJBsA5qJAALqgIBBn8jAEGwDmsiAyQAIANByARqIgIgABBbIANBqAJqIgQgABAUIANBCGoiBSAAEBQjAEHAAmsiASQAIAEgBC0ABDoAICABIAQoAggiADYCKCABQShqIQYCQCAAQQBMDQAgAEEDdCIARQ0AIAFBMGogBEEQaiAA/AoAAAsgAiAGEFEaIAEgAi0AADoAsAEgASABKAIoIgA2ArgBAkAgAEEATA0AIABBA3QiAEUNACABQcABaiABQTBqIAD8CgAACyAFIAFBsAFqECggAUEAOgAcIAFCADcCFCABQQA6ABAgASACQeAJQcgJIAItAOEJG2otAAA6AB0gASACLQDiCToAHiABIAH9AAIQ/QsDACACIAQgBSABQQEQbyABQcACaiQAIANBsA5qJAALxgEBA38jAEGwDmsiASQAIAFByARqIAAQWyABQQhqIAAQFCABIAEtAAw6AKgCIAEgASgCECIANgKwAgJAIABBAEwNACAAQQN0IgBFDQAgAUG4AmogAUEYaiAA/AoAAAsgAUG4A2ohACABQcgEaiICIAFBqAJqIgNBCGoQURogACACLQAAOgAAIAAgAygCCCICNgIIAkAgAkEATA0AIAJBA3QiAkUNACAAQRBqIANBEGogAvwKAAALIAAQMCAAEDcgAUGwDmokAAvaBgMIfwF+AXwjAEHQBGsiAyQAIANBwARqIgYgABCAASADQaACaiICIAAQFCADIAAQFCADIQcjAEHwB2siASQAIAEgAiIALQAEOgCgAiABIAIoAggiAzYCqAIgAUGoAmohAgJAIANBAEwNACADQQN0IgRFDQAgAUGwAmogAEEQaiAE/AoAAAsgBikDACADIAIQJxoCQAJAAkAgBisDCEQAAAAAAAAAAGYEQCAAQQhqIQMgASABKAKoAiICNgLIBCABQQsgAS0AoAIiBCAEQQhNGzoAwAQCQCACQQBMDQAgAkEDdCICRQ0AIAFB0ARqIAFBsAJqIAL8CgAACyAHIAFBwARqECggAygCACIERQ0BIAMgBEEDdCIFaiEIQgEhCSADIQIDQCACKQMIIAl+IQkgAkEIaiICIAhHDQALIAlQDQMgASAENgLoBiAEQQBMDQIgBUUNAiABQfAGaiAAQRBqIAX8CgAADAILIAFCADcDACABQgA3AsAEQZMjIAEQEwALIAFBADYC6AYLIAFB8AZqIgUgBikDACAEIAFB6AZqECdBA3RqQgE3AwAgAUELOgCgAiABIAEoAugGIgI2AqgCAkAgAkEATA0AIAJBA3QiAkUNACABQbACaiAFIAL8CgAACyABQcAEaiABQaACaiIEEDUhAiAHLQAEIQUgAUEANgKkAiABQQNBBCAFQQtGIgUbOgCgAiAGKwMIIQogAUEAOgCwAiABIAo5A6gCBkAgACACIAQQOiABQQhqIAJBCGogAxApIAEgAigCADYCoAIgASACLQAEOgCkAiABIAEoAggiAzYCqAICQCADQQBMDQAgA0EDdCIDRQ0AIAFBsAJqIAFBEGogA/wKAAALIAEgASgCkAEiAzYCsAMCQCADQQBMDQAgA0EDdCIDRQ0AIAFBuANqIAFBmAFqIAP8CgAACyABIAEpA5gCNwO4BCABQQA7ABUgASAFOgAUIAFBADYCECABQQA6AAggASABQaACajYCDCAAIAcgAUEIahAaGSABJAAgAigCoAIhACACQQA2AqACIAAEQCAAIAAoAgAoAgQRAAALCQALIAIoAqACIQAgAkEANgKgAiAARQ0AIAAgACgCACgCBBEAAAsgAUHwB2okACAHQdAEaiQAC48CAQR/IwBB0ARrIgEkACABQcAEaiAAEIABIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiEDIwBBEGsiACQAIAEpA8AEIAFBoAJqIgQoAgggBEEIahAnGgJAIAErA8gERAAAAAAAAAAAZgRAIANBCyAELQAAIgIgAkEITRs6AAAgAyAEKAIIIgI2AggCQCACQQBMDQAgAkEDdCICRQ0AIANBEGogBEEQaiAC/AoAAAsgAEEQaiQADAELIABCADcDACAAQgA3AghBkyMgABATAAsgAxAwIAMQNyABQdAEaiQAC9wBAQV/IwBB4AVrIgMkACADQcAEaiIEIAAQgQEgA0GgAmoiAiAAEBQgAyAAEBQjAEGwA2siASQAIAEgAiIALQAEOgCgAiABIAAoAggiAjYCqAIgAEEIaiEFAkAgAkEATA0AIAJBA3QiAkUNACABQbACaiAAQRBqIAL8CgAACyABIAQgAUGgAmoiAhCSASADIAEQKCABIAQgAyAFEE4gBC0AmAEhBCABQQA6ALACIAFCADcDqAIgAUEANgKkAiABIAQ6AKACIAAgASACEDogAUGwA2okACADQeAFaiQAC4MBAQF/IwBB4AVrIgEkACABQcAEaiAAEIEBIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiIAIAFBwARqIAFBoAJqEJIBIAAQMCAAEDcgAUHgBWokAAuTAQEFfyMAQeAFayIBJAAgAUHABGoiAiAAEF0gAUGgAmoiAyAAEBQgASAAEBQgACAAKAIAIgBBCGo2AgAgACsDAEQAAAAAAAAAAGIhBCMAQbACayIAJAAgAEEQaiIFIAIgAyABEJQBIABBADYACyAAQgA3AgQgACAEOgAAIAUgASAAEBogAEGwAmokACABQeAFaiQAC/wCAgZ/AX4jAEHgBWsiBCQAIARBwARqIgUgABBdIARBoAJqIgIgABAUIAQgABAUIAUhACAEIQYjAEHAA2siASQAIAEgAiIELQAEOgCoAiABIAIoAggiAzYCsAIgAkEIaiEFIAFBsAJqIQICQCADQQBMDQAgA0EDdCIDRQ0AIAFBuAJqIARBEGogA/wKAAALIAIQVyABIAAtAJEBIAEtAKgCIgNBB0EIIANBAmtB+QFxGyADQQhLGyAALQCSARs6AAggAUEQaiABQbwDaiAAIAIQHCACIAAtAJABEDwgBiABQQhqECgCQAJAIAUoAgAiAkUNACAFIAJBA3RqIQNCASEHIAUhAgNAIAIpAwggB34hByACQQhqIgIgA0cNAAsgB0IAUg0AIAYQowEMAQsgAUEIaiICIAAgBiAFEE4gAUIANwOwAiABQQA2AqwCIAFBADoAqAIgASAALQCYAToAuAIgBCACIAFBqAJqEDoLIAFBwANqJAAgBkHgBWokAAvhAQEFfyMAQeAFayIBJAAgAUHABGogABBdIAEgABAUIAEgAS0ABDoAoAIgASABKAIIIgA2AqgCAkAgAEEATA0AIABBA3QiAEUNACABQbACaiABQRBqIAD8CgAACyABQbADaiECIAFBwARqIQAjAEEQayIEJAAgAUGgAmoiA0EIaiIFEFcgAiAALQCRASADLQAAIgNBB0EIIANBAmtB+QFxGyADQQhLGyAALQCSARs6AAAgAkEIaiAEQQxqIAAgBRAcIAUgAC0AkAEQPCAEQRBqJAAgAhAwIAIQNyABQeAFaiQAC8UBAQN/A0AgAEEEdCIBIAFB8PQBaiICNgL09AEgASACNgL49AEgAEEBaiIAQcAARw0AC0EwEIkBGkHA7ABB2M8ANgIAQcTsAEGAgIACNgIAQcjsAEGAgIACEBU2AgBBwOwAQZgwNgIAQczsAEGbATYCAEHQ7ABBADYCABCmAUHQ7ABB4PQBKAIANgIAQeD0AUHM7AA2AgBB5PQBQcYCNgIAQej0AUEANgIAEIsBQej0AUHg9AEoAgA2AgBB4PQBQeT0ATYCAAsL4V4LAEGACAu1Q+KApgDiiJIAc2hyaW5rQXhpc01hc2sgcGlja3Mgb25lIGluZGV4LCBzbyBpdHMgc3RyaWRlIG11c3QgYmUgcG9zaXRpdmUsIG5vdCB7fQBzaGFwZXMgbXVzdCBhZ3JlZSBleGNlcHQgb24gYXhpcyB7fSwgYnV0IHt9IGZvbGxvd3Mge30Ac2hhcGVzIG11c3QgYWdyZWUsIGJ1dCB7fSBmb2xsb3dzIHt9AHdlaWdodHMgb2Ygc2hhcGUge30gbXVzdCBsaW5lIHVwIHdpdGggdGhlIGxlYWRpbmcgYXhlcyBvZiBzaGFwZSB7fSwgdGhyb3VnaCBheGlzIHt9AG91dCBpcyB7fSwgYnV0IHRoZSByZXN1bHQgaXMge30AdGhlIHJlc3VsdCB3b3VsZCBoYXZlIHt9IGF4ZXMsIGJ1dCB0aGUgbGltaXQgaXMge30AYSBsaXN0IGhhcyB7fSBlbnRyaWVzLCBidXQgdGhlIGxpbWl0IGlzIHt9AGEge30gcmVzdWx0IG9mIHNoYXBlIHt9IGlzIHRvbyBsYXJnZTogaXQgbmVlZHMge30gYnl0ZXMsIGFuZCB0aGUgbGltaXQgaXMge30AdGhlcmUgYXJlIHRvbyBtYW55IGluZGljZXM6IHRoZSBsaW1pdCBpcyB7fQB0aGUgd2lkdGgge30gaXMgdG9vIGxhcmdlOiB0aGUgbGltaXQgaXMge30Ac2hhcGUge30gaGFzIHt9IGVsZW1lbnRzLCBidXQgdGhlIGxpbWl0IGZvciBvbmUgY29tcHV0YXRpb24gaXMge30AdGhlcmUgYXJlIHt9IHBhaXJzIG9mIHdpZHRocywgYnV0IHNoYXBlIHt9IG5lZWRzIHt9AHRoZXJlIGFyZSB7fSB3ZWlnaHRzLCBidXQgYXhpcyB7fSBvZiBzaGFwZSB7fSBuZWVkcyB7fQB7fSBoYXMge30gdmFsdWVzLCBidXQgYXhpcyB7fSBvZiBzaGFwZSB7fSBuZWVkcyB7fQBheGVzIHt9IG5hbWUge30gYXhlcywgYnV0IHNoYXBlIHt9IGhhcyB7fQBzdHJpZGVzIHt9IG5hbWUge30gYXhlcywgYnV0IHNoYXBlIHt9IGhhcyB7fQB0aGUgaW5kaWNlcyBuYW1lIHt9IGF4ZXMsIGJ1dCBzaGFwZSB7fSBoYXMge30AaW5kZXgge30gaXMgb3V0IG9mIHJhbmdlIGZvciBheGlzIHt9IG9mIHNpemUge306IHVzZSB7fSB0byB7fQBheGlzIHt9IGlzIG91dCBvZiByYW5nZSBmb3Igc2hhcGUge306IHVzZSB7fSB0byB7fQBncmFkaWVudHMgYWRkIHVwIGluIGEgZmxvYXQgZHR5cGUsIG5vdCBpbiB7fQBzaGFwZSB7fSBoYXMge30gZWxlbWVudHMsIHdoaWNoIGRvIG5vdCBmaXQgc2hhcGUge30Abm8gaW5wdXQgb2Ygc2hhcGUge30gZml0cyBzaGFwZSB7fQBvdXQgaGFzIHNoYXBlIHt9LCBidXQgdGhlIHJlc3VsdCBoYXMgc2hhcGUge30AdGhlIGdyYWRpZW50IGhhcyBzaGFwZSB7fSwgYnV0IHRoZSB2YWx1ZSBoYXMgc2hhcGUge30AYSBwYXJ0IG9mIHNoYXBlIHt9IGRvZXMgbm90IGZpdCBhdCB7fSBpbiBzaGFwZSB7fQBpbmRleCB7fSBpcyBvdXQgb2YgcmFuZ2UgZm9yIGF4aXMge30sIHdoaWNoIGlzIGVtcHR5AEluZmluaXR5AGFkZHJlc3NPZk1haWxib3gAb3V0cHV0AHNoYXBlIHt9IGhhcyB0aGUgc2l6ZSB7fSwgYnV0IGEgc2l6ZSBpcyAwIG9yIG1vcmUsIG9yIC0xIHRvIGJlIHdvcmtlZCBvdXQAc2hhcGUge30gaGFzIG1vcmUgdGhhbiBvbmUgLTE7IG9ubHkgb25lIHNpemUgY2FuIGJlIHdvcmtlZCBvdXQAY2Fubm90IHdyaXRlIHRvIGEgdmlldyB3aG9zZSBlbGVtZW50cyBvdmVybGFwLCBzdWNoIGFzIGEgYnJvYWRjYXN0IChzaGFwZSB7fSwgc3RyaWRlcyB7fSk7IGNsb25lIGl0IGZpcnN0AGVsbGlwc2lzTWFzayB7fSBoYXMgc2V2ZXJhbCBiaXRzIHNldCwgYnV0IGEgc2xpY2UgaGFzIG9uZSBlbGxpcHNpcyBhdCBtb3N0AHRoZXJlIGFyZSB7fSBlbGxpcHNlcyAoLi4uKSwgYnV0IGEgc2xpY2UgaGFzIG9uZSBhdCBtb3N0AHt9IGhhcyBzaGFwZSB7fSwgYnV0IG11c3QgYmUgYSBudW1iZXIgb3IgYSBmbGF0IGxpc3QAQnJvYWRjYXN0AENhc3QAdW5zaWduZWQgc2hvcnQAdW5zaWduZWQgaW50AHRoZSBidWZmZXIgdW5kZXIgYSB0ZW5zb3Igb2Ygc2hhcGUge30gaXMgZGV0YWNoZWQsIG9yIGhhcyBzaHJ1bmsgYW5kIG5vIGxvbmdlciBjb3ZlcnMgaXQAdW5jYXVnaHQAb2Zmc2V0AGZsb2F0AENvbmNhdABzaGFwZSB7fSBpcyB0b28gbGFyZ2U6IHRoZSBsaW1pdCBpcyB7fSBlbGVtZW50cwBzaGFwZSB7fSB3aXRoIHN0cmlkZXMge30gYW5kIG9mZnNldCB7fSByZWFjaGVzIG91dHNpZGUgZGF0YSwgd2hpY2ggaGFzIHt9IGVsZW1lbnRzAGFuIGluZGV4IGFtb25nIHt9IGVsZW1lbnRzIG1heSBub3QgZml0IGluIGludDMyOiB0aGUgbGltaXQgaXMgMjE0NzQ4MzY0OCBlbGVtZW50cwBkaWdpdHMAb3ZlcmxhcHMAbnAubmV3YXhpcwBheGlzIHt9IGlzIG91dCBvZiByYW5nZTogc2hhcGUgW10gaGFzIG5vIGF4ZXMAdGhlIHNsaWNlIHN0cmluZyBpcyB0b28gbG9uZzogdGhlIGxpbWl0IGlzIHt9IGJ5dGVzAHRoZXJlIGlzIG5vIG1lbW9yeSBmb3IgYSB0ZW1wb3Jhcnkgb2Yge30gYnl0ZXMAYmVnaW4sIGVuZCBhbmQgc3RyaWRlcyBtdXN0IGJlIGVxdWFsbHkgbG9uZywgYnV0IGhhdmUge30sIHt9IGFuZCB7fSBlbnRyaWVzAHRlcm1pbmF0aW5nIGR1ZSB0byAlcyBleGNlcHRpb24gb2YgdHlwZSAlcwB0ZXJtaW5hdGluZyBkdWUgdG8gJXMgZXhjZXB0aW9uIG9mIHR5cGUgJXM6ICVzACVzOiVkOiAlcwBUZW5zb3IAYSB3aG9sZSBudW1iZXIAdmFsdWUgaGFzIHNoYXBlIHt9LCBidXQgbXVzdCBiZSBhIHNpbmdsZSBudW1iZXIAdW5zaWduZWQgY2hhcgAvZW1zZGsvZW1zY3JpcHRlbi9zeXN0ZW0vbGliL2xpYmN4eGFiaS9zcmMvcHJpdmF0ZV90eXBlaW5mby5jcHAAL2Vtc2RrL2Vtc2NyaXB0ZW4vc3lzdGVtL2xpYi9saWJjeHhhYmkvc3JjL2ZhbGxiYWNrX21hbGxvYy5jcHAAYXhpcyB7fSBoYXMgdGhlIHdpZHRoIHt9LCBidXQgYSB3aWR0aCBpcyAwIG9yIG1vcmU7IHNsaWNlIHRvIGNyb3AAc3RkOjpleGNlcHRpb24AdGVybWluYXRpbmcgZHVlIHRvICVzIGZvcmVpZ24gZXhjZXB0aW9uAHRlcm1pbmF0ZV9oYW5kbGVyIHVuZXhwZWN0ZWRseSB0aHJldyBhbiBleGNlcHRpb24AYXNzaWduAG1lYW4ATWVhbgBTdW0Ac2hhcGUge30gaXMgZW1wdHkgYWxvbmcgYSByZWR1Y2VkIGF4aXMsIHNvIHRoZXJlIGlzIG5vdGhpbmcgdG8gY2hvb3NlIGZyb20AZHR5cGVzIG11c3QgYWdyZWUsIGJ1dCB7fSBmb2xsb3dzIHt9OyBjYXN0IG9uZSBvZiB0aGVtAGJvb2wAbnVsbABheGVzIHt9IG11c3QgYmUgb25lIGF4aXMsIG9yIGJlIGxlZnQgb3V0IHRvIG1lYW4gYWxsAHt9IGlzIGEgbGlzdCwgc28gdGhlIG9wdGlvbiBheGlzIG11c3Qgc2F5IHdoaWNoIGF4aXMgb2Ygc2hhcGUge30gaXQgbGllcyBhbG9uZwB1bnNpZ25lZCBsb25nIGxvbmcAdW5zaWduZWQgbG9uZwB0ZXJtaW5hdGluZwBzdGQ6OndzdHJpbmcAc3RkOjpzdHJpbmcAc3RkOjp1MTZzdHJpbmcAc3RkOjp1MzJzdHJpbmcATDJOb3JtYWxpemUAVW5zcXVlZXplAFNxdWVlemUAc2hhcGUge30gY29waWVzIGEgc2l6ZSB0aGF0IHRoZSBpbnB1dCB7fSBkb2VzIG5vdCBoYXZlAFBlcm11dGUAZGVzY3JpYmVEZW5zZQBoZWFwSW5Vc2UAc2hhcGUge30gaGFzIHRoZSBzaXplIHt9LCBidXQgYSBzaXplIGlzIDAgb3IgbW9yZQBlcHNpbG9uIG11c3QgYmUgMCBvciBtb3JlAGNhbm5vdCByZWFkICd7fSc6IGV4cGVjdGVkIHt9LCBidXQgaXQgZW5kcyB0aGVyZQBSZXNoYXBlAG91dHB1dFNoYXBlAE5vbmUAdGhlIHN0ZXAgZm9yIGF4aXMge30gaXMgMDsgdXNlIGEgcG9zaXRpdmUgb3IgbmVnYXRpdmUgb25lAEV4dHJlbWUAZG91YmxlAGNoZWNrV3JpdGFibGUAY2hlY2tSZWFkYWJsZQBzY2FsZQBheGVzIHt9IG5hbWUgYXhpcyB7fSB0d2ljZTsgbmFtZSBlYWNoIGF0IG1vc3Qgb25jZQBTdHJpZGVkU2xpY2UAc3RkAGZvcndhcmQAYmFja3dhcmQAJywnIG9yIHRoZSBlbmQAdGhlIG1lYW4gb3ZlciBhbiBlbXB0eSBheGlzIG9mIHNoYXBlIHt9IGlzIE5hTiwgd2hpY2gge30gY2Fubm90IGhvbGQAdm9pZAB1bmV4cGVjdGVkAGNsZWFyVW5zZWxlY3RlZABheGlzIHt9IG9mIHNoYXBlIHt9IGhhcyBzaXplIHt9LCBidXQgb25seSBhbiBheGlzIG9mIHNpemUgMSBjYW4gYmUgZHJvcHBlZAB0ZXJtaW5hdGVfaGFuZGxlciB1bmV4cGVjdGVkbHkgcmV0dXJuZWQAZGVzY3JpYmVTdHJpZGVkAFBhZABzdGQ6OmJhZF9hbGxvYwBdAFsAY2F0Y2hpbmcgYSBjbGFzcyB3aXRob3V0IGFuIG9iamVjdD8AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8c2hvcnQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVuc2lnbmVkIHNob3J0PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxpbnQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVuc2lnbmVkIGludD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8ZmxvYXQ+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVpbnQ4X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGludDhfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dWludDE2X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGludDE2X3Q+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVpbnQ2NF90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzxpbnQ2NF90PgBlbXNjcmlwdGVuOjptZW1vcnlfdmlldzx1aW50MzJfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8aW50MzJfdD4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8Y2hhcj4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8dW5zaWduZWQgY2hhcj4AZW1zY3JpcHRlbjo6bWVtb3J5X3ZpZXc8c2lnbmVkIGNoYXI+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGxvbmc+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PHVuc2lnbmVkIGxvbmc+AGVtc2NyaXB0ZW46Om1lbW9yeV92aWV3PGRvdWJsZT4AOgB1aW50OAB1aW50MTYAZmxvYXQxNgB1aW50NjQAZmxvYXQ2NAB1aW50MzIAZmxvYXQzMgBzaGFwZSB7fSBkb2VzIG5vdCBicm9hZGNhc3QgdG8ge306IGNvdW50aW5nIGZyb20gdGhlIGVuZCwgZWFjaCBzaXplIG11c3QgYmUgdGhlIHNhbWUgb3IgMQB0aGUgLTEgaW4gc2hhcGUge30gY291bGQgYmUgYW55IHNpemUsIHNpbmNlIHRoZSBvdGhlcnMgbXVsdGlwbHkgdG8gMABhbiBpbmRleCBzdWNoIGFzIDIsIDE6MywgOjotMSwgTm9uZSBvciAuLi4ALQAsACsAY2Fubm90IHJlYWQgJ3t9JzogZXhwZWN0ZWQge30gYXQgJ3t9JwAnLCcgb3IgJ10nACwgAAAAAADEFwAAAQAAAAIAAAADAAAABAAAAAUAAAAGAAAAPDIAANAXAAD0FwAATjhyZXN0cmlkZThiaW5kaW5nczExQXJyYXlNZW1vcnlFAAAAFDIAAPwXAABOOHJlc3RyaWRlNk1lbW9yeUUAAAAAAAAkGAAABwAAAAgAAAAJAAAAPDIAADAYAADkJwAATjhyZXN0cmlkZThiaW5kaW5nczEyQXJyYXlDb250ZXh0RQABAQECAgQECAgCBAgA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAAP8ADQECAAEBAAAAAOwZAAD/AA0BAgABAQAAAADsGQAA/wANAQIAAQEAAAAA7BkAABQyAAAIGQAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182VGVuc29yRUVFAACYMgAAUBkAAAAAAAAAGQAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNlRlbnNvckVFRQCYMgAAmBkAAAEAAAAAGQAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZUZW5zb3JFRUUAcHAAdgB2cAAAAABAGQAArDEAAAAZAABpcHAAPDIAAPgZAADUMgAATjhyZXN0cmlkZTVFcnJvckUAAAAUMgAAFBoAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTJTdHJpZGVkU2xpY2VFRUUAAACYMgAAZBoAAAAAAAAMGgAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTJTdHJpZGVkU2xpY2VFRUUAAJgyAAC0GgAAAQAAAAwaAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfMTJTdHJpZGVkU2xpY2VFRUUAVBoAAKwxAAAMGgAAFDIAAAgbAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdQZXJtdXRlRUVFAJgyAABQGwAAAAAAAAAbAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UGVybXV0ZUVFRQAAAACYMgAAnBsAAAEAAAAAGwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdQZXJtdXRlRUVFAAAAQBsAAKwxAAAAGwAAFDIAAOwbAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdSZXNoYXBlRUVFAJgyAAA0HAAAAAAAAOQbAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183UmVzaGFwZUVFRQAAAACYMgAAgBwAAAEAAADkGwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdSZXNoYXBlRUVFAAAAJBwAAKwxAADkGwAAFDIAANAcAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdTcXVlZXplRUVFAJgyAAAYHQAAAAAAAMgcAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183U3F1ZWV6ZUVFRQAAAACYMgAAZB0AAAEAAADIHAAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdTcXVlZXplRUVFAAAACB0AAKwxAADIHAAAFDIAALQdAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlVbnNxdWVlemVFRUUAAACYMgAAAB4AAAAAAACsHQAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOVVuc3F1ZWV6ZUVFRQAAmDIAAEweAAABAAAArB0AAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185VW5zcXVlZXplRUVFAPAdAACsMQAArB0AABQyAACcHgAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU185QnJvYWRjYXN0RUVFAAAAmDIAAOgeAAAAAAAAlB4AAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzlCcm9hZGNhc3RFRUUAAJgyAAA0HwAAAQAAAJQeAABQS044cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfOUJyb2FkY2FzdEVFRQDYHgAArDEAAJQeAAAUMgAAhB8AAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNE1lYW5FRUUAAAAAmDIAAMwfAAAAAAAAfB8AAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRNZWFuRUVFAAAAmDIAABQgAAABAAAAfB8AAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180TWVhbkVFRQAAvB8AAKwxAAB8HwAAFDIAAGAgAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNTdW1FRUUAmDIAAKQgAAAAAAAAWCAAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNTdW1FRUUAAAAAmDIAAOwgAAABAAAAWCAAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU18zU3VtRUVFAAAAlCAAAKwxAABYIAAAFDIAADghAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdFeHRyZW1lRUVFAJgyAACAIQAAAAAAADAhAABQTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU183RXh0cmVtZUVFRQAAAACYMgAAzCEAAAEAAAAwIQAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzdFeHRyZW1lRUVFAAAAcCEAAKwxAAAwIQAAFDIAABwiAABOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzExTDJOb3JtYWxpemVFRUUAAAAAmDIAAGwiAAAAAAAAFCIAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzExTDJOb3JtYWxpemVFRUUAAACYMgAAvCIAAAEAAAAUIgAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzExTDJOb3JtYWxpemVFRUUAAFwiAACsMQAAFCIAABQyAAAQIwAATjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU180Q2FzdEVFRQAAAACYMgAAWCMAAAAAAAAIIwAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNENhc3RFRUUAAACYMgAAoCMAAAEAAAAIIwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzRDYXN0RUVFAABIIwAArDEAAAgjAAAUMgAA7CMAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1BhZEVFRQCYMgAAMCQAAAAAAADkIwAAUE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfM1BhZEVFRQAAAACYMgAAeCQAAAEAAADkIwAAUEtOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzNQYWRFRUUAAAAgJAAArDEAAOQjAAAUMgAAxCQAAE44cmVzdHJpZGU4YmluZGluZ3MxMl9HTE9CQUxfX05fMTZIYW5kbGVJTlNfNkNvbmNhdEVFRQAAmDIAAAwlAAAAAAAAvCQAAFBOOHJlc3RyaWRlOGJpbmRpbmdzMTJfR0xPQkFMX19OXzE2SGFuZGxlSU5TXzZDb25jYXRFRUUAmDIAAFQlAAABAAAAvCQAAFBLTjhyZXN0cmlkZThiaW5kaW5nczEyX0dMT0JBTF9fTl8xNkhhbmRsZUlOU182Q29uY2F0RUVFAAAAAPwkAACsMQAAvCQAANAxAABwcAAAAAAAAOwZAACcAAAAnQAAAJ4AQcjLAAuZBQoAAAAAAAAAZAAAAAAAAADoAwAAAAAAABAnAAAAAAAAoIYBAAAAAABAQg8AAAAAAICWmAAAAAAAAOH1BQAAAAAAypo7AAAAAADkC1QCAAAAAOh2SBcAAAAAEKXU6AAAAACgck4YCQAAAEB6EPNaAAAAgMakfo0DAAAAwW/yhiMAAACKXXhFYwEAAGSns7bgDQAA6IkEI8eKMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTn6DwAABAAAAG4WAAAEAAAAbRYAAAUAAAB0FgAABQAAAHMWAAAGAAAAkhYAAAUAAACRFgAABgAAAIMWAAAFAAAAghYAAAYAAAB6FgAABwAAAJgWAAAHAAAAiRYAAAcAAAAAAAAAqCcAAAEAAACfAAAAoAAAAKEAAACiAAAAowAAADwyAAC0JwAA9BcAAE44cmVzdHJpZGUxM1BvaW50ZXJNZW1vcnlFAAAAAAAA5CcAAAcAAACkAAAApQAAABQyAADsJwAATjhyZXN0cmlkZTdDb250ZXh0RQAAAAAAICgAAKYAAACnAAAAoAAAAKEAAACiAAAAowAAADwyAAAsKAAAqCcAAE44cmVzdHJpZGUxMl9HTE9CQUxfX05fMTEwSGVhcE1lbW9yeUUAAAAAAAAAAQAAAAAAAAABAEHw0AAL2gS4AAAAuwAAALwAAAC9AAAAvgAAAAAAAAC/AAAAwAAAAMEAAADCAAAAwwAAAMQAAADFAAAAxgAAALEAAADHAAAAyAAAAMgAAAC0AAAAyQAAAMoAAADLAAAAzAAAAM0AAADOAAAAzwAAANAAAACzAAAA0QAAANIAAADTAAAA0wAAALgoAADAKAAAcCgAAMgoAADQKAAA2CgAAOgoAADoKAAA6CgAAOAoAADUAAAA1QAAANYAAADXAAAA2AAAANkAAADaAAAA2wAAANwAAADdAAAA3gAAAN8AAADgAAAA4QAAAOIAAADjAAAA5AAAAOUAAADmAAAA5wAAAOgAAADpAAAA6gAAAOsAAADsAAAA7QAAAO4AAADvAAAA8AAAAPEAAADyAAAA8wAAAPQAAAD1AAAA9gAAAPcAAAD4AAAA+QAAAPoAAAD7AAAA/AAAAP0AAAD+AAAA/wAAAAABAAABAQAAAgEAAPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAAQBAAAFAQAABgEAAAAAAAAHAQAACAEAAAkBAAAAAAAACgEAAAsBAAAMAQAAAAAAAA0BAAAOAQAADwEAAAAAAAAQAQAAEQEAABIBAAAAAAAAEwEAABQBAAAVAQAAAAAAABYBAAAXAQAAGAEAAAAAAAAZAQAAGgEAABsBAAAAAAAAHAEAAB0BAAAeAQAAAAAAAB8BAAAgAQBB1NUACwYhAQAAIgEAQeTVAAtyIwEAACQBAAAlAQAAJgEAACcBAAAoAQAAAAAAACkBAAAqAQAAKwEAAAAAAAAsAQAALQEAAC4BAAAAAAAALwEAADABAAAxAQAAAAAAADIBAAAzAQAANAEAAAAAAAA1AQAANgEAADcBAAAAAAAAOAEAADkBAEHg1gALBjoBAAA7AQBB8NYACwY8AQAAPQEAQYDXAAsGPgEAAD8BAEGQ1wALuA+AgICAgICAgACAAIAAgACAAAAAgAAAAIAAAAAAAAAAgPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAPoPAAAEAAAAbhYAAAQAAABtFgAABQAAAHQWAAAFAAAAcxYAAAYAAACSFgAABQAAAJEWAAAGAAAAgxYAAAUAAACCFgAABgAAAHoWAAAHAAAAmBYAAAcAAACJFgAABwAAAAQEAAADAAAAAAQAAAMAAAAUMgAAiCwAAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0ljTlNfMTFjaGFyX3RyYWl0c0ljRUVOU185YWxsb2NhdG9ySWNFRUVFAAAUMgAA0CwAAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0l3TlNfMTFjaGFyX3RyYWl0c0l3RUVOU185YWxsb2NhdG9ySXdFRUVFAAAUMgAAGC0AAE5TdDNfXzIxMmJhc2ljX3N0cmluZ0lEc05TXzExY2hhcl90cmFpdHNJRHNFRU5TXzlhbGxvY2F0b3JJRHNFRUVFAAAAFDIAAGQtAABOU3QzX18yMTJiYXNpY19zdHJpbmdJRGlOU18xMWNoYXJfdHJhaXRzSURpRUVOU185YWxsb2NhdG9ySURpRUVFRQAAABQyAACwLQAATjEwZW1zY3JpcHRlbjN2YWxFAAAUMgAAzC0AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWNFRQAAFDIAAPQtAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lhRUUAABQyAAAcLgAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJaEVFAAAUMgAARC4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXNFRQAAFDIAAGwuAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0l0RUUAABQyAACULgAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJaUVFAAAUMgAAvC4AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWpFRQAAFDIAAOQuAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0lsRUUAABQyAAAMLwAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJbUVFAAAUMgAANC8AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SXhFRQAAFDIAAFwvAABOMTBlbXNjcmlwdGVuMTFtZW1vcnlfdmlld0l5RUUAABQyAACELwAATjEwZW1zY3JpcHRlbjExbWVtb3J5X3ZpZXdJZkVFAAAUMgAArC8AAE4xMGVtc2NyaXB0ZW4xMW1lbW9yeV92aWV3SWRFRQAAPDIAANgvAAAIMwAATjEwX19jeHhhYml2MTE2X19zaGltX3R5cGVfaW5mb0UAAAAAPDIAAAgwAADMLwAATjEwX19jeHhhYml2MTE3X19jbGFzc190eXBlX2luZm9FAAAAPDIAADgwAADMLwAATjEwX19jeHhhYml2MTE3X19wYmFzZV90eXBlX2luZm9FAAAAPDIAAGgwAAAsMAAATjEwX19jeHhhYml2MTE5X19wb2ludGVyX3R5cGVfaW5mb0UAPDIAAJgwAADMLwAATjEwX19jeHhhYml2MTIwX19mdW5jdGlvbl90eXBlX2luZm9FAAAAADwyAADMMAAALDAAAE4xMF9fY3h4YWJpdjEyOV9fcG9pbnRlcl90b19tZW1iZXJfdHlwZV9pbmZvRQAAAAAAAAAYMQAASwEAAEwBAABNAQAATgEAAE8BAAA8MgAAJDEAAMwvAABOMTBfX2N4eGFiaXYxMjNfX2Z1bmRhbWVudGFsX3R5cGVfaW5mb0UABDEAAFQxAAB2AAAABDEAAGAxAABEbgAABDEAAGwxAABiAAAABDEAAHgxAABjAAAABDEAAIQxAABoAAAABDEAAJAxAABhAAAABDEAAJwxAABzAAAABDEAAKgxAAB0AAAABDEAALQxAABpAAAABDEAAMAxAABqAAAABDEAAMwxAABsAAAABDEAANgxAABtAAAABDEAAOQxAAB4AAAABDEAAPAxAAB5AAAABDEAAPwxAABmAAAABDEAAAgyAABkAAAAAAAAAPwvAABLAQAAUAEAAE0BAABOAQAAUQEAAFIBAABTAQAAVAEAAAAAAABcMgAASwEAAFUBAABNAQAATgEAAFEBAABWAQAAVwEAAFgBAAA8MgAAaDIAAPwvAABOMTBfX2N4eGFiaXYxMjBfX3NpX2NsYXNzX3R5cGVfaW5mb0UAAAAAAAAAAFwwAABLAQAAWQEAAE0BAABOAQAAWgEAAAAAAADsMgAAnAAAAFsBAABcAQAAAAAAANQyAACcAAAAXQEAAF4BAAAUMgAA3DIAAFN0OWV4Y2VwdGlvbgAAAAA8MgAA+DIAANQyAABTdDliYWRfYWxsb2MAAAAAFDIAABAzAABTdDl0eXBlX2luZm8AAAAA/P////////8AAAAAAAAAAP7//////////P/////////4/////////wBB8OYACxj+//////////z/////////+P////////8AQYjnAAsOoIAEAEkBAABKAQAAlws=");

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
