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
var module_default = __toBinary("xH0JnBxXeWfVe9XHTPdoanRZ9hhU3YgwwhZWNl7JceJYNQEfYJvDOOBddn8mgcCORLCMyHoTaWZsy0bminAMsYlZFOJdi2CxykIWmRAiwAGHK+IIKGBAYAMGDFE4HZDQ/v//71V19UyPLAH5ReCpo6teveN7331Ez3/ZS+IoiuLvul++Kp6Jrkpm8C/CaTxzldepC39wo8YfcRVF+g136rqDW/xpeho/4abasPeny7dwwka26a41OI3zab07jX+8hz/D1qK1OtK70HWzd+pmtqLJ5sxW/MOf6KoGT/UTz4qH2AE/rc9bt6bZH9zAZ/GXR9yf5mMJDrjUkKY1XD1gv7BrbAAHjceO1rDjaw5tbLVpmbYncayzSevINutB+ILuupctiZ8fPz9ahr+/HXn8/Z1oCH9fEC3H3xdGdfz9Xd1/UXQK/r5Y5/8tGsbfqSjG341Rgr+bohX4+5LoVPz9vcjh70ujBv5ejXV9frxZz1wTnYa/L4vG/auSm5Mkca7RaNZ883RXa0VpzUWRe4yPGo+NfC2JvItHxnwUJYnHZ9zK2qJhnGdxDbdcEtXijo+acbJoJImTGn7hzcR1mw2fOO9j72u+njyuXmsnaDlpj0XO46FkVS2uoVWH5x7/S2gbj8ZPqHsfLaovjhfVaknCTyZ1fLRRq0U+GplYhE9W/7Va7rj/Gi0X+dU4GRqq12tNF8ftdrMZcbQuWfLEJXi9WXMuRkcxzpp3Pj4D3cDB49yfGWPoa5yP2v5JsWs36zH72/t87/S4N8s7PHFJvPgsjAkziX/oEf5h6Bj7wv/wMydS/0bxb22tHtv71X/Wlh7HAIrzJLGTkSga9g7gMBzHS2PnlkaY3jn/Gkkjvjr+pvumwwfinfjfiAc6qDex//O91y9uNc4Yire4KH559KdJ/Pvow3+PbnHxtdFrXfw/osfHfxA9HMd59M9xPBl9Ox66uRZHedz6hptesz055n/sH/T/5N8V/8j/P995bPYav/KY+4n7Lr52yOH6H93Kj7j9bp/7S1693a3c7f7c3cHzN7iVr3Ovca/g+Q1u5U9iHL8br/wOj9+KV34z/gbPHopXfj3+WvzV+EFePRCv/Er85fgQz78Ur/xi/AWe3R+v/Hz8OZ79U7zyYPzZ+DPxP/Lq0/HKT8WfjD/B8wPxyn+IPx4/9mPxR+OPxB+O/z6+L/5Q/MH47+J74w/E74/fF++P/zZ+b/zG5PbktuRPkjckr09uTf44uSV5XbIz+aPktclrklcnr0pemXzIvzOeXnNTsub65LpkNjmCsb87/qk/6n/of+C/77/nv+v/xR/2/+y/7A/5L/lv+4f9t/w3/Tf8Q/7r/mv+Pv9V/4D/iv+i/4K/33/ef84f9J/1n/H/6D/tP+U/6T/hD/h/8B/3H/Mf9R/xH/Z/79/r/8a/x/+1f7e/x+/z7/J/5d/p3+H/r/9Lv9f/H/92v8ff7d/m/8K/1e/2d/n/7f+Xv9P/uX+L/zO/y7/Z/0//Jn+H/1P/Rn+7v83/iX+Df72/1f+xv8W/zu/0f+Rf61/tX+Vf6W/2O/z33ffcv7ifuqPuvCPux+68f3WPuPN+5H7ofuAOu7vj8/7Zfcedd8W33cPuW+4b7iH3dfc1d95X3YPuvLfFD7ivuC+7L7kvui+4+93n3efcP7mD7rPuM+7T7lPuk+4T7oD7B/dx9zH3Ufdh9/fuPvch90H3d+5e9wH3fvc+9/Z4T/zW+C/i3fFd8S3xDvfCm9yNALEXvvA6t2bW/SD+UXw0XvPD+JH4SLzmx/Ga78Vrvh+342XDb/vg6M3JGQ6wPP24KE83dt2qKHNZvNpFXb/e8xyHZh5nOE3/Q9Tam/jmjN/q+PjajV2Px+MsnnCPxN0kj6fW4YSXUded4dPOcIZD1Gnx0Oy08WiST2ya6ia8seLJxR777XOjLEuy9hG3zqU4afFkIkuefEz/vvSB4uQ3s+FsuLx4wXjv4gO/M36kvt6vYMMZvhvhS010J2LHz/ATR/y5kb661m5cxKdvcyf7hc6izOUHoqlO/YjDgKNLkpk8qmVRfls81WngmE51mnnUcX5DVsejfku3NtUdQmf8lilOxXBWy5pT2RDO2YMIl42pbNjOHWaw67LkwpGolSWtjkODzakO2s8wITu1COtcE9NYR4vJFo7PbcgWTUZXJhsyh/9q+uZUJ5qMOyNZTf1wq30zG5nGtUNraD9S+yOT0XNGXCvz6HNWSy/N/GpM36LLR2Lei9e5M3GIzo1W2eH0zGe1dW5F5iej9T7FFV/kMuFstZsglET5e5fjdnOKkIKTtVOrotZ/it2M4Ad479LxTuw3uA05xpA+sxuNYOJ+auDylBEMbqwRteNWK4uekmzIk/RF3Sg/9LVIq5h/tDjZ/vUo/V20H7U+FsfJDABx1m3sxoTE/KFv66GY05Zg7D5LMOI8PjcCZFjHXY5HmnbIcLj7LL7h84mprs8Px5obIGxCspupb8BkR2MgA1EHza6K8juvd/mhtXgl34Uz61L6SxjS7usdBpLHFyQb8FaUrkqf2Han8p36hvQUnaQrotZQ1MKfuJWeknOsoAX42qzjTH0IpGkGLe20KYk4JdhlGMBqH03OTt8wOfuZu2///n1//L8/ED0Tix1NuKVddPUinqMVAA+WbWkWjzi2wd9T9G8UU6Vn8xjTZA/E1QcAQvrCsfiGyfhZbKwD5IC3JtyZAPaNHTyZvlYdBeinfxSjRYy12Y2xSjHRxVgStdii5qPV+vU4ro6DLa72a+eOAICW3/kQPhKlz+ByTrg2T7bg5cwBAHgHHBX+XKAhcGZzfpu3um5NhG6i63yq63EVJizjEhLs10Qxeo5fYv6CfmKCsKUA21Mdr/aw1NZw6wuxS4ADrbm2QSPOmt0EDQuh4Yh27du13D2dG87wZH0y23FXN74Yn0iy+l2A7Ndhgtmwy2qa8TbRUQZEYLuXwI1x+A35TAdIs+O5ABxALR/amNcuxmdqeYbe4fB+jAbfAVjh4M6Kovz973O4lU/jVdfx6j+BPHwG47PPsF0sNEfoW9d55wzFH0qEtB02YfiqIDaL10QJEFrzUut5nD6VvTz47eg/AqY/rcNkdtN2fQ1gn17Uxqe51fXwT4AD1kSpmlroJeKX5mR0hV6tY4/MfxCYrmzytzrRCsxZ5YPYTOp5hrW4D/PG5cAa7U8In4S8/YAWLpxRICwU9q3tN0No9yc8CpXxceAwYoQmkQSQ5mr38OXrsTmI2Eg5DuJpYraDCVAzUNuPRjMvvHZSn0djhxJu7tckrj7juQQ7sQ1JN/VSWAmMCiuwg6CB+4B/tLAln3kZHuBO1D5K1LgRBP7erROqSVKJ8Ul1QJCy+sa7QWTqd3cAX1kN2xrUZ/jyEZ8NZa0rcUDPs6HJ81+RtW7IhrZ2h+7a0m1sHkkEoY1rugkRGkjUhYA9fskACH3GGDKiEjbZGbIJfTW2F2nD2XYQwTCKMLTeZ5rJDDO5A49xJnfEnMk7sYzpEs0M3tlqhy326tV29QI7PM9uPhdvD6/3z7Cbl9jhybgJMAeG5xqec/x+5BjVdnaiDhR493r/4rJrs6Frs+hamt+LJQZRC71D84KU6jfZLr7Z/7EMU4GPsSMc9NC96lD4AggmP7CC9PErpKWgjmj/yaBchrq4aESCXbcxP39zt5bFd03ls8Dl/uJkQzpFgMPS+I3rgAxtf3OJgFqmWg28OQbwbhPo2MYYsG8dOzpd1mrhNwJT+vhW61txXMPXAhgZxsdnnypgwyrXA1iJafFkWsCTkDHBWpMvIcrsAnREG9EbLSkBGa8C7PwJvufW+53EZfhU8boHn0IeRXC5EeReDBOfxOOThO4aGwPTgqvnjE8Df+PBp4FCJWhTRCo0G7rVar0pMAUlM6vJBWrbyKMnmuTTnEYwhOSj+INYAiJ8zD+wzalAnrhMOgmXm7geZKETodkNQLViNTZsBDfApYnGO956AgQATupY3PUiRHb5UyBi0EvAFV7zrZ2QO7EWYJ45CYMJuzDI0i5RxMqXd6OXZdFG8dZLS5IKIqfniMZEygGCIMG3ggTjP/EhABit+MSoSDPuEaMXz6LpbGq0RY7kgBN0CBhIHTRdpJzGf2ra+Pz05m7Er+IuppagC8ysKePkYd4MQhOsLrYPaZJmnqTWT9ks83UDeqOumnatHOfK601AiAF4nG/dzPdI/a7RLWeIEX0CpByLLlWX/e9jrJr/F5Gs54/BXvn9PHkZd/CWjfl3ItCT/NjKS0ei0/LzcfpY/e74e4zfPxShn7h9/tPHW2Cmki1oevaHnG1CR5TvwLkGYl0FUsAf9J1nSb4DE47/uIyY1z03bQfgtlrLInKDgTnEb9iF/xK37oxdcyaZDsICZoDCAggcJ0mbAtsQ5+SQs7jbsP1JcCTbxo1Byi5OzTgjXDZBUoHDTVAbmoyA5IHkjGHsti4f7wJvYvaxFvbe8LbucMaXum3IOe3Lx/mzCAO5bn6y9SaofmYk3s0anSJp0kQDmjbe3U0gIBCV3N2t4S1MIlAVSQNJSu2GLNp6F4iEqENA7T35gRNCdNgnP1xr+PHa+aRhU4UYrHNX2dWzKxh5nbuIY1tP/MGbv14iZi7OWsPIQMzH6wVJA4iPZhmUgbTG+gVSxH5dTbwtumB4+2hApSLAIpZVRErxiwtJ0lsixPpghCg2awIoi80An5btEC9y2avo9cRaWw1EaDjWUF5fg+pZgX5Ds1w/NBuxRQ6KRwkAQLucPOOceh9pvQt6QEBHvp17gZCLnQCi03XprwAbxLj/dGBDggyZFY8/EMnE/B0ZJjfE54lWVkM5gB2wJsoMC67gRgAL2onyw3vQq32/CnB4CGeRzna8HZj0nlJfkMXjvDuLu8m8u4/gLfeucPfw39rdVi0iKZ1xHmpsW7wG0OGkxAkjSA4TmwN5UYrHDUrjuELP7+7UQKUgTZL1NJZZm5F7rD7pKHoTd3EKwbBOP4scNAQBMOiFQN+4UPsrAW0WQf49yXm2Sp5YOQhcXI7alikJrwVAqXcAWvYQ3xW15F3wfGIGsJkJC5T+iLOB1ftAgmThQS4auX+1aliJ7Cb2g30GXeRnJqO0aw/schR801+2NYkxfOGpZlekUECDThW6hdp0AC+04/Xl/MC3yZLUeAxAMgKlyKlZQlQxgfYLpnkXPl1QvArL3nuIWxkPoTkwTNXH7BF8uKUBtV5bcw2Tcchgg/SLq+YAMCEcbTehoKNpBVUPXLdGhfnEgQx9DSod4jeiZnJFOAArVjmcpha6ASUO9wqe5dbkFuHA29CnODKOZ1NmIQrT4QWiZhQqrjItxHPt/rPtcAnZECIz/cYJduAuiMGI7t1aqLXyn1BxscJY0xr4foJYTcvA1YGCSX2kiJUNTYs/x3Jg3GK9hiavm52d3R9dSX1Pkt6YUJY0np6iPDv864TV0OG+buKmutnXP5OXdl+23nFonBe74kis7+dY388BSwzZ6dgQbmemFgIUS3LQ0MGV67jVPnEtPoGeoqvr/dVzpzB0jDz9ic0fkKo6Qbkjzf8MfF/B3GvIZ879wImsjLCp9cM+MmHfCPqvw0u0ETjQnU4qBcDjYfBL5Bm11Xx6Tm87UWUHYqV1BEHvqeuqWypsZiFIcGK/HH1q7XS3ViwpN4/1X4fnme7quVlcTuQz7JdL7PBke4BbrkY5RTfPtsOZxEAcEmwVlGWAVEgy9UJqN6G+IMncRN6zXHZolAJ8v5hnq92LSc2PDgOFcLZjzABF4M2FEgI6JXIW+d5m+iJOXiTBfwN2LXtBhsUfjfzaoy0J5+RcqNkVAadQh36T8OMgGXO1x+QLpQn9gYV4T5w//CvUEW4TouU2Jwe1WQI0JlEolwqYoDTTT+g4fjKpQhyY8D90c9eD2Ili+I2Zvyafve767ddutgM1SFwyNCHdUmiBmDza2Boj90cmXHsEKozWnwETTxvuJ2uJbzfSyS4A5yLpDRrpusxdSdlhNXTTQEtR1iRsdEnZIVVMxjeRyANuwNv46cyBwxMxBcn3M91k+nJxjMlM100eNrX1sWPRDYTQyfSK8Q6xU+afo2+RURB6zZJp8gzQF9VbWb31p7CDTdfZRUDo3egEldwglB0nHju/zREzCouSUpK3IEzgcohEKshzLpOWeioQy6QU4s5/RdfdmLltQF9DuolBbZveSjpLBQRvkcG0dclqBvoY49lup5tu/auHEkUgtLdUolTReR9Cl75uLkJnt9FPKgg5isEIHdITeP4CoUsTcGdQdVR4TNDWhXhMIo15mvJdQdewC+iomb91rOQpF0Do7CPWNiB0IQ9TblYRukQt8CTJuRG/ZGpZfhybltwfUR5RCzZGB3OhRjlADLw+RTalYCZtzNa+wIS4EuPDTBuZAJZfBzPWAmx4iW3m8eJ8AO0QbZ/YPO0O87Rb6iKgbckER5yvUUO7NeAPINSCxzsfS0ptp2lRkq2Eas0kBtpxbkNAqmDWhC4hIam3+Jc+ezPewyw84xpMUgMyXB0/xs8df/dbAN0FBgb3BjggHgMgVNEohynkCDSawYKztkSjNkzJ50CjHB9WBLdXYHwXGY68iFDw5a5gUhohG82B3wwGp/N/k6qOzeO18rqFnQY4fcFTMuAr4X30B7h3YH8mw/YfPdFuAcGzWykn/Z2nlKgbGn+g7j93jrOPud8FWws3nilqA9coVh2KA8Deu8iDk4ePsRDiQgK3ii1eE2xTOiIWI4tsW5KKBMF1/Z5auaitgpm3RtLLJAmQ5wfGv83dE+QCMr0FKeWqQ3LBUprlC83iO3yyZPL7SCpeBFpNCBNEZPzBSPEJvItJBHJjn/DyLtlv/oYCfry1tH/S2idj4wqa94CjyQN16kBSw4X1kKx/QKzEpEH26FkQhRH67YcgiWL+eybEhoF71YrYs3PUuK9BEwqJACBD5R3pPMlAz5DY+qozxRnZFWrOZAmheCJ1Q9hflIuI+cgvCtDEGYFTJasAjoqgtao0rhmEufw+bWkcnj4u9iL9FclX6Au5L7z5ZHvTeDdC44uNrQIj0cxdvudxJVtlnZH+iGzD8TsDzdTAziQYdbUzMg5ZL9CcERH1ELNEzhO/PW/uMMApssuBOX6GtQ9OMQxAHOJqdxVZT5cffpIxnxjAa+FXE+SUxaWCRURLWxowVhACip1NgEHCzdKcxu6nTZs/a7M0n2Gm2h2LZVCHSN2VKAgqAO4pAvf0yBhG2ryLmhtQCGg48mPx5rx58ThVzrwzdPE4+C3JtbD40AIr05rZtnBD7cM+Ay5mMrsZzcMNAe3jM1SdHHQy1eDskTGwXRzfW+L0zyTKSuQCUTrI5zU8LPYhTo7IkiQrMn0PkZ2g6ULgTjCfo0OmVwGHF3YszLT25W6SniUoL7u3HosswpEBaCC/BnV56BygR53rf0Nc5broATJU0Xq4XhhpUq9Na6/5pJUlPVv2J04RJFMCh4mvUpwGXUgpvs57yEyTlaeIchYTa7w5Jk+ztWBd8MYlZllKKf5S7Rx2nmAeWmHTem4pyTl3cw1OFSBdZ4B55rD9pimc7vpVSslG1zV/0jHgh5IFalSfFvbpPUx+FA20Wu+nyku8lVTDEl1u4yMFc8XJFU8INNhp9BZyAGdlq1n0BS2sQ1NsxzRVbIBydlB59AOFnwcUgT2M0lfIDop+3Qlg43E3jQjiYGtT6Tvi1ntMBRLUdsK8QRVC03JVdRd0sMTApvr3ZH6NGSCSBaqAwnlzMj0Z14KLB3vVmu+/IatAqWjTW0SmpsqjIq94t9DlmZ2g1wTHRDTdOj8Yi4Ju+EzqMqD/3pxRdXkNTRV5w3R7UgJhfJAnCvUPbA5vaLpFMzWZf+sbuzXD7TuBXMgKSheGS9cdWuf2UXcH8mMsP4TZzjIuVEPUadhWhpeUAtrFE+gTSHfWLrj9EQ4KbD1UzDqd7i4l3788W3pDtmxrZ1m2NFt+Y7Z8W7ZkKxqATY6wS/WLpNwl6+GZheMy+OeAa9yTLYO4MN1ZHvh7dHU3upo1uYQ14txdeHoSvOJugkyj112zT8PryLo7wu7C4g701QGPJwLbRrdH2G2o29HxYfa2s5RkaHL0CqLDbCnFseGspV9OyZZilhtcpyXZ0ule54e04rXsFOsNhSvrDdHJZUIQWnRu6ga56yXSElJDdpsnG778rilsFFNuNcdiGX0lsyw2O+woDhxTyjcwmDFuYPxH1DkszaTPRrIhmgqGNJ5FdB9oZ4s4rEUmfU3Gz8S9MSGPYGJLMQBetDI9w1uj2bBuLcoWF7eGCVawKfPAbY4DyU82JCgDCME3iZsFHZLJIj8EHow8DDk9sHlsjwsE47RNlzkg6cWDNRxr+cEaSOa9nDqM0+F8PzmXgxDAyQMdgGVoGO0Nob1hjFLqV+mnZe4gRQoCps/GdLaUSxfMG/wm5KfeNw/Ir2Cdu09mOyAf6waP/InH+6wrA7rFF9gfoE8MuTaBR+E3xIFPAmWEQdu8BgQIIV67IHMUc8MUSF1ISMGOIKBXXh49sZfVd9slfLkKTS5bvnUOQOG3/X4qfYJtMuABkp7flS1DYj7JDrjRGaFDQhhNadJDlwYD8AmB2niBGJkUCJGm99ZRpqEKCVFztdat0MxON2WATv+L6T2IENMnwWoEsNgLRM3F3E3tGub+VplnA0yJlx4JNFEdSwOvzC2APYxnxrIRAj5hnb14BtmXTjsYh9mdNhvlrrZ2xrAtyAiRx1qCIS0hxGCJiaRqN2a1bXiC6la0OaqRLg4t9z30n+hSlMF3bjFVVnj6adlox3HUWg39tIg/tXmJHj41W9QZEWElJucg0S8MuqD4Gt2iMLpRAYL6IOkpjAvvcEAjmiVsb0wkPzHSaYt0PC0DXhPqJ5bEzVKNg6cvo0WGziFaWK4vPzTS+/BqLAU1D/hoJyHvSUWlZhiug/hWd5STUXSn24DAjMlo3Jg1tuGiBuwyOdvGDCU3Tba3kx3B5ZXj2MH4cVsHfaHbwSK4SictotTprP4cSNbYUS0qtmpbs2HcukI+ieQariDRg3USp1tJTZozbDMbgtILugRADbsD4bIVOkTcFOgnFBXYLMYzA9dvyxrTaF/iQjtQ1tZNLq6XThF1Ekog09KSh70jSUxMkiB9aIoor8CJQayq91vyGhKugum2pxzjkdoxOliA5hqpwchEbyqtwU4015JnqowuOG3YOZuYwLqgQDhVZAwMnNqFXw7kAxqdSDCKrmUJvTy1E0xNCJjFR6H589PAOzuh1viOsUZmbZMtuk+Ep/gr6T18SxxI+a0+6T0ZJL1HFcFdXagI7kFhI7OamZSosDme8G3mJb6I2aYxyrSohUnK2OEF3hUFaLVOIxpadZr49jhfRbcEuh3SE+JmX5iQDsARQt4jVWEBICeeEl6B2LLdeuH7K1HG5fsD90uiL/wtV99BrjCQJEFByL/3bLsFPas+l7ToWwFSSE9DaoQB9/cRvRNmqbGRxhlSFsmdVGl1cphSM3DY7FFhQQ6m3uNZkCUvQ0tJQdTlu6U+sK5ivFp42snnaQ7n6mrRScNq66IPcMYgBe8FMEOJThHrPfrp3Ggfj5gjisVa/31uKqXZ7IDc5T7cdsPmhnDoIPQR5FnFnzeIxrkE3AeNsA+GAZuj4MtIPeuEzdFpXNe57PVsWFM5KmG5lt8HdxDb213pf5IuH6Pf3Hg6G3eH03swcTR6QhDggVtOjw2Js1mLbYvb5GrS54HCcEMWcnXjaUCwzbzJA7whF5Hfl5CEl/j8dwK7ES73SThg+2Ai1to7MB4AM/L7a2DlSf8KOJifkOffMNY8a24UsTDOD1cSkcCapTMFb6DHkimyZuDR0GlYYXiLkk+v5Q9aX6gNWmWuOxkOw/R4I6+zFqzOmQRMKEgKyQ8OV0UXAfTr/UPENAcOYj5b6aW2ABKutC49PVqjXI8GJx0/2XpMzrortCSr/cHn8u+B526DBzK5bqzSZ+GVk2TDYBfAt3wG3wD7B36hls9CsANOg6Eas7b/tygEAhcQ1/E1PAnMzd1JaTPfWe/xoQYrXTHymH8dKZMCkDVxPZZKVi4dyG2fjm1M5cGsZowwget9/6guxemTOJvd5h6I+pz4wucCncYTHS4wvw3pyCgI3G7a4upgcqFkjDtD2VDvTljDwuKXPwQnqqH+KYJ+MZpOHwPpRmwEWdkmdi05E/BSO3lEz3eIreYbXSh0Z8MVWknZAnhGIh98KMwoOpolPV4R3DKWDB8Jrdv7E27fFZQR0TaImQ1zJzh9kHwb7ohJVCZygGcoZYqqlMQZtqVDUztxs2jqNixWO0xYaGWEe1Ui5LxW1H2x6neSotbOjXbxiOvbSK/fSVQh7QGcOiQF14FnsNdnjVRhaoex6+Xsmu88A6dko/T+rjN4PDf6NEI1+OoBHDml9/GIKd4frveF673hejeOR9tzw8eghTu4wA/JLL+k6c+GQRkx2Vriu7LmJiJY2wbpbwQMQcyemHwrwCB7CGiUORhLBSWw8JWhrTDLa2kLwuoFY1At3471AkDlZ/fmeghT4zTXbcy1CEs518EaZPMSgODJ4D152iTor3N38Lxl57dJivq1+BF0nlNymPADnDFybvTjAtRgZslG78LF4WQqvVaaMvm2sNeO87ADli+8BrsFm5sH1DgKHPECP4lecaezZbBdQeBpA4gl5QA7gZa8xTicQpowiybZMZOyg8OWKZoCGZ6jYCJhLHy+pBxN5CoUvHMo9PQ8hmBsu1uwh1aCQgTcW0OU0jyswI0KS1U+0foUDSwJ6V1mSmFT+NDPsjBndrFDQffgQ4mBYvgr6IMen8avrOC8X7iZHOyFm8tR1UqdouhQ4Wdg6qyer4F6UzVugK8HagSREcYLBtagxGVL9Gsq2E+MY3BLxn5WW+oFGkGZemnweqbWGnrHAMhdGDdwZ9psKPxtSPCs36B+YgRBvHV6K5Qyp/EKWHcaXuwKXSJmbE5nja2X81MZF/7zheNTfsgshjYhIdqoZDoDZ1sOQ5xtleEExTF76+XywAdVlJsFzaA91woZ9ipm0J49LvhX0AwKekMzaGGIMzOo7HEwxJkZlPY4mkHhwkF73HNpAYERtDAT4uSQoPrHcWlHgEnOmFUCY88ODuN6RaIhDxfUxcHLmiEp/dZfG621oyWTYbqPu6afqzzfIFjNPFMaFkbQhJ2AedXz5vRvdFjNsXcUgwpOkqKD9YK+hv2cZKnekPYcPt04AZefwr5DLQzGvtXF0+bRTomiK+5SjuBBnAvjNskrqDBI8fhlTIbctgMna6qx6Mpx8iZgVrhRdJdio6OQ1N+vVuvlmHe4QPYEGH6MLt32Mdt6wc7JTVf4tZvHIIzM9LCkTy4/Vn9mFm+m2zMoFc2hEuIBi6aAh10aNAhBYptbdyISHWYCg2aEFdmC7wZqiVOaomzcsAlWoyr3wYrByEvwgMG4Tp0mIhyf3wXFfDcFi+EjmKysBjvQPdT94vEUO234t+UfSRkCGqU4pYABlHOvRVESE+6XAREnpf7LfA04YurHioU26+9gkSFIc2jkAIOqQiPmHe1M+9cPLpAXINUvJHhg8x6sdaGJv00mVQ6ZljhZYUDeiRVxVOiCyD0GtBcSkLwC2Qnoled59HJF9kKMIhvJjtBgPU8ZEDpSKO1pLiTUSqqBl3Z8VgyiKG8bIDN3bnRL6AKWR8fboDOwyB+M3bzqLYwxeHbISGMOJEXXKJ1xkoKDYmWOMNMVCa9/pkXIIJyVBhcOjUKe5rxfyIOkGBxy5s+1hsjeZ5jtvTJbQOeLjflEBDfAzzRmfBdiUxpRegaCVBj6uOq09IyoVYZBRq1bGRDlQJWlVhQK2rhZrj8XPk16RGxpCFPdxjg03eZj320ilJQKFcQTbN3MbX3pOPRRFgmAu0UkQMxIgHhQJAAeLiIB4kGRADTvKhLA79nRhUM9tqpYpKE/6DZ3dIbcNHXNdzFSFIECcP9HcIBQAGCGQQPdWgiQwJb5b91kBNBj0Q4msjKEAGyGhRYoagIHPMAbksX0IP7wp2C/H5qMd9COVIk0QCf23HyDdNuT8Y0t9ZN6R/sZIiNG1/wfd20UA9CE2rBwMqj19RrsVlP0Knk2SPQDUBPIs1PjqMN8QFBQ3GQ5HMXPbbTQGDqhBe0XF2vtVL42a4xPpciPQBKgcF590Br01mCvLSERebIV/Dy0gknrUOKGeo4mdbOOr4l2MgKy2KfBg7m3N9QSNggnLQC2vJ4MIfVvj37r8tztgZboaKdg67KtAiHxeHKtUWlToCPqGYiT0tM59xBHez8XplUzvPELVNoYBeRHzZ1XJhhesi0MjAy8HMMlMIlEAz7BkMk+SXMETF5shAx/UJEiJpxgBVHfuN3Cckm2glafkT5fcgFg4FODfQ74r4hEDwsROHdhKFFhrkl1HWi2COtAhYA52Qy28pczZx8JYoutAJsp0JRcz02h1c/HBIVWkFtAXosp5pyZl85NiacPYUxHssONjV25pOez1JlanLikHWkApBXJd/6DyYlZtEcqAS4H4liJciy5gadO3ZSwGfWeIXQyg1rqt/hnW2fY9smaaDfou8JtNSPGVVvYLKYAmi9+nCNLn8yFw4RI0Y3ZEdq2RxJR/Vq6BQ9U1ZPQDCpcGgI7n+Xn2udGUITjvigsGkFjYVITKtyoAhCdJQ2x8D9ppwGpwWxf0U6HSVVroLNoDRSgbA18glqj7e/kWlvtD8FvCdGzcAnlxCd569yobYN+iDoKTMJhNg3xIckfQngTOGUogAAI66Lv8YFkNQYvMKKG8WE+C6qqd22y6DcDvHM2Z+xwQ/FKyGQBd2RpGIMvaelCCojmOlGnBCBPLfAW0daXkSz1vI/WRAeHJJQr3O7CEZJByCF0tpLYZbyhNhlw/7MQe0vRlDAm74/Sr5LA3gtZDZ7X8pCS52nhclkNfBUrV4l9RZv0SA2elhZ4WnWjbOZfXNZzN320Lxa+rpUvgkQ9yueq3q0r4Al/D+NuEbCgTBDH+yC+cGv4oMUTh4BhwASjc/uDhNkRRGaxBQTxDo4VdojjmhcsHAJ3zed9zghykOI7zLWLIwE3ppHcprCBj4+UMcHfHPZLZxp/CLlAMYztPHkpGIujo1DuQNBMavVGc2i41R5ZNHr0CR0YGGjth02KLjwQcYPRDy48ndFCMAcbQc/vUQM2IHTupQYahZUTHgmbOmM4xFvgBdCmjmZJfvVmbSxG/3bIk48hBpDniK+AvR6MO87JCjdgI+T5oiD0waJxDBq6eL4eqnOq3L9q8FIY8OPyAfdOGXBvhalOFbD71PFOMuiRE2xqObq7XHbvo1STIXPR8uwUXA+X16dkK3A9Ul6vyE5V8FpxjSsq+7BnTQvOPmFel2dDfCI77ehlRaut6g02u6h6g+0urd44lfSvrjunZqccHeGyp2OLl3Dply5bfkp3HE0sH3B/2fx7AzSCD8bZeIZHCUUrTj1tnJB0+mMeu5I/6Htzfyi+N+/+oO8dp3X+v8UAOszZEjl1iGKDQ4ERW052jacyVBKsX5DMuVdAOxkUij186Tg4cjDiWxEhvFGPSU5yWwCvU0VL9C5LpjahPcV3ckVGCekw7svMyieg+ARyhYiXjcChbdETAQ6nw34ODic/SqtN+hLF6h5tXDbeGRoAO8tIUfMUCVF+HlgetEmUqoWCQB5fMi5nlNb8x7qnnjiUBwd/wCrgaa2BLcAaF5nBHmAeF6lBJjZEbzcgCH0jUCc6RCOW2bdgLMnr1O7RXoSOgvHm8oyKfwrpXHKPK3xzWZYUjS3D3QYUDlw00jiyzYEdl4xKx4TwOC4XQHYTtjuWwYsoOx1dFaxh8xhkAeYejAGRK9HS0ZXxLfwLr5ejK/0tt9zSPf0cwp3cWTkccPCmZHm4AVOsqPN+mGLFowWrZwheNNbfWDX9VMShVzjPIoKvGr1XZUUCt1gKtXRkkpQuKQDN4apsj7wnG1Smp7kxgQu3KsOtnC5AiMCi6aiARsRmk/VXiiGHfCsyRtkY8bv4NwzyTp0GB1qzq1YcaBNJ8CeShCE40KotGxy97IrGbHDgCcHFFYPr2bErOpf+waE1Y7D3hYD+0oWC0x4mjRwde0kPCLRLmbRg3SnNUnYt+jvpqGGFfcn8xcro4yBogp1bgwk5N0KTFJKVzMnYzxXzZ+N4MdNhNkIqF0mWSuUSXJDAjMItASsjKTW47K6AgBpWkSeQJswf28ERmYoc8BRorC+pjfGoS4wvJUuLt5tKiZPofbJyiAsjDi2kKep2qNQjs7ZaAbM/Q8Yb2h5CJBDVJVVZTHu8cD0IMhRURkHpOUiGQksAmIESWVLKxCfeWk8ig9BAWz948f2M3dVuZ+wujf1YvOCXQwdCfVQyMI17zLEmTxoJklDF0ZDaL0ia9QGT0jbnG+VtMidWE0MZhFEIoiUUhnaKC8S2GBRWG6UWRU74ktzowMCztemZnTbECZnqzDmBFkwmw6AXFYME5cXfmgZ7Frz4JVHTo2vyEAXwFg5Xjl9OxaRcLJl0DxtacWzuNE6CGbW1s/pcpM3cjomgQhkaIx6ZRoQb2tyt6WUFcsFoNn4vek7fV/gNGJKqI1tajgxizE7H0XEYNjqPJBZcaY6O6z5vZMLh1VFBHd7K2le0QNyxavg4IcY+R7IOpwzYE7gViu8AAORngy9xbNi/jH3SaAfP44CvQScfBkT2g7AwfygxPkDNh7KWDGpccDugccA8pFRquBRG3foYMrrSi1/OQ734c8vsJOMddAW0MDxf0e5qnRr0AQkI8VA1AWF5oQSEXaTQQto+BZkUgRN0QjF1zoDWaBLgdxdustg2IfuW6RyRVSRr0l+4BoVhGiDIwoNJgGUPlYJ8TioJqGOqmx868aBHIuMICdmGbm9XlfH2m9kUKIN+NASG3xuO79ERKgccJ+HSsDfch3SsI2RWi7WgvhLxKRDiOElAT3DmDXHg90kS/iQcbApJ2EIAKip72C60nK+ow/2ojlwtIRmNcFEFjxr+kVrNDMZVf8Cs3qkFUgGxUr6tYivEnwAYLKpWxJfekbJO0Q2T7QabFdNMSuMH0gyShrlhAGxniYUkUJ9LFUu2RH6i+CwpGL7KWWSGyVbhig85kA4ndP0mfy2PDAiVo5MPNRgKOZaN0YUzvRF+IdmS6c5SKA1T/LeYQQ/wgV06Pbk/mrkpW7wdImhKqEgnM+qas8V/OLn02VR5FEMXeSDORKNLprtjZhiEhFr5RDfNRp91TRcEHPPCfnUX08qWTkPcHZuMGL1M55MUCnZogm7Feoxm6Va4Di0u/EBg+KX8sfAEAMMtNAFagjl9DVPyb9xj8uSy4cPCFMsNl3y4SFClq4hpoknbeCD6R9nx/K1cg8n6TThs7zBfAzsO9wg0w67Lt6qiVMMUKCidGsxK2/YG7H0a79yXRJpHf4O6D9pGR9PHaCtFCAdX7EmZNWSBtDeWv6jf5AfDIb3zB9jIiuRffQanECLQ9xxiaEKGL0QJyVlcLrFmXoa/JiOTegk/FLT23AFWvh191gPh3Z6GWk7u2m1zdPv9fMwc3X4PYRj+vy8ETyLrGIwWxYTFeesCU/PmLakT6bSSO3gI5g99QhFdaGDoUswwkN6WCXf4mXDt+UTUEjPI1JCUFyy119vj/P+A/I8rGyxWAFEqkvQUiIV+Md4D/GtpaQBpQlbOrM5IRnDixgooe5V0mdD1w1k5SIuek+M6SfkyaHN4uW3ZZ8VHBLOLXsYespdtYHDyqQ6MxEDDouWtOixxrupLtSfMHGY6B8zkCyrJcZgGtJccxxXJcfpjE4gJestmma4qZgx6w1Y8hy0lzvYGkrviib/dfp7ZDv/o48GI+EA4ovuWVXXtNQWzZFlIoY87Kz50ya+ZRMybMCoe85uhzHsw+j1FYX29YS+74mXMw4PR1eWbcsGw5jCzveY0xgejTfAnRYPlL5QJEvvQzo+HT7z5NfW539CvV0MNg24w523vYwu0y2msLdQNtLWJsQd6o79FGfEGtkhwrYcped9nz7KZ3L/9POvzsbu/kpSdnio6jZ/ZaY5sQK+P0w3lcB3YDTplNxYaGL6nFud8sBjUcT7I7Tr4g5YQQ+Oeff9nzwrD/eNv3e/nLxIf4IA5LQMGvED3isEep3tFrtT53aMkPrTQfLA/anJOh4oJWaBDxWQcp0OMxxjcIZr2h6daFzM1dH/cgeWaK2IOGIVgEQfKhFF16g/5MEyQb72zhdB75YbYv8xoQekPY/zhLBPz4Lh/yJxcmnRyIS9+0inA4Ye4hJg5OCiBDCyRg9IScG9HvDTxkHB24nulM83zz41u5/Vw6ZvzO5XzFwA0bguP9+VEf+MScdUTIc03fs7Kn9l1U0YwNQjVCmREyEgHzxe6cMuUiOTnmjbgO5zTjc7Gne9aUvHsuXMJbW5Sd+xaYp4J9IhZQqyPlOyFb47ULPCIwWBPIjWd2tq7lG2BwSgb2xXy0u1benKtkfZSE0ZMvw8BcMwhhtUuF8S0ZJwSn58zBV+OIHFoMqJfpUU1zEYPCubPBgMViulgsEJvPvZT8RHGcB+4859vRhBqWLZGx6mfdUaQr7icEYQx9s0IfwtBFzRmzZ+SQ3jh0afk4eD7xSmB+39lSuDpWw7iEXnG/jxT8ghVeaG1WbiF/6xTsgPeqMWUzFo0ZG/X0lOVVmI6Kwyakp0MNXmUCblDH7AJgd95MSFgMXZRrxGGsBvaCy4AJ6TQlfGrj6IrKyaEtv9Si4dWAsPKCTmZ1uSyRewUJmTvUIEqgl+gAISJ2uiRxijlfD90ay79G3o66nUg0YE4R8gYM/M38EY2PegQaU0zpKE4wMe/RJe5iWh0nYIl9y8jq/e61LcKpcnO5SHrSBA1pOyTcAARDj7LdJuV/hSVInhYYQfhJimEQ+ow5suHcV1hfiRPmHuOCY4TrEaRHyCaDqFR/H0t/GhCXKsFAhZwUEkpVWemFY86OzJ8qNXlReo8gzJo6sIs4tkmKy0oMiCA2O5wBEzoBULKAKozko1UqU55EajOTnLxoDONqfQNiposwbjYuGhgIYr2qG1DOVjsDFxQt8VeomUMKP05Wt5VbRkXbBnzgVZXsNXfVh6Fk222Bf0Ip5zWem7YRZrryuwoDeN+7dabDS26/cgrIPck6n5eTzkJeo5FFdckbqUBHeGCsqcL96Y7Km8gQVHwwxrQTo16uEeZrCINROFAtIgal0XZKHUXPu+ErBwWi0Al2f1IjcB5/X5gbh7WEbgZx8nOen8o3L8/HD8dfj9AbgP6gPt4BA1bwnT3aIvzdBCoITMlGRI2QkkW/LknNF3qGPyE3YafaYicKqSfU0jUcRWWjzpRUlgS7UkcrE5UYhMloKOgvE/udaFRQLHGofeEPU8W9jQEIWKmCVCKV9DXOkCuYtr6OQHAYnj7AAAjBmbCyOJ23VwaDPTJQBB0LQ5QdgA5APcMdlTB2mwZRrTulpyB9O6yTNqc4P7P2PlDaGrwq4+ygRBLuOCrwj3HexWeYQu8KgRzvFcfge4VMy3+eqFGskdrBHxFQDz4OzGV/kmpYuKqhBiIYKRZuwmLQy0xA//gRyLqqIADnGc4ZxAmz1Ock7L1nCJVFqeqIP+32vsrbO+HVLNVbPPq5SFnazgeUQ/AreHILx4OPXo4HB8Mvx9i6/iifSU/uIwlIdCGUrMup4+Vvmg+VjuUaI6C3K5CqWe8xYIxDtL0i/7RutKF7PVGJXNWXEOCuIbb6ZVUhAJQJJNleq6OsM/DWN7E83WE872JT0hHyDHIsX9QHACMMXMGQ7kIzNEVZdIfBSb1kv7EIelPzKQ/ZVmbXtIfKfk8iojEWxgRl2fK95Xk5z9t/JrWm+bbqQrWp7RJDUTuhf3q+KYpesWalEjoJ0mU6vsXYJwq0kL1GafqhXFK6RkL45SSOVhIXuCPLf1OV3lHer7C/cYpZVD59zJAFXYnnL8MIRR9hRyCtYxJL/X4mXQRUN0klvmxCkpyXLgjVGCw+g6EA1QEqpSWYGq8KP8k7p9jamW2tHaqGbVeDp0rwjY8ivJwT3wpmoLnVtfJ2QpFu5TafVT3pDW6eJyuRZuV/yBHPpb0mS2UWKKyL92OrGeI8oA7LaM8lGRBCR7o1nyElXg4kFB44hmxgjJ9vj+Cv7o26YapPTch1URQ+TJ/PDf3nm6CxLd4DAEbe3Zsp3YtS25i1BQ6E8w2mFkAtyUJp7oUOWcZmM+iBSyqolR1pmZiTQnqpq1wVPBbsdAMLD/dkBXFwbGraAUKX8A/mFAMRyQZy2VCIgDVihIVZg9VzQv2TVWfsJrsDLcDq0XRQ5EG5Qx1XlDAQq4Z2nI0l8ypdJHgTTpw6MFfZHwLF9LiWxgKAmWkKl3AMwX3VemiyCwRED86AY/3eZUuvFW6COy0BiulHYZhaXfiqZbGY6CbTNFczhz8i6LWW5mMTPiHiSbLQkiGjAPklulPREyZA1nCG5M2IAgHXJYBxjDcB3CTETrMjwPmDx4cF8L5jdmIsac7EEP9wJjsq3qpgMk9wURTtdW3lcOgDXpNvGNuB6jjhPlVRC9MFswE1NucoOw9pxMAyCbWQkT2RJ5fRcw14V5M6/qEe4GiXFiio501+QRgANAzlV5fIGGzeCg8n51rW64cWoTJ2qJH7Dcdn5QlqEwyI3RH35byTaLeImea5e1xGxe5OKLjjWWDQMXFjVi8y0ZIYEaNeZTNEhZixppYZrAy/j7YuzMZSkMYScgJFjiVUDwPvZYZtpL4a56tvHyX8GLCQPFtVY+Qvw8c/pmhcCx9vaED3VAVMQ4pHddvNLqOZKOh30PZIqPiISs2YoizsZDqJjS7GgUiF5cDZOhwtYcxTLdo5MJxvDavs+YKxDWkfzYWXRl7LEk0YF1O6INqjSSKHCkSHKvISIjs/V9Vv3yLLB6cYPnkC5w04QdP/Ukbx0Efj/KDEISMDHGPKy0saacF5dMI20tjZAmoFd7NS8vx3cvySEf1MKEht4ZVljkxiJn7edRhVIjzA2U+HlRdKis60M0K/7OUlHTrATII8encnWduXDTKet29f0gGoPzQ4JQsV+w3n9RXoMDsqBR3T2NlvkK1v+NzDK0hR0w7rCHy9DQiHrbDVDXfQTu9Ig1EmmJjTzNlggKprczABxf3FQrQg1h0fA4EmqHl+jdT5GxG0vbMM7S6XZONlYl4kSM8uLnWLV/hWmWdAXIcotWVmWeGnz7iTyMwIvAw+J8w9D5ROnvOP1zriOypOmGMHyhQ9YtDkwimb+xhGcitk2u34fojt7/jax/Ff23kjsdaPgU+JH0fh5FUQf75ky5ojWBTxOntyuWWDeFtGwELXFI9x2IJUpnF+c2npr+mOPaHx3nyAVRppuXcCmuFCoxF/UUuaHYNSJus3Kw8wIj67z7OUm4jPB7rx/WRsapYHz3HkPtjKy3mHs9pffgT10fPwPzNjNh3nKokwHxGS2MGpvAMEuIwSv92PIOAFT6D3LIidVhkIhSNCiVIvprA/qQMm335sZW3CT5nXa5iGhJBBl9eaVwr4gW35wmJF4XvakhfbQmdy7YsCN0PClZ8lNbMMVOVAORGUORK7UXSF34eIRWTKBYDQsm5KU4RjnVyrpOCRykuWNOhQBLdkeuKiNoQRi1nlC60HAyJR8CcLkdBi9rMCffMcVDJ1jR+o79P4SgG0IajOVz0OP36OPA/G7aMRxCts7aFNI7MQMWLpCbTSFFDgkwXh97U/UIXQSWcBIdzqi7ZxMzxjOk3XMyJHu8thIQ5yIQ02ljsIopIhuhYJrQQ72RsA4AZZSONj+nln6u45ujjAV9X1UMBD4uO9SLemfnOMrMoe9QOLClbL90NgWIsyJRxB5chLjhk6e0Li5c3SRlm2m0jXYRy0EQXwVGlJpUm8GigWwvVVQj2z15m5yj/yyWBasGR9XKineoYmA0Y6TjoR52+GRkQ+T3bd0aKABpNFeUkgVFVA0DBPJpL8sqiBoPqGQzsX4+qpvkru4OrSM4vXYbOnFjz1SKSX19ccgz7Gm4k1GrzFiSB+EtKAYwyLjKB9DI3BwdG5Y0axnoWiQPINmOduaLdoXHlOh4yyBFgGltLrYhlQWAiVkr15o8OB2IeGrSyMGELesfQNYt6HHsWszkKnsLWRCARoO+yzYzkRECaBc3Od/8KyQtRj7m3HYvnqpsmPEe+4SGGT4SQ6sMgVB3QKy9LAHsus/O8h6xnnAoSxaeq0m6EME8R0SD16/jO8D6kfvCcSPYU7kPq1xHegUAeZt4O/p66j4hGHVHnSO8jolHXcDi22kO6+2K8vHg9hBLk4l/njjDiowGm7VrFr2JBoWNTFO9qHAkCfzIiyVEQZnNEBMf5HGHy5qfS/1wRPMx0Uh+HmCDdCaUGC8iQKgt5g8E4I1ZoKmTsordpmRNFPJsyjFawxZhhaiRQRWCYEqjRbdeWYrQSQ98LDC/9XrFkjNip1mPp9/+jj6LrSRvVhBPWBhVn6v+g99qD3rNlFFOt6X62HS6xWQcasq2nw9m2gGtt/YKtcZUdTmdNeu5C/cYK9VweIj9GU3D3a3HEU78NCVR7PPVOqwu6GsAmH0akV/BE5K9KHCyfVSFY2Ba1IXq1gEOkuKgwAV0SkHIIuPR0GForYjKDA7TkCQ2DfTIhjZ+WvDtsQ6szrEQbzI5d2A6oq+h9lUmzDW+HxIHphKHzBooSQ7YvpbVFJZPfJykK69MuV1pqAvsPcyB9/i3dnkUCDojhPelCv6Xow1yYwqG96s5WrwquqBYXnCU4WnFiq1gl1KqKVdcFeai0p4Txmu6wf7hgO05yuJXSuaZcKcScT5elocuSmz1dRKj1TO7ASLEYhaKJMjqtwpb1J87vj02rJh3r830l5lPByYE1kjR45uIyrgUeESwqPd6FDdVKS+vGFbxRVNa5ElxByHc2OUOkYVXKlTyKD29lZiUpyakzC/FkoZpoUW2oWhw61APVgpXAIqJK8MC6WvmNXrx3IKqUFGzNUUE0q+FoMev0j+rVHl2RP0DTbbB6iGoLuKrfsTIfnilvFvwOU0T02hcBD7Xh9kFb1xP0lXdzcPuVwj0LfgZd6H2lxxul+Q9NS8Kv3BPkKuSTC3WQmbCA2xuqTyQaVEwUJZkJKufApSg3PiPN9JAsnOdG41YSRa5h+ThrEOvsdBUMUgEUUhPqAPP7VwmiUiZF24XoVWV05cU3H4sLZCzUxVseTywOMz0Kp0zwo6QT4ygaSj6BWdtQr+AtDtEXlgQGfI2kqQLZoSRAwIhWxFPRf1kDuW7IaofyEUJ/YRuUUWIhAz1jC+en+DOuWSUFCvHfcKg2B/OvsG0WQFBlAcs+GdpXqkrRH5BfBlGpOk+PIoVUK5ZbpR89hDSLgXNVdgMqrYI6hLUsXEo3fFZ5gfHCp6spCoiC3MmqzSY2I16OWSuk3FI2CkQBWjw+RAkIvufwLFgYJ8I5LYxIdaJzKkRNJwH002Q5IBaEUBZVGlCs4ig5SGZ4xZRswuKH0hFIn4vgN94HhGzaBBSB50gSV9BvRkwnRXj5KuMSmTSsXxMgpkOEXYiJVDG7TaqLBOjb9dZAgvTUWgheAHkbjRSpZIfXSsUslR3QW5K+vCy0ik9YzH9Nknnr8KCwrAGGqL4QrUc3cZH7kkLp38bSVTVxBavXXEtXcDdSdjdaoHs2L1NUzc37fNy4rH8X0xc5YRsE5l2DKIKxTjYm7jdMAWIWtD3e9gXQngIxjJuLmFOGCiBmUed+Olfu0spVVBjMBhkKgO4wqWQLpX1YVdU8miYsBmirtMDQxVotHVw+fEEI9vAXX6NSyLxjURK4w/3/ss3I1EUvOaWHZH5lJkv/Wwedn33sbKCk2sW6+14HLR51fNg/dLEb5mBQzo6lN+v5KxUKXc9fJYsfFp68EEBiTXQ6WVicHY1cm4Mhd4j0IheQ++NuZNBFG/iNhdXzYWYWBeYrQjkYEWqfyodbnWGAPch2+naUveFxjzjbQd9QEEl7Km+lCFgZ+AgfEKqPWsdq8QiWi+kk8/2djfkGGOusPo3lxpba+qXdkY1djB/IHgl8gTModI5D6KFpSRFgeP50omQLe4Y2hPgJLDmhXbg95OLmg1k2tIn1CmjIEw9FNDZsP0MQZuV34o99HWQF/jVWziAI7e2wwTURpuPdHQlZmA+k1tqIlsAsZ+2Lxilfkb7AaDRmVYiA43BBXsoyUI8xUy3wOND+5rzFGkBEWyjpdsE4moGhDb/v7VDiYpqYC8ZVCgTWJqJ0dETmy2Y23IWkShxHGgM00ZLdf4QsvaaB8ruliu2bBk4kMnNYxvLqbHh4pQyeDWQT12yEZMuPMiPK9Unpnzk+bGnIAmoeUGIq5MZnyOz8OQAy5xzAmDxvDpige94cxDYHhDUMnHwwOqdRW6ouG/PeTuj57r6e7+r1/C/KtVR/2UWWqRrURQQao4tQIIcO1vJd1W7S/DGvmyCPtlRcGE606oBhCrJI9dCBr95BOl5kpbW6tDKrggqzR2TAGWZdFjsBCUQOKcVccaVkFqCFnZ1e+fIurMEwKIasg0l55+mSHi31ClLjhIwKJBHiHIrKb4KIV7tu/aVa/0qL9ZcwHbSRV4w0pKQAvaImI75gHMOUTkjKNmlclL9OM7Hd7LjkLsDakHvAHf2yI2QBVA0y8Dxy3EfpXEvmx/MaSizTsqCt5dM/IJ/oWz918dBMPqukE5hjDPglXRg/C+1WtwbOjVWLyN8hGQxN+lIvZ8lLzC8AJ0xZwylKXkqzPvSYCMYFQgYkym+CGa6fipgI1cNybKRunKGWitZtyM7Mfxy0avjVktiQCZLhjDoZgwipuaiKCJFzJfOpCkoqd7JJfAQLHBXPYX+H12EfLt7Bjgr1jEJ+ZZMvFQIvxNvrBeS/Ob0gO1C0Lmpf5DWwXlTbCrIqiSPNMDJBbcKawKyL4bbuYx1jS8CrShwDy6eIgT6R+ilzXulVHOK00XCFt6OQkpd1PEK1Jw/xEEWPURnJKh6PMaIZhbu2qtBwet02gjt4VtXJ539WD6qvckvrq7FLrNwxXLZvYm0qZRROUF5ZyZ4lZMgaZUrxwhrK3kKehQcW1WgN6aOUq1rycsuijvGZYA3tenaOCjYiuyKc3so8U7VX40CQWuAmMv8s7YzOdtEFSza+UD1n7oWshvou9Ds2wxQ4u+kumByIERwDS+xwmNNMdNCrKi1F6i+2qrTyIc6rKm0/tRBLisBO1UNnxRYiNPUC8ZzEqL3k1AxJtFBoFSxQQ2DsLeE0O6lq0Ypkhpmxvq2Xuzo3r7u30GTMsZYRyyY37lCsbVCYMZ25FTYlObjNgmWUF94Sz5ouxQqy9gGlUtgEkYhCYVnaGtYq6jhAIyQH0qFGmhLG9VeiZ9ksx1zUIqVMSK6BVgkclIpT6nlMtyFry7bDDWroFBKdxOBqnwNwFpJvYaMvKw9Z3+kcUvSdguz8vmtzqu82CmiZwyhQHGrQKKjxOslRsPLSC1FhXLlSgtthtcC4peoOpWZ503S9OBPEWOnFwhSArikdh5sOxQ97ZjTXulapiINZGTM0RsqkksnVpOyhLLIVvYdsw6L3lpTddIlF7XtpdigkW537nvU5yt/cq3MvmfNNHtoLqfN2mlWGqcKLjOzUMmjB+lS0SsoThoonTcdoOA92M8cNGHesKGBYG+VeEuCTUjI5CVIWjNyYjaDQFgxjyDlKyoXe42tC+5ogENZ8BUuFKjEBiSqM5riGprP0RsY57DhyZ2Auct9hdi52zdrg42Wmeq04NKHahnyiWshKFQEdZz2x6uMWysm1W7GJ2QGAGqbyFegTk64wlwHQHj5dTbluRdg5bqgi8L7lMVsBu4nyyimlsGDYjE/tK2QObhMlUgouqz6hCzupNkG1sB2xZ97P+A9DIXGolxBTlb5IOiZuKerdkG3NZFKrKwbHRDpfqtYaiDXmieo3/sgNABkFj6+VFkV5K6n3QzOmmPNQ/+FVCeIZdTjvgefDr6S/y32AfO5QuxdezfJrLCR7k+2rvsGAlgGSMbBwVTLuubEHnULrQIP5boMKJJS1CknyrbLDQtoK1ByutlxemCYESacRBtHLUzygotVCXsTHbbgSBSMtCxgzakOgYLYoGChBTHlQqiuKilKo3mxq0rIYNKCYxaC1yXXoFYNmlSqiLivWbPGdq3Gc445usS+owBVS9pB5W9g9+lFnzNyjGXsGS1Io3En55jgRI486WcGhqpdzOEyWSt70Evew51ynFRbCGAqAVz3cuWWKVbQK6CeQqBmcH5QvJetHrFZUHisSNfc0UPMTNZeGEYgBK6T8lN0QCgNVgcTdjN6lsJyVmcdYI5hGi4mejiuEP87Rcc1JPMbQTKUxQ4XWsrHdrFTAoMrgpHHirbFYIuzAfFkVy+jaVAmW+GiIuP05gFKV3qg6o86qqjr7z4+ON36VWq6fBVvc6VSNui/+4sZX37EfHYSNOzipFqGy/PgRqkHviKeYaYZTebxQDSZVp66PNKNXjgIQ/vwuUCuiIXChsI0YYRuvC9EZJ5XJpajifAL+NoOiNAC+C0RpIKykEpvxn820gmQvpntXEj4Hl3j4WIw8HaTqTedkdRV8lhwtNRg6gsDbF03fJYfrGjRkUO6/0jK6hUTQSXpB1PpGL5MMLR/wYovpjm5FwOXA1/PrCK6Qff+jq/7mRSPNCMGqw/gXI1XnMJmw9lS6oS3nF5z9ThsRvtQldN1ZImqAWnaM7lV2eyLcTnQbSsn+24SANr2T7faT+hqhYDKgEfKCAxqhamL+0y0W4NZw4GvU2LwoSSIXU6AYoTKUSgt6d6RTQtJIdcyf5CO5Xy4cZlAnT2n1WKUvQcFVmd8442AR30hNDdf/P1L+kzJBtlWlhzaODa57VplDrkrCmkw+bAZm6mH02lpApXmN4Lshm+QKeL7Zub0k7Ys9y7eYCN5ekYi9Sq7kqwI8rmu1LgH7WkBWnB/8SpQ+rmsXlMcplMMyvdncJOHSSa1QlJ4a/CbBmzE7IW5oWlq/j8b0la6JPTSZlsMox4YHzoGBb9QqtVKvpVsh6yTaDGcrcni/ScpDKyoYzC6T2bNWiSs5ltZjOZe7rncX8/DT+Ol0GIvS6x3fSR/f+q8WdaLS0SZikx8TjjlTvKqMsDZkZK9XQk5cjLnotFMzoCbGkLSs2oi9m742LguMtFqvSGIklZzJdylChqwgAqbya5mox46sY21MMsdy6bim5nzsvC2XSus+AqVZfuQHSAEk7zqCEtqizZPAg+WdsWofUCQxVCRPzQaDjQt+3kLIoaRSFA96L4TdpK3VQIQgUMSXQIUFUU5XckUKBQga/Inlg7T3GSFC/YL87qT4CklXLe9toa9RRWwEuaAbtGtYpHiquBEcQ45Ry/CheCHdbLOfFjlG1gfhPExiH8JYitCOaoRKUaBsoQgVBKfEL+r+7PEp2PXIIBbiUzQsi0+xPKnks02+12aYF58SW3wKRzxzYes6WsIts3+eWChOfE3uUWzGLAfGD3NTUqej3DI4SAkr91X4V1OipO2SL9DuA06Ah8RqOYjpsbroZkR1wVAHlL5xFAiodV0S5Q8+EOWv+qV0OD+Ckx+vzAF36VC+48Eof+fpuJidwTSmyAuLG3uqN27FjbfxRgRSgOu7eb08R2qM2Wmk1eGtfbj1Ft7CI8c8btyLG+9ensPdCP+uxc1jxxq4fQC3/5K3Ac64vB+Xd3bmPfUQbv8pb9tT38fl6zq51YqZ56ieNvPZr0Knwwfg6YHLV+PyrlPyJEXdfZzesypv8vRzUf7+Tprmh3CS5H/VSaGW/zxwRv5xnn4fp0n+BZ7uvz9KR/P77wfVz+84I43z7V/g6Zd5ejdO4/zdPP00Tl3+jSfg9AhOAR8TOL3zi2xnL08/itNa/jGefl93bzoTp3d8iXfv5Km1+47VZbu38NTa/QFPrd1P8dTa/ckTy3b/iaf3ojG4dvD0YZwO5W/g6a2HYPHOv8cPvwenjfwj+Frrr+uF725f3BMPNNeK8awHLwXmMwYSmbV6bMcNYQouY8YNVGOICvdbBjGBkR0UxASr6rwgJnMNmhfEJGv8i5l5FkFMLT7HZN1iwmr0m4Szd38c04gUuEUI0y8iPKYS/1SqjM09o/hSEfJkUQoW8IRy45WAp6YFPJm2tnBNhsqLOmopQjj/KXQg0mwM98UrzQtyUmmdXiN9cUusPdKuxi2xLjFVliFuqa24peKzmOTgk6FcfohQkpth1VeEXu91LlFZqfYXHC5E1yiymQwbOpFwoSJMKNgZqgvSiw6aM72oHlhVHA2a3mARCF8oXOT+n3exbR4Wa1FSbPNrNqdypYYEJ8MD6IHatQI6uAG3BGULp28u1eQsjMJYQXw+89u6tcuJ+DN/JVm5/nbwyPmvyPwNGUvmyte2KNoCIwrTfc71ILUij3NcR22C1RW6jrI8CdxLg/cDHYVprdwZ9j2cJvLXLYYksJ0lTCu+w6yCoqbgFVy6DtN1UjfhOkyNExxRT8DP9WR6ifmSRAyN4np/NR7DutCpOXSf7ojs/g5NmHX/JoYSYs9yBK/nuqmsKfSwYdmokp9AHUSGgsxbwJnKAtJZgWpNUHvU7kdtK9DcUCyJ/I5sFvWwQvWtNGJn9cvH6a98+bh5DDVvaAFB6sWs9yKIN+v0eLx6A5pm0besdsU4YV8vTiJxNCuXXj7eQnFQRVXoUlpqvl6H7lQyTla/gg7uA11HqBLVqOSFzIk8x/yHOfXiuAWVwdNYK0CFsxaiWAHmubd8ych6xHlW+FEC3Uf+o8cVQAKkUth+6tuy2tasMUOjDkCWM0nnfmz858D2lRKgpKK+PfgGrg05l0yo75jXnwLDe5oJ9k0KCmgmmOaBmn4rQFSJaMs/bG7+AT2YBGCJL4GyGRRd+p/Zufmf2bn5nzEXE7r2ZQh57BoDXMok2lzAMQoCJQCU3XzfE6odQRXVMlKvCyefMcaQW/Jvc3l+7+Mt+MyC6vxT9AiN49IxBDefkCVsgqoyqJ70Lc7Fw4j3o5oG3yKCDnGDRURZf9+eF/pGZcj/J+9coO08yzq/L+d+ck6+tElJm6Tsc3pLpaGRll5pYUduLiq0FBHQGXGNa8aVFKXgoGhyemiTepQ6BqgatTpRKsloAgeoi7CsywBFIzgYhwJRqhOkMJmxYHAqBiQ4v///eb5v733OPmnSwhqdgebsvb/v/d7vvb/P+1z+f9JrN8uyKbqsLJvFx1+6vP2Bi/y8A+KeqLRxIvxA3ELgpAXXx3Dz9xcbRyS+X2McEZ/P8JmDpNGL6aca9SE1sTQ8Chqp+OHRb3oD70R3gfVeKvAiFFoKMsMOo2kp1kPCC/Ry+qiJ+zXwoDHoCBogzVI95BQp4HTTSLQG8T41I6sPSl2UBTaLLCC36Mu1UZKJqaIOvUAhFaRfNQXC9LhJl3tUmKgkpZQoEdTTOhtHf7uwpmOIXay0NAJvsJAEI5VCn2uUbMNpVogdSnz/0e3TAwXTvHgL9vJY/OjyXVBxtId1KFng85+MYkMODx15tb4PFGJqMfW1WnnoJWjJEnst3+IXBF9i8VwuArWQ3tQ0azcZloUDnRjxJo41qfQmVlwSG/6LNalPcELr+CyXHF49WXBxURYdt+eivV00YFUwVCfea7FPM4tYP5/m1e0PIJ2kZ/aduTjMZ5ClZ93bwCB2m9idA0pQXXy7VIhV4+DyEhG8putgPavaqFG8JJaXA8kEq3TmQ+HW621ukrQ8whmwKx9lQT8GUcQCeSp0K24Spp60okmrJgdzxmdWuSvGS0MMnrZXX03QqjtFx1tqjytlrf1HF6XQBaidYwDflvrBkhfHdgkJ+tCGiE3BXcZEXqstsqylnWeuVtillGXFyx2caTruS5fg1MSXSmjlCwlEZJURyYrkbYl5UtctipFMb9xuBpH5Zj8GEeUmypkzyw01KipxR9OYQGT8b6pomnkaJehD7FeEIyDJMh7SQU8ylMiC0EsgIq/wPgGREiGCERQzB2aDNHOUUVQcYCm7Th86W8VRgJBW8nUg60I6EudmFwxc+zEcSJXRxWxSuhhktkDDh695FlgqY/EEVJrtQbmkK3wrdNxBJ52m++L5wdXvwNBdMixTI7/LGHUdmLAqZGdhtXk4/Hp2m2Ukq94BGSMujCjcpaqJ6wZONFHNUt1OadIBYHGEmB02M0Ksil6lt7Ryq/KuQccklbbjvkW3SYpxVpmk1FfKR416OvlUJimKz+DB2c9j7E8GytVdi4/GmCNZFEgcM264WG9GfHmtMu9GZIBzTQX4rxCtiInEx0xGPwXOqLs0qHyjaI1s+157Mhr1QufHEXWjSASlIVWWyUlpDRPhio6mRXdAao8JOato09Kn2rxr56oClt2zu+wKILuaJJIhOSTQznIdcS6B46BPRSf05FI1TslXhEtzdKE5i7MLq5jq7ELKqFEkHYc6JiwyAvbMfDMMooqpdhH7Mw5FOcvcoln751atFwzG3RF9R19qCWVDxL8CZk0TYeu45I+bJPVrA7STqJ0ZtVr748pghd0oNasWbV+8MD600HrN93PhwSrxWDzbvJxP7aX/Xc6/sZd+aaK5CnKRpqxsO5+ZNqRkeapibyJ0z268kgVx+LMMBn081JKjrr1UCq3zZvgt0P4yjqR1nralAMxn0fdJiIir4o2Cb4woP1wmS29v9BGVt3d7jP97KyVBuqpznMJzfQ3e8wDlwib5YgN2CnMzh+04DH2c4A0BPNhaC6qeNBbYf/lLzM/0EOxYYyjoNQpa+oG70dS6IbNfeImWX1wWP2pY1mzdzNS63pqtE3qkZXVaR9R1xBGZD48XQZLniCOY85jrXJef7m7Ag9XuB0h/lop10WZo9igYgDpn83l0TDSa/N6g9Xfd1Fp3+7GLNkN6t2YTwbrrWmu2TZ/fOp/vr14z/fTiVq/DB9dtht9uTUu/xai8a9Vm6Prit1Qdx7HtnZO/EfXooPNt+ycXzmNrW2s31b9vTZXt1PlelM/bo6G8XIelmmDLh8C0kQNA652C7xbCTXlnOO785vRUq/XO6enWdIsvHTvrmtZU1w89fJ6cAihEQCS4t+Z1EH46xG3axo6waTE3EJXWwKs72E0qfFj7EL3/gNLjGavn9PxOnbZ5ftcQeDnsVGguxcmLA4IXBt8eszBxr74yo4+MeTOSOK+uzu1kRcxgtJK11soFM7h7Mzo6rqcFINv9tKIeyqfPXvLpS5vH0DeBoezpOisRAFa2t/KpCIrtLt+l1NST11KR28K1UmyiMKgLrQBd7QJEdaddgAfp2y7oMdwmwefhW+P/qtrkBDqljLLqapOqRdYyfrcx/zVVtkJGug4iecUlGEOLUyCT2+fASvI6tC7kJUlfxDdV5axkvSSBDPTmwfbh8wPDT+l1swr/70mHqZhZqBuHn065J3CdOL8aiccuqkbiY/qKCfj4Ra1hHfIG2ydYDxaWC/VRVa5KKux+n9qPd5y4uDXhTGYvCVo6FVaZRKxHpxOqTLITJjITFXh2vRZV+cjFsuNVVUfkXSZZ9UXZvwj5tLQIoKUl8ljaWcqQQ7izG9Q9+ECDORLMPRtKpdWpmAshBYzUtIpT4w5apu5Ja/rAPln2JlqcjQ24PUkYK8+U5PRbqW44WCLjJLOlznglb6d31IrXUkd9gLlDGlkatKTk7TRIRvFGKSN03rquRoAaByhiBZU1UWuZN0CDCSSpzE83TNo+YFL8FqKKjjNeRF75l1TlaKtG2wJF31D73OgaecJcVyPcV7//Bnx0TtHS7zdCv29hTEfB4jd0VmOnlH67URIgoie120dxzcIIcMVmSoQu9TNCmjHTIF+E8pDx373nkQjX1vo/vqnxKhKO70H2s6l7zOBqI4pur7AcFsrAi4LMjWrr2ehmM6LmQuewKpg7IZ98+u0YIzJyX6qDigx8YQC/I9rKAP6M1JeSgFOxfW53b4hT8VcmGlOIUtIXvl8irR1mGJESbCvP3faxZfa50VeE+WnzWzBM5wew7mbV2LLtjnvAMTcEMKfjtAI8O4wDA2XssKBM8qzFBizDnb5dwFZ8QUQZdPOMqsNT1la9ZB2XMKvQwscnQpA5gcCicLZ5BBJRwR0Ud7f86SYD5E8CiwSdOX5L0DnKbyn2dgPUghpVkwbPh/aj7yZfgs/aO+XQdp5AHd/DFzQi7fn38UVuzXvfyxes86qaaiji/vOzxmfxKRlKZ1Gdy58evY3EdgH/plNRXDJc+tiTJ5sQxyW2Tc+QMDQt1TiSs4IPe0w+fdAwnvgp6ZLSUdPBba5MLpiZuqC6lUS67b3ULiz+4pemqQHJRF9X/IR6TJvwPe9WGwcy6k6+Bwu/XldvPQ1ee9/G22G3v+BveJ+/iLzBXzgT3BtZXNo8glPzrH5Ix8Bf8tYahFmeL8UDjSlg4wIgYX3jXrqII4v/7lxePKhjpp0MWX3yU5wjejVnjnprpQ8HTG5OOTECrY1YMMTO1xA7pxpiZz3xENPL9DkvMHLkzunkyfM6O09Ui/bkQea+8R6TQ0On2Fz6ZlrTW+m8biaN1vQec7BxhhqYulh5Kq8j765PTfHjAvsZ2amdmEHnK+ZCR8AEzoM/Z1oXbHV/RpC2+9OQXlmWnmcyYibLks+U4FiXolGYuoQ3X6jn+byole+Fc6FCFFOAauRx0VZSLPnefMZOqRJv45kLt05J2d/93gtaF2/NtmlN3SZXInW69FcXtS7ZqicuiBEgf+qIex903LvUhoqojED68VZL3dd6uuORAETQqJDerrjEfdh+F8emfiPq962w3EOh5HiF4oFBqMbfUHsXmGbxgEMgDrxfXSc1o5Sm6SnDiNAKu/PP4sTeasjcHl3pQM73SwluD1vG5fs0/tmd73tvzohd/hJguZ5ZJ5gVOYv9yBzbLVcABNeUQ8E1QPt5XIRnpk83buhSR2WJqLeD0xuzTvtcKLTO95pXVK89PjGtOlbzZLkIyaW/GOhwPMrKPM1hrXTcHc7ZcqHty621m1vT+kaYbiYdbK3Z3Mq75+XdxfMpaibebVqloXngFpklrtlfdrtpLgBKygsFe9dRvqxQqOmI6CGvlmtR4hgW19W+7LWF3iN5qFPYCFiN+aBN9cHjkquNQJhDgn3NKgvjUtZAUD4+WYaXHCf62DHuKou5Lbrwn4faRwxJzxIamsXpUaFHSB894dDx5mHHLiIsK/ZaZNKItWGKQB2aukN4vVMfZ8FMoKksh1PL3KcOUhkXblQFhdMd/5EoUxnHVyWHz2BSwyCfwuDb+1hQECpCT5uxT1BDJssm7pwaUFiJniocBc7CDbUPsWEq9p3JtPiVS5VQDjLktrep3GiGKrfD6A2U27wUsWeUG27hKIgOD0f0i/w+3A9S37CnZ8wu9VNoK2QCrBDTy9YUs/XpaPGIDspuAMQgFL68nuykaVDY1Zg9SeAVbfEN1GPjrBZ3uM+m8Ooty1QFjclVPrMpMzHLtcKKln5UNRAQMjsoq5l0UAmRO0XMlYPuR7RTm0kUoGoNszDnLReDqXxjiq8xY0aLExKQEVQYwTIJIoEphtWHACuZ6sV32X3uGCdLhFfrn3yjxo0JRcFGsxE+WN2joKzkxXcJBkux3tI1H1FVJRjBX7qpNbeH5ad4ndxyOmBKCpSWGUi1EC/3cvx4LN5VNTFjNFtB1ESARCOv26dV7ejQHd9rhn45SZp7lhVJgDGedsfsCh1ymqorMTIgyjxoJEGw3vcOmlho8vEUQaXYVIGe8Dm7H3QXDgWTVWO59wxImpXsQ1grlL6qqgmvpW7LOnbUbYuqn+OZZeuTGxUFpXhu4g+UbeDpTU+WohskJcHVV+ZjbtzMJzW6MQfAOcBmAD8uOgFkNqTDTZRRhRcsACuk3qbY3dbwd6/ZPyMc0E0j3ycQBHu5cuIcQO5h0n9b6vikK7dsHxL3ohrWi5+gRsJBUAUlw1vgVWkNNA+Oxetw8DjMModKcAUtsTxaYYkmGFlzh3+hOIS7Q9AMkgxGX9BKOeN2qFzQTTNcWN211BQfcDylfQw9vMTEEfEOCMfLDQ8YwOs6Z/B5nKmWIaWdI5EIPXVGEfyzzigl73WJ61qS5ydpozZQ5yRUQaGrpE5gJy5BHBPJniByfhBU6MXmJeyqgxmGcYSpI+uAGtJHNhVhglWjwH1cy/SRYWPdSlgso404DcmAclQEa70zx+ezhdHmlYGBqsOnvXzTwN0iOpawVV1q+hKS1xD7a2CU/N4QaAOLoJYwai4T3msQ7Ap2aVqDUdV98L8waxMcKTD0VfPiDyLEQEv9aqYT11dq3eXUHSmovvwxtfMY/iRRl+yrrQus3exCrMO30YqorRlr9dfpjMvGTa/IqCMUBTrbRZDpRTKIDcG2TwgmH6s8ypa+DktYNwyx3xpDf1MWTygWUbwfw6IUDd9ViQSGCqgnF1/YKhTGRcmCyxBC3aLUGn8qsmzS34IiR2m98GUGegGbtTKwW7xCMUpaA7Nwiz05Cs6BDI+hwAddsk3CTG/7j/h5yFboOmS7NmIVNLzkaSLIrLWbi//4/xX01juDgKYf9tbh1PtFlFSMBI5H9ppiVZyvy3nC8+WA7ZqudThpGPZEyjobg0rHn66TKgYux+lpwalChM325bgtY1RVSMyh9avAEZ/Imag8a2anRoBAhAfhOspfnIuKthrs+MszGs32ru77/nErTiI32oHk/lvDdCul063aFNY39t0ax5u9t9rFF+U7OuQ4+oMD+Um5afuUOFj8pFrU1NgfHy61hGI8Hy5xkphLclkqB6EeSjHJS6dGjiz5ByiEMefKZuElLDKA7rC+d9whsAXl8bmPUdymI+plhWSAUyRMjaK24ijqsF2NXLthhLc5m6iXBvSJPL5QyyhyFdUkS33bvmKdlvoHbg3piIastnzv1sYy7DQ+567jL09JCm7WiFZSBoccGRy1PWxsQPval9CA/UCry7JVW4WG563K7LCcUzKzI5wLPETdhKednT0pvNk+Kkl4kPOiPvkNQSsbraLYwnWabS988uVxhKyQMCnawwVmRo3vlbZSW3m6y87Z2ROdVf4+gdim38f1ye9jfPZd4XbxQL8bAwf1JjQJx1+uQFkdWZKICO9TOUkGd7w6ZRpEMcZZIt4XmoPRmyaP9/ijAWcZN2UDblfD6cAltWtX+zWq9kv/gt7uIKu1xpaiWPczKmx8yFFyrz45VCBA0Sz36Rdl+ySxW7v0XaoxT79ydO3zc3FVI01TcUv3MJxuvk7LbdzTGAgTh08P0fM8vZ/tu7nfultfUkXkqSvw5DsAr48xIN+/qg5y62EyP1J3UF5wDpUYdNGEZi4rXi2kN8HruaIY6fLT/SEqa0Pix5Inv2mWPP92xbwYqZpMHp20DJ/hecGLDkTVY6nKecYPHOWNUIdMwSStHC+yqp46WjtDWauzCWvlAgmrdLoY/2gd8tD6T5sKaLrRb3wpoLfvdaKj+17H87bvdeIcQ3sV+iEDvbCOn+Su9thacfK44ytkcOLvRn7yn5wFT36lfvJm65aAdyCL2L4GTq6j+U+uq2+/+V9WNR7trcajdf5zNb7wRNW4MeiZRl+GPfYbn2H7OGJ2ixeusYvgJzf+h/Ztt7WPf7ZG4B8O2Q0BHya1ABJS0fP4wzx+7DN9Ht+95OO/ONpcdsfoT9e3apBdqYUT6SKOlR6XPhmV9Z6Q+1Jr6LbNJwFIo5+QershvS3orY6Npojz3zKdToKrAEuTbKls5G+ypapkcZBcBUyNfKKdqbutG2LEzqnBZ2DHX4U1ooc5iYWz9oxabfe1LHeB88n95YG1LS/xdhHexTeZ8wKMFpEjDDxvcQdPT04tX3x1quhzbUWfa2f1uXZ2n2sr+1xbJeFIbnuEfBnvu96neKv6PtrvFf2K0q/I/arWrwkmw3NNXU5LT5/T8V2hO1a2zjm5EgpOHXvAUmQK/hs68AdP/r2mMBa0VdbhX7O55/Iqzsu6vL73MudyX271XoYfypdX915egf+GLhe9l89qne3LI72Xz8aGocsbey9PVuj4OXgTKpwLQAv1DEby1QUtVloMuIAxTrM9Loh+BsNeuX5pecGe5AvPiwvajNFnceHmuHAzF2AN48Jr4wIRgzSYLrw+Lrwe0B4JHggZLC0cOUIaE9idxzSbmZRvDgQWdNJL11D4k+pEM2EPDY+Mjo0vm5hcfnL91KS8GvuN/KmJGH8OOZzqs/ZVPq1LjgLGgHdqRkDVvExOLQ6LG9jCpsrrlXOiNXnypWUjUwQ59DS9QI7PDsGeMcDabvm4OtoWii7UqpILlM+mVppLv9AmxsMefvWbIEFU271U3EjILltYf4yYRbwl7hqsCyAacFurmlaLp7YmGHcvvYO0lfOWafjVvQ1wd1Jk64wVfkAX7B/aLzzm9aOmH44EUQOMlsaWaKOCBq2Gocdca3l5ybRHGmS0Y14yV7pGVWtFeUkjy6OX1xUnJ8phUQ2PTKZR7SFMEZcvncyUTRrHVGty6WQa3x7MNMmKpZO9XjZb+wDLIcGozU9H7yQw1EYy40fLyiPRKt1+i5TWeuOxEEG+hpG8xCzou8Alth3Rk9FxbvTlDEv3Vv8+qVq77JPi1I0htC6sBYGr4koOwHcklMqoJCdIYaTHgSIRH8cv1gC+59No5z+dG3rf/dvJHv0UGsBPnSpZt5RwH6nny9TdUsKBv1hKSvirIRT8gVI11vGJjRBTnzQ7DrA4xnYcYEdnNP+63UQFTWVdOHKvhd8gD7OP9ksDLXYeW4NEWp1qZH0ZKT4opUZpkyh+T1Ab7SNfSm5Vu/4l4Mw++cZJsE4tbvUQ54V9U7jayKvCRx7HEYWxAfVI/xKXbtnyqPOL9soKEnwK4DCi1Nk/U6wL8joZdR2JJ+wGSoIkWRp1RZKavseYyMVtLQxcfJ6topNykjMm4nqcBHCI42BIWh0M5bergyT+vWjbOChKg8rvo0qHVfcRfcq5QOteeG4BCO4kcofmCZRc0rHwd2N6gUqd8YxQ5aWTtDRnFK3HoZBTtKKo2gf8LPR7xsH2lmT4vzi4yJdruPgeY0FZk8gbj2eZKKvsnu7lT+KeVXzUaGR6ZKDAONvjsimdW+gB59WFUZUH3JsZeHZAGskM8TDqOvWiW6Razvj8J/I2d14ETpDZQbnhZ2YK5FBuh1JRffq5BdzjIftpXlX7vOqNXyZEUPS1mle9Yx53fWJuLAe3W7e40k6UYzpunhhrrAhPqeOAjQRDHU3xiHV/uQPKnIU+nbIH0m2Qugk1gFaQKq4J+LRP5BDj8SSGnBZ6xRoO6ZgARQiYDmcrWysVuLtyR2vltqmVrqwgU222H5TZHgDdTHpO6xwlPWdH65xtrZWvEb65TAUtfGt9+n+JeBaMQMjRGdWALqc3ZvKtRoHDCUp+WocE5Jw6hY77YLp3LNZp+QBCiA+qKewqlfVDVVcU4GGUMou4JMQzu4TTW6KsPg3bjprWSNo022a3IeKYBpbsijItC0JIBmu2dLtbmWfCMT8O9kL08Go+kcXQ+caVyx7BGMMb2O0D7UAB9sz5EVo/IkGmwwniXGHBcaPAg0yKCRzGwnsLS76awQvU2axbq9RRWqBWzSBDp9bibDfyKgLmY0FNFe7KTQ0h2mbvrdrRWrVtU/2VSjTwnZqKY+mBsaq1qkrQWjkzs+mfhys7pQLj5Gpyv2VMu5G6M/GNSnEsmuF0fA6rzpSG0XMinlez9nt+oYKz6j46DqcHE+6hvn1R2FkdRGg/MDADVjOocajk8xzFiE+fQ5hOoHNlFdRMWSv7ylGkvRGDVZ1yTxWDVRUlqAVdod6nM9TMT1euCIueDpaz7sr01ERnq630z7n0zL+KGkiFRh30KypwTmulC85bcAjxKtAbq5az3x2+YqkBw9M4gHj295YxI938tNnOligjbqSe7aYl0Lo0WWoUjg+Z66tunCs00OGg6lmU7lYR4JQu3Qqd0m8FchqKqc9BXQpbR6T3CAN4b0pX1FckkC/xi0iBApzCzNaNRJUoYOyYO5oGnHdE2LAVJeyRNEhJ/IlytOn9SrYXQVWze0hSELL6GkXDYsoAvF0z2V6GfC/eb7vYA01BMlgrGDmG0Hn8LBHczz6rffBZ7bkrAOD58ysIO3pY3/znC2van74C8giEq2eByfPIFUqwrD1RIM0Wq0DampQDBvf+ZBqcnqNXtI9d0ZaLrP9fgNLjRAK6UqLfuOQUiVZkok9ceIpEUPc60cFTJcKF1Il2nts30T1Xth++sn3/s6O2K7tq+4sXqbarqC1pACp6thKc035aVVu8VP38uy4i5xPPVs7nLnr9eZno3adKROSAE33xglMkWpuJfu3ivolmr2ofvKp9z9VRkXVdFfnQtCpyvrrtKipy5GoleHq7VVVkyk10VVTkkauVMw7FC14Psa8TuSJLJbowE7kiixM9enX7/mvax6+JMl7UVca/vkBlvJgykgZwpmuV4JL2+qqMlypn7rmMB69Vzt+x6PXPyEQu41KJLstELuPiRIeubc9d1374uijjhq4y3ul2fCZlJA3z+noluLy9sSrjdypn7rmM91+vnJ/VlfO+69vHr28/+JzI+YqunE9MKecryZk0eIbfoATPbl9V5Xy1cuaec77nBuV8TVfO997QPnJD+/4bI+dru3J+xznK+TpyJk29ffxGJbi+/Zwq5xuUM/ec8+M3KucbFzXZczOR23Vxom/c2H7wue3tB/Wb7PnsFODvzlcBPlSjBCQDoou7pPlwrf2RWlWIh7Qs6v7Rs3jBYZLwho8ahqunHH9UpnNpl073x2U6F3jpdIfKdB4L/dId4dq9H6q1H+GfC/4n3ZV73JX7mCqnhGCRUS8SfbzW/tNO7f6r36IErt5e0vCaTywujncHJ3T9lk54uEroCvZLOM+14/x78CNZ8D/vLvh7L1TB/5sKroQMuYec6JPc7xT8U36NErjg95CG16CQWFiez1QJY4D2SXgv1x7h376PZnmOdJfnMU+Av1B5lBB8N5KRCEC6z3bK84hfowQuz+wf+TV/tbg8f10ldHn6JZzj2iH+7fzjLA8gcZ3y/LqnzVGVRwlZNElGos/V2sB9luX5vF+jBC7PI6ThNY8uLs8XqoSxxC6Z8ItVwlhml0z4P6qEnz9/iYSPcm33Ia7zz4U/1l3Dd1+iGv5P1VAJiUJhZJPof9Xaf9up4WN+jRK4hg+Qhtd8aXF5vlwldA2XTvh3VULXsF/CB7n2Df499LEs+PHugu9/mgr+FRVcCQmoYbaR6O9r7f/dKfjjfo0SuOD3kobX/MPi8ny1SuiCL53wH6uELni/hH92FsW5jxu7+Xei1v5a3Bhqf2a698bX8wZQsmZbSJwn/A4Q8jgJbDFWZiCYJAq/fwadvuBpTTeBbLjPx7aAkj0swhSoX+xPO1QyFqG4r+iKHJxWEhwEoqZDZaxes8P+qJ2YhaKZ5+hpeQz3cDo71/IwbfyxuyWu9uEnCZYUkpyKn4SzqnPEiTWwsnjUBCX4Ea+3Hb59JMRm+7qmJZ0SSwQGqtZ4tY83EpPXAK5oSBKfeHSLdR8A3FrZMxZeKXfIy8wuGuq9vfU2ToH19vALEcMGKAmEceVj5nhbkP536u3f7UmP4oAg/Xhloz0MsmG9JrxhQA7bX6uDZWpmX3mPtkdUOsGSlfDQYlopH1j4on0CgTWIr64HbCSsb8IBcPg/jxY/4JEjUNYS1ovXYiTdH8+WCF0GDGD8gJoWbxyq4eNQB4DRyAKJLZCwAmon/R18oXlswkGjUfxAVZSSD/DeQcBdrBdubZkaLnk0gjUEfpGkhBCnjGxMAoc038WQh7lc1MPRXS7qXfwn9l61y4JpZtAY8t10G3JrF9NQ0MygZGstM81MuLklzUypqLOvmIgpzIJVMrHg3h5u5VUgpolupJuZkDYEKvwdHKAndmz1TTvTelL2SfFKa5FLyLQivwe+nKEi0QUK9UzMGYGtqFwCbUyzN+gehzOdvzmdvzmdv5WHW4wGqNvqAROg5nFr26VAna7wUyvaRGXUwLgQjUl3DIq1Rw7UzGh0iYQcoMsByNIWZ9ouXYc9rMqQK/Q0/lw2cwtkiD0tLNotqc4cUqEUihLNY2q4RsnTAWgVN3A2n785D/0crNqJ91TtVyGhqN3lv8s5NywvQQgUyI/l7DhyOEg+ZDo7elisIMpx9fj4bWaX0UC35rmx57Zi1VRt6HkcJlZpnuh4Xp3s7TnKHhIrTHDJFOe2jGBlSOyLHHXthIROtecsekVEEdmM/0G9MQhjTsKLtho3374c5mXzqLQAbRuTi+W40RC3CdNyjVydHRwyPbytxQ2ceO/AlIDqHIpm3Rve2uKKUGawmXBtCHCKWMfVKLFc41iirodGDQo2B3qbHcmukMqzNTizzWxVtZe/AW3779e5i3fhLaKxAq5RaHDKkgX2gVEIfyaTlHM0YLsMMtXe9/HEnRqofGHje8IDMowUE9PePvINTJGcqqQTbRRXSBWamOD2jsVDwPpPNKmjbUJiz+JjLfpVFKQVQj418PClZTROx+QwE3B2HgoFgEVBiw4efvufvs5slots+LQL0RssXLnw3TE1IlsgndFqAIfdGscaJlpOjXwj09qFu8x7oP3NYWvVFXc1GSpwVoLAu8PFfVLqbCK7Kky5catbYZzbrLc0xmVXd+knpIdbbq5RvYEx9k2THycQbWL+mBUFy/NmJFq56LWWGzbgJuqyXCvT2QlyMKJVxQUtSS+yoItKSMl/8/IFpRT+u6bM2QHJIJ0yYyswIkf76qwwegWZC8PFYUftDRDaMFgHt/HoWWTtSoJ7KYqis1USedag6dMSXN/+5j1b2n8+elt72ZtkMbKPzqXNgy95xRbK82Jti0B2GpR6+auC7m9P8W/tubxp9tB7dl/0miBIjB+zwO/5y4zejUKLtKqbCjf74c9czn1i5H/88vrRm66XDUKj2jdmtu2h2Q9uv+FHFWKZCaQSc0G333CboNB3fqLWfVvMgrrNZd8Gnvt2JOjuJIJ6UpJHSRH3yzuyN4zJXOrWgy6gGl1uzUUDTIp/d18CKtJ9K9V1410DLE1LqarU8CjjxCY21FaGS+3EpaBN0hjicX8F/O6De8xOR0xVNcA9cfLd8vCVI3G8wkOnqXfbVgNxVwUr4MEtjTp+GUIp+5kBiSlRJSViRMuP1MnLGnCg8kAea03KwwLgIdlJJwSQPdFaEZURN62nNVuZM+tqGAED8tyicQ35Z47p3gjU0ZKZ9j0jpo6Gsa4ujhXzE19XwzbhTy1Uw8LWYf1HNZ6eyI5Xl/E3FLDcWxYLnYMPwtYtNa0MP2lnwqlSHmpJJK39VI58S4HgRSHtKehMARVwrgSSK1RXw6ikyTF2dIT1SxZ54lwVmQqmh3e/qKjInHdLyHwGZDdlC9hVmU84k9wEimGGWV7yj18MfkA0woGgE9DdB4No2VGmeoy7BxsqMb+qEh8ysU/dn6ffFpHrIbPDredTufKryvWwGX5Qf3fBDJ5eWxx2fJnaQlVWWxwWE+kzmkcHyraYy09s526Lo7ZEz8GkGW0hACy3xbGgq9LdxwJg0SFXdvwlxJnQav+qSn0iyHP9+WTGBeZ/53xiUDnzq8pZfgbKWZ+nPy5mh8u2UJXVFrOEi9IWO4fLtjigGDE+dykBbbGTLQlYzQQ0M1ZXtMUugm2zLe4brtpitx7j7u5hlZhfVYkF5qUS6/NMxwUAR85174hy5VeVK2hGzlWfZzYu5kfLtlCV1Rbzo3J5fluzCcFlEK0dHSzBSATSWCteVp6+HVYo2qK+LGINAX6xUXVzNFU/gkWM0O3gXUu6RNmLtYmDEVjVYEkC+lNmXVaWMZSk8/jabJWUKOY1HKYyXtWkSyZSfET8SmfMpMiLOkSKBC2aSfEIjiE1kVwFlWK8JcPwbSQTNVOtuCn8eGTxOkI4ddm8CsjSQtw0ousPKmx+MHiabHmbFUmJe0Mmb6YI/ZEmM75TNP+t9CNBbiXjJzd6KKyK39KbZ0eU9w1nkrczKzColk/fVw+a+p7H4+F8LPxTMMfamOYICtbkjKBg3LJK6pi9mDy1l2gt3ctSYuM5sdVUqCaUs/hVvfE7+XdtVbrXBsTs4WoU43bguv1wmiezbuEisETjcaO38d6j6uPIwAve0jVX5hGvu+fKm/6fnCv7jJbxlObKXg1I5specf2e0VyJhv2xnBsMgc7c6PRxOX7f9CTnxm90uvfEgGWnWAqHyxfIC6FWfP8ZdC/n0+4+qH5E94LJ39O9FnlOt3tPmfXi7kU1uhV5eXip7n0gu/fxXBIf8yceanyqhwn08vVyyXw47xMAjjOLQ7rVc8BY2H/F/TxPP5v4z3ggi7raGFcMaXV0yoDybROje+IKB4hTKQWWyq/c5YRG0VkmcpdzMEQoInC78JiIJj2d58L1zo/yRb6FBOu7Ttn5HnrF7VHcQ4MqrhQrWVaFF8UIql6ZeNC9K1r3K9XtoIt7xR8+5aj+/ic5qn+7M6p3dG/wk72j+oe+bYvWGY3qb/UGL4c1o+B21i65fXpIs3YFCm5n7XI4tRYte3obBRfSmNjg4Yo+jcGc6xZeyunVQttCBZqb+mTX5jS7YuHm9ENPZXN6h/fmFXrBf869uTOIGLbdGQVxoVVhZsCMbTroBq771u/XuU/T7DkQPzHSHKkofbOQpz/8Rluj3WOk+hHDD86jnuEneLjTHn6nzHrx8AMKGFzC1thSw88b4XW1P01wpYfSWeqguHsYgHgk+/oD+bkv7xOFjYOfiX90hQkUmymjkKdOMQgN1saSCVEDjg8L+lr5tAaeVKMSjNyh54xc85kfKn2NOzO1k/ETd5Qp6+QSKpRhH//sEqpo7FNQCp9eL8kTzoyqnV6y1j1IhYc78JBeueUiK51Qotj1Mq7q9JSkzmFHcJF7Q/F5oisUnydEK6InpEgOPhaXRoe5QLKrKq9e0/RSjl27Ri9maC+gm/mjhcFXzcuySKeVAWor+QpW+QTtSddAme5HvvvEjV/cpQXrBeVEt2detrE4hVN2OLPV2LDG5WocYgacwj3HrRPEsVTrSQmj2RmoWuAML6Zl+VRrC46iZ7S1Sff1f2ln611THNIQeI25tgj5rbOm4Aub972m8D6jeXrHolED1o3PpeVyxeewMncOWocdBH45pvmSIhRTUPBR2mS0xZySMnJAfa8RW9zT2DI+hE7pS7Xx4Vr7V+rFOfrclZ+/rE9u4zugn7+Ul38xP+/N2/hE6Oc78vLb8/Nt+QlbiJPh86Gfv5CX/1NextlFP38+L9+Tl/HJ0c+35uWfy8+fzdu4EOnnXF7+mfy8Oz936HNQHlL6tV2//iFdZg9ydqiZKZFaG+PO0U0OQmeZLu1sgbtfmtsCqAVOx8uDzhQbUqN9PGj7rBSaJabblLEHwPeW6d2sMD8sK7KlhwabOArU0N3hIvvjXHnBsAGTLoQw805ysxMezLaBiVAvLm48r733TsWRWN1F7vXiwuI7ljVwnrwQs2DxNH8RMS2WPv7Ux4un2diOfUwx9hZemyi6B2oX1NQa995A0+mZ8T3DJbuJmGXVGiVMSJARJ9OMwXLLXUaldLxSkBejj14dECk8skwFV0mprIAwu+4b2Ml8AwmuIrpp2xawVwQP9YCIq5sQVxOnoShJiAmDolArA7A7SjtG2hcG9LeSFwGWBN3GOJqzyFlp455tMHE/4CqR/62Y1EQYfBmrvCMRmqQkPoK/QnxSMWNKo1/09r6gpgJPGQRFg3RBcrtxi5GRGTsKVMUrpfh304P7wrxWhgsQRYmdQW4IP4vXevhI87jWPqRXk77XNr3l0/t+5fFD73jXR0C9ApAOc4Gg4Mzdq6BPEHcqbuWVYtO2UZESPNGzwiBEcfqCCXxijAWob8CUqXmNQlOsGAFl21ziXWWSkXbRa+mUwRew/DXfQOsOy6gpFrTTKEL19gl9a0J910VFLqOhAq4m90A9rR60DUh9OE3Me2t8v5qP8Fg1n2JXgtYFL4aIO1jWXQv7x5uGe/wF5ujmKcjPXb+yKjwukburtqYSjSFnfC2v5wP0pGGwTX0c/T04BTm4Ccg0HprMuGSGefJ9KQNVMrWrihTWVe363J+seli5zVyXtPBMzdmZu6b5W73tFpYHQCmYhdAQtpv2tMJtR84VXankmsUmucVlvdE710p+pHmJDd0/xGnOj2X+YX5ndhr/AGYY7fmddHzJt0OC8yRJycQ1/tV/UYvsr+mQ17vKHv32rLIsru+7RH+/vm58TUagstIU5wY4pGMH38oAvWbJe5LLdMRLKHebiAMpauUKXrxHtPLx5ICeNLm8cMcchwqETbgKGUJ27bj8pyK5hrIY3AOtEmSuoBfn+0pEbltwDf8r55RWDEOfkSIW1MfO9V4N10cOcMrnG83Ybu8ZccvLKQ8ut/Hxt5YBuE+moE6+dDklW1flVAEj9WXtAWcpjNwru1sR8S3AwLIVpf9+dtLhaaNDYbqhdiXrg+zHWYFOC3SqXlXcF5OqPiq+uNvidatXDLE+/FywhAvGo/JqbD/+ueTdj0N9h3ffslmHd58HPCpM0nS7V7FgbBR/cuYiVx+lt8uaWilI/ZM5QXeKe3C9lJMl1PXWcZSkqZTkOKThflFE/chLc9AuiIFdqBevvp09F3KeKG77Ib/VuzlIcLrdrr1ovDhXBnloHQ0GZiHBu4rhgJRxZOqlq6f+IU8E4X2kNFMlhrUyfpR2aQ+raZp8bQ3djmszvwL2tbuxsnVMiB5VMr0lxZD18n61yguonE5V2YgBuFo2pBb7qqUNI6i2+5oahGfKdu2fihbOVPc6L/dQ+XotU3E5miS2Vokf+CBdIxck6URrL7qudj1XcVIUT6vFHoaSth0TuzKsLWBo1OUIW7uCJcGIgbFyKZCKYc6uV1dUjoHVXuj+VEVLmlaIMVml9l0//qxympbN5citn1+0DnVeNn7uEo+Mjz8s3KlqbFV8s+1Hj/IlayIpTWDSUlRxa6Xqf4nrr9RiEmY+XW/PqagnNdGgiLmUig5quH4S+m3R32omugWYmi9cE1/FyJtfL9NXA+q4lZi+AbB5mUQnp9Qsjse9xKj1xMSZDVUbf3vuvVkr6i4gIPHtgtboD/h29XFZfHQT7Ua1jcNV1s+sm/pfXaSM2SZldXsq7LXKzCwUfE1P5308y5R0oELwDg2QBhHTwHGp5UyLcRcSQ5C4eyKtroaeUd1forkV9JgUSWyTEk2CWfP59iJaKeLTwKXMcUc5L+uMO34pfiqHnP2CzBLakhNws/1RKGulw/mCm6PZ/qACwopn1MbHwu2Xco//mfSjPC9wifZ9cXhF4LJkDc1j1IdtWwu9zZeccuU09uObvZpb79nYcnm9tvn6eiP2sVaDNGUK3dWY5lKrFskUZ86SxcuMv6xsucF1cXGzIu7+Zn1Lu/EmXWD94xZ56aJ1O3jINSwBmj6uSlnlNv6V/pJQevM+VUnoBKPAkhBx+ZKEZAEDOCJ01hKCdiEEhffzr2uS9gpBh789QtBfJDgnsqq1x+3mZlrFKpSyS2vZ4u1935TbVPvdfD2pNtcFIFWyCR3Ijc+1Vq5SxektrRwCDBQOku3l3jQ9FPCcbOPmZjWfXMHlSd38bh+3EOE55DIuvIjaG45RwWgY8jWJDV05xkb3TlpeHbFH7uh8fq0cs8r/JdpUGBAmUewMonJ8xIanMUTG7jB/CkxFc9hCgPKXN+/bPdci/8L5M027x1rNAP3LaSCiYHZerFLQC3c2GxhDdX6Hbpue8fl8Z7Sx4wtAipW33cxdPbK/DnqDC04oqI1qHFEkR+Hih0iUfCxE5ccxLcwVn9SSFhdE781mY4jd9oWOoc4jQy7dy0qkRWn3/LQ+cGR+7IvqDfnc6mt1dqMBqV3ujEZH0djWEuNQau1HK+QfuFoeSIt5CYpncIbr5GAlO+uRznnCBeZ208M3SlumyrE/8DxcrvU+XRpQwYH+PbdFHdXOMdyjX/INzEz9tsx/6NpxAPHEq2yRciOHvGXFzdnXxS/Uxz84iJe11wHabSzErlbzNWo+/7lljXaUm1NMbr4iltM3Tw/dzZJQn8NJ9I4dc9ulqNQovhvzdGtuujGrJsfTVBOci/XwUr1LoTHcF+RzeYUgazODdrmxDs0Q8tIi/+2v8q5HWIJci01aX7pnSpYUbHLr7u1CzpjZJuyrFu9lmvFegLW0LHdypWy4NCrXkchV3P4uXmMrxevkiklhyIp3vRCnWCJmcPh+8/Rg1ncw6jssx8/W4N3TI4vqy8WqvoDiRH1HyivBatBT38HTrC9Nq0SiYDqN+pKr6zt66voq3miAdDivm7L/zXtaDfyOgSoxQRsu57xvvPgRe9ZTLPEw5ObAqkNjbG0NvGK/jAf6vhVtN4EclP2ubd7hBu6aHn7F/m1SUW967t2q29x2O0QT2URSftgVgBq0xmHPww/fRZ2jqMscOK/+sEEgIpjsGoLrv+nDms3mHQMzdTGKlpz+tM/NA1srC6f8EJ77MwTQzOB1Xdum+7hiTzcRWRRLi/pQswpn/v1bVV6CCHAnuJn7DoHho4YTtny/P6bAm1zom0SqEliEkCeDPxUZdEU0HOt3W55FEwMMCsladqI/WBPIomTq523eP2ezVay/sWPg7T2wZT/t0RrYPz1CTsSTtUbmJOkhwWvXZTFXHEsgijfbV2+mP1CPcEMhCeKO2q46qDH5sVo488Zr2+Pd7fb922UXqN28f6uWFXc+/ztYu4tp3f5ni2ObbrybO4257TLyzCI8cOkGXWpyyXaolvwD9faP17YUPxKP8TIMZRl8NnwXIzTznp294y4N1Ca+3cOb92+68u7tf6hMNqrffr7eIKIsVbvBW81Q0bip7xA4FK1pK0Zr+JX7dUdDLEfVDiFV+z4TszXEfYbYjq3Fz9I0HpgRqrFD0Hg0zQ6pWRzH5PP8Dn7o9iv3c03gQh5GP9VosgC2574pamMUVsL1N/JD7aema3PCrHioVWPS7AEngs6c+2pdazArHhDFfJ8eYGkNCH4uC0NToEfGDyntbjA10JsaK+qAxqbGawIqQ5r/u6T5H0HkQiy6ZfytA8hktNPsgKPqgmCg1fgGqKBMAlvGZLkLcfqNiBNs7fZ88TeADW1jMlJ/fg/bnv1O5VLugAkVIqOOLExIIEnwjq23J9znwRqX1LomAIDRKXIpt81ElNcyFZ7fBuTwJkusSglvlvoR7XT+BqyDRrGULJLj/a1l/A4rMBQH5G/rpdLwNxAFLotvQBoTcaRvV+q06W/XiB/P356jA0xdUHeqmxFhB78neQwHXjYhoMVO6SM80+Ddsm2q7mqqZnvA4lg2Ys8v7m0RRNeC1vQ35GO1Id9w+Na+wTeMh7Kv9rynLI+EvqX7pPLkHf9TYyXr6C0xLmRM9xhP8EdjVKGl/1RT0E7EiDltelNk59bjrXwNvPt4wI1AxZFgZ+/cbhUPN776pc8Ov3GaCJ/GG9qzb7lz+0/eHh9SbEn20CCmIUSyzYhw+Bh7SFdB1GCOZZRcmGUKH22N9Ts11i+R8S8oTDAMXuH4hOKW4LkxbMsvNDBMjI//zkB92OfIZSXjP96ttseiUx1DC2yhTr5fQNYkhf8D+op8dnTQ0O8ibrKJgyWYOAlFQxwTsJVBckrCjC7Y8gz+S5Ac53QM+y2+Fwp9zJwOwdihnIC5sf1fVpvTyw0KLPm8CdV1oH1gzNwcxdVZMR2EXqkgNAQ9DrZqSR3La59n4BjyTFNRXvk6Ww6IMpG/R3CQWeNtW1+lk2qNFe8gK4HtpN4Cm2116Ge06dDP44IEtcajb+CSqE3j2JcRwcpLTka0BQGJZUwf27HBdjT6Jf5JZ1TM189tpfoOZm/KnGrVgypReLJQkEXEqYix1sCdyTO88PAyLeFfS9+leQVSmWw1tAm22ptiwQZ4x4ylR4Ut5qXrQ7iOyBsDw1E/1wfFMimkpGKnsNU+LJK9Pham71SMto4fc9ov5YYqXT8w6zorENnteJwKaVz8ooH1VHkABt56fw/ADGUCXcIM/V8FjjPOWWJHiIMPVnn2pxAc+LjZOL/8eQR+BR14il/lOFr8shYERsqLO3E8ARgWgXZTWlVibYrwIU4PYK3R10QqXsMgkfJd39eXEaZ8X+3IU79OL3D2CTdq/HeHgFP9e7TaMRq35+fW0O/+JJvj1NXN11szfrzGi2lBmfD4lA/Tx6L75Gjwy410V/v22nFAQtS0CjsOPtq242iuph3HR9Cq5YMiSU7vP+bwtsHiR8uaYzyYG+jRcRz8Vus4DlvH8dtjjdE7RjQgdmex8iDpDhamlcI8OFnQojDRBkylP0yeaG7fiPXyh9axjdI7zJsGOuwZRI0GqiQ8JKHI3i07JJN3HkpeTzN/T0uGbgvOwEpMpKxDQ3hW4WC1TQJol5NYhqnYc9ssrRRYvbXXYe4QDsAuaIcvuhfkPhbSzkugpxOVvMMylxEZCb/U+N2KkNXr7gqypqYGtc7ktvI7OMm8yAzr02oONnX60bUjUAoEuO58ffJ/cvmaMqrM90gn32VydlNOZC96oa4ansnLmAGKfIf5XC/jV7yMthQhFgedKaHwE7h0aRMs0Al1SvfLpic3/XP9LmAbJzdxKJlEoasgKAJRy7TwnVZpJ5wWJHKlBbNDquEsf98Sq1SUuAUriNS7Z20aubu1fHsG7Ue5ee3drYJr1YgcENZCOuitCHp/lKGeZdUKc1+uLD8QH6+IBYalUAvMi73AHNICw/boBWYXTbcxFpiN4ST5pLNZH9nAzl1l85wlclH1u3KRMEsmkD2vbkNtonX0qRWlFUVB1fOUsikiG3aOKpvnL1UjGIS7ctEyTCbP0+r9l5wCSg9U9jfIS7IovbsBq2/+xgVJH7fFVY68/d84AKUcO0drkM/Xatnns6sIBIe4DDvtqPZ757F4U4JjTXFcGBkWQ0Ws3hRJ7/riM/0yPfMjNGGSN7kVz9PJihX9L4WvGxAU7qTzHAtvHIVkqpGY5PnnDzv825/Qi0iiqCjf4nXOkRZVjf6W8462a9JSE328KgpysxqQ6Hq/kDbUC2UTbgD2hHhR3MZUM1xyTz75pHdn9d558ofZUHttlFY4x0aFubT5KuM/+J4L26ciEjPr7T98ZnF97AJZcG7R1voQNozPXiqO99HMvsy0+0WXNhkScjKRhKCXRJmZADldch5QEh9IteVSZ22Tr9O5lNml1yij9Sz15AKl5u3sPWbEovAqChIEG+I2rMrhgbwszDQGu0HMAtVggLOIn5arF9A0gxyJzuNKs93ijAS3fvvDpVVf4lBDKAkf/hDW9UZ7BmkNpILQOHDAM/+alfvGsWTfsv5qf4OTjccZ52gNMwlnRgyieVZYo2X5mg/+WH+yc7aOmlUezaWeTneIQ5cT2B7p+ig5PkpBJypUmK6SD2TJB7LkOkuoAj0lH1TJvREKqtK23E4tWGZzSTXpW6P9EaxjOrbTI4ZgDj4gDSd1q3q8e+HNpY4TekR8eZpymt80S8yoTvqaSN1LHa7paLNzYfjHlOQluwRcs+MZ1P2O+rbOaSfx5BI3UsYXYEAKDinaIwFKtNepX+DWi0T7xFwqRXbtiawSzbY4zOy1RXBlOKIacyd5F3UASFjr0CX4JSXjCi+Srk0LhDyW2Q+NtR77YhnjIJ3ewpd745Ku/tGrx788CM2xR8tRVqU49kpqV/3XCiymh6vSlHE+z4jJrNulvDqEJv5BIrcGTHfFhaaaCDxGnyVHnNCYgw9tuAMXnLlU1GUJ0L1T1iVxZqjOJSaRM4vCCXDI6CDysFQ4mXke45Q3RzNIK8pzxgySyxyAtGpCedUF6W5IFMBzSZdCFsiErZESp9aUNf40OkenoUHEqeCKpA/CSiuX9hIdN55L3Ibu5xgB6SdPs44mWae1eYGWoxWwLK5qXhVYi0qnxIEu5vIa4PY0ymvi3Z7yoviFkOQMygt816LyepHnyM4hKqm2wPa9qvEqzZfrajfFx/NDPSBDxIRQ7X0R63/MXjsKrLcKgsnri3gWRLxmpVYYRAsg5wmd/7X/SNfReIV229+9mHNPuIUvKMdRr82PDYdBVujsMdqlZZAo7bPUEOcoKbKlJhEdY3qT/6hKu6EG8HHoSVIRdFiwI6EIelhfUd8QNEH5QTLIiCTeK2yB0IDE9PWBKBnVu8M3ekOSnNt8U7kR1FjlJnWSclPE4ZnlhqzNNnVM9G9oedZU/hnalLVfo9rAUinnSzQ8shWoZdSMHCl76h5KTdc9gqe76k5bU/fUNJx53VPVUNZd9AgOxnhyde/kduq6R82l7qrqnjWLSiY0NxXLhdDhZVLJqX5SyakkQYmzALU+S5KrYTSpX8egutyVoTyf5S0qkNpRA/3wgG2vVK2gqGY3N99DeChn04sQsNP05ptb2PKqLrEfWmhVQIkAi8g4+zQ8Aa59Gl6ZKUbyzHIT1Emn4WVqpJ4qc5xsy4Yv1liFp/oBjSINQECkG7ZrgdJucaJ+arrABP/yOLtbhRShN3gLD5KfcvfOxuqhK+2iMcitaMx1qqhSSg2fUKpKDR86UUbmghAtxgOgTf32td73C6FOj5sOaa5urUOZFZt2blOByTRd85l8Qs7bmyU5q/6j+W2kNXHzG6ZGKiSi2EOR1vWGQ3LVSZiurpFix78eVmfl16tWdgOUWZhrakKysml3/NMFk+a7vjlCC9AOGBsPpcjEpjtugVHb8p8izuTvo4izTjGUrdpCBKIZQVCKBr2iVE9/6MHQQwdfvljOBMzXmpwBB8yyXMoiZAl8iJzGogEaM116oErX7h7obYxxjfAKPL9bx565qfJy/9R2Kh0ql6+hBUzk0bcFhntaoHo3eWlNUQOkykkdrywJBRkGTKmvbFQ2AFNUnD0TZQNMzJjQwg0QfD1kTZAr4rcYRMvhOs2Bwt64KiZFlDcc6bOAegzhQCb7qJ3QsRhf6J48cKaHbBocNa3wESFrgHbFkwvyG+nKL3Ib8nAhN4z4eKqo4CIVg0bsljekTPtUXjCpEna9Rczdk29BxzWBdmhCn+hnJV1BJ+fLeqY1cYcayZAm8ncLJ1OvyLaFCE5APggiqQ0bSRPmW63Z9IBshZZCYKNe3f76Bi+9EkRU+ghx0cAJ3bulCtdsQT0GuxueIdDVVOGPuagwlLFTGDVjrHB2go7DgFdrgWLGkPC7KzpGi2e4bFopInuKlCJywBCRrCzforjN9z2en4/5E8wFvR8J7mhXIyCxqRFaOmTdr501tS+cXGVXXZSP2YWy/Mrn1PXrvAcBUe+BsrxoH9F7QlP0h/WQ7oR1EmaZCt7Fp7cRnd6IR62Obzq3Jf2J5mua1XojUnPKlyGtAbCnU3jQZQwWvxJevxAj+Tg+UMAcu6G2C5rK0B8C3WUjDS82GVAQsSToDJ1ePCeIatiwPt1oDMVx7OCCKujhShQhx25RRFUADyyrUFLxdFWhl06jOrXKKDdQ4Oyq8r7NtLTIcENtFghmeyDegtkBJC5+KRtqb6+vCfUxEgmAzQrWp7JI57pJSCOgQB6+xcaI9kr/WrlbmI4RPxTtQgHXagYcU3QlA04sqZCK6TDTKN7n012extWsgzSrm1HNaQJef2bLuMGNlhZBdQhaxXP0PIH1tOvXJxuE8ttGAZ5BCP6zy1UBHXR/LenQBXuruJ/pQUM0+nzlQi+DV8xIsyr0shl+m8K/3AeWlbQ9Bxwex0oFthV7M20zXLxFj8cA9l4Zk+cgHIYOhFV8HiRMD4SZ9MikNSLz+rXsg9c2DwsZohfllGWcRAyCHqxTnYhArQ1LWu0mQsysLGNw6IU7MUZLYlYdIAvJAYKs0I9XmPS7MDmXMoFuVqbHnnQM8JDomrvSoX1nKbvjlYFZge8bqBlT2uCLCJUI6dFCx0R1taBkp5p9lUiphQcZyZkcB6pMDaLilru22MhKyptKZihBdjMT87FZiXNd7ZfEP4OT7b36VBVk0Uc6nbNlXz2J8VD3NFy0csyNVYcEDjZsze5oC+b71JnclzSqmGVuvD4aZOeYrN+zxm6L3X4O/FSJxbtogNKqn13T16ofkDHuUT2mx/2Yct8HN6/FpVKbIVej0Kmwe2RGHajhEAjHLQIw9NRRIrri7z6qQ01HiehkNkf13AYcVmTY1lmX9WFMNjiCXcCYbggt25jTWqYYe2MvrDCq3xB++jK1gHJTtoM427oOKgYEOIN2iIHAASlmGadBYkwvn6r7iizfHlNgCLkexaXx3jmY1KIMG2r3gEn5YJYH23jQmnW8LVIWl3Uc4dTloWFTEsTodwrfjd1Q8Tj4v8pNKDvKbS9y5ZnlBr8gR1Zsfh6lbHEOPI4xqpEXJjzV3quwgkUMPyVl4oirHZ65rnUQTZ260spblZbwrWJ2xhAciWdcaeWmSp9Zbt2Vvqr2zhQ02CfdCDAyqeZUGaNSTkUviFRcJ+XAhhl25UNJ4Sdi/9QDAbVMvCs5sl5EacUMpxfK9Hsa48+ydFYd1SaZgRdWZSa6OWVmVP4zyi0UnPMRG+NFOAOE4qQctYyuz5WoPDTL2t0oma6oGU58TIYIR40D8eoBHZwjtQjoG6WztyQQS4oRx1Idsftk2ZOhA6J6s7GppDsfDSfj/OCH9Rb5Yf3+ULkHz4/2yjYMxZRtNJKqcWnZRnIKWoLENbds03se7CUas2wjeYgFzYKDWcwEvqcWC8FkqBJM1FXa43V05IDTEUzGZ/idgomlJqy/Fky8yQsy2ZKxDcRAihpGk41JL2ZFfVS+orCNANHOVTa9ZuUfnF9O4Ga35tqmN4RetyeInXhMIZ3dbk91b+8SeKgXdHkWjZgSZODPo9pDPc8PpC9XWBVyHxpiH7JMFMLbEFPEYWy7YjG2+HQf5XiI79bjVcR+bvouCfl0uBmtu2P0Rw4ASJpK0cyLvXyRvatB5pKqaXO+HRiYxrrLBuWgh4MI72pMyakPMWzczAhCNHtVXjnJmU9Sy/hpvK1imMOjlG6sSn1CKKhl6TOfEGP7170stXpTnSKrtIeHGCQd/iWENOuZaX4k2fSVCDch+26JhpKnJeOFt1gIsPOjmkQ70/voIA5nIb66e23Fur1SSGulTIU0hwyvUckqWLZQ6mJ9YjotXV6puvTunSSDncysitXadJqawU5uFemgFnCNzPBMZO07O7SEDhaM5vDGFIdJKURpSbngyXIVWDqAxHWWk+khTlz2icrKH6joRr2gqFMOqlc7I6N3ae4ZGUMVmpQIUgJh1waDWDjAK+RM3XWi8Rk7Fw6PCdQNmGc0X1sUbHbM3pZsXLk4HRjcXAjXX9ZJpr6uc5AM++MrpwZXax2Zlxtqe6fb6JU0d7opUQ1NyhycYnMNBaA0DxgRZ22rsQlsmplQOiTaqG5miWDxKDlQZVTMrJTCy2woGdMshz5N4q3oT1E0+bQhiAcBkqMEiGYzCKKNjTaIxTLFGlMe1RCy/YlA7ZmLkO0ZMKvfrr7HquY+n+RKgNQ/reFsffZqxVJ6muxVZFKubnABFLiXiGshT6UaSUN2CWVEaK3vuHey7Nu9k6Wycu+Uy12X5nh1MzbKeBYVe/ksZ1k/a53zUu6kT/y63kfO9BVa1gzN9yDkQFWoW5RVwJQM0AgK7R6hOr5ysOqM0OEZH7y6ztx0p0DH3FOXRQddGB+KfKWbutYpNbPUL+4i1C8j7p8OzJs8G+yFYcNZ6TzyBkwZ18gDK+WBWckDB4abw9TC0TTHcarsr7CRgFVJa5VE4EXMa83SxMMpW4lZxMZMqQTWn1f6tQOjVW3K/740BijEKjdACyLs5tpsoD21rfF70H/QMz2bY6k+KsmLs0SnWFI8WCWUbIzzOhweBCR1aRuA0e9019gMv3u6a+xmrNNdG18gtKUaqHQS7+VR/j/knXuspOd918/MnPucy5z72T17eWecNg4ldEFW4rRR7LNBaZq0GyeuaZKmOA1BVLubNg6mcmt7dwE1bbmlahPaClWJVAUnEPdC0yqBiDooVUGUEqlpZRASqUCAAIFbhJo/OjWf7/f3vJeZeebsnLUdgoizZ9553nfe93mfy+/3/d2xLue64gj9EOz1ocKuP3mXdpvXmgFNqq9K9IvHUWOP6N672yoBkxsjHs8XI4f3+gi7GR2b23Yo8cmyEK1NZHYt16slzdkxkRFsqu4bBotMh+w/TKXpWFK1Fd3XoGpLJjRJRiYWLoYu2SDCZlIF3rCi1RV4ldbQ8a9157V0xDZGwUR2fpN+oSzI6zSx9c3EK3Uz8crT3a1RoHfum+f2gpUoHN3m8NKrM0ZNOML6SHPLqH7zYpnVWAr2+CUDTxnAqdsrjMl6s9jsd59VxvrR3UW1qnB6cpJl7SP79GjI7QBU+aZbYWUtx6lc01PGoOZiXq7W8u+2SqWq9MKBnhDQ7GsuRby1tz8rvWEQH/ueJ/DgivAjNt+0FtQ1vfAEIExdq0y+yhJt2WPcBhruaiGYHHnbK4+G1GOIVa6WpSFdjL2muuKrup31xCp1/kT3N5ZLgeoWkfwOgQgdzY+7gpGnRatar+WC1PYpZ3pobpBpBUQ6gUcy7/s98Ii0AeQxo96vyI8ffyg7pFR1/B1S4GpFMW3eJ6pfXasNSUZmB7WMDsfgQEvCWxyx3BlkRpbSYLl3N2PuZZJkQi8NjcMtuRKNalQA+NM0KmHt83sSaJre1PnN/I5xO0FNF/sJZW+oLLQz41YjjjAxvXIh9wCb4avwUQCRyZ7pvSDm+lTMubSUumdJhW0fud7wj1H6Sat8vGzsGBN8WURATi9YWnT60KqBQxq+N0wiOJCGuoA5w+nt+IOon4Kge7OlFywNlVxU5plWzlb7WXrIrFoMK3fUdmkkRLNDd6ycqNvOC2u5eEpqFWy8dBK59NLiVtVL25qF8em98WLvig+58iCJPRAv98bxAUnvjs9QdmgiygLOjz9uPTDvjoF5t8DKvxYLKj2Cc69Vuar5nbzayhWdXoudpBJUWRVWDIoiAdZbZACTYij2btcO9P4GKmJ394o1Ct/1sGrc69WsquE2OrIOHo3AK3JhVvFUjvHxlrTzstu1RdXO8vWdyYz59lfL21oIpfyKh3O1GKyLfkX7/TKaUbL3YpjN/sxc9+8ttFZEz5VDPnwgVevFARcQwTFDk7R7sxqazAYrbY6FRMnUWYwyKVNXteOhCmKAz8o+Y/IDLPw2I1Z1hqA7ZJ9i4Vq6tcIDYZlfZB606uyi5sdx2CbEvKo5L3IRj2ps7UqUt29c1KpnZ8fvvGb5XVlqaeR36aWJxC4UiqsiS12OISYW/jBkJn0FI5uS9iVY62XWcCNt4MiTkK1DxALdUMYaQfLR5KNqnWQJpamIUAISWZacQL8GJHqq5qV8bNJxjPpTpceW3LYOKnPy+nQ35bDX3aRDPt3dcBIiBT9J7DWjKI1hNR+Vc2ykmn/uayVrzCMTSWN+8aVJGvNbiwRUhU9u8lqygkUYPBBWZMcNjYlcY7U5PqG6A1xh63/aI6ZkxdI1q2ik59Z8yIlrwmctoLwclcqkp1bXJOYphmFOsBiuPu3AsLFubd6QsSTd27m1dGWt9bfrCpqE5EMCT6icWaSGUJNVCCmKV0U/6fK4irzSb3mFP2MvBel7iNr5gr5Id6ykpaUVQr5YqU+nskKEh11lqMPrJKwZM9pGSiOjrRms62edrifR0pDPLRqHvCfNs3x2YAlJeZQk59A621eFbaGY+dIkHgZUGb4TA2A5mCGI9NtOouWBmoyd5IXTe22YKxkoGRQYp149TDgIypRS1u2KqPvSp7KhZh9ZEXHfEEvbsg3Gg+G5sf3cHWmLJJlEIhn6LxtVRr9nnzHv+mTQmMlEMZMBIsoT/dPlzvrNTigangEpLyekDNz+2CehGwJv7LUv4VsUsgCct3FO8WdhNfjFB61JC+XOpx+0RU9aCIV9M5nfAIrdr8Se74HX1d/eI/wTxWyTrzj5YrXlyXKhWF098u725z6pdxW8n+/9SmRTcD8GPdETJQP76U+0yEyU8gSR65lcvyT+iPx0Mq2rR+GGvXSVpEPADtw3rnpZffm3cZILpzji5eZ0FvNDpJNT2xbab3zQtH/1UpvFSqojvaT0Ey7ut+6NLG3Flo92pAP00a5GyDEku1/gkfOPAsQlHy7dg6hjNcf2pwZ7N7SYd75Q0LpcxDdyXfBtLX1D11hsX1e2KECxK4nyLiIb8wAnAgZfx5VLxc7rxDuL3dfp3gWm3ZJmqK4gYwx9SeUXtdhfW9cEIHqTwVy3P5Zf3AadNdWxBZLZL8w/kmAAg36tnAalQb2fcRO8dzrHVYFeD1VooFbUOX/q0foynGsT1K40wzHZvo2fusTs8GbLChRr/pyelKc78tVcLV/E1E+/j1z4KnksLxIdk7xG2McKoOjQgDnzSK0qDyR/pBfhY55lwIfmML2chkXPjlCB9DN/TrxDuWDpggpjmrf78RopJ1VYOj483i3WjyLF1b0x0L9U7qzkg+hxTvEKlCF30qtXzq2PNDGpTs8BJObGX3pQERyhf8Qip5wekC8RL3xwRF6Qp8TkcfaUXRQNiDM7E5+l9EfFipSZ8KjXoa0ECbiw8d3tD39CYWs+e49ddOeKHrkhL8kZ5vi1xrIc3Hu191c0pCjYI1Lm1qu6/6INV54nx1GiDNqPYFrvx6A6aT/KYTF8zWI/RhZ+Yp2042QcSUDJ+kaqrWhbhrzrEGQuChSXtqWIjJQNGJXSfnQ6GKnagzorLDmp6HHvC7CohNuy2vJ34wvKB/Ko0nQrc5n2o10Eu58abHrPrX+hoJUipf625m9r6Zukh265HxFOvB+dvFmVtos17UccQrUfW8WG9qNLNZRlAsackCNHGSX8FtprNxdSrXF58K9pqZuGlR7QuFgr9+R8m1RV2hmy2fbl4LhxuReyo8N9bMoNnYAtMQTRJC9gHD5lyJBmIe1v0iwtH0FfymV4g+2yXiwf8bMNlj4HdrbSe4XD7Prl+Q92CUOmDqxVV/G75f56o9qxizUIaMYjBluKT9auoGOariWqzl8mvZEClG+13rHelrdrz19774iIyvXjnjSa/AY049ryre/ThJH45M1HT1Oxn5hjSJMIwEkX9hEfeY8bRe+hrqOFlESW8VBxZsL0rAWS63saiwje42aq/31WB71wNMURofUAGO8R2/8bw8GaDSOldT7KZWQdncKTtLr5s3K1kV+G39kC5exU/qmohqtYWq1W4MGy6rXU+svfJP1EJBFz8YtaxbZAZV4yEEV1WRneQzWueY8X6tbEu1h1WokQMCxfMXMIa+oRP6sC4cIulxISRYBM9z+sdLrCCE9Gssa1MovBWF69xLCZAucecrIhuPffTzgE/k0oq3JTXXx1+9P6okSH8JyIvoRuxMGXvyOkF/Z/sKE66C9ohEi3HQ7JnBCl613lVxDTIL71ZuKv5m28ceUSA4U1jO4Lj0YaYO7oeMHIQ2YiM4D6h+OR9DJK7F4uo5WnFUTPfsc6kmpy9lggNh+zOriDU8H2vDbMJVFuKDdsWZh6udvf5EmoM+LHRq1nWfDNrbBIBp+zXsIrXrawGZZtt7/FQzcvz7k2OvOu2DIN66D0H7Ua32CZZG4qNh5umL0bbM3khhkpU3qXPz+n7fL6ublb95ELwPIQO3vrHfNP0vax42LzVz6y4LPd3q9SgtfVZYo59odBJ84GsB9tB75vmiXpSOjFNc31xUOr1P1ap4x0hR6Uxisucev6YKOx04qNULjxw10N1+XNh+gXMRWhIoup+NNMxc1B7zt5j4UHH3mkO8BvDi6q0eEV7K2y/AEZCp26vPvKuZR4vOoffV4QG3UfNXrqI0Mw1kcZ6NXBlbqDUv7vMiExmfTO2LT3yxjeXLr5lXJAY51/nM2TAGr7HjHNe9qfYU0jxIGHYYpBWH293+bGjd557wruVo4y9Dp1DVCqRTs/SpIkupokKY1+THyQJG0BbSXzViohlLA3sVmns/D+kSKh5La6G5RjrVTKghO4XGtIJAVcr1AYqWD0sKStS2scykxLPXCWoaSoCs87Wbsrn0rxN2e/LVYjUZbv5yodzZta7XzCLWCRiEU24Yj7RVozCTkV5nDRQVMSvaxkFnE5Sy0mQihBdCX3iQIiH+e6tbLW9tOLra0RPV+sehZfz3Rgk1J0MoF6nmI+UUCR3erBYvN9A/KrPauzll/l2uFl9qr2l/wTClEDrZHaRQPedKQTX0RFSBo1ectL4KMGrdVf1GKUuN4DVlCesY6q/gwUOULikkIpKZIaQdWjasLxuGZrJsMVXlTeSg1BvEs29fT+kRS5oF+5TtCtSAorQkRO3nsk/nSOfxPOs+1BQbTpqFWAm4lK+S6NBTRk4KP3QU+jhgfkGaeIZaSDYjuJKqvFei2V4CjNa0Wo2I4GREU73HlG4zdRD4QdRctG3hZOYkbaWG6zwf3FbNUogL5RoXIuejP3VMi/hkiF29euy089riw7AJNQBLFOr7yivazIfy4UP1vRDlwpS7tbP6l63tK+o01BPxmPAjWLKYehhMpYlQqVmCh3SZ8qhT8iM6AAL+9rzZhsk7+pmptyKCDVAUfKt9I5/tISh3BQzZ4Ow8XgCx2bMXX479Qaxs1ndWi3ViQDwEU2kdjbwwb4QCy5PytCpVBja7SxBDvheE/Jxp3SW7Af1SnKB+eH0Yb5uVrz+A87nZUbWNjI4mkudq4sWGCyo1osMEbTGYnTxvFKu8F3X8LKCELH0uJoVwx/28toS9SbNDcjVHk7mIQ1YyQ1XRYlXyvEc9kd0EasCoskx1QKYxQ2N1FQYmR8iLTO5Ow5GqxcfmaO/0vt5MyVP1y0n9QltL39SCfi+J1Hg85fG/CTtyHJMKg/NFhS5lNO/hCJQFNdO1nDlXkX9219yjeEjz/nZdt+UkH2RUepXQlKlyGyWMMD5Id+lGRAJpJCe8odxL/vOPogG7x7y31deeho0P403Pf++z/M3/3XF/Of1riUKOSXP/KRnygWf+Ujg52i9W6bnhHdxF2oJEPhVw52tJBjtRWbSaAIOjV3pfuRNWSKeRt5cZFDxSMS/GGljeJTpexEVNiGCrJDf2knuOXjTzVclKX9lHqsBLHJoWlUDcl7SbtOngwWJVNz02oT5D5pceCdvXdaH4OodiiphXNSaG/1nohSbJGrYNGfpK10P9ZTQgSpGLiRNA7uVyTuBVX3Lh8rqZkPX3X5+fse4ljlPjkBnk8CtJlLvCoU4dvmb1zuSLeoREsCzNK2revNSh5t+JRU8d6swI7ODXYs8M3sn8iB3pMc0Ac0IJ/o2PtNJngkUmhMyso1/z5l1jpufdvR00hLuuWnIJ3hboSNS/72llkNOgfb1KVjoe/cuCzFTWojBxMrdvuHi+0n/WX+7Uc3Lj9/8SEF5aUOpmDPNJy9X215ncXbOh0EKFeShCB146VV1GnqS1vBql1D8+VbvYeOunR8i4S6g61iUd7YDIf2YCQHw+IV8l49HTp8VbEjZLYR7ZWNuDkbyO+nm40ItJ2YjQXPhoadVQ0sliocJ1U5C8VK2Qi80c30gbRbp+uDt9dkH7r0QS4AjYhgKQbK4Sq2vrNUu/Uel0YlIQQ7lVQZRGDNnqjUD6mqJwJ2xpyC5P2g1DWl5wF5HSqPEW0dJSJq3FKBjNNuGWanKo2I9r625rJd90sPyOhT5U/Z7IsVUp+QjieGdqQfSo6i1QIb9f20lWURTreVX/B8GvKGen2AOj6OniBFXdG7Od7dxqwZO02btdKvQtdLwP2ws9qpJKCrHDaHqiQ+cnkW9Up0iof33gmiCXrkzq9qcUXVgfTKVjlGZV29QXofkCgMK70Phh33jq0RqhbuXGw96ADoJt5tvJkwYXmziTcLzzftU21JcHFsQmfBFU1c8gJF/1PSBsbfXsI/2Qm/6S+j+5rM2hi5dWe0HnZkPcQFKpe1kYSBdfUtilRX1bd2la0Rr6NGtkYBDIx4P9mS6zLmCBUTgF9QXCCe6NryZbDfN81JpeaCyzYxZkEPYS5+gWdSxAZecK7IKx86YJ1aHUmgSqyk/MaVzL5vDN0v6Toizt27H5dr0YiB82MvtoHzy06A/fHN+fbj+H4+YSMn6haxa+tvpel1EigmKFS8FFQyRNTROSHEsrav9GChayPw9roMM2FKvxRpgAqhMGsG5dosVTv4SXIL/vcAVWWxyozlG4V7xfuH/6s1vDLsSnPE5ly73S9YqOUv5BcNpbzdL/BTKX9R+Bert/sF7i7lLy4BFVD3o5p3slNi+dCrvXJOOJ2akJSHIiqvGhkmDxmiOQhsg/SsD+PRL8xYLAx/v15bwLP4HP6Bzi/woYv4GL55+DaPStyid+e3cFYvjcOd3wKFvm9x6c5vUQ2k9CcinXVKCCjRRqfjukoyzg42PisrWoypUl5ruFe/pdh4HDcTJSzwJHis55PV77n7ivWfG6LEHh17RBiNvjoRIxkNvWjQuERDEQ16y2i4FA1jfabOR/XkTrE++Tw/LdZOY+bKhmoeyoZqVMuGsedhn/Jya64uS9aTqyuzksu25+6rxqix1+pVdcqfNlfTKX/aXEWn/OnYyKCgb45MKMqbI4MYhI34o0PSUn7D3PJHh2IZEZ6xfHW42pkb/mGr7sTYA5M19g1HHijfqZfudHjnd1JMGXco0p3uvvM7OdHeN8xdSne6t76T2N5t7yRnvHSnalQ7aU+W5A2bDypk7zwx7IrUoWdBg2WXV0ceo993hTfc9NDRazb43KUrnhNxCb73rB43/7fnT8t7MvXu3kQ47n398LmKmvzzz5Wfw9+KrRS/6p3qVy4S7t19ml+57qRJwGl+RfmCqEzgkeweL5XjGKkdcG1QpgdTspTsQZl2l0NduNT90Hx7+YbRU7KI4MOIdVWu6SKI1Ff5EReSQSehii4/Oli88URZEuavu25GOpy/4So9romjEjPFj1JgI6rQxBWpUV6bqLBSo2vUkIWXva0Z76pc2cbxDz6CtiXSoZV1QJ5/ngQqaE94gUH3iBCKm7JY8C6N4iDRguFY1UpQWUiiCF/VdevLuq/AE2X1yYJPMnMWKyoho8DIlahhYzt1+4lRJvvtpQ4aoUvLNxxJZCEEpTM4FAqRNRCkddODFSpqaVFUyZQaLj/S+5sk5NUPyPYgq60TviA9STVDsRE5yjxELaQjFCxoUwSQH9Sft9LAE3tHv2aHoM/aX+RvuOKNH0q2Dm762ZoNqY/u4RuOfq77GhYfOkvp32388kv1pXr2xB+zTlgVm3pHHlO+7fJbjrr/abGzeLP9eAtnamtt7b19vETlEPnIHHPouhlaDtcjABSdv3UrqKoE4539c9E7TfsHXO/9o10Rx4XXehxf8gpe0ArGBVIr2Hdn5FA2Uscw6t4cL/B49Ucrk8xEdpuHd123YkDm7eG2/RUkYyAzC5Z3zBG7w7e6F/G9l75bA2l+GN+l/9T3S+m7nI7pETMYeeYhOT0EPN7fGh69/uJxD2yspuTd/4/b0VmVVjVutotcW65zxeJ1O3HMy50AZ7LeJ6gsqs+nWqrSbNcXpzTXHEmzlMadxTYgS5CzOBAM4/IFmnPYv/xH5Jx7Q97osh0ez7+v9JOEbqJzlGQSemIz6rXhw7xcggckyC7WhuvLK6vdtfWNzfKzvkTikZM+SvcMz5O2qzHq8hRMnfn0cKfKZGUpSwgsRv4/x8OiQUPvBtkP1aCxd0ORGjT4boCxavRRT8d68Kj4hY9XPRJNAOxoUGQtH9eLAsqRWQ7Dr5Tv79UQX6vFEF+rtRBfR5dC6oyfykZmNyweq0fLb1CAXElfXXy0XBnatp9lbdhdSzVdGBE0j92h6ky1Yp+FMS+y7i5CcWSqk1HUuk/jjBDHm6+0kJMStZey7Qxytp3ZyLZLN+HXXvRrJ9riRMgybqTKMVH+3fyanal9CQ4g31c4byxQkSa5t4H2bHziAiwol29Bzj/0fij3Hz//oVvvdvlM6LaUGpDxP/rQrVv3911+n5usqiYWZQSPLxZzf4lSh4/icPn26lr97zHlwWOcSyGoWIYYNBRPAqtLHpr4FBbUp+CkPqtXLcUDGdNlfFa/ZeG83PkgKpsPPql95yQA4ZbeedRRA3f0lG73i60OU88CiAFVNuqSgI+MG6vC4zY/ddyUm64et0j8h9SSHbfy2hg3ZfrWfimtcYxbmXLTmcxATQEw/Cnwp0/BSX1Kz8IbqWt+o5+q0lqBJGR5NIpTuhjoEGaByFcusV3GhfJlF988aB9xHoKz8gYKpcVV0pL89iUpihyUOf/tyvzRtg+XquQrmkl6OGv7F3ufhJzq8x9E/vFXzp1TpAhH2KrWsFXht1gGeMczr210WnOuUSnCLo/byzcFm2LI6clb5m8wcEaa1eBRo494f1KA80Le6JHxTSt/4tof9oUygqEJ+SftsphKVLPXU+5RUR51SSBr/nJPOnPlLvY9Y9QgaS7mFAl4JKGqUjfr65jcNsqQ/YXfQaSxMU6Kvi/9TuSCUW7tH8MellKrRx7h+I0rXAe95A19HG9vCxlbKMbflQT/6q3CDnx+vouYB5CsqJwvNUFkfarifkTU0MPGCPlnF4tONTAphzpm65ZoeO8X/HAEgzRllHuJKSsr6xNI/PwcgcS/szK/cXPrcXn4SpLrFIODDOFaR5TvzC8sLpWf/T3N+iGgUL574Qu7pig8uQyEJz0qpIPhUTuEOqy+x8sqUZi9uxhl899wzcCU/5Wfwyv9feoX9fvEJ/UHdtzsrx8vR34+l/qSl5Y11yqWJD7TVxZ00oGY6WCesIjbJ6jTn+wGsao+WeP9iYZcnKwPv/HnNrNlr1NqJKDOnex1f7fYd0kO6UF3bcVYxZIdTHpv+NbBueIcyqfg0fp+vjiPRPxA4slquVBcSFcU/n6xuKgr9B93P8R1ZYcrvhVx+bMt3uYMDT0uSQ1nirNybuGuqeFscUTDNo9NDXwdrrVSf8vP4c/LoU5X/WELe71+z4FUzBd10PMzOdgpgzGtPmYx54ZAkHs7aR9CuO4UW4k6n00YQBBVVPtMAgE7iZpTfWiOnDLF7vC9Ws/r1oqnOcQaLE8KRl5VjUjXhUWmX4h+yk/8ruKu7/HMrBbFU9ftOk7Te0w27hJCx/BeDJ54tfzYCxUeKYp+WFdHw2dSMMEafMcFStfkhXDAoM22IHfGF2QqLw2eQDIpMPtrl7avHDnWabjJnKbsELxevFcsFy1GXC4GVp/2t8QqMoON6a+/yRBsF3uuvcZqM/Z6a6UWcMf0yZiulTu1AqF3D9822C/2tcI871pM++VS4eu0paKrvDCaUQzwBc2rNLyabyzwMYvi2HK9acanKb1sTKZYwZTJlPN6fjIXbjOZwfhFG+1VG0zzfy7Pbz6+jk1bcqfJWk77P0nWzECXB8yBDVMicftB4g7CtYVsQ6JtaOrllQBWOVtsPd2/EPQPbjs86nyqD9uC8n1KL1nKkc+zUs6wQc8/NdiGTJxjxA/lj3c8fP6+one8/D4vFr5cOervZGa/Vv5Us2yrEj9l1WZOLmVuspy5biVz3Wrmutz+X8tct565bsPAHcqyI2N3f5cVvlds5Vb5YCN308F69vG5buZeJ/faEYUZuto2tHdRaxz/qKTPVdOmmiiXlHS+auqoSbay0AurqaUmeUEvgt60tzD9sbc2fSyPIYk9OkZxYkWUjlXpmhgIGIXW8F6x6z21VeweL+KquSVAASFmeV0jekXBkMxzK+INFthwI8+W6r68L55hFHvkT/saG3bL/jPeHfz8Wxj1nhOKVjcIslaStCBr4+P33PPDBzIP6hb94S56Rt6Zd1yGr63xb4N/81wv5/Auv2E8l/jQ0YJUmB3di1tUInK58dwq7ohorKs1HXzb9LP7c2weuq5h6UOgt4uz1wfb0CIRi8Ff5J0GxeA9dnvpi2Kout3k1pY22RCc3e2Q+xYDfs40NM0tCYRjrobvHfScX3q72Ldh93uvHnd+4OnifHHxRlE8EcTovIjR+eKCS1p1n1rpCEfJ38nk5uxM5Ma05XYo6qxQ1EaJonpCUdm7jzMtyJHZ0tJxL0LTxFOl2BXYpDhuiZPsmAft9JfAQQUcworWhJt68C6ra4X7zKUOQunbP1SAo6PqROBzmx+qZ5wUXi2bcBuZs1kgeGskwHQJFgNgGr5++DZ6sx0Xwe8SNtLJ8z65DdLyyV2YYEArnbzgk7vm3Zw8ADsFDtPJiz55UAiPXWYKzw8vs7KEvfQpzKXPMyxqAFYwwea/YIKslOF/E5vc4fcc7PD8CzrY41kXdUD8XsPcnsdLZ4QyhHu0VA+SGnwv4aXdpOAWPhJeEq6S6lr8VXhJ/FZ46Uxw2qWElzyXsFh52TMD4rSw2HKxt/4EWwQG+l0W6QwaUsu7HBhY3GtVolwNXuXUhBWPF4dNASipDobDNSq4BMQRXAKDTl95TLmEHhdcIVogcJ3G5RYEp/6HWIqkhTFfejXgEqwcuJSDMIPd4Vu0BE8NnViCjIZQDutDYBf0bmfdGkVdYSYeGOx4tVRwaHIlQJc13cLJO6ynbaOp2aCRg4jZhSPzJkyknTN93nQqO2/66UnzlrSsqaJxQkY/s9LZfLx3s10SqtlwkV1Hlwf7DVxkQNQLQLQWgGgeNGSiFUCof844qH8+wFL70f6Fzv0KIXi+XwCFtosz7P+LDPbZBhLq3Q4JucOjC8ghO/w0IaGxkxlNXH8xc91UxDR23VTENHZdFjHNjoRgBJM3peTAVIQzw+vkXjvcN0urtfggy1tuqKVl+62DdTWV4EjW77cONtRUgiNZyIWXaHJSAvYFaACUQ+kGjhc5XgQhbXAMUoDdCR9dLlaNimZCQvMgobnjTS++voPYsHgGIGonPFP13QmpuD0Awp5bS2+WikfPqAGRsJDckKRybNxgcngkwU0hRshTk89DSBnuWC/Ou+rN9ZbGRpwGLxFly28UecSHjtr8GbRPxEUeQTnjcty8uNyhpa0hLraKQeUEfXv10CDqIjJXCaIKmNZ2ceH6YAuiIbrSf5hx6Bf9dxlEmbggyQUdaP6zZjZAFNvN6aakOAgQpQloDY+NEekFIGrHIGqrOLgqhcP14vxVTSZgqv0DQbaoOXoVv9X9iCP7tVa7/QRGsjI2JabHVMZBEmspPCug0a4LNcjjrcqeKYK+pHAChekUCyFNKqB/WQd27HoPpKlov/dIODERTcdA2BjIVRUFbtzBVeJloo8f/4UjL6v6twKt3K/bfXaxvXFzHdWzKOtMdHU3XrXMnKNXtSlgLUVySlIQ7kPX9UY5OWu3Ht+69QyPl3lHRMTkUk3QyxWlPrlmUQNT53VpUbp0dp01uuHQnSaDbMhXm/3KEN+gQNv9rYzktJehKxWdbly3n7nuINWscdx0NVsmPbusnkOJGWKxaircdCZ0D3tugm3TdFZNe/BvNQk3vXVwpKZ9A79DyycSEs4AlUplx1kgs44F4I5QVekYaBuTmJIKiCzvB6wFBlj+EI+XPBBIbYtuGAUPtuL0FpQjTgu4bdNxg+ZBL073AAJxWjgOcBpuCBYsJdyEkGh41xIRlHOjiuLAsTffLJPPtX47cfAYtPzs9UWdxkdaAam21mnxgr3echQ6qK3m0Jfjl9EgaeZzFG+7nCK8zT2KlV6oGkVAfhrFiReVR7iTQzldj160/Sb9KV90gYV8f0RpclDZybrd3+iBWnbxejzF3kqK57PH7e/3u2fe6OUhc/W0FrTpLI8JL4q+9PdKSrR7LFuMWJQU9sQparPuC9BU6uzG0K2AUVc5javbIR+tR6WqlSLs6Pj9j3gCtortq4Cj7YJks+dJB4H+iOUKFtJxYalz0NfxoCS3x889/zwO65ldGjx9bEWobCPsDlFxGoAa+0E7c10VJHQbLVBOvWKTvXA2ot6bjvp35S6Z8Va5R+a6lnsFhb9JV3o+lvoSpGJeCxilPq2Jb6l1PRQ7EpH6detGqD2Ufmy7brVeSLoceUNqC6gQjZCOjuWCIqQT2p/FShOk3AUWn+4KUK5xsQ77Qnlf1s0VgYW6h8XEqaqbg4lTVV/PTZxKHZ6lk42XIt4us7jx5zWOwZVfmKTedr2t7Z3dvf0DyLn0N5yuwMzhmbNH585fuMjlnNoxaZCCJ1Rm8k6WGYRfJOOHCUXu4XAzHuqMUnw2lDzVw608gq5kHt4uH96zGi90PaHQEolsPJxVy0Qd2UK/I2foHbbkgaIbd1HG8QcWu5sww67ahE0FnHa/HSrLJB8/8cigh+sIl8FCBFGO3/3I1fJO+4gq81dhztv8PGjJnlDMkYSBpODf57R41V5xJG2xgMnLRsSkEYVxxqhWiwmNLbJ6ksI4IwjWe6pxXSZ2sN6jjeuqvdy4rtrzjesq+jUpJh0UBxaTDhmZM1kRKXNDioPlHp3rYu5Vcq8M6y8xobFKRUe0D0JMqoiI4i1DTKooiBZsiEkV+cBQUe00CiJVO3OBbV/uTOlYyp2ptFIWk86I2Z4pDpOYdNgUkw6yCuPVJN5UnSactXr2ygwK48YNZlYYTz6oiwLuZaiM3SB9UJJTJBqtaDcrtkP7UlJTqIxXT6Uy1iMl97CF+3ODlwngS9wZESxDxnjy1DIGnH6qjCH5yTKGDixjvMtiwp8/khg1IWNw1biMET9MMkb8+LtzMgb363b/9tJLJ2P0XlQZY0xzsZXDqYNefzujk5gqY4xdlyN8h7WMQVj6hIyxH3pcctY0ZAyaNsdkDOt2D0ZkDJoOoN77COSHLGlZ5M9w3DMKloRRqgMlYVyG1+RkjEDGcReu4BHqUSVjhHxR6RbplNSNlYwR8oWwt58re395unJzxvoi7QpdtMIznZ6UMS5KxuiNyxhR3pTovszQWhwcm4LNpOqeUOlK7JhH7Jiqy92WLjd3x9yT046ZEF14/1Dc9mISJXNdhmBJ1MsPfXWFLOCNoR8TTOYlmLDObyOY/PxWZ1uCSVKnzq5MnR9cOJ7//mmj83LJVePqVfmcWDDpl+RrLwSTfggmF2KHnxG5GmRUWT0GfIvTCCZ3iZE8Cqa4IDX010kwObAfCzDn6/m46+rgrI6POH4ZAETH5zm2kMJxUQkmX7RgklPUWgE5rmy0YHKQF0xedGVr5rp1EeEDCfbFAYKJlRTjl8x4q6km6RleQRWZED2Ls7XqbLHSqJZWSbVKPRgW56aazXpHaqcIczaVb9bcClWXilYB21LR2lTMhlpxiWMllbJgsh+CiTQoVv6YxmiU5h+nq0flU1hFV7R76v6enzhVdTokmOapqudfP3HqTrqPnprNKfFH6cst6xgoCPVrIxn5yy17PUkthhqZaxLAGGlb4gmXDS+8hyVkaJNa0JC4IlUrWcMyZ1V5NoknI+25p8Q75p9SqlL13+R+rvTHVibTWf5U7AAJikn9OgsxhyJqh2zfwVVIyJ6EGCjHtf5eAiV7aiuFmL0QYnYkxMxZiJGNcwc6AZUgD17cCYIUQgw+YHtBd/qiOxchDGdNSVB6cHqf354tLsKCCyGflxcX+jtJiNkZtfUc5RxHcuwBEsJP87aeHPL3/hu7rnIdGZcQxq6rnFEa15k+zGBsCXd1gQELMecYmfMZBLSQu+FgKfvoXBdzr5J75WX8FUWyS6+XiuZQHrth6/HeJeVlw9bjPav0l7Wtx3tVEFh7lf3nbCdax+wz1c72XmU/QgVir7LvHE5vIea8GPP54pyB7X5xzkLMvoQYtLOjtp6dEVvPJmBppAtoGn17HE/kItGw9exrpe4nW49gmIF+4wantfVMPg8NTfFyrD0xCrLsPKD3t1jDBexs/H+0KYnLStYewbHbiDSXQ7lhitC8eKq1R5JUXEw/vPsvzg1eLuFjR+NLXjAx872Qf/D7/WP5/X5lsd292XscF1rLpjP7/YKqZPy15NALxxUKqI54rEjLELmxUDW4toPJw517/iobXTj6KmNOSpggGYacB8lthQmWGwBuznwhk6d9V3B29if5XpLvir73gFbhu7Lv73P2TkHD11/jGTtMlu68UrmmbMkwwbz+G8Wt4iq5A21DZPeG0bkzzHV5Tm4pcQ5hWmIEzK08J4tFnEMzK3mCxVCe40ze/ZJcWfbqPdKlbzO+5Z6IGv7ag/3weKQQf6UKO9SWf/FVeYsbbgkoE5KMsZ/CYCN4rPRAQXxLUoQ8URSVsB5iQ/LY7bApXf58Xg4gbEvNiDzUeYRLQbjdIU3F/JWYd225gzIk6vbzDGNQZhZSPiTP2bBZYMuIWv7Jb5ZZD+cPdrxmPTySXIWNWVRG8C1L08zhqIfs3K3yk3fP7/JNhXAxUs+2gBJvY/w1qJsxSxzmZ0mV4Z1OLUYaH5kUoaURdQyA3DFSPMdHKN2FayoRnHfggJEyNXgP2iVM6VDteWF5AUGpckzdLlaeDieNNdZsOKaSpcOOqWc6BL1U8Z0sP+sanxrIIWtXSiEBVDNp0pg0mXSNeauhdM5eLmtoFRsnay1/3VZr/Oq2WntftykqEAaaciR5gpWltnaWqC6FXeZukHtQFMuuWaATxMWGUSaJmhFKPZ1OKDNfzQ6lFUknxPUaTNFGd5+o9HUpWNQ5tZW736xuxYmheC3p65ZDX0fyzuBxxM027ijC7jvSHBUDSBtKAlMp7JYjqU5o6vjS/Oksmrq5W+Yt9SNEJPRKC/4u339n11iKr/XrxY/g8ekysf4cM6uub0NztkduMDwv+qs3gLopbzkFAQZzBBAX+w/a93sfJ8vaCWGKJ6eHRHVyaimIJ/xuC98D5cFU6r4N1RlYTg6cINkbxZnkwLknB050POHA+c8SQ3TKyFMwRNsKZ2aIvdMyxD4uVyPML7zGRpifhMOK+QWzKxTonQJdgvlBEv0pUhDhK8H8AO9CS2Z+rFP5x0X65yYP3LZx/jVmKlBIXSRWFExQJ8/4pPwkfVLkJLigTp71SXx64mTpuynPOKnVdFKnsg53IsCHw8+I+PbgcxzI8+6sDmwd0QEOgaOMTgxNi0eMTIxODEyMLkJTgvGJ0YkhitGJTIvRBcMTo0MinmB0kpJPzej6+50gi6JA1T/UYxWbw+Nxuo5sE5VNsL+Y9xH2J7tkxf7Wzf72nb+bQdNACzxsj3HCK1IbklFqffjNwd7ywy6ut6WxnWBtGiOxtmBx1BNssLZ/udhefHyLUgunj7ggMX/F2MzRBNO8l8zR5mOfCcnbs1DuyHgWOgrNnoUMM5o5RV+usD4wWbB2D9iOhKwmToYb9CQnG5kVxQ7qspKTjZ4MY9FoW0RljLYFxxttU1mJCU5G9NrkpVivcjfIPUh+pKVFSs78zBaa+TqAQQ2uT12GL6hBqauq4AU1KIX8JKci2YM5lauaRbrShlDmcP1KKFNkcOOGoy53y675l8QwJzB3hHvjJxMvdqIY5ic4KTpHTnbwmZaO9MdmmIxY1Tg1LkTppytDrXSW65FKTeBXLes8DhykYWBz3U03V+TpzAc+a3VwwYhfXM2SWD8RXLCEnrR6yVfDkVbMkXB+VO2s3evFnhPyNrzhyA2p5LMbIan9q/X25s2NxyPRv2eRPSXl9dQwAgcOVMYdJ1xaTmVKRD61YaQ8SYEEBXvWtD8KHDPhXwYtLD0SeosictOzPCRWt1RdVRNo+wCDhLN2aSS4Nfof+FFK/bFWK4jH2yrvsoY25KB/mHOczzl1q5u3bkWKNz7fcgQtEWBZR+2UoT2lqWmGW+e6IG49/qpb2dfKvf4ug3nAFPyMjNoRSxFBD2eH3+johMM4eZhczCLo4cgnZWfyyTNQNjPzFC6hk2fkdqaT8nIzZ0/hEjpJEAdpKtmRSDsKzG7+N/w7YqW7sNKfDrn1SAeYm3Ag4YB0nih2OQA3KF0yf0pbiEM85xXaSYjCvNzQN68Ot5yLEF7heFinaFaIyXCezCyk7FXg+wfEw1jh8vcIDbPrTnMRqcIYCDZysG2QoGNEYETplYj4EUwIdk7s9THZmxV6G4ZR2Lu7Q4TpvJb0bXtxXHxgekd2Tu7IzgkdAXe4I4R4zNiRZ+ZO6MneyT3ZO6EnIB/3hCCTGXvy5ZN6sntyT3an9mRJO1OZA51sr1iAhxQO0ywhFEBCECpKQxkqjW0dYuPRmgRUWgYqtU4ODSGRq6mVzPWRkXlFoSXiOzlqlfWo2yopS1i9RVm0ylGIJMoyw02gDagz5OmnzSlPuORaioSyW8WaaJOybWOTQp1ym1RupTvaifa0FGNlJ86lnQiS9TxrRwrpVjtRlbdEwVVDmQknbWM94QveiRS1kC9GY7K5aGQDKBEp454mO1BDcwMoCwKT7fUVVUE82UTdx2RHys4Ud4Jv9P9dbNiGP+6wGnLIsBhHhuMzHMiwCGQ4flLIcLxNgG28TcBuvO0EZDjObQIZzvKgcWTI4hlFhjSMIkMaRpEhDTMiwwUjw4sjyFDVE8eQITcUMsSxmX08KzIcezGv5anIUE8IZKiqryDDn27pSH+mIsP61AQyjFPHveHTvs3qsOem4RmXc7Ny4fPeHSsJKi4BFV0gmPSrNVAc/e+2QPGVAEWVwUhAEc1GAoqrAMVWAoqpvlkCip9bb29VQNH6KDaYzLeTG8reBOPxpnb/WS6dgdb5oeJNS6C4Co+S0iJVseRroETlY+NUvIxW0/GlD7iSfPEBNin05ANsUlxOcSiLNI5eLos1Ka70j+l/g30hp/FW4a6Jtoy3weBMPxMUmzUq7pq8S5JWtVKIu+gzfq0Q91wc1nZf2RRmuXGuA8DLiRfdyb5U7uWhXKC+7eEP8heQ7w19aOz3dcZ+Z30O407a2zp33ueUDETnjsCbsc117oLPyalD5+yc6pWncxd9Dg8TMvbKHAI3Gvvf8PugtJjrho8hcewBDx+zi9QFPuVRcZFPSLB4lLOciSdIGxPwrG1MogI6G+JRpU2HVX91+N0m3vKHoJxIgMSU7myghDWwpjlfNPyR1vCpFm9foREbJMSTfqw1/GSrxiS79LJkU1SV+NaoHCeuSUcEitQhMpYYHGX60ZulHwez9ONgej8CLraVKWVaPzZn6UcDJ07vR40WJ/qBPcj9KPFzph+U6rh9P/Zn6cf+tH4sunQwApzBg5IpOQvWaokUCRcXUowceXBuyehUq9B9eleOMBPtOym/5dTIxEJSsenkJisMyto8Qhq0XnEfCdw3yy3Y3JL1MBKywXaQ5xLom/w1I5E3Qe2x917OVpSv+B57SlIcW1LqzNyWZMeOwcK2BTPNqLaezAInbTmqPcXUgkFeoiXW8dSWiQdVOV2lGgIX/vpXGRfK43EMGsq5oUaGSyDD2vr1zNwYNJxYBIKGus7YcOIs2HCiDcg20Qa0m2jLYsMlMakJlmJsONODxrHhY2PQ8LExZEg6uxFg+NgUXIgXiXHhUmnbWjQuvC9woes3hf7QuDAyxcf9BAvxRWUb66aGRYJXgoUqNZBgYeMXdqfPek2yaxIEVGH/xeFjunj42FT4V52ZQH8+E+AvDpd9CAzcVMNw3wVhjQKfuT0KnIhLqrYivpThgRdQsHrJu8CBSzUOXPpeGK7AoPZlDgT+An7tN17U2Fkl82W368Ou6Q8dySI34c/O+XF/9vIn/OjBnB+7rG/d/51K0z+3nSsu8UJL01fFJT4Tpekni0uoPv3HLK2qhPQ1Wkbr0//4i12+4blt18VabO/cXDyN+74x+3KkBPbsrmH23H00SB1sEuoqr2j+Xjm6diyj4PFjj1yTjGVg32OHKunY8f2PiKFSm8TEUUI/x7IsEVm8g8gJRC+9/nFoGvf6V1ajhWvOHEeOXfjhEoVcbxY7yk8hiuG1IJ9PhdkrJTNDuUoiZGUOxR9Q2piM2X6vga1rE31tGK3b8FhgB0gJI6tk6E+FWgVE98N8LSwautM4Ic96nzgAPYfeNE6ApePEmaSKDQC8b3TiE2KBTn7n3SUv25SXv74maUiYc3vsy99xtzyhpCQBuwtOoPAtTyivS2D1S5wgKKU8ofSTpqlL+pBYvfkm/jCJXXdAI6ooiyXK06byPaPhwI2h2tOwR+ivCFcV+itcEqnjkjlQb51xjZmWPO6AXx+UQ532dFAfaO1eUiWNvJWSs6rSbdQSUccJ91USyyQbAPnkVU/9DgA3a9Fe9lXGamjEWmdZzvXJVWam7ZLqauOvekLUb7LWe4OsBXZQpiU71yfJd5l4GDvXb4Rz/U7sv02hhlrfV4/aEupHIinlXE/UhZzrwUhyWtqVcz2FgOSgfJWRI2zrKuto9SrrkgwIV3Eu4/gMx5vy0+NYgYDNqN/agbyeZCe2BRFnnW5qFHWyg413raK0SJqNM/y53CUz3ioqGWN8iJW1zH5StZ7wJGHhatkdNs+VXiZOn1E5wsc5EEfp9BJpjRrnVKXE5zgTjuvnwnFd7+DcOAfl1czJlZQ6Y6QnZzIXjHQnnN1HLxjp017mgrpjLkQKBpkMT9VVtE/EpgpiJW8apI2oACLvgnojkSCp9BAfuaOzkWfuWLv1SNtuEmUuXpOoFYZu14BcuevZC5g95ViyLvdw1v61Pik5zeMJTqzdw9cbMa4rdg8HAY7EuOpOroov93AmBs8ETYwqNDrhjTwUXG6b04oi2xCsGewJSJwnxyWVBYy9KaLRhN6ZPacStLos73k28ybI7a5A3lhbjbylwaplvZp9kat81u1RrHpLp2I0XsvC3YvlWg7IXaQTxA+Uiy0czJQSQyeUIjot01IjHyfk+5sWeOIkKbeKi5TKIcLofFXo3EGfoPOV8DwDSAYsR8nYuCPKutItblXkGzohz7MVke+V2HHhecaX5k9n9jxrPkIxCHYPSyvU67feAo21Gw57tU9a3pF65Prz+J41G4bfpa7aBe18oVcRjadgbLEeWPqTrdbSHUSIlihY5KzFipY12ngYiUC1s/QhX7mlNx5JMphA0pxPKBpqFb+yJoIMp1JENCv2ujasUPR/XQBOLpwGTlr2PRlOklhafwUnYUkt+Nc1yWYNOIm9cCqcJIj0qwcnR31ndlPSmVE/mYCTo22HDlEZhZOkYJZ3iQBbwMjUION8wMfUQFaPBBtTA47ko3AxdLVztSENEO/KCG5owMNoECwMhHkpGibh4EXBQSbhBDioYud15Obo+0rnnRswZYRX1r2T4jT3QTYIMl6bAOMGfuT1QcNX4LgPxMiNo8LdQIXlOIyjQWIs+TMrGvz33fYKaPAUa916onmy1p0UaJmwoEHgWulGnbDgmZIKrAUWJGhSWDClwSNqnvy/GQcmYUGK7AsLHomFPEqyF6WLGZwXFkz8TzunWxyJRnO8w/E5nK91LIwIsjnQsVIfNAMtI9rnRfRMUw5BuTcpgA7fI2CgHOhFw1LKk8pxTFAs+dlW3mWKQGxYr+xPplsmyFa5pSWoth5QTc9xcR/nAtFVxlHE/JVPCoA1dkKPc3Di+Ak9s0pq2zyxKCQCn82E1q0YcmVD9MbbYJiZwD25jvnWExF96da5GMPxW9v/bNrdN5t7Z5XhO2+4tqnts8kaOSu4tia4xvKEPidGQgBDDdfWAq6t1tF88gpdbUTz6U6uDZHgGmrGKopY214Ji5yvhtPy/iWdGyTzUNyKfFmSbAzXwAhNuBZwadK9ksvy7pUzL9jcBgi4hs2zzqqYoXad7I+z7pZiPLENmu6VCuscca+sAwOq1Z8qFNZbJJffcD3lN1wXHMP7fdS9cnXMvXJ9unslORu4S9KWyj08aUvrn9yReyXJbJFmvMDlZ/kCHSx3SgfLdwbuws8SF10nMNGg4DMeuOsX7wB3QVun4q4/FbhLHwl3fXMOd33jpAYzftL6vN9K8GtSicmtut0/eing132GX2yia8cXBb/eDfzCst+AX60T4Ffx1YNfk56fgl/jzigZx8mp8MuuiE34RcMo/KJhFH7RMBV+4QAyCr/c0IRfbmjCLzdMwq/7BL+YhBnh14T7Z8CvSdc2WxYAX1O92gy+cne8LSDzWE4DZGlkxgHZsgAZSsfZANmzC5juNk4NyJqGu1HcNZ9Wc0rAp81NsDiLFImVRaq8sXj3K0ZNexbyMc2FSyjpq+3CBXz6f9OFa/VrzYVr9yVz4uqWTlzvCE6ELxeWS4fmjVjTTqcBaLkoXpYF/clgQfpILIgadZMsSDXgxlhQ/KT1zAksSOXuur+30N4+HQtK+aBOYkHPu5YfH2JC912F2wwoDggtaDChHPu5Q77TCfP5KXhPxqcq6z+Vcyize8Yo71EOVDkvBWNxVig7OQUrckooOzmFc37kTJXz0xjfScURMDunFP+J7ei7uE7wpcLfxXTC/eqSv0/ynOfnxHQY9NuYgBqMZ9JTTrTJiaOOe2+Rk0xulERjKffU4CPOCTvhsCJMndu1GrlxRrOTGE0MxTif6YnPoM2Yjc8szB3/rXu6n3/h3Gb3ZDcRD4PdQCS9c4SGerCrvYmdpsFqRn1C4DVZnxBd95L5hGSYzdegT8gEoxnxCUmMpvIJqbnGuE/I7fnMbX1Cgqe8VF4h3eQV8vZgKziHZNnK/1jurN1ceVxZjO9u3xPs41LKUxysZTkVWXUwrvTci+zIVVb3c41QzIXYZPZ78hofLR2jhxMvqjoxFIL4gfDPtz+Fy9ZiWaL2ijcn1a+TH7+dJOK2/OYRZ6ZVyoWrMHrpbUip6HJdH1Oec91P0a/HmxAd0WMTGa5Q1WCntlKZGTkd2Ey5nEv2RaGnbNrqaVnnxoO/TkpC3vT1zbTtuYyqjLFOGZHpW9Mt4eT75/qR62/uvXLvL91gmnZlnt9P5cPm5lQQTZ4Ou9pcCsOBNGkDvn/4By0tDoz+qSzVA6lFAdrRcn9qibI7wXKihfCU1FKkFlXdiZZealG+k1TwKrWo2mG0vDu1kApndG26olDlNlEutJLj9aJBLBHa66e7QTwxChBdigbXvUnv4AYZvaHhfk03PCD9ZeqLGyjfmvjw+6Ph/UUbIdrqx05ZuqYjtOHVSokaVeh0jFAj50iO04Fe2lrTYrjz2QR2Ti7nci65PFSO0D5pfpldSKbnNo02G08bf3x0Xf+G7pr8Ea2PgS2NMLnUBUiiZn33c/OJZYYKu2SD90RsqHIFTPOdTCLYPCjxiUciO7qTisiHZAPOqEgo9FaJWxIeHH5kJ+XTzRWzy6UGbrrJFcugQxJemM6kSPw6BZDt5JkcvuSXjeqR5ZrV8HCzBf+094Hyp5nMw/y0Vl9XP5V7QEcHyk6zqAMyn8LIHNm2rEVV7HQHiW5XHVxKbgsFetdpnijDK1NeAAAYP+80XqDqBQtVCyDwkaHK7nUFdFFWBPbznCQcWQyH/dbHiqVEtu1NLvEBhjl6RUnYS26V1HEfVjULSRZaPUxvJbInZmNPG8GPFCfiChVLIQGQlGQU/xO6J54o9K+yMGA7ZY5lJ21w1xXbx13eGjO5v8ZqHXMcu10sb45CS32tQBSScUEyxfciQWpNEtVWNNqUvEJtvUabfLHDwaluI7VCwH9VkFees6iZVrPVMly3pHaKM7F8UVI7eRhYACmp3WiKVmEji9qDtvyoKTw8FzsgHjO5bKoHx2OnXFDlkZ12QZVJdtoFmY6GTiA6OppNlpnMZ5NVGZ+x8hRZspvlp0lY1syyD5LYssV2as5tEko8P1GZYnSCTqxFgVSCkgMNP5+Ke7DzOkqv+c4i6ZsCw8lJrN4XJqfJnSyXkMnxoJYq2DuioqoEuqPc7rtkXLJ8QcrJyu1lKSmyJiiqhYsRr5dMZYQ7ILdjsoVw3lqVpWJ0/5VZKm7/oIZs4Yx1MTdycQn/yLrNFkbvu7rNFkbvu7qtkjXWNL14GyVZQy7nDVlDHi5L4eGyVHq4QATGboZORl4tS5p3aHklaOg3cm4BxZe/yjm2NO8EE5B+FcPJc/JeEZ/Q0Ri1/dhgV6S2KR0kt5N/q8zea4nenjJbt+jtSK5u0dtTVQNqTG62GtCLD8MzbbhFTqkPRLDVw429LTOkE3iTluhhLEhbDdrtLN5kJHrYabRL+h3ZvZVn4GHMcHsVbJaS56AWAiu687BzdMdVVGxwXtzcVcrIUdKbqDmUu0rhmCXXIOcCIV+5qygmUUHs8eTVSfVU0/hUkbOm6cFtGswl+FHNXBL7qaB0SRArKK2sTmqooDQJhdxQQWkybaDoeyFJxLW6RGdunyA8ApayzF/FHEdTgZMGnKpMo0tEzH3rtpM2PtCpeFE90CmDVjXQ8nE8KVE4XMN5wuEaVZrwX1/ubDS4RsqY693t5C1r0+tLOwTURnc6q0x9pNUdHIlrnKOENCMhroFPQINr5LalJHGuynONqSUScym9p9XsyRUfyVVrzhXlmKz9URrz8bs2e8yXSDyxLPRtOpTr+NSiieMDVhdNpOzHwyPcKVVOpPZHs70qn0ietmZ7VUMRQaDZLj8OVQXJLd/6qjXF0yIAnnyVEl+P5OjLXlUWqz75qqpgI+Y5+SvtmPuqRqO4b0/cF/V+w6Ehh2BQEJV1AyZPlY4PFLPOjIvoxu17qdvUXhKuVahiIII0wLPQH6b7n+QPIensDh6OWxfVTlgJ4v9McEIC8/qjlMB8qI5SjQ/GIcI5QYTNhodEyt77s4udeaKH2jcInLof0YO4Kd70FZ1Lr+7cG57CqMa7nbvTMdlBOodxxfKgqwAqH7NxXt1BN/sUD+w+RaDtvHSFRDYdWq/HwRpGL+lIamkjKRtCWZNLhx7a4dDdTJ5fzHhV4bWV8Xv6jy39vwHP03LraD7pKmwniULQ2A6BWON9TH0pcs9EQI49GLmsLw1WMtesZvoq/+ZcX/Mv4Tzzk5dPen/N/rJfg28pA03uPXNdmnqT2YbASrvWq9qH+nQIIPvwVW3WM4F9vYf4uP8awXW/12F7zFfbo8X24H5pe6S0nt4ecRzbw1eQWdfxhbE9VrU9VrU9Vqrt0bK2ne3BwdpxhybLE06iOTIlPRzbY2qWajqhMdBrA2Y9NmrT+KgtBqakPI1YkXStWtVSTwY31uXlTcbGMVnZ5o4vKag0u5RO7Hem1zxwtl6ra5k+z9A1Y6+2p5hZcJRnTDFGFk2xNA5M8X9PYaPPKJNIHTbq7FAvPGz0K60UNqrIULrREw5X7Dp97u0e/5enbYzvvekzr+nMjUSL3nqxo0WfWVS06N+FI91s32gructpF/RCY0EvakEvakEvjC3o8cUQbFDTV66w4UZJT7Ln0iJtBiVBR2gdD0nKLQOQ9PgymGkVfLTVXqTmTumhwahXHhr8THDa1jTZzEdjNND5RzbdcLJQ6n7KUti1ueNCXD/RKNrluvdSSqoaexUovdS82tbI+mIFprhK1+8vIMtTOGVW3all+a+S7pQisDOK8pQbtJjV0J0yhZasrDTVF0m91pbqi5IQhmmRL84c2NSPpgSFFb1PAqp+mUTYVEA3GpyhN4mwbphUOxIVIRPxrPrR6sHT9KNVR6bpR6uOTdOPTuto2LJPpR8VQp5FTM7aFkfqZZX6USrtxPyNK0ZLmXeUE08RcacoRk+75L+a5oIXtuSTMiGWfFL0xJK3Pqdc8lY/TVnylTKhXPKV1qZc8pXWplzy/z+aBLzkZzAJnG7Je/6mLfkXYgv4qdXOLhay0OrMD+j6CTHn1uz0giNVylyzqd3+YsnJFiLOiJ2gOCPEVacSEedalqL6uhIUyy2WWHKZGNcUTxQ8vKPoDAoAKI6xragO0sVfRdHFscogkhcCexVxRo3YcvKJ54q+OuipkP/IrFrbXLpc7c6UBISYopwCOFe8MXcr1cTFoq8kRmmbSWurHF3ld+lwy3glfVfCB+USK7+rWJUdABzvbIjhCt4paOgw1ojuEgFJqUG3iUCK1HCGfjgop2zYk6eDdz+XokUeR0LZ3RKXTsAjawHCWy6oC/3bm/WWvnTqLdnevLwTcSI0A7rkziW4zIImeohFh8oyYR1ZEarooYVGsDcOoLpM6KcR7K074dAQ0UMUkAj3JRYwqku510DeZQux+cHWcyXTGqxLfXlW1ohQX4LuGurLnGLuUJLXNKPXzIsyt9pD3UjeW6sbSUSbUyCSXnDm5VpA8ay0LR1ZWDdlvIFXVbiBmnsofUnpIuOsGpZ9UyJwq6Tlp2rVWluqNTpqw1YrDFuIOaErQ8tT3gUBQBatSLORoHas+rBo4XNZXZ4L1dYtFKGkrIL7Wltsg6SqOpSeak96Kv5IT3VWeirnfoViCU2Hg0r3411q3ES5/kjGcVIApt3geuG7thZGVCViN2HcLwkjSEiEkXL6jWQcG45RU2YBldoniFul9lWpjqL/EEYFMmJdUxXLFZXax0NKOvQVVbHEE0oFvXHNkxKTY9fBiEBLLBzZ4tWmi+t5unhiAf2mGj4SKrDcinXoYq7IW9aKmntkKm5Pzt+EuCOVxlb1vRmzqe8Rr7lSfZcl1XQxcvS6T3b9C8XoYsBF3XW72VAHaKYG3TdyZqSGBcV4RkaAfJSlhKgpBRInVEc5kO2iPVNUVbnQy/S8mUIyT7g71z9cUul4wUBOGX1wSXmXGd6zpryropfKtkLOL5TCorys6ogp0qpQnreK8naD8sr9KsVtaki1+UvKqzspN78pL+W1E1jYL9NsyEamK+RuoHp+m5FmIwxHO05xxzos7UbrIyk2Gi5Yzm73f9g7/xi5ruu+z7z5uTv7Y5a/xeWPt6MfJmPRZmyZVJXE8qxgWbZU1bbsJA4SxCgCxF2SSWSrQRqvSKZRXQZJCkaVUSY1Cv7hRAwiI1tFfyhBgTKNUAiNHbCInMiJC7CA2yqIC7Bo4KipBefzPefe997MvFnucrkSKVk2d96P++6Pc88959xzzj1njNlozUg/PjtieYiNYnbENS8HTgpoAQezjON38GJ2JA0uzI7CIXGTI3hZyIypEDJjygPakbO/eEYzBLTLzmha0BZVNng+c0rkVwdzh6LZWfFVLQ9Wl8Ji7DG3L5BSngWmQwHhHBVXwb1Rc4LnWtIIOfHrZPq/bNw/sFXmHwgdCf6B7cw/UIz1+vsHcn5EcnGJf+Dq3oGau4QyP8b9j4+4CCa4CGZVjPMSLK+izFWQSDtyFUR0H+Mq6FsVtgTX4Cg4fizD3oK+aWHFtYO3oM6pD3sLTqzdWxCBSeECg7cgiSVfU2LJ/1tLWqequcKyqKOz8ExrUF9yXeHa15jw0TZNh8WBE8FN0Zjq5kEb/Gev3PuPp7V5o0Os7LD3XkdDiGx27mh9H6GuVKxZ/1BaSmkfpFf9fjrMz91mJubEE1NBd6MfP625kqDmHXVzm/nr1+WvLx2lVZOa9EzQH3PbR6nq8SFzX1+rJXpcu9u+PpNhzD335bnExCXRc9/VqM+YjrQtO6U6YbPCxTHTs6oGz2ImHadrYDUWmwh/BHRUze9o3K6P3Sl80TdQg/6lr1aWoBBztPffweOT+Um6kCirZB9sLUY9bf0xpxYGPPcBmjxYUaZSiTOWlSzlgc7HNfhZ7tUUmdJW3g9+ScFzKKwcb6K3eV4w8/oP1SjWFAg50IS+SpFYVaVS1S3r+N3HvrScH7zzFFisCDXHDNNCp/OlTm3m1ORn0/XEqAuHwNfg42VKstfPx2sj/lxr3XAR7i76eA14eOnwcm+un772FW00/kQbGZR2o2lC2YHzctbdv4ofdfVcySrKPtqil/CjeJA8frRVz0l2U/rRNr3EJz+erY4f7dBzaQ/KPtqpl+z3htyKdhBuqrewmH6u16PIXrCWoJSGvbd6pkMKVHu3qcDtKkBuwt0q0F3u3XHU/btUw9tU4AA9Uw3zKpAu9w4eNQUdBaq971GBt6sANexRgcPLvTuPmv9XVzUcUoF3ABDVsFcF3rfce+dR9wdTDYdV4HtVgBr2qcCHl3vvOmr+YbtUw7tV4C7mQTXsV4FPLvfec9T8xShQ7R1RgaMqQA307GDlZ5Z7dx+V/xjb4lu1SLXYbkl7H/tSCkzOLPtyrbLpvMPfKmv47bwFIP5WpHc+PehvD3B5gLdAw9+KSO9J7/S3d3P5dt4CCn8rcr43fae/fYDLd/AWOPjbB3i7L32Xv/1hLr+XtwDB3/4wb/en7/G3n+LyLt4CAX/7Kd6m6d3+9ue4PMpbhu9vOWY27C+HVhSb9Xr85fB2W5tWtMfqLcmqaxq/cgqQL8EMw3HosRyBtpSUJuBhR/mw6Eac5YQP85ruPYZdOVbvdawWDvT2qcB+w64cq1PH6lvSvTk+7AF61FbEhzTHh/28paoMH4Yc8QZVtmMc8f4nR/AK2XfXc46UTVVGro2CT7nvXt1990TZTAyGfSla7S4lG4cgz0hpmN4CmeuK+xAQStxnd7rT9BO7yQuPAgxKX1CAlRkrZPwQP7hZ/PdwvbSNnZw4t6YzN6D/XnbeFW2a4fiUcJzDdaVkvaGXwemm+FFTz5UpuOyjll4G63nxo7aeg9+lH03opTsL2uHW+NGknk+O+aijl9oJ2EZ2q5YpZ1ZMYJlhX6uN7Iw2sqT1NAWionyWopIUVGWPdbLXufbMcMfqaht5qLRjNb0kD4x0ktNanpxX04qdsVVKpdJJEsGoWG1eUa6XjBWFl4NKy2I/tMPZI9MhdwZLg419bmmHFfixuizWh0uE3giuNvdWQaGM0S0IliiZ8q7vFXWibgjWciBEPYKis9stbK0twFOn86+nsIZOrycsg22ib0TH/zLBroxClQl7ZQJl6WGAcULhVsu+PyDy6ZFCeJsM5gKdHkFRXfJycU2PSHTjEtwuR5DtuttOaLOivLjb7+Z0N5fO+10QF4fZHQyR939cfe2/VuGUhQxLw9aZw/fFXyLxxGd/FH+lSx/x5qe2EQPOumorGJV3sspjP9FnbbSfA2cKCh7119bPwoEEDlZk/SRH3kb7WTjZYLVtrJ8DxyK2Z/3keqP9LJyvsNo21s/reTgjCJtr8DqRwnZtYiUr0U7mKVGprTitofEiZRdKGmHN9XVcY1bb9Vpj13IK5M9b2SmQNbOFEBbiDTgxImfX754Yuf4SZ00izqA8qUdw6qK0qEfTg7KgHpGZ3yW9QZkVq35BGJ0ekDJnBsTHjZ/eQB827vSGVGXBJOImRB9YoqbRgXpHqrobNJOUH9DIqlj9iEZ5/X4GY0TE08uCiDcqJ6ouA65ToMRK8bey/Pvjz2X88Y7Nk/YI6Ph6SntlUlyZtFcmxZVRkfUd83R5j6RiYIFLckHe0yNlzi7Ie3qkdCMFeU+PtiPtKUIPEiJ3ZHvxu67uJO3ZnTLamrRnd1t0NyrtkYiN979Tfe3f4/UQpb0Bc3VJovDxBux186vS2kes0tcqI9qIRgziJVO40REVpcfrP6KCNLmNVRnnK5N6B+arBGk3OrqCzFla+8ZGV5BBM8l7YL5KluZGR1SQTktr39iIcmlVCfGz+cqk/4H52gRsPB184k7LNXET8PFsqP+s6s92IQNzVuaGu8FRnQ+tnlerpfVvbFQrof4V1Y9eM5s3rkvmbRNGeDH04OImjfBSqP9SGGHJvJUE7NroqC6HVi9bq9d/VNEDVLc6yFTcHd6r3aFSRq93d2iHiVcNW3yNu0Pj0OK58ORZFwLKdocR97Ld4QDubQJFLPDkTaCIA4cBwg51s/GueN5gM3lyPBMQdsnEly5Yv8bskl8OR/zOK7vv5h3xYzWEA36khOw+OHCc78rh63ycj/OEuEn8mzwKxA2w/48Rs1ff/4eA2WvZ4pa5bb0l9/9lgHBXnoIGQPRNKbByDUBDj7I4Ea4B0KMsRIRrAPRI+38jk1O6m2Ip2V1ddzLV2F1bd9r/292k7ta4/88Dgq9//x8Ch0cn4mxgOOt4R2zkg4HEr77/Hxs0/GEl7yupP+7/BRIbu4HKXhYNTAVLlWtUpB+oSz/AH9MPNPXZhP509EdtGfCdB+G+WFIVfDVUVdAf/MF4/cELb0+mIQzrIAvmNN/Gsz4nC0YIpjy8d93pgezMWxV4jFjE+QqxZW/xuHcQNGjuGJRkN1QC92DoxS6m45berN4H3UHJDp7Md2V4X4YSZWumzOu9bL2VKRknU+hqFiBEWcchbrIdHmamtGD+lVYAVk9bVnpU0yP58+pR1x4lesSqCUZHParqUUMm9td+VQjDnSXH1V1Ld0QM97u27sRq7G5CdxMxvcuOGKCT8Oa8/+Xqa79WxSXRAjB055Ka+PW27c0WckqJ42tJqbEJ0a+N9w+FYy2t/dp5/1Bs19IRtid23TLZUe179s7Mmgv+dR9hIZzsJoywEJvWZnZkRG/YzBaC5G7CuAsRd9+wmS0E+d2EEWa6CeVbbRfWrwU5uFHWb0GDsSlQKGgw3sCZLmg0NmWUBY2G1rEFrLhR1nFB17EpYy/oOt7AGS7oPjZllAXdB+epFDI1W88WpeaGWc8WAYz1rMN8m7GeQ/1nVf8bt55DL85v0ihXQv0rqt9m+AZaz6FvFzdp7JdC/Zfe0Bm+HHpxeZNGeSXUf0X119FS5uvZgpndMOtZx660ni0b1Cas51D/WdX/xq3n0IvzmzTKlVD/iuq3Gb6B1nPo28VNGvulUP+lN3SGL4deXN6kUV4J9V9RtJjTdYUC60o5JRX/dyoP8pekUFKWyLc2C+8zMya2LVqB8pgydtCYOmU4sBRYZSdOPZ6r3oxomFAyzEg3EjUFCvrtuoKgAai7yiHkkC9oAOoFCmUpiL+rAXgTagAsA/R3NQBvNg2A+dJGzbRox4f0h9yFtry3iDbhkaEsiMScd8PVS9dg3rFjsNfbvPMDdDUmqfuBMdYdBXZQqbWbd8qCLrwlzTtlgCiad+pRw5ybd/So4VrkaN7RI9NW5+YdPZpxbXXQNU8FRbXfmSZbZ2mKeuiZAY31msw7eRq+9QfnztL1uXUmGxiOid4RG7lK5vn7ys07YzP25VXLulNSebTtCB42cIOTvXSDjIwx+T8zyFjSPmw/TN53vlO18cRfHS7KDDY12X74E2w/VCsNP7Yf/ojv28w4Vzcz0khTIT9gNDONNJWbmdwDVc6oq9mGCKzwbQVW+OV9yZ5TEwptfPrrZCsLsb/dyn0RWzb9+rTRCtaKKMehCv//08P9avc+j6ZkB+9JZxteLGxRHjMeH6rsUjR0Hen/xer7FdOAw6YiQWS+nFcon6T/KtIZaXCVtpXaFJHgyuTSwl5+X5wQHTQqFj+T22q9fiqNDeGuyrzzHYHp0uSu5FzSWzhaO/9ndqL1ruRM62jtgt8crF3Bmfeu5FL9ZG//0do5Pe3zV2HG9i/s67fd+m+P5AKg+C77OLBPhNveI/MU2pf29O/j8wv7ZLshGkR/l6C4WF1IF3GAOf0CaKf+EfLshGW61aOH559R288TcOFkb+EUZ573LVZ/aH7htkXhXXriGQIG1Cr5897i6dPtdIGzwPvThUfmTy3sT5tKgkuiQ2iAYvSow03rbI1QvGl6cgELr/XHs/cKpistxeVJ0tuO1i6/rOH3jtZetguGfkkXff4OD12P4tBt4Avpvkd6DQ2eq5SLwZErYoZ1P00/YaGd2keSFSW6UTpd6nueXiD49l+kJa1OtUJ4DQUXrC9ZlkS+PcrnIbhGO8Qko5rnFcjiIi4ZClixpu8IVxmH0Exv6/7IQmPxdHfxNOcpDyTobfj7heSBXl1jaPTPwH9V60Ra6x5Z7HyOT3Qx9bkfUu4+Hu/rvmfaAtY1qYVrM7rZUw07rStzj80qcEL3ZZh38uRi9XNMX/fj08R+oNS42hdJWFyo326sAb9+/7SGUl77L5zuPuL+LQz2JQK/MIPdZSwKje5n5WYVILciJJ5Ke4DBEIWqQyvEy4stKs9zPTnpjYCA+2lAPQQRP6eAFvsXk1MdKmdB/oUQQy0Ijtz1fIqymdZM2VqmYDZlSvcZp6xROmUWxtGq0sfnLbQklU0seaaAFdpxch5wiN+XoRYNltw+X8sL+0NjdP/k4r0fV6QWgstAXYAMIQh1RRCSPuxLCGJx/R9TX9J9Jw2b896QMgmQcQa2+wnkI7CXMZEBv//KZN4dsDjvjqZA3Zlcc3cm8+601B1t40q6E+KINjFAEyyM7kw74C/VjyRntay5fnGi1ziSnBP7NukO8E0pLBJLAKqpeNLqhqzMcQpaQ1MQYrv4lE6qtvMEw421XSBsnWp7FVq8ntr6Z+mGLXZHx+c0o417Kiv65f6CEl2+MAvpMbysL/UJva9aiBUHxfT4OjQ7t+TuUYzrXVwqs7l9v/Iu/d5T+QbhcOWd9bJ+qxC1cP9iuL8Y7p/nt0RY7tReGfOifja0cPFH/ffySyKXNH3FL+6p/I0uFk8drb0aX53+qp7Q3BljKwzpssL1Xvw6YVD3CHtIRQ5F8Fg14n3m6WUxTMGb01PdvT3mVg1ISofeT+NsBpWp754i7mV4Bl3gi2nqNkq+80jydbuYOZI4bW8eSV6yi4kjCYTQltch7/86PvMoiHHoHYQh3RlhJS1U9wlNLN5xvBMKT6dbui/UOgYUmhNUoA/y0HTIXP5aAJG3NRXbolHxIeNtfmBDS+1rLCvVL84hSUDLTKm96TrupdQqXYoYp6XAFMBNHy+SbwhJIIiAmmKo6f6Pz6sEQoKF9QnsZTL0Shf0SujG/RK7oaR/5qtcsMRsFWmBn2kqygL3xMAVCr/45xS4JZA8LZCLEiGULOKi3mjWT/+lYuHG4eyWTAG7mY/DUMhZOfv1avyB9DrRwNVQROSAehRO7lCOICy+4kQiCIyo35PpvmWKhqytFjeIIRzQmKSsCnjG4BVgRWLPXyQfVWAkkw7UksnIhn3bWJ8mHe1iYf1ZAq4paoS32bQ2m+lW/X4UQlbM5KyM8U6998X5RlcVe02yME+iSqO7I50InwcRZWfK6CUg0lHgTu+B5YHkpcklDu2GwVgy6EBGAG5gb9bfoY7HEdUXFLXaUzeqB9WAIkQCWVJAtIAihP4YRpFAxeLg6CfNe14Qa1oXNG35LTR3LZPJDtbO1DVvYf5ujfNHhKmHejU7H6VY0CVTeOsypQNI3P+YOsD0A2qlt0PfN+P34hEMRd+zMyqgAGG5JAAErSC9AZcW6MftqovfO9LQh/nBOkIf7limRKij0IfQ7tA3od3blxduH233XB25tbJwW2gXedTrmCltN12mxEC7AodxTiLuheZn4gwONH/b8sJtca6seUHdsUTII5ohVMrlxaHvDezF74mq01tWtWl669NU01wSWushT4po2bEVhTQOHYDisNmR5oT2DonysSPZArU4VHmCvJGi7NOsnP2oT/j4DOTkQPLtDpht6xR8Wmhl63SBaQCqvlThJ1qqeIMdEEuJ6xX+i5hlqpkBXJqKS1NBjoVKuVDFsjTmlLaMOcVqfH0ShiTj47cMrc9WlApSY2ZWG2hui80fpan6GMb66PslxjqX8ZHvgSCn6Vz3Fy12nWTMIgx48V6Dwrc7plmX7PESObSZ9FAOgcq+jBBkKTJbThW8GuPDAMhuLtVP2IpkQtgScpSz/9IlDxFXY3b32mHFUBPxPbp/JHoi6bj7Nhc0xNfiNXtfeVL/51bSIYiPEsHgJV5nLywjwvnfNCZS6X9TwYjZc94J1UfukWbGNqZnEx5pu2omB9uGKLBg987e7NEa/i56fOlPIYruXhk+IMA/1IoDCukWUSI8UurpHNtTkdOzsI0muzMxPbtDniVUH7xO1GsunX2k15oHB7lKuZiVIoM++uYsbVLIqhef6cFvOa/qjFZ7OAXaleZEsp3q56yqcKKNnE/07oATgXEGHjO3mGibR3R37Z4KnyP/KiBsKwrckmlFHBWcpy1hzGuCn86mW09yrGfO9jBMf+hQvb/CshrsylL+YeyCol4iQSpEcL1/oUa0wKcELmkXEIwFsQvwV9xy1bMJfs7TKMJFUXhtBJZA1gfAGWQFIEfkYl1tVRcfKbKEQsu4F9jvuarF+zNxVnDgV6/0q3kr7Zwc9Xepc5X+yyCBtCY6G2BatQugFkIHKPCIoqP2z7zKfSudexrJwwehWIIINqANbIiLg9AeGEM6fU+F23oKhq2I8ipPAZuKA/TDAiL2Ok5NtU1g8DUjHIpeb9RwdtlwpgDg2aelk+H7lXqvpomxKYXHEvmGp88NPn2uLvprbQrIXCv+ZwdiWNU8Bojbbt3ynluj3WWtmwJsbRu+9u6JmD8NOWZzvGQMZqW+1P05Xx++kOusW63jL+ish9bahd+SZlPaSy1gIxZSJEn6UHBKbuUmBJkXS4LSoLW6/C3oochZpb/yWyw8DTmBdLkE7xW0YfEecfLKtzxONRTG63sFXV+hIgnUoSIhryrqfL5ebekkytnqsV4TGoOOQOuUbRhBPQvrlPVu6GxgMnYK4qJkiWs0MFLbf3mYTJENi3npFEQLgM2Wzl7594bzizAOcRqrJ95M+KKzgJ9ZpWHMICWjFclWHNNXv1XVJwbO039rA6TTUgZ4b4XFfyss9sbzrmuGQ6viXNoBq6nIuagGhvW35jsGC/uWZH23Xnh9nEePZGeg2nEQUY3sMqR//OfaSWlKLj6iqQUz+mdrEgs1OHBRZd4bbnjo5R6dB+E6iCXcn/3NiBNIeR8L8WO39cAjUe0DrHfQ0qr5BbCtWL5/+SUJw/osxCK1b/jLNyhWYIlNzRVI+5X5ZIqsXDqihCK2pSNKkj31Q1j9hA1qokClsLzukQT1hCX2EC+Bckj7CBOEaijOqq7QZsjqA8cRccLc4xuujq5DTO9Kf4/QpUkUYYuMGsLKKtD91JJUImKm6kBYiZ59Ru2KVFAdGUYUul6hWwlcLqXsEYK5EnPLL2XIhGbeaevPxDJmqPuJ3dLr3pW8XO3uVaQK2zu/aluTMP+2v2b+7QkLTBfsOuMFi8lfsbj9Agbtr4B7KAy0besZfi894s8vhl85ueg5E+7t2kbiSPJNfX8WIux6h4DmUIcjLGzNh6LqNg5Vpu6p/Jr6nHINJX6Sa3hg4LYcBiis4mmkL8i/JGwBWOfTwNuZJYSTmTJum69ki5Odr2S+tpVs30/nizfU4zdIT3ElD7JwwshIjeZCzLSUEvSri37fRkRHdVWHdTyF/MJXhyrnEtdQdXtzT/ca3TsXL1dg3urTnv7z1fsRCmqPLyYfe7TXNFz6/Wr/DzjIuFj7yPyRZA/4YRRSi/owLU1rR2gH3VR/rftDPJsMz+r5s0OVDpjLjwR6fpS4wajDOmqYUSYdKiJvBD+zOE8gnxvRR9c5eTzIjFxbsekeOX04B/Rpa47g1c2UMvZqstf0Vw9IE06YfN5xodS4sK15MzwA5vmOUW9WtClHFcE6LC9JS2Jw56RZCPMvcYM/U5KWhGJhloIe0kbDfGhtUxdomVUmkUGVKfJ7qCswz1kpfGeHcKlYYTerkHWQVRiEkfXXCPQeUGVadlltJsmI+CODr6c6MnwowHRLmhLHSFSecYba3Q/qTK8LNQaOGNkkgKNlMtJamgvLwNYoxC6vhIDUWqbI0VqmCratqrpeVVSFWG2PmCFmysXIbH35PhZBeE4dJd2ljQadJm2azUY2XBTtxKw/SRkX1GN3tJcj5fwzJ7t7jRhp9n0rW+BX6qnRLhANag/ILcWGZE7LSYWQqV8Iss0xD7NZOY9wHRinuhEABHXXOMZP72kUUcwvIm82vVAPSbAG9gKv8NrEK8rAnff0OTEiKYMDQ7qg5y+gYTPosPl2ZbCQEWoUlMFWcuWgD/8bFncbBR6/pv7Vr9S/4f7FcH8x3GOkKMtchvp3zIv6WbWEftOYxKvtoIYGiAedHSjXxiiyavUbsnYGkZWllkHPlhp0zbDV5s+EZAMf5IB8t6tga9CRhlowTwtdhfqga8T8IOVHdLXqHF3bQ+hqqtCNoWvH0RXeKtri6FrXRA8IPs6OTa4TeJg4eLGQ69IjkkJe+VguhlxBRrLtkI9wDfBxO0mOXlc+HhcAVXOTVf0qUeOp2laAKtbodDtSccg0FAwwVukTP+w4e1q/OuP9g/w+9TIVXhVpTxO0SRB47kccaVf41Txc0C9Iej7cnwv3Z8P9GX5Lkfb5MS/ql3/ekdZFnxf/opKh7ZW/07XwVmK8bS2RZvEnLKO3ppQYRmER+JwCiMBLmIlba82RzEYuhZPZeBUcHq7FcFgLQhvjQXLiW0FZzAIO45kyhMNeMzi8Jcdj7U4DHmvv6UbeETy23AhDeCwx8ipVbDmJeme0ClLfAbm7gJxVJFHVpGOEyYF9pEuvgRlrKZgI63yUu+e58zgZOkDLVtG2rOKjKBYMNMqoZstbWoghMBvWBbrNhKnCi08XKnzx6VChgX7tNeaL66XfFmqxEC7ZBU9evKCLb/w2FXq6qMb4pXDpy0Emf0IJIlTstC40o6/+ji5A/yt2wZNX4pPL8cnLuihdEmdUTemaWLEmZamyPcO5ZyTP+6K4+OUo27soD+WScc1VBZZyI39s27RMPwBhEQYyvwKr1hcTzKZAC2red0q/8qpJqlizlTU8ISREVPZGE+AhHNtnmvgm1Ru1pmUMVO0rDVlX+s8BxUbf7DvHfhJXKgH9YcXKZD1+dK5amQ0f9F9CGRg/2O8V/OSx/p7jtg0kGDL7rKoMz7jOfGBesfMQY0nlciB5YaCabw58rmaeewTdafZ+sHq9X/lo8f3pO7JuqL2uFfnGI96EsPGOoCZhOV2p0IeVOxwT+UAeinbvaZP97AXffLIvhyD81nAi+4l5dbt/EaYgrW7VgE6CGepzH6avzCTTp5LH2TGvkLfbXJfMlUD6ASmPHSeVg5OwHtHArFa+WJO2Rf4V2jiY02KmbECBFyogeXS2QsIGfNDoHWfvSPIFhTatHESsOZo8paFdYIgyYz7lcpNooNl4ziVKjEL6KVlQ7ckXik8UbQCtkKz9pul+CoOBHslzwJWZ3i0pL7wnusk7l/kBWc2K26e+uWFgbV2lI1q4XwQKykxn1SCCzHFsnx60rKr+WdsjTv4TCJz00ObMJd1P6KPyhZYb96Vp0Bpiv+TwFv4AcSmxo58QvjMCPGIlp+vLAW/OI9KGz8uUisz7KzJS1NCNHk2eMFw6whybdYg1BEJREEP1eaLdy4WnONVTJj1Zi+wwMRmMtGgglSRl1Uu8glnSpuURKnmcinRIkVZ/jNSohmDopXzyJNeTVRA1kyFlqHsS90c56OAcjMsvHsUX79V+RJYRYc6zbGFnnkwnn/38AgsLI4a7zSnL5SpoLq8OGdC/KLNKQO/wkZpnvGYFUtq+MN5gB8q9Q/pPkOGJfTOjegYMweFLQ/0iaWWFGYo+48So+59qdHH2k9Zh0V07vQPqnEehoJkoSBGAXAxf3VCwA7qBDV+G/OFuZCInQ2jywNrWtsFUXPBQncBwiup8dnZhxrFT8NHkO3xq1wwflr5E6bHwKYFMBhVoa/cPi1BJXk+oAAqHTNq5X7iIpuIAa+TZ+775kbvf+9R9X/nyQ+998sfNfHdDAOv8HUvdizVsMTMBWPXXC1iC1I0CBdhp9z/WgIGZDGoDIDB6Nki4ZHhRyzow5C3Lhj3ccuAHEQTeqIHAu7JitHulKYnl+YmqgsVIVKIx36+opGiQSro1AD9bOTlYJ9UPbejl5SKuIU2S5hOSRxYSywtBGr3HeokYOB591ftlP8YeZPxQsgF+QbqxMLs6NODN0SyFjynrmjKDxV48EzK0AUERdaLTSlhQbhaN0EZMvrQvKqcJHkN00WxnZNFQXfjmYpucZNQPy1ZhUFtSsk1Lu2afPwj3U9pZQVak3YooItgR0pYBS09bhoBNVgqpXSDZKkjqbBlnPa8uCXKVUdZhg3VeArJ0reRKNtbudcoFRgmSHwNrCZbXk0sBu09+6sdlURFXM36SNuO9Ja+VA5aJB0yQLFuKmdf4UP2U22BtRPrNBYMwuMjF1A77JxweEQyAoCCHwv9BR5Lu5/gq91DIRdZedaZWrTRseDUoCkKaVl71/vmFlol6Eqh4TJeCSVBmGvrqUo1NHkV8Hhy7EDZrHoVspebBiZ+peUqcCzVl/RAYg3CAJdxRPU6azagmpjjEsMo8gWb2lUl2mpHAgeOkmoZN2rYT5GNrCSNk+sES51NuBkK9tTTjWQ7AsI5jJSyhKZnDtecjFay0ILbE5Utju6k4Wvr2sGHjWkYgeIHGF4X0+HD8B/1ql2iLFk2adqfNx9L6CQul1oBiyiQmx1LpN/g1140CncxhELI9cdxFcyN4OAG1oRhJAB5QuAgPKZuG4FEvgUesxLSX5sLSdo+metBlamIdHrY+RWIdHuFL+y2BR7bXBg6Xwvi/rF9YwosBLi80Op2/rOK3Uf2slkmX3KFufFGOUQYgMxUipbZ1iIh2VOG43PfMDa3XOA7hCo4SCGZIgtATZQA8bq63FI07ZklaysgDwbLAUDLDm3HZaVfMMuIZsC2RInTOshyTMB/S/MGAOhhsPFOyyiAfhAiQ6EOkE8D3MNuHu0NO5681uGS1wdFmXd3ZjEESA3HMIOn6zFoGmpWb4QTO1Qb75Xqy5VTDBqs9QvWYDwpkR+rMQODnfMCsnzC+o6sP4/Al980DyY+m1WPKhnkgIcnaMYHnQPIxXeGVILChfRLYkIm0y+RcnH4Py/Gb31S+oPx25elpYN3tlr09vVmdOcJqDQ13ECfHzSfBQAxYM7OfQVROR/woT5V2k00G7Eoj/j0wD/DJZdvbCmjl1T3D9TZTpUTY7n4NNzi72kHi1Q/LZdWBeQvA1K2n2yaYt9+2/Xanbg3INRJ2Wz7iLZobZXQ3Nmj8jVFsVY5P4pyx5rL2vGVvTy6ThfZwVSy2pxkcag9PFJneLRusJ/wHKTQ6mR7EDEKAVoslAQDYaTFo4842/Lwb9Y10I1E3oOh+dPJX68ncqfp6sAktdIZNZus2HDJsMhwySrJLS0g4xOoxHCI5v+GO41I34JJStwXcmVG8UsMd5+2OO3ZtuDM7gDvyLhMKZbijtOByKeIfoAOqAGwL0yofu4BHHr80AifM5XYDorbjOZjMyyuAOIea0vlHnIFXfkh/wHdHli0CKd5RqF5KG4jJ30MDmKSGG+Ac+xB2cLhA/ec4gLDDu+9Mp8YQiZQVsAMqwlXermPHWttFnBZNCujwJ7Wke6oW0AFOmaODZNsydDCRK6CD+YMaEhjh3QV+GBKwgA0JcMmwyXdkUDqCMPnTmnwlUyhMvgYWJx8DdWHylbpAOBAmv8HkTxQmH6ABjzmmSeQ9IEKBcDD2gAbbAuEIQNleAApQF2mwSR+abXwKpWEjuxuTntXo8B9bI+5oA9OrPZAh7QwthOk1fh6mF+Jg0wsLsiE0soZ8er0hOeqNdJ2GsvnkDOP/1xnGX6ols4FDrnGZKzuv5lUzbHNpvGGblrzNJT78Noc6hmNzOHUV4o+naWEOmQKbyii3Ama1aB4kDJ8oM8rbyBzgxRTmMxyKCcOPc0jWzAImS9bU3GkPyqRpL2Axj+kYG1VYCnOXVeCTl1dgPB1LR74EjQtPANFsjjxoGf/opPwgfI6wioU4FarXu1jsGPVmU/IF8e91UdyN8e/DgeamgeYqXqlP3S3XiW+LSuV8O9JboKkpMb4d1LKRVYlK+ew507o6+cVtxkKoi1fbGZvBud26FDh1sQXnl0Ns0VvI2GKR/pZwZ8hH5M5Of/PJN+6c8+Zrb1i0JseO/1aDH0cCvGn8OA0kWDEPHBd2Fvjwqrgwlg/HZaz+xGUc+bDiwhb5sDxGA1xyajw0+UXayRzoE5fXhid/y5Jz3kziU5W+tr3KEnLMrA0t9TJuW5xtBmKzrUFkk6qWfLaHprdIj4v89d+Jv0Y6fJ35azfwVyV1zPmq1O4Dk6lBXJWvmtoMgKj1fDIDHZbzcpjYOJlh2DlZLs6e0eOaJnFk9sRLAyct1hFFp3y6YGqF6TLuyZorcs8iZTbumfPOYtXOSMfxy68l8EnfJl8XPikv/+vDH6XJGuWPmqEif+TbwHzixlMQyuZAwOcPaSgiT8w5YvzkmrjgAA+MNQ3yvb+rynn3s24xM+uWnRbW6IO2lAOF4IjODdqJaTQyx8yPxERDqSk/hHBnbgdow1ir6GmCnsqUqlaXXCcmTNxrSfyjCh2TNncvMNg+mFExs2iZL4W6jGJdeGCXZekrNZpWyod4Ks+Wpss0YCsTNr4N7mcvw1Da8LE/VyNNWTMbe0AhG7tyfmRjt/AjGkxL6dnaNnasZfyv/SGZuVET26ZIOuEwcM5EmJbOnGFNsSRPvQiMbjppwGBBWJpEgZoA2QBDtRHOAI8gzIjZ4MXbZ/2yLEnVVlvG9nqbUTa7DIk0B0qWpHExGKFaVRc5BlmSviYvwQTNlSb+Ilp6TAM6lLBolfaYtdLawqyRQhKU8VmzqAEBY8+1kNRm1jVrBNWPs9aUvdMwtgrGatZ0dDbH2DBxOJiHicPRJ0zcNk2c+6Xq1GycYBKlhQkmiV2Y4G0DE9wuTHDAdjSWe7TKWfYZtm83XmqXNk9DwaM4fwo/tde35Piwu6TkrpJn83yyzT/RcbeALntLSnKmH8pvrzk6GLEpLSm5UPKsN/oszDhD3rXEGU1KDIf+yktsW+KcLf0fCQ62k8OMtDfyvGSseW0Q0tLa8hKsMqLUl9RLWmSUOqPPy2eGJNglZW/hDB9wG3m+xjnLe8nKvMo4WJkbHkdeGyuztLawMklbE1amjo7IXd1X5v+bTXaf2kfIjbAujW1Kma74HkNLkkBIOh8UHH7FyLQyJ7QyzcemfFl+f7Ys786W5V3ZsjycLcs7s2V5IFuWt2lZ2hWpardny5zwYmGZE2EsLHOdOvFlTpyxsMx3Z8scz6SwzAm6ZMtcgrQyC4sAWS7HuMzxGPn+Ah3Xetqer6ddE7dM7u7MT+2Z3juzb3Y/KdhrHG611xz5jbTgtpKS+0qeLfDJvH/ytpxUHCgpeTuvd/rrgzkl+Z6SkneUPNMKH372dqrZ49XcmROaQyUl38HrXf76nTkdOlxS8ntLnr2LT3b7J+/OydRdJSXfw+sd/vpITsWOlpS8u+TZPyh5ds/osyBJM8t3L6VvTylR6Vbnki21rfVtje3NHS1fMVbiriUOTov2DZVg3t6V0t7I8xI457UdHlNbXuLOpXRvCp6M1Ls3vT1lXkeel+PUO1LmYaTs7el7UuA28nyN+JL38sBVx3HbdRhHXls6pra8BGzZqfZwvfvTW1PW4sjz8pX8tpSVN1L21vRgyjobeb72NX5nyqoa+f5t6TtT1tDI8/LV/+6UFTNS9mB6JGV9jDzfAF3IoQrnv8o8w/mv4zzD+a8yz3D+G3ae817C+a8yDjj/hseR1wbnL60tcP7ugxJsw/knVLcZ6//VZlL/7Owp36HLBSbYdE8sTMYdOkc+JJwPqkJN/2WqTlnjtS30XfiElFh2bbvwuZAhWfZDdJyyGB23yJeSIegRAoRiYRE6EtbbNm0Q6k0ZVkwPuN3Ef2W1sGRNnkgZ5X22pYwbRgbkb7skvcq2k3HD2bMo+iObUGKHsA0FfCVflNRisYClEG+O2bAGdWobFm6S04BqxhSqCRun7Wziw3D0O344eru+4WCGXOdwLMrAmOFMSJPKQauouVBkE/OrQG8YIx24RRBVFtPnyjy3HGYGVkZpeRrHjtIyR65rlNIdrG+UWiPjJ830xTbKTuevGuOsCTrTUlRYDWmB9WNK4q7bD6Z02CRTAXOMU5qq4CmBFwThnQrmgHB4iEENmAPs9K5ck3QMVFtvCdmmgpMZX2oLXy92IkJAdvWzkp+bDtFuuj2zT1QOk3u8XBMj3TGBkXg9BkAcet0ZE8mWfG3vxnxadAnAY+hD+oMTXb4ghrptmucbou/kVDMvkRz70fkJ+6U8D9gvc7GwXxMTsD+Mx8yXshBJ/2cqboZk8XIZkkXXHTskacNXGZJMI6sMSdmox09HUXf+v+WqsLppJEREHNKND+C4kXrTjHNsYBDHdVp5xMxhOF4wcwjHZebQcXbheAtQugYWbbgtXMd3aWNNF8sO0CZdN93eDvtNeztLV35AgO2YE0aIT3gdtsuln5qGnXNbJfZPt5CE/pjC3TrlSOvovCmdIrGfKeBzrDSFNC5PuaFF0ZqFlQKlY59jIzYqsdtgcAnY6Kg6vq+GbuP7qvT74wFopgDra6fzf4qmGlEBR7fGGHTL1f7Cs4mIZ2j9jfhneAYayaMst8AU8UxqaKHbWDyT1l+eDcIzxzm3igf8klrW8SzoZEsoSKY/LeUshkBmbhtCINkJzMQWsCcqgVdtjWB0Y1vTCf9BzMDAIMMCCKLQXm5nyDEDyyIDluXHOIlGb/hMJxyLx3VCoULHD9lMFGHK/0craX52S5AtCX0epnzyxMJcnPLpwpRv8SnHEyJY20VoYJRCgK5UrkKAbccgQRxgyRCgc9wQOyIAceQdASYZkvHByeMLuxi/Yv/MKUgJoqtihU0ZDLYw7FsCM93K9e6ia4v5IgQlS0F8ycQNOdUHPQg+qFFVYRnYhkpadsURWJJAV6qzUlhKNh0QcjKhCX265/Ebel7Sw0xiLaknMkBn0GjRQAihKH9wfBCKooEUiu5AcZNLrKvDI9MLCc+uAR4ye42Dh0TV6wGPMfUYPDqSSVic+SLa7uR1R1HklSMGmG7kVQjkIq/QJxN5VweTJOkAJhHwdYPJTtyPAZPtB68DmMbUE6melrmB6eYWJGABwXATTqZxWeB1Q5vFnUXCN7TIBvjgELTWKUhE11sJEpvVqeslSID7sa/ROXJsXyWbjuvrkCAxBMCbVpDIpIgIm3KuqrnamCAxKEVcrbXNECRGpIirdWLtgsSft5NGpqSaKCqpsl15UZDA2UNTPhtlBkxWU2gzUFKZT0mbmExss+3a5npL3IBrKJI/pKTaxlAV3LVjc61g7ZNG8ieCYkpzjYaE6x2mzFIKZSf++iUAkv2mPfQOcfQanSAgzYZGHaVpeya/BOhtzCBSoNvUoKextHGGQJlVUqUCX4HGlzyXYiyrIXtKyeFnmUoM+pvXk/Ww8KzwxYBKrFg+zCO6MHmdYpxjBgZR13RhyGBw1wGVmIDnqrGbDXhSwK0PeAUF3AjwJuVkO1mURuAgotGoU+LZ9UFpRKgpKQb5Y0gBJ5i6Iu5mg6nUfeuDaUHdV4KQig8QRZebeIdCPL9sk1JUsA64DbFDsblne2I6pyBkDpQJQuaIq4+4Ti5njvj5CJC5iDjgPFQQNQeel/QwVFVaz5p3KIBicJOyCjycvsC91g0PbQVXgYe2gtcJHoUdykgz17pDAUYjm5RVwOQkg+3JusEkCXIVMEl/ep3AVNihlKBNcYfy142rnsq6wXYoBRWUqzhNHzNCi3cG9ScuRsMUuaj/3i4fpBGiH2SvIfKpj3ZEuazIEK6+lwmOx/Tc1fih+5lOq6T7vlTHdV8boXV3XxqLcd1fy65HPDzf9Wh6tLExZ3XT5IdR+QopH5WvrHGj0pZp3aNiga8yKcX90V/Vb0JFq6fP06gjyF6bicrX0nevi0J2TK8ModfVq9dDcTumsyYArKuzb2kF77D4NF7BuwZuOKDgHeJRAwreDfDBAQXvNYlPqyp4h8Wn8QreNcGjoOAdgccYsWfd8NgM8elqCt5h8Wm8gndNYCooeEfANEbsWTeY1i4+fUk+QnMj6pf2GB8hCwuxTXmqtL7NN0JRtYPH0Jw8hmAz2fqOfkFhfW+NHkOESkULI0cGCMBYjyFXwLjHUJfrndFjKLruuluQTVTJBhU3ozhR7CZH9qQlz/KlW9zbblBJgnZEXQYXR/yGTDsC7WIha0bioHy9lg8qW5nrG5Stm3UNajXlxYT46YD3kDmBcJxpnPeQptJXmibSA+NlG5VxY82W1/rGasi/rrGurlRgrJkP0ZtCQV3CZUpPCl0fBXUJDR/f2mYpqEc6URCESoZcFIT+chIFdbdMQW1STbc3ExXMUf+sIdpUIsTg8jUgHpn+2iShWVdbm15aQhCFd5A2u/LQwk4b5CxUlcjzUdLxw8tiVKDTTkW2mwahJpkatNiabgWvVXrn/G8UhDhdb0mgi+8zxZJO3lvY22KJoFpq+lutipnZemOyU6lqvXFmcSpex3fInKQhH25FLY/0SrWO9ke9LOtJ7OFAa5Md9SHvkT+nD5YefbDuWO9QL1TvaC/CiEd6EXo32mJZz4D4SA0hwoHp4MvewsnKoPdhWi4fka9bq2v4reoqa191lbVR3P3jxSpSDp4/qD8cCDLH4klT55eAsVNQ8JdCNCrsyuHq+oPv4tn1xzNUHdcNz0Jd1wXPpiR+TqUzTly/OnHTK+k1M+2JpKb999R0s2X4ERT3pe9WUeaXlg8K/tJ3bwGl/xj4Gl1ZB3wzxU4JfM1gsGH4vrmMCGPAburPdYDdVKljwG4GiA2D/UY0SnytyVGD6DY1sE0wz4RuTMOCLVwEqmnhRZxAtUzgF7GDv4vKWfLXbtxDyFnBqNyWY8ifYQ/B9/Js4NNtOtD+kOWGVsJSwr6m00bF2HZZmDD4O1etdLskSA4MW7iMVtgwdJZKGJhbIRRBr4yZin3vHMvMJBbsGsvSoqxd0qg+Gm3OwviVNBQ6UCI/WBMl9euL0fpDV0fqj+2OygalwbQezHdIir9ipx5KQdvKjkmMga+L4ePg6+L9mx6+ZEwhDWw6eZObQOqN9oRG12xNdoZNICPvXjcTSEmvMk655l69XiaQks5mYtOaO/sWNoEMhbdYxQQyVNJ470hgioIJZCQkRcEEMhTkIuO6Q89LejhoAikJe7FBE8gIPMaaQNYIj8wEUgKPTGjbIDzG1LOJJpARMI01gawRTJkJpARMmZC1QTCNqadEWPvjiZvNx72M40Ylb6m6QhFuS6S34N9dqmUZJwtk/GxEG+FSgi39NUsEFnp3rERgy7+krnJhaZyY5G2s0cOlpLVwbnXd4I0xPNcF3owxrwLesk5eK3jL6rpW8F6jB06Z6i47WrtuqMfwouuCerbjXQXqZf28VqiX1XXtSP0mO0FRKgMEma2UmG/IQFXKYce3tjkGqpJOZGJq6ZBvWgPVwP+DEcoNB0Mvw943quWHXgcBN6jRq/UWEl+tOTE1mzTanRmpy8kv06xOtZLpdm1moj476YaD4R4Ew8Fgr1xlP9yfqLIf7kk0KOTNW3fMeDHUCTccDNecGQ4Ge+Hmi+FexNaGexHglLfv/THDwSAgRAel7B+qYdBANdpHU/aXfBMMB8NQLRqoRr5yw8HoN2Y4KIPOugxUg2DMDFTj8CycShkDVyca38Wz649nZlS6TnjmBqrrg2dvRgNVnfSSjYnppDk5U2t1Bg1Uo+9WN1CNls8NVKPv3hoGqjL4RgPVWuEb1W5l8I0Gqo3B901noCoDezRQrRXs0UBVBvZooNoY2L9roLreBqpBBhaO0oxhYx4AZxxLtaBNY1nagAFlsFHf+Q03Fw0cww2FfWeJ/JAbUAbrdwPNcP1x/zpcfxzgqGywXgPVYC8yA9U4+MZgSOOF9LcAfN8cBqqk3mxPTs1Ua43WRGd60EA1+u71MlCV9SpyyrX36nUyUJV1NopNa+/sW9dANRyFdbyBarikeO9o/NTcQDUaOTU3UA3HYo1cd/h5SQ8HDFRl0Vk3ZqAahcc4A9Va4RENVGXwiELbRuExpp7NM1CNgmmcgWqtYIoGqjIwRSFro2AaU8+byEA1JKZlivkSlYnr8kekt0z9X6LhGMerIz8b1UYMG6jWInFEXX65xJEbqAbrKheWxolJ6zdQDbYWDFTrBm9u01oHeCNjXg28ZZ28VvCW1XWt4N2IgWpIaZYZqNYN9dymtQ6oxx3valAv6+e1Qr2srmtH6jeXgapcBnCZrZyYb8RAVc5hx7e2KQaqsk5EMbV8yEUx9XeTKuYpS0BjE66p7NV8wsWj4oQr44vzq23Gr5QLptfxma4dk7AY+NUUDyy3FHnhslxwNsXGyTwXnEW5CzMdB0vgLssFZxn1w6wLI8SJYxZ1ZRemQEOz1hieLuW4zPLAhaF2sqE6vMlLI3gDdsFb4q66oGz56gKCBTngREFofiC9u/L6OcB++2YA2MFK5eiawRUKbwhYoY6bEFQHKpUjawZVKLwhUIU6BkHVqPRPv+vmANg7K5XvWzPAQuENASzUcRPi1qFK5Z41gyoU3hCoQh2DoPpfSppdU/4/cfCMf+eZAOlL/2LlhNQN/ff5Ufg/rDyw0K29j2/ytAttT7tQBzyWYWFKGRbQGKMa7qIQpl+zlgk0z0zm2w4FD7DM4Vl6T48Du9VVWKidTRNsmgxdHQ674e1h57st8NWtIafK+4Ac+Qz4AaYCprZdCw0Bs20cO9Ru2h1PJmu1owUU93V7mJpohCYaoQkSMAclD/H6PVPLVNKhWmURMAU4P9oJaw4m5YEhTmzj1NiMTdGuftWuftWuwvF5kns98abroel6aLoeR6emmVibOcJjVrUj17Q9PG3JSi3bmiVYtwxs9ltZaCF8Uv6rtWqMFjGwE21H4S1L95gqNcbQhlQZ5pRsNO5EJ1bfiYZEdGU7UXK8GRpIhnPwjAu25fvBYPUzZZwLbE1ZXZpFRt7Sk1bxydUDYuXRsAJsXTnp2EQTaqfwlibUTvYk7EhMdTy8I2H0YUeCTUZCYSFoVbsYsSrYftyS5aoFWiazSN4Oqnw9GRicSeVBaf03RupGZfJWnNYs7ywzGKY1E83NZGQyucWVHC+Th/SDZTJ5y+azbfOpVKBXkcnDEEbncD2idpiT4VkKEvTE6hI0GxGFIskkaOXZLWqDfZEDdTVQ6KAJxlZ3p/PKmqFOstQ3GOqZBBdgnt2vFeKZ+BbgHe43DO1QTwbrrGPXBmmSCb/BkM4EwADp7H6tkM6kvwDpcL9hSId6MkhnHbs2SCtl9RsL6UxyDJDO7tcK6UxsDJAO9xuGdKgng3TWsSKkn+jUpknAXn381kr/SvNYr3YbdP5A8isJACCF8ZHkm7IXJEeSV7CjSNDsH5CAYBlcgXzdUpSHTOhHEoCDJGDjJbEzjX5AjSQSz6hU3D6h2bTCW4udzUMYv6bklWaPwozB5D2YdL/7IZMkGpa2v9dQ5RRHtsvkGhp5TP4cwJXGdPNaJYFEUpJU9GraxEI12a8KGSikGde8WYsyMrSP9yYe8GcMzQfW/w7/tdQiwFVJa8BhEAAH4KfAp9AXgwpihz6WnGO81pqQZGQfdnjH1HnVlt0dJwa7uX9eLfkg0rq6jczCTTttcWOCnUnp6mmahP6vr695ddxZOaa1ddxmt0kWdX+urxeadnFgIQF2TblPJAt1oZ8NkRRjNvFI3i4fW2ZBzZdEfBNzmXeWjI1Cn9hqCoXCTgDMKhbr3Hfg2E89vNB1HJkynBE2HeuTd42s9Zo927RIohdSojU6cSSR6Y1hKuW10KLXrp/SWmWs+/9pr/4Zvv8pRt3odztHktv4ioTAtOqLlpuUDkh51wpde6A3Oc+mQJ3kQmK7MpP3p2wgYKFh75FEvRQSAxe2V8AFxGLRj6JV83ivtS60CpK0pjkT3Q3mIe++ic8ZWuG06mg1IbTqRLRCLF4C40fRyhaiLU5J9z47Nt0ag4biycqOgyXrwzDfug3UnGNYg/qcggij2NGMEBA16zMQ9KiUCknhnXYAe6b3CVCG8fJTXYQxzwF1lOf96j1KDOEHG4r/vdapI8mqpGzKaqzyUP3x+yqV0/cKHSHNVgLq3J999NM+1HoAshhGS3tTwFh9NK3fnzYfFYt5rVKvwCXCQBMDIdKx9cDrs/r5c/HetDnf4eJ9ffW9qyQYyuYpRlY98eznn0zbz35+oav1caW5BL3tdr4yW0ef/Th0+CR0+Cyx7+oFOkybR5Kva3cG1F92Olzv77JMIIEO14wOu6Bfs6kSHdb7ATrsVLj5/kiDCZkXlp3I4wEqZ8XNQg7SCZ+V9nE23NwXCSmM0hmnk2OfQr6kZdGojqO9OjiMP3UvGfBHI0k7jj8wJThyQHsbG6w6or1WhTeB2Rs04MNJof10RHs2UksQ2FG0D5iuG3ZMugHdPfzfcb12VLeusqrHdJVlb11tBDJZqC30jLkRMeUHditupSnQYEQuH7Y2lNtA3MpyHIxyq1pYOL3mdBWK34HIBVKWfEbnJ1hR/e4/hDAxEW1NH3soLbN+9x/B+X+mV7NnafKpXutnRSTT2qd6Ez8rhJDEZJS39uA8iMLv/Va09kHZQ1AtSVlCE8FJTnbzzjwV/Wwvma6aZ5e4Ff8+OP/YQqKOJT9F96ta+8f7f1h9oFfzbgXEqQlHQJq0fQIIU/AhXodljNzlXZE6yIkpACpg1UNOejY+O0J4V4kYkio05ACSBtq8RiQNtBmh6bjlVciQVLJHRpsjkk5FJJ0Skk7mtLlTTpsHkDRQvYhWTUMr7q3mVn/WIWT9ZkGW9FtzA2vznvdnvefVfkVFqmT2ZdY9Rz+VrLRI2S+JV7qxAVAzotDT+ql+VTT5DPkp7X2uLpmxTPjtg8ndR2tqnziayYHXOrVXBQvd7OLmlXjT5uZluzkIadl+tHYJ/8ynF2owZYfnJcmpahmwSqidhBtECgZCBShZrz4gKNgCq/cvN5f6yK6Vb6OmQoF5JHnBYnsN/ifdnTXQpqbur1VdDWhKLRiBOASMoH+KJP+hH4NAmDftqLEA1HS+gLtxplTHefYSNgzpp/g0EmHgHZg5uD5ZrLw3rZHO2pkqGu+hWtNQenOaxost0YdPoxiqHVPT3XTu0+gR+6Y0nc7mXLzbvsq/CSM5DWsEXMWuCs4qd6nlqUnXBG9DqostI7xaDhcRQcIUQKEn+7UHHlUxJY2+UkG969PBZExq5yEe1EynA6ukw5CPDpw8pk11dpTUH9emRb0XT2o4a6Lr1k96JK4stfkJdFYA9QHvJmk6srXzew1jvp2FLUFq5RYV5xbfN3nfNBfi0ZV+uuXzaD9tMSShIA1tIYQqrXxSetf6+177iX7lA0vP3veVLz9071P3vfvd7773ySefVBxa6lLDBh5bl19vouesw7TFyreklWc/3/m3zWTilG2p0uKOio2OZhCRdfEXTp8+3T2ayExb7bchF0gRWqNs51QEkhyLyJur2j/TpYwWMGXOdCHC8ttxwTlj63Vj6xKfHJAmMtOsA7SHstOwUJDsV+8X3kEa08b9kPkITnYfxn4Mc4U9Zmno/rzXXOv+My7EUA5V9vSrcRHWE60bPZuu7NYV23DECCi7UhL/9DxE7GF7Y9t3n3JVKPU9XYUSWT+1/cbwMdBL2wqol5NcgRDCPnWMir1jyK8wl9D7CZ8T6PWjlvbpUGXKDQL10e74cBbqTOGnI6vwD1yMryP86xPk0PCJqbUFAXTZFOxXH2UQvm1iuGlTG1uTdNlmmknG5iRwl/ox4xFGc5xAGM2O0nmg0pLv5JYWN7vSfriKwtXV7GBbEi9silGlsFvS4tBcIrfqzYRxAu2wEKaNxgUo22+J4BFgNrHQEF+oPmhrVX3FQGIbLpb2T/b3f+b37vuNX7+FlfAbv/7r9z7pQg5NyneF9fXTx7SAOZ9w4vizT7GizvefNJWLKWaOI+waRqVaIJ3Ol5vJFIsDHLZp1xHTtmPyTEQPGKepCWyAdNAVCELiZhBLw2uCQ6fJCahT41j/8Q9KbLUUXcdcojBEYkoMWqxU0EB4B+78ND/ad2gYECRgh6Q1/Zl0+tjxdELYoX2nQTVsPqRRsf2HPTljhLTNzNlj3YL3yTGtX101uAKzWK3fVwFA2qfYmXKb3bLtCt9R+J6KFHf0SjKj0YUFvg2GNPU/TY470E4YCqkPPCpqD/jaccnxR+Nj72B2mIemPWWfgcN+JXAMoAOlTEauZeKI7X+NTm8T0FH+9+uml5FUZQRmz0LNp22XTFZasJLxWsd1RXGGbHw6SiDlozf5D/QTrvu4bcw1Z6Vog+KWJhe8wwIBQC5u8x1Io+8k9/gQx4vaYgytPpcA1qZOVzJ51ug4DYux0GXvuE9iYpPYp62rTuJI3yIe2eT1q4+BH9rLGpqvsccaMZvprjE620HOsO3p/EY7mT7V0K7xMtq7pvOas9J2sRmxxcJtIrrwvOZJxub6+xarsjoubHconIVLIwEI7Lo9lyAUqgTDp3U7ZaPGp2S07dce600vHaxVFquPI8/Y5cnetsV7/yUZT7b9Yrp9GTvitnTHv0h3PJ5uXaYZcNBsTT4Gzokcra3IoRoB8BwC9ZdwYE4eP7mwQ2tcu8wDyQW6m7bpZtpkC187T+nF6tHaBTgjBsSsy8JRujwVujxtXT6lMOkL9C4IY7JG023IJh2fVG8Xtom7LM5+3HZB2z7BD07o9mZnSqp8VL+g/9Z028m880Yk6fNO702axN6IW2utcqqJBpCl2gstMaCtHxVTleRxriat8I6nIfhGVyFpc1UT3Brq/RaK8CN/WY0J1ZYNxgyUgr/nGLQ93LSdVO5N2HhmtInjfKmGNaPO95LF6kd4Nke99ERdlNioCWNrzP6YMno0K6GNR1I9h0eS7XTuXj/GRpDBpN805SGjhRud9Q2e8aJm/3ID1YJ6Z+KZNaEJkk7BwOVCmX34MoyRL16W9uYFgY5xJlxf5Lr/MkIKeNq/VHMp2QL4M0rGVFnS1GvhKC1+WvMhcoUXEFfyLNv2yLxKSBMGvhTavKSs+/y+WDPdlgiPuqFfvdLvi96Vkm7pA/UnMI8DFJUSkoEvQg3CoB2uvbb6ov2krYI0WZbRdRAEOAcsC9ELH8+u7WPru68SfVzEJrz9l4cQincXa0vdt/kikxB+W6Xz2aRxKjkpDuIU+mwVem92EzSqkg+N1CIeilMI7eS+Kgoq54hmXO6JQVyK0bpdtT+iRZK2QXGxNokAgUAxgEOVL/DsM492fmkiaZ/qGF1CodaALtW1xPBdoM200v0xLix5IZpVjgYKs7VGbR3ukPQCL3WCgDTPcp4VPDRMlCGtfsP2nbVd7Mb46XJ6kJ82y8g/pFhNEkKjv8JUmueHqWB4HFHV9vfoNmye7KsLEH2+uFADD54SM1BPQX0u+xcAjlbsedaGNsyqDk21z6NjalvbexaNwUhnEo3aYBSYTmccU0ebPG9y2pHkXNUJApipXuhXr/R7znsy2itJuLOLlY+L+vSfZyWhQrX+Kb1F5WDtTF2nLfsrdaDdr3TfoV6DSNMC+LmqDGguH7Z8GNbb2OuT6fSy+RZZh4OISJ1n6xCsWGe1+w6NbXlhhmrFLDZWPSTU1mkj3YFqQL9zR2sX9TtztPY8v5q3F3F1SLcsW+yQmbT7OIDmeCiI0Ntyqrc93XLycerdHqCiClnwjXQLH+qXxXQx3D+v3y6sSKvJR4TshPXPBGpfU5jphmua9prUFauJe6uJWX78apXtNKbCwJk4Vo692TYndayFVWESG5IAgB9QmH6aDWvxeyFILIQlcDG+685NGjY1DgIkwDG33HN4MRMHgeMyS27rYnW5tzWd/aghnhiNEQpXhVp/paIWklC1T2xeig0SS0s1zA0AfOZUbzadMYBHNBSYVoSj9OCCfmfhl+He8BiAs5w0DGq/GsCtJgCsmgRwq4l7q2nOAL56ZQ0xKsjg7zYgRa1IiqRYr0caVBcNMs03jkOiQUYhRINQw0hj4TRIGoWcBqEgU0HRoJZoEIZk0aCufkSD/EPxYdEgtGyBvWkLB73LaZBYrXaOQdPCV6x+NC7Zatd1oEE8hAZJaac1/vftfQucnNV13zePfc6uNAgBCyLJJ1kEEUsws28tfjACbLCxjAHHT7ye3ZnVjrS7s8zO6mGEpDQ2wanbH3b9S+UE27LrGFyDi2McI8dtSOwkNHFtkZCYtm5NbeKSFloVYxc7LPT/P+fe7zEz3+yOHlSJkX5359773XvuOfeee+65575ohCQ4Eone1WFkEKy0HBZU8kAx0sEFbdbj9qoMqi8SgkZ+VQZBGVYsjAySX9R4Y6xoEl11N6ftsPtABGGJQtDjPFdF0BoiilgM9cphkBE9IidQ55ATujlLVGChRMSn0OHLCYOz0SBhD5HOiA1V0hlxIFk6IxbapTNiixskhHRGlVgoyhQPxlZ0VlJ0z36oluGiUYuIrO2+bdJ90cwoA4zr9qDrclG6putqAp5rlDOTXteF5cj0NFaiMOwmJ3fsaSf32Lc5Zco99jTHZ6iC8OgkCuYpcO9FqdTtfHepUzZKJKFJicWhG9a07l9xHGMRW8IONrcTcZ0mzjnEuDYqwWbD5BanmzaYXIZjHExW1KlFQcBhzi0OZDYsYbfwHD1MHutXC9fR8rshITuS5IY6nIHjhsEfcjFUzmLzgzxvzTjWir7Vo09fM45LJQaAPIvNOPCrbMegUiSbqzJLT8jyqtkPh4C8OC/pEeCioV6QgQBU1tUUHUvUaNrxF0nxl6/+QNXRTXGIeQ6aDf4sfQBShIGkBpamZGfVKsoDtI/dc9GNjs91NaVdXvuWSSlGfdlDiao11KJQ+6KU2YApXnTG5khBoVsOKZq8uHBikPLwEeYVCGBpVqePGGoTdbK0k8D40aIWiJfC5JMSUJ8Fh/nrstSjZPcnNEWkMRqRSDRGIapOUqlvtcHe2iXHgZK6HYjd8ja3LdQPoHEgrj3UD2hyMv1AOkCndgB2B5rutQNAEWMHkIrnUCAashBJi5S0cy8Nr9rkODUk+2o5EOi5Lk7rZIstBxU9EAM9Cs3MLQggU7sBk7ALybbbDliSz9KAi0AaK8wSwCBDZUMD4XZIaDvQsKOYdRjMoKBgF4HBzUNzNfiOaKZdfqIK7aG7Rj65mP/yk8u1E4v2OYo296AbtJmEaEsedljBvwfKDgwBpuVIBLaPW5okJk1xisnQKi+mMae3aYUbrjLIkyiD7CofudWKnLCO3S3JzdNYnZfN07xogZune6N4OFxIqAG9Qs6yhVCz9wqyNLA4fvDplIIRQ6lnKdcYadIGlKdSX+hOdEKuw8QiHC272TGMg3t7QxyNboO4Hp+jZXVKZulr8Rm7kMi+2KT0+ltAgjD4WcrgWKcgg5/N4/ZBaS6yeo0Vbnyc35NoJgFt+GnV0bj5d7UV/Kx1BkTiU2YzYER9hwSMjO+hBV0GyoCQZ25PlDeR+BTKvTTi8hBfm1YgMjOUNCG0FELtJoT5BUIdJgTjDMYBGOBY2cmlx2MbumnJO3Qw6JZexZsWUGLA4Row6IpL99Hwd4hV7Tu5C6x76VNiEzz0YNAtPRjD7WWfimEXWK/kjSFL0BHs0hfx4cXVzsNBt/SFGLLci53aYml8bdCRZxj5R0GHDEAC654HR4MOtNwA9NpIqtx9tiJSMTWPJpUENSa1jaR2R5Pa1pxUaYoVkiqPAzUidel27WK8NBA0t62YZiyKR9NMypo0b8cJN68+r7QymkFLRPO2t0Zq+0mQ2n7CpLafClK1ecOKWir1485E58FObGJVeSl3THFe7Y/2Ki8heQNaQZ28xC2mlJewgkFeYiMtdjuIQgBBSYXAnKnhKgqXaWMyUNxMYyywPRj+v7QdkvFzMaxk9S59nvvDel68Nfx/qX/pbqV+NOjQBl9oFI1K6Vn6mbbMQNBx6CX4RPi/gr8BY54pJdTWbGkZ3zCokYKehhSsIgW9SgFpPGkKeiMpIPgICnqiKeDYjxGaFPQ2pKCHFKxRCkjjSVOwJpICgo+goDeaAq5QGC5a05CCXlJwtlJAGk+agrMjKSD4CArWRFNAc1YHlwVUd8J5PjkaJ9oNWYyDuih5bC0O6qgpBKBBivpIVZZzfCoFNN/a/BytoRxqfgb4PrCevEKAqqMe4UGgV0zlVApgobJaFTIzZLRL5GaIJWt2hkSLZn6Zh8meHKoweuqNuiJPvfWYU291OiPEDqbfnQe7l5t2wE5cN+1gpQWnHRQ20Mo8YRM17eCCk6+gUguHat90BmK01uAMxExNzQyEj9ayvUS6mNkHbCvK6WYCgmqB/mrDUh2oIBtuOA2pxxR7m7qXmZHwe3hG4s2W+Ck8IzFkmBkJDmUEyZD03mwEhxblngHF2KjlMBgFyDSauVAGJghEtjAtIZkGY39uABK9aYk5OgfoZqqgXs4RRDbq5EBoWNEUJTT58QrkjmQpkIa/YKHBWQq/2Tb1JiqMDBEv0yXarKJrJJX6agMzVBd4vqtlMxRXIaPMUFhSEDMUlisbm6G6lMFqzVDCOTVmKGG0GjOUMOdLYYYy0w/f0hNQWa0lqIGaQynXZe1RUglcL23ZHtW1jD1KsOPcqgY7TqJqsGvUL4hYsGeYcvmQusGGt2lpKXJwtyUDlMFFM5opnp/DzPICSZt1oZYxi7RKNcSqBqfGtZZKfS+JMaTNjCFyEqqx6SqJuGSo79AQ7Y0h0FQ5hqC3cAyBplo/hvhWK4yxKvMppKHGQoVKWgFBK5kM2VyrC0RjFJPBG5fxB6N1qOE6fSgawohX9/OonClLBlqIVoGiIzI2PdguxFcApFgZncmHzCeDbgb9joOwy9Pu5s4YDtLLimXVz4GTyGJISXqN4YpeimUd9Y1kNujXSWYjjtVy1Fwy+2UayUyvkcz0UjLbMkWHCZQbFM78ViecxV5WK5wZ+bJwPo3CGSbnWuEsUWeGcDbYBYWzwe6lF84Gl5UI53ocT5twbohVvXBuUGtnjHBONBbOfnRIOPvRIeHsR585whk4WeFMrxHO9NYJZ4P+yQtnhe6VaYQzvQ2Fs1dtp0U4v7yAe8oWcItn4gKuInVGLeDWofRSL+DW10kq9alEov3WNm/BSw5VwCoZWNyyC14pxKUCBlxeBSUG3NX+ghd26MGA2yvdHqydoHlt6TditGH9TBg8B2RDcZS9oDcUJzvla+K4+NWLwvA+AasIVyAJl8tKFIGIcOYgoyeGuVyr/UJYXpaoUH5KV8C4Kze4AqZZpC/YXiJdRm4As11GzuJjCa3RCljEmld4dYw8S+RVyzHXW3tvNpmrqKWJunWDpmmiP+eGTr1y0zN2Bce9kzR2YaNRrbFLGNIwY5tKGt/eRXLq9+Bva7zuZGwkZnxbeU7l7sD6PKVhC8Wq5cVf2V95sQ32WRjDWlStWA2Zh5yMcc0ur7RUR1b7ViNcCyBClWX1erXXtYaIqTU7XTA7DFpCpMnOmWQ9c6kxbcUY+hdKr7xivI0CKy/EmO1OimeCop1mvDDBKpVXipEaEw3pLWVlBWju0JjSWsGmOlotuOF+od+i4b7TyDKzWtiR3O92vBJy6yqFeBzyjNfNtSG+LRBPmbY2KNMgvrp4FCpy+xCOBnuiDVc53CKPHFC7x6ZDs4EoY1R412j4aau7h826gU0ogc06ngH9bIjnFK9swe7YpWeo0q+B+gnPKti/V9MDMz405mdkqycT/cgmgkcTwaOJfhRLCfUc7Dyxm1k6ztmGnSkg4M8UEFiNtlIxiYAsq4hlnjMEGuE5Y6DdXWcKutbCpqGy6KtsrCJvUsTPUk2tbPsR7O3eHxvQfTgmYMzaGqhDQVqK5w7qEGBVGATMvKXGwB/ad6RrSLrfSO36NYUFZyd+IWZV07a+t4ITMuqbgp6JoapDFn0b45vzbYxvy7cxYcpxV2ky0X0rTi7v154hr3jijDp6wOq6ntHprkL8qnDPwBEqo46dhyRmaMd9pFDHeJgKPWSt9pBztIecK72HfYInsNe6aVaD3WgEReQcfyfSuVZL93Yi8QbVs+XuU1wUdJb0om5svGIvAndLL8JCnzYWesYamZqkyOHcss/GF6VLegEVrm54hAGRCH1FE8GjieDRRM+gY2ATHnU4fT/D6HBgeaupCf8zv+pwCFjtTrpJO0shOnzrAYXrDQkGL/EwuXgk6Wqr7nVoy3kqnYZ0w1ObCVlVUEO4OgLPWBh1L7n0HoB4T8NXYeQyS3xvi/iOw2RkFdz+YZ6T6EjG9scOdN/abWav8gQsVrHBFGvqmAXtgvizaphFLuaR481IIsev8QiSMAvZA8xyrjLLecosfR6z4Ng85rz0nQ+2Odc9O8A2vK7sPJ+D+tQLwWzZpgtsc46wDS5fSxvhy18KX/5S+PIX3Q9ss1baSZgEzaWiEvZOFZW8QZaMJKcSlUk0ETyaCB5NRLZpd88i2xBF3P8mZUsjcYenZRvmFywYIAxBhYEulkJ0cP1NkGcli3iYXDySdA3Zho+aeswgIZ+JGOo0IcysePbOhLpS7vmke+mjAp0/gM0fEMOf9tS2g3KHbgKMFT+w7SC+rseEwLb6lVM48Y9DKjbCcQrA5gI3+XxHChcrogmQHluKgulxLAAiNJSB6WkYwFRlxOmUIrW0zhZK4zUzSN9iaX2B0jpaKM3lfoiWS9sUKK29hdIyPJ3Scmmj6DHozDgDrJ35Q7p/qv1AyNIZpRElEZ9cViPirRMr0YhwxEI1Iu6pQjempoHbN7+6tNbFb+dXlzZQ4+D0pD4e+0Y4wa+L56aCRnDkfKDVuPwtEapx4ShuWIviLl7RonBWVrUo3NOrWpQOtLIZFYlEi2Ii0aKYSLQoJlItivbWk9Gi5MYU1aJUmwjuZm6sRbFaa7UogOENrNw9gRqBkJXak6hzNeo8rWiJ6tOo87V8GZqAhqlS/EqV+qpW0u3jh/ODsVT2zmXsecFYqn5rGXtOMHYlWthpIKAO9zq06zBeRos7OSSpoDVG1Ff1NFUAZV/n008B5H3lTz8FyIjSAj/Z9fLQ/vM9tHvXZsk1MHaM92PDg/3jMkRhgMHxPxv19QJHLdxgpP8OcgBzk/l1jQZ/yR/MSrZ5vn19GyhtACKgD4TwrEExpCG0iGKdxnCiKPY1RTGkVrSIYp2acaIobmqKYkgXaRHFOt3kRFGsVVd+ORY7CLmh5yP1Kho5v8xTtzHeIIOzka5zJmo1R402crRGqwnFB7SaUHxAqwnFv6zVnAqlgFXKsZZVGtJq+OH8YKyoB4w9LxgrOgJjzwnGvoRaTZCAOtzr0K7D+KXTakKI1mk1Psp1Wo2PfJ1W45MRpdU8RttW98nYtvqsTtPXqm3L02l4b0XYykXTlrFycZXdWLlqztu1aOXC0qI1IomVi9qE0XJgWTQ6DRMZ45ZYuTSRaDlMRJ0GllrqNEQxaOWyhi3pydawJR3eX9ynEmKtXNHGLc8AFrJyrciuFbaH4XYNWaWH+sJlemoxVsNJ8kdWPa0ZrG1piSv0S7FIQ1gHU7RHpag1hT3aYDWhHfzTflKrCVGbhuR0Uu1qAteq5ZYVPTxhTldQ69WXi/QchRz69VaAuLD9YkxWFczSN0Jmz70JmbUFE2ptCGlheUFFSXAI0YMeZgjRgx5mCNHzIHYIYb6TXV7QdVTQKAOvEs+rc0ytyPKC3O6FPU+yOKnV4Y8R3PLkh3UrlB/mlqjeQLjxiGCWvMP4qILgoWbw0a1RdfgYVFi0wYKlGgR61Bsp4P0ySbgpk3qFKVO3RmmZKsv9cn0Jrt/SwUjBQ1YhApFSJbIQEYh8WV6/LK+j5PXzlNfPN5PXSNEeleIfkbx+ISSvEQrIa4QC8hqhl+W1L6deqJHXfljltR9Wee2HT4+8fsGX1+JVeS1eldfiPfXyGmDr5XUg0pfXgUhfXgcia+X1fe0vrx3/o1475p36v8Smsr/ykndt3LcoqvmUNww8YkIyv0jMxecVA+mIAtJk9XrFwNsjMZSLB1YGpK0lDGsHoW/8wx2ExoNj0HhwCBoPjkDjLw9AAYE/Hh5/vKAOP15QRx8veHoGn3Fv7KFPhx76dOSh79QPPOMNxh0/zh92/Dh/1PHjaged38OmZO/8hHdN0n63t64XodUR31PXi8LnKLpoZOVQw0t6MdTw0iR0JnMxiFykBAbEITGMSagR8KoOOrgqgz2IrMQeRDMmexCr2A5Hq+1qFR+E1dUqWSsSL47W2ZEphU5zNjsNTizpCKKrPLLEQyEua0KU33LmDIlE5jORjEVMZBaOktJpSLkeyvAuXBLBHzkPCE0X2GnWeIp4/b7Lazgy1MeqDOzs6k5RBvadf8E6T1VvBEPvhlkJDDyxQQ7AQxy2f7I1am3C3pEODOJ2hmYP9wjvmY3T7GWN8AEnNk8RQR97XiRQrJq0Aq1x3+8NmY4NnWhiS6es19XQ2ZTElqhr2NaN+WJ5mmoszIYWiCBLix75U1q4udKjR8VBQ1QkmaEsMlmz1rPqTyR4o0idYDumUl9BkoPttxplV+iX+0dxv1jFX+nmqqupBN4h63qf+GizXe6WTxnvU7f/yey9xbM+5gSg2fJtpSiXhK04xmEkKIxGDqOHogbsflEijlcRmiBOteClQNwenxPEzVE8RdwcwVPE7dE7bvf2EE9ibTD1T9fGV+GIURD7NTwSeFaur7IB19zxCh5eoFZ/BU+SV/DwBrfPU9fALTOkd63moNJZnyPhX5wkI/BZuc7KBsxHOEKyWoyX1QBWp5eVg30DvFzQQOadTvWQ2wg5rdcBUVc96euA5CBjw+uACD7iOqDVkdcBQRVLnN6bogg+Aq32SLTAF6g6XJKG3KfiDrxE8zvwmlyStswdeK1cksaaaHwfHG55UiZiG0awJ3EEE52S1mo/kdZqi2YizkROAVqpSLQIPgKt7qZMlGjtIkUcOzmRixTJXriPPJKJEs2ZSMfjU3SR4lmYu5GV2JIRspGYgpVOSZu1nUibJaJZqTMa7cQpRDtxImh3nims1nnCrIbqPXlWE7vQmdpIHdG81XUGo911pvBWk7tRl+GtVu5GXUaMUdeDRmhmjWJ961j+Yg/Yfppf7LHMzX1yzE8OiqtyCxxpQwy4JTzfyD1u9s4PGbFwRhz3GcpRcl6kEJWz5u4PXrGzTFLdgCVPHy6XFBY1GA2Imz2hyMPj3Bjm3RFiLwyRY+m8nTF8Rwg3jYIe1dP1jhDMXo0VgBa38AHzpvfq0a5ujsH5Z9+AQO29ehH02B1mkZ/1IpHIz9yPhnuYoz6v4J6+0GFBjwDv4CKeXF6WiPANJDDsL5dQbyWBfWS5hHpTCdp2uYS1x2i/TRv2yV+Ps1F7kblst6eF63ESM7weR40Y2DmagGuH64JbMveuhK/MaZ40dI1O86Shq3WaJz0TrttBRdVzYqAr1V2304Qke7Y18rPpTVGf9aqeyM+RvcmnIfrWy7rre5o2Te2VPssk9K/5WSahf/XPMgn/P1yD8sEY1JOaa1C8uMA1KF5c4BoUL+7n+BqUAT7JyOenjRXJPlKqRsyd2N76GmlWeaqUz6FG5MFFZoE8r67Lk6nPE8zwqroMP02edt6pt3huRB310keNjvoirstCugY3MYQ57iQhBfj0JCEFuPskIf0c9wm86NzmrcKBgRrfYgZEAtdOqh6QrLnFjNeXQanm9WVQqnGlNZVqmBSDt5iluPqWlgcYV9feYmYfowneWKY30JibzVb5cbW3mOmVOdIkcg2jXlppL5+RRrBX4kgj2Ct2pBHsNTf2TjDUYDp5q94SFro3DDeJ4bG+FO/C0gqWq8K0juUKMf+ySanp1axp9NCaC826tBp4oVkP7hILv99ibjHz6Q3tT7T4dZ8S/LqIH17dDioeRC2oxZuxmrxn8CHjGSxp+ebloDxIgti6u8wEDf3aGY52TXToZkmip9HBGyiX0dJPGMGG6DVEriFq9YihN303juNNfGSOi8BO7kt4v5t68QP45RYPnHLiPqj7EOzJJeTgkzwxHd/i/FUGz+HLw6AxBghSfuN4qZ8SU96Jzx0EAL7zqrB4r5TrxFEgs+Ed9VVxJ8lnDk06efIw143/vDgvce06JOp+Hf+2pd8tL8emYOzgK7D6zrWMhoJdki/zKxhT1GoPbEyK1yy5e5kYWJsXoOO5F2O34C3GVUknlogTO3lmVsHjyWyA/zJzEFrdl9+P/PIVKSW1CZWbe/IRvuzNL11vSh6UBJvix9/Sxg+pS+LOCKj67Zg8Ox/878ZW9bR34B9X+TqSbdjG6uTueATPDDKHUHdnKHQ4FDoSCt0TCt0fDpm2/iJrSGJ+LxiT+ucxUlGnU/BdZ9MCS21yC4086Z6LV7BGpx+TdR+TzT62R30ML2muAJ/2ZvgEP9bhE/xYh4/9GMbnhnjsYOxAI4QwhQgeb+TyIrQpzBjaAtHvXIdTqjXq1RXNQPpwcHYR7q0NAAwuqzh+GRa/ljM9UJ/peCweB6547zSD5+c3ChvjAUqVCcn7DgDLQ4eSb6MwAMB4+qvojbp3MX40ndqAIvGOfm5T+hycpmrwzD0eyYxhdNYXRxunwFQsd+9l8ii/vGktBzNdiABXX8jvoyzJ4KlLNwbuBvbD8c18Sn3M2ag/F/JnOI5j4Tj/CXBYDoaMHI5vou+S+KaRRGfu9guk1dNnO6lPxOM4KXBAH7yP5+J8kj34bA9rML5LnrbucmH4xNutG+TNcxkK23KbOP7huVxs/qRkhHjiC6aw3fG9f/tUN5/j1se638LXgfTp65w8fS3PVPO9aT7IyhQjCReVi8f8d22IsxqSOBEY3y5v/ScoOmV/FH0CQ16zXoJ2KZXL3ZtOIq3VaNqUm9CAP29JfIM+tS2DA5+R5dhgBOljx0SIIB+euj3mGIh9qdQzMZg741o/UjvgDXeXPDiO2sE7zPKYbNv6pOwKZPWAnfCm7YZOPuzfte3gB/iy9QewO1EQMQ9wxxqk+FV5DBUqqSFA/UoY6MVzuSMJtirzasPC10kqxKc85cZNOvFJOvFJOvFJOqDyBrzWn8RT+3IylBN/UqgyYLOcDAbDIfVRKUX+puVv31G+wQqd5qibPJruSf0gFms3Q6A8zdppnmjlw6/sOEn2HY6m4mEkvvPJYJk3xXOHwU3Y+iC/eCldNmD6h3/l3fRt8XfINqwOYSY+h4LfG3oxvpneK6++o2XJ078eA1EcNcdoY+JPpwxqxAo0sAoOxwWfLPA5sF/Q5gfQhg/EWD/gkWR5lh8AUh1aIzIEcuA6Zo9Pb7TKwMbA8Wn8Meesl0mYQjeOqulN6MJggfRZqZ2x+EGVSHwLHlYmtiqUVTYp9ixJM/epD01PUwsyuxvwMPEmeeOZDzazENQySMULu+LpnLENxTfw20SmpHbG4wfiGNUBU5+TVkiCzQx7LjB02+87oC/f+yDldX4+ZSQ3ah7AC/tA3U3yOd+O57sdPtDLZ7DxbD4g3yhMdtJFeSV4ZUYV9YMkTrMn9scp1w9RrrDa06NsHzKdvvB/B4SbSsEElD3E0fTInoLBYj1e0eaUSqyp6N3Yz3iAN0TryCncx/e3byCueDg5vmHVUUjI3ut5q//6VA8mNiJ9MEVEKAEdP5BwQ2p9t6p7eMzY23usd87LXmPMCtkThOm3xW47amXp0U/jLdFuiM0e77aiyQ3t645IbPs6IMBnl+HxukmSiMqTyuwWVf0BG5AtpzX0bv25CbWLyOvdOMeqazTyKv15lWYY1dBm/dmIDHiN39UMPD6WHI7vZxvdO5J4L99wxi/EAD70YTDaS98l8b0cjD6PO6fNYIRa7/aJoZyWw+733XYU9zBF4u1ClKOIMPr8BvT5fnod+sQU6BNToFRDhQy1QSrwzp3BmjIZWKO7ObkncOSCKOPToRi7zisadWW8VO335DWpv01gsE2QDe9MCBsq62EvlDXoB3nAbV8fA9+RXch3GH51ALFicUPPttgNeuhMR9m3uIlb1kMqot0PcDdYLvZGCPkYuTOFjTcVlkD5SM0IY4He+iASF/B5tYjupnMM8PiN7JXrdR6jZQAqqpvcJHkBl2NY7wfwpDw+AZ/b9JFvIUdvDLdY983wgHvCeQe6ASMZxpTOG+LgtwOWjzcRVRhMHmOrcEDr0dEsJRKaKUJvs+s4DcJgB+ngfEkUEoJAJ+JcfGeuD6/Qi3yR98rxN41nz3Xiw/f87XBy6NBDoBPKHRKgM7PfavehSN2GaiSH7Ez/gWz2jaNRqZe1yWiR27wz9UgCuoNok659PF80s0ZbQVPAJpm7UB+CR+ujmrc5bIBkbgtGICpElfVgSxdVzHkqLwhx8Zh+Inf2dTJFfQiftsXev+/uXblHumZyPbvR4VXLviTx0Btv2gXSoJumKHJFX1/9dpGhsbvT7yFNsW2HHv43Ry56J5vcBg5BOxHPAZSJtF1Iux6iirgd+uPvXIbvd8Mae1ns8esux2CLaBcZ8OHAbXdjgH/o/a+e4wTXJEDfkZUoRM9gKMvd+S0n+Bm1LJ8RLZ9ffDFxS+6JUBIQLEmeQAr9br+wfrp3pjB8sPJepxrAZulKm+KbUJlSp9RM47kXOlhhHVvMqSZULGSjjpVo1jaqDQlSCdbhI9PCUxTgLnv5h+PYyBk7wH67xTmMvBgrck/eB55hN459ZStEw3EEY9gxT37i4BFHJ8bQInwoo1ryAMIxDh5GSYUmFdhyTxjPEWR6+4P0H8IivYwWRxm64wtiARB1XUaouBSSQAFxmeZQ22NKKUH6OQqC/FE6dKRL0FYqwx+/CAB218jM0iNoowKp9rqZ5/7wIPpMKvUxmTPtVw2FQyvH6Q2JV0JagEoz+0CdvjLR+XwCKvuvdb5ZeqfMXKzY1ZmLiCQIy22HoK+KtDVTF5G7MnX5y/O90ULmYEnC3CUzfOD85NNquYirOvN3sTjM+kTtWHLXhhhxyz0kW2SdNC5WFonNWU+nZiLKVEWPxHnUxUmv5cwLf006SmXR5pDOG6Um1rcB/P3oiQ61CpqjqJhI62LEvUrnxd/7uvVciW7b7gUK6/zA1yfXPd+e/jg7GvKnR0RdJJWQekKesCY7mZNeR0tHXGaBII2kfog7jBuQirYjqUoU6W5MlPCwFNwAYxKMCvGIIdo+ZYL254U5PWwOJ+Ltis3xNovN420QmooLUDeYQN1+ID7mHCOngG8ejLMrPsblDpkeIFeSz0eAljjMrbKWTX6nIDfzAMpt6cMei8s8+R6OU/g93LCZ/eYzXUh5FJ8wrhj0xp5PrE/otOb+OKf2ihDW2onPg8QHwxP7XDOcpOfoDP4ISHQTglIsdw8GehAp+TnHVmMIbwRqkF8EdBiEDO8kkx4gvMFWscyktCHS97L1s3BbEXG8jS3zOU7X2C6dQS4ht99uuQRScYWs325Yn72edUiOV9Z30hVZBiAfM5Iw71KdgzqTsnTcbRdpK6aUdfhoWfp4J1F9TSxRjykp8jAN8rP2ms+y2TX7x2Oxtrr8JrfPfckx5wj7FGdENDiAb8ySnlQr5GqMChKbWk0QsBnzIFewqWinQf0bewPywTJiyxNE03eHGkLQ2xZLErv7V1nsHjbUvZfc4RPH2lRhJBOe9H2k8P5VBPFpQyFhaBMQBqua6jBhmIwqjJZvT0dVFeLDLojhEBoZ+9GwA7M1G01qewzWeNTYkhOnpUKmpCLynPQn2DIcKNmYguOJkvlJkRMC4nnDsiEYBgIVMduUPdrrReveAMX9fg77pinZXVlx6L3sdWxKmnC0KbmLLNyUMlNiUz6Ipkyut3iTSOIsI9DCBbQlQo0QQ4NaNSC8aLiQQsWKRtGAH7CUlMk70FRSgPdryjTSKwk+SQqfKPWmF9RL9d+I7gWfI6kqiW0vCOU3uV/qXvCvg71A0TPUPe6NEpa6O6KpI6YUdQHqQvlN7peauo+xREudovcvGqEn5E0sOyLX9s1krZoB1pLq+B01LAU1BRDMXlmrKShSr46q8kY4aRGf8mv87yNqHJlXXuEcJNg5TIVzdUbOgjboicEKlx6M4kROpXVKZVCW01bpN7JTb3E+jDES/RKxHTl2x/iu3E9jt6yjRHsj6mOL85HYOtGlKD6S2FhB5Sp9IXvnFufOWPq1iEyLEEN7xgPt+Scx1B3XPnNJWMERfegnHKSH4+//CRkOnjvgUcwxISPquUz6ztgFuWNP20sXc4/CC/UZAgpRxp8+hyEmOpyh77vw/Q5N07nH4WO29ANAAv7jP6Z6zS/wMR29z8L7CK3luefgk+QfiYk/nBzpuAaW+sr4OSi3M/XlK79/6LPO9+/4iLMwXSnN7crtLS28Kb+wy50vTe5acMtzRbc0Vyju3ewulN1SdcFdqFZKhaI7u7hQdSeK7nx5oVQt7S5udufKVffW2wAmP19c0O/5HZVi0S3unSzOVwHKzQM40mx2JxaZ1p0qz8yU9zCqPlujRHuKpR3TwKE85Up6fpYcMyXguTjv7ilVp93qdNGdKeYLpbkdKBFAA8k342ulvLhj2uLilFFKACtmrhQXFmdMrBOI2FNenCm40/ndUjBB+3lmSrMlmyWPEJCazjPkFudQY9FJkcKAD1KFr9Vy2Z3JV3YUx1Dv7lyxWBBwE/uqBJafK9QBQ7hSdPNwzDubn9vHtitNFhfGGqVFbRVQXXWl1Sb1kLIEzRRnQVQdRVPlivDLZHl2frGar5bQ4rWIIft8vlSRNpHiDRSvDEtnOI9peE1rWi5UX142H83d+ZlFW+1NswiPMCI/W9OwNZQ7yvsrTMyKMdW/gtTSyUxbkCWBaSU/t6MotRpEv/Q+ZhtzFxcke7WsJGiCRpltSTVZdlTQQ9iMbr5QYN8poX+6UzPlfNUtVPfNmx6N2KYssGe6NDntFsqSeApcYJM6c5AXc2CEUKUjBUSITUJcCdHvnTVdMPhRKtRiHZFN2jycKw+Gq4SRKJTZJAZfkMuKm/NzrKQpLOEIFGfnq/uca+emSnMleFCbQH7hzVNvypdmJsp7SSRqIVyFxNW0pGFQDQJcxkUps+UK6h+eLVk2F+TsnnJlV7FAfMKQmBLg8nPS9bZkL8fvzD4JCMRJfAlnRwxp31MpVSkoUPTuUnEP6CmDPWzDuuXdxcpMfh5ifxFkoqC8O1Ep5wuTeUi2TX7N+13iksvdyRkZL1ixlYWqU5yZKc0vmPHE4LtQBOD8jDshjFCseuTPoKNICoKwOdk6s2WACkkD/YpCN1166aWXNIZgM9piQ6xiB6+8O7c4O1GE2ELDgveRiZLb2WYpda7kn8W5hdKOOVTfwnS5EgiW5gQxgJyaApBF8A3hVItzCxSFYXFeKFbzk9PFgjSrolRZnNslghxdBTW3A7knWe8LqEKUMpnHOFV1ylNTqCdHeqZzZRnRARZoKrm91vTTywAZEGMsXQvQgYgoCtcvcJAv5Kt5y+k1Pd8BX2lHyc8C9eAnjDz7vO6FjoVqGuivQa4/OzgyODowPDjqQyyUdoApHMN5C87c/KVzxT3scFHybczU8LtuFvRQjRSw0ibKDaQUyNlaAqL1lSQDqmEwxADIbBG9ap92d7Tm7Hy5kkcYpXrJJ4o7SnObMbYXpAptjVrGKt6ymJ9BN2SJynJGa9hsK91XDJxqsTJbmsN4CUwLEF/okxdBrIjWxDEU5VIeI7KFpGNMjp+LCuK7SXgSwhDdfKZo2N6pF5e1/WMBJfnpPc6fnM5XnMuKswuFXfw7WSnNg+svW9i3gOq6bKY0QTe5d29+onTZQmXysvlKaXe+WhwncqW5qfKlk/PzreSfQm1O5Cd3jc/CU56U7JYnrDy12oyVBxoOStTLDVeg1iYr5XkM54WxMa/yIioXXADlY86vZC9dcRxitzAjPb+4d744WS0W0OZQMCFO0T38HPkF1pszW8zPOW/inxsXZ0N9WMYQN092AeaVYmFxErVMCkXvDjBndZrokYLpMgX2VKU868h4vYzyDOlM0U3ZSC6ZLs46E+XyjDO3ODPjqUC24UWCSumoOoRnilPIykGWvQO0oRkoWimhRWRaNN2yMqI0jkBbgDBQCSJxIalIcYuChW6fuaQW6qOC7aNNt0e7twaC/sXscCg40G+C1/VvL1fAQxgZnbfOLdyyWCzCd6P59RCbLM8LXjqEYnRV7ULVmaACwV7tXA+8FqtFBwIAjDxRvAp9rehMF/Pz1869Fb6WR36niLEPJHvN4X8xgzcEdcG9+NbbLh4DlynneQBRqxBLUhIy3FCU4o0WcqP4t6N5VUhWi/MhBZNYXC56ItQmM7Nj2XPFHah3+pHz6r3VCkS2UygvTswApeni5K63QZvIe6EbgJ6EFibz+BtSsG1R1T3oipdrHIcdO2KjiEk0iQjUwo3sr2xEB1juyVcKDqWAeC7efDExIxkgV8gRzuTwIb1Pu1Qdzy242/Pb7aDGttYahVgsOLvLpQKYzlapM4lpZAV8giFKwo2mESI9gw0q+he7iC2aH7NWEStA8MwD1DJCpFKsLlbA+R5TmQpxrs8XlKkn8oVxEYbOzc67wBfVSZEMeShhEDcy0LPDskYmdgLsax1f0I6N6RA3Ts3vVaLVvCbyc1j7iU6HYX4FQJqmEh2nCRBkHh1vjkLT7wSQHV4GQvMEBDE8uAyI5gkIYqB/GRDNE3D8XUFlN0+2okSUvCsoqXkylRSvgZlcmlD+ZodVpcWv1qkG8av1o0H81k/b/ImITGXHIK8X52TY5mhoRQK0M4oV6X5WkIrQo8SB5MiKzMAEKzD3IySYeKj6wHjCrBjYShBIOrZRpHJYm6mW5jnSl92MrwfbiVL/Zjc7NrDZHRvbkt3sUtayNMxUYFnc7LyyuQinFGSkFW8X33wxdiaJ/fcb54WPUiXhsKHcwSZu59F+xzmG78/CbR/F/FOkxegE7Q9zOxay2Vylkt/3JmmSq5H+XqR/PpR22P+Ifxv7HKcDv51wXQZ+BnFPXNwYfr/Ax+SkWtxbvdrBhvZ4PJns7IwnO3ESujcWRxThPnU+T0afWWHWRSd+G9I1/vrr3rwtd934+Pbx7PA1Iqmv3X7j+LDq01dfjfrK4EKJ65Ff/uH3+hMERDiHkV8QI5w3niAg6Ma7nd3zBHMF4FwF+givhHi243Pwz6AsH/rQ1ZUKshq+WHtBa3WR7Q8O1lIlQksBcPivB78t1UkDgIT3AOCwbgReS3VTD/AmwGC9EJa0/7rWaB4xOp9tt+uRX/7htyVag4BMvd0FGMIDhNUSnWFgVyC/tD1+SeNTrdJoVEdL4+CFSuITLdMYAGRoPARYpFFgtUZjCNhGwCGNhEMajyHcEjSj+lsa+35BaXwYcFqjMQDI8j9gkUaB1RqNIWCdgEMaCYc0PoBwK9C2ehMdv286v6h03gtYLdFZA4ywrgMs0imwWqIzDOy4oZNwSOddgNsSNM9q59P5pKHzo/htjc4wMOF/3F1NOgVWa3SGgD2G/KSTcEjn+wG3FWiDtCAE+Oybcqe24+zHb0s0BgARDlafhT6B0xJ9PqCvIS9pIwzS9l7AbAXSAAwjti9+RtUe5+34bYkuC8TQ9ZShS+C0RJcP6KPIS7oIg3SNrm9Rzpg5s6XtEPILfvhtTc4EANn2BwzSJ7BakzMhYPPITxoJhzReuKFFPSAbsK4E8JsBHP5bi9/W9IB6gIT3NcAhvQKvNT2gDuC7AYM0ExZpTr+ixb7I9YEArW9Hfv7rxG9rfdEHRDhHkJ80CpzW+qIH6BrkJW2EIeN/i7QNwNRg+TWz0Yz9rdJlgRi69gKOjPst0+UDcgFDxnxD1zcQbklT1jUUT673XKS0fQ1wWtPdfUCEcxPgkDaB05ruHsAI8zJDH+FM4xdqu/zjXOUu/H4c7hNO7uG/cFIfa8NpJ32k3Pw+yZkh/qUxUeO/I7eLKulcsW213tr+W4f1w3/7MeeOjvPnv419+2yR1E2cWDpP7r4G80IA+N1HnxQAle19nAFe8b70j95JAH/6mQP/jIX8UfmZ28ntv3nz3qsnUUjh7i/9/uO47+PJDyZf8We/mclkspn+zEBmMDOUGc6MZEYzW7OZbDbbnx3IDmaHssPZkexodmt/pj/b398/0D/YP9Q/3D/SP9q/dSAzkB3oHxgYGBwYGhgeGBkYHdg6mBnMDvYPDgwODg4NDnPtaHDrUGYoO9Q/NDA0ODQ0NDw0MjQ6tHU4M5wd7h/GwtLw0PDw8Mjw6PDWkcxIdqR/ZGBkcGRoZHhkZGR0ZOtoZjQ72j86MDo4OjQ6PDoyOjq6dStQ3IritwL0VmTbiqifodo40Z47V39n8cuKq5rfBfxyAv4RE/6wCf+6Cf8TE34ffjmhPmx+P2h++e8etBVb6ZOsbrhPwX0a7l+ZifcD+B6e2GcHri/DSFKshCbtnJwT5mfgftdM5p4KTdhHvBk6/7mbHOez+L07otzN+E7cAuWGODibuQY27hAKOnGR39zxY07qhwlcZ+j8AXsF3L+F+3cmwR/CPWTuIPxjuK/TwgH3J3B/CvdFuD+j9mzcA3D/nvwK9xdw34T7D3Dfgvs23DG4L8E9AveXcH9l3IMg4iG4ebiH4Y7BPQb3ZMA9Dvco0v413N/AfQfuMbj/CPef4P4z3Hfh/gvcf4X7Ht8rYR+C+z7cD1j5cH8L90O4/85+BPd3cP8D7n+y98I9Dfe/4P43D3nA/R+4Z+B+BPcs3I/hfgL3f+Geg/sp3M/g/p5SgSeE4F4wd8uxpmnDiMMl4JJwbXDtcB1wnXCnm3l5l08v3Cq09uOPOqnu1Qik4XCcNPcsI9YgcDbcWkTc8deIOAeBc+HOQ8RdiLihD4Hz4S4wnMOfdfhzIdwvBOJ+EX9+Cc4NxK3Hnw1wr4DbCHcR3C8D8HMs6WIENsFdgogP/Y2Tak8h8CsIHGHglQhsRuABBLq3IHAp3GWIeJgRGQSycP2I+C4iLh1AYBBuKFD6MP6MwI0G4rbizxgyHf4OyrgcgVchcC8Dr0bgNQg8xMBrEbgCgUcRuDSHwDa4KwNwrsKfq+FeF4h7Pf5cg0x3PgYI1yLwBgTuQeDB1fbxZ9wqqv/9e0ZF6J9uRjjd8JMAKgOb+aVkc7G9c/uN1YHxcYwgE/mF0uS4LvJdOymqHs3a49VKHlsKrp28+mpOw2S5JF8tVxjBwZZwpiPh7KmDs6cWDiIsnPsj4Vy1UAfoqoVaSIyR8V9Ms9GwSvWwSnWwEOPBuuZSwMpmfNP8AFb9Dc6F2m/ZbMBsz1rSdB9qni5v0z3QPN20Tffd5ulQFZoueVnTdNCYNN3m5ulQHZrupubpdtp0+5unm7HpPtM8HSaPmu6bzdPttemebZ5un013YaZpuimb7qrm6aBQ60g/j3RHaBLOZsbHddvF7izWwcYXpkuzsmljnLs2ZJBn+iNIX1DYgfQj8HPtMZxBliai0s+DuXVXSCi9k4UyUJd+K9Kr2hPMIUsTSF8Hvx/+Keyi4n6EBjQUGpXRHyyjPI7KwraXmsz4dz/y/iok8Nvg3g73Drh3whHu1xrigq4MXApYepqr5meCEO9C+qfgdgMu/c/BXTWn/iTgTZj4NPyTxn8h5Zbxb4I/b/yD8C8Y/xXwV43/OvhLxv92+HcafwH+GeOfh3/W+PfDv9f474B/n/F/FP4p4z/COjT18VHQy/p4V6A+3g13M9x74MbNMPYs8jDde2vS5eEm4DiPkPYHLxJmXXsulBqxmMI2OBQCsIum3PfTrI7fKYR3mDgugTBuGuESHPtLFXE3Vrf6G3cMr9xJM4Z+85fdjXy9R+M9hGQKZ+9CMv9eMGEb/5z9nrvjSSfVF/35CD6vyvxa0rkJGL4V7l+m/h8=");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(268741) });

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
