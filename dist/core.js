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
var __toBinary = Uint8Array.fromBase64 || /* @__PURE__ */ (() => {
  var table = new Uint8Array(128);
  for (var i2 = 0; i2 < 64; i2++) table[i2 < 26 ? i2 + 65 : i2 < 52 ? i2 + 71 : i2 < 62 ? i2 - 4 : i2 * 4 - 205] = i2;
  return (base64) => {
    var n = base64.length, bytes = new Uint8Array((n - (base64[n - 1] == "=") - (base64[n - 2] == "=")) * 3 / 4 | 0);
    for (var i3 = 0, j = 0; i3 < n; ) {
      var c0 = table[base64.charCodeAt(i3++)], c1 = table[base64.charCodeAt(i3++)];
      var c2 = table[base64.charCodeAt(i3++)], c3 = table[base64.charCodeAt(i3++)];
      bytes[j++] = c0 << 2 | c1 >> 4;
      bytes[j++] = c1 << 4 | c2 >> 2;
      bytes[j++] = c2 << 6 | c3;
    }
    return bytes;
  };
})();

// js/generated/module.cjs
var require_module = __commonJS({
  "js/generated/module.cjs"(exports, module) {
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
        var err2 = console.error.bind(console);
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
          err2(what);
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
          var module2;
          var binary = getBinarySync(file);
          module2 = new WebAssembly.Module(binary);
          var instance = new WebAssembly.Instance(module2, info);
          return [instance, module2];
        }
        function getWasmImports() {
          return { a: wasmImports };
        }
        function createWasm() {
          function receiveInstance(instance, module2) {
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
          for (var i2 = 0; i2 < 256; ++i2) {
            codes[i2] = String.fromCharCode(i2);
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
            for (var i2 = 0; i2 < myTypes.length; ++i2) {
              registerType(myTypes[i2], myTypeConverters[i2]);
            }
          }
          var typeConverters = new Array(dependentTypes.length);
          var unregisteredTypes = [];
          var registered = 0;
          dependentTypes.forEach((dt, i2) => {
            if (registeredTypes.hasOwnProperty(dt)) {
              typeConverters[i2] = registeredTypes[dt];
            } else {
              unregisteredTypes.push(dt);
              if (!awaitingDependencies.hasOwnProperty(dt)) {
                awaitingDependencies[dt] = [];
              }
              awaitingDependencies[dt].push(() => {
                typeConverters[i2] = registeredTypes[dt];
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
          for (var i2 = 0; i2 < count2; i2++) {
            array.push(HEAPU32[firstElement + i2 * 4 >> 2]);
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
          for (var i2 = 1; i2 < argTypes.length; ++i2) {
            if (argTypes[i2] !== null && argTypes[i2].destructorFunction === void 0) {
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
          for (let i2 = isClassMethodFunc ? 1 : 2; i2 < argTypes.length; ++i2) {
            const arg = argTypes[i2];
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
          for (var i2 = 0; i2 < argCount - 2; ++i2) {
            closureArgs.push(argTypes[i2 + 2]);
          }
          if (!needsDestructorStack) {
            for (var i2 = isClassMethodFunc ? 1 : 2; i2 < argTypes.length; ++i2) {
              if (argTypes[i2].destructorFunction !== null) {
                closureArgs.push(argTypes[i2].destructorFunction);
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
          for (var i2 = 0; i2 < str.length; ++i2) {
            var u = str.charCodeAt(i2);
            if (u >= 55296 && u <= 57343) {
              var u1 = str.charCodeAt(++i2);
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
          for (var i2 = 0; i2 < str.length; ++i2) {
            var c = str.charCodeAt(i2);
            if (c <= 127) {
              len++;
            } else if (c <= 2047) {
              len += 2;
            } else if (c >= 55296 && c <= 57343) {
              len += 4;
              ++i2;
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
              for (var i2 = 0; i2 <= length; ++i2) {
                var currentBytePtr = payload + i2;
                if (i2 == length || HEAPU8[currentBytePtr] == 0) {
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
              for (var i2 = 0; i2 < length; ++i2) {
                a[i2] = String.fromCharCode(HEAPU8[payload + i2]);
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
                for (var i2 = 0; i2 < length; ++i2) {
                  var charCode = value.charCodeAt(i2);
                  if (charCode > 255) {
                    _free(base);
                    throwBindingError("String has UTF-16 code units that do not fit in 8 bits");
                  }
                  HEAPU8[ptr + i2] = charCode;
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
          for (var i2 = idx; !(i2 >= maxIdx); ++i2) {
            var codeUnit = HEAPU16[i2];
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
          for (var i2 = 0; i2 < numCharsToWrite; ++i2) {
            var codeUnit = str.charCodeAt(i2);
            HEAP16[outPtr >> 1] = codeUnit;
            outPtr += 2;
          }
          HEAP16[outPtr >> 1] = 0;
          return outPtr - startPtr;
        };
        var lengthBytesUTF16 = (str) => str.length * 2;
        var UTF32ToString = (ptr, maxBytesToRead) => {
          var i2 = 0;
          var str = "";
          while (!(i2 >= maxBytesToRead / 4)) {
            var utf32 = HEAP32[ptr + i2 * 4 >> 2];
            if (utf32 == 0) break;
            ++i2;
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
          for (var i2 = 0; i2 < str.length; ++i2) {
            var codeUnit = str.charCodeAt(i2);
            if (codeUnit >= 55296 && codeUnit <= 57343) {
              var trailSurrogate = str.charCodeAt(++i2);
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
          for (var i2 = 0; i2 < str.length; ++i2) {
            var codeUnit = str.charCodeAt(i2);
            if (codeUnit >= 55296 && codeUnit <= 57343) ++i2;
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
            for (var i2 = 0; i2 <= length; ++i2) {
              var currentBytePtr = value + 4 + i2 * charSize;
              if (i2 == length || readCharAt(currentBytePtr) == 0) {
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
    if (typeof exports === "object" && typeof module === "object") {
      module.exports = Module;
      module.exports.default = Module;
    } else if (typeof define === "function" && define["amd"])
      define([], () => Module);
  }
});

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
  for (let i2 = 0; i2 < length; i2++) list.push(read(call, what, value[i2]));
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
      for (let i2 = 0; i2 < last; i2 += 4) to.setInt32(at + i2, from.getInt32(start2 + i2, true), true);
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
var import_module2 = __toESM(require_module(), 1);

// node_modules/fflate/esm/browser.js
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start2) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start2 += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var et = /* @__PURE__ */ new u8(0);
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}

// js/generated/module.wasm?deflated
var module_default = __toBinary("zH17nF1lee5a37f2ZWbPZYUEGDJA1t4JNSlE4ikn0aAla1TuKBAQ8Nc/UGnrmUQlgK21kz2DBIzXppba2KKOSkvUxMZqa7BeIlKJihrvsaJGiZoqtanSSttgzvM877fW3jOzQ8DT+jvwy6y111rf/f3e+/t+0QtufEkcRVH8U/eUa+PJ6NpkEv9FuI0nr/W6deEPHkSRnuGuws/wvKorbiI8VNnwst3Wt+3yW9y4STxkTRv1yu7buG+jggqKsFC/1Wi1DnZ+6He9c+smJ1BlfXIC/+FPdG2Nt3rFu+IjdsC31bx1r83+4AFaxF9e8bzNzxJcysf2m51kMVw0CrtadY4fO5ScsElp25e4VlmRNb8RH2qO2qEHLIQHeu9unB+/IH5BdDz+vjDy+PuiqA9/r4tOwN/fjur4+zt6/rvRifj7Yt3/n2gAf8ejGH/XRQn+ro9G8Pcl0Un4+9LI4e/Loir+Xo91fUG8Qd/cEC3E3xujUf8f/uc+SZyrVmu+UnMnV/qjiovmRackHqVOHQQ0eOcqPkrwIPaxqy06bmggSrKhOEqiStz0lTgeTOIkSlwFH6Eu3LVqVZ8472Pvk7qvJ/VKI5nnkuNQN1pLksWVGFVGrlZNlpyGmvFl/Gt1P79SSZKItaCtaqUSodnG4JOGKuhF13/9/e4Y/1X7I+eX4qavr16v1OLYNRq1WsRhumTBsgWooFZxLvZJxWEU3rv419lbPMG9Px0X3J4xvJzl6ngeRU8OjeN2zl2vh903SRLPP7PucRuH/9AMhnyU/1z4IHyRpukKzHSPj0JdnOjiHk3pv8EBdNrFA3E8HDs3jLWa/V81qcXXxwfcAVdBmUsvHfTY+tU69nq+8+bjGrXT++Kb0OGXR69J4t+Lo/j3o9e6+BXRbS7+g2hJ/Mro+3GcRz+M47HoB3HfL5I4yuPGg+6VZ/7U/7M/6L/s9/jt8Q/9u3zzlOywW/Sv7qD7jvuq+4zD791u0d+697lt7p389Va36M1ui3sd71/tFk25R+N/j3H/z/Gig7weiBc9yOv34kXfjffz7jvxom/H34ofiL/JX/8YL/pGvC/+Ou+/Fi/6avwV3n05XvSl+Iu82xsv+kL8+fhz8f389dl40WfiT8d7eH9fvOhT8T/Ep9wbfzK+J/5EvDv+ePyx+KPxR+K/jz8c3x3vij8U/138t/Hm5NXJbcmtyabkluRVyc3JVHLE/8I/6g/7//L/iS30iP87/+74lWc+7M885P/F/8T/CGN/f/yQ/7H/gf++P+Af9N/z3/X7/Xf8F/1e/wX/Lf+A/6b/R/8Nv89/3X/N7/Jf9V/xX/Kf95/z9/vP+s/4T/v7/Kf8P/h7/Sf9Pf4Tfrf/uP+Y/6j/iP97/2F/t3+/3+n/2r/P7/Db/Xv9e/y7/TZ/l/8r/5f+Tv9O/w4/7d/u3+bf6u/wf+H/3L/Fb/V/5t/s/9Tf7v/Ev8n/sd/i/8i/0b/Bv96/zr/Wv8Zv9q/2t/lb/SZ/i3+Vv9lP+SPuF+6f3A/dD9z33Tvjsw+4B93ZP3M/dWcfcv/izv6J+2d39kPux+5H7nvuu26/+6b7R3f2N9w+d/Y74q+7r7lvu2+5B9x97lPuH9y97pPuHvcV92X3JfdFt9d9wX3efc7d7z7rPu32uE+4j7uPuY+6j7i/dx92d7s743fFb4+n47fFb43fGN/sXngk/gUm94Uv/M/4zP+IfxIfiv8tPvNf4n+NH47P/Fl85o/jMx8CnDf697556Of+dAcAbi+O8nRdyy2JMpfFy1zU8qs873Gp53GG2/R/RY2dia9P+gnHz1esa3l8HmfxUvdI3EryeHwlbvgzarnTfdrsz3CJmg1e6s0BfJrkS9ePtxI+GHlWsa1euDrKsiQbOOxWuhQ3Dd4szZJnHdF/3/lkcfPMrD/rL39cN9r58ckXjR6urvIjrDhDuxFaqqM7ETt+ul962K8GAsbdCntwPr/e6p5oC82hzOV7o/Fm9bDDgKOLk8k8qmRRvjUeb9ZwTceb9TxqOr8mq+JTf1OrMt7qQ2f8TeOciv6sktXHsz7cswcRftbGs367d5jBlsuS8wajRpY0mg4V1sebqD/DhGzRIqx0dUxjFTUmN3F8bk02NBZdk6zJHP5V1OZ4MxqLm4NZRf1wy3w9G2zjt0NtqD9S/YNj0VWDrpF59DmrpNdkfhmmb2jtYMxn8Up3Bi7R6miJXU7OfFZZ6UYyPxat8il+sSCXCXfL3FJCSZR/7AQ8ro8TUnCzYnxJ1Hh+7CYFP0B2l4w2Y7/GrckxhvSSVjSIiXvUwOXZgxjcvCpIc6ORRc9O1uRJel0ryvd9P9Iq5vcWN4e/H6UvQv1R43NxnEwCEKfculZMSMwPPqSPYk5bgrH7LMGI83h1BMiwjrscn9TtkuGy/UyW8PnS8ZbPD8WaG2BpQrKbrK7BZIO0R7WoiWqXRPmdN7t8/woUyadxZ11Kfw1D2nazw0Dy+NxkDUpF6eL01wfcSSxTXZOeqJt0JGr0RQ38iRvpiTnHCgKA1qYcZ+o+0KJJ1LTFpiTilGCXYQDLfDQ21b5lbOpr29/y8J4/+atPRpdhsaOlbkELXT2f96gFwINlW5DFg4518H2K/g1jqvRtHmOa7IO4+wOAkFo4Et8yFl/OyppEDnx9BoB9XRNfpq9VRwH66eti1Iix1lsxVikmupiXRA3WqPloNJ4ex93jYI3L/IrZIwCg5Xf8EI1E6cVczqVugDc3oXDmAAB8khCZJOdqCJzZnG3zUcstj9BNdJ1ftTx+hQnLuIQE++VRjJ7jTcw36CcmCFsKsD3e9KoPS20VN24Gw2Y4cH8irOYApZwX1KslzeLlUYIdX7+E+wNl0jZhdN9D0f/Gon9Fl7Hstk18RdhKzxvw3ALY6/z4n7BJlkepqjpaIW7A+lh0pYpWAURzPwQqKKtc04xGEmz4ToOANvU8i5ZHe4CNMQ+cnd0JF5BLsxvTyTkyFI15A2AbQNqOfyDhVXudn2OTc8vUuYuAVZa5A2tXAXq484la9+Frbv19CXAX9v7PhzOvjf+Emkdl+xNC/7dil2AJbEUHDCHgrt5KsAYqgSvr1PJXcvdc4jwjVdWxbPNdrfgCrHKSVe/C7LwBMM51cllFQD9AipABFxsC5doBlPyafLKJrjZ9WGvU27cur1yAZip5BgDB5R6MBO1g7XBxZwIg7vmEw6O8jaKuiWXmkIBnQjNYSGuG9WKvEch84w2Jq056QtgWbEPSTc1JADQ0DwDbzH7hOeAfw70pn7wRH3Anah8lmjsjCHzfqhKqSVKJ8Ul1QJCy6rrtIDLV7U0MLqtgW4P69K8d9Flf1rgGF4w26xs759VZ45asb6LVd9dNrdqGwUTTU7uhlRChgUSdh4GzJes9+owlyohKWGWzz+Dl9dhepA1n2UUEwyhC3yqfCVAyAMpmfEZA2RwTUO4ElKbztfAoM2GXm6zo9fbrOrv8lj28GqX7V/lL7eHFdnkWHmKOgeEJok997H7kGNUmdqIKFLh9lX9x2bWp0LUpdC3N7wUEg6iF3qF6bYTuNlkv2pzZWIapQGPsCAfdd686FFoAwWQDI6SP3yMtBXVE/TXM5rz+qPEsUDBDYVw8IsOWW5efs6FVyeK7xvMp4HR/QbIm/V3uKyyRX7cSSNGAjEsF+B5vDBAAWXYesG8VCCs9vtFAbQSmdEmj8dZAJ0v+Tu0Ama3j1RNs8Uw1gkcia8EXopLcgOgK8MtJAGb8TJoJZ4B7D9u0GaHaNQB9Ud8160Ag2ctotOlFQXAfg7kAd+iFm+3nz7ExQEIw1SjmG1sge2ESwE8SU/SmdcIZC1rcNYte3opuzKJ1YjcXlFQGeF/fEXGJumFVQJVuB1XCP5FmzJ3Qx9JhUSs8Ix4ovkXV2fhwg0R6r4sr6JE2I+mBpovExFgyTRu/b29oRWwVTzG1XEXgYk0ZJw/zZouVjDfJVBFHaOZJffy4zTKL2/obttO0owhLokGVBPaxtY7ziQ0sR2x0gx45wxXoE3ilI9El6rL/PYxV8/+7pHT5KQCb38uTGwnUN63LfxKBguRHFl0yGC3Mz8HtqXrv+D7G+/si9BOPz3nuaAP8RXITqp76N842oSPKN+NeA7GuYp/gD/rOuyTfjAnHPy4j5nXHbZuw6RuNDxIEiSgDxJFMYf9cLNbFrfJbBIDEFcJ3xD1ELuCfk2cD0WlYIHzAdof7STXCx3gK1ASEqE8w4Z33qhRsMFlgkk1gXcwM6hvnK7xn97AkRJHA62PxVaNtYw8uAgMEcG00GsdHZOsCl4cPsZ1+FDfeCi3IpCSgKUPlxN7qIca3bnsrAQ/NoW5vVa7BnecuJvYk1q3ckkUTdwGPCoEG7NdhsdkUMcYMFvsVhkJeMRd7ru/Clyvdtfbrii6ktdKdT7hbRVaYD59e4i4u1gpDWsBdj9ULYk/gZ8IckSfRsfUL2Jr9up6oTajTUNsbK65mvBQpHRCOyBuoN9g0UjlsJTJUEm2ASwL5E/BjAXEhka8ANjiLFKiqaBqXGiicl1wluKhz5bIapClcL8e3WmSgS3LwAxBsHDH4WeSNOFG6XKc9ROblWhMHrrbnV9jlYiI/TpnecVs74DTOE+6WuRWQL/P/ogQxYjSiAgIMQQ2dJQWOAWyQ9NRHsnJZX1uEEjIXxi25om/s5qmpqd3RNRS8kvRnnhyFEVfy1Ozw08mnhg7P6CYeqpsz+md82bbnrHIcGufFfnEk1venWt+fCtoEHu1IHx5nJp9BUhQJ19BBHnWdsCZegSbQU3R1lb9+9hSGjpG4Pr75wz5VJ8gApPk7QG0KKqshnzG7gcezMtr41g9rZKm1EQTRQ/Ml7XKgkBI9UY94pi7UAygTIHmTs4BdWCLzBQIBKG4G3WL3e5dABwBN/NspswxIR9jMEF0eXShQJ5IC8iTIGwQ2AeBNiilUHqDKWNCMeRI0i5Al4xwrqyVYo2mCUKPxodhBSmznm4h7iYWxY0D3Wy79DVCfGM+fC+pLlMResquQiiVehE7ie5KxZdDPgOYsjzKjuiPUM2CTNjF524G1dj0N6OYg7iLdbd6BHXZ3qbLJ4lE+ncLTZM7TR1DKfSg8PfRxe9qoRORi5hGTkgwLXiG2NCadh/HAlqcGND4mGc8ogIN2JAf5pGoFD6giwS+U3N6sYLtBxCfqMDGNCyNsXh1z1IeQenJSsT/bwA/cqFWw7IWWpXYenlHN8k5MaJuCN5mHfDNe1tL3xi1A0fkSVmrpWOau4Yovg8YIOCrK6tzwLS42AGQsvo3rXkedfsy3M7d2lEoWQkLmJ1tJe61IUzLZcmOHTJl05Eh0C8F1LL1ytElUlfmr1BZhR2qeLGkTjCBCVBtZFUydOLktTjISUOshMBxkujgtLZ8+BZOBjhGHUg0E7C6UBH6xowKqtCk4mApIKiYgMK44WJmnRF9e0W5VCuzEybOtqMtvmT7k6iwuccKl9uZiuzzLPuAEVsj76uFZdjmD68DdCaU3+WNQEdIYFUjtIeQx0pj1mv8Cg0FLEVD1i3m3zL2Y5O/Rfsh2RBwxZoBS42HnK5QaJzAnUFVwTgq4OwcUgxKYMdXJBKdVs4JRN51bE+YF4KIRQzrQ8PBfesUGlAO4XHoDprAGRqGKl/HVox9+JyCxmETAD8gMuwIc1j0TJLMaH2Yig2JvRTkTRmbFo2ImOPYRDXMEwzzfhnk+8dd3Wxo7RxpGs/eZQQ95zjMpwm0YrZS/G806yeB1z878BnJB6g+mr2d/xgL8DT/ebmGN2K2Us//BE8vZhyIIs7+h0Jpw6sEI5TvrKfA39rc0FWtA/lk30FDmH438ikcb0iZQ28Q2xG9QTAPUkE/BRVLjMg8sLlWOhChwPB+I84d+g1q/jVKRcdODM8V4uWsAwuTjQUKxpKYG0yt0HK/IDcR6g86QE8+nXgXcadRgXeZvyKduftWmV2ywC3VCBAxUIW1RqAFDBovfuDN29cmkHfS9wJ7kS7Tv2B0gKLAquKeSE82BYSH2p/hEzZshKPKa4iSp3MLPOkAQYrjp2vvGIsjpgETT+bUaQCUQfTl/ZFtZrn9jqz9jodYAVNUDa0f5WrI9sRmbbBwgheCyqIfGvGogVIELYRgNGovS0+yDaUdFZwrdOAkAGZmATCTniehBZ9YLkRhRyvc+xMWq8Boo0iD22ElZQhS1FPUXOqBpNF2Ic10aqM5H5EvxEaqDvND9mX2ChhsaUOM7HgoVAd/OUqHSzVHO4CmlOJrNU+Jr8pSkwlWjwj14SiO+BU8prcCdQe3RxUyDlz8aM02+ZY7WfDroHabBEdXzd88rmeej8JTsIyhK4Cm1hqbo7OYpJWOCFCarI7YkQZScPGfCuBcNUmpS7SuyYVlkbAFXGUwZu78z8KNY9pWOrEBPqaKkBXNEC36A2SB/+PhmY1uYjW1SEIE/lIjzLtjQbYGnod/nApvuM0CueBNI5lBDf4hMB5mWGFheDDf3HOcP6hHNYZUbkvMHDsCWnpK65q96d6WkGI2Ce7FK0ueL9SGTA5y01d0dGCGKpgWpJUmBDgZbzawtqBbt8MuSh5lBclEQTENCgkOukC+MVD+OsoBd7GL2CYWnZTP4KDFSPFHa3GhhkoFrhCYlcCBk95tVgEB/YbECpmw6aQfElgbWqmO1EuTNtFkBafNHl9mqZrS023LV0a1XuGfA8VivtaUpqpMPIJroGK8a33emmSI7Q9WUVL++UP4H4k22jzuMopGomIQACGVkJSA8kG4tKQ06Rr5cvkdAhctzR8V+pL8h9hF9oaCBks+ykiamkNS92CQIMBr13OU7FpcShHVGChoStsfuDFQ/PTuTYNTdnZFBwnqB6gxZqYeYJQpZePdbs4cBoYhdDnLgpVY/hKIwAAlDy9y1lLJcfujJJmdhAPe03KmTFYnk9wdkaUIIeTbp2I1FFST2Yb80Ac2EyIR7ptnGb5pToaPq055pXmpWwkMjsuVClGg1jUw5kPkIZH7/CAbcvIsaESAk0L/8SLwhr18wSi0nn/RdMCrGgHhhX2AFNi9wtJ1JkWZsrM83LwCeorljpTvAzzAt+0bY9q7hwg7SoIWES1OjxYQ3UBFwUoFIMlALshywMoibQfVAcKfA4pk1hEXTZbTM7B8h9HI2931WCG+l2/uZcLPn01yqGs0NgZnsg3FwJOsz8g71zknj2CN9Ui7hQT9qBl4NiiipLqScx3T2a4pbA+OtwWyQpKaeDZDUTHLyaD8vZpgD3DrKnz5/ZMQotc+33QdZE2DIPhOR4DcV9ugg1pF7G4hdDchU4PO9n6Zsmu9UMeuOyu3co3IYYe9y+z6jcrv2zCi3zO/6NBA0JqgheXhEdWMqWQR9wM+lWCNo2erjXOVRzFr1otF0Z9zqk8LUGiqmEgbXZr/NC7ETOlAB2iFnA34c3+EuuhRXIKL0qow1NGkVt0miaEa2TkbmopqiEqoeIwpdRy/KEbB3BPtgazViXxjPm2Y9CcBPWwgFPwP+MScjeR/07H/Na/o+QsoucGh4lDUA3cshT+HtMwEW2CRVvrCNoBcRXhCjbuvjC8CdTRv1o+ETINCGPjveQHB6yK5bB+16WPq/le4gF6a6I6vtoHVwld8f9IrbhjVq4nsDUcw1eVKRNZc/3MjxJS1HUoralF3aqgDgIOjItCTlOqxJ+SON/AC4EizmOFaaWxalqCFNCtPQgDB/1q95hJvCAKcPMlMtT1+yvXXaGOj8Mn+w2lo85m9rtbLWWHrV6KRuoHJttsBHuLEkW5z5s9yearu1OFs8llw1OtVcbDxcMYStaIfzvBs8PJUnRjAFtvCgoBuFpIpyHxnPRjInjooaI3FUmeuN2cRN4Wt80UJv8O+K0axJMDIod1krvUJizeEGquEWgPmcigeD56VYDbVUCWQVmwJ8AbWVU+i66Xr6x6ay9MmDUkEtxTIKYchAMJCnOXY7kHGAgVbyUlBJksqLRnewmzuaLU476mmC/NIqyrEPSuWx5CrU08qWtDGT1Sw8y5ZA49xacmu2ZKN+JFePtseODD9vEMaXMEkDhR4gTt9DiykX9P6qjA5Upi9O/6DY25VUauilxDa2zLPYSlM3cZkKzBMb6iBgmP0DkAkIhrhpKzo9SOHJVpSMOIdmRKiFLVOds6JhhQBRk02AS74V5WsGJHpn3SGMFLCiFmbCSlUsPgwGBYtfVB/ABbVp61BYEKtUMTTDEUE1ZnUZuhwfI79a9K4S8DYZAJIMnz8EOAkrfRCGFKm2mi2zi8loEWoliLDHIFfq8SA/C0sNXiksNCfUqEWriTut8cRYvDFrino0s1YbpWZ1RpAbVhAwPZleAZxA8GSbm/q62gzrQDU++5ISW1i/zbtkvDkPXargMfyKurs0XHYpDTpMTS03cjNbbPJpYAjnWa+w9cCYttpjUykVL9BeQN9GbZvT/djYkdqVUpBnA4TKzkC4pw42xoFZLwiE7BSC4vRQbwln25CoGClUIGJAe7OXRHR02FaZGkOtWgE7xNL8rY3Jr+RSBPN4sSrjAJX1tPYB486EUtr4KtvHktvSUyFEYVpJJs/Cd8CCfLSTM43Ob15o1ykYdrIaUDsNL/1iMAyjFrtly0L1Q/3iRHC12L/N4D6qhNOSece6SHMsHTIVmOUKSa4F6gWwzFgYI2zoovWH16mTOF/TQ+NNunRtRuMn4no7WAnBzG7wBk3yY7v4BH3P94NpaHIw+wjTo2HmaE2aAqdJ+NrVb/BFtEi7knpu6wTgwhKfPA4HU4M/mCQ1Yrib5NtGbcTb8H4RRgpKhh2yWGyq5DCT84NNidBvar5eWL7YGJQzsIZJqfTOElZSRyXhS+l4m/WiksVt4JziVbG79n3KuJ6Ui01wh8oCyrl0l+PSZOATP/Ip8e+oG/4vxX0KBnelu1c/T1jpvqIbCCZ7dXP8Sne/bgAFe6zIMlD2VX4nf4QdjXrHJZbh4Xj6166ZSaGJJ0sFbdgb+rttOP0AhAUhG6zqtmDdm8b6sMU7eD0RaBlXmDsWBnBDTdBzzgQlNBtnp5agtODYoMTGeJ0ehUptLGo2zUVFGFkS9PSomMLWEPYhmpxXNGloRGDbzpoTYsC6Km/eBXLC+vAPdGApYFXounWc1QMXUtYzX/VUM13b2eIJLWAXemR3stD2jDK1ooza7uYn2GyL5XA9LQvtceuj7HGhPV3b2WkT+GImOkZnl/ltCTrS3XQoXgmEKQy7NdHB5tY04Yv94ULdB13HekoHXG3aRSAeLPM7of5gOSC4ulSSRFLVi4LPFAxBaLWRZVyzbBHxkaAkGU/fS9Ed8kZ6lhYvf/OogGsOKP0Nvlse/dkonbukEwH0oZt49uZRghgLCHke/Cy1ZuZ3Kb0fjVUg/xmVDl8oVJI7IKhyHU3y2v9ZEAGhOLyHCEJMuzq6n6SUUCSaahvXfA8g/fCN9F3bec9ykFkCRJSQPGjzW4CVUaceS4vK0JNlfjqZWOV3f5qd0ZBAKAivZX3zMpovqNEdD3RwiFWiulEDYCDdobA/FotByBaOZ5KPB7Pi0yQ7CRTZ3kKQ0tu5O0ij4Q2nA90J7AUEOrsB+4Cb1io/beNfHW3BzUAenR1DssSk0rM18Knp6uhtKsch3ifORYoFkxElWgLl4pLSfwpCp4ABoASBpnDna8idD9fgzkdCS2fXYIekmnakhk4uh4zOEljM5dFe3EIbL2DdM4LSJlUDMPBwdunqQAKfWPifwiuxcGd8gh2oyKWxKFz2Be2WfRHoz+4LQbJTjflFSsC5n/rQxttj6psnCrUykKr4DcwtgYO+UEFbJT0RXJXMFeem0tJLVrMC53eIWKdTjOIGXD+O2+mnUbttRl7pJMWL4EWpnga73/laGrvOx8SUqKDRuCeG05LYYfkrSYO/lZ8Uim9KfyC41KeCoBpzeRSt9wyWmP0GiYBqqzBnswJSbtSHCSwY1SCKgY2ZxbgH9Belj4Kr05zdCWGA120VCla42V4ZT7fFjZfKvBOM5zLqmCsyOw8xVQr+wileGiw2T/UM5tkcfaT3lXscqLYoF3WSZkiCH0apk5R32EfMUmLGIFOOBosJPY6Dq2W3XYdKUnN/Ew9ixkA2iD7A6WpD0h6LIVvYQ0wCqPZst355xgVXllDKfJdMxdopqx0qhSr9JDpVBOenqHFO8B0M9qYz6FkDH7ANGd11bqC7Xl4zfwPNAMZH1UcYO/zuflSFo478mHab03PwzyoNRkCswYIk9N1xbCvgoMs5pxucCljqAQKsTBZu1AY9OKrDr7I+WtVYoaIpZgLWY9UKzf5WR8U3MeAedXl1JCMSjGdbsWBy43dw2eYuCGPEe7kjYZB36la7GmSFCxx2twI4glJsp6O3R0expxJU5QMf092ihx5tl2cRDKarDLu6yu8K3n5g3MuZ5LbmwMXVYYNBZxSUYxA3Sg5hDDu0ZBOoieKPPhNFS7G+WhA0oLw73epIRldoP2eNTD7WhSIPw3PBQ8TwrZy0hG+pOzF8C60sFbTaMAHdgqMI884bYIagZUr/t7YqWABUNsOTXUg3mi+qTx0tS9flBy+rBnCd/NkpZQdoZAe2af6hkF/2y7q5G8cDexFgmEjGZkJ2WX3PVbBwmKC50PdYYhTYQoVPjxJcXLBOHW0HytgSb5W5EFIa91XjzXU3ZBr4/dV1rYqZOrbEWOxgPq7hp6NmeReBCQpj4CJgGLgxNY8nBqxJbKc+EeiIP7cCRKhq0xfYJ7BkQT3QrRWicqDfFAXt1gLqgk7IFtySHT8BteKC7IRbsxM2ZvMnUAG1fSBLQaypZPMha1DMPR6jgBSzIzs+cxvbzROCWRVd3YauZnWiywpZt2l8TQjcRnRc63TXIiAgMFp3qdiYD497n9Wb8KcQxh6QvopeKDV2vF/8EewAsG0MX0lAzRZQGwylut6cmC0AONaIE+dnC9qdzpthopKdaL2hJ431hvD1HOkwhGBJr8GiuGy+fIKIfLZimybZCXcRwxjE1OfF8rvXvjzOXOGHg2IvZQkMZh5pM/5R9u7XNvXg76ABXtfq03iGGD4wkA2VHCL8f+LL8AyKFCNSxGQpBsAfDWMN+Wg469ejIRMl+KifKBxu/byQglMX1QBe6BNGBwgBQom3gragku+HjE2rAw2fsHp2tFVhuozJVMF9FVwr+b4KNL73cuowTof73TTk7YOWgVqFvfBEppq9T2p22Tp8EA3proA/plsgJp2nuwVcuuCewDZhtu60uVeRK+C85CYO/G/dkN2F8rteHa1bLMD+gDPCkKG/3+ODpx2ECQq7HLTNa+BtYE0wrt9NAHrCFMh1gZCCHUFA7yo8/PgKq++2S1i4G5pcdsLELIDCu93euGqOYH+VXOVfINK4XSXPQyYI3mXFxg8WWkIaF5y+CsFgS3cp/CR5oGlb/l1YY0o2Yfd3nJqx592t2LzoUZ8ewlttY5vjoH+TaAidlc1ppiCnwLZnAZzajdvhyduuy207/UPzjRMdfQZ8mQFMO/EhQWBboA+3Bx9uQaJYuMFCKcdhQEmi/nPjoNP4Zl42yO3CHSILBM3pzQHjOMXxDLDSDtGah81EMyIVM/Mx7PkcEQCDw6zcmlU24gu656LOYW3B40LNMz56PmPBoKzMjqM1A19flA03HUbOfnH0eDXEVwP8iR5emA01B8Vpk9fiINEvDLoQATS6oTC6YYGP+iBWNIwLZTigQc0SkAImkk0MNgfE3F2UYSHFnBG34mEJEPj6OaTSjOoRGNChnw0NdhqGHO7oJoJGoZkAUaEDj2YYMZ9oqzXMySi606rBpQ2TUbs1q23Ejwpw0tgUZyi5bWxgE+UT/LxmFHCHlxub6AvZmyEEtoPEAxG3s+pV8H3DPmzQ97EykfXjkVS24P2z+pXy9O/jrRTU9UnWmfXBmQkuIYAadgeceiN0iAAeOFyoSrHFsnobUA4KsTGrtVG/bO7BVBE1voZA/jKUoGr+vEDCXArtWnjQBH9e7pOsMtOfFxyn/HklE3FPdkp0/Hk7ZUp/3sAyQV6BNz3Zh6pWVZhVxAzMTsfXMjFHUzlviBnLoDHCpEn8kfobuw1jB/Pr28A+W+BI+BMTRsznVuqbGX4txneAnw9tiecv25rh0pL0cmmJurxZ1IUub5bgIilXWvP1CoM5qkeK+X2xIH2kxcLSc7bwFTN59yhlTd3SWEi0snihwmzifAmDYRj/yfib7y5wfcYt7d0HzxCySxLD+ogLxDfLumuTT2gfyvqEuKuckKE2flfZVuBpsiH5K1RgK0YpTZVUwAn4b9mqq7JSS2cWnPbqpPwkeKyVhLfbrgzYhF2Zn5OVCBShJrsyOTdYhbM6jcL0xaI8wwsMVdZkv+gzeO5+PMYeqabPM7MTg9OE3mrU2NXyOi9g4IeCykKF+P23A9EMP3dInGT9IIUjVgY+i6YCZMdBv1r9iBASS0jpoT8fWdfqp6WdP6FuQTUMb8QbEjx2Wx7BNMRghNz97AArzGrrtHGM8cEvyWg2IQUbyc+ScZuOGnE6/T3wfWAf1a8Q+yNKv/N54AmrNqZdX0NwveyzPZiWgmKDxqCM3DykiWTBnSgYWCmqCjBmDFLcE+FjmLXXDSTgw7eu1ZC3QR+d4OdluNTB5uESgc1TECzk4SCOS/FQiJ1QPPEpvGfpMmfkQFShjyZbgHgl3/ZVhE/BRpD+obhPjXCaLBTt98CyQPBX0kcq9BkEgfwXpMgt0tEb+6ZpYKFtMMZqeKiVyQPyaTB2A+KbxS+HIAH2jGyHlJvQDCWZGOkWiANC+sWEwRkanu3dc8he8boVesV5CJpdr5Z2fx0tkfUr+8AmTRDtk20U2i0GHBCQ4aSxOWmmYaS7UFQb4Blgh5CVAPo1DHdrpQWNpOlOQR9K8QSdNNkEEVH4MvSvtEhjjveTSzwOLicW55wCUZI7hEL6efS6q0IfxCVmM9RpHNJnq/xBzD4QHPWEZZ/i9BnWycfTn6EJIJCZ/aHyay8Uu/SuG5rgZJFlNzF4IEgLj3MygFVmNC6bLo2dcyej/1cxGcfoT/dkhP4UkwGWHq/BdNk8pPOgtSWbDl0euVxjj0HT1WX06Su8whAm7p/4a6XTqACDD8hvVxiyg8E0gEcoD+zeh4430msM1UtbZ/49pe8k97Bh/j5uc7wyzD825a4Uhljm91zNv7uv3ohMBxQtbT5srxYYRAtmYyDJhtuVZpi6JkwWSXmxM9i41KrYINikVFeRVhhVaklaBXrWlTpV4jMisY7coMgHXShScj4pZ6b/Js6fNCMgE1swuYTUdmAZhT+DZ09ADCQAbJzESEI0nMMHJLsgioSsGJ4gr0nnSUCoRRhI/ghCU7HVu+cITqVROz0VOEEIjusE8/RO8onAydO8ouvEaFaiBRgFCtMv1DLMGiAbALWF6UQnpdAJ0hCZviE2EGq2ssSOZOq20jWxm6tDsDunHrgoDDqrGpOmQlghFJqmn2uPQkCiXBd9L7IhZPxBKjKh/dsphSY4eu7ae8llSOvYBz8Dc4FKMTdI0WGIM3+kHxyDouSlyzyd19XRAeJmfL8fV7kR8op52ht+7wm/d4ffu3B9dGB2fik4Th5kRZou27dhOe7KasA4nErCbPr0QO2pOU6afUY7sYjQGZTUG1OLaD/xHsaChLkakT5LQd0GQrcDv7NVmNeBGEuOxxEvgs4M0snBZkJAExwcjHSHRTsDXvG8rRFMwcTzHmYb3gMC8OnZ8eYAMZQ0uMEHV0evlVDPnYblGboLP6aAOl4eKGvgnyDbCq8SHQwJoOYCIK4CHxRgk+gVtyVrluNdiaWlOQAqgeD9nxVXbfdLjgjxy1EgC5DUuIGDWhblG4eZIWOgafrr1dEdYJjZtPTY8i9FCxDVCOD4d+Eo9wzZ1fmmQBo2qQK+DGJiEVFjCqQsppgtphYcNGaes48gEHkuuKxBBSySAFHQglQLtUqp3GsdJ17uMnjMDJqlkdh87GCN/jRBvKvemlU3Ml6gH7QHMU50ZVAkU397bHc0eVtW32RC1gTTZ4APBMD94diCK+gd1hHHMMZBuPig0r52q2ZROWA9upog3rj8htaA5oX9aoHh2miO9jXjl7HRkZVjvDUEZkeor0qRDkmJzM4O/R5R4tEnAILl0SZAESOz+hqm5H+4x3Ih5cpDFxpLRCcRxcMZXUWET6OjqAcxsus5E1yDseptuCCrCwVndBzxT4AguQFYiI0kKu43TIHikqBZ6K7bSvjgeTW7kCxFld90W+XkBg8+uB0h8CRq/CmUTpZqxRKLFK5uCfGImRoKGRogXRH4KyVB2CekvTBGKTLTRE+p3mcFaBKPdIdmMhROIV3mJ8HZnmHWanxKFlZ5qVtCp04YD6RT25uW2clkccS2kq5K1FdwK7sPm0awBzJinR+bXxemJoTRYBMwll9qkMnLxBtjkOeGAWDgLGAhC9LwoLRiyaQZgHBQtKSQus26geibPoVfKCbj497TUmyBcUg/o5wb3PKQd68trZsIpWjVs/oLLbuBy3fSWJQCRyyN3u+xnTFxO7089DHnuzwTPZXGBwUgUwEFhWKI67XvdiPGvitQWWKbk94OkQQgD8EOpRi0PRWqYzYbuxFy+ijamJ74MqVIP7Y8moY8JGMQW0AELAGhl8ErxFDLhBMUKDT/cIpQ9Mx4mz87tujW5dF7kI/tTaGRXVRp4Qo4tUwPRMkEVLAF0VtkNufL3gaYbRxbl/ElGPC6ZyF8KQuX6TC7esfGGam0U1bWvRUu4K8jHwmi52ImYUKalmqUno58LUzgtXhhenrUKJN5RY3bmdbHYSvJ/Upm/HUbBC3nXaRYM1hOIcm3aqMwFlhajFYdCdGoxIWz4cQGAuklo1hdS96Bp0XyjpjJO+JeyTvwcZG8I+6VvIN+HUre4XdsbiGmEPHk4kz7Xtmqbwa9aVNdD+yG1A5YOuXz0BbDWjLPR6sScpoAHn+nlQxin1qCElO9kOCBdbRsILIH4yKPNnJyzAGi7y1VXYgIQkzJZqL4ruQg6MSO19wi9nQsvrWhflIJa6+b9QZGV/+Du9ZpC9ShQy3ClsC0dfWa/IFC0ZIroJV4EHZ1pUXQOKpQaVCuEUooh2PyvWWzYdB2MJZysVaM5yuyGvygXk+3U+ISZdhBg1ahtwo7dckSqsjv0qOMIeUPe+ivytA1BEFafqctTCJVbKRgZrd4PaX0OaZtUvF6Jajj+2PbJoF3um2T2PZmmzRMr4wqPj1ZmixaLYrXhROJ2SHprSDcKvu05bQAx5joJ+sBk0PSTfcIujUMmAcm4Aycp9wiaJmB9Y+VBLUd13iwMGghqrvbYUKhh1CzDHZcIOQcJacPWSqCqRJLWeRFLCzFCmA1jxU5LWBuZ2l7O/PJjs9AHZrJHqhDJvyZMwmn0MLKm4RYvC8hcy9WPWYs+qGa1h1l4f0Kq4484cQyS+ajJxwYVPOEw296wiHkCtomJIAjGmDcHSYaHJp59sLGT0WqJeUCxMfP45+NzbrB7vJoG2ip8tQpJNmojOWbQ/9MuFTWqPRZWnqm9YQmHiYDmTLsk0RG9kp6A8cEWz3iuMey16xycKlQIj6I7vyWzYF5gqYez5dCmicQ7pTRZzYQJvkuUgOaEYupU5l9FZaRqbtHGVK1hCbMrjJwgQX/ANM+BGlOYpI3VkcDNoCDQEcc0CH6imhdDyKCGoHsEN9BpVZGP+MHyTIMRLoy+h08xG9BdFTWBm77IT2Doz9UM7v9TuR5Nh+ZEGVcBhcD0jjn1AgA+FIjgUgI9xyi/U68INzP+iSlKQPVeeSusctGGB4pFxDjbQT8wK2XI0MbZRXCizwxy1hc0sROYrOQS0ExjYpJLsJ0u9OjKba2K0Ma6mSscojOtfRk3aG39fzbjDcKgcjHarGIgu5qESTgGM11xz2PIE3L3czOBldD5Qt9rAbRwu2hQcs6F9LKASaYw21mKjl2BMmJWANSvfXOKOeQymhOSrmQ3s2yWMwaQQ6MAnmhGAmYFY1kq3LafJ7+7ZbT5m6apwAvWZlsjSDAnQhhc5nfCwMEFeRx+iTsSEiPJ8shgr4s+kjGztUMnrMIRnJ5o0x0pruTlZFBQaBMYUqbT/7AEnFeKXNyTJ+Ie2w5/fjRqfhxEO69/PFOhvpvrfEHwBWNEoBHkSmGaD2zRGzfqoqZCZmbquakoohXdIumEstaAIoYYpQQhwFOXgGkmJG1sCQQ8/RgDKe/LO18x3sKewHodm0veSJIEGxKZm/xVVAtFKJEGXPB4rP94oI7Tejf+u3pqZQMb18bopBxlW9keM9m4BR6eSDLnPi9l4eI5d2k8tRqKsSSKDK4au2l9ySuI52gaYuGht8HXTIKY8HsvtEdcy17s1fZJmf7YSHVLdBemCrzxJI0LNP6AcYmgk/YzyudJSj2PGx6eZs602JQV+UKXZU5Qy21cd1ORpRzjis3xmZeAbtT4fcjGBJ/H+KVemNceyqotqoiThS5b0qIFBss+QtzfDnakQQsDNulsdHWQ2mMBSuYgv2Xd08BNE1hCg58SXCCGLLgi4YCJ2sS0OImrJ5CZcJqPowekBZBMYqBHeYv9IAKoEd4H1xMt6wtoOD1KmdPCRGwXa5d1w0uLf+S9TTI6B3XypyChZ61LmRAdtAJawfYHluq4H+h3ByNSShXbOll6Az+FFXL8NXYzsRo5faiUVP+5TJi00cnqOPkCij1JfcF/Zcwl0U0MWkDdUnCIhbKNTOItnBbMT/BAI72g/6TPf0EFd4qCp+GdVvqVqTLmwMgfdIzmsGVfWKoIhLiKLuo4mIabXGAqgAplcQbDYztJxPXwOWa0bWUIuWxBCMC7WnKxuEWmqKWejoGSM90Jg4Oj+o742h4ZRZI0mxzTKb7ARzFqRpie9FVM1phG4Pxwu6RLShHBpK7BQ7xcp7DF5bmBNJIGB0Z2DkjE3vfPSroIKESvLLB/EAZNiYNomRS8TVFuz2QwqjeiMp2ZP1hoH1bY8NSYJXrnVDUOfPYozVQkDAg1C1YmDuUGA2Ql1LSyV6VSzPUo3JSo9URpR2D1r+wjI1l/hghat6XiLDjhU0fODZm7tfU9dApLODBwLKbPcZ8V+S1LYuT+H4z8s74Dm7SIYkj/M6FmDoZIsGW3S1W29LQU8RSlsEsIrzOULDA7+QFlgpMg0f3e2R8x0fdGd/LH8r43oJGEI4bQfahLz8AhLvCZJQe1SWh4aPX2SXWiMTBAkU1LIIf6R4IRoLwXZVMqhkPogiIqdgDOrXMEFuwJpBEOyns9I5bo1TrBG0OUo5zwxjKRoy5FD3S2IjJDM0pScYd8m8iA6SLcvQpyd4YUkExb7ryuehCvbayecExkzYtlmSrWDnlo6CcFOVfwmEA5I/2hJQfSEYrDsMALM4b55rYkjfEUitS3sEFIj/4RcVUoNK+SwCRJBdL3aHLKnyBeBAUZwZn+RprWO+LczhgVBiQJKUlnElFnRQKgRkhfYJZgWJQIFMV5C8XaSJdNxSjpKbi5yGHwjqVGIXzYtBMUarC2POh8IDl6Rd+CqK9CoNRscI2MFg+ugfGFdKwqN3pHpZJsXamQqcnTCjLlpk5t3GdksHR84ZoSw5CdGqQBEiHC+k+LCLWMbCIqZvFLFhyKVhy5AICf0DLh4phbJQ2VNEluak0vlkkk8r3W3q1UiHbRRybcCs8ugOUuRwkIU8RFeDY9Sud0soxsVAnlZyyoHUlFuokLwv55MiJA0qZWKjIWmaAqORlyFpmiYWof6Pwg5R1TF52NWUbpBUqcqrhZr+MQBMubjPRr/l5tQCnSmgrbNSVv9HMN0HTrehF8qQ5uD8Kw2VUOfx7gU5pJ691xZjTtOBsigOGC4kcX470Rsjj2PG/YmPEuNaY4deQu0h6/ZDA1pIcgggzTSQTg0mdflkWb2CUPUwYQbPOJA3yKQTVvfQGpZSINzQ21eg9F+cf3/QM0zf+0eeD4vHBcAU42nkCK24oiKrl34d+8cx4/8Vn66HjQygij/gNmKYD0UsVaPLDmhV2RWHA9YHo+rKkMvxZdehhpzrlsD8QrYcDFCos3xCpJdbQls+HJt7+hursNvT2egA+usHTHjqNHaVe7orK0bqButbTeVMlZtYoxV/PGrle1TAln/j6mTaTuzc9w/p8ZPv3krLT40Wn8Zqd5sh69PoxuqG93rMbFA9qRxsY2lONsxosBvUYDRL99m7QfJM17ql7vn5mGO6f/PgBP3eR+AEHzGnpMeCjdK8Y7GN0rzgEYW73KKf1HW0+2B9VOatDxYQcpUPFZDxGh+jb0LtDFJ76xxsX8FCUmY6elkK6cPKk26e5eCrvW7cXZcj+Jhmv0TjQRzRClePu403jUHI/Rp2nmAkX192yM+McHuInMkW9Dr/Bq262pfwR2JbN80lpTRVMK9F83myeDzx12BPpkBPegvbYTqp2Vkdv4e9amSL2RV331wE0tobPZ5wG9OfzxbosDQfc4HVWvmbXLeCIifAYOkS5EjBW2LFWhMT4KLVU0wZ8h3t4z4Rx59Pzg6mNbMad86lHlCJ/er5ZM3C7bT4z/zJgak7iX+baor0OlYSUuiqxcwFLyEzVo8i0dPG7kMyqKEOJlk7kpJe7EEPAzIhYuXJyzcFcsVv5U8dhywmcnAYWPY3a2zCyzorOHdlH1IINbVe4t7Htnm0mCz3dIzNZ79HtoeaiRxlEY/QYHZQU5ejg8jVjdHwn25/lHZw7PDiGPY7hPaQmbHjwdOsa3iEdUzC3q3SSOdrwHiED2qPMFPyH5g5vM7Q+xfCmLNCjszOoEaJ2mcamXsPbIn/gxx7cHWrABrc13GNwNI6y9BzFucu3IfzWBhfEg2Jw1PL3tCvha0kNHFxRRmZRuA4Vg9sp/yJuLfJUAa3wAxltGUyV74bqy6UfJC+j4kA6Pfdo8MvHl/D7Vmxgn0TjkDUOytEo/w7qqiyNhlcqOmP38WTUdg/7RiHvbTkh5AoMommhJGTccQvhD2QOpdrHmWK8IBMdL8zwoJ7owgXGyUpQsMvBk+gcsbIcEwwhPLcs3wu0Rh3rbqj7+B55xpDySBhZGLZSrGlXwtEK8yN6nL0IpjmBVwdqPaHI7W4QY/oOWX14JBriMxRJE8AFLmi6TvOKAlz1HlgayeO6sXT5I2DpLZRigJeh7H2TwjRKkCw2FCo4GgU4Zt1QuhRQjh/UGbCXqBkDSv8fap7urhk/WDNd8kAaWOsLFVr9RKttwB+UU06NPTcfHMgw112zo3MCdmvn/ZyWY4iruxH+KDGA0sIbKSfSgdf0VFR0ULTyPTrCBWVPj96b1rCse4Iixr321h9UqT84xmSV+gMKoaC8Q9QfDGXDdIjyeTPkBWBwjEnzDyCCk/P6cGAGHtIVOBPXMSSf2B+ePxCuXwnv95I6w7FzD6+gDfN57hPq4jztA2rIJNbzRAGIVUoiCx2BpksdA7lwa36pIXKqkBJdPq1y8u1RizQ8x5woitDKKqLYqe6JSmyiBHRUFOwSRQyVAoo1jo5e8onCnoZg9hxQTuWdB92rAuS6grr/+8fFNxiXKZA0LppvO8kp0W43jVbchZFkKSwVQG+V4vkv2bv9qKp30WPsENgdjlpUyOWxisL8e5SiwiCPVfQRKEMKhvNolWTHqgRMQMAs+Lt0PP2j8sQJYyrEnK43tzX4U5aeZKKt/+NbdcS2aji6pLvF158QzgAJ18PqAdghXNniodCjh8L1QHi/n7WjRWsl33c8z/pCHTrq4wSaRdWimUU/iNN3QcGpr7VTYYKqMr22IKiW7R/MCX0fgkvYDD+0Ge4zcpWRX81cxxdxNF2uHTO80LbGHS+0P8cLeqFlvlv6gGlXDDv4jv1deua9ndNsemuZbdf8cgpmS+EbojZDJt6jbb5j6pZnooZu3TLcI4LtpHDoLKy0nHAploUdyDXMWgCrjS+6Yef+cG7MveH6EV2BS3GlpnhneM4TQXiF14DewxFA2mLOtenWgafCMTF75Isg2An6uqCx7l5JzkT3ojGSkhyVbWRjsRhkUH1Bq1jk6mFsQxxGsjr6Y/Zir1b4yjKJinSXnSQqcUiiEjOJSnl6ZCeJijTEHnb0+CbWmmfKbZzk51w0ekMDnb0RToQzTh8LengelaDxnEELos6/5FmBdhKmTJ13hGPD7FAyNoRjBbvOQ2O66Si/H8+fakpv1rRivB41Xo70OXBc9Dg7kuv2nWg8v35Dy+k0Lxy+qvNhhvVMOpALmH9teIPOsM0Rnp1eglRXOkIiPRwjwYASbdDPUTGaig+lE5H5A/MICDst7dJYvsRIdhHB00vzv2Z8x22IVA3Ze4K7qt/RSnBUCj6Dy+KOzZuoK8qS26i1RGfMD5cq2MZbvSX/p/IPEW6Mi+TJWjwUD8JpOCYv5kFo1JzbAaAhn4o5JwI+6SgkP0aOXSet4bQ2ePAQwuGaJRMhlOJaRPB24Vw1/Wb0ItPr80OZFKgw1f5kolf0UWa0DOf04dQ1OuyZaY3Gr1nHsyUoybyC+vC/08OTC2kennSGhGpNx7PBHYrOyPRUtBw31IRrSOgE/MvmHM/m7Xi2wOxqsFJBYRhFmtKGxmOgm4zTSMiDfIaiBuTJIbNmM3l7eaClIYwAuWX0tCghMypKtGL8rcIe6gYYiE5CuOu4RXEh6bPI43kK5Gr2Ybc1IST6ns4IIB7FMQ7KLDgTOQ/Ifj4AokseuWYnAlP1b+k7YVChVaSzOROKhMEqTgBBhj1E/5NuL3XX0jlvqXux5YS7Tn6ePKdjIKvzC8AAoGc83Vic1Wm5Y0N+kARZzZTCROIImlmvVFbMVaCcAWVmBwmzNOiXJUkQirwrFsXv1g25OFJ+VE4rI/XWYe2eM0gEFpIJKpARESaM47HsInrCtWa0Ex/NK1LO8fQ8c8PszmCKhAQJpaNQg5loQ1kLOZ1RluASYgdC2zqBSlQRlJjOpfPSPzZsoAfK880hpaN6twVvGL1h/UY4kFH6cIwS4nSzeSFQPlS7DOn6jisHyMOru3uIwA5Wct4ois3prPk/cAlTRDZizWVwt/M9AOryEut1Hl4iN83i1AodhBeMS3/Z7Thnxq3ep2Y88UP46nBUo3JjANdejcNvCFKKkUlucZ20QMnPwqhoUe+cQWZnhzC6QD/Nd6XjNIKZN9cTOjIpdNHCBx8fxMxuHqnPZWV70BcHAuKk0PI8QLPVdyz2A8AF4TgCbs4z1g0NxzO2O8K3dJ4TKLEdv/CjJ8843s6MvJRFR3m6b6GnnvoG/VjJ/9JEaXg8HZXqC/XQvP0T1NM54o84U0zrqEn6rAOOrzSAf+q4GcfM6UMsOpoDfaZ1U/9NFmcs4ZSvzDO+ZKAiAzBTVyqwRqnGqpbzaIVi/oEb+2gS5tFi/c8d9AsJjPC8D1wYDfeJzjDi/MN3iLge8r0C8kCAulvsG0M2DiSEx2neE2MrEAE29tm3fOAH9+PfAA4bw1o+G8zmjMZh8ePy1fInn9sYZLhM+iZldsn6UNpGYM4CVIfxjFeZe15zUvo0mVIfGuXNJ4Pbox0GG05xLs5w5oJmN4CyyQTPw75o1P3pYjsiCxZarB/XR5aXYn30Ha2+RxaZ2RffaX34iuujb2Cb5wlWd5ykczX4jZbGrCXhGyTSpaH4LfgGHqX8JgvnS2GRiVA0Kpws9KjHaSrKOzHjyBmeMg3Mk57GVUyfb8mkjimCHCWTmLKP9CihcwR7ZhLTMXCmG+sK/TWjdHGOkYUWKhKRISjyK5CzPgzI8g6SJoWcCqWYMptca/DmIjwEuskyAVcL6gRal+GZr5/DoCsDzPZy2SgIXqONd8q7aMAJTQPTV8HHiFOpxoHLWXGIXodCd8D8+gcnoUtFSGkbOcFIW+lLUbhu/lITqjgtTk9vl8rOpBa57TqTKv4G0h4tEObA/5MybIO+Dp2EiMoyAzddsReFo15ApF2Oeko3UypXyLtYICuiG5gmRVHa5qiHvW1hEUzU8BxEpIA+hiSHHQdSpVEzSZBrMIBgNcuYcT7cVyrSJmC6AsE42llUQalhx6oJ7PP3I/OeyAXc5tZyv890BozSC3U4Y5QipyIjOUL2NKMBWMe6EqkTs+uMKKzAHGJHusYjonqdDtWzfx1yluavRULhXqdwzz3XFp15fNV3H8L9w+NKUv2vVTcYDvL1Fq6BqANy34yJIUh1ZVMNm47rWQcokOM08yy8+CzIpVUdJTxg/eid2ZVRS+oK85HDP5ph4OlNTAj8zUuNdgaeoYMk6ErBoFiA4xALUMIRIhqY/0OR2XNd5qwVC25RvMchCEd4K0ENYhCURwyUDNE9h5RhCSzYhXRReQ6i1WQjYB+VJHTO19YHDpr050KcfE+fcMvYr1gJ5aazLiKdH2aK0dNCEMwR02A8tLQHsHYIKSFIXXHRUoMzK3048oGB0rhTNGtL3AYREEJx9YS/5xlemlcccnG56JXNAt2r7LipY8cCGUQz4Mciysy/ztk508Ay6FaBLyxFKRxpQhwQFqArBuiQeSgi4MzbhpB1CVoQXT8YJhRakIS5OxBtoefQguiKeAKFMEELwqAURpTrOUIcdMWpvCqPEAf95nEgOilXT19MxnkVZCCcEQL/Z4bj1MAkvkIBLYBjaPAUorMMV0L+nzETdmBSgVa4b1XdFXa52GoFdrEdpctZ1sEV1r9gWFtil5MZt8/NpXewr6l54jRG4XBTq3HxqO/lWTxo+HWJgyGvW2oUiixyA8Gbm+hcgUyidcRKkhkUqubSk2E37JIr6UMcQpelseqSomjLs5SZgl8FSW0GMbFjRRWvpjODKNx3WrW0OnKpknDl0ifJ1w+PJ2+EMFzKN8gzElDiDNlK6JpmplILFxjmkEHF8n9I0ugVljI7hGdGQE1xuh69MYsomVJYoBumkB9kBDtUVQd344TwrGqhLlmCqwhBOFZVOFHHqt4cJIjyHKUw3jJvetdwsdGe4HCDrlGSgSlcgmDwNwl8V/yMg9Q7wrtJt4hFNYYZpXVbqi2Fj7W0dHqSFUw0lKoqJjYKZ34Ym2TE2fI3d+I1IiEaoQbdIaWpstQhY8JaKETxg/+u5IPiZNhrQKwxCjn2TRIVAUfptHw7zatvgo5+s/M1hxPgiyMVO4FK5RnuWo4SFETruPhYNTvhrROgFGgdOWforbCiOPVdK2tBVnR+6ZwXP5I/SDtj0PmLmAp0utuxk+Rw2sRjtOMg+HbqF10NJ23v4oEdpeCL+gM/Mqf+roNnj9oMutBppcOypPm/m9aArbxprka+MCCUPt49bY7HVp1TE8/gS9PEU/ajpfZX4eutY4QNsM2he2yYxw4zO2NtbPj5o3eheSnoKLsFPX2Xk3fHa/tXq44vdOjvHPDHT1Yt8HXLkxXaUpz53wlqU8iwRZATCQfFjYJJRrP+Tva+0TZ+h+x9FlAySklCHiiMX11omsn+9DKGPBj2ZiK/fih7c2Dqwr8a4R95P/5HN/WBnvsLWHf/uaOQZuGbA4R3vqVsR7YRw/tpA4fYKJWPMmgtLBJQMTCWwXStKhJb15AXQPn3+IMi1sJqSIxsR8hQm8lMeOURMhrZwjaqnpGXcGGRFNK0gQrQ4zlLbAjKLYXyIYsMMhjhuVKxIdMUVVy7xE2hW6cxrQw6JtUiksrqiB38Xj6OJM8Lm4voO5wfPG0cmq6Tx8BGLMxO3tg6JTsF99eMtk5Nn4vjfVANDneZj2Mt+PtE5rA9HtlRw2+GLR9CQBaPveDvk6DVH0UF3CqoBZq2RdkiHuVWVts8Ba2ekAlqgWOZi4reiBGOvOB2yd5Fr7woO7HrzQjfvCOzV6PcIGgiiI9cC+Zoyk5F2iQOfh94QuSAwi44mfm5uiOVmW6JgcHM7cSDdJTbiVFvpAgovxV8IyNcqnakIuiUeEW9hi4S7ou38xY64X39PFpqKzNKzTlaqg5ONZAXfbsfZpPglDXnW/hmdH2Lg/AgtGxTxil4SVkmquh1uDImeZPaXoZRWE4wMKI2TvUYVAYJkqo8n2PGmB9hFqVizAuOMmaoczRe5k4Lr5Cy8P+T8T6CeFt+opGW4y1HuwhQtbG5SAA80To5W4hMDwCM4nisi5GJkBYs60T12a26zlMQUMsMHBKFhcd7TlXGTzNiNbirlJ9rEYUheEWeWgLFQcGHJukh3uLRIWqA+meMF2m3sLustXLcqOiRX6OqQDPS9e3Uk/gtulB+q5RYS4mJKGbbXhUqooS3Vcfm6SEtWoiEo3oH3A/OgpX6kfjwpIyhhHiDA7SZa9vONgAbNPtglIRJ8O1rjFBfQ4wtvp5z+kmvKmd+NLeaOaeocCmfTBrxtsT1h0B6yNpSrRV8PPK1d3N8NTJ2kCWQ+cM0M3ZAHjn72eGBITsozz+YeywEEXLIMlrogk08CDK11c2M+kpjYYnhinSmZSJEoFkTEJlCTk+Ujz1wvspQMZPzLdLBFkcwMDKa6bZNjozTp8xicJEoAuOCUTmE0ukM94JiMsk30z8E5lsaO3n6jLmrAQdDd0HdNkq4RioN5lYkx25yMcQh5rNTNpdOT6h86A7PDoc2cpN0adaC2oxnLTAFQZBsLc8A2bMZgghljjJcf7Y8wkMnSnkkCB7bcKOUA8jYAEXrchM97nQ4vcb0x2IfkHzFwlswRwAkS5kI3R00wE/lHTxGMxgAl4b7FPegVLqnYdCU8+AP6zxqmqcr2LCDAGCBtyLYmWPMbziHAXwCQl/5HC7h69dDIuDhSdQgcTdLFagztWjIxU/4TVi/kFUPQAimVXsCdr31OnMbDND+bUGy1FcrIC2A17XRyKBI9dQKqSJlu6IGMb2xkB/YbcujW5GKunF/L3+UHnzpDN+UY3O8wVPEGN+S6f1vcUKZye2qmeCEYkxv4asRnDe6vVI63K5c7rujGn/FDO/cbhYOKU/U2+c3La2Y8c1HKvEgYJ5zme9ursvXwMOhSLrAnSpj38tag0xXTJyAwH4q8aE1HIWijfZ46dDw/cnEXXaEIQwiBGYoXoiphARD/mh+mGV965nznd4P8kJWSmp7jfyuJDNKw9wEkTybZxZw7+7EAXw0mfevjj7cZIpU4ifQh3XMj0sL+/mjtGUTEcPSjryGbAkbAj+KtKg1ne4HMZj4cUPeYGplwjj8Ec8dRTVgd0j7m0RETDB87qgOYYCJnvsfHZHPRz3rb1Uv1IYgMsb2bMgbZ5AShaaBJzJpGuQJUk4DJxIpnyzLdvds+PXMBthrNqh65GyEhKHHmBF69xHLI0unfHgsM57NA87tkoM6Xfh7zQF2PucAHjhz5oBZY+fMQWxzQCSCgSshLcpw1JZNyMa8k8ctKoX0jJ5Pd3r+nnIt1V92kWd/9eoi9jG6CLNb6CAkke5u0gwyp5vApbZUXBhOtLgDTEHgfbABPkCkX4STUo8XIrWAstkj7jOGtpYHRvD0v3CWG1dKxlS6JbHTi17eggsNvDBCsrKkfPJcaRBp6OMuhguQtFIm34ccX6qNHXm9a1VfpvXvqrH6EgbLGi7GSC0XEn1DqI+Nzx3FME2vTBZOinSly9JMbDLnF2UU5/FvK/lEbzaH5GE62A3qMcX7ZNSKWnIXdGKdtiMhC7Qi/X0ao31js4/rk/mU0gclYB8y9xJyEIV5ogUehjhCCX3PD8owsgYchpypsuQlCMLUFCUvoy8UvkfSUrUE7AvMQqPB+QiLErfgMGpmdjG8VPAnhneUFQ7DavWhpXBYF91qVDedrkyloVwuFhjN1nRqjTjb9cUpV0VJs5dZCWA9omVmO2go+pl5jI06CCRNOxBOTZR1nQtUpMpUt7Ahra/s9mN0jBHe3L0EWFXF2Qg1BwpsluwsWY/VUZr/CxvvRphHW4dd2NkS8rcP5sFC7xjSYtrJFGKggaIK1SRNtsGQpISAxRlf0Pxwn9jBvR76wknO80SWTCLGeB6TvOJ0pAmd8JLevJGQTZ2kEBD+Wb73YBUxDWzj+7FL7JwZBJzcxgOAFPGcjPm2ArLFiRaWVqnQzV2EilMoPaB+oPGppq7CuhWSejYgwtvxKsFdpOXZOdqo2HjpakpTEtWhWYUDQVDzbVx8tM3OttAFSwDE0R0qPRluITUeS+G0QLDPKszCAG2mWe7BRbRbiAOHDYBj4IkkHCZC8REX33WIoKGV4hBBVxwiaN6uRUg3DVrKlVGcHtiVuUKunzg6sHPkhR0d+Ns4t0fpUbpSqBbH9licuO0XLGZRP+4UzGoHBRZnFaItZeBw7XBUX5EDA48ar1AmyuBUgT7PI4aBC5g5UBRR8eTDFRwPDwhLz1BExRsfrnf0a2GeOXLG5mrd8b2I8rdjzUJovBjNLzuo5hOymchjRc18gaZ1CGAYtOgs1W6ytemUTcR1gbgo1d15G7gXzttgBxlxRsqzM43CWuoAHliDLdFJHYD4dXNnKM9MBJfKcypC1lWuW3AUsposHaydwgKDee+azKmvuyaJPZX0GsJSeg1RLwZFMyw2bcihDSpG17P2hAbMd4J9ewfJUfkTJtoTyAeMk69pAoDvTR/2K7zRmEC9Dk+cibVsihm24NcKGVj2ji1mbw6OC3YAXKFJmWHDUm7FAD86gEG2SjNcDCCrMMGhaWeV2TFVTPRiYKQcYUzygrzHg7dmgzjJByZ/aFKI1s3DQk4hgjqedzHCw0mV3ZgUB344+A01bZCoKPTiLcCLCayRXcA3mSSTXbM6+HmZf4F+AjQVabfyi4BMhbOlN3IE5QQTA1W7hTpzQ4wAZ9vxnTyjhBOseQWiQNPdSRR0iIzGLeqkDY6cXDCNjnPKlKaTk6R0e2lr4Ep5pfxf9s4F3K6zrPN773M/O5eV0paTpsjOoaWptLbQe0tbVh6pONzKcBm8jIPPjLekIi0dHtA0OaVJOEodAy1QtPpE7ZA6NhoVpfh09ABFIyDGsUKAokGKlrGOQQNGIDC///9919prn7NP0os88jhTyNlrr/2tb3337/3ey/+/IqBcZvo0NBRhlw640BHNt0eE9df+CR2uwjqJNqrASKdTAaucTBctmsM4IUFchKuz3LlN5sT+QTvJgqEfsb5IgCf5+T6PGqtOphOyCdvGCBYUHvXposeBu/gtnKkuKP6zFhfgg9FsV6c4e0r3vdp1CGn6vjNahpxDWD2b55B+VEue0LoPj4+M1YdJfJ37weM5x5Y7+x03ShwwbYU99TFD9wO+LOcHASupwY5jSTlB+PliSwqa9y0y2kXUG4dKH9X61hAFP4elyR/yGbSlySdDPP5qYBuZtP0bwDY9WGNnfCgUP0XETJ/N56J4loh1gyNPpnmp9JezO524YmqxsDsp1lTU4jAQSPQKpc9y8XMnbKxaIWW1Ur+x9EsdBhJRguonHbEJPw4D1HAcVB/F6c8B74gldFoNhzZXaQCydkb8cBF9czraZ19yEJPnl2Fnh7h+CVBaAVUD+dxtZ7rdQxFEwaVzQDrgmQPQt/tECqndghjfBDzqh0h+JCPSn8BgUZCfFQiiCGsqEL7nxPP5MjktPp5Z/D/T8bIfVrXj1jsXKB7OJQ3DaCovCE8mxZ3tTQKRN1ayIrCWxlpV/hCJ+H6CWKsKc2pxrNWuRqzVW+tYq4EIq++J0oMGFWq/jEpfjTtVufLFrO0/f2lv3CTJlhnsXczr6cwf3LrHMQ9jhgssdkZodaKljhbXtLqf70NNSeGMJ2lbESHB020n2n7sdrojD/xP0TLXr1o52SKae5r/2mPjE9PazVdsKq5eYT84rr5/hSjPdfzonOddgOGkgsktMm5vyNujvi20/4Hb6pwVihCI2982kIlk3yGZ6DA7JBOJNUtTw6GQ1cHtcOL6VaOjrU5bkc8rO3otQtQIGRY/5FUNUEn9ZD/lBY602jAdmRQUDT5r6B3p4q0WR1D9WZ371fcXmRZB5yp7axhDNUScovKvsteilxl419NlRbKjHztfRGSOy+a9SUE8g8dqXMdDPstHWj0l5ON4xDLcGT41npFj8eJu9wUI0dXIapcHPtMqZmP0SoS0RIqvy/Xhqozjl3QMrWJt+i4jzAgWkRtulu7ryMxvMT95hGfV1ajrRoJLQR5bHdyJ0pL4VlIVk2dezZTAuHiCkIs5x1VkSUeRq/Y71aX7LV4Ib+4AuFruPtZ+sXxHW8VX2nqmOKP7fRH4ZQrYmJcSYDz9z7FwZ8ePqDJwzWkbakPjhfmIVUNhXN2AvI9ni59q1yj33e6bRtsgV24r73CQmmQnguLK1wv5KT7FRxvrg+ryQpskWlcz8258oapXrEQFU371CJhS9qTVUCIvmdQ0eOjebQE5j1pC0VplEQFHTFwE4MBYQOXhQDpK75V0UrFIMUQ0BKoQr1nRK8c3+ysm4vaEfhKClue+grR0hLULbqoxfDIJevMAt09mW1wpKYYWwIBSKBy6xWcSUwdkjEP2fHOFyhnRgZIVMJUK6TkjyaroqmaQWHW2Wi5IjPiw9g/NPv4QMWY9SCYZIuZqRYiYLCCG6I9usHbDYHoDIWLtCBFTjbd9R/dmbTYBf12ORjRc+4ZyBB/S0AeFAKlJKbWBPcT5sErPbufEOOhcK7OJHlAUgknYOUwGeLkP3MFvHPabTloKWNI3r2YB6t482iof/KtW+eanF9PlES6+/NSScVdMlXOfbZXvPp0vc9toxgLAdm7sbd64lRu/qhsttgK+36Xvp5YEicxtBadJt/Zx65d0iyRfH+HGfdz43VNLPDz57/Xc/PrXJ7i9n9u/odsMZ74+wNe71i9JdYjbP6fbkeoRvr5lfRmEBUuCRYrJ8igJ5pUA7zK+bn+oVe55cjlaQKfN5XvPKCd1+YlW+f71RVEe5GK0/O31BerYT7JmlB/V5SNcjpaf1uW9n2oVq8sHPsW+Xt75jKJdftWXn9HlXQ/SzOXv6vIjXHbKz5/F5REuGR8buLzz08pnny7v53Ks/GNdPuK7O8/h8va/0N27dBn5/tbZdb5v1WXk+0VdRr5/psvI9yvfWuf7CV3eR2a4k+nyIS6nyrfr8ta/xNhW/qNe/G4uJ8oP87bukYnKT38ujy2WxxDEhNIieymnrDQOy/tNoz9ACDtDowgPpzqoHz7oZQ5Tm12/InxwzAcYgLmEblqFDxrMvgofDESZ1DSwZ35VtNSOH+TL4REBIm7oHDW3y4bOkRGtX+JgC8RYjhB2NB/Fv1r6dLS0iiaMgqyU46KjkWINYi15RLu7XIzzE8OsGwHrqiJtbVXXurh7hLI9nNAmD6M9KxSsVp9iXOqIRlQoCSdn+c1yKDeqcIV2GuA2mqZUm/BDqICN164lAz9Jwg8lJ1g16PNd6CFkJJdSABcvKQUgw5NSABXMQIy6VqKkBjdaBdtenBybeXlfC5QksR7x0m5GE+adCCekiIQT6keFE5rewHqQmbos9AEn8t0jVmjYyX2f2qQ6WJq/Q0YTetJ283gF22fV3g/l54PZ3gfz+0fyE6ry6mRI/DMeS8frJ/ltHtCFgvyW67BJBfj1TZFWuvVGQscsrofoLyk80k8xWl9N/ChbP0esWx8pAITzFJjlQG/wCvsu+NP7hQhLZJyENcEDfzhQuAJrEGcAUveTAJbpGU5z6hIQ1fEzEAEGQGdkyYjlrB3KGVQh79LrQFr33J7Tca37OyNCkKioGEyqEvEZERhjkGBEMH0kprn1YmjDaFtHNISjvVTIoj1QnDH6qt7ITbNjL9WO1Rv5Lsmgg/mQ5Oo39UZu6YnN0I7zFSUD9gqxgy12lw+Q0kV+8rE8uSjykxf5AL706Scvr38Z7XZ5wTLPSPmWkzjCzImxrhEIII4DZ4WLfx0HIC9y3yQOQLolvO4fhVP/Yykl7SVlhKjjLxl5DcmQkhShkMXn3Ojiz7vBovg7FYfMiFUN3qZ+syoZNXZ2mwLqNsj7wBimizpwW6MD5cYiBSbDDgY2GGUYk0lrIkFNCLbQ10UPjcNkJ8PtSzG69yZfui68LCZvwckrHuz1H2TxEgvHCI/eQtaiTOqNvVxrRzy4UUu/yODWdQG3dehXcsOJW12SIVpSH86S+Xw4WD5ilWvlcE415KURLKGm91HBozLDKtwD0te7I6oeoEndltI3uJ0duziKPqT8p6dVg4RDcWUXgfQPRvaJbaL6Z8ga5l8o8mjlsAsVGlDW8L8z9QbnJ5paKArWh7OuQSX6uo6EevYWK0QYGfuDXqQRDlt+KMKV6n2lgi72DiNAhdpnJ67DZyeuw2dH+zdF+wynUxVNUXg14oo6cI1OMPUAqIv5vrOaBQEFuA7znUXZQFSVHEkixFhS8e+dGZGrYTMcea6ThBsuNRW2hqMavfJL61S8xWdMdVenfIRgYSl+eJdc0zPouApHHSzb92bZXhnpFSmeZVNoalU2L+RvP698z5l+3tG0JyptHGXfEz+xRNKCG2K4+fp5XPfy+lKufTKlaqpRIB//Xqc9XmmNFPhmThKd89n3BGKQAkGIQYHpYW/t3rjFINs62HmKs7B79CauSdcekedZKyhzWPpkJjyDnhKXQR27lntPxq5BhGIw5VQ2DcUqNLdP7afGBDLqy6i0WcHd01LUnl5ex2cK0koGvgjckxRloH57OuiEdb1aP5XSOszl9lmhYIOBMlBOcz0FMFCngsVOS0FsRWKYT5770YL5XIhc04scXXtHm5PphE5Ni8Kckhdo3DHkk9+l69HilcIoNucJNRp/Pqg1dRisX+L8g1WsuEqbZR2RSfs1KW0cYqG9nRCLWHuqEAvFUOKI9zxN3qMcIfuBHBUTz0AW3FySRT8WpCi3y/+vDtzsx6YuDfRgsRoW6DFTvgflToar3JyLwL4URjy73gKKutvEhnyI83TzrYL0acQIBzqLzX60EX2fbdQpXhnLyL1JaKh0cLFKT138qA1IkuuDd7/OR1kUW4JBYxFEQ+h+3CLMMClUkxtJQTeMzqxxIxxVAwz2o1deQmB7OGRG5VEjt8o/ODMDc/G5dDzyp0XBIGRfIdY4OtWxA2arQv2frAZjlJCdsKqkXUUu1jyRMq94kWOIbek8exniOY4w4jA9HvMcUk9Tj88T+2CkPD71HNxfTUsBwZL3ohd3sOSCBbpPyhwaAl1VwZpi0LaAJpWzfX3MtBZO3elD4SeIA0cksS2gaYewPwONZVuASjRRP2OHBLEJBxBQrBhewzJSTIIMD9oCG1GEfnfSaATbXYY6mtiz8t8w5Lu8TfRZfHuwnTmAfHiNFA1fV4WkeJEMq4r9vHB/6a1sEKLhvxFVqHDleVPlq7IkBtb+cHUMbLMczV5W8w5Gvg637UT/qmXr1BTFfbvPffu20Wp91PyVV6P0SQ7yj1E7UZxlg73H3LkteOxEakKpRaWrwM4Ig4YHUpYwBeRpeAjwMsJ0epM3BYe70WVE4jZJc+PAV1gLqiyTnM1apN54kOvg4Ko9TH0XgAd6OtqvsfYHWYSxC0T7bvu4DFTavMejLdgG0qkv8FL0KZ+rgVzq8MfQtZn9IbrD5Jh1dzSRC/rd4Qijfm+oICeacy5X45mzgZV2v+C2lyQfdCNu3LrjU4I/XhAU7M8LF0H3uFYvf1wYtIXnSy2qRcw3z4gPLTxeA/1c+C9KKuRI58COux13/Jdy/Yyt5bfH21NLvbwZ9yuErRYMHJ4wJhrjz1cVMp1+2QFjJfav4t1hYpglRGFGcxMFuzZ4JkakoI0VxKFwdDvTpsO3dbW6QRBQhJ5fhzsXAVTMw/aPSuYew5NeU7m9WT55uMK5CJIqFLDihdb1FVIVmx7NMVTup7WMctWbxne9Kp58IqN4PyY2XwspjUqkT3p4mbv48tSlMC5KFlwNS92i1NpjVWSt+f8CRY7S2rKSGegFrE/KwGpxk8cnspidgESvEgVH843gHSACy7ZJbIMeT/BfKtvTYzc5PWwVQXAZXnmnbype+/+U1//PBsjgMLf/v+8AVIGXG6ta5iwKj4N72pvCFUsWKoiNYaOqHKN0rKgYvUV/jaHS4E8Gt/YWJsvCggjMqHOAM7SVKERlWaa4tyqdMwFuqGm8Y3ahYwuUhj1ygumt8peT9jB9geXwl2KP13ZzFnn7EXAPi4zcS3FU9uqX1D0UUrzp98s380ahwclbe1Ze2bOr75llqF2I86Lkr5Pu1/Vkr/C3Nf62Ir9pXqxmXqSXmLxWtV1YGNN7rakMN0/D2VUQYNnmU41I9Vb3QB6PwiwdU4+29WkP5559bb3RC9S93mQ8zELotNfyQu4OcbQIcC3zrzk2x0ooHytqJybjD5sJwzELNceWMspDTHWKqvOsMmycpiqywZxFYZEJeywLKX85KxXlIOmhPDSavwcxHkLvsy0Qb4fWMa2Vu14avIy3vlSqUqVy2BMRfTjwhWKRQ7so/NTKkj7/q4awyYo+aM75n3Cs/exQNbwcD4bex/li6H2O4UPvY621K2W6KZs7isY5xq9aKVrFscMMYC44efD3fL7yf50ojn2hfexaExfh1UUWMQlHjz2F/jn2lPb2a7+5qvHQYDUeavN/V+NzJ6rGZWF2FPc468ShjwHH8bHkUixHr5ECrJz7OC48Hzd8FuHSx1odysTMuCgQIqdezPl+jud26TklEb+wM/ihzeLL3vXJ1qb+U2+bGlmxbeoncIlk2FyoKcKqKC86EV0ldmec273a6Gwzft2mY4gx9IyXpj7QjTeomaDXLeQpKemBtS1cxzl/ybGQ+fA6n/Urv17tBx0tZGo/9bg6qulL6DNrQDJZHSBzbKu38hhnutYzWq3dlwUhZ9BKrA7UEa01ZRE6hxcYYwtnTOE7jT5naZfOrlq/eund9cWQe2uG3DtpyL0nDbl38pB7p2iN0bqPzSrOLkOKd8rQR4e9YlhRhhV5WNWGNcGqkMbV5bT07Kl930a64+TeqcdOBnpb4hoRRUy6/0gH/qdj/6BJS/D7KepUGFIGbp9C9JBubxi8vZo4I93uDd4GW9K3ZwZvryEGXreLwdsnESqv25ODt59E4LNunz94e1WNT5SDN0FTuIFj9sBgJF/d0PKk6c+Nk3yjFzcEXUdsVbViaUFpUx/deE7c0O4EhhI3ro0bEP9SKt14VdwQ2PYpvvGauPEambx83NABElEpjiuKG/GYZvcvbZ+xNwlzax2FP6ZONMXF+MTk1HR3xcpVq49tWL9K2/2wkb9+ZYw/20zXD1nt1q/MmbrsKGAMmLqVEVA3L5NTi8PSBrYaT+X1Wrmyt+rYi6pGFnGZIm68JHbnBAA2ympurUMtkhcyn2lVyQXKMrXp6mVcLlHx+qTTfgH4yWq7FwlXkSPoZtYfMJYcBIaAxLqAJxY/a1XTavHE1oQeJtlYIEHrkSzFZJjMhR/wh9U9fenpi4a5vmiH8ODWl5a+CFtCJtFK3KnaaA0NWg9Dj7leUd0yZKIGWW91dcskKBpVNG3eMoy73snr1hxbWQ2LenhkMnPzqdAUsVg+meEeNY6p1urlk2l8ezDTJKuWT/YakY/Zs0Tu2g50ferz7cpjgjzzH7hlFd3vSI5hi5TWejt44vmyjpG8zCwYusAlG2PdcW701QxLd93wPqmbtuqT4vi1lFs+huBwLHUlR8FXxPEmK4kgppB6KQOFqxUz4DQN4Af+HOblP899vN6z/dO7+en+JT81hYD7HyCDB4YLAQ8cbAoB71ndEUyMdObdCl2Tk+ARn5lSAlC4vmPlD/roYq2Gd/WjIJ8Ey48j7xj6fhIjA0cMhV8IUEZgphkmv7a3VnbDtTt6a29av9ZCwLRVoZwOu3J+nZ2qkp4GDgtJT9vRO+2m3trvdgwLCrzelLTKPPB8prJQKuVvxm3zGGWUf1gvssChITPjOQCJ8EyFUi2UMRZyUFRyIDkkY2JTA5ePPEwIV6rW6mesqMRu97AayXDZNMAmtwabg44FoDmW+4F9kV4NOm52RGzsxGsJkRgsDVYt7vNdVCbwdLE4cJ9Glc8DXF/G5tugqF0XwG1N2Y2PoLes8Kx4Um9FIMY6yENG17WoIwWVNnuq2/ApcivnhwKIG2n61qN3ENw3K6WlsYNCckdmXv9kdH4zFS/xzFbgZZKX+Mluyhms8j52jOZ5a+3GjkLKso9mdvRmbtrYfoUSOQqHTo0CzPRm6gS9tVu3bvz6xMudlYOwpGw3GZqd3UQ6pi4zBVpqNxMJQexnxPhU7U9vmfOs2Vt2sHRbakurUtJHcJwJrANAktEwfgEpaK+VCO9w3pVqLm7f3cBpHAtQFR2tQz29Ft2unCQaUC9wOPGrFTCQLnFpHT48Ya6OAVkYqFVdxAbmV9fVkbeFDuXpI9qvjEBXXJx+hXj9Pg2CD0+J4t3uxBgq5s3wK3tG5379amLBgOcDR8MvBLNIXABTQLfYQB6VZwDIgA6I0Fo6cAufgB8R/HcaWttwyM5+Ud9nV6EocWCA+0kaz9mxSufpKdNlr6mnComJCRDdjTqsCXLhtNoT+2kjFiA6LPsqUoIf454RoRlDLEnodc9sr+6pdlevWWCmZE+BK7pfFW30FPRoy/VUxd9W18Xdpempl9Z9xSvcVy59H6zD6skqDS92HwW9l1bT1m029V/SuVWvosPunXIgkr1qBjpIBFiy8fV7p7e2d9oWJtJTmEL/v1e+4b2iBZj9wb0i4XugX/Q9OuW03lp3Bi15x4SMQwcrENMBm8yU5PpGq++2GW3JVuO00zp6NFr97qnYYjBGaVtb0TupOhAf6GbcIoFihsUGrcaRqFqgrZwIq0gVYNoRl6a+Y20QNjOtMlQXDFaQ6afksll5UNuqSfuKXNyOYSarNuR+RI16ZQ0vQHMzYkGLQGvvm2rKxFSK23eMa3Ed8eDoKIbYuCFAXynqlRLMYoVmFLQHFlhpEaVAxQVPxw1kmRXAP9kxDfgnjXgtsH2I6XZ5VKu6y5AQ037NUTNlxuLaT4sjWxSsn1a8UQbTvbj1Wb+RNRYvLvmdMV4edBvDzeWfyodNf4Lmt+Mxon2e7pkzU79ZEUyzUny5UxE2g9BhzQdVunukRg7f0Hk3dK1ywDYmBcKgUAAQDYn6X6dtegM4P9eJ3NzX+7guUA/6OQk9GW+vHEOKPHySyG7mnlUuPKucvwBP4D+9AOS9B3TlP59bV37sgrJb4If7LJyDH7xACVaUKwvE0+IUnEpXKSyA3/5oFofhQxeUD19QihTD/yvQWjuRPO6V6BfOOk6iNZnoo2ccJxE4/k60cLxEsG460a61QxPdemH5wIXlXRdFbU9u1PZtZ6q2p1Bb0uD6fJESnFo+ua4tMXB+/l1nkvPRi5Tz2iWvPy0T/drxEoED5kR//bTjJDo9E/3c04cmmru4XLi4vPWSqMhTGhV536wq8i3qtoupyMFLlOCpZa+uyHo30cVRkQcvUc6zS14Pyr8TuSLLJTojE7kiSxM9dEl516Xl4UujjGc2yvgXT1MZn04ZSYMb+WVKcFa5oS7j2cqZ31zGhcuU87cuef0zMpHLuFyiczKRy7g00f7LyvnLywcujzKe2yjjG92O30YZScOsvUIJzivPr8v4TOXMby7jXVco52c1cr7nivLwFeV9z46cL2jkfHS9cr6QnElD1MaVSnBReXGd8yXKmd+c861XKmeRRlU5335lefDK8q6rIufLGjnfdqpyvpycSdMuD1+lBFeUz65zvlI585tzPnKVcr5qSZNdnYncrksTffWq8r6ry+0L+k72fPYL8PffogK8r0UJSEYwAb+S5v2t8gOtuhD3a5vQ74dO4gUHSMIbPmgqooFy/EGVzqVdPt0fVulc4OXT7a/SeSwMS3eQe7e/j1AV/rngf9Ss3BFX7kOqnBISNUG9SPRheL36tftjv0UJXL27ScNrPrq0ON4tndD1Wz7hgTqhKzgs4T7uHebffR/Igv9ps+C/cYYK/r9UcCVkyN3vRH/G7/2C/7lfowQu+K2k4TVYChaX5+N1whigQxLezr0H+XfPB7M8B5vlecQT4BMqjxISiUIyEhEDQ+xLVZ4H/RolcHnm/sCv+fTS8vxFndDlGZZwnnv7+bfrD7M8xKX0y/PznjaHVB4lZNEkGYk+0yr/ql+ez/o1SuDyPEgaXvPQ0vJ8rk4YS+yyCf+6ThjL7LIJ/6ZO+NlvWSbhQ9zbvZ/7/HPhH27W8NfOUg0/rxoqIaIeI5tE/7tV/m2/ho/4NUrgGr6bNLzm75aW5//UCV3D5RP+fZ3QNRyW8D7ufZV/938oC364WfC9T1bBv6CCKyEyG7ONRP/QKv+xX/Ajfo0SuOC3k4bXfHFpeb5UJ3TBl0/4T3VCF3xYwj85ieLcyQ+7+Xe0Vf5z/DBefnx28Icv5w/dA8LzATsr6Ekq7CzEyRo4y75sFZpIROOZeJgvacufAt7DmD2iW7MSpfNSuxz3gYOca6WGcgjATkmYQtzpcHjHGhz8XHibG8SHJMuB+Ch6Fk2OcyQyPmnneiPQc4ngpvuDCQV2D0hBgeq/zQGxuNctguuxG29ScSNfW5nng1A434mWjU9VJRWrduZydmPdDY7fLQ/GAUMHi+Cx8VnF1IeKHObPkU6GDTvG1C4KPu9OBWfS19py5O2g9LQRfZscYRz+a/iBdvkrasiJaxDQRk3/XT/2nS7XYPr/0S5/dSA99QTBOl7ZKScqxjeRv5X/3Cbc0nQGgNBghlLpFIBQRbCTaqx6YPGL7pHLhZtV9wMHpxUg2cbG5tHiFT73K260cuDntdhD98azlS++0bRxrSE+It443mrzH5Fhht1O4O3E3FY76e/YNUZzkjJJrrWvqItSISr+Qsc+oQk2FLZcne0q5jIHxsMwFDBUnGjGxFAgih3FDo9Jk8kBRdxwRqbBuySc9II2JR0xFOLlq60vud4On+H+l9A0dhuVRxjZtBiddqS3E6HdRpgaHXwUrYqm3hyu5ACTeegrxpYEzOEt6aTks3HlQW6GJJ3FMhi2in2R4Sr76eCBgJCR4/6hA8KcUY4z3e7X23CpEc3igGG1jhGaqgkiNzCUriA+OgpyzO2kmyqXdNrS3E5JTzq9cdsOOZTu2JK+Y7hMKRHOR8MSvSKwWOvaxHXU0u606DwUOSSsnQweIpcIXqnQtEzj53RB6BdhJIL4UTpfVahb/67HrGSQ17BBqm4cNX9JZHKgZ9Ukk6bmumRk3v4RSQxiI320K1nekXEF1plo8mVgQEUMUS2RibebcIMZfwhknmGEgngGL1OH14lp0y6+qNc9OoJ4QC6s0Yx6ryoKQLBqaTgk/MRcP2mkOWwHIGEEF6hu4QdEK6gKA2VOVDY5/kSZKyTjKLvYhpI2siq7tPhLy+5F3mWPWthWmfQeQ2shp97HWAuBal9n1DKtC1oAep091xWnrG9BSruBDZHuld7HKiP569kXkIrEghwYZYWZZwNwmqVYYNROKBa3ecuwoRYhG/BPOmMgsSUrZK9z7fWrIew3lFSPaJZp+XB1HSZ2k4L91olEtud9b+KmHj/glrkNjz/cIyH60G8T4HZtE3eJ3Li5Nw42T+yunrneeNKte5o7KoyMhoZxkK+V8uyNbb3JEHetf38Drn2/yWCW699LhH1HHJviZJQl296vTwEkt0q+ZgCtTUacg93yy3s+nCO8mmpymaumIHFTrHUCDSu3T6Li4us5duUrLpDpJlEegrtK7jPYbTDxwDIou9EkzpXrCww71Y4xFe5yeMHJHjQl16EI8/FqVfwk0QEORgLfpPzKlw2iklZ34ZixDtVwvpAwsQFsY+Xdtn46Qfc2zwKZXhoZz065Ve6j5dcmbO9T5MSqMM7hMxuRQGC6rJKhDdNbPcCCZnIaE35XzgYu+kqpBlePJv2C+FG/ZgDx5H/M1d3DGnP8Jk4F5NrtrbbX/wuIC1ttIxrzxuxaIm9wGdPZripjFi48B1U4Cv2L56mAvKgqoMA8NAOeRBkzDpf4w4ibmxyqB53kZws2jBTJT5PlucB5KZL5Jh49iaxdSRZUAbQ9SSWRu5GoljWUtr9hz+byT6euK1e8zszGmvRnjyw8/2WbKc/zJEAQxmiEgdWv9Aowtqf4Hruhbpzb/+u7zxSVIZ4M8WWOUCVfbNW7kaJIGzS3JHj/x8/jd+DGbzyvfegFV8gwqgHtH7betIdmX9h+5asV754JpFZ0QbdfeZ1wLXZ9tNX8WTCg+pnb/hmshes5hTSTyKdfSR4iRfxe/SIXmmmQNXCepfXAfqkHlltzydg6eenYOnno2NLgMiixhke1Jq88t3Vy+EquPFsMngZvKF4GQdDYHqNZ9ub3aNq4CJ41+W6RDCOZyARQDR05x/aA3tWwUZRXAJmaucwEVryCsJEvCo4nq6REjGjRxDl5VQMOpR7IkNxuVsw+Lrgo5FcK7WBlb01UZsrYKMxpJHxn1mgYOfQa33PRuLbR22M6HWMT9nLSEIYs7r8+adQ4ZDQT9euMQUmwVPpTa9SESDxY+u8WME9G4skNMQGKHZCFVl1rnM0G3kwKYdTIJJKOrwRqSNxPJh7taQHzKJ44Bl7l9zpQSDtMOlNsEs6ViImgV6vzVdyGMtanZKQT5xrWAkMysjKrokL92i1x/BkYrKoWwP7vT8xlbgLC3annQQEE+8VYd6IR7g1sGP16H/aSbAai5F3ihY5KHDHzUWIZ6VVifT76tohc9xtwdAOfypVvda5yBVCu+nwMudIWB0artlCV1RYHBB38jJFDo1VbYPbyJxQ7botDDlScRy6NthCPjtvi4QDr06+PRDSaSg3zjkt9GF53f6tLfTRwtf35eMYFXCnO+eiYcuZbnTNUI85Zn49+XMyJuzEwz6iy2mIOMDDaYtdE1RbYHP2JqcltsYstiRDE5EUy5U+0xR04qWdb3DlRt8VuPcavuydUYr7VJZZTh0qsz8c6LmBkca53Eyngb3WuchlRrvp8bONi31TVFqqy2mIfvO2t7lsanAWHxsJ+iBFMpqzi+RWbv8M1A3hwGAie8A7ZqJpIePWXwFAkzDZQJxOBV35D2sQx2dU1WJbM4LhZV5VlDCWBAZAaWyQgCncSL7IkvzYpgbF5H7RB77GC8/KiPjbvQRsiz+ZTkaFACQY6b7zFUlXQiegAMGvK1lxky4NYIqvmVXSNFuIRR79+L/cPjQXonuDCyjkhTrk3CMiUMof+YGWUlznXFM1/s4e0iscA1dm9RbP1HTSLn9Ob5yaV95WPJW9nVtzZf/qNqBCWPB4P52MCJbm8hQE5DLVymrnbuGeLmYhshDZGSp8LEC4TARE4U5emeLvyJea/uKQuw6si6vZAPVb3Zw3kRygjddYg/JaWaSJ+GGyiX1ElD7j5b27MCLHhNGfEjf8mZwSoN090RgCY4xkRtDGPZUZEw16XM8B0NtUM6PdxNUpvfJwz4B397v3F0caClw4TzpTMXv4N614LNv9K3Qu4kfvuSC58j4RHQ+dhPtXDh/J+tTA+kL8f0CrH+/Z7tSv3j9G++7KfhctkEFUTuS/panudMKTNVh2SnjCG5HaRK0E0SYA6yFvEriNtB6VTsYyjdjqtBvUtQ1gvGGkU3ycLXl5RHRqt0VO8Ot64f0xvFALIkKVHkbsaDv2lB2AEL8B22Vh2+L38cQ6/X+gPvx3N/XbV4PD7vn+Tw+9BYhwiYrm/yChi2WOPRSYilvuLjENVNe7sje6IZSC2Yr9F4/UoRl0uMHhSq92jbX8aS0d08arGLjK3ZvEu8n1PZBe51VvlGvdzAvj0BxGDs5lRgMJaKWXg39g1AyjF2P+PZ/vMbVOtGsPtQxMNFPEsyqMfZCekpxoYZAs6tDzaQXZChqrBQdYnqho+yLwvgfNmbzcTTnkkLQhEjGFG8KbvQ/ntTwin/Lv8pkQ0hWOv7jBNYm9jrPHUcYYawHFerGZHimcu6VGH+Y88rkYt4DCsII8z13zm+yvWuWEZn7ijDPrJIF+PLsu0JsHZkzwP/+K9ZHhVoZhPWPFIiy3kOYUYpFiB0WJVI5dTiedusSlGkg5kGa9rHEMAUAzCIL9ELCg+V0nNqH2ArDn14/GpCmpSRMB20pEFJnKmCuCrRifNDsP0PnHFiy9odXhuNcnsztcfih/JbfSxrXcMwv56FzsuUOUD54ujRLM06eW8rPQHiZYQHRwVEnfceS2KkMeyeUjZ86+0dwzOZxPIucU0n5NArjGfTSDn3z2f5UEa87oikItGFcDVMiKqonRYFftnjqCCO4+1vAI4xuwRaLo2j2w2Iq4U+jBdaKgXOzqbu+MoUR5pdSda5Tvbxan6vCM/36FPfsbhQF/fnrfflp+35884UujrbXn7rfn5lvwES8jJcBTR15/J2/8tb+Mho68/nbdvzds48ujrm/P2T+XnT+bP+B3p63zeflN+7szPHfock1uVvm3Xty+2Q1BaQIxumQGHWhs8wDFOpnliiaxsSsk+kqalgJlol/ecF2DM2EuAbw0jgrUgc8RyG/D6Xth1wzAIZBQhkeW89+cO2yQaw1BW4Vd7A3eeOyH4A8pS3nUzudlzD1zusEa2C1hfy7tvDsYv9Dvk3i6eVnzrig4el2dgAiue7AvBamPV4k+7WzzZdnhsQQrGt3hII9x+ZfdL31SVh6phce0PfWNqP8KSPdp6Wosho9RqjXuu6O6Z6HTDCV2o4GqOCnEggOQThctco9UOp1Iawi6A51E/z6SVVTjdFNxWdAzMg79jdN4cLOWJ0yCqAJsSME8Eh8CoSAdGIB0gVkyRooD6BwOs1kUgU5R2mrQgdSiOQcmLq50UCI2u4KUSIBFrrH+zySV+D6wKYrGsh9QyMPZi9h7HSY2QEvsefwWFpGLGgoY60YLFopo6lEKcbwoG0MJ6PsaCCtVXcBvQF8yO3RPWtAo5bxU+QnKo6BQ7QKOq8Tu08iMd28re2njzx+5555H9t73rA6DbbXNItTZ6464r8BW0lBoX/2QxIdiAGM4Ax31WVGzoSZ+7Ep+kJCUTpyN2CtM0YihYM4F82oC0cplkjl3yWjpl7Lks/iM30LoTMmBqD38URajfDu4Wj4P+2aCREME7gojId7e9Vj1ok4/6cJa4/153r5qPEGE1HxbZBB9ZQYyIw6RWNGvhIAtTKHSfa34FnoK4wvWrqsLjEukbtTVXRAw5YyN5NxulJ8fDBQslbfQ3mNUrOgZh1HgYYcYZKvSJ9KXsUcmyoSpSWFe18bk3zyXYsw3emZQeTM25rbfM8rd+20tYHj5vdGyQWMuRa4IiVh/NVIJaQUSA55CyXuV9+2SzPNqahDjjL+KjEIKNvxibn33WX6BER1l+c/AwejEkwWmyb5mUi9XlN8/S3y8/pfuF4Stu+l880RX3KO3iFXdfrLhSBkHpGqdCLbZ3sNiGY9TbFMYxuNge+MYstuvsceBFplhrpE+fO4s3MTYvXfY3CaTBXZn3AkhJRBdreNkesYHEk6N60pwggosSkAyfQPCrlx0pc3pXPmWRXKNYxBuBYoTLSbBCcH2y/AqCJsQeijR1jEAfzJSPw9RBVvJCuCFygAok32iiDfsWiRJE/pAgXHa7bw4XosdXUCdfvpzmVavKqQJG6nMAWHFJ4GS9sNmKyK0BKZStKE33RQkSqj0Opem5rQtZGmQpzgr0W6Bf9brivpkMI1Hxpd0Wr5tZM8nS8FNB7iC/ytqhtHwEX2bTpYS+oE+XYqG0T5fCAx4Vxt2DrCd+Zuc1N1fkIn8ek2sKud3hZeZiSdZ4/VLMw5YomhUYR6w+qSCjFfwE14NfFDFj5iQN5CgfUvTimevZbtsKvHWV7/NbvZED4KWf4SPswuSisFQVWODplriVxNBGyjgyTbqYRv1DlAiekkiZcOwJYDOudoFfxzXe9tre+PU4gvOtIk/tN1a2jnksokoG96UYUlfeqVZ5LpULlhs3oqBsZK2M4midr1va6G9qu39Qg9gdK9p1eCpaOFPd6rzcQ9XrtdjH7WiS2FUleeBodKn8jHQybn3H5a0ruIvjplz9LPEwlEzuqiHPsLZsoVGXI+x0EQMb6C1WK4WdMcwV/awYJjPfXOP+VEUrkGr8dZ9VTdCqoRzh9pNLVqD+a7prl3mkq1V+/2XdB9LGFGOrRtsuH/xLLrImdlwUPJmCx0fLk1X/s1x/pRaOOvPpCjtIRT0ValjPpfRNooYbVsGVIPBvzUS3AFPzmnVxKTzyvISlB9fYAKz3smMhk/uSmpxSszge9xKj1hM8cTZUq/vW3HazVrSACRYDA9AfoI3r45z4aMKMR7XpR3Vg1M9YxPqvLazabJOqugMV9lrF+HTB1w103ocrFWWyKeJXEvQaGkRMA41qBlTMtBh3ISyYCSOWjpl66BlTF95JjTuBBlMkgfBKKgm84W+3v9DJgiYNOMEcd5TznP6445uizXLI2QPI2Mk9OUaPlB8EsFv28M+5OUbK9yp8rnhGqzsdrtCUu/snbTurG1ujvDNO7eYHkd9pcktpq9ZCb0Mlx3u5h924yau5gYA7m89rtzZd0Vasppd/0lQp9KtGNrd6rUgmmAuWLF6W3EL6VbTeYiIQbcSx9uay8zrdYP3jJ/LSTeu38IUTK7LpvRop69y6n0i8O2S2IJoFMbADPra4R7N+gizQdXnPMXkLlb/G5TEVQDeAV8n8DLcAEpamcUWmkjR+0R7CIMStdbV3ELcLHoJQCEn27dlX3B7V3xl0Xw5NpZG8otgJTLQryLC+F7zmdY6x6v8y8pfEsT3mZGqX/1x1oPJ/vlZYWscgsf0WrRor4QNpUDK22OZPAatoQHtHVP7yX32rB17kXzh/xmyz4VsrJHahyrhFqozViHF/g2Ll6SoNMtkb66BqEPiR03xe3VVRXJkh4Xw5m229ZUAW1sFnbJHEjhKpFUiQ5+DhhpzgjUrIRaNxbAnzwB9rnscNc+Yk2Xd5hmlRUoTO9WyFcB4rDis/rQ9ceB/6nHpF3qa6rM8yNCS1y+3CQKWSdDXvHI2upRqysfUjM3LA8QnXGLh29HH3cKbp5xA8bnHuEcYpP49YmI3SVqlSEpYTvN8XdFNioW+1+rRmFn6jf/INLB/67r55o/oGYDyBsFvSOp9jz4riBdnrxZvb3feO4WHscwEtNx3SSG/ku9WA/vOSdVpor03pceRlscq8YXZ8J0eE9jxektt2zG+X4lLjeSfK8t78bGdOjY6rpQR+brbDTfMWeXXzuwBsqztEahsDueHHOQ4h7sYe+W9/pTcD0foKm0hMFpV/okQsgcD2dm6Xn/fWm4SI1eO9TDjeG4TCI/1cKRs+fcp1MnIV4YeL19lC8fq5ot4fNzuCXohXKDE8ODu/YXYs6zsW9YWfVNqHndCbLq4vN+v64r0e9Z2s7qD2WFzfsUdZX5pWieTh/ijqS66u79Tx62vcB9LhuG0ejzfs6XVwvIWe3oT/QpzAh7P4AXuVUyw+JvOwyPpDY8Da8rK98k3XtRgBiK2g7LfAs6A0t8xOvGwvLO4U4Oqdqtv8dnsEE2tFUr4Y8pca9LqzADRsFmQPiSjqCodEqD+M9hwxVfaawO09OHNGRoiWaG9pEH3QPteObqltijLRX/2m9ROdrbgdt2Cc0rn2pbMj7OQKyEWhpnmFI/veLSovDvRY2q/ld/ks87XXwgtZzs8fUtBWxclDuGvFE8WY2ElaVUTDsb3TYh66CSCNSAZzHS7kCy1BL0rUfM6mvfMggwe4YuBscFZlYdq8l/YAEGJ2kpyIcOtNzksAQrCN6ISMuFBjjZSXbKI/FI1irYGjUbarDmpMhauIktoobnu8z12/d7vsBK1r927RwlLxsy20bmFawx0nKWXjVTv5pTO/XUafOfZUbl2pWyPcMlkIUCrx9g9DoPgD8Rgvg4I7w+EmbmGE9rnfbtFAHcG5eWLT3o0X7tz++8rEDCg/3YYzx2aYRKC1HUrjpr2DCcfVvK0avYlX7NUvGmI5qnYIBta/Ky5pnN8ZYju2FG+kaTwwI0xhhwDzaJodUu/C6+OBwdN80c+v2Ms9QRN7GP14Z4QFMEkBUeGI0cLwEa0fn23NCwjk/l6LSbNHVIMQCEIvaJGI7hTt4OwoS2uwspl8cVIBS1zKTFRR3WtAa+gRHqGadr47EEi6k6heUI+8sPuODjKXZMlvrDZ8Ad1MRFOhDccZy9pwqWRSG+4tdVfNtSv+BfuwwcWkASVllDyQJE4WXxoZ0OAs/EtrcA5Yg/PmUZRWZslyRGKQMlYAI2E6VAhliN2vRdJC6rHB31fgP9oIF2FocR1en/ZENR9w0jKGx6ce82lZ0X8+xW+5PlFRF1rcMu2a8N2h0YhcKkkiAcO1bocvuGFfLHcQuGJNis4joUfR5u8rwDI0raWMkbzvq15w8EjRYVYeaz+CA0hCkFmBdAXbKOFHurpQp1JfwcsKqbOunq2DTluIgKqboXLHYNS0mDz6YvPZ9UuffJZi1CXdqOputt1y1JJqNuLAN37bLHDNRa3pKwapSfbPbeECro2UK6yrsvkPvKcqj+Th5fuk9u3tfkRnWx/Rg/O36uhEBUvSzfIrrWtCP6XYC6XNUNnsXBH7B01nwJnHA24EKo5wP/fG7VYF8cOX/u5TE6+d7TDubyjnbn7j9tdfHx/m8w32Tx7Te5L9U7qUiv1T+arBgvo20qpM4bXdPUtWUb8I62dxgSMVihfOdqSl1mgu5jtiUdS5/qFLRBsVrqesEHGwl+9KsC39cDCF0JX4onNpJ9KHdClIfhl4Hl4Mq5SMI4eRh2HS6zOOyHud/cdPitIHD3WhLA159Cj+XyYMalB8BCPDUaEQsY5D1OJSaoF5jtl3K1bh4me0+wkWSOIO53WVlRGiuQ2vqApVwN2byrFzW/s586bSckGkfeGcwugL5VpI6qPC92cpeayPaB33WrMvGWlE2GIAxzyqBz244L36sPNGx8L+kthdFVF4NgV2qwhn5Nw3Zowmk+QomFznEkjlAMYys8oIneczPCHox+UhN7dgDWyVRCRfAqEzjln1oi0TPZtTSA18XBukg4AhgFxuLq/bOJUWt2nwM1Ce149icQSN3SHaMKVpgHseJneVac7oySTdkkK6IuZy/C/XM46YTY7D27hH9olA6k3DoeJUEno9067B++fPLaHzfH3Qr73G2uLDrSDfM7eYyfeaDGz/fRqO1EljdmW9q4hZh5KaDUFbnQKPYSbSS0Tf5KBKfzgWR/4e/tDAFidmuW9FhkkzaiCgCf4BgOxDh7nb8PrntvaNr0vuAV3XTFe7RbTMWqUfzh7ZPw5BBsGpN0nIarCuZyyCHXer4Fbt4XebvGBk7/o1SIfSE7LpgyaJWrX/kuled08Ve7eC8De477o7FQGp192SfIPquyBC7ke8Bkndo2oOz8KoHdEw472VzXx9vn18+bIT9PM92M93hZyrlBPZixCkUcPH8jK2HAVuO4jX3+JltOVqKWv4FOI80SkQNenldErzZbOrNn69fQuwoas2InivUmS9C7pQpZ1qpF3ptGBwKy3gFtIKZvmHllilEj/WmEvcO2nj5M7eaninKXePWBiVm9fu7BXcq0fkqKAHGD9bGEZrsBJ6GpmezRuKJ9KdOYFExWe+G88jZrzm0fM8j/ZrHskZTPPoDpru/JhH54dT3uPOZkNks6GRzbOXyUXVb+Qi+YRMLhUj2rxYEYMR7fEXpRdFQZ3xhLIpIpukeHM2375cjQgSb+RijvazO8/RIvVJBLvK49HUunCo+unBRQ+ZPL/fGB848OvuDy/3RpHpskD2xvh8lUQmPhtFIDbAZTDLavnbp7HFUgI0QDdLA/TwiHgdtFweDtLJKJre+dcwPvJSPfvDNGWygLg1zXPfKec/IQDBYJ4M3kkzxBjUAbLLmIf+UNi2J30VLOnFJMFFlG+xqSKPVM3+FlFWuxNpqZE+kkryWjUkUdQ1mWSaBTugI4mx8keYcoLKGMwnn/RmFJSV3Dq39aoobUgXPiubqdLkYa9yYYdURJqQdvn73yYGykbB+Yk214cgUyxWqzjJrZm8c5Fp80VnjzA05GKgDVEviTIzEXLa5HygJMFxQ+9RZ4mAm+wJap7OH1FGG1jyyeV8DvXsQaZWofAqChsmAsFNSDABOL0iZQdhwCCiE7E+irjpp+XoA2LLGNLuadwBJRXxF6rL8v2VYVe7f0fx8O9/HwbWTrkVD8aOFiQLaI6o1ersM2kAYVpXs7eD8OpxxhFJw0yyiPF6aB7Q2VFmWDfKB3+sK9g110alKBzPSielXwg6lgvQHum1KDkeKrJ5mBmxWfLRLPlollzMh6rAQMnHVHJviMJ2tDmvXwuW21xaTdfUKT+AgUQnMnoENA91ZGiJC1gYkajSHlUtwLnkcfiKwB9PVw5qG+cIEDSRKhOpueThEo3uNheIigGxoikNHyh3P6uG5U/hZRRnVtyhUi2HCCEB0SAYRuEMKdtS4gnoQ5MIN8Mhha8hZxh9Bh+q4YeohQHdSV6xiMrNRkRwAs/oc8CFM2qcbsQ7MMgi+ntjFQOiqG6jghJCTTuJSo4Z1QAB8dHCtbG4a2k6ahMJ4Q5sQr1mSkoe5a9q3odJqeCvVXrb5Gu8KAuJYoIXroj94aoY8jw7iL5UGruAmBlDbGCDnx1TY1gKU1lTEoAryfg4myWp9QTO0CeK96ehE/pNhjAQrST/NqkMNc6r5yx/8ZxFmMHnmKYZi0pP4WMQfnzSNAXUjlasqriqeV3ggMStSqzyxjFUslCv8yjKO7GkvCglodB4DOWdGFJeL8q4XiHjh5VERyqxCfeZvUWuaoutlOSgtEAvXRN8a7ZV9NI6WkEfPZxlegzElT7LNMThYpl+mXbJX306p8xwYV5UjmARZvec0+75O+Nx8j4sa51HsQJcJApbQzaOdkzKVh13RYCWHtCbVepzWwsZIl8d0MF/rg7oD+QBHe98Ue1r5V8Sp5KHYTvmZ6CKn4GgVKd9Hc2HPCOs/SAo7T8TBKUPi2CVY/e62kyujVF75mh5wG9iqTstDrjUUk2D0m+gHqEzcj0iWvWbqR5RCynp6npkKaPAGRR0vEI2g4KiEZwpTLQX2VuCt36KvPRa1VzD7cBo2OfQkGozEpHzxpaX7TDI+d0BMl41VqHdx8UYwgQdbdXnx6y0MTziphrySDRVgx+z1sZUTbVY01I3VWpaVFaQINLyqGAq2yzC06DSrSxNZDmlmUpapXHNn/dMs/7XgfFmkY5tDNcVFX9yEaGEN7CMafHOAP5PMNceNJyDCRnCCdS7w3gV/qJg/prYQcxtbR+gtYVR4Fy1YwcLFD1jQ40nVfc4GCJxBb/NtTesn673s1j5EDa1Lu5XCGAKslRABXMFak9qVcFF0qiDzEL4LQTbYLxCd0y/CHoBRClrKZHiBIHG0X3lxm0vAZ5cYsbYNbEzaSxqI8pm4gVmZNBArOpsugU5ClAmhEZRTJEfXrtbTbiiBShsDzTDlI7BpOHSZUEjHPXY2tBKZFO7idHvRY1o9lBoGWtId/V7nHYv5ScTBh+nQt1FFeIl3umbFUqFWVUh8lSFVlYVWrlVGGSNCiU3hVC6A1vIxZztJmaiCkEBwpHgO/L1eoxyaqGnHtqkQNWhr1FnuNtmJ8xrNuViCZce1ZFyP05+kRv6isgN2ycmfhVc8I9wMr3khhScnsgLVqmEjbeIvnXVzSLrpgtW6hNDkDZ+uLl8mzMSl9vUSIZCqAjToeN2gLJxV1iDpIZk6zwgoyx7534TH6gHTOctCH8oSWfKL59b85Wr9I4wtvd1H64yaraoHuNDGj4rkQ6kiwtDGfuFUTPGQmGXypA8QyCth4Tf3eC2Q3JI5vJbDQPDOZtPVXKOT+V7NN93JD+BvTdBD0j4IxIuDjUaoU/aPlneJR1WTR1Phkkd38xH71E+eo/yOX79+u9p8ssfDMYEvedX0lFb6Amhh65hIRzOB0eQg/Zi5RvGPGGO9djJ+mw7oUKGuv9t4TNoyvakUWdzugN2vygy4D4uqglaaKK77IKYsBRykb5cLzDSwPvrE9/CosLq4SgsNgTBBVUgf5TMp9wlJoXgiHChK4tC8cpg53gL7xXkErNmApMJRzojhWKlB0oUI33S5EsONenEfRIZeBxxUD8md7z7EefpivfWTaXdUeML273Jsw0jpXE2sVV0zRHAHExIxIFKeu4Ue3ycMNO3gRkRkl4UTaamU5NBQe2mdCu4cY2dFOsqMkVxubcFt+F9KwB9DAIKwqlDwpxbbS4E3vWOing1jkE0p3h6Q6BfT/wfa7CJ22z/7nW38t3szMSEuNDdinPoXhtfRsuDIN1IrDudf1u0gntUanuQRVtGEnZHBwkqeqdL0K/cJ3luFYswXalv3fdeNnLA1F6p9QmfJ0QKEsktXGetBKHttc1y4RaXyBUmE2/GUAg5Agej+nQy36f0krd3dfsUQuE5azOKisComq+ESGysaJS5PpfCMvV0LbFSbSZTzIBMSfXjfbVMKfuY2VGMjdpIexhGGReiTqvXHxZCG337dnFO4hl4uz553S4+JVrN69PtjKlDv6kzJZLy0komRRImxMrdYAnxHrW1C5UkWePFj0bldk0raGhOfFTeokkG5hkLqueNzWmw9PNkzhm1ogOUzWh9D+ShPuBVh9esIOlxo8nDWg1EmgIPm0/0vBq1POQGu4fiUhPokjSXoviuI1KxliAdaRDspmUqmTQybkcYv0bK1YJA108jDiRm7g14A6sZhCAlgZQaLmhNSAnBdcs+IOY6Kxh9gKQdY5iDAQFeyOS+I2saXQW9siYt5SzOjvabnzbQhQfHrYDT3ZcCeNjb/NYh4nS8tWFx8zO7cX9VdPHwZwSIwYFBKAINEfxuTiuYUTxiOJ84gi/Gi0ZBWEVUE8Vzs7BGTRyDPeEqyKkka0DcnWiK/tUqcHHrlzWMQ/B3heDeVy0oPjr3HOIxIFniRDRnXc64KxJHIT8RRyE9EEijoieq+JYWlSnOX2TSrAa6IB65W14fQx4RjgNDYdFRSDqhfeEB7jNKusHHUShKHF2Ss/U4pyIf9vonnplRnYwiNb1Fak2ySG2Q10X26RMftJZmM8xovdtAGb85Vu8eU4M7sDzaK2khArO9iQwRFozn0pAVygNIeWFDZMcERErtcbyNE3rC/sY5vTVZ2OuNczo2Tm9CAvjUJHjYli4W6SCR0gI+ojXnATl2wc4nkR+piW+1M19eHMUFZN1lWoYX7z8j5WGJhUP3H23IVKs4kt4rjF5y8OcBFIvSEKt4oeWwQb+5FHvTDulCo5mkd0pcoDcQm6yTtf6j2bYp0wh+J8SxWKAjLXqPpvwzlfx8TECkIMbvVIPA6t7R2Wl2aLUL1kK3D+5Fahn5Ehxcpk+1bMfbawmQfe6Q97nGmyt2RnOn6f31GKBp1UA93u2+ovEinsDCRS31JCpkLf2oTJZ+Ak5SmrGGxLN7SmP28DdLJOKrlwQi7vvGBCIeyliRBVxLKlV/5b3z6lo5qGU1lYPI3F7qjoNhE9q08ANqqKuqWGvoOBdhRjUf1SBj0etzInqRvINFUqhQqc70Yvmk0Bs5hkaLilSF2ldUBau7GGPU8GvS9tewTP11aBZGUQCn+kuRd58hA1a7T2MVGk//Lm90Aj0xWYK9LrXqAJXCMXCsv+r4WJirzqQHg5XzmusiNd01LfcjyRG5sDHWix9jWXumVwYJDixxdnOUs9LYjBahBXOv7aKyuheqXVORorsAhz4xZ0EZD/2RVHYsAXPWfPcmtVISjl45DdmkiGwmpmiysfxPNiYsz6yUggapsNcB9k/8ckmHIidF3tdUmFB4MycUnVtN4hrHcTNbmGc3ljgWQnEaGthDmOl83il/btaBO/i0KK3vrn5SIYq+T/QVBEN8ZR2z40kzCibyrL5XUQjKT8e08eJdEb+kGcbdySJwaDVeTAZIbHhYgcNpWGPFuOfaQ/reWWwn9s5iBa69szR3G1vdzEhsr/EsMlD1LJukn/UmeRxnsBO8bvCRx/oKrbRGxLoPzpI64qVWdmrsRsBUc/CO+6zZGLzNs6apSYTsIhQgd2JqHFLBoagwehDnkVgX1X8CvekrEybddX3cJZl8bZ4OPVpa1X+M1fCZclFR6X95fGSc0tuV/jCr8nC1A2YS6wS0ykjubBrkcrur9Q55HJFeSKJCcdZplccmCDr1lv6DdoUKzUC1h7JE6JRM057LuxVZUk6+kNO9Rd1hC0e9w1bK49j4mM6WVqzPjBMzU8srB4Tm/caf2sr3gZVj6lqMem5llOfeLQHOV5QpAgbbqus3kQhJ0Q2UQ4MeK8ltT9Os8cCQdskqVx7iWOKm0G7IEbQ4SwMhlg2LPW5kGuDh8VDuLK/VYaBUW3TIFlLqyDgRWwcDqVbalDjpcpjqXjM7QftJjqTtTYKcWp7e9GVoeSzPIqtZryMdfCW0M+2rfYnLal9yOY+zL0UxLSvVfLs8cbz9KIQelucmRy+iT+5HlPeKFpTPkn8UDWnTXuVZFi0gs77VWv2VxgceSdHVkWWoML4k0bApjiIgwBTmLu7elgG2CZihoAErZmJWnQVD9OIBDo1MuF0Y7VND2V4FakS5IAx3+aT1mgqRANKQQrcx3Cbr0cbqkx4+UhqGhKETkIEitPBI4fdO9XLMabt0mnc0CmB4sCb1Z7oUqBSVbCHoUR8EFtuTwvklTgmnMbtw+CAwO9TFHvSJsuAxLxZtJoWPaV5kxrd0/2miMxmlnyM01F6/oVLYZd4LN7HGnApvV1jHL9DU3G6sbQolckR4Giqt3cDPymHbr9cBG5Yp7eW3i9BBMk4ePu0dLI6LqgN0NrMiseoAb6imYoqeZJE20Wqj62cni7NCFRLh8v2l0Zw7yAX2VaiWjm7YX1xigq2yzEa9Qbp/faTXLtGbxNietn0RPsjg3qf1aRjcvXbl+QLqBe93or7QpBDHkASNYBYKDZBKnyKGIi8lWitPyw+KBJOym8CP2g4vSDbrL86vDfCxLWmCyriODT6YYTQmZrghv3Ss7TiWxRmb1scZptzJchtLpKdAb0x6rVieI5HIWSUECUPQLhneFFV+bzkVwH8DJscOnx4D9hRzha0IEoNM3XBZaUh/qkqbHqiqdLh1X9z5L1Gx740PuQzQI9dG5Z63uEGy7vgmDG2aOK2wuOKv12+YV0XDvEp79Z9IHVR5DA6p1jCO4yXLQ1Rd/sAQ/Pusl3Otazdaf2PrZzYWvRVbfJwqnmnP904sK+7tG8NxCBQ4lxuJLvStnkJ2YfR9TSndZ5C6TGd3Fv7DJfK5FEhU9RU/x7rLXxPVfY3sHDBcPjXM88+C3He8vdoeUNMNmWlw8qRcgT2rKVeki3ZbNuJaY5hJpeE1Zl1tXNRM1VZiLS8uTD6JhAsV+UqDTgBe0h4Rk+3cFMe10kXQlaiy2cVx+iV/HtH2w3vWr1Hg19lAAPusAVAV9tFp95g5Z1b1qBi2YBkei95kVfSJ+HVl/esauMLj1/CzwWUmXHSEfAV/j32GNKBtwpW69JDj3wylbuF8ZpHAkG1B0J6HSW1mNbRm8KWDpQ7om0U7aRgl8fjAhpvyffoinm2zmy8sZjdPCv793rPFq9/k5kaEk45xqF6yKaw1OboFhwxcsl2k54zEgHZfB635IRauzGmXdwKVoZoDbDEvwY3RsTec+ESHTnnmvcveMTW8PCgkMq/MxadB1MfpYv7V5DY/YrEKlYjCfjnjTpX78TU4t/WZqXWi6Lu8dcw/nNv6KzhGvmYi9GOtzuGJZDYKASfEEzTo1+vN05IpagxANr6m0P1/2Tv3WMuuu77f87jPcx/nPuZ557HPcULGJIYBjMeE0PhOGggBnMEPEl6NS5GKJnblhCgyeDIzvBwjWkgjokYtkKGEJioJNWoAp6XClPxhUYpcxaGGRq0pqESAqimgkkq+TT/f72+tffY5Z587986dcUzbOHP3Pmuvvfbaa//W7/2QCTJLzJoKpd8myM2nh5V3I6tAhkevwikN9KSCPmqGkHuCB6ow0E+QfTqtARJHONlkn/7aBTg+eP8T6fVVyylCL60Q8msj8/Laf5Je+3m4qJsY70hQxSD7H+mhy+x/TqtEFNKQ7ufKjdb9PO/40hdmCVYp/WCsU+5+WRaG7OeSWIa3SV0gxGBsLq7C6gKwYbjpDTseXiBmofkWzGOkamu8zc7aKtRPqa/zqZcdAiTAyLiTfDOFOz4gMBhDnOE9xAC5eHuoh6wHklOlEOhHVIItkmGp8qRm7XpUjPM2mw8lGUoxrITZMkLJam9HcBXkrPjbpOSGdrOJqaUpmdUxu9V0Tn8RRw0qCU2DyqOFV0oDm0IsJnWJzFhijhao9JOYIlUnUZP1JCkGT8vBXMGzSsWRvBttLwz1m7HhU4p6t00LkeOTTgGmCjMjylO75mA3sS5Nq5fcczzaMxN8zOT/kZzrqlYWMOBztssYFEJnYHFd7xgqg1qvmFAX2BuErYzcavO0eKAwocoIneg1WV1Nv0WpU45gnWGFjm/dfbXuA0QkV/mNlf+9+sLpFSAf8dal3lGQYhG6mb3ktG/9VDnlReohC2zJU65pW1eNelE3a0ZksdM+261jmmcBC6NvlTLe+kjGW38NMt56NuBDt5Px1kfxOmbfnfTWXcT2xCslOIB1ecp1Ga7clj1Gd+MFF9VI3pNYHNVKCATvgE+UUl3XOF0iw7tJh9r/ktqq1lKgd7q3WHqovwyF19UkxemCAxKf9S2U+vlIg4TRsgjOvXFTF57Bh4HQYDEqWtbMHpi4LhcrD3JrUsZa8nkSF+6IORgnjWBqKe9KmxBsj0iySj3hCebdrN+QDeHKfyKkAqE5ze3WeLLPerORAbn9TpD51u3BNv02znyrHPmpoo7qxl5MGSyWQQ8LWp95vT2WI81TaSGk/JQctAogtuFlO4UTuqTNrHwFM/G0VK2Ud/7tgZmTjbMYAg65Qn2/EmBK4nP1YLk+Q66oWWdRsPENDKaIBkkceFCwbOCf1DM/eVZ4Li4v3NqcU2ADiiOZEJWdgiprzsaczC6qTSXMC3RivIlH4bIcFQjTTAFf4X5S1LzTWW30EbS+5nxLJ56os8YqqpqEVIHi8awN5OzZWU4h0/paOg3l4Cdb1o7o9DNqDZ3Jczq1Vfbj98omV1vBD/cb7YhzAUx/MzydHICg2IeW02h1lULLLk4kfU4cmbRcwEWr+4+l+42qEJ+YbixkTmcmifjwC88D8ta1cuVZSefcBYIaunKq+cyHG9alR265Zz+M0c0EwN58ryxNgxQREBcu7hl4yUIdmZ8i1Fbjnmq+8BEhEC1ju/vPbQ2c2XqNgLglIM5VI5nAVTbXkp1VvK9twFxU7VCkKHvfibqy216DFBJi+2sAZAg2plKVfNxqWHGYPuis/HYUMTSjhEZJCeCYRPKwSrAlkCs5a+gW7XSpHPWO5cuQm0OenDxkS2yDn2030SZCnwbvr8TNfTbOonbPHNKNNhTSjfaSZocnXpqtvPLCkz/d5qOeph/ljqCXYdn56ySGoODxHt06vLVRLG1GNqU7Y9H+R/5q1tKYJVzMwQdU4DYCvG1qaagJlsBpD+40ZgUeFRNhHfdMQc6nDclngmYiHwTJoAhB8UwBdmTfR77zeYKjpB/QNnuVhLy/Ad+MeO8SxwEyfjJQJWShbrc7RJMtR5I+wa7BQOPO4N7a/V6taHCrL7TIztwSB0c1YjkSL0ooc4Y+kJnNwHg1K2fdDNWLRXjlcHu2G7DlKBNZg8TO2UmUIqTycpTbLh6d4A3rlBJokX6mvSkmJi3RRb4plq1NbgOB62Q5J0YID6+ls+3HOr0lVYnVSmqoFKQzRx56PzlK3gbYRt3S5YvF0v3EReVawuxYltauy2mmC5qlyqgSaEVJcw3byTOM8Ct6Sno9qpNu0YlnvrdxDuJH0ozhScb4ZehSeFohtSCkDTZCMuTDSL56CmZX2PF7Xy28FwmNnJg/qIaU99OUySSMSyoTZQzmSY78jvetLKheGl/kyPRs6A7oQfLDWcyYvKwHueDJRuXKVPC08wut1vxF9JNkDwLqydSR84caAJQVGfH+PDAB0QWJfYptrBBIfrsLzHpa0VXVc90QPKyZ2K0WHU1zOa1qsHBrxXLJ1JJMaU77Y7Ho+mebhUfHM0NSHiVPg12lHr08OO8nsRxx1JtUtn5qiv+LI3DGnB8pmu9WF9resqkLcf5tm/3WD6qO8z0Um4YafH9/VhmXuPj9JCBKtS3s2ErGL3Il6eiiFEXrW5z1uflu4INfSilFwJEsCcUiRqfvf5wAbaNGfXLFc/Pvvs3H+Pydy56rChE3P/66qam77vpJ/h58XdH+uNZF5gUxRP/y/e9/XzHzy+/vrxeNB6yKZyfD5iin8x1ikIp1U11XPC1WUmqQYJ2m7lbQzuenCNr50GJr/tL0xca7I+9fJ6cIGEnNFhlbHftGPrnIrLkhj9WXiRENRxKiL20Fgj68AZWzucZ743g5Ha/eE0ecf/2U55Rm6RI6jcQifpR+muTTBLFhNrnXxhRhEjWetmiuHsarvya+8+PpBgqwYI781OmHsJxwVw7cM5AprvLO5OvnSujJwqUlzwJQcuxLeYiSXOkpQQWZo/I2nUS7oR9+kXwCmoyTp+5LbK1iL9PjAW0jvblwPJXWTIyMTP0lS0aD2ChqUIFShMzFNkML4L+miSGIneFkepGcS7m+WZQvE0+s7aNXhIuyhOfS3mwOTIh+GnuanWD3CBAJNyMdgoKMfQx9UEOlEA3ZCTwo9HjxLIZzoRB06t5NJFrQmGcVic08lLBlhiQuR7e6ysgliEgg+fdUzmSr+02bH+v0VnIoBXgRDZ6SFxgXBtzY5G+UiBhuuU0E3Z65Ds1Inrm20RPz/xtT91KEJdQAyoMqrLgUJNFY2AxhTJOPKrIJzS1RsJ/A1PSmesmzK/dDKCCOVnJ3L/WX38wzpu99+9udQQ0myBDOR4JGayUjlAZBxLAtwsCGvPxaamiT9aBY+dZ3qGQvx/a7ab+yVSz98vun3aPT/Rh22XdEMpeVLu4+MY74VY8zNG741Tqc9XbR2du9nXGDyPKO56v++viXLl7snjB4MmcvclRoCRzaR5stIGoPUyJpIrzsyn4eRvagRAJJwbSlanLbx1qjVQsZxfkoDM/ai20j8dDGgN462WoCu0B3fUjRGvytGEW1tP2wBGIJ8BAOaBngcy8FhMY7Ixw1hrxtnbm0WIjkRR7PxRWqg6bi9hOHYF/zENs/xYFEqinJpomDjvQusaXtkCQu20jwk/cpzxxC7n2h1dl6Wpecl6CC6z754YQJruST9+aTy29OHld4WAndXZWnFb9/Wx200J+9XwbGp/mJTzDK62h95j4Hv7mT81J/5n5QHhxaXH7+frlsGOfB9kuCC6zz/IdTxbvnmKZJvRK+sgVkrR5DeanktV0EtQ4iGa5qcY/OUrnn5xfbjUdxfKDgc9CJyEbnmhsMIQmLdXHNC8aV5WbDZ8ckXGX1HVsV/yS8po2+CaB5MHhyLeRpw5O2nuKNxVUlpRgIxtwx2cu2EVv67Rr56w1Souqjb/9FY/vu7Q6numPhWnewA/IdVtYCPde4AwtVvsO5h8Gx17gDQ1e+gy0tyQNQSkXFy6gyPvrUcqvlHNFSXPUXPxE8kRYp2HGYuK8rFh/FfKJwKS+iecR2kuiuvrbo/Nz2hisoletmfKMJbv95w8uSG7rRIG/PaCiiQaH40XA6Gso5tzxn0rOWTybryvjz/LR45Xien5Yb9Dw/LTc49H+wSmPPa8XzMrj4uTnqvvrE+g+Q266+tlyjCoikue391vIt9n5r+b57v3VkZZBwxzdSqtTMhtKeaSHvf3AbNccrp+Y+uC39fgSLzp3fXmhNbf8VNqsJDyxmReRbX7uZ9hIjdNNIh69/JGtZXjlVpJFOXf9Ijjt75dTpNNKdg5EkTF9zJDkopJFIDBg5//KejFUFCRMwFa7Y07KukJ6zQVZ/NbFZu/a2cIwGEr+z1YNi4ZD1NThuMBVDqw32kBmxb4GI7Wrb8J5Ms7sTViGO21cbufHpX8vH7d+JrRR3dfd0lyu9eXfv5S7X0DAK2Mtd5UoaPjtb0vt5HSMEDbcERaQZk6WgNHFb00FhZjo/0W7OXXRqT6jLIk0wMGgq5IQqhEhS3Pc4+y8CndLwPt6fuXgh5/H9ISc7Tafti06t7ETGygtcPE5W1EgdHD1So9wMFsv0yk4sTFopOGp98Y5Sry9vfd/bEVXBN3zGnLz185+HgiN68gL9Dq9w9hJsNSfVjK7RQrUfpZhF3pMrj/hbYmlDM3or+vuFdxccgdhiXnl/lTJtPhIPW+fTvBBrlSHvmzJPhnZB4BsKP6VyhQyzOGR3VfotpMxLXqxg2SSCqioLiXff0/1hMkzphrYO5E2TnlTyvXStM98inf79JLDeRDpFFJV5A0GKGos08MTu5q9ba/wJqwN/yGmK/VCiChn0EwMypDl6hl+7+XOdrwL4lsRoLFEexXZHXqoHv7HoD78FnAAVK3pHHpPfdu5Nm53/Jk/L5qMNvH8sWNmpaGuW7KbSl29x6tyeAgejvzeqxpblLLaiXBSdxmbGO037B+bU+0e7Is4Lw3qcnzYETwuC5UikmWp0Vq5DpRYk+6gINs3jNR9BJnHRln6gXQ/mIIWl7TVb3qR2gZIaC5sidra/OeNSE8T4bYxoehi/jddMDuO3vGSYEV8w8gOCcroVe4FeH3kLxlVNybHsl5oxWZWJMVNrnrUpw2Ax86DNpG3qkcm5p/szVEnR8acbKjYlHRyXjNmclzmvO8DWJ/0PqFHmwI6zReqbQ/6lZ5X/0EW5T0m23Wo/lM3S4E0YfJmRwyJgQr24/VZeLrEHJHkpFreX5uYXOotLyyv5OOgiW7azocjKAM2TFq6y6sk2q8l8fHs9ZwMMkzifLq38H8fDokFL7wYkCDdo7d1QpAYtvhsgrFp9DBIBD14Vv/DWQhhGS6oQBelFfXw+AAowRw04bH8uv7+hIX6WwBA/S1iIn8OgkCbjp7KR2Q0IU1Khfq0cmjN+dSGVDBnatk8AGw4yV95ZVgRJqfP7Sg7eiH1m9GLBqr01A8YR7VIBjpIXTR5H1VearjOIaC/VtrPIte18jdp2SXJ+7Rm/dsItzugl613KbhtV7Eyv2Znal1gqyTYQnmrTZM1VbgdQ8ws/cfnyXYpDCh18V9GWylBOeYetkxF1+XcpQ/FOMoK8uTeXbtL/HunN2d3jwSgQi5zGTs+RDU6SxaoGl+Yj+jAflRhLx/I9pKoQn6E061J3aBYS58+2HiMH5mPv1qayC03OXOUsU9f1FPKMNVr4qj9KLmCvVtKgeEuPLQo2+90sSmtoUZRsrpjOkA68rkUJ18yEShSI6eqo6eqo6eqozxQJl2O66CT/t3SSP9Zsysl+UKTCfJi2F1+AzPNOHJchwWa2+ajGOPv1KhYTsbMRVWvbM9GsXYG9OTYng7YpVP4XM99gnf5M94OgQh2vON8SPLptOhsV9xPrvd623GpMuSiIULHC289eko4vFq6xNf+m9kUWzU8qF41SCCRCJPsctWa9NUMhJFhVXyGRof4/klLV2Svmo82cujYvBoi9h15K0xJr1D7blflCqbg8rlYKM7hqnASLSoCxc4+h+5AQodVg8Pe43k9z66OfjoBTudF86NNOYUj5EwfhRFKstH4BHPoIvGMASsoWJoyTv4tLNvzA5cIGLD/dRdSC+Ssxk7saiaHEVLE/6y3I+326ska+7WTRKpclViXWq/vzw98pr9bnm5EqjrXCdhqFQJWzkMgBQ11kGsSBwpF5r54q9dslO15FPyo9oqqJp6NQdvZDlsDSAD3KFmOf8HllPGdhnPhc8dso6SJ+OzwEaElQ+fXvkN7le9+utKnGw5RtBsfKXNv91aZqVVphdDsaWJL3qfVXmpK6XQyTMqPp85E2SYb0Gfy0bNrb+lGXA4KRzgsiDxXcJ5XARQ94vbIfzGH6YnrslXC0T8HnKIFj2K2FTm/e+V7nux9iP+j4c5F/rBzWXEKH5a+2qs0FYqY6n55vL19afbRFiAxrSirz/qGalV1C1dFqT8/M5mPvgPbYYSndpZWz0XBRIWBSMVrMlfHq0PZmMzTqbYxWc6q7UTu6GInqv+1FM+78Lx+37+4dLGY+1usVsx/t9e043FvamovsKU7XLpcH+/4JjYkO95TucB4a7h/rerupokcEhY9Al0h5D49CH8niKErfgx77uAag2EZOUtTzveXxWfc2ioPOwSvkuYEJEyMbzhzBxBzY/ub+seIYOqXgYfT7eHEcjcG5xLOo5URxIvUo/PtkcVI99B+jH8Youk6Pr0ed8IkGb3OEhi5dUsOR4igNq4yaGo4WmzSs8djUwM/txUaabz5u/2IDIUm9/qqBRlz3c7LqkTnp+pmcrGfToR2xgKO6JZBIsmbKMFVk5cNqohhHE48kFl6U5EhiktYThSGr9hQbtdjY/m7bB6wqTt8QPai0day8snUrLwSJjgspkdCR9G8pbnHVe3TtxYcflJuEmr7LSPoWSTCYxov+hTNyLSnkUFgUvTDdhQE061CTI9oipNtVdxbliHOIRdsdQK6PAmQqJQa/heRWYDcSRmzejf8S77S9wjdNgZC8XrxXgIuAET1vf9Y/VqUvq1nsNQyEKyzBmrPoA2sZ0kq1iSemI2u6mHdqyaSf2r6nf7A4KAjzdxcwHcygws9JoKJeBozk1hiOedP+rjLf6Htj3o2vKKZHqnpzQIOPKezNxxThnfAxCdiY8DGnr/Exg3cSHZKqZjFYkz+Zba1dWnxUUrmR2vqukNqhXBJS3JGidpwa0ojOWKwb+I7cI8Zpge+E6Na3N1vYjzk05cEoazicoPwgZPVffrC/cr5P8aqp/ske8ouMaKCKVWB8wTlsZaIlS5GWZHyezL3TFroa+8z9g1wRjKGGtwkFVlLeXduff60Y6ocMf/y4m5S6agD/ulopPb9xkwTfqpKI4qj9MJCp4wMgGR3PgVt0vAuUouNpMImORe+Yj93ecR+neifMOOIWbVg8BA47IE3eCc+rURwvDgCgAFz/uN+hUeDZZYRYdj3GBSmwNsuu4JH2aVoCMxeDriAUO0geKbuCUtrnaMFLzEi17ApuaT/AhY2y6wYtD0eWOLl5G5LXsoOuROHWO2HXtmbJ4SnEF47JBysvtqFNcBDsuMHu0h4Sgmx9g6rQUU8wInPKnLtfJ7rASJUBAoVk9BEoZPRjX/28Zzr6IMVYFNsbfTfEFwDUeHF9m3SEZsS3ZIT4ivFtC0aLjxmfmJ9q0ZYGfM7hjbA+EOjzRnCraBXTUG9NiV+H1X+7N9UvtC95P60dROu7eNOTRfG3OazzquP76mA2AbDCLJPWpVmsBgLT2q5vfx13+pHb3+0UuDBDBflKpovFB4slO899D97f7zr/UeOBZAozJup0PjzfEgsjPxbv9aO72usHd8PAHNWGJh9UMDBdMTC1o4/SCzaMKQJ2eb+4kn5L52yemvCEzKJItQUVsPY2sSAFyNk64MSydGNzcoTlMoE4FPronkJjZu0MLdy6VEMyjhSbZlGEjLtg+E80OOCtwx2ZVzkNKMCrbL9u+x5msxadIDWJLdHF4764Bjz6ovZUcDW6eMIXN0w2uXiIvRgskC6e9MVD7Ppj22fBBse3zwJGYnt0FLuj4xFgHN4m6E/1X9CfVW7+U1Gode7nZJ3nn9DJAZ51Uic4ZAcp2IFVOSICL5ZDrMqhpKE/kFgVkIN172JNxKqIpRFSEmkTqyJSJ1blSBC52cSq+FtC3SSU8AVE5KBusuqYLf1icDe069sjSadWPLV8h9FYcae1nLj/nL8jQt0yeY0yy7ajhquWpaUBpwJ3IU4F9m8y5PHJJds5QkuFMs1SaV0ug38G/4ijRqjEK1cqPzgVqCicSh33AF56k0Bwz1wLIMhqiMEAPsRn2tab2BeghNW/my8h1CJoKTmRcUgQ1uNzi0VdB57WzMjsjitx+hB24dB3EzuinTP5u+lS7XfTrTt9t6QATgWhElPyoblgSjKievGZkuYYU6JXG2ZKYKu1TrtnSoYhypR2AlMCkRxmSmiYzJQc2CdTErZt0ZeDgE3JlIgHBhkNMSVh9S67ZqYkum4OMSVhDy+7ZqYkuoLKKkxJWMrLrpkpia6CePAPTImUamUtrwFT4rLNMCVTWyv2E7EqTxE3wZugQqkwXWyL4HXOijMQ6UDNHbWOI8+/2BFV5zL3Y2VlZYDxryjBZQIiQIwYf16wKOv9aNori/KnwyzKnzbUsqE129iRRTlrluQwryLEMOic9082UkTn4GBSZ+bJY4R0TrK3taXFvAU/8x3Bz3x7lZ+p/utRAT3xM2b7tJbIvVV+ZitwlPkZ5R0Y4WdA7PAzzXcFBhlmZz43g1N291GUG+zyPWhkYB8m4ISSoVEEr3kZrOVywQucsg+djLerVTBylI1oMLsH42iTuBpAUVTCe0EJbs3aBOwVsFaZtfEOBLUHawN/6KOYF7ZEb5FnrEOpNLKwVHAuqyz1YWx4vyePC4RYscx4NHmD6tqRYrm8JmiNa3BAXDsKpcjXDrAl4xpeiVyT3iRf40q9YLyIAC19y6a63mPqxJiwh/5JwSXkFP7FT7IXgw/4Fz8V5FahWk2eFwwJAp09XcLsmRmUJu8RDIkYFfmkLJkxCYYFOw84wmmDFfst/kdfxK4V/Yi6d3vCKXfHdxcGOJSNedf+ztADeRqRgyPpNEKj0VUd3YpGg68evAE8s756MKxOBcVXVJyfMqfxBfNal5B3OR9593qksyLjIyv1XKO/whouKiU0P/2VOK3/Ssqo7PRRsdKwUMm2qBW1JlzUuh30+WdmW7OPrhHSmvZd6Tux475zrNFcf6lKn737Dofk0JX7vPaijSDt2KdijBqiz3iDiz6juE5KgwOOWlksDjzYP3i+f0guB5uQvDU5ywP5clBYlXcC9BkH5En0eVhlMFhd3qlCnWXA73cydZ4fVhkQ9ZVVBnZLhzof8XYkzguqjDBjauy4L6gwnoqmvrMRv1QsJM+yb5Y7J5tLgA+vqKfLiUGX5Wemy3h4x+UZ010n50teZ7oMNxWXW6a1qj+qy/JB02XMUXG5afq6IGoqXOQNdiRTU+qcWcSfDxGf/ANBRnHYLScq2GzGDqU5xYpIxp+XjE+Wczg6bpRwr5TnlVt3I9xPXYbcVB+BfjzWTO5MWkOb3lvpZWJ5afJyR1ngtAzVXq5HGj8U9arOp/23C6nTUVRXR1HdJv9kpR6npvJjSWPC5GyvVRqY7znA5tv1qo3t41MAo5YCbLcpH16wTs2myMy0MsWZQs4Xh2PTs1oM87sNCKPcg5XZ/SABK8X6g8WGwmYWqoI+EZJyjV4KyvhvE2W0F/AeKCNCwh4oY3evlLFUb2QqGNLFEBWUIFFSwaB6hXyVki0iqOBqooLCCWFhCCp4wNvuoKngEhgMOSrCq6rEcE3EcPurTF3AH+okmhTUUBeP+KLkaV+UPB3kUBeP+uKqCGhVxpcEBT30RV2qFcyEiQ9vPyks3IXgcSIJ7ahOJKtv6gTBcZjiibJpC4miieKJkonihfUgKKAoniijKJ7wtSheUD5RPCTiMYonKXnPFK93sHWXv7OwZPkPybikd0jGk+XiFeTioIPx3YfooJLUlHQQEsHkDloEY9G00C6hXBJEFlsUjZc/10dNs/3VQefql13kb1VrO0bjtEaicUHryJVWoXE5L8fVtZuaoOLJSFE6nqAiFeQ25lKN2OZIntL33uhcFVfXZGf+g5nmzKMb+FXsgbDbhX+EsBuHXAdhR/AOwt7JhP0UhP0wX3dNKXTYxUdATJmwLxC7d23CPgSuw4R9QYR9YUDYh8RuEbUkdi+oJ4T9qDEMmhwIO/5TJuz4EpqwQ75N2OUPqxBZiIl2LETvSaK+/FRn8zIuSc3TJuQ4mrmZ/RvNOJHY1GOiJg/UaBZdf4DoXQi3cx8LTxwdEO6FYTFYdV8GYrBJXjkfu48MBN8554xPgq9yZoT7WeWWsXXcUfD1E0S2vSKxPrTFgsXy8VMt+mOCrMbT/iuCrKMIso4iyJJAawmyl0XR57nDqEirhyxua/+7T2P724I+bwrnmD4vFodd35f3HJdgx+izosuPBBbSupyBPCvyKJFnlEmJPM9V5NYUq5io86+Tqu8CLqA5EillCNE+cUqHxRQcFyR3w0VQJDHaLUtzcXwGO0HsIegrbIFmanQihNH4LnQ+RfO7N2V/SIDiEEC7utKrfK/KCK7TLj/+uPnvbBpIBvdqlRmv0/mLmebKpaVHA0fs3gmCVDFVDOF37Qrx65Wj3nqo39p4KM+9AaTheN6ty5efYhqOymYLen+qiQ1KoHwxLSaWRMDF3INSMC+CjZaZ+EoEbKkQFEkaiA7eFf8/MBlWkURZtN1kCUMVOje0s0YCaz6eU0ILIwMbstC5kQTXSOGQj7JN6Igtgl2asvmsOdkw0w4bhz0bjoSzATaX0tnhaJi50G6WHhKbapIFweQynCjUdFh8BZyFjGGyXxyFudC5WJhN+Iuwxm3YzKBzDCaVnMHiNhInFRY06YGSSSszHym0JJu9Dtns5cviRYIvKyDJq8kqtpovizUR1lOISBe6rctrHNNlfFOVZU0RU9bxyd2Pr9nZWklV9dOiVZXng4/VK6MHhhTqsdLI41LaN9+URHGYGGYiewJLv4NrwMEJ4rVeyRag9JYD1Xq5irxYWsd4QX76jZNroJSMzoDnpM3NN9o1zPlG5G+Ez6JCe6d1IqdtO+l2Op+eaS2hE8/eR7vn5+s04t2gz2nbtYPHV26ILFyLT1QAvjYVdI6zDnC6KMyBVLMLWzxs6ARbPIzr9dvixRlmtfdKUntbCmALhm3+rqQOP82eCbW3zYBswaRK7R0xNQz/puDb9ZWsjhZ61yby17IeWqy293Di/90Vs1hSe+eucjAQ102O2lKOcFdprvW4jbKr1P5SextDJHnEXWUpkNpb0kh0hacfs8UHEdnBFm9MlF5sJVyWlDZixbCqzBHXssVXBti1LX78QaKrR7HFuyEpupd3UHTHV9zRFq+dB/ic6y8z0rhorlahFaah3poSv1CuyxJ/NFviR5TIIsbv3jMxhkudSIxlKDIx1olxz3eYnv6tTSnPx4gxvUaJcdyYiHHc/J11xJjxOp2PzN58Ytx90YnxsJHlWsQ4iO+AGAdxHifGdn+pEOMjOxPjQ7LejBJjmg4mypuJsS3rCFcVYkzTEfDGISwvACwTFCk+K3mVyYkUZ/NTWPwxyNQQ4yAhMQo9eIRmVBLjIMWi1B7MtDpdHkRyhvVHLLVcVNLlQbSmMI2naGKcLosYd+uI8clhYqwoeGfsq6G+q+NfsbeWPA7GLOs2qkOfJ6oODqI6sBF4dMS6J6fNpC86ROOh6HdrocC2/q7lu0sgHaHgiXrXrc44BW+LgiNHXYOCv3c2KHiyat9MCg5+qlJwMuNkCi50Iwp+bcN1hYKPGK53oODXNlzfSAoedtkgoJg1MwWPz2aLZ0nBw3Bdds0UPLrKv2tAwcNwXXbNFDy6ynQ6oOBhuC67ZgoeXVdKCj5suC4p+DUM18FNZ0Juzx4R07Mio67yei3DdWWAvRqux58X9Hzd9DwbrndPz2sN16tas53puTEbY4mmVzuPGa7dOch96sw8vWMxWx/NZusR4v8vIP4Xb6gkLisUZEQH0+/7N1HPjxN9ro8S/XwLN91bR+yl5u/8prRzK0k7tysE4pmP6OaMK7qBWxZDRTcl87OIPdmp3sD+W5IOPRN7zImjxF4ZyTpvs/4azQcoZgGz5VyhEK8DQeyxs4NgSGC9V8tbFbk4rR5eZJEdjBSNtqfpKLWbjlK76ShmgHQzsXPk8E6JnJKYz7CDBsYgoe5E0uMCWCouKKI4CHtcwKQWF1TCJsh7XMgmHx4a6fIiDxVqn7CtEZNqrEHZRSEaXQi1o6onWalWtRtp/lBo0xZ5HFlDqLT4yWDlDuwxE3Yl+7SuUEr9ageFQ4i0y+xnrSEdssnLHdiVJu6rkrRVjtdqxGQGXM2SdrCFw5L24OOUq4xUPas4nCxVR2Qc5EfLnleqxmjdnIBwxAS085om2E+5vQZrNjAKxlpZa5kNkEzmjfrDu/m2xaDD+EIEHUb/FnSYKh5///bOT0ueniU89AspTwsPHNiNPD3RTC0qfQOk6QcSLb4rbGxsq4S/exv+sOaYEy2S8Ws1TKDhwpZl2aCvUjaly6KHQWUHUrEcG9NlTFemrKSqLemoaE66LNr5wF6lX/L0D4im5NHsVxKyblX8HZV7K7fu2kxdfYQopNeMVq8h/COyfHqZWF6avNyQNPl9xTJUe0mCtjPOPSJpQV2D2tbQWHEY4jXGaafcatKYy/C+a5UG8yXLYaZelpkajmecNFKCevY6pOJM1EQYG0A4UVFB3mTFUWKtJNrOvmETzfg4YeR6Ioqgv7hLZkI+8BuoGJslpEwUyR7NXH9Q6ujpvUjApnUvcQl42NqyswT8QKl+DglYfmMh4WJvzURxdUTCXQ9D0CqyTRDD1CD/9SCCqUGqqyB+qcHJC0pJNSLZtFPlDu5UHUILED2HtDHvrPmdkhHGEngpw4a+uZsvZCInFWpkb0oXMnHLOubT+UImatcjsQ6tcE/JWmvMhd3dyKeryKfZxW9Yt8ySsTx3ywc7lm5U0hwszX5ky/863Vy+NLOXPWAj7MgeSLRsgpt0lizlXZG8oB2pIV9N8qBo6+KudG3JcqJlVgj/uuVK5WTMtCyQrHZDPS0LsUhedVgPBzQsZMTUnGlXAsTcHCAukhayX2oWoD8wIuct71LOC++WPB/nkL2WZFe9Ze+WWTLX2r+0lM5sGx1IZ2GZXdF7Ie1dLw3ysjiaJnWos8zOhGU2RGVbZldkmcWJq0KSIslh54nrIEmNHUjSlwRJ0iGRpK+uI0lfOi6rxS2N37CeV5RpXFxjqE7nJ18EylS82JTp8vB/N4kyUVV5mDLRMEyZaBimTDRcP2VS8dJaypQujFOmdGGcMqULA8pEzvBxyvTayZRpZIUzZRppJu+EywlClxo70qW6Ea9Jq7yYk2jVB+pp1Zxolay4O9OqP3+xaBWbfwKt0p7eG60aWcGdaVUxSquKG0GrPlBPq2iuo1U019Eqmq9Jq6ZNq04O0SpV+RmhVYCIaNWKaBVffXe0amQdjaIn0io9YZRWqWZNhVYBirSs6L32Q6u0LDvSqkGHre72x/zQmW1jh6Bd3xq068gE2rU3cYryFJOI1quCaOmQiFYUPhwhWi4jOEy04pbGUzsQLaXN6vzAnolWUovsgWg9NfUiU60yh2H6326pVrYc7oJqSW3wiF1tgmjFb7nbBM2K3wOSFb8nUizt6R0p1iMTCFa0D+hV4IoitY+Tq2gfUCtw9ji1+vzUuB9OhWSNLq9J1pazdG5137SJfhB74HinMQpk1ctoP5akHj1o9SaRqEdqKVRXFEqC4s4U6r/cOAq1URc4r4gUbwiRJ6WWJnRWeu0A8/6Ss4wXnd2Tp9El25k8PTU1Sp/YbjeAQD1SS58eqSVPj9RSp0euTZxmTJxeO0ScJFaNEKdHTJtOijbxvXdDmx7h11QtKXqFwgFG6dAjQ2ToEd3O9PdDg3j5HUlQeT0o0ODnnH9Cj5hBIkdvCXJ0cAI5+rNcdJKSgxXn9lR4cL/O7Z+jiJKd2+W/rlRfyjZGnVmp8robW5+l9BoYpnvxya9qTQ35tF++0T7tT83Ip/2/z7UWL83bde5U8/aUXDql2wpCNZcS/TluRGklZ0BIVKUhLfAgaiBVULRfu13ehze1i9AQ8SesvdV4V8/liiOQz8lx20onYdxErmHHdMSwU6lMGFnpnKtJYYLnYaik7cZzycl/rsjvVuM5KeAKOFc6a+NYFzQkj4HKYSlzhvImOXkgxQ7qrPo9Qfioz0Sd/6Q9OEZ9KmvaaoLze0qrNNp2IMpCkEfAYY41cztQe1/d+LV+H7t8r7r3V6BJ+uzyhD44qCbGJyHqFT824olk4Erk/mFlkQc4DrDf4WpoOZda5L0XLXellsgkYiYhtUiyjRanp6dFiUSixRnsaRHjEC1Ock+LcqdFywOpBZPDMGw6SYqirOO+BGiKzo6h3aB0FEmyjgZl8oicKqejwak80ju4wWU+0mu64ZwMfWkubniAhsi78nA04PUA/nA2jlbOxtFyIfOUdUO5FZVRoxonW0fow2fxneY3KLNQ8/WWIlsjkDVXdzXtw4nfl69rG2NKtcHasvG08UdX1yk9lFFRyJXAMmxCaYUxKAm7RYbwzq+1sdIvOzcpFQ9S9QphHvO/CmszDnFQjEK5jUPKoBizyHNbF94eyiCbD0Vrl+EPlsLSztkqZ+J97YlQ89ays4621aTm79Vkp1WGQBIqzm21jGdS0NggbD3M1/WFIfwZMsxqeRgM9kZU+B351pnaWyWljNzqqlM6kcF+RieE2kD8oSqYrwVUxXqnn/B2OcGoXKGis8qvOYGg3z3hBWbTHHju4AXKWQCoAgCn0VYih/li40HeSgWFoO9XCWQRwuZP40oxm9C2do6FLFiN4R4ZsQ/V+O50/nMb5rMN8zkwNQegmPQspmpzIVm1cezAX4OimUoQvnWZwn4uT1IKUnMWo1zdnHztSntuA3SHt1qSKGUxqh6E+kSt75YsDKQibLnZJ8Y+CHIXGiDGcFwQezNAjeHtIGf6AXIMc/8a8kBGj8N8vnjJqDWQaSkDRRmBhOLEV0aFgITiZGaO5P8JxTXEY6o6pe3LTekxMJAP7MLX9nFcEQGWFM72T34QtQislgol4bxcL0NdF8CsrtjoW8crVDgImFq9QjJt4wBRMW0j1fA6KsR1mejClGm60/mtdmvm0UVK3ozip27gp+QR1A785OxFCQup1r2AXv4+QoDGQv01BQWsFysKaN+iCDoJcR/CIWqOc8XQ1eEml3pW4cmaizX7cteIa8aMXxmsp8JoNSmu+q3dDxgqmORN00jfRR5DJp+VttJ1qNKmgH0Ti0qbarYBcE4poJiwKKypBWHScmiYDYcG3IqyL9PoEKooihNDuLpEOOpUct2xLwPuL/muOj+G6kgdZzCTcmma33aEArT8/wqmutJfF5qSW80IrvrD7Hy+D3O6cNaQ8idwVo3qh6KVvHxS/TRN/kDNO8jGE7IfS2YOyRjvD1xIQvUjLB/ZlEIFFM7j51IE113Jefx0JMZFDnbaRZxSnQgXefjYAAkeFLYfqIZQw7+1gvSy+3iBCFxtP4yTeIDQ+lD7UZzEAwY2htqPwXAJbdaUGaj0OoDzqxDpzr0O4U07lD6othdp8pxscedelKKMhLgl2nLiqSqydkaqKrJ2qqoqsnYOqwqyZs3UUPKj8ulVQ8mPKhpHDSU/KldeNZT8qF0EJCBdpoyYqn8P+wjsAuOT9Es+7HgECOfv5BEQmY9qRlgzFpXucKD1Iq/byCcXDbz25xinikEEKwsdZHKw0AJ7vbr1YbyCCAa8QRAM9GEQDKvDoth4EIxn5beexecbHU12aJfeb9fcyhUllwquZXcB0SC96Q5e6OFllT3gFA1QVXgpeiQUX+GdrhxMoQBTIKGgzl5jKK7e6qzB/jQp4axAcEjXU/mMSgAWfeVgrj0QPnZdj6RdFlet/7VKbdJIApToK0Wb9optrWK0uFoyUaXCTR549SOVTJhd/LWnkmueRyoZk+SZBzqeOJLcsaOvHBR3jGGTZwTcFzBVr66oTVMJc2qxcMjpz3i2fDIdlMOjHj9WmSxcCMX6aRsMR8SZMcpegcoNOcFQdff1PdhER06Dh5KjX1YtQomrusVMkZNqMfSxwowBr0mzmHvFmgPc/BHpPjQh8O0fzcEGLqWixhvZJ9x7thRGk4psKRuuEL0kwSN8SOKmnJOUXRzeaO0TbJdXynku4TJ0LMjkYm15d3VtXcu2ceDgIVWeiQp1PlLqqKbPzHibM/t4UQ8fObqpBT12/MTJ7T+yOnH8gh2kGXqsvWZKDGKP7JphND55GDY5GqmW7sZAtNiv5KvTXzQXFtLy0FLEQtS8YiwRRWlN6cav18xz4hR3Nzt5RRuqSdT0TnusabYIvdYn4ErN2RqoeV1hQuifnGYDfDpIjCF8WpfkX5pJetXz9HXKiF3z+cHTs7uMuCU31chTfVKW1g2oxF91g5aM9WkWzuWrQx/Gj8zdd/Ujs/VT+qEKqebdu9pJ6N6t8laVrxkK/c5FEo7lXSTh0GB7ScCxg0PX3R4LRYgsMaAqgFVAb4AAMwDWDSJgODvZeJ/+KiLgZOt973tff0NBMU6AkUSRxNN/YrY1XUEMw+arqE8TKvQ6xLAwQAy87rziDhwKEBjBhcpkyzZmqGTzEGgLoEl8YpBXm8BebQHy+bXVmjZP6qtWtQxwQcoCkgcZ2SHO44FORKVZJY3lHbKgHeJyvNeaec28eeTu5q3J1cx6V5Nj+4aIAbiwfcVIYiVUUhwFx8Qm7q9p66JMFkrW1gWyKluXzFS1W5deN23rpvAhGxVrlO8Tty6pfW781l0RrONi761LjJC37qy2LmUNh7euymRVt66R+fjWVUnxCDnh/VxbPbZu4P5dbN0Qwfeydde1dYUt8tZdiK3759NDW3c4j5vVOe28g+fHtm4iXWhuPHHDf8xbc84bantZgl0q2Dl+rTGwjZcQr3mXO0Y7YwTmUxjPfBRJHsB8J8E866oPgr4jYJ5ER8WKYV4EqwLzXSsUgHmK9lwD5ikKpl71ML9b7VDd3lDlqArMS86oIZd9av/XDTgB5mW+CMg2zGfINsxLSV7CvAKkSpgXmBrmoZznYU/NdQPzSwOYnxmFeWnQBjAffJoHE+8+AeaFp6Kq2y5hngpOgvkAdoNHwLy2wM4wP6M3QLl3vg+nEjBPbbVt1Vb7YEO11d6dwdrV7JKPlYXUxVBJCbEMh6xgj4qkhOEmpVL/gJMF9JZzMbyvkrfBaeZdhVIgl8NAlb+r7G22a9BZmMCJGv71HvX66Mheunp9fcZSoa8fpSZfP0oVvn5M1t2n/T/Q3buhqrt3Q1V374Zx3T1+Hoj4e9bd70KPsyfdfazKJKV9ft0Rpf2wDmaC0v7ftHFhmHbugIG3QoCPebEEPu2saTW75miNBWNMtqaV9sqOKht2R+DLR7LuJStM5K0VCpM6M6oLwk3AmHUSwa79DAJjZs3MJOeAPTguWCNQYktJ4yW2FMyW2FIwW2JL5YAwtkw23+CGKzqKRuBIkKz3f8aR2UbPEPIUAUdGvE5FMW/lcnjO5e5K+bQjjlwS4bObAOoaIUeFBQbNBEkuCUnyByTJX6W5DiS5JlRlYT+XVwgkuVfc85K2KQ4ZE4esiEPmw//H7IY3z2B4JeGeIf3vHvS+KE+Me5TOstT74sMgtka4h5iBh+TMvDPuoVc97tmPP9PyMO5RRdoavmwPUCtHokA3JZhmR5sS3SQwDRRlMFUyD+OepKKLYjZ66RTlDF6RURDUNIx0knsa1sBIIVe1BtJZ1kBcXcvudVHN4eii9KpKlbwqtaK8Cmt1iWvSJcp3NqOXpEv8nWEI2S11AkImUKeAkKBOFFjPxGnp/9Omvw606a1cWarTfgue7NPInxKeasjVb+3fgWq2zoFqrnSgIoVwcqCavykOVLM4UGGlr3Gg2tl9SsJXkz7fye+3jvlQNfGhKoeY5EZVP0SdL9V8+FJha5/gSxXEhb17HZ5Uk99l1J0qzIwi6MmdSn7wo+5U87t3p4JhUUaepM78i1ZzljLw2CvvYuu8TF6EpYBocxi1pk+fad0ZkjPu/h3qKsc5vugtzM4+x9bYCoWQ4NAypOuON7VeKr3Qtmthciy8+trvUsHuSmmyvT1IFbi8k/d0kwqqJp94Hn5HU1F+bO5TzdfIuHqqeaeVZwqCAwgGDs4qkG17fSsmymYiRMmOzKC9d1lA9jDUrrDKEXEFf2apX0I9UDpBepTsihr+zLrNRMwuzcpMI7eL7NLsyrLdf2oBHWxvH9GUi5mU8ryBIki45B0uAdsO6H4Xf4hoYnU0zM8a9d31Njy+n0n+7VdQI91E/3Z82uXRPuTDfpVC7DfUhx0net7okIvFswrgta0/+/TUecZbZQX/gB15cRBaltL3Gy8aSEve3muY1R7tdwbeMzgEa71w65QKKUmR4VoJBQ0KGJvmcKHfUhor45Bv+ZhSc9D5AqVmyyzkuaBg0U7DKLON2KnqI3RXAZOgIZWc6ILi0e772IVBJFok5mdv63HALE/odH6l01q5tPBosZdMPftLOP1Sc0nKyaav5ZIUUWuqixEuSRsDGWrIIclJKte2iu1/D7O3/TtOZ1xXzgh3Bi5W81+mmw6pHb+i2psO62I1Q2a66Yjaj0y4aVUXE8tTvWld7esTbtrQRZXIH3Y3agi+vpirx4HcPkMcn+q/8mzx2IX+qwRX7lD0b+OZ6nALE6PDl7jDl56xyEeHu/qneRN1eBmvS4cvc4cvP2PnIzo80P8K1kcdXs4i0uF2d/jKM/Y94qGN/h209M9oIpRj/iLd1L3Qv/OMxUwe2uh/lToc1UTo8Ap1OH2hT8o4OXHwUArsqcNxTYQOYP5bp85d6J84Y38nHtron1QHlR9Vh1vV4eEL/d4Z3J0aRb94lXardl2/+GI2WsEqPB77tlHcUnxpXD3F6W26yhL4qijMy4ovj6tv4PS0rvL+vkoy3+LlxVfG1e/h9Ct0lZf31e/h6hcVd8bVw5yeue9jBevARa6KXm0Wr6CJq3fi9fUKOrIIcVVU7kRxKq6+hTKop7jKCsTVt3C1V9waVx+hyuStXOX14+ojkUC8xr0r5TXbnXuX4xavLZqrImVN9a9JTl9UrAkNfjUdKZ45KuiZAB+F+PbdQztyVJQ3jCV4CMjFac7IGXhw2ssKPAREYYM0yAEP4WR3IsPD0eI4C1mureBhs+jlr7ZZFFwt15avNuI3Nqw3mOA39j/lN9Z5dHovePs6I/2hZ9VIfzQOKdJ/RuToaMHB2X53mbh8r85mOc9adjbbRdLycC5TBuBwNgvnstPJuaxIqU+7KfUpdQPMlocrkkrvdQeI2MlMrbmaiI6dCFUwEmnaKgMc0FV5oAnl1A8gImCHNmHGSORWGUAI2o5ngZImoWn7seVXiIqEaYAVXY08qZMGWFMXua/Vp4MrjvQ2R1LCTdS71TUPsscN1jeRH02ODvXkZ1kXd5NRvTLsYKCBDiYPlC4OK2iq82Crhess31L3JH+xdHJXPnlAy6XUbsrv1rhwoZ8Kv3qU5D2WTs7lk4eH7+kfNzE7IswygzPuMfABdcyKY98CrucaiKF/VHij6lmWgkt/anGvGcn3l4/tpcat5WzkmVuLzDd3Ja7tdMolMMhGHg7nQ9nIh7k18rKAyod4MTUdy2xYmRMHilBhvpzQBTelxHdtBiQlenMsfmlnMcGj8SvxUxXUoOSAo9yVhz5SHKDXv2ts/wclxjgwbvbP63b6dflIhoHc9pv5mPSMoYq3Ih49AKONuQvsbTTLjV4okqJX5onr+j7nae7QX8Wj7XOeQrp2a5eTfmWeuOvvc55mUuUfzzwrzv/XOU/hdjvXq6RLZZ74uO5znuKV7aXvtKD7necNcfLHRX+XxmFXA6sPExjh95Ra6Si6Mn0M77i0x7LYM2alulGrPGru2t8q34Bogj9W3t3O3urYWMO778iDShZ82ReO7CoLfsp1vwd2cJCqMNjBHTPg59iD62MHI3lF16luh9i8lRruMDJyROchli51HuIEI1FHdB5i31LnIa4v8ndE5wqrVnYWq5LiAHaVCb/OiJOSfdRfyvaOwXqwgZJcNZjCrnLml0Ps6MU0YXzZ0aL4vnLj75bXSgydBtyBocOLK2OEuEsDXPjElf4R6bxrktv/zKG9smEwF2NsWEp0sYvkg3tjw1qZDWuZDUNLvh82DE372/peA76fC8DoqPRNOp6OgrEO4dFRqe91VOrjVCNMEKCmh9lhOj7gHXZYEZEVRuygK7RRUvRwmeVJTUfVNEj0pKZNNak4bDBiajqmpgPFEWdvYWvy6xCMl3919YvCMPFrVb/EovnXmn7BQ4YxIdJENbnf24lt73w5zg51LsrDOouI8BZ1IyN9lLIWarlSPVmjiGDjDgDA3e1faGz/Ens/sx1DQQgTKwcPhU9cL7M3sW7wUHjD9TJ/fqOx8I+a5CH7fqMBW1g7+j7faMAmknm9/F7CQePfqyaFyr7fbsBM1o6+z7cbMJd+o7HvVeNnse83GrCdtaPv842kydDolx22V34wWcvHP9jNAEceHDN4r/DHjX9Bho3xrzicsOaj1Tg/7PuteFg89Qkrim74WzFsjP+UeRrhVZEEFFUv/hdkCjGXZ27OF2TYGP/5F/ML8rB4qryMbsJbMazT7RLKJ+NsVQBM+XZbuzcDYFCn+075dSPn+64U/nAAfEfivDN1Xx+i/OOB3C8u0I3Fjd/QjzPqYvliANyoF+eNBbdal9AkCAMzb9QfwHAnQfifyTyy8BIo6Hr4JoXg5yzI2SoykgR5pxD8nHMyxGGpTEMMDnG4m8RhsgdYDI76rKk4DfvJIq99e2OPHVSbpF3BXlRoTaVqdEEMsQAkdd5Qm7hmMV1R1yYVrtGFYK/Lztq9TllZiZUfdM5h8qnzstquGQ6v5MsENFxXOHxK0lytgWP8Qpx+TGFFv2TvKJ2WayLey5ul+p0sAkvEHR+7DGqPWn2yOfxiloPTybl88nAsUp1pJTQHkpNl9rRpM8vJemqSk9PJXfnkAZ2slIgTz886q005dEWO/ldX+ocnBMoTYPSCAox+9lX40O9JnkYg3I08TRxt7NblJEqP5UMezoa8PCRKL/VT+tabI0ufFrh474XMDGVLsnNOhVyRnUPcfkBGA2/jg0kM1zY9MCJLbwCch7d/PBLUhCytpiNqUsaakKXVdFRNKtcZsrSaNtXULQ6T+vQfSBnFr3Uka/86qF8Hkaz9a0W/VpCs/WtVv7DPDMvS2tSSpYUJJEsLVUiWFhrRptQ+liwtGdqZk7MsHSmZsyyNapWn/Fhj+x+WStvuarMl2rVxYGYWml2TyrKm14GbKnHXjn7DJO7aN5ybP3xkoaPRjx1fXoHST1iHGySBT5jDDZLAkwJ95I0m8C4jX/ZmSLKmRjeet6nkVZrAOe1uBfbDvVVSOd0E7q3MC1XK6mvQjsEGXtn9Bxzp9ddeot/VB78ZwFyV8G+GYqYq4fsLj71VTSBHzRe+GbKxJf6bAOfPVCX+2tfb7SLsZy8/X9UATJjFft6yogFI+9lFvEW/xYr0X8I721V/tbPFYdyEnZ3HvyLO5Qu2s/Msnpg4i/3t7Dz+U6oB8RLb2ZrbzdjZCoHRztb4X7idnWbx/A6z2NfOTuNfzV/4cogbWTv7Et7Zyijmna0CZDdhZ+fxr6hszBdsZ+dZPDFxFvvb2Xn8p6iB81Lb2ZrbzdjZzsPLztb4X7idnWbx/A6z2NfOTuNfJVZQZYestW8Pae1z3aGstp8QrNm9Zrg9ITRSdeVaROOdHLhdW2loJFfrN8v9I7QKa6FV6IY2Yjz2vluiJlV4fmmgphdZ0/8FQEujmv+bIB1X8hL7y74kUNJoguSbgJcqWoEvGFaqaAVuAk4aaAVKD9Jk1KF2GH8GRp1UOaxaN+wP/y826XwN1oBcOOxrkkVntGzYzTLp/HjVpFMqeSeYdLgwMOm484ba6k06XBiYdEpkPsGkw4WBScedl9V2TZOOSpY1XbJs7yadVNps2KQDuZHZpargruTAqk1i3KwP3x8MK4tOzcA19pwfz/acdHIunzwcK4TRRQaXwT/bc1yzzNYyrjf8ivnI9XCHnmDvScMX+eSufPKATgb8v+09Y48mWCQ92tfHHr1Xe9DPN5vTlxoX2arPEF3eJLrcNp0o69mfbl/amlIKHSrRtF7fn8HJURtFgeJ8laL1AkH3YI9ofrp1fguDywtEfRftTp+QfRhKxJxbWx9o9mfPtJ7WJnv2z6ZubU6dLX70TPNJRSYS/E5k+WGd3TbVfvXUMcEYEesA2zQOrH5y4/VyZSVyPT27EY8FNO5ofsRFxNRBlcZy1yca6suEBn2ZAFK14tinlKCyeSvPP9OiM+HyRONz4dUKAOLkMG8ne+L57qs4POOA9R853jx2aUHLdPk/UeUprVNE1DOlLSWg4JZ3GKuBQ4TjeJ/bpj51eqvRfV0KW0/IMV1w1soZmm+bOsysZ/TES8x/C19d40oKJ24qvWBz63PwkXCESi7DYM5CYy9fOsl1tcv6d/Oobd1wdeE8LuEswfx5mbZUyo21nOJmNlfRvL3JJynOtK582tGhtzcfZ3k+Ej9ubV3lXW5vPtO+SKhl6wNq3eKv0HKvd3JrTuWuUlNBwg2lizhJFHxrqn/iXubLjxP8d5LzkzxTuZe2DgvYzjZ6J85CiC6DzDRrnKQf4m6Vqyzu3vyongxIFBf7Jy8R81mcbbx5s8dfxige+mjR4gGXiH/uu71/9jKappOE0PLv/s1LvZ5XkmQ9kBIybrAgM9S3YjYznm77VjJKnLjYO5FmFNkhtFJPzCqHCs8903r+P2oB+mdaz/mEl39GJ1v8HX15NenlwWTFsl79Fl64v6zX56zgZPjdBaR0K058q21w03c0n4DEBTrjK3n8+df327GTnpxlbxXzGXTp/eRc0V7SXJ6aKy+R3TdfVK6CNKkZHN3v67XOXm6fZaFJ1CCoP9X8qeYb+tObvH9r63E4Ab0FeR67Z8/OP6bkZ5wsPvZml2idLU50v2RJZXeLGUbh3Lkw3eoX0b6Mb8UroY8zNF28eLbxGB+le/8SBNoVYOpHP0s13Mr4/uEHxPnrl/RW9aP/wOXuvSE/CZEY9Hrd7xN0dx/xztYy8UUFmAvUC7gvPj1Dp6eQKyY/UXkZuD0e0gcuHwNmexzu32RINtDv6QNrXK0ev4TPGB7RzclBAyMa2eiTsEV1Q0KIza0rfFESTGw9NQ9O7HGTN7u/Rh8iZN98f3ZhnufY3UvsjpOx7Xon6K6Zs4kunn3t/eReYa7nwQbkgaHuos5IKwLOmRcILKq22TvPC7pOXjTYgd+RNgPAKcQD1mg4/SaARb6QeY6fXThfToeMRIPpKD2VpjO3q+ko6+ncYDotTWcJX7Ca6UT+Gm1KlWZmOkq/wQSeAdm/l0XQ+dPzWuQPkBolb4wri6Q1EmSzlZWuStNQMhYWf+k8b76k5wiLp6fkXe1vtqDRriwNRvvIUoz2OZDjXkbbei/TUHSUcDxQ9nExKNCqJ3Tk90e0tJ9ciVQsBH9ADkQZxGuz/y9HxhweuwosBMng8N4vD5rzR3ggKGPLczo2QDnp99Pp91Pp95PyVKjhblufTR0eN6Jm5MvPcnL20pnW5z7llldP/WWc3NG8mluezydXvkN+MXc0n2eUrSufmTrfWxdkNMnBov8yHXKyFxFpwcTlxe4Jra1GE2sP4l0izwxhG+2ji9Cr1MZWDvwUeHX5juZnfLJyRzMQ7MwdzWd9MntHE9xlJHZbTG0PtxGYbPCNt1LueP0yLhTg/y+9KIlxuCbwnC663V9tdbwmnbOiG14qNri5fa/S88+l5YrnLeTn8WARBBOalGSMrfQc20ZZhEDakPnYRhCULaZ/3gkOBRWw3gKz9nl9KSMisEsxK4DrQ5OKBZ+JckI31SM5dUSeHtY9zUonzErgxG/G5+TxZzlR3hDtEpUrenzmvCNdn2mdl9PK1tO/SwfdAqaizhJHUXPN+Sld0aQv/z4nBIvE6wgpfQAqIWzg11BiO+X86bf5A8YMpECmISGJU5oRfjtlyVkVbe3PGQWQ01rHi8XJC3RNCd/yvjqld1Ly6gRrvDzpH4rePcr5416uYa5YJgPfPFvPPAqgAJIH1Fxweuhxh3S8BxxVrUcL6T6R6ys3ixP+3K49O8DlQOsUchqeTIHClwteVW/LrFhkpso3PdV8duE8zH2aueOkE05gJRMJ8gxHpprfgejs4kSvByA69VRwtwkmcPaFXS2OGRJ6nC0mmDCHU0FL8Uqu7h7DJQDxFHTCFDS+P9hx/Zm7tfV4u/cyfa702cwZ6LOZzV+N4CWEVpM1LyW5C+PLFRfonVbTtfUjwoz7eY72wTf2D+f7vZRrvn+m8DF9+So4U2TCIPQK5tHXWBxvKdIchK7LMchtF2PccoEeaYzKHNJzh+4pn9u/0OuPP/cD7d4X8byXp+eeyM9F6q6B2hMXzDFVngtj+rILvZfpw5MUL00Ab7Dqws3EzS+/0Ht5/maegNY9IEaAFEDF3Ztx92qavo9p2at3A4hfdEGDniiKD/fa5wXMauJ3FTw7wAszhPBK0cPnn4t8WWBWUF77UtGF8t429cNkdBdKR+HCDaCAU83H2fanmi90gHBvTuCpsjlvKV5xgTWFM4c7g7JokxoKIDd5p3pDKb27szbmV1otNvKmlE5cgJTza5ntNpmSLMdII7vS4tyGhsu8MJsXQud7AepPNwXJqZHVKDSr9HZvf72YzCAo8a5iV04Us93P+f6jyktQeWsuvMbv/QK5f4M7gsDB5An3uJ/4Zt2Z14z34esEPohhTF9ZEv94pv2Q9yCfANmM+MutZ5+JTGctXuWIMgznkf4Pe18fI9d13Tfz5nNnZndnl8svkbHfTlSHSsSYsVRSddzIQ7WyLCtqLDkJErSRC7hJSlJJJSsuUEkk23wpaNISqgwwrpEygFLJsJTQstJYaf+gUQNVESdVkARR2xQQirRxULdQnUBxHa/d3+93zn0f896bndld0qQky8t577737j333HPPOfece8/BEA9/nVotddfhzaYvUISFa6w6uQx9phP1z7S4DL2E1XoTq1DaaF55Uiv62viL+IXpbXiYMbZQuYUrPRSdi1C0qi2LFubNkoYPD4+WjzWwV4bFF3+v5uUgGH3AtG4wQ/GP/Ae7WZrxChaEXJGdAy6wYFUIPt1BI0QMvXbcIc9aiZfvHXUOQMTgKsbFMtY63C1uiyEEsGkgeCjhIXeCGO8qh6bGHXEmH4KhQWt/mhjwXdy20V85HnH5VEP4Oq6XZMtEd9dbUFbp8WDAVSmmVEDJ9JhGAZoseSetHtA5l+Ndp+G+WNE6whqlGG+OL0JWMsOmxxRkDemHIRoIRTbUPSbmaI6fbiBY3xNmLuziEnhEofR+QbaAnwtoFOt2RRrsYYUvJmHsnqByC6mYPOMfL+gKqUfjXaYCYMcs4/dnWsa2A/2eZ14GrucNGP7yEX85OqXAMfjePmamqI0/g6FWborHpKognCAICEIfA30vd++On/4L3HfilaewaLBO0OiKpkEcEC+4gA0Hg4rFyDtruG3GoKOLTfA36jvo/yHAQY3grlHfOORAKB2JM0K2O4dcfkSUIQRbuMblp9Zb6BkWJs1RmwNDKgb8F2HVQOnz+dLnm+SpapNIxjXDbvbB5OocR8d43xvV7+l4+AjectyqUQXtnR08+iKeApuFjnqCasL4YvPE8CdsFth0bWJ2crZ+nHEbOaO+8CuWckLWddpuzG5D7YKxIXGLjUT49/fJ7cFPYBE6+xo4JZkWqP1XML04dyMwKFPJrYKurUBxc+41y6OhpF9qEejPVEQN2Ssi8bKi/p806h1GlTwHm3gbnATYkAWFUSPdMoGcIqQD4QbJyhnzmtOxadNR8RvJCCyIlS5J7FhW0YFpUk30fRzMn1JVJG43iLdpE0yxNSnkLNKm9Q8EiJ7J4Ax18/xrdX4i1F14TZ1h2nXIEwcQFPsaGuf8dcMGm1ZroVVKH05MNhWkD6rBxHmNqTJgCkQrNG4YF7IuC7uqWy0lHedagNa6v4AijjcO1y7cy8HCWI/P0eZIQB+DHsB33uU3KLT3HjgAEupDecD9S0+GUYY29QEPyLpGLZvc9hBmMAhN1bwGTGTfH1/6ffBrfeahMPUN/sU3MIhAlLU5IiDDL++PBmciCo0LMF12GECUWiJ/sOckwhoyok8Yomp4NMI6QkGvKQMYZtnsmPR/mBgDm8CVImGT3SA2j62HsEjaF/I51cYHyWjaCMerwJyBp0aci0ztRCFIAHxuKd+P2uXkR3VrrD5eZCzUWozl5+8hCunNzNFvl0zoj7XYjZpRpHqsPZvDOyjQazdHL9eHb2GGJLJZ0JHBqVHmQg+jbCWYMrx4JyeIXWB62CNMV7uAYLVHwLtdXAK2peX778V7rfyC/2ITi8ox4PqFkVK/X+T3F8FW+RIxL2LGfEdrpD+FqW0drg3eWfsUYY5xDd76HK4x6YhgdJhsy5MHgZM7d6Opk/ZdzMvWxLy0zNe6pLkDwwACd04sW4dNRURKT28Q2yDMy5yjgBYPExZUMhZpH1DeHA4bIGfzuAJ7Hj8B/QJfHa6dRygxGoKQDv2pUWt4+PgrNYhdwnRw/Jn67RDnjUePRx94QCy9Nn6hPv5NuKKON95/4Gh0kF4FLQMxRY+gJRhoRKI11d8Y3ouynpc107LDtT4oFD89kBB+mP5bWdzmqGGJ4h4VUfYeri3DxguNWewalsLBKdfpcK3XFkfwWOJk0YNqDtGekYXoFL4gDKO2PZLpFXY6ZqamVrREgYMUYjQu4KIvvouZG40gXhny2acR9RyKpvNcv/tEQkxA4rdPPYek5KNkmbetNxgPzmHUBfJLKqOwZ2XgmKEuF3vLJ6BhLwfjV0mFw6RC0HtSoasR89cI7N3Byji9ktqkg1ApgY48T3WQ5IzM3KHBwigSVoswQt3hexmtV+oICOks1xdZDt8yDg/U4FPoOWEKacaBdaWY46YdWE+gzXLuMRY14Rtm9Ya2gXivfA99U/OSWWT7aKCorhCcoWie0HKCcZpIRYQTBaHcT+MdU5fD3KPBCElBnjk9fItYC8eY9hu5lIL0IaTiRCAn8G4ps8Z8zjO5BvBN5kT2qpFEYYL7C1B+maaP+nSKdfBq9qN6EM9G5EoXYMwKFT1N03GgtZw2HTh/vjbrXwrp8xQrtKy6eHma5Z+DOUvYgV5mllWSHHiOW1aNnd9g3f9jBXEGbeFXZlX+0qzq9y/6/SW/h0m/dNNA4wuqyDn7l7tmumXG0SK59QK59fLkdvHecnLjxCmht5AawCYWXQ2y1ovgwoQgPWUITqqNERzUqRzBmcF9WwTXM4KDrCMPMIJDqrcJRcTEo7QpIgF2KMhGksfFe6kVvPiBVC14CToLDwt6D71PLpHA1lxXyxCIpQJMCeSl7w0kjKpxk1T9MoKIo2rRMCtm73hbqNg1f6vYKv3j7zeqe4W/NPt+H37//A9R4aZkd+kfGQae+EEju3P4lTGevyCzs37/5R+w+1f5i/sv4LeU7M6roqBxPP1fak541Iu1LoPiiAx4ZSxP6/ZRO0+D4LHlREh+W0KECULFj2lZAxFComrtmJ/RwdwlOyWJsEHdIUeEhmUQ4WpKiI2UEGnjMa9JgRDdRmyE2DZCpF62SRWrp2HnKFaB057Az83Ajyqi7id1U0p1Zqll6qBLPdKydEITWLj7Mu58DwrsKP9aVggTWFh7CzVY1dv8lIk/T8uWB8eqw7CwwrNPZSp87CmvUKifvcZ0djzxCRINKPmcLqiHPs2LJz+BCrGDSmvWSlp+9bdcyf3cJxXCHtTNC3FJXYB+L4aSp0PJhVBynhelNP2i1RdU7Zc/STVY6QRcV8FCy1atvyLDRqZYK5pkcdwXC6YuQoRxtYWhg/7MCXHAFhXP/IWUPfhfsfL5txFyGwQLprmzIC0bSy1sHWo2sNbw1fLFFj0F4+eBnNb4LbRRnvwRhG9DUetuBkzEZLpnpV5DxFp9MP59GLvCB2+1Cn7k5PjgKS2XEDoX6xHsZqkhAFz0ngMM6AY1ELlDDkWfy1XzxdznbOb5e2EbTJ7nq+fzi/fYcwrft/nqH1Pg1RoaOPc2ox58xWQJurdMkKiLS6ND0QfHoCru5sOmow8dIEzjS+DENEnWZSBAuhJzvGBn0D/pw9YYPYpl48W273iRW5tzjZZPoyPm4IITIDg52cqTjRE5If0h0KphJ2e6K3fhqDNHo48zHCU2Aj3dOhY9QWCfBtB0SD0BBQKGVU/7gSh6mut6Awvr4F6fsRoaSpixBMMXKQ+HVauSj2dLGGGTx8QNairiTIbCwtuVp6r5ELaimTGa7p4ns3uQWBeMF6cIDSfSk9Cl+LHKwU5XsKnQtmec08Ko9/dR62jhAJe6CtpHrkqbOXThcpxy4UUDKeieG1yckwM1AohbAgw7CwimnOx2onJwYMRF+9Ho5+UXgsnuWPRTpAX080lSCokBL8EZekF2/uApb6hyU+hQL4zTvs/LDYBcx9ACeCxiXo/0JvMCSJPuAEQyV/oW7JAiKcCTYtlfZfk65ftRg6cdwnzZ8oKdrWMHKja4XroVomeBBngO5XMj5KF9PO4999H1AdHyU9o1A5s5PR0JEoP3PY9EzVl6XmTy0SBya35WNKLPWnJiHILBGV4J9ecZ0BR2irCTT7aFKUyFJveHPN8YLcaDD9q2nSehqHIwqDVS1QYJXMCKmNhWgl41BKuIN2TYhRErWJWaaoE6LzHE1RZzThvPMgk1WF80Wpqtz2AwO9PnpL+fLutvtLP9RSetz3H/drpwpNz8fPTcbV98/y3f9cRtv/35u77r8R8y586MeDgLVrgZHqQWEQ+uDU3Hw3PQdT6obQdEAidTI4cEtCQkFFoISAi2Gq9aSLAGL4oxXGxTgCFax18yWsdT3foirYsQcJy5EsD8gtOCX5jVFHv6sOhSxhy2orGhG59WG67RudLjHh/ZgRbd00LuP0K0S3I6qMW6lWDh2s+y44MtKKm2LLNYAipKeAzbhi3QWPyMsumw5Bl0GdmOuOcpbiNQEPsopx/UHaGEsoB7xGSJFt8ldrDVG72/W5uLyHCxH8czQenz98Ut5v6jrkPPh73CjEdHsXdT6aGY9AGkh0dc6mIc+GKHDSObvKWCGkdgKwlu6tTuAQ+uAAHAsDq5xtF4kZrikyO6T5kdCsWntNGECZxwh3RR4V4pALmwkAjBADEdGHM2tO9onrH45+oRf4kI3iSdC4mq2A6sRn2kfCD4DWIOJlM7MFQb/qVU1QsN7B6j5AIjpedLa2xcc/MK0zcjmbSSgZsU7iYEZ3NEmfGJA3B+uEnG0XshhQSfdZ0LABLh4H4mr+NYcMOPQ09ZYhrb/XHjzgPMfGah1N0iECqBlBqg+1TS6Dqw7BYUXZwlRjuaHJwDd4sOwoCLGjioWfTgrcQQBYWU5AYH2L/jL1aAn9G0gd2Ae+3aD8WN+4UKypkOZ18RAUApEeBJUbDLH8Mm1bgUCe1ZkRDShHklqYGmy/12RIK0DowS18maQI6EaCYkJGsH7kFip7HB5PPe+RcdKZ9r9fufb0aryF3prhy0o66MmvevQ27xesgAPpbSH/B8SFyBV9+DfSjc93Mo+tsxzmxgv8ChCDlqThr4H+AVrMzMU4g1IS303ITPExAWFeeIR5plHgALrIPdxzoBcZ0ZsA+OlpUSFHl2uQNIOetOyZmG6+aocUpOOdtThXRuDGvDH4ako0unDVTbUg5/dxwAxpH7cLQLWOXewSVcr2kUdZgWVtHrNsIZgz1I1MfwNz078bZ/Y0m3C3a7z2+7druXtzpKhtOf0i6wm0QB2Ot3ileJCaEXuzjoCOiDkUras5atPeQczLZXz7dHVW+iPbhQqQjp6I3tMeizfThlzcdtndOu8zgCAhAqCZ3GkhCVsfspGM3tgIENS+yZnwD6hWa0wkTLs1MTRE1CTXLpiIZETaIh7P4kDWGLJ2kIkl00ZBGWGBfcaMdoiQd/nHaWeIpItGNS0mhH16Kd5RztcPMDSSihHbo1JFhEO8AqELaKYeVawOnIkugF5PhY7hYS6ZpP0SSfvaM4xRqDbweagQJ4J/8BvRuxrBKlcOtbsKhiA5jN2QbAJScbaMJFk6cObGEl/Nh0Suow8LW/Jm6gi/CaOXXAveNBqqxdo45Z28Xmdm59cnL4nUY0PNNwcqC4S8iBCkgZOVAuBnLQBiURAZYHJAJZnNbIdDxIvA2+EUMNxOCDv8jBZ4LuzOCzY2Hw4Z/JDD63UpAGfPBbGHxsA00GH0gDPlYwTNz074SQYRzou5MB0lllWcPuDFK41TcM+sRoc/8W4ET6Gwx6UmOI9VVRIzd1Z4dXRxdItEtowYdX+Y58eO1snDRadaGVNGTDaw1BUyuCjoaS8fy5BmKqR/NMb+Y+5HhyZDWGkglrnOqZCOVM1edjN9iE6S/mJi5PU3AIXaFvS41i6/hDt7FNFp0d8qgEUGbjyDHGR97tMHbIPpahYO4V4phJ/2JWB0aus6mJdQJECcYsqcAGLa2A+zABfGbqwSAKRgpMJmNDAMmcOTbQoX1soEAnx6zDyGQBQ73JUHyccnsuTrs9uX3EeW3svHbocpuJJHZGXpM7pfI68Flgk0Miee2GpCCiyJ1s9ExYbc524S1W/nfKaBoCJsZ21wmX0NkWPN9PXhxaC4k4zPLdEqkMthGksvHddPAllVOZvPWGyWNS6vhvDcjhwHgvmxzm6VWjBaMNnF7NyN+ptFApf8M0JjxhGgf5iymck7/c4uR4SbnwxOBneaadZHY9bXLwV0+YxE00PVZpc9uqLGHDGLWJqV4mZbOjjY5otNmJZFDZko32xPBm+XBWrv4S5WrgwzssV4cuV5kdIpWnXN3nBpOd2FSecjBbQAhbTwfT+TA3ofjAhsH0bqdsOTt64seIgVIyepShLkGzdQSVKR0uCLPMcElqMtl3RmpmObOkZiozs1WbAK2SkzgssIyk2zsmJ7ktdWfkI1NDFuUjRygrH/GtCx8c7pa6SgwlY0DkM0yqDllLJqYSMXyyJSmYk4Ghprzc+0qde9MeNnt5Yt3WTiI3ZeE4C2iEB2rQokwiMCqpNZAwfWJ3QqmTE5BLa5rO4GnhAtxczaqLjkyFENBxOCY3hMXL9tmAgvXBEl+jcDLPpnLSk/QX7dIjfOfSTLE3nRgfwpvvEVEm0lpZHnGkF4Wn0TaGIkU8rEvW9+cbCMHbTvruJKS+M/pL0nf2yZ2wSPXTNVeB+t69k96pkfYcc1iBWes4DKjaJKI9YDJDcOtKQAYOBAsZmBBKcUVUx9ztotqwpx0O9gF3inrnKduX7bIsAwliEIBm9BjJAEFbuvS0d7k395TEsyCOYCkjiNigjzcK8TSSNzBASFFUEj0eJwxC0r6JqPJT2sOoldbmo4b0XyAZGzUcNXUloN8/34GmtjTXqCEydRg1xEHmqIFi66BYjhrPWqUU6wOH/ZM+cHC7+8CtceBsO9YJJlnzAUbEDR9gHXzTACNTdmaAkak+GWCndpjbD3KWY9on1I4TMD7rbZwmYp8ghgXkqR4jQXegh+tK3txXUnYAn6zZJwdTcvmmkjdx3gacX49xbChQU1zy5npJ2ahY5iOOLuNg/4EYb0xGrknfWDuBM2CAvxDbZi9PB5eUl/Q1rQ2MtLS29A3Mst1G85NRk5F5C7gtlJePzMEYmCy8ux9HS4C3QvmMY5ZCiZm5ST8wM7fdj7Q2zMzS2nxmIh+Bz0zujOYuTZuZ/285uu7MWx5O5qXEJk2vPBQ+MSURWWSBO1nsLQoyzswFzkz5Tcqn5buSaXlLMi1vTqblkWRa3phMy0PJtLye01JXCEWDTFo+zZGlzKc54ob7NOemapvm+5Npfl0yzbGhwKf5QcoV6VpyJZ8kA9KOqDDNYXZ/V4aPcz7tTufTvoX9vev6BwYHF79p6S3Lb0Ui7ka83x7jsF3gBdeXvPmWkjIcpY8P2CeIwxJYxaGSN/8KHu+1xzeknORbS958W0kZZ/hk2behmoNWzY0pozlc8ua34/E+e/z2lA8dKXnzO0rK3oFPrrNPbkrZ1M0lb/5VPN5jj4+mXOxYyZu3lJT9tZKydxbLXJPGKN9yIv62GG/UhvWVaLWxq7nW2t3e07EZozduPoFgB+R9E29g3N4Ro71CeQme09qOVNSWvnHjCWS8B50U6v0m5NjHuBbKy2nq22OMQ+FdJOyPgbdC+Yz0kkKJkDKb9OP6HehHWltcUVv6BsSyce3Jet+KE5iYi4Xy8pn8LTFmXuHdb45viDHPCuWzz/EbY8yqwvffEr89xhwqlJfP/ptizJjCuzfER2PMj0L5NvhCilVI/k3GGZJ/B8cZkn+TcYbkv2rHOYUSkn+TfkDyb7sfaW2Q/KW1ueQfvo+KrW/7h+k2Ef2/0I6aDy+fsRU6fcy2Qo/uX++FFbqHOcmbQmX/kqkTDviYy0JbhS/QiKVrrcKxFTqswvEEm0mx1WF9F/3vPGVI/yAk8AL3t0P0dmUNgnmTDhXZAXdL/cdaXUIAyzaGbIPRPllShgUjOmRPh6NmupwMC85Rp3QRGis6D9BX8kVJLQplSYN4u2LB6ubULkS4NKecaUYGVcS8hh4xkk2Hm7emdkfB7ObqDnevzdcd2jKqurNAS+pCPAiWC5zelNuGdkOeVjSjHi2RMGVh+MyYZx7DxLHKM/hTe6lAoXP1kraD+XqpsCGVgyZ7sXrZ7/9pq8qboEBUGYPVhBWYPzISD81/MIDhJTUB4/QSLVW2M2rUom1Q1+4OwOYcnaXGZsisO0DHFrjfhqefuPSmki0THN33NFvYfNH+ZCLZzM+I+8glJ8+VCbfyT9SOIKVOuSWGtmOE9cPjCgThrNderioqvtazik+zWwFwhPROBZJcZyBJnxATYMvyfFXA3qKh2SN6GvXD5kfqp/HcqZ9uYlI/B8ap3/sjtyU9RLT/ycSNLimVEbqkxEeVXaI1fEqX6BqZ0iWGzKwejqzt/H9zi8J01wgWeQmpp7bxHI2L1csyzsCjORrnIb2Cm0M0nnFzkMbp5uBpTdJ4B6g0Cyys4Zq4Ru+KRyak0toCDPFmONqj3xhhQctmvhMAMksVmY8/9uVy6aeysOMURYn/0zwkDo8M7gLKiNbI+bIA1aJ5HSbklCplkK5lHS2Q7aJKotKoz6gRPiqKW3e4ODUaqVbDKnKrhpVBV6sRKFeAYO33/2/WVUMuYOTWqiC31OxPOlsIdAarv5h/QmcgI3DfjAcmS2c0Q5PcKumMVn/uaCCdGc2ZV9zpi2ZZozO3yZZwkMR+WipZREByt00QEP0EcrE59QQj8NTWkMa7sjX4ZiYoAw4GOhZAIIwxY36GlDLgWUSH6fmRJGHvRc8Awqi4Coj21C7LReFD/j86UfvhVdct+8mQ9+5fXwlDjkjByZAjtzmHHDsh3NtORqMIUgNwDGmeB0drJ8GCsOE9IYD+KRF2IIA9CMkrAuihS5KDvVPr+9B/BqtYAVnRj97HfwPhYBXd3u/CdBeur8tuadFeBDeyZNSXRN3g/ma3gyAMUDBVdEveXCjF5RGKjhjPSnBJ3TSn5CRKE+zp0HSL5SUQJhprST1BAJqAhhUNBEESxT/Y+EAShQWSJIoUehmNdTo+ErsQ6WwL+KDbqwofVFV3Ah8V9QgffeokmJzpJNpt7HVPVuXlRgxQutgrCchUXpJPovJORxM1aUcTGfjcaNIB1go0aT24A2iqqCdwPU5zoenaViQYP9AcN7i0XQgUhRWLxb1ZxjcxyXJycAJbcyoSYcstFYnLBdROKRKg/QBr2BRZCSt10ypYJxSJCQRes4pEokUE3JRLVY7V9hSJvBaxWWuXQ5EoaBGbATG7IvGH3aiVGKkWskaqZFWeVSSw2YNDvhx0BriscBiORirtKcEJeC6zda2xXg0LcHaF+geNVGs8FKIFuNZwYPE9sfwFN0xxrGEhwfUeGbOAc2f+/EXcD/3GI9gdQu/ZO2KAlg32OmjTKuO+BPDbEJY/w7dRA0vD25IMzpn5Jt9yuQIeX1JOw1hSQ1KKNyfLEpMY+G9aTwJhpizzRc4kln3fxxG2MO46hXOO4ZNzpCtbGHQwSNecSYzIM9PYtYY8GuDmQ17GAFdAXo+bbBFWKJ2JkCDk0TCnKIxnQRshaVKLgf4xYYAjTs0Qd63hlOa++XCaMfeVECRwmqgu1/AKZcmsDVqkZA2suW1DWKFo7LE8kc3JlczcO65kFrb6UOqkemZhnw8RmaqIuc1DGVUzV14CoVdVWs/MKxSgIr9ImYIP4y+QXnPjg0vBKfjgUnCH8JFZoRSa2eoKBTgqLFKmoMlYBpYnc6OJGuQUNNF+ukNoyqxQSsgmu0L5X61NT2NdZSuUjAnKTJyyxxR48V43f2KL0SRHztq/d3MPUoHpu+41wT750Z6gl2UFwuZrGd94DMjNjO/gJzatEvBtqlaBz4XQ3ODTYlEF/iyrHsrwdNXD4eHCRpvVZcn3XtkMKe+VzayqXnHJNHevMMGnDEp2ffSnzWvQ0Go5qdjrgLKNpWB8LX12RQyyFVCJoOeC6koYbiuAlQIwF7BvaAPvpPpUbeCdQRrmDLwTMipn4N2GHMwZeLekPk018E6qT9UG3pnwkTHwFvBRofbMjY/LoT5tZuCdVJ+qDbwzoSlj4C2gqULtmRtNs6tPz3KP0ErB/NKt2CMEYcD5jYHg/NbeCAaT9R1DK9wxBDGTzO+wL8jn966wYwiRB2GF4UYGMIDKHUNmgLEdQ0Nc7w07hsLWXdsWpIEqWaBim1EYKKwmC2vSkrJ06mbXtts0ksA6QpBBi4V9Q7KOgHdhInNEQqdsvpZ3KpmZ83VK82auTk0zXixQnuZ2D2kTCI4zVe0e4lDaTONAUgxmFipVfU2m13x9FfHP1dfpRgX0NdlD9LowUJdImdKTQjtjoC7h4dWtXS4DdQGIjCJU0uWsIvRfezBQD8sM1NJqhqOlYGAO9md2UUMJJQZbvnLqkezX0oSWzWwtuzSVILy8J6ZK5elxl8FVB/Fy0HTs8DIFFchpL0ONLYKgehgaWLE53AwyyXSo6b9BEcLpeiVNzT5PDEs8ea/wlNk33LTUtqecFUvLzVavX6tzvuHM4iBch2fQOTvFVthyASrWWoSHUJZBEiDMtdbrE4YUIisHDN1ie6HeCShYbxEK73EBCoeu2GIZZMB4oQaPcCAbfNlTSLIy7H0PWi7vkc1b1TX5lHWVtc+6ytrIrv6xi5WsHHT+Pv6DA0HaWNyTOb8Ejf2Mgb8Uo8FgV45Xsx+8SWc7T2cwdewYnXldO0JnA6qfg3jJmOsfLFzzRnqOTHchanD9PVhsd0QfbrgvfTbFmF/6vhv4S5+9AYz+FfgVX5kDv4lhpwS/chhsG7+vLydCBdpl/pwD7TKlVqBdDohto/1qdEr85zaOGoRtU7llgnYmDENAefjClftc4UWMQXWk8JPZQb6TyyEFLbmcryG4WUFcbvUk9E9fQ+B77mzAp2s80H7X+m5pkItYb2CtLC6GZZfCg0G+46oT76YGiQPDCpfR8QVD/0SJADMvBCPnlQlTiu+9lcKMasG+SpEWdO2SRvlRsTmF7ytpyAEo0R/UREn9/KJYv4NaqD+0W9QNSoNpvS9dITH+ik49lKK2kxyTqMCvqeFV+DX1/nWPX+QvQN7CuHeNu0Care4Ce9fu9PqTLpDCsyvmAimBKpGUM0N1pVwgJcAmatPMwL6BXSAT4S2muEAm3pTsLQSmyLhACiEpMi6QiSAXidSdKC+BMO8CKQl7sU0XSAEflS6QGfGRuEBK8JEobdvER0U9l9EFUkBTpQtkRjQlLpASNCVK1jbRVFFPibL2WwvX2h73MokbjLyl5gpGti3R3nx/d6mVpUoXSORZwRphWoKm/swagULuVmoEmv4ldZUrS1VqkrUx4w6Xktb83Orc6A0xPOdCbyKYp6C3DMitoresrq2id4s7cMpMd8nR2rmxHsKLzoX1ZMU7BetlcG4V62V1bZ2oX2cnKEp1ANfZSpn5thxUpRK2urXL46AqASJRU0u7fM06qHL/dyeUOQ4mHvraN5jlJx67gutm9HqzA42v0V4YLEetbn+J5vJWrd+uDzrRYrextNBc7pnjYBICdxzkoTKT/SQ8wWQ/CUlwKKTNCxw5LyaAMMfBZM2J4yAPhbkvJqEIrU1C4XhK2zd45DjII4J8kMb+iRryDqoijDL2l3zjjoNJrGYdVIWvzHFQ/EaOgzLszOWgyqMxcVBV0ZmfSqnAqzGNN+ls5+lMTqUdojNzUO0Mnb0eHVTN7qDeWliM2r2lRqefd1AVn013UBXfTx1UxWdvDAdVGX6Dg2pW/AazWxl+g4Nqe/h93TmoytAeHFSzoj04qMrQHhxU20P7mw6qnXZQ5QWYH6WpEGMWAKdKpCpoU6VIyzlQ8o3aym+yueDgmGzI150l+kPqQMnXbw6ayfrD+nWy/tDBom4wr4MqD0XioKrCbwiGVK2kvwHw+/pwUEXNdrc3WKo3Wp2F/mLeQVV8dqUcVGVQBUk5O1RXyEFVBmxQm2YHdnYHVQtJXN/xunNTTcZirXZTTb5JCVyMopq6qYrxU1M31WRE1iB7J8tLIMy5qcpitG7PTVXER5WbalZ8BDdVGT6C6rZdfFTUc/ncVEU0VbmpZkVTcFOVoSmoWttFU0U9ryM31YSylpjnSwwnZtEv6HCJE6DEzlElsYNUK9okJt1Us+gdwaJfrnekbqp8XeUqU5WyNL+bKt+au6nmRm/q2ZoDvUE8T0NvGZBbRW9ZXVtF73bcVBOms8RNNTfWU8/WHFgP695pWC+Dc6tYL6tr60T9+nJTlesAprmVM/PtuKnKJWx1a5fFTVUGRFBWy7ucVVZ/LarDSaU0NBpwDuUIqck54JRRYcCZ98Xk1ZrkFTPCjPo20o2TVBZdXg2Yf5wjjexwSUY4DbEkmWWEU6w7H+nQWYTvUkY4ZrRBNkONumV8V8a7JLcwXmhx1JhGPTdczHSZZIPzrvaTrhq+kZ2G+AbaiW+quwSBGdYJAhQLZIIjB0HzSS3AvbL7GcI+cS0g7IZa7djM6PKXt4Usr+MaRNWhWu3ozKjyl7eFKq/jGkTV22u175wZVf7ytlDldVyDqDpcq71zZlT5y9tCldeRR9WfMGl2g/n/KLsTyZ1mAgQs40u1+2loGL/bjsJ/tnbH+rDxbnyTpl3oWtqFJtCjDAsDZliAxRim4SEMwoBrWZlA08xktuBg8ABlDE/Se1oc2F1mwoLZWZZg2TB4dcTXwbt9zbvmEnWX51R5NzCHfAb4AU6JTC641ltEZley2muXdceSyap2WAEpd80fxiZa3kTLm0ACZjfyIF6/ZWoZRH1UyywCMoDjh2tgjkGPOzAog9VP9k0CCu3yl+3yl+0yHJ8lt2eJNd30ppvedDP0jk1jYDVyCI9Z51qcw3b3opKVKtuaEqsrA5t+a+sdqJ14/w8a9RAtIrcG7Qa1LUn3GDM1xsRSlBnmmGw0rEEXpq9BPRFd2RoUOd5EBtTeDD1VwbZsJehePxnjTFVr0+vSzorwDks62ZLNA2Kl0bAct2acNGpCE2wn8xRNsJ2kxNciMh1PrkXQe1+LwCdDdTATtKqbjVjlvh/zZJlRAS0js0jaDkz5LMl1Tvq4G63/XKyuqI13wrAmeWcxgj6siVIul5G0ccWVrNbGPf1gmTbe0Xh2NZ5MBbqJNu5dKI7hPEq2j8nkKLnuvDBdd8YShKFIEt2ZeXaz1mCb5MA6G8gAKJVYdff7X5gZ60iW+g3GeqK7Oc6T+1kxnihujm+/3za2vZ4E1wlgW8M0kgl/gzGdqH6O6eR+Vkwnep9j2u+3jWmvJ8F0AtjWMM2U1d9YTCeao2M6uZ8V04na6Jj2+21j2utJMJ0AlsX0Hyw3YUN5tP5w/fQ318bnEHWpeT04/aHo5yPLyHQ0+iPqBdHR6GX4UIiu8T7FoGcaVOI+SVIO1B6NUD90ASWeR2pnNPseNoNhQ5W1UfQ3MWi1MVQDJHvFCxLnzYcoD+DzsbcGHLZDaA26wfKdeH8gFRBRnqD78T6S7twZR+jBuI6mPKc+vu2uL1Nr09cAB9+MendI4yPUBvP46/hfh5AizzffpO7i3XNJxsEzWlAOWHYYlMOPqcT0woejFXyqD1fwDMNjVSssM3wzurn9AFvCyBMZLSJDCGKWJd5gYC0a1Sk+Ri8CqEjGXgFqy0FtARcENVMbEmrzPQxY55TGDaMPmmPvakBZWyhjdCzg/OSowcHAHrW48dVeDXBhI6RicC/WoUz2x8zS1x2/9SdG0Ye5gxdkNh5+94H1CBV1+SWkOGlvPPxboL1/YLVBz/zRUecjoBw8+dHRwkdIGJyz0kAb7zsAgsHv7Xq18V4OPxY3nLpowrdpYBDiwQFU9JERQNHegg7mNP7ee+Ch9YiART/GLN94EzTx2fodo4aB5fSCXPvjOmgl7t4PpOLFu/C4D1yAQDDzDRQuSI5GwwQrgZDu0hDswICQ8E0pF10yOFmOLjtz0aXr2Zi2WABW0CVXitYE/IJGl70cXXYw8zFvNqFLm7EJJbVFSbhXzZ3xsmFIcGMOlsDNsQEjMsjHywZ5fVzjK3XklkyyRKOSix1bqADz6+0cqtEjh7R5ZlyHhj9+DBnS9DxV2JeUi7l7Q3TLsQbbRyS36NBGv/Fl4oI3+3DzhXDTxc3LurkBHGX3scZL2CH01Hpj3HR8vkROyZa5lrGwYwknA0E5lgTVe4gFDgQ+e6V9Ylwbv1r7KhZKWEIfjT6n6DL5/3H1qAa6qGn4C3VbiGpZ1eRnwNQDD47PIM20w5FHwgGtzzdqzRoXihq28TCMFOu4AGnm6z19Gpgxk3PbE9A6M+4nlY+W2dOhdvWjcaT6V1dAUhjGSx3wiBMPIglf4ySbhsR6ECvZsZbty8mYUzDpq/Qb78nZOt5k8uwUVOKZ773UseR4M+FbRHWpwz0Jmg6XsKT3IQCk/XHjjgfMOtHGCMDAYMOBwQBPI/ejjFrkG1jKAGCwj37cShL3uVhqPkqxSegplFommwC64AREeEmGm/uxagJS7zAwESg+mTufbt1Wq529tb++SpaCwcUtFtmrJrkNNo5FjeXjePWjWH9rMkT+IhpaRRA/tPJBrvyb79740Lj2nhPP3fbbn7/r1iduu+mmm259/PHHGQkRdbFhoUfz8o/aWGk3IbxPQHQjO/pzH+3/y3a0cKb+KER6DNadSHSYkjiCB+PG8X989uzZ4bGILoI6UreDF9ochULBV2BBCa9wJ0GdWd5tAuOdx4ZgwvQZ33bo5I/drRwbwmNT4h2gOCJhaVKzhtCRUqqb2Wswrt9uOeShY90ONh/Q2XyPiR9RLqlHtq7hP7SaG8OP4IIC5XDt4LgeJmEz4rxh2WLtOl5BEYT2AM7OpJg/fgBM7G49kQKZaiI0IAFUcCLBSQUQprcclECyQdnDFQiC1EfAULEBth4B3AD9go0J+PUDSjxyuDYwk1SzCI51Z72JIXwwiAr7gDTHT5r6BDqlfyLDCjEAawpeHNcfQCeIKnU3blO4SxmGbVBGQY2JS5fmSckI8RxjEOLZLgH4Lbk09TxuiYBME81Q/zYl2QwmMbZuUqPQEDODv7YG1DiW0Fj5ZEGSABOdDjHxOMeyfsUMcANujLUs2w84W1hv9SEX6u/TXCWsMNHRiAfstn9k/NYPf/q2j/3ifsyEj/3iL976uOk1aJJ+U8yvHz/JCYwdsvefeu4JzKgL48el9GtpcOq5j66LomJOkH7/n7ejASYHaFjDzkNOHaPkpUAeA1OVqI7GEQCMpJyKiPnYbG6S7AhhGd0Pids6OX70vSijsa136qRpFCIkzihiCzMVZEC6A+38OH5QgLdOgvlBnlHTWvxwvHjyVLxA6oBEhIZgWstPEZvQ6Y/ySiWPiZF2MXIq5i3oPjrJ+curFq5AWZit31kDgsZkxjzVqNG1k4DZ/2EoYAzivOfSEVBFd6Nt8oV1fOumXMIfR6cMafeLhAgDijKExK+Nlox+2D+sIWQJvGuR7NTRoV8qHDlywFtSixuJOjIw8kBda0Q6eWnzTk4FalVYjmGph/nva4d9NJtyynI3WPsUr8T20WnXP8r7zj6SpEjp1mv12OYJjerZqeIAOR9BB/0hoCIraI/RBXyj8eAVLekNwKLNTPxJRiXSqIwhqTcdlYnmAlloLMb1h1CIO8ALDJEbaU01qhuT44IrrpuSDxseWL1kVdzBvFiCEbL/sW60eKbFBeAr7ZOjtomLc3UsxLCE0OoLtxGn9mcaJGipycfrNF2v76aE64zPQdBCjSfueHs+gprHN8BzuWLjVm02PqDlf9x4aLR44oZG7Xj9Uagrujw9Wjt+688ibP7aT8a7H4Exei3e89PxnkfjXY+gGZCRDJaGemw2Pta4yP140OHOQyd+FvvfokdPr+8hHXBteCh6GuDGXYAZt4/XjjUu4O3j9WONpzEssEInIJPMADI1UoK8KJDPMNbuOqAT4Q/k0gDY4HwAvEdo19coII4vf68WMms/gB/sYdSTvTHyLcN+AAreFa+dToEXnwPMew2aOArQkFQ43bA1Hg1AHequdyhDdt3DsSTBn2/QtLDnKfBssUZwpZW6dK8WoV/FK/jhdiv2Cf50dUZWbuLfElVpGbao426jBfVnieswLADZrSUCP4qO19+PshXUC0gIIg4WoAO8AaHwHRYtY2HBItovvIhLDh7e5I8kAdQoujlkZmB66qOgIK3RJE7a41dasBIQOmlYaoIDRPOA0GV6lT58GbINX7zcAqf7HFGHfka4voTr8cvQM0Cn45catpJQFGj0En2qneDQc7Iwt3LcsC4qPzmvuDFh7d4DfINLX9BLps2XmLoZvy82iGZ42QwM/vIRf180UErA4geEx/h/+xBehfxnx49DE/dOG15HXcKibNycBXH0CC33eRTAw/QICT3z8fJsHwt2myX8OEtN2Cz6yARB4dmlxonhzTbJqEdfX+sfqo1f+mJt/PJ/Iv8cv/xF8gOQFC6Mo0JTjWvD6/v9h6PWmeg0Oanx4nN18HZZ6WrUc8mCQaRQBSkVSJ/cJkU+S1dcO/CFSENDr2FTV933czbFXcwFijGKe0kITpDa4drHUfbhB/o/yQDkXVkMm6AGKT5LUOqXvrVWc8V8A66cuIuyrpfVzrKsxYnsnsPDtR5VwfER8gVozuQLgh37mQ/XICQe4GkS/MjKhI3NEA+jhuzyljqbCd2ObPzPOvVsnkjgAyV5Yxmmt0estgRwLKOFxitQcjiWobMySnJU5WI4svHHrDEc7sKN8i7qfdxw85EdE8MN5twyWckGMd3Gv3gV/zL2NYaA44/UIp2NLwPj+Gfjp6Hp8aZpNxs/bGnFqMxiGRksj0tYztDGZ31XzjuwKvS9K9CJV+8tGg1x1d0NqUuYxKYDBYrcDCiq3TTeOFAJPFIxVQNsBERnChiwCZxsnGBlfBhAy5SrMT2yDhQ/wZGWwidFkKS+bwZIORiVQJSDUIUT7O1tYc23oO1w0Nbdcw6C7+QmwWLcQlkrNwmo9vokEPVTZQD1cy6A+iHWA/UL6y0zXVBuoYdQic2fvMiVn403jnnJtbyc7NSFUDIvM4wMvhsMYgtjTP81+mhzwNzO6Cc9z20sZVfsJsbNMF62G24XW4oX7SY/CA0bBApSg6ztkNEjO+o7bAmYEJgCcxjz0VCwObgQqQJ3lx7FNN4EsHcb2NyG4WDzFYKtbzhbBf8A8h9qjA8bO4EdFKFPKhmiZBGsfCkpKSfzjiHcScqBZ6cc2KUUuGUDTnQTHIbcP7Ds+wd41oj7BxarCDjfSG4Ak0ZWQiMYhrSh0Ac2xwdpP9UwSsjyQs+tRENa0vN+/5O9RhccHQqiyFkbOsp4OuYMygYpOcs8Jh1jDY+dnVPWgqBXjKBxeMUIen2X5PBiysfFpW1Lnpj4asrL/AVaEHaZtkaWvxxYPlHOG/F6cmveOJPv6Ma5+4Drd35NN0xg7/w6YeJTeL2xYy0zYTgx7OFj3jX9DsOEu7bfYX8L7jp+B70SbiSsF4jp5sYr9VGPy46zZ7J/G+/iSSO0mPnDMfjmeLjxLFcpZ4nn9E9n4Xsbv6wFzNnPZP82PlPH6f1frsN4t6hv6/gk+8dqNz6FB19frr2Y/dv41To+eQY7FbQsujX7R4Jh4Wezf/gAQMDqeuaW7B/6cg/Aa7GrOvs/U1db07rKDpV3tcWu9qq72preVQ3FjF1VcOyyrm78jM0vBs1An1sz9xkm+eo+s2dThrez5eG18OKz9Rl9qRje9nxdbW+jq+0td7W9E1214cWClMwSvh9jlv+nm2OWOn5XziwXUbY4jVlirxbXFuCS5JlQ2BHax5klTdQI1wPuQWb5dxTRZPD1M/n/Nu5G5JJPAFno9Cc1vl9/OP/fxjs2nrJu35L9A/J/taxYxP4VG5Kbsn8UuKy+kf/Pqr8H6PZWcoPMIeaKm4e62APOo2IP2uxBy3rAPm67B63KHrD6ih40q3vA03uQUuwBSaXYgyZ7QFaEHrCP2+5Br7IHrL6iB63qHkhDth6QbRd70GIPKDfQA/Zx2z3oV/aA1Vf0oFfdA64cVzFzkLiK+oPv4DsiWUsSozSXGOZoUZpLQlOrcF1XSsMitYEOVKHwvS3p7BNpA9SPE22Am3MTbaCV0wYSGV8i//O6QaI3aNOuXIEUF37INRxodTHSsng25DcwhRu/wXK7e6aXX2m0wVnaOW4zKFlpLE6sNLBdhYoZFxxgOdi5M3WlIQWMije8lFMXHa6oZhcdvhT1RYdvcY0HJApfcGCLZrya3HPL6zJU1nBP/XcR+nO4L115FCGFg6KX6OsAu2QRwuf5RUiyQOKj/CLEu+GLEGxFynZD7ycLEGzV1bkag9g1cexHynTTlXH1DDpqprB8JULHZmGRwG46xOlyAF1MViK+YRS1++rALrksWLRLrgfUh5lWJbn1TtIg/JfW4CKWVdlGswsTPgtjmqxNWJjrvFZItIxWY6Tf/40dsznRbDrV5gTjarA5LUzanGzI8zYnkc2EzUlUNmFzEmVeAZsT7DTiMalZJ6OlBrOPazYLRDKcaAXjk5BA6+7cxqeFTYxPgo5scQI68tQJ6MomBQHLTgtvl7kDHRoeHbdWtFd9LmuTw2IfOldPv3Cmn3l12vyZG7JKE1QpVBMwlWOt3/+jJqRHy6UHaE7HADKSItipmihr5ibOICs9oKlSemCqUHpAU52QHqkhCGdMZJkRe4b2CotGM7AGHqGRpOahi0wx9pNIZiP4ZLYYh0E1c5iiOVMMNsRQldwa6m1xYpCpqhbegL/at7xh1Es1y5sBiZDfySpDw9fAbV5mraEpoYr2XEJq16X4I2ASFwZ/5KVbqXhJhkx0JDzZwS/wZGfEZiaazpPTNp0n89J5Mi/Jk0ObtHVl282yZT4rsGUZxybZMgvfZMuXiy3DsjzJllV0dbBlhy7Llh26K8+WHZZZ2HIRxsvGlkuhKrLlEqxdHWy5Uc6W0+IcW06Lc2w5Lb562DJgCmyZl86WeVlgyw7+9tmy1Z606WyZl6VsOUHbZWHLb3pod8ZD+/euRg+tAXVVeWgLIF1pD20RJ/3+LzUa7YdbiZ1WOzex1zDjwAp22j7K+hk7LU88y067LDttMMkuasLjtHCDlrSNn63TXPUVUfcYkObKyHXR2VwZKBZ7GvNldHAtoiXE4CR+MGnMruUGqxK7VsbixT3qml1983Jx01DWy5Wza9knmi865R7mS5MkDTdZmZerwq+Vt3JpFrldi/arrF2Ldi4dAy5MpH7/PyxABFpAmSth1xIp5kwbGdMW+1LcEXi83PPg5hCzgM3xJek6530nH5yjWTOypH772Zst2ULhNrQqrASt2IxqsqMF/8lcOAoat9nb5qgih6ygy5tpbj5AHGthieD7B+YCZMqmGLfRFdE4N6q2gpi50bA9mskydVrs8h02fjwrRGY39K7P9SkRYF/npMl8DTs65m24dCvQv6CBvptnZL3mI3Hv28C0/obV+CqYGeMptFDeypSToa1lGRp41wL9NZvzNRwXfUDBO7kTGJv5fAfOEVfbY9fqh0Ffl05q/db+EldGcibwxFC+C4y5z3jOK9B/v0Q1fhUqJy6WYOde5gXM9dCSv1Sn+OBLfxZewoW9hAt76c/qfXWdYk78xFYHr3KFEVYHuElXB7hZxkDZ6gA3i5QxssBzVUBjO1cJtK/b6oCbQWxcqCOmmhpRlCyE+FhoSozn3m2q7Y6MzI4e5xuEPmzrCTe2xcZv3HxtNwUQbHGcLlBSAGY15IelSTDhB/v9RGPZFUnayDzG+y/Vgeqc5T6UpGb7UJLa7ENJvueIxNNs9B7GqahHbFooRw3Ov4H8h4Vp0Y2XUL6UnxbY2+1a2F68IuJfIIVyYnCbNybGmk2M3YmGtgcIAOURAWEDkUJyJjuMdge1PNlhxNPNexTTB1N6RfOnh91UnD+ga82fgX4xTJgTq7bqoSsI5E0HIUdeupamAPWsHi5EfXgJE8VewoW9hAt76UuYFR16FC1sUKK6gd6DgibiD15IzZGg1GmOtNmKQ8QYpmjfTl86aLrgF7rQ28PUgamRS5Q5uwsuS7sLSqDd4Vgqore6otfc+CFU8UOlMY8VqgXPWxXPeaQRpAIt27dSdpr1R+qnew/3fMWqBEe10SqIYrVALBgdlK9MEAuPWdnRKbyio10LIg8Qy24jlj1GLAh87MSyTytcXu0H2eyOd2XIhi7/PSkF7bVLMOJANgsgm30iGwQVGDrb5S/ZLn/JdvmLiQeyWQuDJCLBWBmfxI5945MMjkRC0lkJIxJ7CRf2Ei7sJZINzsCTbGxjgjWvEcK3gsEGtmuA8IZ1CBreLLAVhwinlrNkq690wS90obdXSTZM2ZMQg+5SIuJd1++woOKhAL9b6Mf72fWNJ1Q7f1A3f9Af/rT7x88oQlQDhBWdPn4GT9exWSSM+m0/jNOExyGZwnDXPgRoroubX+30ETYEA4H3sQcm+z7234OF5j7g+7QHYEFwrNZVk9Zad47WeIQd78/Z2r5Ma505Wot5umbu1g5lWmvP0doRnp6Yu7VbMG8wmXE4ySbzz2F3FJSh9umcabNKHWqivLmpOsQTrZsv84I6RAMnZjLVDASW+c2NtRi/3d/cGFHdAFMsKcc2bYjJYjl3DpTVs8yQbkHdgnHS9z2YumW7mTMqFHfnSoXCCR5ToRCCylQok7KcYXxJKhRfkgrFl6RC8SVToWhg3Y4KpaPYpkKZKpHdpVyuQhGtkyoUqmFwIW6RAEbAYIU9Fe2xor2GaBXts6L91j7lEraHMwolUYpfoTTVs5rxPj7Yny2lpreHpXuzpdT71li6O1s6iwp2GTpQgL0AdgHiTVS47QFJ7awc0FTPs7cyIKcKnz3KAJ9qfvYo040qFfBt9foZzFU7zGRHSHGS1I6913n2EweZ4lr/Xy28Kf7f2OI/CduhY+hBD0hL8wrBKxJjEELYqxeK/v2HKNkQQcH+d4ZCLm7+3QNlCoK+z35KsvlqWxv8SqrI6Aw5OCdAzGkRc4JY0Cq2CuK+qSDmVI85QSyoIlsF8dBUEHP6ypwgFvSXrYJ4tas0L7gq8sKESpMrz6g0ufKMSpMrf1Ol2QmNgCiloCVKcyoNH+zPlko3YOnebKkUBJbuzpZeQZUm24EC7AWwCxBfOZUmB2hBpUlBLqg0KfAFlSbtRpVK8zKtWr3tWLX2BU1l3+xWrURTYRbnvH2LRi23b9Gh7vatiRN089u34EsMtiPZt6gguO6CM4quqfAlN2vJvmUvSXfhS9RUYKClpkIos/atYNLSNA4mLc321JVPvSJj36o2ayWmr5x9ayaLVt4ShhzYcstDKaFfnrpJ0Fua/JGnMxjAWhsbdMlv1CtNYB2+0a56Y9II9rslToQ26Ke9LSfCZvuDUicCndMKuIHTLKbOWvht2KZdnbXw3MuZbff0ZH+9HpwJfuf+BL9zl4LfzSc/5vAqSHZZlHCXHxY32uWHBSB2+aF+JfKD323XqwBstNRHl7q6ZPZNw4q8Coo2gu1NZGCOjlRAcHdTem+7ntJ77n5azNyXi4P8aQGHh5hxeAiaw2O7oArwOChs2qFgqw7AwC4ruXvaJjvubVKp8DZtF5S1GRh5aDdl3/ZsmC0UHHI+ZAqFEvkfMoVvMus3mXUVs/4qmfVXpzFrvNGueuP1wqy/lmPWuMswa9xlmDXu3mTWKZP62gSzTu+NWaf3xqzT+8vDrL+WMmtdGrPWpTFrXe48s0a1RWadKUyZdaYwZdaZwklm/Wz7TX/x69pfzBi9b+VQhV9lpZss+x3yaaalg8FGJiH/xct0OM9cSaeqkike65krb1dCqFACs1XSmgvCSQn02WtUAt2XFUD3ZeXPfVnxc9+b0ifD7e/LC5/k1mRPcmuiJ7m9PJLnvkTw8MrkDq9M7PBq56XOfSVCJy1LZU5aloqctGxS4vwa9h8nhyQ85FG5zwmjjvJBYQrlD0ssKM0CpA1DekDaMKQHZlIS0oPRC0IYpFXEFJHQGS1p+pCOOH1ouuT0IX6DOLKEyTzG4cmROStD2CQcmwuSqY8Zs4szBgeSTHyYv0bOGrJveXfIuUmZfEncni9JEPEldwE1NWPYbTt5kQRPEsuvXAHkFgoW/Cjo38UtlndQJhRLjfsxyzq5H7OsJxp6WR0W52WWOhjGBcPvYVx0jqPEDpyc24AQD8uzcHxHhOd7pDnFyuABGU5/o6J/nHaVlcL/MU9t5RN/NWcu9n5iiEM/5Xmb6OfULs7Vu9KxLqeLzfs0YVX2voD/hL7YiT7rC7dSJv0xXlAKil7znlW+Nm30guJTWb2rUFscRxy2xStn2g+7mqv+M3Isov8MH0w91/SfOhIYHD5OHjEBWXBf69GR5BGztAcuYntDkSDAz/j57u7AQuncDbwYJ46gKjoTxgwFBsLuUAKOUMwGeBNO/3LoqRhcCejDKTlB7yfuDHo/aWfQhxN23N6dQP9P16IlnCPKAg4d+iHko9n3IALRTImqo7hAFlWHR+eQuAZdxeqiOppTg18s2hcUvyvj7oMjLEIoHokRvyQGLCKR8IJNAIwS6DUvV0f4Ge5ghB8dVZw3ws9yZYQfZsbZCbB0WrMULFY/d/gqkARQh4Bnyha//Xh2jenx7KYEPNsknt08Ac+IifLYbnVERpoS6ErkSRhBRDsyWu2tjFZ1oCt6ki9v9Kop8beqo1eRiBrzBUXECZOtBEUkeSmWWgURNaYTkcnjHQqKuIKFG0mJI1nBGz3q246MWXXUtylj1qgmpW412I0dBLuxFbC7VwupdbdMakDv9klNFqGrdZA61bS1cBWDvXC10NaUOKeb0NY8cU43YWPU9aAMIhFUYnfrbB63A4af6XE7pm390n6vTCwFAEjTYeZvA1mguFUthPSQuMJBcOQR0Hlxhkqo+nIitAeU4M1etR1XyqC02auwpcFiQNjCYUSeEOdOsCQESIgHorPnOEQ3EQKEez/RH9PPLQQIwkS4CYC2tkI4hskQIGnkOlrU/fBbeloUAEyesKvoT9hSVvnY4oRUPuYGNARUrno8Q+i9Tc4oDphhbpNO5AOMIBrGZi9a0BEYRzZ70QKRYGw3e3HyuOznabrefuib620KwWTNKYRs+LOFvmkgSWkwX2D3ZwN/bfwt4G/DY6rkw+FMfzUXImf6q7mwOdNfvRpC6QBRRTLMzKNCKJ0pXQpnWCsf+1SqemxheCofV06ltA/VB2ELoXmmDs1kuJ5NXkxD+GzyYhrWZ5MXr3SUk5+rQyuZiHKSlGWinCRlmSgnSdkbOMrJTcoenRqPnODcdsnU59+lMVX6NWZTq/gG4cky3/z1wjdHit9kP3hX4YPXmpeXcIpWzuuBoEVeUYujjoggWHivJNBCnty2WVOGSLdZU4a0t1nTG3hC/Md21Ercbsoez7MUSE2XozoAgrKFnPhH4sFcbDIGJYMizaBkUKQRnJqKNMyIibsNWWwfWB8qqxz3IaSxyUCkIY1MNg6ZRZfxeGVLadlkbDILh6PxUFhFadFeo49ACHejEQjhczQCIYRNiPQF9A2bD1vsr1w0MMQHQ6bKPiNcGXYVAMwQrMBgafBI3yAANPsGAQ4uzwcwRZuhgWHKBtnImZmOZ/qb240Y4OvtCHwTQS3FrghaVnN3EU3Cc3hIdQ4lTd3AMzPCk04LEcoEhj3t5otjL85FiiR4VpyNKLmJZr5lAEvBKwWuFLQiYAwiGeGEJSYF01uD+j+N1J/UhZ/HL3dz4KAldzw9i9vBuKGzl0pTHR2u/d4RZNKtM2tunTesUr8RkvySXSrF7PgMKmDaOKuLMaPiWoQG+RlSsC5FtSboLLxHmquNe/iP4fAa7z2Al3q389/W8PuUiK4P6waTyllOTclBQddkJk+rxptaTqqtq3n7ZPwMXwbUnnkyGn+9/gAyLC41a/VGROiUtc6qR8JPVP/r/IK1FZ78m8onv6FW+oeA3PEXfpdZx/lk4bubZ/TCoejV97f4oI/E5sfQq4/VlbE2+19cXxq0O/gf3XqdZgvbVWvjx363xvyN3rtzubvzubsLubunc3cX83c+1p8ihlTyXLak/8/q7EVBm2A+SR+BjZaCzCgb7Dh6EP44e9gsPGxOe9iuepj3Yc4AT3saPNmHBXiyDwvwhId5eO6J6mfqp8sAwsohezKRrkToUVgotDLFP3gAB0wnFKt3T6syrQfHDvH3vSUV3LypyvjrMPHN/dHzxY9erUcRYEUq2iNKXG6zynlC89nTgPLs2eb3KzMyEvQOP4XZaDsVoxeG/RGaRAbc8aHhbhyZKkmoi2yZdYhmywta/gbzoD/zdktZzFyaOhsegwXElot3H3nJEWaSroO6Af3R6EbLmX59kl2dHAOnuXF0E9XB9QseeTQ6xKsbokPHGt3xz1ynUR/uqvVv1EF0VI459AL/7erfof7d9wLza0N+vRA3XxgO+v+9Xm87u1PaTmRftl+lOj5caxJP5Jy6CMnLPfkohuK88uHX9Yskm9pX5zmZRQxMyhv9gPbYdJRblKH38HvPYpqRWZlFmWQY8J9hilognYmM9dMV/yJQ6EIc3dA4j7TEAOc7AM7pRwQ1H6BreECA7cGjnvkVFfQ7hhBxO/Kol8Jh/esD378+c1gf//ip/k1e7Fta41JEI3M00zwPV/on6tEZI74W3ocdgSMIvQSDxkSleP1YY59d7TvW4GIaH8cj5Jg+xKTwwIk1AiSjq6eQkZwX3VNhnJhmtSXy6Z+IotMRGDjqxKwjnKpJ0JyiqgMI4/azpy1nalqlEsB2NAMgj08jiStAj5tPobGOJXluHq8/go2BrPlezaptN5W0kLT5/5u7Gii3iuv89GN7zdpGJyHJBjvp8wK1Xda2/lbSroEgY7fmAMZg0xDAWd5Kb3fl1erJ+tkfYjubQHNITtoDlDYmpY1JDHZO4dRtaGtOaeMGQtxCU5OSQFvaOMRtnNRtncS0TkpIv+/OPOlpVytbnHJO1+d6Zt7cuXPvnTt37oyeNHN19d0gvpoc2OXnFJ7GVcN+qj0U4fjQ5tTdsPfixF7dLB3Auo5nPFyiW4RfWD4PFy8jdJbzsgAZW7yHv++rnKS6E3fxeuNm8roqgGuplzyF9y0Wb+EPsi/vXMT79GHt2IawFEA450Hs7lx+gVrZeVGy+0ap+u6qvESK6J8TQWwet1M/xTePmX/q87j9Blc8m4tqvzuT6Z6/dJ88nb8UDKCKmdosCbr378L/9RsVlcAMaJYjqnSHSrbxKtuEfwsulIZb2qQeblDJFapBSpV6VHIpGuAWb1M14DeCggn/Lo7R48nAnbw6Fym8ACq64HcmmVvln6Tf+f0lat7C70DrF9SFYbwmX15+YvdT+EWdOfk2cUczumhkn3Vg31zShH1yCvbJKViaIYV4Va8UvJNZcQ3nQa4x3Yz0CbxIT5ZRNe3j1Lmk2VReiTa1mfyOzhMB/wUfDdAM7wuIGbp3++PeYXVe67UBc/5yH+yO5kK7W8gQbFTd+K0uIsZt5jer7xGJX+y8yQzs5CXfGPc9fMkn7bsOt377aJ2deKmixB7gHrkG8iJ5+YkR8bfqUmi87KiuqFa0/Vs5KZeriFV1AaK8Kp6XObMtyPKC9MW/Zi7ejSqws1tOn7EmQRr1i88u0115fl85YHwIs4APWUbw/jMcAMgSiLw4Mi51NbbJqKJBdB8HhYeRi+j5cHorDpoYvNsbMYdcgw/l+Xl1uZ/b3QWMjOWjIpLAHOKua0e6CzfKi3uRK6rxfwiXWasQF98nN9zFZHr6COTEMg4EzGVOWzV76FHXQ400kB2hP5L3OP0YU67A82SxSPfs6HwxgE/BJG4wR7uDqIIT4Brc7C2/TnATTC/jShjk4EPN6w0OQDC9GgsQ7/IvLYdVmlAxdyT8FQfc5Y+twjt5oXwgfQRV6333TB0YTb+4MJ9eNI75ruKpVYEj120bhWi8h58eVyKzC28VF+o7ELqdMvnWTx/9g32X3cYhdwvT3QtVZg/6BO5C4PLCbvI2/ZWX16L+AE7c1vqOX78Oay0em2iAij27D2B5P3LPlQVuZTQCpo581IDHeaxk6fu+bnirefs3q/FYqn/+88DO9IkGFN46TpQTwFD1bg31c8GOTt7bC+X9sgoAemQmrfSvhDJFpwtgCP70mwuosAW421u+sALFwjWqpRLDOo9RQ4BSwnR24NJvsSn6b5OT/H4/Xs/z7eG0XW3sRVssFemT+DBVZrHvT/vgGU6j6MOb0LQnrh24wJ5fGxA7lEUtuEffPA5bkxATcZTnVWrSOEuSodsOMz/9BPJcLJ5i6d4nZK/H7vyyQPmlE1xXv9wvAS2MtYOY6m5zznN0BPej5FALXYBHYrL6sUYIcLrO2VhmBE8jIKr7myBnv/xRzJnOzockOt6lAhSurFymuwOXw1tASh1nQqeXBzreCHT70h/ruFFmp8SortdVMaq4JPjK9dMdnOh0uypIFbcrQeo33ltbLCTaDpLmqOzlwPPJU2qP6lfRzPd9uP9dWDsWHO32kbf0EXnx0Qh9DArQagQ9aUSWGYju8/MrDEboIsbY+F/j0SlLMAe82iI1uHweyB/CTDQYVPDggXGJjC4W3A1qB/TtZ9zMNbyTv1bILq0XnsksfWN+6CFONLQPJSRapJTweiKemCYnmRG6mHtav8T7EI2ifprvjTYRFWNHUZVQlLu5UGLD0nETjikwFFIThmzXJRO294tx1rg55Hdt4niNG9TUePExS04Qbe9HgH2Evgp2c9DX7U/4jwbqR5i07m4/D2BBAWf1PuzlEVyqQE/2PntJkVF+s/Gsj5OeK8oYUYUFRPORegPzXe1e9vm4W6N/kN0V1xo/KIuDlJz7HGdEWCgVW13k6iBJuVxBor1swg66XdlpEhyUwI7QoxyVMCCJB8dFY1/kJgr6Ot3hHT1a4cfd0YO3Ok+TnK9NkrORItMSlUkaIUcOYmlffEiaUCAnHkMZZWp+c754QdnMXoxK19ROd5DVq3yB2ZxSohqnXjtT1vw5hg2q+d0825jZXreuW0Ww39hHW+dGhcHGQY4Qx0aipLrywRr+D3mUfwiHsS5VYScEQnV1KybW+4Lk4dASl4ejWobtHMu6CNSZcgWy2wg9RjkOLSGJR3y+eS4NpWjSoEK3I08auqFyBeceNUMFCuSHH+vAWgIYJdh2wsDxIIdGdNqPU0/o5WeGPySBk1zTTbTQTjlHEFYUi29VygN1KZ/zqdFuoKEpMApyx2tRv3FQj1eI4wUP0HS8Dst4YcrUxutwAItPjTfNF138TfBy3KerjTw/Aumgd+ho5hzoeGWpcV1DfcCVHNpoZzvHu+c22kfIjnJortE2tNet3x6j/YLXaBUTWobj82bKcM/cMjxEGY7P88rQ0F63fntk+C3Srfk5YeI39ayZLcTAORepmRMmOHPlxZcRROjPqKMW7+IJsThVZi6eiqkr51JsM55UF5+t6/U7zURSjf+P1MrdAImKiwipvYRmTL5BErqV+9bVxv0ItzBf8HRBmsdn/tH0T3w7l9KZXLeUCA/4lkoQwakbxAfHjCpCy7gKrDbu84Wu4oX64kAwatjm1kT8Kr0AP95JBysIWn3p6dcZOib897xO40HmXmR4MomxOiLRYjoc+rTv4vSxU+5PW6ZfQhZxI5DxSOdD72KJSHvDzL2K3O/wSD59HDk2C30RTCB/+gzjStYgRzxmzyD7vBA8i5yg/4ZP8o3owOMxf+cPP9yJfjs6//ia16YfM1679wGjPFLKFUbTk7nyDVZ51CzmMqNl0ynYZq6QtSd7zLJj5ipls1wp5bK2OVYtV8xB2yw65VwlN273mAWnYn5kN8hYRbus6q3hkm2b9mTGLlZAyrRAHDg95mCVuOaQk887E3w0u1kzpAk7NzwCHpwhU/BZLS3yOfBZLZoTucqIWRmxzbxtZXOFYfQIoh70HtSWnOrwiMuL4aAXD1dsXLLL1bx+angeTDjVfNYcscalY5Kut8nnxnJuEwslMDVisWTaBWhsblRgaPJeqVBbcRwzb5WG7X7o3SzYdlbIDU5VSMwqZGcRQ7lkmxaAbceswhTHLpexy/3NcKGtLNQ1q7eZqDWmXIHy9hiEmiXRkFMSe8k4Y8VqxarkMOIzGUPzopUryZhI95pKrQ9XzsY2euAVrh65Bn3VmtXZHLfyVVftLZuIjfCBNTZjYGdIbijbP09kKkar/zywZZLpsaBJgtOSVRi2Rate9nN3sVm/WS1L84qjRFAIzRq7Pc1oMlzCDOEwmlY2y7mTw/w0h/KOVTGzlamintF42tIEJkZymREz6wjyEKzARTUK8BcFGEKD0oEBF+KikFdSrM/OGVPQWykKdbmeo5mMeWMrCwZXamQi63BINL8Ql4or1Fucz1C4gqNgjxUrU8a1haFcIYcMtAnmyzcO3WDl8oPOJIWEFhpVSF71SGoDVUWQC5voZcwpQf/IrI5wuOBnJ5zSqJ0lP42UiAlyVkGm3urIOqT5KSkIxQxqGpvjCWWfKOUqdBToejxnT0AeB+bhDqzpjNulvFWE269CTHRkmYMlx8pmLHi2lXXN16fEqnVmJi/rBRVbKlcMO5/PFct6PdH8lm0QtvLmoBiCXamJn8dEEQyScFtydMYckGrwBqoWna5cs2bNquYU3IZutw2m4i5ellmojg3acFsYWNg+GtFzG+tdSY1r+F+1UM4NF6C+8ohT8hRzBWEMJIeGQKQKuyGdil0o0xU2uvOsXbEyI3ZWhlWxVKoWRsWRY6pAc8NonaHey1AheslYWKcqhjM0BD0ZMjONaxw89phAS89dG806viyQHjfG3lUHaiEii2L1ZS7yWatiuZY+Y+YbsCs1UawxsO6twsozVZtemFhQUyw6g7loJJ6Mp2KJeKpOMZsbhlEY2vLKRqG4pmBPcMLN5d/6tYZv3y7sQY10sDImyhooKZhztQRGZytJFlRtYHgCImM2ZtWUmu4YzbGiU7JQRq819EF7OFfowdqeFRW6GnUNy95ZtfKYhuxRmZyOGnpcpdcDA6Nil8ZyBayX4DQL94U5eRncikRNXEPRL/0xHraB2k90JJdlJbdNbBLOENM8b2uzN2a7y5nzo4ye6vg1y8+MWCVjrT1Wzo7y/0wpV4TVry1PlaGutfncICEzOWkN5taWS5m1xVJu3KrYA2QuVxhy1mSKxXbaD0Gbg1ZmdGAMGScjzV2bcP2pG824/kCVvR51nbYKaC1TcopYzrP9/TXlzaFcWAGCj0JdyTU8ewBuN5uXmW9PFu1Mxc5izBFgwp1ietRbWGXqzRizrYJxA//bWh1rmMOyhpgWzQWcl+xsNQMtU0KJuz3GWRkhe5RgxKHDHio5Y4as1+cInuGd6brpG2klI/aYMeg4eaNQzedrIZA78OJBpXeoDuW8PYSmXGQ5OyAbhoGulR5aXKbLpukoQ5TBEWplOAPlQeRZg1eku0XHInfduEQLsx95x0cN3YSa3qrgzVcjiYZiLKqL10c3OyXYEFZG45ZCeWfVtpHbqtMaYxmnKHypJRSrq4ouVDjjDSA4q40t4KtasQ04ABjyoL0Bc802RmyreG3hFuTaXvkNG2sfRK4NR71GL95w1FlzxUd2r+iHlSnLqxGEVuGWpCc0uNmW7nUUslXymzG8yklW7GJDgEku1kmciLBJ7+zYd8Eeht6ZR8uNk5USXLaRdaqDebA0YmdGP4howqqVbgZ7UipnLPzfEGC7XVUmMBXXqWdcdtwVG11kMCTiULNbOV85iAa4nLBKWYNeQDIrelaQM4oBcUUcsUwuHzL71JSaZXNlc7O12V3UONZKo3CLWWPcyWVhdK5KjQy2kSXYCZYoKTfbRoj39A6oxF+cIm7XrIy4gVgWjqcIUudwIiW7Ui3B8mtGpRVibLGyyqgHreyAOENju3E77KKSEc9gIQiDu5GFnhOWGhncAbIfMOqOtr9fLXEDjPyukKjmqjmrG6OfufGwzJ8HkZZYEuO0IILGqYHWLLSsJ4FI4hwUWiOQRCJ+DhKtEUgiFj0HidYIXH/PQ9mt0c4LiZ73PHpqjaY8xVU4vpYhlP8jCRXSIlU6VUWkSj+qiHT2tq2+EZGtbD/8dbUgyzZXQ9clIDqjW5Hp5zpScXr0OPAcEfEZ2GB59n6khCMehj44PGFTLGw5OCS1ttGlclnLV3JFrvSOGa7Hwe5GKdpjRvpjPWZ//+pIj0lfy96wU8HJYo9xeWsXTi/Ih657W7F9Bd7IkVPeZ9/T+FWRIADvzBp4TxXrmmEcQ/0ZwOYU9p/iLVKDPH8oDJcjkXSpZE3dIEOyEfiXAv+NBtxEvZL1XYaxAGkHYKGmH8azEyua048KfWxOKvZkZaOB43W/Pxjs6PAHO/AFz8U+Px6R7qn38guf/7/K1EUH0qZyDfzK9TeuT18/MLB5IJLYJJ762s1bBxIqnt64Efo6iPZb0F7+kG55i4RIZy/aC2Okc91bJITYeNwYL5LM1aDzdETRy+E5x/Es8ieQ1qn3biyV0FTbxUUXt6eLSNS7WItKRJYs6PBvEdK2dNKEIOk9CTrUjdBrSzezCW4DDeqFtGT8l7Ync1LHfO64bUF7+UPalqxeQlpvD4OG2ABptSVnI7Gr0V7GHillPNWujDp0dGWML1MinmhbRg8hLeM0aFFGodWejA3ELgUdykg6lPEYym1R06G/K2PX+5SMR0GnPRk9hFz7By3KKLTak7GBWAfoUEbSoYxPotwOtb7aRqc+N433KzkfB6225JxBjLSuBy3KKbTakrOR2GktJ+lQzodBty1qtVO7upwntZwPIm1PzkZiYv/4JV7KKbTak7OB2CtoTzlJh3LeA7rtUIvzBMFjZy/ILwQbxi6kbcnoIUQ6+IxZ5BM6bclXJ/Q02lI20qBsd4JmO5RiOBhx5+J+FfYYtyJtSy6XiJbrlJZL6LQlV53Qg2hLuUiDcqWWt+ln9J7ZlW0a7fkXRtqen/EQcscfNCif0GrPzzQQK6I9ZSQdyrisu804IOI5XfHwlwcd/l2EtL04YDZB0nsadCiv0GsvDphF8A7QoMykRZlDl7Q5F/n5gEfWW9Gefx1I25uLdUKksw/tKaPQaW8u1ghtQlvKRhqy/rcpWwxHDa69hi/Va3+7crlEtFyToCPrftty1QmZoCFrvpbrWZTbipTVZyg1v77oMiXb06DTXuxeJ0Q620CHsgmd9mJ3D0fYl2n5SOc4UoTt8se9ysNIfxfwe0b66PNG50Pz8GaMumZZpye5M8RfCBs1/u37hISSxtXrL1Q/Q/3be1XFd17n3tEw/vqzeGGdI9K5jRtL4+T4JuwLQeDRl04KgdLmLu4Ar74r9OPbSOC5/Xt+nZ38pfOjT9DaP7V9cmMGnWQPfOlPjuP3DE5+MnjJ1z4VDocj4Wg4Fo6He8OJcDKcCvdFwpFIJBqJReKR3kgikoykIn3RcDQSjUZj0Xi0N5qIJqOpaF8sHIvEorFYLB7rjSViyVgq1hcPxyPxaDwWj8d74wl+dhTv6w33RnqjvbHeeG9vb6I32Zvq7UuEE5FENIEPlhK9iUQimUgl+pLhZCQZTcaS8WRvMpFMJlPJvlQ4FUlFU7FUPNWbSqSSqVSqrw8s9qH7PpDuQ7M+PPop1MaNduHdKh1DSsVVdFpGyg34A7p8vy7frcsf1+W7kHJDvVenn9SpTAyMFUfpc1Q34BHA5wFf0BvvJ1HfuLGPxLY4OCSxSw2bdm7OSXM/4FG9mTvVsGFP1nbo/DNXGsZjSA/M0W8P6smbp98GC46EN+GMu4EFtXGRNH36mNH5gyB+os34M84KwJ8D/kIjfBlwRP+u2lcAz/CEA/BVwHOAPwR8jdGzhicBf0V7BTwPeAHwN4CvA/4WcAzwJcCLgG8A/k7DYQhxBFAEHAUcA7wCOOmB44CXgPtNwLcALwNeAfw94B8A/wh4FfBPgH8GfJu3L3AOAV4DfJfKB/wL4F8B3+M8Anwf8APAv3H2Av4d8B+A/+S3GwA/BPwI8GPAGcDrgP8C/DfgLOAngJ8C/odegV+NAbypfzKLmuYZhh8QAAQB8wDzAW+30V6APjoB8lsl+FuMdAngQl0OIcU3KY136PI7kV4EeJcuvxvpewBduvxepBcDluryMqTvA7xfl38BqQlYrsvdSC8BXKrLC5FeBos78U2jc/4vorAChTMolFaisArwS4DLAT2A1brVGqRrAWFdjiCNAmK6HEfaC0jochJpCtCny/1I1wGu0OUrkV5Fu/8WuPgAClejMP0yCmkU1qNwHwvXoLABhX0oHL7QvVQWv3Go/tV/9VDc9ds9lG83/SCIypKkU/qkvT3wKVsrsYEB+P5Bq5zLDKiP567NSJDGA+mBSsnCywDXZjZu5AZKPuiwKk6JD7hMks7xOelMzKIzMZMOHrh0VuJF0eZ0NpRnEdpQnkmJT9RhBGhV5qaVm00rN4sWntRoHSGtSLh+qB7D5/Wa51dn1kUingN3aknhBde0xLNcvJ7WeCMu3rbWeFCFwtvVGg+xjsLb3xoP6lB4L7TG2+HinWmNl3fxlq1tiYdtn8Lb0Bpv0sXLt8abcvEebI035OI93RoPobBao08Crwu/0grcgQH1wsR4BJ9gDZRHcmPyusUA37eQ5Zn4XWHYjqLtwU8iz08NGxsQf9Nc+EUYt3qfowF/EvhXABrx+4CvAhZvC+IfbEY/ivwQ3n/imwRNZHi1WR9Rbx/OAJSFF1ZmNMbfSgTUW+CBbwLcDNgK2AYg3TjqZvOCqQxesvjQqFCx8l6KFwE/CxjnZpSBOmBDQeV3AQb183sBGZ1/EDCi8/sAls4/Dijr/GFAReefBeR0/hhgh86/Csjr/EnAmM6fAUzqvAGZpnR+EfJDOt/Fw0mtj0XQI/Vxi0cfvwr4IOBWwIf04pbnITfyt83Aux1wB2C71uEkN1Szxgb5cq6ZiSnamocPe2gP6H7f4EEg0jtRtvQzfnjBZ4Moc+chcS5ga6Wv/sqNtpUOzA3io67+gbn2rybq8LzGkPTn/lCL/ntTl93nZ9369PT3jM6uuav3onrJoemgsRkc3gj4TOf/Ag==");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(246149) });

// js/module.ts
var arrays = new Arrays();
function whyNot() {
  if (typeof WebAssembly === "undefined") return "this runtime has no WebAssembly, or has it turned off";
  if (!WebAssembly.validate(module_default2)) return "this runtime lacks WebAssembly SIMD or exception handling";
  return "the runtime forbids it; under a Content-Security-Policy, add 'wasm-unsafe-eval' to script-src";
}
function start() {
  try {
    return (0, import_module2.default)({ wasmBinary: module_default2, arrays });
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
  for (let i2 = 0; list && i2 < list.length; i2++) message[next++] = list[i2];
}
function sendLayout(layout) {
  const start2 = next;
  for (let i2 = 0; i2 < layout.length; i2++) message[start2 + i2] = layout[i2];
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
  for (let i2 = 0; i2 < count2; i2++) numbers[i2] = reply[start2 + i2];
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
    for (let i2 = 0; i2 < 3; i2++) sendNumber(index[i2]);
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
  watch(x2) {
    return x2.with(x2.layout, this.add(x2.dtype, x2.layout, []));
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
function nodeAfter(op2, x2, dtype, layout) {
  const input = recordedNode(x2);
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
function checkReadable(call, x2) {
  exchange(false, () => {
    sendTensor(x2);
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
function tryView(op2, x2) {
  const layout = exchange(false, () => {
    op2.send();
    sendLayout(x2.layout);
    check(op2.call, op2.native.forward());
    return repliedNumber() < 0 ? void 0 : repliedLayout();
  });
  return layout && x2.with(layout, nodeAfter(op2, x2, x2.dtype, layout));
}
var view = (op2, x2) => tryView(op2, x2) ?? view(op2, clone(op2.call, x2));
function compute(op2, x2, out) {
  const { call } = op2;
  if (out) checkUntraced(call, "the input of a call with out", x2);
  const isDry = recordedNode(x2)?.tape.isDry;
  const y = exchange(out !== void 0, () => {
    op2.send();
    sendTensor(x2);
    check(call, op2.native.output());
    if (isDry) return placeholder(call, repliedDType(), shapeOf(repliedLayout()));
    const result = resultIn(call, out, repliedDType(), repliedLayout());
    sendTensor(result);
    check(call, op2.native.forward());
    return result;
  });
  return x2.node ? y.with(y.layout, nodeAfter(op2, x2, y.dtype, y.layout)) : y;
}
var clone = (call, x2, out) => compute(copy(call, x2.dtype), x2, out);
var untraced = (x2) => x2.node ? x2.with(x2.layout) : x2;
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
  const sources = parts.map((part, i2) => out && i2 > 0 && overlaps(call, part, y) ? clone(call, part) : part);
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
    for (let i2 = 0; i2 < length; i2++) {
      path[depth] = i2;
      visit(row[i2], depth + 1);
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
  const bits2 = 8 * dtype.kind.width;
  const lowest = dtype.name.startsWith("u") ? 0 : -(2 ** (bits2 - 1));
  const end = lowest === 0 ? 2 ** bits2 : -lowest;
  for (let i2 = 0; i2 < flat.length; i2++) {
    const value = flat[i2];
    const whole = typeof value === "bigint" ? value : Math.trunc(Number(value));
    if (!(whole >= lowest && whole < end)) {
      throw new RangeError(
        `${call}: ${show(value)} is outside ${dtype.name}, which holds ${BigInt(lowest)} to ${BigInt(end) - 1n}`
      );
    }
    array[i2] = bits2 === 64 ? BigInt(whole) : Number(whole);
  }
}
function fromNested(call, source, given, fullPrecision = false) {
  const shape = shapeOfNested(call, source);
  const flat = flatten(call, source, shape);
  const dtype = given ?? naturalDType(flat, fullPrecision ? dtypes.float64 : dtypes.float32, fullPrecision);
  const needsCast = dtype === dtypes.float16 || dtype === dtypes.bool;
  const value = allocate(call, needsCast ? dtypes.float64 : dtype, shape);
  if (value.dtype.isFloat) {
    for (let i2 = 0; i2 < flat.length; i2++) value.array[i2] = Number(flat[i2]);
  } else {
    fillWithIntegers(call, value.array, dtype, flat);
  }
  return needsCast ? compute(cast(call, dtype), value) : value;
}
function flatArrayOf(call, x2) {
  if (!isContiguous(x2.layout)) return clone(call, untraced(x2)).array;
  const { Class } = x2.dtype.kind;
  const size = sizeOf(x2.layout);
  if (size > 0 && Object.getPrototypeOf(x2.array) === Class.prototype && lengthOf(x2.array) === size && offsetOf(x2.layout) === 0)
    return x2.array;
  checkReadable(call, x2);
  return size === 0 ? new Class(0) : viewOf(x2.array, Class, offsetOf(x2.layout), size);
}
function toNested(call, x2) {
  const shape = shapeOf(x2.layout);
  checkNestable(call, shape);
  const flat = flatArrayOf(call, x2.dtype === dtypes.float16 ? compute(cast(call, dtypes.float32), untraced(x2)) : x2);
  const isBool = x2.dtype === dtypes.bool;
  let next2 = 0;
  const build = (depth) => {
    if (depth === shape.length) return isBool ? flat[next2++] !== 0 : flat[next2++];
    const row = [];
    for (let i2 = 0; i2 < shape[depth]; i2++) row.push(build(depth + 1));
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
function printElement(x2, element) {
  if (typeof element !== "number" || Number.isSafeInteger(element)) return String(element);
  const digits = x2.dtype === dtypes.float16 ? 4 : x2.dtype === dtypes.float32 ? 7 : 9;
  return String(Number(element.toPrecision(digits)));
}
function edgeFor(shape) {
  const shown = (edge) => shape.reduce((count2, size) => count2 * Math.min(size, 2 * edge), 1);
  return [3, 2].find((edge) => shown(edge) <= 2 * MOST_IN_FULL) ?? 1;
}
function cellsOf(x2, edge) {
  const shape = shapeOf(x2.layout);
  if (shape.every((size) => size <= 2 * edge)) {
    const print3 = (entry2) => Array.isArray(entry2) ? entry2.map(print3) : printElement(x2, entry2);
    return print3(toNested(CALL, x2));
  }
  const rows2 = (start2, count2) => Array.from({ length: count2 }, (_, i2) => cellsOf(view(slice(CALL, [start2 + i2]), x2), edge));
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
  const separator = (i2) => i2 === 0 ? "" : i2 % perLine === 0 ? lineBreak : ", ";
  return `[${cells.map((cell, i2) => separator(i2) + layOut(cell, depth + 1, rank, width)).join("")}]`;
}
function print(x2) {
  const shape = shapeOf(x2.layout);
  const size = sizeOf(x2.layout);
  const cells = size === 0 ? [] : cellsOf(untraced(x2), size > MOST_IN_FULL ? edgeFor(shape) : Infinity);
  return `Tensor ${x2.dtype.name} [${shape.join(", ")}]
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
var viewed = (x2, op2) => new Tensor(view(op2, x2));
function computed(x2, op2, out) {
  return new Tensor(compute(op2, x2, destinationFrom(op2.call, out)));
}
function extreme2(x2, call, axes, given, extra) {
  noMore(call, extra, "axes, {keepDims, out}");
  const { keepDims, out } = options(call, given, REDUCE);
  return computed(x2, extreme(call, reductionFrom(call, axes, keepDims)), out);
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
  for (const [i2, value] of outs.entries()) if (value) plan.buffers.set(inputs[i2], { value, holds: "leftovers" });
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
function linearGradient(f, x2, dy) {
  const call = "backward";
  const tape = new Tape(true);
  const input = tape.watch(placeholder(call, inner(x2).dtype, x2.shape));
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
  return Array.from(value, (entry2, i2) => {
    if (typeof entry2 !== "object") throw new TypeError(`${form}, but holds ${show(entry2)}`);
    const row = integers(call, `${what}[${i2}]`, entry2);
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
  shape: (x2) => x2.shape,
  stridedSlice: (x2, spec) => x2.stridedSlice(spec),
  permute: (x2, axes) => x2.permute(axes),
  reshape: (x2, shape) => x2.reshape(shape),
  reduce: (x2, axes, keepDims, average) => average ? x2.mean(axes, { keepDims, dtype: x2.dtype }) : sumWrapping(x2, axes, keepDims)
};
var checked = (shape) => [...outputShape.reduce(shape, [], false)];
var shapeOps = {
  shape: (x2) => x2,
  stridedSlice: (x2, spec) => outputShape.stridedSlice(x2, spec),
  permute: (x2, axes) => outputShape.permute(x2, axes),
  reshape: (_, shape) => checked(shape),
  reduce: (x2, axes, keepDims) => outputShape.reduce(x2, axes, keepDims)
};
function cut(ops, x2, axis, begin, end, stride) {
  const before = Array(axis).fill(0);
  const whole = 2 ** axis - 1;
  const bounds = { begin: [...before, begin], end: [...before, end], strides: [...before.map(() => 1), stride] };
  return ops.stridedSlice(x2, { ...bounds, beginMask: whole, endMask: whole });
}
var count = (shape) => shape.includes(0) ? 0 : shape.includes(-1) ? -1 : shape.reduce((product, size) => product * size, 1);
var agree = (a, b) => a.length === b.length && a.every((size, i2) => size === b[i2] || size < 0 || b[i2] < 0);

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
    const [x2, values] = this.#read(input);
    return this.apply(tensorOps, x2, values);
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
  apply(ops, x2, values) {
    return this.#speaking(() => this.transform(ops, x2, values));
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
      const x2 = zeros([], dtype).broadcastTo(applyAll(steps.slice(0, start2), shapeOps, shape, values));
      const rest = (traced) => fitting(applyAll(steps.slice(start2), tensorOps, traced, start2 ? [] : values));
      const dx = this.#speaking(() => linearGradient(rest, x2, dy));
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
    return [data, names.map((name, i2) => indices(this.label, name, indexInputs[i2])), indexInputs];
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
function applyAll(layers, ops, x2, values) {
  return layers.reduce((y, layer, i2) => layer.apply(ops, y, i2 ? [] : values), x2);
}

// js/nn/reshape.ts
function reshapeTo(call, ops, x2, target, isBatch, copyZeros = false) {
  const shape = ops.shape(x2);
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
  if (!isBatch) return ops.reshape(x2, outputShape.reshape(from, target, copiedAxes));
  return ops.reshape(x2, [shape[0], ...sampleReshaped(call, shape, target, copiedAxes)]);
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
  transform(ops, x2) {
    const { size, batchMode } = this.config;
    return reshapeTo(this.label, ops, x2, size, batchMode ?? looksLikeBatch(ops.shape(x2), count(size)));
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
  transform(ops, x2) {
    return reshapeTo(this.label, ops, x2, this.config.size, this.config.batchMode, true);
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
    if (!dims.every((_, i2) => dims.includes(i2 + 1))) {
      throw new RangeError(`keras.Permute: dims ${print2(dims)} must hold each of 1 to ${dims.length} once`);
    }
    super("keras.Permute", { dims }, inputShape, extra);
  }
  /** @internal */
  get needsExactGradient() {
    return true;
  }
  /** @internal */
  transform(ops, x2) {
    const { dims } = this.config;
    const shape = ops.shape(x2);
    if (shape.length !== dims.length + 1) {
      throw new RangeError(
        `${this.label}: dims ${print2(dims)} need an input of ${dims.length} dims and the batch's, not shape ${print2(shape)}`
      );
    }
    return ops.permute(x2, [0, ...dims]);
  }
};
var Reshape2 = class extends KerasLayer {
  constructor(targetShape, inputShape, ...extra) {
    super("keras.Reshape", { targetShape: sizes("keras.Reshape", "targetShape", targetShape, 1) }, inputShape, extra);
  }
  /** @internal */
  transform(ops, x2) {
    return reshapeTo(this.label, ops, x2, this.config.targetShape, true);
  }
};
var Flatten = class extends KerasLayer {
  constructor(inputShape, ...extra) {
    super("keras.Flatten", {}, inputShape, extra);
  }
  /** @internal */
  transform(ops, x2) {
    return reshapeTo(this.label, ops, x2, [-1], true);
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
  transform(ops, x2) {
    const { dimension, offset, length } = this.config;
    const shape = ops.shape(x2);
    const axis = signedAxisOf(this.label, shape, dimension);
    const size = shape[axis] < 0 ? Infinity : shape[axis];
    const last = length < 0 ? size + length + 1 : offset + length - 1;
    if (!(offset >= 1 && offset <= last && last <= size)) {
      const positions = `the positions from 1${size < Infinity ? ` to ${size}` : ""} of dim ${axis + 1}`;
      throw new RangeError(
        `${this.label}: offset ${offset} and length ${length} must give one or more of ${positions}`
      );
    }
    if (size < Infinity) return cut(ops, x2, axis, offset - 1, last, 1);
    return ops.reshape(
      x2,
      shape.map((other, i2) => i2 === axis ? Math.max(length, -1) : other)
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
  transform(ops, x2, [given]) {
    const target = given ? sizes(this.label, "shape", given, 1) : this.config.shape;
    if (!target) throw this.wrongTable();
    return reshapeTo(this.label, ops, x2, target, false, !this.config.allowZero);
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
    const rows2 = steps.map((step, i2) => [`${step.getName()} (${step.kind})`, print2(shapes[i2] ?? "unknown")]);
    rows2.unshift(["Layer (type)", "Output shape"]);
    const width = rows2.reduce((widest2, [name]) => Math.max(widest2, name.length), 0);
    return [this.label, ...rows2.map(([name, shape]) => name.padEnd(width + 2) + shape)].join("\n");
  }
  toString() {
    const lines = this.#modules.map((layer, i2) => `
(${i2 + 1}): ${layer}`.replaceAll("\n", "\n  "));
    return `${this.label} {${lines.join("")}
}`;
  }
  /** @internal */
  get steps() {
    return stepsOf(walk(this));
  }
  /** @internal */
  transform(ops, x2, values) {
    return applyAll(this.steps, ops, x2, values);
  }
  /** @internal */
  run(input) {
    if (this.#modules.length) return this.#modules.reduce((x2, layer) => layer.forward(x2), input);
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
    return table.map((entry2, i2) => this.gradientsBefore([], entry2, gradOutput[i2])(0));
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
function reduceDim(call, ops, x2, config, average) {
  const { squeeze: squeeze2 } = config;
  const y = ops.reduce(x2, [axisToReduce(call, ops.shape(x2), config)], !squeeze2, average);
  return squeeze2 && count(ops.shape(y)) === 1 ? ops.reshape(y, []) : y;
}
var Sum = class extends Layer {
  constructor(dimension, nInputDims, sizeAverage, squeeze2, ...extra) {
    const config = reduction("Sum", dimension, nInputDims, squeeze2);
    super("Sum", { ...config, sizeAverage: flag("Sum", "sizeAverage", sizeAverage, false) }, extra);
  }
  /** @internal */
  transform(ops, x2) {
    return reduceDim(this.label, ops, x2, this.config, this.config.sizeAverage);
  }
};
var Mean = class extends Layer {
  constructor(dimension, nInputDims, squeeze2, ...extra) {
    super("Mean", reduction("Mean", dimension, nInputDims, squeeze2), extra);
  }
  /** @internal */
  transform(ops, x2) {
    return reduceDim(this.label, ops, x2, this.config, true);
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
  transform(ops, x2) {
    const { label } = this;
    let y = x2;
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
  transform(ops, x2, [begin, end, strides]) {
    const { startFromZero, ...masks } = this.config;
    if (!begin) {
      if (ops !== shapeOps) throw this.wrongTable();
      const length = 32 - Math.clz32(masks.ellipsisMask | masks.newAxisMask | masks.shrinkAxisMask);
      const ones = Array(length).fill(1);
      return ops.stridedSlice(ops.shape(x2).map(() => -1), { begin: ones, end: ones, strides: ones, ...masks });
    }
    const isSet = (mask, i2) => hasBit(masks[mask], i2);
    const takesNoDim = (i2) => isSet("ellipsisMask", i2) || isSet("newAxisMask", i2);
    const still = strides.findIndex((stride, i2) => stride === 0 && !takesNoDim(i2));
    if (still >= 0)
      throw new RangeError(`${this.label}: entry ${still + 1} of strides ${print2(strides)} must not be 0`);
    if (!startFromZero) {
      const shift = (what, bounds, isIgnored) => bounds.map(
        (bound, i2) => takesNoDim(i2) || isIgnored(i2) ? 0 : fromOne(this.label, `entry ${i2 + 1} of ${what}`, bound)
      );
      begin = shift("begin", begin, (i2) => isSet("beginMask", i2) && !isSet("shrinkAxisMask", i2));
      end = shift("end", end, (i2) => isSet("endMask", i2) || isSet("shrinkAxisMask", i2));
    }
    try {
      return ops.stridedSlice(x2, { begin, end, strides, ...masks });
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
  transform(ops, x2, [given]) {
    const { keepDims } = this.config;
    if (!given) {
      if (ops !== shapeOps || !keepDims) throw this.wrongTable();
      return ops.shape(x2).map((size) => size === 1 ? 1 : -1);
    }
    const rank = ops.shape(x2).length;
    const axes = new Set(given.map((axis) => axis < 0 && axis >= -rank ? axis + rank : axis));
    return axes.size ? ops.reduce(x2, [...axes], keepDims, true) : x2;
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
  transform(ops, x2) {
    const shape = ops.shape(x2);
    const axes = shape.map((_, axis) => axis);
    for (const pair of this.config.permutations) {
      const [a, b] = pair.map((dim) => axisOf(this.label, shape, dim));
      [axes[a], axes[b]] = [axes[b], axes[a]];
    }
    return ops.permute(x2, axes);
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
  const destinations = inputs.map((_, i2) => destinationFrom(call, takesList ? out[i2] : out));
  return inputs.map(
    ({ dtype, shape }, i2) => destinations[i2] && writableResult(call, destinations[i2], dtype, denseLayout(call, dtype, shape))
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
function vjp(f, x2, ...extra) {
  noMore("vjp", extra, "f, [x, ...]");
  if (typeof f !== "function") throw new TypeError(`vjp: the first argument must be a function, not ${show(f)}`);
  const takesList = isList(x2);
  const tape = new Tape(false);
  const xs = Array.from(takesList ? x2 : [x2], (source) => {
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
export {
  Tensor,
  castWrapping,
  concat2 as concat,
  constant,
  indices,
  memoryUse,
  nn_exports as nn,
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
};
/*! Includes fflate, copyright Arjun Barrett, under the MIT license. */
