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
        var UTF16Decoder = typeof TextDecoder != "undefined" ? new TextDecoder("utf-16le") : void 0;
        var UTF16ToString = (ptr, maxBytesToRead) => {
          var idx = ptr >> 1;
          var maxIdx = idx + maxBytesToRead / 2;
          var endIdx = idx;
          while (!(endIdx >= maxIdx) && HEAPU16[endIdx]) ++endIdx;
          if (endIdx - idx > 16 && UTF16Decoder) return UTF16Decoder.decode(HEAPU16.subarray(idx, endIdx));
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
var SHORT_RUN = 24;
var wordClasses = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array };
function copyWords(to, at, step, from, start2, stride, count2, length) {
  if (length === 1) {
    for (let run = 0; run < count2; run++, at += step, start2 += stride) to[at] = from[start2];
    return;
  }
  for (let run = 0; run < count2; run++, at += step, start2 += stride) {
    for (let i2 = 0; i2 < length; i2++) to[at + i2] = from[start2 + i2];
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
var module_default = __toBinary("tL0LnF3XVd9/zr7nPmbuPK6eHmls5dxrJ0iWx5YjaWTLTqQzdhI7dhLbsvLgz+ePQ/Nv3ZFMI0dNk/9/NDNg2VH/Da1qHFBCWkRikKByqyaGKDSAQgwRJBQ1DokpoYjUFAcCFeAEUSzc72+tfe69M5Idu03lj+c87jl7r7322uu910ne+Z770iRJ0o+FV92TziX8n87dk83xL7kn6E+lPOV+4pecVfUE92t25EQ3ZmeTexJ+5JnZ7jPx2puY9aa5N+gv+svDvQu7bvROw9wMTzfmZvjHn+Seuk7tJ52VD6m/yqy17D3MqntuABl/deT+rB7LOHRvcx24O6O7AlIvczDQOVa4a1fWdHjPsvSd6TuTJfz9gSTj799LBvj7rmQpf/+fpMHfv2/3/0GiJ++183+YDPJ3Ogn83ZVU+Ls7Wc7f+5IV/P3BJOXvP0pq/H038/DOdI89c3+ykr/vSS6p/Fn401CppGmtVs+q9bTaTKppMjaSrKpkSS0wd1m6Oq1mSaWShbQexocHk8qlw2GIO0k1XJZVh0YroZKkVZ7gX0rza+q1rJJmvJBljazaSisjo7RKCzzwimqgtSRP67VKu8O9LAvh8nAFQHCRhEaoVRPrrzX0yuEqAPT9azbTl/Wv1mT86cBA2mjUQ6jTZy1lrGkaMpHlC/xLQ/yXJUBn/+KN7i/9p+XPlUoYspPBNCTpoJ65oOlaVk/fnX4kfAQkpOkddwyDsKTWYFkUB/9uSbO+fiDdy8v/ODkf0vemSfpPkgdC+r7kh0L6/uTy9P9NvpmmRfLnaTqV/Fk68Be8XKTND4f7J/4kPB2+Hj4fPhM+nn4tfCzkl73iA2HN/vDD4fn0b9NnU67/e7rmT9M/Sb+RPqOrP07X/Lf0j9Kndf5f0zVfT/8wPaPzP0jX/Bcdfz9d8zUdfy9d85/T39XZU+mar6ZfSX8n/bKunkzXfCn9T+lpnf92uuY/pr+lsy+ma76Q/qbOfiNdcyr9fPrr6a/p6ol0zefSX00/q/OT6ZpfSX85veyX0s+k/yH9xfTT6Yn0U+kvpD+fPp5+Mv1E+u/T4+m/S/9t+lz42/A/wt+Ec+Gvw7fDt8Kz4a/CX4a/CGfDfw9/Hv4sfDMcCz+V3j/xp2HiG+GZ8MfhvzL2n0v/W/ij8IfhTPiD8F/C74ffC/85/G44HX47/MfwVPhq+Er4nfDl8GT4UvhP4bfCF8MXwm+G3winwq+HXwtPhM+FXw2fDSfDr4RfDr8U/kP4xfDpcCJ8KvxC+PnwePhk+ET49+F4+Hfh34bHwr8JPxd+NhwNR8LPhJ8Oj4aPh58Kh8NPhn8d/lX4aPgJZvjD4VD48fBj4UPhkfCj4eHwL8PB8C/CPw8/Ej4Y/ln4/8M/DQfCR9KfSA+lH07/aTofvv/v0vOM5/u//7l04n+kf5l+K/2bdOKv0m+n59KJv04nzqYTf5EOpdXBr/7M4J+G9QGamb08KVq7OuGKJA95ui4kncqWis45NIo057S1IWkezyqNucpM0OMbdnUqPJ7m6dpwLu1kRTo9yYkuk05YX2m1B3MOSbupQ6M9xKNZsXb3dCfTjbGbS0r+ga1Jnmf50HNhMrQ4aepkbZ7d/Lz9+4PPlSc35YP5YPfiXeO9i8/9vfHnalsqY2o4p9+EnhqAkwjw9ZW1z1W2JtbrBr9xi54+FF5uD+2RPBSnk+l27bnAgJPbs7kiqeZJcSidbtc5tqbbjSJph8r2vMajlb2d6nRnAGAqe6eFisG8mjem8wHOBUHCZX06H/TzAAY7Ic/eMJw086zZDjTYmG7Tfg5CDtokTIYGaKzRYrZX4wvb85Gp5B3Z9jzwf9X6nG4nU2l7OK8aHGFdpZEPz3IdaI32E2t/eCp523Bo5hVgzqut9+eVdaBvZMdwqnvpZLiKQ7I1ucIPl+aVvDoZxvLKVLKl0uJKL2qaOFsX1opKkuKXV3K7MS1K4WTD9BVJ83vTMGf0A39503g7rWwP2wvG0Lqtkwwnxbm/cXJ53TCDW1JLhtJmM09el20vstY7O0lx8uuJzWJxrDx5+utJ6x7aT5q/labZHIQ4H3Z1UlFiceob9lAqtGWMvZJnjLhItyZQhgMeCh5p+CHncOwavVEp1k53KsXZ1HADYxQlh7nadpCdLEmSetKm2SuSYv/fpcWZDbxSzHPmILVexZAO/J0GUqSvz7bzVtLqtK4cCqv0Tm176xI7aY0lzYGkyZ+02bqk0FjhufQ2H4Spz6dpZY6WzjpKEqGEVcYA1lWSqfnZB6bmv3Lsw8+e+tGf+VxyJ5OdrA3LO8Bwi85pBeJh2pbn6XBQG/q9BXyjoMqeLVLQ5A+k/Q9AQtbD8+kDU+ldaqwNc+CtteEqiH1Xmydb+w1QSL/1YEqLYW1odFJmKRW7WFJJmmrR8NFs3piigfTGoRbXVTYsHgGEVux/mk6S1hs1nWvDkE728nIeIADdycRMstfbEITZQn3rVidMJIAJ6HqqU+EqIizXFIrsJ5IUyPkl1S/ACYJYUtD2dLti7THV3nDz97JQdx54JjOuFqBS4YV2bUrzdCLJWPGNN2l98E7rn4hGT3wj2cykP26Hqfyh/fpJtNW6aajShBFksSENE5QZb+QIiHlCixPJkxusaZ3oJr83OrUieaO67HIVHXlX3GWAoTk/gbNo1oLWvpgKF8ZNON41XIGBiCCyvCaK1tyxLN/ni5vl3PBDS/NcMajWsTbSdfBEg+da4JmdMbD1A3/4QRD7D/tY7sIkLfD+RNIyJL0QOsRaGlPJTkNKjeVx4YMwRjEOw+yN7WQsgw/3UMk6sjkRBKcYl6FvbTiZiTRFdCchFM2+Cx8ogiXrS8152dcyhxYupsdhX2IGDMEwuS587a4trAvxNAmNp3haTO2pDK4MV/vr0bxiLO1ldU9jZzKt699HRYS4nAqGnNWJCDrMus04zYonO2FXi/AWcXMXwrWp/MCRTnor9MtUHgE7B1i9osCQV205D0nW5UgZFw2iShZJZXsx1wbUdiVSMe0O7Cqqt9JNtcghfQ6/ykjoh7njEK6B1H/1s4FbxSyvhjY0pCHBQWM3TKR3o3bhIqKrSvNHslCbq2jtHITBSCMwnMQlRPfQ0wHBxX1WNsPdW8y9hwdEe8YhMsOdizr93qlpvUpZkCyTPEXU5rVdx6CS2rE2g8urUDlydXDHcIXl0HwHB0abD0xt+0DefCAfmOkMHNnbqe8Zzgw99fs7mVg16+QNDFw9OfTAzBTlYpJqsj3g9PJBGIfWxyY/mCh0WTewpZIboeQQygEeE6EcSEUoj0KlrWU28bwz44e9/uq7/epdfvg+v/l23h7cUrnDb97uh5u5CY6RXSLR614cjoJR7RcQNZj7sS2Ve7ugzUfQ5gGtVTwBBcM9InQ0bwuhv0+1S58LO8tBBZ0JEA164AkDKPaAKqAOxiT5vy4tAQZD+3WwuYSFNyTaEf9YkibNGly0taLZ5DfRQevyZvOPKmlVwhulUzQDRzZSKBq7TB8QxYlLB3rSckTf0Q+i8YqtHQnp1ioxdFZNuyoyp2kuhtoJzW6Hak0l2L4Lqa2ZT8bbAZLz36TncvPNWmkMD3zY4Qo/XOWH5a4loDMIEUMcQDdapG7eyCM/NO//0i1hEz8acPo5Q6GCygAwz4wfLF8yYKtC1H3peLuG/DS48lonDEdoTfOO3RVPfI0Tdei6irpnCaCChGL5NBzpe54DlSUcYmw3dDvu63ZsSaMryNaGtSNYgyh8nI45KFew8sf9NO+dXqXTtq1OgQu7E5K4LxlqT77Bz3idM3tqeRvCimNC+3WtUgNqHsRCnpMaY2rExRUZY5vLO0LRK/5xJ3lPnuwyW2J5V4VAqNtzQo+pLiAEleNZVA7+N71rlyl+DHPUVBHuiRWWz9J0Pj3alAZ2OkB4TofQVAeKgeykKbi+beSn52f3dBIbOuB0GGPWsVE3OqjBDSZYcyLmMt02GQqbNAoW0VamnVr1uuknPKg3bTZ5RW/Sob1pk2tGVzGzR++JId9vt4KzS2BCEX4+eZOBXHkvYzX17B9IjSkuyyu73ltk79G63rur+PMEIVo8/4o3DSeri22crrHfg35P+f3zCXBye9tbxpsoj9lemj7zF8I2BMT9Zzi3gTiorEMjCohQJPgMCOd/TSN4feyh/fC9ZvNm1PA4TkjIsBB2Fdv2dEDSkelinhYrt2bbW++SCIVQK8yVUCd54mOvTjcflzIvgWNIdLUUPnS7KbdhS+Ug0OXcP2C6qUkLMWn0oOx1CAzDDQoEUuO5QUnf+DB3YfEIFnsEgHq/W6MYSjKSqkKP0Kz2pvUTv2uMzKtEDfJxKn3b+KwrkLdB5BUJkObvN8LwXJiV9h+NAUmREZZ0bjaJhL6k24jIvjPaT/jS7NoV54CZWJXYrDgWcI/5FRqZ6SmlKEWpxv5we8kUxAaPGjo0PUMySUQvgRlc+LvWR6cqqSo2oRk29iK9IBTP2+LKiiHG3ZpPV4t7wETRIPWeSXykv54d5NnXu8mrx1twHdNoppuop96yni1/i78aC8MmBc3cgKregroh87wTWjcgcfUXEjAQzfrKB6whGOHCURjNTNtzJhTEVAbc2gbPSIjp1v/dSY61R1zldi16JG+gS9YRzXMRK7JjZUSPCN2opsnUD3Vn5S5oUOJN9GBLuCm7r6jZlIj9LB+Ce9cdk9/x3Q7vweRfN1zPB6Jew6TLeo8GQWtJ3WyThTCJe1/QbVVmcQenwv38VOMdgDDN+juB0O19WGehnYQodiVxGsbgGvnIEXQyTZ4sJ5u+TpOfmo8JeyhWYA//TciBqJEP5e5LyIf6B4E6FZzrN18nyxbctqaSpg2vHAkHzM/+wQ5lvObExrCx64SxjHmsiiaNNfhsM81DgfXr1FBBwxCl/G9NpWwkAUxrRiBAa0PtO4odjYktSGOGwejQv4rv4rpSjMG06fy15khYzgVk7l6Fll0M+cWQXcjklrZkF8vlSYB5GNuLEqy1Wvwtl+nwr3D8wl7k43DdWuq0sTqe3HWsk+GuEc881qm+g7OKeK1EsNTg6gN5MnMExdY02qiO9rw5YldS4RZ4c97nOt37LlRnd/cpsJPhHr+6u0+LnAy3SApukddFN2/sKpPiTRtci0SZfDEopM6iMEsCSpuVfuxwoT4LrndL1zRd1nXNbzTCUM/0gJ594ctUpxFxrEy2u3nRoiXuVlijU7dJktVVR8gIi7KuRV/RhVeJUgGBMGi2NQvBbWuWnnkROhWZ1kNSqaRSowI6ouzwLpPosibvcc/T2/3+3X643ZXJW/w3rUFpT8ITZ+vCBlyZxd9KExxzpV0cR2ukbiZRitQayTODUbZ1PjLLtbCicZsLa8S005PJO/DxCT+VXZ2akU/WGRQzYIi3M/jMpKNYNigazhvW9Cj2XZWmh20iEOrgoGJicMQdRJV8yFAyemde3dOGM43ko7PtUT1+G2DJMsxH78ir99PDIF4HyBVhjVtDq7UmDGPDAcswnN4ErtoenQo7xJ7bmfN666LdgluaawtsNfJW3oK0OyMP5iP7+Gl0Kt0nbi9bgNEAcivX2tFaKcZwNNdpQgtDN3WNf+Q8wabzTfeV4NowISuwKwa2AG12Hy+FsPiL2AxPgzI9IQmF/SkCEhcJMiRqrFlIB68TgMhdM7YbtIGs5jQcomMTJR41q7+tGRf2ctq5x7dJA5oxMbsaD9whS749IGTUxGyzKa36mqTcv+G+7h6saLUPyHp3Q1aeOdFitAqMFhdQIDeNAheQnvtAjr55SxDViuT9SkTqZHmdk+V12IFYH88jsxmruUTwN5u5bFSNKWrHGe/ifXQh++gk/bx78eqIgAm1L21poMsZEDK2W8VPIY1Ki9aGjM22sIOLL7rBBS2bcuhweCdrvY/ozj67zOScBoqvuSL11PwTfeqp8X+tD/fWMk8mGSulkgmXOZDqhQNyVl7kDQCADPS39846FFPTeF0ZdkXGFVlpWSxVZy7tqoxCY1Smuaa2KsGTMSrTdbJpUytNBZTmbzyr2fxUGvA1zxb7peRH5ySGOhrZtdBjyv23jJvvyPxaAhXfurnyIpA8L3sJOgUkOG7u5t2YohXw33ZSnP5ZBNKJ65EkpzhL7OwZzqqf7gZ+8nRcd89wN7vg7lPcDZ+Kd8/+it9tVhOZEUukaEtaGr3iIsTDYG6Fg8RQ3ZF7FqtNHgDNSafSuga+Bmhi/eYniIESlLhekKQ6KweUB0nikrTRYA+a27NTLZmqqaVGZnb4Po8YvB11vaT3O/yX2/1wsz9gyqd8KHZzkx+ukikoyjNuk4snSDTaC6UBwBVLYrf0lu7qlCLlEuZena0L90pqnx/ER6hFgYs/kQrxXKhU5X2cASc484WTEqfb2nXz5LnFluHujVhh1O0Qtke84IS0EeNlsuHxr3X3Ht6DT91xPyisYyjV+DF9+/gvfgyzpkQi3gGko0BhffZjQtqBjQ9M5IS+8IFHTLh2YOoZmNDYpazBShnmLT7MW7Q2/7DjHm1GGkdz+qYYqdt2k1yBe8ar3WtZJ/W88a7X5ZU9blEAD+i7KDxT/tbzoy8VLMkHwJJsKB6/pIt9QiVgfw9GvJGjUI/+VhxvtN4pDpOA5AosB/uLtuX/qiCZNiCZ5JVWPEZ9mJokdx9UI/WKg3kf11XgUBbsMBUXRe1YWnxzo+Ji+yyIJDUH857xyrUKCcsZgnhgSl3m2E8Azk9SYlL7BWDkzijmfxi+4JxuV165v5j/oR/e/749flDURIRBExZPiS1IGU92NedChcwVf7dOn1MWsHFjPRCcUPuKaHBDxMYVC/hYu8rqJF4nqD3m0tU4ah7gkLdEvA1P9ywamPSDGl7qMmRalyNKMdNH09CYy2ZjzEQGrGl1RuEGBtqErCuJ6LSD6ifOKq1PsTHvVba+urLwE5cNlgDuZI+GD0whb7USPCrXae4Y7+DC1fzJbaD3Bvd1BnO91BnC8BzaMa6fzUctENVl82lxX5GFQeh+A0OkgtTGsJy/TyWtV/oDh4NCka2rnblKSYvMrGIGnAQKUa2LMTJn+MXxb4hYqjpGbj/EGl+Vy/PA5eFQxjIO03Xpk+uLpPQekjrPQzSHgdX/mD9Cx00bUPMPKgQGjPiPdwMD/Yp4qYqDfvnKLCTRU8Wl9vE0+DIJV3MJ52EuFnOpikvySbCVqrh5tx+N7vs+GwQT6IVsEGkbF8S1D0f/+WG0jUbxs0u6NkcuN4ror9pVxYnHGYzIv0Y+MMu1zaGHItEVu6q4OQqh74y4mc6iT3DMvRXSDGyQ5jGydS0VJ09c5GqWUXgE/vGo6zHtk+FYHOwFxlhXFl1gkekBsKEgwkvDxtGIjaMW6ED3Msvw4yFItDDBh4nAmxffYniRck3um7M+/ZQEuhSCFCljdorWnPCHgW84rGlBCn8sa596uVsNf7VPV7sSq1lqBt5I662mVkiBgCceCp+OSoZcg6Wol0jDi8BS83wImqUfPdllTAtEPi8eJJtFAk8al35wVeElvAvtsooFEy8ftqj+L4kjpTPdrBjlgFgKypiSPtDxpEq3a5DAYJlTAqe2UEVU+SK/7OWVGOUtzCpRNJaLvsQSXD12py+3pBf9xtmmKYhQ25KWq1R6iNhEL72k+UfBcyykTlnQRC69Shmej8qDeLlWmMwOk6KmYGPLSpVBMZfcJLQSUy5cfIbilBEVh7eMm/rTutZkArBIiefNm/1NNwEkau917RxFp1GE4rHLu9q5A+NeNbG+FwUGn9FFgcEDtQAYSxlwKGjOmZVBCJZkwPDb9y0eBgaHQI421h3ePgZHHIAZGuvCPbJgSNK42m0YBvAjd2Qb5lqz6f+XSk87/oXIMF3Jl95oMS+TVU6NaFvtjVC0qDLTutk4y7V5VWPMP994h4f7z41ZxhWqemeji6oQjeBnxhj0xiNyJsGUkIH4d/cUjVsVCZKgKQZuHTflRLzhTFRHDi4PynCxiIir0qyT5fAqhe4nwzf1GKg5M6a+T46WMf1RRfs1PXVF/3UiRcfyUSr5qMXkef4ZYWmM5mFylymMNmqctLVOWQbPjImChdFzJAYaFzv7G/HkGaYhFHWFzqNCi6NvfpWcDhLxleLAKvk5auZv4MYQLcNbYzDAvD7DCjSDTnlDeGpgGjk+KHEzkA9L3MyZ9b8gq6JSHBrXJY63VS6tIYRfx5aDFAWzmAnXcl4AoDmpo9vF4hbG5s+eku1XnLbXHBx77/Tn7T1GePH3zv2GvffU5xe8t67y1CmYNAhqmr0p5dBQqVeAgcu1zBEuzQaBRIKiYK1223jrZ9POsEW+vKMSlaQftUFhVM7EF6qwniHL53gHz3GW3MFxGJ/t3blaMF+uIym5xVVLmrmu20zZiJy1iRw+L/yqRiDoRPYxI8oFfpnittEzASLxK64PU/P0to14k0T+wwSej+jY+hlRykm0NG7lozHnhl+3tZcKmzX94AvBfkj4oSbcDegHCzMLbYpRxUdgoviLeEyBeEjwqFxw0qCG/bgfMWk0qolpPJbXH1Omy5bKM9Ele3zURi2e7yQKrqWXSuSiiT/bLM5IomhdMi2Osjs6VQhuyDzvnSELkzAJxblm8TSaCZM5zUxryfKWolRZSaZDov5KvtTwOBkODQl92G31onXfsc7kFMtvXeVsrbN5qvJQZ1O+aar1tvE5OyHs1d40NX8yncryzXllUzhdm+1szjdPZW8bn29v7o+1IPPoR3g+Jc0+TrgncpCuZN58s2y668j1Nok606qIM7lWlQ9dnLOZRsXTPLEJaPj/7vF8o8jIqXwo39S6w0yr/UBiThoc+LIonJ7XMhvWU6X4MjNejQIW9iDAzZOydGq+1cLK8Xf3Dxm7kCOl3TCea5YK4lXZOwJWHCKCaENyn+DGqdGd6gd6bH1MKTtEH+wq39xSTogtxWqLsKx64cpnZZEm6N4XYbVkFKmvdM2jx50hJAgOC9Un4Oiwi3lNgLxDgtU1mA6JpjE/rG8CIkIhgLm2NMPDet/n1H5zcDSl5dSqh7LlOLXWaC/5TJqENx9nV65eEZ70e9Nuqs4VNCI8Rd6Wc7fpKamYJXTVyGYls8XhK6yK7rSeJYBtJmZ7s1FQbnHe2KrmVBBLMRLEA3pMC6J/7nCYMQSzJTpMbD6gsxmcyvlGY/Yb882zvLUIGCO0OIMQ4FzrDpZwSUcfHOjrM86DctsEi+zmCLenbE7jtQcZltJX7QfJIg0GUjO69Ay1syzIjfkmNymjDjfiULFS0CU3z0K8speJE7YeVW4ovmGd3zn1fH2n0n2hT9FjbyAilrN4qNMW7hGBd/wykeJRudUvYpQcH9HYT0igRJlTPHPBlFgzoz7Lstxt1kraEVPVNVLTn7I8XQL03RUFqexW0A8GuZBKlVtRPTaVPdS6YjI8ThxIUm0Tz8G0dOuEQkMAf3C1Hw8QwpJuu1/HpaYPOAMsV8uh1b5aBJekuGZL8B1EWZDlKdjwZ/m8xPg8PLabFqAZqtnZhRPjcggQHR4dD6wSvo6OTLfb6oTOOxwfR/K3BfEZRHn7csl03ZFJNv+bnEipOCeaflXE3PeIX6EYjkugDU63FUc7jYVDKohBfonPU5vUj+L4pdNt2XiiPxQSG/ErBMT4dFvJ2kf5nXQg8T5WyKRxOOalpRwQt5/MlpWnxcy1izFlM9PMcFquvNwMFLoPOObLmBFmT7rN3G1kcrY9eWEjYyykjfnkXHujx6mrZljOgxN3lsnTT3gVV707TD1Xq2iaO6gp0zrkKLrKm6pZ1n9ed399Xa7cRlGVJEiKwTcIyic34AUKt5lfMBSDvF0MtjNxrEQJk9KHz6fKvDGR365bWpRELEmxPKfG9ZDAsbzCa/AFbMgbrrVck29ofSSt2vEn7EVpKwDby8qSvVjUdo2w/4Y8OTkHWjH3amrODPgD+uOn9g/nGs9AwoOvH9fcvAmaI2DFmaVlSc/P+55+kF+dA9ctQUfjbBQVH1l6m4kowX0tyUbCCezZ8lzRgAK/EoousdJsvzqXKLw2f3XrEIPS8cP9gzImbFjCxSP0gWdmpY7SPaAEVoEsHn/r/ZaOzW2ua9YV9+SDew8pV5rfmK8dZyPinCjbm8g9Gaxamwj0WxGyeFbSHXt4GoPw9fYS4XVRRg8DeOxIidlV/E1K60JWUWf/QUL6U13py8IMWJSOWZx9Uuk7W0JDPVaLc08Sd/+yIsTg2n/oG66esHSHSj48GZ5mc5KxT/p/pjwfA+VYRHbZngzP2QnJAOfsJJ8Mz9oJnOmsv7IO5XBL5alfg3O3M08iahn1w6mVFm7xU0vF4lAp6BQjRSogMd0hOCwHLbuaTpaLhV4hx5kM3RobHMwBqNboYLqzrHXzaplHW5Nn7/Lj6Xg8GY9nNEe8/RRMbgqByA4tu36O3/Malk2qzOBzd/lqFwfn5gZJjwM7FLbV5Wekou7XJRcnAUDzfR+seEepNBLGfJIdNWobK0Ect6tVXERfMa7qEVGjLMCcxztlJwfv1rjN+Ou2DdsDMFnupk+igHoyFBaqt2kuWHTltC03tnQDuT0smGtrFMAnkiFUF1P1DjISax9Ex2x4UkBigj/YNS29JYtI/DNmerec7/E2oQN5ry0cbts3IkuUPSV90VJ/3M4RWKWds6lkmJtmUdIiw3T5smnqs4kMHSMWdlppxAgfjRiRxeAM3BGlaJJGZvnhalB8XkTeEB6X5PxuTtfl0atQdopMy5d7CGxF1wIZGM+X5Cui6itTYGM+MM5rUsg52VSGGt27BF/BIW1BtN5IlZclhEWzhkybuwSNRGizPRDhVBiejCT9UMJHS/K02o4i1rBaXVLCpYRHIvWO9tU6aeVLSrzfgRt2jzlme6DF9mPygEc6m7YbKmrZWoRl1gLvb00GdYBNbZXLwKwCPY9Tur2EZ7U1o1kM4oSb1uaU5WRTWLYAt32wfWjUiPPlSk7pT29geUznK4wypdxHYJe4F9kyDoooJuuWOoog4J1lrR9nAQSiPj7ZspUF1ohTbtd0tPWgZXJUKZQ8zYMN4Znk8fKuvItCXJwrECeOzG9uoCm5oVAunii4gAUGKWuT4REeYOmRVpPZmjHHtoWcXJjZOlT6Xm1aZ0yjVuRA3rJcEMts1oyLzOO+HloZcLtf+RkLVg/ZJmnXg2A3mDeYm/AmlPW5EWSLERUQ+phdmXdqT31YtKds1LTxF2kChIMS0Yr4KsByaIljTYj5+AahkhVZXsaXycI1xvvI3RxRPw7eHYnpkH6yUAvzVjLgp/FNOOctT46XJ6ff6hR4aqfz4JMcdf1NPSBEn9gpJvwMl6g3mXii7h6+W2z4nD1kfPjYTvjws+VLx3fqaWPEZ7nX5ZbzRxi7ej4KmO16jxfj1o9Bl4vxYvAmPIAlJZGKHnWqDDYLIiMJHx91ff8E+v5U4jrm8VGysJSYvts1Reakp6BJgD/3L+bn7UT/3neBCjRQNFGBBiSc2xtdY2MYc/nG80vbN7lKa4p6ftP5prIKtCYYqzxLve7YEdI0XagmFUA7cMw9ILDy+u7SHSaRUbx7j1owO0hiNCEHX6Qrk1MGU8xmO4xWLhn/UR072PQciSisjiIJmFYuNihMMq/rGhSv+M4GhTrT8fA4NqXw6XtkzC630MfhcQPdYrB0uabs0o3Jlca5840z5jXra3zjEfiK2uP/SbVzYJUZ7R3xCdq5rHSNulv0Em9ncsbU+D4j2Yg99r3onf6+F9ARXW7Wexw35bG/S0vq8wS82N+mGZOC/UY5wK6rHM8ApL/r+Lo5neDqsevNMz2bPpIw5obGwICP/jpBqt1y6Ypop9urEGs0fYK4Fe9tjEp7x9X221y+42RTr2a8YIJiQ0ocDPK/xPJJYmOJ9nrIFzuZj7V+bDHjMHax0X4R07/RxHb3iTmeYCGTxyruDuMpDqQkXMsrbHy26nzWuDfPGINdbtnQ7RUeQLiy1LHW52O6vsr58UBs0O5NxAVzVT4QHRF1sXaou55faQS5+Qjeino+YReTR0i/q+frnVSPtJeVMjvLR3wTN3owjvR8mW+KUQqvhIcLnk1PKKFlb76CDD1ZeA2h9Opj0HxjU8gI8Cf55BM6l8ajq812hXPPrrT74urdcQcZ++VY0cBCv0Mc6FfZHvQLGahfz7LrS9pbHj0mtvFCYtP1vAmJOSP0iBemDPnZk9cuafjhRuU+kBdJjIkxYYusDdstdTS93fbTZXs1KM/T3b6LP+SC9FQKNBfpd6RFMSONmCpItE07VpQYHxM0YkBbqZjqpIBded8WCggYZmq8E1/uYN0xeklVkt1lBaAjWLTFfXEOrdghu4V7fdrR0kG4OJ8EgkIWAHTVzeQ8lCZ87N+B1EYXUXAY+aewTZKv0lQjOX17IGJOj3i2dm4J0LyI3ppLJxS2sezyja+Fsyb5Jlnu/IxIkoJu1G7A8pieFoetE1DbYJH/Gz2i8iGh7aTCqh55aW00jtgTL7iTkvNDiytltG/q5pa1ieZNJNriJEc+aUJGsqbtkJG9Xg+Y3uUJd+E+805qXZBU5Cg7Tyvnz6btm8rkzchCbkbMIMf4kx4+/EtlFtHzzyfsdvJ/555P7lbMQLPvMCM6TCTaNbDXez4B2Lc81kW1qCuUizjq4BSzUAH7LzzdwIwZvIgGkkScqX3Mdyni1sLXm0WGfLScWjRBmvTt3rlslFLKuQbc16z8MecHmaHM2r6zv/XUQjPuqbBmdWYWtBusDW0rsC6QZpY/tomcXbg2W1llLOgwyd7iTYaj0Qck6crTjbOdrfwOz+UJ3ssPzJgTtvvwTEfvkzs7Rh9b4021qcAKjh8FLcVvi/fvabtpr5H1zcaUpt1dAe2tuFgUAmvfuMhdMN5+jTJ4xtrbdGi1X2tCpfTWiGtbpMCC5J1kHbupt+0j+4NZ25i/9u7H9kHvnOyTdHWnNun3BloZYZUHauOnJeFbD6WAT7r+pgfvIHyj7IKPG1I5w2WAoPQfTUtFNG5xn9jAFdo2yMmgJXXTkPKitz/YuV5nB2ZA9KTuXKc/RT75YOeGnHN+2Pi9mGnX3/0YON7+4Exnkndv4Oq6vOBq0/cK9XeOA94m7AVrefKtXPHY+ztbHiLqkx7It0zNPXhgf+c6XtqYb3moc71N6TwTOTmrQW/Wzc1xcto38FJ+AJF7fXmHjBQJAb98u/rKt2igOe3vf7vYLPapI3FSE+4Zh5Y+tZlRaF/5pvz62X1gmyfmOajfzdZqJCW1CmwIe7V6g7dKvMvBo9XNfa2C1uuE80kNc55xbZwlAnDBeK/Pr/fx3vCi450qx3vDd2G8oFYP8cYNL2O8Uy8+XjO0eW6mvUUpU5vefySffP8RrZpEeeyDZvYnrR+w6DdgcWhYrHVSNj7IYPFCMoCh8xknMlD3wD4LyU0+0IG+9qFPQbsPaWwH9tPKlqn0IaPB/e0tIkFGYDmK6S7YJqAeUGzNkpM1H0jrfItnzpF1rk1I5msbECioCfl26BVEcJ08KK5CRQKxHSB/kAsxjbc+ZlUKBvxF1rHMDuXluadhcg5Mb/tA09D+mnwrfzfmW98KuMlOiH+csGL+mrsZzo079OdObjgDaI3/SvP66DyCT5J66Cbm/x5LqMv8eNmA2FC6fESMdNsH4COL4XN2Lc9gw6yyomk+UDN85ETusiUXFF0lF+nte39NSpjiIc9kV0pI3Lv46dx0odg9f0ve0G/IxL9Kz7/5AglVsrlPt2/2XTsSehZzNMQM2lm/hEq7aWD5zR8/v9yMvD6JhYg2afWX6QXiygblUc2RChXGfBt0r+WQ33xhe9aaA39Be4sbWICW+OrFcVLeO7utO5gL8VMCfaGELr2Y2sSLuvKT59HD1ieNnzzvu5OFwsY0ojs5/9dpD4BFnRmy2dM2bn1qE5xibCbXPYzi9GWTUdT9hsDoUxPCbJ9Q9WGnwNO5Oc7RmZv+vrxwNz9Xy7u3Pvcubi0UtTfnN79zvKmVT8gGWEzRAT5DAj26rpGJPKUtkd3ya3gmo/qkiOKBL8hH5hV+LH/VaFIeb5LnfrtMrX0M5cDdDrK5579g/nW310mjUfhxa/JNS+SKqUTmvmdLunm3yODRL5a3+UWdm1P886a1YSB3DftxNzdLKztaqxdaujQGJOsqRzMUmTOnBIxpgkRPzTFctrcm/56YmSyHYjfQTnOvcnse30Y9ugs2m18mfyWGpGf/jcdHs/yK6Tz+enn89UKHgo1GJ0IH4MSYO0lJfkJMnROU9pM+fjxUnKwukhvSRr5aAThLYbdci9bW5JftPYbI414qRntiYv6RZ0gR0+DQUkkLcqdMk2d5kpdTVlgZtQorHGOFFTleVFkpbldRxvFY3arPnBnTG8znRPIUpyS2mzFweoy3ba5OQxvcXPx2jc2nZpRSKKasMPMyAahalZny5S4s9NuFhfMLYRFV9prxUjUWkYecSRr9jCeI+4r2nNCYKK5SSLFSSn86u3JDBYDoBt+978FQ+idcgYIBe7LZKUJ2XpJMhEGUaXG9sXbF/brKIo9v+ZZ5zyztvWs5hJZHquBgr4m45z5pbov1AKIL7irtw6R+wZ5cmzvvJ2eU7DLfwmTeRsZnBoutW5po/kmNaky26/WkV2OKZQG6efKsw5g4b6u9V5Sh3CkV88c5yIepjLMX8mFG/5E1ZhXWaI30X5rjqtueNhOoQSvI1JfH9h1atXpKyvfVgjllIG9NLHeePQOHmDCrLxaoJSWTMI6R323zKoN81E4tEI/PTxNMANzT83p5gMeVj9CXy2hvKIOZBArt4LpI6uAJtiXaYPreEahb8HN5Tn5MmzRM9ipQWWe25d7zAfHs9ApR2V7oGLBT8p0uBjydZ3ExKljDBIOzMlSKZrYWjcxKJLGD07gEwwtx05mvTdvSa2tTG/h8bZKooJxUWzBxaeKPi3jXCcnYnjMeWps85KdfFhaisgWaLDMhofIzVijLzA1L5rYKB+w1k0clUqMAOGr4Jw953f9qlSqtG4vXQcPdzawW9fAEMM2C1+mL2V/2PFPMCwflB7zIG5pcfCS9jDHbH68pPmS7JEiE1LpqfuDybNlcZR+JxxSo8iQeUmcF9yGFmhRs8PQvL0QoPJjTyrXYzkj0zNpRmV9aFX2ZXwr54AO3QLITlBoQT6E9EGwrKbYlEXHBSnKKEVvif7KlhMdHkVSS40eVTuci+riSpA1obepxl/1RCqxo7Yl2FfmDlJVfKACG4/bjEZeiGjOSQJv7M2jW9kcLjdqELDZGFKgss0cfdMvD7KfOs93aGxGhOCb+2tCdY3JeNXYpYz/Pdskx7AxTKcmPakn6NlBzwyk3TAUtzG5A4jTeDBJ1U9650e5mZSs6UrWiI8JFs3yEzaEWwwRxVhrJa8uQEGLeNz04oo5x3Lqsd2ep44Z01biOOQMC2zWtNuW1g/fhoB2ZlkfHNozTJbd3G02oiofCfXmzvO5zNAIIE1SBXw5KU8VfpQCoNi4zIh2FCPekxcGBNoNO/YBbPJdy7hI+BXO4d/GyGwXUtNEEgVD3RbaWbuImWpBf8Ro70K6KmdC7BzO5dbzSd8cnEDRhzkyGJ0Q1qL9v1Fz/QyeA7oM2LzZjdsEWb9WTcN+udl0ZEvkrZtrbFftEFWoG+8dVr6Ngog2EKuht3U4u/WFNPyU54hwoRqsaPAQatHEc57nv6ZfzOdttKiq6OZNr+KkWowZpcVK6Or4tkbLCPvYOcQfRglWdEF3M++6ZevEITy1Rt74wRtU7If981IE2//VxBN5H5TBnW+3R6pbwiEoNsGC+Y+ta3gKFaINiAP19LKOXxX18kHypso/94aYkObmtPeZ+Q1xacll/kMJzGO22Gcl3TrW011UL+BRGxrDteG0pV1sEbw8O9R5k+fLTAe1ZIindcgCJMeeV+9pDN63d9YNvbl/imVDsbBSIytiEEgV9JXaugVPLqaFMFI+Rk2YtkaOQdZ6RZOSJP+jPbK3zDa7yMUip1jNZy3Q+aq603s2J4tgTiVfRoigf2CR5AT8G95SwwJmlgRQ1UsxhN/9oPB/a/Wb7pT1YgsqOMwt6CFT364NGyKPFEumH0rbQCcqW7LYU5ueAaRkaYGRkwvwj9M1yh/PgHmw+h3OIFgBIVQgFULUHkA9IDAVSoK5DjKrbK8pftSqc9hLRz/iSCmUYFsisVSTFtGGhyzNfhkTEzJ31J+FgVWq0OSloSlSypT3oyaG6o6BD13TRu7REjVvxO7YQWB78vZ+86SMfXrXtEf5+eNvDcZ49KGysTtukKGLUZXRCm20t0PyS+aNfjHNWEFGUoHQzLGLejup8Qayki0dwCAdTSp2K61pNOkt6FjsgQ199mmcA7LCnVq77oft2f+IRlsDh4mENHWLGfNr9iQ+1LxFFyU+TX2Ir5B6vboXGcli8yIe1QJQYGTtJj7DuupUE6utYZVtcRBnZiDHll7TZmzOmGx/NPnHTN++87rWP3PRbX7z9tQ9/v82zVvSLLWUafSTT8tW52tCyjsHOg9QqU75muZbAGNU3SSrRDD2FxLQ8OzYkqaIfk9rdFWKSq5uRxXD0iAv/hSuWAnhUGjGGIxXN+HF7ia0CxcBUYXktPZFGYMzSNkpQKHJ3cTLRNexdpG5y0DguQlq0Z6GzlmeI8LY2tw/u7gx7tEwQW3216UL+DqWTqsKfnrQ6MDY00gCjtyJv7W4vLUvIaLBscdLLImgoNnaxwnZv8OIKfssp62dNQ8tLteHELl5PACyqDqUMiGrRQNSvzBsEoPzsxGqgkgz5AqAinA3UBrgwx0qvNbECnmOyBhC/HJReJ7ItycFUhyXoPtlewomaDDZRlRYEGpF4U8U5IiyXvVOq5ldhhwNPS8pS/VkUO+jKvWLE3HzLeKfy7miX5JV7O833WmGB7N7OwHujdmLVWPPsNgon6mhCOs9utf0sqFcsfrrgrZoIB/wNkXFx73s7gKLkFKVsafv1beN74V6SBT8opUmlN3cXn01v6WQOVqQXxfJTaCUfvA+k8uDt/GxU73X8DJQ3jksxkNXiWCkJCTP9uzMhInznsEaXyixbQJfNl0WXzZIuB3a3h/rpUhuVIl3G2acLqv84XY6KLodLuoSJTctj/OJ0GQ28kpJqRklcW8vNYtQxZHA3Lwq35mZaTFiQF6MOORH0Vyr5zWwuyTQmnancBQmwox1fAi4a2x+rXcQ9hCsPzuElZor7o6qsef99CG5OITMmcome7AxacRtBMQhrX4taek4+FF2MaaNkedHg4im7UHVesnNO42k7gprkxZiqxWmyVitmQRiB56034lOP/AyyirgyqLoaAa+dIW9Dm2xV17OqKPsT9fNDXQdr/McmAe9gkJYoBOxJLtV89flmptfA1577C6kXEY6FSLCtnNXzSZbYbgNNXiFNweZLbRyWa0PD0DYKSdzIksF3y3+B4pXM2m28Y9splvtmitE9nRU+lA4pThi+MOm90/eTQJrtUtcr8pX3k7Lg9S6Wdmfekzh4q/dOHMm88vFss1wXVOFZz53GK/2S8W2kdbLewaFti+KkRL1PQWcpiWqVW/aY0GY1n012i0I0HUwGnM3sFRjPUsvBNNkI5ZE4q+iHLawonLJ9/dokKSimVIozGEswlV7Vae9jV6lUCwezT7vPPllF2s9va7J/oyZtKIJjaji/nCryS9ANnP41S6tyNnqsVS025nT7+XcVyRumPyFBjgK0cePGbQ8//DDpS+zuwZsO34gzrXVpJHewIQ1jjGYqn/iQJD/5Dt8lDUNWx2F3MEzQoim/XZMt5ithl9qSRWUqsxNklEofUK+e1hPRJ1YgfU15Qjl/QGKjaEnBFEOOu9WtkqujGG4K117kjCsbseqWaPJirBRRk6bGjLiZb/qllZeUCUt9YFNu45t2NFLsN155qnR+wstPCg9kIn1GRxTWEzqyjB6v2hOGAa+LfNT2Q5rfYLp1OG3+WCOMzFWtBH3NdSh+OwiOtGnQyqlwGToDtOniStIGVy8lqtorhL+67UHzOuqyEopD2H3a5mlPKDeZAQyVkQTb0aydboO+uXm2s1xR3JX58gfyFTNkji3PVz6Yr9yXL5uhATfay1zYar5sS+W49mytwJ2EtfYYazvsm22vjEE2QD0KqHlDfmvyPbdUICtqvOCykRvHNnQ4uFrdgEvqkoE7LHCpXM6asB3u2inEpm1AVHRQxe+8GF+bHTRs8iBlXj645dqJTG62/XJJvhy/YF1Ce1m+fLYHvCk5wHyJQ6Marw6NKFxxb6/LBS9ptYkrhHyZZXzJC3wIEz/LVx6RqzdW8F/ijMu8Skt9C81o3E4qDqnBKAlQ0TKRNHaMlpJVvIPALEO8MyJVZsidUOZA61Bk9k5TsiwjycvQUgHPLnDllL6xUSSAbo2gK8ZbLCNNfuRWZQ4zNoWxKEgIV6EcyDHVFxbHhrFSZKooX3frZURXyToVHIKB8sZTVfSCJ4Q6xqm63CfFRp6yLXMwYnnbYha8DE+rpeMZriqXU7r2VJEmX2JnlNfOl8fyOJ6Z19fnadatjqcUlZAj3sGwCIrMCvvphcDSC4JHcUrTnE7hKbKBEwSUqaJBO15jbimL16N1YQbqiSiw0jmiFFaECL3v5dGX9rLnZNoq0cv91BTylTOLCIrfTlY8FBZFIqGgD1VDfbZhlZFbSsNX9qcFDdi+pgk7DhMxZ2h0hj8S6yTbbFvREdwg7hAVUSq1X0Qq4vS6uUu0IX5XR1RYbhMIbdt1ESNEJDM/0hd7wHVk2QLanLIMVCzTXIJ8sY/qg3l1H0+ociVtjhqZL40tL3joe20LGN6JpdIGePq2fLRNMXQ5+hRc108j+mlIl0D4Rnxjw1YeWKxagwQuBh2h8tHJQazRjdoUGQwxz9/Gpa3yDIjtWmCJhRcz/ofbQxbJ0iYggWDsGRxYTjkMOkC0Q/KBUKlKDmW5rmNHw72OyT8OKgWkhJYM3qXd4u6doVoufXUILXa3HcDMKJsGMuoP5vV9XFRZ91PzwlD20NTQfgiIYmvVd8jm4cd9SmaTKaQa7vIz5M3ZvPY2jC1ovanEmupMPsgt2+OLKytv7LRq2gM6tR3NjTm1mQ9QsIqyP1CNwCFptRkBEteI4Tw82No13JhF+MCFUWxmad/qqgxFWdf8Ch8+65brXugxsJVhPiuvyK0/1YX1EBGwVg/RCj6J7ntv9Ooh9t7p1kOM8SFEJ4VmFSuRouQ9ekkUqxNclsHKvEKYFejxkigkl4M0k8S2X1obbrQHJK/MssIPYrn+uUdevWahbRJYULvIgywEL2NfFuDs9rWgbFF2sbJFSV/FIgOhr2JRLMNnNdC8nlcczAtWHfLaXnpRNSbNSQR30A++dezF3vVUhOZq8ZXOaquHnxZXyOmmr/CoUP7TO8Mr5wasvNOgJRp6yHnY04MaHdWOpmSsdaXt9VeykCyfWfi4cpZr7S5DTXbJe6WVoxnUPkTVK1C0Rya1nlG4xEqQeJ1qF1Gm54odqE3tVOsvGoJuQdEQPd4e1m+ypEv/C3YiJT/wPLKzxdKeSHLWQYBbl6psrXyyvMltDaG1w7OeaCdmYymzH1ezDoQq0VXNqauX4koctg1qxScVs+P4uH0NAGiVGN0sHlNQpqiYmWo1lRq2L1apZ3rXth2z88SODYUnUCDkg2wWc/rsgdxE1paVpmYLnXdZVHex/jMVqI3PiUuz5Yz/JDAqt47zkPYF82hrR960AuDmtITlkacdXauCLpMn2Jspu+reQOtW/+bubxbH9HRMn4o4GsmSlC81agcdnNl87TpT2z9vbV/0p1/odnvBT5+yPkxc2sRoTn7ashE0adpt5RPBFk33EosaiNThUmjsMkVWweemyuw2tcNQlzYKoJWSxU3PKrM6nqqFANmIn2pW1WA+jF3qyU2K2g3Dwq0qg6gsUpc9lk1Hx7OkpLLUeD4ixr3XnquBIoQEbqDJWrbhYHEofpBMbqKuphUbdjUDxd1esbpI8csagzLS/A3u2YgZoml8ki5Xqe0BrTGL7CmKqOo8lrK83pZhe8ITH6+SoeR+b1cl1Vo30up7UPOrLFKvCLpyM6xCk1Et8cjiQN38hGggRpw2vnkifJZBhTkLB0LlNqcfILPTTB9wUvUiy7LScnYcaEwHaooA8yCOGzUxjyaqNA18nx6Oda3R9uqypkxa6tILLVwJe7zStUZRkXxYPfwJJB3PISPX87Wk3dbRYWpyAFsXAHVYJjDIpNQHWqh9a0b3usqBrH11HOQhav+Im7wB5e1K/reNf+eyWDfSvNYGcivWprQjxSdneDICF9MvB4Vdvis1mE/gM/KvW12NyCEphCaZdmrUUYTDiFndKBXmGXuMDDEQj6hQKlIJUtp6g4P4UsC5ckaseQE41EFWrQsFSPlZiFKYyJMnhqJp89JQ4XH9Xt9eCoYg2oWoiL7B/6Oo+A7g9KMiglOiQplEV87k6yMWWksGRVTFWcptSyG3ZSzSek6goCKJ6gWaUTpWOZRuICqk7xaZsTJoUpvygpKZfpclShF2bc9Xu1KspbuwoUX72e/XEM7qK1Ycn9Xu8m6BKrulDmyM8EEvRhEFGj6WMXPQ6AtvqtSMI0ePPqd9rnz0SDs0z5kzSnW6Au3J3jtL4ZBXcjzF4mANxc7ji17bzfZZLix1ZdtLNynNYj2z8aTURC4P1Klq5RcUkWKlUiQqm+1onnW34K/yva5qX1k0zHXlt1RdVYbQldrczhrfAbBcyKBihTNTXtG+GNNMwe/00RklIcgDc98x9XUi5OtnO1fOddbn661QFX9V9IxfVYt1rjORT9j9ian5M7TK9jb+3zk+B0e0TWdKPJHSrqoYcFf6dwCtWHsya0l7VlU/7ruumbtZnhTGf/grGjJUfMhOGO5BnRT8XTxc3dJwpUPbt8uuZojU8uIxzqjctWi08ZuMuRVexsGFV01Oy7hN95S1P/A6L8RYK07gBOXa9WV7+gRCRKV/ipOqSO4/SfTGH31PtgHVyNdTwChIcfQCstoTpqo9rTsVLm3duZMISSyJpRp/Svoqr7V6asWXIeUsv4qyVlxT0cr2JwMANKZJbuYTlOTyJIJ0Cse1B3Aa3TYU06Cmi7ThDlP8ENN/FYed47QIvp8S5tSsbVx+CmPMWr8gX8zHCjL0QswYq3mKhH5DdLr5rvICaingD472ivC5VETJKuETB9owKQo2740Ah3Jmp7apPoPyIKzqAGcjOlPBFFXpB7dLy3IDetzm0+Ij0cWujxAQh2zdTLk4gEQUyQHxzCBVJiI40Rj6LoDDl1JeEJzordS3FFjsgENPAuA0hHFQvjYV9hgQkg+pxH6kOJUPEhpPs0aU/ycwJNrdGFOiX19iaN9yUWtnB9UaRcq6rXm5JbgSPOjltFYcBIxXWcjEiIwSUJh+5CLr6BX4anwfxCsM6etSF0tZoZo5wsb4knLyvsSJNtaf0IliE4/7CSuuvHO4PDn7f/kvZ66VXYz0WhJb05Hrk/H6BMfi7O+xv1MJRlaawVTEkinHjb+ICCZ2fqh1hRCk7nhgXvkI2k+Qh+FstTTp8qZ2hxKIAJXGbigf81E7IYjiDAj/8yN2orzAr1gFWTZWGvQv4zXPIykHrqC+qvuqlD5pFx6pc9bRIe5gWRBy1XnlGwLdlq0qVzWyohRk+HdNdOl0xMdjuQH28RdSAyxGr3OIwb2TVKVa4nuYFdrTdC5Radi9nUvIiiOzvsy/9PRjNzDVtaQdzS1X8xrhdRxGJMG0qxT4/XSD5yNcRUfsz8XXBLZZCquZkOomyt20rlBdYs3koW9bFjCI+RYnopMDOjH110+gCr6JbicHfzr+dKA8macStT/z8fKZu+Mj8UgdHH/grvi7fKr6PR7n9WUs1XvQ+4e/ncLFLIwnObI2fFlmFB9hR8sVaan61tDW5KcEtGT38NbkY5ynxYfkTjFdQdlgeav1r3X34fJu1rvrT8mF4PFuLOcfT+EvIBX2bNc/lnZGqNBrN6z++4fSzihxqnQvRZwmkkfSziXaLDuR/GjaWcGDOn047SzzRxRwF4E8YrEMhtWd87NWQi943CLOumrGy+0k3hYdhd0JF09tRdKxTDD/aK5lLJv/Wb4UNoTbRzlcHlielPx2yy0jyk4pdhs9oaqFymv24RlPZx4iL6N7UQeMmM68EAzDGR86E+kDC1PWHdMBxqIxKfc0DskLM3eomBtb70vF72+w1WtwR1+D2sf/v9Ii473FGoMke609ajjHW06rL6e54puWVDtKjCXTblHPJjevDlUPTYOGOoaoKWjV3Q/xaQEh5mJ53oYkXj1MA3GabFZZ+D0cLrNpZNpsfuOUlRPmSn7dgZV3iO3/5WdPItyjXmICHdLz6alT49461W+TA0sGqDkNTemLPrJoLbG65Do+NqsagyxM+8goYSMr+TTB0o0Jgr6O8brA/AyZvnSJkBnn1NK2fA4p/tzkER/gYUIVSmmK2xXkuGZUyxQcWLYI/9H/atM5T64zXF0Ji7Gho5YU5Rgr+aaEuLfGZC1qzcfXg/Rxqy2OPNVR8lQxlScw1w07+nyDf6vSC9RGeYptULIvJCNl8EwyErY0yaijJGO8PkEFtRGihRclGucxi4lmxwsQDQvhIlQzsmChjDrZqA4GyF0WUaKv+vSRzYoe2YwuIhsvrvldIRvK81tk0b9XC8IhnI/HEiCliLBgk5CggkFxkncYtdzdRy0qzTPSHWEc04iPaYWm2QZ0AdH0pvnwzpIQiVRz0cXZ0d8xnDkl8ry+BjhKz95wxJQatjAKAZSSG4h23hZpR0fRzltFO1+NZYRenHhcOEI974/U845IPTqKeuL1iXdY2aoCqTxN9GEJCRAIE5+UhaSEcadg+SJS4usgF6cl2OBFaKmLcmOTI05LS5yWSrzHxWrlQJF6FtkULZHKvYiWfBbktuvRk5UWjl8Q6H5k4AJ66n6LSPQ0EOkJFeM7NHHVLFbuhU2w4473NoEfa0hqjGtORpLPLiDJZxeQpLQalyP4QQ5xFV170ORPW9qmy5H4SU7bLmPilCkxmdpHkjFy4ST+qH0g67AV6C4pkYI31qCh/qW32MfLCJY6QdqJKJKgACR5tGvolvbBxUjSdTpIkkrzTpM/pxMRpZ2IKss7JziJ+pfVjzLVjAkyn1HffcsPP2N/UdyUaGzuVsVRxGiZiQJdrj7u2u1Hv23fubWvSHiNLdRxrwijbG0yr9gBFIl5qeUEKWIhqaykLNOitIYVoRqwAsIx88Mr1/oXa8yheqclvlyp3TuxpEm0t7J86UTyUavLSVlV7KLmlBwnZi5hiPc+6nf4q9FkcoOCkblBgWUhj4h5WuLUYvx9VVuI3GuhGkRm7pqpLreJQO5TQnrOYH0Bzw1Dcwa7W7jPGdxPBsrUiVDpBKisfXW8Qh1+iZN2tGa/h6M80h1dI4gv1/XvmMphHgWq51IX7cuSqDrRL7IyT+JloERvHM5yVXaTLlkO4xJ5fWzY/HGPZaxthTEPP/oKqvOibcOLilyZqzJmMJX2L3W9vhq8PHcs0X3lDNi4Stqpz5rta9Z2MLMvscieNbfcCvyTT/JxV+ULqzZUX3dXlDu3+kst47uiRf8ICT5im+5FrNP2mV1Ba3F/GUXwTYLLeweSIXSsWwh9cLr12hJy31/qpAIm/eScQbgI1HIM9sUhAh1BkCstcQFNoNRkVE9zSshc/+uYi89pIroPfEgK2Mbmoh/MQNAJIKh9mzDLfSNogu97g6YrTtv6ctoU4ekMeOrl5Y5K+9we/CTO3PoZno7Y7ONKvE8/tpu30yzf7xkcSqbum/mFG2uBBxJ6NXCoThcFj9tX4/6L1LOgjQjD1TM8cSFnjP0ueif2OzFDuOiCfg9l7Wvp75rYLwLI2+h4G4uo1vz9C3n8+nzDTJvvKWjnSwmAyl73IS4CcM0M5ZPjnBkAwrtTjAjJiYq3Vf+6r6JcfNvQ3v82hHjtjBpNiAW1K9Oe0nKtrvvJk8i0IMRBFjcBiV0h5nGdwPJwgg9bfar9cRsQbjVegAXA4nGXwd6bULgtTuipb3Fenb96Bpzimpaj+ktBi9SoAJdTuVJtQYlDY0b1Y7NdLkoJ9f7tlOZ3NleVYhC0dDGFpi0Nt3QGu7PL3l2nM1FyvAk21guqODp9EK70GNlY43d1tTFrwEqYepXS6Ia2+HzcASxLm02gF7O0sS5LSzsamIAcjRJj4qVx3XdBRH2RpR1ryVoyF9qfb6xCdWOdfstiv7bFCSeNfFdeqKQEEHXxW8o0jIJFnuM+5d96NfYXu+qlbckhKh+PsEUvi7ZSR9VRbfs2q97AEf2mu1h5NnnuwEWXN1q81jSEribQacIiFypf6FrynANU6zVx2N4KCp91DLV9K0VsqriefUGfj0iw57uvIf+gmjWEuLSGgK7fXOXzsUpfBWDtuCN69Jp4wU1/bo82P7BsFxgrPHK3YcjqvcPZrfLIIypKuDLu2ddX5Wyg8i2g3ynMbT4DSb3Wq6FB0pIcasZ0MHBrQlE6PS3vvdGM/9AB+yTo2E8y+ew3U+956WpeWp9P6P+dcHwgyfKr8dpJmoniSC5xxdESinBZCmFKBiD+kuzoNMehD85yTkpt2+MvHjZX8yYP0GiUbQQNaf6VMuXzr9x4lQ/vzv7V/rlCd2ZpcURLSvlCSsdBrUGTid850Hd04Kw5Sbp9n+hK8mtmEepXs4PeKJ5Otdyy4jgMaqF6FPMI4hqxjWiaa1Rd20OjhGpUMf+ylaLy4JGbcq85ZHz+SUZPe1XMsllluQawZRew8ruZ5eZKV8jH7OwagegCNmYw9PVM9QI7HjLtlwXjwMQvC9pRs3NR4KR7m1GLU9h8GKtKA+BS27XBBw6Y6B1818BNQIZx9RG+ZuCD8L1QWiLEhzjRNzbFF9ZsTbhklaDFSJKL8wKJGYXaK95ZXRYLXSDQjDEsFGi+hzo5Ep3Mx0leih+pF/zHyTng7uML7z6eSYpZn0KyaRKX5au1I1GlziPGV1unzdyOUZRF3FqnPKmPlL1U8FjA648g2Mgxnc6Fn+NEsX8yLgovmsgmYkvQX+iGsEqktsAvXN35CByEVW0fmtbk8jmKBVLQH7BzK0aiqNaXUJhiRU2eY0otnbeUoTLB+Dav6YfejMVc4G12cTq7L5biJBFF2wWLL2JfcmNJxgheieBWfLbN/igpRDFznt3hbhspC9w/96FiCUFr2DLnJS4tc37CP0LjH0CX7LIPYshuGtOvcWPiSqZyrLSdVpVZ80O5nc521iuJ85p8/QOutq3Pr3kwv2af61ILtXdKp1rWPPVULWu++Zhi3WTNXxMVBlWfxf2VBym+9Zg1z7d1Y556/JKWwB1zcLW5Q+BeauAqa54tl5HR8GXP/FKLDRq3stK37fUSmp41j+hX1vxKX9NwuvXgsqmseZbYbA9481oAM1xV0GgVOTRl1rw+cmNZ8422bXGYsKz5JUroR7w08mtIcuZ6YWqJoF9njJM17TsB1sQtAK9QiDaWM14Zs+Yv9Q20FgXorFb8eBW1h8p1o6CxsuZfYV5/tuSLM61xbwjLxp7RrcvylXZrtdda1q2VYrnMsO86VRa6PqwO3/ONPcrrsDzq6DCvW9Z8WbZCbG3xB4s8EmUvkq5Ojm83PV3nZdY8d/HUynEri3Nl9LStdE9bj/vqi7L+3Vvjvl7oab2mzrlv9ML19Uk6jR09ax7u5mDErHk7kjX/AmDpBcHjKhpyrz9rvqw95niNujfxgD421G/yiFJYETHxvXx5QSnoF37ZYPdVopf7qQnJo6z5foLit17WPDOkrPmYe+CszqOV5TlZOEqrV1rYoE6+UQnV2UFLZTZfkNcCsem2lTMYy+AoRKiK3yySwVhZ5qMYk5orqxvEZh8V07W4vu0KITvIM+09bVa+HNviIrfdsWAbhDFz5YfrFhsI+VJLM8et9Mf1nWxKk97mm1/cXuso2d6pvZesTfd8Z1jRGvM+krfdIR9HT+DK9Szz2oN5bR/539W77u+MGuCWtU/W7j7/4CrsRl5Lbe6qHaEshSSzlZNW2jfONs8ls08YG5yMAV6VGrSSntJT+kGFr0u5iXWApubjcdsMCSBzU7WHOOz3KmN8L4GvWvuXBMsPF5s4kwJbFlYk46q/bX8DFuqFvRe9ZGyo+lrpGWYXyMuJFGMrRWpf4y73RXS/tWrbz7ySUZm1rj2UNtu2eyuShRVDVCEMW7wxnfqCb1lre0j/V6z1gXP7ULcBa9heYNQ0P0bK+aw+2m3fBVACd51vd5HiqrJY8tyRiRPErHEkkXilHWWWEtpRXjyuU6XMKAddJvdUhV0opPjbp/lJcK/MdbJZzSzmzBzbi872yhKrWtJUa6cliPHg29yHFKkZ4GaVEI+zke27teYP2lfFHW8S6GXBcblsySS17zqXhckMMWKSyjUnvUr6avzcb+RnDcOIV//6n+ydfZxeZ1nnn/eZyTPTPGlpO8mk7TNDSxPpS6SlLS19ObNaCi3QF+qC8vGD0BU+SVhIBT64JpOpTeOwRDdAdYNWjVhtlMYNa12C25UAFSNUDFAhaoQoFaN2MWjU0C12f9/fdZ/znGfmmaStL5/9Y8snnDPnuc/9fu77uq/rd/0uQlT23BPjK2x/upqHjt4e2INevGjZpnNLrwu1VCS/xIiYAqrcWCe4EyOKkGogFZATRzQyuB2CrFFgMQL+2Bdj8y1eUzXu16cxhayCLnFs3Dipd11QuCdoscpLcuz4Od9o+DoXk8KrzMfrdbVjY0SAb0YEXRu4Bbp/fdGfitkrQW/4jVOtiEIlQV+/yz1qVeUjdYy9F1b2iJEicPd764kMMuie7JGJF4zWwOSVGen2AZNLnps585dRXoSs1c6S/PYdMGp/E5+QOWsJguvJumkvcsQFDsyBqoEvp+m3KEFzkW9jEMWYB6IWpFnJiwMFNl2kVy+u7qpfVY15dmHlV6Wjf38qZC9+Nbrq03VfeDrw7QrLUfkgVxE17liE8kqKfVamgu4qUaaVeyGlNKdYOFKVakfhhMTeY147BVTTAH5Htarox5PVFvRilWWtSueFQyr1XIWfWNF5YaW93Pdylqi0721oztbMouUVAFpVIlNVs5cpkBZdwr8bp4Z01syOfEtfrEZdZDDsGrJEbNzAJH3lhEb36YpjUWR1cfCt85i82VNY8d3WvStriFFBsvC67Bs2gD59ziuhi7lWt4r3pt9r/F7V779jv996du2rFeuqvntOyz0k0rYHjPynqeE5QeFmQOJpwbd3byM78s2qfak5qR3W/VQT5wQHe++8aaoxpqUrYCGGJsjth3BUppxyWOV0pPcDLcl+DpeU7gxqR8GmPWcOokH1QOqFaVVi93vuth/gdPWetuuJJ1j8PKkAHeLhFkGxP4FhOXLl8bGhYunVGvCm2UUbr5F67WvoDYt2tCQ0IrJF5LG8OQGKJ51RSzkkmMFaszZbgymm82NwErOWWMsC34gzrEeGvbzMPec1uIiAoU2lfaxeG+nFSJdehLmrUAPpyBU7SxAbRmB4q3NOygbnwPDFVMdAd1I2OK07ZTY4ffbBBhebH45aglmuDCovh4uOn3NOuHA4RhvrtTWxqtl7V0h//0k+CZaCmwBGNtAIkB3P4OhoIkqESbn5+hgQjluMMb739lxFaipRVDrGvfaNsR7ppFl4ItwCtqrkk6yhTASOeYfa9cdLRqKJVN/Ocznr9acVOeWlwz05YOkwaWJ/Twq8nPPqSRPhdf8L9XpDo+5g3keHQh+mWHLEJw6qWtsW7doNVa0O3kFVq7+hqhXTmwxX4n9mGSDAuzqa8AuOjiZ5DG8uuxzLh2i6+j3836bJ4Zi7F1Z2hfY27NQpeLioD3jUyA5o6YeeTvO0c52Hvlu3O6AEcPtTRhKriSQ6vY02iR1RypTp7nsurwmkL8nHOhbSUpwAZ3IX1HMO7EzCPfY8nT8JxbXIbsDJJ+86v3OwyTs+mQ94h11Nn7BQob13VtcPS6QSmaIgpKGPlnUSjRaOAlqOaNBRSAE8rkdER6EYTwrNjfKp8nckaKxWQ3xqg+nxCdJq0/G70fD4HjoyFDU0fsGUuKch6dGspHsiOnuh6ddMo88TX3UntkDpKyAoKAWmFyMsthPDHUnNNqMgA8ThN+lmyDYRI22qdeuY45jrjJdIMPagdxH9q0P+QpurGaPInhEDM4Lna1+Q72Yi6L0pLt8FxaYdETSfSXxFxGcXiTKTb43DrnfhMQzKXl0Jr/+V08Oh4LRgBz1hiUKUzS9RW8BJitOu7uJ2qjgFIM0+RhTt8Yjmf8ICVYK0hr5uS1zMklGkihKxc3q+MS5im6Uib48c3hIP74jL6+PN19I7D15ev3l+C/jR1GMDWpBBlhdR/2mJhBW3ZIda0sk+B6mOgvqr4z6Gj2yQ21nwgw3joJQMjj2yun5AZnlsAtXO+foipZ5aaR0O7KFOZFXVlURojzh1SHkTKg+/+ZoQstDgKU9vu3Y8zQ6da8mr8ypwA2fCTahzL3/81dn644iUgPzxofNYx4b4Q9NVhTKBJ0xzVAvasXr7Z6rm8A3GneTlm9hgEo9nT9SH3yBCZ4dEilHBvlq5lK9VOhnkfCD20SDcAXr6k750InnxFsWiGl7u9v3Vsow0qsrVajOStXLv7AgrDV1EUDJwzIYDwSEio8x0NEexVE28EuHo0OqHRXAm0nm5do/4LAq8gU5Ym2Zw7Uerbm24Ii7mNU54etXPkJr2x7z0b/RCwZavkaeiyYezJ/ALGv8DDiFotw/69rviZPbVT+U3/w78fPHHHQIXFEneNPFUa0qHdnkzp70YL6Ng6EmMzQOya6SCF8+ztM2yBkJrNV3diBoanYNJeKqjLctIng5pa4y4sszCInhiIoMWoRbEBD4OsKbmjijFMSOdLuTLqqcx4QRx0YruQ5e3Uy16qThBwPXp2emfD7IIB+x1QqdZhwMO7khf9KnwG9+JVCKIp9TChLQcfHRVg7MvSL3A97q/pkkfYVVw00qzX3Htro9tNMPOwccSwXH1RX0+SGNq2YhC0xqgLneHW5r8gPNtBL0y27Cb9WvV7L9pxkzApEuDHAc4ITfoERPQJtSFu6zbXIbOAOVq4le1xodP0vR5QNwdrJiXDZewLsMva+1KL4+6PCsd3IvuR70Md6JfjobJr6zcMEbIzeK0UW5WSFXUpVwTe/CqZKJttO+Q3Vz05dJmmFmTTsQz1RIJil3L4hFXXEY5gZ9CIShHIryeNEXRZ/irsyZUgQJaDvARETGzELH/OFz10ftXkpIgKQiCXz050Z+IFSB0lQ2zh+7TV23h47La6xFFrqy8Ji43xfn+BnkvcbrYp3XNssqVFQXUionoBGuYpZfXV8XDc+OyktMErg2SQZDsWDfYjF/L3eraa9lrf4EYpGmvraox9OA7a00JG7DTl5QerMisZrmqRU0z41kwXSR9kxUa8oCGkysgXt3WLV3FTzB8YCjpn26kS0LB0br5Tvv3VTe0twzB6lDNPr7l6jiC/pfPpbPo19JVM8LH8mzNnXmwTCjpWQ3fcXH18E1X+WGNhzqbPl3foKPl45X/aLb3v3CQEwYmvUwI48rbizc5d9UjO9Wwlx1fiBKul2++Mix+YV1pREHbP5eK+PkfdxzHchn+9e2ae6qGurFU2CL5MjGbi1VDea2HVMRv9Ofos+DAHBmvVuqST3z54ujJfVuujjo//eCfNYpKr80rrZ+pNC0bUOsTVMOf28BqwN89tFjDVJ5znFdg3qgTFMgKOLjA2ITd7tlPfvni1NwP/PWh+sJBIgENplsGNHiR6uWNPUH1WPsGVw/hYGSx/qA+znJehfIOWaRCeWecoEI4XQ+uEBoiAZJero9wHgGJww0X5CPQkaTwppIj+9g9HK1f7QnV8uMjLCOcQvedHkJoIYDEBjkLFp7As3hF6rEg7t0h5JLaAPFBP5Ulh+KPJDnMnZZTuTnLudO4mTtN69RTsIFreZd7k8qjnI7LubLyQf4eKsLzval0f4emxo6UfLx4+sYrKz99mqWHVWw/Uetu8TNVD9Z/CKPh74ceRnMsV22u8ablTFe527Te6X5N0e5sp1CF1r6y099/GkdL63Z2OpSlb3edBmAZ/s+yhiBUsbBLSoWrTBJHnt/Y8zxjpucrFdIrBp5ne+Vxk7/DgQNyI7asveKPEnaCkSs6N4iPHEBBUdOl3kvClBtWeQkH+tSy3ogubNnDLiGaJlfqUtv2zdecppoKq7to6/b3sQX23pFNcUDrxABQtE62yb7W8ZvVwTDZdAY0TzwAz6B5T7iIaJ4YBErNO4omaEBV5Sa/aPOOIwMOeGdW5GYLmzcH0ic1bzZIvnpfBugdFA7BALmwedsJBHmSxt3nAqJxO9K9Goe+nLcX6FJq2S5c6dy4JKHnjUPxM1DVqNQW3Glc/o415SO9xu0ZyT+tIF2PgVMC6/Eh0sP3WgL2bmQZv65FZ+A3mviilFJ8RA7QIWO8KUvNtajzciX7qvJqrqosvczOgPtOR1Z6zzn1U3XkGra96IwUMSYdXW169WmvLemXo+Sq0PYotiUXIFC6iDw0auJL7MRasvcE/EGoC2HVOdhLN0bchOyAljXop8XdIFw4y8qklgOvyF5hm3rZY5oriTiXaWyfqp/SVPixegPbpyqbVDppxuBzEL2otMNClUt4VQ+boVDffLru5KoXNOr1Aav087rPK6/SxR9pld7OQUJxs3T+/3HThzlPFQ48t8acUwbMueeUd2bFrrPUHxUd46glCELW/Oees6hpeznDU6uc1R/KdZxc3+j4Rs822zaOYepylDiYk5nNfb1j7+c1pY2TAzROiFYu+nSrDntKsSeyuxzTU9MbxZXn/rmlkygHgNr0rOyeHEVDHacDK0fQVZwAvrDcJ5LQtmX7ToNAUHh2cl6HFQUN5f6/jAMXUxMdDSqnfSLiHE4w3VAx6eHwlBpCObrc7A3JWqjrNP9JslpeaKLrzA7JPGQvb0GdldSmHF2E3vcxZ/ts9TVmbY0/FTmSX7pzD+gwefoDOHVJWzUiQcWB57EPjKzLmi/HFiWlfNbVWXaFrp+UohO7iWiYtNFfrIP+Jz8h4aSWzUgZU2vjCGKHfyjhYB8glhJujdKN54TYUozp8qnz6UTrbsdpHmR2jEJHtMZ8vdetA/YRxgy98tL4kokTbh2BkYf69D0I+vb1gGG/InIkxCSDgM6DQZhqdX5Ce3Xodm9IphofuTDtBXhgkhb1zsEEsVmzPiLnVupXaL2iFO5hk4acmHvIpJOQQBHOPvRHPVydJ5FUm54+W9JV0SJpwbs1jRRP9O2eRSL2Dds0gzpnte1neD3aoKxkaoGROR260dMNEutYa/iIFv9Qps6wLcILHNSOJ9AuneQ7LlCuSbt0OtolEUPfYj3WZDhq5KolaToOoYZW84+JcpjrE75qOydKkzricHp+KF0fS78f0LV7hlDuXBVx7jQozZUX38dBfRddlD6ob+kpFM4qa5W7yxUziv85NZGuEpSioAgd1FFaZZ9BRyWDmMFD+pZLHdWKjvJ6iAlkr70AUqZaYN2OeI9hf7bLoptgRm/gYraRSiRr2QfH2P1/nXbxi9oV6kW3S2WbSxLczSkqNw9WluqTbwdmio8Aa5Gpnj/H2h1WVoNfPckXIv6jRV/1vneiV2WsWuRVb24nevW4VGVqtc9Ci2XSPVkmkk+ln/aRKuJxaAKN699yVNhpZ/GeCF46wv2gSzfempU7pCp7jGLLtFTlC0zIlqp8Ya2UVCU0sqWqQAiDfgvHK0MNcBQDOyAvlD2tFLbc94kyhZ+D0js5tCiOBnNo090OV92TtXJvQxMxWyFqn0M85EXXvFuYWX0kBN50vMQzyoWcqv0tt0ufIe8HoYRO3ypOCxd3tzEUyl/LfzgsSCPpyDQjuvcG8EyETGFeBBlMXjkHWt0zy/kCHH2O+YrBvZevPow8X69KePUre1wvSi18NoXpw2Mn08JKYSbPpTD1JQGLmDdQM8izSmcDCod0t1TY1Pj009W7lYbYROPTQqAoEI3S7svTLiulPdNpV3TPJN1yVAsAPlz/VGOdfHo1blIrzUK0DJqF3eXTw1u7KxQVHoaZJZ6LFLm1O6FnxYw8rY04E2vQSkAn7J86jhPCZtSHF+3FsvV5D359XF4TW7FEK3agG7wV72crliEwrArquzWxFa8Jme45Z7MqsllVyuali+RC+0u5XBGZSLIZV9gLixz/vKp0oyqxZT73bDqRTVhII5vvWqxF2qhLuTi+4+radcg5f4RlJwnMkkfsSOK3++Um+Ximv98RF9HR8PQti5XYkC1YMlZ3WNc3YH/RtVQFAUxch+3YLLPfWBF2I+vn09kXkKCGfT1GCCi/xHqVUIIJS/ivLNiMh2CTBrtc4ja8G+iZdH3KNZBeQ1dKPJpq9ES6Pp5+P0zuKjFKyQ6ejtCpPChxTs87UWIM6EPVWlVH8dLGEWa/jkwqcYRCT2mzGkepBPfrwxj2QaMMgzJmaiGoyaqJEmynD2G4o9pDGP60fgBhqA2ypEZkUsan3j5cstkeiHoXO8kCi22ErnxuxlomkvyYUtC28B8YkFNe3InttEWsLPORl+20OhchSNUNqE1m+4Bm0uE20lqW4vg/bwAiN36QSqcwuT6avqJH0vXh9HXt1RWr6570XNgTX4UI8e84D2F5jQUAO7WkuvQN7feBBdtr/iEn6295JOmJ8qBB1Y1qBLEn1zhBqNn6gal8kFtPQXRZ1bHwfdTigEf4/QtHOJ+Qhf19oMR/8qFgZAFqxchG+JJ/Gzs8oQfTYSmM7dMC/EsWMp556fdOsJUaGAIlRRr3kgG+Z1H/tx3efExuL8JE2zbbCxNdTWGiq4SJts4wTox5mOi0pslQ+Q5GOuu+XFKHfr/2xok7FZOv/UMC7WbHhC/VP2OtEs7ggMzErsQFWKYfj8ixw9kW3zmY8H2m8U6uIC5IEWOnZ7/04AeP7f/AL39KFtw1SvWjen5FGPXJac3a4Ur79+vVYZDCwy0RMKKnrKzN3r5hqkWc/qwKrNd3S/3URPY3TqgySzcoNFVFR3Qxw9+o8O+CURAf0nyxgg1Jk5k95Ub4J+6zbU9Su+wnnqxm31b49QoPFCqJu0iKx4whxcTwVgc6yJSU14Ggj7Vz9p/Mi40BVfCZpeCUKxdXTfC2LpNFiq+jITpxnBF04+VY4q4+nKuqQcNvwxUhoCQp+Rmx4Es5OqR19osXB/T3AXdsPfvWStUd4DT538i0vLgqqAF7e2qfqi5Hv9knPWhWh3Rpm6ePr5zacVwM3SUFjOv6fhVAmD0K6LgA7cnKO89sskKU97b6Ri6XAdk2570DCKi5rfD2gMBmqdnvb67aU4QgUgKterm5bu3urSZBCFVkQILru6ca8r8gZFx93e65Ldg4u42tWNvVieFSIJTJcPtn68x35gZ8qaKeEeO4ensDnLByWkvGPgJfAroANyj0dgTjDpy1vnAwjz4nuaMh689mNmiasKATZQ+krlVpdiISppzswHkYp8FYqW4yS/IdYuj3ooXiUnU0+Ue3tk7My8Yee+FR5ap5NtqX7/ReojeJnuSE/5JgdcY+wOrguoWEENCaLxBfGzDeUxEgHRCFm6RKSKoHZFMCk2ugdm+ViB8IEFa/BGGjGUEBIU91tydWhcZa0HftZqVzSqUtO8gpAfI8qsWiMCTE/pgWhSIahZ2CcMXRacZFtU0u69DR4vLkuDy8Frg94UciGurLwvdxRAsZnob1b4/mm1v+nxSEbwhjrgPN9z7dXBYZNVPZKIceHLfCFRHUSNfUonySplXK1704dKcAGJoginysaCp8nYodBs54Ve0tROReVbvDkHVB4uRUqHiEpvrV7FnbeVfSfofjD3uc1QSjEYkEiwgacVUo3N+sy5RZJIfeWXNKbKDiTfbHPFZUREWpKbRBtQKE2t2KJ/c6jd2rxoJky/KLA1XpNE+Yo6Cx9xM7oicO+2UO4hcA8aRo6uO1wUCtQlIOiYY/3g2vy753HV6hr2wGAaibo7GDk1/W2ZYMEzwAtaT18MJKR6Q++u29+mUsCEpUb5FohGCbfLPE099dlgKPpGxX17vST+QN1J/SdfdqWJVuQpm8bEKvLahsxGBkCDtS0GjM7Q9Oax0j3IBXrBK+rAzZXitnt2HEOaJ94JIs2BuX9EtlDHDgovyyqOwKsCy4KP/10riAktX2KJQs/Snw7uBCOV+BTxrVdVDhipYiM1uIDXzifIARfC++Os23gKEyw7ALGusZEy/AnT0+FfU8oUzp0OQ3b1eTZzhj5hfveHqSXr7cqA0F+kyGlXRgyGGePbDnaDCVgJjn47xg3SlLq32fu3Y0qTaoejra/9VF5bN7N/CBnLrFmKiUyfviyB8Ayee4p0dpHe9M2GSrfEBGfkP5rIl81gTwzIduwXyJeWYzQZiqPi1q4JItygk16BA0VgyM83+bp4swlJrguMqNNo0dhPnUgHez0UmNJk2ebGaEUcEmBJoQf8Ulrx6rr/BkHNNMLTCfDWyz5p7S9sVaj3Y7IuUPl0scmVZ0o+ZuVEIbp9ds0t+f/eCvf/1R/RuVB6MI3E2OXC5cSLVgc7vo+vZYwBypqndtqsoiJAuWyJklr7Fy6s2SBUtWQVuwmsmCheObLo0+C5aiv6I/MvrckSWpP3ErgiiHaP1qq1aEEdU4ei2wrehjMFgZGvWe5Z0rLLI9McHNpxJqXNOqwDQyjSwLMIm6d2o3NWI0UzFgEP/2+cwZAwqt74H7gJ/TnHA6QIpPnxMoRaXznOAn5oTTyOh2gS73LWc6OI2nQyCLUhrpCME1flBpBMgnTTd22qomFotYmOFq7W/Xa8MRzRAMNPsoKwmyHEtf5zyGo/M9EXTvpKd8r609VHHu7OQIUgPewDlTxAhlFx0tpEB97c/q5Tr8eXNHUlYNnSjzRcS64jg5rDMM1r5OUhMTTZEJa9odpmyKRoW6cuyu3LtOdvwiUOGU+NvRv8qxyX8uhU+TiF23TGiTbc/oNzvKxgch0wdh/mZgUpC0ReHaP8g4sSUK/DAablFjm+VuNdodmzGXi6KjCfqbPGifW4fazZXuGcQoVe7UxHRT6lTLVFKo8JWE/9OjgxQqAw7CfcqVkx+xk6ojTtrFKftfRIvSf7x2MUmLEqfsXNmQtA9ltUrveG27bhni/m98wl5YzVyj8mzVVdeEz3Mc1H/ulNpoCMUAre3LlkaOg+jmydGgLyl5hnDkU89wuArPC52vEnwovjGOqWZmndMXFTEVTSHQCh9BLEA3yb4SgSlFGIHsnHZuPt8UsNJflDy39YKcDm9QBPDRIDJkmbLRogcDQNxfY4cv7Bp6jM3MQIBYxLKPiIPNvbhUXAjaMfoCOaoLOzfIizHk1xG6Qu7cdgLLjwH+ZMzm4zO2RHKDydR2BxI2Mw4xTN1L0qPaEd0hTTmHInz0kibGCOcRjBHqJ9H0GjivWIOpl9hImYCWcpY6ml3yppFkHHeix7v5To4aAZ3PKZ+hDpP2GPVAEdfLFXMDFKLdIUDchCW5l7vONSA7OO4YpaK1QPEbNIr9zvRa4hZxpk9hawmkFj10AEf4KMDV0RlUv6lOWmeJxQ+4tduZMaOGYa0WyRIXDml46zotk26DXa/zU0VO2BKkDtEadXkEFTTBCE/53TQUAlGq8+jqEzRmbF5jYI/ClbTcmBS0MG+M8qQxxKN0Y5bO+FzUawwvUi2UJgbwuppTY5OaWfFSRRVAPaODfyo+DjJegxXRiQ/heiVYerMMhx6yqSHe7rZdLfwtdRQl9xPkF7nJMhi51aY3SzSj4njpikX7ljvhB/TEfe4FdKhhqZQmOXt30xDoqxNz0LRXzk53qR9Lw6Pbzf4QcMcvDjM6Zdg4wo6DcQTXLImMB2DAgNuQvz0EyePQ8s549uSFhWmE6ttnibqPliIjihpiQc+PDuj5FMnNhuiFldGS36sM/RirBF86e0UendEOKZ4TfVEZ47SVTk3baAp2G3j51MhZXcn3eCrvWLo+4assSJS/VBakUifIt5JO0Do3nN2v81bvVKeK2tGyPx/KIR/KIZ8Tt69Xjs57lCPBsZMdpJywCql9Wp9hi1IEap+6VD8xwcuzl7OUJpks1xwvvVi/Ji43oQrgeOk12yQTJ13PXxvruQ6Qnew/TwU+jHY6e1BkfdnH6bVBZZ5Z9j382XD2F6cWaLFvtmpjsT/O1mN/dMPCob5YYO1Fn3AJEV1PW2fO0IxySDsl6/qUcA+E2SLSTp+Toe1h4W0ZYQchrIpYLb4MadvVhOo4GpCXBRyJT/Vn5A2F4LRHRK8Hh2rys+9zvoxSwjPezuIiMURHadWojjUONVJQAxw1w7N25leweb1KKmQ0sq4jezAzsT911IFGs06+QicoywCo9e06D2UiVAJUEZBR5RVE6sxZpuFoTNHCiSSESA7nPVTs5hnQ1rTWMgcM+JZ3TVk05fM94rf2TT/h72UhlYN8tGLnVvb71AsmM0ysCicjEvABRo+3+1CROAUkMifOKKqVS8tOpZg+OYmABqBEIHA0fF0bmkH5BxFSoq8PpQ6VlChObjGwpeeSEn2VHd78BzArJkIqP5cx3FcZw/2+jOH++x1xWR9P34KqCnO34u0ovh2+/EM2gzPtNY9lIrZ//2pdmfn/dayY+QjAA77b9GHN+6KUsvdFhVrIF32XcJbp4woXuSgecFGgbHsfdSX7sOYwBb+3UWuH9iXX01qkbOWK0gtlP0wsCD7pof70Qm2ei1pnpRDmJU0ukYsTFZRNoiW9JUj2CKyf03iRd9AAEbk+UZstQZ3eK5WA9in4ltWZtc75Qd87lG3+IamfC43iKYUiqk+bGeR1p5QOKElFJRw0Jhlrc2M7HOTTPt//v88bP7R0AYvNXewL9Rw+s3a/1+rNC0jymhXr2RPCT94YCW8otuTLrZ4l/y2Mzl1JZ5f3Sd7enpDaa64+tGfZ3GTMti4uTBxJFfffG/Jyqnv9LTMz5EPvnZe1LeRoL3O9A5zXYw8t7nG4s8epzsYhCDniKw0lAUd7RIV+kvqKFxovDb5T2FjH2V7CQUK6TuLIdkdu50HSpnVep8MN0qGFDJYirVHIhEgdJN6I4+s89mO1dzbngOCz67EcxMfssUwsBz1NLYOvUWMsk6bW7AZJYYveSJYio11iZIOhATepd8fIvhvJ6Ws4OyRQSVloKGuEXU53yQnKqUnV3Mu/JywMZ3tlLuoTSpLwsyD/XCmoPXvRYlSFXik90aeT/UPo6SnlQ6P10ze3gqFl+0UKnZtrcMvsC+a2CaojPviklp+UjV1M/0vseyv02nB3YsbM/5LgNOG9iU5YmjUAR5/EirA7Lem8WutHM1YKYpUuIVyfAY7heF1dkQdzZs9BmarnRHVW0usnpDeUx5A+rhvs7YBLS6wxnbZgcvpgHIS02V0h2ZAPiLii8tmWuN7qXDo5JAIrSHSFO7/UyqwVrUTzGJG8sVWp+hHOGzJgt2zFjLJOLTPTTndFHkI9pzoUk4Q07KaXkOnCnBOKnaAQHg7vq9ggCq6AAYOQh2NU6zyH38qO2HDUzA7rwLeUvy8kOsOKyXPwaM6OnKeAZN2V09qyVnRXbpo6q3uW7l83MXV255XCLCqbs9aK5nxll7/PhBBYEWpOTX8DPz0qRsRl6e/lABOVAUok5aLD3Tndc4gLWmQ7eZYJOA2Z0Pcs3dwoPpIiGl2LFqn7i/gKVsRy3/tlnF9+oRs/TaA+UhFJUcdY7IHe52xCHunvg9Ac2ptqpZhommVKnQMKOgeDzUOkV/QD3uP97aw+en+HZBQYglqyUPGuGanTz7I0Ce54L7ey+B1cMgW9sjZBFD8cTa0esDpCx4x8KXPawwIbJFexBWlbqBiKtKvrR6Rz3JUgk4qwDHdR5b26Qp6zxWWvVivMW4TQE+10jTkB4yDXIdReqc3HiXeSt/l5i7RZinO3l8Da6aeR/2fae1zEMCRxS4v2Fq09R7Nqk6ipmcAbp1Z2V8h9htjHPgRCOr3EuI+oROu7p4YRGWNSG9OW1GXp8f6zkcMTRKHNV+WD1zkI3vLVFB92mhRHPD/cSU9wq0dH0bUv6WtvMzuurytKK9qtjI6/AEx2xFLtpZ09n7SqQpGWwmdXsRJxpItv1UsRp4kd9krwQ0M+PHzAcyZMkBrroYi9YYgXmrtGRInEDq4tF5Y9IyEEf1hWqYw32iMgNkitFjq1MeiRui8tKQdl2Z9oYTZBFlFOoqG8yHrPRm1JYnzSuc5GjFxmFBdyWboYMkO78DEY0h1zFp8EzigEdEcWSoESRtKJi+NdimISxsagkUlKJXo196QOUTSd3yJv4JbmW0NxSkrn7zFzSA+i9ycpqxQniaNVQaXWL2UlTWeKW2bSJJT56cxS7Yihur+5CmyQ2ElDYkrqtnTCC56yJOjZNsLqeMp07bWaB6c8IMPGBPNanG+adz61xRkMBuJAdidSHdeEg26ZYNJmDFswZLIpbBHJQCERYjVcWekUFYRYSYHSE3qRbwteqfmyr97oyb5JyBWFfXBjiVpMJi2pkZAhfr1WbQaCzUe+jBLNBCtCVG2GqN8j7HaiVCZuYBzVHVzTekMiZ7AYnvPOKWFlBLdIBIuN4smrfXCxV4vj2IYwHDjDxEvo3KjIttpU6218teUcW2+FUEVpGLBWFvxtgEA4Blavn3iFTdRa5fiafX63kdnfxJZAuWDr0nRYr67QE/8ylwgP1Rge86dGl8NYEFKpErguhgikr6GzAVKnensOoFw2a8ozha5Xg9/KZMq1IlNEhjX1vSbHDUkGZ5bQDKOmuo23CtzmLmq8DdCT0r9CriIJ0ijAHrqKG+S374lTU6ul7nb38LkUwfJdvokr10+NqCREnuCyibxBVwXih5SJPIfSRsJjj/4IpvLemxRBkDbnLS27l0AFxDJDjqI/J0COv/gQFGO6JzO6Ms4Zj10tqXGirlT7BBWDBQidj0ZSvQDhj30lnDOZ+uiE+bjbWK/R0b6iTmg3YLX7FciHwZvF4QjDu4P/9gyjsGSY4tgLTNMLqj7T/FiEtScpscxkmuyhwFDVhhQ8oq6zipiIuzqzmIZ4GUEyatNLN5pwq3PXJqY35yG2B/4FwXnSyMTpr/3n1VojaL+kUd2q+WEYjVxV6jNm7vHKlNs4fXwPcAiHNnTWofgayiOiJd4vuYVDPa2eSuCQqTqVQz9G4QWO2tzL6EGaNEQ+T1vN0y2+ZVV2SlUIcujFSJaZ+90mdF06SYU5QavbzJQIg6R/oA3dlvwG1cz/IHIzACRlkuqc28zdnaayutj+fWqO7kyEYrOQcBIFh6aqqT1kxrwrPX41PWq/28S2CWSgrlrGxy8YVgAKclIjVktzGwkREOxaOalRrJb+DWwJtJWOG+/lsodFqGQ/r55MzEZgA9pfrOmw3mBTDXyrTkOxgrKY+ENQo33k4nBk7ZsADRqGFaA07Fj2sg3M0JdtCLY3eiRQEmJftciSmJ8IhaCJ2mN+EvdRmPfzIzW055LYhUPJ+xbFnpfHCO+SclJwb0hRB+cUwLpyTt6cmp0fZoQ7P8yq6CBwcJ7oeNn4Tp3qpC0A/jWz0Q3mN8/I+E37u+mvNs5sFO33Cv7S9j0jrYARYfpBHO/doY235WBYYUslqVgDsj000MmQ755NZqp5Wi1Ttab5gyo5tJehyhgVbzvTQaBZbwQBo0IH7GlkykEhFWDKG7unO7YJKAIUpKy4gTgwSMKzToOcjcs/S8dJ+OP9kL91mE68Dogm+lXTSzMJZqr6JJy7VC3yIHlBnyXZnIlmdlinSOucl1NL9zWmMu7dwhsGTQ4fxLiW0+Afz8ZVJ0aRftXnq6JNM5Y+EZtg3G5vHNbsVvQ6xO/qsmS2UZCAULaP3m6Uxmgw8Y2XjDiKtoIY0q22N9aqM0gKgX6ZQosaqODcjl5ebxOzPFhJ6q7hQnqOpdW0ilphKq+bQC0mvKHDsedRSWrBl5YaEoZrrSciIJfKIYdaGKDc850AKVD2sFDNBrmR9giBAAv03MgTjKI9VxXLQ22m+iMgPkIlq2NR5wcsMrOto6+paMTNZMd0QkJWhCw7e7AYDmkqoLbhR7z2JHAp+Ro9RQ5TIeiLlE0odOpSG+lVN6Urya/zoPBTl3TeUGkfadWbBfZEYOce61H6wBeDipyQ3mhKwE45Rff4j/fLfo8tBpZjmnICT4+T8CbN9/SQcmYjOkRsj/b06PnEG0sCa08ovnyxP6Axg6zQgvwVpIiJgwIdmDza6NPwP8rJflbrmvy3eg55qOkVogRLAVqfxfxiTt4weiz8YiBJwTdUHsOIZHEuGIRIeUadVZxZfPLodRa/FG5PEhqSrwmIHPHmhIPMYE5nI3c0nn3GGqPLBpBFO5CYdWtl+u1xAsWEt9lKKSh8u6rWBYZlCu0BOCzI8fHs7Mtnl5FtOweyIYvh3kxKIgLuo/Heo0HcxVYlcppElmkpLoBHiUrpnzFZ8Ks33kiySh/e6PtOvrK8hJXuuawn/yuhIHtuhPdsu28fYXH55ovvOWGdxKujFPdV18Lmat53PA4X+hbm5pkU0OMkvoU5X+l838LtJd/C9xe+hX0ehd8XtReTqBXLQncbT7dU1t1s7NXaWH72isA6hcBieLGKl5D5ppkH7PTQzAi+1pH+E6VaYn5udKYVsaZHU4pOQrDOKi4hdhbRQquXe0CYhEfu+5/eWLrhlLHhimiIlui/arM1ZETP6NrOVaM6Hfju+3F/5sQqNxqvz5pOVAyMYjxelR43/BgUTd9jBmcUF4F4fFFfJojDAzLhkDsgE2SqhakdZczNabwrG9pwSqNRqVUJZjJWo1hJcHVl2LnDq5qAOPxk9O8+HXXZre31RSwCXRIQUrHWbYGgxyUl/7Q9mjTEL7b3MectG4/MBx3yVSc39xp05mVmPDzIwD8YO6xUa4APgyXkOOwZqDVD8NG4j5d8xo+0vAWLe7xiAfJcnybPTXPxsnb7Jknw+cyqZnu/UulMxuxFfrU4LNMbMYTAD/tUqNCLyxOQWJIUpPB64G5pv0uZuZQI12bXt6IZRduU4Aq5WS2VnBWN17qqR+4S55nuxjMBpP2BKBeUIq4yolnkyn5HW9rfqFqDgjvay7k8WX01uDboThuCdeW+b83Cp7IeWsnCgY1C7LiGl9Ha1JnMsnXy/VorvzTbc1kxlChPws+IaXrE50w6SViF/5m9k+2YpufMJIQvVW2dHOp4UtcBrOxZpg/PXiUROkIK0yJpkV+bTug8v/39CqMjJ0F2hNQOZCWvZxdYVLZhLcZQXPpJH1pdVq1IZaplEMc0cVIRjyTe7WypFiFI2u3/Ua/XdbayUSvRVuntLTc3NhYSntYaie2TQ7UZwdIrm/hdVsqpujiJ5cKWAVZ3VKtbd2/cxGpux8Wb9TtqX/3ZrWz5YccL+Qzn0hzakv1uRf47tQrHKE7GivQkTzjHSd862TQ2Atu8ksnrS2fa3KdOtE1rd8/pfKXjrKmbolPkS9dYt3srWpXdilOyxYBbsUD4S9b2YN7z2KKMvs8uX9t5o8Vxi+Y+o22hDYoxZY59zgkOXv+AnSI37N6C2FC5efdGgB25VXZfBRIKebQhg09fs1W/1Oa2EHJ9Fg7h6vTVPKrrkSVAiZ1R+mc1Dm+M11SYzkXp+D90t46FuQPF7Oa7twCCkHPC0Nrd05du3fLxIIjQbvFjjerQZjkizNoTlakpz9fs3XDnxhX/xdio+KheafVp5VptAe94Jd9ZZ0w6wuzQN8XKa0Qua5ryQv3PKqavaXPEcZHeDL/BTNG2HfiCseCejSI7HB+bvRS1euAVF2sVa1HubDilEIuKgsJfxvGkMBZD/AQHsTch3AVRrxikmvRsPp8bQePIupi/8ZqQyZxq8JEYPqQ/onddxZze3uzS8XCUeoYLMEKrzDqET0g+jbmfX9ldMdcwLOauKE/F6punnruzorYfcUEmZ0U3K5wVwXvZCySGweo3M4L3OStWw1mRFm9+WfsupJ7gHcsa4ZdZvVP+uI4RTSMs+bA7oNKy34Au1jnbGUHeNmh3COTMC3i1SJTn0oiIIA65BRQ4wobqpYRwl2yxbql2wvZdjUr2yFcr2Xtf0FmSHdLNk+dkmnedkeyI/nhopf6Y3axu7AirdLiS7S4/OKYUH+ZBRTKJ/t6mBB8+IxNH5uyMHIZ5tEOPPsQjJXm6rgf368FvnpEpN/33bj3Ud6PHe/T4IzzWdNafD+vP+ycXpNqvxz/D40j1mP5832QWUYAWuC11hrPDSjBHAqEu9OcT+vOBM7NGZyg7rtuPnZsNc/sHcvGZ7HSyfV9S92a/MdlRFNova73PPsftY7ptZH/C7c6Dlc7S7OGDWjez+17YEcW0b/+U221/qG7OfpPbh3Rby/7yfN0e0q2olFbpdssfkc8ebh/UbTP7PW4f89OtF+j2KT+9n9vI99dXF/m+n9vI9++5jXy/yG3k+3++o8j3D7m9/49RJOzl9lHdjmQ/xe0x3bayv6Pg+w5p0ck+q9Lax4bymEWz6fycUxjCc4ltRwfxZMgCFaLZPxtM6rWB/qxHg3Wi5MjqZU4uIuZICEdW7fFoVrKjxI/IHVkdISZ3ZAXPkZs/EN7EjqjPET9V/XG0zuqrEPsOmLaqdqzO+gWNIkF00aj4g5xqCHeIO6DMCPi1RkXGAPTgamviC7vQPYEUAfQuXWVEcifIEoTPty2ArIs7iWJ8xPerdeU4LbfJ4jjtWodfLA5G0h+BJ5NqCndYl5i7whKJF9swjrDeSG1hZPkYliMsAqvV1lY0hDYOgx6qMYeIlc8nOjGpJntmRZODOB6+NVKopy1/hQqjnJflkeCZBYxOaMXk15qehGOrqijHVn7EsTXFpvfMyOsSLIc761breTvcQ5/kGg4HxcKirpG0jS+KkNiT9/fj6Xoo9ffB9Pej6aqQpbmKQmowoStONE7gmQ5wg7vpYgM2jKtpz4XGquduPfRxBFCK8ULtlwg9ovfp4mfY+2nGuvdhFD2QXOJQ+EZIG9tZffV+QRQwTI8KReSJP/CrsruV5Op9CfctymfekVqBIQGVHVGlRBWtLDVjpfQJFaW0ZYSvwWPB3/YseoP2Q3Woe/L4Ro5UFsJdONg4DIvOAly0kbmdET9KDxx4XXuyQ3urT4klhMe7ZMtufdNU8zZ2rG79dRyG+vOxONqt392tBuJNK2LCuBmzTXzwfhhpRFqYhx+N5clVMdOmhjtQ2+giQMMCIDVpUwTvyt4n9HbnR1xegY+FZNM5CflawGMBV/qh4LFoHwVGfQZY12dTSXUXSjGCzEDs2SC6EMDdVHvpL1x783um2m/FIV4TVg24l1GzOSX4XeNELPUoPnOOATFv+DaXhg+DO0p8TTrFeZV7k2ZkihSGmOagoq00Pq2NWGS7rduERusO3zZhob47fLfgKPFit/eili4CW9X16t3KmiiE3ebtrBzx4jQLPyFnJxRxenqz7TcRgVaGFl5vyVJgHUG3dTvg8MrAL0BClVvFGdn9KDZXGkbPhwuYaT1LA4DNyuOQD4B6NIWfL7mCGe2f/ePz0xSRaiY32LU2dZsbu0ObCQmk+UpHgtwXWuDfy2Apd6TgoW1/MGmv8kNYqKsm4/B5Iopg8XANZgguEbsWB+iIoAH5nT4jLbtd9ckqPindd3TvA3wysmCS91njf7bKUVNKYNkLK8s4eBYzwI42wDw/IebdHlZTkUx86MG3eEp0gwpvjP9j+LojFP/WeeHOHDbt2nc7SSAG1Vb4c+zqWmUlBLwd8oWWdLjZvi6vdZGz0WwhiuX9XvJ/jw3qaO75Xni9I+0GU3aK4pWAodb1XllJkGfidklHt0oF5y3uvDkfDxjg/voCU8CRVsxvXF4bFbmZ/pd7beEZrwJDTjjIOaHzg47xMz+f9GbP8R6VzoWVN0RtYSmkT7VBCteO2YPfXNkBDbHeKPv4RXRsqeJO4Ysj+eFSTnUSKNzZ55mWC1pdF4UeMhzkw5EFdZZOOHEQJO4BDMyOeyQ1pNqMk/ebrcVEZ935QTJapemvXKSx2iAFgk3cqjxVMTI75hBQ3ic0riUkbkQsKnzP++ccmF/mXImKIs05Oj+fc96ff+ri7KPn+X27zp9sFoaq7KPxE/tqkDP7O9L9DSZtjnsInK350syx/5mR5r9Vq7ZyrTR+Po7fhh5R4gwsKUnOC+k22mjAsDxTkW5tyJVA0TlfRt3u0PXJ0xh3QlsdsPUnWGDif+Et6N4LV50kUiRXHQWNs20wKbMHkvg7DmIBlTJrp/1DpC2POIcVnJRyxtQEgU/svPZTQjgmgjt1UYustTYwJ0JzJn+2hDKLs6Xd9Ip6Oi5mEO3V8sUn2QiT+miNvTLsftfRQt15p7Yd714a2h1VKRyGOAzP8+pIMRRbJqkYfh33jc7tBO9x9G21qHWjWOAKn3cX4vwjAmvnSmSg5IDmmVcO/2dEOSIbn6Q3lRxRrq+SeXkDy8JxaQZ6uPU8amFfFnq4IIuyn9wWIGjpuFB8LwNx7dqGBuHax7OPwoAV6Py7pAJnhu5JMqa/rvcpwpf7xAAiBRnm4fuhyCsRAgT9kzEN6iONfeqjWuf22B72puDPpFMse+xgoaxBz6DIxgmWF/mQReedBkXM54AJ3bJ7RF8YBpvEUImPgWZnanGPQsYTTBLQ7Zfj+GlMYDSeOOLZp89LRDGC/Zl84E+IXUjIGyix7Ixn+Loje8q8mCLuNVVDiTh5Iw1RezHfCUrFzk2Q+wSMY/UiQXp1MiUE/omi9EqYLdsJ9cYeRe8+cZhexUktWyLlG7ZXdjf7hu2znP5HYD1CTs8bWIRjtq0RZ6Ycw2uMoaPSBq44wbb8hkgfJGra1li2cxpCpc6yrZEaDRXvGAMlLx1ZGzlM567sdukPJFi8aHhJOE25bEcGTs5SHGOZhQ6CnkPGjGAA5ca14wQsaYu2COqLoilKKuDaoKaMkVawu+5YKXisABjRhBwmoZJyjNwClz9TrxUuf+V6lEeZ7u139BtsO47xpWeL1KqKx3aPx/YnG/n6yPcL6hk1oRk9YtYOdc43Gslz7sKKYv6q16j1q8w5llgRhhUzG0s7/kdMDy0dyVOkO7zp9rCUQ6lAkIlhdbfw8R0bJcgyBbK1crDbYoRxG/EextgFuwlvR/+V1v4IZGiiEuW4w+AfDOBs3qJzoFhtA4SOKAiZuIL17Mul8PYKFaojE8ZwOJB4MRxlmpLecNjJpTcaVORk35zrVXpnteIteVwE7U8BKDWMQhLzxKc/X27iFMN+YES8R5zVy5dLI8TzGrTdBTv6uXFh4fEa6Pcgpo6wLzqp27dgl90sv7rM7gUsbXPJ4psf8UL8scH33l1VYdZTIOfVdbm5E9ICCSZOA3Efp4G4j9OAaTXXCRsmsPIUMdvdM8mvLT5v+k7HBtC9HJPQ46/SzqWnioi1fj1aEs2b5Bat23Gp8x3NGlNgbT0GH5b32V1pz3aiNU50RVTYOeBYLRGLgWfNVYt/Mjg/wY8GatkShA9Wn08CWBjWw4SrqWB5UsChPVX2G9d1r6exmxXbmvHYIq3w/AvhJfjBHHPEAHRrLyy4FBgwdhuRtJjKEffbXEoioyQm5XJakWeeYUleS7hLb7bhauDPhXvpSvT/ksY619BdO2/Nw42AMSn/zuXgrdpWr/aW+5gSJnvr4VshfFpVO3QrOjZSGdsvtxXhH0MjpRXlC1AEGl7b7Py8gXOO1fkrrZpAtcYOakI48Gnq1ZhmQl0qgnURVpRpgC5LT3FP63w3q2Sy7RxRlfxiee3zgq2jHsUTHjRfuG1VPqz22MJrM1PTuHk0brqEud0djC0D9wrLMCwVekU0hvF6minFmhHDD9CS+q1/sHMu3EaP3xrLhzow/Trl3ymm3OmEF7o1kcxKsxaGbdomhVohIktxZli0lkWwzyVXUDHVyHszH/z5dVNeR26lNgeM3V/IsgRDSeqqoFki92DxedzOQldWDnNFMUpQyWOCNaCPd9fZcM0uL0vQrFfiOL/sVJOtYpRugEPEbNL/HFcT+PsoV/19ZCgiyTYwrHustUd2finCEHoS5EOtFuy5tdyCWtGCh2KYwa4UrDcr3QbV5LFUkwNpMB7hqj1HmFdV/lH+8qCot7kHhebZnQ/iIb8XTxlQZvq68mhP1d/KchW/0dWlSLDuVk7xu3Gg2Y0KNx4FX6ANx+3NwtnGyPVQwkx8B+dpj3vDeEznv8fMhnb9BAMtu6N/mNMP2+f9ILWYBCNHu8wOftHQxprdRLLDX5TL5BcXT72vL/V+pT4wL/VHl9ZwYeUw1c451tS5x7zu+osMVyL78Rz0F+ztzv5Dx+WVyXcllRyuIDKS+E2dPm2EX2FnV2j0kgvPcgVUkKZw+T3d5Zsml3uPWOL1WmtGG9TV1EiedIV8RJV0xT3dFZu6y7/XyG1Jdt2RCAEigG/bXGXYl/XYkd+SB1Ica1OFY/kwJCCYiELaSgQ7NFESrAS0wygpyqJZeuWI3AmSzFW8YwlWqrojdJKJWtUBa90bp4YIC8/+frmkInDt0t+QCu+U7wBcmPLzcxQ4XFsdBU6iLtHfpLKWK6w5UMxRoTgq4uCgAu5rSJywtlDKqGEsp3VH6bKhgDajZl0OQSCVP8N9eBZ4Rv3QkfstIuCkZAa4inROD/YoOIRlO588U8LgOMMBoHl8Rq6vPu40ume6K8elhfduoa/X2+Ty6RruDWmMxu/pjm+arn4PiYw916BGBcYVLCNP0F0+MzP99NDtzsquB6HAEhDVxm3CNDJkDhqZlv7kpUW8SCHb8/4nqA9LX3m0ElsWLEhynclTaowUFRJHQjlLNkIrImoNW6kC8eu8c5ktHu8q8ZU0w+ETbsY4tyyX0I9RpOSGStS7JPMTpi4d7hRZ0c2xs6gmat4W4ie66KI5WFeQxBOWp9cYHEJdnV6DVPweJsFnR1RHohdGAAWHJeegW3uEXx2KNWgq5OPnAuVPDdvWiNxKg/LajYd1SSpzOTgv1wBu1FWO2XJEWSFxPpCAaVwY+zRUEraMSPU4IQpPKcZaCMP+ZNpymC4+FSUWGFV7rAes7IDntGJuKqUNEGoMWBqrSCnfVo8MISA1xdKWwDOj2j1S1TbF7NOXkkZK/Dr7aWhppBRQcrGRyiNeFm3xcPF5UmgxVirCY+Xa9xwJxziC5mlUsMcoBURknD5g7f7ltW0UpQHbO2Jsuq1ofQNEyECUP73R6S7vrtioD+ksfUL/f1T+1Ucl6KZiVDjW942LedU8KCu6yz0Y6skdQwh2B+cLrK7BSFexIUu9vtP6lQVbjdMuUTy1XtrV9V0jscVIS8G2Nto9NefvONBO3jryUDA5qjxp7X/FAg2oh55Eu5bcqqTrhtmoyjEUAUi9MtASJj9mR1YFopEjpqzuUv8Kzx2GYEfYN9lz+Ep5ZQ2jiqPZSlIPJxTvm3Rl8veOxztaLK51T44a/mzmt5RbPr5eqsGU1JOaBYKllBZYAHKY1E0nptsLK6NmGDOC6ygzngW2JwJXs+Os6q5DEiBdzHHHFo7FtZdWhuuoWC8t4cxMKnVZ5WsuUWusbBKGOV5eE4eZPdcO+qfsiIn3q9nBmucI+7yGZ0tT3LXFgYhjptnRrY5irgZZkCGak0PB+yScQHLAJlZd6Gry78rI21CGGdU55D8SR45JL5NnOIAw60txFC3+4Dhh1X/we+dM7pTqfd44XlPryrNd1LovmpS3tfizOLybgJNqCexiac9Swmhwxvrt5PKtL276sHju5MZ1WL5Ft1kxbGZkKwIocUVv5ru9fIkYL5IDLKJgcaBGptIVu3POpp2YVCOKa6/qz0uswKps1L5XdwwoDDZ153i9oO7h39RXb1FKYK1AbFASlIsK2yS5UnO9v2MYJiqsiqolJoNevHPKRXTHbge2FAkIas7wzq867GkselTd+s75OZv6sb/qwJWuVHR5kQ/4rPF0szomTQcEttm+yXXZdQoUkZ/NmYXmTH/b1JjEbx9LdeSDl1g6gQmVY1ygWSc5fmG4t09lBFbFzs351GwDuQuCEna7I+ulICd2QIQ0ZbqaqpOIdDgv261476QWAiDTVi3smSTDCysKsfabkzmLqNBF0i3BgtUdvWGCkAAwHgjntSwOb+P+A8UJHDpD2uEEm5a0pGPAhqwtvaDPA0u6w9dPKJvQkO2ZxIwF6Pz6CQfXDH/rZYGthH9pyVQLD2igTaNr5RTUdrwYKYFd5kqcQaMbrNUtuoGOXGdveoov9UYdHdfA3oBPjt4IAoaT9Yg1UBj81GZOwhoabCTuBznPJ4UoQ7+wD6Qipw8UIGZBHxAdc0Ef6EREH/CVWfvtyrnVKUit27xnMtV8V1/Nd/Zq/qvFWLq+VNEA6gFVlA5ZVRRYKlVQ2tRyNVHxLqimyI1iqBgYOtqCM/rPEJj1AfxtozoiJDIRcXquK+hq6qc0KvI21FzUy4+ILwCrQpx5H2rqGBrerqtqDzfxxZcmsGn7g8aYxeha1u5QC/r4K1onDQFsSnLjTJMywF6AzrX2vWIiV+l925utbWZSskhe8fxKZoSRpDIMdKQzZRtuOlMMH8Daw6PTIY6hFVUmRZ56oHspahWpMO6lwFUkw7iXG6QQDILi4zIpFY2aaOVk8BYQHSavK4ps5TywroWzrCvbNojB5rX9bPmyTjXfoqFaVXvw1mUNk63Grw/1/7rDv8ZZ8MB5SY+ubjhaEdDxsNidQBjrHfRF/tsus+QUqrk3gNelVY3rvn3HhMIUvSPbKz1MPkGADuTsuPabCC/i0FRrtd1VL7FoPlT3CkL30deA07HyiF5yIpzJH9QH5gHR/R7dd3Qi9HsBDfUmRI7unvbRUwkdNfuibN+LsrlLBLn9/CWi43qMO//fn09kX7oka3cEeH2RULiHLiHBaDbWkcayc7pG5xTw9/rtd6eEzD18SXbkkgy+X/+voy/JiYC2k+jnzj9BomUp0efOPUEihW5won0nSkSYTBJtXz4w0bZLs8cuze5/cbT2eaXW/uR5tPZ0tVZpBBZ+MQnOyM4sWiuvR7//y+cp5+MvJuflC4pfkRL92okSiRzIib7+/BMkInYUiX7mBQMTzV6W7bss23Z5NOSsUkM+MUVDzmbYLlNDDl5OgnOybtGQSXfRZdGQQ5eT89SC4hVkwYnckMUSnZsSuSELEz1+eXb/FdnRK6KO55Xq+JXnU8cXqI5KU80efgkJzs9WFXVcTc76zXXc9xJy/o4Fxb8wJXIdF0sksI8TuY4LE+1/STZ3ZfbYlVHHC0t1/FH340Wqo9JIXL6KBBdna4o6fic56zfX8f6ryPlFpZwfvCo7elX28Esj50tKOR+fJOdLlbPSVLO5q0nw4uyyIufLyVm/OedtV5MzIdjynO+9Ojt4dXb/NZHzS0o5f+AMcr5SOSuNFqlrSHBV9tIi56vJWb8552PXkLMMMfO67NqUyP26MNFT12QPX5ttwYGK7HXtVeBvzqYCn6ioBkom+L1+VZpPVrJPVYpKPML5jN8Pn6oCDiiJSvhtR5/qq8en83Su7eLpfidP5wovnm5/ns5zYVC6g3p27ycq2SH9c8V/t9y4Y27cZ2gcCeVnoHYp0Wcr2aO91v2eSyGBm7dLaVTM5xZWx8dUJ3T7Fk94oEjoBg5KuEfPjurfw59KFf98ueIfOZeKf4GKk1BT7hEnkp79sV7F/8DFkMAV36Y0KuZLC+vz5SJhTNABCe/Vs0P69+Bvp/rIp6NXnyf8Afwh9SGhvD+UTInkwfHHvfoccjEkcH1mP+1i/mRhfb5SJHR9BiWc07P9+rf9d1J95LzTq8/P+rM5TH1IqEVTyZToTyvZn/Xq8zUXQwLX55DSqBg8z+bV58+LhLHELprw60XCWGYXTfgXRcKvnb1Iwsf1bOd+Pdc/V/5IuYW/dj4t/EtaSELpWDSzleivKtlf91r4hIshgVv4kNKomP+9sD7fKBK6hYsn/JsioVs4KOHDevaU/j3ymVTxo+WK7z6Tin+TipNQyhJ9bUr0t5Xs73oVP+ZiSOCK36s0KubvF9bnH4qErvjiCf+xSOiKD0r4+6eqOvfph536d7ySfSt+aGVfnur/4cn0Q/sApE7yATaEERWkWdSkxyko1HxCz8lrwu3NBP36I1E4KQb9EhM35VFCpmq3GQTaY49yrrn9x2D7rYik0C7VpDXXqSxCsgnZbSYnJVmMyQmxWCYU5yguhBRpsFuX3ZD4Qu1VdqXODobKDVVbxPex9g6pVX7Adgb+wcQe96AYYYJ/erNtfYSsTx5TiQvGCEw32kwDNrdZVRm4KUL26UqbU5QPW3+dXbN9rJYcxe3MmeDPylfBrrDv/VMVaGVNdkWf9TYTRtOmeRNOVLNfoSOHrpeA1lB2td5rL3dx/el/tZp9uC+9qi9a2yiylg3lQf6I95d9qyq/RvNpy3Argyu1A+ufcxYoVTN/YX5BD+IQ6t7iedAuVYI514S5erVzmw+bOGjmYHlCi67Ndse7OerdFLuCvsgVIUpsVar6Ty5Y5uJNbLyJiJd+4v+b15vSK2zUtc5tRVXykDs/VzNKL3FbBScRR7E8WF04qedcZDLBNqHIRkeIk24TE6LO54QDNBESMeKsJQje/qRnw5fKdzO3bDAELwBZiQnJQD6dP8mmotkJtDlgXUYN69OoCTUWh2AV71g3eR78OVzwM6mUBCKyUjrH9DpAFYiY5HWau5nAMZXG6eCBoPMBSn34APw/5Djebj9dVfg8AuqAI6R3TAiWz3t85WTtlHbK8Iam+4mH1AtjMibTEQyUS6Y334PC9J6N/l2tG3YiqUMHJSLkmKwORWviPlppgKOMDcCZ8CVPbjrKJfxEQAgYG5DiMuJ+DnlUuGzAKEU63wWQjbBc+vg1yYuDN82No+YdogLISd6CPTKopgArqQExR8qLQOLqSlRQ0pr2iongJV1anUcrCtqBD9XVy2KEK4KXmoDq8vocUI6c/h77R7A+oAPakeDktojwhSc8eE5/nq/DiekzsVsmb0IxNJoaK8IrSDFkZzkiuBrZKeN5AsWYzYhsPVaUS2+KmpSuNMWXtJk5P5a0M7KO9DDldGCAs9TVNKGvzon/DzRW1DnnUI26E1MjhSPN646NfmHdvZO47tEKRT1IrRBb8KBWgOV8lq2Azne9mfhYfFhlurUH1ndOn6wojPQq7boaXKw6NggB2jM/jxoSm0vw7nWWd430ZgS1rUCD64RE6puzoBxGD2UjWp1aU+yCKdpot3bzhqVtKB/gN5PaZQnAurbdvjaZ7oHgxF1vrkObuvpBurvN0qxKgyQ6e34bEhfdZhj6Qe/qWUuUT7GFe3nwppXQvEv0hMqo6z2zDIAjz25zZpPJFCu33imA/of1xaDLuQX6CPml4R5Bltpb98o3dga1OOSBIwFvNxo7e/CzaYbn3zM40fw7lyMUHl2VbMuwzFf64wJwGrXOdwLPSEwbYeJRACgwGQRrzRSAReFW/y955wJr2XXW93PvPfd57uPcx8zceXrf4ySeie14cByPTYLia0QJietMLYtGEIRpQQpjhyYkpVE98UwSh7qBFgcoDRK0DkXYCAfcCrV2G6lDaSX3RadSQl1BK6t1KwOpNKIU3IQb9/f/f2vtxz373Hvn4QSo7Dv77LXXXns9vvW91vfYPGJFekmU5hxR1HmDgK05ef7YiZecyLZ3JTBhmFrYsWHC+mSpyIRnxa98paM8kmEb67oJIFwV2hm4lZ96P7/gHI4QKVJWnv/4o5wvCWt+5Q//129Nf2hAqIPuD26e/9jHH/3IB+MS+Sp1bKLX9J0UGEBpK0JBWXUFT5TwzY0uOTuYiKY7o2yXX/mywwsl8uLwHdCNnBePMxII5Tko1LmNmYS/wMHQUwesBN8dz1PEBH112gZJsvl3nNYUvFRmqj2ypejYiYTG5R6JDFk4X53pbeAz5DldkAKfHMih8D3O4L7q6MvK7BvZndPOVBLL3hmkJ1rlJNb26vcwM072pFxqCnKvyPfRx2TEmfuYOudAwe4cnf7sLeogH8odVJgbzetihM0XbmBnhC/fbOtBLad5gdIBdvGZs5s3E3JPrtUf5dUVmvYg8e9U3MRV9WTJScEIicJuIPbKg5v/cfahzfkf0kGNLYZOTFx41/0P0p93iNHibMohD5beYyQ2+WT/L/rE7e7zz//KE6//jog2HDfncbLxj0f0bZhI6kYGaCr8i/90C8+J1fzhW8ZevOetstzSnvSDRz76JNN+4dFv+gE54KcKCo3qjj76TQ8J5B7/jU79sZSyekyxHzt9/EuNKrJGV5WXqBHP8xO5FcwR6gMtO7NHVKQSsDybQ7C1Ogxbq62w5QMzHRQKPDJZWbi5sxbmoAsn8B1jMpSx434yeUw+6dCvxWNPWiZRF+zWlb6tLLIKsBmfiBjT+vZMgI38k2qhf6V9XzDIBDoLV5XwER4BO7aGVVQdw063ATsKd0KYG4NPF6QlT5cShtrgRydgAtsd4IdP7Rl+ELQEPxFopw1+jNNL+DGg/ABa/Qp+ZKo1neDHgFJ/bNDgccDPRAU/VRVZIqhKG/xgNwn8hH15wI9oADhIaxixDo0PhE00YUq0azofSC+wCUati45VqVEmwElnxAo3GvnpAjBVAl6KRDOWPwIOUcEYHc0VHEchPZKSiiPBBQXRWCiWo625lJYubLlprAbeMoB2hOlt2IkTu4SZks1x4gNn3S+4jF+ZcVRMJJIxReqTRE1PMIjzVUA7rTwW8CBPKfBY8gSkobDesNmtjTdEbG2dYq6mr7mR5U06KsQiWvyp8rOWvgS27lBuhBBTa4bR0cnKxhnTF7eKx0Zksyrbld+IGtZVEsHurYZRiuPdwiJooIpq+ISEzxuxi8ozYDNqrlhleQqIosA4X1BgdH8YI6KYhGcj5JCefh6znDQNNhHn6QUikPmu7LFsQdVjXfc+F9Hq847mfJyrWuWubFUWp2pV18tolbm42M1zoSFrLi4qZPqNEy9ixZJCJaYrWWY8Fy/aUfIxdljMhVLJeC5ejmCkevql8IZTr0k+415f6qrX3JW9fiVOvH29ErggXYhbfmVSLXNXtky2Dbes697h4rxS5UVMR53DMhfnCXbIXDw+necC0zZfsWjyXDwOOsUFMqUGctabmIvPQGPSXPzMdDkXT+g1nj4xrR5zV/ZYtsPqsa6XCxckJXGrT2Ed47uyVVkmq1VdLw8unpnNc6Ehay6eUbbY3qdrKZyV61ZmathayWKqT6y+rNhQXJ1RMWLHFc8VclGP9FneRIxY3Hwjqm4Kby7zdLFiWIaVIxiZ23nHpvNggaGUz5lILWclqSiuLm4SKbu/czQ78Plv227sciOf86Eq8PkLtnc7wVWeqYRKjdDn8RXzxpFRQ5LogIzCEZhI4sALnLHn6T0SXhFPTdj79j2UO/spQUUVPXDzvAKZeTVwCJXqkvUAM4KoQBuEulVAOAW89QoJiweA2puCaauCPfc/qS+fn7HR20wZ84nmgxepmreLoyLu0zAQrn83OrJfxMzHXVEOKzCBZsIeIqYKDtFr7UIt5m4k4HciqpqNIRhNGfRtt4gH2Ket5+wfD27G7vQRjz386eFk5Fqafeqx/HnEhvYCxuRDQO41Wc9BL59VZCiHD39ZfADL9qJkGbnQSGOE0dUXbMO4+YqWAucU7so5Sj9eQbo7fOfEJUXR2G5meUkWXa1mlh7UxlQtDrV9muRwISvfMMm12RzGl9NhiWmnr9rEpGKiE5fGl92eaY0mi7Dp6LNJvaQYvQ3LXAV4BlNcxNRJOgnA6Qs4WsivW31NhrmV4bCDOsTXk9mioyw9ZSm0NLtMVRWAOAIml3XpApRTs9JZrUJLU1lWl7gLBpMREYWtPWGRFQTFIYtj61OD+fX1ogNrx+Ilf/+wEwyH5G5f0f0wb3WEJm5PqOrPKEY/xsifSd6xds+uQ54d0bxpwqA2OaJFXRyz6zbAs1FXdjHEVmWks9nAFJT5LHZgTLmgBoxv6IFFEtxozl6Qa0kLxL+oYIf+eoZ5ORm8aCPp2pdT7ZcxLY/vlzsEwNMEaa4NyQIumeHam12gxUzcExOoUE82RTNXbcdVvw8bJFtAT17/Tr37xKz5w4QFPo7iewjFBIJJqEUxq3Aps/2s07/IbbUtqVZMsReoTKFIWh5Z9qQlAKV4o/ffxN/tJSb64kzOpnsRsiMlz+zm8wkTfRe/w4tfvZHwp8iSw9iuiees7BO6ynRsXBmN4kzCasOwCkS1kbIaJXdRp0hwNJXIwhLp1q0lXBQtWYqMRktlRqNF22E1MxpJiStknwiu1vwz293D04TJCZkG0sZPMRa6RCVAQIksuk9JZZmCV7OT7eTlxEsk26Hc62pVjvhkbSLxAVJQ+sggRRChg+ETmniB6Foto20QY4easiZejQrg1Kgs2RTHLRo2fOdEprI6HUpkagIemT0TNU7RJ5sBQkwZDVXC9jkCvbw0Jx3zzQpN+zzUAS3tFbkOxeyVO0t4fLuLeDIalxtAYI/SaJw9rcxOLzgOlUFBVZ0RUdyDSA4nhhuLOf3H4iPOPRyPTW4Wg9zMoSTo9n/W4YHmwmxeUpYDoTlKmumOQpibt5THM7vB3Wey+3fqPUAkCKkYjPadJQd3j7rcWYKU4CXI7ljpe1PSDH0UPwIjYSIHizcd798ZVvKrYRkvNwOESDOY7tE4WSvHHVtYWwtJKvHicjWImLCNzGvuhVw6BX2K05fGSApjrwY+1IGRUvnT6UoK4xC/7avlKo4X4CElOIChupATbyWGanuPwnq01qXMNIEkLpp5+liNn1U6tzo/+/1/JvlZQiFeLT9LFEVPf+Q9uxx+NiZWYCT+1fnYep+aDud94fVwVxWHKQT+/SlwYVCZYGNrS+IhCe810boUZ5cw+YylFF2QEtJsYFdkx7kG3yKWJykz+u+LI98LSbwP9wahCv00ZfuCo9uYd5C3+AgcIm/UIHAVDjEPwTv2EWp5R+6owUvU8Y6Cu7wsJMtW5NhaW1FkFhRgDYsYJBPRyCGb8BY45n3NcYRrmccRrmW1cdhZvB2RVOPImCSNQ1yysyoNv1ONo3pn53HEKASN5ThSL6PDyaV8p8k2S5znLbF+NOrMtuE31fmt4PLHNXIzkV0HT4fj6eNDa0bRCUUj8H+arPBYy5PV332uxL7WpgpN1a5TJcJUnyrFFslTpXjp9FnfZ6rygjNVypFpViWlq7TAMSrr5VCl4ZyWyClTEZEt0OFnuzXxPnmhmSVj78nL/rVBh1bjfZ3QIRFiDRd/kMT8L4Wb2PjLCokPRiSwgsuzGuAL6flF67bh9y3biyUn+kHCiwpu65QollqHUKNd+UTYQYwVtDxTY2NiSiKEmqRA++MlLJG5Gbsgm2cui0wnLzhvCKTVasYANW8MsG3/ofji85P64o5shIz788Zif1rdYD+4X1V6yyF0LTb8vtHoOkh5oGvlCKqh626KyRWgZnnOsdPU1cDDZgADD/98KWEwj5YwWjBDKWHUMYPPIniT4ACKU9EaaSNmOAUxq21N8dhMpz3+xHdvY5Cs4cj7xEsuzOKwXOXG+uXuxHS5sRabG+s7LmNjzRQzdegvb2JjzV7Nxtqx6eGNNaeNNVfMjtSbLcaGqScOVOQj7yrYjYh8VLEb0khwkhexMbV84FyasN4MQWEP+ymxGkhnPhNQut0UDq1UsqAxqvI9VXm7kiIga1sUz8YpnJPMZSCBl1H20nB01UbDMNDaEELxooBgJZGo+t8XQdRQv0jn07bBHFyRgNMVdUV1Yljpxi5bFLw8O0HuB4ncy1ntJmEXhTfQEiHrYn/Zc1CbbzdhV1NxvsToirdT0EfN5/eVjII0+4kEv1TSPib45REk+FKmfeVGU7Z3xdILrCZn3hFszyslDaxvNNHAV2RvJkleG00aL36+bWMCqm1XdE3Bp0Iz1KCTjhciXG6CnOhkGEs8Dz+U0uteKCNrX2A/D9FDqOblviIFhfAiK3F+WSv3yRTkV/gxJhvE28q6ekf/McF7hOAi5OapK1WgJMWJ9lUgnJ+bn5g9N3HW2R/Vlcj6kkIOAzOR5GoULpgr5uq4oLwJNINY20h6h2AYlhIJzYxKe6czxp2brqW9CxNXPJBBMwvFYj3tXZixRSaztRQIXpswBEyzOxe4CtEgYEYg+HRFwIxA8LIyAq0gXTr8u6RKh1g+Mc5bjXxm2Woudrsjy0MmBhP9W/KEhlSkDlnbcEUj75OQPSfnSsuU3vmeHE1xrKXh3RfKOaNAHqjHsVbLuQVy1Pprvkr2m5Vb97SMPx2TPwDCztVW9KJYy4gP5aPTo/XPBCSF+iNG68R3SVcb+hbHUwb39eyYKUU0Mo/CTINBpbgt3euVnIeBZnW1k2WlRbqiAW8sCnvKEMpRqVllaA3Lv/mYDp7D5ohgkxFibDCB8KUDimQvlFPFYuVYHU0sPOKQQT6aiEQAC+iKZNnuUJRLz3FysUDaIUzJek42JXtadDHcTWDyVqs46G3M2cKgkcjV+jhqVzaYNlIkmvxzOQ7dcz9HDIo5Bc0sycRfHkwffsKl04fpgOJp8qM0jnHcq1It/+G4wKdpQyF56u69cbk/eNDTwZKKKjt0bcUQOBtwqX8wJyAdKPqHsPrEQu120kIDC4Rjf0BMFleYB9MbxeI3Y/ARbdVfEqMRW1WGeNVgRC5khTX1uY8+970OsN3eb+EBPtHsvp7R/WKppfvqKd2P4L3bRxG2mLVRWD/uXpuzMYLB0+NAmQAZ32kh5/6mTj6EvMO9tUrWqNB3OUujOCljMGxCg5NqjxmvQVUx45FSIlljPoEc17dfIdVfmRM1QXfwAoNMmpyR1gnmd2BLlaH5cuQ9mYN8ncQ96MSQIlIzZkUk09mmiLT47GilTS3k8/7NpEqBPkINJjUHm7w6zbjoMA6/gH8LmZlzci3E9wjKYAXvg/aVlgEquYalBbebeOSGIq+5ImCH+exfH3TJklZM/suie3ZAEjMyTo07y5SJEuNX9qnBOHaadobWp7Ag95GA41Fkm32w02M2PpRdLXfj3xHGBQ/2prBY+Z1Ob7qz+dNj/f26fiZd/66uPMbxR7c/lYr/Trr+ZHqMQ5NufyIV/3i6fjpdibLsajhs6fbHUvHfTsV4qun2b6XiH03FONTp9kdS8afS9W+mx/j/6faxVPw30vWH0/WTuk7KvVF3j+ru/4zFGfoFGOSOD74YtYPKSppwBiL5X2Sz65r+PJ0dS2/69C2xY48r0uKlMFK1Jvr8+Pg5Z+Z7lsPssJ1H6fhdIh/m40EIsmUKMxokzL9CyeY0Zv0Ffdl89Ksw2vagJblhGOyP9d9A1rzHvhrhzqE2tD7WH/TfKNU870zd1T/gH8r/Zy387Fivf8D+MJhLK4ygRXkm4Se/qff8xNjM6MFHGMQ9Dl4x7iDYVzR4622rvK4REIXZ+DFZCDqKLdFUXh/n12yDCLozFOrK4azNTNd5DJTRzgMbsh0xvmUumfLoRyhj0c7KN8CG+YrhqYM1eVcw0irAfY50nNP+VOxQGfYhJ9SPAPd8sbmeL75m6/n0W3u/MM1JqW02tq1ocoG42hV9BfnGK/pMrKgUg4SZCelUi/kZueilTCIhu/62MmLoWI+Z17J57utRly0VOriombiQCaMifFVKVe9AiKmm8i171cqAovJnsuNKDphm629LKK6Oi4ctT+b8CZgauyKQBEprrRT1iH3KI+AUlJHVAG4KI4WBl968RA5rrYNejnG16g+Kjytm4ihYQoNgQ1dh3hqAYM4ZMIHdnByaxvg0jFi8p+xfek/XofeSUZYymC0kEFO/GaJDush0MXVXnGjZ4QgSl3us/hpKH1QISwJh7N7fmaH+YlkekUX22t+Zlv5qPRQfG7UJG84+ZwqinTIoOXWSeC3bPIvKwccQu7rMoCReC1JlE1cBLgl62vP4jGFsU+XxITOTgtzcL0r9S29A1SJKPdQPp/PgZKC5Wy++Zrv1+TtFgj6RCNPHdf373RwF7uJrS4wusHvTCdiYjjqNj5UhO+PjsRTqLJS8tiaBVxN6dazo9wW2jDzW5OMI++DN5+UZag7yn2A5vHmR2/GuGHkDiQ/MwaCBhCQITT2SAmaXh+ZTz00mHv7S23tq4wU12f/2Z/X7Rf3WRn9Ody//osByKLEKi5/niU+oZs5ckiSuhJ55UVJbpIZBlNMTNyCUP/JlT6bWkqHmlJKv/HMSaInrqIHNhWsNNhcz2Lx0SuDysQQ253W91M7BJJR/tUAzEuVL85hQvmYG8HgIkt3cPs+8Ztvn/O29303jfhEPtddwszzF+ErmBX19ybxIuJtAIdkY8RPXesQvOiQ7a026Uq/5V3WdgO51MWCC59XbJRd7aeVrx8XW56LJxX7fEBf7+LWelksrCRD+0Q3698tHe4ft+yc5arJ/0BhBFq7d/sdwtr1j5DPJ21a65rII9aZIZct8mKZ/9Lbek0r6Hu939b5Tvyt0o/TEXElwG6nHoSVHiFAlrVBkgqI6xDgMChHJI+eyohzKSS6ywTssAQvgIAfWarodFkQVj4erSLRAxvf0RedTty+KMr+HsuGmXu9HwqX3yjrq6qP7aYPB3E91MGrftOno8CzsW8duq88lRCEF3o+5FKV4S7bddFpzCm5LmdPSAKoZqIZeDtyFKZF8DHx48eJz68sz4Pgfm9yWIwNyTkQTMtxHrjRBJIyT4x/Y95Tjj5nN9Q9ihTum0NL+zM//F2XRx/rLx5B6jItmjyT5xHIllqYaCOM7NPQpfYMajkZTJv4vuI0pV4h82ml2HRcgmUfHSHCa/NAHN6cJg8Ckn/tQQVyFFzvc+TtO209tp+2PEIbzzswcQ9ITdUNnx48q+f+3MLjwP5q3/RoCjVS/0R11wgMWu8j+9uvO6mXdjOKxUX6ItqJ+TIHVFPyjbqpXDnap4ugT9SNhTHiupg4JY1QfVWXndtc2flb9TBn8/aT/ccg60hN6XvWdmL2u0ext2JS7bqr1B7/tWvpWngZ9NYpjacTri8hjjNnZvENev/ZH+dZv7LyVUiI1mHOUWRxgpLzdThkJSPNDFhgMNqDriILSYZR4hDM0g7PtLgk5gXd0pByn2HClCc+JSoi7cWvenGnBDLT9TwzhoOozvYMjXun1/m0+a4q0aZFmIwDZS6GVZDwBgeX0JEtR8z0KWZ2nwmm23iWYizxiTIDycjEBinbPBQ0oP9aUrSiYvDQPrNlN1Txwp3BnaQrsWul0aoUic0xs/ity+MlF5X+w/TX5zyl+W//GTu9LmYXBdus1ZGFEoZIvRMnCrAXbCsX6a+IyG1Tr/DVnX2Rx05uLyCOsUm8J+vISvPYbNBG89fEyEDSJQmlJS7p5Kafhdx7Xk/I/feQTd5//zad/+g+e/4lf+HWnqZEz58eqEmXs19Q7yuFNJAUE25pVVohimV0ow75PKD+hNGtREEflIGLZ7b7OqZvZSyEe+bh3XtrFnFMkHSZr2Jv/7r/pAFYelPpp6OgvT6Pa1OicMdBWvBvjWgZBjCNoC+iXx9iV6/LmAiascY6U+VKB92/k+KNqwSdugJdOU3nc5/GEpzt6m2ultVL8EH8vUuIrlmSnc7BgjJrnWB6BHk/jCwCR7s1rbYnHOurchSKFY6yG8M07rbMn8+gnx3ozgCbg8y7iFQXsPoGxwWsIu8CroLWpGyQvyjWFTzaI8v90MfPR6KSHJiaC9Vr9d6GqPqdAEQTZdu5Fn3GBi1PCheRrz5CNhcY/pPgF4ZUfvzgDi3gmtd+hYrPVndxgs0Y/x60JMlIoGo+jpZ/9YPIeutChyHbCUPdJYhlEKwk8/Qs4tj2fvVWd3srALKsdfhFx05FrQNzBcPCL4JXOIQtqE/rzryI4MX4BeTrj4dfxcP7lF3ETFUmeX6yEjqj4dZuIhn/d4aMi/Xqbs6hCBzw2B2yd/PPJzL37bsedrXqfch0psJXUiRp7GKp0v602iY07nj0oBmHbbPoXYGf8dnMHJ1XHWb+5w+mOzrLr3yn7M0G7o9ek9D7sKTy19sofa698fp6wMhHAvrRaOb/kWOpg1h/P+bbCv4IzIytT5emAyhW1AExQhPWRWqD3CPeOp43SyTuhl3OWPOuoNN3NF/CckbLmCH9/VbF8taueVwgHuU/JBoDYLD7bUYBtHLp+VVSd9xadCv0Z3fWQ7y/i0B37MoXjUr8vUkmMro5VU8gua5RwXwsjG1y1bI9iywxSkDgcfnfzsbmUUjHtiFT8OD7eOQVJ8AO2IFIXUGU9lvIVPgNo4n3G75vpLDaH+i27HM3Z1DYropcZfnwv2YG4qZftOBQhnqu6l3AbcifKuvo8bkNWmv2U8jGOvXXsJ3VVRiiuBdDxmK6eZ1KP65kWU1kJ+WgY7OrxM/i/exkMuU9rrt2plGRnCq8sD+7xOcVdOK98Nta5U41QKkmrK1hwEnbeTFZXmkXr4O2H8/T8xqwVj5NJGZsGSH38/JLysYynFO73xO5Sm6y8JtWeVt3Np+kuIyHdihJ8Rvc9RkyGbask75KZzTmhfNz9CfA1rlBlDvglLyeWfu7PCQwd+usHDyurLYuEc5ViWTDCC0JOdY11WgNMMNIAYw3AywHDpPbs6uug5pQAk6WakzeT+4kbWySznLNNp4HjR/HJ+Lx/29RMaUL01ZYkv/HVWiZKv/OE840+7zTOw+/I9rORj9IJMp/ClBtnNkMMXLIAyPATXDJoRa8yEp3W4EUSI7E2f9pDkM4/jWAy0px83QZwe+cfCIzDtNQDUrLN6D5+OAnEAyAxqlKiKtsDTnkgwSf4jbCV0wvhjqr0Jvn4YVufZJxu07/6MNA+8spTIpYtr8isywlTG8PQGccz6qzt3zwKqbnZrxJm3ONYkrRbZQonXBzOMYk3ksVZsAaJj5ct23pXDEHUZrVsO+50laMMzFuabDTIftzezLD9HItru7mvThIar7SPtdI5NhyWfdg0c2Mf2bTqQwd/NrRNBv1pf4UoZACzLY6mRkpsU5wZW+QQJj4nYrBFTkrE4KMPGTXBVTtBFUeIc8wWWWTYmGJNiXU8eab/fqb3Fhssa8N2Mb+LLMdv25hc1+nQBedMeVzOGZTp5NDZcOmrUgWmHBmKHxY+eF0F/GDhQg+ugynHrbfpRDeyvYMTifMRB1i0TzPOnpuaivOeMPVhNMrOkJ3waJukYtBZ0bBpnaoQpURBySJoiE1mGxHrQ+RTLiLbQciRmuvPKPOPnBW5moTp3sNPKYyUdkc+vggEXzmsFMzrEgWd0udZceJqTyl4pvr4u0n6lDCm06b+TziwhyyrncRHaZ/tHizDbVuEA8jODS6v8mygCTW2gSZejaWBph08KhBbnwiwjnfBPfldgNPvGjh3sAfd5XPNVy73E0oEZ4tfuKiviIv69NzEwrm5h0neRZXbZOgFYxlxhXBtLz3F4wBvSa6CxdRDZ7YA+a1LY+Sda55ASxEmozCl8iWQg9Quzn7QIYBkP0cQlckeB3vh3tm5R9nofN4ndiMOFYnJPxR7aNDfWB4u3VhpKVttKVtrKdvXUra/peyAgw8R4cYGjS3JjwYHWt9ra7+tH239bRtX2/j7kQ1Zi3IjHVmvbLDBQQeK9a21wSKZrJxgwokePrD1+2NaugPkO4EVpeR0KlkuVlLJXalkhRyBUXIylaySZSpKilSyRo6qKOmnkn3F/lTSSSX7yZ4SJQ+kkv522wVClskte39679KY80YQHEp1ALN6aYdPxgddIKEqapQFHboZnXSBxKmoURZ0GFoMzAUSpKJGWdBhOmIyXCBaEzXKgg5TGBPoAtvvuUZZ0GHgMWwXyLIwapQFHRYplsUFHyhrlAWym8ciDqykfBva8SA1Zdout6XjzcL5YdTSAiESUVLO7HYoAUaM9YCQtGbFotZosblGdJUlguCqUrG4KfRLlD1prMfvPUwHtpb4+hhGfpNT0zOzc735hcWlreODxa17q4WTcVosMQCxVD3B8tBHsji+Q3k6YUiaRpW/2RKPrKXd3C9JBDv1a8TXCYr6+e741MOLNosmyF8KbiPkiEmtkCOQLDRH+gqhOScym2fzGM0BMtJgzEhtAIBJRwtSW2M4iwxogaCOc4DVbLHMr94mQY+EElsWbbylrCUgW+uCEwgCnQlR1UzKIxsMq5vEOa/xYKJlMt/h7Ci9DASeHlku+dX+D+ZXp1pfVcyBba/aalo/xLBO6Qe8B8CM7I+thpPHrJIfM2C47OC0G0HM6jw4au1u2Lp3xACmUx/4bjWAshcAhMBkJoKe9lmGNXL+qDeAP1UGY1syVtzaGHuimGafPHGnYWvJqWuK8W01OrkG4ZiU6GneiKz3+T0Q1EgdsyNBzemadyaoJTEVGEVSs5KgitL+iaSkQleEwP7TRkz3byOm3a3vYs2+uyRxB9ji3c07zjSKg8p2UbI2ioPUKl5fozjorfjyRnEQXQUCaRQH5ZUM0SjeZ2Lb3TzZLK4obgKthF/tQbm/SWDhj4UPl4D5WumYslHWqWyuUaPDqDXrVDbXqNFhPBnrVDbXqNFhciDXqWyuUaPDJHCrU9lco0aH6UudyuYaNTqMQXyDyqYaZYE8p5pkF6wisltuXmmvBcdtuHpPRFeaURHdvEzbyW4EkVIMOEnpWhGvR6K9HMLpxHuvtBeqUKPedeqX0GKT9m775mjaW28392s3nmDE18Ge/+bqae90G+1F4E60d6akvfJaufa0dxraiyKuhfbuTHkTNFV7tkF+xyG/ZROjKHB7E21keDbIMNrREWQ4qChU6wqI8OixbKfE05kSzyRKrKDe2ynx7N4pcY6jG5T4v3bHF891Hw5YQoROsNRX0n2BjWmyY0ALbBY2Z94BePlQgCBQHDkr0eDYPYfNSZ6fufewTHoJiQwUOZY8UMRI5Y3GgBZRvMuCoQ2gBksb/T0SoBXFJc+sgbgxvqIUCJ2TgyU2TWBy5VdWWTHoF1nm6oMTVdYfLBfLNSKjss5gpVgpKUxKzhHJ90psW9vOgVxrOD1w6ZAoVWFsHTJJacJFRzxL79LRC+dOySg9BuSo5dIutQx7SaeB8m8Gnb17NNponcallCqxnC9Dbh/orM/Y9lFvkyit6bLHZ0qK8c7IjBFDIN8kw5Eqj+BgyriacdXE1MPzeDRtx1b9wFbzga26ga3gLkqctEx/xX4uAkPKM215YLACGIO4lpRkY3NrWqGf3i83eX4DfHNtmMq6/xn4v5aHLZtzz2hsysezcvfUDvC5SK8FsAlquNcGHfDdAreJRayLzacMyVWZreEMyVWZ02AakqsyZeUB4JA6tLToL3MAMdSQzLFyNTr0MQblsaHAOtuawCSeoPT8w0or4iqLHy5QvPOtDNme+EkhMV8m4cmI7t56Sz32kWIOcsLIvRTkAi3/X8NUTwxWhaZoV0GR61LDf58eXzq3kHBVHFmFD2iIDP3AUvMhCjiFhXDWIrw/0DWt6Q2cpUS923AW0o1wFtrnYgZ46xbzQPoig18yziIsvoghqNnbqI3SY/Y5olwZVQrBcKR0cY4ENUVazQ/AiOr6AKyxrqfhhXW9a4N8s1xPbqAj5VpsEPyfa38D/S3XzsaRCgnuF7ZXt626OjlY3vruGtKDI0/gs9IoXye/eoDQaqP8UEFQU8PAWqP8CIyt0OZCRjUlyqnX2gfLKES6c60DJNxfLVZ3qXWwOAyrvLZLLeX4MQtWoi0sBJrImihHTWSNNVwTWROZoMleY2/Q5KaDE64xzyEN1Hjl4PtL1hjRM6wKcCV13HL2IYfbm9dFgoc9YPzB8saKUIxWF5sAcP74KJyPkVsrUV0xFl0WBhGAGOuvsSmbSy4auPtyDFPFIIK1iQ4yWU20wF5Dd/gPhiCCAW8QBGPKBEPWBiIY8mPxJv/CNKqB2aQayCxJ2ua29OsHT5K2ORxq7HZL/CYcYifxKPJGVtgKJ/YdzItwHChm5ebAVpY/wlVsZWcQIdxPTzQIGej9RiamQRppnzRJNrOlHqRBQrywmzY8ntHe8CaubHhPIhvec8eGt+jHhreQyIY3WLHh95vxNJqQdoKl2V/sj6UZ7HeXBYJarrZl3FfsS3X3eRgSQtUSVkg81S6Lp2s8DQF0VEsClKi7St0QRdUSjBZPSyYKbNPz0ePyyJZKJgyM1euGYlgtnXRLJWMyWOKpNtjiyJYWEQqj7iJ1P5C5rASv4eRllTD2chA9uC9gqmW7LJrJamVOFUVyIvDtYloD4dnyy1RYGokf60wWudXE+mkbJFaqhg9y21b+tO91du8VfdhER9EDpIIxSAWgiRIbAgMuS4oc3J9ARWCZa7FKguKyVsw5wM0/It0HRLq1v7PZhwMp9Hr/7M+SmNGQLxqCRUOi+P9MlHjtZIgnuhPz5ya3kYTLIAX4glqGwD24IgUcMEj5JPyNCcD7rSYK/N0y6AVbg4yQITR3Q0rSPQLZYsgQmVAoc1yLZHAZUKvIt6xCHUzzGZ/BNB8JAqb5+NE4JMkJaddGEAKnopRphtIAWU5QojzvCHjr/K4ScSEgKFGk7U5KAYHKEhBIVFVWbxEQ3ITw0gq1FsFjYJo+aKsVvawIvSjzVQ5/ktDL+Sn8q3dDL91ALxIMArP0tyGWfh2vOIlciVfmpeiEqI/EK5COvYJBhVfA9g288lJg88Ar3GQk09dNRjId3bCQ2zZa6CwhDRVmMRpha6Yiey6Jq2V2U5Ftg8TGMsGpSJTWCGkUUakQlbHSKKJc8dJmnBnW0uhqIv7mnpmSxdHVOPhN7HSJ/K4T8hOnvWfk5y23B566bT2lsRbyKxfOky5FrZeufU3Kqc1roqOHHUZZMs4llmwyzpMar5AkmvcSR/5GE0eG/j32gE/Xyj2QhGOjSuPIuYhHZGBXjkRiFAGQvcCRM2aXF4LFlcZ6YQcMSaV2DLl4NViziSFtWnV1+8/rFxgybbjAkGnDBYZMGy7QVtpwxpDp2CFUEjWmcsxMpWx0wgw8MYsZ89GEECW8nxL9NRCltQFyxVces3Tur/y3o/g/twUcSJ1CKiq230uis4tc4v/BwtZ382RhBIjxWAq1GkY1w9YI8977x72JJU5oC+d9Hda2kK6xaJGQFnJ/8xXxZSfNDGzen1jNDLmy9qSZWU6aGWzkLKitVfi9oZdBAvsLg5XNYuvfQ+C2fkPwxZFrJob5unUvUh0Pw8anqL90QOWoV1pfWtfD0PT06y8dVPnBES8t62EC8vpLqypfHfHSmh4qxF9T6zJ2gl34Rp4e7ZwdDGjiaGdw493FD58d3HQqMN8JZMSb+aYqXE/HqPAmV7jlVNCmE527BicZiSq8juFS4Rtc4dZTQalOdB4YvJn5UYXXM4lUuM0V3nLKdIuPjg1up2RwSh0h7NQb9FL/7OCOU6ZYfHRscKcqHFJHqHCDKpw8Ozh8yrSKj44NjqjCUXWECniUnOicPjs4dirOTFXhOlUo1BEqnFCFD5wdbJyyYdKguOnbP6eiGX6+8f7PnS2YhcfOnj3lTAHXF7fE0+P8vFlPmQI/lefK64pb4+k7+HlSTxm/nyos8euLt8TT9/HzzXrK4P1UAdPeUNwRT9f5eer+zxXMAw95Kt+Zw8UNFPH0DpRfN1CRSYin8oQ5VhyPp+8pjhbHecoMxFOinxYbxYl4+pGiKE7wlOHH04+gz5LgMazlWrocLVd/b+IICocWeByp+8KAw1uw0nwZwqX/yoCP2mvr3saO3E7BDWMJHgJy0R0C6YYHQXUdHgKi0DYa5ICH0DUey/BwqDjKRJZzK3g4XGzkVTtcFDwt51aR6prqs6asNEJ99odSn/UenmzD2xCdPeNtHxf3A2Hj5xG8Q7aqCd6h+2Eb0dgs0Yyy7ILnQXdTDBY9MpcOqGdud42b1TaXq3NDZmvo3GZG69xClfFA0rGdTjq2u5KO7WTSsRUg3dC5WdkLKl+3zi00MssAD+EAMyIeHEh6NFiMEeh4sJ7Ucla01RvYp6dSxAnltDcgImC9njCj9Wv1BoSgrX8LlDQKTVudl4dwst7Akp5KsSaU1d7AiqpIi/dAqz6tOLhxOLE/EhBRa7Xq1EZo1KwIS7JkNb+J/KhzVGgnP4t6aG2cOH9th6YazTInW6TebNVQJXfmhtLDplBa74diEvkEgbXUO0ltln7clX88oOlaBEVQCTRwduBjCEBErSQlWvpxOv/4QPOdwVETs4PCLFOcSRwBHxzi20e+HVzPMxDD4JDwRl3BFn5VvS/OdhfPLT888YgkAO1yAHTP/Fmr9dxMCA7a7ge2DjsNp5g2kjKz0ShqaV24uv7Xiq/3E/xzY6OYfnpjIJv9e9ipM0YMOta0YWa4kMj4QWALVwObAWvqmzBILoL74pr49Tgf45q4mTgnkwijRNQOIS7T9DZBZK3Yb6WWwh/JhIwUaeCwyZJiHCmOYK+h+2CsjhZHt96xddolwdQdK46lGsGvXVdcpxr6j9bX4c1XqfFtcO7PiUc7SEGfKqngIGssDe7RXKAlB/r5bCrgdmt+LPU3X7d+2XuEWn8kNaPe54e07dfpR9/f5AcHrsGpWVXSvhnX5A3CVrf9yGFfJ9g5YSR+yNcJsESYhB/0dQIcFAbgYLnOSWZ5bYuArmAH+/ymNcTaOsxlZc7CIm50CHhciAjI2Ov64noFUmbCi+LJsP+iSIZfneJ6ySVEEisG0EKgvVAQ0aLYkPdPmZ05ZYaOcJ7FvG3QlP0XKRQ1d9I37AqQq9sBMqIxg1BgSnBLLs2k8fEQb8KaJqcehhfjCnARMMrQa9o3yyMsp2A6lKaepdO7yZ5ccJPrXkqI6NKrzGmbBHifj36AMK+7gGl/BhVuR4GKahkwEhqPEMeTXlfpRrXemPPHKkJH7VtsF6ZqMRUPgMVUWqoRi4lhwYjFnNxlMZWs34tpY8v5YGd+d3pi5dz8w4Qdbj0NNKJrMWZtQXR4EAjRGYuN5GtWtw5PIKtyGQ8h1RoS6VTF2yw+NMC4imAEncF1G0VmfGBgFdZ5dyZH9FroamiZ0/ndMJvz6ttrfM6rb29ndFZqjE4wNA+AZILR8bk2jI4PvGF0go4VHOYHo3M0MTrHzOgcSzTzADhsH7AyOJYYmKOcLO4TwA2OJq6HICRGiGXVI4lVOVxWBY+YvwnMXFRVQShmSg6WVUEp5mQsWoNUyqrioCTYyYo3qoqj2X7At1LXxWRmxIFHE4eRTk3d7po2wX6wow49tYeEIHfjJWoNtOqwty32pVfd0+0fkhFfgXm0CxJ3sAolCeYgrtCMxBqcHsQq5nO6P2qe0/3RmEq0pQGf0z6WLdU9GehdKlpFN1RbXeJuXfXRAQ2KrPxh7iBaf4mRXlcU38NllaEO76H9Sf0ZZr9A3X6mfDkQmOZ2detbbUgg4ve9Dm2k7Ij4vEouINegbBvfR87FHzrztPFA84zwydkJsTBjH037+tCe9jWKkt0ZmEPa0GFoBgMjRT5Fe2Bg2DCmCNP4EWjg45FREWwwgYJugHVosCgKUSS/H98EC1KEtME1WJZ+bE6u4ZclYwTrhzfWZY/lmAT2nmshGVjCmEURMhZD+ZyOSJZ9RJF5lZOAArzK1jdv3SfFUlSSWUewJXp41A8RgOOh9lRwNXp4zA/XTDZ5iFOcH7LEYmj88AC7/sjW3WCDo1t3A0Zie3QVu6PrQWAc3iboT/0v6M8yL/+eKNQq7/Njle8f0499fOs6/VjPpGAHVuWgCLxYDrEqyGBhcp/92dLBhFgTsSpiaYSURNrEqojUiVU5GEQOEzNjdq8l1E26AlZARA7qZkdM4cU3gruhXd8ZmU4046nkvUZjxR328oaHP3O7A66U5FXELWlVU1RvW8uXnArchTgV2L/RkMeSy7XagWNlFGCWSvNyHvxT/XGgQZTZMCrvwqmM1h+Dl94tELxsrgUQtC2R4UN8pji7zL4AJVas7DNqEbSUnMgwJAjrsdxiUVeBpxUzMnvjSpw0il3YWDexI9o5o9dNj1rXTa/utG6TwZQoJAssdGJKfn4mmBIQ1deJKRkfYko0tCZTAlutedo7U9KEKFPaEUwJRLLJlFAwmikJ7cqVMyXhzyH6sh+wKZkS8cAgowZTYkebqmpmSqLq4QZTYo+bqmpmSqIqqKzGlNj1pqqamZKoKoiXKgfvmIgjtJ0pUWw7HRB14oAoZejBfyB4EzTpNaaLbRG8zt3iDEQ6dGSEH4KOnkx0rf2L1L4Rb6HWwPAq2sdgxEHSfS3fCxZl1fZid182i/J7TRbl98ZUsqY5W9uRRbnbLMk6QxFiqCrnvZKPsKJycDCpMv3kM0I617G3taXFvAU/897gZ76zzs/U/0J1bH7GbJ/mErm3zs9sBo4yP6Mw59v4GRA7/Mz4DwUGabIzr0yN9871sUm4DG3MMqoQGzm24oSSoZmLIBpd5fBTFuxk8XDlOhlvV6tgEGWyD6z0vMTBSFwNoGiHN99wlGnWJmCvCKNGszbegaD2YG3gD3210VCxYn3xKpTKftIl5yId3ToHkv9ZPjAIsWKZ5xPjomcHUY/lZ4LWeBYa1UNQivxMPvXxLPR+0pvkZzxpF4znEaClbzmsqveZOtEm7KFvdVTP50EIvpVjIz0F/nwLNq5TLc4kE0OCQGcPQVExYaZgUDBNSwyJGBU5/i0kE4nQpZDM1aG/i674g+QXFanBIs6eyxNOkZedOAQuBxjbHtcZeuDMu03Xb4apWCKVRoNVD94Antlu477x2TuruGBHAcKSJOLPXJeQdz5fpVVuRTpLrBGTvvWCFND3Mf+aVJlQsEr8bF8lnZ373D1mGhYqhT7QjCr0i+Mdd4M+/73piemHVwhcE/SZk4CKPrOfvB9bbAha9qMjC62H5NAPF5X5cFHpVg51Y6LPOlKAPhNRISkN9tkQa77Y99Bg/5nBAZ2OHobkrVDUB/LXoe/Lip8FfcYvY4fD65rKoJpd+l+jzhhIPDjoZepMsv06dZYXRVIZYDNg6nzQ2xFjIqgywoypMcc3psJTvuLXYf4CdY6XuMt2QtfM5hLgwyvq60SK92OkHz+WX4cfT5nuKqmBHpMOwI/hpuLxhGktamw/PpkeE8A+Ho+bvs6JmgoXeYMdzNR0liFIxJ8NER8HkdInr+yog+nFDqU44vPMSsaflYw/G469IdxzU391L8J95zzkpv4J9OMxZ5R6DsXvozCIwcT0UuTpHsi+ZipNQ72W/P7G4kZRAVX5pP/tQ+p0FdXVVVR3nD/C+rRQUwV8T23C5Gyt1Aro72nA5jttXsKZA8CoqdAJA9mLpPFr2QCZmVbUI1PI2QK/6zRbNPObYxDGORPGxWL/GYB79aGCaLSzxVxd0J/XKs6nk6Pe/57awY/nNbAsOX8BKGrallA0yroELA3YJOsSQiCyQZnCvW3QSqdX357KtjGQ1aLxZ9O6xMbzdgMI65KwNhG5DeuSsDqR8iCsS9Yr65IVR7Zq2pccjNOAuvXIodBDRQSVOMI4rCKJ+JXlh48R1iF8B6F10lZJwXAIENJvyeyHoZChLluzHkC/lYy+ClAlApiY0VBxiVFLOqdED9G1hctR0ksdsF7Kj0Uel4OdsGdAqK2W82NRS6qEewC0RY9XuKbHJ8MSQfEszYRvN0QI86qm9Wa1WK12Ytn+G4JpV+1kmWBHDOl7GnYFLbp7xWdoo38aklU0aZRDNuLjGliaxxigbSylVIs4LJICslkAHXtnsr3NZgHn71LeJOwCzhPQtDQM+OIUhgHzI/1q9rzt7EB+NT44oJ09WgS0K8vlLHLFyvI2q4CwBjA0ewuGvHoyWQNoC4ZcmmSdjYMmN3EAKdUEh+rSwkpeFDHRJvJqWVAU9+c9DICXVWU7EHJprqoTADGCdgcE2MuqEi31ubWyquRyyaXGEAB+WVWifARPylXjgH8Hb5g2ZbkxURrYUpwpykZyybC6l4P3WgN7VpYPf0gm4YdQlrsgSaKLO0iisYo7Ksu18wCf03aeGaadKhVaoRuqrS5xh/QrVfmhEY4tT+3kk3qNaFndf/VrQ8uaSoTdaFnQroqWBW0bpmVhOVnRMmyDdqJlB6Sd2E7LKMoerZmWWXNM/OwaLaPoINvuAJoF1psOipLdza5Q50TJsnolNNooHFpoWWDgaIUafEI9KmlZUDIROjdmUpceO8mnKVloN8TD6QgmPRYtqyiZu2halh6LlmHhPUzLkutopmU7GbnbNaS5inYmbdUcW2m8gyk82OndETJoe4ttX04co1a0QSIhiPdqokBWXtdy7EPODHnqW2dnmABiHR821TsTwMdlGQcB3EFre60IIOrZOgFUVrlEAFHTmgDurpitEcBtitkdCODuitlrSQBD7xj0B7VdJoCxbNbolQQwFLNl1UwAo6rOLysCGIrZsmomgFFVqsGKAIZitqyaCWBUXSoJYFMxWxLAXRSzwYxmOuiTK9Giu0WF7Ouxm2K21sDlKmaHvxfkcNXkMCtm904OWxWzy5qzncmhMRttiSTWKw8pZl05qGWqTD+9Y1HLHspq2W2089eniGO0lOIYNbQ0bKc970frRPuxLVM0EUUIMe1ckxy4D69QFI+ZdqJ92k47lyCavQd9IIUcGzGQ2NlrbPJ9QTulmiUQITv3MhU19b2qtI0DxbVQ2IxiNqlfdL1L4Ya81zi98R4DijNtlH0U0YFL2jgFQFa6A0csCgoZDxRWww/KICHpARqYeKA4lkEt40HWECgwkxYIFXcKqhWqmFmEfW1CAg9p3+pBqJ9kwRzBc2pqBvUfgmdUrQOqiLgjT7vQb7gCIGs6qTDZEaZHKKpWQdZzopTSEkVsn0pD4goAuWklKnMFJpnRHifsfGiNlrPcFxzZNq+9cnHKWUbGUyiZUsaTLaCjPGna80y16DgVBatt/4qmdvOcJrzjOUXVV85ZpUOKuXJw/ayvojPvTEFX/Np8kDVU50HWCIUdZO1nJddNPzyWlJ1fH7lOlt779hhboV2fmSzAr1aqy3EV7oojCDZUQoQOcZajHgRSX+ZuOXRlcdaZZaogVFJ6pMciLEGuKulMJ+DpMVp+k6gUviA9xuIhHkf8gsuUwnIgAFMfh6JLBxClU2Aphm2Xv2qv7lmfWf+ESI3njFLPIYwYMmUaTEwvRZ5uaIMOCGMa6rUkyfnU5j7RhiBTQbZaiJVIdcONtCRCOn9JbS7CRK7UCkzgF0OfKRtqHT4N0xilpLy196UJpLTJhyOZy/fKVADSDJDAQhwffy9Az+U9AD2X+wF6LqcBetU5GWdcAJI5E7ggn2kBUOTnkQisrGag3EjvTqqh3j3keHI+tu5DyG5jHwYi/ZxbHI6JayWg/bCOYpjnBbwllDdDgsdcPngk8oF/4ZyiScKoIdlYmOBzHpNY6rhNsWDXdGtEMoVFA60CrteyVY5shH4mOR91tLwVGUSQCKLn4HgaPwgeOMxuj2bji947sUXxdOi0L3LJgR64afQszuyusGfqhgIT04VAib86EcEm8mpjGZNCrIxcZuGJWN5YbqBpD8u7oIUkjGha3iXdohr0KqfYllPFvAiqEjAx/jRkhlLY3IY9qiErrnc1KAf0ThOSx0hagAjBi63HVTQj0FDOA0DDkQaXd1xEndMOLaLAdXgR1ZUAr+hKuYjRlXIRq64Mrdr/HceHf6JaNb7tVYON1nJ51U5r1bxMrKWXabVaJneRHHqy2J5TqvHIivgQFn8siCLSxjKlTYm4z2olqzoFrvfQHHc59Z3OpkEte1BwGfFgpTahLC85q7XlLue9SdZTPtzaVPISZavCDpD1u1wIZeljjiK5d0/pwMUIshKGtsZ26irQbv3j+QhcH4e/2v5xmVE1pv6fjo/Pnxuvpp65TjS0Nuch2rfM9XR9romFB5dQznWeem+Ucq45UY65lhHaUupsnjOFEsmTSwYPZphJGlnHGQc0kcynJpJ18ERGzM7mRCar9XSwqfmcHjWf5fdiKqvvDc3d50VamshGJMXZR9+jPNoCXhOY02lepRALnBO4JplNKMZTO86Z3SvOMaQAkPBymroSV2p3llswo9Wp5gad3L5BF0DxYmquth0kKm3mOeEcQXHGObMjcA7QJoefGs5pYpyr6csQ0nlUpKKJdEYtmwx6Y7li+WAp97BcaQPk5coMQcY9IhFzwj3owIJEpOF5G+fhZXyehlft5HlmU0YQl/0iamKthpbXhMD4Z+SiWBTcy6Lo4+Wi5FUY+vjQKvxrof4a/gFMNP1ehdNaBU+79SlMu4yVWtDQTB0NYeeAd2qJhtKmMRrKhtQcUWM3GSi/nCFv+TyaqseYxWmeocG71SRY5RkQZldAL3zE9jE+ilD+Q4h9zgIuIm4NETXReu1zykq0Gyr/lFD5WDWVDRDG1rd97ibrc4dpBFFByrnLU2lATnMHxTsDQ24UDjIPFN6nVzEFi3AUGWnnUiFzVpRTiZgY5tITM9mOqMmmJEQtlkfzM9k+P40vDM3Fl8dM1iK5YUcxUaSWUwpK53CyuPVYYKXI3jQpeUpRWHXColRoU3xWAeCTjXHE5B+oNSH6aEvShCVf+z5JJCOzhcT5Di/LRJmZUjU2q02sJiI+teJnLcTPmuCzfvDQ4SNHj12XmD5e7JyxWFUK7P3lldW1ffvD9N1O4cRo0RSS8E3wEhbLveOdzWd+p7P5ghMlbj77O5bj/SNykjp5WP/6xCxPlZOUsuR5knS6UE6SBs8kzaOUQOc540mS9gb+4p06OsBf05bzWEnnGZLVtZJ74ncZv3gfG6o0a9icedag4I5uozXBLIdZU2tkZlXCaJlYplnilCnBFA69njBNliZNE4YgiotiPJYV52L83NdSc/9wWWIllPH7DGI/NTTdmmpNeTndrsFKEjlguIb1CXxvqLylt1VrLG9ra2l5OdsAtmJ5wVNggFjez0yPr5xbvKxVQ02WV43jQ2MclAaAtlYNrqUG2mnhjpQLt14u3JoWzr9oXUQrFlgcRyyw7ERjgQmEUlvgmdoCp22hXN1n4DOwtS+3BQfgyQI31mn94FxP83bk6OISa8dRerEajzmAz/BwqKXmeksZTsEYJ/kVZdFO4HK0pSaucLA/fnxdBU1FS82NlrLBcFlacYa8foYTSGp0xvrL4xNa8bV9U9MlhCll+RknpRqqweiPFXxvqLxlrFVrUK7W1qoa7DJMZ1va3cchD3M7VN6+Mkcwxh+ue1Am2C3le1yzqpfszF3Gwc686nFUrbEzW1tLO3Om3JlTMtCFIiYxdmn80LljD5f7UkdL2g8iwdu3JKe8yqAqUmEFooLPTZnLApnq+LR1W76t3JZ3lNvytnJbniy35U3ltjxebsvXaVv6F4pWeQHFNueMPW1zzMTSNueQPW1zztbTNidkdNrmh8ttfiSChMl7zaHYhIB8sJ+3OQn33lbD49pP+6r9tD57cO5Q7/D8kYWji8eWrsO9fqI4GI+vr3DB61pqHmspwx+5OByv3FChiuMtNV/P4wPx+ESFSd7YUvMNLWXa4dvLbqSZI9HMTRWiubml5pt4HGaUg1sqPHSypeY3tJTdyiuH4pU3V2jqtpaab+Hx/nh8e4XFTrXUvKOl7M6Wsm8cLvN+cC7ZO84UNxbU6PTHlsdXJla7a5P7pvZPx45xjdvOEE1IuG9bDdbt1oLvDZW3zHPV2skRrVU1bjqDtyJwMtTuUUIosa5D5e0w9aaCdRiqSzymgnkbKt8jvFS9PL7rOF53DcZRtVaMaK2qAVkOrL293esIW8VeHCpv38k3FOy8obrXFycK9tlQ+d73+E0Fu2ro/RuKWwr20FB5++5/c8GOGap7ori9YH8MlV8FXqhmFcq/yzpD+a/hOkP5d1lnKP+f2HWuegnl32UcUP6rHkfVGpS/tbVsffQuMbbJ2AjFSUn6vzg2Nn/OlFLuDKL/HLo/OJiScC2qWUw+hGiIGK0MPiKepbqUMytkbBmPmENHuBatRwZadPDIOErH32wu4fAkHqLNdExjHQhKsJb4RxpfS9T6/saE0/xmD4lKpuX8MIvS6kcxkbJapilwOI5SjP4Pr8GwODBWlKNyUOn+2g4pNfo1GdDxDmmSawNK99d2QKnRr8mAbul03lofULq/tgNKjX5NBnRzh9TVtQGl+2s7oNTo0IC+ODkxS1YLXMalukLktu5tuvvRYhqTwMlv5hT+7T3Y8ElKJlNJ53xv44DD6lqg75CsUHYZMpFQ6jkrriZu7jAPH3RuS6YoGSuV0SnCiU8z0PUGR3Cw66TPpOPoDrnBnpY6l05nSPJpk1ZUI026XDtqbv3PCOk8JeeFuMHoyBEpfIOhkZz54kZOeSBH5kgp8yYiZR7jTj3zOY4V4yxRr/Q1TN1c8jmP/Ej1SKrfsrsrfqTzWj3SGUrZbewW1W1lBEjdVhV12+8o3K/7j5MSot2a+umSQj55eUwu6eto3hYMuaQxHPlmesIVtkOGLnlY5aBSZ6WzTZ3jwDE0zblz7goHuu5AODKyFHYJbc6d0g0iiK7S8AH+leN/84ONxSw/SF6B+KD8K8uP5vHo03pQjdmdoKRfm4Uo8fK2zEKv9ytzEzMPz5zLYI2GU2C9CBAv1sAab15KZPuawZoDr5B51xjQDFqzVYM0AJ6iPcokGADHojwAfGPVXjcLoRr0+ORQGNKh7FyTGCRrQHa7f06zd1YdtEOij5XUgoU4dnXEZ27Yyb7RqHkZ07c0TeCE+W9ZkNnahHCCLXsUeVlv2wpIN3rbFkO60du2vNHNtGxJFxW0YlZWcDGDsu6T0jTdsVRSxqU7BH+dS6a7aZ2h6tjCfq1bL44NnNvs/Ln639bbKBvni7U/jKyxjN76nBxcZV5V+/N58NzWZ+37ev7Z+t/Ws2Pkav3sGNr+Bb87FLmDZrf+IQ9eXeo8X//DO5dXnsa51IZFb6//CWhU+Gv1P16gExgmnbuj/sdY7nNUPYbqAON7Giqx0EcPVQNqH+qkhjo3eqiTOw810sztbaiMpX2oWz8cewwsojE77cOexozeaPSYNbIdlnf6ipd3+jLGzFhGLO/U5Q0V/vqKhzp1xUON1KFXOdRYXo7RhTCxNwuE+fszDYSJ7rsdYS5QsrA7wgy9vDCl8CZqOQ5JEsKUfRn+50m1TpJRZUR99VzzP5IJTW/9IhPGwH/Ja/zqw83/tm7dejKGjhF39ccC/HJbsQH+K7Esb67/iQir+Ynmf9H8fUx5+kpjobXM5s0iqbPwQssIpjSCyRiBxnjVI5gcOQI1P2IE3dEjkM83lEojELgMj6CrEQgdMQKN8apHMDdyBGp+xAgmR49AuugERULdwyOY1AhEOxiBxnjVI+iNHIGaHzGCudEjmIQZWHGCrXnxEKuJopveCsSSAb2ZgLABFpUWZ5H4XzMOC+IIsMVDsVxxBNOJCTBHIJ655AhkgV9yBJMNjqCk8y08QJM/KHkHhza1Rl0kwwFDeDGCsWKgb1KCgb7MQoRzODsInPPJqT+VskfEhikZ1y+PVeKHTkzzvSQQHZDnewkhJBIq77+ecojFj21DGBZFdGocva1JI9UQawKJbLRrha+BTELrWSzxz5BM/DOEE/98DeWT2vAqEaUxO1lKacxOFlRGzk6v92tTE90a6SU6SRvpxSWFkpnaNliutgEQP+eYJOwGeYqxG7AC0W6AkOfdoHTAH3SsPEUZKeWVEEIc8CQhFsQKP3CMlMAv+ZAswqoENsryTEQpCXQ142iRxBSpoaEdZJGEhoygQCNLEoq2dPA/xb9U5d9pUAhnjsIxsv9x7LutV0QvXhmrc6oUTZVFOs5nijEOSwD4/9r7Gii3juu8h9/FLkgKpCiLIp3kkaJL8piUgP3B/shxBYqMqROJZiz55Md21tgFlgsSC6wALH8kmmQTV5FzkpSx1ZZNlZZO5JjNkc+hG7kVXTVlo8Rhazeha7VVarehHbVlUiehZSdxElLO992ZeT/AA3YfRSpSzOUZYt68mTv33rlz752fNyN374kUChO4uMmj9MAE1bxAEjePm/Ebp2KcQZvOAH3YGztuFuD95R3YUae2YdfWPSA0twKDlfgfe4E0kt7OonHA5giDGS6H0zVypsnFXkvZPtao0tPt6QYvVVBreLeENgCerJ296jVgFoxXN6zacArmYDr9j/2WRG969NoNZUniSIl3syTwWR0TIj4rJMRnSeJKgWkdncREmmNJZKcINsHFlR7T5qSPRDKJRluZE2zFUkk0JwABs6zMPbUP0uld+MyJeTbmxDwbc2KeA80Jv7OVRtKHaMon+Ma20JwI3mgfYgR8tU1RtmWl7NnVyPIVbYqyLdhBY17RpgAkXQXSwW2GLh1SzLEpKW1TFMpaa6a0TfEksssom+JJDLYp2rhrQqDWiRK1tmY8bYpmOG2KXvdXul5jacyKRJVZkagyKxJdkllx66dZcRve1E+zYupXlsXX4m2WxccjY1l8PDKWpSuPblqW12BZ/mGnZZGkN4Zl0dh5LYvG7m/Xsmi8lmJZOvG9YZYlEKtOyxLAwXT670Ui+A5cb1dVZ13yw1k8YUsy90Zhq6ptvXEMUKzTADGpzQAxKcgAIf36jmeWbICIURcDpJANNEB8FWSAHDqCDZDPbTcGyOe2GwO06KCmwwARJW2AdFsYhncYII3l9RrXuPVrA6Qb3tQfaIDcFr8RQ5ufvU4GSK/BdDdAUODGAA20GyB8lN9hgJjWboCY1m6AmPZ6GKABfBjmUeV+VT+jvowhZ7GPv8PuCO28LDW03RlYxO4sjtRi5oa46eVpQKPc+7R7p01RaPoNxbWYoQ70jHXpiUgwGl2R6GVxOvmTTv9SLJZ8LOF0B/V1yQbvGiS7wy12GilpT3fA545qkv0WmWQnk3Exrp5P56G38lVdjNOgVz8SwYwnnEI5YwfY+tJoOUCwLw0SjB38/jSuUC5HfctUb0InUpOSerYxYFLSM13JIzilt6XVMiW/s/MuU/omJVUR6T+QPLf/xClNWOcMWqbssjDpn6KUXqUnJTn56J2U5CQlfTtOTvo71k2VdX1UVvmNqLIUUm9YldWB3uutsjr58/qorJ+KcHnkr3wqy0nzqCwnzaOynLTvYpX1xf4YFFb7OkoSLZL0tBFWOdrWUW5pW0fBp4TUVVxOga5ymsu/jiLC6JtG56BKr6qQks6jdbYHr3WbgwFk8SVESUq2b/8XtWKIavW3qs7OsaVXG+BV6HFON66YCQy18U6WccyKfSgemckRtdwTAoSPWWbaRa0MhUNEc83M5ugdbKEQCfYZRbiS3YQrNKuuhTGh2fDaZEbGbyugEXnbAEZxhvDlUF5+4pV2Xip2LO+wIVRRMkOV9tmWcBVr1oStONBTxuFhqWMpXq/oVWkD8SP2AI5qTuzQJ/TKlpQEUhOeVNmW4vPG+rlPYHENh8MPHtEHickH0XoVNot2UrMOy/XEhD7tQ8bZimoZZ2snxbdm7KzY3opjBNK8TA3Xo119hRdHrIIMILICkxK3MMLjkZchQjPCTN80mRBRmRBRmb4ZSfPIIzF3olnU2u1l3hqikMvwgWddCaZ84FmCQgYfltPWyHe7vK+CS8Hc3okLEfR2T25EVK1C39F1llZfXY0qyCjFMz31IMxy1nM18Zz60CzxrOdqPUIazMyHeVDzDPpBZj/MQwciai7TnXtxEXC7gOCiEeDpDz4EzFyHrpbUs0Z1e4enMtVZbwPZymnxVuVbsHaq4rmiUpWvV7wSAdt1pXyRcVKkerl4xKRo0kU8VIqf/nT6U/HYwGP9x0z3wMFq7B4ZdAReAurtHrfbK5C6oq174Ooo5Z1J51iFaaTV6BRr8L8etvB+J3QUfJLJjoJvn7XnxjPmIYnucQGyC0p9USiDFfUBpXy6rTMk0RXfwqp4lsdK6U84B1H6E+Rc+hNOC1ENhj6ySo2O4IpR3LlRhTIgPph0CfpfA4hQGpkJHUdlQkRlQkRlegW9BEcVqK0xMq5SLh3k3zhu0hnMbhjpM8bZkz6TZC0aIwynWD9LSoSlJMISEpHcGXcjjbSe4+SpJ7N1Rj0Z51A9Jdkpb9EOYPzqjwPEjweer0BHMIn3iS7vcaYjxQVXmeuvFvri0SORowOPDcj5L3FuX6bA3ArRuLVNYOLYjXTEXtUmMPiYwSMwtwG71fymQbSBCAw+1KXA4CtdCgwO1NYCg4/hMRpmbK3cd8rDGr2io7505TBbf3hKCTSiw+uk7hDRwbYmJTqcmlQXOynR4WGG0usgOrephkoplZkCb0Vl4jwVdDdEeFopZYjNxEwQFJUJEZUJEZVJic4qIzo4U06qV+2ZUjjwgeUFET4QhmDDhwHWojHCNLwSHQy7DGoSYQmJSO5bKTo828wVHT6l9BNGclxf00+Y5+bMgX4awHUpJP3qkwKdP4DNH9DDn7709mNywBq+OIlFj24/hrc4PT5uWv6+meXW2u2wVqbRLV5suNaOX+lL41slHul9dT32Y3rz45ZlrB74CjA/5RjyifvgpUpVW3+I2jK8Tid0bWs8taVC1GajNuQPWdtmT219IWrjLZ/IH7K2MfQbdGgcy6U69MdScbpHyaPGAugFpyAHCTUjNd7Wode1OUhQ2EsYAhoHiZvp0I/peOBbts9eXW3jN/XZqxvogKgVnvZ0rvzgULWOdC4CBcG5Bfl5ypq+xlY5YCu1A6b2uHmcKqoFcapWYCVHnCrcba+cKmVr2b+YSZwqZhKnipnEqWIm5VTFX6NThXLKjRBL3/YNTbBThdskyLYAp4ofa/EIW+zhA1+gd4WHkoS1RCbdrtgtSbimlkm4xlJ95cVToDYkNGPxK4x1Pa+4vYYv7vCm0gN8C1Nv96bSH1zN1Nu8qUtxym4AAR24d6DdgXGwU7fO79S9NlTprwWj63p+KpcHcdcFVK88JLi+oHrlIaabUxjHsnT6l/tvmvqbpt4crvwd2hXH5rupfuN/UUwWDI5rgy6+UKIVO27+jtGg2fHiuiBnQMp7i9J/v5IUfzgAhMc/8OHZhqLPYwiJYocHca0orumJos/NCIlih9txrShu7omizzcJiWKHr3KtKL6x3Zez2u042+a++NI97osv3eO++NJvui/Xz/qTsTSnZKzPfeGLO7yp4gcw9XZvqjgDTL3Nm/o6ui9eAjpw70C7A+PX233xodvhvriId7gvLgkd7otLTDf35Suc0xpYypzWmsA5LVz745vT4mxWCndGLj6n5fgtt3fMbnFKS89ucdldz261fcsdfnYLK4xm5khmtzhfJbNbnF0ys1vMpCe1ZHZLZUJEZaLfgula+i3E0ju7ZSa0pFubCS3p/e6CP30Oz+xW90ktZ+LLN7u1pPks/zwYrqOVxXu4KFy9xw+X7+mwABp+ZP3TTH8lrl7lwv3VSNcJsD7mSHbL0T4F9uXABYUk5Ch5zQsK2K9JgyO3o8h+za4LClywhlDBIMhmS+ppvaCgdmqqHZuyA9JZ/+Hq9nd4IafMLOsnvbagn/Tygn4KZ01CrDCIJRPEjTURrI01EdSNNRG6HGvCctdnhQE8waHZoFRbYonqA6UZVZsrcSAuP9DjpLtiimsueJqC+8zNrCs8z7KZ1fMcbBz0KqUfH/JH46N2t2rUAvHRqLBqjQVr1QgsU9FF1h/cmkm+rpnuhq6Z6w+mZqPWTe2uMlfvMt5EwUYWIjyJapcv1yI8iTdV903V3Ut1X6HqvtJLdSNHsluOvxuq+1Wf6saTR3XjyaO68XRTdberylfbVLf7rFS3+6xUt/t8Y1T3q67qlqhS3RJVqluiN0p1A3in6vYkuqrbk+iqbk9iu+r+dPLmSvLf+ZVkXrb2fWww88vL1jrSfodae4/s3Lmob2aTX2TmUvSSgfR1A9JjLXvJwJNdMZQDb5YGJBEKw3Z79Pk3pT2a9JqjSa81mvQao8mbtqhD90/6TZHzqCyR86gMkfN4Y+zQpGOGGFNWiDFlhBi7UTZoMsAEuWmuBXLTXAPkprXbn7PYu8zPLXRn0gf1ta9Lqc60DKnLFulMvP8YVoeHT8Hq8PApuQ7C/ewCFx2pQ/tW4QQsMT5ylm2WDrl0JE53siORx8YsqUPYZelKnYnO/mkO+eNtrNpCpdF3bmXf4Y20YkYGRCcDmFrqkYUhanDKKDOJ1mcmMUjMpFeP4tJ3IPb6Gw7nqD9R/V3HBb7hgzqqz3jlnVsyd9E2dKYqLcirQagFeT2I47cHwVCnki0FBg8dQ+PrQ8dMNwXjA+aOne9AeJWUHrqZ7xdF+PQua3a2IKycy9m65ehCJTtgV6D8WDYEtGAVsMo3xazpREMbOnkLcjudPUkMRV1giwdLx+I0ueol0UER78fTFKkPtxVF3ILpUKW0QiBCkk3T1zVbrzY0zlBX8NqtusbWTKf/LbLggiLtAAv9CdkdWsg0jE+rVl81E3h/sO284n3LOsp18Hgh67ySO660RlG7SWP6MxWzndhRprIwrLUyvl2C+6jVMS9BTjr7SYk4FvZ7IE5P4fVA3HwnLIjrb44V4vpbY4W4+caYu8IdxH9yNe5lxx12DuL4DIGfPfcXUg14RGK/iK2OwpUyBo7kYDmE+OH8hgZltPu5fTHPuX2xG3tuH8GHPreP96+8mfFH4wJznLeJ0tfj5NhY7/M2yYlrO29TacWlnbdJTgQfLUqRW9PYoCTxzStyb2r8v7tEzpylNQAV+yaWueBzYQVtfS7sdUG7+7mwPdDufi4sRS1GURO/eEmihm+fuotasquoUQiFE11ELdZb1JQnuDRRkxmaQO3GiaEuR9/GruPRt7FrOfq2r7tspbqfOczzma/XmcPJazlzONVTtlKULRmJLUm2Ur1kq6+rbKUWOak6df1OqpapxV4nVafpBOLKC+UEDmGbK0ZRHh9QhhZ69MG7Vd4prjouLUaud3Utg3OkPGW+v6NMtrOMt8A7Ogr8RvzGfyrfOVbZqD+BD/q40n8KSOiynk/vQ5f1fKIfuux38af8X0rGEp7TRyAHal/kh+wBjwytxIlxH7L7PTK0qu30ER47gmkw7tjGNBgOCOM0GBZ3nGkwjJseWZ+Re825TuCePgJRM5eTeE8aUV+M6xNJ1F1P+lt0/+kj6hN3aQ051Y5jOwNR8998wi78N5/EC//NZ+nmLA8wL4Mb7OV0D995HzgBJGEn0jy3QvFWjvhQ7JWjP9yz+/QEPpisJ/DZtNzlh96NrdnmIBJc7952hYc+fcSl17d3wOA3cF3waz9TUE4jwaw7TiYRJUQ0vfPG+qtTiqDGjfKnMeb4XMa6XFeS49DazhohSuptyp9s62TfQX3KkWSy90C/RQ7vu2YEA9ELRC4QtU7EeOU0zvArXPoiLxjHZdyF/gcxhRABlpujl38owRfpLVFrNGqlfyGCve3+f3ZkxbJkH/44IdQXT2ArhFU4/kVrS4wlbuHTE76nE76nk76nU76n076nM5E8bmqyCp/Gr0r5196U9M9FSEWHFYMx0jzfdzWhL0oTi9iAZ6he4v7ttpfxXi+T3V76Z78uR6LRY5Gjd0LP7N8Q2yiMwx3bkW3Wl7Ib4p86uiGBHeHxH5Y703EBeuZXI+v1Smv0bCa9AcZ11/JIYXPmNmwJ7bQQ6Rhbyt633RplLDAHVioKz9zNYxl5ImNknxzJaONkRhsvcNvVGh4ulN23Ee/BT9jqfBTXn/LNRvWDq5Z5kCO+YLETowCHuSrITT66mbEt0c2jsVTh8bVCd+bWJbVAslcLeF92tID3ZUcLmJf+FnhPNIIGCEIIa37ebwA49waPBfNoCU/yj63jHXR+F+beXiBdONjgj/DeAADDizpnn4FvHLrQs52FtsppnGhq9KGz/D8l/2fk/zVn5SZhO3bWjp/NLEv3qcxpyEK3QrgFE+KLq85FXbBbXzBHfm40R35u9Bz5if/02aCLZEzvi0SPqW6SQP2YeaaswcJAvPDD6kdja1RszWiM++2BjL0hSUGMytStQhpzmHAGcKubRFJVucUNkZWoPCGCnt4XjR6NQrkBJtqHKAgkoa5KowWK7eSnjnJXhRfkeotfRUhfhTY9+sl9ZIUd/yQq67syYPGW9+2RI1iEJeSHhP+vuSqnBqfOblXdGdRquEXUbbRV0sKFrfvSlyLRxLHIEfD7Am7uj7DzF87JPLSVeRRVAZCF6+VT6Ob4BOftMZkaLpyKcoXZyqymAsH/Oh9X4qVpkc/5OHdqfQLQz0T3b7AoTrQ0JCWi+mZ8h+pev/+CidzHu7Odh9I69+GF6XVXkpknoR1ZPjMisgMG4HPgUWp+O8Er+6BTgRMuuEadosxAGdv616MxDDaOOrRCB6OLkFZS8ijipAomD/SQ+naqAhAlnThINeXF1nkQbNf3kfaY4eyJyD4qdAEJ9QKPhuQA321WnLgjBgHdEIVqdh3UKNVJlM51BMwTDtpR1fQCEThHMpupw8mMiGKGaHSqMr5cu13uM4Ezy7VWyA8EQ2qyE5lNojJiWL8luDMxsKpw/l/xdsS+I2fHkS+m+feJgdgySIqYsIvgXxQURflOuBctnAJt5FrUjm6zno5MWOege9jnTmNmIx89HwNFsB/icstCMikCAIwSo7DmuFhc0QSqJ6yTaGT+cklCGoGqnKIV84mWUKOMkLzi1ewKj9ErsfWsEfWfitB6yo2TtHYYPtoxQKZxVTGTbhEtS6GFK36jhdMEZbACRSdZhBXAfY0WzsVwrB6YcRyijebV/g/7yoa+bdaJCHkd3RK7oK6+JVdeArNkacnKbMJ3WnbC3DLJHSzgFnMUIj8gV8hLydHYcYgHLfEh6TLfxo22VuYfReA9UkZFOqXDka/UpYoAzFVRSLgYpPCXPbaobAM+cONP7F3Io3DrI259RKo/s0lYxhRMZUhLJR2WRArHwQ1cWWZYAnUm9BLpDbieSqGdLET2b+gnvlJAtgD07+ImNFFk3K1DS81fSK480KmjPNr9YqkAU/jFJ4CD8aZS5yHPsHqEwcOegVWaBeVgPvy+B/RwAx1hEgoZBJc1H62qnrBD/bxDukcsq562qh8YH2kVcYT4eg0SIpCAfHSWsS3RWXGqFP/z0bHC4/3oVPBwBFHwNCYb+ogUPCpm4vGDKfYq2CwSBEKAFfEHRSKKbAY8YRhENwwayJEDnpGmCCYw8pDjLcU4TTS+jDVEY4zlEo1WjhTQ10qKsPern4c5fMhHsbBC4na1M0TTPtaFNTTP4Isde8bLmA8qxnyQLt/vEk/l8gWSBfo7pEnk0yNMmvTt2JW6PLKWG8KVKxPL8CA+Tspwhw3dTPgCK47QI7Ayd5Pc41TyinI0d4u9ZQLqRyEONSJUnZBeNGH9jE5nr2I6pFRAb4mefng0+pSoYufxw3zUbT6v6J1HxQWr8ML3iSrOZIl45i6EPPr9RVGTpyORJN2XyymvOaWJOaINJwz8Eg1nUhtOpWpliEbNLgpkTuYKaAWZSJgfE51JGxBVNiBqJylVyIXxxFpqWW0QL6eI6fdHYp2I0v4ZRJUVVIgqk/s4rIkufTYa7VPjGR8AVVwXxOAGZu0ULTI9MOqq01F2B3OIoqtcgJo2b8aywRRBJwom6+PKHwQfOMIURNH1TsKQsnSicBLYsidASNb3wdjBkxJVgQEjzPNRvUmQ2o/9xE5tj/yQaHkZ4oih2ah+3kqmcYhDFkLIYMD0EAcxPcT563Wi5EXewXutw2WsIe4q381RPJFNhlMxiEgMImJY95lkZBU5f2YFbkLG+2ThvByAZWV+FPHTDueTYkoYReZTA9rKcIoLrPSwUPsGF3HZMW2hdg5UzhMReG+uGxFXWS8lmfUkvRHNbvask9HR2CVOJoJPrCPOYgJX9mzF92OaLIoxjW3tF2iF1H6ZKlMxbL8rXE5yKxngowiHm6hn/UqOULbELia2R0RLI/t6ejcWVbuFXY0QH5wmQK2Gu3sN6lH1djnfpvh2JbY8phSy0Hj7oWTQfPsxRYHzZzkXlGbL4jG+XsiBLrjITQwQuZe4QSiORgVYTA+RKA4XjeTZfkUEgQNbqOXw30uJfZk6mYNOmo8+x56EKcH4BngNz/MBUk3vIh89R8MZ0Cbn4d1ExI8wHhvLnI7SxTsfD/bx6FKpDuGW2RI7g/HPBdnqNGEd1wP3J6h5n4Di7NKpTmAopHDQxGFnSObda6nzRWpPwI4Rnyeka57sD4Zyqp9QCEtDwWClcKJ/n/I5J6wreKbC+RbT8XyZk32JwsX+wnns2NtmfbV/nbpO+6q82GZ9rX/CepXxyFUrehnTu2pgV3iOpxGLfitEMjXWPMDuk0RHYbf5eCSSMN1GaUS328BXc4Yk4oEFefDt6tUCMFvpLloYEBiDOhU/ep0iSbTfBGbNFK4ZmWeRi4OZTXC0iSJUq6D4q1Gl/ImiGl8QRerUH0XcRVGUhdgBZD6n/EcKqehLWtu4Vpdk8WbMkwa3TBb91yO6UF2qdeGTAeszYr82RzcT0HORYBDnRNgByJEQiF7Eadu3OnzgE/kAOycNizqchv0eVSfb9Xt9rEJ3FIiqOc+J+YlpXn0uouwPeaXMB3glnKIEuBZk2YR1WluQDCk500XYnxMLgm7rdGTIE9SEwOUYSWlWamcwCbhpxQ2Meo25ZLjlUatA7C4EanNFx+9xe3skaFwJi5TBwkTHuDImo8LLfabZYcZcQ8mb6DleIs3EWPq2d9ykVTj1g+CmNXiSjiHGEBhZ6JFIEuMhR9pnOFRSwwyfCgIksGob6oZownQ9uA4Dt6UqJnZWEAphkWUXYAb1pJQrDACsLBdk1kdhADDWgEd/FM/SO6N2Sgxx/57lxAfK+RLGp6wRvv5O/CemRNGXkAEM/Xk9uUmBPBcvfOxO7YSLR3dJhq8ohG4lrCBlMD9qfLs9IiULadcbuZQkA8QdCSCVREJZGkmiY6NnPTLDMDJwc/khg9T8NLHFDCVUXvoHNiTAP1RB3nN3H3vNGdY4MB47HU3StKJPZMaVjJMX0DlbVLMDlpIAEQaCVV6TCEPQ4NnjNemxs5SAyUeRM4HjbaVkI2L63TLK9D8nswb3WLwgBjMp0uc5LBYiaHGEA/koD91VajqzFgciUP3BDEbFIisaLBmXU/ViUW4lKumndmrPJL3Lm4sN2EcV0aenHH4uGolTRfimpqRTXT8PE+AzamoKbDhHFkgzcwQqnhy7kx15e+y8e9wc+1IM3YauH0QZrchew94narubJhElIvraaBLE1diFM1gcAlO0U5RsS3mXjuOo+PFlbQEvJtqnr452qhnvxJNfxZg5JqgYUQm8UrdLH/BNNkmfkloyGFBxPAArIcYwkXmA3DjJ5U5H5kmTaDHdSWxVv1reYA+QySYgDgcTxP0Elws0cd7GPnrdGhvuuacrkwZXlyscPuZhsH9M9L6AMVFv74JjFt+sJ/SJMO2jatLbO3Epk3907vwTlwqpK9FoUo20iFac3ooaAQlacU+7K+ciwQG4jB3Pedpf+RZiSY2JQSNRA4kiQ5UdlsZoDPBSxNZM0GXeq6Ysf16aBJYkVsAEEhch9hf+MvLIOro3P7iOOT4aQcegk4rSkcLzsiEkmuEgCy9PRDITnOZmL9ssFgtjOnQoGdKJJKJ7woZgedi1IX1H8axtCGaxaIS2YyIEXmLmF2W9TIbHlDJ8BASpFCmkNFIKn5FfzQVgcBJTAs/RR9G2NjMuyl7EMqm5/9UgkVACcb10EGsHUPFHoYvYwlrYxE0Eu4VfYDcGH5wK7cVt9mFYlTh2sXBGHMyGnGhmsxWpriH1UY/U/xY9MY6WC/EWzvtB8jc4q5yPvvwNupCIXEJET9idk6mmQjbzU5G1hTN/aK56KzyLKA6zQmar8JyOZ27jEzOdzDL2PGL/nKuzhXOIsVjm4yAd8Qvf4GoH3yDGfIy+iOg/EIAvISbZP4IxGeL+7MjHFd/0H70vgXpT6c/c97Xjv2J97YmPWs3ZRqW2v3Co0nyw2Nxvz1em9zfteq1sV2ql8qGtdrNuV1pNu9lqVEple26h2bKnyvZ8vVlpVQ6Ut9q1est+7EMAU5wvN9X74t5GuWyXD02X51sAZRcBHHm22lMLzGvP1KvV+kEmdRYLynSwXNk7CxzqM7bk52spUa0Az4V5+2ClNWu3Zst2tVwsVWp7USOAerJvxdtGfWHvrMHFqqMWD1Ys3Cg3F6o61fIkHKwvVEv2bPGAVEzQbplqZa5iihTxBKRmi3yyyzVwrHtW5NDgvVThbatet6vFxt7yBPhu18rlkoCbOtwisGKt1AEMz42yXURg2bli7TDbrjJdbk4E5QW3SmBXR23tWR2kDEHV8hyI6qBopt4QeZmuz80vtIqtClq8HTEUny9WGtImUr2G4tRh6PSX0Q2v8uqW8/HLKeaieaBYXTBs71lEZIQJxbm2hm2j3FKyv8TMZIxm/xJySyfTbUGRBKaNYm1vWbjqRb/yKItN2AtNKd6qKxJUhqDCpqa2Insb6CFsRrtYKrHvVNA/7ZlqvdiyS63D87pHI7WnCBycrUzP2qW6ZJ6BFJisVg36ogZB8DEdOaBCTBbiSohu72zrgt6XwlCDdZdi0ub+UkUIXMOPRKnOJtH4glwyruaWWEpTGMLxUJ6bbx227q/NVGoVRMBNIN9898yDxUp1qn6IRIILfhYSV92SWkDVI8BlbdQyV2+A/4hsy7G5oGcP1hv7yyXi44fEnABXrEnX25a7B7/Vw/IgEKfxxl8cKaT9YKPSoqJA1Qcq5YOgpw7xMA1r1w+UG9XiPNT+AshERUV7qlEvlqaL0GybXc67XWLLPfZ0VewFGdtotqxytVqZb2p7ovFtlgG4WLWnRBDKLYf8KjqK5CAIU5KtM1cHKJ82UG9R6ea77rprSzAEU9BU6xMVY7yKdm1hbqoMtYWGheyjEDW3td1Qat3H/xZqzcreGtjXnK03PI+VmiAGkDMzALIAuSGcVrnWpCr0q/NSuVWcni2XpFkVSo2F2n5R5Ogq4NxelJ4m35tgIWqZLsJOtaz6zAz4ZEnPtO6rI9kjAj01t9Oabn4xkB41xtpVBcoQEUWR+iaNfKnYKhpJb+v5FuRKdZTiHFD3voLlOex0L3QssGlosA25wdzw6PDYUH54zIVYquyFUFha8ppWbf6uWvkgO1w3/TahOfy+Dwh6YCMVrLSJkgZSCuQMl4BoJ5PEoGoBQwqAzJXRqw6r7o7WnJuvN4p4Rq1O9qny3kptK2x7SVhoOGoEq/zIQrGKbsgalchpr2GrYbrrGFitcmOuUoO9BKYlqC/0ybdBrYjXRBuKeqmPkRgi6wSz4+dtJYk9LDIJZYhuXi1rsbc61WV7/2iiJje/I/nTs8WGdXd5rlnaz/+nG5V5SP3dzcNNsOvuamWKYfrQoeJU5e5mY/ru+UblQLFVniRyldpM/a7p+fkw5WfAzani9P7JOUTq01LcyITRp8abMfpAPXs16j1aKsC16UZ9Hua8NDHhMK8LcyEFcD5qLpOdfOVJqN1SVXp++dB8ebpVLqHN4WBCnaJ7uCWKTfLNmisXa9aD/O+hhTlfHxYbYhcpLsC8US4tTIPLpFD8bo9wtmaJHimYrVNhzzTqc5bY60WcZ2hnqm7qRkrJbHnOmqrXq1ZtoVp1XCDT8KJBpXawDs/V8gyK0siyd4A2NANVKzW0qEyDpl1XgiiNI9CaUAZKg0iaTytS3aJiodsVLuFCZ5K3fVTTHVTdWz144wu5vO9xaFA/PjC4u96ADMEyWu+tNR9ZKJcRe0j/OohN1+cFL2VCYV2Vd6HcGa8DwV5t7QFeC62yBQUAQZ4q70BfK1uz5eL8/bX3Ihba8ltl2D6Q7DSH+0Ybbyjqkr3psQ9tmoCUKclzAIKrUEtSEwq8pyzVay/kIYnvRvMqJdkqz/scTGJxj/iJcJv0yI5118p7wXfGUXLnoVYDKtsq1RemqkBptjy9/4fhTRSdp/cAPXlqThfxv8/BNlW1DqIr3qPSaHaMxUYV02gSUailh9hf2YgWsDxYbJQsagGJbNq6iZiRDJAr5Ihk0nxI71NdqkPmmvbu4m5j1NjWiqNQiyXrQL1SgtAZllrTGEY2ICcwUfIcNIwQ7eltUPG/2EVM1XyZM45YCYpnHqAWUSKNcmuhAcl3hEozxNpTLCmhniqWJkUZWh+w3ge5aE2LZijCCYO6EUPPDkuOTO0D2L9vuYp2YkKZuEl6fu8Qr+adXV/7vZ/u+WDmlwCkZy7xcXoAQeGxyd4o9HxPALn8IhB6ZyCI/PAiIHpnIIihwUVA9M5A+7sEZvfOtqRM1LxLqKl3NqUp3onZRGlC+T+XVy4tfhVP1SN+FX/UI347h23uQESGshPQ1ws1Mdu0hkYlwDujWpHuZxSpKD1qHGiOnOgMDLA8Yz9CwhQPXR9MnrAoDFsFCknZNqpUmrVqqzJPS1+3s64fbAZKg1vt3MTQVntiYltuq01dy9owUsHM4lbr7b1VOLUgE4162/SBTdhfJrPkv3m7+o6Nn1/iZn0rjoDPJyxs4LeezVrWBbz/FsLuMYw/RVuMTXH+oba3mcsVGo3i4QelSXYi/88g/xVf3rz7En8b11hWH35TCP0afhZpL28Khj8o8DE4aZUPtXZaWJ2IRuPxVCoaT1nfsZZHokgi3K/fgcPS3mDP5EUKv4F0Tb7rgXdvLzwwObl7MpffJZr6/t0PTeaVP71zJ/iVyVnWHpSXP/zuuUZAhHMS5QUxwvnBawQE3/iAdWCeYO4FnI2gj/AqSGc7fhvxB1CXC31kZ6OBolouVq8Nx4vcoNdYC0uElhLg8G8ZfkPxJAAg4T0LOOSNwAvFm06ADwMG+UJY0v7rwtE8qn0+0257UF7+8BuKVi8gzbenAENkgLBC0ekHdi/KS9vjlzR+PSyN2nU0NA6/VZH4cmgaPYA0jccBizQKrHA0+oBtBBzSSDik8QKeQ0HTrr+hcc33KBrPA044Gj2AjPwDFmkUWOFo9AFLAQ5pJBzS+Cyew0AbdwY6bt+0vlfR+QxghaKzDRhhPQBYpFNghaLTD+yyppNwSOdTgBsKmjNr59J5SdP5JH7D0ekHJvKPIz5Jp8AKR6cP2EsoTzoJh3R+GHDDQBvmDIJHzr4gR49a1hH8hqLRA4hwsEYv9AmcUPS5gJ5HWdJGGKTtg4AZBtIQJkZMX3xauT3Wj+A3FF0GiKbr65ougROKLhfQkyhLugiDdI2tD6ln9JjZ0HYc5fmXxW84PeMBZNofMEifwAqnZ3zA5lGeNBIOaXzrhpB+QM4zu+LBrwo4/FuN33B+QCdAwnsecEivwAvnB3QAfD9gkGbCIs2ZO0P2Ra4PeGj9EZTnXwq/4fqiC4hwTqE8aRQ44fqiA2gXypI2whD7H5K2IUw1GHnNbtS2PyxdBoim6xDgiN0PTZcLyAYMsfmart/EcyhPWa2hOHp92dsUbc8DTjjf3QVEOA8DDmkTOOF8dw9GGJdp+ghnF37htssfxypP4fcXEf4Fvjv8vJX+ZwnsjFG3uurfSxwZktkYqPHv1OPiSlr3br9FnWr7T06qF1/9M44dLes//8I9qmXTD3NgaV06sAvjQgD4xIuXBEBj9xqOAO99NPPNHyOAzz199GdZyX+sv/I4pf2nP3Bo5zQqKX3y1/7NxeUA8JH4nb/909lsNpcdzA5lh7Mj2Xx2NDuWHc9lc7ncYG4oN5wbyeVzo7mx3PhgdjA3ODg4NDg8ODKYHxwdHBscH8oO5YYGh4aGhodGhvJDo0NjQ+PD2eHc8ODw0PDw8MhwnmtHw+Mj2ZHcyODI0MjwyMhIfmR0ZGxkPJ/N5/KDeSws5Ufy+fxofiw/PpodzY0Ojg6NDo+OjOZHR0fHRsfHsmO5scGxobHhsZGx/Njo2NjY+DhQHEf14wA9jmLjSPorsI0D7dpb1O8cfsm4lv5t4pcD8I/q55/Xzz+pn39CPz+KXw6oT+rfj+hf/p1GW7GV/iXZjfBxhF9C+GU98H4W7/0D+9zQnjomScoN36Cdg3PCfBrhE3ow93XfgH3UGaHzz95sWb+C3092qXcr3hM3T70+Cc5ld2GO24eCGrjIb+HyBSt9YRUOfbLOInxWv/h37CEI/x7h1xH+A8I5fWLTbyB8GuEFznbo8CzCbyF8DuG36U0j/CfKLcLnEb6A8F8Qfgfh1xB+F+ECwhd1OAMinkM4h3Ae4QLCSwiXPOEiwn9F3i8hvIjw3xD+O8L/QHgJ4fcQ/ifClxG+gvC/EP43wu/zeHf2JYSvIbwewvIHbGiE/4PwfxH+H/sswh8i/BHC/6emQPhjhD9B+FOecI3wDYRXEL6J8C2EP0P4c4S/QPg2wl8Sf4S/pgZ6HWi50fDjACq6UP+yM2Dyzdr9UGtochJKZ6rYrExPqnWh+6fFO+BM6GSrUcQq9P3TO3fSc5cZ9mKr3mAC9TPh7OoK52AHnIPtcJBg4JzoCmdHswPQjmY7JKaIySCsr3SHVemEVemAhRQH1uatgJXLurO5Q1go1jjvaH+Xy3lmesklla/aO1/R5Huyd75Zk+/53vnACpXv5d75YGRVvmXYHdojH9ih8g33zrfP5Ht/73xVk+/DvfNhvKHyPdM73yGT78Xe+Q6bfFd655sx+Tbe1TMffDBlHPYg33HOIuayk5Nqpf5ADksnk83Zypys809yoV/sAvMfR/4dCrYn/yjiXK7yF2D+M93yz0O41UYCX/6LyPt0R/5x5FeW0luC+TN3B8AfRHwGG2+4hB1Aww6U6ahj0FtHfRLMwk6JtsL4O4GySVjHPoQUQj/CAALhPhWIC7oycClhtaLWKla9EI8g/xcQDnC0jt+XWL6m4i8jTOn0ywjTOn4FYVbHU6izqOOrEW/qOFYzrJaOb0W8ouNjiO/T8R3s2zq+B/E5HX8/4od0fBbxwzreQnxGx48jbhzVFuglP9IefvDIvuUIKxBu0Z7EiyjDfJm2fCsRViHcqnl4kbgHtWezEiRiCrbGYbUH9m263hJnYvH7FjzfrtM4a860NXi+A4H95WGkPdQad/d6aFmZ58yYeueu1Gr9+oRKdxASr98cnaT/XtXPJv3b5n3h0h9Y6TXdXx9/2UqvyByLW3FgmED4p+m/AQ==");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(181916) });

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
