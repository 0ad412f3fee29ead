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
var module_default = __toBinary("zJ0LnF53WefP+Z/3NvPO5c2l7bRTwnlfCiZtQ6MzzaRJ2+RML7S0QCENBT5+dkHZlZ2kStrAAk5mBpqGrOKaxYIBCoxSSdBEI1RJESVIF4JUzS5FoqJEhbW6XTdqV+LabPf7e57/eWcmmdIW3c9nA51zec/5X57/83/uz3OSN9x9Z5okSXp/eOHr0+nk9ZVp/iWcptOvDzrL7JpTbiR+yVlVj3G/ZkdOdGNqKnl9wo88M9V9Jl57E1PePvd6/UV/uX/uwq4bc6dhepKnG9OT/ONP8vq6Tu0nnZUPqb9sylr2HqbUPTcYGX915P6UHqtw6N72aw1Pr3GwQXPMuGtX1mi4e1n6hvQNyRL+/lBS4e8PJz38fWOylL//Jmnw99/a/R9J9OSb7PzfJb38nUhS/m5NMv5uS5bz987kPP7+aBL4+2NJjb9vZgXekG63Z+5Kzufv3ckF2S9nB7MsC6FWq1eq9VBtJtWQDA0kF2YV3rqoj3WrhFCtJBk30lBPhwf7e5Ps4v6UW0k1fV6lmvZlaZaEKo/QUpZkYUW9VslCpZJWKo1KI6u2QjYwSMO0wSPPr6a0l4R6Lcvb3OK5tNOovCCtVtUC/TTSWrWaqM9W3yX9VcYw71+zGZ7lv1oz4W9PT6NRD2larzNJZsq/NFRCEuaanDtd7OycW2n8x8gZevxHDwv+6UcgtvDfvIfi6bwmsizts5PekCahV8+cM4RapZ6+Of1m+CZLkqa33dafsbNqDbZSMfvOpc36ZT3pjpCkb0l+K0vfmibpv0/eFdK3JTMhfXvygvQdyX9P0yL5H2k6njye9jxRSZMibf5peMsVv5T9QvaxbE92Jnwi/XB2IuTPe/5vhBUHwkfCfeE/hHfr+t6w4p7wzvBU+k8pV/+Qrvib9K/Tv9L5Y+mKv0z/W/ptnX8rXfEXOv55uuLPdDyZrvhm+qc6+5N0xTfSP07/KP1DXZ1IV3w9/YP0azp/NF3x1fS/6uy/pCuOp7+vs99LV/xu+kj6lfR3dPXldMWx9EvpF3X+n9MVD6dfSJ/32+nn06Pp59LfSn8z/Wz6G+ln0ofSI+mn019Pfy19MP1U+pvZZ7PfyD6TPZQdyT6d/Xr2a9mD2aeyT2a/mh3OfgW8P5T9j/Dx9C1XHMyu+MXsE9mB7IHsE+mvpPuzj2c/n/1cNpt9NPtIdn/2oeyD2X/Mfip7T/aBbF/2s9n7s/dl92U/k703eyL8p2xv9tPZT2Y/kf2H7N3Z7uzebFd2T/au7J3ZTPZU+D/hyfBP4X+Hfwynw3fCP4T/Ff4+/F3423Aq/M/wN+Hx8N/DX4e/Co+Fvwz/LXw7fCv8Rfjz8GfhJGv7p+FPwjfCH4c/Cn8Yvh7+IHwtPBq+Gv5r+C/hePj98Hvhd8Mj4Svhd8KXw7HwpfDF8J/Dw+EL4Uj4dPj1sOHXwoNhw2+Hz4cNR8PnwobfCr8ZNnw2fCY8FD4VPhl+NRwKB8OGXwq/GDZ8IuwPHw+/EA6HXwm/HH42vD+8L/xMeG/4T+GB8LHw8+Hnwmz4aPhwuD98KHwwfCDsC3vDT4f/GH4qvCf8ZPiJsCd8NJ1NP5x+JL0//VD6k+n/Sd9wJn0SkL7hDf87veIf079N/z49nV7xd+kT6XfSK/5XesX/TK84BY43e//iT/oPZpcF0HbqBUnR2toJlyR5yNNVIelkY5nOOTSKNOe09QNJ83Ala0xnk0GPr9nayXg8zdOV4XTaqRTpxFpOdJl0wmVZq92bc0jaTR0a7T4erRQrt010KroxdH25mX5ofZLnlbzvybA2tDhp6mRlXrn+Kfv3zS+UJ9flvXlv9+KNw3MXX/jh4SdrY9mQGs7pN6GnBsNJNPDLspVPZusT63WN37hJT+8Lz7WH9kAeiuPJRLv2ZGDCya2V6SKp5kmxL51o1zm2JtqNImmHbFNe49FsR6c60elhMNmOCYGiN6/mjYm8h3ONIOGyPpH3+nkAgp2QV17SnzTzSrMdaLAx0ab9HIDstUVYGxqAsUaLlR2aX9iUD4wnr61sygP/Va3PiXYynrb786qNI6zKGnn/FNeB1mg/sfb7x5M7+kMzzxhzXm1N5tkqwDewuT/VvXRtuJxDsj65xA8X51leXRuG8mw8GctaXOlFLRNnq8JKYUlS/Nb53G5MCFM4WTNxSdJ8XRqmDX8gcS8bbqfZprCpYA6tl3WS/qTYc8bR5YZ+JrekloCVzTy5obKpqLR+uJMUx76d2CoWD5Ynj387af0Q7SfN34VsT4OIM2FrJxUmFicet4dSga3C3LO8woyLdH0CZvjAQ8EjDT/kHA5eoTeyYuVEJytOpQYbaLMwOUzXNgHsZEmS1JM2zV6SFPe9MxQn1/BKsZczH1LrRUxp3zsDEynSGyubeCtpdVqX9oUL9U5tU+sCO2kNJc2epMmftNm6oNBcIfv0NhMEqS/BeqZpacZBkggk7DImsCpLxmem7hmf+YODH3ji2M98/AvJK1nsZGVY3mGoN+mcVkAelm15nvYHtaHfW4xvEFDZs0UKmPwBupx7ABSyHp5K7xlPX6XG2iIO+vlykH1rmydb77aBgvqtPSktMtdGJ2WVUpGLJVnSVIsGj2bz6hQpam4eanFVtubsGYBoxXv+kk6S1q1azpWhTyc7eDkPIIDuVERMKjfaFATZQn3rViesThgmQ9dTnYyrCLBcSyi0X52kjJxfUv3COAEQWwrcnmhn1h5L7Q03/7gS6k4DT1aMqgWwVHChXVvSPF2dVNjxjZdpf/BO6x3C0WOPJ1ey6A/bYTzfvUs/CbdaN/ZlTQhBJTakaQIyo40cGWKe0OLq5KtrrGmd6Ca/Nzq1InmpuuxSFR15V9Slh6k5PYGyaNWC9r6IChdGTTi+qj+DgAghKnlNGK21Y1v+uG9utnPDDy2tc2ajWsXeSFdBE2083894piZt2PqBP/ygEfsPO9nugiQt8P7qpGVAejpwiLQ0xpMtBpQa2+PcByGMIhwG2WvbyVAFOjwHSvaRrYlGcIx5GfhWhqMVoaaQ7iiIotV35gNGsGV9qzkt+0bFRwsV0+OQLxEDpmCQXBUe3TzGvhBNE9M4wdMiaicqUGWo2ncG88xI2nPqnsZOVrSv/wQxF+RyLOhzUick6LDqtuI0K5rsiF0twitEzZ0J18bzPfs76c3gL0u5H+j8BLtXGBjyqm3nPvG6HC7jrEFYySbJNhXTbYbaziIW027P1qJ6M91UixzU5/DbzIR+WDsO4QpQ/bc/H7hVTPFqaINDmhIUNHbDQno3ahcqIrzKmj9VCbXpTHtnLwRGEoHBJG4hugef9mhc3GdnM90dxfTdPCDcMwpRMdg5q9PvnZr2q4QF8TLxU1htXtt6ECypHWwzubwKlsNXezf3Z2yH5ms5MNu8Z3zju/PmPXnPZKdn/45OfXt/xcBTv6tTEalmn7yEiasnHz1jZolyEUk12e5xfHkPhEP7Y9QPxgqd1/WMZbkhSg6i7OExIcqeVIjyAFjaWmYLzzswVB12+Ktv9qs3+uEH/eZreLt3LLvNb97qh+u5CYzhXULRdd99HAWz2qVB1CDuB8eyN3WHNhOHNsPQWsXDYDDUI46O5m0jzO9T7dLnws5yQEFnGogm3fOwDSj2gCigDobE+f9cUgIEhvbrQHMJG69PuCP6sQSWUIOKts5rNvlNeNB6QbP57SytinkjdApnoMiGCkVjq8kDwjhR6UBP2o7IO/pBOJ7Z3hGTbl0ogs6uaVeF5jTNRV87odlNYK2JBJu2wrW18slwO4By/pvkXG6+XDuN6QEPO1zih8v9sNylBGQGAaKPA+BGitTNq3nknTP+Lx0Lo/xog9PPFQQqsIwB5hWjB8uX9NiuEHZfPNyuwT9tXHmtE/rjaE3yjt0Vj3yTE3Xosoq6ZwsggoRi+QQU6fueBJTlOETYNnQ7ntft0JJGl5GtDCsHUEgR+Dgd8qFcws4f9tN87vRynbZtd2q4kDsBifviofbkS/yM1zmzp5a3Qaw4J6Rflyo1oeZe1OdpiTEmRiwuyBjZXN4RiJ7/lk5yd55sNV1ieVeEgKnbcwKPiS4ABJFjFyIH/5nctdUEP6Y5aKII90QKy2dpOp8YbEoCOx5APMdDcKoDxoB2khRc3jb00/NT2zuJTZ3hdJhjpWOzbnQQgxsssNZExGWibTwUMmkYLKTNJhxb9brJJzyoN201eUVv0qG9aYtrSlcxuV3viSDfZbeCk0vGhCD8VPIyG3L2VuZq4tmPSIwpnpdnW99aVO7Wvt6xtfibBCZaPPX8l/UnFxUbOV1hvwf9nvL7lxLGye2NrxhuIjxWdtD0qScEbRCI+6c5t4n4UNmHhhQgoVDw9JOp/tMyAtdDu3dB95rN6xHD4zxBIYNC2Fps3N4BSPsnihlazG6ubGr9W7FQEDVjrQQ68ROfe3Wi+aCEeTEcA6KLpdChW024DWPZXkaXc3+PyabGLUSkkYMqN8AwDDYIEHCNJ3vFfePD3IXEw1jsEQY097s1iqIkJakq8AjMam9CP/G75si6itXAH8fTO4anXIC8BSTPxECa32yE/ukwJek/KgPiIgNs6dx0EjF9cbcBoX1ncD7iS7JrZ04BKyJVIrOiWIx7yK+QyExOKVkpQjX6h+tLJiA2eNTAoeXpk0oifAms4MLftT86VXFVkQmtsJEXyQWheMo2V6XoY96te9KLRD0gokiQes84Ptxfz/by7I2u8urx1jX2aCdMNBFPvWU9W/4WfzUShk4KmLkBVr0CcUPqeSe0roHj6i8oYEM07SvvsYYghAtnYTgzYc8ZUxBR6XFtGzjDISZa/7qTHGwPuMjtUvRA3kCWrMOa3yVFwMiI7eA0HxC8kU2T8Xd2l+VVIKH4mxDC9nBTil9RszUR/VneB/muOyif8d0O70Hlb+iv5z1RsGHVpb5HjaC1pG7KycIxiXyf021VenEHq8Jd/FTjHQZhovUzDaHbe7/OQjsJke+K5TSMwjXygf0IZVo9qU62fp0mPzUPCXxIVgIfFpyQM6RG3pe7NSHvmz8LBKrgdL95g3RbgNu6IWna/MqpcEABnT/bvgqvOboxbzQ7gazCSlaFlUYcfL1Z6L7ADnZ8yJAxhCv/rLWUlqQB05qhCKO1uc47iiANiTBIZobE6DB/H7+K66wYgmzT+bVmSljOBYjudoWWXfT5RZ9dSOmWvGQXy2VLgHwY4Ys8rHWRKFwu5eHDWMkhMLJyuHQtgdqIHU9uPdipYLAR1TzYqb6Ws0zUVkxYgnD1njyZ3I9oazJtFEjn7DkiWBLiFthz3uZS3dvOFWi3zRNh14bX+9Xt8+TIteEm8cEx2V108+quOCnqtMblSMTJ7zYKCbSIzOKBkmclIfu4EKA1rjdL2jRp1qXNv2qEvjnlA4T2rS9lnUZEsyrS3s2OFnVx18ManbotkvSuOmxGUJR+LfyKRrws8gVYQq9p1+wE167Ze2ZH6GRSrvskVEmoRgh0QNnhjcbTpU++3m1Pr/H7t/vhVhcnb/LftAklPwlOnK0KazBmFv8kWXDIxXaRHO2RuilFKXxrIK/YGKVd5wNTXAsqmrcZsQZMPj2avBYrn+CTbe3UDH0qnV5RA6Z4K5OvGH8U0QZE/XnDmh5Ew6vSdL8tBGwdGGTGCAfcRJTlfQaSwVfm1e1tSNNAPjjVHtTjtzAs6Yb54G159S566MXuALrCrjFsaLfWBGG0OMbSD603lqu2B8fDZtHndsWpvXXRbkEuzbgFtBp5K2+B2p2Be/OBnfw0OJ7uFL2XNsBsGHIr197RXimGMDXXaUIbQzd1jYXkDA6zM023lmDcMDarYWc2bA202X28ZMOiLyIzPA3I9IR4FBqoEEhUJEiVqLFnQR3sTgxEBpuhbYANYDUnoBAdWyjRqCn9bU06u5fZzm2+TRrQionY1XjgNuny7R4BoyZiWxnXrq+Jzx3mvu7uzbTbe6S/uyor25xwMeoFhosLMJCbhoELUM+tIAdePhaEtUJ5vxKSOlquc7RchyaI/vEUXJu5mlEEi7MpzIbVKKN2nPQu3kYX0pCO0s+bz94dcWAC7bPbGkhzNgip263i5+BGpU5rU0ZrW9jB4puud0HLJh76OLyTld5HNGifWmZ8ThPF2pxJQDX5a56AavRf+8PttayTccasFDOhMntSvbBH5spF3mAAoIH+zr2zCtHUZF4Xh12UcVFWchZb1YlLuyq10AiVya6p7UrgZITKhJ3KhAmWJgRK9jea1Wx+Og1Ym6eKXRLzo3kSVR2ZbAR8RK9qvGLYrEdm2dJQsa6bMS8OkuelMYGnDAmKm7uCNyR/BfS3jS31IAzpyFVwkhOcJXZ2mrPqQ13XT54O6+4p7lbOufsYd8On491Tn/O7zWoiRWKJRG1xS8NXjITN6ZDh8vflqSPnjZut2PWEgF2UbWPGVG5Id+aKNw+2q5A7XAXiCm7u7ZK6mttWpagJqBjZpiD9Ikw1DGSlt6YuHVjump8HoFMy4Eu2KPbwY711AIc6BnozDdZbRR5eqxWXMRVCBEMRLe9osUGQ8XS31r1Bm9l4NpWHzcNy1ggT8my6U5kSbUTwnu6E8VPulHrqqeQeoet4awvGDemS2R3Wl3DH3EV5ZUpoBBlBaq1hhzHjy95gFkm4wil0W9lJBJZO1vp+gMHAxB7NmhLdSUi6c66k6pTMdO5KimTLVhyt2YzDnWrJeEx4t61ohx90v8prUGpKmnCb/3KrH673B0xCl6XJbo764XKtg3anUeRcdFPig71QqklcQTa2GfxLCiZh07nwm3S2KrxJks2ZXiypIhwpEJCY9WTIqrLRTgITXB6CSYl3G9t1s3e6XlvBKB6hwqzbIWyKcAFdbMbY4mx6/Gvdvp33QJfb7gKEddTJGj+mrxn+zM+DiSUQwR8kCA0FGjYfEpKgbH5AIsdBiKcgQsIlKBNhgYTmLoEWdsM0b/Jp3iT69Wcdt/sz0zib49dFf+bG62Qw3T5c7V5Lh6vnjTfekGfbXe9iPIBv0fGMR/wbfLbDEg9lWOKfxYMXdKGPQwnob8fUYego0CPjFocbrR8WFU4AcgZZRkulbVkJM7j3Gri3bPfyWqkPEyVlFAVrJIJyMBvtqgwqbi4hUwMQZn81LR4fkfdwp7natOkxgjBf7RpQWCYjWChL6nzZfmLg/CRBL7VfGIyMPsXMu6Cdzg225tldxcw737Xrbdv9IN+SEIMmzOsUW5DCkmxtPpCGxnRlKnp2pGab5GkYZhQLiUcqoMSItIN4KuovyVQePCdQskiIKpmTjMsGKIjR2332PePIBMJE9x12mpASDM2Cn4wbeq93Z6c310udPtTjvs3D+tks6aJm6rL5LXEILYuN0K0bNhG50o1gOA8aT1ov9AdmgxymLXzsYgASJCMxyUzLFNPD97YYIXGmVBx9XItV1TFypD722IW57CNczobS4zJL16XlcJ6/Z+4hqRw8RHMogfMf80fouGkTan4zw31hyHe4676YryyU6gLgl0XPHCdz6oJEU54GXsaFa86F3RnHZirVBXFnMd9SXTAb/APRyTBPT0JNezo9SRLROd732Wjln0UiahSfWNLVi3IZe8Sqql11Aa+hjRGO0sh7pri2NXSHKfJsV10wcyassIJ3T2fRcjnkNhVJLzZJs2vZvpIYlicuFmiVEco0/MNRHmXZ1waJAosqjF1ecI7WqAeAhlwdzw4aByI0Dpg7BvnQtNePETbnCzxLnID5GszTGDHXZBNzKaSfltAhoSWFypsupT0n+GGEMBjWtCEFPyQAX3oZhQ1+tYeqXY7RLKUXb6T1GhN9JORAk/aFh6IgJANmyWrFUrB0sNU8aoNm6UdPdmWYBSyXFxEaKmI4kgr1g7PqZ/EuuMsu1ph4edZiD35TFCmd7MbuKFLFAmWGFJqCBCJxv10DBXrLyBcopTlUolgaRau56BfDvIWxL/IZczEv/AV7lN2ZFwEz56PHJKgliKO2LS2DruQAkYm5IJjmt4NHgkicMdeODI9ZGUQQmbfEPu0wqUbGxUwJQN+WKIHyIL6FAygGhjj7CsUxQyoOrxg28aM1YuIjY5GiwZvX+5uupojVvck1CASNRhGKQy/oahA+GDf9ifR918Fg11p0MFjJFgzGAht8FDTnxMpGCJSkZPHbD549DZQiDTnqgbd5+yhFcQKmDK0Kr5eWFYpTL3Y9iwl8cKKyZnrpVPrjqeSkvY9EguksS3KbeeakCEds7GHPXJnXDCsr2jdXTnFttt9K3mP75srbPCjh1JDFhaFOdEacVYWoqJ8cYtIj+2XwgijBA7FCby8aN8tfJUZT9Nw8bMKBaMOJKA7sWR4Uh2N+Gxdls2LPcmiVAgzWhm/pMUBzYkh9HxksIw/OU0yClqepGAWdyDZl3r8sP8+8j/Lrm0RD8xC5500w2/M0o0ZrlWIhTg7JEiOInviKEb214TjBk3Zy7MtYEoq6HPxZ3tBeY5lPD4mliMVjvbtQO0lbx+Jm6rQ8R1s9AETucMBZ9yAQ2frN6SC2L3YzbRYKj/2oRlpR7Bs2za84PeTcOisOfAl9Ew1EYxYx4VpEngEuTuaPf1n6aXHYXvPh2HuHj9l7zHDx9078jr135NiC91ZlR74MkQZATdOJh6xtQCkKwRi4XMkaYXZt4O7EdQvUarcMt3457Swz/5x3VIKS4K0SLjQnklOF9IgIIpMrsAy43MZxGXblV+dqwezNDiSpZxLtLGCtzY4w8Iqe0ogMyokUr6d/VTPQ6IT2MW5LtElA8EC8K0UOu8gvSw5WfA/CuxKLl9B/Ge7xgzq2fkmYcgQpjVv5eTEyiF/H2xhji1M1/eAbwX5I+EEwO9CjH8wZLrDJkxYfgYhi0+KxFzgKzspMyHFfvx+fNPPu2vCYFmboEBZ/xeOMZSej2fjAoM1aNN9RVLA2Zq15FE80C54UyM195iC7rRNAuBgJKgnYg/JON4tvISEMI5eCDNqyvCVfWqUMxuibsP12ocGRkMc+gQ+9qVm07jzYWTsOr1+VPVbrjI5nuzsj+ch4647haTvBOdceG585mo5XcmSH0XCsNmU/VO4YnmmPzvcIsR3op8bxqIwAccGdZGFAKa0n8/aRy21idSZVDcXFTfOhxSmbSVQ8zRNjjGY0H3v1cH6l0MixfCgfa21mn2fFk01GoC2A0V/GB8fnlayG9ZQVj9QmilaBiA9pjSvaSX8Uvidl95bhQ+0RhHXxX0WuzDAv6Qz1/MLxmVbrxf1mo1rJGhtVli1IYosNmiVza4fJqiNYic+KGIM1t/Yr2IhAVLvKR1v/vtye9dZbff9z5St11vZ3q5EgXRKP1He/1tY95iAXSIjW6Isy2++T0KJgKC4H6UROjqezFiUCGaSYBgh0xfv9vs72mw9H26lcbvVwznLPt5eZK8WbjytOa4b9DMglnppTCs0IC5e3pXeA47jEzrOAiA7mVD8rHmep43o8huvdLFTtMcOqPK6ftaqRasQSgzRiyZ1j2iQ+6miiImpYRi1pd1hI/GwSY3g+agwAlJvirTgY47QatpAvruBIPjbd2kxYmJBHv+3qEetZuA5ystpYtOF93B5sKuQHGLZEtTikASzU+UAcEmZdAy2eAR1tL+ajW0zNJFhJJDAuIHFXyJdjU2Cs7CfEKmM2k9FMbsn+VjH+VH2LApWx1gsf5yYiAvYYlvW0JaVfvOh5QsVZuQMW4UQHGB+klRdLPgTl6u4+pmbOYbHCQV9li+PQqmn1BBW1omvbjXrKIoyh5d2tBKpsk88XorkQS5FmCF0br+xuXYIuhP9KitIoz0HIdOuwXFoMfs9FfpyB2uf9UGcjhyYjGFGMtgBI5UW+OobTcbU0zj0IEMJLjU2QZv49bgBmcWASUUowpPGzcxcGk6ax6bqPR8eZCwWv2YGJtnSwPXQuIeI+pIE2ASjFUdh7+0UCr+58n0AL329LbTshnEbIMMhdKiKFsEhQSnGkd6L9fGEjWo9C2TRy+QNZp3ZbS3zxRPuyiH8KfNOMO/p9eKI9rCO/XyRvTaaNBAeA/ro6ZQqr6VRGjSMnXoxQG2E3ZapP0ZgVNp8UX1ZakQomOMYn3eSnfWCNjExBc8qfuo202DhX5iOiR3C97e3gfva66ZwnvghwEUikzTaKppRr2pHZEnVyPSEVGOJlWUE5F7tsnFHO14J/Z5rY41CwpB035AVfI2nHnJxFFcYxz6ufi1nAehF3hzumyEvaVMy0OZCLHgtNKuoKLEWYQJLIblFAdi9I1Sh6La6XkA79Yi7J9mqsBy/mDZNzVucvbn04rdrxI+wUzGBnyMrS+KLJJPZW1LYOkBmVgk4MCEeB9pUNrsWYe15RmSqe7738yFaZbLO9d1THp5uAyHxqW4t/TM0WySsY8/SsZP8Fz99rD3vcgRNsYh2Yurk201vM81hxyMj9Oe2Q6VHnJiwWvS8RDMVWi3DLdl7jgSqiTI9iZcMNzLn3RklTgtHNd21vE64AZFgDC+CP64FMNtcIoVddAKQvsfaK5kvuIvrAYSOrG6LLFgtXr9wFpohCNWS8XhOhz1a8x+JuasX9XyvDsWrFfV+T02PMY2fF0uNa2UQ0o/lgLurkWfREKA7rLO8Zlr2nqNw4TM8jmF7yLRE9XLJQfIO1SojCmnlLYMN7PiFnJdQN6OKhLEfr52xRayUKmH/XFkMNqL160eQhnsH36s/ox3r7CpYD8IKLhQVXA2KglxL94PMqepttzMu0cEW+pvVRME7HWeuu25SslRZ00hD7ypetDZ8lP80YAlvkaHneAivWhoftEoL7qJ0MobnYyQvWhkfsBFp7zF9ZhQg8lh3+Iryojee1Le4vRzqBXefbhoYHwT5tZeBNctrKWE3nEx18jJhYFUaV6lCRAUknBDlKrUf3l1pfRZY2Z4W1pvcuaL3kIimD65MHNvtxJh5PvcqPJxUpRSMnMCqOw+qPy1zK9UGey6vIY6mitQ9sLumY3VzTgaQc0RM8vTJ8VgL5g/GFo2YN+uqaO2FCm0EStzUXR7+qLCdO1snUvSCjSRGGSABRGotusChiWGx1jw/pSexxVXMUPH8sPKGLItmQnvITZlKeHL1doInG79g9NB+omovRlDFF9pmGIa0hWonMaQ/9N+ulRSqyD9gJPvhOK6+uTvospM9zI6wDFiNmMRC44yYLiQmmt7SkI8qGYe4AUMZZh9xz4xIOLRZoeXmz0dmkFCq2uC/ycjGeqP7Jr1yqfyOlvdt4xoIcrJHxzyfS/yw4AtPa3OCmyMaBPmg23CQMV0MSPGBs+A2wFEYQ+UIJ8FyT8mXCqoIAMRWE8bp6N9NUv9jEQFelVdTSgC2mlNblNp3RfETew1Gab5rMNj5DdJFQaGCtrd9oe4S8Ma03cSJxAo3p6jhxVWvVM89IM5e7E68qkvmM0D6C6+jmzqipavnaLcO8mNwx3BkbP5rwf6lICuoYuTcf2WlK29HkNcP6wc9fN9wZfRcUE4f2lJ59R2fDHng4P76jc/WeOMURcd78ytuH28wjv/KVDILDq9kC3N/JALnayVtMgjtrZVO48h17Olf6yjZpd0N+tf67fXh3NR9tzthYx7YMXxtOI4+iNEHO2s3meEsqV6TuUtfGZ1L0UgFeqCScK7FpWPAi22ICtHRvky9mrsXcJNUfrmEBmwYy07J96cCQuYbictmt/q6OHTHSdtDfsjgj+aYtoqoxEMAkGFvX8cEt4FaSt9yLPYdj053ROwB8dfN2Ip2tEe3zPAF/aezVwkrLVUH9JozHKF97qSGaTEvCxcEuyi1XDPhAmMoHo14zbqlFA+7M4teIkCkLAVnSE2yLtajHllaknV+aDhrYB9zsbnrDKE81hnlNmjQnqEIex9BvGLgWmbqJfj/NmAmIMjd03J93QEnUc3d7AzINilUFjbY020tYEY03X5oPwmv1W3ek7iyx1MWzR6jI6lRPik5cpBMFEEVCcVszX7K9vWThIL39fNCVkkEBdansepV80FQRg3tkJUvzJeuTXh2K9O71CqNigIP2fKcGvHl2CaBbWvRO5EsmJNENYGAFPUzz9/lquI25SecDYsLmPyzThOQHbBgtlS6+YLD0O9FZUkSptseUf4QKwHBB64PggjV1QV4fRVipjmpzEHPlu78ktXreMGxqSsoNjAC8BJYRyQciksNenEIvACy/OmA5mUeBb8OGARukN8hkgzoFcT9BEc1r6zmLRgbl9nMCCQa6Ofz80nTKzHnc8wNjep7lAlhnpsbPI/cScBbsNulMkv08bsvC9539NYEWjj3Z+Bk7zVt7FmA9n4eYEYYmjI0t0gQAP9+tzWIozlda4uKYlUWEbB0j89Rkjz4KM7ZUhIdvV3IT8s7tEZmO6Sd1krBupVTx8P7Ic2fLk73lycwdjoGnt7hgcYqjrh/RAwL0Y1skWRzjUhJ0KVocv12yxQl7yISLb2xBuHi0fOnklq50cZx7XfHi5H5zfFeLEwzTMNdVrGcQLrDYCw5ASdHqwkedKlAWt1mPxWIg6h0c9LSgw4PuYZOqjgA3wlKLcHdsfzSLmiVUQA/N1MYva/LatmhalqxnnrQmxG4xTSxZky9+n0z2Re+DXYveh9kqwAHEkTG55CwwGhuRUlyjStXE3qdgVRQhk1MUimz+t6al9cmP+uRPz8xs0jw1U+lYCNdbB4gghsQgvS/Qm9ojvFtGqrxNnAqrdZw+DODM0vYNEQigpoy5N9ik/Uh4hx0V1aHjwkmoYRsoUnqkBJg5ME7t3vnQmeXtGxQHKkIo64QZK76nXkQ1ZSsDRw/EOOJZ7AKS6e/X8YWYFzkSfXdRlCvpBd7iWOYmkSS/TPh2eTSJJHnnaUwi7iM3m6U603F2mGGDVld6fqLZLA3dZoelFtzaaTqhaZddWrhGPmxsLb9y0nwB1ri5afIr90MM1J5QVe3MXGhmR8v1oB0Qa347F3s7I5NmiJhnc9RwCMBf7J35fS9wEdHlWFRz1lrWBe9K2T63v7WT4uALbJwMdlV2oDI5v+OzXo4dj03O2SSjb4qx2GT3fAlDxDbu2/4VDV+rZg/jiect7PdzWxcbhGfQ4jZQn2Z6wYBmQTlJu4//lvJfA4nlKB7/QQXIKkxhJL+o9QFo0Dxa2uMUdNR+ibYDuJWZUk7Wt3Z6ebfXDQqIFljo0ZFRjb9R113dd6bXaWL5O7o5b93ZIdD/hH69yGMD9AMCORTRXqFQhmRksxnWbkIZhyziyNNG7897lXN4Aj1RvtnjOpJmsY1XdXpRdIkcsVi+xSycvczW1Em3bvYWxzGsLccA21sckZfQ7NNK5liDA54wwH3y2MFf0PqdgcL43XJAXtwOQt2L0Qlki97iERLV9B6X58fHJA9LPNrEENP8fMGnqdlXdZ50LkBVU5kPVSZoIFDgpe8szS+QUizpQuKR+yHUG9O1bQCrURanzwsUuiCXqmURT3q/ScOiTLrJdd6M+r8VlriFxhRfpTAcicD922D98cmyZ+X4IShJGjt/VWiMmaxFEFDFhIPO+fmAY2RvvgQ2R2auYkwe1nG5d0VQGfnHlmloI6253E489g5Zl2wRlgOnk9WuiZklN0uAoFiFL15sp549q7NH60pztNPjOm3Z6cNKi1NYVm/xDd1VAlNvcUKn2HBXorrDfXsX4yaEOwuLiKs0ZLqeFy2XuNdTRXstxqeldFVDsjUgQm9xjBD1JY4Xva2fReYA9aP9ZrC4WshykZDFNBg3OCKFkU2m/RO1Hu6VWk+UlAbzwZXhatgJC4j6eDUI069bm1gYbt6KdV+rY4CTgAth5w/hgCXoLFttsDiGeGBRS3mfFlNpnbw6wBU40xfjqWhc/yEbe68DwqGAGUnNQlPsVanF2NMkDy7VoQJSS1PWuFBU4jhB6AHQ1gQSe82O6ksXXZzjKcMWS3NqgsyDkUoUQ8XyvDqsgRLV4eCSZmUeKSMKEVouKrsSaLf6F9yCnKEo0gQieFxxsiuEN+gCwplBrSwJEBL6UC3kLGhwMIQe1OKC8YgKUNdB+aAu5zB6LTEjg7I552oUIY0t4eTQmuexUfViHnfHDkMAcjs4WTfR2i6IQmXM/EVMQWvUuGLxfkzyRoWRvHDRmuSFLcwkL5FjOd3klYnCDVghxZkVwyBR1AGmRJ0O5N88tNMmDbAlY/JXeqaUlHCncN5yacrOc5e47JywUEQHRfHLwFJKU2uQSxGdSGmOwUqylGssAKczIknKJL++UvLrij7yoNQ0DBiTRoAI8kobhV+34rUFtmok8VpCi40mXiNUakRQfBNaTCICIMzdbKBGf4uW1TYp80b7gW+/D3DUxChsHxvfDa+nGEQHC4YOY1TnGDHj2uA9yCuj5elaNGZ+NyV3kvfyPZMyd+hlfyLeVDxRf/c1NS2nf0vDk/FbFXWKt28HsVk/RKcy3peI83HiKWUU7pBQX4xPI+lxMl5KkjMz8c51eb+SAa7UodW+3jJzCJxlHyarKD9y5U6iVkCFkfz62w/tbF/FgK/f2d5gD7EPyFbTSMpgnzqieikCmK/NtpNAA35vUK7bVfeSLYP5ZmS6o+v2VSaEtq9xy3/jEtkvOKlaBtSG/CrZmzbd2xnT2Z7JztrOtcCAe1frD83cC+g556eRzrrXyVJx+6H8qnzTvZMdjXWUK2xFXI28jsurXjlM7yMMgdbX5Ve9mqur8nVv74zszq8dT1mO8el79+zqXI2JaV0+shvLF2t4zUxnXX7N1M72+pzeCWiIqyELFr8ztbHyzlpjtuv88jW0vjZfN5WvZ9XykV2vEcFdp0yodfn6/JrJznpbjdbtZtgaYR4qxTLGG2Zdy+mXx+j3Wmt1/fxW108xYFod9VbXq1Uezq+d7Fw7r1VAu1H4e5WmOdPZqLb/P5mvZstD/7Lz5Rd6zHdPtq9R/O7I2/fnV719vyJeEiV+VTVLZKo3ehWRdTo02utBesBDB9P3TubrQJn1oBvnk+xR2Tvz9ffsFCjydexh3wbrxzfu1tz27KKVa5QTwqNcMCKZMa+1gPV0K/Saoe5hqOYRt/WQV+Qa6SyNfKMkvWp0i2goo2z2DWBvB2MaI7yXvtdSxEd0BgPbvVzIMMsQzB/pL7JxG4yIQ9Le0OT16/KCvxvy4tVMI9mSX3Xb8LBu384sxzfrzyu5IUF5+HNeaYMScew4ftmw67bKZDe/p2r7rz0WpqAVG3bafkw2i6CMFkcBKXd5BUni0OROzpLhztWdjbfxO8CwaLCNu96+X+H5v6OojLLMTPHlRMpuwjJePQe4qzmmu9ujwlZsv6TQf1mZs6zc0WQ7S3c1LGHTxCGwr8RpE+Q28jOh+odApTw51FlLSyP5xnztHsG5Kh6K0UtwJngPECozYmzC158fzN8A+HZpDruAPhdD7asZmOzX+4tAEYfth3aNp2DCbYekAo2WBPRoco/y/p6SMjUyfq2mEfbskpAzg8DMrWt0K+OWWYDQa7z3ryRbW2/01+gsb5YUu34Pu2qOON+zS9wSqlqfODQ+unvX55rtG2lGpdryDQ/lN3ap6bCR1zIn69TGrs2b6iAfa14V3TBwWhPCjFpLuO43a0zRNOdjTcQbV2M3ZpOUMuPCPD3qGlir/f2S7ba1f0DyIMUF8u/Pf6B1P64+HT+UehyU/WQcck6KiDxgIfPWmB88s6x9QylDzDHvv0zP4t52Yz77thvz+bfdWChSyEVO4I24pPahcyd8lrplBcI4R6ipFbgE54aGULOIRHHm9IIh+WV3QH7ZHY5fLpQmrFOlFjEcE3MMyDh3S8etg/tsyQIdVcwfRfZiyRmSH/tZOAW1Lrezi6WKlPxWIbRy0EJyyhmZ/UZ2QwImZcQjNFwmR0yspoAzzT5NU37RPmRm2PwNi2grNxHj4Evz9+mZlxskZJl+xje0dvENhVCAgc/0hhY3vpHLef/Mb2j14xvMWCBHdYi2ra5FTubdgSyzqjoupj3EZopAQrQ2CYbwgpEfJ2lacQwGRMtUrsztqxs/JpvYfLjhIFJABYP5O0eQ8kbLb8gW7zdyv0GEeLyxxm90x5zamCvNuZ6z/MZz+7PefMren/VW3lB/1lt5Q/1Zb+WNs/qj9N18dLF+pQOc3ePiC1DeO7WxC6N5KBLH9txf7c7iub/ane9zf/UsyEDG50MGoLCR5pMGwvsvS5KPnlmuY+OjZ6AVtgsVY3+ml3j476RzgzirQ0vOolDFcFSWaKEVWxr63luSqkULeWxp5ffekhQ1WlgTW1r3vbfUJYOywJgSblBVMgAE2M4W0mfL7W1ZWqOFmeC+Nrd7Le/HKqDV4CjnmWGrfBRcEzLiaV0Yebo4W45u3XXl8cyptLx57LPl8czvLdhKz+mtLqY+p7e6SPqc3upC0vATtl3C0RkIFlYxcqNkJUvpcnkv9YWPbX2iAgvBkjBWJz877CXCZL79ohy+3Hs/r0UDgaIUH/uKRIdYlzUWZJV1QwVZ9/6+GS+4PoSQJYO4Z1Oc/IpF4riln7QC1QxZnzyi2FqZQizI1iP5PF6KjAY9YnlsB3Wu98hDiKb1rktgxaJ27vk28m4MJyNZlc1WUJ6Pftl2bRk56mmJ3l47vzRmaso76+HLEqFH8lXuCVAKZnQ0jHpcJmFAlvMS8hXx0Ur+fQh2/uuL4q/RW+ChI8wszkYnAgfDifHGJGn4CfHEnKwdy2Z9/rj7OHmewnAa+fNkIbSUWos9b61PPmLvaYpfslBmSxjyvA9LFyEGk0NLwZgkkpjxBy5IkkJZFPM8K4rJMRbFlCStYrixvoDSL4fqVjD0xJDeYDFXJ8c5JcLMLP/HhizIVokoBNlz8+y3a+JlmK36qO1ZFgV9jgOoWmHQ8uXuWAx141gMVc8ei5BjrhmvLmpJC48oz7H50VR5pJNluqhRdnuhJeRQKFjMQrP8LwLBvJrbjm4FB8WeV7GakyMOB7BiV9m2CU5nJWxHF7155a3iFz90005xIcw9bZl4cw8rOJwGms3PejqvZyx7Bl9M61V53Vh9c37ysQx3gpCwmoANz1hXsh4hEdJfKlPjiOkeFCa0JVru7BrW7cwMpJbzG9/yMmyeBzj3rqGbZf11/eHdtD+l+zU3xhpzMSn6cgt6fSrZnqtc0F3ANhT1GBSmQGjmZwIyQo8VW2r+dY0Kv1ZH6ahX+I2l5rpZzVCJmOasghiWyeaF/sraGzHbl0N9Ln+AuLSY5ntu2pU1ZmUYaI1kTZrjqtueUr/VoBX5XZiV8N1atRq9ys7Udj5mQ8adr5AHMrz3sWBWszpQn1gkOM6R360cEpN8wE4NRaGRWuCIquZ+t1KsBCPKk2QRKmXKlk8Bj8hh1QQR+liA7dwrR/Ai2GTmvaOhjmVHYvXDWNbYIDlX1dg6m5e9hXg+V9zYAp9iUWO3i1cJn7BEi7MLHEOsVjM5K21spvGzZmahTGWmmRJKYhkTJx5WJMqIh/wSTjyI/lYGoW2YSDvwNUa464TUWU+DCq0rLUcefkZjC4obGwVJlhkLUxKhFV82e5yl3lrYA9VLFAgcsVEDOGDwJ2t01fda+Vj7xpKaweFueSQLU/LUHK2C136PeTn2PEvMC3vlGVzkDS0udv+5XB6ruKYl3mc57eQgaF81d11RWTad7SRNlKLHnl6BD1Tj3ieS5O5/T45WgQDBod2wGja29OcU29KumJeTI3EM3z4JFSVCqQHRFNoDwLaTYlsqxHPOTur6yfWw7SSS8aHOkjIOqC6LCxCHzR2pQRMsEp2tB/CFlrhLUUShcn8cwKCh7yDuM+PxmjM1olQuTvqmVdwSGCt5vy4szj6WbqcPuuVhyWGVbcpkj6M4KPra0J2D0I28sVX51Xllq5zeTjDlN31AW9ILC1ndKStOhuXNrO0KgHp5rFgmd9ZAt/yVFbKsWiFLwcIq4NkrlvenhFdcS1Yj20vwmiuzpgcpCEiMs0csqZaB3KAOG8p4x33MGSOwOlzR+SZLgTuWsUSY2N8j6b+yzXBClSG5ImK9vNaHI2zNsN/bAmXQS7G6qvuI5IzVjMwpq1xEc9DFyQE2t0vRDrBFTMWTrhhxIIcoi0bgkRIxUOBwzdM06raUVlWNeALBQSOQXkaRfm9Q6/JAJlJI2lK9uI/n5Y+PHNV+Pgypvx+zjEoUHaiOhftEHA7gjqcQZXEfcQpgp7FGy2C36hhKGAWAZXWlZ9tMLDnLLNlaylbxZu3O/fPvKF1Yi+GjXsnnZBQvpZuGodEVa7QcIBcPiDSVQ1FbOJ4B4P1G9x5goW3p7sftXywREpODyBvUD/l3NEgIp6qTKSzf3H+WI8keWBScqqUiq55XqPR91i+o2FiIbYyAISy0OyAFRDRIXLAI//cwH1ydSovYFWvEajMXqkXbIDF8lt3h+8Mzp9S0UQ21yn4rPfWKJXRfe3Uux6J7Me8BamGJeFV2WEiwKksJB9g0zsLlD69sY38rDYINbaVNiFwafKkBekaKFprZ0Y3tC/JGLFGQfLJzQX7Be/PmJ9/XvkBAOQxUSlL2dJiYFI9awYi6fL+zqgz4AG8NqqrePDBakTEc3HOYxcK9BwZ5UJupvgqgjYUHGKtwnyLGEOv3hE7tznbzupVbf/TlbZX9MAJOerH2uTQso6ARqryiIqDs5Wb8udFZktfu7CwtqluLnUqi4TJfum2rhcr3xqiRXqMKiod2soix+MdiELTwVIY9Mk7e0ll+d75867Z8ycstBcUIpmksLDXFAEUZObM7ezBBmpjht3VpVeOjEAfxhIxpxyUbUFdBfEtAljMdq8SiyVYSRWDXFKKwIG05eqxKourqy2BjUdCsM5UxBbQ7KcBMNKZoWM2ITRnexdvu+7Vx2vysGj0fOcAeZzYxA4cdRVkXhBrwlDG+Obq7rJtwRnjPTSBjT1F5qXCSSqVaGju7GKCLlHqNEVEcEXBVj/DYgMVnrJmJE2mr+FxtnoS6aGoL51VmlTp6iLw4jhqaLKAoknuovdAVDAlSaLEFZjYawg9Ji7wgH/rXXsSZdZlVEW3QdJYqngvYm2/fWDdP+5e0yVIUAZUfqI056+Tdg1KEq54RhvA0y/4UpXu2W+txttbgWVtL8eLnbK0lz7i13PTe49zFt8t7+LqCgmFVy8YL7xCUs9ziLVSqjLAOV0Tskb65R1hDftqjYjdsaksYbbFzswW71bajjU1wB5VEYqG/1q0c+owBtm8bUbvZpV9hSV670bPOgQWgKSuT9bisaJhUae3wlntad3PiAS5eJJ5vTiiiWmHeuqdobstvWA5rBoHAx+aPDcOH2crK25RYOjdUq9FLxgxBbxonmKZcgwWjNB1do1zKGYgq8GhgNOwDg9PF0vOM3jaNkK2x3QL7iLnxdIvKucPx6Rg5J9PB47j9BSU42wdm7BUwN76Cm8IhYAE0DE5WA4HKpuuk0K54VXvJuJtsV+wjr0VsEm+8I0ErinN04bQCzPZQHishbYCKJRjIUnUBlxh/K85qMpvIsjai1lJpg/xiWWiqfoMw5LapCGUvdy5Bbz6h6cKsV5Yk2paQpIAqGbo40BJ87EeK59/9qes++IELN97H3w9shGnZKGQixXQBhCiGpvSC5p3bPnkfu3y2eK+mz2pBnrbZfrd4TPaDNr1tZdS2Z7/nqXL1Xfc8VRngoReonyHfkZ+87vFXrrv2vut+95Fbr33vv1JLz44M/MtwVvweqpZDFX/5wp0GAAujAUjIhJPCI7TaJ0Bki463UjiGGRZVLBbBdYkjqimoPVwqMqXwZKS2B0JLfCUcQZpJpMLtpV4YRVYok2NO1MAdE0gwcxMLn/duw99tAooJs00j4lb2EKYbEbjRbgmF7G3pA73bOjFUTiMW4Qe3zeXsn1qxJ2PhXqZGbYCSC7a2tali4nqaJos7QC8L0wbKFzvnWd0QXjyP33I+e2FNA+5lKDF+cSNRal2tzuX9chNFXdEWl4Hyc9wBGip1mZ5mqGxEG2oDWJh1b641uf2V3wCKwwU5UPmgZOVz0aBLLWoQQVuL0T+Hq4ohVJVlJ6nQbIV0It9kfJiBp0W1+Doa+Sh5r2mJouq6+QrE3Dd7a/DuN3Wab5UJPM/e1Ol7a0kdhRx55WY+LKKjuByHW7T8tK1iRKYxSnXTIuT9SNJvemuHoajiMGSqT//dPCx5lm4rPyoF0MBWfD69qZP5sCK+oC3yhRFiI3rvtFGnt/Kz8i+d1vlQiGxmJ8oC41ApEQkF6V9mQYT4kUwLL+VXXICXzeeEl5HiUtN6m+VXdfGShLISL+Pq04UimO1FcqR2UN0i4iVOEWjeM+FlNFaVmCR56hsQW28ZHcEhZONmDy4ybq0NwdBOLIpBHznF4V+kCFWT7Pqkdg2oZM5WZecVh7GLLhG/lbFjAcAli/p4CU/AlFst9mAvsd9J8FT1jZcOI8bzZKdmpZ81CqV5r0TFPi01TBdDXDxWXjS4IP6dC329igwKwtuH90NoCVOwvglzhtiK6BiC562XUmU40jPQKsLKRtUVKZQvRBkclXfTd2+qktkfrp/p68Ykxn9tZTmpgxot8aEsT0Wo5hedaVb0WqUY3H5XYWloPo6FQLAiYtUzfO+Whnzxila5XmpjtjTTLvFXS5IMvFtd+yXRP3ONe7Wq5S5ND27vnOdTIdhcmdfovjsm7iJmPNuqrs/Lz78LX5xXOl3WXXmP8+GtuXfiTGakwpR2UB+q4GxpWXUvX/+s4O154PUOX3GzTXFUhiBfgs6yvFVkN+EHVIn3XlZgmzBEy8FiQNlMJ4GpLNMT6C/2XR4Vj1D4h20sZ05ZZadKkpbiqJQMSaWiDM6ATW2GQd3JexCLOEzziNumybNPVU1naLYvMCpZ2WT+zfYFApA0J41Na5HpfpFf8D5KZtlmqMQHLamAYqIrqXBXYZ03nXljkbxk4pOSC5BmRkZGNr73ve9FLa+oKrBoSVx97VVj1nsbEluGaCb75PtcdOHDov9y6oqp/jWzokplwR4iG44sC8qS4j/kBRMJCOjHtIIM7CZK7FE93V7Mm6BBUPFBxBc9DoElwB9U0r808qlAhapUGMCrkmjFPepuU7OvIpnYfWdcioU6X9kIkOlTlQARYRMsKvA46bsI55JF/FMtMt2pC3dVuQRafkBhgdGOp0qnD+A4KtCAUJ/VkZilI1Yym8oFUJeitiNv3GmgkM7aq1zQcwGAoU8AkKwPIxKnipr7okCoPFsgxEGWjSivQOxVQIChzsssUA1Ns4GakVaayrMCQmQS9qEo8oDQJJRx4pM/FoHycNWesLX3D61hGJTvQEbjidYvpM33N8LAdNW+aYlxU6Inv+2V2hTNhmDd3mCVIQQrZ8/4+ah43z7PTIZWGso/zMjE6sU+zFyqyGZPMA1JD32lk7vffDQUoOqFEVrm9nLFuJ6fL78nP2+yfR5k7vx78/N35ssmaSBC0nijCNAyKm2w+vl5+BLQjA9BDMPOqfb5MdKKoR5gqHlDJlYKDuDR5mn5gQ5Ihq/PDVfcg+GSUmDD7ddw+RQiFIUcUP/WE9oRQ1Qegr6l4e6GNoVrKIM5qJosIV+uooHYt+0X8pAU8SflZ1m+fGpu8F6/klxoH42KrvtotPtlLPIy/xDfVhuvd8iXxRziarEPWkDe0X6hQPwk6JLUKL25FJRlzyQGRXGYk1iKJiMubrWdnJOb6KcPaIBgPTafAcl+pKZ4NS77btV4qkoIykeXw9W+a6XiMrqIpbl0y70WyvRYWt6KdF1zZYfLo6zAD7Q4o+mgkCzJc0X14AlYTCRjaH8p9LNbEW1B3IK9SJKbpI0TSokiw0rnmI/Z8aKxJ4w9wLnkTqA9FRskj8rLXnvapipbl34dFY8mEV5nfK8vXx4rWfvXOeb1eVzlWeTMN3O411BRx/En8/P7UBYZll7QeDznTWVWsvhRBuJTFNmmSTtcY/FnNqsHkoRJsCeCwE3Bqvx6HjEk+/AJdl9Gz382L3uFB9slenk+NoX8/MmzEEoZ4pkHakQZgkCFD6UhTNX0nQLRCj5EUG78mB8jTNOCq6x1rO2ryvqq66IM17iJZH6FWpa7f+4raez5cC+b18qN6SYfNtg5pXlIOTBPrj5ZFL97EkkpdGsUdJpqvq8a6lMN+w5c61D8joK5s2/GPQc2HeZJc9NFN+190eJvqGjlJqOG7vNQ/QBNQDvHvxK2RAVMSPWKcQdKGgltK/0QYxdgNPfN84pj3rMYMlVzWca8l2lKYIbmWb03r+7kCeWs0Oag7cGlseUFD73OasJgrFoa69fckpOj7o43+24DPxFFxebVJSN8aT7Q7rfoDfERTZJxMekyrMRmNxBnh+dR6WBldfhyXlIFVKvFoARVAJDqor/dZzEWypnUEIx3AAMzlBpG8LSMYnwcQ85ROVVjR3J1xo6J7cKDZE4l0obhKir2Hj/po9p/nUGvmRGBgT1EwKjfm9d3clGFKI3PCEKV3eN9u2Q44vK10mD5cWfbC/lU9MVKlEso8VReuwPVWQYohfZXJ/NeblldQPHrxhb7diBOqbxhVRAb02aM6qHwPeXDwRoNx0KkfUDC8Bhogr1GAkJjSlxb79anaN/qM1tou740/gcp+Y/lxwllkDPVtpvErk/rxW+/aKPk1YXffkEEsm+/WOF4bcq5N+a+/TL3TvfbLzFyAb7OR7Uk6dVsVY20Gjezb6KV5YUq/lESKy/kEjPp3ADNxASrsch2s0IUeTYF+dmLHeJvPCbIv89igZgLaqC7+9/rtqgvC73p9rWg/HllsfLnybzK5zaEeZXP4+c07LMr/l2AOJmnrV4epXFe1Pd0zFegr6yU3xXwGKqnedcL/TUvEl3pXGQVP9LiEtlh9c1xfRb0918XXjjdY2Xiez3x24KhVNfUCgrqQ3l9/sWWNp/yoJRhn5lwlV6TXzrFNSX5pPR49cRLrax1ryp8EftrHwQyX5cXNG5YKWPzgXt+nTtLRWDVJoLOguLDYDXFh/W49i4Cr/rpi/mEhI8A3roqB1vNL+iyDhq4ddlDA70ylGOoxgtAU6oTZBLf/PjYPo+cJYiGXFiLgdNLchLLTm/JvsWnFE3C8UH79imjVcJAT3FI4QJFhtAFlzYvu2Js2w3vps+y5ilOYseGfNJIN559P62PvDIpb8s+w9cTSyWRT0w2T1KxT235c6LS1Ovjf+Jm2c3DPNRLtgOPtraYmtlUyIHRcBEDxH+0TY2uIseAN1N21b2BSqD+zfzbUxzU03Mh/oLRQCVJs6ChGUH1tvus7V+zthf96de73Z7z06etD+PltjBak1+0ODktmkq++EKQ0e7h0cIGWCfxJI2tJmUrLKpHnxTrUYEnXdosGK0kQG5avHNZSay+xam7GYjVYN6HlcGrnCiepA8SblqJsCxilz1WmXAc6xOXVFCweW1Kidy+SyWB3LLL9zYQs7XkXO7rOg5tv7gYGBt2GQitwl6RoogOZN8R7pV67W9wz2bMFE0cFXe53IV89pjsCCSoVq3KN/uvRZ1Qy3JbbcltVAu1z70r9MS+NmCtdWOA/MME+eUWQ6bYLkUNmspqWKv89z3AGlkFCcSQ0+Y3U/PjafyxUCD0ATPhMmSKo+lz9Shrpyw6WdvZYaDs+j0UbSJeodiLGU5NzCAmyywtk7AJTmVxVpH5KDLp0soddy6FPF7qIq1noc+Hn4ak42l45GV8G36bdTRLHV/G1h2AOixD66Tv6nPU4mKiK6uyPZT1jJPcR2EiUZObkSwv5T+rYHhaIR4xshkDaVfTszgmk1GTSZ6Mg4uG8l5Bl6/o9+arsQD6t/xfDMshXJEmWXa+ddEz4cisbhSk+Zg9Rpg3gIdVKIq3HFLautmH+GyGc+mkSPOC4fDNt+IYHinx/EsnBSh5wDysry/qXc8OFB5xNte3aYiyIJ8LiqjE/z8FxTMMZz4o4nBKUMg8c+lkflmEQmtJr5UMOcWnBaUteOgLqPWkhoKIJKzX0AzTsUqC6TZEhcu4umikDJxUOLNpwfpk6R+zTam6CuStbdVOkfyiQiXUwb9L0zil7/ZzfEJl6brF7g066sTmWZa7N/qovbo6GfISSBOtH9eX6WTj4dEnlRuOoUZfRjzt5WDkA7ca+bXiFAWHX8jxGBtEZUu88/ii1YzVp4LOLpvfL+PRqIIAL0PP/5rZkkbZ/+ggfrEqY5zcOl6Z6rDW+3S34K924eXtSwsvYem3qDOOxJQpQ8D2+WZZlbTHbZezWi6uFENaLWgepJ4vQlJ3xIZXVO6UiqU7Lx8+qJ6PhPyyqc6l053L8susBD5/9eXYOw/adyanO6vz1XZ/NSmggZ4u139bhqehkfb5Ccl3UAmVWIWxa8ix4qakmmTKPiQyX/iqmTtBhh+gcfLrAgB4fcJOmPxxnRT8PXvyuqXJ4+e07NjOi5lwp6rpc0bBjLPmLuHFNGGVBCdKGuMoiq3TVlaQ9qkKdoN/4qVWHLFq6D0uQdvTR2Ar1AkB1fQ9Rv9JzDj+6J/UtEE18suoxc8n6SrjABqzHcoCf+8P5vkSkiFkeuFn1NBivGe3cg456dutAoP6IEtCpX0z7DRoRVX3u3d9ItISbK1MtHdsmiJ4fjeLoirA/vnqp2mdbxrMb98urAM/pxoKU1m89XfOtAiZtg/+1IpHFduVX04Jf66p3m/fYgVMrKgQs5mvBgyu2VeouWm9oOSXPdqXnUAf66QDXu5W3SwOW4Zpks31h1pgtSvocaVAYpo/J4zYl4T9qRdiHHHNoi41yqPQQrfd2kqYccJe0pJTtsWsQ8tM/LYtZ/YwjZoNNDW+cYt9Sju4MUwWN525Bb2u5V9qtjGjkiayx1SDaIWAcCIE9bZeQn1ykAr+qR4f66V+ZxwOsuPccGSG/p6HY6EqVFZdbDjRyK76RDByhoPJUQM4rphTWS85P9YjAO+TbhE3xSz1DmWiPq46/nEY/gFHrIPMy0SLeSkaMavJ16tXrc12v8ZQKw5QV16tnYZoPpfW7BseL7IahIZhD8qwRdoB9bns+gARnXzA2Wv+CTYueKt+N3s/xl3Q7RLwwJmFZMsf0HF98i0iCe3DOjoiVB6P18fi9dF4fYTjouWRHosP7DEiLanuUU5U7vD0V+3O+uQJP4HFlXdOliezPyhb3NpwklaK2W9QmcjKQHUrI5UcyAOqJJyBFDN9rUsEXDXHAzPyjijlk8INlYssqC/eVF2jmspXO1ldgWfYTrDfOH3F+v+oncgt8HWz1vHpBRvdc3jN46jKialIgz6LpqLxVWWEm4vXKGOHTy1aZJDVtbavluOptJwCOQ4kW0aurdpl4tM6JbBB8zGnrX3ZG7erORt0Xn7JkARzfb1aHkCC2AwVBvS9yR2dJfKRLfHqSd2PI8fvEci/opBpVcbUmPBcUGgjt6psqlxE2a+yXj2dquRRVVWlUmql6iPU1MDERTVK5ezWJdAa8yIc+E4snz37D7Ge9j6dGM75CYUxy5NTvxB/eqw8Ockn/Oyn4+UJtaztlyPxSEltr7cZj3tl4VbYXjyqQrKOfFkXT/13UrDevNBeS/NR6Y2PqZSmoZbkoL71ya9q0BJU+tcnn+Q85Est/EdxgzFETN/xwnrrnzgxA8JSM07F0loKp3N7nlx27mPwdTAHthFr2+CegNPjsrVfaOvHBJyF365WKLAt++MyvWtT+IcBLSVzzgJiEfNKSlud7IvZX9Sp3N9JW6vHT2Iathjgi4sjKTkx49nO8XD79k7dkOahtPgMdqPx7JWEV1xsX0Q3SNkHCgqiLwxNE2t/aetV3KNErt2rzN1bTbUuK8zaC3w49ClMRlvpObQwIKsXDWHI5DBINWwPjTR/WsuigeVqgwXq9/7OAH7pdMdd1l1HQaU8Yz/1dur+002ddJhhDch6P8zAVJKME75womodw6p9p113X1CNMlXujvvolKy/SruK3iEnqnzNLPXawGWZWUYSq9vZbFgP7WPaAv+6je1REotnuJVt6RJcIHZ3CRFYkeIv0mCr2yAI323wiEqTfy8tggE3qTHtr25rjz1gk8URQ6vPoTmUJtV5CZa4ZBiJQaBcoQG+HWOq4D7LfJoxN8LZIouBhldn5zKfbMdBu+Ygt8S2GAUXbe9dGMd3oTdjbg8W14boFr0l5We542gHvRAndg4Np2U4b1yRreJGx9L4evkUz0Tjq5FGgQw9Mx84aOWWoS1aY/khY0Xy2c3zSgfPbgadoN8AVmTQvgUmZxfwFnWyJBwBn5td2M/i+wJxy+THCHWItebx9Is4E0T3LYAyNnRA2R4lrs0j/d6aSP/C1nx+cyN9UJ5BiRM6SpyQk+5hTCwGHVmMTJwQykFzojjh9HyVT/9bygYQE+dosoSOkiXi9bF4fTReI8NWF5clrKFI2k/LrKvYF8JlzkU3cUBDt/pCdDu8eXF008ZZBN+g0fM2Fr5adxIbwpUbYok3ZP441RcvEU5fZlqIcB7aNIdwSoqJCDfvU6JnI1z3i99CuLojHMzOPn5jKdzKTATl4IjzcI4rvWOCg2pUO3oc3iz0OHb7HHocVzVoubt9hnFOkSNB1qhE+AwIcpyy1f7xHuQVLrowO/E1g5lCiiyaRggDvY0NR0jZJ0nVMDS6rDlNo99SbWyw7mSskX3i1Ryf+DoN+udWy+jhRdDu6DscAve9ztFuL0eTQHUEzWbi9enX+vUpHbl+jOOiaLfPGipFjgN/lETEM/8S8swEjiociIuRPDT+c3EQGrs4EoreLoKE3RLeRo9bjoQoN0LCckdH+lAioYUZOBK2zkJCV3Xc0vHPR0QJZs/QhNk0zm3CMwvMB62GJPy5vClcRgKch8tczcNlEwqdYckSy1W0AFeLmY/HGudiWNKhvMx5lK7m61ARGGW4mRVOfwAfFwyJoundBveURdMN9M++xbndcd8ndAIm77UTCaL2FZYHPqGwcsNlvnn2dLh8iu+Zehl5fE2GzUd1YlTSTuSgL+8cKO/Mlnf26WRRnD7m7ZWy9olfkhwcP6EjsddqtFt6Fytstsl5901SPlnKy/qqt3nN5a+zCA4WDxFaWyJWZT34HRP37MPHUuhMEfIqsgp0JmSTNOj/y9z5QOlVn3X+/TfvzOSdydyQJkwyAe68BUkKIan2D6Uq3FEpbWmBBrZUPW6tVTGhSrB62HWYhEPAdMU1rajURcXKLqzCbqp4iq6r0bLKWbs9saVtrNSiRY3KcePKumyXHPbz/T6/e9/7zryTUGp7rIZ75773/v7/eX7P832+TzK0rzegUMYxydNCc1rWMhLCJhPR+Q9hICLIunX318homr9CLsypP1JQhU6+fnvjXp794F7igHHi7C1II+eDKKoT95fPoE8dS4fROMpRuTjKcaaTqs0qPF6PI/vxY/KjDnUYhQ0lhUDqnAzR2SVHAsfjrtsdEMwTLsN2h7BA1OwOCbmcTuZSBrtUuqFUOqzztwSfbnHwCW7Edy4dxPl6wM7c19/IDy9XiT7NC5tCB0R0OK7Sk0o1cES/CEGz/7PcnFtW5xwpThmbaOaiGop94TCrUlyHcjwRl6OCASD9mVYC5gzYzwNTAw91TSuesNmlVpMBdAx3jEHEd96iNS7UgSdmkXHIWiV9sgeA/Ii1vy9jE/9Ui2P8gPO8zO7c0n29ziKDUpQUwyUXc4S7uw4XLZffc0ktrbpnO4ix43qAoVNR0Ssw1tfsztwUKrmNh2mo0JJJuecSLitqWYe2AzheyLBP4JGhMbFJY2JrGgmd/BzfWXccY6Ku9BGPd5mcQ2akIuiGIih9d5gPMdjnMLPsVHelbrug7DbNuP54YLZfHk3ZdlMmeNdSfsEib6fWjJmkMa3vyceUJqBg0/duyjANcZiq9XwazmntpzwMoa+lHNuVFteLOFem0TOURirDRYu8UZ8SUYaU77JvUr7bF7FMrsj3ns78K8lvR8oXwSPSUIzDlaPWpqWhfDHe7FycJwQwLC37ygL0oyfLhksF2LE4v2OIVkXtHiNGAykGFV+fH1+Xp5X0tZt9iNelkb9yUYkSPuGB+dbuQE+9Un/Xh2fPtg3KiGKTbYXcGAJashSxZruWPewtU6ibtjcOJCfE9YhkrxCQDgurubqJj5td5gnKmKpN0Ivyr12kXbF7oPtGd6eJ6pGAQq+crZ5UcQgbmpjz5cQUwLzOK2GjhhWBtq4+sXxmGsg9T3IJxO0JjCrR3zKwP9XSaE4PFVtCpUq1A1FR6etcV7mEyXuIPQixyNZ0O5cnHz/tOxEu3ydBfJ2lQRlfpsDxbShw5LiCTGsAlqXaIQWOLYLxh+w8SYGTRN1YBQPYiAQZbp0mMEUbFi3LL6jI7IEZ5B2pgIic/6jgtUmgBjcwsEOmXKOlI6sBhJHKWuem1iKXUS0daTunssVDAnC+kJYBFQsbbrU+OiKnS1sJBP1JlslhIQ6ZTRIxzZtdmqodqYDySXHWkBpEcWA7qdM73iS++yAhtURKiPZ0QpSuftI+BCjTIgvHcRUruzT94Theek/snD2m7tBpibXsWreQHEkVTMSC6N0INvMbauRFrqgQLsiJ6sLQuoGnyLYzC6PkGiUSUnnE8mM8zH4bvBQRMNsueyZYMD0+rPNmxNtLH7DGUfPt+qc4KCpFfhE9JWk0RhvRFh0FXNg14BK4GBh8gWHvgl0igJhmjgLLwCQZoI3xMOwFnbCSt1uICBUS+NwO/hruQdSjQ0ttyF+00JIpMFReQnQw/LT0Cop1gcUaSb8pDG/fmezIQX+XJzoEogvyHUssGBfZJhaZBiPEYfFZpBFM0w0gK2l+JA8uSV0PCsUPHZoiNNxttjQ7bAtTJ9Iew88p2Uax+5DpmaQ6bbcTsfuzsMYGi7dYJa1TovF8o+92qIixwQ5F2XPOpnDieo8F4Ah7o+wTu5PVOFGglYWT/M7xDK+jOFifmTQw8pfyWULhQLfvIvxuHCGpxkUPOLCvKiFEGj6QZr+Ay6mHZ5f2onzLJQ3+ZJwg9XsnD+y7D5YylPVnY0+CSXiwKTJOartKauBA0rOXiBwOvUCnP22eBxShlP9wRHh5ZPjpI51yF9NBaNo76MZ8li2lJTeXzdHisylTX9MumtrWmbpvXnzxBFR+YLfG2obdudoHL+KMg7inQRkNIWiQhnUgEahLkztmNiIdc4r/MrPzjNWDGU0SEXXjaxQsurYDxgu+NyObDHafRM618dvvyR6uL8v9U/strFTlz/GBt0f/cbTzHstkEVMeu0vxBGdUHqzrUIPzQC86oBxTXAJR8iDpUSmfjdjWySnJ4DUPkkCDMR+3hz49LAzat/D+QBdBITfq1+REt0EeEOXZ6czSe2Q69y0TVXhhZsTtIbYxM+7Id9wastSw9I7p2t4jFLv0HuH4gvfIjpKn194jKNMl+DJq7K+B0iH5a0wOirsxintmKu5mF3efsOsGOUdYmk6+2RZduyRsMJr4Am2Y4T3Cti/vEZz5/AuLoBZkwbovyLcvDQofwfaYaFEazaIojTDe8h5hsIX3yITIdJif9h6RY6fw/hP5DsD+k4ozV0cxqfTbeIULRAWu0xZ9QWWgfQyeOf7hveOooJolCCHhDTMr7CAu+dW8kZlf3iNnxZoYQJ8toVHRXCuVDXO4aOvRbL6tfCTnbXpddRVDjRdgLWTT9h6hoAmynzR/PXuP1NzxV8TTDxugP8RtQ3w6pZuG7kvvEZ7aCNXziRMWSK++G2ItaKXVFylWW7NlZLEk5meldZiuG1p9a3mC3PI1vEfYeKIYyXvEV7xHVimWblWe8EBgIa17j1hWpZDRrkn2TqH904JVH+4aKcyI5ABSfizG7xfxscses0Qf10dTA3l+2YDit4H3CD1kv8SAi8RSF3bi8h6wl9xLhEBco5svjrW6S2uMmreFvwZ2DrBa4gLEONvDrRc8pILemV7vXpn56CuTJ6L0AEZixwTaWW2NL54UiIzx9eEvJX2jhrqMLzyVvtgWsbwpjZ6JrsCLp9hg4CvsCMlxRGszS6qs8FozbTKLvaB/hteja9A6TYfVRvyXC8fHJYQkZ4buHXkXp9aleWItOcAgGyXwK+z+SwBo9oHkORAuBYv97kKOHM2x70cWXnbtNNkNnA+oow6KEgeW+qDKtILgvVbLQh6Hb7u5j+WXdlG5iCLPStldkrdEAMRNlEVEBMw2d1u87sqBQTLZepWdBSkiFa3WAKxOqzWAumB5WVOTfIVLLBnN0FwW76YdUiRO2EJdKyobXW/ADknI4bheuqg+WOjeyeXAPI61OgznYyqtXs/Hlkx3WqkxzCYQqpB62vEFbtMRQnrZR3bBHPtGCV5G8Ep1zLbe6P0UPlb4VZQ+ScENp7kanG91jxF5o3v4290zzRPrr2VW8GqWXBnsiqPO4CHL10P2GzPQuyxs16rfWNmitYe4VHvf32zLLO8ySXooo6ZKgAEhbb6nkgrWmWpFlg8FIEEBgPTUboTOYqJUNJvSOa9pN2LK937flLhyqTikeELisQztWk1t6WxS7E8Tq0UB4sDnjdnxtFUC/Fz9sssbHHom52bOoQkMH6N913gBp02BD7i9xMsja7t8cMJ9iq+VZrjdsDKWOaEZ00u6AfKXvVJveEn7nXZb1L6uydGxAMtYQABI9x1Ve16gYZ5PvKvflVzW0qmC31mStjY+3A6wweG2EUN08aPtYMVPJhefdwXtZMFNZ91474iohwbnYiP4W3aKaxnHmyi1+HRb+/Ex+TodtCAY7JrWhXtFpe6+eriYCys8b8xumRhMVpC6uiOsKC/zMTuXmohPdzQfbL++6SWaNH8ZP/gPpEwelb8YV6aF28LDQfOCHbRBBEZ6Rz+OJhl9UHWrEYwmktoVGlI4G22Ut4NgrXTKPJfPl5mEiYFIB76i2dz3ckZyV4SujXXdRnbBOLmeSxiBzdkFjR5Weu5xAmr07u4wZlvmLfXsElvbXo+WNyjKB02if2/uj4MNLZ573jDeCTivhHTEdLK4V4P0LXP07gsNxZflKazHe9wn3+shzLFhzw8XHXhfELz3FH/HwYCXz3mLWLEu5fZs/97S701+/wOYCHSSu/SquV6//fDB/qTjCPuoOvmv+xMH2d6WdDRkMQ1yw+K5Z5tmfGDeFye474/J6UYaqWb23fC+sCw4Vl04NuHOxi4VJJ/oJoKLXWolPWC583Px3DlydCIgmiT4kHYUWiC1wgKFePh9t9v5dqF5R8/llIdj/Dw/0aN2E8RM8hSYUIwbtqLwxa2XmqUN0Cn/61yLHu8LUq5W9YCeTDPe03dQnXD20HtmNS6h7uqsnbuLnfk4gerepzBJWkscR12sSE6wHQkO0jLbrxKpLGciBes9225NxkomsBw6O43d7Y1D6XwXq3ZQSctPxlTSkdIp+Xdtmq2Guk5Tp+XfDZvu4JuSfzc2FmG8UEZtUTuKKbX6uSRxDC9/qZzj0CPbirQprJR4sPhPpZOIO+X+EvyE9plhnGHwMvW3JFe0K/bICodE9TFY+XAXx1egTgoeNifkhgHNt+x9sc3YMJaIAMxyFUtKyYYsUKGXjETMTdsuc6UctKdVhfWlwy05YukwTfVwSxIssWQy7oRtsPeJdrtDrzcX6fcTRIOVrhanBpRZNlaCbQyWPvuV59L5RegC/lboAujrUCQTKEvLALuDGlq8GBa+gC/KS9F+/sg9C008rxR7bCLG7vbGg6EmDvSUpgy7DNgSPeoUR1n6xWnJOM2+yV2ft+3mirRvP+F4pWMi6bHsJtUJPmo0Nwv5+17bwvkEqcIKHb2r7JDVcIPlubQDxqaMhEJ1FEuW/3LMKpvO3xwj3EZSA4z4Rrtax3FRB99saz+FuAJ9Nc4TasROgSkUgixV4LhYmajQCTE/u1+PQ5pDAPXsPPNXNv5BL8D5+jiOsWQgbu1n9C6bjr+Nisd8yLBKsX4opCmS2eEOkpl54A/LQayUSSKaj9pcmt3AEETZW2IFEbF2EPfjenJMthZjevS2thmCe+HZEDTnIdt48LO2vo14OzpOmW1U0+CwlDwQ7juEtCIpMGK2RoALQj1lX2crj3ySU8CGK+PyzQZfy8GG8ayXL9Y8uqTxqoj/sNPKPsWVxZyvEA5ccc4p/nSD53a2vgxefYocrcYazpEt4DTZWTFMdveR3SxuOL8hCxixIb72dBkKEpMyvCvF5kBGwYQDJCY9X4wL/P4qyE2Rwg3x8N1x+fb48nq1zkMKe7usBvpR+gSk+BU1KMSuHFpS1SSUp9u4MnWLj6MtornVcL8h3+/g8LTgJ2qeY2L2lsv5tvZRvGdkfGhm5zMjOaxuMd2I+Nr9kpkELiFmnQOcoKrj7zlH2tKdI20pTW+7hqUUT55rySu7mjl035ncM+X8x9+czR/H0Tjqjw+dp3VsXH8wXMlUA3jOzk+tYFds9x6CTSEGu0xNooAJgGva80tcifn4IzSJT7caMqXER93C1ORqhqlJrBwlyffAsjawLtWwwhOjyfq17MkkriXNDjrcYZLAv0vnk6DxNaYB7zhOO1Ly63DGogGp1JK3KCcQGhqOn0CHpXHh8o65XRJzTViC3inIQXH/bm0ueeddYUkyNbr4FHXAZZdtQtdrbOovTYQiHwAioqOy8mu8fSgX5THdJOLwoGYvq2pWGlXEnWPLzgTu64hLqXamd1xeM8sf9VqBpUFFcl3PhM9IGFL9aBe1z3lTcZIVDskGoMjHdqwJunTJdaMr6GX4z1dtxxG5McRThUjbY2FlVZpkoMXe8ddHJe6T8ojENV0uaUgcs+YbYhLH+AjkT+JaCJ7kkud/cDB1sP3qRKqzrzhhhsFPyVbtIeuDrFWLFkxCtTj0ntlNmd4SAYJrxAwMCBE6O/V+w7LAoidTcpjQSTY5qw9OgLjTfKcdtxwYQsX/5iCn+/xHy5tvks9N9ce75wZ/fPS75p7v9tGQQNuQhDO7UwbrTAhRI5LrpIxXT7MmdwWrs4SNRbl5S7/LSqfx3bXQ7BZPshJ7oNcvUVoMyVX0iQN4+3xYOhZoalTnznTcxGlfEyYgirhU+iSasFfsgim7lvafe81uohXaF8CAsXG0FjJtHH64JS7S8/GbFk70TzqvqBSOCaGTMFcqXHwCz1Ut4I+3GFcR/le+qGmANYve5SFXFXIT1uqJ76kCAxTH/8hRekh08i2yJ3FOw4ByDbayP2oIxcKJSFgxzX5X6z81i//MsgK/Wihx4JJSusZpqEXMsB9nHbxebRZeJwWNVPtQ7MQSQwuEBVvEgmiaRULgj81QY8WRP2bOp4+nnJ81PG5Ft6PIfcuPo2IQCdQrph5ytXT8rFcrxGyVpV4SUxWYyp4Z+m4QG0QQgndDy5bpQeSCbxFVZgUfzkw1hbJdBDihjsbzEBFJQ1QQTNMBWQ9PLNeug9BGvKIizlx/Epwksjo1ktYoaYwiBlNiCzkV/UloyjtmzT5inxJm/Wta3y7Z9JLGtXG5MhQ+V+T4fvq91wr/qF8UTtUD0S/s1Ch9bXtrPDw3Llt0vJRLE0KpRH0pCCSdXa+7ba3rJXz9YhB/WPhqUhm14A+1xtiQFcGqpgXToqdFqtS9UbVgeDalT1LuWcMF1YNNoIGs7V6TN/fKJQqtalL2vVlNEhqv7tU324m5ubd3YFz0Nc3idw58Q+gkfuLjSTnxhXRlRFhPU+y8udzXFBVKS+R7dzSfuvL1ftjSQ5QVL7T3omt4uvH9Drj0V4rO7Y5JHzO0nm7cVH2pg3g7kqOEg+Q0Q3jxRkhISLD6RetKJzI69PGUxS/8eHd5Hv71JsYexVAouUFmq6SrgTm2WjFI60axJ/mL4RStHBiZovqrm5rkdz+zI1ryyIFviDK/8NCfd6pC7y4Lzc8qtGo2otSnKIan28hiKITO+GoVIz+nuCzDslKnyFAr4OgMgx3M9d7/e5/Zkar7k3/7ZHtlJ+kFVVjNMqLCqxSvrOwpiqe1b3TxxFo2uVp7qDxOclmBygZZpUBlY5yiQGKXGF0gqQyBw72RSbiMacmO9xXLkniXkgsXB4shGiM1eBnRrdd7elLLiNQSRzbEqaQSQGKD3A9Fo90Rbfq6gJMoynHJJa0R4gM/1SWH6o8kORxcr80u1EXSJK/XzcH1rFPPKyAPyztwcvJTPrgtkc8ljQ/q7/Eq3vd31e7fzdC4J70+Wz191yWNn11v6WGrtp8odV79rKJH4C04/RxCSzxYjLFS173Tm5YT3epmY73jfmdV7+I+aMOtjtdOf/966Rqs7LsP11lLENiZ1guDJ9rqFVg0uTdIp08iCYrmLw6D0dLRcfQncp1oFY/inFZ+oxOoWNy0ZT0Kix/IHfVc1bjB8OYYZsXFu9H3JmHKFWu8ThqeVLNBj66s2W85h6gavAC1uh0ZCWnElGBV+ujaPT7EZzv4Bov2iNpBdVLVDsv4UO30m+0DwitlI6oH4cmLqN4zziKqB1VKrXonpBocUVS4QFat3nOSAUd8sx+KyZXVOygIUKre/qBaHMwMITakgZJCelT1Do0vn40rK3evM4jK3ZPuqZwMKPp6hXKtVTwo8gtXLknoZeWkCRype+ZtC+6qXPmNTSdgT8rKHTYqRlMrgo1ExxmcwvwVnam4GhCwf1WyjD9n0Rk5RxMxHm9CvOYYecazwLRtxlsUKI3i86Q1trUx8xrTIx7ZIFnpfee0z+DINWH9xcYUtDGdDk1JGzZspF+d1raG+k+Yfy6zcbFDtEriS+zELNmHI2Y9qC08JaTpQVkqnvziKMuagqZAUAOoQMvKPMuBV2SvsGN87D4ttYY6l9G3z7fXjhEGvN2RoZnCJh1fGjGhcrBmmM4HpYDwSgubJ5Y5n673mQ1YjZu3R6zSL8tfVl+lqz/SKn1IB4m2mKuynzBPotMk8zYTqqUxRwIacy8pbfQeATpkqQeywzFOpRR2VWv+S08ZRvVByqJXJ2Xag1Rnleq7HGL0S00WpKybXFo9KXM0modax6wHO2sbpw7QdEugmn26pcGeJ8ZbcdvEVZ6n1mR67J9bO4nqANBa2I8h3CGb/TEHVh1Bt+oE8IlNPpGE+rU4sl4qmk7+MqWsYFTWLh0DuBsTbKeVdtJBHoEOWVHppLULnSMPJ/pURPlwQefHhmS15GWMf72yDQdMweygpRAv1CUNRd3a8Frb9rgAyfIx59D+5rUdDdv4M8PIxm1+8AEOkxtAOMK4vw+LIvEA5KEvg9HknmKMKF6beTJR5JxlN3P9PZQ60tzAN8dGv4OD/u/9LsJJq1gCSdvqCffiUJ3ivhRjiTSBcvbEWBKGHrWoIE8fPV+NaGX+rKon1k71QgYbv2bvZXsEOgrrFp98fczkV8UForfQEUCGQyc4vri7/eJIkZAF7gTjr+mEfjeTRSiU/Vck252PXLL1BlJjXjUanIMVNWAnUXnZZ1ivLma9Ui66VxAExUbXvWIgJCFBWTj54NsaoDo9iNB1e/gcSNfFGEa3MIzmX9u+yaMI7vkAK6hTD1qP/9/1edSBpLC9KZBAOnRLFTZKrNNao0m0+kTpb7RxygucOGxPoV06zTwONQTngKRd2iDtEhBIwYdaxXyKQ5xUS2g6npRdQmQrBEbV9Rlf2c4VKJWGeCo9fzJdn0i/H+Wab8RJW1eCU69XJA7S0vw4xrzIpfSRPl8tJQsEeW11c7lgSD+ty15SFdVUb7etOIiaRzUUq+yLaKhkITVQjblca6huNFTEb0RD/6hpiFOiLLCuR3ynbv9Sl0VXwXh3gRVtNEck69oDzCH5vjL10i/UK9SLrhd5V8aGteRbhoVL5Sm3Awc4iRjHkSjPX2LpniKp0Z+eZobgh73qp973TvUp1stVPvXmdqpPn0NVRq19Flotkfx0iSCfop/2kcqLhDD6s/zbJBV22lm8J+KbYanK6GHRrcsLtG/n3a3h8CvjtqUqX+Sgb6nKF62VSFWdJFUFPh1YeMRACOwJd7BA2NXrcJcwDIm76DCDxlRJjp3hENfhSvU44Z80hm69HZxIXdYqfV0D3imFqD1eRSsBaf7D81s0SRQnwyHLN9YzOYP9rQQqbMTvBtjYhjsJu+nsbjeohvRZ/mVgMY2s46fJP8YbwIsRMgFB4bSc/MGOdvMz6+lCrfFS0yU+2iBdJkaZrlclUWGQvFx+ajX8UjJj4mknY2FVZmYJV2a0pQL1adzMOVKyeOaUudjFa5n1ZxdeaN7OOwTiyGcXgCQReo13j5Tvrqu9e6bf3Zyfqfc2SbUgo5nLn0rMyWdQ4jGVilEoLQOjMN+0MHFnvvkA1mb57XssKss78zmeVSNyfU/iTKxBW4RCssO3duJ8fMqHF/ZijL/eg789LtfGVoxopR3oCm/FWNVsGQ6rAm23M7binSHTveRktkYyW2vJfP0qqaj+tVQujkSQbGaJ1mSR48srSh5FiS3zpSeTRTJhMo9kvnm1GrFR11JxiPVtrcsk53w2ENwpDU7nYAT89bDchHNm+vu9cbkxnt6wWo4dwAHIWPkE13fK/sK1VgRJbCrDIZkFi1/fHHYj6+fT2Vd2Y7r9Rhkhmor1FfHjmSQJXPoVFmxmQ7BJnV3P8S75mqll0vV5lwC9BlfleCKV6Jl0fTr9/pRSJ8fIpTi2QUInaSjHgzzPIsfo0EearSZH8drGEWa/7DvKk7H0lDar6SiV8J9DoNMhrJxxcQbRrUS5WTVRw3ENQU7vaQ4gpz/LD4KcskHW1IgalDHVe0/VbLZHo9zVTrLCYhtwgJdmrNVAwr8u4h9E5PlRglSZ3anttMlnJsozZKd1jC/jEEqweInVVYPbSGtZSsf/ZR0QqekHVDqVyfVjaRY9lq6/lWbXo1xldT2cnqOz9hWIkH+X65osr7EAyE6NVJfm0OM+sMj2Wk7kZP2t96Raot5p8p+UakRiT6lxEmtw9zv7ZSd3n2fYwoV2SeP9KsVR9/B1RgwYNSpl0IUcWDsAbwHhghq62XBbNDzWT8XpxMcyDZ+YPxjF3qtUi/yN7HD8fumb527ufWDluCmHeWXVH3mOOH0Ha7wIDxjjJahOvzrWfQXyTUewMOEvQOiFhGXY/My3zmmDNv5ITCtpNNXM+gM7/Vd30JQ9zf0PguIuDpxs6p/BdwlncBQzsV+/UHbUv9JwQNFQ3OU7xU4p7nW8guSI5M6fAuKx/9MPffDZx3/yP3wUC+5O3voDnl8cRn2ltHP3BFEh2s0JQccnupC2Sk8J3dJNe/tdbDG8KJy372b81BE73jxHYWb2ElGxwREdFuC39PoNYBSKizzfChwZmsziLlfCP+m+uPekSlf8PLcnG69vUmju9rPcla/KX8sY8xYIXENtJOeWLhUpnMhtLYENZEAFozoj4HpjRxOEf06oByxSJg4mboLdWjtv9HKMuMsQf30z4o3YcKXIhUhKfka4dFzBqhQj9v0v7Qgs+ANu2Hbxf7dQdiHplf6bNYB2NIEaaG9P9TO9Z3HopDvN6pBcdXNH+6pTuwBqobtUBrNcP0AG6EudQeYM2JNJu0xsvjEl1D5tsymfCAy/g3s4UorCv4drjSiYZhzm4+qm3XLQxjVEkaXKXLb74TsJcZJ8YZIrRvvhfudO2WuZLHsePnhANs68c6es7TRi+JiAMpno/VzbtOHRQiICI7QCrb0XyRWjioOusTsq6LNAFwKSAucXULQE3jvMs84+7g2SUVSSYmmvosKyoCu0stBlVqWZjAAnAyUnnIdxGuoryoZZ0jxgKoyWFykuKaMRWHlrDxTzBqMHKku4qZQM+/LN3kv4UsRpfvGf0ntBfR/eCwL6N4281wyUY5NA/+JxMpoHpa0LAirQIJa6dwEd9fCdiPiBANE6lVBiqkYQkMCR4PrEqtDZLXxZb6yRrW30sIOsDSDkCRaLypAQ+2NaFKqwO/bAEhUBpxln1bMHoakh4PDVcXlit/wvFGeJ6SAHcXMVzE+yuchZtz2S5eqdYcwtfXDT1C1lEcXYGMczkkOPvOTCEVaokdyUwpqSJgYr1704dJexMbe2CKlL2KgI9/9OAc+3tm7gEMTl3fZhUHxuIoToDcYAo2d39q+S9js8wbQbWU0wFSGXZBGRRpwChVNluEjPVDHBrDkVFrT6UjtZGR8kwj+1iOHSbAhT72blMrWHvnvrtPbrmZBf7HHPaV7B5iIunZ84ZkgK1rHOsWfDYyApmoZYlWSgJpOUQoo3Et+Gz+/Qt+EGW89bnSCom2kn5DixLvu3yTChB0ItsR5ub2Q42vLbj/NLYvdRrO18bQi2EWUJ3vosX5ciLKVkt7Vz9BNlBfkTXfeghPhIKpE3zPHZisIGdFZdmKGgoc+DRMWB7hnqRkDLKuHLlpDtWTnzjl0QHEPauCQL9sYl/fs6KDxwUf4YFscKPS1clP/6+rgINs32CGxa7Qmae3SmOl85GgXXUZk3imOY2WKD1xTXBHSA+4jEIjBmID0DcZyC0MXAS9z0Fd6Ylg/UstyXzTRj36MXOWKWZ9+W2h054zMdINNGn2FYSQeGEuY5AHtOBUeOsL2anBfuWTvTHJru7GjinB8c7f/movrZPQ98oE7dc4kO3haCE8fko6HjnlgWYh3P5myyJR0hI/+OdKA7Vjo7A3jmQze4b7n320wQpqrfh/irZovyi3Q62SH6CBjn/+1bqKInM8DlOzk1ZuygSILtAWFiX9RoaPKwmSlelGxCQhOKr2XNVdPtzR6M04zUCvPZkW3WzGeOj65oGxHFkA2onuPkAmHcxh6WSmhxYSfO1At/+MFf+8uP8W/qujmFlzMpej1zkGrBR3jR5b3pgDmqqN61VVQtQliwIGVHXtPKyZc1CxZWQVuwxpIFS56QXDpDFixixUp/ZHcEfMSi/ArQo7oosIR9XFkRJhXT2K0W2FbpY2SwMjTqfZuy11lke2ZONx9NbgQMqwrTqGFkWUCDKL+Z3dSI0YJshEH8Xy/XmDGg0Poe4vV5x0tjwu8JpPjCOYFS5D2PiSBvTO9gdBNn5r2bNBz8jodDip4S76AjFK7xg7yDh4beyWOnbTKwtIiFGa7VO9luTURMWWGgtY/aVyDFnsjOU3dk10fo09Oe8r22DlDFpfebQ+WN+ELeuu1hny0WUkF9DzE7QngL5+nSs1irBifKchGxrjhODnsMg7XzG2pig9nNIWT1J9JwhN2TunL6ttLdUvFHynCx/bWBxMTTzX/OsJcRbgh/+TmFHVriN3tOx4TA9KFgq0DizXuqzNk/lHDi+wT8MBV+ctP7wM1P5dNLwBC0nwv6m1yqX1qD2u9ZzTMIaenaBZi21qjWZw01qmUqFCqaJeEQ9/NrW1MhRgmaa3e4dCzW0WWfwvMEmKaC6ycKM4njEUQUiTwBTqJXdLAxmepB+iBioYojI++Gm6FsBleikY+AssMkp+rwFGjWfYDzt7klGlfk3fmpIF7UwLaae2A4DsJ4+YxJE85jWVlsOo5hX3x4fd7xFjUDVQFrzFAAVholexOOkCHxTKop8Ai3H1kpOA6orHwqQ4gz/Ii6O2K6mXwUezixTx2zL7s5iHRy0XY1eNXNpN2JNECqRDuJF1mmSMJwplbS0quh4H0RNgzWquTigCwVd5P5zNU3m0nGYOuSOFluHOgbdaCsQt65YK7AGjvKpyqsKR3lkYSFBZCAbFwDo4coIfTisD8+k2IVf/wB4xcZqIWOOiSAM3BxOLXwG2ViZmZKUwjvbMnxXA2E9CaumOgyU/COvrqMieU62Hu7lEPL8IrBuRC1ockj3qY5c/RUv5slAtgdjaemPkVlppdVhkzsjVqvTIrnWVaGNFUZhWp1ZWaWLEkPKqMPVSwdsw35dDH70/OMrPioQQFMxzH2hpR9iL6etUH6t/tyXpi5GlOTu6w/rq/znosll00OL0r9FOlFatiSIrXWwj42cxVcjr4zeXbNzeIy9MB96RlkKmEtlzGl7PWQLmDWwXS0YL1Tls/4sQlaZvZ5IsijvxJ/kUutTjcDGup0kaQhZBzlajJ3/e0uSE6L3iFniy+KjzOU6Sq+vVxUdvP8pqChsEusaPmpES2fghzadLmyMKy/g8KoHWOV0EyXcqUMXGoXBo+JoYClIZ8nOfsu072h6XckeWwgXE0dnvJ7Nl2fSXRwx5X/DDaHWiPgnqlGYJ2bKO5HQh+cAyiofTWH01E+Skf5KJ1T12+QDycE5YOokRXHlE/YEagf67PYrYgcbzmd8k3oiGP3CAYZtk4dSLxYXxuXK3V41IHEa7Z5Kk67nl8f6zlHjqz4N/1AFKmeTl64o6Hk47wDB/yLTX6AWJoo/uqMCl/0993WdOyP+9uJ2tMnePvkVwusPTCTJTsCT7J1lmzeUiewU2pd72Mp54SjsGw4X9biZduCEi5wEZFT4Usjqo8v42y7DKisv87Em8kX+QxPI28oitt8HB5Acb4mV/0hj7jIJZzr7W8O6aK0WlamIQg7KE3FLnDCjNTszG/S5vVWlI7S4bmM2oM1EoffjjKo0lon34TMbRlAynl734viUZ6lKqJgKY03iSyqZMXOe6J/skEDK5yFONHPiwbKVAVsTbstcyiehCUkk/f0fSKUwMa+6Sf6e13IccLKWRXwNu33qRVS9MgXxUVgkZfHhyyGJloChKzEcaVilfKV38px0kk8BHRAjYPgRDggdhhB5YQIHbuvj6QGRcfeyc+AMS49R8fuK5ZbUyigY/eIJSM/x3zqK+ZTf4/51H/jtBnmUz+9QcoNGUiJzEToR9EBjNtwqmHPOMaoaIqAbVw18n+G0DnlAsK5fMS8TRNr2YzizcGMCkWCL8xLBXVicoVTVWQvOErgMgeTulH8CmNYGf9Yp9WL83qp2bNI2S1Va9uxOCUiBZ8NpDDzQm2qjFa2BUxyTfcnF+HE1GQjWk3TJeyzvZ9LocxpB5OQAkUnT+I1UsAOcoUYqwzxZgVYKzs/qIbHi30/iMKy0kGtrVQXQ/qvINtbWzMMJqVG4qa0/i+2w1Fu8cspBIYc+kOvE0DK0ku/UujIy9Ie/Kze+kCSPKOC6EZ5N1ztbVX3hmLbL575WvJvUO/clrQ8ZZuU9R0IqYPqMtG+xOom86e1N6EUT8qbX+3gF9P2+lsndyi73juv1raQo73MDSypKXCWfYzd4dIYJaFcYNYkkcexUodBiQopMl5wNfYbXmi8NPhOHMMKQQ9B3C5stGIK5t91epD0L9k7ONxIOrSQoaWINUoyoaQOvbwoV0kDKgY8XtR3f0kjoWk3IEqIyey+TEQJA92eOp9eU18m3Z4JEpKKT5oGbAvGR0TPBsmDHGtuiZ69RZLTFwSPTzCEutBQ1yE6n3zNKfJpoZwcpD8QFiaKR8WqWhdKkvCzIv1SjcSevWo2FGGQy0D0yYp/DM2ucvnQVHvDvm6QvBy6yCwJofOrEziYHifYkjThkyLXvARz+Rp7a4J3msjnlvhb5zeOi8FNMGdp1pANpsTmsFSsya6R93ysFArju0ZBIQ2JC1ddmARSnHPtOVK/8VwBz3n18jk0TfiYMLmuMD5eThApkFrPlL6KNii03WZkQ00ghdvFyxdxvZu9en4cDizRAYNUfrXVH5u7KaB3BLk3WzMbumso7l/XbPMSSaeaBSvxZrupa5G0dcBkFOhkzVCBstu0FRA0wijsyNcEkSIYhFTeCqxJ5LniyHlibKRgNjVAZc2BT/G9jm8Xdejm+XPkA1scPw/+23zLAlvW5nzLrf2z8rO4f8dc/+zsKjMaHzlrN7y3W3L9LWLje6DmPSP9LcDiiSkFB4u/NwnKRgKywZMKh7tz8nMUILdKdv4sct2Y2xzOfEabMyWvugYhEWSHz39J3mXQpNZ+mdUvv5jHT3OyvJNFUu2oLw6LIejsiCRVHFNEOfvfbIHMhthVA1aeo4QnFAnOI3p/Q3znkEFaffj+HmQUkSV0sWnoW8dgTz9jmwAgd7dusREdW9MXHTSboDRQOppaPWB1BMeMcimLQDOYp5Nz0Yp3u1IxVO9uax9HS/VgAtkRfFz0R40f4yr+nQPOexu1MPWRhJ6op0usE7BcqjIFZazV+TmFaCnrrAgVo+qMqtX1FWN4+mnyn019n4NbRq+4plV9q9qew6i6lTAmGsCL/S35ZhwuFBbch0CRZK8xUiAK0f0WCOiDL5pBbRRUUpelx4+fLTk8GbV7mlU+eJ0jwRvvvrOrQXHc48ON9IxuFb1H2tk1Q/UlbhmzK3Kr6k1Cz32NULwRrXfw7v7z9S5FqN5V5vu3aiXSkS7mqpcinSbuMY7dDw0ScPcJZEP0RpsjtB5uysVKwy/3tUSTnNjM2XJF1GfbOQbzdY3GbKc3KRu/3qaGftuo5Xh76F29OSrJ4ZdWJhP0AvVX6MqLrPfstNYk0ijOdVZ7lzIj3M116WLcwRtAVMj06qjGQrHrjILCa5hpJk5cOt6lqCthnopYxEmppFYtfW9DFE3nt0hbAD1TtklxqjedvvtsKhGyxWFExL5+EqHaQ8oyG9uwlJU0nSmqoHmXpP5NZ5Zm9splwhTIEeoFpiqxspTqtnTCC6qzJOhZm67Vce1C63rGwdoHUIXPaVwrxDocaJIO4wyG6J2wwCkys0uig26do9KKb+u8UfJX2uuk0kaE2BbU/klOEqdWUqAMhF7JtxU11XLZly8Gsm8ScoP/H3ot2MkwgqBGkgxxf6s5lmw7Fh+MelGhRakeWkaGw7Y2uidFrCWwbjsHECBYs+4z7gVn1r2AAmGsQ4KdADCB1CveJVU7CZvB4eQNO2/dSKHMQCdgCYpl6A6xK/H8RqRPReWTtiIw+aDIZGcykwJ/KnRWCt85yyBEQPKcwM5/o45PEoCeerAksNdbO5FMkauiNgYYSBWy02YC27LFGpXtLWVVFTucoBSsg1n0sVFwzBGAtyFo5umhdAkoGYi6Ck33T4LBHIbROZuEwQw0XQlVTNjFOihzAKOzV1idIOerjKRbWcwSj/mlgl2/MSh0A5D3axrzJTGLjsyJcIERK4JiZSOSmBizofWCBc+ENBqq1pW3Uoy2c36oD6IIUEriJe1UT67yYd2+P4pHx9kzKf7llB50nk5NBbmr1e/+gEMC11Lsvke0MzEUFYk87Nn0r1Qfzcvn3mRDPju7djDrrGyK9z5wILBAmoksgZppPPEvBxNPKJXRY/3JiiYFRPC4UQg5eIbYz1TJYC+mCr2DghMW+80USChkKvweLaClJrCvuNkTsQaPXZHOnVoZVQ1jy/LOe4AAuok6PyBoGO9Dh+6cbGg3D/UVsBt4sWxRa0w8bh5tEbE8h7OjCWCpVn+SnCTmB+NPpC0MWuCi9GaiGFJukzGl1R5e4LXlpC+VhSIpOm0sS972CVpnHiGihSfYUo3OP5b4BDYg4ZKE28VCdRllVbFPUTBxJUnPSU8GXV14lDjltACFkT3v3EjvIEvRCL2OyCD/Iy7bS0LlhUJA8ASHRh+Yj8UlYtZtb6pjFiLYmkpVgCycSXFrAuBkNRasljqkqHptzuf71NiLeWdfv7WwThzyrYWZRd5hnt92q4a3dAASifQvghAkLWRoPHp/0Wx1lmAm1pfNOxkfBhvh0NNeMr+Rd+PSEmyVVUBopKiQnSaUveMuKtrkxBmO8/yUiijmdWth+m0VTjphZV6hzaW6lfohH1NF8Ay7UyOAvFXYPkUIvnLV7kSF7rhdK9JCBpBDYz8fE6kZ2oMwobGSLvWhVULnpjrkXbwrqeZ3t7DeVRzlwZvOETU4rZNuxlhYPYyW5850MTaFgiapqGdNM9daMjtNPVB5q3eL+aATFIOmWqfJD1gtYBcl9ZMkBDNAgZsIDrKS+ikkBP8mBI7YXrVnhw/EALHRKH6Blkz8T94CP9lCQdXRBhgoYDQAsYJqMfFEoNJWM0ghYI0zsA+6YbOwLHa/e8NejdA37PUq5RYJLAmkxREPPfixFK6EgTrgx4IhKkAQVRQ39k9OqaB1yraVMtvLo1MKUnZWcqcEf9molAJ+WE/JAtlYxphHGFjUquhAjWKGQaLovBJNBluqQHJLi66wfvOIjN+QaU0Stri0SBCAzfoLkXUJTZhxc/yQT8BDvLirhAyDwEU6t9bvUFhdEtzBLZtMs8s0uWY4TuNH5pPQ2If6bopQAhoOQIu9EQTYTHYPDyMzdYrJkGAH03fk07cKsCHmXq24gcswlMSjjk4uZvFiQ4VCSANtBqB3+BsFUpL1JI7zK8NLUSvg7yKSYuxwgZH26xXJGOdRDTSTKvuNtM55OfWJtqWhLCd4UJlBJqQJMctyGrT9xSxlUi+qXZm+ZG0ytjRFbHZ0vb1x2JrR4HPFIqDJkqmSYI5hYJq6zliWqeArnK0ZLmEKleidN3uLreaSJIXACPVlOQjsdIkdqa+3KdiBEKUqO92lE2MsreZ3ZIWBQVKqYFCZGu5+qugSrWCVG4p8y3oCbz9qtlKkNIx74GEiiajuh0LJRjnbDmiTJBQNnO2TuNg72IQLo7XU/BFJtmGGQBWQfZePidrWpaNs0OPm+9Nw0qmQCHZ2idFiOM5QkKpSP8q3kUMGr+/0YcCkuNKRkkwoMduoSvnUVck57WQfBmX2ddm7Gr3j3fZYJWMDCR9wQ6UJvppIfEoSKMJ3yHV8QBv+OJgV2R9FXaqqnMJz5TTsUss9V1BILkpvLnu7PVcGzAGWmcVtFMpeX+w1aWSlVmiAkRV1ZGLqkN4Xvz+1aXhplZRI27gmL7eB26KEc8IIyTomTedqfj6nr5haLPx8RCUjD1r8qiWSxVl4lOT9ohqrOqf7tD1oLP1SOYchNCTfGZ08YBcKh5/RVOg+odCfQwZKY/BGcKzrbO0qDbHWzyqYU/jkERPubt9ubeUCq5l5fgRaTTEl5P86lM6Dxv/dN5JEnMAQ5puCP3uI/f4wnfigtioofBKlqKW4OGAlwqkvY7CIfcDnKmSVoXPVt51+ZXmdVrqXsp7814QVHThb3nHXvUcoHvbdmiNaOtPBPsQb9zZ3K2yNwyXIL3OlB2ZpkkwxZk7jgVmyui73wDxU88D8QOWBOeR3+W1RevhWQxuSSKdmQDQU01exsfzcxYHvC4HFIGyy39a+73uWHrBryFiB0r6V3R7MSYkwvZN9S6P31wMyV+nhAL825ThjlxoWWj4egL8Sanvo//hiZu/a6YkGZE1r+F9zrDtuFNvU7uwbpjgd+O5fyklcJ1acjbw+M5xUMCE54/HW9Ljjx0KODT1W50zJkSIeXzSUiMThEYnokDsiEclUK992JEBXp/PDxfjetZ1Oo9UkhdZ0S9kiwbVJMPser2qAz/STMdJHOOpqt7ZvXASF8vFDeSQkvFocKfln7fdFF7/aPto6b9lgahr1kK+yEuJgoKWXmdnwsxPmxwhr3topkLWZs8nXI5A1A5Bt3MdHPuPHu/pKwQ/iEwuQ5/o0eW4ai6/p9a5Egi9HFk5af9bI5mP0Sn61OIy5eW+gq8FeSPfQyDYluDWSlIjHeeBm6f0wiTmXCKloB8GqGlXdeOFinNFmkLOi8qyrPHKTOM10N1sAI/cEIRUpRVxkiWaRqvY71aX3d01rUOS090ZdTjavEpZTpLAdoIylh+BY5SPaDk185eanTOzeJ1+s3akxNcr24CG3G+89Yxi0YvBS+Yp+lpjGI01nvYeEVXnp2Yfb7ns810iS8EXR9uB2qCdtDmB1/zsmnn1vIuIKCvPq1Sq9nhohe3nvO4g+hSuldoRUD8lKXs8utKhsY3L0ISEokg2gua7VwEzAMij3PZi7FMYnvs1+tFlF7un1frTThOx+X3HQfp+qIr6/xS1iqo2rvAVjwVPnvMWq58alLCXvfYv6K5tG11Q88ywcuEYza26Qlkwnmg30yr4Io4P+RV56RRaOZqxEHCeCE25fceL5cIeXTyCjUD5oMeY1pkvXvj7hNAlCo7+MgUpRRMb1kxh/vZjJOU/HdAN8k77G5zyjj9BthE+rfBSAG6gYamxDr/gj5DQXsYwuYC7neDilcoYTtIQfTGKKXpE8CEuvurpzYHlSXc05EL/A5vf2X7prIMsYzIvJNdDVCtdAabrtcxHdYDWO+beHXAOb4RqoGu97Q+827Z7B8lV0wguyeTPer44Frkp4B9UqI9WIUfpcrLs09B/fFmkJpB7XB/IhQSTUpRMBWRzxzNT/dszho6QRZo/aM8OK2rut0yg+9ueN4se+JltTPM3NF88pGHfZZHGCPx7Zwh/799GMWac4+IVG8XD9wfO88St60GBv4++7eeFXNhYwUu5fwj1Xj+7j0Yf0iFdeaPPgIR785sYC1Bj/u4WHL7wwzuNHefxhPWY48+dj/Hn//Iq3jvL43+lxvPUkf75/voggTCuchLKJ4jgvHNQLIFb481n+fODMopONF/ufJgLIucWEbv8Yh5r5LCse56ZT/Pp8xtrwWdaN4uO6fZLbTvE53T74J41spnjsTxBUinsvyDjJ+PbPdHv3kzRz8Zu6/S1uW8Vfn8/t09xCXLSV27s+p3QO6/YRbseK/6HbJ/30zgu5PfCnenq/biPdX9tWpfsB3Ua6/1u3ke4ndRvp/r9XVOn+sW4fIjEgKrp9gtvJ4qd1+zy33eIflPH9n2fRKf6Q3HrPjpcho/anc1hJGChWSdnFONAlI6AQNYz+/cFb3hrpPXoiOB5qbqNe5jCpmDsg3EbZK3RCL04oIELpNuoAPaXbqLAwpRpdQgBchExHeYXyxwnC3Or6nOPVbW0929b6JdLCCDKh4OpWUYHZlPMd6mh5kUZBpgWGkmOraSbssPaMdiPBFtMVA5wbASuaPKxtPdW6eJ8iVh/3/TauOpbhpFgdy1zq8EKVOw96CGHxUHE4EEkZICEIojRNqTZup62GDdAWCMBe4XYqwcfqTx9YQ6sjY6hULEB5pGIhMrf0Eyi0hqg4tBKFZkNqTu/jcRSup+V9LVhdBeRXzOzkRZqehBspRcSNVD/KjdQhm6xVmq3KEpyC97WtHjJw9rDapDwpOyaZ0Aj0pO2jkQXbZ9neT6frk6m9j6W/P5auhKctj7qoU0CmnKqfhAU7qhs5d67WYRNy7ByYnKzCzNuh11H8qugvqY8S0UW0vpr4RbZ+GrFuffF3Hk0OaFIcRkShFIa93C8UhM3h0CV088LIWWXnJuSzIwkzD8GyvuF4qi4Roj2CekHMTJKMWJQHoepC6/IhZYe3h+f2fp0/e4+0RZRThpdyoLjAfIdzkuOKIFPqwkbmekb4Lh5g1jPQXeBdqckVykn+5Wj/8vat/bFd2rHy9jskVA+nwyuX/mjevj1vBlqQFTHhA413h0RpGQQ34hosw97G8uSimNeS7g7Eu860QhILfGuKpIidVrwf5Hu25PwqbLEoLZ0SqOEKWixgqh8CLZYWCyDvi8AJfymFpLmkXIFYl4ASN/EaQpJAz6n0nINderNpptLfKfdzBiwVuFu9ZrV8sKnGyQo1m2zMjriwrPv21bpPYAUpgxl0hLDFNYwRmQK1SUxTyAvi/0b/dAkFLJ3lLkyr+cSuubClT9wOlCc+zAcfsnQprlibT28naQWBzMeu08oRHy5o4Vc03bke0TD22Q4QwXVR2OvzLhpnnzXz7nUC1jdGzgCEKtdKZy23I9ypqphaPtznTKJZ6wDZPtwPZQfQom7KITc6e0oU/+flaYhwxC8NPwRNHlvMx/dRNY1XNaS8HkBavB3DF65cwfra+2DSgiSm3thlYIo7LSEvrFej+XhrNKrVQSziVYhqjmlUATPiPoAZcR/AjGDp7f2Xbj1GSQ1ovL2xTgeYagTYSUkQ2d+F53aAcyVuiLVF8uTtQ+63TuJmBFgKQPlvnxfOw2EbbX2LXwm0JXUVW40dS5taCQV8D/mCJV1MaH+JjzhUaKo2aGx8zWve5rFBPVf6mVc+5gaDmJc6BVFLoFrrDC9pJLi4wqah69lKxmWNs+8r+0N8a397oQnX9C48a7pcHwW5Wu2PM2vlh06GIScc0zkhu8ERdZank74cuLlLNbC98c4orTgB1aZskPgESH2u31zYERWx/qH4nYvUsLWC+w1fLot99DJOPdkNCVDv5MtE6xlta0NYJxlOVL+RhMqMbjF5/CdPfxkqHWUIdRZ1lkv191kbJt1nRi+xyjD8SQXNx15CCNlUSuFNByBUe4whwaCfoV9rKOaID1R5eg+POeGlNeZqxA9pzKnxyzHn/fmndxQfOc/f21H9dKMwVC4fiZ+0rwYVsucR91eYIjnuRZdsDQojx757Run/dqvZLbWb8pFy+DzpoxBnxEmS5LyQbqOOBlvj1Svp1gZBBIrsfIyD+fjlCZkjV0xrr2UzTpDKxLair0SuXrk5JZEiuTkRs882pqQUHUmZ7zCUFczMHJn2rUHrGmEmG3LwKvlJk/tA4sK1j5eEY4dss4+XDs72okzGk9IXMCH04mxpF8eqnA5LGrR2rXLxSbam5HW90x4tdl3MWKizW9h2vHvRtfc0UTiM6zC8zCMmhbDsmhJi4h2672RvV6gcBxanRt03w7lWeZg7E6cfAXAzwe1hVyoJ71/TqkdfNBpfIpumpDeVEo3PrNS4vELLwnNoBgaY/zJo5FASPFyRRN3H8IDge+m4UM2XkT4BbEOjfAJmi4+Ibyo8G25DlaoRejjJmJ5d7yeeltvEQBRiPOvhB0RIV3O/D7Il28ZpI/o+tVEre3tsD4+m2Nt6rxmO99mNtrLquDaB7qGWjpLIbolYissYV0JH6RZhhknxn/gg5Z/B6Ew1HhC2eIAhv13/WjnNGk8ZlVcY9+L3z0u0LEAm7er/OQXjU4AZEVDZkdHQfwdWxUyV4tuNUUJEnLKShjq9RvNESufsraLSCTjAtlViJHMyVXT/UwVJRpit25v44jDB008dJRnVR92ihV/do9hv7Fd3xHL6Z4UZCDm9rGAVDds2K8eKLGE/sQKEzUrVKYPYRsRmRE3brOr2MkNxaCzbrFSi8eobY2nwcMJqpcN0SQNgOoRAFMWHhimEw5nzTgEVIzBz8opzDPoSemRLuNBSumZYKX3uX71GIpqoqsKrAKBGVWVa7wLfyqdrsXsx5EcVSnM7OZVYqxXukiY6q9wl6+Wo97Kad9hJcrQNMvpXLVu9TVHct4fdtz/VKddHzV8hxqUmNH9GjNrx7HyjWjzmtjcIuazwlpT6rWb4SowSE4Qsl8VWvlsaHiwdycsmn7j1urC4io5CIR0maG58CzIrt5VkiiNs5WDejTCr4FO1h6nvgktEX0f71db+CBtoWhBSvMcgEhlStXlDhaFs2QYUqKGiP9JVmMGhVCpPuVChOg5gdIfjuFfdUScFGXSHHYQGvaGCnG7OuVy1bzDnhS8rbhEp3CPdCApbT3z68+VKnWK0H9ibwD2u1cuXV0WE7Z3Sdldc5OfGRQuP10B/JxroCLLCSd1+GQ/aRfXz64xL1tL26fG2FHIGaQwDtRn7U4I42as6Jo0DPjtS1/MPMlD0sNOX04bZ6bje6JC1CaimpVsMQ1KZPv8T+/dfNr+2PA5kdO4aaaPECHWOnnxy5/fCxYi189Db59fqHJe0rLfMr+0Bxoz1YO3JM+ZnKpdwQ61mTvaQv+MqM7WuOuboqt4ATtIs4Zk2FxB2dlaLCJYqSSDM3Ci63Kh1mbIXCgJKAMo1KuQ8It8su1GDIRf54hgLRfM9Ou2NifbYsCaBXsGaRusg9sghxjuBOySfMEKF/hp54qQ7Azw2CTa+LB7H51S8H6DFQopSJfDjmJWvXGDe7TYDYEodIEc0iBYDAO+Cg3fTwI9SSwhQkccDzXi6IkPmd8oig463S8ggAWXAAqoEbI6RTbNkMjSUT5FAo+BYXDhphUP8qm0S+7QHvIjOHR/FzbMlbGQRLD5gr1t2ZwYAviSvgjVfllcBa+iL9iqwSuDL8SqQR5y9Cn4mOHxHuRX8zxakCyBImVopZYW6PPZAc3cAKmXqPQg35ADeKCuvXbwjwtVuLP4mm8MKpL02nLuLI580/YCFeOhg9FLI8jLx8kwsPEI/MycSmrZtCLRowwJLu+4B4bzytf7jDILriBnPf2QPePNxeF3vjyLtYhUUfhv+Ni/PKcqsj9p59pjAz+8VRwniIbuaGn7moT5D7VUAgyUgnvGY7kWTo7/W+a+p9JfmxQzzImE9BQsPbg+kReVrDXngqG0BLikHU5tP1ryuG70/Sue3wHcEkoC29XEU/NrhpnK0rfJR74IeZiEV2y0AviBvX3H2CTI/Bwiy74+Vnz73VFBEZYtPhHlXxXxQHrKUUDpllce8Ks0ywdpxL8F/LauHl5d3W92jauW/HOYyj9CjbytjAwnqVP/d4P9dSOWXWmI/sCs2ep4e2iV2NrwQdklFr7fsVoXHIMtSKLTRFn1CfJ5GeY9l9xu/6cC6n+u2wHaXgdodpTiIseQhEXxQDHt9xSauLSQDT+gAwsLl30MprGSoe0eZvI9DNqPY4XvLMCvGMxyiCjbkBG7bHhvSvnAJoIfbVNZPr6BpgGt43ygZUZ8POaSbl9ZlTuW78aHsXHGP3b0rBA7aLAA66XdlU29nNvSjb0vE3OjiA1KhuqGCr/obVbsB+QhSQt3XHO/hBUuB58tYRPWykdY9u1Sao/YaWcmCJj6o1FRBg6bUw0/maekROKw8patMKQr6+iyAGk19N50njM4F2I73W3aLN4+gRVS97hbqWG2eNMZEbbDGdX/6+zmqpL9P6Mrfx7mOtlU4ITWU0HC4y9mNx9NOzdo3JiQFmG5mvxxxRiX0iWvJY4UmeOpt9SZoVU3wtEZm17CriqRsixuBHA/Qe6YNSb35LCUIUUZC4fP6ixJ8EtzEc7oXgNIzohwFd/m7eKoRodmxpz5c+u33aMuJ39RXtVDP7hfxwzwsf8eHZTWKR0EIKjhy3tsHRDy63pJF0ph0U2T5/9ZstfY1f8S8DP2R5lUh5EY+Z+cf+RwJbORzYEV2OEh+Ng4jzuJzkl+1EzeykyfYILhB9cB/d/In/y+Vwsm/b5682rMQSY4kYpPrnDyLCX3yrOaBq/95VePp4Wo83eT/XY2/OF01XhdwEs66yAzF0U+zLH46Daeic7lMG8UJHu7/jKkpoTs42WhRJsb6q4PxefIqFHwnPsUr+k6vsM5WonXnvcX+zzZ2D77arPH9GK8/8an0+vBP9/PTIyt+quf1yBMk8MTovB5Dfz3I6yMzLbFJSDfXKwkymTjPWvQxeCe8eu1Se8wSiE9PduV9DoIELbrsxfJQw+buL1FmiggVXwjxTogDNXnTbiIaDoanTXfkm26d3+RuWmOVC3tIT2BQThPp1c3QNfDq5jvyzbfmm77VDiUoCvLJiN+E3wHykf0OENdYCPQ4OQOHljQVOE7i3luCFDAO74nrzrPeblRPaTuqn/TTJ8fxckpH+OobK0Sw/BxXI5llmwbY7dY4IzQiCpLyOOwQOr+z8CmCZnEfLk0iMsbl3iE8xTLhEJ5oThS6EwsorBSmIzNdFEGwoMNSAdzW4lOU8V65TBldtz6fUpONh8eFrHabxO6qwm90G54lmDU/ZDBhSKMwz/FBtIEsv0HkKAJ4pub8megWZtUd8rOYXYKFwtqzTn6mm3IWo66lh04SmzYttOR1lfpo9o589taF5r/QS3aJoVOjALNEOipfyDctLS28MH6dk7JHVNhDwMcbK6UYu+oyR/xNWpTkMK1gvzjclO2viGzaF+u9lYgrRUiIR1/5Jn1ESF/59MNb0AklOyxXBj2EI4LTLlUA8fjBGnXYWHAvSEIONdgmdEiysdcYIRSyNKmQFGM06QoJi+vqmLeBgVrWRcFvnXVVHRnrJVsniOGgMuJmcHEGFSL7wxoEfzipzdTwWkW/wbWWkaYD4mP61XG0gzEKd3tnCLWJiC8nYXiIeAWuvAgQscDCNbKJDlzkCkcK/nGb0Q4FQDn1i/o+dRXnHQPl3U/SrPQJkBm6FU+ZHtwl1VThZTDykorUYSukPUgUa+8GNj46LPVVvAnNhHtG8XsZYv+fvXMBkuw663v3TM+z59Ez+96RtD3jl4wtvFi2ZEnIVivECGxk2ZgUGBMEuGJKEsSyKUpBjx0LmSigBNkWICqGLEaxBKzNJuWqSClVscY8FpOQJZFhKRRYsAwKFmEDAhbw2Pn9/985997uvj07s3qYpLA8e7vPPX3veX7/73zPBPcqs7ONZ6rZ1muOsVPSTBHq7rg6WpkpsgGPmqmcrrjoi6dL21MvLeaKV3iu3PrSp39eB/tchxd7jlI2W83TB60svnTsHr2KCXt4xi4zNsromyDle5UuoZyd7r7u/tvYSOezhf5hVp7zWYnIjzErkhL3zYtDnHpS9nf3eTIYyfundMA4mePq9cl+Z7ok9q2M+mGL64egxnVnSYZZ1n3p+EMzATEIvQVrc93lHErrRDs5EeI45cjWBLWwW6gItHmgkL5mb09Up5KONSXVFHPLqNSy64QUcVpsWfxlA1xrTxhf2K6wKxJbHJH6w4XTlDV09E5FjqQ+fOOMmxrKFHoliu+fFHEd9+IYk5utwwsQIUcuqLRgDW0Xq6DZR2AlDJAcxJE9+XhRY87BPm0QfForXgS2PB9haCuq7jakw4Ffc8aJ4YO4lnWxg4qGlXWVi9LxHS9pfMZvhMai4pbZEuuFcKJ2qD3pW70nnTUFAc6Y14hwnun54kRzHpmDIjf0jq3e2LuK/Cr5lKy16lQD/3xtHsbHPCsnMYXz5nS+ggzHoh2H3tWhRhY4drKNfMQyWNGx0SFXsk8KFbvdmZvQdEnSEpmALQKO2wgVZaes8/vDq0yBbOh9yD+6qgde1CAz4X9ezaGUMRO8kScRCrA7d82KMmko7AsGm0txJCL8Bl8kwlAgsSloC8F2wCkYsJt7bQT85sRmu9OvX+ExIeo+uip9tLwQXr/inLThgL8kn40Qp86uTcolXjaKczfgJdZ26iu0OX7neZaWhq9x3zBoIG90eAW9vjIa45K41o6GgmpqNCIKzdlGxLIgiZ3os86XFj2kcSCaQtJsSEkwPAaIwjUG5FUaGgMllR0aA3hRjYHYbKux3Dj3OuV2dp+PrqaWP9TX8sNly3+2mEu3V02E66ttIsogmojVY2ogapFqM6WrGWomMtaYKk2MBtosiwTzwaqwAR6KNENKJFX1ZoJIHY7c861xTEcMYyhIJ+TK2/v4xA1YLl9g8fc77VbQm7h2hddDZt/C6+0oZM3wY4SdTr+I37+z953WcED+47jTWCHxFIfxBzjuRONtveNfP8V7DqTf4fzB4x/4+qWWw51EBTWkv8LRt6hC8K7rL05qJBp6uoGd770vDgN7fuZYjPpuz2M9LJbj9TJXl0tt66qNd7hpvaPIBPKwynImB9a2+0k4Y09Z8k23HlJu9xx24+Pj3neSQSrEAb4ZCp6nMBor4ucvJG7QTRDeMBE5yufOvzcB/fi4NkQKYKEn+qjbPr2sPGXrr+wde2Xv7ouxOP/Ni4nk95g++Z/PrvR+6+Jeu4O99ysxQn/8YlWY6813EL91dmG8vCD3E+792hqG6acu7j15cU+hwv1fh/XnSvLsUKWffMkmlZZSpd944SaVyBPiSsc2q6ScrKp0777aSve8qvfYq3oPvDp6u7PS2x95kXq7i95Sp9l7+tWqsLu3p+gtzqP+/UdexJPPvFpP3jf0+v2p0sc2q0RcMVf6oxdsUkmJylTp3764ttL6Jb1jl/TuuTQ6cn6lI59YU0cu0LRdQkdOXqoKB3rdoiOrHqJLoiOPX6onrw29noweruSOjKr0wlTJHRmu9MSlvQde0zv9mmjjiypt/L0XqI0vpo3UwbXhMlV4Se/Coo0v1ZO55zYeu0xP/rKh178sVXIbR1XC1s2V3MbhSscv6919ee+xy6ONF1XaeKfH8ctpI3WA9ytU4RW9g0Ubv0JP5p7b+MAVevIrK08+ckXv9BW9R78ynnxx5clnVvXkV/Fk6jR7d1+pCq/uXVI8+VI9mXt+8j1X6snK95effN+VvZNX9h54bTz5ssqTP7hbT76cJ1MHIvVaVbii95XFk6/Uk7nnJz/9Wj35tUND9rpUyeM6XOnzr+09+rreXcf0ncdzLRvwZxeoAZ9o0AKqNXv/hbvU+cVG75ONohG/JH5S908t84ITVOENv+xUZ33t+JVcz60dXe9Xcz03eHS947me10JdvZOU3feJRu9x/tzwX6t27ml37lPqnCriRUO/qPTr+FCVvfuvfosquHsPUYfX/MZwc8xWu6L7N7riiaKiO1hX8Shlp/l79JOp4b9Zbfh/eKEa/t/VcFVkyf2SK/0P7pcN/7Rfowpu+D3U4TVILgfb89tFxVigNRXvo+xx/o78cmrPyWp7nvIG+B21RxXxTKIalfC1wscqt+dxv0YV3J71X/Fr/udwe36vqOj21FW8m7Lj/N37q6k9+D+V7fkJb5tTao8qQjSpRqU/aPT+sGzPZ/waVXB7HqcOr3liuD2fLSoGiR1Z8Y+KikFmR1b846LiZy4YUfEJyg4fp5w/N/7Jag8/9hL18H+ph6rImZCVTaU/afQ+V/bwKb9GFdzDj1OH1/zpcHv+d1HRPRxd8c+Kiu5hXcVHKfs8f7/0qdTw09WGf3SPGv5/1HBV5HDHbqPSnzd6f1E2/Gm/RhXc8Puow2v+crg9f1VUdMNHV/zroqIbXlfxvy3TnA9x4zB/Zxq9v4kbk73fXuu/8bfpRvuEYmPhSm0LXolMHIyOc2cRic7GdTkGUHh9OrcHX5LufoYDluNf5QRDa2NfbxvoMgiXn5rl1fY1+QGxpIpeNYaUj7NM5P/DscEBsagyKiCWOGNEvn4iISVSWsvuODosJbNq/7MUW+8I8XIiIv0he5Jj7+fk2g6VUkQgjzwljsNgqb8lJmENqLSPXNWVlPfHGko/bqJ9oR3feydDEiEJROSsslBDzDFe23bdfnos+dvblzlZ/0s7EjnZvtCUZfEY2hGfkA7J8MU6T8ftaPZ+RgM59XoYtBbvHSt/9jVuV3/9n232fq6vPv0kIna8cqw3lTNKKrlk72+auPU6FD9KRJR/ap1cXXLoB2pN5B8MvuiITCw8rCqP6FWNCLrtWNv8tPMNPqLJPzn7iiiP7Q29j8Zvs5WXo3NjSoMnTrxxstHkf3ggOox3CuSdYnhrnPTvxOsdGS30pWOdbyiakiM0/uSYjVRTiLAI7SQhUM6MGL7+OaQbJ5oJRddHvSGjFlYBKg8OKMo96XhSSkjos3Wk/EiGF3Il9Kc73nyzLVDDHjEFlLIdqyzAeEyD1SnL/rBqtJkIW2MMo0nrrOg3hysZvKRn6Ot0EeaKtySjJAvRskm7s6HpLJacrrOXVVKaWzt/IqIiyZPg1AmFUdIT97bbX2ySq1G5uGRGq9FxXLW8QeQqinYGmY69bSc8TipUu6T8kopnRgqV2asPvU8Wru+7zfcdeFWVMDaqq/RPIrZr0Zv4HL20fS/CUbmoKUJW8lLjKeEmJW219dQpCagCzSgGV3gsKTCX6vlT2HEqBxy7kkVeBPtSd+Oo+Q4iKuRYeRGEMyJ2ydiGDsQaqVKLFPIsRdRCRFe+JvIeddXrnOgsojd8eJxRJrBekSnXcbywY7BSOGXOkLw2gmdIcnJ/8qawBFc7PLlD5MwJmQ6nIMEpSGhypiXQpSOMRWYWxCn2FVW6YBs2o+xLFh4OCqXHeq70Xo0mUY01lI6UhgwwhxlDkIA0t3Sp0ACGcRFDrS70tTmFUZQ1UbQ5h1+OtisdT8p9m9suneJw240kbnv0goQpqRcEGq/rhUyZt9kLRQK/yQENRXxEZbpjD97U2bXaIGf5haAukysptAXYMgK0gSEdCaof4Qs7+7p2dNAMQu8VQdsVlRbybjPKIaTlMUQnGpsgSGNKbdsdu+7mxTZaL0WZ6yJ2mZVhWNtej7fLc3VFmbC7Btep27vcQOJ1CHkkNpdkwtC9KUL6HVJyDxmvUzZJ5KyAcJMHo1syZp+lRI1h6L2ybMClZ3Yn7rjdMSkbb3k39oJH2TGSTL5ZwSpxy5R3kB4Jtj6MMe4dEiYrBuNMeHfYGaF35NfTCs/7WXZ4eZ/jByiHxkbvrmnE7Xx5ufTKY52LpU5OAUsitZOMBdEhKzNwj9xN5PbFXlPi5wKUZsMCTynHWFuzspawDzsJuG3uTXzHUA3br2fcUliJyERnxa/8XUNJS8M03HXTgnBVsDNoKx/1+/wDJwwFpMiPun7nXTbj5MZf/envTr1njUgfrXf31t9751233ByXSI6qCL76md6T4mIo443iYiBxL5qCI1a4pkeTnFhQoOnGKLXq3/2tozQleFGURuh1EUaZ6IUA5SEQ6tDqdKJf0GDw1HE/oXcX5iFigL4wZQMKubw43G2KASsv4DaJlmS5QPbsYo9Ecj18D7EAxWXOYzovsTcJt8Mo40I69wUHbg9zy5AWemcqY2r7Bk5PPBXNkd013sjIOE+cDECVH0NJM6KNyQgxtzE1zjHG3Tga/VOvUAN5UW6gogVpXBci44ZoAzsjXFlnahVLWLoFSWexi8+c6V1E5EJFFridny7zaHcS92aFn9yhliw6nyC57NkNd/2LB2/s/ebMTb2575V6wxYOLx0/9oa33kh7rhGjhWOxI34sKpMrr3mw8002z716/fjPH37R2yJoc3xZx8fMH+7Qu+E2qRvpxqnwi7/9Cu4T5v17XtE89cYrZGmiPekbd9z+IMN+7K4rv1vxJ1IFiV/d0LuuvElL7t7faFRvK/6wblPs28Q+uZnTWrWKnDFU5QlqxP18R141s0S6wUae0SO4VLGwPJpDa2vH8NraUbu2rGZSfAwtjwwr8xc1doZt4/xLcZ1kMJTs560kAZp40BF0u3c/6DOJmmCvxvRupSxWnNJ4RYSn17unY9nIPa8SQVky+HkvmSBn4akVLvIj1o5NO23/7jNK39pRtB+iinr5yMhcjl7FGqpbP9Ibadlusn541ZbXDwctrR9TgNr1Y5perB8vlO9Gql+uH5mWTKX144VSve2lwe1YP+Pl+imrSHOqKnXrB+sv1o/sq/L6EQbYp+BCM7Hy3dJBLE2lsjob54PoBTXBwHLBIT/Vy7RwUroFRW2N1JaxMFUCXYocVT5/xDpEBGNyNNtFUcfpkWx2KNLmFUNmvrsUz5pNGS3DFpmHVZa3rHkdqHuAOqHnSpQpGdAmPnDG7YLL+PlpBxflRNJUwEOdqGkJBjy+atFOKQUOPMhDit+WHGFlBJgUbvaHhEILbK1NN1fT0djIUiAp2DDvFX+qcP6JuYpQxMrol+K9Vqx8o5GlwS6qej8Vh6VIhFc8V25TerCuOhGc/amhRHfYYFgEdVTBIQ/r8Pky7DjyCNgmmCtWJB4CgojQz5OKL+8XY/QQg/BwRNzS3UcxI0jDYHtn7h4jkJu/FS2W7ZparOvWxyKeetxBsS/kqqfyrXiqLOT0VF238VTG4kQrj4W6rLE4ocjzLxs/1cpjgTWIrySo8licsp/w3eywGAtlofJYPBkxXXX3qXAGVavJW+VWn26p1XwrWn0m9MS+nsu6INOQn3xmQk/mW/FkEvX4ybpufV2sK8tmhMakyxqLdWJGMhb3TuWxwBTHVywwPBb3Qk7xAE5ZxZwwK8bifjAmjcWHpoqxOKyfcffwlFrMt6LFsnVUi3Xd7rogn5Gf+hB+MP5WPFWWlHqqrttbF0dn8lioyxqLo0o03X5/JeOH0mTLrAbbEFl4dN6Qcu1IamPqWB9qd0xhcYGLasDU4kuE2sXLPYITpyjxMqcVK4YlS9GDkalANn107ixrKKX/IFDRbTqpKDwxNv9h7R8pPRw//nHbuWw3gDwvKuPHn7R9zku5yjGbiLMRQT7eYt44kvHoJLpGMvKIy6XjwEm093l45TsmQjxu5/O3Ue7EycRmVRDG3rri+Hk28IeW6JL5gDLKxpvPNM3/phkSFY8Fast+hq2Mmd0hJQZbZ1rPvmu6CHnG44MXKR9vD18lLuDBrHD9u9qQvRXGMW6K0t9BCTQS9lYwKjjSsaULldDFNjoSQoRnS7KJgqKRaMzxb+Xy+UELRPEoNDfjaBIR1j7CScDJyNsrh5TAXuYOGwZrMSabZ9I2ypUJvHxYgdEchf1J8QFM2ymdZeQPIokRCcwes81V74ymAkcTvhVjlD6c4XS3ctn4aQWRGTQLOy3z4FqzMHdqdbISztsOOjIQl1VimBDaSA9jsamwHLPTUmVgUjFBngtjsVbbWKPBIvo88myytinUcZ8loeJkQylOYCAkmQTL6TEMwxXWQG1NhoSloaNjmsTbk/mig4w95FNoYSaWqiqOc8SdLurSBJBTo9LYUUboprKsxOSIZyYjAjNbesIkKwaQIz/H1qcG4+vrCccnj8lL4S7CNSb88Vsd7FtkjucAZXx9qap+SKkOMJ68PzmHOzpBdeXZcd6bJgwAkwN91CUuQdVmcSbqHveuVDyCmWwQB8l8GOsphlyrBorv1QOLpHWjMTspU/iaFX9KsT799rzmZRR9ykadlTen2k9iChvvL3YIC08DpLH2StbiktmggzloaTES18YAKtKZDbjMVdtv27+HDZIFnQevc7l+e3jG/GGiAnci+B4iMUFgEmlRyLbLG9hHhh2ibMIfclTYwXx8McSeoCL7Khm9ZNmTpgCS4o3eISRS59KCEn16OifiPgHsSMgz0zueKNH1fI4gFmqNDn8KrDpM7frpnIV9IlcZx8aUDC10EhYbhi0doo2UEC25OzrThIMJhSeNUDj5ZCwISxYjGdpikQxtQbZiA8nQJMQVsU+Aqzm/fzA6Qhow+eDzgLTxU4iRFkE5OKBEAu6HJLJMMcDZyXZKcc42chZR7nm1KEd8sjaR+AAJKK0ySAF0aGD4NCZeIJpWSYYdYOxIa5bE66FacHqoIlgojGE82Os750CWreZQDmQDeCQFTmicgq/2x8cxMnpVidrnQP7yjJtwyEMLNG2jXV1oaa/I1SFGr9hZouODERKSkavMloN6FEau7GklhTvpMGzhZaxU7IHNATloDFcXchaVhTuctjxuG24WAm5mERK0Oj/t6FizYearU5bjADpIoHFHkeDNWyp0GrvBzWewO5frdyyRAFIxGPU7S/Ed3OtiZ2mlBC9BYthS3ptyj+il2D2bCBOAWbzpWOfysOrdEZa8MovmEGkG0y0aI+HtmEM0a2txkkq8uEyjIyRyX9JGt4JR11ylvGi+khfNs4EPcFCkVE5eNF/JixbHb/uWuIrDZbhLaR3AUB3LOfsSQzXYorC5rDQpM00QiRNmnt5b4WeVCbLKz777/0t+lkigz5SfJYiohz9SJm6Hn42BJUma+Vencmz/4FQ4n4uuh3udOEwR8HenuJ2BMsHGVqbEXRLd6yfrEpydxuQzplK4ICGk2cAWrzbTC/VUYQgzOjeEyvdYOt5H7BuRCn00sj3m4E7mHeibfRlqaIi85wLgShpiHkJeuqIiNb+R+1zwElW6o9hGT4rIshVRW2srCmYhAZawiEEyiEb66US3oDGUVvsRrjDuR7jCVPphz+d6QlL2I1OS1A9xyU5ONfybsh/lbzbvR/RCq7HoR2plNDi5N2822GaJ87gl1o+HOil2+Hk0fje4/DH13ExkyzHo4Xg6+PyZUXQu4sifkAYrPGzyYHXOPlZiXytDhaTqrEMlYKoOlULr5KGiSG3W+xmqPOEMldLrmlVJmW4jeeSIhLlDlYbT4XJOmYyAhEEOf6pVOd4nrxmzZOy9tz5n5NBivC8ROSRAstfF0+mY/1S4tYw9yVUUkSgBLs9igMfS/ROWbcPv+2wvlpxQw4kuKrazM8v41DpEGu16JGCHMJar5WiFjYkhiQiCOgXafyhRiczN2GXSPHNRZJw85vQrQKvFjLHUvDGgtp3vijcen9AbN2Uj5DaQNxb70+IG++18PGXG7SfXYsOVyX8EuQ4oD3KtVEsVct1KIeliqfk859CBamrQYTOAQYcfKE4YjKNPGDWUoThhVCmDdRH8EmdmfurBrvmpY8xFDL/K1hSPzXDKbEbIMcggWcKR94mnXJTFUemKjfWx1vhUsbEW+jfW27exsaa709XVX3yJjTXzTDbWpo8e3liz2liz3ZmRcrOF2DDV/IsK/OVdBbsRgb9KdsMBlbr2MNT+UDwiApCH3IyDwhb2U2I1OJ1ZJ6BM3SkaYCFkQWJUps0q058lQUCWtig4i7O/pzOXFwm8jJLAhmOeNhqGgZaGOIOuGBtOVJ13RgxBxC+S+dRtMMcWJd56ia6ITrxWWrHLFrReHh4n9YmO3EtZ7KbDLgJvVktEbIz9ZTd0bb6zHXY1FOsFRVc8uC5t1Hi+s2AUJNlPEPxEgX0M8JMjIPh0xr5io6ELcPqToGpyPhzB9pwpMLC60YSBZ2RvppO8NpokXnx87eo4qG3XWQ3BPSEZ6sNJxzcQLTcgJ5wMY4nj8EMpS/GxIrD8MfbzEB6Cmtv9iQQUoovMxPqSZu59Kca16GMMNoS3lnX1jv48wZdF4CLirDONnosAJQlOtK+C4Hx4jth447c5iaaa4njbOeI2ayZyhY2iBbPd2SotKL4EmeFY25c7kINhWEokMjMqe6B0jJs/upI9MGxhu84vP99dqGYPDDO2SAi3M+VB6Eu8zVylhNtKvO08CH2JtyXCZPNCVpx421nOdM6xiJJf9afbTlZzsdudWAGYWBvvfEUe0DgVqUGWNpxTzzsvKnOcpWlKv/m2HEy0WfPgs0+UU29BPBCPY62WU2vkpA3P+izZ21RpC6dk/OmUFLEgIjKVqAWCtUz4ED46y1znhlhJIf6I3jp/YJLVhrzFMWigfW2F0bIgmjOPoqxDQSW4dWC5lJZdHc3iauccS5N0Th1eXRD1lCGUg7Izy2AN068odDlbL7FWHSGNiePwJQVFshfKGXexcixVE/N3OMSJVRORB2MeWZEs2x2JdfERNBfz1ylx82rbObtkT4sshm/jmLxVKq61V2dtYdCXD9fyOGqXNpg2UiSZwiM5jtojH8ZnflYxYwuY+I61qZXDLp1aoQEKJ8uHwjjG4bcKsfz3xEVCdzbUd8a3t8flrcGDXhcs6TVR+FUVhsBJlQv5gzkByUCRP4TVJxZql5Bdm7VANoLrxWRxhXkw3igVhRmDW7RVf06MRmxVGeKVnRFcyApr8qO3P/IOBzGsb7foAK/ob77u0fzuYk3z1VKaH7GrB3sRtpiVXlg+7labszGBwdNjT5FHGo9jEeeOclqaeId7a5nzUrlWcrJLcVKmYNiEBidVnzJBnSpTJnBKiZyXWQM5pnefIWNikVo2re7gBdYyNDmxr/P0b8KWKtH1ds57Mgf5Eh33wIkhQaRGzIJIhrNOEOnjs4P19kshj/szgyoB+ggxmMQcbPJSm3HC4cs+gn8LES5zbjmO7xHKwALeG+0rLQNUUjZLCu5A85EajfTwCgAf5rPft9a6W/4ARJK8bW3iQSVcwwOWJGsGJWUbUMK1Mew07QytV2FBbpWAeIzCZh/qdLeND2VXy7ext4VxwY3tSWz1n2q0pxq9H292dut6f7r+mK7cxvFHX380Ff9Iut6XbuPQpK8fTMUfSNf3pytBxl0Nhy19/eFU/G9SMZ5q+vqvU/E9qRiHOn39oVT8g+n6r9Jt/P/09e5U/C/T9QfS9X26Tsi9Ud/u0re/bIYO/RgMcsOKL3rtoJ06TTgBl/wvstl1RX6edMeSmx55RezYCxU28HQYqUaMPWK8OcHhwyizw3YeoeP1gg/z8WOwfUixw4yGE+a7KPmqKYUdpS29+97L0+xBS47IMNhvdl48dlXv/vdKYmVRH09vdtY6XybRPL+ZvKqzxx+URtFS+Jlmu7PH/jCYSysIpo/yDMJ9V7aPjzenR3c+QvJtsfOKyaWcf+fSectty/S41uFpNN4vC0FYCMEdcroI2CrVugPaDIbmcTR3M9NVHgNhtNPpxtmOEPcylwy5hC1lSGRnpVb2DbBhvgJSSrEm7wp6WuZ3yIG+c9arkh2yPlbdTIEqU/pc3tg/n6ees/k8ckX7I1NoSm2zMTCjyQXimc7oGc43ntGjMaMSDBKcJU6nmsz75aKXEunE2fVxJYSRWo+R17R57KtBx30qdKBLM3FxJoyK8FUp478Dt6WaSlvtWSuCW8qfyY4rOcCTrb99QnF1XDxseRIBiB0PGFcEcqA5cHYc+5RGQ7k5+Z2sPuGmMFJY89Sbl8hR3aXoRY2rWb9RfFx3OlTBOjRobegqyltZIJhzxprAbk4OTU1eDSMWv1PyO/1O16HfJaMsJfCbT0tM7VYkR7FjMl1MzRUnWjQ4glrlFqu9XqU3KuReV+rhs7V3eqi9WJZfs632Tte0V/OhAMWITdhwEZqYS0og5sxh4rVs8yyUg48hf1WRQEy8FlBlE1ctXPJT1aexamJsU6axIjGZQsO8VUj9cy9G1CKkHmqHs9mgGejfrSees916/DJB0PcnYLpT13/XylGrTjy3YHSM3Zs0YE2pOk2PFWY20+Nmil0cQl5bk8CroUGLVCCK+uVYrKE8uz/sg3snxTmZg/xPWA73TunA3RIj70VihTkUNIiQDkKTd6SAz4XSfPKRicTDn35dW894Uo/sfOPD+nxan7XRH9G3M0e0LIfyCjH5eZx4hWrmxD3pxJXIMz/UqS0yI3GU0x0/QCR/5I89mJpLupoj/Z/5BfLHieuoLJtjz/ayOZGXzROXarm8V8tlHNrXwogFvke/Vfl64m/+40v079+e316xQ5SYy4nOPg+TzP5anbvwQHzNyHs6hFgSlctSOGiCHi3RvAcVlCd+2dIvnVBc4YUkNuNKuttIaM3WOo+APTokR8x7qkObwr6KE0pkYObzTvkMRY5xe2mzkO3zbSGPn8PCVsULw3I+nkAe8fRGZ+m2ab7yicfZ6+Xt9g+Fh+O5NdTVR7fT9lO5nWpg1H45QW/dEiJPvao6iuyRCKOeRlEb59XZlM3Jsil4VcqjljpQjkDZ9aLjLkzpyaPjw9MWr9u7NM2S/+GJyAGUkyLK8IXkxORNj8xpWrHgSESo92FQmU/23oxRYlORQf2aI8R/WJUxjLUyuo3HWpvU64Tim4QEKFehbZEQWKZo7HpwPDTld3/cz5h0hciunUbXbtLJWjR6gg/Ze24mIb4FgIfe08XN/FSDb36Pk8FT28ngIw7anPM0R5d0R82QKu0epZT/x3Qu3DHmbM4DfydJWDRHjXCHhZ7QSf/cOb58VFV4Ksr386yoH0PgU1tOT0+rnFrNyffdJupH+phw5EsNEidcvlSVVzVARgenvk+SZt3pvA8qp6z20XYUbpEcv6+1YWLruqnW538/pdCPO/mtURxTI9ZHNE+Rx3uvkROkzfO/+vLGFZTiuG4glZUQy0jJBJxAkiWt1AUCgJAWsIkUo8uJLYK2yRiBJS7jVMVwcoz613tdacBzPkjiFZyuP3klVvWZgt1IVlUak8SqiqIDa9/FUaMf9o8+N7D/ykyO0hL1Nu38wBC9LQe2vW/ET9rtX8/Khkgbp+wSEUROg8Pi09plBmPPFQsimQoa+BRjNU++04y9Qbss8qjRb+UlY8oVnpkLIjA+7FS2pkD5NPOs0peXM883xbtKk27fOqeT6yo0w3jvl8lhKB+Fz0LwtNweUQCvzssa7dkIxkC7BVzrl7QXmYg/VrA4VWBU7ywiepJAlJFWV3vrGyk9v/O7HpRj3h3ff/X6bx358aePf/Ajn3T+CXm5vbcscToRmuQwby8nWSB01zyEUgRJH63M+1bdHFf6tSgIHSIkWQaNL3RKZ3ZV8I3Wg81J7JIzByQtm5ZF77HPSjMl1zJ9jPwlS1PIfNS7yC8i88bVMS1VjaRDoWoxLGl/7pWbC2NlUVyk0pdssPMy5MLlE6yKYNilZlKeHG6PezlGa3OttJYVWMHvi1T5CrLXaOzr0keNcyxfTQl34w0sCH1vtAn6rgyDRqyDN4rivNFCTDKR3t1s/0nazqcYsOeQd32IbVvIElCfF7IEMwroB/s28uFneyOfcoaPad4PGfk68Vxk0d/d/pkWlhEqk+gON3KLAjpfh3TvkIPjr7ecrdFqAeh1iqmd3JMZHe/bsffI5TscmeMTaoMIAVH5nNNIyfFPis8kBM2hPgJqugpg4oC4t92cHC6ONSiyaaXyZeH+HU9JC9efWOE2gbKDnzMMeZk7fZTzHjnYB8Q9mBI+Ee/PWWchBiIY/tQNbo1PrEmJxfl0YfhL8olQcwoWzCcSTEiqz6dXCVj86TWWruvTVzrvKljhvjkd1sTXJcvg1puc+r1sfcp1olhAksCo76Hbb31NZRD7vnHvRjERA6PpT6xQG6le1MCvz6F0L2ogEJf6r/qeoj3jPHf0nBQOW23l39eS+YKWzKNzROKIGMWFon990eFyWc1k+Q6b8zBJR8xu+ZOMw5FScZKCUYpIKDpJte9QVq04qNn/tNvOYekfdiCPVu8kzgY6357H3y1KH6YNeFxe7/I4kdqUcBYWh4P48oH5uJCf3y04efpRfWtzJDqBD2xs4RRaSO0+QSUxw9JEpfBDPoTj8RN2CXi3WIVvZTZR5h3xuNW7ezYlYUw7IhXfi1tsjjIfPIONLtQETv93pwyHR1maOOzw+SIai5mWPsuUQWM2OWB48STdj/cl1bkf9aR9LSKWbFn3NJ4WbkRRV6/H08Jyhh9VVqnmFc37dFWaeq5dVsfdunqcSZGie5pM5bvhpWHjqNtHcRn2NHjlHtFYu1Epj8Ikjizu3L2zclVfV8oCiympRvSJJAjTWnDadn6ZDFU0ihZb2nXhyNzqjGU1E0l+lTpIfVyjkrymCEETHsuEO9IzmXkNqp1TWr0jNJeeEFFfKUGj+e4jVpY275BB/nRvVqCAhzQxkcYU3ckxkuQYwtTPvl7L0NGS3r2iPLhMEv4ocv+nh8dEnKpCvjQHaK1TB2MOINSxhkkG2tLbodUpZSZTRSIteXLTTjx/Iv3lrM3gvDjuwYz9UX+2dY4iwTt72HBa4HhrJXelf3PYGUqPO/Hz8G9kLteXwdIpNR/C+hX/H68YOGktIK+f4KQhK/opPZGAG8P76IkFoFPugsSkqQdKB/Sl7MAljZ922iZb47lDSs8Zzcd1IS3xWJDYoSgXiU2oJt2R4CD8izAv0g/Cg08R7LPEdqBNsue1tVS1Gwhs+MlDAsuan8gSxilW+7ohsfBRNdYmQ+6FJIPsVx143OKYkrRbZT0kWhz+BIlrkpFO8AqJ85X5z96WOISozWzZ3Nb5/kbZ5NY8su+B7MfBxwybHDG5NjXKaqvTy8+f2qrKbfWrrd45pLa699lmvE4vq9tfmCCIWmFJafFk0BlswLB+5UvKoubFPqQisklmMv1OZCXOTN5XttrQipC400A7bduNiQi4UNhupPwvFpLL/IVjhlOvoGyapV/kR4AeiVcnKu7EDZ3vZlV9hU1bRadaGGpFOujXrk7slR7hmLMB3CszfsqkY3LaYNqqDGkpL6EiTYW3VkuhIVivITGVCkNpRsOisRVp8VkBRIQIVQfP5zFOM5weFZqBMAqhN4p+n921eDbpcmAvtFqmJH8nnoXCV+UkgpmlcQ7BYKPYksqyYY25XG65fkg5LeTWxtXIre/ufkrOoYQS8gblhPR3K8pVvVdnRiereFhHEz1PySUmOx+OY6oWofQSnR9xCAjZ4Do9hfJj25FUJr62HWb/Oom6/I+zKR9MiE358H8rTPnsClDurL3jsZvjt5Dc/Fv2pH/rPbmJ5eBZXtf/k+2+QimObBvK4fieV7U/PdNaOLR06/gdpKVRBL3u2p6a+DDzxJEfb01MTuUrGZYkDZShkLIb49wv2RMrJVLl+pzY7u7ZWHEsDJ1kiIykMIW1T5+emW1X/zbmHBaT/+XrxrWru7HAWV3tTh1ZXXNWD6zQph39HWmFeG/YEe9O9hwdaRwkuxIJKiM32UFF7VFSslWmxVccYJStjIxNzlpGTC59b6yyhHxdVjQo2/ESAWV1YbjV5Jra7Uy80kHsxD4IP2UW/IQzoe3aePPaed3zNkherKf7+/nd8zeu2bjOJQddckH3glSj6+8HugdUQ//x9L0EatpBja/ZuHbjEfJGkaFGGWMO5AIS1lCwxFNTwf6uEj4s89pUwNeNuWZqb75ufKxJGizV+usmIcj0ez4s+cl86PidfMDTOjw4bVfG/qwbAm20ZWeXa3RXfB3vLjn9cKO739fxLjHS6F+ju8/X8e4OZ51rdPfqyijv3MCqiiwyPkWmOSSJn6KUMPLyPBa3itVhV+YnLyOM6Qu6L5A1IwPe7T540w2p6NsNlC+4zI3odtduu1SrvStLnm53VYS1CJGUwjOFTU13DsLus9ccasnuHgZtawtyx+CCDJPIcYUnU57kSKwwdi3JAujTxiJzmuilchS6X7FctBiVynnKX5Zkp1Mz2MvdHU5VsmxvbNZaXmm57mk3TFfGdC7vVDV/bn5hcePCjbes7e7u1grzvGsx7c5Lha+jlopqeWGkOLFhZzjheVVqBM03SWZjFjkx+7RqdCgnU7InJlO+oSMmU8FH6ydz4iyTqYh5nkz7jMxFAMynskAYD77nUCAstiVFxCgEwjtDeQkCf590jX2szPqzLgyW31X7T6bGlw/N3YqlY5DwHVsi4XtCUszS5VQYlqlhMbY3aHYnqDvnP1PwoO4i6zs2VsYJb8VlTOaoktBjVSsHZoHnwk1rizesIeZrrB1Y7SpCrLLYrC3ZkhRi2UM4Kg8eLYDhdtL2dkvEeWhRr+3mjiawq8Or4yE6MeHGF18n+cZ3ebfx5doVG/gKbawno+YbV1aX7dveJC/Iu9iHul4PSdX1Oiiprlcpex/Xg9BNXbuk8dO1s3q+r43VCyyYuSAQAiR789oudsbaBW5Xk9Rhu9iObK+1892HJnneDC5l1fO4IYHWSlEVqtmS6CpwqFtWhXyaqd9XVIWAtmRLSjYcQ0hRFUraknHrzqLqTkreBdIj8sohAlJeK+sttS0RRfccQwwyH2Ycuysd26ktvxss2AktEcUQHIy/IeIKi6XSySAZJzW/WijIkyoPCIKZiWUQzMHJPv1Ft3TwRW0oTndj55oLYgZYanRcc5OuIGTMJU+IWYy57fK0mMyYYr6qRASM5XPd2g6eZOIuipg3gkuFzDRDtdUkvu1V/Y3VxlpXVIj+aeyA6G+npwe63W/jsoOuDu+r3VpqWt2MMMOkcRnrLgW51tju2PhqfulXbrzD6kMFZODMSHb9mwhvINL0nYR5+N4bjpjqJdGK6W67/eDMuBi25u1pr+/f0l7fvRV2bb82NDK5YNc6Ytdqnz6IjmwY4x/plyIdTwRxgBoQxFKhbxNDJjUgmMfM8CUYrq4yefoaDFonNidXGEzDIQbOviqrvB2rFJJudb4GIPd1V8yQCXo64NkjTS5LpKcj+2nizA6yFODMNv7RxltozXJUAlgTE6ab5/vmMuvRN7WngofTzQt8c6eZBG7uYS8Gw6ebB3xzD7v+vI2roQbnb1zNMhKTp6uYO133scbh5AJtq3+Btkv8+HPC4x38ng87eP8F+rCLdx3QByUNNfBtwpjtEzsjBkuM2R5fm5CGYMwgDvKbNiMmxkwMnIiSgFyMmYBdjNm+gHT81kzZPZdguU6jzIAgHSy3VbHo4pdBu0Hqbw7nKo14Knm7yVj3NZaSkFXwBvJpWqmXmAlBefIMSIbEthQv+DJ4KfFlMLujVx5TnrLT6dfRznGNyzr0p/zrtWTYJvk/Ynf4MoVs32Aqhnkl6NKbtAS3zaOxBBkNsVOsD3HV4mMzs8YqYfSvZSZEWrRaCr5reCWI6jHdYsh3sJ6WzbZtjQezn2qExS3nTcyXds7oedOt2nnTTzebtxRuWioNWKDEgj0wHUxJJlTPP1MyNsSUqGv9TAmHCI3T1pmS/hVlpB3BlACS/UwJBaOZEjJYPiOmZKzAl90sm4IpEccPMepjSlQ1mBJXzUxJVF3pY0pUNZgSV81MSVSFlFWYElUNpsRVM1MSVbXioT8wJUkPN8iUyH6kBVPS6C066GCY3KJ2Cd4E/7wK08W2CF7nanEGgo7eFGEDpYYLvbnYEcd4FPdjwV3lAcOzqGPaCELAoWn4fcGi7FiLou2yKJ/rZ1E+11TJTo3Zzk1ZlKvNkuylKyIMZeW8f/QD/TAqBweTKtNOXiOic4C9rS0t5i34mbcHP/PNVX6m+reK/U3iZ8z2aSw55Vf5mV7QKPMzsqwe4Gcg7PAzY98bFKSfnTkzOdY+1LkVUQ67fBvyJ9iHETShYGhmQxrbUtgABd4KmvIMJFDerhY4cZRJKkHJRSGQmatRcGgJuP2FeO9mbWLtdWGtMmvjHQhpD9YG/tBXMS9sCaUdV9JxhQQzlQrOZYmh3tud3/idZhzZxTLPJcZF9/Z1F4p7Wq1xDw6Ie/tBinxvF1sy7jV8T1KifI879WKAOcQFki6tqOpbjE48E/bQXzuIv3g9BMFfF0ASWsr681eocRW1sHNMDAkHOnHWRjFRpmBQ8DlLDIkYFSIf0mcxJsGwHOwSP8bWxt2W+AOohGYkvJHDgsXliaaQgySnAN5D37Y4z+CBg/0UEpyQ33RyMockv2HWgzdQLGe93l8sH2cW5y1kQL6dwJ+xLlbeer7S93qis8gcMegbJ5tri4zhHKM7z1fPEh/rZ0kJBsq0RDRqziMM/IVsTiISBiXw+SenxqduXXaaFO+7umTFw/vOWrjpNTyAS3z27tsbJ4cOa8N70YmLW7FPxRg1hc+EuxA+Iy5JQoNdDJK6uusmcumv7XkpWLsC5C1T1GHl7wXfl6R/Bp9RUIzC536RQTm69KmCzohMyD+R0Zn4flV0VjTrJDLA4sHovM/bkeQ0oDKHGaMxPhpGYSetAX2VN0d6jVlPcYvtpBzAE1748Ip6O8bpvs3px7exvIjbk8Zd+VHoNh4Ivg03FbfHjbWKa6nbB9NtbObj9pjxdVZoKlrkDbYvoylJfX3En4kjPoGFA0Zx/S0aamOU2KEUh6JnRmf8GZ3xZ1KEbx/u+VL96VYO94114Kb6CrQBMWaUegwdkHU8dSaGlyIPt5MFTaZhqNaSyWIzvkjEpsoH/W8HqNNVqKurUHeMP/RDNWgqW830TJicjeVKAe29jmXzzepqc+P8BotRQwG1W1HmFqhOzabIzLTUZ0bIme7e2PSMFo/5rSbAqJzI8iPeTS6K7o6butg/kjWoetBPCcjDw6f9iwkZO9tERg4J20DGznaRsRBvZBSM00UfCuogUaBgoF4XuhAoGKgnjUugoGhC6FMCBXd52+02Cs5DwThHERJgAAyXBYYblxldoB+qJEwKNNTNfb6p87Rv6jwdcKib+31zSQBaPePrBAUe+qZu1R7MRIn3bjwsKtwB8PigE9p+fdBZfUUfODj2I56QTVtIiCbEE5IJ8UJXEggoxBMyCvFEr4V4gXxCPE7EQ4inU/K2EW919/hVnmdRyeKPk3GBd5yMR5+LFzkXBw7GvPfhoNKuFDioIBFgvI9gDJoGmsN3BRAZbCEanb9uDTHNxhWBc/XDLvhb0tgOYZzGSBgXWKfUNCXG/cHk2OStO4mEsQ2ES2GU+xDOm+kcEI4TaCBcOyPchSDcXrq5TJEQbh87NCMc8RK2gHB989aPcEqCtDZbIlzf+VPUPZ0/iVJhhNvvrYZIA4TD6d0Ih3WAEQ4cM8JF5nnjnZYu1P9hkqf7rUoSo2JWcBRPGNEwn3IxCzmKW0YyPF1dTMSBKBbAXU+qCxDMQeK1YfaXCDbbfx6c6TsPmvYX7bElTHkCnLYBWzoBOtS+DXwqPxkax01PgH6D8MsjEuNDWQxYDB9fVaJ/jEwqPOh/hUy6Cpl0FTLpKFaLTB4WmZ7kCoNnO71kbkMbwXWaG28LoFrR5jNQzXX32qyafg4f5YaAit3Y3RfbUeNyKTg1XeIUUpWEU9OVAxzc0Q1rWKsETP1Cc2zstkllmyuij8vkQPvE3gdz4V6jPPraEgpS4KOTzVEiQSBDyk4Qn8Q+DhWg0V0fHKnt2xF+dMfesSJBfFooRRCRcWoV/ao8wTHK5SwVP/6OFS+S8rcaZZ7Xbv/F5Njioflbg0Zs3fZhWv7EJYVwXzuR9GUuUNcZ6YSyC5w/IRpT2ku99XWlMlZKM21B708VsUEx0FSkZSK2aF+RJwxpJdRogYYvIvg25LYhE7AqW2OES91ZlUgUqbhMn9HYIHxCTGkisOzrddA0Xa/iPKirjrW6dpHO6Sohva4I5ZVvLXbksk2RaHYI+23QsC9sDFA+FDYO+0Pfg5ivMIxYUZFE6caNsJ1Q0V4BLBArrZAE+ftBWX0Wlq8AtKGW2ml5uz4rzmxpUSTYTSxFqJIkEEm6nYzCwYEU+p891v/4tkA5GJQu2LSU1ENL+bYwWlSPjq51ADDdXuaabh9kjxAgQ3bXFnbJT4nZbPcWU6q0NGhVKXI5Was6Ew5LlmOkOZhKej32pnQmBc1piZOubGoRsHvEOVNdsiok9bKUMRejSMfSOEYH+eoexyha2hbRzGXSNabYeco9GiFBWNtXOdmoPtyow1EA86cnx+cRDmejo60ztnWi4U7gc9p2rWB2nckonTLFMOGw702lqHDkLWWdzolywN5vQSkNPzZCKQ0Hd+5KabFIWf67mOS/ZofZgqGkvirJhQ+yZ0L+a30YWzDJFFf3GQ3DrCkYWM2S5bIi79pEni0LZMVzeg8nRthV0Q8l+W+uKk272M9dSSldVJUIV6/bWVSV/FvyX1OIxJi7qkTmkv+KLY+qMLdDSukAkU2U0qZEqWOLYam0wDMXvVYVJ/1sSunKA7aslB5+kXB1P0ppFySJ78ImEt+YxU2V0tp5LJ/r1hZ40vAZVaUiKzRDtdUkviFllkp6f1ZJD0hTcQjZkEOIQPn2bYMy3OpIUJbmxKCsD6ZBbzeu/tMVSZOHQJlag6AcP0ygHD/+ljpQ5nnt9kNTzz0od553UO7XOpwNlAOES1AOkB4GZduDVEB53+agvEfqjEFQpmh3QuAMylY1Y31UAWWK9kE/9qCKYOHSQEHy1TrA0ThBctbHhAocDUUNKAeUxFOowSvUogKUA5KF2H6YMTvddiAyQ3KoQ8Ray2Yj3RYol5DsJhqU022BMnnxhkH5QD8oOw2rjKBrUHhpeBZXl5MKfkjVbC0zOD3yLL2bs7S1ooNPrHtz2kya0T6sB9mv1UBBdT2vRd91MB1A8oTidaMzjOQtITnnqbMg+b1TgeRJzftcIjn0qYrkinyTkFzkRkh+dk1uBckHNLmbIPnZNbnPJpKHojKAFD1fRvKYNqsACyQPTW5RNSN5VJXBU4nkocktqmYkj6rSJZZIHprcompG8qi6WCB5vya3QPKzaHKDq86AblMXgerVglMJWM6qya08YLua3OH3Ba7vMK5nTe7Wcb1Wk7ukMdsc103ZeJawvVp5SJPrygH7qTLt9I5Fj7s/63EHmICfB/zveFZP5FLLACO6GL+/YQV59TDoc38Q9PNP+NHX14G95N7tT0pKt5ikdFsiIG75gIzOtKITtGUuRHVO1iuw36kT+C4CXyFUzmCPfm0Q7BdB+faNFugiAYHEzKLHm+7uhCrtCrBH8QyBmYLUbFMVVSUuioW1hlmVljWPSgomXSV+01XiN13FDHQymMveHUeaAswn2UGldkSkO0F63IBKxQ2H3DGhiBvomOKGQ/x7L8WNrAPhpTRRfpCLnific5kEzKDOENXAF1SERjdC/Cj/bgvXqooUtR+ENrY4HbCBXWH4QoPjCuwxA7sc6SwzlJS7WkHeEIJ26cEsPVS8yWoFdqXBfUknbmKFhTgx6cWW8ok72ML+E3c5OcUoc7qeom5xupZvh8SlmD8lxGWkarS4YyMIjpiAVh7TtPY9pigzizErtWQxVpZeZo0cjfla/UPf/LO5wGGMAwKHkcMFDv+ETtRTt5KD90t4ohYF2LWVE/VIja3w+Vk4T1+fUPiqUDexoRLlXt3pKTWvnFBIeqCl0AaGNVc+zQayStyUbgsJA1/Lc7Fs/NJttDjG1MXKWVhok24LNa/f7vl3oXr+1Yk0m1jEabd6AB48+VZ+umWNbfUVwkaPGaUeQzhHTvOpMzG8FHm4ATOZQMUwVGvpDG27lLcIzAJXA2dr0FW8hbiMYdSUhUl65gJc73KlwBzJQmhsF6SxhdcZBsWfaZIJYfvn4QxnzpnMCleKQwOb9DjKCJkOtVPXrCAbH4ZE7ic4hPDFr6QxY4KvwYG9L86nI+UIDu+UQHpiO2dfo9zf87Nvv75l87Pv9YUAOs6+MqGKsy2qxwyHSwNn2x2hClriVBMwmApkyh3wlwokvArYSwXy/CnPqOHCpp0qy2iF1ZLaVnBnXzbanWW/DalhfPYuTq8hce7kGxneJEQ1A55vZFjLUuaD+UaGs3M5q/aN8Gonm4b3Kww7WzmZLnEyzdZu/dJlhozhuVbmyDF0g2fMcmieyanyDyfGFg5NbmcPWA07sAcSlo2wGM5nShkaJINgOy3IbJGM+dq6WO6c/Uw5Ujcrgn/OJ0qFU8lYFkRWu6Eey+JAJAMz9IclhsXpMBVn7EoLMRfHEhekxakvFWuhXz9wwlvY4gkvDD1ye6QtP+uZrvqT7etmiQdmU8viXGbtaHkuC93sovrFOe9cMcjDYseSVKFONzsZutk4JFs3uyjdLPZMFUiKICntE8lH8TCphZ5DH0X8EuWV2B8JnIBJz6ofIo6Q+CEePQeQbW4Csl8eIKtLAtkr6kD2FcPnzvhJ8xOWWQtrh4+ePKrdvu95wNru84216/3/PUdYSyrsfqyloB9rKejHWgrOHWuV0aUWa9ONYaxNN4axNt0osbZbh7WvG421AyOcsXagmCBuznUK0jY3Rdq6J54VfT2Yo9D3/nr0nXYS1bOi758/X+jL5h+BvtrT20PfgRHcHH27g+jbfTbQl2RldehLcR36UlyHvhSfFX0njL4H+tB3ahh9WSJC30WhrxN2bAV9B8bRJHok+uoNg+ir5CYV9GUpUrKofj0T9NWwbIq+ZYVeZ+OjfunkhqlDoPE3BRrvG4HG2zsgEnBpFGi9PEBLlwRaChA1BFqE9xsErfhJ89gmoMWj2u33bhu0kqBnG6B1rPE8o1YKgV78b6uolbWgW0AtCUJusflQgFZ8lwlRYFZ8LyErvo9ELO3pTRHrlhGAFeUlXgWt6KbyYbiK8hKtoNnDaPXFxrBtUQWyBofXkNVLSTLftIKsE93mcKUhBLIwabAeQ1JPHjR6oyDqllqEitybZ0Wo33/2EGpnnVe83E28IQRPeEvJL1Yy+ljma/PavZPd9tbhaXDINoenY41BfGK7PQsAdUstPt1SC0+31KLTLWcHp0mD0+v6wEkHxQFwusXYdEDYxHxvBZtu4VujFopeIlv/QRwiu1sFhm7Rz2n+M8EgOr8pBBX3A4HKr9P+Ch7RggRH3xhwtHsEHL1/FnH+rA3kCGobsHMwxdIK0m2UysOqbKmTbFEC0W2cFur3ZxAaFfwBRkz+JYlWIIPA097hReVUr6WvxBjWDTopTJ1NxBqeHHX2ijVlNR7gq4pUNFi2q6ZM9ouDZXvUVDQPOLULGGratqf2d3XPr2tHXXtrbTNqykQ506TIGnlvmUPXMab2YksmlwaUSwme3rXx501N3R4peg1A16USnbKi5KpUoogVUXIwlQjEoqSbSuTUEiWdVCLHzyhppBJZ/EXJ9amkM5h7CsZcGzyshbS2kreFPTC9k8pS7FHSC10gcIkaRYF8h6ORLrDLS7gH5QI5IUfHXCDbhahRFIBBaTBcEAoX1SgKZCMQA+gC5190jaKAIBep2y4IO0XVKArkPRPT4oJ3FTWKAuU9tlfOePa+QVwj75tiW0obk+Jf1awQUXAFjB65SlgjjkWYokcwQ+g3mCMUM316AwepMM8tDQgqTLRCEeMie67WnjwXUAEVE+dAaMH1SAFU3EGz5JQ6oC7xIBuRCDT1Kr+zBvRqnpvbVfWorWvXiLdDEh9tYSaw4LS208SnscuaiaOZVjmamczZO0fO1SZzhXeO+dppxTC3BMdaTAHkAh2aD1U/n5b4JIbVphA1kyZF72BZq6asbsJhRQngPt0bd4DN5MZVOpKH/rxmMK/xGaOdF4GHR5nn/NPOu/NPJ2t/qqPFwE+d9VYfZDEwqQ/4/LCYcZxCf67F3N3RXktruGjgVPB/gMiNo+buJRvXjujAVGoD7y07ULSCBaFlIid9KE6Hadh5k9aX1MqiSri5mNdZbR7uTrFPDtsPhAgDOhnBH/TXUFQ518B59Ya1me5cAOqjWwBUomaeDVAntgSoBZhqGRmlSkAV0v69RNIInfP/HJhit9oHpq2Nb2HOvrWAuD1s8VbvNTf0FQfKthCb9xUH1LZgyvuKA28VLbevOEBXR5e+4kBeRfbtK95lsG31DvYXl4ibllair45maFPBkp4iHxM9TDxxLpV1Xx/K5hoVHI6oWgXK5hoVHA433AJlc40KDkekrgJlc40KDi/1o2yuUcHhcP4tUDbXqOBwxPsqUTbVKAoiqloVdqEqgt1i8+q8oXVcR6u3BLoyyBHo5mkahF1PFPMUGQg0I3FGCewlh45SdG0Ve0GFCnpX0S+RxX7sHXjnaOytPje362w8wYi3h2PB5+VY8KlnjsFTdRhMOOyEwbjDJgxW9vFnH4OnwGCyA9Rg8OYInFZVuXf7YHgMGC4eMQqJ6x9RB8czAceI10bAcaAp6HUOYDy6L4OIHMIWNi02kEZkyT8GEXlm64hMkjFZlSZE/r0WMpwWMpzSBi2WTSRWC2y2U7mWDdGer2F5OVNJb50n0RSOzFkeOW1pJEkGJI1Udg8MWIH1Nr2al0TS0sj6BbVGZJctAlH2wjOLUJjJ2ixRFsRB0eXxFLaMkhIkKg9tDANI+dmVYBMWgMuI1TLS9IvLMtWtbOsgshXaHjR16EhVUm6JahTS3IZnY1IHYDlXGoyd3e1hUbJCCbMha8k0so581A6jgxpVx8srt8PqrI7YYK8HTpaOQ68uJJs3bCIrNm8IB+mOAu2vO5r+ZNCsT7XGJ2+dIzP9ILXqBLVKRsKtoFaO8Jdo0pLFnjM2AcZGL84Fa8vyF9zRXVTQl96G7ESxR5xmUW9Myb2+jlI5Ick0fGDNzZrNuWUyNmnFe+HHr2QtNWEg18a3/sDQZCQD22aaF+d9TFa5uaywJq6UKaiND3mVMkq04Bx2R+7ikQdYA0KjZek4FZaOWBpn8+bBR6A8kXVjWL9GNopIZc9vZOSIRWz+VZ2BY/VJbUf5lI5mgu+2jWZp+f8VSnV4bYfIlCxtB04Pn8n+aM/Azk40q0+HEjSrRoMCx0HnkwZlzGAIad5ExKwz9gjRcwiYMQuFLQkNiqh8RBwMTUr4k12XnLuvSv5kByNUPuJkhybGT8Wh8RErn1cSwd2i9qWGBW32t1aIXvYo6yJJrpbvxW8sltCOvvL9+I3FGtjZV34eDK7IZiGQLUhOtdYuWEcR0s1r7cHBpi/EXm0tQsk6IPHmtVZyiPyCbDk4Y5VYO2pjlVg7nGOVWDvOY5XNtjtQlasOjrjCRMepoMIzB/9fsMi2HVTKsHXybDhLW5/x4BYoPoEx5daGqaBo/mamghEdsOYJy6aiUsGVyiNinw5MuTDw7NMxjIoBgpWBDpgsB1rLXl23WokuCDDgDQIwUCsBGNYqRZ6zAIzH5Mo2k0QEz7aj+Z4tmsWfdStXdEWomQs7QmGQerqJY1qYX2fTeDkIVvVGcigN/VE4rClOYeiRFGNAq87m5Oh/vtV5BDw1KSi7lmCfyqQyjQqSGXXlcxaHUVvX+0naZXHXalQfREc9SQsl6kpfFUdSG+L7SQUTVeitZJpf/6SCCbPXXwiIbbPvJxWMSTLZhxyPfJI8tKKuPBc2dW+XySTcF2uqzi/RTFYtc2ov9z5vANPZ4s1UUJyrevpYZbLwLRDrp23Q7yxvxii7C0gINMLe49pze7FBR94EEsVUNXQgcVVFlxE5aehCrSnKGOs1KehyrRhzFjf/CLr3jPCJ/7Fp2MD5Q3JQlbI3uYl5zxZH0yQGnM/2H5y+FHOaw4cEY/O9ccVC5/K1q9Pe4REKz7Gg4TJ07RLtzErnztLyDg3bzl279+AOpXsdeFJdySpbU2dyuMzR7zyoe/ftX9GAnnf+BQc2nrBdyPAN+0zx6KHymibxkEhVXP98QjStcDVRLTyQWNFiv5IR7xo5poswZH1DEQNR08UYItJAGemG79e0c2QTt9Y6OUp5VRPM8Htsyq7WIoa2dAHvKj4tQ5p3yHN4J0dEReCCnpYxs0RP69L+SLZLrXqevk40sWU+P3h6dpcJt85NNeepNcJ61z1QwTHrHlow1gcZOO37pH/jS+buO/qS2fqGvvAxePeOdhIq7MgP1l1Et8/oRXyuhS3E59LDthObaxNL72v9LGQhMmiAVLFYtei9IKAMLOsmTrF8OtD8gP6Vk+CB8Q984ANrO+Un69hY6SiSePpHpsYnKoShX5rvw+D/Ze9bgO28rvLO+3HPfZx79bp62P7vsYmlRCLCSSRHJMVH4eExkEnSFJjysJVYifWwpdgyCWPFUoc2dYaSmkA7npYBZ0rBlBhEB1qb0o4yaak7UHCmw0zo0KlCaWumtOOGDAPBN+H71lp7//v///2fe84998qS7DhX53/sf++1116vvfbea9l2r5hgmEkFg/jlcBRRTgeqROBvn1vCRDIEgb5I2iRoeKmF5PmMZM9nSvKu23xqzGNl+ZRPUllgAcJcJTkOkRBf8InA4yyzMcchM+SQ1KM4AvII3GhyPLgJXATqsYAD++oUA+QC9qUhSe8Z4uXxvKwy8WCJrLsFrAuRTNYFZQWsi+iNUdZFqU1jXTtRLE5mEvG4rIuofxvPugukdZy9E9bFsWFh3TZZFw64LOt2cqwrwrzIukjvgRqMdRmxz1hXZf8YrKtT8ElYdwtZl9LCse6Msu6XmxnWzcY6FXdOw3Fwt8C6prrguRHAhf4VbsLsGGp1nhM7wXHsXTXdYuYpnnB7jiFn5GjeTvZ2acdT9DmaR7ZcoXnglQMCf4fSPGIgJgtC81RYAc33xaEAmm+tSfPMcIpScZof1zsU4w1mvg5onvOMiLocNOIVltA8l2aUsoXmHWULzdNP7mmeSzSe5kmmQvPQnCe5Emg0P5fSfCtP8/SgpTSvdppURtu9hOYpp4TmrfiaNF9XmldiF/JQmicLjKZ55JymDER3YKkozf9stdYCxTtyhtXutyjL5HRWXVEUKNkzrFgY04C9ussYwZVbICOZmNclLNOngxBOkoJFUpyT1FxECIb09KXF3EoLUwJIzKZ/M6E/H76xa9efz+HzjnzeeA8+b7zrnjflPnvj+9RnLw9Cn708CH328qDos8c2SUztJ/bZj+G/mchnr1gpc9a77uac9VnfS4mz/t826rPY064S3e3EUPIRG8zIp+E8rGKmyfHNGZGUYElx1jNyOHcB9Ei+GCTxuThHCdc/1VES6TRtPJSKS8rYTCCi4uOEp5LSeWQkP0DcAzBuheIJ8FKSs3AvJUmzXkqSZr2UZDgokZK2iq1WcOCbqKpshHAV/neyEb5sVwVjL0M26gHewCEvTmXdeO6Kc6V5pGyco8IDpyCsMygLQpFxAlRXQjjOUTjiHwhH/MsUECoclyiqZJLvUg+pcJxU9lzTa4mZRcTM6mFm2fA1tl64eQuFT5vsyfh9J/D3wmkisocRrr2/F7sJac5Q9uDI3YOyJ2Sk7EGpuOwZWyzE5FZW9mDwYvbYBFTLaO4qbjyZug29XtwYmbq9xuIoNNljrjlN9MZOW9gTyBUuBkI0ZYUOvqXQwSqgRpUNVwFRmKuAOCnii8fCnLAKOh8paubhrIQ7kZvyoz7EJfoQefTEiRfzIV5s1ebWFC8NFS9c/VPJAu9JRrD0Q7nCtISpXJnlribxJZTIlQm0QypX4NLN2zRUFt6mcULGKwtv0+RjB7oNSvD/ppJFxAhY0x5RlMjSFbBrjzjAslYFBNsjutNFIJV5jlNBJVKpzPOeLpjJ6pgEdSstRg+/LJHRvVZeDLu8bc1sCsNLWG4Mwys2nnKqJxw4QTp3ZcnQxcfEo9aNCfcZjuilXx0rtdDQXwpJbLPzMvJ3szJyXPsMMrLEPlMZqfbZXGqezb1unV0P1tm9eDNXQmJ4zV0zgUSNGGw7uF+MdIPdgMM//P3KSRDNImaRXwJAj6cHcS2TidCZzGu9KSd05ma5jXO6W1DcOirxZvZVmFOO81ZJG5PgAY/XNvFzflBnAEPZefc9zzI0EwqfR45xn4fC5VZNGlYNI5tRe4ZN8KsEHMEqGZbuPE/vvv/Z8+m5Xc1RAmHA5rDuixZ6vX/Vqy9gJ3oySaS26VIOXGs7T1y6gbV2nugZX6YI0p0nW1PVltl3IuGJl4bJ6n+Gbl/9XQloH8vshlVrvAwjH9tHO/gc20eiHy3zZRgb2T7ayec7Sz5a5Evj7/CjLXy+peSjrXyJ5Y3crpIq6euNeHsTKHeAKm6qDN50NPnE+cF+0pUUSAYH0CYL3ArAUOAbpcCbD6ta3le5a3AQPWGB29BdFPgmKXDHYVXS+yr3Dd4C/LDANwCJKPBWKfC2w6Ky0Wh1cAhPBocJCPLwv4Ef9c8P7jwsyhqNVgdvZ4FdBAQFbmeBg+cHCBZKNY1GkWuUBW4iICiwlwXec35w82HdG84Ct7AAMzGzwD4WOHt+sHJYDmANkv3kVnLdIHkjGC0BFp5Qvq0mtyZv1rd7cXmAb4ECeYt2ktuSO/Tt3bg8yLfov7xFOPfkG5K36dsHcPkWvkXn5e0DePuG5E59u4zLw+9/NgEe8BJvsVcHW3xuxyO8vRObe25HQSBB394piVn36tvvQ0bovXgLDOjb78PblWSfvv0YEu7uw1t0X99+TFNIRHbxWETL8XbxyCnvtWdiTM4bSYRYtrcHB1XUURsGosYGDOY2NsKH33P13RmOzBsvQmNGD0q52Bslwhn0IAGPA3pQisJSk5Ac6EH3Ut3s6GFXchMQ6XFLetidrLhR250keOtxi1HLbQ/KThNLtgdhD/xfcQ/8n3ObUO+x5iTye53xUaDXwvgomGhafJQW1dKuBD8S733MFBaT7i1y8Tbd3qIx0lfoXiLGgNe9RbqX6KDtJUos+HXfgl8jg4w4pnXnCbOR9lOBLOGsxWFRKpYlFDZpRcN1BhVs41tuOKLoiVdAZSD7lyghNaBnUAEFtewzUtFUJq5l25LrgiZptQoW+FYjZZdVsMQi3K0UDwua7FzZnQsNWupuiT1Oo4im+DU1ROBQIK6G5vlynNwaQbVpRenU21VkL7Pz8hAOsJzulMRY8hvbHmQXd7mL+4guhvhknM/q+fMDy4UttdhmIbt4j7s4m/1mcJMotZ2UMC3svdwDuYDUjsme74HMxzsIiMEuyo9wI5Edyf/p2UlzUkwXl/Nas9pcPgpntWm8sLvMejtoEVjSfBS6vziTjyJrtSGaFUR6xibjoz3OHPORxKAZAiNMwmBhV4rZX7uVkkzv7NE7chYA3KV3ZlcFooFBYvNWllS9M9mGUr9dXf0CwwltK67yOrwdfJf7RVwW9+zz7tfcS+GcXGorrA5PVpvziiRMixHAiZ3KU8LpnDf0twT7ntcJp3PLMNQBJY6DE7uzp4TTeZSYhSrY671OOJ1f6D4m9wrghGNqSjidm+ushIeeFs4N2dONHdljuqYkL2R8V3jO7mNAul3YF8rBEI4zHnPTn8LixEZhOb/KMR2WN2Dz+P9m/PXeZBnNZIvK1BvNgzwodKrtHCsPimU7mcAcTEPWqjk4MgeK22q+PnNQj9P2JeR5xsxbiFiHGsdIC2dMOiucsQQ1vJEWzphvVjhj9WnUIy0cmGq+ME0V2/Y9Vi6UmOfSQiTFXzknX4oPMJDNr1IQxsqa4qsYuWmlpH4un8g5FcmOMq6tZQYdKxxh0GHTjpMI+hUrOP/804Od9BxG0pv8zI5JzTAYFwUzTLL8jhWydTIzrO7MsLqYYfCuT2OGwWd6aiA4wPhJCjD+Mugdfw9qDm05scFfJj/hL0PgW7ZIUgAfnQWH8fc+4bBlHoALDLHtkqsTWZaXfWw8PtrFR2l4PD7azUcMcKCGGB/t4aNtyU6JeQXWxN0OGF5y1+cdUoPp3SLvaKLJ3RLvYEOqW1iD69XwvbAT2F6ijElMPUYS0GB7iIknjIxYesLkiPVKdFmKbRERasZtAwH3V3+puvqr4H1ndmT2nJcmU8/sll+vsVeaSj2zm329xp/0qLDbPxJNY+oepWZhtPYpe5SaicjA4ceLMqg4XpGYIlP3LjUmo7VP2bvUuJQeFcYrsrw+dY9SszNa+5Q9oieDtV+UU1p+wLhEVBywzSBHNKwQPEn5sfEdRLVa/9NyeiwyaJEVv6l7hca01UviKNrwXqFarf+y2DSUq1QJcFRd/REECArLi5szgqhW679yNUcQjWmr3FyyCb1CtRKkHCe3GM8/nABalPL6+MsBHej++sio5Jr7YyzHPywAjCOO9TrtviWj+Yvndq8u0RWOCW/o4OR31l0Ngstv3ttYcovuBLSJMGjmHv4DMhw1Ef55Lo9ooLVXN7X38iaduHax492qSC50/KgT1y5Sr06H6TLVabBOh/s2HcZhcZkGa6ZuS1IGfpIpr2zpVB7bzmec7ZL2NFe3pSzjCxrEJBArvJXPaDXT6NL8ZpbAjC/UvPaFyb0S6Dc4Gp0WdqeirfA8n615+pkh67Gdal2nny20fZgLTeQLjmUrCAu843qH36saOeDsP6brt3wKzClusW5/hlmztXLN4ZfdPNgu3uMuziqSYksr6jngPJnLn7LE6ebJbNXmyXZxl7u4jxcLXnBiu1Ns1cZXHcyjf+PpwXLJuejP7MeW6Ynm0ZgIjjOPxnFJ5dJ5m0IXosdnY8fPZ6bQcwMLdr05c+iDJBPhOZ0rQ6PZnNkFjg/mzDrNvo+LBcK+2236TfbclptDbwVRLq9+SuOQ6Byaj3byEQOT6Byaj3bxERM16xyaj3bzUT9ZRqDoH6cTCndbMKOWu+28244Ztdwt8G4BM2q5W+Qd1mWyc2gyM+fQlACcQ1NEcA5N8SFx+2wOzbmzxJl3c2gNYO/m0HCpopUfq67+hHfW9hdrdeqsrdtabejqSEzHSKlIhMgNnGlHa9+wmXa0h53u8s6ZHmvfc9P8AjR8CR42aOZdAsMGzbzNcZ7rUYnNkhvZzZjBihbaeJsmjEE51phugtUWROzZBKstiFRtc/Ql6IyUgbE9etwBzJW67mfyYw34ZhBzOLPfDIdMOLOXES70KrJrOTLCmzEnlpn+JtD5i+FMP9q9cZEwDS9fCWf+JVBM08tg5m/8LBFfqb9pigyuYc6WfO/kbFoYm8DZrv6nabm8apztoLhUCsV0nO3qv8yMOdcYZxO2zeBsBo4lZ7P+V4+zDYorI6CYirOt/pfdCF/U6Ybzyl7DnM3AUcLZTNe4CZzt6n+aSbZeNc52UFwqhWI6znb1X0bGsGuNswnbZnC2hFsFZ7P+V4+zDYorI6CYirOt/pdxppNJ2sRb38h4612WNueuLwlx3l/zdDWO0NDF5TK3FQvJOd1oXrZcSM73ctuHehWW1KvQV29E8ah134smZvi/NkTTVfbwvwpiKe/x34TZcSbbkqxhXAMiKR8HdxPkUpgh6tWSSmEOqs30Cvido7aYg0yL+CddzLE8i2GWxf9xAy/lvBOrAC7N4jttJSefZHGzlnI+FS7leCdvyVIOXqRLOVJ4K5/Fl3LwIl3K8cK8ZCkHL9KlHCk8z2drLuUwwWNNEjxOvpRjiSCzSzlQN1xuCR3cwcn7aKzaWjzpRVotV3IiFUfWcT7l1nHs4j3u4qxiCIstXGhJ/2QdRzI8yioZ3leli+4X73UbdMk6j1WfuIu73MV9vEjtf1nnKTSNQyLWtLwvND3pOtDvNGpLzCZcBzfiXH/1FK9mB40HV1rcwQrG5YqPhvqr7a3dj+QssB9w9R7kocHCD65+IAGT48zM3hoONZ4CZ+Pq/bxCbBSmg5njz1aOv7CMLqMctC2JPDCiKzE7bSVmFyOp7K3tGSxIyBDEy2C6Hwl6dhqBCeS6MaifBg9aLA5Q5Wmug/CHexcajBgJsUNIae007t6Nox5IMTPYApoGzEztMNhKmcKsdEIzu1YdUW7HGXiul8yoibRzdV5uu3q7bLdI78TbHbwV2wPTBQmnkCxxTzZDmUjiYklli15s4WkTrADhdL9vT1vW9pDOIWwP+YbD9pjOJ9deg/lWEESEstpnwmTvwC3Ai3VOUiQwmzRwSAQgogMDWuMqBaMxDRhYT2LPTGX8eKO2yEgp41MTFICnJjC40ZBQk9AQYkeQhmaVhhAqQmhIl+S4gVxpR2mJmsJoZ55qR2gHI+NpR66FdhYytENzmiTkaQcBhhmchn9AHbDK6IsYVuZ5NjqS+JxKMUCOjeU2QSLW4gI0cZ3Q7ZZJsSZ5j41mIGXv4T+gdyWWJc3zBZrRRcJ8A8z5GDTARIu5BhrJfI46ZthgD6Ml1KHgM+Iz/tDFinSR1AFpb6ua2q5Sx7jt1tku1LeFDanX+hfqRg5YAE7JgQllY+QAs8CTw4wnAuxZIhEA+yQCMLCdJtDBV2JAoHo3+HMcfAbaCQafHXODjyXnYPAZaoo0YIPfxOB3g8EH0oCPRQwT4HGEEAgO9N3IAOefQ9GwLUAKsE7RIIOeG+0WaIA5lGXQfY1ucbikxkYylxneFgZGiHYeLdjwysFYG141pnj2Rw8QN31DOrzaEPO6FkBHQ348P1nH5vvaJOzNYBkcT46sjKHohK1k9WArO2M72NjNriH0EV0pGDtGyuEQWl63FtDLFhnrsopuNyTYDJP4d4EyHUeOMT6ybruxw3H1gIIlwi7GjFYhBovHIeVMBQBDVByoEoyZr0AHLa0A0VsYwiVgvQ4tb+QZTceGAFI4c2xamrdQ0tMARF+vghgChnr9UPw09fZEknY6vX3QZG1isrZvepsnjjZGX1M6pfrayVnGmMWQiL5WzIERvU6y0VNltbbYhaUrkY+ooxn5KDe2W06ahg5bsIOhWXWoLXh1GMrdiFaG2HBaWeVuOviilVOdvP6GKWNS6vhvdehhJ3g3TQ9zuqO0oLTBNCep/h1JC6X617Ex4XFs7PQvWDijf7kFx/CSSuHc4IcyU6e+ZqflB3/ppGpcb+mxSuVtrTIihjFqOVaPadlwtNERGW12wg8qW9LRzg1vKIdDvfoz1KtODm+wXu2bXuUxolSf8rx8ZjDZiTX1KQezCYSw9XQwTQ5L6EQdWDeY1u1ULIejJ/IYTvPI6FGHmgYN63AmUzpcUGbBcInWZB61QGuGklm0Zqozw6pVgZbpyT+oQU9WN05PMur3xuhHxhAp6keOUKgf8a0pH3gDxFwlhvwYEPncVyezctGJqUZ0n6xLC2Z0oKspq/e+Wq3NgvTpi1Dk6vlG9h4xwOR6+ITkBsFOUIqyJkNYMMGdmIRMsnkPjDom0aRHyqU9HrA26kWtC2mQ1efEfHUSBQPJwxnCvYKP6/LBPItROTEla11Tf5L05/QyiFrozyOzN4jFz5bU0Vo4/2xpz+9hZDyJHcZMnAggrn3/tTr2bLZ8342EpO9cLvB9Z5/Q91nEL8eZUOasgUSRvnfu4blvZBeWyRD0kus49myyotmTPE7KK3yPyHWGDGyOFGSAIeQsNFGNQPZABmurIyANP007T92+oJexo2pwWoFmNNWbSDa5tPgImZLbIw5Q4gjuC4II9xdKFBywvgQGCGdZI8cMFnHkzKI75I4fjGgPoxatzUYN58RBMjpqyN5qRkCv91Qbltr8RKOGLcxu1LBxlqMGiq2CYjlqENMBxdrA7fEDt+wHbisHTq5QO07j2wDDRWsDjNOeNsAIrRYMcCcYYKP2BpsAl4PtPbXDUWlcr+OUc5Yzj9EWfY2Ibo4edkVKLkeeId0gTDH5ZE9KLjdFSt4s9py8viWlJslekiu5Enk2KD6zEUeXl08iOAxK5Jc60hJbT8K5C/gLiyE7EPsL7RWeR/qa1gZBGq0tLQEu26Y0n99miyPawG3heXxk9iTAZKHszuSWRBI45Z6POWYplODMNfoBzpy6H2lt4MxobcaZOLhinNkCh0HVGGf+5UJt14WbH/N8KWpTo5gWWBKuaCSJEg0g/nVG8oX9QM6kTixhy3d4trzTs+VbPVsi+Y2x5X7Plns9W95GtpQrrF3gyLWxOY6zG5tjo7mxOSLjGJvv9GyOJJvG5rs9m+/RiKvU9eJdpwCSfe+OzZsEOZXj5KdtKT8td3fO7Ortnt0zd9P8zQu3IHJbPdmpr29NZcFtkZI3R56t4JPd+gkc905U7I2U/Aa83qGv96WS5I2Rkm+IPCOH55+9CdXs0Wr2p4LmQKTkN+I1Ev/z9ZtTOYQ0ZoWS3xR5dgc+2aWfvCUVU2+NlHwbXm/X14dSKXY4UvLOyLO3R54dKT4zSxqjfOfJ5E0JSlT61cXaUn1LY2tzW2t7WzlGSrz1JOITUvblSmDc7kjQXuF5BM9pbQdLaktL7D+JEImgk0K9NyEoI8a18DxOU9+YYBwKZRHhMQHeCs/HpJcUyr1r9uO2DehHWltSUltaAmpZpXa+3lsQCBO8WHge5+TbE3Beoeytyb4EfFZ4Pj6P70/AVYXvb0/enDAVYP55nPvfkoBjCmX3JYcS8Efh+RRyIcUqNP8a4wzNv4HjDM2/xjhD81+z45xCCc2/Rj+g+afuR1obNH+0NtP8/e+kYWtbHOC69ar/T5pl7lMJ3BPM0HNuL80VSGWrDtNZZqH0Pi9soeDUHCs7EiadzhC5Nv+npfgC5Bn/J3O99bi3gQnKOdegVSE+B65Xcp5Gd5GuV0oII/W3SVphOk00CNJAHLJIM7qzZOpJZxkWvvE6Ou+kXxVmm025Il/Lu5JPw7VP7J64R7ZarHCrhbpU82CLq+2agL1Jz5rteZHY6nRy0GlHb6E5Krguhg13MjDqu5Mjfha3kP3hWhoHjK47y26u4QrLu0T334gu0Rc8okvcVFI+HKGz8P9yTXa0LxhWrSf11BmYoXFxFYorkFtzMjQOR1vRrys0Hvh1SeP068IlJDTeBirV5QT3n/j9ld7pfhLnEwNIEkO86SPlNH8TbJzxXc6NMLCFs5cptnIYsflB9FNxKTZIw4UFH3UJGzziYRSglGiVnDcFqCb9ifCZpVQpHjhkg0g9yxBmQpVEpVKfUiOc8ihP1AqJKTVaiM1SWIXcymHltqRyBIrvU2Dt9f5/6JumFFBya5aQW+rn1DDIRmdwczLrXNPTGcgI0jdwOYd0Rr8bya2Uzujm5BIu6UxpTpcBjb7oh1I6iwXp1D56h1GE3WR519YXcgREx6isKRj1OK/XyNYQ4Kq0NTijc5QBjyo9qSAQRHszx2pKGVhKkax/pARUzN4LPQMIpeIyIFojuyw+WRvy/9mutR5buqBDjnQaNuQzD64suiHHXjo/5Ij6xSHH0q8tL1LQQFFq4l1Zddwz2HoKIghJED0B9E4LYTsCYMROIQBkSDwtenDm9MqyZXpeBFlx4ZBZLGYFB8z2vNOU6RZc7wrX8GXx1WaVlkg7xAaQx6V7eY0IEG5u1omU7EZxeZCqA9lEY7hMKCKZvjv/jg5EZOQpPo9AKNuTS+pxClAVNNwGIAiSKP7BSi9JFC4XkigOmTv65DrLSHz4iTDpbB34oJ+/DB9cZ9gIfJTUI/jo0SYBc6ZMtE3F63asHPiFO648g9JFvJKAdFcQyUdW6wARjYURaML+S4cmCvCJ0UQmLEOTGMAbgKaSepzUI5sLmq5vQwIqwDzVuNRlV6rCCEbIkDtCwZdjsowezGFrQkPC7TGkIbFZQG2UIQHad7C6XWClsNI2LYM1Z0jkEHjdGhLeinC4iWtVjtV0hkTWilirtc0wJApWxFpAvCYMiXmdFIgtIYa2ydvMciYMCTG5YEXI1NB0QaaM6YLCEiSJI1UHhfVHCp9UkmcWNQONkHkegdCqitYztiEBVGRtiRH4UDsYRDYxPmixjcAHLbYNwkdgSBSaWa8hARwVbIkRaJJzaLQiJkYTBf0INNHNsUFoCgyJCNmEhsT/aa65S/waMySCmaJ6ImTa5A6feBtrh3kpsPTJd24WnXUIQDdybdSJSn5IXLJC4o7P+Sz4aLsTn65Cll/b5LANUYBcvW0Gvp96RsBXVi0Dn/bKxOBzYlEG/jjGCePbp8YJh4f2h2yiE4eb9Uo5JN4r5ayyXtGymbhXYPARgxKaMX/SuA79IXq4ir12KFuddz6S6Lur4jcpgUoIeiKoroZ/pQRYMQAmAnZ886mJ85Z33IjemLwRVe6NGUMnZrwxOU2V8cZMoQ0z3ph1GVEjvTF5I6rcGzMWPgJvTAEfJcbPxPjYDCNqLW9M3ogq98aMhabAG1NAU4nxMzGaxjeinm3VGo8tGpt3PZt3HlyZcWyObMaezaESyN8YCPK3LGTOgttlYXPPYPEUNA6UjefvLlYmA/7eYtExoY7whhPPDgQAhoZ7orDCSjcBvu8mPQxPJ1nAoGwX/u4kfVzvkO2M3HtsG4uwE9UNVF69YqA6bnSg8lKl7QtEnqWsm7TTKp1W5hcRLa5M2iqW99iW7dKgRe4Hy2inJZAmULUFjMwRcZ1Sfo13ynPmZJ0SvpmoU/yirFNdatVuMptymqzYYrN1yGk8ZYFt+sJpHErlNA4klWEwXSnrq2evyfoqxD9RX/lF+QCirxAYN5A3KaJlovuYN8abFJHh5a1tljepAERgDkW6HJpDv9+97r1JNBQ73VqdhuLsXKsthqJ5mKLvRnidouXNExV99xrwTpXgV6bBE+DXz0Ai+BXP1tT4vbG8XSVo10hH46NdozPF0a5xjaZF+7XoPfuDFrauuWW4jCaTo2N9buqmBGqqgGrJ+TwVUG3RSRR2UB2Ucoh+Tilnam6WR/Io5ZZOQauZmsP3EIkJPt3KEyHftbJNJPkcVCLMOZFisAzkfD1iYeKqnWxDDjTuuJfzZm3Tab2TjArj4tbrv+YuY+gJiXUSvjc32w45/yzxZMISpiKX9W2jOdOrVGlR0A7gKHt1EGmUHxWbk/gXkYYMAK04bcg1EamfXxTrN1AL9bt2A/DZiu9C7jQ6w+KYEucBRtlFF0Vt22+7K8GvLkWU4Vf18Q2P3w4NoE4yc5376hrNTpe9a7VnenlfXeHdVfPVRaDymnJsqK6Wry4CrDebxgb2NbxnKnc+bISXLldSdG/hZFfgpSuc6Qq8dLlTYl7r5p5HIMx66SLnxqb00hXwUeqlGxMf3ksXwYc32qbER0k9m+ilK6Cp1Es3Jpq8ly6CJm9kTYmmknoixtpvd6+3PVMxjev8EDFLALIwar3ZfqHV2ewHjSY+KbMFvD7L62ozU4T1x7YIJGZVqUUg7B+pK24slZlJ2saYS7GR1uwcxMTodUFwJkKvV8wj0BsDcr3ojdW1XvSuc6k4AoFfOZ4c6y4+z0RY9zPeEViPwblerMfqWj9R32A78qI2gNlsUWE+lQ81qmHLW9scH2oECG+mRrt84/lQG53ZarM7V2vNzNfbvawPtfhutA+1WD71oRbfvTZ8qDH8Oh/quPh1M8MYfp0PdTr83nA+1BjanQ91XLQ7H2oM7c6HOh3aX/ehbrQPNfN/ty1RNHzupT80qXo+99o8rOY4qzU7vflqow0+r7e6swUfX7ZRNU7yzTkfXL4hM42C2qW1jI8vW7/6EPP1OxMrX7/rYFq1NLUOH2oWCu9DLcOvO/8ZB8uONt/o+L0xfKi1RqszMztfrTfb3d5c1odafHe1fKgxqJymHB+qq+RDjQHrzKbxgX3t+lDzkTbKfaj5ktS9xRgZqQ+1GB0j9aHm4204rZt/HoEw40ONReCYzodaxEeZD3VcfDgfagwfzmibFh8l9WyeD7WIpjIf6rhocj7UGJqckTUtmkrquYF8qDkzzfuOmpVeqzrbrs116vPdxsKMdzcVrDfvoZrJfRO4m2JGHYVxtg06qPI+1HEsDuduilscqQ81W1fcWCozkyb3oWZbMx/qxOhN3a4ToNcp5lHojQG5XvTG6loveqfxoWYhSH2oE2M9dbtOgHU34x2F9Ric68V6rK71E/WN5UON2wBqs8WF+TQ+1LiGLW9tU3yoMSCcmRrvcmim/kqt2r+gQUZlwDmUg7oOOHWUG3BG9VR9tVX0FeN9Dno60nXkLZNwntRXs3gg8YMR+9vH+5YhFk2m8b7lYL+NtOtsE7v3Ge+b8UoRq15GnRRBTSyp0ixzDAo0OWrN/HAxj4GP9W1d7fmuKr4Re5T4BtqJb5q7BAH5qwUEGBaI800JguZ9LcC9xG5XhP3i9YCwfZXK4bHRZYWnQpbVcR2iam+lcmhsVFnhqVBldVyHqHpzpfLNY6PKCk+FKqvjOkTVgUrlyNiossJTocrqyKJqb2V4+U8rwy/+XuVQrTJ84U8lq6VcDPkkYc7+Sv/WXu9z9SpyJ6mK9wo+DQcPkJmQUnIfIhcnTxx9rnL3Sr9+F75JQ1F2NBRlA1iUqJOzjDoJlzJ8x314jJn2V9JBpOGpdV7CM1qSNiqf48GtV4ibxqavsoRgU2JZApCpMzNCMrij5DLGNOwe/nNqpUk8w/snOKE2T1UJMmcE1fLaVctrrbbFWIUalnO21kNVjKAonnD8cErMIUFPZEjS/oAWrDdpLzCr883ptTan19YLNufS1SEeJ1Ihynyx/+45yUYh4bQlc5aE2JbfykoblifK/3696g7cZaahHWe5+Xj+CUOB5majDCHObBJuGtodPQ21SOOxaSiCeMsQ04BTlJRFLUiRo9eKHHiFuOTSCrV4m0/a4ZO1IwukYQVsuNUzqcONJthO8BZNsJ1gvGQ6In7j/HQEvbfpCBZkaBEGp/874dF/W/jRZSz1K6BlRFJN24Efn08ynROT3DzWXxFpVzTI225YfWIRjKANq7fLZb1IDHJm2BhhkFt8+ZhB3pbx7Mh4MtfDGga5daE4hpPY2TYm+VEy87k72nzGLISnOb35zEQqoStY3bjAOhsIABSrWOru9V4aG+vIhvEqY92bb4Zzfz8uxr3tZvi2+6mxbfV4XHvA1odpZIt5lTHtrT/DtL8fF9Pe9DNM2/3UmLZ6PKY9YOvDNHMSvbqY9sajYdrfj4tpbzkapu1+akxbPR7THrAQ0z/K0+8dwTXTdQjK5xsfT+bfWKk0kRr94rf0VqEEkw6edexZ5SKfMUMaElCJPXWgMsPMaEMk4kDuQeYIRwIoppvGYtCBSmdY/QgX4fGzssAQ3Vi7kHRHkp5Kgix3xbD4X1XJTIaFXL7gs4TPsGHAjkvLsz6fSRrS9FmFz+A3l+FkOGwRzgdX/5g1uj0xuJEIfVIeN/Tc6O4a3DQRWpAbFVZp/bbwL4riXx68xgAS/Yhu0179C2hE/LP695AVlzcNvVn9kEjmGcZGR54rN2bzMCU5VNr3Gek7E4QMNAMa8Wq9RaPuUL8ZbXIJO2c0UPW1gWLebwZJNKA8PGLlSg2wn4jOFDBgEzhZPcnK+NKBFjyXxuSVdqD4CXYCFD4pgiTG6lqAxMEoBSIOQhlOsDDSrHUvdMWX2CC1yXwCBN/OMMFc0sSzZoYJ5lMmEOpHUjhSP3lBcqd56hesN3VmARJkD5HbSkx8yXHT0PHWhHhcTXXLHLBZxeDH9hjnPcQCLMaY1j76qDyg8wD0U6cCS8mi3iS4YXJ2uaGvbT6Z05vsINR1ENB3g6xlkNGWHfQMNg8mFncETETil1/CZuAuyasEq8N8lWCjjgcbOf0JNuewBjaLEGz5htwq8M8iHsQ2ZAfUYWMnMP10fZInfTyZg9k875/EybytCDeSMuDZKQMWyWEdcAsKnNCNM7UOcjZsUx9u0eB0aK6MgLONZAbQN7LoGsEwpA25PrA5vkj7KQ3jCUWe67k+kSGN9LzX+6WZegcSvfpxJWeZ5sZkOngGz2ZTcma+StWIW/HaxDnmASRopFciQWPlXwl6ZQt6jLX+VI6LlFZ/pghxTdETyGlR3lt0LxhF/oIT+UQ5b0TWU1rzxoR8W25Mus9+G+aW/JoKzIl3fu2F+AhZr+IYfErff1Oxh49517A7DBMTxdkd58odCFe9a4sCZu44YLqxeqU6mOHSxsUL4d/qO7hBAy0Gf6vvxlS/v/psFa8uEs/pn+SKnln9DF9VLj4X/q0+V8WE/DNV7MaYk2+r+CT8Y7Wrv4oXX1+ovBD+rf5yFZ98FnM82ZD+LeEfCYYPPxf+4QMAgU3tF+4M/9CX9zGVNbvaGLurzVFdZYfiXW2yqzPlXW2O7qoMxZhdRV/iXV39hPIXpAb73By7z8hpVt5n9mzE8LbXPbztCfqMvpQMb2uyriL3y7q72lp3V1sb0VUdXjgoKSwxD1Bh+f86GWEpe5fiwnIOz+ZGCUvNF0kpSZkJpxsS05iwXKI7MZm1lI8/iMUwdOnrF7L/rb570F79RSALnf4lGd+vP5b9b/WO1V/Qbt8Z/gH5vxx7LMT+VR2St4R/VLisvp79T6t/H9BtrWQGmUMMGSwbh9gD8lGxBy32oKk9YB+n7kGztAesvqQHjfIecOsTtBR7QFIp9qDBHlAUoQfs49Q9mCntAasv6UGzvAdiIWsPKLaLPWiyB9Qb6AH7OHUPeqU9YPUlPZgp7wFnjkvgHERNo/1gvs+DomtJYtTmooY5WtTmoqFpVZitK0bDHK2BNkwh971O6fQTsQZoH3trgCsb3hpoZqwBr+Mj+j9rG3i7QVY8JNMj1YXtEHS7AU2NNEXezFLewGvtp9udCzPZmUYLkqWVkTazkZnGXG6mgYk+DTNOOCBy4PMYOdMQA4yGd2uNSYcZquGkw6aiNunQJW4Y6SQKm3DAuY18vu4+oT0Hk9Xd0/6dg/3s7qMzjyKkTcykvb0OsCOTEL7PTkL8BImvspMQ64ZNQuDECbsh5f0EpIEJCDclKMRmicOTE3TTjHHpGWzU4GF8JtKKzUTYTYM4nQ6gi34mYq521G6zA73ktGBOLzkfkD6MNSvJzHd8g0wmIA3OYVoVNhpOTPjOjamfm/BhpvMyQ8JDN9rRGcq/3jCf08xaPidsknU+p27e56RDnvU5CdnkfE5CZTmfk1DmVfA5wU8jMiZ16wRWqnP7mGXTJZKxvldwPgkSGGByYudTdw3nk0BHsZiDjjI1B12MKQhYyBbWLgNXGjTcd6utyCrfRN4mg0U/NKmefmFCPyg6in8mhqzUBRWFKgdTHGu93h82oD2apj1Ac7KAGmgK56dq4FkjwzizofaApUrtAVah9oClmtMeqSMIC/TimRHxDOsVHo2GEw3cfyCammvWweNZ9Q2hh5nH2EknnCP5T9LHEEOgMUo/1xYZg0JVauEN5Kt+yxuY0dosb2ZJhPxOvDJ0fM2az0u9NXQllNGeaUi+RMcgHwGTSGHIR16al4qXFMiW1lnFo4FfkMkmiNVNNFomp22aTOalyWReUia7NunrCtsNxTLfFcSyOMfyYpkPXxfLmyWW4VnOi2V5dG2IZYMuFMsG3dUXywbLOGK5COOmieUoVEWxHMHatSGW63GxnD7OiOX0cUYsp4+vHbEMmJxY5qWJZV4WxLKBP71Y1tp9myaWeRkVyx5tmyKW31CtXgA96Ma4BNviOlwF5qY47N/BIFWxKS6pvL6Qu0ELucevxYVcBeqaWsgtgHS1F3KLOOn1fqZebz3W9O5c2TNYGYTrXM6d28OzXuDO5XZRcecuiDvXeW7nRC5gT2adDrfVv1+lV+urQt1DQJp5RuGMzmaegWKHECiZZ1wHm0NLiHBA/DDFtAhz82tF3F+BY4zn0oS7eroYBtLMLIZl3F/6ifCL7CR2/NIgSWM1LbYYVrL8lXWGCReZ+4turtD9RXeY7LMsMFKv9x+70JR6aOdquL+EFDMekMADxr5IyKbwf6tH4wsU5jWxfbjjf0m6zizSUw5O0Kz6YtLl/fGbjey0MFdbGVac8ay+N3G3uWWWiXDkDHN1y01QRQZZzuRXD95kgBjW3EzCthlMBMiIvTPmyiuicWJUrQcxE6NhOpoJhTode9kOqzweFyJ1L1rXJ/qUCNCvM9pksoYNHZM2HN0x9JP043eygmymcT6ZeROE1rdqjS9DmHHDehPPm8FzCrStoUCD7OpyWWdtuYbNkB+RAAnYWTSs+406B826T8z47zuzXkxX7bdsQzFjJOMp9/70LRDMPUbLWYSZ/GVa+0uwTHExD3f4Ai/g1Ycx/eUq1QcL/ZkrhAsthAst9GfVnnSdak7kiU4iXuZExE0icJNOInCzgIHSSQRu5qhjxFHPyQN98pxM0A2vkwjuGdFxoY2YWmpEkZ8v8bWgyfvYrdu07g0ZwcYfkxuE3u3+cTe6E8duzMutNwUQdA6dzmNSAMb197sZjPP0Ozd/rrFw4pI2MomP/8tVoDrj4HdPUu++e5K69t2TbM9x2qlRn3mse6F6XtliXtmiD/LvF9gCqYnwfD7LFggDYlbYDhQR4u+SQskYW5QxtipjIBW1WWjbgQBQHhHg9hlJ2AO/EWmbM8v9RiSevtou56bA0ovCPzPYdEX+AV0L/8zKL4YJPLGksx6uGIG8uY7IkRdbS1iAdtYMLoT6UAiMooVwoYVwoYW+DK5oc+FRj2Z50w307gw0IX63WCk84ow64ZEWWzGIGCcC7fNLueBXcsEv5EJK99N1Thk5b8zpnVvZ1DtnBOpdi0y4YIZeY/WHUMUPRSPKyFkYvG+WvMdZFJIKrGzbcdluVM9XH595bMZmrNgsQWJZAlEsFYgFo4Pnizli4a5q3cCNIjD1SSwkDxDLNiUWpNgmsSC4jBHLssxwebUTZLMt2RKQDXcGbE8paIdeQhA7sumCbJaFbLBru29il78Uu/yl2OUvGA9ks9UNkhAJxkrlJBJ/qZzkyTISEoeIhUAkWggXWggXWohk00oWSTa6f0GblxHCtwKDDizShDmyYR0CDW+6bMUgwhm8kGzlK7ngF3IhpZdINpjhp8QgdykR8a5jd5hQ4a5rd91espNdX/0pqZ0/qJs/6A9/Wr2jF+R4XR2EVXv86AW8XcGeEjfq7/rQXGXXUWgmN9yV+wHNrqTxSruHcxkYCJTHVpmw/FHyePYDlqc/ABOCw5WONKmtdSZorY/WUH7C1paD1toTtJbwlOLEre0NWmtN0NpBtIbyE7Z2J/gGzIz4T8rMn8QmKhhDrcczHtAyc6iB5401zSGI6zGmec4coh8UnEwzAyd3fmN1a4Lfzm+sDmhuQChGnmM3N9Rk8Tk3GMTqWeCxWWduwYdp2yPU3NJNz4EJxU28YkLhiIeaUDjjpyaUallyGAuJCcVCYkKxkJhQLKQmFP2w05hQ+E5NB9Hxuc3McROKaM2bUKiGp7e4kwIYgYAV7MkjJHLmox2KaHm0rI92avuSjA5gGErxKyhN7axGsswXO8OntPS28+mO8Cntvq18ui18Oo4JtgkdKMBeALsA8Rom3HRA0jqLA5raeVoqADk1+PRVAHxq+emroBtlJuDPdl/X669tvf519z8qEa/g06dZTX9F9BO0C/bquUefv58q66L73wVqr6RxbHdM88v34ackm1dassEvUkVgDGTgzIGYMQ8mBLFgLqwXxOWRIGZsiglBLNgY6wVx70gQM4bIhCAWDJP1gnit2yrPm43xfM5WyTwPbJXM88BWyTx/3VbZCFVPlFKDEqUZW4UvdoZPRenz6Y7wqWh+Pt0WPr2KtkrYgQLsBbALEF89WyUDaMFWSUEu2Cop8AVbJe1Gma3yRbqrZqZxVy07S2V5fHeVt1R2FBxX9FaZ44or5ea4yp2gm9xxhUVC5xQSxxUNBLNdcEbRLBUWMn+VOK60kNguLERLBZ5XWiqEMnRcOV+VsLHzVQm3p2v0tCsCx1W5v8r7tDKOq7FcVVkXVy/ZIevtMEq44E7bxNktDf7IEqbzbDVXV7nWvlot9W21WaJVViLv3Wpge0bvC5ElghaIqDXVEsFam4TSJQIuPYO2oAckag/Fs9m0EsCGfmJzEqd777lO/fWqWyqwO1stsDtbMLC7yZTIBGsGosA03JApEQ27Y0pE47eYEtEIRU6J8Ltp1wyAjab00VSvXDJzgWJF1gyIXe5xohQzdKRagluc0nvd+pTecwvUXHAf1wnZIwMGDzFj8BA0g0e3QhXgcYGh9JJQsFUDYFYvS0V82iY7bm3SsrA2dSuUtumkuWs3leH6rh8+FDhkaSF4KCiR1YXg4esS+3WJXSaxX6HEfmWUxEaJVlmJvMS+XoX11zLCGneBsMZdIKxx97qwToXU13LCOr1XYZ3eq7BO7zdHWH8tFdZyqcJaLlVYy+XGC2tUWxTWwcNUWAcPU2EdPMwL62dbr68G39CrwTho//VbNNuh/mpuxNyz36Wc1uSIV8QvZL8ozOXksStpl1UyYj167MpbpRBKPIHxKmlOBGFeA33uOtVA94YK6N5Q/9wbqp97X9c+gbS/N6t8/K3qHn+rqsffbo7mudcrHl6p3uGVqh1ebbzWuTeidNJnqc5Jn6UqJ32W1zi/gt3F/giExT2KLzxh1PF8tsBC2aMQXTpYqW0Y1wPahnE9wEk+rgdDGLhYSEsILCJKZzAv7EM6IvvQf0n2IX6dOtKUMzykYellyJUudhLOzjnN1APHbJH0dSKQUZcu2siKDcW3LPFQcpMyWUikPQuJImIhWwdqCMew23quwkdQEpFfOgPITBQ0ApKzv4sbKO+mTig+VenHDFWUfsxQ5S30WB0a7GWcOhjLBcNvsVzklEbEGexPZUCJu+mZO8MjhGc7oMliMXhAhqNLlPSPbFdaKRZBJqktzvhLGZ+x9RND7Popy2+5fo7s4kS9i451nC7W7lPOtWx9gfxxfdFjfdoXbpT0/VFZEAVFilnPSouNGj1n+JRWbybUOscRJ25R5ELrMTNzpf9N2ck57D+cLl9zEdWQACocJv4V4ze7NWx5ddC/Yp4rJ0V05yfChNpBP9u77UQoV3idLMZ5IpiKJoTBocCA2/tJwBEWfgTgtAmuBuDulJwAbifuFHA7aaeAuxN23LftAf+xrbV5HBAKAYf5fG6wOFx+GIFoRkTVkbhAGlWHZ+KQvQ5dxcSiPJpTnV/M6RfUvIvDzsMDzD+oGYkRuyQGNCKR4AWbABgl0GpeKI/w09/ACD9yVHHSCD8LpRF+YIIhm9X0YMlpzShYrH7i8FUgCaAOAc8k1db08ezqo+PZjQh4tkY8u0kCnhET8dhuyHQ3KtCVkCdhBBFtyGi11jNa5YGuuJK8udGrRsTfKo9eRSKqTxYUEUdH1hMUkeQlsdRKiKg+mohUFW9QUMRFzNlIShzJEtloUd82ZMzKo76NGLN6OSl1ysGubyDY9fWA3blWSK2zblIDeqcnNXEGXauD1C6nre41DHb3WqGtEXFO16CtSeKcriHGaOvBGFwKXG7tteN2wOczOm7HqK1fst8rCJIgiQ+Z19D/rb6be1z9lilVVzjhjYTqchCcMRDKvsyF9kjzcJYW1R1XNKbL4fGRQbidi7C5U4Y8+s2dYD4EiIsHIofKcTouFwKEez/RH7XPNQQI4j/Y7F9TnufiLORDgKSR6+hMt1Nt6TFQAJA/OlfSH7elrPS1xgkpfc0NaAioXPZ6jNB7axw+ZK7rtTqRDTCCMBdrFdSgI/CLrFVQA5FgbNcqmD8H+zv0Wk8f+uY2ZSF4q8lCSCU2Xuib+mmGvlHPBXZ/1vHXwl8Xf0ipHwmHM7poJkTO6KKZsDmji14LoXSAqCIZBnxUCKUzokvucGrpa2Olstcahqf0dSkrpX0oP+FaCM0zcmjy4XrWKJiG8FmjYBrWZ42CVzt8ySersEpy4Uv8syB8iX8WhC/xz17D4UveInl3UueREZy5LZk06m/ImCIZHkp9R+k3CE8WfPPOwjcHi9+EH7yj8MGfNzaXcIoOztuAoDle0YqjjYggWCgXiaCQJbcpawqIdMqaAtKesqbXMEP8p1at6VfcJO8Wz1J8PJnJUB0AwbNuRv03ckHHGG0MhjSjjcGQRnBqGtJwI/qVNqSY/AizeNKnnwk6BiJ1aWTCAGMaNsYCkc2nz/JBxzTOjYyHhFUUK9pqtBFwcWxkBFxcHBkBF5vGhfAC+vqNxzSoVybMFwJ/IZVYj6GrFLsS2UsRLBG/0uCRtjcAaLa9ARxcng+ATOgqGhh/bDaMnBl0POhvZiOig29mQ+DLBbUUcUXQQsvdVDQJz+Ah1RmUdHUDz0w+SjothB4TMPRtJ/s4sceZSJEETx+HESXXsMzXDWAUvChwUdCKgDH/LcL8DV/6AvK0MgvnsPvdjQv4qZ3bW3v5vU2+6O2rVQ7XKr1/UsUpuOx/SXV+ttXG/7jm1G40sZeyMnziC5V9dX6xwLsnM3dPZe6eztw9k7m7lL2rHqpxW8mv4lef/MvwSe9TVfaioO+gtgznJ1eblsRSdOfDWDHSl43Cy8aol62yl9kFtpertdqF6uO3QracGtRvE8QhF171QOW/HBw0nn180MTZscb3MrUwqq31f6W6Yhu3as/3ewOo4bvnqsO9/W04RlLUEr06Ryo5ebRymFfRErBKh599MyM3Mmhj9aREbUwQvDHBC6RBXmYcwYMnb8N74BNa/VBtP37w5jb92cOfQzWccMVxNlSH5TDQzaHaXl7tq+09XO8MP7FL+t3fMtYItEaNQPiyMALhy8IIuJfZEXhfrYoBiAEEaz48LcjlPdg2MN6bweO/vVvScGaMnbtGVZnWg6OA+PtbkQreuqYZ9+twu0380a8VP9ovATsx1OCh5/lvR/7ty7/LzzOVNyTs80nj+f5sr62Fe6CFso+Q55IZLPuLIi7I5C+6qKC3uaigtwVRQfGPhQ9do2DvZLV2QdmkifYxCyStQauAvPDD5g/Xl/Vq+XCdUyEAkwxaJESkocaYK9BY9YURgFzfctE5LcnPcbFY5RIxCb13slZ7vAbhhjoxPgRBapLenaaiQo+T1rOPc5NmWOVKhd404VVI08d/gVktoah+AY21X5mpIK1m42j1PHZ0sea/Kfifuinfgm+zrKlbY6OGVKXpoC3JCA/3n+y9VK3BWD8PfL+IxNVVMv/wsix1V/ofR1PMfT5Avl6wOQ7rvqkui+nDp2vcrlbpb6UAwb9Wjtv6ZGhRzsfs+MBKE7Vfqp0aVEhO1DTsSlV5s/Gtyl7//fPu4l1Mc+5v7t+d3nz+g7tfafX/MaQjv+8fEtoBAhAl5DAlf9LUXO6EaRdVRE2EGXrGsf53tXrzQu1x31fIYLAI+8qeYLoivYLKQ3/Y+3yvIoCynwhu3Qmh9TcC7UqbfUfefMXsk1UmZq1JlRAvsGLYHcB7oNIg7LhietgaRHNqlNYoTmo0qatAnmAwqenQS42AudrfSxlOZFQVGSLRKcr4ctdRyUADA5ZbuEA/IAxpKWn2bxeRUce2MFZ3qQ5UDb/Ihd+kff75t6Nc3fD3z2fqs6AUUWFXmOQcParxnWCvNnwafSPWkNT9QOXnqkcqlyF7yHPPwPF+qPZCnQlzzcyW/WnsESrAfLIGbY6Es9on9PpI5SkMMn8ZG0EGgaKcpFXPkJb0RpWQvGKKfYXjzlfqK2wR7T9dpfb8LmEhyBomMq+jZipXvXLPKwSromAtE6pnWJWDCj16ip+wAQkMcbmOCLpAxkWQNobX7B/yyqB9oPJklbiu7au/CG4lqoGVLwJZsnul0r8dB9CT5oGKjFKD22GBLZYYVr+dwkG/PFy/CPKgJv6YsMxfVNi3n6jCeiSNCnUKwxGvlKXaAThySSTcb6LwyyEdNIZM6wAN2PwOlFHY2oStTaC6/dsFZXyC1XgZqZZHSXV4EdhAgjmHEogz6S+BHiChmILdQmLhQZfwygeys7B7N/e0iyCjT5Wamr+gXLmhUUd6TLqiqVCn4It3qA7Km0KdKUyh9VgHQ/oDqh4/lHi8+H0f+sNg0ayTtRBBMFkP1U4rJ3yr/rxD2KN+UO/26w+Uj4yKGEJ8vYwHVVDAodoDvNpXe0CMKsX/odqdw090wVSwcARQ4LROr4UQNSwqFmLU4Q65CjqLHUJHABXhR4+EFDkMuMPUh2YYJJCnAwZH1Q6zMuKQcyxFnHV6Ju005lVpp5maeQheu1879gP6835OHw7VsAuDnbs7jxDr+50lqKF6Bl6S+mdDxNyniLmPJt/vEU41+aLdYvyEPDUJfQbEZF0/iqMtc9VdPFGmpky93xMfq27dpZkJW2D+PC2CSv+b2N2LFPLacwz3OXLLEYgfBRxiRHr1pHDRkco/sOfkKj4HlUrV+2qXvvdw7adFFPvbv8tbG/Oz2t+zaHhYGX7+FhHF/TsIeB87tvuHwfdXREw+U622aL683AnVKVUMJ1FUMVDwYyrOlilOFbUyRaNkFwHykPgHqAX5kHX+I5GZ1AE11QHItE2qQinMJ3ZRyppCfLlDSN9ZrRcBpf5zgKoWVEBV5X4C2sS+fr6GFUtRBpkK9HP7EJMbqLWnqZFpgVFWPVMjO7jFllS4ADRTb06zQRVBJgokKw21B4EHzjAFULDeU1Ck/Lo5fArQkhNAJCttKDtYUiIqMGGEen7cThxQ+pFPks7R6ntFyssURxTNbfqzh0jjFIcoBJFBgdkUB1c2xfmr3SLkhd6Be5PhMtcQc5XvHiJ5ophMp+ogEYgCj7pfb1WXiPlL86cGLbxvDV+QhbdK//tx/YzHfEtUCS9R+OkZ0zKaQT5EodkGV5rQoalxoCWfrMJ6S82IhhZ9ifndh0/RGjF0k7Oeqh2uv0QXIvAkWer5mdQrW8Ebp+Aaq2FOk1ROSW3Dzilxj+kVFm6GL7e4Qx314xNON9HOyiJnKPvqV5pHqyKlUXyF1k2Foh0p5BOQjwQCmmFmZQc60unz7Rzfdvh2EQtTHQUWEu8UhIzmsGfYefp/ehxZ3DZWpDuQBVe47RMk90XuPm5gUFFtQ3HB6aKjvCQriEBwQAulHP75YvNkn6xPb+Kh2nPkJLgBkbP/SOU3eQOqpnVxqHaZijMyJi/AuqmKHeEsNn7zTI0m3guB4zG08WhSKUOk3+yrX8L850XZR32kctEm7k9Q8j4BwVnCVE9iKqQwWOew+bT/3l2U+UK1T0KPEZ4nhDWfYvSpSC1Pd1kL67JaMFkZPtk9qTbnkcoruKfA+Qqf4/5lOviawyvd4Qs4CHCg8qXu7pPS3Kq8OFD5o+6Rytd4XV2t1F6GU1cndsPnmHhA5Nuw2j/DlmfIPi0wCtnmM9Vq07GNSsSUbWCr+SmJWGAxCz4vXiuoLFHZRQ2DDtYhTsWO3q1dEul3BF4zhbUvfhZJ88xiAmNCECFaBcR/UVPhTxB1fkEQKVO/H9cpiCIsRA+g8GW1H0mkIi+pbRsmLonivfCNxkfmIPg3IF2ILh1d2GSA+pLor721vazouWq8istC7KjIUwhIr+rHdo/HA++IB+g5GVi04Qf2Jm2T43pzBlVgR6lRh/OyqJ+64eq3qqp/iCtVH8CVYIoUkGqQ2SOVZ0yD9NmTSyXE/pxoELCtZ2TQE8SE1Ms5kkpWSmcgCbCZ4AZEo+ZcMt0KxCoAO4g/SnPtx39tIYxTNTavhEbqw9IoTizrMi18ue3GHXos1ZSYsXQ4YWKnCbIwdzhxMhlOASHAmQhv0TLEJAJTC5uKtDAh8uT+Ic6VdJ6RkUGoCbg6gLZBm9Bd370bM7dxJRO5FT0Ftch6CyBDd1W6QgNAzXIlZqUGDYDJBkz6x3Ev7FlLOqKJu++ZIzyQzi9hgsoWYex/G/4RXaL9a8oMhga9eTdJkZcbw5+81axwMelekvkrPgJfCSrYM+gfneAercqXw15qjrzUIgLEHol0lZ2EtHSkRMvG3B79t0HLwM7l0Uhp+ecILVyUkHm9bx80gT80QdzzBAHZ5hJbnHl7/Zlai7oVTNE/okROXEDo7NNhR11KAUIMrFbNJiGG2Ow5MJts8ixfQOfjk0vRCbdK2aro/vQb1f3PidvgmyvMSwpXijA958XSCaocwcChGs8cqJzu70IUJco/6MGaqGTtQ0Um5pS9WI1bRCNdiqd8IWGvsBQHsE0Z0Tafwz+sVRuUERnflHLVxtmYqL+vzing4TJxIOPMOajYcuSnpPqm+gtpHFoyUx18Q+MPtIxhJNuQ/URwl8kSESMisZ0swbXOXujD4iSYtN0haVfUvvSmoyLkD00HXmnmHVh/JyJoQt9TVsg4NxOEjAiF4LRhngsy/ibhKmml/2myujieRB82+8jzcAAuEvhGPNWzUyLHjE0SbV9XOMgD4m8C4LAx0bsf5YqB9S4cbvRto4YbJnrAzexEKs8ViJ8MUJydF/1gZF402sLgvCXj+YRIEaz9lDq+Q+elOABp4GWdlwrUK7VaS2dbBKtBi0VnQQJWIxh4NTCanITL/PFyQABqX4g2dVoGo0QhJLIMTRaUjRMawKUQrnPS9b9X3ZY/IUMCZVIfwonEhYhTw7+sfmQ3TZzv3M0Sn66CNWio4uvq8Ddl+0itz4kWXj5Z7b+Drm7y2V5RWpjXgaVkWiekCAaFGsGycKpG2o/j3tQIPFnUQ0fhDIGl2P9nsmYmU2SSGc4WgyyFDEmOJMPPyq9hARA8BbfAc7RTTN32j4i8F7psGfa/FCMJJYiNkkJsHZWKTQppxBE2YhNTEegWfAHdmIDQHToK22RiKJYGdrrQKw5kg04M2RxFSmxQfS2g+v9Aa4wz5mHjHCIEQhB/hZ7lQ7WvfIXMh4u/wIU57S6Lu2l4sP/J6q7h5T91GeGG/x6X2FmGwpXhC3bd38Y7FnrqIK9+B1f/lCu0wxdxxc/6Pw/phusrX+GKB9/giuV4+ce4/C2p8CVcSfEfg17HdbY4ynHVt/elH+qh3U7v19/1Rxd/vvJHT3y68sgDD5946NTwYyce+e5jj5xKzp744KlHkjMPHU9OPHT/8Y/tTx45k5w490jyyLmHT9x/PHnw0UfOJR84npw988iJcyd++Pj+5KEz55LHPo5qjp09/oi+P/bhh48fT45/7IPHz55DVckxVI4y+5MPPMqyyYfOnD595qN8VPwsVuijx098+AHAcOZDiZTna/ni9AnA+ejZ5KMnzj2QnHvgeHL6+LH7Tzz0YbSISoPi+/H24TOPfvgBB0vlDFoJoOLHDx9/5NHT9rQSPPjomUdP3588cOyHpWFWnX5z+sSDJ9wnx3AHoB44xrvk+EPAWHlRlLDqw17h7bkzZ5LTxx7+8PEjwHvy0PHj90t1H/iRc6zs2EP3FyrD/cPHk2P447cPHnvoRzh2Jz54/JEjsbLA1v1AV6G1fFEPlOvQ6eMPolOFHn3ozMNCLx888+DZR88dO3cCI54HDJ+fPXbiYRkTad5q8W24fma/sYH/6+auPUiOooy3qRMOwyOlEQIEXCDxglzudmb2eYeQQK5MJDlOLghC4jI7M3s7ZHdmmZm9Bz4qpRQFVFmFFqXRiooKwh/8oUXKosqoqAgoUaMGiIqKGiFq1MhDI1KUv6+7Z2fmHpsbqqhyrn7X0zNf/7q/r7/+untmb0/Iyp5L2KtTLGrmpN5oh2bvWoT7CF3Qm7M6dpbmTPj+IoXJMNL8i5Dmg0z2BbkkWurpzoTFrRpvvn0zFRvKtH1ePHCFCkJgvsJhTbOKTHgYIdSNGd00aezYGJ+ZWsPVg4wZzLTkiMbVri4wVbeNesZ0uXANXhCKMgfxwoEjJIwOCYSQUITaSozR6Jw1BOM3uUHDVi9QjPd5spQOh/OSjTBd6hLZXqhLhnOiEovpilBxZKxmK5hhm5ya7dg4gTXReP/K2hbdblTdaVISVkiakNoqe1I6qMiCLptBLU3Xg/1xslah7kKcnXK9HZZJ7UkykSTodIcPvbXKMNLGDM9wRgN3ksVxhXSf8uyAAgWqnrStKejjwj3Cjs24k5bX0FsI+22oiYr0TNVzddPQEdnWRJaPhsSFwxmjwecLMqznB8xqNOyWL+cT2V7fArHeyFS5I1hBR/0GBgqXIIqwJPVO0wVVIhqIu6h0zcDAwIXzM4QFw2oTrhJOXnrGaTerFsIWOha+j0IUudlloabscvrVdnx7woH5/LrrxbK2wxsGyloNJG34DfEEluNTKEyGc9MKdKNumbxbRZO8trODB3IMFVhuAqUNsrsPE6IWQ8c8FTC3VoOdGB+Z7HIXl2Mu0DVyd3ozkucTZCyMUe2iAjERURO51/s0yZt6oIeePmvkM/iVGCh6E02P38LMM9MZXhhYMJOmzmqcquSKuZJWyJUiRtOegFMw6Xk+c1oDjjVFA26h+DYkLXz9dt48mJECLO8T4Q2kKRoXWgkNnWskPqFKB8MVkDQtjKoZMdzRm82W6+nIo9aOeNWasJ1+zO0mN2Fo0dCxrJvaegPDkGoULidXDf2h0aOFAQssr2k7mC/RUhPhC2NyNcIKXzXRHIp6KR7jYgrRIRJHstrkZ1u5TyIYYpg3LOn2bG64nD0+fNQUyXc836jrHhu0mr65g34bnt2C1w/6Mz7MNdiwqwRjelqv2oO+Zwy2PHtSD6wKNc52au6A0WqlKV+DNau6saPSxIlr8OKhT4TxNFzNhPFA5OMRdVh6BaxmeG4L07k5NNQx3gLGhRdg8eFERu7IWRWEXbPBR7413bKMwDLR51hgIpxieEQldJ/sxpqW7rAt9Gu83UyMYT6HZHRyF7Tcs8y2ASuThnzdHXPOoE7NIw3qLgXsmuc2GZ+vj7N4RnSm0E2xkbykbjVZ1XUbzGk3Gp0lUNjxPILy2mE65BtWDUVpkqXRAd3QDRRaKULzkBk2M+MKR+Sdw9l8BAMRQfi1RFSkcIuKud6Rc3ErzL0U7x/RdVNieItM/LytFBJZTZXZzeqo68GHMDOyqx3/prZl4Wxcpp2GGW6Lt0tMoZhdxepCLGfiCwga1WwM7WoHFkMAgCNXrQ0YaxarW3prk3M1zlLP/MzC3AeVO90R3ZGTNwK1men70Ef6huBlwvM6hLAqwhKvCQWusnj1chUyzs9H0b0iSAZWK7HApFYM83Uilk1yZ0d1O9YE7E7nKDkyHXgI2cx029UGmlS3jB3XYDWhd3JXoXk85xs6ficW2GFVwRSG4rC4RtNOOGOjCgNdwgOqOU7jlTqRoZVTumcyigL8pK+/j1pGakBdrg73TJo++OgTQ2qOz/mZUX00nNSor4VFERZNNunaJpwuNCkzsI304CeYonh+vm0Ej57xDuXrLxoiYdV0UwkXYiYCTwtUxwkinhW0PXh+x6mkQdiYbgqnrupmhQdDtp1dD78IDB4ZdCzCEG74RE8DlixSvRG0l7Io0A4NiSmuQiu/i/mq5pIFbydXPwvLYZpfBElXKb7G6UKCwqVK9yZ0vU8ESuE4DN0FiKKQOw5FdwGi0NTjUHQXoPl3EcbuLrYoIYq8i6ipu5iIFJfgaSLvQv5bKYglLVJhU5FFKuwjskjnbtuijQjfyg4hXrcdPm3TbBiGBKzOKKzw4RcGUh70KOIgcig8ZmCDFdv7ERMe8dDSBw9PqCgmNhsBScxtFFJpWmsEdotmejeTjdbB4UZJ7c8oQ1p/ZmhordKfoVhLtWGngieL/eyi7iGcoiBdDMNb3/Y+fMaMPyV/5Izk37b1APgTCoYP8bOLVcb24/5LwGgJ+08eLUpVev7gTPiKst7z9JktvEtGIL8c8q8mZAvRTRyrVjB2ItJe4CTJn8W1Q33z86ucH5uTwJoORhheTyxZ0tPT27ukpxd/kX7Km5bgEvEeOZP+Qv3/K0+26EU6r16V92y+8rL1myuV0YpS2Mgj9abR8UpBrKdHRmCvXSg/hvL8QDr2OomIZxfK84YRzxWvkwhr40k22SKadeB5QBF8Nq5TPx7D+QGkEXt+xPNQVPrF8rPS2UJR45M1NwnXxQQPHScjTWWTeQiJbw94yDacL5Vt5hJuBQfZhbh4/5+dTueiXPOF/TaG8vxAmkrXOJG0225wcB8grlR6JsnWoTzve6Sk45G0OsqlY6hjbqVQ8VBqHWNEUsed4CIdOVc6HRNkq8BDOhIP6bgf+VRscukf6rjiHKHj4+BJp2OMKPR/cJGOnCudjgmyXvCQjsRDOu5BPg1bubPRicYmO1fo+QC4Uuk5i4y4NoOL9ORcqfRMkh2VehIP6bkbvKnYOk/tIj0PSz3vQppOzyQZ9398azjpybnS6ZkgO4jypCfxkJ63gDcNW46eIMT8bB//NnPGPow0lY4xIuLBO3quH+dJpV9EtBdlSTfiIN1uAGcaJg0PRsKxeI9Y9rBrkabSKySReh2RenGeVHpFRHehLOlFHKRX6byUcUbumUPddqI8HVmk6eJMjCjsf3CQfpwrXZxJkLVQnnQkHtJx5fkp1wFK7OlKrH0N8NCxHGm6dcBcQuLbCx7Sl/OlWwfMIdwGDtKZuEjnZRekHIv0fiCm67UoT0cv0nRjMSIinrtRnnTkPOnGYodoI8qSbsTB5/+Uuml41BD6a3aVnPvT6hWSSL2mwcPn/dR6RUQZcPA5X+r1CPKpVsriHUonrp+8Wui2Fzzp1u4REfFsBQ/pxnnSrd1jLcK+TOpHPPuRYtnOD9qr7Eb6eeAL+NzIE2zpZ9+MT8aIf/gu08O0M8SxDBs1Ou6+lS8l2brLThNfmf/pXeLG71+mvSNjP/rcsOjZpVtpY8kOT27EvhAE9x44zAm80RW0A1x387IXryOCR+/56Ceoku+6L9xK3n7H9ukRA5WY9z34jWfxBSyHb++54LE7stmsklWzWjaXzWcL2WK2lC0rWUVRVEVTckpeKShFpaSU1ayqqKqqqTk1rxbUolpSy1pWUzRV07ScltcKWlEraeVcNqfk1JyWy+XyuQK9O8qV89m8klfzWj6Xz+cL+WK+lC8XsgWloBbwYqmQLxQKxUKpUC5mi0pRLWrFXDFfLBSLxVKxXMqWlJJa0kq5Ur5UKBVLpVK5jCaWUX0Z1GUUK+PSKzAbbbSd00XaREqGC2TqI6UN+Kdk/pMy/3GZ/5jM34yUNtS7ZHq7TOm4H31FvfRFMjfwJeDLwFfkxnsP7ic39oo25uIhieUlNu20OSfOe4B75WbuSGLDXuzs0OnIrGHsq0jvW6DeftyntsXqTXiwkt2IZ9yJJoiNC0/XH92Pz3z34Dsl2TdpVADfAr4tBb4DPCy/CPJ7wPfpCQfwA+BR4OvAY7R6ltgD/JD8FXgC2Af8GPgJ8FNgP/Ag8DPg58AvJB6CEg8DLeBxYD9wEDgcw7PAAcg+CTwFPA0cBH4J/Ar4NfAM8Bvgt8Dv6D/F0BgC/gD8kYwP/Al4DniexhHwZ+AvwF9p9AJ/A/4O/IP+qQXwT+AF4EXgJeBl4F/Av4FjwH+AV4D/UlSg76YAXpPf8UeWpmcYS4A32kl7UMebgRNk756ItBc4SebfgnQpwL9sCccpSE8FTpP5ZUjxZQLsrTL/NqTLgbfL/OlIzwBWyPyZSM8Czpb5lUjPAc6V+XcgzcDDDjzJlp5wHjLnI3MIGe8CZFYBq4F3An3AGlnqQqTvAi6S+X6ka4EBmR9EmgUUmVeRakBO5vNIC0BR5ktIy6j42afQiiFkhsnpKXMxMu9GZufTyFyCzKXI3InMQ6eF//UaX8IqfqKvZeXh+Y3uyjfcVUDKpyCZUgy6rR8xZDzQKhXE+qru20ZFvI7bZPBFGT2ArgSejpf/m4yREdow8RcbeuB6dIGmRb65X5Bnag7P1GweXAh5VuCDofPzbPDnEG3wZzPRFT5TE5e5MJc9l8uew4UrHa6vEZeSjR6ia3g/L9u8b/Y9RYk9YCcrCbmXusvpodzKga5y9VBuQ3c5mELINbrLYW0j5O7qLgdzCLm93eVuDOUOdZdrhHInD3aVwzZPyOW6y02Hctu6y82Ecrd0l6uFcg90l8PSV8zJByHXi6+RhmylIj4gMangjVXFr9tN/vGKCn2+gk/HJN+bhe8I7ph8Eef0ljBZgORLC8m34Nzi8xsJ+Trk+4GkfBnyYoESL0Hyu+bjV3Few+ed6JMD8+iwb7461HgdbgXGwgdUZhXGsQIL6CsQgTcDW4BR4EqAeFfh3ty2YCijLSZeEjmB3ogz9kB+KzBJ4Q3pDcAGR5w3gKq8Pg0Y8vwWoC7P7wR0eb4b8OX5/UAgz/cAtjx/GLhRnu+jOuT5QaApzw9RffL8KDAjz18FavK8l+KUtMer0JfsMRazx/uAq4BxYKuc3LahDMldPUvu/cA1wLXShnV6kTRff/r2fC4muNGXxP2BGPd1st4j9OAP6fXIb5PX6GUFXduO/Adp6YD8M8B4UI4+YiN95RhA8rgXvSCX8XUZxg2udxrE7RF+a5U8XpP58Pqx8P76o8+xpSsWvn3b82zpqXfv7GGb0ML3Ap9Z+j8=");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(238685) });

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
