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
        var ENVIRONMENT_IS_WEB = true;
        var ENVIRONMENT_IS_WORKER = false;
        const console = { log() {
        }, error() {
        } };
        instantiateSync = (_file, imports) => [new WebAssembly.Instance(Module2.compiled, imports)];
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
          HEAPU8 = new Uint8Array(b);
          HEAPU16 = new Uint16Array(b);
          HEAP32 = new Int32Array(b);
          HEAPU32 = new Uint32Array(b);
          HEAPF32 = new Float32Array(b);
          HEAPF64 = new Float64Array(b);
          HEAP64 = new BigInt64Array(b);
          HEAPU64 = new BigUint64Array(b);
        }
        function initMemory() {
          if (Module2["wasmMemory"]) {
            wasmMemory = Module2["wasmMemory"];
          } else {
            var INITIAL_MEMORY = 10485760;
            wasmMemory = new WebAssembly.Memory({ initial: INITIAL_MEMORY / 65536, maximum: 65536 });
          }
          updateMemoryViews();
        }
        function preRun() {
        }
        function initRuntime() {
          runtimeInitialized = true;
          wasmExports["__wasm_call_ctors"]();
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
          if (readBinary) {
            return readBinary(file);
          }
          throw 'sync fetching of the wasm failed: you can preload it to Module["wasmBinary"] manually, or emcc.py will do that for you when generating HTML (but not JS)';
        }
        function instantiateSync(file, info) {
          var module2;
          var binary = getBinarySync(file);
          module2 = new WebAssembly.Module(binary);
          var instance2 = new WebAssembly.Instance(module2, info);
          return [instance2, module2];
        }
        function getWasmImports() {
          return { env: wasmImports, wasi_snapshot_preview1: wasmImports };
        }
        function createWasm() {
          function receiveInstance(instance2, module2) {
            wasmExports = instance2.exports;
            wasmExports = applySignatureConversions(wasmExports);
            wasmTable = wasmExports["__indirect_function_table"];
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
        var BindingError = class BindingError extends Error {
          constructor(message2) {
            super(message2);
            this.name = "BindingError";
          }
        };
        var shallowCopyInternalPointer = (o) => ({ count: o.count, deleteScheduled: o.deleteScheduled, preservePointerOnDelete: o.preservePointerOnDelete, ptr: o.ptr, ptrType: o.ptrType, smartPtr: o.smartPtr, smartPtrType: o.smartPtrType });
        var throwBindingError = (message2) => {
          throw new BindingError(message2);
        };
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
          while (HEAPU8[c >>> 0]) {
            ret += embind_charCodes[HEAPU8[c++ >>> 0]];
          }
          return ret;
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
          return this["fromWireType"](HEAPU32[pointer >>> 2 >>> 0]);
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
        var GenericWireTypeSize = 8;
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
        var dynCall = (sig, ptr, args = [], promising = false) => {
          var func = getWasmTableEntry(ptr);
          var rtn = func(...args);
          function convert(rtn2) {
            return sig[0] == "p" ? rtn2 >>> 0 : rtn2;
          }
          return convert(rtn);
        };
        var getDynCaller = (sig, ptr, promising = false) => (...args) => dynCall(sig, ptr, args, promising);
        var embind__requireFunction = (signature, rawFunction, isAsync = false) => {
          signature = readLatin1String(signature);
          function makeDynCaller() {
            if (signature.includes("p")) {
              return getDynCaller(signature, rawFunction, isAsync);
            }
            var rtn = getWasmTableEntry(rawFunction);
            return rtn;
          }
          var fp = makeDynCaller();
          if (typeof fp != "function") {
            throwBindingError(`unknown function pointer with signature ${signature}: ${rawFunction}`);
          }
          return fp;
        };
        var registeredTypes = {};
        var typeDependencies = {};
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
        var awaitingDependencies = {};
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
        var INT53_MAX = 9007199254740992;
        var INT53_MIN = -9007199254740992;
        function __embind_register_class(rawType, rawPointerType, rawConstPointerType, baseClassRawType, getActualTypeSignature, getActualType, upcastSignature, upcast, downcastSignature, downcast, name, destructorSignature, rawDestructor) {
          rawType >>>= 0;
          rawPointerType >>>= 0;
          rawConstPointerType >>>= 0;
          baseClassRawType >>>= 0;
          getActualTypeSignature >>>= 0;
          getActualType >>>= 0;
          upcastSignature >>>= 0;
          upcast >>>= 0;
          downcastSignature >>>= 0;
          downcast >>>= 0;
          name >>>= 0;
          destructorSignature >>>= 0;
          rawDestructor >>>= 0;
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
        }
        var heap32VectorToArray = (count2, firstElement) => {
          var array = [];
          for (var i2 = 0; i2 < count2; i2++) {
            array.push(HEAPU32[firstElement + i2 * 4 >>> 2 >>> 0]);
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
        function craftInvokerFunction(humanName, argTypes, classType, cppInvokerFunc, cppTargetFunc, isAsync) {
          var argCount = argTypes.length;
          if (argCount < 2) {
            throwBindingError("argTypes array size mismatch! Must at least get return value and 'this' types!");
          }
          var isClassMethodFunc = argTypes[1] !== null && classType !== null;
          var needsDestructorStack = usesDestructorStack(argTypes);
          var returns = argTypes[0].name !== "void";
          var expectedArgCount = argCount - 2;
          var argsWired = new Array(expectedArgCount);
          var invokerFuncArgs = [];
          var destructors = [];
          var invokerFn = function(...args) {
            destructors.length = 0;
            var thisWired;
            invokerFuncArgs.length = isClassMethodFunc ? 2 : 1;
            invokerFuncArgs[0] = cppTargetFunc;
            if (isClassMethodFunc) {
              thisWired = argTypes[1]["toWireType"](destructors, this);
              invokerFuncArgs[1] = thisWired;
            }
            for (var i2 = 0; i2 < expectedArgCount; ++i2) {
              argsWired[i2] = argTypes[i2 + 2]["toWireType"](destructors, args[i2]);
              invokerFuncArgs.push(argsWired[i2]);
            }
            var rv = cppInvokerFunc(...invokerFuncArgs);
            function onDone(rv2) {
              if (needsDestructorStack) {
                runDestructors(destructors);
              } else {
                for (var i3 = isClassMethodFunc ? 1 : 2; i3 < argTypes.length; i3++) {
                  var param = i3 === 1 ? thisWired : argsWired[i3 - 2];
                  if (argTypes[i3].destructorFunction !== null) {
                    argTypes[i3].destructorFunction(param);
                  }
                }
              }
              if (returns) {
                return argTypes[0]["fromWireType"](rv2);
              }
            }
            return onDone(rv);
          };
          return createNamedFunction(humanName, invokerFn);
        }
        var __embind_register_class_constructor = function(rawClassType, argCount, rawArgTypesAddr, invokerSignature, invoker, rawConstructor) {
          rawClassType >>>= 0;
          rawArgTypesAddr >>>= 0;
          invokerSignature >>>= 0;
          invoker >>>= 0;
          rawConstructor >>>= 0;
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
        var __embind_register_class_function = function(rawClassType, methodName, argCount, rawArgTypesAddr, invokerSignature, rawInvoker, context, isPureVirtual, isAsync, isNonnullReturn) {
          rawClassType >>>= 0;
          methodName >>>= 0;
          rawArgTypesAddr >>>= 0;
          invokerSignature >>>= 0;
          rawInvoker >>>= 0;
          context >>>= 0;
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
        var integerReadValueFromPointer = (name, width, signed) => {
          switch (width) {
            case 1:
              return signed ? (pointer) => HEAP8[pointer >>> 0] : (pointer) => HEAPU8[pointer >>> 0];
            case 2:
              return signed ? (pointer) => HEAP16[pointer >>> 1 >>> 0] : (pointer) => HEAPU16[pointer >>> 1 >>> 0];
            case 4:
              return signed ? (pointer) => HEAP32[pointer >>> 2 >>> 0] : (pointer) => HEAPU32[pointer >>> 2 >>> 0];
            case 8:
              return signed ? (pointer) => HEAP64[pointer >>> 3 >>> 0] : (pointer) => HEAPU64[pointer >>> 3 >>> 0];
            default:
              throw new TypeError(`invalid integer width (${width}): ${name}`);
          }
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
        var __embind_register_integer = function(primitiveType, name, size, minRange, maxRange) {
          primitiveType >>>= 0;
          name >>>= 0;
          size >>>= 0;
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
        var __embind_register_void = function(rawType, name) {
          rawType >>>= 0;
          name >>>= 0;
          name = readLatin1String(name);
          registerType(rawType, { isVoid: true, name, argPackAdvance: 0, fromWireType: () => void 0, toWireType: (destructors, o) => void 0 });
        };
        var stringToUTF8Array = (str, heap, outIdx, maxBytesToWrite) => {
          outIdx >>>= 0;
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
              heap[outIdx++ >>> 0] = u;
            } else if (u <= 2047) {
              if (outIdx + 1 >= endIdx) break;
              heap[outIdx++ >>> 0] = 192 | u >> 6;
              heap[outIdx++ >>> 0] = 128 | u & 63;
            } else if (u <= 65535) {
              if (outIdx + 2 >= endIdx) break;
              heap[outIdx++ >>> 0] = 224 | u >> 12;
              heap[outIdx++ >>> 0] = 128 | u >> 6 & 63;
              heap[outIdx++ >>> 0] = 128 | u & 63;
            } else {
              if (outIdx + 3 >= endIdx) break;
              heap[outIdx++ >>> 0] = 240 | u >> 18;
              heap[outIdx++ >>> 0] = 128 | u >> 12 & 63;
              heap[outIdx++ >>> 0] = 128 | u >> 6 & 63;
              heap[outIdx++ >>> 0] = 128 | u & 63;
            }
          }
          heap[outIdx >>> 0] = 0;
          return outIdx - startIdx;
        };
        var stringToUTF8 = (str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite);
        var UTF8ArrayToString = (heapOrArray, idx = 0, maxBytesToRead = NaN) => {
          idx >>>= 0;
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
        var UTF8ToString = (ptr, maxBytesToRead) => {
          ptr >>>= 0;
          return ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead) : "";
        };
        init_ClassHandle();
        embind_init_charCodes();
        init_RegisteredPointer();
        {
          initMemory();
        }
        Module2["UTF8ToString"] = UTF8ToString;
        Module2["stringToUTF8"] = stringToUTF8;
        function read_array(slot, start, stride, count2, length, to, pitch) {
          Module2["arrays"].read(slot, start, stride, count2, length, to, pitch);
        }
        function write_array(slot, start, stride, count2, length, from, pitch) {
          Module2["arrays"].write(slot, start, stride, count2, length, from, pitch);
        }
        function copy_array(slot, start, stride, count2, length, source, source_start, source_stride) {
          Module2["arrays"].copy(slot, start, stride, count2, length, source, source_start, source_stride);
        }
        function pick_array(slot, start, offsets, count2, length, packed, is_read) {
          Module2["arrays"].pick(slot, start, offsets, count2, length, packed, is_read);
        }
        function allocate_array(width, count2) {
          return Module2["arrays"].allocate(width, count2);
        }
        function tensor_in_list(list, index) {
          return Module2["tensorInList"](list, index);
        }
        var wasmImports = { _abort_js: __abort_js, _embind_register_class: __embind_register_class, _embind_register_class_constructor: __embind_register_class_constructor, _embind_register_class_function: __embind_register_class_function, _embind_register_integer: __embind_register_integer, _embind_register_void: __embind_register_void, allocate_array, copy_array, memory: wasmMemory, pick_array, read_array, tensor_in_list, write_array };
        var wasmExports = createWasm();
        var ___wasm_call_ctors = wasmExports["__wasm_call_ctors"];
        var ___getTypeName = wasmExports["__getTypeName"];
        var _register_classes = Module2["_register_classes"] = wasmExports["register_classes"];
        var _call_view = Module2["_call_view"] = wasmExports["call_view"];
        var _call_output_shape = Module2["_call_output_shape"] = wasmExports["call_output_shape"];
        var _call_prepare = Module2["_call_prepare"] = wasmExports["call_prepare"];
        var _call_forward = Module2["_call_forward"] = wasmExports["call_forward"];
        var _call_run = Module2["_call_run"] = wasmExports["call_run"];
        var _call_backward = Module2["_call_backward"] = wasmExports["call_backward"];
        var _call_assign = Module2["_call_assign"] = wasmExports["call_assign"];
        var _call_clear_unselected = Module2["_call_clear_unselected"] = wasmExports["call_clear_unselected"];
        var _call_parse_slice = Module2["_call_parse_slice"] = wasmExports["call_parse_slice"];
        var _call_describe_dense = Module2["_call_describe_dense"] = wasmExports["call_describe_dense"];
        var _call_describe_strided = Module2["_call_describe_strided"] = wasmExports["call_describe_strided"];
        var _address_of_mailbox = Module2["_address_of_mailbox"] = wasmExports["address_of_mailbox"];
        var _heap_in_use = Module2["_heap_in_use"] = wasmExports["heap_in_use"];
        var _free = wasmExports["free"];
        var ___trap = wasmExports["__trap"];
        var __emscripten_stack_alloc = wasmExports["_emscripten_stack_alloc"];
        function applySignatureConversions(wasmExports2) {
          wasmExports2 = Object.assign({}, wasmExports2);
          var makeWrapper_pp = (f) => (a0) => f(a0) >>> 0;
          wasmExports2["__getTypeName"] = makeWrapper_pp(wasmExports2["__getTypeName"]);
          wasmExports2["_emscripten_stack_alloc"] = makeWrapper_pp(wasmExports2["_emscripten_stack_alloc"]);
          return wasmExports2;
        }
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
var kinds = /* @__PURE__ */ new Map();
function kindOf(Class) {
  if (!kinds.has(Class)) kinds.set(Class, { Class, width: Class.BYTES_PER_ELEMENT, index: kinds.size });
  return kinds.get(Class);
}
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
function viewOf(array, Class, start, length) {
  return new Class(bufferOf(array), byteOffsetOf(array) + start * Class.BYTES_PER_ELEMENT, length);
}

// js/runtime/errors.ts
var kinds2 = [TypeError, RangeError, SyntaxError];
var faults = /* @__PURE__ */ new WeakMap();
var LARGEST = 2 ** 63 - 1024;
function errorFrom(call2, kind2, fault) {
  fault.reason = fault.reason.replaceAll(`${BigInt(LARGEST)}`, "Infinity");
  if (fault.value && Math.abs(fault.value) === LARGEST) fault.value *= Infinity;
  const error = new kinds2[kind2](`${call2}: ${fault.reason}`);
  faults.set(error, fault);
  return error;
}
var faultOf = (error) => faults.get(error);

// bindings/transfer.ts
var CACHED_ROWS = 509;
var SHORT_RUN_BYTES = 96;
var FEW_RUNS = 3;
function copyDoubles(to, at, step, from, start, stride, count2) {
  let done = 0;
  for (; done < count2 - 1; done += 2, at += 2 * step, start += 2 * stride) {
    const a = from.getFloat64(start, true);
    const b = from.getFloat64(start + 8, true);
    const c = from.getFloat64(start + stride, true);
    const d = from.getFloat64(start + stride + 8, true);
    if (Number.isNaN(a) || Number.isNaN(b) || Number.isNaN(c) || Number.isNaN(d)) break;
    to.setFloat64(at, a, true);
    to.setFloat64(at + 8, b, true);
    to.setFloat64(at + step, c, true);
    to.setFloat64(at + step + 8, d, true);
  }
  return done;
}
function copyWords(to, at, step, from, start, stride, count2, bytes) {
  if (bytes === 1) {
    for (; count2 > 0; count2--, at += step, start += stride) to.setUint8(at, from.getUint8(start));
  } else if (bytes === 2) {
    for (; count2 > 0; count2--, at += step, start += stride) to.setUint16(at, from.getUint16(start, true), true);
  } else if (bytes === 4) {
    for (; count2 > 0; count2--, at += step, start += stride) to.setInt32(at, from.getInt32(start, true), true);
  } else if (bytes === 8) {
    for (; count2 > 0; count2--, at += step, start += stride) {
      to.setInt32(at, from.getInt32(start, true), true);
      to.setInt32(at + 4, from.getInt32(start + 4, true), true);
    }
  } else if (bytes === 16) {
    const done = copyDoubles(to, at, step, from, start, stride, count2);
    for (count2 -= done, at += done * step, start += done * stride; count2 > 0; count2--, at += step, start += stride) {
      to.setInt32(at, from.getInt32(start, true), true);
      to.setInt32(at + 4, from.getInt32(start + 4, true), true);
      to.setInt32(at + 8, from.getInt32(start + 8, true), true);
      to.setInt32(at + 12, from.getInt32(start + 12, true), true);
    }
  } else {
    const word = bytes > 16 ? 16 : bytes > 8 ? 8 : bytes > 4 ? 4 : 2;
    for (let next2 = 0; next2 < bytes; next2 += word) {
      const i2 = Math.min(next2, bytes - word);
      copyWords(to, at + i2, step, from, start + i2, stride, count2, word);
    }
  }
}
function pickWords(array, start, width, heap, list, count2, packed, pitch, isByte, isRead) {
  const end = list + 4 * count2;
  if (isRead && !isByte) {
    for (; list < end; list += 4, packed += pitch) {
      heap.setInt32(packed, array.getInt32(start + heap.getInt32(list, true) * width, true), true);
    }
  }
  for (; list < end; list += 4, packed += pitch) {
    const at = start + heap.getInt32(list, true) * width;
    if (isRead) heap.setUint8(packed, array.getUint8(at));
    else if (isByte) array.setUint8(at, heap.getUint8(packed));
    else array.setInt32(at, heap.getInt32(packed, true), true);
  }
}
var Arrays = class {
  #memory;
  #bytes;
  #heaps = [];
  #arrays = [];
  #buffers = [];
  #byteViews = [];
  #kinds = [];
  #count = 0;
  constructor(memory) {
    this.#memory = memory;
    this.#bytes = new DataView(memory);
  }
  /** Gives the array a slot, until `release`: the next free one, or one that is taken over. */
  bind(array, kind2, slot = this.#count++) {
    this.#arrays[slot] = array;
    this.#buffers[slot] = this.#byteViews[slot] = void 0;
    this.#kinds[slot] = kind2;
    return slot;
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
    const kind2 = kindOf([Uint8Array, Uint16Array, Uint32Array, Float64Array][Math.log2(width)]);
    try {
      return this.bind(new kind2.Class(length), kind2);
    } catch {
      return -1;
    }
  }
  read(slot, start, stride, count2, length, to, pitch) {
    const array = this.#arrays[slot];
    const { Class, width } = this.#kinds[slot];
    const heap = this.#heapFor(slot).whole;
    if (count2 === 1 && length === lengthOf(array)) {
      setInto(heap, array, to / width);
    } else if (length * width < SHORT_RUN_BYTES && count2 > FEW_RUNS) {
      copyWords(this.#bytes, to, pitch, this.#bytesIn(slot), start * width, stride * width, count2, length * width);
    } else {
      const buffer = this.bufferIn(slot);
      let from = byteOffsetOf(array) + start * width;
      for (let run = 0; run < count2; run++, from += stride * width, to += pitch) {
        setInto(heap, new Class(buffer, from, length), to / width);
      }
    }
  }
  write(slot, start, stride, count2, length, from, pitch) {
    const { Class, width } = this.#kinds[slot];
    if (length * width < SHORT_RUN_BYTES && count2 > FEW_RUNS) {
      copyWords(this.#bytesIn(slot), start * width, stride * width, this.#bytes, from, pitch, count2, length * width);
      return;
    }
    const array = this.#arrays[slot];
    const { rows: rows2 } = this.#heapFor(slot);
    for (let run = 0; run < count2; run++, start += stride, from += pitch) {
      let row = rows2[from % CACHED_ROWS];
      if (row?.start !== from || row.length !== length) {
        row = rows2[from % CACHED_ROWS] = { start: from, length, view: new Class(this.#memory, from, length) };
      }
      setInto(array, row.view, start);
    }
  }
  copy(slot, start, stride, count2, length, source, sourceStart, sourceStride) {
    const array = this.#arrays[slot];
    const { Class, width } = this.#kinds[slot];
    if (length * width < SHORT_RUN_BYTES && count2 > FEW_RUNS) {
      const [to, from2] = [this.#bytesIn(slot), this.#bytesIn(source)];
      copyWords(
        to,
        start * width,
        stride * width,
        from2,
        sourceStart * width,
        sourceStride * width,
        count2,
        length * width
      );
      return;
    }
    const buffer = this.bufferIn(source);
    let from = byteOffsetOf(this.#arrays[source]) + sourceStart * width;
    for (let run = 0; run < count2; run++, start += stride, from += sourceStride * width) {
      setInto(array, new Class(buffer, from, length), start);
    }
  }
  /** Moves the runs that begin at `start` plus each of a list of int32, to or from where they lie end to end. */
  pick(slot, start, list, count2, length, packed, isRead) {
    const { width } = this.#kinds[slot];
    const bytes = length * width;
    const heap = this.#bytes;
    if (bytes < SHORT_RUN_BYTES) {
      for (let at = 0; at < bytes; ) {
        const isByte = at + 4 > bytes;
        pickWords(
          this.#bytesIn(slot),
          start * width + at,
          width,
          heap,
          list,
          count2,
          packed + at,
          bytes,
          isByte,
          isRead !== 0
        );
        at += isByte ? 1 : 4;
      }
      return;
    }
    for (const end = list + 4 * count2; list < end; list += 4, packed += bytes) {
      this[isRead ? "read" : "write"](slot, start + heap.getInt32(list, true), 0, 1, length, packed, 0);
    }
  }
  #heapFor(slot) {
    const { Class, index } = this.#kinds[slot];
    this.#heaps[index] ??= { whole: new Class(this.#memory), rows: new Array(CACHED_ROWS) };
    return this.#heaps[index];
  }
  #bytesIn(slot) {
    const array = this.#arrays[slot];
    const { width } = this.#kinds[slot];
    this.#byteViews[slot] ??= new DataView(this.bufferIn(slot), byteOffsetOf(array), lengthOf(array) * width);
    return this.#byteViews[slot];
  }
};

// js/runtime/instance.ts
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
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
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
  var resize3 = noBuf || fst != 2;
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
        if (resize3)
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
    if (resize3)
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
        if (resize3)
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
  } while (!final && (resize3 || bt < buf.length));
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

// js/generated/module.wasm
function decode(text, digits2) {
  const bytes = new DataView(new ArrayBuffer(135504));
  for (let at = 0, end = 0; end < 135504; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("bXylRPBPi]%?g;}~AhHB,JjRODu=VC<+b5F5`N4&X'Y3E?JOC=wkC{$/>KbOvJ^.)mMjFz7Y/h9FBAdF(`VVT!VpO|q}s`XcuqutAM|Q|j^6 42ZdE+#?iO]5uR3O  Fv*RY?Z~%%qYJ0`xI=$|G^tB6W[[O%m<U`N6) ,PBl 8uO'#/YOmBmbb2Mn(.V+4hQlOwEv gZ$#EWdbh2X*.sFc3UP:RRvt{[!~R5o4]W5[QO)cdG-'^$1}#*:BVLT^peqCWSl>Oic/UuRDUu|1n,/bnj=EuSO|xNsR2u4CeMUt}Ma)li:aeDv~TDCA{cBV}=F|K9Ey739LB5fya,V:R>');Hy`mH`Z2;W,X1W/N>(.:GU56XyCTK-_+c}eDx]NTqG/m&erV9$v*lj(fkpOkd1%_)pfZ5E~2~:P/;%vMglK<s)>96D'YpHLy|@B['.Sh{XrwPoG6(L0T%=tH3_31gHtVbhlG[tTz_4J:LZw{n%qLj.NwLhMSF?l;1V>TVbl%y&'Y0>Bvcf])A~-HRV$xw}XvP;FK'}@7]DchM9+4$vB5qtC;rfJ^NdBW+Te.~*&5%gK2|l7+M<Iilh>h:/Gz+jr}8<fAf! Lz,NJ:)?<:/ZF-!*nE>MXRg`Oh=)I@$wn`xs;k63Hfg%T0>P'8Xli0Ds`5GuS9sy/.fNQD?b.Vgd!@B2/N8}[d=c3yuHRgFF:jrSASAmlmETGoCt7I~RDvcB,9}aO4SY LMDW_/I!>RED75Fr9fH)rW|r3Jc,88n=Z*p/)ak8Jrds`I,zyL`aw7ppf5SCky3lQHd=&@5EPL;=vuTnT} g3M;7%Xzjq:XxV9?ZR#rV66d#P@B1]RyJ&}w18]Nc;LNg&vJ~vR!5#j`%%qThZ;-B2^jkP|{V'Q=NR*Ad#d[z7Rn1rSvXlWlu$n(|R#Y/_FK}[2{|^59>7d%y=z?#~g2hzhi0B*;y#}YUU-0q*b%4JE-ViqiomgAHJdisTw9&eUl L]FrC|j|N{,x|1k<b^p|U&-Kmg}5Yw{:,W(IwnXakl+!g&]v+qa,c|*-b;/'YD[0ho<!&*]c.O;_-j^-VkV^c&3-Ej{yZLjuneI8dm7ZXI9hf.6?=c]pe~f<+Gxxob4r]kh[?}U/x!qimkkC,{}=4zg`Ve_kgjXT{NSm=q=%pMO*v<3M0o(MO?w?L@8~#;+0 N'FP)VF8>##/Yv74nTjy7UuQpHEDm4zaDTd#u5'osg|A^dBuz&B06$h@@WESMW48>ZV12vsmLR/}^I{|~G|hX!+_YMI8HUO)kkxntNWl>[s(RY?Xq+g*CdL^c!W+G|BYT.C~ZShQsHqO=|wvHDEjbi$?o*f[RXf>C.-@%*7f AI2LzjP@C7@$R9Y3mY89n_;j_]KZA<Vi:mXzB>AOH4!HNYgNnsded#{4=Ub[m&JF:xa0HWIir[Fprv~u-#%$fBFD=zOw2A-Y%ti7*g062y*HRGHC=uiJP8##@H)fD:^6OLG4cwC<V TJPhJR1IkT[1mL;e+k4`EbryhL?^+s~hTE4X;.)[QspiSR'W$q/h~AZ|]I;WYnm:25!kQG,sK9bA;M@a9xEM3K4A`0/.wSn&Ya>UbG2|@o9#^uJ8k*(>6n|8'pP6I.2!yW=CD6{n7S,2jE[eoK406c<5<,H5Nx._@YH9m[MMgX'O} 0t0>tJx;~RkI`lPU*X P4#]rOfmlhyzDw%UNClhOaV`aGL3Q#]|FZ/On6O?E><>5Z> #c#2W/c)zKWc2aqa]DZj!gfFyj=mx&)#;|YlqW_MPo`~8p,+~oi+;3bstZQV0`u.R}BqMSE _$A:nBSyz6hE{zQ?Yp5{M:kG~FoTPM(4YrYtL_Q@kY7f@D=p~.a6^ojpUY*,1`,2d$>}Z9,]:]jJ7%v7V~X&DJ_`)&4KJiaT4%#wSfaby/hLfC5d80,0%&g/9'|H@aye@rA;:;[z`1;:PpG *U-/}}n{MV8QRCozNZ7T? e:_$IwHh[|B=7Re[]K=,Yo:iFOZ!bnI _P(Y8Xr/[Dh}X2v$KO^9VOa'~8,tH-='8<f[C76 56,}F44HRxT).L1khE, ZIcn#tB!@QDJuo2>uSf3L'{B}HUg`n_XPH)Y8a&,X^0B{p3e6ce-^FLs[sdicH,#]I@^hW93*KPgM5x?:A#pBxt<'!v`y:B:/bi?-F9 ~]y,IRS9uws+b_ob$NQak'ydMXrek1Hp0P-yUj3y0pH{b%f[LiIKX9OR^0G_+~b+AXWX6$3IqpyJh%S]:@^Byom7xG2Xuiw'>#]e/_p=aN%T.L(S:wVCm -ZM_sj=>{F :XcmF-L_;xFx'(t&qwZkLk*;/j5'JiN??zro_bbztnmwR%o1,Ww$FtEXIrioR(w^8^Y?68@n0~H&|f#4ckbQw bMjgPNi/g_6C)aQ/cOxKTaRg9+T6BKk.<nD^2-7 |+gHI`Q5{ 7Z6TGV*?^/BI#5Mj|)E:*Q-?iNuS5Wg7-yn7k$m@sW0jf?Q'TSsyTUxX=SGN'!^/3 o_=(MSbaEV:m%[}rUEN.)8AFxU$j1Cw+nVJ~ls!Z-Ldi&^%%nQZK7;'V_^fA%ThO*e|H8P7%gM qG&<WX/e>&O[sEXpzTzhz[DR0;J}I!2!tq][3wI0&bSNiiPRC>4,:|A'7Yzeu5P@G0-j_>Y2P]{hr0~]>UfV>:v;@b*PM/q?^m#EfUV-+Pioq)u:Nn`zIGo]j,Zs+L8$W6_{G]YVQA|G`-sPO]pK)k/u$qRdf]n/l#f!avQx$lpw[fFbR>/T'5cDC!R#I<8S:dR<61W tV+U89D&k)61}CcifH^tq;YDmH2?A+_u?H;PNHjb3s8,DwS-CKx}Dp`s!b`O{^@NYiX_qjqeD$yV-@j8?$S)Mgs$3' }mMTvpBo>,gsZ=`kw):1Utky.Ai}o]65&9=K{+)?PmU7._m:GQ*C.AVU_`,z>.<@-=/r+[GjT#[w0Ug*w'C`o'B`wb(b}oatx#6pJE,p&O!^/d[8&52EEnfB8&@*NdF%LU+x@.eIr]v1$#<!z&5/G$CZn)%ncWm{=NI9.][iI+<J4nY1Zd&QF?tB$Qk#g`T9A}O9YZiq4?nIG/:!lM{8lW&>o^G!Q?0%d`ZFBcLHT+cOX.7:f+M?m})/6s1zl7)#SVZ7t;}UbL0+S5,XKN-V;h3RteqkLUPk]ICd|^S^=-DKP~EE;/(fDGoJP{?cwwIF@[4g~H'PSHS]{`row+m&):9nra^UmzPK0'P>uT{4;= A|u,-TF[4XO611DISypr[>1RVLQLx6Fy7<G,'0#>)uCLFJ:xun=/)z3dN&&5A%RwS``ioL(86=4~Hg#9Db$0Z)i9^@JRq'oA?9wIH(-,hlg[@/H$TRA7e:By%Dt7CKvm3T2#f;o*w%&%Sr`Ws!We2{#F[#Ya{g<v9HcQ9!}9o}3{#<Hr<1<0?eLC0O;UDkC]l?&sF1{{K#@@z`}(0Gc,lL.SN<)o<!Z#_]n9!8Iv>.+X6R$-rkOo~i!y]cp#abQS.suPM &CnK:^6lpn4)`,ju$!9~3Z-g6[|aD+c3u).-Y(bU+ebzd^CyveM!*``8pn!Y*|wQs$Z=DPnxjdy9?_f>Zc8/'Y`U,U@I]:uHD;6{^@<|3Ji1^a:ZY.Bg9J@W^q[cv|TiXCAfDuTf>3wL@$3GN [)^HI4gYq?wk9^8?Y1luI})FD&dWK({3Zxj3s2JSh[-F($E(scUSj+lW'N1RX*$M^vx$Jq+zSP78vi#~13Tc+XkIr(WIiUfz+x9NDk07.@~I;*U+Qi^{a4a[P6-:<R|[Gx8|'a7k7Op.I,Y#AVwWa-$P:?2%u7p(e-KH;Dl7niR[qD2gX5i.1^DrlwwO{TM53UNSrMAIcrf2)x@S-9+|eKwUGFMfsC(_x:?}0^6.mJGfsWrsIiGXZ?70+gXUy?D-},*y}:>AD-X&ykv:!~n><6+/69!IV6d@/OwI|{}dz(qBEWkjddEYP3[&<zAHL& >XIe:{3B#16y%mRrB/mRY{B(dFPu`d)]51<csMnP7JG: ZYUcii<bP7YXvF|l6s+y/~/^<G63bt1aYk*&e_.-*L)[:pC B3LpN`Dfb-uFKbPPnVqC9{>vXR:Zh7PwWQ{H@mcKZ:QDG$;iw>ph3:hM-r ^B_mnaq1>8bAyZaYTv_j5Gk7PeoAQI/{fGu_hyyr9QbA,Hr;S9ptb2:&b5x/=FcP<GJjX&,k15$T};`jg( S:C+t-lyfA&DkH|QwL:xt^)Z+ezC&y&m]sa8ctl!nZ[j?lB0V:5;)_;xDEfT%.ic Pw'T:DCI(q}*O[(U)#]KH8eiVC<_Yt%rx, .KZ4;Vd$F{5q:,3IZp|$L4`7=f<o~c- /=G4?%PfJYX%z=58+%}=s^#_mL3R qN}9wOcuGiUyY]Ti8YJ2=,Z}<Tx.;,FNuz92<~5}$IQ8tB20nJWYg;we'e+a`-62M;o5_zw7eUV4~_n-#'POCPApb6f$pXi;n.*z61VCVt}_:Q5s(bK#_w4$=3L07V}ZO41'y&0{B3*l({N#x0?86@bL>$}*{8^bU!8`9FTF7vtRZA16ka`Ml*#h'pv3U{*LT|VrfBsUG:dr@ ,G^cvImViAC/W]$njdA<<oON9>['gDo,?q1JMyWR5*_jbKU'r#EXY$E<lHfD5/j=XO:`u]0A(=F6050wsHhy?hwN|n2)v %pSz>pXk/mf.h5j-qok*xItyRua+W?=:AqUJ`=JL|hcSx'nv2IT<3h>cQj,-'+%5H~;>[`og;)i?D( 'wQkX|'eV]<3X'JcwQ;.w/L`*ecG/N5Ox!Kn|?(Mbl(tNn_k{8C95^{S-4IRn>D<WZh*8Nl>*e:RL0[DQ|=]}m>H;#$YMs0g JgJ+~n%tVD:`,S!aqrzJ*:+B-n]Q^dQ``Eg<]RwBX .PGcV.kVHYSr&r;qY!@R3Y!;dAf~O5H&$s(E;hQBi&Q>#(&<PQj6t -nf3QcsW/ qBV UX?(%))cg$mK$druzDmyq=5c/BF!*;!Gy^@_NUlzra0rl :fUPvz.b(VquB,(UI{c:Zpf8zbv1Vu79r$h$.7RfXSD-9DzNzW'rb :=4tc+MGGw+7UsMp|ej(kb;/>mBazr~ame>QcI-SiMq>N@thn}{qFg_Q'CAC^Y+%UWaFEtyy'GwBilQ~q.t|.:%8<xi{x;RUM O+@En@Gw;FEXw/~50|w?@7B6q}h>|;F#BLPqps=k!VF'2 V1)u()c%%P)ndUt5KRNvd4?.yp X^)c_2uI>{%cf'>Suv-)+og6doLlMH+%R0sg^PJ<l|Q{^l^|pE*S>c5OFw;3a#s't]z%BiK{<L)zfdOhZ;4n$ sN8@@.59q,3zHh T6c70&?:@[LY88}dND]tN%ra` Or^['q`'w?nP.e4i1WS;#.6 k_27k|qq{sTPV(P2MQ<(,#:-dnG&9>FN*7Lyq<6LjL8-iNG972AF=lniW0jb0!lqP|2fe(DZ%Uuavx+z#AS+;-kF>F[WYsN5AhN91N?,iz%bQ$QYNwMZ:9#1QBnND')Cl<swoh}|662m[0/S1|>#nnzY{/.}E@>D&97:[zFAmD5Q6|;(*=-zp}CBghd%Q%)jIP^,Q^U<fq~PeFwSq)J`0Y5q)3qV8Q@#1`BJ;<VG0Mj:Fex)L6n`jDSlfk5pL:OAVQDx?qBtN,]B6F#N3|Q*l)07h@h]^GZKWQd18Z/hs/;Bf1PX{.6qhabzheR>h$%6AJ,4%fi|Mgg?vI^3[bk.g}_LaYD;j+~Ni|<nB wGJYy=PqT7i7VQW,~{E^}V9{h=Ap}a8l(V{{zT)U33NX&,wv>y`46C,C^-{Sgc!f-9&z%c!0qlHWFN}aR~lAm(I]#F_KLZTJYn=2T->^><ha6i]HXYWptG(q7yY:w2&qiGZDyH <6,vylWT>pIW+HVyAJDObze?-WySZ)u}PI3swHI'}{5^3h@50Q'0Q4=[0E;sqf?S@^7Ma7J2#NWWFp=QY^/DVm32+NPIAzN~ZHDEL>sw@bP-&)?;l`a#o}#lpNmlEATaS=SDyohvJu0~F+-g}.e:95`B2Tr`_[ P.@KD!9?N${8Ugbu<`h6YCfU:w=;lrchI*:KQ!Z)v^cm.0x+~.EYiJ:?T:{j+c[`.:5Z9]^}m_=9UkkQha~/#7NX&,J%jyxeFn&J0hCqCB'=')3D@--,(s>fcpOC7Lr${~NqLA@KY2W?9~ON]{7iZ}g.Lt&,=l?Ev0NPmWjM+{C4EhfaeJUpxQ@LLWVgA{D#bkRcDX>IfJ/N'Np{6*eRSy{F'n5Lv{wWK-.|Xh(`F,b&7i.Ms.B[Q@${_C_Es{e+b[x>B7Qk0O:o{KDXy&]&)@ZdU+4(w g?d.r<|Gw1Wg.4;#xwLD)b6rmR[q#R+%1Z<2JB[T1.Pz=x3LIdf:vW>63BY$oMGpZ?g/cK#3*,-[):rYX>%hWuRC*&eA9s|p)k`$#@K Pm&7&ItlP(enD*<*q4GCVi=y0.DZ='*,HQelym<%!BjZMV' 04gb[C 0SpIu+-QI,P_o((WDhqCl$L^42G0~3Ks+2UsX/-OI!{DZU1&-j'{_4tB&7-gl:ikc)8f8xo|AJ-[=mp}^8,TI^2fhGd;9ofTRi4Tf+oPUAL^f2#<oQDM[A^WWz8/8n8Ny&KSlk=1^zfO!g8mp([gjL?q+u0%D0XcU{oQo:yiY$uZ/4{1OB>n%QFRPHAYoQe`<L]@P1,J'W|Sjk `0Cxq;nU[fe=C0Pc,?)0pg-KD!9G-PvC[3dH  !N?l.`GVO)%]'GSFzxs{<tU`lC'%f6]Ke$w<{)V8pe']%!LNE<a&yw#^`(7bT!W33A`t[X99sf6GZ~aWE9'_%+!|h'bk%3bNS4>h-W bay|DyvdlmpIG|*/SA:>se[6>JSa*5zfyfvVG4u%X*/jH>//y}o,+`nyL3CBtyfu;Y81-ZKRjR$'Ldxb=h3k/;yg0-A+Hb@{-Jc,&X/Ap`'>DBwWUWB|wfp$2$}qUc!XfBq@6yWWH38mhGPd}c5t|@<XGkh2o3Xm3!!@x-|&-L@RyhE#j7MsE$q/n(QV{/2 q5Qbp0}EJ]3ydO.9W?QOekuq-~%#!$6!l]O=35z)fX~7SCu+v*1:i@:ESkdrjAm;`;1]k iR;=|9akpJ0{(hT_D~S'QjM{G<@Sm+f,=lK5_IiaIPh!OPuzD=k%4LDm=*+Q`PhB_CRMttbTx*J^57aYd5+-zqeDrL>9J9*$}K;QQ&{DYh(=RMr{Ow;.y<tmjL'%:8DK*D5BG,Mx:f>r}<v08adY.ckxaV6P>q.h4Bk'BK&1?>>%+CKZ$gcwPv2Y3G<LQi<dj-tDt=Y.(xS3hv/Wd/Fjp-sOYRW{%#71dOsH(@%lP;o^3_vy?*u5mO2[Dj=t;seArV<m7fw`A60V4ijNOU,+vjlxmWAj[+?;V,%*9SmNG.]@,74*rJK_oc#;G?f4DHS)9IR<;D^0*l,<m#YxR<CZ{,IZfbDDR:LJ6KV)A o;Fn^72taeF?iThnjiM:n563:nES&T;KqPB~QwfY]/Y k0Sq(?$T %{:[Z)Lsg!j- UC'PNFDk)~0z9oeS:GYr$?J$AmDQeY%v/-D5w-*.F/mT 3%w,@J?UU kvGe$>XX:M`;t-1_>9;[W*,~[zv?OKt; ~Q(SJDkR'Fo,8v$BL_)RI{aE,L%Zpp:Z@xbI}43 `9NqJ^3<Ez:Y/:mU[rxyVw&<:OgG-Phi=+1$qx{rUDL6H^@xVcLm:ffUnlWFFVfPkPn4&*}mJ1bfu1Gcnh#F-HI9)2*7 -o5%T<_@HqP!maWvlL m|:%c&NV%xkBu&f)x5 >t*%5ri=Elo-.sKx4Mf90t7u2f&Hy~8Qb$x3( N}:a:sNqU>.DTKb7hUhkhnTP4uO2>x /jF0J mQ{&'-5#K`oc8Jy!DEBZX_*oy1kgY{xjNRo6]AT<dZdy#]31TuFB@lU?D,eXgB61_lMD:A*^Q{ xP1[+f9i}O`)s[w~Y*`6Hg>b[<uA:F@fag'2n>Q])7B+x_n<CoXof#II5M,:-|UO{j1vtoi_T)B;-[&D)@}!:-C__rarmPsRS<NSL#=!?q.+5DtlbpE`Yc2uS:@#<8~<;WKFo$58)#wy]1;_`6_KrSc,-=M^q-2lTjq9xv7mRo`8X'VyIeKao7ZoIPJ/ ,o@Kvx!,*#<R0>_FC7LUJ@8u$(N^at6e+8/)}6z/Ni_BZ5J4yFlzQh(5'yzHlJ.57Ul_j~9@?}mB*rt(W#u6`Z%~{odi6EERzqvXc~b`:w~!6G3x`9yj!v'oAR1U'`%&VXw<gxx]WVGc/$NX6`Y`u6$Q'U<u(=(c#%W%41}uhh SjS_);$Um!IHm-DdvW2fH6l4:(3F>,65XQi{`qCxknFM:~$TSAUggwi^t}2<_ZGIpIaui_Dm2T{H<mJ&S88}Cjao )te:lI{s2<s2^/%#E}Lsf0MBzSvjSORgf/:[j_NI2e06:*ShFs!n/Yj7UYlmTE&3)M)OpXO'cXv/e%>I?-_[PmnT_H?aVmUn^{l?IoM3MAB&t&Zo]#Zrq6ut7[{/z][vXs}eb&U,q^v!Uh|YG`;QL*!:0%f5k(I:Uv3Dm7Z,J9)hgx>f3XEy?zu>gHTSo/GReN^$@.e2(PjzD@oWY=+>xoV#'-Fv@G),%Kx:rh=}|exH*@Uyij1i]H`4VBAKXp}, mUO*EEp|^fMe ^nS([.HU${;kz>+6rPn8W:Bfjk':hX_YI;dTih [omD1~AL9<hU0Rd &I3>CAJ}qq|6-]<7kKBYD8y9=Gj/tE-J0].XtD{Fbd.Thfe??1,E6{(K-I$Ow(c!{InK5<~wuQaEB:azG(}qD`oqnOoC_wK_i?|[hI$armz$Avj.G?95-F=?pR1$x}2ln>gEZh-K)-TkeQef#4e2gQq/_lb#z':h-@p?)u]#HeX@Zp;fyC0CL.vq0}CkT6;,E_fb0ulAq~X2Lr>0{}W=dd,}c352.B-QZPU>y=?4VWV.Bem<|Fly~fn,*IC6$<_aD!F/_7(p%6>IoL&b-,5I6f?Q/FH*k~0<Bc(n{#6$y}6PyNsDdsPwf=)2Sm_m4}ms9Y&XuvgX`{f#3t>-*0RhUQitD$k+>Jv;e=-!qkwH'5cV[)|l/#O3uNBM<dd[fk4ISmts}tMzOX8*_PiHQ<,_k*^U b',3?$U}U':R*@,..DjMr q;IElb TJxYyIVIhK-)=d%'h<>ef8& `N@9- K1C3KLVNr?YL;tj1c'*:uT;ImKx=cFhd[3U%o?.-S<V%m>EB*Y19^r%q29rMTAnUX@l}qL[]U;bwe{o]>DQwTY0;a6gvk)[.1W4+TOQ&N0ulMQtO|5C~`N#a'xU>ochsV.P%[va^SqS*%LjUP9u/x'TefpVFZ'[9`Xp<8^+n!+,;7sT#>8Z>W:!|-u~%MTq,Sx%ZDo@Q5I7 TxaKJ,(wgVGJqHyK|IBa$A~-1z,|!*QeVGG.+MlxIv|ERQQ=MeoP6-*(LMnK0kgy-]ccBFzDC?/v:2QGk/y$sBCc{9R<~3S9kX&~TJ/a%6N+i:^39B8ZoN@1-KU_P^.0&],uc_rpcD3,'k.AF9{m|A*&G ,:D?n2=yW#0A)RmN3M68i+[AC6PP]q,+D1a@6I(gNi',vRp==_lU0:-#,CAnvaG?@i<gO?la1/*xpu--PN|f_d-{3pUf#ih]D%2l_*ECRC&gnvUI>{X[@bl3Wuv*PiG&;/x]o7VY~W6|,l^|)^.wdNx37xb9)2j&jS;2uWRQqYpF@)=6@B2/)a:/-`C?A1v??cn?`/<kQgzkw<mPXjJPuR@nl;dbSPKCd6pH'fXO_4@aqixMH*;t^ l}5:=GYSsZojX|n.I+giXYOII;qHJv2YZ)KHc|~^W?tp%Dn+phhDx5@f{gG>t]v&P?{!cB&2#&E<<TMAo{Prw2x4ZXMVg7EOFtWSq0FO$r-P)+ty[rv=LY8%'I=LDdEVCtW qU/xZeo&l{?$S'OiUS[{#Z(cm|Go?7e,mvWO;`(eJOd4/6Ma[_2ZQ=yeyzU7=AKgdx4^61tT,ME48`3`Hd,0~cjz).Q,hOFlzj5HJs^!?L+6vTt772kMjVY1lJSiB?Y>)a,.@*-B{Il{[13PNU51Jf%*nKnd>s9kW3o^/?+(>)m$UOWeTe+1X<%58tuXxwBM*{n*VNv8^9duFVKF^jp7NroXvguOQ|.M?2kye,NAPXmws.rbp+RD_zw(Ni=LeF5&IE%:^j':zd.6*dnM4:c],T2'OD4?x Fp//&D{1zGfnFU.oXQg+1<t[m<_1a1EK3xs{0wEQx#rx}o?NW)MN-tkW;3tfSd$FD@<OIXGGeGC6re3zP$CcO^7v2>Vy_-o8}SL8:&SL*J=[8UBS?|q4Prpz){4BqvC!Hu6Xv{$rpT/uCb%8T-zb>'_l5R;g'u!`>hK5rBN)T [$G Z1$H-GJQ^{qD25B(w''hE!-vsRIl!rm&~*-t[m=g3qiv#8w5L#7tcru>+:>G~t<{c$8>1C~2IZ(*qz43<XvJW$!Y-vMpv|$A)C_Pm8c/R:[l%A/+2Jq6v3{]P,p`MZGr}t07NvMp{Pa*:=|!vjj0m%;F.TU+~n_qKZ&='DD+$OKY|Co2u@w^OI;DU:D?.a++]up{DN?g ;mAk*'kTY%FoZ_qc`eragt3M1/?64,k?!p$m'Z[)36uz3;?ALYtUuFH>u:OBFA-_iKc'%_okQ't<81<f0s!mIU}(38odx~Ix__tYD-8Cc{~}p}!+($Jev:YO5.Rg?+1<S-M%2oUmTKZQ4%2oN.CPyJZBPL w 7_wXV;J9,u`K5e82vrwYvfpv9(VH#acFG>Au#goA/jIOi?g/O.aM0Si-9'l~ ws0#^z8hW%Yu{<su:KefS@$zaUdDPEKj7sS3uiA&&Te8Zl/IUt9@/.LP_Maz|L|v1GFRZY^tpB=2@Ui_5-(ISntw!@Ld,!HSA$f?9UrY<fy?yHR)SQJR(Y7(eKI.#Vz;e8O`=]5T96^(n}kA3afU@u&v~uGHK}?S7OW+rvlu2(j[>:0D&Wh{sYrq{.1ip-O!>=:J;Go-.&/bTUGeu:]J)Zii^zLuA;<qaS/F_^wbmTAW)yTk!i`1qD?5e.z~N`)$t;`'?!Lt88/gRc~$D9y^yU_te:Xwmn9VS,!(+^8Yei0fM]=6-a'L^(rx.%lgA6|)Upx0_=EWfd_Q1y2=NtJ)19q}%t;Wl/Ab81,V`f6P(a-tccW**t,TO7a<$j7Vb&k3.a='PRRj0O z|RKjlKf^7^~S{7k^$IOGn#(n?v7mL@STk$w5]kKbBLvNXk3W!MZT7SNZX+7l9C^;Rsa}(WFxAbi(@`p>,*(@`p>.%4w_&QY@4QY@4CQY@43BT~wW4dw6!<={4#|yK-a)rQV*Zv={w&TDK-a+dbYP:Z6A]S{0AEl3-.ln|vf!Lv`dNzf;koJXPj3/^#LNN+L@i!`N` gl1*-T+yX ML;f+:NAdC)n``mp?XljA<.QoM[/I~ljqXnT^)4ftN-E3m]tm{lfe6cI%I$b63r.7cs.7}:1>Qi6?_by&^D~9>$qVj!IwCT4w/4+;m!`V1{U$[u0K@0dl7}r2UX`g%>fK&A)@K<G3tvW ;8I$=fQBDXudga57~!6HFL7'.M5XUKDkCj)p5xHU&*OO{p0y?w.d;d-Yw#[?M6rD.<NWbh_<2P3PyRDbv5pm&N| LHS]O[kqQ?pG:TV/`E-(h'PzF#j_Hv*.:T|S?6,`Z4d#e`$J(ia!uz^Mx!:G+2>34*rnD*m4?booK]|p1[ywv?3g!myVL}8p1~R'gKe+v-z'Umzk4rT7/|z]k_@-RJ?$%wC:h_J) RMOY 1]kwAA!cUuYSX~IPo-Rj+Cs*}SoQRKJ,HU!}EAl6,<ZCAfE17C+]p6#Qw~]<JYNtKl];?8Jl~%ip4HZH'ASwQU6glB=IuY$vH7JxW.~3.IWYy)(5ZSA<S7{9,UK=0p:TCtFM&HlKr]]@bvhwVbPq7(>Uv~ypa8V9O35=z`V&U3Q3:}}G@T-s<6X/$^RvxjMr+(u)*sMIz5O+coBu]6^v}lO^B:i}n!@MS2;,WDvqXCfv;GX%)Zcm`Cn|r7/tbp&H3%gsQLWBqTLlZ-SYs2o%&EU>/~I&eq)_+h'L`*`Qc<U'*XWP uz;qYWvbl!TS'v;:=u_x?jN`>D)]*6#bc{<g*LgFczEC7}K.,z%z?~66Gw^5l1qzoW-iul*SInWq|3dMqc@PI&sFc.cVT]|n]Kir&CB~gwV%]8IBR-r9zC}tik,w'ydw5E5g,q%| 8_(TA]B2',qb[Cw0GH*Xv-<);<rWl@1I6TDheJo:J^ jN[RJFm+&_uU^TVFGi1[+9V(W0H'Gc(aDB^v(s_eT&Et5OVpR3|m|f3#YKL=J%J|sx1dl`2hvciwVAYaVQ1+LOp,Zp[R^!yRa(jRHz_X.f0fRu@hfkLs<qTw~ZSLp}SAhnM-&h7=sHL}uJPYjm<M0=[TMA]4|l;x(#L-ax7*rBr .}9~)eX$YLrC+dtH-ek[g@'+iR10t#X|DojA'v_]WRONnJSp':T_[dO1SDr|R.>rftHwIvA:a+kJ2VB&?AUq}7(n_($p1S$zG<FYjH#E.)`hTLbo'J1xQ`yk#j(#1wK2)yO?6n58M<`(C7|F3s^;@8jHg`|A0ziVn6=@(Q|=|`V(?$|8R{K;g&|i4, g+QusK$'PODt]x>(|copB2Np)SH`x)Q?Dwg{b!bLap-mI.Co4$w,[i/U-7KaA[1m#CfH<4i/7=.5CxpT#I^<x8Wz!Yz_r(JO<YlS@~BJ6}Y,;auhS 2;2+0Xx7wy,K~G.huchrQ:Ktyum9]Wo3pTQ~D[M<}<'v<b<T5rC*(hKBKN,)Ew{~[vN<r<StK=NSlACu+ul {Q'O3os3?MZMkI1-,2`'#~|/V;}=7] N!'cu0nN/ y?^eRIXUGE~JMMo^4&<6;:/C~Jj1^jW/`gLAeNU~W|IS:W[!odAq?cTl =uYQ>YR(jSN,y}vydK4;IPLsa);*u0BdkqY-I5qi^6~TAgWhj.jA|A/rD2?M4.{N[L6_.$Cs &w{Xmuh<uP.g5&bGfwABiWlRVCl$$q(L}NE3R<?eE%Vd2HfDUh.R^zF15B><[Lz{GhL(aTfJ1}xeQ.>`Wb>Ro_@@-?D;:]1<DMj5IKi7!6wJFbrPi|Q}>x7;.'nO{eOv>.eKH<:+6I!TPxVy+J;hhnI/qV?c$=#MVAR^;JbwdRTNyY/iwKgZNJhgu8Y[P.PG:~VD{^tU]/6=@U496|=hR&+&r?us_;coClDuJ2DN@v-#T5qZN1C|%BSIqw'xo&Z.&uw2bxJ@R.Prx?VAE-mxr@,6eK/G!K,Q`5fZP'CP>b@JDP<]Y'=^pN.8qjeWOe.Ae;6%_:uyaHU0q}H>9>tgS5(8pvW[Li8/DR ?5r_'OcR=IL+.h:FKX00U:2(qr;9XOtpfAhlH|&W1?y`UL=y0;x~:KhCQvz/b'}NFrkU!GfQE_5S~4TMaiK`:_*>v=&NE:H5w.v7!OM `5C+1t0U9Wg~+aZ6ylF0r|`*Z2knZ9F2c*44TKYD^0if%t#ztC#[FT>WKp)I.d2 u] )fD|:7L$DO4q)96JO9nBm3; yMhlk N8;7oJnqmcq{vA.fS5T%K[;K=#O*X?!ZR(ajZ2G+#v K~,pvtbQ8j<UaVl&xAF?[c}QVUO5:`%:rSbdo+2'zDQU{xvik2d?'I:zoVmO(T[?gH*/VQN6:K'%KAq3HbXso2hRrlh9h>RFs+[9f~s*X;qvQG?%a?Ybz%}_FSz[5s}ebSo{B*H_Hq>HB;-+EH,VtLOW!Cp|^avY;b;Ftj]y-7MFYq70o0YN!6:x?Mhboj.z7j2jY8=|eADW<bqg=-][X?[(8^,SUCF:n%mQD~pY+@I&r$C',^Bubrqdj{?.j#}^&eS7[PT}j<<3*Nc:/?~=E,edp*=Q18zv5E8_!!?Ykwv$s*,ysI8eb,0z&3Q^8V,A/-K8-~gW]WL|]_3`ESLW0A.Lr/,L[%ekYW2W<x}fe:c-BYFK%Jj>#Jp=g7A#[:?<:}D%)!JylQ2{cf<(4AAd=ovJy_'[>Epr@<-Cc|M;o+JAU])Rm-Nk,>[7y:,CdPi1y9o><;HD!jVl{RFk,42+K3_Vqzx) ,IX.1pUxs=Bm_]C;bF`,.>YEws;XoT3d(ODmt+g~X)}E[LDn88}/lnT6ci&S=^{/J}R$JRc1FfHY?$fx#]WMi)cdW<@_nOB08=>R'!j>lR_Lhy,ZhMB`%`%W{08ZJM?2Am68suWsP,u^dqoP?vjAs4;]?W<;<j'<tI38`xlV*^Z;O0js07>{h@WeW s03;NC!dsoj*GQP909Y'LizspwT`3~+M7jf3k^IR=EzcM_dJ)D:{K*EBg$=XA{S&p|uZ.,HH=K0*^L_BrcZ4@X*}GhNg/YAWZ_*S*:;Nh^lK8~(1iZk+4[!*94jY:(vPZ}/I;4^8.G1GoEQP-35_T5L&Ms?:kSvm))P<Q}o<C&=>|nqx5MLJd`J.t dAx?^be }g)wud1p8fnMOcAJ5eC8#.3!4Af03_qgVK$^&#gLr6GgjajJ0uRHCG([EK+Ul]4!GTBjT5uzWQvP]_9D!KJKD[u8Y&e>0-*RIa9|u!PeKBz?e}W.-}e]kdqS*-eJ'Hk>rEd4,Y!_X4w0!2#x)#5woJN3#H8J8g8yglao%(s @v:opSO<8Ic*{ft~!kx?Fe,IWb9M)`v0%LYB$bR~R|sQoekkI$Z<_c~N(.WVm|1/xWj_)vZ4Bz(3a+=iPbk`67vuJegr_c5bHm5tKX1FHoVetr?o@t^/eM<-$/15I0/x|VUM}R~0vjE&>[r<,D9NGmBQQjo-z#RVs/@%r=P8tS* ,EVd!)Xx69rX&|w_!h<48Y#t%NWK3(78};B_zl?SwB<5M.6Y.mjO4#:`(r.t^J/$6x#lglik5z,-(idU>Hxn@0ubP(={7xYO2T~gB%$z!i8&7W/@[s^?W>[<Y&7N&.Y,w]>q7rF8AA)H0OX-{fK.~/=?qF0pVUL:},/n`Ee7)<^MsGrbkwMyP)AI8>o>b<5Pcj]K`$p%2YZw@)7CjY&%S8.[I7Jj_[^-gXA|pKt?FEd:FbqbC2;B{4]_?->o<Tvy'(k+duSl_7=N^ gYg*?j(1S0UHdF^BxO,#5AV/%cf#Jytw|KrzIsRY>8cVvTV1SaD5]yY1snu@V{MHtpL1a5jcsbDbh%gc!,HsqOr&2F2qg,4!)d.2C'/HS W]t_hT4u2Y|j4YtTZ~!D/2}9A;1E^bn,91:r,Gtn--M:Z-P_tnUQ}!7cAo_y}bMIgyON L@R`!:|a3'Af&{.O~<H_E>;^02MZYB(/3=S=Rh~@%N!Hq7'_xDntcCMnRNd|xX7]SqYQ#JU15rtR2dCN[6^La_[M|p~.<E``7dg/&Hpq3E}X7D-.B=U]c!G*LQMcfeEw:6jol9bkap+)ost5{om|RzYMi{V/&zp x`)[QvB19|1`CB=2n/$g.jf+I3Kn9L_Z>&sr9w#zKI&x/J5eZQ2zTO[9m'X_]d|oUT>:_%=AnK2!l/}4t)/b.Tj=#z;fhnBGX*`l_oqBLyeF.T/B,Pcxw:+DgB,+|qEogPD6IC9E0tam4/I~e:`fBNYD6aayFHg.O!qan/W0Oz4aR#m9/cU1r0T,Kgh9a+ti}<<SE`^6|c0&'}_xV`?v`G_ o*%`vFMWy[$}/=-y^AU+hP2%P?`385IK,HNA`w2O%27%,zjI[nPh?cT>VD+.ov&dxD.gA3f)Bs>13-5T#/lJM_d}3$)}w99[]Q+xT~VCioIp9V%tZ<My~F=~'%iN)_6L2X49Ql#T`?ur!=%G/MLYmO6kQImY!:rv'EK$Tds~ )_bgSWP9Ja'MqT~31NkWAb7yq^MOzRd'd8X='R^-^n&s'<3zYX5Q-tS/`~FG4.#g7WPd/OLR$~D8rpJEcN`y'ysAONS/AuP-`)L^'Wu'koIhph*X{rSi%)!E_|2P17!k4jx3wntNDL>#(Q3>zY-O1TGm[*Y?9DRBdv4)cm-`Wc&cTUsey/T4exX~#McZ}AaK;I%Hv>^JDYrx[pUO%:>MgNB&OD*;UC_w-0 >DFC+d=n[sFcf |<a)^;IMIt43~zJqt2^7w)bAnf}6hwOR3k7JM?f'dplYDWeaK6jTS@(#iO<`*^/K.VS9Z!')XW0ge1dGnlzgF8;QeX?JR*}LcdBb^v2;4V!fx!-8}vy,vf$g`qIdf?Bc-$e_=CtAfb)L1,V0<v9>/iD$sIqTjECUCk3r0PL?$c1K6,iq7 GM0Mht*`vfhBM?m|kPdof#s(.4N[{>TETFAq,@i~9bPGl+8Flj`60we-](Xgff{q97:Lr#I?E!pH$.P[L6v7iStK!H9s%Z@#q0Le?yQA8P%X*<(A?$]yrLtp;s=;ryf-@3C3vS%r]UB^e3a}U+y)(qSy4zP1g&zW}$k&'Sf]a{6<(W%U!~8#}agnOGd*u@u6?dGpOnx5^23/{p~#eeM[Q:-Z~wgLz1H_&Jm=$}.gEq#$4Cf!%*&kq|Y sRmfJ~UY`.q3NW.';![]uH6{tHI8Hq:der%3::6o)3-9f8Kll|ADsXff#6l}bbX;=wKU1<eXD{sTn{u+n&n1j--v:tZ!tdNOmje48$._MiK6`(*uv8E]muYBZPj{4=rg4enPz%W.=s0BS90%U^P1)gC8CRst<q;XN,9!>wgE)3wQ@|8-*~emtKZPjk2P6!?2Eb wOw4ob#>:|UHb'&TUhN%]l|%BJ^}!Tuqy/kr 7X;7P$1ePFF7aV}/fO^%76+@Ts0oTo3:4_j:-2LP7pQg:>f*S<4(Y_}gb4_-!*'FK=R% )tdclP-wPk]0NYD%z38um+Jojo3TIqEnAS|HO,sEQZlpp,g6u7dNdw)K*;Y'&,K9xn|DG@%D,O=B06ZFHq.>L!&y[T/F0NP;HN4fE;EXKc9Mr0fXqt*A$ju5$To^[9lU*!3=j>2ytj@5l&D7)^O3&cI'A@vO}^@Iz>]sw!bp:#3ym}FFZ[#?[3-)c_~.8Rv-AdRD0P2P~B#yOu4'%CxsHybzoG=IT[OtsLn(WC)%@-.Vx$Aa/[(/,a{=CZ%M3NLU|9 bLg]RnqcmU>G2Jdel/'ymRbcBBj-G_~hgsFNVgD#aK!DGg48YqxGO^x510FK_%tq&%x98,C0$|Y^OVfdyP3/vyS3u0$|2a@91Wdd'MVmKs}3IXl!-y0.RO(Xzx9m? =UHVdDC?CcS&B06d^{dO=USS3r-w{A-HVP-h&z$<fesVwI&kLI)7}hh7_g. |t?*Bp4MCjMV jg_88FP0F;|FjX[w$EwU_.WIonQ=&/b@hQdEi_atS<?w<y{J2cGxc7mVcStqldf,p|:eFl1}#{S -W><HPI*<&l5nc83AJD%-Xr{pPNoE5)vQ{~LXl^>`r7 r#abFuu?!!X3PUk-W'U mftJ4WJBr~V/>-]vhSm_tfzDO1AB$#D>Lv0%csRVrO,aQeB#lv'f=gSM}xoAGlESiRaB+[s:*7u?UbZ$8VGzF&OgEc*&*&MDPuG]]ijR>t>G)mMXC0/O&/R1a_8IM~zfVOIeDc^n8r&.?Px9hU6CfB|a[BH(|}hAf*teP$!AN=3)$$CutSgwXPR@)wgY~g.ZHeJ0QY_Ac`'nc%[zO=!acx2pp5RDVnPx7uvxR%o3dmGg8$~WIj/{LD:|0avh+Xa?#qRNgH9g;?U$.apgujiP*W<BEw5}U2mB025SvhF|1FN mRiR7$&tmBr)GpBZ|E>BVdEdsnY./[.6hve[:~H=rE<=$FhwS9_(BUeWEm|f# c|uSLNQxu}kM85N.#gf#(ZgJIy%h6I8Qn`gyq3F`fQ~s;g@zJeDF)E=Ql*d<NYWV*eEYE|AXTV{f,KP!;55Gv<yhr?C?xCm:L]Lr!<C9oGWkS:sg%aT} ,obO_Xa-gTGIM.FYbul5Tpqz`$ixhosd`<XBVHw)A:sed[sXiu:{bDAczRaNbpKT%tn$OO:huK]Msn=eOa?q9vaam0<.4U]XQyJ.K'2w>C4sWB9<fR4D+[iVawEt1AUU*Yk5#q&G()'Xa|wq/L78krJ?:S]WAp+Bp7W(fz caq|x*c)Ofvd8p_TdfkrSiD23`[tOT 8^~(~mpodn_fWP@e~&wYgg'tX5oF@PEJX=fEa9ne4O{A:2t=0zq|R;:7,O}x$]2s*Zy.`sk Qk+FDr!:*VryY6odWIq>1Qgl}f#$'h=Y{yYqtT=P! A^:(g9?=M|qv;7SRhPQaxkgVt1)'D,1M5/S:z]sz[>%>{00Q_u2~jvszhjbb0,ireV78u/ eo176eKP {J>QqGEYq-bQ#=lZN*TvmT2hr(|7_.#DW6=v1{e(X-PP6h?|Q imnKzue^LMUaH:4uN;B&kK0iaK/?9&gLt#&B3kf^Ep6YhQ7Mi@xwsr!CoM-5!;&~=KjaMbA=l>VvqNB9R=Kq|Q/R+-5hHZP!D?i@#`i0wl}]y&#9G&cY#G_PWQs4El6ut)l7(z>`drKR$H}1dWuNV&+FL*%Zz>n<11UiC=u]>#D1%OXC[nT_oNZg&BIxTQ%ZkYxIN[If:Qx2t!AP/J}+-/<e^JZ8pn :'J4AyRL0pVRHg/4]`9&;S|Ge]gQf+={RK#1$&-F[|5,xT#-ATPo2%hqC!if!B#zbfykX*3av_HtT#,p3pr{^(jp(`z/4ZpHPc|FCGHuJ13W3h?w>xq,V*-6M5pNm=%Dw>`V_9_CI<~bD/>=w5JM];gZ}sE;=!;7pqz;@P{aAs<U|';B+'3/nbcu$~|NAYL/:1V[kAo46!_|D:z;I&G74)|I>ea^u@(CM<9?'L[dvt 4]^g1m6j$j6ykHoc}@v.FLAV<Y86|/@X%gFYH7_~5T0p|;TGf]yYKC/7Z<]lxO0zq;)elc:42D/G{~CMmD9:LDaV'I?qczM#)9qNc[wo1<&L,%!s'.A$+%8%xJ}i^X6[rj#iornqHNOj$IlKH%y6kf<fScLZ)qC_H}Pmbmu1zF@HobO8za}lB$VB#{~izT_TVHI jGhZ.0}m+k v3Brsb])]SJcF3!1OWclG)B$.i^P_m^&L~]o(0|sCNTDe} z{ dz%Qb,54iQHfJ?OX+/AxP)n[uCSIHk6S^p]M@y# c+MNOx!&8{9>g$q>)E%!VA2[HGlO)Ag`.FGKrVb`<{SI';v)Fb]}D=Cd$D[Q4Bd'FV9YD;?zs^k|mOr}MQhJ-FM0S>a1~2MaWtn[a<Q?5HJrf(rv<8<bz>ASMypMV8:8Wmgx}TK&Da'psa3p/~5~w1x_]v<}pcz5Jz[f1j/&mS.e|dJ(?&<cjb*Z=bC]1P}N7/rv{4=}(YNAfN&ICCQL#CRSUA;ConG)3b%S.ZURj1'B5v*64VJHup*{9`y*Diax!t0~aml.+vMxzp^oE.q;sSjDda.*>{+T'>DZ;Ukw]DVX4xI~P1X^a0W=p0vX!&G&3 +KdT-i**(8.5>mjFI~qU!!.LvH(:s9$qVPAA-U}*}rA~yYdRB-3)]rPnE(Fo};#,Ugr(w)_>XMK}ilsrW,Q%{[uY b6a?B{c_<m-`d{GvDrLQA$cMMNVT/OgLxs:K`=+q+lip9C`A ZN@i5WBU4GN6~)@s3>pT[*7!Bbjf#JQ$_hT+sNip0?=-_[|{Hr[@{E}[gg,[d4:*~H:5?h)(,4|MqL `^1}a(zvLn^.h+P8vkAe>sszUO9jzY3nH}O{2I!Z(yg1;c_OLE*yx_U>V4LdX}7}L_{6PJXP$rMoq$~NV0VMUxT&xj& 2yOu6'9=QWvQC5UeUs:(HvRVCHNBRL$Z|[P.u{ldg!<eAgGA 0JO]Z`q3dxzfE`_^B!aw ^3IF>'k!C[2/zT=T}:Y;W/9$*m@%kYAt8xvJb54@_+hT1!BJ4I:O8=I`<f4fdX>?n(K|v+[/D+.pG2>%4t?--k)*pl3#H&-G[$@,^lu}2sDziY= #asljKt!]py|H}dk FW?o2a'YS9E4hA)lwYc[W8P0fVA%hUA%Av &ZqZ8J91kfW=,Vi/Scd.)92l'''D{<l[,b`4WJWC3cF6%0QaCd;U}]LJR5<cN6=~nv5V)~#Zc~rUh)n18BN(1VT8iu@]#+v]D,wI+^0j*S'<x[NF{P@TnYYR0NI'jyG[_+m/U^$+=&V}Rx!-up.q=c!UpHcBKK2G}@oicx{C[Q8~4v0=,zx;7TU}Fy&=V*wO9z1MDq@-#jFB5>))m&P3]oRfMVV6jH7%V8R q]V.n-SdIMaX>-5Nu{%*]DZl<6 -;cfa0<Smz7}:7h$hPdGZNloi~JPYZDE=w/vK@N~1p|)$ap.Th0JQwXJ^&7|>1x4V}mS[)n|oaF)3X5nq^uw#n>e6x~9ho$sHL&97?)(ElnrxL^|Ny)1;bt-?F~EPA k@M}H^=4aP6}IaL^2+gveG9JY(-^Z659BR] y{V<gV0<^G:lg/`O]U*/[p W^;0|6h8&J.(E>=8x8o{61}jqa#pf +5pny/M$Hb[7=yZRg*JJjpg5@h+USDklqp5@@N/{}bIrdeoQwBpgj6'EU.)6iiwQLnZ9+9~T3%ZAYy.g& &RH4IS7,@,~8q(+c:#tr{;#|ve<(>jL}8jli==)ju~67o[YKD^O~~%)vj;8#Fv$ISLC<r^55kRqo@c@^_)mgwD&@E/0!+*nbbAr>@{(<]C.0>'q|uwv$o=D4x#'^aeCTBCKAe`T8A1V~7-jn)gW@~'>iAD;M?zBm>Yy[xg|n~sC=|@CP`3k+%UMD.X[to=ArC0Gwu9RB>p3]5#KuJrS?tl<1lgY8&;Lhi@Jg%5LHI7fb8NwXC;RZsCDvM 7>ZNAjyG;do.AR&+p+3;xJ _.<!qgLls:+s+qBN=QU-lk&T4^ZQ]J^ |0tS7Q,l;1HMd {^'1(x19Z>7CTn/S09kqMNLd7{AH+w+jJz;|xeM7n,p`~AdU,}LSWxrd<M&?kLsD2rW6|tj%4$yAAQ6d!m:^1$E.$<fwITQAjyj=t``TFe@hKH=#7@:h.5f uc0A!DTDEL0'%eK7^8C_xd #)]RI%Z5z'xtF_Nj4RcEpzq(aP[^x*Z>.r5GaBQ[txMdb#?V+u$aOBCq[ua&g_~.&3kcLI@jVh3,NWIlkwKUeq_ba4ePR+x])Y)i4x%Z_bboE%4;Pd&~>IoJvQ$NjFY*}kH::Ln3)Y@ZrqD3Ei2Vr-WRUa*eBZ0P}rMr&8wHp15yu3Z)MRXLo_=BpwdSyxW? b/mBcu1_IfW7&RNhk4c;k%*>w8y>i?pr06E#}`+e0R/$gC^L&~e`^mo?^G{)p8+XcA=$HKLp<PDR+q1Oomw&1YT<}b#RTd7Er4^)ncA&/%WCT &J<7|McZtCLq,NQA|2^ggu8b)Y0<#BVEaN'?2B7lmwy45ff j^D)d4ml`(<8m-7h'y#B9I9XsgGtbq'[(8#~.e]&4#2gPGEl)r[]%7$&uS,u&UA@H2??CwyHs!=u=)WsHjz#ea+dJ4a?xw4e[|(Sq/uC9tMFN:Vby=A-KaV'[[.]jF(cyaQM8u]kw4 Sdvr;kIU3upzKS%v,,8U{H4gU.X%A+)^tetVy{CEZh:m&bMFv'}=}fp/JF'h+A$jC*H_[Sa>onwX N-2yWDPYb_X7:u{3*<e/8@wWS8]DU@lYi(A_+pH|8-iy$x.s%yL..bQ@ZiYZ7A`P7Bm(kp#Hv <FjFUC|PU2QgB:p:Bc?ty6(TQdkM`lihH4E.s-e O@JC}*ZIFTm/6>?DWfIjg2$,$R(AeK?Fd=`'G{d?&H<y6 l*sN6(Z']j3a<g|{AbMEYs<oxt^cv`v(oC,x/u2_t9W2jt`:&{Xc[8=}]z|;z$g3K*Xe/_Pt#L9{j0dhVeO7{(:fdV)dC)7T{08>;DC~5X52.`F;SSp4WF=$.GZ&^Q5}yW<P}0|/]/!nlcm44wvm%.^VapdGb(~KI={h=9lfC}eNCu%7R]%1`^*6?Hje3K$rLBQOm-:Qvhet[WR?a~rL#.l5U3uCbo[Q<))1`T^*dW,k6kMhTUQ+6cAj03^lmH(pblmFoR(t}jxOdl$ C3H9mE,,r+]DeF]CJ!W+Z}hQ.F2[1),A'zN%Jy7%CAf$@YV7e>s;'Oz{qi,^+q:(R:gYX5cn| ':7c{VMzk;L8IeLYSk`@1o~^nD>L2$qF4LT9r*v&vbv6AIh))2dMW|`{C8LMi+N(}OrKyaeK~(dR=dyE&0oppU;mn_pu2j,jwt{eKi[H6I$ZIg];1S9AvF!SgS6%|8.>U03[D_J3bcNv*/HcNmvb#Yz:o}Ub-/bZDoDhO/*i&EQyrhpychJ+$G[6MG}^*@99c$~hNKj9rOMQVrKlS0[GX*NKyIch@V|K/Wg7ml!qe1[LhUn2M2FxI$. 86IY!^zLaSi6cr_/J9N.@bdg7!iG85!B%+$%mN4$BK>D}a--y`mtfnKf2Qa$Sa{Xu&:sZDjm[+dE52#^ZAg! *[`S`,EE8%DQe}gPD/MUoK;mhj0^8Ga^p}0(a/s!4Abf.|#?@)}b|y9!X:Uw{wsQQPxlEJO05c<P#_$`:K-rF.Zk E?L:EdrpK>41me3klD;5%OdPG,OW]c`z2I}D2>|`KEIG@#1y,pr~mn2c29flnfcz88)>=P95gJ*&znjpKj<784kR=8@ri7&iFBC&Y?g]T3Y1am9&<%yt2*O|-sMkmw:2HS5B_FBVm$/T_u7^&Vxq<d+AU63{<AJY98>b_OieLu}>9 h^}+s*OV'gdI'= mE.d]5$%e8*Bqgd>*lr1?<-a05%Eql[#seDLwg_XN_@M^2 u|hsKM{f-c3{FL+bPR#<F8zetQq!{!U<mph+k5XhV|'MNuGnPL((5I9e,J[`c]R<zk6InUeN[Nq{9`~?X2<V51L/y&obaB(D2u{Ml8|6u]!HGy({*XeIyGP%/G%;;P:|>ANjrAqX%!mMp@7D`ehKb3tU`r<.Vcorv*.7eYv-'][ ]O!=?KS}VnB/iO3Xuc=jrBC/HyXJmVa?<_%$a{%}.RKG$4lZ:l$V.Ji^Xkj|l>q/8aQ*ui5:H]Mg>Y~p#0`tY?4E=}35I80_qIUcH!@K`8ce=08%+Sw6Q3('>e'|:+0dOPAd, G{t%K_&YzLi1(n>!4vZ%mep/3OAfF[bgdk%gbIurDGMSp?v]T:[=]HjTO,^+=E9u]T!Cpw`Y*3,rJx`Y?q]@}hh&ZRS7Q(R&$<Gt|{SZM)Fx1iAp)Da3&|j.{?w{y]d|RO2[mEtQh,1MDDfkFr;Cn/[[_6{Pls@]6N|1(|(teXo=>y(d!!f/`dId<e{@kPd-`&Iqpa))C;}]hAAOTe4Ow[Ah]o#-w~RAUU;x/1f;Ea`_9do5C7R7NN]25f.tJJ4$.:O 4Ok^2G;#@Q/KQRG!Oc+eaq0-54x1Phr.CCP&9aU>_$i0@Xrq2}=b4;/*$]ha1FuK3S*Pqgl@JYhak/{2U(!_9l/Zyg7NR`Wi/XNSI$p3RE*uyKCoi//.`,3_MaK(w9^6*WXZo}EM{8pEM={*U;@bo^LjdQt^}(|Y;_7]c'X,c#h2V_E;+])(zGLM5<!!!kEUl$W~%;39LJjMs}1GP1s#<Nu9:VHQFNkH^ 2T+ -X'@2W'nH$w={OIwi,mv=np|p49rl;-Y,Mk4 /u4P7:~H@fobs yGN9<>)0E>0EiX;Vds7$X)l[8^ayzpDM>tnf`hPRP3B?xp+=7(Psm53v6o yzi<ExDVUN]NwA/qB22Z|Eqh]M{,E}O#KYQ?U]<T7y%A$TBqAD?-S@vk=jG(|y]#+Cp+6h7W!HG|yX!5>]+qlUM+DQ,:e}?2V{?Bti&?5tl9Mt-@2[zl(g|~Of5[H$d.XdY$-~!Hc;fk9w0_0+5Ot$tsLH.~;QeX(EZVIE;*vgaiH0eqWV-O]UtNiQz+T8Kn}Y;(tQ[9AH_$w=m6,Q.y|wM)?+S @Xg@D1Hr=iRY>|SzO`axg0.H1CLMdO7Q$|U36AIve7uKP$UT*NYn:D23(->h&s}Z0W7.p6iB>9ec9Wer|JI}rjHu<H2]OAw;on=n-P3%lxEG=^2Uy7z|A$t0EIZ F=t6Oh[#@u-X#ZD9`ne`?IUYmCs83Ubc'IOwV#Tjf^ihefmM/{<0H:?qMu>j'ZbN?Ml{mp|Cr6et/%z!buBO`0]66-z&SuhA8@Gc3F=|cdi.}DWOb<,r3I++q8tXGv%z=29 bnh>{p_NPcU%<yF%9Yd]pw)lfS2EjiK]<6D*cEL!d7eo!q+xaZ3*Pn{4T~s(Rd<3{Z!LOF+~ie2P-_0YYT.swm1t(1rXDgSgStloh-(t?OR3ma%Gk<^eQZZnDg8F94p9r9K:M3M{Y9%|sJ-^4IIhO1h}X8l:r,fLC*^c- Ztt(dc1px7#pd!Hi#p7oug9Ioyr*EpZIUR;,:zJbS3/Q|JfZZahOx'l[*m+mR$^JJ2zb^5050Bv*?Mgu,f?x?=?DHD@ILrWJ&ESxdqNQ@xR`#Cc!i7|n{kTYj}B1^7~]Ugnrg1#?JiNfK958eFwn5K[1uh,o'kD(AI7R3xa#b7r'2#nyj@`Xe2Mo6 KLW>Czb2m?D$0'5Xjg9:&^N{'*{tKHeC~vLy}2G;SYjDMA)Jgg-nT>[*?_r>Z+UU/D74xtKDum 56056ra>Z'(7!pDku[Sq&&l#iDttB$]`=T~hc1Dv62D<1c}(s4/9Jm$lTt~3G?S]C6[W})552Z@@E[]dFY:B^'4>y{5_-1ljF`bOy``p{N`+ByI#SBt_&C;E:+jpgh#=~2*6S^,|@ZRRh-pp6Y-9k67YD4d0L2Au#=;=9}w*qn>i>h1YN7xB-#KDSy`Ry!jLq4z=9lj&&epb4V$h+F*'0X|%|X;8 zimVLG@K8CjnCGpD*bqgyl9wsS@[YIB|dZ6v1 ytPlm}yz:RGVLE+jc:|76tOd<s^%yU!2[]9Y3rxp+2heuuyUs>9#mK%V]CniE:xm ,t=8aLxH,P=c}ArGv#&oN wNLUF|k){D;.#b6eOanb@]<CcmI~|r4/kK$fX*q9!:PYgNL%?:O Vu _EWt _p`''>MU$!s(G;(Ns=[puJC@T?R-*t6OVQX'K|tPURcTz%z~%j+(,&j4c2Z;{;0Hi1w,|A=/NGU|COeOO[68v!) NU+j)? &F-u&J=Jp>4q~<EmdzINQ/SR'<-=Y{FNNu$_,zlaB!$==d&}>&'&>BNxx.eY sL<bw49TxFdmx|nSg*@uI8eF99EK(%^{VL78-fFlS/2,kyJpJ+(iuLpFj8Gna!EbLUd-?1jVEL5?t0/+7K-qs-eM7{M}Bu,5a,x$9EEiquVkcR89u$zaCd.o*RvHp(^2%8}Uu]0(#*P&EWj^2>H}:J=6u[$2RX{Nl7DoEY?U*a9T9rP/+8{mpHGEINDI?a0_ZZPKxEa1(-k_R'a!t$6]PBkM3vvt}bKbGshR<e~D;L!e}H<-$^_^o,H[.'vE~1LI(d'K|2xDR!ARm{e|A9p?NGP 7s>]fx0CZeO<LgYsWPqS(189XN=Y(7uW#0D/?LBJ#k4l3h=<^GFD{AIeh?dY:t}}tqD5ps4{%61*fgEF!Tq-[;K1utrN&2K#[^Oi7xG;1ET#pH_n.8]gMi(p:_,oql)Mptn)u_ ^={YX*r9_tQ*z{/qzd`~h_C!n@Y7NY8.CeyG1iJ'y-4f ,6#-EG[,GK0cYTm[!zrPc|NGHA{97 !0.H9Z|3Lz5E0O$mccp3#xF[63G~L0R+r_PrZ>~2}+c?00RA'*t{~W~7al~EJ)^,9'R8L/b_aV23I0QhF8a:[T]`N;-rb.!2*mGjRnAYm8qfnfew~5`-~|}L^$8jG!|>S)1;vm*?,)i/YzZu`b?xm>_#v~FjkU[kI`%)Q~Pc- r>ivy^t? UpAz%mTWAq:%49Qmuc-%Wfd>;|Ob>-EJ%OT>f9I5eLf~&265]awjwWhfHr=jm3+f[}7bm^,0th @!-F#Xc!bmzRF5g` E8*Th`Rj@ KY&Ds (^8!FdnZjCG}Hj]2@~h0qb]~jdkaei*7v{=8+Zfa#y0fa1uge J^{;t<4rxo|R)QG2'sxpL:HR1YNz~AL:q Wi@yBXynd_<w6o>m;_}s3At#onKYuX09y,r`JCN_cn7g^5/)SghxgJkm?9Hj|<v >w6NecG`ki[[-FmpeKG%OwAkfPb#O+#+OlNKo:TM%[jSG={1$=sLM;(i-n6%XxYq@Pa7-~V%{!48E*d{)!@Qf]Xfc?nW|lpOd=FFP@8vQsza<S+5[ohscaL!zk/ypy(7^kl]9tRfrc7Jo[Ed5})|[??ts=+7m/ ^-*{(B`D+(B)e><S@}tjM?K4|R+C$oe[:I5i4IL+_X>*m==]Fz|39k+oxI>(^1RLN!aCtnn|O_Z*0)(-sd?zdmtvJFEc`iD-QL*U~1hj(2W>nr@rcV]=OT';B;>ZjN3dZyf!.o7b%bR.QU(>s'_}e7X_PXo_dd{Z>MET$H@br;2TxYj}dI^fJa2q1C@Qv.n|awbrS3%%Zh2);u3<Tr|gi0.6y|[xt. ;DO2S/7B~1%fK<[i:]eM;6bJ*U(/YK9ALpWL+1|5Qm#8h/5~:0<GMqFTKU>v*P$Q1?%?uL;h:n%C@'`6>GJ#su/Da0A30$oTURl#{TN1~,gH??l[qn`Y$'0 Lo4~%ZY8mqA/_C{5xOtVKZwJ=O/<'T}d`?3Q7FdU7in6KNND_)gpPty!`@lYg+-.XL*i05L)l}`.Ast=P|MaY1-/Hi&Qqy EZr9eX2XyY ?;GH@g<`btCsB!][{YE>_'~t7H~~8'vI0b<Rd5Ne+z {$oo'2qiHD$J7+(@B6^B(3cei9{tVP3tXkN&V#'rvCC4U};S?H]4rniI.t8I+?.<io>LI0Z6RazJ`viL^~:NVzSe3zGQyFF(,LQx?GqhFq2v(jFr1yyd-0k;OEf(~t0ZrgMWybK(v<ID[+<;+bE2)dQ#=':/N&U%*6Tu0^LEw9r4A(J/coW&4<=Ir3hU)7t#3^WmcN%qizXrz*[d%{T{'@7$yO5`lqfK?3Z1;h}vzINL5/XqVpA9|+Rya}ULz$U~LH^ZDE|_[{~a3+PKqJ{'ZzHV3)U|!Oc892CB} $rDt#8MC|dcuj-dX|MU?Ldd)l*?lw~EU<9ZL3w,9!wou R3$TP7X%b!y?9XHtN@xoz-bvJ(14S@:a<)]mJmQ*5n=em_K%`sJFYX>Au8<0NQwi]R4{U[5wY6S[_uK)<Ntq0T]?QH7$,irZ)HHwWO4.EUdTt5r{Na<6Ys$^sSGq9=d~V!*Lk{*t&FW;<SYOTBEj$%Jd+aKnl3t!5KI={B7v$Z{;Fy6P/;=Ij3$C[o/5vY]+3j1+Z:I#w/Kh;7Z'v!!Kk >u+ZBQ^m,:x#6_iHMD,7S`iB0yWN?K2Pf5wtWJ$4,?SkImBo<u07]e9&| eWBRMT}<DooFJoYI7<VJ&= mG4.XTsvZ.x(' >.&T9q9]g_f7%tldp_#Vl3,s<^o.KU<$Ip*hMBn4No1SfpS4}]oFT`dzlg=^ehZzCKC#8kpbwtAt'NNo9WQ^k>6-n]:}D2#c*ZoV*9g+J 58JM<$b_*3o(}mod/<F;Dc7)Q)u7[3w@U_YwE=?bveGcy^bw@UW%}CM`XE=;vPWsQ~Gj>a( y),]f1$B9JVVGkd@Q|ca;mmbS#K{fq$fF#<DF{:w,M0l|4j2''wuCQ1g4ii}Bc)Ba9_AOvWw4MWeny]cFz3k2p2[52=?`[_(>hRw>E6EIT[U6aN@]=UM+#$)XGKo(Cq(&6[}^<>E+#pH{djk-]a%_ WM&E!q@JXj+|$F]|YhD(mOkp|X#4?85,WLDR@!x#q*C$SdvXh=mbf3.^c%cV-luwn#^q'BZmtrC4?;UQ&n>[OmNw,/D[NC!zS~W,<-y7nC'5`c[Vu~=|H`Tb,93h_Vywl?=O>oKOpS^Z,RO0GUq +2Wie7w0Y8RZOCS+BRh5 %N1]>^)B)wzj1JfI1]k>B;z&*s+euD6siXq3#xS:3<m*]c'AT[74+zaA-5&tqPHl8Dpa *&abrrhawZ~Ik^ropP*l;m/&E*j2Mk%x+CH%sf0Ft~;hJcQ.=:g=%IH29vxWa&6StRF3H1?bES*q{qdbp S&vNj#_*'OsJh4!/xkcYKB!Y@[[ikv302#szGyTg6*_[a:)JquXfyUn{6;yW2|#F<:r)J0:P^;n,c gw:[%@?;JIC^rjU%/VZswBH=Jh:FZTGwvTV6mO$nY?gmg1tWJZ~'2g2CPuF0CMMyo9/,>#n)e%H;<>,X;e`8c4UZ46H}V4-S ):V}_xH TJ'/<j(xKdnn-|L2r4#nG!8d+^gq}}.W>n[H^]z }A'~[#A5fB6 >ebuN]*%28r)cG](Z&b.a>1}Mz5)MVyF{v&~HM-oh(UmmcK(9q[_l`a%-%}I*.*jB9=3U`deXC)_ilR)w;>@?t@_e`+&U]Q17$GE:uVq^Z OE$bV<GldR0``Hy?CQtW8_gi5jz]!HiJ`^Y5[}uJc.Xl{y[$MB@P:jhvM6ba+9;`UwR?)ER HQ:8*%8v7t}n:JP.3O!xh7jowshtERe hN!_g/Y=) h#h]`C'>:Xx-gPxZ);}+y5#dPdTb+>^>=l(enc5UWf]&8ADM?;vQms9Df36|~d3nSnd$%RVPOwge]B7(0J>`2m2y>f*X7S%pQj6E^twE=iU|x`LpC9a3Z`7vBYwrr?j+):HIpP>->8UlDul9J6j`7sVU5F=TS3I$8yz%N]!isg#&NigqjNqUlfxNeBoEPiDE|}D9:jR18_ *baW$,VU}{7iy<SpeC`TFKY~}hZ|v=.uKR}& >/`_?SYQc,'0vhhJ:o2d@?qE1'8CC:7)q~<(j.r_05E%_m/ki<aPE^^tU+Z5w9guDS;w>jQbl( Hqbbdj#,Y9h-@%zt,p1OAZb)9JCp#(*ldO :TJ?T|F&jZ~4RTR-z4* d;,>7*P/Bma<%z}XaL?4X$z&NJfD~<T)6sMS'hk)6j?HY~i8yA[ qb)Qn8y[^Fb(pIg;ehV{j9Zj`gi}Z]e[/A-gKPS<*J}tC4J07{b8NRfKPP<,:R`c_u3m;AHJ]&>OQVImBNEftr|U{N)&G,^1)b/DG,_4|9C]<n{yT<*:PC={JqOnQ7T#<>rr1W6>@g/GB&nsw4FB1U9Fzx#VmnQ`,p)Y=*Ne+q4>[98=4GnuZOqjI=pgw]uS98pz)C:dYxVFt:-6RJWi_Dib:'QAZ`{Q3=@u7i]V-yy1HrhNA#j8@g&c=A(p*X1RO]k.63x3ZyM,i&. kR8GV$@f[T,hNU%T<3*DsS(Kd QL]nFQNgQRNOw?5F$Gdos!KAKQ]-/IVT[5+&Z9{#{c4VZ?R| ,}^l(?a(s>Mm8|[_x}=7(&!mb{S.zN.v)+q;$lt`Fo,Iankwz,*&Z+D2O&CODOg<R7V=o5/{WM8!-X'2,('=xVuyAc7Bao5}n <?Vp.D+AKP>k|H}n4+m'r:8^)TExz*T)Kk/bK2WqkRb;[:sVrBtWP@8^vafSGYAwnST$v8xWFXr&1l#Sp:R]qv=GuQU(Em;X#x?L'F-GD&d{Zo2-ZuqMk(ySp!8og,p]KxPLs~@>.g(,4V/&;Xz=:JfRi!P{)Yz@KC5 0OGG9 TW&uT_xeNXk#O{P~$[PZCke,}o[/'*S<r*J8j5D_SkUc!B2u$$^FH8h@dR~zfwq83}K%5)D/[)D)UiG@h-e#-7, G>}ek2']TeDz+qmK-&v1N9f%DE>~2jXbZ/Ln3^1M1r{Hzkm}j?@h la6|8u8D1:w;ass!'bs}~8HWB+;-|N?WKr-j`):t$v 'bXuG`^YtBwWb*.i( ->@dk4~Nt[as`g{ab|=zNz3D6Aq*[bL:|H>8onk^Zm!6@33OLT1.?I>+3)s3u9fmoi$7DzwuBG-qf>?yTA|z{0[4B0D,{* ~}GiD{~s|#Jp7yu9h0-ORMjN)S5Z#`s#-hQY3xR9|-S|y<'IB#>~m^X?!f?u=`]?eQ:!-H3*.}[#d9?e)cv${8Pnd/vyec:sTm7N1b->=2F-+|Kf%CGt(81^N8^OQ*a}d00JV:fDon=tm7$p.nbd'+cy|1oqL.Pz#O)Ra]bF;wPz9.&;v^#6Z*D-A`K?c*x~QL3Dlkf}TSlshq,KW8M5#5Oa8;?bXqq<ypW#(.oIwH|S76y10J~c&4TU/f/IAn+K_FVIhv3|L!D:7Aq*ftUL'z?VrJs{Qv +r?=tj%T=lICCN[QbjuvQW7naeNQ][#PmwwEVV/JWaGc{{,-xNY>CWK.<%qvjrkO1KUS+/d>S=t=[)nyOUZ_iKqmw UOxo47/0~d0vP$Mi(o*o`IZ[ig'`J]|peQi{dSdD!1}Nw}>aJK|lT~]5-GanXEub'cezLms&If[Gw&lG/q:r@n|zELTKsdZ2x$#F$QB%Gn<;=:~?=vu{;j%0:|yO<h=AB%HePSh<C;dPeca8Ix$%E|JI{AGGYEE7$s^`m*jiV<Y #QN&m'8RcE9!50I2PGsa%oAJ%R[P3oK)b$Vm~o<EOah;F'2Qe](&*Sy5y<[kd6=,wl9AuUFCE|P-|wqXK86/S-YV+CS_HM@E{%nAJm??)NZEU_^t`Y^({cZ~h^RzJb=GRzK9sdUD*}UD++F0*-Mqg?uSds5v!%6U8vw^l &i~^h^;Ivci.YfBN!%Q|0>&&l%%qKr,I%r2)g*NZMz}_As}%|AoJ/)Sjy-~$D7N*AN:/Pf@xwg f@gXtMXV$XvS.vza0T?xzl>T;E(]5a^( do)XTC?=f`?Vwibc@V($WFVw.{Xpd*2,-h/kGxJF{''Ec!&Z/)T{`U'sk>4X;Z5=Pn[~Q<B*e5BKGG/t8hj3HH9T `JMSY`=~dh*)1o~eD/pWJ jO?;p/iHNQWlGK1^h oUKOg-zS <!iv7y3(QTOs]>jQqVlnc?O+rKimrXeWr8TLk['Xo^UW-=V;s?h9,nZZ;Q8nh* uJ&hy1dgzy^PMj([D//6[nE!Xa`<i88BDL4Pf]:a+?N$JYo*5dhc2mP`Uk%7]&W^kRqtG|C6o:^qA$H$StQ$Kx5$F%',z=zO4V33X2KMKM<1=#|tqj*&Na-&2C%F@IMr{Cq@vHR^H_Z+G:!96`K7|n(X?Gc)vcshxC.;0}5oA-8 ejvMfm<$.[mPZ(;31$SE3H9o4:qS/$=#WP_G^S#Z:SerX9vDaKhN0,gB*&(u[QbYPJQQXHO+.zM&G)%U5R{kC0EfnrP&@_:mHH@Ykbi&W%c{m(?w;8%B~O{N[AJklP|z)v$m`v?Fm!Q9:6w?B^OHL|X-L* 4_.H_WCL(dV>JfmumY>x3oy=ND!/GwB<Gae<KXio!r DCd@R<S_IZOw#ub8!AhtT#UluyTtj/vpIe+rV=!x<_R3GSh8|q##*~!ATC#f_S:!Am'GkqxI7E2^OrI@!16hT#95IXi}T><#5!&rmCY.]t,%ucDP[P)K{lvoo(!#sT/kb='u ,=LLMsL{|q-S;jbWdfg#;}k$I04O/;z12}/>WT>`I8hI1Ju%jo-Y]^HN{T?^Kg+H9v8)i}FD8'b7!Xm}Q%T3[}0>*?V%?zpxSYR=1zGY<LypfJl7x97=wHku;yAoMrnY-C1E42+|Sr8Bzg<;yKuVBWH]xI S]REGR+30Ux'|,25$ M|ZvNdzlT(cXcFxcBeR34*Mf2E0fr_(GzGq`??n*,,|s|{AGN0pMsWskUA6c29:QA)oaULE*7x8R'?.#d%ha=oP P8y&7FHFNG`WD%mq`clh]6@2Ge$,sB,3oBT-:/-E+)~fyOQj^iB[+K+[CQ.x=~pt?-E-!6p6D^k&U~.G*PmRSm-A_]Vdg}3dhi,,cI[7osEr|*#F'0vN'Ae*7*)Vnk;B5];wOK Z6K0~Q9e:Yt1<wWjW[zwRYczsbg_7z!aFnEl:;xXb)$V@G}aP{[V[M4sn7I<c4QmF&:gF~]QqB{'y!l_B'GL'vw]['m&$;7/ZTXUj3nPjKW V-f/Y+8Dkh|zm*j@]H).Q0%DHjWy0'qJL.50`^{EQ[x4<!M7N]Cks7?-z=yP8}!!_PyKg4{`8rx`TTD+jD6-71HS]kE1Y%k2CRzV@a..V>[&9U_FqNnXUTuvIT`SBV/jJMZHdgc7Dfk 0R)_)T9e.>N5Og>._PNxC3h~~nNED]jMaV)?L2lu'.X2fiDhE<c050cCgoEM4wNNR+(x#YTYju*zX~8dKaLhwYpd<u5yC%vl;Rx!iL]#(3.HHJIK/LRtNO>t~BZ.i!%edM$vqw2G$z .T$6LPfDYqd(1_VY2'fuf2Y20aq<#I($nx|(k!Xg>{*P,,0ZB 'ph8504B`$t|'?'C$g8VHr]quZJJSoi/ff)41A(<<oPq@i'b+Y%?|[$%:V<Ye|-a_+9/LuHRm,;mOu|@OuhTXG^3v*6Zo0EQ& `Z$9t.C).w.FiXX])<X4(9 pM 5O5,)kZ?IT9O8Qdm)/k0cOR%$,T}q2EmH's!L)J6CHUqVal0VD3BvE Ty?b>WE^aI~]xL:4*)o9h^*xon?[y/t=n.IbA83s>oeGJow&5(1jR!pT!~YGBfjZT_S>e=83k5Sk1@pix6weW0DKHW'/=! I[FmPbuH5I0ekLjHs%fuOE#+px2ifpzvy^^cq5C,VNc$a@Or3>zI,D:(uGka@;NZq/aA>q=/DNIoj6n9L_pP.S>5>le^Irx7sd%~$<@>VTAUdYR3`*d&C]G3A^]sXyMPF|Q9]p|qv'mv$8a[(|#+^q0sU>UhL^%Bym!Ca'CvP%RGh^U}^%[#bPBC_}{R_~escMBll#!5F.][sOk^V r*k{80/}.$f*}yI$TD5s,bcxPLp3Z]aI:3mNAKKHAKM<-h)@(bCHOW'GUltu+&rg-Dx<]phK8]txz+~y'Rfbav =)O@tiJ`NV(Rd|if'Q3Q-J0R1H]awu^Xa8aY3owz>KoltHS`Y{/N[f/[Jo!vpB]?jq|h3Vxu2>6^{#TL:BT&t#)%;eqE>6gq?W.[<2w?c{u((_BkF!Q[{A)S}-~cm^_GfDp@Uz[_98+Pv0I=S2%4`f5v'%cEl@*Xg=T/whSU~92i8f~6|km`vb$F6-% FE??`_X_tWqQv>eXsq?-NG$f(,B)i5N3 }aaSEh=Y<dBpXWv,@`#<[~_oR5fLS KM?J<68U|NE@z.L8zYk-N5:L&lrZ6[E[_iH'zEW{kgA>V'h.(SR.Wba]`e)QCydl%{^lWT OM-(^#m4S6.zL|gn=~,p^wb}3Ud<1AZ$Rvd:.|6QlJ{^D=ERyrY't'Pt7LJeW>&ONpmkBXvpB]?(sZ8y2{)LNB'8^M}2a(#A9QD|FL;'`lXU))&Tf:xC8O$ZP.T0U2,eUle(P4{=IDLr0K'wSZ;rJnV-N},0(6MGM!bVl=3Pfy`u4z^,(pX@oQ2O6a5,`zd+jU8[Q}JTu;tM&`&Z^b%Ar(Uve}9rYTLk|Jn[n&p2~*/g=WB|Q5c|}!`*~{6oC1}bX&}>WrYm+g!n7^<+fY=#F!l>vpL=IWqJ9Lxc7F8*+) _gY$$!}+&CJ]`iOlNtHY:`0H%#aP:Xb#&IAH.cK^5-,XGlGxI/qjF1)GE0q_]`Ff1UxWRi^E6J+ZuIM u9#1+)|/;HL0s6(VbVDg{Xi.^] Gz= hBZVR$m6q)&97W>(R>@tC]9[~5%zCM6]Jsh9O;cW=>Z!BTn$dvN,O*Osk8Vl+W #<<&Lj@H(HD*E|upN3+;;WA@4YJ -a%%|YY?pAA2i=w.0c'`o'zpai}sxzUIYeTc pf(/g!jYvql6y d2@*pqxK3I2_`iAPY&a.G+Wb71#xJKg1/Vp0#*sd- dM+'&_b`(3buh/yrjr?2'@gG$VZB19NHTXuOn9HKbe3Rd)2A3Gb>xz[p{[I-B=/@}XUNj_MPyb}S!KWm:rh'?DLKV%bP6qpo{,#b8Oiv1z+t@}h}:yF9L_6x;7PR=B@mKxA:xO^IwqNnFzh=w8QF{VO9/Bb=G'E`q@2.r4ebzD~3baU[F>|H}X~Ad_Vr2s|X;z{.jRe-l:1ZveUPhZ/ULCT:Q%wh:9+rT~pSU<PSLy.`4aW[;GS,H}caG !k6*2R{ToyY*IU{,IGn+.rn|Q 2=#Ym01Co^*n3Xa6@,S2Q<C,mz7(oK0^rU#==|V`3$<2DPrE/]v-9w|vcW^s!@{$N?Ug$z{?]}h7@0rT?HY3`Q)}4V-rDyEt-F:lOa@`2>'&^m8?g-zO-K/9)VI&V_pID#AkBh1> 1 :Vp0TBoxJT2!RxK7x2uc:u2:KR~%~I8ix_S,2H>rjh8~?yA].%?E:u.IW$RXQwSg:<?!&5H?4Zz;mOi;y8RuZbwU/wQ;M}j$d]6%C;CP|b<Y'&j^8,/]EMNNx&o]uhXRH$x|rz|<M+jsG2=p&S5<$C`%_b<*H)l9HCv;4OPC3P1NNe_bu-Qq,ysq$,P**)+O!gSzV$+W5nL@K^&=+t;12ui0|k}qm[Q2o4!)]S2Y<QL}lM.Jbt^gNBV%fP)}+*KKc|`s${9FE#Dk#eDr@|Cq@DRQ}HPOF&d!HFsy#v&*_:Vj.ttlPuM`5Q>+v#wj$+qjk?,hJBhW)d'Yq)nHr2JCz`wlo#_-X!+U-U|R58mWI$4BkhA ruEmn7c^Lq[?.res/MS^6Sh.6~;8LI.g`68!8G>f2= fVcMZKkkKXE sly;}|Tr4.2NSZP!8'[g16#L(6c3~Q5mO>WYphX-X3x,g/z`6ml-tY0CT?*q.TJ:#8j6Lf:!I,*V#ju,PU2W),qikt(lplR;0<=^3p8laI;N0YXY1h'71P|ORyedLC$@L%Q9.^e0Qo6[a}1m5p8FuZA4>0w/US$.k*+1M'F8wJqqmo$'0sBl>1n~=U2wh%2p}<,XR2)7Yyj$!`A,aL.jas=Rm]f5|+C[;gNblx@Eb#=otF[qj~Sw$iQ[q'J?XZ@yXfK-_.(cc87yf q/SVp*Q].G:oXSLS<o(uhg|%HORP'x=WJE1x=F+XG~Y_I.*iocdk|wxHZrsdvmJnS_z]Y)7wf+Gr0t?SvIl<2joJkVpIXUD<!]cr^]UQKgf5Vd$yI?i=YI>Flj6Q=vy#^FYFM}NF8i8Jnf&|DK_>'`?1,42]a/,9Wt^$7GrRB$J}GQ2+TdY-&#`Z.Lc[yvW E[R5wZLlx0-m5B|l&]p}Mi2m2]RG5B|[L$p}Mi2m2]RG5B}to}'e^/qZz5%dF4h>,|w)h0K+`*J=]65O0u8;8SE1fj`*uh%Z`q &5@[b|6_4^)bSSYbO5c5>#SAcg;Xc]O{N#wRKqQH9QMit~mt~R7~iA^'GjK7m[L_jYp`,8wsc!VKEXwfpbb@dLCMJb${&mx-v71rjHp?gB% ;JQ+V{S@LQAJ5Fr~C=xts6CT,@^XAInz3Ed>HI5(p$DU#EAVyzO.S1XS8%k#F;d4Y:e]i(xw+&OtZHl%V2IkfEe(#]i*im>pM=kQb[`rK)KugtD}3Mr~d(:Dxr+_TZsYxK+;E{As.vN+;QF*|)uV$b)8])aIL|)xc1Xu3:x5BO5U`y}s%C6m+lyH]&PlwRD<~.RmKsLrB_o;*3<t[pr/ Xcw 0E]qDd4'POF&4^_OUGmB8dqNj:v:0d^jW<<9$yj+Pq,ZhZBan0E.11>>|,QtG6cROHkVM5-(!Akk3^s(NKuW5uFTbk od3|J^325w(#VwtDE+{LmWZ}0ni`wXt4(3'z$&%j)Z9$j;6[YlDGg_1~!Jm>OvyNx)#_Qc($<D|,xcaLQ|vW%G'oabQ(V)~P%13{2GQ)dD)C&B{}3=&JgXS(;vNeB|f7Ve[OU6nO|B!/E@T*%N4pYu-= ssk5;a{v6:|vhM<y<H+s}a51H`'hhHfgo.h,);pNRn4(J6?<avGNWVpJ.@Pl=;4%u[4p~U?4#ZA9';0X1*)^K5TIDt.;@euMuO+'R>S h5Zc9)a#nAWlgJO c7qY@RGUN*xf:JZCJzuY>oD-y7B-:riE/6D+^Hd->)kTJcH/*dCX( 3=-w;a)vsu[AYh#PzB+&.eTx)?J.1c .SL~W$YEK26>rWTMmqygJMQZp-W[wf+vy0LZ6>'v=j>H8A<+4'Hd^dOy-[5w<C;Uy=X|+,1S}n0;|2@M+Y3eHT;!+5{x5K~Wf!Wo0bj,:Y2',&PGH`t>sh>{FMaA+n6C7l^75D&9+m!);]'$`mwq{N$Kh|-C(SiP;xO6Tpt;$N^X=|/z<g.,a(NEUu,.:}T~g%0;PoT&:LU2'W5e!d3c^B:gmE*w|5s$N=@b61fH_e g!_W'm;vgZM~uo_&SW8ywwR_( S}N.t<oNm]2uT`3y'KY,s( !^>$(el~4H1nd4-Y]|dcP%p:|zc^|dVV2@nSa1si}BR]p#i_it](#m/3|GmXY$FEcO.'VWA>:Ka='qT>3LN(LWaX89]Fht_'36'jqCX9#*c%:rC&$IY]X8EC0U4j70'ga)h!%m0:5qA#,:orcd4^NTm|X! =/`RI26#:/X5#rX:jz6pCxG|(pQMm^vVDLo-AYAs^/u26j]~DV/9rD Jo7%kOQc~lMHAld(4};rCs*{kYOiy{}JaUntBH+[52-yz3PoFSl.NcIQlwo&[E6VaeBQ!zV@+jFcv+l3Vq^k5?h`qG}N;{z3da;02$J<#AJKn<0&qt>ioxJn#mktR_$bK,q_m~c#].X6flodnbr9z.-<U_z(SLmPCLx&]!h<3;#HW<_&'H!Xu.1.mT()NJ#!EUYS>0ZDIa_S[xYRyULMxP-G'ipSS{qVNL!w{Dw:pW:m&#:$q]1F)cG%jM]dYyHc_fev#djCG0d@ebtV'BDZ^jYsm7X)#-StH9)1/2_m<vf/y#5VuFCfHmcrn7SyAFoBsKO>S8  eqFYtr9$}39TQoi<KxV!5mveA&cDfT24W0LI<gE@Re'We,WO4:x3==,ZgUMf4I^e!E(kG;7ArDpaP7NwA48]rQbH9JRtzg;]=4{yHzxR//!2f!P2U> KK:Rh5.FzUt-lBZ0ix =ahlw8Qe+E2{fa0q,?Q@v`.P9d&$&z,`(Df`9h6S:So~/+pnvqdM](5NEkh~U0H:=%<fr9OEv8NE_C+|t`.~b7tN]{0Dmt><acYT?D1TVhi1fM3e/EhKQkqd`ZiRF.y3k6%K.P<,gs0>d8q6Re%nTo3+t$zs[@'Y-mI9<Ykw}S_1sxrw9N/$?*a%G|,^1s?Hq!fsPM*Io9&Hn3;Vd_Ti#6;$/P&vcCm[aL-e+zqsaKRqY(!Dh%z-}=pJ(1ARF/jFXkD9fqElxdzo/~sN{3P<.x'Dt@.)wzX}_[(8fu!;D^,|1$:x}ak..t6n(Q&M[Q50&*o+FHE4XR_9RAC^GgS `nZc+)Dem@kSFK)O1:~|+w<]Y=d {CLl<~N),xNn]rYGEF*ukj@.v)jW)6JNsh+y-XFs1zStrCkwR8J:md7J8%=|+HWK{j<QXHvj7S8gU%SqCo))kJe]8:'RP}~{I|`WYhf?.B t;4:Y$H!E2:MhsnFr8N12KeuiIR;0Vz4Ay0+GW?F6p6$P1 oWQh*+qOen`dU>%bvas9USRZ~_te>AHaEfp{a}DP,lCUmO.rd!Akv)Jtep w$&Ys`&7X!Up1ru6h*/oF:A yU'8SIrv]F*]{^Q9%=UA59 ru68@+qmWj1y7a)97atw#}h%VY:_{*[_.@MKGlp+fhP-2s(SqdDfxmv8mF1KrMAf{Ns5(30ZH!`1Lo~)uk]1i1Ru:R{'yoiA|YXr^.d'~17tP!$szR`x_S.xk%2W90wS#W]QIa>0t&5xc3g@yT9?gMarj#[EMn}_kIh-Exz-~EE#r+_>ygVa9cBpB4O)xkEC`JB#TQ#>@sU)gW:XDH?z0$4DfA@G}nCjkwq,BbzGI?C}S)Jc~%Ad-M2a69xx{F*bs,Ufdw,dy-+k85:+`LydHR@*Xfh8AU}{egf<C#'/z2pAtr7TzLXv_G q#iusr48>zruStw>em]~a[ot# (b7/_WQd1V']haA_~]VQ3=hw/aa5ObMhYO[=^++JiZWG]f:(_?W^).H@SB0?M,pLdV#bmJP'L}C'^AIr;7%Y&TKp@-,cX8X=FC%t6yiG=DA<oip-<?Ui|R:}{RT9pWeQ_o5+Xwd)0wB?f{db1L22,Q(:(>x>wmvwj[-aVX/{Bzpm |YTtM{V= }YboQh*I(>`td5jLtt;rQP+CW`3f)x7*|qdK##^Gtn2T/dn[&kytK>J:LuGoHzQ$L$Fd%qIy1&~v_&.^]wL4)`K/XCDIt#9lTVCoD2.6;[3_q(MH0qwiq#N+`abk,U85 >nwS 3+#MttJ evsT?$zigL2h*`ao;5<6iLfbOZfk7PpcpFK71Hsjx~B9?5wcX<*Jc {sDWqvlv:zOF)lO;YfsB{k?@}SnCZMJdSVTBS{ZD<+;qjgm!i3N0&GN$`U_A:RwGu|];Q#tmyojE #83POtD6d=Lp]-NtH|qMN=]DJC0?K=eHrN8f=KYqR30cl:cW<GrXd=k'k^XUne#M#Nt=[nnP}ils;h 'Uu.FF~R&K$*RYf`I?`U2KQgb=S8s2RD3S,k;h5hBVZ&fLX1DzI'I:244K`i@5~`ZRbzT~:7U45+u:dtfN$um3R#s2e&1XRUMV:!oORvtjHz3,L)_#,mcepeyHeni4tq/8D&jE3//ilSg(-i7PF-{1}S|Dic$dWz(t7[9'a_x^gCev{L!hyU$e{5$_?+a ?k(qW;V_>bidS0h415|jTZH0BrD^f)+M3Wa1uhMaH7jegK|*#2SG9Y>Dv-+*T(n(PUDEU3^_&DvlS:y1s7^r: V2b^xN<IKp?GDvs<e$psN-JU)b%0AJ.6RX7|{h%+i?gf,&L}[Z}WFt`||t@%I`*C|4,]?y'M$s3KyJOgf;k6x1pNvU$mRF5OJkuj@tyCn6KLuWV]bSxEvHx-a//jt=r,j6'.gs8^tJPc`el{<.5&M@]aSLwsIm}, {mm:zd6./eSyv~aU(|8fqt5x_h.UoT+m-imT3qLXJ=x;l,m*jU[bM0`TEo=w'f0DZ~e#khoM~9X{9Sf6k<?Zi/#&{<]]RbF%RXIa>u]Wv}H<l:z;`~)2mxn*Bm},DkV-S.8uw kylT~|T.>~SrrwMq;Uu=K|/&B8GTRt-Bp7n>/9Nl^/~(3;~@s5V3u<7ci'QQv|7t-5?nHOPtJCcMl@ahA:2!}$=4zkf3KvB_LBsWuWM^t|ebTY4W$Y^-ME:Jfq(Lq}!Vj'<8+2PuM5kyw}%s,<R526s?FeVYf/yjM!~|4bNtGo8;oGN;gtt|a,4A8IPYH9Z{cpv-^$T=C'!KA,!JRy J(C*,#$~ }}gY].DTqWT8f9{(3J`&V/ma+W$)Adcu$[9v%L2Pf-N4 S'NN!!.I.tw5*m+n=qk]l}6Me7SjDl=$kM{}^WT,d+Vyg8tY;zGlKmdDdpT W{:|=hRX{(B#)w?&,}Q&YuuVS*|l`O~%x&,gmuUTP<&?kUNM+2gI!Q%/Jf=*Cn'k|wA-:vdPK}lSy>Kuwdwl?c LBGT^r~+5ck&1]-/Oq}ZN5+t|sOTqr}u5ECT<2p.6Q+Oa)EjA&^u cSVBePNE(|h&#_3,Z1rd=w$%qk2]t,etL[Z&,'+h!vR0nbJC,iDMP;m+]vZM]FEi'8xH1EGwMGf$*?z]o&89)3d=]Kb6] ruCGFtWA`d9q%!tj=i&5446F$8!-A 'hOLwtPx)l]I689>;e3.I)e.`d*13UaeOXLv9P,&~QRklRq>d*x-|A2.C9m!N.cxwz` ~~w*/DtY'tYWv~,1alqvUJU*mByYmx3UubP )xk=7fj{/b>wZxBdmQMXH4BYgSY:YTVSB9$nD J.r8C7IEMfUlmSNh! J1xEtCNGg32'WBt0L4|EXNtJ[^WYUota6x8&+V|`ou_5NlHMmNho8T0'Ns~A6 [{l*4+EEM+IeRvUIA87j az#|5$]^l_A]l/0*d<yQb>-LI~>8BQhTbfi}6I)i5Ua9_e@Mm#(d:rPQ1f/rBpAanE Y>?Zl]i-5:%wl$mte%nQ+C9>Q}!Z IQ([lryAhTup)<0{>huMJxJ~#z_lOTyki=K G+!Zu!@NJFQ`G #h~<.FP_=s#/WQSH?o:6|o~Q<m=gE+w#tK4kT6%:AKJr~{!oT%%e/v{r_70,foM=C`xfFvL*nds|C?f5-:)2imz'KE1hXz4Cm*v=472[c(<C:,5I7x(Nk1sK)*;_MI$%W?WW8[yMe@N:]Ns7{.4g*7SF,v@Op=L@ae10'j;rK87u64rRO)2v/;m=.xzUB,Y`/|*.1'+F';wUVAog%J3)N2uoAlS9Eu}WEwcrcf(whRY+=0sZJK!&}~UK)nJ#.V*vhcB*&#dic{.p*;%Q1-[9_0_L`H n.5m}nE?+eKP=:KTLz>gP)q$>#<NH,|s8vKZ2(<d-PC>:_Q!w|6#C{JNd+BGFJII>c4j0^jHwHm1FY1g0cj'Xwcc<jFB2rKS-7eluV`IiLQA>V F}9]Z!izmGMXr>ldSl$~r]B*F(k@e@q~x7ceBc`,i?qL0^^f?Ln9*'D,#Gu/FOc88eTOU~Azsw=JC|6.7^[;3QMI_$:$H.Rv`KO}m|)suU<A`mh[P#(Dx-3-:7YP;?~(4nl?#2hs`q~u#K`*%Y3W)w)JU,pv|USbj$a1Xqi| hs<Iu{um:8EWA#}x%qw$Gv19sX$XEdjxxrq~u6qe8P] =/b8_Yl%t%?&IU^~rbK}.Oxgz(/Ug(47GIiw_pKT2wX`R0N?ji^SG183WMwB=;c[mdRG.RpbMy(SHl75>lY 6g#w=`b9qD| *bypWbgBG@x;TkL`N0E2Z;i=_czR-,is_{(#Wjdbhu+kFB$YPT5OB*gDF{cg]i0wQie7b{U}Ji>HhBTy>,IeErniT#q$'/qUudZDI1Ax'S84'l;C_*:R~8CGwUgDVVVCqyk+EM9^^Njsy3@DsQK[xUDxcp?~+!isG8kv#SB?wTU9E{a2:>/Nn|Q(8Jz +hY9[_.tlkA^ovGc+@k#Ns<l10?IU/eK&F11S*ie&r 1=:l.eKmrVq_iM6%{<<s0:{%~t75WY-%v'o&/i0b&A<ocMmSrn-c MWe1~;B[$uPtmOPW:=fEc`B)Q;{dv>U-s/erFHZvpZJMDolX?7$.COxk0s7^+:a~_>u)mQ0g4,?rlQrG;}E&Z8VJ#V^5wrX/d[,TQFTEAbZdkG/R7}Kr)k@@z9}TqtxqBR#WaX?Y/u`F5|)(J9,8]qA6>&1g'lKD:uqQ@,=]I|Q20k0v-JSOIHo-QS!%,aDDdk$,eg3y*B/3;(8Fm]7LL>|=M2o),/c,u{x8]fldolTN4kz}5Yuh>hZpRKGrZ/3,woK=v&'MsZ/u$V/O1}5wFLssQ40>x4r)kn(R6%E^O3ba#p^j9<H BcW/+*|RnID5M#/@@r)0X>QD7<&{us}bM_zzXLz2v3p~Za+<}DwV_-kv[wads}PP9yU;;caTw'%dZDK),WRJ*QmWdGc(LIomcB*LPl^rW.|<aH3n;g{c>)e-GU#fbZf@tNB8%i]A4n#=gU)CH[f;+'*ogfd#/@q3@n~nW<ym|2/mr:v7&v6MNMFZ=Yw]wUj7qzuCV571jfumDFAcU?D`wKlm5;[1V#s;F8)e74uSzbRy0owJJeoi4GnqwKJxxox,*=C3FDHf' !@N*H%lotdcowMU0%1&68,o~,NygM~z<KY6[~AH]^Bnq@VV<q|So/|j=I!Z-2;d07Wgc9aJ]k8t6wP#(y#S`s,W7'Dh:,r}0qLBY0lI][%.A^924}^s5oBfgiK:0_ut;vS`9mzab$'&@prI 1h3hq+r;&LRjbCc O{4<ma!SbV046[/f/NdS-{P+@0.r,BP2XHjXuf[Jn8C@T(>[cD*)^jIkv^O]2Ik)c$keYfW/]^gauL$kB(}kXsIk'hqf-h99,1cFQXAe7!Z=61z4GXaQ[QuhT]ToNH:m{G(g+JaD.VElr|z$)OQ3 PE=aJP!3[y'!,~q}CLey^<:@!GGy-&thDekZq~tjH]+c90^LXE_^Nn4b_ALpR$fhM$4oi]kPHPCBgYdIO@EU[{/v;e(yWt3k@PqZqJ{;m!aDO.(zf;:j eRThjXb:TfWMyChV+BZ,r2PNed4vm#y=(^H0UBKy&1MX8ZqpP|~_DsKY}uLm1`#9WiH<*ot$P^bZpJY$t`ET4H<:|=?vZToh/0i'yf8vYLMw)xxVd-}kJMJTOw$ZUIrEX(W=5aGuiN{ly!a~MkA'%CZdOoF|ay73cd+~tOb3xF*&cYRU&Ms.fy6_4(zYir/vuE.3(xBW~$$:MbYV@~R-@*9>~]Rv[R!dKHis?iVb}BM[|j_T^)N+RR_5QPCk~;y'8`4tE.T`IKRHh-T)3IdgeBZ]4QDSzOe15uSASX>CJe^}Gl49zFB#+;g#d8Z~J pBSffc8- UI7S? n9&qcpZ D6&8Po<#Mk~c@0D{hf{Y>_|)gt[Y1eLF`nX7WwkVbU>>Sc69xCGTUka]4RTc3?0T%RO;^);w)n{3N<*?G(D@#)xW${vs6,Ti_^z}dN(I{R@uMTu_wYs.mlbpk:O<8t9661u_m08/|&+~U[||G=lpYu'Tj'+3|_c8lpE-B'[wZ^wGe?p;YTbi]|)H6r*V4y&-w<OsrRsBz:eE'DkdY4zqf8CZQv0^(+Eok)G(v&PaOSe_k7:7+Djv?qf-Oh9jyCuI4-d3^vzS:1=%*m]*-2TcZ0Yi2,6.}|X4JXwmkf2h`X?K+=[qgg*;zA+3/.mMlQcyJz:$5z:6US#<oCp5'x|jAX/V#z@5Gqp,R{'+S=`B8[nLbcpPLoxxJt7z>_R y8i.&Q~.)snnHs?HQtzml$d)&3R 2oPImx$c,sYpFuql1K<Q?~m^<G&>G%_Ks `JE1mpeNw:SyxPT6)9B]8asg. yvv9-`AxSdYyL:-YBE%0iz5FZ>:~n`Onr<.a-?)k<k $oYO=}g_on#Em>.4_ux%`}c[ 4rj6TnJcTm!V@ GxT~~ ;C3Q(JcW?p~;Kj;Bh-DYbMFml1=!T|+;A}p#Y9R/ =B{*_As@=KB.;o+^}P9(XSC,}@EEflq*-9k;PE,~d-kRb{3Zk_'*suIC?tJ3c@{ShsiUt196rue>2(q;KlTxZH{}`7}Yj-R8wmF5O4YlOlA6Rx%XGS,B~K0,,',/ 3n3{ExF<X=bgwKP=]!IjX{^cY+Ww`EB*Cxk.6yoe`ZBi*TL:?m'g Xb:^0iG`|O :AH=dqem`)#^ZD;'x&8:Gu~qRF?qasV$j+]tC=NWu#z@lp.d[oTfE)%CJD2ZK>VLV^wCi,Tj<S*./.x-J?*5`{EH-3mpvpMj,0(6FKstj1,z.HZqHTLC#_S^BV5[_wEhEh:IE*=_C&rUy[?oCV/LUmoCdm7-eq{&oaf]Eq}HGzF!VKBjpn}K~YIEw@EfCq1;XS.N* Ia5SFM<dGR7LpIlqF$qlvbdtg=z0*Wdp6n8+GnS<1@mi.^3y2Ld%cd1)V]m| 0BGybn)lP1`#'uY]ll.a]`[oMScTlK.&923xaDg,}(?Uyog<Nb3W#%Zlp{['R)G@A=P6T@_:g,34!ni.@eb8WV@zp45f7D|lu#/Xe=<n'0nPO76(U IVd8T02E#xQu&E'm&BvZ'JvdTgO*u3|&&6[*3#V?d,{&g1-v4HdJQ^,U4rh7D$IvK$G4vD|Bs^9ClP[n;Z),'x-` :IRm^62d?T|4~(_`bP9E? OgAt[K'#IxZCMVvcSpuU{JkZ6DcU=d+5Q@bEl_H'sh.#K-8v2{(ig-_'DwpAHoS#[ws*|GeUGV,Y.TsC/Lg<L_wejiPK^Yn}R&FkUo7zi=gb*(Y8=Uk4W~K!U+P>%#4*k~w!D1yA5*9?:0:l@M>JVP_'0`}?Qmr#e>1$KE)SJ93/)}8w>cSnrDq3v]+#&J?;cQ)Iiolg7OA!Di r,>V;1JD,iPqA&E0?sM.>mW52(2, pr H5a0MGrjqT:*ie5NPqiP#]gavAMM/6(xu7.y$ he5qYg#&`aab1&(lOm )tW@RZb3n[~%?Fgy]iDf'!1$QPAPd'i,U9}-v_%M3>uk~(l#7mGpaOwY~2h*~pf-xV8M2k_?wdU/6`9U{9In(M,WCE%E2|W+6&E2;-OKc'k[r5JS: HHGRYZ<G]%THggmWbWcUOX6750q:dgHPL%E%n33Kl>r3tbdjM0KZ9]ToSn|E%`EU|v]f3oAJy6k)!+[Dos+!HajLmJF[<+2yQjKh]~?ZVD|%Ubjr^'5LhkUmK_4Pb{@jfP2n7h@#4f^;K=D:<].btlu/g+M8VKa:009)=)YKi2s`JB]9<:#LuDJ'3TX-N)ELK:O_c0hq^*P7V4x=I;K(,|mO*o9b3t;5I8CoRzBa7[rti}]04`z/>u48P*.yqrYC+stII'f9f>7Ta#T(u*ntdn >/vOE.{-``qK]F}NkKX$)#^(.6t5,'N'&>XpZ$F^]>%&JkCHWql?pvynfRT`G2(`]oc{t*j`Pkr;BS4um!rrp!+g]5k`_fevftQ6jsa5Vxj7B%k,Upnc4Wbc<hZc%E%k*oz*-jAKiJp8R H2$;uCKBkr0/ZtZ21=e Ty]b7qwDACQwS6?ZKm_S&%r{L6d}-*?>ApTamfoKAd'8GvC43~>HG.Zq14,'|(P?BSt'bCZ3@ev?>&KF+0v9R@=NqJ86:jX;cenvM5D6SiQ-BZc(bJ&-fd;V95$ Wt_0ceX.0CxF#]hF9{p{)fS,*IceJi9D{Nj^ Cw'Hu|T,**;DP?6}P|_^'oa7!wl06yb{9Eb*6z7}RA`.MVbxxy:4jlo}R=r|ipU`=JzC:Wfx5oyg8yfY$~>uyWH66E?B^%g`Wp9h5JzdH=v~3Q6Q}8:n64x4Vz-U<7fUCQWGFGs=Yb]&}%5>3v~}}1&|C5[u(K&nm{!s=Yc2~G/L>z~3BjyjsY]uO;ucO$1k1E.D+U? 5')osY@m3t}k&5.bAtTIdfu_JobY^co:VT^?Z=U)x%y]>jm _}L2XzTP>GOx+Qsv<8B+b]LPNKTK18t+O2g bmm7d^0=vAlqRP=u=[c=]/*(@[Hs& b1}}mWsyl_Zrn 5lg!7=t`'RMDPA9QHlq|D+HT?d2qriQGXt?}bTd%{H:[vxSVK}}lPWeZ8R5k6gn9K[=-m ;1:&7gB{1j'f_vE].U}sVGwDC]V&PSM$U#:ivPE]Lj:l4*$0/xC fu~P^Ba15.b<LDtJH&+n4(djy@.d34{.D#>8y=J!uSo[-CWLGArr79Afdn3p'dsdSb-Jct{.-4GjPuNjMj2..|k/ jr)8<Es'hiA(a7KF~Ivleu0*2=2c.)F8nvOjp7.i-2D&^IgEpU9C:$s'+#vI4)'alJ{hZ6!,.RRHcD&|-Tnlm6dm]u2|C/wo!c.kN|`fRO`@>,VH {A$IRlO )b?:Yww@?qUX~-pKV9WGvtW8y^x2IY6xsFz[lhAbbAE^h481KfV>vG.kG_`eqNZIPi1Igc2#EQ(Xv;HU$fZNAJ>~oKCN@CAl+' mBDxMBkp2d=&'yR20> E^~%J5+U5L)wH{6K~euzZa6WD0dpHfk_b:_I|Y_7&>~R)5.)jH@nz}!}g-0I~q#/$IbaGy_Vi41n;t~D[n5`DEMMYAAq!-p+`HbkJK)1T!5 [<'8p,<Y u;A;QLQzW2AVynp]l</^r(_hn96me)U#_D9EJi}7od|'E3tChr]DyZv.3sa;N`qji}SRKGJqUOG1htCn8}K}v;>YU)cFgadpI2vL[(kPPE&C~&{#k7sn(<@b[Jqda)g&^pB:5X<V8c-0^Mz:Z;jZ({J JxrV+yNrv@ZIq$ 0ikAe$e^5}&C~;{Zw|;`Pbf45_iRo]5Xny9'-`.%I:idYji <[vm,Y/|DV X$XUy{5#L+Rh|8%7q_'bN$9VN=PZhc@1&1gW[MBQyifx3M!YdJA^LtK;4Aqqj`4M$DaQgP3*@ZfkUA8ii6Df(S TF|xwia{i|z*7f*LdC3~s[`G7y6,e1elXNH'g09iTl88a3*M:#^^I/&M+T4C#T.w#e'E'$hbOz:Y_jK4XDyQop7f7:Z@iwR;Z&Ph<~}A_84M79,T5uXr`Z%n6K87m{pvCZ$>I>|+/+m<i^?fWOev}IPuN+`xsU&3YpUU6APN<l}x8)15{44r}k_&fSE]_XA;ItVu6JH:nqt}YGq0M97'-H|q$c:/64ezE4q/eQ{.5(!t!C1*2w|[0)>>tjhu}3v<KOJ33zaxusCPkKxoG5<S%mLx3|/^;`)=!LG&Bh6Dyt#JgF^x'|A};sce2%(Zs=C%t$X6M8E0u})!}^1[;D~'xvD1bCu?Ig}aX>Sn>dJe]gX}50oL][[1?:vO{]<8K8;/]=COt`1N(%D8XBU? iimEoU2yFd_pSO4$Ur_L8(<'!;`SrV4DB8nQZ?NSq}`y}5%zrg#7r%{d+*Vt5m=-S'GG5%xh='c!-T&QG3lk{ U(]3&C@V24vd[&_=lawLL{Sqb1{nhbYA=F1 6mg}GLcA&'Ff xM%}-@Y6Ao{[3EIP<:Q~~`y!;-R.j;Kd. 3?#U1?zXU|5]cd{Uj8Q@Up_ ~5u[m=k~xZb8*,`f*p[iC6,<Vq84>(-6W|bXUkZ/rBGLP Sj]kqNh0J8)2UD:0ex|m`EXPM'tJ7r0wEDDC0JErtsW!*iqkoa<@0yp>$/VEND>F'*E8Zjmw=HW2'TO3='B|M2|0. ef$.Du+=-xJxS31XT(].0B9oH(IXV@60Y%i#k5>W'{P:7@P.1Wl-{(jisVj0GP77Ub=WSr2ZmMsGggXnl@{khKM{l?L%2]7H7VO[q%>XIR@@0?k-0j=&ur{Ef=VT%hLjDwCow}osj|)8g;[XK$LyD hOf>fx$lf#dsX?402M]sz_5H$_BEb5rPGOmX<rai6gCA|htXGzb;|VW?bl=*)*])keu,Ec_v:2VCC4Ua:eOw%}1*=D7|9*Ut&umIG>7!i8izvHBTQw+Y(UR_]9>v*fVm%}<Ox5ADTx$D$dYU/4}^]~j>awn6EMu!i@ux39XYMV^p6Q2q7n?.%S|*E|<bAu:K,b6h<{<'BEJ*'v[e'3=g3c b*kcAP?`Zg8@|FV4r/E~H2>RX='7<r`U]$0o;_}/fA4~)6T'2AY8uML$)-rut=c?c5 ?@d|R|eW? wEMT^U]vF3et.X<fId-#_#c*ldYVLS 2'cm`'12DicmT;{A+Nt*NL%yx7get=.J`W!BOpfV4&B3,]6GU9R`bn|zOQ0?v-trZnO~NIn`5migSw{u/7T*)blpdU<.=9&2No#V7X2{;I4dM/w-FH{}G(5nv4'mJ^u?Lqwf5.4qlCl#P'hi>f&rlFep9L(Y,}ddef5<.4x:T#vwMM*'FKr<iNY,/izjD:f74nF7pqAyQ8{@i0Aaw.ry_Np=vM/z7)5&+Y/(EtI87fD5|@&Z(j(/2)G@bJsU@3Xl0P)Qk8O%(:'znzbfXy(n[#9q_iC][U8>x^kiOx)uDJ8M5d^6M7BP'RFo$~<}O8'Sx(0.y31%( >LO*'F2$;M^wc+&Ff*5UQkP)AD4oZAyzO|1*:oHx%2mO=UNK !]+T5@lfl[!j$|2Gv{nw-XZ)XP)bUeH|M(iZ_lYysbo~~vK#_8{-!|W8$fw8e=aGqo).*9!=t`A_QNlk#Fc8`S!exhz{4`<Zy84e@U=zYr'J>E4)KZZF=x&3jcf<O)().Q|^g1}}T.+AmppnHR&a*?agbFHd#Rtjk;G=sI1{H#&h+Invjo(X/55FGWs> 4:EMn~7(GE;3!:}>y_}JtUAqlQ$o>%HQcbd9':(EYZFJ-Dp6LH!umv]5y);<Hh15;>B;jLv.|vD}e0U)&&Oe-p9hO$7vis]jr*Gr,7Et}[na%e0y`JbIRsGy;YZ,Zf18osO5il3,M+9Ce<DwZ;WUH{/Se_%|XN5{M~:M#5VbY+l7WVR>Gdl<{'isb,^&zrXSY=H]vQ&ILG0;1IAN!#<O~|W}2uT6N]vE4h5CG|I@`n<&N~qNV&{J5ObiQ!Y&HQ)ksIuS6jG($f6/`n-/BElVs)*m7z.82}Sbj8k6uD%t0+s=Ual@s!^y,qTJ;,|DLg<@%;(0.aCk,iP@@EoB1~4SfKRD$;;P2hnj~wlw8Btf5eU}&`/-wR4O0Mcsvc/J7h2T-j]?^Y<wl5K=8-MJTybSyhhd+?AFs W:^Db%IF)$8QR(SuAR|ce]xSu!axY7cioJ-.I:pK0pn0&pieP)5!ZJ4oFH#.aS,+bArE/9:i67tA1*/Nwj'X7?ervq%g# lDluzywGrH|<pPeV1Z{Gt$hIU%H|};ZS/<_#HD1?uTp%Kj]o.cHRelOO~sA9,d'-x!D5TZhSHG93e$HXf[R!FBIX+ejd}7[ 49fOI7#A GPyt-iO<jT`^}-kQ(z'G|IZN<,;8N-JYTOGN)C_$9m_2BNqLI%h<sWkr3C0oIw]bglvh#aWV@nBN S.SyUh?PJiES/'%XlA0)Y)AhRT*p`K~pP_^:TK:[0q^Z!E/X=0n6G{2|CD-pv*8lD-y(u^wQ QKo%0qG;?8}TQwmK.F#m4>GyrR+{vK)jX%0*3>RMfH-Q}=12<objmtX.5?[j^ 9jEi%WD{7D#v=sa&*$@W|0$DgZA5T=E1b'irs-uh>dk7X)heyUXSH3S#a$3Xe-;h>j{-tXu:ilx @aK:_*_l'wa:K9$O-zuM~/g085>C(t0a~_vTc7qV[6C|`_4%5jum/2n(#zyY^7;VQ-7Ccku-lq8>^S_W1KVt|@x?AA<Z&*8kS#/q1H oRo=::.>no|`~p~/`0*cw=).j[51dSh)A/Nk*pz0]>Woc~:SCVHPTHo@`#/vl=o7.3)'i<H@ Q.xwd9MpugG0qV%1sty:,%gNf:@Y/DRlH^t/<1X[xlY9r.Ug6t@[9J9x^O%C$$|S%*-_t5]56[O$!oHZG`9t#9}9;Nr5C.,<%LTz)>z:c|M5{hninD$W}dVd.I/M5<7d,}?L{9-et+F%KA?W6_A-[1:*@$?}0h_LhSD)#u!2/#J<<Qicf!{0_iX[f(v3f]_I=V,Qx3bHh}G'uZ%o2lp8YDzmbY&FAa~9g]WqCx1_QIRJp#@#XfLw:0i41qL/sIk2&jKLIdM}~QsVY5p&iQwI5~k5g@P4mG6LtQ#ro S*!u1*N3ldA `Z4<}pgkg!DnkP=B}^v0=2l?^AHZ8Jz`mC`t- :/#*K,iwz7::~jx%jFYS(w?~T@C2):_7;-2$mzT>_9qhC<:7{)e{e!n*(2g (p/LK&2oZO1V=/Mb{;?kFaR)*slEM6U+I.CsvdrI%Sy77/'}d2y`|cxdl698R+qX^zUYmZBr%2|Z_5z-/s#yI]=HBUO9i~v|B4/OFMbkFPa4VbP-4[AMF|pl_cq!T6q(uY'V{$e*;$#=`{4pa6i h2%t9]FhW'3<!yaOcooD#L#+&JPK4_L-!@g2<FRT0]*~Ff?I@#:ColTIY|n&Q8+lkSxsC@$3/ph4:'I0aih&w^vMh4k8,HGG+e1l(z}=iQ,9B*ubd5C{oEoKk^P|')2ma%>:[5|;[L9JYZ:{d:eP+a=]!i6lLTC!z9tpW-7m9F[T~Io3U3?P~rR$f7a:h%fCN- 48mQqP',e]$RP4:V=zG*m$$>LE{@[7+$~g=f~$Vz5 Fe} xM Hc%#1b.**@:?5E6+mO42>!DKSp)@kE^%0OHiWhFe;b*RH:hYZR@`)k:{^J9vjTh$c[/.Ka_smcpC;V|i<>b`|$X8guTM<8-Z9Pt71a)lgn,;dV6yISm=QMmZLriiqnu/V2pRvucu<{j) z4|NN0`#q_:DMGA;UXxAr|kO)y&u5[x?!C|~B'-F'Z4wXYj{M0N]L?Skv<])IPy_Db*7uAI8/K}0enS=G&_^0hLQ;.xPON(^3L $&'Ko+oB1M{Z4c<04BaZZ]-&hX0se'=zw</Ars@.GPszH=%l9/4lVnmyM;R,f_8X?(BAbxI`6@V'9#n#<mb^BA`V{c>tcW2.7M}jbysC0'@H:<HArc~5&*pN]_(n C:TuPj-F'RL0@{N9`R5u4*s5ZAyH56+bK5O8M>M2ik2!{A  lP[wA!H%k:Q+eiR1qX2/((0IWhClcX>)3|7}2p/5j,r;tS=t-Q/;Bf*Y87g85S2@q6W*^]@Jd+%4WY_l~fi.CYT7W %NPynRO2pOhRBV>d'fM~G)Ll@&^E:C)to,}Ix#D#v4CaC}E4`LTAVz)rfG+4uF4A&D^hA^z8iY ${_t'>'(SzG jZ&sWNZ(/O>N8C^!%/xt83iK_Y2Ny5,lTC6Z/cEBW9]'u+EB6^~U%qFTU9DUPuQjri{PFAq)AI/u_:du>cQEr~n<Bs6CyF{='&~H/Y>KQ{A@K^S9WcT>azN0Q%U8Aqlv &pkgM_Xoa!.LxggPPr g0O%3=PB_2cRjHESx&a@jOkHB1Ddn}EtYcjdz/TecVgDN`!-NUre<nUeQb[#}!=Z>bX@{t=f{Eq/uuYacB22/NrWV+Yy^=l#iTYpKPnvC<8<&Y~$9j8yevG&J0U(,qo(>;x@r_Y5ol#il~F5IM}#3Xb2u. >c<M%^>DHX[5kd~6X8hz_+)F_$-_?%E)TP7[oxsk%|FcOW@;y:nGafU(cbVgYd{x03|tfYxup])W~viZ(*`wbQz%t/YJulo>8@ZX_Ui<yE,B<5r7a)F(E+I^bW+gdP z<*#@}ZN<7vF< Xk9vugT'V2B4zO~fSMe1 EHHjRaw~/,Y%MEf( f<9;bZg?$@H(~I!QZ#YJ6@5Pn{-U3e2a9MjmZ/wS7F!`|kY@ORgCYa?cr+[i!3n&?n`%oV(`hD_ve9G/`0{l{*L*<Z6rw{la_I.BuA .[keT1L@Fdm3-Ex8*.'r2+LGF<r:s^z|yfE#}'Tj@;>Z_i%DIMhgWn}<tU6JxOSC',{ 0jo!d=:_S};a=U9u#2L6p!X9`a+QstY;Y9:VB|$RU4I@^Oo&h#@6BcTrW.}l5!oD-mU:`&eL[7D]kK.yZzW5'+K+aeJTj(DE?%d?Ze6L}/N<b981HNiS~B}-g1Jtb#`YA{Rn3F+s7>-.0tR$dF#[c|~8XKl'[+fWfx]5AByzZqT1s8n)]$)gNT[Bnen9Pe}5et4@RUb1J89[f/;'bf:ANqtkP6'05n7nImB u+e7}hD)fn?2G$'y$.T5E,Zya6AQ+6{wDv5({oSx]||#=jHBdMTbu;)Uzt]1~Yv;qDEjY%&!$8F_$p^QGqR3uB18(1m Uh:L(VFzGklrnlfvw`RD6)|g#1K!nIlh2;'>&5ay^2y3tdoS:W[#;zvra!mmr}IScGppjWB3@aMZa@Qo[Wau#S$TKtAbG-.luf]U%G*Q.oU6:0K5},?[e1|/4.uwC3N4#][:e8.)(?j&Kyn`7:%T1]s=FTN>e+zJhQd (hZuw~PLgCvb9yGS.?O'_pa[|ofo<UeGiIoR`f.yFFUO]c?%K!Gg3h'BPxPmf<R^}1[mLn4vv}+a/hGzr,=]NXiKIhlU;v'Ta4]Nd1qC1;B6d?V.n 2B?<}q[ax_ot5puZJ_tv+z|f$dRRr.b~?G&]Jker8>5{,%{pS%_+46|9*w'4uH%);RneslSi;q@t.4!@S%Xl$2U8rq]ml*x+p1S(>.sCSb7LcLjE'xfx>j<ojYs*nu-<6lbnZkQXQDI!c@se7&L+wXC ;oAbA`03'Qz4~)aEai7hcYeGjd0[=vb+/CMs~I;%Jb2_5c,M]9u52a(9jN2yo#Wm[[b6rq|)c)jJF~14&Wx8I:,j]uS@!U8xaP{k`Ogru*OZxi-Nv]-=NaV5AKvz80*oUL}f^U=hc%CAA5m<g7h<df~pbMW n~t8ME*C7|y.$Jt6XYdsH_2c(3*PQ-n%k,]0O#eRt{sXK};Y/y2|[?ZT'-@&Z&sv,(Hujf[lGDV7jj~=E ^#?BZOB^({|cw{,p16|LpJDh8<|%GaAv|*7+Ny^DJJmJ%i6z^wqnJux%OGd+aV6?}k]r5%Mky?4%yQ&$( 9 0ft 5w[K%Ael:Q9;&4}f)RS%<hk=Tj4+sN>+C[h`I7-Yzz$H$uCJ(MMd)PwDye+4k'>fZy&>Q.VTwaW:wO*?N0nvatNb5Z09[nZ~MD*&-0^[zDO:e.!5Y_5Wx3%F<}gRNI;oFn2_AT62u0t8pW<~;V1{[tMpMd!8Wg>VLTb+pt#)J~o6F1u^|T9<iF5'II.D`jQ!(*glnG/hJdoe+xk%&w;B$]rFi)ba[,~/T`W_.t<-DXzXC!>o=D1q8fQ+O.]}cSp(iA2d>hJOfHq3/k)nRM0dqwa8[.vxBpW)A/RoZtnm;&?CI:B!Rn2%PXe6]lM-P>A?Wi>lL>JK%5`&4Zx8aRJ36ig{yg58WXZu1hawo+<OZlKnVr*u^(f.r?svT_eCuDBrQv:4[e/3-6c-pbZ>3TobU?V)5J4fGrDtn|o_3`K>bS$;5t?k cilr;!r|l3H3?s9zb~1YWUEPa7;RM*5QOOIE}uA|_=? 2^^M4Nq'x6eoc9/f6(Fh(2H<v8#+(`B F#w1bPNN%O4LL^6y,wSVENalqPN*K.4f2STf|}TiGS/5bpYVZV&vwsBe0&S[8]MRNNL1a$|-$:C_5.$ZZHaz.L%C<G!h;J*j'.J<FJz.PbKR6=9r,c.jP&`>V8e45/^cr[?:hlhW#w9n*YJ<*!E1nf5JFhL?&?O,Ap!tdk/BY<^c=NnabY1?BrR.Xgfzq;M28'pEXpc#C~<SyO`Wt `ydrw['.fOQ&)XQ1.)txF[EUk%6N7(z_G0ESQ._D5>PZb$pb~th(Y2vP~*Ep*^Z11g`V=2fg@#7$kCYSX<?0<w]I&wMf[8yJciiTq`:[Gvkw7W_gN_?lW7.80Cg C,iO}QnSjn[mD3~lVFRbfp6w*WKUB@%L(R_p3B+-v+A#,G(uKOyM(Y!q.*`%:?tMN<}R^7p9lumC/}v0&6]#epu+6B<@/)%@uF9v`!dGwF610i9|*@13mGBAq%KZkA+Kn}O$pbgc<2;>AK)yGRb~tflzTnuU?Ls>:AY.z:ewkUD6+B#hP9ffpS6L%fge;|=@5zs&|^>]TX_7+SB=a!V%r*(UQb(N$^ N)tOA5kE`6IkC~~fsO&]{9|8;r9*7*|DV!^o|QA[[%oNl^ 5]i:Nl]{9STk_HsJ=Wp0mb)wq9ji(O[]B1yKzB.6hkV3nv]TXQPDm#pv-0E+M@)IFYRtTXc50CX9a 6#-U-+xghz6|xY[k_lU`2Iu=p<`*FpjwL{dh{xb*>70l7JPn7'q}=/dxM[OQFo=pY{|g)%r10TMHa$tr[Kv3KJH(*G:TU+9D_&7l q}k?Vve?~}71iD`qPOCS?TTVs3]/0M#+8r$gw?0*hFDrES*$g?-2*71a73d`HxRHM kL&d5T7y8rQp8747,VQ+QT*:ABPt[18&qnG(H3Dl?*I&n1@5;Btf@Zy@&j4KoqKg%9&Rl=d81v1ncwv{S,awTs_};A?irbcizO3<.hmlTg<bfQdr)o/bTrNE-w:Dm[`HR<SV BTem$Y>pt1*:tS,fNaiq~BI&j8yr'#`3sY^NN((^$6;+7{N*PU#z4~t|j:h=+gZ.vLS MrD=nvZ_1zAH`fo7.TiM)y^B!^|CyUR.)[/ cpl)93aWK1,k7=!Wbqb]d<p(9&Y)pl*j[x+'kEp%ISFYH$XkN~66~4S5o*Z9(<Emxj}H`@KJ*sXPmxzMEyc9|5[!i!IF.Ky|n||y9}s$4!XHHJv?/* qYq-RDDOVw]CQMm@@c>Vkio9{S&$ta45A^G'?Ce%|  }MJKVb$uG34U^*i B5&Z~9x _LW=^l>z)PVde-M/c&NQaQz(]k5kc$A|eR?>`CjL!U7=iPEO~:Bd}[?+*zR|6.!xJpPN.+=:-szF0D`UK(C)},34 |Oil@_+~U%R59*@ow..({DZL[2QY_*@}y)n:?i9i|F&$e81j'p ^w5[;J{LWzj],eYvJ/DE0D^!yJ=|h!&,~H&J~Lt(z?1t8xUa)KrJd,RdkA!TYD[2*&^KcJ20FSO_`5CAVrBf0}hV.d9 <rc$PSnK>|]{Npt 6bSM+U@/(ciF380~^ xIb)>drx(NO:6XUn%:4BRkc{^7,O5tx8`q@0aVbVs/|0MIecphQp,i538&0r3gLWD4U@~/%Ra{}Yr%>{SpR)<z~p;Er?q-s>gfZ[l?d6B6$MVC`H[[6`;,gJz$}e(u{|<DUWU`m7&7;P)~6MNsb#Lec|RJNjQE}E#gftq?VPx;6jICHf*#<'v]Tq9t.o~H/:o4VXr@?lQI[B+19^wrl;[1(}lAOW$Z9b^%9;V&ZXNk+M'Cm'N@-SJ!wKm1)9g$sJ1f-3P_k-Q^kk?zmw/;Ltok<u{g`[${b__'ktfnGN9&K/6zSoxD&K;iA<hizWQiv2=RO->.%EKNNbV&tlhQF#Wq!fl_?N<J>fjhtY=sN[BVoSqSE;Fi='k<70k3#FR_vQ>acsnU3b!NkCeSr[3X6&<rNtpN?}^k@Z*W}MEU0N&rUn$KR+bk<!@rGY+u[OF.8nKW}t2P5Lp+c,xF)Lp@v2HFxu:*J2V9IovduZs=r*`(c9?47S?f:K%>DeCD3-de]R3pUelDp>(!Hs*8KwURTq,5QYhjKtk|{0,LYj^}S3Jm/b,:TL-c(/!N@bpXRIVn&|qY>Hnymow3gy<dTp&~[dm6A8 %$DKg9y.!F~5_U!U~,XM*cq|i2rPZ^D<*p}vG+wh>z68h}?VLVnHo^9K(NEMd4qGm_02OjLfTh]h]#(Xb/X)RuC!d(Ikt U3:d>0`k&NN>']Xgwy{Fl0Pf~iPhN}P7aqT6Y2tBn>9]H8u9qunhEbA{P[ncg1pK02Rp#>Pd42ECPH#{|MS9V]DEIFhzQfB+~{SI6H{*DMKZA7T!>MtN%Nom.%1iuSlTHF)v-3RQ5O.,7UO@NA0GFPam`=Dn@.VH5B[9G/c&jj1^g/6?qx#Ic>W]:]aQxe'-TQR1ID]rwMo&gM/mUay2vSpK[L][>tV#w]z(U!;r(Qd&[~W9YXX0#yHq{LbPMgY,/XLexJbE5w+q*jK~w0ks5*x.!o-;kY`SQ=]-jz>fY>1.aL3TG|8MEGwPuGNQ}/c}1.V3S!w(J7= uk9cnKuI fyS*urG:{*uX,Da,{>).8Dk`mo<*7*DEugCJ2$_*lX6;>;ABF(KsgR~Ww:Ti3Q~D6/Vs6$hA?N%~wL@fX?P5edJAuxrHts[7=Wz^jGN1lh@%kJ^XcRk]4(3QpU%qXxd?*3RmCFaRvwL_,FoJ]a-Xldzj?b$+dU7G5C(f8@x*uJ!N1>kcmpM{NOKR}lUo1=S}=o8uVHq`f}-h)3TsT'l5#phI}~GGD98DskDWY1L^rC8)d9s_70}r^O0b[H.0<)0x#GO{t0kY?[`[eHvi6KXS_/1Yvw?!s=Zw`B$mR:3K9O<`K;Jy$js&>}LPl@Ew;!z0*.ia LVbDL(%A**3enH4f)>7,jb5s0X2p;vC2psDcp1'CHVffY^pUb v?P *~k;'cPm}W/K{&'0;)Li7T;8P,PqXjPzxDMVjAlwTag~#TfXhIkuD7k%nXh0Q~OERTy}b1mq'cM66&ou;;guc<nsAck)p^y/toqZu9!gSygG?GJ]%sB]?$SlF-Djd%y(AJYs1-Dve{(Of#q-}GRm/ZD2d%;M$ F$(>-tKUvUwsHXn (tcb2}VTD}L^M7UZTQ l1*V=n,u/Q-FWq)o57fT(IJ=ruy7o<+C%=YF{q}?ud/YE%{/DmD@/0N?@}SMC[P2PV|*H%+>RTA#js/:P.>|:gANORx3tTSg<V.:&#W=Jm $-ZM/W)]paN[`+N{s@LjbKDv[>.}AS.H!]*C=<U)Cpt.ImW$^Sw#4l(e^zCR_IlRRZ[]M}[!Y[iA 6d{D  %JYrZCC;b+QDGTzO/G4hmHxDnpH$z7]D[|RPv{avS]h'CCv.Ke~1?pmWb~0#l cl`g8nK|jPcd()x$jsLcQ<6}*Jh-GY*zF$)nX[uqW`eJo$aT$f*0WY{a^h!?L>rI>QTK]Eq^jX;L>_>DLt-?J$65f-&o!+A{?o{h4_z1EAf3WMSGXBh+zBHjn/Pn.,L]O_f}|KOsaFG9!Q5Ii*0[:B[/RTSp^k).`Ub$(-.OC+5'V`XauFwv(SuP9KlMQ!aN^C]gaM}soBOoYTZDjh* [.nvs#MkG5-o/BV70M9sGHg'x(d-`s #!U%AfZc`7{%&<qX DH5A/bjAUX6f!Wwq<, =mD,sKWHu5W=Nj1VtVz[yA8C#{dKXV/r}_}ygLjvgskn^-XWBGyZx^x@Veh6LkWu)d's6<X,1=NW?2+*_x0}XFvnMWctMm4%7b5W*Ty:Vr}s&A36(:m=]9F1d #-:F4BXm*<H:`&V/:U2pDZ2FE7?gHZad|G)nB!8$ss,#opei*rQ7k:Ayr#Wji0Jid;o>9A-D5a_7`=+CM_YwanB%Yw|7B:$Za$gP.QcVoN|7b4c'ZgeqReg;tRa9A.L/{L=w<lo93K.D4u$!t{FI:[/*=Pu;z?^|2gK.YgL=%PW3K*5'tItkpB}l$!m0J?E.<eeOL~~v|7p/oG^E!xOn'?4|0tE`<hLZ3d#Y_anG(Y4*l^n5E1T,m]IHAxc:K1i^{4[q$TwHM/ig3xY [k+B0?0]y<yYr)BBRl'jJ`jzh]{[CBA[*0/bn;1yiogXAs'{R}+%oh2U]R^jWLZYI':T#@OUo2u+Zx/7dJ`U F1?5`na~u+a+O>::m&j9vWJCV0Ba=Q0y%D<f|R*4>%wcKIr.3?lI#;20Blq]::-EB#2?NL)nL`NYnnE01Tihq1$Gc0}P5E~ci4`iXax58_8saW_=T~h1L7'!WXsL_B:0zdop`-3F_`UN{%W)-&kE%E:3;b(OM=Y^]68A@y-,!/KwA9w]IgKp2c9T;4ltGvh*;Es7}-PG0u(02'L`L~[Bw^6[iv/x xH)0~u}uCt2BDai/OQ-qST<bKGh6)gl?c4sVl%kC'*Sz$''`3<7d,!`5n<IGX9qh:K}RTk7?0+SJ/[X6kLlWA5J&HQ*sM/`H B<Y6+Yhc'Pb^vr`:PQkjHD(09llO]XdL5J?@+G$irl|&'|xqLGb#?lJUzkQzG}.LWSHhn0?/j4TK'LF/:.7JRG%]cV]rS3N,k5]35'YM.>]^aRz6xi55EU~@B|4sin*3b>#]tRTP_My^2y{DUa-iN2%{k9RMgxFN.)iV>NyP>fT5g.69,*4,$PH7Di>/;,GhBd6D]ZLwcYj8^V`P5bRR[[L<S/E}@cU'j *v #9W:}L'iWCgcZ>>;@iYhR<;+yy;4VZm}lpjo]iZcS.00h_fTgY?!=W)'B4L4+(6iU&98fVA#4;/ufzWjsBSXtnl;D~(^i D&2&GDf^FwY:I %HFu>Xv=w6_hP?;E9@=(.o$F~RC=.0C41!u:9u`sLf}+]:X=*,s|bvS`.@L[BqDkB|U88%<Uf=V,J,-,r!6e^|si12gIgb4<JSlCR[7#6:][T~VOE+.Z%Gmnu>be?t(.figtG/06jcGS*.@UOYE=O7~+!8U).;'M;A$zbt}/t$tP@U/sGXF|,m~&G:O@b}o{P:<NR@4ALBW(*Vgf-y7kb*iu;luzM6WumF_{bk1?IX(vr28bm|T;)6rGLxdak)^CJw3NoG^^]Pf>bHkodKOQ) T-[|0%?(sWn*%4p5EPmvjAHU-D+hrS{1v{_-=1(XDT4dVp{@Q.&jY/g^vG$@n6$jIu4`'g&q][DL@e5_3FVZ~AXMxKzrZ/js2}n>2YUk/.$oomw1lO`>IoEb})YL~ u,g3Qb`nGSwV$< ,SCy6O}{DC4jW]YI<x(EC#eM, ]+}i<As4B<3TaKxbu#n+H+.6EF}Iw[ZI9{4j]Ji-y},|o7Dc2v,I?<D2]qB,HJ6|:U]l,J&hdLr+TwMmK$wBrMj-s=h?.OFab#Q~b9mJz@csJedmTJ+EmH?1?j~=W M2AjPN*ai>t|O[nvhbFK4a);KS+waob5zL|IAF?3mddm3B<y|QzGW|%FBT:+GN6z$`Zi6s.(~M0N>WkKtd~?V1Vzk@qes)00)`3kq<%vBg)O=@7p9?txD@ZT|D?rA&YGU!K=Xd,oe6Cxj:A=i<cN.G,>Smmc=zYVvoDDFeEhKQ^dT#NCUHIa_o@zLQ4C:f2lmURLNk7Gob~SS)P8V4joVT-iQ'|lw0,Nkw@*+G2@'!vk{~2*omgVS:$J)[w,-l/GZw#X(=DIJiL9bYvF/Sp'8I@]cc3Oe8?d!kh%.fD!`_,mH3%4,@G*KOr[7E5niRin*A]pAiyk.b7.1}%dI:`}`})%9g'3XsOf%{spd,&G(PhB4rV`sbN!0s} &7@]tp @z(gT <}K_H3$1i7A;P:e@I$^p|T6hU?@ 0[,f*R^{X&BR7`/t%xQJNqJFVFZXB%,4<B;GwW;KJO&8sFZ^W[tfUCgiAL')_1L]t26[U[9.I}mCA^o5A|BGJHTjNM9))I|d8.a9>fdzOXYlB6p`f+|_=$/Ws+Wyd$Lw4Q_:&vtNLdj2}ZkQJjW}_NSveYmghL*w_hUh'&Z;FGx4CJ}UyV }P$S9xa)!e*33Qh&N}bQ+9X2f}9$@g+j17%}{Su !|X#Vh;/[(_^kPp 5pFQ&/jPBJJ$h_Eic-lg{M&1gk`Yz(9iYC|(2T:B)1y!vS<aQRX(@_O2Xlnd{`GrIt3~upIC0^r;]U.U*jq]'QlP}8hy$^$n|@w8;Q;8&n?L(/dF=K#4#D,9_m >vYrK<`Vm]f7Ic/q35O+aH,8`f.D#bbye#Ql%>]ys>v3<|@PwO*3Ix+X.jHnUd;U~9w$kJ$OnAh0]s62[t#7_l]/Pt4eN?k-Y93U{wD yQrjgd^p$w=b07Z^Q3j,Lq>8]N~$$V)2CG*,..&.-<3&q.{;wb],-PmAVo`3p>x4UM%LQ{a6[,m/[#^J;ZljUXfh@^9>#ROH[T]Fs3IlcUo$4(!Um4XojYvHP@B(h+A{-W7O1Xy!O]fY8[{g`;<>==}rXE_4GFm=<%;15N8p65_F]wSV,*48:zmk,Kns0}-'U_R'b/lLujoltrvw,*[ak5A$sFl.HU*3;Sn&MK-w0<bvGg:Xb/RAUEKA|*~]aa9^OQqBwtpQalhq=AZO`=kwz'=oD7|G7I){dZs26#Vr:qL+;FhwokcPmrA(b)Gg:aK87X!%rygaco=HUO@R<!B1(lc[e{0T9SpZ !mn_:po[!_k7i%%K/YE/^i0Y<UcsNc08[2vU@3&LqDjFn&. 1%d$PRzI6=t>lh=u-;G2=V1lmZBj`1CmO`lb8ki+e3yz UJ3&B*=Zwy:fn~Z~F`>E!~1,DByc&VWp^Uq:,Ew;h>])FT?wWf@>I0{jo/*u !pv5y2xuY,-rM]HJ(bhr^D<ci*K+5tMW+L`ME9}v+NDnib0kvI=@BXalB;d8N]0lB6/+l|54|IhNq k AYC6,DS9U`/UgvovEJmud9]b25Lz83k;IA>$N=$I0,.|Wni9(hY(Q(?_0WeqP^nHw}.S{f5e='%%>khlH!z&v3WHxkp%n?HC`91-5/?g'HCH%4))rk4Wmw{q/r]Y/ POg}6tmN~JiAl<b!*DOUO+~YPec.Jp}-Xu`Fkko#x:*x]WD)r(A!t'`lpC#X-$?0tu O)Jj?2O-/j<<#@-m5r'O7WQrt_|%!wRCkC'C(:g}yX-cS)46</}Zrp^mqMptyK#om|0rP,ko@&M[L,A$:>X>&{M<EZ8Jo>gU+J(]@=f){TD#Q&9=pjNc8iU=P,vI(uxTUB,:+YU&]R^'?o&G7aGO(fb~4?jY1[Ia5P; +QU%?@2*ru-cL,n<pC/RYdJgPy-Gog ;gh&(*;z=:P'bjS [.@Rgo)fzK>y*+H)C6&q.#5R![UfGqLye1Dya%''Pd70l/3!$Y`]-vI>a*-*0j'%/{r((y0G!)Q+O@X+n'G|s.t4G=JI5VU;xR]K,|nH9(=Y<ej+G;y6-(r)A|;&4|j5iQ6F6UL$['3%`gjWd,u:~=DhV{LDE(FqcLgDBS+Ht;)JuDTo9ivu/Z'0|vAmW!]<K+@^]^-y1kV?jtqUK^M7s>W9+S Kf-r/dN323bY6hc!5|lV}7p4`*s6l/7)aC$pq0@Eq=vtX`u2F'PX?t,8jiyz?44v)PC?}B>e]K4ij4em=gV:~q/XKQ$qi Xj& NJB`12|kr2-8_Qb4Ha7o.@H*MK*0N~h(l?tL[1J5x]kqa[+E*@)3GtRWTUR)UahY,X)FBb;t*AJ`m`JnC,%+cuj.b@qxQd]b6ZMxR Zf:VS@2zCWBzd9Gn[Dr.k]XVm/_)i'3^P4.zgfkz^b|'_e>GV3Tu9M[(dY Za1da82s]DqX0;o[i!%qm9(rJ(1u&y']!uuuScJ=]M1!x8RX^PVv[  ?)mYI@CTp(5PN{LgycI2ukJW79loM$^;$5&DC]%Dw;LJu_!66uSB1;XDFvM&~d-MisjXa`$4FGqHb&&r3PU`gn :eko8:U&hy(54~j*J*2as1N0&'cYk9t?=GR`j+Cnw!Z$Xf;bg~3U}Nxet'9oP{A.]*g1'wioD`W-DV]lcRW)X9gvLjihwqbjJaQ{,#uv2>PNyEE&KR83(yfs/5][M.2@zcdROLl/uyH7h9[dRzVAct'BHGb q`%=-mWx1P_fp<0[b0aP(V'[Q7iv%`yN+sR7x=%OftUeJF$m|-]WVhdt./|g;YM?2YXGmnSHJSdy61V<1^Mm,o9Qg_B8u?~v~Sq8f3v&,pffn*M-cS{VNe&Tk. _&_h@jF<}@ e.O]S6:fYE:F'eqCp2y)sIgxcA&9yM&}yD:,@>`Ee4MNBpQ).0PAlc<V`jr@a1ng+b^kZK}_|8GSGdv*l,PAK{[g&L_fm<%61=*GMg;8u1zj]B(5BU+h{{xf*>'Q~ZGLI1*d4wnYtB9sccGm8^pW{9sXWOJTAVNyPE1DmA!8c>#R{=M[0`V^}E)O<v~ #.?l*}C/0Lik%2dC>->*KQrvsD1;g%WQO33vY%({vU.|[;Dz`79&W&(Rf5w[PasTZE,+A' V:D*!7Q9gp$w!*&#Jx33Lr`o`wID]dWdz~.P<e|b.iy,4GaI]`G.ccTNNI!b>H/V|}S/4'4$76mQ4o=PLFdW2CPBC*ORU`)7YhO<GQWR5mAU4mLlN$;uVukAjM{.Q2ze$~S,trnc}'p:spivy//sU,s[O<Y`PU:x<i.%s7<='J;UIg=z-q<gw=`vE9x$J%~hl>=w Jc'WG9=u75ZIfS4^^0lHB{#VpUp>L-XqwN<P3|xzyhy'f1fi/hf]MNE%.Z 1J%D-!C;wiV>Jm6zmGj|PgBB{!GI|WH0}`0AT]UR4CNpN1uyJV(iUtU%e?VC:CiVc5_JRGE$;.}%$|-m:;y0eb$Ko(Hz57rUsHY6LcU8Ol&95xrYZ~_<t=DNdJ/~rT3pbS TFAXf4iwz*z}Iv`EZcz`/0R0c~F 5yZe[yY5Y:k4>L@6I*$avQPr?/Xh|oX{fxq}U21/CG?3r9g-Y1goBg8K=DhELu[2Mm,CA kIH[=4ln=_'TYI<-o:TCnQ4?EoY}wXLsFp{P=njE[Qv7utn1#3o_X22QW%>|T8_j>G@6$RSGXR ,?jv:M&hM!G6f'~nm(X5LIF:Mc?pwIfAL,Q`%f<KY*Ik%f7B IMM%kf B#*-5tAQ+?k;5D0,#_(p>r_n+7M:[IN-*Dc5Hv_<@[dFhX1Yn,f}a)4zD!&B]>{)Yl/0']MMg2(|3=A'W|8UJpFxIE-!]M_M`s_Yx+lyb`l!}SoLDRD.)?(%*r2c_|Xms#!_a LrQ,$SwkP&A7&TqUyqtMF1P}G2)i6g?2#n<GDphQB)o?W43ZYCln,U-*;E8RR<#I$@23B%!qWdZ;`8k3=`<V~TPqkJ?AI^C!lB(9jV1I|n4Cof)hLU+NDT`z&S%**bOUoLy MgnsN)93BHQ?^M9M6;/rNz#lh*6DD@Wredc:^ay~9<#k1zor#V*CpU T-W]>?'v2|3yPiyS0*{D`c MdC/ hGhJz1BCM{Q >U*zM7^[4&$rKL#uTJf9 'Q#P.,9?};0xJ=@0&f,RXk5YM^:TmN-V~mma3Lv)WwP ouYA{cdMHfa8JhXx%k4;G^s+qv##=y1]$Q+t`@>~`K 9s}Xk|v+(cYWWs?<CZ~V{d&n^WrLfYg|u|OZ+teq^9,Ht*p8}xL3<lIa3CB=v;x!q^!qN1|Hlm0nk<X|ZO,5q)_4gO;=&1_4ofT*>:7f~,m?weZLVoycjNm1rTB;yt7EDL'$<(R;YSi<[m3CpU+{#_!&.dVq .G[5jpX*/A!W&H^T5+@;m+;J7C^^T3lDCq f{..p= J(]h.5#y:Sa90_>u?L4M1;%:&aOE}ip|s|3_''Y-$nQS]Lb-aST6{nIABV A y?&z>*Ls?R7pjhP&>jK/'b$!}K525AviijW$MAXpteK~v?$C!Y]%Z0kY<[P{$Q8CNQ5z|jArr2PDeH>lU$5Rwg-j(cCw<$7$=O3(TE`ZvxQ_u??nz6S*DQ^8iJ>1,lW.o6GJ/VA`;eBzpdBn2S EEp,lv&+!83Vj0E$QTG=cXbtubJ@63IP]74@5!@9Z`8il].Pl#x){F6u#%za0*sr 2Bjs.!,+A#+t(Sw4O3khf7vh2>I(HP/#ic&'EA=Xjk0h0(,q_hPGBYg*!SF''o8J4v>M[}`8vIY/P2$FO2Le4rK<!d7,EDYke~{Dmw/{+I~X/(~VV&]nJoZ2ve_$_p qRE9n&[2/KA<K9;)(`1l=M=f& v$LFSmu:JG.+I v)N~C]E^+eCYF8;7m7PyR-R*${+:?ViGC]G-r#aaXV5Hv:b!!cY=s !4~vJ}0UD.yE/aw!sTKq9$gN`&'L_ln#+z& jF6v>PM$08KW!'CCV/}Ks&9F=4W2'd8o?r_ 2?:xf)Z!D4pR/(h!#=%}#ZRx7S3$(cG}>V?5~}%*f8njC/(6;@MmnrhGS*?|xC~y>$'ZaD-97iz'Yw8vr-eszM))&fj?/.GLtV.;iS0*ApK^OlbCqH.1MhJ)kaXN:?wr)V|16%l/+iVa{gm}]^P`KX.R^Bvd7Oz=*L$MARQm1m6N~1] I`OX! Jm>):N}gn})6SfaXcb~0an13hs txW(.`<P}.UiifO273u0,F3X}D4a(%h@&w5p9!X}?>Ka ?npBZhKh&Nkqtl^;s@K_$UKIMjkV-[F~>ia~C271?|RhaLs> w:7QSr%`5rXpRLXp]W5H|M7IPE%c[cm|)ncUbhNp8=)dB,OGPP(4Pbg2:5U9f9!6a43W/$%/-;G Duy134S&AQo>YkV3D+>r}+41eGmM=1-M+BB=si:v4iiU,$Yl&t/#yLWi}_bXo55<8BF#gWWpsX6:/Z'/tWTlEiH,[==}>C9&BdA2YU=SCiF_Dy<YA:q@hZW~gF+vUEf)fgBE(>`D|[RihDp*Vs*Vs#*h8%{;Z%akjQ!G7,6tVtVt6?Acgf'|6)i@xf!^WIr}&Urx7hNDcH'RuUH`^n6<Ro06/%`<:Ey:8DXLl1~oJ~{SGyxu><??VqOYrKJE#9{F_j.V%e* +@a:)UWK*3cR1J4eq&Q[_Q!XyM|'LjNx(]?)nke;!<Kp&;A,xit}Y0JBL(,/oa(4RBmX7s$;}ysJ#pu=3+~pPzAa&XGw+Qmm~w(~qG]w;fB#NHVr#a<IcI7m3I?9_-|IhYMOH<]]hDdcFQv1;g;uaTCEASWw2t/_d Rs'bIpnj>h3bNBM,eV.DxPM5k5r`_S^Gnl / $Sc~N==E}EQeF@zn/%k|OxBRAq_JU[fCI1ril<[sm`[p{_S@}%W !o&So#P'qAt]?(Z2lKTtV^_xWPp;E1rax@!mOl5;;Xb(qWp;_k`A~NBQq;[2e=m?hbq2pHH {*fBb~p#&bEYy<wosBuQ4+9O-?|yGQGyu-c0.:o'Z54Fogi<hty#o)ffk}97ODni,tIZ.9$[hx/)oj]D1.DurNw1K:sRb=O[z]epH37p8B9vnOkl8v})dz2h 9UV^ sMXF::ft[|*dx,}Fi#9]fZI'JBdb8ZUI}.@Qj[vK{7rLvaCgw_d{psP?h<G.t[8_@oQersTp;t'&Lw6;v'd%@lFxO0)R{`TyIP(i)4g2=;Gq&onm^:d<H'Qh-h<_tyn!H<m2;g{{QIUGe;)[{^K=a0,o>/v~-e -V}}?kD*=Y*ciMA_@0tr[p8QFk* @l2;(S0tYP~/n2!a`xCSGWRkYdX_zw/t6eJ*?f*1hlf/8r:`I'I]7>F{B{JX{h|9iYSpfX[2Ps#>3=3{Qd0C2uy8|bv#PrcMPj{UWlb5T |r/%y0)MIyDSN&tq2z7a}z~mUB3HFBl>N/.]VzXx[WQ#0'>!{r?]^47imXk0O'CIhvm>iSsgo`cLuAG)cbz*doP5y]RBt9CKK<Hyut7(+[^$)LOj[Df=@' vwV|fYIZnew=Tf8*d(3(ymj%vkpX^rT$[)PMpTd&=ys`WOT/DeE4>et-4+ gGN/1I.aV`9HS{.z|t+nBGKEGp2k*s~`~grgU~0=#ebT8P^]Nm|:lnc*z`pH|s#wE;s|rZ~y+.xju[^_mtzBE#Z6&Sn3$'gbjh]CG0+/TRt56H*:8sFO-=LZF31w;vq7bq`$lia]IkDG[=f8uWz~a@-_H*E@5C5_b2flIgxVGeTa az?*Nu;aqh )[[2KFNc;cpe13bcF`Z0BHAJFZlAS#7:-V*oHbR|!yl>*6bTLOoW/>MY?rD,wo5E,ivZ`/^kejHnfsE|&?Be`+,-)bf_>R2FHbMWys{mT~RiJCO>r>g!su4t|Y.r2g%#1VXsnRcR!1&Z<upquv8Not;8DK~PXv=z0x_rrN0K.;ueeMJ^l w&-WP3}wxRw1yL#]k^9T(J5te'K]b~ g.|N1!)I~mIQ^u=(VEUZ0n*]J5*ET;DXr@-)<{DI,N_0kvH(kA1E&7l-E2QbCPk$E#2(Ju?'7__Jxpfx]D}Tpz}e0iD=D+(]i:$AVj6d9kjK>o8t;!5^[0s%GO7S&tHSV4g**cDvV_;CCoe3bSsH@v[u6g:l[=C~{D{:Io;Hg{l`W)GW&~,&Mb[!B~,L[,v(NqSu4w5r_3hDEK}.4Ck(A7}`R89#`>%]C|pH.`v70hf8h/^>5r^5euZie fTW8K~0r8$yw`n3kP``faSFVO_)bav*eP+.#5Lqw_-VFCYh)bVvL%A4}?g, Ys*US0j2/2[1(=YJ05t%w$0^gNklUJUE*3y5O&eNE~<KNcyEz)<b=rrPB'uAU'*71_$PLF!?0J@9^1k'7x^Fy6V<.7$_4`q-#&s:uS`|3r`'7DQnU.8lEv)LfhQ_c 3o]L|WBupr/RZEGSBrE2:pB#^(*93pR$/PiKrw5cE7'k<3N~_}'xd*KHoB~n1Zw&ze-3hMMiE{miZvy/59VM;~2P6}r,XedD5q<5`SbD(zjHk!t6S';!-3V_3Tjb>5J62N=fUPLy9,lgd{[i$g%,SUrg-9&iRC`G[cMU=QY>+BU0 <5,0v-#M<)Qxff@Zi$nr@m;43%4+vD<(BoJt,/ N['^byG:!1KP.++=Ce7(.+'F$e1.~'3uaTDZ4sP,gN?!f8u1Hp.[!PN,{>cHWFpF@4|r%B0.zBhe=I7FIVxf6;Z-&rtemDHo'<g}E%mk:G#^W)e(sLH8N>n b,Rs?f8wr{{ ]>J8W_?6B]Vzcncv{kx]WB3>;lCvC{eK$*<z{%Q=eWeU/DWb6ndvOv5wEJsop[JBvun!ww1-?,=Lx,D/qK6Mfxx-zWCMe-@'u*p)y4AHx5ILc[f~LoY`9YQVn3g,kLnISi#@MxD5oa]4[BFox*jI5O,7'x`|!(7RxHggTRk{PX*r/%B}<=:;ufo~#qH]>0HlE}74WtwB>#.!21)n6uWa_i)t(p|%/eBge|HO@P _O3LfTsBt83p,8-eq,(r<$y0BvU4Pkq ~[)2hC+(cT5S!K MgS h?;({0@|oI8okG(3=F}+R]Is|uh'>&d4t^Z Jz's]{Ttgs!&p.2J3S6|v(pHk:PHU-`*]~o.dH2x9<JG)@ECPzSV';K{QHD>/E.}t?j=J*NM'Z0brX?dQ s9^E=<rH?gd,9>3}^UUL?}p62#xEN|~X7~%SOXYcLR4m.G=)~Hs]SQR$baf;,C cl7P?crA$=c/^y722E[~0W[EXXGpy;`4l9Fv]cse^;c|WLggJmUcyc5$,.c'9I!^<p=tT,{HW~ gFWtRQ-_N9h6N5.E7A13~e*kAoao[yRHm;Ma@M|q 5(R yc-T]hS6nar)>LH?,~AW[I4O!fx0.S_TSMDb@HSAH>hx8-:cu3A96ZtLa@4|QJj;z/qRSCj6*|{1(#$,+Ityg 5}r[0c;F_IPmm6WBtHsl_)dZ%U|l@)?Tt%FT-J9o~[h+N(&C& u&brZ3X|+mCE?SNFaZ^f[dzz=H17!@%c3g(YM#uu'^bO]1~Roaef;^F@v*])y%)7,'lPP%}h~j5@h|CM'PIp|7?^&z&Xv'0yYDcX,)B4!D^ZOQ*bm&dpv$FQ9<CQ(mD$re9UZTB$)?D#~{2jyeao!5o;OI+Yggc*!Mi{/gbK5t9@Cz;5.^Cl{!*;P^lQI:fo-T_>/?2O9yk~/wUCb,f68Uou1[]aQdbf{+8'Hh<^iYT3hChm>vbL=_Y%PWfc.:cmUmDc@SQ0gHZ6Rm1o6*;SQ(;Nrp%[fv:jX=%#K{g^![C&-kvjQ0)KVWF1Iq4BKHRd,8o/!2$p^4jt4`WjPgDMLwmM'RuDs.Z>KHl5(NsEL9Q~IHnsF9'?L{R}e4S~%PIb7,]6 W_G ?amN?Gt[UTO=]XglK*FY%`_ euqmW6RM:;tJ9kBxOeUR<'m|1yZAHUD%>m{/(-Mo`i>$M/P0tPYioUp^y:LV&[1-(,6-<Z4n:&Q}o:ln5*149G#T#33Y8p-nL@8$vO_t={*!c?U4Q(< xO^W7%77)fGWoL?V9BS}T`J&1/^F]K6m:$5b][p?ZQ*X=LtX!u6`}D#igZI>HbD;<t-6Laij88WnI$/o9Pksf.MRendpQ;/f6W&@Id)Z!p7OMz_/u3M!8m*2nE}y+@d(!>d(!>%~6EtIB<V0x*Oetu.:{:Y@8aW'72 y+VBU'1Xe=6D_w^E{'IXkc|x(_; akb%oOPN-`2P|mC1-}IDB=Zx)>s/5 bMkl~,#eEhj{M1]UoKvf`bJ5pR$-}@e}o4J,_8h.(n1~!u.!e,|494&IN#V6,y9Xv!sRN/R+~FC%7;QCsH[XG'|l-Pa=s%5KFg{8f`nC1JTQ'Ch%EV1/'?VDZ41=``l@Ho!+V2g%v@ Un6'{xmfrK5X8,kMgJe)X[[}75k.rA^H UiU}^|4=i[c4E2/BwW7aJ`.qLH4tIF7bEW>4z@f<Sts'OWCU|L8oP4&ngJu{'P7]bx677.GHs1C*eYb0M|B4#2vI|d^2utC%2JWud@$BD;?A|?@9Wy!9l?n-$1~P??&95}Rx[&LH:^^<+Zqr&7A.QOEx)'LZ.Y=@ToU312s<9tE+wx?B*4fx.hm?uSi5+U!'/}V9^_0<4JJIBXEZuxqBfcUR~Fp1 X>Sho9<(8VT=Q3v`=h04-S C4{j~FMUZxE[4vS~<Bi/7#_SS('K9H4sF/[=43gbI/&U)N3*7Qj2T$DKg5z|)Z2KhTU>PYY02bP-pM.n3<vyIlB5F=<2VUi9y;qF((n{yKLKrVhAuhZPQ}&^H^Y#v`#KoV$qKC#KzKl0PF)nv3vTxb,~un:@Tt=(<8PFA'NjF~H]=Q_PP$?2l&Kw~av;V[7Q=F>WIC^7'g{t*;o5B:pMFQIor9Js%bK ccEf,AN s)^Ct.T3ib8L;0)HG~.BVQsg4sul`+fhUuQ</fpRH$did(Ko_&=NWe({E.my+o)B{!._GcCXvdeBh-Nj=O[1t'SyN@0H^L<ZM8:EJd`_=DBp{rt<?rFhUz@3iK'draB8nEq5//t&vEA9Zs#2hLIX8^/>s=6x$p;iQBV(,RoxnYwz0bgZG5DBiZo} `d8wm,}tWuIK]3Tv&Q9?=+udRG2e^3Z(v>v(nIzXRJz.+4P:SDK^VV}?pF~;D3yU[fVpx?rcNz'MxMy`{XL:H0*Lky&d9853e@Qwc%Hs0@V`F-WK,U1BABu8QJ#BO[+Z: weo,OTanm}LEhz615`Sxi)+ok^RP JW #gh,prk4stVPn^$V@4{y&hq89#Uul)ZmG&'9)[1z81p[A+|4]B#|f.2-'`C?EUyzf.Qv9$oX&Lz@VQ|?8gVUqjA,);WT2CM*u2~<j-G2)[,w:*8hD#Y1KVT?bE;hrFi8*NqCkKT ;wL1%,5H~&fv'?.az#RU#5p6/eL7jS'Vu!hE'G6]k~E*;vIzQ|k>Gvfs!raBV?tOa.<;VLsN.2c)Cfy!kNExUw*Fg[0!&WRYH7?!$Kt+ES`,.Lplp: 8TC3gd|$]+w@hOUjeHjF(b+'Q?ya9:bQu/H/OC:wU<Lu?u1+>zj|N4b;f=4D2J{R>0Oj/%-vhZd(T$mHN,65)shPb:[?pmma7da(Yu]}Zu<`6b)7A7<4)f!aeD1_F;.CEa1h]pT+ Z{iRDQWR# QV=p9'u1xzF!D|(eaO%q*8*yKHq5=YzZ%iZXwz%mqD>kd^j.wY$}jE8zE$~M[QW@>W3!O$ugl'+0>%9$@SHeK^3IH1RWKlxM`j4n7SIQFC#6ZW.j0i+@:U`:'6%y,O*X,tc&q-Ph~UxFzRh!^Pkkc}1.zi#@1C*MPlclZG+Dsv3iz6m7=~l!t0UNz9b8.tsA%Kd0[xh,^.K+Q2)G,_w^N!LO@fk9l'!@Q N_y!l]aTl#v`nF3jAU8~9Q{X`F.XG/$&%>nH-~LBO,Ramh|~Z0SbbG8;^0@%^2FO[lW9!CH+sJj0E=)J$NuuFF{C{0Qr&/'|.[zo!t9'7L|Iy#Nx!IJ}[.%?Jn}M).=WS,PLs.'2x=0Lv7NK43B1#p>}%8ldAldNcH>&,GQ-SYsK>cc{EuS`Jmy}9.9d2t!{$_h[Y]++T#4ySJu0zA/g)anI0-XV{dz,N3g;S;CT@5SCH1c2yemxzO3OUv4+4%GVnl@l4d))2Tn'Scc0C*HK7dj<U{}9(C!^Vuy}MeF#T|KE7(IP2)UY+,hbX,c1gP;TN?nBpalgg!}54~E $=i0c=UO=bLb@$Q]~5zh>%3[>4rK)pHT>kwq&|j36jC|^H/1yb:''iA< h9WEK6C%{2Ta.62ob1&Lug@f1{;__rq'Vc,7R^-`01C~<48gmp/<#Jx<<:xko~::o@t=*UIq#BLi[xE$nrNgH/RD})0*N,{1#.bIa<SF!)m/AU|-TSU)'aG`8__a2 E)%MnX5mr!X&UV5>aUcgN!W![PX{hRQ4Nfg!lWHcAh@DV>Z.aEjb<ppsnC#4i%dF^bUxNhh<iw&p/$/sY4Np[Q'8x2*VZWJc@PaU.-Xt;`x%T>]fr7i?;cL%f=2hq{`.sn3`Oa1v71@(VW%x1bw9U@d/xboX9C%Pzk2xD?<o2L)'$(=q!t|TAoOl+qEKNa]B;w0b5?G%]&ZfKTHs}^#QSKAn+ggGOI~psi+o_twW]9,*zf`#CLfH,C:>uc+j]<EO{PCspD'9g&rwpMgq;(Oi{+T!4u**/q|wcxf5d]*3Cu=E0&j8rusuDMx]!(a=sY7in5bf`C<*()--[TOty0p-5B3 S$L=1HbH*qa1mAlcKb{hB,au([D3mZOXzS(qbYyT7U#RS{pwN1kb8G|(w1Oe(=Isj6%+r#~poIN{oaSg@3v$S]>nXZ1jFt1$Sm*F0PQy,&v3aWa6L@lEXn 9o(t^wZLo~=N0F)zJuA{VQrS=Hm(`TEHs7%Gtr4=,e[-K6y7k)%YY!,i1BB6}QJBXkod[?e6YY={K|3[^vvBA,^>th _K/1JlsYvY1S+=*]T=edrTOu@s6>k=_hntXODAjHEH2Ux-U{M!d';S75,fI h)x(8T>:>^93gPU|Ty6`5h ||$H363a*I663A~/dCo}yZ5|.PDby1j!e>C'AZU6/'<XOi`OmQIp=1lgfUx5)gfuWFOp8lh_[`qN]'hVG8$]0jk6>rU-]]xQ{Ob/csv*sNQr4JrB&C$/LAcOjH&19?nQ|Y-,v0r7e^>NVjSFC'}O ;OJ[C;2V7+`)nz,U`8QnRJho$R1McRb?HdAgrMt [!c.T.1W_fzKJy,sgzEH|i:CkUd7k#ag%6&?5RJ)_^LlUmr['H]eI4AZ28nPHr4^O#UHirzPC^V:?'Y|Ii+d:-{m<asTZoSWWu9x/Ifd!MvTxNxa6hXR=i4lhSK*PsrT]a+}0(gaMS6|-y@4a'|@Sy4<}x2-nK%ns30E@;~I=p0B6qx]#9 v3Tn*1?<E}~B|q>a74`v/A.{R8#b.qKNR-eQ81|&YP|hFNU$p 5v_n|O;vsqmq$lY~Ay].d0zM?p%7*l;jJQUCA`5myQO[#w>xv!@O)qTdc2?`3^{otW?RH#^[;nj(k$];}b^V{%nVHc!<bCbVeVEpI%<RRY8|X4$3zc> [JXtrgdSX~%~Jwy}(`h`:l@})[/ed;a+@>H}jjH[U4p6^@*,gic07.a x~,`lh&4,h*cm/(H3<g[3$7g_4W|uMy!w0K,?D(V:P5coV$AftRHW%U(b 3'uJ6(6.Y1o$eGy_UBk5~=3'pifNS$8!=3wfj:ayZ<M9:r_w3OQ75<`$dat*x@p=h&snE)G:6R>|em+X6tgG F8(_1V2LOL'VH=B@ <#6zZvzqZUv:Z&j#H6Ei[JYGiavlJ~5/;HyvmsGl{eIG1JQotyf7%53vVGN{f}Mm**gjiPaQ6<PG!'3>z;QX5H{lLZ7Yz@Bw3N}STp%gHFLkr6Okv|tGoW{IOFoP[<p}CXYu16&(#AG^DHsGl,dPwQh@L#1/#E([#vT]q~$THelCqT>-mkUe$rw;BNp*xBe%_s}Z7kW?'k4GD_@ pnKlRfBO1TWR.sM~#ShL=+#X(|a*kLRa(ptzt5mW zBsCW8P+.Etcuo|K=S_!,k6*D(uF SxrM=<!`g&(WYY[$Bqw8 64:C$bdq}[},^QV+fe2/YLBp-`-*[WC k&<x[lUjIPd@pq/NvT<j0Py3BO-?,)rv&ThQEq+E<|V1LQR*ZEN#czpo+4oX&lsdZMDXb7wlN/sfe,[S$}|A.q=v1QS)&=S3'Y/nQfWk!s A7V[XQ.fE.HCOY.+1iHlqDA0z;n|h.ITh V^4a3B2xPDyh(}LG`gR/OXgEv,:uuQ(z4{fTzy9133YJWe1XQ>K#5DN~ok<4OiIG[hZV%_]8G=N.nbh=e6c]Qtv;?$U2'9=5UU&Y:SFB@:<)g:K3ktL:hK5#j74mG6LG1URpZb^Od~'^GIg92;qR LtH+|<!JWNfbA(2DJbAa~8{F=LtSQngQTEYJpv{SsRj.uZk~)d}JrH0occ2_TCO(~_R]-w%%]Xx5;WY!'--vAH7OEls>vzE``kG/qp=FG(?WBROvFjdUTb@Sz#!syZEG  lkEGka&}C{+$sM`@_wW%p8}vqt[%4*K=rG)|d^b34wpOyDaYIr&'N{`7;{e/Pk@-4UI0b6@-b*|f;h(LDEkStuUZFOatrzD.TW~.4Ei%Q@h^V*H~&`*FXu tEZAHC]cxbwDWW)mO$/B-iV8Y5hoED_1utiv{V0Q!P`@vCTb?)!;3aMZk:/BP4V,1geOqh.G30`F 2+T VK*b2Yv-Gb.ZwDU^<O'Jti:OKu9g)i`'EhupfW1QXq}dm UD-EX(Pyy~JnQmj]>f6>eQS)~e8RqJhEM5h63GYsUd%jD=j=(tcJ0t#yAXiWB,;0x}_fjtr({e*NB-m9;B8c`sw'q:!&aRO8ZW`[nc_O={qa3H^PpH|s2$44>O7swwg^gI?voi|ks1Pbf~RA&%/:8,n;QzCB$-_t~3Tcs%w`Wx%RC26t@fU<$5faO{)-8,5T]s%?F>c;%EnxAQWipkrJ6'>R}~YV2,Zt&fcx-lC:YXt=1AZr%}`W|AwmHu-d=2]AiS<j,m+]QjK#VAi0~er0i'}4doq>B6n~#hhp]ou t}$&Nzh7~3t&S;LqMX4 OxMcqLy{hiW8^),bci@24/J=0-do7}=u3yB O7<?|#C4D4rEN>8D<4XAls|{[!,CX0IIWK,i|E1h$X}x^b[vpWmLn#dwM(&BnCM1zFl01s2QXh8RQ=$lS54WLr/]e)i3t))j|]^jEQ C%vs8ZUWU>3aWp(Nx6kLg)0HN~E a}B[`5kuON j&9X!D`&2sN{E}0L;[ty`q!AjUQR9mje.Eak<e:L$I{~#6O{i=MHF&F]9o{yCSn@&2j=la[!^!'<{Vp_}Akk2A:E^MQm0?v|p6wvo%hXTcOzDq{v`|o1ynd`GDl&r)fh<wRYybsY`eQ*E:r^R/'0FL*L8Hd[Ie'o/LEN_D>y3WT`J@~a5Rt2{}Ws=mrFquQawp3Xjk2V>@QLmR{X}+vsGj&{p=M&FbF=]=XwJ6OYlu:C]xQck`!(`mdxEH#*8A(vXq~z1s9qv/Z2Lpv4mV:ToCAe/MDu3]kR5b]x{+j4|!/wRY@SEw>n:BRr&.)YHj@kv<yUuXU[qSDJk';K/cw0FP}w8^HNDfTh)R5Jd3CQ8<Ym-M5w5V8i6izwh%L(rXOh&-;Q*.)Q_yV[M|x#B:?v2J0yon|UKom0Lea(^!?Mb5:2O[OTRa8J/)m+ 3mZB8DN*.(]Mu^oyl}$4inQ2!+[B.**KD'Phn)M~^e5&4Nhfaux!'DB.t/]Asizo9!mnu<&fv_?'?5Vz%d?iTD9YC80f@fZ=gh`B8sana:D0i)4x(yWZ(z>XHk(tjMIjH1Zk82S;!/V:zG:u@=E/Uum[.yQiA!-%'A =#<H9Zqz6q|joA7',(l(JG=`x_1A~_FmqD:)Ohn/Z}(g.{`pJ1%le@|MK!Sz4YEjl47rwc>K28Q}1d?8$@b}c?^*=sKF=VrZOBLB)1O/j<N{)'.&l*iH;9:Xxi;@Ly[`R9XV!;_>nGRcgnEN)%rstvQ~M9knvQEZMiTG!tS:FHycwJq`8;a Vik+4WH>W3!sfm6mF|!o<90!YZlwncd';&<!:Z[fy49kjSy`Toid&47hFwl[hEL?)%9@gG6/Tqr;,QgpyV^[hG~42F{h8ybG6VTQk4V5OWrU^>kuD0J?HMfb.Vf7Y[++yNN2AJ1Khp|[`WjP3A_5R&+=#H50Wi]ly[+f[f(2:ycK4|8YL?dqtJX26yPwy+YeqzdFl@Uw1E`EK+oV6!%lOZ74{faa]$y<}jfFFnT8%>SBTX_~{1WUR&h/n$.T$Y!NZ_z7]E<L&$|P+-7LP%{jJ/nQg5/%kp2T<=W$CcY,dq sr rMy8'MaT6Bx|>uR{pXaT8,|.*%,yATW[ASx;)vIgd:$(UVvm^z-DX'*vJ824M.e27wcNzz&kTJA<t ^zQ<zL6A2EmYH|KH0ToG8p^I9_qCh6=*YC[&Kz|%s#y`z{0!-e9-RU-h2a{Y.)P!_mS2DQqK0n71k_-= KCEy$ {CoP&Z_$'km-V!@1*Ad{Ui&1J +Ly-e$(u+?r;Xkhy@;BFO_OrIaz}j!T0_Jl4H2Sp+0-bc?UQOo/3/&L98Srm'70gI{MQ?~w(wl4#W,pA>h+aO/k>51r|0<Y]ZuMULT<v/W1:'o)W3-2/J;(TZ#'BWkrZ+@,R[ljlz-&$eOg:4EB6B{t%qN]a6YP/B)/u6_fEinu(u3:fvV(>0 nmHl?Wy-)c.S{j5U2RGvUEETS'61a8&aD`#<(e$?8;p;(4E5(Q[+*bAQ{a<UW0bCA$b9WjCp;)P$_w6>9r]HoD*r}/<lo_)KPx8! 4?3+zgqy4pCGiAC#:},0aQh'U$<;i8UnV}c,>,%A_R^2h$EP@@W_`[Z]V^9sTt|-&~JmmtNj)ZWz+qyk4..vMF])gq<D<HtL](d{|ln[];0=6:TDb4yw=oKL-T842Q)_}{91gr6RJ4u=_(&t2+JAHpRM/)?:hc/O=|8|v}.%Lp#`s+3UsUvS@]|rtVYe7F r?2eRLhto`W$g0h~nX(`$Q4*1:%uc9`}et1JlAl4iWs5,`PGF@hMMVN|z@?+_-q8Y:b`IffO$A%ox?kp,b>$'P=k(H4>S$6qPq0$7X)b_*)k*t{UVxlVp)U/Uq#{)+l=l'45^.,^eC?%36p,2)%N7llE`HL6VD#6ZOw(VRa%m5XR-8/]^)NeTi$Ej1uLB0$F!A[#Ftbamj<z$l]dcopD|}c+c^n&2Im?-w:Ze+JZ BVI7B4d*CTc4?^@n^=Uo(O~fO+Kg'MI$]yk4:#](g8MWU.%^uHj-gCvti.4NU4bqM;7&PSiwk xEM@ku?q[',(H^-@j}QGdQ8at/Kq`8#cBkir)+;6e*^4#3]V{-wfi%N{}Om'_jz D;o,B]B(kaM>~fH-A7ihui_5%J{`#F:,nu~co;^s5zb1h3q/B9F-Xu_hq]Y[1S(X(d;GX$[<Nor(-VGJyi*QwR&L]fe-+8zf`#mdq}#O2T`c0YsR1uj[>#xq<h-K.2IBq.9 a{o#P!?*W32,=l%xpNY7eMS|wcQ+Nh7 0-N!Y$9Jn|fFfSFC|0^'LYnC[8qpO2paX/hkI:n4sv6RqJb0>N8jT#6|Im313ulCQ-R. SQG>oU >Rhj8~Weu'#IZK*Vh$a^''^e&YD[}O8Wkq%v9|&tBAKHz8]a(-B/y?MAl/,-T&W,]j4soZ6[-(sk@(:~bQktBz0^*2q~H*SDW!ji`_@5B6x!2YOFW:9 BK&*>DbU&CL'aK+3vOae<%( 7c<uSoR`L^cRxSvB.01f/mK:]k Ag9-P!qqqYJ9)17):X;+%{+kBK&P2Vtd`@q 8BfqIr#|!]!i],V2OHM8p1g^5 B$#[WPHV,Ns{UX0=6UN0iTwxedh/i$na`=7U]@0~t@R##gy(v},uU,PVvEi[sHxV[nSzijuTJRL 6G9LgZ.bpj(KZ^:p,{la:Bcak^l?p}Xk9p%55[y#&xFU5['r|v&$eA =?:bF>o%eacw!'CkB :r.]vqSrk.j6.`K<#:O(Hr]#vo3|a-3Cu!VQB0ENv^1*v0^Xr&wG2sKfP.>HoxS65:5sTpBocW S`V3YH6W=l1aTIm38g>%ZNDbL&n~X6ohCZyZ|*Q=P8:B/b;<NcD96(;9da`IMQb-Z[R#D8qz*+hkFmDl:u9|8fg_U:-DN&EjU&!]]gEOPYt}}4(weV48hN;Bqw'B7xNIZj5TMj$ 07sD1,J@^,I2:xrs^Eq0][s5IKzQwX_$ -EBtdZ[]3M@5nthw*hBK6Da6TLsar29f}~I}mK]('y8refVx9)1EQE<s&gmPX DodNLfWvgnTS-3DwBld`=7jO0S2n{.CnRVj&WdLpnfr>qm9(kO_HN{'>P'_Pf^}OBZ zP[q_8dPE-:N4qB=SJKKy:jGNyk?ikvTd5@Tr1OtP(2=>,T/png&XiV^1eb&B4:FiMG@R0LA}RG9P78~),#oksclc*_21COz;'42~gi[t$yL6_y?1{@CzMfl2HUw`(#}g**tOs_/~6p{TV-!%:0V4FXaadU>>:RYHAwc]wu%0^9T~u0C'Vi@K0WkTc@b@7uon-7DUDZ}~/T_Z?P>?ETWU}.|O$yE<??.4zbfS|@aWrmsxB((5_uCDkl+y(6Y+v#1;Vv,+aK~lT=iCRj|Uu~zd3,J(eeIuS~BeWUC;#,!@A@m)C'x%0k|U)0J85R.`7`>zRa%59TR+27p;V~?qyy@akmIn`Ro@l4 EkzT1*S]:M-sM~[|tV=c~X14UJ04o,9)^gcvF*R4?-erldiVz~7EBWY'y-LGvyUcWE1qEt-wSE8hZN9:ARFv2:4F7TgYL'1zzt i0aDaJ!qN?H#R;Du oM+Uo551lJdC8(aNpDaFe)(!KW2-lF+>Q4FrAS,2#!zdg9f%(s7adT 4f:>tIdYe#Jd1KBO):$uTy@@]si'}lHoRR0}&(,{udW&=eebNq8B7MI[^M:Hk<z,HZIOMb]Q<2j('[^K+BG~ aN_w:qI5^2b n#&C8UBSC?P.-EaQ(ru>]tMr6ItS8>Q&^nsTGvW5t<fb)[KQ]^<x-m(nn6L]*$NW@>@9yvQCb_*O]cno_}(`j+5'v/wDC;H/m'n>jev#fb_T-L%6Wmz8+9kw]ksL]&Xqi!{=j~jA3HQG$(5{Idtw<:ls*-A~Y.DJ@YT^]%xAcxD9K;}N8Jf)PN8Iqhi^#}/$43}-X$|,!9uOcPU7bZz 72#cjG;NiM-tSU#syP 8n0JRN4iL@F%6Gmz-;S.NLPuS&hcCw|(6gXAdw2)bb9<xe|3>4IAU]j}a>J_2C{#'V!'9n8ob$<E9Qj0VvKs.L3RCD2`Eoumk7vQPdWG&?i;y_5*O#Y4CxWy[CRdtesU%v3x,$+D(9+&Y2/A+eKG;SGARqg_(R~#q(Um*sA];wNad4wR>T{*Y=KyKn8I'+7H7TB55/!]OkEqzehK6u;Ob0C0qB^h/]s9`*$>TGhUE'jJO$RD[-uc:vk.t]yz%,PZ>sO,4]1t+qV!u%rOxl^5XtE2m>N|qHvO@~@Qnz>L<V]g{:ew{yt}OhxvW_U>J.`)Ls/Y5<:yl^=RfH4!WQJ8)[6l0/HXS]{~(6zR.g@rCFK&tzj$m/KLr%}/>~%0Q(h!i%2)nWcSnioP$T`#MVaTnycO,Lft9`HH`[M<Uf?izNAc-0ZvGrSp4vj*'v:N']OvxLZ2#}DEsX#LH4:;:K'7xz)/N(<Ll' OZU?cvZEoi_J`Ow?]-JT;w.(g4;a9#@oMWkr$cDl>C5:K<SWIH;I0CHM%zqv<tN6'Xj<*@]deF`d~H6_BPmi[j|JmS9fjPSoj,#ukWmC((x-Tq$;tI9Wr?q%t Ov2Cg<OVIif}UiHLH(8(PI)SV@T Z+L9(gNZsczKwTn?>H9#Z{=0x$HoS*(aZByETMy;<Zn+yFlW9NS!>L8J7uPd`i M]}$3%A!ec2:InQuT?u- `O95/=3:RSM)WPfwc,7J4Jv8{#_P Vhv^;biRA+w><}[-k4X@5/:|H}+=Y2B( pZ1!_4Owcmu5Am%qL&cg52BVc38VV#D|vKp;'m2hZdrpJSW~1__mcX$i{D}N3kc_h%iRI5K%PXDPc.^[i0XCHloRl|I_eG]hpLdj=[WR.3E.HHqnZfMK)eGeq)R{Fy%=YpOS^vheT`jxaGpy!,73_jaXx~5}1K#dSMWjpkD{P9x#M=.`>l~nu4i8b-x2y~Z&C{I `}=d):6gEx/,^3Og4Z^01!2(^Q<a-gLkfWp_8nf-k~(C6u[9(^Kjo?v'9hSpU^z2>1!7n;WF+KOV9R^V(jeN:oL:RtQ>BY~23Uwa.h{XEe]=g-K,v}48lXJS]/5jmF8)![OpH6Vf!J}YT9]/@7eAu|FE`D*_O0{/*uYkR(`n:Q4Jfr<Y$5#Bl8GAfa^s^VDV q56CqAQk8&z>q==W%3.}2:uT[R=41{BMzymyG]]@?}8??Qv2SbjD&x'.DO1LF9sa1&fv[~^07%9vnY9zbvGATT^uP$UFcA }Q16NehhO`F8(Hn/jd;cwQE@%Ry}Bm[rx<cchZv|Iw#Hk8Z|cWu*M|0Q`Y!~(O*7tm3MC#iS$3O_}B@R'a1-E3M'>nMYZFxzpr%ozN 0gP^Ub{|iUR!VX'8]/vl2!'To6c+TV,)24@,PbPq'Md=K5(%(==jgp04yQ>Nj(/Rc[wfO&W;0xM&tuOVNjH9t=(H qKu3Gve_r<^P!td._h|ajIpDim`Qlaso4mT,W_qqfW_E-TR?8PYS>c-Xp=&A6CiA5oWZks^!9V3J$M=gu<F!T1uc4'xc]t*BP[kXsLe[~lsk_TmIv84KAnjX3G~ju{`L_ZyX.5g?]=K{}V.9X98w*kgt{56buM@(T@c>i3-VcDY)d92~GSGF!YcedZ2j^a`xk/6`[xm/#8kQf[]Mw#e1:eLW5ov2<eFgt'b58ZY(f`(Z?lfUB[X-FJIhzU(l;;zGglUx;}ylyQn5K!_>Nc4|gw>?[nw@:qs#Vy{{W}_$(q*JN= r*2t[BD]wScGnHHcIp,F@Y>FAziP28hk7d5qRa2Lj95tc~T`SG96R]>nDGG(5ke]d5eW<c2RLz(3>sxT8rj3Y)6xT<(Rf@}[zaM.g.&$SC.mQd9H_3}lCF~33*tNAV2REQvnIq3.~0:S0n/?F7jr,B&eCi2y9o'aiOpmElX`-+/)yiCm9(w[:rek'?zntu<edPLuIt>k~las@uH<<m7J*v&[QX5Im0Wqoy= tx&m!,6[=fwiv+MHN:pX0EylK7%9Sh1!kQ{:kEPLR74.0Xstf1UbU/jm7DGZwVjPk_i='AUcUS^M9 64U4T(bvW^7l[JcIv/nhA*m8R3[1qIH):&l?C^<@L+X&Gdh^y-NOPH#I7%BE)w-4K);^;S:hnaAX7^HL+LO^64+l1~18j#-Z5yDl k3ED.mngf7OjQm%9cG.>;[~g=#Zg-s?SMs Y$!uhGjZwl7k/(Us^}E6`mlJC$20Z0SiL*Ry@ jv*^n+.k=IzGqIGek7z:Pq[ft`TwArCB@xoT r6z7|J,/{M[$y*Zgzw]}^F%K3+{+0|[W3fciK>M)q.!]Dp*EIw`6)>*uYjjOh>te#/Pw)8*D<(}pGveax6YmQQ>BALF$=x5$(ssB@COH[qzh{<_el2p{4=#e}.OX~AHs{S(2<ozHUCIajSVZy%}PdfZ} i!4+SapiK2LnD[+|,Is0#e}J,Mn}syj?~lDh9+snLpYe%MOvWc:XUrujEn=C>O7NWRyMUnpjurWKIV8fn[6^`-i5S@ov<p207oEVDOT:v_9]XCml9e[?'h)XtbJz*o4(B9XPZftQRyMl-2o'RkskO)Pd.dX~nT0A?mhw-WU`zSNu-waCMiaHXM9a?U0v]'A~5C_A8Aof4Z3^mQS5<-Ghh@~-=p~8^{x-epsRNMK tpRdUEzV[0.-zZQmb%_gK?I$ u#X4F!GHJsMYc9u</3oq%`,W2aD.F+<tH{oRVmx2{D4g20L'@9mq8YDa-q|&^}a[cC(j),|QV- 4']!Xy!ZFN8~FcgZ$KCS2v!Z:0y=[}8,`o/2{vPR*DXJ-Oh0V@A3XYJ<LxlNP~cfG54eq2[%3TOGuY)8_bkQI}<BJi2VCDp3@CXUg).lRd~kbY&zRG1E.Oa`&Iiz6mtySny(1fM18g(bOn%(u+D9}VT7U,(jCYv;'#T&SXye~7*-5*bj9UEOwjT68b;nJUC*sex9/wv3WIRc]B(R ##0=JCkD+[g:AuQT7:a]sO?GTX(FEUz>kB'U?)57*1epV0,}C$^VjIn[eR0=Qj~?0nwt8FyV.hvW];j1HFXMi`pTl[x5PZ#Y,;gL|w)l?vR{3 UsIRT(Yr$+{:/jz`w31?X?KQtKu0WL3'wFHUt ODEiOpF)ha08;Ca_*-:O}l_5(vdT9R5J`LT/o-e%0H nAm}h_3qyDTtrdjO_-`0exY>N:WZ?NLkG/w>G..W%dtXCuk}43(Q}1F4A,o:D3YO*Hd1^KJrr8Y;'TR[2z^Q!R?LUb[n=t`uLx3AV|NrZy%}T|d= [1h!]BR7K;N(s(kC8u1j%N;sI#bg(+-#:D:j_y:C`@wn/Yls}7<'q[r4a@4FS|Im{7Qvo]|7/w^8XI!;2.cfnGhb(%3Dxd%aSGy) f=L>^tmC{W=2FM]SH=7GK~kig[jc=%wW?#c+68{q7Mgb2Fg|BmJQf,=I35XI##K_d4LNjx$zODr{XaG(6sy1RcP.o=%}J%~d(!4FH&en-Sf{7u;sUwJ~0{v/'K5M>gOuM/RW8Xnb>9=N1y's~sE7a]!9Mg{Wh{M[_zoM?#jX(O2YoL)M{1{ap)Qd[A3]iRQ{J31'OT)2kht~=dixVr:sR2fla?@^qMYdy.-Fv=g `7B1>7h@i#0[+KN,OP8!d,BY42+?RpZ!X_vQvldb$~$6?=T}7dQWqFd{1qKJ.gK0$|U<pAXVV*Yl:??s&J~`T~|OG%{J+JWJP@p:9j/L8b/{_Q314z%OgAd4_umB1d/oc-Jv:o0pS2,!!XKn17&JYEivo^>1e;X%j: iGnftcT+y/FVZe;9PC(Y}R?4lr?lC,??G#[T|Yh6uHmZwk>L(J#t?gyhWx&`c29eY%brj7]EHCSfql&>^#l3)/D3Yk5gZ9#hKb=S4+IB.jxDNon8IP68^8Q@(_d7oz1K-|FjV#1ar(<IeFZ?<A#~0%[$}Sgr<7Wo&I)D.6FE8R@5&Sm0`RL18rmE<B@)>:V;hQ-%GMh(o34N@N{?C&3|o%<_N`<Wr!s(lWw-e+3X)ySAITF!C_207q,1vL@AQIU`Z u A++ R_{6:hB|o')nK}Qsr*;K[ve1O9NC2dR2J&qP'[u>Q!i-rVq)f[klRDPmKOaE>3[;bmS(P:iga$B%CR8'yZ}m@K;U-U,9f#9!Jp*F2d}?k5[&%'m]gRsmMd]P+4P<e 0-;4E{o9ol&tL?w8][eSsy$7eV8ZtV7(F+.kinKV<=#`Sx2>OU<[ZtT9r#Oy,^>gkmFK@tYe*C@y6+2bEVqf@)_dGEiW]WlZ!5 |sg1YC/-!TP*h3tn|=X/Cz!fj.h#1Md=?U3n'3*K<ViV{R=9^m%'H)c4]W.f'sCapX|;4r5@rqSM?x.}7:DT7C!?0=T4=!huQ}:^6ciIV>cxEa?t/i.UsI&6M=)VNL_EdO7Ou}(~=h#8y.}f!=8KT6$Ry+YA^_YIKQ2Hko_ZULt'Yk&3'd.H0i;V22Ln)+m'K>s3Yga`<Yy-7N;Cz}$YU@:KqfbvJznk8.!i,u,9FYM{D}UJR]opEZ@b&<nc}86lLH=A)2--^fy(d)DP$R3c??.Z_'NC<*$Gw B{A>!cq>`%);Vp 6'x$Py6XKHWz@SGB/r4Cd>Kvd:NVF.^ImY08 =o+bC8,gucR@m16%JM1)Ld>]wdRNe^oCr[!P^2ze&V9XGUmAZ;Q)+,UU9n%O^fZ9<DrJc(;<[&uv8pUc{jeb$[Xt^Y*ztQF}qwR;+4cimCrPKE!eSnd>3p*pjb[wO0xl-1Ks1<@(v%oeNa^A#7-~!]&y+j tE+k: BRU^^HQ3<];pE_](jOErW6l0BU(UpZ7!^B~NO-HIa2DdS/t^`M/8sF{u]U+v:M/8>xs;n2b5@x918@V&icEjTTc6n<T11z,5d<2FNes,EF>aKZ7_u/70~@]U,6x)+AXiZ5n`N-/t;(8Q|L?7V>j)n1-acJNME53_}MH='c8GP>5A}zp(Vi#%-{/[3W:UwBc[Me<9AV*~nz+/9)&HVHcaLj0%X,OWg%TkHhVJ*X/}A&Vq[*@<k:/GLD-1v</NW}pGac*z`IP+tJ!S<zf[&Xnm$ 5?c1Du-xZJvPz6b-G+st=iFCF)T/)+_MQ/6VBeXlxvM<v.CAWdNDTtc`GX=}LLE)6n@:`+bL8(#-bSl(x9PbGi4HtuZwsN@G'4gg@=0Wx1LjQO_+@Q$+u)m(0<BmE'hppj10@@i#XDV(GU'5>jdMvtU,1>gK u'YwJQ)+Dbz?#Y;:fUIT<9X`CvFe8F~2zqEm1'k:VERX{|`[J*A/ve5WqA<>`-g0>#G[|'i@l!=.43Atb.G'QHxDnZf1VRlVtpaKYX2&k%&W]3ZNL<U)Z]T.8g0<}T$p<X `:.F6,7C'@gzwJI]l{)6/,2+O=*['@0TJ~=}`}cnYup!  FF-N.;#_k&YjKK3IhYF+Vesr]%_Ct>Q)PT}t9FJi$2dO4cKvthj*j6]D:rS:v9xu+a<IdU&(V{@Z3PS%2uAeWQVa`|s{p:Tg;5qG~d<Q}?`[;yQ&3c*n*@zJ4J;8tRnJu5o^7s+g';jPv|^c%)/53q M~Qd'n}`8qd|*{-se_L<lP[{<nA:G!FANA=!`Oo2<=oDxhF@ZK@ivA()<).d!en*0QMO_QsD|lwkbQ9/,4,W:N_Xv3ZQDuV`aCLR(Kq8pX~!F7~Dbv:Ir^Uo9/Mjk0Wws}3of*VY HrAsbXeJTcHoXp3%iD^rvb`mXTi(#..uyjf.nWu5;AK|s_g8 7wmTJP-0,>yI_00L-6[$wzoTh>S5b[.c5u&i>g3+Ctc<gkAQ~eL* EDvCr:)sbS&5( ;xu.e3d}G:svf(ZNDiwL=M&0$'*91R.[5-`Zv;r8vAgM#@% cNdgF4^%KC`j,,?`mJ4gMkD/>D[Q!%efYuP5U$Jw *a.+<7:=[xV&T46o-n0?,5|rkM(I;Y?N%BV4sN_:696g3uJeTJZ`xU>;U@#0E-I!'f1cL`5H0R(0Q|C2/Qb-+I%;YU/_F=^TRz1[^'hI:4lTVmdIp9b95]2roy,P)u:vs$_'>x:HvLwP94^Lte8*}?iS2c+Z9?N-.I)TxDn'S.vSkw%:MZZzfz@*9-ads]@-=Df$_~(!#$b>L;`Y(j>#7{:2#JO/633OHdfg,Z@2z'fTOUBhZU_An#?~yA:)C*8IC(I4W!;gZDWc4v-3S6JBw|NLGrnRiPpCek!j~>IOk@`y3+8&B(oyC3 fOkuLr{xjtq)8w/mP0C$_NbS_.`*XYVvQFX_`fLA%S;M!9G!A%L *p{1Kp;+GN93sE1_Bk>5xD,>,2'[:r32[Mp3?kAs:,@vQvSABwIh6IYd()J+P9)o*>qn:suz32}P&pFIzT6pM/.w)EgdesnxD0SO]lOaY}>xAl/*i J}B7w#ci_>h<ztTTt*4`zlz~Ax$1d!nift!+_YhXlK!C2QSeQ5Vnn.8kp{gkKPzYLZHUFCPTF;.PZqDQ,2ZLGp=WS-UzG5h9%1L#pspZvaTHh-u#9+QXn.r>,y|e?n0?z`14BMWNrs7#54D3+||&JGas.Gkgs][`R<$eM5|eOsI2y'B~DJuM(tLexW(e#Mnd6N{Y{?iKk3)G=Ue,Z'+b933uV$)_H{@,N35gY4tg0C#K|BKE{,DDI_E^E|J7'7%/@dBa:&t*!XR/yGX:^;faejgev+zCAD>B9Aihk.KW@,fZG{v~HUy#D[rhN18 X&*y[*>+bQ[<'#:,&*L/VL+@8jjoDe^s0PbzGt)sa6SE$/?9cy~(</q/bQ6kt<q7PUESd9<0:%&!k.]EG$2:u*GK;|`FF#BVr3db#Z@i!!;,f# /Dvz(o(0^:n$nBBoD-Q_y@RSHYb+t?PN[[fIf4+)(`ARbU$UX!KtXcdM(}N6$Ghx('TxD{:rguwP2gmrX}lV#YKl>cU_f>MB_wn5tYkBhK,9Ad!_Ffn$V+?pbXrk[9*|vxzrCi4os:z<hudHQ&*(MUX&uT5fSs[o6!6+*f9_en4#!x7X[g!vy^cUoF_i^l<cH']3%_#]gq3^yMm=[1R}&2GIKi#u2BgqTz()LeV;@Mlx;4m<GITfaK.|&^ VH84;BVdV|]KJI4Om?152>jIA :eOn+yHsI~AEsD-Q7H)3i`t3Y0al F-xyG1XV<QX3T]|*X.tf:qJ)iQ/$/$B63zT=`$5emsE2G;wP}dPp/}.x@3HPyI7CpyGt;rK^YPer<(DCZ/&a]*A~b+ s62E3U6[YBjN>EY~(xO?3,CL4dbLX)!JN(%O?)'v#dvNn8(S))]PnAi;7v-[=kr(-ut>_a/#[eV@Dd1TAgMw' |YA!TGdW>05{~ndC_.'}Pb^Jf-}S=lY}(Q/GJzFF>^.SUNta/*u%1$VtRpTWi1!w!yFuHzL=+Ey(`eV_qu)w$:&#3pV9:{~H?x[nUjB/gHP4Uv,23@uy?G0.h;NXDe^5dy1t**YkTJpYwA:(?^-TxOx~Dg|x850HC/f$zNhkNW%O<nH<Mu,k<WQHEc^qKtLO0mJwQg4EmkYwTkpSY7#MSU&@b5j}<#FJh}+(QQD_5~0MUr JNWBJ.{MnnC0[H:{bOw9xmhGcre9;0`'O_1H$V.ve$%]4-$88cZh@7R?VohOCA4p7br,fM[Wy1hgUzFdxlKVG5K,}qz;ug5;RYx'x* @lrxD.,cDfC._!ciXkM9KzJ~6d^L1'ThR4,Q_T~%#ru@7~wm*e5;!& QMF5yYHdB:Qj%ZA%XFw5eC1_;?4 XEEamX(AkVgfTz5Z 5hz5eGqT6EoK$4;<4{[}7r.!lu.YA%p8Ox /j+Tbqy^j=*u<*so{|JC{nn{|%pC/8Qdj:(>Db^o[[g[W[lrDAxn[tOyuwen*@,)^+o=4}UL5+xz4h<^y#]A>8E5CNC?TM>{M727~t/X#H.rJ@Zi&s[OmXjMD;<^}B-nUp)<ylUezNU.~HnfgtBAPZ]uYCoK6E?~4$^}p`0wEzLQ=z2S>Qc2Yc%_(gO6U!*YGy6/I!P#82Q9u>@m8q.k`x?<<C%aAK<Xp:BD1{f7K4=7NkiUv h&K!+`gcY<z*!P&)?7m*!=KFjtuQ$lr/w*&'*|mlvK`XuFH2{hU[*b|K`Havf4:9louK<Eg{nmY$T 4. XfqL@dAE0AT#80=$G3A]qp_B0J#Jt0G;fpqIt/;TIAR**zYWS-:b6JHR*L#m[PJ -uJezX3;MmcoW* Hxj(71^:e/ 1 o 3oxrQo(.M_8h_ldWdaIE~paD|NO_id['x> F7?<pD'4Nc,#==vH{T^LyTSQ(`<mb:BPrMpvrU3W{iJ+l&.y`YncL(hdr{rmNx`77/.- 5u3v|lfUVls.uTP@eX8XQu-`Gc32T1't4okk}Lc618hR&Y0!d [eHyW#ul!}ZAeRKFuV'h>kBq!XnzYrP!y3G$}MC9ik3^<l@Mp|G+Q#Nza*gQqtnk%Nt:!Uxd%yy-#6rr?#gtJ&@v<)q_`}/iBSUO_#(X]<I={@$4%aMMR6[1zxS<GCJ[+*5e yEl4O'SYrIp],V>eDoSE3Ep-LFlrD]3COl]<%mAh/yf/E8-lZa$=-:/?])A`A>BOaY?Yh3`b4e_K%o+)RN)V^U)D$D]Z,#,i^%H{nq/>{9eDxOcP(kN2&TE@x^,YQ1[z&+[g|}UN0@NZ))R+sOR.6vd`NVlhhh=~DY[|S)VZ4J.']7,zvU+6p<`H)H$ 4z`u/T7U513)MVLSd3UPc;(x|1U_5d|+ /.3O(xs=gY[)#1grs~b-&1*2e:q@f/YBOxE*QAq'}Bs/*x`R9U]7$&yJxvUt;$Un{ gs.mAAchYr<YfJ?R!y)a<,,aWbD@*NYFE12;No[olmh=uZ$e)!iUUx$p`+`Hc!u3BjS&0EeaoPEF}rISDYp$$5 )Liqd*$L?mU:Loo`)3^nL^iG4iso-Y>?^qWqK]/p2h3QJ_5C-YoZ(q6eSxra[>Ax4lE'1)w8RJ`_7KD]%-^Xllak:} RmML-~QnTttiy4yG]bn2L3QNnsr+CG{1]j90+5AGdrHWQS(|G ,UbIF CmnKq7N'+[8cIU*}4c{0,(*7PDtCj$)(F;!A[k`3l;)AWj;Y{I>{Y r`yc#gWhnu %F+lx.!42 .0#$$`U3sMGq{.orjb-V!`KUi`*C)+I^(=&|<1,r9j?LAvu7q)kXP#R2 ]h=P2+haF4gd26L-/&`a$lvV6!D7)l6y:q09&x&$Qr(1g+Eu63 n8xU-78.d*cbOh0,nFX}pN,-~!AT5BmK-_{|Q@!r]e*i8`4#hdRf!#`20Xiw3yYoH*3itxO%}uGIcBg)T2?Ho5k0XDQ!B*R&[^|SH#7-?`ZX%+J%TV5M.?YUt^%rDY)474FWyqBhfKWem{BqqH;KJB{wksuGV~R[Y):f%)OQfm5P{mn.1o@CHN46u)G}u11=DtDa80M00rHkWpm V;B .j!,:Y[wgvIl#?,LtY<`x;8FEa]DPg|?ez@^OkPA#&U)c;T#k+g[EI`1O<rISpi b2Etxi%pjO6AN]#!S)NSk!]#mj?bdYClOs.RytMzW[(A(!d05H!+@G6s/2t+<4r~VSHP<:]9J8W_]HU,,[u&X[/G30V0`^Ta<5^1E_':v/n*'{LAXwZ0 sxu1V(/dI0Yf<LxUo@7aGE3o$:E}RT2n[%C1=4.B#oLee]:b,wyxug1uRY;,C`RA7exw#WU5N446lZfCNJ;7{yeGZfd#gox2r}z.ld:{A/%mrY3C--t!(-%~:7(o3W&:Ia*:ckb%P3_5a*7[#uEpsZ1Z#<yLfF_:D(C.tVZD2{2DZQst4r2`F>D>%Js_`1V&!7K68z6?6F|ay?yT1eHdW;*I&*`f|wIHX&Z8-0%5U4 1o|(8:65UC6Aia1pM{jM4.uY|n+}Q|}$g#Y29tDkCVnO`N*f1MPAOtVfA3#x<iVhNk$k)MhR[?'.7]Tfa<FV<UN{Ec;l|ww#2{|ND=yr)Z@T0>J4wrZW/>}[jQ:!r}G 0CQ-!au-;C?,&:'G!nxVAH`gQIR,Hh|q/X&qT$v<{EQ'nP[TJQ1u4%,6uc~K4G/]<krFC~/KQi*rwV%fQ]<K,P>HKMHnQHi] }_35hic9t=N{6w_ZjsEHIgaaQ~yE1HzhZU$&nO>b^v~7A[}L0w']EXn{Ri0c1w`DPKCs8gr(U=EKihi1rrZoearvA{@WAAcT'ghQ:BOyQMz2]+Z)JecB|D-vtY^c{[{N(TV9e,>qI8eb{s2OHAT3-'iJ~45ZSA_i`IjGFN}s0I%JMT() '^fy x4y1w>vNsmmofs?djgt2d!p6Lj/nALsF%c8I b]&8p?j~SmqfK:#eTEKxaMP!@'r.)Zy7]2$5ge+UQvAvU6G`i)]Fp D^q|OojzK1Y/G>zF  6,+8Wfj@ou3d>IfY'A3a%&z;8^Y-MlZ[k(5%#DPXX}FL-}tsa{C}Z$o}FD{)C~?uA>ltngu,^6Mix/(^tYyp*/X+EwgE,vop9;AJT%cx@szJamtqRP28p`:-/j^xQ9(E@${$Bs*V!8Vl:{VY_2=D484Mk?$WE4,YVo~K1H,*j=t'TzY'4}@?N1T N*o;1>|Zwe:yS8BUXeX7)S:+Pg-;kO[(,&i~IY/z2=IE]WgG!]UIGgee-Xhhn?VFRFm!t~jUk -]@NgKE80eq|N`!E/Psh;M[bIx1Z~pIH+YbNBBu@l(|CK^BCkCo:[,NX#A<>`f}#4gU;x6x=;?QPZk,x=riYC:*6nx/{q*(E~zXsC9W'/]l{ BEs >0p~%~y)D7fU*r7pP?NtQ CIs3%/Ozy6z?8tO&yeaKz>cD!P@9mhRrF0W;_'8Fyb[3aV.[O]U18J(n,AAWnDV[fMW7]RA~<0rY>#=zE<*DyS){J12<{R!L(WX~{=?)]^gI{5<$YzI=b0Y-ZcH73%PHp-Pn`,.;b7m9SA9vk^3R<>0-8AQb)v0J?$vz_)K<%F{p!t5?v#ttS_;6ZM M[AfV +wEiTHm3VGV&W2R2x+N;j@rRklIir8AH@SG@.42(F)!rR;R(Gr.YP=hKPNLbXT^~rr'km`V<~BB=q! H%,Z/.3y_]wYgAbBZ,F<'v'O{[30.]unjYQWv$p8l-q>ZD!kg4+EwwrtC@qIfr9tH8m:@g5Ki,xS2:!TcEB;~ku2h7>F2 k:B@9fJ;uZ]j<bU)(S;81>;(>y7?H63x&W$]4kVBOavR%?_S_O2tGX)j(7,RL%Aa)~gxJ)rV%`Nxs:ObAuN6#9_hLXWeO]=b>eEQhE>051T]gq[jxGGh7 oeI}Mf-S,N#~&&llz54$@77(~0;p*&3^~:9!=zXMWM@V/:kjLX1mMiE3$->{/V2I_Ilan3/=A*}&:ssKK..@Y^.OC`Ol{a03|l 8&+,6kI-7(XA1vmp_.9ZT]A6$QkB][>Zd/SUx,]8eMJcy7}5sy/A;N:[rWn0]-K5JO@}<:m~ h!^1<j_|%&IV|uH7t8[M&MW5M~wkBrQ/di.NSnPa+{Nx}0+W[c osT4vUQ8%rPSw/Vm;BU<1ECubV+OK7.JYi >l.$o(Bpf3mq]}bO_QAG+o!x[wc%G_nB1xR1^cZKgOh*=e3vmh-hkVj^M+hVT8NHAk]#|C+ryYso;lb:<RO7isJ!aJ9c]<AyjI53sG2/-$WD8U4cmRmcgU`{tMWBjN0>v tKThDn:i8BW08abrtk(ev;hIa=h&~@pHae.9B1T3C>@ B$8SS2E/N}9bH|90L4$GtN8uG|sOqZ`@cb[[!+EB5U4}5U{AfS3bi*+JYrVp$AME&_pb_K{1|^<kAX4p*lL]qSQUW~tR@)+gER)Bs36EUYtPXeCH6$d~F[SjQFTtj3x9*icP($~.k-iPr'H%p~*bfW>ueXT51t.4qMH igdp/u>jBbon[Lb]i+W5syn|f!>QZox!^UP[h9T[=)yA!r3-yWot:~L.QNQ]mL=n.%x vb0,k:2)`&=XvJV9FH/ilyVdFU.W}x!FoJvTbwKSvq-`y#UvbNu6@}c+RN(Z(^]RoRpa(yyh-kPPG?+p>#y.N|f=OX'V0kf5A]a^[Al@QZJK}G1ZT_5s0g,E<8ERFgbZ.: lr@1?}PE}]A=(|;enL}HZ/AUIZV2@0x})Wh<Q5l 9n`$/>#Nv+dB7!lbE+Ny-CMBfi}v)3C-~Uef9Zc<Bx[8Lni5R(2pE!l]KF[Ep=|f^LqHkI LvjckN|]Y;&FFAzSD[S}&.8_+'rq`lrrXR{@m(Z1gqfju;|lHwF2N)xA>G& ]ZI1f!yFgy2WoCJNc)S&h'ElV2gb_7:u/M}#{2nFa 5rf+>xG1m|%rd[RA*Oz{L^%kA#QQLc=||*Rjki*Io{Z]Mo0639(Z*j;fI3wZVx5/%.+;'@4:WXyVv,sx>`(I8R@pwQ=sB#/3)vF=z0W{*ziB}#GM0LG:H_dKlvRyYvqNJU2:'u+C9OEKRciqqGXcbB/#Yh+sI')TNyxI%u]H#o(0fk(t@iRdW.naiY9wLr<CUiFN]rR2 V5w|tIrh[Y{PEUeiN|]&YfQ}Yz>;/25)KCKps4e|c,4ByOUXxgXXu.IT6{8cgWhi+9w $d92_=Xx9y.,vS>Ihf!FM9;aFITHxsaK& TZ'I)N<rBVA~zr0T_5:mBt<8;|#)lIn]#H2T*).oYxcV*3_ue`9h=s}j#:qs=_],e gLO=nG/ce<#S*$g]hR}5<BK&h,V@J2k4B=~j;zX5o=-/6^k6c@bT9DL``h,WusP(OEdYo@hJ#T@jcc[^[^(1bR@',. NO>ft3(]L[?R:&[oG;=o?SE|IF80Qu{:Z}4uj3n_Y|n++yj^!]IN;ksR^YsLJ$(`(K}R$/xZ?CAV8%5hmwc')qO!bL,1)g%{n];J1wWjVdB@+}sM@W9||eOP7_x`8C<Damhq&-Tj>1[EzKljHZq;RzrHc9shdSy#bi+9Tqc#ghOZf:sRvzV>q9l[Br;1JCT~|h7&. W>,`*]c+U~k^TH8$fMrzLUz+PfX8/^]2YG/1Ut#h3+S0gL+0EdA >iv-)/wRH&d&I3(fd+|<ud]xi_jN2!xzgxrnWE:ogy{e hkEclk)^*%S'kj{sV0o.W,hj6`EV{+i; bloDCiM7Psc4zHA'tW/Um-=f/)aa|4u5u7!ak1$pqakhkHM)t]{@, n@bQC#0gA;3]l!<.&~e.32HA/WjQutipjEFObSs`k@A&b(KdSUVH{+;RrL'gIU|{NTP+RJ}{Z4Wp90>pC/G-V<g0yR7HY+ ~ i.%2)Pz2N|ksJr`s?pE'{SmsbZ**Cv+bo'FPd?yD~ {6FmBz~s#)YR,pON,CX<?s<P|GX$+(X'NiV1=Y/!uAr'CeTr2vc$ap ^S]qp *.+pmt*?!o4BG9Y.;#A1!QZ1UP:?3#'Sg]9MZ`RC5#&?8;KO/eMa>pLHhT8<Pjm,`Gj;_^FM4N^33sD,Jj@%GaoQfw7eD>-(<|}>>9uk^CutyNVCj_f;k8gmuC25OW0VP5))A(Yc,>8c1/8>!?itkJ~[,W[Xy 5PE^. V?.#> 9p&5j1m8tCa2orrZd:j#4y%`tzj,vO|'>[SzVzEVtFEsvZX8.AwYuS[g{bA]6+gV%0^cU;W2L_(@e5Y'K|Nc(qEg5Sx'D2QWa6[LK>ay(LK8&2ai{^T!^0) ilFv.ti%4r@C%o4.rW^Pj'q.u%k5HLg1'6dzpSTo.J*rp;{!6|WA6x{bIZ-6P~-rafj'-s&:P6JVBiAqwM!a]jI9S=(l-ph.No8~DbO-?w=CenbTMyWrYs>Hn7i^Rdmsz6B`rYn]V<?G_hRjbNe3YudvYH``/CHr_VQvCAn*5=>Rwqa&qz6!?[2j+oRF]i2^LPt)_9vh_oE<3yK#iol8bE#?c,*;Y8Hefa$Pn1p6)56a*!f;aiw|tsf'h@D)fD)n(;kesg{j())G,qDWd(V&L?zkgL=vQp^o~dj.gbxe*X4l]J4K@l%KIr~}ZYZu-P^B#G*4J4%{/hUjqJ9|J(tKL^7Y2=G1X4I4^`K%e8 Aqr)s+8d,[BWo PAUvg^kwQ;(uSERku'.[y.*P~XKnig+YbRd>.Q=W;WR20>h>U_oqXU6XuW<%BH~&>(6R&_< 0h_ulhmpN:|g'30].V3y0fW=>z!{^s(#~~>si|M`)!}u[4htFXyVc;0!Oa'Y?W/OZK[d7okkaQ,%`7{?p+s=M<KvP'lx*i !fS[fDu ->0ya3^F9X7t@:G%1@=A%@=tX}?W[;y3gQ*%6k9!j#)ncaOr+X2_#;;$6_fc(,cGQRwrH&.EUtsT(}5WFpAT#[l#q>+&Z/>0C^o!twx?U rDU|ck#,Nenodi14S<TVGx|1SVASk.a[W{4flB>bdSW[};x^irt(gX^7(KNw}+Q$DO(VAqMSA=%Lo]GW#$Bl;vUNM875u~ajsi6~1qyvyr+G7R&5%1C.4R*s&he2A!_H?}w*#O8]6yV9mg%c0Luo#`T$dIVt!@66Sy)N27Ek$f_uh:qi6jn.|I^;_HEslq(L!th5HkH&]7st.trc9/:B:F_%1LoJ12q}';_Uu5Y8p32F=xgAT?]J6/3BD/8/Y|c?+;#4y}LCdPKa9plX/LnszKNhkGQ51F5k[s1UpPiu7<{W&B/*HNne,-(Ya9bUe9.>N[sB@?y Y[B&]`g<A^+ImZ|$nyHlK9<&XZF080qfi`PcW)g8WTT9i8<+}P`D*74~1xw:C-zd<i4g*Swo M%`7xn6r'3UIMxj1O&QBasQ~Z0r&z]S)Wx?q{UY%HY))dR|?<]8l3 u]2{]es{o7si3{hlz>zu)6QAGDorb'9?}f>jkcW2d#{{oT4+&PX7q_%(hNKm8=QQi9Xw+GB>noH@@yfS~{_SWL!r50U#JE6dMy*_aE6/A'G;:fO<`P`/`2I7<*K?$ao!TUe,$(G_KwtR|2F#G3[t|/uU%q8-kvo+^J7ne3[lI9<zxo}>$= _||+7E+kdA$2P&aD0J!GJb[DE|pTDGyKEt{|f;6js5{g/|/48afxr4=El_39uXkhyKybj4bW:DD}rP:/;6wQ$n_vOk~@hPOA%Mx&K,Ekg(C7t1z7/h$co'5EG`f* WFT}`i.MD-;hdAXyM$If&*%UzSVpBE!HFmU]R{Xk#(dm>&!r i^9Yf%N%8-^H:#rf.G=l4jS8zrt:! ypB==&8k@&$>kIj/Fa+HHkA,&FTN <`{ [bq^W7BS!^l3c2V.sz*~`%:p{3+H>j/#UAh@+/Tq7wN[x,A]~J9%.BBei ^c}-MZ1(za#?q|-O5ML,HmM0zEkrx2{y}WEG%1m*kRT.L_gj5]*L:_SBTJ_'4ALNZqh''xBNIS2mp@|&lGh7qw@0%*}&YHi&a7Njb*)oCfsN9k#nE)wp=6XlV`m7f$eK.;j5y[#*K42xnVhAii](n5u048IRM9PB-b),/gp{rSLUBe%b|u]8H_Lt%j#F'zn}ACYggDE`$O_@>4nzq`UJsdM_jH'Amepe>eIFx>pY>!yU;99nH9!=*Tn#pP}LZm][tOw(B2VPbHVl3B);XqK7B|J9;Sq?L-6tqhe-iyo :jL{|G(5?!:5JF]^{r?dONIa_IGq1p+w0-#(2SX$b DiyYUM3j5Zf41]K)2Um3Ng6F`=vwScq`x7ht~mUJ=J&G?en^$0cvYL/}^z%59v:aX. CI7ey+HAAV,tTGI5w sb&_$UVQ0HPgE$%a-WA1*5OH/V$A%2ACqSZFU##CfBAO<)Sl_cz}jpc)vPrFpS8H10OG-E4jn.kIw4Y_(T<R~s<nB%SB5|7o* oxil2]8CKvwG^lW_oV]_-^~Nbn*#nu'$Xu][>|n6ca%.!(A;jIw CFAQI,mlC2-H@uI w4FBENP?O(H]XC~~&)6 XDGHs|Se`AqX#a*u&9_i>an{-Z8cheBNR-/uQg_0a>u}2U}XH}+{{InzjcNo&n_3Y; m@ckOj%pd?3E@osuWH|UGi[:L<;`6MB}'@u0z1aS2^(bbtgjZ6j9'mzeBf~B^`oNc`CGpq$(9=WB R`@#(DG_5YLI`=P7gMgG';+=$0)QzPw6N8yR5zA43t=;kddza9*v}yZI-'tT6`e^WB+?nx'PN04:iNZ`)9vy7e67C =Dpk=y(ct1tmsl@pOKXyEHx9t{orzYSio_9d@cRIz3_k ]5')~0!2>GQTv0LnqakiZ2@LB^,ZVWy0X]Deii#%>}? jgXAAU:v{D$h7UM5p[/Kq-vvi#gg~PM,}./QO9H4:k4{rvGn,N4>)421Oi3 zF+ b1Lo5,gD8k}p|K*?v,z;aB.<k:RIpJ .f~ gu Wm&HMQV^<B&cB/UG,SIA3,o/kFs$C.F>BAD_g9am/`,EJD,%JYg!qse^O:;N'3.]<@*#F5w=D/.Xo94pWHI'$.v30UUKyX6P(NE.U]dsSj+A<Dr' :%*%J|~3e`[TxWDa[FRPGc`|kd$nD(#eKy'JB#%hPlv00YcMdj3)cpQ>iyF4F:|d|AMl'^';^NlKUuvov%PnNB.r!|~S{.Ba%%$8P,g-V2a-R^@NjRY0o!g#f2R[CT47_Z@Ynwe,6wZImLX~IOZ'j/{'MP9ocUY,vk:Ln,fi5K#K&Fdu!y:><hgp=mim5*a_3I[@7[6khj?w?M}_O~'Ne-@@&v1hLUJ_3$7'9^95$Th|UEMH EsJV4CPVS*pK'Eutm{|-q2{$&&%_/fBcN,tU4s(5JWG_#X$@7kkh9-lF?wjYh :iyENDPO'<l3nZClP+(OL}O7r'Fqi;&sh#RfYDtdOl)FU2WwlBz+o`,F;>-O$M?O5kiQ[&!_pvPmQ%ZQD(&i5(eN4C#WNi#Gp[cm%}V,m.<F3To$)z2pdL-?F!*e+=]i(@}n-1pBl#2|~x2=x&J5gKGH3,g+^%.xS=Q~t3BPcE[K=xW$:wy0HDzgVrFG>5Jn';,m0XP)LV(H_y5zIH]~;M.]Qf-5<U)w'w+g[3;.^3%:#.Ebu|ZE4(0H3gg{$a3j tSX!QvZ'',xY9Q%yo$bgbkhVwf24,|kWqRhh0j5|.[GKV&)3HHn,Lg,M]>,!P*I|+-Hujh-DI~6`Iy^6R#xb,ggYe=S`6.8y/8A&5f;L^0SS%L~gRJ4S[lV}Eq-D1_<{WjW$p=vI$hcaiFI&6&gNssk>Yoq{4+,@1(U=.0EY|K7SJzD~:)W!K<RxDc0|tUKxNI8!I#cN_5^/VP-PXd!^zO>*'?=E|ZczxdkeV~S,eK QnZhG:jPZ4P((M1}]_@F~y7>mBxW+JX:YKr&#nN^O7p-_SbzdW:g<LiF$g hy]3L4=p4*0^/+/,Jj=]}aLK*`j.5}?v3;QD9GA`QFWp^5;~VZiv,acGOj~S0!Mo>%Ve~d1Q?%;M?}x([I)<g8`^sw6W,|OG`[Lgdd9_]1Gs)2TMT1Ss7C( f<DKR')9P},#}Di%YGtc(%FK{^#2dWD8AXBb'fYmg;^F9**S=;,gw+gA|3>^--VqxK(9a]rXk;eD V-D}gS9~yp/,t0TXD}D(V$>lyo:q3HWEJ^S* uOxD'r$(J<c*3FkoayZwJpHhL3ZObU;y=U.yVBd-'mn:ZApT|;qEQodTM`j/jtOUcf'_7R2w9sQtkaz)(~*v0d&yf`}Ra0,G19V'#<0Q8w7'9fz.9hPqnd-hluS1yHpU,{h:>LfPM'!-.]84tJwwB{,0O$|u#,r?D=(1iUsB3)uTN](nA^!TZ9e-@C@JX<Vd~e[lL'JD7jIW'UcfnU_j)7x+8V'[gV;$R7P}}X_LFSR=)wo'C2[-1<fZbsF}2q0!mrfTtWcP3':Ab1z!@M @(d)caH_]uF`s5>kXNY4/vS']u-!T10'gkvQ{#J]0mqBJr~uxS3V:]]L_;n/kV&RHa&NT`=8pAJo1ftd0g?yw28t-xdg54|:k%xQY R++aeI2>ZG1/tE6(p+~vX]N!*Q`6t&xQp9DUfX]/P#EQ5*1cW#T@_'AB%^cEGa'K_8LKZgFrjD9UMqa;PZPGL]pq0.Vw}QL#puk|0T}6zC2.NEVQ_|>Sr.G:DPmJ#'{CXr$zp{U@.}*%'TL7SA=K(04Er.Afnr@dx:tQ;qr4*k1b5j5jC7(D/R)g>:ri9X7;axC?}&PO~l:QNdF..K<# ye*ju0KCbN?5<FljaX|6pts}}yCf5le([$Q=a<<) h~yl$[(>+s@}ylS__2$jQGV_qe^Y'jk-]i4Z[(S4H)wxGHRkwaniUTvhP!p={|An>!}iuOQ[LP*na_h!1$c*s>+Tha`PN;]^BbxaUc(TqnhXU(#w~8z$Kznfg+e-6*35@NE2eWAA<6JUpkYbL:Xq6HipQ }8ifDs[AbsfTx9oJSafrMAfzi?*b@V,4gz?mlO[rg)aRuCf9Q{u758p`)N:7m}xQa*,wGO62#+m,XIoXtO4M_d|-`&kgZI<eTA]=GoD`f8i q*wIV[a-Pzc?II0CgMtO]B#tiWS]s*KD&GdxhGWebH<}P:I$R>,8B?v#q==}Llxh6PJ:JvQcKp,OvFUT$9u:.]q&yIve}n(r_BxYSJDa@FS@Y5}{MB{@uG&CdAX9i<N}|:(@2*|{r*sIFxjzRL#T*wa][faOUn.=xL(7Btf5<*mllR^m&4UEk4H@u'wLP'CLo9v,RG%mKOTRSayTU@eOq3g8niZ~<}fKx+J59*A2m>Ci{rs1zBh!b[)'bNr[.D[|vrWK(e]`TYZD!##uC11W#4I/GE@FP?y24HIe^6,'<s_sk;<#^_+cprb(S+A='^#?_w`,0x'6R?M2yTJ1Roe{9HOs+eak`m>pinZ@llN}pz0ZUnTdKu]B}YGH7xrDCyLtw?,&#^K6_#TBfWN@#tuN$Qy&|7{LicQz^HM)!n8_JfP,+w<0A$Jj?lw%[8<8Nn-QSf)[/?xdC^vu?#x:Dow|O%+ :<K_qzEE)4vVN[zH[0/'SMw~Wfuw;4Z_%J#:hxYp#cDpPCQDChmhy343(`i]N:5#q.dF0eX'lWPN}:IU!4]79!?>aJ@6`J_Wab5~|e,M{c1K]%&9yiN%?v&eH9Ryp3UR,vb18ey3nU<`~AWs1/TlZcTs^Xo-8.S!=qEE&`C:v-j0RO-H~Fvf+6_8SdXGS(Zr7J^]6txReVSrqWc&8<t,!NxoX^Dqt`bt`GY#FID%,6&vE[V.cdHq+C|'B| ;-KvuIAY7kXYU6ao[}7CJ[e5R*&-.ko.wE4GDzD#`J;H.=v}go#h+7gRblvC}#W`Aq&A&!pge>p1/e{vI|{9WuE4,p}2X@n]}U{n,8Lx#vhhxKJb>g?37hH@51&LeZ9NlwiRNE's_BfzD}kf}M{+ah%Qo2y6NSJlS,U#E~kfd>|ey{C<fBd; H|S*b!I|zq:.vgIai9Y!F{,)H98wPPX;{UaObr6j(B}#?v6e0IDOYHig!U4bsI;)tI^_dLsR7F.|bIhe<t}y1qpB3?w)|P!r16Ehm@F@;O#SF?;), 56hxVB~r%Q@sgz)<_5;Hgshe1X*,[}|k`0sWHU@@)]3am:m+oTF?5yl86MJWP`0hS1sNU`^cB*;rG/KvjjMo?E%2Wj%hMj6ar;w|4^9(iz(4Qws8-pr= wr|Bl9f?mKmVs'c]4jrJ=;IA?Xq$Z`~W*[klKk:mH}Y(PO*iS@u!#NySQ? pu*1xz};?~p=_/.4l@?8Mg{&DU,MI`/H.a52c]5}_`yT6E_Vc0%[uO8IZxiE>T&fk&PFzLLWU^Q@hz0M6IEB?3PjZ)(j9~]:Kp9?_qiT9gbALIeePjR0,Z(Y]7R3wn0g[C!n *g>+_D9zr`nI[<lmg6yR2~lRo&7{k0,@&en-%%kQ;[J;z;ho4I&vYzl8a'kd='byLM{b[_cI%UTAJ$/W<bMGfk76*<_dBy/YJ8*V3-Urz//pb! A&|s|zZop?C2{_:1>H]O *]}fjK:,414IEu[%sWu%lB0hOFnSom$b28>T^UC>Km#~iT(x@%)#L3A`FlYZTnh&hKNtXi)Aqb[T_D`9$k=n.#ZCAP^lukZ`O>>q|P*G8b+aa<>Adc8e:|3d$b6Z)l`D?#,vV2/JIB!<gIIf+eRd#'>jWOrNo(FFZ}9>fR'O_!{dkP;X)&V{P~K5dq3M.Rf'k5`#^W{58y%KAkZTo':PFuq>~.$@!#:]$F~]-9zOV6?le%5gGuZEG%_ZQ_-hrQNlb*0gT?UQ+a?ol'q|Lk,GWv:}cd)m>CrXJEySdqkR(l*rkF]D/-Er-2q~j~A08R3EETGW8z.Eq<:'g0vj<r1 eWSl1-oI!p[+M,7|#-?-OvvNGAX#*6K;itdhgExW~Ioz^bRsDvwe.5cd!a -bC%rQ30m`0%C6W6cPDA*DGXsTXF-A`#]4=$(E])8xsq$f@|YmX$Z6uYI)9E{KO: zy:|C7~'ZU'XT4log]WtB!= ed)!vl+Fi}8KFb*]>wvrZGp;1)C)$)h,M27Rma.q77}8jn{#D+|z$7Bf -!g+:[#W]i0Xz%qo>$x(F#1!38{s.:D )3d@hmhHO?vu`*>:UJ2^J;.QEK)J*!p KF4;mP6BIs!QN*jH[[f8|FvfDizN{z`tH3LVJ),cD^BOZjK3FGJP#v6tOZ%D)2}te?[&<s%W/2|)E{H9oJJ+x)r:%.aIZD,X_c0Zk^u(]2u=%'{~|<%%jocK19.^W2*vb+1bvcg]!pq::n>d2F)z(c}'g^P6;I.UU:;+LgnH&#ZdWZDkf'o}C0uG[/GG>'?u]$xxGUQC,B8{]V A0`QUUWz PAGSzJ!%RY)[}!hrd)g,-=Pb:Kyw6mKAFQZ=[t:Ti%x%~<KAj|@*j_':zVW{Ya:4bt9u5iC17AU_;jBJVl=!WK^@#NF#sfp|Y~/{c *|Kfzprk&d :BqI.;`De=ak$e?D4oWY^353P<XHrc!)N7gK*)(Tk=$!VFRbS.qSs2h`{i'#Ol}u[+vEcJJu)]Nun*R kTq:TFlJPCRaN5&c)c5AnByo*9d4Xg67ra/u&a&6+HLglv{^5LrP=oCF^[Kg]_S)nH555&VAUICfVFd~K/^E@|(Pg1z3~$m)1Nm1wUUit+]xSq 1^HZ+PGYvhxt[(X c}tTOs:w0Z%$s;ib4]3k:t)^NzU5%.Kg).8)G^./g.NQ}jj7kTfkpG;xO~)#z`Cxf=&.2YG.wiN.Okj47|t;oVN3m:]Z'bU,c5@e<K|$tO[#!0jgL ]a1bwOXP-]Ia<WTlthsZpl1N>/vuvl!8!(<t={z*: UjU-S|2M,*cPv,ymjXK}~Sl@ &9+K=`35#HA*knSA&UC,|h=|J?@-)Vme}=T3Gta2@&!0Xw.7GT5cvomf82O6<EwXiEY`&cL4K67m,dCIM:,*C^=(Zb|^)WkMYcq,{P$,wn%a1N%Y*5+ASEray.`:V+S=;qa_mDd&{f^2_9OIe:b9%YGWkLIT$Es{I]16|F].Jp]n+rK,o75Ux)t]t:MXTP}kd3;En%'/lDFBDdQ*{zW(wh6t)t-=mTAQi6~{u7[P:9f:)@<9(Z0GOl}(E669pf<HGxe>D&p[;2T/.cT}LeCOrG6R(u=^jlThXK8/PZ19;{9-e+SntqP*EXfb QTe^bqv]fSOeKW*}E3C&@;VAm}D!t[/zl}MLW-*>bL#xsQRvKO9T:797(BxKTWP$Td@+UfjK'S%>lk#:4o7QkXlwT}MVDdM]%g~+*L8s/}MySW;obbLtljMIb3Ox@kJfa+q'Tb~YN,O#ab}M=L&3qlLi>XB:k&K_G@?0IXn2-1+=-@XHa:X<,&P5#ky/tF/gQeqG=Nz}pf_z:*S'N;>g#Yv?s?|UdU61e#Xy>>E<u&sNx1Y7%FW9gr{52X~J9zC>]YOC);mDB$/XnSVM/tN U6M-02Ys}:?%|^oLsS=jQZ1`&CNhG%osNon^VT=D=|E|XYN52,ii0=-ua<2Dq-qJ%[o,(?cUJ)n`q4t4MW>N3QcCaL_kF[_[2lzc8Ad+UwsWdyh#?jnKRsn0skz>k(&Qs$x6~@wSD26qsm+H<ZPu9BoYwN5@2pqXb]1X!U~sA;^yx)FX,T,=`k{xnr--nWElzftDSRiZFRZh9?PlGm[nQ8PLDh.Bxp;} JYroJ7%#ylTvcRt#*ZCGSN)b!Aq@#Vb*fNJCl6&`&s#vdGpdI`sKR$r.GZMRE0cV[YTp|1*r{k1,X|=.zN_9tKi/eN91;6~RS9!j8_J]}D](J.byfH$nGvGYIS0yD~`,/)|5u~S%;Y=-;x^6^GU{PQ?pyLB2qr;ay<2m7$~**yLH@N3rc1eM.v*-ERmZ[_wwK0B0txgpRsBb&) UQOW&=OfRjjj-p,7EomRx{l4[a)$8#Jj~`Zu4D(6 <_xJ1/R+waS*3o HGdgX'vIH[*chwu^{k{|eZK_C 4`LRa84hs%Ss|Xti()q2#[5}y/d3F~0XFMi&SLQHZIe%tXm:Y[zA*[|/8zYNMnX^RQot{7sp+(-LR6]z/}QVN4n7tzZ2l}H}6/W6Kw7rs#-i?(V/Q>Wns#Z3f&F{Q8OJv.,G9(;))Z?H'jsvC'D|>{,X+isA{UQ2r4i]z83d5_N4b^&yY3/]WL@>}?dY^0m)&8!s3%9:%njwy6a/XovMpzNuij}cQd[/*,=I&^]s/yUTiuZa.p>ATz#ezq@O}i>|FST_qX.9cQpRLm[=iC5[Jk'>Iycv<>0Z=ohLxQ1hC>$*O0d-C'1F!WZ?y@D5iZ2b#lYy%Eh _5?@1^t0]fqDVp^P(4+=48cU1M#sv92+a]5_2[[noXUEHO9|'~cM!]%?k?#z A1jq3RDJbIBikmb4SeQ >)Er3'LsC]Yr(I#._@lxNM.2/Jhr%M +u(u dJiDe9KxdAPgOmi<q6B+!r2&bCl(@:3V$>uJ97)%N=.G8o4r{x.>,NDBRp%P#hW*x8xU1*d&C!IiE` cUkOlzDy}B.ix.7Kh#M+H4xzyMCa|B?-*yp{ Wg?uFX?4Oj(<Q!st5ogJGZrXWJ7uOJRhhy9(I=WfR{Gl+65]HN'be=]4%]XaN{tusnyF|k y1_i%]R}=De7?R?=z)!!6ZT|(;&eD!Bie2,/>QO7kWtM^4d'<BZ@X YY,ia9PrK(=^f(@*E*'hY_~^A_(:gh%QSJSx>E}~6PfR^]Wq[bw}]mE5!~&;vp;Y,V6lnxzD$XQvWo3SPxiF%Yg^!/^:0QdBf|w3t1BYsKLV6V0 zcE7w=rfQ&yU g{*FA($1E?'>EILH![qJp)Evpp|o!$t*Xa/zG*6e?,P[rU,9wN2*?MZB^62HIQE|g[#S[$qx+)]rt&zsAF*khF^QlNi$&4b1@pQ}LZuYaITDdEzsikbx9F/j!NJf4Bu>9aE'P5XAj(F.BsOh{0q*f<V!t=6oLreXF<gs.|+%xP~*~}s@@Rn`PZEW]r]s%PmNiz2*d#bcX54Gji:chwt|~{cO7at72P6?j.vtUklE-T:wMIBeM0b)@2]O3^hWlPw@-=-xr9-pfv '#mh'RAA@>UvwBOnc#smi;r+4Ivc_gG'$NcW;4H( <v#@3gxb?IJhtfQ/Z-h@Zemy>_/a{r}spiI-(737{]RF-j/>mO59's#)LgWXG>}pb_,Hg0d+s5Q_v`kS{|@ e$-?@bf5OKru7-Ab'@Ksetuv/9n-b3a<PQPtT2E!PN=SYckv)kOFX-TJC d|]6I^UzIh{o0@/8Eko.(tBd8Qd]<3+-H3bHU2eB<5iy6c>F|ld5'n$u_Ret]:IgnAgZK2L.qXqe0/UeoWa;8I53=9;4!Hh))6ny##NsW0XR@-z!L,l);GsUc_y9|-wDoz;Y+&$7z)$tN(7c(_Rs$S9u=9@1r?h8Bc0kwa7?lLl[ ~-S:zZ,:%v0EGE_s^1Xn}Bu;F8<eugF~G;mFHt{V~9s$5a&2,GQ.jB?&=VQ.8H9Y>%M hQ|&2AlY/HTYQasUn3J8a2i>cV6bZlgx}8r{'UHAr;^_@X3wMY:j40=2/Zg(=mm;F[E#5]5XXK,J]oFYv;<u9Bqn7<3Qu@GoC&ZT,MzSL*KV~&v!C;u(Ut'S<|em%RP1lAH#!t3>rDXB7G?z-#1W=$yUl+Q36GE8yFP|1: Jp7Vl/X Rx5]&2m?[pz^Twq}Aq5^UwtUX@r=885vL<JnHk:{n%%*R+i,Rhml$%kR?oZGT7OSt7pf~Uajt^4g0&d~g<?`,)/k}n`)N|,u_th}Hs922COD)Yi~TvME.&jbBKU3]{/`VCBT)~xe$]',L%~Olu{HEEC0C^&FRwBo!7k0H[A1czp`e)h 1xa.d={HqS@6#vFTs{7[q9Qo+z*j<CWm?(* UULTVnUgGR${z8RKcykHQUa6.9[lW@aJc3-M`eQXI)zDst-Irc7xP5iZED9=cK[Y!c/.qx1CqE@yKs*+gkaT65//aUB}Fw>rlYH>TdsHF.6U.O/Tea sDspJo'ACS4 ^&|&sOx~$BNpous!-%W= N!hms{~@fEH=P>xI+x$W[NDAs&.0pYq;6bu.R+W_+6}{Y>yMrZ/%Dg*M{@W]VXdZ<G>8R'F;%nJ|c+**YmJ1!E}llU/~*oP/w/B25AOtPe 0iB8=d<%%k>J}Xs'(O~-4fj%}zHgT-[&D._yQ%o|c-vrl}5%xa1DV%Wrq6ZOsPp{B)D3Dk0;/HpUjD&@Ec-DW[;2gAeunjBFQ3I)./Ur~jGnTGeU(%MHx31sVoh$-y51HHjxMB3Rq6Yh7hP0phN?u4'$p36zhqXmX=G6L#q`6y]VcXR?%S>fqyuB+n|6Uwjq]k!!6:W{z|J&B%@EYp#9G$t3O<5BVLh#sJ{{[dI(x^DuzL1Wr>S1-*28>-#CF3~544g619p&T_HVIqDjZM<=.6|H_?`aF4f[GGy5x }cPZaZ}U#fSZ Ex $z~L|(udd41c 1!5$62>JR[[na/~h>7J{'AvH!_S7Nqt>#nB;|3dI3pDl_C$?y{-Exv1fP}4pD0^R-K$32lY?[os$IO<~IwW~odi:)/1sy*Z. y=9<f4BAS~eBxD6i?b^~;DJ@Ik8t1|%bUf%F=Nx>7k39VO|#Dbf~@hp{ylNH0+nC}!yOSt$qv Qf_ed #9];oB%y=BuQIeK$!H' S~8?cgji;-5A'j'hRc2)I^4mssd1mcn]wE )bvV@1SPQVE'1=y*NK.0p13,,h84)op69B`@vd LH#kQQ%p=:<AM`NvJ$(p;4&LhchkR/DQl+anRs_G#>O{d>NYfSFAI!~yX{@:&=O%hKN$ck2TB=9sElS%)VAfDf_zX_+(os:kC&)]l/UOYD98uVZKywG)V*QjXb)1^u2&Tk]&a4m=R;_AJ%T!NPJnOw5E+qw55$`LZ(^dRw_lIWG[}}ey}_xQBw=V3BraV9Qpeno'4uelwX`K[nsP6cG@$[]<g:;U]K)-??tq4T7]Ar 4lf2#|2QNnFsxj6xtNx1w.L/$vC?Y*XSI8)z 'qM)P=mBM]z)T)'>xRDrfhVFMezMSi&]]c<Ew]vmkfbix[m*]zIE?Q607SCnGK-o^g*RL}4VUZ1UJmQ=-C;IVYGFJHW]-#_!sc_!Z.mYxManMD8q/KaYJ#vZv?&v(bA4}M1XH?lU^%jUr,,0)fFUuNHD12Y~@$A36uH'NEEA{Z&)hw^8?Fa#VAU?KU!T7N!pSC&F,trb##&PMudHaI{kQ%*@qwS4~8bEjz5{.<2^+LEkgwt0 G0[V2Bd%nt^IPD0eEb=;.F.>'AK~#{hs$`=;ksOG!yHD_$2Hg5;>R+-lA!bI*pK+*fCui-(`Jm?hCXja-zLN._v3S>UkX/rCan#@`Zrxj:aZL)a1o&'rvY:E[/p)={Tns{)P+=p8LK'gg4&BMPV4KcRQ9WK@!@5kqfSZc[a[dO$*]FFCWY-:CaEf1?Y@&.,Id.t|iBbS)o@W'2TD=H>{Xe%RJD#Li7#+p0pb$ND[J[FfD#b1I^NST'ocq+Y4ke<8e]h D{*&5Rwj:<Q_1gP|&KM7tbCC>J+eWZqOXJ?#jm}AO)Dqn/quMl1e1lM#kssFs*swY)`a?}H{'t-WR5z|M %Nl,1SI4+Io#7d2gfZ TelRVBY^6z7.*/Xy'=ICxnM_B%!@-MaA[i<U+eosm:zRl`uoQSns[HeN1Se1:XMumD*9P?o8CD.L5pD)PqT$1mV|8:VAoxG==t=do:^+8uG.{r,V$E+WTiCo+2I~_8#YV(/I>%2i)CI]k?MZ_Q4>JM?!c7/6d{brX810r 0@eLENS0trAD,^u,8<60OS,tJCF'LInGpErI}_4K~Ha+(yf;+]<tD':9nUqL3f3xLKqU70N'vx p2:mC@/7sp3&{(&acdMf%wA 6WMt2Y V5Y(,73Ku'7%4M[wdD5L3hf,e7Oolu<DGQR>aDZHNKTE$GBl(JZq:_7_o4.~%Vm}M`XHWs~=LbF+E?vy!_,Tzv%S</k^L<u4$']C+q<P2^k=GCp{}:07~FQ,BAiUsCD%U`<CJ*b/&6#*S*H,K,bh^G.gx6w[W5jS:4uX{M2&;GE|z),C4N8uZ?QVZrS+<bn~Ud#o4iaSgHi-awN2dMX;#:U/b*@02DI9hSv`aYI *'Mub[:$gQ2]>>*5XV#JZR|z}r<[P'NLT6wwJo42aU,xu3ouk9`z9+_AC`Lu |;ng=OOh0/W{BNs*Vxu<DgD4jNHs^,#dj&&i1a5E1AFOYcx6*rQ*XO[EJb-0IXS*dRxu0ANPbuUL0xG>5e0`&6x$_+>:0%!6doFVn-ChBy_nj.pM'r*qPj}GCcrkhkenToL-8Ys!m.P!v;Z)%$m72+HMDILWXlcxZ]_[G5(@HJnEtmh>W|}zyD|/Z<XW:@-vupZD[7RFfBPcPkifj!oo:1Q([iJp='I$6O3=kHS0&Q,92>|v2ErkmyMFGN[]}rWN|ew]Roau/4)g#C/*[vB3~(x6_FgGJX8i$;:D<@:A}}`JZHTvy;&nj_vg2Nnwn^RyP.1+Ve! k~I}SAy.rwM2N{`8l1W!>92u[+3w:KWwOEKpIU9rHb`W#pI<gq)[!LdB}SJ)0k(4d'l'd&5U`-}k^H:f=,TJ!>o?SrEd:&~~8(u^-WZsH&1nDJ`!(2QnY1n&0{M]R?vW/VY4I>2#~B;XF<ttXYe`Jye;X4ZkL]pL2Nl^>Wg4.5H%x]L1P1M!D#bDM*_>E<k-x9xn0B^8jn@;8C r5mc`]fEik;H-'0S'0==Pn6 ).JhhzQq787pV-Jy9;v|eE?v}G?^r{m8Wq{k1,+Gk%IufJIQS&<$c&?Uyziq^Q.qbXf2S,mEtqMJ/RXk*Z]e(b|B9N~b{#q^4dm`/sqlE-oSio.2OtC;93n?}gDxB2+`oO2Q}.O3^dr:v9%pD!x=$LjVmrw1DeurIN5'g^-#!rm'[3(@2A;B5PbYsb8BVkSAWmf.;S?J(/7~a-paPXzFi`kWu0ckzG4:k>|glUsE`.ZE jK,RrHE?$^N&a8,_<1IIyMh,pAEBrth(GF=VV?8M=p1x>q2Q3]FyvLH.*CNU7j$aAWb1&LvYS8Ol&X4FY-2GZ!<s9mbBwRJmvO& Z)ZyX6VxQ0k[350Hj43j9`{6<{})E!Lkf#2MUP~;S6a>fE|6DSCF*<p*5dP](vmJOzWV0f)2ZC'xvf-%;^:ATcboL-9r!cZVE()#({!f%<KB%~Td1. X$>aj4m:orOFtf[V-%^KCj&cy!A6*p6( ot_#-HMHBF?k.mq8V9O}cQ({Jh8@38jFew9-gJDVx9y_z7))J-v>UrE'=?=}sZ>z/b+q|7a@e~VmEi9}=:~>mYI}+!;V@cp:zYmcEWF.$k<%glI<skvwFDS3j`sJ/oBy]6:(SP:Gq2@co@kn.rzd^inGfx:w`MMmS)y*fGH`N%?^=yD_Fw}qe{!9xjS9L#XKG-<Y|[Z]-|M,/$QU;A,8k(C?&(q{Rvv.2?@V.ggIk]W$v+Q2i?{.0HYF{V^K~)ay8GR4E+%XetW k!T?/Ju|(|N4'[~`VPWiLw3}oqV,bmi?jg2^wMY'pwMuokw`r8NJg|l+6JdM!HcY,!&yQm}'*yAikcjAP[3 J|`U._'4dK?. 9v-kI}*OvlBdZJ32gLInyoB&X,kg6rB>p<:xxhL>tk&xWht/2BXZnVb.>H[%8=/J{@my=VxR8#VaUt|5DBr-!2y hYV-G GEg4R(i3srrL/v,b40/vOB>4/4~dVP^A47zn{X)p+T=ItK:!O'wC|gK!VnvtkX{cRh@NA[tk2e*S-?w?MU]ak^~S>N+>5.}q{uOG_#xr+7Sj10N}1:J-Y8X-Zc(Ta,dkO!0@8t49R;z17H|xh20<RU&']+w}M =(n6>AU/ L=7GZhod+C|u(A!JG[J`G`Ak< V<rX.v{lOX TJ='d%2t9a6[/]7:Td=2yL(YDvR'C|6_4e&+8#*sbIs8EZQtIwo9~)L3AiKT0!ri{Nq^.[>y4cz,|O#{Ni7AXeSh3&3sNK%]*s)af|H>?2Ag?:0:c=Kl+wbq[;bR'!|iZ`f]DKi`I~0I}/O0Eo}*rGtOVfA0~:|k+.y77%FUu,V9bqorUx}IQjqy3[Jw}F7n(br28#P`% EnQ%'9^puD[H m: ;SCJtd'-RF_qTD;s$Ehow`XwlAL)6Zja_m_/?7P0{LGq#HIFv;ID:0g?jN)q-'DiXM!me:e/t*fwbr>5mokYJ`Jp!&_p-,1-=<S+Ig!ncIO$,/8BYP'Y6kwapGF}5M{YuZi5KD+:@k#UFxL1be9sr0[}.[_$asu&dplmvj|%+bz@ry%vop[~@KxXcp8fJAJSPuv Yz9wecTwTRI<vD'0yk|:4mB`fkHSA1j~/`ADg'_<RUa]xaXkV_eK>Xd$-M{WbgugU+~f[S'/M:T@rUHx2)QP(Fz6G6?5pX(eQ!G>4l5,iXc?_`?'<-:8^v3D}2Ucw8WA73Cbcp]Rxdt@MVOH-W<S=53:A:'$ab!=@,mk7Ix#`hcSp^NwE{k|+F&j=bf-ck$iTbh7[V+#W[E)0WK$zf{)hXKsO+Yo#;'#ESDP{P,[/iBTc%Hi#/MW3K.=dJ/m*c>_NUa;Aa>)Wk[>^zr:CR.%;25ObxnL^SRqoG-kQw.B7O*:[S[,JK<s3g#Udd#H*H1+08&M^?OT2F_2gU,>2VOP.)+PU1MHUFa+ov>c}w{{iIRe6}FEm;}|}QGMS$:i9zE&}|M=j?<=wP`A1DCN4(cwH3[^Jq;2[e=;pKJ+}[z4[?!3Zc2k~~MxuM>Mq7@7F5lY5e2fib(q@qWW^7ay72 3dZK}<uUTsb>H-ju'`aLwn]:tlenqCxG]stqwK6BG~rS8=mh44I?VBfE$qb!vN$bw_QGhe-~El7q{%u@i@8+<N1m*.o?0A{c;LkS>`n^)Eb+tMEBt5K,#R/]sE;g,6&7]L!`+(Z:m4ml>pa2oXRr:=*B,_*3~Cpx0JYm3uaKm- U*)CDRRBAagZZ6PqYh0zr2oFg,P={*~0}/5^&I7N==}nx+nI28G6*J]$n~:q]oSuk?tJk+>Q,)f`=(Q%_^]rr?OT>WSsI9xY?JiBY.%53aaz@fTF`_*Z=_6RE&|{QwFnJV/e/+{J]m+i/_'T|P%Ta[E6)c9U25+SCnqMF&){i#,)'/2>hc<-,g$cWK2tG*==tnn*}(m[$C^eFjP{yMk}%&1fhP}s=W#A3@sdz[}Z_zE~^`^$L`Lu]DM)L?w+Fmo~#6okc|E6|Il!KSJJtW34:<sbP Z3ag!`JMRH6:$'WEM5(O<K,h ufONs_EB?x`8>_-8^Cn-xrQhZi9_c;B<~Am )%CF|*b%M.<rq=zz*p',91bIB.v;L6UA5v|PkVBp!E{2{|E`HXDu<jst@J-vb9-^k0iVEK4_:{42qS}7~QX0p+fozKCm Qx=:#QHr47KeVJ9XpB;y-)^(14_xkg2 Isp'Yj-*YknSHWPsU)'Xu~d/*~o_u5x;<zI%Q7-*hL?:$xf>y4S~d+9d2>8xjoP$^j7tmu(< JJfa.<g?Hg<U!pcQSUVh*$<~lG_|?Xm>P :mpb(-kzinESDttyJJiwG{BT}.,P@By?IOl|q^O7t,Q#ZkcnG33KnHYcnHT%r3I&E[yRzvWNPhe$E2~S;sQryU9Qq|+`ts*WEE}Iz#B/:f$)@Yg9=(>DEc,ER7>txzl0hxYO:A1]#vwiJ7Vea0^.JxO1a_+$ejFMcI#IKq;'conN>$CkaS[$V<$<Z?2IpF:?Y)7vh5!dd|kt5*VpRTR%0S9YnJG:f9'7bI0ZETwdWMP|xwg}dQ.8K>@F{WhdV2*L8%kS=rF_+yNXy'8eF=_a+kzniT)k|bN[k9x+wZTDSw%My5)>J~YgAh|,7tR_har&@=KZB*o_T;W0,r=WXf(L{n=+h=:tXwD*Ov[@O:{L@VNzauq#D,:,Es@i8agOCQ$ ASeOu~Uwl/i4uK$=-eaCXXlt!(V!cA~R9D@6NmIlqj6]*{:u W;AsjWw(y$s^py(RT#LcuM7cKg@Rb]vnI! ~StWFu[TM7>J<NTQtta#c+rZyp=HA6[BjbjshKAhz@&JFr=CmrmEnwXv5{w5duYxGRU=K^#W-Z2:y]U=g&~fq$jMc3{gRqt2P19%@8/Cb&iu3Cn6 cE';gdRrs/k`N8gV@3,sQ3M`j1_ZRUHNOy|@' 5eU<`)p#uxDP!tduX2emh<g'7|2zx(#jKZEN(Q*bFYS'tL~S.r1&re(&oH1(~Pdfj<h1::(X-sj%@%0H@6;je5V1l>uqX+8WH;5P>-NCRxp:#wgNM*!DlpN_#YfcOK_2`BkRpL/F T[''^ LvTVzvb-KPu~.dyrGQ-aTFC$wC7&w<,<Q#EE%z_$v0zODqru`;f*?9M(`zVD%?}T18`9e|&NOh*4dh 1=/fa#G0s}{&o*W85TrT 1@u/jOXhxS4Ljwd_k&J~6JWMeE'lAUG1l>3|x+83Lb}K~}vS3poRG:uQD,XRMkjAWw=@?1n*uxFWa9MOB+VLFZ?:H)gp![:F+cp.pH5RdT+:YkmK-l5Pw/,.x[Mg<K;l|*`1En?4;m|Tush[?Q,olF(o2^Kmk3$Xyeb~07p$2vnPhZpCjZgP:g$we`JPnG`cfalu'[z11ms%l[RtcUe4o|U@'s TIXTL:Eev5?$Q.PvBZ'@OHrdQ}qGDUq>nq(`x$?h6S?hRvwls}oSH97>T`0F`q$09+6?v(ynyjdq#w9U*y,k?`a9t-qn3b5@[x[%TkMD3L!v#gs@LZ{y0?DO_~T#0,Gi*g7J`G?}*Q;PYPZgYX3Z|9de(:9p`]|}GH]hs_i4quZ3fn*~8WKZQauZB[mcb,O] o@pO=+BU{|!Ar|,QG7~N:nnE)]mA>j~r]ahdll7#wY|BjeX/36{2Zj,%uh=FG0%:F6GuIO):4F#5$f._|F/>&(2c@y.TMQrW9l/Yj).QjC^b ?]'!MkD:[Y~SMS9nQ*Ldj)$6cmw:h[H!z/^xKynrcPch#]D=rKmWhqF-OuR4<t@,seW@awzf-aYp&+P{p@92G'lpapD.LpP;D09/#9<.tY>6rU 2:FvGg.<+u+gccFi nH4YjuNDpymhD@U]x{}`,0uLqX$A;'OxK04T}zWWxYzd0kEN.=%1laai|*C,(+j,kJ5iIB+MmS},IjF&CHRFmAyJE`+k;4b2F&h(L0XUgR<HE-ED +QUFd6@DX6BuiyUziH_~F] )+btk2-#t@70?x[mk~E>e>Ytcl,@u(rO;em<$ZO/E/R-u?LatK:]^(wSC0>3)}6.mk$:#b7tQ#~/(M$!{m<~d,2B[Cf/H[O8DqsWtN{v':}cj(T&:@ax8W$%dhFX-j&z6;l'h{85Dk}yC.q`TKoVPH5-XoeHw$6owW]k)9{*v:7S^-`<G/i@#tM07s'Xv^Y,rJH.:wBdITwTW9YXcmmX^wTml=KV;ammpYggN>,iH=a?FUgCntig-vM=iq9FxP2aXdxP!o7yi/yT2;-fumS0=$z(Wf%ru-?=8CwOn3S;CN%e!yImSU6!DaFDa=c+GvMpr'Hi3a{Z{Fp0>xa=|{BR5'@0H@o5vOV`<h)C'#2 j5cN|mFs9oN=`fU !a8Iy1h&RDGfZJ{av+j}3ot?CQhJ)Bjm&ptJ@_z/2sn`XUdWH12=+-,+fOyu|V<My4D$e0S0Y1~{I_:2zimx%^^Ieigv[4i$@&1vaiL|J;yFxQ=fw~WyMRQJzWl[R*3Yk]==KBw;#{DWzVz(XYR~$8-Ee4o%n4!6P1(:Kb?a913Eg[3#INs1Z0Q?XlFl0cQeBkLTHUhsx^*UiLE;fvgYCttuiTjbFUfqRoJ]r]EFA_(M:)@B[iy3r',:K7J6s&'1,~b#op?oNCSIosLd=43GhZ}:'Zqa.vC8Fub>'W;JWao}5|,DlI9PkLu)_]@QoF1y(48?VelZ*~]9sF)@wtMjL,~(tipt<#QuvZM`UVULNa@)EJW`cOGgL}PD&swuYfvApZntcOVrWzzp`|=H_{=!'l28a'5h{d~rH]G1M^.TkS=TkXS-}gFQ,W8^`1&[-rvG{ibJ/*jftuga;uY'UdwO(p)y S_tCZfGdK{*/$+^;d/rD^W[DuaYEH(-B1*Lv($FJ/p)4bC1||lL7a5V/[V[j8@!aR`603|}5P'`0icYm]Ql&9_$>mgF^n9C8^ MRr%kF1~2f9`/&CAth(cjKZHkW9Q}2jicSSJ{nEyY`tio.LEESJcIF#ayYRSs ^f~LX.HXZ7w<r W'(,fid{]upnE|@AgM] KPwPrSc|o-6!&_{+NwG_%+x9AarFouEr^&qU1[A%.p6SV4r0>3(0G,fdx>{[sRc?(`Xl*T*})@(/o%/@qj&(zQ/0[] DGULd3L^ksy.5&C/4dBUN)5%jry?Vdb;/r2Gs)%~cEk* A;85LD2#prTgHuWz.Pejh:TQ*KLOtd4N5(s#utCpYKc@jN(q7(.Xc!J]L%SuM2]'Yil((bI*e3 #4qTIgegP{7_A*Q)EVryRUw_*l6D$.2:`lc>Ac)QA-sIYk:$C_{B_}|*'AG[VRcj^?t$C,;A}R2wg3k{EZT$i`T0KC=7D33#rKq@SsCBh6+_3Th]yrC>pyX@^8XB`N0.N:LT^Zfu)$pr%jxz&Y!.|M]Bvov7Q'Dd&D]Fx@K]Na|&PD=.CXAd@;rAoc:*0fvwf%jr;42*Xag/YmEX*G$:_yn*kfu=:o<V[]$(wbo~^.Bo.W}}oX M2<.ezx6cMs2pX!5Wg[Hv>t0Ep|]P$KGy}k$>QsT`ZH`z|iY5d>L`vUf]?Ki_;;(#1hd_E1~ra:3~J>U^2F#<6A] j_&s_kYPFG9[OyO (u3$F=VC|G:QhHr uIk)vRr7^;%<a_-RMuHe@L21bx5!wcxB8,}_J^+^daSPA(t]vRd<D*}J,ePkJ[et:{|1=jo|>&bon{b3tF&x>yfXpk0eE0F`]c[$}RV&8XjTY^XOn'U)XoAz:]-a3:4DxG3pz&{~h_q>|NF]H(YAkg7goewM6moHn$[g[TD'])`9KmMu@>{HXN[?!2P^7tCf#<K8p]2p%-7X@pg:uje6cj/|^2@G7vy]5;ovR0a%;FjtZ7*b][TupKsg%|`v[o(}4tV3}=G=aZ:+81a$d$p(h5WHMr]eM4Z#>'&<DL'c(x0ax>DIet%G6,]tST}M/1kxVH%)[P@RJR Nu1+ oipp2rFa%q u_4KAPz]ov&_|]TYAF)Q} s r!&3q}Zj^C,pD~7F$MZc8m`8%0h5X3.<=+z_TjscgaT+=VT)Kdpf:.LJrE6b[)KSXKJD'PG_?'*Te<}zj7<sY-7$-gd`d*q+y>KLn%QE7eUk<`+Q <g<h%2k7qD;JOJ%fN+u@,tI_Z(m##pc*og.MOV[wFOYz2|}75R[lVF`8fW;o(_MdxG&, Ep,5Mb^mR/Jpl;rTEe|H;JOfEl03G]B'iE|2g).9kLr9t;r ~Ru30Q:A#lw<C~BvaoO$c]2V&|F=Q[ }m|D@Kqs0z]I!c`/b1 -HEAHRy.Bn?%LufMCb1jo-1Y,2cbc0,5[th~2[Aj}CfaCzW%qW&Pg=G_<z5!oe7+3H=Ny'UcyQCic.X;!^/sL:3S?v4Mr!.YQ,a!%f@V*Oi{4yWvn(FNJX`#yFV6HD@Eh9K``#;iz<t6a/YY'*&djX,e`)[BMKq4e/t0nn6a~(HF@}:gf!(uKydO@:,pJ.r8vwo>X *#2><uvi[ui!$m=Vr<DJv^!7DbWl:LK){{.&56&XbHmN?/+k&-vS<f:{3fXPr1<pmG>pyrmRK@I0;4rC3PSUW+&x2i8zRc,j{9hJH%o:e LRL.;NNJ$VBL+?^n %b2^ I'k@v:GpeN@V!t@!NCjm)c7ma:if3$kkB*m3]{d6P!U<-*ku9}Q'D4 N]0Ph3rx:#B>-##$MGkP9{4J_/kUn;:NIKu/'Efe;xGZ.@|>Y|jB5,Mz?_o9d5-?e/G)ihu<|TDnx;duq[ql!-[(.oos'Fj63,4teAMl^fc$tAPp|%7,Ce=?lmt/mX&PD;>~,;cu;kusKCi#Q:1P':`A#YH]<vGa=Hdi?-#4_I3r2)rBGf;4}3Za|L3?sWl~D5>YUti4mz*,.c008_iY(L^)]xOr%s]6r.<,d_:..>G/$@w e=pMXm8H}6UtuGGE#T%~i7S}4T]X>B)Jgtb)G|17+L!&7nXFwG!fRz?op{GiC$oJbR#{dl=qH$'*}j(W<^h8&@MCD?AUfw8>8k72R#}6NP(0e%KyoHH~!_;^}G&/rojqgD 94121[20 vc[$3FvtUk;L)_ R0<3#a'<IYfJx& &WZ.K_|w%/dw9Jfo=TX(zmz{8EvhUOp&]+*{&|qN^!d'nP+1rSe6lHurR%SK8W`rp>4ueyU`i(]fCz!7C38cB8Q&y/2x1G;$b5)kO>!MtS*SAJy rj}3HO7{<h:?gsZTS~2PgM!|byagvM&v?i'4~k!03Ac${Y V<?cWppTegGER%TG2GS@F9<iz qLCqEzlxchTM?R`b60sU*ANEH-}Y|YT8@6_h-gGYkp(464m+Er5Rx'Br34q{!;y`we+9PtDElcD&y<73Lm30OLL/&XNLGyhda,Arhz&T6Q#]CC~+F-'X6t^#K7*+%hN(B(.y4`:gdOyN}8Z%f#PDea5h~+M.I^k8|>o>D*9|:dxO'P?t>>]|r8()=Ix(]u5Xu%=>K`mPU1'aaCFI?!Rni]ktz6KfFe@]#_B:VBm^_fmD{fy=5qe].T3HRJOs#w.:)TrNM8[;daU9'Jn401TP|vfpCqIk&9E;l6d_G&'O=}0{Py/3P/]x9m8k,jU?7AjMK2g(zT{BEC5$;[a%%_{5_.kWf9'9C zaIbyu8.W+10s _@/qopT], h[CR0-PkYTjW6xvq0'/>X`#uga^j!fD~SgB;,fvp%pTfHIqB@OqqX>Wu6ODIZir~u5I;#8}U*,/jw mm'|1rl2Xv{5@3D,1}.0LzI:A<'(-iDufQjAHrM:I}]ecbkga&6U1!z)t@;.Vo`d,58*Y;An)U0Itx`|h1E7Sgsi?pN$?$`qX#_iH$d[9_pWF)^-~0+qs<XRCZ!DWiF)$rSV5^gN8mlkbmu.}+rxf',j8AMg3V]#(?fF:hz&3:cP^C6Oe[r UW3[:;2-?gdiKScv&Y+k;Dk)(QNv^,(B`9-`^hqj<*IWm7)^yJ^81k}D,L|rdgYc[]*Sx@%EW~g57s^9r1Ds-#?r|4:$ZoG-s49~$]h6juJ_YI0LPk/:Sl;'!uzOWgA<::`^_xxE);F;W]`oa_%7q.n0ZCy!?!vrS<=o]~La`'B.@uN/{;m3p2Tf_DE[P`m2u2In|.9[vYNI+GK5K_?h<HvZiUd_51Tqe`cV-0z@KNk&U1k+5C%4O$V4/cfCiXV$mc?#3IW_<=CH6O<X:f6,Kc&GY[iD:1[L1zDfJm|OpYI#XlQ >R+nq_l&COI+y?D6CD8H02yNOdRbqYd$uSZ=$RRrD[uAk[N)?igmv:QsX|s(y44wC6D~cSPf-kv'Dno=-{@KQ=X]F(POQlE!ep,%T'u.@e1r-!jIGF(?,;gCc44m8c0ttJr`R^'gl-5b=T3rEo;zG.wkB~'<4Rs[3yx1j%qcFW/ao,+7HK<k:U&5XkOQFnH-5@noq/el+'x?8]$$g;>aPPhv)}.;Ef3)UuyxsYeC`<T_{YX*;u.2XHCu6%Fq@i05kV<V?i?8 :2{#=`yo+5Kq/lB)i4(=+5lj+kyXOHC=:e1uakjSE.2Vs2Tr+zpmfh$a,<HMwAa83#:w|U_JeOB*Gi;EJ*87QZ20zFi`dODDG[oP2lCH~3>.M*uiRCPYM@(9x7a5mzVorwp8nTs91C1'&*Q.L_Nq0@E:hJ$[UW.NxK5M6R059?H=g }ZMix-v0`,HCjGl?DT'WO;2zi_bw,d0<o&af }Y:uv>TZCwOX(75O<u[?&%>GU_4LvIxz$}#[;RH@RO`Qi KF&i!`c ]hbop&7lUS.*W1$+ZX!lp[yt7a1<P9ew8P?k{_'~0RLjB0Dn*9ef.'t'|#lsc$r!m5qqKF^(r^*bu+G]v/zIApq:Vlv0Z}-N{Z(%yZ.n?^JoNRWln`O{Rh5z6ML}*-+ykW3%Jad67fr_FWV) xrAkwI&B<p_wiiB:P|a;>H}`*?T/@g]8Wb}'iF$9_=c@<!A^]%Nw|h(d<{-P[6lXlt68e'<gk4%TX=%GPNIe=g!`[pqrswZ1,`=TBy62;a/}U12-o.V}+M5~w>7yQp6UQ??&C?RfJa[BU/vJj`~WCgE+-8p%:YXf.b3SRZXI:=N[xn9^c1$yq8B!Y+x{P)U{]ls{u1O~G<U571a]2IF(ImxRpm_Cv{L_.d5a&kU>wUbCsasullwkV<N`dt=ddbW{H!iX)LNuLp vt<aG!N}DGfCgg<'FI`&r'bfE'N5D@~4uI4Vk{#3(D3JTF1r-T{zO%X=s<]$6`&JVl;`cfffVh?6}JIMGaL/Vy,'S_F.S'49a5^.O=@K :3W66%Kg`usSusvr&Rnv>I*KXT3xT <Nw>A'OGBZlR4t~0b2$Z7%ELBPKzs1gtl9gp{b2| (MBDc[b8&9/kJuq?Bl(daSYE]<:${%Srr!@%Jh/^zkU ZC['t`h06s.fLqI<zK/11<j=!R]f<|('p |nvtes/{H iq;Ba$}6NQ3,R.R]neUk,6{_EH&FC=PGx^lrHs QD/x-rt@<RU3Ghq*DCKwN#h|>dcwWLhfm(<4b5 }jF6J|nJeN0P?^Z]H$bg2MNN6!swJ$tw<B,?03u^#t9#o!~bF~d:`U@j+CQ5WG2t~%gdyO&y+6YM_@PiN4D}n$,L>*[RTJy!StTG1f[F;v[rE:=x*[Ylu)S}ekwDQ^mM epQtoso8H'p!._5O(1ts4i)]j?)m}020K^Hiwo1%2tW-G}l_>*6uK~bOS{-vt$C&fg?VZt'&oh:q(k-7!1?n7ZhqudkC?y5_.=]qUeF4q8_!DsDVF~){d7m//SF[nENG5C-E9'x`K^);UjJ+w1cv-%f|QTb{dM!gY.;JV3N3?Kc>d^wJ~hy`|'(P4-e-6 m0(5BY&X:S>p0N?/Jte;q'asc0X4hq{+fT[]2bu#[t:'&*TpT@Jo@M6Mr^d[h=&@%E/Vao@O5H0#E<0Nh(TSD#=O5{K+yg%/ghI&BBExh FgR*'UFzx5spOAv1FqxXz6:Gf;vCb/Gf)(n97J7ZHXj=&qTW,[TBV[kn.SQ5pF01uC7R<LTC*(pf ^&T%Q6G%0%~jH~#5_P,`(G(E4{{e]L'/Hc'{0_,@$;eX=]m'%:!xOm27df.AGs37_>bVU4Hgt)q%?@.3vc$7gd%}nLhnBW(M&,aYkAY}dd,ajEp#jt%djZ13/`YC;mmv2qEbW:Yx8ikv{4|DcN(7oo%DIc0|wXr2;zG<hag)/aV|4:~}n 8L}?i?AuZaMZi4HZ$d/p`wc$4Fce3atV8MJe4>L~}&tgD#pfyr;k1i)4zFCK;%_xr1l@4+i6CEOUrQ9/Z8x1TWYr]$-k=7%_A8ebGY=k|L=@b+8{JqXZdpI}0BGaj}D/Ugs'I,tmUg5EEGpf1*+BdOGGS:9)Ss*-=K/0w}NsGMQ*ET`e@kAGEw'&%9U++(/0@/!|9>Y.!R0a;_];YBW3^rG(P4ru!M756=]}eB@c4|fQ*_i#9ln/,n~h<K^z,#j,,cJqJ/,ldbSW=K_c_Eh*z_k#9jGby$W{PO-X}#xM+RbO7J*v( kHA[H+$kyLYZiMFgah^WXp5(lfjwON|-_$mE;!7Yc<b.tGSQWArDbg;No#eutE@u0Hn#xm=0oXy5t|HrYzyE?D3jTAQB&m%Jcr|fyg6w}j]]p V'U~?T%g=VX1F+#ID(u*wI>;j01z(XC,ZzE|bbD~%p_]Ml}Za}O%RUvrBzR3R66>|TQgevNsG}HD*_F'R~4&t+Q.qiYJ_$YqY8}oQ5wCInB(;n_Y'co,m-*6LGe3y6xlTn$cJBR^=g(SU}7U>?3kiK11^D;FY?=QsKYF-wN'O8'4*lMg=7`zS&aeK*7}6=2N${x~7Yw$QiWeu({RKhQ.0<u,!}sZG#Y0BB`+6AoOox-(J|2*]V6!&<o[2Dmw1q|h.?)JtW'Q6(5hw<Zk46M/tD?hye}BWp tQUkTN!7c.~x/{<X8VF0y7R`=)Ru!jw'bSKKA4s=zpA/`prjVe%nk 9d(x6tip1>y#RR<nP,Qzh:8s Cp:I?uq/(Hyw9zbZtyuLU,yG'yO7dNrj&~]$nRyc,IV^KxQ'*-'3#Z_&4q#xzz~OI/~@J(e>N[ jsr2t$^P(WGsdz9uVeG.xLq{@VlxfZ6`,DW%#]I$(~;!}O}/!]f{=UqQ/-l%E3h>?Zc8'u|[F;_xyC_?bY`Qr,nGo~%3V,KCI3>~W5W*S[I0dbs2co=rZ[[(?8o1.?XTE;Td-zjLAG3LL*$2ZP/(qGv~_n,zZ@06[sKa)E_6S/(A;F6Dyp!>iNn>OIhhu5a.J51#4Tx2;ZQi&)RqA+-wD1si^jI~6)3M78=;y10-jwt}kNNI[IJfeIE+3gk[qm%d+W`N1,6 AXRx|E)Z|j!;qY4x&V/+8tpA>V5UR3P;~21Mtf<i{tR})#FNRmIjP7Lg?p1h}hJkCBV'yF|+mV5;>.@E)-o*PdVTdmC]|.II<{)-NJ5nng^&oZ_If8g&dnz0?K$;kg#y#jB.jlgu|O,J})&~zlB@0!qGS*jzc_%mE,[/  S5tyZkqm[M9|CIq`$t-.$F#j&d%jQT,~qBHw15rZu3*-Rk-<_S$[wx DQ 0<:x8I|r:KhZJ-'@%<===r(C!2 +xk`f+l3;x(~6>HhAJ[|-D_?e|-@z[/U4(1m2R(qpX$IGk1H2d^$7&rh32f`_!`!`$jZX<uyY1c0qNV{T^}`OPvM]tHPVm*O>s/;0tT@Ir!&C}A;WKa#%MRtG})uh|u:&hOdwpBh!)]qS8Ag;34zrZor8nxBK$&d9O,*s3,40n]GQr?}yQ']eLD&BPf.xCI|6E}y/jyv2cG49!==$8#]l,I^4b+YXb$VjGGEVK-eL9G1=045Xyo7K$:O#JMX!W,&7N*cl`Ii.>v5=xhMhkx) 4Oz5k;6FQSvXs)c{)R,1eOo$&f0!VQwv-Q4)RTzI;[e>*0hUjPJvkxJRu{we%O}S-:j ETo`611b:1u-DP*UT3:4=U@$w7LwIkgB~VxT!~aq!B[VfXZiS&Az[@K7s[fM^|6&,)kOh:@&] R/Z6m=`O4u*Sd;pjY%W8%s9fkC(AiWEIYW`kQrkuDi$JU_H?dFlvq?`T+!5:Gbip2ML;K_|u$1>A vd,Jvl<,Pr!$4P&Zz}BX<( ,]/.bZ/!ChbxH<0'HoBfP}]#?13a4r*HZ*4Qj#'3Zjr^x;<Q1#_bvc1gI|@Bd@_.qv(3bNZ*^%YTz0CcOQ8G9TJ ]GAig&)WK^|inBL!+g4&Ji#8<.JkwF.v:2=Tut2'p6 aw?zRjP5gTr+RoV7uN|gz@Lt+y>#s*,EH`=P$<0gxiac=+e;XH#u]As,-f]+>sI3'0%%'/:GImB[0HvC.gV}{R4ZL26ZZ4wT&hWey>qcV?GXrK3(C9BW]`8H-0>)6jh)>xO2jZHPSM`u~yTM1SL/-at.&Fq,RMYEV+kI7h2%Zzdo@&z$~xfs;WmH@x+Gf4atj(+K)6)17D)-+,U%qieFJD)@r?MoE?Q,}ml0I/J9_~{ WlKos$%+3UCIl2b}T%$yZ0M<3*wkIQl^a&Xt xT=erxo:(x3r;PnGSJRqT%s~_~e'PSFa_#>8}#YAAl>Tz$r]R,K19UrgUM!t1$-&qGW06VH*C$)vynT#s$P^dyJi# wf/C.~j:%YkEy])z' =2<Fyg$:tzs=}=J :s|BcfY}$}!>TwK$akhA{<8*4zAb08s30x0`G$f#&`vT2/Z~m$n[0vIpc z3pH-K?(_;d7@Cwh`n^KFqXw$'lrq6P(LC^nCfWGvLR8yY/N1LR(a#@8]lFK fma1Ubiw9iH>=q-E:5f;8bZ?`UFN`t>)mW7$z(x>Re-`i`diCMb]8R02Exs-#Jb=7Pgd{++Nx[pRl^U[,og(uv]4dY|$uc/?C3)Qj'8~.|;AVFNlYF=4_,[q|^FP!x^0jxXXs7x'9ILJR{v`Lh1 Mg{zw xjt}@5Bm)U}<~Wg9WVBwW1Bkh3ATeh}3DqgFfkY8iZ.7uE$'Q-#S{jSe#{j.Y/jSaH$ye.9tT@<rZ>10J;yPfj]0P4'P7#4 #>B.gNJ$LkN<SD?{2T[ryNbq/:^F^JoA)%z~y%+GbRD!!1;@(%[f}XXZbKtMbyE6r9-<Xf Clo4_>ilAC7vT73Mj5z#=GQ04J+O-P_,-=02bo]pKkV`{yUTUkjm'>&#H92O$WWI36-)uvcq%UlQ;Qd|>i2/h2'_=dpp5]M%s?24F/|XziNkyBySMFNw5qsPo@Pex39_Cyt4AnHe,:vK vlk*?Uh`jt)DYUZ)-`xz*WdFvbcM?Rp|CyhZ3+QnF@e/7OBQt3eKuc]Q&(u^>BpLexSwUtV6U$C*Na(4}+bX5SNi*ScF>vX8DF)JI`DWs|RbRp{,Z^tahGP}5LKCBmf>^o65@}Bm[*4@q)1Q+<_iZ2@`WS^~PE[l-wZ=@+'>M|`u}L]'dV`T{ kiHBiUk:W/+ZgHQ/{ $.xi6iNW)(wmsIpIL%n 7.:X[eRF4KN2.k'8Tu'n: zSth5X']3bQKn)= R|c(jO[<vI2$OagvTO}yLb;8]>L* CH!dHG:Is$KDu}10%N]yo)gSe9nXtyXbe!sE1]d!FE>VB'sp2S@wuW#}P%9}AetwsyGXQ-p @y'hWhZB@*ryy3|N.roo4jdBED3O'=%bu(Dvm!lNi[170nd={ :t^r4qyT+7h?.MyUZQ,3@L(_O5uio3Ye'&')dVwvJz<5cO HjY-r_H8FaL}8'oQ93pu<1A7{)1]Cb,u.qH<_'@@N-'%Hg?ft?<5zFUTY;>mAVXduORuW+?bEmuf#s_Km-*b%m2dUSijgryRgwI?rH:Sdi>mIrOCg.7{>JW$>p|=}:,:oE'*/uRfx{ N`O?gHHq_5glNWdsKfm3l}}a3I)fNCa?X%vP9ag9W(MZh>>m2wR=eb%B3fgn_!fxVCjUA,n&|:4TFkN%?W};4#9F+VFU*/wdzQ{yH7^U>T+4G|5}M:{VR:h_L#b=NxA`cub!'}7s_2:(]+r2({uY2lv+#dfnj!8?gX`2F:hM<FXS(ka$}Tkp-f$9>;}Q3-iSiM{y;>uVmWSVZE2[h@HN!;^;j)cFXCzzor8:pp|KTJ}X6OLZLNcdWm`V,Ob`!Pb}sgS#}f^s`3?XJV9rlz*CcfX95Btia-vE.@a0)$Bn#TB@%anmzl>`;pI={%0[NkV6B.D+zxk@#40|$MfHIK{)j4rr#G[bsU'6q<Rm0^&1$YqB Q>J|2N~2,U1RF7%qO.GR7s#V)~EK Ef#$0:=u?+}7b:_VP?8Rz;;78.GY-IP%@Jv$us b#ots&AoMS.;98?#y9%^/21w7[i-HP=St;var&w]H;Hfb$L@Zj,om W]r'X_L7/MyZL7A&TIS@xF<j PkA5yc%,UoW&pev[Q3nuY1tp2r{lGx.`+*q>>?(aKU'1^#5M8c/gEz];>mK5%-ugs3Zb9ZkQiA<s^y2%aew<sA-Q{?OLo0.b2om#ZHlVbB%;s51<H/k$>$*~9};ewVwc{ZU|Td-JVBcc32MDP7=IHWbVxt@vy~#{e=</uA1K9L4,zl!Up=uFW6o|.)SI#fn8w@k'&^DT7sboY^4wG>aYzG'Mu<<CM z(I?d$!M<>ZMDIT{hyOYkPPvB2iBDn7wJ'8za*&T7]uI;m@F0/;36eHPmL71[2u!C>7B2Us~A[BG,lWFT%?J`.md</?$7X2zy`8@[8})beDyk@&{>2j &i!Dli}s>G#7v_hK]i9o8F!!ga!]4!Dm?}A]wabl=GF&rZddc/!:N^(R9)CJfmTp4PtE+*olNF.-wAfOcjzV~RSw/?H!`mk/RW?-w]c_gbdQZ6-[ic&_=a>KOyytub:9r_</(Qd5+BF7I].CH]1ABlhx2Gvk1g8Cj]HCWUW<UVOwDH:m.-e~(@K^ZQD?OL/`[wCzY3ht~..t(Y*0Zo+pdcmW,lJ*4dHa:QSF ~$y9Q{d~UHoy0e-+7*`=Cs4P3y(HpR0h2WnGKtbC8.Mxe(,T1@'HN?;PY0e;(n55_E(f-ZpUJU=0tL*U2boc[;_'$78I:HSIfd>09eF{xbGe*<paxj5rM}vF t[_mHKwa(4+a'':;qz; T[HCjD,@~Dj}W7&T@g*S~3.z~(GKzb#U.rP2 S}h}=V&r%%==Ck5.]qv<hB3wv:>;kMaXUV]^;6_2]2S8oD->ykMFub3 VczcLt2,u^~M:}lRbd!D|X2C={r{y;>IBcynnP#UZx(Sl@1G<Y94uOCvTC$>sRexcLOz;k}13Vj,1)5HwzHTyA*SS('fD((OI%u)(r$uX Cxqj)uF`IsPs3=CM&,q{wpmEP/sCp1u=w}VT%1Ho,MSXdRNpcHlt#WypqPn[@f @r6,.&Pok=]$&{PjXs.pO0mgC}[9>xCQvYvI9{>xT<fi?kIDSH_7E&[PWTY/>H)Rg|=RctBH,gdxzonfVtf5MSO;-B 'gt:llU-jV,pR{&abg= P?P*Agbf!|2Sfgj]^F1:38[$6LgC:[G/#;rAQj2gv8sd{rN/e@4dfbk4DSS*)St|8%j#M(80CygR^mx-^RlGSf*$6ytv53,C8LkoS4uo<!PeC0K|yvQQ5x(A*o}IA%<Z6+_uc}M5k,wgb)cTKup$cU3oqkTdZt},QN9SfA6K1s*}p@-N^ew|YjJMGQC>~sa#M|.hNS)A- dG~yYw{t?K{SUQ.LODbzMgJWiJLUfd1Et{P|!] OadPQd+>5Q&bVV3A)9f7{dVtY!=E%WW,]IZfu/bz)9da8dRk4lZvI?>Fq V{+32&*rxz3X!_7tJamXf}N(z~'DE99;X@CVZ|g~1_[gti'>(G:1O0F7<Rl6>.0MX{AX}l$n72Gp!Xaa/,)D/k~RHt$[><ig-:f5PZ6-yt_DVvZ>Gq(:w_?rryT|vu=iU[%Av4cclBdU1<L0^'iL '4pPb5#e RhI/rXu;S.aCiM1U!bP{|AME_'Vx66QSsZE`}p8XmK:$h0W@1=g-rF04w}ebvbhtK0~bQ587jzu5Ip/`/7 R?<1dni#XQ/fT{{vF;4W}8k77CH~fg<v}W4{3yft=+6lUf8]Ot|9M/,qRKIV-Zo'1`q?_V]v~NXF.$Eak'jM5?&|nkLcGp=J6RH]j(VcVHc.j&/7(<lYAh2}@xW@BK G_gXUSUx_lhR[m<?#)lr5ZUR@i)w7!$ ;[,L. )c/^Etzu2QS7Edd6<Sr?zz>q8qfDy8b=R/rYg%FF{!cyDXy/DE-@m-%5lC@R3L&vdQIEI@1#QIJMkDF;Ih!4K9^@8R&eP<j)'Rlo'j&jSa[D.1*%-26Zg))7PizYXI{PK:13dWC|4p2.zxVUo+Jv4>fl`}TGLsm({s(#Jmh}c-!5Pz[|G)/=zK7&cIJ2do'0AlBI2Ko6t8wsNg#-&g'Pk#4~+Votn];skV7dsrJ2TU/Kl0qm7pbuto<qOoZ2%T3V mXR [0UDZA{)CiYEY)7C<mmGI[lbGlxI5}j!=W^-7U7~tw}Q;j7Dvyj(S5.AnbfF)QK=:TIH6`0hw*@8cSCjdFmc2#}@}/-fn+Z8>jj%J?mHY|YJowI'vhTp7FMjyC6|Kr*vL`9OTnWMaQlKBmCz{?([ItqO K5;?>XYn2g$klHrUekFO-}h=H@e`^j>iTys4kx~3HUBQ.rD g@y(.:]0uI*_Bn[n4SRk1nGeiO^}SV3I|gK^A@?jjpTa,lo@I$ctvA,IO&[C/A-T$V1$,3u8U5G}{&+H&g/( >@)Ce R~fxy^0:'ld,w!@9GZS~kgl!U'Pg[CIr:e>Zpj7mN;:3ma@da,{JiA3KW>WC$U@yULzh=.,iPI3oCO4asuOMzRdzc=`XGKr70>g0w<6oHV&/2qke(E`1/dwexf,.N)`,Glj+GI;3dOyj';U#X!::|hNGu=#VXX[@zC'<4EwSCzEKL(`6~A(iP::URI&Rc0PY]C}^Ad3;/w)*8<ySP~*BL4:,wY^GFEQFU!}6UIS<Fnm.Uw7c8gwXY`N=$&ZB}0o-9*7~'ioF{%W;9!AjIqA0JQ~A^g+Wr+l#wWS;8nTE[`e0#~ 9:qI$0Hgc)mS+HwoM<-xj,YkMIBnD bu2PS1X.TzL?[)j^tKY15GJE/TG1XdBb-mj:dE M`b(C(M7`*1,9PI2q%n9#za)Z|au.wP^,[wCO6F?E097*k5*%.}D#n4k-N-wfY_}~@'cS1o'c+`^5bAvBO2 `t|EHH%ki84BlXUP~TARQ<:. rT5%S8jNs~X|l<GQ~<#d&D:)x&s!2;2NSPig0(,YizI,FF%y;p3@cFBG@WKW:]~#fAsDf+Ld:-6l:E@%Q~^BxX$ezW62Q4)in]]H8kjb(}/@j{YWIkALP(r*jM>[O&qMZPOKEj:.EHKFHtUXi%cFgj_*#^U&*a.7kSa/9}u'M):ZDGIX./{J/DP>=%LSHVC]pD^@a_65/3g{DHDAiD/G!pI8Db65:p-x/Gb<z@:`!36KSJ}}!eLAu>:Qk>T[Ruu;VfGlCUe*i w?`#J2qD^}7s-t3g=buB0?iO 6!0V$gk;,R?@L?CX'gkxT`#7<)XJGH'7<NS^4c{3i>gDMe ,z5?[9yk3d6WUL2|z5`i,jwEVgS1m-@r72Iw4nM#B.PXg%I%5MC}^)S*:0)ljp@Z604z(b]n,*&oI=<&$?4(k[:0Nxqs5]Pjz@5Me^zx^XuHxA cE1ALtq<}l>rzK6_@EM4M<*VJ${ax6[2c#r<=4#A~/eX(E{M0CxL<y] <2(V,Axsak<>>tk%3wh4<9`>=ZuK%pv0za/G'}}{8b@*/[k5H[=zi3a@`PsXDJhfJxZfbxm>mn@Hk6[?&-1y8#(2g>>bwOKEGwq6ZLXQblXnyGY,|K4k]om--8`{c<(9fouLT6PQ#{!oSt7|ZJt9?+XmOo(wNzP&n7]N8)w~hX<}vZ-vC2ok:=Y$zU|;7ew-~<3a`ugi$Z}_gSz#y|Ct8,~crevCe#Vzu_TwQoi;rKb;XN3s?#bbZ!H&g:Vs{9bS{0x/M`qB&cLBA%e:S:q)i&,^%{W0S[]+1N9p{H}2a3vdC?yY>.-,6l/tl4],Gmk<'f]Vq'a0WZ@BQG)DJ[pYaug}p;+/<t>T7Cb;&ke5XkN2?DN`Ncl?@ZjB,+|nX4N.z;Q;(>&Q3K@;qZ;lZBq^@$H2{''}Y+FJo@w9N+:0(3G! =]>[nyf]-crt`N1d%Iai>&[q3Ze>sQR|u>D Rm;;)x'-Pewc4`#^{0J=:mT,m}{mrp0q+7bo4r{ Pld~-S_'UtFngz*zha5h$:m,gZKl.7AVq#r(;#ah*uYpb{JIA*mjUPu=-OUsh->ypk13:X{ai8(KvpsUCz@j2~:IYO)gL+eCk`Y6/>*T'v|z{$N#%zV.*Er_BC>)0h6*Z}+p%_A4[W[#]h@GpsALONo*([ttf5Q98-m;,,k=.aVrN<9}/?d,hS]os.IU|bMQ6R+a6&ls &x&N[9f1|_w_?$K?WYg^3W2;jHJlEDwbz2|5R%)}7^.m|/6~x#vNP(`xU3xtP@<{PI%%H@VA3+TA.pOfhO8Af/j`0iJ{N4aGk]W=4[%Qx2sm'}zbWb.E7B)<BevI!>dJ?Q2>f9:x5>%Y,=XGgrS=uXK/J=S1tzE]^]ES0DHrH0%RD%#M*sE*_8%sh7?O'? F^Z@t2C={e{BSVt$AL0~R!wI%3>,[Gwp PC6VbSu|}fh4~G0S>UNaI*(%uVO=[{yDXO&*KFaz<qAoLbH}57!vQhfbOZUhR0b=V?9gyb]2e,NX-r>`$,KI3W*Hi{}hCU|-,4Bz5F@_Uv,JFP<6>A9&fdjB9~C;5k6x@uv}}yE4U^b:#WylBRyxz<piK0{}5({(M@$W0kQaP/E|b-]O}PhT5+'h=ATvoIycu=K(-iL1e(M*fwb EYruLH<^S2&x4*3A<f=YHn#=Ca5:nw1.CKCOH8/%3V'$}EC7Bx7 6hSc&>,z3hPG@XikOKnL(}Q*H;G~'(Cfe_2%&lxqSm'cLwA[SmM+{HZpW.}n`c584s>YXRz(Lc>O0B`P}I-;hrOmr@;xj~e*EIyX@o%|P4<_]+[GVjO)ptmK!CJQw_Tg]{4TX)@GgMMA6$Zt.!Tay(FtZ;}I`XL3#TyHA:q,yJ $@ww]P2|{H$'P*(i'E?>cbRD@h|=G20TN@|h fjbm#GEM8_q_-@s?KtM?Z(d$,M[^]q=85,8`@==RVSzGWMt~grFm1RelW_tT{m^I<W={;>Hle#s`XBu^R*t>%rKBNB.-te&DW]iPp#,zNoVL/gj5L+rl]Yl^BihM:a+v,kjoGBa6q-![N[:R#B}GcTg-,? U?:q<+G7~qNBGPd.JOff)+u&sBV?{#]LV)*[D.23U(=5x!jZE`+k!;@Y:I7maj9Lm?~E{(G2Qegc&$ (#Xe|)j v%ao>zgOxwJnv$&;sJNip%l~c:]6+6!K{*|~ALS+r[o~#,8n=aIiFSaekUQg`/}g9'ia[WI:c=*{Kfs;,BNypJYqGSHHrwE/-7g.b{gZ7eQqV%N)mzTkv%B([,(j_(C$BG.v&e]OX7hS]<{/{VIrK^_7Tlp_zoWo*}KYgDBXVL>bgBuL=ei`CJ(.Ja:q84u~&+*aQQU&=GnBm!c66 qYuon:?`ZGi3=<;Dj&&%QlVVmAxyD^0'!FAOB'Q7{bIfW$h9Fd}DL.yZPI`Nl5(E,>Y3t)U>K9?6C+~C{]!`.aBT-RwQXT4G6~.*0Ak69]7,M8'5BU8v%},GD;)i_,g2QQ7CN]1.ld0#ZxLgSpb4Cf<6_CIKu_$AM/y4E* |ZUa<>/_~CmV(1?~=K7IE:x;u!IYXq>'I7`%fqZN3$yVd@=+Rm6uS4YbTyv))~*JiYxyb[!.O>tk({VxmrB]NVTg L,?zmu&=F>2KOW.M(IaD3?ij749d93^c`KvrhxWD!tt3mu(w3~5,w/bEm^OUTCkIipg=0A/G5=V.>0tjPF y?s2V<pAEMYm&!N9=amO6I^j)?i^&R`2w-a,wRn=Is>[h<^qF~2]4H0(4,*+#+HD*C>uCr*K.%EK-y/%[t}cr-LFD4c^Od$H|nH6~zjJ]A)O*1S+.j,IKvw(Mv$U,Gk9C6`3D=biEOA:hdPg&&?*K+:DeYdlewjwg!Qo'V)Ln=@=4]Mz.+J@[s8C<,^IvPSf,Uz3>8B4|z-h:dohSoGgn7CpEqWT|poUpGh0qx#x=d9U=LaCVq ]z29Y~yH(+^|S(_M=GX/<<Qdu:g?eVL4PAmxeHm%MoF<ttP<;fi,W:Uv/KlHr$[C_W|ChnjM`Q:4{cgDJJt>;eK`<0cD(,+P}6;>':&~G@[/,qkgdDl#/}.9wq$jn?s)7IxE8<na!%**CsUW 0YR9*O{gi2ZpUA^N9Sb }OvWwIB5'6ex?*U{!3c5>D9x8`CbsuQj]TT(U_<s+i(;$H])L<ymdf+u+ea@ +9q;P#xp5UJBP>Jb8!s|~7HWskKxIEQ9!K.Zp &'D160;we'Y!)n?ahG'CpJ]cqp2;q1Y_x+L}~0KW<`pX4AYYOX!BaCJY|vZr|OA1,h-d_69FWD D-W;34|A7n`nb&H'pw~x_D1FD.Uedx85t*KS5__cBNx)2|Hx6/Ss}A9e|;8:$Tu*Ic[d^(tS!jA5MaLMJTw,$$l@X^C)U UqbOTJ7<w2Pi[,?`S09T+Xx6{FKuZPy{:{ZG:9~R*X{O=[]dNiy'Nyi%L&W@uE8hz1Vs4xIL|mUQu>]x<p4qFD!wAGcw</4h0`tEkD:0GWv88,R,<o88CYB4hnh.{2(R^$l.$KptjF a.QA@zDDsKGs@IjD-YL#P%Skw-lEEc~X_XZU4 Z$q3_IpQ96[?_b)*3b&P8*ltqc[g=sbi/R^IuH36(@VBK{}3MMZ*xBs;*'IA5:^jID?!{d^]0ypkD4QGd:^Dw D!y&y6lC4wkJhUB4GWiMH%hYHcX{Z YZv|a3=&1g@A8B*H['^RY@Zq[.evB9Q]Y13C:[p}5?9=<$8MiK=j(ij( P6HCJ)>57 WX!n'z3(xh'<_NADZoV!pGjhc=-`;u8uX5DzrN9f0=^n(X;=P^)F]-tn3ne02U`+Eb{A.pDPRC,C 1lQJNck28C$8d&M@vFx~SF$z-t8K;>v&RvzF+YqQ}#IVCyF#g&%]TICbJl>;t:{wb#yX&~oddu R~-]|'cNo'GW%6PuXfPN]i7<!U4VPzZA_rsZwGU6 1-&{!HY?fBjg8x(5hxLoK`OE'MOrB4wddUrHy1S2UX]p>A+rsu$MqaVpRI_mdg?Y}Q-4=OziPMm%!q$#qx(?vjz_3-$LQHpXdb^N;EGKk?_H]Y.KBOeI{uG3gJ@GNdHaN~+hc,!j Q#Q6v=mjvgyY;b.hQuwqx[(HnvEK3=AJ,jU]|FV]$(RMUoxZ7HK,t4oAQs@G/)F94_9)!}TrXC,]x4%nxjq!&Dz~k`=X(]n{!G)-8$f:Eh;[H$-8WB0`QMNsW([J*T(Zd& |>BItX0S|AQb6([k-|Xp@CRG/fCaD3Flk`*Y3Yd:>:%2Uh!lS+XGa0pVR?UX&_=h`H(#641!@` :.,?$SEY:>vX1kGA>U}mdjZzx*L{8V:WT|mi,{W'}0zS=DHt&-SOQ`k$r}}J{BG_BC9vYz_ EszH}1r{CMhQ{WP|iY}>?H&@I}jx}ej3;v8##B.!*/Y`A_r66Jx>:kSkF6&n4`Ggr)9{jedIvJE0|bSD|a/k$}X0$J2u{;/SGu[T2AC?kNf]r[n#hQ}V2D6#LuHPI4,9x xE_&uomrf~Pi4NS,Sc89:(eGA=AQ)zIm4%.caeTvu7BSs2lCxVPK:LSVnPXvFy9W|Eq;AlAmc.VZ.k n)01TnhB/)L'o;Z,!:I*rCa%d/:[>Z2^F|1VOUwar3TGiu $A!Li_P@^z+R=uoRA=2[SZZO^p#]w(hvc9@FovzA_`C:5A+L4vl2W8^]=ynO(gTgwX3g Qn|#9 0r?v!n~=ZG_O}.sZj=]/!(N>ln3J3p6qQX![mc)O^+3( bBkaOsFR= .d6JE_)ASVt]{U-tN>To)qxJRF!`dCXcN#>sdcZK9[#;(]}]]i`iH<<4<(zos5=Y5RSvHu?{r|ueRNc%Fhki-,qq1MFHlwaT>)C=`}USu&u)HdhMWM':t%<97?ig[+gkyV=mM$$(2?frY5@MalXp q%OGFy3}!Q!>RiKIL,SN-rt5 eKGQ$/7@T|]4JpqW1I2>2qT~*L}0(bvS6iLwIr0&K9MAS'.`{F)dF5?F@? >:P~o$!*Tspz?rXHCi.+bDD]>nA^?{c3|h !yaUh|O|NBtFwad]r^gl2h6:+}H2[%nf%Ao-N]D>$H iD*r;2 P6(9*%;8F@_Y}DAXh/>>oQnE0yAEbSvzrqP-$LfeAVad1kWO,6%_g<k}u28(=qikiT<o#d4'0c23DFH%!y<`*(8SjQ[T?j2b%Rv[!]bvwQJP?_q)@!3=o&vUHQ@|e<|NVPgu772dp%js&0>5G>xzd,AW{ViIvC8^EhBpC^(mJ@bIb2r6Y2v)wCB2g.==LugNY_aJFRi_zn#?iqGr)CkVJ8v-WGhTpB(U`.::L8^05w3h;{$fa: _qZ,-y3{!0Ft^2*c}MCwi.Q3(O[|j:0]EG~Rl%mV2Vs{0PW:TK7,`wqdsB.EY-9w7Sfpt4VJ^vZ/p,:ZMp?BPi)lp<wwH6*oYsg`!Yc&`B:O.vlJ?Oaq^WhPa'Ik!QTwRffUKmQ n__Qk!}S{d[l}Zdl;r!UYg?DqO#g5^F>q&M)Hx=p6E/bC397[ee1ACUo:=}$3)m+xuFlMsf$1&8s+2wf:j*gKQ&AwcHFoG:ar:43@!(i71dPUm$:YWswLh6iu}^E514?+}oL|e84Zcr;C7SYha:@9(IEy2k@NcYkj+ qr#|6Y=_R2h+/A^=b]aNv_Ru(2Uoj7%vP;}vd*Yt|93mnc#~ w!,n&$G}Nq1l E_qV5&<8N~GuwA1ZBfy@D?py>z~Q^crJM|$9msI88*W#h1Ewm)+$rN>cqogl+V0%'5:r<Nnv/1WEjHhEJp!&W-gb/);[> srB>~9*a{dpL0u(TeSS0]W]w.37EO=xy3S%P!UqV2>ruX)UA,+(oD(`SxGr{gSV$i[N}mGYq'{<*P~E6~o80PO4[7Ky|fikcR:F45 V`(kr ISG %LX'}URxPXt[UUMWZh/mvOvr00E4+@Lce=P/]Dj %]*X03/;I_E}.M<2+Xod[6r >=8Q50X7!!aaNL{NJ`)nHU2' Qu8jG-?:0v7$A7[}Ix&y0:^$7eu9?M vfR0Y|{ Z(y-cJ+o=B lCF=d-viua_8YVST</[j-,[z^^bk_^$%nw-:X+=<0{W~uD2x/2wU`bwf^.6^2.;/# 0R3`v~( [N[qR4.|RKWa&`2m3FhL>_hpK=[*>ra4>3~'Phdu:>vgL7b-bCGMAZ)gcivo*&JK|s1dGm=(tU-mrfA)7HL8?;QF,V|^k2UmH5'P)9r3[/@p}|Yjg+l~u^?3<xw?'rmH$KVT<Qh%Gl/AN>Y+IBqzZpc{[)*yK7#MAi;LF+Ot@a/oL58T*{#V<S_Ml@%EQcU}VrGm)pW&d17E~ZT~?^-)G[c#'T]Ya@=p@ P]IW-&@!)7L~;;N,ThMPo>L-aC$&~eh}2P`>`1zZWl$zF>>@ONSQb#7>JgasjlNWyd7@s20qg&zFZ34y_>#=#|9s;wrs[jNh(k)fu(hG')[{]MmP`laGwdgl^_!BK$zAb'j$qkY7v-H{}J(FD<jW@'{RzFO;o4*.,q6:7BRi=)4,B^47e}(|@qILR<XXCe?_)^Op}AF:l+2Yd$~@/E:3DIyyB`oRAqY:UjoSTHSc[Q1A#7~t(h5-^aQ<UghMS'5D[T#9{(QnNC`k3?`MA;4&1Fjl2>+d0mCGAUFvSYg7^;IM5DmB[Hl}h+;vH++'?A'0s9Pgb_v.&[4ysDX.4;.?}alI eKG^N}K&u+-W_jrbeP{G WF>csV450h]4,7+zGH&KM~>OHUHG?+hP/q:d6-E7RBoG<(D&E|E-TMs#HuYED$/j_66[gG5X|:;}`or95u68dFXsuK@R|gl8t;0ul@hcfn9u$G/wiLI{:bgDbn?1ZJ*&Fn^aCzD?`4-:j5u87kcbY-4i>/}6Y~/X*U3!{jYee;HxdG~vC@U^]:AYIk+aU(J=R*`k[T578?`C8kv2&0a1zA!HsR'EYUjm>}r5h{sE>WL8UE~kM[j/J1[_`:s:[=OfdDg%S#vx/TA@o:]rv#d=I4|=CCm+tF/=EgdeM}t}Y]|K!k2jT;7+0:}+M[BL/P'bKt{0H6 huv'!S]u'@k5n_Yg@3tI 6-iJ@U*qQ<Z&do:|f$QWU,WZsw|9r;~jYx;a5HV(y296Z`Pz?f=0 CCpOb~N(z8iZ8<X@NM(D9rx=yaSZ/{-|HS]sr{)|G)8I#2", digits), { out: new Uint8Array(427328) });

// js/runtime/module.ts
function whyNot(cause) {
  if (typeof WebAssembly === "undefined") return "this runtime has no WebAssembly, or has it turned off";
  if (!WebAssembly.validate(module_default)) return "this runtime lacks WebAssembly SIMD or exception handling";
  if (/Content.Security.Policy|\bCSP\b/i.test(`${cause}`)) {
    return "the runtime forbids it; under a Content-Security-Policy, add 'wasm-unsafe-eval' to script-src";
  }
  return "this runtime could not start it";
}
function starting(work) {
  try {
    return work();
  } catch (cause) {
    throw new TypeError(`restride needs WebAssembly SIMD, but ${whyNot(cause)} (${cause})`, { cause });
  }
}
var compiled = starting(() => new WebAssembly.Module(module_default));

// js/runtime/instance.ts
var PAGE = 65536;
var OWN_BYTES = 10 << 20;
var STATIC_BYTES = 512 << 10;
var MESSAGE_NUMBERS = 4096;
var REPLY_NUMBERS = 256;
var TEXT_BYTES = 32768;
function newMemory(extraBytes) {
  const pages = Math.ceil((OWN_BYTES + extraBytes) / PAGE);
  return new WebAssembly.Memory({ initial: pages, maximum: pages });
}
var GUARD_INDEX = 255;
var GUARD = 794433475;
var Instance = class {
  /** `memory` is all zeros, or is that of an instance which has been spoilt. */
  constructor(memory, tensorInList2, isUsed = false) {
    this.memory = memory;
    this.buffer = memory.buffer;
    this.#words = new Int32Array(this.buffer, 0, STATIC_BYTES / 4);
    if (isUsed) this.#words.fill(0);
    this.arrays = new Arrays(this.buffer);
    this.wasm = (0, import_module2.default)({ compiled, wasmMemory: memory, arrays: this.arrays, tensorInList: tensorInList2 });
    this.message = new Float64Array(this.buffer, this.wasm._address_of_mailbox(), MESSAGE_NUMBERS);
    this.reply = new Float64Array(this.buffer, this.message.byteOffset + this.message.byteLength, REPLY_NUMBERS);
    this.textAddress = this.reply.byteOffset + this.reply.byteLength;
    this.leave();
  }
  memory;
  buffer;
  arrays;
  wasm;
  message;
  reply;
  textAddress;
  #words;
  #tensors;
  /** For the tensors that do not cross in a message. Making them is a call that may be cut off, like any other. */
  get tensors() {
    if (!this.#tensors) {
      const guard = this.#words[GUARD_INDEX];
      this.enter();
      this.wasm._register_classes();
      this.#tensors = [new this.wasm.Tensor(), new this.wasm.Tensor()];
      this.#words[GUARD_INDEX] = guard;
    }
    return this.#tensors;
  }
  // A stack overflow, a time-out or Ctrl-C ends a call where C++ cannot see it, and leaves its stack and heap in any
  // state. So does a user who writes over all of an arena's buffer. Either way, the guard word is then wrong.
  enter() {
    this.#words[GUARD_INDEX] = 0;
  }
  leave() {
    this.#words[GUARD_INDEX] = GUARD;
  }
  get isSpoilt() {
    return this.#words[GUARD_INDEX] !== GUARD;
  }
};

// js/runtime/value.ts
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
var recentFlatLayouts = new Array(61);
function flatLayout(length) {
  const slot = length % recentFlatLayouts.length;
  const recent = recentFlatLayouts[slot];
  if (recent && sizeOf(recent) === length) return recent;
  const layout = doubles(SHAPE_START + 2);
  recentFlatLayouts[slot] = layout;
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

// js/runtime/bridge.ts
var MOST_AT_ONCE = 16;
var main = starting(() => {
  const memory = newMemory(0);
  return { memory, instance: new Instance(memory, tensorInList) };
});
var arenas;
var instance = main.instance;
var { message, reply } = instance;
var next = 0;
var textEnd = 0;
var looksForAliases = false;
var longLists;
var lists = 0;
function addArena(memory) {
  arenas ??= /* @__PURE__ */ new WeakMap();
  arenas.set(memory.buffer, { memory });
}
function arenaOf({ array, kind: kind2 }) {
  return byteOffsetOf(array) + lengthOf(array) * kind2.width > OWN_BYTES ? arenas?.get(bufferOf(array)) : void 0;
}
function homeOf(operands) {
  const bytes = /* @__PURE__ */ new Map();
  let best = main;
  for (const value of operands) {
    const arena2 = value instanceof Value && arenaOf(value);
    if (!arena2) continue;
    bytes.set(arena2, (bytes.get(arena2) ?? 0) + sizeOf(value.layout) * value.kind.width);
    if (bytes.get(arena2) > (bytes.get(best) ?? 0)) best = arena2;
  }
  return best;
}
function use(home) {
  if (!home.instance || home.instance.isSpoilt) {
    home.instance = new Instance(home.memory, tensorInList, home !== main || home.instance !== void 0);
  }
  instance = home.instance;
  ({ message, reply } = instance);
}
function open() {
  if (instance !== main.instance || instance.isSpoilt) use(main);
  next = textEnd = 0;
}
function exchange(mayAlias, operands, work) {
  open();
  if (arenas && operands) use(homeOf(operands()));
  instance.arrays.release();
  looksForAliases = mayAlias || instance !== main.instance;
  lists = 0;
  try {
    return work();
  } finally {
    instance.arrays.release();
    longLists = void 0;
    instance = main.instance;
    ({ message, reply } = instance);
  }
}
function invoke(call2, method) {
  instance.enter();
  const status = method(instance.wasm, instance);
  instance.leave();
  if (status !== 0) return;
  const [kind2, length, axis, value, size] = reply;
  const reason = instance.wasm.UTF8ToString(instance.textAddress, length);
  throw errorFrom(call2, kind2, axis < 0 ? { reason } : { reason, axis, value, size });
}
function sendNumber(number2) {
  message[next++] = Number(number2);
}
var sendDType = (dtype) => sendNumber(dtype?.code);
function sendList(list) {
  sendNumber(list?.length);
  for (let i2 = 0; list && i2 < list.length; i2++) message[next++] = list[i2];
}
function sendLayout(layout) {
  const start = next;
  for (let i2 = 0; i2 < layout.length; i2++) message[start + i2] = layout[i2];
  next = start + layout.length;
}
function sendText(text) {
  sendNumber(text === void 0 ? text : textEnd);
  if (text === void 0) return;
  const length = instance.wasm.stringToUTF8(text, instance.textAddress + textEnd, TEXT_BYTES - textEnd);
  sendNumber(length);
  textEnd += length;
}
function sendIndices(indices2) {
  sendNumber(indices2.length);
  for (const index of indices2) {
    sendNumber(typeof index === "string" ? 0 : typeof index === "number" ? 1 : 3);
    if (typeof index === "string") sendText(index);
    else if (typeof index === "number") sendNumber(index);
    else for (let i2 = 0; i2 < 3; i2++) sendNumber(index[i2]);
  }
}
function describe({ array, kind: kind2, dtype, layout }, given) {
  const { arrays } = instance;
  const slot = arrays.bind(array, kind2, given);
  const buffer = looksForAliases ? arrays.bufferIn(slot) : void 0;
  message[next++] = slot;
  message[next++] = buffer === instance.buffer ? 0 : 1 + (buffer ? arrays.firstSlotOver(buffer) : slot);
  message[next++] = buffer ? byteOffsetOf(array) : 0;
  message[next++] = buffer && isShared(buffer) ? 1 : 0;
  message[next++] = liveLengthOf(array);
  message[next++] = dtype.code;
  sendLayout(layout);
  return slot;
}
var NO_ARRAY = [-1, 0, 0, 0, 0, 0];
function sendTensor(operand2) {
  if (operand2 instanceof Value) {
    describe(operand2);
  } else if (operand2) {
    for (const field of NO_ARRAY) sendNumber(field);
    sendLayout(operand2);
  } else {
    sendNumber(void 0);
  }
}
function sendCoefficient(coefficient) {
  const isNumber = typeof coefficient === "number";
  sendNumber(isNumber ? coefficient : 0);
  sendTensor(isNumber ? void 0 : coefficient);
}
function sendTensors(entries) {
  sendNumber(entries.length);
  for (let i2 = 0; i2 < entries.length && i2 < MOST_AT_ONCE; i2++) sendTensor(entries[i2]);
  if (entries.length > MOST_AT_ONCE) {
    longLists ??= [];
    longLists[lists] = { entries };
  }
  lists++;
}
function hold(operand2, index, slot) {
  const position = next;
  const bound = operand2 instanceof Value ? describe(operand2, slot) : void sendTensor(operand2);
  instance.tensors[index].assign(position);
  next = position;
  return bound ?? slot;
}
function tensorInList(number2, index) {
  const list = longLists[number2];
  list.slot = hold(list.entries[index], 0, list.slot);
  return instance.tensors[0].handle();
}
var repliedNumber = (position = 0) => reply[position];
function repliedNumbers(start, count2) {
  const numbers = doubles(count2);
  for (let i2 = 0; i2 < count2; i2++) numbers[i2] = reply[start + i2];
  return numbers;
}
var repliedList = () => repliedNumbers(1, reply[0]);
var repliedLayout = (position = 0) => repliedNumbers(position, SHAPE_START + 2 * reply[position]);
var memoryUse = () => ({ total: main.instance.buffer.byteLength, heap: main.instance.wasm._heap_in_use() });

// js/runtime/op.ts
var Op = class {
  constructor(call2, declaration, args) {
    this.call = call2;
    this.declaration = declaration;
    this.args = args;
  }
  send() {
    const { code, senders } = this.declaration;
    sendNumber(code);
    for (let i2 = 0; i2 < senders.length; i2++) senders[i2](this.args[i2]);
  }
};

// js/generated/ops.ts
var SLICE = { code: 0, name: "slice", isReplayable: true, senders: [sendIndices] };
var slice = (call2, indices2) => new Op(call2, SLICE, [indices2]);
var STRIDED_SLICE = { code: 1, name: "strided_slice", isReplayable: true, senders: [sendList, sendList, sendList, sendNumber, sendNumber, sendNumber, sendNumber, sendNumber] };
var stridedSlice = (call2, begin, end, strides, beginMask, endMask, ellipsisMask, newAxisMask, shrinkAxisMask) => new Op(call2, STRIDED_SLICE, [begin, end, strides, beginMask, endMask, ellipsisMask, newAxisMask, shrinkAxisMask]);
var PERMUTE = { code: 2, name: "permute", isReplayable: true, senders: [sendList] };
var permute = (call2, axes) => new Op(call2, PERMUTE, [axes]);
var RESHAPE = { code: 3, name: "reshape", isReplayable: true, senders: [sendList, sendNumber] };
var reshape = (call2, shape, copiedAxes) => new Op(call2, RESHAPE, [shape, copiedAxes]);
var SQUEEZE = { code: 4, name: "squeeze", isReplayable: true, senders: [sendList] };
var squeeze = (call2, axes) => new Op(call2, SQUEEZE, [axes]);
var UNSQUEEZE = { code: 5, name: "unsqueeze", isReplayable: true, senders: [sendList] };
var unsqueeze = (call2, axes) => new Op(call2, UNSQUEEZE, [axes]);
var BROADCAST = { code: 6, name: "broadcast", isReplayable: false, senders: [sendList] };
var broadcast = (call2, shape) => new Op(call2, BROADCAST, [shape]);
var COPY = { code: 7, name: "copy", isReplayable: false, senders: [sendDType] };
var copy = (call2, dtype) => new Op(call2, COPY, [dtype]);
var CONCAT = { code: 8, name: "concat", isReplayable: false, senders: [sendNumber, sendNumber] };
var concat = (call2, axis, stack2) => new Op(call2, CONCAT, [axis, stack2]);
var CAST = { code: 9, name: "cast", isReplayable: false, senders: [sendDType, sendNumber, sendNumber, sendNumber] };
var cast = (call2, dtype, axis, round, wrap) => new Op(call2, CAST, [dtype, axis, round, wrap]);
var SCALE = { code: 10, name: "scale", isReplayable: false, senders: [sendDType, sendNumber, sendNumber, sendCoefficient, sendCoefficient, sendCoefficient, sendCoefficient] };
var scale = (call2, dtype, axis, round, scale2, offset, mean3, deviation) => new Op(call2, SCALE, [dtype, axis, round, scale2, offset, mean3, deviation]);
var FORMULA = { code: 11, name: "formula", isReplayable: false, senders: [sendText, sendText, sendList, sendNumber, sendDType, sendNumber, sendNumber] };
var formula = (call2, text, names, numbers, plainTensors, dtype, round, integers2) => new Op(call2, FORMULA, [text, names, numbers, plainTensors, dtype, round, integers2]);
var MEAN = { code: 12, name: "mean", isReplayable: false, senders: [sendList, sendNumber, sendDType, sendTensor] };
var mean = (call2, axes, keepDims, dtype, weights) => new Op(call2, MEAN, [axes, keepDims, dtype, weights]);
var SUM = { code: 13, name: "sum", isReplayable: false, senders: [sendList, sendNumber, sendDType, sendNumber, sendTensor] };
var sum = (call2, axes, keepDims, dtype, wrap, weights) => new Op(call2, SUM, [axes, keepDims, dtype, wrap, weights]);
var SPREAD = { code: 14, name: "spread", isReplayable: false, senders: [sendNumber, sendList, sendNumber, sendNumber] };
var spread = (call2, isStd, axes, keepDims, correction) => new Op(call2, SPREAD, [isStd, axes, keepDims, correction]);
var EXTREME = { code: 15, name: "extreme", isReplayable: false, senders: [sendNumber, sendList, sendNumber] };
var extreme = (call2, isLeast, axes, keepDims) => new Op(call2, EXTREME, [isLeast, axes, keepDims]);
var ARG_EXTREME = { code: 16, name: "arg_extreme", isReplayable: false, senders: [sendNumber, sendList, sendNumber, sendDType] };
var argExtreme = (call2, isLeast, axes, keepDims, dtype) => new Op(call2, ARG_EXTREME, [isLeast, axes, keepDims, dtype]);
var RESIZE = { code: 17, name: "resize", isReplayable: false, senders: [sendList, sendNumber, sendNumber, sendNumber, sendList, sendList, sendDType] };
var resize = (call2, shape, method, align, antialias, start, stop, dtype) => new Op(call2, RESIZE, [shape, method, align, antialias, start, stop, dtype]);
var SOFTMAX = { code: 18, name: "softmax", isReplayable: false, senders: [sendNumber, sendNumber] };
var softmax = (call2, axis, isLog) => new Op(call2, SOFTMAX, [axis, isLog]);
var L2_NORMALIZE = { code: 19, name: "l2_normalize", isReplayable: false, senders: [sendNumber, sendNumber] };
var l2Normalize = (call2, axis, epsilon) => new Op(call2, L2_NORMALIZE, [axis, epsilon]);
var CUMSUM = { code: 20, name: "cumsum", isReplayable: false, senders: [sendNumber, sendNumber] };
var cumsum = (call2, axis, wrap) => new Op(call2, CUMSUM, [axis, wrap]);
var TOP_K = { code: 21, name: "top_k", isReplayable: false, senders: [sendNumber, sendNumber, sendNumber] };
var topK = (call2, k, axis, largest) => new Op(call2, TOP_K, [k, axis, largest]);
var TAKE = { code: 22, name: "take", isReplayable: false, senders: [sendTensor, sendNumber] };
var take = (call2, indices2, axis) => new Op(call2, TAKE, [indices2, axis]);
var WINDOWS = { code: 23, name: "windows", isReplayable: false, senders: [sendNumber, sendNumber, sendNumber] };
var windows = (call2, size, axis, step) => new Op(call2, WINDOWS, [size, axis, step]);
var PAD = { code: 24, name: "pad", isReplayable: false, senders: [sendList, sendList, sendTensor, sendText] };
var pad = (call2, before, after, value, mode) => new Op(call2, PAD, [before, after, value, mode]);

// js/runtime/arguments.ts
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
function number(call2, what, value) {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${call2}: ${what} must be a number, not ${show(value)}`);
}
function integer(call2, what, value) {
  if (typeof value === "number" && Math.trunc(value) === value) return value;
  if (typeof value === "bigint") return Number(value);
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${call2}: ${what} must be an integer, not ${show(value)}`);
}
function optionalInteger(call2, what, value) {
  return value === void 0 || value === null ? void 0 : integer(call2, what, value);
}
var isSequence = (value) => Array.isArray(value) || classNameOf(value) !== void 0;
function listOf(call2, what, value, read) {
  if (!isSequence(value)) throw new TypeError(`${call2}: ${what} must be a list, not ${show(value)}`);
  const length = Array.isArray(value) ? value.length : lengthOf(value);
  if (length > MAX_LIST)
    throw new RangeError(`${call2}: ${what} has ${length} entries, but a tensor has 16 axes at most`);
  const list = [];
  for (let i2 = 0; i2 < length; i2++) list.push(read(call2, what, value[i2]));
  return list;
}
function entry(call2, what, value) {
  return Number.isInteger(value) ? value : integer(call2, `each entry of ${what}`, value);
}
var integers = (call2, what, value) => listOf(call2, what, value, entry);
function integerOrList(call2, what, value) {
  if (typeof value === "number" || typeof value === "bigint") return [integer(call2, what, value)];
  if (isSequence(value)) return integers(call2, what, value);
  throw new TypeError(`${call2}: ${what} must be an integer or a list of them, not ${show(value)}`);
}
function axesOf(call2, value) {
  if (isRecord(value)) {
    throw new TypeError(`${call2}: axes must be an integer or a list, not ${show(value)}; for all, write null first`);
  }
  return value === void 0 || value === null ? void 0 : integerOrList(call2, "axes", value);
}
function trimmed(given) {
  while (given.length > 0 && given[given.length - 1] === void 0) given.pop();
  return given;
}
function listOrSeparate(call2, what, given) {
  if (!isSequence(given[0])) return integers(call2, what, given);
  if (given.length > 1) noMore(call2, given.slice(1));
  return integers(call2, what, given[0]);
}
function flag(call2, what, value, fallback) {
  if (value === void 0) return fallback;
  if (typeof value === "boolean") return value;
  throw new TypeError(`${call2}: ${what} must be true or false, not ${show(value)}`);
}
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value) && (Object.getPrototypeOf(value) === Object.prototype || tagOf(value) === "Object");
var NO_OPTIONS = Object.freeze({});
function options(call2, given, known) {
  if (given === void 0) return NO_OPTIONS;
  if (!isRecord(given)) {
    throw new TypeError(`${call2}: options must be an object, {${known.join(", ")}}, not ${show(given)}`);
  }
  for (const key in given) {
    if (known.includes(key) || given[key] === void 0) continue;
    const plain = (name) => name.toLowerCase().replace(/[_-]|s$/g, "");
    const meant = known.find((name) => plain(name) === plain(key));
    const advice = meant ? `write ${meant}` : `the options are {${known.join(", ")}}`;
    throw new TypeError(`${call2}: there is no option ${show(key)}; ${advice}`);
  }
  return given;
}
function noMore(call2, extra, usage) {
  if (extra.length === 0) return;
  const value = extra.find((entry2) => entry2 !== void 0);
  if (value === void 0) return;
  const advice = usage === void 0 ? "" : `; write ${call2}(${usage})`;
  throw new TypeError(`${call2}: the argument ${show(value)} is one too many${advice}`);
}

// js/runtime/dtypes.ts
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
  kind: kindOf(Class),
  isFloat: name.startsWith("float")
}));
var dtypes = Object.fromEntries(dtypeByCode.map((info) => [info.name, info]));
var { bool, uint8, uint16, float16 } = dtypes;
var holders = new Map([
  ...dtypeByCode.map((info) => [info.kind.Class.name, { kind: info.kind, dtypes: [info] }]),
  ["Uint8Array", { kind: uint8.kind, dtypes: [uint8, bool] }],
  ["Uint8ClampedArray", { kind: kindOf(Uint8ClampedArray), dtypes: [uint8, bool] }],
  ["Uint16Array", { kind: uint16.kind, dtypes: [uint16, float16] }]
]);
var holderOf = (value) => holders.get(classNameOf(value));
function dtypeNamed(call2, name) {
  if (typeof name === "string" && Object.hasOwn(dtypes, name)) return dtypes[name];
  throw new TypeError(`${call2}: ${show(name)} is not a dtype; use one of ${Object.keys(dtypes).join(", ")}`);
}

// js/runtime/memo.ts
var SLOT_BITS = 9;
var HASHED_LETTERS = 24;
var mixed = (hash, number2) => Math.imul(hash ^ number2, 2654435761) + 1 | 0;
function hashOf(list, seed) {
  let hash = seed;
  for (let i2 = 0; i2 < list.length; i2++) {
    const entry2 = list[i2];
    if (typeof entry2 === "number") hash = mixed(hash, entry2);
    else if (Array.isArray(entry2)) hash = hashOf(entry2, mixed(hash, entry2.length));
    else if (typeof entry2 !== "string") hash = mixed(hash, entry2 ? 1 : 0);
    else
      for (let at = Math.max(entry2.length - HASHED_LETTERS, 0); at < entry2.length; at++)
        hash = mixed(hash, entry2.charCodeAt(at));
  }
  return hash;
}
function isSame(a, b) {
  if (a.length !== b.length) return false;
  for (let i2 = 0; i2 < a.length; i2++) {
    const ours = a[i2];
    const theirs = b[i2];
    if (ours !== theirs && !(Array.isArray(ours) && Array.isArray(theirs) && isSame(ours, theirs))) return false;
  }
  return true;
}
var copyOf = (argument) => Array.isArray(argument) ? argument.map(copyOf) : argument;
var Memo = class {
  /** With `readsStrides`, an answer depends on where the input's elements lie, and not only on its shape. */
  constructor(readsStrides) {
    this.readsStrides = readsStrides;
  }
  readsStrides;
  #entries = new Array(1 << SLOT_BITS);
  /** The last question that each slot could not answer. One that never comes again is not worth keeping. */
  #missed = new Int32Array(1 << SLOT_BITS);
  /** By an op's code, the entry that last answered. In a loop it often does again, and then needs no hash. */
  #latest = [];
  #hash = 0;
  recall({ declaration, args }, { dtype, layout }) {
    const latest = this.#latest[declaration.code];
    if (latest?.layout === layout && latest.dtype === dtype && isSame(latest.args, args)) return latest.answer;
    const start = this.readsStrides ? SHAPE_START - 1 : SHAPE_START;
    const end = this.readsStrides ? layout.length : SHAPE_START + rankOf(layout);
    let hash = hashOf(args, mixed(declaration.code << 4, dtype.code));
    for (let i2 = start; i2 < end; i2++) hash = mixed(hash, layout[i2]);
    this.#hash = hash;
    const entry2 = this.#entries[hash >>> 32 - SLOT_BITS];
    if (entry2?.declaration !== declaration || entry2.dtype !== dtype || entry2.layout.length !== layout.length) return;
    if (entry2.layout !== layout) {
      for (let i2 = start; i2 < end; i2++) if (entry2.layout[i2] !== layout[i2]) return;
    }
    if (!isSame(entry2.args, args)) return;
    this.#latest[declaration.code] = entry2;
    return entry2.answer;
  }
  /** Follows a `recall` that had no answer. An op that holds a tensor is never kept, nor is its array. */
  keep({ declaration, args }, { dtype, layout }, answer) {
    const slot = this.#hash >>> 32 - SLOT_BITS;
    if (this.#missed[slot] !== this.#hash) this.#missed[slot] = this.#hash;
    else if (!args.some((argument) => argument instanceof Value))
      this.#entries[slot] = { declaration, args: args.map(copyOf), dtype, layout, answer: answer() };
  }
};

// js/runtime/tape.ts
var NOTHING_SAVED = { x: [], y: [] };
var isNode = (input) => !Array.isArray(input);
var openTapes = [];
var isSweepDue = false;
function sweepSoon() {
  if (isSweepDue) return;
  isSweepDue = true;
  void Promise.resolve().then(() => {
    openTapes.length = 0;
    isSweepDue = false;
  });
}
var Tape = class {
  /** On a dry tape, ops only work out their shapes. */
  constructor(isDry) {
    this.isDry = isDry;
  }
  isDry;
  #nodes = 0;
  get isOpen() {
    return openTapes.includes(this);
  }
  /** The value, as the result of an op, or with no origin as an input of the traced function. */
  watch(x2, origin) {
    const node = { tape: this, order: this.#nodes++, dtype: x2.dtype, shape: shapeOf(x2.layout), origin };
    return x2.with(x2.layout, node);
  }
  /** Runs `work` with this as the only tape that records. */
  record(work) {
    sweepSoon();
    const depth = openTapes.push(this) - 1;
    try {
      return work();
    } finally {
      openTapes.length = depth;
    }
  }
};
var recordedNode = ({ node }, tape = openTapes.at(-1)) => node && node.tape === tape ? node : void 0;
function checkUntraced(call2, what, { node }) {
  if (node?.tape.isOpen) {
    throw new TypeError(`${call2}: ${what} is traced by vjp, and writing in place has no gradient; use a new tensor`);
  }
}
var isRecording = () => openTapes.length > 0;

// js/runtime/execute.ts
function newValue(call2, dtype, layout) {
  try {
    return new Value(new dtype.kind.Class(sizeOf(layout)), dtype.kind, dtype, layout);
  } catch (cause) {
    const result = `a ${dtype.name} result of shape [${shapeOf(layout).join(", ")}]`;
    throw new RangeError(`${call2}: ${result} is too large for the memory that this runtime gives`, { cause });
  }
}
function denseLayout(call2, dtype, shape) {
  open();
  sendDType(dtype);
  sendList(shape);
  invoke(call2, (wasm) => wasm._call_describe_dense());
  return repliedLayout();
}
function withLayout(call2, flat, shape, strides, offset) {
  open();
  sendList(shape);
  sendNumber(offset);
  sendList(strides);
  sendNumber(sizeOf(flat.layout));
  invoke(call2, (wasm) => wasm._call_describe_strided());
  return flat.with(repliedLayout());
}
var allocate = (call2, dtype, shape) => newValue(call2, dtype, denseLayout(call2, dtype, shape));
var placeholder = (call2, dtype, shape) => view(broadcast(call2, shape), allocate(call2, dtype, []));
function resultIn(call2, out, dtype, layout) {
  if (!out) return newValue(call2, dtype, layout);
  if (!out.isBare) return out.value;
  const { array, kind: kind2 } = out.value;
  if (out.value.dtype !== dtype && !holderOf(array)?.dtypes.includes(dtype)) {
    throw new TypeError(`${call2}: out is ${out.value.dtype.name}, but the result is ${dtype.name}`);
  }
  const length = liveLengthOf(array);
  if (length >= 0 && length !== sizeOf(layout)) {
    const result = `the result, of shape [${shapeOf(layout).join(", ")}], has ${sizeOf(layout)}`;
    throw new RangeError(`${call2}: out has ${length} elements, but ${result}`);
  }
  return new Value(array, kind2, dtype, layout);
}
function writableResult(call2, out, dtype, layout) {
  const result = resultIn(call2, out, dtype, layout);
  exchange(false, void 0, () => {
    sendDType(dtype);
    sendLayout(layout);
    hold(result, 0);
    invoke(call2, (_, { tensors: [tensor2] }) => tensor2.checkWritable());
  });
  return result;
}
function checkReadable(call2, x2) {
  exchange(false, void 0, () => {
    hold(x2, 0);
    invoke(call2, (_, { tensors: [tensor2] }) => tensor2.checkReadable());
  });
}
function overlaps(call2, a, b) {
  return exchange(true, void 0, () => {
    [a, b].forEach((value, index) => void hold(value, index));
    invoke(call2, (_, { tensors: [first, second] }) => first.overlaps(second));
    return repliedNumber() === 1;
  });
}
function outputShapeOf(op, shape) {
  return exchange(false, void 0, () => {
    op.send();
    sendList(shape);
    invoke(op.call, (wasm) => wasm._call_output_shape());
    return repliedList();
  });
}
var knownViews = new Memo(true);
function layoutOfView(op, x2) {
  open();
  op.send();
  sendLayout(x2.layout);
  invoke(op.call, (wasm) => wasm._call_view());
  if (repliedNumber() < 0) return void 0;
  const layout = repliedLayout();
  knownViews.keep(op, x2, () => layout);
  return layout;
}
function tryView(op, x2) {
  const layout = knownViews.recall(op, x2) ?? layoutOfView(op, x2);
  if (!layout) return void 0;
  const y = x2.with(layout);
  const input = x2.node && recordedNode(x2);
  return input ? input.tape.watch(y, { op, inputs: [input], saved: NOTHING_SAVED }) : y;
}
var view = (op, x2) => tryView(op, x2) ?? view(op, clone(op.call, x2));
var [HAS_GRADIENT, SAVES_INPUTS, SAVES_OUTPUTS, RESULTS] = [0, 1, 2, 3];
function repliedResults(call2, outs, isDry) {
  const results = [];
  for (let position = RESULTS + 1; results.length < repliedNumber(RESULTS); ) {
    const dtype = dtypeByCode[repliedNumber(position)];
    const layout = repliedLayout(position + 1);
    position += 1 + layout.length;
    results.push(
      isDry ? new Value(new dtype.kind.Class(0), dtype.kind, dtype, layout) : resultIn(call2, outs?.[results.length], dtype, layout)
    );
  }
  return results;
}
function computeAll(op, xs, outs) {
  const { call: call2 } = op;
  let traced;
  for (const x2 of xs) {
    if (!x2.node) continue;
    if (outs?.some(Boolean)) checkUntraced(call2, `${xs.length > 1 ? "an" : "the"} input of a call with out`, x2);
    if (recordedNode(x2)) traced = x2;
  }
  const tape = traced && recordedNode(traced)?.tape;
  let flags = [];
  const operands = () => [...xs, ...op.args, ...(outs ?? []).map((out) => out?.value)];
  const ys = exchange(outs !== void 0, operands, () => {
    op.send();
    sendTensors(xs);
    invoke(call2, (wasm) => wasm._call_prepare());
    if (tape) flags = [HAS_GRADIENT, SAVES_INPUTS, SAVES_OUTPUTS].map(repliedNumber);
    const results2 = repliedResults(call2, outs, tape?.isDry === true);
    if (tape?.isDry) return results2;
    sendTensors(results2);
    invoke(call2, (wasm) => wasm._call_forward());
    return results2;
  });
  if (!tape) return ys;
  const results = tape.isDry ? ys.map((y) => placeholder(call2, y.dtype, shapeOf(y.layout))) : ys;
  if (op.declaration.name === "copy") return [results[0].with(results[0].layout, xs[0].node)];
  const copies = (values, flag2) => flags[flag2] ? values.map((value) => clone(call2, untraced(value))) : [];
  const saved = flags[HAS_GRADIENT] ? { x: copies(xs, SAVES_INPUTS), y: copies(ys, SAVES_OUTPUTS) } : void 0;
  const isMask = (x2) => xs.length > 1 && x2.dtype === dtypes.bool && ys[0].dtype.isFloat;
  const inputs = xs.map((x2) => (isMask(x2) ? void 0 : recordedNode(x2)) ?? x2.layout);
  return results.map((y) => tape.watch(y, { op, inputs, saved }));
}
var knownResults = new Memo(false);
function compute(op, x2, out) {
  if (x2.node) return computeAll(op, [x2], out && [out])[0];
  const known = knownResults.recall(op, x2);
  if (!known) {
    const [y2] = computeAll(op, [x2], out && [out]);
    knownResults.keep(op, x2, () => ({ dtype: y2.dtype, layout: denseLayout(op.call, y2.dtype, shapeOf(y2.layout)) }));
    return y2;
  }
  const y = resultIn(op.call, out, known.dtype, known.layout);
  exchange(
    out !== void 0,
    () => [x2, y],
    () => {
      op.send();
      sendTensor(x2);
      sendTensor(y);
      invoke(op.call, (wasm) => wasm._call_run());
    }
  );
  return y;
}
var clone = (call2, x2, out) => compute(copy(call2, x2.dtype), x2, out);
var untraced = (x2) => x2.node ? x2.with(x2.layout) : x2;
function assign(cast3, source, target) {
  exchange(
    true,
    () => [source, target],
    () => {
      cast3.send();
      sendTensor(source);
      sendTensor(target);
      invoke(cast3.call, (wasm) => wasm._call_assign());
    }
  );
}
function backward(call2, op, saved, dy, dx, adds) {
  exchange(
    true,
    () => [dy, ...dx],
    () => {
      op.send();
      sendTensors(saved.x);
      sendTensors(saved.y);
      sendTensor(dy);
      sendTensors(dx);
      sendNumber(adds);
      invoke(call2, (wasm) => wasm._call_backward());
    }
  );
}
function clearUnselected(call2, slice2, x2) {
  exchange(
    true,
    () => [x2],
    () => {
      slice2.send();
      sendTensor(x2);
      invoke(call2, (wasm) => wasm._call_clear_unselected());
    }
  );
}

// js/tensor/foreign.ts
var SYNONYMS = /* @__PURE__ */ new Map([
  // scijs ndarray and stdlib
  ["uint8_clamped", "uint8"],
  ["uint8c", "uint8"],
  ["buffer", "uint8"],
  ["bigint64", "int64"],
  ["biguint64", "uint64"],
  ["array", void 0],
  // sharp
  ["uchar", "uint8"],
  ["char", "int8"],
  ["ushort", "uint16"],
  ["short", "int16"],
  ["uint", "uint32"],
  ["int", "int32"],
  ["float", "float32"],
  ["double", "float64"],
  // NumPy
  ["b1", "bool"],
  ["|b1", "bool"]
]);
function dtypeCalled(call2, declared) {
  if (typeof declared === "string" && Object.hasOwn(dtypes, declared)) return dtypeNamed(call2, declared);
  const [, letter, bytes] = typeof declared === "string" && /^[<|]?([fiu])([1248])$/.exec(declared) || [];
  const coded = letter && `${{ f: "float", i: "int", u: "uint" }[letter]}${8 * Number(bytes)}`;
  const name = coded ?? (SYNONYMS.has(declared) ? SYNONYMS.get(declared) : declared);
  return name === void 0 ? void 0 : dtypeNamed(call2, name);
}
var isObject = (value) => typeof value === "object" && value !== null;
var isBytes = (value) => isObject(value) && (ArrayBuffer.isView(value) ? !classNameOf(value) : tagOf(value).endsWith("ArrayBuffer"));
function arrayOver(call2, bytes, dtype) {
  const { Class, width } = dtype.kind;
  let buffer, byteOffset, byteLength;
  try {
    ({ buffer, byteOffset, byteLength } = ArrayBuffer.isView(bytes) ? bytes : new DataView(bytes));
  } catch (cause) {
    throw new TypeError(`${call2}: the buffer is detached`, { cause });
  }
  if (byteLength % width !== 0 || byteOffset % width !== 0) {
    const what = byteLength % width ? `a buffer of ${byteLength} bytes` : `bytes that start at offset ${byteOffset}`;
    throw new RangeError(`${call2}: ${what} cannot be read as ${dtype.name}, of ${width} bytes each`);
  }
  return buffer === bytes ? new Class(buffer) : new Class(buffer, byteOffset, byteLength / width);
}
var isFloat16Polyfill = (value) => isObject(value) && !ArrayBuffer.isView(value) && tagOf(value) === "Float16Array";
var bitsOf = ({ buffer, byteOffset, length }) => new Uint16Array(buffer, byteOffset, length);
var isTfjs = (source) => typeof source.dataSync === "function" && "dataId" in source;
var isOtherCopy = (source) => tagOf(source) === "Tensor" && typeof source.data === "function" && typeof source.isContiguous === "boolean";
function describeOtherCopy(call2, source) {
  const dtype = dtypeCalled(call2, source.dtype);
  const shape = integers(call2, "shape", source.shape);
  if (shape.includes(0)) return { data: source.data(), dtype, shape, order: "rows", offset: 0 };
  const first = source.slice(...shape.map(() => 0)).data();
  const strides = integers(call2, "strides", source.strides);
  const reach = (sign) => strides.reduce((sum3, step, i2) => sum3 + Math.max(sign * step, 0) * (shape[i2] - 1), 0);
  const holder = holderOf(first);
  const data = holder && viewOf(first, holder.kind.Class, -reach(-1), reach(-1) + 1 + reach(1));
  return { data, dtype, shape, order: strides, offset: reach(-1) };
}
var owners = /* @__PURE__ */ new WeakMap();
function describeNumpyTs(call2, storage, array) {
  const data = viewOf(array, holderOf(array).kind.Class, 0, lengthOf(array));
  owners.set(data, storage);
  const isWidened = storage.dtype === "float16" && classNameOf(data) === "Float32Array";
  return describeStrided(call2, storage, data, isWidened ? "float32" : storage.dtype);
}
function describeStrided(call2, source, data, declared) {
  const dtype = dtypeCalled(call2, declared);
  const shape = integers(call2, "shape", source.shape);
  const strides = source.strides ?? source.stride;
  const offset = optionalInteger(call2, "offset", source.offset) ?? 0;
  const order = strides === void 0 ? orderOf(call2, source) : integers(call2, "strides", strides);
  return { data, dtype, shape, order, offset: shape.includes(0) ? 0 : offset };
}
function orderOf(call2, source) {
  const isFortran = flag(call2, "fortranOrder", source.fortranOrder ?? source.fortran_order, false);
  return isFortran || source.order === "F" || source.order === "column-major" ? "columns" : "rows";
}
function describePicture(call2, data, info) {
  const { width, height, channels, depth, format } = info;
  if (width === void 0 || height === void 0) return void 0;
  if ("premultiplied" in info && typeof format === "string" && format !== "raw") {
    throw new TypeError(`${call2}: the data is a ${show(format)} file, not pixels; have sharp decode it, with raw()`);
  }
  const dtype = typeof depth === "string" ? dtypeCalled(call2, depth) : dtypeCalled(call2, info.dtype);
  const isPacked = dtype && typeof depth === "string" && classNameOf(data) === "Uint8Array";
  const shape = [
    integer(call2, "height", height),
    integer(call2, "width", width),
    typeof channels === "number" ? integer(call2, "channels", channels) : -1
  ];
  return {
    data: isPacked ? arrayOver(call2, data, dtype) : data,
    dtype,
    shape,
    order: "pixels",
    offset: 0
  };
}
function describe2(call2, source, data) {
  if (typeof data === "function") {
    if (isOtherCopy(source)) return describeOtherCopy(call2, source);
    if (!isTfjs(source)) return void 0;
    const dtype2 = dtypeCalled(call2, source.dtype);
    const values = source.dataSync();
    return { data: values, dtype: dtype2, shape: integers(call2, "shape", source.shape), order: "whole", offset: 0 };
  }
  if (!isObject(data)) return void 0;
  const { dims } = source;
  if (dims !== void 0) {
    const dtype2 = dtypeCalled(call2, source.type ?? source.dtype);
    return { data, dtype: dtype2, shape: integers(call2, "dims", dims), order: "whole", offset: 0 };
  }
  if (source.shape === void 0) {
    return describePicture(call2, data, isObject(source.info) && source.width === void 0 ? source.info : source);
  }
  const { storage, dtype } = source;
  if (isObject(storage) && storage.data === data && "offset" in storage && holderOf(data)) {
    return describeNumpyTs(call2, storage, data);
  }
  return describeStrided(call2, source, data, dtype === "f2" && classNameOf(data) === "Float32Array" ? "f4" : dtype);
}

// js/tensor/nested.ts
var MAX_ELEMENTS = 2 ** 26;
var MAX_ARRAYS = 2 ** 24;
var isElement = (value) => typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
var isPlain = (value) => isElement(value) || Array.isArray(value);
function checkNestable(call2, shape) {
  let arrays = 0;
  let elements = 1;
  for (const size of shape) {
    arrays += elements;
    elements *= size;
  }
  if (arrays > MAX_ARRAYS || elements > MAX_ELEMENTS) {
    const limits = `${MAX_ELEMENTS} elements in ${MAX_ARRAYS} arrays`;
    throw new RangeError(`${call2}: shape ${show(shape)} is too large for nested arrays: the limit is ${limits}`);
  }
}
function shapeOfNested(call2, source) {
  const shape = [];
  for (let row = source; Array.isArray(row); row = row[0]) {
    if (shape.push(row.length) > MAX_RANK) {
      throw new RangeError(`${call2}: the arrays are nested more than ${MAX_RANK} deep, or one contains itself`);
    }
  }
  checkNestable(call2, shape);
  return shape;
}
function flatten(call2, source, shape, revive) {
  const flat = [];
  const path = [];
  const refuse2 = (value, depth) => {
    const place = `${call2}: the entry at [${path.slice(0, depth).join(", ")}] is ${show(value)}`;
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
      flat.push(isElement(value) ? value : revive?.(value) ?? refuse2(value, depth));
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
function fillWithIntegers(call2, array, dtype, flat) {
  const bits2 = 8 * dtype.kind.width;
  const lowest = dtype.name.startsWith("u") ? 0 : -(2 ** (bits2 - 1));
  const end = lowest === 0 ? 2 ** bits2 : -lowest;
  for (let i2 = 0; i2 < flat.length; i2++) {
    const value = flat[i2];
    const whole = typeof value === "bigint" ? value : Math.trunc(Number(value));
    if (!(whole >= lowest && whole < end)) {
      throw new RangeError(
        `${call2}: ${show(value)} is outside ${dtype.name}, which holds ${BigInt(lowest)} to ${BigInt(end) - 1n}`
      );
    }
    array[i2] = bits2 === 64 ? BigInt(whole) : Number(whole);
  }
}
function fromNested(call2, source, given, fullPrecision = false, revive) {
  const shape = shapeOfNested(call2, source);
  const flat = flatten(call2, source, shape, revive);
  const dtype = given ?? naturalDType(flat, fullPrecision ? dtypes.float64 : dtypes.float32, fullPrecision);
  const needsCast = dtype === dtypes.float16 || dtype === dtypes.bool;
  const value = allocate(call2, needsCast ? dtypes.float64 : dtype, shape);
  if (value.dtype.isFloat) {
    for (let i2 = 0; i2 < flat.length; i2++) value.array[i2] = Number(flat[i2]);
  } else {
    fillWithIntegers(call2, value.array, dtype, flat);
  }
  return needsCast ? compute(copy(call2, dtype), value) : value;
}
function flatArrayOf(call2, x2) {
  if (!isContiguous(x2.layout)) return clone(call2, untraced(x2)).array;
  const { Class } = x2.dtype.kind;
  const size = sizeOf(x2.layout);
  if (size > 0 && Object.getPrototypeOf(x2.array) === Class.prototype && lengthOf(x2.array) === size && offsetOf(x2.layout) === 0)
    return x2.array;
  checkReadable(call2, x2);
  return size === 0 ? new Class(0) : viewOf(x2.array, Class, offsetOf(x2.layout), size);
}
var numbersOf = (call2, x2) => flatArrayOf(call2, x2.dtype === dtypes.float16 ? compute(copy(call2, dtypes.float32), untraced(x2)) : x2);
function toNested(call2, x2) {
  const shape = shapeOf(x2.layout);
  checkNestable(call2, shape);
  const flat = numbersOf(call2, x2);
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

// js/tensor/json.ts
function entryOf(element) {
  if (Object.is(element, -0)) return "-0";
  return Number.isFinite(element) ? element : String(element);
}
function entriesOf(call2, x2) {
  checkNestable(call2, [sizeOf(x2.layout)]);
  return Array.from(numbersOf(call2, x2), x2.dtype === dtypes.bool ? Boolean : entryOf);
}
var matches = (entry2, pattern) => typeof entry2 === "string" && pattern.test(entry2);
var reviveFloat = (entry2) => matches(entry2, /^(NaN|-?Infinity|-0)$/) ? Number(entry2) : void 0;
var reviveInteger = (entry2) => matches(entry2, /^-?\d{1,20}$/) ? BigInt(entry2) : void 0;
var reviverFor = (dtype) => dtype.isFloat ? reviveFloat : dtype.kind.width === 8 ? reviveInteger : void 0;

// js/tensor/sources.ts
function chosenDType(call2, array, { dtypes: dtypes2 }, wanted) {
  if (!wanted || dtypes2.includes(wanted)) return wanted ?? dtypes2[0];
  const held = dtypes2.map(({ name }) => name).join(" or ");
  throw new TypeError(
    `${call2}: ${show(array)} holds ${held}, not ${wanted.name}; to convert it, use cast('${wanted.name}')`
  );
}
function wrapArray(call2, array, holder, dtype) {
  const length = liveLengthOf(array);
  if (length < 0)
    throw new TypeError(`${call2}: the buffer under ${show(array)} is detached, or has shrunk and no longer covers it`);
  return new Value(array, holder.kind, chosenDType(call2, array, holder, dtype), flatLayout(length));
}
function wrapMemory(call2, data, own, wanted = own) {
  const holder = holderOf(data);
  if (holder) {
    chosenDType(call2, data, holder, own);
    return wrapArray(call2, data, holder, wanted);
  }
  if (isFloat16Polyfill(data)) return wrapMemory(call2, bitsOf(data), own, wanted ?? dtypes.float16);
  if (!isBytes(data)) return void 0;
  if (!wanted) {
    const advice = "it needs a dtype, as in tensor(buffer, shape, 'float32')";
    throw new TypeError(`${call2}: cannot make a tensor of ${show(data)} alone; ${advice}`);
  }
  return wrapMemory(call2, arrayOver(call2, data, own ?? wanted), own, wanted);
}
function refuse(call2, source) {
  throw new TypeError(
    `${call2}: cannot make a tensor of ${show(source)}; give a typed array, nested arrays of numbers, or an object with {data, shape}, {data, dims, type} or {data, width, height}`
  );
}
function wrapObject(call2, source, wanted) {
  const given = source.data;
  const bare = given === void 0 && wrapMemory(call2, source, void 0, wanted);
  if (bare) return bare;
  const { data, dtype, shape, order, offset } = describe2(call2, source, given) ?? refuse(call2, source);
  const flat = Array.isArray(data) ? fromNested(call2, data, wanted ?? dtype, false, dtype && reviverFor(dtype)) : wrapMemory(call2, data, dtype, wanted) ?? refuse(call2, source);
  if (order === "pixels") return view(reshape(call2, shape, 0), flat);
  if (order === "whole") {
    const dense = withLayout(call2, flat, shape, void 0, 0);
    return sizeOf(dense.layout) === sizeOf(flat.layout) ? dense : view(reshape(call2, shape, 0), flat);
  }
  if (order !== "columns") return withLayout(call2, flat, shape, order === "rows" ? void 0 : order, offset);
  return view(permute(call2, void 0), withLayout(call2, flat, shape.reverse(), void 0, offset));
}
function valueFrom(call2, source, dtype) {
  const holder = holderOf(source);
  if (holder) return wrapArray(call2, source, holder, dtype);
  const value = unwrap(source);
  if (value) {
    if (!dtype || dtype === value.dtype) return value;
    const { array, kind: kind2, layout } = value;
    return new Value(array, kind2, chosenDType(call2, array, holderOf(array), dtype), layout);
  }
  if (isPlain(source)) return fromNested(call2, source, dtype);
  if (typeof source !== "object" || source === null) refuse(call2, source);
  return wrapObject(call2, source, dtype);
}
var preciseValueFrom = (call2, source) => isPlain(source) ? fromNested(call2, source, void 0, true) : valueFrom(call2, source);
var keptForPullback = (call2, value) => isRecording() ? clone(call2, value) : value;
function parameterFrom(call2, what, source) {
  const value = preciseValueFrom(call2, source);
  if (recordedNode(value))
    throw new TypeError(`${call2}: ${what} is traced by vjp, but has no gradient; give a constant`);
  return keptForPullback(call2, value);
}
function isWrapped(source) {
  const { data } = source;
  return ArrayBuffer.isView(data) || isBytes(data) || isFloat16Polyfill(data) || isOtherCopy(source);
}
function destinationFrom(call2, out) {
  if (out === void 0) return void 0;
  const holder = holderOf(out);
  if (holder) return { value: wrapArray(call2, out, holder, void 0), isBare: true };
  const isObject2 = typeof out === "object" && out !== null;
  const isBare = !unwrap(out) && isFloat16Polyfill(out);
  const isView2 = isBare || unwrap(out) || isObject2 && isWrapped(out);
  if (!isView2) throw new TypeError(`${call2}: out must be a typed array, a tensor or an ImageData, not ${show(out)}`);
  const value = valueFrom(call2, out);
  checkUntraced(call2, "out", value);
  return { value, isBare };
}
function isList(source) {
  return Array.isArray(source) && typeof source[0] === "object" && source[0] !== null && !Array.isArray(source[0]);
}

// js/tensor/calls/map.ts
var SCALING = ["scale", "offset", "mean", "std", "axis", "round"];
var CAST2 = [...SCALING, "out"];
function castFrom(call2, dtype, given) {
  const { scale: scale2, offset, mean: mean3, std } = given;
  const axis = optionalInteger(call2, "axis", given.axis);
  const round = flag(call2, "round", given.round, void 0);
  if (scale2 === void 0 && offset === void 0 && mean3 === void 0 && std === void 0) {
    return cast(call2, dtype, axis, round, false);
  }
  const coefficient = (what, value, neutral) => value === void 0 ? neutral : typeof value === "number" ? value : parameterFrom(call2, what, value);
  return scale(
    call2,
    dtype,
    axis,
    round,
    coefficient("scale", scale2, 1),
    coefficient("offset", offset, 0),
    coefficient("mean", mean3, 0),
    coefficient("std", std, 1)
  );
}
function cast2(x2, dtype, given, extra) {
  noMore("cast", extra, "dtype, {scale, offset, mean, std, axis, round, out}");
  const settings = options("cast", given, CAST2);
  return compute(castFrom("cast", dtypeNamed("cast", dtype), settings), x2, destinationFrom("cast", settings.out));
}
function set(target, source, given, extra) {
  noMore("set", extra, "source, {scale, offset, mean, std, axis, round}");
  const op = castFrom("set", target.dtype, options("set", given, SCALING));
  const value = preciseValueFrom("set", source);
  checkUntraced("set", "the tensor", target);
  checkUntraced("set", "the source", value);
  assign(op, value, target);
}
var FORMULA2 = ["dtype", "round", "out"];
var NAME = /^[A-Za-z_$\u0080-\uffff][\w$\u0080-\uffff]*$/;
var MAX_NAMES_LENGTH = 4096;
function computeFormula(call2, text, operands, given, integers2 = false) {
  const settings = options(call2, given, FORMULA2);
  const dtype = settings.dtype === void 0 ? void 0 : dtypeNamed(call2, settings.dtype);
  const round = flag(call2, "round", settings.round, true);
  const [tensors, lists2, numbers] = [[], [], []];
  let [tensorNames, listNames, numberNames] = ["", "", ""];
  for (const name of Object.keys(operands)) {
    const source = operands[name];
    if (source === void 0 && call2 === "evaluate") continue;
    if (!NAME.test(name)) throw new TypeError(`${call2}: an operand is called ${show(name)}, which is not a name`);
    if (typeof source === "number") {
      numbers.push(source);
      numberNames += `, ${name}`;
    } else if (isPlain(source)) {
      lists2.push(operandFrom(call2, name, source));
      listNames += `, ${name}`;
    } else {
      tensors.push(operandFrom(call2, name, source));
      tensorNames += `, ${name}`;
    }
  }
  const names = (tensorNames + listNames + numberNames).slice(2);
  if (names.length > MAX_NAMES_LENGTH) {
    throw new RangeError(
      `${call2}: the operands' names are too long: the limit is ${MAX_NAMES_LENGTH} characters in all`
    );
  }
  const op = formula(call2, text, names, numbers, lists2.length, dtype, round, integers2);
  const out = destinationFrom(call2, settings.out);
  return computeAll(op, lists2.length > 0 ? [...tensors, ...lists2] : tensors, out && [out])[0];
}
var operandFrom = (call2, name, source) => source instanceof Value ? source : preciseValueFrom(call2 === "evaluate" ? `${call2}: operand ${name}` : call2, source);
function operandsFrom(formula2, operands = {}) {
  if (typeof formula2 !== "string") throw new TypeError(`evaluate: the formula must be a string, not ${show(formula2)}`);
  if (isRecord(operands) && !unwrap(operands)) return operands;
  throw new TypeError(`evaluate: operands must be an object that names them, as in {x: t}, not ${show(operands)}`);
}
function evaluate(formula2, operands, given, extra) {
  noMore("evaluate", extra, "formula, operands, {dtype, round, out}");
  return computeFormula("evaluate", formula2, operandsFrom(formula2, operands), given);
}
var evaluateIntegers = (formula2, operands, given) => computeFormula("evaluate", formula2, operandsFrom(formula2, operands), given, true);
var SHORTHANDS = { add: "t + u", sub: "t - u", mul: "t * u", div: "t / u" };
function arithmetic(call2, t, u, given, extra) {
  noMore(call2, extra, "u, {dtype, round, out}");
  return computeFormula(call2, SHORTHANDS[call2], { t, u }, given);
}
function sigmoid(t, given, extra) {
  noMore("sigmoid", extra, "{dtype, round, out}");
  return computeFormula("sigmoid", "sigmoid(t)", { t }, given);
}

// js/tensor/calls/reduce.ts
var REDUCE = ["keepDims", "out"];
var ARG = ["keepDims", "dtype", "out"];
var SPREAD2 = ["correction", "keepDims", "out"];
var WEIGHTED = ["keepDims", "dtype", "weights", "out"];
var keeps = (call2, keepDims) => flag(call2, "keepDims", keepDims, false);
var optionalDType = (call2, dtype) => dtype === void 0 ? void 0 : dtypeNamed(call2, dtype);
var optionalWeights = (call2, weights) => weights === void 0 ? void 0 : parameterFrom(call2, "weights", weights);
function mean2(x2, axes, given, extra) {
  const call2 = "mean";
  noMore(call2, extra, "axes, {keepDims, dtype, weights, out}");
  const { keepDims, dtype, weights, out } = options(call2, given, WEIGHTED);
  const op = mean(
    call2,
    axesOf(call2, axes),
    keeps(call2, keepDims),
    optionalDType(call2, dtype),
    optionalWeights(call2, weights)
  );
  return compute(op, x2, destinationFrom(call2, out));
}
function sum2(x2, axes, given, extra) {
  const call2 = "sum";
  noMore(call2, extra, "axes, {keepDims, dtype, weights, out}");
  const { keepDims, dtype, weights, out } = options(call2, given, WEIGHTED);
  const op = sum(
    call2,
    axesOf(call2, axes),
    keeps(call2, keepDims),
    optionalDType(call2, dtype),
    false,
    optionalWeights(call2, weights)
  );
  return compute(op, x2, destinationFrom(call2, out));
}
function extreme2(call2, x2, axes, given, extra) {
  noMore(call2, extra, "axes, {keepDims, out}");
  const { keepDims, out } = options(call2, given, REDUCE);
  return compute(
    extreme(call2, call2 === "min", axesOf(call2, axes), keeps(call2, keepDims)),
    x2,
    destinationFrom(call2, out)
  );
}
function argExtreme2(call2, x2, axis, given, extra) {
  const axes = axesOf(call2, optionalInteger(call2, "axis", axis));
  noMore(call2, extra, "axis, {keepDims, dtype, out}");
  const { keepDims, dtype, out } = options(call2, given, ARG);
  return compute(
    argExtreme(call2, call2 === "argmin", axes, keeps(call2, keepDims), optionalDType(call2, dtype)),
    x2,
    destinationFrom(call2, out)
  );
}
function spread2(call2, x2, axes, given, extra) {
  noMore(call2, extra, "axes, {correction, keepDims, out}");
  const { correction = 0, keepDims, out } = options(call2, given, SPREAD2);
  const op = spread(
    call2,
    call2 === "std",
    axesOf(call2, axes),
    keeps(call2, keepDims),
    number(call2, "correction", correction)
  );
  return compute(op, x2, destinationFrom(call2, out));
}

// js/tensor/calls/resize.ts
var call = "resize";
var METHODS = ["nearest", "linear", "cubic", "lanczos"];
var ALIGNMENTS = ["centers", "corners", "origin"];
function choice(what, value, names) {
  const index = names.indexOf(value);
  if (index >= 0) return index;
  const Kind = typeof value === "string" ? RangeError : TypeError;
  throw new Kind(`${call}: ${what} must be one of ${names.map((name) => show(name)).join(", ")}, not ${show(value)}`);
}
function boundsFrom(entry2) {
  if (entry2 === null || entry2 === void 0) return [0, Infinity];
  const form = () => `${call}: each entry of crop must be [start, stop] or null, not ${show(entry2)}`;
  if (!isSequence(entry2)) throw new TypeError(form());
  const bounds = listOf(call, "a bound of crop", entry2, optionalInteger);
  if (bounds.length > 2) throw new RangeError(form());
  return [bounds[0] ?? 0, bounds[1] ?? Infinity];
}
function resize2(x2, shape, given, extra, dtype) {
  noMore(call, extra, "shape, {method, antialias, align, crop, out}");
  const known = ["method", "antialias", "align", "crop", "out"];
  const { method = "linear", antialias, align = "centers", crop, out } = options(call, given, known);
  const sizes2 = listOf(call, "shape", shape, (_call, _what, size) => optionalInteger(call, "each size", size));
  const bounds = crop === void 0 || crop === null ? void 0 : listOf(call, "crop", crop, (_call, _what, entry2) => boundsFrom(entry2));
  const kept = shapeOf(x2.layout);
  const op = resize(
    call,
    sizes2.map((size, axis) => size ?? kept[axis] ?? 0),
    choice("method", method, METHODS),
    choice("align", align, ALIGNMENTS),
    flag(call, "antialias", antialias, align === "centers"),
    bounds?.map(([start]) => start),
    bounds?.map(([, stop]) => stop),
    dtype
  );
  return compute(op, x2, destinationFrom(call, out));
}

// js/tensor/calls/rows.ts
function l2Normalize2(x2, axis, given, extra) {
  const call2 = "l2Normalize";
  noMore(call2, extra, "axis, {epsilon, out}");
  const { epsilon = 1e-12, out } = options(call2, given, ["epsilon", "out"]);
  const op = l2Normalize(call2, integer(call2, "axis", axis), number(call2, "epsilon", epsilon));
  return compute(op, x2, destinationFrom(call2, out));
}
function pad2(x2, widths, given, extra) {
  const call2 = "pad";
  noMore(call2, extra, "[[before, after], ...], {mode, value, out}");
  const { mode, value = 0, out } = options(call2, given, ["mode", "value", "out"]);
  if (mode !== void 0 && typeof mode !== "string")
    throw new TypeError(`${call2}: mode must be a name, such as 'reflect', not ${show(mode)}`);
  if (value !== 0 && mode !== void 0 && mode !== "constant")
    throw new TypeError(`${call2}: value is for the mode 'constant', not for ${show(mode)}`);
  const pairs = listOf(call2, "widths", widths, (_call, _what, entry2) => {
    const form = `${call2}: the widths of each axis must be a pair, [before, after], not ${show(entry2)}`;
    if (!isSequence(entry2)) throw new TypeError(form);
    const pair = integers(call2, "a pair of widths", entry2);
    if (pair.length !== 2) throw new RangeError(form);
    return pair;
  });
  const [before, after] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const op = pad(call2, before, after, parameterFrom(call2, "value", value), mode);
  return compute(op, x2, destinationFrom(call2, out));
}
function softmax2(call2, x2, axis, given, extra) {
  noMore(call2, extra, "axis, {out}");
  const { out } = options(call2, given, ["out"]);
  return compute(softmax(call2, integer(call2, "axis", axis), call2 === "logSoftmax"), x2, destinationFrom(call2, out));
}
function topk(x2, k, given, extra) {
  const call2 = "topk";
  noMore(call2, extra, "k, {axis, largest, out}");
  const { axis = -1, largest, out } = options(call2, given, ["axis", "largest", "out"]);
  const op = topK(call2, integer(call2, "k", k), integer(call2, "axis", axis), flag(call2, "largest", largest, true));
  if (out === void 0) return computeAll(op, [x2]);
  if (!isRecord(out) || unwrap(out))
    throw new TypeError(`${call2}: out must be a pair, {values, indices}, not ${show(out)}`);
  const { values, indices: indices2 } = options(call2, out, ["values", "indices"]);
  return computeAll(op, [x2], [destinationFrom(call2, values), destinationFrom(call2, indices2)]);
}
function cumsum2(x2, axis, given, extra) {
  const call2 = "cumsum";
  noMore(call2, extra, "axis, {out}");
  const { out } = options(call2, given, ["out"]);
  return compute(cumsum(call2, integer(call2, "axis", axis), false), x2, destinationFrom(call2, out));
}
var cumsumWrapping = (x2, axis) => compute(cumsum("cumsum", axis, true), x2);
function indicesFrom(call2, source) {
  const indices2 = keptForPullback(call2, untraced(preciseValueFrom(call2, source)));
  if (!isPlain(source) || !indices2.dtype.isFloat) return indices2;
  for (const index of indices2.array) {
    if (Number.isSafeInteger(index)) continue;
    throw new RangeError(`${call2}: an index must be an integer within the axis, not ${show(index)}`);
  }
  return compute(copy(call2, dtypes.int64), indices2);
}
function take2(x2, indices2, axis, given, extra) {
  const call2 = "take";
  noMore(call2, extra, "indices, axis, {out}");
  const { out } = options(call2, given, ["out"]);
  const op = take(call2, indicesFrom(call2, indices2), integer(call2, "axis", axis));
  return compute(op, x2, destinationFrom(call2, out));
}
function windows2(x2, size, given, extra) {
  const call2 = "windows";
  noMore(call2, extra, "size, {axis, step}");
  const { axis = -1, step = 1 } = options(call2, given, ["axis", "step"]);
  return view(
    windows(call2, integer(call2, "size", size), integer(call2, "axis", axis), integer(call2, "step", step)),
    x2
  );
}

// js/tensor/calls/views.ts
var USE_TAKE = "to pick by a list of indices, use take";
function indexFrom(index) {
  if (typeof index === "string") return index;
  if (index === null || index === void 0) return [];
  if (typeof index === "number" || typeof index === "bigint") return integer("slice", "an index", index);
  if (!isSequence(index)) {
    throw new TypeError(
      `slice: each argument is an integer, [start, stop, step], null or a string, not ${show(index)}${unwrap(index) ? `; ${USE_TAKE}` : ""}`
    );
  }
  if (index.length > 3) {
    throw new RangeError(`slice: the range ${show(index)} must be [start, stop, step], for one axis; ${USE_TAKE}`);
  }
  if (isSequence(index[0])) throw new TypeError(`slice: a range holds integers, not ${show(index[0])}; ${USE_TAKE}`);
  return listOf("slice", "each bound of a range", index, optionalInteger);
}
function sliceFrom(given) {
  if (trimmed(given).length > MAX_LIST)
    throw new RangeError(`slice: ${given.length} indices are too many for any tensor`);
  return slice("slice", given.map(indexFrom));
}
var MASKS = ["beginMask", "endMask", "ellipsisMask", "newAxisMask", "shrinkAxisMask"];
var SPEC = ["begin", "end", "strides", ...MASKS];
function stridedSliceFrom(given) {
  const call2 = "stridedSlice";
  const spec = options(call2, given, SPEC);
  const { begin, end, strides } = spec;
  const mask = (name) => optionalInteger(call2, name, spec[name]) ?? 0;
  return stridedSlice(
    call2,
    integers(call2, "begin", begin),
    integers(call2, "end", end),
    strides === void 0 ? void 0 : integers(call2, "strides", strides),
    mask("beginMask"),
    mask("endMask"),
    mask("ellipsisMask"),
    mask("newAxisMask"),
    mask("shrinkAxisMask")
  );
}

// js/tensor/contents.ts
function comparableElements(x2) {
  const elements = numbersOf("contents", x2);
  if (x2.dtype === dtypes.bool) return elements.map(Math.sign);
  return x2.dtype.isFloat && elements.includes(Number.NaN) ? Array.from(elements) : elements;
}
var FIELDS = /* @__PURE__ */ new Map([
  ["dtype", (x2) => x2.dtype.name],
  ["shape", (x2) => shapeOf(x2.layout)],
  ["data", comparableElements]
]);
var handler = {
  getPrototypeOf: () => Object.prototype,
  ownKeys: () => [...FIELDS.keys()],
  has: (_, key) => FIELDS.has(key) || key in Object.prototype,
  get: (x2, key) => FIELDS.has(key) ? FIELDS.get(key)?.(x2) : Reflect.get(Object.prototype, key),
  getOwnPropertyDescriptor(x2, key) {
    const field = FIELDS.get(key);
    return field && { get: () => field(x2), enumerable: true, configurable: true };
  },
  // Nothing may reach the value behind it.
  set: () => false,
  defineProperty: () => false,
  deleteProperty: () => false,
  setPrototypeOf: () => false,
  preventExtensions: () => false
};
var contentsOf = (x2) => new Proxy(x2, handler);

// js/tensor/print.ts
var CALL = "toString";
var MOST_IN_FULL = 1e3;
var LINE_WIDTH = 80;
var GAP = "...";
function printElement(x2, element) {
  if (typeof element !== "number" || Number.isSafeInteger(element)) return String(element);
  const digits2 = x2.dtype === dtypes.float16 ? 4 : x2.dtype === dtypes.float32 ? 7 : 9;
  return String(Number(element.toPrecision(digits2)));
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
  const rows2 = (start, count2) => Array.from({ length: count2 }, (_, i2) => cellsOf(view(slice(CALL, [start + i2]), x2), edge));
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

// js/tensor/tensor.ts
var OUT = ["out"];
var Tensor = class _Tensor extends Wrapper {
  /** @internal For deep comparisons. */
  contents = contentsOf(this.inner);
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
    return toNested("item", view(reshape("item", [], 0), untraced(this.inner)));
  }
  /** The dtype, the shape and the values, shortened as NumPy prints them. */
  toString() {
    return print(this.inner);
  }
  /** What `JSON.stringify` writes, and `tensor` reads back. */
  toJSON() {
    return { dtype: this.dtype, shape: [...this.shape], data: entriesOf("toJSON", this.inner) };
  }
  /** @internal Where JavaScript wants a number, as for `<` and `*`, the only element; anywhere else, the string. */
  [Symbol.toPrimitive](hint) {
    if (hint !== "number") return this.toString();
    if (this.size !== 1) {
      const count2 = `shape ${show(this.shape)} has ${this.size} elements`;
      throw new TypeError(`Tensor: only one element can be used as a number, but ${count2}; use evaluate for each`);
    }
    const element = this.item();
    return typeof element === "bigint" && !Number.isSafeInteger(Number(element)) ? element : Number(element);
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
    const call2 = "reshape";
    const hasOptions = trimmed(given).length > 1 && (typeof given[0] === "object" || isRecord(given.at(-1)));
    const copy2 = flag(call2, "copy", options(call2, hasOptions ? given.pop() : void 0, ["copy"]).copy, void 0);
    if (given.length === 0) throw new TypeError("reshape: the shape is missing; for a scalar, give []");
    const op = reshape(call2, listOrSeparate(call2, "shape", given), 0);
    const result = tryView(op, this.inner);
    if (!result && copy2 === false) {
      const layout = `shape ${show(this.shape)} with strides ${show(this.strides)}`;
      throw new RangeError(`reshape: no view of ${layout} has that shape, and copy is false`);
    }
    return new _Tensor(result && !copy2 ? result : view(op, clone(call2, this.inner)));
  }
  squeeze(axes, ...extra) {
    noMore("squeeze", extra, "[axis, ...]");
    return viewed(this.inner, squeeze("squeeze", axesOf("squeeze", axes)));
  }
  unsqueeze(axis, ...extra) {
    noMore("unsqueeze", extra, "axis");
    return viewed(this.inner, unsqueeze("unsqueeze", integerOrList("unsqueeze", "axis", axis)));
  }
  broadcastTo(shape, ...extra) {
    noMore("broadcastTo", extra, "[size, ...]");
    return viewed(this.inner, broadcast("broadcastTo", integerOrList("broadcastTo", "shape", shape)));
  }
  windows(size, given, ...extra) {
    return new _Tensor(windows2(this.inner, size, given, extra));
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
    return new _Tensor(mean2(this.inner, axes, given, extra));
  }
  sum(axes, given, ...extra) {
    return new _Tensor(sum2(this.inner, axes, given, extra));
  }
  variance(axes, given, ...extra) {
    return new _Tensor(spread2("variance", this.inner, axes, given, extra));
  }
  std(axes, given, ...extra) {
    return new _Tensor(spread2("std", this.inner, axes, given, extra));
  }
  max(axes, given, ...extra) {
    return new _Tensor(extreme2("max", this.inner, axes, given, extra));
  }
  min(axes, given, ...extra) {
    return new _Tensor(extreme2("min", this.inner, axes, given, extra));
  }
  argmax(axis, given, ...extra) {
    return new _Tensor(argExtreme2("argmax", this.inner, axis, given, extra));
  }
  argmin(axis, given, ...extra) {
    return new _Tensor(argExtreme2("argmin", this.inner, axis, given, extra));
  }
  l2Normalize(axis = -1, given, ...extra) {
    return new _Tensor(l2Normalize2(this.inner, axis, given, extra));
  }
  softmax(axis = -1, given, ...extra) {
    return new _Tensor(softmax2("softmax", this.inner, axis, given, extra));
  }
  logSoftmax(axis = -1, given, ...extra) {
    return new _Tensor(softmax2("logSoftmax", this.inner, axis, given, extra));
  }
  cumsum(axis = -1, given, ...extra) {
    return new _Tensor(cumsum2(this.inner, axis, given, extra));
  }
  topk(k, given, ...extra) {
    const [values, indices2] = topk(this.inner, k, given, extra);
    return { values: new _Tensor(values), indices: new _Tensor(indices2) };
  }
  take(indices2, axis = 0, given, ...extra) {
    return new _Tensor(take2(this.inner, indices2, axis, given, extra));
  }
  pad(widths, given, ...extra) {
    return new _Tensor(pad2(this.inner, widths, given, extra));
  }
  resize(shape, given, ...extra) {
    return new _Tensor(resize2(this.inner, shape, given, extra));
  }
  cast(dtype, given, ...extra) {
    return new _Tensor(cast2(this.inner, dtype, given, extra));
  }
  set(source, given, ...extra) {
    set(this.inner, source, given, extra);
    return this;
  }
  add(u, given, ...extra) {
    return new _Tensor(arithmetic("add", this.inner, u, given, extra));
  }
  sub(u, given, ...extra) {
    return new _Tensor(arithmetic("sub", this.inner, u, given, extra));
  }
  mul(u, given, ...extra) {
    return new _Tensor(arithmetic("mul", this.inner, u, given, extra));
  }
  div(u, given, ...extra) {
    return new _Tensor(arithmetic("div", this.inner, u, given, extra));
  }
  sigmoid(given, ...extra) {
    return new _Tensor(sigmoid(this.inner, given, extra));
  }
};
var viewed = (x2, op) => new Tensor(view(op, x2));
function computed(x2, op, out) {
  return new Tensor(compute(op, x2, destinationFrom(op.call, out)));
}

// js/autodiff/pullback.ts
var CALL2 = "pullback";
function placeIn(value, holds, unpackings = []) {
  return { value, buffer: { value, holds, standIns: /* @__PURE__ */ new Map(), unpackings } };
}
var isView = (node) => node.origin?.saved === NOTHING_SAVED;
var isWork = (node) => node.origin?.op.declaration.isReplayable === false;
var viewed2 = (node) => node.origin.inputs[0];
var isSlice = ({ declaration: { name } }) => name === "slice" || name === "strided_slice";
function ancestry(result) {
  const found = new Set(result ? [result] : []);
  for (const { origin } of found) for (const input of origin?.inputs ?? []) if (isNode(input)) found.add(input);
  return [...found].sort((a, b) => b.order - a.order);
}
var Plan = class {
  /** With `widens`, float16 gradients add up in float32. */
  constructor(widens) {
    this.widens = widens;
  }
  widens;
  steps = [];
  places = /* @__PURE__ */ new Map();
  placeOf(node) {
    const views = [];
    let base = node;
    for (; !this.places.has(base) && isView(base); base = viewed2(base)) views.push(base);
    const dtype = this.widens && base.dtype === dtypes.float16 ? dtypes.float32 : base.dtype;
    let place = this.places.get(base) ?? placeIn(allocate(CALL2, dtype, base.shape), "zeros");
    this.places.set(base, place);
    for (const next2 of views.reverse()) {
      const { op } = next2.origin;
      place = isWork(next2) ? this.#standInFor(place, next2.shape, op) : this.#replay(op, place);
      this.places.set(next2, place);
    }
    return place;
  }
  #replay(op, place) {
    const value = tryView(op, place.value);
    const from = value ? place : this.#standInFor(place, shapeOf(place.value.layout));
    return { value: value ?? view(op, from.value), buffer: from.buffer, from: { place: from, op } };
  }
  /** For the place itself, or for the view of it that `op` makes, in which elements may coincide. */
  #standInFor(place, shape, op) {
    const { standIns, unpackings } = place.buffer;
    const { dtype, layout } = place.value;
    const key = `${layout} ${op?.declaration.name} ${op?.args}`;
    if (!standIns.has(key)) {
      const standIn = placeIn(allocate(CALL2, dtype, shape), "zeros", unpackings);
      standIns.set(key, standIn);
      unpackings.push([standIn, place, op]);
    }
    return standIns.get(key);
  }
  /** Zeroes all of a place's buffer that is not in the place. */
  #clearAround(place) {
    const slices = [];
    for (let { from } = place; from; from = from.place.from) if (isSlice(from.op)) slices.push(from);
    for (const { op, place: place2 } of slices.reverse()) this.steps.push(() => clearUnselected(CALL2, op, place2.value));
  }
  clear({ buffer }) {
    if (buffer.holds !== "leftovers") return;
    const { value } = buffer;
    const zero = placeholder(CALL2, value.dtype, []);
    this.steps.push(() => assign(copy(CALL2, value.dtype), zero, value));
    buffer.holds = "zeros";
  }
  /** Adds to each place the gradient that `op` makes of `dy`. A layout stands for an input that gets none. */
  deposit(op, saved, dy, targets) {
    const places = targets.filter((target) => "buffer" in target);
    const buffers = new Set(places.map(({ buffer }) => buffer));
    const adds = buffers.size < places.length || places.some(({ buffer }) => buffer.holds === "gradient");
    for (const place of places) {
      if (adds) this.clear(place);
      else if (place.buffer.holds === "leftovers") this.#clearAround(place);
    }
    for (const buffer of buffers) buffer.holds = "gradient";
    const dx = targets.map((target) => "buffer" in target ? target.value : target);
    this.steps.push(() => backward(CALL2, op, saved, dy, dx, adds));
  }
  /** Adds `dy` itself to a place. */
  pass(dy, place) {
    const { from, buffer } = place;
    if (from && isSlice(from.op) && buffer.holds === "leftovers")
      this.deposit(from.op, NOTHING_SAVED, dy, [from.place]);
    else this.deposit(copy(CALL2, place.value.dtype), NOTHING_SAVED, dy, [place]);
  }
  /** The gradient of a node that is no view, once all that was made from it has been pulled back. */
  finish(node) {
    const place = this.placeOf(node);
    for (const [{ value }, target, op] of place.buffer.unpackings.splice(0).reverse()) {
      if (op) this.deposit(op, NOTHING_SAVED, value, [target]);
      else this.pass(value, target);
    }
    this.clear(place);
    return place.value;
  }
};
function pullBack(nodes, dy, inputs, outs) {
  const [result] = nodes;
  const computed2 = nodes.filter((node) => isWork(node) && (node === result || !isView(node)));
  const plan = new Plan(nodes.some(isWork));
  const isWidened = (input) => plan.widens && input.dtype === dtypes.float16;
  for (const [i2, out] of outs.entries()) {
    if (out && !isWidened(inputs[i2])) plan.places.set(inputs[i2], placeIn(out, "leftovers"));
  }
  if (result && result === computed2[0]) plan.places.set(result, placeIn(dy, "gradient"));
  else if (result) plan.pass(dy, plan.placeOf(result));
  for (const node of computed2) {
    const { op, saved, inputs: inputs2 } = node.origin;
    const targets = inputs2.map((input) => isNode(input) ? plan.placeOf(input) : input);
    if (inputs2.some(isNode)) plan.deposit(op, saved, plan.finish(node), targets);
  }
  const gradients = inputs.map((input, i2) => {
    const gradient = plan.finish(input);
    if (!isWidened(input)) return gradient;
    const out = outs[i2] ?? allocate(CALL2, input.dtype, input.shape);
    plan.pass(gradient, placeIn(out, "leftovers"));
    return out;
  });
  for (const step of plan.steps) step();
  return gradients;
}

// js/autodiff/vjp.ts
function checkDifferentiable(nodes) {
  for (const { origin, dtype } of nodes.slice().reverse()) {
    if (!origin) continue;
    const { call: call2 } = origin.op;
    if (!origin.saved) throw new TypeError(`vjp: the value depends on ${call2}, which has no gradient`);
    if (!dtype.isFloat) {
      throw new TypeError(
        `vjp: the value depends on ${call2}, but ${call2} to ${dtype.name} has no gradient: only floats do`
      );
    }
  }
}
function gradientFrom(source, shape) {
  const call2 = "pullback";
  if (source === void 0) return view(broadcast(call2, shape), preciseValueFrom(call2, 1));
  const dy = untraced(preciseValueFrom(call2, source));
  if (classNameOf(source)) return view(reshape(call2, shape, 0), dy);
  if (shapeOf(dy.layout).join() === shape.join()) return dy;
  throw new RangeError(
    `${call2}: the gradient has shape ${show(shapeOf(dy.layout))}, but the value has shape ${show(shape)}`
  );
}
function outsFrom(out, inputs, takesList) {
  const call2 = "pullback";
  if (out === void 0) return [];
  if (takesList && !(Array.isArray(out) && out.length === inputs.length)) {
    const Kind = Array.isArray(out) ? RangeError : TypeError;
    throw new Kind(`${call2}: out must be a list of ${inputs.length}, one for each input, not ${show(out)}`);
  }
  const destinations = inputs.map((_, i2) => destinationFrom(call2, takesList ? out[i2] : out));
  return inputs.map(
    ({ dtype, shape }, i2) => destinations[i2] && writableResult(call2, destinations[i2], dtype, denseLayout(call2, dtype, shape))
  );
}
function pullbackFor(nodes, inputs, shape, takesList) {
  return (source, given, ...extra) => {
    const call2 = "pullback";
    noMore(call2, extra, "dy, {out}");
    const { out } = options(call2, given, ["out"]);
    const dy = gradientFrom(source, shape);
    const outs = outsFrom(out, inputs, takesList);
    checkReadable(call2, dy);
    const isInTheWay = outs.some((dx) => dx && overlaps(call2, dy, dx));
    const gradients = pullBack(nodes, isInTheWay ? clone(call2, dy) : dy, inputs, outs).map((dx) => new Tensor(dx));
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
  const nodes = ancestry(recordedNode(y, tape));
  checkDifferentiable(nodes);
  const inputs = xs.map(({ node }) => node);
  return { value: new Tensor(untraced(y)), pullback: pullbackFor(nodes, inputs, shapeOf(y.layout), takesList) };
}

// js/nn/index.ts
var nn_exports = /* @__PURE__ */ ((target, all) => (__export(target, all), target))({}, {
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
var keras_exports = /* @__PURE__ */ ((target, all) => (__export(target, all), target))({}, {
  Flatten: () => Flatten,
  Permute: () => Permute,
  Reshape: () => Reshape2
});

// js/nn/checks.ts
var print2 = (value) => Array.isArray(value) ? `[${value.map(print2).join(", ")}]` : `${value}`;
function sizes(call2, what, value, inferred) {
  const list = integers(call2, what, value);
  if (!list.every((size) => size >= -1 && Number.isSafeInteger(size)) || list.filter((size) => size < 0).length > inferred) {
    const exception = inferred ? `, or ${inferred > 1 ? "" : "one "}-1` : "";
    throw new RangeError(`${call2}: ${what} ${print2(list)} must hold sizes from 0 to 2^53 - 1${exception}`);
  }
  return list;
}
function partialShape(call2, what, value) {
  const isShort = Array.isArray(value) && value.length <= 64;
  return sizes(call2, what, isShort ? value.map((size) => size === null ? -1 : size) : value, Infinity);
}
function rows(call2, what, value, columns) {
  const form = `${call2}: ${what} must be a list of ${print2(columns)}`;
  if (!Array.isArray(value)) throw new TypeError(`${form}, not ${show(value)}`);
  return Array.from(value, (entry2, i2) => {
    if (typeof entry2 !== "object") throw new TypeError(`${form}, but holds ${show(entry2)}`);
    const row = integers(call2, `${what}[${i2}]`, entry2);
    if (row.length !== columns.length) throw new RangeError(`${form}, but holds ${print2(row)}`);
    return row;
  });
}
function axisOf(call2, shape, dim, given = dim) {
  if (dim >= 1 && dim <= shape.length) return dim - 1;
  const dims = shape.length ? `dims 1 to ${shape.length}` : "no dims";
  throw new RangeError(`${call2}: dim ${given} is out of range: shape ${print2(shape)} has ${dims}`);
}
var signedAxisOf = (call2, shape, dim) => axisOf(call2, shape, dim < 0 ? shape.length + dim + 1 : dim, dim);
function fromOne(call2, what, position) {
  if (position === 0) throw new RangeError(`${call2}: ${what} is 0, but positions count from 1`);
  return position - 1;
}

// js/tensor/create.ts
function tensor(source, shape, dtype, ...extra) {
  const call2 = "tensor";
  noMore(call2, extra, "source, shape, dtype");
  if (typeof shape === "string" && dtype === void 0) return tensor(source, void 0, shape);
  const sizes2 = shape === void 0 || shape === null ? void 0 : integerOrList(call2, "shape", shape);
  const value = valueFrom(call2, source, dtype === void 0 ? void 0 : dtypeNamed(call2, dtype));
  if (sizes2) return new Tensor(view(reshape(call2, sizes2, 0), value));
  return value === unwrap(source) ? source : new Tensor(value);
}
function zeros(shape, dtype = "float32", ...extra) {
  noMore("zeros", extra, "shape, dtype");
  return new Tensor(allocate("zeros", dtypeNamed("zeros", dtype), integerOrList("zeros", "shape", shape)));
}
function joined(call2, tensors, axis, given, extra) {
  noMore(call2, extra, "[tensor, ...], axis, {out}");
  if (!Array.isArray(tensors))
    throw new TypeError(`${call2}: the tensors must come in an array, not as ${show(tensors)}`);
  const op = concat(call2, integer(call2, "axis", axis), call2 === "stack");
  const { out } = options(call2, given, ["out"]);
  const wrapped = Array.from(tensors, (source) => isPlain(source) ? { plain: source } : valueFrom(call2, source));
  if (wrapped.length === 0) throw new RangeError(`${call2}: the list is empty, but needs at least one tensor`);
  const dtype = wrapped.find((part) => "dtype" in part)?.dtype;
  const parts = wrapped.map((part) => "plain" in part ? fromNested(call2, part.plain, dtype) : part);
  const destination = destinationFrom(call2, out);
  return new Tensor(computeAll(op, parts, destination && [destination])[0]);
}
function concat2(tensors, axis = 0, given, ...extra) {
  return joined("concat", tensors, axis, given, extra);
}
function stack(tensors, axis = 0, given, ...extra) {
  return joined("stack", tensors, axis, given, extra);
}
function evaluate2(formula2, operands, given, ...extra) {
  return new Tensor(evaluate(formula2, operands, given, extra));
}

// js/nn/internal.ts
var inner = (t) => unwrap(t);
function operand(call2, source, plainDtype) {
  if (unwrap(source)) return source;
  return new Tensor(valueFrom(call2, source, plainDtype && isPlain(source) ? dtypes[plainDtype] : void 0));
}
function indices(call2, what, source) {
  const value = untraced(preciseValueFrom(call2, source));
  if (rankOf(value.layout) > 1 || sizeOf(value.layout) > MAX_LIST) {
    const shape = show(shapeOf(value.layout));
    throw new RangeError(
      `${call2}: ${what} has shape ${shape}, but must be a flat list of ${MAX_LIST} integers at most`
    );
  }
  return integers(call2, what, flatArrayOf(call2, compute(copy(call2, dtypes.float64), value)));
}
var outputShape = {
  stridedSlice: (shape, spec) => outputShapeOf(stridedSliceFrom(spec), shape),
  permute: (shape, axes) => outputShapeOf(permute("permute", axes), shape),
  reshape: (shape, target, copiedAxes = 0) => outputShapeOf(reshape("reshape", target, copiedAxes), shape),
  reduce: (shape, axes, keepDims) => outputShapeOf(mean("mean", axes, keepDims, void 0, void 0), shape)
};
var reshapeCopying = (t, shape, copiedAxes) => new Tensor(view(reshape("reshape", shape, copiedAxes), inner(t)));
var castWrapping = (t, dtype) => new Tensor(compute(cast("cast", dtypes[dtype], void 0, void 0, true), inner(t)));
var resizeToFloat = (t, shape, options2) => new Tensor(resize2(inner(t), shape, options2, [], dtypes.float32));
var sumWrapping = (t, axes, keepDims) => new Tensor(compute(sum("sum", axes, keepDims, inner(t).dtype, true, void 0), inner(t)));
var cumsumWrapping2 = (t, axis) => new Tensor(cumsumWrapping(inner(t), axis));
var evaluateIntegers2 = (formula2, operands, options2) => new Tensor(evaluateIntegers(formula2, operands, options2));
var isTraced = (t) => recordedNode(inner(t)) !== void 0;
var constant = (t) => new Tensor(untraced(inner(t)));
function linearGradient(f, x2, dy) {
  const call2 = "backward";
  const tape = new Tape(true);
  const input = tape.watch(placeholder(call2, inner(x2).dtype, x2.shape));
  const y = inner(tape.record(() => f(new Tensor(input))));
  const gradient = view(reshape(call2, shapeOf(y.layout), 0), untraced(inner(dy)));
  return new Tensor(pullBack(ancestry(recordedNode(y, tape)), gradient, [input.node], [])[0]);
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
var KEPT_EVERY = 16;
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
  /** @internal The layers right inside it, if it is a container. */
  get members() {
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
    const valuesAt = (step) => step === 0 ? values : [];
    const shapes = [shape];
    const between = (start, end, gradient) => {
      for (let i2 = shapes.length - 1; i2 < start; i2++) shapes.push(steps[i2].apply(shapeOps, shapes[i2], valuesAt(i2)));
      const run = (x3) => applyAll(steps.slice(start, end), tensorOps, x3, valuesAt(start));
      const x2 = zeros([], dtype).broadcastTo(shapes[start]);
      return this.#speaking(() => linearGradient(end < steps.length ? run : (t) => fitting(run(t)), x2, gradient));
    };
    const kept = [dy];
    const stepOf = (i2) => steps.length - i2 * KEPT_EVERY;
    return (start) => {
      if (start === 0) {
        const dx = between(0, steps.length, dy);
        return indexGradients ? [dx, ...indexGradients] : dx;
      }
      const nearest = Math.max(Math.ceil((steps.length - start) / KEPT_EVERY) - 1, 0);
      for (let i2 = kept.length; i2 <= nearest; i2++) kept.push(between(stepOf(i2), stepOf(i2 - 1), kept[i2 - 1]));
      return between(start, stepOf(nearest), kept[nearest]);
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
function reshapeTo(call2, ops, x2, target, isBatch, copyZeros = false) {
  const shape = ops.shape(x2);
  if (isBatch && !shape.length) throw new RangeError(`${call2}: the input needs a batch dim, but is a scalar`);
  const from = shape.slice(+isBatch);
  let copiedAxes = 0;
  target.forEach((size, axis) => {
    if (size !== 0 || !copyZeros) return;
    if (axis >= from.length) {
      throw new RangeError(`${call2}: the 0 in ${print2(target)} copies dim ${axis + 1}, which ${print2(from)} lacks`);
    }
    copiedAxes |= 1 << axis;
  });
  if (!isBatch) return ops.reshape(x2, outputShape.reshape(from, target, copiedAxes));
  return ops.reshape(x2, [shape[0], ...sampleReshaped(call2, shape, target, copiedAxes)]);
}
function sampleReshaped(call2, batch, target, copiedAxes) {
  try {
    return outputShape.reshape(batch.slice(1), target, copiedAxes);
  } catch (error) {
    const fault = faultOf(error);
    throw fault ? new RangeError(`${call2}: in each sample of the batch ${print2(batch)}, ${fault.reason}`) : error;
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
var onnx_exports = /* @__PURE__ */ ((target, all) => (__export(target, all), target))({}, {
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

// js/nn/contents.ts
var MOST_LEVELS = 500;
function checkLevel(layer, level) {
  if (level > MOST_LEVELS) throw new RangeError(`${layer.label}: layers may nest at most ${MOST_LEVELS} levels deep`);
}
function walk(layer, visit, level = 1) {
  checkLevel(layer, level);
  visit(layer, level);
  for (const member of layer.members ?? []) walk(member, visit, level + 1);
}
function builtShape(step, shape) {
  const declared = step.declaredShape;
  if (declared && !agree(declared, shape)) {
    throw new RangeError(
      `${step.label}: inputShape ${print2(declared.slice(1))} differs from the ${print2(shape.slice(1))} that comes before it`
    );
  }
  return step.apply(shapeOps, shape, []);
}
var Chain = class {
  first;
  shape;
  extend(steps) {
    for (const step of steps) {
      if (!this.first) [this.first, this.shape] = [step, step.declaredShape];
      this.shape &&= builtShape(step, this.shape);
    }
    return this;
  }
  /** `extend` by the steps of `layer`, whose own chain can be had for less. */
  join(layer, chainOfLayer) {
    if (this.first && !this.shape) return;
    const known = chainOfLayer();
    if (!this.first) Object.assign(this, known);
    else if (`${this.shape}` === `${known.first?.declaredShape}`) this.shape = known.shape;
    else this.extend(layer.steps);
  }
};
var watchers = /* @__PURE__ */ new WeakMap();
var MOST_WATCHERS = 8;
function noteGrowth(sequential) {
  for (const grown of watchers.get(sequential) ?? []) grown.add(sequential);
  watchers.delete(sequential);
}
var Contents = class {
  #owner;
  #chain = new Chain();
  #layers = /* @__PURE__ */ new Set();
  /** Of each Sequential, how many members have been read, and its level less `#shift`. */
  #read = /* @__PURE__ */ new Map();
  #grown = /* @__PURE__ */ new Set();
  #shift = 0;
  #deepest;
  constructor(call2, owner) {
    this.#owner = owner;
    this.#deepest = { layer: owner, level: 1 };
    this.#chain.extend(this.#enter(call2, [owner], 1));
  }
  get size() {
    return this.#layers.size;
  }
  /**
   * Checks `layers`, which `owner` is about to gain. If these were the contents of one of them until now, they are
   * taken over, which spares reading that one again.
   */
  admit(call2, owner, layers) {
    const inner2 = this.#owner;
    const chainOfInner = this.#catchUp(call2);
    const place = inner2 === owner ? -1 : layers.indexOf(inner2);
    if (place < 0) {
      this.#chain = chainOfInner();
    } else {
      checkLevel(this.#deepest.layer, this.#deepest.level + ++this.#shift);
      this.#owner = owner;
      this.#watch(inner2, this.#countOf(inner2), 2);
      this.#chain = new Chain().extend(this.#enter(call2, [owner], 1));
    }
    for (const [i2, layer] of layers.entries()) {
      if (i2 === place) this.#chain.join(inner2, chainOfInner);
      else this.#chain.extend(this.#enter(call2, [layer], 2));
    }
    this.#watch(owner, (owner.members?.length ?? 0) + layers.length, 1);
  }
  /** Records `layers` and all inside them, and returns their steps. */
  #enter(call2, layers, outerLevel) {
    const steps = [];
    const visit = (layer, level) => {
      if (this.#layers.has(layer)) throw new RangeError(`${call2}: ${layer.label} is already inside; make a new layer`);
      this.#layers.add(layer);
      if (level > this.#deepest.level + this.#shift) this.#deepest = { layer, level: level - this.#shift };
      if (layer.members) this.#watch(layer, layer.members.length, level);
      else steps.push(layer);
    };
    for (const layer of layers) walk(layer, visit, outerLevel);
    return steps;
  }
  #watch(sequential, count2, level) {
    this.#read.set(sequential, { count: count2, level: level - this.#shift });
    if (sequential === this.#owner) return;
    const sets = [...watchers.get(sequential) ?? [], this.#grown];
    if (sets.length > MOST_WATCHERS) sets.shift()?.add(sequential);
    watchers.set(sequential, sets);
  }
  /** Reads what the Sequentials inside have gained, and gives the way to the owner's chain as it is now. */
  #catchUp(call2) {
    const [owner, chain] = [this.#owner, this.#chain];
    if (this.#grown.size === 0) return () => chain;
    const last = [];
    for (let layer = owner; layer?.members; layer = layer.members[this.#countOf(layer) - 1]) {
      last.push(layer);
    }
    const atEnd = last.reverse().flatMap((sequential) => this.#readOn(call2, sequential));
    const elsewhere = [...this.#grown].flatMap((sequential) => this.#readOn(call2, sequential));
    const hasShapes = chain.shape || !chain.first || elsewhere.some((step) => step.declaredShape);
    return () => elsewhere.length > 0 && hasShapes ? new Chain().extend(owner.steps) : chain.extend(atEnd);
  }
  #countOf(sequential) {
    return this.#read.get(sequential)?.count ?? 0;
  }
  /** Enters the members that are new, and returns their steps. */
  #readOn(call2, sequential) {
    if (!this.#grown.delete(sequential)) return [];
    const members = sequential.members ?? [];
    const level = (this.#read.get(sequential)?.level ?? 0) + this.#shift;
    const steps = this.#enter(call2, members.slice(this.#countOf(sequential)), level + 1);
    this.#watch(sequential, members.length, level);
    return steps;
  }
};

// js/nn/sequential.ts
function layersIn(layer) {
  const found = [];
  walk(layer, (inner2) => found.push(inner2));
  return found;
}
var stepsOf = (layers) => layers.filter((layer) => !layer.members);
var Sequential = class _Sequential extends Layer {
  #modules = [];
  #frozenModules;
  #contents;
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
    let shape = steps[0]?.declaredShape;
    const rows2 = steps.map((step) => {
      shape &&= builtShape(step, shape);
      return [`${step.getName()} (${step.kind})`, print2(shape ?? "unknown")];
    });
    rows2.unshift(["Layer (type)", "Output shape"]);
    const width = rows2.reduce((widest2, [name]) => Math.max(widest2, name.length), 0);
    return [this.label, ...rows2.map(([name, shape2]) => name.padEnd(width + 2) + shape2)].join("\n");
  }
  toString() {
    return this.#print("\n");
  }
  /** @internal */
  get members() {
    return this.#modules;
  }
  /** @internal */
  get steps() {
    return stepsOf(layersIn(this));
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
    const layers = layersIn(this);
    const steps = stepsOf(layers);
    const gradientAt = steps.length || !isList(input) ? this.gradientsBefore(steps, input, gradOutput) : () => this.#passTableBack(input, gradOutput);
    const gradient = gradientAt(0);
    let done = 0;
    for (const layer of layers) {
      const start = done;
      layer.deferGradInput(() => start ? gradientAt(start) : gradient);
      if (layer === steps[done]) done++;
    }
    return gradient;
  }
  #print(lineBreak) {
    const inside = `${lineBreak}  `;
    let text = `${this.label} {`;
    for (const [i2, layer] of this.#modules.entries()) {
      text += `${inside}(${i2 + 1}): ${layer instanceof _Sequential ? layer.#print(inside) : layer}`;
    }
    return `${text}${lineBreak}}`;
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
    const sizeOf2 = (sequential) => sequential.#contents?.size ?? 0;
    const largest = layers.reduce(
      (best, layer) => layer instanceof _Sequential && sizeOf2(layer) > sizeOf2(best) ? layer : best,
      this
    );
    const contents = largest.#contents ?? new Contents(label, this);
    largest.#contents = this.#contents = void 0;
    contents.admit(label, this, layers);
    this.#contents = contents;
    this.#hold(layers);
    noteGrowth(this);
  }
  #hold(layers) {
    for (const layer of layers) this.#modules.push(layer);
    this.#frozenModules = void 0;
  }
};

// js/nn/sum.ts
function reduction(call2, dimension = 1, nInputDims = -1, squeeze2) {
  return {
    dimension: integer(call2, "dimension", dimension),
    nInputDims: integer(call2, "nInputDims", nInputDims),
    squeeze: flag(call2, "squeeze", squeeze2, true)
  };
}
function axisToReduce(call2, shape, { dimension, nInputDims }) {
  const isBatch = nInputDims > 0 && shape.length === nInputDims + 1;
  if (!isBatch || dimension < 0) return signedAxisOf(call2, shape, dimension);
  if (dimension <= nInputDims) return dimension;
  throw new RangeError(
    `${call2}: dim ${dimension} is out of range: shape ${print2(shape)} is a batch, whose samples have dims 1 to ${nInputDims}`
  );
}
function reduceDim(call2, ops, x2, config, average) {
  const { squeeze: squeeze2 } = config;
  const y = ops.reduce(x2, [axisToReduce(call2, ops.shape(x2), config)], !squeeze2, average);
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
var tf_exports = /* @__PURE__ */ ((target, all) => (__export(target, all), target))({}, {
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

// js/runtime/slice-text.ts
var KINDS = ["range", "pick", "newAxis", "ellipsis"];
function parseSlice(text) {
  open();
  slice("slice", [text]).send();
  sendText(text);
  invoke("slice", (wasm) => wasm._call_parse_slice());
  const entries = [];
  const bound = (position) => Number.isNaN(repliedNumber(position)) ? void 0 : repliedNumber(position);
  for (let at = 0; repliedNumber(at) >= 0; at += 4) {
    entries.push({
      kind: KINDS[repliedNumber(at)],
      start: bound(at + 1),
      stop: bound(at + 2),
      step: repliedNumber(at + 3)
    });
  }
  return entries;
}

// js/tensor/arena.ts
var MOST_BYTES = 2 ** 31;
var ALIGNMENT = 64;
var Arena = class {
  #buffer;
  #byteLength;
  #bytesUsed = 0;
  /** @internal */
  constructor(bytes) {
    if (bytes < 0 || bytes > MOST_BYTES)
      throw new RangeError(`arena: the size must be 0 to ${MOST_BYTES} bytes, not ${bytes}`);
    let memory;
    try {
      memory = newMemory(bytes + ALIGNMENT);
    } catch (cause) {
      throw new RangeError(`arena: this runtime has no memory left for an arena of ${bytes} bytes`, { cause });
    }
    addArena(memory);
    this.#buffer = memory.buffer;
    this.#byteLength = bytes;
  }
  get byteLength() {
    return this.#byteLength;
  }
  /** Where the last tensor ends. */
  get bytesUsed() {
    return this.#bytesUsed;
  }
  get [Symbol.toStringTag]() {
    return "Arena";
  }
  zeros(shape, dtype = "float32", ...extra) {
    const call2 = "zeros";
    noMore(call2, extra, "shape, dtype");
    return new Tensor(
      this.#place(call2, dtypeNamed(call2, dtype), integerOrList(call2, "shape", shape), (value) => {
        new Uint8Array(this.#buffer, value.array.byteOffset, value.array.byteLength).fill(0);
        return value;
      })
    );
  }
  from(source, ...extra) {
    const call2 = "from";
    noMore(call2, extra, "source");
    const x2 = valueFrom(call2, source);
    checkReadable(call2, x2);
    return new Tensor(this.#place(call2, x2.dtype, shapeOf(x2.layout), (value) => copyInto(call2, x2, value)));
  }
  /** Takes the next bytes, if `fill` succeeds. */
  #place(call2, dtype, shape, fill) {
    const { kind: kind2 } = dtype;
    const start = Math.ceil(this.#bytesUsed / ALIGNMENT) * ALIGNMENT;
    const left = Math.max(this.#byteLength - start, 0);
    const layout = denseLayout(call2, dtype, shape);
    const bytes = sizeOf(layout) * kind2.width;
    if (bytes > left) {
      const needs = `a ${dtype.name} tensor of shape ${show(shape)} needs ${bytes} bytes`;
      throw new RangeError(`${call2}: ${needs}, but the arena has ${left} of its ${this.#byteLength} left`);
    }
    const value = fill(new Value(new kind2.Class(this.#buffer, OWN_BYTES + start, sizeOf(layout)), kind2, dtype, layout));
    if (bytes > 0) this.#bytesUsed = start + bytes;
    return value;
  }
};
var copyInto = (call2, x2, value) => value.with(clone(call2, x2.with(x2.layout), { value, isBare: false }).layout, x2.node);
function arena(bytes, ...extra) {
  noMore("arena", extra, "bytes");
  return new Arena(integer("arena", "the size in bytes", bytes));
}
export {
  Tensor,
  arena,
  castWrapping,
  concat2 as concat,
  constant,
  cumsumWrapping2 as cumsumWrapping,
  evaluate2 as evaluate,
  evaluateIntegers2 as evaluateIntegers,
  indices,
  isTraced,
  memoryUse,
  nn_exports as nn,
  noMore,
  operand,
  options,
  parseSlice,
  reshapeCopying,
  resizeToFloat,
  show,
  stack,
  tensor,
  tensorOps,
  vjp,
  zeros
};
/*! Includes fflate, copyright Arjun Barrett, under the MIT license. */
