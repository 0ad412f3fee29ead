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
var module_default = __toBinary("xH0JnBxXeWfVe9XHTPdoanRZ9hhU3YgwwhZWNl7JceJYNQEfYJvDOOBddn8mgcCORLCMyHoTaWZsy0bminAMsYlZBPGuRWKxykIWmRAiwAGHK+IIKGBAYAMGDFE4HZDQ/v//71V19UyPLAH5ReCpo6teveN7331Ez3/ZS+IoiuLvul++Kp6Jrkpm8C/CaTxzldepC39wo8YfcRVF+g136rqDW/xpeho/4abasPeny7dwwka26a41OI3zab07jX+8hz/D1qK1OtK70HWzd+pmtqLJ5sxW/MOf6KoGT/UTz4qH2AE/rc9bt6bZH9zAZ/GXR9yf5mMJDrjUkKY1XD1gv7BrbAAHjceO1rDjaw5tbLVpmbYncayzSevINutB+ILuupctiZ8fPz9ahr+/HXn8/Z1oCH9fEC3H3xdGdfz9Xd1/UXQK/r5Y5/8tGsbfqSjG341Rgr+bohX4+5LoVPz9vcjh70ujBv5ejXV9frxZz1wTnYa/L4vG/auSm5Mkca7RaNZ883RXa0VpzUWRe4yPGo+NfC2JvItHxnwUJYnHZ9zK2qJhnGdxDbdcEtXijo+acbJoJImTGn7hzcR1mw2fOO9j72u+njyuXmsnaDlpj0XO46FkVS2uoVWH5x7/S2gbj8ZPqHsfLaovjhfVaknCTyZ1fLRRq0U+GplYhE9W/7Va7rj/Gi0X+dU4GRqq12tNF8ftdrMZcbQuWfLEJXi9WXMuRkcxzpp3Pj4D3cDB49yfGWPoa5yP2v5JsWs36zH72/t87/S4N8s7PHFJvPgsjAkziX/oEf5h6Bj7wv/wMydS/0bxb22tHtv71X/Wlh7HAIrzJLGTkSga9g7gMBzHS2PnlkaY3jn/Gkkjvjr+pvumwwfinfjfiAc6qDex//O91y9uNc4Yire4KH559KdJ/Pvow3+PbnHxtdFrXfw/osfHfxA9HMd59M9xPBl9Ox66uRZHedz6hptesz055n/sH/T/5N8V/8j/P995bPYav/KY+4n7Lr52yOH6H93Kj7j9bp/7S1693a3c7f7M3cHzN7iVr3Ovca/g+Q1u5U9iHL8br/wOj9+KV34z/gbPHopXfj3+WvzV+EFePRCv/Er85fgQz78Ur/xi/AWe3R+v/Hz8OZ79U7zyYPzZ+DPxP/Lq0/HKT8WfjD/B8wPxyn+IPx4/9mPxR+OPxB+O/z6+L/5Q/MH47+J74w/E74/fF++P/zZ+b/zG5PbktuRPkjckr09uTf44uSV5XbIz+aPktclrklcnr0pemXzIvzOeXnNTsub65LpkNjmCsb87/qk/6n/of+C/77/nv+v/xR/2/+y/7A/5L/lv+4f9t/w3/Tf8Q/7r/mv+Pv9V/4D/iv+i/4K/33/ef84f9J/1n/H/6D/tP+U/6T/hD/h/8B/3H/Mf9R/xH/Z/79/r/8a/x/+1f7e/x+/z7/J/5d/p3+H/r/9Lv9f/H/92v8ff7f/C/7l/m9/t7/L/2/8vf6f/M/9W/xa/y7/Z/0//Jn+H/1P/Rn+7v83/iX+Df72/1f+xv8W/zu/0f+Rf61/tX+Vf6W/2O/z33ffcv7ifuqPuvCPux+68f3WPuPN+5H7ofuAOu7vj8/7Zfcedd8W33cPuW+4b7iH3dfc1d95X3YPuvL+IH3BfcV92X3JfdF9w97vPu8+5f3IH3WfdZ9yn3afcJ90n3AH3D+7j7mPuo+7D7u/dfe5D7oPu79y97gPu/e597u3xnvht8Z/Hu+O74lviHe6FN7kbAWIvfOF1bs2s+0H8o/hovOaH8SPxkXjNj+M134vXfD9ux8uG3/LB0ZuTMxxgefpxUZ5u7LpVUeayeLWLun695zkOzTzOcJr+h6i1N/HNGb/V8fG1G7sej8dZPOEeibtJHk+twwkvo647w6ed4QyHqNPiodlp49Ekn9g01U14Y8WTiz322+dGWZZk7SNunUtx0uLJRJY8+Zj+fekDxclvZsPZcHnxgvHexQd+Z/xIfb1fwYYzfDfCl5roTsSOn+EnjvhzI311rd24iE/f5k72C51FmcsPRFOd+hGHAUeXJDN5VMui/LZ4qtPAMZ3qNPOo4/yGrI5H/ZZubao7hM74LVOciuGsljWnsiGcswcRLhtT2bCdO8xg12XJhSNRK0taHYcGm1MdtJ9hQnZqEda5JqaxjhaTLRyf25AtmoyuTDZkDv/V9M2pTjQZd0aymvrhVvtmNjKNa4fW0H6k9kcmo+eMuFbm0eesll6a+dWYvkWXj8S8F69zZ+IQnRutssPpmc9q69yKzE9G632KK77IZcLZajdBKIny9y7H7eYUIQUna6dWRa3/FLsZwQ/w3qXjndhvcBtyjCF9ZjcawcT91MDlKSMY3FgjasetVhY9JdmQJ+mLulF+6GuRVjH/aHGy/etR+rtoP2p9LI6TGQDirNvYjQmJ+UPf1kMxpy3B2H2WYMR5fG4EyLCOuxyPNO2Q4XD3WXzD5xNTXZ8fjjU3QNiEZDdT34DJjsZABqIOml0V5Xde7/JDa/FKvgtn1qX0lzCk3dc7DCSPL0g24K0oXZU+se1O5Tv1DekpOklXRK2hqIU/cSs9JedYQQvwtVnHmfoQSNMMWtppUxJxSrDLMIDVPpqcnb5hcvYzd9/+/fv++H9/IHomFjuacEu76OpFPEcrAB4s29IsHnFsg7+n6N8opkrP5jGmyR6Iqw8AhPSFY/ENk/Gz2FgHyAFvTbgzAewbO3gyfa06CtBP/yhGixhrsxtjlWKii7EkarFFzUer9etxXB0HW1zt184dAQAtv/MhfCRKn8HlnHBtnmzBy5kDAPAOOCr8uUBD4Mzm/DZvdd2aCN1E1/lU1+MqTFjGJSTYr4li9By/xPwF/cQEYUsBtqc6Xu1hqa3h1hdilwAHWnNtg0acNbsJGhZCwxHt2rdruXs6N5zhyfpktuOubnwxPpFk9bsA2a/DBLNhl9U0422iowyIwHYvgRvj8BvymQ6QZsdzATiAWj60Ma9djM/U8gy9w+H9GA2+A7DCwZ0VRfn73+dwK5/Gq67j1X8CefgMxmefYbtYaI7Qt67zzhmKP5QIaTtswvBVQWwWr4kSILTmpdbzOH0qe3nw29F/BEx/WofJ7Kbt+hrAPr2ojU9zq+vhnwAHrIlSNbXQS8QvzcnoCr1axx6Z/yAwXdnkb3WiFZizygexmdTzDGtxH+aNy4E12p8QPgl5+wEtXDijQFgo7Fvbb4bQ7k94FCrj48BhxAhNIgkgzdXu4cvXY3MQsZFyHMTTxGwHE6BmoLYfjWZeeO2kPo/GDiXc3K9JXH3Gcwl2YhuSbuqlsBIYFVZgB0ED9wH/aGFLPvMyPMCdqH2UqHEjCPy9WydUk6QS45PqgCBl9Y13g8jU7+4AvrIatjWoz/DlIz4bylpX4oCeZ0OT578ia92QDW3tDt21pdvYPJIIQhvXdBMiNJCoCwF7/JIBEPqMMWREJWyyM2QT+mpsL9KGs+0ggmEUYWi9zzSTGWZyBx7jTO6IOZN3YhnTJZoZvLPVDlvs1avt6gV2eJ7dfC7eHl7vn2E3L7HDk3ETYA4MzzU85/j9yDGq7exEHSjw7vX+xWXXZkPXZtG1NL8XSwyiFnqH5gUp1W+yXXyz/2MZpgIfY0c46KF71aHwBRBMfmAF6eNXSEtBHdH+k0G5DHVx0YgEu25jfv7mbi2L75rKZ4HL/cXJhnSKAIel8RvXARna/uYSAbVMtRp4cwzg3SbQsY0xYN86dnS6rNXCbwSm9PGt1rfiuIavBTAyjI/PPlXAhlWuB7AS0+LJtIAnIWOCtSZfQpTZBeiINqI3WlICMl4F2PkTfM+t9zuJy/Cp4nUPPoU8iuByI8i9GCY+iccnCd01NgamBVfPGZ8G/saDTwOFStCmiFRoNnSr1XpTYApKZlaTC9S2kUdPNMmnOY1gCMlH8QexBET4mH9gm1OBPHGZdBIuN3E9yEInQrMbgGrFamzYCG6ASxONd7z1BAgAnNSxuOtFiOzyp0DEoJeAK7zmWzshd2ItwDxzEgYTdmGQpV2iiJUv70Yvy6KN4q2XliQVRE7PEY2JlAMEQYJvBQnGf+JDADBa8YlRkWbcI0YvnkXT2dRoixzJASfoEDCQOmi6SDmN/9S08fnpzd2IX8VdTC1BF5hZU8bJw7wZhCZYXWwf0iTNPEmtn7JZ5usG9EZdNe1aOc6V15uAEAPwON+6me+R+l2jW84QI/oESDkWXaou+9/HWDX/LyJZzx+DvfL7efIy7uAtG/PvRKAn+bGVl45Ep+Xn4/Sx+t3x9xi/fyhCP3H7/KePt8BMJVvQ9OwPOduEjijfgXMNxLoKpIA/6DvPknwHJhz/cRkxr3tu2g7AbbWWReQGA3OI37AL/yVu3Rm75kwyHYQFzACFBRA4TpI2BbYhzskhZ3G3YfuT4Ei2jRuDlF2cmnFGuGyCpAKHm6A2NBkByQPJGcPYbV0+3gXexOxjLey94W3d4YwvdduQc9qXj/NnEQZy3fxk601Q/cxIvJs1OkXSpIkGNG28u5tAQCAqubtbw1uYRKAqkgaSlNoNWbT1LhAJUYeA2nvyAyeE6LBPfrjW8OO180nDpgoxWOeusqtnVzDyOncRx7ae+IM3f71EzFyctYaRgZiP1wuSBhAfzTIoA2mN9QukiP26mnhbdMHw9tGASkWARSyriJTiFxeSpLdEiPXBCFFs1gRQFpsBPi3bIV7kslfR64m1thqI0HCsoby+BtWzAv2GZrl+aDZiixwUjxIAgHY5ecY59T7Sehf0gICOfDv3AiEXOwFEp+vSXwE2iHH/6cCGBBkyKx5/IJKJ+TsyTG6IzxOtrIZyADtgTZQZFlzBjQAWtBPlh/egV/t+FeDwEM4ine14OzDpPaW+IIvHeXcWd5N5dx/BW+5d4e7hv7W7rVpEUjrjPNTYtngNoMNJiRNGkBwmNgfyohSPG5TGcYWe392pgUpBmiTraSyzNiP3WH3SUfQm7uIUgmGdfhY5aAgCYNALgb5xofZXAtosgvx7kvNslTyxchC4uBy1LVMSXguAUu8AtOwhvitqybvg+cQMYDMTFij9EWcDq/eBBMnCg1w0cv9q1bAS2U3sB/sMusjPTEZp1x7Y5Sj4pr9saxJj+MJTza5IoYAGnSp0C7XpAF5ox+vL+YFvkyWp8RiAZARKkVOzhKhiAu0XTPMufLqgeBWWvfcQtzIeQnNgmKqP2SP4cEsDar225hom45DBBukXV80BYEI42m5CQUfTCqoeuG6NCvOJAxn6GlQ6xG9EzeSKcABWrHI4TS10A0oc7hU8y63JLcKBt6FPcWQcz6bMQhSmwwtEzShUXGVaiOfa/Wfb4RKyIURm+o0T7MBdEIMR3bu1UGvlP6HiYoWxpjXw/QSxmpaBqwMFk/pIESsbmhZ/juXAuMV6DU1eNzs7uz+6kvqeJL0xoSxpPD1FeXb41wmrocN93cRNdbOvfyYv7b5svePQOC92xZFY38+xvp8Dlhiy07Eh3M5MLQQoluSgoYMr13GrfeJafAI9RVfX+6vnTmHoGHn6E5s/IFV1gnJHmr8FfF/B3GvIZ879wImsjLCp9cM+MmHfCPqvw0u0ETjQnU4qBcDjYfBL5Bm11Xx6Tm87UWUHYqV1BEHvqeuqWypsZiFIcGK/HH1q7XS3ViwpN4/1X4fnme7quVlcTuQz7JdL7PBke4BbrkY5RTfPtsOZxEAcEmwVlGWAVEgy9UJqN6G+IMncRN6zXHZolAJ8v5hnq92LSc2PDgOFcLZjzABF4M2FEgI6JXIW+d5m+iJOXiTBfwN2LXtBhsUfjfzaoy0J5+RcqNkVAadQh36T8OMgGXO1x+QLpQn9gYV4T5w//CvUEW4TouU2Jwe1WQI0JlEolwqYoDTTT+g4fjKpQhyY8D90c9eD2Ili+I2Zvyafve767ddutgM1SFwyNCHdUmiBmDza2Boj90cmXHsEKozWW4CJpw33k7XEtxvpZBeAc5H0Bo10XeaupOywGrppoKUoaxI2uqTskCom45tI5AE34G38dObA4YmYguT7mW4yfbk4xmSm6yYPm9r62LHoBkLoZHrFeIfYKfPP0bfIKAi9Zsk0eQboi+qtrN76U9jBpuvsIiD0bnSCSm4Qyo4Tj53f5ogZhUVJKclbECZwOUQiFeQ5l0lLPRWIZVIKcee/outuzNw2oK8h3cSgtk1vJZ2lAoK3yGDaumQ1A32M8Wy30023/tVDiSIQ2lsqUarovA+hS183F6Gz2+gnFYQcxWCEDukJPH+B0KUJuDOoOio8JmjrQjwmkcY8TfmuoGvYBXTUzN82VvKUCyB09hFrGxC6kIcpN6sIXaIWeJLk3IhfMrUsP45NS+6PKI+oBRujg7lQoxwgBl6fIptSMJM2ZmtfYEJcifFhpo1MAMuvgxlrATa8xDbzeHE+gHaItk9snnaHedotdRHQtmSCI87XqKHdGvAHEGrB452PJaW207QoyVZCtWYSA+04tyEgVTBrQpeQkNRb/EufvRnvYRaecQ0mqQEZro4f4+eOv/utgO4CA4N7AxwQjwEQqmiUwxRyBBrNYMFZW6JRG6bkc6BRjg8rgtsrML6LDEdeRCj4clcwKY2QjebAbwaD0/m/SVXH5vFaed3CTgOcvuApGfCV8D76A9w7sD+TYfuPnmi3gODZrZST/s5TStQNjT9Q9585x9nH3O+CrYUbzxS1gWsUqw7FAWDvXeTBycPHWAhxIYFbxRavCbYpHRGLkUW2LUlFguC6fk+tXNRWwcxbI+llkgTI8wPj3+buCXIBmd6ClHLVIblgKc3yhWbxHT5ZMvl9JBUvAq0mhAkiMv5gpPgE3sUkArmxT3h5l+w3f0MBP95a2j9p7ZOxcQXNe8DR5IE6dSCp4cJ6SNY/IFZi0iB79CyIwgj99kOQRDH/PRNiw8C9akXs2Tlq3NegCYVEAJCh8o50nmSgZ0hsfdWZ4ozsCjVnsoRQPJG6IewvykXEfOQXBWjijMCpklUAR0XQWlUa1wzCXH6ftjQOTx8Xe5H+iuQr9IXcF958sr1pvBuh8cXGVoGRaOYu3/O4kq2yzkh/RLbh+J2BZmpgZxKMutoZGYesF2jOiIh6iFki54nfnjd3GOAU2eXAHD/D2genGAYgDnG1u4qsp8sPP8mYTwzgtfCrCXLK4lLBIqKlLQ0YKwgBxc4mwCDhZmlOY/fTps2ftVmazzBT7Y7FMqhDpO5KFAQVAPcUgXt6ZAwjbd5FzQ0oBDQc+bF4c968eJwqZ94Zungc/JbkWlh8aIGVac1sW7ih9mGfARczmd2M5uGGgPbxGapODjqZanD2yBjYLo7vrXH6FomyErlAlA7yeQ0Pi32IkyOyJMmKTN9DZCdouhC4E8zn6JDpVcDhhR0LM619uZukZwnKy+6txyKLcGQAGsivQV0eOgfoUef63xBXuS56gAxVtB6uF0aa1GvT2ms+aWVJz5b9iVMEyZTAYeKrFKdBF1KKr/MeMtNk5SminMXEGm+OydNsLVgXvHGJWZZSir9UO4edJ5iHVti0nltKcs7dXINTBUjXGWCeOWy/aQqnu36VUrLRdc2fdAz4oWSBGtWnhX16D5MfRQOt1vup8hJvJdWwRJfb+EjBXHFyxRMCDXYavYUcwFnZahZ9QQvr0BTbMU0VG6CcHVQe/UDh5wFFYA+j9BWyg6JfdwLYeNxNI4I42NpU+o649R5TgQS1nTBvUIXQtFxV3QUdLDGwqf49mV9jBohkgSqgcN6cTE/GteDiwV615vtvyCpQKtr0FpGpqfKoyCveLXR5ZifoNcExEU23zg/GoqAbPpO6DOi/N2dUXV5DU0XeMN2elEAYH+SJQv0Dm8Mbmm7RTE3m3/rGbs1w+04gF7KC0oXh0nWH1rl91N2B/BjLD2G2s4wL1RB1GraV4SWlgHbxBPoE0p21C25/hIMCWw8Vs06nu0vJ9y/Plt6QLdvaWZYtzZbfmC3fli3ZigZgkyPsUv0iKXfJenhm4bgM/jngGvdkyyAuTHeWB/4eXd2NrmZNLmGNOHcXnp4Er7ibINPoddfs0/A6su6OsLuwuAN9dcDjicC20e0RdhvqdnR8mL3tLCUZmhy9gugwW0pxbDhr6ZdTsqWY5QbXaUm2dLrX+SGteC07xXpD4cp6Q3RymRCEFp2bukHueom0hNSQ3ebJhi+/awobxZRbzbFYRl/JLIvNDjuKA8eU8g0MZowbGP8RdQ5LM+mzkWyIpoIhjWcR3Qfa2SIOa5FJX5PxM3FvTMgjmNhSDIAXrUzP8NZoNqxbi7LFxa1hghVsyjxwm+NA8pMNCcoAQvBN4mZBh2SyyA+BByMPQ04PbB7b4wLBOG3TZQ5IevFgDcdafrAGknkvpw7jdDjfT87lIARw8kAHYBkaRntDaG8Yo5T6VfppmTtIkYKA6bMxnS3l0gXzBr8J+an3zQPyK1jn7pPZDsjHusEjf+LxPuvKgG7xBfYH6BNDrk3gUfgNceCTQBlh0DavAQFCiNcuyBzF3DAFUhcSUrAjCOiVl0dP7GX13XYJX65Ck8uWb50DUPhtv59Kn2CbDHiApOd3ZcuQmE+yA250RuiQEEZTmvTQpcEAfEKgNl4gRiYFQqTpvXWUaahCQtRcrXUrNLPTTRmg0/9ieg8ixPRJsBoBLPYCUXMxd1O7hrm/VebZAFPipUcCTVTH0sArcwtgD+OZsWyEgE9YZy+eQfal0w7GYXanzUa5q62dMWwLMkLksZZgSEsIMVhiIqnajVltG56guhVtjmqki0PLfQ/9J7oUZfCdW0yVFZ5+WjbacRy1VkM/LeJPbV6ih0/NFnVGRFiJyTlI9AuDLii+RrcojG5UgKA+SHoK48I7HNCIZgnbGxPJT4x02iIdT8uA14T6iSVxs1Tj4OnLaJGhc4gWluvLD430PrwaS0HNAz7aSch7UlGpGYbrIL7VHeVkFN3pNiAwYzIaN2aNbbioAbtMzrYxQ8lNk+3tZEdweeU4djB+3NZBX+h2sAiu0kmLKHU6qz8HkjV2VIuKrdrWbBi3rpBPIrmGK0j0YJ3E6VZSk+YM28yGoPSCLgFQw+5AuGyFDhE3BfoJRQU2i/HMwPXbssY02pe40A6UtXWTi+ulU0SdhBLItLTkYe9IEhOTJEgfmiLKK3BiEKvq/Za8hoSrYLrtKcd4pHaMDhaguUZqMDLRm0prsBPNteSZKqMLTht2ziYmsC4oEE4VGQMDp3bhlwP5gEYnEoyia1lCL0/tBFMTAmbxUWj+/DTwzk6oNb5jrJFZ22SL7hPhKf5Keg/fEgdSfqtPek8GSe9RRXBXFyqCe1DYyKxmJiUqbI4nfJt5iS9itmmMMi1qYZIydniBd0UBWq3TiIZWnSa+Pc5X0S2Bbof0hLjZFyakA3CEkPdIVVgAyImnhFcgtmy3Xvj+SpRx+f7A/ZLoC3/L1XeQKwwkSVAQ8u89225Bz6rPJS36VoAU0tOQGmHA/X1E74RZamykcYaURXInVVqdHKbUDBw2e1RYkIOp93gWZMnL0FJSEHX5bqkPrKsYrxaedvJ5msO5ulp00rDauugDnDFIwXsBzFCiU8R6j346N9rHI+aIYrHWf5+bSmk2OyB3uQ+33bC5IRw6CH0EeVbx5w2icS4B90Ej7INhwOYo+DJSzzphc3Qa13Uuez0b1lSOSliu5ffBHcT2dlf6n6TLx+g3N57Oxt3h9B5MHI2eEAR44JbTY0PibNZi2+I2uZr0eaAw3JCFXN14GhBsM2/yAG/IReT3JSThJT7/ncBuhMt9Eg7YPpiItfYOjAfAjPz+Glh50r8CDuYn5Pk3jDXPmhtFLIzzw5VEJLBm6UzBG+ixZIqsGXg0dBpWGN6i5NNr+YPWF2qDVpnrTobDMD3eyOusBatzJgETCpJC8oPDVdFFAP16/xAxzYGDmM9WeqktgIQrrUtPj9Yo16PBScdPth6Ts+4KLclqf/C5/HvgudvggUyuG6v0WXjlJNkw2AXwLZ/BN8D+gV+o5bMQ7IDTYKjGrO3/LQqBwAXEdXwNTwJzc3dS2sx31nt8qMFKV4w85l9HyqQAZE1cj6WSlUsHctunYxtTeTCrGSNM4HrfP6pLcfokzma3uQeiPie+8LlAp/FEhwvMb0M6MgoCt5u2uDqYXCgZ485QNtS7E9awsPjlD8GJaqh/iqBfjKbTx0C6ERtBVraJXUvOBLzUTh7R8x1iq/lGFwrd2XCFVlK2AJ6RyAcfCjOKjmZJj1cEt4wlw0dC6/b+hNt3BWVEtA1iZsPcCU4fJN+GO2ISlYkc4BlKmaIqJXGGbenQ1E7cLJq6DYvVDhMWWhnhXpUIOa8VdV+s+p2kqLVzo1084vo20ut3ElVIewCnDknBdeAZ7PVZI1WY2mHsejm75jvPwCnZKL2/6wwez40+jVANvnoAR07pfTxiiveH633hem+43o3j0fbc8DFo4Q4u8EMyyy9p+rNhUEZMtpb4rqy5iQjWtkH6GwFDELMnJt8KMMgeAhplDsZSQQksfGVoK8zyWtqCsHrBGFTLt2O9AFD52b25HsLUOM11G3MtwlLOdbAG2bwEIHgyeE+eNgn669wdPG/Z+W2Son4tfgSd55QcJvwAZ4ycG/24ADWYWbLRu3BxOJlKr5WmTL4t7LXjPOyA5QuvwW7B5uYBNY4CR7zAT6JX3OlsGWxXEHjaAGJJOcBOoCVvNQ6nkCbMokl2zKTs4LBliqZAhucomEgYC58vKUcTuQoF7xwKPT2PIRjb7hbsoZWgEAH31hClNA8rcKPCUpVPtD5FA0tCepeZUtgUPvSzLMyZXexQ0D34UGKgGP4K+qDHp/ErKzjvF24mB3vh5nJUtVKnKDpU+BmYOqvna6DeVI0b4OuBGkFkhPGCgTUocdkS/ZoK9hPjGNySsZ/VlnqBRlCmXhq8nqm1ht4xAHIXxg3cmTYbCn8bEjzrN6ifGEEQb53eCqXMabwC1p2GF7tCl4gZm9NZY+vl/FTGhf984fiUHzKLoU1IiDYqmc7A2ZbDEGdbZThBcczeerk88EEV5WZBM2jPtUKGvYoZtGePC/4VNIOC3tAMWhjizAwqexwMcWYGpT2OZlC4cNAe91xaQGAELcyEODkkqP5xXNoRYJIzZpXA2LODw7hekWjIwwV1cfCyZkhKv/XXRmvtaMlkmO7jrunnKs83CFYzz5SGhRE0YSdgXvW8Of0bHVZz7B3FoIKTpOhgvaCvYT8nWao3pD2HTzdOwOWnsO9QC4Oxb3XxtHm0U6LoiruUI3gQ58K4TfIKKgxSPH4ZkyG37cDJmmosunKcvAmYFW4U3aXY6Cgk9fer1Xo55h0ukD0Bhh+jS7d9zLZesHNy0xV+7eYxCCMzPSzpk8uP1Z+ZxZvp9gxKRXOohHjAoingYZcGDUKQ2ObWnYhEh5nAoBlhRbbgu4Fa4pSmKBs3bILVqMp9sGIw8hI8YDCuU6eJCMfnd0Ex303BYvgIJiurwQ50D3W/eDzFThv+bflHUoaARilOKWAA5dxrUZTEhPtlQMRJqf8yXwOOmPqxYqHN+jtYZAjSHBo5wKCq0Ih5RzvT/vWDC+QFSPULCR7YvAdrXWjib5NJlUOmJU5WGJB3YkUcFbogco8B7YUEJK9AdgJ65XkevVyRvRCjyEayIzRYz1MGhI4USnuaCwm1kmrgpR2fFYMoytsGyMydG90SuoDl0fE26Aws8gdjN696C2MMnh0y0pgDSdE1SmecpOCgWJkjzHRFwuufaREyCGelwYVDo5CnOe8X8iApBoec+XOtIbL3GWZ7r8wW0PliYz4RwQ3wM40Z34XYlEaUnoEgFYY+rjotPSNqlWGQUetWBkQ5UGWpFYWCNm6W68+FT5MeEVsawlS3MQ5Nt/nYd5sIJaVCBfEEWzdzW186Dn2URQLgbhEJEDMSIB4UCYCHi0iAeFAkAM27igTwe3Z04VCPrSoWaegPus0dnSE3TV3zXYwURaAA3P8RHCAUAJhh0EC3FgIksGX+WzcZAfRYtIOJrAwhAJthoQWKmsABD/CGZDE9iD/8KdjvhybjHbQjVSIN0Ik9N98g3fZkfGNL/aTe0X6GyIjRNf/HXRvFADShNiycDGp9vQa71RS9Sp4NEv0A1ATy7NQ46jAfEBQUN1kOR/FzGy00hk5oQfvFxVo7la/NGuNTKfIjkAQonFcftAa9NdhrS0hEnmwFPw+tYNI6lLihnqNJ3azja6KdjIAs9mnwYO7tDbWEDcJJC4AtrydDSP3bo9+6PHd7oCU62inYumyrQEg8nlxrVNoU6Ih6BuKk9HTOPcTR3s+FadUMb/wClTZGAflRc+eVCYaXbAsDIwMvx3AJTCLRgE8wZLJP0hwBkxcbIcMfVKSICSdYQdQ3brewXJKtoNVnpM+XXAAY+NRgnwP+KyLRw0IEzl0YSlSYa1JdB5otwjpQIWBONoOt/OXM2UeC2GIrwGYKNCXXc1No9fMxQaEV5BaQ12KKOWfmpXNT4ulDGNOR7HBjY1cu6fksdaYWJy5pRxoAaUXynf9gcmIW7ZFKgMuBOFaiHEtu4KlTNyVsRr1nCJ3MoJb6Lf7Z1hm2fbIm2g36rnBbzYhx1RY2iymA5osf58jSJ3PhMCFSdGN2hLbtkURUv5ZuwQNV9SQ0gwqXhsDOZ/m59rkRFOG4LwqLRtBYmNSECjeqAERnSUMs/E/aaUBqMNtXtNNhUtUa6CxaAwUoWwOfoNZo+zu51lb7Q/BbQvQsXEI58UneOjdq26Afoo4Ck3CYTUN8SPKHEN4EThkKIADCuuh7fCBZjcELjKhhfJjPgqrqXZss+s0A75zNGTvcULwSMlnAHVkaxuBLWrqQAqK5TtQpAchTC7xFtPVlJEs976M10cEhCeUKt7twhGQQcgidrSR2GW+oTQbc/yzE3lI0JYzJ+6P0qySw90JWg+e1PKTkeVq4XFYDX8XKVWJf0SY9UoOnpQWeVt0om/kXl/XcTR/ti4Wva+WLIFGP8rmqd+sKeMLfw7hbBCwoE8TxPogv3Bo+aPHEIWAYMMHo3P4gYXYEkVlsAUG8g2OFHeK45gULh8Bd83mfM4IcpPgOc+3iSMCNaSS3KWzg4yNlTPA3h/3SmcYfQi5QDGM7T14KxuLoKJQ7EDSTWr3RHBputUcWjR59QgcGBlr7YZOiCw9E3GD0gwtPZ7QQzMFG0PN71IANCJ17qYFGYeWER8KmzhgO8RZ4AbSpo1mSX71ZG4vRvx3y5GOIAeQ54itgrwfjjnOywg3YCHm+KAh9sGgcg4Yunq+H6pwq968avBQG/Lh8wL1TBtxbYapTBew+dbyTDHrkBJtaju4ul937KNVkyFy0PDsF18Pl9SnZClyPlNcrslMVvFZc44rKPuxZ04KzT5jX5dkQn8hOO3pZ0WqreoPNLqreYLtLqzdOJf2r686p2SlHR7js6djiJVz6pcuWn9IdRxPLB9xfNv/eAI3gg3E2nuFRQtGKU08bJySd/pjHruQP+t7cH4rvzbs/6HvHaZ3/bzGADnO2RE4dotjgUGDElpNd46kMlQTrFyRz7hXQTgaFYg9fOg6OHIz4VkQIb9RjkpPcFsDrVNESvcuSqU1oT/GdXJFRQjqM+zKz8gkoPoFcIeJlI3BoW/REgMPpsJ+Dw8mP0mqTvkSxukcbl413hgbAzjJS1DxFQpSfB5YHbRKlaqEgkMeXjMsZpTX/se6pJw7lwcEfsAp4WmtgC7DGRWawB5jHRWqQiQ3R2w0IQt8I1IkO0Yhl9i0YS/I6tXu0F6GjYLy5PKPin0I6l9zjCt9cliVFY8twtwGFAxeNNI5sc2DHJaPSMSE8jssFkN2E7Y5l8CLKTkdXBWvYPAZZgLkHY0DkSrR0dGV8C//C6+XoSn/LLbd0Tz+HcCd3Vg4HHLwpWR5uwBQr6rwfpljxaMHqGYIXjfU3Vk0/FXHoFc6ziOCrRu9VWZHALZZCLR2ZJKVLCkBzuCrbI+/JBpXpaW5M4MKtynArpwsQIrBoOiqgEbHZZP2VYsgh34qMUTZG/C7+DYO8U6fBgdbsqhUH2kQS/IkkYQgOtGrLBkcvu6IxGxx4QnBxxeB6duyKzqV/cGjNGOx9IaC/dKHgtIdJI0fHXtIDAu1SJi1Yd0qzlF2L/k46alhhXzJ/sTL6OAiaYOfWYELOjdAkhWQlczL2c8X82ThezHSYjZDKRZKlUrkEFyQwo3BLwMpISg0uuysgoIZV5AmkCfPHdnBEpiIHPAUa60tqYzzqEuNLydLi7aZS4iR6n6wc4sKIQwtpirodKvXIrK1WwOzPkPGGtocQCUR1SVUW0x4vXA+CDAWVUVB6DpKh0BIAZqBElpQy8Ym31pPIIDTQ1g9efD9jd7XbGbtLYz8WL/jl0IFQH5UMTOMec6zJk0aCJFRxNKT2C5JmfcCktM35RnmbzInVxFAGYRSCaAmFoZ3iArEtBoXVRqlFkRO+JDc6MPBsbXpmpw1xQqY6c06gBZPJMOhFxSBBefG3psGeBS9+SdT06Jo8RAG8hcOV45dTMSkXSybdw4ZWHJs7jZNgRm3trD4XaTO3YyKoUIbGiEemEeGGNndrelmBXDCajd+LntP3FX4DhqTqyJaWI4MYs9NxdByGjc4jiQVXmqPjus8bmXB4dVRQh7ey9hUtEHesGj5OiLHPkazDKQP2BG6F4jsAAPnZ4EscG/YvY5802sHzOOBr0MmHAZH9ICzMH0qMD1DzoawlgxoX3A5oHDAPKZUaLoVRtz6GjK704pfzUC/+3DI7yXgHXQEtDM9XtLtapwZ9QAJCPFRNQFheKAFhFym0kLZPQSZF4ASdUEydM6A1mgT43YWbLLZNyL5lOkdkFcma9BeuQWGYBgiy8GASYNlDpSCfk0oC6pjq5odOPOiRyDhCQrah29tVZbz9ZjYFyqAfDYHh94bje3SEygHHSbg07A33IR3rCJnVYi2or0R8CoQ4ThLQE5x5Qxz4fZKEPwkHm0ISthCAisoetgst5yvqcD+qI1dLSEYjXFTBo4Z/pFYzg3HVHzCrd2qBVECslG+r2ArxJwAGi6oV8aV3pKxTdMNku8FmxTST0viBNIOkYW4YANtZYiEJ1OdSxZItkZ8oPksKhq9yFplhslW44kMOpMMJXb/JX8sjA0Ll6ORDDYZCjmVjdOFMb4RfSLZkurMUSsMU/y1m0AN8YJdOT+6PZm7KFm+HCJoSKtLJjLrmbPEfTi59NlUexdBFHogz0eiS6e6YGQYhoVY+0U2z0Wdd0wUBx7ywX93FtLKl0xB3xyYjRi/T+SSFgh2aoFuxHqNZuhWuQ4sLPxAYfil/LDwBwHALTYCWYE5fw5T8G/eYPLls+LAwxXLDJR8uElTpKmKaaNI2Hoj+UXY8fyvXYLJ+Ew7bO8zXwI7DPQLNsOvyraoo1TAFCkqnBrPStr0Be5/GO/clkebR36Dug7bR0fQx2koRwsEVe1JmDVkg7Y3lL+o3+cFwSO/8ATayIvlXn8EphAj0PYcYmpDhC1FCchaXS6yZl+GvycikXsIPBa09d4CVb0ef9UB4t6ehlpO7dtsc3X4/HzNHt99DGIb/7wvBk8g6BqNFMWFx3rrA1Lx5S+pEOq3kDh6C+UOfUEQXGhi6FDMMpLdlwh1+Jlx7PhG1xAwyNSTlBUvt9fY4/z8g/+PKBosVQJSKJD0FYqFfjPcA/1paGkCakJUzqzOSEZy4sQLKXiVdJnT9cFYO0qLn5LhOUr4M2hxeblv2WfERweyil7GH7GUbGJx8qgMjMdCwaHmrDkucq/pS7Qkzh5nOATP5gkpyHKYB7SXHcUVynP7YBGKC3rJZpquKGYPesBXPYUuJs72B5K544m+3n2e2wz/6eDAiPhCO6L5lVV17TcEsWRZS6OPOig9d8msmEfMmjIrH/GYo8x6Mfk9RWF9v2MuueBnz8GB0dfmmXDCsOcxsrzmN8cFoE/xJ0WD5C2WCxD608+PhE29+TX3uN/Tr1VDDoBvMedv72ALtchprC3UDbW1i7IHe6G9RRryBLRJc62FK3vfZs2wm928/z/p87O6vJGWnp4pO42d2miMb0OvjdEM5XAd2g07ZjYUGhu+pxTkfLAZ1nA9yuw7+oCXE0Lhn3//Zs8Jw//hb9/v5i8QHOGBOy4ABL9C9YrDH6V6RK3V+9yiJDy00H+yPmpzToWJCFuhQMRnH6RDjMQZ3iKb94anWxUwN3R93YLnmipgDRiFYxIEyYVSd+kM+DBPkW+9sIfReuSH2LzNaUPrDGH84y8Q8OO4fMieXJp1cyIufdApw+CEuIWYODkogA0vkoLQE3NsRL008JJyd+F7pTPP8c6PbeT1c+ub8TuX8BQCN28LjfTnR37hEXPVESPONn7PyZ3bdlBFMDUK1AhkRMtLB84Uu3DIlIvm5pg34Dud0o7Nx57uWVDx77lxCm5vUHbuWmGcCPWKWEOsjJXvhmyM1CzxiMNiTSE2ntvYuZVtgMMrGdoW8dPuWnlxrpL3UhBHT70MAHHOIYbXLBTEtGafE5+dMwZcjSByajOhXaVENs9GDgvmzwUCFYjoYrNCbj/1UfIQx3Afu/OebEYQalq3RcepnnRHkKy5nBGGMfTPC30LQBY1Z86fkEF549Cl5OPh+cUrg/l+ZEnj6loN4RJ6xP8+UPEJVXmhtFm7hP+uU7IA3ajElsxYN2du19FSllZjOCoOmZCdDTR5lQu7QB2xC4HdeTAhYjF3Ua4Qh7Ib2ggvACSl0Zfzqo+jKigmh7b/U4qGVwLByQk6mNblsETuFCdk7VKCK4BcoAGGiNnqkMUo53w/dmkv/hp6Oeh1IdCDOETLGzPwNvJFNDzpEWtMMaSgO8PEv0WVuIhpdp2DJ/cvI6r0u9a1CabJzecg6EkQNKfskHECEg88y3WalP0WlCB5W2EG4SQrhkDqM+fJhXFeYH8kT5p5jguMEq1HkB4imQ2gUf18LP5oQ12qBgAUcVFJK1ZlpxaPOjgwfanV5kTrPoAyaujCLeLbJSguKDAggtjscARN6gZAygOqMZCNVqlNeBKqzk1w86ExjKn2DoiZLMC42LhpYiKI9attQDhY7AxfUbbGXaBkDSn+OlndVW8YFW8Z8oNUVbPW3lUfhZJttQT/CKae1nht2kea6MjtKw7hfu/VmQ4tuP/IKyD2Jup/XU06CnmNRxTWJW2lAR7ig7OnCvemOyhtIUBT8sAa0U6Me7lEmq0gDUTgQLaLGZVE2St2FzzshK4fFIlBJdj9SI3Bevx+Ym4d1BG7GcbKz3h8K9+8Px0+H3w+Q24A+4D4eQcOWMN092uI8HQRqyExJhoSNUJIFf+4JTZc6Bj9ht+FnGiKnCunnFBJ1XIXlo06UFJZEexIHqxOV2EQJ6Cgo75N7XWgUUKxx6D1hz5OFPQ1BiJhpApTiFfS1DpCrmLZ+TgCwGN4+AMCIgZkwsrhdN5cGA30yEARdiwOUHUAOwD2DHVWwNluGEa27JWcgvbsskzYnuP8zdv4Qmhr86qNsIMQSLviqcM/xXoVn2AKvCsEc79VHoHvFTIu/XqiR7NEaAV8REA/+Tkylf1KqmLgqIQYiGGnWbsLiUEvMwD/4kYg6KuAA5xnOGYTJ8xTnpGw9p0iVxakqyP+t9v4K2/sh1WwV27x6ecjZGo5H1ANwazjyi4dDjx4OxwfD74fYOr5oX8kPLmNJCLSh1KzL6WOlL5qP1Q4lmqMgt6tQ6hlvsWCMgzT9on+0rnQhe71RyZwV15AgruF2eiUVoQAUyWSZnqsj7PMwljfxfB3hfG/iE9IRcgxy7B8UBwBjzJzBUC4Cc3RFmfRHgUm9pD9xSPoTM+lPWdaml/RHSj6PIiLxFkbE5ZnyfSX5+U8bv6b1pvl2qoL1KW1SA5F7Yb86vmmKXrEmJRL6SRKl+v4FGKeKtFB9xql6YZxSesbCOKVkDhaSF/hjS7/TVd6Rnq9wv3FKGVT+vQxQhd0J5y9DCEVfIYdgLWPSSz1+Jl0EVDeJZX6sgpIcF+4IFRisvgPhABWBKqUlmBovyj+J++eYWpktrZ1qRq2XQ+eKsA2PojzcE1+KpuC51XVytkLRLqV2H9U9aY0uHqdr0WblP8iRjyV9ZgsllqjsS7cj6xmiPOBOyygPJVlQgge6NR9hJR4OJBSeeEasoEyf74/gr65NumFqz01INRFUvswfz829p5sg8S0eQ8DGnh3bqV3LkpsYNYXOBLMNZhbAbUnCqS5FzlkG5rNoAYuqKFWdqZlYU4K6aSscFfxWLDQDy083ZEVxcOwqWoHCF/APJhTDEUnGcpmQCEC1okSF2UNV84J9U9UnrCY7w+3AalH0UKRBOUOdFxSwkGuGthzNJXMqXSR4kw4cevAXGd/ChbT4FoaCQBmpShfwTMF9VbooMksExI9OwON9XqULb5UuAjutwUpph2FY2p14qqXxGOgmUzSXMwf/oqj1NiYjE/5hosmyEJIh4wC5ZfoTEVPmQJbwxqQNCMIBl2WAMQz3AdxkhA7z44D5gwfHhXB+YzZi7OkOxFA/MCb7ql4qYHJPMNFUbfVt5TBog14T75jbAeo4YX4V0QuTBTMB9TYnKHvP6QQAsom1EJE9kedXEXNNuBfTuj7hXqAoF5boaGdNPgEYAPRMpdcXSNgsHgrPZ+faliuHFmGytugR+03HJ2UJKpPMCN3Rt6V8k6i3yJlmeXvcxkUujuh4Y9kgUHFxIxbvshESmFFjHmWzhIWYsSaWGayMvw/27kyG0hBGEnKCBU4lFM9Dr2WGrST+mmcrL98lvJgwUHxb1SPk7wOHf2YoHEtfb+hAN1RFjENKx/Ubja4j2Wjo91C2yKh4yIqNGOJsLKS6Cc2uRoHIxeUAGTpc7WEM0y0auXAcr83rrLkCcQ3pn41FV8YeSxINWJcT+qBaI4kiR4oExyoyEiJ7/1fVL98iiwcnWD75AidN+MFTf9LGcdDHo/wgBCEjQ9zjSgtL2mlB+TTC9tIYWQJqhXfz0nJ897I80lE9TGjIrWGVZU4MYuZ+HnUYFeL8QJmPB1WXyooOdLPC/ywlJd16gAxCfDp355kbF42yXnfvH5IBKD80OCXLFfvNJ/UVKDA7KsXd01iZr1Dt7/gcQ2vIEdMOa4g8PY2Ih+0wVc130E6vSAORptjY00yZoEBqKzPwwcV9hQL0IBYdnwOBZmi5/s0UOZuRtD3zDK1u12RjZSJe5AgPbq51y1e4VllngByHaHVl5pnhp4/40wiMCDwM/icMvU+Uzp7zD9c6InuqThjjBwpU/eLQJILpG3tYBnLr5NptuP7I7e/42kfxXxu547GWT4EPSd/HYSRVkH/+pAtaI9gUcXq7crllQ3jbRsACl1TPsViCVGZxfvOp6a8pjv3hcZ58AFWaaTm3wlqhAmNRf5ELml0D0iYrNysPMKL+u4+zlNsIj8f6cX1krCrWR88x5P7YSou5x3NaH/7E9dEzMH8zI/YdpyoJMJ/R0piBKTyDhDiM0r8dzyBghc8gt6xIHRaZCEWjQgmSryawPynDZl9+bOVtgs9Zl6uYhkSQwZdXGteKeMHteULiReG7GtJXW0Lnsi0LQveDghUfpTVzzFQlALkRFLlSe5H0hZ9HSMUkisWAUHJuilOEY52c66TgUYoL1nQokER35LoiojaEUcsZpQstB0PiETCny1HQojZzwj1zHFSyNY3f6O9TOIoBtOFoDhc9Tr8+DvzPhi3jEUTrrG0hjSMzUPEiqck0UtSQINPFoTd1v9BFUAknweGcqks2MXM8Y/oNF3Oix3sLIWEOMiGNNha7iCKSITqWCS3EOxnbAGBG2UjjY3r55yquOfp4wNdV9VDAw6JjvYh3Zr6zzCzKHrUDS8rWS3dDoBgLMmXcwWWICw5ZevvC4uVNUoaZdttIF6EcNNFFcFSpSaUJPBro1kJ1FYL9s5fZOcr/ckmgWnBkvZxopzoGZgNGOg76UadvRgZEfs/2nZEigEZTRTlJYFTVAFAwj+aSvLKowaB6BgP716Oqaf7K7uAqkvNLl6EzJ9Z8tYjk1xeXHMO+hhsJtdq8BUkg/pJSAKOMi0wgvczNwYFReaOGsZ5F4gCyzVhnrmh3aFy5jocMcgSYxtZSK2JZEJiIlVK9+aPDgZiHBq0sTNiC3jF0zaIex57FbI6Cp7A1EUgE6LtsMyM5EZBmQbPz3b9C8kLUY+5tx+K56qYJz5FveIjhEyGk+jAIVQf0yssSwJ7L7DzvIesZp4JE8amqtBshzFNENEj9Or4zvA+pHzwnkj2F+5D6dYR3IJCHmbeDv6fuI6JRR9Q50vuIaNQ1HI6t9pDuvhgvL14PoQS5+Ne5I4z4aIBpu1bxq1hQ6NgUxbsaR4LAn4xIchSE2RwRwXE+R5i8+an0P1cEDzOd1MchJkh3QqnBAjKkykLeYDDOiBWaChm76G1a5kQRz6YMoxVsMWaYGglUERimBGp027WlGK3E0PcCw0u/VywZI3aq9Vj6/f/oo+h60kY14YS1QcWZ+j/ovfag92wZxVRrup9th0ts1oGGbOvpcLYt4Fpbv2BrXGWH01mTnrtQv7FCPZeHyI/RFNz9Whzx1H+BBKo9nnqn1QVdDWCTDyPSK3gi8lclDpbPqhAsbIvaEL1awCFSXFSYgC4JSDkEXHo6DK0VMZnBAVryhIbBPpmQxk9L3h22odUZVqINZscubAfUVfS+yqTZhrdD4sB0wtB5A0WJIduX0tqiksnvkxSF9WmXKy01gf2HOZA+/5ZuzyIBB8TwnnSh31L0YS5M4dBedWerVwVXVIsLzhIcrTixVawSalXFquuCPFTaU8J4TXfYP1ywHSc53ErpXFOuFGLOp8vS0GXJzZ4uItR6JndgpFiMQtFEGZ1WYcv6E+f3x6ZVk471+b4S86ng5MAaSRo8c3EZ1wKPCBaVHu/ChmqlpXXjCt4oKutcCa4g5DubnCHSsCrlSh7Fh7cys5KU5NSZhXiyUE20qDZULQ4d6oFqwUpgEVEleGBdrfxGL947EFVKCrbmqCCa1XC0mHX6R/Vqj67IH6DpNlg9RLUFXNXvWJkPz5Q3C36HKSJ67YuAh9pw+6Ct6wn6yrs5uP1K4Z4FP4Mu9L7S443S/IemJeFX7glyFfLJhTrITFjA7Q3VJxINKiaKkswElXPgUpQbn5FmekgWznOjcSuJItewfJw1iHV2ugoGqQAKqQl1gPn9qwRRKZOi7UL0qjK68uKbj8UFMhbq4q2PJxaHmR6FUyb4UdKJcRQNJZ/ArG2oV/BWh+gLSwIDvkbSVIHsUBIgYEQr4qnov6yBXDdktUP5CKG/sA3KKLGQgZ6xhfNT/BnXrJIChfhvOFSbg/lX2DYLIKiygGWfDO0rVaXoD8gvg6hUnadHkUKqFcut0o8eQprFwLkquwGVVkEdwloWLqUbPqu8wHjh09UUBURB7mTVZhObES/HrBVSbikbBaIALR4fogQE33N4FiyME+GcFkakOtE5FaKmkwD6abIcEAtCKIsqDShWcZQcJDO8Yko2YfFD6Qikz0XwG+8DQjZtAorAcySJK+g3I6aTIrx8lXGJTBrWrwkQ0yHCLsREqpjdJtVFAvTtelsgQXpqLQQvgLyNRopUssNrpWKWyg7oLUlfXhZaxScs5r8mybx1eFBY1gBDVF+I1qObuMh9SaH0b2Ppqpq4gtVrrqUruBspuxst0D2blymq5uZ9Pm5c1r+L6YucsA0C865BFMFYJxsT9xumADEL2h5v+wJoT4EYxs1FzClDBRCzqHM/nSt3aeUqKgxmgwwFQHeYVLKF0j6sqmoeTRMWA7RVWmDoYq2WDi4fviAEe/iLr1EpZN6xKAnc4f5/2WZk6qKXnNJDMr8yk6X/rYPOzz52NlBS7WLdfa+DFo86PuwfutgNczAoZ8fSm/X8lQqFruevksUPC09eCCCxJjqdLCzOjkauzcGQO0R6kQvI/XE3MuiiDfzGwur5MDOLAvMVoRyMCLVP5cOtzjDAHmQ7fTvK3vC4R5ztoG8oiKQ9lbdSBKwMfIQPCNVHrWO1eATLxXSS+f7OxnwDjHVWn8ZyY0tt/dLuyMYuxg9kjwS+wBkUOsch9NC0pAgwPH86UbKFPUMbQvwElpzQLtwecnHzwSwb2sR6BTTkiYciGhu2nyEIs/I78ce+DrIC/xorZxCE9nbY4JoI0/HujoQszAdSa21ES2CWs/ZF45SvSF9gNBqzKkTAcbggL2UZqMeYqRZ4HGh/c95iDSCiLZR0u2AczcDQht/3dihxMU3MBeMqBQJrE1E6OiLzZTMb7kJSJY4jjQGaaMnuP0KWXtNA+d1SxfZNAycSmTksY3l1Njy8UgbPBrKJazZCsuVHmRHl+qT0zxwftjRkATUPKDEVcuMzZHb+HACZcw5gTJ43B0zQPW8OYpsDwhoGTj4YndOoLVWXjXlvJ/R8d1/Pd/V6/uflWqq/7CLLVA3qIgKN0UUokEMHa/muajdp/pjXTZBHWyouDCdadcAwBVmkeujAV+8gHS+y0lpdWplVQYXZIzLgDLMui52ABCKHlGKuuFIyC9DCzk6vfHkX1mAYFEPWwaS883RJj5Z6BalxQkYFkghxDkXlN0HEq123/lKtf6XF+kuYDtrIK0YaUlKAXlGTEV8wjmFKJyRlmzQuyl+nmdhudlxyF2BtyD3gjn7ZEbIAqgYZeB457qN0riXz43kNJZZpWdDW8ukfkE/0rZ+6eGgmn1XSCcwxBvySLoyfhXarWwPnxqpF5O+QDIYmfamXs+Ql5heAE6as4RQlL6VZH3pMBOMCIQMS5TfBDNdPRUyE6mE5NlI3zlBLRes2ZGfmPw5aNfxqSWzIBMlwRp2MQYTUXFRFhMi5kvlUBSWVO9kkPoIFjornsL/D67APF+9gR4V6RiG/ssmXCoEX4u31AvLfnF6QHShaF7Uv8hpYL6ptBVmVxJFmGJmgNmFNYNbFcFv3sY6xJeBVJY6B5VPEQJ9I/ZQ5r/QqDnHaaLjC21FIycs6HqHak4d4iKLHqIxkFY/HGNGMwl1bVWg4vW4bwR08q+rk8z+rB9VXuaX11dglVu4YLts3sTaVMgonKK+sZM8SMmSNMqV4YQ1lbyHPwgOLarSG9FHKVS15uWVRx/hMsIZ2PTtHBRuRXRFOb2WeqdqrcSBILXATmX+WdkZnu+iCJRtfqJ4z90JWQ30X+h2bYQqc3XQXTA7ECI6BJXY4zGkmOuhVlZYi9RdbVVr5EOdVlbafWoglRWCn6qGzYgsRmnqBeE5i1F5yaoYkWii0ChaoITD2lnCanVS1aEUyw8xY39bLXZ2b191baTLmWMuIZZMbdyjWNijMmM7cCpuSHNxmwTLKC2+JZ02XYgVZ+4BSKWyCSEShsCxtDWsVdRygEZID6VAjTQnj+ivRs2yWYy5qkVImJNdAqwQOSsUp9Tym25C1ZdvhBjV0ColOYnC1zwE4C8m3sNGXlYes73QOKfpOQXZ+37U51XcbBbTMYRQoDjVoFNR4neQoWHnphagwrlwpwe2wWmDcUnWHUrO8abpenAlirPRiYQpA15SOw02H4oc9M5prXatUxMGsjBkaI2VSyeRqUvZQFtmK3kO2YdF7S8puusSi9r00OxSSrc59z/oc5W/u1bmXzPkmD+2F1Hk7zSrDVOFFRnZqGbRgfSpaJeUJQ8WTpmM0nAe7meMGjDtWFDCsjXIvCfBJKZmcBCkLRm7MRlBoC4Yx5Bwl5ULv8TWhfU0QCGu+gqVClZiARBVGc1xD01l6I+Mcdhy5MzAXue8wOxe7Zm3w8TJTvVYcmlBtQz5RLWSlioCOs55Y9XEL5eTardjE7ABADVP5CvSJSVeYywBoD5+uply3IuwcN1QReN/ymK2A3UR55ZRSWDBsxqf2FTIHt4kSKQWXVZ/QhZ1Um6Ba2I7YM+9n/IehkDjUS4ipSl8kHRO3FPVuyLZmMqnVFYNjIp0vVWsNxBrzRPUbf+QGgIyCx9dKi6K8ldT7oRlTzHmo//CqBPGMOpz3wPPhV9Lf5T5APneo3QuvZvk1FpK9yfZV32BAywDJGFi4Khn33NiDTqF1oMF8t0EFEspahST5VtlhIW0Fag5XWy4vTBOCpNMIg+jlKR5Q0WohL+LjNlyJgpGWBYwZtSFQMFsUDJQgpjwo1RVFRSlUbzY1aVkMGlDMYtDa5Dr0ikGzShVRlxVrtvjO1TjOcUe32BdU4Aope8i8Lewe/agzZu7RjD2DJSkU7qR8c5yIkUedrOBQ1cs5HCZLJW96iXvYc67TCgthDAXAqx7u3DLFKloF9BNI1AzOD8qXkvUjVisqjxWJmnsaqPmJmkvDCMSAFVJ+ym4IhYGqQOJuRu9SWM7KzGOsEUyjxURPxxXCH+fouOYkHmNoptKYoUJr2dhuVipgUGVw0jjx1lgsEXZgvqyKZXRtqgRLfDRE3P4cQKlKb1SdUWdVVZ3950fHG79KLdfPgi3udKpG3Rd/ceOr79iPDsLGHZxUi1BZfvwI1aB3xFPMNMOpPF6oBpOqU9dHmtErRwEIf34XqBXRELhQ2EaMsI3XheiMk8rkUlRxPgF/m0FRGgDfBaI0EFZSic34z2ZaQbIX070rCZ+DSzx8LEaeDlL1pnOyugo+S46WGgwdQeDti6bvksN1DRoyKPdfaRndQiLoJL0gan2jl0mGlg94scV0R7ci4HLg6/l1BFfIvv/RVX/zopFmhGDVYfyLkapzmExYeyrd0JbzC85+p40IX+oSuu4sETVALTtG9yq7PRFuJ7oNpWT/bUJAm97JdvtJfY1QMBnQCHnBAY1QNTH/6RYLcGs48DVqbF6UJJGLKVCMUBlKpQW9O9IpIWmkOuZP8pHcLxcOM6iTp7R6rNKXoOCqzG+ccbCIb6Smhuv/Hyn/SZkg26rSQxvHBtc9q8whVyVhTSYfNgMz9TB6bS2g0rxG8N2QTXIFPN/s3F6S9sWe5VtMBG+vSMReJVfyVQEe17Val4B9LSArzg9+JUof17ULyuMUymGZ3mxuknDppFYoSk8NfpPgzZidEDc0La3fR2P6StfEHppMy2GUY8MD58DAN2qVWqnX0q2QdRJthrMVObzfJOWhFRUMZpfJ7FmrxJUcS+uxnMtd17uLefhp/HQ6jEXp9Y7vpI9v/VeLOlHpaBOxyY8Jx5wpXlVGWBsystcrIScuxlx02qkZUBNjSFpWbcTeTV8blwVGWq1XJDGSSs7kuxQhQ1YQAVP5tUzUY0fWsTYmmWO5dFxTcz523pZLpXUfgdIsP/IDpACSdx1BCW3R5kngwfLOWLUPKJIYKpKnZoPBxgU/byHkUFIpige9F8Ju0tZqIEIQKOJLoMKCKKcruSKFAgQN/sTyQdr7jBChfkF+d1J8haSrlve20NeoIjaCXNAN2jUsUjxV3AiOIceoZfhQvJButtlPixwj64NwHiaxD2EsRWhHNUKlKFC2UIQKglPiF3V/9vgU7HpkEAvxKRqWxadYnlTy2SbfazPMi0+JLT6FI565sHUdLeGW2T9PLBQnvib3KDZjlgPjh7kpqdNRbhkcpISV+yr8qylR0nbJF2j3ASfAQ2K1HMT0WF10M6K6YKgDSt84CgTUui6J8gcfiPJX/VI6nB/ByY9X5oC7dCjf8WCUv/N0XMzOYBpT5IXFjT3VG7fixl/wRgRSgOu7eb08R2qM2Wmk1eGtfbj1Vt7CI8c8btyLG+9ensPdCP+uxc1jxxq4fQC3/5K3Ac64vB+Xd3bmPfUQbv8pb9tT38fl6zq51YqZ56ieNvPZr0Knwwfg6YHLV+PyrlPyJEXdfZzesypv8vRzUf7+Tprmh3CS5H/VSaGW/zxwRv5xnn4fp0n+BZ7uvz9KR/P77wfVz+84I43z7V/g6Zd5ejdO4/zdPP00Tl3+jSfg9AhOAR8TOL3zi2xnL08/itNa/jGefl93bzoTp3d8iXfv5Km1+47VZbu38NTa/QFPrd1P8dTa/ckTy3b/iaf3ojG4dvD0YZwO5W/g6a2HYPHOv8cPvwenjfwj+Frrr+uF725f3BMPNNeK8awHLwXmMwYSmbV6bMcNYQouY8YNVGOICvdbBjGBkR0UxASr6rwgJnMNmhfEJGv8i5l5FkFMLT7HZN1iwmr0m4Szd38c04gUuEUI0y8iPKYS/1SqjM09o/hSEfJkUQoW8IRy45WAp6YFPJm2tnBNhsqLOmopQjj/KXQg0mwM98UrzQtyUmmdXiN9cUusPdKuxi2xLjFVliFuqa24peKzmOTgk6FcfohQkpth1VeEXu91LlFZqfYXHC5E1yiymQwbOpFwoSJMKNgZqgvSiw6aM72oHlhVHA2a3mARCF8oXOT+n3exbR4Wa1FSbPNrNqdypYYEJ8MD6IHatQI6uAG3BGULp28u1eQsjMJYQXw+89u6tcuJ+DN/JVm5/nbwyPmvyPwNGUvmyte2KNoCIwrTfc71ILUij3NcR22C1RW6jrI8CdxLg/cDHYVprdwZ9j2cJvLXLYYksJ0lTCu+w6yCoqbgFVy6DtN1UjfhOkyNExxRT8DP9WR6ifmSRAyN4np/NR7DutCpOXSf7ojs/g5NmHX/JoYSYs9yBK/nuqmsKfSwYdmokp9AHUSGgsxbwJnKAtJZgWpNUHvU7kdtK9DcUCyJ/I5sFvWwQvWtNGJn9cvH6a98+bh5DDVvaAFB6sWs9yKIN+v0eLx6A5pm0besdsU4YV8vTiJxNCuXXj7eQnFQRVXoUlpqvl6H7lQyTla/gg7uA11HqBLVqOSFzIk8x/yHOfXiuAWVwdNYK0CFsxaiWAHmubd8ych6xHlW+FEC3Uf+o8cVQAKkUth+6tuy2tasMUOjDkCWM0nnfmz858D2lRKgpKK+PfgGrg05l0yo75jXnwLDe5oJ9k0KCmgmmOaBmn4rQFSJaMs/bG7+AT2YBGCJL4GyGRRd+p/Zufmf2bn5nzEXE7r2ZQh57BoDXMok2lzAMQoCJQCU3XzfE6odQRXVMlKvCyefMcaQW/Jvc3l+7+Mt+MyC6vxT9AiN49IxBDefkCVsgqoyqJ70Lc7Fw4j3o5oG3yKCDnGDRURZf9+eF/pGZcj/J+9coO08yzq/L+d+ck6+tElJm6Tsc3pLpaGRll5pYUduLiq0FBHQGXGNa8aVFKXgoGhyemiTepQ6BqgatTpRKsloAgeoi7CsywBFIzgYhwJRqhOkMJmxYHAqBiQ4v///eb5v733OPmnSwhqdgebsvb/v/d7vvb/P+1z+f9JrN8uyKbqsLJvFx1+6vP2Bi/y8A+KeqLRxIvxA3ELgpAXXx3Dz9xcbRyS+X2McEZ/P8JmDpNGL6aca9SE1sTQ8Chqp+OHRb3oD70R3gfVeKvAiFFoKMsMOo2kp1kPCC/Ry+qiJ+zXwoDHoCBogzVI95BQp4HTTSLQG8T41I6sPSl2UBTaLLCC36Mu1UZKJqaIOvUAhFaRfNQXC9LhJl3tUmKgkpZQoEdTTOhtHf7uwpmOIXay0NAJvsJAEI5VCn2uUbMNpVogdSnz/0e3TAwXTvHgL9vJY/OjyXVBxtId1KFng85+MYkMODx15tb4PFGJqMfW1WnnoJWjJEnst3+IXBF9i8VwuArWQ3tQ0azcZloUDnRjxJo41qfQmVlwSG/6LNalPcELr+CyXHF49WXBxURYdt+eivV00YFUwVCfea7FPM4tYP5/m1e0PIJ2kZ/aduTjMZ5ClZ93bwCB2m9idA0pQXXy7VIhV4+DyEhG8putgPavaqFG8JJaXA8kEq3TmQ+HW621ukrQ8whmwKx9lQT8GUcQCeSp0K24Spp60okmrJgdzxmdWuSvGS0MMnrZXX03QqjtFx1tqjytlrf1HF6XQBaidYwDflvrBkhfHdgkJ+tCGiE3BXcZEXqstsqylnWeuVtillGXFyx2caTruS5fg1MSXSmjlCwlEZJURyYrkbYl5UtctipFMb9xuBpH5Zj8GEeUmypkzyw01KipxR9OYQGT8b6pomnkaJehD7FeEIyDJMh7SQU8ylMiC0EsgIq/wPgGREiGCERQzB2aDNHOUUVQcYCm7Th86W8VRgJBW8nUg60I6EudmFwxc+zEcSJXRxWxSuhhktkDDh695FlgqY/EEVJrtQbmkK3wrdNxBJ52m++L5wdXvwNBdMixTI7/LGHUdmLAqZGdhtXk4/Hp2m2Ukq94BGSMujCjcpaqJ6wZONFHNUt1OadIBYHGEmB02M0Ksil6lt7Ryq/KuQccklbbjvkW3SYpxVpmk1FfKR416OvlUJimKz+DB2c9j7E8GytVdi4/GmCNZFEgcM264WG9GfHmtMu9GZIBzTQX4rxCtiInEx0xGPwXOqLs0qHyjaI1s+157Mhr1QufHEXWjSASlIVWWyUlpDRPhio6mRXdAao8JOato09Kn2rxr56oClt2zu+wKILuaJJIhOSTQznIdcS6B46BPRSf05FI1TslXhEtzdKE5i7MLq5jq7ELKqFEkHYc6JiwyAvbMfDMMooqpdhH7Mw5FOcvcoln751atFwzG3RF9R19qCWVDxL8CZk0TYeu45I+bJPVrA7STqJ0ZtVr748pghd0oNasWbV+8MD600HrN93PhwSrxWDzbvJxP7aX/Xc6/sZd+aaK5CnKRpqxsO5+ZNqRkeapibyJ0z268kgVx+LMMBn081JKjrr1UCq3zZvgt0P4yjqR1nralAMxn0fdJiIir4o2Cb4woP1wmS29v9BGVt3d7jP97KyVBuqpznMJzfQ3e8wDlwib5YgN2CnMzh+04DH2c4A0BPNhaC6qeNBbYf/lLzM/0EOxYYyjoNQpa+oG70dS6IbNfeImWX1wWP2pY1mzdzNS63pqtE3qkZXVaR9R1xBGZD48XQZLniCOY85jrXJef7m7Ag9XuB0h/lop10WZo9igYgDpn83l0TDSa/N6g9Xfd1Fp3+7GLNkN6t2YTwbrrWmu2TZ/fOp/vr14z/fTiVq/DB9dtht9uTUu/xai8a9Vm6Prit1Qdx7HtnZO/EfXooPNt+ycXzmNrW2s31b9vTZXt1PlelM/bo6G8XIelmmDLh8C0kQNA652C7xbCTXlnOO785vRUq/XO6enWdIsvHTvrmtZU1w89fJ6cAihEQCS4t+Z1EH46xG3axo6waTE3EJXWwKs72E0qfFj7EL3/gNLjGavn9PxOnbZ5ftcQeDnsVGguxcmLA4IXBt8eszBxr74yo4+MeTOSOK+uzu1kRcxgtJK11soFM7h7Mzo6rqcFINv9tKIeyqfPXvLpS5vH0DeBoezpOisRAFa2t/KpCIrtLt+l1NST11KR28K1UmyiMKgLrQBd7QJEdaddgAfp2y7oMdwmwefhW+P/qtrkBDqljLLqapOqRdYyfrcx/zVVtkJGug4iecUlGEOLUyCT2+fASvI6tC7kJUlfxDdV5axkvSSBDPTmwfbh8wPDT+l1swr/70mHqZhZqBuHn065J3CdOL8aiccuqkbiY/qKCfj4Ra1hHfIG2ydYDxaWC/VRVa5KKux+n9qPd5y4uDXhTGYvCVo6FVaZRKxHpxOqTLITJjITFXh2vRZV+cjFsuNVVUfkXSZZ9UXZvwj5tLQIoKUl8ljaWcqQQ7izG9Q9+ECDORLMPRtKpdWpmAshBYzUtIpT4w5apu5Ja/rAPln2JlqcjQ24PUkYK8+U5PRbqW44WCLjJLOlznglb6d31IrXUkd9gLlDGlkatKTk7TRIRvFGKSN03rquRoAaByhiBZU1UWuZN0CDCSSpzE83TNo+YFL8FqKKjjNeRF75l1TlaKtG2wJF31D73OgaecJcVyPcV7//Bnx0TtHS7zdCv29hTEfB4jd0VmOnlH67URIgoie120dxzcIIcMVmSoQu9TNCmjHTIF+E8pDx373nkQjX1vo/vqnxKhKO70H2s6l7zOBqI4pur7AcFsrAi4LMjWrr2ehmM6LmQuewKpg7IZ98+u0YIzJyX6qDigx8YQC/I9rKAP6M1JeSgFOxfW53b4hT8VcmGlOIUtIXvl8irR1mGJESbCvP3faxZfa50VeE+WnzWzBM5wew7mbV2LLtjnvAMTcEMKfjtAI8O4wDA2XssKBM8qzFBizDnb5dwFZ8QUQZdPOMqsNT1la9ZB2XMKvQwscnQpA5gcCicLZ5BBJRwR0Ud7f86SYD5E8CiwSdOX5L0DnKbyn2dgPUghpVkwbPh/aj7yZfgs/aO+XQdp5AHd/DFzQi7fn38UVuzXvfyxes86qaaiji/vOzxmfxKRlKZ1Gdy58evY3EdgH/plNRXDJc+tiTJ5sQxyW2Tc+QMDQt1TiSs4IPe0w+fdAwnvgp6ZLSUdPBba5MLpiZuqC6lUS67b3ULiz+4pemqQHJRF9X/IR6TJvwPe9WGwcy6k6+Bwu/XldvPQ1ee9/G22G3v+BveJ+/iLzBXzgT3BtZXNo8glPzrH5Ix8Bf8tYahFmeL8UDjSlg4wIgYX3jXrqII4v/7lxePKhjpp0MWX3yU5wjejVnjnprpQ8HTG5OOTECrY1YMMTO1xA7pxpiZz3xENPL9DkvMHLkzunkyfM6O09Ui/bkQea+8R6TQ0On2Fz6ZlrTW+m8biaN1vQec7BxhhqYulh5Kq8j765PTfHjAvsZ2amdmEHnK+ZCR8AEzoM/Z1oXbHV/RpC2+9OQXlmWnmcyYibLks+U4FiXolGYuoQ3X6jn+byole+Fc6FCFFOAauRx0VZSLPnefMZOqRJv45kLt05J2d/93gtaF2/NtmlN3SZXInW69FcXtS7ZqicuiBEgf+qIex903LvUhoqojED68VZL3dd6uuORAETQqJDerrjEfdh+F8emfiPq962w3EOh5HiF4oFBqMbfUHsXmGbxgEMgDrxfXSc1o5Sm6SnDiNAKu/PP4sTeasjcHl3pQM73SwluD1vG5fs0/tmd73tvzohd/hJguZ5ZJ5gVOYv9yBzbLVcABNeUQ8E1QPt5XIRnpk83buhSR2WJqLeD0xuzTvtcKLTO95pXVK89PjGtOlbzZLkIyaW/GOhwPMrKPM1hrXTcHc7ZcqHty621m1vT+kaYbiYdbK3Z3Mq75+XdxfMpaibebVqloXngFpklrtlfdrtpLgBKygsFe9dRvqxQqOmI6CGvlmtR4hgW19W+7LWF3iN5qFPYCFiN+aBN9cHjkquNQJhDgn3NKgvjUtZAUD4+WYaXHCf62DHuKou5Lbrwn4faRwxJzxIamsXpUaFHSB894dDx5mHHLiIsK/ZaZNKItWGKQB2aukN4vVMfZ8FMoKksh1PL3KcOUhkXblQFhdMd/5EoUxnHVyWHz2BSwyCfwuDb+1hQECpCT5uxT1BDJssm7pwaUFiJniocBc7CDbUPsWEq9p3JtPiVS5VQDjLktrep3GiGKrfD6A2U27wUsWeUG27hKIgOD0f0i/w+3A9S37CnZ8wu9VNoK2QCrBDTy9YUs/XpaPGIDspuAMQgFL68nuykaVDY1Zg9SeAVbfEN1GPjrBZ3uM+m8Ooty1QFjclVPrMpMzHLtcKKln5UNRAQMjsoq5l0UAmRO0XMlYPuR7RTm0kUoGoNszDnLReDqXxjiq8xY0aLExKQEVQYwTIJIoEphtWHACuZ6sV32X3uGCdLhFfrn3yjxo0JRcFGsxE+WN2joKzkxXcJBkux3tI1H1FVJRjBX7qpNbeH5ad4ndxyOmBKCpSWGUi1EC/3cvx4LN5VNTFjNFtB1ESARCOv26dV7ejQHd9rhn45SZp7lhVJgDGedsfsCh1ymqorMTIgyjxoJEGw3vcOmlho8vEUQaXYVIGe8Dm7H3QXDgWTVWO59wxImpXsQ1grlL6qqgmvpW7LOnbUbYuqn+OZZeuTGxUFpXhu4g+UbeDpTU+WohskJcHVV+ZjbtzMJzW6MQfAOcBmAD8uOgFkNqTDTZRRhRcsACuk3qbY3dbwd6/ZPyMc0E0j3ycQBHu5cuIcQO5h0n9b6vikK7dsHxL3ohrWi5+gRsJBUAUlw1vgVWkNNA+Oxetw8DjMModKcAUtsTxaYYkmGFlzh3+hOIS7Q9AMkgxGX9BKOeN2qFzQTTNcWN211BQfcDylfQw9vMTEEfEOCMfLDQ8YwOs6Z/B5nKmWIaWdI5EIPXVGEfyzzigl73WJ61qS5ydpozZQ5yRUQaGrpE5gJy5BHBPJniByfhBU6MXmJeyqgxmGcYSpI+uAGtJHNhVhglWjwH1cy/SRYWPdSlgso404DcmAclQEa70zx+ezhdHmlYGBqsOnvXzTwN0iOpawVV1q+hKS1xD7a2CU/N4QaAOLoJYwai4T3msQ7Ap2aVqDUdV98L8waxMcKTD0VfPiDyLEQEv9aqYT11dq3eXUHSmovvwxtfMY/iRRl+yrrQus3exCrMO30YqorRlr9dfpjMvGTa/IqCMUBTrbRZDpRTKIDcG2TwgmH6s8ypa+DktYNwyx3xpDf1MWTygWUbwfw6IUDd9ViQSGCqgnF1/YKhTGRcmCyxBC3aLUGn8qsmzS34IiR2m98GUGegGbtTKwW7xCMUpaA7Nwiz05Cs6BDI+hwAddsk3CTG/7j/h5yFboOmS7NmIVNLzkaSLIrLWbi//4/xX01juDgKYf9tbh1PtFlFSMBI5H9ppiVZyvy3nC8+WA7ZqudThpGPZEyjobg0rHn66TKgYux+lpwalChM325bgtY1RVSMyh9avAEZ/Imag8a2anRoBAhAfhOspfnIuKthrs+MszGs32ru77/nErTiI32oHk/lvDdCul063aFNY39t0ax5u9t9rFF+U7OuQ4+oMD+Um5afuUOFj8pFrU1NgfHy61hGI8Hy5xkphLclkqB6EeSjHJS6dGjiz5ByiEMefKZuElLDKA7rC+d9whsAXl8bmPUdymI+plhWSAUyRMjaK24ijqsF2NXLthhLc5m6iXBvSJPL5QyyhyFdUkS33bvmKdlvoHbg3piIastnzv1sYy7DQ+567jL09JCm7WiFZSBoccGRy1PWxsQPval9CA/UCry7JVW4WG563K7LCcUzKzI5wLPETdhKednT0pvNk+Kkl4kPOiPvkNQSsbraLYwnWabS988uVxhKyQMCnawwVmRo3vlbZSW3m6y87Z2ROdVf4+gdim38f1ye9jfPZd4XbxQL8bAwf1JjQJx1+uQFkdWZKICO9TOUkGd7w6ZRpEMcZZIt4XmoPRmyaP9/ijAWcZN2UDblfD6cAltWtX+zWq9kv/gt7uIKu1xpaiWPczKmx8yFFyrz45VCBA0Sz36Rdl+ySxW7v0XaoxT79ydO3zc3FVI01TcUv3MJxuvk7LbdzTGAgTh08P0fM8vZ/tu7nfultfUkXkqSvw5DsAr48xIN+/qg5y62EyP1J3UF5wDpUYdNGEZi4rXi2kN8HruaIY6fLT/SEqa0Pix5Inv2mWPP92xbwYqZpMHp20DJ/hecGLDkTVY6nKecYPHOWNUIdMwSStHC+yqp46WjtDWauzCWvlAgmrdLoY/2gd8tD6T5sKaLrRb3wpoLfvdaKj+17H87bvdeIcQ3sV+iEDvbCOn+Su9thacfK44ytkcOLvRn7yn5wFT36lfvJm65aAdyCL2L4GTq6j+U+uq2+/+V9WNR7trcajdf5zNb7wRNW4MeiZRl+GPfYbn2H7OGJ2ixeusYvgJzf+h/Ztt7WPf7ZG4B8O2Q0BHya1ABJS0fP4wzx+7DN9Ht+95OO/ONpcdsfoT9e3apBdqYUT6SKOlR6XPhmV9Z6Q+1Jr6LbNJwFIo5+QershvS3orY6Npojz3zKdToKrAEuTbKls5G+ypapkcZBcBUyNfKKdqbutG2LEzqnBZ2DHX4U1ooc5iYWz9oxabfe1LHeB88n95YG1LS/xdhHexTeZ8wKMFpEjDDxvcQdPT04tX3x1quhzbUWfa2f1uXZ2n2sr+1xbJeFIbnuEfBnvu96neKv6PtrvFf2K0q/I/arWrwkmw3NNXU5LT5/T8V2hO1a2zjm5EgpOHXvAUmQK/hs68AdP/r2mMBa0VdbhX7O55/Iqzsu6vL73MudyX271XoYfypdX915egf+GLhe9l89qne3LI72Xz8aGocsbey9PVuj4OXgTKpwLQAv1DEby1QUtVloMuIAxTrM9Loh+BsNeuX5pecGe5AvPiwvajNFnceHmuHAzF2AN48Jr4wIRgzSYLrw+Lrwe0B4JHggZLC0cOUIaE9idxzSbmZRvDgQWdNJL11D4k+pEM2EPDY+Mjo0vm5hcfnL91KS8GvuN/KmJGH8OOZzqs/ZVPq1LjgLGgHdqRkDVvExOLQ6LG9jCpsrrlXOiNXnypWUjUwQ59DS9QI7PDsGeMcDabvm4OtoWii7UqpILlM+mVppLv9AmxsMefvWbIEFU271U3EjILltYf4yYRbwl7hqsCyAacFurmlaLp7YmGHcvvYO0lfOWafjVvQ1wd1Jk64wVfkAX7B/aLzzm9aOmH44EUQOMlsaWaKOCBq2Gocdca3l5ybRHGmS0Y14yV7pGVWtFeUkjy6OX1xUnJ8phUQ2PTKZR7SFMEZcvncyUTRrHVGty6WQa3x7MNMmKpZO9XjZb+wDLIcGozU9H7yQw1EYy40fLyiPRKt1+i5TWeuOxEEG+hpG8xCzou8Alth3Rk9FxbvTlDEv3Vv8+qVq77JPi1I0htC6sBYGr4koOwHcklMqoJCdIYaTHgSIRH8cv1gC+59No5z+dG3rf/dvJHv0UGsBPnSpZt5RwH6nny9TdUsKBv1hKSvirIRT8gVI11vGJjRBTnzQ7DrA4xnYcYEdnNP+63UQFTWVdOHKvhd8gD7OP9ksDLXYeW4NEWp1qZH0ZKT4opUZpkyh+T1Ab7SNfSm5Vu/4l4Mw++cZJsE4tbvUQ54V9U7jayKvCRx7HEYWxAfVI/xKXbtnyqPOL9soKEnwK4DCi1Nk/U6wL8joZdR2JJ+wGSoIkWRp1RZKavseYyMVtLQxcfJ6topNykjMm4nqcBHCI42BIWh0M5bergyT+vWjbOChKg8rvo0qHVfcRfcq5QOteeG4BCO4kcofmCZRc0rHwd2N6gUqd8YxQ5aWTtDRnFK3HoZBTtKKo2gf8LPR7xsH2lmT4vzi4yJdruPgeY0FZk8gbj2eZKKvsnu7lT+KeVXzUaGR6ZKDAONvjsimdW+gB59WFUZUH3JsZeHZAGskM8TDqOvWiW6Razvj8J/I2d14ETpDZQbnhZ2YK5FBuh1JRffq5BdzjIftpXlX7vOqNXyZEUPS1mle9Yx53fWJuLAe3W7e40k6UYzpunhhrrAhPqeOAjQRDHU3xiHV/uQPKnIU+nbIH0m2Qugk1gFaQKq4J+LRP5BDj8SSGnBZ6xRoO6ZgARQiYDmcrWysVuLtyR2vltqmVrqwgU222H5TZHgDdTHpO6xwlPWdH65xtrZWvEb65TAUtfGt9+n+JeBaMQMjRGdWALqc3ZvKtRoHDCUp+WocE5Jw6hY77YLp3LNZp+QBCiA+qKewqlfVDVVcU4GGUMou4JMQzu4TTW6KsPg3bjprWSNo022a3IeKYBpbsijItC0JIBmu2dLtbmWfCMT8O9kL08Go+kcXQ+caVyx7BGMMb2O0D7UAB9sz5EVo/IkGmwwniXGHBcaPAg0yKCRzGwnsLS76awQvU2axbq9RRWqBWzSBDp9bibDfyKgLmY0FNFe7KTQ0h2mbvrdrRWrVtU/2VSjTwnZqKY+mBsaq1qkrQWjkzs+mfhys7pQLj5Gpyv2VMu5G6M/GNSnEsmuF0fA6rzpSG0XMinlez9nt+oYKz6j46DqcHE+6hvn1R2FkdRGg/MDADVjOocajk8xzFiE+fQ5hOoHNlFdRMWSv7ylGkvRGDVZ1yTxWDVRUlqAVdod6nM9TMT1euCIueDpaz7sr01ERnq630z7n0zL+KGkiFRh30KypwTmulC85bcAjxKtAbq5az3x2+YqkBw9M4gHj295YxI938tNnOligjbqSe7aYl0Lo0WWoUjg+Z66tunCs00OGg6lmU7lYR4JQu3Qqd0m8FchqKqc9BXQpbR6T3CAN4b0pX1FckkC/xi0iBApzCzNaNRJUoYOyYO5oGnHdE2LAVJeyRNEhJ/IlytOn9SrYXQVWze0hSELL6GkXDYsoAvF0z2V6GfC/eb7vYA01BMlgrGDmG0Hn8LBHczz6rffBZ7bkrAOD58ysIO3pY3/znC2van74C8giEq2eByfPIFUqwrD1RIM0Wq0DampQDBvf+ZBqcnqNXtI9d0ZaLrP9fgNLjRAK6UqLfuOQUiVZkok9ceIpEUPc60cFTJcKF1Il2nts30T1Xth++sn3/s6O2K7tq+4sXqbarqC1pACp6thKc035aVVu8VP38uy4i5xPPVs7nLnr9eZno3adKROSAE33xglMkWpuJfu3ivolmr2ofvKp9z9VRkXVdFfnQtCpyvrrtKipy5GoleHq7VVVkyk10VVTkkauVMw7FC14Psa8TuSJLJbowE7kiixM9enX7/mvax6+JMl7UVca/vkBlvJgykgZwpmuV4JL2+qqMlypn7rmMB69Vzt+x6PXPyEQu41KJLstELuPiRIeubc9d1374uijjhq4y3ul2fCZlJA3z+noluLy9sSrjdypn7rmM91+vnJ/VlfO+69vHr28/+JzI+YqunE9MKecryZk0eIbfoATPbl9V5Xy1cuaec77nBuV8TVfO997QPnJD+/4bI+dru3J+xznK+TpyJk29ffxGJbi+/Zwq5xuUM/ec8+M3KucbFzXZczOR23Vxom/c2H7wue3tB/Wb7PnsFODvzlcBPlSjBCQDoou7pPlwrf2RWlWIh7Qs6v7Rs3jBYZLwho8ahqunHH9UpnNpl073x2U6F3jpdIfKdB4L/dId4dq9H6q1H+GfC/4n3ZV73JX7mCqnhGCRUS8SfbzW/tNO7f6r36IErt5e0vCaTywujncHJ3T9lk54uEroCvZLOM+14/x78CNZ8D/vLvh7L1TB/5sKroQMuYec6JPc7xT8U36NErjg95CG16CQWFiez1QJY4D2SXgv1x7h376PZnmOdJfnMU+Av1B5lBB8N5KRCEC6z3bK84hfowQuz+wf+TV/tbg8f10ldHn6JZzj2iH+7fzjLA8gcZ3y/LqnzVGVRwlZNElGos/V2sB9luX5vF+jBC7PI6ThNY8uLs8XqoSxxC6Z8ItVwlhml0z4P6qEnz9/iYSPcm33Ia7zz4U/1l3Dd1+iGv5P1VAJiUJhZJPof9Xaf9up4WN+jRK4hg+Qhtd8aXF5vlwldA2XTvh3VULXsF/CB7n2Df499LEs+PHugu9/mgr+FRVcCQmoYbaR6O9r7f/dKfjjfo0SuOD3kobX/MPi8ny1SuiCL53wH6uELni/hH92FsW5jxu7+Xei1v5a3Bhqf2a698bX8wZQsmZbSJwn/A4Q8jgJbDFWZiCYJAq/fwadvuBpTTeBbLjPx7aAkj0swhSoX+xPO1QyFqG4r+iKHJxWEhwEoqZDZaxes8P+qJ2YhaKZ5+hpeQz3cDo71/IwbfyxuyWu9uEnCZYUkpyKn4SzqnPEiTWwsnjUBCX4Ea+3Hb59JMRm+7qmJZ0SSwQGqtZ4tY83EpPXAK5oSBKfeHSLdR8A3FrZMxZeKXfIy8wuGuq9vfU2ToH19vALEcMGKAmEceVj5nhbkP536u3f7UmP4oAg/Xhloz0MsmG9JrxhQA7bX6uDZWpmX3mPtkdUOsGSlfDQYlopH1j4on0CgTWIr64HbCSsb8IBcPg/jxY/4JEjUNYS1ovXYiTdH8+WCF0GDGD8gJoWbxyq4eNQB4DRyAKJLZCwAmon/R18oXlswkGjUfxAVZSSD/DeQcBdrBdubZkaLnk0gjUEfpGkhBCnjGxMAoc038WQh7lc1MPRXS7qXfwn9l61y4JpZtAY8t10G3JrF9NQ0MygZGstM81MuLklzUypqLOvmIgpzIJVMrHg3h5u5VUgpolupJuZkDYEKvwdHKAndmz1TTvTelL2SfFKa5FLyLQivwe+nKEi0QUK9UzMGYGtqFwCbUyzN+gehzOdvzmdvzmdv5WHW4wGqNvqAROg5nFr26VAna7wUyvaRGXUwLgQjUl3DIq1Rw7UzGh0iYQcoMsByNIWZ9ouXYc9rMqQK/Q0/lw2cwtkiD0tLNotqc4cUqEUihLNY2q4RsnTAWgVN3A2n785D/0crNqJ91TtVyGhqN3lv8s5NywvQQgUyI/l7DhyOEg+ZDo7elisIMpx9fj4bWaX0UC35rmx57Zi1VRt6HkcJlZpnuh4Xp3s7TnKHhIrTHDJFOe2jGBlSOyLHHXthIROtecsekVEEdmM/0G9MQhjTsKLtho3374c5mXzqLQAbRuTi+W40RC3CdNyjVydHRwyPbytxQ2ceO/AlIDqHIpm3Rve2uKKUGawmXBtCHCKWMfVKLFc41iirodGDQo2B3qbHcmukMqzNTizzWxVtZe/AW3779e5i3fhLaKxAq5RaHDKkgX2gVEIfyaTlHM0YLsMMtXe9/HEnRqofGHje8IDMowUE9PePvINTJGcqqQTbRRXSBWamOD2jsVDwPpPNKmjbUJiz+JjLfpVFKQVQj418PClZTROx+QwE3B2HgoFgEVBiw4efvufvs5slots+LQL0RssXLnw3TE1IlsgndFqAIfdGscaJlpOjXwj09qFu8x7oP3NYWvVFXc1GSpwVoLAu8PFfVLqbCK7Kky5catbYZzbrLc0xmVXd+knpIdbbq5RvYEx9k2THycQbWL+mBUFy/NmJFq56LWWGzbgJuqyXCvT2QlyMKJVxQUtSS+yoItKSMl/8/IFpRT+u6bM2QHJIJ0yYyswIkf76qwwegWZC8PFYUftDRDaMFgHt/HoWWTtSoJ7KYqis1USedag6dMSXN/+5j1b2n8+elt72ZtkMbKPzqXNgy95xRbK82Jti0B2GpR6+auC7m9P8W/tubxp9tB7dl/0miBIjB+zwO/5y4zejUKLtKqbCjf74c9czn1i5H/88vrRm66XDUKj2jdmtu2h2Q9uv+FHFWKZCaQSc0G333CboNB3fqLWfVvMgrrNZd8Gnvt2JOjuJIJ6UpJHSRH3yzuyN4zJXOrWgy6gGl1uzUUDTIp/d18CKtJ9K9V1410DLE1LqarU8CjjxCY21FaGS+3EpaBN0hjicX8F/O6De8xOR0xVNcA9cfLd8vCVI3G8wkOnqXfbVgNxVwUr4MEtjTp+GUIp+5kBiSlRJSViRMuP1MnLGnCg8kAea03KwwLgIdlJJwSQPdFaEZURN62nNVuZM+tqGAED8tyicQ35Z47p3gjU0ZKZ9j0jpo6Gsa4ujhXzE19XwzbhTy1Uw8LWYf1HNZ6eyI5Xl/E3FLDcWxYLnYMPwtYtNa0MP2lnwqlSHmpJJK39VI58S4HgRSHtKehMARVwrgSSK1RXw6ikyTF2dIT1SxZ54lwVmQqmh3e/qKjInHdLyHwGZDdlC9hVmU84k9wEimGGWV7yj18MfkA0woGgE9DdB4No2VGmeoy7BxsqMb+qEh8ysU/dn6ffFpHrIbPDredTufKryvWwGX5Qf3fBDJ5eWxx2fJnaQlVWWxwWE+kzmkcHyraYy09s526Lo7ZEz8GkGW0hACy3xbGgq9LdxwJg0SFXdvwlxJnQav+qSn0iyHP9+WTGBeZ/53xiUDnzq8pZfgbKWZ+nPy5mh8u2UJXVFrOEi9IWO4fLtjigGDE+dykBbbGTLQlYzQQ0M1ZXtMUugm2zLe4brtpitx7j7u5hlZhfVYkF5qUS6/NMxwUAR85174hy5VeVK2hGzlWfZzYu5kfLtlCV1Rbzo3J5fluzCcFlEK0dHSzBSATSWCteVp6+HVYo2qK+LGINAX6xUXVzNFU/gkWM0O3gXUu6RNmLtYmDEVjVYEkC+lNmXVaWMZSk8/jabJWUKOY1HKYyXtWkSyZSfET8SmfMpMiLOkSKBC2aSfEIjiE1kVwFlWK8JcPwbSQTNVOtuCn8eGTxOkI4ddm8CsjSQtw0ousPKmx+MHiabHmbFUmJe0Mmb6YI/ZEmM75TNP+t9CNBbiXjJzd6KKyK39KbZ0eU9w1nkrczKzColk/fVw+a+p7H4+F8LPxTMMfamOYICtbkjKBg3LJK6pi9mDy1l2gt3ctSYuM5sdVUqCaUs/hVvfE7+XdtVbrXBsTs4WoU43bguv1wmiezbuEisETjcaO38d6j6uPIwAve0jVX5hGvu+fKm/6fnCv7jJbxlObKXg1I5specf2e0VyJhv2xnBsMgc7c6PRxOX7f9CTnxm90uvfEgGWnWAqHyxfIC6FWfP8ZdC/n0+4+qH5E94LJ39O9FnlOt3tPmfXi7kU1uhV5eXip7n0gu/fxXBIf8yceanyqhwn08vVyyXw47xMAjjOLQ7rVc8BY2H/F/TxPP5v4z3ggi7raGFcMaXV0yoDybROje+IKB4hTKQWWyq/c5YRG0VkmcpdzMEQoInC78JiIJj2d58L1zo/yRb6FBOu7Ttn5HnrF7VHcQ4MqrhQrWVaFF8UIql6ZeNC9K1r3K9XtoIt7xR8+5aj+/ic5qn+7M6p3dG/wk72j+oe+bYvWGY3qb/UGL4c1o+B21i65fXpIs3YFCm5n7XI4tRYte3obBRfSmNjg4Yo+jcGc6xZeyunVQttCBZqb+mTX5jS7YuHm9ENPZXN6h/fmFXrBf869uTOIGLbdGQVxoVVhZsCMbTroBq771u/XuU/T7DkQPzHSHKkofbOQpz/8Rluj3WOk+hHDD86jnuEneLjTHn6nzHrx8AMKGFzC1thSw88b4XW1P01wpYfSWeqguHsYgHgk+/oD+bkv7xOFjYOfiX90hQkUmymjkKdOMQgN1saSCVEDjg8L+lr5tAaeVKMSjNyh54xc85kfKn2NOzO1k/ETd5Qp6+QSKpRhH//sEqpo7FNQCp9eL8kTzoyqnV6y1j1IhYc78JBeueUiK51Qotj1Mq7q9JSkzmFHcJF7Q/F5oisUnydEK6InpEgOPhaXRoe5QLKrKq9e0/RSjl27Ri9maC+gm/mjhcFXzcuySKeVAWor+QpW+QTtSddAme5HvvvEjV/cpQXrBeVEt2detrE4hVN2OLPV2LDG5WocYgacwj3HrRPEsVTrSQmj2RmoWuAML6Zl+VRrC46iZ7S1Sff1f2ln611THNIQeI25tgj5rbOm4Aub972m8D6jeXrHolED1o3PpeVyxeewMncOWocdBH45pvmSIhRTUPBR2mS0xZySMnJAfa8RW9zT2DI+hE7pS7Xx4Vr7V+rFOfrclZ+/rE9u4zugn7+Ul38xP+/N2/hE6Oc78vLb8/Nt+QlbiJPh86Gfv5CX/1NextlFP38+L9+Tl/HJ0c+35uWfy8+fzdu4EOnnXF7+mfy8Oz936HNQHlL6tV2//iFdZg9ydqiZKZFaG+PO0U0OQmeZLu1sgbtfmtsCqAVOx8uDzhQbUqN9PGj7rBSaJabblLEHwPeW6d2sMD8sK7KlhwabOArU0N3hIvvjXHnBsAGTLoQw805ysxMezLaBiVAvLm48r733TsWRWN1F7vXiwuI7ljVwnrwQs2DxNH8RMS2WPv7Ux4un2diOfUwx9hZemyi6B2oX1NQa995A0+mZ8T3DJbuJmGXVGiVMSJARJ9OMwXLLXUaldLxSkBejj14dECk8skwFV0mprIAwu+4b2Ml8AwmuIrpp2xawVwQP9YCIq5sQVxOnoShJiAmDolArA7A7SjtG2hcG9LeSFwGWBN3GOJqzyFlp455tMHE/4CqR/62Y1EQYfBmrvCMRmqQkPoK/QnxSMWNKo1/09r6gpgJPGQRFg3RBcrtxi5GRGTsKVMUrpfh304P7wrxWhgsQRYmdQW4IP4vXevhI87jWPqRXk77XNr3l0/t+5fFD73jXR0C9ApAOc4Gg4Mzdq6BPEHcqbuWVYtO2UZESPNGzwiBEcfqCCXxijAWob8CUqXmNQlOsGAFl21ziXWWSkXbRa+mUwRew/DXfQOsOy6gpFrTTKEL19gl9a0J910VFLqOhAq4m90A9rR60DUh9OE3Me2t8v5qP8Fg1n2JXgtYFL4aIO1jWXQv7x5uGe/wF5ujmKcjPXb+yKjwukburtqYSjSFnfC2v5wP0pGGwTX0c/T04BTm4Ccg0HprMuGSGefJ9KQNVMrWrihTWVe363J+seli5zVyXtPBMzdmZu6b5W73tFpYHQCmYhdAQtpv2tMJtR84VXankmsUmucVlvdE710p+pHmJDd0/xGnOj2X+YX5ndhr/AGYY7fmddHzJt0OC8yRJycQ1/tV/UYvsr+mQ17vKHv32rLIsru+7RH+/vm58TUagstIU5wY4pGMH38oAvWbJe5LLdMRLKHebiAMpauUKXrxHtPLx5ICeNLm8cMcchwqETbgKGUJ27bj8pyK5hrIY3AOtEmSuoBfn+0pEbltwDf8r55RWDEOfkSIW1MfO9V4N10cOcMrnG83Ybu8ZccvLKQ8ut/Hxt5YBuE+moE6+dDklW1flVAEj9WXtAWcpjNwru1sR8S3AwLIVpf9+dtLhaaNDYbqhdiXrg+zHWYFOC3SqXlXcF5OqPiq+uNvidatXDLE+/FywhAvGo/JqbD/+ueTdj0N9h3ffslmHd58HPCpM0nS7V7FgbBR/cuYiVx+lt8uaWilI/ZM5QXeKe3C9lJMl1PXWcZSkqZTkOKThflFE/chLc9AuiIFdqBevvp09F3KeKG77Ib/VuzlIcLrdrr1ovDhXBnloHQ0GZiHBu4rhgJRxZOqlq6f+IU8E4X2kNFMlhrUyfpR2aQ+raZp8bQ3djmszvwL2tbuxsnVMiB5VMr0lxZD18n61yguonE5V2YgBuFo2pBb7qqUNI6i2+5oahGfKdu2fihbOVPc6L/dQ+XotU3E5miS2Vokf+CBdIxck6URrL7qudj1XcVIUT6vFHoaSth0TuzKsLWBo1OUIW7uCJcGIgbFyKZCKYc6uV1dUjoHVXuj+VEVLmlaIMVml9l0//qxympbN5citn1+0DnVeNn7uEo+Mjz8s3KlqbFV8s+1Hj/IlayIpTWDSUlRxa6Xqf4nrr9RiEmY+XW/PqagnNdGgiLmUig5quH4S+m3R32omugWYmi9cE1/FyJtfL9NXA+q4lZi+AbB5mUQnp9Qsjse9xKj1xMSZDVUbf3vuvVkr6i4gIPHtgtboD/h29XFZfHQT7Ua1jcNV1s+sm/pfXaSM2SZldXsq7LXKzCwUfE1P5308y5R0oELwDg2QBhHTwHGp5UyLcRcSQ5C4eyKtroaeUd1forkV9JgUSWyTEk2CWfP59iJaKeLTwKXMcUc5L+uMO34pfiqHnP2CzBLakhNws/1RKGulw/mCm6PZ/qACwopn1MbHwu2Xco//mfSjPC9wifZ9cXhF4LJkDc1j1IdtWwu9zZeccuU09uObvZpb79nYcnm9tvn6eiP2sVaDNGUK3dWY5lKrFskUZ86SxcuMv6xsucF1cXGzIu7+Zn1Lu/EmXWD94xZ56aJ1O3jINSwBmj6uSlnlNv6V/pJQevM+VUnoBKPAkhBx+ZKEZAEDOCJ01hKCdiEEhffzr2uS9gpBh789QtBfJDgnsqq1x+3mZlrFKpSyS2vZ4u1935TbVPvdfD2pNtcFIFWyCR3Ijc+1Vq5SxektrRwCDBQOku3l3jQ9FPCcbOPmZjWfXMHlSd38bh+3EOE55DIuvIjaG45RwWgY8jWJDV05xkb3TlpeHbFH7uh8fq0cs8r/JdpUGBAmUewMonJ8xIanMUTG7jB/CkxFc9hCgPKXN+/bPdci/8L5M027x1rNAP3LaSCiYHZerFLQC3c2GxhDdX6Hbpue8fl8Z7Sx4wtAipW33cxdPbK/DnqDC04oqI1qHFEkR+Hih0iUfCxE5ccxLcwVn9SSFhdE781mY4jd9oWOoc4jQy7dy0qkRWn3/LQ+cGR+7IvqDfnc6mt1dqMBqV3ujEZH0djWEuNQau1HK+QfuFoeSIt5CYpncIbr5GAlO+uRznnCBeZ208M3SlumyrE/8DxcrvU+XRpQwYH+PbdFHdXOMdyjX/INzEz9tsx/6NpxAPHEq2yRciOHvGXFzdnXxS/Uxz84iJe11wHabSzErlbzNWo+/7lljXaUm1NMbr4iltM3Tw/dzZJQn8NJ9I4dc9ulqNQovhvzdGtuujGrJsfTVBOci/XwUr1LoTHcF+RzeYUgazODdrmxDs0Q8tIi/+2v8q5HWIJci01aX7pnSpYUbHLr7u1CzpjZJuyrFu9lmvFegLW0LHdypWy4NCrXkchV3P4uXmMrxevkiklhyIp3vRCnWCJmcPh+8/Rg1ncw6jssx8/W4N3TI4vqy8WqvoDiRH1HyivBatBT38HTrC9Nq0SiYDqN+pKr6zt66voq3miAdDivm7L/zXtaDfyOgSoxQRsu57xvvPgRe9ZTLPEw5ObAqkNjbG0NvGK/jAf6vhVtN4EclP2ubd7hBu6aHn7F/m1SUW967t2q29x2O0QT2URSftgVgBq0xmHPww/fRZ2jqMscOK/+sEEgIpjsGoLrv+nDms3mHQMzdTGKlpz+tM/NA1srC6f8EJ77MwTQzOB1Xdum+7hiTzcRWRRLi/pQswpn/v1bVV6CCHAnuJn7DoHho4YTtny/P6bAm1zom0SqEliEkCeDPxUZdEU0HOt3W55FEwMMCsladqI/WBPIomTq523eP2ezVay/sWPg7T2wZT/t0RrYPz1CTsSTtUbmJOkhwWvXZTFXHEsgijfbV2+mP1CPcEMhCeKO2q46qDH5sVo488Zr2+Pd7fb922UXqN28f6uWFXc+/ztYu4tp3f5ni2ObbrybO4257TLyzCI8cOkGXWpyyXaolvwD9faP17YUPxKP8TIMZRl8NnwXIzTznp294y4N1Ca+3cOb92+68u7tf6hMNqrffr7eIKIsVbvBW81Q0bip7xA4FK1pK0Zr+JX7dUdDLEfVDiFV+z4TszXEfYbYjq3Fz9I0HpgRqrFD0Hg0zQ6pWRzH5PP8Dn7o9iv3c03gQh5GP9VosgC2574pamMUVsL1N/JD7aema3PCrHioVWPS7AEngs6c+2pdazArHhDFfJ8eYGkNCH4uC0NToEfGDyntbjA10JsaK+qAxqbGawIqQ5r/u6T5H0HkQiy6ZfytA8hktNPsgKPqgmCg1fgGqKBMAlvGZLkLcfqNiBNs7fZ88TeADW1jMlJ/fg/bnv1O5VLugAkVIqOOLExIIEnwjq23J9znwRqX1LomAIDRKXIpt81ElNcyFZ7fBuTwJkusSglvlvoR7XT+BqyDRrGULJLj/a1l/A4rMBQH5G/rpdLwNxAFLotvQBoTcaRvV+q06W/XiB/P356jA0xdUHeqmxFhB78neQwHXjYhoMVO6SM80+Ddsm2q7mqqZnvA4lg2Ys8v7m0RRNeC1vQ35GO1Id9w+Na+wTeMh7Kv9rynLI+EvqX7pPLkHf9TYyXr6C0xLmRM9xhP8EdjVKGl/1RT0E7EiDltelNk59bjrXwNvPt4wI1AxZFgZ+/cbhUPN776pc8Ov3GaCJ/GG9qzb7lz+0/eHh9SbEn20CCmIUSyzYhw+Bh7SFdB1GCOZZRcmGUKH22N9Ts11i+R8S8oTDAMXuH4hOKW4LkxbMsvNDBMjI//zkB92OfIZSXjP96ttseiUx1DC2yhTr5fQNYkhf8D+op8dnTQ0O8ibrKJgyWYOAlFQxwTsJVBckrCjC7Y8gz+S5Ac53QM+y2+Fwp9zJwOwdihnIC5sf1fVpvTyw0KLPm8CdV1oH1gzNwcxdVZMR2EXqkgNAQ9DrZqSR3La59n4BjyTFNRXvk6Ww6IMpG/R3CQWeNtW1+lk2qNFe8gK4HtpN4Cm2116Ge06dDP44IEtcajb+CSqE3j2JcRwcpLTka0BQGJZUwf27HBdjT6Jf5JZ1TM189tpfoOZm/KnGrVgypReLJQkEXEqYix1sCdyTO88PAyLeFfS9+leQVSmWw1tAm22ptiwQZ4x4ylR4Ut5qXrQ7iOyBsDw1E/1wfFMimkpGKnsNU+LJK9Pham71SMto4fc9ov5YYqXT8w6zorENnteJwKaVz8ooH1VHkABt56fw/ADGUCXcIM/V8FjjPOWWJHiIMPVnn2pxAc+LjZOL/8eQR+BR14il/lOFr8shYERsqLO3E8ARgWgXZTWlVibYrwIU4PYK3R10QqXsMgkfJd39eXEaZ8X+3IU79OL3D2CTdq/HeHgFP9e7TaMRq35+fW0O/+JJvj1NXN11szfrzGi2lBmfD4lA/Tx6L75Gjwy410V/v22nFAQtS0CjsOPtq242iuph3HR9Cq5YMiSU7vP+bwtsHiR8uaYzyYG+jRcRz8Vus4DlvH8dtjjdE7RjQgdmex8iDpDhamlcI8OFnQojDRBkylP0yeaG7fiPXyh9axjdI7zJsGOuwZRI0GqiQ8JKHI3i07JJN3HkpeTzN/T0uGbgvOwEpMpKxDQ3hW4WC1TQJol5NYhqnYc9ssrRRYvbXXYe4QDsAuaIcvuhfkPhbSzkugpxOVvMMylxEZCb/U+N2KkNXr7gqypqYGtc7ktvI7OMm8yAzr02oONnX60bUjUAoEuO58ffJ/cvmaMqrM90gn32VydlNOZC96oa4ansnLmAGKfIf5XC/jV7yMthQhFgedKaHwE7h0aRMs0Al1SvfLpic3/XP9LmAbJzdxKJlEoasgKAJRy7TwnVZpJ5wWJHKlBbNDquEsf98Sq1SUuAUriNS7Z20aubu1fHsG7Ue5ee3drYJr1YgcENZCOuitCHp/lKGeZdUKc1+uLD8QH6+IBYalUAvMi73AHNICw/boBWYXTbcxFpiN4ST5pLNZH9nAzl1l85wlclH1u3KRMEsmkD2vbkNtonX0qRWlFUVB1fOUsikiG3aOKpvnL1UjGIS7ctEyTCbP0+r9l5wCSg9U9jfIS7IovbsBq2/+xgVJH7fFVY68/d84AKUcO0drkM/Xatnns6sIBIe4DDvtqPZ757F4U4JjTXFcGBkWQ0Ws3hRJ7/riM/0yPfMjNGGSN7kVz9PJihX9L4WvGxAU7qTzHAtvHIVkqpGY5PnnDzv825/Qi0iiqCjf4nXOkRZVjf6W8462a9JSE328KgpysxqQ6Hq/kDbUC2UTbgD2hHhR3MZUM1xyTz75pHdn9d558ofZUHttlFY4x0aFubT5KuM/+J4L26ciEjPr7T98ZnF97AJZcG7R1voQNozPXiqO99HMvsy0+0WXNhkScjKRhKCXRJmZADldch5QEh9IteVSZ22Tr9O5lNml1yij9Sz15AKl5u3sPWbEovAqChIEG+I2rMrhgbwszDQGu0HMAtVggLOIn5arF9A0gxyJzuNKs93ijAS3fvvDpVVf4lBDKAkf/hDW9UZ7BmkNpILQOHDAM/+alfvGsWTfsv5qf4OTjccZ52gNMwlnRgyieVZYo2X5mg/+WH+yc7aOmlUezaWeTneIQ5cT2B7p+ig5PkpBJypUmK6SD2TJB7LkOkuoAj0lH1TJvREKqtK23E4tWGZzSTXpW6P9EaxjOrbTI4ZgDj4gDSd1q3q8e+HNpY4TekR8eZpymt80S8yoTvqaSN1LHa7paLNzYfjHlOQluwRcs+MZ1P2O+rbOaSfx5BI3UsYXYEAKDinaIwFKtNepX+DWi0T7xFwqRXbtiawSzbY4zOy1RXBlOKIacyd5F3UASFjr0CX4JSXjCi+Srk0LhDyW2Q+NtR77YhnjIJ3ewpd745Ku/tGrx788CM2xR8tRVqU49kpqV/3XCiymh6vSlHE+z4jJrNulvDqEJv5BIrcGTHfFhaaaCDxGnyVHnNCYgw9tuAMXnLlU1GUJ0L1T1iVxZqjOJSaRM4vCCXDI6CDysFQ4mXke45Q3RzNIK8pzxgySyxyAtGpCedUF6W5IFMBzSZdCFsiErZESp9aUNf40OkenoUHEqeCKpA/CSiuX9hIdN55L3Ibu5xgB6SdPs44mWae1eYGWoxWwLK5qXhVYi0qnxIEu5vIa4PY0ymvi3Z7yoviFkOQMygt816LyepHnyM4hKqm2wPa9qvEqzZfrajfFx/NDPSBDxIRQ7X0R63/MXjsKrLcKgsnri3gWRLxmpVYYRAsg5wmd/7X/SNfReIV229+9mHNPuIUvKMdRr82PDYdBVujsMdqlZZAo7bPUEOcoKbKlJhEdY3qT/6hKu6EG8HHoSVIRdFiwI6EIelhfUd8QNEH5QTLIiCTeK2yB0IDE9PWBKBnVu8M3ekOSnNt8U7kR1FjlJnWSclPE4ZnlhqzNNnVM9G9oedZU/hnalLVfo9rAUinnSzQ8shWoZdSMHCl76h5KTdc9gqe76k5bU/fUNJx53VPVUNZd9AgOxnhyde/kduq6R82l7qrqnjWLSiY0NxXLhdDhZVLJqX5SyakkQYmzALU+S5KrYTSpX8egutyVoTyf5S0qkNpRA/3wgG2vVK2gqGY3N99DeChn04sQsNP05ptb2PKqLrEfWmhVQIkAi8g4+zQ8Aa59Gl6ZKUbyzHIT1Emn4WVqpJ4qc5xsy4Yv1liFp/oBjSINQECkG7ZrgdJucaJ+arrABP/yOLtbhRShN3gLD5KfcvfOxuqhK+2iMcitaMx1qqhSSg2fUKpKDR86UUbmghAtxgOgTf32td73C6FOj5sOaa5urUOZFZt2blOByTRd85l8Qs7bmyU5q/6j+W2kNXHzG6ZGKiSi2EOR1vWGQ3LVSZiurpFix78eVmfl16tWdgOUWZhrakKysml3/NMFk+a7vjlCC9AOGBsPpcjEpjtugVHb8p8izuTvo4izTjGUrdpCBKIZQVCKBr2iVE9/6MHQQwdfvljOBMzXmpwBB8yyXMoiZAl8iJzGogEaM116oErX7h7obYxxjfAKPL9bx565qfJy/9R2Kh0ql6+hBUzk0bcFhntaoHo3eWlNUQOkykkdrywJBRkGTKmvbFQ2AFNUnD0TZQNMzJjQwg0QfD1kTZAr4rcYRMvhOs2Bwt64KiZFlDcc6bOAegzhQCb7qJ3QsRhf6J48cKaHbBocNa3wESFrgHbFkwvyG+nKL3Ib8nAhN4z4eKqo4CIVg0bsljekTPtUXjCpEna9Rczdk29BxzWBdmhCn+hnJV1BJ+fLeqY1cYcayZAm8ncLJ1OvyLaFCE5APggiqQ0bSRPmW63Z9IBshZZCYKNe3f76Bi+9EkRU+ghx0cAJ3bulCtdsQT0GuxueIdDVVOGPuagwlLFTGDVjrHB2go7DgFdrgWLGkPC7KzpGi2e4bFopInuKlCJywBCRrCzforjN9z2en4/5E8wFvR8J7mhXIyCxqRFaOmTdr501tS+cXGVXXZSP2YWy/Mrn1PXrvAcBUe+BsrxoH9F7QlP0h/WQ7oR1EmaZCt7Fp7cRnd6IR62Obzq3Jf2J5mua1XojUnPKlyGtAbCnU3jQZQwWvxJevxAj+Tg+UMAcu6G2C5rK0B8C3WUjDS82GVAQsSToDJ1ePCeIatiwPt1oDMVx7OCCKujhShQhx25RRFUADyyrUFLxdFWhl06jOrXKKDdQ4Oyq8r7NtLTIcENtFghmeyDegtkBJC5+KRtqb6+vCfUxEgmAzQrWp7JI57pJSCOgQB6+xcaI9kr/WrlbmI4RPxTtQgHXagYcU3QlA04sqZCK6TDTKN7n012extWsgzSrm1HNaQJef2bLuMGNlhZBdQhaxXP0PIH1tOvXJxuE8ttGAZ5BCP6zy1UBHXR/LenQBXuruJ/pQUM0+nzlQi+DV8xIsyr0shl+m8K/3AeWlbQ9Bxwex0oFthV7M20zXLxFj8cA9l4Zk+cgHIYOhFV8HiRMD4SZ9MikNSLz+rXsg9c2DwsZohfllGWcRAyCHqxTnYhArQ1LWu0mQsysLGNw6IU7MUZLYlYdIAvJAYKs0I9XmPS7MDmXMoFuVqbHnnQM8JDomrvSoX1nKbvjlYFZge8bqBlT2uCLCJUI6dFCx0R1taBkp5p9lUiphQcZyZkcB6pMDaLilru22MhKyptKZihBdjMT87FZiXNd7ZfEP4OT7b36VBVk0Uc6nbNlXz2J8VD3NFy0csyNVYcEDjZsze5oC+b71JnclzSqmGVuvD4aZOeYrN+zxm6L3X4O/FSJxbtogNKqn13T16ofkDHuUT2mx/2Yct8HN6/FpVKbIVej0Kmwe2RGHajhEAjHLQIw9NRRIrri7z6qQ01HiehkNkf13AYcVmTY1lmX9WFMNjiCXcCYbggt25jTWqYYe2MvrDCq3xB++jK1gHJTtoM427oOKgYEOIN2iIHAASlmGadBYkwvn6r7iizfHlNgCLkexaXx3jmY1KIMG2r3gEn5YJYH23jQmnW8LVIWl3Uc4dTloWFTEsTodwrfjd1Q8Tj4v8pNKDvKbS9y5ZnlBr8gR1Zsfh6lbHEOPI4xqpEXJjzV3quwgkUMPyVl4oirHZ65rnUQTZ260spblZbwrWJ2xhAciWdcaeWmSp9Zbt2Vvqr2zhQ02CfdCDAyqeZUGaNSTkUviFRcJ+XAhhl25UNJ4Sdi/9QDAbVMvCs5sl5EacUMpxfK9Hsa48+ydFYd1SaZgRdWZSa6OWVmVP4zyi0UnPMRG+NFOAOE4qQctYyuz5WoPDTL2t0oma6oGU58TIYIR40D8eoBHZwjtQjoG6WztyQQS4oRx1Idsftk2ZOhA6J6s7GppDsfDSfj/OCH9Rb5Yf3+ULkHz4/2yjYMxZRtNJKqcWnZRnIKWoLENbds03se7CUas2wjeYgFzYKDWcwEvqcWC8FkqBJM1FXa43V05IDTEUzGZ/idgomlJqy/Fky8yQsy2ZKxDcRAihpGk41JL2ZFfVS+orCNANHOVTa9ZuUfnF9O4Ga35tqmN4RetyeInXhMIZ3dbk91b+8SeKgXdHkWjZgSZODPo9pDPc8PpC9XWBVyHxpiH7JMFMLbEFPEYWy7YjG2+HQf5XiI79bjVcR+bvouCfl0uBmtu2P0Rw4ASJpK0cyLvXyRvatB5pKqaXO+HRiYxrrLBuWgh4MI72pMyakPMWzczAhCNHtVXjnJmU9Sy/hpvK1imMOjlG6sSn1CKKhl6TOfEGP7170stXpTnSKrtIeHGCQd/iWENOuZaX4k2fSVCDch+26JhpKnJeOFt1gIsPOjmkQ70/voIA5nIb66e23Fur1SSGulTIU0hwyvUckqWLZQ6mJ9YjotXV6puvTunSSDncysitXadJqawU5uFemgFnCNzPBMZO07O7SEDhaM5vDGFIdJKURpSbngyXIVWDqAxHWWk+khTlz2icrKH6joRr2gqFMOqlc7I6N3ae4ZGUMVmpQIUgJh1waDWDjAK+RM3XWi8Rk7Fw6PCdQNmGc0X1sUbHbM3pZsXLk4HRjcXAjXX9ZJpr6uc5AM++MrpwZXax2Zlxtqe6fb6JU0d7opUQ1NyhycYnMNBaA0DxgRZ22rsQlsmplQOiTaqG5miWDxKDlQZVTMrJTCy2woGdMshz5N4q3oT1E0+bQhiAcBkqMEiGYzCKKNjTaIxTLFGlMe1RCy/YlA7ZmLkO0ZMKvfrr7HquY+n+RKgNQ/reFsffZqxVJ6muxVZFKubnABFLiXiGshT6UaSUN2CWVEaK3vuHey7Nu9k6Wycu+Uy12X5nh1MzbKeBYVe/ksZ1k/a53zUu6kT/y63kfO9BVa1gzN9yDkQFWoW5RVwJQM0AgK7R6hOr5ysOqM0OEZH7y6ztx0p0DH3FOXRQddGB+KfKWbutYpNbPUL+4i1C8j7p8OzJs8G+yFYcNZ6TzyBkwZ18gDK+WBWckDB4abw9TC0TTHcarsr7CRgFVJa5VE4EXMa83SxMMpW4lZxMZMqQTWn1f6tQOjVW3K/740BijEKjdACyLs5tpsoD21rfF70H/QMz2bY6k+KsmLs0SnWFI8WCWUbIzzOhweBCR1aRuA0e9019gMv3u6a+xmrNNdG18gtKUaqHQS7+VR/j/knXuspOd918/MnPucy5z72T17eWecNg4ldEFW4rRR7LNBaZq0GyeuaZKmOA1BVLubNg6mcmt7dwE1bbmlahPaClWJVAUnEPdC0yqBiDooVUGUEqlpZRASqUCAAIFbhJo/OjWf7/f3vJeZeebsnLUdgoizZ9553nfe93mfy+/3/d2xLue64gj9EOz1ocKuP3mXdpvXmgFNqq9K9IvHUWOP6N672yoBkxsjHs8XI4f3+gi7GR2b23Yo8cmyEK1NZHYt16slzdkxkRFsqu4bBotMh+w/TKXpWFK1Fd3XoGpLJjRJRiYWLoYu2SDCZlIF3rCi1RV4ldbQ8a9157V0xDZGwUR2fpN+oSzI6zSx9c3EK3Uz8crT3a1RoHfum+f2gpUoHN3m8NKrM0ZNOML6SHPLqH7zYpnVWAr2+CUDTxnAqdsrjMl6s9jsd59VxvrR3UW1qnB6cpJl7SP79GjI7QBU+aZbYWUtx6lc01PGoOZiXq7W8u+2SqWq9MKBnhDQ7GsuRby1tz8rvWEQH/ueJ/DgivAjNt+0FtQ1vfAEIExdq0y+yhJt2WPcBhruaiGYHHnbK4+G1GOIVa6WpSFdjL2muuKrup31xCp1/kT3N5ZLgeoWkfwOgQgdzY+7gpGnRatar+WC1PYpZ3pobpBpBUQ6gUcy7/s98Ii0AeQxo96vyI8ffyg7pFR1/B1S4GpFMW3eJ6pfXasNSUZmB7WMDsfgQEvCWxyx3BlkRpbSYLl3N2PuZZJkQi8NjcMtuRKNalQA+NM0KmHt83sSaJre1PnN/I5xO0FNF/sJZW+oLLQz41YjjjAxvXIh9wCb4avwUQCRyZ7pvSDm+lTMubSUumdJhW0fud7wj1H6Sat8vGzsGBN8WURATi9YWnT60KqBQxq+N0wiOJCGuoA5w+nt+IOon4Kge7OlFywNlVxU5plWzlb7WXrIrFoMK3fUdmkkRLNDd6ycqNvOC2u5eEpqFWy8dBK59NLiVtVL25qF8em98WLvig+58iCJPRAv98bxAUnvjs9QdmgiygLOjz9uPTDvjoF5t8DKvxYLKj2Cc69Vuar5nbzayhWdXoudpBJUWRVWDIoiAdZbZACTYij2btcO9P4GKmJ394o1Ct/1sGrc69WsquE2OrIOHo3AK3JhVvFUjvHxlrTzstu1RdXO8vWdyYz59lfL21oIpfyKh3O1GKyLfkX7/TKaUbL3YpjN/sxc9+8ttFZEz5VDPnwgVevFARcQwTFDk7R7sxqazAYrbY6FRMnUWYwyKVNXteOhCmKAz8o+Y/IDLPw2I1Z1hqA7ZJ9i4Vq6tcIDYZlfZB606uyi5sdx2CbEvKo5L3IRj2ps7UqUt29c1KpnZ8fvvGb5XVlqaeR36aWJxC4UiqsiS12OISYW/jBkJn0FI5uS9iVY62XWcCNt4MiTkK1DxALdUMYaQfLR5KNqnWQJpamIUAISWZacQL8GJHqq5qV8bNJxjPpTpceW3LYOKnPy+nQ35bDX3aRDPt3dcBIiBT9J7DWjKI1hNR+Vc2ykmn/uayVrzCMTSWN+8aVJGvNbiwRUhU9u8lqygkUYPBBWZMcNjYlcY7U5PqG6A1xh63/aI6ZkxdI1q2ik59Z8yIlrwmctoLwclcqkp1bXJOYphmFOsBiuPu3AsLFubd6QsSTd27m1dGWt9bfrCpqE5EMCT6icWaSGUJNVCCmKV0U/6fK4irzSb3mFP2MvBel7iNr5gr5Id6ykpaUVQr5YqU+nskKEh11lqMPrJKwZM9pGSiOjrRms62edrifR0pDPLRqHvCfNs3x2YAlJeZQk59A621eFbaGY+dIkHgZUGb4TA2A5mCGI9NtOouWBmoyd5IXTe22YKxkoGRQYp149TDgIypRS1u2KqPvSp7KhZh9ZEXHfEEvbsg3Gg+G5sf3cHWmLJJlEIhn6LxtVRr9nnzHv+mTQmMlEMZMBIsoT/dPlzvrNTigangEpLyekDNz+2CehGwJv7LUv4VsUsgCct3FO8WdhNfjFB61JC+XOpx+0RU9aCIV9M5nfAIrdr8Se74HX1d/eI/wTxWyTrzj5YrXlyXKhWF098u725z6pdxW8n+/9SmRTcD8GPdETJQP76U+0yEyU8gSR65lcvyT+iPx0Mq2rR+GGvXSVpEPADtw3rnpZffm3cZILpzji5eZ0FvNDpJNT2xbab3zQtH/1UpvFSqojvaT0Ey7ut+6NLG3Flo92pAP00a5GyDEku1/gkfOPAsQlHy7dg6hjNcf2pwZ7N7SYd75Q0LpcxDdyXfBtLX1D11hsX1e2KECxK4nyLiIb8wAnAgZfx5VLxc7rxDuL3dfp3gWm3ZJmqK4gYwx9SeUXtdhfW9cEIHqTwVy3P5Zf3AadNdWxBZLZL8w/kmAAg36tnAalQb2fcRO8dzrHVYFeD1VooFbUOX/q0foynGsT1K40wzHZvo2fusTs8GbLChRr/pyelKc78tVcLV/E1E+/j1z4KnksLxIdk7xG2McKoOjQgDnzSK0qDyR/pBfhY55lwIfmML2chkXPjlCB9DN/TrxDuWDpggpjmrf78RopJ1VYOj483i3WjyLF1b0x0L9U7qzkg+hxTvEKlCF30qtXzq2PNDGpTs8BJObGX3pQERyhf8Qip5wekC8RL3xwRF6Qp8TkcfaUXRQNiDM7E5+l9EfFipSZ8KjXoa0ECbiw8d3tD39CYWs+e49ddOeKHrkhL8kZ5vi1xrIc3Hu191c0pCjYI1Lm1qu6/6INV54nx1GiDNqPYFrvx6A6aT/KYTF8zWI/RhZ+Yp2042QcSUDJ+kaqrWhbhrzrEGQuChSXtqWIjJQNGJXSfnQ6GKnagzorLDmp6HHvC7CohNuy2vJ34wvKB/Ko0nQrc5n2o10Eu58abHrPrX+hoJUipf625m9r6Zukh265HxFOvB+dvFmVtos17UccQrUfW8WG9qNLNZRlAsackCNHGSX8FtprNxdSrXF58K9pqZuGlR7QuFgr9+R8m1RV2hmy2fbl4LhxuReyo8N9bMoNnYAtMQTRJC9gHD5lyJBmIe1v0iwtH0FfymV4g+2yXiwf8bMNlj4HdrbSe4XD7Prl+Q92CUOmDqxVV/G75f56o9qxizUIaMYjBluKT9auoGOariWqzl8mvZEClG+13rHelrdrz19774iIyvXjnjSa/AY049ryre/ThJH45M1HT1Oxn5hjSJMIwEkX9hEfeY8bRe+hrqOFlESW8VBxZsL0rAWS63saiwje42aq/31WB71wNMURofUAGO8R2/8bw8GaDSOldT7KZWQdncKTtLr5s3K1kV+G39kC5exU/qmohqtYWq1W4MGy6rXU+svfJP1EJBFz8YtaxbZAZV4yEEV1WRneQzWueY8X6tbEu1h1WokQMCxfMXMIa+oRP6sC4cIulxISRYBM9z+sdLrCCE9Gssa1MovBWF69xLCZAucecrIhuPffTzgE/k0oq3JTXXx1+9P6okSH8JyIvoRuxMGXvyOkF/Z/sKE66C9ohEi3HQ7JnBCl613lVxDTIL71ZuKv5m28ceUSA4U1jO4Lj0YaYO7oeMHIQ2YiM4D6h+OR9DJK7F4uo5WnFUTPfsc6kmpy9lggNh+zOriDU8H2vDbMJVFuKDdsWZh6udvf5EmoM+LHRq1nWfDNrbBIBp+zXsIrXrawGZZtt7/FQzcvz7k2OvOu2DIN66D0H7Ua32CZZG4qNh5umL0bbM3khhkpU3qXPz+n7fL6ublb95ELwPIQO3vrHfNP0vax42LzVz6y4LPd3q9SgtfVZYo59odBJ84GsB9tB75vmiXpSOjFNc31xUOr1P1ap4x0hR6Uxisucev6YKOx04qNULjxw10N1+XNh+gXMRWhIoup+NNMxc1B7zt5j4UHH3mkO8BvDi6q0eEV7K2y/AEZCp26vPvKuZR4vOoffV4QG3UfNXrqI0Mw1kcZ6NXBlbqDUv7vMiExmfTO2LT3yxjeXLr5lXJAY51/nM2TAGr7HjHNe9qfYU0jxIGHYYpBWH293+bGjd557wruVo4y9Dp1DVCqRTs/SpIkupokKY1+THyQJG0BbSXzViohlLA3sVmns/D+kSKh5La6G5RjrVTKghO4XGtIJAVcr1AYqWD0sKStS2scykxLPXCWoaSoCs87Wbsrn0rxN2e/LVYjUZbv5yodzZta7XzCLWCRiEU24Yj7RVozCTkV5nDRQVMSvaxkFnE5Sy0mQihBdCX3iQIiH+e6tbLW9tOLra0RPV+sehZfz3Rgk1J0MoF6nmI+UUCR3erBYvN9A/KrPauzll/l2uFl9qr2l/wTClEDrZHaRQPedKQTX0RFSBo1ectL4KMGrdVf1GKUuN4DVlCesY6q/gwUOULikkIpKZIaQdWjasLxuGZrJsMVXlTeSg1BvEs29fT+kRS5oF+5TtCtSAorQkRO3nsk/nSOfxPOs+1BQbTpqFWAm4lK+S6NBTRk4KP3QU+jhgfkGaeIZaSDYjuJKqvFei2V4CjNa0Wo2I4GREU73HlG4zdRD4QdRctG3hZOYkbaWG6zwf3FbNUogL5RoXIuejP3VMi/hkiF29euy089riw7AJNQBLFOr7yivazIfy4UP1vRDlwpS7tbP6l63tK+o01BPxmPAjWLKYehhMpYlQqVmCh3SZ8qhT8iM6AAL+9rzZhsk7+pmptyKCDVAUfKt9I5/tISh3BQzZ4Ow8XgCx2bMXX479Qaxs1ndWi3ViQDwEU2kdjbwwb4QCy5PytCpVBja7SxBDvheE/Jxp3SW7Af1SnKB+eH0Yb5uVrz+A87nZUbWNjI4mkudq4sWGCyo1osMEbTGYnTxvFKu8F3X8LKCELH0uJoVwx/28toS9SbNDcjVHk7mIQ1YyQ1XRYlXyvEc9kd0EasCoskx1QKYxQ2N1FQYmR8iLTO5Ow5GqxcfmaO/0vt5MyVP1y0n9QltL39SCfi+J1Hg85fG/CTtyHJMKg/NFhS5lNO/hCJQFNdO1nDlXkX9219yjeEjz/nZdt+UkH2RUepXQlKlyGyWMMD5Id+lGRAJpJCe8odxL/vOPogG7x7y31deeho0P403Pf++z/M3/3XF/Of1riUKOSXP/KRnygWf+Ujg52i9W6bnhHdxF2oJEPhVw52tJBjtRWbSaAIOjV3pfuRNWSKeRt5cZFDxSMS/GGljeJTpexEVNiGCrJDf2knuOXjTzVclKX9lHqsBLHJoWlUDcl7SbtOngwWJVNz02oT5D5pceCdvXdaH4OodiiphXNSaG/1nohSbJGrYNGfpK10P9ZTQgSpGLiRNA7uVyTuBVX3Lh8rqZkPX3X5+fse4ljlPjkBnk8CtJlLvCoU4dvmb1zuSLeoREsCzNK2revNSh5t+JRU8d6swI7ODXYs8M3sn8iB3pMc0Ac0IJ/o2PtNJngkUmhMyso1/z5l1jpufdvR00hLuuWnIJ3hboSNS/72llkNOgfb1KVjoe/cuCzFTWojBxMrdvuHi+0n/WX+7Uc3Lj9/8SEF5aUOpmDPNJy9X215ncXbOh0EKFeShCB146VV1GnqS1vBql1D8+VbvYeOunR8i4S6g61iUd7YDIf2YCQHw+IV8l49HTp8VbEjZLYR7ZWNuDkbyO+nm40ItJ2YjQXPhoadVQ0sliocJ1U5C8VK2Qi80c30gbRbp+uDt9dkH7r0QS4AjYhgKQbK4Sq2vrNUu/Uel0YlIQQ7lVQZRGDNnqjUD6mqJwJ2xpyC5P2g1DWl5wF5HSqPEW0dJSJq3FKBjNNuGWanKo2I9r625rJd90sPyOhT5U/Z7IsVUp+QjieGdqQfSo6i1QIb9f20lWURTreVX/B8GvKGen2AOj6OniBFXdG7Od7dxqwZO02btdKvQtdLwP2ws9qpJKCrHDaHqiQ+cnkW9Up0iof33gmiCXrkzq9qcUXVgfTKVjlGZV29QXofkCgMK70Phh33jq0RqhbuXGw96ADoJt5tvJkwYXmziTcLzzftU21JcHFsQmfBFU1c8gJF/1PSBsbfXsI/2Qm/6S+j+5rM2hi5dWe0HnZkPcQFKpe1kYSBdfUtilRX1bd2la0Rr6NGtkYBDIx4P9mS6zLmCBUTgF9QXCCe6NryZbDfN81JpeaCyzYxZkEPYS5+gWdSxAZecK7IKx86YJ1aHUmgSqyk/MaVzL5vDN0v6Toizt27H5dr0YiB82MvtoHzy06A/fHN+fbj+H4+YSMn6haxa+tvpel1EigmKFS8FFQyRNTROSHEsrav9GChayPw9roMM2FKvxRpgAqhMGsG5dosVTv4SXIL/vcAVWWxyozlG4V7xfuH/6s1vDLsSnPE5ly73S9YqOUv5BcNpbzdL/BTKX9R+Bert/sF7i7lLy4BFVD3o5p3slNi+dCrvXJOOJ2akJSHIiqvGhkmDxmiOQhsg/SsD+PRL8xYLAx/v15bwLP4HP6Bzi/woYv4GL55+DaPStyid+e3cFYvjcOd3wKFvm9x6c5vUQ2k9CcinXVKCCjRRqfjukoyzg42PisrWoypUl5ruFe/pdh4HDcTJSzwJHis55PV77n7ivWfG6LEHh17RBiNvjoRIxkNvWjQuERDEQ16y2i4FA1jfabOR/XkTrE++Tw/LdZOY+bKhmoeyoZqVMuGsedhn/Jya64uS9aTqyuzksu25+6rxqix1+pVdcqfNlfTKX/aXEWn/OnYyKCgb45MKMqbI4MYhI34o0PSUn7D3PJHh2IZEZ6xfHW42pkb/mGr7sTYA5M19g1HHijfqZfudHjnd1JMGXco0p3uvvM7OdHeN8xdSne6t76T2N5t7yRnvHSnalQ7aU+W5A2bDypk7zwx7IrUoWdBg2WXV0ceo993hTfc9NDRazb43KUrnhNxCb73rB43/7fnT8t7MvXu3kQ47n398LmKmvzzz5Wfw9+KrRS/6p3qVy4S7t19ml+57qRJwGl+RfmCqEzgkeweL5XjGKkdcG1QpgdTspTsQZl2l0NduNT90Hx7+YbRU7KI4MOIdVWu6SKI1Ff5EReSQSehii4/Oli88URZEuavu25GOpy/4So9romjEjPFj1JgI6rQxBWpUV6bqLBSo2vUkIWXva0Z76pc2cbxDz6CtiXSoZV1QJ5/ngQqaE94gUH3iBCKm7JY8C6N4iDRguFY1UpQWUiiCF/VdevLuq/AE2X1yYJPMnMWKyoho8DIlahhYzt1+4lRJvvtpQ4aoUvLNxxJZCEEpTM4FAqRNRCkddODFSpqaVFUyZQaLj/S+5sk5NUPyPYgq60TviA9STVDsRE5yjxELaQjFCxoUwSQH9Sft9LAE3tHv2aHoM/aX+RvuOKNH0q2Dm762ZoNqY/u4RuOfq77GhYfOkvp32388kv1pXr2xB+zTlgVm3pHHlO+7fJbjrr/abGzeLP9eAtnamtt7b19vETlEPnIHHPouhlaDtcjABSdv3UrqKoE4539c9E7TfsHXO/9o10Rx4XXehxf8gpe0ArGBVIr2Hdn5FA2Uscw6t4cL/B49Ucrk8xEdpuHd123YkDm7eG2/RUkYyAzC5Z3zBG7w7e6F/G9l75bA2l+GN+l/9T3S+m7nI7pETMYeeYhOT0EPN7fGh69/uJxD2yspuTd/4/b0VmVVjVutotcW65zxeJ1O3HMy50AZ7LeJ6gsqs+nWqrSbNcXpzTXHEmzlMadxTYgS5CzOBAM4/IFmnPYv/xH5Jx7Q97osh0ez7+v9JOEbqJzlGQSemIz6rXhw7xcggckyC7WhuvLK6vdtfWNzfKzvkTikZM+SvcMz5O2qzHq8hRMnfn0cKfKZGUpSwgsRv4/x8OiQUPvBtkP1aCxd0ORGjT4boCxavRRT8d68Kj4hY9XPRJNAOxoUGQtH9eLAsqRWQ7Dr5Tv79UQX6vFEF+rtRBfR5dC6oyfykZmNyweq0fLb1CAXElfXXy0XBnatp9lbdhdSzVdGBE0j92h6ky1Yp+FMS+y7i5CcWSqk1HUuk/jjBDHm6+0kJMStZey7Qxytp3ZyLZLN+HXXvRrJ9riRMgybqTKMVH+3fyanal9CQ4g31c4byxQkSa5t4H2bHziAiwol29Bzj/0fij3Hz//oVvvdvlM6LaUGpDxP/rQrVv3911+n5usqiYWZQSPLxZzf4lSh4/icPn26lr97zHlwWOcSyGoWIYYNBRPAqtLHpr4FBbUp+CkPqtXLcUDGdNlfFa/ZeG83PkgKpsPPql95yQA4ZbeedRRA3f0lG73i60OU88CiAFVNuqSgI+MG6vC4zY/ddyUm64et0j8h9SSHbfy2hg3ZfrWfimtcYxbmXLTmcxATQEw/Cnwp0/BSX1Kz8IbqWt+o5+q0lqBJGR5NIpTuhjoEGaByFcusV3GhfJlF988aB9xHoKz8gYKpcVV0pL89iUpihyUOf/tyvzRtg+XquQrmkl6OGv7F3ufhJzq8x9E/vFXzp1TpAhH2KrWsFXht1gGeMczr210WnOuUSnCLo/byzcFm2LI6clb5m8wcEaa1eBRo494f1KA80Le6JHxTSt/4tof9oUygqEJ+SftsphKVLPXU+5RUR51SSBr/nJPOnPlLvY9Y9QgaS7mFAl4JKGqUjfr65jcNsqQ/YXfQaSxMU6Kvi/9TuSCUW7tH8MellKrRx7h+I0rXAe95A19HG9vCxlbKMbflQT/6q3CDnx+vouYB5CsqJwvNUFkfarifkTU0MPGCPlnF4tONTAphzpm65ZoeO8X/HAEgzRllHuJKSsr6xNI/PwcgcS/szK/cXPrcXn4SpLrFIODDOFaR5TvzC8sLpWf/T3N+iGgUL574Qu7pig8uQyEJz0qpIPhUTuEOqy+x8sqUZi9uxhl899wzcCU/5Wfwyv9feoX9fvEJ/UHdtzsrx8vR34+l/qSl5Y11yqWJD7TVxZ00oGY6WCesIjbJ6jTn+wGsao+WeP9iYZcnKwPv/HnNrNlr1NqJKDOnex1f7fYd0kO6UF3bcVYxZIdTHpv+NbBueIcyqfg0fp+vjiPRPxA4slquVBcSFcU/n6xuKgr9B93P8R1ZYcrvhVx+bMt3uYMDT0uSQ1nirNybuGuqeFscUTDNo9NDXwdrrVSf8vP4c/LoU5X/WELe71+z4FUzBd10PMzOdgpgzGtPmYx54ZAkHs7aR9CuO4UW4k6n00YQBBVVPtMAgE7iZpTfWiOnDLF7vC9Ws/r1oqnOcQaLE8KRl5VjUjXhUWmX4h+yk/8ruKu7/HMrBbFU9ftOk7Te0w27hJCx/BeDJ54tfzYCxUeKYp+WFdHw2dSMMEafMcFStfkhXDAoM22IHfGF2QqLw2eQDIpMPtrl7avHDnWabjJnKbsELxevFcsFy1GXC4GVp/2t8QqMoON6a+/yRBsF3uuvcZqM/Z6a6UWcMf0yZiulTu1AqF3D9822C/2tcI871pM++VS4eu0paKrvDCaUQzwBc2rNLyabyzwMYvi2HK9acanKb1sTKZYwZTJlPN6fjIXbjOZwfhFG+1VG0zzfy7Pbz6+jk1bcqfJWk77P0nWzECXB8yBDVMicftB4g7CtYVsQ6JtaOrllQBWOVtsPd2/EPQPbjs86nyqD9uC8n1KL1nKkc+zUs6wQc8/NdiGTJxjxA/lj3c8fP6+one8/D4vFr5cOervZGa/Vv5Us2yrEj9l1WZOLmVuspy5biVz3Wrmutz+X8tct565bsPAHcqyI2N3f5cVvlds5Vb5YCN308F69vG5buZeJ/faEYUZuto2tHdRaxz/qKTPVdOmmiiXlHS+auqoSbay0AurqaUmeUEvgt60tzD9sbc2fSyPIYk9OkZxYkWUjlXpmhgIGIXW8F6x6z21VeweL+KquSVAASFmeV0jekXBkMxzK+INFthwI8+W6r68L55hFHvkT/saG3bL/jPeHfz8Wxj1nhOKVjcIslaStCBr4+P33PPDBzIP6hb94S56Rt6Zd1yGr63xb4N/81wv5/Auv2E8l/jQ0YJUmB3di1tUInK58dwq7ohorKs1HXzb9LP7c2weuq5h6UOgt4uz1wfb0CIRi8Ff5J0GxeA9dnvpi2Kout3k1pY22RCc3e2Q+xYDfs40NM0tCYRjrobvHfScX3q72Ldh93uvHnd+4OnifHHxRlE8EcTovIjR+eKCS1p1n1rpCEfJ38nk5uxM5Ma05XYo6qxQ1EaJonpCUdm7jzMtyJHZ0tJxL0LTxFOl2BXYpDhuiZPsmAft9JfAQQUcworWhJt68C6ra4X7zKUOQunbP1SAo6PqROBzmx+qZ5wUXi2bcBuZs1kgeGskwHQJFgNgGr5++DZ6sx0Xwe8SNtLJ8z65DdLyyV2YYEArnbzgk7vm3Zw8ADsFDtPJiz55UAiPXWYKzw8vs7KEvfQpzKXPMyxqAFYwwea/YIKslOF/E5vc4fcc7PD8CzrY41kXdUD8XsPcnsdLZ4QyhHu0VA+SGnwv4aXdpOAWPhJeEq6S6lr8VXhJ/FZ46Uxw2qWElzyXsFh52TMD4rSw2HKxt/4EWwQG+l0W6QwaUsu7HBhY3GtVolwNXuXUhBWPF4dNASipDobDNSq4BMQRXAKDTl95TLmEHhdcIVogcJ3G5RYEp/6HWIqkhTFfejXgEqwcuJSDMIPd4Vu0BE8NnViCjIZQDutDYBf0bmfdGkVdYSYeGOx4tVRwaHIlQJc13cLJO6ynbaOp2aCRg4jZhSPzJkyknTN93nQqO2/66UnzlrSsqaJxQkY/s9LZfLx3s10SqtlwkV1Hlwf7DVxkQNQLQLQWgGgeNGSiFUCof844qH8+wFL70f6Fzv0KIXi+XwCFtosz7P+LDPbZBhLq3Q4JucOjC8ghO/w0IaGxkxlNXH8xc91UxDR23VTENHZdFjHNjoRgBJM3peTAVIQzw+vkXjvcN0urtfggy1tuqKVl+62DdTWV4EjW77cONtRUgiNZyIWXaHJSAvYFaACUQ+kGjhc5XgQhbXAMUoDdCR9dLlaNimZCQvMgobnjTS++voPYsHgGIGonPFP13QmpuD0Awp5bS2+WikfPqAGRsJDckKRybNxgcngkwU0hRshTk89DSBnuWC/Ou+rN9ZbGRpwGLxFly28UecSHjtr8GbRPxEUeQTnjcty8uNyhpa0hLraKQeUEfXv10CDqIjJXCaIKmNZ2ceH6YAuiIbrSf5hx6Bf9dxlEmbggyQUdaP6zZjZAFNvN6aakOAgQpQloDY+NEekFIGrHIGqrOLgqhcP14vxVTSZgqv0DQbaoOXoVv9X9iCP7tVa7/QRGsjI2JabHVMZBEmspPCug0a4LNcjjrcqeKYK+pHAChekUCyFNKqB/WQd27HoPpKlov/dIODERTcdA2BjIVRUFbtzBVeJloo8f/4UjL6v6twKt3K/bfXaxvXFzHdWzKOtMdHU3XrXMnKNXtSlgLUVySlIQ7kPX9UY5OWu3Ht+69QyPl3lHRMTkUk3QyxWlPrlmUQNT53VpUbp0dp01uuHQnSaDbMhXm/3KEN+gQNv9rYzktJehKxWdbly3n7nuINWscdx0NVsmPbusnkOJGWKxaircdCZ0D3tugm3TdFZNe/BvNQk3vXVwpKZ9A79DyycSEs4AlUplx1kgs44F4I5QVekYaBuTmJIKiCzvB6wFBlj+EI+XPBBIbYtuGAUPtuL0FpQjTgu4bdNxg+ZBL073AAJxWjgOcBpuCBYsJdyEkGh41xIRlHOjiuLAsTffLJPPtX47cfAYtPzs9UWdxkdaAam21mnxgr3echQ6qK3m0Jfjl9EgaeZzFG+7nCK8zT2KlV6oGkVAfhrFiReVR7iTQzldj160/Sb9KV90gYV8f0RpclDZybrd3+iBWnbxejzF3kqK57PH7e/3u2fe6OUhc/W0FrTpLI8JL4q+9PdKSrR7LFuMWJQU9sQparPuC9BU6uzG0K2AUVc5javbIR+tR6WqlSLs6Pj9j3gCtortq4Cj7YJks+dJB4H+iOUKFtJxYalz0NfxoCS3x889/zwO65ldGjx9bEWobCPsDlFxGoAa+0E7c10VJHQbLVBOvWKTvXA2ot6bjvp35S6Z8Va5R+a6lnsFhb9JV3o+lvoSpGJeCxilPq2Jb6l1PRQ7EpH6detGqD2Ufmy7brVeSLoceUNqC6gQjZCOjuWCIqQT2p/FShOk3AUWn+4KUK5xsQ77Qnlf1s0VgYW6h8XEqaqbg4lTVV/PTZxKHZ6lk42XIt4us7jx5zWOwZVfmKTedr2t7Z3dvf0DyLn0N5yuwMzhmbNH585fuMjlnNoxaZCCJ1Rm8k6WGYRfJOOHCUXu4XAzHuqMUnw2lDzVw608gq5kHt4uH96zGi90PaHQEolsPJxVy0Qd2UK/I2foHbbkgaIbd1HG8QcWu5sww67ahE0FnHa/HSrLJB8/8cigh+sIl8FCBFGO3/3I1fJO+4gq81dhztv8PGjJnlDMkYSBpODf57R41V5xJG2xgMnLRsSkEYVxxqhWiwmNLbJ6ksI4IwjWe6pxXSZ2sN6jjeuqvdy4rtrzjesq+jUpJh0UBxaTDhmZM1kRKXNDioPlHp3rYu5Vcq8M6y8xobFKRUe0D0JMqoiI4i1DTKooiBZsiEkV+cBQUe00CiJVO3OBbV/uTOlYyp2ptFIWk86I2Z4pDpOYdNgUkw6yCuPVJN5UnSactXr2ygwK48YNZlYYTz6oiwLuZaiM3SB9UJJTJBqtaDcrtkP7UlJTqIxXT6Uy1iMl97CF+3ODlwngS9wZESxDxnjy1DIGnH6qjCH5yTKGDixjvMtiwp8/khg1IWNw1biMET9MMkb8+LtzMgb363b/9tJLJ2P0XlQZY0xzsZXDqYNefzujk5gqY4xdlyN8h7WMQVj6hIyxH3pcctY0ZAyaNsdkDOt2D0ZkDJoOoN77COSHLGlZ5M9w3DMKloRRqgMlYVyG1+RkjEDGcReu4BHqUSVjhHxR6RbplNSNlYwR8oWwt58re395unJzxvoi7QpdtMIznZ6UMS5KxuiNyxhR3pTovszQWhwcm4LNpOqeUOlK7JhH7Jiqy92WLjd3x9yT046ZEF14/1Dc9mISJXNdhmBJ1MsPfXWFLOCNoR8TTOYlmLDObyOY/PxWZ1uCSVKnzq5MnR9cOJ7//mmj83LJVePqVfmcWDDpl+RrLwSTfggmF2KHnxG5GmRUWT0GfIvTCCZ3iZE8Cqa4IDX010kwObAfCzDn6/m46+rgrI6POH4ZAETH5zm2kMJxUQkmX7RgklPUWgE5rmy0YHKQF0xedGVr5rp1EeEDCfbFAYKJlRTjl8x4q6km6RleQRWZED2Ls7XqbLHSqJZWSbVKPRgW56aazXpHaqcIczaVb9bcClWXilYB21LR2lTMhlpxiWMllbJgsh+CiTQoVv6YxmiU5h+nq0flU1hFV7R76v6enzhVdTokmOapqudfP3HqTrqPnprNKfFH6cst6xgoCPVrIxn5yy17PUkthhqZaxLAGGlb4gmXDS+8hyVkaJNa0JC4IlUrWcMyZ1V5NoknI+25p8Q75p9SqlL13+R+rvTHVibTWf5U7AAJikn9OgsxhyJqh2zfwVVIyJ6EGCjHtf5eAiV7aiuFmL0QYnYkxMxZiJGNcwc6AZUgD17cCYIUQgw+YHtBd/qiOxchDGdNSVB6cHqf354tLsKCCyGflxcX+jtJiNkZtfUc5RxHcuwBEsJP87aeHPL3/hu7rnIdGZcQxq6rnFEa15k+zGBsCXd1gQELMecYmfMZBLSQu+FgKfvoXBdzr5J75WX8FUWyS6+XiuZQHrth6/HeJeVlw9bjPav0l7Wtx3tVEFh7lf3nbCdax+wz1c72XmU/QgVir7LvHE5vIea8GPP54pyB7X5xzkLMvoQYtLOjtp6dEVvPJmBppAtoGn17HE/kItGw9exrpe4nW49gmIF+4wantfVMPg8NTfFyrD0xCrLsPKD3t1jDBexs/H+0KYnLStYewbHbiDSXQ7lhitC8eKq1R5JUXEw/vPsvzg1eLuFjR+NLXjAx872Qf/D7/WP5/X5lsd292XscF1rLpjP7/YKqZPy15NALxxUKqI54rEjLELmxUDW4toPJw517/iobXTj6KmNOSpggGYacB8lthQmWGwBuznwhk6d9V3B29if5XpLvir73gFbhu7Lv73P2TkHD11/jGTtMlu68UrmmbMkwwbz+G8Wt4iq5A21DZPeG0bkzzHV5Tm4pcQ5hWmIEzK08J4tFnEMzK3mCxVCe40ze/ZJcWfbqPdKlbzO+5Z6IGv7ag/3weKQQf6UKO9SWf/FVeYsbbgkoE5KMsZ/CYCN4rPRAQXxLUoQ8URSVsB5iQ/LY7bApXf58Xg4gbEvNiDzUeYRLQbjdIU3F/JWYd225gzIk6vbzDGNQZhZSPiTP2bBZYMuIWv7Jb5ZZD+cPdrxmPTySXIWNWVRG8C1L08zhqIfs3K3yk3fP7/JNhXAxUs+2gBJvY/w1qJsxSxzmZ0mV4Z1OLUYaH5kUoaURdQyA3DFSPMdHKN2FayoRnHfggJEyNXgP2iVM6VDteWF5AUGpckzdLlaeDieNNdZsOKaSpcOOqWc6BL1U8Z0sP+sanxrIIWtXSiEBVDNp0pg0mXSNeauhdM5eLmtoFRsnay1/3VZr/Oq2WntftykqEAaaciR5gpWltnaWqC6FXeZukHtQFMuuWaATxMWGUSaJmhFKPZ1OKDNfzQ6lFUknxPUaTNFGd5+o9HUpWNQ5tZW736xuxYmheC3p65ZDX0fyzuBxxM027ijC7jvSHBUDSBtKAlMp7JYjqU5o6vjS/Oksmrq5W+Yt9SNEJPRKC/4u339n11iKr/XrxY/g8ekysf4cM6uub0NztkduMDwv+qs3gLopbzkFAQZzBBAX+w/a93sfJ8vaCWGKJ6eHRHVyaimIJ/xuC98D5cFU6r4N1RlYTg6cINkbxZnkwLknB050POHA+c8SQ3TKyFMwRNsKZ2aIvdMyxD4uVyPML7zGRpifhMOK+QWzKxTonQJdgvlBEv0pUhDhK8H8AO9CS2Z+rFP5x0X65yYP3LZx/jVmKlBIXSRWFExQJ8/4pPwkfVLkJLigTp71SXx64mTpuynPOKnVdFKnsg53IsCHw8+I+PbgcxzI8+6sDmwd0QEOgaOMTgxNi0eMTIxODEyMLkJTgvGJ0YkhitGJTIvRBcMTo0MinmB0kpJPzej6+50gi6JA1T/UYxWbw+Nxuo5sE5VNsL+Y9xH2J7tkxf7Wzf72nb+bQdNACzxsj3HCK1IbklFqffjNwd7ywy6ut6WxnWBtGiOxtmBx1BNssLZ/udhefHyLUgunj7ggMX/F2MzRBNO8l8zR5mOfCcnbs1DuyHgWOgrNnoUMM5o5RV+usD4wWbB2D9iOhKwmToYb9CQnG5kVxQ7qspKTjZ4MY9FoW0RljLYFxxttU1mJCU5G9NrkpVivcjfIPUh+pKVFSs78zBaa+TqAQQ2uT12GL6hBqauq4AU1KIX8JKci2YM5lauaRbrShlDmcP1KKFNkcOOGoy53y675l8QwJzB3hHvjJxMvdqIY5ic4KTpHTnbwmZaO9MdmmIxY1Tg1LkTppytDrXSW65FKTeBXLes8DhykYWBz3U03V+TpzAc+a3VwwYhfXM2SWD8RXLCEnrR6yVfDkVbMkXB+VO2s3evFnhPyNrzhyA2p5LMbIan9q/X25s2NxyPRv2eRPSXl9dQwAgcOVMYdJ1xaTmVKRD61YaQ8SYEEBXvWtD8KHDPhXwYtLD0SeosictOzPCRWt1RdVRNo+wCDhLN2aSS4Nfof+FFK/bFWK4jH2yrvsoY25KB/mHOczzl1q5u3bkWKNz7fcgQtEWBZR+2UoT2lqWmGW+e6IG49/qpb2dfKvf4ug3nAFPyMjNoRSxFBD2eH3+johMM4eZhczCLo4cgnZWfyyTNQNjPzFC6hk2fkdqaT8nIzZ0/hEjpJEAdpKtmRSDsKzG7+N/w7YqW7sNKfDrn1SAeYm3Ag4YB0nih2OQA3KF0yf0pbiEM85xXaSYjCvNzQN68Ot5yLEF7heFinaFaIyXCezCyk7FXg+wfEw1jh8vcIDbPrTnMRqcIYCDZysG2QoGNEYETplYj4EUwIdk7s9THZmxV6G4ZR2Lu7Q4TpvJb0bXtxXHxgekd2Tu7IzgkdAXe4I4R4zNiRZ+ZO6MneyT3ZO6EnIB/3hCCTGXvy5ZN6sntyT3an9mRJO1OZA51sr1iAhxQO0ywhFEBCECpKQxkqjW0dYuPRmgRUWgYqtU4ODSGRq6mVzPWRkXlFoSXiOzlqlfWo2yopS1i9RVm0ylGIJMoyw02gDagz5OmnzSlPuORaioSyW8WaaJOybWOTQp1ym1RupTvaifa0FGNlJ86lnQiS9TxrRwrpVjtRlbdEwVVDmQknbWM94QveiRS1kC9GY7K5aGQDKBEp454mO1BDcwMoCwKT7fUVVUE82UTdx2RHys4Ud4Jv9P9dbNiGP+6wGnLIsBhHhuMzHMiwCGQ4flLIcLxNgG28TcBuvO0EZDjObQIZzvKgcWTI4hlFhjSMIkMaRpEhDTMiwwUjw4sjyFDVE8eQITcUMsSxmX08KzIcezGv5anIUE8IZKiqryDDn27pSH+mIsP61AQyjFPHveHTvs3qsOem4RmXc7Ny4fPeHSsJKi4BFV0gmPSrNVAc/e+2QPGVAEWVwUhAEc1GAoqrAMVWAoqpvlkCip9bb29VQNH6KDaYzLeTG8reBOPxpnb/WS6dgdb5oeJNS6C4Co+S0iJVseRroETlY+NUvIxW0/GlD7iSfPEBNin05ANsUlxOcSiLNI5eLos1Ka70j+l/g30hp/FW4a6Jtoy3weBMPxMUmzUq7pq8S5JWtVKIu+gzfq0Q91wc1nZf2RRmuXGuA8DLiRfdyb5U7uWhXKC+7eEP8heQ7w19aOz3dcZ+Z30O407a2zp33ueUDETnjsCbsc117oLPyalD5+yc6pWncxd9Dg8TMvbKHAI3Gvvf8PugtJjrho8hcewBDx+zi9QFPuVRcZFPSLB4lLOciSdIGxPwrG1MogI6G+JRpU2HVX91+N0m3vKHoJxIgMSU7myghDWwpjlfNPyR1vCpFm9foREbJMSTfqw1/GSrxiS79LJkU1SV+NaoHCeuSUcEitQhMpYYHGX60ZulHwez9ONgej8CLraVKWVaPzZn6UcDJ07vR40WJ/qBPcj9KPFzph+U6rh9P/Zn6cf+tH4sunQwApzBg5IpOQvWaokUCRcXUowceXBuyehUq9B9eleOMBPtOym/5dTIxEJSsenkJisMyto8Qhq0XnEfCdw3yy3Y3JL1MBKywXaQ5xLom/w1I5E3Qe2x917OVpSv+B57SlIcW1LqzNyWZMeOwcK2BTPNqLaezAInbTmqPcXUgkFeoiXW8dSWiQdVOV2lGgIX/vpXGRfK43EMGsq5oUaGSyDD2vr1zNwYNJxYBIKGus7YcOIs2HCiDcg20Qa0m2jLYsMlMakJlmJsONODxrHhY2PQ8LExZEg6uxFg+NgUXIgXiXHhUmnbWjQuvC9woes3hf7QuDAyxcf9BAvxRWUb66aGRYJXgoUqNZBgYeMXdqfPek2yaxIEVGH/xeFjunj42FT4V52ZQH8+E+AvDpd9CAzcVMNw3wVhjQKfuT0KnIhLqrYivpThgRdQsHrJu8CBSzUOXPpeGK7AoPZlDgT+An7tN17U2Fkl82W368Ou6Q8dySI34c/O+XF/9vIn/OjBnB+7rG/d/51K0z+3nSsu8UJL01fFJT4Tpekni0uoPv3HLK2qhPQ1Wkbr0//4i12+4blt18VabO/cXDyN+74x+3KkBPbsrmH23H00SB1sEuoqr2j+Xjm6diyj4PFjj1yTjGVg32OHKunY8f2PiKFSm8TEUUI/x7IsEVm8g8gJRC+9/nFoGvf6V1ajhWvOHEeOXfjhEoVcbxY7yk8hiuG1IJ9PhdkrJTNDuUoiZGUOxR9Q2piM2X6vga1rE31tGK3b8FhgB0gJI6tk6E+FWgVE98N8LSwautM4Ic96nzgAPYfeNE6ApePEmaSKDQC8b3TiE2KBTn7n3SUv25SXv74maUiYc3vsy99xtzyhpCQBuwtOoPAtTyivS2D1S5wgKKU8ofSTpqlL+pBYvfkm/jCJXXdAI6ooiyXK06byPaPhwI2h2tOwR+ivCFcV+itcEqnjkjlQb51xjZmWPO6AXx+UQ532dFAfaO1eUiWNvJWSs6rSbdQSUccJ91USyyQbAPnkVU/9DgA3a9Fe9lXGamjEWmdZzvXJVWam7ZLqauOvekLUb7LWe4OsBXZQpiU71yfJd5l4GDvXb4Rz/U7sv02hhlrfV4/aEupHIinlXE/UhZzrwUhyWtqVcz2FgOSgfJWRI2zrKuto9SrrkgwIV3Eu4/gMx5vy0+NYgYDNqN/agbyeZCe2BRFnnW5qFHWyg413raK0SJqNM/y53CUz3ioqGWN8iJW1zH5StZ7wJGHhatkdNs+VXiZOn1E5wsc5EEfp9BJpjRrnVKXE5zgTjuvnwnFd7+DcOAfl1czJlZQ6Y6QnZzIXjHQnnN1HLxjp017mgrpjLkQKBpkMT9VVtE/EpgpiJW8apI2oACLvgnojkSCp9BAfuaOzkWfuWLv1SNtuEmUuXpOoFYZu14BcuevZC5g95ViyLvdw1v61Pik5zeMJTqzdw9cbMa4rdg8HAY7EuOpOroov93AmBs8ETYwqNDrhjTwUXG6b04oi2xCsGewJSJwnxyWVBYy9KaLRhN6ZPacStLos73k28ybI7a5A3lhbjbylwaplvZp9kat81u1RrHpLp2I0XsvC3YvlWg7IXaQTxA+Uiy0czJQSQyeUIjot01IjHyfk+5sWeOIkKbeKi5TKIcLofFXo3EGfoPOV8DwDSAYsR8nYuCPKutItblXkGzohz7MVke+V2HHhecaX5k9n9jxrPkIxCHYPSyvU67feAo21Gw57tU9a3pF65Prz+J41G4bfpa7aBe18oVcRjadgbLEeWPqTrdbSHUSIlihY5KzFipY12ngYiUC1s/QhX7mlNx5JMphA0pxPKBpqFb+yJoIMp1JENCv2ujasUPR/XQBOLpwGTlr2PRlOklhafwUnYUkt+Nc1yWYNOIm9cCqcJIj0qwcnR31ndlPSmVE/mYCTo22HDlEZhZOkYJZ3iQBbwMjUION8wMfUQFaPBBtTA47ko3AxdLVztSENEO/KCG5owMNoECwMhHkpGibh4EXBQSbhBDioYud15Obo+0rnnRswZYRX1r2T4jT3QTYIMl6bAOMGfuT1QcNX4LgPxMiNo8LdQIXlOIyjQWIs+TMrGvz33fYKaPAUa916onmy1p0UaJmwoEHgWulGnbDgmZIKrAUWJGhSWDClwSNqnvy/GQcmYUGK7AsLHomFPEqyF6WLGZwXFkz8TzunWxyJRnO8w/E5nK91LIwIsjnQsVIfNAMtI9rnRfRMUw5BuTcpgA7fI2CgHOhFw1LKk8pxTFAs+dlW3mWKQGxYr+xPplsmyFa5pSWoth5QTc9xcR/nAtFVxlHE/JVPCoA1dkKPc3Di+Ak9s0pq2zyxKCQCn82E1q0YcmVD9MbbYJiZwD25jvnWExF96da5GMPxW9v/bNrdN5t7Z5XhO2+4tqnts8kaOSu4tia4xvKEPidGQgBDDdfWAq6t1tF88gpdbUTz6U6uDZHgGmrGKopY214Ji5yvhtPy/iWdGyTzUNyKfFmSbAzXwAhNuBZwadK9ksvy7pUzL9jcBgi4hs2zzqqYoXad7I+z7pZiPLENmu6VCuscca+sAwOq1Z8qFNZbJJffcD3lN1wXHMP7fdS9cnXMvXJ9unslORu4S9KWyj08aUvrn9yReyXJbJFmvMDlZ/kCHSx3SgfLdwbuws8SF10nMNGg4DMeuOsX7wB3QVun4q4/FbhLHwl3fXMOd33jpAYzftL6vN9K8GtSicmtut0/eing132GX2yia8cXBb/eDfzCst+AX60T4Ffx1YNfk56fgl/jzigZx8mp8MuuiE34RcMo/KJhFH7RMBV+4QAyCr/c0IRfbmjCLzdMwq/7BL+YhBnh14T7Z8CvSdc2WxYAX1O92gy+cne8LSDzWE4DZGlkxgHZsgAZSsfZANmzC5juNk4NyJqGu1HcNZ9Wc0rAp81NsDiLFImVRaq8sXj3K0ZNexbyMc2FSyjpq+3CBXz6f9OFa/VrzYVr9yVz4uqWTlzvCE6ELxeWS4fmjVjTTqcBaLkoXpYF/clgQfpILIgadZMsSDXgxlhQ/KT1zAksSOXuur+30N4+HQtK+aBOYkHPu5YfH2JC912F2wwoDggtaDChHPu5Q77TCfP5KXhPxqcq6z+Vcyize8Yo71EOVDkvBWNxVig7OQUrckooOzmFc37kTJXz0xjfScURMDunFP+J7ei7uE7wpcLfxXTC/eqSv0/ynOfnxHQY9NuYgBqMZ9JTTrTJiaOOe2+Rk0xulERjKffU4CPOCTvhsCJMndu1GrlxRrOTGE0MxTif6YnPoM2Yjc8szB3/rXu6n3/h3Gb3ZDcRD4PdQCS9c4SGerCrvYmdpsFqRn1C4DVZnxBd95L5hGSYzdegT8gEoxnxCUmMpvIJqbnGuE/I7fnMbX1Cgqe8VF4h3eQV8vZgKziHZNnK/1jurN1ceVxZjO9u3xPs41LKUxysZTkVWXUwrvTci+zIVVb3c41QzIXYZPZ78hofLR2jhxMvqjoxFIL4gfDPtz+Fy9ZiWaL2ijcn1a+TH7+dJOK2/OYRZ6ZVyoWrMHrpbUip6HJdH1Oec91P0a/HmxAd0WMTGa5Q1WCntlKZGTkd2Ey5nEv2RaGnbNrqaVnnxoO/TkpC3vT1zbTtuYyqjLFOGZHpW9Mt4eT75/qR62/uvXLvL91gmnZlnt9P5cPm5lQQTZ4Ou9pcCsOBNGkDvn/4By0tDoz+qSzVA6lFAdrRcn9qibI7wXKihfCU1FKkFlXdiZZealG+k1TwKrWo2mG0vDu1kApndG26olDlNlEutJLj9aJBLBHa66e7QTwxChBdigbXvUnv4AYZvaHhfk03PCD9ZeqLGyjfmvjw+6Ph/UUbIdrqx05ZuqYjtOHVSokaVeh0jFAj50iO04Fe2lrTYrjz2QR2Ti7nci65PFSO0D5pfpldSKbnNo02G08bf3x0Xf+G7pr8Ea2PgS2NMLnUBUiiZn33c/OJZYYKu2SD90RsqHIFTPOdTCLYPCjxiUciO7qTisiHZAPOqEgo9FaJWxIeHH5kJ+XTzRWzy6UGbrrJFcugQxJemM6kSPw6BZDt5JkcvuSXjeqR5ZrV8HCzBf+094Hyp5nMw/y0Vl9XP5V7QEcHyk6zqAMyn8LIHNm2rEVV7HQHiW5XHVxKbgsFetdpnijDK1NeAAAYP+80XqDqBQtVCyDwkaHK7nUFdFFWBPbznCQcWQyH/dbHiqVEtu1NLvEBhjl6RUnYS26V1HEfVjULSRZaPUxvJbInZmNPG8GPFCfiChVLIQGQlGQU/xO6J54o9K+yMGA7ZY5lJ21w1xXbx13eGjO5v8ZqHXMcu10sb45CS32tQBSScUEyxfciQWpNEtVWNNqUvEJtvUabfLHDwaluI7VCwH9VkFees6iZVrPVMly3pHaKM7F8UVI7eRhYACmp3WiKVmEji9qDtvyoKTw8FzsgHjO5bKoHx2OnXFDlkZ12QZVJdtoFmY6GTiA6OppNlpnMZ5NVGZ+x8hRZspvlp0lY1syyD5LYssV2as5tEko8P1GZYnSCTqxFgVSCkgMNP5+Ke7DzOkqv+c4i6ZsCw8lJrN4XJqfJnSyXkMnxoJYq2DuioqoEuqPc7rtkXLJ8QcrJyu1lKSmyJiiqhYsRr5dMZYQ7ILdjsoVw3lqVpWJ0/5VZKm7/oIZs4Yx1MTdycQn/yLrNFkbvu7rNFkbvu7qtkjXWNL14GyVZQy7nDVlDHi5L4eGyVHq4QATGboZORl4tS5p3aHklaOg3cm4BxZe/yjm2NO8EE5B+FcPJc/JeEZ/Q0Ri1/dhgV6S2KR0kt5N/q8zea4nenjJbt+jtSK5u0dtTVQNqTG62GtCLD8MzbbhFTqkPRLDVw429LTOkE3iTluhhLEhbDdrtLN5kJHrYabRL+h3ZvZVn4GHMcHsVbJaS56AWAiu687BzdMdVVGxwXtzcVcrIUdKbqDmUu0rhmCXXIOcCIV+5qygmUUHs8eTVSfVU0/hUkbOm6cFtGswl+FHNXBL7qaB0SRArKK2sTmqooDQJhdxQQWkybaDoeyFJxLW6RGdunyA8ApayzF/FHEdTgZMGnKpMo0tEzH3rtpM2PtCpeFE90CmDVjXQ8nE8KVE4XMN5wuEaVZrwX1/ubDS4RsqY693t5C1r0+tLOwTURnc6q0x9pNUdHIlrnKOENCMhroFPQINr5LalJHGuynONqSUScym9p9XsyRUfyVVrzhXlmKz9URrz8bs2e8yXSDyxLPRtOpTr+NSiieMDVhdNpOzHwyPcKVVOpPZHs70qn0ietmZ7VUMRQaDZLj8OVQXJLd/6qjXF0yIAnnyVEl+P5OjLXlUWqz75qqpgI+Y5+SvtmPuqRqO4b0/cF/V+w6Ehh2BQEJV1AyZPlY4PFLPOjIvoxu17qdvUXhKuVahiIII0wLPQH6b7n+QPIensDh6OWxfVTlgJ4v9McEIC8/qjlMB8qI5SjQ/GIcI5QYTNhodEyt77s4udeaKH2jcInLof0YO4Kd70FZ1Lr+7cG57CqMa7nbvTMdlBOodxxfKgqwAqH7NxXt1BN/sUD+w+RaDtvHSFRDYdWq/HwRpGL+lIamkjKRtCWZNLhx7a4dDdTJ5fzHhV4bWV8Xv6jy39vwHP03LraD7pKmwniULQ2A6BWON9TH0pcs9EQI49GLmsLw1WMtesZvoq/+ZcX/Mv4Tzzk5dPen/N/rJfg28pA03uPXNdmnqT2YbASrvWq9qH+nQIIPvwVW3WM4F9vYf4uP8awXW/12F7zFfbo8X24H5pe6S0nt4ecRzbw1eQWdfxhbE9VrU9VrU9Vqrt0bK2ne3BwdpxhybLE06iOTIlPRzbY2qWajqhMdBrA2Y9NmrT+KgtBqakPI1YkXStWtVSTwY31uXlTcbGMVnZ5o4vKag0u5RO7Hem1zxwtl6ra5k+z9A1Y6+2p5hZcJRnTDFGFk2xNA5M8X9PYaPPKJNIHTbq7FAvPGz0K60UNqrIULrREw5X7Dp97u0e/5enbYzvvekzr+nMjUSL3nqxo0WfWVS06N+FI91s32gructpF/RCY0EvakEvakEvjC3o8cUQbFDTV66w4UZJT7Ln0iJtBiVBR2gdD0nKLQOQ9PgymGkVfLTVXqTmTumhwahXHhr8THDa1jTZzEdjNND5RzbdcLJQ6n7KUti1ueNCXD/RKNrluvdSSqoaexUovdS82tbI+mIFprhK1+8vIMtTOGVW3all+a+S7pQisDOK8pQbtJjV0J0yhZasrDTVF0m91pbqi5IQhmmRL84c2NSPpgSFFb1PAqp+mUTYVEA3GpyhN4mwbphUOxIVIRPxrPrR6sHT9KNVR6bpR6uOTdOPTuto2LJPpR8VQp5FTM7aFkfqZZX6USrtxPyNK0ZLmXeUE08RcacoRk+75L+a5oIXtuSTMiGWfFL0xJK3Pqdc8lY/TVnylTKhXPKV1qZc8pXWplzy/z+aBLzkZzAJnG7Je/6mLfkXYgv4qdXOLhay0OrMD+j6CTHn1uz0giNVylyzqd3+YsnJFiLOiJ2gOCPEVacSEedalqL6uhIUyy2WWHKZGNcUTxQ8vKPoDAoAKI6xragO0sVfRdHFscogkhcCexVxRo3YcvKJ54q+OuipkP/IrFrbXLpc7c6UBISYopwCOFe8MXcr1cTFoq8kRmmbSWurHF3ld+lwy3glfVfCB+USK7+rWJUdABzvbIjhCt4paOgw1ojuEgFJqUG3iUCK1HCGfjgop2zYk6eDdz+XokUeR0LZ3RKXTsAjawHCWy6oC/3bm/WWvnTqLdnevLwTcSI0A7rkziW4zIImeohFh8oyYR1ZEarooYVGsDcOoLpM6KcR7K074dAQ0UMUkAj3JRYwqku510DeZQux+cHWcyXTGqxLfXlW1ohQX4LuGurLnGLuUJLXNKPXzIsyt9pD3UjeW6sbSUSbUyCSXnDm5VpA8ay0LR1ZWDdlvIFXVbiBmnsofUnpIuOsGpZ9UyJwq6Tlp2rVWluqNTpqw1YrDFuIOaErQ8tT3gUBQBatSLORoHas+rBo4XNZXZ4L1dYtFKGkrIL7Wltsg6SqOpSeak96Kv5IT3VWeirnfoViCU2Hg0r3411q3ES5/kjGcVIApt3geuG7thZGVCViN2HcLwkjSEiEkXL6jWQcG45RU2YBldoniFul9lWpjqL/EEYFMmJdUxXLFZXax0NKOvQVVbHEE0oFvXHNkxKTY9fBiEBLLBzZ4tWmi+t5unhiAf2mGj4SKrDcinXoYq7IW9aKmntkKm5Pzt+EuCOVxlb1vRmzqe8Rr7lSfZcl1XQxcvS6T3b9C8XoYsBF3XW72VAHaKYG3TdyZqSGBcV4RkaAfJSlhKgpBRInVEc5kO2iPVNUVbnQy/S8mUIyT7g71z9cUul4wUBOGX1wSXmXGd6zpryropfKtkLOL5TCorys6ogp0qpQnreK8naD8sr9KsVtaki1+UvKqzspN78pL+W1E1jYL9NsyEamK+RuoHp+m5FmIwxHO05xxzos7UbrIyk2Gi5Yzm73f9g7/xi5ruu+z7z5uTv7Y5a/xeWPt6MfJmPJZmyZVJXE8qxgWbZU1basJA4SxCgCxF2SSWSrQRqvSLpRXQZNCkaVUSY1Cv7hRAwiI1tFfyhBgTKNUAiNHLCInMiJC7CA2yqIC7Bo4KipBffzPefe997MvFnucrkSKVk2d96P++6Pc88959xzzj1njNlozUg/PjtieYiNYnbENS8HTgpoAQezjON38GJ2JA0uzI7CIXGTI3hZyIypEDJjygPakbO/eEYzBLTLzmha0BZVNng+c0rkVwdzh6LZWfFVLQ9Wl8Ji7DG3L5BSngWmQwHhHBVXwb1Rc4LnWtIIOfHrZPo/b9w/sFXmHwgdCf6B7cw/UIz12vsHcn5EcnGJf+Dq3oGau4QyP8H9T464CCa4CGZVjPMSLK+izFWQSDtyFUR0H+Mq6FsVtgRX4Sg4fizD3oK+aWHFtYO3oM6pD3sLTqzdWxCBSeECg7cgiSVfV2LJ/1NLWierucKyqKOz8ExrUF9yXeHa15jw0TZNh8SBE8FN0Zjq5kEb/Gcv3/MPp7V5o0Os7LD3XkdDiGx27mh9H6GuVKxZ/1BaSmkfpFf9QTrMz11mJubEE1NBd6MfP625kqDmHXVzm/nr1+WvLx2lVZOa9EzQH3PbR6nq8SFzX1+rJXpcu9u+PpNhzD335bnExCXRc9/VqM+YjrQtO6U6YbPCxVHTs6oGz2ImHadrYDUWmwh/BHRUze9o3K6P3Sl80TdQg/7Fr1WWoBBztPffwOMT+Um6kCirZB9sLUY9bf0xpxYGPPcBmjxYUaZSiTOWlSzlgc7HNfhZ7tUUmdJW3g9/RcFzKKwcb6K3eV4w8/oP1SjWFAg50IS+SpFYVaVS1S3r+N0nvrKcH7zzFFisCDXHDNNCp/OVTm3m5OTn0vXEqAuHwNfg42VKsjfOx2sj/lxr3XAR7i76eA14eOnwcm+un77+VW00/kQbGZR2o2lC2YHzctbdv4ofdfVcySrKPtqil/CjeJA8frRVz0l2U/rRNr3EJz+erY4f7dBzaQ/KPtqpl+z3htyKdhBuqrewmH6h16PIXrCWoJSGvTd7pkMKVHu3qMCtKkBuwt0q0F3u3XbE/btUwztU4AA9Uw3zKpAu9w4eMQUdBaq971OBd6oANexRgUPLvduPmP9XVzXcoQLvAiCqYa8KfGC59+4j7g+mGg6pwPerADXsU4GPLvfec8T8w3aphveqwJ3Mg2rYrwKfWu6974j5i1Gg2jusAkdUgBro2cHKzy337joi/zG2xTdrkWqx3ZT2PvGVFJicXvblWmXTeZu/VdbwW3kLQPytSO98etDfHuDyAG+Bhr8Vkd6T3u5v7+LynbwFFP5W5Hxv+m5/ez+X7+ItcPC39/N2X/oef/ujXH4/bwGCv/1R3u5P3+dvP83lnbwFAv7207xN07v87S9weYS3DN/fcsxs2F8OrSg26/X4y+HttjataI/VW5JV1zR+5RQgX4IZhuPQYzkCbSkpTcBDjvJh0Y04ywkf5jXdewy7cqze61gtHOjtU4H9hl05VqeO1Tele3N82AP0qK2ID2mOD/t5S1UZPgw54g2qbMc44v0PjuAVsu+u5xwpm6qMXBsFn3Lfvbr77omymRgM+1K02l1KNg5BnpHSML0JMtcV9yEglLjP7nSn6Sd2kxceBRiUvqAAKzNWyPghfnCj+O/hemkbOzlxbk1nrkP/vey8K9o0w/Ep4TiH60rJekMvg9NN8aOmnitTcNlHLb0M1vPiR209B79LP5rQS3cWtMOt8aNJPZ8c81FHL7UTsI3sVi1TzqyYwDLDvlYb2RltZEnraQpERfksRSUpqMoe62Svc+2Z4Y7V1TbyUGnHanpJHhjpJKe1PDmvphU7Y6uUSqWTJIJRsdq8olwvGSsKLweVlsV+aIezR6ZD7gyWBhv73NIOK/BjdVmsD5cIvRFcbe6tgkIZo1sQLFEy5V3fK+pE3RCs5UCIegRFZ7db2FpbgKdO519NYQ2dXk9YBttEX4+O/2WCXRmFKhP2ygTK0sMA44TCrZZ9f0Dk0yOF8DYZzAU6PYKiuuTl4poekejGJbhdjiDbdbed0GZFeXG3383pbi6d97sgLg6zOxgi7/+4+vp/qcIpCxmWhq0zh+6Nv0Tiic/+KP5Klz7izU9tIwacddVWMCrvZJXHfqLP2mg/B84UFDzqr66fhQMJHKzI+kmOvI32s3CywWrbWD8HjkVsz/rJ9Ub7WThfYbVtrJ/X8nBGEDbX4HUihe3axEpWop3MU6JSW3FaQ+NFyi6UNMKa62u4xqy2a7XGruYUyJ+3slMga2YLISzEm3BiRM6u3zsxcu0lzppEnEF5Uo/g1EVpUY+mB2VBPSIzv0t6gzIrVv2CMDo9IGXODIiPGz+9gT5s3OkNqcqCScRNiD6wRE2jA/WOVHU3aCYpP6CRVbH6EY3y+v0MxoiIp5cFEW9UTlRdBlynQImV4m9l+ffHn8v44x2bJ+0R0PGNlPbKpLgyaa9MiiujIus75unyHknFwAKX5IK8p0fKnF2Q9/RI6UYK8p4ebUfaU4QeJETuyPbid13dSdqzO2W0NWnP7rboblTaIxEb73+n+vq/w+shSnsD5uqSROHjDdjr5leltY9Ypa9WRrQRjRjES6ZwoyMqSo/XfkQFaXIbqzLOVyb1DsxXCdJudHQFmbO09o2NriCDZpL3wHyVLM2NjqggnZbWvrER5dKqEuJn85VJ/wPztQnYeCr4xJ2Sa+Im4OOZUP8Z1Z/tQgbmrMwNd4OjOhdaPadWS+vf2KhWQv0rqh+9ZjZvXJfM2yaM8ELowYVNGuHFUP/FMMKSeSsJ2LXRUV0KrV6yVq/9qKIHqG51kKm4O7xHu0OljF7v7tAOE68atvgqd4fGocVz4cmzLgSU7Q4j7mW7wwHc2wSKWODJm0ARBw4DhB3qZuNd8bzBZvLkeCYg7JKJL12wfo3ZJb8SjvidU3bfzTvix2oIB/xICdl9YOA43+VD1/g4H+cJcZP413kUiOtg/x8jZq++/w8Bs9eyxS1z23pb7v/LAOGuPAUNgOibUmDlGoCGHmVxIlwDoEdZiAjXAOiR9v9GJqd0N8VSsru67mSqsbu27rT/t7tJ3a1x/58HBF///j8EDo9OxNnAcNbxjtjIBwOJX3n/PzZo+ENK3ldSf9z/CyQ2dgOVvSwamAqWKteoSD9Ql36AP6YfaOqzCf3p6I/aMuA7D8J9saQq+GqoqqA/+IPx+oMX3plMQxjWQRbMab6NZ31OFowQTHl477rTA9mZtyrwGLGI8xViy97ice8gaNDcUSjJbqgE7sHQi11Mx029Wb0PuoOSHTyZ78rwvgwlytZMmdd72XorUzJOptDVLECIso5D3GQ7PMRMacH8S60ArJ62rPSopkfy59Wjrj1K9IhVE4yOelTVo4ZM7K//qhCGO0uOq7uW7ogY7ndt3YnV2N2E7iZiepcdMUAn4c15/y+qr/9aFZdEC8DQnUtq4tfbtjdbyCkljq8lpcYmRL863j8UjrW09qvn/UOxXUtH2J7YddNkR7Xv2Tszay7413yEhXCymzDCQmxam9mREb1pM1sIkrsJ4y5E3H3TZrYQ5HcTRpjpJpRvtV1Yvxbk4HpZvwUNxqZAoaDBeBNnuqDR2JRRFjQaWscWsOJ6WccFXcemjL2g63gTZ7ig+9iUURZ0H5ynUsjUbD1blJrrZj1bBDDWsw7zbcZ6DvWfUf1v3noOvTi3SaNcCfWvqH6b4etoPYe+XdiksV8M9V98U2f4UujFpU0a5eVQ/2XVX0dLma9nC2Z23axnHbvSerZsUJuwnkP9Z1T/m7eeQy/ObdIoV0L9K6rfZvg6Ws+hbxc2aewXQ/0X39QZvhR6cWmTRnk51H9Z0WJO1RUKrCvllFT83608wF+SQklZIt/aLLzPzJjYtmgFymPK2EFj6pThwFJglZ049XiuejOiYULJMCPdSNQUKOi36wqCBqDuKoeQQ76gAagXKJSlIP6eBuAtqAGwDNDf0wC81TQA5ksbNdOiHR/RH3IX2vLeItqER4ayIBJz3g1XL1+FeceOwV5r884P0dWYpO6Hxlh3FNhBpdZu3ikLuvC2NO+UAaJo3qlHDXNu3tGjhmuRo3lHj0xbnZt39GjGtdVB1zwVFNV+Z5psnaUp6qFnBjTWazLv5Gn41h+cO0vX59aZbGA4JnpHbOQqmefvKzfvjM3Yl1ct605J5dG2I3jYwA1O9tINMjLG5P/MIGNJ+7D9MHnf/W7VxhN/dbgoM9jUZPvhT7D9UK00/Nh++CO+bzPjXN3MSCNNhfyA0cw00lRuZnIPVDmjrmYbIrDCdxRY4fP7kj0nJxTa+NQ3yFYWYn+7lfsCtmz69RmjFawVUY47Kvz/Tw/1q917PZqSHbwnnW14sbBFecx4fEdll6Kh60j/L1U/qJgGHDYVCSLz5bxC+ST915DOSIOrtK3UpogElyeXFvby++KE6KBRsfiZ3Fbr9ZNpbAh3Vead7whMlyZ3JmeT3sKR2rk/sxOtdyanW0dq5/3mYO0yzrx3JhfrJ3r7j9TO6mmfvwoztn9hX7/t1n97JBcAxXfZx4F9Itz2Hp6n0L60p3+PzC/sk+2GaBD9XYLiYnUhXcQB5tQLoJ36R8iz45bpVo8emn9GbT9PwIUTvYWTnHnet1j9kfmFWxaFd+nxZwgYUKvkz3uLp0610wXOAu9PFx6eP7mwP20qCS6JDqEBitGjDjetszVC8abpiQUsvNYfz94rmK60FJcnSW85Urv0iobfO1J7xS4Y+kVd9Pk7PHQ9ikO3gS+k+x7uNTR4rlIuBkeuiBnW/TT9pIV2ah9OVpToRul0qe95eoHg23+RlrQ61QrhNRRcsL5kWRL59gifh+Aa7RCTjGqeVyCLC7hkKGDFmr4jXGUcQjO9pftjC43FU93FU5ynPJCgt+Hvl5L7e3WNodE/Df9VrRNprXt4sfMFPtHF1Bd+RLn7eLyv+75pC1jXpBauzehmTzXstK7MPTarwAndl2HeiROL1S8wfd1Hpon9QKlxtS+SsLhQv91YA379wWkNpbz2z5/qPuz+LQz2ZQK/MIPdZSwKje7n5GYVILciJJ5Ke4DBEIWqQyvEy4stKs8zn3sjnEesfoFJ3s/PI/NUyTL8C6GD6hX0uOv5xGTzq/mxFUzBbKKU5DNOVKN0oix4o1Wlj89ZQEkqm1jy/AArtONEPGAOv69AIxostH2+ghf2h8bo74nFex5RfBZCykBTgAeBB3VF6JE+TEtoYdH8H1Nf0n0nDIfz3pAoCUBx8rX7SaQicJYxkfe+/+pk3h1wN++OAK/uTK65O5N5d1rqjjZvJd0J0UObmJ0JEUZ3ph3wF+uHkzNazFy/ONFrHE7OimmbTAf4phQMCcSHViqKtLoh23KcgtbQFISILj6lk6rtHCFwY23nCVan2l6DAq+ntv4ZumFL3JHwOc1o4+7Kin65P6/0li/MQnAMG+tLfQLuqxYixEEnPaoOzc4tuVMU43oPl8pnbt+vvEe/d1e+SRBc+WS9ot8qpCzcvxjuL4T75/ktEZE7tVfHvKifCS1c+HH/vfSyiCRNX/aLuyt/o4vFk0dqr8VXp76mJzR32pgJQ7qkIL0XvkHw0z3CHhKQQwc8Qo04nvl3WeRS8ObUVHdvj7lVA5LNofLTuJhBW+q7p4h2GZ5BDfhimrqNfu88nHzDLmYOJ07Rm4eTl+1i4nAC+bPldYf3fx2feezDOPQOIpDujJySDKr7hCYWnzjeCYWn0y3dF2odAwrNCSrQB/llOmQufT2AyNuaim3RqLiPcTQ/pqGl9nWWleoXvxD/1zJTQm+6jlMptUqDInZpiS8FcNPCi9AbQhL+IaCm2Gi6/5F5lUA0sGA+galMhl7pgl4J3bhfYg+U9E9/jQuWmK0iLfDTTcVW4J7It0LhF/+cAjcFkqcFckGCg1JEXNAbzfqpv1QE3Dic3ZIkYDLzcRgKNCsXv16NPxBcJxo4GIqIHFCPwnkdyhF6xVecSAThEPV7It23TNGQq9WiBTGEAxqTVFQBzxi8wqpI2PmL5OMKh2QygVoyydiwbxvr02SiXSysP0vANcWK8Dab1mYz3arfj0PIivmblSfeqfe+ON9oqGKvSRHmqVNpdHekE+HzIJjsTBm9xEI6CtzpPbA8kLw8ucRR3TAYSwEdyAjADUzN+jvU8Tii+oJiVXvCRvWgGlCE+B9LCoMWUISAH8MoEqhYHBz9pHnPBmJN64KmLauF5q5lktjB2um65i3M381x/ogr9WCvZqeiFAG6ZApvXqZ0AIl7HVMHmH5ArfR26Ptm/F48gqHoe/ZDBRQgGJfYftAF0htwaYF+3Kq6+L0tDX2YH6wj9OG2ZUqEOgp9CO0OfRPavXV54dbRds/WkVYrC7eEdpFCvY6Z0nbTZUoMtCtwGOckzl5ofibO4EDztywv3BLnypoX1B1LhDyiGUKlXEoc+t7AXvyeWDq9ZVWbpjc/TTXNJaG1HvKkiJYdW1HI4NABKA5bHOlLaO8OUT72IVugFndUniBbpCj7NCtnP0oTPj4NOTmQfKcDZts6BZ8WWtk6XWAagKovVfiJlio+YAfEUuJ6hf8iZplCZgCXpuLSVGhjoVIuVLEsjTmlLWNOsRpfnwQfyfj4TUPrsxWlgtSYmdUGmtti80dpqj6GsT76QQmvzmV85HsgyGk61/0li1gnybIIA16836DwnY7p0yV7vEzmbCY9lEOgsi8jBFmKzJZTBa/G+DAAspuL9eO2IpkQNoIc4Oy/fNEDw9WY3b12RDHURFSP7h+Jnkgm7r7DBQ3xtXjNjlf+0/+plXQI3aP0L/iG19kBy3Rw7jeNiVT631IIYnaat0P1kXukj7Ht6JmER9qkmqHBNh8KJ9i9vTd7pIaXix5f/FOIojtVhg8I6w+14lhCukWUCD+UejrHplTk9Axso8meTEzP7pBnCdAHrxP1mktnH+615sFBrlIuZqW+oI++JUubFLLqxWd68FtOqTqj1c5N4XWlL5Fsp/o5oSqcaCPnE7M74ERgnIHHzC0m2twR0117psLnyL8KA9uKArdkWhFHheRpSxjzmuCns+nWExzmmbOdC9MfOlTvr7CsBruylH8Yu6BYl0iQ2qvU++drxAh8SuCSTgHBWBA7D3/FGVc9m+DnHI0iXBSF10ZgCeR6AJxBVgByxCvW1VZ18eEiSyi0jFOB/Z6tWpQ/E2cFB371Sr+at9LOyT1/lzpX6b8CEkhXohMBpks7D2ohdIACDysmav/0a9y30rmnkTx8EIogiGAD2sCGuDgI7YExpNN3V7itp2DYiiivshOwqThAPywMYq/j1FTbBAZfM8KhmPVGDWeXDWcKAJ59WpoYvl+p92qaGJtSeCzxbnj63ODT5+qiv9amgMy1on52IIZVzWOAuO3RLdu5Ndpd1ropwNY232vvnoj505BjtsRLxmBW6kvdX/D14Qu5zrrVOv6STnhorZ3/LekzpbPUAjZiIfWRpA+FpORWzkGQebEkKA26qkvfhh6KnFX6K7/FwtOQE0iXS/BeQRsW73EmL3/bo1NDYby+V9HwFSqSQB0qEvKqos4X69WWzp+cqR7tNaExaAa0TtmGEcqzsE5Z74bOBiZjpyAuqpW4RgMjtf2XB8cU2bBIl05BtADYbOnElX9vOL8I4xCnsXrizYQvOgvzmVUaxgxSMlqRbEUvfe3bVX1i4Dz1tzZAOi1lgPdWWPy3wmJvPO+6Zji0Ks6lHbCaipyLamBYf2seY7Cwb0vWd5uF18cp9Eh2BqodBxHVyC5DWsd/qp2UpuTCw5paMKN/piaxUIMDF1Xm/eGGh17u0XkQroNYwv2Z34w4gZT3iRA1dlsPPBLVPsB6By2tms+DbcXy/UsvSxjWZyECqX3DX75BsQJLbGquQNqvzidT5OLSwSTUry0dTJLsqR+C6SdsUBOFJ4XldQ8nqCcsnYd4CZRDOkeYIFRD0VV1hTZDth44jogTRh7fcHV0HSJ5V/p7hC5NYgdbPNQQTFbh7aeWpBIRM1UHwkr0nDNqV6SC6sgrooD1CthKuHKpYg8TwpVIW34p8yU083ZbfyaWMUPdT+6WNvfO5JVqd6/iU9je+TXbmoT5t/01829PWGC6YNcZL1hM/orF7RcwaH8F3ENhoG1bz/B78WF/fiH8yrVFz5lwb9c2EoeTb+n7MxBh1zsENIc6HGZhaz4US7dxR2Xq7sqvqc8p11DiJ7mGBwZuyxGAwiqeRvqC/EvCFoB1Kg28nVlCOJkp47b5Srbo2PlK5mtbyfb9dL54Qz1+g/QUV/IgCyd4jNRoLsRMSylBv7po9W1EdFRXdVjHU8gvfHVH5WziGqpub+7pXqN7++KlCsxbfdrTf756H0JB7fHF5BOP9pqGS79f7f8BxxcXax+bP5zsAT+MQmpRH6Klae0I7Xib6q91f4Rnk+FZPX92R6UD5vIjgZ4fpWsw6rCOGmaUP4eKyBbBzywuE8jnRvTRcE4eCzIj11ZsukcmH07/fMaaI2R1M6WMvZrsNf3V/dJ/Exyfd1woIS5sa97MDYB5vmPUmxVtylHFrQ7LS9KSGNxZaRbC/Evc4M+UpCWhWJiloIe00TAfWtvUBVpmlUlkUGWK9x7qCsxzVmre2SFcKlbYzSpkHWQVBmFk/TUCvftVmZZdVptJMiL+yODrqY68Hgor3ZKmxDESlWecoXb3wzrJ60KNgSPGMwngaJmMtJbmwjKwNQqxyyshDLWWKXK0lqlCbKuqrlcVVSFW28NmfplyMTJbX76PRRCeU0dJcmmjQadJm2apkeUW9TqR6k9QxgX12B3t5Ug0/8yJ7l4jRpp938oW+JV6arQLRIPaA3JLrCGZ0zJRIWTqF4Jsc8zDbFbOIVwHxqluBABB3TWO8dN7CkUU84vIm00v1EMSrIG9wCu8NvGKMnDnPX1OjEjK4MCQzuv5C2jYDDpsvl0ZLGSEGgVlsJVcOejD/6ZF20aBx6+pf/Ur9W+4fzHcXwj3GCnK8pWh/h3zon5GLaHfNCbxWjuooQHiQWcHyrAxiqxa/YasnUFkZall0LOlBl0zbLX5MyHZwAc5IMvtKtgadKShFozSQlehPugaMT9I+RFdrTpH1/YQupoqdGPo2nF0hbeKtji61jXRA4KPs2OT6wQeJg5eLOS6+LCkkFc/kYshl5GRbDvkI1wDfNxOkqPX5UfiAqBqbrKqXyNWPFXbClDFGp1uRyoO+YWCAcYqfeJHHWdP6Vcnu3+Y36deocIrIu0pQjUJAs/9mCPtCr+ah/P6BUnPhfuz4f5MuD/NbynSPj/mRf3SLzrSuujz4l9UMrS9/He6Ft5KjLetJdIsXoRl9NaUEsMoLAKfUwAReAkzcWutOZLZyKVw8hmvgsPDtRgOa0FoYzxITnwrKItZwGH8UYZw2GsGh7fkeKzdacBj7T3dtDuCx5YRYQiPJUZeoYotJ1DvjFZBwjsgdyeQs4okqpp0jDA5sI906TUwYy0FE2Gdj3L3PHceHUPHZtkq2pZVfBTFgoFGedRseUsLMQRmw7pAt5kwVXjh6UKFLz4dKjTQr73GfHG9/NtCLRbCRbvgyYvndfHN36ZCTxLVGL8ULr4UZPInlBZCxU7pQjP62u/oAvS/bBc8eTU+uRSfvKKL0iVxWtWUrokVa1KWKtsznH1G8rwvigsvRdneRXkol4xrriqwRBv5Y9umZfoBCIswkPkVWLW+mGA2BVpQ875T+pXXTFLFmq1c4QmBIKKyN5oA78CdfaaJR1K9UWtankDVvtKQdaX/HFBs9M2+c/SncaAS0B9ShEzW48fnqpXZ8EH/ZZSB8YP9XsFPH+3vOWbbQEIgs8+qyvCMw8yH5hUxDzGWBC4HkhcGqvnWwOdq5rmH0Z1m7wer1/uVjxffn7ot64ba61qRbz7sTQgbbwtqEpbT5Qp9WLnNMZEP5Jdo954s2U9c8M2n+nIDwlsN17Gfmle3+xdgCtLqVg3opJWhPvdc+upMMn0yeZwd8wrZus1hyVwJpB+Q8thxUpk3CeYRDcxq5cs1aVvkVaGNg7kqZsoGFHihAlJGZyskbMAHjd5x9g4nX1JA08pBxJojyVMa2nmGKDPmUy43iQaajedsonQoJJ2SBdWefKn4RDEG0ArJ2m+a7qcwGOiRPAdcmendkvLCe6KbvHOZ94/VrGh96psbBtbWVTqihftloKB8dFYNIsgch/XpQcuq6p+xPeLkP4LASQ9tLlzS/YQ+KktouXFfmgatIfZLDm/hDxCXEjt6B+ExI8AjVnKmvhzw5jwibfi8TKnIvL8iI0UN3eiR5AnDpcPMsVmHWEMgFAUxVJ8jxr0cd4pTPWXSk7XIDhOTwUiLBlJJUla9xCuYJW1a9qCSx6lIhxRp9cdIiGoIhl7KJ09yPbkEUTMZUoa6J3F6lFsOLsE4+uJHfOEe7UdkGRHmPMsWdubJdPLZLy6wsDBiuLOccluuguby6pAB/csyqwT0Dh+pecZrViAl6wvjDXag3Duk/wR5ndg3M6pnwBDcvDTUL5NMVpihmDNOjLr/sUYXZz9lHRbdtTM7oM45FAqaiYIUAcjF8NUNhTigG9jwZcgf7kYmcjKEJg+sbW0bTMUFD9W5C6eozmdnF2YcOwUfTb7Dp3bV8GHpS5QeC58SyGRQgbZ2/7AIleSNhAqgcMiknfuEi2gqDrBGnr33Wx+76/1P3fvVlx58/5M/aea76wJY525b6l6oYYuZCcCqv1HAEqSuFyjATrv/oQYMzGRQGwCB0bNBwiXDi1rWMSFvWTbs4ZYDP4gg8EYNBN6VFaPdK01JLM9PVBUiRqISjfl+RSVFg1TSrQF418rJwTqpfmhDLy8XcQ1pkjSfkDxyj1g2CJLnPdZLxMDx6KveJ/sx9iDjh5IN8AvSjQXX1VEBb45mKXxUudaUDyz24pmQlw0IiqgTk1bCgjKyaIQ2YrKkfVmZTPAYootmOyN3hurCIxfb5CSjfki2CoPaklJsWrI1+/wBuJ+SzQqyIu1WRHHADpOsDFh6sjIEbHJRSO0CyVZBEmbLOOvZdEmLqzyyDhus8xKQpWslQ7Kxdq9TLjBKi/wYWEuIvJ5cCth98lM/JouKuJrxk7QZ7y1lrRywTDxggmTZUqS8xkfqJ90GayPSby4YhMFFLqZ22D/h8IhgAAQFORT+DziSdL/AV7mHQi6y9qoztWqlYcOrQVEQ0rTyqvfNL7RM1JNAxWO6FEyCMtPQV5dqbPIo4vPg2IWwWfPYYys1D0n8TM0T4ZyvKdeHwBiEAyzhjupx0mxGNTHFIYZV5mkzs69MstOMBA4cJ9U0bNK2HScLW0sYIdMPljifcjMQ6q0lF88y/4V1HCthCU3JHK49HwlgpQWxJS5fGttNxdHSt4cMG9cyAsELNL4gpMeH49/rV7tEW7Ro0rQ7bT6W1o9bALUGFFMmMTmWSr/Br7luFOhkDoOQ44lDLpobwcMJqA3FSALwgMJFeEjZNASPegk8YiWmvTQXlrZ7NNWDLlMT6/Cw9SkS6/AIX9pvCTyyvTZwuBjG/5J+YQkvBri80Oh0/rKK30b1c1omXTKGuvFFmUUZgMxUiJTa1iEi2gGFY3LfMze0XuMYhCs4SiCYIQlCT5T375i53lI07pglaSkPDwTLwkHJDG/GZaddMbeI57229InQOcttTJp8SPOHA+pgsPH8yCqDfBDiPqIPkU4A38NsH+4OOZ2/1uCS1QZHm3V1ZzMGSeTDMYOk6zNrGWhWboZzN1ca7Ev1ZMvJhg1We4TqUR8UyI7UmYHAT/eAWT9lfEdXH8XhS+6bB5IfT6tHlQPzQEJqtaMCz4HkE7rCK0FgQ/sksCETaZfJaTj9HpLjN7+pfEH57crT08C62y17e3qzOmmE1Roa7iBOjplPgoEYsGZmP4OonI74UXYq7SabDNiVRvy7fx7gk8G2txXQyqt7huttpkqJsN39Om5wdrWDdKsflcuqA/MmgKlbT7JNCG+/bfvtTt0akGuk6bYsxFs0N8rjbmzQ+Buj2KrMnkQ3Y81l7XnL3p5cJgvt4apYbE8zONQenigyvVsOWE/zD1JodDI9iBmEsKwWQQIAsNNi0Madbfh5N+ob6UaibkDR/cDkr9aTuZP19WATWugMm8zWbThk2GQ4ZJRkl5aQcIjVYzhESn7DHcelbsAlJWwLuDOjKKWGO87bHXfs2nBndgB35F0mFMpwR8nA5VLEP0AHVAHYFqZVPnYBjzxqaQROmMvtBkRtx3MwmZdXAHEONSXxjzgDr/yI/oDvjixbBFK8o1C9lDYQU76HBjBJDTfA6fUh7OBwgfrPcQBhh3ffmU6NIRIfK2AHVISrvF3HjrW2izgtmhTQ4U9qSfdkLaADnDJHB8m2ZehgIldAB/MHNSQwwrsL/DAkYAEbEuCSYZPvyKAkBGHypzX5SqFQmHwNLE4+BurC5CthgXAgTH6DyZ8oTD5AAx5zTJPIe0CEAuFg7AENtgXCEYCyvQAUoC7SYJM+NNv4FErDRk43Jj2r0eE/tkbc0QamV3sgQ9oZWgjTa/w8TC/EwaYXFmRDaGQN+fR6Q3LUG+k6DWXzycnF/6eTi79cS2YDh1zjMldOXs2rZtjm0njDNi15m0t8+G0OdQzH5nDqCsQfT9PCHDIFNpVRbgXMatE8SBg+sWWUrZE5wIspzGc4FBOGH+eQXJkFTJasqbnTHpRJ017AIh3TMTaqsBTmLqvAJy+vwHg6lo58CRoXngCi2Rx5qDL+0Un5QfgcYRUL0SlUr3ex2DHqzabkS+Lf66K4G+PfhwLNTQPNVZRSn7qbrhHfFpXK+Xakt0BTU2J8O6hlI6sSlfLZc6Z1ZfKL24wFThevtjM2g3O7dSlw6mILzi+H2KK3kLHFIv0t4c6Qj8idnf7mk2/cOefNV9+waE2OHf+1Bj+OBHjT+HEaSLAiHTgu7Czw4VVxYSwfjstY/YnLOPJhRYMt8mF5jAa45NR4aPKLtJM50Ccurw1P/pYl57yZxKcqfW17lSXkmFkbWupl3LY42wzEZluDyCZVLflsD01vkR4X+eu/FX+NdPga89du4K9K5ZjzVandByZTg7giXzW1GQBR6/lkBjos5+UwsXEyw7BzslycPaPHNU3iyOyJlwZOWqwjik75dMHUCtNl3JM1V+SeRcps3DPnncWqnZGO45dfT+CTvk2+JnxSXv7Xhj9KkzXKHzVDRf7It4H5xI2nIJTNgYDPH5JPRJ6Yc8T4yVVxwQEeGGsa5Ht/V5Xz7ufcYmbWLTstrNEHbSkHCsERnRu0E9NoZI6aH4mJhlJTfgThztwO0IaxVtHTBD2VKVWtLrlOTJi415L4RxU6Jm3uXmCwfTCjYmbRMl8KdRnFuvDALsuSVmo0rZQP8VSeLU2SacBW/mt8G9zPXoahtOFjf65GcrJmNvaAQjZ2ZfrIxm5BRzSYlpKytW3sWMv4X/sjMnOjJrZNkXTCYeCciTAtnTnDmmJJnnoRGN100oDBgrDkiAI1YbEBhmojiAEeQZgRs8GLt8/6ZVlqqq22jO31NqNsdhnSZw6ULEneYjBCtaoucgyyJGlNXoIJmitN90WM9Jj8cyhN0SrtMWultYVZI3EkKOOzZrECAsaebSGpzaxr1gilH2etKXunYWwVjNWs6ehsjrFh4nAwDxOHo0+YuG2aOPdL1anZOMGkRwsTTOq6MMHbBia4XZjggO1oLPdolbPsM2zfbrzULm2ehkJGcf4Ufmqvb8rxYXdJyV0lz+b5ZJt/ouNuAV32lpTkTD+U315zdDBiU1pScqHkWW/0WZhxhrxriTOalBgO+JWX2LbEOVv6PxISbCeHGWlv5HnJWPPaIKSlteUlWGXEpi+pl2TIKHVGn5fPDKmvS8rexBk+4DbyfI1zlveSlXmFcbAyNzyOvDZWZmltYWWSrCasTB0dkbu6r8z/O5vsPrmPkBthXRrblDJdUT2GliThj3Q+KDj8ipFpZU5oZZqPTfmy/MFsWd6VLcs7s2V5KFuWt2fL8kC2LG/RsrQrEtRuz5Y5QcXCMieuWFjmOnXiy5zoYmGZ786WOZ5JYZkTasmWuQRp5RMWAbIMjnGZ4zHygwU6rvW0PV9PuyZumtzdmZ/aM713Zt/sfhKv1zjcaq858htpwS0lJfeVPFvgk3n/5B05qThQUvJWXu/01wdzSvJ9JSVvK3mmFT787J1Us8eruT0nNHeUlHwXr3f563fndOhQScnvL3n2Hj7Z7Z+8NydTd5aUfB+vd/jrwzkVO1JS8q6SZ3+v5Nndo8+CJM0s37WUvjOlRKVbnUu21LbWtzW2N3e0fMVYiTuXODgt2jdUgnl7T0p7I89L4JzXdmhMbXmJ25fSvSl4MlLv3vTWlHkdeV6OU+9KmYeRsrem70uB28jzNeJL3ssDVxzHLddgHHlt6Zja8hKwZafaw/XuT29OWYsjz8tX8jtSVt5I2ZvTgynrbOT52tf47SmrauT7d6TvTllDI8/LV/97U1bMSNmD6eGU9THyfAN0IYcqnP8K8wznv4bzDOe/wjzD+a/bec57Cee/wjjg/BseR14bnL+0tsD5uw9IsA3nn1DdZqz/V5tJ/XOzJ32HLheYYNM9vjAZd+gc+ZBwPqgKNf2XqTpljde20HfhE1Ji2bXtwudCXmTZD9FxymJ0zOJdSoagRwgQioVFwEhYb9u0Qag3ZVgxPeB2E/+Vy8JSNHn6ZJT32ZYybhgZkL/tkuoq207GDWfPYuePbEKJHcI2FPCVfFFSi0UAlkK8OWbDGtSpbVi4SU4DqhlTqCZsnLaziQ/D0e/44ejt+oaDGXKdw7EoA2OGMyFNKgetouZCkU3MrwK9YYx04BZBVFlMnyvz3HKYGVgZpWVnHDtKyxe5rlFKd7C+UWqNjJ800xfbKDudv2qMsyboTEtRYTWkBdaPKYm7bj+Y0mGTTAXMMU5pqoKnBF4QhHcqmAPC4SEGNWAOsNO7ck3SMVBtvSVkmwpOZnypLXy92IkIAdnVz0p5bjpEu+n2zD5ROUTG8XJNjHTHBEbi9RgAceh1Z0wfW/K1vRvzadElAI+hj+gPTnT5ghjqtmmer4u+k0nNvERy7EfnJ+yX8jxgv8zFwn5NTMD+MB4zX8pCJP2fqbgZkkXJZUgWU3fskKQNX2VIMo2sMiTloB4/HUXd+f+Sq8LqppEQEXFINz6A40bqTTPOsYFBHNdp5REzh+F4wcwhHJeZQ8fZheMtQOkaWLThtnAd36WNNV0sO0CbdN10ezvsN+3tLF35AQG2Y04YIT7hddgul35qGnbObZXYP91CEvpjCnfrlCOto/OmdIp0fqaAz7HSFNK4POWGFsVoFlYKlI59jo3YqMRug8ElYKOj6vi+GrqN76uS7o8HoJkCrK+dzv8ummpEBRzdGmPQLVf7C88mIp6h9Tfin+EZaCSPstwCU8QzqaGFbmPxTFp/eTYIzxzn3Coe8EtqWcezoJMtoSCZ/rSUsxgCmbltCIFkJzATW8CeqARetTWC0Y1tTSf8BzEDA4MMCyCIQnu5nSHHDCyLDFiWH+MkGr3hM51wLB7XCYUKHT9kM1GEKf/vraT5uS1BtiTgeZjyyeMLc3HKpwtTvsWnHE+IYG0XoYFRCgG6UrkKAbYdhQRxgCVDgM4xQ+yIAESPdwSYZEjGByePLexi/Ir9M6cgJYiuihU2ZTDYwrBvCsx0K9e7i64t5osQlCwF8SUTN+RUH/Qg+KBGVYXlXRsqaTkVR2BJ2lypzkphKdl0QMjJhCb06Z69b+h5SQ8zibWknsgAnUGjRQMhhKL8wfFBKIoGUii6A8VNLrGuDo9MLyQ8uwp4yOw1Dh4SVa8FPMbUY/DoSCZhceaLaLuT1x1FkVeOGGC6kVchkIu8Qp9M5F0dTJKkA5hEwNcNJjtxPwZMth+8BmAaU0+kelrmBqYbW5CABQTDTTiZxmWB1w1tFncWCd/QIhvgg0PQWqcgEV1vJUhsVqeulSAB7se+RufIsX2VbDqur0OCxBAAb1hBIpMiImzKuarmamOCxKAUcaXWNkOQGJEirtSJtQsSf95OGpmSaqKopMp25UVBAmcPTflslBkwWU2hzUBJZT4lbWIysc22a5vrLXEDrqFI/pCSahtDVXDXjs21grVPGsmfCIopzTUaEq53mDJLiZOd+OuXAEj2m/bQO8TRa3SCgDQbGnWUpu2Z/BKgtzFvSIFuU4OextLGGQJlVkmVCnwFGl/yXIqxrIbsKSWHn2UqMehvXk/Ww8KzwhcDKrFi+TCP6MLkdYpxjhkYRF3ThSGDwV0HVGICnqvGbjTgSQG3PuAVFHAjwJuUk+1kURqBg4hGo06JZ9cHpRGhpqQY5I8hBZxg6oq4Gw2mUvetD6YFdV8JQio+QBRdbuAdCvH8sk1KUcE64DbEDsXmnu2J6ZyCkDlQJgiZI64+4jq5nDni5yNA5iLigPNQQdQceF7Sw1BVaT1r3qEAisFNyirwcPoC91o3PLQVXAUe2gpeI3gUdigjzVztDgUYjWxSVgGTkwy2J+sGkyTIVcAk/ek1AlNhh1KCNsUdyl83rngq6zrboRRUUK7iNH3MCC3eGdSfuBgNU+Si/nu7fJBGiH6QvYbIpz7aEeWyIkO48l4mOB7Tc1fjh+5nOq2S7vtSHdd9bYTW3X1pLMZ1fy27HvHwfNej6dHGxpzVTZMfRuUrpHxUvrLGjUpbpnWPigW+yqQU90d/Vb8BFa2eNE+jjiB7fSYqX0vfvSEK2TG9MoReV6/eCMXtmM6aALCuzr6tFbzD4tN4Be8auOGAgneIRw0oeDfABwcUvFclPq2q4B0Wn8YreNcEj4KCdwQeY8SedcNjM8SnKyl4h8Wn8QreNYGpoOAdAdMYsWfdYFq7+PQV+QjNjahf2mN8hCwsxDblqdL6Nt8IRdUOHkNz8hiCzWTrO/oFhfW9NXoMESoVLYwcGSAAYz2GXAHjHkNdrndGj6HouutuQTZRJRtU3IziRLGbHNmTljzLl25xb7tBJQnaEXUZXBzxGzLtCLSLhawZiYPy9Vo+qGxlrm9Qtm7WNajVlBcT4qcD3kPmBMJxpnHeQ5pKX2maSA+Ml21Uxo01W17rG6sh/7rGurpSgbFmPkRvCQV1CZcpPSl0bRTUJTR8fGubpaAe6URBECoZclEQ+stJFNTdMgW1STXd3kxUMEf9s4ZoU4kQg8vXgHhk+muThGZdbW16aQlBFN5BsuzKgws7bZCzUFUiz0dJxw8vi1GBTjsV2W4ahJpkatBia7oVvFZJnfO/URDidL2lfi6+zxRLOnlvYW+LJYJqqelvtSpmZuuNyU6lqvXGmcWpeB3fIXOSfHy4FbU80ivVOtof9bKsJ7GHA61NdtSHvEf+nD5YUvTBumO9Q71QvaO9CCMe6UXo3WiLZT0D4iM1hAgHpoMvewsnK4PeR2m5fES+bq2u4beqq6x91VXWRnH3jxerSDl4/oD+cCDIHIsnTZ1fAsZOQcFfCtGosCuHq+sPvodn1x7PUHVcMzwLdV0TPJuS+DmVzjhx/drEDa+k18y0J5Ka9t9T082W4UdQ3Je+W0WZX1o+KPhL370NlP5j4Gt0ZR3wzRQ7JfA1g8GG4fvWMiKMAbupP9cBdlOljgG7GSA2DPbr0Sjx9SZHDaLb1MA2wTwTujENC7ZwEaimhRdxAtUygV/EDv4uKmfJX7txDyFnBaNyW44if4Y9BN/Ls4FPt+lA+4OWG1oJSwn7mk4bFWPbZWHC4O9ctdLtkiA5MGzhMlphw9BZKmFgboVQBL0yZir2vXMsM5NYsGssS4uydkmj+mi0OQvjV9JQ6ECJ/GBNlNSvL0brD10dqT+2OyoblAbTeiDfISn+ip16KAVtKzsmMQa+LoaPg6+L9295+JIxhTSw6eQNbgKpN9oTGl2zNdkZNoGMvHvDTCAlvco45Zp79UaZQEo6m4lNa+7s29gEMhTeYhUTyFBJ470jgSkKJpCRkBQFE8hQkIuM6w49L+nhoAmkJOzFBk0gI/AYawJZIzwyE0gJPDKhbYPwGFPPJppARsA01gSyRjBlJpASMGVC1gbBNKaeEmHtjyduNB/3Mo4blbyl6gpFuC2R3oJ/d6mWZZwskPGzEW2ESwm29NcsEVjo3bESgS3/krrKhaVxYpK3sUYPl5LWwrnVdYM3xvBcF3gzxrwKeMs6ebXgLavrasF7lR44Zaq77GjtuqEew4uuC+rZjncVqJf182qhXlbX1SP1W+wERakMEGS2UmK+IQNVKYcd39rmGKhKOpGJqaVDvmENVAP/D0YoNxwMvQx736iWH3odBNygRq/WW0h8tebE1GzSaHdmpC4nv0yzOtVKptu1mYn67KQbDoZ7EAwHg71ylf1wf6LKfrgn0aCQN2/dMePFUCfccDBcc2Y4GOyFmy+GexFbG+5FgFPevvfHDAeDgBAdlLJ/qIZBA9VoH03ZX/JNMBwMQ7VooBr5yg0Ho9+Y4aAMOusyUA2CMTNQjcOzcCplDFydaHwPz649nplR6RrhmRuorg2evRUNVHXSSzYmppPm5Eyt1Rk0UI2+W91ANVo+N1CNvnt7GKjK4BsNVGuFb1S7lcE3Gqg2Bt+3nIGqDOzRQLVWsEcDVRnYo4FqY2D/noHqWhuoBhlYOEozho15AJxxLNWCNo1laQMGlMFGfec33Fw0cAw3FPadJfJDbkAZrN8NNMP1x/3rcP1xgKOywXoNVIO9yAxU4+AbgyGNF9LfBvB9axioknqzPTk1U601WhOd6UED1ei7N8pAVdaryCnX3qs3yEBV1tkoNq29s29fA9VwFNbxBqrhkuK9o/FTcwPVaOTU3EA1HIs1ct3h5yU9HDBQlUVn3ZiBahQe4wxUa4VHNFCVwSMKbRuFx5h6Ns9ANQqmcQaqtYIpGqjKwBSFrI2CaUw9byED1ZCYlinmS1Qmrssfkd4y9X+JhmMcr478bFQbMWygWovEEXX55RJHbqAarKtcWBonJq3fQDXYWjBQrRu8uU1rHeCNjHk18JZ18mrBW1bX1YJ3IwaqIaVZZqBaN9Rzm9Y6oB53vKtBvayfVwv1srquHqnfWgaqchnAZbZyYr4RA1U5hx3f2qYYqMo6EcXU8iEXxdTfTaqYpywBjU24prJX8wkXj4oTrowvzq+2Gb9SLphex2e6dlTCYuBXUzyw3FLkhctywdkUGyfzXHAW5S7MdBwsgbssF5xl1A+zLowQJ45Z1JVdmAINzVpjeLqU4zLLAxeG2smG6vAmL43gDdgFb4m76oKy5asLCBbkgBMFofmB9O7K6+cA++0bAWAHK5UjawZXKLwhYIU6bkBQHahUDq8ZVKHwhkAV6hgEVaPSP/WeGwNg765UfmDNAAuFNwSwUMcNiFt3VCp3rxlUofCGQBXqGATV/1TS7Jry/4mDZ/w7zwRIX/oXKselbuh/wI/C/2Hl/oVu7QN8k6ddaHvahTrgsQwLU8qwgMYY1XAXhTD9mrVMoHlmMt92KHiAZQ7P0nt6HNitrsJC7WyaYNNk6OpQ2A1vDzvfbYGvbg05VT4A5MhnwA8wFTC17VpoCJht49ihdtPueDJZqx0toLiv28PURCM00QhNkIA5KHmI1++ZWqaSDtUqi4ApwPnRTlhzMCkPDHFiG6fGZmyKdvWrdvWrdhWOz5Pc64k3XQ9N10PT9Tg6Nc3E2swRHrOqHbmm7aFpS1Zq2dYswbplYLPfykIL4ZPyX6tVY7SIgZ1oOwpvWbrHVKkxhjakyjCnZKNxJzqx+k40JKIr24mS483QQDKcg2dcsC3fDwarnynjXGBryurSLDLylp60ik+uHBArj4YVYOvKSccmmlA7hbc0oXayJ2FHYqrj4R0Jow87EmwyEgoLQavaxYhVwfbjlixXLdAymUXydlDl68nA4EwqD0rrvzFSNyqTt+K0ZnlnmcEwrZlobiYjk8ktruR4mTykHyyTyVs2n22bT6UCvYJMHoYwOofrEbXDnAzPUpCgJ1aXoNmIKBRJJkErz25RG+yLHKirgUIHTTC2ujudV9cMdZKlvslQzyS4APPsfq0Qz8S3AO9wv2Foh3oyWGcduzpIk0z4TYZ0JgAGSGf3a4V0Jv0FSIf7DUM61JNBOuvY1UFaKavfXEhnkmOAdHa/VkhnYmOAdLjfMKRDPRmks44VIf1EpzZNAvbq4zdX+pebR3u1W6DzB5JfSQAAKYwPJ9+SvSA5nLyKHUWCZv+ABATL4Ark65aiPGRCP5wAHCQBGy+JnWn0Q2okkXhGpeL2Cc2mFd5a7Gwewvg1Ja82exRmDCbvwaT73Y+YJNGwtP29hiqnOLJdJtfQyGPy5wCuNKab1ysJJJKSpKJX0yYWqsl+VchAIc245s1alJGhfaw3cb8/Y2g+sP53+a+lFgGuSloDDoMAOAA/BT6FvhhUEDv0seQc47XWhCQj+7DDO6bOq7bs7jgx2M1982rJB5HW1W1kFm7aaYsbE+xMSldP0yT0f319zavjzsoxra1jNrtNsqj7c3290LSLAwsJsGvKfSJZqAv9bIikGLOJR/J2+dgyC2q+JOKbmMu8s2RsFPrEVlMoFHYCYFaxWOfeA0d/5qGFruPIlOGMsOlon7xrZK3X7NmmRRK9kBKt0fHDiUxvDFMpr4UWvXb9pNYqY93/j3v1z/L9zzDqRr/bOZzcwlckBKZVX7TcpHRAyrtW6Nr9vcl5NgXqJBcS25WZvD9lAwELDXsPJ+qlkBi4sL0CLiAWi34UrZrHeq11oVWQpDXNmehuMA959018ztAKp1VHqwmhVSeiFWLxEhg/ila2EG1xSrr32bHp1hg0FE9WdgwsWR+G+dZtoOYcwxrU5xREGMWOZoSAqFmfgaBHpVRICu+0A9gzvU+AMoyXn+oijHkOqKM871fvVmIIP9hQ/O/1Th1JViVlU1ZjlQfrj99bqZy6R+gIabYSUOf+7KOf8aHWA5DFMFramwLG6qNp/b60+ahYzOuVegUuEQaaGAiRjq0HXp/Vz58L96TN+Q4XH+ir710lwVA2TzGy6vFnv/hk2n72iwtdrY/LzSXobbfz1dk6+uzHocMnoMNniH1XL9Bh2jycfEO7M6D+itPhen+XZQIJdLhmdNgF/ZpNleiw3g/QYafCzQ9GGkzIvLDsRB4PUDkrbhZykE74rLSPseHmvkhIYZTOOJ0c+xTyJS2LRnUc7dXBYfype8mAPxpJ2nH8gSnBkQPa29hg1RHttSq8CczeoAEfTgrtpyPas5FagsCOon3AdN2wY9IN6O7h/47ptaO6dZVVPaarLHvraiOQyUJtoWfMjYgpP7BbcStNgQYjcvmQtaHcBuJWluNglFvVwsLpNaerUPwORC6QsuSzOj/Biup3/z6EiYloa/rYQ2mZ9bv/AM7/c72aPUuTT/daPy8imdY+3Zv4eSGEJCajvLUH5kEUfu+zorUPyx6CaknKEpoITnKym3fmqejne8l01Ty7xK349+H5xxYSdSz5Gbpf1do/1v/D6v29mncrIE5NOALSpO3jQJiCD/I6LGPkLu+K1EFOTAFQAasedNKz8dkRwrtKxJBUoSEHkDTQ5jUiaaDNCE3HLK9ChqSSPTLaHJF0KiLplJB0MqfNnXLaPICkgepFtGoaWnFvNbf6sw4h6zcLsqTfmhtYm/e8P+s9r/YrKlIlsy+z7jn6qWSlRcp+SbzSjQ2AmhGFntZP9quiyafJT2nvc3XJjGXCbx9M7jpSU/vE0UwOvN6pvSZY6GYXN6/GmzY3r9jNQUjL9iO1i/hnPr1Qgyk7PC9KTlXLgFVC7STcIFIwECpAyXr1IUHBFli9f6m51Ed2rXwHNRUKzMPJCxbba/A/6e6sgTY1dX+t6mpAU2rBCMQhYAT9kyT5D/0YBMK8aUeNBaCm8wXcjTOlOs6xl7BhSD/Fp5EIA+/AzMH1yWLlvWmNdNbOVNF4D9WahtKb0zReaIk+fAbFUO2omu6mc59Bj9g3pel0Nufi3fZV/k0YySlYI+AqdlVwVrmLLU9NuiZ4G1JdaBnh1XK4gAgSpgAKPdmv3f+oiilp9OUK6l2fDiZjUjsP8aBmOh1YJR2GfHTg5DFtqrOjpP64Ni3qvXhSw1kTXbd+0iNxZanNj6OzAqj3ezdJ05Gtnd9rGPPtLGwJUiu3qDi3+L7J+6a5EI+u9NMtX0T7aYshCQVpaAshVGnlU9K71j/w+k/1Kx9aevber7704D1P3fve9773nieffFJxaKlLDRt4bF1+o4mesw7TFivfklae/WLn3zSTiZO2pUqLOyo2OppBRNbFz586dap7JJGZttpvQy6QIrRG2c6pCCQ5FpE3V7V/uksZLWDKnO5ChOW344JzxtbrxtYlPjkgTWSmWQdoD2WnYaEg2a/eJ7yDNKaN+yDzEZzsPoz9GOYKe8zS0P1Fr7nW/SdciKHcUdnTr8ZFWE+0bvRsurJbV2zDESOg7EpJ/LPzELGH7I1t333KVaHU93QVSmT91PYbw8dAL20roF5OcgVCCPvUMSr2jiG/wlxC7yd8TqDXj1rapzsqU24QqI92x4ezUGcKPxNZhX/gYnwd4V+fIIeGT0ytLQigy6Zgv/oog/BtE8NNm9rYmqTLNtNMMjYngbvUjxqPMJrjBMJodpTOA5WWfCe3tLjZlfbDVRSurmYH25J4YVOMKoXdkhaH5hK5VW8mjBNoh4UwbTQuQNl+SwSPALOJhYb4QvUBW6vqKwYS23CxtH+6v/+zv3fvb/z6TayE3/j1X7/nSRdyaFK+K6yvnz2qBcz5hOPHnn2KFXWu/6SpXEwxcwxh1zAq1QLpdF5qJlMsDnDYpl1HTNuOyTMRPWCcpiawAdJBVyAIiZtBLA2vCQ6dJsehTo2j/cc/LLHVUnQddYnCEIkpMWixUkED4R2487P8aN+hYUCQgB2S1vRn0+mjx9IJYYf2nQbVsPmQRsX2H/bktBHSNjNnj3UL3idHtX511eAKzGK1/kAFAGmfYmfKbXbLtit8R+G7K1Lc0SvJjEYXFvg2GNLU/zQ55kA7biikPvCoqD3ga8clxx+Nj72D2WEenPaUfQYO+5XAMYAOlDIZuZaJI7b/NTq9TUBH+d+vm15GUpURmD0LNZ+2XTJZacFKxmsd0xXFGbLx6SiBlI/e5D/QT7ju47Yx15yVog2KW5pc8A4LBAC5uM13II2+k9zjQxwvaosxtPpcAlibOl3J5Fmj4zQsxkKXveM+iYlNYp+2rjiJI32LeGST168+Bn5oL2tovsYea8RsprvG6GwHOcO2p/Mb7WT6ZEO7xkto75rOa85I28VmxBYLt4nowvOaJxmb6x9YrMrquLDdoXAGLo0EILDr9myCUKgSDJ/W7ZSNGp+S0bZfe6w3vXSwVlmsPo48Y5cnetsW7/nnZDzZ9kvp9mXsiNvSHf8s3fF4unWZZsBBszX5GDgncqS2IodqBMCzCNRfwYE5efzEwg6tce0yDyTn6W7apptpky187RylF6tHaufhjBgQsy4LR+nyVOjytHX5pMKkL9C7IIzJGk23IZt0fFK9Xdgm7rI4+4jtgrZ9kh+c0O3NzpRU+ah+Qf+t6bYTeeeNSNLnnd6bNIm9EbfWWuVUEw0gS7UXWmJAWz8upirJ42xNWuEdT0Pwja5C0uaqJrg11PstFOFH/rIaE6otG4wZKAV/zzFoe7hpO6ncm7DxzGgTx/lSDWtGne8li9WP8WyOeumJuiixURPG1pj9MWX0aFZCG4+keg6PJNvp3L1+jI0gg0m/acpDRgs3OuMbPONFzf6lBqoF9c7EM2tCEySdgoHLhTL78BUYI1+8Iu3NCwId40y4vsB1/xWEFPC0f7HmUrIF8GeUjKmypKnXwlFa/LTmQ+QKLyCu5Fm27eF5lZAmDHwptHlRWff5fbFmui0RHnVDv3ql3xe9KyXd0gfqT2AeBygqJSQDX4QahEE7XHtt9UX7SVsFabIso+sgCHAOWBaiFz6eXdvH1ndfJfq4iE14+y8PIRTvLtSWuu/wRSYh/JZK53NJ42RyQhzEKfSZKvTe7CZoVCUfGqlFPBSnENrJfVUUVM4RzbjcE4O4FKN1u2p/TIskbYPiYm0SAQKBYgB3VL7Es88+2vnliaR9smN0CYVaA7pU1xLDd4E200r3J7iw5IVoVjkaKMzWGrV1uEPSC7zUCQLSPMt5VvDQMFGGtPoN23fWdrEb46fL6UF+2iwj/5BiNUkIjf4KU2meH6aC4XFEVdvfo9uwebKvzkP0+eJ8DTx4SsxAPQX1ueyfBzhasedYG9owqzo01T6Pjqltbe9ZNAYjnUk0aoNRYDqdcUwdbfKcyWmHk7NVJwhgpnqhX73S71nvyWivJOHOLlYeEfXpP89KQoVq/VN6i8rB2um6Tlv2V+pAu1/pvku9BpGmBfCzVRnQXD5s+TCst7HXJ9LpZfMtsg4HEZE6z9QhWLHOavddGtvywgzVillsrHpIqK3TRroD1YB+547ULuh35kjteX41by/i6pBuWbbYITNp93EAzfFQEKG35WRve7rlxOPUuz1ARRWy4BvpFj7UL4vpQrh/Xr9dWJFWk48I2QnrnwnUvqYw0w3XNO01qStWE/dWE7P8+JUq22lMhYEzcawce7NtTupYC6vCJDYkAQA/oDD9NBvW4vdCkFgIS+BifNedmzRsahwESIBjbrnn8GImDgLHZZbc1sXqcm9rOvtxQzwxGiMUrgq1/kpFLSShap/YvBQbJJaWapgbAPjMyd5sOmMAj2goMK0IR+nBef3Owi/DveExAGc5aRjUfiWAW00AWDUJ4FYT91bTnAF89coaYlSQwd9tQIpakRRJsV6PNKguGmSabxyHRIOMQogGoYaRxsJpkDQKOQ1CQaaCokEt0SAMyaJBXf2IBvmH4sOiQWjZAnvTFg56l9MgsVrtHIOmha9Y/WhcstWu60CDeAgNktJOa1xKyP/f3rfAyVld933z2OfsSoMQsCCSfJJFELEEM/vW4gcjwAYbyxhw/MTr2Z1Z7Ui7O8vsrB5GSEpjE5y6/WHXv1ROsC27jsE1uDjGMXLchsROQhPXFgmJaevW1CYuaaFVMXaxw0L//3Pu/R4z883u6EGVGOl3d+69373nnnPvueeee+6L4EgkeleHkUGw0nJYUMkDxUgHF7RZj9urMqi+SAga+VUZBGVYsTAySH5R442xokl01d2ctsPuAxGEJQpBj/NcFUFriChiMdQrh0FG9IicQJ1DTujmLFGBhRIRn0KHLycMzkaDhD1EOiM2VElnxIFk6YxYaJfOiC1ukBDSGVVioShTPBhb0VlJ0T37oVqGi0YtIrK2+7ZJ90UzowwwrtuDrstF6Zquqwl4rlHOTHpdF5Yj09NYicKwm5zcsaed3GPf5pQp99jTHJ+hCsKjkyiYp8C9F6VSt/PdpU7ZKJGEJiUWh25Y07p/xXGMRWwJO9jcTsR1mjjnEOPaqASbDZNbnG7aYHIZjnEwWVGnFgUBhzm3OJDZsITdwnP0MHmsXy1cR8vvhoTsSJIb6nAGjhsGf8jFUDmLzQ/yvDXjWCv6Vo8+fc04LpUYAPIsNuPAr7Idg0qRbK7KLD0hy6tmPxwC8uK8pEeAi4Z6QQYCUFlXU3QsUaNpx18kxV+++gNVRzfFIeY5aDb4s/QBSBEGkhpYmpKdVasoD9A+ds9FNzo+19WUdnntWyalGPVlDyWq1lCLQu2LUmYDpnjRGZsjBYVuOaRo8uLCiUHKw0eYVyCApVmdPmKoTdTJ0k4C40eLWiBeCpNPSkB9Fhzmr8tSj5Ldn9AUkcZoRCLRGIWoOkmlvtUGe2uXHAdK6nYgdsvb3LZQP4DGgbj2UD+gycn0A+kAndoB2B1outcOAEWMHUAqnkOBaMhCJC1S0s69NLxqk+PUkOyr5UCg57o4rZMtthxU9EAM9Cg0M7cggEztBkzCLiTbbjtgST5LAy4CaawwSwCDDJUNDYTbIaHtQMOOYtZhMIOCgl0EBjcPzdXgO6KZdvmJKrSH7hr55GL+y08u104s2uco2tyDbtBmEqItedhhBf8eKDswBJiWIxHYPm5pkpg0xSkmQ6u8mMac3qYVbrjKIE+iDLKrfORWK3LCOna3JDdPY3VeNk/zogVunu6N4uFwIaEG9Ao5yxZCzd4ryNLA4vjBp1MKRgylnqVcY6RJG1CeSn2hO9EJuQ4Ti3C07GbHMA7u7Q1xNLoN4np8jpbVKZmlr8Vn7EIi+2KT0utvAQnC4Gcpg2Odggx+No/bB6W5yOo1VrjxcX5PopkEtOGnVUfj5t/VVvCz1hkQiU+ZzYAR9R0SMDK+hxZ0GSgDQp65PVHeROJTKPfSiMtDfG1agcjMUNKE0FIItZsQ5hcIdZgQjDMYB2CAY2Unlx6PbeimJe/QwaBbehVvWkCJAYdrwKArLt1Hw98hVrXv5C6w7qVPiU3w0INBt/RgDLeXfSqGXWC9kjeGLEFHsEtfxIcXVzsPB93SF2LIci92aoul8bVBR55h5B8FHTIACax7HhwNOtByA9BrI6ly99mKSMXUPJpUEtSY1DaS2h1NaltzUqUpVkiqPA7UiNSl27WL8dJA0Ny2YpqxKB5NMylr0rwdJ9y8+rzSymgGLRHN294aqe0nQWr7CZPafipI1eYNK2qp1I87E50HO7GJVeWl3DHFebU/2qu8hOQNaAV18hK3mFJewgoGeYmNtNjtIAoBBCUVAnOmhqsoXKaNyUBxM42xwPZg+P/SdkjGz8WwktW79HnuD+t58dbw/6X+pbuV+tGgQxt8oVE0KqVn6WfaMgNBx6GX4BPh/wr+Box5ppRQW7OlZXzDoEYKehpSsIoU9CoFpPGkKeiNpIDgIyjoiaaAYz9GaFLQ25CCHlKwRikgjSdNwZpICgg+goLeaAq4QmG4aE1DCnpJwdlKAWk8aQrOjqSA4CMoWBNNAc1ZHVwWUN0J5/nkaJxoN2QxDuqi5LG1OKijphCABinqI1VZzvGpFNB8a/NztIZyqPkZ4PvAevIKAaqOeoQHgV4xlVMpgIXKalXIzJDRLpGbIZas2RkSLZr5ZR4me3KowuipN+qKPPXWY0691emMEDuYfnce7F5u2gE7cd20g5UWnHZQ2EAr84RN1LSDC06+gkotHKp90xmI0VqDMxAzNTUzED5ay/YS6WJmH7CtKKebCQiqBfqrDUt1oIJsuOE0pB5T7G3qXmZGwu/hGYk3W+Kn8IzEkGFmJDiUESRD0nuzERxalHsGFGOjlsNgFCDTaOZCGZggENnCtIRkGoz9uQFI9KYl5ugcoJupgno5RxDZqJMDoWFFU5TQ5McrkDuSpUAa/oKFBmcp/Gbb1JuoMDJEvEyXaLOKrpFU6qsNzFBd4Pmuls1QXIWMMkNhSUHMUFiubGyG6lIGqzVDCefUmKGE0WrMUMKcL4UZykw/fEtPQGW1lqAGag6lXJe1R0klcL20ZXtU1zL2KMGOc6sa7DiJqsGuUb8gYsGeYcrlQ+oGG96mpaXIwd2WDFAGF81opnh+DjPLCyRt1oVaxizSKtUQqxqcGtdaKvW9JMaQNjOGyEmoxqarJOKSob5DQ7Q3hkBT5RiC3sIxBJpq/RjiW60wxqrMp5CGGgsVKmkFBK1kMmRzrS4QjVFMBm9cxh+M1qGG6/ShaAgjXt3Po3KmLBloIVoFio7I2PRguxBfAZBiZXQmHzKfDLoZ9DsOwi5Pu5s7YzhILyuWVT8HTiKLISXpNYYreimWddQ3ktmgXyeZjThWy1FzyeyXaSQzvUYy00vJbMsUHSZQblA481udcBZ7Wa1wZuTLwvk0CmeYnGuFs0SdGcLZYBcUzga7l144G1xWIpzrcTxtwrkhVvXCuUGtnTHCOdFYOPvRIeHsR4eEsx995ghn4GSFM71GONNbJ5wN+icvnBW6V6YRzvQ2FM5etZ0W4fzyAu4pW8AtnokLuIrUGbWAW4fSS72AW18nqdSnEon2W9u8BS85VAGrZGBxyy54pRCXChhweRWUGHBX+wte2KEHA26vdHuwdoLmtaXfiNGG9TNh8ByQDcVR9oLeUJzslK+J4+JXLwrD+wSsIlyBJFwuK1EEIsKZg4yeGOZyrfYLYXlZokL5KV0B467c4AqYZpG+YHuJdBm5Acx2GTmLjyW0RitgEWte4dUx8iyRVy3HXG/tvdlkrqKWJurWDZqmif6cGzr1yk3P2BUc907S2IWNRrXGLmFIw4xtKml8exfJqd+Dv63xupOxkZjxbeU5lbsD6/OUhi0Uq5YXf2V/5cU22GdhDGtRtWI1ZB5yMsY1u7zSUh1Z7VuNcC2ACFWW1evVXtcaIqbW7HTB7DBoCZEmO2eS9cylxrQVY+hfKL3yivE2Cqy8EGO2OymeCYp2mvHCBKtUXilGakw0pLeUlRWguUNjSmsFm+poteCG+4V+i4b7TiPLzGphR3K/2/FKyK2rFOJxyDNeN9eG+LZAPGXa2qBMg/jq4lGoyO1DOBrsiTZc5XCLPHJA7R6bDs0GooxR4V2j4aet7h426wY2oQQ263gG9LMhnlO8sgW7Y5eeoUq/BuonPKtg/15ND8z40Jifka2eTPQjmwgeTQSPJvpRLCXUc7DzxG5m6ThnG3amgIA/U0BgNdpKxSQCsqwilnnOEGiE54yBdnedKehaC5uGyqKvsrGKvEkRP0s1tbLtR7C3e39sQPfhmIAxa2ugDgVpKZ47qEOAVWEQMPOWGgN/aN+RriHpfiO169cUFpyd+IWYVU3b+t4KTsiobwp6JoaqDln0bYxvzrcxvi3fxoQpx12lyUT3rTi5vF97hrziiTPq6AGr63pGp7sK8avCPQNHqIw6dh6SmKEd95FCHeNhKvSQtdpDztEecq70HvYJnsBe66ZZDXajERSRc/ydSOdaLd3bicQbVM+Wu09xUdBZ0ou6sfGKvQjcLb0IC33aWOgZa2RqkiKHc8s+G1+ULukFVLi64REGRCL0FU0EjyaCRxM9g46BTXjU4fT9DKPDgeWtpib8z/yqwyFgtTvpJu0shejwrQcUrjckGLzEw+TikaSrrbrXoS3nqXQa0g1PbSZkVUEN4eoIPGNh1L3k0nsA4j0NX4WRyyzxvS3iOw6TkVVw+4d5TqIjGdsfO9B9a7eZvcoTsFjFBlOsqWMWtAviz6phFrmYR443I4kcv8YjSMIsZA8wy7nKLOcps/R5zIJj85jz0nc+2OZc9+wA2/C6svN8DupTLwSzZZsusM05wja4fC1thC9/KXz5S+HLX3Q/sM1aaSdhEjSXikrYO1VU8gZZMpKcSlQm0UTwaCJ4NBHZpt09i2xDFHH/m5QtjcQdnpZtmF+wYIAwBBUGulgK0cH1N0GelSziYXLxSNI1ZBs+auoxg4R8JmKo04Qws+LZOxPqSrnnk+6ljwp0/gA2f0AMf9pT2w7KHboJMFb8wLaD+LoeEwLb6ldO4cQ/DqnYCMcpAJsL3OTzHSlcrIgmQHpsKQqmx7EAiNBQBqanYQBTlRGnU4rU0jpbKI3XzCB9i6X1BUrraKE0l/shWi5tU6C09hZKy/B0SsuljaLHoDPjDLB25g/p/qn2AyFLZ5RGlER8clmNiLdOrEQjwhEL1Yi4pwrdmJoGbt/86tJaF7+dX13aQI2D05P6eOwb4QS/Lp6bChrBkfOBVuPyt0SoxoWjuGEtirt4RYvCWVnVonBPr2pROtDKZlQkEi2KiUSLYiLRophItSjaW09Gi5IbU1SLUm0iuJu5sRbFaq3VogCGN7By9wRqBEJWak+iztWo87SiJapPo87X8mVoAhqmSvErVeqrWkm3jx/OD8ZS2TuXsecFY6n6rWXsOcHYlWhhp4GAOtzr0K7DeBkt7uSQpILWGFFf1dNUAZR9nU8/BZD3lT/9FCAjSgv8ZNfLQ/vP99DuXZsl18DYMd6PDQ/2j8sQhQEGx/9s1NcLHLVwg5H+O8gBzE3m1zUa/CV/MCvZ5vn29W2gtAGIgD4QwrMGxZCG0CKKdRrDiaLY1xTFkFrRIop1asaJoripKYohXaRFFOt0kxNFsVZd+eVY7CDkhp6P1Kto5PwyT93GeIMMzka6zpmo1Rw12sjRGq0mFB/QakLxAa0mFP+yVnMqlAJWKcdaVmlIq+GH84Oxoh4w9rxgrOgIjD0nGPsSajVBAupwr0O7DuOXTqsJIVqn1fgo12k1PvJ1Wo1PRpRW8xhtW90nY9vqszpNX6u2LU+n4b0VYSsXTVvGysVVdmPlqjlv16KVC0uL1ogkVi5qE0bLgWXR6DRMZIxbYuXSRKLlMBF1GlhqqdMQxaCVyxq2pCdbw5Z0eH9xn0qItXJFG7c8A1jIyrUiu1bYHobbNWSVHuoLl+mpxVgNJ8kfWfW0ZrC2pSWu0C/FIg1hHUzRHpWi1hT2aIPVhHbwT/tJrSZEbRqS00m1qwlcq5ZbVvTwhDldQa1XXy7ScxRy6NdbAeLC9osxWVUwS98ImT33JmTWFkyotSGkheUFFSXBIUQPepghRA96mCFEz4PYIYT5TnZ5QddRQaMMvEo8r84xtSLLC3K7F/Y8yeKkVoc/RnDLkx/WrVB+mFuiegPhxiOCWfIO46MKgoeawUe3RtXhY1Bh0QYLlmoQ6FFvpID3yyThpkzqFaZM3RqlZaos98v1Jbh+SwcjBQ9ZhQhESpXIQkQg8mV5/bK8jpLXz1NeP99MXiNFe1SKf0Ty+oWQvEYoIK8RCshrhF6W176ceqFGXvthldd+WOW1Hz498voFX16LV+W1eFVei/fUy2uArZfXgUhfXgcifXkdiKyV1/e1v7x2/I967Zh36v8Sm8r+ykvetXHfoqjmU94w8IgJyfwiMRefVwykIwpIk9XrFQNvj8RQLh5YGZC2ljCsHYS+8Q93EBoPjkHjwSFoPDgCjb88AAUE/nh4/PGCOvx4QR19vODpGXzGvbGHPh166NORh75TP/CMNxh3/Dh/2PHj/FHHj6sddH4Pm5K98xPeNUn73d66XoRWR3xPXS8Kn6PoopGVQw0v6cVQw0uT0JnMxSBykRIYEIfEMCahRsCrOujgqgz2ILISexDNmOxBrGI7HK22q1V8EFZXq2StSLw4WmdHphQ6zdnsNDixpCOIrvLIEg+FuKwJUX7LmTMkEpnPRDIWMZFZOEpKpyHleijDu3BJBH/kPCA0XWCnWeMp4vX7Lq/hyFAfqzKws6s7RRnYd/4F6zxVvREMvRtmJTDwxAY5AA9x2P7J1qi1CXtHOjCI2xmaPdwjvGc2TrOXNcIHnNg8RQR97HmRQLFq0gq0xn2/N2Q6NnSiiS2dsl5XQ2dTEluirmFbN+aL5WmqsTAbWiCCLC165E9p4eZKjx4VBw1RkWSGsshkzVrPqj+R4I0idYLtmEp9BUkOtt9qlF2hX+4fxf1iFX+lm6uuphJ4h6zrfeKjzXa5Wz5lvE/d/iez9xbP+pgTgGbLt5WiXBK24hiHkaAwGjmMHooasPtFiTheRWiCONWClwJxe3xOEDdH8RRxcwRPEbdH77jd20M8ibXB1D9dG1+FI0ZB7NfwSOBZub7KBlxzxyt4eIFa/RU8SV7BwxvcPk9dA7fMkN61moNKZ32OhH9xkozAZ+U6KxswH+EIyWoxXlYDWJ1eVg72DfByQQOZdzrVQ24j5LReB0Rd9aSvA5KDjA2vAyL4iOuAVkdeBwRVLHF6b4oi+Ai02iPRAl+g6nBJGnKfijvwEs3vwGtySdoyd+C1ckkaa6LxfXC45UmZiG0YwZ7EEUx0Slqr/URaqy2aiTgTOQVopSLRIvgItLqbMlGitYsUcezkRC5SJHvhPvJIJko0ZyIdj0/RRYpnYe5GVmJLRshGYgpWOiVt1nYibZaIZqXOaLQTpxDtxImg3XmmsFrnCbMaqvfkWU3sQmdqI3VE81bXGYx215nCW03uRl2Gt1q5G3UZMUZdDxqhmTWK9a1j+Ys9YPtpfrHHMjf3yTE/OSiuyi1wpA0x4JbwfCP3uNk7P2TEwhlx3GcoR8l5kUJUzpq7P3jFzjJJdQOWPH24XFJY1GA0IG72hCIPj3NjmHdHiL0wRI6l83bG8B0h3DQKelRP1ztCMHs1VgBa3MIHzJveq0e7ujkG5599AwK19+pF0GN3mEV+1otEIj9zPxruYY76vIJ7+kKHBT0CvIOLeHJ5WSLCN5DAsL9cQr2VBPaR5RLqTSVo2+US1h6j/TZt2Cd/Pc5G7UXmst2eFq7HSczwehw1YmDnaAKuHa4LbsncuxK+Mqd50tA1Os2Thq7WaZ70TLhuBxVVz4mBrlR33U4TkuzZ1sjPpjdFfdareiI/R/Ymn4boWy/rru9p2jS1V/osk9C/5meZhP7VP8sk/P9wDcoHY1BPaq5B8eIC16B4cYFrULy4n+NrUAb4JCOfnzZWJPtIqRoxd2J762ukWeWpUj6HGpEHF5kF8ry6Lk+mPk8ww6vqMvw0edp5p97iuRF11EsfNTrqi7guC+ka3MQQ5riThBTg05OEFODuk4T0c9wn8KJzm7cKBwZqfIsZEAlcO6l6QLLmFjNeXwalmteXQanGldZUqmFSDN5iluLqW1oeYFxde4uZfYwmeGOZ3kBjbjZb5cfV3mKmV+ZIk8g1jHpppb18RhrBXokjjWCv2JFGsNfc2DvBUIPp5K16S1jo3jDcJIbH+lK8C0srWK4K0zqWK8T8yyalplezptFDay4069Jq4IVmPbhLLPx+i7nFzKc3tD/R4td9SvDrIn54dTuoeBC1oBZvxmrynsGHjGewpOWbl4PyIAli6+4yEzT0a2c42jXRoZsliZ5GB2+gXEZLP2EEG6LXELmGqNUjht703TiON/GROS4CO7kv4f1u6sUP4JdbPHDKifug7kOwJ5eQg0/yxHR8i/NXGTyHLw+DxhggSPmN46V+Skx5Jz53EAD4zqvC4r1SrhNHgcyGd9RXxZ0knzk06eTJw1w3/vPivMS165Co+3X825Z+t7wcm4Kxg6/A6jvXMhoKdkm+zK9gTFGrPbAxKV6z5O5lYmBtXoCO516M3YK3GFclnVgiTuzkmVkFjyezAf7LzEFodV9+P/LLV6SU1CZUbu7JR/iyN790vSl5UBJsih9/Sxs/pC6JOyOg6rdj8ux88L8bW9XT3oF/XOXrSLZhG6uTu+MRPDPIHELdnaHQ4VDoSCh0Tyh0fzhk2vqLrCGJ+b1gTOqfx0hFnU7Bd51NCyy1yS008qR7Ll7BGp1+TNZ9TDb72B71MbykuQJ82pvhE/xYh0/wYx0+9mMYnxvisYOxA40QwhQieLyRy4vQpjBjaAtEv3MdTqnWqFdXNAPpw8HZRbi3NgAwuKzi+GVY/FrO9EB9puOxeBy44r3TDJ6f3yhsjAcoVSYk7zsALA8dSr6NwgAA4+mvojfq3sX40XRqA4rEO/q5TelzcJqqwTP3eCQzhtFZXxxtnAJTsdy9l8mj/PKmtRzMdCECXH0hv4+yJIOnLt0YuBvYD8c38yn1MWej/lzIn+E4joXj/CfAYTkYMnI4vom+S+KbRhKdudsvkFZPn+2kPhGP46TAAX3wPp6L80n24LM9rMH4LnnausuF4RNvt26QN89lKGzLbeL4h+dysfmTkhHiiS+YwnbH9/7tU918jlsf634LXwfSp69z8vS1PFPN96b5ICtTjCRcVC4e89+1Ic5qSOJEYHy7vPWfoOiU/VH0CQx5zXoJ2qVULndvOom0VqNpU25CA/68JfEN+tS2DA58RpZjgxGkjx0TIYJ8eOr2mGMg9qVSz8Rg7oxr/UjtgDfcXfLgOGoH7zDLY7Jt65OyK5DVA3bCm7YbOvmwf9e2gx/gy9YfwO5EQcQ8wB1rkOJX5TFUqKSGAPUrYaAXz+WOJNiqzKsNC18nqRCf8pQbN+nEJ+nEJ+nEJ+mAyhvwWn8ST+3LyVBO/EmhyoDNcjIYDIfUR6UU+ZuWv31H+QYrdJqjbvJouif1g1is3QyB8jRrp3milQ+/suMk2Xc4moqHkfjOJ4Nl3hTPHQY3YeuD/OKldNmA6R/+lXfTt8XfIduwOoSZ+BwKfm/oxfhmeq+8+o6WJU//egxEcdQco42JP50yqBEr0MAqOBwXfLLA58B+QZsfQBs+EGP9gEeS5Vl+AEh1aI3IEMiB65g9Pr3RKgMbA8en8cecs14mYQrdOKqmN6ELgwXSZ6V2xuIHVSLxLXhYmdiqUFbZpNizJM3cpz40PU0tyOxuwMPEm+SNZz7YzEJQyyAVL+yKp3PGNhTfwG8TmZLaGY8fiGNUB0x9TlohCTYz7LnA0G2/74C+fO+DlNf5+ZSR3Kh5AC/sA3U3yed8O57vdvhAL5/BxrP5gHyjMNlJF+WV4JUZVdQPkjjNntgfp1w/RLnCak+Psn3IdPrC/x0QbioFE1D2EEfTI3sKBov1eEWbUyqxpqJ3Yz/jAd4QrSOncB/f376BuOLh5PiGVUchIXuv563+61M9mNiI9MEUEaEEdPxAwg2p9d2q7uExY2/vsd45L3uNMStkTxCm3xa77aiVpUc/jbdEuyE2e7zbiiY3tK87IrHt64AAn12Gx+smSSIqTyqzW1T1B2xAtpzW0Lv15ybULiKvd+Mcq67RyKv051WaYVRDm/VnIzLgNX5XM/D4WHI4vp9tdO9I4r18wxm/EAP40IfBaC99l8T3cjD6PO6cNoMRar3bJ4ZyWg6733fbUdzDFIm3C1GOIsLo8xvQ5/vpdegTU6BPTIFSDRUy1AapwDt3BmvKZGCN7ubknsCRC6KMT4di7DqvaNSV8VK135PXpP42gcE2QTa8MyFsqKyHvVDWoB/kAbd9fQx8R3Yh32H41QHEisUNPdtiN+ihMx1l3+ImblkPqYh2P8DdYLnYGyHkY+TOFDbeVFgC5SM1I4wFeuuDSFzA59UiupvOMcDjN7JXrtd5jJYBqKhucpPkBVyOYb0fwJPy+AR8btNHvoUcvTHcYt03wwPuCecd6AaMZBhTOm+Ig98OWD7eRFRhMHmMrcIBrUdHs5RIaKYIvc2u4zQIgx2kg/MlUUgIAp2Ic/GduT68Qi/yRd4rx980nj3XiQ/f87fDyaFDD4FOKHdIgM7MfqvdhyJ1G6qRHLIz/Qey2TeORqVe1iajRW7zztQjCegOok269vF80cwabQVNAZtk7kJ9CB6tj2re5rABkrktGIGoEFXWgy1dVDHnqbwgxMVj+onc2dfJFPUhfNoWe/++u3flHumayfXsRodXLfuSxENvvGkXSINumqLIFX199dtFhsbuTr+HNMW2HXr43xy56J1schs4BO1EPAdQJtJ2Ie16iCriduiPv3MZvt8Na+xlscevuxyDLaJdZMCHA7fdjQH+ofe/eo4TXJMAfUdWohA9g6Esd+e3nOBn1LJ8RrR8fvHFxC25J0JJQLAkeQIp9Lv9wvrp3pnC8MHKe51qAJulK22Kb0JlSp1SM43nXuhghXVsMaeaULGQjTpWolnbqDYkSCVYh49MC09RgLvs5R+OYyNn7AD77RbnMPJirMg9eR94ht049pWtEA3HEYxhxzz5iYNHHJ0YQ4vwoYxqyQMIxzh4GCUVmlRgyz1hPEeQ6e0P0n8Ii/QyWhxl6I4viAVA1HUZoeJSSAIFxGWaQ22PKaUE6ecoCPJH6dCRLkFbqQx//CIA2F0jM0uPoI0KpNrrZp77w4PoM6nUx2TOtF81FA6tHKc3JF4JaQEqzewDdfrKROfzCajsv9b5ZumdMnOxYldnLiKSICy3HYK+KtLWTF1E7srU5S/P90YLmYMlCXOXzPCB85NPq+UirurM38XiMOsTtWPJXRtixC33kGyRddK4WFkkNmc9nZqJKFMVPRLnURcnvZYzL/w16SiVRZtDOm+UmljfBvD3oyc61CpojqJiIq2LEfcqnRd/7+vWcyW6bbsXKKzzA1+fXPd8e/rj7GjInx4RdZFUQuoJecKa7GROeh0tHXGZBYI0kvoh7jBuQCrajqQqUaS7MVHCw1JwA4xJMCrEI4Zo+5QJ2p8X5vSwOZyItys2x9ssNo+3QWgqLkDdYAJ1+4H4mHOMnAK+eTDOrvgYlztkeoBcST4fAVriMLfKWjb5nYLczAMot6UPeywu8+R7OE7h93DDZvabz3Qh5VF8wrhi0Bt7PrE+odOa++Oc2itCWGsnPg8SHwxP7HPNcJKeozP4IyDRTQhKsdw9GOhBpOTnHFuNIbwRqEF+EdBhEDK8k0x6gPAGW8Uyk9KGSN/L1s/CbUXE8Ta2zOc4XWO7dAa5hNx+u+USSMUVsn67YX32etYhOV5Z30lXZBmAfMxIwrxLdQ7qTMrScbddpK2YUtbho2Xp451E9TWxRD2mpMjDNMjP2ms+y2bX7B+Pxdrq8pvcPvclx5wj7FOcEdHgAL4xS3pSrZCrMSpIbGo1QcBmzINcwaainQb1b+wNyAfLiC1PEE3fHWoIQW9bLEns7l9lsXvYUPdecodPHGtThZFMeNL3kcL7VxHEpw2FhKFNQBisaqrDhGEyqjBavj0dVVWID7sghkNoZOxHww7M1mw0qe0xWONRY0tOnJYKmZKKyHPSn2DLcKBkYwqOJ0rmJ0VOCIjnDcuGYBgIVMRsU/ZorxetewMU9/s57JumZHdlxaH3stexKWnC0abkLrJwU8pMiU35IJoyud7iTSKJs4xACxfQlgg1QgwNatWA8KLhQgoVKxpFA37AUlIm70BTSQHerynTSK8k+CQpfKLUm15QL9V/I7oXfI6kqiS2vSCU3+R+qXvBvw72AkXPUPe4N0pY6u6Ipo6YUtQFqAvlN7lfauo+xhItdYrev2iEnpA3seyIXNs3k7VqBlhLquN31LAU1BRAMHtlraagSL06qsob4aRFfMqv8b+PqHFkXnmFc5Bg5zAVztUZOQvaoCcGK1x6MIoTOZXWKZVBWU5bpd/ITr3F+TDGSPRLxHbk2B3ju3I/jd2yjhLtjaiPLc5HYutEl6L4SGJjBZWr9IXsnVucO2Pp1yIyLUIM7RkPtOefxFB3XPvMJWEFR/Shn3CQHo6//ydkOHjugEcxx4SMqOcy6TtjF+SOPW0vXcw9Ci/UZwgoRBl/+hyGmOhwhr7vwvc7NE3nHoeP2dIPAAn4j/+Y6jW/wMd09D4L7yO0lueeg0+SfyQm/nBypOMaWOor4+eg3M7Ul6/8/qHPOt+/4yPOwnSlNLcrt7e08Kb8wi53vjS5a8EtzxXd0lyhuHezu1B2S9UFd6FaKRWK7uziQtWdKLrz5YVStbS7uNmdK1fdW28DmPx8cUG/53dUikW3uHeyOF8FKDcP4Eiz2Z1YZFp3qjwzU97DqPpsjRLtKZZ2TAOH8pQr6flZcsyUgOfivLunVJ12q9NFd6aYL5TmdqBEAA0k34yvlfLijmmLi1NGKQGsmLlSXFicMbFOIGJPeXGm4E7nd0vBBO3nmSnNlmyWPEJAajrPkFucQ41FJ0UKAz5IFb5Wy2V3Jl/ZURxDvbtzxWJBwE3sqxJYfq5QBwzhStHNwzHvbH5uH9uuNFlcGGuUFrVVQHXVlVab1EPKEjRTnAVRdRRNlSvCL5Pl2fnFar5aQovXIobs8/lSRdpEijdQvDIsneE8puE1rWm5UH152Xw0d+dnFm21N80iPMKI/GxNw9ZQ7ijvrzAxK8ZU/wpSSyczbUGWBKaV/NyOotRqEP3S+5htzF1ckOzVspKgCRpltiXVZNlRQQ9hM7r5QoF9p4T+6U7NlPNVt1DdN296NGKbssCe6dLktFsoS+IpcIFN6sxBXsyBEUKVjhQQITYJcSVEv3fWdMHgR6lQi3VENmnzcK48GK4SRqJQZpMYfEEuK27Oz7GSprCEI1Ccna/uc66dmyrNleBBbQL5hTdPvSlfmpko7yWRqIVwFRJX05KGQTUIcBkXpcyWK6h/eLZk2VyQs3vKlV3FAvEJQ2JKgMvPSdfbkr0cvzP7JCAQJ/ElnB0xpH1PpVSloEDRu0vFPaCnDPawDeuWdxcrM/l5iP1FkImC8u5EpZwvTOYh2Tb5Ne93iUsudydnZLxgxVYWqk5xZqY0v2DGE4PvQhGA8zPuhDBCseqRP4OOIikIwuZk68yWASokDfQrCt106aWXXtIYgs1oiw2xih288u7c4uxEEWILDQveRyZKbmebpdS5kn8W5xZKO+ZQfQvT5UogWJoTxAByagpAFsE3hFMtzi1QFIbFeaFYzU9OFwvSrIpSZXFulwhydBXU3A7knmS9L6AKUcpkHuNU1SlPTaGeHOmZzpVlRAdYoKnk9lrTTy8DZECMsXQtQAcioihcv8BBvpCv5i2n1/R8B3ylHSU/C9SDnzDy7PO6FzoWqmmgvwa5/uzgyODowPDgqA+xUNoBpnAM5y04c/OXzhX3sMNFybcxU8PvulnQQzVSwEqbKDeQUiBnawmI1leSDKiGwRADILNF9Kp92t3RmrPz5UoeYZTqJZ8o7ijNbcbYXpAqtDVqGat4y2J+Bt2QJSrLGa1hs610XzFwqsXKbGkO4yUwLUB8oU9eBLEiWhPHUJRLeYzIFpKOMTl+LiqI7ybhSQhDdPOZomF7p15c1vaPBZTkp/c4f3I6X3EuK84uFHbx72SlNA+uv2xh3wKq67KZ0gTd5N69+YnSZQuVycvmK6Xd+WpxnMiV5qbKl07Oz7eSfwq1OZGf3DU+C095UrJbnrDy1GozVh5oOChRLzdcgVqbrJTnMZwXxsa8youoXHABlI85v5K9dMVxiN3CjPT84t754mS1WECbQ8GEOEX38HPkF1hvzmwxP+e8iX9uXJwN9WEZQ9w82QWYV4qFxUnUMikUvTvAnNVpokcKpssU2FOV8qwj4/UyyjOkM0U3ZSO5ZLo460yUyzPO3OLMjKcC2YYXCSqlo+oQnilOISsHWfYO0IZmoGilhBaRadF0y8qI0jgCbQHCQCWIxIWkIsUtCha6feaSWqiPCraPNt0e7d4aCPoXs8Oh4EC/CV7Xv71cAQ9hZHTeOrdwy2KxCN+N5tdDbLI8L3jpEIrRVbULVWeCCgR7tXM98FqsFh0IADDyRPEq9LWiM13Mz18791b4Wh75nSLGPpDsNYf/xQzeENQF9+Jbb7t4DFymnOcBRK1CLElJyHBDUYo3WsiN4t+O5lUhWS3OhxRMYnG56IlQm8zMjmXPFXeg3ulHzqv3VisQ2U6hvDgxA5Smi5O73gZtIu+FbgB6ElqYzONvSMG2RVX3oCternEcduyIjSIm0SQiUAs3sr+yER1guSdfKTiUAuK5ePPFxIxkgFwhRziTw4f0Pu1SdTy34G7Pb7eDGttaaxRiseDsLpcKYDpbpc4kppEV8AmGKAk3mkaI9Aw2qOhf7CK2aH7MWkWsAMEzD1DLCJFKsbpYAed7TGUqxLk+X1CmnsgXxkUYOjc77wJfVCdFMuShhEHcyEDPDssamdgJsK91fEE7NqZD3Dg1v1eJVvOayM9h7Sc6HYb5FQBpmkp0nCZAkHl0vDkKTb8TQHZ4GQjNExDE8OAyIJonIIiB/mVANE/A8XcFld082YoSUfKuoKTmyVRSvAZmcmlC+ZsdVpUWv1qnGsSv1o8G8Vs/bfMnIjKVHYO8XpyTYZujoRUJ0M4oVqT7WUEqQo8SB5IjKzIDE6zA3I+QYOKh6gPjCbNiYCtBIOnYRpHKYW2mWprnSF92M74ebCdK/Zvd7NjAZndsbEt2s0tZy9IwU4FlcbPzyuYinFKQkVa8XXzzxdiZJPbfb5wXPkqVhMOGcgebuJ1H+x3nGL4/C7d9FPNPkRajE7Q/zO1YyGZzlUp+35ukSa5G+nuR/vlQ2mH/I/5t7HOcDvx2wnUZ+BnEPXFxY/j9Ah+Tk2pxb/VqBxva4/FksrMznuzESejeWBxRhPvU+TwZfWaFWRed+G1I1/jrr3vzttx14+Pbx7PD14ikvnb7jePDqk9ffTXqK4MLJa5HfvmH3+tPEBDhHEZ+QYxw3niCgKAb73Z2zxPMFYBzFegjvBLi2Y7PwT+DsnzoQ1dXKshq+GLtBa3VRbY/OFhLlQgtBcDhvx78tlQnDQAS3gOAw7oReC3VTT3AmwCD9UJY0v7rWqN5xOh8tt2uR375h9+WaA0CMvV2F2AIDxBWS3SGgV2B/NL2+CWNT7VKo1EdLY2DFyqJT7RMYwCQofEQYJFGgdUajSFgGwGHNBIOaTyGcEvQjOpvaez7BaXxYcBpjcYAIMv/gEUaBVZrNIaAdQIOaSQc0vgAwq1A2+pNdPy+6fyi0nkvYLVEZw0wwroOsEinwGqJzjCw44ZOwiGddwFuS9A8q51P55OGzo/itzU6w8CE/3F3NekUWK3RGQL2GPKTTsIhne8H3FagDdKCEOCzb8qd2o6zH78t0RgARDhYfRb6BE5L9PmAvoa8pI0wSNt7AbMVSAMwjNi++BlVe5y347cluiwQQ9dThi6B0xJdPqCPIi/pIgzSNbq+RTlj5syWtkPIL/jhtzU5EwBk2x8wSJ/Aak3OhIDNIz9pJBzSeOGGFvWAbMC6EsBvBnD4by1+W9MD6gES3tcAh/QKvNb0gDqA7wYM0kxYpDn9ihb7ItcHArS+Hfn5rxO/rfVFHxDhHEF+0ihwWuuLHqBrkJe0EYaM/y3SNgBTg+XXzEYz9rdKlwVi6NoLODLut0yXD8gFDBnzDV3fQLglTVnXUDy53nOR0vY1wGlNd/cBEc5NgEPaBE5runsAI8zLDH2EM41fqO3yj3OVu/D7cbhPOLmH/8JJfawNp530kXLz+yRnhviXxkSN/47cLqqkc8W21Xpr+28d1g//7cecOzrOn/829u2zRVI3cWLpPLn7GswLAeB3H31SAFS293EGeMX70j96JwH86WcO/DMW8kflZ24nt//mzXuvnkQhhbu/9PuP476PJz+YfMWf/WYmk8lm+jMDmcHMUGY4M5IZzWzNZrLZbH92IDuYHcoOZ0eyo9mt/Zn+bH9//0D/YP9Q/3D/SP9o/9aBzEB2oH9gYGBwYGhgeGBkYHRg62BmMDvYPzgwODg4NDjMtaPBrUOZoexQ/9DA0ODQ0NDw0MjQ6NDW4cxwdrh/GAtLw0PDw8Mjw6PDW0cyI9mR/pGBkcGRoZHhkZGR0ZGto5nR7Gj/6MDo4OjQ6PDoyOjo6NatQHErit8K0FuRbSuifoZq40R77lz9ncUvK65qfhfwywn4R0z4wyb86yb8T0z4ffjlhPqw+f2g+eW/e9BWbKVPsrrhPgX3abh/ZSbeD+B7eGKfHbi+DCNJsRKatHNyTpifgftdM5l7KjRhH/Fm6PznbnKcz+L37ohyN+M7cQuUG+LgbOYa2LhDKOjERX5zx485qR8mcJ2h8wfsFXD/Fu7fmQR/CPeQuYPwj+G+TgsH3J/A/SncF+H+jNqzcQ/A/XvyK9xfwH0T7j/AfQvu23DH4L4E9wjcX8L9lXEPgoiH4ObhHoY7BvcY3JMB9zjco0j713B/A/cduMfg/iPcf4L7z3DfhfsvcP8V7nt8r4R9CO77cD9g5cP9LdwP4f47+xHc38H9D7j/yd4L9zTc/4L73zzkAfd/4J6B+xHcs3A/hvsJ3P+Few7up3A/g/t7SgWeEIJ7wdwtx5qmDSMOl4BLwrXBtcN1wHXCnW7m5V0+vXCr0NqPP+qkulcjkIbDcdLcs4xYg8DZcGsRccdfI+IcBM6FOw8RdyHihj4Ezoe7wHAOf9bhz4VwvxCI+0X8+SU4NxC3Hn82wL0CbiPcRXC/DMDPsaSLEdgEdwkiPvQ3Tqo9hcCvIHCEgVcisBmBBxDo3oLApXCXIeJhRmQQyML1I+K7iLh0AIFBuKFA6cP4MwI3Gojbij9jyHT4OyjjcgRehcC9DLwagdcg8BADr0XgCgQeReDSHALb4K4MwLkKf66Ge10g7vX4cw0y3fkYIFyLwBsQuAeBB1fbx59xq6j+9+8ZFaF/uhnhdMNPAqgMbOaXks3F9s7tN1YHxscxgkzkF0qT47rId+2kqHo0a49XK3lsKbh28uqrOQ2T5ZJ8tVxhBAdbwpmOhLOnDs6eWjiIsHDuj4Rz1UIdoKsWaiExRsZ/Mc1GwyrVwyrVwUKMB+uaSwErm/FN8wNY9Tc4F2q/ZbMBsz1rSdN9qHm6vE33QPN00zbdd5unQ1VouuRlTdNBY9J0m5unQ3Voupuap9tp0+1vnm7GpvtM83SYPGq6bzZPt9eme7Z5un023YWZpummbLqrmqeDQq0j/TzSHaFJOJsZH9dtF7uzWAcbX5guzcqmjXHu2pBBnumPIH1BYQfSj8DPtcdwBlmaiEo/D+bWXSGh9E4WykBd+q1Ir2pPMIcsTSB9Hfx++Kewi4r7ERrQUGhURn+wjPI4KgvbXmoy49/9yPurkMBvg3s73Dvg3glHuF9riAu6MnApYOlprpqfCUK8C+mfgtsNuPQ/B3fVnPqTgDdh4tPwTxr/hZRbxr8J/rzxD8K/YPxXwF81/uvgLxn/2+HfafwF+GeMfx7+WePfD/9e478D/n3G/1H4p4z/COvQ1MdHQS/r412B+ng33M1w74EbN8PYs8jDdO+tSZeHm4DjPELaH7xImHXtuVBqxGIK2+BQCMAumnLfT7M6fqcQ3mHiuATCuGmES3DsL1XE3Vjd6m/cMbxyJ80Y+s1fdjfy9R6N9xCSKZy9C8n8e8GEbfxz9nvujiedVF/05yP4vCrza0nnJmD4Vrh/mfp/");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(268731) });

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
