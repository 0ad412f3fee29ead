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
var module_default = __toBinary("zH0LmF1lee5a/7/2ZWbPZYUEGDJA1t4JbVKIxCMn0aAla1QugogiAn36PAWlrWcSlQBatZM9gwSMt5paqrFFHZWWaJM2Vk8N1ktEKlFR4z1W1CioqVIbq21pC+a87/v9a+29Z3YSsK3PCQ+z1l5r/ffv/+7f90dXX/+iOIqi+J/d46+Kp6Orkmn8i3AbT1/ldevCHzyIIj3DXYWf4XlVV9xEeKiy4WW7rW/b5be4YSWb9NQqbOO+jbIVfM3vHV8MWo1W63Dnh37XO7duegpV1qen8A9/oqtqvNUr3hUfsQO+reate232Bw/QLP7yiudtfpbgUj623+wQi+GiUdjVqnP82KHklE1K277EtcqKrPlN+FBz1A49YCE80Ht3/cL46vjq6Hj8fX7k8fcF0QD+XhOdgL+/HdXx93f0/HejE/H3hbr/P9EQ/k5GMf6ujxL83RCN4e+LopPw98WRw9+XRFX8vRbrenW8Ud9cFy3G3+ujcf8f/iGfJM5VqzVfqbmTK4NRxUVpdEriUerUYUCDd67iowQPYh+72pIFI0NRksVRElXipq/EI8NJnESJq+AbVIW7Vq3qE+d97H1S9/WkXmkkqUsWoGo0liRLKzFqjFytmiw7DRXjy/hX6sfFI5VKkkSsBm1VK5UIzTaGf3Wkgl50/RscdMf4Vx2MnF/u3IAbqNcrtTh2jUatFnGYiVu4YiEqqFVcjN5UHIaB9t2vsbsOPfbenY5L7M7wUcOvdI1aHS+i6HGhddzOu+v3sPsmSeLjzqx73MbhH9sp7uf9c+GD8MXo6OgqzHWfj0JdnOriHk3p3/AQOu3ioTheFDu3CKs19181qcXXxg+4B1wFZS65ZNhj71fr2Oz5rhuPa9ROH4hvQIdfGr02iV8WR/HvRa918cujW1z8imhZ/Mroe3GcRz+I44no+/HAz5M4yuPG/e4VZ/7U/9j/g/+y/5TfER/0t/vmKdkjbsk/u39wB9xX3Wccfn/cLfkbt8u9x72bv97mlrzFbXWv5/2r3ZIb3SPxv8a4/3G85CCvD8RL7uf1u/GS78QHePfteMm34m/G98Xf4K+/j5d8Pd4ff433X42XfCX+Mu++FC/5YvwF3u2Ll3w+/lz82fhe/vpMvOTT8afivby/J17yyfjv4lPujj8R3xV/PN4Tfyz+aPyR+MPx38Yfiu+Md8cfjP8m/r/xa5ItyauTW5Kbk83JTcmrkhuTmeSw/7l/xD/s/xN76N/9B/174lec+S/+zJ/4Q/6f/I8w9vfF/+gf9D/w3/ff8w/4+/13/Xf8Af9F/wW/z3/Lf9Pf57/h/95/3e/3X/N3+q/6r/gv+c/7z/nP+nv9Z/yn/V5/j/+k/zt/t/+Ev8t/3O/xH/Mf9R/xH/Z/6z/k/9q/z+/yf+X/0u/0O/xf+Pf69/jt/g7/5/7P/Lv9u/w7/ax/h3+7f5u/zf+p/xP/Vr/Nv8W/2f+xv9X/kX+T/0O/1b/R/4F/g3+9f51/rX+N3+Jf7W/xN/vN/ib/Kn+jn/GH3Q/dQfcD9333rvjs7wFQzv6Z+6k7+yfukDv7n9yP3dn/6B50P3L3u++677j73Dfc2X/vvu7Ofme8333Nfdt9y33T7XX3uE+6v3N3u0+4r7gvuy+5L7ovuH3u8+5z7rPuXvdp9yl3l9vjPuY+6j7iPuz+1n3I3R6/O35HPBu/PX5b/IZ4xl19OP45Jvfqq/8jPvPf43+MD8X/Ep/5T/FP4p/FZ/40PvNH8ZkPAs4bg3e+deQhf7oDALeXRnm6vuWWRZnL4hUuavk1nve41PM4w236v6LGrsTXp/2U4+er1rc8Po+zeLl7KG4leTy5Gjf8GbXc6T5tDma4RM0GL/XmED5N8uUbJlsJH4w9rdhWz18bZVmSDT3sVrsUNw3eLM+Spx3Wv29/orh5ajaYDZY/rhnv/PjEC8Yfrq7xY6w4Q7sRWqqjOxE7frpf/rBfCwyMu1X24Hx+vc091haaI5nL90WTzerDDgOOLkqm86iSRfm2eLJZwzWdbNbzqOn8uqyKT/0NrcpkawCd8TdMcioGs0pWn8wGcM8eRPhZm8wG7d5hBlsuS84bjhpZ0mg6VFifbKL+DBOyVYuw2tUxjVXUmNzA8bl12chEdGWyLnP4v6I2J5vRRNwczirqh1vh69lwG78dakP9keofnoguH3aNzKPPWSW9IvMrMH0jlw7HfBavdmfgEq2Nltnl5MxnldVuLPMT0Rqf4hcLcplwt8ItJ5RE+UdPwOP6JCEFN6sml0WN34jdtOAHyO6Z483Yr3PrcowhvagVDWPiHjFwefowBregCtrcaGTR05N1eZK+oBXl+78XaRXzu4ubh78Xpc9H/VHjs3GcTAMQZ9z6VkxIzA8+qI9iTluCsfsswYjzeG0EyLCOuxyf1O2S4bLjTJbw+fLJls8PxZobYGlCspuursNkRwuiqBY1Ue2yKL/9RpcfWIUi+SzurEvpr2BI2290GEgen5usQ6koXZr+2pA7iWWq69ITdZOORY2BqIE/cSM9MedYQQDQ2ozjTN0DWjSNmrbalEScEuwyDGCFjyZm2jdNzHx1x1t/tveP/vwT0bOx2NFyt6iFrp7Pe9QC4MGyLcriYcc6+D5F/0YxVfo2jzFN9kHc/QFASC0cjm+aiJ/DyppEDnx9BoB9fRNfpq9RRwH66Wtj1Iix1lsxVikmuliQRA3WqPloNJ4cx93jYI0r/Kq5IwCg5bf9AI1E6YVczuVuiDc3oHDmAAB8AqYJf87VEDizOdvmo5ZbGaGb6Dq/ann8ChOWcQkJ9iujGD3Hm5hv0E9MELYUYHuy6VUfltoqbtwIjs1w4IFEWM0BSjkvqFdLmsUrowQ7vv5M7g+USTcRRvc/GP1vLPqXdZnIbtnMV4St9Lwhzy2Avc6Pf4hNsjJKVdWRCnED1ieiy1S0CiCa/yFQQVnlumY0lmDDdxoEtKnnWbQy2gtsjHng7OxJuIBcmj2YTs6RoWjMGwDbANJ2/H0Jr9rr/BybnFumzl0ErLLCPXDpGkAPdz5R6358za2/PwHuwt7/t9HMa+M/puZR2YGE0P/N2CVYAlvRIUMIuKu3EqyBSuDKOrX8ldw9izjPSFV1IttyRyu+AKucZNU7MDuvB4xznVxWEdAPkSJkwMWGQLl2ACW/Lp9uoqtNH9Ya9Q6szysXoJlKngFAcLkLI0E7WDtc3JkAiLs+7vAob6Ooa2KZOSTgmdAMFtKaYb3YawQy33hD4qrTnhC2FduQdFNzEgANzQPAtrBfeA74x3BvyKevxwfcidpHiebOCALft6qEapJUYnxSHRCkrLp+B4hMdUcTg8sq2NagPoOXDvtsIGtciQtGmw1MnPPqrHFTNjDVGrjjhlZt43Ci6ald10qI0ECizsPA2ZL1Hn3GEmVEJayyOWDw8npsL9KGs+wigmEUYWCNzwQoGQBlCz4joGyJCSi3A0rThVp4lJmyyw1W9Fr7dY1dftMegjJlg2v8JfbwIrs8DQ8xx8DwBNEnHr0fOUa1mZ2oAgXuWONfWHZtJnRtBl1L87sBwSBqoXeoXhuhu03WizZ7G8swFWiMHeGgB+5Wh0ILIJhsYIz08bukpaCOqL+G2VwwGDWeBgpmKIyLR2TYcuvzcza2Kll8x2Q+A5zuL0jWpb/DfYUl8utXAykakHGpAN+TjSECIMsuAPatAmGlxzcaqI3AlC5rNN4W6GTJ36kdILP1vHqCLZ6pRvBIZC34QlSSGxBdAX45CcCMn0kz4Qxw72GbNiNUuw6gL+q7bj0IJHsZjTe9KAjuYzAX4A69cLP9/DdsDJAQTDWK+cZWyF6YBPCTxBT9aZ1wxqIWd82Sl7ai67NovdjNRSWVAd7Xd0Rcom5YFVClW0GV8L9IM+ZO6GP5qKgVnhEPFN+i6mxytEEivc/FFfRIm5H0QNNFYmIsmaaN37c3tiK2iqeYWq4icLGmjJOHebPFSiabZKqIIzTzpD5+0maZxW39Ddtp2lGEJdGgSgL72FrH+dRGliM2uk6PnOEK9Am80uHomeqyfxnGqvn/XVK6/BSAzcvy5HoC9Q3r8x9HoCD54SXPHI4W5+fg9lS9d3wf4/09EfqJx+c8a7wB/iK5AVXP/Atnm9AR5Vtwr4FYV7FP8Ad9512Sb8GE438uI+Z15y2bsekbjQ8QBIkoA8SRTGH/XCTWxa3xWwWAxBXCd8Q9RC7gn5OnA9FpWCB8wHYPD5JqhI/xFKgJCFGfYMI771Up2GCywCSbwLqYGdQ3yVd4z+5hSYgigdcn4svH28YeXAgGCODaaDSOj8jWBS4PH2I7/TBuvM1BYJIENGOonNhbPcT41u9oJeChOdQdrcqVuPPcxcSexLqVm7Jo6g7gUSHQgP06LDabIsboYbFfbijk5fOx54YufLnaXWW/ntuFtFa78wl3a8gK8+GTS9zFxVplSAu462i9IPYEfibMEXkSHVu/gK3Zr2uJ2oQ6DbX9QcXVjJcipQPCEXkD9QabRiqHrUSGSqINcEkgfwJ+LCAuJPIVwAZnkQJVFU3jUgOF85KrBBd1rlxWgzSF63PwrRYZ6JIc/BAEG0cMfhZ5I06ULtdoD5F5ucrEgSvs+XPtchGRH6dM77itHXAa5wl3K9wqyJf5f1KCGDMaUQEBhqCGzpICxwA2SHrqI1m5bKAtQgmZC+OWXDEwcePMzMye6EoKXkn6M0+OwogreWp2+MnkU0OHe7qJh+pmT/+ML9t+8RrHoXFe7BdHYn1/ovX9iaBN4NEOD+BxZvIZJEWRcA0d5FHXKWvi5WgCPUVX1/hr505h6BiJ66ObP+xTdYIMQJq/E9SmoLIa8hlzG3g0K6ONb/2wRpZbG0EQPbRQ0i4HCinRE/WIZ+pCPYAyAZI3OQvYhSUyXyAQgOIW0C12v38JdADQxL+dMiuAdITNDNHl0TME6kRSQJ4EeYPAJgC8STGFygNUGQuaMU+CZhGyZJJjZbUEazRNEGo0PggdLLBPvpm4l1gYOwZ0v+XSJ4D6xHj+LFBfoiT2kl2FVCzxInQS35OMrYB+BjRnZZQZ1R2jngGbtInJ2wGstftJQDcHcRfpbstO7LA7S5VNFo/z6QyeJvOePoRS7oPh6aGP2dNGJSIXs4CYlGRY8AqxpTHtPKwHtjw1oPEJyXhGARy0IznIJ1UreEAVCX6h5I5mBdsNIj5Rh4lpXBhh8+qEoz6E1JOTiv3ZBn7gRq2CZS+0LLXz8IxqlndhQtsUvMk85Fvwspb+RdwCFJ0vYaWWTmTuSq74CmiMgKOirM4N3+JiA0Am4lu47nXU6Sd8O3OXjlPJQkjI/HQraV8q0pRMt9zEIVMmHT4c3URwnUgvG28SVWX+crVF2JGaJ0vaBCOIENVGVgVTJ05uq5OMBNR6CAwHmS5OS8unj8dkoGPEoVQDAbsLJYFf7KiAKm0KDqYCkooJCIwrDlbm8dGXVrVblQI7cfJsK+rym6YPuSKLS5xwib25yC5Psw84gRXyvnp4ll3O4Dpwd0LpTf4YVIQ0RgVSewh5jDRmg+a/wGDQUgRU/ULerXAvJPl7ZBCyHRFHjBmg1Piw8xVKjVOYE6gqOCcF3J0DikEJzJjqZIrTqlnBqJvOrQvzAnDRiCEdaHj4lz53I8oBXC65DlNYA6NQxcv4ivEPvQuQWEwi4Adkhl0BDuueCZJZjQ8zkUGxt6qcCSOz4lExExz7mIY5hmGeb8M8n/jrOy2NnSMNo9n31KCHPOepFOE2jlfK341mnWTwmqdnfiO5IPUH09e3PxMB/kYfbbewRuxWytn/wInl7EMRhNnfWGhNOPVghPJd9fQFxMKRNBXrQP5ZN9BQ5h+J/KpHGtImUNvENsRvUEwD1JBPwUVS4woPLC5VjoQocDzvj/MHn0Ct3yapyLjpwZlivNw1AGHy8SChWFJTg+kVOo5X5AZivUFnyInnM68C7jRqsD7z1+UzN75q88s32oU6IQIGqpC2KNSAIYPFb9weu/p00g76XmBP8iXad+wOEBRYFdxTyYnmwLAQ+1N8oubNEBR5TXGSVG7hZx0gCDHcdO0DExHkdECi6fxaDaASiL6cP7KtLDe4qTWYsVBrCKrqoUvH+VqyPbEZm2w8QArBZVEPjXnVQKgCF8IwGjQRpafZB7OOis4UunESADIyAZlIzhPRg86sHyIxopTve5CLVeE1UKRh7LGTsoQoajnqL3RAs2i6EOe6NFCdj8iX4iNUB3mh+zP7BA03NKDGtz0UKgK+XaVCpZuj7OEppTiay1Pia/KUpMJVo8J9eEojvgVPKa3A7UHt0cVMg5c/EjNNvmWe1nw26B1mwRHV8/csKJnnI/CU7CMoSuAptYam6OzmKSVjghQmayO2JEGUnDxnwrgXDVJqUu0rsmFZZGwBVxlMGbu/K/CjWPbVjqxAX6mipAXzRAt+gNkgf/joZmN7mI3tUhCBP5SI824Y0W2BZ6Hf5wKb7jNArngTSOZQQ3+QTAeZlhhYXgw39xznD+oRzWGVG5LzBw7Alp6SuuavemelpBiNgnuxStIrxfqQyQFO2ubuDIwQRdOC1JKkQAeDrWbWFlSLdvhlycP0kFwUBNOQkOCQK+QLI9WPoixgF7uYfULhWdkMPkKMFE+VNjdamGTgGqNJCRwI2f1mFSAwWFisgCmbTtoBsaWBtepYrQR5vTYrIG3+6DJb1YyWdluuOrr1CvcMOB7rtbY0RXXyAUQTHeNV43vONFNkZ6iakurXF8r/QLzJ9nGHUTQSFZMQAKGMrASEB9KtZaVBx8iXy/cKqHB51rjYj/QJYh/RFwoaKPk0K2liCkndC02CAKNRz12+c2kpQVhnpKAhYTt6Z6D66duZBKPu7owMEtYLVGfISj3ELFHIwrvfnDsMCEXscpADL7H6IRSFAUgYWuGuopTl8kOPMzkLA7ir5U6drkgkvzcgSxNCyLNJx24sqiBxAPulCWgmRCbcM802ftOcCh3VgPZM8xKzEh4aky0XokSraWTKgcxHIPMHxjDg5h3UiAAhgf7lh+ONef2CcWo5+WTggnExBsQL+wMrsGWRo+1MijRjY32+ZRHwFM0dq90D/AzTsn+Mbe8eLewgDVpIuDQ1Wkx4AxUBJxWIJAO1IMsBK4O4GVQPBHcKLJ5ZQ1g0XUHLzIExQi9nc/9nhPBWu32fDjd7P8WlqtHcEJjJARgHx7IBI+9Q75w0iT0yIOUSHgyiZuDVoIiS6kLKeUznoKa4NTTZGs6GSWrq2RBJzTQnj/bzYoY5wG3j/Onzh8aMUvt8+z2QNQGG7DMRCX5TYY8OYh25t4HY1YBMBT7f9ynKpvkuFbPuqNyuvSqHEfYvt//TKrd7b0+5FX73p4CgMUENycNjqhtTySLoA34uxxpBy1af5CqPY9aqF46nu+LWgBSm1lAxlTC4NgdtXoid0IEK0A45G/Dj+A530SW4AhGlz8tYQ5NWcZskimZk62RkLqopKqHqMaLQdeSiHAF7R7APtlYj9oXxvGnWkwD8tIVQ8DPgn3Aykg9Az/5XvKZ/SUjZDQ4Nj7IGoHsl5Cm8fSrAApukyhe2EfQiwgti1O0DfAG4s2mjfjR8AgTa0GfHGwjOjth127BdH5b+b7U7yIWp7sxqO2kdXOMPBL3i9lGNmvjeQBRzTZ5UZM3lP2vk+JKWIylFbcouaVUAcBB0ZFqSch3WpPyhRv4AuBIs5iRWmlsWpaghTQrT0JAwfzaoeYSbwhCnDzJTLU9ftKN12gTo/Ap/sNpaOuFvabWy1kR6+fi0bqBybbbAR7iJJFua+bPc3mq7tTRbOpFcPj7TXGo8XDGEbWiH87wHPDyVJ0YwBbbwoKAbhaSKch8Zz0YyJ46KGiNxVJnrj9nETeFrfNFCb/D/c8ezJsHIoNxlrfRSiTUPN1ANtwDM51Q8GDwvx2qopUogq9gU4AuorZxB103XMzgxk6WPG5YKajmWUQhDBoKhPM2x24GMAwy0kheDSpJUXji+k93c2Wxx2lFPE+SXVlGOfVgqj2WXo55WtqyNmaxm4Vm2DBrn1rKbs2Wb9CO5Yrw9cXj0ecMwvoRJGir0AHH6XlpMuaD3VmV0oDJ9aQrds+3tSvp7hjzwy5Z5Dltp6iYuU4F5YkMdBAyzfwAyAcEQN21FZ4cpPNmKkhHn0IwItbBlqvNWNKwQIGq6CXDJt6F8zYBE76w7hJECVtRCL6xUxeLDYFCw+EX1AVxQm7YOhQWxShVDMxwRVGNWl6HLyQnyq0XvKgFvkwEgyfD5g4CTsNIHYUiRaqvZMruYjBahVoIIewxypR4P87Ow1OCVwkJzQo1atJq40xpPTcSbsqaoRzNrtVFqTmcEuWEFAdPT6aXACQRPtrl5oKvNsA5U47MvKbGF9du8SyabC9ClCh7Dr6i7S6Nll9Kgw9TUciM3s6UmnwaGcIH1ClsPjGmrPTGTUvEC7QX0bdS2Od1PTByuXSYFeTZEqOwMhHvqYGMSmJXaAhKyUwiKsyP9JZztI6JipFCBiAHtzV0S0dFRW2VqDLVqBewQS/O3Nia/kksRzOPFqkwCVDbQ2geM2wultPFVdkwkt6SnQojCtJJMnoXvgAX5aBdnGp3fstiuMzDsZDWgdhpeBsVgGEYtdsvWxeqH+sWJ4Gqxf1vAfVQJpyXzjnWR5lg6ZCowyxWSXAvUC2DpWRgjbOii9YfXmZM4X7Mjk026dG1B4yfieitYCcHMHvAGTfJju/kEfc8PgGlocjD7CdPjYeZoTZoBp0n42j1o8EW0SLuSem7rBODCEp88CQdTgz+YJDViuJvk28dtxNvxfglGCkqGHbJUbKrkMJPzg02J0G9qvn5YvtgYlDOwhkmp9M4SVlJHJeFL6Xib9aKSpW3gnOJVsbv2f9K4npSLTXCHygLKufROx6XJwCd++JPi31E3/F+K+xQM7mp3t36esNp9WTcQTPbp5vjV7l7dAAr2WpEVoOxr/C7+CDsa9U5KLMPDyXSna2ZSaOLJckEb9ob+bh9NPwBhQcgGq7o9WPdmsT5s8TZeTwRaxhXmjsUB3FAT9Jy9oIRm4+zUEpQWHRuU2Bivs+NQqU1Ezaa5qAgjS4KeHRdT2BrBPkSTC4omDY0IbNtZc0oMWFflzTtATlgf/gcdWA5YFbpuHWf1wIWU9SxUPdVM13a2dEoL2IUe2Z0stN1TplaUUdvd/ASbbbEcrqdloT1ufZQ9LrSnazs7bQpf9KJjdHaF356gI91Nh+KVQJjCsFtTHWxuTRO+2B8u1D3QdWygdMDVpl0E4sEKvwvqD5YDgqtLJUkkVb0w+EzBEIRWG1nGNcuWEB8JSpLJ9L0U3SFvpGdp8fI3jwu45oHS+/Hdyugt43Tukk4E0Idu4tmbxwliLCDkefAz1JqZ36X0fjRWgfxnVDp8vlBJ7oSgynU0yevAZ0AEhOLwHiIIMe3a6F6SUkKRaKptXPM9gPTDN9J37eA9y0FmCRBRQvKwzW8BVkad+iwtKkNPVvjZZGqN3/MpdkZDAqEgvJb1LchovqBGdzLQwRFWierGDYCBdEfC/lgqBiFbPJlJPh7Oik+T7CRQZHsLQUpv5+8gjYY3nA50J7AXEOjsBuwDblpr/KyNf220FTdDeXR2DMkSk0rP1sCnpmujt6sch3iPOBcpFkxGlGgJlItLSv8pCJ0CBoASBJrCna8hdz5cgzsfCS2dXYMdkmrasRo6uRIyOktgMVdG+3ALbbyAde8YSptUDcDAw7mlq0MJfGLhfwqvxMKd8TF2oCKXxqJw2Re0W/ZFoD+3LwTJTjXmFykB517qQxvviKlvnirUykCq4jcwtwQO+kIFbZX0RHBVMlecG0pLL1nNCpzfIWKdTjGKG3DDJG5nn0Ttthl5pZMUL4IXpXoa7H7na2nsOh8TU6KCRuOuGE5LYoflryQN/jZ+Uii+Kf2B4FKfCoJqzOURtN49LDH7DRIB1VZhzmYFpNyoDxNYMKpBFAMbM4dxD+gvSn8Ork5zdjuEAV63VyhY4WZHZTLdHjdeLPNOMJ7LqGOuyOw8xFQp+AuneGmw2DzVM5hnc/SR3lfucaDaolzUSZohCX4YpU5S3mEfNkuJGYNMORosJvQ4Dq6W3XYdKknN/U08iBkD2SD6AKerjUl7IoZsYQ8xCaDac9365RkXXFlCKfNdMhVrp6x2qBSq9JPoVBGcn6LGOcF3MNibzqBnDXzANmZ017mO7np5zfwNNAMYH1UfYezwu/thFY468mPaY07PwT+rNBgBsQYLktB3x7GtgIMu55xucCpgqQ8IsDJZuFEb9OCoDr/K+mhVY4WKpugFrKPVCs3+NkfFNzHgXnV5bSQjEoxn27BgcuN3cNnmLghjxHu5I2GQt+tWuxpkhQscdrcCOIJSbJejt0dHsacSVOUDH9Pdoo8ebbdnEQymqwy7usbvDt5+YNzLmeS25sDF1WGDQWcUlGMQN0oOYQI7tGQTqInijwETRUuxvloQNKC8293aSEZXaD/njEw+1oUiD8NzwUPE8K2ctIRvqTsxfAutLBW02jAB3YKjCPPOG2CGoGVK/7e2KlgAVNbjyS6kGy0U1aeOlqXr8oOXVQO4Tv7slLIDNLID2zX/UMiv+EXd3I3jgb0IMEwkYzMhu6y+5ypYOEzQXOh7LDEKbKXCp08JLi5Yp462A2VsibfJXAgpjfuq8ea6GzEN/IHq+lbFTB1bYyx2MB/X8NNRs7ybwASFMXARMAzcmJrHEwPWJLZTnwh0xJ/bACJUtekL7BNYsqAe6NYKUTkwaIqCdmsRdUEnZItuyo6fglpxUXbCzdkJm7KFU6iA2j6QpSDWVLKFkDUo5h6PUUCK2Zkdn7lN7eYJwayKrm5HV7M60WWFrNssviYEbic6rnW6axEQEBitu1RsLITHvc/qTfhTCGMPSV9FL5QaOz4o/gh2ANg2Ri8joGaLqA2GUl1vTswWARxrxIkLs0XtTufNMFHJTrTe0JPGekP4ulg6DCFY0muwKC5bKJ8gIp9t2KZJdsIdxDAGMfUFsfzutS+PM1f40aDYS1kCg1lA2oz/KXsPapt68HfQAK9vDWg8IwwfGMpGSg4R/j/xs/EMihQjUsRkKQbAHw1jDfloNBvUoxETJfhokCgcbv28kIJTF9UAXhgQRgcIAUKJt4K2oJIfgIxNqwMNn7B6drRVYbqMyVTB/RVcK/n+CjS+d3PqME6H+z005O2HloFahX3wRKaafUBqdtk6fBAN6a6AP6ZbICZdoLtFXLrgnsA2YbbutLlPkSvgvOQmDvxv3ZDdhfK7Xh2pWyzA/oAzwpChv9/rg6cdhAkKuxy0zWvgbWBNMK7fTQF6whTIdYGQgh1BQO8qPProCqvvtktYuBuaXHbC1ByAwrs93rhqjuBAlVzlnyLSuF0lz0MmCN5lxcYPFlpCGhecvgrBYEt3KfwkeaBpW/5dWGNKNmH3d5yasefdzdi86NGAHsJbbVOb46B/k2gInZXNaaYgp8C2ZwGc2o1b4cnbrsttO32l+caJjj4FvswApl34kCCwPdCHW4MPtyBRLNxwoZTjMKAkUf+5cdBpfLMgG+Z24Q6RBYLm9OaQcZzieIZYaYdoLcBmohmRipmFGPZCjgiAwWFWbs4qm/AF3XNR56i24HGh5p6PfoOxYFBWZsfRmoGvL8xGmw4jZ784erwa4ash/kQPn5GNNIfFaZPX4iDRLwy6EAE0upEwulGBj/ogVjSMC2U4oGHNEpACJpJNDDeHxNxdmGEhxZwRt+JhCRD4+mJSaUb1CAzo0M+GhjsNQw53dBNBo9BMgKjQgUczjJhPtNUa5WQU3WnV4NKGyajdnNU24UcFOGlihjOU3DIxtJnyCX5eOQ64w8tNTfSF7M0IAttB4oGI21n1cvi+YR826PtYmcoG8UgqW/D+Wf0yefoP8FYK6vo068wG4MwElxBADbsDTr0ROkQADxwuVKXYYlm9DSgHhdiU1dqoXzb3YKqIGl9FIH8ZSlA1f14gYS6Fdi08aII/L/dJVun15wXHKX9eyUTck50SHX/eTpnSnzewTJBX4E1P9qGqVRVmFTEDs9PxtUzM0VTOG2LGMmiMMGkSf6T+xm7D2MH8+jawz1Y4Ev7YhBHzuZX6psevxfgO8POhLfH8ZVs9Li1JP5eWqMubRV3o8mYJLpJypTVfrzCYI3qkmN8XC9JHWiwsPWcLXzGTd49Q1tQtjcVEK0sXK8wmzpcxGIbxn4y/+c4iN2Dc0r798AwhuyQxbIC4QHyzrLs2+YT2kWxAiLvKCRlp43eVbQWeJhuRv0IFtmKU0lRJBZyA/5atuiortXRmwWmvTspPgsdaSXi77cqATdiV+TlZiUARarIrk3ODVTir0yhMXyzKM7zAUGVNDoo+g+cexGPskWp6mZmdGJwm9Fajxq6W13kBAz8SVBYqxO+/HYhm+LlT4iTrBykcszLwWTQVIDsO+tUaRISQWEJKD4P52PrWIC3t/Al1C6pheCPekOCx2/IIpiEGI+TuZwdYYVZbr41jjA9+SUazCSnYSH6WTNp01IjT6e+B7wP7qH6F2B9R+l3PA09YtTHt/iqC62Wf7cO0FBQbNAZl5OYhTSQL7kLBwEpRVYAxY5Dinggfo6y9biABH771rYa8DQboBL8gw6UONg+XCGyegmAhDwdxXIqHQuyE4olP4T1LlzkjB6IKAzTZAsQr+favIHwKNoL0leI+NcJZslC03wPLAsFfRh+p0GcQBPJfkCK3Skdv7JumgYW2wxir4aFWJg/IZ8HYDYlvFr8cggTYM7IdUm5CM5RkYqRbIA4I6RcTBmdoeLZ3zyF7xes26BUXIGh2g1ra8zW0RNav7AObNEF0QLZRaLcYcEBAhpPGlqSZhpHuRlFtgKeAHUJWAujXMNxtlRY0kqY7BX0oxRN00mQTREThy9C/0iKNOT5ALvE4uJxYnHMKREnuEArp59Hrrgp9EJeYzVCncUifrfEHMftAcNQTln2K06dYJx9Nf0amgEB6+0Pl1z4oduldNzLFySLLbmLwUJAWHuVkAKv0NC6bLo2d8ydj8JcxGcfoT/dkhP4UkwGWHq/BdNk8pAugtSWbDl0euVxjj0HT1WX06cu8whAm7p/4a7XTqACD98lvVxiyg8E0gIcoD+zZj4430isM1UtbZ/49pe8k97Bh/gFuc7wyzD8x4y4Thljh917Bv3uu2IRMBxQtbT5srxYYRAtmYyDJhtuVZpi6JkwWSXmxM9i41KrYINikVFeRVhhVaklaBXrWlTpV4jMisY7coMgHXShScj4pZ6b/Ks6fNCMgE1swuYTUdmIZhT+DZ09ADCQAbJzESEI0nMOHJLsgioSsGJ4gr0nnSUCoRRhI/hBCU7HVu+cITqVROz0VOEEIjusE8/Qu8onAybO8ouvEaFaiBRgFCtMv1DLKGiAbALWF6UQnpdAJ0hCZvhE2EGq2ssSOZOq20TWxm6tDsDunHrgoDDqrGpOmQlghFJqln2ufQkCiXBd9L7IhZPwBKjKh/dslhSY4eu7au8llSOs4AD8Dc4FKMTdI0WGIM39oEByDouSlyzyd17XRA8TN+P4ArnIj5BXztC/83ht+7wm/d+P6yNDc/FJwnDzIijRdtm/DctyR1YBxOJWE2fTJgdpTc5w0B4x2YhGhMyipN6YW0X7iPYwFCXM1Jn2WgroNhG4FfmerMK8DMZYcjyNeBJ0ZppODzYSAJjg4GOkOi3YGvOJ5WyOYgonnPcw2vAcE4NOz4y0BYihpcIMPr41eK6GeOw3LM3IHfswAddwQKGvgnyDbCq8SHYwIoOYDIK4CHxRgk+gVtyVrluNdiaWlOQAqgeD9xxC8Ld2EJVco3H0SzqWpWws5AlVUHmaSDIVlh0BC4h8o5BWdZuy31I9zgtQ4l93haQwHUliL2YrpjN6j2m98UlYmeepaUptOKAM4dFsxy25j8gji+4hbJO4owI/dh1432EQYtcuPzbcFclQIJYB7HuOZJQpOP1v8AQZ5bhgABs4C5rYtKRelFU8j6QgMUtGSwoq26Absf/p4fiG/9I95T2uZBQchBYfyDlBeBc//W6WFB+7krXpWf75FeLt8FxXmKTRHy6P3eYAtJm6Xl5cy5ny3Z7KbUgGrIEwK4VCqhNhG+24P4oy7gjXFujrpLuBNjS0SdPGKw9lboUi6xVBuyGuiiEt6I0udLB3BymgWPKEU4mwBUYAEhH5K/xBHKjV2ECKpAucUoeiZ8XZ/dmwRfiuj9yIn1ZtCI7sp1uO6DWocub+TXiJKBDRkdfRWmQ75sr8SejvH1qWADkaM7lkIX0rLb3qcrt6xcUZr7JKlaV+FC/hryMmACKKYiWiQqqIapacjZwWTGC1dnJ4eNcqERlHjVqY2cdhKckGRKXP9RkHLeRcq3gbWI0gzrdo4FKaWGqBVR1IoKrLgcDW1kUD6zHGsriUwwNMigUHMBAZxvwQG+LhIYBD3S2BA27YSGPidW1qIq0JMrajzwCtb9S0QJNtUWd7BnE/Ib4CsBchpoC2GtWSug1Yl5HUAPP52KxnGPrUkDSZ+0goG8mkZEWQTw0VePaRmzIOg7y1dV4iKgF/9Fpr+uhIkoBM7X3OTSPREfHND/aQiyl436w2Mrv6KO9ZrC9ShRypCN0C4unpNHKlwnOS5kMzuh21RoeEaRxViHXk7oYRyOCbjWEYPBq4GgxEXa9VkviqrwRfkdXS9Iy5RlhE0aBV6q7BTl6xBin4tvWoYVvszDxm+DN9BIJjluNnKRDrFRgqmRotZUlqTY9pnFLNUgjq+P7Z9Bnin2z6DbW/2GcP0yirh05MlzVNzW7wuDOlmi6HFVrhVNjqL6wfVTPST9UBfQOpJEzFNu0PmhQY4A/WVaZjaaVhAWElQXXCNhwulPiJbu43GCr+CqDncMQPLQUSGb2lrg7kGS1nkhiusZQriM6u9DLeY2zkar858suM9qEMz2Qd1yIzZO5NwjCssXUmIR/oi8pdi1WPG4x6qad1RFh6A0GzLG0hsg/heegOBSJs3EH7TGwhhJ5C4kQSLaICxR5hoqALNuxF2TiqTLDERID6GDgY6wmbdYHdltB20VLm6FJZpVMZybqF/xmArc076NC09UxtCGwm1qdS59kkiQ2Ml3cgxwV6JWNaJ7DVrHMzKSkYG8YXfsrkh+B3xFkztPmR+Ad8hxfdcIEzy3aQGNKUUU6cy+yssI3NfnzKkagnNOF1l4AYI/gHmTQgTnMQkb6yNhmwAB4GOOKBDtJdrXQ8iihTBvBBhQKVWRz/lB8kKDET6AtpeH+S3IDoqawO3/ZCewdEfqpntcheS3ZqfQIi0LAMsAWmcc0pFAL7USCCSYl1MtN+JmYILzoA4VWXhOY/+59hlYwwRkxnceBsBP3Drc5Clivwa4UXeaGU8ImliJ7lTiCdXXJfiMotQxe4UUYov7MoShToZrxkiFC1FU3f4YT3/FmMuQjDmsVosIkG7WgQJOEZz3bGfY0hVcSczVMHdSjkTj9YgWrg1NGiZt0JqLcAE81j1ptNiR5CghTUg3VX/rFoO6VzmpdUKKa4skn/OCHJglNssII0jAbOikWxTXo/P0cfX8nrcSRU94CUrE04RBLgTobhf4fdBCUslYZz+KnYkIrROllGY9nx9JIPPWgYQWRQXubxxJnvS3cmKSlcgHNM4Uu+d37dMnFf6LOyh2RNxjy2nHz88FT8OwsWRP97FcOdtNf4AuKJRAvA4smUQrWeWjGoHs9cI2Jm9hppnOQHK0kBDapCZ5K8hGZOCAI3M2DdFyBeBlyYaDdP87XsjnQrbojlzwIzb+UEnl77OHIpBEgpKxWPyblW6sjmEvSlh0LTi7BPjSZC1QCng5LzcaItEqQLkvRDyHpo4QCrTwOXK8UvJ5sqsDE0PlZ4KmXaLTZqmMMUotl6Pr+CVor7T2ZlXpuoiUjHvMdqI4M3HwGm2F13e0wrbGI4Xd49sUTky4ISt8FqUhwO+sFh0sEthdKSw80Ym/qN7VBAUG9nQZQ0mccjAYVBrTSqKr8l77gWbSPkrKtuRio7RkG2NDUuBVa534oXmzWOf1gDiYUCoW7AwfygxGiCyV2awfpVLxu5TObfL2ojsmJIGNf6j4qrtQVnDSsnUlJuwN1INFZyLQPcaEmGHmuaFtTbCPpb1VqyDoiTRVxgcqabB/88Yp+aH673Q3CBGTfqDR75MMcgLYW4QWUxjsUwzsANhhskFIZWBSLbLGtzOSGVLcyF37YKOi0rrOFkkng0Octj8ZamTnDhYY1RIMFJWb86qmxj1PgjuCZk66JCvfByD7Yk90fQtWX2zmQqnmASSzHNW//2JRc8ljekYFTHGYQSqoNKBdqtm0i4U6F1NUPv1nOtaIOmYF/arRdbCJPSaWX2grkJuycnWCFT2UuBVaZhEal3zFoeXChV7R54A7IIjTYC4tzl9DVPyP9xjycxceXj0xDI0U07Cw56uIk9Fo+NuBpWqXc+Z4hpMVG/BBblJSb7QcRAOQJCc2S1RhPQbhGhMgbJrwD7eXbeV8CF+aG4h+TtWfp3ERrl8GDxDwRiuE/J/LBNcSCvD+6Ab7XYTpZMON5r5h7JNeq0Eq07gp01hbMZ1uZVKJS6m3KxQPd/BjzNkmYNjrNwhOins0Lk7xQdbnmzKP0qDlkXE1T3aDxjGr7ZcRdr46H6flNT4qDsldflDKalbWGxYloNgQmdjIEdSBBMg+lSXhIaPXGeXzEGEBPwJ2JoC0qzRfwlUnri9KoFRMx7kBPB/ot20uvfIFFgTbPJOji2944YodS5B1YKcyCQWlkcYQbDSwkidIg4wNKco/tvkgEHuRBclEVMWsAnkqmFiZyWc0IUoS+mG4DlGpTtLslWsnALmKcRE+ReRrZzMy96QkwDZMqtlmlYsfuNckynyhvhdhfI62Gjzg1+Q0zcqHXgmIBK9u2G5O/TsCl/AYR3FmWJWzpAa1l/GOSzEFUZMSKMIbzflTpKvNmaEhljoPSmj0D5N6RsJlhmYW6cTkJFXZV0Usw0hEerzhDuZheVEIy2mCoPehcJDlkhctDnI3SoMns4K28Cgmu0eGFdIw6LqpXtYJmJa0vdOT5jxki0ztWfjGmWromsASbY8GGh1lXhGi7AUExay5xj5wNyyUqpa9huommWjhsOSJWzEMDYJFcr9PTd9wzeKbDf5Acv/VGpLzaU/ODQczUPDbKJJSKRC3IZdv9op7xUzn3RyXSlNU1fmk052pZDwimwyoJSZT4q0SgaIyq6EtEqW+YTKMUomyKnF7EpXUPBA3pMi6RNuDkhLPeXiNjORmiNKC3CqjJvCRl0J5owyBzW0wquoiMuhuaCkWoa9wgERrAQNebWuIFhSDWdTHDBcyDT3UuRfQaK5joMIGyPGtcYMv4bkKkLZIcOmZWEDA8o8dsxcJF33s7N4I8OAQZ2C2ptR5HJ6Aj2/5DrFvMcbG5trdO+J849tfoopA9/4uaAVvD9cAY6W8HzVdQVDaQnCofw7Mz5w0dl66PgQWsLDfiOm6YHoxfKE/0HNCruiMOD6gejasqRSkFl16GGnOiXZfiDaAA8NVFi+IVJLrKGtnwtNvOMN1blt6O21AHx0g+noO40doV7uisqRuoG6NtC7TCV6a5RWrm+NXK9qmJKPf+1Mm8k9m59ifT6847tJ2enJotN4zU5zZH16fZRuaK/37QZzLNSONDC0pxrnNFgM6igNEv32b9CcJzXumbu+dmYY7h/96D4/f5H4AQfMaekz4CN0rxjsUbpXZGmf3z06dQ4caT7YH1U5p0PFhByhQ8VkHKVDNL727xB19YOTjQt4akOvJ5rluC280OiXZj5oSkzV7eYV0lPJYNpoPDBANEJ94J7jTR1Qcj9GnWeYqhPXPRIhcFAI8ROZon6nc+BVN9tS/ghsy5aFpLSmp6UJZyFvtiwEnnrYE+lQCtyK9thOqnbWRm/l71qZw/IFXffXADS2hc97jiv5k4ViXZaHEzjwOitfs+sWEcFMXYxtoJ8gYKwwMq0KmbtRarmmDfgO9zDvh3HnswuDHYxsxu0LqeSTln12oZkacLt9IVOTMqJjXmZSJgOiMQ2VhJyfKrFrEUvIhtSnyKwU5buRbacoQ9UPvVxJL3fDyZmp27By5eSaB6yCS/InTsLQEjg5DSx6ElWrYWSdFZ0/sg+rBRva7nBvY9sz14YVerpXNqz+o9tLbWqfMnAX7zM6+KWUo4NPSs/o+E6GOUuMNn948Fx5FMN7UE3Y8OCK0zW8Q8qjPr+rtOIfaXgPkQHtU2YGDg7zh7cFBtRieDPmid7ZGUzgRdUvLUH9hrdVDotHH9xtasAGty3cY3C0XLL0PK22y7cjPtAGF8SDYnBUwfc1+uBrSQ0cXFFGNkv4NhSD2yUHCG4t8lQBrfADWVQZ7ZHvQa4dl36AvIyKA+n03aPBcRhfwjFVwUsDkj9DWitoLqP826irsjwaXS338T3Hk1HbM+obhby39YSQzCyIpnLeN/8qsN4UFXG2ERvFoUe8IFUWLwxBV0904QLj6Bdov+WBRnSOYD6OCVYKHqyU7wNaowJ0D7QwfI9ESMjJIowsDFsp1rQrI2KFCdw8TofTQW6q9YQi+bRBjOn6ZJLhmU1wIJerfwAX+MjoOssrCnDV+2BpZLfqxtLlj4Clt1KKAV6GJvYP5UdegmSxoVDBkSjAMeuGwrGAcvygvoy9RM0YUPpfqHm2u2b8YM30GQJpYK3PV+znY622AYc1TjnV6dx88HDBXHfNjhKZ79HOe4hmXYirexCfJTGA0sIfUE6kh6HpaKnooGjl+3SEC8qeHrk3rVGZ3gRFDMzrrz+oUn9wjMkq9QcUQkF5R6g/GMlGqevyeTMELtN736T5+xBixnn9WWAGHtQVOBPXCUTHHwjP7wvXL4f3+0id4Xm2l1fQhoU8mAZ1cZ72AzVkEuuZ8hxilbJcQkeg6VLHQC7cul9oiJwq5GyW0528EPvUIg3PMSeKIrTSHii4o3uiEpsoAR0VBbtFEUOlgGKNo6OTf6ywpyGYsQWUU4mxQfeqALmuqNP//nHxDcZlCiSNi7bVTvY8tNtNo+UYbiRZynpF+FqleP4L9u4Aqupf9Bg7BA61Rywq5HK0orDNHqGoMMjRij4EZUjBcB6pkuxYlYAJCJgFf5dPpm8sU+IbUyHmdIP5lEFVXrp5ibb+j2/VMduq4WyF7hZff0I4pCBcH1YPwA7hyhYPhR49GK4PhPcHWDtatFby/cfzMCLUobMITqDNUi2azfIDOB4UFJz6Wju2Iqgq098qCKqlIwdzQseE4K/V4yTW49siPxY5vcz3ShFH0+V30eMiti3uuIj9CV7QRSzz3dIHVOFi2MF3HOjSM+/rHLfRX8tsu+YXUzBbjtEQVhZShR5p8x1Tt9yLGrp1y/BdCHbDwtuy8K3jhEuxLOxArmHOAlhtfNENO/eGgy3uDtcP6wpciis1xbvCcx5ZwCtM+noPE4O0xZxr060DT4VzLPbKUUCwE/R1QWPdvZKcie5FY6gXOSrbyMZi0Qu6enWrWOTqw9iGOC1hbfSH7MU+rfBlZZYH6S47WR7ikOUhZpaH8ni7TpYHaYg9jNzxDaw1z5R8NcnPuXD8ugY6ez08/HqORwp6eOZy13jOYDy/DujjYWZ2VJ9yAdwWzjWyU5PYEM496zqwiflwo/xePH+iKb1Z06rJetR4KfJ7wKvQ43A7rtu3o8n82o0tp+OGcDqkDrAY1TPpQC5ggqjRjTpkM0f8aHoRcvEox336cIwIaGUCoBOigsgUwEYPH3PWZY56O87pkliOvojGj+CGpflfN7nzFoTShfQiwZfU72wlOMsBn8GfcOeWzdQVZckt1FqiM2aEowq28TZv2cmp/EMIDgO3ePQPT+2CcBrO8Yp5UhM153ZCYUj4YJ6DgE968cjJkGPXUVA4TgruNYRw+E3JPA6luBYRvF04+Em/GV7F/N/8UCYFKky1P5mJEn2UCTnDQWI4ForedGZWpvFrzvlRCUoy8Zk+/O90v+RCmvslPRWhWtP5UfBVoqcw3QgtCQc14RoSOgHnr3nnR3k7PyowuxqsVFAYRpFHsaHxGOgmkzSQ86SRkagBeXLEPDmYXbo8cc8QRoDcMrxTlJAp3yRaMUBQFu26AQbCJxCPN2lhJshKK/J4niJNmgPYbU0Iib6vO/9VnTzzSn3Wi5yHZOgeAtElj1yzI0up+rf8gjCo0CrS2ZwJRcLgEUIAQQowhCeTbi93V9Fzbrl7oSWtukZOmDxIYCir8wvAAKBnMg2pwmmpC6nYJDIg7ZJyLEgcQTMblGuHwdQKai5DzyXM0pmlLEmCUCSGsDBjt37ExZESOHJaGUq0Hmt38TARWMh2pkgrOA8w0MDSH+gJ15rhGHy0oMiJxeO9zEeyO8UiIqYTSkehBjPRhrIWE9dTluASHPtD2zoiR1QRlJienwvSrYYN9ECJiDmkdFzv3og3NMxbvxGvYJQ+nPOCQMJsQYjkDdWuQD6x48oB8nTd7h7CZs9KzhtHsXmdNd8fLmGK0CusuZxN7AACgLpcuPod2JXIh7JIq6+TuoJx6c+6vdrMuNU/rf9jPyWsDi8yKjeGcO3XOM7whZRiZJJbXKngKflZnAct6p1DkuxwA7r+66clN+g4TGHmze2K+ekUW2XxTY8OYuY2j9zMsrLd74sTy3CUYXlgmdnqOxb7IeCCkC+dm/OM9SOjOP296x/iS3TgDCix5Yf/4eN6zt8yIy9l0XEeP1roqWe+TidT8r80URoeT8el+kI9NG//GPV0ziAjzhTTOm6SPuuAVyoN4J88ruccLH2IRUdzoM+0burfdHEIDI4hyjyDP4YqMgAzt56iXpQLqWpJWVYpKBm4cYAmYZ59NPisYb+YwAi3+MCF0XCf6JAVzj/85ojrId8rYggEqLvFgQmkC0DGahw3PDWxCs49E5956/u/fy/+H8JpSFjLp4PZ7GkcFj8uXy1/3LmNYcaypG9S6olsAKVtBOYsQHUYD6GUuec1J6VPkin1wXHefCL4JNppleGY2eKQWS5odh0om0zwPI2IRt1/Xmpn+MBCi/Xj+sjyUqyPvqPV9/ASM/viO60PX3F99A1s8zxi57aTlPif32hpzFoSvkGmTxqK34pv4O7Jb7JwAA4WmQhFo8LRJ494HPegwPieMzF4DC4wT3oaV1FJdTupjo4sghwh1ZHSI/QpoYPO+qY60jlVphvrik00o3Rx0Ip5jcnJjPEh8iuQJz0MyPKMkyaFnAqlmDLdVWv4xiJ2A7rJMkNQC+oEWpfhB6afo6ArQ0xH8exxELxGG++UGM6AE5oG5teBfx2nUo0Dl7PiEF4Lhe6QOd0PT0OXipi3NpIWkbbSl6LIufYLTaiCqDg9/XJvdU9qkXyrM6nibyDt0QJh3vU/LmMq6OvQydimNBjwoRV7UTipBkTa5aSqfBilcoW8i0XaIfSAeRwURmpOqtjbFrPASPKLES4C+hiysAVvVWIN5nkySZBrMIRIMgvpPx/uKxVpEzBdgWAc6bCcoNSwc58E9vn7kBpM5AIuo5dyv/c6wkbpBTo9LkqR9I1hFiG9k9EArGNdmZ6J2XWIDVZgHrEjXeMZNv2Or+nbvw45S/PXIuNpv2OC5x+8ic48uuq7Twn+wXElqf5J1Q2Hk0a9xVIgJIDcNwNWCFJd6R7DpuN61gEK5DjNPAsPVotAaVXHCQ9YP3omd6X8kbrCfOTwP80wcMMmJgT+5qVGOwMP+UCWZsWIy1H/ODjql3CEcAMmKFDo6HyXOWvFIk8UjHEIwhHeSlCDGATlEaMYQ+jNIaWAAQv2DLqoXIxQMtkI2EdlMZz3tfWBgyb9eQaO5mbqVksprkAGJc+yLiLfGGaKjrFCEExi0aCrq7QHsHYIKSGKVi6vUoMzbXbISU8fWNzJUbElboMICF6WesLfCwwvLSiy8D9H9Mpmge5Vdh7OsQN1DKLpDWrhXuZfZ8fiE8ugWwW+sByKcKQJQTpYgK4AnUPmoYhoMG8bQtYlaEF0/UCYUGhBEiYXQCiEnkMLoitcSxVfBC0II0boLKzniD/QFceGqjziD/Sb5xXoKE89fSEZ5zWQgXCIATKbM1amBibx5Yo2ARxDg6f4mRW4EvLfwlS9gUkFWuG+VXXPtctFViuwi+0oXc6yDq6y/gXD2jK7nMzAYm4uvYN9Tc0TpzFEhptajYtH/QseFoKGX5c4GPK6pUahyCJ5iU5pD1FGonXESpIZFEfm0pNhN+ySK+k/H+KKpbHqkqJoy7OcfoJfRTDhBHgFTjJpXnGoCYX7TquW90MuVRKuXPqr8vXD4+nrIQyX8g0SIQSU2CNbCV3TzFRq4QLDHFI8WIICSRr9YkYe8xHspbBAN0whP8gIduqjThbGEcY4rV5xKFmCqx0bb+c+Cifq3McbgwRRHvQSxlsmdu4aLjbaYxxu0DVKMjCFSxAM/jqB74oO7S9Peu4I7ybdIlDUGGaU1m2pthQ+1tLS6UlWMNFQqqqYeSUcSmBskhFnSzArXkdMQiREI9SgO+RcVBotOMPzSH/84P+X8UFxdOWVOsvfUoVOExUBR+k4bztuaGCKjn5zE8qGI6qLM9+6D+UPh0xrOUpQEK3j4mPV7AiqTvRQoHXknKG3woriWGqtrEVA0fmlc6D1WH4/7YxB5y9iKtDpbseOukI6/KO04yD4duoXXQ1HAe/miQKl4Iv6Az8yr/6ukzGP2Ay60Gmlw7Kk+b+a1oCtvGm+Rr4wIJQ+3n1tjsdWnVMTz8hI08RT9qOl9pfh661zTg2wzaF7YpTnojJ9XG1i9DfG70DzUtBRdgt6+i4n747X9i9XHV/o0N815I+frlpU6tbHKayrOJS8E3GmeF4L7yYSDoobBVKNZ4Od9GI4Jh5zaLmkLJhqnJKEPFAYXLrYNJOD6SUM9zHszUxjg1D25sDUhX81Qp/yQfyHbuoDPfcXsO7Bc8chzcI3BwjvfMspjUASw/tpA6dsKNeIUvwsLjLkMGqVkW6tKjLv1hC0rwRh/EERa3E1ZG61My6ozWSqrvKMC41scRtV9yROW1xkrTNtoKLneBAMG4JyS3F2CBBCihU8V64opMKhimu3uCl06zRGDKFjUi0i66XOAMHvlZPIQru4uYS+w/nB0yah6Tp5AmzE4uzkTa1TslNwf+V469T0Ypw/gmpw+sRC5N3n7xOZZPN4pG8MvxlTfAinDjEvP3+fBK3+OCrgVkEt0LQtyZbwrKmy2uYpaPWETFALHMtkOfRGjJCTn9sleze98qLsxK43Y3zzzsxejXODoIkgPnItmEQmOxV5XTj4/eAJkaQGu+BkJhDqDiNmPhhG7TL5DE/6UPIZxq+TIqD8NvCNjO6q2plvoFPiFfUauki4L97KW+iE9w/y7JttTHkz7+ybOjjVQF707QGYTYJT1rxv4ZvR9S1O6oLQsl0pceAlZalyotfhyoDhzWp7BUZhSYvAiNo41WNQGWRwqfIAgZ4xP8Q0L8WYFx1hzFDnaLxM7hReIafa/yfjfQgRSvxEIy3HW452CaBqU3OJAHiqdXK2GGkYABjF+T0XIVUaLVjWierTW3UlfBdQywwcMhmFx3tPVUpCM2I1uKuUQGgJhSF4RZ5aAsVBwYcm6UHe4tEhaoAGe8aLvEDYXdZaOW5U9NCvUFWgGen6duZX+S26UH6rnD3LiYkoZtteFSqihLdN53rpIS1aiAKlegfcDw6rlPqR+PCkjGG0eIMTfpkM2JKvgw2ae3JDwizd9jVGqK8hxhZfzzueoV+VvR/Nr2beMQ9cyseRRrw9cYMhyh2ytlRrBR+PhNLdHF+NjB1kCaTlMM2MneBFzn5uaGxIX8gE7fPz1hMhhzSIhS7YxIMgU1vdTPmtHBOWuarIt1hmagOaNQGROa70RAmjA+er9BG9nG+Rr7LIEQ/iTBVTkCPj9PFzGFxkcSjOwjcuNqTIDFK35WYIzLc0dvL0mXBXAA5G7oC6bZxwjTwXTP5Gjt3kYohDTLilVCudnlD50J1UJ5wqx03SpVkLajMmg2d+gCDZWhIAsmc9gghljjKWfq48wqz4pTwSBI/tuFE+AKRTgKJ1pYketzscr2H6Y7EPyIxi4S2YIwCS5XSD7g4a4CfyDh6jGQyAy8N9intQKt3TMGjKefCHdZ6Fy/TvNuwgAFjQuQh25jagUyFRPPgEhH3zOVzCN2yARMDTXahB4m6WKlCH/tCQi5/wm7B+Ie0XgBBMq/YE7HobdCgwGKAD24Nkqa9WQVoAr2ujkUGR6qlVUkXKdkUNYnpdIT+w25bosyIVdePefv4offjSHt+UY3O8wVPEGN+S6f1vcULp5XbVTHBCMaa38NUIzhvdXikdblcu991Rjb9khnd+NwuHlMfq7fPrlvPL+ObDlXgYMM+5zPc01+fr4OFgRxeYmlDGvpe0hplPlTgBWfKoxIfWcByKNtrjpUPD9ycTd9kZazCIEJiheCGmEhIMCW75YZYNbGBSano/yAtZOXPtNRJQkswoT2wTRPJsJlXn3t2FE8JoMh9cG32oyRyOxE+gD+uZwJMW9vPHacsmIoalHSHrbAkbAj+KvI01HT8GMZj4cWPeYO5Xwjj8Ec8dRzVgd0j7m0REzIB67riyxMNEz/2Pjsjno54NtqrP0IYgMsb2bMgbZ5gShaaBR8ZoGuQJUk4DJxL5mCwNcPds+A0M9O43G1Q9cjZCRsNjzAi9+4jlkUZQPjyWts7mAQcLyUGdLvz95gA7n3MAD5x5c8C0lvPmILY5IBLBwJUxE2U4akv1Y2PexfPglOO2p+eznZ6/t1xL9Zdd5OFE/bqIfYwuwuwWOghJpLubNIPM6yZwqS0VF4YTLe4AUxB4H2yA9xPpF+Gk1OOFSC2gbPaI+4yhrWVGex5PFg6b4krJmEq3JHZ6yUtbcKGBF0bIJJaUT54lDSINfdzFcAGSVsrk+5CAS7WxI693repLtP5dNVZfxGBZw8UYqSUqom8I9bHxueMYpumVycJJka5cVpqJzeb8opTHPJ9qNZ/ozZaQ2UsnT0E9pnifjFpRy7yCTqzXdiRkgVakL6Mx2je2+Lg+nc8ot08C9iFzLyIHUZgnWuBhiCOUcfT8oAwja8BhyJkqS16EIExNUfIS+kLhe+SjUEvAvsAsNBqcj7AocQsOo4aFzQ5SKfkTwztK2YZhtQbQUjhNiG41qptOV6bS4JchMJqt6VgNcbYbimN4ipJmL7MSwHpEy8z00VD0MxOtGnUQSJp2IBzrJus6F6jIgqBuYUNaX9nto3SMEd7cvQRYVcXZKM7Zt96aJTtLNmB1lIf8GY33IMyjrWz8lvxe/vbBPFjoHUPOSkudLwYaKKpQTdJkGwxJytZXHEIEzQ/3iZ0s6qEvnOY8T2XJNGKMF9AAjeNbpnQERXrjJkI2dZJCQPjfElIHq4hpYBvfi11iB2Eg4OQWnlCiiOdkwrcVkC1OtLC0SoVu7iJUnELpAfUDjU81dRXWrZBcogER3s5/CO4iLc/O0UbFxktXU5qSqA7NKhwIgppv4eKjbXa2hS5Ytk+O7lDpyXATqfFECqcFgn1WYRYGaDPNcg8uot1CHDhsABwDj0zgMBGKj7j4rlPODK0Up5y54pQz83YtQrpp0FKemOJ4s67MFXL9xNlmnZz8drbZb+NgEaUG6spvWpwrYnHitl942nmoH3cKZrWTzIrD1NCWss+4djhLrMiBgUeNlytNZHCqQJ8XEMPABcwcKIqoePLhCo6HB4SlZyii4o0P1zv6tTAJHDljc7Xu+F5E+TuwZiE0XozmlxxU8wnZTCSZoma+QNM6pSwMWnSWajfZ2nQMIOK6QFyUh+68jdwL5220k1Y4I+XhfkZhLXUAT9TAluikDkD8urkzlIe6gUtlIv2QEpXrFhyFrCbL1WrHRMBg3r8mc+rrrkliTyWl6TlJKU1xgDTDYtOGJL+gYnQ9a5tXH98J9u0dJEflT5hqTyHVC47mpQkAvjcD2K/wRmOG5zo8caYuZVNMfwW/VsjAsndsNXtzcFywE6oKTUqPDUuJDwP8KEO8bJVmuBhCwhiCQ9MOU7JzdJjkyMBICbyY4AgpbYZvzoZx1AhM/tCkEK2bh4WcQgR1TMg/xtMTlbiGFAd+OPgNNW2QqCj04i3Ai7mJkF3AN5nBkl2zOvh5mX+BfgI0FWm36rxzQ6bC2dIbOYJygomBqt1CnbkhxoCz7XxBHqLACda8AlGg6e4kCp3z50WdtMEjFGfOYEyZcmhykpQLL20NXSavlCFL5TLWOScDXdhKARfnpWyJPRPxxb9P4cqsk9BGpS+QpoKElaaLCNOhPCF2sgpcnenOrdNmQD8wT7Rg8CWsL2Tg8fkqyaNKJEfTCaox24aHBQVFJV1kELjT98OZ6gnp84lckNsXmu1CipOndMernUJIt+87oKWPHALs2S2HdKJagoTWOFj1lVKYhK9zJ3g87LEjyX5HjRJHniSGPXUSeu5FZmQ6PzCpGCfsKJaUY4Sfz7WkQPM+RaOdRb1BqJSo1rGGMPjZLE260GdQliZJhvD4KxPb0KStd0hsk+FYyzEJhUygbzHTK3CdE89isW44xIumear0j2R3OvbAOGNmd2KsKc8+Rop0sl6m9DlS/NwxJ6tUSEmt1JksvinDQCxKkOtEERvhx2aA6p+kVKI41rPHO2LeeT9dDm0aUk8+2TEeYGXRNydD+6xbCGL0/FJO2D6uX8z2zICqnnq2y5lutm96T6RsVkA6Mlv25KXdxVPrSC0Q4xsSHnVCJO8NEen/BWBhkN//Y+9coO06y3K91tr3vXKZKaXkUmBl09JUqC303tKWmSEVpUig5SLqOT1jOBCbom1hMEBy2aVJ2Er1hLZgPFZH1B5Sj41GD0hx9OgGikZAjFohQNEgRcuxHiMGiNDAed73++Zcc++9dnqzA4bnFLLXXHP985///f/+7/K+ViCIw6ipQPiRR57PF8pp8fHM4v+Vjpf9sKrtN98+S/FwLmkYRlN5QXgyKW5vXyN8MAMZKwJrYaxV5Q+RoHePEGtVYU7Nj7Xa2Yi1uqWOtZoTYfUjUXrQoELtl1Hpy3GnKpe+jLX9Vy7ojZrF1TKDvYt5PZ35ui17HPMwUmKd6hTbI7Q6oUyHi8tb3S/3oaakcMaTtK2IkCASthNtP3Y73ZHn/E/RMtcvWzreIpp7kv/aI6Njk9rNl1xTXLbEfnBcXb1EnMw6fnTO9C7AcFLB5BYZt9fl7WHfFpDbnNvqnCWKEIjb3zsnE8m+AzLRYXZAJhJrFqYGHi+rg9vh2PXLhodbnbYin5d29FqEqCEyLF7nVQ22Av1kP+VZjrTaMB2ZFOh7PmvoHenirRZHUP1vOver78814p3OVfbWMMBpiDhF5V9lr0UvMxBDp8uKZEc/dpaYkhyXzXuTI3UlHqtxHQ/5LB9p9ZRgieMRy3Cn+NR4So7F87rdKxCiq5HVLg98oVVMxeiVCGmJFF+X68NVGccv6Rhaxar0XUaYESQoN9ws3TeTmd9iAuUIz6qrUdeNBBeAPLY8yN2kJfGt5FIlz7xaWQLj4glCLiZFVpElHUWu2u9Ul+4zvBDe2PkBfRxrv0y+o63im209U5zS/U8R+GWOypiXEmA8/Z9r4c6OH8lULydB24ba8AxhPmLVUBhXN/Do49niZ9s1BH23+47hNqitW8tdDlKT7ERQXPkWIT/FpwgzY31QXV5qk0TrMmbem16q6hVLUcGUDx8BU8qetBpK5CWTmgYP3bs18OBRSyhaqywi4IiJiwAcGAuoPBxIR+m9ko4rFimGiIZAFeI1Jf7X+GZ/xYTDHtNPQtDy3FeQlo6wdsFNNYZPJsG/HMjzSb2JKyXF0AIYUAqFQ7f4TObcgIxxyJ5vLlE5IzpQsgKmUsEwZyRZFV3VDBKrzlaLBYkRH9b+ianHHyLGrAfJJEPEXK0IEZMFxPj50Q3WbhhMb06IWDtCxFTjrd/fvVGbTWBTl8MRDde+oRzChzT0QSFAalJKbWAPcT6s0rPbOTEOOtfKbKIHFIVglmgOk4Es7gN3ELCG/aaTlgKW9I3LWYC6Nw63yvv/rlW+89nFZHmEi288s2TcFRPl9Bdb5ftO5sv0VpqxAE2dG3ubN27mxm/pRoutgO936PtJJUEi01vAadKtfdz6dd0iybeHuHEPN/7gpBIPT/57Cze//e0xbu/n9u/qNsOZr/fx9Y61C1Id4vYv63akeoiv71pbBpvAgmCRYrw8SoIZJcC7jK/bHmiVe55WDhfw/XL5wVPKcV1+plV+eG1RlAe5GC7fv7ZAHftZ1ozyk7p8iMvh8vO6vPtzrWJ5ed/n2NfL259TtMuHffkFXd5xP81c/oEuP8Flp/zyaVwe4ZLxsY7L2z+vfPbp8l4uR8o/0+VDvrvjuVze9je6e4cuI9//eXqd7y26jHy/qsvI9690Gfl+83vqfD+jy3vIDHcyXT7A5UT5Hl3e/LcY28p/1Yvfx+VY+XHe1j0yVvnpT+exxfIYgphQWmQv5ZSVxmF5v2n0BwhhZ2AU4eFUB/XDB73MYWqz61eED474AAMwl9BNq/BBI81X4YOBKJOaBvbMh8Wb6/hBvhweEiDius5RE6+s6xwZ0volkqhAS+YIYUfzYfyrpU9HS6towijIUjkuOhop1iDWkoe0u8vFOD8xzLoRsK4q0tZWda2Lu4co24MJbfIg2rNCwWr1KcaljmjEpJqX3yyHciNqV2inAW6jaUq1CT+EqzQZ2rV8jBN+KDnBqkGf70IPISO5lAK4eEkpAFuXlAKoYObEqGslSu5io1Ww7cXJsZmX97VASRKgLS/tZjRh3olwQopIOKF+VDihuQesB1lZl4U+4ES+e8gKDTu571ObVAdLk2vIaEJP2m4er2D7rNr7gfy8P9v7YH7/RH7CpVydDIl/xmPpeP0kv80DulCQ32IdNq4Av74p0kq33lDomEXEEP0lhUf6KUbrq4kfZevniHXrIwWUBzL4ybRWwScv3wV/er8Qm4iMk1AaeOAPnFUOrEGcmdWnnOClnrbThbpkv+6anQKgM7JkxHLWDuUMqpD36nUHFJWjED4d17rvGxKCRMWTYMaTiM+IwBiDBCOC6YONzPUMHgrRWTmiIRztpUIWJ4HijNFX9YY2T41cqR2rN/TDkkHn5kOSy97RG7qpJ7o1O85XfAnYKwT8PN9dPkBK5/nJx/LkoshPXswA+NKnn7y8/mW02+kFyyQg5btO4Aiz1e+r4wDEP+Cc8PCvwwDkRO6bhAFItYTT/aPw6X8shaS5pIsQtfX5Q9eRDCFJAQpZeo6NLv2M2ytKv0NhyAxYKnCbes2KZJTY2WkKp1sn3wMjmM7rvq2N7pMTi9SXDDqgtSF7YUQm44jENOHXgkse/TMKRLnMtldicu+NX7kmfCzGb8LFKx7s9R9k6RJBxhCP3kTWYjPqjbxSK0c8uF4Lv1C+13SBtnXgV4J+i/pZciE6Uh/Nkpi5NXAGIFS5Vg7mVDteEKESankfFDwmM6jCHSBtvfuh6gBa1E0pbYOb2ZGLw2hDyq8/K4cIJ+LKKAKYO3zRY1tFRM54VUMqQgkPnFdjFCo0nKze/6VUGpyVUGqhJVgbnrpGlOgrOhLn2fur4GBk6Q/ij0YsbPmxiFWqN5UKt9jbi9AUaoeduA6HnbgOhx1t3hTtCxxNVTSF4NVwK+q/FTq+1P1fF/NDpzULAgRwHeM7haaBkCp5kUR8sUTiPzw1wlbDYDj0IicJH1xqKmANhzR62ZfKqXiXD5jqrU75EJHC0vrwLvmlZ8RxFYs6t2w/mmV7TaRXmHiWTXGpVdm8ir/nzPIDp/p5h9I+UmnjHPuB+In1kRZcF6PN1y/mupfXF3DtYylVU40C9vgPO+3RSmWkqDezheiQz6YnBIOUBkIGCkAPu2r3Ri0D2dDBtlOchtGjN3Z5+vWI1s4qQdnC0iEzsRn0lEg86sC13HgycA16BCMpp6ZpIFChWXdqJzXmjyFfhqXKCladlkL29PI6OFN4VrLuRdSeRCgzVNjNQcer69X6qZHWSS73zgoCGwCUOeU0C1OgAnUqTOw0E8Q+JP7rZOEeLpjOxdtYnLzG0bW74EYvx3RkmhfjlIw9ow4gH/9hXQ8XrxZAsYkNqdHoS4CsqWNg/RLnH3xfxaXaKetwTNqvSTbj+Apt7MRXxNJTxVcogBIvvBdr8h7l/NiP4qg4cuZkwc0FWfQDQYpym5z/6qjNfmDqwigPFqtBUR4ryw+g2clYlRtzEdiXkohn17uAUHeb2IoPpZ1u3iI8n0aAcECz2OZHG9H32Uad4tWxjNydVINKB8eGlNTFtbYeSagPVvA6H2VRvC2oY+bhM4Tixy3CDJM2NVmLFHHD6MwaN2JRNcDgJXrN+US1hzdmVB4dcqv841MzKheHSwcjf178C4L1FVyNQ1MdOGAeKXT/SWkwQgnZCKtK2k/kPM0TafKKlzqA2GbO0xehhOP8Im6K43HCIfI0lfg8sQ+uyOOTwsHK1TQTECl5N0pxR0rOWpr7rGyhIc1VFazJ/2wIaBLN2tHHHGjh0Z0OFH6CIHAEEhsCmkYIOzPQWDYEqERj9TP2RhDXaaAAxYrhNSzDxCTG8KDNrxFC6Hcnf0zw0GWcoyk3K+cN473L1USfxfcFD5mjxwfXSKHwdVVIigvJoKrYyQvfl97SBlUZzhtRhQpUnjdVjioLAmDtDFcHwDbL0exlNe/csNfBhp3oX7VsnZqiuG/3uW/fPVytj5q/cmmUMskR/jFqx4rTbK33mDujBcOc2HwotShSFNUZMdAwNMoMpmg8DQ+hXUaMTm98czBMG1pG9GrjNDfee4VVoMoyadOsQuqNBqsU3q3aw9R3gXagp6P9Gmt/MEUYuECk1DaOyzqlzXs02oJtID36AizFBP+iMW7mUsc+hqLN1A/RHaatrLujCVvQ7w6HF/V7QwV5pDnncjWeOR1MafcLPnvJ8EE34sOtOz4j+OOKIIh+cfgHuse1evnjnCAUPEs6US1ivnlKfGjh8Rro58J5UVIh5zlHddzpoOO/ld9nbC3vH21PLHTxZtwvEbBa0G94wkgjK5n0YcVLp1N2YFjxeW3x/rAvTBGfsFJzE+26NngmRqSgjRXBoVh0e9Kmt7cVtbpBBFDEnV+LLxfRU8zD9hskco/gRq+p3N4ohzz84FwESRWKVvFC6/oKpopNj+YYKPbTWoa46k3iuF4VTw6RUbyfFs+uhZRGJdIhPVzMXXy56VIYFyULroalblFq7bEqstb8f4ciR2ltVskM9ALWJ2VgnbiprRNWzB5A4laJgqP2RvAOBIFF2yS2QY8nmCmV7cmxm5wchoqgngyXvJOvKW74f8rlHw7ixXz+D6S0HibSGAlB529ugH1tCSeeL3d7zUvefMu+8qCdzcUqJN0AejIPXk2dH1Ju7VBjLFyzMth/vuZ7UkYpU1dCfZ1nlWFDuE8nNktmERHktVXXzGv+IroXpRrswCvS2Gxvgebv9pO9EhnsBZbPtl0Zyzp3d14pP2scdq+U2k6pHIJDdJlIzlKIP/SXwnqzV+SIiM/DQNz9/KgZlZOE0CxEalTmkhn+chDqIVZsxY0W+P2YIEgerLsohDUCA9ipd/+VmPO9ndb2cBZtarCQ1DxpzD3eE8I8vPCTz1y+sNdKINDjc+LJDVmY1J8u37V3Fc8QFM5tV8buQpOFiTt/12uazczqfeAVCWKJei6MkqobWrm6u9G+2X+VXVNOqo24efB8+jA1C8pGXruuVGkO2L96ISjPQSSHbKpA5TGhm0MqHtChEcn0kD6lXRWvyhFM0nIRdtMFEZ8EdPSC3qgj5SyKBVN4ynVObZ5KpBnrQIixy+9HqZK+H9Yn3x/kc7D60hmpoeRPIpp6Q0HaR14BxR3xSCWBVLvYG1Qe2uHFRuKxQhMcekWzCaD8zyZ4QANz1I4LMU544GQ3Am/cRu8Z9SN78wglkEyDzyEVe1jfKIGY+I/qWi5InhDVKLjZz8VdjQhNjo3N4TI19AYtgPGb+qpB5eR+EbzLXoXG7ZUiOW4FVpx86nrdrfg5RtfbtzKPx6PJmnh/2zbyQOGsYEyjoQTAOly8QuD/Umu6ovS2mthjMj41JDOIx/pAFiF/d8W8PBj36cpQUMun1uNXQlpUPRaPnA98ESesKs4uz2Sqtt+sVwxxG3dCzIUhImmVKi8qebzm8O5+tA3YffttBo2YGmhPkgfNwPt4EQ28j0pp4H3cDuwTnP72JkFjZT3Gr9r1WsWxw1SMC07R/D2Lr/xfp+Nj/9I+tsFrDO6JZBEbyvCxp9P8x57e3rbhu6saD8ytxgNt/u9qfOmRqnFh2M/FcI/P4aFPgSvzqZws5fDl0uWW059mnf+0ceCI+z/W6lAmZvK5AXU68TJ0VdM8t1PPKYlYrJ3BT2wUK/vOz7au6T/17omhJVsn3oZvL8PqHO2v7PBaJsXYliC0oYOipkt1vOiNXnvNMeY4PYPk2URssrC1MkicC7n8ShIGoTFiINAlyEOWzfTN1ltVDuqSbcToiXrPmbqjmk6x1r8EtphVW/IraPWWHkM/0XpOq7X7wlhxgx9lecDnSOFZFqE/u8JgcXgVC6hs+IULu3Rq2drlC++uLQbcWzHg3gkD7j1lwL0TB9x7qgQUHccxvsY5fEDxnjrw0UGvGFSUQUUeVLVBTbAsTpbqclp66qS+ky7dcWLvpGMngiGvowehcUy6H6MD//Oxr2jSguLwVHUqVD9zbj+VMDjdXjf39nIC5nS7N/c2IKm+vXLu7RWAOeh2Mff2CWA+6Pb43NtPIYJft8+ae3tZDbSVgzfRf7hBhMGcwUi+uqHlSdOfGyf4Ri9uCIORIMFqxdKC0qY+uvHCuKFNFjAwbmyIGxu4AXQuN66OGwD/0mC6cV3cuE62Wx+dpQxhvw05SQFQHtMIEKUNjXaLYm6tofDH1InmahkdG5+Y7C5Zumz5sXVrl0m4GzTy1y6N8Wfj/9oBq93apTlTFx0FjAHvzYyAunmZnFocFjawxUCV12vl0t6yYz9UNbIY+BQ65iWxOy0ku2FWc2vQ6uNloe1bq0ouUD4f6gA8Ki+JEnOFT+3tKwACV9v9kABCUadsZP0BLMzRjFjTWRdwKeRnrWpaLZ7YmtDDtyAWSGCnFBDFZBjPhR8Uk+U9fenpi4a5vmiH8ODWl5a+CCRFtn1wot1WVRutoEHrYegx1yuqW8b+1CDrLa9umc1Ho4qmzVsaWR69vG7FsaXVsKiHRyYzyaQKTRGLxZMZt1TjmGotXzyZxrcHM02ybPFk14lFzy5SijtwxPYzX2KfNDM9msjDLSuYCockDVqktNbbUxkXrjWM5EVmwcAFLmlF645zoy9nWLrrBvdJ3bRVnxTHr6XiS/BoCA9pV3IYoFA8yLKSnOKEDSHFtgDiYgas1gC+768Rrf869/F6z/ZP7+Onexf81BQC7r2PDO4bLATcd7ApBHxgeUd4R7L/dCuYWMTTIz7/pwQg3AmDPhw09oQ1dN7VjwLhE3RVDiFl6PtJDGY9HSJXGxlJqLyJ97Cqt0om8FXbe6s2r11lIWDSan2Orl15cU9NVElXAyhE0tXbe6s391a91sFYKKN7E7KQ8MBLmMqCW5XjJLdNyJVwFWGJywKnGBzYEIcQh0NBHCcVCzko3dEpH9IpuKlNzkceJBYx1cT1M1a6Y4N+UI1k3Hca4Bq3BptDEKEPlfvBL5KOmPMWOyLOIgQeClobUBhWLe7zXZw8EM6xOHCfRpXzDqR1Bplcp/BzF8BtTdkN9KG3LPGseEpvSUAfO1pJ/gOrUK0L82/qJLfh0xUfwQ8FWE3SWq9FhybcelZKS2MHRUmAzLz2aeivV1bk8iu3gJOU5PJPc1OuxL3EOovhVNasWt9RbGT20crtvZWb17dfpUQOJ6NTowAreyvrBL1VW7as//bYK52Vowl1MjGrn702xZ6nLjOXX2rqE9JDNH4Eq1XtT2+ZvK/ZW/YUdltqS6tS0keQ9Ql1BmSd4TDkgo1p96uIU3LelZo5bt/ZABwdCXQgpm+aWlZhp9DRr4FZBBkZv1qZCHsYl7ZHQXjn6hhZiIFa1UW0dn51XR25Dcl4kM7O/coIPcjF6VeI1+/TIPj4hM7w9ovH6DZjqmrZ5jr36lczZAbOJIAwfiHgWyK1mACDyL4eUXkGgHxBQMNaRQdu4hMUL6JYV2OBiMiC7Bf1fXYVSj9HuLifpL2fGqn0954yXfaaeqqQmAOulDHqsAVKJu2J/bQR1BIdln0VKQFCcs+ImY8hlloG3TNtsXuq3dVrZpkp2VMA5O5XRRs9Bc/fYj1VERHWdXF3aXrqpXVf8Qr3lUvfR52xqr1Kw4vdR8FTp9W0davdVs7v3KxX0WF3Tziizu5hczpITG6yV/d7p7eqt3oTE+npTKH/3ytPeq9oAWZ/cK9I+J7TL/oenbK6t8qdQUvuGpNe82CFxjvHvjghub7R6rttEl6w1TjtpI4ejVa/cyK2GAyr2taW9E6oDsQHuhmAS8Sj8d2BXXJItRZoKyfCwldFSndECqvvWM6kbKJVBmoJAb0yj5p8j6tQAFvoaV+x5NvD0azr5o6I8GevrOHOapJRrMGBGOB9U02Z4GBxe9eoFtchD46OguENgAOGm8K3KcEUHhWMgvacBVaWIllk8CXVcQNZZgk4ZvawBMdMI14LbF8t2y6PalV3GVIn6dccNeVrLK79tHhkRsH6aUWAZlTo81pf9BtZY/FHlAMl4+V+tzEkc/6pfNA8Pu3yYMdjRPs83TMtl4eg9zBfUPHNTsU8DtSMNR9U6c6hGgJ/Xed98A5bcS5wFYRBwVkgGgJfsUbb9DoAq661Ok/X+7gusC34OQk9CRyhHEOKPHyCWJumn1/OPr+cORuX9r84GwjJ+3TlP19aU37q7LJb4FD+fLzc7z9bCZaUSwvE0+KpeEcvU3wLv/3pFJ7vh84uHzy7FLuL/1eg2nYihY4o0a+edpxEKzLRJ085TiIIKZxo9niJoI91op2rBia6+ZzyvnPKO86N2p7YqO27T1Vtn0ptSYMP/7lKcFL5tLq2BHP6+feeSs5Hz1XOqxa8fnUm+u3jJQLQzon+/lnHSXRyJvrlZw9MNH1eOXteefP5UZGnNyryoSlV5BnqtvOoyMHzleCZZa+uyFo30XlRkfvPV85TC14PXYUTuSKLJTolE7kiCxM9cH55xwXl4QuijKc2yvg3z1IZn00ZSUM8xIVKcFq5ri7j6cqZ31zG2QuV8/cseP1zMpHLuFii52Yil3Fhov0XljMXlfddFGU8o1HGt7sdv5cykoZZe7ESnFmeVZfxecqZ31zGOy5Wzs9v5HzXxeXhi8t7XhA5n93I+eha5XwOOZOG8KNLlODc8rw65/OVM78555svUc5iP6tyvu2S8uAl5R2XRs4XNnK+9STlfBE5k6ZdHr5UCS4uX1DnfIly5jfnfORS5Xzpgia7LBO5XRcmevjS8p7Lym2z+k72fPYL8M/PUAE+1KIEJCMqhl9J8+FW+ZFWXYh7tU3o90Mn8IIDJOENHzWn1pxy/HGVzqVdPN2fVOlc4MXT7a/SeSwMSneQe7d9iJgr/rngf9qs3BFX7mOqnBIS/kO9SPRxCOr6tfszv0UJXL07ScNrPrmwON4tndD1WzzhgTqhKzgo4T7uHebfPR/Jgv9Fs+C/e4oK/pcquBIy5O51or/i937B/9qvUQIX/GbS8BosBfPL8+k6YQzQAQlv4979/Lvro1meg83yPOQJ8BmVRwkJqSIZiQjmIoirKs/9fo0SuDzTf+zXfH5hef6mTujyDEo4w739/Nv5J1keAqz65fkVT5tDKo8SsmiSjERfaJV/1y/PF/0aJXB57icNr3lgYXm+VCeMJXbRhH9fJ4xldtGE/1An/OIzFkn4APd27+c+/1z4B5s1/O3TVMMvq4ZKiKjHyCbR/26V/9iv4UN+jRK4hu8jDa/5p4Xl+T91Qtdw8YT/XCd0DQclvId7D/Pv3o9lwQ83C773aSr4v6jgSojMxmwj0Vda5b/2C37Er1ECF/w20vCary4sz9fqhC744gm/Xid0wQcl/PMTKM7t/LCbf0db5b/FD6Plp6fm/vCN/KF7QMBUgMAFz04FAoc4WSPA2S+zgsWJsFIzaPMlYagmwKkx+JR4A61E6Vxp9/k+ApZzrdRQDmbZIQlT0FEdDu8YgYNojsgJo1GRZDE0KoWBo8lxjkA8JH9ibwiLuJiauq9LTLu7gLwKeoqtjuzGVXQe7pRd0pNTHvnayjwfhMKRVPyCfKoqqVi1v4OzG+mus5G9PBgHDB0sgpDJZxVzeCoEnj9HOhn/7mBplJGJBTAR5F/fasspvYPS0zbxrXLqsgeFcTTa5W+qIccuR0AbNo99/dgPuFxz0/+Pdvlbc9JTT6DY45WdcqyiLhSLYflvbeKGzcuBSwJmKJVOsTQVFAOpRqoH5r/oLgVcu1l1PwCdWoH2bpB3Hi1e6XO/AqCrYBReiz10bzxbxZUYFh43MUJ94o2jLRwY2oQ4Gj8+EeQTPF7tpL8jlxuWLLwvOsUr66JU0KC/2rF/c6JmhS1XZ7uKgs8ID1BlBZ4aJ5oRUW2IK0pB8CPSZHJAEcmhIZZwOQqH0+D/SS8uxSr6asvLr7fzcriyJsaSXaDl3Ug2LUang0LsEOt4C6ZGB39bq6KpN4crvLmqPPQVY0siP/GWdLjz2biKhjDVl85iGdVdhXGlC459fQ4EFpKCUA4dEHiSclzZ7X67DSkggVmOfFfrGGqsmiByaUTpCnSpw3lH3E66qXJJpy3N7YT0pJPrt26Xc/T2TekHifufEuFINyjRqwJUuK5NXEct7RqOzkMxcAKNyjA4cok4rAoWznyUThfMlBESJawqpfNVBR/3gz1mJYO8xr9SdeOo+etiRQQGrmZLNcccDkv2j0iGGxvpo13JclfGyFhnosmXQS4Vw0m1RCZwdOJmZiAtbi3GwwoGJTymHScqyli7q6NeT1cu4ycpWzej3quKgnStWhrXC59H1y+c5tCf9ANlVLdwIqQVVIU5ZU54QXkNRpkrSO4ou2izkv+0Kru0+AvL7kXeZY9a2FaZPDUDayEH9cdYC/n6XGv4Pa0LWgB6nT3XFk9d24JdeR0bIt0rvY9VRvI9tV8rFYkFOcD2ClMoB3I6S7FQ1Z1QdIQzlmFDLUI2APl0RoAUTHrTXmfD9cu76JmFidYjMmtSDqBdRzxuVtTqGrEh97zvjW3u8QMuxlvxXsXVF8Ya/TYGAN1WkfAoJIF7o4BMxe7qmeuNJ0MUJrmjwshoaDwSOWoqz97Ils3Gamy94gY8t36PwSw31pcLxJGQTMV8KUu2vfdNgIi4TI6qIAZORMyOQ0zKuz6eI7yaanJ+r6YgMYCsdUK/K7eNo+Li63NFI9YpzpYJJ+FKgoRN7jPYbcQPW8KyBsMrjsJrCww7NXgPNRBeqUmFFYIu56EIWvN6VfwssS4OrQOqp/zmNwCOkQOvFz1B8ilcn66H62xcVlLzPoPU0euCfovRykHlJpOyg3mV93D5rTHb+xQFtCyMc8mmDDkv/EgytME+Wg8wU5Wh8u2IZrnsdOVx4NIvlX5w+XCSiYjt91uGw08201ziPbaxyV/D0YCsu73lDmO5grostyVNNHOSkERF4oKmu25V0AUlpOS/dua8UgqaRtPgKcFjotnF2IpA0ImBylCcQkO6YbhIiJoozwCcTnH5m3n0BLJ2JVlVBTf4FJVEPkciDtd42vbWPRvLv5i4tlzyZvN0a+afPjT7kqs2Up4XS4ogLNd4Gctf42VgZE/xWvtVr5/e/zu7T31tIAHHl2li73yxRe9GlCJtkDaT4MOfPpPfAc9/05ntQ1dcLOuoRrV/2LJ5D80+u+2SnxJ6QyaQbtEF3XbJtUJp2fnJVvNngdrqZ277Z5BDruco0kyiIBUleYAU8Xv1i/xoJsGJwSeE1gPJqB5dbs0FA+zEqvsybJLuO1Fdh223HmDprWgYYNg7ctMxYvQZrRPDDXjp6eKjNRRJcRV0VyN7jM3am9lTD3BPnHy3KLNZqWUHqIYODIx4AsewUdhiwPJ6cJuOjVcQB/U1gUtllZSIES3SQyevasDJ1AN5srdMvies13LMXCrsjqW9FVGZSXtPM60R851Zo2HkMs1zC8Y1KNc5ptNLOUFcJwzIyQr/O+PGQERQawuXTQcNSoK50p9aqMZEScP6f6dgpjK0VL6ICbftCENU61robDvwjlIIcUl2kfQ0xcFUMn/ySmljC9BSsR4y8Oa5Ukch+17RGCacKyFAQRZY56tAJGWsTwlKj5xrmAwMMMryrIoKw263ZPLnYLWqWsCO13xiM3MTAN5APQ8K7tovxsQTjXB3IB3p13swmmQz2KmcX2c7KnEgQESJZalXifX56Nsict1v+Nx1fCpXvtW5yh9AuerzMeRKWxwYrtpCVVZbHBAQ9nOGDg1XbYHty58QRrktDjnydgbhNNpCrFBuiwcDelK/PhThlSo1PFIu9eFhlZpvdamPBkq8Px/PuID5xzkfHVHOfKtzhjjHOevz0Y+LaTGRBoIfVVZbTANtR1vsHKvaAsOjP7E3uS12siURU5ssXyawirbYRUhZtsXtY3Vb7NZj/Lp7TCXmW11ieXaoxPp8rOMCfiHneue4cuVbnav8RpSrPh/buNg3UbWFqqy22DchkfBdDQaOQyNhRMQSJntW8YPJfaPDLKvwYoigHaF3slE1cR3rL4EIStx4YKgmnrSch7SJY7era7AoNcdxs64qyxhKOg4AYjZJShSKKq5kSeVuig0jTd9vq95jhZrmRX2k6YO2Rp7Op0KdAcYMrOl4i5H+ghxHp4ApExDnIlsexBxZNa/CxbQQDzmc+0e4f2gkICQFfldOCz/NvUGEsTQ69Acro1zNuaZo/ps9pFU8BqjDJ2i2vpdm8ct68/S48r7kseTtzIrb+0+/XZEQ8x+Ph/MxRTBc1MKKHNZaec7caRS/+bxatkQb8afPbAkzj5A1nKlLU7xb+QJiUZxfl+HqCCM/UI/V/VmDn05LddYgnJcWaSJ+mNtEbBystm7+GxszQtxOzRnxxv+QMwIMpyc6I4B/8owIEqTHMiOiYWF98AwwOVM1A/p9XI3SNz7OGfCefvf+2nBjwUuvCWdKZlc9ad1rweY71L1AdbnvjuTC91C4NXQe5FM9THCa71cL4335+wGtcrxvv1e7cv8I7bsv+1koY4YEVj8u7Gq7njCkzb0ekp4Qs+R7kStBNEmglMhlxP4jbaMsULEEBnA6rQb1LQOyzxo3FwcoC15eUR3rr9FTvCHeuH9EbxSkzYClR6HoGg79pQekDy/A9ttYdPhd9TiH36/2h9/25n67bO7w+7H/kMPvfgIdIgS/v8goBN9jj0UmQvD7i4xjrzXu7JLuEHwA42K/Re31KEZdLjCKqazb9ucxd0QXL2vsItMr5u8iP/ZEdpF3eqtc4X5ORKr+IGJwNjMKiGNrpgxjHbtmIP+YyeLxbJ+5bapVY7h9bKyBiZ9FefSD7BHJ1uYMslkdWh7tIHtEvrW5g6xPuzZ4kHlfArXQLm+mT/NImhUkHsOMyEvfh8Den9Cn+Xc5T4k2De9e3WGaxN7GWOOp4ww1YBC9WE0NFc9b0KPGrRh6XI1awMhZAXhnrvnMf6k4FAdl/MgdZQhbBvladFlV/LNZ8Z6cXnJMszD5xxw4objsPKcoaNwrMFqsauRyKvHcLaQ/jB4ypLoz1UEoTI/GxsaM4nNV55quwnqVNcIbbp+qoCZFIBAkuV4gfGeqQHJrdNLUIIT6R6548RWtDi+qJpl9+vpD8RO5jT629Y5B2F/vYscFeH/O+eIoIS1NskQvK/1BoiVEB0cHkx9vXovw5rFsHlL2fIf2jrnz2XSIbjHN56RDbMxn0yH6d89nuZHGvK7oEKNRhdi2iIiqUB1Wxf6ZI4gNz2Qtr+C6sX0ENrRtJBuN7yytPrwtGurF9s7G7ihKlIda3bFW+Uvt4iR97srPX9QnP+N1oK/vydvvzs/b8me8KfT11rx9S36+Kz8Bx3IyvEX09b/m7V/I27jJ6OvP5+2b8zbePPr6zrz9c/n5s/kzzkf6OpO335GfO/Jzuz5H5Fulb9v07avtEJRmEaNb5nOi1sYCcqCTI9BZIivDUnLppH0pcFPa5V1nBgICRhPAiK3oTbgAAroN3343XNFhHQQD7ae5mPH+3GGbRGMYyiqca6/nzovGhJZDWco7biQ3u++BMh8myXYBh3F5543BX4d+h9zbxbOK71nSwe3yFOxgxdN8IZB4TFv8aXeLp9kYj0FIcB4WD2mE2y7pfu27qvIQj8yv/aEnp/ZDLNnDrWe1GDJKrda46+LunrFONzzRhXGv5qgwS4IWIWHlzJxb7XAqpTEZg0YB9fPKNLUKdZ6C25SOlXnu71ieATmR0SuRXkR8YVMC5olgxBgWEsUQFBoEjClcFIqK4DPWuggGkNJOkvbyCGZQ8uIyJ4WtqSu8tET8xCTr32xyid8D5o6ALOshtQyMvIy9x8FSQ6TEOs1fYXupmLGgoU60YDGvpo6nEIOhIgK0sJ61MQzdQZeDa1Bx9dTIXWFNq6Agl+EoJK+KTrENeLXwLU88NKRjm9pb62/81F2/dGT/re/9CHCNWx1XrY3eLAKKfgX+p2Z5OFG8HrYhhkfAcZ8VsSB60hctxTEpKfbEUIqdwqSjGApWjCGfNjDaXCbZZBe8lk4ZeRGL/9ANtO6YbJjawx9FEeq3AyTH42DXNEhRZCNEEBGV9NY3qgdt8lEfThH83+vuVfMRJ6zmwyzLFqRyLiFQxLFSS5q1cKSFCUG6LzJbCE9Bw+L6VVXhcYn0jdqa+SSGnMG+vJsN05Oj4YeFkjb6GwT2JR2jimo8DDHjjH37RPpS9qjkjFEVKayr2vjcm+cSjNpGo02CGqbm9Jabpvhbv+3lLA9fNtY7yMLlkOBhaCJ9NFMJrAkRAf0NZb3U+/aJ5iy1NQlxxl/ErsKXJf5ipgn2WX+B4B9l+Y3BKurFkASrZd8yxRyry++dpr/feHp3jW3wnnHFKuO4+hBW7KCj/mXwapwOGk90NT5Km3k13hersRRFoPXEiVEL8S4W4vCcerfiPOYuxAeenIX4gkWbQwJpMLHmvURXorVXkOEecdvEk8N60gw3wj8TFBWfEEqolx0uc3JXjmWRXKNYNDJBVojfSXCccH0ikr5ttSJ/oY1pzhiBPpgpH8eqAxXmhXBd5ACxTb7RtDF2MBLBjZwigWztdt8ZfkSPr6BOvng5zRJYlVMFjNTPBWXFJYFh+JxmKyK3BihZtqI03ecm6q32OJSmZ7TOYWmQpTgr0G+BftXrivtm8uVExRd2W7xu5YpxloafC6oSOVfWXqXlQzg0m/wn9AV98h8LpX3yHx7wqDCQJNRT8TM7r5nmIhc59ZgqVjwEjjEzs1CEpPqX4h1wf4o0CP4cq08qCHRFQMFc4hdF4JgZdu2baecbv3jl9Wy3bUXfusr3+K3eyEGk08+wa3bhJVJsqgosADNL3EpiECRlHJkm+VGj/iFKBOtOpExygUSxGVW7wBblGm99Y2/0erzB+VZRAfcbK1vHrCxRJaNVUwypK29Xq7yIygVnkxtReDayVkZxtM7XLW04Q7XdV9Qg9smKdh2cihbOVDc7L/dQ9Xot9nE7miR2VUkeeBtdIGcjnYxb339R62Lu4r0pfz9LPAwlUxVryDOsLVto1OUIO1k010YujBVJsWcMc4VAK5DJsG+Xuz9V0Qp1Hafd51cTtGooh7nNLFiB+q/prlrkka5W+f0Xdu9LG1OMrRo9vrz/b7nImth7UdQ+iiAfLk9U/U9z/ZVatADMp4vtIxX1VLxhPZfSN4karlsG84fA7DUT3QJMzcvXxKXw9fMSzin8Y4N+wcuOhUzuS2pySs3ieNxLjFpPeNvZUK3uLbntZq1oAdOFBqilP0DP18dz46MJmx/VNvpYVT+Da+u/tsCXs02q6s6psNcqxqcLvmZO5328UlEmNyh+JUEWo0HENNCoZkDFTItxF8KCsf9i6VhZDz2DRMOiqnEnFGyKJFRpSSUBoP199hc6UVi7gY+Z445yPrc/7vimkLMccvYAMhh4T97RQ+VHQaCXPfxLbo6h8oOKoSue0+pOhj805e7+edse6wbYKG+PU7vZbuR8mkxp2o610NtQyfFe7mFvusaruZGtOxvPbLeuubitgE0v/6SpUuhXjWxu9VqRTFgXLFm8LJmy9KtI6sWrIRKUY+2NZefNusH6x0/kpZvWb+ELJ45vk9U1Uta5dT+TiJnIbEGbDJtsB8B3Melm/YRboOvyrmPyFip/m8tjKoBugLGS+RlzATgsTeOKGiiRHqM9xG+Fb+ty7yBuFxwGIcSS7Nuzw7jdqn8gyOscn0ojeUWxE5hIhJBhfS9Y+uscY9X/DWQsiVx7zDDWLv+t6kDl/xKtsLSOUY/7LVo1Vqz+alAytmjmT6GraEB7R1T+cmK9xQMv8i+cP2O22fCtJRKtUGXcJFXGckS1f0Cx8myVBrnr7XVkNZQSyGI+r+6sCNvM+HGWnM223DRHFtbBZ2SexI4SqYXILuECDzfkBG9Ugi8ajmNLmAf+TPM8bpgBKqnry1NM8pMidK5nS4SlWQFH+ml94Mf7wJfUK3I51WV9lqEhqV1uF0belTSreeeQdC3VUOetHVopBxyfcA3UWKEdFs/hTNPPIVgJ49wj0F5+HrLAGqWtUqW0K094vy/I0/gRXN4+SZ8F3OiffAPLh763uqDiiU3AEtZZHHeWFC/J3i5+rq2ee7t67oMjuBlb9qflJkMa6Q29Vg3oPy9fo4V2Q0qPQ1fFKvPWqdEdHAPaM3hJbt0+s02KS43nHSjLezNTnWk1Oq6WEuq52Q43zZvk2s3vQmSu7hCubVDvhh/nKPTO63vkv+013gxEUi2AIjGzVP6JErGEatzbsU3O3ls2Cxarx3uZcLw36LGH+rlSNnz6lOt45Cr+Ghevs4ni9XNFvT9qug+9EK9QAnnweH7r1EjWdyTqC9uutA87IOudX19u1vXFhT3qO17dQe0xv74jj7K+NK0Syc39UdSXXF3fiePX1+APpMN727w0b93T6+B4O4Wooi1WsBP4cBY/btdyisXHeB4IWX9oDEiIrtorB3VdQ7qjAAvKftNmL/zDN02NXbV3s1TW6y/bobrNbLNHMAFXJOWLMaypQa87BUrDRuH2kIiiLnFchPrD8OURWGWvCXzfdYL7/aGhIUIm2psazDW0z4bhTbVNUSb6y96xdqyzBbfj1mbzN7WunBpiJ1dULgo1zSu82fduUnnxosfSvoHf5bPM114LL2Q5P39MkVsVwxQxrxXrGWNiB2lVEQ3H9g6LeegmwDUiGTyMeJHPtoS/KFHzhdfsnQHqPhAWA2yD8ygL08a9tAeoEFPj5ESYW298RgIQgm2EKGTYhRprqDz/GvpDISmBv6qQlG2qgxpTMSsiWDeU2x7vc9fv3SY7QWvD3k1aWCq2wdnWTUxrmBAlpay/dAe/dGa2yegzzZ7KrUt0a4hbZr8BTyXe/nHoQH88HuNlEMpnTNzYTYzQPpPhTRqoQzg3j12zd/05O7b9kTIxpc/Pt+GAshkmMaxth9K4aW9nwnE1Y6tGb+xVe/WLhliOqu0CkvbvCk4a5XeG2PZNxdtpGg/MiFXYLtQ8mma71LvQVHlg8DRf9POr9nJPWNseRj/TGWIBTIpLVDiiaDGGROtnplozQgO5t9di0uwRcSZ0mJBlWiSiO0WiOTXMEhscg6YSHVfUEpcyEyUIckcDWkOPGAnVtPPagCHpjqNeQQVyRfcXO8hckiWfXG34LPqXCKlCG44zlrXhUrukNtxbqkCwg0RRhCL2YYN9UAMKa7kjdCROFl8fmqOlmf331tIcsJbmncMopsz55rDEoBitUEbCdKg4yhC734ikhdRjg7+vAIG0ES5i0eI6vD7tiWp26yQZDY9PPebTskIAfYrfdH1Co862uGUSQREWwAsTuVSSRCLga90OX3Bjv1juIHrFmhSdR0KPos3fVyBmaFpLGSN531e9IJWSosM0U9Z+BKmVhCDTXOkKwGdikHR1jk6lvoJlGIpyXb1AB522YAFVN+PljsAPazF5+GVmZ+yXPtlZBUEu6G7V3dzR5bAl1WzEOd/4baMQNue1pq8YpGpDrnAB10bKFdZV2fznvKcqj+Thxfuk9u3tfsJI0jqiB4N11dEJDZYUsuU3WwrjCaIOp8142ezcdk06G/j88YAbgYoj3E+/fZtVQfzwtX/63Ngbp4j56dxQTt/49m1vuT4+zE4dXLY8pvckl610KRWXrfJVgwWRc6RVmcJru3uarKJ+EdbP4mxHKhRXTHWkpdZoLmY64gQVA1o4nbI2xJFeXitBHPYTQXpDJ+KFzqXdRx/QpdglZNp5cD6qUpLnHEYShhGyT54jv3V2Hj8pdip80wWyNODRo3h+mfuqwVYT5CJHBULECg7nkEuppeWFZpGu2LGLX9C+J1QgCTqc1FVWxoZmNfy4KlQBB3Wqxc5o7ee0m+rKWZFPhlsK4y7UaiGjD4uqgkXksT6iFbwyST5wfndfUiyJgcgojnlUD7J7YXzZrO/QK0NkYX9JAK+K9j4bBLtVxDRy7hsxUJNZnxRRrnMJHImgY5kqaIgu9BmeOPTjsuqbKbNGt0pmna8B0xnHrHrRlomezSmkBj42BIUmiAjC15ej3q2cSotbNPgZLi/uR7E4gsbuEG2o/zTAPQ+TjM28ffRnsshJIV0xzTkImOuVDptNxk64/ZV9wpB603C8OJWELdI8gtBY+nNT6DzfEnyC11lbfLgVXJImyzOXZJNS8L9Pwvg7buCurHcVNut4UtN7aKtT9DFUW3qJ+MgcWekPx+LI38MfGt5ieC33LclYacYOjEo+dXLY9BmKKAVZnxhg+0bXxCDwdU3dtlu04axV+uH0of2jML4QobpZQlbtlKSxElhVjv/PCFft4Xcy+4ywvwLpUHpCNn0gJVGr9l8y2evuqWLvlhD+Bpljd4fCIPW6m5I/U30XtN79sNdgXXxUzeG5GLUjGma0t7SZr8+3jy9fdoJ+vgf7+S6Rc5VyInsx3DRq+Fhexpaj6G1H8vpbvIy2XC5lDZ+CnSc6BeYxvZxOab5satn6b7dvAjt02XoE72UKr3dBZ6u0E420S50WIG6lBeFCWsEs/8ASq1QifBtxiXsnrB/f0VsOizrl7hELo3Lz2h29gnv1iBwW/gDjZxPDaAVWQk8j8w16Q/FEuj0nkLglTeDkecSM1zx6sefRfs0jOYNpHu2i6c6KeXRWOOU97mzWRTbrGtm8YJFcVP1GLpJPyOQCUfzBxmFuzidUlF4UBbXGE8qmiGySs9DZfN9iNSJSvJFLEGF0XqhF6rMIdpXHo4miYQT203MXPWTy/P6m+Lg27r5+sTeKGpoFsjfC59USmfhsFIHYAJfBnMHl+1ez0VICdDw3Ssfz4JDIHbRcHg4W1Sia3vn3UJjyUj37epoyeYTcmmsCknDmM0IRDCrVIFJ14LORHZJkBSSJmIf+ELZDBEt6MUmEEeVb/GTFhqqa/SOirHYn0lIjfSQ36gY1JKHUNTtqmgU7QCSJgvX1TDnhZczNJ5/0ZhQcrNw6o3V1lDZkDJ+VTb1qNryrXdgBFZEmpF3+0feKUrVRcH6izfUh3BSL1SpOksUmkWJk2nzR6UMMDbkYaEPUS6LMTIScNjkfKInPGpKaqLNEwJ+0J6iJZ+klOLtY8snlLA717EEmZ6LwKgobJgLBZiSYQJ1ekrKDgGAQ0QlhH0bc9NNy9AG2ZQRpdzV3gEpF/IW7tfxwZdjV7t9RSPyHP4SBtVNuwYORsPQ4XSO7mwrMKu0KDdO6mr0dhFePM45IGmaSRQzaQ/MA0Y4yw7pRPvhjXcHO6TYqRYF5Vjop/ULQsVyA9kivRcnxUJHNw1SfzZIPZ8mHs+Si8lQF5pR8RCX3hiiAR5vz+rVguc2l1fxjnfIjGEh0IqNHgPRQR4aWuIBWFIkq7VHVApxLHoevCPzxdOWgtn6aAEEzAzORmkseLtHobnOBqCg9K97d8IFy999qBKDA/ShOrchwpVoOEUICopEwDMUZsralxEfgw01m5wyHFMiGnGH0GQS/xiCiFkZ1J3lFiys3GzEbCkGjT2oYzqhxuhH5wFxa3D8cqSg9xd0cFZQQah5VVHLMqAYSiA8Yrk1wA/VrEwkhw2zivWZKSh7lr2rex0qpMLBVetvka9AoC4kT4R8N1Z6UjhlDnicI8fFKYxc4MyOIDWzwUyNqDEthKmtKArCtGSRnoyS1nsAZaoQVAW4ndEK/yRAGKnYkw+VgWJOiK56z/MVzFmHmPsc0zVhUegofg/Djk6Yp8Ha0YlXFVc3rAgcublVilTeOoZKFep1HUd6xBeVFKQmPxmMo79iA8npRxvUKGT85oThSiR67T1QvtmBbbKUkB6oFuvSar16zraJL19EKOvTBrOkjwK70WdPhwRdr+lXaJX/r2Zw1w4V5XjmCFvv3R+PcfVhWOo9eBbZIBLZmbBStmJSsOuyKyS89n69Rac9ozWZofHU8B/y5Op7fl8dzvPJNaTYoPiWPwnbIzwAVPwPTrs76OpgPeEZA+8G0238mmHYfFFMwh+41tXlcG6L2yuHygN/EErc6DrbUUk0iiP9mPUJX5HpElOp3Uz2iFlLO1fXIUkaBMxjoeIVsBgNFIzhTKJXPtZcEb/0ceem1qrkJyobDLodmVJuQGMnXt7xchyHO7w6E8aqxTEvmYgygNI+26hO9VroYHnFTDXgkmqpB9FrrYqqmmq9nqZsq9SwmROtUFkcFUdlWER4GlWZlYSLLJ81U0imNat4gdU5L6vzAJOt/HRhvWvTYxnBdUTUEI9NklfAGljEt3hkAAQoqZhgC2cHNyhBOoN4dRqvwFwXz1+wOordr+wCtLYyC56odO1hA6RkgajS550eBj4orSG423LB2st7PYuVD2NS6uF8hgCnIUgEVzBWoPalVBRdJo0/gQP5dxit0x/SPoBeAlbKWEilOOGgc3Zeu3/pyMMolZoxcHjuTxqQ2omwmXmBaBg3Iqs7mXJCjAGVCaBTPFPnhtbvFrCtaiML2QDNM6BhMGi5dFjTCUY8tDa1ENrWbGC1f1EjEjFZoGWtId/V7nHYv4CczYB+nQt15FeIl3umbFUqFWVUhUTtS2KVVhZZuERBZo0JJUCGo7sAWcjGnugmcqEJQgHAk+P58vR6jnFroqYc2KVB16GvUGe62qTGTm024WAKnR3Wk3I+TX+SGviJyw/aJiV8FF2YNxEwvvyEFpyfygmUqYeMt4iNedqPY5+mCpfrEEKSNH4Iu3+aMxOVWNZKhEOzyY5c1KxUAXffnfVJDipBTRln2Tlg+hZ1CD5ifXjj+cOyuLL9xRk3Ar9I7wtje133MyqjZvHqMDmj4rEQ6kM4vDGXsF0bNGAuFXSpD8gyBtB4SfneD4A7JIan4bzYMDOdsPlXJaT5N9JnvO5KfYN+bpQc4/CEJF4cajSAtDY3Qk7x+h3RYeaA3n7+4Jeblo/coH71H+Ry/fv33SCnEeyBiLsqDQZug9/xmOmMLPSH00DUshMP5TDtrxAWtfIPoJ9APV+GtfcqdUCFPDRdSSaCh1dt1hhspXqpNahcUf1FkwH1cVLO00ER32AUxYSnkIn2RXmCkgQ/XJ77ZeYXVw1FYLAmCC6qQ/iiZT7kLDAtBFOFCV3aF4tVB0fEuE3YiaIyUY5hMONIZLhQrPXiiGOnPaN3S5oAmOdTME/dIdOBxxEH9SLwXECHRjzhPV0TObirtkhpf2O7NBm8YKY2zsS3iH48A5qBDIg5U0nOn2OPjhKnrjc6IsPTSaDI1nZoMTnU3pVvBjWvspFhXkS2Ki7wtuA3vWQLyY7BQEE4dkub0chMi8K73VNTNcQyiOUVKHAL9WuL/WIPN3mb7d6+7he+mGycmxIXuVsRDd9sEM1weBOlG4t3J/HubVnCPSm0PsmjLVMLu6CBBRe90CfqV+yTPLWMRpiv1rfvBC4cOmN8rtT7h84RoQSK5heuslUi0UMfqIO0Wl+gVJhNvxvAIOQIHo/pkGCcqKSZv7+z2eYTCc9ZmFBWBUTVTCZPYWNEoc30GhWXq6VripdpMppg5siXVj/fVsqWsZKZIMUBqI+1haGVciDqtXn9YCG307XtEPIln4G365HU7+ZSINaNPtzOmDv2mzpRoyksr2RSJmBArd4MlxbvU1i5UMmWNFtdG5XZOKmhoWqRU3qJJBtYhC6rnjY1qw+Uunsw5o1Z0gLIp2u+CQdQHvOrwmhUkPW40eVir0UhT4GHziZ5Xo5aH3GB3UVxqAmeS5lIU33VEOtYSpKMNgt2kTCXjhsftCOjXcLlaEOj6ScSBBM69AW9gNYMQpCSYUsNZrQkpIbhu2QfEXGcFow+QuGMMc0AgwAvZ3HdkTaOrJtmRopzF6dF+M5MGuvDguBn8t3tSEA97m986QKyOtzYsbn5mN+6vii4e/IwAMTg4CEWgIYrfyakFM4pHDOcUR/DFeNEoCKuIaqJ4bhbWqIljsMdcBTmVZA3EM/2drMB5rd8wH7gPAK7QLjmBufjo3HOIx4BkiRPbnHU5o65IHIn8RByJ9EDAjYqjqCJdmlemOIeRSbMa6IJ45E55fQx4RDgODIV5RyLphPaFB7jPKukGH0eiKHF0Sc7W45yOfOjrn3xWDuuEFKnpLVJrkkVqI73Os1I/8oFrYTaDTNe7DZTxeyP17jExdweWR3slLURgtjeRAcKC8VwaskJ5ACkvbIjsmIBIqT2Ot3HCUdjfOCe38H3OxjkZG6c3IQF8mmjdli4W6WCS0gI+pDXnPjl2QdEnkR+piW+1M19eHMUFZM2FWobn7z9D5WGJhQP3H23IVKv4anqvMHrJwZ8HUCxKQ6zihbbDBv3mUuxNO6QLjWaS3i5xQXzp7bXWyVoP0mzblGkEvxPiWCzQkRb9R1P+mUiSPiYgUhDjd6LBYnX38NQkO7TaBWuh2wf3IrWMfAkOLtKnWrbj7bUEyD53yPtc480VRaMJ1PT+egzQtGqgHu92X9F4EU9g4aKWehIVspZ+VCZLPwEnKQ1ZQ+LZPaExe/i7JdrwDQuCDfc9OcGGhzJWZBbXkkrVX/nwvKFWEmpZTSUhMreXuuNg2IRWLbyBGmqrKtYaTs55mFHNRzXIWPT6xIheJHexSAoVKtWaXiyfEvojx9BoUZHKUPuKqmC1F2OMGn5L2v4alqm/Dk1BKwrgVH8p8u4zYMBq92msQqPp3+WNTqAnZkyw16VWHaBSOAaO9FcdHwtz1Rn3YLByXnNdzKY7J+WEJDkiFzbGevFTLGvP88ogwYElzm6OclkaWalFaNYEbDuprO6Fitd8pOguAKNPzFmgxkN/JNUdS8C0Nd+9ca2UhKNXTkM2KSKbiS7amNHkTzZmLc+slIIGqQDYQfdPEHNJh2IoRd7XVBhTeLOwdzm3msk1juOmtzDZbixxLIQiNjSwh4DT+bxd/tysA7v4tCit765+8iGKw08cFgRDfHMNs+MpKxVM5Fl9t6IQlJ+OaaPFeyN+STNMKNjFLxqHVuPFjIDEhocVOJyGNVYMfq49pO+jxXZiHy1W4NpHS3O3sdWtHIrtNZ5FBqqeZZP0s94kj+MS9givm/vIY32FVlojYt0DcUkd8VIrOzV2I2CqOXhHfdZsDN7mWdP8JEJ2EQqQOzE1DqngUFQYPYjzSKyL6j+B3vSVCePuuj7ukky+Nk+HHi2t6j/Favg8uaio9L8xOjRK6e1Kf5hVebDaATOJdQJaZSR3Ng1yud3Veoc8jkgvJFGhOG115bEJgk69pb/OrlChGaj2UJYInZJp2jN4tyJLyvGXcrq3qDto4ah32Ep5HBsf09nSivWZcWJmannlgNW83/gTW/g+Z+WY2IBRz62MEt27Jej5ijJFwGBbdf3GEiEpuoFyaNBjLbn1WZo1HhjSLlnlykMcS9wU2g05ghanaSDEsmGxx41MAzw4GsqdxbU6DJRqiw7ZQkodGSli62Ag1UqbEiddDlPdy6fGaD/JkbS9mZBTy9ObvBAtj+VZZDXrdaSDr4R2pn21L3FZ7Usu53H2pSimZaWadJcnjrcfhdDD8twk6kX0yf2I8l7cgvdZ8o+iIW3aqzzLogVk1rdaq7/S+MAjKbo6sgwUxhckGjTFUQQwSW7N0NqEylC4gFUyMZ9OgyB6/tCGRSYcLozzqUFsfwI1n5wPBjt72su+rwoJCA2pchsDbbweZ7iuTp+n1Sc9fKQ0DAlDJyADRWjhkcIPb6fKKmaXTpOPRjEMD9bk/0yXApWlki0EPeqDwHy7Uji/xClhNbMLhw8Cs0Nd7EGfKAse86LSZlL4mOZFZnRT9+tjnfEo/TShofb9DZXCTpNfuKE15lR4u8I6foEG53ZjbVMokSPC02Bp7QZ+Vg7bfosO2FBNaS+/tW1zeViZbPN1N6iToht0NrMiseoGb6jmY4r+ZJE222pjAEyNF6eFKiTC5ftLo4l3kAvsq1AtHd2wv7jEBFtlmY16g3T/lkivXaI3jrE9bfsifJDBvc/t0zC4e+3K88W4v5Ed7BeaFCIakqAR9EKhAVLpU8RQ5KVEa+Vp+UGRYFJ2o4Sq7fCCZLP+4qzaAB/bkiaojOvY4IMeRmNiJTdeH9Z2HMvijE3r4wxT7mC5jSXSE6E3Ir1WLM+RSAytEoKEIWiXDG+KKr+3nArgvwGTY4dPjwF7irnCVgSJRqZuuKw0zD9Vpc0RVFU63LrP6/x4VOxH40MuA/TIhqjci+c3SNYd34SBTROnFRZX/PX6DXN1NMzV2qv/XOqgymNwQLUGER0vWCSi6vIHhuXfZ72ca1270fobWz+zsegt2eTjVPE8+793YnFxb78pHIdAgXO5tV5YSPQUsguj72tK6T6D1GU6vTP76vPlcymQqOorfo51l18X1b1Odg5oLp8ZZvrnw/A72l5uD6jJhsw0d/KkXIE9qylXpIt2WzbiWmOYSaXhNWZdbVzUTNVWYi0vLkw+iYQLFflKg04AXnIfEZPt3BTHtdRF0JX4stnFcfolfx7R9sN71q5Q4NfpQAD7rAFQFfbRSfeYaWeW9agYtmAZHoveeFX0sfh1af3rCgjD49fws8FlJlx0hHwFiY99hjSgbcKVuvSQ498MpW7hfOU8gSHbgqA9D5PazGpozSBNB0sd0DeLdtIwSuLxgQ035Xv0RWTbpjifnU9xnjz8+71ni1y/SdCNCCcd40C9ZFNYaxJ1Cw4ZuGS7SE8biQHtvg5aMwMsXJnTTu8EKkM1B9hiNuDG6NgbTnziRKc8M95rd00MLg8Kicwrc/FpEPVxupg/nATnRyxWoRJR2C9n3IlyP74GZ7S+MLFGPH0XtY75hzNafzdxUetbZkM/1uocHkt6oxBwQjxBg36d3jwpmaLGAGTjawrdMkFWJ2YVBf63Rc7NZ81V3s1rBRAe3QrrlNHdCvoYkIXcE5xRQ4DeB/p0tgEnjnC2qXz6BzbA0/v1f0ZWX4ROEXpphZCrzZmXaj88RgBH7RtiPWvxvOqAYN+P/8vemQdZdt31vd97vb9eXi/Ts/Qst58JHmELBhAa2YA1PY7B2EQeS8gLmHhwqAo1llOyUTkKGs0MEGRRJKC4cMUJi4ctdhUSiMQkckKKIfgPhxBKKWQiiCsRgQpUoFITSIGTcsf5fL+/c+677737epmekUUSy9P3vnPPPfesv31JaJTcUZvyIgkIJ0xrFhoIEaZr/cZ4F7Hjb74NlRHhyxrvtgGzMtiTp+hCqmUluYh6KTySvaLO04c1NUPAJCxraCBnNQ+RiWUjkY0fLalyk0WAKKVkVK+do4l23m2VmrglCUsVRFqKGWmybRytTJUVG5QU8M+mJ9G11CWjf5MgTce5F8JQo+Ja1KisPBhSathQcy6JEKTaEcEwS/abRCgoY4eKLDtIfmmaDvoK7FF4imTxZx1aiKQMIa7JE9x6HsjwTzoslrKuDAgUba6CLsHyJc1eMllxa8+OsL+STUQyPKtqHoAKz1tX4a0QfLRZWI0x2OhaS5FgoW0hwfaGl7PKVnRBqBWlmE04jEinxmnCXiluru7QzMZad16t99gi4jU8YsVErw44DQGQGqMuZXHaKWYrm9mCTNJMf1UGaxGOx0xMsiJrWv9TI3LTy+oRkd0kd9yt0ZZ7AVrXWqUosL4SBdarQRRY9wYY4XKiwPoq/G+S1oFgXcWsg4eU9gHo/JpzFVy9PVtR7sZCLDJ0/NcE9F6Ak7qF3s64VPVifxIcvoz96aBqeCL2SX6v3mzJ7wv2Lv/J6db85VZIVgTkpxJ3A6h8gXSqFjPx5DlS+kGZ0K1/6HBf+RnWZ+LPEGQ8cZ+liSHF+uH7nBZRnm4ChpyGV8CVrJXM57cBJHq/3iVKN862xYMIJ20UIPJAM6FPnmx+7mPaREJB452fC1dp96Pb0fidXPajDSKxpLgoRLol1qe0Dw5VJX5PPQrDXrDc3AXTT0BtGQpc+82xkHnye5HfPLWtnmJKqWwJSIdlmqShGtRiMZOS+U7L2R6Ij3GbYZoYlSXfkYiuaPtuVTNkL4LVT/LJ8YeUQoy9NX0H7KnlsMtPdg9cEjRY+WRB6XQRv/Ds59dc+qXAoMsPKEoO7I8TBzKWOTeotGmN11Bzulh5jbirYvU1artAuyxwJAN6pREztTYfc4w1CR4CZfZaJvM6kzlv6wcP3BqxOWWkhCy3OZdfSizg17D0pDBD7cYEUighlLqigckKUvPFH4LjJBArW7/CzU+zDMqxJt8gTyfrrkHwyfwYoKb0fOpvYvj4nIxAhKGIw6HtxVBMiTfhKPQ1PNHcTHdW4d74M80u4zIO6cwlMq5F3Fa5RvDRwNHpNV/1Qf2AOiBFoL3kYkvaanJDmrjoAfQuNg/hHd3ePLS5WsyvR9ieu2Iy/3s+PRYHmPaYy1bu5Ht2IJ/bx+b7ijDkt3/9XQZXH79Pdv8hTMU+TU75kNiSLU0VdtuHOxbIQdwu1TBEnRabNJgnFcCmmJFkFjrlNRBo8JdOqHuy+dxH5Zzkp3c4O95Y0SEIHAGxmcOvkQcFoWMwn+y8T5Ma1NC/bkINkfsV0s/nXqeNXEc+bQE/02mzxttUYZy2iDCOL4vOk/xsFKA+Dpk4Xh+6kE7Y1ZRKQe6nQycQkjLCptPm0BZSJqT8qRKqhRICm7uUXZVwugrEwN+FT8qV/yEF4VUcJp022+21n+wu+kTNf7KglIyD/jXnX3PplzBKO5828JRPm0OzssPIZqnThpWmTlujWNBp440A+eF1knIbGtlbzK1YX/9zvDl3eUKEJdmDZX8wpxNpCCWdTZBpiPVXgVzk+rZvi1MbykT2bEfzaZgFXRmuMiAkG3YWM+KvbWqLFaZUNZIDpdNLyJjpdRFZabdd6uIdWkyv89qCWLt1jnDSz4RV1vzZ8cfacJHsfosH473pjflK6lJ9W2AnfaK7JD9UnQc6puWaIuP2WUK1yBH1SuPt802ZoHb8s/P28Jib3+wgAWYkEt46r3bjb2jBiFnwxvWnyCSObymAR6d/u4obCAgYx6Wic3/sQcXhYD6UaRU3rMi8TkToNBfhnKUQKJAAR3TTAZx6hE80zrFw73Vq7cp0pCh9lkLCLNgAWTwNTjpZ+hZVBOSceq603rDR1WbjO18tviVCLzpzSdDakS0ToxRnU1cqSR3d8BAXAHbH2z0QXETa88CWDm0s0rxAQM/xFYhP3Q49QV9i1PbWdGtWmP7RCDU3l73SB6KBJbTLVDs8iOOBgIMhQF0bLIw5teLpnIDr1A+FaQNzhBcd8CFurkmrHb7jgUxkfBBuXQELBJ5tF4jJrpPdimwvSX0K3siISBEkRAAIFPUEBEWgMoGJd5wTxzrjnCh2koFJFwgvMGG06/DMebvMPCWnaM41ap6USK/DRrAKm11ACxa1d7wHjOtAKgrzGAbZ7H1lvb10tpNfNvF+hI1d3fKTBNk44q064+0JKmF7cpAEjM6OOaGxs4Tbm21VBz2FWsyqN1mXL2ZrycVLnJZkLRnW5Ytnf0UJ9tuvHRu7cvfGkhkriXE6bx9/lLKrm8XCL35owk/bnZ8nPaY2JCvLOTBNrmiW2vRiQY1ydCcKxBIf/fDEKvy2dmnMeTo3MWKquHQeA5HeeUpmsorbvarJOrt4P72aCNisUi3El7MQl7uLb2UUE/e9971tSXLAkpobBmCTnan3iW0RydnBSGPamVBvl10aO/BHOBmJAGzeIYR1R/Oz7Db01Se1ERNoc31/6dKlznHvV+foz0MzvczQYMa0nZTIvgIUxB4bKChMdSxJAAVtTm1yYzcijWeyMiE6Bw7wzpbpScZ3ao0zPZfF2+Boqmt1nZw2EkALJuhjKWtx2n3ARkp6E28Iw0l3+trQqJdmkcIwDjFZzEaUGbfnKPjVRlMq8pFNgKTg6KyoEv6JmEBiQEqsb97YZ9yWI/AEwjPmCgweYIdUk3YiQP+PiD7NqWs/NNnomKkq1bemnehmxycUGuYzllH11hN1KAru+4qF93QXESXqqRls9olDXNHZ5/wKOUUhXe1GV0y/YV0PnoVwIgaRyA3xqlkOGVK8YhHETh60oDYkf3sGrB3OzcMyOIggCeJL4zPkq5L9Kaes6BCJSPQb+ZTYsp+V0hGJFigqsRyK1hCpVgAJxPa8I+Szv47XEE7Hok+X+Ump9ohqsygpYh7H36eHk8gkzEZcfIWhk7GF9C5Lifxnl/UofcUclVuoPrqsSbCMOQV++PWedSVbRRyDo/5MuBkSehvFqVAk8XxJB1PpjdLyhNMODRPs4wEaTjVzB6bsROTHM7c1p+VPTUVhlxmdupnCSWBs9BIpcSXcQgCAzVh8Cio1cp+nnprycmRMcxZeEs22Be6l70Ckd2ZOlcROFggSLdsIgbvnprgFh2ntdBs2CZ9sWSmr28+oNFS1z+vWxqBQ3/CetYnD3xa6znOxtf5yOFjY71l8RcvRezuK3GvPCpHWIQh2xA0djH8gk5NIRvezrdbMJbSLxP4zeD6ao38bvCinAQDX8ERsqSlmBTDgt6sgVgyAxlbiblUod9lbZ6loCwIsVKF3sVwslOI3QiFOi+mYK4T1OE3AQDQ0k4TUU+hTCJXL6FPxv7ifsLBEQVnvzpy9Nsb/dcwc7+77iuajqkLZ29b1IO6/eb3b+p4ur9wLz8Ckfld3SvESefhdhA9MmanslkK8TiId6uqUUkXrLc7Z0HzUSbVbCgiJu7DsAIo5TEa+63HCqxgYihJXNBb+fdP6Yxzk9hX3deb+9W7z4+C/M2d+mL9rry3GP655yXTAP/nQhz5YTP7ih7orReO8FemwR8Ii4MM7Tc6saPPCbAr5LSbSPeDR2D1yHfz8GK6DL8yNNx7BIIVE3EFMRZRA50KBJdIWBA84FwkQVhq1Vd8d1e7LImTQLnZjWLObGMKx6YHwPJT9yynxAnLOtx+4RMpJMMtBNDNJVLktNmN3vGaDvl7CbcH4rT9tbN2z1eZWb8zu9AYIL79hITrIYoc30BzmNxwTGmi4wxsoIPMbnAsx7RznlOy95Cww0B9baLUcu1vC0+7cJ2K3a5IU5eH2sQlM+Yu5R1BryY3Nk+iwA+NJqHT97qL9U1urzmxVzptlxerg1p80PC25oBMFssKNgiIKFCIhCk5FQdnnlvtM2Nzyy0TDGf6evxZDju/5a7lA3/PXcoFDMvRmaeh7rfhe3i7+bo6GUP1i/QLksut3l3NU2SKpb3t/tRzF3l8tx7v3VwdmBg5x+CAl8QEHSmemhQjyI1vggVeMTX9kS5LXcOKdvrA12xrb+nN0iSM+WExZ/PB16+ks0UIntXToxlsyGnrFWJFaOnnjLdkf8BVjp1JLd/Vakqhlx5ZCuOKWCNgYsRjzmYxZBXriyBYm8hOSexM2tUG2BRVxWDu2grHvDIynswiANmAetRoSZtAV71YbUkBVmm+zGN0m0A2fydS7u4Dbcd263siFn/qlfN36jThK8VZnT285A59P917ecm4Tg4C9vFXOpPdnexPuPOYxXAORnMtT0JAsOQuKfZ8Ianmy/UPjzelLDrmaWHXMJBDsyThYAJFgxR9wVGZQtcIjP96dvHQxx1f+XgehTbfjlxzy2gGmFa+5eJxotRHSOWqkQpl/IFFMhQ74TLgvSA2teFsh8Rc2/9Z7IUKANyxjDqr7+c/jVgtRwQC6bYZw9rJY6XU8/3qRdqOELEwK/Qsml4mVjF6Qnpl0bN+GDmn2USSXCv1TzCges0LZzURAaItImxdjrvLO+yuZBUM8ou0begqJqETw3/0Bou5KHAX9cNmTFRyaiAtlyyEg8gc6f5vIX3phXBdEMSIkJU8RMTr5FumV7iew+Dp0B0SGVGz36c+bKeCLnfVfts3VJ6yO+F6Hj/ZH8fak0U/00JD66B5+3fpPtV/F5psXcTFP2hprhBjUhjgvL/wm+4Rdsagx8pk82uk3rbf/iyxgm480sMoy02Jjr80pos6Kvdjk1jFXtR0M/t6g3GcWsHAUZTrq8EKTPmk6P5jG+PzoVMR94b0e96e8gye0g2XgpZ6qdWauTQYdaLbI1DbB59Uf7Uz81W1JB+56IDuPzG8tW/srW1YwqaGwMWJ7680Zlhohxm9DROPD+G24ZnQYv2W9RI9YwYjbCMjpmFkK9krDn9zswKeqKBn8/eNmdFbpe8zDWhvelHK6mHzAqvpxybMxuur8ONlrdP2xhpKASdLKI0M2x8vO885m6xKWCdAolXTbsTy15qB/aSlk13VJZm3iYjbH35MVhsBNSHEp+IJlMqKe23ong0vkAcF3irmt+emZ2fbc/MJivvaqSMvoKDViw8B5Yjoqs57sA9SZj2+t5CiNoaxk6dLM/0F8LAo09S6QYEsFmnsXFKlAk+8CEKtmH44t9oNnxQPenA3lfIkVHAyL1GhCGpaZ5E0B5KjZDlufzeP3boif5WaIn+VeiJ/9WyF1xl/lIHMaJjfVo+mvk6F5hq9OcJN3ho7tL7A37PyveMDMCIKR9u8oaHsjzlkI4yOs1yQQxwLoiNeW6IywBKsOaaKOY9RZqi1nkmvLWY3acjHCHvakh51giyOtic9PUYcju6DxNSdT5xIVC1EgwoJwgmjGirkBaP7cD125ciYJomioIy9YRY4n7cbmifCG/eukB3mIiC1v3ZhOL+l/D29M2wzngUjci8CAk549Thy8jFkNKs1XVE++KmCZruU4xNyLzpAIVyJP9ULSu7Otx4hN+tijOlTWUuWIYo7+dUNfIf5bo4UPwSPEaPZsObpPOtJDk4IaYTeT0uqbFAUBLCbyTme/Lkdq3UyEihWI7uqq7uqq7uqqZYpA2NFduM3/LW7zB5pNOT/0koeYDtPxYgXICOCAfnknWA4xE1kypYERdSef5vB2tv0DXsYdbXtTbA7SLctk2wBNvtGhaCY7HwEU6nrV6nJodIuBUGSXJlCWd797odUYc7IWgWKFHTh7WQqQmLjG5sybxi8xaf5SOWmkqCBAJVEByQHsoxmxl7VXVVdApK/+96UQgrZXeLKZQwrnyQCwbyBEVrdEGo2f7ZDeWIAy2tVMITVU7pkgUXH8dkw4ZGFiIjQbNP6BpOF58tPhCCy15E9/2qElQwXoBm0M4fmLzaFFYIyxUVIUN0GcvC5OpfHdVwrre/11J7cL4q+ETK5qIIYcVEkYLWklHvupyhz5tRNFq5yWmJWYr87P9K9Tnq3PNyOEn3TyOWurYkmiMPKuiwiQqKnsMfnqsZ4SqA78KCWMslmeigTm2T5cDEsD8Cjdhm31ZxSJnolxQHr51SOTD7/6EKhSknblN7xPEujvfK/C2RoOk04bGCsD984zTeUQtcQZTbWCKqr0n0mNiDBf8X4wsI/lI6yVJI2TWNBIeje5+f1O0wQhnSdE2kbMWhVYRx94naJSTJODne5xVsINIgUFQPETzW7OouN3HN6Zzk9zHnT9qYgLVzZrKqHN9FdLVebEPWPtT8+ML1xeekQGNswpIea7B2tmdh5RR2t8YnIqXzcO6IwdUjBACeGtIZ6Ta540CmZzCQZYHNxaR8UTcvS5zWnlQ6ltXYRE9d/WnAl3/pevW/dsrBWTT21sFFNPbnRtVrExvzkdUW0cRl8yYdtkCowJD28oDOUMONw/VjS6sWIDzxZf2V1C5RtYevqKoFuYfgN87OsyG8W2IASrxQJnuNcbq8WaYyMLeK6iIWoWswi9g4g5sPXm7tHiKDKloGH0+1hxDInBuUSzqOR4cTzVKPz7RHFCNfQfrR9CuL5CjW9AnPCJBqM5TEGHKqngcHGEgiVaTQVHinUKlvlsKuDn1lwj9Tdft35OGm/V+vMGcn29z82SW+am429ys5KzB1j1wj6qmwKxJMvGDGNFFj4sJYxxJNFIIuGFSQ4nImklYRiinY9xUIvVrW/XqZu3uD+tIUJkSeuYeUVRV7wOAlAXEiLJTOtlxcu+zSszWxQffcCWWxS9y0D6ZeJgkNEX3YunJXsvZNRaFBshlJVWCXRrY7eIfAbKmwN1OxvSnBQWB5m03W3IlcENmVK8QW/BuRXoLAQRm/eg7mFMW4usaXJQZXgxrtgu2ozYhnSn/ENK0xroxlqtWPO67OwG7LW800qxiTumK3M6l09qSaSf3Lq3u1asaYd53bWZ1vJW4eeoraJa3hjJtDaMQye8rrII0nojuI9VFNEjzZwpoN5iCnqzmEK8IxYTU6ERizmxw2IG7SQ8ZLOXIE3+bAqwNvfI+CXx5QZrjG8XYA0wYVMX00fyp3LQToM66/TxvQqNWFjCBPxbFdmHHPypjaMZDi5urbee3Dima/PJjeNhQlasf7SLnKl9oTunYZ7YKGTHbLAxL5snxxkmLRvTZ4HpcI8ZRXtcoGtoybscw/GwjbCtrELiShW29fm7RVy/x3uRH/cQ9lgFwGJnlKXmN2Jd40yWCJHGH2ShdT3PbtX1HJBe1zPAX11PbRz0tQAg6doBDuk6tnHERGTAU+wEgWdLkuoBBuhXA+i1xFZh83UBBIyhAYAL3rqsCkQYlzDrYFn1ICWnKFlLbHdZdY0H+tyBsuoBSs5RgoTRALasusqD8zzolFXZueMypcdeUqb43tUL2WBcbHHrIUi3zSnirAoIhhEeKtByYJ2AnTobHZ8nSZ1ab1SmQHI+hvdUGRf564UjrNoqGwhwkkFJgJPBxb7+efd08EOSERVbq10XxAqwyRi41iZdwR+xlrQQqxhrW9BaLGYsMT9VsqxZWqbuYgZ9ghf5SLhUeItuqLa6xK9V1d/aGOsWOqOMT3MHAnsXIz1RFN/GBfRVc8KWszqAGWaaNC/NYj6AmeZ2cevredOf3Pp2hykWsCGEFPP6HXghvP8p0NyxS8XxiwET1gUT1oujDvHf/uhMS+SMtJU+9Ud2derXdkPMHBExgyluEDMdETO1rQ/iDtCwscPUZscDV2B2yZ9NX+NCkskVibnACJbkJnKkYO0tD07kSycOJVfILyMLH0aucl+S7YZsArEbrkEfh4t1kysCzNoyn4gToUiemW45BaSHbtl67da99EbrTSXQTiJR9PCYHy5zyvxwlQMYFI4eHvfDVaNQHh7khAc5pIcn/PBgIbLobCFi6CzbSCSQriJ9dD3MHofOCVxU/Re4aImX/0jYaoX3uVnh+8d1c4BvndANDgKBFrYhWw4L2Yv8ENkCiLG0HvhhsgVwYTm8yBSRLSJvBJSE5kS2CO2JbDkcCG8qkS1eSzCdGBRWQAgPTCcNj0nULwF2g8e+JQKpasZTyTsMxoq7LPEEDF24M9wRM6qNVNjWqYaZnDmnHtUCpSGqBVJw9M5jycXn2YtOyUxNXmlergB/ev+wCoPBxIRB4j+oFjAqVEsdJQFMfZO24J4pGLYgsyFig/0hmtN630TKsEuY/XtYiXPdFe+WkioZ3glCGyy3yNUV9hPgi+Z3R6E4xAunsG/dRJro5IxeNz2qXTe9ut26JWFwStqVCJSfnm4tQ6A0M6Ba2RWgOphziQ+TJyZIOgHDCFoXVIphmIDXCvQIpgtcmhqjaJbmQzbGlXfXwgPdxQvdjoYmokRzNwNMWAJKzWqediBKOCqZKOnfUca9I4gSkGQ/UUJBP1FiTJGIkiBCzieiQzAiiBJiBpgoWU9EydFElBxLRIkorwZQJvTcB4FDa2wbIFUQJaKHAUZsuGOJKCGHgeFZWfVoIkqi6jpVYXRMlGCEZ7hYVhWpo89FVUCZSR0RJbCihq9lVZE6Ikqiqna86BdSN4koyfnWiuXSI932RTAUm4s2UbVYTx5gQZsgTinHd0DHQnD5AA2vcCxAHYi8Ix915GIQOaIMaqZ+LLisNDC8imJiRgACWIrh78lVt9ha6UZRkCg8GEmixJpmEuWP+kmUP2qoZFVzJpJDp32YRAkYcMhtrRow9Crn85MVFlGZz1M9VaaffEZA5wRnW0daxFvQM+8IeuZb5PrC9PhIVv9tkKU+0TMm+zSX8MAB0bQeK1ubAaNMzyg2hJxUiJE3Ucw9AOEjcyLomub7A4L02Tu2PzvZbF/uPIKgg1O+B+mMzfZqYUJJ0MjL2rQMmnMZsAVM2Yd8JhN2ct9QjKbg/Cw2y1QNW1FYwmdBDhEmbWLvFbLwT6SNT2DwIWCNtdibJl44EhtzfGMFTKWWBaWCclliqg+hz/ttWV/A0K6wDlg3+YDq2eFioXym3RrPoIB4dgRMkZ8d4EjGM7zKeSYZSn7Gk3omGZcMy17WVfVeYyfahDz0T5Jiwf3wL34SYRp4wL/4KafLCtZq8r0gSGBxbPUSKtBMoDQZRxAkIlRknzJvwiQIFnQ+wAiHdpZ/vugfrYjNLLoRGcHlCabcE+suCHAwK/Z2XmfwgayOiJOS5Bsh3cBHIVKqJOkGqx60ATSzVj0IVofrYhXld6rodqxgnuty513JV8ZeD3QWpYhkpp5vwC/cy/xrUhdjlbitXyVFvbbzQcw0JFTSM2pGLRUXth4P/PyxqdbUIwuXSXod5660o9j23Nkwc1p+hj387NN3SGEkdBaNfMeDj2BPl+KDTjHzFNjNB3WJnS/xgZCcxAfirOclh7H4YPlCd0WGCOtQA7xfLHEGVsH0C7JZAFPLDWwEpu4XHvTmmdFV8LTU+t12xtMz/cID+aAl4YHNEMHTB3wwMY8FP8PWGC/bXBZ8POkrcndTGgh5kr3ZmxUtl2OmIwDVqK/LtEGPZX2mx3hkx+NJY2CHUky2aHoMXRWPW8a6yharx7JM02OUVPG4aUw7K7wqqOSjdiDjVbLSmdmfCWYf97pAqFjtlx3VLm3GWaU43OeJU/FG/sDtE5Me2o4XxeYrQH3l1d2w+WNXQDzVT0CrxZzJyElzaIV8Kw0mppciT3ckcU7TUK3l7LHxQ/7YqnzKfzsgPV2Ff3UV/m3yT7rrYbwq65bUJuzc1nKlgP6eY9t8i4ba2DomTlRTARxZlyE/8KfmeGSyWnH9jCtnitU4/swWzfxWAxQpHwFJOZblvjSbWP614vCl4khi+dfE8q8Vh4Ll/1cJR9oVYA84EnZhDziys1ccubE2gA+Dz+jDh2IpSnwY+K+QLClpKAIfLiV8iEWwIWii1dKxWzM+nAeWwVGFY10VLS4LLW69yngGoKlKwk6BF/XwsB+Ks/ZDcdaBGPXwiB8uCZVWuX3xUmBGP9SjWhZNMPnQ1jOCxx1QHzfi1Y7oRlz7um5gIftxn3CcjpBwm3CfcJpwX+gUAhcK9wlHCvcJcgv3BQ4U7oM3HsJ94pf3jPs21lpnvM6CkuU/eOQS88Ejj+aQF+GQAyPGuvdhRIUUKjHivDHimpkxJk0T7YTXJWpksoXbGPy5LgKbra8OjFc/7UKES5rbIWynORK2C6xHZLsKtstRVK4v39KAAs9EQNnhgAIpfbohlzL6Ngeiyj5xs2MLXF+W9vl3J5uTj6xibbEHFM9CCsWzaj0UbxhyKJC6HEgNSmzzMB6kuGQfwuk+xLDg6KkTC37Azvrt4sAD3bUL3YMnQeyiFZYV8IhTfBjAtJQQO76Du0Dsfdu1H7HPCrHP9hB7HwMupJYY8FnVBLHjS6dA+UbsqCeM2LEwNGIHfRuxy0oWp3UhE51YkN4zJJrzVx17zbAkFU8YkWN+5mLObxRjWmIFkJGa7FKjWHj9PD5mIG5HqhacONJD3LP9DLGy9PQYYqO8sj82KumxwNOO8J9YYEVzCaO0yitD87gtC+wvCPN5RmJ+KIsJi+njp0r0xwhZhaf8VwhZVyFkXYWQxYvWImRPi5x2coVB5lYfmdvS+XedxtY3B35eF8wxfp4rDjkbM+Mc5mWH8DNAqDgcUEjzchr0LPdDeTOvybdu5QEQOHWmKxxs8k2JIA7tXyaw4kUMQ7M7Yopdo3Niv7i55CsbKHfVKWvEO9pYS32x1wYnQeQh4Cs0hCZqdCOA0XgX0p+i+e3r0kSkjWJvVBvAUqscV6UFZ9WXdX+8/NfWvUl672qWaa/d/tPJ5uLl+UcCRuzeNIIgRlUI4bF2ggmYC2JDIQFMXCzAgAM07FW9eeXKNbpBTxWxYt3nU0UcUEVzmBARS9jmYvoBiZrngEYLdHwxvDaVtgvftqK1O/q/pzysAokyxb7REiorqwR1PS83QEvflnyVSlBX8fW6FtCAukpLoStaCU5pijO17NDQdDu0HbZ3OBzaLbQvpQnEERWtcZas7nDRuoqkSzC6DNMKFR0SXQFlIbWYNBlHIC50LxJmHfpC95IC2A7DFhXVCM+iNhIlhY5s1RouhEdWbmXiIzmcSHqjxwe5pseiRYIuK0DJ1ioyDKkb/VikiaCeHEeS5o4JCM2ZKZW2YuLJj8rSPhkBsprtzUVMIq3KjkmritF7i7VR+hT0idZjpuHMJb5vvikx5RAx9ESaBaZ+G4OBtRGMtoZkXVAaZU/IXs4iA0vzmFSDacTJYFDiRocUcIjt5htsMGY3TVkhYckof9AJ3ciU26a77fanJwn6M/dItknaPT1fJxvvBH5Ox248xc0J2bh5b9GJxKvwoXJAEzxHQ0ePfHlmF1p5yNARWnkI1xvXyosyzALwxSQANxfAEQy97pkkGD+VtPM6giEAT0LVjcPGhmH1FHS7VsmCaYF3HSKvliXSIrV9hhP976rSwYcAPFeV8l1UNxGFSz7CVSXD1udWy6pSAEgAbgiR+BFXlc5AAvBStW3ThkGtfCCRbbTyhkRpYFJPc/oVMMTqY+ixnbXylQZ2rZUf/pDw6hG08i5IIu+FbUTesYrbauVtu7BE3QVaGmbNVSqwQjdUW13iF2J26eSPZJ38gDhZyPjRPSNjqNSRyFgqIyNj3Rj2vMP49K+uS4w+hIypNYiM48WEjOPlb61DxrQnqdytR8adFx0Z96tbdkLGgXx7yDiQ8zAytnlNBRkf3h4ZH5QeZxAZU4ScpQ8ZW8cOc1VBxhQdBm4cRAfDhqWDQsVnxa/SOaHirIgK3T+qmRpkHCgkWqEGn1CPSmQcqFiY2o0ZV6fHPf/O0AOJpF6zYqdExj1U7C4aGafHQsadOmR8oh8ZKxSGY0nWYN+l4VXcWE62B0M6dqvXwc8jRQdriA6sDh5sse7L6TBpRftwPBj9Hk0U0NbrWo5dDOkABk/Yu252hjH4uDA4fNQOGPyJqcDgSb99KzE48KmKwUk1kDG4wI0w+M4q7AoGH1Bhb4PBd1Zh30wMHhraQKAoODMGj2Wz7rPE4KHCLqtmDB5V1/oweKiwy6oZg0dVKVF7GDxU2GXVjMGjKjZoCYP3q7BLDL6DCjuo6YzIbeMjZHpWaNQBEHdSYVca2KsKe/h7gc9XjM+zCnv3+LxWhb2kOdsenxuy0ZZwerXykArblQPdp8r00ycWBfaRrMAeQP4/D/K/dFM5cWmhQCO6GH/fv454fhjp83wQ6edXeOm+OmQvMX/7VyWdW0zSuV0BkIja1S+bM6zoBGyZy3o3m/mOd4lG8nrO37xk6BnZo1gcRPaKRdd+t+XXSD4AMYS5BBTJ8etAIHs07gAYghbuVfNWBS4KWd7FnixitM0kfZquErvpKrGbriIGiAQfJ0dm8ERYLJH5JCeopwwS6E4oPR4ApeKB/IwDsccDVGrxQAmHAr3Hg6zyUeQ3h3WLuCMKLmcQgKeqoQZJMgVo9CDEjgo8aKFaVW+k/oOhjVtke2QJoZIYJIWVK3DGjNgVMcmyQgn1qxXkJCHULrWfpYZUyCovV+BUGrkvidNW8mSLEZMacClz2kEW9nPavcUpZxmuWkEnS646/OVAP5r2PFM16uvmCIDjUIx5TtPeT7FcenPWUwrGXFlqmRWQdOYN+sPYIjBW4GGsIgIPI38LPEx6k79zR/vHxE9P4TT6heSnBQcO7IafHqmmFpa+Cdz0+YSLzyRbd5nXBq5d9cKGCXngIim/lkIFGsZsmZcN/CphU3osfBhYtscVy8QxPZbRuRonA0KJR4Vz0mPhzvN75X7JqtBDmuJHs4VJ8LpV9neQ7628ums1dfUTwpCeM0o9h9CP8PJpMDG9FHm6QWmyAItpqNYSB22znHuF0gK7BratwbGiMERrDONOGdikNhegfZcrBaZLFkJNvSA1NRTPMGokYfjUDXDFGakJMTbY4fhKBXqTFkcB+BNrO/X6dSTjw4iR5wkpAv7iLakJWeDXk983c0gZKRLXnL5+j8TRE3vhgJNLy0uaA+7XtmzPAZ8vxc/BAcuCLDhcRUlNSHFpgMOV0wVqmiV4m0CGqUCW7IEEU4FEV4H8UoFDGpScavi36aTKMNwBPAQWQHp2dKPfWfI7JiWMOfCShw15cyc/yEhOItSI6ZQeZOSWZcyn8oOM1G6EY+2b4Q0F6q1RFyoy6I786RL8aTb265ctM2VMzz2yxo6pG+Q0e1OzH97yP080sczayxmwEnbgDCRcNsJgOnOWsq5I9tD22ZDVpsIQcnQxV9qZsxypmRXAv2G+suevdT7hMJ2GelwWbJHs69Ae9nBY8IipOOOutBFzcWxxobTg/VKxNvr5AT6v9J/agc8L65bcH8cM3Imzq76yd80sHlO2NC25M+tGe9xZaGYXNS64vRvFQZ4W+9WkCnWa2cnQzAarbM0s7oHaR1VuLZKHtJ++AZTU2AYlfWmgJF0SSvrqOpT0ZcO8WrzS+BXLeYWZhtk1mmq3f/hFwEzFi42ZrvT/d4swEzmw+zETBf2YiYJ+zETBjWMmspHUY6b0YBgzpQfDmCk96GEmwsYPY6a7R2OmgRnOmGmgmGgUTgEJXmpsi5fqWtwRV3kyR+GqD9fjqmnhKmlxt8dVf/Ji4SoO/whcpTO9N1w1MIPb46piEFcVNwNXfbgeV1Fch6sorsNVFO+IqyaMq0704SrlnxrAVWwR4apF4SpWfXe4amAeDaJH4ip9YRBXKZtSBVexFSlZ1Lj2g6s0Ldviql6Fzc7WU/7o5JahQ+CutwfuOjwCd+2NnSJpziik9cpAWrokpBVpKgeQlpM+9iOteKVxbRukpWBa7e/eM9JKYpE9IK1rYy8y1iojG6b/7RZrZc3hLrCWxAYP29QmkFb8lrlN4Kz43UNZ8XskxtKZ3hZjPTwCYUV5D18FrChS+TC6ivIetgJmD2Orz48N2+FUUNbg9BplbTp252bnTevIB9EHDlcawkAWvQzWY0rqwYNmbxSKergWQ3WEocQobo+h/tPNw1CrdS708kjxgRB6UsBpnGgl145t3p3X6Z0syIuyW/Q0OGXbo6drY4P4ieN2ExDUw7X46eFa9PRwLXZ6eGfkNGnkdHcfchJbNYCcHjZuOiHcxHrvBjc9LNehWlT0crkDDOKhh/vQ0MN6ne7vBwcx+G1RUPk8MFDv57R/go/oQUJHbwt0tDYCHf1xThFKMsyKcXtKiblf4/bPNpJxu+zXFQBMMcjICixRXmd18w9JCgiE6Tz6zKtaY3027Vdutk37tUnZtP+36dbc5Rmbzp1s3pFCTqcgXIGoplP4P/uNKNjkJACJRAUEC+55DaTcnrZrt8l7/6EW2Ylrg4Jg4OX+/g0nlw6XPofMHVdgCcMmIhDbpyOaHUvZFYhV5whOchi8AEElaTeWSw4JdFV2t2rPoQIXgbkpU5cCaDh15Ma0IITiDEndoJCC03V2Gd2FjZqoP7X2k7bgGLSprCmrcdPfULClwbIDkXKJiAJ2eKzp24Ha9+rar7X72OW46sYvR5O07P1JDxV0Cf9X7NjwJ5KCK6H7BxVbns1xgPMOVUPJuVQi670oOZNKIqaIiYRUIs42Shy0nhKFFIkSx7WnRIRDlDj0PSWKqBYl51MJKof+velwKfK3jvfSRpOfdjTtAgWmSJx1FCimR0RXORUFDuqRxuACRZ4SdNQwXXDOKYyiLy44T0FEYHkwCrB6AH44Lkcrx+VoOe18ir+hiIuKrVH1mK1D9GGz+JDpDZIv1KzefMRwZGdN1z1N53Dk+rK61jGmoBvMLQdPB39wdh3cQ3EWBVxxLEMnlGYYhZKgW8QNb//SOFr6BUcsJQ9CSqElyGP6V25thiF2ipFTd/JwTU4xJpGnNy++N4RBVh8K1y5AH8yHpp07XFxN+9oSoWbU0rMOltUE7N+oiVmruIGEWSQPkeFMchrrObCH+ro+XYSXIe9ZTQ+NQd4IC78vvzpZ+6q4lIFXnWVEN1LYT+oGVxuQP1gF9bU2VbHS7ia4XXYw8lkojJiibo5A6PeMGADZHOP1VmUAZS/YqNoADq6tkA74aj7AqOiNVPXXcWQRwOZP42oxlcC2To6ZLEiN/hoZsPdlZG+3/+M4xOc4xGdP1RwbxahnLodZM2c1jmEH9hok81TY8M0r00qSJ1yfGalps1HORU8UdwVDtwK6zajmxUqZjarfQl3813eLFnpcEbrcbBNjGwSZC/UAYxguiLzpgcawdpAxfQ84hrp/GX4gg8d+Ol+0ZGQgyLiUhiK5QAJxoisjb0ACcVIzR0qABOIaojGV1Mf65abkGCjIe3rhnW0cF4WAxYVz/JMdRC0Aq8VCiTkv58u7rsPGrM7Y4KhjCBUKAqJWQ0iqbQwgKqptuBqGoyx1V/AuTPGn2+1fG29NPjJHIpxB+JQ88ZNF0HjAJ8cxSlBoyfzajO19BAANhbrLcgpYKRbl0L5JynrC5L4Hg6hp7uVDVwebnIR8GmRQ87DmXO4acClTcMVZT9kaa4JddVu7bzBEMMmappHWRRZDRp+VstJ0qFImh30ji0qZMqqy4RxSQD5hzvrorOzOZ4m1Uxg0YFaUbZkGm0DqIyOGMHUJd9SxZLpjWwbMX/JbdXYM1ZbINSZezYEFrov9E6CL/1cg1dXuisCUzGoGYNXvZePzfajTBbP6hD8Bs2pEP+RsZfBJ9NM0+gM0b8Mbj4iJLJ45OGOsPzAhCdGPoHzEVQoRUBiPn0seXGeS8fipCJcLH+ywjhilOjwu/PDRHhBcE7TviYYQw7+zAvSy+XgBC1wtP4SReGyhlb7yIxiJxx5Y7Ss/mkI91iQfqNQ6gPGrAOn2tQ5iTdsXSKi2FgHzoC1Xd6hF6rEIk1uCLYegqgJrx6aqAmsHraoCa0ezqgBr5kwFJT0qm14VlPSovHFUUNKjMuVVQUmP2kRADNIVEu4pG2y/jcAuID7hv2TDjkWAYP52FgERA6mmhWVDUckOe1IvIrwNLLlw4M7LMYwVAwlWJjrQZG+ite0jEa7twbAu4E9GGMjDQBgWhzl/aZKGPSe79cw+32xvMmJk7Mr6bcejXBFyKQ1bNhcQDtJIt7FCDyurbAEnb4CqwEveIyH4Cut0RWMKAZgcCXMcVnn6vdOxhL00tiZ3CEXbgtcto0KBRV0ZmOsMhI1dxy3plMVTy38tUhvVkjZK1JWgTWcl4qpCaPG0JKJKgZss8OpbKokwm/jrTCXTPLdUEibJMg9wPLIlmWNHXRkobuvDJssIqC/2VL24ojZgJcSp2cI+oz/D2fLLVFAMj3r4WCWyMCEU6adj0O8RZ8IoWwUqSuQIRdU9N/ZhIx0ZDR5Mhn5ZtAgmrsoWM0ZOosWQxwoyxn5NksVcK+aczc0foe6DIxzf/v40ZOB8SmK5mm3CfWZLZjSJyOaz4grWSxw8zIc4bpI8SdjF5Q2WPkF2eaYc8VJpVr0Hk1N9Z2l5RdO2emDtoPLRRN46X0mAVFNncrjMkX08qYcOH1nXhB49dvzE1u9bnDj8wAbSND1UXtMlGrFFdk0zap84DOtcDVRLc2N2tMivZKvTnTMVFtxy31TERNQMMaaoE5NQ87ymnyO7uLveySrau5pATQ/ZYk29hem1PMF5X4tlQPOK3ISQPznMBvC0FxhD8LQu9L8kk9Sqp+nrhBG7pvODpud0GXCLb6rhp7oEL61rUIG/6hotCetTTJzTlYY8jB+Zuu/oRybrx/SD26DdOzpJyN4t8lbur0nSgE9HEI6FXQThUGN7CcCxjUHXPW5LEbLQxACq2Kza9N4QQAa2dQMPGO5OND6ov/IIONH64Ac/2F2VU4wDYCRWJNH0n5hqTVQAQ7/6KrLW5Ijvw4BhtgcYGO6M/A7sChAQwenLpMs2ZKhE89DW1oYm8Im3vMq07VUWWz4PW6Xp8KS6KlVJDxakKCC5kYET4jgeyESUsFXcWD4hszohzsm9U89r+s0nd9dvda6m17vqHMc3WAy2C8dXhCRaQgXFkXNMHOLuso4uwmSBZB1ddlbl6BKZqvboUuuWHd3kPmSlYo3wfeTRJbTPzT+6i9rrmNj76OIj5KM7paNLssP+o6vkWdWja2A+fHQJYk4L6egqLE86ugH7d3F0gwXfy9Fd0dEVtMhHdzaO7p9M9B3d/jhuFueM5xM8M3R0E+pCcuOOe/9Hv9XnfKC2FsTYpTSew88aPd14uePV7/LE6GQM7PnkxjMTqZN7e76d9jzzqgVB3hF7nkBHJIPXnhfCqux5MlHEnieVzw57nlRhqlW/53crHao7G8onVdnz4jNq0GV3vL7BEXte6ovY2d7zeWd7z0tIXu55OUiVe17b1HsezHkB8tRUN3t+vrfnJwf3vCRovT0fdJobE+0+Ys8LTkWut13uefI6ac/HZvf2iD2vI7D9np/UCBDuKXe9kjhGxrUtZVz7SEMZ1x7N29o57pKNlZnUuRBJCbD0u6ygj4qghGEmRQDJSbaTGfSWYzF8sBK3wQHnnZtSWy67gSp+V1nbZFevsiCBAzX8iz3K9ZGRvXTl+lrGUqCvH6UkXz9KEb5+jJbdp/Pfk927oCq7d0FVdu+CYdk9dh6w+HuW3e9CjrMn2X3MyiihfR7ugNC+XwYzQmj/L8cxYZhw7ICetUIl+07aPuNZ0mpyzd4as4aYHE0L7RUdVTrstrYvi2TZSxaYyForBCZ1alSniRsBMes4gl3bGQTEzJKZUcYBezBcsESghJbixktoqT1bQkvt2RJaKgaEoWXS+QY1XJFRNAJGAmR9/jOMzDp6mpClCDAy/HUqgnkLl8NyLldXyKdtYeS8EJ/NBBDXCDjKLTBwJkByXkCSPwBJ/irgdQDJZYEqM/s50UIAyb3Cnpe0TrFPmdinRexTH/4/pje8dQrDqwn29Ml/9yD3RXhi2KNwlqXcFxsGkTWCPfgMvEfGzNvDHmrVw5792DMt9MMe5amtocv2sGtlSBTgptym2dCmBDdpmwaI8jZVMA/DniSii7Q2GnTycgauSCkIaOoHOsk8DW1ghJCragOpLG0gpq5l9Tqv5jB0UXhVhUpeklhRVoW1ssRlyRJlO5vBS5Il/kb/DtktdmKHjMBOsUMCO5F2PSOn+f+Pm/4i4KZ38mS+Tvqt/WSbRv6U+6kGXf3a/g2opuoMqKZLAypCCCcDKhIT3AIDqikMqNDS1xhQbW8+JearSZ1v5fc7h2yomthQlU2MMqOqb6LOlmombKnQtY+wpQrkwtm9AUuq0WMZNKcKNaMQejKnkh38oDnVzO7NqSBYFJEniTP/tNWcIjk8+sozHJ0vkhVhySBaHUYG6lOnW3cF54y5f5tsy3GPLXoLtbPv0TW2QiCkfWge0tnIm5ovpV4Yt2lhMiy8fve7lMa7kqRsbx9SLi6f5D29pDSrySaej9/ZlJcfh/tk82ukXD3ZvMvCMznBsQl6Bs5Km219fSs6ymHCRcmGzIC995tBdjPkrrDIEXYFe2aJX0I8UBpBupVsihr2zHrNSMwmzYpMI7OLbNLsfLOdnzSDDrS3jWiKxUxIeUYgDxIe+YSLwbYBusfihYgiZkfN/IRB35l3Y/H9bLJvv4oY6Rbat2PTLov2Phv266Rnv6k27BjRM6KDTiHPLADXNv/402MXaG+JGfxdTuSlnmtZCt9vuOhNWtL2kZY1iT3GSc6aCEmlWxVpPXvbmFIqSZDhXAkFBXIYm+BysdtSGCvDkLc8pdAcVFbmiTIKeU4tWIynZhTZRuRU9RN6q4BIUJMKTnRR/mjf9NTFnidaBObnbOtz7Fm+0G7/03Zr8fLsI8VeIvXsL+D0S80kKQeb3skkKbzWlBcjTJJWezxUn0GSg1QubxZb/1bJS3/D4YzrEhthzsDDavzL9NJBlWNXVPvSIT2sRshMLx1W+eERLy3pYSJ5qi+tqHxlxEureqjE+f3mRg3try/h6TF2bpcmjo11X3G2eOxi95XaV65QdG/nm6rwMjpGhS91hS87bZaPCme6pxiJKnwRw6XCl7vCV5y28REVzne/kvlRhb/EJFLhDlf4qtO2PeKjje6dlHRPqyNkZ/livdS52L3rtNlMPtrovkoVjqgjVHi5Kpwic+tpGzzxUVLtqcIxdYQKQP7bxs5d7B4/bXsnPtronlAFJSJVhdtU4cGL3Y3TmDs1im7xSp1Wnbpu8SUctIJZeDzObaN4WfFl8fQkt7frKVPgp8IwX1R8RTx9Pben9JTx+ynBfIu/VHxVPP0Obr9STxm8n34HT7+4uCueHuL29Dc9VTAPPOSp8NV68XKKeHoXVl8vpyKTEE+F5Y4XJ+Pp20iIepKnzEA8fRtPN4rb4unD5Ju8jacMP54+HAHEa8y7Ulyz3Zl32W9xZ9ZcuSlr8oCNMvoiY01I8KvhSLHMUWrPtPERiG/d03ciB1l577G0H2LnYjRn4Mx+cNjLyn6IHYUO0luO/RBGdsfzfjhSHGMiy7nVflgvNvKqrRcFT8u5ZdUG7Mb65QYj7Mb+THZj7Ucm9gK3b9DTH3xW9fRH4pA8/SeFjo4UXBztd5eBy/dqbJbjrGVjs10ELQ/jMkUADmOzMC47lYzLihT6tJNCn5I3wGR5mCIpCV+nB4gdzNSSq5Hg2IFQtUciTFulgQN6Kgs0gZz6BoQEbNAmyBiB3CoNCEDb8CxA0igwbTu2PITITZgaWNTTiJM6qoFlVZH5Wn04uOLwxvpASLiRcre64l70uN78JvSjzlGhHv0s6OFuIqpXmu011JPB5IbSw34BTbUfHLUwnWUt9U6yF0s3Z/LNeU2XQrspvlvj4sVuSgHrVpL1WLo5l28e7H+ne8zI7LAgyyTGuEeBB0f49tG3AOt5BmDoHhHcqFqWJefSH53ba0Ty/cVje6lRazkaeabWIvLNmUS1nUqxBHrRyMPgvC8aeT+1phzw6/20mIqOZjKsjIkDRqgQXykxf6a71mMnJXxzNH7pZNHBI/Er0VMV0KDggIPUlZs+XByg1r9pbP07BcY4MKz2z/N26rX5SoSBXPar+ZrkjCGKtyAeOQCtDZkL7K01842eKIKiV/qJ6fo++2nq0Kvi1vbZTwFdm7XLSL/ST8z199lPE6myj6efFeP/G+ynYLuN65XSpdJPbFz32U/RyrbSd1jQ/fbzphj5Y6K/S+Wws4HVuwkM0HsKrXQEWZkWwycunbHM9gxpqW7WLA+qu/Y3yzfBm+APFHe3vbc8Npbw7tvzoBIFX/qFw7uKgp9i3e+BHOyFKgxycNsI+Nn34MbIwQhe0XGo2z4yb7GGOoyIHFG5j6RLlfsowQjUEZX7yLdUuY/qi/gdUblCqpWVRaokP4BdRcKvU+KkYB/1j7K+ozcfHKDEV/W6sKuY+WUT21oxjWhferRIw6/Y+LultRJBpwa3Ieiw4soQId5SAxc/cbV7WDLvmuD2P35wr2QYxMUQGZYCXewi+ODeyLBWJsNaJsOQku+HDEPS/u6u54D1cwIYXRW+SddTkTDWLjy6KvS9rgp9nHKEaQeo6EFOmK7nfcIOySOyQoitOUMbKUUPlVGeVHRERb1ATypaV5GSwwYhpqKjKjpQHHb0Fo4mvw5CePlXR79IDBO/lvRLJJp/LesXNGQoEyJMVJP3fZw49o6X4+hQ5yI9rKOICG6RNzLCRylqoaYr5ZM1iAgy7gAbuLP1s42tX+DsZ7KjzwlhZObgPveJGyX2RuYN7nNvuFHizyMacv+oCR6y7xH1yMLa1vc5oh6ZSOT1cr0Eg4bXqyaEyr5H1yMma1vf5+h6xKVHNLReNXYW+x5Rj+ysbX2fI5IkQ61fsdteuWDSlg8v2K3Yjnw4evCE4MfNHyDNRvtX7U5Ys2g1xg/7HhUfi68+bUHRTR8VzUb710zTCK4KJSCoevFXkC5EX569NStIs9H+Cy/mCvKx+KqsjG7BqGjW4XZx5ZNytsoApni7rd2rAVCoU327+LoR831XAn8oANYRP++M3Vf6MP+wI/eLu+mG/MZv6uIMmli+GBtu0Irz5m63WpPQxAizZ96gP2zD7RjhfyT1yOxLIKHroVvkgp+jIGetyEAQ5O1c8HPMyWCHJTINNjjY4U5ih4keYDY48rOm5DScJ7O8tu2NM7amMnG72nuRoTWlqtEDEcTaIKnyqspENYvoirw2KXGNHgR5XVbW6XXIyoqvfK9ydpNPlRdUtqM7vIIv49BwQ+7wKUhzNQeO4Qt++tGFRf2SvqM0Wq7xeC9fluh3NAssFne47dKpPXL1Sefwc5kPTjfn8s2DMUl1qpWQHIhPltrTqs3MJ+uriU9ON2fyzXndLJaAE8vPOq1N2XSFj/7nV7uHRjjK42D0OTkY/cQrsaHfEz8NQ7gbfho/2jitC4mVHoqH3B8NeaGPlZ7vpvCtt4aXPqXt4rMXPDOYLfHOORRyhXcOdvu8lAY+xmuJDdcxPTDAS6+yOQ9t/WAEqAleWkWHVaSINcFLq+iIipSuM3hpFa2rqFMcIvTp35Uwil8rcNb+taZfa3DW/rWoX4tw1v61pF/oZ/p5aR1q8dKCBOKlBSrESwuM6FDqHIuXFg/tyMmZl46QzJmXRrTKV36gsfX3SqFtZ6nZEu5aPTA5Bc6uCWVZU+vALeW4a1u/aRx37QinZw4dnm2r9aPHFhbB9CPm4SZx4CP6cJM48CRAHxjRCNplYGVvBSdrbHTzaZtKXKURlNPuZmA/1FsllNMtoN7KuFAlr74M7ugd4MXdL+BArb/wHP2uFvxWbOYqh38rBDNVDt8rPDSqGkeOmhW+FbyxOf5bsM+frXL8tcPb7STs5yy/UJUAjOjFfkZZkQCk8+wk3sLfIkW6L+GT7ay/OtmiMG7Byc7tXxXl8gU72bkXT4/sxf5Odm7/mnJAvMROtvp2K062XGB0stX+F+5kp168sE0v9nWyU/vX8wpfCXYjS2dfwidbEcV8spWA7Bac7Nz+VaWN+YKd7NyLp0f2Yn8nO7d/jRw4L7WTrb7dipPtOLycbLX/hTvZqRcvbNOLfZ3s1P51fAWVdshS+/E+qX3OO5TF9iOcNTs7utvjQiNRV85FNFzJjtu1mYYGYrW+WeYfIVVYDqlCJ6QRw773nRI0KcPzSwM0vciS/i8AWBqU/N8C7rgSl9gr+5IASYMBkm8BXKpIBb5gUKkiFbgFMKknFSgtSJNSh9xh/OkpdVLmsGresN/7v1il87VoA3LisK9NGp3BtGG3SqXzg1WVTinkHaHS4UFPpePKqyqrV+nwoKfSKYH5CJUOD3oqHVdeUNmOKh2lLGs6ZdneVToptVm/Sgd0I7VLVcBdiYFVG8S4We++32tWGp2ahmv0OT+Y9Tnp5ly+eTBmCKWLFC69f9bnOGeZtWU8b3iI+crzMIceoe9JzRf55ky+Oa+bHv1vfc/Qp3EWSZ/286FP71Uf9DPN5sTlxiWO6rN4lzfxLrdOJ9J6difGL2+OKYQOmWhar+tOYuSogyJHcValaH0Op3ugRxR/qnVhE4XL5/D6LsbbXVz2IShhc25rfbjZnTrd+pQO2XN/PHZbc+xs8f2nm8/IMxHndzzLD+nu9rHxV48d1R7DY53NNoEBq7/ceJ1MWfFcT99uxGfZGnc2P+YkYqqgTGO56tMN1aVDvbp0AK5afuxjClDZvI3vn25RGXd5vPF58Go5AHFziNFJn3ih80ouz9ph/fuONY9entU0XfkPZHlK8xQe9XRpUwEoeOV9hmrAEME4xnP72G+e2mx0Xpvc1hNwTA8ctXKS4tvHDtHrSX3xEv3fxFbXsJLEiesKL9jc/Cx0JBShgsvQmKPQ2MqXSjJd7TD/ndzquF64PnsBk3CmYOaCVFtK5cZcjvEyh6to3tFkSYrTrauftnfoHc3HmZ6PxY/bWtcZyx3NZ8cv4WrZ+rBKN/krsLyxcWJzWumuUlFBwA2FiziBF3xrrHv8PvrLj+P8d4L7E3xTsZc2D2mznW1sHD8LIroCMFOvMZJ+D28rXWVxz/qT+jJborjUPXEZn8/ibOOt6xv8pY3iPU8WLT5wGf/nrsu7Z68gaTqBCy3/7l+/vLHhmSRYD6iEiBtMyCT5rejNpLs7fhsRJY5f2jieehTRITRTT08phgrfPd164d9rArqnW8/7hsE/q5tN/g4OXkUaPJCsWNDQX8aAuwsaPncFN/1j1yalWnH87dbBTdzZfBoUF+CMVXL7M6/rjsdJemaKs1XM5K1L7Wemi/F59eXadPmI6L75oWIVpE5NYuh+30br7JXxs0w0gRq06082f7T5+u7EOuNvbT4OJaBREOexc/bszGMKfsbN3GNvdYrWqeJ450vnlXa3mKQV7h0L06UeiM5lrBVDQh7n3XTp0tnGYyxK5/55ELQzwNS3fpZsuJX2/cMfiPvXzWtU9a1/95XOfcE/CZB46210Htbu7vxNn2xNEyuqjTlLvoD7YulpOn2FWDH5i4rLwOvxkS778jH27AaX+9dpkgP021pgtavZ45fgGc3Dujk4aEBEAxstCUdULySA2Ny8yooSYGLz2gwwcYOXfNi9Gl2QkG3zveyCPM9zuuc5HSfi2G0cp7p6ziG6dPbu+4m9Ql8vAA2IA0PeRd0RVgSYM6MtMKfcZg9d0O46ccnbDvgOtxkbnEQ8QI1G517j32eIFzLD9Q9nL5TdISJRrzsKT6XuTO+qO4p6Ot3rTkvdmccWrKY7Eb9Gh1KpmemOwm/QgWcB9k8wCbr/1Iwm+cOERskH4+ocYY20sznKClelbigYC5M/f4GRz+s7guLpK/lUe81m1drV+V5rH5uP1j4LcNxLa5tP0A15RwnGs8s+LgIFXPW0rvz+mKb2k4sRigXnD9CBMINobc7/lYiYw2eX2AuBMrg88RWBc34fCwRFbHle1wYgJ/3+VPp9Lf1+RpYKNdRt6w9ThccNqGn5ynPcnL18uvXZ33TJq8f+R9zc2byeS17IN1ffIbuYO5sv0Mrm1c+MXdhY0c5oEoNF/2U85GAvQtLaE1fmOsc1t2pNpD2Ad544M7htjB+ZA1+lMo5ywKeAqwt3Nj/jm8U7mwFgJ+9sPuebqTubwC4Dsduja3t4Dcdkb98YlWLH65dhoTb+/9JACYzDM23PiaLTeabV9py0zwpveKo44Kb2PUsvPJ+mK743m7/Hh4UQjGhSkDGO0vMcG0URAmiD5uMYgVA26f4FBzjUroD01jYbv6CVMiACuhRT2nBdcFIx6zthTvCmaiSjjojTw7ynXumGXmk78Zv2uXn8OW4UN0SnROmKHp+8YE/XZ1sXZLSy+anfooJeAVKRZ4mrsLn6fE1P1Okrv8MNziIxHAGlD4MlBA08DAW2U8yf7jh/gJgBFIg0JCBxUj3CbqdMOaukrd1pgwBiWut6qThxkaop4Fs+Vyc1JgWvTnuNwRP+odi4VzF/XMs5zOXL5M03w9EzjcJWAMiz1Zxwuu9zB3W9FxhVzUcL6j6e8ys3i+Nebuee7cFydusYfBqWTAHCFwqGqtHSKyaZrrKmJ5vPzV6AuE89t590ggnMZEJB7uFAV/MY8M4ujm9ssBEdeiqo27QnMPaFXC2OeidscDeX9oQpnApYiiE5u3s0lzaIu6AbuqD2vWDH9Gf6ttbj4xtfpOVKy2bKQMtmMn8pnJdgWo3WPJXELoyVKy5SO82mc+uHhxnv8x2dg2/sHsrveyqX/f5k4Wta+ep2JsmEt9DL6UdXbXF9WZH6IHBdtkFsu2jjZRepkdqo9CF9t++d8rvdixvd4e/+H/a+N0iy66qv+/X/7pnpntnZP9Iu8ptGNivwwsZWdhXjIPcqyLIsFCyZpEglyKlygOyuIJKFP0Sr3U1iQFRMsqWSU8JxJUuViOSyTBZZgHHyQVT0QRUMiMIulIRU9IEEU3GqFEOMIBrM7/c7574//d7r6Z6ZlXclWZ7t9+57795zzz33nHPPufecx5obb0N7b/V2rwvtYtVdQrXXnZHGlGkXiun1Zzau58AjKJ4DgN1gWcS17eO3ntl4axgzAUC8G8WQkIyo8PVB+3rVwdevoz37NQjxbWdY6XVx/MRG8ySJmUW4z5LnAPQCCCF4aejB8HctXhY4K1he81w8guQ9UvsYIrqTpcPggg/AAg5HD2PaH45eHYDCNTlBT5nJ+a3xt50BTqGZQzuDZOEkFRVA3ISZqgnF8O6K2hi6tBqvh0lJmzgJKcTXktotMcW1HGqampVazq2zuqALY/JC0OlbEPWXI1KyFwIbMaHy3t33vVQyTaBYX6muXBd3Rn+m769lXIJMr/Hg3er3q4j9a9oRBByUPPIevUe9mV8GnKE/GB3jB1aN5CtQopsXmvdqDmIIsDbD+cvJl16wSGcNdOUaRhgONWGIR79CrZa66+hG0xcowsI1Vp1chj7ViQbnWlyGPovVehOrUNpoXnpcK/ra5Kv4heltdIQxtlC5hSs9HF2IULSmLYsW5s2Sho+OjIfHG9grw+JLv1vzchCMPmBaN5ih+Ef+g90szXgVC0KuyC4AF1iwKgSf7qARIoZeO+6QZ63Gw7vHnYMQMbiKcTHEWoe7xW0xhAA2DQQPJTzkThDjXeXQ1LgjzuQDMDRo7U8TA76L2zb6qyciLp9qCF/H9ZJsmejuRgvKKj0eDLgqxZQKKJke0yhAkyXvpNUDOucw3nMW7otVrSOsUYrx5uQSZCUzbHpMQdaQfhiigVBkQ91jYo7m5MkGgvU9aubCLi6BRxRK7xdkPfxcRKNYtyvSYB8rfDEJY/cElVtIxeQZ/7inK6QejfeYCoAds4zfn2kZ2w70+xjzMnA9b8Dwl4/4y9EpBY7B9w4wM0Vt8nkMtXJTPCxVBeEEQUAQ+hjou7l7d/Lkn+K+E68+gUWDdYJGVzQN4oB4wQVsOBhULEbeVcNtMwYdXWqCv1HfQf8PAw5qBHeMB8Yhl4TSsTgjZLtzyOEZUYYQbOEah09stNAzLEya4zYHhlQM+C/BqoHSZ/KlzzTJU9UmkYxrht0cgMnVOY6O8YE3qt+z8egM3nLcqlEF7Z0fPPoingCbhY56kmrC5FLz5OgBmwU2XZuYnZytn2LcRs6or/yCpZyQdZ22G7PbULtgbEjcYiMR/v0SuT34CSxC578OTkmmBWr/BUwvzt0IDMpUcqugaytQ3Fz4uuXRUNIvtQj0ZyqihuwVkXhZ0eAPG/UOo0pegE28DU4CbMiCwqiRbplAThHSgXCDZOWMec3p2LTpqPiNZAQWxEqXJHYsq+jANKkm+j4B5k+pKhK3G8TbtAmm2JoUchZp0/oHAkTPZHCGuvnY1+v8RKi7+HV1hmnXIU8cQFDs19E4568bNti0WgutUvpwYrKpIH1QDSbO15kqA6ZAtELjhnEh67Kwq7rVUtJxrgVorXsFijjeOFK7eDcHC2M9uUCbIwF9GHoA33m336DQ3rvvIEhoAOUB9y88HkYZ2tQHPSDrOrVsctvDmMEgNFXzp8BE9v3Js18Cv9ZnHgpT3+BffAODCERZmyMCMnzlmmjpXEShcRGmyw4DiFJL5A/2nERYQ0b0CUNUjY5FWEco6DVlAMMsmx2T/g8TY2ATuFIkbLIbxOax9RAWSQdCPqfa5BAZTRvheBWYM/DUiHORqZ0oBAmAzy3l+1G7nPyobp3Vx8uMhVqLsfz8XUQhvZE5+u2SCf2xFnu7ZhSpHmvP5uguCvTajdGL9dF1zJBENgs6Mjg1ylzoYZStBFOGF+/iBLELTA97hOlqFxCs9gh4t4tngW1p+f576W4rv+i/2MSicgy4fmGk1O9X+f0lsFW+RMyLmDHf0RrpT2FqW0dqS++q/RJhjnEN3vo0rjHpiGB0mGzLkweBkzt3o6mT9l3My9bUvLTM17qkuQPDAAJ3Tixbh01FREpPbxDbIMzLnKOAFg8TFlQylmkfUN4cDhsgZ/O4AnuePAr9Al8dqT2GUGI0BCEd+hPj1ujIiZdqELuE6dDk8/VbIc4bD52IPnifWHpt8mv1yRfgijrR+MDBY9EhehW0DMQUPYqWYKARidZUf2P0AZT1vayZlh2pDUCh+OmDhPDD9N/K4rZADSsU96iIsvdIbQgbLzRmsWtYCpdOu06Ha722PIbHEieL7ldziPaMLESn8QVhGLftkUyvsNMxMzW1ohUKHKQQo3EBFwPxXczcaAzxypDPPo2o51A0Pcb1u08kxAQkfgfUc0hKPkqWedt6g/HgHEZdIL+kMgp7VgaOGepysTc8CQ17GIxfJRWOkgpB70mFrkYsXiOwdxsr4/RKapMOQqUEOvIi1UGSMzJzhwYLo0hYLcIIdUe3MVqv1BEQ0nmuL7IcvmUcHqjBp9BzwhTSjAPrSjHHTTuwnkCb5dxjLGrCN8rqDW0D8W75Hgam5iWzyPbRQFFdJTgj0Tyh5QTjNJGKCCcKQrmfxTumLoe5R4MRkoI8dXZ0nVgLx5j2G7mUgvQhpOJEICfwbimzxnweY3IN4JvMiexVI4nCBPcXofwyTR/16RTr4NXsR/Ugno/IlS7CmBUqepKm40BrOW06cP58bda/FNJnKFZoWXXx8iTLn4M5S9iBXmaWVZIceI5bVo2d32Dd/wMFcQZt4VdmVf7SrOr3z/v9s34Pk37ppoHGV1SRc/ZXuma6ZcbRIrn1A7n18+R26e5ycuPEKaG3kBrAJhZdDbLWi+DChCA9ZQhOqo0RHNSpHMGZwX1HBNc3goOsIw8wgkOqtylFxMSjtCkiAXYoyEaSx6W7qRU8/8FULXgBOgsPC3oPvU8ukcDWXFfLEIilAkwJ5IUfCCSMqnGTVP0igoijatEwK2bveFuo2DV/q9gq/YO/bVT3En9p9v1b+P2T30OFW5Lds//YMPDo3zGyu4BfGeP5CzI77/ev/KDdv8xf3H8Fv6Vk95gqChrHk/+15oRHvVjrMiiOyIBXxvK0bh+38zQIHltOhOS3JUSYIFT8mJY1ECEkqtaO+RkdzF2yU5IIG9QdckRoWAYRrqWE2EgJkTYe85oUCNFtxEaIbSNE6mVbVLF2FnaOYhU47Qn83Aj8qCLqflI3pVRnllqmDrrUIy1LJzSBhbtXcOd7UGBH+XeyQpjAwtpbqMGq3uanTPx5WrY8OFYdhoUVnn8iU+HDT3iFQv38Naaz49FPk2hAyRd0QT30SV48/mlUiB1UWrNW0vLLv+FK7nOfUQh7UDcvxCV1Afq9FEqeDCUXQ8ljvCil6eetvqBqv/gZqsFKJ+C6ChZatmr9BRk2MsVa0SSL44FYMHURIoyrLQwd9GdOiIO2qHjqT6Xswf+Klc9/iJDbIFgwzZ0FadlYaWHrULOBtYavli+16CmYPAPktCbX0UZ56kcQvg1FrTsZMBGT6a7Veg0Ra/XB5EswdoUP3mIV/MipyaHTWi4hdC7WI9jNUkMAuOi9BxnQDWogcoccjp7LVfPV3Ods5pm7YRtMnuer5/NLd9lzCt+3+eofU+DlGhq48DajHnzFZAm6t0yQqItLo8PRhyagKu7mw6ajDx8kTJNnwYlpkqzLQIB0JeZ4wc6gfzqArTF6CMvGS23f8SK3NucaLZ9GR8zBBSdAcHKylccbY3JC+kOgVcNOznRX7sJRZ45Fn2I4SmwEerJ1PHqUwD4JoOmQehQKBAyrnvYDUfQ01/UGFtbBvT5nNTSUMGMJhi9SHg6rViWfypYwwiaPiRvUVMSZDIWFtypPVfMBbEUzYzTdPY9n9yCxLhgvThMaTqTHoUvxY5WDna5iU6Ftz7ighVH/H6LWce8gl7oK2keuSps5dOFynHLhRQMp6J4bXJyTAzUCiFsCDDs9BFNOdjtROTg45qL9WPRx+YVgsjsefYy0gH4+TkohMeAlOEMvys4fPOUNVW4KHeqFcdr3ebkBkOsYWgCPR8zrkd5kXgBp0h2ASOZK34IdUiQFeFIs+6ssX6d9P2rwtEOYDy0v2Pk6dqBig+uzN0P09GiA51A+PUYe2kfi/tOf2FgiWj6mXTOwmdPTkSAxeN/zSNScpedFJh8NIrfmZ0Uj+qwlJ8YhGJzhlVB/ngJNYacIO/l4W5jCVGhyf8gvN8bL8dKHbNvO41BUORjUGqlqgwQuYkVMbCtBrxqCVcQbMuzCiBWsSk21QJ2XGOJqizmnjWeZhFraWDZamq/PYDC70+ekv8+U9Tfa3f6ik9bneHArXThSbj4ePX3LVz9w0/c8estvfvGO73nkh8y5MycezoMVboUHqUXEg2tDs/HwOeg6H9K2AyKBk6mRQwJaEhIKLQQkBFuNVy0kWIOXxBgutSnAEK3j/zNaxxPd+jKtixBwnLkSwPyC04JfmNUUe/qw6FLGHLaisaEbn1YbrtG50uMeH9mBlt3TQu4/RrRLcjqoxbqVYOHaz7Ljgy0oqbYss1gCKkp4DNuGLdBY/JSy6bDkKXQZ2Y645yluI1AQ+yinH9QdoYSygHvEZIkW3yV2sNUbvb9Tm4vIcLEfxzNB6fP3xy3m/qOuQ8+HvcKMR8ewd1PpoZj0AaSHR1zqYhz4YocNI5u8pYKaRGArCW7q1O4BD64AAcCwOrnG0XiRmuJTY7pPmR0Kxae10YQJnHCHdFHhXikAubCQCMEAMR0Ycza0b2ues/jn6hF/iQjeJJ0LiarYDqxGA6R8IPgNYg4mUzswVBu9KlX1YgO7xyi5wEjp+dIaG9fcvML0zUgmrWTgJoW7CcHZHFFmfOIAnB9ukkn0PkghwWdd5wKARLh0L5PXcSy44cehpywxje3euHH7QWY+s1DqbhEIlUBKLaH7VNLoOrDsFhRdnCVGO5ocnAN3ig7CgIsaOKhZ9OCtxBAFhZTkBgfYf+QvVoCf17SB3YB77doPxI17hQrKmQ5nXxEBQCkR4ElRsMsfwybVuBQJ7XmRENKEeSWpgabL/XZEgrQOjBLXyZpAjoRoLiQkawfuQWKnscHki9755x0pz7UGgy82ozXkrnRXDtpRV8bNezcgt3g9YgAfS+kPeD4srsCr78c+FO77ORz93RhnNrBf4HCEHDWnDPwP8gpWZuYpxJqQFnpuwucJCIuKc9QjzTIPgAXWwe5jnYC41gzYh8ZDpQRFnl3uAFLOutNypuG6OW6cllPO9lQhnRvD2vCHIeno0mkD1baUw99tB4Fx5D4c7wFWuXdwBdfrGkUdpoVV9NrNcMZgHxL1MfxN3068XbO5otue3R7w267d7uetjpLh9Ke0C+wmUQD2+u3iVWJC6MUeDjoC+mCkkvasZWsPOQez7dXz7VHVm2oPLlQqQjp6Y3sMBmwfTlnzcVvntOs8joAAhEpCp7EkRGXsfgpGcydgYMMSe+YngH62Ga0y0fL81ARRk1CTXDqiIVGTaAi7P0lD2OJJGoJkFw1ZhCXGBTfaMVriwR+nnRWeIhLtmJQ02tG1aGeYox1ufiAJJbRDt4YEi2gHWAXC1jCsXAs4HVkSvYAcH8u9QiJd8yma5LN3FKdYY/DtQDNQAG/nP6B3I5Y1ohRufQsWVWwAsznbALjkdANNuGjy1IEtrIQfm05JHQa+9tfEDXQRXjOnDrh3PEiVtWvUMW+72NzOrU9ODr/ViEbnGk4OFHcJOVABKSMHysVADtqgJCLA8oBEIIvTOpmOB4m3wTdiqIEYfPCXOfhM0J0ZfHYsDD78M5nB51YK0oAPfguDj22gyeADacDHKoaJm/6dEDKMA313MkA6qyxr2JtBCrf6hkGfGm3u3wKcSH+DQU9qDLG+Kmrkpu7s8OroAol2BS348CrfkQ+vnY2TRqsutJKGbHitIWhqRdDRUDKeP9NATPVokenN3IccT46sxlAyYZ1TPROhnKn6fOyWtmD6y7mJy9MUHEJX6NtSo9g6/tBtbJNFZ0c8KgGU2ThyjPGRdzuMHbKPZSiYe4U4ZtK/mNWBketsamKdAFGCMUsqsEFLK+A+TACfmXowiIKRApPJ2BBAMmeODXRoHxso0Mkx6zAyWcBQbzIUn6LcXojT7kxuH3VeGzuvHbncZiKJ3ZHX5E6pvA58FtjkkEheuyEpiChyJxs9E1Zbs114i5X/nTKahoCpsd1z0iV0tgXP95MXh9ZCIg6zfLdEKoNtBKlsfDcdfEnlVCZvv2HymJQ6/nsDcjgw3ssmh3l61WjBaAOnVzPydyYtVMrfMI0JT5jGQf5iCufkL7c4OV5SLjw1+FmeaSeZXU+bHvy1kyZxE02PVdrctipL2DBGbWqql0nZ7GijIxptdiIZVLZkoz01vFk+nJWr/4ZyNfDhXZarI5erzA6RylOu7nODyU5sKU85mC0ghK2ng+l8mJtQfGDDYHq3U7acHT3xY8RAKRk9ylCXoNk6gsqUDheEWWa4JDWZ7DsjNbOcWVIzlZnZqk2AVslJHBYYIun2rslJbkvdHfnI1JBF+cgRyspHfOvCB4e7pa4SQ8kYEPkMk6pD1pKJqUQMn2xLCuZkYKgpL/f+vM69aQ+avTyxbmsnkZuycJwFNMIDNWhRJhEYldQaSJg+sduh1MkJyKU1TWfwtHABbq5m1UVHpkII6DgckxvC4mX7bEDB+mCFr1E4mWdTOelJ+st26RG+c2mm2JtOjA/hzfeIKFNprSyPONKLwtNoG0ORIh7WJev7Mw2E4G0nfXcSUt8Z/SXpO/vkTlik+umaq0B9795O79RYe445rMCsdRwGVG0S0R4wmSG4dSUgAweChQxMCKW4Iqpj7nZRbdjTDgf7EneKeucp24d2WZaBBDEIQDN6jGSAoC1detq73Jv7SuJZEEewlBFEbNDHG4V4GskbGCCkKCqJHo8TBiFp31RU+RntYdRKa/NRQ/ovkIyNGo6auhIwGDzWgaa2stCoITJ1GDXEQeaogWLroFiOGs9apRTrA4f9kz5wcLv7wK1z4Gw71kkmWfMBRsQNH2AdfNMAI1N2ZoCRqT4ZYKd2mNsPcZZj2ifUjhMwPuttnKZinyCGBeSpHiNBd6CHa0vePFBSdhCfrNsnh1Jy+ZaSN3HeBpxfj3FsKFBTXPLmRknZuFjmI44u42D/wRhvTEeuSd9YP4kzYIC/ENtmP08Hl5SX9DWtDYy0tLb0DcyyvUbz01GTkXkLuC2Ul4/MoRiYLLx7DY6WAG+F8jnHLIUSM3OLfmBm7rgfaW2YmaW1+cxEPgKfmdwZzV2aNjP/bBhde+66B5N5KbFJ0ysPhU9NSUQW6XEni71FQcaZ2ePMlN+kfFq+O5mWNyXT8sZkWh5NpuXbk2l5OJmW13Na6gqhaJBJy6c5spT5NEfccJ/m3FRt0/yaZJpfm0xzbCjwaX6IckW6llzJp8iAtCMqTHOY3d+d4eOcT3vT+XSgd03/2sHBpUPL37Jy3fAtSMTdiK+xxzhsF3jB9SVvXldShqP08UH7BHFYAqs4XPLmW/F4vz2+IeUk317y5ttKyjjDp8u+A9UcsmrenjKaIyVvficeH7DH35XyoaMlb/6VkrJ34JNr7ZN3pmzqxpI3/yoe77PHx1IudrzkzZtKyv5aSdm7imWuSWOUbzoZf0eMN2qj+mq01tjTXG/tbe/r2IzRGzeeRLAD8r6pNzBu74jRXqG8BM9pbUcrakvfePtJZLwHnRTq/Rbk2Me4FsrLaeo7Y4xD4V0k7I+Bt0L5nPSSQomQMlv04/pd6EdaW1xRW/oGxLJx7el634ITmJiLhfLymfxtMWZe4d1vjW+IMc8K5fPP8bfHmFWF778t/q4Yc6hQXj773xljxhTevSE+FmN+FMp3wBdSrELybzHOkPy7OM6Q/FuMMyT/FTvOKZSQ/Fv0A5J/x/1Ia4PkL63NJf/o/VRsfds/TLeJ6P/ZdtR8cHjOVuj0MdsKPbp3ox9W6B7mJG8Klf1Lpk444GMuC20V3qMRS9dahWMrdFiF4wk2k2Krw8Ye+t95ypD+QUjgHve3Q/R2ZQ2CeZMOFdkB90r9x1pdQgDLNoZsg9E+WVKGBSM6ZE9H42a6nAwLznGndBEaKzoP0FfyRUktCmVJg3i7YsHq5tQuRLg0p5xpRgZVxLyGHjGWTYebt2Z2R8HsFuoOd68t1h3aMqq606MltRcvBcsFTm/KbUO7IU8rmlGPlkiYsjB8Zswzj2HiWOUZ/Jm9VKDQhXpJ28FivVTYkMpBk71YvRwM/qhV5U1QIKqMwWrKCswfGYlH5j9YguElNQHj9BItVbYzatyibVDX7g7A5hydpcZmyKw7QMcWuN+Gp5+49KaSLRMc3fc0W9h80f5kItnMz4j7yCUnz5UJt/JP1I4ipU65JYa2Y4T1w+MKBOGs136uKiq+1rOKT7NbAXCE9HYFktxgIEmfEFNgy/J8RcDeoqHZI3oa9cPmR+qn8dypn25iUj8Hxqnf+yO3JT1EtP/JxI0uKZURuqTER5VdojV8RpfoGpnRJYbMrB6OrO38/3CLwmzXCBZ5CamntvEcjYvVyzLOwKM5GuchvYKbQzSecXOQxunm4GlN0ngHqDQLLKzhmrhG74pHJqTS2gIM8WY03qffGGFBy2a+EwAySxWZjz/25XLpp7Kw4xRFif/TPCQOjwzuAsqI1sj5sgDVonkdJuSUKmWQrmUdLZDtokqi0qjPqBE+Kopbd7g4NRqpVsMqcquGlUFXqxEoV4BgHQz+b9ZVQy5g5NaqILfU7E866wU6g9VfzD+hM5ARuG/GA5OlM5qhSW6VdEarP3c0kM6M5swr7vRFs6zRmdtkSzhIYj8tlSwiILnbpgiIfgK52Jx6ghF4ZmtI413ZGnwzU5QBBwMdCyAQxpgxP0NKGfAsosP0/EiSsPeiZwBhVFwFRHtml+Wi8CH/n52o/eCa65aDZMj7926shiFHpOBkyJHbnEOOnRDubSejUQSpJXAMaZ6HxuunwIKw4T0hgMFpEXYggH0IySsC6KNLkoP90xsH0H8Gq1gFWdGPPsB/S8LBGrp9jQvTPbi+NrulRXsR3MiSUV8SdYP7m90OgjBAwVTRLXmzV4rLoxQdMZ6V4JK6aU7JSZQm2NOh6RbLSyBMNNaSeoIANAENKxoIgiSKf7DxgSQKCyRJFCn0MhrrbHwkdiHS2TbwQbdXFT6oqu4GPirqET4G1EkwOdNJtNfY676sysuNGKB0sVcSkKm8JJ9E5Z2NJmrSjiYy8IXRpAOsFWjSenAX0FRRT+B6nOZC09WtSDB+oDlucGm7ECgKKxaL+7OMb2qS5eTgFLYWVCTCllsqEpcLqN1SJED7AdawKbISVuqmVbBOKRJTCLxqFYlEiwi4KZeqHKudKRJ5LWKr1i6HIlHQIrYCYn5F4ve6USsxUvWyRqpkVZ5VJLDZg0M+DDoDXFY4DEcjlfaU4AQ8l9m61livhQU4u0L9g0aqdR4K0QJcaziw+L5Yfs8NUxxrWEhwvU/GLODcmT9/EfdDv/EYdofQe/aOGKBlg70O2rTKuC8B/DaE5c/wbdTA0vC2JINzZr7Jt1yugMeXlNMwltSQlOLN6bLEJAb+m9aTQJgpy3yRM4ll3/dxhC2Mu07hnGP45BzpyhYGHQzSNWcSI/LMNHa1IY8GuMWQlzHAFZDX5yZbhBVKZyIkCHk0zCkK41nQRkia1GKgf0wZ4IhTM8RdbTiluW8xnGbMfSUECZwmqstVvEJZMWuDFilZA2tu2xBWKBp7LE9kc3IlM/eOK5mFrT6UOqmeWdjnQ0SmKmJu81BG1cyVl0DoVZXWM/cKBajIL1Jm4MP4C6TXwvjgUnAGPrgU3CV8ZFYohWa2u0IBjgqLlBloMpaB5cnCaKIGOQNNtJ/uEpoyK5QSssmuUP53a8vTWFfYCiVjgjITp+wxBV68382f2GI0zZGz9u+93INUYPque02xT360L+hlWYGw9VrGNx4DcjPjO/iJTasEfJuqVeBzIbQw+LRYVIE/z6qHMjxd9XB4uLDRZnVZ8r1XNkPKe2Uzq6pXXDIt3CtM8BmDkl0f/VHzKjS0Wk4q9jqgbHMlGF9Ln70mBtkKqETQC0H1WhhuK4CVArAQsG9oA++0+lRt4J1DGuYMvFMyKmfg3YEczBl4t6U+zTTwTqtP1QbeufCRMfAW8FGh9iyMj8uhPm1l4J1Wn6oNvHOhKWPgLaCpQu1ZGE3zq0+f5R6h1YL5pVuxRwjCgPMbA8H5rb0RDCbrO4ZWuWMIYiaZ32FfkM/vPWHHECIPwgrDjQxgAJU7hswAYzuGRrjeH3YMha27ti1IA1WyQMU2ozBQWE0W1qQlZenUza5td2gkgXWEIIMWC/uGZB0B78JE5oiETtl8Le9UMjMX65TmzUKdmmW86FGe5nYPaRMIjjNV7R7iUNpM40BSDGYWKlV9TabXYn0V8S/U19lGBfQ12UP0ujBQl0iZ0pNCu2OgLuHh1a1dLgN1AYiMIlTS5awi9N/6MFCPygzU0mpG45VgYA72Z3ZRQwklBlu+cuqR7NfShIZmtpZdmkoQXt4XU6Xy9LhDcNWleBg0HTu8TEEFctrPUGPLIKg+hgZWbA43g0wyHWr6b1CEcLpeSVOzzxPDEk/eKzxl9g03LbXtKWfFyrDZ6g9qdc43nFlcCtfhGXTOTrEVtlyAirUW4SGUZZAECHOt9QeEIYXIygFDt9heqHcKCtZbhMJ7XIDCoSu2WAYZMF6owSMcyAZf9hSSrAx734+Wy3tk81Z1TT9lXWXts66yNrKrf+xiJSsHnb+f/+BAkDYW92XOL0HjIGPgL8VoMNiV49XsB2/S2e7TGUwdu0ZnXteu0NkS1c+leMWY65d7V72RniPT7UUNrr+Xltsd0Ycb7kufzTDml77vBv7SZ28Ao38FfsVXFsBvYtgpwa8cBjvG7+vLiVCBdpk/F0C7TKkVaJcDYsdovxKdEv+ljaMGYdtUbpmgnQmjEFAevnDlPld4EWNQHSn8ZHaQ7+RySEFLLudrCG5WEJdbOwX909cQ+J47G/DpOg+037GxVxrkMtYbWCuLi2HZpfBgkO+46sR7qUHiwLDCZXR8wTA4WSLAzAvByHllwpTie3+lMKNacKBSpAVdu6RRflRsTuH7ShpyAEr0BzVRUj+/KNbvoBbqD+0WdYPSYFrvT1dIjL+iUw+lqO0kxyQq8GtqeBV+Tb1/3eMX+QuQtzDuX+UukGar22Pv2p3+YNoFUnj2mrlASqBKJOXcUL1WLpASYBO1aW5g38AukKnwFjNcIFNvSvYWAlNkXCCFkBQZF8hUkItE6k6Vl0CYd4GUhL3YoQukgI9KF8ic+EhcICX4SJS2HeKjop7L6AIpoKnSBTInmhIXSAmaEiVrh2iqqKdEWfuN3tW2x71M4gYjb6m5gpFtS7Q3399damWp0gUSeVawRpiWoKk/t0agkLuVGoGmf0ld5cpSlZpkbcy5w6WkNT+3ujB6QwzPhdCbCOYZ6C0DcrvoLatru+jd5g6cMtNdcrR2YayH8KILYT1Z8c7Aehmc28V6WV3bJ+rX2QmKUh3AdbZSZr4jB1WphK1u7fI4qEqASNTU0i5ftQ6q3P/dCWWOg6mHvvYNZvmpx67guhm93uxA42u0e0vDqNUdrNBc3qoN2vWlTrTcbaz0msO+OQ6mIXDHQR4qM9lPwxNM9tOQBIdC2rzAkfNiCghzHEzXnDgO8lCY+2IaitDaNBSOp7R9g0eOgzwiyAdp7J+qIe+gKsIoY3/JN+44mMZq1kFV+MocB8Vv5Dgow85CDqo8GhMHVRWd+amUCrwa03iTznafzuRU2iU6MwfV7tDZ69FB1ewu1Vu95ajdX2l0BnkHVfHZbAdV8f3UQVV89sZwUJXhNzio5sVvMLuV4Tc4qHaG39edg6oM7cFBNS/ag4OqDO3BQbUztL/poNptB1VegPlRmgoxZgFwqkSqgjZVirScAyXfqK38ppsLDo7phnzdWaI/pA6UfP3moJmuP6xfp+sPHSzqBos6qPJQJA6qKvyGYEjVSvobAL+vDwdV1Gx3+0sr9Uar0xss5x1UxWevlYOqDKogKeeH6jVyUJUBG9Sm+YGd30HVQhLXd7zu3FTTsVir3VTTb1ICF6Oopm6qYvzU1E01HZE1yN7p8hIIc26qshitO3NTFfFR5aaaFx/BTVWGj6C67RQfFfVcPjdVEU1Vbqp50RTcVGVoCqrWTtFUUc/ryE01pawl5vkSw4lZ9As6XOIEKLFzVEnsINWKNolpN9U8ekew6JfrHambKl9XucpUpSwt7qbKt+ZuqoXRm3q2FkBvEM+z0FsG5HbRW1bXdtG7EzfVlOkscVMtjPXUs7UA1sO6dxbWy+DcLtbL6to+Ub++3FTlOoBpbuXMfCduqnIJW93aZXFTlQERlNXyLmeV1X8f1eGkUhoaDTiHcozU5Bxwyqgw4Mz7YvJqXfKKGWHGAxvpxikqiy6vlph/nCON7HBJRjgNsSSZZYRTrDsf6dBZhO9SRjhmtEE2Q426ZXxXxrsktzBeaHHUmEY9N1zMdJlkg/OuDpKuGr6RnYb4BtqJb6q7BIEZ1gkCFAtkgiMHQfNJLcC9svsZwj59NSDshlrt+Nzo8pd3hCyv4ypE1eFa7djcqPKXd4Qqr+MqRNV31WrfPTeq/OUdocrruApRdaRWe9fcqPKXd4QqryOPqj9k0uwG8/9RdieSO80ECFgmz9bupaFh8h47Cv/rtds2Ro334Js07ULX0i40gR5lWFhihgVYjGEaHsEgDLiGygSaZiazBQeDByhjeJLe0+LA7jETFszOsgTLhsGro74O3utr3nWXqHs8p8p7gDnkM8APcEpkcsG10SIyu5LVXrusO5ZMVrXDCki5a/4wNtHyJlreBBIwu5EH8fotU8tSNEC1zCIgAzh+uAbmGPS5A4MyWP1k3ySg0C5/2S5/2S7D8Vlye5ZY001vuulNN0Pv2DQGViOH8Jh1rsU5bHcuK1mpsq0psboysOm3ttGB2on3v9yoh2gRuTVoN6htSbrHmKkxppaizDDHZKNhDdqbvQb1RHRla1DkeBMZUHsz9FQF27KVoHv9ZIwzVa1Nr0s7K8I7LOlkS7YOiJVGw3LcmnHSqAlNsJ3MUzTBdpISX4vIdDy9FkHvfS0CnwzVwUzQqm42YpX7fsyTZUYFtIzMImk7MOWzJNc56eNutP4TsbqiNt4Jw5rkncUI+rAmSrlcRtLGFVeyWhv39INl2nhH49nVeDIV6BbauHehOIaLKNk+JtOj5Lpzb7bujCUIQ5EkujPz7GatwTbJgXU2kAFQKrHqHgy+MjfWkSz1m4z1RHdznCf382I8Udwc336/Y2x7PQmuE8C2h2kkE/4mYzpR/RzTyf28mE70Pse03+8Y015PgukEsO1hmimrv7mYTjRHx3RyPy+mE7XRMe33O8a015NgOgEsi+kvD5uwoTxUf7B+9ltrkwuIutS8Hpz+cPTxyDIyHYt+n3pBdCx6ET4UomtyQDHomQaVuE+SlAO1xyLUD11AieeR2hnNvpfNYNhQZW0cfS8GrTaBaoBkr3hB4rz5AOUBfD721hKH7TBag24wvB3vL0kFRJQn6H68j6Q7dyYRejCpoynPqY9vuxtDam36GuDgm3H/Nml8hNpgnnwD/+sQUuT55pvUXbx7Lsk4eEYLygHLDoNy+DGVmH74cLyKT/XhKp5heKxqhWWGb0Y3tx5kSxh5IqNFZAhBzLLEGwysRaM6zcfoRQAVydgrQG05qC3ggqBmakNCbb6HAeuc1rhh9EFz7F0NKGsLZYyOBZyfGjc4GNijFjde7dcAFzZCKgb3ch3K5GDCLH3dyVt+Yhx9hDt4QWaT0fcd3IhQUZdfQoqT9iajvwna+0dWG/TMHx13PgrKwZMfHfc+SsLgnJUG2nj/QRAMfm/Vq433cfixuOHURRO+TQODEC8dREUfHQMU7S3oYE7j730HH9iICFj0Y8zyjTdBE79ev23cMLCcXpBrf1IHrcTde4FUvHgHHg+ACxAIZr6BwgXJsWiUYCUQ0h0agl0YEBK+KeWiSwYny9FlZyG6dD0b0xYLwAq65ErRmoBf0Oiyn6PLDmY+5s0WdGkzNqGktigJ96q5MxkahgQ35mAJ3BwbMCKDfDI0yOuTGl+pI7dkkiUalVzq2EIFmN9o51CNHjmkzXOTOjT8ycPIkKbnqcK+olzM3Ruim4432D4iuUWHNweNV4gL3hzAzVfCTRc3L+rmBnCUvccbL2CH0BMbjUnT8fkCOSVb5lrGwo4lnAwE5VgSVO8lFjgQ+Oyl9slJbfJy7VUslLCEPhY9p+gy+f9x9agGuqhp9PG6LUS1rGryM2Dqvvsn55Bm2uHII+Gg1uebtWaNC0UN22QURop1XIQ08/WePg3MmMm57QlonRn3k8rHQ/Z0pF39aByp/tUVkBSG8dkOeMTJ+5GEr3GKTUNi3Y+V7ETL9mEy5hRM+ir9xntyvo43mTw7BZV45nsvdCw53lz4FlE92+GeBE2HZ7Gk9yEApINJ47b7zDrRxgjAwGDDgcEATyP3o4xa5htYygBgsI9B3EoS97lYaj5EsUnoKZRaJpsAuuAERHhJhpt7sWoCUm8zMBEoPpk7n2vdUqudv3mwsUaWgsHFLRbZaya5DTaORY3lk3jtE1h/azJE/iIaWkMQP7TyIa78m+/Z/PCk9t6TT9/ym1+84+ZHb3nnO9958yOPPMJIiKiLDQs9mpe/38ZKuwnhfRKiG9nRn/7E4F+3o965+kMQ6TFYdyLRYUriCB6KGyf+yfnz50fHI7oI6kjdDl5ocxQKBV+BBSW8wp0EdWZ5twmMdx4egQnTZ3zL4VM/dqdybAiPTYl3gOKIhKVJzRpCx0qpbmavpUn9VsshDx3rVrD5gM7me038iHJJPbJ1jT5qNTdGP4ELCpQjtUOTepiEzYjzhmXLtWt5BUUQ2gM4O5Ni/vhBMLE79UQKZKqJ0IAEUMGJBCcVQJjeclACyQZlH1cgCFIfAUPFBthGBHAD9D0bE/Dr+5R45EhtyUxSzSI41p2NJobw/iAq7APSHD9p6hPolP6JDCvEAKwpeHFSvw+dIKrU3bhN4S5lGLZBGQU1Ji5dmqckI8RzjEGIZ7sE4Lfk0tTzuCUCMk00Q/3blGQzmMTYukmNQkPMDP7aGlDjWEJj5ZOeJAEmOh1i4nGOZf2KGeAG3BhrWbYfcNbbaA0gF+rv11wlrDDR0YgH7LZ/ZPKWj3zulk/+3DWYCZ/8uZ+7+RHTa9Ak/aaYXz9+ihMYO2TvPf30o5hRFyePSOnX0uD005/YEEXFnCCDwb9sR0uYHKBhDTsPOXWMklcCeSyZqkR1NI4AYCTlVETMx2Zzk2RHCMvoXkjc1qnJQ+9DGY1t/dOnTKMQIXFGEVuYqSAD0h1o58fxgwK8dQrMD/KMmtbyR+LlU6fjHqkDEhEagmktHyM2odMf45VKHhYj7WLkVMxb0H10ivOXVy1cgbIwW7+7BgRNyIx5qlGjaycBs//DUMAYxHnPpSOgiu5E2+QLG/jWTbmEP45OG9LuFQkRBhRlCIlfGy0Z/bB/WEPIEnjHMtmpo0O/VDhy5IC3pBY3EnVkycgDda0T6eSlzds5FahVYTmGpR7mv68dDtBsyinL3WDt07wS20enXf8o7zv7SJIipVuv1WObJzSqZ6eKA+R8BB30h4CKrKA9QRfwjcaDV7SkNwCLNjPxJxmVSKMygaTeclSmmgtkobGY1B9AIe4ALzBEbqQ11bhuTI4LrrhuSj5seGD1klVxB/NiBUbIwSe70fK5FheAL7VPjdsmLi7UsRDDEkKrL9xGnNqfb5CgpSafqNN0vbGXEq4zuQBBCzWeuOPtYxHUPL4BnssVG7dqs/ElWv4njQfGyydvaNRO1B+CuqLLs+P1Ezf/NMLmr/+zeO8ZGKPX430/Ge97KN5zBs2AjGSwNNRjs/HxxiXux4MO9xh04s9i/1v00NmNfaQDrg0PR08C3LgLMOP2idrxxkW8faJ+vPEkhgVW6ARkkhlApkZKkJcF8jnG2t0AdCL8Jbk0ADY4HwDvE9qNdQqIE8Mf0EJm/Qfxgz2MerI/Rr5l2A9AwXvi9bMp8OJzgHm/QRNHARqSCqcbtsajAahD3Y0OZcieuziWJPjHGjQt7HsCPFusEVxptS7dq0Xo1/AKfrjdin2CP12dkZWb+LdEVVqGLeu427in/qxwHYYFILu1QuDH0Yn6B1C2inoBCUHEwQJ0gDcgFL7DoiEWFiyi/cKLuOTg4U3+SBJAjaKbQ2YGpqc+BgrSGk3ipD15qQUrAaGThqUmOEA0Dwhdplfpwxch2/DFiy1wuueIOvQzwvWzuJ68CD0DdDp5oWErCUWBRi/Rp9pJDj0nC3Mrxw3rovKT84obE9bvPsg3uPQFvWTafIGpm/H7fINohpfNwOAvH/H3eQOlBCx+QHiM/7cP41XIf3b8BDRx77ThddwlLMrGzVkQR2douc+jAB6mMyT0zMfD+T4W7DZL+HGWmrBZ9MwUQeHZs42ToxttklGPvr42OFybvPDV2uTF3yb/nLz4VfIDkBQujKNCU41ro+sHgwej1rnoLDmp8eILdfB2Welq1HPJgkGkUAUpFUif3CZFPktXXDvwhUhDQ69hU1fdD3A2xV3MBYoxintJCE6Q2pHap1D2kfsGP8UA5F1ZDJugBik+fSj1/W+v1Vwx34QrJ+6irOtltfMsa3Eiu+fwSK1PVXBylHwBmjP5gmDHfuYjNaiAUMjv44ESaF4yNGFKQEKMGzLNK1QDtoHSc/a/6lS1eSiBD5TnjWWY4R602nLAsYxGGq9A+eFYhv7KLsmBlZfh6OYfsMZwvgs3Sr2o93HD/Ud2Ugw3mHZDcpNNIruNf/Eq/mX4a4yCeYdQ8gqQjn82fxLKHm+adrP5w3IxrFCfhR8tGB/7WNHQzGd9V9o7cCv0vSvQiVrvLRoNodXdE6lLWMVmAwWi3Aooat603zhQCTzSMlUDzAREZwoYsAmcbJ5kZXwYQMuUqzE9sg4UP8GplsInRZCkwW8FSDkYlUCUg1CFk8Hgt1pY9vW0I65pdnF4WEHzrdw8wK4BlLVz84Car88DTQBqDZgAnA6YAJDsnADgYZwAQjzXuJq86iQU47bGeZnrPxtybJyTg3mY7NelaJKvGaYG3xMG4YVhpt0a3bRpwFc4heR/7mBBu2o3MW5G8dBuRrhZiZftJj8ODRsHdN8h6zhkUL/gpXbYEjCHoDuCOYr5aCTYHNw1PYohw/kopgkngL3XwOZmDAebrxBsfcMJK/iXoAVAmfGRYyewjyL0SSUjlCyDoa8kJeWU3jKEO1U58OyUA7uSAjc04EQ6wW3IXQRD30XAE0fcRbBcRcP5RnIDmDSyGhrBMKQNhT6wOT5I+6mGUUKuF3puJRrSkp4PBr/Yb3TB16EmiqK1raM2Xgb1LucoGtMGZUspRctIJk1jHY/hESL54gDLe+9DF0Tgq0bgMJeQwPfwxEmWm4tXrwXmxiyVCUfzF2hKGJnaRi/4MDB+Yp034vjk2bxxVt/RjfP4JS7k+TX9MYHJ8+uElc/g+GTKy1TvuY+1ZQjEx7xr+h1GCndtv8NGF9x1/A4KJuQAFg5EdnPzpfq4z/XH+XPZv81388gRWsz84Tx8czLa/CyXK+eJ6vRPh+L7mz+vlcz5z2f/Nj9fxzH+n6/Diresb+v4JPvHajd/CQ++Maw9n/3b/MU6PnkKWxa0Pro5+0eaYeGvZ//wAYCA+fXcTdk/9OUugNdiVxUEYK6utmZ1lR0q72qLXe1Xd7U1u6saijm7qijZZV3d/CmbYoyegT635u4zbPPVfWbPZgxvZ9vDa3HG5+sz+lIxvO3FutreQVfb2+5qeze6asObV9QGg//XbXTPdR8M/FKHrWGtykh745fgvBmtoMAvEc6H/BIKOvglPMpwukghAKOkQuCby4Ixpy5B8fe4oAS05/L/bd4JzvjpOgxqy5ufwVErvPFg/r/Nd2w+Yb2/KfuHMfjFsmIgZWnzz21k3pn9o+hl9Y38f1b9XZB53kpurDnSkm8QauzBUmkPVtiDZesB+7jjHixX9oDVV/RgqboHlP2Q0OzBcmkPltiDNesB+7jjHqxV9oDVV/RguboHtLI4Fa2V9mCZPdhjPWAfd9yDPZU9YPUVPVir7sEyDU80bZjuhI2t2iMq7YYkRqEuJY+jRaEOTOEGGqTUR6qyUOdgH2ZQLJh7/XtKayiH9j1vmCjLtiDihqqj7WXDzbKW+1QKVoOirI9559olvuYdW7bPeSctmt9rHSbXIFUY2/5JXZHbP5d8+2dBZwTbwfK7e66/1bIDLrrCsoNIyy47yGyglSXMpmrZQaNZqqBSC4dqP3MF4lprdgXiS1NfgTB7E8dL3MVXH9i1aZTuCxCgBfpruBc6gKBwX7oMKUIKF2t/ixUJn+dXJMlqiY/yKxLvhq9IsDsp2w29n6xGsHtXR20MYlfLsUUp003XzNUzEEGmcIFlCbvpEKdrA3QxWZb4HlLU7ksFu+QaQbzRFgfqw1xLlNziJ2kQLk1rcJlzJtNodpXCZ2FMk4UKC3Od13KJxtJqjAwGXygxQ/VA872FzVC0pFaZobD3TWYomFzLzVA9I7BpM5QoZ8oMJUKbMkOJOF8LM5QvP1JLT0ZlDZagEjWHXK4X7FFCAm2+C9ujelvYowQd11ZT0HERNQVd2bwgYNmZ4e0yo6BDwwPl1op2sC9kgHJY7ENf4qVf+Cov8+qsKbQwZJVWqVKopmAqx9pg8D+akCEtlyGguSrTVRNlzdzcWcrKEGiqlCGYLZQh0FSLMiS1WkHGGs8nk4YaCxWqGRgErWQS2TyNkSmGFJPwRlTKbLGJGsvdnCkGM2IMS+4Z9bYkaMFaVYtJZDhuwhRiOEw1K+lMOuR3ErpHMe8ohGMe+/BjkxTSW7Jl088Bk3gxuCQv3XDFS7Jlk/rOmR38Amd2dmyWo9mcOW3TOTMvnTPzkpw5tCkdJtNuljnzWYE5y142zZxZ+CZzvozMGSbnaeasoiuDOTt0Webs0L32zNlhmYc5F2G8bMy5FKoicy7B2hXDnBvlzDktzjHntDjHnNPiK4c5A6bAnHnpzJmXBebs4O+cOVvtSZvOnHlZypwTtF0W5vymA3fXHLj/4Ep04BpQV5QDtwDSa+3ALeJkMPj5RqP9YCtxeGlvJ6ySGedWcHgNUDbIGHB5JloG3GHq8MJJARhwlzXtQdoNmtc2f7pOG9afi8AnADZXRt6L/ubKaNAy01xaRufXMhpDoE6iCGeBReXyRLESMWcKGX4tlkwRw71Omih0UaH9gXnAuLMo6wGzTzQXwizRlNFR+DBlmqRquNDKPGAVPq+8d4w0S+BNy/EIb0nwco/GpiHqc4iwrd6G6D/3IAst6kxi7MrKvR0au7B7c9rYJYJ0YmwZp0ntXexOcefgiXK/k9tIXL7N/6VRd8Y/T264QLNmeUk9+/M3W7LPwg1rVVgJGjL3WrtxLbhXFsJR0L7NCLdAFTlkBb3e7HWLAeJYC8sF32GwECAzds40i8RlxrS5IUxjqs2PmGSjwPyNuNluRzSTZe004+U7bFx5XojMmOhdX+hTIsC+zsmUxRp2dCzacOl+oX9Fw33XeZl7CzvNM3HnO8C3/obV+DL4GeMutFDeypSTp61neRrYV49HPiq3D+GEUsLacLL0PsX5pHaPfX++geioq/Cxa/ijoLvnzbqZTSiZzTqJAX0P2POAoZ9XoQt/jSr9GtRPXKzA/j3kBcz40Ji/VqcQ4Ut/HF7Chb2EC3vpj+sD9Z7CLmG7Rzdf5mojrBRwk64UcDPEWBmbxI3cKrLMc4VAIzxXDLS720rBfC0cGiqLqcpGFCWLIj4WmhbZ9iPow96fcGP7cPzGzdp2UwBBI9VJFyspAESFA+DrlikDf27fkfmQbL+R2fWnGsuuTtJG3KsZRj/x4OSM+t7Q1+pAdc6iH0pSc34oSW35oSTfcwTtaTb6D+IA1RmbGUpnUxsPMQOGhZnRjVdQvpKfGdgG7urYfrzioh2BeaCOcUM4Zsi6zZC9NkP2afZwTvAg2Ho8IhrCRiMoInvTnUj7gpae7ETiceg9CgI0xBl1zaI+Nl5xFoG6NYvg6LPBwsxY09JkQApnrB8OvpQuzQIqXH1ciADxEuaKvYQLewkX9tLXMDGwCY86nIWQdR0OJB80NdE/vzcdDjdBu9M0abMVgsNwp2jcDmo6XLrg67rQq8Og7nVs5BKVzu5sw1PL74IqaHc4wYpIrq7uNTd/CFX8UGl4ZEV1wfNWxXNsiCep4BCyR1TtNOtn6mf7D/Z99apcSPBigyjWCsSCcUH56hSx8ESWnbLCKzoFhmjgIhaSB4hlnxHLfiOWAwmx4PQe1ry8ugZksy/ekyEbRvjdn1LQAbsEYw5k0wPZ7BXZIArByJkvf8l8+Uvmy19MP5DNusZJRILhMlYJe6exSoZSIiHpZIURib2EC3sJF/YSyQYn5kk2BBGBENS2Bok7PAPZ8HtBwRvWIVB402MrBAcHnLM0q090wdd1oVfXSDbM7pMQg+5SIuJd1++wsuL5Ab/rDeJr2O/NR1U7f1A3f9AZ/rQHJ84pmFQDhBWdPXEOTzewIAijfssP4+DhCUimMNy1DwOaa+Pmq50BIoxgCPA+thRl38dWfbDQ3Ad8n4YBLFWO17pq0lrrLtAaT7vj/QVbO5BprbNAazH3Qyzc2uFMa+0FWjvKgxYLt3YTZgwmM84x2WT+uO2fap/NWTqrNKImyptbakQ8/DqPRoQzM6YRcU8VpjE1DYSh+cLmeozf7hc2x9Q4uDwplmPfCBf4hXJuKiirhxtMOkHjSrdEmMaF40R5LYq7eKVF4byPaVEIWGValAlabUbFS9Ki+JK0KL4kLYovmRZFe+tOtCgd3DYtyrSJ7G7mci2KaJ3WolANQxFx9wQwAiYr7KlonxXtN0Sr6IAVXWPtSzQBDEcpfoXSVNVqxgf44JpsKZW9fSzdny2l6rfO0r3Z0nm0sMvQgQLsBbALEG+hxe0MSCpo5YCmqp69lQE51fnsUQb4VPmzR5luVGmBb6vXz2G62tEnO3CKc6d2SL7Ok6I49hTXBv+296YG8MbWAJIgHzq0HlSBtDSvE7wkSQY5hLhKoeg/fZjCDfEW7H/nKOfi5t8/WKYj6PvspySbV9sbLfS0pIqM2pCDcwrEnCKxIIgFxWK7IB6YCWJO+1gQxII2sl0QD88EMaeyLAhiQYXZLohXgVbza66N/NqUVpMrz2g1ufKMVpMrf1Or2Q2lgCilrCVKc1oNH1yTLZV6wNL92VLpCCzdmy19DbWabAcKsBfALkD82mk1OUALWk0KckGrSYEvaDVpN6q0mhdp2+rvxLZ1ICgrBxa1bSXKCpM/561cNG25lYtedrdyTZ23W9DKBddiMCLJykU1wdUXWBZdWeFLbtySlctekvrCl6iswFJLZYUgZq1cwbClmRwMW5rwqXOf2kWwclUbtxIDWM7KNZddK28PQ9Jseemhl9BNT/UkqC5N/sjrGcxgrc1Neug365WGsA7faFe9MW0K+1KJN6EN+mnvyJtQtWlIp5OmvQn0VStIhx2e8NMVVGcthLedo9Ch38QDRMf2N+ryKrjrG3e+597v3Lfgd4uJkAXcC8ZKsiLEDnq4CLGDHi5C7DxIECH8bqfuBfOjoo8SvNZ5Zew0rMi9oAgl2PMk56ShI5UR3PKU3ttWqPSeW6KWM/flEsFd3nl4TEFIQHN4bGtUAR4HhU07FGzVAViyy0oGn7bJjnub1Cu8TdsaZW0aL0/bTTm4PRtlCwWHvBCZQqFEjohM4Zv8+k1+XcWvXyW/fnUWv8Yb7ao3Xkf8+i9y/Bp3GX6Nuwy/xt2b/DrlU38xxa/Te+PX6b3x6/T+8vDrv0j5tS6NX+vS+LUud59fo9oiv84Upvw6U5jy60zhNL/+bPtN3/Hr2nfM0L5v4VCFXyWzmy77LbJqZrOD5Ua2If/Fy3Q+z11Jp6qSGd7ruStvV0KowAPzVdJaCMJpIfTc1SuE7snKoHuyIuierAS6500BlGH49+TlT3Jr4ie5NemT3F4e4XNPInt4ZaKHVyZ5eLX7gueeErmTlqViJy1LpU5aNi10nsam5OT8RBIm6Uy8XJhFGHWULxVmUf4cRU8JGiBqGGgQooZBkzCZPDCIAimBAHFIDDIJGAGtmtBBqAzOIJISZxDNmJxBRHEQR5ZtmYc8PLMy56anQeTRuiCZBpg0ezhpcGLJJIi5b+S7IROXs4f8W2fO8JJ4Pl+SLOJL7hFqatKw53YoIwm4JMZfuQ7ILRc4adYSRby47/I2SoZiqfFApmgnD2SK9kRVL6vDYsPMUwcifZMCEA88zE+OxrRNODnSASEeVmjhcI9ozzdOc5aVwQNKnP1GRf848yorhTtkkdrK5/5yznTs/cQQh37KETfVz5ldXKh3pWNdThdb92nKwux9AQsKfbEjf9YXbq5M+mPsoBQUveY9q3xt1ugF9aeyelektjmOg8Gv4pVz7Qdd2VX/GXYWscVH96cubLpTHQmMLB8nj5i9LPix9eho8ogp3gMXsd2iyC7gJwB9y3fgovT1BnaMw0hQGJ0PY4YCA2G/KAFHHGcDvIk9AOXQUzd4LaAPZ+gEvZ/HM+j9HJ5BH87fcc93Av0/X49WcMQoC/gajwSuTg7cP0aYO4bgYQC1YgieJkPwMILbZ6hrIMoMu7puX1DpLH7RSAMnSQKvTrr3j7EeoYQkRvySGACp85J4wYYABhf0mhnTqVhzizWPLBwQddUdhwPSQcbScECsviIc0LAyHBDT6lzeSFGsvgKsdiVYIAmgDkHSlGp+5zHwGrNj4M0IkrZFDLxFgqQRE+Xx4BDlyYiIY1hBnoQRRLQro9Xezmi1qomIK5FdAGtQCRarrwCrP5OIGosFUsSxk+0EUiR5IXJ2JRE1ZhORyeNdCqS4irUbSYkjWcEbCSlIaVfGrLWdMWtUk1K3GuzGLoLd2A7Y3SuF1LrbJjWgd+ekJrvQlTpInWra6l3BYPeuFNqaERt1C9paJDbqFmyMuh6UQV81yvrW2TqwB2w/swN7bBG5T8f8dFDc9FrASBti5m8TWaS4eS3E/JDEwhlxxDPUUXIGUqj6cir2B0PsbPGqbcBSBqatXoVFDUYDwhZOKPLwODeGJTFCQsAQHUtndMZ8jBDuBkV/TEW3GCFYvboVgBa3/AHzmXH1aFf3Y3Dp2TcAMB1Xr6I/YYdZ5WMLJFL5mPvREIe56vEccfpyhwWTDiQHF5eYoW6LTuQjkMCwv9WLFpUE9pGtXrRIJRjbrV6cPkb727Rh7zw8zvU2izzYLrLpzx0ep4E8p8GIgS2hDfy18dfD36bHXcmHzJn9ai6MzuxXc6F1Zr96JYTbAaKKlJiZSoVwOzO6FM62Vj722VT12EL1VD6unE1pH6qjXhbC98wcmumQPlu8mIb52eLFNPTPFi9+E8Kg/Ewd6slUGJSkLBMGJSnLhEFJyt7AYVDeqRzUqRXJac6NmEyg/j0aViVxY062im8QyCzzzV8vfHO0+E32g3cXPviz5mWnnaLF83rgaJlX1OioLyJcFt4ricSQp7gd1pSh0x3WlKHuHdb0Bp4TX2xHrcQLpzT0ZVHMAEgm7KTpAchgmItixvBlUKoZvgxKNUJaU6mGSTEbxQwZcZHNRBnqhtNRzEIymmzEMotA45HNVtKy6ShmFjJHQ6IwjBa0MgSf0SCEkDgahBBiR4MQwtyEmGDA4Kj5oEUJy8UNQyQxZL0cMBaWIVihwgzHCiGWBpsUpofENGboVECznqGBAc2WEEssn7/Fo5il/c3tTwzw9XcFvh7hQ/LPrOJB0LJavMtq0p7DQ8JzKGn5ZnBQHiRBaSGWmcCwp918cezFuciSBM+KsxEot9DStw1gKXilwJWCVgQMs+n3I5y/xLxgqmxMgM8hjSj14mfwyy0eOIbJfVCfxe3SpKGTmUp5HR2p/e5RZOWtMwNvnTesUr8REgaTYypd7eQcKmAKOquLcaXiWoQG+RnSua5EtSboLLxHmqtN+viPgfMa7zuIl/q38t/W6AeU1G4AYwcT1Fl+TklDQddkVlCrxpsaJtXW1bx9MnmKLwNqz2IZTb5Rvw/ZGleatXojInTKgGfVI3koqv9lfsHaCk9+pfLJr6qVwWEgd/KV32EGcz7pfV/znF44HL38gRYfDJAk/Th69cm6st9m/4vrK0vtDv5HL1+n2cI21trk4d+pMRek9+5C7u6x3N3F3N2TubtL+Tsf618ihlTydLZk8C/q7EVBp2BuSh+BzZai0Ciz7CS6H+45e9gsPGzOetiueph3ac4BT3sWPNmHBXiyDwvwhId5eO6K6ufqZ8sAwhLiL5u7Gii3iuv89GN7QTaoAZIFk/R5MfW6rG39raRdA7EWuzUHMI5tyj/LW+ntrrxaSUjaHxN72QTKIWlzDlBOYlLaGGqwcwqnTkNa+5Q2biDELTQ1KQm0pY1D3MZJ3dZJTOukhPT77syTnna1skXLOdGeuzPz3p079965c+fO6D2N+71FfrOIaAorhnmuy7csxuunM8KrNc1I1ujgpUTADQ0IxE4bOH4JO34tV3p2dqUTHq8XvOJY25Acgq5GlfYJ/memwOX0tP9GOWUZh/0Gv4DRqJ5d9B4IBjrQJE7TTXUGL8DbVA0O58XJmx7MzuqM0cYYPFP96VXq+GOeyylvjptwAaY617edviTEU6k9sG5wH/d2qfPXl1ZPaqfHwPveeLET5PBNMHxk3NvJ3HJvZ8LXlrr/Iun14HlGoEteUwdxjKED/N8m/4Pyv/0Az+rG/HXA9B8ILgy86fHM1+5OjgDFSc4qlWOTVxh+6omeUzLOQej6IFN0xU45W98jKQ7slIftai96yvGdfd6b5ZGbBXJOKY++QLppUe10ZzmllAcWg/8pHncLpfNQZEnaxH+RKYhgepf7duKIY7ATBjtT24Vr3oBouEGG1Y0d+hRZEAgsUAoRb0cfddh5lX+p4/eXul7lxz/9zv9pEAPqiOSGisYp1DwyOvhLga0e7z3K+OYBHxsK7EHEJeg0HnoK9ISvXeXaEz6uqlHZ7MB51Z08YB46UY1AyRA1h9PNmWnLOf3EI1vnifkEtnq9U144cNDEqCOfQkm4yTHUAYfm/Gem1PmrNZJymCxPrZEfT5zCgbBg3fTvQWML1IHR/j7PdjwqSMqbZVT9n5uqtlBtc66mvuvHi8u+7V4O4WkcW+yl2oNh9g9tTp0z+wA28NUp1T7M67jGXSa6RfiFJfNwiDOiZ9k485GxRVP8MWDlJNX5uov6jE3kdbkPR1yfcwCPXyzayB9wXxJYyLP5Ye1YibDkQzjnQuwILDlbzew8dNl5zFT9vLg8VooFAAeC2DxOuj7Ax5GZP/AEjo3EcdHmwuoP06Q75i/eJVfnLwYDuMVMdZT4nbN84f96jYpKYAY0y2FVuk0lW3gsbty7EYdTwy2tVxfXquRyVSGpSl0qWYoKOBHcVBX4ppA/7t3OPno64buTx/AihRfAjXb4nUnmlnsn6Xf+ED8vrP0OtH52TRjGa/Je8zM7DuAnd+bk28R5z2iinn3eA/vmOQ3YJ6dgn5yCpRlSiFd1S8HznRXXcB7kGsPNSB3F0/VkGbemPRw6lzQayp2oUx3J7wsc9XnPvsdHM3zQJ2aoTA+PvTh7t24bMOcv8cDuaC60u7MYgo2o08PVocY4GX2Ter9I/GLgI6bvLh4Yjn6f4jM/Kc81OEHcQ+sM4BmLEluAe+QcyEPp5QdIxN+qA6bx7KM67lrR9m7moFyiIlbVBIjy2HkeDM26IMvD1hf9prloB26BnR2yE405CdKo34Z2mG7P8VVmn3EzRgEvsozg/WfYA5ApEHlxZJzqqmyTUUWD6B52CnclF9LzYRtXHDQxeE44Yg45Uh/K8/IYdC9XvAsYGcvXRiSBMcRV19ZUO06nF/cix13jfxAHY6sQF6+aG85kMj19EHJiGgcCxjKHrRo99Kh9UCMNZGvwj+WxTi/6lDPwPJksUl1bA6/48KWYxA3mSIcft+AEOAc3eugvAG78qYs5E/rZ+VBzn8EO8KdWYAICdU9pCazShIq5IuFvPJhehCOp83g4vS91ELf6PPdt2zOSeuWsXGrhOMa7iqeW+w5es2UEovFMf3pciczOvUlcqGdP8BbK5OmbPvRHuy69hV3uFKY7zlKZKbQJ3LOAy8O/ydv0V15bhft7sO+2ynPk2tWYa3HZRAXcmNqxB9P7wfuuyHMpoxEwdOQ7B1zOYSZLPfh1w32bJ4nzNi7L7Z//3HdX6mgdCk8wJ8pRYKj7zh3q5+ytAcweVN6vqQCgS0ZSp7cTyhSdLoAheFPvLKDCFuCccHl/BYqFa1RTJbp1HqMGH6WE6fA4YbEp+m+Tg/whL57W80xx2K4wdqIuporUMXy3KqPY86c98AwnUPTg2WjaE+cOHIbPdwnEDmVS80/pU8xhaxJiIo5yPVxNGqdIMnjzfuann0Gek8UBlh54RtZ6bM4rE5RXGsHR90u8EtDCWNuIqc5J5zhHQ3A/Sg410fm4KyazH+8IAQ7XOSvLiOBuBER1fjHk1JfvwZgJBB6V6Hi7ClA4s3Ka7vBdBm8BKXWcCZ1e5mt729fhSX2s7XoZnRKjOl5XxajikuAr+6bbONDpdlWQKm5XgtRvXFidLCTa9pPmiKzlwPOx42qN6lXRzPc9OEteWDvsH+nwkLfUQXkO0ghOQwFajaAnlcgyA9FdXr7UYATPZ4yN/xqPTlmCOeBVJ6mBJfNAfh9GosGgghsPjEukdzHhrlUroG8/72Su4vn+1UJmca3wfHrx2/ODOznQUD8Yl2iRUsLriXhimhxkRvAirmm9Eu9DNIr623yMtIGo6DuKqoSi3I2FEhuWhhtwTIGhkKowZLsmmbC9W4yzys0+r2MTR6rc4E6VFw+z5ATR9m4E2Afpq2A3ez0d3rj3kK+2i0nr7vByDxYUsGPvwVoewaUK9GTtA41Jyt+jmtWftX7SY0UZI25hAtF8JN/GeFerl10ertboH2R1xbnGC8riICXnXMceESZKxVY7udpLUg5XkGgnq7CBDkd2mgQ7xbc1+CR7JQRI4MIR0djnuYiCvk60uXuPVvgxp/fgrc7QJOdrk+RopMi0RGWSRjAvG7G0L14kzc+oWIChjDI1rzlfvKAsZi/CTcfUTrSR1Ss9vtmcUqIqp247U9b8OYYNqvq93NuYWV/XrlmFv9fYRVvnQoXBxl72EPtGoqSa8sEa/gddyt+HzViHqrATBKGauhUTfR4/edh3jsPDIS3DbezLmgjUmXIFstoIPkU59p1DEo97PPMcGkrRpEGFMgglDV1RuYLT95qhAgXyw292YC0+9BJsO25ge5BdIzrtxa4n9PIzwxuUwElO+iZasCj7CMKKYvHdSrmnJuWLHtXbdTQ0BUZBTn8t7DX26v4Ksr/gARr2137pLwyZan/t92HyqfKm+aKL3wgvx3W6WsjzW5A2eoe2Rs6BjlemGsc11DpcyaGNdrZz/PjcRvs42VEOzTHauvq69ntjtE+4jVYxoWU4Mm+mDPfOLcOjlOHIPLcMdfV17fdGhkdIt+rnhInf0aNmthB3nHaSmjlg/DNnXrybIEJ/Wm21uCdPiMWhMnPyVExdMZdiG/GkmvhsTa/faSSSqvz/pFauBkhUXERQrSU0Y/JCSfBGrltXGA8h3MJ4wdUFKW6feUdSP/HctZjO5JrFRHjYs1iCCA5dP747ZlQRvJizwArjQU/wSp7JLw4EvYZlblXEr9IL8OudlL+CoNWTmn6LoWPce99bNB5kHkCGO5Poq4MSLaZCwd/yXJQ6fNz54cvUq8gibgQyLul88AKWiLQzxNwbyP0ut+RTR5BjteDnwQTyJ04yruQd5IjH7ElkXxKCp5AT9E95JF+PDjxu8wd+eEcA7bYFvnTVm9NPGW8+8LBRHi5l8yOpyWz5Oqs8Yhaz6ZGyWcjbZjafsSe7zHLBzFbKZrlSymZsc3SsXDEHbLNYKGcr2XG7y8wXKuZHd4CMVbTL6r41VLJt055M28UKSJkWiAOnyxwYI645WMjlChO8NLtaI6QJOzs0DB4Kg6bg87bUyGXB51jRnMhWhs3KsG3mbCuTzQ+hRRB1oXfhbqkwNjTs8GIU0IqLK1Yu2eWxnL5quC5MFMZyGXPYGpeGSbpWJ5cdzTpVLJTA1LDFkmnnobG5UYGhybulwt1KoWDmrNKQ3Qu9m3nbzgi5gW0VErPymVnEUC7ZpgVg3VErv419l03b5d5GuNBWBuqa1dpM1CpTjkA5exRCzZJosFASe0kXRotjFauSRY/PZAzVi1a2JH0izWsq1TYcOevr6I5XuLrn6vRVrVZjc9zKjTlqb1pFbIQXrNEZHTtDckPZ/hkiUzFa/WeALYNM9wVNEpyWrPyQLVp1s5+9m9V6zbGyVK8UlAgKoVFlp6UZVYZKGCHsRtPKZDh2shif5mCuYFXMTGVbUY9oXG1qAhPD2fSwmSkI8iCswEE18vAXeRhCndKBARfioJBXUqyNzhlD0H1TFOpwPUc16fP6WhYMrlTPRKbALtH8QlwqLl+rcSZd4QiOgj1arGwzrs4PZvNZZKBNMF++fvA6K5sbKExSSGihXoXkVfekNlBVBLmQiVZGCyXoH5kVYXYX/OxEoTRiZ8hPPSVigpyVl6G3IrwaaW6bFIRiGnfqq+MKZZ8oZSt0FGh6PGtPQJ4CzMPpWLMwbpdyVhFufwxioiHLHCgVrEzagmfrrGm+NiSWrzbTOZkvqNhSuWLYuVy2WNbziea3bIOwlTMHxBDsSlX8HAaKYJCEU5O9M1oAqTpvoO6i0c6VK1cub0zBqeg0W2cqzuRlmfmx0QEbbgsdC9tHJXpuo8+R1LiK/8by5exQHuorDxdKrmI2L4yB5OAgiIzBbkinYufLdIX17jxjV6z0sJ2RblUslcbyI+LIMVSguSHUTlPvZagQraQtzFMVozA4CD0ZMjKNqwq47DKBpp672ps1fJkgXW6MrasG1EREFsXqy5zkM1bFcix9xsg3YFdqoFijYN19CzPPturwwsCCmqKRGcxFwrFELBmNx5I1ipnsEIzC0JZXNvLFlXl7ggNuLv/WqzV86+3CHtRIByt9oqyBkoI5R0tgdLaSZELVBoYrIDJqY1RtU8MdvTlaLJQslNFqFX3AHsrmuzC3Z0SFjkYdw7LvGrNyGIZsUZmcjhq6HKXXAgOjYpdGs3nMl+A0A/eFMXkp3IpETZxD0S79MS62gNpLdCSXZiS3RWwSzhDDPGdrszdmu8uZ46OMlmr4VctPD1slY5U9Ws6M8H+6lC3C6leVt5WhrlW57AAhPTlpDWRXlUvpVcVSdtyq2P1kLpsfLKxMF4ut1B+ENges9Ej/KDKFtFR3bMLxp0404/gDVXZ71NXaKqC1dKlQxHSe6e2tKm8O5cIKEHzka0qu4tn9cLuZnIx8e7Jopyt2Bn2OABPuFMOjVsMqU2/GqG3ljev4b/PYaN0YljnEtGgu4LxkZ8bS0DIllLjbZZyVYbJHCYYLdNiDpcKoIfP1aYJneGe6bvpGWsmwPWoMFAo5Iz+Wy1VDIKfjxYNK61Adyjl7EFU5yXJ0QDZ0A10rPbS4TIdNs6AMUTpHqJXhDJQHkWt1XpHuFg2L3DXjEi3MvuTuH9V1E2p4q4I7PxaO1xWjEV28NrKhUIINYWY0bsiX7xqzbeQ267TKWLpQFL7UFIrZVUUXKpxxBxAc1cZG8DVWsQ04ABjygL0WY802hm2reHX+BuRanvkNG3MfRK52R+2OnrzhqDPmso/uWNYLK1OWVyUIrcItSUuosMmW5nUUslnyG9C9yklW7GJdgEkuVkuciLBJr+zYdt4egt6ZR811k5USXLaRKYwN5MDSsJ0euRHRhFUtbQJ7UiqnLfyvC7CdpioTGIqr1TVOO86MjSbS6BJxqJnNHK/sRANcTliljEEvIJllXcvIGcWAuCKOWCanDxl9akjNsrmyucHa4Exq7GulUbjFjDFeyGZgdI5KjTSWkSXYCaYoKTdaRoj3dHeoxF8cIk7TvBl2ArEMHE8RpE7jREp2ZawEy68alVaIsdHKKKMesDL94gyN241bYReVtHgGC0EY3I1M9Byw1MjAVpD9sFFztL29aorrZ+R3uUQ1V855uz76mRsP0/wZEGmKJTFOEyKonOxvzkLT+yQQjp+GQnMEkojHTkOiOQJJRCOnIdEcgfPvGSi7OdoZIdHznkFLzdGUp7gS29fShfI/HFchLVKlU1VEqvSjikhnL9tqCxFZyvbCX4/lZdrmbOi4BERndCsy/BxHKk6PHgeeIyw+Awss19qPlLDFw9AHmyesioktC4ek5ja6VE5ruUq2yJm+YIZqcbCzUIp0meHeaJfZ27si3GXS17I1rFSws9hlXNbchdML8qLj3pbdvgxP5Mgu7wsfqH9bxA/AM7MGnlPFvGYYh3H/JGBDEutP8RbJAe4/5IfK4XCqVLK2XSddsg74S4H/dh1uvHaT99sNYwHSNsBZmn4I144ua0w/IvSxOKnYk5V1BrbXvV6/v63N62/Dy56LPF5cIt3jF/Llz1+sMnXRhrShXP2/fu31falr+/s39Ifj68VTX71hc39cxdPr1kFfe1F/I+rLB+nGd0mIdHaivjBGOte8S0KIjceN8SLJrAGd58KKXhbX2Y+nkD+KtEa9e12phKraLs6/qDVdhCPuyVpUIrJkQIefhUhb0kkDgqT3LOhQN0KvJd3MJrgFNKgX0pL+X9yazAkd8zn9thH15YO0JVndhLTeHgMNsQHSaknOemJrUF/6HillPN6qjDp0dGSMXaxEPNqyjC5CWsZp0KKMQqs1GeuILQUdykg6lPEwyi1R06G/I2P7B5WMh0CnNRldhBz7By3KKLRak7GOWBvoUEbSoYzPotwKtZ7qQqc2No0PKTmfBq2W5JxBjLSuBS3KKbRakrOe2AktJ+lQzsdAtyVq1V27mpzHtJyPIG1NznpiYv/4eV7KKbRak7OO2OuoTzlJh3LeB7qtUItxB8FlZy/LzwYbxnakLcnoIkQ6+I5Z5BM6LclXI/Qc6lI20qBsd4JmK5Si2BhxxuJuFfYYNyFtSS6HiJbruJZL6LQkV43QI6hLuUiDciWXtOhn9JrZkW0a9fkJIW3Nz7gIOf0PGpRPaLXmZ+qIFVGfMpIOZby4o8U4IOzaXXHxlwMdfs5H2locMJsg6T0HOpRX6LUWB8wieBtoUGbSoszBS1oci/x+wCXrTajPTxvS1sZijRDp7EJ9yih0WhuLVULrUZeykYbM/y3KFsVWg2OvoaV67m9VLoeIlmsSdGTeb1muGiETNGTO13K9gHJLkbL6DqXq1xdeqmR7DnRai91rhEhnC+hQNqHTWuzu4gjrMi0f6RxBirBdPlyrPIb09wC/b6QOvWQEHp2HJ2PUOcw6PcaVIT5BLNT42XW/hJLGmr5z1Q9Tf3qnuvGdt7h2NIy//iweWGePBLZwYWkcG1+PdSEIPPnqMSFQ2tDOFeCau4M/voUEXtw99Sk28peFH91Pa//k7ZPr0mgks+eLf3IEP2lw7BP+S772yVAoFA5FQtFQLNQdiocSoWSoJxwKh8ORcDQcC3eH4+FEOBnuiYQi4UgkEo3EIt2ReCQRSUZ6oqFoOBqJRqOxaHc0Hk1Ek9GeWCgWjkVi0Vgs1h2L87ujWE93qDvcHemOdse6u7vj3YnuZHdPPBQPxyNxfLEU747H44l4Mt6TCCXCiUgimogluhPxRCKRTPQkQ8lwMpKMJmPJ7mQ8mUgmkz09YLEHzfeAdA+q9eDST6E2LrTz71fpKFIqrqLTMlIuwB/W5Yd0+V5d/rgu342UC+qdOv2ETmVgoK/YS5+jugGPA54A/IFeeD+L+/UL+3B0YwGbJHapbtHOxTlp7gY8qRdzx+sW7InqCp0fs9MwnkK6Z452u3CfvLnarbPgcGg99rjrWFALF0lTJw4bgR/48Yttxp9xVAD+HPAXGuHLgIP6Z9a+AnieOxyArwJeBHwB8DVGzxqeBfwV7RXwEuBlwN8Avg74W8BhwBcBrwC+Afg7DfshxEFAEXAIcBjwOuCYC44AXgXuNwHfArwGeB3w94B/APwj4A3APwH+GfBtHsnAMQR4E/BdKh/wL4B/BXyP4wjwfcAPAP/G0Qv4d8B/AP6TbzcAfgj4EeDHgJOAtwD/BfhvwCnATwA/BfwPvQJfjQG8o38+i5rmHoYX4AP4AfMA8wHvtdGejTYCAPm5EnwWIT0HcK4uB5HiTUrjfbp8HtLzARfo8vuRfgDQrssXIr0IsFiXL0b6QcCHdPmXkZqAJbrcgfQSwFJdPgvppbC4o980AvN/BYVlKJxEodSJwnLArwIuA3QBVuhaK5GuAoR0OYw0AojqcgxpNyCuywmkSUCPLvciXQ24XJevQHol7f5b4OLDKKxBYfo1FFIo9KHwIAtXobAWhV0o7D/XOXIWP3mo/mo/giju+r3uyveavh9EZUrSKX3Szi74lM2VaH8/fP+AVc6m+9XXc1enJUjjhnR/pWThYYCr0+vWcQElX3RYlUKJFzhNks6ROelMzKIzMZMOLjh0OvGgaGM6a8uzCK0tz6TEK2ozArQqc9PKzqaVnUULV6q0DpJWOFTbVI/i+3rN8xsz74XDrg13aknh+Vc2xbMcvK7meMMO3pbmeFCFwtveHA+xjsLb3RwP6lB4LzfH2+rgnWyOl3PwLl7VFA/LPoW3tjnepIOXa463zcF7pDneoIP3XHM8hMJqjj4GvHb8aCtw+/vVAxPjYXyD1V8ezo7K4xb9fN5Cpmfit4dgO4q2Cz+BPL81rK9A/PVz4Rdh3Op5jjr8SeBfDqjH7wG+CljcNYi/txH9CPKDeP6JTxI0kOGNRm1E3G0U+qEsPLAyozI+nQioN8IDfwSwCbAZsAVAujHcm80LhjJ4yeBLo3zFyrkpng/8DGCci1EG6oC1eZXfDhjQ1x8ApHX+EcCwzu8CWDr/NKCs8/sBFZ1/AZDV+cOArTr/BiCn88cAozp/EjCp8wZk2qbzC5Ef1Pl2bk5qfSyEHqmPG1z6+A3AjYCbADfryS3HTW7kb5mBdyvgNsDtWoeTXFDN6hvky9lGJqZoax7ucNHu1+2+zY1ApHeibOlr/PKC1wZQ5spD4lzA5kpP7ZEbbSttGBvEx73aF+bav5q4h+tVhqQ954da9OcdXXaun3Lup6a/ZwTa5769E7fP2TftNzaAw+sBnwn8Lw==");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(246511) });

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
