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
var module_default = __toBinary("zH0LmF1Vefbea+1zmdlz2bkAQwbIPgesEwFJW5sgaMkelZsgIFLB9vkfUFr9J7ESQEs1mRkkYFBso9I2WqxRqaQKbVT6GyxqRKppRY2KGhUlCmq0qY2Kyq+h+d/3/dY+Z0/mTAK29fnDw+zLWXutb92++/et6LKrXh5HURT/2P3mpfFUdGkyhX8RbuOpS71uXfiDF1Gkd7irsRje13XFTYSX+jb8ODmpspOdsrhhJWv11iqcxP0kvq2hNMs7/tBvNVqtg90HPTe7t25qDapsTq3BP/yJLm3wVj/xrixEAPykmjfwJgkPXqBZ/OUV7ydZLMGl89qeCRA/w0W9sKtV51jY4cs1NiiTVhLXOiuy5teioMZoMkDAj/BCv7urFsSXxZdFh+HviyOPvy+J+vD38uhw/P3DqIm/f6T3L42OwN+X6f5/RwP4OxHF+LsySvB3VTSCvy+PjsTfP44c/r4iquPvFZjXy+LVKnNltAh/r4pG/T7/C58kztXrDV9ruKNq/VHNRVkUH534qH7MYFSLIu+cjxI8xz52i+cNDURJHuN9EtXiFr6KhwaTGJXUUAiXKHHtRt0nzvvY+6Tpm0mzliaZS+ZFDo0lybG1uOajyDXqyXFPQsUoGP9GNNScHw/VakmCmtVavVaL0HA6+OQhtFb919/vDvGv3o+2xpzr62u6JkCM09Q1GhE7mrgFSxaggkbNxYCnBohrgOApgtcBZO+P5yV2J/go9Se6tNHED1H01NA6bmfd9XpZvUmSeP5JTY/bOPxjO+X9rH8uFAglhoeHl2KwexQKdRH28h5N6d/gAIB28UAcL4ydW4jpOvBfPWnEV8QPu4ddDd+cf/6gx+6vN7Hdiy3Xzk8bx/fFVwPgV0Y3JfGr4ij+k+gmF18TrXfxn0bHxa+OvhfHRfT9OB6Pdsd9/5nEURGnD7lXn/RTv9f/m/+y/7T/+/gH/j2+dXS+3y1+xP2b+7bb6T7j8PwJt3ir+4B7n3sPn97hFr/NvcX9Ge9vdIuvc/vjX8S4/3G8+Ae8fjde/B1eH44XPxR/m3ffihfvih+Mvxl/g08PxIu/Hn8t/irvd8aLvxJ/mXdfihffH3+Rd1+IF38+3hF/Lv4snz4TL74v/nT8r7z/l3jx9vhT8dGfjP85vjf+RHxP/PF4W/yx+KPxR+K743+KPxzfFW+NPxS/IXl9cmOyPnldckNyfbIuuS55bXJtMp3s9//pH8Mu+qW/y78vfvVJP/cn/cT/2P/I/zv6/sH4P/wP/ff9bv89/13/Hf+wf8h/29/vv+i/4Hf5B/03/Tf8A/7r/mv+q/6f/E7/Ff8l/3m/w3/Of9Z/xt/n/9X/i9/uP+U/6f/Z3+s/4e/xH/fb/Mf8R/1H/N3+Tv9B/wH/fr/F/4P/e3+Hv92/z7/X/53f7G/zf+tv9e/27/Lv9Jv8O/zf+Lf7W/xf+7f5t/qN/q/8X/q/8Df7t/g3+zf5Df7P/Z/5N/qb/Bv86/2Nfr1/nb/BX+/X+ev8a/21fo/7gfu+2+1ujU/9nvuuO/Vn7qfu1J+4H7tTf+T2ulP/w/3Q/bv7DpbQQ+6b7hvu1Afc192p746/5r7qvuV2uQfdv7p/cdvdp9wn3T+7r7gvuy+5+90X3Rfc590O9zn3WXef+7S7193jPu62uY+5j7qPuLvde+K/jd8ZvyveFL8jfmP8Wvfia9001tWLX7wvPumX8X/EP4p/Hp+0N/5J/LP4pJ/GJ/17fNIPsc7T/q/fMvQLbl7g32OjIlvZdsdFucvjJS5q++We97g0izjHbfbbUbol8c0pv8ax+NKVbY/icR6PuUfjdlLEE8tww8eo7Y73Was/xyVqpbw0WwMomhRjqybaCV+MPLvcVi8+JcrzJB/Y55a5DDcpb8by5Nn79e/BT5Q3z8r78/7Ow+Wj3YdPvGR0X325H2HFOdqN0FIT4EQE/Hg/ts+fAiSMu6X24kyW3uieaAutodwVO6KJVn2fQ4ejc5KpIqrlUbExnmg1cM0mWs0iajm/Iq+jqL+6XZto9wEYf/UEh6I/r+XNibwP94QgwmNjIu+3e4cRbLs8OWMwSvMkbTlU2Jxoof4cA7JBk7DMNTGMddSYXM3+uRX50Hh0SbIid/i/pjYnWtF43BrMa4LDLfHNfHASzw61of5I9Q+ORy8cdGnuAXNeyy7J/RIM39CFgzHfxcvcCbhEp0TH2eWo3Oe1ZW4k9+PRcp/hiR9ymnC3xI1xlUTFRw/H6+YEVwpulk4cF6Uvit2U1g+Q3bmjrdivcCsK9CE7tx0NYuAes+XynEF0bl4d1DlN8+g5yYoiyS5vR8XO70SaxeLe8mbfd6LsJag/Sj8Tx8kUFuK0W9mOuRKL3XtUKOawJei7zxP0uIhPibAyDHBXoEjTLjkut5/EL3wxNtH2xd5YYwMszZXspuorMNjRvChqRC1Ue1xU3HqtK3YtxSfFJtwZSNlvoEubr3XoSBGfnqzAV1F2bHb8gDuS39RXZEfoJhuJ0r4oxZ84zY4o2FcQALQ27ThSnwItmkJNG2xIIg4Jdhk6sMRH49OT141Pf/n2tz6y/S3v+UR0ASY7GnML2wD1TN6jFiweTNvCPB50rIO/Z4BvGEOlskWMYbICcbUAlpBa2B9fNx4/n5W1iBz48wlY7CtbKJndKECx9LPXx6gRfW22Y8xSTHQxL4lS1qjxSNNnxHG1H6xxiV96YA+w0IpbvodGouwcTueYG+DN1fg4d1gAfAO+CX9OVxc4sgXb5qu2OzECmACdpdoeT2HAck4hl/2JUQzI8UvMXwAnBghbCmt7ouVVH6baKk6vBctmOHBXIqzmsEo5LqhXU5rHJ0YJdnzzXO4PfJOdyTW6c0/0O5j0+3UZz29Yx5+4trLTBzy3APY6C+/BJjkxylTVXB9xAzbHo4v0aR2LaHZBoIJOlc9vRSMJNny3Qaw2QZ5HJ0bbgY0xDhydbQknkFOzDcPJMTIUjXHDwrYFaTv+gYRX7XUWxybnlmlyFwGrLHEPX7gcq4c7n6h1J0pz6+9MgLuw938+nHtt/CfUPCrblXD1fyN2CabAZnTAEALumu0Ec6AvcGWdmv5a4c4jzjNSVR/P19/Wjs/CLCd5/TaMzk1Y45wnl9e06AdIEXLgYkOgnDssJb+imGoB1JYPc416+1YWtbPQTK3IsUBwuQc9QTuYO1zcSVgQ93zc4VUxiU9dC9PMLgHPhGYwkdYM68Ve4yLz6RsTV5/yXGEbsA1JNzUmYaGheSyw9YQL77H+0d2ri6mrUIA7Ufso0dgZQeDv7TpXNUkqMT6pDghSXl95O4hM/fYWOpfXsK1BffovHPR5X55eggt6m/eNn/a6PL0u71vT7rvt6nZj9WCi4Wlc2U6I0ECizkDH2ZJBD5gxRTlRCats9dl6uQnbi7ThaXYRwTCK0Lfc51ooORbKehTjQlkfc6HcilWaLdDE45s1drnaPr3Cni63yx/Yy4vxdf9yf769PMcuz8ZLjDEwPJfoyQeHo0Cv1hGIOlDg7cv9yzqgTQfQpgFaVtyLFQyiFqBD9doI1TZZL9qc2ViOoUBjBISd7rtXAIUWQDDZwAjp47dJS0EdUX8DozmvP0qfDQpmKIyTR2TYdiuL01a3a3l820QxDZzuz0pWZC/lvsIU+ZXLgBRtkXGqsL4n0gEuQH47D9i3DoSVHZamqI2LKTsuTd8e6GSHv1M7QGYrefVctninGsEjkbXgD6KS3IAABfjlSCxmPCathCPAvYdt2opQ7QosfVHfFStBIAllNNryoiC4j8Fc/N+47YWb7fFRbAyQEAw1PvPpBsheGATwk8QUvWmdcMbCNnfN4le2o6vyaKXYzYUdKgO8r3JEXKJumBVQpZtBlfC/SDPGTuhjbFjUCu+IB8qyqDqfGE5JpHe4uAaItBlJDzRcJCbGkmnYWH5ydTtiq3iLoeUsAhdryDh4GDebrGSiRaaKOEIjT+rjJ2yU+bnNv2E7DTs+4ZdoUF8C+9hcx8Wa1fyO2OhKvXKGKwATeKX90bkC2b8KfdX4v5SUrjgay+ZVRXIVF/XVK4sfRqAgxf7F5w5Gi4rTcHuMfnf8Pcbvn4oAJ16fdt5oCv4iuRpVT/+Uo83VERXrca+OGKjYJ/gD2HmXFOsx4Pif04hxveOGddj0aXonlyARZVhxJFPYP+eIdXHL/QYtQOIK4TviHiIX8M/Jc4Do1C0QPmC7ff2kGqEw3gI1ASGqCAa8+7sqBRtMFphkE1gXI4P6JvgTfid4mBKiSOD18fiFo5PGHjwXDBCWa5qmh0Vk6wKXh4LYTnvidB4fuJK4C0l507c7iFCSiaYNuROfC2aUWnl7OwFXzc7f3q5dgjvPfU18Sjxcuy6P1twGzCqUGvBhl+lm48QhM5juawypXDMbn66qYNBl7lJ7ekEFjS1zZ3IlLidzzJfP6GAzTt9SQ2PAZgeDgvgUGJurkOiUCNrgAv4mXFcQ2QmZGrL7s5prGHdF2gcUJIIHeg7GjXQPm4ssloQdYJdAELUdMKW4kOzXsFo4ihSx6mgalwZonpekpZXS5FzmDchXuD4fZTXtQKDk6Qcg6jji9KeRW+JA6XK5dhXZmUtNQLjY3r/ALucQHXLI9Bs3ugOW4zjhbolbComz+CVlihGjGjWQZIhuAJY0Ocbyg+wnGMnc5X2TIp2QwtBvSRp949dOT09viy6hKJZkP/PkMYzckssmwM8g5xoAngEmXgrMGfAZp7b5ecsdu8ZxsSf2xGA/2WA/GdQKXNv+PrzOTWKD7Ciirq6DYOq6xpq4Bk0AUoC63F9x4BAGwEhuH9/4YecKCLIEWfFO0J+S7qrLJxzYwOOZGaECg8MaGbM2gmi6d4HkX3YUcqMnMhIXVUFGWGVaSN4kL+AbfpH7EqVgKa4HJSP4vb8AAFhN/Nv9ZgnQkPCbob4iOltLnWgL6JRL3lZgCwu8RcGF6gRUGWs1Y5y0mkXakgn2ldVyWaNpLqE0/RC0ssA+xTpiY+Jl7BhwAm2XPQ30KMb780CPiZIIJUGFnCzkFYBEeRK2JdDYgAqdGOVGh0eoecAmbWHwbgfW2vp0oJvduIt0t/4O7LC7OkqcPB7l22m8TWa9fRRfuQ+Ft3s/Zm/TWkS+Zsp52A9sMhpA4+OS8YwCOGhHCpBPqlbwgioSPAHy21s1bC6I+EQUJqZxGoTN6+OO+hBSTw4hduMksAG3ZR0se6llaZyBd1SzvAvDN0nBm8xDsR4/NrI74jbWzJkSVhpZkbtLOL9LoDECRoryJrd3m1OL5TAe38BZbqJOP+4nc3fhKJUsnPfcT7WTyQtFmpKpthvfa8qk/fuj67g4x7OLRltETLl/odriSpGaJ08muWggQtTTvA6mTpzcw5xpIlLOUyBLQqBUbnGE0DBHbjzKnmQFNjmqMLLftIkkQgL8RKzi4LR4IQ2XWqLaJGULq8cWV7FjD+Gq8RpW1iDUW0fmCenXGOovpbtNaLpk1CqyZbcQ6QsKoTpwAtViVgQNp+pQusFJEgS52Au2iqyluuaz3+qCT2UXKJbAB1fcVXRVuyBFGpAyOw+G7TejLy6dbNdKjEtgDb3o8gem9bk4jzt47nz75Ry7PNsKsIs1cvh6+TS7nMDVRowD1T6lAFBG0k19kNlLSJ2km6u0ykqsDF1MID8v490S9zKS9Mf6MWVEhjFGgLLxPudrlI3XYEygkOGYlHvpNFBBypkmOiRrOM4aFfS65dyKMC7YFOoxZCB1D/+yF6zGd9gU51+JIWyAHarjx/ji0Q+/C/utHETsEpBOgoLpq44EWQf1DyORQ325tDMSxjqIE8dIsO8j6uYIunmmdfNM4uRvtdV39jT0Zsezgrb1tGdRUF09Wus8p60mSfvlz8n9avJ6ggfD1xOe8bDLhh8vWJgjgpVx9O88ojP6UHdh9FeXuiEOPZi7YkszA00CCyh9zAqwNKwbqDX3j0V+6WOpdCbUqbEN8VAURrFqyHvhItl4iQdl0gaWqAgu7h/jYs9vU7e5VopAojbw3+gvcQOWMKUVsAWYUlP26ScAjp/I4cT6BcBQ3iimXwt6YBRuZe6vLKavfe26a1bbhZovLgxUIZ1YqAFdhiCT3hq75lQyGbTaRCzgtbTvCA7QMNgv3FOVi+bAhJGiUUikftHQMDlq8ctU4eGxiSUIZYNZFPrGI2gjsBJNs9lOgTAh4HP8yJzzu/617f6cH7UHoJAfuHCUP0uDQZzNJtMHPRQqmpYtHYVKlX+cwUFKcXQgB4nS5CBJc+tGc3twkEZqSw5SWoFbg9qjwjqDc5+LdSaXMktrvinoHTaB/2kWfzevwyrPwUESRlCUwEEKHZqis8pBSsYEKUxOidiSBFHy7RwJ41XUSalJteLIdOWRMQGkBWDBluCyJXCfIA7LHAl/TxmigyVnCRIsgNEgN/j4RmNzGI3NUhCBG5RA827niPQwwZug3+cEm+4z0DdxIpDMoYb+EFkMsigx8J/Ya65Gjh/UIxrDOpcqxw8cgE09JXWNX/2uWgeXpiWvYpVkLxKjQ5YGu3WjuyuwPRRNSyJEZAsdDLaJWVtQLdphyQ4PM4MY4UMwDQlRMXlA/mBE7HF8i7WLjUqY8PEm2Qw+wr0ar+nY3GhhkoFrhCYlcCBk7lt1LIH+0mIFHNJy0g6ICQ2sVddqpZU302YFdMaHitmqYVSmarnq6tZr3DPgeAxqEX6K6qSQxHZd41X6HWeaKRJ6qqak+vWl8j+QNbJ93GEUhITfxfJDBCORhahAjH5cx6BjiN0V27WocDlvVIQ5e5rYR8BCsQJfPtu+NKGEROBlJi+ABDcLV9xxbEdeMGCkoCHKPzgwUP30BCZBr6vAyCBhUKA6Q1aCEKNEkQq//cGB3YAIRJCD1He+1Q8RKHRAos8SdyllKlfsfapJVejAI/B3CFtpfkc/IeQoSoo1ViIcctXcLElns9COyp9ts5xv5sGN82XEhcTQ1vwD24DyRaB86+dLBU/FBzARSEKxP15dNM8apXqTb/rOGgWtFNsOIwqtfjLnmDIfL1Q/TB4gr+P5jageZm8SC9M87HSyfuBu/XyQTPbvbXH2VmmNpEsA8tvJ8uoeJnsXeCAOF9Gf7LEyLPhiNyqiEiF3hv9oALT620m2VGu5A8RyTKUQVI6lAX46KGADCFgjAmHmF6L7y6KHKBREy90DUhUF2EwfrFGjVJc9WYYbDgQ4ZYJp7LT0j0Gg67DTswqZ0atSirhhPnHDO2JSyDUlIQyDQKMf2XFqb8P+0sqGctWUh1d3JFHu2RrM9eALjwd7w277VRO43fR0cu0mhAqLSmmHHzoEtVEtLRzTLUyZChWk6T0x1Kyi1NKwisXYyCIlqebgYgmSAgBRCTsRK/Wi0/Q+aAvjmOIZ23AjNmMpbrMCqolQH+ZB2DbUBfO7h5QpZo1eA6zGVjuqyaZl3gFct2JJ8bq5hiXDm9trE9l74/SPxaoF4V4MmhlPCXzt6gmxJKUZX0idzXPvY5xNNSlKJYU+9hxhEFNmTCH0RB0sKn323SYBGmNn6DxIgrSRBuNQlUcjWjeFvYdkHRh7NggYoCZenUyOx1Cf2ksMQjrbEUG6/KBqC1+ZttWIQvdbrWmRAOpxulUEdW2UnhasHYF3PIGaP2itV+dUJ15JA0PRMH2IRgD9A4Io+w5LwV823dBUTWba+sp2zQjGhhiiQWBPG3h07b5lbiv1HaBpGB/0Gqqf1mGclYZIXr8tBD5uxLoYKEsAJqC4fGAiqBMG2anxeC1YUN1OthdCY9s+PF94XX7YmtZh+cL88Ovzw9fmC9agAhiXuFWorJTQuWA5PI1wPQyOJmCG7sgPy93aydbhgTkFqJsBat7kFNaIyDeh9DhYoM1cIo0uuGZHhvuMgTtIcGG39HmzBXlNq2gAYA8SbLDjALyf0LYWEvOND19EzJcvpAajP0/1yxH5Qoxyg/O0IF842QW+TzNey48waKiPMGiIvZ4nfKRJJw5pkGlcIM0KFQQb/QT2/OG3TWBfmmzfnBfLeimGe74ZFIdxYZ8yfoHOzCO+wP91/N8vbY7PB/M+ihJ96s8QjbAD+RC7NWTK+vH4ArybJ1wVlPkZOsCHNFcZvhrO+/VqKJ9fvurnsoJxlBdiFVzQWzDVWmVYQnCy4WYBQBJpil1g7MgYkSKCHLI+ThCsrDZc5kmjD3fWcK0VO2ugw/dy6NBPh/ttZId2QiIjY7UD9px+1NeH+vrRS8lK0ulJHMIfYTRqX/J5ulvIqQviD9sE899tc4fs/8vcdhnbgOsMDF75E6/bDZQeYPEDwgNsjS7XxlA0aCfHgTJCp21cA76F3ku7IHdrsHrCEEhNxJWCHcGFXvl4+PF9LNhtl/Dj6mpy+eFrDlhQ+G2bn8h+xzYZ8AAp3V/DX3OyTjxMxAwdXbnxA5/LlcYJp8QX2F6qY/DYR2wcNpHDHIM7LXd/1zSEPe+ux+YFRH16CZ3f2kn2g/oT0Q4aeEwoL2kHiMTTsJwm05th/ZhsyviVvcY0jESj2TNh/8Fi2oKCXAKbqcHGjN0cLGFaiSIrg6Xwxm5kAX5uHACNMvPyQW4X7hBCcj45qdaAUUFh4QFW2uWC5mEzkScju7cA3V7AHmFhsJu16/PaWpSgSQN1DmsLzg81zyj0InrU5OCf5lPzgdLPzYdbDj0nXOw9fhriTwN8BIRn50OtQVF/4n92EnCh0yVbot4Nhd4Na/kIBpHH0C98ww4NapSAFDCQbGKwNSCC89wcEymCQdyKl50FgdLPI9tH3wgtA5pF2dBgt+ElmAoK22i0lWBJNKlt1AjDcw5ttYc5GCU47QZUZhiMxvV5Yy0easBJ49McoeSG8YF15JnweMko1h1+XNsCLKgpGYJ7cJISEU/m9RdCt4Z9mFKDXFuT9+PVRXLJI2tzkeylfbxdQxrUnGKdeR+UJRCssWoIDriHNADEBR6oLqR2bLG8OYlVDgqxNm9Mon5JLgOBHqdfhjt0xyBbNxsIkDCnQrsWeohgA+E+yWszbSDgrmQDEZ/GPdn9omsD6X7TsYEEHhw8FCyQTTapWRVmFTEDr9TV5SamrpcIXDdehE6LWtmmX8duQ9+hMveTwD4boKj8oTFIZqeQxmqGdoDclRQDoS3xIZ22ZigGkl6KgaiiExAIFZ1AUMHKIGF69dCZOeV607HzQ9qVxMrR/lDq5Y0Hn+Nb0YE0XUS0cuwiCQtxcRxdCuhFRy+Gby10fcYt7dgJ+ZrskljDPuICSgQc/L4w+FztQ3mfEHedAzI0iec62wo8TT4k4a8Gj0R8paGSOiNpsxRdj0azD8BuIj7MKGiTlJ8Ej7WS8IIjJksV0SSCtZldnLM4WYlAERokxaDJMKu/P86b2Rb0l5YLsLO8NExWSNr9os8jUEDgNfZIPXshMJ7WcBA5G8/FcmwUTV7gezdErlVLFR+x/LcC0QyP/yAWl/WDFI7YN9CJCj50sHY16Fe7H34WYgmfT2aqGFnZ7qfPHh+hhEc1dBLDLyR4BFsWh/H9jYvQQ+5+AsAK88ZKbRxjfPAkgcQGpGQjWSyZsOFoEKdTeEb5wD4KruBBIUq/5ffAE9atT1u/DBdlVglRfBbTUlJs0Bh8Q7wBnp3GMHy4BR8GVoriC/qMTop74voYZu1NWxLQhK5sp5zQdh8Nh/NyXJpg83CJwObJlRC6hiAiSBgqZaxcOCuHdt4EWpIDUYW+EzFgWOK1YvOX4ISSYAG8RtyneriJLBSuG4FlgeAvoqYpwAyCQP4LysUNFEsC+6Zh4Eeb6+SiURS10gW72ATGbkB8s/jlYFglZGQ76kLwfBQj3QZxgGO0mDAYW2AfrI4hoeJ1Yy3N58H1cJVa2vYVtETWrwMDmzR7ZV/eJ3ZmIY20XMhQdK9PWlno6VZ8qg3wTLBD8O2GsI/ubqy1B9QveTULaskkANJkE3iRoGSAL6D5Gsd4F7nE+cs9/DVpu8yAKMkdjnH2obusQ0blFLMZyll7VWy5343RB4KD7rkLU5w904B8PPAMrQECmQkPBfId0PFTRzm0hoNFlp0rANqIIC08zsEAVpnR+EBoXNeZg9H/6xiMQ8BTHYwATzkYYOnxM5guG4ds3gCXVrEB+gVyucYeg6YLZMB0P6/NwP0Tf0HJxVuswQdk/RCG7GIwdeBRygPbdgLwNLvEUL00CKIAXQ0097Bh/j5uc/xkmH982l0kDLHEb7+Yf7ddvBb+4hQtbTxsr5YYRBNmfSDJhjFaI0zFCgaLpLzcGWxcqh5sEGxSqo9IK4wqtSWtAj3rSj0P8RmRWFdukGVVF4qUHE/Kmdmj4vxJMwIysQkjfmk37sA0Cn+ibcMUQgwkAGycxEhCNIxPA5JdYIsnK4Y3iA7pvgkItTQzF4/CwQ9bvTpGUM1Hk9kxwAlCcJynBvAu+UTg5E28AnRiNPuijTUKFKYn1DLMGiAbALWF4QSQedKVhsj0DbGBULN9S+xIpm5j7QCuDi7DHHrgotDpvG5Mmj7CDOGjTbQW9PgISJTzovIiG0LGd2L0Cyhdt/CK583ctfeSy5CKrW+CXm2sKMPYINDBEGfxaD84Bvka87LheF5PiR4mbkb5XbhyXHbyinHaEZ63h+dt4Xkrro8NHBilBy30blak4bJ9G6bjtrwBjMOh5JrNnhGoPbVZSavPaCcmETqDDvXG0MJDSryHsSBhrEbo7o3RhoLNltDNwO9s9ShQlgrH44gXQWcGoTNRh8OikfEuCO1cDqzzBNgWedvgMgUTz/vU7rECUPTUeH1YMZQ0uMEHT4leL6GeOw3TM3QbHqaBOl4ZKGvgnyDbCq8SHQxpQc1egLhq+eADNgmouC1ZM6TkIIITS0tzAFQCwfsvIHib0765qJf2pYRjKfVqR45AFbV9DDWQc2twviL+gZJQPj7Gfsud5ABXH45l1cmHxgAZAYQeZKWYoW5Mv0jTYULONzdzh2kd6aJbGoTb2ETggOF+C8BQ9Yh4oEU5og1GONRnrOYeOGO1KRCoV+3o0bUdSt8T06l2ZZbGJJ6rZjuIiUBdYPU6jq10oDbzBGuihFNKP9Ca967JpJ9qTd2wLRgQLgm+47THQMER1m4bZju8mTTrIH8D217+Bh2oWNc1k2ugGVzEJzCuk4gJUCAYEVdzMm+suZBN5Zzrr5fOR8Uuc0GxAQmxWx2Z52BCnLFNSbBYX6h4BpAtud7QxNx1t5GnSMXE3HXwCD43NDGDHtDEXHp2mIlZDh7w7DATM7UyNDHDrYcOHhfTtgcDc+l3gptdWsiflK1ELqoWTNZ1IUAHbY/b5JkECy86UiMJyHKj45xgIIJmn76xLCw7AHXywYQPJxv6EUt5MHWBOEqspdPDksc48gMzl0ovgq/l4SF5Gix12ZIGYL1uIDBmv8USsgd/zHvafMxdBaEv8venhgNS4qUdOwXMuFgczRebZ7UrtmBPxRl0jWPR+z1X3YnRFq8Vjx2z1TPIjNTAnDsUqYePoIYLHoRWbhu8eSsukRJ2nLRdsGICqQbPbHmGbK9RibHeiHSIJ5JfI6ZQXt3ypwEYmyBFyDeYLcD7jqiDkpQ1JAyjhoK3Jsw8HQ9wWlA5RPj0pHizPzU2z7oTo/ciFvTNoZGtVAThuhGKP5mdyWHBOwNcx7IINj3MDn/kyFXGQI6U8A1n3/K44pG+WbaWyiiEklsAl41FWZrQsXF6SWyRvWRHjRP4FMRCwL8vZgAYQkTqUXYCYkUYPHjsouyEKO0EEkbpzQwpckC+8vKSQW7laq2WM54rPxf4g0L+bTdGoWI3l/x2E8GYVH0i/GDNai7Sc0cxuxY4gLdl4EDMwIG4V+AACpeBA3GvwAEaqxU44O9Y34anDzxXxc/1vbrdXA/VwySV3Lcx1hJxBYgWQCyBthjmkjEG7VqIp8B6/KN2MgjMbsERprBgxAEYLotEUJAFLijAF2KSVRB/+FPwRugbj9fTgFUJTAAQd9x4nZi68fj6VHBSdWk/t5opetf809tWags0oXksXSbA6lSgJlUVjkpeALT8ECxkcsBWP+pQBFAaEErodMekYoukocOo8LocO6BVKZbmjdGJ7A0MGSMuUXQPGrQKvVXYrQsbySoJnpqgunRnha2/r+s2AzdNiy3bwAC2ciMFz1HzFZI1W340GLTeC51mcv7pLHWUhxcLOaA5tgY8x4h3Kgue234jtIAbNZD0KuDOz46S/odUsPy5NAeb9Y52R+FWOaOZ9zz4rESPrAcaJvJbNHTSQDlgjgxYZ+DXZOCkPQM2M1YSlF2c48HSDARfy6rpU25PUE4Mdo2Z8meR+Vb6/WDgw1SWMdlhQMVoCWVYYAx2OEl9VUfaHU8CPgN1aCR7oA6OoXrbLQ3nDBsq9t/8gL6AxCGY9Zgeonsbmnd8O00vJot+FqMpSYmOKWDrPmfsdx7dIdGJaiAEnxIN0OcHAw3lMbxdZKLuo/rRAgKx4uPf45+1raat3ROjzeC+FCMrR0GjMhbrCvhMJJPDRPYsTT1TCkB/DUW7DABWJCk2A0fWsivZp4ofxXb4zYhbsrJsbuCUCPptvB+DDMxFuEWmkgMXYVJsJTWg8a0cOn2zs8ZvZCDu8Q2pWkLDX+WbJX4XOE6Er0L85CAmRXpKNGAd2A10xA7tpTuB5nU3/BrBfUDoBZVaFv2EBZIl6Ig0THQG2cOyIDr61jpu+yF7Mnu/t6HgIORaAHOtqKLg4dhxbMRK45hTjsbiy4wEIhj1eUT7XV+lE6OdfZJtFP12xiDJDHg7umaJlTXeRosfuPX5iA4lh8/1Ii+Sjh8gaWI3qDJ4OMufSv6QpYtgNTRTTFclOhN10k8yeAZaaGTV7a9ZfPOwrhPkoVosPTArLYIEHKK5qs/lCAJC7mJkKOJ2lKvgYA2ihZtDgxbxGkJasSYYPzozjJWAIAyKNSDMtHc0q0PQ1Kxw1hBaar7lB/SgAEa5xRzB2BMwK+rJRkXPfHawE7V6F406JvWEQE8uAe5ECEBL/A7w/1Qrx9kYdiS87Y+SGwHjtVVIJsJTolFzSWNQqCtGGWSpu6PkJy0HNKZPoKWkeOA4cV4ZPeU3HYF7bDk9/OAYPOxO7OFdDEbY2OADlisa5QIeRUwK0TplC7h2/KCOGDEt9m0WgR9sU50YB6NUhsX0UxllWbr4VOLCqp5CpZtQD+8eqR4UmCdyhurw1KmPBIYVKrXHTJ+hg9UKDmKjk5kRQwnspaviHuDjTOqmnBIO+QPI3Yc+4vfSe+3Wqvea+Mmq95p2OrZm6b0WmF19Qb9SIEMitln8sS+2ksc3atL5xujI1hB6Cnm3M5I0k7Pj5KLQmOzkpr0m+pMJT4YcGkKYwoQPjgIdiIWZG4jJNC6Bx1EGhFvdKZF847GUevvlwRxj3Qt+eSGZgFgXJRMIZnJgY5jaMJZig4Lv2wg4oDDuvKE0IE9eB48+zgQ2FSqbkVbB3PQWmJcePI/5dVNJGeRiK/EcIZ6kuiWZJ+ev8cfCf8qvmnOBRP+QTJeE/C6T8HiYLvhmVlkF+S0bq+Cxs4yw3M54TO01xmPSLghdUrAD080laLS0DKQBpJqGLkBY92HxoDMDMqALpSTmVtVZI+TPSs8PWyNwsuk+cO/0XCNkMfAk9oHyHO+WZie2BkAHpaozmyVhYlA1YlaU5kDOqumk2EFVgNgu9X5gfBc5uhSXS0YvpEgppx/o4WmSUliAW2S6Tm58Ju+Z6SMYFrtgp0c7rwxHJx4wf0Na8JHFhcEBbC964YxW2Aa0StWeLez0DPR3g2Pv2A3rnUfYBZk/9o7c7Kyeidev9gpqvDQfuChlCE8O9EGbIjlWlKactx0iGbVjUacdGVCQVQMtsW+YCsxy06yFPcexR2sgJ6FDqFtrYXZXYjTAxano916VSwPao3KSplMiij4Kg01/UXP1yX75KnT0hmZ6gjcIjQQBZ4HHTKVgHGgZcj8lAs2Ub42QPOgdRkTuIFSi4/+zR6mX53wvMKw3bJqWFgge30J9ZE5qeUxXHhnOYaXHCFPiQCCL2GOXp8ROSNdEZw5SyHldB8L2fNmLL4C0NpgvlOQBdeH47gaDsYILSf36vL6WkR39kFQQp9Vq0lUTQ9s/Ob4tmrohb64zR441THRCQTVvvmZ84QvIz3VdPtDHwXyYhKlvst0wzRLMm5UmaJt4/pVtsM8YF8LVJhtv+lOoFmmThzEBztsT7SEYVGVeqdNtBOmj8gWEHZpCml3mHgDsgrkGQJLSAbCGIfkfhlj6Kc48/C1juQFRJ4GXM0BFlFLapWIweNn1tDWcg/H6Dbgg/w7pGAAHk4YVRNBDvKG0z1zRGALFVsF7qVq3feHhFdXrI3nI1n6XjJ3iVbNjTAkFxzZ5zHZCPaW45n2wXFUdi+lCyY1mHsVskz6FgUcJsqtppM31SY7IMlhKADYfgRnl4PkbMinAlVrOat00DQDuLsmclguOugYF9udQtls+m46mEW5Ll1k8rjY+wO+Rdg2FqmnXOg9Ku9bGZMPvJygB6J4O5EiKYMJ6j+qS0PDcdVbkeyIk4E9qw4E0G/QuBeUlbq9LOaMRDzI52CnxyfSJmiG/Y06wybtR4/qNG6Kj3wxqTejvSSwsVxbyf0njKdWlpK3QnCJVbpF7HCUBXRQWr7j2cUQqMnmZNN66EGUp2BR+vTSJ8ku2iplTUAi5gKj4AjLyUVDYHuJukBGm3klFhMlPTzf5vUglW9IQVDh40BS7P68wAVTady5WJKC7esztvaDGH1IxRkyjJB5L3fr7uPgHkNRRJa9Dh+CLrMhZefdjROgmA16O+gB6D1HThSRieZ1BMOA9jbwqs4gEWyhkYNxMuJP5sVwcZWPSx6B34eMBS5Yn2hx0XPoYrL19bB0DJ1rtGGdI3aKas9otU+dYYsMuJMzqwpaZvia9XLHKdNwiyZZ/GX1iJIfQX0dKQAu8Q2iJ7LoK7w6xjxAwZIaBO6klJUE31goVKmCiMN3eGhdPMiGNedK1MZVKvKINW8kqYMQr2NG4S7i9sSKVk0dIwTxb0Molo/REaAgZGZYgYnUGRUACIb3AK2FLQ3aBrocbGyNSssYMBYWwIWG1kGjFgvHBozF5AUM7Zay7II9XM6cNEHiw2zHdirw2QfLOvxLqKmyK1em6Bv0T4+Jj655puuk//2xQUj8Urpgxy3u39MqS57I8cdBFnxTvOudUvXR8CaX1fr8aw/Rw9McKL/hewz525ceY+oejKzpfKkbbqgOE3eqUa+3haBVczFBh5xfu+8Qa2vDZ0MQ73lg/sA39egXWBsBgVsJuY3PUy4VTmwsM1LWK7rH6YmaNUhL3rJHzVQ9D8vGvnGQjuW3dMw3m/bd/O+kAPVECjZ8JNHvWA+qDgKHt0BMMxtU25uoY2lONBzRYduogDRJD9W7QvL/V7+l7vnJS6O5b/u0BP3uSWIAd5rD06PAc4JWdPQh4ZbK+2eBR3O6bazwIj6o8AKByQOYAqByMgwBE75HeANF01D+RnsXknTNdaS2xUelGS8dac6JVfHLVTzVEKcvjI00f7iMaoXp622GmneowCEbAppmfBddt4rKRL5b4iXxDrySt+KlK2TsPgbKvX0BiZGYDWhQX8Gb9AuCpfZ5Ih4LSBrTHdmgxb1x2SvRWPjc6iUteUrm/HEtjYyg+I2vt2xaIuo+FRKz4Oe/8TNBNF8GAbWoV6OiMNVbaPJeGBG74akzDBnyHe/gnhX4XmxYEsywp8a0LqHOWtmPTArN84XbzAuajoS5lVjoaxoTStotKQqIXfbFlIb+QSbPHJ5tkt9m6sPsNlSZ006fqeCuiNJjnAzPXGVxz4Zdapzh5Ana/wOyoY9HTqekPPevO6Oye3a0WrGtbw731bduBJtUA6XaZVHv3bjt1YD2+QbxLj97Bsa7TOzjVzegdf5Od2OLjZ3cPrnePo3t71IR1D76Ele7tVTq92aDSDWmu7j1KHq3HN9Pw0JrdvfWw55fdm7ZQmu7OoIcJLRE0TPbq3gZ5XB+8c7eoAevcxnCPztGQzq9nKapcsRlBl9a5wEGXnaNFqKc6DKXFWLNz5TcyocM5q+zcFnlwcWvR+BDQCgvIwM9wtWJbHyrJ/g95GX0OpNNzj4bIB5SEZ73Uhn0S0UKQMxTpUfEg6qqNRcPLFP+y7TByg9uGfVqKRBsODzHtQXpT9JE5iII7pTSFFNdsFLmveRmxCxJgGyS6cIKRARgqUbnQEp0jQpJ9gtGM+bWLHUBr1Mdvg6KCvy+FPVQOASERd62c00pijBrj+D0OCVA+f9V6eJlxzFaMqcNkIWTqbkTAKFYpLBc4+em6iVd8wFnvgaUH88Eqlu48BCy9gYw+8DIMA29SIExnSZYbChXMRQEOWTd0cuUqxwNVSoQSNaND2X+h5k3VmvHAmun0CNLAWl+sgNonWm0Kj1sOOa073Hxw0cNYV0ZH2eu2aef9gl4GkOi2IcBUYgD10BsoStFF2tSY1AVQ+vA9AOGEEtK5oWkPyxKsVUSVeG8Ru04R+xCD1RGxKaeB8g5RxB7Kh6kO8kUrRIMz/MgE3gcQI8txfSQwA3t0Bc7EdbwF9+3w/oFwvT/8voPUGa6z23kFbVjA/MSoi+O0E6ghl+TLPHcQfpXsBGK0hkuAgVy4Fb9SFzlUSN0lr2G5UfeoRUqQQw4UpUymsrLotOpAJTZQWnSUpbeKIoZKsYrVj67a+omuPXXBbH+gnMqPBrpXx5Kr2Hv++/vFX9Av07GoXzT1l9YG5hwpHcYCPB2SLH22bGtWKd7/itDtQlW9Pz3EDkFEwJyfCrkc7FO4CszxqTDIwT59FPqCkuGcq5L8UJWACQiYBX/HgF46eRCNqRBzuspcHKFN7ngdirb+j2/VEduqIaFmtcWbDg+ZKcN1nyAAO4QrW9wbINoTrg+H33exdrRorRQ7D2NOatShBJSH04SuFs2EfidOiQEFp0rTcpUGbV52aUlQLV8bmBP6yQT3wRk+izNcrWThkw/WbHudOJqKhW+Gx+LGuOux+Db8QI/F3FelD2iLxbCD79hVUcXu6OZY7a2ItV3zq+lgLdVMiItl1o2DoIZDql9nooaq+hWuNMG0VrqLl6ZsDrh0r8IO5BoOmACrjT9U1859IZvpveF6t67ApbhSmco4Q75nnkpe4WFiGVaUgxIKcCUspfoZeCokL90uvxWtneC3EpS61ZnkSFQnjbGq5KhsIxuLxTCO+mXtcpLr+7ANkSLzlOhNhGKHZviiTuoMeVZ3U2fEIXVGzNQZnVMOuqkzpET18LmIr2atRa5UPElx2nNHr0wB7FVwOJ2RJTuoqpnsTv05gZZ0ndPAnPZ2YoOs8LeE9NaWPJsNIf19JW830yJFxX14f7LphVnT0olmlL4SSVPg5OpxxgHn7cFoorhiddsp6zQOCVHW0mG9kw7krFFAMrxaZ60UCIDPzk2RxYyqq+w/Y6RwkA2ePrGKglUELh3OLNqASfwsq/f5sSIVYAeP4BWo8V8xcccNiAUOOVuCa7O/o50gpSeKwb31jvXrqCvKkxuotQQwZqeiCjZ9u7dUllT+IYaQkafM98zk7UpTZEoTJuymctkOqgiuFubIivVJpzL5vLLvygiOrOJwgOEKhxufLMjQG2sSwduF/N96Znwo08CxoLTuVJhqf/JoBMAoK2uOfPLIDk4/A7O80j50QBrxBF8yHkIF/zu9gTmR5g1Mx1mo1pRGHK5zdFynV6u5v9BPX10CEPBFnJVG3Fsa8cDsqrNSQaEblucgnkjVH1u6yQRtyEwvOxSlkCeHzNmBScY6By8YwggrtxOfLkrI7K4SrRjhLKNv0xYG4r8QUDxhcXIRoqFJHs9QqFyrD7utBSHR94xHAvEo0w2SLYf8XkXOA7IFD4Dokkdu2Mk1DExgNApU2LAnKD6o3JwJRcLgNMEFsopnL51Nuj3mLqUj55h7GVNTjrnL5RPMTIsDeZMlsAaweiayteWZEjJn01YgkWHAchMwHwL5TgBkdnClpIZ5vMydIWGW/h6dL0kQysw2lifBrRxycUQfVQ0rYyFXYu6eN0gEhgDhTsgo7OuMlLL8LXrDuaZnF1/N0ylJ5oEbXHaD00g4qwdQo5FQg1kxw7cW1DvjWy6XEJkU2lZeZFFFUGI6Is/LNhg20AudycIuZaP67c/xC23XBjcCrozSh3S/CLLJ54VUBKHaJTiPan6ng4ytqUIIszYrOWMUn80C1txjOIUZYkcx5/LHsDyUWOryKOyVpT2RS2+ZXVHp2UPoy99WnSwt9KZ3dscnnhq+CadGKjcGcO3VOI5ygpRiZJJbXBkBKflZoBqNzt3M2JbjUvFPfLTsLF2fIoy8eSYhrNOCQy1A8/GtmAObx7FPigF6yJdp6nGiRSdLvZmzu0btAeCCEMDFzXnCyqFhHgHa/YcAOWXkBSW2NIE/eOqMpOtmB6UsOspTaEo99fRX6fNM/pd2VMPj2ahUX6iHFuAfop5u4nniTDGtoybpsw44SdNG/Mn5M5KfqyAmHc2BPjP2Sv+myiy5yEade8YiDdRkI2UORoXtyQuxblmlliqrAnBjH62mTIHdf96gX8TFiCiNwIXRtp0oCy3HH65lxPWQ7xXyCAJUbbFvHNFmjTt46tSa8aXwfxn/9Fs/+N378P8AkmJjLp8DZnNG47D4KQqueOrp6SBDqzLmymEyWXxtPTB7OtVhPItE5p4bj8yerkCvPaO8+URwkbVDS8JpQ+VZQ5zQ/EpQNlmpma6ZIWc/PtaSHCN+DPPH+ZHlpZwflWNM2v7FFpSGcpof/sT5URmYr5mD+JYjlf+RZTQ1Zi0JZfqZOjIu3ooy8D5mGSQcFKXDJBOhqFfIk/2YR9ZPZfaYkRqVpyEB82RP4ixmL7J0XYcUQeZwMlR+lx5fKLt9TydDpSs33VgluNqM0mW+XXOskh8Ww5VkeldgBwzIch6TJoWcCqWYjqNpe/DaMpQIuslOirM21Am0LsNVSo/DoCsDzKdzwSgIXjqJ35RtzxYnNA1MEAYXNA6lGgcuZ8UhPwAUugMWAzI4BV0qgnYnkXWNtJXuBmUiu19pQBXTx+Hp5fVaHdTS7bU7qOJvIO3RAmHBHj/shPgwErPrK608PnDpFntR+nEGRFrx41RCn45yhbyLhQojEoaJaBQHb36c2NsWQsNUGM9D9BLoY/B/Dg6dxBpMVGeSIOdgAIGNlpPkTHh41KRNwHAFgjFXzuSg1Ojm2YyK98MpV+QCXpUXcr/P9BWNsrN1AkuUvRWpntie5aczGoB5bOpsMWJ25TLGDMwidqRrTGXcK4txT/i65CwrXt/ufVrU7NNWAMzjq756WNT35ndI9Y/qbjAcL+MttAcRKuS+GT/FJVXJoRk2HeeziaVAjtPMs3DytICodn2U6wHzR+fdSs4yqSvMjQz/0wyDqABiQuBvXhq0MzCMGOmqleRCcSPzETfSWUeIfmGGFcW+z/Yqs1YsEEqxQXshHOFXCWoQg6A8YlBtiATbqxxWYMHOpovK8xDZKBsBYVRqyFmlDQZ2mvTnbJzQxmy9PCBRh6uwNUWOEUQkTMRI0XdUCIJZeFJ6g0p7wJMyiZR42Ce9QqUGB+88YS40QDLa8fLla4vbIAKCI6Le8Hme4aV5Ssuo3BWkVzYK9ECytMiHjhuzFU2HSYs+NBc0Ox2RWAZglfjCohfgSBMcwTEBlXixvebEh+BEbxtC1iVoQXS9MwwotCAJs6MgMkfvoQXRFd6XCneDFoQBTPSn1XuEw+iKs2L0PcJh9AynXzu/RW9fRsZ5OWQgpH1e5vYxdKsBJvEaBT9hHUODp3CuJbhy5f/VoARVbSygFe5bVfcCu5xjtQK72I7S5WkG4FKDLxjWjrPLUcyMwM2l33jALJsnTmPEFje1GheP+j6sYTb8hsTBkFeVGoUiy+xLOqwvBL2J1hErSWZQWKPLjoLdsCJX0sU8JEaQxqoiRdGWZ0lJtX4VUIeDABXHy6yfwRO9n8J9t1VLXCSXKglXLhuTOxxeT10FYbgj3yCTS0CJM2QroWuamTpauMAwhxw1lmFFkkavEKYnfBJfR1igp6KQX/d0STsWAzYiC4vKE1zt9EA7GEM4UQdjXBskiHJMyv52zsupdBcb7Ql2N+gaJRmYwiUIBh/AUe12dmPneK+u8G7SLeKWjWHG17rtqC2FjzW1dHqSFUw0lKoqpo4K+feNTTLibFl7xeuISYiEaIQadIekscoDCH9xnuyIB/5/EV+UZ3tcoiMdLUhnSme6UgkQTjFD4TV09DswS284l6xM/V89mzGcLKbp6CwF0TpOPmbNMpF3g9kCrSPnDL0VZhRnkWlmLSCPzi/dU8xGiodoZww6fxHTcPpwlWSrHUZRzdmOg+Dbrb96NPFWKK+6gi/qD/zIrPorR4fM2QxA6LbSZVmy4memNWArb56tkS8NCB036J42x0OrzqmJZ6CuaeIp+9FS++twh9ZBMLawzed5fJgHxzD/ZWN8+EWjt6F5KegouwU9fcUPuuvY/OtVx5c69HsH/GFT9UlP686GpyryqTyJrhsAqfByyzZAJBwUN4o1wmng3fyIOC0QY2jJ8CzeaJSShDxQGOu8yDST/dkFjIgx7M1Uif1MOQNMXbogIzqo6Md/AFMF9N6fxbr7Tx+FNAvfHCC8My1RN2ItDO9naWuRJUtSjrJFZYovBlEz8LJdR8xbA/FxynDIB4pYi+oh9XSz3aQsENI7WgbIsmeLJlH1jMyPi8q0m6YNVDAndDCK8IRyS2GfiKFBjii8V7I75PKiimuruCmA9SQG1QAwqRaRtrffUkHvPnECabQXtRbTd7jY/aQJaLqOGgcbsSg/am376Pxo3F8y2j4mO691OKs5egIJq4/K+XwEswQfhvyz4Zkh7nsHoP0Jz0dCqz+KCrhVUAs0bYvzxTzlsVNt62i0eniuVQscy2xf9EaM8iN57EU7fze98qL8iMovI/zlne1Wnr+73c7bOW66xp3RvFV54Mej3EIAIgiYnC3mycqPQdAlh2cnuEbk4cI+OYo50qpx70x5xTBz5tfKD7Pv+P0G0gx8vxGcJUOk6nbYFyiZuEn9DG0lHBxv5i20xjv7eQrMRmb1mnUMTBO8bCBAKrsLhpXgtjWrLLw3KmWX+N0QazYr/hZ+VJYNLHoDrgykXKe2l6AXlpeNuYrUT0EMOoQkVfWJ7Mkz+/woM1mVfV44R5+h8FF/mb8u/IS0kf+f9PdRhPmwiHra6W+nt4ux7ta2FmuJr2kflS9C3hAsjH6dJ4v2kQ2SNi4Dov6cdlN59rXsZSgOydrC6+3HKOuqmblS7jvlSFtMcQl+k8d0FsVurQ8N0h7e4tVe6oj6Z/QXqc+w/6y1Tr9R0aM43R7JccpscKHs9JNZFiB0yiot2RhxFQVx281CVpQBN+p8Dr2kzQuhlFQAgT/CqSZSUBJjHpkzFhW/6IQLhByXx2AwFU7liAuE+SKC1kqjhyoNQXfuQzN6VHnAmRmzqpl9rAam8qmkIn+TuP6QlgHSuJRvJaePnPlVnrBB1g/SBvLImO5GuVYVVn1gfGnI0Mrg6dkx5UTZIdNrqS02ASJI3VY3TzVQUhRLzlemlO0kowQiNhGSafz0RjnxA2+sfCczeeMyJW8Zvw3yTSVUkDTj7LcOYIGRdqQ8NNH43JAFOMjllkwksOfS6ckXaNxdjHUwdBsUcqNc10jMwvyW5OlNcobAxJyCyg3UhYTqiWqUu51tqU1S0b0FxRoDtRlWHmRfy1pBBu4g53gfILEwYr17Hr6JJptxowQWyP8BVeyJJpzcysOjTcMsBgOpfCwAhgd0m/s3lsMSDx3xybyDT2kOE+FYuM9wD1qme5oOTX0PDrLJQ5N4woV1O4gIFrktkp67VQAqnIUBTgKx03wPp/FVqyAzoBylXR4Hhp/ADlLbrRgVPMKzwuBCZkMsQrC12hOw/K3S6VFgkXZtDrKnSi2FPAFu2HojkyMVWEvtMPyAApPsqs5pm2jCchnXpMRO7+vlsdKDc53hvXJonjj4khhr3GGL/1vcVGbyw2omuKkYW1x6cwT3jqrfSpcfllN+NTTw18wSzwazdFl5ov5Av2tJ6oyz3l+LB7HmOZbFttbKYgV8IOx0FlMkyhz4ivYgU0YTJyARKNX80CuOQhVHi720bCh/FHGXnBHaMJlwMUM1Q0wlJBhyeLNgnvetYt59+kfIT1lpwe1n5NglmVEq7BaI5Kk8N4J7d0uLFZ4Y9Z8SfbjFNLXET6APK5mjmDb4M0dp7SYihi0ecd9sCRsCD2Vq2gY4TJA/4BXgx9VFyvTWXOPwWDx9FNWA3SHtbxERMcnz6aM6CANGfO5/ACKvkGbe366frQ1BZIztmcpfZ5Ayh4aBJ/VYjsoZw8CBRAIxy3ReHQ2/itHSvUaDykmORkjaeogRof8fsTwypcrLxzJz2jjgPCe5sNPJv9cYYOdzDOCjM2sMmLl31hjENgZEIui4kgLjG/baclNZn7e0AuSbZ0C+qQv5eztzKXgJIs+E6gUi9jFAhGEuAAhZpQomDSWzwAQutanixHCgxR1gCALvgw3wQSL9Mh2mHdMpbxWgbELEfcb40M6hHcCXSLSkWFTOlMytdFwi0Itf2YaTDfw0Quq7pPPmPOkYaQrkLoaTkPRWpgEIGeNUGwG5ybXrr9D8V2qsv5wRp4aL0VPLrEXvEWps49NH0U3TPJOFk6pdydc0EuvMPUZZ3Xks2DK+0S/rQyo6HfgFBZoignCSKH1KyaQACBzHrWSY3Fo++xOaq3263sfNqWJa6WcSsA+5ezk5iNKA0QYPQxyhpMpnBnUZWQN2Q+5WefJyhGlqiJJX0FsK5ZHUQS0B+wKz0KxwJgKnxC049Bo2ODsrqsOfGN5RjkF0q92HlkKmHzreqG66ZZnSgyVDdDFb08lB4mxXlSlyyi/NomZfAOsRLTNdRqoQYuaSNuqgJWn6g3BsouzvnKAylYDAwoY0WAn2QQBjmDR3LxesquJolAcyGrRm686TVZgdHbVwdvp3PANbB47Y+R7yyA8GxFIzGdLy2ukgYqCBokrlZThBkqYmpZcsEwRBN8R9ogRBbQ+NIg7ExhFAdhr2PCbBwAlVa3TKTnbtWq5sai2FgPC/5dwPdhPT0abfiV1iZ/0gJOUGHsKkmOgER28roawdIx5ssVKym0MJVatQi0BBQfNUQ6AqH64koBRCvh1xExxK2p7A0YrFxjvOqDoCnNaKGjuCsOcbOPk89hvAtgGCJTSe66xvLvu8xlQG0HeabR9cxGQbueFgJWAfeCoMu4l4dgSXVw6XM7RSHi7nysPlzB+2DPqmyUvJVspT5SrpH+QciiPluseO2JFyf4izk5Rfp5LCuTw6ySLJwymcfGn1407hrnaAXHmGHdpSChc3GY5wKxNJ4FV6jfKaBrcLwDyPGEaHOFez+oaDmu0kbeU4KLP6Gh9eHqitrIXkjM0Zu+udERXv6B6eLUbz7R7impT3G8x4Gqzwdl5cKfTPMMgoqWToqs5rkOHNtPADSBBCyFt2tJllAWNSG+ux0pMxoQ1SmAxenw/i4B/YryH0EwOZu4A8HDRAPB5jhOcrKlEJkSOcSvAMnWNg/imf4VeMBHPRIFTet5gdlKBZHSzeSXVMozftHlpYLBH2vdCLVByOo57wSFj81MkWMgL0YicQ8kgT5oVWOmisaTRdzQhg5yCz30KkWosRPmcGbwyZ8pPqRGezEw9cJBeLAUvdMdI9tQYgbKAshtOL1seeSQ7j1xx4vjaFatIA6uEjDIfyQtg5RzpzWz7W3D4NjBPV8fxR523POIUbHHw4e7ty6Da8jmcfuv2HDnmToaYtBQ65/XZdtMkvVx25sVp6sMzY6FWWuRuiEYSJdHedR7kHuQeOu91I6JAafC4x5aAhz8iLwxiebrLU7cg6TUs+k0hxwA5iFjhELPWBZgGokXGSd960EC7IP5Iquqp9RvKa2USXyjm5WMU8J7dMZEL7bHlObo6DL3FObjjH1gKAl+B6QHCGBW7hSD3amamfnsuIcuiOccTMiMLASViGeWABuQTTT8wVDHbIweroTqQB6Q4Wf+nENFjIG+eJ0iBiac2a0jsBrKRGzOcMU/+s07cq3lnq0oxcvSM8Ts5CSY6ColS3kBnoxqR8uz38mJj7jtFBM+rZLM+wTT1TpyIpnqKrkTV0Rs7fLTxDklFlCFgNCW668X73hfDq/8JiYcSaZF2eKFaVdX//0Pv56fTA+1V28UeCF2E3Ruj6m27ZBvDgKVGx8gU5G7G2KHFLPMF8UEoSzXCi2YFDpXE/JDk7ROBQmWPowMChDZXAoTd3AodmhAv9vkGP7D+moQoh1sPwDSoGzwNuf/vJeV3nvEqAkKssmsdk/tHkbXLgrxUwtbjseosTDmlik+w5Ufr9bmoh6kbhFhkzvMGOGpZHaDcQOfjWzviPoR+rhwabEUKT+/EvrtUb/RR4Biay0wbk1IW7ywYQz00hqu1OEhXAciJg9PGz12PhdaLXTNw14zUnZ4Du7vb6qTMqIZvWoxLKXT0qoUw2uzTSoYXuwIeusXooSSIXM4x30LFZSGseFWYvFVbD2SH8SU632yB9kWAqzMayrYktZhvBX5kjDp7qbRRROfe/owxnFAHkeqDkscbiZKWzkFzwhGZGjPHjadrga/XZUp5bpiBjtBtSbY7A/dLu7SOJnVaWXzHls30iceI4CTjHhbW4LE3PAb9Xrqy42PGtKGvb6qXEKQEEjhurze8WXkwUh6PsyOCIC2aGKSDxQsOSvgqVqZVwNjy1sZ1udPqGAicj09SwHbVIgV6vQkpO1BnuRgrkJNEGQS06NpkgkzuyWknv2Jf0GCHCa91ZvDwWn0dHyCh7LOY32XHp/7IoJp0Ya/uSDIy2/wli7uTFYF1Gnupgxohx6hcsHcAajElKLde/fZvdGHfS+6fp65IYWTqnio2KuCLvhAiv4hqmMbIrj681/MC+nCvteXQadt7V57J72SC0BcW+R5AgSW6hXEqoi9YfLh5M75Tl2ocEzdCjIrPoGWxcMMCWMADSuaLCAL0waZOBNbZEuATKeKU2T2O2JznfhVTjDf7EdFDa+4w4orQlf9IgcSsYytL4Wlb/cBAu/AIBBhGg5QXIFIeEa0jAavlPFH+mlwOE00LdyCvAqscU1yEsqgwVqkY8lUfCzBXxhGCn+KXtXz3eCbseaTlCvJO6ZfFOVNbrbAKbBgniSp42I94ptngn9njqjPRaEhvL+10kFtoVX1l4OESa6sIYSG5KSrhyd8ZF2if5UMNhnyIYNfz8gC71SjYMYc+ytks2tOOQzdTgglIbKH3lMBBQem0SFQ98Oyre8BtZf/EIbn6xuMC6y/qK6Yei4s6j8DA9hWHMkKkeL+6ovrgJL97HFxFIAZ5v5fPhBSIepieRdIivtuDVu/gKRfZ7vLgbLz58eAF3Rfy7Bi/372/g9Xa8fj9fYznj8X483tqaVWoXXv81X1upPXh8U6uwkxpmRT5kzeJRFFjPAnCVwuO6h6PitiOKJMPp27i967iiyduvRsU9rSwrduImKf6xlUFz+DXgjOKzvN2D26T4Bm+3fj3Khov7vw66XtxyfBYX+3T7Ld7e+gCGufgwb+/DrSu+/2TcPoJbrI8x3N7yDdazhbf34rZWfIa3e/T2hhNwe/M3+fZW3lq9H1zSqffNvLV6f8pbq/eLvLV6f/mUTr1f5e3dqAy+Ubx9GLd9xV/y9qYHYRcqfsKG78Rto/g0WksfaZRO59NBbBE/BkaMKUdo2oOUFeyYdOXi6rfzflzPkLi9QXPRjYUTmoNVSH5MFgtXkwCDLFPMZlnGwimLfxkLZ+lRQiwcaOY+nmKtYDg87PU8r2fMPapDbcbcI574i0e2WXZciBDymk7gLEzVLxSKDI0zQAbphafQGsNBwCV7SN3pLxuusCFqEGAIZNioDMDEi5s8YNsd8nTshqInY+RVR4oR1BZaFzKW0wkUQrkyKJfZLS1TC7cpuo1YOpwcHBJ9E300EUtHPkFaLMl3poegPZdKAfgrUSmAs/OoFIB1bEbANTFROElcqRdA9kxyrNYlumYpf5jAFI2mITQuvLHYOICI2Dj+yNg4nesgPchIBxbMASTyTV4KDXlsb+GYlIKlDi6hfh8zKROvNQHyWY73w+H6QBjvneH5vnDFyealZIhgXjjXHGye6IS4gzeMWJtrwpqMVutazWSHyb2pQ3nIhc0XFR7B6c5Gn0P8OEc/rFiNPriAYkeI5NEhc5aWnGZ2XUUvmP+edjTkHtfC77mrFCUCdmYbr/TopiZV/gGcku18q5M/kLULVWLFQtY25QxUITyQAXCIucQup6Rwp2c6hPIMCp0mY8EGFuWhpLBgwXgBIVM/7YwPHi4n93zzGqe2k9UzaBb6qtyvbdcuJMXK/SXkQWfWgyKnvS731+U8/FBe4OVZFFCtM9Hvgb7fdh7YAU7fhp4ECp2+eeoCHMOD0zdd2Glf2iCEpQNWijfNhwgzpfY6Tu0820E1wV2949NOj2i9hE87VUvwIH8cDupPBEgMF3URPGh+ub8CxcAk0ds+QA+xUdCv13gZ9DcwphYLFh24mbOm8++gbw2TxtiwMZrJlY7zgOmbqkwf/S2ovsSiQyplHKSDFRlOcyGbxnylyENt81NHSmpaGC+EdThvXjhq7gDN6+CNZB/m3Q913sAIzs4/7XXXoWqeFJXXLiLmsA/HifiZ1Xk0xSlyimIKSZ55EDv5QuhIJZqFY9KjnjsATJV6pchEjuPJ5vfPkZegoDUZIgQ0AVQsax7KCcCIaiipbdAwKwwvgTak+PmxYYlAIi7190jejdPbG1PoGtcrB5LhNv+PvXOBtuuu6/w55577PLn37qQtzaPAvjd9pNLQ2veDFnYW1GILprSWDsM4uNboOElBWhgXaB63NAl3oGpoC8RldcWxQ6omJTBV6pouvUDRCD6iVIhaNGrRzFjH6EQMSGA+3+/vv/fZ595z05ddsJyB5u5z9vnv//6//7//7/H94izyRuwXmYaTNdE/lZQGFyRcsNASTIXbqeERuoqOhOvr/VXYJjJKB6lKLbCz+GwE3lSbSolT6+1F0ACVb0l8Dt+S+By+Jdq8KdqfczRV0RRPVmGHqP+W6vhS9X9VzE+eUy8IbHtVwOo0mgbig+TwEMGyEol/7ayIwQzb1sBrnCQcSqmpUCIcn+dlXyqn7B4fMNVbreIpwl6l9eFdcrJO4bNlYGVv2d6cynZrpFfMcyqbgizLsnkV/9D5xSfO8vOOC3260sY59hPxE+sjLbgmRps/X8fnPH2+nM8+llI11SgYBn+t1RwqVUYK4TITiw75bHoKx0/SQMhAgU5hv+N8yDKQ+RnZdrI1cDXmw9cmFxRRBlolKLNN8h1MQAN6SqQNVRRW2nhSFBZw+IYFTpqmvqh7ZjSq/KmYP8YvaUuVFYxFDcWfdSlTXAW7eyVCb4lQZiSwRV7Hq9vV+kkjbSqN2DtLyGPQPHrKaYargLhplfSTyUwQ+5DY6BMnfjtjOmcCyfcaR9fugtSlGNaRaV7ATmJDGnI09Mi/0ed2pmO+2U/VnEPXg79SBXT6Jc4/uNSya7RTVrGFtF+dyMfBAtrYCRaIpacMFlA0IA5j12nyHuf82A1JKPmHerLg5oIsulENWbFNfmpVCGI3ynJhyAKLVb+QheXFJ9DspMCLO9MisD9JIp5dHwAy221igzN0gbp5j8BpatGugTMSTCusW1UbtbLXxjLySKJxVLogoWllb7X1SEJ9cPRX+SiLbFNQhcwDGwjFj1uEGSZtamKEUvgIozPVuBZYqQEG59OtlxGiHY6DUXl0yI3iN85KIaamnGGQfUl4+4mDKOIs7QVvji50/wnCfpASshGWlbRLw6WaJ9LkZa93NKzZWb9jEbo9zi/iIjgZ9QsiT12JzxP74eE8OfcLjGd1MwFhf4+gFHfYn6lfOn8sW2hIc2UFK2JFGwLqtM/2STG/XDgfJ1u/nwi2JBsC6kYI291pLBsCVKLh6hkbzsU8HJA2sWJ4DUsxTxJjeNDm14iH87sTX0hw/KWgPdOZln4GBi+XV4SuGaYfnw4Xr5HiuquqkBRvh35VsT8Sbhr5eI0GDj+DqEKJkM6bSp+KBdGc9tuqojnr5aj3spq3N4azv2En+lctW6WmKO7b/e7bD7bL9VHzV953UiY5XD1G7XC2xiTDHnNrG7D3ib2FUosSQyGKEdAL+6XMYAot0/AQdGMEnOQjm4Pv3Tgpoq4boblxNMusAlWWiZLOKqR8KFiEcMTUHqa+i9B9PR3tV1v7gxnAUfiiiLdxXNYpbd5D0RZsA8n5LJA/dJVvUE8uVSBfKNoM9R/dYUrQqjvqMfjd7nCsTLc3VJCnm3MuV+2ZcwFIdr/gXpYYHehG3I11x2cEX24IuvbrwpXNPa7Vy5eLg6zxAulEtYj55plx0cLjNdDPhZ+dpELOcw5AeNARtH8mF8XYWv5hvDVFzJMEj/+uNrVJRvERWohLZ4pi57itOvrIaJo2vjTy6f52yX1MZcfDQ+IRu7NB9xbkTwkNLh2DcctKZ12BKTBC7DMxbQgifVpNzMzq8OpJu3wQwlt3686Wn7X0r/JkR39fPEnE0Glcj+O4I0/R/UQOEQRSzGEyIT6j2D2RcImWbCBEiGLyXUR0s3yXELabMHdEXh3a0a0XDzxEvvh1Fgc/yoeVYkjSHXa14ujH+CBPkyMcNqfQ/6pqqiGUkFMvSTVexlXBTlp8WGynXhpOX0yr1fybTkJ9SVQV5GMpgkzOo2bEnt5Cwjqxt+0qNLWGKnuJLokhVn5WKaXN0sG3o0xWb5laXf2UmOeKI/sYi9YpM23V1MB6IXJl/6NlvDlwRX57nxo5wNwO8jloIPW+Zn76pa0n/TMK9cP+gN34CX9gQBzyB0by45HFuQOHUG7M6Yt2F/6St6XFgpsbso+2poC6sfsBL3mAPmLT89/dk9mvyLtGmGJycE5XAYXr1cyUpqJ/GNKIaszAGIL2LJs3xog+aecvqsbYsqcfY3qZrvuFborRf1rWtSgLwx03MkXhDCKjGqPKr/PGUvL9bcmnN9F7KeOgyZneY54cZn576mzl6XI/1Jya4stqm7LsaIQ/rvOVYskuZ6Y+CnezLfnqTe7Q8JYvGX3p2z7PJBe1VJbeGF6K8WB76hzefKae53pWnt4rWIMSOcUeiM7jrE2kWPS96Rk789n30s+cuWlKJ7P6e1fnZ29KbZNP3SZrlTpd6r2z8nM26YnVMQJMf+8ABOk2kbO1uDMEI6Khk+fqPmL1rKrbkGk0SPrKLnEfFh9hv+w3on7ZUuces6LKGUwjU42/tvERsFviAbulHf+4ui5IcSvlGiNConQixY1A4iy6UmPt6McdkR3j9MjHNP6R5J7AJd8z4pA/BL6fZ9YjD3E/prEfOQAXDndw6ucH+RC2aT+Pi2BuMcBE8Du6obV6Lujg5LXXpH3ORM1wcL8pj/VaothUx2qeTOanBYBOuySg8hgmK0VBuzsZzzFbzrTTSn7Ghnxan3CBT0kH81Ub8vTryvTrwvkUNeODWqWleeAWmaOe/nDYTbMaJ27dMWQ2H5bKjXsElAxC57RrB/ZSdmXjIT9H75E8NvRmQetqdaFNdeFxRdIZNSkNCTY2b7TG0hIx+vuXIuYaHukonv0mOFJZDJZdg6wcKg4aAjdR5VlEIkxIpwq87hxLJxlDJI6Ka1C/DuZjcZ5E3tQQBlZiP50Ve+SQ98YlfE0esmyoNcHZWCKaXFrDg6Za/GgT+YS6PKEzoIgLHyLc9kajw/VuNmWHPQ5Z9uXlFJT7psRHaHxEurK60GhJl1AMOnrIImYqg5/ZPaBn5hTW0+eZA5hfhyxodp/RmqLWCCdC6QTcdGqdR3hFuLDTgPL0JkiaST29ZFX28ea0ovxKJ8vUciBsJejARBU5aMIkyNQwJkDXZlq19Ra+B7NbHSc4ha9H6coocTvcDtdU2ZSZmGBS3pmLP6oaCG7R3MfUOGKVvLOyf2faZLS7ZlsQHoDD1MgIfUkmYjgZSIpm9jFdM0a2xYuQmfSDdfeO325m6ywswQWt0eFDgX9o8AOO/+gzRwumdDgGRGy4fjf7EWlWOvTBgo0crnSVzCaBR2YBCUBcj6UQ98OSPAVwrO/HEJh07D3MdcxtUIICueWNLSnLTCC0ma1KDb5KPtjRW6FFZDdgvum8SsLrcXgdTKS5kqzkQeYmRIadFW5Xhspzcl0+u6fI3rp3+pR1iF5izZ5eum5gh2C51mVvXLXVH4jAnprEFttaBypMjp/K3NAWEIWWrmu/cdWM4Bgj2jFhAfIuNbMmloEzE7act0LqUEF81D1dDUjleDbq4L7V0mQhtepb01dyho8phjc4i+ZS/bt5VZ5pCKXFIZ/Mvtc7VgkPF2NYa67fEGdVOcdLIFXzHKfd46CKxTnPXu6IisBmslqPZONFRuhFMHS726cH34a/gMj+r1+1T6XbJypKF1lGJG+UVHnCK/YygbVP5su20IDAmcW9fJlU9su258s2+0v71lVb1n1z8hZptlLbjFe89dneJmVXYR8jTl+6L4bE0uzdaTq3s3fpPLiGZUX9G5FXnsJqzcrTEAewWGHS4UfjwRi5Ok2I2DAo5WrHBw3Lek8qIDjQxNJJodaTqWcYSVvToECnbhSqCFHqjg3n3Ds2YhdNnGNgMvQEkDI85NQdSK8JlmckuOTUh9pVu1kl1WkqVKL+x9ThvSBOJ8mZnE1YmmXNhURDEuxoKqaWAhVTC6beISgGDl5lQGyXJRJbSAKyE0sInzaJlm3Su8JkOXIjlqPksP56QpaJ/KOBBZ+p96pOGsbRr0vzbGv2vYi4GrLjWjZrymZDvhoDAkm3XiBLIi5QCJ8DsVFpzjJdQs52kM4IMKYxwoyFmm1ZBwyNd8FWti9QuPy5WPfNYdtvRHTJSHSLptk2xsr5XdKdQO0/bAXAxCLuqROq1SEtUaUP5KGevgi3N4mG0bmCQ3Z3SedcDkZ9d3SDUsk3RkeMsj8UwXPbND3N8psaPekoHOK6d117h3g6JYdKhLmYdCx2uoVQOoToEWTLvzzUHF0YDoziaYlguoPv0BoryY8qy9eFvpUCeAMRWQXJPhEOftpSl0s5hnubJhzNGCmYCxJJhGzmqMsUGWxPKd0ALSJQzG4j7gcsDtaO5lt1/mdlsC6tuVHBW5yxXQSp9SWeWdNphYNAj9E6o4/oa3dDXWHA5HyMIOeyeAqei+L9MFtNLAW1SqTg5QhHdvEV0klhXJRUcGk2qFuUWtuhiiyl679AkaO0Pn+nDPQChDNlYKc0OUKWINWOzRKZZRScsyqWr8CjW7RNQg9thU4e2Z4R6twzwlNQa4sMKQrfOmND9o7/p8LDfzrw6vvFhx9M5rLwUY6RwD7sfQDRYn9T1gHPl0esdHStwwjhaMu5pC0MU1PABpeHeO0IpR9GFdFiZhVz/DnWuiLYVUbJqFVa1ao8ywxrZ6NqXY5ODfe8cM5lXvMX21nmBjv4huTtbXf9+u+OqbyJpfIVNpBsu6nild95k9YvgjtvipPf7E2GawCJRKzSyYp2+A+EHO4D9GD2n9WiZir90lCLsLmS9d2nIjUqc8niThqEeihJJeVKTIAoCzGFsEm+DrrAsPBi/HleKD7UElXUUutOamDnqgiJcxysDqlcYikrCbEiYls2pmrVlSKcx3s1G1qa61LTbXuzlwhY9b6b4mBHk4WPefpdr6k3M4fPg29IlAj4x4RXsOqGW0zV3bi/eBtF96eAxhoKG5J+F/R0QdnIa9dNKs1Bx+IuhHg9xG6amiowXq1RsPz+pPZvFAqHdZV7k+SGY8gJEtbddMF8LgsZjjlx/HbKOSz7qtd9kjDU5smLY9ZOCOCxpO/HqZK+H9WV70e49vcfckZqKAV06ERnYgGLQ4Knaom4NzH2NjMO/6k/zLvrsUITHH5DvQlaVRM8qYE55MiBdLRUoLsagTduo/eMIZl68xgl0LkI6ZiKfV3fKMHn8WU+rs/S43lClKPgbj8XdzUiNDk29gjZA2/VAhi/qa8C4kV9tMH9IrDQfYJR2WdB3rcCeVxBbXlnK4Ts0fV1retQoql/omkn9eB0KEkxoqFE59HObhaVnPyKXFF6W03sMRlXDckE+GCHHJ8v+e6KeXkwivBN4SGm+EuPXwlJUfVYPNJ8kFBjJdTnL2CXZzJVknjUK4a4vStLmbkUmBdK4Y3OZ5pQpzV/zBCE030dOhXC0vc+YTx97+PT0fc+fv+hagtlllmnWVlP8Kt2PRzwj1IxPqCx4+8FfOU/madP/H3zxHqvMcQHkkVsKO0TL6b5T7y4uW39t1c1nuytxpNN/nM1vvx01bgiHNjRWbE/F4e/gKLrC2myFO1r5UxVzHyRdf6LRhUHRe5Eo0WZmMmXBHHG6PfgLDLDczv1nJKwiUQG/3EjgkSx848bG7pPfXB0YMnW0R9rbtKwulj7Kzu8lskwHYQXf1nTcdn38qHbNpxgjtMzSJ51/F8LW8tDJZvpZCRJmANLxMtjzFeIKpvpj9hxpAxmlmzTkjZa7aceV0fVo1LtABFI1fYtkWN/Ix8/gYNA42WNxu4rYsUNts3JOPXJ46jIwoHlBkOPE9Yr2Ov2qxZ26fTE1OTCu1NZn3tL+9xb1ufeKX3undrn3mkSUGQPx/s5DOF9inda30f7vaJfUfoVuV/V+jXBRJh21eW09PSLulGydMep+YtOnAojmY4ewKgw6f4dHfjvT/yDJi0WvtNsYrh8Q8/t0zha6vaa3tucgH07770N5YZvL++9vRRoQN3Oem8vA0FQt0d6b5+CiUW3L+i9PVHBNqfBm7BkuUE0es9gJF/d0PKk6c8NjIWa33FDiP4YHssVSwsK5i7feFXc0CaL2ocb6+PGem5wKufGW+KGOMhO8423x423y3naKll5I7DfhpwksAyPaQQIqRkdCqNo+9evovAn1Ilm/hwaHhkd6ywZn5g8sWZKJ21ktT4dPB7jz973U31WOxRaMVMXHQWMAe/NjICqeZmcWhwWNrDFQJXXa+V4PnHi9WUji89dMCNeEjszwkVvs5rb3lodLzNt31pV0gLl86EOwENSuKB7C2yY5g3QSqntXi+6CfwZNrL+AD1t5Bu0HawLxPTxs1Y1rRbPb01At5EWSECMBZ7BZBhJCz+6l8lcX3J90TDXF+0QHtz60tAXQW7Kub40DZRttJQGrYahx1yelbfMJKFBlk+Wt8wNq1FF06ZbZrfTO3nd0hPj5bCohkdKplHtIUwRs8WTmQVD45hqTS6eTOPbg5kmmVg82dvFye4YJQX+G93rpdc7KGwKuHOFNqWWlTnBGr1+i5TWeocKE0O1ipG8yCzou8Cp9+sd50afZFi66/r3SdW0ZZ9kJ6+lAB7Qz0eIsivZhnaCEK5USU5xwhGUZ5ngxmMGrNQAfvwPEa3/MO3j1Z7tnx7mp8cW/FQXAh57nAwe7y8EPH6oLgR8YrIl9Fw5YHZK0hEZIXz+TxKAMAoNEHjIOIV2kfGufhxFc5AfG26Ioe8n8VjNdYhcaZxdcbwkbMAV+QoptFdsz1dsnlphIWDMfnUcXTuyak7LyuakK4GnJenK7fnKzfmKNwGoqzmM3UUuijxwPVNZ5B2KXJQuVLcTtGGYdlKBkxgcOIKHEYfDQytOKhZy8HrDqeuwTsF1d670yBFUrMlPq3rGXm+oSI+okcwiJg2vW0OeJByAIbkoDuDTIt8GzlvsiERr4OsioiYARFm1uM93MbxCX87iwH0aVdEzUKCbsgBLGB7KKoDbmrIbFFJvWeJZcUq+JIh0DBciB/4V6J2tzQ/viRcLoIAfMrnEyP6LDk0saKyUlsYOieAOmXnqdDTXy9UdsqQs34JrjV0k2/npbsrlxHdYZ9FOypoV61rSAac+Wr49X755XfMWW06+k3FGp0YBlufLqwT5ii3YLtARKysjz+hkYo54h02Ki11dZmb4ZMFM8I8ihcdlp2x/estU8PXecqiu21JbWpmSPoL6XQYJ/DTa4UkN04LjnwIoxHmXyua4/WCNvmIwkGSZvsnXcQWOgjr61fBtoba2X49Mef5oh1Do010do9AyUMu6iCTdr66qo7gdee+laONuZYQ06+J0K8Tr92sQfG5UZ3gHpuP1OgtQICNNWtLH9KuOnbr6eUCd+Yt3kygSR7GyO9giKs8AUDAG2Mor6MBNXMGEBvFoJS6AEdqf+kV9n7oKpZ8hJtxP0uFPY0IMLb6nTIe9ppoqJOaAK2WMOmyBkkl7YjdtoEpEh6W+ipSA5rpnxPPOEEtaBt1DmcN39VSzo9fMMVNST0G3ckAVrfUUrPGL9VRJa1/Vxd2l6amXVn3FK9xXLn0XodSq9jINL3YfBeu5VtPGvY4buax1t15Fhz0yakgbx2f1dJB4wc/p6Z18Rb5yExPpxUyh/98rL3ivaAFmf3CvSPju6Rd9j05Zma9wZ9CSu4al1zxUcrv0OPiOSq6vtfpu+2Qv2GqcdkxHj1qrPzgaWwyezdrWluTLygPxwY40UyBgATlkF1Ageg2/pQU6uTPVHUFbIOXZ5wbXVSmbaJW+WkIAks3KreDfMhbfLvK0L/qQ0o8K1aWZCC0dSB9ovsnQig68xm52QpfzvqmmTEDScXvXkBbXAQ+OrmMReN/2D9oNuiFutvIkri+wshTJIoM/ko4byDJLwLx2iCOY1xrxWmC7alncwbSquwxJJ+nXHNdwd8yPNf0pLSGRUbBuWtFpm2Po0sZf+o2ssQQEKoKR8fKE2xjKcv9UHDErLB5NuLPJhYl9nu6ZUcxBkEWafTY70TJ4pH2gh635oEoPDlSEamtaDw/Ym1QGDWHRgb4gDgBBHa7SNr0GcOPbrM6zVyOfs190uzw8IKEngQwqx5Aijy4TB/DMhcXchcXsRcSU//5FEBI8rk/+8+VVxRcuKjoZEd0XEmb+xEVKsKQYzxBPs9MIT54QwAS//dY0oeeHLyqOXFTYZUX/z1BtO5GwG5ToZ885SaKlKdHvnnmSRNAbOtHcyRLhsupEO1f0TXT3xcXjFxcPXBK1PbVW2w+epdqeRm1JQxD9JUrwouL0qrZ4xfr5j5xFzscvUc4rFrx+ZUr00MkSAX7uRH+1+iSJzkiJfvrsvolmLi3mLi3uviwq8uJaRT45rYq8RN12KRU5dJkSvLTIq4pMuYkujYo8cZlyxoN53ushP3QiV2SxRGemRK7IwkRPXlY8cHlx9PIo41m1Mv7papXxbMpIGgAJrlCCc4o1VRnPVc785jLOXaGciaqZ9/qXpUQu42KJzkuJXMaFiQ5cUcxeWTx+ZZRxba2M73E7vpwykoZZe5USnF9cUJXxO5Uzv7mMD1ylnC+s5bz3quLoVcWjr4icL6rlfHxKOV9MzqQB/+NqJbikuLTK+TLlzG/O+e6rlbO4tMuc77u6OHR18cA1kfMVtZzvfZFyvpKcSYNv+zVKcFXxiirnq5UzvznnY9co52sWNNkrUyK368JEX7+mePSVxbY5fSd7rt0C/N1LVIBPNigByXAO51fSfKpRfLpRFeIxbRP6/fAyXnCQJLzhM2Zo7inHb5TpXNrF0/1mmc4FXjzdgTKdx0K/dIe4d98nAT3hnwv+W/XKHXPlPqvKKSFhBdSLRJ+D7rxbu9/xW5TA1XuQNLzmdxcWx7ulE7p+iyc8WCV0Bfsl3M+9o/x79NOp4L9fL/jHzlTB/0AFV0KG3GNO9Hl+7xb8D/0aJXDB7yYNr8FSML88X6wSxgDtk/A+7j3Bv72fSeU5VC/PU54Af6TyKCGYJiQjEWgqoKiU5XnCr1ECl2fmN/yaLy0sz59WCV2efglnuXeAfzt/M5UHhJNueX7G0+awyqOELJokI9GfN4q/6JbnL/0aJXB5niANr3lyYXm+XCWMJXbRhH9VJYxldtGEf10l/MuXLJLwSe7tPsB9/rnwR+o1fOgc1fB/qoZKiKjHyCbR/2oUf9Ot4VN+jRK4hg+Thtf87cLy/O8qoWu4eMK/qxK6hv0SPsq9r/Pvsc+mgh+tF3zf6Sr436vgSojMxmwj0T80iv/TLfgxv0YJXPD7SMNr/nFheb5SJXTBF0/4T1VCF7xfwt9bRnHu54fd/DveKL4aPwwVX5zu/eFr6YfOQYEYAxgerK0lYDjiZIUW7sDIEpc2cJ0cTcOX5J03ClCsgYrFQm8lijyUe9CSnWuphjKaxA5JmIIZbnF4xwgctOVAFxi5mCSLIRcLhw1NjnMEYzGx8ecDWMTF+9v5wYR/vhd45PCq3GpoNfzV52EUOybcdTEwoZV5PghFJGcKFVNVkmLV/g7ObrCzxkb24lAcMHSwCHpfn1UkHIPLZnC2Y60EQGe0Mvt8+rw7GlTS32jKj7eF0tM28a1y6rIHhYEsm8UvqCGHr0VAa/PeVvex17pcvel/sVn8Uk966gmxV7yyVQyXRPjixC++2gS4yyyPuCRghlLpBGZRYiGSarB8YP6L9grxzM2q+5BtW8dq7jBThvFo9kaf+4VAVqJB8Frsofvi2RLYwSRjuImBtRFvHGrgwNAEY8hsZImPLFGRqZ30d/BaQ1iH90Ure2NVlJJG4mdbDjBOQPhhy3XsXSJ0N8QixMuBvc2JZlDEjWIeFgrdoDSZHFBEmW+MY1yOIuIz2GSTF5cdcO2DeuPtjh6OWNIEcuwYZHk3kk2D0WlUBkekGvCAqdEi4NWqaDu/C9enzENfMbYk6GXekhzufDYu4QhMHK2zWIJVK3FUkguOfX0OBhixAhAPHxR6sXJc3ul8swnFPMgohp5T63Aoz2XSSNgJqiVuZuEZPOh20k2VSzptaW5HpScdW7d1u0K4tm9KfpC4/ymRnPb7JLolCGiq2sTnqKVjs9F5CIRGqM0Jh4ZcAgilhBBnrqd0/uR0/uR0/lRCjX93zqy0h3lyI1F146j5X8WxD2R4jBcNzmBOmrV/ROJLtZE+2pUsdyWQCutMNPkSykTJl1kukYlkKHEsJCSrcAWfhhJckBDJzVyk3uFerVDScOUygLGydTPqvaoorEiqpYG18Xl0/cJpDv1JF6miCkpRK6gKPWVOUPTyGowyl/RNUXaFmIp0sFZ2afEXlt2LvMsetbCtMrGe9q2FIsSfZS3k63Obodq1LmgByFt7bstOm2oMvYpT2WlaVqT3scpIvqf2a6UisSAHMHu2Ijd+hOEyzzQDlxOK3H7WMmyoRcgGJN3WIPDzof9geVh/+2QHPbNAyXOgUcbkAKrYoOmhzYKNWiUv7Nz73vBmhwpNj2zFexVXX/hP9dvwppw7ClDHo5h7Q6A8x+7qmeuNJ2EE4G0OL4Uik2Jk2VFTeeaDWzYb17/xhjvw3HqYwSw31hsF+A8mkkBXlCXb3sOjoOdPyFE13zg9GqAZxngo9n4ujfByqin8rJyCikheg7cu4sC2EVRcfD1PoWOt7GKZcBJeaISNyH0Guw0mntGCYOZlXM7A/oNhp0LPpQbitlDLyCI0JuehQI3xepW9H7AJY9uAlVv889dAbpUDrxc9YeILL09xn1vtKl/QGXkLqMy8A1MKRisH0pia2A7mZd7t4hvDtvcpYG4ijHMsogErg4/fhAxthORVA8zE16h8Wxv0llZHHgcu/bj0g5PtRE0JHA05W9MVbGdpiffYxia/gaMBWXfySeNI3EBdJm1JUxyHJCQRW7qgyV23LOiCElLynzt/XimFDevAk2DF1OxSrJaRmEb7KkNxCg3phuHi4LNiLejwAsbbzKPLyNqVZFUV3v8pKol8jtBMi8imue3dezYWvz96W7HkRzQJPfOJXr3+5o2U5zpJEeBiGbBy8lYvA4N7sn9rv+p1Mwc+uvusNwVrTHyZAfzGH7bo3YhSpFXdVLiZT33xfH6HaO2d5zcP33CVrKMa1f5hy+Y9NPvctqvfptjYlEC6RRd029W3KVRs5+826j+LAEU/c9s/A915O0eRehKhRCjJk6SI38tf5EczBlArPiG0HlDC1ehyay4YYKeW3Zdwi+i+U9V12HarAZa8FVM0ioZHuTCPr22cGm7A4+eC6URjiCT5ZsiTB/eYx4PItWqAe+Kkd+M5qlgK2QHKoQOfP57AMWwUOxUULh7cJvfmFQCRHBe6c6qSEjGiFbzk5GUNOJl6II/lE/I9Yb2WY+a4wDPH86VRmTF7TzOtEfOdWa1h5DLNcwvGNYxIaUz3hg6PYi1yTMpHR0xCgKDWFDC6DhqUBHOlr1qohkVfyvr/oHCeE7aTfBETNZODrVGta6Gz7cA7CuHMgSudPE1xMJXMn1iKtbHJqTE49Bl481ypo5Bdr2gME84VBICgnq/yFRCDMtZVgtLT5xomA8dhsTyrogKR3y2Z/GVYrcoWsOM1V2xmbgJBEqzlbtkGmHiiER4JqGH9+ihGk9QMdirn17mWShwQjFFiWepVYl2feVtErgdMtbKGq3LlW5Wr/AGUq67PIlfa4mC7bAtVWW1xUKRJLxs43C7bAtuXr9APuy0OG/pqFuE02kIcw26LI8H9oF+fCnwjlRpWYpf6KDHx/laV+ngwivn6XMYFLLHO+figcuZblTMkq85Z12c+LmaGy7ZQldUWMwQN0xY7h8u2wPDoK/Ymt8VOtiRArRJntOmQoy12KV4y2uL+4aotdusxft09rBLzrSqxPDtUYl2f7biAi9a5PjiiXPlW5Sq/EeWq67MbF/tHy7ZQldUW+0clEn6gxtZ4eLCEkVEseiO7PvGk6jDLKrwYJUdL9BlsVHVihepLUHIQcx8kJol7SM5D2sSx21U1WJTG8aRZl5VlDCXqRhBaN0lKFI0JrmQRUhF0jGYlesJWvWdLS8SLuqxEh2yNPJersMZgpgheonhLwk8QkapOAdON7LsDg0Amw0OKqk3Nq3AxLcQDxlN7M/cPDwaHg9DnixkBmLs3AGGRRof+YGWUqzmfKZr/ph7SKh4D1OETNFvXSzP7Gb15ZkR5X/1s8nZm2c92n36PIiHmPx4Pp8cUwQAShK2iJo4T2ks/DmZbogNFIXm2cEd49RXoDKXJPqh8v5N/l1VleEvguB2sxuqBVAM5E8pSnWoQzkuLNBE/9DbRL6qSB938d9ZmhHiA6zPinf8qZwQgys93RoC/7BkRhLnPZkZEw96WZoCJfMsZ0O3jcpS+8znOAFC7yu79uXZtwUteE86UzG55wbrXgs23qHvBynbfHUsL31Ph1tA6wlU9THCa75cL4+Pp94Na5XjfAa92xYFB2nd/6mfBfJuTx3AtC7raricMaXV0kvSEAyXfi7QSRJMETKhcRuw/YuQt9WBC5nM6rQbVLYP2zJm4BgcoC15eUQ22p9GTvS3eeGBQbxSmbJ+lR1hwGg7dpQeoTS/A9ttYdPjd8hyHn9bDNPy21/fbid7h933/KoffEwQ6BAZed5ERBp7HHotMYOB1FxnHXmvc2SXdGHggtsd+i9rrGYy6tMAoprJq25/E3BFdPFHbRWaWzt9Fvu/57CI/7q1yqfs5QUJ3BxGDs55RcAxZM2Ueqdg1A3rXrIfPZftM2+a51XD77HCNlC4V5ZkPsqcl5u4ZZELTe8aD7Gm5uXsHWZeiu/8g874EbUCCooJq2yNpTpj0DDMiL33/4XSFatu/E5gNAIEB7XWHaRJ7G2ONp04y1Axtx2I1PZDhEDKvRw0cOfCcGjU7q8uglXJNz3x/ybffL+On7yhzyDDIQUNC7VGxFYvu4IXoJcc0ixRv2IETistO5xQFjXsFRotVjlxOJZ67mfSH0UPmNHOmOgiF6dHkVJhRfK5qbegorFdZc+rH7VMV1KQIBIJExB7IcylVQKnXOmm6H0Xc01c8O6bV4dXlJLNPX3co/nbaRp/descg7K53sePCfNdzvjhOSEudWN/LSneQaAkxEJoJpE8yr4nneFabh5Q936K9o3c+mzo/kCXTvBYGXXc+mzrfv3s+y4005nVJnR+NKtyfRURUheqwKnbPHEGCfz5recmXhe0jyJlsI9lopCJp9SFO1VDP3tva2BlCifJUozPcKH6qmb1I113p+mFd+RmvA339ULr9wXS9L/2MN4W+3ptu35OuH0hX0KmdDG8Rff3JdPsn0m3cZPT1x9Ptu9NtvHn09f3p9vvS9b+kn3E+0tfZdPu96bojXbfrOijfKn3bpm//2AxBaQ4xumHuX2ptND4HOjkCnSWyNCwlMttkXwrclGax9/xAQMBoAhuQFb0JLoCAbvOnPTLkWOAAIScuspj1/txim0RjGMoqnGvv4M6rh4WWQ1mKB+4kN7vvQfMWJslmdnbrVcWDdwbXOfodcm9mq7OXLWnhdnkmdrDsdH8QSxumLf40O9npNsZjEBKch8VDGuG+qztf+baq/Ick3vTW/vALU/sBlux2Y3WDIaPUao29V3X2DLc64Ykukjk1R4lZEryECdddF7z04/8qpXGqgscQ9fPyZGoV7RsFtykdK3Pv70a3G5LRKyG9iHnSpgTME0FJ2RYSxQAclgSMKVwUjkiD3XldBANIacdIe20EMyh59konBRmrI8DyRLmBSda/2eQSvwesKAFZ1kNqGRj8HvYeB0sNkBLrNH8Frq1ixoKGOtGCxbyaOp5CbPeKCNDCesHGMHQHXy2uQdn3Tw/uDWtaycUwgaOQvCpa2TbwzcO3PAGSIx3b1N5Yd+cX9v7UsQP3fuTT8CVsdVy1NnrT+Cn6FfifimbxVBFr2oYYHgEnfdaocXLEwDEp0bEDTyM7hZBeFaG7dBj5tAaS7jLJJrvgtXTK4GtY/AfuoHWHZcPUHv4MilC9HSR3Hge7psZKKhshgkg+sQcWSvWgTT7qw2mC//POPjUfccJqPsyybEEq5xICRRwrtaReC0damJGz8xrTdfIUPKiuX1kVHpdIX6utqUdjyBnsy7tZm54UbrRh101vTItBzNUyrYfGwwAzzuQzz6cvZY9KpK2qIoV1VWvXfelcglHbdDCJIZapObPlrmn+Vm+7keXhb0y2BrVPMSB4GJpIl3oqgTUhImx0Wa/xvn0qX5I1CXHGX0Rvypcl/mKqR/ZZfwEOGmX5nQFR6cWQBCtl35JFS6vLx8/R36+9uLPKNnjPuGyFse18CMt20FGXL/qbpDMfpcp7CWqIVy9lmdsjptV4sq0nzbcqMDDhMnGF3lBVduzIGR15WUVydalITYNdHyeMYNzk86mIvTZcGq5YjkN5dIdPKcrHgdvgZnlVWBM5QLOa3mgSU3vbiG5VHoIQiHQ6f99/v0kuKM93vznOqPB+sz/2G6nCwCOKM7G2ml1sNeEb9mFFsvRuNQdfmK3m/eFH9Nz6xskX7xrT9Jddoz6J1OeBsuLGB8b44vrAQW4NULI0cKTpviTRzmiPQ2m6tnExS4MsxanPup3e7e2qr30zEdZGXy8cqfG65UtHWBreF1yhcq6svEqLp3BoNvtu6Au67LsWSrvsuzzgiWAmB7if42d2XlO9Ry5y6lF6k/87xszUvhGS6l+y9zaDtRcCW6tPSg4yRUBBHeoXReAY/T41GHicPqToxctvZ7ttKvrWVX7Ub/VGDiKdfi4a39WBGFixqSqwAMwscSuJQZCUcWSa2Idr9Q9RImhvI2Vi90soNkNqF+iaXeOt78iHbscbnG9+T09jpdYxLWpUyXRRFEPqyvvVKq+hckGa7EYUno2slVEcrfNVSxvOUG13TA1in6xo1/6paOGU6m7n5R4qX6/FPm5Hk8SuKskDb6PL5Wykk3Hju65sXMVdvDfl72eJh6GkHcc8aQxryxYadWmEnbGUVdDIhTFfFXvGMFcItAKZDPt2rftTFS1pz3DavbCcoGVDOcxtdsGi231NZ8Uij3Q6jyfrUoyqiriteOLP+JDqYL9FseoqdrxdnKqan+OaK7UY+ZhJV9k7KmqoSMNqFiWvJOq2ZgLSTSGVag667kzKa1fFR1HbpY/QPeMZG8yHXnAsXnJf8pJTav7G415c1G6iukpN1OjckzbcVCvqLtdZEdeBF+kLxHW6nBeXOmNdVNu4Y2X9zGul/zXFe5TapKxuT4W9SjEyXfBVPd3Gfnrgis7nShVlsG4JZD3YWjWImAYa1QyomGkx7kJYMPZfLB3Lq6Fn4P3rNbeChoqCidZJUkkwWKEv4cOpIrsJfMw07ijted1xxzeFnKUhZw8gs3Hl8o4eKD4DBZzs4V92owwUv6oYuuy8Rmcs/KEpd+f3mvZYN8BGcX+c2k03K+fTRFWuzUoLvQ2VHO/lHvbODV7NTS3V2nh+s7HhqqYCNr38k6ZMoV81srmVNyKZsC5YsnhZoqrWr2whJrYUC+mJ5sai9SO6wfrHT+Slm9Zv4QvXsvAnvLZuyiq3zh8lxExkNutvi4ENJLEipayfcAv0udh7Qt5CxUN8PKEC6AYYKyk/Yy4Ah6VpXHLzJqTHaA8RTOPbOukdxO2CwyCM1JJ9czuM2636tcEe7/hUGskrip3AxOKLDOt72kNrOcaq//NIIBJI9pjiu1l8texA5X+9Vlhax7RD3RYtGytWfzUoGVtw8VXoKhrW3hGVv5xY7/HAi/wz58+YrTd8w4QCqDLukipjEkHmr1GsnK3SIJW8p4qshtMRScXn1Z0lY7opN8H2lszcIwvr4DM4T2JHidRAZJdwgYcbckIikgFII44tYR74Hc32uGEKZkW0ixbnTLPsJhE6rWpLhKVZAkf6aV3w433yy+oVuZzqY3WWoSGpXdoujLwrWU/zziHpWqrhrp8aWC4HnIV8Ctl5nGm6OVjdzSTVuUegvfw8YHEuSlumSrKgPOH9vmAv50dwebss+Rb/on/SG1g+9L3RARVPdH6WsC7guLMkuyH1dva+pnruPeq5Xx3EzdiSMS03FtJIPvAmNaD/3LhKy+36JD0O3ByrzLunh3YgJDdn8ZLcun12mxSXGs87UJbns9OtGTU6rpYSebnZDDfNu+Taze9CZC7vEK5tVq2aH+fQFiJxcvLfdqu3BJC+5VtratTSP1EillCN8x3b5Oy9ZbNgsXLey4TjvcQHmIu3ypWy4dOnXEciVxHIunitTRSvmyvq/SHzbeqFeIUSyIPH87unB1N9B6O+w/J8zAd3TI8sqC83q/riwh71HSnvBLlDT30Hn2F9aVolkpv7M6gvubq+oyevr8EfSIf3tolh370nb+F4O42ooo1WsBP4cGY/YNdyisVlJB2XWH9oDFiAb94nB3V9FsckARaU/S6YO5Xmrunhm/dtlsp63St3qG6z2+wRTMAVSfliDGtqkHemQWnYKNweElHUJY6LUH+YPywCq+w1ge+7zje/MjAwQMhEc1ONOpb2Wd/eVNkUZaJ/5XunhltbcDtuQGCuk91N0wPs54rKRaGmeYU3+75NKi9e9Fja1/O7fJb5mjfwQpbz82cVuVVSPBPzWtKOMyZ2kFYV0XBs7rCYh24CXCOS5fYin2sIf1Gi5qs27JuFay4QFgNsg9MaC9PGfbQHqBDTI+REmFs+MisxCME2QhRS2IUaa6C4bAP9oZCUwF9VSMo21UGNqZgVkQ0Yym2P97nb922TnaCxft8mLSwl3f9c4y6mdfFNSynrrtnBL63ZbTL6zLCncutq3RrglulnwVOJt3+usTH7gXiMl+UdDzr+N3wXIzTlPTOz9S4N1AGcm4c37Ft38Y5tv65MzKn7401ImG2GSRjWtkNp3DS3M+H4NGurRj58yz79oiGWRtV2AUn7dwUnDfE7Q2z7pmwbTeOBGbEK24WaR9Nsl3oXnmgPDJ7mi36+ZR/3hLXtYfSjrQEWwGL2hPCdUOGII9UYEo0fnW7MCg3ksbzBpNkD4gSdOfuPTa3CYhooZvg83WaJDc4Gcdail6EUfJSZKIEgtzSgNfSIkVBNW28KGJLOCMoHFASv63y4hcwlWfKF1YbPoZ2IkCq04ThjWRsupUTShntLFQi2t9BgApEPG9zeGlBSRgWoLxqCrw706DDm/qV1GPAeSIfRRm1j0nWHJVpuosAJbcqmQ8VRhtj9DiQtpB4b/P0JEEgb4SIWLT6H16c9UeVk7hAK9Yo9PvWYT8sKAfQpftPtCRp1rsEts/iLsAByrsillCQSAr7W7fAFN/aL5Q6iV6xJ0akk9Cja/P0JxAxNayljJO/7Ux6szlJ0mOfZ2o9glZYQZJ5pfQLwmRgkfbpYp1J/ulyktv70Ch13moIFVN2Mlzv4uhiNeft7xhVA1y19hNEaglzQ3aq7mmqgaFtSTY3Y843fNgphc15r+hODVG3IJ1zAtZHyCeuqbP497ynLI3l48T6pfHs7v20kaR3RJeGG+O0eC2gwTVqFAP9zQ2E8wZTptCleNnVuEGuAXGNOjPIBNwIVR7ifec82q4L44St/+yfD75gm5qd1RzFz53u2vev2uEgBJnFMs5qGUJQlI0IyifTetYKowRwMKpE5lSm8tjvnyCrqF2H9zEBUYSpmr5tuSUut0Zy9r4XNoiMK8nA6ZW2Ig728VoK5+4eCdVZURwo6CdynJ/VR7BIy7RyZj6qU2GuPIgm37UdQcljjt87O4ydFD41vel/yrHZxXFQ4dtLo0sUGu+dxgRCxgkP661JqaXnDVJO5H6Ybvv6EuYFABZKgw3ldZWVsaFa3DS7YzlauyJNabG3jAKfdpK6ca7sF5ZbCuAu1WsjobVFVsIg820e0gpcmyScv6+xPHMeiADaKYzqqB9OPML5s1nfolSGysL8kAC+hmetPyQxmZT8rpXi/DNRk2mVFlOtcMqttNLh6B+hCn+GJQ9dZoT+pi1HoaoS4gFSY2vYrwHTGMatatGWiZ3MKqYHLeuP/8ucJ4evLUe+DnEqzezT4GS7XdaNYHEFjd4gm3Psa4J6HiQ3dxPn0Z6Jxlw6+pHp3EDCflzts1q/TC5x9giH1puF4cSp5t2a28N7TdVPoPOFWEqH/260tPtrgxbST2epnFURc5/T/b2Ot0a0jBu5K9S7DZh1PanoPbXWKPobrWi8Ri6EjK31xLI78PXzR8L5Ap+z9S1KsNGMHSmOfOjls+gxFlIKsTwyw/UOrYhD4c8WdvrstJAFrsZAkDgzB+EKE6mYJWZVTksZKYFU5/j9FuGoPf5DZZ4R9uP8c482mD6QkatXuS8byzp4y9m4J4W9Qi3V2KAxSr7sryN0H1Hc6edq2m8JeYTen955Rc3guRu2IhhnKx+v5+nz73PJlJ+jme6ib7xI5VyknshfDTa2Gz+ZlbDmK3nYkr7/Fy2jLSSlruAp2nugUqL/1cjql/rLpiXXfbN4FdujEOgTvCYXXu6DwG0Za2EirtONOCxC30oJwId1gKn/fEqtUYlwfdInhIBvZkU9uM3xhTiyMys1rd+QZ96oR2Rb+AONnE8NoKVZCTyMT/ntD8US6P02gN8fl5phHzHjNo+s8jw5oHskZTPNoF013QcyjC8Ip7zlnsyayWVPL5hWL5KLq13KRfEIml4tjHzYOLRfPryh5FAW1xvPKJotsWCCrbF69WI2IFK/lEkQYrVdpkfpjBLvS4xFpEs6JVJTeRQ+ZPH1/Z1xw4NfdH1rsje29lw2IfG6Q61skMnGtFYHYAJdhp52zfnklGy0lODIgUgfTfaKjDpmeIuldf/Vyv0zP/BBNmPiD3IqrAopw9o+EHqhRqvt00ioHPBvRIZGrgCAR888XYTpEkKQXkYQsonyzDc6RFlWN/gYRVrsSaamJLrdGQdarAQmh9gtpQ71Q5sAW0Ehsfdl/YqoJJ6M3n/SkNyH13ip5QaxtvCVKG7KFz8i3GonCv7mwfSoiDUiz+PWXZ1fELpAKzk+0tS7CS7E4reL4dJWyLzOtv+jcAYaEXAu0EeolUWYmQJouaR5QEp8xJC1RZ4l+G+wBusa1VkZrWOrJBf7M29l7TMpE4VUUNkoEAbR5d0qbtxkJJlCnlyTZQUAwiOiEsLcRN52LHH2AbRlE2l3JHaBSEX9Xcv1UadjV7t9SSPynPomBtVVswYORsPQ4XSO7mwrMKu0SDdO6mn0thFePN45IGm6SRQzaQzMB0Y4yw7pRLvyxrmDnTBOVosA8S52UfiHoWC5Ae6TXouR4qASHKMJYveTtVPJ2KjlrryX/npIPquTeEAXwaHNetxYst2lpNf9Yq/g0BhKdyOgZID3UoaElzlape9Xz9QU4LXkcviLwx9OVg9q6GQIEdYjThKovebhEo7tNC8SXkrwpGSYEe/lAeRjcawSgwP2A3TaBZki1HCKEBEQjYRiKM2RtS4mlMM8OyJrQLkSapXwVLxeulur9kkRUYcIJdMMGVCHLBO23DlMkl/ZIy4HcbNj9jKARu2DXGTVONyIfKIFgvE11fm3QkDcK1GD1iQpKCFX9zkAlx8yqIYH4gOHaBDdQtzaRcBaI8Rrea0pJyaP8Zc27WCklBrZKb5t8BRplIXE0/KNFkIvSMcWQpxPELFNAGrvAmRlEbGCDnx5UY1gKM/9lSAKwrRkkZ6MktVzgDBXCigC3E3RCt8kQBkp2JMPlYFiToqtO4y42rQXPMU1TLCo9hY9B+PFJ0xR4O1q5yuKq5lWBAxe3LLHKG8dQyUJ56xmUN6jP6+VFKQmPxrMoLyyyC8rrxRnXK2T8xAnFkerS1q06Z13ZuCEurw67rZTkQLVcHjcx28Zss4V3jY+RTDbfxCQcYXaVEXgQ2BVZvTUJtG/orNq6WbvkL53NWTNcmOeV47DX1F8ZinP3UVnpPHoV2CIR2JqxIbRiUrLqsCsmv+T5vFGlXduYS6Hx5fEc8OfyeP54Op7jlW9Ks37xKekobIf8FKDiZ/YP6BmjH/d5RkD7bceAdZ9B3mWrOMLBXofuVZWRXBuj9sx2cdBvYolbGQdbaqkmQdnXU4/QFbkeEaX67VSPqIWUc1U9UimjwCkY6GSFrAcDRSM40+nB7AL7SvDWPyEvvVY1N0FZO+xyaEa1CYn+22Tk4XmUGisQxsvGMi2Zi7HgmF+2laLrak2FLoZH3FR9Hommki6m+0zoYsqmmq9nqZoq6VlMiNYqLY4KorKtIjwMSs3KwkSWU+qppFMa0rz5xBjrfhUQjyIlztNBKsxTgo+ps0l440qxLIlo2/sTEKKGcTAbQzh/elcYKsNezO9bsjqI1q7pg7O2LgqcVuvYuQJCz8BQQ4m5eAjYqPgEuc36O6bGqn0sVjyETa2HBxT6lwRZKqCCuQKVB7Wq4CJp1AkUyL/LaIXOmH4R5AJwUtZOIsUJ/4wj+/i6rTeaIZjBc23sSBqL2oBSM/EC0zFoIJZ1NteCHAQoE0Kj+KXID2/dLWZb0QIUNgeaYVTHX9Lw0WVBExz12FLTRqSmdhOb9F01EiGjFVklX7h/j1Pu5fwkPJiTVagzr0KJI9vaw7JCSVFWVkiUjhRW3Muu0PgWAZDVKpSIKQTRHZhCLuZ0JwEmqhAUIBwIYOf06/UY5dQCTz20OYGmQ1+jxnC3TQ+b1GzUxRIoPSoj5X6S/CI39BSRGzZPTPsquLBqIGS68Y4kMD2fF0yohLW3iId44k7UJeN0wbiuGIC04UPM5duckfi4VY1kCAS7+thVzcoEwNZ9fVzqRxFxyhjLngm7pzBT6AFZEozfD7fu8uJra+2ZpL1RpXdksb2uu1iVUbN59Rjq0/CpEslxdH5hKGO3MGrGWCjsShkSZwii1ZDwu2vEdkgMZ0Z+dxv+hfM1V1VyhqsJPtP7jqUrmPdm5wEGH8JuordrjSDtDI2QS05/QLqrdJBHeyWry4J89B7lo/con5PXr/seKYN4DwTMWXEo6BL0Hg5xMzrE/UJyVRZ6QuihK1gIh/OZdpagvVgB+9FPoB8uw1u7lDuhQp5uZ1JJoKE91zdFhft6bVK7oPiLogPu4yKbpYWmesAuiAmWQl7hV+oFRhr4VHXim5tXWD0chcWSILigEumPkvm0u8CwEEQRLnRpV8heGxQdHzBhJ4LGYDGMyYQjneFCsdKDJ4qRfm3jniYHNMmhZp54VKIDjyMO6kfivYAIif5ET1MSObuptEtqnGG7Fwt9wEhpvA1vEf94BDAHHRJxoJKeW9kv+Dih7BTcLHmYJnSTqenUZHvTKHAruHGNnRTrK7JFdqW3B7fho0tAfgwWCsKpQ9KcmTQhAu/6UEndHMcgmlOkxCHQTxH/Jyr7AMVUoTtb+G66cWJCXOhOSTz0iE0w7eIQSDcS787g3yat5B6d2iZk0ZaphF3SQYKK3ukQ9CsnSp6bYDGmK/Wt86tXDBw0v1fS/oTPE6IFieQWrrNWQqKFOlYHabe4RK8wmXhThkfIETgY1cfCOFFKMen2zk6XRyg8Z21GUREYVbOlMImNFY0yn9dSWKagPku8VJvJFNMjW1L9eF8lW8pKZooUA6TW0h6FVsaFqNLq9UeF0EbffkjEk3gG3qcrr9vJVSLWrK5uZ0wd+k2dKdGUl5ayKRIxIVbuBkuKe9XWLlRiyhrK3hqV2zmmoKEZkVJ5qyYZWIcsrJ43Nqq1i108meaMWtEByqZo3wuDqA945eE1VZD0uNGkw1qFRpoEHzah6Hk1anHYDbaX4lITOJM0l6L4riPSsZYgHW0Q8MZkKhkxPG5LQL+Gy9WCQNePIRYk4Nw78AlWMwhBSoIpNZzTmpAkBdct9QEx16mC0QdI3DGGOSAQ4IVs7juyptFVY+xMUc7sO6L9ZscMdOHBcTf4b48mQTzsbX5rH7E63lqzuPmZ3bi/Krq4/zMCxODgIBSBmij+IKcWzCgeMZxTHMEX40WjIKwiqoniuVlYoyaOwR52FeRUkmognulvZQUubfy8+cB9AHCFwIVRLSg+Ovc0xGNAssSJbc66nCFXJI5EfiKORHog4EbFUVSSLs0rU5zDyKReDXRBPPKgvD76PCIcB4bCvCORdEL7ww/cZ5XkDB9HoihxdEmarSc5HfnQ1z35LG/rhBSp6S1Sa5JFaiO9zrNSP/2Ba2E2/UzXuw2U8fHBavcY7d2B5ddeSgsRmO1NpI+wYDyXmqxQHETaCxsiOyYgUmqPk22ccBR2N86xLXzv2TjHYuP0JiSATxOt29LFIh1MUlrAB7TmPC7HLij6JPojPfGtcuZLH47jArLqCi3D8/efgeKoxMO++482ZKqV/VPyXmH0koOvB1EsSkOs4oW2wwb9+lLsTTukC41mkt4vcUF86c0p62StB6m3bZJpBL8T4lgs0JEW/Udd/hlNJH1MQKQgxu9ojcXqkfb0GDu02gVrodsH9yK1jHwJDi3Sp1q24+2VBMg+d9j7XO3NJUWjCdT0/moM0LRqoJx3u69ovIgnsHBRST0JFbKSflQmSz8BJykNWU3i2T2qMXv02yUW720LQvH2vzCheIdTrMgcriWlqr/04XlbpSTUspqUhMjcXupOgmETWrXwBqqprcpYazg552FG1R/VIGPR6xIjepHcxSIpVKik1vRieUrojxxJo0VFKkPtK6qC1V6MMWr4DWn7K1im7jo0Da0ogFPdpci7T58Bq92ntgoNJf8ub3QCPTFjgr0uteoAlcJxcLC76vh4mFadEQ8GK+c118VsunNMTkiSI9LCxljPfphl7UKvDBIcWOLs5iiXpcHlWoTmTMC2k8rqXqh4zUeKDgMw+oQ5C9R46JGkumMJmLHmOx/RSkk4euk0ZNMispnooo0ZTf5kY9bylJVS0CAlADvo/gnEXNKhGEqR9zUVhhXeLOxdzq9mco1juektTLYbSxwLoYgNDewh4HSu98ufm3VgF1eL0vru6ic+RHH4icOCYIh/XsXsOGW5gok8qx9RFILy0zFtKAP7RzuHZphQsLMPG4dW48WMgMSGhzU4nIY1Vgx+rj2k66PFdmIfLVbgykdLc7e21S0fiO01nkUGKp9lk/Sz3iRP4hL2NK/rfeTZvkIrrRGxHoW4pIp4qZSeGrsRMFUfvEM+a9YGb/2saX4SIbsIBcidmDQPSdGhqDB6EOeRWBfVfwK96SoVRtx1XdwlmXxtpg59WrKu/zCr4YVyUVHpf35oYIjS25X+KKtyf7UDZhLrBLTKSO6sG+TSdlfpHdJxRPohiQrZmpWlxyYIOtWW/oN2hQrNQLmHskTolEzTruXdiiwpRl7H6d6ibr+Fo9phSyVybHxMZ0sr1mvGiZmp5ZUDVvNu449u4XvPyjG6HqOeWxklundL0PMVZYqAwbbq+g0nhKToBsqhQY+15N7VmjUeGNIyWfXKQxxL3BTaDTmCZms0EGLZsNjjRqYBjgyFcmdxrQ4DpdyiQ7aQUkdGitg6GEiV0qbASZfDVOfa6WHaT3IkbW8m5KTlyceuQMtjeRZZzXod6eJLoZ1pX+5LfCz3JZfzJPtSFNOyUkW6yxMn249C6GF5rhP1Ivqk/YjyXtWA91nyj6IhbdorPcuiBWTWt1qru9L4wCMpujyy9BXGFyTqN8VRBDBJ7k0BtgkqQ+ECVsnEfFoDQfT8oQ2LTDhcGOdTg9j+BGo+OR/0d/ak3eqqkIDQkEq3NtBGqnHGupN8fKQuDNlCZx9DRGjJkaoPP6fSHmZnTtOORgEMDFZn/kzOBCpFKVUIdNRHgPkWpXB/ifPBSuYVrh6EZIfC2MM9QUp4tItEm+ngA5qXl6FNcrydubTzT8OtkajDDKGh9v0NlcJOk1+4oTXmVAW7wjp+gQbndm1tUyiRI8KTwdLaDfysHLb9Lh2woZrSXn5v0+bysDbZ5utuUCdFN+hsZkVi2Q3eUM3HFP3JIm221doAmB7J1oQqJMLlu0ujiXeQC+yrUC4dnbDDuMQEW6UyG/UG6f5dkV67RD6CsT3Z9kX4IIN7l9unZnD32pXOFyP+RnawX2hSiGhIgkbQC4UGSKVPIoYiLyVaK0/LD4oEk9KbwI/KDi9INusvLqgM8LEtaYLKuI4NPuhhNDKWc0Pe6VjbcTCLMzatjzNMsYPlNpZIT4R8UHqtWJ4jkRhaJQQJQ9AuGd4UVX5vOSXAfw0mxw6fHgP2GHOFrQgSjUzVcKnSMP+UlTZHUFnpcOu+tPUfomJvjotcBuiR9VG56+Y3SKo7vgl9myZOKyyu+Ot1G+Yt0TBv0V79e1IHlR6DfarVj+h4wSIRVZc/MCz/PuulGdexG62/sfUzJ7N8ySYfp7IL7f/eisXFvf3OcBwCBc7l1qphIdFTyC6Mvq8ppfsMUpfp3NbcGy+Tz6VAosqv+DlWXf72qO7bZe+A5vKlYaa/CIbfoeakPaDGajJT7+RJcgV2rbpckVy0m7IVVxrDlFQaXmPWVUZGzVRtJdby4sLkk0i4UJGvNOgE4CXuI2KynZviuMZdBH0SXza7OE6/5M8j2n54z9RSBX6dCwSwzxoAVWEnHXOPmXZmIqdi2IRlgMzykbLow/HrePXrUgjD49fws8FlJlx0hHwFiY99hjSgbcqVuvSw498MpW7hfPk8gSG1BUF7HiaVudXQmkGaDpY6oG8W7aRhlMTjAxtuyo/qi8i2TXE+N5/iPPHwH/CeLXL9OkE3Ipx0jH31knVhrU7ULThk4JLtIj1jPAa0+zpozfaxcKWcdnonUBnKOcBGcyNujI694cQnTnTKM+u9dtdo//KgkEh5pVx8GkR9jHVMU/jrieD8mMUqVCIK++WMO1ocwOdgbePPR1eJp+/Kxgn/sLbxF6NXNr5hNvQTjdbR4URvFALO/2Xv3GMtu+76fs85933u49zH3Hnceex7QskYYhiC8TgB4rmTBkLSOhM7zgNCM6RIRROnckIUGTyeGajiGNGCGyVqpAIZnomETY0IlU2pGEr+SClFrnCooVFrCiqooGqAClIpt+nn+/2ttc8+5+xzH3NnHNM2ztx9ztr7rL322mv93r/vL8QTLOjv051nJVOUGIAwvqrQLVdk1pgV7U79txF686l+493ALIDw6Fk4qY6eVtJHTRcKU3BHFQH6KdCn0xygcUSwTY7pr52AY73nP54eXwWdIvXSBiE/Njovj/3FKRI4yhgR21k7r8wKgmNAEhuldtSmskiCwonTWoWGQkToWn8w3kXi+Jtvx2UEfFnjPQ5kVgV76hRdSFfZWS6hXg6PFK+o/fRxTc0QMYnIGjrIVc3DZGLbSFTjx0uq2mSBiaWSjBq1azTRz3vsUpO2JGOpQKTlmJFH20HSqlRZiUVJgH8OQYmhpSGZ/VsEaRrnXgxDnUprUaeK9uCRUsemmnPJhCDXjgSGWarfJEFBFTvUZNtBykvTdDBWaI/gKVLEn31oYZIyhbimTHD7eRDDP2MkMFVdGTAoOmwFX4LtS5q9FLri3p4dEX+l2IgUeFb1PEAVnrevwksh9GirsHrGUKNrI0ZChXakBMsbXc4uW8kF4VaUYzbxMJBOzdPEvRJurj7hmY133Xm1fscSka7hJxYmevWB0yNAUuOpS1ucVorVymaOIJM103dVwFqA8liJSVFkTft/akxu+rFGBLKb7I67DdryKGDrelcJBdZHUGD9NkCB9WigEW4HBdZH8X+LtAaC9SVWIPxIaR3Azq+5VsHV23MU5W4ixKJCx39PRO8FNKlbmO1MSlUP+xNw+BL70zhyZCL2WX6v3mzL7wvOLv+p6db85VZYVkTkp5J2A6l8gXKqNjNx5jlK+iGZMCxWYuUcUWjS0jBkPH6frYlhxfrofS6LqEw3EUN2w1ejlayVyud3QSR6394tSTf2ts2DGCcdFCDxQDOhW55sfvFTWkRiQeOdpyJV2uPodvT8Li77yQZILAkXBaRbsD7lfTBUlbQ+jSgCe+FycxcsP0G1FShw7XfGwubJ90W+c9Yxe0KWUtsSlI4INVlD9VCLxUwq5jutZHsoPkFupmlSVJb8iUJ0RdufVjVDziJY/Qy3HP+ASoixtqbvQEm1HXb5ie6BS6IGK58paJ0u4huZ/XybS98EDLr8gFByUH9cOJBnmXOHKpvWeA1XThcrr5F2Vay+Rn0XeJdFjhRArzJiltbmY46JJiFDoKxey2ReZzLnHf3gB7dHbE4VKRHLHdblHyUV8Jt49ZQwA9+QCaRRRigNRQ+maEjNF38Ax0kkVjF/hbuf5jWoxppygzydvHc9BLfMpyFqKs+n8SaFj9spCEQcChwOLS8exZJ4E41CdyMTzd10ZwX3xp9pVhmHcURnDlFxLXBblRrBTYNHp5/5qBvqC9IBJQKdJRdL0tGTG/LExQiQd4l5iOzo9uahzdVifj1ge+6KyfzzvHtsDrDsMZej3Kn3bCCf28fm+5oI5Hd+/V0mV5++T3H/YUwlTk1J+YjYsi1NFU7bRzsWycHcLtcwQp1eNmUwTwrAppiRZRY55TUIaOiXLqh7svncJ5Wk5LN3uDreWNEBBO6U5IHNb1IGBdAxhFF2vleTGtLQv20iDVH7FdHP+167jVpH3m1BP9Nus8fbUmHstkAYJ5dF+0l5NgKoj00mjdebLqwTTjXlohD306YTCUkVYdNuM7SFnAmpfqqMauGEIPYuVVcFTldADPxd+IxS+T8gEF7hMGm3OX6v/UR30Ttq/jMFrVQc9Lc5f5tL38RR2nm3wae82wzNygqjmqV2G9Ga2m2NYkG7jV8EyY+sk1Tb0MzeZm5hff2v8ebc5QkJllQPVvzBnHakKZR8NiGmYdZfhXJR69u5LS5tqFDZsx3Np2kWcmWkysCQHOBZzEi/dsgt0Zhy1cgOlHYvkDHT6xKy0mq71CU7tJhe52cLUu3W2cLJPxNRWfNnxx9to0Wy+m0ejN9Nb8xXSpfq3iI76RbdJeWhaj8wML2uKSpunwWqRYmoVxrvmG8qFLXjr513RObc/GYHCzBPIuOt62o3/qFeGJgFb1x/kkri5JZCeLT7t7twAwMBz3Gp6Nwfa1A4HMyHKq2ShhWV10GETnMRyVmCQEEEOKIPHcipn/Dxxjle3PtcWrsyHQmrz7ZIlAUHIkunIUknW9/iEhE5l54rozccdLXZ+N5XS28J6EVXLglZO6plEpTiauoqJamtGxniIsAeeLtHgosoex7c0tDGEs0LDPRsX5H4NOzwE/QVRm1vTbdmxekfCai5uZyVPoAGltguU214EOOBwIN/IklOcGHCqoWncwKtU18E0wbniCw66EN8uPaWrBLFhlZqXErrClog8uy4QEJ3XexWYnsp6tPwRp6IEkFiBJBASU9QUAwqE4R6xz4x1hn7RNhJJiZdKLzIhNmu4Znzcpl5UknR7GvcPKmQXoeFYBc2q4AebGrveA2Y18FUBPYYgdmsfVW9vXS2k39s4f0IC7u65CcB2TjipTrj5QkrYXmykUSMzo65oLGrhDubbVUbPUEtZteboswXc7Tk4iV2S4qWjCjzxbO/rgL77deOjV25e2PJipXMOJ13jD9C29XNYuGXPzbhs+3OL1IeUwuSN8s+sEwuTEsteqmgZjn6JAnEFh998cQKflurNOY87Zt4Yi5x6zwBIr39lMJkhdu9qsk6u3g/o5oI2qxWvYiv40Vc7i6+jaeYuO9972vLkgOX1NzwAA7ZmXq/1BaJnJ1fwGnrSqi3Ky6NFfjj7IwkADbvEMO6o/kFVhv+6pNaiIm0+Xrf6dKlznGvV9foz49meZlHQxnTclIh+wpRkHpsoiCY6nglQRS0OLXIzd1AGs9iZWJ0Bg7wylboSeZ36o09PZfN2/BoLtfbdXHaKAAtmqCbparFafVBG2npTbwpDDvd5WvDo16GRYrDGGKymA2UGfdnFPxqp6kU+cguYFJodHZUif8EJpAUkJLrWzf2HnfkCDqB+Iy1ApMH1CFdST8B0P/jkk9z6dqPTTY6VqpK961lJ4bZ8Q5Fhvm8bVS994k7FAf3fcXCe7uLmBJ11go268QQVwz2Of+EmqKIrk6jK6bfsK4TzyI4gUEkcUO6arZDhhWvWISxUwctpA3Z356Ga0eS87ANDiFIhvgy+Az7qmx/qikrOUQmEn3HPiW1jCRjuzhgUUnlEFpDlFqBJIDteUfYZ3+L7CGSjiWfLvOVVq0RXc1LSYh5bH/vHnYikzAbuPiCoVOwhfwuS0n8Z5X1JH1hjiotVDdd1iTYxpyAH36rF13JUpHGYNSfCXdDQW+zODVKJJ4v5WAueqO8PJG8Q8eAfTxAx+nKPIApJxP59MxtzWnlU3OhuMuMdt1M4SIwDnqJkrgybmEAIGYsboWUGrXP00gteRkZ05qFX4lm2wb3MncgyjszpypipwgEmZYdhMCn56b4CA/Tu9PHiEn4TMtOWX38vFrDVfu8PjoYFOkb3bO2cPjbw9d5LpbW345EC+c9S69oGcO3I/xeZ1hItA5DsBE3tDH+uUJOohjdz7daM5fwLoL9Z/J8NKN/m7yopgEE1/REaqklZgEZ8N2XYFYMgsZS4tOqWO6yl85S0RYFWKhS72K5WCjNb0AhTkvpmCvE9dhN0EA8NJNA6gn6FEHlMl5V8i/uBxYWFJT17szZa2P8X9vMeHcfKpqP6BLa3r6uE/H529e7rR/s8pN70RmY1O/vTgkvkZPfD3xgqkzl9BTwOkE61NElpYrWW12zofmIi2q3BAhJurDiAIo5Qka+/zHgVUwMJYkLjYV/b1l/lI3cvuKxzty/3m1+Gv535sxH+bv22mL805qXLAf80sc+9pFi8pc/1l0pGuftSEc9EheBH95pcWZFixdlU8xvMYnuQY/G7lEGzJfGyID52cXx5sOEtVKIO4SpaZWmkP51SBtCSxCpSssLVdwetVV/OqrVl03ImEkcN8YGLVoPyHgi8UjQJ3p61i9v2ObkbHRwkhMKHYctFmJ3vGZxvr6Y0rlifOsvG1v3bLUlF7Lu5nb6Bcwu/0Lq5SRrbodf4DXMvyj8i9mdfoHzMf/iFJQKhR3h1QhMhPQjNd8+phxs6raA405wfjkzIXZXJ4EXl+71UZDATPYntv68Ud6ZVx/Hrb/Q+QkOuojD1hu37vWsRBedG+/C2AuahxvvAoXcXZy68S7KiRSVlJGiVM8IKxtbaLUMgy4LdHfhGVmgY06FOafpnv3WYuFhfIPKCfRL8FyPJ8vc9buL+Z/eWnV5sMrcQx41+xpEzGQ0dKJB8xINRTToKaPhVDQMjBns4fLOpLwN3893i7VTeXO5oXwPuaGc1dwwcL9WWm7V1SVIiZrVVbOSc9v1u8s5quy13qra40+rq2mPP62uoj3+dGBmULOrM2Mcj759B4nFjvuJLUCEvnps+hNbMl9HGOn0ha3Z1tjWX+OQHXHDZDH9lnVPlHvqpJ4O3XhPCpynhyL1dPLGezIcylePnUo93dXrSfapHXtSaETqqZzVVtqTmbzhbUFB9M6T86AkdchtSMEOJXICEtq7SzGgAaGB621wXGUofidO8UY0t/JrX4TjyBvek2l0dyXCcddrt66X1OSzv5qPW78dWyl+1dnTr1zG0Lt7L79yTRyTgL38CvzQgAb1TLY3Xddf8xj5lbgflG5pSpYyLoWLNh0qx1T7R8eb05eMW5vsHcSaYB1VhLUIIojPHza0NfKOMKYf605euphBqv+RkXzTx/FLxg03SrdAr4vHgPwNXOy4IjUqhgazbGo0ajaYaextvfG26gosbH7f+5DkoDe8xoxM/KUvkaOMZMYDdNvr+A0vyx7Bs1TgiqOFUlbCT0YcUrSaIocwQVr+bt+GI272Ecy/wk8qZgRqLTzAmUDVtp25ebGfyf7drMdiY9LyDWeP7HzSmu7+MNDFsukhhF32ZIWaKwlNVZZAlf5w51Hg0/SDcR2wZ0kal1FKEv3kW+Wcux909nWENyQ1+Snv058308AdO+u/5sC1Z+zT+ZAxuH1TUmbp9JkeG9IYPcJvWf/p9qtYfPOS0Oap/WO3Gg+1IfXVL36TdcKqWNQzcpv8tNNvWm//N4URNx9uENpmzc8Rc5tTQPdKR9vko4FrtRweEBzEG1RAzlYqxGDF3xqjadI7TfuH+CLvH+2K+Fx4rcfnU17BE1rBipLTSNU7M9emDBGCb5S7m+D2Go9WJsn/DkqEdz2QM3Dmt5btQldAMEK5bMoEL3Cr9tabPYr43knfrd2YH8Z3J42bHcZ3hYAxIt5ggF9CcjrWOENH1eNPbnZQ9tWUYic/3YzBqgaSDQEOKWjKw19MPuB4h3E5BYhc61ylBJCOn2iokprM1ZwyZTPoeJ53FlsXbCtIo/z6bQOi6p3D/uXqUXDcJcUGShXcHH9v9rpCN9Fn5CUNvdOMem7rXTxcEg9AMCrmtuanZ2bbc/MLi/nYu0SuWkP9SJeF50lzq8x6CrLQYD69tZKhLsPjKwksZv6P42bRoKl3g6yDatDcu6FIDZp8N8BYNfuovbEePCt+4M3ZiHCoCMAOd8Jb4s+9RQHlqFkOW1/Iz+/VEF/LxRBfy7UQX/uXQhqM78pGZjdMbmpE09+iaP1MX10lKK8MbdtfYm0YSUGgyswI1qX27wv5vhH7LDwagY02CcWxFT/A75KcEeF01UeaqFO7tZdq25nk2nbeRm27rAl+7Ek/dqIthq2TsSRBN0eJRvNrdqb2JXIAkBoRhjkBJLQATCDNX/zRK1fOJGseHXWUSiz4fWqXbJ6IlOJ/QI2VDwB787aN6fQj/e+hjWnHMmUNBxPIcpm2YwQ4ZtXPHUcJejpKVtSxfI4s+8sOLruxRiET6NnWowC8PvqINpVdfRmWzRBqN3QXQPQaLRIxHgbo2rNliKS0pYcmBV/Mbial1TcpQlQsJvJKZ70uR31iD9doLONpuDpau8hqR4iWCU08hovK/r+lsv9ws6kMkl4FFsth2l68AcoqGB0xrwQbc2ai1KjcWPI/KjE8UsYdREKqdkfL3hKbkc4V3u1Aqsk3GtdnsvOTkEIdf8oxB0AQ25ZGNEAZR2anwXsWWo0xV7wRKRZ2w9nLEnRi4hqbM28av8Sk+U7lpFHnA5RPIBYppOytGQDWWqu6VkSk7/oPJTxGB3080cy4zHkyIOwbWOI1LIlG42c71IgWoYx+NVOYXlXAJ0RUsucNrIdBkTfh2aDzDyc32ROfi2xq+XZ/5nPG6Qw/qjt0RInnLxaHXgLPGAslQeGJ4uT34nokP3ClsNPcd3eFwBD+SsrkS03EMCarkqXN1YDan6rMkX92omiV0xKzEvPV+WT/e8qz9aVm4CAqsCGXvhUwJ143r7qA08TX57TTV4/1PGl15Ed1dVQS9FRUgc9B9oKVakAe5SBy2sOM4PyZGKP6C5wADSPACcIqTUtald/2fpnxv/d9kn1Nh6lJDo2VBaXzK00VYrXZHne/kCnV+ox8sXhEBJ5ElkK8PrDBZK6dJAxJJtDJzR9yrSuUkzwhctkSGyyUIt3gdYL2mKaQPcNjr0QuSUJWwHsW3W7OEihhMOOZzs+xH3T82QDXK7u1lNBm+qutanP1o7H252bGFy4vPawoJWm6raJ7sGZm5zF1tMYnJqfyceOA9tghISrKk2E3+5zyG+WWsQcSRMXi4NY6frJwRsxtTquoTG3vEiSq/7bmLLjzv3zcumdjrZh8cmOjmHpio+vYlI35zemACHItAhnWHdgqMiY+vCEszxl4uL+shAlgg/QgH1ldYuUbhMv6iLdAnH4DfuzjMgvFATUg/hLGNDzqjdVizQDTIp6ruNmaxSyegxBiDmy9uXu0OIpxLmQYfT9WHMNicC7JLGo5XhxPVxT+fqI4oSv0H70fwkOxwhXfhjnhmQZPc5iGDpekhsPFERqW6DU1HCnWaVjmtqmBr1tzjTTefNz6BYUN6Kq/buAc0e/5sOSe+dDxPfmwkksw2H/FOqqbAqkky8k6E8aHVrGUOMaRJCNJhBcnOZyEpJXEYYCMH2OjFqtb361dN2+fSXqHWOLlrWLmBUUv0BNQvAvFeyrW7WXFy77Lb2a2KD75gMPfaHq3ifTLpMHg6Ci6F0/LgVEoMrgoNsKyLdcc7NYRgwEjB8ubg3W7pNScvD4HmbTdLciVwQWZ6uQhb6G5FTh+RBGb9+Az45m2FnmnKcuXx4vniuWixUiATdfmZXuea6gb72rF7utll4hgreWVVppNPDAdmdO5vFNLIf3k1r3dtWJNK8zvXYtpLS8Vvo5aKrrKCyPFJ0eE7YTfqyzget94P+ItSuiRe9MSUO9linrzMsV4R7xM4q1GvMyJHV5myE7iQ44dCtHkr6Yga3MPj1+SXm6yxvPtgqxBJhwvZPlISWlGPjWpc2AEaWzhVoxwoqB/qxL7iFd5cuNopoOLW+utJzaO6dh8YuN4xOEV65/sYmdqX+jO6TFPbBRyZZhszCtwzGDN1LZj+oywNzxinqI9LtI19Mq7bMPxCDBxwLFwheVP3PrS3RKu3+u1yJd7wJBWA7TYZXm58u8QouSioBiRxh/kRet4ntWq4zkovY5noL86nto46GMBQdKxAx3ScWzjiIXIoKcEW0LPlmTVgwwwrgbUa4mlwuLrQgh4hgYELnTr8lIowriMWQfLSw/ScoqWtaR2l5eucUK3O1BeeoCWc7TgjDSBLS9d5cR5TnTKS1m54w8GLKLyGbyqF3LUvdTi1gcQ3TanAKsVEYxIRvzI5YN1gnZqb3S8n2R1ar1R5RYpnBkpaCW49LeKR9g/WHYQ5CSTkiAngy/7+pc80sEbyUZUbK123RBvgEXGg+vdpCP8I94lPcRbjHdb0Fu8zHjFfFXLsmZpmWsXM+kTvchbwq3iWwxDV2tIfFvV9VsbY91Ce5Tn09zBwN7Nk54oiu/iAPuq2WHLKQ1Ctl+mSfPSLOaDmGluF7e+lV/6llvfbaxnERtwuJjX7yGV44NPwuaOXSqOXwyasC6asF4cdZ2E9idnWhJn5PL1rj+yq12/thth5oiEGeKZQ5jpSJip7X2Qd8CGzR2mNjt+cKHc2/4s+Zo8nCyuyMwFR7AlN4kjBe/e9uAkvnRiU3JE/DKz8GbkqBwwBcAosJLg6xr2cbhYt7giwqwl80zsCMGiZrnlFJQeuWXrtVv3Mhq9by6C7SQRRSeP+eQyu8wnV9mAIeHo5HGfXDUL5eRBdniIQzp5wicPFhKLzhYShs6yjCQC6SjRR8fDrHHknOBF1X/Bi5b48Z+KW63wez6scP/j+nCAe53QB7Isgi1sI7YcFrOX+CGxBRJjaz30w2IL5MJ2eIkpElsk3ogoic1JbBHbk9hyOBjeVBJb/C7hdFJQeANieHA6eXgson4VtBs+9h2BSqsZTy3vNBkr7rLFEzJ04c7I6cysNuqJO9o1Yg2tOfWkFiQNSS2IgqNXHq9cep5TEVUR1uKV5uUK9Kf3j9A6FEziQGT+Q2qBoyK11EkS0NQ3aQnuWYJhCTIbEjZYH5I5JeVlUYZVwuzfw5s4113xaimlkuGVILbB65a4usJ6gnzR/e4kFOPksAv73ptEE+2c0e9Np2rfm3663XtLxuBU+SwJKD8z3VpGQGlmQrWyK0J1MBdkHxZPLJB0goaB/BdSimmYiNcK8gjxHxya4ale5bkd0awUuYUHuosXuh09moQSzd0MNGEJKjWredpBKGGrZKGkf0WZ944QSmCS/UIJDf1CiTlFEkpCCDmfhA7RiBBKAF6wULKehJKjSSg5loQSSV4NqAyGB97UQejQGssGShVCieRhiBEL7lgSSigEYXpWXno0CSVx6TqXouhYKCGS0XSxvFSijm4Xl0LKLOpIKEEVNX0tL5WoI6EkLtWKl/xC/SsJJbloXbFcpvU7SAuFYnPRcb426ymNLmQTzCnl8x3QthBdPkDHK2wLWAcm7yjqHQUtJI6oDJ2lHxsuKx0Mv0UpMSMIASrF8P2U71xsrXSjKUQUTowUUeKdZhHlT/tFlD9tqGVVcyaRQ7t9WEQJGnDIfa2aMPQuzvsnOyziYm7P5elixsltRHROsLe1pSW8hTzzzpBnvkP5Q0yPt2T13wal/pM8Y7FPc4kOHBRN72NlazNolOUZwWwo0wegwYli7gEEH8VkIdc0PxgUpC9otP2FyWb7cudhDB3s8j1YZxz7WEsTSoFGqeqWZfCcKwowaMo+7DNZsFMOjICuQvOz2SxLNSxFcQnvBWWVWLSJtVcoTSKJNt6BoYfANdZibVp4YUtszHGPFTiVehaVCslliak+hD/v9xR9gUK7wnuYS4KLzh0uFspzWq1xDgmIc0fgFPncAbZknCM1n3OyoeRznKlXkslrse1lXZfea+5En4iH/kplMbQf/sVX4LqhB/yLr8pcrXCtJvcLgQQVx8Ec4QLNAkqT5wiBRIKKAivmLZiEwILPBxphnGyBHEj+0RuRzZZbGF7C7Ymm3BPvXRTgYHbs7fye4QfKDAZyJtk3wrpBokfUpUnWDd56yAbIzHrrIbAa84y3qORdQQTyBvNclyvvSj7y7PVEZ1GOSGbq+Qb6wr3MvyZ1Md4SH+vfkiDEncERM40IlfyMmlFbxcWtx4M/f2qqNfXwwmUqh8e+68WNbbfvHN06neINE3/27jskLA7tRTPf8dAjWNOl+aBTzDwJd/NGXWLly3wgJifzgTTredlhbD5YvtBdUSDCOtIAvy+W2AOrcPoFxSzAqZVLN4JT9xsPevPM01X4tNz63Xbm08T6VPm0EvmS8cCxnPDpA96YxBjDn1FrzJcdcww/nvQRu7slDYw8Kd7szYIcZptpCyA16u4KbdBpRZ/pNGntcXrSHNh4lCkWTaeRq+J0y1xXJXd1WpFpOo2TKk43zWlnxVdFlbzVDmS+Smk/K/szoeyToxgMldSHcqBapc3YqzQHBgFgH2/kD9o+AP/IdvxQar7Q/is/3Y2aP3YFxlO9BbJazBmtnkM75FvpYWJ6afJ0RyXsNA3Vq1yCN74oqV0XE+gkTgzT01H8V0fx3yb/5Lse5quKbkl9os5tLVcaGO85ls136FEbW8ekiWoqoCPryoaA/tRsjyxWK4LMvHKmWI3tz2zRze82YJFKtJCVY1k5YLNJ5V8rDl8qjiSVf00q/1pxKFT+f5N4pPMp9sAjURf2wCM7e+WRG2sD/DD0jD5+KJWi5IfB/wrZkpKHIvjhUuKHhFWbgiZZLW27NfPDeWgZGlVkJ1bZ4rLY4tarzGcgmrpI3Cn4ok4e9klp1j4pzToYo04e8cklsdKqti9dCs7okzpVq6KJJh/aelr0uAPr44N0tSP6IK19XR9QIft5n3ictpB4m3ifeJp4X/gUgheK94lHiveJcov3BQ8U70M3HuJ90pf3zPs21lpn/J5FJct/6Mgl50NHHq0hL6IhB0eM997HEYXLVHLEeXPENStjTJom2lXDS9bIZIu38fDnuhhstr4xOF79tIsRLmluh7id5kjcLrge8IAVbpehaK4v31JUhqcDlXcYlSHVoDflUlnk5gA07+M3G6Dh+rK8z38w2Zx8eJVoiz2weF6kWDxvrcfiTUMOBVNXFq5JiWMexkMUl+1DPN2bGBUcP3VSwQ8Y8aBdHHigu3ahe/AkjF2ywrJQo9jFhyFMS4mxk4C5C8bet1z7GfusGPtsj7H3KeBiakkBn9WVMHYSElVtwIwd94QZOxGGZuywbzN2RckqQwFmoh0L03uaan2+qwHsTEtS84QZOeFnbmb/RjOhJXYAmakpLjWaxdfPE3AK4zbct+jEkR7jnu1XiFXyqKcQm+WV43FQSU8FnnaZhKQCCxIngtIqPxmax21VYN9BnM8zEvNDW0xYTB9f1aI/ZshqPOW/Ysg6iiHrKIYsXbSWIXtalPmULxhUbnWTuS3tf1/T2Pr24M/rojnmz3PFIZe05jmHddkh/gwRKg4HFdK8nIY9K4dTKeFrSlBceQAGzjXTFQ02JfgEEkb718CovEhgaM7pTABA2idOLpxLCcfBcldd/0e6o4O1NBZZCKfYCRIPIV/hIbRQow8iGI13Y/0pmt+9Lk9EWihO6XUALFeVz1XpQRlNLpwbP/77614kvd9qlumv3f7Lyebi5fmHg0bsPjQCJKgqhfCzdkIJmAthQ7gKFi4WUMAhGk5N37xy5RrDYKSC/Vj3/lQTG1SQGBMSYsG+LqYfkKl5Dmq0wMAXI/VVNdBIECxau5P/e87DKpFwxmJORZTLyi5BHc8rl9LWtyUf5RLUUXq9jgUyoI7yUuiIV4JdmsC6lo2vzbDD2+F4h8Ph3cL7UoZAHFHTGnsp8lDUtK4m+RIiV8WhFWo6JLkCyUJuMXkyjiBc6LNEmHXkC32WFcBxGI6oqMJkS9pIkhQ+slV7uDAe2bmVhY8QvGww0umDHNNpySIhlxWwZHsVeQy5G31aoomonhJHkueOCQjPmSWVtoAFBcZsa5+CAHmb7c1FQiLtyo5Jq5rRey9ro8wp6DOtx0yjmct833xTUsoRYhiJPAtM/TYBA2sjFG09kn1B6Sl7RvZyFnmwNI/JNZieOAUMytxoXAbjlDff4IAx57oqColIRiXVTuiDQrkduttuf24S5KS5h3NM0u7l+TrbeCf4c9p24wl8KGzj1r0lJwL64U1lVBjSb8NHj315ZhdeecTQEV55BNcb98pLMswG8MVkALcWwBYMv+6ZZBg/lbzz2oJhAE9G1Y3D5oYR9RRyu96SDdMi79pEflu2SEvU9h5O8r8vlQ8+DOD5UjnfJXUDy1zqEb5UNmzdbrW8VA4AGcBNIZI+4kvlM5ABvHRtO7Rh0CsfTGQbr7wpUXowuafZ/UJdsfsYeWxnr3ylg1175YdvJL56BK+8G5LJe2Ebk3e8xW298o5dWOLaBXoaVs3VKrLCMHS1hsQ3zOzyyR/JPvkBc7KY8SN7ZsZIqSOZsVxGZsb6YNrzTvPTv7cuM/oQM+aqQWYcP0zMOH78nXXMmP5klbv1zLjzojPjfnfLTsw4mG+PGQdzHmbGDq+pMOPD2zPjg/LjDDJjmrCz9DFj+9hRrirMmKbD0I2D+GBYsAxQrPis9FUGJ1acHVHh+8c1U8OMg4VEL1zBLTSikhkHKxandmfm1em08xTNisMPJJF6zY6dkhn3WLGHaGacTosZd+qY8Yl+Ziw8EQNy1nDfpeG3uLGcYg+GfOx2r8OfR5oO1jAd2B082GPdndNm0hvt4/Fw9Hs0UVBbv9fy2aWQDnDwxL3rZmeYg4+Lg6NH7cDBH58KDp7827eSg0Ofqhyceg2Zg4vciIPv7MKucPABF/Y2HHxnF/bN5ODhoQ0GioMzc/B4bfZ9lhw8XNjlpZmDx6VrfRw8XNjlpZmDx6VyovY4eLiwy0szB49LiUFLHLzfhV1y8B1c2CFNZ0buGB8x07Nio0aR3MmFXelgry7s4fsFP18xP88u7N3z81oX9pLmbHt+bspGX+Lp1YuHXNi+ONh9uphxesfiwD6SHdgDzP9fwPwv3VRNXF4o2IgO5t/3r2OeH2b6nB9k+vkn/Oi+OmYvM3/7N2SdW0zWuV0RkIA+67fNmVZ0grbMZb+bw3zHu0C6vJ79Ny8bemb2OBYHmb0A/drvsf0aywckBqxQSJESvw4Es8fjDoEB+XGvnrcqcRHue5d4sgC6m0n+NB1ldtNRZjcdJQwApx87R2HwwFSWzHySHdRzBol0J5YeJ6BScUJ5xsHY4wQutTihqk3B3uNEdvkIPs/YeAHeIoQ+kwAyVU01qDQqQqMTYXYUeqONalW/kcYPhzZvUeyRLYSqBJEcVr6APWbGLtgp2wpl1K9eoCQJsXa5/Ww15ILs8vIF7Eoz9yVp2qpEbTNicgMuZU07xMJ+Tbv3cspZRqsWcmepVUe+HOxH055nqsZ93RxBcIxnmec0rf0EiNObs55TMObKVsvsgGQwb9Afni3QxYIPExURfBj7W/Bhqqz84zvaPy59eoqk0S+nPi06cGA3+vRIN7W49E3Qps8nXnwmxborvDZ47apfbISQBy+S82spXKARzJZ12eCvMjal0+KHwWV7WrFCHNNpBZ2rc8pIlHxUPCedFu88v1ftl9IUPaYpfTRHmISuW1V/B/Xeyk937aau3kIc0nNGq+cQ+RFdPj1MTC9Nnm5YmiLAYhqqV0mDdljOvWJpwV2D29bwWEkYkjWGeacCbFKfC8i+y5UGyyUL4aZekJsaiWeYNVJ1feoGtOLM1MQYG6xwcqWCvcmLoyoGSbWdev06lvFhxsj5xBQhf/EruQl5wa+nSHLWkDJTBByesf6gzNETe9GAU0rLS1oD7ve2bK8Bny/Nz6EBK4IsNFxBzSamuDSg4SrpAjfNErpNMMPUoEj2YIKpQaarYH6pwZAGpaYa+W3aqQoMN4CHyAJMz4lujDtbfsfkhLEGXuqwYW/u5BOZycmEajE8n8jMLduYT+UTmandiMbaN8MbQjuucRcKXnVH/XQJ/TQH+/XblpkypuceRWPH1A1qmr2p2Y9u+V8nmkRm7WUP2Ak7sAcSLxsRMJ01S0VXpHho52woalNYjmxdwpV21ixHemZF8G9Yr+zla51PPEy7oZ6XhVqk+Dq8hz0eFjpias68Ky3E3BxLXCwtdL/UrIV+fkDPK/OndtDzIrolj8fAiztpdtWf7N0zS8aUI01L7cy+0Z52Fp7ZRT0X2t6N8iBPi/Nq0gV1ntnJ8MyGqmzPLOmBWkdVbS0qsLSfugGW1NiGJX1NsCQdEkv6xjqW9LXDulr8pPHrtvOKMw2ra3TVbn/0ReBMxYvNma70/3eLOBOFxPs5Ew39nImGfs5Ew41zJkq61HOmdGKYM6UTw5wpnehxJrD3hznT3aM508AMZ8400Awahetowpca2/Kluh535FWezFG86uP1vGpavEpe3O151V+8WLyKzT+CV2lP741XDczg9ryqGORVxc3gVR+v51U01/Eqmut4Fc078qoJ86oTfbxKRbwGeBVLRLxqUbyKt747XjUwjybRI3mV7jDIq1SSqsKrWIq0LOq59sOrNC3b8qreBZudrSd908ktU4fgXe8I3nV4BO/amzpF5aFRTOsVwbR0SEwran0OMC1XzuxnWvGTxrVtmJbAtNo/sGemlcwie2Ba18ZeZK5VIhum/+2Wa2XP4S64lswGDznUJphWfFe4TfCs+N5jWfF9JMfSnt6WYz00gmFFe49fBa0oUvswu4r2HreCZg9zqy+NDcfhVFjW4PSaZW0au3Oz86Z17IP4A4cvGuJANr0MXseU1JMHzd4oFvVQLYfqiENJUdyeQ/2Xm8ehVutS6JWR4g0h9kRqlZJoZdeOZd6d1+4FE3v37GlwyrZnT9fGBvkT2+0mMKiHavnTQ7Xs6aFa7vTQzsxp0szp7j7mJLVqgDk9ZN50QryJ970b3vSQUodqWdHLlQ4wyIce6mNDD+nnDH8/PIiH35YFleeDA/W+Tvsr/IgRJHb09mBHayPY0Z/lOqtUFK0Et6e6ovsNbv9CIwW3K35dAGDCIKO0skx5ndXNP6GyIhSm8/qnX9Ua64tpv3KzY9qvTSqm/X9Mt+Yuzzh07mTzjmCypxIIVzCq6QT/57wRgU1OQpCo9gBYcC9rIBVIdVy7Q977N7XETlIbBIJBlvsHN1yhO1L6DJk7LmAJ0yYQiJ3TEd2OpRIVYNUZwUkJgxcQqGTtJnLJkEBXFXer/gwVuAjNTeXOBKDh+psb06IQwhmSu0GQgtN1cRndhY0a1J/a+ElHcAzGVNa01aTpbwhsabDtQNStAlHACY81YztQ+7u6/mvjPnb5XHXPr0ST9Nr7K0cKdIn8V+LYyCeSgyux+weFLc/iOMB+R6qh5VxqUfRetJxJLYEpUiLS0yLNNloMWk+LIEWixbj2tEhwiBZD39MiRLVoOZ9acDn0r03DpSjfOn6XFprytKNrNwiYImnW0SBMj0BXORUNBvVIz+AGIU+JOuox3XDOdaBiLG44T0MgsDwYDUQ9QD+My9HKuBwt1+5P+BtCXBS2RjVjto7RR8ziByxvUMGi5u3NB4YjK2u67mzahyPfL2/XPsYEuqGiB/Pe+IOza3CPXCCAxDJ8QmmGcSiJugVuePtXx/HSLxixdBpcnKhDJsoTBRHC434okmKU1J0yXFNSjEXk6c2L7wtjkN2H4rULyAfz4WnnEymuln0diVDz1PKzDrbVAPZv1GDWCjcQmEWKOZnOpKSxXgJ7uK9r624EQl1es5oeOkO8ERd+f/7pZO1PpaUM/NSlWvRBDvtJfSDVBuYPV8F9rUVVrLS7iW6XA5wKURKxS6ibIxj6PSMegJKY8fNW5QHKUbBQtQAMri1IB3I1H+CpGI1c9ddJZBHB5k/jajGVyLZ2TpSxaA5ckQl7X1n7dvs/jyN8jiN89lzNsVDMeuYyzJo1q3ECO4jXoCKqYMM3r0yr0qB4fVakpq1GuaA/KO4CQ7cDus1TzUuVshpVv4S65K/vli30tCJ8uTkmxjEIChfqEcYIXJB40yONEe2gYPoecQx3/zL6QCaP/XK+ZMmoQJB5KR1FcYFE4iRXRt2AROLkZo6SAInENSRjqjKS/ctN2TFwkPf8wjvHOC6KAUsLZ/unOIhaAlbLhZJyXs6XV12HhVmdscGnjkeoSBAItXqE5NomAKLi2kar4XFU6u8K2YUJf7rd/s3x1uTDc1QTGqRPKRM/RQSNB30yjlGiQkvW12Yc7yMCaCrUXVZSwEqxqIT2Ter+A5P7XgKipvmsHLo62uRK7tMwg5qTNfty14RL5ZYryXoqeVkDdtVt7b7DMMGkaJpGei+KGIrqKb22MnSo0qaE/ajt0mtTWVoWnCEFlBPm0pkube+ioEQ7RUADYUU5lmmwC6w+CmKIUJdIRx1LoTuOZSD8Jf+qLo6h2hMF26SrGVjgutQ/Ebr4f4VSXe2uiEwprGaAVv1hDj7fhztdNKvP+BM0q8b0Q+FbHj6Zfppmf5DmbXTjEZjI0plDMyb6gxCSMP2IygeuUpiAInj8XMrgOpOCx08FXC56sGEdCUo1PC768NEeEVwTte+ZhjDDv6tC9HL4eIEKXG0/RJB4LKGVvvYjBInHGljtaz+aoB5rig9UrjpA8KsI6fZXHSSatg9IqPYqAPOQLVd3uIr6bQGTW5ItQ1BVibWxqarE2qBVVWJtNKsKsWbO1FDKo4rpVUMpjyobRw2lPKpQXjWU8qhDBKQgXaFqoUrq9scI7ILiA/+lGHYiAkTzt4sICAykmh6WTUVlO+xZvUB4G3jl4oE7v45hrhhMsDLRwSZ7E61lH9WEHQ9GdAF/MsPAHgbDsDnMRWCTNew5xa1n9flmZ5OBkbGr6Lcdt3LFyKXqXjlcQDxIT7pNFHpEWeUIOGUDVA1eyh4Jw1dEpwuNKQxgSiTMOKzK9HuXsYT9ahxNbghFx4LXvUZBgcW1CjDXHogYu4570i6Ls7b/2qQ2qictlLhWhjbtlcBVRdDibClElQY3ReDV91QKYQ7x155KoXnuqRRMUmQe5HhkTwrHjmsVoLhtDpsiI5C+WFP15opawEqEU6uFfUF/prPlnblAGB719LEqZBFCKNFP26A/I86CUY4KFErkCEfVPTd2YzMdBQ0eTIF+2bQIJ67aFjNHTqbFsMeKMsZ6TZbFfFXMOYubP2LdB0ckvv2zacTA+VQJdDXHhHvPlspoMpHNZ8cVqpc0eJQPadwUeZKxi8MbbH1C7PJMGfFStWq9BlNSfWdpeUXTtnpg7aDq0UTduijUCArC8DWTw21G9vGkHjp8ZF0TevTY8RNbf2Rz4vAJB0jT9VB7zZDoxBHZNd2of3AY1jmaqJbhxqxoiV8pVqc7ZykstOW+qYiJqHnEmCIKYJrTDZ+vGefIIe5udIqK9qoGqOkDjljTaFF6bU9w8dxiGdK8ojQh7E+G2YCe9oAxRE/roP9lmeSqepm+zhixazk/ZHp2lwm39KYafaoLeGldhwL+quu0FKxPMXGu+Rr2ML5k6b6jL1msH9MXPobs3tFOwvZuk7dqf01SS306QDgWdgHCoc72AsCxTUDXPe5LCFl4YiBVLFYtei8IKAPLukEGDJ9OND6iv8oIONH6yEc+0l1VUowBMJIqkmT6Z6ZaExXC0O++iqo1GfF9mDDM9ggDjzujvAOnAgRFcPky+bJNGSpoHlraWtAAn3jJq03LXm2x5PNjqzVtnnStWtXSowUJBSR3MrBDjOOBTUSVb6WN5R0yqx3iwuY7jbxm3Nxyd+PW4GpGvavBsX1DxWC5sH0lSOIlFCiOkmNiE3eXtXUxJoska+uysipbF2Sq2q3LVbds66b0ITsVa4zvI7cu0D43f+suaq0TYu+tS46Qt+6Uti7FDvu3ropnVbeuifnw1gXEnB7S1hUsT9q6Qft3sXVDBd/L1l3R1hW1yFt3NrbuX0z0bd1+HDebc8bzDp4Z2rqJdWG58cC9/mPcGnPeUFsLUuxSGc/hc42eb7xc8Rp3uWO0MwbWfErjmZEcL9KX13w7rXnmVS8Ee0eseYCOqKivNS+GVVnzVKKINU8pnx3WPKXCdFX9mt+tdahub6ieVGXNS8+oYZfd8foOR6x5uS9yTePKyvaal5G8XPNKkCrXvJap1zyc8wLiqaVu1vx8b81Tqrt/zcuC1lvzIae5M8nuI9a86FTUetvlmqeuk9Z8LHYvj1jz2gLbr/lJPQHGvQtdJJVY81Rc21LFtU80VHHtkbysXeMuxVhZSZ0Lk5QIS3/KCv6oACWMMCkAJCdZTlbQW8Zi+EgFt8GA865NqSWX00CF31VebbGrd7EogYEa/tUe7frYyF66dn29xtKgry+lJV9fShO+voy23af937Pdu6Fqu3dD1XbvhmHbPXEeqPh7tt3vwo6zJ9t9zMooo31+3AGjfb8NZoTR/l+PE8IwYeyAXrRCpfpOWj7j2dJqcc3ZGrOmmGxNG+2FjiofdlvLl5dk20s2mChaKwwmdW5Ul4kbQTHrNIJdxxkExcyWmVHBAXsIXLBFoKSW0sZLaqk1W1JLrdmSWgoDwtQy+XxDGq7YKBpBIyGy3v+ZRmYfPV0oUgQaGfk6FcO8jcsROZcvF+TTtjRyXozPYQKYa0QclRYYPBMiOS8iyR+IJH8FeB1Eclmkysp+LrQQRHKvtOcl7VPscyb2eRH73If/j/kNb53D8GqiPX323z3YfTGemPYIzrK0+xLDILFGtIecgfcqmHl72sNV9bRnP/FMC/20R3Vqa+SyPaxaBRIFuSmXaQ60KclNWqZBorxMBeZh2pNMdFHWRg+dspyhK3IKQpr6iU4KT8MbGBByVW8gF8sbSKhreXldVnMEugheVVDJSzIrKqqw1pa4LFuiYmczeUm2xN/uXyG75U6skBHcKVZIcCfKrmfmNP//edPfBN70Ls7M11m/tZ4c08ifcj3VsKvf3H8A1VRdANV0GUAFhHAKoKIwwS0IoJoigAovfU0A1fbhU1K+mlzznXx/11AMVZMYqrKLUWFU9V3UxVLNRCwVvvYRsVTBXNi7NxBJNfpZBsOpws0ohp7CqRQHPxhONbP7cCoEFiHyJHPmX7aaUxSHx195hq3zFYoiLBVEu8OoQH3qdOuu0JwJ929TbTk+E4vewu3sz/gaW2EQ0jq0Dulq5E3Nl0ovjDu0MAUWXr/73SrjXSlStrcbqRaXd/KefqQyqykmnpvf2VSWH5v7ZPOb5Fw92bzLxjMlwbEIegHOKpttf30rBspmIkXJgcyQvQ9aQXY31K6wyRF1hXhmmV/CPFAGQbqXHIoa8cz6mZmYQ5qFTKOwixzS7HqznZ+xgg61d4xowmIGUp4nUAYJp7zDpWA7AN3P4hcRTcyOuvlpk74z7yHi+/kU334VM9ItjG8npj1Ft4Pa3vm2vlj265Rpv6mx7ATT82QHXUqe2YC+bf7Z58Yu0N8SM/kH7MxLvRSzBONv+ujFWsr4UZ41mT/GKdKaBEqVXZWIPXvbmEoryaDhmgkFDUocm+BwsdsSnJVpyVufFEQHF6sCRYlGnksMFuOpGyHcSKyq3kK/KhAW1KVAii4qL+0tT17sZaQFQD97XLdj7XKHdvtftluLl2cfLvaC2LM/4OmXWmhSBp3eKTQpstdUHyNCk1Z7ulRfYJLBKpc3i61/ryKmv21Y47oCR4Q1cLKKg5l+dFDtxBfV/uiQTlaRMtOPDqv98IgfLelkEn2qP1pR+8qIH63qpAro94cdNbS+voqzx1i5Xbo4Ntb96rPFoxe7r9C68gVF93buqQtexsC44Gt8wdeeturHBWe6p3gSXfAVPC4XfJ0veOVpByFxwfnu1zM/uuBvMYlccIcv+IbTjkHipo3unbR0T2sgVGn5Sv2oc7F712mrm9y00X2VLjiigXDBy3XBKSq4nnbgEzel5J4uOKaBcAEc4Laxcxe7x0877ombNrondIEKkuqC23TBgxe7G6cJe2oU3eIV2q3add3iq9hoBbPwWOzbRvGy4mvj7Ek+3q6zTIHPitN8RfHKOPt6Pp7SWZ7fZwH1Lf5W8Q1x9nv4+PU6y8P77Pdw9iuLu+LsIT6efsuTBfPASc6Kb60XL6eJs3cR/fVyLmQS4qy43fHiZJx9O4VRT3KWGYizb+fsRnFbnH2IupO3cZbHj7MPBZB4TZhXwjfbXZiX8xd3VtFVo7KmHtio4C8q14QlvwpLSoSOSnymhY9hfOuevh05qNJ7jaX1ECuX4DkTZ9aD4S8r6yFWFL5ILznWQwTbHc/r4UhxjIks51brYb3YyG9tvSg4W84tb20gfqzffjAifuyvFD/WfnhiL3T7BjP+4WfVjH8sDynjf1Ls6EjBwai/uwQw32vQWcZby0FnuwAvjyAzIQFH0FkEmZ1KQWZFgkDtJAhU6gdYPI+QJBXj6/QIsUFNbcEaSY4NiKo1EnBtlQ4O6Kwi0URy6jsQE3BgmyhjALpVOhCBdgBakKRRZNrxbPkRokZh6mBRZwMvdVQHy7pEYWz1sHDF4Y31AWi4kfa3uuYeilxvfhP70eC4oJ79LOjkbpDVK932OurZYnJH6WS/oaY6DrZahNDyLvWbFDeWPpzJH85rugTxJpy3xsWL3VQK1r2kKLL04Vz+8GD/b7rHzMwOi7JMEpR7FHpwhHsffSu0nnMQhu4R0Y1qhFlKMv2xub0ik+8Pl+2lJq1lVPIsrQUCzpkktZ1KmAI9VPIIPO9DJe+X1lQLfr1fFlPT0SyGldg4cISK8JUK9Ge5az1WUuI3R+ObdhYDPBLfkjxVIQ0CCRyUrtz14eIAV/27xtZ/EEDGgWH3f563U6/NR5AGcttv5GOyN4ZJ3gZ57AH0NhQ2sLferD96ogBHr4yTEPZ9jtPSod+Ke9vnOEV0Hd6uYP3KOAnb3+c4LaQqTp5xVpIAbnCcou0Osldpl8o4iXXd5zglKzta3/Cg+x3nTQn2J1R/l05iVwWrTxcYkPcEsXQEm5lehndc2mNZ7RnyVt2sWR50e+1vlm9CVsEfC3+3vbd6Nrb07jsDoYKGLz/D4V2h4SfM+z2Igz3IwhAHt0XCzzkINyYOBohFx5C3fWLeYo10GMgccXGfSJcu7pMEA7AjLu4T39LFfVJf4HjExRVRrbxYokrKB9gVIn6dMyeBftSfyn6P3nywgZJe1RvCrrDzyy62jWYa0b/8aVGOXxj5u5W1kkCnDrcR6IjmyhQhfqUOLj5ztXtYtu8akPufOLhXMQzhYkgMS4AXuwAh3JsY1spiWMtiGNby/YhhWNzf0/Uc8P5cCEZHwTjpeCoKxzqVR0dB4OsoCORUK0wrQE0PssN0PO8ddkiZkRVBbM2V2igteqhEe1LTETX1AJ/UtK4mFYkNQUxNR9V0oDhsFBe2Jt8OInj5W0ffKBAT35b0TSKavy3rGzJkOBUCLqrJ772d2PbGzTFK1LkoE2s0EdEt6kcGjJTQCzVdqa6sSUSIcQdYwJ2tn29s/SJ7P4sdfckIIysI96VR3KiwN7J+cF+aw40Kf36ioTSQGhCRfT9RTyys7X2fT9QTE0FgL9+XaNDw+6qBUtn30/WEydre9/l0PeHSTzT0vmriLfb9RD2xs7b3fT6RLBnq/YrT98oXJq/58Au7FcuRG8cIHhf9uPkPSLfR/1WnFda8tJogiH0/FTeLuz5lQ9FNfyq6jf6vWaYRXRVLwFD14r9BhhBjefbWvEG6jf5feDHfIDeLuyra6BY8Fd0adpeUPjlpqwpgwt1t7d4NgGOdy7fD2Q3s910Z/JEAeI/ke2fuvtLH+YcTul/cRTeUP35TX85gqOWLseAGozlv7nKrDQ1NijBr5g36wzLcThH+OblHZl8ChV0P3aJU/IyGnL0iA2DI26XiZ+zJUIdlMg01ONThTlKHQRGwGhx1WlORGvaTVV7H+MYeW1ObtF2tvajUmkrW6IQEYi2QdPGq2iQ1S+iK+japgI1OhHhdXqzda+jKSs587+KcLp8uXlDbjmnxAmEmseGG0uITWHO1Fo7pC/n6MYRFfZO/owxersl8L38s0+9oFVgq7nDfZXJ71OyTz+EXsh6cPpzLHx6MSapzrYTlQHqy3J52bWY9WXdNenL6cCZ/OK8PiyXhJAK0zmtTdl3Ro3/lavfQiIR5Eo2+qESjn3wFsfR70qdRCHejT5NPG7t1IanSQ7jI/ajIC32q9Hw3wbjeGl36lJaL917ozHC2pDtnSOSK7hzq9nk5DbyN15Iarm16YECXXmVxHtr6kQCqCV1aTYfVJOSa0KXVdERNKtsZurSa1tXUKQ4BgfpPZIzi2wqatb+t6dsamrW/LerbIpq1vy3pG/6Zfl1am1q6tCiBdGmRCunSIiPalNrH0qWlQxtBOevSAc2cdWlMq9zlhxtb/7Q02naWmi3xrtUDk1Pw7BpIy5qrDtxSjbu295umcdc+4fTMocOzbfV+9NjCIpx+xDzcJA18xBhukgaeDOgDTzRCdhl4s7dCkzU3uvmyTQVfaYTktLsZ2I/0VoF0ugXSW4kPVerqy/CO3gZe3P0LHLjqb7xGv6sXfisWc1XDvxWGmaqG7zc89FQ1CR01b/hW6MbW+G/BOn+2qvHXPt5uJ2E/e/mFqgVgxCj285QVC0Dazy7mLf4tUaT7Et7Zrv6rnS0J4xbs7Nz/VUkuX7adnUfx1MhR7G9n5/6vqRbES2xna2y3YmcrFUY7W/1/+XZ2GsUL24xiXzs79X89v+EroW5k6+xLeGcLWcw7W4XIbsHOzv1fVfmYL9vOzqN4auQo9rezc//XqIXzUtvZGtut2NnG42Vnq/8v385Oo3hhm1Hsa2en/q+TM6jyQ7baj/dZ7XP9oWy2H5G02dkx7Z4UGpm6ck2i4YucwF1bcWgAs/XNCv8Iq8JyWBU6YY0YzsHvlKRJlZ5fGqTpRbb0fxnI0qDl/xZoxxV8Yr/ZlwRJGgRKvgV0qWIV+LJRpYpV4BbQpJ5VoIwgTU4daojxp+fUSRXEqvXD/vD/YpfON+MNyAXEvjl5dAbLh90ql86PVF06pZF3hEuHEz2Xji9eVVu9S4cTPZdOScxHuHQ40XPp+OIFte3o0lHpsqZLl+3dpZNKnPW7dGA3crtUDdwVLKxaMONmfRp/r1t5dGo6rvHn/Ej256QP5/KHB2OGcLrI4dL7Z3+Oa5fZW8b5hh8xHzkf4dAj/D2p+yJ/OJM/nNeHnvxvf8/QrUkWSbf2+aFb79Uf9LPN5sTlxiW26rNkmTfJMrdPJ8p7difGL2+OCUqHijSt13UnCXLURlHCOG+laH2R5HuoRzR/tnVhE4fLF8n6LsbbXVL3EShRc25rfbzZnTrd+qw22XN/NnZbc+xs8UOnm08rM5EkeDLLD+nT7WPjrx47qjVG5jqLbYIAVt+58TqFspLBnu7diNuyNO5sfsrFxHSBKo7lS59q6FoG1LuWAaBVK499TECVzdu4/+kWF5M2T1Y+J16tBCA+HOLp5E+80Hk5h2edsP6hY82jl2c1TVf+E9We0jxFZj1D2hQQBT95v6kaNEQ0jue5fex3Tm02OmdT2noijumE0Ssnab597BCjntQdLzH+TWJ1TSspoLgumMHm5heQI5EIBTJDZ0ajcZQvFyl0tcP8d3Kv4/rB9dkLhIQzBTMX5NpSSTfmcowfs7mK5h1NXklxunX1c84OvaP5GNPzqfhyW+s6z3JH89nxS6Ratj6u1k3+iixvbJzYnFbZq9RUALwh2IgTZMG3xrrH72O8fDnOfyf4fIJ7CoNp85AW29nGxvGzMKIrEDONmiDp9/Jrla0s7ll/QndmSRSXuicuk/NZnG28bX2Dv/RRvPeJosUNLpP/3HV79+wVLE0nSKHl3/3rlzc2PJOA9sBKQN5gQiapc8VoJj3c8dtAljh+aeN4GlGgRGimnpoSlgr3Pd164T9qArqnW8/7Aw//rD5s8nfw4dWkh4eSFQt69JfxwN0FPT6fCj70P7sWKZcVx99hH9zEnc2nYHFBznhL7n/mdd3x2ElPT7G3ipm8dLn66elifF5juTZdngLlN58UVkEa1CSB7vdvtM5eGT/LRAPUoFV/svljzdd3J9Z5/tbmY0gCegrwHjubZ2ceFQgaH+YefZtLtU4VxztfM6/yu8UkvfDZmJhu9YNoX8a74pGwx3k1Xbp0tvEoL6Vz/zwM2pVg6ns/S1XcSv/+4hvE59fN66nqe/+BK537Qn8SIfHS2+h8n1Z35yHvbE0Tb1QLc5a6AffHq6frdBcwY/IdhcvAz+MmXdblo6zZDQ73r9MlG+j39ILVr2aPb6JndI/qZpDQoIgmNnolbFH9IBHE5uZV3igAE5vXZqCJG/zIm91vowsTcmy+X7soz/Ps7nl2x4nYdhvHuVwjZxNdOnv3/WCwMNYLUAPwYKi/qE/Ai0BzZrQE5lTj7AMXtLpOXPKyg76jbcYCpyAPVKPReYv579Pghsxw/JPZC+VwQCbqDUcwVRrO9K6GI/TT6d5wWhrOPLFgNcMJHBttSpVoZjiC32AAz0LsH2cS9PmzM5rkjwORkjfG1TngjbSy2cqCrdIwBMrC5M9f4MnndR9R8XSXvKv9zmbV29X5Xm+fmo/evgBx3Etvm48zDGVHicazyj4tAQVe9ZSOfP+UpvYziwHJQvIH7ECcQbI2+/9KIOdw2yXWQrAMDo+/MnjOHxGBIOSW53VsQHLS98+m79fS96cVqVAj3bb+JF3wmAk1PV95jg9nL59ufeF33PLqsf8ZH+5sXs8tL+QPV9+puJg7my/Qy+bVz49d2FjRymiCwaL/Mh8y2IuYtNbElbnOcc2tepNoD+GdB2+GtI3xI3Pwq9TGVg76FHR14c7m5/1h8c5mENjJO5vP+cPUnU1ol4nY7TG0PfyMxGQv33gqYcjrm2mhFv4X9aAA5HBOy3Oi6HR+pdX2nLTPim94qtjglvY9Sy88n6Yr7jeb78eNxRDMaBLYGFvpebaN0IQg2rD52EYwlE2Gf8FAh1oViN5aZuMX9KZMiKAuxZQWXBeeVMz6kzgnfFNXpKCOwOth3tOo9IFRaTnxnf758NhzfBBuiHaJyhY9NnnBma7Pti4oaGXzs7/LBfoJlIp6SxzFzTXmazqjQV/5fT6QLBKPI6L0cbiEqIEfQwB3wvzpjvMHihlEAcQhEYmTGhFxO2XpWRVv7U6bBIBtreOl4sRFLk3Ab3lfndQzCcQ6rTUeHviHYuNeYf74KtcyVy6TF98MW88yCksBIs9Sc+Hpvtsd1PFeaFS1Li2s+3ius9wsjvt1uwZtj5azWsfQ04hkChK+UPCoelpGxSQzVN7pyeZzsxc6ngqN3HnSiSYwk4kFeYQDQ83PQHZ2cXxjg4VoCKqQbv8Pe18fZNl11Pe+v2fem9nZL+1avvMs2yvwwsYyu4pxkN8qSLKsKNgyoUglyKlygOwHRLJwqrKr3U1iQFRMZUslpwRxJUuViOSyTBahBOHkj6WiP1TBgKqwCyUhFf1Bgqk4VY4hxhiNze/36z73491737w3MyvvSrI8++49995z+vTp092n+5xupwls9oW6Gh0UJazjauA0IQ0nxZasS8rybtU5gQgEXgAE1q8BexP/6dxcf6SxfhOHy4dNmgGHTWr+ih1ewqJVYk2oRAxDG7noLN52bCrHvp0ww/doh/PgnvG+8L1QuarvW5F+feTT5IxkEyKhtwOOMevC71sih4HsOq4DMe6sjrecxRteRwoGbzfzTdzu+Oz6ON/u4431t6G9t3q7N4Z2seouoNobz0pjSrULxfSms+s3ceARHM8BwG6wNOJa9vFbz66/NYyZACDejWJISEZU+PqAfb3i4OvX0Z7+GoT4trOs9MYoenK9cYLEzCLcp8mzD3oBhBC8NPRg+DsWLwucFSyvcT4aQfIernwckd3J0mFwwQdgAYdqj2DaH6q90geFa3KCnlKT8y3R288Cp9DMoZ1BsnCSigogbsJM1YRimHdFbwxdWonWwqSkTZyEFOJrSe2WmOJaDjVNzUot59ZYXdCFMXkh6PQtiPqLNVKyFwIbEaHy3j3w/VQyTaBYX6mu3Bi1R3+h729gXIJUr/HgPer3K4gBbNoRBByUPPIevUe9mV8GnKE/GB3jB1aN5CtQopsXG6c1BzEEWJvh/OXkCy9apLM6urKfkYZDTRji0XPUaqm7jr7H9AWKsHCNVSeXoU+3a/3zTS5Dr2C13sAqlDaal5/Qir4y+TJ+YXobHWaMLVRuYUsP1S7WULSqLYsW7s2Sh48Oj4fH6tgrw+LLv1fxchCMPmB6N5ih+Ef+g90sjWgFC0KuyC4CF1iwKhSf7qARIpZeK2qTZ61Ew/vG7QMQMbiKcDHEWoe7xW0xhAA2dQQRJTzkThDjHeXS1Lgj3uRDMDRo7U8TA76LWjb6K8drXD5VEMaO6yXZMtHd9SaUVXo8GHhViikVUDI9plOAJkveSasHdM5htOsc3BcrWkdYoxTjjcllyEpm2vTYgqwh+TBEA6HIhrrHBB2NyVN1BO17zMyFHVwCjyiU3i/Iuvi5hEaxblfEwR5W+GISxu4JKreQiskzDnJXV0hBGu0yFQA7ZhnHP9Uyth3o93HmZ+B63oDhLx/xl6NTCByD7+1jhorK5DkMtXJUIN4fLbCTL4GAIPQx0Pdx9+7kqT/DfTtaeRKLBusEja5oGsQB8YIL2HAwqFiMvLuC20YEOrrcAH+jvoP+HwIc1AjuGfeNQw6E0rE4I2S7c8jhWVGGEGxhG4dPrjfRMyxMGuMWB4ZUDPgvw6qB0mezpc82yFPVJpGMa4bf7IPJVTmOjvG+N6rfc9HoLN5y3KpRBe+dHzz6Ip4Em4WOeoJqwuRy48Top2wW2HRtYHZytn6K8Rs5o770y5Z6QtZ12m7MbkPtgjEicYuNRPj3C+T24CewCF34GjglmRao/ZcxvTh3a2BQppJbBR1bgeLm4tcsn4aSf6lFoD9VETVkr4jEy4r6f1Svthld8iJs4i1wEmBDFhRGj3TLBHKLkA6EGyQtZ+xrTseGTUfFbyQjsCBWuiSxY1lFB6ZJNdH3cTB/SlWRuN0g7qZNMMXYpJCziJvWPxAgeiaDM9TNx79W5SdC3aWvqTNMvw554gCCYr+Gxjl/3bDBptVaaJXShxOTTQXpg2owcb7GlBkwBaIVGjeMC1mXhV3VrZbijnMtQGvdN6CI443DlUv3cbAw1pOLtDkS0EegB/Cd9/gNCu29Bw6AhPpQHnD/4hNhlKFNfcgDs65Ryya3PYQZDEJTNX8OTKTfn1z5Avi1PvNQmPoG/+IbGEQgylocEZDh1/fXBudrFBqXYLpsM5AotUT+YM9JDWvIGn3CEFWjozWsIxT8mjKA4ZbNjkn/h4kxsAlcKSI22Q1i89h6CIukfSGvU2VykIymhbC8CswZeGqNc5EpnigECYDPLeX9Ubuc/KhujdVHS4yJWomw/Pw9RCF9F3P12yUT+2Mt9g7NKFI91p6N0Yco0Cvvqr1UHd3ITElks6Ajg1OjzIUeRtlKMGV48W5OELvA9LBHmK52AcFqj4B3u7gCbEvL99/L91n5Jf/FJhaVY8D1CyOlfr/M7y+DrfIlYl7EjPmO1kh/ClfbPFwZvLvyq4Q5wjV46zO4xqQjgtFhsi1PIgRO7tyNpk7adzEvm1Pz0jJg65LmDgwDCNw5sWwdNhURMT25QWyDMC8zjgJaPExYUMlYon1A+XM4bICczeMK7HnyGPQLfHW48jhCidEQhLToT46bo8PHX65A7BKmg5PnqndAnNcfPl770ANi6ZXJb1Qnn4Mr6nj9AweO1g7Sq6BlIKboEbQEA41ItKL666P7UNbzskZSdrjSB4XipwcSwg/TgCub2wI1LFPcoyLK3sOVIWy80JjFrmEpHJxynQ7Xem1pDI8lThY9qOYQ9RnZiE7hC8IwbtkjmV5hp2OGampFyxQ4SCVG4wIu+uK7mLm1McQrQz/7NKKeQ9H0ONfvPpEQE5D47VPPISn5KFkGbusNxoNzGHWB/OLKKOxZGThmqMvF3vAENOxhMH4VVDiKKwS9xxW6GrF4jcDeXayM0yuuTToIlRLoyItUB0nOCM1tGiyMImG1CCPUGd3JaL1SR0BIF7i+SHP4pnF4oAafQs8JU0gzDqwrwRw37cB6Am2Wc48xqQnfKK03tAzE++R76JuaF88i20cDRXWF4IxE84SWE4zTRCoinCgI6X4O75i6HOYeDUZIDvL0udGNYi0cY9pv5FIK0oeQihOBnMC7pcwa83mcSTaAbzInsleNJApj3F+C8st0fdSnE6yDV7Mf5YN4oUaudAnGrFDRUzQdB1rLaNOB82drs/4lkD5LsULLqouXp1j+PMxZwg70MrOskuTAc9yyauz8Zuv+HyqIM2gLvzKr8pdmVb9/we+v+D1M+oWbBupfUkXO2b/eMdMtM4/mya0XyK2XJbfL9xWTGydOAb2FFAE2sehqkLVeBBcmBOkpRXBSbYzgoE5lCM4M7tsiuJ4RHGQdeYARHFK+TSkiJh6lTREJsENBNpI8Lt9HreCFDyVqwYvQWXhY0HvofXKJBLbmulqKQCwlYEIgL/5gIGFUjZu46pcQRBxVi4ZZMXvH21zFrvlbxVbpH/6QUd3L/KXZ92/h909/HxVuSnZX/rFh4LG/bWR3Eb8yxvMXZHbB77/+w3b/Ff7i/kv4LSS7x1VR0Die+m8VJzzqxVqXQXFEJrwilqd1+7iVpUHw2GIiJL8tIMIYoeLHtKyBCCFRtXbMzuhg7pKdkkRYp+6QIULDMohwNSHEekKItPGY1yRHiG4jNkJsGSFSL9ukitVzsHPkq8BpT+DnXcCPKqLuJ3VTSnVqqWXqoEs90rJ0QhNYuPs67nwPCuwo/1ZWCBNYWHsLNVjV2/yUiT9Ly5YPx6rDsLDCC0+mKnzkSa9QqJ+/xmR2PPZpEg0o+aIuqIc+xYsnPo0KsYNKa9ZSWv7Kb7mS+/xnFMIe1M0LcUldgH4vh5KnQsmlUPI4Lwpp+gWrL6jaL32GarDSCbiugoWWrVp/WYaNVLFWNPHiuC8WTF2ECONqC0MH/ZkT4oAtKp7+Myl78L9i5fMfa8hxECyY5s6CtKwvN7F1qFHHWsNXy5eb9BRMngVympMbaaM8+WMI34ai5r0MmIjJ9MGVagURa/XB5AswdoUP3mwV/NjJycFTWi4hdC7WI9jNUkEAuNqdBxjQDWogcogcqj2fqebLmc/ZzLP3wTYYP89Wz+eXP2jPKXzf5qt/TIGvVNDAxbcZ9eArJkvQvWWERF1cGh2qfXgCquJuPmw6+sgBwjS5Ak5Mk2RVBgKkLTHHC3YG/dM+bI21h7FsvNzyHS9ya3Ou0fJpdMRcXHACBCcnW3miPiYnpD8EWjXs5Ex75S4cdeZo7VMMR4mNQE81j9UeI7BPAWg6pB6DAgHDqqf/QBQ9zXW9gYV1cK/PWQ0NJcxcguGrKR+HVauST6VLGGGTx8QNairiTIrCwjuUr6rxELaimTGa7p4n0nuQWBeMF6cIDSfSE9Cl+LHKwU5XsKnQtmdc1MKo9w9Q67h7gEtdBe0jV6XNHLpwMU658KKBFHTPDS7OyYEaAcQtAYadLoIpx7udqBwcGHPRfrT2CfmFYLI7Vvs4aQH9fIKUQmLAS3CGXpKdP3jK66rcFDrUC+O07/NyAyDXMbQAHqsxr0dyk3oBpEl3ACKZK40LdkiRFOBJsSywsnyd8v2owdMOYT60/GAXqtiBig2uV26D6OnSAM+hfGaMfLSPRr1nPrk+IFo+rl0zsJnT0xEjMXjfs0jUnKXnRSYfDSK35qdFI/qsJSfGIRic4ZVQf54GTWGnCDv5REuYwlRocH/Ir9fHS9Hgw7Zt5wkoqhwMao1UtUECl7AiJraVqFcNwSriDRl2YcQKVqWGWqDOSwxxtcXc08azTEIN1peMlubrMxjMzvQ57u9/KOpvbWf7i05an6P+HXThSLn5RO2Z27/8gVu/77Hbf/vz93zfoz9izp058XABrHAzPEgtIh5cG5qNh38PXefD2nZAJHAy1TNIQEtCQq6FgIRgq/GqhQRr8LIYw+UWBRiidfwFo3U82aku0boIAceZKwHMLzgt+IVZTbGnD4suZcxhKxobuvFpteEanSs97vGRHWjJPS3k/mNEuySng1qsWwkWrv0sSz7YgpJryzKLJaCihEewbdgCjcVPK5sOS55Gl5H1iHueohYCBbGPcvpB3RFKKAu4R0yWaPFdYgdbvdH7e7W5iAwX+3E8I5Q+f3/UZA5A6jr0fNgrzHx0FHs3lSaKSR9AenjEpS7GgS+22TCyyltKqEkNbCXGTZXaPeDBFSAAGFYn1zgaL1JTdHJM9ymzRKH4lDaaMJET7pA2KtwrFSAXFhIhGCCmBWPOhtZdjfMW/1w94i8RwZu4cyFhFduB1aiPlA8Ev07MwWRqB4Yqo29KVb1Ux+4xSi4wUnq+tMbGNTevMI0zkkorKbhJ4U5McDZHlCGfOADnh5tkUnsfpJDgs65zAUAiHJxmEjuOBTf8OPSUJaaxnY7qdx9gBjQLpe4WgVAJpNQA3aeSRteBZbeg6OIsMdrR5OAcuFd0EAZc1MBBTaMHb8WGKCikJDc4wP4Tf7ECfE7TBnYD7rVrPRTVTwsVlDNtzr48AoBSIsCTomCXP4ZNqnEhElrzIiGkC/NKEgNNh/vtiARpHRglrpM1gRwJtbmQEK8duAeJncYGk897519wpDzf7Pc/36itIoelu3LQjroybpxeh9zi9YgBfCy1P+D5iLgCr34A+1C47+dQ7e9EOLOB/QKHashRc9LA/xCvYGVmvkKsCWmh5yZ8noCwqDhHPNIs8wBYYB3sPtYJiBvMgH1wPFRqUOTb5Q4g5a47JWcarhvj+ik55WxPFdK6MawNfxiSji6dFlBtSzn83XUAGEcOxPEuYJV7B5dxvaZR1GFaWEVv2AhnDPYgYR/D3/TsxNv+jWXddu12n9927HYvb3WUDKc/pV1gN4kCsFfvFq8SE0IvdnHQEdAHIxW3Zy1be8g9mG6vmm2Pqt5Ue3ChUhHS0RvbY9Bn+3DKmo/bOqdd51ENCECoJHQaS0JUxu4nYDS2AwY2LLFnfgLo5xu1FSZcnp+aIGpiapJLRzQkahINYfcnaQhbPElDkOyiIYuwxLjgRjtGSzz447SzzFNEoh2TkkY7uhbtDDO0w80PJKGYdujWkGAR7QCrQNgqhpVrAacjS6YXkONjuVtIpGs+QZN89o7iBGsMvh1oBgrg3fwH9G7EskqUwq1vwaLyDWA2pxsAl5xuoAEXTZY6sIWV8GPTKanDwNf+mqiOLsJr5tQB944HqbJ2jTrmbReb27n1ycnhd+q10fm6kwPFXUwOVECKyIFyMZCDNiiJCLA8IBHI4rRGpuNB4m3wjRgqIAYf/CUOPhN1pwafHQuDD/9MavC5lYI04IPfxOBjG2g8+EAa8LGCYeKmfyeEFONA350MkM4qzRp2p5DCrb5h0KdGm/u3ACfS32DQ4xpDrK+SGrmpOz28OrpAol1GCz68ynfkw2tn46TRqgvNuCEbXmsImloedDQUj+fP1RFTvbbI9GbuQ44nR1ZjKJmwxqmeilDOVH0+doNNmP5SZuLyNAWH0BX6ltQoto4/dBvbZNHZEY9KAGU2jhxjfOTdDmOH7GMpCuZeIY6Z9C9mdWDkOpuaWCdAlGDM4gps0JIKuA8TwKemHgyiYKTAZDw2BJDMmWMDHdrHBgp0fMw6jEwaMNQbD8WnKLcX4rTbk9tHnNdGzmtHLreZSGJn5DW5UyKvA58FNjkkktduSAoiitzJRs+E1eZsF95i5YGnjKYhYGpsd51wCZ1uwfP9ZMWhtRCLwzTfLZDKYBtBKhvfTQZfUjmRyVtvmDwmoY7/UYccDoz3qslhnl41WjDawOnVlPydSQul8jdMY8ITpnGQv5jCGfnLLU6Ol4QLTw1+mmfaSWbX06YHf/WESdxY02OVNretygI2jFGbmupFUjY92uiIRpudiAeVLdloTw1vmg+n5eq/plwNfHiH5erI5SqzQyTylKv7zGCyE5vKUw5mEwhh68lgOh/mJhQf2DCY3u2ELadHT/wYMVAKRo8y1CVouo6gMiXDBWGWGi5JTSb9TknNNGeW1ExkZrpqE6BlchKHBYZIvr1jcpLbUndGPjI1ZF4+coTS8hHfuvDB4W6pq8RQPAZEPsOk6pC1ZGIiEcMnW5KCGRkYasrKvW9UuTftjNnLY+u2dhK5KQvHWUAjPFCDFmUSgVFJrYGE6RO7G0qdnIBcWtN0Bk8LF+DmalZddGQqhICOwzG5ISxets8GFKwPlvkahZN5NpWbnqS/ZJce4TuTZoq9aUf4EN58j4gyldbK8okjvSg8jbYxFKniYV2yvj9bRwjeVtx3JyH1ndFf4r6zT+6ERaqfjrkK1PfO3fROjbXnmMMKzFrHYUDVJhHtAZMZgltXAjJwIFjIwIRQiiuiOuJuF9WGPe1wsA+4U9Q7T9k+tMuiDCSIQQCa0WMkAwRt6dLT3mXe3FMQz4I4gqWMIGKDPt7IxdOI38AAIUVRQfR4nDAISfumosrPaA+jVlibjxrSf4FkbNRw1NSVgH7/8TY0teWFRg2RqcOoIQ4yRw0UWwXFctR41iqhWB847J/0gYPb3QdujQNn27FOMMmaDzAibvgA6+CbBhiZslMDjIz18QA7tcPcfpCzHNM+pnacgPFZb+M0FfsEMSwgT/UYCboDPdxQ8Oa+grID+GTNPjmYkMubCt7EeRtwfj3GsaFATVHBm+sFZeN8mY84uoyD/QcivDEduSZ5Y+0EzoAB/lxsm708HVxQXtDXpDYw0sLakjcwy3YbzU9HTUbmLeA2V148MgcjYDL37n4cLQHecuVzjlkCJWbmJv3AzNx2P5LaMDMLa/OZiXwEPjO5M5q7NG1m/vmwdsP5G8/E81Jik6ZXHgqfmpKILNLlThZ7i4KMM7PLmSm/SfG0fE88LW+Np+W74ml5JJ6W74in5aF4Wt7EaakrhKJBJi2f5shS5tMcccN9mnNTtU3z/fE0vyGe5thQ4NP8IOWKdC25kk+SAWlHVJjmMLu/J8XHOZ92J/NpX3d/74b+gcHBpTct3zh8MxJx16P99hiH7QIvuKngzRsLynCUPjpgnyAOS2AVhwrefCse77XHNyec5DsK3nxbQRln+HTZd6Kag1bNOxJGc7jgze/C4332+LsTPnSk4M2/UlD2Tnxyg31yS8Km3lXw5vfg8R57fDThYscK3ry1oOyvFpS9O1/mmjRG+dYT0XdGeKMyqq7UVuu7GmvN3a09bZsxeuNdJxDsgLxv6g2M2zsjtJcrL8BzUtuRktqSN95xAhnvQSe5et+EHPsY11x5MU19V4RxyL2LhP0R8JYrn5NeEigRUmaTfty0A/1IaotKakvegFg2rj1d75txAhNzMVdePJPfHmHm5d59S3RzhHmWK59/jr8jwqzKff/26LsjzKFcefHsvyXCjMm9e3N0NML8yJVvgy8kWIXk32ScIfl3cJwh+TcZZ0j+a3acEygh+TfpByT/tvuR1AbJX1ibS/7R+6nY+rZ/mG5j0f/zrVrjzPC8rdDpY7YVeu30ei+s0D3MSdYUKvuXTJ1wwEdcFtoqvEsjlq61CsdW6LAKxxNsJsVWh/Vd9L/zlCH9g5DAXe5vh+jtyBoE8yYdKrID7pb6j7W6hACWbQzZBqN9vKQMC0Z0yJ6Oxo1kORkWnON24SI0UnQeoK/gi4JaFMqSBvFWyYLVzakdiHBpThnTjAyqiHkNPWIsmw43b83sjoLZLdQd7l5brDu0ZZR1p0tLajcaBMsFTm/KbUO7IU8rmlGPlkiYsjB8Zswzj2HsWOUZ/Jm9VKDQhXpJ28FivVTYkNJBk71Yvez3/7hZ5k1QIKqUwWrKCswfGYlH5j8YwPCSmIBxeomWKtsZNW7SNqhrdwdgc47OUmMzZNodoGML3G/D009celPJlgmO7nuaLWy+aH8ykWzmZ8R95JKT58qEW/knKkeQUqfYEkPbMcL64XEJgnDWay9XFSVf61nJp+mtADhCercCSa4zkKRPiCmwZXm+JmBv0tDsET2N+mHzI/XTeO7UTzcxqZ8D49Tv/ZHbkh4i2v9k4kaXlMoIXVLio9Iu0Ro+o0t0jczoEkNmlg9H2nb+f7lFYbZrBIu8mNQT23iGxsXqZRln4NEMjfOQXs7NIRpPuTlI43Rz8LQmabwNVJoFFtZwTVyjd8UjE1JpbQGGeDMa79FvhLCgRTPfCQCZpfLMxx/7crnwU1nYcYqiwP9pHhKHRwZ3AWVEa+R8VYBq0rwOE3JClTJIV9KOFsh2USVRadRn1AgfFcWtO1ycGo1Uy2EVuZXDyqCr5QiUK0Cw9vv/L+2qIRcwcmuWkFti9ieddQOdweov5h/TGcgI3DflgUnTGc3QJLdSOqPVnzsaSGdGc+YVd/qiWdbozG2yBRwktp8WShYRkNxtUwREP4FcbE49wQg8szWk8S5tDb6ZKcqAg4GOBRAIY8yYnyGhDHgW0WF6fiRJ2HvRM4AwKi4DojWzy3JR+JD/r3atdWbVdct+POS90+srYcgRKTgecuQ255BjJ4R728loFEFqAI4hzfPgeO0kWBA2vMcE0D8lwg4EsAcheUUAPXRJcrB3an0f+s9gFSsgK/rR+/hvIBysotv7XZjuwvUN6S0t2ovgRpaU+hKrG9zf7HYQhAEKpopOwZvdQlweoeiI8KwAl9RNM0pOrDTBng5NN19eAGGssRbUEwSgCWhY0UAQJFH8g40PJFFYIEmiSKGX0lhn4yO2C5HOtoAPur3K8EFVdSfwUVKP8NGnToLJmUyi3cZe96RVXm7EAKWLvZKATOUl+cQq72w0UZN2NJGBL4wmHWAtQZPWgzuAppJ6AtfjNBearm9FgvEDzXGDS9uFQFFYsljcm2Z8U5MsIwensLWgIhG23FKRuFpA7ZQiAdoPsIZNkaWwUjctg3VKkZhC4HWrSMRaRMBNsVTlWG1PkchqEZu1djUUiZwWsRkQ8ysSv9+pNWMjVTdtpIpX5WlFAps9OOTDoDPAZYXDcDRSaU8JTsBzma1rjfVqWICzK9Q/aKRa46EQLcC1hgOL74nld90wxbGGhQTXe2TMAs6d+fMXcT/0G41hdwi9Z++IAVo22OugTauM+xLAb0NY/hTfRg0sDW9LMjhn5pt8y+UKeHxBOQ1jcQ1xKd6cLotNYuC/ST0xhKmy1BcZk1j6fR9H2MK46xTOOYZPzpCubGHQwSBdMyYxIs9MY9cb8miAWwx5KQNcDnk9brJFWKFkJkKCkEfDnKIwnjlthKRJLQb6x5QBjjg1Q9z1hlOa+xbDacrcV0CQwGmsulzHK5RlszZokZI2sGa2DWGForHH8kQ2J1cyM++4kpnb6kOpk+iZuX0+RGSiImY2D6VUzUx5AYReVWE9c69QgIrsImUGPoy/QHotjA8uBWfgg0vBHcJHaoWSa2arKxTgKLdImYEmYxlYniyMJmqQM9BE++kOoSm1Qikgm/QK5f80Nz2NdY2tUFImKDNxyh6T48V73fyJLUbTHDlt/97NPUg5pu+61xT75Ed7gl6WFgibr2V84zEgNzO+gx/btArAt6laBj4XQguDT4tFGfjzrHoow5NVD4eHCxttVpcl33tlM6S4VzazynrFJdPCvcIEnzEo6fXRHzeuQ0Or5aRirwPKNpaD8bXw2atikC2BSgS9EFSvhuG2BFgpAAsB+7o28E6rT+UG3jmkYcbAOyWjMgbebcjBjIF3S+rTTAPvtPpUbuCdCx8pA28OHyVqz8L4uBrq02YG3mn1qdzAOxeaUgbeHJpK1J6F0TS/+vRZ7hFayZlfOiV7hCAMOL8xEJzf2hvBYLK+Y2iFO4YgZuL5HfYF+fzeFXYMIfIgrDDcyAAGULpjyAwwtmNohOu9YcdQ2Lpr24I0UAULVGwzCgOF1WRuTVpQlkzd9Np2m0YSWEcIMmgxt29I1hHwLkxkjkjolM3X4k7FM3OxTmneLNSpWcaLLuVpZveQNoHgOFPZ7iEOpc00DiTFYGqhUtbXeHot1lcR/0J9nW1UQF/jPUSvCQN1gZQpPCm0MwbqAh5e3trVMlDngEgpQgVdTitC/70HA/WoyEAtrWY0Xg4G5mB/Zhc1lFBisOUrox7Jfi1NaGhma9mlqQTh5T0RVSpPjzsEVx1Ew6Dp2OFlCiqQ016GGlsCQfUwNLBic7gZZJLpUJN/gyKE0/VKmpp+HhuWePJe4SnTb7hpqWVPOSuWh41mr1+pcr7hzOIgXIdn0Dnb+VbYcg4q1pqHh1AWQRIgzLTW6xOGBCIrBwydfHuh3ikoWG8eCu9xDgqHLt9iEWTAeK4Gj3AgG3zRU0iyIuz9AFou7pHNW9U1/ZR1FbXPuoraSK/+sYuVrBx0/n7+gwNB2ljckzm/AI39lIG/EKPBYFeMV7MfvEFnO09nMHXsGJ15XTtCZwOqn4No2ZjrF7vXvZGeI9Pp1upcfw+WWm3RhxvuC5/NMOYXvu8G/sJnrwOjfwl+xVcWwG9s2CnArxwG28bva8uJUIJ2mT8XQLtMqSVolwNi22i/Fp0S/7WFowZh21RmmaCdCaMQUB6+cOU+V3gRY1BtKfxkdpDv5HJIQUsu52sIblYQl1s9Cf3T1xD4njsb8OkaD7Tfs75bGuQS1htYK4uLYdml8GCQ77hqR7upQeLAsMJltH3B0D9RIMDMC8HIeUXClOJ7b6kwo1qwr1SkBV27oFF+lG9O4fsKGnIACvQHNVFQP7/I1++g5uoP7eZ1g8JgWu9PVkiMv6JTD4WobcfHJErwa2p4GX5NvX/N4xf5C5C3MOpd5y6QRrPTZe9a7V5/2gWSe/aquUAKoIol5dxQvVoukAJgY7VpbmBfxy6QqfAWM1wgU29K9uYCU6RcILmQFCkXyFSQi1jqTpUXQJh1gRSEvdimCySHj1IXyJz4iF0gBfiIlbZt4qOknqvoAsmhqdQFMieaYhdIAZpiJWubaCqpp0BZ+63u9bbHvUjiBiNvobmCkW0LtDff311oZSnTBWJ5lrNGmJagqT+3RqCQu6UagaZ/QV3FylKZmmRtzLnDpaA1P7e6MHpDDM+F0BsL5hnoLQJyq+gtqmur6N3iDpwi0118tHZhrIfwogthPV7xzsB6EZxbxXpRXVsn6tfYCYpCHcB1tkJmvi0HVaGELW/t6jioCoCI1dTCLl+3DqrM/90JZY6DqYe+9g1m+anHruC6Gb3aaEPjq7e6g2Gt2ekv01zerPRb1UG7ttSpL3cbw545DqYhcMdBFioz2U/DE0z205AEh0LSvMCR82IKCHMcTNccOw6yUJj7YhqK0No0FI6npH2DR46DLCLIB2nsn6oh66DKwyhjf8E37jiYxmraQZX7yhwH+W/kOCjCzkIOqiwaYwdVGZ35qZQSvBrTeIPOdp7O5FTaITozB9XO0Nlr0UHV6Ayqze5SrdVbrrf7WQdV/tlsB1X+/cRBlX/2+nBQFeE3OKjmxW8wuxXhNziotoff15yDqgjtwUE1L9qDg6oI7cFBtT20v+Gg2mkHVVaA+VGaEjFmAXDKRKqCNpWKtIwDJduorfymmwsOjumGfN1ZoD8kDpRs/eagma4/rF+n6w8dzOsGizqoslDEDqoy/IZgSOVK+usAv68NB1Wt0er0BsvVerPd7S9lHVT5Z6+Wg6oIqiAp54fqVXJQFQEb1Kb5gZ3fQdVEEtd3vubcVNOxWMvdVNNvUgLno6gmbqp8/NTETTUdkTXI3unyAggzbqqiGK3bc1Pl8VHmppoXH8FNVYSPoLptFx8l9Vw9N1UeTWVuqnnRFNxURWgKqtZ20VRSz2vITTWlrMXm+QLDiVn0czpc7AQosHOUSewg1fI2iWk31Tx6R7DoF+sdiZsqW1exylSmLC3upsq25m6qhdGbeLYWQG8Qz7PQWwTkVtFbVNdW0bsdN9WU6Sx2Uy2M9cSztQDWw7p3FtaL4Nwq1ovq2jpRv7bcVMU6gGluxcx8O26qYglb3tpVcVMVARGU1eIup5XVf1erwkmlNDQacA7lGKnJOeCUUWHAmffF5NWa5BUzwoz7NtL1k1QWXV4NmH+cI43scHFGOA2xJJllhFOsOx/p0FmE71JGOGa0QTZDjbplfFfGuzi3MF5octSYRj0zXMx0GWeD8672464avpGdhvgG2olvqrsEgRnWCQIUC2SCIwdB83EtwL2y+xnCPn09IOzmSuXY3Ojyl7eFLK/jOkTVoUrl6Nyo8pe3hSqv4zpE1XdXKt87N6r85W2hyuu4DlF1uFJ599yo8pe3hSqvI4uqP2LS7Drz/1F2x5I7yQQIWCZXKqdpaJi8147C/2blrvVR/b34Jkm70LG0Cw2gRxkWBsywAIsxTMMjGIQB11CZQJPMZLbgYPAAZQyP03taHNhdZsKC2VmWYNkweHXE18G7fc275hJ1l+dUeS8wh3wG+AFOiUwuuNabRGZHstprl3XHksmqdlgBKXfNH8Ymmt5E05tAAmY38iBev2VqGdT6qJZZBGQAxw/XwByDHndgUAarn+ybBBTa5S/b5S/bZTg+S27PEmu64U03vOlG6B2bxsBq5BAes8q1OIft3iUlK1W2NSVWVwY2/VbW21A78f4X69UQLSKzBu0EtS1O9xgxNcbUUpQZ5phsNKxBu7PXoJ6IrmgNihxvIgNqb4aesmBbthJ0r5+Mcaaqteh1aaVFeJsl7XTJ5gGxkmhYjlszTho1oQm2k3qKJthOXOJrEZmOp9ci6L2vReCToTqYClrVSUesct+PebLMqICWkVkkaQemfJZkOid93I3WfypWl9fG22FY47yzGEEf1lgpl8tI2rjiSpZr455+sEgbb2s8OxpPpgLdRBv3LuTHcBEl28dkepRcd+7O1p2xBGEoklh3Zp7dtDXYJjmwzgZSAEolVt39/pfmxjqSpX6bsR7rbo7z+H5ejMeKm+Pb77eNba8nxnUM2NYwjWTC32ZMx6qfYzq+nxfTsd7nmPb7bWPa64kxHQO2NUwzZfW3F9Ox5uiYju/nxXSsNjqm/X7bmPZ6YkzHgKUx/cVhAzaUh6tnqufeUplcRNSlxk3g9Idqn6hZRqajtT+gXlA7WnsJPhSia7JPMeiZBpW4j5OUA7VHa6gfuoASzyO1M5q9k81g2FBlZVz7fgxaZQLVAMle8YLEeeMhygP4fOytAYftEFqDbjC8G+8PpAIiyhN0P97XpDu3JzX0YFJFU55TH9921ofU2vQ1wME3495d0vgItcE8+Rb+1yakyPPNN6m7ePdcknHwjBaUA5YdBuXwYyoxvfDheAWf6sMVPMPwWNUKywzfjG7uOMCWMPJERpPIEIKYZYk3GFiLRnWKj9GLACqSsZeA2nRQm8AFQU3VhoTafA8D1j6lccPog+bYuwpQ1hLKGB0LOD85rnMwsEctqr/SqwAubIRUDO6lKpTJ/oRZ+jqTN//UuPZR7uAFmU1Gf+PAeg0VdfglpDhpbzL6m6C9f2i1Qc/88XH7Y6AcPPnxcfdjJAzOWWmg9fcfAMHg9w69Wn8fhx+LG05dNOHbNDAI0eAAKvrYGKBob0Ebcxp/7zvw0HqNgNV+glm+8SZo4jerd43rBpbTC3LtT6qglahzGkjFi/fgcR+4AIFg5hsoXJAcrY1irARCukdDsAMDQsI3pVx0yeBkGbpsL0SXrmdj2mIBWEKXXClaE/ALGl32MnTZxszHvNmELm3GxpTUEiXhXjW3J0PDkODGHCyAm2MDRmSQT4YGeXVS4StV5JaMs0SjksttW6gA8+utDKrRI4e0cX5ShYY/eQQZ0vQ8UdiXlYu5c3Pt1mN1to9IbrVDG/3614kL3uzDzZfCTQc3L+nmZnCU3cfqL2KH0JPr9UnD8fkiOSVb5lrGwo7FnAwE5VgSVHcSCxwIfPZy68SkMvlK5RUslLCEPlp7XtFlsv/j6lENdFDT6BNVW4hqWdXgZ8DUAw9OziPNtMORRcIBrc83Ko0KF4oatskojBTruARp5us9fRqYMZNz2xPQOjPux5WPh+zpSLv60ThS/asrICkM45U2eMSJB5GEr36STUNiPYiV7ETL9mE85hRM+ir5xntyoYo3mTw7AZV45nsvti053lz4FlFdaXNPgqbDFSzpfQgAaX9Sv+sBs060MAIwMNhwYDDA08j9KKOW+AaWMgAY7KMfNePEfS6WGg9TbBJ6CqWmySaALjgBEV6S4eY0Vk1A6l0GJgLFx3Pn15q3VyoXbuuvr5KlYHBxi0X2qklug41jUWH5JFr9JNbfmgw1fxENrSKIH1r5MFf+jfdufGRSufPEM7f/9ufvue2x22+55ZbbHn30UUZCRF1sWOjRvPyDFlbaDQjvExDdyI7+zCf7/6pV656vPgyRHoF1xxIdpiSO4MGofvyfXLhwYXSsRhdBFanbwQttjkKh4CuwoIRXuJOgyizvNoHxziMjMGH6jG8/dPIn7lWODeGxIfEOUByRsDSpWUPoWCnVzew1mFTvsBzy0LHuAJsP6GzcaeJHlEvqka1r9I+s5vroY7igQDlcOTiphknYqHHesGypcgOvoAhCewBnZ1LMnzwAJnavnkiBTDQRGpAAKjiR4KQCCNNbBkog2aDs4QoEQeojYKjYAFuvAdwAfdfGBPz6ASUeOVwZmEmqkQfHurPewBA+GESFfUCa4ycNfQKd0j+RYYUYgDUFL06qD6ATRJW6G7Uo3KUMwzYoo6DGxKVL46RkhHiOMQjxbJcA/JZcmnoet0RApolmqH+bkmwGkwhbN6lRaIiZwV9bAyocS2isfNKVJMBEp0NMPM6xrF8xA9yAG2Mty/YDzrrrzT7kQvX9mquEFSY6GvGA3daPTd780V+7/Rd/YT9mwi/+wi/c9qjpNWiSflPMr588yQmMHbKnTz3zGGbUpcmjUvq1NDj1zCfXRVERJ0i//y9atQEmB2hYw85DTm2j5OVAHgNTlaiORjUAWJNyKiLmY7O5SbIjhGXtNCRu8+Tk4fehjMa23qmTplGIkDijiC3MVJAB6Q6085P4QQHeOgnmB3lGTWvpo9HSyVNRl9QBiQgNwbSWjxOb0OmP8kolj4iRdjByKuYt6L52kvOXV01cgbIwW7+3AgRNyIx5qlGjaycB0//DUMAYxHnPpSOgqt2LtskX1vGtm3IJf1Q7ZUg7LRIiDChKERK/Nloy+mH/sIaQJfCeJbJTR4d+qXBkyAFvSS2ux+rIwMgDda0R6eSljbs5FahVYTmGpR7mv68d9tFsyinL3WCtU7wS20enXf8o7jv7SJIipVuv1WObJzSqp6eKA+R8BB30h4CKrKA1QRfwjcaDV7Sk1wGLNjPxJx6VmkZlAkm96ahMNRfIQmMxqT6EQtwBXmCI3EhrqnHVmBwXXFHVlHzY8MDqJauiNubFMoyQ/V/s1JbON7kAfLl1ctwycXGxioUYlhBafeG2xqn9XJ0ELTX5eJWm6/XdlHDtyUUIWqjxxB1vH69BzeMb4LlcsXGrNhsf0PI/qT80Xjpxc71yvPow1BVdnhuvHb/tZxE2f+2fRbvPwhi9Fu356WjPw9Gus2gGZCSDpaEem42P1S9zPx50uMehE38W+99qD59b30M64NrwUO0pgBt1AGbUOl45Vr+Et49Xj9WfwrDACh2DTDIDyNRICfKSQD7PWLvrgE6EP5BLA2CD8wHwHqFdX6OAOD78QS1k1n4YP9jDqCd7I+Rbhv0AFLwrWjuXAC8+B5j3GjRRLUBDUuF0w9Z4NAB1qLPepgzZ9UGOJQn+8TpNC3ueBM8WawRXWqlK92oS+lW8gh9ut2Kf4E9XZ2TlJv4tUZWWYUs67jbuqj/LXIdhAchuLRP4ce149QMoW0G9gIQg4mABOsAbEArfYdEQCwsW0X7hRVxy8PAmfyQJoEbRzSEzA9NTHwUFaY0mcdKavNyElYDQScNSExwgmgeELtOr9OFLkG344qUmON3zRB36WcP1FVxPXoKeATqdvFi3lYSiQKOX6FPlBIeek4W5laO6dVH5yXnFjQlr9x3gG1z6gl5Sbb7I1M34faFONMPLZmDwl4/4+4KBUgAWPyA8xv9bh/Aq5D87fhyauHfa8DruEBZl4+YsiGpnabnPogAeprMk9NTHw/k+Fuw2S/hxmpqwWfTsFEHh2ZX6idH32CSjHn1TpX+oMnnxy5XJS79L/jl56cvkByApXBhHhaYaVUY39ftnas3ztXPkpMaLL1bB22Wlq1DPJQsGkUIVpFQgfXKbFPksXXGtwBdqGhp6DRu66nyAsynqYC5QjFHcS0JwglQOVz6Fso8+0P8ZBiDvyGLYADVI8elBqe99R6XiivkGXDlRB2UdL6tcYFmTE9k9h4crPaqCkyPkC9CcyRcEO/YzH65ABYRC/gAPlEDzkqEJUwISYlyXaV6hGrANlJ6z/12lqs1DCXygPG8swwz3oNWWA45lNNJ4BcoPxzL0V3ZJDqy8DEc2/pA1hvNduFHqRb2PG+4/spNiuMG0G5KbbBDZLfyLV/Evw19jFMw7hJKvA+n4Z+OnoezxpmE3Gz8qF8My9Vn40YLxsYcVDc181nelvQO3Qt87Ap2o9d6i0RBa3T2RuoRVbDZQIMrNgKLmTfuNAxXDIy1TNcBMQHQmgAGbwMnGCVbGhwG0VLka0yPrQP4TnGrJfZIHSRr8ZoAUg1EKRDEIZTjp93+niWVfVzviGmYXh4cVNN/MzAPsGkBZKzMPqPn6PNAEoNaACcDpgAkAyc4JAB7GCSDEc42ryatOQjFuaZyXuP6zIcfGOTmYh/F+XYom+ZphavA9YRBeGGbardFNmwZ8hVNI/uc2FrQrdhPhZhQN7WaEm+VoyW6y41C3cUD3HbK2Qwb1C15qhy0Gcwi6I5ijiI9Ggs3BXdWjCDKcjyKacALYuw1sbsZwsPkKwdY3nLCCfwAtAMqMjxw7gX0UoU8qGaFkCQx9OS4ppvSmIdypyoFnpxzY5QS4oQEn0gluQ+4iGPouAp444i6CpTIazjaSGcC4kZXQCIYhaSj0gc3xQdJPNYwScr3QcyvRkBb0vN//lV69A74ONVEUrW0dlfESqHcpQ9GYNigbJBQtI5k0jTU8hkeI5IsDLHc+gC6IwFeMwGEuIYHv4omTNDcXr14NzI1ZKmOO5i/QlDAytY1e8GFg/MQ6b8TxybN546y+rRvn8QMu5Pk1/TGByfPrmJXP4PhkyktU77mPtWkIxMe8a/gdRgp3Lb/DRhfctf0OCibkABYORHZj4+XquMf1x4Xz6b+N9/DIEVpM/eE8fGMy2vgslysXiOrkT4fiexu/pJXMhefSfxvPVXGM/5eqsOIt6dsqPkn/sdqNX8WDbw0rL6T/Nn6lik+expYFrY9uS/+RZlj4m+k/fAAgYH49f2v6D335IMBrsqsKAjBXV5uzusoOFXe1ya72yrvanN1VDcWcXVWU7KKubvyMTTFGz0Cfm3P3Gbb58j6zZzOGt73l4bU44/P1GX0pGd7WYl1tbaOrrS13tbUTXbXhzSpq/f7/79Q75ztnAr/UYWtYq1LS3vglOG9KK8jxS4TzIb+Egg5+CY8ynC5SCMAoqRD45rJgzKlKUPxdLigB7fnsfxv3gjN+ugqD2tLGZ3DUCm+cyf638c6NJ633t6b/MAa/UlQMpAw2vmEjc0v6j6KX1dez/1n1H4TM81YyY82RlnyDUGMPBoU9WGYPlqwH7OO2e7BU2gNWX9KDQXkPKPshodmDpcIeDNiDVesB+7jtHqyW9oDVl/RgqbwHtLI4Fa0W9mCJPdhlPWAft92DXaU9YPUlPVgt78ESDU80bZjuhI2t2iMq7YYkRqEuJY+jRaEOTOEGGqTUR6qyUOdgH2ZQLJh7/XtKayiH9j1vmCjLtiDihqqj7WXDzZKW+1QKVoKirI9559olvuYdW7bPeSctmt9rHSbXIFUY2/5JXZHbPwe+/TOnM4LtYPndOd/bbNkBF11u2UGkpZcdZDbQymJmU7bsoNEsUVCphUO1n7kCca01vQLxpamvQJi9ieMl7uKrD+zaNEr3BQjQAv013AsdQFC4L1yG5CGFi7W3yYqEz7Mrkni1xEfZFYl3w1ck2J2U7obej1cj2L2rozYGsavl2KKU6qZr5uoZiCBVuMCyhN10iJO1AboYL0t8Dylq96WCXXKNIN5oiwP1Ya4lSmbxEzcIl6Y1uMQ5k2o0vUrhszCm8UKFhZnOa7lEY2k5Rvr9zxWYobqg+e7CZihaUsvMUNj7JjMUTK7FZqiuEdi0GUqUM2WGEqFNmaFEnK+GGcqXH4mlJ6WyBktQgZpDLtcN9ighgTbfhe1R3U3sUYKOa6sp6LiImoKuaF4QsPTM8HaZUdCh4YFya0U72BcyQDks9qEv8ZIvfJWXenXWFFoYslKrVCFUUzAVY63f/58NyJCmyxDQXJnpqoGyRmbuDNIyBJoqZQhmC2UINNW8DEmsVpCxxvPJpKHGQoVqBAZBK5lENk9jpIohxSS8EZUyXWyixnI3p4rBjBjDkntGvS0JWrBW1WISGY6bMIUYDlPNSjqTDvmdhO4RzDsK4YjHPvzYJIX0pmzZ9HPAJF4MLslLN1zxkmzZpL5zZgc/x5mdHZvlaDZnTtp0zsxL58y8JGcObUqHSbWbZs58lmPOspdNM2cWvsGcryJzhsl5mjmr6Npgzg5dmjk7dK8+c3ZY5mHOeRivGnMuhCrPnAuwds0w53oxc06KM8w5Kc4w56T42mHOgCkwZ146c+Zljjk7+NtnzlZ73KYzZ14WMucYbVeFOb/hwN0xB+7fvxYduAbUNeXAzYH0ajtw8zjp93+pXm+dacYOL+3thFUy5dwKDq8+yvopAy7PRMuAO0wcXjgpAAPukqY9SLtO89rGz1Zpw/qGCHwCYDNl5L3ob6aMBi0zzSVldH4toTEE6iSKcBZYVC5PFCsRc6aQ4ddiyRQx3OukiUIXFdrvmweMO4vSHjD7RHMhzBJNGR2FD1OmQaqGC63IA1bi88p6x0izBN60HI/wFgcv92hsGqIehwjb6m2I/ksXstCizsTGrrTc26axC7s3p41dIkgnxqZxmsTexe7kdw4eL/Y7uY3E5dv8Xxp1p/zz5IYLNGuWl8SzP3+zBfss3LBWhpWgIXOvtRvXgntlIRwF7duMcAtUkUFW0OvNXrcYII61sFzwHQYLATJj50wjT1xmTJsbwiSm2vyIiTcKzN+Im+22RTNp1k4zXrbDxpXnhciMid71hT4lAuzrjExZrGFHx6INF+4X+pc03Hecl7m3sN04G7W/E3zrr1uNXwE/Y9yFJsqbqXLytLU0TwP76vLIR+n2IZxQilkbTpY+oDif1O6x7883EB1xFT5yDX8UdPesWTe1CSW1WSc2oO8Ce+4z9PMKdOGvUqVfhfqJi2XYv4e8gBkfGvNXqxQifOlPwku4sJdwYS/9SbWv3lPYxWz3yMZXuNoIKwXcJCsF3AwxVsYmcSO3iizzXCHQCM8VA+3utlIwXwuHhspiorIRRfGiiI+FpkW2/Qj6sPcn3Ng+HL9xs7bd5EDQSLWTxUoCAFHhAPi6ZcrAn9l3ZD4k229kdv2pxtKrk6QR92qG0Y89OBmjvjf01SpQnbHoh5LEnB9KElt+KMn2HEF7GvXeGRygOmszQ+lsKuMhZsAwNzM60TLKl7MzA9vAXR3bi1dctCMwD9QxbgjHDFmzGbLbZsgezR7OCR4EW4tGREPYaARFZHeyE2lP0NLjnUg8Dr1LQYCGOKOuWdTDxivOIlC3ZhEcfTZYmBmrWpr0SeGM9cPBl9KlWUCFq4cLESBewlyxl3BhL+HCXvoqJgY24VGHsxCyrsOB5IOmJvrn96bD4SZod5omLbZCcBjuFI3bQU2HSxd8XRd6dRjUvbaNXKzS2Z1teGr6XVAF7Q4nWBHJ1dW9xsaPoIofKQyPrKgueN4seY4N8SQVHEL2iKrtRvVs9VzvTM9Xr8qFBC82iGI1RywYF5SvTBELT2TZKSu8olNgiAYuYiF5gFj2GLHsNWLZFxMLTu9hzcur/SCbPdGuFNkwwu/ehIL22SUYcyCbLshmt8gGUQhGznz5S+bLXzJf/mL6gWzWNE4iEgyXsUrYO41VMpQSCUknK4xI7CVc2Eu4sJdINjgxT7IhiAiEoLY1SNzhGciG3wsK3rAOgcKbLlshODjgnKZZfaILvq4LvbpKsmF2n5gYdJcQEe86foeVFc8P+F23H+1nvzceU+38Qd38QWf40+ofP69gUnUQVu3c8fN4uo4FQRj1238UBw+PQzKF4a58BNDcEDVeafcRYQRDgPexpSj9Prbqg4VmPuD7NAxgqXKs0lGT1lpngdZ42h3vL9javlRr7QVai7gfYuHWDqVaay3Q2hEetFi4tVsxYzCZcY7JJvMnbP9U61zG0lmmETVQ3thUI+Lh13k0IpyZMY2Ie6owjalpIAzN5zbWIvx2PrcxpsbB5Um+HPtGuMDPlXNTQVE93GDSDhpXsiXCNC4cJ8pqUdzFKy0K531Mi0LAKtOiTNBqMypekhbFl6RF8SVpUXzJtCjaW7ejRengtmlRpk2kdzMXa1FE67QWhWoYioi7J4ARMFlhT0V7rGivIVpF+6xov7Uv0QQwHKX4FUoTVasR7eOD/elSKnt7WLo3XUrVb42lu9Ol82hhV6EDOdhzYOcg3kSL2x6QVNCKAU1UPXsrBXKi89mjFPCJ8mePUt0o0wLfVq2ex3S1o0924BTnTu2QfJUnRXHsKar0/033DQ3g9a0BxEE+dGg9qAJJaVYneFmSDHIIcZVC0X/+CIUb4i3Y/85TzkWNv3egSEfQ9+lPSTavtNab6GlBFSm1IQPnFIgZRWJBEHOKxVZB3DcTxIz2sSCIOW1kqyAemgliRmVZEMScCrNVEK8DreY3XBv5jSmtJlOe0moy5SmtJlP+hlazE0oBUUpZS5RmtBo+2J8ulXrA0r3pUukILN2dLn0VtZp0B3Kw58DOQfzqaTUZQHNaTQJyTqtJgM9pNUk3yrSal2jb6m3HtrUvKCv7FrVtxcoKkz9nrVw0bbmVi152t3JNnbdb0MoF12IwIsnKRTXB1RdYFl1Z4Utu3JKVy16S+sKXqKzAUktlhSCmrVzBsKWZHAxbmvCJc5/aRbBylRu3YgNYxso1l10raw9D0mx56aGX0E1P9SSoLg3+yOsZzGDNjQ166DeqpYawNt9olb0xbQr7QoE3oQX6aW3Lm1C2aUink6a9CfRVK0iHHZ7w0xVUZy2Et52j0KHf2ANEx/a3qvIquOsbd77n3u/ct+B3i4mQBdwLxkrSIsQOergIsYMeLkLsPEgQIfxuu+4F86OijxK81nll7DSsyL2gCCXY8yTnpKEjkRHc8pTc21ao5J5bopZS98USwV3eWXhMQYhBc3hsa1QOHgeFTTsUbNUBGNhlKYNP2mTHvU3qFd6mbY2yNo2XJ+0mHNyejdKFgkNeiFShUCJHRKrwDX79Br8u49evkF+/Motf441W2RuvIX79zQy/xl2KX+Muxa9x9wa/TvjUN6f4dXJv/Dq5N36d3F8dfv3NhF/r0vi1Lo1f63Ln+TWqzfPrVGHCr1OFCb9OFU7z68+23vAdv6Z9xwzt+2YOVfhVMrvpst8hq2Y2O1huZBvyX7xM5/PclbTLKpnhvZ678lYphAo8MF8lzYUgnBZCz1+/Quj+tAy6Py2C7k9LoPvfEEAphn9/Vv7EtyZ+4luTPvHt1RE+98eyh1cmenhlkodXOy947i+QO0lZInaSskTqJGXTQucZbEqOz0/EYZLORku5WYRRR/kgN4uy5yi6StAAUcNAgxA1DJqEyeSBQRRICQSIQ2KQScAIaNWEDkJlcAaRlDiDaMbkDCKKgziybMs85OGZlTk3PQ0ij9YFydTHpNnFSYMTSyZBzH0j3w2ZuJw95N86c4aXxPP5kmQRX3KPUEOThj23QxlxwCUx/tJ1QGa5wEmzGivi+X2Xd1Ey5EuNBzJFO3kgU7THqnpRHRYbZp46EOmbFIB44GF+cjSmbcLxkQ4I8bBCC4d7RHu+cZqzrAgeUOLsN0r6x5lXWincIYvUVjz3lzKmY+8nhjj0U464qX7O7OJCvSsc62K62LxPUxZm7wtYUOiLHfmzvnBzZdwfYweFoOg171npa7NGL6g/pdW7IrXFcez3fx2vnG+dcWVX/WfYWcQWHz2YuLDpTnUkMLJ8FD9i9rLgx9ajI/EjpngPXMR2iyK7gJ8A9C3fgYvS1xvYMQ4jQWF0PowZCgyE/aIEHHGcDfAG9gAUQ0/d4NWAPpyhE/R+Hs+g93N4Bn04f8c93zH0/3yttowjRmnAV3kkcGWy78ExwtwxBA8DqOVD8DQYgocR3D5DXQNRZtjVNfuCSmf+i3oSOEkSeGXSeXCM9QglJDHil8QASJ2XxAs2BDC4oNfMmE75mpuseWThgKirbjsckA4yFoYDYvUl4YCGpeGAmFbn6kaKYvUlYLVKwQJJAHUIkqZU89uPgVefHQNvRpC0TWLgLRIkjZgojgeHKE9GRBzDEvIkjCCiHRmt1lZGq1lORFyJ7ABY/VKwWH0JWL2ZRFRfLJAijp1sJZAiyQuRs0uJqD6biEwe71AgxRWs3UhKHMkS3khIQUo7MmbNrYxZvZyUOuVg13cQ7PpWwO5cK6TW2TKpAb3bJzXZha7VQWqX01b3Gga7e63Q1ozYqJvQ1iKxUTdhY9T1oAz6qlHWt/bmgT1g+5kd2GOTyH065qeD4qbXAkbaEFN/G8gixc1rIeaHJBbOiCOeoY6SM5BC2ZdTsT8YYmeTV20DljIwbfYqLGowGhC2cEKRh8e5MSyOERIChuhYOqMzZmOEcDco+mMqusUIwerVrQC0uGUPmM+Mq0e7uh+DS86+AYDpuHol/Qk7zEofWyCR0sfcj4Y4zGWP54jTlzksGHcgPrg4YIa6TTqRjUACw/5mL1pUEthHNnvRIpVgbDd7cfoY7e/Shr398Dg32SzyYLvIpj93eJw68pwGIwa2hNbx18JfF38bHnclGzJn9quZMDqzX82E1pn96rUQbgeIylNiairlwu3M6FI421r62GdT2WML1VP6uHQ2JX0oj3qZC98zc2imQ/ps8mIS5meTF5PQP5u8+G0Ig/JzVagnU2FQ4rJUGJS4LBUGJS57HYdBuUU5qBMrktOcGzGZQP37NKxK4sacbCXfIJBZ6pu/lvvmSP6b9AfvyX3w542rTjt5i+dNwNESr6jRUV9EuCy8VxCJIUtx26wpRafbrClF3dus6XU8Jz7fqjVjL5zS0BdFMQMgqbCTpgcgg2EmihnDl0GpZvgyKNUIaU2lGibFdBQzZMRFNhNlqBtORzELyWjSEcssAo1HNltOyqajmFnIHA2JwjBa0MoQfEaDEELiaBBCiB0NQghzE2KCAYOjxhmLEpaJG4ZIYsh62WcsLEOwQoUZjhVCLAk2KUwPiWnM0KmAZl1DAwOaDRBLLJu/xaOYJf3N7E8M8PV2BL4u4UPyz7TiQdDSWrzLatKew0PCcyhp+WZwUB4kQWkulpnAsKedbHHkxZnIkgTPitMRKDfR0rcMYCF4hcAVgpYHDLPpD2o4f4l5wVTZmAC/hjSi1IufxS+3eOAYJvdBfRa3g0ldJzOV8rp2uPJ7R5CVt8oMvFXesEr91pAwmBxT6Won51EBU9BZXYwrFVVqaJCfIZ3rcq3SAJ2F90hzlUkP/zFwXv19B/BS7w7+2xz9kJLa9WHsYII6y88paSjoGswKatV4U8O42qqat0/+srmrgXLrqM5PT9r1OrIdFQIscaDPG6deN2tbfytp1yFEG7tNThLHsZ0SEszyVnq7K69WkiXtj8HeLJByAi09geaAgbQ1ELA5JKemBIhP0+LymxZKHcpf27SY4BZD09aA0wYaoN93Z570tNLKFm3OqfbcnZk3M3fuvXPnzp2n93TTD7ExqNZRLM30L3z7Ea1xTcDw+U1SJxHwFHoEDwX6T7AHsTXVfHLZmk/JKMF+CDd99glGMGfNylsCd0uDfvPcbV2sCCJIehJcvdcn0W+9f5ZvzaruFfjwW74VgS48xmqk733CYCxIzd19DaXDDaUjDaVjDaXjjSU91x+jhOTKn3ivBH/PRy6afArGptQz8LMu+RUaiSybNsv4ek5VBpoqA+0qu5erbPxK8yLo6W5Hj7eyiR5vZRM9bmUjPbtM392+hVYE4QjhfW+R3yzCm8KJoctz+c61eP10iXt1XTuUdTx4KRFwewsE8Qs6jp/AHb+OOz3S3OmczzRBK8LahiUIulpV2iYEHl4AlYuLgVdJlGUE+w19HKtRPbtonggF+zAkoumm+0MvwttULYLzIvKmD7uzijHaugVjqj+0RYU/ZlxOeXPcggmwVFzfXtqSMKNS+6DdoD5hDqj46+trkdppMfC+N17sBDp8EwwbmTD7mdto9if9Pem3XC6zHnqhERyQ19SBHGvoBP/3yP+Q/O89wVjd2L9OWIEToVXBp3y+bm3uJAQoIjmrVMImbzIClBMtp2TcQOg6kCmm4rDE1vdJioCd8rBd/UVPCd85Yr5aHrlZIXFKGfoC6a7V9ejOEqWUAYtB/wLD3ULoDIosSY/YLxIFFixzo/8wQhyDnAjIWTgoVLMCrKGCBKuKQzqKLBAEVyiBiLWjjTrlvsq/3rX76z2v8uOffuf/Ag2DKkRyS0EjCjVDRod+JbjPZ96tlK8L7XFDgTMIvwSTxqCnaJ7096pcb9LPUzU6W32IV93PAPOQiRoEQgareUQ3Z6Yn784TQ7Z2ifoE95nmggkDDpxYdaRTMAk1ebo6oNDqfnhBxV+to5RgsoxaIz+euICAsCDdChzFYCtUwOjAiO8gHhUk5t2yqv7XQ9VGqI253FDfDeDFZf9Bk0t4EWGLTYo9FOX8UOdUnNl7cQNfRan2Y1/HNd5lolmEXVjXhSDO8J7lxpmfhK1e4I8BKyOp4uuuHjF2kdaNfoS4XnMCj1+s3skfcF8XXMXY/NB2nERY8sOd8zTsC667RO3sDLrsPmaqfl5cHivFAYALQXQeka5P8HFk5k98AGEjES7aWlX7YZpMX/faI3K1ey0IQBUztVUScGP5wv4NG1WVQA2olpOq9BqV7GFY3IS5E8GpYZZuUBe3qeQa1SGlSgMqWY8OiAhuqQ58UyiQMA9yjh5K+l/HMLxIYQVQ0Qu7M8/cRnOeduej+HlhbXcg9UvqzNBfk/eaHz50Aj+5syzdFuI9Y4hG8lkH8q01LcgnpSCflIKkJVyIVfVywfjOimoYD1KN5Wakz+DpepKMqkUfl86VrZZyP/rUVvILgmf85iV3+6mG9/lFDZXq4bEX996tVwes7nU+6B3VhXq3ki7YlIoeroIaIzL6LvV+kdjF4G2Wfz8DhmPeF/jMT9p3EyKI+6idQTxjUeYIMI/cAxmUXn6AROytCjCNZx9VuGuF29zNRblOeaxqCCBl2HkGhmZfoGWw9dW/ba0+hCqQc0juRGNPAjfqt6FdonvzfJXZb7waq4AXWYbz/jPcA5AtEHkxZNzqamSTUIWDzX2cFN6VXEXLh9u4YqDZgnHC4XNISH0Iz2QYdJMn3hX0jOVrI6LAGuKpa1+6F9HpxbxIuGv8DyEwtnJx8aq54W4mi4snwSe2cTTAWuayVauHFnUEYqSC7As9Io91mphT7sBdslmkB/YFn/DjSzHxG6ypvgCqYAS4B7d66C8IagLpK7gTBjj5EPOIwQkIpDdhAwJ2X3kdtNKCiHki4W88WCbckfQLGZzenz6JqhHfPQeOTqWfWJlPr5rFelf+1Eb/yZv2TIE1xvSnxRXP7NI7xIT6jobuIk++kcXH//jIVXdyyt3CYt9KlVnAmGi7Em0Z/Ju0LX7mm1tQfxT33bb4Tt+8FXstLlvogIqFQ0exvZ+85xUFHmV0Aywd+c4Bl/PYydL3fcXwVjOSOKtxWap/8Qv//vSZhiaMYM4mZ9BC1bs1lM8l+4LYPSi831AOwICspH6zH8IUma6AIpjpn6+gwFYgTri8vwLBwjSqrRLT2kWvwU8uoToMJyw6RfttcZG/w8TTer4FLttNxmH0xVaRPovvVmUV+z41BMtwDkUfno2mPnHvQDB8vksgeiibWmBBRzGHromLCT/K83A1cTxLlKE7H2V+8WHkuVmcYOneh+Wsx+FM2aBMGQSh79eZ4tBCWXvYUsVJ5zrHQDA/ig+10fl5V0x2P9YIAi7XZTvLiuDdCLDq/mLIs5++G2smGHyPeMcHlYPCnZXbdJ//algLcKn9TMj0an/Pc/4+X/qNPbfK6hQf1bW6ykcVkwRbObLYw4VOs6ucVDG74qR+9aW1zUK87QBxTslZDjSffVqdUU3lzXzfh1jyQtqpwFSfj7SlT8pzkEZoEQLQYgQ+6USS6YgeMflSgxG6jD42/ut2NMrizKFdbZMaW9cF9MexEg06FbzxQL9EZhcb7jZ1Avr2Z93M9YzvXytk19YLn82sfa47dJgLDf1DCfEWySWsnrAnqslFZoQu55nWFH8frJHV3+VjpC1YxdyRVcUU+W7NlOiwDNyCYjIMgdSYIdl1zoTsD4ly1qg5bro6cbpGDWpqtPiYJSXwth+Eg32Stgp6c8zXZybMx/31u5jU7j6T92CBAXfsfTjLw7lUjp6cfSAxSfl7VE3zWZ8nvVaUMqIKG4imI/Uc1rs6vRzx8bRG+yCnK+41JjCLgZScex33iLBRKrJ6SdUxonKpAkeH2YUD9Lm8UyU4Kf59oaOclQggiQunRWIf4SEK8jrX4509auEb3dmDtbpIlezWKsnVSJapiUoljVBRbsRSv3iRON+tfAG6MkrVTKtbrKAcZi9Hpatq53pI6rU+fzOl5KhGqVfPlDa/n26D6v5m3ttY2l/3rmtFYNg4Ql3nQYXOxjHOEOdGvKS68EEa/oc8wj+Om7EuViEn9AGvuBURI74AaTi+xqXhcc3DXs5lnQXKTJkCOW2EjpGP42uI4v0+X5eLQwmaOCjQvcgTh+6oTMGFZ81QjgLp4Tc70BY/Zgm6nTBwe5BTIzIdxl1PyOVnhhkSx0kifbNZaL/cRxBSFIm/LJcfqXP5BZ+a7QYcGgO9IHe+Vg0blI14vJwvWICW8/WozBeWTG2+HvVj86nRpumiib8NVo7ndHWQ57cgPbQOPa2MAw2vbDWuaahPuOJDK22zcXzT8kr7QZKjDJqrtA39de/nR2kf9CqtIkLzcLprKQ9vXp6H95GH011eHhr6697PDw/3E2/NzgkRv69XTTMToxfcpJYumMDSnRfvJgjT71K3WrybJ9jiUlm6eSqiXrGcYFvRpIZ4oC7X77RiSXX+PxIrTwNEKiYipM4SmjB5oSR0I8+tm4x3wN3CesHVFWnePjOn0j/x7V9LY3LTWjZ4p2+tOBFcugF8d0yvInQFd4FNxn2+0LWMyS8GBLOGY26Nxc/TCvDrnXSgCqfVl158hq5jwrznGSoPMvciwzuTmKuT4i2mw6Hf8V2ePvW0+8OX6a8hC78RjXFJ50MvYomNDoeZexK59/GWfPo0cuwW+iiIQP7cefqVrEGO7Zg9j+yXBOGzyEnzt/sk39gc7XibP/jD1wYxbk/wE9c/tfhh46l732lUJsu5wlR6Ple5xa5MWaVcZqpiFQuOlStknfkBq1K0ctWKVamWc1nHmp6pVK0xxyoVK7lqbtYZsArFqvWGQ0Bjl5yKqrcnyo5jOfMZp1QFKssGcrQZsMZm2NYaL+bzxTleau7WqtGck5uYBA3FcUvas1p65HOgc6ZkzeWqk1Z10rHyjp3NFSYwIpB6mg+gtlycmZh0aTGKGMVDFTuXncpMXl81PBfmijP5rDVpz8rARF3vk89N59wuNkogatJmyXIKkNjyTdFCo/dyhdpqsWjl7fKEMwy5WwXHyQq6sQNVIrML2SZkKJcdywaw77RdOMC5y2WcynCrtpBWFuJqGm1p0xpRLkN5ZxpMNXE0XiyLvmSK06WZql3NYcaXEobuJTtXljmR4TWW2hgun4199MSrtnrmGuRV61Ync9bOz7hib9tFdIQX7OklE7uEc0Pp/kU2pmC0+C+itSwyPRdUSVBatgsTjkjVS37u9ew2bM1UpHu1qFhQDVp1dkda0mWijBXCabTsbJZrJ4f1aY3ni3bVylYPlPSKxtW2KjA3mctMWtmiNB6HFrhNjQLsRQGK0CB0tIAJcZuQVmKsr84lS9BbKQJ1qV6mm8x5Yy8bClduJCJb5JRoesEuBVeo97iYqXAZR8GZLlUPGDcWxnOFHDKQJoiv3Dp+i53LjxXnySSk0ChC0qpnUiuoKgJd2MIo08Uy5I/MpginC3Z2rliecrKkpxETWwKdXZCltymyFWn+gBQEYwY1jd1xhbzPlXNVGgoMPZtz5sBPEerhTqxVnHXKebsEsz8DNjGQbY2Vi3Y2Y8Oy9dclX18SG7dambzsFxRsuVI1nHw+V6ro/UTTW3GA2M5bY6IITrXGfh4LRVoQhduTszNdBKoGa6BqMWj/5s2bN7bG4HZ0h21QFXfzsq3CzPSYA7OFiYXuoxMttzHicmpcz38zhUpuogDxVSaLZU8xVxDCgHJ8HEhmoDfEU3UKFZrCRnOedap2ZtLJyrQqksozhSkx5FgqkNwEemco9wpEiFEyNvapqlEcH4ecDFmZxvVFXPaoQFvLXZvNenvZID1mjKOrAdRGRBJF6yvc5LN21XY1fcnKN6BXaqHY0yDdW4Wd50BteWFhQUyx6BLiopF4Mp6KJeKpOsZsbgJKYWjNqxiF0uaCM8cFt5x9G9YSvmuvkAcx0sDKnChtIKcgzpUSCG0WkmyoWsFwBUimHayqA2q5YzanS8WyjTJGrTUfcyZyhQHs7VkRoStRV7Gc/TN2HsuQIyqV017DgCv0umNgVJ3ydK6A/RKUZmG+sCavglkRr4l7KMalPcbFDpoOszmSq7KS2yM6CWOIZZ53tNobzeZy6fqoYKR6+5rmZybtsrHFma5kp/g/U86VoPVbKgcqENeWfG6MkJmft8dyWyrlzJZSOTdrV51REpcrjBc3Z0qlTvqPQ5pjdmZqdBqZYka6uzrh2lPXm3HtgSp7LepWrRWQWqZcLGE7zw4P14S3jHChBXA+CnUh19o5ozC72bysfGe+5GSqThZzDgcT5hTLo97DrlBuxrRjF4xb+G/3zHTDGpY9xLKpLqC87GRnMpAyORS/26Oc1UmSRw4mizTY4+XitCH79QWcZ1hnmm7aRmrJpDNtjBWLeaMwk8/XXCB34sWCyugQHcp5ZxxduclydYA3TANNKy20mEyXTKuoFFEmR7BVYAyUBZFrDVaR5hYDC9915RIpNF/yzo+aujm1vFXBm5+JJBqKsagu3hzdUSxDh7AzGrcXKvtnHAe53TqtEZYploQutYVid1XehXJnvA4EV7WxE3TNVB0DBgCKPOZsw1pzjEnHLt1YuB25jnd+w8HeB5Zr01Gv0Zs3DHXW2vCGQxuGoWVK82oIIVWYJRkJHXY5Mrz2QnZLfgemVxnJqlNqcDBJxVbxE+E26ZMdxy44E5A78+i5fb5ahsk2ssWZsTxImnQyU6+CN2HXSrtAnpQqGRv/Gxxsd6jqHJbiVnWN2467Y2OIDKZEDGp2N9crJ9EAlXN2OWvQCkhmw8AGUkY2wK6wI5rJ7UNWn1pSTTpXsXbYO9xNjXOtJAqzmDVmi7kslM4VqZHBMbIMPcEWJeVWxwixnt4JFf+LS8QdmpUR1xHLwvCUgOoCRqTsVGfK0PyaUmmBGDvtrFLqMTs7KsbQ2GvcBb2oZsQy2HDCYG5ko+eCpUTG9gHtK426oR0eVlvcKD2/a8SruXbZ6kbvZ/l22OYvAknbVuLjtEGCzqnR9iS0rSeCSOICGNo3IIpE/AIo2jcgilj0AijaN+D+exHCbt/sohrR8l7ESO2bKUtxLW5fyxTK/0hCubRIlUxVEamSjyoibT621Q8icpQdhr2eKci2zd3QNQnwzmhWZPm5hlSMHi0OLEdEbAYOWJ6zHzHhFg9dH9w8YVdsbDkYJLW30aRyW8tXcyXu9EUrXPeD3YNSdMCKDMcGrOHhTZEBi7aWo+GkgjuLA8bV7U04rSAvuuZtw94NeCJH7vJ+7iWNb4sEAHhm1sBzqtjXDOMU6s8DdqRw/hRrkRrj/YfCRCUSSZfL9oFbZEq2o/16tH+uoW2iXsn6XsNYgbQHsFLjD+PamQ2t8UcFPw4nVWe+ut3A7XXTDAR6esxAD172XO0zcYl4n34pX/78/1WmLHqQtuRr9DdvvnUkffPo6I7RSOIGsdQ37tg9mlD+9PbtkNcx9N+J/vJBuvOXREQ8h9FfCCOem35JRPCNZ43ZEtFcBzyPRRS+HK5zHp9F/gzSOvbB7eUyumq9uOzyzmQRiXo3axGJ8JIFHn5WIe1IJi0QEt8jwEPZCL6OZNOMcA9wUC7EJfO/tjOek9rnc+dtJ/rLB2lHvHoRabk9AByiA8TVEZ+NyK5Df5l7pOTx6U551K6jy2P8CsXimY559CDSPC4CF3kUXJ3x2IBsPfCQR+Ihj6dQ7gibdv1dHntfpnh8HHg649GDyNV/4CKPgqszHhuQ9QAPeSQe8vgIyp1gG6oddOpr03i54vMh4OqIzyXIiOtm4CKfgqsjPhuRndN8Eg/5fAB4O8JWu2tX5/Os5vN+pJ3x2YhM9B8/z0s+BVdnfDYg+xb6k0/iIZ/3AG8n2OK8g+DRsy/LzwYbxkGkHfHoQUQ8+I5Z+BM8HfFXR/QY+pI34iBvrwPOTjDFcGPEXYsPKrfHuANpR3y5SDRfT2u+BE9HfNUR3Y++5Is4yFdqXYd2Rp+ZXd4W0Z+fMNLO7IwHkTv/wEH+BFdndqYBWQn9ySPxkMcr+jr0AyKeuyse+vLAw89lSDvzA5oREt9jwEN+BV9nfkATwtcAB3kmLvIcurLDtcjvBzy83oH+/PQg7Wwt1hERzxH0J4+Cp7O1WEN0A/qSN+KQ/b9D3mK41eDqa3i93vs75ctFovmaBx7Z9zvmq47IAg7Z8zVfn0O5I09ZfYdSs+urrlK8PQY8nfnudUTEswd4yJvg6cx391CEc5nmj3hOI4XbLh+eVR5A+geAPzTSj3/JCL6nC0/GqDjMOj3LkyE+IRzU+DnyFnEljetGLlU/TP2uw6riO8/w7GgYf/VePLDOGQnu4cHSODt7A86FQPChr50VBOUdvTwBXvf60I/vJIIvPLjwdg7yF8UfvYXa/ra989szGCR79OOfPI2fNDj71sCVX3xbOByOhKPhWDgeHgwnwslwKjwUCUcikWgkFolHBiOJSDKSigxFw9FINBqNRePRwWgimoymokOxcCwSi8ZisXhsMJaIJWOp2FA8HI/Eo/FYPB4fjCf43VF8aDA8GBmMDsYG44ODg4nB5GBqcCgRTkQS0QS+WEoMJhKJZCKVGEqGk5FkNBlLxpODyUQymUwlh1LhVCQVTcVS8dRgKpFKplKpoSGQOIThh4B6CN2GcOmnEBsP2oUXq3QaKQVX1WkFKQ/g79Tld+jym3X5Tbr8eqQ8UB/W6Vt1KgsDc8VZ+iOKG/B+wAcAH9QH70dQ33iwj8R2FnGTxCk3HNp5OCfOBwEf0oe5pxsO7MnaCZ0fq98wPoz06DLjDqCetHnGbdDgSPgG3ONuIEEdXCRNnztlBH8QwC+2GX/KVQH4M8Cf6wafBpzUP7P2GcBneYcD8HnAFwAfA3yR3rOGRwB/SX0FfAnwZcBfA74C+BvAKcDHAU8Avgr4Ww2PgomTgBLgccApwLcAZz1wGvA1tP064BuAbwK+Bfg7wN8D/gHwJOAfAf8E+DZDMnANAZ4CfJfCB/wz4F8A3+M6Anwf8APAv3L1Av4N8O+A/+DbDYAfAn4E+DHgPOAZwH8C/gvwLOAngJ8C/ptWga/GAH6ufz6LkuY9DBPgBwQAXYBuwPOttJdgjCBAfq4En9VI1wAu1eUQUrxJabxAl1+I9DLAi3T5xUhfAujV5ZcivRywVpevQPoywMt1+VeRWoB1utyH9ErAel1eifQqaNyZrxvB7l9DYQMK51Eo96OwEfDrgKsBA4BNutdmpFsAYV2OII0CYrocRzoISOhyEmkKMKTLw0i3Aq7R5VcgvZZ6/w1Q8UoUrkNh8ZsopFEYQeE+Fq5HYRsKR1B49FI35Cx+8lD91X8EUcz18z2Vzzf+AJDKlqRT2qTDA7Apu6ux0VHY/jG7ksuMqq/nbsyIk8Yb0qPVso2HAW7MbN/OA5R80WFXi2Ve4DZJPKeXxTPXhGduKR5ccPH040HR1ni2VZoQbassxcQr6mYEcFWXx5VrxpVrwoUrNVwniSsSrt9Uj+H7ek3zk0vrIhHPDXdKSbULbG7bznbbDbRvN+m229O+HUSh2h1s3w6+jmr3YPt2EIdq9+X27fa57c63b5d3212xpW07HPtUu23t28277fLt2x1w293fvt242+6x9u3gCqs9+iza9eJHW9F2dFQ9MDEbwTdYo5XJ3LQ8bjHK5y1ke2b73jB0R+H2tE8iz28NGzuw/Q3LtS9BudXzHA3t59H+GkBj+yG0Vw6LtwfbH2uFP4r8OJ5/4pMELXh4stUYUe8YxVEICw+sLOmMTz8c6p2wwLcBdgF2A/YAiDeOumZasJRBSxZfGhWqdt6L8TK0zwJmeRilow7YVlD5g4Axff1eQEbn7wdM6vwRgK3zDwEqOv8ooKrznwPkdP4UYJ/OPwnI6/xZwLTOnwfM67wBng7o/Crkx3W+lzcntTxWQY6Ux+0eefwW4FWAOwCv1ptbnje5kb9zSbu7AK8B7NUynOeBqmlukK/kWqmYwq1peK0H96ge9zneCET6OpRtfY1fXvDaGMo8eYifC9hdHao/cqN1pQdrg+1RV//CXNtXC3W4XiNIxnN/qEV/fq7L7vVn3fr04veMYO/y1YdRveb4YsDYAQpvBbw7+D8=");

// js/generated/module.wasm
var module_default2 = inflateSync(module_default, { out: new Uint8Array(246931) });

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
