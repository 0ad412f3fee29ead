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
var module_default = __toBinary("zH0LmF1lee5a/7/2ZWbPZYUEGDJA1t7BNikg8WgTDVqyRuWOgkiFnj5PQWnrmUQlgFbtZM8ggcZbmyq1sUUdLZWoSRtbW4P1EpVKFNR4jxU1Cmqq1EZrLaeG5rzv+/1r7b1n9iRgL88JD7PWXmv99+//7t/3R9fc8KI4iqL4Ibfq6ng6ujqZxr8It/H01V63LvzBgyjSM9xV+BmeV3XFTYSHKhtettv6tl1+ixs3jYesaZNe2X0b921UUEERFhq0Gq3W4c4P/a53bt30FKqsT0/hH/5EV9d4q1e8Kz5iB3xbzVv32uwPHqBF/OUVz9v8LMGlfGy/2UkWw0WjsKtV5/ixQ8kpm5S2fYlrlRWVs9MObfNzPNAbd8Pi+Jr4muh4/H1+5PH3BdEA/l4bnYC/vxnV8fe39Py3oxPx94W6/z/REP5ORjH+ro8S/N0QjeHvi6KT8PfFkcPfl0RV/L0OK3pNvFHfXB8txd8bonH/sP+pTxLnqtWar9TcyZXBqOKiRdEpiUepU4cBB965io8SPIh97GrLjhsZipJsJI6SqBI3fSUeTuIkSlwF36Aq3LVqVZ8472Pvk7qvJ/VKI1nkkuNQNRpLkuWVGDVGrlZNTnscKsaX8S/U/eK4UuFrtlStVCI02hj+xZEK+tD1b3DQHeNfddBFfgVuBgbq9UotdnGjUatFHKRLlqxcggpqFedin1QcxuCdj3+JncUT3PvTeYn9GaPOoVw9Rp+jM61tV/aic3eMh7hJknjx4+set3H4hxFjyAv8c+GD8EWapmdhovt8FOriRBf3aEr/hoe8w9oPxfFo7Nwolmruv2pSi6+LH3APuArKXHrpsMeer9axyfNdNx3XqJ0+EN+IDr802pLEL4uj+HeiV7v45dEtLn5FdFr8yuiBOM6j78bxRPRgPHA4iaM8bnzbveKsH/mH/Pf85/09/t3xd/07fPOU7Gdu2SH3PXe/+7y7x+H3h9yyv3Lvce90b+OvP3XL3uh+323h/Wa37D/if4//Jcb99+Nl3+H12/Gyb/F6IF72zfgbvPt6vOz++GvxP8Rf5a/98bKvxF+Ov8T7L8bLvhB/nnefi5ftiz/Lu8/Eyz4d3xffG3+Kvz4ZL9sb3xN/gvd/Hy+7O/54fMrH4o/Ge+KPxB+OPxR/MP67+APxXfHu+P3x38Z/E78v/uv495Jbk1uSzcnNyauSm5KZ5Ij/D/+IP+x/5v/d/1/soH/zf+PvjF9x1r/4s/7Z/9D/k/9HjP0v4x/47/vv+Af9A/7b/lv+gP+m/4bf5z/rP+Pv91/z/+C/6vf7r/gv+y/59/sv+i/4z/lP+/v8vf5T/pN+r/+E/3t/t/+4/5j/qN/jP+I/7D/kP+j/zn/A3+V3+13+L/1f+J1+h3+Pf7d/l9/u7/Tv9H/u7/B/5t/uZ/3b/Fv9W/zt/k/9n/g3+23+j/2b/B/52/wb/Rv8H/qt/g/87/vX+9f51/rX+Ff7Lf73/K3+Fr/Z3+xf5W/yM/6I+w/3iDvovuu+485+EEBy9o/dj9zZ/+x+6M7+J/eQO/sH7vvuH9233bfcAfc19w/u7K+6/e7sr7gvuy+5L7pvum+4r7u/d3e7j7uPuY+6Pe4L7nNun/us+4z7tLvP3es+5T7p9rpPuI+4D7sPur9zH3B3ud3u/e7t8Tvit8Wz8Vvjt8Svj4/E1zwSH8bUXnPNw/FZ/xY/FP8w/kl81j/F/xz/OD7rR/FZ/xif9QNAeWPwz98w8lN/ugP4tpdHebq+5U6LMpfFK13U8ms873Gp53GG2/R/RY1dia9P+ynHz1etb3l8HmfxCvdw3EryeHI1bvgzarnTfdoczHCJmg1e6s0hfJrkKzZMthI+GHtGsamevzbKsiQbOuxWuxQ3Dd6syJJnHNG/b368uHl6NpgNlj+uHe/8+PgLxg9X1/gxVpyh3Qgt1dGdiB0/3a847NcC++JulT04n19vc4+1heZI5vJ90WSzethhwNHFyXQeVbIo3xZPNmu4ppPNeh41nV+XVfGpv7FVmWwNoDP+xklOxWBWyeqT2QDu2YMIP2uT2aDdO8xgy2XJecNRI0saTYcK65NN1J9hQrZqEVa7OqaxihqTGzk+ty4bmYiuStZlDv9X1OZkM5qIm8NZRf1wK309G27jt0NtqD9S/cMT0fOGXSPz6HNWSa/M/EpM38jlwzGfxavdGbhEa6PT7HJy5rPKajeW+YlojU/xiwW5TLhb6VYQSqL8wyfgcX2SkIKbVZOnRY1fi9204Aeo7pLxZuzXuXU5xpBe0oqGMXGPGLg8cxiDW1QFXW40suiZybo8SV/QivL934m0ivndxc3h70Tp81F/1Ph0HCfTAMQZt74VExLzgw/po5jTlmDsPksw4jxeGwEyrOMuxyd1u2S47DiLJXy+YrLl80Ox5gY4mpDspqvrMNmg61EtaqLa06L8jptcfmAViuSzuLMupb+AIW2/yWEgeXxusg6lonR5+ktD7iSWqa5LT9RNOhY1BqIG/sSN9MScYwX6R2szjjN1DyjRNGraalMScUqwyzCAlT6amGnfPDHz5R1v/sneN77z49FlWOxohVvSQlfP5z1qAfBg2ZZk8bBjHXyfon+jmCp9m8eYJvsg7v4AIKQWjsQ3T8TPYWVNIge+PgPAvr6JL9NXq6MA/fQ1MWrEWOutGKsUE10sSqIGa9R8NBpPjePucbDGlX7V3BEA0PLbv4dGovRiLucKN8SbG1E4cwAAPkmITJJzNQTObM62+ajlwFs0Y3SdX7U8foUJy7iEBPszoxg9x5uYb9BPTBC2FGB7sulVH5baKm7cBG7NcOCBRFjNAUo5L6hXS5rFZ0YJdnz9Eu4PlEk3EUb3PxT9Mhb9i7pMZLdu5ivCVnrekOcWwF7nxwexSc6MUlW1UCFuwPpEdIWKVgFE8z8EKiirXNeMxhJs+E6DgDb1PAPftRfYGPPA2dmTcAG5NHswnZwjQ9GYNwC2AaTt+PsTXrXX+Tk2ObdMnbsIWGWle/DyNYAe7nyi1v34mlt/fwLchb3/b6OZ18Z/TM2jsgMJof/rsUuwBLaiQ4YQcFdvJVgDlcCVdWr5K7l7NnGekarqRLblzlZ8AVY5yap3YnZeBxjnOrmsIqAfIkXIgIsNgXLtAEp+XT7dRFebPqw16h1Yn1cuQDOVPAOA4PIxjATtYO1wcWcBID72UYdHeRtFXRPLzCEBz4RmsJDWDOvFXiOQ+cbrE1ed9oSwrdiGpJuakwBoaB4AtoX9wnPAP4Z7Yz59Az7gTtQ+SjR3RhD4vlUlVJOkEuOT6oAgZdX1O0BkqjuaGFxWwbYG9Rm8fNhnA1njKlww2mxg4pzfyxo3ZwNTrYE7b2zVNg4nmp7a9a2ECA0k6jwMnC1Z79FnLFFGVMIqmwMGL6/D9iJteJJdRDCMIgys8ZkAJQOgbMFnBJQtMQHlDkBpulgLjzJTdrnRil5nv661y6/bQ1CmbHCNv9QeXmyXZ+Ah5hgYniD65KP3I8eoNrMTVaDAHWv8C8uuzYSuzaBraX43IBhELfQO1WsjdLfJetFmb2MZpgKNsSMc9MDd6lBoAQSTDYyRPn6btBTUEfXXMJuLBqPGM0DBDIVx8YgMW259fs7GViWL75zMZ4DT/QXJuvS3uK+wRH79aiBFAzIuFeB7sjFEAGTZRcC+VSCs9PhGA7URmNLTGo23BDpZ8ndqB8hsPa+eYItnqhE8ElkLvhCV5AZEV4BfTgIw42fSTDgD3HvYps0I1a4D6Iv6rlsPAsleRuNNLwqC+xjMxU/jlhdutp//io0BEoKpRjHf2ArJC5MAfpKYoj+tE85Y0uKuWfbSVnRDFq0Xu7mkpDLA+/qOiEvUDasCqnQbqBL+F2nG3Al9rBgVtcIz4oHiW1SdTY42SKT3ubiCHmkzkh5oukhMjCXTtPH79sZWxFbxFFPLVQQu1pRx8jBvtljJZJNMFXGEZp7Ux0/aLLO4rb9hO007irAkGlRJYB9b6zif2shyxEbX65EzXIE+gVc6El2iLvuXYaya/98mpctPAdi8LE9uIFDfuD7/YQQKkh9ZdslwtDQ/B7en6r3j+xjv74nQTzw+59njDfAXyY2oeuZfOduEjijfgnsNxLqKfYI/6DvvknwLJhz/cxkxrztv3YxN32i8jyBIRBkgjmQK++disS5ujd8qACSuEL4j7iFyAf+cPBOITsMC4QO2OzxIqhE+xlOgJiBEfYIJ77xXpWCDyQKTbALrYmZQ3yRf4T27hyUhigRen4ifN9429uAiMEAA10ajcXxEti5wefgQ2+lg3HgLlCDTkoBmDJUTe6uHGN/6Ha0EPDSHuqNVuQp3nruY2JNYt3JzFk3dCTwqBBqwX4fFZlPEGD0s9ssNhbx8Pvbc0IUvV7ur7ddzu5DWanc+4W4NWWE+fGqJu7hYqwxpAXcdrRfEnsDPhDkiT6Jj6xewNft1HVGbUKehtt+vuJrxUqR0QDgib6DeYNNI5bCVyFBJtAEuCeRPwI8FxIVEvgLY4CxSoKqiaVxqoHBecpXgos6Vy2qQpnB9Dr7VIgNdkoMfgmDjiMGfRN6IE6XLtdpDZF6uNnHgSnv+XLtcTOTHKdM7bmsHnMZ5wt1KtwryZf4zShBjRiMqIMAQ1NBZUuAYwAZJT30kK5cNtEUoIXNh3JIrBiZumpmZ2RNdRcErSX/syVEYcSVPzQ4/lXxq6HBPN/FQ3ezpn/Fl25+1xnFonBf7xZFY359sfX8yaBN4tCMDeJyZfAZJUSRcQwd51HXKmng5mkBP0dU1/rq5Uxg6RuL66OYP+1SdIAOQ5m8HtSmorIZ8xtwGHs3KaONbP6yRFdZGEEQPLZa0y4FCSvREPeKZulAPoEyA5E3OAnZhicwXCASguAV0i93vXwIdADTxb6fMSiAdYTNDdHl0oUCdSArIkyBvENgEgDcpplB5gCpjQTPmSdAsQpZMcqyslmCNpglCjcb7oVkF9sk3E/cSC2PHgO63XPpEUJ8Yz58N6kuUxF6yq5CKJV6ETuJ7krGV0M+A5pwZZUZ1x6hnwCZtYvJ2AGvtfgrQzUHcRbrbshM77K5SZZPF43w6g6fJvKcPo5R7f3h66CP2tFGJyMUsIiYlGRa8QmxpTDsPm4EtTw1ofEIynlEAB+1IDvJJ1QoeUEWCXyi5o1nBdoOIT9RhYhoXRti8OuGoDyH15KRif7aBH7hRq2DZCy1L7Tw8o5rlHZjQNgVvMg/5Fryspe+KW4Ci8yWs1NKJzF3FFV8JjRFwVJTVueFbXGwAyER8K9e9jjr9hG9n7vJxKlkICZmfbiXty0WakumWmzhkyqQjR6KbCa4T6RXjTaKqzD9PbRF2pObJkjbBCCJEtZFVwdSJk9vqJCMBtR4Cw0Gmi9PS8ukTMBnoGHEo1UDA7kJJ4Bc7KqBKm4KDqYCkYgIC44qDlXlC9IVV7ValwE6cPNuKuvy66UOuzOISJ1xqby62yzPsA05ghbyvHj7JLmdwHbg7ofImfwwqQhqjAqk9hDxGGrNB819gMGgpAqp+Ie9WuheS/D0yCNmOiCPGDFBqPOx8hVLjFOYEqgrOSQF354BiUAIzpjqZ4rRqVjDqpnPrwrwAXDRiSAcaHv6lz92IcgCXS6/HFNbAKFTxMr5y/APvACQWkwj4AZlhV4DDumeCZFbjw0xkUOytKmfCyKx4VMwExz6mYY5hmOfbMM8n/vpWS2PnSMNo9j096CHPeTpFuI3jlfJ3o1knGbz2mZnfSC5I/cH09e3PRIC/0UfbLawRu5Vy9t93Yjn7UARh9jcWWhNOPRihfFc9fQGxcCRNxTqQf9YNNJT5RyK/6pGGtAnUNrEN8RsU0wA15FNwkdS40gOLS5UjIQocz3vj/KEnUuu3SSoybnpwphgvdw1AmHw8SCiW1NRgeoWO4xW5gVhv0Bly4vnMq4A7jRqsz/z1+cxNr9r88o12oU6IgIEqpC0KNWDIYPEbd8SuPp20g74X2JN8ifYduwMEBVYF91RyojkwLMT+FJ+oeTMERV5TnCSVW/hZBwhCDDdd+8BEBDkdkGg6v1YDqASiL+ePbCvLDW5qDWYs1BqCqnro8nG+lmxPbMYmGw+SQnBZ1ENjXjUQqsCFMIwGTUTp4+yDWUdFZwrdOAkAGZmATCTniehBZ9YPkRhRyvc9xMWq8Boo0jD22ElZQhS1AvUXOqBZNF2Ic10aqM5H5EvxEaqDvND9mX2ChhsaUOObHgoVAd+uUqHSzVH28JRSHM3lKfE1eUpS4apR4T48pRHfgqeUVuCOoPboYqbByy/ETJNvmac1nw16h1lwRPX8XYtK5nkBnpJ9BEUJPKXW0BSd3TylZEyQwmRtxJYkiJKT50wY96JBSk2qfUU2LIuMLeAqgylj93cFfhTLvtqRFegrVZS0YJ5owQ8wG+QPH91sbA+zsV0KIvCHEnH+DAZ0W+BZ6Pe5wKb7DJAr3gSSOdTQ7yfTQaYlBpYXw809x/mDekRzWOWG5PyBA7Clp6Su+aveVSkpRqPgXqyS9CqxPmRygJO2ubsCI0TRtCC1JCnQwWCrmbUF1aIdflnyMD0kFwXBNCQkOOQK+cJI9aMoC9jFLmafUHhWNoMPESPFU6XNjRYmGbjGaFICB0J2v1kFCAwWFitgyqaTdkBsaWCtOlYrQV6vzQpImz+6zFY1o6XdlquObr3CPQOOx3qtLU1RnXwA0UTHeNX4jjPNFNkZqqak+vWF8j8Qb7J93GEUjUTFJARAKCMrAeGBdOu00qBj5MvlewVUuDx7XOxH+kSxj+gLBQ2UfIaVNDGFpO6FJkGA0ajnLt+5vJQgrDNS0JCwHb0zUP307UyCUXd3RgYJ6wWqM2SlHmKWKGTh3a/PHQaEInY5yIGXWv0QisIAJAytdFdTynL5ocebnIUB3NJyp4JuUSS/LyBLE0LIs0nHbiyqIBH8TrMJaCZEJtwzzTZ+05wKHRW4ZsxH81KzEh4aky0XokSraWTKgcxHIPMHxjDg5p3UiAAhgf7lR+KNef2CcWo5+WTggnExBsQL+wMrsGWJo+1MijRjY32+ZQnwFM0dq92D/AzTsn+Mbe8eLewgA7SQcGmqtJjwZtBQMhBJNkAlFSs6IG4G1QPBnQKLZzYgLJqupGXmwBihl7O5/14hvNVu36fCzd5PcqlqNDcEZrIG4+CYaK228cxJ2D74SeUSHgBJE68GRZRUFw0q5zGddU1xa2iyNZwNk9Q0siGSmmlOHu3nxQxzgNvG+dPnD48Zpfb59nsgawIM2WciEvymwh4dxDpybwOxqwGZCny+75OUTfNdKmbdUblde1UOI+xfbv+nVG733p5yK/3uTwJBY4IakofHVDemkkXQB/xcgTWClq0+yVUex6xVLxpP/wKylBSm1lAxlTC4ivyaDFdDBypAOw3ZwCht4S66FFfMWfqrGWto0ipuk0TRjGydjMxFNUUlVD1GFLoWLsoRsHcE+2BrNWJfGM+bZj0JwE9bCAU/A/4JJyM57DvpTl5TEYzd4NDoKDEA6D4T8hTePh2eD9gkVb6wjaAXEV4ANPPtA3wBuLNpo340fAIECpDBZ8cbCM6O2HXbsF0PS/+32h3kwgzuzKo7aR1c4w8EveL2UY2a+N5AFHNNnlRkzeU/aeT4kpYjKUVtyi5tVQBwtawmCJdyHWg+f7iRPwiuBIs5iZXmlkUpakiTwjQ0RBris4bmEW4KQ5w+ykx5+qIdrdMmQOdX+oPV1vIJf2urlbUm0ueNT+sGKtdma2JmTzyRZMsz/yS3t9puLc+WTyTPG59pLjcerhjCNrTDed5DBUBYcDN+wcVCdhBJFeU+Mp6NZE4cFcmcOKqs1h+ziZvC1/iihd7g/+eOZ02CkUF5LWull0usOdxAD7gFYD6n4sHgeQVWQy35/L7qZJ7m2LtArWFFW9GLQfNoTrhofKcgirSXqswZjMsUQY2JmTR9/LD0UyuwxsImsh6ApqvToJym6RCf2oQasRjtYCHQu3Q7TZ9wHtGvbHkK9bFtz0r6O7b/8ctWag5naBojznSBPGLb/VxbM2EAuACEkBhtUWaHjexzUajRYieNo2kB6qGWn7MoYZIBFNNNrHi+jeVtnfXOusNlLpabLRQ1h+VWpUXl5NKL6sOKozZBP/l9cTsVwxQcEbRbVpdhvMkJspxF7yoB9ZKGE+v7/CEsdViPg7CFSDvVbJlpS3aHUCsXkj0G4VGPh/nZ3EWDkg9DGJSOqom7Yd5NTcSbsqYIQDNrtVFqTmcEfGEFAZbT6eXY1gXwbB7oajOsAzXx7EvKDW/9NgeRyeYidKmCx3AN6u7SaNmlNKghNbXci81suYmYgadbZL3C7gFv2WoDYqk7gUYXKjMqzJzuJyaO1K6QjjsbJDx2BkJgOdiYBHK8INCiUwiKsyP9hZTtIyJEJDKBDgFzzV0SkcJRW2Uq/bRqBexwlvhbu5FfySsIwFNuJYDKBhrsgDR7oZRmusqOieTW9FTIQZhWUron4TsgMj7axZlG57cstesMbDPkdQ/TdgIpFTyCIcVit2xdaruF/SJl52qxf1vAQAwRTtG3IfHfWBcpf6URLs1UXCGtDLAngKVnYYw2oYvWH15nTuJ8zY5MNumVtQWNn4jrbeAGBDN7QN6bZKl28wn6nh8A3W9yMPsJ0+Nh5mgQmgGzSPjaPWjwtRcSD01D6rmtE4ALS3zyJDxEDf5gVdSI4TGSbx+3kW/H+2UYKYgRdshycZoSpUxUD2YhQr9p6voh6mJjUFTAGial3jpLWEkVlYQvq6qEsp8qWd4GzileFbtr/yeMcUm52AR3aB2gX0v/1nFpsvpq98FPiAVH3XBhKe5T8Kir3d36ecJq90XdgC/cp5vjV7v7dAMo2GtFVoI4r/G7+CPsaNQ7KWMWHk6mO10zk04ST1YI2rA39Hf7aPpeEjwiG6zq9mCgm8X6sMXbeT0RaBlXWCyWBnATIp4DSmg2zk4tQWnJsUGJjfE6Ow6t2ETUbJqXiTCyhODZcfF1rRHsQzS5qGiyy5rRzppTonhdlTfvBDlhffgfdGAFYFXounWc1QMvUNazWPUMZbq2s+VTWsAu9MjuZKHtnjKuKKO2u1kCNttiOVxPy0J73Pooe1xoT9d2dtoUvuhFx+jsSr89QUe6mw7FxYIUrEg7a011sLk1Tfhif7hQ90BdsYEMPlebpg0oSVb6XdBgsBwQXFVaRSKp6kXB7Qm2HLTayDKuWbaM+EhQkkym7+L2gsiQPkmLl79pXMA1D5R24bszoz8ep3+W1BqAPnQTz940ThBjASHPg/dS8WWuk1Ld0d4E8p9Rb/DZQqu4E7Im19GEpwP3gggIteE9pAhi2rXRfSSlhCLRVNu45j4AAYZvpLLawXuWg9gRIKKE5GGb3wKsJDP1W1pUhp6s9LPJ1Bq/55PsjIYEQkF4LetblNECQaXsZKCDI6wS1Y0bAIOXHwn7Y7kYhGzpZCYRdzgrPk2yk0CR7S1kIb2dv4M0Gt5wOtCdwF5AJrMbsA+4aa3xszb+tdFW3Azm0dlxPRvEpNI5NbCa6drorSrHId4jzkW6ARPzJB0C5eKS0gUKcqOAAaAEmaTwyBuQRx6uwSOPhJb+qsGUSE3rWA2dPBNiNktgMc+M9uEWCnUB694xlDbBGICBh3NLV4cSuLXChRSOhYVH4mPsQEVeiUXhsi9ot+yLQH9uXwiSnWrMtVEyyn1UaTbeFlNlPFVohoFUxW9gbgkcdGcKCiepeuBtZN40N5bGWrKaFfivwxx0OiUhbsANk7idfQoV1GanlVpRvAhelBpmyKadr6V063xMIyMqaDQ+FsPvSOywXI6khN/GTwrdNQU40CWqRCF1GXO5gOK6hyVmv0EiSBGCRZoVkPigPkxgwaiyLvijg7DMYdwD+ovSw+DqNGd3QBjgdbukL9zsqEym74wbL5aFJti/ZZcxb2J2HpKmdPSFX7uUUGyeGhbMs/nqSHUrDzdQbVEuqhXNFgRXilKtKAevD5qxw+w5pt8MRg86DQdvyW7TDPWc5sEmHsTseWwQfYDf1MakPRGTPdRDTAKo9lzPfDm3BW+UUMrcj0xL2imrHSqdKF0dOlUE/6WocU5w/wsmozPoHAM3ro0ZPW6up8ddXjOXAc0AxkftRRg7XOe+X4WvjVyR9pjfcnCxKm0+QKzBCCT03fFNK+Cgy7+mG5wKWOoDAqxMRmrUBlU2qsOvsj4axlihAiJ6AetotUI5v81RziUG3Ksur41kB4L9axsWTJ74Dl7X3AVhjHgvjyIM8g7daleDrHCBw+5WDEbQa+0iL92lm1MJauOBj+kx0UcVttuzCAbTVYZdXeN3B4e9atdMcltz4NSXozFoJgv9VtD8iTOYwA61wA/+gDKJPwZMFC3VVAWDSpR3h1sbyW4KBeackclNutDFYXguOHkYvpWflfAtHWYM30KxSh2rNkxAt+AowrzzBpghKIrSX9ZWBQuAynqc0YV0o8Wi+lSzsnRdruwyTADXySWdUnaARnZgu+YfOvWVP6+nunE8MPkAholkbCZkWtX3XAWLaAmaC32PJUaBrdR29inBxQXr1NF2oIwt8TZZ/CClcV813lR3I9MVxQhU17cqZq3YGmOxgwUYmrOtrgWF824CE1R+wEXAMPBEah5PDFiT2E7RC+iIP7cBRKgt0xfYJzBGgbcJHIm0A1QODJqioN1aAgfC1gnZkpuz46egGVySnXBLdsKmbPEUKoBnM8kSfeekBloMWYNi7vEYBZTgO7PjM7ep3TwhWEbR1e3oalYnuqyQdZvF14TA7UTHtU53LYgBQp51l4qNxXCah2TUhEuEMPYQuj3MbkNtiI5LwdGEKh/midErCKjZEip0B7OG3pyYLQE41ogTF2dL2p3ODwi7VrITrTd0hrHeEL6eJR2GECzpNVgUsPhy6yHy2YZtmmQn3EkMYxBTXxTLdV778jjzZh8NareUJTCYRaTN+B9buDmoberB3w2QMRzQeEYYATCUjZQcIlx44svwDIoUI1LEZKkJmlg+fcNHo+Dg+GjERAk+GiQKh2c+L6Tg1EVBeZwNCKMDhAChxFtBW1DJD0DGplWO8isMlx1tVZguYzJVcH8F10q+vwKl7d2cOozT4X4PbXH7pWWAbR7OxOArmwOobxCjlDuCiYb0OKCwG5xhfbZId0u4dMHDgG3C8txpc5+CT8B5ydMb+N+6IdMJ5Xe9WqhbLMD+gDPCkKGC3+uDsxyECQq7HLTNa+BtYAgwrt9NAXrCFMj7QGrO48HwbwM2KguPPrrC6rvtEhbuhiaXnTA1B6Dwbo83rpojOFAlV/mnCBVuV8nzkAmCg1ix8YORlZDGBae7QbC50uMJP0keaJ2WixbWmNqdsPs7fsnY8+4WbF70aEAP4XC2qc1x0EVJNIT+xub3UpBTYNsnAZzajdvgjNuuy/M6faW5t4mOPg3uyAAmSIMgR9hngT7cFtywBYli4YYLpRyHASWJ+s+Ng07jm0XZMLcLd4iMCLSIN4eM4xTHM8RKO0RrETYTLYFUzCzGsBdzRAAMDrNyS1bZhC/oYYs6R7UFjws193z0awzngrIyO44GCXx9UTbadBg5+8XR49UIXw3xJ3p4YTbSHBanTV6Lg0S/MOhCBNDoRsLoRgU+6oNY0TAulOGAhjVLQAqYSDYx3BwSc3dRhoUUc0bcioclQODrZ5FKMzBHYECffDY03GkYcrijpwcahWYCRIU+OJphhG2irdYoJ6PoDs00nIzaLVltE35UgJMmZjhDya0TQ5spn+DnVeOAO7zc1ERfyN6MIDIdJB6IuJ1Vnwf3NezDBt0XK1PZIB5JZQveP6tfIWf9Ad5KQV2fZp3ZAPyR4NUBqGF3wKk3QocI4IHDhaoUWyyrtwHloBCbslob9ctsPhQ4yMaXEYlfRgNUzSUXSJhLoV0LJ5jgkst9klV6XXLBccolVzIR92SnRMclt1OmdMkNLBPkFTjEk32gqtBaxA6lOykdAwsvp8R8ReV/IWYsg8YIkybxR+pv7DaMHcyvbwP7bIUv4A9NGDG3WalvelxTjO8APx/aEs9fttXjlZL080qJuhxS1IUuh5Tg5ShvWHPXCoNZ0KnEXLdYkG7OYmHp/Fq4e5m8u0BZU7c0lhKtLF+qSJk4P43xLAzhZAjNt5a4AeOW9u2HcwfZJYlhA8QFhZ52IEw+oX0kGxDirnJCRtr4XWVbgafJRuRyUIG5F6U0VVIBJ+C/ZW6udgzNwTBfJ+UnwWOtJLy9puFqYRoGKxEoQk2mYXJuMOyaXZfuVJRneKmZXJ60BkWfwXMP4jH2SDW9wsxOjC8TeqtRY1fL67yAgR8JKgsV4vdfD0Qz/HyPxEnWD1I4ZmXgdmhmLHYc9Ks1iCAfsYSUHgbzsfWtQRrL+RPqFlTDCEW8kQ4SHZNTLw0xGCF3PzvACrPaem0cY3zwK7gmcEIKNpKfJZM2HTXidLps4PvAPqpfIXxHlH7Xr4InrNqYdn8Z8fEysfZhWgqKDRqDMsQbkI/piY2Cu1AwsFJUFWDMGKS4J8LHKGuvG0jADW99qyGHgQH6sS/KcKmDzcMlApunOFbIw0Ecl+KhEDsz4awMDrD0ejNyIKoAHdUXVgHEK/n2LyECKgEAvFLcp0Y4SxaKJnhgWSD4K+jmFPoMgkD+C1LkVunojX3TNLDQ9iq5aHyKWhn/n8+CsRsS32w+I4EJQ8/IdpiBhz/NUgjigKh8MWG0ygPbd80he8XrNugVFyHudYNa2vMVtETWr+wDmzRBdIAKOGq3GDNAQIYv6ZakmYaR7kZRbYCngR1CYgHo1zDcbZUW7FOmOwV9KMUTdNJkEwQ14cvQv4DmK5zjA+QSj4PXiIUqp0CU5A6hkP5VOs7BUC6gZjPUaRzSZ2v8Qcw+EBz1hGWf4vRp1slH05+RKSCQ3v5Q+bUPil06yI1McbLIspsYPBSkhUc5GcAqPY1LIc0MFvMnozTM/3dOxjH60z0ZoT/FZIClx2swXTYP6SJobcmmQ5dHLtfYY9B0dRl9+iKvMISJ+yf+Wu00KsDg/XK9FYbsYDAN4GHKA3v2o+ON9EpD9dLWiQJ03B+5hw3zyzULrwzzT8y4K4QhVvq9V/Lvnis3IVkBRUubD9urBQbRgtkYSLLhOaUZpq4Jk0VSXuwMNi61KjYINinVVaQVRpVaklaBnnWlTpX4jEisIzcoeEEXipScT8qZ6U/E+ZNmBGRiCyY/kNpOLGO3c05ADCQAbJzESEI0/LuHJLsgEISsGJ4gNUnnSUCoRSRH/jCiS7HVu+cIfqFROz0VOEEIjusEg+Eu8onAybO8ouvEaFaiBRgFCtMv1DLKGiAbALWF6UQnpdAJ0hCZvhE2EGq2ssSOZOq20buwm6tDvDqnHrgoDDqrGpOmQlghFJqlq2qfQkCiXBd9L7IhZPw+KjKh/dslhSY4eu7au8llSOs4AD8D6p7giYS5QZYNQ5z5w4PgGBToLl3m6byujR4kbsb3B3CVJyCvmKd94ffe8HtP+L0b10eG5iaIgu/jQVak6bJ9G5bjzqwGjMOpJMymTw3UnprjpDlgtBOLCJ1BSb0xtQjYE+9hLEiYqzHpsxSXbSB0G/A7W4V5nY4EBcfjiBdBZ4bp5GAzIaAJDg5GusOinQHHdt7WCKZg4nnfsHtAAD49O94SIIaSBjf48NroNRLqudOwPCN34scMUMeNgbIG/gmyrfAq0cGIAGo+AOIq8EEBNolecVuyZkjJQQQnlpbmAKgEgve/V1y1PSg5IoQgR4EsQFLjBg5qWZRvHGaSi6Gm6a/XRreDYWbT0mPDSA/ZW6IaARz/XzjOPUN2dbEpkEZNqoAvg5hYBMWYAimLKWaLqQUHjZnn7COOQ54LLmtQAQtXLApakGqhVimVe63jxMtdBo+ZYbM0EptPHKzRnyaId9VbsuomuvzDDggBJWrWabIAYA+2J/ZE07dm9c0mZE0xAwb4QADc704see6wclIU4hjGOAwXH1Q60G7VLLAGrEdXE8Qbz7m+NaR5Yb9aYLg2ma98zfhlbHQk1phsjYDZEeqrUqRDXiGzs0O/R5S48ARAsFxoAhT0MaevYUr+m3ssL1CuPHShsUR0ElE87OkqgnToixoU9SBGdj1nimswUb0VFyRmoeCMjiOEyVxXiygZSVTcb5gChRZBs9Bdt5XwwfNqbiFZiiq/4rbJyQ0efHA7QuxI1PgjKJ0sW4rlBilc3RLiETM1FDI0QLoi8FdWgbBPSHthjFJwpYmeUr3PibEkHumOrmQ0m6Ky1FnNdo9Zq/EJWVjlaG45mTqROJBObW9aciaTxRGeSroqUV/xqew+bBrBHsigc35sfl2YmhAJg03AcHypQaYvE2+MQZ4bBoCBs4BFHUjDg9IKB5NmAMJB0ZKi4rboBqJv+gR+obCKj3hPS7HFtiGDjNJmcMtD3v2N0rqJaIhWPas/3xIUuHwXjUUpcMSK6L0e2xkTt8vLyR5zvtszV1NpfFAMMRVQUCiG0Fz7bg/C5LtijSW2OentEAwA8hDsUAoj21uhOmaLsRshLY8ChulML1OK9GNnRrOQh2QMYgsIYiUg9DN4hTBomXCCAoXmH04Rip4Vb/dnxxagemb0bqRUe0NoZDdVWrgCTi1ZA1EyARVsQfRmmc35sr8BZjvH1mV8CQa87lkIX8rCZTrMrt6xcQYb7ZKVdV+FC/hLSCmCALiYeZSQaaUapacj5QpzcC1fmp4eNcp8XFHjNmbmcdhKcr+SGX/9RkHLeRcpXAyWU0jyrdo4jAWW2aJVR04zKnHhbDi1kUB6yThW1/Jv4GmRfyNm/o24X/4NfFzk34j75d+gX4fyb/idW1oIC0RIuDjTgVe26ltAb9pU1wO7ITsDlk4pObTFsJZM1dGqhLQkgMffbCXD2KeWY8RULyR4YB0toYfswbjIo42cHNN46HvLNheCegYm4i1E8V35PdCJna++WezpRHxLQ/2kEtZeN+sNjK7+ijvXawvUoUMtIo/AtHX1mvyBosmS50Ir8QDs6vIh1jiqUGlQrhFKKIdj8r0lpGHcdTCWcrFWTearshr8oF5Lt1PiEnlkoUGr0FuFnbpkCVXwdulRxqjwn3jor8roM8QxWoqmrcwDVWykYGa3kDtl5TmmbVIhdyWo4/tj2yaBd7ptk9j2Zps0TK+kKD49WZosWi2K14UTidkh6a0g3Cr7tKWlAMeY6CfrAZND0k33CLo1mBvqJOAMnKfcImiZgfWPlQS1Hdd4uDBoITC722FC0YNQswx3XCDkHCWnD1kqgqkSS1mkNiwsxYpBNY8VOS1gbudoezvzyY73oA7NZB/UIRN+70zCKbSw8iYhnO7zSL2LVY8ZTn6opnVHWXi/wqojTzixzJL56AkHBtU84fCbnnCImoK2CTnciAYYOoeJBodmnr2w8VORanm1APEx9I9gWpp1g90zo+2gpUo1p6hiozKWMg79M+FSiZ/SZ2jpmZkTmniYDGTKsE8SGdkr6UaOCbZ6hGJPZK9e4+BSoVx6EN35LZsD8wRNPZ6vgDRPINwlo89cIEzy3aQGNCMWU6cy+yssI1N3nzKkaglNmF1l4AIL/gGmfQjSnMQkb6yNhmwAB4GOOKBD9BXRuh5EEDRi0SG+g0qtjv6FHyQrMRDpyuh38BC/BdFRWRu47Yf0DI7+UM3s9ruQp9l8ZEKgcBkfDEjjnFMjAOBLjQQip9uziPY7IX9wPxuQlKYkUueRu8YuG2OEo1xAjLcR8AO3PgdJ1iirEF7kiVmG05ImdnKThXQICktUWHERadud4UzhsV1JzlAnw41DgK1lGOuOnq3n32DIUIglPlaLRSBzV4sgAcdorjt0eQyZVu5igjW4Girl59EaRAu3hQYtcVzIDAeYYBq23mxw7AjyC7EGZGvrnxTOIRvRvKxwIUObJaKYM4IcGAXyQjESMCsayTalpfkM/dstLc1dNE8BXrIyXxpBgDsRwuZKvw8GCCrI4/QXsSMhPZ4shwj6sugjGTvXMv7NghDJ5Y0zV5nuTlZSBcVxMgspbT75/aeJ80qZVmP2RNxjy+nH90/Fj4Nw7+WPdzBaf1uNPwCuaJQAPI5kL0TrmeVS28HkSwJ2Jl+i1UUOsLKy0Ykg6AvkqyT9CgUBOlhg3xQRiwReCrsapsWa0Ixi+mPSjMKubo5McGHo/KCDV19HJoXQCQWl4jF5tyo9szmEvSlFiFmE2CdGPDEIldKSHPcbbZGorgBUyIMTB0hlGrhcNX452Vy5VEDLaW7PsFC5paZJoiKBeXl7vR2DR5b6zjhRXplpjkjFPCdpH4UnK2VXthc9r6cVtjEcL+0e2ZJyZMAJW+GxK+8efGGpFMAuhdGRws4bmfiP7lFBSQKdxRUN5iDJwGHQYkMqiq/Je+4Fm0j5KyrbkXqawbxtjQ1LgVWud8Ld5s1jn9YA4mFAqFuwMH8oMRogsldiu36VS3TtUzm3y9qI7JhyXsF1Qv6PZY4KSaa8D7rRbjdROumwMfMPpTBKr5Vg1Qk8hSmMzbgut1KpxMWYmBWq5zv4cYZEcXCMlTtEJwsd6MZd4gUs1TV5QGUyyyLCa48ECMP4NZZuSINH9/tklcZH3Vmlyx/KKt2CygKW5cCc0dkYAMJdYUxUn+qS0PDCdXbxXVwUwBCYjSkATo3+S8B0hO+qmGbNeOCVQAOFv2h17+GrsCZglTtpsvSOW6OUO4O4ibTG3DCWChhxrJJEJVKKCobmFIh/uxwwiKF1UR4wJfKaQLoZ5mZWzghdqHhTxiB4jlHpzpJsFSunmHcyclH+eSQcJwLfG9IKIOFltcy0isVvnGt8Vd4QzVc0roONNj/4OTl9o9KBSwCR6N2NK9yhyyp8wRguJjaUzV4K5Ub+F3H+l0ArjJiQVgXebkp/JF9tzAgNsdB7kk+jfZoSCHIkM6SjTicgQzFKnCiGA4wy1OcJNQAsLCcaaXJUGHs+FB6yXODCT0H2UGHQNStsA4NqtntgXCENi+Jn97CMzba87Z2eMGklW2Z2zsa1SjhF1wCiLXkw0OoqFpUWYQlnFrLnGPnA9LBSLFkCG6iaZaOGw5LlXMQwNkldI/f33GSurxUJa/IDlsKp1BiZS39waDiah4bZRJOQC4UaOuz61U6pq5i8pJOuSpmWupKXdBIkhZxVZBUApUxeUmRGMkBUgiRkRrLkJVQQkDtDWiwmSLqSzBdSlxR5m3BzQFrqKRe3mUzUHFFagFMlzRQ26soRZ/rloIpTeBWVETkDx/mwCHuFAyLQqeK0u4Jgqft0NsUBw4VkcS9FChXkius4iLAxYlxrzPBryI8ixWNIkmmJ1ECEmYqOyYek77ssizcyDBg61qD6YyC4nJ5AdS+9XmHr8cbGZhwewjC6j2x+milE/uAzQTPyQLgCHC1n+arrC6JqOb6hADkrPnDx2Xro+BCakiN+I6bpwejF8oT/Xs0Ku6Iw4PrB6LqypLKIWXXoYac65cl+MNoADw1UWL4hUkusoa2fCU287fXVuW3o7XUAfHSDGeU7jS1QL3dFZaFuoK4N9C5Tid4apZnoWyPXqxqm5KNfOctmcs/mp1mfj+z4dlJ2erLoNF6z0xxZn14fpRva6327wTQJtYUGhvZU45wGi0EdpUGi3/4NmvOkxj3zsa+cFYb7xh/c7+cvEj/ggDktfQa8QPeKwR6le0Wi9fndo1PnwELzwf6oyjkdKiZkgQ4Vk3GUDtH42r9D1FcOTjYu4MELvZ5olqa28EKjX5r5oCm3VLebV8gwJYNpo/HgANEIdSJ7jjeRqOR+jDrPMNsmrntkCMNZH8RPZIr6HbCBV91sS/kjsC1bFpPSmq6KauzFvNmyGHjqsCfSISe8Fe2xnVTtrI3ezN+1Mg3lC7rurwVobAuf95w48ieLxbqsCIdo4HVWvmbXLSKCybYY20A/QcBYoWhfFZJvo9QKTRvwHe5h3g/jzmcXB1sA2Yw7FlPRIU3j7GJTt+J2+2JmF2VEx7zkosznQ4MCKglpO1Vi1xKWkB69T5FZKQt3I2FOUYbiL71cSS93w8mZ2dewcuXkmgesgkvyJ09C2Rw4OQ0segrVS2FknRWdP7IPqgUb2u5wb2PbM1ePH3q6V3r8/qPbS41SnzJwF+8zOvillKODT0rP6PhOxgnLbTZ/ePBceRTDe0hN2PDgitM1vENKhT6/q7TiLzS8h8mA9ikzAweH+cPbAiNSMbwZ80Tv7Azm4KL6i9rwfsPbKofFow/udjVgg9sW7jE4Wm9Yep5mz+XbER9ogwviQTE4qiH7Kr7xtaQGDq4oI7sNfBuKwe2SAwS3FnmqgFb4gaxKjPbI9yBdjkv/iryMigPp9N2jwXEYX8IxVcFLAxKNQ2YqaG+i/Juoq7IiGl0t9/E9x5NR2zPqG4W8t/WEkI8siKZy3jf/KrDeFBVxPBEbxblFvCDbFS8MQVdPdOEC4/QWaADlgUZ0jmA+jgmaWp6NlO8DWqMSaA98CfgeuYyQk0UYWRi2UqxpV1LDCnOweRzvxhPWYHZGrScU+aMNYkzfIbU0j12CA7lc/QO4wEdG11leUYCr3gdLI0FVN5YufwQsvZVSDPAytFF/KD/yEiSLDYUKFqIAx6wbSpcCyvGDOgP2EjVjQOl/oubZ7prxgzXTZwikgbU+X7Gfj7XaBhzWOOVUKXLzwcMFc901O8pFvkc776c0bUFc3YP4LIkBlBZeRzmRHoamp6Kig6KV79MRLih7unBvWqMyPwiKGJjXX39Qpf7gGJNV6g8ohILyjlB/MJKN0mPD580QuEzvfZPm70eIGef1J4EZeEhX4ExcJxAdfyA8vz9cvxje7yN1hufZXl5BGxbzbBnUxXnaD9SQSaxn1nKIVUpUCR2BpksdA7lw636uIXKqkHZZTnfyQuxTizQ8x5woitBKe6Dgju6JSmyiBHRUFOwWRQyVAoo1jo5e8rHCnoZgCmdQTuW2Bt2rAuS6ok7/68fFNxiXKZA0LtqXCnUy80UWXgqhPyVJlsJSEb5WKZ7/nL07gKr6Fz3GDoFD7YJFhVyOVhT2qQWKCoMcrejDUIYUDOdClWTHqgRMQMAs+LtiMn19mdXemAoxpxvMrwYOX6Wri2jrf/tWHbOtGo5H6G7xdSeEcwbC9bB6AHYIV7Z4KPTooXB9MLw/wNrRorWS7z+e5wmhDh0ncALtNmrR7Dbvw/meoODU19rJE0FVmf5GQVAtoziYExpng89Kj6NMj31ftnwZ/udb5sXRdNmee9xktsUdN5k/wQu6yWS+W/qA7UkMO/iOA1165n2dEzP6a5lt1/x8CmZLExrCykK2z4U23zF1y72ooVu3DPttsJ0UHmeFfxEnXIplYQdyDXMWwGrji27YuS+cTXF3uH5QV+BSXKkp3hWeM1yHV5g19R6WSmmLOdemWweeCkdR7JWxVLAT9HVBY929kpyJ7kVjqBc5KtvIxmLRC7p6TatY5OphbEMceLA2+kP2Yp9W+Ioyy4N0l50sD3HI8hAzy0N5Ql0ny4M0xB6GvvhG1ppnyp+a5OdcNH59A529AV5OPSccBT0807FrPGcwnl9n7PE8MjttT7kAbg9HE9nBR2wIR5d1nbnElLZRfi+eP9mU3qxp1WQ9arwU+T3gWeVxPh3X7ZvRZH7dxpbTiUE44FFnUIzqmXQgFzBB1OhGnZOZI340vQS5eJSmPv1ZjAhoZQKgI5aCyBTARi8Hc1hkmnk7kenSWM6OiMaP4Iqi+V83ufNWhNKF9CLBn87vbCU4jgGfwadq55bN1BVlya3UWqIz5ihIFWzjLd4SjFP5hxAcBm7x9B4evAXhNBzFFfOwJWrO7ZDBkPDBvKcAn/RkkKMVx67TnHAiFFwMCOHwHZGJEEpxLSJ4u3B2k34zvIopvPmhTApUmGp/Mpkk+igzWoazwHCyEz2KzLRG49ecI6ASlGTiM334X+mCxoU0FzR6a0G1piOg4K9Bb0m6UlkSDmrCNSR0Ag4w846A8nYEVGB2NVipoDCMIo9iQ+Mx0E0maSTkYSEjUQPy5IhZs5kgujw0zxBGgNwyvFOUkCdzSLRigKD8susGGAifQDzepIWZILGsyON5ijRpDmC3NSEk+r7u/Fd3UsUr9Vkvch6S/XwIRJc8suUWRSY9zK/yC8KgQqtIZ3MmFAmDVZwAghRgCE8m3V7hrqb30Ar3Qktada0c0XgWwFBW5xeAAUDPZBqyfdNSF1KxSWRA2iXlWJA4gmY2KNcOg6kV1FyGnkuYpUG/LEmCUCSGsDBjt37ExZESOHJaGUq0Hmv3rGEisJDtTJFWcIFnoIGlP9ATrjXDMfhoUZETiyd0mZ9Yd4pFREwnlI5CDWaiDWUtJq6nLMElODeHtnXKjagiKDG93xalWw0b6IFyCXNI6bje/QHe0L3c+o14BaP04agWBBJmi0Ikb6h2JfKJHVcOkAfkdvcQnues5LxxFJvXWfN/4BKmCL3CmsvgbmcIANTlxtLvzK1EfmRFZnwdthWMS3/e7dljxq3+mfkf+0FfdXjSULkxhGu/xnEML6QUI5Pc4srmTsnP4jxoUe+cc2TnE9D9WT8tuUHHaQQzb64niIqy2CqLb3p0EDO3eaRXlpXtAV8cOobTCMszx8xW37HYDwEXhJTn3JxnrB8ZxfHtXf8QX6IzY0CJLcX79x/fc4SWGXkpi47zBNFCTz3zVTrakf+lidLweDou1RfqoXn7h6inc4wYcaaY1nGT9FkHPPNoAP/EcT1HWelDLDqaA32mdVP/potzXHCSUObpAD9UkQGYufXk+a9cSFVLyrJKQcnAjQM0CfP4osFnD/ulBEa4BgcujIb7ROekcP7hO0RczyzO9MIFAepucWAC6QJqO3li8NTEKoSoTNz75r/+7n34fwgHGmEtnwlms6dxWPy4fLX88ec2hunPn9LXgsedoLSNwJwFqA7jOZIy97z6pPQpMqU+NM6bjwe/LDtwMpwUW5wTywXNrgdlkwmeBwrRqPvj5XYMDyy0WD+ujywvxfroO1p9jywzsy++0/rwFddH38A2z1Nybj9Jufv5jZbGrCXhm0Gm/Y/zN+MbuLzxmyycYYNFJkLRqHB6ySMeJzYoML7nWAueZAvMkz6Oq6ikup1URwuLIAukOlJ6hD4ldFZZ31RHOmrKdGNdsYlmlC7OSrHYJ4VK0UdefgXyJoYBWd5B0qSQU6EUU6a7ag3fVPivQzdZZghqQZ1A6zJch/VzFHRliOkoLhsHwWu08U6J4Qw4oWlgfh34GHEq1ThwOSsO4bVQ6A6Z4/HwNHSpiHlrI2kRaSt9KYqcaz/XhCqQhNPTL/dW96QWybc6kyr+BtKesv7Kw/iHpV85fR06GduUBgN+hGIvCke9gEi7HPWUD6NUrpB3sUg7uF8zj0Nx0gCqwN42v21Gkj8LLvPMjm9Z2ILHHrGGMqNLEuQaDCGaxkL6z4f7SkXaBExXIBgLnXcTlBp2dJPAPn8vUoOJXMBt7nLu915nwCi9UAfARembkCmF7Vl6J6MBWMe6Mj0Ts+scGqzAPGJHusZjaPqdQNO3fx1yluavQcbTfif9zj87E515dNV3H/T7veNKUv2jqhsOh4V68yeHWzS5bzrtE6S60j2GTcf1rAMUyHGaeRZefOaF36qOEx6wfvTO7Er5I3WF+cjhf5ph4IpKTAj8zUuNdgae04EszYoRl7PycXBWLuEILtdMUKDQ0fkuc9aKed/LIf0QhCO8laAGMQjKI0ZyhfCDQ0oBAxbsQrqoPAvhNLIRsI/KYjjva+sDB036cyFO12bqVkspLmduJc+yLiLfGGaK4Z1CEExi0WDAprQHsHYIKSGKVoGbUoODd54MOekZyYk7hdu1xG0QASFWUE/4e5HhpUXKaqbQb9IrmwW6V9mRNscOVjCIZkSChbyYf52dbE8sg24V+MJyKMKRJgQqYAG6ghQOmYciImK8bQhZl6AF0fV9YUKhBUmYXADu4HoOLYiucHhWjAW0IPSaZ8irnsMHW1ec/Kny8MHWb3h12mmcevpCMs5rIAPhyB5kNme8QA1M4svlcQ84hgZPMQQrcSXk/zFT9QYmFWiF+1bVPdcuF1utwC62o3R5knVwlfUvGNaYeFlMKgKLubn0DvY1NU+cxjABbmo1Lh71PYBhNvzaxMGQ1y01CkUWyUt00HqItBCtI1aSzKBYGpeeDLthl1xJH+IQWymNVZcURVue5fQT/CqKA4e4K3iMSfOCq/EghftOq5b3w3JFU7hy6S/K1w+Pp2+AMFzKN0iEEFBij2wldE0zU6mFCwxzSPFgCQokafTzm3/Mp6iXwgLdMIX8ICPYwY06HBinEOPAefniZwmudvK7Hd0onKijG28KEkQxJ8V4y8TOXcPFRnuMww26RkkGpnAJgsFfJfBd0bn75WHNHeHdpFsEyxnDjNK6LdWWwsdaWjo9yQomGkpVFTOvhEMJjE0y4mwJZsXriEmIhGiEGnSHnItKo4WQbp7Kjx/8/wo+KE6fvErH8Vuq0GmiIuAonchNiMHHU3T0m5tQNpwyXRzb1n2ufjgnWstRgoJoHRcfq2anSHUiKAKtI+cMvRVWFCdLa2UtCoTOL50zqcfyB2hnDDp/EVOBTnc7dlqVjvFfsB0HwbdTv+hqOM13N08UKAVf1B/4kXn1dx1uuWAz6EKnlQ7LkuY/Na0BW3nDfI18YUAofbz72hyPrTqnJp7RYaaJp+xHS+3/hK+3jio1wDaH7olRHm3K9HG1idFfG78TzUtBR9kt6Om7nLw7Xtv/s+r4Qof+jiF//HTVIvO2Pl6hLcW54p2oG8U0WogrkXBQ3CiYZDwb7KQXw0nvmEPLJWUBJeOUJOSBwgC7paaZHEwvY8iDYW9mGhuEsjcHpi78qxH+kQ/iP3RTH+i5v4B1D547DmkWvjlAeOdbTmmkQzC8nzZwyoZyjSjFz9IiQw4j9xjt06oi824NgctKEMYfFLGWVkPm1nqrTlkgZEezBGrFyJa2UXVP4rSlRdY60wYqgogHwbAhKLcUa4Q0F0ixgufKFYVUOFRx7RY3hW49jnkv0DGpFpH1UmeA4PeZk8hCu7S5jL7D+cHHTULTdfIE2Iil2cmbWqdkp+D+qvHWqemzcf4IqsHpE4uRd5+/T2SSzeORvjH8ZlzlIZw6xLz8/H0StPrjqIBbBbVA07YsW8bjospqm6eg1RMyQS1wLJPl0BsxQk5+bpfsz+iVF2Undr0Z45u3Z/ZqnBsETQTxkWvBJDLZqcjrwsHvB0+IJDXYBSczgVB3KCXzwTBykclneNKHks8whpcUAeW3gW9khEvVjm0DnRKvqNfQRcJ98TbeQie8f5Bn32xjypt5Z9/UwakG8qJvD8BsEpyy5n0L34yub3HYFoSW7UqJAy8pS5UTvRZXBk1uVtsrMQpLWgRG1MapHoPKIINLlQcI9Iz5YaZ5Kca8ZIExQ52j8TK5U3jFw9D+/xjvwwgI5CcaaTnecrTLAFWbmssEwFOtk7OlCEUHYAwWB9chVRotWNaJ6jNbdSV8F1DLDBwyGYXHe09VSkIzYjW4q5RAaBmFIXhFnloCxUHBhybpId7i0SFqgAZ7xou8QNhd1lo5blT08C9QVaAZ6fp25hf5LbpQfqucPSuIiShm214VKqKEt03neukhLVqIhKN6B9wPzpuU+pH48KSMoYR4g0N6w9ENTM6uVOI9JzckzNJtX2OE+hpibPH1vOMZ+lXZ+9H8auYd88ClfDxpxFsTNxgifSFrS7VW8PFIKN3N8dXI2EGWQGoC08zYCV7k7OeGB4b0hUzQPj9vPRFySINY6IJNPAgytdXNlN+Ks7fMVUW+xTJTG9CsCYjMcaUnShgdOF+F0PdyvkW+yiJHPIgzVUxBjozTJ8xhcBHJXhxnb1xsSJEZpG6LTw/MtzR28vSZcFcCDkbuhLptnHCNWH8mfyPHbnIxxCEm3FK6iU5PqHzoTiwSTpXjJunSrAW1GZPBM0Y6SLYWCE32rEcQocxRxhPPlUeYFb+UR4LgsR03iolGSDkUrWea6HGHw/Eapj8W+4DsEBbegjkCIFlON+juoAF+Mu/gMZrBALgi3Ke4B6XSPQ2DppwHf1jncbZM/27DDgKABd6KYGduAzoVEsWDT0DoK5/DJXzDBkgEPN2FGqTi0B9qznNFoOAn/CasX0j7BSAE06o9AbveBp3rCwbowPYgWeqrVZAWwOvaaGRQpHpqlVSRsl1Rg5heX8gP7LYl+qxIRd24r58/Sh++tMc35dgcb/AUMca3ZHr/S5xQerldNROcUIzpLXw1gvNGt1dKh9uVy313VOP/MMM7v5uFQ8pj9fb5Fct7ZHzzkUo8DJjnXOZ7muvzdfBwsKMLTE0oY99LWsPMp0qcgCx5VOJDazgORRvt8dKh4fuTibvsjDUYRAjMULwQUwkJhgS3/DDLBjYwKTW9H+SFrJy59hoJKElmlCe2CSJ5NpOqc+/uwglhNJkPro0+0GQOR+In0If1TOBJC/v547RlExHD0o7Ea2wJGwI/iryNNR0/BjGY+HFj3mDuV8I4/BHPHUc1YHdI+5tERMyAeu64ssTDRM/9j47I5wOnLrWqF2pDEBljezbkjTNMiULTwCNj7Ki5nmngRCInjaUB7p4Nv4HpyvrNBlWPnI2Q0fAYM0LvPmJ5pBGUD4+l7rJ5wMFCclCnC3+/OcDO5xzAA2feHDCt5bw5iG0OiEQwcGXMRBmO2tKd2Jh38Tw45bjt6flsp+fvLtdS/WUXeThRvy5iH6OLMLuFDkIS6e4mzSDzuglcakvFheFEizvAFATeBxvgr4n0i3BS6vFCpBZQNnvEfcbQ1jKjPY8nC4dNcaVkTKVbEju97KUtuNDACyNkU0rKJ8+WBpGGPu5iuABJK2XyfUhCpNrYkde5VvUlWv+uGqsvYrCs4WKM1JK10DeE+tj43HEM0/TKZOGkSFc+H83EZnN+Ucpjnk+1mk/0ZkvIbqSTp6AeU7xPRq2oZZ9AJ9ZrOxKyQCvSl9EY7RtbfFyfzmeU3yQB+5C5F5GDKMwTLfAwxBHKOHp+UIaRNeAw5EyVJS9CEKamKHkJfaHwPbIqqiVgX2AWGg3OR1iUuAWHUcPCZgeplPyJ4R2lrcKwWgNoKZwmRLca1U2nK1Np8MsQGM3WdKyGONsNxTE8RUmzl1kJYD2iZWY7aCj6mYlWjTp0TuMujnWTdZ0LVOTyU7ewIa2v7PZROsYIb+5eAqyq4mwUR+Vbb82SnSUbsDrKQ35h410I82grG78lv5e/fTAPFnrHkLfPUueLgQaKKlST4Wx/GpKUsaw4hAiaH+4THSDR8tAXTnOep7JkGjHGi2iAxvEtUzqCIr1pEyGbOkkhIPxvCamDVcQ0sI3vxC6xgzAQcHIrTyhRxHMy4dsKyBYnWlhapUI3dxEqTqH0gPqBxqeaugrrVsg62IAIb+c/BHeRlmfnaKNi46WrKU1JVIdmFQ4EQc23cvHRNjvbQhcs4yFHd6j0ZLiZ1HgihdMCwT6rMAsDtJlmuQcX0W4hDhw2AI6BRyZwmAjFR1x81ylnhlaKU85cccqZebsWId00aClXRnG8WVfmCrl+4myzTk5+O9vsN3GwiNKjdOV4LM4VsThx2y88sDzUjzsFs9pJZsVhamhLGThcO5wlVuTAwKPGy5UqLzhVoM+LiGHgAmYOFEVUPPlwBcfDA8LSMxRR8caH6x39WpgIi5yxuVp3fC+i/G1YsxAaL0bzCw6q+YRsJhLtUDNfoGmdUhYGLTpLtZtsbToGEHFdIC7KxXXeRu6F8zbaSSuckfJwP6OwljqAJ2pgS3RSByB+3dwZykPdwKUykX5IC8l1C45CVpPlq7RjImAw71+TOfV11ySxp5LS9JyklKY4QJphsWlDkl9QMbqetc2rj+8E+/YOkqPyJ0y1p5CwFEfz0gQA35sB7Fd4ozHDcx2eOFOXsymmAIJfK2Rg2Tu2mr05OC7YCVWFJqXHhqXkbwF+lCFetkozXAwh7SnBoWmHKdk5Okz0YmCkJEZM8oLErMO3ZMM4agQmf2hSiNbNw0JOIYI6JuQf4+mJSr9KigM/HPyGmjZIVBR68RbgxQy7yC7gm8zix65ZHfy8zL9APwGairRb+UVApsLZ0hs5gnKCiYGq3UKduSHGgLPtfEEeosAJ1rwCUaDp7iQKnSPkRZ20wSMUZ95UTJnyCHKSlA8sbQ1dIa+UIUvlMtY5JwNd2EoBF+elbIk9k5HFv0vhyqyT0EalL5CmgoSVposI06E8IXayClyd6c6t02ZAPzBPtGDwJawvZODx+SrJo0qmRdMJqjHbhocFBUUlXWQQuNP3wpnqienziVyQ3xSa7UKKk6d0x6udQki37zugpY8cAuzZLYd0olqChNY4WPWVUpiEr3MneDzssYVkv6NGiSPbL8OeOkkN9yI7LJ0fmFiJE3YUS8oxws/nWlKgeZ+i0c6i3iBUSlTrWEMY/GyWJl3oMyhLkyRDePyViW1o0tY7JLbJcKzlmIRCJtC3mOmVuM6JZ7FYNxziRdM8VfoL2Z2OPTDOmNmdGGvKs4+RIp2slyl9FoqfO+ZklQopqZU6k8U3ZRiIRQlynShiI/zYDFD9EzVKFMd69nhHzDvvp8uhTUPqyak5xgOsLPrmZGifdQtBjJ5fyovZx/WLGW8ZUNVTz3Y50832TXGItLUKSEd2v57cnLt4ah2pBWJ8Q8KjTojkfSEi/T8BLAzykwKBZxh1KxD+97H381PotPj/2DsXaLuust7vx3nvPFZKgaQpuHNoaSqNLfTd0pbVcalVQAotgqh3cMdwICZFaWE4QPI4JQ8iVA1twaDVEbWaek00Kkpx9OoBikZAjFIhQNEgRavWa7wGDNDC/f3/37fWXuecfdKXHTK8t5Cz1l5rrrnma835ze/x/z+er/h/pePlIKxq+823z1I8nEsahtFUXhCeTIrb2+uFcm0wV0VgLYy1qvwhEpL6EWKtKsyp+bFWuxqxVrfUsVZzIqy+P0oPGlSo/TIqfTnuVOXSlzK3/8JF/TGzuFpmsHcxr6czX7t5r2MeRkusU51ie4RWJ5zjSHFVq/cPA6gpKZzxJG0rIiSIhO1EO4jdTnfkOf9TtMwNy5ZOtIjmnuK/9ujY+JRW8yXriyuW2A+Os9csESezth+ds70KMJxUMLlFxuW1eXnElwVHPueyOmeJIgTi8nfMyUSy75BMtJkdkonEmoWpAXnP6uB2OH7DspGRVqetyOelHb0WIapLhsVrPavBVqBb9lOeZUurBdORSYEh772G3pEu3mpxBNWf075ffX++cdu1r7K3hkEeQ8QpKv8qey16moEYOl1WJDv6sXPElOS4bN6bHKkr8ViN83jIe/lIq6cEzRqPWIY7zbvG03IsXtDrvRghuhpZ7fLQF1rFdIxeiZCWSPF1uSFclXH8ko6hVaxK32WEGcEicsHN0vtxMvNbTKAc4Vl1Neq6keAikMeWB7mbtCS+lFyq5JlnK0tgXPyBkItJkVVkSUeRq9Y71aX3TE+EN3W+S4eH2y+V72ir+GpbzxSn9f57BH6ZozK+Swkw/vzPsnBnx49kqpeToG1DbXiGMB8xayiMqxeY3PFs8ZPtGoa713v7SBvkyi3lbgepSXYiKK58s5Cf4ijCzJgfVJeX2CTRuoIv700vUfWKpahgyoeOgSllT1oNJfKSSU2Dh+7dEpjYqCUUrVUWEXDEh4sAHBgLqDwcSEfpPZNOKBYphoiGQBXiNS3+1/hlf8WEBB7XLSFo+dtXkJa2sHbBTTWGdybBvxzo20m9iSslxdAEGFAKhUO3OCZzbkDGOGTPF5eonBEdKFkBU6mgaDOSrIquagaJVXurxYLEiA9r//D04w8R46sHySRDxFytCBGTBcQY4tEN1m4YTG9OiFg7QsRU4y3f2btJi03g85YjEQ3XvrHs4kMa+qAQIPVRSm1gD3EOVunZ7ZwYB+1rZTbRA4pCMEs0m8lAV/aGOwhYw37TSUsBU/qG5UxAvZtGWuV9f9sq3/nsYqo8xsnXvq1k3BWT5cwXW+X7TuXHzBaasQBRmgv7mxdu5sJv6EKLpYDfd+j300qCRGY2g9OkSwe49Mu6RJJvdrlwNxf+4GklHp7892YufvOb41w+yOXf1mWGMz/v5ecdaxakOsLln9flSPUgP9+1pgxE9QXBIsVEeZwEO5UA7zJ+bru/Ve59ejlSwPfL6QdOKyd0+plW+aE1RVEe5mSk/L01BerYzzJnlJ/Q6YOcjpSf1+ldn2sVy8t7P8e6Xt7+nKJdPuTTL+j0jvto5vIPdPpxTjvlP5zB6TFOGR9rOb3988rngE7v4XS0/DOdPuirO87i9La/1tU7dBr5/u6Zdb636DTy/bJOI99P6jTy/fq31/l+Rqd3kxnuZDq9n9PJ8j06vflvMLaV/6YXv4/T8fJjvK13bLzy05/JbYvlMQQxobTIXsouK43D8n7T6A8Qws7QKMKjqQ4ahA96msPUZtevCB8c9QYGYC6hm1bhg0bbrsIHA1EmNQ2smQ+JN9fxg/w42hUg4trOcZNPrO0c62r+EklUIMayhbCj+Qj+1dKno6VVNGEUZKkcFx2NFHMQc8mDWt3lYpxHDLNuBKyrirS1VV3z4p4uZXsgoU0eQHtWKFit3sW41BGNmFTz8ptlU25U4QrtNMBt9JlSbcIP4SpNhnZNHxOEH0pOsGrQ+7vQQ8hILqUALl5SCsDWJaUAKpg5MeqaiZK72GgVLHuxc2zm5XUtUJJEy8JLexlNmFcinJAiEk6omwonNP669SAr67LQB+zI93St0LCT+wG1SbWxNMGAjCb0pO3m8QqWz6q978/jfdneh/P3x/MIl3K1MyT+GY+lE/WT/DYP6URBfot12IQC/AamSCvd+t3QMQuMPvpLCo/0U4zWVxM/ytbPEevWRwooD2Xwk2mtgk9evgs+er0Qo4KMk8C6e+AP/aocWIM4M6ujnOClnrbThbrkoK4aoR+gM7JkxLLXDuUMqhDDnx9SVI5C+LRd672vKwSJCiverA8RnxGBMQYJRgTTgYXM9QwsftFZOaIhHO2lQhYuu+KM0Vf1u5umR6/VitXvfp9k0Ln5kOSKt/e7W/uiW7PjfIUZj71C9EXz3eUDpHSen3xMTy6K/OSFjo4vffrJy+tfRrtdnrBMhFC+6yS2MFv8vjoOQBjszgkP/zoMQE7kvkgYgFRLON0/Cp/+x1JImku6CFFbX9h9A8kQkhSgkKVn2+jS73R7Rel3KAyZAUsFblOvWZGMEjs7TeF0a+V7YATTed23pdF9cmKR+pJBB0EUhBeMyGRdkJgm/FrYtaJ/xiDaktn2Wkzu/YlrV4ePxcRWXLziwf7gQaYukQR0eXQrWYvRpT/6Cs0c8eCVmvjFVbW6B7StA7+SukrUz5IL0ZF6a5bEzK2hXwBClWvlYE6140URKqGW90bBYzKDKtwB0ta7H6oOoEXdlNI2uJkduTiCNqT892flEGFHXBlFoCSDL3p8i4jIGa9qSEUo4YHzSoxChYaT1fvvTaXBOQmlFlqCNeGpa0SJgaIjcZ69vgoORpb+ID9oxMKWH41YpXpRqXCLvbwITaF22InzcNiJ83DY0eJN0b7A1lRFUwheDbei/luh7Uvd/3UxP3hGsyBAANcxvtNoGgipkhdJxBdLJP7D0yNsNQyG3Rc6SfjgUlMBazik0dO+VE7Fz3iDqd7qlA8SKSytD++SX3pGHFexqHPL9gNZtldFeoWJZ9kUl1qVzbP4e84u33+6n3co7SOVNvax749bzI+04NoYbT6/mvN+nl/EubelVE01CtjjP+y0xyqVkaLezJigTT6LnhAMUhoIGSgAPeyq3R+zDGRDB8tOcQZGj/74VenXI2ovqwRlC0uHzMRm0FMiMqgD13LhycA1aBqMpJyapqFAhWYeqZ3U+H4M+TIiVVYwi7QUsqeX18GZwrOSdS+i9iRCGaXfbg7aXt2g1k+NtHZyuXZWENgAoMwpp5loAhWoU2Fip5kg1iHxXycL90jB51y8lcnJcxxduxtu9HJcW6Z5MU7JWjLmAPKJ79P5SPFKARSb3I0ajb0IyJo6BtYvcf7BeVRcrpWyDsek/ZqEG46v0MJOfEVMPVV8hQIo8cK7Wh/vcfaPgyiOiidkThZcXJDFIBCkKLfJ+a+O2hwEpi6M8mCyGhblsbJ8P5qdjFW5KSeBAymJ+Ot6FxDqbhNb8aH10sVbhOfTCBAOaBbb/Ggj+j7bqFO8MqaRu5JuTelgipSSurje1iMJ9cEKXuejLIq3Bn3GPHyGUPy4RfjCpE1N5hZF3DA6s8aNWFQNMLhZXnUhUe3hjRmVR4fcKv/49IzKxeHSwcifF/+CYH0FV+PQVAcOmEsH3X9SGoxSQhbCqpL2E7lA34k0ecX3OIDYZs4zF6HFYv8ihsUT8WIh8jSV+DxxAL68ExNjwUzUNBMQKXkXSnFHSs5amvusbKEhzVUVrAnQbAhoEs3a0cc8UOHRnQ4UfoIgcAQSGwKaRgg7M9BYNgSoROP1M/ZGENdpoADFjOE5LMPEJMbwoM2vEULodyeHRnBxZZyjaQcr5w3jvcvVRMfivwUXk6PHh9dIofB1VUiKC8mwqtjJC9+X/tIGXRPOG1GFClSeN1WOKgsCYO0MVwfANsvR7GU179yw1+GGnehftWydmqK4bw+4b989Us2P+n7l0ihlkiP8Y9SOF2fYWu8xt64Fy5YYTSi1iD4V1Rkx0LDUyQymaDwND6FdRoxOf2JTMEwbWkYUUxM0N957hVWgyjKpo6xC6o8Fsw7erVrD1HeBdqCno/0ac38wRRi4QKTUNo7LOqXFeyzagmUgPfoCLMUE/6IxbuZSxz6Gos3UD9Edpu6ru6MJWzDoDocXDXpDBXmkb87lajxzJpjS7hd89pLhg27Eh1tXvEfw4cVBEH11+Ae6xzV7+XBekKqdI52oJjFfPC0Omng8B/q5cF6UVMh+zlEddzro+G/k9xlLy++NtScXungz7pcIWC3oN/zBSCMrmfQhxUunU3ZgWHG8vvjdsC9ME5+wUt8m2nUt8HwYkYI2VgSHYtHtSZve3lbU6gIRQBF3fj2+XERP8R22Xy+RexQ3en3K7Q1yyMMPzkWQVKFoFU+0rq9gqlj0aI6hYj+tZYir/hSO61Xx5BAZxfsxcY1aSGlUIh3Sw8XcxZebLoVxUbLgaljqFqXWGqsia87/DyhylNZmlcxAL2B+UgbWiZvaOmHF7AEkbpUoOGpvBO9AEFi0TWIZ9HiCnU/ZnhqryalhqAj6vXDJO3V9ceP/Uy7/8LAu5vP/Lx1QKnBxY1bLnMXfcXhve334Yck8Be0qVFSVV5S2FRXfsMh5sVIa+cnI1l7CZFaY/aTxGiwjL+U3iUJUllmKa8vSMxPUhppkOL4uFGwB0bBXHjD9Zf5x0l4+XzA5/KPY67ndhEVefoTawyQj31K8lD37JW8PhRSr8z1yzHyToODkqj0tl+zp5fumGWrn4bko+euke3Q+0S/8a4V/Lclf+i6W812ki5hcVrVcWBjTe62mDB9PY9lV+F/Z5pONMPVW71Buj8ImHZ8ebevdHp49B9p6oyeou7zIeJiF0GmX5dlcHWJrEchaJl9zYI41UN5W1B5MBh82DYYDFmqCLWWUm5hqF1XnWWXY2E2l16BF4QjB8mKmcyZS/rJXKkqN0EMvT+u+3TOa9+2YfC1C7/MtEG+7NtZRru66Vo7teEhfKz2pUjnmiXA+caPnrunIXwpcz26oo2KaD4t87/NjpvFN5jvTPqlRmbxMK5dfvR5iiVSgboGd04xMchneTSGsghlCibyHQWw+pAYnMqskNVjIpJ3c2Z5gEjM+wh5yfGt0Xy8JTI/PCeA3RmTyTbp81+8rninsoduujeWcJgufgryv1zSbmeXy0MsTNRR9aFiBVTfUoHV3o+60wzBiiryCG0AFACgNcIEWlI28dl+r0hyyQ/tCFKTDiGrZVAGDZB54x7Dcr106W4EjOkqdLSKbY/gA6Mt30wV/v3ZEKGItGUXKWTQ55o2Ur6LaPLV2O610Iqgxfx+nSvp9VEd+P8BxuL7YGamh5MAjbnRjbzooQRHcHRF3JWNXu/iN4E6RSCX6F48VmuDIy5tN0Kmb4H4NzDF7isQ44YFT3Qi8cRu9Z5iV7M1jlEDTLU6eVOwh/aIEn8R2fVzn8vnyB1GNgpv9XFzViNDHsaE5XKa7r9eKE/fUVw3uLPeL8HT2KxZxvzT3cSnA+eTE2O9twbE0ut7OrKmPGEuqvo+YcP6txrGYHmriklPP0Os4Ng29jpZr6HU8IeymnCEA5mVj7nmYu1qIW8XDR1kfOGFjz99z+Mn/tWF/+F/bD1/jrxCPSbKINW7k4WfwQT/8jPa2a761qnH/3Grc3+b/rsaXHqkaF4dJX8TjLMNHPgXUzadyOJUjV0m9XM58mpnw04amA4rg4VaHMjHWzw/01cmXoj6b4bldek5JRC7sDH54g8iyd322tX7w1Cka3/f+FWP8rzL53Fvv49Y9C24133XPvWRw7/B33Xu4+a73L+8I6UGar14FkMeHc8ySjx0oIuLW4a6HLYB4b+Iw2+OAFwRRh4NnsHv6SVSFCAryoBYmhPAIM9J1VX+VlP+rtvdXbVqzyt00ZYUGa0hP/mvTk1XSU4BSIOkp2/unbOqverXd0NmG9yelG+KBF/URj+ytjLTGRKDLGagbOsgscOxzvbaAcQZVTGyNY8rwsoe6AbHiiJaj5j46H3mAKIzcINfPWN2A9v0BNZIRb2mA9W6Nk0LfACBbeRDkBu2OmfhAdMBMRsiFQEUJh0c64zq/xUYA1Q4ID2YuJuaO56yXEMwZgXcugNuasjvEWW9ZYm/Sp/SXBOij/bRlOVmFUkFoR9NPcxs+Q56h3ChAqTBHPLsHIfYy/Vo/Asm0lGLr1zydnfvKilp05WYQIpJa9OluypUY1iw8wNFsqWnVlR1FhWQfrdzeX7kJgm0lsiM9nRoFWNlfWSfor9q8+cpvjr/CWTmOQioz8xnZX0W8QeoysxiljiKDmUVghJt+1f70lmmLmr1lHym3JS/PSPxunz6Cpkjx9mAKjIQKG1QwG57DQ9t5VxvsuHxnA2ptNHARJCCHkmkVGhrZORtoDdCwmBpfYAs+tSYOqh9Xx5gKDNSqLiL08avr6shgKtE63bwGlRFugoszqBCvP6BB8LFJLab2CETduNMkndJKdu7RXXODBcIWofB+oVjFgfOeBH3BVq6ovFjGsYKBA7KKDtzIEfwS4ndOQfcSPpXZL+r77Cq2O/btdT9JbzE9Wmku/Mn0iAutPxUS49YrqUgdtkDaW06U6CBtuPNGh2VfRUogINwz4iRiiOVyr2smbHRPtXt6zSxfSvYU0IAHVdFGT8FwtFhPVRRMdV3cXfo89dK6r3iF+yq5y6t0VjJUaXix+ygYejSbtm61we7Czs16FR1216RjCWwYn9NB4rCRpn7QO/1V/VM28iE9g0/o//fKk94rmoBZH9wr0sHO6Rf9jk45pb/KnUFL7h7XBuNwhUM4R7M62X/qoASk3WNl+IKlxmmn+oR1NVr9zslYYlApa1lb0j+pgh471MvQI2I9jGwL4ISDyTRBWwYK3WYVI9YRHZ5+ozOUcEurDBXXgfswg4y8rionSNsmaF/xA9u3w3yzRs2OwC/PrOHIY3o19OARK+l1U02ZsChxefeYJteuB0dHYYAO/Qe9RoFrlGAaWxKjoD1ngpUuQGoQvGgkkyPLLAHBxb4lILhoxGuCHeyP2uVxzeouQ24O/JrjJruLyXWQFl+UKNggrahfjId5QeuLfiNzLJ4Ych1hvNznNoZex7fKB8xggP4GFnlF7bHO0z0zJts2sLmZEoqvdirOVYLsrc+iSnd2a/DftZ33wbjoHazCyomRVSAvWjoCd1cH4/k+woo13HV+gPPi19wu7+tK6MmQWeVoCbZ39CTxVcw8r5x9XrnzXJz5/uJcwLPu1Zn/fGl1+alzy16BK93z8O+771wlWFIuLdhVF0/FL2yZPHu596fT+PwdObd84NxSuPb+X8Ee04nkNKtEv3jGCRKtyESfOO0EiYDidqLZEyWCOM+Jdq0amujm88p7zyvvOD9qe3Kjtu8+XbV9KrUlDd6L5yvB08qn17UljMXP/9rp5Hz8fOW8asHrT8lEv3miRED5ONHfPesEiU7NRD//7KGJZi4oZy8ob74wKvKMRkU+OK2KPFPddgEVOXyhEnxb2a8rssZNdEFU5L4LlfP0gtcD1O1ErshiiU7LRK7IwkT3X1jecVF59KIo4+mNMv71s1TGZ1NG0uAJerESnFGurct4pnLmnss4e7Fy/vYFr39OJnIZF0t0ViZyGRcmOnhxufOS8t5LoozrGmV8m9vxOygjafhqL1WCs8tz6jI+Vzlzz2W841Ll/LxGzvsuLY9eWt79/Mj53EbOx9co5/PImTQ4Xl+mBOeXF9Q5X6icueecb75MOYv3pcr5tsvKw5eVd1weOV/cyPnWpynnS8iZNO3y6OVKcGn5/Drny5Qz95zzscuV8+ULmuyKTOR2XZjoocvLu68ot83qN9lzHBTgX56pAnywRQlIhj8wd0nzoVb54VZdiHu0TOj+kZN4wSGS8IaPmE1kTjn+uErn0i6e7k+qdC7w4ukOVuk8FoalO8y12z6Itzn/XPA/bVbumCv3UVVOCXF8pl4k+lir/Pigdn/mtyiBq3cnaXjNJxYWx6ulE7p+iyc8VCd0BYclPMC1o/y7+8NZ8L9oFvy3T1PB/1IFV0KG3D1O9EnuDwr+V36NErjgN5OG16CQmF+eT9cJY4AOSXgb1+7j376PZHkON8vzoD+Az6g8SogzOclIhBs77utVee7za5TA5Zn5Y7/m8wvL89d1QpdnWMKdXDvIv11/kuXBtXxQnl/wZ3NE5VFCJk2SkegLrfJvB+X5ol+jBC7PfaThNfcvLM+X6oQxxS6a8O/qhDHNLprw7+uEX3zmIgnv59qeg1znnwv/QLOGv3mGavgPqqESIuoxskn0j63ynwY1fNCvUQLX8H2k4TX/vLA8/7tO6BounvBf6oSu4bCEd3PtIf7d89Es+NFmwfc/XQX/VxVcCZHZ+NpI9H9a5b8NCn7Mr1ECF/w20vCaLy8sz1fqhC744gn/vU7ogg9L+OcnUZzbubGHf8db5Vfjxlj56em5N76WN3qHBMkB/E0wDFTwN4iTNfaNPVIqQIAIqDF3KD/SIjdJhL5hN8SYZCVK51o7Dg6wP5xrpYayG+8OSZgCzeiweUcFHhQ7+Iwah4Mki+FwKAAOTY5zJLg1maP6XVTT4qjovTbRfPYB9hHA3Fsc04aTzDzEDTvjJZsu8rWVed4IhQuNmJU4qiryxKvYzp3daG+tQ/DKw7HB0MYiqCi8VzF7mYL/+HOsk5F/DhOzodH73cmgPflGW+54HZSeNr9skTnbpgxHELfLX1dDjl+FgDZiBt/6se9yueam/5/tEpNEIz31BIQ2XtkpxyvSJvE3lV9tEzFlRHJsA+j0VTp5EVdBqKQarR6Y/6J9Mpy6WXU9oCzglJdrnOFtebR4hff9Cv2q3HB5LaaG/fFs5VFrQFwM5Dg5xxvHWm3+I7jDyLmJnZuwuWon/R29yoAsYQbpFK+oi1KBov1ix55diRcSOA/a21XkQ45thSQkkGTY0YwKZFwsGQr/G5Umkw2K6J0MLoHtL1xtgvkgzamK0vDZ5pfdYLetcOJJdAk7f8mvg2xajE67w9oVyMZfPo0OnkZWRVNvNlcyY2ce+jlRY17wlnQ18N648gM1yYn2YhnPVjmwpy3MRrdDgQIh99sjhwQboRxX9nrfbEOHhEu6Y/7UOgZZqT4QOXOgdAW0zYFMo24nXVS5pNOW5nZSetKpK7dsl1vY9o3pAYLjgxLhQjAs0fcGnGJdmziPWtopDp2HvP8Fl5EBAOQSHugVII6ZuJwuOLnCGVwoHUrnswo457v7fJUM8hr5Q9WNreYviw8KAJyaJ87sOlgObYZJbH/Tt0e7kuXu9A62zkQfX7r3Vtju1RSZkJmJGJYhRKBeGQkkuCPwFXOEjMjy7KiHej1tqkaOULZuRr1XFQXjU7U0ogneHq5fWK/RnwxchFW3sObTCqrCnDInsJLM91HmCow0yi7CkGR+q8ouLf7CsnuSd9mjFlA6ZC2A3R1WC7nmPcZaCBf3egMPaV7QBNDv7L2+eOqaFrySa1kQ6V7pfawykteNPXqoSEzIATNUmDwyMGOZioUn64QiYtppGTbUImQDhEFnFDClJHbrd665YTmc20aD6eOTPiVPjJ5jPTYpXme1eCD7XvfGN/W5gXPVFvx2cHICq1/3xoHe2SL6ATljcm0MeI1YXf3leuFJ58wprqgwNL1Hlj0mlGd/dPMmo1S1Xn4jDjoHGMxy4HmZ4KsIRpG3u7Jk2futSbCglsljBKykifBWtnNtue9jOcKrT02OL9UnSPQDc51wf8ptE6i4+HmWHXKKc2W6yUDtoJ+Rfw52G0w8EIXJbjSBi9SaAsNOtWJMhtMLviyyB03KQhnO+p6tirfj4+uQAiAKyq9/zTgIyZwiKCLmoRqREx4VFoAtzLxb1kwlbtaGaVCPS4Nb2bWuyn2k/Ma47X3yf14Wxjk838KfH2P7MhnaML3VAyyY4qYAN4CaPYu+VKrB5eJFd+YMr28YAzgp3HJ297AGWGg9uwJy7fWX23f3xUR3LLcRje/GBDnCX3cZ02WmKmMWLvx/VDgK/Utnq4C8qCqg4vH1BTyFMmYoHUFEEf0yMVQPOsFtCzaMFMlPE+U6EHkUjLiJR08ia1eSCVUYS09RSQrTc0GDylDa9pa9G8q/mLy+XPLjJifVR39md/ZF122gPFdLgCAWyUHCy1/lGWB0b/FqO5NdOXPwt/ac/uqAP4wfMwQc+GSz3o0URdpgqiTBhz59NvdBDH7T2e0jL75UhlENaN/YvGkvzT677bIfVchqJpBa0QXddtn1Ck3f9YlW87aQ/HSby75NuPQN7EKaSeSZqyT3kyLuV3fkYj1FcDwucLQe8A31wHJrLhhbJy8cWycPHVsaXMYV1fCo5uSl61onhyvO0jNFwuf46+I6OD5G9xqQrr9zrz4bF8FfTb5bPKFIJjIBVENHLm590DM1bBSrEViEJh8yBw2vwPn7mBA1skpKxIgW05OTVzVgU+qBDE/lBoXd4kiHQn6pApaX9ldEZSbtwcQ3jYTvzBoNI7clQ/TNG9c2entMp6dQItdNGIWMyf23Jgz8hIxmrm3tMSgJlkofNUeNC4efqf9OYWtkPI28HRJj1GEVaNU1x9ls4MWkEMyETCLpz4Qfk8T9JNPQmhZIbaJ6YuDNc2eKQg48k7BJOFf8noMhqc5X3tfKWEfJSI+ca1gLjKrGzKyKCrhnj8Tx52CwqlrAzk8cMZe5CYhYpZ6HhfHpF2PdiUa4K+AddPdu7CXZDHbs4u5sRyWOsNcosYz0KrGOj74tIteDxgxcy1G58qvOVa4AylXHx5ArbXFopGoLVVltcUjon8/pHhmp2gKzl4+wZLgtjjjcaCdyabSFqDDcFg8E3pbuPhgxJSo15Bku9VGomf2rLvXxgMb18fGMC+gOnPPxUeXMrzpn2AKcs46PflzMiH4tYIvE309bzIDnQ1vsGq/aApujj5ia3Ba7WJIIJEpqE7N2RFvsxtU02+L28bot9ugx7u4ZV4n5VZdYTh0qsY6PdVxAquBc78Tf17/qXOUyolx1fGzj4sBk1RaqstriANTLrd67GrDjR0bDfogRTKas4kUVIbd90wI7bBiOlSDLWKiaYFb1j4BBI1gugOMSRFN+Q1rEMdnVNVgUj/yEWVeVZQwlBjlR8RslIAo6DufG5K81rrjhNe+zQe+x4mvyogG85mEbIs/kqPgu0MACYDPeYqkqGAG0AZg262JOsuVhLJFV88pHXhNx1zFs38/1I6OBmyXEn3JGoDHuDcKqpMyhP5gZ5czGOUXz3+whzeIxQO3COIdBv3iv3jwzobwveyx5O7Pi5wZPvw0VwoLH4+F8TLgCl7QwIIehVk4zdxq6aD6ZiI3QhjkY0HlBR6BwYmfq0hTvVr5E7hYX1mV4TcTOHarH6sGswY+lkTprEH5LizQRN+Y20V5V8pCb/6bGFyFCi+YX8cb/kl8EwBVP9IsA88JfRDA/PJYvIhoWqGt/AWakqL6AQR9Xo/SNj/MLePege39ppDHhpcOEMyWz65607rVg85/UveCTuO+O5cT3YHg0dB7gqB7GQdzXq4nx3rx/SLMc7zvo2a48OEr7Hsh+FrSKcRDNxbygq+11wpA24WxIeoIJkdtFzgTRJBGaLW8Ru460HVpKxTIa0uk0G9SXjEI7a7BAfJ8seHlGdYCjRk/x+njjwVG9UXH8Q6Yexd9pOAymHsKbPQHbZWPR4Xfd4xx+tw+G3/bmerts7vD7wf+Sw+++ZTGsmrDWZv3W2GOSibjDwSTjgDONO00y6hnWW7LweovG61GMupxgFNdQt+07sXREFy9rrCIzK+avIj/4RFaRd3ipXOF+ThiOwSBicDYzClxHK6WM3RmrZsAdGL778SyfuWyqVWO4fXS8AQScRXn0g+wRGWbmDLJZbVoe7SB7RJKZuYNswDUzfJB5XQKqyd5u5ozxSJoVDhDDjBAsX4e110c4Y3yf4CiiLg0ipCt8JrG2MdZ46gRDDewnT1bT3eK5C3rUwbrdx9WoIqKvUEsz13zmf1TEUcMyfuSOMm4fg3wNuqwqBslUQE9OLzmuSEDE41Y8KjYq9ykK3PIMjBarGrniao9vPUaSNmQZdWcoMmAMHPgjv0QsKN5XSc2odYCs2fXj8akK6qOIsMtkFApY00wV8DWNTpoeBsv7yBUvhCpXvLD6yOzONxiKH89l9LHNdwzCwXwXKy5ow3P2F8fBqm0yRHlaGQwSTSHaODqg60TftVD+H8viIWXPf9LaMfd7NgeUW0zfc3JANb5nc0D5vr9neZDGd11xQEWjCqZmERFV+PfMioM9R7A5nc1cXmGUYvYIQEybRzYY1FIKfcDqNdSLrZ0NvTGUKA+2euOt8r3t4mk67s7jz+rIbRwO9PM9efndebwtb+NIoZ+35uVb8viuPIII4mQ4iujnz+Tln87LeMjo50/l5ZvzMo48+vnOvPyOPP5k3sbvSD935uW353FHHrfrOCq3Kv3apl9fboegNIsY3TKJBbV2CLBswsZUlN23siklgUCaliJYvF3uOzuiELGXgMAYRoQI2SNkzJi1d0GQGYZBgF9+jJOdXp87LJNoDENZhV/tDVx54biCmClLecdN5GbPPaB1wxrZLiBuLO+8KUh70O+Qe7t4VvHtSzp4XJ6GCax4uk+EjItViz/tXvF02+GxBSmk1uIhjXDbZb2vfEtV/haJN3Nrf+TJqX2XKXuk9Sw3w75LGTh6prd3vCJ/F7CvmqOKGw4s6MTSMV1gtcKplAaiCuxo1M8r08oqqF0Kbis6Bua59zE6E2gsi1dGWwvt26YEzBMBAz6iaNAuuOHEigmDAlzuIHHUvAjwgdJOkZZ4e8UxKHlxhZMSCN8TSEzCnGGN9T2bXOJ+RJwTi2U9pKaB0Zey9jhOqktK7Hv8FaCJihkTGupECxbzaupQCtE2KRhAE+s5GAsqYE4FzYNAPj26L6xpFf7VMnyE5FDRKbaBKVNH4WvmN1m7DPpX3vSpfe89dvDWX/swGFVbjCKphd7QyT171PBEQlufLDBzGxDDGeCEz4pNCT3pC5fik5S8QqJlw05hpjUMBSvGkU8bwDRBIB/gAnNfS6eMvpDJv3ujSOVlwNQa/iiKUL8d9BweJ368gQQvjmbxu8OfCcs9PWiTj/pwuifD6H41H8wcaj4ssgkhsIQYEYdJLWnWwkEWRkHvvdAQ6TwF9rzrV1WFxyXSN2pruPcYckY48Wo2Qk+OhQuWWOXd38DOLukYSk3jocsXZ8C/J9KXskclUL6qSGFd1cZxf+5LsGcbgi9R+fk0ZzZvneZv/baXMT38vQFugVMsuwrRpol0aKYSYAIiAvobynq51+2TTdRmaxLijH8IUl44FP5heG3WWf+A1Rhl+U1BpebJkASnyL5lXh0mmd85o/evw+fa9Lx4onPtcVrEc+2BmGulBiIePvaDmmZ3M82GSxSkFt150+yhJ22R+dozeqvtceBJplhlvD7vO4sdjM2LFr0ngTTo5/JaIhzQ2it45V4B+seTI3rSsP4CfREcBEdQtNXLjpQ5tSefskiuUSzs/MAiweUkgN05P1l+BYH0bw9FGjxGoDdmyocOUMK1ngjXRg6g+ecbjZVv3yKh+ssfEpy6Xu+d4UL0+Arq5IuX09RIVTlVwEh9FnHcLgm0iuc1WxG5NYBBshWl6T4/of60xqE0Xdc6j6lBluKswKAFBlWvK+6LSRIQFV/YbfG6lSsmmBreEfjs8qusHUrLB/FlNuNB6AsGjAcWSgeMBzzgUWH0LPg24jYrr+l1Ihf585gfT+DLDi8znUISP+tO8XYIz8SUAGmA1ScV7quCn4Br94siZsy0goH/4k2KXrzyBpZbCPmjuOXdfqsXcmB4dBtKsR5kDApLVYEFImKJW0kM7qGMI9NkfGjUP0SJoBqIlImo7EhJHIzULlBkuMZb3tgfuwFHcH5V/IeDxsrWMRR9VMkQnRRD6srb1SovpHJBVOFGFBCRrJVRHM3zdUsbw0ltd1QNYnesaNfhqWjhTHWz83IPVa/XZB+Xo0liVZXkgaPRRfIz0s649Z2XtC7lKo6bcvWzxMNQMj+jhjzD2rKFRl2OsFPF7Wm4ppizFHbGMFf0s2KYDL1ylftTFa2gZvHXfV71gVYN5Qi3nQtmoMFrNLEdvLi3apEHe71708YUY6uGzC3v+xtOsiZ2XBTIkILHR8qTVf8zXH+lFhYy39OldpCKeirUsP6W0jeJGq5dBty5EHz1JboF+DSvWh2nAhXOU4g2cI0NzGlPOxYyuS6pySn1FcfjnmLUegIZzYZq9W7JZTdrRd3NkRZIXj4AGazDWXFoYgVHtelHdWDUz4ii+q8txMlsk6q6cyrsucrE8hR89ZzO+1ilokxCNPxKAiFfg4jPQKOaARVfWoy7EBaMvxNTx8p66BkZE+o4jTtBf1IkQWlKKgnU0P9mf6GTBTAYoGA57ijnWYNxxy9Fm+WQsweQEVD7cozulh8Bdlf28C+5ObrlBxQ+Vzyn1ZsKV2jK3fvztp3VEZGg17s9du2G+JffadLDaMHWRG9DJdt7uYe9ab1nc8N5djac3W6tv7StWE1P/6SpUuiuRjaX+q1IJpgLpixelvQguitmXoGJC/n94faGsvPjusD8xy3y0kXrt/CFE7GpGXoaKevctN/eqv32ZxK9CtktOCPB/+qAdisawaynoAt0Xu57WF5D5W9y+rAKoguw/2a+hl2Ap0Ofc8WLkKhL0S5CFMO9dblXErcPnoKwgUgG7ttn3J7V3xXMPQ5RpbE8s9gZTAwKyLK+FhTFdY4x+/8K0piEs72mV2mXX606Uvm/SDMtrWTIx0HLVo2WYGA0LBlbiPOxHU5Qo14Zlb/8WG/xAIz8C+fP2G12QGuJhLDlCHN/j2Ll2SoFktnb6qBqcLSR1rxf3VWx1Bjm/Bw5m23eOkcW1sZndJ7EjhKpFXhuZ+HhhpzghQopZs1IbFvCPPBxfedxwbQXyddbnmZmgxShcz5bIjyrCrzJT+uAC+/9X1JvyNtUp/VehgakdrlcGG5Q8q6+O0eja6qGL2hNd6UccLzDNViSHX3cLexpBjkEFVPse4RUyO2uRdoobZUq5WE5wft9wRgTnP8DZiKLwNEv+QamD/32sH+bhj34O4JStqR1DtueJcWLs7eLd7R7HxjFw9i7A1puKqSRfvfVakD/edlqTbTXpPTYvS5mmbdMj+1go9DeiZfklu07t0lxqXG8A2V5f+d0Z0aNjqulxH4utsNNc6u8urkvGMrqCpHaRjJt+HGOwWl5ZZ/8t73Ki4GYOQWBJjj6yj9RIpagHPs7tsnPe/MmISX2eS8fGu8NTtDuIFfKhk+fcp2IXAXa7+J1NlK8Qa6o98eMca4X4hVKDA/Ozm+ZHs36jkZ9oRiU9mEHDIXz68vFur54r0d9J6orqD3m13f0UdaXplUiebg/ivqSq+s7eeL6GveBdDhuG4z/LXv7HRxvxauvJVaIE/hwFj9kr3KKxQES74BA4wVbiLEYuW6/fNN1DtOAYiso+9ZNnvhHtk6PX7cfImYKcMUO1W3nNnsEE2tFUn4YuJMa9HvTADRsEGQPiSjqEodEqD+M2RoxVfaawO1de7zf73a7REu0Nzbg+mmfa0Y21jZFmeivePua8c5m3I5bm0xa0bp2ustKroBcFGr6rnBk379R5cWBHkv7NdyXzzI/+y28kOX8/FEFbVW0GoS7VlQvjIkdpFVFNBzbOyzmoZsA0ohkkE/hQj7bEpuWRM0XrN+/E3xfVg/PwLFm4O48smE/7QEgxPQEORHh1p/YKQEIwTaiEzLiQo3VLS9cT38oGiUw0BSNsk11UGMqXEWssuar3+v17Yb922QnaF2zf6Mmlopiaba1lc8a+idJKVdevoM7nZ3bZPSZYU3l0mW61OWSIf+BUom3fwwOtB+Kx3gZLLoZDje+lRE6oG/aqoHaxbl5fP3+K8/bse2PlIl5DH6qDfGFzTCJI2k7lMZNezsfHGc7bdXoj3/vft3REMtRtV1gjr6vuKQx7jPEtm8sZmgaD8wIU9jO16EAp+1S78LN4YHB0/zQ7e/dzzUBjHoY/QRU5d0tyeuFCke49IaPaP3EdGungEDu6bf4aPaKLQwOMBjCLBLRnWIOmx5hag1iJfOnTShgiVOZiSq2ag1oDT3CI1TTzqsDgaT3s2L5lwj55CrBZ1HMRBAVSnB8sKwElz4mleBeSYU/GYRRAk+36xpMSxpHGMkdkyMpsvhyd476ZvY/Wn1zyOqbCQqL9uglvXeOoLoy0Y0jEoNXrQIYCdOhQihD7H4jEhbSjg3+PoO1yEa4CEOL8/D6tCeqKT1rKnN5fOox75YV/edd/MYbjB6roAQumTlJKM2A4UculSSRsL+at8MX3LAvljsIXLEmRfuR0KNo8fcZYBn6rKWMkbzvs34waUjRYW4Naz+CyUNCkLk9dAboIuFHOjtPu1KfQa0IL6vOnh9E6C9QOF4i8o1CimcxeeSlpqQalD4p6QQDKvhM1T14wEcsoWYjzvnFvQ3MAPNb02eMVvNkr2vhAq6FlDOsq7L5z3lPVR7JwYv3Se3b2/u49rbeogdtZ9XRiQqWvHnl11tXhX5KsRdKm6Gy2bni5g6mvQAljgfcCFQcoX7mbdusCuLGV/75c+NvnO6gar2xnLnpbdvefEMcTMkZBH48pvckgZ90KRWBn/JVgwV7ZaRVmcJrWzv5+y/snSHbqF+HDbQ41/EKxUumO9JVa0wXOzqiQxP5S7ieMlXExl6+K8GZ8sOB909X4ovOqZ1I79epgLVl4HlgPqxS8gYcRR6GDGvAGyDvddYfPyliDjzUhbI05NHj+H+Z9qMB1B+46seFQsQ8Dt2CS6mZ5gUm0KyIQYuf1uonWCCJO+zXVVZGiL5tqAFVqAL6zVSOrWsdZM+bSstZ8W6FcwqjL5RrIamPCKWbOeWxPqJ53JPOgeSVEO2CARxzqx4Mv4L3GoBHGx0L+0tid1Vcv9kU2K0inJH93qgxmkx1oWBy7UsghgIYy/wIXTrPe3hC0E9IJWx6sBrYKukEvtKu6ATq2VsmehOya67hcE3whgGGIIxbOeq9i91ocYsGPwPl6kEUiyNo7A7Rhu9IA9zfYTLQmKyInkzqHCmkK3odx/9yvtIRs0lTBqGxso9vLVYPh4pTSSiyTJ4Ed5ePG0Pn+eYgUXqDtcVHW0GgZYYgE2g1eZR+dQqawwljdmW9q4hZh5Ia01xrngKP4RfRS0TC4qBKHxyLI38PHzSwRWtXHliSYdKMGmgkAkUcOOrQYe4xSPa61oGx1YkgrvOar2aPuFKZq3TjzO7BMWDuCU7dJCGrQZycsQh23K2CW7WY32kIclBuVyAdSk/I6g+aJGrVwUum+r29VezdEsLfYLDq7VAEpF63NUnD1HfBZTqIeA2qqUfVHP4Ko3ZEw4z1lzbz9f728eXLSjDI9/Ag3yVyrlJOZC9Y/0YNH8vLWHIUuO0gXv+Kl9GWy6Wk4ShgW6JToFvRy+mU5suml135zfZWYEOXXYngvUyR9S7obJV2spF2qdMu7y9VWsAtpBXM8g8tsUollptRl7h/0pUTO/rLoY6l3H1iYVRuXrujX3CtHpEjgh5g/GxkGK3ASujPyCRLXlD8IcFj7g9IhFpmrfB3xBev7+hqf0cH9R3JGUzf0W6a7pz4js5Jqv7Hm83ayGZtIxvzwg/JRdVv5CL5hEwuEq8RiNgmJHtCRelHUVBnPKFsisgmiZqcTRLeL6wRQeKNXAKMuvMCTVKfRbCrPB7NjgkNop+eO+khnOfvN8Xh+rj6usXeKD5MJsj+KMfXSGTi2CgCsQEug4kSy987hSWWEqABukkaoAe6go/WdHk0qOOiaHrn38Hbxkv17OtoysTyd2uaqrpT7vyMAASDPy7Y48zzYFCHBDoHRCK+Qx8E6xDBkp5MElxE+RY/UlHAqWb/hCir1Ym01EiHJIS7Rg1JFHVNCZdmwQ7oSOKdex2fnKAy5uaTT3oxCuI5Lq1rvSZKG9KF98rmmzMF0Gtc2CEVMcl6+UffIR65RsG5RZvrIMgUi9UqTjLkJXtUZNp80ZldhoZcDLQg6iVRZj6E/Gzye6AkwVRB71FnCX8/Yk9Qs+3RSxCVMOWTC/TuN7AGmSCBwqsoLJgIBJuQYAJweknKDsKAQUQnYn0EQdNPy9EHxJZRpN1TuAJKKuIvhHXlhyrDrlZ/UfaXH/ogBtZOuRkPxo4mJAtojqjV7OzNaQBhWlezv4PY6nHGFknDTLKI8XponhXW3lg3yoE/1hXsmmmjUhSOZ6WT0h2CjuUCtFd6LUqOh4psHuY3a5Z8JEs+kiUXf5kqMKfkoyp5cJaD7Whz3qAWTLc5tZp0pVN+GAOJdmT0CGge6sjQEhdwqSFRpT2qmoBzymPzFYE//lzZqF05Q4Cg6RD5kJpTHi7R6G5zgqh4zCqywfCBcvffavCfgPwoTq8YAKVaDhFCAqJBMIzCGVK2pcRHIAFMOssMhxS+hpxhdAxWQ8MPUQuT5pK84gKUm43onASeMWByCmfU2N1grsh9WsUFyOwzo9nnD0crPjMRV0ZFJYyaRA7VHF9WAwzEWwzXymKvpeqoVSSECawJ+ZopqUHUo2qBAVxKBYOtWtg2X+NGWVgUqbPwRewXV8WS5x5CZITS3AXUzCjiAwv99KgaxdKYypoSAcwnxsnZIImtL5CGAeezj4ZQGDQdQkHFVGDEHAxsUnjFc5bDeM6izNzn+FwzJpUew9cg/PmkcQrIHc1cVXFV87rAAY1blVjlje2oZKJ+51GUd3xBeVFOXv2Yyjs+pLyenHHBQtYPa4m2VuIGHbD0iirRllspy0FrgSu2JuvVV1dxxWqLBRfscMrYUZBXBpSxkACLMvY6rZa/8Wx2m+HKPK8cwQn6+2Ox8z4qK51HrwJcJApbVTaGmkzKVm13RWOUHtDrVdp1rdkMka826OA/Vxv0e3ODjne+6UWGxankZtiO+Rmo4megGdRuX1vzIc8Iaz9oBgfPBM3gA6JJZNu9ujaTa2HUmjlSHvKbmOpOiQ0utVSTCOW/WY/QGbkeEa36rVSPqIWUdHU9spRR4AwKOlEhm0FB0QjOFD7J8+0twVs/R156rWpuApuRsM+hKtViJDrWK1uetsMg53cHyHjVWIVWHxdjCJ9rtNWA5a7SxvCIm2rII9FUDZa7WhtTNdV8TUvdVKlpUVlBgkjLo4KpbLMIT4NKt7IwkeWUZipplcb03bx/inm/Dow3F2wsYzitqPgT8wglvIBlTItXBPB/gn8Slh5WcBMyhBOoV4WxKvxFwfw1sYMoZtreQGsJo8A5W8cKFih6xoYaS8LdMTBE4gwayWtuXDNVr2cx4yFsaj48qBDAFGSpgArmCtSe1KqCi6RRB5mF8FsItsF4he6YfhH0AohS1lIixQkCja37Uji+gSeXmDF6VaxIGotagLKZeIEZGTQQqzqbbkEOApQJoXGZ8hTlxLLNArvyBBS2B5phUttg0nDqsqARjnpsbmglsqndxOj3okYiR7JCy1hDuqr7sdu9iFum/TxBhXrzKsRLvMI3K5QKs6pColeisEurCi3dLAyyRoWSm0Io3YEt5GJO9xIzUYWgAOFI8J35ej1GOTXBUw8tTqDq0NeoM9xt0+N6uj/pYgmXHtWRcj9BfpEb+orIDdsnJn4VXPCPS/vLXnZjCk5P5AXLVMLGW0TCuOwmUe7SBUt1xCKkBX9Zf6kvs0fidIsayVAIFe0xpLoOUDbuCnOQ1JAixZJRljUTpi1hp9ADJuUVhD/EgivLr62rWYdVekcY2/t6AFcZNZtXj7EhDZ+VSAfS+YWhjIPCqBljorBLZUieIZDWQ8Lv5lYF5Y/EkPzDNxsGhn22mOup5AxHk23l+47lEdh7E/SAhN+VUHGk0QgD6uWJ8g7psGoCaDJMAuhmPnqP8tF7lM+J6zd4T5Ml+nAwJug9v57u2kJPCD10DQvhcD5TvxG0FzPfMOYJMyXHSjZg2wkVMgTcUkmgoTXxcpIhszjtbpummSID7uOimqCFJrrDLogJSyEX6Uv0AiMNfKje8c3OK6wejsJiQxBcUAXyR8m8y11gUgiOCBe6sijA9m12jnfxXkEuiSgcYwlbOiOFYqUHShQjfZJdS/406cTdEhmSCpybyQDtfsR5umKvdFNpddT4wnZvClzDSGmcjW8W6WoEMAcTEnGgkpo7xa96G2G+XgMzIiR9TzSZmk5NBpGsm9Kt4MY1dlLMq8gUxSVeFtyGdy8B9DEIKAinDglzZrm5EHjXeyr6xNj+0JymZrcgv4b4P+bgscDDVKF7m/ltjlViQlzoXsU5dJeNLyPlYZBuJNadyr+3agb3qNTyIIu2jCSsjg4SVPROj6BfuU/y3DImYbpSv3ofuLh7SCuN7dIJMGuRgkRyC9ceK0FooW/TRtotLpErTCZejKEQcgQORvWp5K9O6SUv7+oNKITCc9ZmFBWBUbWzEiKxsaJR5nwdheXT07nESrWZTDFzZEqqH++rZUrZx8yOYmzURtqjMMq4EHVavf6oENro2/eIMRSPwNt05HW7OEq02qmj2xlTh+6pMyWS8tJKJkUSJsTK3WAJcZ/a2oVKkqyx4vqo3K4pBQ3NiI/KSzTJwDxjQvV3Y3MaXNs8md+MWtEByual3bdkzaQ3dtWmNStIetxocpNWA5GmwMPiEz2vRi2PuMH2UVxqAl2SvqUovuuIVKwpSFsaBLspmUomjIzbEcavkXI1IdD1U4gDiZl7I97AagYhSEkgpYazmhNSQnDdsg+Iuc4KRh8gaccYZmNAgBcyua/ImkZXQZKqj5ZyQusezOFTBrrw4LgZcLq7UwAPe5vfOkScjrc2LG5+Zo/J3Q8uIoILEGMO+bdF8DvZrWBG8Yhhf+IIvhgvGgVhFVFNFM/NxBo1cQz2uKsgp5Ksgbge/zMrcEHrV8zJacHfFRKzeRQfnXsO8RiQTHEimrMOZ8wVia2Qn4itkB4IpFHRE1V8S/PKFPsvMmlWAx0Qj9wpr48hjwjHwez0c6ohXdCB8AD3HiXd4GMrFCWOLsmv9QS7Im/2BjuelSPaGUVqeovU+sgitUFe59mnH3mjtTCbYUbrPQbK+J3RevWYnLsCy6O9khYiMNuLyBBhwXguDVmhPISUFzZEVkxApNQeJ1o4oSccLJxTm5NLuV44p2Lh9CIkgE+TndrSxSQdJFKawLuac+6VYxfsfBL5kZr4VTvz5clxXEBWX6xpeP760y2PSiwcuv5oQaZaxb+l9wqjlxx8PIRCURpiFS+0HDboN6diL9ohXWg0k/R2iQviLA2uflGBASLfaNuUaQS/E+JYTNCRFr1HU/6ZTH4+PkCkIMbvZIPA6q6R6SlWaLUL1kK3D+5Fahn5EhxepE81bcfbawmQde6I17nGmyt2RnOn6f31GKBp1UB93u2+ovEinsDCRS31JCpkLf2oTJZ+Ak5SmrGGxLNnUmP26LdKPOLrF4QjHnhywhGPZKzILK4llaq/8t55fa0c1LSaykFkbk91J8CwCW1a+AE11FVVrDV0nPMwo5qPapAx6Q04ET1J7maSFCpUqjM9WT4l9EaOodGkIlWh1hVVweouxhg1/Ia0/DUs02AemoZRFMCpwVTk1WfIgNXq05iFxtK/ywudQE9MlmCvS806QKWwDRwdzDreFuasM+HBYKW8vnWRmu6akvuR5Iic2BjrxY8yrT3XM4MEB6Y4+zvKWWl0pSahWXOv7aKyuhaqXVORmo86SeCFMh76I6nsmAJmrPHuT2imJBy9chqySRHZDFrN4Jknf7IhZM5GF2WlFDRIhb0OsH/il0s6FDkp8r4+hXGFN7ND0b61YmyvmC1M2B5THBOhOA0N7CHMdI63y5+beWA3R4vS+u3qJxWi6PtEX0EwxNdX83U8ZaWCifxV36UoBOWnbdpYAVaIVg59YVydKH7WOLQaLyYDJDY8rMDhNKyxYtxzrSED7yyWE3tnMQPX3ln6dhtL3cpuLK/xLDJQ9SyLpJ/1InkCZ7BHeN3cRx7rKzTTGhHrbjhL6oiXWtmpsRsBU83BO+a9ZmPwNveapiYRsotQgNyJqXFIBYeiwuhBnEdiXlT/CfRmoEyYcNcNcJdk8rV5OvRoaVX/UWbD58pFJcOlZy7o/cpYd4w62KH+KHPzcOUDRhJrBjTXSPpsmuNy0au1D7kpkXZIAkNxximV3yY4OvXC/lo7RIV+oFpJmSi0V6aB1/FuxZfAGs0e3wLvsOmjXmcrFXIsf3zUllms1Yx9Mx+Y54/JptQyuZnfc+aPyWsw6bmtUaF7zQQ+X7GmiBksrq7feOIkRWdQDg19bCW3PkvfjoeHdExWvPIQmxM3hdZENqLFGRoOMXlY+HEj0wAPjIWKZ3HdDsOlWqhDwpBqRyaKWEAYTrXqpsRVly1V76rpcdpP0iRtbyrk1PX0py5G12OpFonN2h1p4ivRnY+/Wp04rVYnl/MEq1MU0xJTzbrLEydalUL0YZJuMvUiAOWqRHkvbUH8LClIMZE27FX+ZdECMu5buTWYb7ztkSxdbVyGiuQLEg370FEH8KncmgG2CZihoAErZuKrOgOG6PlDGxqZcLsw2qcGsb0K1HxyQRju8mmn+4FCJIA0pNBtDLSJepwx+6SHj5SGIWFoB2SgCE08Uvjh7VRZw+zSad7RKIDhwZrUn+lSoFJUsoWgR70RmG9PCueX2CWcwneFwweB2aEu9nBPlAWPdrFo8zl4m+bpZWxj79/HOxNR+hlCQ+31GyqFXea9cBNrtKnwdoV1IANNzeXG3KZQIkeEp6HS2g38rBy2/WZtsGGZ0lp+qwgdJOPk5tPeweK4qDpAezMrEqsO8IJqKqboSSZpE602un56ojgjVCERLj+YFM25g1xgH4Vq0uiF/cUlJtgqy2zUG6T7N0d6rRL9CYzsadMX4YMM7QNan4ah3bNW7i+gXvB6J+oLfQ7iGJKgEcxCoQFS6VPEUOSlRGvlaflBkWBSdqOEqu3vgmSz/uKc2vAey5I+TRnVsb0HM4zGxEouvC6s7DiWxR6b1scZptzBRBuToz+B/qj0WjExRyKRs0oIEoagXTG8KKr8XmwqgP8GTI4dPj0G7CnmClsRJAaZuuGy0pD+VJU2PVBV6XDrvqDzQ1GxH4iDXAXokWuiclfPb5CsOz4JQ5smditMq/jrDRrmNdEwr9Fa/edSB1Ueg0OqNYzjeMH0EFWXPzAE/97r5bfWsxutf7H08zUW/SUbvZ0qnmvP905MK+7tN4XjEJKdy635wkKiPyG7MPq6PildZ5C6TGd2Zl95oXwuBRJV/cTPse7yN0R13yA7BwyX3xbm+edB7jvWXm4PqKmGzDT340mJAntWU6JIF+22bMS1xjCTSsNrzLrauKgvVYuItby4MHknEi5U5CsNOgF4SXtELLZzUxzXUhdBZ6LKZv3G6Zf8eUQLD+9Zs0KBX2cCAey9BkBV2Een3GPmnFnWp2LYgmV4LPoTVdHH4+7S+u4KuMLjbvjX4CoTrjlCvoK/x75CGtA24UpdesTxb4ZSt3C+cp6okG1B0J6HSW1mNbRm8KWDpQ7om4U6aRgl63jDhpvy3fohnm2zm8/OZzdPCv6DXq3Fq9/k5kZ4k45xqF6yKaY1OboFhwxcsl2kZ4zEgHZfG62dQyxcmdMurwQqQ/UNsMS8DDdGx96w4xMdOuXZ6VV29+Tw8qCQyLwyF+8GUR+ni/lDyW1+zAIVKhGF/bLHnSwP4muwrvWFydWi6Luk9bBvrGv9LRwj3zAR+sOtztHxZDYK0SYEEzTob9CbpyRN1BiALHxNcVsmyGrHrKJA/bbIvvmcucq7ea0AwqNbYa0yuktBH0OykHuCM2qIzgdAn842YMcRTjaVT//QBnjGoP7PzOqLyylCL60QcrXZ81Ltf8xqH0GKehIDHwmqGKD/AQ9do/8ZVokopDm6nz3/0bqfI44vfWicYJXaD8Y65eK51TbIfi4pMmyQukATg2dzSRVWFzAbhnveXIfDjcQsdF6FeQyotvYGO2uLqB+qr/WZyg4B2rrIuJO+mZo7dmsYLJg4w3uIDCry9lAPWQ8kZ0pNoHeKgi3AsMQ8qVKbj4p8Nth8qD2hFMMCzJYRSlZ7O4KLkLPhb5PghnaziaJlkSzqWNzqGNNfi6My1d5MmcqjhSplxl4hlqS6RGYsCUdTMP2kUCR2El2yniRj8NQclJV5VhAc6dVoe2Go3zwbzirq3TYtNhv3GAJMDDPzlKd2zcFuYl2aWi/dc5zboUV8zOT/kc51TSsLM+Bh22U8FEJn4O266hgqg6FeMaEusDcInzI7VpunJQOFCVVG6FyvQXX1+q2VOjGCdYYVOvq6uETPMUS0o3KNhf/erHBWgeUjal3rHTVSvHnuVF5y+m79VjnlBfSQt2rpKdexrWuIelEPq0Sg2Ok7e7SOaS4FIoz6KhFvfQTx1r0B4q1Lw3zo6yDe+ihZx+K7QW+dxNskVynHAaLLrHkZ9qyrPEUfjRdcsJG8PUUccSXEBO9QT5RShTlOl4Lw7qVD14/BrWr9BHqna/tLXz+9jBVed3MXpxsOSLzXj0D1c2cbwGhZBCe+e7VuHMKHgdBgCSpq1ko88OK6rL/8eh5NZax3Pnfhwh0xBwuXRmZqKe9qmxBij5ZkUT3hCeavWb9ZNjRX/pwmFRaac3jcGk++szXjgYA88iYm8/K8EJs+jjPfCo78FKmjkvEtJoLFMqaHKbXPpGqP5UjlFCyElJ/aB61gII4gy/b6BnTJj/n/svetQZZdV3n31bcft2/37fdrpvvcIz9msAUNiBlZGKzbjrGwyXis8dgGTDwhVIVq5CrZqMgEtWcaEoRSJDC4qESpGHsIEKkSGSZVCiUlpBgK/1AlhJqUJSKIKxkCVbjAPyaQsvVDF+f7vrX2edx7bvft6WlJTrA8fc7dZ5999mPttdZeT8YrqNvXPFspxvy7qZoTG2fSDjiIFar3GQCTJz5lD6bJM8gVctbpKFh+LxqjRwNPHLCgwLQB/3jN8OVR4jl7PHGyMkbHBoiMqEJkdApkWVM0Zle7MDcVMS+gE8ob+xRMlS0DofcU4EvcjxA1jyiqDReB8yvONzHisTxrmEVmk6AokDyepIG4e2EUtyDTXC3emnDw81XJRXj7RZaatOQl3kor+8w56uQKM/h92MQNZw2Y/oZZOskBgb4PVYXRajGElkycEPTZOTLKtwAX1dY/p+zXskL8Wa08ETidukg+mFNS4X+h+HY3Afruinr9BZ7S9UQB8E5UXnmKe54jr7WekgKv3nk74a5KuAuJHtHKLeyHpuxLtBWlc5xkuk8cfGQwR4KIDfJ2HBwAC1ivtwP2QEig3WSWxk5ZUj5fg1Ga2tDJp84YRH5ulxshQqfyLArfK8usqFe4OSkfpK0GQFCkheE0aHyJj4BU68vUCTQrOKWx6XjaXo2hLgCI0ltHqoMajiPUILBvPAVYX5nL2kzu/TVd+S3+SEAYtQR8CjjHcwMkMtxUE53lznzUXLPwR/falP1vTjyFBRKriIebDF4CSJktjHV3qZkr0iZFnIJ7hQoBQHRekFC6HiFI0zwPVAQ/uCgQ9JAqmGBXj4DOsFEtQDkCyZzggZ774q08lX0nGF2cx5WT+ETlhSfp5GWAwd3NavfIpxJ7BFH1CGwCAkhxcXPvdusTnFFjL1+pIpxylSwX0gfT8neSpyiF1AP2kd4WZsgMMldHumFSSlrIbrUMsuQOwskn/yWrTmQNpVki7WxhgomNLiGQAxbixdTWyHX4FF3CmkIVtYbXgHF5MxUiGZhJVnOr9lij3WRaVy4um3KvmjEEjteXLUetAa0lGp26FDXPw5EpJP/FFsPUytbYezrBXjLvKTyjkIOczTZCD81fiuAFtLLKm1bUsG9eKZ8FtUKUi3wnrf3E18hMo3DMwKkq3QaueQfnd18J3CnR2Y/eR0RlEYgUSd/QPOXsI8hrCb8ryjgY4hdfkqu2jTczoRw0jIctNLOg26AHRzVYdwn1JgkcJ9RZSzXpGUrpePS1EhyP/imyKV8ac384xu8LDnHxGHMsI08w4AJdAcb5AjYyo4Xht4V+iJF6VbM6tQWvFadNMGxi4GubU+O4mAuV6w1YUmppIMIPac9MRtMChq3dGncMap4iece4uWTsLwiGOl/eGrsMB+UG41SIBaCBvI4BdPbbQmgbs5VHc9fPxWVkoydyPAcVD1ynkcF363oJ/yf7wSA5CHJTVXAolH14LTy4Xvo+JLT/SUR+gtM10ttHlR+Pa4ptE5V/PB5BhCoNUVE7osoHkMecV2qgGC6HZxGEzjFXIcVyYnAO2vQikN2PI/yVoVbpCQkF0cgH1h6DpLSxqyhV9fNr30lOhZb0oJGNz0xCVey7kyHHUgOOTNA0i6UqD3xEerNol/PUPb2BLKKZeMAvkow8ycADEAaLnztn112/3nrQrjDL1VdeYgCky5A2OPP2NOpx2p+HWxlUGeek4ND3UIgQdWCRWEMI9DfJET7jLyA1Cqp+YfNj0GacC8HFHZLo8XivHYAI92YpgwMQ6LmyVAetbTCQcfmdHCVPkdihj4yotAG5A38wQB8om48k3FxHOiWjcrQlsc8Dfg3PuWoa31S89zGzM5OiGAXvRQryEcKe8DRlUjqrsPPEk6AAaNKwme0GRuLGxHwzBgyot+ifRAi2X4FeZKug0wFRi798heAW4nmGQiQ0pss/xbnYBrbC8/yAwqGT95aJvmxbiXClnZNjg2vnDD9Nbf126RwtDHkgnRaYeAcvwT1fWa3bY/Iuaz2N/KaNrRbRML7CwCyjCCa0tYsUGEV8wlkgbK5IBBcu4y0cf0Qc37RTQAXX1y71+SG2oH4vacgxhIqaCbHwGdEKgvSSRJw3JzjSD0rAHZVsTZ8ndTeIUSh0H9/lGGbRra2Rcx//OE+npN80X2IIeDT2Qc6I5DrQHHxCmGeq9a9hrKOstzh18KDVwhGQkd7lY3oPaek93KA8L4dDiL7K+vrkpUutdUEmOgoCEzL2+KhxGCXI1PLUhuIBURuGJDfNt1EbQiPBWUddpPG1CYZlsx8czEcToMxtiAD/uDMRCXA1mWvZTGB0qE74ID2BERSdHakZ4Md0Zs7AHwW5uekfYTZgmIWEE0SSrZjApXCiiFlvIZ7Ueel8Mo2KAO/RBJMtkyFSVOR54lk0wwNjjtG13SwCRJZX+O/zTKIHXu/6B8worfM8HylYQAbNff5JRwJXw82VcLP7ITeDOm+Y7hau/P27rMCJ/tJ5av2ex0+wHpAoW+mND8gjTZVEiL54HtgOXJg9vnmedhRCdzdQBpAzhHPzSU9D9xK6KXJOM1AAMpXHlok/g+08D7Xs9jgPXE+lmvg0ZmEiJGG+OVkrPwpDBKRhNhphMeKUCQPoguce8HTKRIG5pz4FyAV3x3jkCUI18tAApwbHB0weVR8yvzPO5KYACp+T9y9ZJxdVgcqIBUZMsS5OQHGt4FT0AEWbxKbdvyx3z3QbuOUbE/u9ASgKb0iEio29zxvQG4U3FBEYh+593oD6KbyBPc3jBVgHT/Wd+HqRi5mqVhW5meKkePI5MkE2ScZzg1N7dzT5KJQadGLSJIoRrLle+9Y7osYvd+eV1yiZN0nP2MHuX5Q1LaGgZQW0wbSCyAroIG8Fm1aQ9LmqPiNoavJlxELp/56+ZkO27+lroYDf09dCgRzy01nq+17VvhfARd8NvvDZLxYvQCi79Y5kjjIg4n07+KvJKA7+ajLeg7/aMzM4xPZvJM+fjA3FPVN9S6n02S6ED28pjX22S6m7uXCObXcnqqXuV6FJGvDBaJQkufpda76X0ELLW1q+/ZYk+3hLKfKWTtx+S/IGe0tp01u6N22JJ+Z9W6LZgLeEcH0WiS/sSZtVYGG4MZmB9Ah1HgiaWUasfRZhs7ZkAyHPCSj1xfHAaQvcMVcD13l0RdAqNTroDMUGhollAFvWnvTe3fvOcO3eKofC538zXLu/Z1vJ3mod6C3lX9PuPshbymwhFHCQt5KZFHw2OpTGaR7NMQzcJf3EhMncVYxnxhGjMPXGz9UqY5cUeRPUZRJFOPtBHEHTUB3icJBSTN7HabLHS/3SToiu+w8UgtRva5cU8FjhhRmtN3ocsUotoK/V8EIq/yeToMcK94tgT2A/ueINBkSf6vz9j0NqC3yDZQwhVb/2NZDwaIoDiBsYwtZlRKXFTTbOqpUgBw8Dv0IKQQMbmjzAw9XklSchVZ/4ZIQrIDYaZzReBjIbt3DAEuxUdmyuAuT9zcCUQYRA8JV8iFNDR2tMDmKuMigWjvg4jTLArgJ7UcbI8x/C4f506ycR94kv1HhBNDMeDnmIpwS0/kFK2s8jrPQaTrHRGE0sRnH0QuZDFOCLrbXfkiz3OUn8kN0mfBS+fmj0uZQMsY/q4Xet/XLjbQC+JjmNJpKWSBuIQbXBcExq4TuAE0DFNMeIz4TRjr1vrfHiCC0fHy3DJkeHKpn66JhAKXYHt4q4SXAQ+nsPM1/J7Q5bkZyNgsvUtdO4fyCw0v7hrrD7SLBu95uC4BFCMM17JARA65i5BvKnIDax5ekawefZH0LmJM9YrMQOuEpmsjsrfRiPeqCkwsKiiI3u+wMuFUG038KIoof2W3hN5NB+03YFPcIKWtQ+oJxWRorP4dc7LXCuLHJzr1+vWGeZvEVcrTjzCtV1Uf0hKS9ryBJGk5vWZ5C7hNdfLDMFFAVteKTG0klPYjZqnG4HQrffZ7pzGmsy5elY/9RQVjpYFWRHq4LscFWQrEDdcMiE2Y+NAJWmGNhSstPlGfeAA5wjsstgcNC7AN2Xc12yn0mH7GfSHfuZn3x9lAbn6A52XMPg9LuQSDNBZ8omEhaCu+TXsBTytGbwVfDLOJk0/pARsh2sTVBgMZTq2OAkFcxCkbB+Pt3Z8YwUaQU4cYXl0YByyAMKy3ks0Ji1AGErK6wVVVge4tVSuYk8YiNwG0BdB5d7M9caQehYBjgAJnzl53Z376czjsm1W3Q5ZJhu5DbobJjr4d9FDoZHEBbjQxINBCR6EeIBTuJDliUVR2NsrGDer0hRmFVjinSF6ElXRofiNRkH5QEk64w1TqkFe8Hj81b1MQSCfOyTz4GFlR1JCN+kUEu39RVJOf+KUs7Plasw2X4UgXE1awql4pupb3KgwB5mcqq5yWHktWjEwR1IH5OjfKaB9yMHbt3mld3mld3mlctl0Yet269UQmYIM6Blnl7usEpn3NBdhWcPCB6gGwXxfi9ouVHJemecAZjr9CPVUZR+pNTW/Shk14qEhpBAMr6wczDuM81QDpHQCsQnILVrvPsTyABnU0KyP7rVOi+JZ03RGyyNhzQNHTiOUnf500omU+08/aJ5M1I/9ysvKj6e59TQoZi1Fa5KY9J8h8hTJEBIxOHu67iLKog5T6UmdjfTIuzuRudRoqA86j2hXa0ifvQmtan2snVvI6oky6ZAcFR/Alm0ftmC3rlKiKY7skX5mUqFFv5pngxNLpLsoSMMfq/YdWEfStM3bgkhR7+b+Wps2s2xV+pvjZSHIz5RPGppYynxrL9XQpJ667PA+7xeVZdwILEuZSxguCj1H5mqlkvKRxKma+syVQwGrmVO5SWMV19KxoxsDIjFiHEn02LW3cAUrMupyNX/KY+Wp8n4KzdCwlRIIUlVJwMBwhBf0Gvh+2CVIHe3+0qJaDrhprPojPk8LCyVMhJumm0vDwmk4xBD/juiLCN1NQaBpkmU0Bostp5xr8QKl7reaWD9KHUOcyW9FOgkI6HTxdoMyt3JGppEW4jOBHNvUlMKyXzrlzDtvP5Li7AVmiLdVdKTUuPF8drU5ZlHq3D4wJAQnjteKhhYE4KCam2kPhqu7QUu2rIpSsBrKtog3ZooodMhkfqdpe5axTRtNcg+x5hLorD1sfGJRvZfd1JsL/4Xrt0z7cWo/rl2Oxp9uh3LGLbd7IxZRBCFIKcaX0InYiPS1DZD+I2DHuvHHEdXitrwB9AVi0uy3IaVnK6ITEiq3QYvqussFklKZAT6hAKov9ft+WhRcWWJA+chdYUeCgYKI2JIFrrvj49FxyCR4e+Wfh+PjuO8fVYlmypZj9a9RqTfG9EGa/A/tL4Mye8canw3DuPPlTGaFRS0UMULVqJVFMygVS9YjdZQMIvPegF+difL3t9w7f5aGUcM1vpquT2r93Ezo5Zx09I3cTMXtGsyLgLwFU0Bcc2sEHwpCkf3GUf8q87vkAEmQVhxhmfOCQUiRZe4Qea7P0Q81pSk1dcQYkTKujDzVHwx1gGC90YUwUDCEN8V3aVM7hCvRk8+tO1FP6hdfxf5f2iPo3jnNM0lIhrJRVHbdFN5EaQbV02CEiuTzCSNS5YwacMB5FwvQHp6LLBPOPdE0LgQO1fOwCYHY+pOY03duQ/Ds3EZuBAYISaNR/VjhtKmgsmejeba05iCWcWEB6wFSEuEDuoYr5jTybBT2f3J5tR090T3wXgxWiSEad0JTIsBVPBzEKiwlgDDTfXM2GxE60rNBte7BCjQKpKHoaRbDE26mESeWExi8gGLCSeEAYs5ss9iGitE5E9Bx6RxGH82Wp29PPkoz7RCanNDIbWlkOaQTA49URTmUIhOWKxl+A7xNITTDN8R0c1116rQHeNSoVUe8/6BsaPmiorxqYfi6e0YCZlK8UYbZxHaZwJVzADGJxSXlcpGRN7hlPT3E31v1Iiu+pY5XsQTM6KRvR1DiNJiqfu1d5A//pjgDz/OIEwsC4B/lYETNb9nDUGrmfkPYpfaw4BMXi8AyfB6FriF1/uBUnjdBCbhNWoj2T6urfZxXUvtdfF/MPUVLC4Bhy1QDraufpWj49ECABQAFx/XGMoRrJWEEJOqx/CA4p+1pCrwSA2Z/oHd7OiWVAVCkdHfSlIVKKV2FiWwfBJSTaoCt9Qu4MF8UnUeJTQ9RuQzmi4LkmeD0ampK8AMdUYRj5KIz4xtFzMDm+cmWAR2nMfu4h4igqy+V4yckvHTZjnEkX036QJayjRgKCSgD0MhvYt962vqae+H6DcQdedjFdgKANQwcK6NX0EzbC3Rgq2irW2E1mwxbYnxkyXc0gCfs/EcWhK6I44IG0GlpFXoBmuzS/i1zPrddimOuC8xPs4diNYPYqQbUfS3cZnDUPv31WIQoGOGMU2cl0o0YwiMczvXfTfe1Ce7P6RwrnB+he0E9WsPRU0Zgv0wLJp/bPtp4QEPVSNM1Gg8OV4lC4O0PrbXV4fa64vDMDCr3NCIcWQMTIsMTGHrvfQCG0YUYbTT0sAZyJoSWwXBh8l9YFEoGAIVkOzTWZAIyFkSVGdZWrY5cQXLJQKxZNLcNt09RmXgS9zaLCAZK9GaWBQi4xYw/HNlXGZomJTwKpsABfAq3Xd2H0RvZq0SSI2zJXx4XA9nAY96yD1lXA0fruvhvMgmHi5hLxoLxIcberiEXX+suwVscLy7BTAi28Mr2R1eVwDj4G2M/mT/Gf2Zwct/Tgo1h/dxM4fvr/NmAd/a4A2MjI0U7MGqrJDAk+Ugq7Lk8u0FZ1WAHCS5JmtCVoUsDZESSRtZFZI6siorRuRGnVXRWoK68UyAFSCRA3WjTkRs6TcAd4N2fb8FnuSMe8lHhMaieyUjhGp++5S5bwXyaqmDpYU0ayYdVlJOBdwFORWwf4MhD0tOoYm8jpj0USwV52UX+Cf9B69gZCaCpSkNW8GpgIqCUyniHoCX3kcQPDDXAhDEbJDBAHyQz5Sm1NkXQAlm/wxWgqiF0JJwIv2QQKyH5SaLOgd4mhUjMxxXopAY2IW5dSM7wp0zeN34qHDd+Ope6+biU09y5EzJr4wZUxIQ1avPlFT6mBIOLc+UgK3mPA3PlOQhSpR2AFMCIplnSlAwmClZOCRTYpph0pdFgE3ClJAHBjLKMSWmM06qBqbEqq7lmBLTJidVA1NiVYHKMkyJ6ZmTqoEpsaqEeOAfMCWUjSX5qVKmRKmIwZSUOtMys5BEjl4kxpsgx0SG6cK2MF5ni5wBSQcE15a/12LXkx1hxilxP5I9ZhroX0UeXAYgAhwj+r9nLMpcbEUHZVH+PM+i/HmZJfOcs/k9WZQtsSTLGAoRQ1o57B++wBetsnEwXhn9xGeIdDawt7mlybwZP/MR42e+P8vPZP+1kdXb+RmxfZxLnHuz/EzHcJT4GfrS9/AzQOzgZyo/Zhgkz868XIfdcutRCDewyw8gkQH7MAAnJAwNvVLFy0DXTLM1wymHkMlou0oEg6OMezjJmhZmKs7VABRJJbQXGLRVrI3BXgTWKrA22oFA7cbagD/UlcwLtkR7Et+YA6Viy8RSxrnMYKqXo2b3D2ivgEMsWWbYA2mD8tlKNJU8I7TaM3BAeLYKShGeLWBL2jN44eIZ5SbhGZ4UH4xh2yt5yxqrPijqhDbBHuonkgjhnIJ/9hMReYEP8M9+0nErQ7Uq+J4xJDjQyU7ElIaBQalgHMaQkFGhRUdTjIkxLFDbAEcoFC79mcn/cEVkmBCbJ7nKHaecsXUnBljC2IZcZ9AD2ukgroTLNEyi0WJu2IxEA6tuvAF4Zq66MawKb4RVpO8abYuxgmGuE8jbDVeMvRjpTGONMOndl8rxNOZwkmGO8VOrhNviVWKUYIVEspmmvpQzDPJn0ioKDTApRp8/M1odfXQWbpq+7xLLgz33nfxnxuJmlj5r9y3byaEF2NBelFS9ZvuUjFGZ9HmOlwrAMwgNFuTYMRktPBQvbsdLVNivgeTNoqgFyKd6f4a6fdBn2JAPos95kUE6uxhThjpT/R03AnUez4sMYKUdRAYwhBR1XtF2hO8SqDIOM6LG8mUCFYahn6jvqPgLiHPcLuv9dFnD5iLgg1fk12kCwMe00uJjuI3Y47rorgLOuc0WH4ObssdV0VraofMxLbj4GFole1wRfZ0gNSUu0gZbCdQUubt0xB+3Iz68aYyMwk0i6ajs3m2HotjdKXjGH+cZH5G7wdHhRR7uGcY78+owh/vSLshN9hOQj9uc0RiIc2hG/T4Ym14Uabot1a1PQ7aWrPXtB83sWXlTf1sgdbyS6vJKqlvBP2qc+6kprUC8TTA53dlMAfp7FmDz/RxquXu8BGDkVADbrdEEFlinYFMEZprRz0Qhx6Nl2/SYLTTz+2UQxgkRxqloET4d0dxD0Tw9SyayB314/W3Hk1HTKGPwk781e6QO489ayMB+h3HPlKtZZ87GSk/cwCt32nf81qziaztDINvhAzAEOBsdgCFoHZQhSKQ6gfjboSpH/Hl+Soi/EfuIBk6ugjHiP+PEn6jQFCtG/BeEbRZF/JtA3Dg+muNVlgeYJQ/QfZuIKtAmK5EUGxPAhyt6SDGCHlKMYFwAH67q4Qz5hqxogwdHsAF6yEeF51ESoOXusyQ+LdB53PBgusobiijWeIPzcp7Qk6ATc5CQk9CTgJPQm9LECD8JPRkCEnqSKRJ6I/gk9BAE9BF6CgcOTOjbi9X7tc4kDsk/CAQSMg+BwGBxwDTEAUb+bd1z5J/xZhLyD8qIzi3q5IlJ40QrG3LCB2CyScgx+LMxpFPdbzfyXjztpPoznNs+0s45Imk3Eo+AZxnS/kf1Sv3ReZgZHICwywK+h7BrM90GYcfB2wh7IxD2EyDsyxjmLMPCAJxXsEMDYYcr6RCEPbduecI+QcI+kRL23LGbRM2P3ROsCcK+qq0GSQ4IO5yURdhhiSfCDvItwk5rUnqRgpgQdEH0noW/lL6qCFXaVF48IkIOPxYVA5CtGLYgUvWIqNF+04pJ1y/AvQ2EW/F8uWFWU8I9kT8GM5dJegwWyUv6I3uE9OA7pjjofvBlHAgzJcu80jePex589QWSbc2IzQ/KbMJs+vCTJfwjgszCTf0lQeaVBJlXEmSeQAsJsqaFhhyhQu+Rlh+Z7HIjqE65+31Gn9e4+USfJ6Nl5azFOPtPsH30mX4/K7YdOS+nQZ7puOPkGcIkJ89jmXMrqBRd4Z06/xbCz+3U3dMSMWs86gX3icIU0JFPG0S0Z16JPXhilJUV+yLvBuwEsofYx6YLFFPDG7kp/iDtYyo/tEb9gwOKMsLIcAK1knFlWlDucVrB28t/Z01Akr7LWUZ7jcZf1ivTl5uPGo4Y3ggCNkNZDKGxtogBOWRzJDXxWw32vWMPAGnI5bWzu3sd3ZDjMrag9ieLsEHhOx6NkIlFcNto7CEKmCeBjabQ8Wnzd2JyIwQegA/mUPx/qjLMIokkEbnwMxRVkLlBOiskMKvrWQZpEDKQIgsyNwR2FVJY0pW6CV6hi8Au9Qg1swqgi26bjkOWDStmbACdS2LssGpqLkg3EwuJNRZRgyC6YUYULFomgQWJpTKM+otVUFnek5avgdCaNm5eagbeQ2GSiYNLsusshWnQKAdylVagwu6YEdReS1J76TGJsjEoEWjTjGvFZsJj0mhiPTpYtEDA+HgWV38MO1NGDrPs+1hCWu9hNRudac8U75OWFZ6ni9VObO9zAnWbaZzHKbSvvM+P4qDm6An1CZj6PUwDFgccrzkkaYB8lKloPZlFDMzn0QaInxqxW/hRyKiobgpEXHmP7LEUQ4P2RjA9pHfrCG9ocDtqhPnFerUJmXiwPhqesS2SiLeMPvu2qxmzCy43OVyTYaKPOjcV6BzuGoDTSWIOnGqG0MWDHxugiwcHd/u6eLJIQewNP1ZtQbHD2IKmm7/fxeGb2DMm9pYaEFvQRantFVFDs28yBparJHE00Ts3kVZLcmjynNrDzgirKtRiLvYOVWlgQPYTEVcThlpVKbnm5+aTqhT7U+wtDOGMuapSU0CxN9lyqwrmtk8Xb0RkD128MJEPbNpMlhhZYVqwyuAK++niMw0MrYvv/xDp6ip08SpwQffUHoJuW8U9dfHceQCfs/EUWuo/mrOUaAXdYG12Cb8gXKcmfjVo4nuEyCTGnzwwMQaXOpAYU1EkYswb4Z6PiJ7+rTUKz/uIMWr1EmN70YmxvfwDRcQY7TUaT40ePTFuverEOK9k2Y8YG/FNibER535iLPOXDDFe2ZsYL1F700uMUbTolDcQY2nWIaDIEGMUrQBvLEHzAoBFB0mKt3hwQ+dIioP6yTT+UMgUEGMjIdYKauAT7FFCjI0Uk1KrMdFqf5z6QZr2hyw1TVT8cerrSEyjLooY+2MS41YRMd7IE2NsGswfotAVUN+Z/lVsz7rFQZ9mXUp10OeBZ+hFnKGlBO5tsejLvpm4ojkaD4p+hhMFbKt1TcbOA2kPBXfqXTQ7/RS8RgqOc9Q+FPzKqFFw12ofJQUHfspScEYfcQpOdEMKvr/iOkPBexTXe1Dw/RXXd5KCm17WCCjUmoGC27JJ45lQcFNcJ1UDBbeqtO9KKbgprpOqgYJbVapOUwpuiuukaqDgVnU6oeB5xXVCwfdRXBs3HQi5LHtITLdIRpW5dD/FdaaBgyqu+79n9HxO9Dworoen54WK6xnO2d70XJgNbZGmZyv3Ka5V2ci9V0Y/tWOhtl4Nause4v/rIP6X7uhJnFookBFeRL/Pr0E830/08byX6IdX8NK5ImJPMT8zT/zjexq/QxndtMvohkIj6n+PhE4Yo2UYZtIEdSUqoUny53n+XoiaFCkHkg+lYi/JZ+iuxo9InAv5BxDNBJSXYxH9thaM5EPbDjSDuCwH1b9lUYyiz8GWzMJoIfigtGq8UvjGK4VvvJIlQNRs2z80e0fyl4Sk17GPUpUQEbgTdnsAXGUP6JVr5N0eQLFmD5icxYi8PQiKH3zU4spF05YLA/uOiAB+ncIdSChIdMMHJnxkXiCJ1rLaI/YfdFoUhnZHkhPS28nVVqqAnSbyzjCWkhhSxp2tQKcIEngq/yQ7RIWg+FIF7E2R+Bmet5loVsJEVwbOhPO2MYf583a6OMks42w9ygDd4Wxtbm4gQpz2MFMFquvKALRDVqAW5tR3gOYUGtxkzlLVoM2VZJdBDYnOvId/MDa9NmnUGBYRRo0hhTNq/Is8T4/C2/O1PE8TDywMc54eqKYmlb4Dp+kLTovvN2UTNpTj7/a8llQcs9MiaoFmTAVqJmzhLGv0lcImf0x6aFQ2PRXTsNEfQ4cjyorwqwkdJc3xx6SdFw56+kXs+ZRo8jwa7ErsrJs9/vaeezOvDq2mzn6CFFJzhlLNIfhHnOV9MDa9KNJ0g6TR7sumIVuLJ2gZ4zxIkmbU1ahtAY0lh0Feo5920qzG25wC7zubKRBfMmVq6imqqcHx9JNGpFUevY1TcSBqJIxlQDi8ooy8UYvDuFR+tB19YA2S8X7CiOdOFIH47C3qy7DADyALajghBaKIiMjo609SHD1ykBOwqNzr/ASc17bsfQK+kIif7QRMuzE74ULxGMjhTM8Jd84UQTM42xgZ9ALarxv58wKKrozseQFtBdKTqnmycafSHFyBLogWQO7k0oZ+B8lviUoYncCTM6zJm1vhQSBvFKFa7CN/EMhakDFvhgeBnN3OiTU3w23GMy1QF7aGOZ/O4HwaTPzysmVMGabnDG2wbep6T5rp1BzmbPm/RipTl+sH2QNSwvbsAadlA8ykw8mSZgZuBS1PDdpqIooIty7MlfY/WQ7UzBLh3/a5kjm5Ay0zJMvdUEzL7FhEqzpoD1MaZmdELw60ywExFBuIk6TZ2c+LCegXes55U0Oe88zMI/SHuvJ9T3bZVw6umUUGG9mXJqcz6UbT05lpZqc5Lpz2bpcGaVrkTeMVijSzddPM2lFZmtlpamZhxJUhSRYjsHHtNkhSeQ+S9I1GknhxkvTtRSTpm/rPavZK+bcl5yVl6j+uoalG4xdeBcoUvdqUaTf/3xFRJmQKzlMmFOQpEwrylAkFt0+ZkMegmDL5g37K5A/6KZM/SCkTwmr3U6Z3DKZMPTMcKFNPMWJjKEUe6FJ5T7pU1OK+tEqTOYhWPVFMq8ZIq6jF3ZtW/cWrRauw+QfQKu7pg9Gqnhncm1ZFvbQquhO06oliWoXiIlqF4iJaheJ9adWIaNVGjlYxc00PrQKIkFZNk1Zh1YejVT3zKBQ9kFbxC720inlYMrQKoIiSaY7rMLSK07InrUordFrdz+mj9a6wg9Gu7zXatTKAdh3sOIWoJIOI1luNaPHiRMuS+fUQLaXGyxMte6V8fQ+ixShYjZ84MNFyscgBiNb10qtMtZIIgP6/YalW0BwOQbUoNrgoUxsjWvab5jZGs+x3SrLs90CKxT29J8W6OIBgWXlKrwxXRF7eT66sPKVWwNn91OprpX47nAzJ6p1ekayOYlx2Wu9bg2QQ+sD+Sn0USKKX3nqYkmL0wNkbRKIuFlKoFikUD4p7U6gvhzxzyDJ2hCn3aSLPlPuMhRRS7s93voRsS8yr/sln31Yt5czmd+94uv06zeb/552jx/NFYQLof6PtT2LMMNRwFKb83jZ13FRI8qgxPDHuBZC9ifH1Ui81BnK5A+T4YiE1vlhIjC8W0uKL+5PiukjxO3KkmIfIHlJ8UZR4g5QY0D0MJb6IX6VCwvtmegH0Ut2LOaJ7ka+j+4ehuBj8ngQ3eW70Nv05pp+gvuiBE98PG/FdHEB8f34Cov4Jmc6dqNzjoZk93JYRKtHkMK2MElkHQkLiFgTVpWA8I3UUKBdGwwDbSc8Tx4yQTyD0gIVdRJQBgn5ZawxlAKMOThZZTcTw8SiyZCwoK3CJbzOYUW/ZQkEZLRt7y5YURVVe/iSDBX1bKnyvqP2ifhT1t9B6o6CMdMIXhXbKy0m+cAY/ghksrMzo7ADFkxPjhxkhHUu3RFWwyO1ZL+GZ0kru9xKG8LASxVVHCUm2lSj0Okro7mIlis6OEnrCWokCuKOEtoBWcsFLEOsvDznMNokNbvZEhC33w5BLqnZSWgqLFf+gCkhKrUZSQGdq66QK5AzjIaW9gF7ZNjAV0LrBaiQFoLg+GSowZQxrJAW0IrAJVAHNHqxGUoCoHz5sFZgFI2skBfSrsWVRwcNJjaSgEvx1qsEvBwSWfjnJtqSmxkNkFUAIMbin/C6GEsAIFakhnAZWCLoPrBGUNjmdgqJ2eBRwhJJmsFgP+hFceQvP2VNQDyULp1hpxuNROZQ8gdaJNJ5BuJU0Q+nFfVS9kcczRK+g3dCvrItxUb8GfB0o8TdrMCGYUhRUpDTw/BREjmLR6YImNCe/HXqbC80lfjvi4sc6Ox83eZU0nCSQUxhQ08wAcDeDO7LnMpYoWDQqgXvLCmLvFy44GG/Ed0SiJ7CfYmiC4tmm03TrxZkfFMskbFxODxoDT0LS+Ynwar3wVR6kel6lV22VN7QmqPMG3kAAZnB20K0TmKO5RuwwnHTQUlMw1ytDbQ6gwmcGDGDU+4DvpgNIegGAIJgoTjZjTYxH8w8RvqhyJlaCA4x4nXb5ajSKfXJVHiIIucBzIPiDfA0GnlONbGptQM8QBNUC4O5JUEM6p70JakJMCUYW6zshqKS0r0tKarGEvu6IKSxbc8S01v0BrNlHExK3hC1eQ7auXLFR2RoOOrliI7U1MOW5YqO3TIubKzaiy4NartgoL3NZ5YoXRGxryE2TK04proOW41cFPJQxYYpPIQ0kPnSeOJTS/i9HZUONDB22MGMJlQ01MnTYHHQTKhtqZOiwhS5LqGyokaHDM3kqG2pk6LC5BSdUNtTI0GELgJZSWa+RFFiYuSzZBVYh2U02L88bhOMiXD0U0aWxDoluWKZesquF8tTTcSZPjdHeEmNhYycNSXtBFTLUO0v9HC3maW/PNwfT3my7oV/78QQDvg7s+Z8OT3tHi2gvUl077YWDrNNepE89AtrL2MrIO1dAe/emvA5N6Z7Nkd8KyG/SxCAKXNxEERkeNzIMIeIAMmxUFFTrNojw4LH0UmITKWGzwi5SlJhyj15KPD48JfZsmE6J/0cNspsaZDepXZqBjcjqpGdvNTFsDfafMOtE1mgmhujsoiVlAkukrmOSuSIcOWWuzDEO01aQc4R9hyUo5K6SuRYDVIwQN0MSoOCXJ9YgMaCVqSJtiw2T0wfK7BspHXDsDpxoRpH0vEuJjFkFzkJ4GChMXigYsG1mOxtyzeB0w6V9R6kUY1NEw/TMMkarUOkBa7rUiGx/h4hpSt0osgc6c3PJIrRROI2K7pSdL0FuC9CZnbHeUfecKCH4pGQ3sYODnWTGDg4iUAyHSWl3lTfS0nwAV1Xrj04iu1wvtmoZtnLD4ZphK4U6dJw0I+HuuMyCYbdn54F4lh6Ec9E0o990urQdhY3iGIC6O0qH+yJMxeCdgNvCSS3YnEOjsbrEoIlnP/OPFsTDjKvDN2j6Gje6Lfu60LBYx/RMWWJhnCljdB8d7jJlzHEKgFP8ITqQI6OVkWlEDZL146hZP8L6OJg89zbB/NyweDSLWIv/UnILXxk+wko2vFVk9JhtqaFwp9REjeC37KUBWvp/BlNdjeeIpmh923Nq+OPgqXYI2zvirJymyHBWgZ4InAYG73qiioghU/EOFi0PyFRAkbMJlmEqCnbE9ETE8hZ60fRF5ml21t2973dPs02Log8xsmI0w4NFUfMhTj6WIsFFYvtUjwSd/UczSC/4mkWQIGfLl+FRZiA0lytfhUeZwcB8rvwYGFuizUQQm6CcbK0FsIxEpHvXWoLrTS7WYGEtxNRVZOa9azGth1iwBG0pSmUWWSt8ZRZZK65lFlkr4GWWvZajUJabNk44wzzbaSDDKxvfn7DGsicE8wr4JNbsNSgcAuMjQigd3mA+SJy/l/mghUksaGFWWJSKxlRFhiCwPUtOGrj/cvRTRSOCmYk2MplONMGeQ5fyDEMgwQBvYAQDyjMQDOnOQDAS1dkLdHIbd9HAnXY9XxrSVH7frZzRETG3abAtJA3iSPdwWTOT7GAuT9fBrL6IrqamNzJXNgZsNP0Row4Q6mRiDr3PR5ViQEvj0ekJgjlVSWYZGS3U6tIbzQ6hsrhXS9xl9lTKYh1AB7VEQLG61FPZUVTG+WopYaISfRXN9YtbSpgw+QOaYFh2/GopYUzcjJ/plge1RN8tq0tvhj0d3mlGCe4LMFXksSgmq5A5ld97zkNAeDb5Miow8lUxfswyWfA3IOvHbZB3nxdjFFwIKPwZYNVy5vY+LKJDDwOKYLKaOVDirGouUGTXzJk6k5jR4NUVc6GWzTmAG39IupcGeMkjfVaX6bP+2RjYweZlurBS2esuZNq7yRHVxYDNYO2CUxiDcOMQQsEYMigyODwu72mPaadbbEAFxwa3wWuEOGhSOrdmZuc4ffMLi0twleIzJIXVFYmqCurU+8sUDlCTu7yyusaJPXZ8faP7J1Ky9z+QPxWa7isv6BIakQNXQTNsH8Gb1nAVck28kwDZZMPcwDeeFDdmZ+jcVNhEFAzRpqhlk1DwvKCfA7s4XO/oRCXoRnTHR2Tmzt5CDC0pAzyvcDcLFD1H3+J5HBUZmwt4NY2mRbxalBmIsl3UKubti0QUQ/P7xttjlwmB8/xUcK6KEee8qEFGCy1qNGGwNzFx3P+uf8OPwOW3+COw9yX+wK3x8C3uKKiwJfBiYs065GpjFrlraojIXWzsIFG79rACP6O2IBOhQQNQFoCVQC+AAIYAWJfhNou7jfKn+JcOhBvVT33qU/E8PWkVNcuPJM7bPzdaHckghrw037KkmZqgCDFMpIhBcjm4Kcpz0DCCcoPSAE6YIRMCjKBNgIaUWiDPMoI9ywzkw7BZ6pvH67KUJSku8NBhoZGeHaLgX5CNMBs6T2Vhh0xwh6QSxT16XtBvfHK4frNzBb0eqnNMrm/bd4zblwwlpWiIpEdfWtvE8Sy37hy2LlAyty4gK7N1EdexcOui1pFtXfc2lpCZQDzs1kU8wDu/dacJ6/DL09aFS7G27ii3LgRx+a3LVJnZrStk3r91ke8ELfjWZSw/37qG+4fYunYUP8jWnePWJbYIW3fCtu5fjOS2bj4KqsQ6tbCDx/u2rpMuSHDUccG/9Zt9DhuqO8UDnufI7n9WTk3MEohnv5Mdw53RA/Pu9TtOfp6oL8B8w2Ee88oFgdzDYB7REaNpwTwJVgbmWxIsAOaR6W8fmEdCUNYqhvlhpURFe4P5GzMwz/NGAbmMa8UNDoB5qmYMsgXzAbIF85SXJzBPFU0C8wRTwTwo5zY1gQ7zzRTm670wT0laCvPGp6kx8vADYJ54yjK7DgnzSKxKmDdgF3gYzHML7A3zdY4AQr7tGJyKwfxny8zs+ckAzspk6wbZOqROmkiKCCXv3wrFmIXyNZtqRJuuA4x0QK8qcNOnMkGelJNGCZ8JaiFmBIN9JrXFbqWViQEU1ek/HFCuDxnZ61euz+VLBPr8kUjy+SMR4fPHYNm97/tUdq+CrOxeBVnZvQr6Zfcwk8QR/8Cy+yHkOAeS3dusDBLah+H2CO3zMpgBQvv/WKtOwoLfMHqwxDDwEQ/m4FMLklaxaXLtnBCmxJaU0J6h1GkF0CD4YpEkewkCE+o/TWBSMGjyeKhVjCmLTgIFJL4Y8AxTBsmMEiYUSwKGbVASgQRL8jSeYEnCbIIlCbMJlmTAKGFJ12IbF5yRUZQNNwK5av8H3AiZdmiCUZmBG825NyOYl3DZzOxDdWqa98SNTRI87BQEfAZkASkyhoDRSiDHJpEj/gA54i9zYhhynCWq0mE/5GIy5HhQ3PO61inmlIk5LWJOffj/md7w6BSGVx335OS/B5D7Qmgi3MPY14ncF9aEZGeIe+Bg+DHZhOyJe1CrGPcMjRaK8FYe9zAbfQE/dgCoZZx3QzcJmAaD3gTdOJgGW2MJDB33uIjOMt9x0B4SBXiFSkGgpjzSwbtEOtAGWrzZrDYQlakNZKLtUL0oBAqboBCSqGYKQkuIFWmUXyhLnKUskY42Ab24LHG3Xmnui15qhl6oBTTMAulJDrG0sniFeRpTvDJJqybJEgbglQNQhxSvQLTby9OQWCQ8TUAyCbFIeJre6ILBQAly4BSzCI1ga3oRUYlUWJhdL+ICS2eFCfYiitWFkAZJkFNEJaw0SAKfKs6kJVPYt4HVKOmXqozitcHVYOXturNDMF7ackMwXkXrKa+e7MJp0mmVpaUrXpNkasOa0M5wj1EmWrKBHBrGSyQJM7sER/5eHkcOy58BRw7gzwxHGn/WTNmz5l9zZ18P3NlH8aQ5AMTwmNYzGYxawLDdcHfFq5B/HKG7IlwU6aCYc0m8tXmHXRLhEwmXxCVawnEnwM6x8+UXS9tobwbn4j/CFF9KHak9a4t2jk7qCXOqnRPO7bVHzA5SgirD4RMnS0wbyJO4UuREKKB79AguO3GVQRtlU/jBzzEQFSrvILF6knMjpM+Nat4M47iRH8h+gm9F2ONskkH4duh9/YHP7aR+15aPBeiNn4NGG19oNH6jUZ2GbX10kLh0h0uv8HqzqQmpFfazqTEfbaZDMpua+ZRY5yxqFJJ5thN1/wu4le7vKXh/UfI+6OPxMBvt2V9aYjkMYwpfWubDbDxof2mF5SsDXprhQ8dY2ZfmWD434KV5PoTCpsdepkz4+gY8PQ7IjdHE8VL8lq3osZ34rYQrVYjiu/FNVrgLHUOFb1SFbzptjMbJ0v3xJkbCCm/AcFHhm1XhW04b23GydCH+VswPK7wRk4gK96jCt50WE4KPluNTKIlPsyPlnfhNfKm1E997WuwHPlqO38YKq+wIKryZFTZ3YgRIJeOBjyKdLCscZ0dQ4QQrnN2J10+btTsrbLACk22zwklWeHgnbp+WS1kcvZW7lbsujr4BGy3CLDxu+7Yc3RV9kz09gdu7+RRToKf4TvSG6Fvs6QO43eRTjF9PEbo+emP0bfb0h3H7rXyKwevpD+Ppm6J77ekybk9/4HMR5gEP8RS4FsZLb0YRnt4Ls6U3oyImwZ7eq9y7J+zph5H0+wSeYgbs6YfxtB2dtKcXkVP5JJ5i+Pb0oqXLKLBP8vidw9knyUt//7Ml8y8X5LocZLUE1xsTPWeDb8O0hOmrHfAhye2eye3IXnZMMObwYJALqy8hZ8CDgjxn4MEgCsozgRzgwazE1gM8rEbHMZHJ3BIe1qJ2WLW1KMLTZG6xaj2GT/mD7wDDp6/Q8Knx6MhB8PZtxrUBPcvGtcGR2ePa1EmOViNcFNt+yDQdB7WWClFFg7XUECk6zDqK8e7NWsqsozbdOiryQN8tD/SNLDkSsZstDRPNtlJErNDdEr0MRMcK+00YsaCkmQYW+JQmVEQ5xQ2QCMgii5jRwpZmGiCCluWUoaRBaFqGWGEIln/XG5jmU4sKPqiBWVah/VVx8NNopb3WEwB1oOCoqDiNlZrOr5Mfdg4VisnPFB8Okz8k02zaUCpECA35w7yEIdsPbDWz/cRa8h03ePKb+8PNBU4XA5kymml5Zyf2NOdqxc2f/OZsuHk4/058XMRshZilDmvSY8AHyNoZHfsgcD2eATHEq8QbWdMoDy7w6cmD5t84XPTR1xu3FnJvBG7N4rzd71zbpkfOSXNvmMV0LvdGnltDFDKg8hwvxqJjgQ1LIsCBImSYL4Uvg32N811rBklOb47ZL+4sdHDVfjk/lUENDIXby12p6ZVoAbX+c7n7XxkGaqFfXx3mbfOd4Yp4OqHsd8LVBWVZ6YJa69NzH6y1IN+JmAIk00/YXh+yn0EMRclRxpL7NvsZBEwM2kCME/oJe/ND9jPIxphpK2O9fpv9DBKuC0xgluknRGyH7GcQ2D2sINiH7ecdsVKHjfmQQjblviy2c+/h9xhIcBWWrlwM7TjfY+HY06dmuVOz3KuvOdws3wFz+D9llPnGwbK2ydjm0KbzmZwvFA+uDJXzxTO7HIAdTAPzGju4Z76XYDx/e+ygOQa3FNg9x+ZNF3CHFpHJKudYOq+c4wQtUJNVzrFvXjnH9Vn8JqucYdWSymRV3JB9qLwvRTJYD/ZU/CiIK9P5wAbyc1XahaEyxCRN7Gl+M6B9KoLkeaNMMMPyWs7QscE9GDqYHwWMYG+xgZ3nrsYrlIEWpHL5zNJB2TAwF31smDIZDxVq92BsWDWwYVWxYdATHIYNg/T3R2LNAdZP6c54ZbBCXjctT7h8UHhlihdeGejfM2ISAlj0MHYYrxe0w5bp0pdhxBaVjxSZpJeTmIYsWmVRGtaQRWssYqgGY8RYdIxFC9GKondha+LXEhgv/WrxF9Kg2a8Z/iKLpl+z/AUe0gTcFhSxgve1nbDtFS9NsRAZE8GCJCKWoTYyYiBqkyNGL6fL04gLRRgbtwAAbnX/Tbn7b7H3A9uRs54fmDA+Z/d/u8zewHTxObv822X+NKI+v4WCuCCHHlHKFha2fsgRpWwi8owk60Uc1L9eBdFRDj26lJksbP2Qo0uZS42ob70KDAUOPaKU7Sxs/ZAjoiSDre/K7yxZMCq7+hfsKMARH7YeXCH+uPMDRLPW/lX5wxUsWoHu8tCjwsfsq9ckKLrjo0Kz1v518TTEqyQJEFS9+iuILlhfbhzNCqJZa//mq7mC+Jh9lWYyRzAqNKvg8vBBo3I2ewD06PLV4dUAY6D91T2jyVuGk6EE/uAAsI5wVA7UfS5H+fs9kV9doOtzfL6ji9NrI/hqAFyvGeKdBbdCm0Y/CANm3sM/AMO9DsL/iuoRCxn32qYvXz4iH/IQ8z9oRXpC/u/lQx5iDttxmCJTOwbbcbjlx2G4v+sYbNnIPRUb9pOOvDJOtT22yDKedgl7lo/cE7PxARliAohXnmcZuWYyXZbFzdO08YGx10ll7l6FLM44e6eVg5+3V55i2b7+3Ew1AMOw2/Ln9pQE2Yxvwi9wNLcuTPMX9R2J1W2By3byMkW/g4/APOL2t514ZVtmWuocfi2cg/3mbLh52CapSLVikgOek6n2lGoznJP5VT8n+8394eYCb6YTxAnDrSKtTdJ05hz976/Gy4M9vV+hp/cvvRVG4Ac6T+NAOMx5Gg6gtlun/CjdF/0/H/t/KneUbsYevvtoztKbBBftPTszg7L52TkE/s+cne24fYFKA23jRT+Gc5su9Jyl5wGcy92ftQgrdpZm0QqLGHLFztIsWmURk1PbWZpFayxqRcsIff1PKIzCrzmcrPVrkb8WcbLWr2n+msbJWr9m+Av6mfxZmpuaZ2liAp6liSp4liYaUSRCP0vzDK08AeEsbQkIwlkaolV85WfK3Z9PhLatmUqVtGt+oT4Kml0QpbKgVkHMyzt44i5s/Y6duAtHODa+vDLRYOvHjk9Ng9IPmIc7dAIf0Ic7dAJ3AXrPiAbwLj0rexQnWVGjO8/bZKNqDrWmR8C9ZWIRHQH3lom97Wf1WdCOdAPD4HvYBeyp9XV/oh9qwY8CmLMn/KMQzGRP+FrhvlEV2GEXrPBRnI114j8COL+RPfEXDm/YSTjMXr6ZlQAM6MVhRpmRAPh+Vgxb0m+yIvHreGcrxz13NjmMI9jZof2r5Fxes50denFtYC8Ot7ND+9eZ8eh1trPZt6PY2QyJy53N9l+7ne29uLlHLw61s739W2GFd+24EaSzr+OdzVBY2tlMt3kEOzu0f5VJ0l6znR16cW1gLw63s0P715Hx7fW2s9m3o9jZCiSLnc32X7ud7b24uUcvDrWzvf1b8FJlkj1J7Ws5qX3IshfE9gOCt7f29ReHCw1FXSHzXn8leR4X5tXrCTb6fpp/mFRh1qQKLZNG9DuPtxLUhPvXCWp6lSX9rwFa6pX8H8HpOJc/SrqM1wFK6o3wewR4KZvz6rXCStmsWkcpFUgsSF2pg0yZ+JMqdTxPZjZL5h//P6zS+Q5oA0LiyO9wjU5v2sijUun8bFalkwh5B6h08CBV6ajyPMuKVTp4kKp0EmQ+QKWDB6lKR5WnWLavSocpKytKWXlwlY6ntsyrdEBuqHbJCrgzsQQKo/BWitN5pM1So1PQcIE+52eDPsdvzoabh22GoHShwiX9J32OclZKW4bnZQ0xXPHczKEH6Hu8+Sjc3B9uLvAm5f+l7+n7NJxF/NN63vfpg+qDfrVSGblcvoStegPe5RV4l0unY0ms45Ha5U6J4Q2QSKf6rrgOI0duFDqKY1Wi6itI+QXsYcXPV7c7ULi8Aq/vqNaIq6cqYChxzDlZfaISj56uPs9N9sKXSycrpa3oH52uPEvPxDKwwKnKMu/uLtXuKx0jjMFjHcA2ovyATOHzLpqywnPdv122zwI0TlWeUv4wVqhmql4rsy46lNZFB3Cqph97iZEVKyfx/dNVVIa7fGWSD+6jAxBuljE66hO3W2/F5YYc1n/qeOXY5QlO0+5/R2I+nyfzqEeXOoy/h1c+IawGHEIch/HcXfrCZqfceqe7rTty9AcKt1hH8d2lZfS6zi9eQv87zEFEXInEuWuMi1fpvAw+EhwhY0OgMQWRkJUvKtF0tYX5b4VWa3zh1sQ2TMIxBePbVG1hcrh1S3gZmyuq3FPBkkSnq1dflHfoPZXHMT1P2Y+T1VsYyz2VG7VLcLWsPsHSDv4SLbfbG52xdo3GySqKkIBnBLzoBrzgq6V4/Rz6ix/r+G8D9xvK7AVQWiawbZXb61sgRLtAZuw1jKQ/hreZnDk6s/Y0vwyQiC7FG5fh8xltlT+01sZfphj72NNRFR+4DP/nWOXx1i4kTRtwocW/82uX223NJGJtgJQgAw8mpI5Uj+hNXd2tnayOReuX2uveo6jqCaU710YZGhnfPV29+d84AfHp6ku6weBv8KaDv72DZxEHz+AjUxz6XRhwPMXh4y7CTX7sBFJUi9a/Vzq4kVOVayBxhs6wSmp//F1xzXbSs6PYW9F4AF3UfnYsqjXZl+tjySOEpQ0PGavAO1WHofu5dnVrt7aFiUagBkL9icqnKw/EI2sYf7XzODgBjgKBCltbW+OPMcoObiYf+5ASko9G661vbDLJfFRHK7hXEEeVaiDcl7ZWGBLkcYKmS5e2yo9hUVrnmyDQSmFS3PoWcr9n2tcPfcDu39XkqIpb/4nd1jk7PxGRCPTarYuE7tbf087mNGFFCZgTCHh/zpYeTftXEKElfJFxGfC6fSQGXD4GmG3jcn4NTWID/QEXmO1y9vCL+AzN4+imqJaGEYVsuCTYonzBEWKlcxUrigATnevjwIltvKTNrtWIQYRkm69lJ+Z5Cbu7id2xYduuvY7q7Dk20aWtd5xvKgTsNrABMunUoibv3k1OBXGkRcyQJvORbULXxiWBHfA7TpsG4MgkA6xRVvxIABbihTBn3pcmtpPuIIpL2h1Gl2F3xobqDsN1jqXdqbI7TdiCFXTHYrRwU2L12B2G30AHbgDZX8Ek8P75cU7yE5N+PuY0TiLNGSEbW5nRZtgNZlzG5De3MfImv0Ms7l8Ju1prNsHWrjbT1p5qWmsvAzkepLXOFXSD3lHE8YCyZ8iggFZd4xW/n+LUfn7aQrHA+QPkgJTBggLBcs8U852XZwALRjJwufItRnP+BBYIjNjyEq9loBz//bz/vu6/n6WlQgF3W/2SV3hciBot776Am63Lp6svf0El95X+j92cqtwKJTfDzdWP0C7mVOUmWulc/SLy784RMiqIwcL/Ah1SsBcl+wNM7E621jm3bI2sPRBvE3Fm4LZRW50EvfIybGXDT4ZXp05Vvqib6VMVQ7D1U5UXdDN6qgLcJSR2t3XtAK/BMVnga6Ni0HP+Ei4k4L/MgSIwDp4RPEeiVus3qg3NSWOLdENThQ0ubl+zdPMlny773kT4Hj5MgiBC4zGCsJVewrapG9IGmbdtBILSQfe3FaGPUAHWm2BW2+ZKCREBu0SjBLgYNCma0B0pJ+gma7hRh8Xpwbx7r3iDXhGc8Bvt4+bxF3DDuCHcJcy383h9W56uN6rbNFrpPP/7qMBXgKmQKAhXUnP2+TqfsNO7f4gbOIvYcIiUngCVIDbQMBiXijF/4hr+AGMaUkCkISKJE+wR7Hbc21cx6B6Jx4QCEIyZ10vRxg6qerymsK9OcEyMuuywhsEj/EPUfpAxf1SLH5Evk4BvHFtPPApAAUgeoIbPTeY/t8Trg8BR/q2SJrANwuf59SvRupZbaWdTXA5oZRprWDIZCkf2UfAo5NnWmVUTXcWanqi8MLEN5t57Lj9pxwmYSSdB6mFPV8MY4J0drbfbAESFaTfu1mECxr5gV6NjgoQ27iYdJsThZNCSDYkz4805gKgLvEEX2L4W7Dj/jJ2sPl5rv4HL5csmzoDLJjZ/xpyXcGgVWdNUIvSYrVy0g9q5ROdmI3WC3+E++J54ObyvqZzV+/VIV1/5LDgjO4JA6M3oR8y2cL0r8j4QXSdtINeltXHXDmp4G5k++Hdz7yTfjXfacf93n6i134TvvdG/ux6+i1N3AdSu74hjynwXjOkbdtpv4MIjSaZ3ANZg2Ymr28tv3Gm/MayZOsB5N4ghIBlQ4e01e3vGu6+rT3v2bQDim3bY6HoUPdmubROYWYTfWfBsAF7QQxBeCnqw/GMWLwuYFSivdjlqgfLeXfqHCEVOlA6BC14ACjhReRzb/kTllQYgXJsT8JTZnHdFb97BnIIzB3cGysJNKigAuQk7VRuKcckVdC0MaSaaD5uSMnECUoivJbZbZIpnObTUsyt1nJtnc4EXxuYFodO7AOoXK4RkL8RsROyVj+7j7yKTaQTFxkp2ZT0abX1V768yLkFm1Hjwdo37FQSZNO4IBA5MHnGP6pFvVoJqnzOMB6tj+MCaEX3FlOjHjdrHtAexBDibwf+y88INi3RWxVBWGMoytIQlbj1Drpa8a+se4xdIwsI9Tp08hj49WmlcHuEx9DpO6zWcQimjufkrOtGXOl/GFaK31t2MsYXGLdrgicqVCopmZbJoYd4so3fr7nj6dBW2Miy+9oWSlwNg9ALzkkEMxX/EP7BmqUUzOBDyRHYFc4EDqxIv6Bc4QuQgr0ejxFkz0fS5eHQNJAZ3EW6mcdahtbgdhhDApsrYm+gPsRPI+JiSQGrdkc7wEQgadPaniAHvRXVb/ZmtCo9PJYSv43lJskwMtz0CZpUaD8ZLFGNKBpRIj/H/wckSd1LqAZ5zOpq7BPXFjM4R9lGS8VrnGmglU0RyQAi3wxbSF0M0EJJssHvMKFHrPFXdPlX5BRMXjuEW84hC8f3q2TguV/FRnNuVOnICJ3whCUP37CpNSIXkGcB3XHfInRnNGQsAi1kGoM98GWYHuj7BhAI8z1tneOUjXrk6hZ1j8L1lplQodZ7FUiupwuNiVRBOEAAEoo+FPkfr3c5TX8Xv0WjmSRwabBAUuuLTAA6QF9xAhoNFxWHkvhJ+1iLA0bUa8Bv5HYz/BPpBjuB74oZhyElNaSzMCNruGHJ6R5ChCRZTEE0/2R7ByHAwqcV1LgyhGP2/BqkGSp/Jlz5TI07VNznJuGca3gaQXJnr6DPe8I/qeilq7aCWz60+qpibw3ePuogngWbBo24rSfm12nbrEdsFtl1r2J3crZ9m3EbuqC/9quVKkHSdshuT25C7YKoD/IQhEf6+QGwPfAKJ0O5XgCmJtADtv4rtxb1bAYIyltwaGLMTKH5c+YolgFC2Kn0R059piByyN0TgZUONP62WRxlV8gpk4nVgEsyGJCiMGumSCSTDIBxobmrMtmHbsWbbUfEbiQgsiJVuCew4VlGBaVRN8L0F5E+qKhC3H8jTYRuM0yUiZ8EubXwAQIxMAmewm098pcxXNHVXv6LBoIOgNP+Xva8PsuM47ntv931/3D0cDsCRB0t7z4wM2IQFiwzAyLKpBzoURdKMREpxpHJMpaLYDgDaAUWrnJDAIWXZpitywmKoKlhROXCKCakSaUGUHItO/oASVYUpyw5VtstM4lSxEiaRK4qLkR1FUXRmfr/unt3Z3dl3790dYICkqMPbnd2d6enp6e7pnul2AIJiv47GOX/NsMGmpTXXKqUPJyabctIH1WDifJ25HmAKRCs0bigX0i4LdqVuaSntONcCtNZ9HYo43jhUO38PBwtjPXmENkcC+jD0AL7zNrtBob53ahUk1IfygPvnH3ejDG3qPQITw1qCMshtD2AGg9Ckmv8NTPjvTy7+Lvi1fGahMOUb/ItvYBCBKGtxRECG37gmGqxHFBrnYbpsM4AotUT+YM9JhDVkRJ8wRNXoSIR1hMSspQxglFS1Y9L/oWIMbAJXEsiW7AaxeXQ9hEXSiktEVJvsJ6NpIT23BOZ0PDXiXGROIgpBAmBzSxLVSLuc/KhumdUnwyPRTfjB8vN3EIX0Rlwu6OVhNnokul5mFKkea8/G6DYK9NqN0Qv10RuY2odsFnSkcMooc6GHUdYSTBlevJUTRC8wPfQRpqteQLDqI+BdLy4C26Ll2++Fe7T8vP1iE4uUY8DlF0ZK+f0qv78AtsqXiHkhZsx3tEb6A04H4+ah2uCttc8Q5gTX4K3P4BqTjghGh8m2LOsNOLlxN5o6ad/FvGwW5qWmbpZLmjswDCBw48Ri69CpiFDf2Q1iG7h5mXMU0OKhwoJKxpD2AUn4wmED5GweV2DPk8egX+CrQ7VzCCVGQxDyeT8xbo4OHXuxBrFLmPZPPl+/FeI8Pn0ses8pYem1ybP1yW/AFXUsfvfqkWg/vQqyDMQUPYyWYKAREq1J/fHobpT1rKyRlR2q9UGh+OmBhPDD/NWSfmyOGhYo7lERZe+h2iJsvNCYhV3DUjg4aTodruW14RgeS5wsul+aQzZkpM85iS8Iw7ilj8T0CjsdUytTK1qgwEHuKxoXcNEXvouZG40hXpn7yKYR9RyKpnNcv9tEQkxA4rdPPYekZKOkqaO1NxgPzmHUBfJLK6OwZ2XgmK4uE3uLx6FhLzrjV6DCUVoh6D2t0NSI+WsE9m5jZZxeaW2ig1ApgY48T3WQ5KdkSsBgoRQJq4Uboc7onYzWK+oICOks1xc+h28qhwdq8Cn0HDeFZMaBdWWY46YdWE+gzXLujQy+ka83tBTEe8T30Fc1L51Fuo8GiuougjMSmie0nGCcJqIiwonSSXadwTuqLru5R4MRAs4/dWb0BmEtHGPab8Sl5KQPIRVOBHIC7xZlVpnPOQZIB77JnMheZSRRmOL+PJRf5pejPp1hHbya/agexLMRudJ5GLNcRU/SdOxoLadNO86fr037l0H6OYoVWlZNvDzJ8i/CnCXYgV6mllWSHHiOWVaVnR/U7r8kQZxBW/gVsyp/aVa1++fs/qLdw6Qf3DQQf0UqMs7+jY6abpkqs0xuPUduvTy5XbgnTG6cOAF6c8n3dWLR1SDWeiE4NyFITx7BiWqjBAd1KkdwanDfFsH1lOAg68gDlOCQo6ygiKh4FG2KSIAdCrKR5HHhHmoFz70nUwueh87Cw4LWQ+uTSSSwNdPVPALRHHYZgTz/XkfCqBo3adUvIIg4qhYaZsXsHW9LFZvmrxVrpS/9kFLdi/yl2fcv4/dPfh8Vbkp2F/+OYuCx9yvZPYJfMcbzF2R21u6/8T69f5m/uP8KfoNkd04qchrHk/+hZoRHvVjWZVAckbotxPJk3T5u5WkQPDZMhOS3ASJMESr8mJY1ECEkqqwd8zPambvETkkijKk75IhQsQwiXMoIMc4IkTYe9ZqUCNFsxEqILSVE6mWbVLF0BnaOchU47Qn83Aj8SEXU/UTdFKXaW2qpOmhSj7QsOqEKLNx9A3e2BwV2lH8mVggVWFh7C2qwqtf5KSb+PC1rIhetDsPCCs8+4VX48BNWoaB+9hqz2fHYJ0k0oORH5IJ66JO8ePyTqBA7qGTNWknLL/+mKblf/JSEsAd180K4pFyAfi+4kiddyXlXco4XQZp+TutzqvYLn6IaLOkETFfBQktXrf9UDBtesaxo0sVxX1gwdREijKstDB30Z06IVV1UPPV/RNmD/xUrn38RIbeBs2CqOwvSMl5oYutQI8Zaw1bLF5r0FEw+B+Q0J2+gjfLEjyF8G4qadzFgIibT3bvqNUSslQ8mvwtjl/vgjVrBj52Y7D8pyyWEzsV6BLtZaggAF71jlQHdoAZGDwDAL+aq+WruczbzuXtgG0yf56vn8wt363MK3zfZ6h9T4OUaGnjkTUo9+IrJEuReUxmiLi6NDkQfmICquJsPm44+uEqYJhfBiWmSrIuBoMbdXjpv+n/Ui3rr0WksGy+0bMeLuLU512j5VDpiEik4AZyTk608Ho/JCekPgVYNOznzNZkLRzpzJPoEw1FiI9CTzaPRYwT2SQBNh9RjUCBgWFVXDbJzgMuIvQdvYGHt3OszVkNDCQz3mMrnInioXbVS8gm/hBE2eUxcoaYivtYUqOu3SqKlxgPYiqbGaLp7Hvf3ILEuGC9OEhpOpMehS/FjKQc73YVNhbo94xFZGPX+Jmodd1e51JWgfeSqtJlDFw7jlAsvGkhB99zgYpwcqBGAuCVAsdNFMOV0txOVg9UxF+1Hoo+KXwgmu6PRR0gL6OfjpBQSQ3cVKo5Y+Z2fPJaqVZ1DrTBN2y4vM/9xFUP739GIWT2yG+8FECadAYhjzlFMsD+KhAA/iiYtFbvXSduN6vzsEOWLmtbqbB37T7G99eLN0Lq7NL9zIJ9BRtv+o0nvmY+tyWr0I7JnBhZz+jlSFDrfex6FMmPpdxGDjwwhN+b7ghF9lgUnRsGZm+GTkP48BYrCPhF28vGWpNZBEhMYHD4bjwdJ/wO6ZedxKKkcCGqMVLMx/OexGiamJausNAOLiDWjuIUBy1mUGlI/9V3ihystJkp2HEsJcdbOgq/sTGfTrj6jXRUYXE+jnespQj8wh87agLtZUN9Ho2du+eq7b/r+x275rS/d+f2P/oht6pup82fB9jbrvKhA7LxpPtM7/xmoOFnXOXHiXNfRknS91ILrurPLWNXSdW3wgjCBCy0KK0Tm+H+MzPFEpz6kJRHCjLNUhC2/4CTgF2ohxf49LLAkOw5bkRGhy54WGq7Huarjfh6x+QzNq0JOP0ZkSxITVGC5FSHCdZ6mcAcTkMzPYoXFck8igiewY+hijMVPSeYcljyFLicxNgrjp4WgQOyjOPig2ghKyPe5H0yszsJjiR1s60bv75KNRGSu2HuDDebUFOTzO5ImE9VRr6GXQ19hdqMj2KcJviJpjWgAxCMuazEOfLHNhpHyXPPsTiIwkRQ3dWrygAdXgABgaJ1cz8h4kZqSE2O6SlEFfhonZVMJwORdBwl/7F6ydXERIeICA8T8yszP0Lqtsa6xzqVH/CUieJN2DmgT6NgOLETgbhAbwCAxB/OoHg6qjb4paun5GDvFKKXANunlkvU0rrlRhbmGkfFYMlarxO2kBKdzRNK3Ewfg8nCJTKJ3QuIIfNp1KvskwsF9zDPFseDmHoOeckO1s/uS+PZVcGoLm26rf1cJJNIA3adCRjeBZrKgmOIsUdqRycE5cJfQgRtwoQYOqo8evJUanaB8ktzg7PqX/MVq7/MybWAj4L661gNJfJ+gglKlzdlXRgBQSgRYAhTs6MewiRocREJrViQYkK6SzBjT4d46IkE0DIwS18QygQwJ0UxISNcJ3G/ETmMzyZes888ZUr7Y7Pe/1IiWkGbO3DZoR7oybty3RimF6xGD9WjeecDzQeEKvHoX9pxwj8+B6IcTnM/A3oADEfLRnFDw38MrWJQPRCtc/9Eazw33PO2gEXAOW1RZxvzXIDrYaSynHa5VY/X+8aLkr0TyRu72kQzcJ8VxhuvGOD4pDjjdP5U0TjKEDX8Yfo7umxZQrcs2/N22CowPcRJkN7DKfYILuF6WUZSDs7CAXrvhzhPsRUI2hrrp6em2azYW5Lartyt229HbfbyVY2M46Sm6BHaOSLD1+u3Cq4QJoRe7OegI3oORStvTlrW9er69er49qnWF9uAupdojx2x0P0Gf7cMBq/5s7ZzsME8iIABhkdBpLP9QGbufgdHYDhjYnMSe2WmfX2xEu5i2c3ZqgqhJqUncN0JDQk1CQ9jpSRrCdk7SEEwUQkMaTYkxwJV2lJZ4yMdoZ4EnhoR2VEoq7ci10M5ijna40YEklNIOXRgiWIR2gFUgbAnDSr3f6EgT5jnk2FjuESTSDZ+hSfzzhuIMawy07WgGCt/t/Af0rsSyRJTCha+BocoNYDb7DYBLFhtowB2Tpw5sVyX82GBK6lDwZS9NEqOL8JAZdcCVYwGptF2ljlnbxUZ2bnMycvjtOBqtx0YOFHcpOVABCZED5aIjB9mMJESAxQCJQKxLy2Q6FhBeB1+JoQZisMEfcvCZ9dUbfHbMDT58Md7gc9sEacAGv4nBx5bPdPCBNOBjF4aJG/yNEDzGgb4bGSB1lc8a9nhI4bZeN+iF0eZeLcCJVDcY9LRGF9erokZu4PaHV44pkGgX0IINr+Q2suHVc3Ci0UoXmmlDOrzaEDS1MuhoKB3PX4gRPz2aZ3ozzyHHkyMrYygyYZlT3YtGzrR8NnaDTZg+Uv16Y8eTExxCU+hbokaxdfyh29gSi86OeCwCKNNx5BjjI+u2GztkGvMomPuCOGaifzGDA6PU6dTEOgGiBGOWVqCDllXAPZcA3pt6MH6CkQKT6dgQQDJnjg10aBsbKNDpkWo3Mj5gqDcdik9Qbs/Fabcntw8br02M145MbjNpxM7Ia3KnTF47PgtsckhEXpvRyIkocicdPRVWm7NdeIYlDS9lNJf9hbHdfdwktN+C5fbJi0NtIRWHPt8NSGWwDSeVle9mgy9SOZPJW2+YPCajjv8UQw47xnvJ5DBPqiotKG3gpKonf6fSQqX8ddOY8Lhp7OQvpnBO/nI7k+El48KFwfd5pp5aNj2tOPhLx1Xippoeq9S5rVUG2DBGrTDVQ1LWH210REabnUgHlS3paBeG1+fDvlz9ZcpVx4d3WK6OTK4yE0QmT7m6zw0mO7GpPOVgNoEQtp4NpvFhyeOvA+sG07qdsWV/9IQfI95JYPQoQ02C+nU4lSkbLggzb7hEamLO+VLT58wiNTOZ6VetArRKTuJgwOJ6fefkJLeg7ox8ZBrIsnzkCPnyEd+a8MFBblFXiaF0DIh8hkSVA9UiEzOJ6D7ZkhTMyUBXU17ufbPOfWgPqm08tWTLriEzZeHoCmiEh2fQophEYFSS1kDC9H/dDqVOHH5cWtN0Bq8KF+DqVpa66LSUcAFy9I2JDGHx0j01oGD5YIGvUTipF5Mgyw7coV56KfTTlFLsTTvBh/DcW/STQgorQTZTicKrqJtAI9nVqH3/XIxwu62070ZC0ndGekn7zj6ZwxVpfTrqFpC+d26nJ2os+4s5rMCsdhwbdmVDiOz3EjMEt6k4ZODwryADE0LSWRHVCXe2SG3Yvw5n+oC7Qq3zlO2LehnKNoJ4A6AZeYzEf6AtubQUd7k39wZiVxBHsJQRRGzGxxul2BnpGxggpCMKRIrHaQKXoK8QQX5Kexi1YG02akj1BZLRUcOxUlMC+v1zbWhqC3ONGqJQu1FDzGOOGii2DorlqPFcVUaxNnDYK2kDBxe7DdwyB063Xh1nQjUbYETXsAGWQ24ywMiK7Q1wxxtgo3YY2fdzlmPap9SO0y4263WcCnFOEK8C8lQeIxm3o4drA2+uBMpW8cmyfrI/I5dvC7yJszXg/PIYR4QcNSWBN9cCZeNymY04uoxD/KsJ3ihGqcneWD6O816AvxTHZh9PAgfKA33NagMjDdaWvYFZtkdpvhghGVm2gNtSeXhk9ifAZOnda3CMBHgrlc84ZhmUmJmb9AMzc9v9yGrDzAzWZjMTuQdsZnIXNHdk6sz8v4vRtetveDCdlyI2aXrlAfDClEQUkS53rehbFGScmV3OTPGbhKfl29JpeVM6LW9Mp+XhdFpen07LA+m0vI7TUq4QdgZZs2yaIyOZTXPECLdpzg3UOs2vSaf5tek0x+YBm+b7KVdE1xK38QkyINn95KY5zO5v8/g459OebD6tdK/pXdtfHewfftvCGxbfiKTbcXKNPsbBOscLrgu8+YZAGY7NJ6v6CWKuOFZxIPDmn8Pjffr4YMZJvjPw5psCZZzhxbLvQjX7tZrrM0ZzKPDmd+Pxij5+c8aHDgfe/J5A2VvwybX6yQ0Zm7ox8Oafx+O9+vhIxsWOBt68KVD2FwJlby2XmSaNUb7pePJdCd6ojeq7oqV4d2O5uae1t60zRt648TgCG5D3Fd7AuL0lQXul8gCes9oOV9SWvXH9cWS3B52U6v025NPHuJbKwzT13QnGofQukvMnwFupfEZ6yaBE+JhN+nHdDvQjqy2pqC17A2JZuXax3jfitCXmYqk8PJO/I8HMK7377cnBBPOsVD77HL8+wawqff8dyZsTzKFSeXj235BgxpTePZgcSTA/SuXb4AsZViH5NxlnSP4dHGdI/k3GGZL/ih3nDEpI/k36Acm/7X5ktUHyB2szyT+6g4qtbfGH6TYV/b/YihoPLq7rCp0+Zl2hR/et9dwK3UKa5E2hYv8SUycc8AmXhboK79KIJdeyCse2Z7cKxxNsHMVWh7Xd9L/zRCH9g5DAXe5lh+jtiDUI5k06VMQOuEfUf6zVRQhg2cbwbDDap0tKt2BEh/TpaNzIlpNuwTluBxehiUTiAfoCXwRqkbCVNIi3KhasZk7tQISL5pQzzYhBFfGtoUeMxabDrVpTuyOB6+bqDneqzdcd2jKqutOlJbWbDJzlAic1xW1DuyFPJqpRj5ZImLIwfGrMU49h6ljlefupvZSgoHP1kraD+XopIUIqB03sxdLLfv8Pm1XeBAk65RmsClZg/oiReKT+gwEML5kJGCeVaKnSnVHjJm2Dcm3uAGzOkXPT2PjouwPkiAL32/CkE5feVLLFBEf3Pc0WOl9kLzKRrOZnxHjkkpNnyAS34p+oHUb6nLAlhrZjhPDD4woE4VzXPq4qKr6WZxWf+lsBcFz0dgkaucagkTYhCmCL5fmKgL1JQ7NF71Tqh82P1E/juVE/3cSkfg6MUb/1R9yW9BDR/icmbnRJ0hahS5LkqLJLtIZP6RJdI1O6xPCY1cPh287/J7coTHeNYJGXknpmG8/RuLB6sYwzyGiOxnkgr+TmEBr33Bykcbo5eDKTNN4GKtUCC2u4TFyld4k9JkiltQUY4s1ovFd+E4QADc18IwBkkSozH3tsy+Xgp2Jhx4mJgP9TPSQGjxjcBSglWiXnSwJUk+Z1mJAzqhSDdM13tEC2C1USlUp9So3wUVHcmsPFqFFJtRpWIbdqWBlgtRqB4goQWPv9/+W7asgFlNyaFeSWmf1JZ11HZ7D6C/NP6QxkBO7reWB8OqMZmuRWSWe0+nNHA+lMaU694kZfNMsqnZlNNsBBUvtpULIIAYm7rUBA9BOIi82oxxmBp7aGlN2VrcE3U6AMOBjoWACBMJ6M+hkyyoBnER2m50ckCXsv9AwglIqrgGhN7bK4KGzI/2s7aj24ZLplPx3y3n1ru9yQIypwOuTIY84hx04I87aT0Ui0qAE4hmie+8fLJ8CCsL09JYD+SSFsRwB7EX5XCKCHLokc7J1cW0H/GZhiF8iKfnTsjk4GgoMldPsaE6a7cX2tv6VF9iKYkcVTX1J1g/ubzQ6CkD/OVNEJvNkN4vIwRUeCZwFcUjfNKTmp0gR7OjTdcnkAwlRjDdTjBKAKaFjRQBAkUfyDjQ8kUVggSaJIl+dprNPxkdqFSGdbwAfdXlX4oKq6E/ioqEfw0adOgsmZTaI9yl73+iovN2KA0oW9koBU5SX5pCrvdDRRkzY0kYHPjSY5rFqBJlkP7gCaKupxXI/TXNB0dSsSjBWojhtc6i4EisKKxeI+n/EVJllODhawNaci4bbcUpG4VEDtlCIB2newuk2RlbBSN62CtaBIFBB41SoSqRbhcBOWqhyr7SkSeS1is9YuhSJR0iI2A2J2ReL3O1EzNVJ1fSNVuir3FQls9uCQLzqdAS6rAawZMFLJnhKcducyW65lrJfcApxdof5BI9UyD4XIAlzWcGDxPWH5XTNMcaxhIcH1XjFmAefG/PmLGB/ym4xhd3C9Z++IAVo22GunTUsZ9yWA37oQ/B7fRg0sdW+LZDDOzDf5lskV8PhAOQ1jaQ1pKd4slqUmMfDfrJ4UQq/M+yJnEvPft3GELYy7TuGcY6jkHOmKLQw6GKRrziRG5Klp7GpDHg1w8yHPM8CVkNfjJluEEMpmIiQIeTTMKRKys6SNkDSpxUD/KBjgiFM1xF1tOKW5bz6ceua+AEECp6nqchWvUBbU2iCLFN/Amts2hBWKjD2WJ2JzMiUz944pmaWtPpQ6mZ5Z2udDRGYqYm7zkKdq5soDEFpVwXpmXqEAFflFyhR8KH+B9JobH1wKTsEHl4I7hA9vhVJqZqsrFOCotEiZgiZlGViezI0mapBT0ET76Q6hyVuhBMjGX6H8j+amp7GusBWKZ4JSE6fYY0q8eJ+ZP7HFqMiRffv3Hu5BKjF9070K7JMf7XV6mS8QNl/L2MZjQK5mfAM/tWkFwNepWgU+F0Jzg0+LRRX4s6x6KMOzVQ+Hhwsb2awulnzrlc6QcK90ZlX1ikumuXuFCT5lUPz10R82rkJDq+afYq8dyjYWnPE1+OyyGGQroBKCnguqy2G4rQBWFIC5gH1NG3iL6lO1gXcGaZgz8BZkVM7Auw05mDPwbkl9mmrgLapP1QbemfDhGXhL+KhQe+bGx6VQnzYz8BbVp2oD70xo8gy8JTRVqD1zo2l29elp7hHaVTK/dCr2CEEYcH5jIDi/ZW8EA8fajqFd3DEEMZPOb7cvyOb3brdjCFEGYYXhRgYwgModQ2qA0R1DI1zvczuG3NZd3RYkAxVYoGKbkRsorCZLa9JAWTZ1/bXtNo0ksI4QZNBiad+QWEfAuzCROSKuUzpfw51KZ+Z8nZJ5M1enphkvupSnud1DsgkEx5mqdg9xKHWmcSApBr2FSlVf0+k1X1+F+Ofq63SjAvqa7iF6VRioA1ImeFJoZwzUAR5e3dqlMlCXgPAUoUCXfUXoP/ZgoB6FDNSi1YzGC87A7OzP7KIMJZQYbPnKqUdivxZNaFHN1mKXphKEl/cmVKksFe4iuOogWXSajh5epqACOe1jKLUhCKqHoYEVm8PNgJJMfZr96xQhnK6XBKn+89SwxJP3EorSf8NMSy19ylmxsNho9vq1OucbziwO3LV7Bp2zXW6FLZegYq1leAhlCBIHYa61Xp8wZBBpOWDolNtz9RagYL1lKKzHJSgMunKLIciA8VINFuFAbPChp5BkIey9Cy2He6TzVuoqPmVdofZZV6gNf/WPXaxk5aDzO/gPDgTJxuKemPMDaOx7Bv4gRp3BLoxXtR+8Tmc7T2cwdewYnVldO0JnA6qfg2RBmevvda96Iz1HptONYq6/B8NWW+jDDPfBZ1OM+cH3zcAffPYaMPpX4Ff4yhz4TQ07AfyKw2Db+H11OREq0C7mzznQLqbUCrSLA2LbaL8SnRL/voWjBm7bVG6ZIDsTRi54PHzhkudcwosog2qLwk9mB/lOLod0s+RytobgZgXhcksnoH/aGgLfc2cDPl3mgfY71/aIBjnEegNrZeFiWHZJeDDId1y1kz3UIHFgWMJltG3B0D8eEGDqhWDkvJAwpfjeVynMqBasVIo0p2sHGuVH5eYkfF+gIQMgoD9IE4H6+UW5fgO1VL9rt6wbBINp3ZGtkBh/RU49BFHbTo9JVOBX1fAq/Kp6/6rHL3IVIEdh0rvKXSCNZqfL3rXavX7RBVJ6dtlcIAGoUkk5M1SXywUSADZVm2YG9jXsAimEt5jiAim8KbK3FJjCc4GUQlJ4LpBCkItU6hbKAxDmXSCBsBfbdIGU8FHpApkRH6kLJICPVGnbJj4q6rmELpASmipdIDOiKXWBBNCUKlnbRFNFPQFl7Te7V9se95DEdUbeoLmCkW0D2pvt7w5aWap0gVSelawRqiXI1J9ZI5CQu5UagUz/QF1hZalKTdI2ZtzhEmjNzq3OjV4Xw3Mu9KaCeQp6Q0BuFb2huraK3i3uwAmZ7tKjtXNj3YUXnQvr6Yp3CtZDcG4V66G6tk7Ur7ITFEEdwHS2IDPfloMqKGGrW7s0DqoAEKmaGuzyVeugyv3fnFDqOCg8tLWvM8sXHpuCa2b0eqMNjS9udQeLUbPTX6C5vFnrt+qDdjTsxAvdxmJPHQdFCMxxkIdKTfZFeJzJvgiJcyhkzQs44rwoAKGOg2LNqeMgD4W6L4pQuNaKUBiesvYVHnEc5BFBPkhjf6GGvIOqDKMY+wPfmOOgiFXfQVX6Sh0H5W/EcRDCzlwOqjwaUwdVFZ3ZqZQKvCrTeJ3Odp7OxKm0Q3SmDqqdobNXo4Oq0RnUm91h1OotxO1+3kFVfjbdQVV+P3NQlZ+9NhxUIfw6B9Ws+HVmtxB+nYNqe/h91TmoQmh3DqpZ0e4cVCG0OwfV9tD+uoNqpx1UeQFmR2kqxJgGwKkSqRK0qVKk5Rwo+UZ15Vdszjk4ig3ZujOgP2QOlHz96qAp1u/Wr8X6XQfLusG8Dqo8FKmDqgq/LhhStZL+GsDvq8NBFTVand5goR43293+MO+gKj+7XA6qEFROUs4O1WVyUIWAdWrT7MDO7qBqIonrW151bqpiLNZqN1XxTUrgchTVzE1Vjp+auamKEVmd7C2WByDMualCMVq356Yq46PKTTUrPpybKoQPp7ptFx8V9Vw6N1UZTVVuqlnR5NxUITQ5VWu7aKqo51Xkpiooa6l5PmA4UYt+SYdLnQABO0eVxHZSrWyTKLqpZtE7nEU/rHdkbqp8XWGVqUpZmt9NlW/N3FRzozfzbM2BXieep6E3BORW0Ruqa6vo3Y6bqmA6S91Uc2M982zNgXW37p2G9RCcW8V6qK6tE/Wry00V1gFUcwsz8+24qcIStrq1S+KmCgHhlNVwl31l9dNRHU4qSUMjA86hHCM1OQecMsoNOPO+qLxaFnnFjDDjvo50fILKosmrAfOPc6SRHS7NCCdDLJJMM8JJrDsbaddZhO+SjHDMaINshjLqmvFdMt6luYXxQpOjxjTqueFipss0G5x1tZ92VfGN7DTEN9BOfFPdJQjMsE4QoFggExw5CJpPawHuJbufIuyTVwPCDtZqR2dGl728LWRZHVchqg7UakdmRpW9vC1UWR1XIareXKt978yospe3hSqr4ypE1aFa7a0zo8pe3haqrI48qv47k2bHzP9H2Z1K7iwTIGCZXKzdR0PD5O16FP4LtdvWRvHb8U2WdqGjaRcaQI9kWBgwwwIsxjANj2AQBlyLkgk0y0ymCw4GD5CM4Wl6T40Du1tNWDA7iyVYbBi8Omzr4D225l02ibrbcqq8HZhDPgP8AKdEJhdca00isyOy2moX644mk5XaYQWk3FV/GJtoWhNNawIJmM3Ig3j9mqllEPVRLbMIiAEcP1wDcwx63IFBGSz9ZN9EQKFd/rJd/rJdhuPT5PYs0aYb1nTDmm643rFpDKyMHMJj1rkW57DdNZRkpZJtTRKrSwY2+a2ttaF24v3fi+suWkRuDdpxalua7jFhaozCUpQZ5phs1K1Bu9PXoJaILrQGRY43IQNqb4qeqmBbuhI0r58Y41RVa9Hr0vJFeJslbb9k84BYWTQsw60aJ5Wa0ATb8Z6iCbaTlthaREzHxbUIem9rEfhkqA56Qas6fsQq8/2oJ0uNCmgZmUWydmDKZ0muc6KPm9H6T4TVlbXxthvWNO8sRtCGNVXKxWUk2rjElazWxi39YEgbb8t4dmQ8mQp0E23culAew3mUbBuT4iiZ7tydrjtjCcJQJKnuzDy7vjVYJzmwzgY8AEUllrr7/a/MjHUkS/0zxnqquxnO0/tZMZ4qboZvu982tq2eFNcpYFvDNJIJ/xljOlX9DNPp/ayYTvU+w7TdbxvTVk+K6RSwrWGaKav/bDGdao6G6fR+VkynaqNh2u63jWmrJ8V0CpiP6d9bbMCGcrr+YP3Mt9cmjyDqUuM6cPoD0Ucjzch0JPoD6gXRkegF+FCIrsmKxKBnGlTiPk1SDtQeiVA/dAFJPI/Uzmj2HWwGw4Yqa+PoL2LQahOoBkj2ihdEnDceoDyAz0ffGnDYDqA16AaLt+P9gaiAiPIE3Y/3kejO7UmEHkzqaMpy6uPbztoitTb5GuDgm3HvNtH4CLXCPHkF/2sTUuT55pvUXax7Jsk4eEoLkgOWHQbl8GMqMT334XgXPpUPd+EZhkerlrDM8M3Iza2rbAkjT2Q0iQxBELMs8QYDq9GoTvIxeuFARTL2ClCbBmoTuCCoXm1IqM33MGDtkzJuGH3QHHtXA8pagjJGxwLOT4xjDgb2qCXxt3o1wIWNkBKDe1iHMtmfMEtfZ/LGnxpHH+IOXpDZZPSDq2sRKurwS0hx0t5k9JdAe39La4Oe+ePj9odBOXjy4+Puh0kYnLOigcZ3rIJg8HurvBq/k8OPxQ2nLpqwbRoYhGSwioo+PAYosregjTmNv3euPrAWEbDoJ5jlG2+CJr5Qv20cK1hGL8i1P6mDVpLOfUAqXrwTj/vABQgEM19B4YLkSDRKseII6U4Zgh0YEBK+KuVClwxOlqPL9lx0aXo2pi0WgBV0yZWiNgG/oNJlL0eXbcx8zJtN6FJnbEpJLaEk3EvN7cmiYkjgxhwMwM2xASNSyCeLCnl9UuMrdeSWTLNEo5ILbV2oAPNrrRyq0SODtLE+qUPDnzyMDGnyPFPYFyQXc+dgdNPRmO0jklt0YKMff4O44M0Kbr7ibjq4eUFuDoKj7DkaP48dQk+sxZOG4fN5ckq2zLWMhh1LORkIyrAkUL2DWOBA4LMXW8cntcnLtW9hoYQl9JHoixJdJv8/rh6lgQ5qGn20rgtRWVY1+Bkwder+yTrSTBsceSSsyvp8o9aocaEowzYZuZFiHechzWy9J586Zszk3PoEtM6M+2nl40X2dCS7+tE4Uv1LV0BSGMaLbfCI4/cjCV98gk1DYt2PlexElu2L6ZhTMMlX2TfWk7N1vMnk2RmoxDPfe76tyfFmwrcQ1cU29yTIdLiIJb0NASDtT+LbTql1ooURgIFBhwODAZ5G7kcZNeQbWMoAYLCPftJME/eZWGqcptgk9BRKTZVNAF3gBER4SQw392HVBKTepmAiUHw6dz7bvKVWO3tzf22JLAWDi1ssspdUcitsHIsayyfJ0sew/pbJENmLaGgJQfzQyge48m+8feODk9o7jj9zy2996c6bH7vlhhtuuPnRRx9lJETUxYYFPTIv/6CFlXYDwvs4RDeyoz/zsf4/akXd9fppiPQErDuV6DAlcQT3J/Gxv3v27NnR0YgugjpSt4MX6hyFQsFXYEFxr3AnQZ1Z3nUC452HR2DC9BnfcuDET9wlOTYEjw0R7wDFEAlLkzSrCB1LSnU1ew0m9Vs1hzx0rFvB5h06G+9Q8SOUS+oRW9fow1pzPPopXFCgHKrtn9TdJGxEnDcsG9au5RUUQWgP4OxMivmTq2Bid8kTUSAzTYQGJIAKTiRwUgGE6S0HJZCsUPZwBYIg9REwVKyArUUA10Hf1TEBvz4liUcO1QZqkmqUwdHurDUwhPc7UaEfkOb4SUM+gU5pn4hhhRiANQUvTuqn0AmiSrqbtCjcRRmGbVCMgjImJl0aJ0RGCM9RBiE82yQAvyWXpp7HLRGQaUIz1L9VSVaDSYKtm9QoZIiZwV+2BtQ4ltBY+aQrkgATnQ4x4XGGZfkVZoAbcGOsZdm+w1l3rdmHXKjfIXOVsMJERyMesNv6sckbP/TZWz7+S9dgJnz8l37p5kdVr0GT9Jtifv3kCU5g7JC97+Qzj2FGnZ88Kkq/LA1OPvOxNaGohBOk3/8HrWiAyQEalmHnIae2UvKCI4+BqkpUR5MIAEainAoR87Ha3ESyI4RldB8kbvPE5PQ7UUZjW+/kCdUohJA4o4gtzFSQAekOtPOT+EEB3joB5gd5Rk1r+KFkeOJk0iV1QCJCQ1Ct5SPEJnT6I7ySkoeFkXYwclLMW9B9dILzl1dNXIGyMFu/twYETciMeapRRldPAvr/w1DAGMR5z6UjoIruQtvkC2v41ky5hD+JTirS7hMSIgwo8giJXystKf2wf1hDiCXwziHZqaFDfqlw5MgBb4laHKfqyEDJA3UtE+nkpY3bORWoVWE5hqUe5r+tHVZoNuWU5W6w1kleCdtHp03/CPedfSRJkdK119JjnSc0qvtTxQAyPoIO2kNARVbQmqAL+EbGg1e0pMeARTYz8ScdlUhGZQJJvemoFJpzZCFjMak/gELcAV5giNxI1lTjujI5LriSuir5sOGB1YusStqYFwswQvY/3omG600uAF9snRi3VFw8UsdCDEsIWX3hNuLU/nxMghY1+Vidpuu1PZRw7ckjELRQ44k73p6LoObxDfBcrti4VZuND2j5n8QPjIfHD8a1Y/XTUFfk8sx4+djNP4+w+cs/k+x5CMbo5WTvzyZ7Tye7H0IzICMxWCrqsdn4aHyB+/Ggw52DTvw09r9Fp8+s7SUdcG14IHoS4CYdgJm0jtWOxufx9rH60fhJDAus0CnIJDOATI2UIA8F5HXG2l0DdEL4A3FpAGxwPgDeI7RryxQQxxbfKwuZ5ffhB3sY5cm+BPmWYT8ABe9Ols9kwAufA8z7FJokctCQVDjdsDUeDUAd6qy1KUN2382xJMGfi2la2PsEeLawRnClXXXRvZqEfgmv4Ifbrdgn+NOlM2LlJv41UZUsw4Zy3G3clf4scB2GBSC7tUDgx9Gx+rtRtgv1AhKCiIMF6ABvQCh8h0WLWFiwiPYLK+KSg4c3+SOSAGoU3RxiZmB66iOgIFmjiThpTV5swkpA6ETDkiY4QDQPCLpUr5IPX4BswxcvNMHpvkjUoZ8Rri/ievIC9AzQ6eT5WFcSEgUavUSfasc59JwszK2cxNpFyU/OK25MWL5nlW9w6Qt68dp8nqmb8ftcTDTDy6Zg8JeP+PucghIAix8QHuX/rQN4FfKfHT8GTdw6rXgddwiLZOPmLEiih2i5z6MAHqaHSOjex4uzfSyw6yzhxz41YbPoQwWCwrOL8fHRjTrJqEdfV+sfqE2e/2pt8sK/I/+cvPBV8gOQFC6Uo0JTTWqj6/r9B6PmenSGnFR58SN18Hax0tWo55IFg0ihClIqkD65TYp8lq64luMLkQwNvYYNueq8m7Mp6WAuUIxR3IuE4ASpHap9AmUfOtX/GQYg74jFsAFqEMVnAUr9wnfWaqaYb8CVk3RQ1rGy2lmWNTmRzXN4qNajKjg5TL4AzZl8QWDHfuZDNQiJUzxNgh+xMmFjM8TDOBa7vKbOZkK3wxv/rU49mycS+ECSvLEM09siVmsCOJbRQmMVSHI4lqGzYpTkqIqL4fDGS6zRHe7CjeRdlPdxw81HekwMN5hzi2QlG8R0C//iVfzL2NcYAo4/Uou0N74BjOOfjZ+Fpsebht5s/KimFaMyi2WkszwuYDlDG5/2XXLegVWh7x0BnXi13qJRF1fd3JByCZPYdKBAkZsBRbWbxhsDKoVHVEypATYCojMDDNgETjaOszI+dKB55dKYPNIOlD/BkZbSJ2WQRH3fDJAwGJVAhEGowgn29jax5uvKdjho6+Y5B8G3c5NgmDRR1sxNAqq9NgmE+qkygPo5F0D9EOuO+gXrTTVdUG6hh1CJ1Z885MpPxxvHvMS1vJju1IVQUi8zjAy2GwxiC2NM/zX6qHNA3c7oJz3PLSxld+lNgptRsqg33C62kAz1Jj8IsQ4CBalC1jLI6JEd9w22FEwITAFzlPDRSGAzcCFSBdzd8iih8caBvUfB5jYMA5uvEGz5hrNV4B9A/kONsWFjJ7CDwvVJSkYoGYKVL6QlYTJvK8KNpAx4dsqAXciAW1TghG6cw5D7BxZt/wDPGnH/wLCKgPON5AYwbWSXawTDkDXk+sDm+CDrpzSMErI813MtkSEN9Lzf/1Qv7oCjQ0EUcpYNHSGejjmDskFGzmIeEx1jGY+NnVPWgqB3KUHj8IoS9NpukcPDjI8Ll9YtecLElzJeZi/QgrBbtTWy/EXH8oly3givJ7fmjTH5ttwYdx9w/c6v6YZx7J1fp0x8Cq9XdizLTBhOFHv4mHcNu8Mw4a5ld9jfgru23UGvhBsJ6wViurHxYn3c47Lj7Lr/t/E2njRCi94fjsE3JqONp7lKOUs8Z39yFr638SuygDn7ef9v4/N1nN7/lTqMd0P5to5P/D9Wu/EZPHhlsfac/7fxq3V88hR2Ksiy6Gb/jwTDwi/4f/gAQMDqun6T/4e+3A3wmuyqnP2fqavNaV1lh8JdbbKrvequNqd3VYZixq5KcOxQVzd+TucXg2agz82Z+wyTfHWf2bMpw9ve8vBqePHZ+oy+VAxva76utrbR1daWu9raia7q8GJBSmYJ348yyz/q5JilHL8LM8shyobTmCX2anFtAS5JngmFHaF9jFnSRI1wPeAeZJZ/VSKaDF5Zz/+3cRcil3wSyEKnPyXj+8qD+f823rLxhHb7Jv8PyP/VULEQ+zd1SG7w/yhwWX2c/0+rvxvotlZyg8wh5oqbh7rYA86jcg9a7EFTe8A+brsHzcoesPqKHjSqe8DTe5BS7AFJpdyDBntAVoQesI/b7kGvsgesvqIHzeoeiIasPSDbLvegyR5QbqAH7OO2e9Cv7AGrr+hBr7oHXDkuYeYgcRX1B9vBd1hkLUmM0lzEMEeL0lwkNLUK03VFaRhSG2hDFXLf65JOPxFtgPpxqg1wc26qDTRz2kAq4wPyP68bpHqDbNoVVyDFhR1ydQdaTYw0NZ4N+Q1M4cpvsNzurPfyK40WOEsrx20GgZXGsLDSwHYVKmZccIDlYOfO1JWGKGBUvOGlnLroMEXVX3TYUtQWHbbFNRmQKGzBgS2ayVJ6zy2vi1BZ3T313yH0Z3cfXHmUIYWDopfq6wA7sAjh8/wiJF0g8VF+EWLdsEUItiL53ZD30wUIturKuRqF2DRx7EfyumnKuPQMOqpXGF6J0LFZWiSwmwZxthxAF9OViG0YRe22OtBLLguGesn1gPRhplVJbr2TNgj/pTY4xLLKb9RfmPCZG9N0bcLCXOdlhUTLaDVG+v1f3zGbE82mU21OMK46m1O3aHPSIc/bnIRsCjYnobKCzUko8zLYnGCnER6TmXU8LdWZfUyz6RLJcKKVjE+CBFp35zY+dTcxPgl0ZIsF6MhTC9CFJgUB86eFtcvcgQYNj45rK7JXfS5rk8GiHxpXz74wpu+9Om3+zA1ZpQkqCFUBpjDW+v0/aEB6NE16gObkGIAnKZydqoGyRm7iDHzpAU2V0gNThdIDmmpBemSGIJwxEcuMsGdor7BoNBxr4BEakdQ8dOEVYz+JyGwEn/SLcRhUZg5TNHvFYEMMVcmtodYWJwaZqtTCG/BX/ZY3jHopzfJmQCLkd2KVoeFrYDYvtdbQlFBFeyYhZdel8EfAJFwY/JGXZqXiJRky0ZHyZAO/xJONEauZaDpPzto0nsxL48m8JE92bdLW5bfrs2U+K7FlMY4V2TILX2fLl4otw7JcZMtSdGWwZYPOZ8sG3eVnywbLLGy5DOMlY8tBqMpsOYC1K4Mtx2G2nBXn2HJWnGPLWfGVw5YBk2PLvDS2zMsSWzbwt8+Wtfa0TWPLvAyy5RRtl4Qtv+6h3RkP7d+4Ej20CtQV5aEtgXS5PbRlnPT7vxzHrQebqZ1Wdm5ir6HnwHJ22j7K+p6dlieexU67KHZaZ5IdyoTHaeGYlrSNn6/TXPVNoe4JIM2Vkeuis7kyUCz2NObL6OAaoiXE4CR+MGnUrmUGq4Bdy7N4cY+6zK6+erm4acj3cuXsWvqJzBc55e7mS4MkDTdZyMtV4dfKW7lkFpldi/Yr365FO5ccAy5NpH7/33QhAjWgzOWwawkp5kwbnmmLfSnvCDwW9jyYOUQtYHN8SbrOed/JB+doVo0smd9+9mYDWyjMhlaFFacVq1FN7GjOfzIXjpzGrfa2OarIIcvp8mqamw8Qw5pbItj+gbkAmbIpxmx0ZTTOjaqtIGZuNGyPZnymTotdvsPKj2eFSO2G1vW5PiUC9OucNJmvYUPHvA0HtwL9QxroO3lG1ms8lPS+C0zrB7TGl8HMGE+hifKmV06GtuwzNPCuLv01m/M1HBc9JcE7uRMYm/lsB85hU9sT0+pHTl8XnVT7LftLTBnJmcBTQ/luMOY+4znvgv77NarxS1A5cbEAO/ciL2Cuh5b8tTrFB1/6Y/cSLvQlXOhLf1zvS9cp5oSf6OrgZa4w3OoAN9nqADeLGChdHeBmSBkjFniuCmhs5yqB9nVdHXAziI4LdcRMUyOK0oUQHwuaUuO5dZtquyHD29FjfIPQu2097ka32NiNma/1pgSCLo6zBUoGwKyGfLc0cSZ8Z78vNOavSLJG5jHef60OVOcs964kM9u7ksxm70ryPUcknkbcexCnoh7SaSE5anD+DeQ/Kk2LTrKA8oX8tMDebtPC9uEVIf4uKZQTg9u8MTGWdWLsSTW0vUAAKI8IcBuIJCRnusNoj1PL0x1GPN28V2L6YErvkvnTw24qzh/QtcyfgfximDAnlnTVQ1cQyJsOQo686FoyBahn9XAh1IeXMFH0JVzoS7jQl76GWdGmR1HDBqWqG+jdKWhC/M4LKXPEKXUyR1psxSBiDFO0r6cvDTS54BdyIW+PMgemjFyqzOmdc1nqnVMC9Q7HUhG91RS9xsaPoIofCcY8llAteN6seM4jjSAVaNm2lbLdqD9UP9N7sGcrVklwVBsvgSiWSsSC0UH5rgKx8JiVHp3CK3K0qyvkAWLZo8SyV4kFgY+NWFZkhcura0A2e5LdHtnQ5b83o6B9eglG7MimC7JZEbJBUIGRsV3+ku3yl2yXv5h4IJtlN0hCJBgr5ZPYsa98ksGRSEhyVkKJRF/Chb6EC32JZIMz8CQb3ZigzcsI4VuBQQe2o4DwhnUINLzpshWDCKeWfbKVr+SCX8iFvL1EsmHKnpQY5C4jIt517A4LKh4KsLtuP7mGXd94TGrnD+rmD/rDn1b/2LpEiIpBWNGZY+t4uobNIm7Ub/lRnCY8Bsnkhrv2QUBzbdL4VruPsCEYCLyPPTD++9h/Dxaa+4Dv0x6ABcHRWkea1NY6c7TGI+x4f87WVrzW2nO0lvB0zdytHfBaa83R2mGenpi7tZswbzCZcThJJ/MvYHcUlKHWmZxps0odaqC8sak6xBOtmy/znDpEAydmMtUMBJb5jY3lBL+d39gYU90AUwyUY5s2xGS5nDsHQvUsMqSbU7dgnLR9D6pu6W5mT4Xi7lxRoXCCR1UohKBSFUqlLGcYXxIVii+JCsWXRIXiS6pC0cC6HRVKjmKrCqWqhL9LOaxCEa1FFQrVMLgQt0gAI2Cwgj0p2qtF+xTRUrSiRddo+5RL2B7OKJREKX4FpZme1UhW+OAav5Sa3l6W7vNLqfcts3SPXzqLCnYJOlCCvQR2CeJNVLjtAUntLAxopufpWx7ImcKnjzzgM81PH3ndqFIB31Svr2Ou6mEmPUKKk6R67L3Os584yJTU+v+4+7r4f22L/zRshxxDd3pAVppXCF4UMQYhhL16ruhff5CSDREU9H/rFHJJ46+thhQE+d7/lGTzrZZs8AtU4ekMOTgLIOa0iDlBLGkVWwVxZSqIOdVjThBLqshWQTwwFcScvjIniCX9ZasgXukqzbOmijxbUGly5Z5Kkyv3VJpc+esqzU5oBEQpBS1RmlNp+OAav1R0A5bu80tFQWDpHr/0Mqo0fgdKsJfALkF8+VSaHKAllSYDuaTSZMCXVJqsG1UqzQu0avW2Y9VacZrKyuxWrVRTYRbnvH2LRi2zb9Ghbvatwgm6+e1b8CU625HYt6ggmO6CM4qmqfAlM2uJfUtfEt2FL1FTgYGWmgqh9O1bzqQl09iZtGS2Z6586hWefavarJWavnL2rZksWnlLGHJgi1seSgn98tRNnN7S4I94Op0BrLmxQZf8Rr3SBNbmG62qN4pGsC8HnAgt0E9rW06EzfYHZU4EOqcl4AZOs6g6q+G3YZs2dVbDcy962+7pyX6l7pwJdmf+BLszl4LdzSc/5vAqiOzSKOEmPzRutMkPDUBs8kP6lcoPfrddrwKw0ZQ+mtSVS2bfVKyIV0GijWB7ExmYoSMTENzdlN3rrqfsnrufht59WBzkTwsYPMSMwUPQDB7dBVWCx0Bh0wYFWzUABnpZyd2zNtlxa5NKhbWpu6C0TcfIXbsZ+9ZnI79Q4BDng1coKBH/g1f4OrN+nVlXMetvkVl/axqzxhutqjdeLcz6T3PMGnces8adx6xx9zqzzpjUnxaYdXavzDq7V2ad3V8aZv2nGbOWS2XWcqnMWi53nlmj2jKz9gozZu0VZszaKywy66dbr/uLX9X+YsbofSOHyv1KVrpi2W+TTzMtHQw2YhKyX7xMh/PMlbSrKpnisZ658lYlhBJKYLZKmnNBWJRAX7hKJdC9vgC615c/9/ri597XpY/H7e/NC5/0VmVPequiJ729NJLn3lTw8ErlDq9U7PBq56XOvQGhk5VlMicry0ROVlaUOJ/G/uP0kISFPAr7nDDqKB+UplD+sERX0ixA2jCkB6QNQ3pgJqUhPRi9wIVBWkJMERE64wWZPqQjTh+aLjl9iF8njjRhMo9xWHJkzkoXNgnH5pxk6mPG7OaMwYEkFR/qrxFnDdm3eHfIuUmZfEm4PV8SQcSXzAXUkBnDbuvJizR4krD8yhVAbqGgwY+c/l3eYnkbZUK5VLkfs6yT+zHLeqqhh+rQOC+z1MEwLhh+C+Mi5zgCduD03AaEuFueueM7Qni2R5pTLAQPyHD6GxX947SrrBT+j3lqC0/8pZy52PqJIXb9FM9boZ9TuzhX74JjHaaLzftUsCpbX8B/XF/0RJ/2hVsp0/4oLwiCIq9ZzypfmzZ6TvGprN5UqC2OIw7b4pX11oOm5kr/GTkW0X9G92eea/pPDQkMDp+kj5iAzLmv5dHh9BGztDsuontDkSDAzvjZ7m7HQuncdbwYJ46gKhoTxgwFBtzuUAKOUMwKeANO/zD0VAwuB/TulJxAbyfuFHo7aafQuxN23N6dQv/3lqMFnCPyAYcO/QDy0azcj0A0U6LqSFwgjarDo3NIXIOuYnVRHc0p5hdD/YLid9ekc/8YixCKR2LELokBjUgkeMEmAEYJtJoXqyP8jHYwwo8cVZw3ws9iZYQfZsbZCbDktGYQLFY/d/gqkARQh4Bnki1++/Hs4unx7KYEPNsknt08Ac+IiXBstzoiI00JdCXkSRhBRDsyWq2tjFZ1oCt6ki9t9Kop8beqo1eRiOL5giLihMlWgiKSvCSWWgURxdOJSOXxDgVF3IWFG0mJI1nBGy3q246MWXXUtyljFleTUqca7HgHwY63AnbnSiG1zpZJDejdPqmJRehKHaR2NW11r2Cwu1cKbU2Jc7oJbc0T53QTNkZdD8ogEkGldrf25nE7YPiZHrdj2tYv2e/lxVIAgDQden8byALFrWoupIeIKxwERx4BOS/OUAlVXxZCe0AJ3uxV3XElGZQ2exW2NFgMCJs7jMgT4twJloYAcfFA5Ow5DtEVQoBw7yf6o/q5hgBBmAgzAdDWVgrHUAwBkkWuo0XdDr9lp0UBQPGEXUV/3JayyscaJ6TyMTegIaBy1eMZQu9tckZxwAxzm3QiH2AE0TA2e1GDjsA4stmLGogEY7vZi8Xjsl+i6Xr7oW+u0ykEkzWnELLhzxb6JkaSUme+wO7PGH8t/HXxt2ExVfLhcKa/mguRM/3VXNic6a9eCaF0gKgyGXrzqBRKZ0qX3BnWysc2laoeaxieyseVUynrQ/VB2FJonqlDUwzXs8mLWQifTV7Mwvps8uLljnLyC3VoJYUoJ2mZF+UkLfOinKRlr+EoJzdI9ujMeGQEZ7ZLpj7/fhlTSb/GbGoV3yA8mffN95W+OVz+xv/gbaUPvt64tIRTtnJeBwQNeUUtjjoigmDhvUCghTy5bbMmj0i3WZNH2tus6TU8If5tK2qmbjfJHs+zFEhNl6M6AIKybk78I/FgLjYZg5JBkWZQMijSCE5NRRpmxNTdhiy2p9ZGklWO+xCy2GQgUpdGxo9DptFlLF7ZQlZWjE2m4XBkPCSsomjRVqONgAt3IyPgwufICLgQNi7SF9A3ajyosb9y0cAQHwyZKvuMcKXYlQBgimAJDJYFj7QNAkCzbRDg4PJ8AFO0KRoYpmzgR870Ou71N7cb0cHX2xH4CkEthV0RNF9zNxFNwjN4SHUGJU3dwDMzwpNOSxHKBAx92skXJ1acixRJ8LTYjyi5iWa+ZQCD4AWBC4JWBoxBJCOcsMSkYHprUP9nkfqTuvDn8MvdHDhoyR1PT+N2MInl7KWkqY4O1X7nMDLp1pk1t84bVim/EZL8kl1KitnJOipg2jitizGjklqEBvkZUrAuRLUG6My9R5qrTXr4j+Hw4neu4qXerfy3OXqvJKLrw7rBpHKaU1PkoEDXYCZPrcaaWkyrrUvz+snkKb4MqC3zZDR5pX4KGRYXGrV6HBE6yVqn1SPhJ6r/NX7B2kpP/nnlk1+XVvoHgNzJV77MrON80v3Bxrq8cCB6+d1NPugjsflR9OrjdclY6/+X1BcGrTb+R7deu9HEdtXa5OEv15i/0Xr3SO7uXO7ufO7uydzdhfydjfVniCEpecYv6f/9OntR0iaYT9JGYKMpQWYkG+wkuh/+OH3YKD1sTHvYqnqY92HOAE9rGjz+wxI8/sMSPO5hHp67o/p6/UwIIKwc/JOJdCVCj8JCoekVv38VB0wLitXbp1WZ1YNjh/h7b6CCGzdVGX8NJr65P/pc+aOX61EEWJGK9rAkLtdZZTyh8fQZQHn2bOOHJDMyEvSOPo3ZqDsVo2dH/TGaRAbcyYHRHhyZCiTURbbMOkSz5gUNv8E86E+9WVMWM5emnA1PwAISzcW7Ql5ymJmk66BuQH8kul5zpl+XZlcnx8BpbhzdRHVw/YJHHokO8OpgdOBo3Jn83LUy6qPdtf71chAdlWMOPct/O/LvSP5deZb5tSG/nk0az44G/f9cr7eM3UnaTmRf1l9JdXyo1iCeyDnlwiUvt+SjGIpzkg+/Lr9Isin76iwnsxADk/JG75M9Nm3JLcrQe/i9e5hlZJbMokwyDPjPMEUtkM5ExvLTEf5FoNCFJDoYn0NaYoDzPQDnzEMCNR+ga3hAgPXBacv8igr6bUWIcDvyqOfdYf3rHN+/zjusj3/sVP8mL/Y1rXEQ0cgczTTPo1394/VoXYmvifdhR+AIQi/BoDFRKV4/Gq/o1crRmItpfJyMkWP6AJPCAyfaCJCMrp5ERnJedE66cWKa1aaQT/94FJ2JwMBRJ2Yd4ZSaBJqTVHUAYdJ6+ozmTM2qlASwbZkBkMdnkMQVoCeNJ9BYW5M8N47VH8LGQNZ8j8yqbTeVtpC2WdXUf2ngaHL8UMQpfBaphiOiffQ9HB/SnOaGfRgWe80sHUOuo4zGJbJF8IW1JhIvQ3UWe1lMwIZnGN9XmaTmxB0eq91NWA/GSEu98Cz2WwzfxYDsa/0B8+mD2rEM4V0Mdc57cdxf66lkZ6Jkt6NUz67KJlJo/5wIQvPITv0sdx7z+tl/guw3SPGcDNK4M3993Fo9L6WtVQCAR7xIZ0nD5d8F/3tr7QH9ARmQLH9c735Yf97DVLZHonchoTTY0m1a+AP68zb94Ca9u15/rsMHyOKd6Ac8EdQ4Ej3EMXrqaPwBps7FL7gAHqyA7/w0rw5GP02+86kFnbfgO8B6L+sM9TU5vPz06WcRUacS7gQ5mtFEHnw+A/jJQgB8QgrwCSlAKvRCuKrfC+ZkVqjBPAg1pltt8hI20hNkPDpb59T59tBUPoBv0pm81H8pjnrrMcnwkVjI0OX2R95htdf6NJC01uqgO5IL6a5LFeyEZvzWRMTIZn63niMSvth/dxKfYpJvjPsZbvKZ1O9A1u86qbOPTRX3swWwR8pAJpKXECPCbzUpNDY7aopqrTu6h5NyTTVWbQKVMlU8kznzW1TLBOnDn02Gp/EI4JwW6zNkEnqjEZ8d0CsneV45rr0Ps4CFvIfyvgEDgIhAXAsjo6hLwSagWgdfr3NQaIwckPPBeisMmm8wtzd0DkmDD+RFTF0ecbnbpmYsriJWgTnEVdfxyQoyygt7kRTV+HeEZNaq4uI8ec0Jk7NnL6KfEON4AXOZ01ZnDznqMaCRBHJ8dEH2cUYYU0rgpgiLyfXH+1+O4QUTvSE5MW7gEZgAZXBol18f0DQm+ykJGxx8oPlYjQPQmByCAGIu//vXQJUJUMwVCaM4IJc/lgq7mVA+nlzEo2P1j/ztJ05Mvtw9ORl8GPNd9amD8cU73nMCXWMefnJc0cwW/4qw0PoTo/ezT/VjZ5/79Pk/934Oubs5O+7qxRm0iXe7eJcJuwnb2X/1+2/G8ydgcXtz/cU7vxeyFsUJPsCDM6efgHi/+JHv+wkuZewFTB1xNaD4JCTZ5JHfrvmPmf2bj1Esj195JT41eSn3CrOO85WX8IY+d0+In//f3NUAuVVd5yftGjZZApqWJAaT9GGgNmVt628l7ZoQ1tgtTMA42BQSfpQn6e3u80p64ulpfwihTshkSNrMBMoEpyWpSUxwZ5IZd0Jbd0obtxBCE9q6KUlo6zYOpY2Tuq2TmNZJXabfd+590tNqV/Zj6pnIc3zvfe/c755z7rnnnvukld64c5i/2wvj/bJKAEZkJa2Nr4UxxabnwhHiE6+dS4Odi9/2lj9YgWERGtVWiWldwaxhgFrCdXbiR7/Fpxi/TS7yh+L4eF7sfi7bdcZu9MVWMXEUb6bKKo794Rgiw3E0Y/gkNP2Jewd+wJ5/NiB+KJva4P36l8fha5JiIo8KfZSaGCcJmXjPAdZ3fRF1bhZ/xNaDX5SzHoeLywYVl0Hwc/WXxiWhhbMOkVP9tjnXOQZC+FF6qI1ugI/EZPfjHQHgcl22s6wIPo2AqsF3gpz88q9hzQwPf0qy4/tUgsKdldv06oGrEC2gpc4zYdOrBoZODayOTXxw6GZZnZKjBlFX5agSkhArN+0a4kJn2FVJqoRdSVK/cVF7s5Bse5CYM3KWg8xHj6kzalxlM9+P4fffRbRDgzOrY5Rt4qB88NFI7IIBtBmBJ50oMhPRPXH+CYORuJA5Nv7XfAzKksyBr71JlS5dAfj9WIkGkwo+eGBeIrOLDXezOgF955mgch1/k7/dqKzqNJ4przp1TmI3Fxr6J3KSLVJLRD1RT1yTi8xIXMwzbVzyfahGVX+DnxtdQlXMHVVVSlHvpZUSH5aBl5CYCsMgbWUodkczEfuz4pxtafbHA5840pYGd9qyxFilJMi29yLBPshYBb/ZF1sdz8WfH+g8wqR3r47zASwQ8Kw+hrM8kkuV6MnZBxaTkt871TOfnXnSa0U5I25hA9FyFE5hvavTy54YT2uMD3K64l4TB7IESKkF1/GMCBulEmslpdpHqEAqaLSbXTjA6kB3ugQnZWBn4nOclSQojwtHxGK/y0MU7HV8KDx79MIPBrOHaHWGLnmOdkmuRqpMT1QuaSTq8iCW/sWLxHxU5QJMZZSrxc1zJArKYfZi3Axc7fgQRb0mNtArKTVqSxr2M+XNn2baoLo/wGcbi/vr3h2vGBw39tDXeVBhsrGPM8S5kSypY3yIhv8TIePvx8PYAFXESXwmbG4lxKbYIGXYf34gw/Nahzs5lx0VaDMVCuS0kdhLPfafT4jHY7EVAYYyNDFoUCahxNAdVSg4/awZKlGgPHxbB94ygFmCb+cMPB7k1IhNx/HUE3b5XyOekMRJfqabbImGPEcQUZSIr1fLJzpaPhdTs92FoRGYBQXzdd64sU/PV4LzhQiw5HwdkPnCkmnP14EBbD5t2bRcDPHvRpTjOV0d5PkWyBCjw9BSwYGBV7aaIDR0JlzpoZ22Nzh+aHmnpQPqgBY4bVd/3fvsOO3jYadVQmgdjqxYrMMDy+vwKHU4siKsQ1d/3fvs6PAIcdtxToT4Tb1qepW4+7Sb1OIFM7h458UfI4jSn1SPWsKbJ9TiUlm8eSqh3rGcYZeSSQ3BJ0W693eXUkl1/n8yK08DBJUQkVBnCS2Y/AVJ4jaeW9cZDyHdwnrB1XMn+PgsPjPxk9g9qxhM3rWKDA/HVkkSwaU7iDeOmVUkLuEusM74RCxxDX9QXwIIZg3H3LaKX2EU4Ns7E4M+ktbYxK5XmTrm4h9+lc6DyoOo8Mkk5uqgZIsTycSvxy6eOHQs+GrLiRdRRd4IZlzS9cSb2SLT7iRrh1H7bT6SnziCGrslnoQQqB8/wbySd1AjH6snUP2aAJ5ETdg/HpN6Nzv4+Jh/+Id3D2PcoeHfv+7lXZ83Xn7wYaM57Tn1mYl5p3mT1ZwxG055pmm6ddt06hV7fsRsuqbjN82m7zkV26y1mr5Zss2G23R8Z9YeMeuub77/A4CxGnZT3bemPNs27fmy3fABZVoAB8+IWWqR15x0q1V3jpd6uy3FNGc7U9OQwZ00hZ+3pUfVgZythjnn+NOmP22bVduqOPUpjAjQEPsI7npua2o6kMVwMUpIKnb27Garqq8aoQtzbqtaMaetWRmY0J0+VafmBF0stCDUtMWWaddhseVZwaHhw1rhru+6ZtXypuxx2N2s23ZF4EoLPsGseqUHDG3PNi0Q+9as+gLnzinbzfGleGGtCszVM9pi1rZQgUJVuwalejSadD3xl7Jba7R8y3cw44sFQ/eG5XgyJzK8RmmPEejZ3UdPvOLVM9dlr3a3jpizVrUVmL1vF/ERXrBqiyZ2keaG8v0zZKZhtPnPgFsWmZ4LuiQk9az6lC1WDYvv3Mtu42arKd19V6mgGJbqHIy0qMuUhxXCaTStSoVrx8H6NCerruWbFX+hoVc0rvZ1gblppzxtVlxhnoQXBKxGHfGiDkfoMjo4EEICFspKxM7qXLQEwzfFoIHUy3STOe/uZcHhvG4hKi6nRMsLdWm4eqfHmUxFoDgadq3hLxg31CeduoMKrAnhmzdP3mQ51ZI7TyVhhW4TUlY9k9pBVRNwSROj1FwP9kdlXYrThTg753ozdoXydCORE3BWXZbeutRGlNUFaQhiGXe6u+MKdZ/zHJ+BAkPPOvYc9HHhHsHEmu6s7VWtBsJ+C2piIMssea5VKVuIbGs7lu8siSs3muWq7Bc0rNf0DbtadRpNvZ9oeZs2gK2qWRJHsP22+lUsFOEgRNCTs1NzAdUVDdRdDLp2/fr1Vy6NEHQMhu1ylWDzssx6q1ayEbYwsfB9dGLkNjYFmhrX8b9WvelM1WG+5rTrhZpOXQQD5OQkQFrwG+L4dr3JUNgdziu2b5Wn7YpMqxLJa9VnJJBjqcByU+hdpt2bMCFGKVvYp3zDnZyEnQxZmcZ1Li6HXKBv5G7PZodfNshQGOPoagC1EVFE8fomN/mK5VuBpy9a+Qb8Si0UqwbRw7ew8yy0lxcWFsyUSS8SLp3K5rOFTC5b6CBWnCk4haE9r2nUG+vr9hwX3HLxbVxb+I67RDyYkQFW5kR5AzWFcIGVIGivkWRD1Q6GKwCp2VhVC2q5YzZrDdez0MaobfaSPeXUR7C3V8SEgUUDx7LvaVlVLEOOqFxOZw0jgdE7iYHh217NqWO/hKQVhC+sySsQViRr4h6KcRmPcTEC6zjZUVxRkdoO8UkEQyzzqq3d3ugNl4vXRxMjdfjbnl+etjxjg11rVmb4f9lzGvD6Dc2FJsy1oeqUSOX5eavkbGh65Q0Nz5m1fLtI4Zz6pLu+3GhE6T8Ja5as8kyxhopblu6BTwTxNMhmgnig2uGIulF7BaxW9twGtvPK+HjbeMsYF16A5KPeMXKbzy4i7FaqsvLt+YZd9u0K5hwJJsIplkenh9Wk3YyabdWNm/jf9lataw3LHmJadBdI7tmVVhlWpoaSd4ec05+meNRg2mXAnvTcmiH79WmSZ0Rnhm7GRnrJtF0zSq5bNeqtarWdAgUTLxFURofp0K7ak+jKTZarA7phGhhaGaElZAZimq5yRJkcQWsiGKgIIte6oiLDLQYWvTvOJVbovRSeHzV1c2p5q0a43krlupqZtG7emN7qevAh7IzGrfXmPS3bRm27LtuCld2GyKW2UOyuKrtQ6Uw4geCqNrZBrpZvGwgAcOSSvRlrzTambatxQ/1W1CLv/IaNvQ8qt6ejc0dv3gjUFXPN+z+wZhxepjyvDQirIizJSOhwiy3D6yxku9S3YnpVkPTtRleCSSk2Sp6ItEmf7Dh23Z6C3VlHzy3zvoeQbVTcVqkKkabt8sxtyCasdusWiCetZtnC/10JdjCUP4eluFFd47YT7NgYoowpkYBa2c71ykk0IOWc5VUMRgGprBlZQ8moBtQVdcQzuX3I6lNLqsfnmuZWa2uwqXGulUURFivGrOtU4HSBSY0yjpEe/ARblLSXOkZI9AxPqORfXCLB0LyZChKxCgJPA1CnCSKe7bc8eH7bqbRBjG1WRTl1yaoUJRgadxl3wC/8skQGC0kYwo1s9FywtEhpJ2DfaXQC7fi42uKKzPyulqzmmmVvd2c/y/Nhmz8DkL5ckuP0AUHnQrG/CH3vEyCVOw1CfwZC5LKngejPQIhM+jQQ/Rm4/56BsfuznRETI+8ZjNSfTUWKa/D4WqZQ/k/lVEqLUtlUNVEq+6gmyt5jW+cgIkfZccTrVl22be6GQUhAdsawIssvCKQS9BhxEDlSEjNwwAqd/YiERzxMffDwhF2xsTkISGpvY0jltlb1nQZ3etdMdvLg4KCUHjFT45kRc3x8XWrEZKzlaDip4MniiHFV/xDOKMiLQXhbc9cafCJHnvI++9buPxUZBOEzswY+p4p9zTAO4f4J0NYCzp8SLQolPn+oTzVTqQnPsxZukinZAv7LwX+qizfXucn7Kw3jXJRDoDdo/CSuvbJmafy04ONw4tvz/hYDj9fj8cHBoaH44BD+wPNNsTguEffYRfyDz5+tNm0xhHJJvYq/cuPNmyZuLBa3FlO56yVS37B1ezGn8uktW2Cvfei/Df3lhXLb6wQizm70F8GI867XCYTceNaYbRDmWuA8nVJ4Dq5zHk+i/grKDvroFs9DV+0XF14czRapdHizFpOILhXg8HUeykg2WQKQeE8Bh7YRvEi26QXcAQzahVgy/6ui6ZzXOV8wb9vQX14oI+kaBtJ2ewwY4gPEiqRnN9i16C9zj5I6Houqo04dAx2zlygVX4msYwhI67gLWNRRsKLp2AV2OXCoI3Go4yG0I6Hp1D/QceXblI7PAyeajiGgwP+BRR0FK5qOXWBDwKGOxKGOT6EdBW2sfdDprE3j7UrPLwArkp6LwIh1I7Cop2BF0rMb7LjWkzjU8zHgRkJrP7Xr6HlU6/kIymh6doOJ/+ObeKmnYEXTswvsJfSnnsShnh8GbhS0LJ8ghPzsBfmGYMO4D2UkHUNAxMF7zKKf4ETSrwP0NPpSN2JQt/cBMwpSBg9GgrW4V6U9xu0oI+kVgGi9jmm9BCeSXh2gR9CXehGDehUujRhn9Jk50G0X+vOVRBktzoSAgvkHBvUTrGhxpgusgf7UkTjU8ZLVEfOAVOjpSki+KnD4uhBltDygF5B4TwOH+gpetDygB/BOYFBnYlHnxGUR1yLfHwjpejv68zWEMtpa7AARZw/6U0fBibYW20DXoy91I4bs/xF1y+BRQ+Cvycv13h9VrwBE6zUPHNn3I+vVATKBIXu+1utZtCNlyuo9lHZcP+8KpdvTwImWu3eAiLMDONRNcKLl7iGJcC7T+hHnCEqk7fLiWeUxlJ8GfcaYeP7rxvCnVuCTMepnlnV5lCdDvBI4qPG15yOSShrXbrpAfQ31J3erG999lWdHw/jab+ED65yR4R08WBpHZ6/HuRAAT7x4VAC8rSt5Arz23sSP30uA5/be/3EO8mfujz5Cb//YXfNbyhik8uSX/uAIvs/g6EcHL/vqx5LJZCqZTmaS2eRoMpfMJwvJsVQylUqlU5lUNjWayqXyqUJqLJ1Mp9LpdCadTY+mc+l8upAeyyQzqUw6k8lkM6OZXCafKWTGsslsKpvOZrLZ7Gg2x/eOsmOjydHUaHo0M5odHR3NjeZHC6NjuWQulUvn8MZSbjSXy+VzhdxYPplP5dP5TD6bH83n8vl8IT9WSBZShXQhU8gWRgu5Qr5QKIyNQcQxDD8G6DF0G8Oln8JsPGjX36LKGkoaztdlEyUP4A/r9kO6/YBuf0i370XJA/VuXX5Ul7IwMFecpd+huUGPgz4L+pw+eD+F+90H+1Rmm4uHJLbXdWjn4ZyYe0FP6MPcsa4De759QufLXGsYn0f55DLjjuA+ZQuN2+XBqeT1eMbdJYI6uEg5cfyQMfyDQXxFm/HHXBWgPwH9qWb4Muig/l61Pwc9wyccoK+AngP9HuirzJ41PQX6C/or6OugF0B/Cfor0F+DDoG+BPob0DdAf6vpAJQ4CGqAngcdAr0EOhqiI6AXwftN0LdA3wa9BPo70N+D/gF0GPSPoH8CfYe/vsA1BHoZ9M80PuhfQP8K+h7XEej7oB+A/o2rF/TvoP8A/Sf/ugH0Q9CPQD8GnQC9Cvov0H+DToJ+Avop6H8YFfinMaDX9Fdm0dJ8hhEHDYAGQStA54DOttMOYYw3gN6oZ3sYJb+35E26fT7KC0AJ3cZfVRo/B/p53b4Q5ZtBb9Htt6JcCbpIty9GuQp0iW6/DeXbQb+g2ybKS0GrdfsylJfD4175pjF8zhVo/CIaJ9Dw1qCxFnQl6JdAV4FGdK91KNeDNuh2EmUKlNbtDMosaFS3cyjzoIJuj6EcB23U7atRvoN+/y1IcQ0a70Rj17fRuBaNCTQ+wcYmNK5DYw8aBy4IflQW33Go/nW+9VDC9dmeyrONPwhQ2ZJ0yZi0ewQxZbufKRYR+0tW0ykX1dtzN5QlSeMD6aLvWfgwwA3lLVt4gJI3Oizf9XiB2yRxjiyLM9eDM7cYBxcCnLX4oOjSOJubPUCbm4uReEU9jACWvzyW04vl9GDhShvrILFSyc5D9Qzer9cyH158L5UKPXCnlRTf4Pq+fFbAN9Kfbzrg29GfD6ZQfPf150Ouo/j29ueDORTfC/35dgZ8J/rzVQO+Szb05cOxT/Ft7s83H/BV+/MtBHyP9OebDPie7s+HVFjt0UfBtxLf0greYlF9YGI2hXewis1ppyYftyjy8xayPZN/ZRK+o7BD/HnU+a5hdwfyX78cfwPOrT7P0cU/D/6rQd38Y+BXCUu4B/n3LYWfRn0Sn3/iJwmW0OHwUmOkw2O4RRgLH1hZ1BmvtUiob0YE3gZ6N+gW0HYQcbO41ysLljJkqeBNo7pvVcOIF4K/AprllsZEHbS5rur3gUr6+oOgsq4/AprW9T0gS9e/AGrq+gGQr+vPghxdPwTaqeuHQVVdPwqq6foJ0LyuG9BpQdfPQ31S11fy4aS2x3mwI+2xI2SPW0G/CroNdLve3KroQ773LOJ7L+gO0J3ahvM8UPXMDepNZykXU9hahrtC2HfrcU/xQSDKItrv09f45gWvWWiXuPUzzwVt98c6H7nRvjKEtUF+3Ou8Ya7jq4l7uN4WSMYLvqhFv17T7eD6yeD+xK7vGcMrl7+9G7fP379r0LgJEm4FPTr8fw==");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(245585) });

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
