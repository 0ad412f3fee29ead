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
  } else if (bytes === 8) {
    for (; count2 > 0; count2--, at += step, start2 += stride) {
      to.setInt32(at, from.getInt32(start2, true), true);
      to.setInt32(at + 4, from.getInt32(start2 + 4, true), true);
    }
  } else if (bytes === 16) {
    for (; count2 > 0; count2--, at += step, start2 += stride) {
      to.setInt32(at, from.getInt32(start2, true), true);
      to.setInt32(at + 4, from.getInt32(start2 + 4, true), true);
      to.setInt32(at + 8, from.getInt32(start2 + 8, true), true);
      to.setInt32(at + 12, from.getInt32(start2 + 12, true), true);
    }
  } else {
    const word = bytes > 16 ? 16 : bytes > 8 ? 8 : bytes > 4 ? 4 : 2;
    for (let next2 = 0; next2 < bytes; next2 += word) {
      const i2 = Math.min(next2, bytes - word);
      copyWords(to, at + i2, step, from, start2 + i2, stride, count2, word);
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
var module_default = __toBinary("xH0JnBxXeWfVe9XHTPdoanRZ9hhU3ZgwwhZWNl7JceJYNQEfYJvDOODd7P5MAoEdiWAZkfUm0szYlo3MFeEYIhOzKMS7FonFKgtZZJYQAd7gcEUcAQUMCGzAgCEKpwMS2v///72qrp7p0QHkF4Gnjq569Y7vffcRveDlL42jKIq/437x2ngmujaZwb8Ip/HMtV6nLvzBjRp/xFUU6TfcqesObvGn6Wn8hJtqw96fLt/CCRvZqrvW4DTOp/XuNP7xHv4MW4vW6kjvQtfN3qmb2YImmzNb8A9/omsbPNVPPCseYgf8tD5v3Zpmf3ADn8VfHnF/mo8lOOBSQ5rWcPWA/cKusQEcNB47WsOOrzm0scWmZdqexLHOJq0jW60H4Qu6616+JH5B/IJoGf7+VuTx97ejIfx9YbQcf18U1fH3d3T/xdFp+PsSnf+XaBh/p6IYfzdECf5ujFbg70uj0/H3dyOHvy+LGvh7Hdb1BfEmPXN9dAb+vjwa969ObkuSxLlGo1nzzTNdrRWlNRdF7nE+ajw+8rUk8i4eGfNRlCQen3Era4uGcZ7FNdxySVSLOz5qxsmikSROaviFNxPXbTZ84ryPva/5evKEeq2doOWkPRY5j4eSs2pxDa06PPfEX0DbeDR+Ut37aFF9cbyoVksSfjKp46ONWi3y0cjEInyy+q/Vcsf912i5yK/CydBQvV5rujhut5vNiKN1yZInL8HrzZpzMTqKcda88/HZ6AYOHuf+nBhDX+181PZPiV27WY/Z397ne6fHvVne4YlL4sXnYkyYSfxDj/APQ8fYF/6HnzmR+jeKf2tq9djer/6ztvQ4BlCcJ4mdjETRsHcAh+E4Xho7tzTC9M7510ga8XXxN9w3HD4Q78D/RjzQQb2J/Z/vvWlxq3H2ULzZRfEroj9J4t9DH/5rdLuLb4he5+L/Fj0x/v3o0TjOo3+K48noW/HQbbU4yuPW19306m3JMf8j/7D/R/+u+If+//jO47PX+pXH3I/dd/C1Qw7X/+BWftjtd/vcX/Lq7W7lbvdn7i6ev9GtfL17rXslz292K38c4/ideOW3efxmvPIb8dd59ki88mvxV+OvxA/z6qF45ZfjL8WHeP7FeOUX4s/z7MF45efiz/LsH+OVB+PPxJ+O/4FXn4pXfjL+RPxxnh+IV/59/LH48R+NPxJ/OP5Q/HfxA/EH47+N/198f/yB+P3x++L98d/E743flNyZ7Ez+OHlj8obkjuSPktuT1yc7kj9MXpe8NnlN8urkVckH/Tvj6dW3JqtvSm5MZpMjGPu745/4o/4H/vv+e/67/jv+n/1h/0/+S/6Q/6L/ln/Uf9N/w3/dP+K/5r/qH/Bf8Q/5L/sv+M/7B/3n/Gf9Qf8Z/2n/D/5T/pP+E/7j/oD/e/8x/1H/Ef9h/yH/d/69/q/9e/z/9e/29/l9/l3+r/w7/Tv8//Z/6ff6/+Xf7vf4e/1f+D/3b/O7/T3+f/r/4e/2f+bf6v/U7/Jv8f/dv9nf5f/Ev8nf6Xf6P/Zv9G/wd/g/8rf71/sd/g/96/xr/Kv9q/xtfrv/nvuu+2f3E3fUXXjE/chd+C/uMXfhD90P3PfdYXdvfOE/uW+7C6/+lnvUfdN93T3ivua+6i78invYXfgX8UPuy+5L7ovuC+7z7kH3OfdZ94/uoPuM+7T7lPuk+4T7uDvg/t59zH3UfcR9yP2de8B90P2t+3/ufvcB9373Pvf2eE/8tvjP493xPfHt8Xb3olvdLQCxF73oRrd61n0//mF8NF79g/ix+Ei8+kfx6u/Gq78Xt+Nlw1/+u9HbkrMdYHn6CVGebui6s6LMZfEqF3X9Os9zHJp5nOE0/XdRa2/imzN+i+PjazZ0PR6Ps3jCPRZ3kzyeWosTXkZdd7ZPO8MZDlGnxUOz08ajST6xcaqb8MaKpxZ77LcuiLIsydpH3FqX4qTFk4kseeox/fviB4qTX8+Gs+Hy4oXjvYsP/Pb4kfo6v4INZ/huhC810Z2IHT/bTxzxF0T66hq7cSmf3ulO9QudRZnLD0RTnfoRhwFHlyczeVTLonxnPNVp4JhOdZp51HF+fVbHo35ztzbVHUJn/OYpTsVwVsuaU9kQztmDCJeNqWzYzh1msOuy5JKRqJUlrY5Dg82pDtrPMCE7tAhrXRPTWEeLyWaOz63PFk1G1yTrM4f/avrmVCeajDsjWU39cKt8MxuZxrVDa2g/Uvsjk9HzRlwr8+hzVkuvyPwqTN+iq0Zi3ovXunNwiC6IzrLDmZnPamvdisxPRut8iiu+yGXC2So3QSiJ8vcux+3mFCEFJ2umzopa/yF2M4If4L0rxjuxX+/W5xhD+uxuNIKJ+4mBy9NGMLixRtSOW60selqyPk/SF3ej/NBXI61i/pHiZNvXovR30H7U+mgcJzMAxFm3oRsTEvNHvqWHYk5bgrH7LMGI8/iCCJBhHXc5HmnaIcPh3nP5hs8npro+PxxrboCwCclupr4ekx2NgQxEHTR7VpTffZPLD63BK/kunFmX0l/AkHbf5DCQPL44WY+3ovSs9Mltdzrfqa9PT9NJuiJqDUUt/Ilb6Wk5xwpagK/NOs7UB0GaZtDSDpuSiFOCXYYBrPLR5Oz0zZOzn773zu898Ef/8wPRs7HY0YRb2kVXL+U5WgHwYNmWZvGIYxv8PUX/RjFVejaPMU32QFx9ACCkLxyLb56Mn8PGOkAOeGvCnQNg39DBk+nr1FGAfvqHMVrEWJvdGKsUE12MJVGLLWo+Wq1fjePqONjiKr9m7ggAaPndj+AjUfosLueEa/NkM17OHACAd8BR4c/FGgJnNue3eavrVkfoJrrOp7oeV2HCMi4hwX51FKPn+CXmL+gnJghbCrA91fFqD0ttDbc+H7sEONCaaxs04qzZTdCwEBqOaNe+XcvdM7nhDE/WJ7Pt93Tjy/CJJKvfA8h+PSaYDbusphlvEx1lQAS2ewncGIdfn890gDQ7ngvAAdTyoQ157TJ8ppZn6B0O78do8B2AFQ7u3CjK3/8+h1v5NF51Ha/+E8jDZzA++wzbxUJzhL51o3fOUPyhREjbYROGrwpis3h1lAChNa+wnsfp09nLg9+K/j1g+lM6TGa3btPXAPbppW18mltdD/8YOGB1lKqphV4ifmlORlfr1Tr2yPwHgenKJn+jE63AnFU+iM2knmdYiwcwb1wOrNH+hPBJyNsPaOHCGQXCQmHf2n4zhPZgwqNQGR8HDiNGaBJJAGmuco9etQ6bg4iNlOMgniZmO5gANQO1/XA088Jrp/R5NHYo4eZ+beLqM55LsAPbkHRTL4WVwKiwAtsJGrgP+EcLm/OZl+MB7kTto0SNG0Hg7906oZoklRifVAcEKatvuBdEpn5vB/CV1bCtQX2Grxrx2VDWugYH9DwbmrzolVnr5mxoS3fons3dxqaRRBDauL6bEKGBRF0C2OOXDIDQZ4whIyphk50hm9DXYHuRNpxnBxEMowhD63ymmcwwk9vxGGdye8yZvBvLmC7RzOCdLXbYbK9eZ1cvtMNv2s3n4+3hdf5ZdvNyOzwVNwHmwPBcw/OP348co9rGTtSBAu9d519Sdm02dG0WXUvz+7HEIGqhd2hekFL9JtvFN/s/lmEq8DF2hIMeul8dCl8AweQHVpA+fpm0FNQR7T8VlMtQFxeNSLDrNuQXberWsvieqXwWuNxflqxPpwhwWBq/YS2Qoe1vLhFQy1SrgTfHAN5tAh3bGAP2rWNHp8taLfxGYEqf2Gp9M45r+FoAI8P4+OzTBWxY5XoAKzEtnkwLeBIyJlhr8iVEmV2AjmgjeqMlJSDjVYCdP8n33Dq/g7gMnype9+BTyKMILjeA3Ith4pN4fJLQXWNjYFpw9bzxaeBvPPgMUKgEbYpIhWZDt1qtNwemoGRmNblAbRt49ESTfJrTCIaQfBR/EEtAhI/5B7Y5HcgTl0kn4XIT14MsdCI0ux6oVqzG+g3gBrg00XjHW0+AAMBJHYu7XoTILn8CRAx6CbjCa761A3In1gLMMydhMGEXBlnaJYpY+Ypu9PIs2iDeemlJUkHk9BzRmEg5QBAk+A6QYPwnPgQAoxWfGBVpxj1i9OJZNJ1NjbbIkRxwgg4BA6mDpouU0/hPTRufn97UjfhV3MXUEnSBmTVlnDzMm0FogtXF9iFN0syT1Popm2W+bkBv1FXTrpXjXHm9CQgxAI/zLZv4Hqnf9brlDDGiT4CUY9EV6rL/PYxV8/9ikvX8cdgrv5cnL+cO3rwh/3YEepIfW3nFSHRGfhFOH6/fHX+P8fsHI/QTty965ngLzFSyGU3P/oCzTeiI8u0410Csq0AK+IO+8yzJt2PC8R+XEfO659ZtANxWa1lEbjAwh/gNu/Cf49bdsWvOJNNBWMAMUFgAgeMkaVNgG+KcHHIWdxu2PwmOZNu4MUjZxakZZ4TLJkgqcLgJakOTEZA8kJwxjN3WVeNd4E3MPtbC3hve2h3O+FK3DTmnfdU4fxZhINfNT7beDNXPjMS7WaNTJE2aaEDThnu7CQQEopJ7uzW8hUkEqiJpIEmp3ZxFW+4BkRB1CKi9Jz9wQogO++SHGww/3jCfNGysEIO17lq7em4FI691l3Js64g/ePNXS8TMxVljGBmI+Xi9IGkA8dEsgzKQ1li/QIrYr+uIt0UXDG8fDahUBFjEsopIKX5xIUl6S4RYH4wQxWZNAGWxGeDTsh3iRS57Fb2eXGurgAgNxxrK62tQPSvQb2iW64dmI7bIQfEoAQBol5NnnFPvI613QQ8I6Mi3cS8QcrETQHS6Lv0lYIMY958JbEiQIbPi8QcimZi/I8Pkhvg80coqKAewA1ZHmWHBFdwIYEE7UX54D3q175cBDo/gLNLZ9rcDk95X6guyeJx3Z3E3mXf3Mbzl3hXuHv4bu9uqRSSlM85DjW2L1wA6nJQ4YQTJYWJzIC9K8bhBaRxX6Pm9nRqoFKRJsp7GMmszco/VJx1Fb+IuTiEY1unnkIOGIAAGvRDoG5dofyWgzSLIvys5z1bJEysHgYvLUds8JeG1ACj1DkDLHuK7opa8C55PzAA2M2GB0h9xNrB6H0iQLDzMRSP3r1YNK5HdxH6wz6CL/MxklHbtgV2Ogm/6i7YmMYYvPNXsihQKaNCpQrdQmw7ghXa8vpwf+BZZkhqPAUhGoBQ5PUuIKibQfsE078KnC4pXYdl7D3Er4yE0B4ap+pg9gg+3NKDW62quYTIOGWyQfnHVHAAmhKPtJhR0NK2g6oHr1qgwnziQoa9BpUP8RtRMrggHYMUqh9PUQjegxOFewbPcmtwiHHgb+hRHxvE8yixEYTq8UNSMQsW1poV4vt1/rh0uJxtCZKbfOMEO3AUxGNG9WwO1Vv5jKi5WGGtaA99PEKtpGbg6UDCpjxSxsqFp8edYDoxbrNfQ5I2zs7P7o2uo70nSWxLKksbTU5Rnh3+VsBo63NdN3FQ3+/pn8tLuK9c5Do3zYlccifX9fOv7+WCJITsdG8LtzNRCgGJJDho6uHIdt9gnbsAn0FN0dZ2/bu4Uho6Rpz+5+QNSVScod6T5n4LvK5h7DfmcuR84mZURNrV+2Ecm7BtB/3V4iTYCB7rDSaUAeDwMfok8o7aaT8/vbSeq7ECstI4g6D11XXVLhc0sBAlO7BejT66Z7taKJeXmsf7r8Jumu3p+FpcT+Sz75XI7PNUe4JarUU7RzfPscA4xEIcEWwVlGSAVkky9kNpNqC9IMjeS9yyXHRqlAN8v4dkq9xJS86PDQCGc7RgzQBF4U6GEgE6JnEW+t5m+mJMXSfBfj13LXpBh8Ucjv+ZoS8I5ORdqdkXAKdSh3yT8OEjGXOUx+UJpQn9gId4T54/+EnWEW4Vouc3JQW2SAI1JFMqlAiYozfQTOo6fTKoQByb8D93cTSB2ohh+Q+avz2dvvGnbDZvsQA0SlwxNSLcUWiAmjza0xsj9kQnXHoEKo/WnwMTThvvJWuLbjXSyC8C5VHqDRro2c9dQdlgF3TTQUpQ1CRtdUnZIFZPxrSTygBvwNn46c+DwRExB8v1MN5m+ShxjMtN1k4dNbX3sWHQzIXQyvXq8Q+yU+efpW2QUhF6zZJo8A/RF9VZWb/0J7GDTdXYREHovOkElNwhlx4nHznc6YkZhUVJK8haECVwOkUgFec5l0lJPBWKZlELcRa/sulsytxXoa0g3Mait01tIZ6mA4C0ymLYuWc1AH2M8z+1w061/8VCiCIT2lkqUKjrvQ+jS181F6Ow2+kkFIUcxGKFDegLPXyB0aQLuDqqOCo8J2roQj0mkMU9TvivoGnYBHTXzt42VPOUCCJ19xNoGhC7kYcrNKkKXqAWeJLkg4pdMLcuPY9OS+yPKI2rBxuhgLtQoB4iB16fIphTMpI3Z2heYEFdifJhpIxPA8mthxlqADS+xzTxenA+gHaLtk5un3WGedktdBLQtmeCI8zVqaLcE/AGEWvB4F2FJqe00LUqyhVCtmcRAO86tD0gVzJrQJSQk9Rb/0uduwnuYhWddj0lqQIar48f4+ePvfiugu8DA4N4AB8RjAIQqGuUwhRyBRjNYcNaUaNSGKfkcaJTjw4rg9gqM71LDkZcSCr7UFUxKI2SjOfDrweB00a9T1bFpvFZet7DTAKcvfFoGfCW8j/4A9w7sz2TY/qMn2y0geHYr5aS/87QSdUPjD9T9Z85x9jH3u2Br4cYzRW3gGsWqQ3EA2HsXeXDy8DEWQlxI4FaxxWuCbUpHxGJkkW1LUpEguK7fVysXtVUw89ZIeqUkAfL8wPg73X1BLiDTW5BSrjokFyylWb7QLL7DJ0smv4+k4kWg1YQwQUTGH4wUn8S7mEQgN/YJL++S/eavKeDHW0r7J619MjauoHkPOJo8UKcOJDVcWA/J+gfESkwaZI+eBVEYod9+CJIo5r9nQmwYuFetiD07R437GjShkAgAMlTekc6TDPQMia2vOFOckV2h5kyWEIonUjeE/UW5iJiP/KIATZwROFWyCuCoCFpnlcY1gzCXP6AtjcMzx8VepL8k+Qp9IfeFN59qbxrvRmh8ibFVYCSaucv3PKFkq6wz0h+RbTh+Z6CZGtiZBKOudkbGIesFmjMioh5ilsh54rffnDsMcIrscmCOn2Xtg1MMAxCHuMpdS9bT5YefYswnBvA6+NUEOWVxqWAR0dKWBowVhIBiZxNgkHCzNKex+2nT5s/aLM1nmal2+2IZ1CFSdyUKggqAe4rAPT02hpE276HmBhQCGo78WLwpb142TpUz7wxdNg5+S3ItLD60wMq0ZrYt3FD7sM+Ai5nMbkPzcENA+/gMVScHnUw1OHtsDGwXx/fWOP1TibISuUCUDvJ5DQ+LfYiTI7IkyYpM3yNkJ2i6ELgTzOfokOlVwOGFHQszrX25m6TnCsrL7q3DIotwZAAayK9BXR46B+hR5/rfEFe5NnqIDFW0Dq4XRprUa9Paaz5pZUnPk/2JUwTJlMBh4qsUp0EXUoqv8x4y02TlKaKcxcQab4nJ02wpWBe8cblZllKKv1Q7h50nmIdW2LSem0tyzt1cg1MFSNfZYJ45bL9xCqe7fplSstF1zZ90DPihZIEa1aeFfXoPkx9FA63W+6nyEm8l1bBEl518pGCuOLniCYEGO43eQg7grGw1i76ghbVoiu2YpooNUM4OKo9+oPDzgCKwh1H6StlB0a+7AWw87qYRQRxsbSp9R9x6j6lAgtpOmDeoQmharqrugg6WGNhU/57MrzEDRLJAFVA4b0qmJ+NacPFgr1rz/TdkFSgVbXqLyNRUeVTkFe8WujyzE/Sa4JiIplsXBWNR0A2fQ10G9N+bMqour6epIm+Ybk9KIIwP8kSh/oHN4Y1Nt2imJvNvfUO3Zrh9B5ALWUHpwnDpukNr3T7q7kB+jOWHMNtZxoVqiDoN28rwklJAu3gCfQLpztoFtz/CQYGth4pZp9PdpeT7l2dLb86Wbeksy5Zmy2/Jlm/NlmxBA7DJEXapfpGUu2QdPLNwXAb/HHCNe7JlEBemO8sDf4+u7kZXsyaXsEacuwtPT4JX3E2QafS6a/ZpeB1Zd0fYXVjcgb464PFEYNvo9gi7DXU7Oj7M3naWkgxNjl5NdJgtpTg2nLX0y2nZUsxyg+u0JFs63ev8kFa8lp1mvaFwZb0hOrlSCEKLzk3dIHe9RFpCash2erLhy++ZwkYx5VZzLJbRVzLLYrPDjuLAMaV8A4MZ4wbGf0Sdw9JM+mwkG6KpYEjjWUT3gXa2iMNaZNLXZPxs3BsT8ggmthQD4EUr0zO8NZoN69aibHFxa5hgBZsyD9zmOJD8ZEOCMoAQfJO4WdAhmSzyQ+DByMOQ0wObx/a4QDBO23SZA5JePFjDsZYfrIFk3s+pwzgdzveTczkIAZw80AFYhobR3hDaG8YopX6VflrmDlKkIGD6bExnS7l0wbzBb0J+6n3zgPwK1roHZLYD8rFu8MifeHzAujKgW3yB/QH6xJBrE3gUfkMc+CRQRhi0zWtAgBDitQsyRzE3TIHUhYQU7AgCeuXl0ZN7WX23XcKXq9DksuVb5gAUftvvp9In2SYDHiDp+R3ZMiTmk+yAG50ROiSE0ZQmPXRpMACfEKiNF4iRSYEQaXpvHWUaqpAQNVdrvbvuGtNNGaDT/2R6DyLE9CmwGgEs9gJRczF3U7uGub9D5tkAU+KlRwJNVMfSwCtzC2AP45mxbISAT1hnL55F9qXTDsZhdqfNRrmrrZ0xbAsyQuSxlmBISwgxWGIiqdotWW0rnqC6FW2OaqSLQ8t9D/0HuhRl8J1bTJUVnn5GNtpxHLVWQz8t4k9tXqKHT88WdUZEWInJOUj0C4MuKL5GtyiMblSAoD5Iegrjwjsc0IhmCdsbE8lPjHTaIh3PyIDXhPqJJXGzVOPg6StpkYFfiC0s15cfGul9eBWWojMkagcCezHduyZn25OzEODGO01qLaU8gB8hPizPqLJvZD44M/VbsvrWbp02JGzcrVlrGjOW3DrZ3kbDI/43fPX41SN0HaIh62qSNdgfcbqF9KIxg6fgrnL1OG2agAt+A19vha+YPCUKCVUEMHE2PI3ODvPdOr60RQJBu9gdcJC6pJPM7ffoCfpN5Tj7TmVbbQtGwAkoBoEh4PIajIGKoQXGwHEOQTVnY+D3qmOQFbk6BnD2+DNgDHRxvNXF9dJ1o05yDpRf2huxwyUvipXTfhya4scLzB2Ev3q/vbEhETAYmHsqPB6pw+NsgTMwgsjlmNMarFlz7Y2mcOlCHoA1tgmgqwtWhflFbMFm2ipQlEloGiNZK7qWJfRF1X41ZSZ2Fj4K/aSfBnbcAeXLt42BM5ugLOZ9igYK6dIxhG+JTyq/1adjSAbpGKKKekFdqKgXglpJxj8zfFGtdDwVgRnB+CJmmyYz0/UWhjNj2hd4V3Sq1TqDyPKsMyRdxPlZdJ6gcyT9NW7zhaHrANw15ONSFWkAcuJ84bsIxNKtFx7KErhcvj/w6GRNRGXkkDzIYQfyLugcpYyeBbqgutXnkhY9QECw6Q9JvTXg/gESIcIs9UrSi0MWJFGWwq9OPljKEA6bPSrs3MEgfTw7t6R66FIpLrt8t5Qc1lWMVwtPa/48/eZcjTI6abh3bfQBzhhk9b0AZqj6KQi+Rz9dEO3jEXNE4V3rv89NpTTuHZBT34fabticJQ4dhNaEnLWkiAaJDZeA+6AR9gHQFPi4hmh8nbA5Oo3rOpe9ng1rKkcl0tfyB+C0Ynu7Ky1V0uVj9O4bT2fj7nB6HyaOplmIKzxwy+mxIfFfa7BtcZu8V/qbwITckIX033gGyEAzb/IAn81FlEokyuElPv/twBSFy30SYdg+WJ019g5MHGDD+P3VsEWlfwVBgp+Qf+Iw1jxrbhBJM/4UVxLkwECmMwUHo8eSKTKQ4CTRadiKeIvyWa/lv7W+UGd1ljkYZTgM0y+PHNkaMGTnEDChxinkU7iFFV0E0K/zjxDTHDiI+WylV9gCSATUuvS0fY1yPRqcdPxk6zE5667WkqzyB5/PvweevxV+0pQNsEqfge9Qkg2DqQF39Wl8A0wquJpaPgvxEzgN5nTM2v7foKgKXEBcx9fwpEishGcwlvUet2yw0pW4gfnXkZIzAFkT12P8ZIvTgTLBmdjGVHHMasYIE7je9w/qUpw+hbPZbe6BQoITX3iGoNN4osMF5rchwxkFgXNQW7wnDEOU33FnKBvq3QlrWNgl80fg6jXUP0XQgkbT6ePAbIjZIcPdxK4lIQXHt4NH9Hy7mH++0YXamWQ2tJKyBXC2RD74UJhRdDRLehwteHosGT4SWrf3J9y+qynJom0QMxvmDsgj7WK4Iyb3mWAEpqCUfKqyHGfYlg5N7cDNoqmdWKx2mLDQygj3qgTdea2o+xIo7iZFrV0Q7eIR1ztJr99JVCEdB1xPJKvXgWew12eNVGFqh7Hr5ZKb7zgbp2T29P6us3m8IPoUAkr46gEcOaUP8Igp3h+u94XrveF6N45H23OD3KArPLjAD8ksv6Tpz4ZBGTHZWuJ7suZGIljbBumvBQxBzJ6YFC7AIBMLaJTRGksFVbXwlaGtMMtraLEil1lM8jasFwAqP68312Cw4M7HuW5jrkVYyrkONiublwAETwWHzNMmQX+tu4vnLTvfKVnvV+LH0HlOyWHCD3DGyAXRjwpQgzEoG70HF4eTqfQG6fPkgcNeO87Ddtjn8BqsK2xuHlDjKHDEC/wkesWdzpbBdgWxrA0gliwG7ARa8lbjcAqZx+yuZMdMFxDcykwdFsjwHDUYCWPhmSYVbiKHpuBDRNGs59cEk+C9gj20EtQ24N4aopTmB5Y1yJf2faL1SZqBEtK7zFTXppaiN2hhdO1ih4LuwdMTA8XwV9BTPj6DX1nBeb9kEznYSzaVo6qVmk/RocIbwpRuPY8I9aZqgoG5DqgRREYYL5iBg6qZLdH7qmA/MY7BLRn7WW2pFw4Fle8VwTebunVoRwMgg8GHCSqdNksPfxsSPOs3KMkY5xBvmd4C1dEZvALWnYavvQKsiBmb05AVruKnMi785wr3rPyQ2TVtQkJMVMl0Bs62HIY42yrDCYpjVuGrFCcAqihnEBprew4gMj9WjLU9q2HwAqGxFvSGxtrCXGjGWlkNYS40Yy2thjTWwtGEVsPn004DU21hzMTJIUH1j+LS2gHDoTGrBMaetR4uABWJhjxcUGoHX3AGzvTbqG201o6WTObzPu6a3riFeDfzbOmBGOcTdgLmVc9baILRYTXH3lEMKjhJig7WC3pE9nOSpRJGOn54nuMEXH4KKxR1RRj7FhdPm989JYquuEu5qwdxLozbJK+gaCHF45cxGXIuD5ysKfCia8bJm4BZ4UbRXYqNjkJSf79arVdg3uGo2RNg+DE6ntvHbOsFayw3XeF9b36NMIVTFqbnMD9Wf3YWb6JzNigVjbZSNQAWzUwA6zloEELZNrXuRrw8jBkGzQh+sgXfDdQSpzSY2bhhuazGfu6DrYXxoeABgwsANa+Iw3xBFxTz3RQsho9gsrIarFX3UUONx1PstOHfkhcnZQjoveKUAgZQzv0W60lMuF9mTpyUWjrziOCIqcUrFtps1INFhiDNoZEDDP0KjZgPtzMdZT+4QF6APnshwQOb92CtC3vBThl+OWTaC2UrAnknVsRRARYi9xjQXkhA8l1kJ6D9nud3zBXZCzGKbCQ7QrP6PGVA6EhhWqBRk1ArqQa+5PG5MYiifIKAzNwF0e2hC1geHXdCZ2DxSRi7+f5bsGXwP5Epydxciq5ROuMkBTfKyhxhpisSXv9Mi5BBOCvNQhwahTzNeb+QB0kxuA3Nn2sNkb3PMNt7ZVyBZhob88kIwYA3bMwoNETQNKL0bITSMEDzrDPSs6NWGawZte5g2JYDVZbyUyhowyY5KF3yDGk7saUhTHUb49DHWyRAt4mAVypUEPWwZRO39RXjUDhZvALuFvEKMeMV4kHxCni4iFeIB8Ur0AiteAW/Z3sXbv/YqmKRhn6/29zeGXLT1Ijfw3hWhDMgSAEhDEIBgBmGNnRrIYwDW+a/dJMRQI/FZJjIykAHsBkWAKHYDhzwAG9IFtOD+MOfgpcBtIbbae2qxEOgE3tuu1ka+Mn4lpb6Se2o/QyREaNr/rd7NogBaEK5WbhC1Pp6DXYLKjf8S54LEv0Q1ATyP9U46jByEBQU3VkOR1F+GyyAh65yQfvFxVozla/JGuNTKbI4kAQo6FgftAa9NdhrS0hE/nYFP59Q4XEocUM9d5i62fBXRzsYp1ns0+Bn3dsbagkbhJMWAFu+WYaQ+rdHvw187vZAS3QHVEh42VaBkHg8tdaotCnQEfUMxEnpmZx7iKO9nwsDsJkH+QUqbYwC8qPmdCxDES/ZFgZGBl7u6xKYRKIBn2DIZEWl0QSGOTZChj+oSBG5TrCCqG/cbmFfJVtB29RIn8e7ADDwqcGKCPxXxMuHhQicuzCUqDDXpLoONK6EdaBCwFyBBvsilDNnHwlii60AmynQlBzkTaHVz8cEhVaQW0BeiynmnJkv0a2Jp6djTHe3w40NXTnO57PUmVo0u6QdaQCkFcl3/L3JiVm0RyoBLgeibYlyLAWDp/Y8qMKp9wwBntSe/4ZU6J1h2yero92g7woK1owYV23BvZgCaL74cY4sfarU7EwRQWU95VCgbXskEdWvpZuph6+oJ6EZVFA3BHY+y8+1L4igCMd9UVg0gsbCpCZUuFEFIDpLGmJBitJOA1KDc0FFOx0mVa2BzqI1UICyNfAJao0WylNrbZU/BO8qxPjCcZUTn+StC6K2DfoR6igwCYfZNMSHJH8EQVjglKEAAiCsjb7LB5JVGLzAiBrGR/ksqKretcmidw/wznmcscMNRVUh3wacpqVhDB6vpaMrIJrrRJ0SgDy18GCYPK4kWer5SK2ODg5JKFdQ4CW0vWBHr6BLmMQu4w21yYD7n4MIYYqmhDH5qJTenwT2XmBt8A+XH5f8YwvH0Gp4rli5SoQu2qTfbPAHtfDYqrNnM//Csp5T7Im+WHjkVr4IEnWCz1V9cFfAX/8+RgcjrEL5Ko73QXzhjvBBi3oOYc2ACcYQ94cysyOIH2MLCDUeHNHsEG02L6Q5hBebZ/6cEeQgxXeZAxpHAm5MI9mp4IaPjZSRy98Y9ktnGn8AuUCRlu08eRkYi6OjUO5A0Exq9UZzaLjVHlk0evRJHRgY6JMAkzwdjSDiBtMkHI06o4VgDjaC/umjBmxA6NxLDTQKWyz8JjZ2xnCIN8NXoU0dzZL8uk3aWIxR7pAnH0OkIs8RBQKvAjDuOCcr3IAlk+eLgtAHi8YxaOji+XqozulyUqvBl2LAj8sH3DttwL0VpjpVWPHTxzvJoEdOsqnl6O5yWeePUk2G/ErLs9NwPVxen5atwPVIeb0iO10hdsU1rqjsw541LTj7hHldng3xieyMo1cWrbaqN9jsouoNtru0euN00r+67pyenXZ0hMueji1ewqVfumz5ad1xNLF8wP1l8+8N0Ag+HGfjGR4lFK04/YxxQtKZj3v8Sv6g7839ofjevPuDvnec1vn/FsP8MGdL5Hoiig0OBaZ2uQI2ns6ATrB+QTLnXgHtZOgq9vAV4+DIwYhvQRzzBj0mOcltBrxOFS3RBy6Z2oj2FIXKFRklpMMFQWZWGWzxM8REyFYjcLtb9GSAw5mw8oPDyY/SapO+VBHFRxtXjneGBsDOMlLUPEXalp8FlgdtEiWUoSCQx5ePy2WmNf+x7uknD+UhDAGwCnhaY2ALsMZFZrAHmMdFapCJDdHbDQiV3wDUiQ7RiGX2LRhL8jq1e7QXoaNgvLk8o+KfQtKZ3OMK31yWJUVjy3C3AYUDF400jmxzYMclo9J9IjyOywWQ3YTtjmXwdcrORFcFa9g8BlmAuYdjQORKtHR0ZXw7/8I35+hKf/vtt3fPPJ9wJ6dbDgccvClZHm3AFCvqvB+mWPFoweoZQiyN9TdWTT8V0fIVzrOIM6zGGFZZkcAtlkIt3a0kpUsKQHO4Ktsj78kGlY9qbuTiwq3KcEsGkYQILJqOCrtEBDlZfyVCcsgKI2OUjRG/i3/DIO/WaXDzNbtqxc03kQR/Mqkigpuv2rLB0RewaMwGB54QXFwxuJ4du6Jz6R8cWjMGe19IO1C6UHDaw6SRo2Mv6QGBdimTFqw7pVnKrkV/Jx01rLAvmVdbGSMdBE2wc6sxIRdEaJJCslJOGfu5Yv5sHC+yO8xGSDgjyVIJZ4KjFJhRuCVgZSSlBsfiFRBQwyryBNKEeY07uEtTkQOeAo31pd4xHnWJ8aVkafF2U4l7Er1PVg7Ra8ShhTRF3Q6VemTWVims96fIy0PbQ4hXorqkKotpjxeuB0GGgsooKD0HyVBoCQAzUCJLSpn45FvrSWQQGmjrBy++nxHG2u2MMKaxH4sX/HLo5qiPSgamcY+Z4ORJI0ESqjgaUvsFSbM+YFLa5nyj7FLmamtiKENFCkG0hMLQTnGBCByDwmqj1KIoVECSGx0YeLYmPafThjghU505J9CCyZQddO9iKKNiDVrTYM9CrIEkavqdTR6iAN7C4Zrxq6iYlCMoUwNiQyvazp3BSTCjtnZWnyO3mdsxEVQoQ2PEI5OdcEObU3iMxFAgF4y54/ei5/V9hd+AIak6sqXlyCDG7HAcHYdho/NItcGV5ui47vNGJhxeHRXU4a2sfXULxB2rho8TYuxzJOtwyoA9gVuh+A4AQH42+BLHhv3LCC2NdvA8DvgadPJhQGQ/CAvzhxLjA9R8KLfKoMYFtwMaB8xDSqWGS8HerY8i7yxjDeQ81IuSt/xTMt5BV0ALwwsUk6/WqUEfkCYRD1XTJJYXSpPYRaIvJBdUKEwR3kEnFFPnDGiNJgF+d+Emi20TcoSZzhG5T7ImvZprUBimAYIsiJkEWPZQKcjnJLyAOqa6+aETD3okMo6QkG3o9nZVGW+/mU2BMuhHQvj6/eH4Hh2hcsBxEi4Ne8N9SMc6Qma1iBDqKxFFAyGOkwT0BJfjEK3+gCThT8DBppCELVChorKH7ULL+co63I/gNBgc/S0pWAWPGv6RWs0MxlV/wKzeqQVSAbFSHrhiK8SfABgs9lfEd7wInaWzKNsNNismw5TGD6QZJA1zwzDdzhILnKA+lyqWbIm8WfFZUjB8lbPIPJitImAAciAdTuigTv5aHhkQKkcnH2kwYHMsG6OPZnoL/EKyJdOdpVAapvhvMUMz4Km7dHpyfzRza7Z4G0TQlFCRTmbUNWeL/2By6XOp8iiGLvJAnIlGl0x3x8wwCAm18olumo0+5/ouCDjmhf3qLqaVLZ2GuDs2GTHGms4nKRTs0ATdgfUYzdItcB1aXPiBwPBL+WPhCQCGW2gCtARz+hqm5F+5x+TJZcOHhSmWszD5cJGgSlcReUWTtvFA9I+y40VbuAaT9Vtx2NZhVgl2HO4RaIZdl29VRamGKVDoPDWYlbbtDdj7NN65L4k0j/4adR+0jY6mj9NWihC0rgiZMrfJAsl5LMtSv8kPhkPGEAywkRUpyvoMTiGQoe85RPqEPGSIZZJLu1xizbwMf03GT/XSkii07vkDrHzb+6wHwrs9DbVc8bXb5uj2+/mYObr9HsIw/P9ACPFEbjQYLYoJi/PWxabmzVtSJ9JpJXfwEMwf+bjiztDA0BWYYSC9zRPu8LPh2vPxqCVmkAksKS9YArK3x/n/AvkfV85arABiaSTpKVwM/WJUCvjX0tIA0oTcoVmd8ZbgxI0VUI4t6TKh64ezcpAWPSfHdZLyZdDm8HLbcuSKjwhmF72MPWQv28Dg5FMdGImBhkXLW3VY4lzVl2pPmN/MdA6YyRdWUvgwWWkvhY8rUvj0R1AQE/SWzfJxVcwY9IateA5b4p5tDaSgxRN/s+1Csx3+4ceCEfGhcET3LffrmusLZslypUIfd2586PJfMYmYN2FUPOY3QZn3cPS7ihX7WsNedsXLmIeHo+vKN+WCYc1hZnvNaYwPRxvhT4oGy18oEyT2oR0fC594y2vrc7+hX6+DGgbdYGbe3scWaJfTWFuoG2hrIyMk9EZ/izLiDWyR4FoPU/K+z5xrM7l/24XW52P3fjkpOz1VdBo/s9Mc2YBeH6cbyjQ7sBt0ym4sNDB8Ty3O+WAxqON8kNt18ActbYfGPfv+z5wbhvtH33zQz18kPsABc1oGDHiB7hWDPU73ioyu87tHSXxooflgf9TknA4VE7JAh4rJOE6HMCsLdIim/eGp1mVMYN0fd2AZ8YqYA0YhWMSB8nVUnfpD1g4T5FvvbCFBgDJY7F9mtKD0hzH+cJbpg3DcP2ROLk06uZAXP+VE5fBDXELMHByUQAaWyEFpCbi3I16aeEg4O/C90pnmBRdEd/J6uPTN+e3K+QsBGjvD432Z29+0RFz1REhGjp+z8md23ZQRTGBCtQIZETLSwfOFLtwyJSJFu6YN+A7ndKOzcee7llQ8e+5eQpub1B27lphnAj1ilhDrI3F84ZsjNQs8YjDYU0igp7b2LmVbYDDKxnaF7Hn7lp5aa6S91IQR0+9DmB4znWG1ywUxLRmnxOfnT8GXI0gcmozol2lRDbPRg4L5s8FAhWI6GKzQm4/9VHyEMTwA7vxnmxEERJat0XHqp50RZFUuZwTBln0zwt9C0AWNWfOn5BBeOPGUPBp8vzglcP+vTAk8fctBPCbP2J9lSh6jKi+0Ngu38J92SrbDG7WYklmL2eztWnqq0kpMZ4VBU7KDoSYnmJC79AGbEPidFxMCFmMX9RphCLuhveACcEIKXRm/egJdWTEhtP2XWjy0EhhWTsiptCaXLWKnMCF7hwpUEfwCBSBMJ0ePNMZS5/uhW3PpX9PTUa8DiQ7EOULGmJm/hjey6UGHSGuaIVnGAT7+RbrMTUSjaxXSuX8ZWb3Xp75VKE12LA+5UYKoIWWfhAOIcPBZptus9KeoZ8HDCjsIN0khHBKcMas/jOsK8yN5wtxzTHCcYM2M/ADRdAiN4u9r4EcTom8tELCAg0riqzrzwXhUA5LhQ60uLxL8GZRBUxdmEc82WQ9CkQEBxHaHI2BCLxBSBlCdkWykSnXKi0B1dpCLB51pTKVvpDamB8bFxkUDC1G0E7YN5WCxM3BB3RZ7iZYxoPRnaHlXtWVcsGXMB1pdwVZ/S9keTrXZFvQjnHJa67lhF2muK7OjZJH7tVtvM7To9iP7gQWIQvfzBspJ0HMsqrgmcSsN6AgXlD1duDfdUXkDCYqCH9aAdmrUw51gsopkFYUD0SJqXBZlo9Rd+LwTcodYLAKVZA8igQPn9XuBuXlUR+BmHCc76/yhcP/BcPxU+P0AuQ3oAx7gETRsCZPyoy3O00GghsyUZEgrCSVZ8Oee0HSpY/ATdut/qiFyqpAkTyFRx1VYnnCipLAk2pM4WJ2oxCZKQEdBeZ/c60KjgGKNQ+8Je54q7GkIQsRMZqBEtKCvdYBcxbT1MwKAxfD2AQBGDMyEkcXturk0GOiTgSDoWhyg7AByAO4Z7KiCtdkyjGjdLTkD6d1lmbQ5wf2fsvOH0NTgV0+wgRBLuOCrwj3HexWeYQu8KgRzvFcfg+4VMy3+eqFGshM1Ar4iIB78nZhK/7hUMXFVQgxEMNKs2YjFoZaYgX/wIxF1VMABzjOcMwiT5ynOSdl6TpEq3lNVkP9r7f0VtvdDQtwqtnnN8pBZNhyPqAfg1nDkFw+HHj0ajg+H3w+xdXzRvpIfXMbCFWhDCWSX08dKXzQfq+1Kh0dBbleh1DPeYsEYB2n6Rf9oXelC9nqTUk4rriFBXMOd9EoqQgEokskyPVdH2OdhLG/i+TrC+d7EJ6Uj5Bjk2D8oDgDGmDmDoVwE5ujqMjWRApN6qYnikJooZmqisvhOLzWRlHwepU7izYyIyzNlJUvyi54xfn3rzfPtVAXrU9qkBiL3wn51fNMUvWJNSiT0kyRK9f1zME4Vyav6jFP1wjilJJKFcUrJHCwkL/DHliSoq+woPV/hfuOU8rz8WxmgCrsTzl+OEIq+chPBWsbUnHr8HLoIqLoTixFZnSc5LtwV6kRYFQrCAeoWVQpgMIFflH8C9883tTJbWjPVjFqvgM4VYRsepYO4J74YTcFzq+vkbIXSYkpAP6p70hpdNk7Xok3Kf5Aja0z67BYKQVHZl25DbjZEecCdllEeSrKgBA90az7CekEcSCiP8axYQZk+3x/BX12bdP3UnluRaiKofJnlnpt7TzdBel48hoCNPdu3UbuWJbcyagqdCWYbzCyA21KZU12KzLgMzGdpBZZ+UUI9UzOx8gV101beKvitWGgGlp9uyIri4NhVWgPlOeAfTCiGI5KM5TIhEYBqRSENs4eqMgf7ptpUWE12htuBNa3ooUiDcoZqNCizIdcMbTmaS+bU40jwJh049ODPM76FC2nxLQwFgTJS9TjgmYL7qsdRZJYIiB+dgMf7vHoc3upxBHZag5XSDsOw5EDxVEvjMdBNpmguZ6WARVHrbUyZJvzDdJhluSZDxgFyy/QnIqbM1CzhjUkbEIQDLssAYxjuA7jJCB1m8QHzBw+OS+D8xpzJ2NMdiKF+YEz2tb2ExeSeYKKp2urbymHQBr0m3jG3A1SbwvwqohcmC+Yr6m1OUPae0wkAZCMrNiLHI8+vJeaacC+hdX3CvVBRLiwk0s6afAIwAOiZSm8qkLBZPBSez8618TyTpEniIQchAwgdn5TLqEwyI3RH35byTaLeIrObJeZxGxa5OKLjjWWDQF3IDVi8K0dIYEaNeZTNEhZixppY/rIy/j7YuzMZSkMYSchcFjiVUOIPvZYZtpKebJ6tvHyX8GLCQPFt1biQvw8c/plHcSx9g6ED3VCtMw4pHddvNLqOZKOh30PZIqPiIXc3YoizsZDqJjS7CmUsF5cDZOhwtYcxTLdo5JJxvDavs+YKxDWkfzYWXRl7LJU1YF1O6IMqoiSKHCnSMKsUSojs/R9Vv3yLLB6cBvrUy7A04QdP/Ukbx0Efj/KDEISMDHGPK3ktaacF5dMI20tjZGmyFd7NS8tE3stFSUf1MKEht4bVvzk5iJn7eVSLVIjzQ2U+HtSGKutO0M0K/7PEmXTrATII8encnedsWDTKquK9f0gGoCzW4JQso+03ntJXRsHsqBR3z2D9wEK1v/2zDK0hR0w7rCHy9AwiHrbDVDXfRju9UhJEmmJjzzBlggKprRjC3y7uK2egB7Ho+BwINEPL9W+myCyN1PKZZ2h1uyYbK9MFI5N5cHOtW1bFNco6A+Q4RKsrM88MP3PEn0FgROBh8D9h6H2ipPucf7jWEdlTdcIYP1Cg6heHJhFM39jDYpVbJtdsxfWH73zHVz+C/9rIcI+1fBrzd1U/DiOpgvzzp1zcGsGmiNM7lXEuG8LbNgKW4aR6jiUdpDKL89tOT39FceyPjvPkA6glTcu5lf8KdSKLKpFc0Ox6kDZZuVkfgRH133mCJQZHeDzWj+sjY1WxPnqOIffHVlrMPZ7T+vAnro+egfmbebvvOl2pivmMlsYMTOEZJMRhlP6deAYBK3wGGXBF6rDIRCgaFQqlfCWB/Ul5QPuyeCtvE3zOulzFNKSrDL680rhWxAtuz5MSLwrf1ZBk29JOl21ZELofFKx4gtbMMVP1CuRGUGR07UXSF34eIRWTKBYDQsm5KU4RjnVyrpOCRykuWHmiQBLdkRuLiNoQRi1nlC60HAyJR8CcLkdBi9rwtoufPQ4q2ZrGb/T3KRzFANpwNIeLHqdfHwf+Z8OW8Qiidda2kMaRGah4kdRkGilqSJDp4tCbup/rIqjQlOBwTm0om5g5njH9hos50eO9hZAwB5mQRhuLXUSpyxAdy4QW4p2MbQAwo7il8TG9/HMV1xx9PODrqnoo4GHRsV7EOzPfWWYWZY/ajiVl66W7IVCMBZky7uBKxAWHXMJ9YfHyJinDTLttpItQDproUjiq1KTSBB4NdGuh6g/B/tnLPx3lf7kkUC04sl5FtFMdA3MWIx0H/ajTtyBPI79n+85IEUCjqdKhJDCqvQAomEdzSV5ZemFQ1YWB/etR1TR/VXdwrcv5BdbQmZNrvlrq8muLS45hX8ONhIpy3oIkEH9JKYBRxkUmkF5+6eDAqLxRw1jPInEA2WasM1e0OzSujMxDBjkCTGNrqRWxLAhMF0up3vzR4UDMQ4NWFiZsQe8YumZRj2PPYTZHwVPYmggkAvRduYmRnAhIs6DZ+e5fIXkhqkb3tmPxXHXThOfINzzC8IkQUn0YhKoDeuVlCWDPZXae95D1jFNBovh01QOOEOYpIhqkfh3fGd6H1A+eE8mewn1I/TrCOxDIw8zbwd9T9xHRqCOqMel9RDTqGg7HViFJd1+Clxevg1CCigFr3RFGfDTAtN2g+FUsKHRsiuJdhSNB4I9HJDkKwmyOiOA4nyNMMf10+p8rgoeZTurjEBOkO6HUYAEZUmUhuzEYZ8QKTYWMXfQ2LXOiiGdTHtQKthgzTI00rwgMUwI1uu3aUoxWYuh7geGl3yuWjBE71aox/f5/9FF0PWmjmnDC2qDiTP0f9F570Hu2jGKqNd3PtcPlNutAQ7b1dDjPFnCNrV+wNZ5lhzNZOZ+7UL+xjj6Xh8iP0RTc/Voc8dR/gZISPZ56h1UvXQVgkw8j0it4IvJXJw6Wz6oQLGyLCha9isUhUlxUmIAuCUg5BFx6JgytFTGZwQFa8oSGwT6ZkMZPSzEetqFVQ1aiDebwLmwH1FX0vsrU3oa3Q+LAdMLQeQOlkyHbl9LaopLJ75MUhfVplystNYH9hzmQPv+Wbs8iAQfE8J5yOeJS9GEuTOHQXg1qq6oFV1SLC84SHK2EstXVEmpVXa0bgzxU2lPCeE132D9csB2nONxKgV9TrhRizqfKAtZlYdCeLiJUpCZ3YKRYjELRRBmdVmHL+tP798emVZOO9fm+EvOpLObASk4aPHNxGddiuYSRhxc2VCuAXSQXbpX1f64BVxDynU3OEGlYLXUlj+LDW5hZSUpy6sxCPFmoeVrURKqWsA5VS7VgJbCIqBI8sK5WJKQX7x2IKiUFW3PUOc1qOFrMOv2jehVSV+QP0XQbrB6i2gKu6nesGIlnypsFv8MUEb32RcBDBbt90Nb1BH3l3RzcfqW80IKfQRd6X+nxRmn+A9OS8Cv3BbkK+eRCtWYmLOD2huoTiQYVE0VJZoLKOXApyuDPSDM9JAvnBdG4FW6Ra1g+zkrJOjtTZY1UpoXUhDrA/MGzBFEpk6LtQvSqMrry4huPxwUyFurirU8kFoeZHuVdJvhR0olxlDYln8Csbaiq8FaH6AtLAgO+RtJUgexQuCBgRCs1qui/rIFcN2S1Q5ELob+wDcoosZAnn7GF81P8GdeswgeF+G84VJuD+VfYNss0qP6BZZ8M7StVpegPyC+DqFRDqEeRQqoVy63Sjx5CmsXAuSq7AZVWQR3CihsupRs+a9HAeOHTVRQFREHuZm1pE5sRL8esFVJuKRsFogAtHh+iBATf83kWLIwT4ZwWRqQ60TkVoqaTAPppsmgRy1YoiyoNKFYXlRwkM7xiSjZi8UOBC6TPRfAb7wNCNm4EisBzJIkr6DcjppMivHyVcYlMGtavCRDTIcIuxESqmN1GVW8C9O16WyBBemoNBC+AvI1GilSyw2ukYpbKDugtSV9RloPFJyzmvybJvHV4UFjWAENUX4jWiU1c5L6kUPrXsXRVTVzB6jXX0hXcjZTdjRbons3LFFVz8z4fNy7r38T0RU7YBoF51yCKYKxTjYn7NVOAmAVtj7d9AbSnQAzj5iLmlKECiFnUuZ8ukLu0chUVBrNBhgKgO0wq2UJpH86qah5NExYDtFUAYegyrZYOLh++OAR7+MuuV8Fm3rEoCdzh/n/5JmTqopec0kMyvzKTpf+Ng87PPnYeUFLtMt19r4MWjzo+7B+62A1zMCi6xwKh9fxVCoWu56+WxQ8LT14IILE6OpMsLM6ORq7NwZA7RHqRi8n9cTcy6KIN/Mby7/kwM4sC8xWhHIwItU/lw63OMMAeZDt9O4rz8LhHnO2gbyiIpD2Vt1IErAx8hA8I1UetY7V4BMvFdJL5/s6GfD2MdVZFx3JjS239su7Ihi7GD2SPBL7AGRQ6xyH00LSkCDA8fyZRsoU9QxtC/ASWnNAu3B5ycfPBLBvaiK1I+43AjxnYusP2MwRh1qcn/tjXQVbgX2F9D4LQ3g4bXB1hOt7dkZCF+UBqrQ1oCcxy1r50nPIV6QuMRmNWKwk4DhfkpSwD9Rgz1QKPA+1vylusVES0hfINF4+jGRja8PveDiUupom5eFwFS2BtIkpHR2S+RKGHLiRV4jjSGKCJluz+I2TpNQ2U3y1VbN80cCKRmcMylldnw8MrZfBsIJu4ZiMkWz7BjCjXJ6V/5viwpSELqHlAIayQG58hs/PnAMiccwBj8rw5YILueXMQ2xwQ1jBw8sHonEZtqbpszHs7oee7+3q+q9fzPy/XUv1lF1lMa1AXEWiMLkKBHDpYy3dVu0nzx7xugjzaUnFhONGqVoYpyCJVbQe+egfpeJGV1qrnyqwKKswekQFnmHVZkgUkEDmkFHPFlZJZgBZ2dnrlK7qwBsOgGLIOJuWdZ0p6tNQrSI0TMiqQRIhzKOrTCSJe47r1l2n9Ky3WX8p00EZeMdKQkgL0ipqM+OJxDFM6ISnbpHFR/jrNxDaz45K7AGtD7gF39Mv2kAVQldLA88hxHwV+LZkfz2soBE3LgraWT3+ffKJv/cTFQzP5rJJOYI4x4Jd2YfwstFvdGjg31lYif4dkMDTpS72cJS81vwCcMGUNpyh5Gc360GMiGBcIGZAovwlmuH46YiJUtcuxkbpxhloqWrchOzP/cdCq4VdLYkMmSIYz6mQMIqTmUtUUi5wrmU/VeSLj19goPoJlmIrnsL/D67APF+9gR4WqSyG/ssmXCoEX4u31AvLfnF6QHShaF7Uv8hpYL6ptBVmVxJFmGJmgNmJNYNbFcFsPsNqyJeBVJY6B5VPEQJ9M/ZQ5r/TqInHaaLjC21FIycs6HqEmlYd4iNLMqN9kdZnHGNGM8mJbVA45vXErwR08q6r58z+rWtVXuaX1ldglVpQZLtu3soKWMgonKAKtZM8SMmSNMqV4YQ1lbyHPwgOLarSG9FHKVS15uWVRx/hMsIZ2PTtHBRuRXRFOb8WoqdqrcSBILXArmX8WoEZnu+iCJRtfqOq0qv3UUN+FfsdmmAJnN90FkwMxgmPI6nC3xTCnmeigV/taitSfb+1r5UOcV/vafmohlhSBnarazootRGjqBeI5iVF7yakZkmih0CpYoIbA2FvCaXZSNa0VyQwzY31rL3d1bl53b6XJmGMtI5ZNbtyuWNugMGM6cyu/SnKw04JllBfeEs+aLsXKxvYBpVLYBJGIQmFZgBvWKlU4MtCkOtY0JYzrr0TPslmOuaiYSpmQXAOtEjgoFafU85huQ9aWbYcb1NApJDqJwdU+B+AsJN/CRl9WHrK+0zmk6DsF2fl91+ZU320U0DKHUaCE1aBRUON1iqNg5aUXoQ66cqUEt8NqGXRL1R0K4vKm6XpxJoixApGFKQBdUzoONx1KNPbMaK51g1IRB7MyZmiMlEmFnatJ2UPxZivND9mGpfktKbvpEosK/dLsUEi2avw963OUv6VXjV8y55s9tBdS5+0wqwxThRcZ2all0IL1qWiVlCcMFU+ajtFwHuxmjhsw7ljpwrA2yr0kwCelZHISpCwYuSUb2UqbJ3OOknKh9/ia0L4mCIQ1X8GCpkpMQKIKozmuoeksvZFxDjuO3BmYi9x3mJ2LXbM2+HiZqV4rDk2otiGfqBayUt1Cx1lPrEa6hXJy7VZsZHYAoIapfAX6xKQrzGUAtIdPV1OuW6l4jhuqCLxvecxWwG6ivHJKKSwYNuNT+2qZg9tEiZSCy6pP6MIOqk1QLWx77Jn3M/6DUO4c6iXEVKUvlo6JW4p6N2RbM5mUc82NtZ7Ol6oIB2KNeaL6jT9yA0BGweNrpEVR3krq/dCMKeY81H94VYJ4Rh3Oe+D58Evp73AfIJ871O6FV7P8GgvJ3mT7qm8woGWAZAwsXJWMe27sQafQOtBgvtugAgllrUKSfKvssJC2AsXWqi2XF6YJQdJphEH08hQPqGi1kBfxcRuuRMFIywLGjNoQKJgtCgZKEFMelOqKoqIUakybmrQsWQ0oZslqbXIdeiWrWaWKqMtKSlt85yoc57ijW+wLKnCFlD1k3hZ2jz7hjJl7NGPPYEkK5UUp3xwnYuSEkxUcqno5h8NkqeRNL3EPe851WmEhjKFMedXDnVumWEWr034SiZrB+UH5UrJ+xGpF5bEiUXNPAzU/UXNpGIEYsELKT9kNoTBQrUrczehdCstZmXmMlYxptJjo6bhC+OMcHdecxGMMzVQaM9SRLRvbzUoFDKoMThon3xpLOsIOzJdVsYyuTZVgiY+EiNufAShV6Y2qM+qsqqqz/3hivPHL1HL9NNjibqea2X3xF7e85q796CBs3MFJtQiV5cePUA16VzzFTDOcyuOFajCpOnV9pBm9chSA8Bd0gVoRDYELhW3ECNt4fYjOOKVMLkWt6ZPwtxkUpQHwXSBKA2ElldiM/2imFSR7Md27kvA5uMTDx2LkmSBVbz4/q6ssteRoqcHQEQTevnj6Hjlc16Ahg3L/VZbRLSSCTtKLo9bXe5lkaPmAF1tMd3QrVS4Hvp5fR3CF7PsfXfU3LRppRghWHca/GKk6h8mEtafS9W05v+Dst9uI8KUuoevOFVED1LJjdK+y2xPhdqLbUEr23yYEtOmdbLef0tcIBZMBjZAXHNAIVRPzn26xTLiGA1+jxqZFSRK5mALFCJWhVFrQuyOdEpJGqmP+JB/J/XLhMIM6eUqrGit9CcrCyvzGGQeL+CZqarj+/57yn5QJsq0qPbRxbHDds8occlUS1mTyYTMwUw+j19YAKs1rBN8N2SRXwPPNzu0laV/sWb7FRPD2ikTss+RKflaAx7Wt1uVgXwvIivODX47SJ3TtgvI4hXJYpjeZmyRcOqkVitLTg98keDNmJ8QNTUvr99CYvtI1sYcm03IY5djwwPkw8I2Cc7PBg0zgVsg6iTbD2QpUf1U2LbaissbsMpk9a5W4kmNpPZ5zuesmdxkPP4mfSYexKL3J8Z30ia3/bFEnKnBtIjb5MeGYc8SryghrQ0b2eiXkxMWYi844PQNqYgxJy6qN2Lvp6+KywEir9cokRlLJmXyXImTICiJgKr+BiXrsyGrbxiRzLFeMa2ouws7bfIW07iNQmuVHvo8UQPKuIyihLdo8CTxY3hmr9gFFEkNF8tRsMNi44OcthBxKKkXxoPdC2E3aWg1ECAJFfAlUWBDldCVXpFCAoMGfWD5Ie58RItQvyO9Oiq+QdNXy3hb6GtXtRpALukG7hkWKp4obwTHkGLUMH4oX0s02+2mRY2R9EM7DJPYhjKUI7ahGqBQFyhaKUEFwSvzi7k8fn4JdjwxiIT5Fw7L4FMuTSj7b5HtthnnxKbHFp3DEM5e0bqQl3DL754mF4sTX5x7FZsxyYPwwNyV1Osotg4OUsHJfhX81JUraLvkC7T7gBHhIrJaDmB6r3m5GVBcMdUDpG0aBgFo3JlH+8ENR/upfSIfzIzj50coccJcO5dsfjvJ3nomL2RlMY4q8sLixp3rjDtz4C96IQApwfS+vl+dIjTE7jbQ6vLUPt97KW3jkmMeN+3Hj3ctzuBvh3w24eexYA7cP4PZf8jbAGZcP4vLuzrynHsHtP+Fte+p7uHx9J7daMfMc1dNmPvsV6HT4ADw9cPkaXN5zWp6kjXwnTu87K2/y9LNR/v5OmuaHcJLkf9VJoZb/HHBG/jGefg+nSf55nu5/MEpH8wcfBNXP7zo7jfNtn+fpl3h6L07j/N08/RROXf71J+H0CE4BHxM4vfsLbGcvTz+C01r+UZ5+T3dvPQend32Rd+/mqbX7jlVlu7fz1Nr9Pk+t3U/y1Nr98ZPLdv+Rp/ejMbh28PRRnA7lb+TpHYdg8c6/yw+/B6eN/MP4Wuv/1gvf3b64Jx5orhXjWQ9eCsxnDCQya/XYjhvCFFzGjBuoxhAV7rcMYgIjOyiICVbVeUFM5ho0L4hJ1viXMPMsgphafI7JusWE1eg3CWfv/jimESlwixCmn0d4TCX+qVQZm3tG8aUi5MmiFCzgyUUqpBICnpoW8GTa2sI1GSov6qilCOH8p9CBSLMx3BevNC/ISaV1eo30xS2x9ki7GrfEusRUWYa4pbbilorPYpKDT4Zy+SFCSW6GVV8Rer3XuURlpdqfc7gQXaPIZjJs6GTChYowoWBnqC5ILzpozvSiemBVcTRoeoNFIHyhcJH7P97FtnlYrEVJsc2v2ZzKlRoSnAwPoAdq1wro4AbcEpQtnL65VJOzMApjBfH5zG/t1q4i4s/8NWTl+tvBIxe9MvM3ZyyZK1/bomgLjChM9znXg9SKPM5xHbUJVlfoOsryJHAvDd4PdBSmtXJH2PdwmshfvxiSwDaWMK34DrMKipqCV3DpOkzXSd2E6zA1TnBEPQk/11PpJeZLEjE0iuv8dXgM60Kn5tB9uiOy+9s1Ydb9WxlKiD3LEbyB66ayptDDhmWjSn4CdRAZCjJvAWcqC0hnBao1Qe1Rux+1rUBzQ7Ek8juyWdTDCtW30Iid1a8ap7/yVePmMdS8uQUEqRez3osg3qzT4/HqzWiaRd+y2tXjhH29OInE0axcetV4C8VBFVWhS2mp+XodulPJOFn9ajq4D3QdoUpUo5IXMifyfPMf5tSL4xZUBk9jrQAVzlqIYgWY597yJSPrEedZ4UcJdB/5D59QAAmQSmH7qW/NaluyxgyNOgBZziSd+7HxnwfbV0qAkor6zuAbuCbkXDKhvmNefwoM72km2DcpKKCZYJoHavqtAFEloi3/kLn5B/RgEoAlvgTKZlB06X9m5+Z/Zufmf8ZcTOjalyDksWsMcCmTaHMBxygIlABQdvN9T6p2BFVUy0i9Lpx8xhhDbsm/zeX5vU+04DMLqvNP0yM0jkvHENx8QpawCarKoHr6/+SdC7SdZ1nn9+3cc5IvbVLSnKTsc3pLh4ZWWnqlhR25uVqhpYiAzIhrXGtcSVEKDoom6aFNapQ6BqgatTpRKsloAgeoi7CsywBFIzgYh1uU6gQpTGYsGJyKAQnO7/9/nu/be5+zT5q0sEZnoDl77+97v/d77+/zPpf/3+9SWzxGvJ/UNLxLC3TGDZYRZf1le02WTcoQ0ms3y7Ipuqwsm8XHX7qs84EL/bwD4p6otHEi/EDcQuCkBdfFcPP3FxtHJL5fYxwRn8/wmYOk0Yvppxv1YTWxNDwKGqn44dFvegPvRneB9V4q8CIUWgoyww6jaSnWQcIL9HL6qIn7NfCgMegIGiDNUn3kFCng9NJItIfwPjUjqw9KPZQFNovMI7cYyLVRkompog69QCEVpF81BcL0uUmXe1SYqCSllCgR1NM6G0d/u7CmY4hdrLQ0Am8wnwQjlUKfb5Rsw2lWiB1KfP/R7TOtgmlevAV7eSx+dPkuqDg6IzqUzPP5T0axYYeHjr5K31uFmFpMfa1WHr4JLVlir+Vb/ILgSyyey0WgFtKbmmbtJcOycKATI97EsSaV3sSKS2LDf7Em9QlOaF2f5ZLDqy8LLi7Iouv2XHS2iQasCobqxnst9GlmERvk07yq8wGkk/TMvisXh7kMsvSsexsYxG4Tu3NACaqLb5cKsWocXF4igtd0HaxnVRs1iptieTmQTLBKZz4Ubr3e5iZJy6OcAXvyURb0YxBFzJOnQrfiJmHqSSuatGpyMGd8ZpV7Yrw0xOBpe9XVBK26U3S8pfa4UtY6f3RhCl2A2jkG8G2pHyx5cWyXkKAPbYjYFNxlTOQ12iLLWtp55mqFXUpZVrzMwZmm475kEU5NfKmEVj6fQERWGZGsSN6WmCd13YIYyfTG7WUQmWsOYhBRbqKcObPcUKOiEnc0jQlEJv6miqaZo1GCPsR+RTgCkizjIR30JEOJLAj9BCLyCh8QECkRIhhBMXNgNkgzRxlFxQGWsuv0obNVHAUIaSVfB7LOpyNxbnbBwLUfw4FUGT3MJqWLQWYLNHz4mmeBpTIWT0Cl2R6SS7rCt0LHHXTSabovnh9c/Q4M3SXDMjXyu4xR14UJq0J25lebh8OvZ7dZRrLqXZAx4sKIwl2smrhu4EQT1SzV7ZQmHQAWRojZYTMjxKroVXpLK7cq7xp0TVJpOx5YdJukGGeVSUp9pXzUqKeTT2WSovgMHpz9PMb+pFWu7lp8NMYcyaJA4phxI8U6M+LLa5V5NyoDnGsqwH+FaEVMJD5mMvopcEbdpUHlG0V7dMv32ZPRqBc6P46qG0UiKA2pskxOSmuYCFd0NC26A1J7TMhZRZuWPtXmPTtXFbDsnt1lVwDZ1SSRDMshgXaW64hzCRwHfSo6oS+XqnFKviJcmqMLzVmcXVjFVGcXUkaNIuk41DFhkRGwZ+abYRBVTLWLOJhxKMpZ5hbNOji3ar1gMO6O6Dv6UksoGyL+FTBrmghbxyV/3CypXxugnUTtzKjV2h9XBivs5VKzatH2xQviQwut13w/Fx6sEo/Fs83L+dRe+t/l/Bt76ZcnmyshF2nKyrbzmWlDSpanKvYmQvfsxitZEIc/y2DQx0MtOebaS6XQXr2V3wLtL+NI2qu1LQVgPou+T0JEXBVvFHxjRPnhMll6e6OPqLy9O+P831spCdJVneMUnutTeM8DlAub5IsN2CnMzRy2EzD0cYI3BPBQew2oetJYYP/lLzE/M8OwY42joNcoaOsH7kbTa4fNfuElWn5xWfyoYVmztVun1/bXbK3QIy2r0zqiriOOyHx4vAiSPEccwZzHXOe6/HR3Ax6sdj9A+rNUrAs3QrNHwQDUOZvPo+Oi0eT3eq2/a6fXuNuPXbgR0rupDQTrrm1PbZk5r30e3181NfP04javwwfXboTfbqqt32JU3rVyI3R98VuqjuPY9s7J34h6dNB5tv2TC+exNe01G+rfP1VlO32eF+XVezSUl+mwVBNs+TCYNnIAaL9T8N1CuCnvjMSd35yZbrffOTPTnmnzpWtnnWpP9/zQw6vlFEAhAiLBvTWng/DTIW7TNnaETYu5gag0Ba/uUC+p8GHtQ/T+g0qPZ6ye0/M7ddrm+V3D4OWwU6G5FCcvDgheGHx73MLEffrKjD4y7s1I4ry6OreT5TGD0UrW2ivmzeDezejohJ4WgGzv04p6KJ8+e9GnL2keQ98EhrKn66xEAFjZ3sqnIii2uXyXUFNPXktFbgvXSrGJwqAutAL0tAsQ1d12AR5kYLugx3CbBJ+Hb038q2qTE+iUMsqqp02qFlnD+N3C/NdU2QwZ6VqI5BWXYAwtToFMbp8DK8nr0NqQlyR9Ed9UlbOS9ZIEMtCbhzqHzwsMP6XXzSr8vy8dpmJmoW4cfjrlnsR14rxqJB67sBqJj+krJuDjF7ZHdMgb6pxgPZhfLtRHVbkqqbD3fWo/3nHiovakM5m9OGjpVFhlErEe3U6oMslOmMxMVODZdVpU5SMXy45XVR2Rd5lk1Rdl/yLk09IigJaWyGNpZylDDuHOblD34AMN5kgw92wolVanYi6EFDBS0ypOjTtombovrekDB2TZn2hhNjbg9iVhrDxTktNvpbrhYImMk8yWOuOVvJ3eUSteSx31AeYOaWRx0JKSt9MgGcUbpYzQeeu6GgFqHKCIFVTWRK1l3gANJpCkMj/dMGn7gEnxW4gqOs54EXnlX1KVo60a6wgUfX3t82NT8oS5rka4r37/DfjonKKl32+Eft/CmI6CxW/orMZOKf12oyRARE9qt4/imvkR4IrNlAhd6meENGOmQb4I5SHjv/vPIxGurfV/YkPjlSSc2IPsZ1P3uMHVRhXdXmE5zJeBFwSZG9XWs9HNZkTN+c5hVTB3Qj759Ns1RmTkvlQHFRn4/AB+R7SVAfwZqS8lAadi+9zuXh+n4q9ONqYRpaQvfL9EWjvMMCIl2Faeu51jS+xzo68I8zPmt2CYzrWw7mbV2LLtjnvAMTcEMKfjtAI8u4wDrTJ2WFAmedZiA5bhTt/OZys+P6IMenlG1eEpa6teso5LmFVo4eOTIcicQGBRONscAomo4A6Ku1v+dEsD5E8CiwSdHfyWoHOU31Ls7QaoBTWqJg2eD51H302+BJ91dsqhbbVAHd/DFzQinbn38UVuzXvfyxes86qaaiji/vOyxmfxKRlKZ1Gdy58evY3Edj7/ZlJRXDJc+tiTJ5sQxyW2zWwlYWhaqnEkZwUf9ph8+qBhPPFT0iWlo6aD21yZnL91+vzqVhLpdvZSu7D4i1+apgYkE31d8RPqMW3C975bbRzIqDv5Hiz8el29/TR47X0bb4fd/oK/4f3+IvIGf+FMcF9kcUnzCE7Ns/ohHQN/yVtrEGZ5vhQPNqaBjQuAhHWN++gijiz+u3NZ8ZCOmXYyZPXJT3GO6NWcOertFT4cMLk55cQItDZi3hA7T0PsnGqInfXEQ0wv0+ecwMiRO2eSJ8/r7BxRLdqTh5j7xntMDg2dYnPp29qe2Uzn9TJptGf2mIONM1Rr+iLlqbyOvLs+Pc2P8+1nZKd2Ygadr5gLHQETOA/+3No+f7P7M4K03Z+G9Mqy9D2TETNZlnymBMe6BI3C9MW8+QI9z+eF7XwvnAsVopgCVCOPCzeTYtH35jN2SpV4G89csHlayv7e957fvmhztk17+na5EqnTpb+6sH3xZj1xfowA+VNH3PuQ496lNlREZQTST7Tb6r720x2PBCCCRoX0dsXF7sPOuzg2DRpRv2+F5R4KJccrFA8MQjX++tq7wDSLBxwCceD96jqpGaU0TU8ZRoRW2J1/Fif2dkPm9uhKB3K+X0pwe9gyLt+n8c/ufP97c0bs8pcAy/XMOsGsyFnsR3aw3XIFQHBNORRcLdrP4yI8M326cUOXOipLRP0dnN6YddrnAqF1vte8onrt8ckZ1bGaJ8tESC79RavL8Sgr8wyHtdJxdyRnywW2L7fXbGzP6Bthupl0qD21sZ13V+fdhfMpaibebVqloXngFpklrtlfdrtpzgdKygsFe9dRvixXqOmo6CGvlmtR4hgW19W+4rWF3iN5qFPYCFiN+aBN9cHjkquNQJhDgn3NKgvjUtZAUH5fUYaXHCf62DHuKou5LXrwn4c7RwxJnxS7fIwJPUL6aGLELSw7dhFhWbHXIpNGOA5TBOpQx6+yorDJ9QhmAk1lOUyAPwepTAo3qlIjZvxHUBsHylTG8VXJ4TNYqmGQT2Hw7X8sKAgVoafN2CeoYZNlE3dODSisRE8VjgJn4YY7h9gw9SSTaeErFyuhHGTIbW9TudEMVW6H0RsotzkpYs8oN9zCURAdHonoF/l9uB+kvmFPz5hd6qfQ1inae/immYmpYrY+Ey0e0UHZDYAYBEATryc7aR4UdjVuTxJ4Rdt8A/XYOKvFne4zRbCWZaqCxuQqn9mUmZjlWmFFiz+qGkzIFObVTDqoCORkl0YWUNC9oHiDSVQozAqpd7cvE4OpfGOKrzNjxooTEpARVEL6UvyqDwBWMNWL77br3DFOlQiu1j35Ro0biq+l0zusDhYgRJOZ9ykoK3nx3asd6W0RSYdvfWpFkujE53GJUjoDSrQSE0GqdY+oURAKWVaWbWjv2MMmXLxu2m6vvdBLUk1Ra9cZgzpvoTwSBqt6m18a2TDqLbaq0dft0xp4dPjO76PFOHHDroCbVQTqqSEkYEoJehSJzxy2VmN6aKGOZlmZN7RC8+WMjgpr5lgyXp7ec1atH52ww3Rv4VBHWZGWO1VLoU6WlKgmPL+qmgS0UR9MXUcfvn1AXlD9HP1AMn/ycgnRiv4mwlDZTgbS5tJSWoTSJJqzzMdMur3NqGmnGaPTCUqvdoEGAQkPiW8DWavwkpRYT/U2u26Mfs/U/q1CDd0w+v2CTLBPLOfTFlISS8R3pI5PunIT+5DPXUNi1nrqWC9+gjppx1MVNaAtIKu8MgbQeY3X4RBymGURFeJy2mJZtAONoOCl+Y0wMnWnf6FohOtDUA6SJMZe0E655A6oX9BGyRUrlqbiAwq4YTU8MiKtElNFGiV87ZsSmbQaM4GOEDSAvsRDsRxaXmF0Ppk/qjNyu9/I0js6DdyIGgsa9iDL7TmL6VihoS5Nf89Q79f09xMYewWtzqrKRJgyOmEJvFonLI/N45M2llhfl+i0lgrCJJ/hIWyoLB7CRhRGTGo2WF4kQfAaQuH5QWikl8ybkA2GMpjkSDaEhrDYUI9PAjdQ4ACfTSupQuJuGS/FeU4mILWbgehtBC2rmuG3PVWtTCQsmjCCL9vQukdUzRIXq0tNX0J2HEZCCJSV3xsGL2EBWBRm2SVCrA2KYAFHzWiCqKoP/ReEwIR3ChYA1br4gwiS0Ga1iinO9RXaOejISEHVtV1IwvCOkrhR9jbXBdR0jDcgFm6nBVG8awC+Tqd0NGr0iMxSwoFguXYRZDySFGVTti0sAvrHrwB10UCXK+wzJgloj6OBKosnHI4o3o9hE4uG76lEQlsFWJWLL3QYCuOiZMFlyqFuUWptNSqyrOrfhiJHab0YZwZ6ARu1MrBjv4JJSmIG84iL/zkKzpESn6dAOF20TcLRwBYsMQyRrfCByHZNRFtoeMlXRqBfazYW//H/K/CwdwaFziD0sMOpuYw4rxgJHPDs98U6PVeX+4fnywFbZl3rcDMxcIvUjTZnla5LPWdtTHSONNRiUwU5m6/MkWdG2aqwpENvWcE7PpE7VHlazk6NEIcIcML5lb+4RxUdNdjxl2U8nS12vff94zbcXG60C8wDt4XxWWqz2wTvs66x77Y4oO29zU7KmA+QAEN5AZLlJ+Vo7nPuUPGTalGTe398pNRzirN9pER6Yi5J0iwHoR5KQc9Lp0aOfBEOUIjYirJZeAmLDLBBrPFdhw6sWakAGGDWt/GLelmlGvAaCbSjuLM4TDvwWCPXjiThL8/G7qWBzY/H5+tJRQ+jmmSpb99XrNVS/+BtcSqjISsxxBKE0Ri7jc/J8fjLkrsJdtmIt1IGhxzbHLU9bHRDRwuU4IaDYLfLslVbhYbnbcrssNxrMrMjnGw8RN2Ep52dfUEsSz8q974hTrz6lGig648rDi+cv9n2IqpAPlNILwn0IilccGzU+D7pWyW1p8PvDruronXL3yfYvvX7uD75fYzPgSvcLh4YdKN1UG9CF3L8ZQr11aErqZTwn5WbZ7Dfq1NmwERjnCVmf6E5GL1p+nuPPxpwlnFTNuA2NZzMblIc97Rfo2q/9JDo7w6yWmN0LIr1AKPC5pMcJffpk6MRIh3Ncr9+UbZPEn22S9+l3PP0K0fXPj8XVzXSNBU39Q7DmebrtNzGPY2BMNJI5tkYPc/T+9m+m/utffYlVUS+xoJ/vhP4/RgD8l6s6iDHJCbzI3WHFQZrUomiF01o7rXiVcKqE0CgK4qZMT/dHyLjNqh/LHny/GbJ829XzIuRqsnk0XnRACCeF7zoQFQ9lqqcZ/zA1d8iMTIFk7QSKLOqnjpaO1OY5DDKWjlYmKxNfLQO/Wn9p01mNNMYNL4UkjzwOvHdA6/jOzzwOpGaoX8LDZehaljHT3JXe2ytOHncESIymfH3cn7yn9wdT361fvIWa8cAqCCL2L5aJ9fS/CfX1rfd8i+rGo/2V+PROv+5Gl98omrcGARTYy/FovzNz7J9HDE/xwun7OT4ycv/Q+f22zvHP1cjdBGX8oagG5McAQmp6Hv8Uzx+7LMDHt+96OO/ONZccufYT9c3a5BdqYUT6aI6T+ZZraz3pByw2sO3bzwJxBv9hNTbC0puQW9VbDRFHEmW6IQSbAvYymQNZiN/k21tJQ+F5CqAduTV7Uzdbb0gKXavDUYGuy4rMBO3kZPYaGvPqNV2X8tyF0il3F8WaOHyc+8U4R99s5V6oMyE2mdhB88snV628Op0MeDa8gHXzhpw7ewB11YMuLZSwpEcDwlasyarPqB4Kwc+OugVg4oyqMiDqjaoCZaG7526nJaeOafrfUN3rGifc3IFJKI69oAGyRT8t3TgD578e01hbIArbYW4ZmPf5ZWc4HV5Xf9lNAW+3O6/DMOVL6/qv7wcDxRdLvovn9U+25dH+y+fjRVGly/vv7y0wvfPwZtg51wAHKlvMJKvLmix0mLABcyJmu1xQQQ6mCbL9UvLCxYxX3heXNBmjI6NC7fEhVu4AO8ZF14bF4h5pMF04fVx4fXADknwQMhgaeHIEdKY4Po8ptnMpD50KLPAn14yReFPqhPN5T08Mjo2PrFkcumyk+uml8ovc9DIn56M8eegyekBa1/llbvoKGAMeKdmBFTNy+TU4rCwgS1sqrxeOSfbS0++pGxkiiCXpKYXyInZYfg/Wqztlo+ro22h+EitKrlA+WyqwzecGLQHUSr2UazfDI2j2u4lYndCdtnE+mPMLyJGcThhXQCTgdta1bRaPLU1wciB6d+krZy3zMAQ722Au0tFF89Y4QeEx/6h/cJjXj9q+uFYFjXAWGkuijYqaNBqGHrMtZeVl0zcpEFGO+Yls71rVLWXl5c0sjx6eV1xcrIcFtXwyGQa1R7CFHHZ4slMOqVxTLWWLp5M49uDmSZZvniy18vqbC9muVQYd/rp6JwE59pIbv9oWflUGk1t0CKltd6IMsTATzGSF5kFAxe4ROcj/jM6zo2+jGHp3hrcJ1Vrl31SnLoxhDeGvSOQYVzJFoxNwtmMSnKCFMp7HCgSs3LiIg3gez+DfeEzuaEP3L+d7NFPowX89KmS9UoJ95N6rkzdKyUc+IvFpIS/GsZEEThb412v3giS9Umz68KLa2/XhXdsq+Zfr6OrwLWsn0futfAb9Gf2Mn9J4N3OYTGRSKtTjexHo8UHpdQoLSvF7wkspHPky8kOa+fFhMzZJ+8+CdbSIaBXrh7ivLBvGmch+YX4yONIKB8XyGJkcIlLx3L5BPpFe2XLCUYIkCRR6uzfWqwN+j2ZpR1LKPQJSoIkWZqlRfOa3tMY+cXOLRRfvLatopNykjMm4nqcBHDp42BIWh0M5XmsgyQeymjbOChKg8rvo0qHXfoRfco9Qute+J4Bae4kcujmCZRc0rHw9/L0Y5U64xmhyks3b2nOKFqfSySnaMWBdQ74WQgEjeTtLckAhnFwkTfaSPG9RrOyJpE3Hs8yUVap0t3Ln8TBrPio8dT0SKvAvNzndCqdW+gB59SFUZUH3ZsZOndAGskMUjFuPPWiW6RaToSBJ/KXd16EfpDZQRmOMzOFoii3Q6moPv3cArDykD1Nr6p9QfXGsxQqK/pazaveMRO9PjGYloPbrVtcaTfQcR03T4w3loev13HgUoJjj6Z4xLq/3AHF4IA+nbIHVm/Q0gn3gFaQKq4JfLZP5FD78STGpTZ6xRou9Vh/RGmYLnMr2isUerxie3vFlukVrqxAX+14MCTHAyCAM+k57XOU9Jzt7XO2tFe8WgjtUty38Q726f8mMUUYQ5GjM6oBXU5/0mSMjQKHG5c8zQ4Jijp1Cl0HyHRQWajT8gGEICVUU1h6KguIqq44xsMoZRawYYgpdxG3vcSJfRrWJjWtscBpto1uQ8QxDSx5D8k4LhAkmdzZ0u0wZqYMRy05XA3Rw6s5ljIXQ+cbVy57BFMbb2C3D7wGQQQw50dp/YhlmQk3jnOFZseNAh84KSZweQv/M3wR1AxeoM5m3VqpjtICtXIrMnRqLc52I68k5D8W1FThrtjQECZv9t7K7e2VWzbUX6FEre/SVBxPH5KV7ZVVgvaKrVs3/PNIZTtVaJ+cZR6wjGlHWHcm3l0pjkUznI7XZNWZ0jB6TsTzatZBz89XcFbdR8fhtmHKQNS3L3KgeoRB2pMN1INVDGpcQvk8R1HuM+cQaBT4YlkFNVPWyiZOirQ3osiqU+6posiqogQ5oivU/3QGy/npikdpwdPB09Zbmb6a6Gy1mf45l575V1EDqdCog35FBc5pr3DBeQsuLV4F+qPtcva7w5cvNmB4GhcWz/7+Mmasnp82X9siZcQR1rPdxApal5aWGoXjw2YrqxupCw10uNh6FqXDWIRopVO6gr/0W6GoBpMacFCXwtYx9X3CAP6n0hUNFAnkDf0iUqAApzCzdWNpJY4ZO+b2piHzHdM2YkUJeyQNUlKXohxter+S7UVg2+wekhSEDT+leF5MGcDPaybbT5LvxfttF3uwKVAJawUjxxA6j58liv7ZZ3UOPquz4woghP78CgKnPqVv/vPFqc5nroD+AuHqWaAKPXKFEizpTBZIs8VKsMKWCk+Me38yA9LQ0Ss6x67o2HNF/y/AGXIiQXUp0W9cfIpEyzPRJy44RSLIh53o4KkS4QTrRDvPHZjo3is7n7qy88Czo7Yremr7ixeqtiupLWmAWnq2EpzTeVpVW/xs/fy7LiTnE89WzucueP3qTPTuUyUi9sGJvnT+KRKtyUS/dtHARLNXdQ5e1bn36qjI2p6KfGhGFTlP3XYVFTlytRI8vdOuKjLtJroqKvLI1coZl+h5r4ea2IlckcUSXZCJXJGFiR69uvPANZ3j10QZL+wp41+frzJeRBlJA7zUtUpwcWddVcZLlDP3XMaD1yrnf7Pg9c/IRC7jYokuzUQu48JEh67t7Liu86nroozre8p4l9vxmZSRNMzr65Xgss7lVRm/Szlzz2V84Hrl/KyenPdd3zl+feeh50TOV/TkfGJaOV9JzqTBt/0GJXh256oq56uVM/ec8703KOdrenK+74bOkRs6D9wYOV/bk/M7zlHO15Ezaeqd4zcqwfWd51Q536CcueecH79ROd+4oMmem4ncrgsTffPGzkPP7Ww7qN9kz2e3AH93ngrwoRolIBkgY9wlzYdrnY/UqkI8rGVR94+exQsOk4Q3fNRAYn3l+KMynUu7eLo/LtO5wIunO1Sm81gYlO4I1+77UK3zCP9c8D/prdzjrtzHVDklBE2NepHo47XOn3Zr91/9FiVw9faShtd8YmFxvDs4oeu3eMLDVUJXcFDCOa4d599DH8mC/3lvwd97gQr+31RwJWTIPexEn+R+t+Cf9muUwAW/lzS8BoXE/PJ8tkoYA3RAwvu49gj/9n00y3OktzyPeQL8hcqjhCDUkYxEQOp9rlueR/waJXB5Zv/Ir/mrheX56yqhyzMo4Q6uHeLfzj/O8gBz1y3Pr3vaHFV5lJBFk2Qk+nytA2BpWZ4v+DVK4PI8Qhpe8+jC8nyxShhL7KIJv1QljGV20YT/o0r4hfMWSfgo13Yf4jr/XPhjvTV898Wq4f9UDZWQOBpGNon+V63zt90aPubXKIFr+CBpeM2XF5bnK1VC13DxhH9XJXQNByV8iGvf5N/DH8uCH+8t+P6nqeBfVcGVkJAgZhuJ/r7W+d/dgj/u1yiBC34faXjNPywsz9eqhC744gn/sUrogg9K+GdnUZz7ubGbfydqna/HjeHOZ2f6b3wjbwCGa76IRKrC7wAhj5PAJqN9BgZL8gj4p4nY+SubvsGK6vt8bAsw3MOifIG8xj6+wyXnEor7inDJ4XUlRUNggjrYx+o1hxyM2Q1bOKB5jp6Rz3MfK7VzLQ/TRlC7R+LqAIaV4HkhyakYVjirOkdgwAPti0dNsYIn9Drb4TtHQmy2/21a0imxRGDAdo24+3gjUYUNQYuGJBGWxzZZ9wFEr5U94+GVcqe8zOyiod7bW+/gFFjvjLwQMaxFSaC8Kx8zS9289L9T7/xuX3oUB8AMxCsbnRGwGes1ISYD09j5eh00VnMTy5+1M6rSCVitBLgWV0z5wPwX7ROMrWGIdT2AL+GtE5KBAQx4tHiNR45gZUtgMl6LkXR/PFtijBnygPED7lu8cbiGj0MdCEljIyQ6QgIjqJ30d+iFZuIJB41G8ZqqKCWj4X1DwNNYL9zeND1SMoEE7wkMKUlqIVYc2ZgEb+lwg2EP81F7+2uAjFqjVzG42HPVLgsmypEH+Iy+zSxp84y4koIoByVbe4mJcsLNLYlySkWdfcVErWEer5JLBif9cHWvQklN1SPdzKS0IZD5b+cAPbl9s2/akdaTckCKV1iLXIK+Ffk9EPIMdokuULht4v4IdEjlEnhpmr1BWEmwgdP5m9P5m9P5W3m4xWiAuq0eQAdqHre2XQrU6QqgtaJNZEwNjAvRmHTHkHiH0FwBwy/YE4Im0OUAxWmLM22XmEEeVmXQGHoafy7Zeit0jn0tLOIwqc4cFKIUinPNY2q4RsnTAXAYN3A2n785D/0cqtqJ91TtV2G5qN3lvys/bVtegtIosCvL2XHkcNCUyHR29LB4TZTjqomJ282Po4FuzXNjz+3Fyuna8PM4TKzUPNHxvDrZ23OUPSRWmGDDKc5tG4PLoN4XOm7cCQn+6uyw6BUxUWQz8Qf1xhCcPwmQ2m7ccscyuKPNBNMGdm5cLpYTxnPcIlTOKbk6O7xlZmRLmxs48d6JKQHVOSTTujeyuc0VucZjM+HaMPAasY6rUWK5xrFEXQ8RHCRyDlU3v5NdIZVne2jrFvNt1V72BrTtv1/nLt6Ft4qIC8BJ4dkpSxbYB8egLFqatKJjATxmmKzOvo8nclar8oWN7wlwyDBSeGRn2+g3MUVyqpJOtFFcIVVooprbOxYPAes/0aSOdQjqPYuPNehXUZBWGP/UwMOXltE4HZfDTADyeSgUQC4FsTuI/p1/+gazWS6y4c8uTHLQfOXCd+f0qGyBdEa7AaB3ewJrmIhFNfKNrWsX7jLvVudbI9aqK3JsaajAWQkCsQ+ck6VSZxObVqHiTVjdCmfeRr2lMSG7uks/KT3cMrOlOqaoTs5W0ASUbqIWmdcFy/NGJFq56LWXGfjgZuqyTCvT2QnToLCNKGhJ25EFXVBCSv6bl80rpRDsNWXOjpgP6ZQVaWSUy7GBOiuMXkFHw3Bx4FRnPZQ8DNahLTx6Flm7kiB3imTpbJVEnjVo+rQE17e9ec+mzp+P3d5Z8iZZjOyjc0nz4E0v30R5XqxtEdBRw2ove2UQFu4p/p09lzfMHnrP7gtfHRSP8WMWAEF/2ap3o9Aireqmws1++LOXcZ8o/x+/rH705utlg9Co9o2tW/bQ7Ae33fCjChLNBFKJuaDbbrhdYO47P1HrvS1uRN3msm8DMH4HEnRvEoFVKcmjpIj75R3ZG8ZlLnXrQXhQjS635oIBJsW/uy8hIem+Feq6iZ4BlqalVFVqeJSRbpPrayvCpXbyEvAyaQwx0b+cuKuhPebXI9arGuCeOPluefjKkThe4aHT1Lttq4F6rAJG8OCWRh2/DOGs/UxLYkpUSYkY0fIjdfKyBhyoPJDH20vlYQF0kuykk4L4nmwvj8qIXdfTmq3MmfU0jKANeW7BuIa+NMd0fwztWMmt+55Rk1/DuVcXS4wZlq+rYZvwpyN4hA7E+o9qPD2RHXEv428oYLm3JBY6Bx+ErVtqWhl+0s6EU6U81JIKW/upHPkWg/GLQtpT0JkCi+BcCYVXsLGGUUn0Y/TrACaQLPLEuSq2FlQS735RUdFR75aQ+QzoesoWsKsyn7A+uQkUhQ03vuQfvxgEhGiEA0GIoLsPBVW042T1GHcPNlRiflUlPmRqoro/T78tItdD5rdbx6dy5VeV62FzFKH+7gFKPL22ONwq20JVVlscFpfqM5pHHQxndp38xHbutjhqS/QOuECjLQTh5bY4FoRbuvtYQEQ6wtKOvwRVERzuX1WpTwT9rz+fzLjA/O+cTwwpZ35VOcvPQDnr8/THxexI2RaqstpilmA22mLnSNkWBxQnxucuJaAtdrIlAQyakGxGG4u22EXkW7bF/SNVW+zWY9zdPaIS86sqseDIVGJ9num4AKLJue4dVa78qnIFj8m56vPMxsXcWNkWqrLaYm5MLs9vazah6AyquKNDJZyKYCZrxUvL07dDykW8NJAHrSHIMjaqXpap6kfwoBF8HsxxSfgoe7E2cVAOqxosSqF/yqzLyjKGkjYfX5vNkhLFHYfDVMbEmjbKVJCPiCHqjLkgeVGXCpIwSnNBHsExpCaariCDjLckkICNZCKXqhU3hx+PLF5HCAgvm1cBWVqIm8ak/UEF/g8F05Qtb7OiWXFvyOTNFKE/0mTGd4rmv5V+JOi5ZPzkRh8JV/FbevPsqPK+4UzydmYFBtXy6fvrQbTf93g8nI+FfwrmWBvTHEHBmpwRFIxbVkkdsxfSv/ZTxaV7WUpsPCe+nQqXhXIWv6o3fhf/rq1K99oAyT1cjWLcDly3H07zZNYtXAQWaTxu9Dfee1R9HBl4wVt65soc4nXvXHnT/5NzZZ/xPp7SXNmrAclc2Su24jOaK9GwP5ZzgyHQnRvdPi7H75ue5Nz4jW73nmhZdoqlcKR8gbwQasUPnEH3cj7t7YPqR3QvrAJ93WuR53S795RZL+xeVKObkZdHFuveB7N7H88l8TF/4qHGp3qYQC9fL5fMT+V9QtJxZnGQuXoOIA77r7if5+hnUxca0WRBVxuliyGtjk4ZUL5t4qRPZOSAoSqlwFL5lbuc8DS6y0Tucg6GCEUEbhceE9Gkp/NcuN75Ub7ItxAAAdcpO99Dr7gjintoSMWVYiXLqvCiGEHVKxPRun9F632luh18dK/4I6cc1T/wJEf1b3dH9fbeDX5p/6j+oe/YonVGo/rbvcHLYc04vt21S26fHtKsXYHj2127HE6tRcue3sbxhfYmNnjYrk9jMOe6hZdyerXQtpCZ5qa+tGdzml0+f3P6oaeyOb3De/NyveA/597cHUQM296MgnrRqjBzeMY2HYQJ13379+vcp2n2HIifGG2OVqTEWcjTH35j7bHeMVL9iOEHa1Pf8BPA3WkPv1NmvXD4AWYMsmJ7fLHh543wutqfJjzUw+ksdVDsQwxAPJJ9/cH83Jf3icLGwc/URbrCBIrNlFHIU6cYhIabY8mEagLHh3l9rXzarSfVqAQjd8FxItd85odKX+PuTO1m/MQdZdI9uYQKJ9nHP7uEKhr7FKTIp9dL8oQzJ2y3l6x1D1rkkS7ApVduuchKJ5Q4fP2csTo9JS112BFc5P5QfJ7oCcXnCRGj6AkpkoNRxqXRYS6w+KrKq9c0vZRjz67Rj3raD0lnBmyhCFbzsizSaWWA2kq+glU+QdzSM1BmBtEHP3HjF3drwXpBOdHtmZdtLFbklB3ObDU2MHO5GoeYASty33HrBHEs1XpSAoF2B6oWOAOkaVk+1dqCo+gZbW3Sff1f2tn61xSHNATiZK4twq7rrin4wuZ9rym8z3ik3rFo1ACm43NxuVzxOazM3YPWYQeBX4ZpviQ5xRQUjJo2GW0yK6aMHJD3a8QW9zY2TQyjU/pybWKk1vmVenGOPnfl5y/rk9v4DujnL+XlX8zP+/I2PhH6+Y68/Pb8fFt+wnfiZPh86Ocv5OX/lJdxdtHPn8/L9+ZlfHL08615+efy82fzNi5E+rkjL/9Mft6Tn9v1OSQPKf3apl//kC6zBzk71Mz1SK2N0ufoJgehs0yXdrZgDijNbQHUAivlZUHIig2p0TkexINWCs0S023S2wMglMv0bl6bH5YV2dJDg00cBWro7nCR/XGuvGBE8DyUpfPAXeRmJzy4eQMToV5c1HheZ+9diiOxuovc68UFxb9Z0sB58gLMgsXT/EXUulj6+FOfKJ5mYzv2McXYW3htouhu1c6vqTXuu4Gm0zMTe0ZKfhZx46o1SpiQoFNOrhzD/Za7jErpeKWgX0YfvSogUnhkiQquklJZQXn23DeokxkTElxFhNm2LWCvCCbtlqi3m1BvE6ehKEmoFYNkUSsDsDtKO07aFwZ4uZIXAZYEltUEmrPIWWnjnm0wcT8AN5H/rZjURBh6Kau8IxGapCQ+gr9CfFIxY0qjX/T2Pq+mAk8ZAkWDdEHTe/kmYzszdhSoildK8e9nhvaFea0MFyCKEjuD3BB+Fq/18JHmca19SK+mra9teMtn9v3K44fe8a6PgHgFpB7mAkG0m31YQZ8g7lTs0CvEB26jIiV4omeFG4bi9AWT+MQYP0/fwPpS8xqFplg+Ck642dB7yiQj7YLX0ilDL2D5a76B1h2RUVM8bqdRhOrtk/rWhLyvh0xdRkMFXC3dA3m2etA2IPXhjKAOJ/ar+QiPVfMpdiWIafBiiLiDJb21sH+8icQnXmCWcZ6Cvt31K6vC4xK5e2prMtQYcsbX8nreoicN5G3y5ujvoWnozU2hpvHQZMYlt82T70sZqJJrXlWksK5qz+f+5AXEym3uvSS2Z2rObr17hr/V225leQCUglkIkWKnaU8r3HbkXNGTSq5ZbJKbXNYbvXOt4Eeal9jQ/UOs7PxY4h9mqGan8Q+AktGe30XHl4xBJFgtSUomromv/YtaZH9Nh7z+Vfbod2aVZXF938X6+421E1MZgcpKU5xrwEofDou3MkCvWfSe5DId8RKM3ibiQIpasZwX7xExfjzZ0pOmxxfumONQgbAJVyGD4K6ZkP9UJNdQFgd9IGiCzBUE6XxfgchtC64BjOWc0o5h6DNSxIL62LnOq+G6yAFW/HyjOeftPSN2fDnlwUY3MfHWMgD3yRTUyRcvp2TrqpwqYKS+tNNylkL5vbK3FRHfAgwsW1H672cnoZ82OhSm62tXsj7IfpwV6LZAt+pVxX0xyfaj4gu7LV63avkw68PPBc+5YDwqr8bO45+vFeenX4jJ0vnD4oe7nTECzCyJjyWN0fGoMM3UHV7FgnNSDNCZi1x9lN4ua2qlI3j5cjlghXSnuBfXSzlZQr5vHUdJ+0pJjkN77hdF1I+8NIfsghjYhXrxqjvYc6EXiuJ2HvZbvZuDBKfbndqLJopzZZCHmNJgYBYSvKsYDkgZR6ZeuvrqH/JEUPZHSnNtYlgr40dpl86ImqbJ1/bwHbg288vv6WusbB1TukeVTNBJMWS9fECt8gIqp1NVNqIi+GTDjOJosa9a2jCCaruvq0F4pmzXwalo4Ux1n/NyD5Wv1zIVl6NJYmuV+IEP0jVyQZJOtPai62rXcxUnRTHNWuxhKGnbMTUtw9oChkZdjrA1y1kSjBgYK5cCqRjm7Hp1ReUYWO2F7k9VtCSahdqTVWrf9RPPKqdp2VyO3Pr5BetQ92UT5y7yyMTEp4Q7VY2tijG38+hRvmRNJKUJDluKKm6tUP0vdv2VWlzIzKfr7TkV9aQmGhQxl1LRQQ3XLYVAXAS+moluAabmC6fiqziF8+ul+mpAHbcS0zcANi+V6OSUmsXxuJcYtZ64RLOhahNvz703a0XdBQQkxmDQGv0BY7A+Lo2PXqrgqLZxuMr6mTdU/6uLVjLbpKxuX4W9VplbhoJP9XXex7NMSWgqDPLQAGkQMQ0cl1rOtBh3ITEEDb0n0qpq6BmX/ibNrSD4pEjiy5RoEtygz7cX0QpRtwYuZY47ynlpd9zxS/FTOeTsF2Se07acgJudj0K6Kx3OF90czc4HFRBWPKM2MR5uv5R74s+kH+V5gUt07o/DKwKXJWuIKqM+bNta6G2+5JQrp7Ef3+jV3HrPxqbL6rWN19cbsY+1G6QpU+iuxjSX2rVIpjhzlixepu5yttzgutjEWRF3f6u+qdN4ky6w/nGLvHTRuh085BqWAE2AV6Wscpv46mBJKL15n6okdIJRYEmIuHxJQrKAARwROmsJQbsQgsL7+dc1SfuFoMPfGSHoLxKcE1nV2uNOcyOtYhVK2aW1bPHOvm/Jbarzbr6eVJvrApAq2YQO5MbnWitXqeL0llYOAQYKB8nOMm+aHgp4TnZwc7OaT67g8qRufo+PW4jwHHIZF15E7Q3HqGA0DPuaxIaeHGOjeyctr47YI3d0Pr9ejlnlf5M2FQaEaSC7g6gcH7HhaQyRsTvMnwJT0Ry2EKD85c37ds+1yL9w/kzT3rFWM8XAMhqIKJidF6kU9MJdzQbGUJ3fIQynZ3w+3xlt7PgCkGLlbbf17j7ZXwe9oXknFNRGNY4okqNw8UMkSkYZovLjmBbmik9qSYsLIihnszHEbucCx1DnkSGXbiMyx8j1cUx6Qg2jzmNfUm/I51Zfq7MbDUjtcmc0OorGtpYYh1JrP1ou/8BV8kBayKxQPIMzXDcHK9lZj3TOEy4wt5sevlHaMlWO/dbzcLnW+3SppYID/XtumzqqnWO4R7/kG5iZ+m2Z/9C1EwDiiRnaIuXlHPKWFLdkXxe/UJ/44BBe1l4HaLfxELvazVer+fzn1intKLekmNx8eSynb54Zvoclob4DJ9E7t+/YJkWlRvE9mKfbO2Yas2pyPE01wblYDy/VuxUaw31BPpdXCLI2t2mPG+vwVkJe2uS/7ZXe9QhLkGuxafdL90zJkoJNbt+zTcgZW7cI+6rNe5lmvBdgLS3L3VwpGy6NynU0ciW2JorX2EzxurliUhi24l0vxCmWiBkcvt88M5T1HYr6gs8vXcs9M6ML6svFqr6A4kR9R8srwcvQV9+h06wvTatEIpE6jfqSq+s7dur6Kt6oRTqc1yUhtt68p93A7xioElPM4XLO+yaKH7FnPcUSk0RuDqw6NMbmduvl+2U80PfNaLsJ5KDsd2/xDte6e2bk5fu3SEW94bn3qG47ttkhmsgmkvLDrgDUoD0B/x9++C7qDoq6xIHz6g8bBCKCya4huP6bAK3ZbN7Z2loXJyqLjCY902XbLa3NlYVTfgjP/RkCaLbidV3bovu4Ys80EVkUS4v6ULMKZ/79m1VegghwJ7iF+w6B4aOGE7Z8vz+mwJtc6JtEqhJYhJAngz8VGXJFNBzr91ieRRMDDArJ2naiP1gTyKJk6udt3L/DZqtYf2PHwNu7tWk/7dFu7Z8ZJSfiydqjOyTpIcFr12UxVxxLIIo3O1dvpD9Qj3BDIQliv9qmOqgx+bFKGPPGa9vj3e2O/dtkF6jdsn+zlhV3Pv87WLubad35Z4tjG268hzuNHdtk5JlFeODSDbrU5JLtUG35B+rtH69tKn4kHuNlGMoy+GzkbkZo5j07e+fdGqhNfLtHNu7fcOU92/5QmVyufvv5eoOIslTtBvM2Q0Xjpr5d4FC0pq0Y7ZFX7NcdDbEcVduFVO37TMz2MPcZYts3Fz9L03hgRqjGdkHj0TTbpWZxHJPP89v5oduv2M81gQt5GP1Uo8kC2NnxLZEzo7ASpr+RH2o/NVPbIcyKh9s1Js0ecCLozB1fq2sNZsUDopjvMy2W1oDg57IwNAV6ZPyQ0u7W0IDW0CNERDVtvDqgMqT5v1ua/1FELsSiWyfe2kImE3NDy1F1QS7QbnwTVFAmgS1jstyFOP1GxAm2dnu++BvAhrYxGak/v4dtz36ncil3wIQKkVFHFiYkkCR4x+Y7Eu7zYI1Lal0TAMBJFbmU22YiymuZCs9vA3J4kyVWpYQ3S/2Idjp/A9ZBo1hKFsnx/tY2focVGIoD8rd1Umn4G4gCl8Y3II2JONK3K3Xa9LdrxPDnb8/RAaYuqDvVzYiwQ9+bTIytl04KaLFb+gjPNHi3bJuqu5qq2WlZHMtG7PvFvU2C6JrXmv6GfKw25BsO39o3+IbxUPbVvveU5ZHQt3ifVJ68E39qrGQdvSXGhYzpHuMJ/miMKrT0n2oK2okYMadNb4rs3Hq8la+Bdx8PuBGoOBLs7F3brOLhxte+/LmRN84Q4dN4Q2f2LXdt+8k74kOKLckeGsQ0hGjCGREOH2MP6SmIGsyxjJILs0zho62xfpfG+sUy/vmFGPmKKxyfUNwaTD2GbfmFBoaJiYnfadVHfI5cEvaflrxbbY9FpzqOFthCnXy/gKwxyQ8+EfqKfHZ0yNDvop6yiYMlmDgJRUMcE7CVQXIM59wPW57BfwmS45yOYb/F90Khj5nTIdg6lBMwN7b/y2pzerlB4iWfN6G6tjoHxs3NUVydFdNB6BUKQkPQ42CrltSxvPYFBo4hzzQV5ZWvs2VLpI/8PYKDzJS3bX2VTqo9XryDrAS2k3oLbLbVoZ/RpkM/jwsS1BqPgYFLImeNY19GBCsvORnRFgQkljF9bMcG29Hol/gnnVExVz+3neo7uMkpc6pVD6pE4clCQRZQvyLGWgN3Js/wwsNLtIR/PX2X5hRIZbrY0CbYam+KBRvgHTOWHhW2mJeuD+E6Im8MDEeDXB8Uy6SQkoqdwlb7sEj2+1iYgFQx2jp+7NB+KTdU6fqBWddZgcjufuoaMaQG1lPlARh464M9ADOUCXSJVtgzGs04Z4kdIQ4+WOXZn0Jw4OMW4/zy5xH4FXTgKX6V42jxy1oQGCkv7sbxBGBYBNpNa1WJtSnChzg9gLVGXxOpeA2DRMp3fV9XRpjyfZUjT/06vcDZJ9yo8d8dAk7179Vqx2jclp+bQ7/7k2yO01c3X2/N+PEaL6YFZcLjUz5MH4vuk6PBLzfSXe07a8cBCVHTKuw4+GjbjqO5mnYcH0Grlk/aJhaxH3N421Dxo2XNMR7saPXpOA5+u3Uch63j+O3xxtidoxoQu7NYeZB0BwvTSmEenCxoUbh0A6bSH6Z/NDtxxHr5Q+vY5dI7zJnIOuwZRI0GqiQ8JKHI3i07JJN3DlJhTzN/T0uGbgvOwEpMpKxDw3hW4WC1RQJoj5NYhqnYc9s8sxRYvbXXYe4QDsCPaIcvuhfkPhbS7kvGxVKcYZlLiIyE8WriHkXI6nV3B1FTU4NaZ3Jb+R2cZGZnhvVpNQebOv3o2hEoBQJcb74++T+5fE0XVeZ7pJvvEjm7KSeyF71QTw3P5GXMAEW+w92ul/ErXkZbLtP+xadQ+AlcuqQJFuikOqX3ZTNLN/xz/W5gG5du4FCyFIWugqAIRC3TwthapZ10WpDIlRbMDqmGs/wDS6xSUeI2rCBS7561YfSe9rJtGbQf5ea197QLrlUjsiWshXTQW4692OsL/mca6+UKc3+uLK+Jj5fHAsNSqAXmxV5gDmmBYXv0ArOLprs8FpjLw0nySWezLrKBX7zK5jmL5KLq9+QiYZZMoKte1YHaROvoUytKO4qCqucpZVNENuwcVTbPX6xGcCD35KJlmEyep9X7LzkFlB6o7G+Ql2RR+ncDVt/8jQuSPm6Pqxx5B7+xBckdO0d7iM/Xatnns6cIBIe4DDvtqPZ7q1m8KcGxpjgujAyLoSJWb4qkd33pmX6ZnvkRmjDJm9yKq3WyYkX/S+HrBgSFO2m1Y+GNo5BMNRKTPP/8YYd/+xN6EUkUFeVbvM450qKq0d9y3tF2TVpqoo9XRkFuUQMSXe8X0oZ6oWzCDcCeEC+K25lqhkvuyyef9O6s3lstf5j1tddGaYVzbFSYS5qvNP6D77mwAyoiMbPe+cNnFtfHLpAF5xZtrQ9hw/jspeJ4H83sy0x7X3RJkyEhJxNJCHpJlJkJkNMl5wEl8YFUWy511jb5Op1LmV16jTJax1JPLhCD3sHeY0YsCq+iIEGwIW7BqhweyEvCTGOwG8QsUA1anEX8tFy9gKYZ4ki0mivNTpsz0mo+P1xa9SUONYSS8OEPYV1vdLYirYFUEBoHDnjmX7Ny3ziW7FvWX+1vcLLxOOMcrWEm4cyIQTTPcmu0LF/zwR/rT3bO1lGzyqO51NPpDnHocgLbI10fJcdHKUhRhQrTU/JWlryVJddZQhXoK/mQSu6NUFCVtuV2a8Eym0uqSd8anY9gHdOxnR4xBHPwAWk4qVvV470Lby51nNAj4svTlNP8hlliRnXS10TqXepwTUebnQvDP6YkL9kl4Jodz6Dud9S3dU47iSeXuJEyvgADUnBI0R4JUKK9Tv0Ct14g2ifmUimya09klWh2xGFmry2CK8MR1Zg7ybuoA0DCWocuwS8pGVd4kXRtWiDkscx+aKz12BfLGAfp9Oa/3BuXdPWPXj3xlSGImj1ajrIqxbFXUrvqv0ZgMX18laaM83lGTGa9LuXVITTxDxK5NWC6Ky401UTgMfosOeKExhx8aCNduODMpaIuS4DunbIuiTNDdS4xiZxZFE6AQ0YHkYelwsnM8xinvB00g7SiPGfMILnMAUirJpRXXdAGh0QBPJd0KWSBTNgeLXFqTVnjT6NzdBsaRJwKrkj6IKy0cmkv0XHjucRt6H2OEZB+8jTrWBJ1WpsXaDlaAcviquZVgbWodEsc6GIurwFuT6O8FYl1VV4UvxCSnEF5ge9aUF4v8hzZOUQl1RbYvlc1Xqn5cl3t5vh4fqgHZIiYFKq9L2L9j9lrR4F1VkEweX0Rz4KI16zUCkNoAeQ8ofO/9h/pOhov1277uxdx7gm38HnlOOq1+bGRMMgKnT1Gu7QMEqV9lhrmHCVFttQkomNMb/IfVWnX1wA+Dj1JKoIOC3YkFEGf0lfUNwRNUH6QDDIiifcKWyA0IDF9fSBKTvje8I3+kCTnNtdUbgQ1VrlJnaTcFHF4Zrkha7NNHRP9G1qeqco/Q5uy9mtUG1gq5XyJhke2ArWMmpEjZV/dQ6npukfwdE/daWvqnpqGM697qhrKuosewcEYT67u3dxOXfeoudRdVd2zZlHJhOamYrkQOrxMKjnVTyo5lSQoceah1mdJcjWMJvXrGFSXuTKU53O8RQVSO2qgH27Z9krVCopqfnbzPYSHcja9CAG7TW++ufktr+oS+6GFVgWUCLCAjHNAwxPgOqDhlZliJM8sN0GddBtepkbqqTLHybZs+GLKKjzVD2gUaQACIt2wXfOUdgsTDVLTBSb4VybY3SqkCL3BW3iQ/JS7dzZWH11pD41BbkXjrlNFlVJq+IRSVWr40IkyMueFaDEeAG0atK/1v18IdXrcdEg76tY6lFmxaec2FZhMMzWfySGOZ8xLclb9x/LbaHvyljeIJ79vD0Va1xsOyVUnYbp6Rood/7qszqLBX6BWdgOUWZhralKysml3/NMFk+a7vjFCC9AOGBsPpcjkhjtvhePb8p8izuTvo4izbjGUrdpCBKIZQVCKBv2iVF9/6MHQQwfjv1jOBMzXXroVHDDLcimLkCXwIXIaiwZobO3RA1W6dvdAf2NMaIRX4Pm9OvbMTZWX+6e2U+lQuXwNLWAij4EtMNLXAtW7yUtrihogVU7q+KD+Nqf3QNmobACmqDh7JssGmNxqQgs3QPD1kDVBrojfYhAth+sMBwp746qYFFHecKTPAuoxhAOZ7KN2QsdifKF78sCZGbZpcMy0wkeErAHaFU/Oy2+0J7/IbdjDhdww4uOpooKLVAwasVvfkDLtU3nBUpWw5y1i7l76FnRck2iHJvWJflbSFXRyvqxn2pN3qpEMaSJ/t3Ay9YpsW4jgBOSDIJLasJE0Yb7Vmk0PyFZoKQQ26lWdb6z30itBRKWPEBcNnNC9W6pwzebVY6i34RkCPU0V/pgLCkMZu4VRM8YKZyfoOAx4tRYoZgwJv7uiY7R4hsumlSKyp0gpIgcMEcnK8i2K23zf4/n5mD/BXND7keCO9jQCEpsaoa1D1gPaWVP7wslVdtUF+ZhdKMuvfE5dv+57EBD1HijLi84RvSc0RX9YD+lOWCdhlqngXXx6G9XpjXjU6vimc1vSn2i+plmtPyI1p3wZ0hoAezqFB13GUPEr4fULMZKP460C5tj1tV3QVIb+EOguG2l4scmAgoglQWfo9OI5QVTDhvWZRmM4jmMH51VBD1eiCDn2iiKqAnhgWYWSiqenCv10GtWpVUa5VoGzq8r7NtPSIsMNd1ggmO2BeAtmB5C4+KWsr729PhXqYyQSAJsVrE9lkc51k5BGQIE8fIvLI9or/WvlbmE6RvxQtAsFXKsZcEzRlQw4saRCKqbDTKN4n093eRpXsw7RrG5GNacJeP2ZLeMGN1paBNUhaBXP0fME1tOu31jaIJTfNgrwDELwn12mCuig+2tJhy7YW8X9zAwZotHnKxd6CbxiRppVoZds5bcp/Mt9YElJ23PA4XGsVGBbsTfTNiPFW/R4DGDvlTF5DsJh6EBYxedBwvRgmEmPLLVGZE6/lnzw2uZhIUP0o5yyjJOIQdCHdaoTEai1YUmr3UyImZVlDA69cCfGaEnMqgNkITlAkBUG8QqTfhcm51Im0M3K9NiXjgEeEl1zVzq07yxld7wyMCvwfT01Y0obfBGhEiE9WuiYqK7mlexUs68SKbXwICM5k+NAlalBVNxy1xYbWUl5U8kMJchuZmI+Nitxrqv9kvhncLK9T5+qgiz6SKc7bNlXT2I81D0NF60cO8arQwIHG7Zmd7QF833qTO5LGlXMMjdeHw2yc1zW71ljt8VuvwP8VInFu2iA0qqfXTPQqh+QMe5RPabH/Zhy3wc3r8WlUpshV6PQqbB7ZEZdqOEQCCcsAjD01FEiuuLvPqpDTceI6GQ2R/XcBhxWZNjWWZf1YVw2OIJdwJhuCC3bmNNaphh74y+sMKrfEH76MrWAclO2gzjbeg4qBgQ4g3aIgcABKWYZp0FiTC+brvuKLN8eU2AIuR7FJfHeHTCpRRnW1+4Fk/KhLA+28aA163pbpCwu6zjCqctDw6YkiNHvFL4bu6HicfB/lZtQdpTbXuTKM8sNfkGOrNj8PErZ4hx4HGNUIy9MeKq9V2EFixh+SsrEUVc7PHNd6yCaOnWllbcqLeFbxeyOITgSz7jSyk2VPrPceit9Ve2dKWiwT7oRYGRSzakyRqWcil4QqbhOyoENM+LKh5LCT8T+qQcCapl4V3JkvYjSihlOL5Tp9zTGn2XprDqqTTIDL6zKTHRzysyo/GeUWyg45yI2xotwBgjFSTlqGV2fK1F5aJa1u1EyXVEznPiYDBGOGgfiVS0dnCO1COgbpbO3JBBLihHHUh2xB2TZl6EDovqzsamkNx8NJ+P84If1Fvlh/f5wuQfPjfXLNgzFlG00kqpxadlGcgpagsQ1t2zTfx7sJxqzbCN5iAXNgoNZzAS+pxYLwWS4EkzUVdrjdXTkgNMVTCa28jsFE0tNWH8tmHiTF2SyJWMbiIEUNYwmG5NezIr6qHxFYRsBop2rbHrNyj84v5zAzW7q2qY3hH63J4ideEwhnb1uT3Vv7xJ4qBd0eRaNmBJk4M+j2kM9zw+kL1dYFXIfGmYfskwUwtswU8RhbLtiMbb4dD/leJjv1uNVxH5u+h4J+XS4Ga27Y/RHDgBImkrRzIv9fJH9q0Hmkqppc74daM1g3WWDctDDQYR3Nabk1IcZNm5mBCGavSqvnOTMJ6ll/DTeVjHM4VFKN1alPiEU1LL0mU+IsYPrXpZavalOkVXaw0MMkg7/EkKa9cw0P5Js+kqEm5B9t0RDydOS8cJbLATYuTFNop3pfXQQh7MQX929tmLdUSmktVKmQppDhteoZBUsWyh1sT4xnZYur1RdevdOksFuZlbFam06Tc1gN7eKdFALuEZmeCay9p0dWkIHC0ZzeGOKw6QUorSkXPBkuQosHUDiusvJzDAnLvtEZeUPVHSjXlDUKQfVq92R0b80942M4QpNSgQpgbBrg0EsHOAVcqbuOdH4jJ0Lh8cE6gbMM5qvbQo2O25vSzauXJwODG0shOsv6yRTX9c5SIb98RXTQ6u0jszJDbWz0230Cpo73ZSohiZlDk6xuYYCUJoHjIizttXYBDbDTCgdEm1UN7NEsHiUHKgyKmZWSuFlNpSMaZZDnybxVvSnKJp82hDEgwDJUQJEsxkE0cZGG8RimWKNKY9qCNn+RKD2zEXI9gyY1W9X32NVc59PciVA6p+mOFufvUqxlJ4mexWZlKsbXAAF7iXiWshTqUbSsF1CGRFa67vunSz7du9kqazcO+Vy16M5XtWMjTKeRcVePstZ1s9a57yYO+kTv67/kTN9hZY1Q/M9BDlQFeoWZRUwJQM0gkJ7R6iOrxysuiN0ZKsPXj1nbrpToGPuqUujgy6ID0W+0k0965SaWeoXdxHql1H3TxfmTZ4N9sL4P+Sde6ykZ33fz8yc+5zLnPvZPXt5Z0yCaUqzrSwwCcI+S0UIhMXguAFCakJpG+0uCXbdyInt3W2rkKQ3ogSaRFUEUkQNLc6lIRG0qDEVUVo1TZFCIlpVKlGrtmqr1klVhT8ycT/f7+95LzPzzNk5i02pgtkz7zzvO+/7vM/l9/v+7jaclc4jj2LKuFceWAkP3BIe+NRSZ4m3cDTNczhV5hU2AlgVWqsQgYmYac30wsMJW6myiI2ZUgncfbb0ayeNVsWU/1JpDFCIVWKABiJwczEbyp7a1vgm9B/MzAhzLNVHZfHi1KMTSIoXq0DJpZDXqeFBQFJD20Aa/Xq6Vm/wfWS6Vh/AOt1gfJGhLamBSifx0TrKWJdzXXGEfgj2+lBh15+4S7vNa82AJtVXJfrF46ixR3Tv3W2VgMmNEY/ni5HDe32E3YyOzW07lPhkWYjWJjK7luvVkubsmMgINlX3dYNFpkP2H6bSdCyp2oruq1C1JROaJCMTCxdDl2wQYTOpAm9Y0eoKvEpr6PjXuvNaOmIbo2AiO79Jv1AW5HWa2Ppm4pW6mXjl6e7WKNA7981ze8FKFI5uc3jp1RmjJhxhfaS5ZVS/eaHMaiwFe/ySgacM4NTtFcZkvVls9rvPKmP96O6iWlU4PTnJsvaRfXo05HYAqnzTrbCyluNUrukpY1BzMS9Xa/l3WqVSVXrhQE8IaPY1lyLe2tufkd4wiI99zxN4cEX4EZtvWgvqml54AhCmrlUmX2WJtuwxbgMNd7UQTI687ZVHQ+oxxCpXy9KQLsZeU13xVd3OemKVOn+y++vLpUB1i0h+h0CEjubHXMHI06JVrddyQWr7lDM9NDfItAIincAjmff9HnhE2gDyuFHvl+XHjz+UHVKqOv4OKXC1opg27xPVr67VhiQjs4NaRodjcKAl4S2OWO4MMiNLabDcu5sx9zJJMqGXhsbhllyJRjUqAPxpGpWw9vk9CTRNb+r8Zn7HuJ2gpov9hLI3VBbamXGrEUeYmF65kHuAzfBV+CiAyGTP9F4Qc30q5lxaSt2zpMK2j1xv+Mco/aRVPl42dowJviwiIKcXLC06fWjVwCEN3xMmERxIQ13AnOH0dvx+1E9B0L3Z0guWhkouKvNMK2er/Sw9ZFYthpU7ars0EqLZoTtWTtRt54W1XDwltQo2XjqJXHppcavqpW3Nwvj0nnixd8aHXHmQxB6Il3v9+ICkd8dnKDs0EWUB58cftx6Yd8XAvEtg5d+IBZUewbnXqlzV/E5ebeWKTq/FTlIJqqwKKwZFkQDrLTKASTEUe7drB3p/AxWxu3vFGoXvelg17vVqVtVwGx1ZB49F4BW5MKt4Ksf4eEvaednt2qJqZ/n6zmTGfNsr5W0thFJ+xcO5WgzWRb+s/T4ZzSjZezHMZn9mrvv3F1oroufKIR8+kKr14oALiOCYoUnavVkNTWaDlTbHQqJk6ixGmZSpq9rxUAUxwC/KPmPyAyz8NiNWdYagO2SfYuFaurXCA2GZn2cetOrsoubHcdgmxLyqOS9yEY9qbO1KlLdvXNSqZ2fH77xm+V1Zamnkd+mlicQuFIqrIktdjiEmFv4wZCZ9BSObkvYlWOtl1nAjbeDIk5CtQ8QC3VDGGkHyseSjap1kCaWpiFACElmWnEC/BiR6qualfGzScYz6U6XHlty2Dipz8vp0N+Ww192kQz7d3XASIgU/Sew1oyiNYTUflnNspJp/7msla8wjE0ljfuHFSRrzm4sEVIVPbvJasoJFGDwQVmTHDY2JXGO1OT6mugNcYet/2iOmZMXSNatopOfWfMiJa8JnLaC8HJXKpKdW1yTmKYZhTrAYrj7twLCxbm3ekLEk3du5tXRlrfW36wqahORDAk+onFmkhlCTVQgpildFP+nyuIq80m95hT9rLwXpe4ja+Zy+SHespKWlFUK+WKlPp7JChIddZajD6ySsGTPaRkojo60ZrOsvOl1PoqUhn1s0DnlPmmf57MASkvIoSc6hdbavCttCMfOlSTwMqDJ8JwbAcjBDEOm3nUTLAzUZO8kLp/fqMFcyUDIoME69ephwEJQppazbFVH3pU9lQ80+siLiviGWtmUbjAfDc2P7uTvSFkkyiUQy9F82qox+zz5j3vXJoDGTiWImA0SUJ/pny531m51QNDwLUl5OSBm4/ZGPQzcE3thrX8C3KGQBOG/jnOLPwmrwCw9akxbKnU8+aIuetBAK+2YyvwEUu1+JPd8Nr6u/vVv4J4rZJl9x8sVqy5PlQrG6euTd7c98XO8qeD/f++XIpuB+DHqiJ0oG9lMfa5GZKOUJItczuX5J/BH56WRaV4/CDXvpKkmHgB24b1z1svrSb+EkF05xxMvN6Szmh0gnp7YttN/4oGn/6qU2i5VUR3pJ6Sdc3G/dG1naii0f7UgH6KNdjZBjSHY/xyPnHwOISz5cugdRx2qO7U8M9m5oMe98rqB1uYhv5Lrg21r6hq6x2L6ubFGAYlcS5V1ENuYBTgQMvoYrl4qd14h3Fruv0b0LTLslzVBdQcYY+pLKL2qxv7quCUD0JoO5bn8sv7gNOmuqYwsks1+YfyTBAAb9ajkNSoN6P+MmeO90jqsCvR6q0ECtqHP+1KP1ZTjXJqhdaYZjsn0bP3WJ2eHNlhUo1vw5PSlPd+SruVq+iKmffh+58FXyWF4kOiZ5jbCPFUDRoQFz5pFaVR5I/kgvwsc8y4APzWF6OQ2Lnh2hAuln/px4h3LB0gUVxjRv9+M1Uk6qsHR8eLxbrB9Fiqt7Y6B/sdxZyQfR45ziFShD7qRXL59bH2liUp2eA0jMjb/woCI4Qv+IRU45PSBfIl744Ii8IE+JyePsKbsoGhBndiY+S+mPihUpM+FRr0FbCRJwYeO72x/8mMLWfPYeu+jOFT1yQ16SM8zxq41lObj3au+vakhRsEekzK1XdP9lG648T46jRBm0H8G03o9BddJ+lMNi+JrFfows/MQ6acfJOJKAkvWNVFvRtgx51yHIXBQoLm1LERkpGzAqpf3odDBStQd1VlhyUtHj3hdgUQm3ZbXl78bnlA/kMaXpVuYy7Ue7CHY/Mdj0nlv/XEErRUr9bc3f1tI3SQ/dcj8inHg/OnmzKm0Xa9qPOIRqP7aKDe1Hl2ooywSMOSFHjjJK+C20124upFrj8uBf01I3DSs9oHGxVu7J+TapqrQzZLPty8Fx43IvZEeH+9iUGzoBW2IIoklewDh8ypAhzULa36RZWj6CvpTL8AbbZb1YPuJnGyx9DuxspfcKh9n1y/Pv7xKGTB1Yq67id8v99Ua1YxdrENCMRwy2FJ+sXUHHNF1LVJ2/THojBSjfar19vS1v156/9t4eEZXrxz1pNPkNaMa15Vvfqwkj8ckbj56hYj8xx5AmEYCTLuwjPvIeN4reQ11HCymJLOOh4syE6VkLJNf3NBYRvMfNVP/7rA564WiKI0LrATDeI7b/N4aDNRtGSut8lMvIOjqFJ2l182flaiO/DL+zBcrZqfxTUQ1XsbRarcCDZdVrqfVXvkn6iUgi5uIXtYptgcq8ZCCK6rIyvIdqXPMeL9StiXex6rQSIWBYvmLmENbUI35WBcKFXS4lJIoAme5/XOl0hRGeimSNa2UWg7G8eolhMwXOPeRkQ3Dvf5BwCPybUFblprr4yvYn9UWJDuE5EX0J3YiDL317SC/s/2BDddBf0AiRbjsckjkhSte7yq8gpkF8643EX83beOPKJQYKaxjdFx6LNMDc0fGCkYfMRGYA9Q/HI+lllNi9XEYrzyiInv2OdSTV5OyxQGw+ZnVwB6eC7XltmEui3FBu2LIw9XK3v8mTUGfEj41az7Lgm1thkQw+Z72EV7xsYTMs225/i4duXp5zbXTmXbFlGtZB6T9qNb7BMsncVGw83DB7N9iayQ0zUqb0Ln92TtvltXNzt+4jF4DlIXb21tvnn6LtI8fF5i9/aMFnu71foQSvq8sUc+wPg06cDWA/2g583zRL0pHQi2ua64uHVqn7tU4Z6Qo9KI1XXOLW9cFGY6cVG6Fw44e7Gq7Lmw/RL2IqQkUWU/GnmYqbg9538B4LDz7ySHeA3xxcVKPDK9hbZflRGQqdurz78rmUeLzqH31eEBt1HzV66iNDMNZHGejVwZW6g1L+7zIhMZn0zti090sY3ly6+eVyQGOdf5TNkwBq+x4xzXvan2JNI8SBh2GKQVh9vd/mxo3eee8K7laOMvQ6dQ1QqkU7P0qSJLqaJCmNfkx8kCRtAW0l81YqIZSwN7FZp7Pw/pEioeS2uhuUY61UyoITuFxrSCQFXK9QGKlg9LCkrUtrHMpMSz1wlqGkqArPO1m7K59K8Tdnvy1WI1GW7+cqHc2bWu18wi1gkYhFNuGI+0VaMwk5FeZw0UFTEr2sZBZxOUstJkIoQXQl94kCIh/lurWy1vYzi62tET1frHoWX890YJNSdDKBep5iPlFAkd3qwWLzvQPyq31RZy2/yrXDy+wV7S/4JxSiBlojtYsGvOFIJz6PipA0avKWl8BHDVqrv6jFKHG9B6ygPGMdVf0pKHKExCWFUlIkNYKqR9WE43HN1kyGK7yovJUagniXbOrp/WMpckG/cp2gW5EUVoSInLz3SPzpHP8GnGfbg4Jo01GrADcTlfJdGgtoyMBH74WeRg0PyDNOEctIB8V2ElVWi/VaKsFRmteKULEdDYiKdrjzjMZvoB4IO4qWjbwtnMSMtLHcZoP7i9mqUQB9o0LlXPRG7qmQfw2RCrevXZefelxZdgAmoQhinV55WXtZkf9cKH62oh24UpZ2t35S9bylfUebgn4yHgVqFlMOQwmVsSoVKjFR7pI+VQp/RGZAAV7e15ox2SZ/QzU35VBAqgOOlG+lc/yFJQ7hoJo9HYaLwec6NmPq8N+rNYybX9Sh3VqRDAAX2URibwsb4AOx5P6sCJVCja3RxhLshOM9JRt3Sm/BflSnKB+cH0Yb5mdrzeM/6nRWbmBhI4unudi5smCByY5qscAYTWckThvHK+0G330JKyMIHUuLo10x/G0voy1Rb9LcjFDl7WAS1oyR1HRZlHytEM9ld0AbsSoskhxTKYxR2NxEQYmR8SHSOpOz52iwcvnZOf4vtZMzV/5Q0X5Kl9D2tiOdiON3HA06f33AT96KJMOg/uBgSZlPOfmDJAJNde1kDVfmXdy39SnfED7+nJdt+ykF2RcdpXYlKF2GyGIND5Af/BGSAZlICu0pdxD/vv3o/Wzw7i33deWho0H7k3Df++//IH/3X1vMf1LjUqKQX/rQh368WPzlDw12ita7bHpGdBN3oZIMhV852NFCjtVWbCaBIujU3JXuh9aQKeZt5MVFDhWPSPAHlTaKT5WyE1FhGyrIDv2lneCWjz/RcFGW9lPqsRLEJoemUTUk7yXtOnkyWJRMzU2rTZD7pMWBd/beYX0MotqhpBbOSaG91XsySrFFroJFf5K20v1YTwkRpGLgRtI4uF+RuBdU3bt8rKRmPnzF5efve4hjlfvkBHg+CdBmLvGqUIRvm79xuSPdohItCTBL27auNyt5tOFTUsV7swI7OjfYscA3s38iB3pPcUAf0IB8rGPvN5ngkUihMSkr1/x7lVnruPVtR88gLemWn4B0hrsRNi7521tmNegcbFOXjoW+c+OyFDepjRxMrNjtHyq2n/KX+bcd3bj8/MWHFJSXOpiCPdNw9n6l5XUWb+t0EKBcSRKC1I2XVlGnqS9tBat2Dc2Xb/UeOurS8S0S6g62ikV5YzMc2oORHAyLV8h79XTo8BXFjpDZRrRXNuLmbCC/n242ItB2YjYWPBsadlY1sFiqcJxU5SwUK2Uj8EY30wfSbp2uD95ek33o0ge5ADQigqUYKIer2PqOUu3We0IalYQQ7FRSZRCBNXuiUj+kqp4I2BlzCpL3g1LXlJ4H5HWoPEa0dZSIqHFLBTJOu2WYnao0Itr72prLdt0vPSCjT5U/ZbMvVkh9TDqeGNqRfig5ilYLbNT301aWRTjdVn7B82nIG+r1Aer4OHqSFHVF7+Z4dxuzZuw0bdZKvwpdLwH3g85qp5KArnLYHKqS+MjlWdQr0Ske3nsHiCbokTu/qsUVVQfSK1vlGJV19QbpfUCiMKz0Phh23Du2RqhauHOx9aADoJt4t/FmwoTlzSbeLDzftE+1JcHFsQmdBVc0cckLFP1PSRsYf3sJ/0Qn/Ka/hO5rMmtj5Nad0XrYkfUQF6hc1kYSBtbVtyhSXVXf2lW2RryOGtkaBTAw4v1ES67LmCNUTAB+QXGBeKJry5fBft80J5WaCy7bxJgFPYS5+AWeTREbeMG5Iq986IB1anUkgSqxkvIbVzL7vjF0v6jriDh3735MrkUjBs6PvNAGzi85AfZHN+fbT+D7+aSNnKhbxK6tv5Wm10mgmKBQ8VJQyRBRR+eEEMvavtKDha6NwNvrMsyEKf1SpAEqhMKsGZRrs1Tt4CfJLfjfA1SVxSozlq8X7hXvH/7v1vDKsCvNEZtz7Xa/YKGWv5BfNJTydr/AT6X8ReFfrN7uF7i7lL+4BFRA3Y9q3slOieVDr/byOeF0akJSHoqovGpkmDxkiOYgsA3Ssz6IR78wY7Ew/L16bQHP4nP4+zq/wIcu4mP4xuFbPSpxi96d38JZvTQOd34LFPq+xaU7v0U1kNKfiHTWKSGgRBudjusqyTg72Pi0rGgxpkp5reFe/ZZi4wncTJSwwJPgsZ5PVr/n7ivWf3aIEnt07BFhNPrqRIxkNPSiQeMSDUU06C2j4VI0jPWZOh/VkzvF+uTz/LRYO42ZKxuqeSgbqlEtG8aeh33Ky625uixZT66uzEou2567rxqjxl6rV9Upf9pcTaf8aXMVnfKnYyODgr45MqEob44MYhA24g8PSUv5DXPLHx6KZUR4xvLV4WpnbvgHrboTYw9M1tjXHXmgfKdeutPhnd9JMWXcoUh3uvvO7+REe98wdynd6d76TmJ7t72TnPHSnapR7aQ9WZI3bD6okL3zxLArUoeeBQ2WXV4deYx+3xXecNNDR6/Z4HOXrnhOxCX43rN63Pzfnj8t78nUu3sT4bj3tcPnKmryLz5Tfg5/M7ZS/Kp3ql+5SLh392l+5bqTJgGn+RXlC6IygUeye7xUjmOkdsC1QZkeTMlSsgdl2l0OdeFS9wPz7eUbRk/JIoIPI9ZVuaaLIFJf5YddSAadhCq6/Mhg8caTZUmYv+G6Gelw/oar9LgmjkrMFD9CgY2oQhNXpEZ5baLCSo2uUUMWXva2ZryrcmUbxz/wCNqWSIdW1gF5/nkSqKA94QUG3SNCKG7KYsG7NIqDRAuGY1UrQWUhiSJ8VdetL+u+DE+U1acKPsnMWayohIwCI1eiho3t1O0nR5nsm0odNEKXlm84kshCCEpncCgUImsgSOumBytU1NKiqJIpNVx+uPe3SMirH5DtQVZbJ3xBepJqhmIjcpR5iFpIRyhY0KYIID+oP2+hgSf2jn7VDkGftr/I33TFGz+UbB3c9NM1G1If3cPXHf1s91UsPnSW0r/b+OWX6kv17Ik/Zp2wKjb1jjymfNvlNx91//NiZ/Fm+4kWztTW2tp7+3iJyiHykTnm0HUztByuRwAoOn/rVlBVCcY7++eid5r2D7je+0e7Io4Lr/U4vuQVvKAVjAukVrDvzsihbKSOYdS9OV7g8eqPViaZiew2D++6bsWAzNvDbfsrSMZAZhYs75gjdodvcS/iey99twbS/DC+S/+p75fSdzkd0yNmMPLMQ3J6CHi8vzU8ev3F4x7YWE3Ju/+ftKOzKq1q3GwXubZc54rF63bimJc7Ac5kvY9RWVSfT7dUpdmuL05prjmSZimNO4ttQJYgZ3EgGMblCzTnsH/5j8g594a80WU7PJ5/b+knCd1E5yjJJPTEZtRrw4d5uQQPSJBdrA3Xl1dWu2vrG5vlZ32JxCMnfZTuGZ4nbVdj1OUpmDrzyeFOlcnKUpYQWIz8f4mHRYOG3g2yH6pBY++GIjVo8N0AY9Xoo56O9eBR8Qsfr3okmgDY0aDIWj6uFwWUI7Mchl8u39+rIb5WiyG+Vmshvo4uhdQZP5WNzG5YPFaPll+nALmSvrr4aLkytG0/zdqwu5ZqujAiaB67Q9WZasU+C2NeZN1dhOLIVCejqHWfxhkhjjdfaSEnJWovZdsZ5Gw7s5Ftl27Cr73o1060xYmQZdxIlWOi/Lv5NTtT+xIcQL6vcN5YoCJNcm8D7dn4xAVYUC7fgpx/4H1Q7j96/gO33uXymdBtKTUg43/4gVu37u+7/D43WVVNLMoIHl8s5v4ypQ4fw+HybdW1+t/jyoPHOJdCULEMMWgongRWlzw08SksqE/BSX1Wr1qKBzKmy/isfsvCebnzflQ2739K+85JAMItvfOYowbu6Cnd7udbHaaeBRADqmzUJQEfGTdWhcdtfuq4KTddPW6R+A+pJTtu5bUxbsr0rf1SWuMYtzLlpjOZgZoCYPhT4E+fgpP6lJ6FN1LX/EY/WaW1AknI8mgUp3Qx0CHMApGvXGK7jAvlyy6+cdA+4jwEZ+V1FEqLq6Ql+a1LUhQ5KHP+Tcr80bYPl6rkK5pJejhr+xd7H4ec6vMfRv7xl8+dU6QIR9iq1rBV4bdYBnjHM69tdFpzrlEpwi6P28s3BZtiyOnJm+dvMHBGmtXgUaOPeH9SgPNC3uiR8U0rf+LaH/KFMoKhCfmn7bKYSlSz11PuUVEedUkga/5yTzpz5S72PWPUIGku5hQJeCShqlI36+uY3DbKkP2530aksTFOir4v/HbkglFu7R/FHpZSq0ce4fiNK1wHveQNfRxvbwsZWyjG35UE/9qtwg58fr6LmAeQrKicLzVBZH2q4n5E1NDDxgj5ZxeLTjUwKYc6ZuuWaHjv5/1wBIM0ZZR7iSkrK+sTSPz8HIHEv70yv3Fz6wl5+EqS6xSDgwzhWkeU78wvLC6Vn/09zfohoFC+e+ELu6YoPLkMhCc9KqSD4VE7hDqsvsfLKlGYvbsYZfPfcM3AlP+Vn8Mr/X3qF/X7xCf1B3bc7K8fL0d+Ppf6kpeWNdcqliQ+01cWdNKBmOlgnrCI2yeo05/sBrGqPlnj/YmGXJysD7/x5zazZa9TaiSgzp3sdX+32HdJDulBd23FWMWSHUx6b/iWwbniHMqn4NH6fr44j0T8QOLJarlQXEhXFP5+sbioK/Qfdz/EdWWHK74VcfnTLd7mDA09LkkNZ4qzcm7hrqnhbHFEwzaPTQ18Ha61Un/Lz+HPyaFOV/1BC3u9fs+BVMwXddDzMznYKYMxrT5mMeeGQJB7O2kfQrjuFFuJOp9NGEAQVVT7TAIBO4maU31ojpwyxe7wPVrP69aKpznEGixPCkZeVY1I14VFpl+IfspP/K7iru/2zKwWxdPX7TpO07tNNu4SQsfwXgyefKX82AsVHimKflhXR8NnUjDBGnzHBUrX5IVwwKDNtiB3xhdkKi8NnkAyKTD7a5e2rxw51mm4yZym7BC8XrxXLBctRlwuBlaf9rfEKjKDjemvv8kQbBd7rr3GajP2ekulFnDH9MmYrpU7tQKhdw/fOtgv9rXCPO9aTPvlUuHrtKWiq7wwmlEM8AXNqzS8mm8s8DGL4thyvWnGpym9bEymWMGUyZTzen4yF24zmcH4RRvtVRtM838tz28+sY5NW3KnyVpO+z9J1sxAlwfMgQ1TInH7QeIOwrWFbEOibWjq5ZUAVjlbbD3TvxD0D247POp8og/bgvJ9Qi9ZypHPs1LOsEHPPz3YhkycY8QP5Y93PHz+vqJ3vPxeLxa+XDnq72Rmv1b+VLNsqxI/ZdVmTi5lbrKcuW4lc91q5rrc/l/LXLeeuW7DwB3KsiNjd3+XFb5XbOVW+WAjd9PBevbxuW7mXif32hGFGbraNrR3UWsc/6ikz1XTppool5R0vmrqqEm2stALq6mlJnlBL4LetLcw/bG3Nn0sjyGJPTpGcWJFlI5V6ZoYCBiF1vBeses9tVXsHi/iqrklQAEhZnldI3pFwZDMcyviDRbYcCPPluq+vC+eYRR75E/7Ght2y/4z3h38/FsY9Z4TilY3CLJWkrQga+Pj99zzwwcyD+oW/eEuekbemXdchq+t8W+Df/NcL+fwLr9hPJf40NGCVJgd3YtbVCJyufHcKu6IaKyrNR182/Sz+3NsHrquYelDoLeLs9cH29AiEYvBX+SdBsXg3XZ76YtiqLrd5NaWNtkQnN3tkPsWA37ONDTNLQmEY66G7xn0nF96u9i3Yfd7rh53vv+Z4nxx8UZRPBnE6LyI0fnigktadZ9e6QhHyd/J5ObsTOTGtOV2KOqsUNRGiaJ6QlHZu48zLciR2dLScS9C08RTpdgV2KQ4bomT7JgH7fSXwEEFHMKK1oSbevAuq2uF+8ylDkLp2z9UgKOj6kTgc5sfqmecFF4tm3AbmbNZIHhrJMB0CRYDYBq+dvhWerMdF8HvEjbSyfM+uQ3S8sldmGBAK5284JO75t2cPAA7BQ7TyYs+eVAIj11mCs8PL7OyhL30KcylzzMsagBWMMHmv2CCrJThfxeb3OH3HOzw/As62ONZF3VA/F7D3J7HS2eEMoR7tFQPkhp8L+Gl3aTgFj4SXhKukupa/FV4SfxWeOlMcNqlhJc8l7BYedkzA+K0sNhysbf+BFsEBvqdFukMGlLLOx0YWNxrVaJcDV7h1IQVjxeHTQEoqQ6GwzUquATEEVwCg05feUy5hB4XXCFaIHCdxuUWBKf+h1iKpIUxX3o14BKsHLiUgzCD3eGbtQRPDZ1YgoyGUA7rQ2AX9G5n3RpFXWEmHhjseLVUcGhyJUCXNd3CyTusp22jqdmgkYOI2YUj8yZMpJ0zfd50Kjtv+ulJ85a0rKmicUJGP73S2Xyid7NdEqrZcJFdR5cH+w1cZEDUC0C0FoBoHjRkohVAqH/OOKh/PsBS+7H+hc79CiF4vl8AhbaLM+z/iwz22QYS6t0OCbnDowvIITv8NCGhsZMZTVx/MXPdVMQ0dt1UxDR2XRYxzY6EYASTN6XkwFSEM8Pr5F473DdLq7X4IMtbbqilZfstg3U1leBI1u+3DDbUVIIjWciFl2hyUgL2BWgAlEPpBo4XOV4EIW1wDFKA3QkfXS5WjYpmQkLzIKG5400vvr6D2LB4BiBqJzxT9d0Jqbg9AMKeW0tvlIpHz6gBkbCQ3JCkcmzcYHJ4JMFNIUbIU5PPQ0gZ7lgvzrvqzfWWxkacBi8RZctvFHnEh47a/Bm0T8RFHkE543LcvLjcoaWtIS62ikHlBH179dAg6iIyVwmiCpjWdnHh+mALoiG60n+YcegX/XcaRJm4IMkFHWj+s2Y2QBTbzemmpDgIEKUJaA2PjRHpBSBqxyBqqzi4KoXD9eL8VU0mYKr9/UG2qDl6Fb/V/Ygj+9VWu/0kRrIyNiWmx1TGQRJrKTwroNGuCzXI463KnimCvqRwAoXpFAshTSqgf1kHdux6N6SpaL/nSDgxEU3HQNgYyFUVBW7cwVXiZaKPH/+FIy+r+rcCrdyv2/3iYnvj5jqqZ1HWmejqbrxqmTlHr2pTwFqK5JSkINyHruv1cnLWbj2+detZHi/zjoiIyaWaoJcrSn1yzaIGps7r0qJ06ew6a3TDoTtNBtmQrzb7lSG+QYG2+1sZyWkvQ1cqOt24bj9z3UGqWeO46Wq2THp2WT2HEjPEYtVUuOlM6B723ATbpumsmvbg32oSbnrL4EhN+wZ+h5ZPJCScASqVyo6zQGYdC8AdoarSMdA2JjElFRBZ3g9YCwyw/CEeL3kgkNoW3TAKHmzF6S0oR5wWcNum4wbNg16c7gEE4rRwHOA03BAsWEq4CSHR8K4lIijnRhXFgWNvvlEmn2v9duLgMWj52euLOo2PtAJSba3T4gV7vfkodFBbzaEvxy+jQdLM5yjedjlFeJt7FCu9UDWKgPw0ihMvKo9wJ4dyuh69aPsN+lO+6AIL+f6I0uSgspN1u7/eA7Xs4vV4ir2VFM9nj9vf53fPvNFLQ+bqaS1o01keE14UfenvlZRo91i2GLEoKeyJU9Rm3RegqdTZjaFbAaOuchpXt0M+Wo9JVStF2NHx+x7xBGwV21cBR9sFyWbPkw4C/RHLFSyk48JS56Cv40FJbo+fe/55HNYzuzR4+tiKUNlG2B2i4jQANfaDdua6KkjoNlqgnHrFJnvhbES9Nxz178pdMuOtco/MdS33Cgp/k670fCz1JUjFvBYwSn1aE99S63oodiQi9evWjVB7KP3Ydt1qvZB0OfKG1BZQIRohHR3LBUVIJ7Q/i5UmSLkLLD7dFaBc42Id9oXyvqybKwILdQ+LiVNVNwcTp6q+nps4lTo8SycbL0W8XWZx489rHIMrvzBJve16W9s7u3v7B5Bz6W84XYGZwzNnj86dv3CRyzm1Y9IgBU+ozOSdLDMIv0jGDxOK3MPhZjzUGaX4bCh5qodbeQRdyTy8XT68ZzVe6HpCoSUS2Xg4q5aJOrKFfkfO0DtsyQNFN+6ijOMPLHY3YYZdtQmbCjjtvgkqyyQfP/nIoIfrCJfBQgRRjt/1yNXyTvuIKvNXYc7b/DxoyZ5QzJGEgaTg3+e0eNVecSRtsYDJS0bEpBGFccaoVosJjS2yepLCOCMI1nuqcV0mdrDeo43rqr3cuK7a843rKvo1KSYdFAcWkw4ZmTNZESlzQ4qD5R6d62LuVXKvDOsvMaGxSkVHtA9CTKqIiOItQ0yqKIgWbIhJFfnAUFHtNAoiVTtzgW1f7kzpWMqdqbRSFpPOiNmeKQ6TmHTYFJMOsgrj1STeVJ0mnLV69soMCuPGDWZWGE8+qIsC7iWojN0gfVCSUyQarWg3K7ZD+1JSU6iMV0+lMtYjJfewhftzg5cI4EvcGREsQ8Z46tQyBpx+qowh+ckyhg4sY7zTYsKfP5IYNSFjcNW4jBE/TDJG/Pi7cjIG9+t2/87Siydj9F5QGWNMc7GVw6mDXn87o5OYKmOMXZcjfIe1jEFY+oSMsR96XHLWNGQMmjbHZAzrdg9GZAyaDqDe+wjkhyxpWeTPcNwzCpaEUaoDJWFchtfkZIxAxnEXruAR6lElY4R8UekW6ZTUjZWMEfKFsLefK3t/ebpyc8b6Iu0KXbTCM52elDEuSsbojcsYUd6U6L7M0FocHJuCzaTqnlDpSuyYR+yYqsvdli43d8fck9OOmRBdeP9Q3PZiEiVzXYZgSdTLD311hSzgjaEfE0zmJZiwzm8jmPzcVmdbgklSp86uTJ0fXDie/75po/NSyVXj6lX5nFgw6Zfkay8Ek34IJhdih58RuRpkVFk9BnyL0wgmd4mRPAamuCA19NdJMDmwHwsw5+v5uOvq4KyOjzh+CQBEx+c5tpDCcVEJJp+3YJJT1FoBOa5stGBykBdMXnBla+a6dRHhAwn2xQGCiZUU45fMeKupJukZXkEVmRA9i7O16myx0qiWVkm1Sj0YFuemms16R2qnCHM2lW/W3ApVl4pWAdtS0dpUzIZacYljJZWyYLIfgok0KFb+mMZolOafoKtH5VNYRVe0e+r+np84VXU6JJjmqarnXz9x6k66j56azSnxR+nLLesYKAj1ayMZ+cstez1JLYYamWsSwBhpW+IJlw0vvIclZGiTWtCQuCJVK1nDMmdVeTaJJyPtuafEO+afUqpS9d/kfq70x1Ym01n+VOwACYpJ/ToLMYciaods38FVSMiehBgox7X+XgIle2orhZi9EGJ2JMTMWYiRjXMHOgGVIA9e3AmCFEIMPmB7QXf6ojsXIQxnTUlQenB6n9+eLS7Cggshn5cWF/o7SYjZGbX1HOUcR3LsARLCT/O2nhzy9/4bu65yHRmXEMauq5xRGteZPsxgbAl3dYEBCzHnGJnzGQS0kLvhYCn76FwXc6+Se+Vl/BVFskuvl4rmUB67Yevx3iXlZcPW4z2r9Je1rcd7VRBYe5X952wnWsfsM9XO9l5lP0IFYq+y7xxObyHmvBjz+eKcge1+cc5CzL6EGLSzo7aenRFbzyZgaaQLaBp9exxP5CLRsPXsa6XuJ1uPYJiBfuMGp7X1TD4PDU3xUqw9MQqy7Dyg97dYwwXsbPx/tCmJy0rWHsGx24g0l0O5YYrQvHiqtUeSVFxMP7z7L84NXirhY0fjS14wMfO9kH/w+/0j+f1+ebHdvdl7Ahday6Yz+/2CqmT8teTQC8cVCqiOeKxIyxC5sVA1uLaDycOde/4qG104+ipjTkqYIBmGnAfJbYUJlhsAbs58IZOnfVdwdvYn+V6S74q+94BW4buy7+9z9k5Bw9df4xk7TJbuvFK5pmzJMMG8/lvFreIquQNtQ2T3htG5M8x1eU5uKXEOYVpiBMytPCeLRZxDMyt5gsVQnuNM3v2SXFn26j3SpW81vuWeiBr+2oP98HikEH+lCjvUln/xVXmLG24JKBOSjLGfwmAjeKz0QEF8S1KEPFEUlbAeYkPy2O2wKV3+fF4OIGxLzYg81HmES0G43SFNxfyVmHdtuYMyJOr28wxjUGYWUj4kz9mwWWDLiFr+yW+WWQ/nD3a8Zj08klyFjVlURvAtS9PM4aiH7Nyt8pN3z+/yTYVwMVJfbAEl3sr4a1A3Y5Y4zM+SKsM7nVqMND4yKUJLI+oYALljpHiOD1G6C9dUIjjvwAEjZWrwHrRLmNKh2vPC8gKCUuWYul2sPBNOGmus2XBMJUuHHVPPdAh6qeI7WX7WNT49kEPWrpRCAqhm0qQxaTLpGvNWQ+mcvVzW0Co2TtZa/rqt1vjVbbX2vm5TVCAMNOVI8gQrS23tLFFdCrvM3SD3oCiWXbNAJ4iLDaNMEjUjlHo6nVBmvpodSiuSTojrNZiije4+UenrUrCoc2ord79Z3YoTQ/Fa0tcth76O5J3B44ibbdxRhN13pDkqBpA2lASmUtgtR1Kd0NTxpfnTWTR1c7fMW+pHiEjolRb8Xb7/zq6xFF/r14sfwePTZWL9OWZWXd+G5myP3GB4XvRXbwB1U95yCgIM5gggLvYftO/3Pk6WtRPCFE9OD4nq5NRSEE/4nRa+B8qDqdR9G6ozsJwcOEGyN4ozyYFzTw6c6HjCgfOfJ4bolJGnYIi2Fc7MEHunZYh9XK5GmF94jY0wPwmHFfMLZlco0DsFugTzgyT6U6QgwleC+QHehZbM/Fin8o+L9M9NHrht4/yrzFSgkLpIrCiYoE6e8Un5SfqkyElwQZ0865P49MTJ0ndTnnFSq+mkTmUd7kSAD4efEvHtwec4kOfdWR3YOqIDHAJHGZ0YmhaPGJkYnRiYGF2EpgTjE6MTQxSjE5kWowuGJ0aHRDzB6CQln5rR9fc7QRZFgap/qMcqNofH43Qd2SYqm2B/Me8j7E92yYr9rZv97Tt/N4OmgRZ42B7jhFekNiSj1Prwm4O95YddXG9LYzvB2jRGYm3B4qgn2GBt/2qxvfjEFqUWTh9xQWL+irGZowmmeS+Zo83HPhOSt2eh3JHxLHQUmj0LGWY0c4q+XGF9YLJg7R6wHQlZTZwMN+hJTjYyK4od1GUlJxs9Gcai0baIyhhtC4432qayEhOcjOi1yUuxXuVukHuQ/EhLi5Sc+ZktNPN1AIMaXJ+6DF9Qg1JXVcELalAK+UlORbIHcypXNYt0pQ2hzOH6lVCmyODGDUdd7pZd8y+JYU5g7gj3xk8mXuxEMcxPcFJ0jpzs4FMtHemPzTAZsapxalyI0k9XhlrpLNcjlZrAr1rWeRw4SMPA5rqbbq7I05kPfNbq4IIRv7iaJbF+IrhgCT1p9ZKvhCOtmCPh/KjaWbvXiz0n5G14w5EbUslnN0JS+9fr7c2bG09Eon/PIntKyuupYQQOHKiMO064tJzKlIh8asNIeZICCQr2rGl/FDhmwr8EWlh6JPQWReSmZ3lIrG6puqom0PYBBgln7dJIcGv0P/CjlPpjrVYQj7dV3mUNbchB/zDnOJ9z6lY3b92KFG98vvkIWiLAso7aKUN7SlPTDLfOdUHcevxVt7KvlXv9XQbzgCn4aRm1I5Yigh7ODr/R0QmHcfIwuZhF0MORT8rO5JNnoGxm5ilcQifPyO1MJ+XlZs6ewiV0kiAO0lSyI5F2FJjd/G/4d8VKd2GlPxVy65EOMDfhQMIB6TxR7HIAblC6ZP6UthCHeM4rtJMQhXm5oW9eHW45FyG8wvGwTtGsEJPhPJlZSNmrwPdHxcNY4fL3CA2z605zEanCGAg2crBtkKBjRGBE6ZWI+BFMCHZO7PUx2ZsVehuGUdi7u0OE6byW9G17cVw8Or0jOyd3ZOeEjoA73BFCPGbsyLNzJ/Rk7+Se7J3QE5CPe0KQyYw9+dJJPdk9uSe7U3uypJ2pzIFOtlcswEMKh2mWEAogIQgVpaEMlca2DrHxaE0CKi0DlVonh4aQyNXUSub6yMi8otAS8Z0ctcp61G2VlCWs3qIsWuUoRBJlmeEm0AbUGfL00+aUJ1xyLUVC2a1iTbRJ2baxSaFOuU0qt9Id7UR7WoqxshPn0k4EyXqetSOFdKudqMpbouCqocyEk7axnvAF70SKWsgXozHZXDSyAZSIlHFPkx2oobkBlAWByfb6iqognmyi7mOyI2VnijvBN/r/LTZswx93WA05ZFiMI8PxGQ5kWAQyHD8pZDjeJsA23iZgN952AjIc5zaBDGd50DgyZPGMIkMaRpEhDaPIkIYZkeGCkeHFEWSo6oljyJAbChni2Mw+nhUZjr2Y1/JUZKgnBDJU1VeQ4U+1dKQ/U5FhfWoCGcap497wGd9mddhz0/CMy7lZufBZ746VBBWXgIouEEz61Roojv53W6D4coCiymAkoIhmIwHFVYBiKwHFVN8sAcXPrLe3KqBofRQbTObbyQ1lb4LxeFO7/yyXzkDr/FDxpiVQXIVHSWmRqljyNVCi8rFxKl5Gq+n40qOuJF88yiaFnjzKJsXlFIeySOPo5bJYk+JK/5j+N9gXchpvFe6aaMt4GwzO9DNBsVmj4q7JuyRpVSuFuIs+49cKcc/FYW33lU1hlhvnOgC8nHjRnexL5V4eygXq2x7+AH8B+d7Qh8Z+X2fsd9bnMO6kva1z531OyUB07gi8Gdtc5y74nJw6dM7OqV55OnfR5/AwIWOvzCFwo7H/Db8XSou5bvg4Esce8PBxu0hd4FMeFRf5hASLRznLmXiCtDEBz9rGJCqgsyEeVdp0WPVXh99l4i1/CMqJBEhM6c4GSlgDa5rzRcMfbg2fbvH2FRqxQUI86Udbw4+3akyySy9LNkVViW+NynHimnREoEgdImOJwVGmH71Z+nEwSz8Opvcj4GJbmVKm9WNzln40cOL0ftRocaIf2IPcjxI/Z/pBqY7b92N/ln7sT+vHoksHI8AZPCiZkrNgrZZIkXBxIcXIkQfnloxOtQrdp3flCDPRvpPyW06NTCwkFZtObrLCoKzNI6RB6xX3kcB9s9yCzS1ZDyMhG2wHeS6BvslfMxJ5E9Qee++lbEX5iu+xpyTFsSWlzsxtSXbsGCxsWzDTjGrrySxw0paj2lNMLRjkRVpiHU9tmXhQldNVqiFw4a99lXGhPB7HoKGcG2pkuAQyrK1fz86NQcOJRSBoqOuMDSfOgg0n2oBsE21Au4m2LDZcEpOaYCnGhjM9aBwbPj4GDR8fQ4aksxsBho9PwYV4kRgXLpW2rUXjwvsCF7p+U+gPjQsjU3zcT7AQX1S2sW5qWCR4JVioUgMJFjZ+YXf6rNckuyZBQBX2Xxw+rouHj0+Ff9WZCfTnMwH+4nDZh8DATTUM910Q1ijw2dujwIm4pGor4ksZHngBBauXvAscuFTjwKXvgeEKDGpf5kDgz+PXfuMFjZ1VMl92uz7smv7QkSxyE/7snB/3Zy9/wo8ezPmxy/rW/T+pNP1z27niEl9pafqquMSnojT9ZHEJ1af/iKVVlZC+Rstoffofe6HLNzy37bpYi+2dm4uncd83Zl+OlMCe3TXMnruPBamDTUJd5RXN3ytH145lFDx+/JFrkrEM7HvsUCUdO77/ETFUapOYOEro51iWJSKLdxA5geil1z8OTeNe/8pqtHDNmePIsQs/XKKQ681iR/kpRDG8FuTzqTB7pWRmKFdJhKzMofgDShuTMdvvNbB1baKvDaN1Gx4L7AApYWSVDP2pUKuA6H6Yr4VFQ3caJ+RZ7xMHoOfQm8YJsHScOJNUsQGA941OfEIs0MnvvLvkZZvy8tfXJA0Jc26Pffk77pYnlJQkYHfBCRS+5QnldQmsfokTBKWUJ5R+0jR1SR8SqzffwB8msesOaEQVZbFEedpUvmc0HLgxVHsa9gj9FeGqQn+FSyJ1XDIH6q0zrjHTkscd8OuDcqjTng7qA63dS6qkkbdSclZVuo1aIuo44b5KYplkAyCfvOqp3wHgZi3ay77KWA2NWOssy7k+ucrMtF1SXW38VU+I+k3Wem+QtcAOyrRk5/ok+S4TD2Pn+o1wrt+J/bcp1FDr++pRW0L9SCSlnOuJupBzPRhJTku7cq6nEJAclK8ycoRtXWUdrV5lXZIB4SrOZRyf4XhTfnocKxCwGfVbO5DXk+zEtiDirNNNjaJOdrDxrlWUFkmzcYY/l7tkxltFJWOMD7GyltlPqtYTniQsXC27w+a50svE6TMqR/g4B+IonV4irVHjnKqU+BxnwnH9XDiu6x2cG+egvJo5uZJSZ4z05EzmgpHuhLP76AUjfdrLXFB3zIVIwSCT4am6ivaJ2FRBrORNg7QRFUDkXVBvJBIklR7iI3d0NvLMHWu3HmnbTaLMxWsStcLQ7RqQK3c9ewGzpxxL1uUeztq/1iclp3k8wYm1e/h6I8Z1xe7hIMCRGFfdyVXx5R7OxOCZoIlRhUYnvJGHgsttc1pRZBuCNYM9AYnz5LiksoCxN0U0mtA7s+dUglaX5T3PZt4Eud0VyBtrq5G3NFi1rFezL3KVz7o9ilVv6VSMxmtZuHuxXMsBuYt0gviBcrGFg5lSYuiEUkSnZVpq5OOEfH/TAk+cJOVWcZFSOUQYna8KnTvoE3S+Ep5nAMmA5SgZG3dEWVe6xa2KfEMn5Hm2IvK9EjsuPM/40vzpzJ5nzUcoBsHuYWmFev3WW6CxdsNhr/ZJyztSj1x/Ht+zZsPwO9VVu6CdL/QqovEUjC3WA0t/vNVauoMI0RIFi5y1WNGyRhsPIxGodpY+5Cu39PojSQYTSJrzCUVDreJX1kSQ4VSKiGbFXteGFYr+bwvAyYXTwEnLvifDSRJL66/gJCypBf+6JtmsASexF06FkwSRfvXg5KjvzG5KOjPqJxNwcrTt0CEqo3CSFMzyLhFgCxiZGmScD/iYGsjqkWBjasCRfBQuhq52rjakAeJdGcENDXgYDYKFgTAvRcMkHLwoOMgknAAHVey8jtwcfV/pvHMDpozwyrp3UpzmPsgGQcZrE2DcwI+8Pmj4Chz3gRi5cVS4G6iwHIdxNEiMJX9mRYP/odteAQ2eYq1bTzRP1rqTAi0TFjQIXCvdqBMWPFNSgbXAggRNCgumNHhEzZP/N+PAJCxIkX1hwSOxkMdI9qJ0MYPzwoKJ/2nndIsj0WiOdzg+h/O1joURQTYHOlbqg2agZUT7vICeacohKPcmBdDhewQMlAO9aFhKeVI5jgmKJT/byrtMEYgN65X9yXTLBNkqt7QE1dYDquk5Lu7jXCC6yjiKmL/ySQGwxk7ocQ5OHD+hZ1ZJbZsnFoVE4LOZ0LoVQ65siN54GwwzE7gn1zHfeiKiL906F2M4fmv7n027+2Zz76wyfOcN1za1fTZZI2cF19YE11ie0OfESAhgqOHaWsC11TqaT16hq41oPt3JtSESXEPNWEURa9srYZHz1XBa3r+kc4NkHopbkS9Lko3hGhihCdcCLk26V3JZ3r1y5gWb2wAB17B51lkVM9Suk/1x1t1SjCe2QdO9UmGdI+6VdWBAtfpThcJ6i+TyG66n/IbrgmN4v4+6V66OuVeuT3evJGcDd0naUrmHJ21p/ZM7cq8kmS3SjBe4/Cy/QgfLndLB8h2Bu/CzxEXXCUw0KPiMB+76hTvAXdDWqbjrTwXu0kfCXd+cw13fOKnBjJ+0Puu3EvyaVGJyq273D18M+HWf4Reb6NrxRcGvdwG/sOw34FfrBPhVfPXg16Tnp+DXuDNKxnFyKvyyK2ITftEwCr9oGIVfNEyFXziAjMIvNzThlxua8MsNk/DrPsEvJmFG+DXh/hnwa9K1zZYFwNdUrzaDr9wdbwvIPJbTAFkamXFAtixAhtJxNkD2xQVMdxunBmRNw90o7ppPqzkl4NPmJlicRYrEyiJV3li8+xWjpj0L+ZjmwiWU9NV24QI+/f/pwrX6tebCtfuiOXF1SyeutwcnwpcLy6VD80asaafTALRcFC/Lgv5ksCB9JBZEjbpJFqQacGMsKH7SevYEFqRyd93fXWhvn44FpXxQJ7Gg513Ljw8xofuuwm0GFAeEFjSYUI793CHf6YT5/BS8J+NTlfWfyjmU2T1jlPcoB6qcl4KxOCuUnZyCFTkllJ2cwjk/cqbK+WmM76TiCJidU4r/xHb0XVwn+FLh72I64X51yd8nec7zc2I6DPptTEANxjPpKSfa5MRRx703y0kmN0qisZR7avAR54SdcFgRps7tWo3cOKPZSYwmhmKcz/TEZ9BmzMZnFuaO//Y93c9+5dxm92Q3EQ+D3UAkvXOEhnqwq72JnabBakZ9QuA1WZ8QXfei+YRkmM3XoE/IBKMZ8QlJjKbyCam5xrhPyO35zG19QoKnvFheId3kFfK2YCs4h2TZyv9c7qzdXHlCWYzvbt8T7ONSylMcrGU5FVl1MK703IvsyFVW93ONUMyF2GT2e/IaHy0do4cTL6o6MRSC+P7wz7c/hcvWYlmi9oo3J9Wvkx+/nSTitvzmEWemVcqFqzB66W1IqehyXR9RnnPdT9Gvx5sQHdFjExmuUNVgp7ZSmRk5HdhMuZxL9kWhp2za6mlZ58aDv05KQt709c207bmMqoyxThmR6VvTLeHk++f6ketv7r1y7y/dYJp2ZZ7fT+XD5uZUEE2eDrvaXArDgTRpA75v+PstLQ6M/qks1QOpRQHa0XJ/aomyO8FyooXwlNRSpBZV3YmWXmpRvpNU8Cq1qNphtLwrtZAKZ3RtuqJQ5TZRLrSS4/WiQSwR2uunu0E8MQoQXYoG171J7+AGGb2h4X5NNzwg/WXqixso35r48Pui4X1FGyHa6sdOWbqmI7Th1UqJGlXodIxQI+dIjtOBXtpa02K489kEdk4u53IuuTxUjtA+aX6ZXUim5zaNNhtPG398dF3/hu6a/BGtj4EtjTC51AVIomZ99zPziWWGCrtkg/dEbKhyBUzznUwi2Dwo8clHIju6k4rIh2QDzqhIKPRWiVsSHhx+ZCfl080Vs8ulBm66yRXLoEMSXpjOpEj8OgWQ7eSZHL7kl43qkeWa1fBwswX/tPdo+dNM5mF+Wquvq5/KPaCjA2WnWdQBmU9hZI5sW9aiKna6g0S3qw4uJbeFAr3rNE+U4ZUpLwAAjJ93Gi9Q9YKFqgUQ+MhQZfe6ArooKwL7eU4SjiyGw37rI8VSItv2Jpf4AMMcvaIk7CW3Suq4D6qahSQLrR6mtxLZE7Oxp43gR4oTcYWKpZAASEoyiv8J3RNPFPpXWRiwnTLHspM2uOuK7eMub42Z3F9jtY45jt0uljdHoaW+ViAKybggmeJ7kSC1JolqKxptSl6htl6jTb7Y4eBUt5FaIeC/Ksgrz1nUTKvZahmuW1I7xZlYviipnTwMLICU1G40RauwkUXtQVt+1BQenosdEI+ZXDbVg+OxUy6o8shOu6DKJDvtgkxHQycQHR3NJstM5rPJqozPWHmKLNnN8tMkLGtm2QdJbNliOzXnNgklnp+oTDE6QSfWokAqQcmBhp9PxT3YeR2l13xnkfRNgeHkJFbvC5PT5E6WS8jkeFBLFewdUVFVAt1RbvddMi5ZviDlZOX2spQUWRMU1cLFiNdLpjLCHZDbMdlCOG+tylIxuv/KLBW3f1BDtnDGupgbubiEf2TdZguj913dZguj913dVskaa5pevI2SrCGX84asIQ+XpfBwWSo9XCACYzdDJyOvliXNO7S8EjT0Gzm3gOLLX+UcW5p3gglIv4rh5Dl5r4hP6GiM2n5ksCtS25QOktvJv1Nm77VEb0+ZrVv0diRXt+jtqaoBNSY3Ww3ohYfhmTbcIqfUByLY6uHG3pYZ0gm8SUv0MBakrQbtdhZvMhI97DTaJf2O7N7KM/AwZri9CjZLyXNQC4EV3XnYObrjKio2OC9u7ipl5CjpTdQcyl2lcMySa5BzgZCv3FUUk6gg9njy6qR6qml8qshZ0/TgNg3mEvyoZi6J/VRQuiSIFZRWVic1VFCahEJuqKA0mTZQ9H0lScS1ukRnbp8gPAKWssxfxRxHU4GTBpyqTKNLRMx967aTNj7QqXhRPdApg1Y10PJxPClROFzDecLhGlWa8F9b7mw0uEbKmOvd7eQta9PrSzsE1EZ3OqtMfaTVHRyJa5yjhDQjIa6BT0CDa+S2pSRxrspzjaklEnMpvafV7MkVH8lVa84V5Zis/VEa8/G7NnvMl0g8sSz0bTqU6/jUoonjA1YXTaTsx8Mj3ClVTqT2R7O9Kp9InrZme1VDEUGg2S4/DlUFyS3f+qo1xdMiAJ58lRJfj+Toy15VFqs++aqqYCPmOfkr7Zj7qkajuG9P3Bf1fsOhIYdgUBCVdQMmT5WODxSzzoyL6Mbte6nb1F4SrlWoYiCCNMCz0B+m+5/kDyHp7A4ejlsX1U5YCeL/THBCAvP6o5TAfKiOUo0PxiHCOUGEzYaHRMre+zOLnXmih9o3CJy6H9GDuCne9GWdS6/s3BuewqjGu5270zHZQTqHccXyoKsAKh+zcV7ZQTf7NA/sPk2g7bx0hUQ2HVqvx8EaRi/pSGppIykbQlmTS4ce2uHQ3UyeX8x4VeG1lfF7+k8t/b8Bz9Ny62g+6SpsJ4lC0NgOgVjjfUx9KXLPRECOPRi5rC8NVjLXrGb6Kv/mXF/zL+E885OXT3p/zf6yX4NvKQNN7j1zXZp6k9mGwEq71ivah/p0CCD78BVt1jOBfb2H+Lj/GsF1v9the8xX26PF9uB+aXuktJ7eHnEc28NXkFnX8YWxPVa1PVa1PVaq7dGytp3twcHacYcmyxNOojkyJT0c22Nqlmo6oTHQawNmPTZq0/ioLQampDyNWJF0rVrVUk8GN9bl5U3GxjFZ2eaOLymoNLuUTux3ptc8cLZeq2uZPs/QNWOvtqeYWXCUZ0wxRhZNsTQOTPH/SGGjzyqTSB026uxQX3nY6JdbKWxUkaF0oyccrth1+tzbPf6vz9gY33vDp17VmRuJFr31QkeLPruoaNG/B0e62b7RVnKX0y7ohcaCXtSCXtSCXhhb0OOLIdigpq9cYcONkp5kz6VF2gxKgo7QOh6SlFsGIOnxZTDTKvhwq71IzZ3SQ4NRrzw0+JngtK1pspmPxmig849suuFkodT9lKWwa3PHhbh+vFG0y3XvpZRUNfYqUHqpebWtkfXFCkxxla7fW0CWp3DKrLpTy/JfJd0pRWBnFOUpN2gxq6E7ZQotWVlpqi+Seq0t1RclIQzTIl+cObCpH00JCit6nwRU/TKJsKmAbjQ4Q28SYd0wqXYkKkIm4ln1o9WDp+lHq45M049WHZumH53W0bBln0o/KoQ8i5ictS2O1Msq9aNU2on5G1eMljLvKCeeIuJOUYyedsl/Nc0FX9mST8qEWPJJ0RNL3vqccslb/TRlyVfKhHLJV1qbcslXWptyyf9xNAl4yc9gEjjdkvf8TVvyX4kt4CdXO7tYyEKrMz+g6yfEnFuz0wuOVClzzaZ2+4slJ1uIOCN2guKMEFedSkSca1mK6utKUCy3WGLJZWJcUzxR8PCOojMoAKA4xraiOkgXfxVFF8cqg0heCOxVxBk1YsvJJ54r+uqgp0L+I7NqbXPpcrU7UxIQYopyCuBc8cbcrVQTF4u+khilbSatrXJ0ld+lwy3jlfRdCR+US6z8rmJVdgBwvLMhhit4p6Chw1gjuksEJKUG3SYCKVLDGfrhoJyyYU+eDt79XIoWeRwJZXdLXDoBj6wFCG+5oC70b2/WW/rSqbdke/PyTsSJ0AzokjuX4DILmughFh0qy4R1ZEWooocWGsHeOIDqMqGfRrC37oRDQ0QPUUAi3JdYwKgu5V4DeZctxOYHW8+VTGuwLvXlWVkjQn0JumuoL3OKuUNJXtOMXjMvytxqD3UjeW+tbiQRbU6BSHrBmZdrAcWz0rZ0ZGHdlPEGXlXhBmruofQlpYuMs2pY9k2JwK2Slp+qVWttqdboqA1brTBsIeaErgwtT3kXBABZtCLNRoLaserDooXPZXV5LlRbt1CEkrIK7mttsQ2SqupQeqo96an4Iz3VWempnPsViiU0HQ4q3Y92qXET5fojGcdJAZh2g+uF79paGFGViN2Ecb8kjCAhEUbK6TeScWw4Rk2ZBVRqnyBuldpXpTqK/kMYFciIdU1VLFdUah8PKenQV1TFEk8oFfTGNU9KTI5dByMCLbFwZItXmy6u5+niiQX0m2r4SKjAcivWoYu5Im9ZK2rukam4PTl/E+KOVBpb1fdmzKa+R7zmSvVdllTTxcjR6z7Z9S8Uo4sBF3XX7WZDHaCZGnTfyJmRGhYU4/l/2Tv/GLmu677PvPm5O/tjlr/F5Y+3ox8mY8lmbHmpKonlWcGybCmKbdlJHCSIUQSIu6SSyFaDNF6RTKO6DJIUjCqjTGoU/MOJGERGt4r+UIICZRqhEBo7YBE5kRMXYAG3VRAXYNHAUVML7ud7zr3vvZl5s9zlciVSsmzuvB/33R/nnnvOueece45HBCg/ZalN1JgEiSOqozIh25L2jFFVlR29DO2t60jmGrVT/icjlfYBuuRUog+OlLcNePca5Z0UvVS0FWJ+oRQW5QWr/UyRsEJx3jLK23HKK/ercG5TINXij5RXNSk2v1Fe0msHYWFXDLMhG5lKyN1A+fxmPcyGG462W4g78DDajaYHQmwUXLAsut0Ys9G6kX58dsTyEBvF7IjrXg6cFNACDmYZx+/gxexIGlyYHYVD4iZH8LKQGVMhZMaUB7QjZ3/xjGYIaJed0bSgLaps8HzmlMivDuYORbOz4mtaHqwuhcXYZ25fIKU8C0yHAsI5Kq6Be6PmBM+1pBFy4tfJ9H/evH9gq8w/EDoS/APbmX+gGOu19w/k/Ijk4hL/wLW9AzV3CWV+gvufHHERTHARzKoY5yVYXkWZqyCRduQqiOg+xlXQtypsCa7CUXD8WIa9BX3TwoprB29BnVMf9hacWL+3IAKTwgUGb0ESS76mxJL/p5a0TlZzhWVRR2fhmdahvuS6wrWvMeGjbZqOiAMngpuiMdXNgzb4z16+5x9Oa/NGh1jZYe+9gYYQ2ezc0cY+Ql2pWLP+obSU0j5Ir/r9dJifu8xMzIknpoLuRj9+WnMlQc076uY289evy19fOkqrJjXpmaA/5raPUtXjQ+a+vlZL9Lh2t319JsOYe+7Lc4mJS6LnvqtRnzEdaVt2SnXCZoWLY6ZnVQ2exUw6TtfAaiw2Ef4I6Kia39O4XR+7W/iib6AG/YtfrSxDIeZo77+Bxyfyk3QhUVbJPthajHra+mNOLQx47gM0ebiiTKUSZywrWcoDnY9r8LPSqykypa28H/6SgudQWDneRG/zvGDm9R+qUawpEHKgCX2VIrGqSqWqW9Hxu499aSU/eOcpsFgRao4ZpoVO50ud2szJyc+mG4lRFw6Br8PHy5Rkr5+P12b8uda74SLcXfTxGvDw0uHl3lw/fe0r2mj8qTYyKO1G04SyA+flrLt/FT/q6rmSVZR9tE0v4UfxIHn8aLuek+ym9KMdeolPfjxbHT/apefSHpR9tFsv2e8NuRXtItxUb2Ep/VyvR5H9YC1BKQ17b/ZMhxSo9m5RgVtVgNyEe1Wgu9K77aj7d6mGt6nAIXqmGuZVIF3pHT5qCjoKVHvfowJvVwFq2KcCR1Z6tx81/6+uarhDBd4BQFTDfhV430rvnUfdH0w1HFGB71UBajigAh9e6b3rqPmH7VEN71aBO5kH1XBQBT650nvPUfMXo0C1t6gCR1WAGujZ4crPrfTuOir/MbbFN2uRarHdlPY+9qUUmJxe8eVaZdN5m79V1vBbeQtA/K1I73x62N8e4vIQb4GGvxWR3pfe7m/v4vLtvAUU/lbkfH/6Tn97P5fv4C1w8Lf38/ZA+i5/+6Ncfi9vAYK//VHeHkzf428/xeWdvAUC/vZTvE3Tu/ztL3B5lLcM399yzGzYXw6tKDbrjfjL4e22Pq1oj9VbklXXNH7lFCBfghmG49BjOQJtKSlNwEOO8mHRjTjLCR/mNd37DLtyrN7vWC0c6B1QgYOGXTlWp47VN6X7c3zYB/SorYgPaY4PB3lLVRk+DDniDapsxzji/Q+O4BWy727kHCmbqoxcGwWfct+9uvvuibKZGAz7UrTaPUo2DkGekdIwvQky1xX3ISCUuM/edLfpJ/aSFx4FGJS+oAArM1bI+CF+cKP47+F6aRs7OXFuT2euQ/+97Lwr2jTD8SnhOIfrSsl6Qy+D003xo6aeK1Nw2UctvQzW8+JHbT0Hv0s/mtBLdxa0w63xo0k9nxzzUUcvtROwjex2LVPOrJjAMsO+VhvZGW1kSetpCkRF+SxFJSmoyh7rZK9z7ZnhjtXVNvJQacdqekkeGOkkp7U8Oa+mFTtjq5RKpZMkglGx2ryiXC8ZKwovB5WWxX5oh7NPpkPuDJYGG/vc0g4r8GN1RawPlwi9EVxt7q2CQhmjWxAsUTLlXd8v6kTdEKyVQIh6BEVnt1vYWluAp07nX05hDZ3eSFgG20Rfj47/ZYJdGYUqE/bKBMrSwwDjhMLtln1/QOTTI4XwNhnMBTo9gqK65OXimh6R6MYluD2OIDt1t5PQZkV5ca/fzeluLp33uyAuDrM7GCLv/6T62n+pwikLGZaGrTNH7o2/ROKJz/44/kqXPuLNT20jBpwN1VYwKu9mlcd+os/abD8HzhQUPOqvrp+FAwkcrMj6SY68zfazcLLBattcPweORezM+sn1ZvtZOF9htW2un9fycEYQNtfhdSKF7frESlaincxTolJbcVpD40XKLpQ0wprra7jGrLZrtcau5hTIX7SyUyDrZgshLMQbcGJEzq7fPTFy7SXOmkScQXlSj+DURWlRj6YHZUE9IjO/S3qDMitW/YIwOj0gZc4MiI+bP72BPmzc6Q2pyoJJxE2IPrBETaMD9Y5UdTdoJik/oJFVsfYRjfL6/QzGiIinlwURb1ROVF0GXKdAiZXib2XlD8afy/iTXVsn7RHQ8fWU9sqkuDJpr0yKK6MiGzvm6fIeScXAApfkgrynR8qcXZD39EjpRgrynh7tRNpThB4kRO7I9uJ3Xd1J2rM7ZbQ1ac/utuluVNojERvvf6/62r/D6yFKewPm6pJE4eMN2BvmV6W1j1ilr1ZGtBGNGMRLpnCzIypKj9d+RAVpcgerMs5XJvUOzFcJ0m52dAWZs7T2zY2uIINmkvfAfJUszc2OqCCdlta+uRHl0qoS4mfzlUn/A/O1Bdh4KvjEnZJr4hbg45lQ/xnVn+1CBuaszA13k6M6F1o9p1ZL69/cqFZD/auqH71mNm9cl8zbFozwQujBhS0a4cVQ/8UwwpJ5KwnYtdlRXQqtXrJWr/2oogeobnWQqbg7vEe7Q6WM3uju0A4Trxm2+Cp3h8ahxXPhybMuBJTtDiPuZbvDAdzbAopY4MlbQBEHDgOEHepW413xvMFW8uR4JiDskokvXbB+jdklvxyO+J1Tdt+tO+LHaggH/EgJ2X1g4Djf5SPX+Dgf5wlxk/hXeRSI62D/HyNmr73/DwGz17PFLXPbekvu/8sA4a48BQ2A6JtSYOUagIYeZXEiXAOgR1mICNcA6JH2/0Ymp3Q3xVKyu7ruZKqxu7butP+3u0ndrXP/nwcE3/j+PwQOj07E2cBw1vGO2MgHA4lfef8/Nmj4Q0reV1J/3P8LJDZ2A5W9LBqYCpYq16hIP1CXfoA/ph9o6rMJ/enoj9oy4DsPwn2xpCr4aqiqoD/4w/H6gxfenkxDGDZAFsxpvo1nfU4WjBBMeXjvutMD2Zm3K/AYsYjzFWLL3uJx7yJo0NwxKMleqATuwdCLPUzHTb1ZvQ+6g5IdPJnvyvC+DCXK1kyZ13vZeitTMk6m0NUsQIiyjkPcZDs8wkxpwfwLrQCsnras9KimR/Ln1aOuPUr0iFUTjI56VNWjhkzsr/26EIY7S46ru5buiBjud23didXY3YTuJmJ6l10xQCfhzXn/q9XXfqOKS6IFYOjOJTXx6x07my3klBLH15JSYxOiXx3vHwrHWlr71fP+odiupSNsT+y5abKj2vftn5k1F/xrPsJCONktGGEhNq3N7MiI3rCZLQTJ3YJxFyLuvmEzWwjyuwUjzHQTyrfaLqxfC3JwvazfggZjS6BQ0GC8gTNd0GhsySgLGg2tYwtYcb2s44KuY0vGXtB1vIEzXNB9bMkoC7oPzlMpZGq2ni1KzXWzni0CGOtZh/m2Yj2H+s+o/jduPYdenNuiUa6G+ldVv83wdbSeQ98ubNHYL4b6L76hM3wp9OLSFo3ycqj/suqvo6XM17MFM7tu1rOOXWk9WzaoLVjPof4zqv+NW8+hF+e2aJSrof5V1W8zfB2t59C3C1s09ouh/otv6AxfCr24tEWjvBzqv6xoMafqCgXWlXJKKv7vVB7gL0mhpCyRb20W3mdmTGxbtALlMWXsoDF1ynBgKbDKTpx6PFe9GdEwoWSYkW4kagoU9Nt1BUEDUHeVQ8ghX9AA1AsUylIQf1cD8CbUAFgG6O9qAN5sGgDzpY2aadGOD+kPuQtteW8TbcIjQ1kQiTnvhquXrsK8Y8dgr7V55wfoakxS9wNjrDsK7KBS6zfvlAVdeEuad8oAUTTv1KOGOTfv6FHDtcjRvKNHpq3OzTt6NOPa6qBrngqKar8zTbbO0hT10DMDGut1mXfyNHwbD86dpetz60w2MBwTvSM2cpXM8/eVm3fGZuzLq5Z1p6TyaNsRPGzgBid76QYZGWPyf2aQsaR92H6YvO98p2rjib86XJQZbGqy/fAn2H6oVhp+bD/8Ed+3mXGubmakkaZCfsBoZhppKjczuQeqnFHXsg0RWOHbCqzwqweSfScnFNr41NfJVhZif7uV+wK2bPr1aaMVrBVRjjsq/P/PjvSr3Xs9mpIdvCedbXixsE15zHh8R2WPoqHrSP8vV9+vmAYcNhUJIvPlvEL5JP1Xkc5Ig6u0rdSmiASXJ5cX9vP74oTooFGx+JncVuv1k2lsCHdV5p3vCEyXJncmZ5PewtHauT+3E613JqdbR2vn/eZw7TLOvHcmF+snegeP1s7qaZ+/CjN2cOFAv+3Wf3skFwDFdznAgX0i3PYenqfQgbSnfx+fXzgg2w3RIPp7BMWl6kK6hAPMqRdAO/WPkGePWKZbPXpo/hm1/TwBF070Fk5y5vnAUvVH5hduWRLepY88Q8CAWiV/3ls6daqdLnAW+GC68PD8yYWDaVNJcEl0CA1QjB51uGmdrRGKN01PLGDhtf549l7BdLWluDxJesvR2qWXNfze0drLdsHQL+qiz9/hoetRHLoNfCE98HCvocFzlXIxOHJFzLDup+knLLRTezFZVaIbpdOlvufpBYJv/0Va0upUK4TXUHDB+rJlSeTbo3wegmu0Q0wyqnlegSwu4JKhgBXr+o5wlXEIzfSW7o8tNJZOdZdOcZ7yUILehr9fSO7v1TWGRv80/Fe1TqS17uJS53N8ooupz/2Icvfx+ED3PdMWsK5JLVyb0c2eathpXZl7bFaBE7ovw7wTJ5aqn2P6uh+fJvYDpcbVvkTC4kL9dmMN+PX7pzWU8tp/6VT3YfdvYbAvEfiFGeyuYFFodD8rN6sAuVUh8VTaAwyGKFQdWiFeXmxReZ7ryQlvBAQ8SAPqIYj4OQW0OLiUnOxQOQvyL4UYakFw5K7nU5TNtGbK1jIFsylTus84ZY3SKbMwjlaVPj5noSWpbGLZMwWs0o6T84BD/L4MtWiw5A74Wl44GBqj+yeW7vm4IrUQXAbqAmQIQagrgpD0YV9CEIvr/5j6kh44Ydic94aUSYCMM7DdTyAfgb2MiQz4/Vcm8+6AxXl3NAXqzuS6uzOZd6el7mgbV9KdEEe0iQGaYGF0Z9oBf7G+mJzRsub6xYleYzE5K/Zt0h3gm1JYJJYAVFPxpNUNWZnjFLSGpiDEdvEpnVRt5wiGG2s7T9g61fYqtHgjtfXP0A1b7I6Oz2lGG3dXVvXL/XklunxhFtJjeFlf7hN6X7UQKw6K6fF1aHZu2d2jGNe7uFRmc/t+9V36vbvyDcLhyjvrZf1WIWrh/sVwfyHcP89vibDcqb0y5kX9TGjhwo/776WXRC5p+rJf3F35W10snTxaezW+OvVVPaG508ZWGNIlheu98HXCoO4T9pCKHIrgsWrE+8zTy2KYgjenprr7e8ytGpCUDr2fxtkMKlPfO0Xcy/AMusAX09RtlHz3YvJ1u5hZTJy2NxeTl+xiYjGBENryusP7v4HPPApiHHoHYUh3RlhJC9V9QhOLdxzvhMLT6bbuC7WOAYXmBBXogzw0HTKXvhZA5G1NxbZoVHzIeJsf2NBS+xrLSvWLc0gS0DJTam+6jnsptUqXIsZpKTAFcNPHi+QbQhIIIqCmGGp68OPzKoGQYGF9AnuZDL3SBb0SunG/zG4o6Z/+KhcsMVtFWuCnm4qywD0xcIXCL/4FBW4KJE8L5IJECCWLuKA3mvVTf6VYuHE4eyVTwG7m4zAUclbOfr0afyC9TjRwNRQROaQehZM7lCMIi684kQgCI+r3RHpghaIha6vFDWIIhzQmKasCnjF4BViR2POXyUcVGMmkA7VkMrJh3w7Wp0lHe1hYf56Aa4oa4W02rc1mul2/H4WQFTM5K2O8U+8Dcb7RVcVekyzMk6jS6N5IJ8LnQUTZnTJ6CYh0FLjTe2B5KHlpcplDu2Ewlgw6kBGAG9ib9Xeo43FE9QVFrfbUjepBNaAIkUCWFRAtoAihP4ZRJFCxODj6SfOeF8Sa1gVNW34LzV3LZLLDtdN1zVuYv5vj/BFh6sFezc5HKRZ0yRTevELpABL3P6YOMP2QWunt0vfN+L14BEPR9+yMCihAWC4JAEErSG/ApQX6cavq4ve2NPRhfrCO0IfbVigR6ij0IbQ79E1o99aVhVtH2z1bR26tLNwS2kUe9TpmSttNVygx0K7AYZyTiHuh+Zk4gwPN37KycEucK2teUHcsEfKIZgiVcnlx6HsDe/F7our0VlRtmt78NNU0l4XWesiTIlp2bEUhjUMHoDhsdqQ5ob07RPnYkWyDWtxReYK8kaLs06ycg6hP+Pg05ORQ8u0OmG3rFHxaaGXrdIFpAKq+VOEnWqp4gx0SS4nrFf6LmGWqmQFcmopLU0GOhUq5UMWyNOaUtow5xWp8fRKGJOPjNw2tz1aUClJjZlYbaG6LzR+lqfoYxvro+yXGOpfxke+DIKfpXPeXLXadZMwiDHjxXoPCtzumWZfs8RI5tJn0UA6Byr6MEGQpMltOFbwa48MAyG4u1h+xFcmEsCXkKGf/pYseIq7G7O63w4qhJuJ7dP9Y9ETScfdtLmiIr8Vr9r7ypP5PraRDEB8lgsFLvM5eWEaEc79tTKTS/6aCEbPnvB2qj9wjzYxtTM8kPNJ21UwOtg1RYMHu7b3ZozX8XfT44p9BFN29MnxAgH+oFQcU0m2iRHik1NM5tqcip2dgG012Z2J6doc8S6g+eJ2o11w6+3CvNQ8OcpVyMStFBn30zVnapJBVLz7Tg99yXtUZrfZwCrQrzYlkO9XPWVXhRBs5n+jdAScC4ww8Zm4p0TaP6O7aPRU+R/5VQNhWFLgl04o4KjhPW8KY1wQ/nU23n+BYz5ztYZj+0KF6f5VlNdiV5fzD2AVFvUSCVIjgev98jWiBTwlc0i4gGAti5+GvuOWqZxP8nKNRhIui8NoILIGsD4AzyApAjsjFutquLj5cZAmFlnEvsN+zVYv3Z+Ks4MCvXulX81baOTnq71HnKv2XQQJpTXQ2wLRq50EthA5Q4GFFR+2ffpX7Vjr3NJKHD0KxBBFsQBvYEBeHoT0whnT67gq39RQMWxXlVZ4CNhWH6IcFROx1nJpqm8Dga0Y4FL3eqOHsiuFMAcCzT0snw/er9V5NE2NTCo8l8g1Pnxt8+lxd9NfaFJC5VvzPDsSwqnkMELfduuU9t0a7K1o3BdjaNnz93RMxfxpyzOZ42RjMan25+wu+Pnwh11m3Wsdf0FkPrbXzvyPNprSXWsBGLKRIkvSh4JTcyk0IMi+WBKVBa3XpW9BDkbNKf/V3WHgacgLpcgneK2jD4j3i5OVveZxqKIzX9wq6vkJFEqhDRUJeVdT5fL3a0kmUM9VjvSY0Bh2B1inbMIJ6FtYp693Q2cBk7BTERckS12hgpLb/8jCZIhsW89IpiBYAmy2dvfLvDeeXYBziNFZPvJnwRWcBP7NKw5hBSkYrkq04pq9+q6pPDJyn/s4GSKelDPDeCov/Tljsjedd1wyHVsW5tANWU5FzUQ0M6+/MdwwW9i3J+m698Po4jx7JzkC14yCiGtllSP/4T7WT0pRceFhTC2b0z9QkFmpw4KLKvDfc8NDLPToPwnUQS7g/89sRJ5DyPhbix+7ogUei2odY76ClVfNLYFuxfP/SSxKG9VmIRWrf8JdvUKzAEpuaK5D2K/PJFFm5dEQJRWxLR5Qke+qHsPoJG9REgUphed3FBPWEJfYQL4FySPsIE4RqKM6qrtBmyOoDxxFxwtzjG66OrkNM70p/n9ClSRRhi4wawsoq0P3UslQiYqbqQFiJnn1G7YpUUB0ZRhS6XqFbCVwupewiwVyJueWXMmRCM2+39WdiGTPU/cRe6XXvTF6udvcrUoXtnV+1rUmYf9tfM//2hAWmC3ad8YLF5K9Y3H4Bg/ZXwD0UBtq29Qy/Fx/25xfCr5xc9JwJ93ZtI7GYfFPfn4EIu94hoDnUYZGFrflQVN3GHZWpuyu/oT6nXEOJn+QaHhi4LYcBCqt4GukL8i8JWwDW+TTwdmYZ4WSmjNvmK9niZOcrma9tJdv30/niDfX4DdJTXMmDLJwwMlKjuRAzLaUE/eqi37cR0VFd1WEdTyG/8NUdlbOJa6i6vbmne43u7UuXKjBv9Wlf//nqfQgFtceXko892msaLv1Btf+HHGRcqn1kfjHZB34YhdSiPkJL09oR2kE31V/r/gjPJsOzev7sjkoHzOVHAj0/Stxg1GEDNcwokw4VkTeCn1mcJ5DPjeij65w8HmRGrq3YdI+cPpwD+rQ1R/DqZkoZezXZa/qr+6UJJ0w+77hQalzY1rwZHgDzfMeoNyvalKOKYB2Wl6QlMbiz0iyE+Ze4wZ8pSUtCsTBLQQ9po2E+tLapC7TMKpPIoMoU+T3UFZjnrBS+s0O4VKywm1XIOsgqDMLIxmsEeverMi27rDaTZET8kcE3Uh0ZPhRguiVNiWMkKs84Q+3uB3Wm14UaA0eMbBLA0TIZaT3NhWVgaxRil1dCQGotU+RoLVMF21ZVXa8qqkKstofNEDPlYmS2vnwfiyA8p46S7tJGg06TNs1mIxsuinZi1p+gjAvqsTvay5Fy/pkT3f1GjDT7vpUt8Cv11GgXiAa1B+SWYkMyp+WkQsjULwTZ5piH2aycQ7gOjFPdCACCumsc46f3FIoo5heRN5teqIckWAN7gVd4beIVZeDOe/qcGJGUwYEhndfzF9CwGXTYfLsyWMgINQrKYCu5etiH/w2Lu40Cj19T/+pX6t9w/2K4vxDuMVKUZS5D/TvmRf2MWkK/aUzi1XZQQwPEw84OlGtjFFm1+g1ZO4PIylLLoGdLDbpm2GrzZ0KygQ9yQL7bNbA16EhDLZinha5CfdA1Yn6Q8iO6WnWOru0hdDVV6ObQtePoCm8VbXF0rWuiBwQfZ8cm1wk8TBy8WMh18WFJIa98LBdDLiMj2XbIR7gO+LidJEevyx+PC4CqucmqfpWo8VRtK0AVa3S6Hak4ZBoKBhir9IkfdZw9pV+d8f5hfp96mQqviLSnCNokCDz3Y460q/xqHs7rFyQ9F+7Phvsz4f40v6VI+/yYF/VLv+hI66LPi39ZydD28t/rWngrMd62lkiz+BOW0VtTSgyjsAh8TgFE4CXMxK215khmI5fCyWy8Bg4P12I4rAWhjfEgOfGtoCxmAYfxTBnCYa8ZHN6W47F2pwGPtfd0I+8IHltuhCE8lhh5hSq2nUC9M1oFqe+A3J1AziqSqGrSMcLkwD7SpdfAjLUUTIR1Psrd89x5nAwdoGWraFtW8VEUCwYaZVSz5S0txBCYDesC3WbCVOGFpwsVvvh0qNBAv/4a88X10u8KtVgIF+2CJy+e18U3fpcKPV1UY/xSuPjlIJM/oQQRKnZKF5rRV39PF6D/ZbvgySvxyaX45GVdlC6J06qmdE2sWpOyVNme4ewzkud9UVz4cpTtXZSHcsm45qoCS7mRP7ZtWqYfgLAIA5lfgVXriwlmU6AFNe87pV971SRVrNnKGp4QEiIqe6MJ8A4c22ea+CbVG7WmZQxU7asNWVf6zwHFRt/sO8d+GlcqAf0hxcpkPX50rlqZDR/0X0IZGD846BX89LH+vuO2DSQYMvusqgzPuM58YF6x8xBjSeVyKHlhoJpvDnyuZp57GN1p9n6wer1f/Wjx/anbsm6ova4V+cbD3oSw8bagJmE5Xa7Qh9XbHBP5QB6Kdu9pk/3sBd98si+HIPzWcCL7qXl1u38BpiCtbtWAToIZ6nMfpq/MJNMnk8fZMa+St9tcl8yVQPoBKY8dJ5WDk7Ae0cCsVr5Yk7ZF/hXaOJjTYqZsQIEXKiB5dLZCwgZ80OgdZ28x+YJCm1YOI9YcTZ7S0M4zRJkxn3K5STTQbDxnEyVGIf2ULKj25AvFJ4o2gFZI1n7TdD+FwUCP5DngykzvlpQX3hPd5J3L/ICsZsXtU9/cMLC+rtIRLdwvAgVlprNqEEHmOLZPD1pWVf+M7REn/xEETnpoc+aS7if0UflCy4370jRoDbFfcngLf4C4lNjRTwjfGQEesZLT9eWAN+cRacPnZUpF5v01GSlq6EaPJk8YLi0yx2YdYg2BUBTEUH2OaPdy4SlO9ZRJT9YiO0xMBiMtGkglSVn1Eq9glrRpeYRKHqciHVKk1R8jNaohGHopnzzJ9WQVRM1kSBnqnsT9UQ46OAfj8otH8YV7tB+RZUSY8yxb2Jkn08lnP7/AwsKI4W5zynK5BprLq0MG9C/KrBLQO3yk5hmvWYGUti+MN9iBcu+Q/hNkeGLfzKieAUNw+NJQv0haWWGGos84Mer+xxpdnP2kdVh0107vgDrnUChoJgpSBCAXw1c3FOyAbmDDlyF/uBuZyMkQmjywtrVtMBUXPFQnMJyiOp+dXZhx7BR8NPkOn9pVw4elL1F6LHxKIJNBBdra/aMiVJLXEyqAwiGTdu4TLqKpOMQaefbeb37krvc+de9Xvvzge5/8STPfXRfAOnfbcvdCDVvMTABW/fUCliB1vUABdtr9DzVgYCaD2gAIjJ4NEi4ZXtSyDgx5y7JhD7cc+EEEgTdqIPCurBrtXm1KYnl+oqpgMRKVaMz3KyopGqSSbg3Az1ZODtZJ9UMbenm5iGtIk6T5hOSRhcTyQpBG77FeIgaOR1/1PtmPsQcZP5RsgF+QbizMrg4NeHM0S+FjyrqmzGCxF8+EDG1AUESd6LQSFpSbRSO0EZMv7YvKaYLHEF002xlZNFQXvrnYJicZ9UOyVRjUlpVs09Ku2ecPwP2UdlaQFWm3IooItkjaMmDpacsQsMlKIbULJFsFSZ0t46zn1SVBrjLKOmywzktAlq6VXMnG2r1OucAoQfJjYC3B8npyKWD3yU/9uCwq4mrGT9JmvLfktXLAMvGACZJlSzHzGh+qn3QbrI1Iv7lgEAYXuZjaYf+EwyOCARAU5FD4P+BI0v0cX+UeCrnI2qvO1KqVhg2vBkVBSNPKq943v9AyUU8CFY/pUjAJykxDX12qscmjiM+DYxfCZs2jkK3WPDjxMzVPiXO+pqwfAmMQDrCEO6rHSbMZ1cQUhxhWmSfQzL4yyU4zEjhwnFTTsEnb9gj52FrCCJl+sMT5lJuBUG8tzXiWAzCs41gJS2hK5nDt+UgFKy2ILXH50thuKo6Wvj1k2LieEQheoPEFIT0+HP9ev9ol2qJFk6bdafOxtP6IhVJrQDFlEpNjqfQb/JrrRoFO5jAI2Z447qK5ETycgNpQjCQADyhchIeUTUPwqJfAI1Zi2ktzYWm7R1M96DI1sQ4PW58isQ6P8KX9lsAj22sDh4th/F/WLyzhxQCXFxqdzl9V8duoflbLpEvuUDe+KMcoA5CZCpFS2zpERDuqcFzue+aG1msch3AFRwkEMyRB6IkyAB4311uKxh2zJC1l5IFgWWAomeHNuOy0K2YZ8QzYlkgROmdZjkmYD2n+YEAdDDaeKVllkA9CBEj0IdIJ4HuY7cPdIafzNxpcstbgaLOu7mzFIImBOGaQdH1mPQPNys1wAudKg/1yPdl2smGD1R6heswHBbIjdWYg8HM+YNZPGd/R1Ydx+JL75qHkx9PqMWXDPJSQZO2YwHMo+Ziu8EoQ2NA+CWzIRNplci5Ov0fk+M1vKl9Qfrvy9DSw7nXL3r7erM4cYbWGhjuIk+Pmk2AgBqyZ2c8gKqcjfpSnSrvJJgN2pRH/7p8H+OSy7W0HtPLqnuF6h6lSImz3voYbnF3tIvHqh+Wy6sC8CWDq1tNtE8zbb9t+u1u3BuQaCbstH/E2zY0yuhsbNP7GKLYrxydxzlhzWXvesrcnl8lCe7gqFtvTDA61hyeKTO+WDdYT/oMUGp1MD2IGIUCrxZIAAOy0GLRxZxt+3o36ZrqRqBtQdD86+ev1ZO5kfSPYhBY6wyazdRsOGTYZDhkl2aMlJBxi9RgOkZzfcMdxqRtwSanbAu7MKF6p4Y7zdscduzbcmR3AHXmXCYUy3FFacLkU8Q/QAVUAto1plY9dwCOPXxqBE+ZypwFR2/EcTOblFUCcQ03p/CPOwCs/pD/guyPLNoEU7yhUL6UNxOTvoQFMUsMNcI59CDs4XKD+cxxA2OHdd6ZTY4hEygrYARXhKm/XsWO97SJOiyYFdPjTWtI9WQvoAKfM0UGybRk6mMgV0MH8QQ0JjPDuAT8MCVjAhgS4ZNjkOzIoHUGY/GlNvpIpFCZfA4uTj4G6MPlKXSAcCJPfYPInCpMP0IDHHNMk8h4QoUA4GHtAgx2BcASg7CwABaiLNNikD802PoXSsJHdjUnPanT4j60Rd7SB6dUeyJB2hhbC9Bo/D9MLcbDphQXZEBpZQz693pAc9Ua6TkPZfHKG8f/pDOOv1JLZwCHXucyVnVfzqhm2uTTesENL3uYSH36bQx3DsTmcugLxx9O0MIdMgU1llFsBs1o0DxKGT5QZ5W1kDvBiCvMZDsWE4cc5JGtmAZMla2rutAdl0rQXsJjHdIyNKiyFucsq8MnLKzCejqUjX4LGhSeAaDZHHrSMf3RSfhA+R1jFQpwK1etdLHaMerMp+YL494Yo7ub495FAc9NAcxWv1KfupmvEt0Wlcr4d6S3Q1JQY3w5q2ciqRKV89pxpXZn84jZjIdTFq+2MzeDcbl8OnLrYgvPLIbboLWRssUh/S7gz5CNyZ6e/+eQbd85589U3LFqTY8d/rcGPIwHeMn6cBhKsmAeOC7sLfHhNXBjLh+MyVn/iMo58WHFhi3xYHqMBLjk1Hpr8Iu1kDvSJy2vDk79t2TlvJvGpSl/bXmUJOWbWhpZ6GbctzjYDsdnWILJJVUs+20PTW6THRf76b8RfIx2+xvy1G/irkjrmfFVq94HJ1CCuyFdNbQZA1Ho+mYEOy3k5TGyczDDsnCwXZ8/ocU2TODJ74qWBkxbriKJTPl0wtcJ0GfdkzRW5Z5EyG/fMeWexamek4/jl1xL4pG+TrwmflJf/teGP0mSN8kfNUJE/8m1gPnHjKQhlcyDg84c0FJEn5hwxfnJVXHCAB8aaBvne31flvPtZt5iZdctOC2v0QVvKgUJwROcG7cQ0Gplj5kdioqHUlB9CuDO3A7RhrFX0NEFPZUpVq0uuExMm7rUk/lGFjkmbuxcYbB/MqJhZtMyXQl1GsS48sMuy9JUaTSvlQzyVZ0vTZRqwlQkb3wb3s5dhKG342J+rkaasmY09oJCNXTk/srFb+BENpqX0bG0bO9Yy/tf+kMzcqIltUySdcBg4ZyJMS2fOsKZYkqdeBEY3nTRgsCAsTaJATYBsgKHaCGeARxBmxGzw4u2zflmWpGq7LWN7vcMom12GRJoDJUvSuBiMUK2qixyDLElfk5dgguZKE38RLT2mAR1KWLRGe8xaaW1h1kghCcr4rFnUgICxZ1tIajMbmjWC6sdZa8reaRhbBWM1azo6m2NsmDgczMPE4egTJm6HJs79UnVqNk4widLCBJPELkzwjoEJbhcmOGA7Gst9WuUs+wzbdxovtUubp6HgUZw/hZ/a65tyfNhbUnJPybN5Ptnhn+i4W0CX/SUlOdMP5bfXHB2M2JSWlFwoedYbfRZmnCHvWeaMJiWGQ3/lJXYsc86W/o8EB9vNYUbaG3leMta8NghpaW15CVYZUepL6iUtMkqd0eflM0MS7JKyN3GGD7iNPF/nnOW9ZGVeYRyszE2PI6+NlVlaW1iZpK0JK1NHR+Su7ivz/84me08eIORGWJfGNqVMV3yPoSVJICSdDwoOv2JkWpkTWpnmY1O+LL8/W5Z3ZcvyzmxZHsmW5e3ZsjyULctbtCztilS1O7NlTnixsMyJMBaWuU6d+DInzlhY5nuzZY5nUljmBF2yZS5BWpmFRYAsl2Nc5niMfH+Bjms97czX056Jmyb3duan9k3vnzkwe5AU7DUOt9prjvxGWnBLSckDJc8W+GTeP3lbTioOlZS8lde7/fXhnJJ8T0nJ20qeaYUPP3s71ezzam7PCc0dJSXfwes9/vqdOR06UlLye0uevYtP9von787J1J0lJd/D613+ejGnYkdLSt5V8uwflDy7e/RZkKSZ5buW07enlKh0q3PJttr2+o7Gzuaulq8YK3HnMgenRfuGSjBv70ppb+R5CZzz2o6MqS0vcftyuj8FT0bq3Z/emjKvI8/LceodKfMwUvbW9D0pcBt5vk58yXt56IrjuOUajCOvLR1TW14CtuxUe7jeg+nNKWtx5Hn5Sn5bysobKXtzejhlnY08X/8avz1lVY18/7b0nSlraOR5+ep/d8qKGSl7OF1MWR8jzzdBF3KowvmvMM9w/ms4z3D+K8wznP+6nee8l3D+K4wDzr/pceS1wflLawucv/uABNtw/gnVbcb6f72Z1D87e9J36HKBCTbdRxYm4w6dIx8SzgdVoab/MlWnrPHaFvoufEJKLLu2XfhcyJAs+yE6TlmMjlvkS8kQ9AgBQrGwCB0J622bNgj1pgwrpgfcaeK/slpYsiZPpIzyPttSxg0jA/K3XZJeZdvJuOHsWRT9kU0osUPYhgK+ki9KarFYwFKIN8dsWIM6tQ0LN8lpQDVjCtWEjdNONvFhOPodPxy93dhwMENucDgWZWDMcCakSeWgVdRcKLKJ+VWgN4yRDtwiiCqL6XNlnlsOMwMro7Q8jWNHaZkjNzRK6Q42NkqtkfGTZvpiG2Wn89eNcdYEnWkpKqyGtMD6MSVx1+0HUzpskqmAOcYpTVXwlMALgvBOBXNAODzEoAbMAXZ6V65JOgaqrbeEbFPByYwvtYWvFzsRISC7+lnJz02HaDfdntknKkfIPV6uiZHumMBIvB4DIA697o6JZEu+tndjPi26BOAx9CH9wYkuXxBD3TbN83XRd3KqmZdIjv3o/IT9Up4H7Je5WNiviQnYH8Zj5ktZiKT/MxU3Q7J4uQzJouuOHZK04WsMSaaRNYakbNTjp6OoO/9fclVY2zQSIiIO6cYHcNxIvWnGOTYwiOM6rTxi5jAcL5g5hOMyc+g4u3C8BShdA4s23Bau47u0saaLZQdok66bbm+X/aa93aUrPyDATswJI8QnvA7b5dJPTcPOua0S+6dbSEJ/TOFunXKkdXTekk6R2M8U8DlWmkIal6fc0KJozcJKgdKxz7ERG5XYbTC4BGx0VB3fV0O38X1V+v3xADRTgPW10/nfRVONqICjW2MMuuVqf+HZRMQztP5G/DM8A43kUZZbYIp4JjW00G0snknrL88G4ZnjnFvFA35JLet4FnSyJRQk05+WchZDIDO3DSGQ7ARmYgvYE5XAa7ZGMLqxremE/yBmYGCQYQEEUWgvtzPkmIFlkQHL8mOcRKM3fKYTjsXjOqFQoeOHbCaKMOX/vZU0P7styJaEPg9TPvnIwlyc8unClG/zKccTIljbRWhglEKArlSuQoAdxyBBHGDJEKBz3BA7IgBx5B0BJhmS8cHJ4wt7GL9i/8wpSAmiq2KFTRkMtjHsmwIz3c713qJri/kiBCVLQXzJxA051Qc9CD6oUVVhGdiGSlp2xRFYkkBXqrNSWEo2HRByMqEJfbrn8Rt6XtLDTGItqScyQGfQaNFACKEof3B8EIqigRSK7kJxk0usa8Mj0wsJz64CHjJ7jYOHRNVrAY8x9Rg8OpJJWJz5Itrp5HVXUeSVIwaYbuRVCOQir9AnE3nXBpMk6QAmEfANg8lO3I8Bk+0HrwGYxtQTqZ6WuYHpxhYkYAHBcBNOpnFZ4HVDm8XdRcI3tMgG+OAQtDYoSETXWwkSW9WpayVIgPuxr9E5cmxfJZuO6+uQIDEEwBtWkMikiAibcq6qudqcIDEoRVypta0QJEakiCt1Yv2CxF+0k0ampJooKqmyXXlRkMDZQ1M+G2UGTFZTaDNQUplPSZuYTGyz7drmelvcgGsokj+kpNrBUBXctWNzrWDtk0byJ4JiSnONhoTrXabMUgplJ/76JQCS/aY99A5x9BqdICDNhkYdpWl7Jr8E6G3MIFKg29Sgp7G0cYZAmVVSpQJfgcaXPJdiLKshe0rJ4WeZSgz6m9eT9bDwrPDFgEqsWD7MI7oweZ1inGMGBlHXdGHIYHDXAZWYgOeqsRsNeFLAbQx4BQXcCPAm5WQ7WZRG4CCi0ahT4tn1QWlEqCkpBvljSAEnmLoi7kaDqdR9G4NpQd1XgpCKDxBFlxt4h0I8v2yTUlSwDrgNsUOxuWd7YjqnIGQOlAlC5oirj7hOLmeO+PkIkLmIOOA8VBA1B56X9DBUVVrPuncogGJwk7IGPJy+wL02DA9tBdeAh7aC1wgehR3KSDNXu0MBRiOblDXA5CSD7cmGwSQJcg0wSX96jcBU2KGUoE1xh/I3jSueyrrOdigFFZSrOE0fM0KLdwf1Jy5GwxS5qP/eKR+kEaIfZK8h8qmPdkW5rMgQrryXCY7H9NzV+KH7mU6rpPu+VMd1XxuhDXdfGotx3V/Prkc8PN/1aHq0sTFnddPkh1H5Cikfla+scaPSlmnDo2KBrzEpxf3RX9dvQEWrp8/TqCPIXpuJytfSd6+LQnZMrwyhN9Sr10NxO6azJgBsqLNvaQXvsPg0XsG7Dm44oOAd4lEDCt5N8MEBBe9ViU9rKniHxafxCt51waOg4B2BxxixZ8Pw2Arx6UoK3mHxabyCd11gKih4R8A0RuzZMJjWLz59ST5CcyPql/YYHyELC7FDeaq0vs03QlG1g8fQnDyGYDPZ+o5+QWF9b48eQ4RKRQsjRwYIwFiPIVfAuMdQl+vd0WMouu66W5BNVMkGFTejOFHsJkf2pCXP8qVb3NtuUkmCdkRdBhdH/IZMOwLtYiFrRuKgfL2WDypbmRsblK2bDQ1qLeXFhPjpgPeQOYFwnGmc95Cm0leaJtID42UblXFjzZbXxsZqyL+hsa6tVGCsmQ/Rm0JBXcJlSk8KXRsFdQkNH9/aVimoRzpREIRKhlwUhP5qEgV1t0xBbVJNtzcTFcxR/6wh2lQixODyNSAemf7aJKFZV1ubXlpCEIV3kTa78uDCbhvkLFSVyPNR0vHDy2JUoNNuRbabBqEmmRq02JpuBa9Veuf8bxSEOF1vSaCL7zPFkk7eW9jbYomgWmr6W62Kmdl6Y7JTqWq9cWZxKl7Hd8icpCEfbkUtj/RKtY72R70s60ns4UBrkx31Ie+RP6cPlh59sO5Y71AvVO9oL8KIR3oRejfaYlnPgPhIDSHCgengy97Cycqg92FaLh+Rr1ura/it6iprX3WVtVHc/ePFKlIOnj+gPxwIMsfiSVPnl4CxU1Dwl0I0KuzK4er6g+/i2bXHM1Qd1wzPQl3XBM+mJH5OpTNOXL86ccMr6TUz7Ymkpv331HSzZfgRFPel79ZQ5peWDwr+0ndvAaX/GPgaXdkAfDPFTgl8zWCwafi+uYwIY8Bu6s8NgN1UqWPAbgaITYP9ejRKfK3JUYPoNjWwTTDPhG5Mw4ItXASqaeFFnEC1TOAXsYO/i8pZ8tdu3EPIWcGo3LZjyJ9hD8H38mzg0x060P6g5YZWwlLCvqbTRsXYdlmYMPg7V610pyRIDgxbuIxW2DB0lksYmFshFEGvjJmKfe8ey8wkFuwZy9KirF3SqD4abc7C+JU0FDpQIj9YEyX164vR+kNXR+qP7Y7KBqXBtB7Id0iKv2KnHkpB28qOSYyBr4vh4+Dr4v2bHr5kTCENbDp5g5tA6o32hEbXbE12hk0gI+9eNxNISa8yTrnuXr1eJpCSzmZi07o7+xY2gQyFt1jDBDJU0njvSGCKgglkJCRFwQQyFOQi47pDz0t6OGgCKQl7sUkTyAg8xppA1gmPzARSAo9MaNskPMbUs4UmkBEwjTWBrBNMmQmkBEyZkLVJMI2pp0RY+5OJG83HvYzjRiVvqbpCEW5LpLfg312qZRknC2T8bEQb4VKCLf11SwQWenesRGDLv6SucmFpnJjkbazTw6WktXBudcPgjTE8NwTejDGvAd6yTl4teMvqulrwXqUHTpnqLjtau2Gox/CiG4J6tuNdA+pl/bxaqJfVdfVI/SY7QVEqAwSZrZSYb8pAVcphx7e2NQaqkk5kYmrpkG9YA9XA/4MRyg0HQy/D3jeq5YdeBwE3qNGr9RYSX605MTWbNNqdGanLyS/TrE61kul2bWaiPjvphoPhHgTDwWCvXGU/3J+osh/uSTQo5M1bd8x4MdQJNxwM15wZDgZ74eaL4V7E1oZ7EeCUt+/9McPBICBEB6XsH6ph0EA12kdT9pd8EwwHw1AtGqhGvnLDweg3Zjgog86GDFSDYMwMVOPwLJxKGQNXJxrfxbNrj2dmVLpGeOYGqmuDZ29GA1Wd9JKNiemkOTlTa3UGDVSj79Y2UI2Wzw1Uo+/eGgaqMvhGA9V64RvVbmXwjQaqzcH3TWegKgN7NFCtF+zRQFUG9mig2hzYv2ugutYGqkEGFo7SjGFjHgBnHEu1oE1jWdqAAWWwUd/5DTcXDRzDDYV9Z4n8kBtQBut3A81w/XH/Olx/HOCobLBRA9VgLzID1Tj4xmBI44X0twB83xwGqqTebE9OzVRrjdZEZ3rQQDX67vUyUJX1KnLK9ffqdTJQlXU2ik3r7+xb10A1HIV1vIFquKR472j81NxANRo5NTdQDcdijVx3+HlJDwcMVGXRWTdnoBqFxzgD1XrhEQ1UZfCIQttm4TGmnq0zUI2CaZyBar1gigaqMjBFIWuzYBpTz5vIQDUkpmWK+RKVievyR6S3TP1fouEYx6sjPxvVRgwbqNYjcURdfrnEkRuoBusqF5bGiUkbN1ANthYMVBsGb27T2gB4I2NeC7xlnbxa8JbVdbXg3YyBakhplhmoNgz13Ka1AajHHe9aUC/r59VCvayuq0fqN5eBqlwGcJmtnJhvxkBVzmHHt7YlBqqyTkQxtXzIRTH13yZVzFOWgMYmXFPZq/mEi0fFCVfGF+dXO4xfKRdMr+MzXTsmYTHwqykeWG4p8sJlueBsio2TeS44i3IXZjoOlsBdlgvOMuqHWRdGiBPHLOrKLkyBhmatMTxdynGZ5YELQ+1kQ3V4k5dG8AbsgrfEXXVB2fLVBQQLcsCJgtD8QHp35fVzgP3ujQCww5XK0XWDKxTeFLBCHTcgqA5VKovrBlUovClQhToGQdWo9E+968YA2Dsrle9bN8BC4U0BLNRxA+LWHZXK3esGVSi8KVCFOgZB9T+VNLum/H/i4Bn/zjMB0pf+hcojUjf03+dH4f+ocv9Ct/Y+vsnTLrQ97UId8FiGhSllWEBjjGq4i0KYfs1aJtA8M5lvOxQ8wDKHZ+k9PQ7sdldhoXY2TbBpMnR1JOyGd4ad747AV7eHnCrvA3LkM+AHmAqY2nYtNATMtnHsULtpdzyZrNWOFlDc1+1haqIRmmiEJkjAHJQ8xOv3TC1TSYdqlUXAFOD8aCesOZiUB4Y4sY1TYzM2Rbv6Vbv6VbsKx+dJ7vXEm66Hpuuh6XocnZpmYm3mCI9Z1Y5c0/bQtCUrtWxrlmDdMrDZb2WhhfBJ+a/WqjFaxMBOtB2FtyzdY6rUGEMbUmWYU7LRuBOdWHsnGhLRle1EyfFmaCAZzsEzLtiW7weD1c+UcS6wNWV1aRYZeUtPWsUnVw6IlUfDCrB15aRjE02oncJbmlA72ZOwIzHV8fCOhNGHHQk2GQmFhaBV7WLEqmD7cUuWqxZomcwieTuo8vVkYHAmlQel9d8aqRuVyVtxWrO8s8xgmNZMNDeTkcnkFldyvEwe0g+WyeQtm8+2zadSgV5BJg9DGJ3DjYjaYU6GZylI0BNrS9BsRBSKJJOglWe3qA32RQ7U1UChgyYYW92dzivrhjrJUt9gqGcSXIB5dr9eiGfiW4B3uN80tEM9Gayzjl0dpEkm/AZDOhMAA6Sz+/VCOpP+AqTD/aYhHerJIJ117OogrZTVbyykM8kxQDq7Xy+kM7ExQDrcbxrSoZ4M0lnHipD+s05tmgTs1cdvrvQvN4/1ardA5w8lv5YAAFIYLybflL0gWUxewY4iQbN/SAKCZXAVfC1FeciEvpgAHCQBGy+JnRHsPqBGEolnVCpun9BsWuGtxc7mIYxfU/JKs0dhxmCJ+mHS/e6HTJJoWNK5XkOVU7xtgY1drqGRx+TPAVxpTDevVRJIJCVJRa+mabdpTfarEqQppBnXvFmLMjK0jvcm7vdnDM0H1v8O/7XUIsBVSWvAYRAAh2SJ5YqoVm6KElRALn0sOcd4rTUxw6f24QzvmEGvGhwlS+GE39w3r5Z8EGld3QYzuWmlTW5MsDMpXT1Nk9D/jfU1r447K8e0No/b7LbJou7P9fVCW0AD5D+oySaNZy9BagP9bIgYJ2ziba0d6mmHUevfDkLYokERJsCbB/H98wBcQocJnpRrCCMQUnx8JgxanSHNLiM3BEmb9/cmrLxE83kWd8gR7h9qH7WQdO49dOxnHlroOlpNGZpJLjrWJ1Ubie414bbP0SZAXSTj4COLiax1QEZZsoVJvVb9pPW51T/4j3v1zyBE/gyAavS7ncXkFr4ihzC99nXOTUo/lGdNCc5lVby/NznPPkJw5kKSvjran7KOgrg2nsVEvRTeK2LZQgIowUVijo1iYvt4r7khTGz67AozMmnfpimk6hesLP+YNYGfq2PihDCxEzGR7RiORSWYaGvX1rM2BHbjGKIxZOmR6TTzvCGkDHuGYs05UjaO99pOdIQbFO8nPyS3c/W5KZce4RvwE/6F3SsoIlBPkvxfqMOAJM5ramJ6eW8CUmibSU3+EwmweAIavwSfn2NG2A/2q3crz4Sfkyj+91qnjmCskjJRi7hVHqw/fm+lcuoe9QBKbyUg9v3ZRz/tYKiHCQApe01tdQFx9dG0fl/aeJTGEB3rFZhOAEJi4K2mDeuB12f18+fCPWljvsPF+/rqeVc5NZQcVHyx+sizn38ybT/7+YWuVujl5jLku9v5ymwd9fjjkPUTkPUzhNKrF8g6bS4mX9dmjxl52cl6vb/HEovY6gb4RtZ931CzaRRZ13sj605IIlFvvj+SdCLwhSUp1nCIylmNs1CXdMIh3z7O/p17264HugzfdT5s1H1KU2pf0rKwq+NLQh0cxq26lwy4pZGkHccteBwMPiwJG1uBOGvFeBNY0UEDPpwcIM7sy5bZ0o4uibAKdMMGTDcsBY8meFyvfRlYV1nxY7oKSbCuNgLVLdQWesbctKDN/AhtYH6aAg1GzOwha0OpEsT8LGXCKPOrhUXVa05XYSAdEUBIDmQu+YyOY7Da+t0fhGiJ1mv62JJpCfa7P4Qg8XO9mj1Lk0/1Wj8vAprWPtWb+HkhhAQwUyfUHtBS4/c+K1r7oMwraKqke6GJ4HMnM3xnnop+vpdMV81RTMyPfx+cfwxCTrPJz9D9KiVBjj+q3t+rebcC4tSEIyANBBwIU/BBXmstaw1YKhwalXbJCW3G7Q2rHnSytPnZyRixI6kiTQ4gaWtDSBoIIDLY8UyaMSSVKBOQVGo/b2IqIumUkHQyIilouswiugKSBpYf0Uos/+tN7q3mVn/WIWT9ZkGW9FtzA9/3nvdnvefVfkVFqiQKZtY95T+VrLaWTSIC8gvNAVAzotDT+sl+VYT5NOku7X2ufZGEhAvc4eSuozW1T1jO5NBrndqrgoVu9nDzSrxpc/Oy3RyGtOw8WruIu+fTCzUYtsPzosRetQxYJSNPIoZECgZCBShZrz4gKNgCq/cvNZf7iMKVb6P1Qh+6mLxgocIG/5Mq0BpoU1P3N6quVTQdGYxAHAJG0D/Zlzxs/RgEwrwpW40FoPXzBdyNM6U6zrE1sWFI3cWnkQgD78DowfXJYuW9aY101o5o0XgPTZ2G0pvTNF5oiT58Gj1T7Zia7qZzn0Yt2Tcd7HQ25+Lr9lX+TRjJKVijpK9CVwVnlbvY8kyn64K3IdWFlhFeLYcL4uc+BVDoyX7t/kdVTDmoL1fQFvt0MBmTxkHhQc102lklC55OwPYaWRZWZ0dJ/XHtgdR78aSGsya6bv2kR+LK0sI/ggoMoCKpqptk/cjWzu83jPl2FraJpDC53KIx3ebbMO+b5kI8utJPt30eZaothiQUpKFtRGSllU9KjVt/32s/1a98YPnZe7/y5Qfveered7/73fc8+eSTCmtLXWrYwGPr8utN1KZ1mLZY+ba08uznO/+6mUyctB1aWtygIQRpBhFnl37p1KlT3aOJrL7VfhtygRShNcruUEUgybGInMOq/dNdymgBU+Z0FyIsNyAXqjO2Xje2LhnKAWniNM06QHsmALoNAwp1n/AO0pg27oPMR3CymTH2Y5gr7DHDRfcXveZa959wIYZyR2VfvxoXYT3RutGz6cpeXbGrR4yAskv2/tl5iNhD9sa0AT7lqlDWALoKJbJ+ajePHWWgl7ZNUC+1mbAtoXeMir1jyLYwl9D7CZ8T6PWjlkXqjsqU2xfqo93x4SzUmcJPR1bhH7iIX2djoE+QVsMnpiUXBFCNU7BffZRB+C6M4Zpsr+TBZugxC4/NSeAu9WPGI3znZATCaHbgAGFfALQXmW+kyrB3ljLFNR6u/WZDzM4Q4VBwQzPDTkqLQ3PJ9kVvJowT2G6s5ewzQNl+SwSPALOJhYbtOh+wtaq+Il/bZoyl/dP9g5/5/Xt/6zdvYiX81m/+5j1PupBDk3KFYX397DEtYHYljxx/9ilW1Ln+k6bBMT3PcYRdw6hUC6TT+XIzmWJxgMM27Tqx2nZMnonoAeM0rYMNkA66PkJIHDYEsj/5lhB56hGoU+NY//EPSmy1jF/HXKIwRNLGRNBipYIGwjtw52f50R5Ew4AgATskrenPpNPHjqcTwg7tSQ2qtvWgBAoa23/Yk9NGSNvMnD3WLXifHNP61VWDKzCL1fp9FQCkfYodUbfZLduu8B2F765ID0ivJDMaXVjg22CXU//T5LgD7RFDIfWBR0VlBF87Ljn+aHzsHcys8+C0ZwA0cNivBI4BdKCUyci1TByxvbHR6R0COraEft3UPJKqjMDsW6j5tO2RBUwLVjJe67iuKM6QjU9HCaR89Cb/gX7CdR+3jbnmrBTlUtzS5IJ3WCAAyMVtvgNp9J3kHh/ieFFbjKHV5xLA2tTpShbUGh2nYTEWuuwd90lMbBL7tHXFSRzpW8Qjm7x+9THwQ3tZQ/N19lgjZqPdNUZnO8gZtj2d32on0ycb2jVeQhnYdF5zpsp2js2ILRZuE9GF5zVPsl3X37dUlRFzYadD4QxcGglAYNft2QShUCUYPq3boR01PiUbcL/2WG96+XCtslR9HHnGLk/0dizd889JoLLjl9OdK5gld6S7/lm66/F0+wrNgINmuvIxcOzkaG1V/tkIgGcRqL+EP3Ty+ImFXVrj2mUeSs7T3bRNN9MmW/jaOUovVY/WzsMZXbPlXRaO0uWp0OVp6/JJRV1foHdBGJNxm25DNun4pHq7sEPcZWn247YL2vEJfvBptze7UzLvo0kG/benO07knTciSZ93e2/SJPZG3FprFf0ADSBLtRdaYkDbPyqmKsnjbE1K5l1PQ/CNrkLS5qomuDXU+20U4UfutxoT/lU2GLN3Cv6estD2cNN28Lk3YeOZ0SaO46oa1ow630uWqh/h2Rz10hN1UWKjJoytMftjyujRrIQ2HkmTHR5JttMxfv0YG0EGk8HbdJGMFm50xjd4xoua/UsNVAvqnYln1oQmSDoFA5cLZfbhy1K3NfsvNyCTLwh0jFOanAtc919GSAFP+xdrLiVbPgBGyZgqy5p6LRxl2U9rPkSucCriSo5qOx6eVwlpycCXQpsXpWHi98WawIy/hXdDv3ql3xe9KyXd0gfqT2AehygqBSUDX4IahEE7XHtt9UX7SVsFabIiG+4gCPA1WBGiFz6eXd/H1ndfJfq4iE0cHlgZQijeXagtd9/mi0xC+C2VzmeTxsnkhDiIU+gzVei9mWHQtko+NFKLeChOIbSTN6woqHwtmnG5JwZx6YbrdtX+iBZJ2gbFxdokAgQCxQDuqHyBZ595tPMrE0n7ZMfoEgadBnSpriWGKwRtppXuT3BhuRDRunLSUJitNWrrcJekF3ipEwSkeZbzrOChYaIMafUbtu+s7WE3xk+Xw4j8tFlG/iHFapIQGv1VptIcSUwFw+OIqra/R7dh82RfnYfo88X5GnjwlJiBegrqc9k/D3C0Ys+xNrRhVnVTVh3z6Jja1vaeRWMw0hFHoza9GdbtjGPqaJPnTE5bTM5WnSCAmeqFfvVKv2e9J6O9koQ7u1T5uKhP/3lWEp6t1j9ly6gcrp2u6/Bmf7UOtPuV7jvUaxBpWgA/W5U9zuVDFMoZbYy9PpFOr5irknU4iIjUeaYOwYp1Vrvv0NhWFmaoVsxic9VDQm2dNtJdqAb0O3e0dkG/M0drz/OreXsRz4l024qFIplJu48DaE6bggi9bSd7O9NtJx6n3p0BKqqQBd9It/GhfllMF8L98/rtwoq0mnxEyE4YE02g9jWF1W+4pmmvSV2xmri3mpjlx69U2W5jKgyciWPl2Jsdc1LHWpQWJrEhCQD4AYXpp9mwFr8XgsRCGBaX4rvu3KRhU+MwQAIccys9hxczcRg4/v/2vgVOzqu675vHPmdXO3rYXltO8mmRYzlI9szuancl8/DINthghLFNeJpldmekHWl3Zz07qweWJaUBx6S0P0P5pSIxICjBptjEBBMsQhsnkMRNKMiJE9yWFhcc6rR2qxpDDfHa/f/Pufd7zMw3u6OHqwZLv7tz7/3uPfece88999xzXwfQ5VZvix0YWO323SCMx4FGBIWaQgVfmqjJJACtDeunwgQJXYsQVoYqfMWhgT53hVS4ZUNW0/3kUWBwD3/7MF6asPAxKhzdiWQA+lIVLpBQwYTEChdICAuklVLhzYG1caCCGPy9NoiiDiuKaFhPWhmUpAwSyzf2IVEGiYSgDIIZhhYLlUG0KPgyCAYyJqQM6qAMwro0ZVCaP5RBmpHjMGUQrGxmeOMUDvLOl0EcajlzNJYW5ELvh8XF6+30GxmESMggGu3Yx2mEJDgSid7VYWQQrLQcFlTyQDHSwQVt1uP2qgyqLxKCRn5VBkEZViyMDJJf1HhjrGgSXXE3p+2w+0AEce2P6HGeqyJoFRFFLIZ65TDIiB6RE6hzyAlvVQ2MT0pEfAodvpwwOBsNEvYQ6YzYnyWdEeebpTNi3V46I3bMQUJIZ1SJhaJM8WBsRWc5RfccgGoZLhq1iMja7tsm3RfNjDLAuG4Pui7XuGu6ribgMUk5gul1XViOTE9jJQrDbnByx592co99m1Om3GNPc3yGKgiPTqJgngL3XpRK3c5nnDpl30USmpRYHLphTev+FccxFrFFbIhzOxHXaeKcw4xroxJs9l9ucrppg8llOMbBZEWdWhQEnA3d5EBmwxJ2C4/lw+Sxrk+4jpbfgYRscJIL73CkjvsPf8iFUjnazQ/yWjbjWCv69I++pM04LpUYAPLKNuPAr7K7g0qR7NXKLD5BiPaWDATkAXtJjwDPcuh9GwhAZe2j6FikRtOOv0iKv3xECKqO7rFDzHPQbPBn8QOQIgwkNbC4QzZqraA8QPvYLRzd6PhcV1Pa5fFwmZRi1JctmahaQy0KtQ9Umf2c4kVnbI4UFLqlkKLJiwsnBikPH2FegQCWZnX6iKE2USeLuwiMHy1qgXgpTD4pAfVZcDdAXZZ6lOx2h6aINEYjEonGKETVSSr1rTbYW7vkdFFSdxexW97mtoX6ATQOxLWH+gFNTqYfSAfo1A7A7kDTvXYAKGLsAFLxHApEQxYiaZGSdu6l4VWbHIeQZJsuBwI9JsZpnezY5aCi52ugR6GZuT8DZGo3YBJ2IdnF2wFL8koNuAikscIsAQwyVDY0EG6HhLYDDTuKWYfBDAoKdhgY3Dw0+8B3RDPt8hNVaA/dVfLJxfyXn1yunVi0z1G0uaXdoM0kRFvysMMK/j1QdmAIMC1HIrAb3dIkMWmKU0yGVngxjTm9TSvccJVBnkQZZFf4yPUpcsI6dvMl92JjdV72YvPeBu7F7o3i4XAhoQb0CllpC6Fm7xVkaWBx/ODTKQUjhlLPUq4x0qQNKE+lvtCd6IRch4lFOFo2x2MYB/f2hjga3QZxPT5Hy+qUzNLX4DM2NZF9cRnA628BCcLgK5XBsU5BBl/N0/tBaS6yepUVbnzr35NoJgFt+GnV0biXuM8KftY6AyLxKbMZMKK+QwJGxvfQgi4DZUDIM7cnyptIfArlXhpxeSawTSsQmRlKmhBaCqF2E8L8AqEOE4JxBuMADHCs7OTi47GBblryDh8KusVX8eIGlBhwuFUMuuLifTT8HWZV+06uFute/JTYBA8/GHSLD8ZwGdqnYriloVfyxpAl6Ah28Yv48GKf83DQLX4hhiz3YuO3WBpfG3TkGUb+cdAhA5DAuuehsaADLTcAvTaSKlepLYtUTM2jSSVBjUltI6nd0aS2NSdVmmKZpMpbQ41IXbxduxjvIATNbcumGYvi0TSTsibN23HSzauvNS2PZtAS0bztrZHafgqktp80qe2ng1Rt3rCilkr9uDPReagTe2JVXsqVVZxX+6O9yktI3oBWUCcvcSkq5SWsYJCX2HWG3Q6iEEBQUiEwR3S4isJl2pgMFDfTGAtsD4X/L26HZPxcDCtZvYuf5/6wnhdvDf9fHFy8W6kfCzq0wRcaRaNSehZ/pi0zFHQcegk+Ef6v4G/AmGdKCbU1W1rGNwxqpKCnIQUrSEGvUkAaT5mC3kgKCD6Cgp5oCjj2Y4QmBb0NKeghBauUAtJ4yhSsiqSA4CMo6I2mgCsUhotWNaSglxSsVgpI4ylTsDqSAoKPoGBVNAU0Z3VwWUB1JxwPlJN2ot2QxTioi5LH1uKgjppCABqkqI9UZTnHp1JA863Nz9EayqHmZ4DPDetBLgSoOuqJIAR6xVROpQAWKqtVITNDRrtEboZYsmZnSLRo5pd5mOzJoQqjh+ioK/IQXY85RFenM0LsYPrdeah7qWkH7MR10w5WWnDaQWEDrcwTNlHTDi44+QoqtXCo9k1nIEZrDc5AzNTUzED4Bi7bS6SLmX3AtqKcbiYgqBborzYs1YEKsuGG05B6TLG3qXuJGQm/h2ck3myJn8IzEkOGmZHgjEeQDEnvzUZwBlKuLVCMjVoOg1GATKOZC2VggkBkC9MSkmkw9ucGINGblpiTeIBupgrq5RxBZKNODoSGZU1RQpMfr0DuSJYCafgLFhqcpfCbbVNvosLIEPEyXaLNKrpGUqmvNjBDdYHnu1o2Q3EVMsoMhSUFMUNhubKxGapLGazWDCWcU2OGEkarMUMJc74UZigz/fAtPQGV1VqCGqg5lHJd1h4llcD10pbtUV1L2KMEO86tarDjJKoGu0b9gogFe4Ypl++yG2x4OZeWIueAWzJAGVw0o5ni+TnMLC+QtFkXahmzSKtUQ6xqcGpca6nU95IYQ9rMGCKnJBqbrpKIS4b6Dg3R3hgCTZVjCHoLxxBoqvVjiG+1whirMp9CGmosVKikFRC0ksmQzbW6QDRGMRm8cbd/MFqHGq7Th6IhjPgSAE/embJkoIVoFSg6ImPTg+1CfFRAipXRmXzIfDLoZtDvOAi7PDxvrqDhIL2kWFb9HDiJLIaUpNcYruilWNZR30hmg36dZDbiWC1HzSWzX6aRzPQayUwvJbMtU3SYQLlB4cxvdcJZ7GW1wpmRLwvnMyicYXKuFc4SdXYIZ4NdUDgb7F564WxwWY5wrsfxjAnnhljVC+cGtXbWCOdEY+HsR4eEsx8dEs5+9NkjnIGTFc70GuFMb51wNuifunBW6F6ZRjjT21A4e9V2RoTzywu4p20Bt3g2LuAqUmfVAm4dSi/1Am59naRSn0ok2m9t8xa85FAFrJKBxS274JVCXCpgwOXNUmLA7fMXvLBDDwbcXun2YO0EzWuLvxGjDetnwuA5IBuKo+wFvaE42SlfE8fFr14UhucOWEW4UUm4XFai9JAwRaF2D2F5GWK4T1g6CpeoUH5KV8C4Kze4AqZZpC/YXiJdRi4Us10mSa7GElqjFbCINa/w6hh5lsirlmNuy/aegDI3W0sTdesGTdNEf8ENnXqDp2fsCo57p2jswkajWmOXMKRhxjaVNL69i+TU78Hf1njdydhIzPi2/JzK3YH1eUrDFopVy4u/sr/8YhvsszCGtahasRoyDzkZ45pdXmmpjqz2rUa4FkCEKsvq9Wqvaw0RU2t2umB2GLSESJOdM8l65lJj2rIx9O+nXn7FeBsFll+IMdudEs8ERTvNeGGCVSovFyM1JhrSW8rKCtDcoTGltYJNdbRacMP9Qr9Fw32nkWVmtbAjecDteCXk1lUK8QTkGW+va0N8WyCeMm1NUKZBfHXxKFTk9iEcDfZEG65yuEXeTKB2j02HZgNRxqjwrtHw01Z3D5t1A5tQApt1PAP6aojnFB/Qwe7YxWeo0q+C+gnPCti/++iBGR8a8zOy1ZOJfmQTwaOJ4NFEP4qlhHoOdp7YzSye4GzDzhQQ8GcKCPShrVRMIiDLKmKZ5wyBRnjOGGh315mCrrWwaags+iobq8ibFPGzVFMr234Ee7v3xwZ0H44JGLO2BupQkJbiuYM6BFgVBgEzb6kx8If2Hekaku43Urt+TWHB2YlfiFnVtK3vreCEjPqmoGdiqOqQRd/G+OZ8G+Pb8m1MmHJcfZpMdN+Kk8sHtGfIo6A4o44e0FfXMzrdFYhfEe4ZOEJl1LHzkMQM7bjeFOoYD1Ohh6zRHnKO9pBzpfewT/AE9ho3zWqwG42giJzj70Q612rp3k4kXsi6Wq5SxSVCK6UXdWPjFXsRuFt6ERb6tLHQM1bJ1CRFDueWfTa+KF3SC6hwdcMjDIhE6CuaCB5NBI8megYdA5vwqMPpcxxGhwPLW01N+J/5VYdDwGp30k3aWQrR4dMRKFxvSDB4iYfJxSNJ+6y616Et56l0GtINT20mZFVBDeHqCLyKYdS95OJ7AOI9DR+Zkbsx8b0t4jsOk5FVcPuHeZ2iIxk7EDvYfWu3mb3Ki7JYxQZTrKpjFrQL4lfWMItczCPHm5FEjl/jTSVhFrIHmOVcZZbzlFn6PWbBsXnMeek7H2xzrrs6wDa8P+k8n4P61QvBbNmmC2xzjrAN7nJLG+HLXwpf/lL48hfdD2yzRtpJmATNpaIS9k4VlbyQlowkpxKVSTQRPJoIHk1Etml3V5JtiCKuk5OypZG4w9OyDfMLFgwQhqDCQBdLITq4/ibIs5JFPEwuHkm6imzDN1I9ZpCQz0QMdZoQZlY8e2dCXSn3fNK9+FGBzh/A5g+I4U97atshuZI3AcaKH9x2CF/XYUJgW/3KHTjxj0MqNsJxCsDmAjf5fEcK9zSiCZAeW4qC6XEsACI0lIHpaRjAVGXU6ZQitbTOFkrjNTNI32Jp/YHSOloozeV+iJZL2xAorb2F0jI8ndJyaWPoMejMOAOsnflDun+q/WDI0hmlESURn1xSI+KtE8vRiHDEQjUi7qlCN6amgcs8v7q4xsVv51cXB6hxcHpSH499I5zg18VzU0EjOHI+0Gpc/pYI1bhwFDesRXEXr2hROCurWhSu/VUtSgda2YyKRKJFMZFoUUwkWhQTqRZFe+upaFFyY4pqUapNBHczN9aiWK21WhTA8EJX7p5AjUDISu1J1LkadZ5WtET1a9T5Wr4MTUDDVCl+pUp9VSvp9vPD+cFYKnvnMva8YCxVvzWMPScYuxwt7AwQUId7Hdp1GC+hxZ0aklTQGiPqq3qaKoCyr/PppwDyvvKnnwJkRGmBn+x6eWj/+R7avWuz5BoYO8b7seHB/nEZojDA4Pifjfp6gaMWbjDSf4c4gLnJ/NpGg7/kD2Yl2zzfvq4NlDYAEdAHQnjWoBjSEFpEsU5jOFkU+5uiGFIrWkSxTs04WRQ3NEUxpIu0iGKdbnKyKNaqK78cix2C3NDzkXoVjZxf5qnbGG+QwdlI1zkbtZpjRhs5VqPVhOIDWk0oPqDVhOJf1mpOh1LAKuVYyyoNaTX8cH4wVtQDxp4XjBUdgbHnBGNfQq0mSEAd7nVo12H80mk1IUTrtBof5Tqtxke+TqvxyYjSah6jbav7VGxb/Van6W/VtuXpNLy3ImzlomnLWLm4ym6sXDXn7Vq0cmFp0RqRxMpFbcJoObAsGp2GiYxxS6xcmki0HCaiTgNLLXUaohi0clnDlvRka9iSDu8v7lMJsVauaOOWZwALWbmWZdcK28Nwu4as0kN94TI9tRir4ST5I6ue1gzWtrjIFfrFWKQhrIMp2qNS1JrCHm2wmtAO/mk/pdWEqE1DcjqpdjWBa9Vyy4oenjCnK6j16kNIeo5CDv16K0Bc2H4xJqsKZukbIbPn3oTM2oIJtTaEtLC8oKIkOIToQQ8zhOhBDzOE6HkQO4Qw36kuL+g6KmiUgVeJ59U5plZkeUFu95K75LEMpdXhjxHc8uSHdSuUH+aWqN5AuPGIYJa8w/ioguChZvDRrVF1+BhUWLTBgqUaBHrUGyng/TJJuCmTeoUpU7dGaZkqy/1yfQmu39LBSMFDViECkVIlshARiHxZXr8sr6Pk9fOU1883k9dI0R6V4h+RvH4hJK8RCshrhALyGqGX5bUvp16okdd+WOW1H1Z57YfPjLx+wZfX4lV5LV6V1+I9/fIaYOvldSDSl9eBSF9eByJr5fV97S+vHf+jXjvmnfq/xKayv/IweG3ctyiq+TI4DDxiQjK/SMzF52UD6YgC0mT1etnA2yMxlIsHlgekrSUMawehb/z/OwiNB8eg8eAQNB4cgcZfHoACAn88PP54QR1+vKCOPl7wzAw+497YQ58OPfTpyEPf6R94xhuMO36cP+z4cf6o48fVDjq/j03J3vkJ75qkA25vXS9CqyO+p64Xhc9RdNHIyqGGl/RiqOGlSehM5mIQuUgJDIhDYhiTUCPgVR10cFUGexBZiT2IZkz2IFaxHY767GoV35fV1SpZKxIvjtbZkSmFTrOanQYnlnQE0VUeWeKhEJc1IcpvOXOGRCLzmUjGIiYyC0dJ6TSkXA9leBcuieCPnAeEpgvsNKs8Rbx+3+U1HBnqY1UGdnZ1pygD+8+/YK2nqjeCoXfDLAcGntggB+AhDts/2Rq1NmHvSAcGcTtDs4d7hPfMxmn2skb4gBObp4igjz0vEihWTVqB1rjv94ZMx4ZONLGlU9brauhsSmJL1DVs68Z8sTRNNRZmQwtEkKVFj/wpLdxc6dGj4qAhKpLMUBaZrFnrWfUnErxRpE6yHVOpryDJofZbjbIr9Mv9o7hfrOKvdHPV1VQC75B1vU98A9oud8unjPep2/9k9t7iWR9zAtBs+bZSlEvCVhzjMBIURiOH0UNRA3a/KBHHqwhNEKda8FIgbo/PCeLmKJ4ibo7gKeL26B23e3uIJ7E2mPqna+IrcMQoiP0qHglcmeuvDOCaO17BwwvU6q/gSfIKHt7g9nnqGrhlhvSu0RxUOutzJPyLk2QEXpnrrAxgPsIRktVivKwGsDq9rBzsG+DlggYy73Sqh9xGyGm9Doi66ilfByQHGRteB0TwEdcB9UVeBwRVLHFmb4oi+Ai02iPRAl+g6nBJGnKfjjvwEs3vwGtySdoSd+C1ckkaa6LxfXC45UmZiG0YwZ7EEUx0Wlqr/WRaqy2aiTgTOQ1opSLRIvgItLqbMlGitYsUcezkZC5SJHvhPvJIJko0ZyIdj0/TRYorMXcjK7ElI2QjMQUrnZY2azuZNktEs1JnNNqJ04h24mTQ7jxbWK3zpFkN1XvqrCZ2obO1kTqieavrLEa762zhrSZ3oy7BW63cjbqEGKOuB43QzBrF+tax9MUesP00v9hjiZv75JifHBRX5RY40oYYcIt4vpF73OydHzJi4Yw47jOUo+S8SCEqZ83dH7xiZ4mkugFLnj5cKiksajAaEDd7QpGHx7kxzLsjxF4YIsfSeTtj+I4QbhoFPaqn6x0hmL0aKwAtbuED5k3v1aNd3RyD88++AYHae/Ui6LE7zCI/60UikZ+5Hw33MEd9XsY9faHDgh4B3sFFPLm8JBHhG0hg2F8qod5KAvvIUgn1phK07VIJa4/Rfps27FO/Hme99iJz2W5PC9fjJKZ5PY4aMbBzNAHXDtcFt2juXQlfmdM8aeganeZJQ1frNE96Nly3g4qq58RAV6q7bqcJSfZsa+Rn05uiPutVPZGfI3uTT0P0rZd11/c0bZraK32WSOhf87NEQv/qnyUS/j+4BuWDMagnNdegeHGBa1C8uMA1KF7cz/E1KEN8kpHPTxsrkn2kVI2Yu7C99TXSrPJUKZ9DjciDi8wCeV5dlydTnyeY4VV1GX6aPOO8U2/xXI866qWPGh31RVyXhXQNbmIIc9wpQgrw6SlCCnD3KUL6Oe4TeNG5zVuFAwM1vsUMiASunVQ9IFlzixmvL4NSzevLoFTjSmsq1TApBm8xS3H1LS0PMPbV3mJmH6MJ3limN9CYm81W+HG1t5jplTnSJHINo15aaS+fkUawV+JII9grdqQR7DU39k4w1GA6eaveEha6Nww3ieGxvhTvwtIKlqvCtI7lCjH/skmp6T7WNHpozYVmXVoNvNCsB3eJhd9vMbeY+fSG9ida/LpPC35dxA+vbgcVD6IW1OLNWE3eM/iQ8QyWtHzzclAeJEFs3V1mgoZ+7QxHuyY6dLMk0dPo4A2US2jpJ41gQ/QaItcQtXrE0Ju+G8fxJj4yx0VgJ/clvN9NvfgB/HKLB045cR/UfQj25BJy8EmemI5vcv46g+fw5WHQGAMEKb9xvNRPiSnvxOcOAQDfeVVYvFfKdeIokNnwjvqKuJPkM4cmnTx5mOvGf16cl7h2LRJ1v45/29LvlpdjUzB28BVYfedaRkPBLsmX+RWMKarPAxuT4jVL7l4mBtbmBeh47sXYLXiLcUXSiSXixE6emVXweDIb4L/MHIRW9+UPIr98RUpJbUDl5p58hC9780vXm5KHJMGG+Im3tPFD6pK4Mwqqfjsmz84H/7uxFT3tHfjHVb6OZBu2sTq5Ox7BM4PMIdTdGQodCYWOhkL3hEL3h0Omrb/IGpKY3w/GpP55jFTU6RR819m0wGKb3EIjT7rn4hWs0enHZN3HZLOP7VEfw0uay8CnvRk+wY91+AQ/1uFjP4bxuSEeOxQ72AghTCGCxxu5vAhtCjOGtkD0O9filGqNenVFM5A+HJxdhHtrAwDDSyqOX4bFr+VMD9RnOhGLx4Er3jvN4Pn59cLGeIBSZULyvoPA8vDh5NsoDAAwnv4qeqPuXYwfS6cGUCTe0c9tSJ+D01QNnrnHI5kxjM764mjjFJiK5e69TB7llzet5WCmCxHg6gv5/ZQlGTx16cbA3cB+JL6RT6lvddbrz4X8GYnjWDjOfwIcloMhI0fiG+i7JL5hNNGZu/0CafX0aif1iXgcJwUO6oP38VycT7IHn+1hDcZ3y9PWXS4Mn3i7dUDePJehsC23geMfnsvF5k9KRognvmAK2x3f+7dPdfM5bn2s+y18HUifvs7J09fyTDXfm+aDrEwxmnBRuXjMf/dAnNWQxInA+HZ56z9B0Sn7o+gTGPKa9SK0S6lc7t50EmmtRtOm3IQG/HlL4hv0qW0ZHPiMLMcGI0gfOy5CBPnw1O1xx0DsT6WeicHcGdf6kdoBb7i75cFx1A7eYZbHZNvWJWVXIKsH7IQ3bQc6+bB/17ZDH+DL1h/A7kRBxDzAHWuQ4lflMVSopIYA9SthoBfP5Y4m2KrMqw0LXyepEJ/ylBs36cQn6cQn6cQn6YDKG/BafxJP7cvJUE78SaHKgI1yMhgMh9THpBT5m5a//cf4Bit0mmNu8li6J/WDWKzdDIHyNGuneaKVD7+y4yTZdziaioeR+M4ng2XeFM8dATdh64P84qV02YDpH/6Vd9O3xd8h27A6hJn4HAp+b+jF+GZ6r7z6jpYlT/96DERx1NxKGxN/OmVQI1aggVVwJC74ZIHPwQOCNj+ANnwgxvoBjyTLs/wAkOrQGpEhkAPXcXt8er1VBtYHjk/jjzlnvUTCFLpxVE1vQBcGC6RXpnbF4odUIvEteFiZ2KpQVtmk2LMkzdyvPjQ9TS3I7A7gYeIN8sYzH2xmIahlkIoXdsXTOW0bim/gt4lMSe2Kxw/GMaoDpj4nrZAEm2n2XGDott93UF++90HK6/x8ykhu1DyIF/aBupvkc74dz3c7fKCXz2Dj2XxAvlGY7JSL8krwyowq6gdJnGZPHIhTrh+mXGG1p8fYPmQ6feH/Dgg3lYIJKHuIo+mRPQWDxTq8os0plVhT0buxn/Egb4jWkVO4j+9v30Bc8XByfGDFMUjI3ut5q/+6VA8mNiJ9MEVEKAEdP5BwILWuW9U9PGbs7T3WO+dlrzFmhewJwvTbYrcds7L02Kfxlmg3xGaPd1vR5ED72qMS274WCPDZZXi8bpIkovKkMrtFVX/ABmTLKQ29W39uQu0i8no3zrHqGo28Sn9epRnGNLRRf9YjA17jdzUDj48lR+IH2Eb3jibeyzec8QsxgA/9GIz20XdJfB8Ho8/jzmkzGKHWu31iKKflsPt9tx3DPUyReLsQ5SgijD6/AX2+n16HPjEF+sQUKNVQIUNtkAq8c2ewpkwG1uhuTu4JHLkgyvh0OMau84pGXRkvVfs9eVXq7xIYbBNkwzsTwobKetgLZQ36QR5w29fFwHdkF/Idhl8dQKxYHOjZFrtBD53pKPsWN3HLOkhFtPtB7gbLxd4IIR8jd6aw8abCEigfqRlhLNBbH0TiAj6vFtHddI4BHr+RvXKdzmO0DEBFdZObJC/gcgzr/QCelMcn4HObPvIt5OiN4Rbr/mkecE8470A3YCTDmNJ5Qxz8dsDy8SaiCoPJY2wVDmg9OpqlREIzRehtdh2nQRjsIB2cL4lCQhDoRJyL78r14xV6kS/yXjn+pvHsuU58+J6/HU4OH34IdEK5QwJ0ZvZb7T4UqdtQjeSQXek/lM2+cTQq9bI2GS1yG3elHklAdxBt0rWP54tm1mgraArYJHMX6kPwaH1U8zaHDZDMbcIIRIWosg5s6aKKOU/lBSEuHtNP5FZfJ1PUh/BpW+z9++/enXukazrXswcdXrXsSxIPvfGm3SANummKIlf09b63iwyN3Z1+D2mKbTv88O8dveidbHIbOAztRDwHUSbSdiHtOogq4nb4T75zGb7fDWvsZbHHr7scgy2iXWTAh4O33Y0B/qH3v3qWE1yTAH1HVqIQPY2hLHfnt5zgZ9SyfEa0fH7xxcQtuSdCSUCwJHkCKfS7/cL66d6VwvDBynudagAbpSttiG9AZUqdUjON517oYIV1bDKnmlCxkI06VqJZ26g2JEglWIePTAtPUYC77OUfjmMjZ+wg++0m5wjyYqzIPXkfeIbdOPaVLRANJxCMYcc8+YmDRxydGEOL8KGMasmDCMc4eBglFZpUYMs9YTxHkOntD9J/GIv0MlocY+iOL4gFQNR1GaHiUkgCBcRlmkNtjymlBOnnKAjyR+nQkS5BW6kMf/wiANhdIzNLj6CNCqTa62ae+6ND6DOp1MdkznRANRQOrRynBxKvhLQAlWb2gTp9ZaLz+QRU9l/rfLP0Tpm5WLGrMxcRSRCW2w5DXxVpa6YuIndl6vJX53ujhczBkoS5W2b4wPnJp9VyEVd15u9jcZj1idrx5O6BGHHLPSRbZJ00LlYWic1ZT6dmIspURY/GedTFSa/hzAt/TTpKZdHmkM4bpSbWtQH8/eiJDrUKmqOomEjrYsS9SufF3/u69VyJbtvuBQpr/cDXJ9c+357+ODsa8qdHRV0klZB6Qp6wJjuZk15LS0dcZoEgjaR+iDuMG5CKtiOpShTpbkyU8LAU3ABjEowK8Ygh2j5lgvbnhTk9bI4k4u2KzYk2i83jbRCaigtQN5hA3X4gvtU5Tk4B3zwYZ1d8jMsdMj1AriSfjwAtcZhbZS2b/E5BbuYBlNvShz0Wl3nyPRyn8HukYTP7zWe6kPIoPmFcMehtfT6xLqHTmvvjnNorQlhrJz4PEh8MT+xzzXCSnqMz+KMg0U0ISrHcPRjoQaTk5xxbjSG8EahBfhHQYRAyvJNMeoDwgK1imUlpQ6TvZetn4bYg4kQbW+ZznK6xXTqDXEJuv91yCaTiMlm/3bA+ez3rkByvrO+kK7IMQD5mJGHepToHdSZl6bjbLtJWTClr8dGy9IlOovqaWKIeU1LkYRrkZ+01n2Wza/aPx2JtdflNbp/7kludo+xTnBHR4AC+MUt6Uq2QqzEqSGxqNUHAZsyDXMGmop0G9W/sDcgHy4gtTxBN3x1qCEFvWyxJ7O5fYbF72FD3XnKHTxxrU4WRTHjS95HC+1cQxKcNhYShTUAYrGqqw4RhMqowWro9HVVViA+7IIZDaGTsRyMOzNZsNKntrbDGo8YWnTgtFTIlFZHnpD/BluFAycYUHE+WzE+KnBAQzxuWDcEwEKiI2abs0V4vWvcAFPf7OeybpmR3ZcWh97LXsSlpwtGm5C6ycFPKTIlN+SCaMrnO4k0iibOMQPMX0JYINUIMDWrVgPCi4UIKFSsaRQN+wFJSJu9AU0kB3q8p00ivJPgkKXyi1JteUC/VfyO6F3yOpKoktr0glN/kfql7wb8O9gJFz1D3uDdKWOruiKaOmFLUBagL5Te5X2rqPsYSLXWK3r9ohJ6QN7HkiFzbN5O1agZYS6rjd9SwFNQUQDB7Za2moEi9OqrKG+GkRXzKr/F/iKhxZF5+hXOQYOcwFc7VGTkL2qAnBitcejCKEzmV1imVQVlOW6XfyE69yfkwxkj0S8R25Ngd47tzP43dspYS7Y2oj03OR2JrRZei+EhiYwWVq/SF7J2bnDtj6dciMi1CDO0ZD7Tnn8ZQd1z7zCVhBUf04Z9wkB6Jv/8nZDh47oBHMceEjKjnMuk7Yxfkjj9tL13MPQov1GcIKEQZf/ochpjoSIa+78L3OzRN5x6Hj9nSDwAJ+E/8mOo1v8DHdPQ+C+8jtJbnnoNPkn8kJv5wcqTjGljqK+PnoNzO1Jev/P7hzzrfv+MjzvxUpTS7O7evNP+m/Pxud640uXveLc8W3dJsobhvoztfdkvVeXe+WikViu7MwnzVnSi6c+X5UrW0p7jRnS1X3VtvA5j8XHFev+d3VopFt7hvsjhXBSg3D+BIs9GdWGBad0d5erq8l1H12Rol2lss7ZwCDuUdrqTnZ8kxXQKeC3Pu3lJ1yq1OFd3pYr5Qmt2JEgE0kHwjvlbKCzunLC5OGaUEsGLmSnF+YdrEOoGIveWF6YI7ld8jBRO0n2e6NFOyWfIIAampPENucRY1Fp0UKQz4IFX4Wi2X3el8ZWdxK+rdnS0WCwJuYn+VwPKzhTpgCFeKbh6OeWfys/vZdqXJ4vzWRmlRWwVUV11ptUk9pCxB08UZEFVH0Y5yRfhlsjwzt1DNV0to8VrEkH0uX6pIm0jxBopXhqUznMc0vKY1LReqLy+bj+ae/PSCrfamWYRHGJGfqWnYGsod5f1lJmbFmOpfRmrpZKYtyJLAtJKf3VmUWg2iX3ofs211F+Yle7WsJGiCRpltSTVZdlbQQ9iMbr5QYN8poX+6O6bL+apbqO6fMz0asU1ZYO9UaXLKLZQl8Q5wgU3qzEJezIIRQpWOFBAhNglxJUS/d9Z0weBHqVCLdUQ2afNwrjwYrhJGolBmkxh8QS4rbtbPsZymsIQjUJyZq+53rp3dUZotwYPaBPLzb97xpnxpeqK8j0SiFsJVSFxNSxoG1SDAZVyUMlOuoP7h2ZRlc0HO7i1XdhcLxCcMiSkBLj8rXW9T9nL8Tu+XgECcxJdwdsSQ9r2VUpWCAkXvKRX3gp4y2MM2rFveU6xM5+cg9hdAJgrKuxOVcr4wmYdk2+DXvN8lLrncnZyW8YIVW5mvOsXp6dLcvBlPDL7zRQDOT7sTwgjFqkf+NDqKpCAIm5OtM1MGqJA00K8odMOll156SWMINqMtNsQqdvDKu7MLMxNFiC00LHgfmSi5nW2WUudK/lmYnS/tnEX1zU+VK4FgaVYQA8gdOwBkAXxDONXi7DxFYVicF4rV/ORUsSDNqihVFmZ3iyBHV0HN7UTuSdb7PKoQpUzmMU5VnfKOHagnR3qmc2UZ0QEWaCq5vdb008sAGRBjLF0L0IGIKArXz3OQL+SrecvpNT3fAV9pR8nPAPXgJ4w8+73uhY6FahoarEFuMDs8Ojw2NDI85kMslHaCKRzDefPO7Nyls8W97HBR8m2rqeF33SzooRopYKVNlBtIKZCztQRE6ytJBlTDYIgBkJkietV+7e5ozZm5ciWPMEr1kk8Ud5ZmN2JsL0gV2hq1jFW8ZSE/jW7IEpXljNaw0Va6rxg41WJlpjSL8RKYFiC+0CcvglgRrYljKMqlPEZkC0m3Mjl+LiqI7ybhSQhDdPPpomF7p15c1vaPeZTkp/c4f3IqX3EuK87MF3bz72SlNAeuv2x+/zyq67Lp0gTd5L59+YnSZfOVycvmKqU9+WpxnMiVZneUL52cm2sl/w7U5kR+cvf4DDzlScluecLKU6vNWHmg4aBEvdxwBWptslKew3Be2LrVq7yIygUXQPmY9SvZS1cch9gtTEvPL+6bK05WiwW0ORRMiFN0Dz9Hfp715swU87POm/jnxoWZUB+WMcTNk12AeaVYWJhELZNC0bsDzFmdInqkYKpMgb2jUp5xZLxeQnmGdKbopmwkl0wVZ5yJcnnamV2YnvZUINvwIkGldFQdwtPFHcjKQZa9A7ShGShaKaFFZFo03bIyojSOQJuHMFAJInEhqUhxi4KFbp+5pBbqo4Lto023V7u3BoL+hexIKDg0aILXDW4vV8BDGBmdt87O37JQLMJ3o/n1EJsszwleOoRidFXtQtWZoALBXu1cD7wWqkUHAgCMPFG8Cn2t6EwV83PXzr4VvpZHfqeIsQ8ke83hfzGDNwR1wb341tsu3gouU87zAKJWIZakJGS4oSjFGy3kRvFvR/OqkKwW50IKJrG4XPREqE1mZseyZ4s7Ue/0I+fV+6oViGynUF6YmAZKU8XJ3W+DNpH3QjcAPQnNT+bxN6Rg26Kqe9EVL9c4Djt2xEYRk2gSEaiFG9lf2YgOsNybrxQcSgHxXLzxYmJGMkCukCOcyeFDep92qTqem3e357fbQY1trTUKsVhw9pRLBTCdrVJnEtPICvgEQ5SEG00jRHoGG1T0L3YRWzQ/Zq0iVoDgmQOoJYRIpVhdqIDzPaYyFeJcny8oU0/kC+MiDJ2bnXeBL6qTIhnyUMIgbmSgZ4dljUzsAtjXOr6g3bpVh7hxan6vEq3mNZGfw9pPdDoM88sA0jSV6DhNgCDz2HhzFJp+J4DsyBIQmicgiJHhJUA0T0AQQ4NLgGiegOPvMiq7ebJlJaLkXUZJzZOppHgNzOTShPI3O6IqLX61TjWIX60fDeK3ftrmT0RkKrsV8nphVoZtjoZWJEA7o1iR7mcFqQg9ShxIjqzIDEywAnM/QoKJh6oPjCfMioGtBIGkYxtFKoe16WppjiN92c34erCdKA1udLNbhza6W7duym50KWtZGmYqsCxudF7ZXIRTCjLSireLb74YO5PE/vuN88JHqZJw2FDuYBO38+ig4xzH92fhto9h/inSYmyC9ofZnfPZbK5Sye9/kzTJ1Uh/L9I/H0o74n/Ev/X9jtOB3064LgM/g7gnLm4Mf1DgY3JSLe6rXu1gQ3s8nkx2dsaTnTgJ3RuLI4pwnzqfJ6PPrjDrohO/Dekaf/11b96Wu258fPt4duQakdTXbr9xfET16auvRn1lcKHE9cgv//B7/UkCIpwjyC+IEc4bTxIQdOM9zp45grkCcK4CfYRXQjzb8Tn4p1GWD33z1ZUKshq+WHNBa3WRHQwO1lIlQksBcPivB78t1UkDgIT3AOCwbgReS3VTD/AmwGC9EJa0/9rWaB41Op9tt+uRX/7htyVag4BMvd0FGMIDhNUSnWFgVyC/tD1+SeNTrdJoVEdL4/CFSuITLdMYAGRoPAxYpFFgtUZjCNh6wCGNhEMajyPcEjSj+lsa+39BaXwYcFqjMQDI8j9gkUaB1RqNIWCdgEMaCYc0PoBwK9C2eBMdv286v6h03gtYLdFZA4ywrgMs0imwWqIzDOyEoZNwSOddgNsSNM9q59P5pKHzo/htjc4wMOF/3F1NOgVWa3SGgD2G/KSTcEjn+wG3FWjDtCAE+Oybcqe24xzAb0s0BgARDlafhT6B0xJ9PqCvIS9pIwzS9l7AbAXSEAwjti9+RtUe5+34bYkuC8TQ9ZShS+C0RJcP6KPIS7oIg3SNrWtRzpg5s6XtMPILfvhtTc4EANn2BwzSJ7BakzMhYHPITxoJhzReONCiHpANWFcC+E0DDv+twW9rekA9QML7GuCQXoHXmh5QB/DdgEGaCYs0p1/RYl/k+kCA1rcjP/914re1vugDIpyjyE8aBU5rfdEDdA3ykjbCkPG/RdqGYGqw/JpZb8b+VumyQAxd+wBHxv2W6fIBuYAhY76h6xsIt6Qp6xqKJ9d7LlLavgY4renuPiDCuQlwSJvAaU13D2CEeZmhj3Cm8Au1Xf5xrnIXfj8O9wkn9/BfOqmPteG0kz5Sbn6f5MwQ/9KYqPHf0dtFlXSu2Nant7b/1hH98F9/zLmj4/zFb2PfPlskdRMnls6Te67BvBAAfvfRJwVAZXs/Z4BXvC/9o3cSwJ995uA/YyF/XH7mdnL7b9687+pJFFK4+0t/8Dju+3jyg8lX/PlvZjKZbGYwM5QZzmzOjGRGM2OZLdlMNpsdzA5lh7ObsyPZ0exYdstgZjA7ODg4NDg8uHlwZHB0cGxwy1BmKDs0ODQ0NDy0eWhkaHRobGjLcGY4Ozw4PDQ8PLx5eIRrR8NbNmc2ZzcPbh7aPLx58+aRzaObxzZvGcmMZEcGR7CwNLJ5ZGRkdGRsZMtoZjQ7Ojg6NDo8unl0ZHR0dGx0y1hmLDs2ODY0Njy2eWxkbHRsbGzLFqC4BcVvAegtyLYFUT9DtXGiPXuu/s7glxVXNb/z+OUE/CMm/GET/nUT/icm/D78ckJ9xPx+0Pzy3z1oK7bSJ1ndcJ+C+zTcvzIT7wfwPTyxzw5dX4aRpFgJTdo5OSfMz8D9rpnMPRWasI96M3T+czc4zmfxe3dEuRvxnbgFyg1xcDZzDWzcIRR04iK/uRPHndQPE7jO0PlD9gq4fwP3b02CP4J7yNxB+CdwX6eFA+5P4f4M7otwf07t2bgH4P4d+RXuL+G+Cffv4b4F922443BfgnsE7q/g/tq4B0HEQ3BzcA/DHYd7DO7JgHsc7lGk/Ru4v4X7DtxjcP8B7j/C/Se478L9Z7j/Avc9vlfCPgT3fbgfsPLh/g7uh3D/jf0I7u/h/jvc/2DvhXsa7n/C/S8e8oD733DPwP0I7lm4H8P9BO7/wD0H91O4n8H9A6UCTwjBvWDulmNN04YRh0vAJeHa4NrhOuA64c408/Iun164FWjtxx91Ut19CKThcJw09ywjViGwGm4NIu74G0Scg8C5cOch4i5E3NCPwPlwFxjO4c9a/LkQ7hcCcb+IP78E5wbi1uHPANwr4NbDXQT3ywD8HEu6GIENcJcg4kN/66TaUwj8CgJHGXglAhsReACB7k0IXAp3GSIeZkQGgSzcICK+i4hLhxAYhtscKH0Ef0bhxgJxW/BnKzId+Q7KuByBVyFwLwOvRuA1CDzEwGsRuAKBRxG4NIfANrgrA3Cuwp+r4V4XiHs9/lyDTHc+BgjXIvAGBO5B4ME++/gzbhXV//49oyL0zzQjnGn4SQCVgc38UrK52N65/cbq0Pg4RpCJ/HxpclwX+a6dFFWPZu3xaiWPLQXXTl59NadhslySr5YrjOBgSzhTkXD21sHZWwsHERbO/ZFwrpqvA3TVfC0kxsj4L6bZaFilelilOliI8WBdcylgZTO+aX4Iq/4G50Ltt2w2YLZnLWm6DzVPl7fpHmiebsqm+27zdKgKTZe8rGk6aEyabmPzdKgOTXdT83S7bLoDzdNN23SfaZ4Ok0dN983m6fbZdM82T7ffprsw0zTdDpvuqubpoFDrSD+HdEdpEs5mxsd128WeLNbBxuenSjOyaWOcuzZkkGf6o0hfUNiB9KPwc+0xnEGWJqLSz4G5dVdIKL2ThTJQl34L0qvaE8whSxNIXwd/EP4d2EXF/QgNaCg0KmMwWEZ5HJWFbS81mfHvfuT9VUjgt8G9He4dcO+EI9yvNcQFXRm4FLD0NFvNTwch3oX0T8HtAVz6n4O7alb9ScCbMPFp+CeN/0LKLePfAH/e+Ifhnzf+K+CvGv918JeM/+3w7zL+AvzTxj8H/4zxH4B/n/HfAf9+4/8o/DuM/yjr0NTHR0Ev6+Ndgfp4N9zNcO+BGzfD2LPIw3TvrUmXh5uA4zxC2h+8SJh17TlfasRiCtvgUAjALppy30+zOn53ILzTxHEJhHFTCJfg2F+qiLuxusXfuGN45U6aMfSbv+xu5Os9Gu8hJFM4exeS+feCCdv45+z33B1POqn+6M9H8XlF5teSzk3A8K1w/zL1fwE=");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(269180) });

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
  const fit = (lowest) => flat.every((value) => BigInt(value) >= lowest && BigInt(value) < lowest + 2n ** 64n);
  if (!keepsAll || fit(-(2n ** 63n))) return dtypes.int64;
  return fit(0n) ? dtypes.uint64 : float;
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
    let lastOp = op2;
    for (const { edges, dtype, shape } of views.reverse()) {
      const viewOp = edges[0].op;
      if (viewOp.native === native.slice && holds === "leftovers") {
        if (edges === node.edges && op2.passage === "identity") {
          lastOp = viewOp;
          break;
        }
        this.steps.push(clearUnselected(viewOp, dx));
      }
      const view2 = tryView(viewOp, dx);
      if (view2) {
        dx = view2;
      } else {
        const packed = allocate(CALL2, dtype, shape);
        unpacking.push(backward(viewOp, packed, dx, holds === "gradient"));
        [dx, holds] = [packed, "zeros"];
      }
    }
    this.steps.push(backward(lastOp, dy, dx, holds === "gradient"));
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
