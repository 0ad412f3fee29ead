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
function errorFrom(call2, kind2, fault) {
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
  const bytes = new DataView(new ArrayBuffer(134922));
  for (let at = 0, end = 0; end < 134922; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("h4A*$>oc&ktd+g;}~1uVv6g=Iq+q`C#_g^wEX1m2qO{?UQ$[-[ECmO8AnBk_dR9a_|qiPd>^]SQGa02NmajDm$WLuq&%UlCyqbT%3P]UOcMxH+CSRc!},HO|R@.bY.i;uB$wGw8ym&`I{ck34_=-a'bx*-Ep0Et!(f;,sKvd;N[*oD}8|Igqlw`N$#gqIUYRHSqU/r@7[vw[KTzgMoRWtLR5[n,OsoGO ~EXBa_NZLsoHU#U%%gj<o]d5{Kyc3)xFgQU%mhhlona`)D>vaR+R0~oc1;*o2QIff x=@k$15AazR>}UsLRq/<a]PJ3(eEdg[a g~ZEm-c;~ipW0+{Qb]vNI%HMCjIIeIdgwP=G|Vtp*G1G Nc)bu|a#SMTYE@-*C^Gb6JUV(,[X#->m44h?BuLO!U]3{di7Nu$F|@!9a%+h:6UBZ|a=hM|N>3Vmf{dez4;ChTz-cfb5hI%mPbSRL^YJg3B}t@^ROz7RhBKt{='Cd8yY#Cq1NDkUFQgH/!Bh1S2Xx|*D5qU?Xxh8$pHIaNR?97gtEAPU9JLXtQb^O!=Ct4&TDf0sW.~9kL &R('n;^=1PH6.G&)fxL!Tvxl<381%-i!/(!Cs6>MS;%$ymG5#a/3.TS'}4*/6z:QZ>6Nop)~s22KQaCaS]']R4j%8#e`N?5t@5YCQ64PR <fN~U(,h+pdqIzE-$NqI|%hLWH9F*YQr+>7r!T@Jfvg/e HW&7U5yy2~S>(D+*A%v[S'=N`n5b_gpR2|jkH{N$*;ut59x15VS.KEN%A6`Ri<kQ>1PH=/+-%8=p`P'H:oa D;73Ma'/7wKBSK/MHn@--Jza@O9C/tsjI}6r/zpt#89Spd9{AiL<NV`7&eP!=mp@u6{}b-Rwm0i>=|Q6oXD(05CIuN2glT;?t.qCe^-QD{bl00t*Sc'}JGT5 <e%XLGMS$^@BXbC]qBAW ?C{XsERc[lThxM+-fl(||!)*pLSJ5C{nf|lE#lOY1)S~E~3`dXIvl@/3%o=s2.x=2tfSMn[hHS0eoXLxgF&`$1d{m6c]3E8i,RzC0[Q6O1T+n{R(6YE+sqpM/q_;tF3hh)b&1DpPjjmmTOeuca0#Qa;M56HTJ2EuwWR!1K50=7}m^d8E9f[BXMqyy?%kh#{KTXNGuRp0F:;.OKy_?%MZ3j/HZp%0Z#$76+s~-gHC&Ly$~29@VfCOm?3?xiL.2i^T`.K|z%$5,q]FuQ'@qCZhiZGtJ<-<JXX?x@ BEr+z9-kYvGg<d&VB] wG0y|-j%U:IA)+68(<Z_:w-S6G|`z3})Dz'?V)e4s^Q=J p=y&{:_q$S25o{d]F?BuWns~u`H5!P[R?FJaL-WOQR0B^nhlQ!~D032ZI72'oc%fwzzB#&WHlhh-,Q DvWMNeGG9t%/Bn*<D3^b73J72hqAa: [H1^Bb)<BlsN NLTa/]r0;xSHB@Y7qFGBE.bhva9F9,z+9%@4fD|]tx.lF{$6{`4 8k<:cIr{:>gPIIVd(t?.3{rfU&XPG!{o&Lyt#'?<P%WZ5tEF&p6Pg+0?Q{.9EusrAxBE!VrdIwN.Vt+mF9m55*tW9pTfC{w< #9|tI,#{tY&K`Efz4}'OEaGB}HbSe!Wb}5WIx3]Awjg=qig!Z0*eLs_@!mkG+[iCx`W6E_Y*kxHp;J$K#PK9i<+e.y0S,43zrQ>`o&~U;EBXXfq1(d9]F6Nug&7pA(uy'g <);Er%Z`R<6QuJ[K_m5{f$0y!=w*Pju)#KPb_l!{JPWu;`Du>-&Rn_sIx>v8MU<u1Pd*hm=f`Ik+q&f#p{uhA$J?4]SI0V7<|UW:<!PHHZ4KIEhp2TxyX.`67@g-}Y0zXT4Ow<hxaB0#9)Tq U2&&r}h!QxY{thzxe-7,71)gToV+<ihwzKK'k ~.zV?C<nZ,R)t 4=HhO;V0|6]uSp,Z$7m4.gFIgFZ<.<Mphv _;:UVPp#{4&N)>!S'!u0o{f uh`n`MgR>nb3|3Dt&_OnS+C]_F_ho/hI2`]c+f+:pLi*w!$VdV;+UaN-86]8/d<d6mMe37,P^^/Bh*s8$Tc:Ej=o3KvQ6kILb?` GK{>8;`Zs^b9+Fc[AR}%~e|@5]$?FonQ4icr*34beI1+2T;C7/_DbYMB*{'#.^hG(#%aL, ~5fF:;TUM@Hgm;8r@L(jk':QcC'87#s+*3=GEqHSQ8)y7mk8`B.M>hL,v7;9U,68AB*g/wVhC)3],eotRWFnBxUT^zUO/o>m|nh?FR#%ie}5[6phfz4}.O{Gwe{bJ@ut5aSoAulA473f#T6E+;=x5tB7::ZrV~{>H^E`SJ ST6rjW94Kj{va<B4m/w*A.>=OiXFg38Wx0pUg6ypTg$[<@6I5-gDE<_U2_>w }V^|toK%pM$$SM+!T9PT9DPI/*s!%wK,QSOpo{x`d|Y QzlWL%o3xFc</t@5VVrm[ar8+`=w|ab<rtrw'{nn`TfuU8:~tPZNv&Pn4s,}_c=yS>K!5o)y?%^8u./4 HjrIb[RC*?:*@1f7yeDV?[}*j *@~1ko_1W}qv-$9x)OisYwQ-LrFTVCW7ee%XIpAP9e[(N+b#9WMiK|dd8(Hty49cNtg'e7a2<F8{OkVJx> +~!M[=b0@&= 0r)U+{Aj('[)x2T(8iuOu#[j;9<J)s1.NMXwm?A+wL+VkS5/?QJQjoxy&UKR{4n|#F<?NH|LQ)#K)Rn;ALuPq^|>LWnTlJ5Y-<u *0;t)^/,L=je{fe(Klcu+?6]0:Rvncc_(nHZlA{Y<5,IK3%)WHj]aKs<Ms.CQm,;R=5Z/N el!;~'m,6elw^w<^PjP(-([`Lpc#}qFfQ+l~*nS&|^??Uxa>j:}EgbK1Lqp(X:#(<0|#8]GLH(j`s([wJBNa;1E[c/<T{}/sA]`5<XW4%v/9wR>*ObIhDf'Y(9%Du'$)zrJ]tn~+_z#aGD[=$=`.J4(bI$OI^<n62obR2g-kg4VzjctU(|C}&eO,!:mc(GB!Tb_V#B'gtoyd4y+ST C<:N<1%yYc}qmr]*^ PKCJ1yD'| @BVQ>(webJ@OyPD#{_g!]KIS=pdsbi4NEMf L%.R%<[s/8bXD@@9>-={VyYdb8^:,gOoD$mm6FCepqq,~zJ:M9B@,iV/m&OObLT,K?e+-}l4|/,]PF5R|{~PimGLsDLI].xIlv7JG{t^}(j&tw1E*gOX9#ltg;10MnVg)nw>80$]Wh([@fS6)}ML`{){L@jj<fSFlP+xiG~>oVVuNbp$cQ+0z'a]3(tjP;5Rz03]cHZI(`912y!4l# )P[3Kc%DlTa|sJ{xQO49>(]W$~.*d53}@pR|H1F*-2<:D/;}5E?J:54_'>z>Px7_B&?+A!@rA0E6OF)+]<u=<=TFj;^j')1E3TLRpBSel%r!0_kVP[?w4n~RpA3/au08&[z)2xSW`H<TB<3YUA>a1]6lS$r3|M[Hb`5,u4yrDv`fnd!O 68.+W'2iF~0/A5PvV3xe*[8k2v2VQS>rdo)m)3-1dbK}Olr4G: 2%9F$p3}7k1U/wup6624avAp!TO4iB{(Jk9+)^}1&rJa.IWcSiU01k[Y|Sr`hsu-c%wklsTePr!3h%sRVAPadQNvjHn_N7M{k;cfqh'*}<q .dR~E]2-4|3W9.o1t(Qmx s*G5d}*Ip9I|xREW@{+&Qc'|1iT;<*7rQiFr.c*$Wo5;,><r(5S^u1-YHYED.R,*R|F:b9c| (hvx`'UF]^00iI35/=z'w0R#*H b/iUSw#pn+L}C[> /O]5CwJ3K{M1 E!x^HOEY3(tV##X:-b+^-GwO)}f{Y1i;!A.$o6Oe2=*>.3`[_W9n`IjFfIrdzZG;=O:gsy7DBwV9nXT;.Pc,wcR%D@_w2ByRCUjSYYo6I#'OL/>&x~9R8T$h!cK%U+mr<C-UxV(VvQd;p=#!e$|QS ,.8-^_9kM$N@o6:s;yYVz=lCjnM}!]]*5O0V<{VYID$ eXZ,x@T/0rL(:f*W7}Ld.OOv?hb/#AKidun]~%0/-n,xZxwxfJ7iN79z5e2Grb}OUK;yva#DymQp%,{.#-vxE*/ac6!t-Ot2rq>0,d*HFq-<n)Y>!`>e@Rd> F{A}rzWhcry^X~&%Vy4(Y|$8wn:m(|a|c3'>^<>H|1-HJOEo($$Rf8!m.74dq|d_ctQ{L|Y{M}KxND27X?l5W4J_@HE$b3iKhy-7O$s#PxaFG`ds_8h`]Icre`RK<s>;y xcIDIJ8*T1_JVW;2h YY)~PV'S~In l@iwqm+_LIPiDwB07*O[_PCY,pN33NvghT`K0^MPF=m+Nh0kEx3V9~=vLEX)D#s6Y=:'| 40DxW1MWPo2@@w1KkOht0V2 @Fxao_/N{?uV:6[na}/ayI>?Z`^|;uSVhYY_ER&WoXY^C`'71]DUi-CP7M;{qt*n|6<7vDw KgedL1/CEE>YKQiHe+'Cs&6d-Fe<>q,t#?%|U#5r+Yq*!mBt^{N23S@,b>:gfLWX#%4 8u;;54s?E.Z`Qhk3ZIb^jPk a#pII8B:clH5't$nB$;5vL}$ 3GF~44;`jiPN?% _9p1/w+u}^(g`x_%zTGFi2 v[mWkpfW^oI*tZ:?gn_B=@~0<Fk~rn/h]Z*G6.nOt8V-L.~LLmvrZiJGq3U7)@9Evk(]R.j5mp-8>gf1hRt8:zj+,W#h_ /iMx;lb]|.=,2=7:V{+F*:#tpnX(cchD^SS}Yd_D;x`rxfMa'~hA6uBRa.ofiB^9]#$+Q5)8S@w`-,st2J|N7^hW,*tmBu%T339</^m,r9T]R*=KGFg6{$^Va*sRK9Ej^LbIxRp{AN@JfNv/XrXR+6iK#xPDY4tl@QN?mhBp]1Z>l_Ql0xy5CA'ZGN@jKp4#nDGu% c(oq1e|9>04{U%oxR6f8`@%Ka&gtt8ab61>Ylb;=8fiGOr8=Nyt_J[a58lHAK9hBO@BPyM1t40[UV<n`@NQNTx:Zifm,yP5z=&zn~oIyD-ShP=9GbFJ;fcc[WMc*~m^SU,2mGNfSrkMQw:n'UN,:4lw'3u7g8lmyY^>[9VQZ&t/>CQ(/lUTv8fB?n]lV;R.%=DkgE++WuAZoY;<`!DRgk?yAm+r6;{%_G)pt4N3k v^A9,i%{]1e[$Ct)(NQ c4Mk KeCb%<S@3m2~}MfGHa&?X$q-#O]@&yDo@$TYm<*,vr8AD[rxMPNV6m)SSi}_{@Z]W)5vifiVXZ!5O*S_4,}0=AN)>W~}Z9TZQvunfA>q )wrWU,[wKOV.Qs_rOhv+%NJ<6uO.^q!+^uIg!B4>=;4)Og8.x{K2K>)5K3!uw[FXs}=s)XM3!_CJM43}.K>ik|GH05]lr#t'm8tI;08Vcr%Dw:F$CF$1IEDEw~]fBmNw}ayIwh>91:T>&yfKO'RvHFEf!>pMy;a>eL:M*qkc{dxv7RP6|x 6.OV64>sNAbA4fx5#$2^/?UEbf,IW{Ce./rkF_z(jQFn74qzrZ2gIKT?*JtYeqmXAyLAP(:K00@Y.3P=r,V!ku-ZxmcDB6IOAh0xA1j `JSb;g$:U)8J;{+j?N:|F|~*j0d~y^6GQ,KJS*5TOP7QhC=KHg CR^cSMfKt7+gTPsFgd;obU'3_+Cq/zQ-9Q,2H9.s=&DBL8hbd>jZuEri`Rsk ?vJAU-8`cCB@t|DkSnf_WA po*!%J TMU[IR'OIOg1]vUF&=v{twN-rlL<@iu`s^9R|od?Qp<Rg-w_HQ>`6CpU|bG!0>umxze>*]{7`^{m$e@BNkv]YiG-`!#,K,jz(SXS{^p=Fx1;&.#b?0R:H.w(a:cv-l1cw9cx4YPdX|?1#=y*5VY<#(y&{fgzz(-n9h.Y!mlb<J~k{1Y3g~D@Lm>!bRQH{.>7n=DwnpUPJ9}^g$wM$(^:jF31FOi?_52iX6~-X~$ Igfh4[WpkneA!3Fy]rehhXZ]Qf-_612XQy,EYi@TLTGmdM/xZk9!~NiOBsw(`4yCBsOp<='@_Pfnu|g;HS{%rOOhFD=GK:2#`,1aHG{I:9F5I>~=*auGH^,CnaQ[CyZ)W5)K)6Mtf0ukannHd_I$e*@^gwN516Hx`jn3b3h&P;J|K+z 8/K5T%iCSZek`W$x)lUiYrefiR/x<{E&I3rmN9NJ@{`jN+!,%`>?::-`G{yJBo7X7e*5BQop9L9)/(;p8/^U.@X}^a+ 9b`5X$mIOd_gTQ9rf:YH2$6yyL!UG.+1`X;&sX;tBw<aM9@nKq}EX2r izyq<|k9~REnP8N^a_JDmq)9t}mj!F |bRb_5W~egU-9|$-Nt4{.S'[Jh7@s*5U-m<kV:M1R7+H!-kiDddKv3N+R*9r_|^PRBLF88q$_DM.snb?X}xH] 9@'p 5&{me_]B|< E%|}'p2!-x-K%eAkLHb^pa!@Yp ;:Yp{>>A)TGW@0v$sjEEG*ZSs29tuB)^Z9iXGz[uej,AI9dWX5(S`6){Xlll|$dl?pW{uY^X&d8wE>Vux@i#BgQ7X.ul]nJBgvl~#Sp6B nchhW<t-i|<t=md;%+97/_|0=;hfQM9@N&ZHczlKuA8Re;3,7RU5X:sxGl8qi_B)RC8?C{<2^w&ReYiIyb?+rn(BP%^vf%aUgq2--C^UPijT~vGY(g`7tCBoIFn>nO_sxeCsP+/4oVg0_NEa+['6?^_Yi1b.;V1kJVoE9P+|Fa6[+H_OzY`J%S=R-q=SDm<4o$ZK}WnImS#~QI@Io_&(`7s 7V_!Wc8!$^#v+tnN*@l8{&BIl)M'] oUYZ;0y[Ola9A!V(6gx9]$$LBphslEjJ%j~fc.9E@B[)z%nBC`;IT>/M7xejc@Pz!ZBv'?PlpyR{@O#$+4=qr/aIv5`sZrMJ16M yAAmLXS#P|}*b)Z@?bJx$[i.R8=poevymr-V!@F7v/I>yL'hPPLH:ER35Gza=-Ls=:vk)3S9D2j3l*>K#'2]iRaTbqoN$vKL[=pI0=6yMzeY['LY*P7>QIXH$<UQ`N4*L]zv3UHPrH.U&!i8_y=B&'C:ERgRoZ6kPm7wg?/jmOvVQ3Y_eC7y8_(DGVl1[`L]PJy`<BKWa(|@5K~@gv[hj''`&^=HYjHDp%Z_6e:dN+!(X=zoE[S<NDO6{'Hw?]gSLQI1=M,y_a6)_fNejK~uv6a*g>)4J}Q?zdyx@j5In_-^56h 7Hc[uxT4UQW1(v_(C}*Yoq6_L*B$q:}v@PabmW2u`f`&z713`|y7a~;Mg_E`3siuC+eyC*:2JGtb4q/Y^?oras(gpPm0N0((7x/=>jsD_q^:yB``^tz]18LEl9a%d0xHTDI2,FR2sG_K+YJ^gl}dvUIws:#=Qx9Dk#@o{aU$%m;b#h(qH+tA/d?M)/A3G2hTM,e6Sv|psxoTCEb98x't#>|Q|'C2+i}6QTYIRg'H=3+=H3xaB)Z#`YoRjD3f0|4-Yvbg(&m4-|x?Cwt+63XH4a?'$hEe2f&cA~WF>IH'l/fln&>:bw dZkf*IX&4/,^ZuQ~,DqQx1I]x99xR1uqp7r_0WI6y|FDm|K:.snbJ$*WGfA^Q#*7~597}Epf,Q&wYqU6AXd(O0v(QF)C@]<g4[i)}$%v4,,U,ARKIN?|UN0@&l6yYab[n(p+|NW@KY'AS4*U'O2#newFGY)6v.99r)Q7S/aU$9VgW.d$@!4iw3_*;f=XDrRy*tb$z1C_s#%b]CpwpT8)%#{3%KS<V5XT;/pGtff4USE<JTY[&0ZHdk;w_I=Khh(M1bvx&~?1*=@=sr,R2~wEH@t')R3@&Egil@`Ves9C=uyAT|QkeL,X%='/tXl,)ksh2MVf^*^aL=t>fhFO59JNtGGOC0g)!t*u1HgA>QvF>IG,c>YLWENr;3/UwGr?UH0Fg=?c)1NmxAMt7vqzaY,Pc%^Mm{i r7T$;~!N/0oA=Hmb_=PpmbnLmFBT.F1C`Kvrk.eD7he}4 UsMP5}:2,XS9YO7(!MCr:'J=D5M;KL'/Ddpu:#n?{C&.5C}.J2rJo&Z9Sv_;!idg 'Hwz<@]rBeoaoh<iRdVUO12HwBLpHoZOIs3*W~tYNpp-[ JT-<)Ul1KiY-nXj+o=3wDl?W%.d>O-IutaFEOiw*x$CpRE{9#$tPI]lQ5WLT)}VU38Q*Oi}kby5Lv~e)Trd#(nnf9s`o@mac_C9e#$MF_kJ`J;H5Hd3IwPj?PdibmBxN{(mY7q!(|?gU~EV.h$$Aj21hIFdi%K-8&$tV&Iw~A>Tw?Q<i@UqAxWzqcWG}hg4G_#-Gdy2{rQxYLUVEBH a9nK|ca8AGwBEm{+.IN<_HNY BXX;D$6pY&U7*64[js;NYT(C<<5X.tr|1AD[p*HD8aW0ByN=UNZcBFb1=SKPw%;{TJ7Bui^au#h53rX8R_c2m@f$~'XFh^+rNX 4:JN.nGPkq4=g:3;(=Ev=jT;}K 4~N{eu`u<qBukBU]8s:bpq.;CY%yzzrqh^,EKA!~aHG><0zS2xr1XM~_3<c4ESk dJU%,dg=becGT|AvV?1=d[Jw #%Eip?p#5*dHYQtbQQKaqFL$&nGL_ew34[`r#YJ+SmU>Cva%jLbq0e.S(L@t<Oq8OT=2v!O[t.oqJ4},0_4d$9LRPg})kT4eI/y)lSlrVOGO&?/YBm9b)P}J+$4Wx^aqQ=|#=X|S24jRy!C$ssyQP.Roqmg:{@I(3.KN)&.n+gG_.oRD.x^&v@;~JKeacieudD34`w1yJ`{ae5rcl8HNU6K`9?}g3f>?tdSqE/jyODN)z-=<%b]lXalBkU~h*JMd&,<[x{fLiUn;>kCXu_4KzlH,ZW]H0,~9d99OR%zn40R[LRL*WH52||/$~ DhOQ1wsF{:8piQq?%%jKxpll`&3VHE!`6.mDYx^P6]4b4e%|Pp!PVroAp6<N+C[I.^t)RD!dyh4_u1X=jhFrZ!g~t+cE>8km{r9/P<w.+L,3m^;/[)Zi,{-Dt3Qvi,}y`=L6Ioa#dZ{QF/&RTLcWMpE#;BtC22;~u9J/6~i-T>}G>hL|G~!!WP*G[2Z7zLKE#}d,pA[_xDe &.R,9QxJ2qUKc4?F<w0J5`ksrDn^~e0SAUc+ivA*ETZYbwV%labc>[bAiN[_(VXQa4X{T3CWrFs5!vJPgjD6UVrh ^ '>Q1TR2gv=4pu<kkc;hDZKa;S-K-|dBV'95`I+i8n}>mk8M7)Lj&c3{7Y 1 Z7WT3DT;c`l{2i}Jp=&p9>SeIG'RC{1]>UrjA;*(jog]Us]D<j</|pZ2=(Ns&{=C#uDEv(Q?6FJK2N^}?X5qW0=QUtqPM}6ls' JcAii681tFyvL~R-[_hD<Gn uBYN`9e7yQ3D}0r{5?w_>ez+N^8MdrHK@{J+N/p@*Q#;<eMoqK@E}K3dKBi?V(da?8UUj*hh?$ZsZmXhoZBf?_a<;OVzU2=Cc#yIpcrmX3r/~3I0`@L3 OB[ckp9Y!#ZpwF3eUR9WdbkZxJRxgXzc+4zEM<zX2({p<ybhA'3oaWxDv.'J|L1sbtmW>cc}.aOvJej Eui2tU`&1KO3t;_h3]Z!K0@H@e'~bR~Rwwyz'9'B{ 2]u^m_?B:0|oR%kSx7y4k=oAeE_+NiGYW9_nnb(4+fnX1fsei q,KGK0o4. JOi'z4J|Y|b(|Z#zU-.)<NxuG[U a`T$w^zs.|P-YA6;2W6H;8LWBp})^JDNIB%ZOX]tAe-M^)+sM'qyURQ:C*|+h%1sw0C`F8eq;nubR&M~cx]a?h6m)FG^[+&k8:L[29RcbfEw'PmFI(9dbGwkW]B@l,&I !HnS6T25Nh3fOqYCCc/eK,YChPe/9oLN@Hr</py*klMk4Z?}yaanwIV'Hu)d4s'<fnH:GXLn1Sw~d}^1QJG7)p2@A(*?Ye$P+v`C/BYG}E[F25q`r+6;pZ6GdA@UtRR&0H; ;MZid>X<g<Zuvcz%/~7I =-k3sXvR^q#&HC$NTwhFX7QhOZ]yW_6@g:tz#3?zU*rH6B@*I:+W4lSPY>HkXtr]poDM4c-+hrrFfR,d^tZq]wVWl4BzPSk(K)4%BPWM`n'ztipuV7&3[TY*nP5Nz_N{leJhD>N`xr]j=Kb]y7}0bqMZ`ZEZ`/uzurW}GO],KoD5c'SD;-=!tSDU0pK>.A(0v7uz)R_kYk*Ik!~eanjpAg&V[9}|+My4po%Z-h_W7>JVb15Yd'lvrw)s[eJmRXwqgtMo-$UJu8(Y)3`osJ[f'<(>s6_gaTB~t5NRJa%.+WCOia4pNZJ>~g{:#l9[VkxVW&jhlK+bxSS5|_!O&lzNps=l;>4_nsUeV>CD@tz wkq!D16ZE/zMC6E6kYa9n:FI4JSG]77W^+0Q8OO7qqDQ&uh:gH[x^Q[S5}CYR'lhrc4$eG}nW1l=hGlIZi61+MIDk8aY5jv@v($ 2-3-ms/3EMuRf@sJ4o3`dN,^kuii+V-0%UuE5d$9S^E^=7}hH(<g6aeOG^yeZ^?[A4^PZ2o)LLqf(E5'Xy}H/{xv sJhYx52fJm8gTadi 6)SmNmKb.-bdRVMqM?79vt^*`Bg)e~k&4QNM;g-]_Bf9@48_Ds]R(2%As<k~{4gm5)`FepS/DT~9);5(m9H3% u9jkZ<52lTO5<kON${$|iICk(x)Z?)Z29*]~V*=2cs:HaF-fX [>m^nrN$>ou59o0NI`Q86M~zr3z'so:Ipbu[G:CS*=L5Z7RRY!hho!#%-&pY&u3msSG2Q/lR;'RscoIcuE3fICiHfk<Ri*yFv6@Hnx0LO!Kp',iRK5 +dOidJ,e2'7+bv}Bzz&/ dj{++DvX0MwbRjt$zh~,4(cm6rkA^IuAy&e.>FT,w][1uUH^b}ib}vL0JWmQ-j=Pn|,A.5)SQ372Z@YFu$c;N2iL.=JQVzTh9~<O!yx)BESW<FXFV(2_y!#ud>d|?i4BBXFuA02i_wImV+7sM: n}=yj(jYbu+g:B` H/#b4 SglCXphLx0KQ(!F jz6~o+9g::Xx>H<hhq(el,79c-V@?'6imO,x);6xPs4tm9p~ZY,:m>'jUtJT79zjkS:xHXLM3j=aPtYu$g>h<')4hAfI:vlyY(YL0Y*,(7(@lJ%HW#FL%xKZ4*Mb!',Tb;qA]B{TW|bJX%h5gh|@B$)!<=hfbF}ql{u=^M&@pQQY0q@b3u@1~)-(uX=e}vOJ|3O*Jh!/1rN43WZ`KO'|y,$3cJZGhH1*K.3$k9EhY,R<,BU3{sVY/e6<qAHp.>d(Os J-)dv0RiSOL@&?cK]?0n|5<%]led=P9b_Noeyia>S@QoL1^fK6:0 1iB6c!-<j'?%t2A(0rZpG[Dj)&_::h@LezA6OuPyX-%(-2 IGMz#B[ZP5dC<yA'Ph*~K?h.9B}NqC:xl?06bQ`Pt%l99O[Sc/|oS;C]?,H:a_F,du+QHI^3IeN7*XGMw$lA4&0cG$rqelb4znPiLy  ;+`fgC]~E(jxCBt a_kV6XSK]W*F){OgLuLoV*)E)]#s{d)*EyIeMrH8G3s@qJ0~dZD2J%?Byp_V^]8n3vOUOBxdyR1;)bXm-)kKXFMl<)4j%`8F QQ`/{R{;T2P]imzw;m1fzs#>mWeaUq$- sdMs'.dg^aD[q::DV3&PtAcvveL{hCqk/c</mWgq$mh YL*d:q5Zui,u3#$%lf[lV:Y0)C6J!2Qb}q5R~Rrt$D-anH8@@A=3Fxz/,pU'5uO&Lf>@:W(6<v-5URfk!}%<fX=|:Hu0QRG{U'?%Y];Ncy`5_x[`Vy7H&}[4q>~DYFKDJN?]lsh5UTPEgd,|GEo,Ugp HzYerBg+t:toK,5*|ZSAvG]2C3'3,Bn0q6n.(cua=F'zqY<[m`!$wtoDjNx^ewhxn' W+ZnWO3*<*kYg6ec>b=IJ:MzK7Ix8h_N4`(+n;pnkB>4U<X#$WV{i)tU<ZMVU+Za&NGTd$><o #1EYJ<THn@.(7wah{Yj'R]0HoJDr$iOolRFs-Nl_V*AJ@PC?52$]wJd+|Y5s#mb#Ee8',~AL,eIS9nP9v?1`r(afR cnXwGMuTQ41cv,.I1:tKdu.(W'L9s5G5qvT3)gT{ao#Y-FAmy)SEkfGqWDd0mL8D>iZ8|YID1e8G6u<bvzYv7y_U:0J'_}`/>p~zpZ!#?nNI4A~Zn8TC{_ki[GqLr&Z]l1.]Ol9TpmQZ]p3L;f1SdI$fx>o'vB,y[-k'o/d`w(}-Jlb$%]HF}~8Fgsw*uUl]+z5_4]32}~asSa$e,~ZYMhNO^HNhD9&juaC^l6ycF25kaHq#S>P,T;bl$H74gbYM1EYd$69:Z8/X6Jf4HByuo%]|FVs `iiAmuE,czfx$]JF,8QO?:moKS%mor8(:r}iMG/Ynk{/xjSO)= 'UVeC;43u8oS~yDFNS+xOh7dJ%dn#M&Hlh=99tcOJUV<J3%2V/?ji O>2DC04qNotWXI9Cj>XHeWMPppaM<M_>4v7 GW/[|i3DdH0`gAn*== }_X!3 s{TDswU7xk ?qi$@pa1^nLP4RMgj{ (]k}526.8V<_?W$Kp`2g]_LzK5[jcC1ddfQ:`n5|2MrYg2iR_10vd6Yf<M:w=FH@D2M]I)SvApcY'&B2H!qdZVX'Ie5QaXg&tDfRZ;&WRkk<.~E)dU1]9V6OnWe`=QB+)P+ FITC2rgh>k!)^QrH0(p95,bpD4c[4FT3)h<IXh/L9 &[({H<K3eC2{|&c?:6ei`s%*`7!Q6*MN;cUw0+)ufoK:8(9Q}1D159s)_vEs^'m<KadD45/pO|%G#i76~IzSlZ:'TgYnIJW6s_'3~(QF)lsY[f%?h<fUEAfhiIW/[~eE$C OGH^ZZh^(j(gOhFlEYP?XP~>fr/HGNh?P7tpG+~KFmwRHZ{]g?n6Hc@ye@^DfO=d ,e3J!O91*$#Hxd.Sa%]}'Ztxew,Vs*D`Ht}oRf;UK~zU'Coye e7^p.A+biNcm!HOxBR(DxZw[z('a:5HTt9B:sb `OyrLpa^cvwB/g8-NcJ:[]iD8garcFX0f|!k('Ak.;KQX9XG5CaxCyE2_A()m5r*fdGYg^#KS_HUaflo=-pD[Z-m#:8XG2d#*u+~-t>sMn1Kb.<KkL-h=N[piVin<i$O`[)L'cA.h7BF03T(&La{{D~a2;J{6*DV(2Q:ekr49b7O+y^l';f1FaP]Q%_$Ttq}lX<zj/b-1)yxf3U@A~g4P$V)D='B|H:,Cp5z~6Ig9?hlnpO2QQOUxZO0WH-L#yIQ(o)f_#P#=E%ZpXqp4]U wM@.+zLVb]{4hY 2_L.qx ?3ezSbi0tAdvHEgQJ,0'r_]CPKi:NUa9-O3[/b#9o5df{0q,86s{YQp6W=)FOB{'nV6ig-KYOK4+J-/ju3_B`w/kslUq5E{NQFRedD:yLzSh|S mir7S_e=080^J$Ugiw/QB,eQ-Zug- |cE:-~+b`e]+WrQ]aspF^(0,X!n(tNGkxSq>ZOx =8H)]'&yO*lW8B5OGsT~N[XI%H8HM5Q-7B'(O'1 0DIg#Es/B0==nkjVB~xQTP*V9Flm}q8Jm2Lch?TM9'#rcw3L#5f)pOh!X<RM#M5T}0b=6;P*uMe$MP?!:C*ZjvtJS$=f;)]qva8:~&sBPCr) &1NC,J>&9|<2a$C4hw2nIx=F 5@&yU7D][fia9%{13!c]`O|Z;8H17}:3an#llR-cAsVW-L*0^R^#(h-?p7O:#,V{F&0d0|&Tkbw3xAO(6Ci0&2Z5dZ3zls:u;if4;p$grO*+]$Dt=9.sN,g//e'^tx]NDa1~cw6g@2M3>_kFsj~NM;XR[:7iBF|Y~=o*a,.5Y=D2'^]u#rK 7,6pb!rpaOzY!>N9lI<v<}FFfE<Ijrs^[[;TOjo^-7vtFn[,G29SqxB+V:s>#~F}9-{-A6DK!M5SYmE/EB+v)?$`n8k2hR+Mxl@ZG^,(Ks] _9#k}d NOANN]OjB}u}B#MKg^/7aoGU-vi q5AX7rQW^<XOq:-<cI[{0Q`=[UWChM0t'#&zy7N!}&u%cJF6B]|VoO+n2~;{q)8_]sb2|zX7UL6yt`44%Oy=vo7k%yT$e>Y<4`5)V+|K5u M#:XfQ-yRN%|]U9'P0^V5!A8<VDpWxW|9CK`4Kf[IJQ=|&pM|yhKw<Y]|YL33HCFRi+q!q[Q-[[6-Y;qjBJ sY>7^ea#$zxs=a6qkTD=:s#/;6x!>T<|o}kcp4E512OD`JDxr^b_L#$qnx2Ip-ABUn-wbf^&Yp#7`(d(AkVN)Tjyf|L`8*-Ep/CFC^CLVTW99wSsYC %Q8yBmN,n1Q%<Y~SpkG{d{YiS?(QPgsU$>l:l]7YyR9vOOix:F{*:0MOvs~% f['0<DnQ$+s2cDL;IPHY>vMWeXgN,iEt*X.ZLQ4_E24KH)j2m~[Nz4,iK3:0n:};SOh[I8-Z?6eH,mQIequWpi&nW;d@g@>sFcY<K$nwh'r=4#m0D^pFj`u<i&ai|c7Kv)ng6.zQmj7=E+9f9s(MUbD0hY^1{,!Ga#FBR.CbZgE98FtY1} Qh/]l:!*&+u|;X!:nb!h)DaipV93'WY'H(CTd-tDM c$xj.b($i:N6R6NVF-tu!~8teCy]#Mw%2y>q=PUyY)+v.}4,8Czh}2<,oTjOj*y)b /nH=$kD%*1y98HNN`eP)Yu+;l|<V*?%kzs*au|[Pz!EUEtaNS8P&,tB%qbcu` P=e0E~#,isLBj]r*1pb2M_<]iOG6]@$H'|C[q+V6vml7Hp^x-0npV9n7Sx-F=iq}OuZTjTt1liKS|xTzYK1+R}>S/ei/bk7pr2AD&3Im|D[);+{6<l(^kt|^NDas?1&'2Zul{hvb<sepkk7ThP.[q5FLJFnvpU)3 k%@z*mB~1!=Brz[3l~ME%ToeyW71NYu&d/wM!j0{RQ9W/bqW$04>Q:HhRZ]/]yEtha~A7I'6{kiW={@s/V<bw t^$K#,jz:OVlK4'LfR]iE[CQ3.(MDJwvwjv%/a%B6vZmQz?7}G+j5]@H),HF*( bBZ3T A0`;<H}B1pgc!`-N$Gr<N0VKw 99W$:Xb5{c:c,ffzfESt@*/8m ?>`:U ZO7,q/:Z]`>/'n}vlkyk4sB6t(FkP/2{]f6V9CUA5D}HT~J<Ad{pQHu*$i@%l<qhv:Kta7!Nz!x@7'^&d@@0enwjXq>+u)0aS^^_4-u`Jygh<Ox+'q]x;4ANgq]fk>#fpAU.bSq9?GucD%1'sarXbl2ec#9_=I7oT<O=O_xfn'7g(H^6^'.`wzZ_WA8k!khzziGOo#k8-Wo}HNu&+zZv[alb,[p1$8!oV;vb%}MZ8;Boq 8mNJgkoW<$JBG*c!px3:Ir?{LvUj;;^6:b,mNjUN<d2ofUlNYa:C.y]=8KCr[/=b:X]*S<LZQiK*UM=_fD'l`TDCJM{c *1P]&|4:kg.kUVF>Y4QT?6/Ck0 1#uiRZ#|s+CkImV_/1w,d (=Gn9.}P~Aq^g-Ig]{?B~nV)=qE0m8Tkv:GJ;-Tw~@t@j}b)0l}<O<C~<E>z?lQIfbdTi1*t|tW)FpdDXaLixb k%SXq;WcT9WFM=?fTcPzt){&Fuum~9KP<z(:>^!SI}1.7L8Xb|f~*95#O$s0) 5Y4o] |G0sfn'L@oS,06E.T.skgI_6L#<5ee6oRi_./a}cqgqGzJ(||xVqc_Mu|J8Zwz^+486KR;5eQM4,'jO{Bn!pR=k';ssExoC67!WAITVa9=@8suA'Xg>Qj!Ii|WT/Mi{dARi -Er8JFOJF.:p;?,2O![@2J[%2^SG|e!hFN|T{b)SqATlSQReT[GBD_u/5>uU+A4Rm/Z'N)oxh>/o%=<Sb!.T .?vExZE=9b0.<n^,hNV1)>3MITdeP|&LcGEcM3[9GnNF2%=z`a|NH*/.9%|!V|L0_l=hl<-)?ozY5SL:2&731XiFV(D50[`2|r[uCAtsp{Kv[ZD~G^svy$mJe!Y9DqN%YmLm;CW<*qP/m'gt<c$Kg%g'!X`mD}z?`LXc=DV%hJ' ;~W8({A6*ugH/An[wamnT+15gF<q4q8(Qu[3$QuCWdh|wf^'@_/8;D_U-IeRc|)BzZp^0,3b7fBhu,*iQkw4a;v+K|y4Vb&yR?x5^MRQlK|OBIn)5l#c_8ov!IkR|*=aUfw+~3R=pN+i[?V3[:BQl5(U@z~AJ%2Q*U9YNR-5+!]`A^Ahm-kr3)xs|d'fUba=CQ^/GLC: |JWQm^{JUoOES *n9xs1X;{Jd{iF2@!wSpMTBc]m'/`VE k}~B.i&NUS!6at.<k}3o/WB*]Gg!$,d^(myIU%43|[Z&DNt|Hv;XOI;%`P'N$i|{q!^n1(9#Qx=P<I@B_WGHaD]4!1MU;y%4``WnPHy~u?J?<UIN}Zlm;^TG}eY6tucT*ZO![,aJaw6|OV]wQfP!!`~M|8J3k+W[~M#X<27xWF=jkT1A_xaJwG_u*<J}8_,EwZUjJy}vggK#vFR-H,Zn*2{&)6ZoP!lQIU1@%8.30iU5,zl(I`<4VxLzzGaw;R&,cT}A+b?kuu<~p3|a[4zCt99~XIy?T^y4A<>641-xxxqdO(tIq({`Hc0Clv<uRS[Xq)[s0X?D.|%,gapwmrrF/4S^7.6,TJFTbuCYXVPMg1sF{@!p]I HpnCrt`<B]4[4WjZ#HJDoQtQo:ad ^uh !=?<U@/4YveCc.v[ }yV=RmOU!z2+Q^i)Vo:)f,y-c%c2%pqm:Y:jd^n(y-h4Y7E=|j!k+7|nm*1O$Qgb87VHzh_g<MS+OyH0B2ICgG4m^s_B?v#JWDZzv(9?;a!v9q@RQ*xZPE-pbRKeDA w,E*a^:to)q`t1_HN*]>m|,(bz~i4ulwd%hHbxl@bQP>{OEb'(W#(O/IM(=azwI'9-.sWDJ#7mOg%L.EV++bqKUgY+x1X@?dOO7:,lb=/;Ccb5kLJ+uit&~lNGZBSrl}`BXxMu~/<R+KFZ+DXx'= k56jZeBn*khAtYvuU>aZE8QeUCN~sN-V&7u5ameScue{ *b]V/M4$ZK(;?1ap!*Z%<n`JQH,@KPX18}nq&#dQnFQ)C*7|wK[hMWH$0J;-*R8&)[ )u|G) q+{X;$Shub/ar|>)55EpVMBY}C;nvS-rbt~P:24e[N79I$#|9on)jKjR1^vYDVxlpz}=1(F7cpMIf&PD!,VLv$ud,e0Wm3a-gXJ*:RRz?[ahzX)F?aX<,z{Q}.[opmy_S2m?-:k|S+:/wB%w-ZzZm]GV0]pYOz`l1W0!8'*W?>l2Sjz9l#8jxvs+cFSk`J&tOrSv+NR0x4.KGf]~D&c9'w*`T58)jmxM6Ewh:TC;4~BF0-MqXyQ:Rc|LxAb/[f!80+ $q'Srozn9~`DYpV013upe$ qas5H7VvA{wpIxGI2hyI&`dlYBr|yeN#h4x(AWA2*1s[_6NU1]TqFGGe1yu0o|,;+0+ib~0mb7OwVjn>q= Vk<s&lh5aFI$aL-iIBB+:T4qOS9uQL!AH4.qq'n,l *hIOBL1/]+fisLk tbRbM.yH~GYq^Aqpoj|qT^6P}T18Te*8T@}.#Aa#?r[yE7X*42?szT1OfOi0Dk!,X@x{Wda-,s~R&m]{YCL/kK#GUo*[rj1wIqv1gHki;bR>h!T)ioeet#K(`oI^gSx7-fB59G/F05klpr~(q=Nz-u.OZ+l uWlBB.bRNlv49,1t/1wE`4Ef06682,3&&T<NOuh~![^F@7!srF]dA;<eg]'u8L*@eFSEQMRWOtm&u_-Q`[q''ajH'qo+3^n8K0#P[2?GAt=@0GL?:2YU53$1E-R)3JT81&RT?WxTfPkS;)iBjLhqddK;Ab}CK'8t0X<q-PzY5Yl[N_aT,8gur`J3'I!J#9+K<0|#N>OZjs7eY-2J+|j|E|,EPuad!DhZfAcHh`U$49j,K'4088I-e@yPP}z+vy;Fe{aXGd3# [Z&Vi`.IOV|l8*^H(X?!RUROR'L6WN_Z-mqJY*&V](!u0Cb*BC3L~.|j{VuT/pWajE4kt2B7x6<5cKc8E4]R! 1g&'vXXlhbEG%m<^KAy5>kS2y_052zHs^w?y#L<+Ji2XH+{$tM[G_R96qV}4J +HRoF,MmQ!$49>/GUj8@gnlu0>yM<d=U1~#|/w1$299iWWk8.&[Y`D-YVU8S4CMEH $_2P|C*/TbXu=5!hM+aG3z~6r%;</u``/&QBqye;kC2xL'1Q?-P(|WxsLZOtp'mKK;yUK8L1**KL#Hu@nze_J,$3/U77%^.a~Tke<P`84W9$>'L[z!]9 bLFvTT*)E$4?0{dqE]'>^1s$oUXoW]]7D^Med(vDC1qRbZNT:Vj(82;*emV)x /G$b6cjlcRw%gcEX5Zh9AU}vbXj0>-R{-Lhi>ZO(bA^'6*euqYWL&eqC.SFOxK7lYmlGA5.RfWeb|[~{A|v*K>z/P(N>y6kc@BA}/*H&48{_2]qhj<;G`; zG,AS&367omDy{|mB^%E4bz^[kpl&vV:9<Z'YYS{I_O=ROEOTjR>+l8~>UXve*BW/|DeCjf'W3Azx@({gVb2`[I|jlg{RfDy:OJ+ENo|hH8q,99*R|lN&ytnxCR$KQ{we)N~yTJc^;i1Y@Z&#:.LjFy%*bFh(}|Rt{vt=m4QGP5m&?7{Bt)}=}=aM|lMxp%kn_6<A-kdbCE_!%hY*qB+D%Jj&#:.LjmAd>TUv.*1T(*o-*[pikv9.lK>xiC*4bH7n?-t>u`3=mgpt-k6nwr`]ihW}Dp9&%eC h1H,&bc6zrli-8li-z*(IoU#mhkR )Q<~$#A:sP`g&u@Nw3XY%70URB$bdmBu{5yMWBfI7XJa'5IGfq,z+h.t~=%C;vXInJ<YuJ.rMD:`7s>NCso8o[S+KK37581Lq*EY'Fh3O^rU6:nnn9o+9DO5qv1]JSQ=7ZKX+RlVy{oYb|)kikSE90m:W~[*:HXv$uWTUC'3BLq)*!|uCI3:6|90D0@w BX4t%c;]Z*1,F+T0_O2v*9a70ff,~RQn}pk<~8B{;!(h@n]5AW]:D4%ag|}lq|1$&-*P$b.SC$wN!upe4}C.dDy;% -'bb}A2xzuAmmE.idL:DQ?;$RHfQ}eA)}MO9lO]3B,E,IGwXu)/#c[BKBXS-=kQoW`vXE|KE b5X{2-?]l1 !9D*$40nRe ?Gu$ThZ-aW6xa@Wt#z]v6d@c2K&A)9[_!7 uS?z`4-mto4]hi vCEK_~W3R3Rc>NBEVMHD'_vSIb2vZKNS2O.-{Yq8UYqHWA]W1_KC.)dxcywXn-_vl8/ulyV )x0Nt(]]Hl:Z1]Y[{@C{[M;AI+mU)Fbgd:<biB}W+=KcVQuoUWt5?Jz~;}v,J|tp=cByHbxAI<1ZO{0$W$&*lUIMGIKvcJ[%[3==iWMQJUmNX/QJ'D8VW*.p,]r+GLrt%b5tcQ)ssmSJ92&P4o3i!lO{s]/0Qc>q@EXm%ccP?2Zd)V)7ORe'l/b [+>qA+6j^Kk_ixI5Sreb`;P+O`Kf6@ kAcxHq.]dI?7gEmZa@z3*$PNYn:EX4ey(Zi=9T'#+o9pj#<Onj5)GLj:6V+MZ&+O)USyWLL(L1_:/NxH!%dX.=J>SvAahf/k?.2:(A+BZ&D_6I[J(m,Z;]mz4-f|;DtV*T:Q-#$ vFlS5E:E6S({BU?J Jfe_SwGq([g]1x992#u;Wym_+>B|&7vj'59ei:+OwwS0:1N.rdf$]*LHpu4)-=q7GJF^BoO>h#7&&3`5NaATM*x! Ft&eFWS#pj6&dZy|+Dlqz.taK);We{KR7[V8vN!pi4BWPag<}NXpgtd*ui@sWa{S06`PQi?w;RBXYnbOBBz$&)%1jvAKc&l*a_-#=^mT3moBx0p#/MA;]s7Bv=2X^f]}sS0p2KKp:Q=Zq9.Y$6Q<]&DO<6MSMBZ|/I}}4qF4XqR<K~l=FD?8c]1N<~-c8<KxdSKc f;|QrycfdilIb4pP'^l.snXFz17T'{CJ*!!<*6qA6Ji<Eh'N*$ZN1NwVzGk|C`Z5i_,oWhL,Jt]lic68iF1.B(Q2#HdRO=$4iZcc2mZ'>X}yqW-tc0dzIMV*UVZ^hP2e6R(a1q8XLnwT-s>hd3?:N!7D<zWf=Tx#KGFE7Z<X1w7:?o)|d0F|n_S8o;r^YMU7|QkRigrF<iO EQQ>jX5yl<#/kg;-2tu[YXb9F3%Br}*$NGxSwk_d/&jqCHSYsJHtzQJ6+D|n[ocA,+L0uUc2H_*_/CNM#uL0+@n3f/5,|5L0`;Oj'PUP>0?:=Kv:w-{Wee25Q`+iN&Xc8>5~(I*.^[httkPF[y%4@BagLt<h?2PE+F;%@t`ul?,Jen?t*tQ@1:kx?w8}Eop 9.+Rnyl4|)<w_S?z`_jc^[u@K-EN21QP7$TzwTsgy<Gq+2yOXo3O,wE[J6gUKN>Xha>7w}f^'=SY<w)u;a}-P+*#Hr)h<{7PcMd4:oe{_U_xS!/K/+lC#USI4HgfPzoW>>gMVmwNflA@T?2!{As_+mq(CcctA)Ct:%59W y?i.tlP@F+3xHX0xELrkRj5l'OOy1>D-9(H5M=&:CqC&~'FV~i1XAXb8[NQtMpUR%B/EP]'8V0T}hVy[G1v:K0t)h/WrEb=PlGNZW$uYy4Q1U#hi2``ze]X;l$ky5^V,bdm*iZ}7%u7q(]^./}tDyN{(BbPMOsW~J[o$HB-xz/%>T'wZ SI^fn/#=]&UHSr/*T#G:0.B.)^)FX`m,c#/kIdWFFv`5R+{Q#k-G<r78tz3(aFo?~*|2Mf& |G2sk3{*Qh:BUZ;W!sG/i_TFfJpW9p-)*PH@M^V_cF6[E-hJn4#$sxiL)6w{E<TD cv!91^>rg%x>p-]qb2 #36TC'a0%l;%d=hO9H*NUM;'b)JRWl%KFBGLKc)O^kyIT`ra`&IJ=ZdoWeM>yM/bmpf*Hr'T=d0|F(&45z7NY^-@$g5Y}Y!&)On>q4w]+9`IVUUBD=KmJ*4h!+|-:t$2k;S,D5nUqkK#$Wpa]4'M<n jSu|gh*344&>lk}'%fFU$^=xFj;i>/lcEU)^L)Op[ /]W+'.lFPP| ?(0-Bt]$<F2q/zw5xOw3,=y[QT$;odYn=seD%|S0g_$n=!L&[5V@1/$Si({9fY}taF`m;[|B<jo~|}Z+[GFI=5=maXJVp{>1d8cb|ObMVX5A1ID*Yi_?ahtQ`xf6~O>sYX)mt0R{T`wi^Exbh!s$r?BRKP@9iIO>QatGMPZTIi)x$7Me`Z$jA@|CLLZDx|r';;6wy,z[yOf:B>ef1%p8kA >EB3nwJ$~!y7jr(tZW}aDUibb *z'SQ;I(53^l2xZ._An'6'Hu)@!;?st-~6Ov/ovkXS* 3`sNZ@)F&Knn1ARmKBFeFo'zVOe;4_ 4FWZ3+TW9}JVYLB5&+:PM!aEUC;2jR<lRE5z=,smNh[n4+0iVB#&}azQ5ewebVg,A!@S..D2']UnN,zp'xZ*xtCjf{ZlcTw/eJcS`k^L]n;%D6;1@.L/eJDddR*Rg$OP{@AoE {K,#:Bf6}?SOX:L1u*-LJ[IpE;zK^`R^rf<>GjS&>^@N~Gbjvu5PE2'Sz_aWv##8CPQxm_UpMX_m_93Xk_~NBJ|n$&2{^l}Ly[<fCu4gMT`9;P>%XPHka0KleWbL^Lck0i2-O(A%)a`{4fm .;SE?E/g/jkw!:dQD9k5=$}hR98Q7P;]Eg]KM'S^?e6cMY|WW]pxNJQUXSC>.3fBSrN4. x>}^ul)!#}:la~%9aM=]qMjD0NSE-Z.RTx&m`(:DH~S)_0zy>e[7liO0un:$j04]l}'[||E}m#'ORuM8EQ3^k(K9v-KJl?5P*!m/=[T;y)AQ!TN'[Lpk^D]+Y'+|(i66@B_mto$rAxXhK4s1|WRr1y0]ysz(-#0}D'DH^?~/=d,Dmp$u_SgV$#Nw<r&D!a}#0,zC?B3L]KH:4A^mrfTRRv0!!e(&MHuZL[[`3E4-a4>VmV3[u5#hzqU|32fyl;>?||t~AFE*Bat}I5OWv{Fp}>LMyU]!{$h%&t=Q{jem(]@57L b<wid%k!61NSP@=$Rtzth{sj>g{9;KnUSfsia (+K+ZS{<>47u8*S`e[4'k+UXSP8E[#Atz5XaMNjED(05U$nAy'+us`i;%!vGKXkK+$jH9x[HU)h'N8nF 93S9j)4[]<P9,0X%{e:^eU`gtdG.co6Kx?.>4vYn=5#X:X97]J)o2.}B`d$v:!Z-?Mmj9C`F1e:uO^^N?%cK{V`JJk`F[1`p #3ji1*|iSosoN u&{.Qf-y]kA3mgKxUbJlt{riWVtbbz0k:PSQ00u@54xWP1c7REaF4(J619{098Kbud(PhF4rmkS3z:|`0GiXvPNZCYf}:1*(FB1$<R4jiG2p!:W*V0J<b'-(qLO]^/}tl%ioc3F+T@v3y26$|>;? :2_0}PgUNbh.^iisOQJEtnyc::+#^`v$k9LP/dbuCn-(*xv_quG'^?|m4|qac}}h< ]gk}|+/`(Kkex{S-P8QT7wn'rB,b'J${rz[sEJ?!TT47;X&bMpG@K'1NPwBD,vI[Hti~[0vsPWirhrg3%@f6X[4tkAmWAEA2NDd/?W6'.rngB%e%V/>F{7&f]Gl.PjGsTjBq,sn3x A/QT50D'+_'ZUMv%N.?. VsNo30/21nR&c#^i=Vp.bVD`9`y!sH`wX-.Ha&.kFG~V'Lcak9|qp<RxeQO,D#/Tu}Zk25,^uR< blB'$<nhH^<K3VpAV7h`(@d>O'q:IHF8w5Bsh?^CQ6}v$My=z*Z8.)Fg'2v4op8KHF$dGstF X2#sC:X'5mirynjB5GX8k _Z0%WikN7s.T_BC'-NZjOeTnG=04k&W;&^xUA7=qpeU[)G=D9<9=Qfx(h3IS_.y'9^mBQl:>CzWO8n&)4f& nRF@_ -E b$?5R3'H49O$grA)3.~%}c%,)$:^SR-,M/ltqNJ]e;ACb7^9q,7~^f6hsC4b61Be ^#OV6.LQ;tHGQrxYA^9EMd>6OiHZg!lw$l%#x*G#wvDpIB^82$)8E9d5A0N_@0O5C|I)J3>7lG9YrC|72bF2#aNm(E?T{,D,kZT}%I6xsi,nBCyks,K1?/Pb'QtyC0|_~ofS4@`vTkenA6s54OS_48qFjP0(Rt*(A,j0XWC=6PPsGXG~n[b-9O`v8s`U:)Z)g#' _dmcbjUQE,%2=UPItkLtIo4WmsfA&ry=|?4<N`c.[nLTjQ!LgK UwH/#P[2I{c{:_%?].-gu]{MD1G:pZlhFI#S%j a1dO'8cq79/mq|%M5ZN-1Xr(s|PbiElD$FlHa/,_] J%hHUC1l3NbPuIsaD$6,y~VcOiEy^]Y#UGucWtL[d#hL $O1$ {91Ji#4)%XvTfy]XpX{L?7?fs-m|~<2}og v{$y7:*of QHh[Sn6u4|a]b?`Ohj}@.xBnZd9x!1.:i>(T0nHafN*<)o}tk{EAkJ4(Z_G72/G&To?;KU^l!4'%nOxMY+8kEoVsjw_Az#ZK|hSIB3<|o>dSn0U]P[e4~gxWIb`C1pKbr{]e&v9a%C[*5h<&d=2^7,(WU&F[}[u?qa.^5Xv@RD#PWuz!o!bC3?l=KN-z`!+;cXs0J%oR,]S:}8*)`BC93bM.-7La}GNKwI[Ia>?13W<u%ph)T9%&I=H[[.YACC2^;r:5,`V8wXA2{kL>pRaqV/G1>JwhthnIcR'~:G!I{}*hOdS-uPERi.TZLx$?U Hc/y*tmO?^0`Q{iIYcqo( >?r,v3I_aEx?I%tpLihe@]#IYh .1K!n5O&<b.hOZ,ty2Z&K8,/.$8L||H^CxU?Ka`+i;0^:BmT^ou$KiTgrp:gr$4x]kn?j`2V8.?HN;z|4ww'6@(3LOOf}j)r!o;xzdmn<`63OPR7rxB_34Ab;k4d|K_;0IMyFRSe&`(&Mr&^sLT3+ny/T63BN>Xp-XRZQBgyOH >W!eQ*y?)$%V)?bbA9-E7,SODR/zE~X1R`*9$`V.j<,@#YLQt'os26&[?+Wex.Y&Z^>W-yCmK/uhLX{*C/c21w<`hEAat%N3_^<p/;OVq9bi<PAjXnykwEc^?v)i5nV+=Hrar3WEG=f)Gy(Vn<s?%=kFsNfq<#A/F&OE[}Y&@NEQiAy:+`Vg]mvI0|8D%[aSNpy;LJ*LjTR|d{8B2Elgr2hy7/^O:Ti| z]}-qk 3IQz>J*#}q)D}Io3tQ<}{,h<7gDOzPOhCuTd^1#k6$NRNx`W_u-lr*e5zn$:}io*dm{9Zho:h oz(p;eKn6vC}6=X%2[i]3sWF<q7D?KW+dL8yp%-[`vn>+Uffh^j:'YfdzU<1`BvwAkN5WZT?8s,TX)OUKjYdN^+;HvgM+fNBs,qM(_^ -Wd6`bEb)?mEdn*?`@E`P2-2>e[`k5L~b-Y05)$U'mv(V&/p9fE:rJ3X%1<&?Q<X6BewY}H~O9UKauhtgDx?Yy{wsq8E.}(PgdH95S^ay^p+NDA;p_z?<XT:=edqW[<Y&0YoQvOro8Y`:]wDmF^qB/D8tRNU6>r|z7T~s_nYE!{V+,Cy[}`Fb%IV{88_29=!*UV'L0bSEFA?&= 8AcSul-@lr/(v'^Cy,s*f:v@6O$Qz_:[0GZNq</6P>X[W(}hv;{~[WCf(W5hXjcS/EOM=_omod#BdQB 2Dk;:(L%aj%cp[s7`y?@m0;_0h;PUNIzlnSMCbaxa,PJmJnj3ZRYj%>kC+EWD:smSyZ u4Ti#?s) oZny0Z7MA:XP!hIJ1,NZ+z1C0up;Qnr&wP||6Y{|HOenjW+pH,`*UJ'jw<']4N63DYocB2JA?|%b=BwG@S /qs8l?o8`s`:{Q?Y)z,$ckz3_{+ai=Xbb|uVA}N`q#^5:ZoBpA4)h^x4={(^xEdE8f]6DgCh2s>Y4._6mcoenV%ynW~;&Nyhj/c*tX;:W5=5(/7}(u{HlF&6q:O`yCcFfQ)+91mq4TC*@2;ty`/'(Xi/G ^4=i$h]#$*(7NrO_qx{UP1cOj2ZU*L5_|BqgAj=itJ8StB#ccq1*p?3~zOHJ~E|+Q@A:>vhq33$2idz@nSnF0tme^t39l$qYd++tN`tIDI?NpxcoRO0Q3w4']W@A[60[R6bNun5R?7*{Ym(zG9*tYm2: _>3ztpyvP@y!LL2+]w{Ja5A~=2On!!qHq5#:Kt&BME/dI,rdHD,>XQ=DMp40-wqmQ]{]`(k)xHQ!K!5s#@Z>Ka_pR|1t8Ev]W=CR/P%4Io*d~f>UE@w8G+%&uA{:v0@~ionwA7>YAb#L;m+,JNjDZFV{bUE(Pzzg{Y|f=WEMw+|.So2JyT_lXM,}:CT}vdJc`?W-BL4S`>[hA4T8DWMuq@H*dO==ly%A]ItUorL^%.Vg#o]a,sy}V9Fd[fwq!1c9|OuE[F9@AE(pe-hI-c=PG~:qyyo)g }2=jsfXdb{9f,<NoVd8f46=G%6j'9fS2PzJx'gO~8XKh]`JHC]Ao1)zsfAZVdP',t'w;=gd6m:' e!Nb#5g~h%8Q?8FC(#]k/zX,|ew'KC [0tk#19 Z!DOHCf}_:E&UEyVy*O87by[*QwO@von@.Ix*GUB0i[sRv%9-]O,:<mrdf`!<b}t4[bk}z8IQ*bhFaD<FZMZX$i#h7b4(phBE 6fyIMEN2DAH$u(XA-N>+UwvIpgo,%Y@ LhnwV{`cX}29rw+Je'jaFF>FIP>m3UL+hJjDFhZBV6APav<WUWeiK}h4x*%_;#R@f.]aCYM8[TFCo6DBQ mCL#[:R'mc(<794J%^NFWr-gmg%(HA0e_#y{ E?[` XVoS~(l#DeX#N`_*U?)ld bfPTa{q`hr^d+Mp$?xNNopq,FHC%$RnK>p(haxFmZQ~x!MQv/t&{~Q.D0<9wTi;8LS{~ 8!M;82m bDm>6Zo7U1iLt di _kzy2jI}9#O. 2S`*C*kFudV BpR%6`k@JohCmIBcseuL<(x01hmLnUkNolz}&])hIu'VM'M:q$U:=we1MMyW&>kMPRllHci7VR__Ru1lws7Q'AB 9z)mrsH6IHHJwrfo0YwephZ,m|#FGq@A8){+;qV2D4em+d+1%2}]!DKSxX_ 6oCJrsRGT2qS)]c{CpWP[4aQ)}Wlu_iF.Lud)uFZ5J)<*ce>#6.LsY_ y?.v}E[>JcT.3)AYR}+VH5gEwi!%xM]/J`%++`m m|>6-'Jb2]jz6`;[n2][>#>l9>=/{0tA%vU)K}_XJ 9jIH=1Os%b*[6Z!|-G8U{A6F#k<A$[J3lhmgY[Q6ko$)Y(oB{}PjBUK}@y#TN0[RebHqc)km've^|i03Z'az_nMh?q;rK6)rEJ&{mJP`OLqemZd7nyW[wJSa/V5@Hy#1rjOLZ5-2*_6yI'mlM:@33Tm0$jJN|g(U#I6b$A:I/CP4N/>yP^]i*=p^7XALl0{V wEU%cb]>s5*[(xwOGb=56{Ka(E3>%!jmset()xjCB7ZObf.ic`#!/R83cStL^:MA9.B>Iox1]cJD'c%j*+2pSB8f.nc(P2k/yjG^j/QKYE0}4do*|=L{>87owI^]NA>QtpzDVXI=:7Bsw-jo,35z]N_+/jvWB,bM {P3(MQR-ILs_{>T1@G,Y=~N 5py5QlcYdDUGD0+$+_j!~+ZVhQ{Xlo3!RD#ut~'a{!qV*5 &J6B:om_=Uu2]m{$&637Xa2#@i#w|<O.ka!rUp`g(C-+/77x}<j2#]E7Wc%n]bYfVLVk#w#m6%SDf|T2|mA-o ~zHh`AU|@jDy>ER,V1J!K8-`WtVgsHg2r$OhAkpB?y]7w*Tv'Ww0(^%<FeBS#y2&>_,_H[>SV(*iDHlI,q91hM0CU&AwtGy(<aUD/1;bggIyE=E.>/AA$~Yw!DKMXu=_Z1@9Q`+/3ITxMIFCG/Ttv1_]FNs{o+ToHA6Xzh*)KA8-eP1FvlNg!4d7-nRUKIR&1FZv]&:y 3pD3'uj]_S,17UPQhdP4P]KmyJjVz%Y:+5jF<;0LBATmW_xjW?H#*'sQ~hqC!7o^%e9=4RzLa2q:-eEY(uR-ZP9s/=o{H5y26|1R{_(u&Cs=ZS>dPlPI<ldg)kS{|PNYEU[hTA[kD=D9>DY@&JThCz|#Ky'<zWSK}-0ush}A*`dt?-5&g]$|BsiPE8?F_s5KVI?rXkB1a/&OCOispoe#I<[.>hV$w$ov:xzf.uA2(15lm!y>Ms_'$[[]!67J5L0)d%(Owxd9A+i_8qi!}G1FIk{`)S]z}Y3  l2ZY<+ssVxwH'_i17VRtSdbDBt)c^7]l.sOVyHTAtkKP(!#tj#O 1P+-8Ab#^uh1J(uJqi;-'kN9!='=|^;8y`!4h!/O5=%VAL8;PcmfD'4ST(?0;K>#@NAO#k178G%6N>_)wW<5;EJYSC5Y]BE*>'plDYoG|E{mRe)>W0<2S->%>g>`r_Swy^ZC 9#TzXt~A*17*),@~8o: ok/@1H0M,YZo -bm-R0;rtM^C,aZ8L+5_0NMFF9'mQCCj0oYQnpZf_Q~a4:y,vDcW-m:-n]UA'wCv>bJWG0vjtcRK1p[uJ+!:+nF.%/$#zj.(K|;9*|Uwg%HS%OuPxfAJ{CyX8}2M^|y-J'( ||fCT<hGH+` s)AHjlU8}^vT.M-(8y9ZM-PwN?Vj{;8@sSzT{nDle;/3}18e{vq`D U`$X&t**b:U8=hhndqttO}}rOJ@j<t%V*QMf;QzM38Xxww5P:A|;b(xt|&#53s)A-Oy(g^QRZ4LSj?QK_wi/lp/e0CY=r7i*F<r!Br@:jgyB[S /:D^rC,<.cO<gSi'U/%,IN[=qzMCYYD~B1;RyQ5c{v@mT|}%G5(!#^O)CXS7;SSD5x[>lWS9J|<_gnw0buE1`bNfj+lD;cS/`n6MJalzSXq=/35)u09*D]VH^05VK~<r;2Q;(oju_g[^5yzG3guJP@ r?rUqVK5Q[*MtPXVt+P2VK$=L2fOu_L2re-o4Wz:2b@H^/j8!2?k/;t%I~S{)rT.k:CaZ3RWhX Ub3wa#tby=MYh^X<01U(XGpqU,UM{fC-tF#]|)$L-m.'w+:?8UVU<Pk7BvS}N=I&.Ny$<9p!yf;iqEzBLPG z{(xzR$C`HZytkx2@6#k(&*}]m^K c1KF.7VA0H0tlT!Ra8w?/E`%zN+]|V9ANdg02G;rbbk7|O%Q`^GhH#FvQuBF}8VQRm1)k5e'z!BmBy]2f?u+ Vx+I=gNP.WtAo!h~X~{^C74w]j`yrz$C[)j8l4O!kz/|02)8S{p>EB7y>C-p }`ZNdCiLG~k,5PQ0isD,|<X@E9IeL2rh/Z_?>]%Z(s!H3bvGnd[Q[JVWd;XM:4HZK[)c(Tr^{8$=9OBZt+YL /VK^.a20 !A{*~DpePx4%}.62;UE]:l(@R<`Bd3=].3[/&j%xEgjAcAIT27F3{RE!;5Z{*10ZR{ <X`s1(U-l8.BM$*>=o J-j-hlpH e;I;?XJ8;tO,YewAl} e(91&8]A[z/cDDb*k&bEeIc|CF/_&_R3,TFW%<{&dvvJK$~9]vp/:R5Shp@o!_E3O'cO!5A<B~jQb]0*g8{`{SmUav`}*u[w N.d,MYDq{CX{eV#qZ6k3B#rd@>']vSl% If&J){q>-74o.4;+#p%bsEf[5@'~,3l#z=P+WcVCLlbzyG$Ow$W] 7#SPlL1y,oo5Pjl *#[_>AW7s5KRUzZ2]:V[=-?^_Ac,@b`b2oRE:%C9u,Eg+xst%{w-*IkruWWi5wlan*j-hc<@rK=gI o[y(X7k&d<Bgh^%~mKBJtVy^ 9-25pO_2j9P15)oz+kwl3&CFW3d6lFG$YN.tvw%si5k8ApV;dJI{$kFoj6`sAc0[n_]w[Y93`}=wofN0zcxh<Zvwb%?{I#euo/UGf(x]`piqg;}bqhB/P@_%SqI:J$ xpNJa.&E9zXK%K2~1lhC_khX+^N|`^N/@ZX#u:E7=V5,{S/r6_O<0zsWS)3,#=B.~Y8WN{VD|:~5GMBwI5R6SX&%T=atZ)%EhoS`aGm'b~q]Wb &}Q0q]YfC/pi$Vc_V#.BTB(5<rO]}rwY_o d!(7d8>u}Qaq6c>>kTMCy!8-~.st1L?Dg_{]cLR{zj3Z@bf<T^Dl~b5Z'?;?v(O9cghKJgq~nd=Dl/XMqQ8 Bn,}g)Xbh&(BvKU1xmT(C_V;RVh)T9~*>0e0|3k4u/C=/$bl:pWpx hk(:7K-Zy9MLX8-pR]E&0QJbh+f=*n{3Lu;tQDA]eNg;])in3(Yin8*Apt:3<KEsY)kn7QTG &%p``Qhwv>&Y=)'Cun4Y~lryH}y0j&& py:SPzX&=Wf+Ss *E{W>9!zT&K`L`VWk>Ig7ti_5;LHabeP2=YJyaEKzDN|~?)+Haue9emo)7qM[U1w?)W<(m^[%fiF#-;0C%7'@|?)b n,>a-vx)aP.u?Y@0=Iz$2>pP1O(s!mi+<_Kh/@!1kiz&b[g}^hV9Za.L|FLJkg[8}A6%y8v+!cV8,U2vwYv`&@zQsnldeu4<^h~D+^ntkaE}?@[NY;A-8v.:-[`x0CWE=M_XCS4b?|6jA*RZObzC;jL<aMv2u4D8Kk[(4%6= )Ihswr30%R,=1NXUg'U9Ijcc7aH&36b53V`8js,|${WO+Mf=1qvWDMsAkYvd*p 6|Qzq7M%yG[y<*SSH*?Ki`p'F?_VLT*K.a%1mMFcc;d%d_=IqmxeV|QeA5|`k={<XKP]IE+`OR.{&O5eQ}^oB5 c5(O#%uuDg[QYLG(299pOS;|&v2bWQqM.^HoyZb)7sZ[FrdfU(*sYSok `~%njs9~!Ch)wAu'b$-AOS{}T+Rn_.]..~tlr|DfN3ym%HVT2'X> )m(k'pyz:jCABXBgT+hi'mQ5('C^YYD.b{*R'oarVxxZ'/~zso*0V`$8<svF8#6erP&?+tcPli]-9,=dHAs= jei2Ka?;hT-Q=jOj,mQ>S9No~W5g7W (YVB-FAPwIcZr=m}z]d~)sNw=-=vIW~Fd(to <9JOl.j6L{^#b@`N~^tQi#ds#pkKYY:iT]S$?e2>uQP'e~gE~[9Z-l')qg4$_}<Sq1nqZ,*b[AdP2Ym<}a!:bZU+EqEjGx8ZjvpD{a8qZ8=?6YT&3B[n0$?5?nyZq?p4,:Cq8kSe+JSW@hK='Dh7QoizI*bBR7KIzZ*vpH[)mEceYO=#[$NE&b#kA|P*W2mv|3akxmlCSEN*}b9]2Ap-5|#UXb3N;+ZuQttPn>yB]kJbqZ)+bSC9[}z$;nCh+Ou2/0aqY8V=a{ KVC2_N>ObYDO*36^HuOwUh)`/R|QZO9@VPN?wyhxJVG;LcST{jMv!8=:Z0N>_2y>>Xn21-M14zF$MkxvInKv?QG00,X(m'=T2CmN(?|(nGg*p-AZZE21pL|b*3.MUFB %Z;Cq&#.yG&KtF?{`+nd|@e*1xml'M-1.Dp_3sk$=1DrVd@QwJYlZ_l0;P*-kM**Gvg0(-;q02zFOU+pBuHS5w*r4]#)b]SFFv}{:XeaYI4rB`M8imyRw9/|HG$~_2g+]^zX`Tj'B[$g<g`YMes#cB9!G54Ag608;*C*CT&)8w5*&/d}Wc+LrE[yg,mmz%kt2mh(f?tgvg]!G]ZFZ9{[XEogW~D!f39G4E#dh@aTrTOd+y7?oM*Ou@rOC!%`L.a8`P(F(|}b@(KaHAO9I,9tiy-dX]1*8c$V[8TaB:NV*r*ifbOMxqFa$YUIf=e(xD9]kVmS%}QfTptNP]iu<|q]9_3 vPoLP%Rl$bYeRm`GUpHvT88?}P'UkuYR Mkc$1DRMr7y%=<k&yS'gu~evE!#Vs,jPKM+{9%6/!<Es?=<6t5X`)*1nI)[X>Q*m$n1c._^]&6!m%{E|U+L%?-V}P1bg^fG1e{e7.p0j_$3Wcn0w1SM*m?gq|ff97Gs/=iQg%f[*}MLAX;uE{0 lUSu/94i#a(p:'C,zmy@9@:{N*c|/3[3V)[+SEBwoYkaLl>)@:psQGE13}>*F/sHf)|N7{@r%40@5>Ru~me%GVsaG;oU^u.NqWr'q{APmk_p5|d>.j E<Pi;Bn7U4/rG'E| BgvYYS?J-q0.h*^9FOKwmN)N&MXNoQo7;0]V,*:cRBgv#q?{,[F27;8=#_EER$X/JI{ vQic8 c~}>K~'/Rq^b3z2AhF@?'g<`7yvUFFiez%dU!(En`n1/wV^@&Ch>E:}rG.2iWJQ:me8FLlXYQw{a763D6B3]p`ji6,[5]w5zrt~8>og/bm'r]`Ah,3|a2KiD!h`ktx~>A@}rx4tg%GiX>~^(+#DdN>XHBD>Tgw[Bj3&OhUNU=^hU?&|ATm~AX&?!>k+ev_JoKbb.Lch#zcqA)_FC Tyc>^f:F's <b@Me<(,8!?**D;xZxvnM>zn[8NU<fPp:~oj?'V)U;JC74O.oNH%Y 0VntVR3=O.b$ni%X>p11.!S4'8uhR09A8?NU/r$ []mLHA~:!1tU/9>5@lc~K`806Cei[KCrt^QB:WZ&NKr!Y]_13b^s<EzLka9{K'xsc}E].6B8,!&J!G2AJ#-[~.+yhq6Z$!vSWV!+Xjh,]#-s[}Dn+oiuhb.I>*;p1j~|e(l$z@~-,Bw4PCU3t-NJ<ci-<=SnLT/b&jjb-OY-lHf)sij]l(i3)a;g10yCo4Y9=y,R(HMFhs_?3(J79LnZLa&CFRr`mS@i*pHGe^bBo3]0Ez$u4[/y@w0!D4:D-J:7a$_m7+mX XPrz;@B4 -(DDY*4c)jcuNs3b{M5r5i3=lDa0&>m!M^>Md@S]DVQ2bP{`Af'JRlVW&B{1^'X+x`pVBNU|.]1/J3RC4RwZJU'@75oo||x8<YRT$F1eikI3TlF3K(bqV(veigldNhMOcbO/3>SU{=6'1|HJ.|4LBY.tGS^'Kj)xORY#Y#({ IB*Q%)N^[*WsnN>xwi/tc[X2q U4 >=z{M>B4yo(#U1xP9%7#qt8/Bw:+iz#1-P<)&njP8!A__8`II:^y7v3a2v/+3Kx?aV9.(:,m@[-P@ _b)y/=?JY_'={}%tFx'?|9k-0TGJ>T:0Cqcy5b/+:}jNwK=K8!i#M#>KA6ij{z+15xk}wKQZ|H82V$v_iiRg_IOeX^K!:xbcG,~Z3?XN cz+1DZ5H0k@6n&;i:{c>4;h%c x##iHu[O5f'Ibe} AQ)&.*VN_4CUW-?&g221ihxIJUl86gPo`cXc2(083i.&8/}Q!6,_y)F[3{PVo(@]raDkgEc9,yfy)>a?RLly:`sM`;!-$0h}JiOR9ahLK2P#$lN6,{:Cr-L9^;(a%.`)@f8+73ggf(`@.AsEtrsPoAL]52(O}+7nL.|K@5iXD|/,#NK6& .!xuc6=9uZZVb,4m%e~P5]@r4FN]Hx(;)iY<}!rg+e8csOXvLQjDK=mSD4}?v %vzzVw3>%n,<rj59JaMK}1)_<Kr_Zm6HOOv+mKcCWV9<dwy0O6od!F?'KG{G0Ih(+t%UVJ`[NeJ7JoKJ#X:?3H1&&q=cJVE;o w=|qEL{K7'Rc(0lm~. gopkm?]zwn|Z>Zxb4@t!>LO~W:!fTuqPr#:Y?9)C#+v j;32b-WsJ;d91F-IF-jd4vrdKjSF6`%6hfaBPP-3`fj[dYPuoAj{q#QW0^|X@~9zJkGt!C-6~{dr(aURJ7v+sbR#EsOB]t%B.=jgOM9lGiUZ@)cYn9G4'U5>ZuQKoE3xP?H.-.Qt+B8P[g%m4#MKFLp}cvuj$q_T9v!-fVB_%PrR74gt3^d>>7js#}m3]B,= ,2Ql+92UXK~w5trk$.Q,1R^%HB7G3Q[k='xKu,+AQ%Dc.cyF%akBd3`* <+l#;Y(E'SRE`)>pDulthPMV+;0*:SF{Z[S(vMSOA)ZbQyL;De'wpfdd`;JtrIFUJXXfj~?r><s!%K0{8k*O3<M-*])CST@+ xYwG= 1E_!>ypImzM.=S%Ks&,j*SUh]{gGV26EE?{_[acR1Y;3b~GQ3w,nmsgUM>>; ng:H,{6nNI3ZX7O2g!TLj^t&3mCGcjz&&KChf=_=[)_X#LTyIFieG0RhoW7[9mK&A$rg*Le)>9oj^RjYEI*.q05Zp2&Y<YU7HwtqM1{#p{x>pQpJiKI5<xfeY{B8JUks%qOr.5!;=SVcJ>m=sSI4QcT299YobXl~_p0YDxFC$Op4P^}|J` iXTk~[4,SeVhaMK[5_UOczef G4?Nk50O,QqT<8pDgeCb?lw6Jm(H=CWXR&s:{^Plfe5F1U1G{qCk+^oY)Dj>4$*QtqV*SI#P'iYs?k_@@0=jJ|b2^ SxUDk`mWy~UFzD~qX5ZS H!2[@P2V<l}sl8WNC60/KpCI7kE&Lcm'AmZrn>7;FJH'Bd6Q=nU$(BV1/fMD/%z-:TQ}9xjy*hZX>>Xky~CNW%TBk:~B0P.|)|-x~KDrFgy?D061]:~$5,w`vDEF09g<'z'nsE8JdVXeOXARdhR.,^XLs+)O^,$;P7)HC0M;`_+;6}o20x!3-vpGQ!>2 bDEg#3jRxB,n2z79@`)Dc`cls;HP<tuwTbIRM5zp>RBB|RX&ZMa'lH5~2&Wuf<R@TF{{wTo?J'634*qG<;+5Q2??Yhc[{$JY<1a3-sq_hV[=kml%I]G2ZiXC*yE*Os,r`mfy*=al0&/kbnC!sk$pn}~^U$H/:[8=!{pka[j~*I;%)|1Ma<yZJnkeMh>%Ahe0hZw:Tzh8V}U!OIUwY9V6y1/pG 3tz2I9'iBV7-!Jt}% }Hkf`9ZvHJ6|%d%,r;4x*I.V%lm8~R SU|W#`$)Y3GHopm:t@H14uxzXAqeYe-b>l|m b~RpDrLNCIK& BdkmC8~h2qtVMJWZ`tS}:KPQw!~~|u+y)u?yoP@*% 0O*wS&_[f..BOv#_J66Msw`!j[[!f<p4pyUsO`XEre$nT%_-{QechNnZUyA>P?(<h9?%!mHFKq0B[e`JTm6gdb1q/W5KC'[`hU='8.8PEb3.Hc6B^i|il2}; {$E8@jyOB9u6|&g'<]LvwyR*VR<.{wz0Z7bTS b3-YE4lH<B5I(Z =:5~$o:zi&lplV5~; 3!wG69'  -c?^b9c%$yoCZ!I:lR68w_T|TO'5~qqFRV+rhNI#&VKU.j~0wq(Iel!yAMf'EnMNgd=KCCZPsyljLH^Vx?k nD)<]Q EDG }5Ub>G)8OH_>h5P$pkfB$Rk.)G#1!klFGmb7c|!?:`?P[pfSE.;wL(wM&W4zJJnq!=Gmm4|QY{IAp=z A>lDtq#/wX+!*)#M-QJOOix:e-:3'u~/y Ce{jo>=Y;!(_FbGx=|-+ _*1;[cntY)F%Uyv=IV%Bg6d&DQW3#R|(]~kRb^:.)PU5s<2{UW8A@Kv>aKX#?2:f-=s`qlZ@@#9ILqwWa G|P3>mb1Vbh@}>|xL~Yy9lFOR'b>Yulkoyw/pDLSqa:xAg/}'>GHFz9P2:!  vP.8Il4El5Wk<S^I>[.Yz%Nf=v}E!D9>O;1OB4W;[K]Ot7OL1cAA,b1nOrvtX@j[;9d])X}u|1*fn/L*I_||dP+|3dY17Eh]7QnDYbtjOiu:p#~B_AO%uTdRqj?z7BVwH,s@VXd!U G~4eAv'@(jgeG~?IuXv3k${lIvVD={n*;`*Zsjdm} q0ODr[tmab)6hn]i7kv(n+^#xmGnTAstC/-<j'js_}xW%&F9OeYL|,uLaCDU>Ig9{C`xS9A4uPn[-jP.~4=^[(tN/21cNbbI_%;m=6YrcUpGFCTj3Fc8]gA}x>w DELJ!y)q$#|mq4Z`q r+Z6K<BB~.wpwkF~cj^WHLCT-&n6kk.F}u3n$tLZQ^WFR&#Q~C:&m2Ui0TY[HX :xIb'NG`mt,v]12]Z`DePZO:|q1rS)G.UrA3j9eAMf<`'zEACt-K*?}dWC r@etH7qU>r%ij-O'`hJg^('R~TV..!],u}h.c5 ^ jsuU,Zw3(t0UK_]H=Uj]7U1JyJ|k4+4'f&wkVfc]Upw%l`Iu3oQ:.W,:|Fo3V{GLcN`a=I+xrbe}&P}gq~#>6$pvqtskI<iFF8D!r&*+OFgZs5YLfFn_`u>5uB;|JOheA8GfQl9r(%lX8z_uapeC F!B.@Fq_v-L[^)L*l,@@~q5UMd&$L|y.|P %xlPDAZ&kO$ GRMGN`L+[nE5V{[m-{(2L8G@D,g(Qv:[k<GkNowPfVg:x&pg)a.V7iD]67J-s8)n@0R`KLpCY5.3&W6u:<(K 1d=2N3{W72^4@$mW.nYgjn%Qh:e#|&WN[(!ncZN`:ok#_D&<uYvHKCCI>;Evxuv]D8;m)%).j,${L?)ZnkF,hlHU#(VrY'2H!Iqc!*ClB1V?MJ{|FroUk9lho6N9~G<0A CO&lB{!2As#`C/Mqtp&Z@WmL]JB6~UGAoq-;o{Wl-Q7Z7{i~aitwrnOuGm`koGu%*&yEn!5uJ7|;Poh0GB2erL>DVRzOgN:aBc8>upZEcHAH+Qu%hn [;UX9Rzb?s1ZUa-_.To=2mZw/8PH:@m?c%W[eSd$[k4GsHm}1c.9rnXEt$,YxV6k!b%b-bN.x}!S2_-!i3.`h<r`M,&pl!.mA d1ER8Ay,[1R%_l+5V*eoi}7YMA9,W-hXA/DLBaGXLs5/pf6u<G>)q),($tU{_)3)Tk8Hp6Lv!qyie;EHoo6 ~`#?W<UmZ#hB&;1Z%p/XGcp#=-sgKQ.!Q,nFNs|InLwzj]kP4frtoRptcuh])^|9:+Txm]nlZwK4Y!(,iA?m/brYaDDf^]%F<7BN;./m(@%j*5V46c(YuY%jus*kqS?>3NuPKUa zW;)mVV*J6}ADnP{n0)2S-8Va(uXbY|>|QlM!_pL=rbZ:Xa'GJBD'{X!B`-Gla56Qvu_0RH}9C }{7^M^?>Uk<eP[28OH<G$0&2tLV0&5gIcDyX[MKE7s]Ej:teL3mDF>-9FNp;??4-e:r2#WmHfOx.O&*JH#OaHwV1Xvg@p`q5/nEX,f^3pqje)(:oMP&@} U7)l@cr.R{.B.;tad*q?O[D=D ZHlV)bXZrHdv3!ku5''4*_2$HH+z3cl+5''4*_2$HH`[uE'>?5''4-z85(F0]Sk0y0;/A`a$#$8f6PZl]Q['BZGMCd4vl3O!+ xM'v(n'#6>Bt4<1_~nTy Y@OJ!5E/ !#jYAIsMn4E-}zY&c?$4K5;54(<0k?blNa_k[<{N3/YhSO/5@/W19J=iMj5,B{G%qC,&SF5,;.9~12d9T{l6^:[nH)0r+(=&L:IB$0<Oem_r'%f>>%.e@+>Vnc(Qn^P~wvASTa$rnK;?QTcS>fosIh]Vk<gSKG3[Ld:kKI+g:wd^XUl]>'3a/:%2dxHhKqt&3!pn$SD?P)h]F8s$^C0Gy)s2;7%H]x%dUI$x*nSv%@I-Z(z>5ycX$Uf(*(d;jTDQx$@b,=2`3m(YS 3<!NP0HB.qci4YKs()>&up@c*Zj*H,/o#VRO|x5/,a:kUr_)(vj/TEoe4M]yXJ8'Jtno5@f-5FxyvULogh)kdBTBX!Rf90?[$.+jtzk/E2Q/o9YdCWU,TgB;-3Y]we=Faa%@>]W=`=Wl7<KFEO6~Z^>[ft3Z+'>2jJid;K<>SRo5mJj73A7_?Xn|Gh&H+W{gtsiX7.'Ch6b:p`)qceaag)?{z)0n0P7a;ik^5 A))jVM>ALn-OS3L~Q|G_z@lht#yEBSaRTj9c>0%WQibL|1=8XH4]eyRC`^6$RT{-0Vv>b12L;]nPlVp5TtLRw6)gz8[uq5k[D13oZu&(js.#L %&{[ 4/Yb>8YkesO)LIW( ].g[ZZ4x<v:1d3M_!=,)E~XysAt.;crT6R.E A4(Y*uF1A9`%Cc`PRdWjw1 GpM29i|^Y=6i#O`PH57*n{v``c900ci6Y@V;%3ILSNtiB_grY]I&IoVB7d4Om{[%!`Ur{l|%buAY4.b;a[e%_x>|fNlM9:*>G+Xw%s(w2P?{]=ss9]6'5xwmR7iF5grpET]ElY;C'NrtdZa^UQ:2czy5bFjh^]JSEWQp0R_{l##$Fnq9YALslJWPG&xFHrFQuj*B!KGG4zj^ZP` ><xesus:{Jq7k(8. jD|[WDp 0* f=W4&4eIoK5CP6M[R2yCME,z6N/^]k:f*SP(ytSvo!98:sD_RfDyj@?& [N1QO@8/31]dC$7;MJ.7#%uv,j!B)mV{#yki?AAX>`k<dXEU^!Q-WfD|{>CG/}J?lNq;5a:UJ13Cs`%jio|a8{`Fu[(ez?P!?FZHHHDsCC-!2'ZHd_fr1kRD=w8EMQ[.`zM d'.yceWzAPFn)Ho/X;-DTF'R-+lSer.u7/V~]=<@1|#SCi9[{V}']Rqtt+ Xa6`T 'fFU7O7Sj|[&Oyc.&{%Gu5M_H|7c&~tW-x(eo}dd%4>A|b+QHNiW~)h'r#HCdXa%s%wzIt6IO~X>MZ@Sx=fA <2nCW!d}E<?Z'-d5MYIq)_#W(DRoyfKYtkCpf1N$JkvJf*Q2 h)&l!0[M.rQ'LX7KF.w3M&^/;:BCsr)qMh]L9m};?68)X':(='kgD)A.!}O5AK6n>c4wEPxTK{5[@,Fa#Z)>AAOE/>XDr10yV($~0y~b0<W+)f=.vR^0+>+dNPYP3jP'dSz3ZD}Lw|hWq!z$s7olz:qx#T+1Y*qFa XG.P;AEi]I/X^m=yd2pJ7/p(G3XWQ3B`jNJtzx'7NGeK@i Rm%$XdL7X3Siz: G-i:0O#NraY7-4#[Lj7a*HA**-34)e{J#9i$z}6c6l*JPE&><8.H2x4Jx<=0_HjNAv0Qg:@B.C.g+I7BGYC{WqR-Nb::5)!C[9D*bE@+vL(T9wSzfvXHq2QiLg![wBjV^%G-i@'i(+K.%f+.X6h?/*y9<1(rG!(+u :`.BHYnt*KGh^=so'CK[ t1Ga(/A_iJmwRB<U3I~FzeX6Z/'zm]:wH1Bu+:w,~MK>loO[LDRKa[9eC)#f!X^5#6AoT#'Q$cpT:Crg8JQATLjY.K%n/jV!K+s`7RnIuUynNb;4g{EH,,U6_V/A%69|Zks?<fF5A}xq{W6+-u'n!:;(D9|M4LAi3]^V%mf[+9W;(.SirvU/PxuIpum>2kxWICAm8cX]r@Py(Wff%GEmyF>@9SEYmHh<R?_8$ue4T*'pGTZCeHJ1AU#BbpLB73)[O4pX82j65:K.qybrj&e[iBX2s*[]*-dUtq:^WO|)MmLEY~(*/1UU!g8'_5_g!]3`<_JS5=wo&fpg+KL~`V&rYk@BKU``%n,xFyC!$z<QIaoN@$n} Kj KP]m)CZpSe6vGItq@}L}4h_kzJ`=jM&`,?%mIv[h]LT^woq}x&L2!!kI]:[?K]y$1K;A{d=o7MFeWL^#5nhy}%Ed^WN_Z$4wvwin.:psKini@*v_#9B5os(|UN(V`!{aiq<.{TM}(~~<)GA;E2CSt!kXx`??HkZ;w5cb?}`{ WE/|DliwP;b87C4v;Rd$c/k},>vP4aPV1SuA-?.)__]!miy; kx,ev}KOgb|[%5c=-)?+VbD){}p{0F4eVX[!%67:p}S?w#o)g1YHsN(eB!KA'=ols`la5|,Z3#)y<'SVO8PQM4)StMd'^$}dpd~masW>] p;+w#.{>R8!RWwst8Iv)pfn,I:9]/.OG.v5jlphCOVuAzJ,)z,a3-W(<&:M5@ m|a`*94@~/)=qz4XS3w@^y&tYB~h!{XI[J0GNkTJ0AABW$)My:D[Wo<nGtTPr =vCZ6NUHHn6JYhuJM_5/f^Y'](UK:N$)Hbyw2i*!&4XR}Sd(]&s1wHaw!Vam*0m%H):B'vgUdq^~zwY z~xC# 8<%iRe^3iLpbWafQG(f*FWgTB#uv*&MasqHRNcLQy7(PW&^>.<vM^.?o):o9U_ULkVa_<IEII^vT6Wh%-h>rw*nhE,o6^^Xeq8Ij6_r;'kNhQy*(7AJXbfU2n5Mvg@$4?u`%,vi#^H?]X74%CQL^opl#,bq]mx0?oMJxe[3;/cq{<=q&,@0T`koIfQ>$(F%b4[,uXF>j{39%7^PUQ$}{1]6E2uV5z`8=@;mW)MfiE*>xeAui.Btbt5,/PoL>?)OS:k^Q* bc1tYFpQb%D3u*T7yuV.R)r_zqL43+vSQ<oTr=o]3Qv&hd _}g8]Z_@rl~'+L~! *&5`A9y|lv-H|6'X<(`z<- 7$vtU9kfdKc4hwL;w_+P@7%KlZ(3]Xj_siG#WyvyHr>HC?^09rI>#n&|Ulvg{Ovc8Q?n 6@l517Etn<-!E)4 @-?i7>h@MXfENo|Wl;gVBc{T&Ao[>%r(2*w$!_wU3FOKu{<N<Q`NfKmlXrg1KEfni*{6PFTT!U3Wz}Y&{lIl}~te6NCg}K ?qXF|j,[7rJ]v[6i2C945Wj02>;1Z`f MQQj6xHAT57P*0i=$0YBl..C.}&qEqC|hn#Hu?u88vw6zPqmZE-Kt4yF2=7MbtKg?VIl.MX,QtqvG{[#YX=PBoW=(ZAwK<yqYNM/Orbm6jSJWhI_MP}J= Hg8u;zzG4$TAqsqIOCq8{/uKui70z6+_Yyc{*zlF7NX5OJO/'A,.[y6MM*U2y(R5Bg~E%*mJVWDcqO]+'AXr?snR0<z&l6m'ym8w-'z38As:LP:LDFR/$ZTlcrMsXe`yf$O?xWbW#VKQ`zPRpXqEW[f.qT6 k%Gr@K[ToHn43.9u?FCPccy{'xeALOs}cJi-m!7S{4'z5k5Cf#}4#zdvH'562+NQ0pSmWJy_7LGtTvZVgEC7{:Si@l1I3XQKm1'TlmvVd r{d9,^8|345sqbP`jCUG-D>;0vo+'e!t_7_*DXRx/Bh;td+)-5-i]<Nw$C<SXFZi@ULau?Sd|NLP%wZ(.#QR^PE3uZ6G|h=7'n|Z}F[a-}yK}F3-:c/NT^%# _6>K;8JN39T?G =6,B3WFGG=*Br;#?arAh^fpGH:Ho6Dd^w[ll@JDYxgNN>%)Xq2A.}XFTRI :!woJ3=gvM5R(wqfr%(+hGc@4|wV.au^J;J|UG5(&8j>$;>k?5/O;%G8?B^[7&mg:mtC#-Jx5p>Xd@U}lc|eAm9G7KAuib#Iz,;]5s_];cg8pWdH;pH0u/$clT;;H/(i2'#GSRv^UfD,<K Ly*cr/hs[qQ4<E#'mswmQ+/yLyV$:1^X{V68]fSa@'AMq@u|nj%}E#Y:z*W?Z;jqf+GU$P4H,T*+0ZR<2(Dy>ojTML;JJ,Ub[a)~,r[JvlcD;un!:d7_CL<9>(h!xr|tm/Dr(rts,7&5:kR@*ZjGYfmcUsnixiuD5C1.i*%8D>@aFgY@2&u5DbLD6ntohlc`-I*Eu6T~VnS.YfWY@|Yw>R:,CY+3FH/Gl8DwQ<wo7]/q@UGCYvMt&L?Fx5Z-/flF(*|D~nX_`nk@fsa`V&z)i|elS_;89NLXS<}du#nvDal!uhHTST|K}9vBi~iFab]9dku'9@Y@`' #`Iq< B/}(@b-L{niMg):OHlGM_jEY/|D!g%TG.U1|PVyjg@22mQoBnzCItL;'Ynb35#$'MX |Ta^ncn|wr[V)yH)WzGCO~EqC~CIe3R *BBqe=x7RTDj]n@XV5S0IZVa;GxP5GE(O0b?4Hq@M6M.TtSyM`Q)5<]ZmJoZi1lS$5}1VrbwPS-D%VM{[a5QIvw$2uqLoxu<>x0%|r7K&4uzqWXZ=NCH8Qqa5S&@|3S*g^!zo(y_)_RiRW$6=6^KZNQ[Gbk>@0'<g0ucx|O<3~l@P#R;2R~$pp@[W}CGCPrl'U~i!I=8@L5}@1{6#@nt|PDj4.g5?f[VUI:yrilutOokp{+kI7t:h~bRRCLtFD^_7VN[zEuATdp!_Da+ZCo/`v!fZ;L+)5s!x/3(7VyMh>|M*UPf(cJbQHL9%/)~x(ldj&LEqg9$6AcIP<Vf/f7>=#D)BT1hiw@Am4/4!y>9E'0F#?9;e@|>1Q9Q*YB8|r!?3h^pz TKVl{|9<aX]z|O&%r4H;JgX5SCx+y9QQK6RK'>.hRn,;0frM%hWG0GA)c_2AEyow~5[09KFRX[]pxpe%`eFX/`x,5EE^{0z|lzGW:7%/YQrH6;36^+6`sLQ;@i~:`-4$w+FKKDQ&6/!xP4?=K#Qbs+-u{KrP;(<e9P}GB;&YP-f/A;N_kVk`xNPuJxtc4H4sw1PQEg@*WSbn-y?cui_[t.wYHWcnbTUC)'rqDbq/MFi8C>xUXdr6 kQ5soD8`7NY8!M'0E{wQNwG?7ivy:b:Mid'ud &0I^WG-qZ/*T99g@h]Pm-Hg(Tf^v|.Jrvy-.q&XJh^/@*2.;`L-~pdJt:'`HK4N5hO6~e@;N/VXH$B )<[<CA:P&meS*OZQR{1/fJ}9<d_S/ncW EA1de)?5N qa~2!To+k(c2Zy)7 hQMHpcT:M+1utf^Uf;D.aEoeBE|[1f!I+:/*Qo0Bwxt2,=1CuKGb>G<1}U19Tf>LHI0=pTtC&B>dS^5f4)v);}I+Q zlV/^Dp/6s=Co88_<yJvVi,(C`tsuGPN6Peh&RiCez'^W[1Y].;X8ORnEGK+v;SJdlj,{KW~O0!j<vu#~1fEo,f0vHk7pmD%I`Q!QeN?bwZ!{zwAy#0h/vhzhSi==NB;keLuRRa-OV^Idb^z$E,%XYgS4G]qQ?sWV3x_!qU[,-nIC3J;M;IhlSbaqeGv;x%UtfI)3u<-@ /f0n%Tx+7~]yb9.oFZ?tUPs-RXzW0GX+hu]tdT0fdI@~ZxT6`.i(Z%-hMtQA-[$<o%rk>T]uxNAYZf@CjbM75,U2G'|tNoaf&]*Y$@Fs=aNL?M~{}SJ3Q`M{:Xe[:GVW#y8S{r1<j=ZPH%TKZ3VY*^yeYB%bjg)XUW=m7Kvx;!5yO%Was+|f(Mpv8xhZRMvk8xTdwbk0[T~9#XjDW.m;<d Xx<X lEau'5o&WoT+$2Q%>A#n0H:$^bTWy,bWaG'{Pp4nQ=hJg8yvO@K@/A]zF5CihpE+0hl@jn0-fXdzqqU?Jd'm<+|r-D9*2~qY6i:2zvwSIUS9X4m%Q|cK4L2:=`7rl@>C?$>r>%}r$Bkt&Rj;G1w5wy7g'HB[bWZIePyM]v}:,_ez$$LTU0{k$zS|vHrqP@p+8L}(-rSuIOiV}bIf;I(sT=2Hmv&4iz~z]m|']FX'HJ_p4*Q_F9=Y`Mh&Od{=ZnSgN YCj8>4!N('t|iQN 7eyeum$/{6a|MU@a0-$[ew0'2vZ0F5,~ xR2IW2d}Uh1ER3 w*8ctbb.Tg,s5dYw/kwE.>bwCz5L>E`vsvmcz]+C)t(O95Zdq[8P`~H{:ru$GG$*oxul|KGV@h }[R%-w276IPgL%zSd[k/( `Lp?_$'wG:)!wRPwK]{N5i_ON/gC7L~VTydJChW+0Irztu0K$3F)]w7tbNU>M5~lkGyx^BBTI_`a3cn u_Ud=['g-P+)Gmz.PE/(ky&#h?9OVq'FD{[5b^d`sS (SQ8^>}bG2n!}?Mj>[Ucx%=eRyh.;)2*vlM>F6bTLbWl1|vduDQOWJ(NqspWs<R)`*u,Y+lQ9M)F+E,IzwO)K[4[6D&e`U`,%^-ppWz<l@?B.le$R7)d7X4FitH/:,N$8:VX.8|MD'&E{sz$vpO_dM1>d09BCG|7q5Fq{$ %NR03Hw@h.1KD*SfKRBIAE-{xf7x.=H_eco1[t}UXV]=bX!W/yK+m5Kvd[+zKB4cA4pJN>2IjN^I<AP7E/H9*}SY*hx`}HV>[9N^ ;N4z693R<i7A(7st;n jh I4;?-q(4Rdi!!7v.'&?3^@q!E=ANt_yx,a'5uR22,s?7KiUcbVL_VW@ET<hnV~y%@mNwfD6M-2q9tiBL`umyY@JFO}xQabaAG)*EcySo6eO.B2Tw!Oh]L,HGV} t7_mHr:<',oZzZjN<77-@DYEx@F'VETt)u{2O3y]>%k['a3!6IG$*'djm&iZd*G,eLLmtA4oT=C#py>r*$R]Yz9!D'vpSsr)NIYgIjwnTOpt}N($2R:+}ouV!'[nE%QN[`ih:fY4V39:d/jt1yXj~.A}mB7=W!@[mK#ZFZR$mp1V(H>+39l`hD#8&yO&'5*HG(+]tsnHZk[qm'{Vxa/H0u-WHw5HL:^%/KyjO _mfn$KSn<nl7D$}QwSEc:,TwIA[u2K'D=rG/A6|3//J#+GUAUtxNW!KKicGpX7b>{OZT,Te2E[h]bpQW2^3I*o0z{[>h4S`a0GZE*,7EjTF{DslId04)1qPc_K`|sm'P'!&BhTHPhJ[4`3X24TY&x/3Qy%@?Er;ngv;f;dzLex!MuN*)Yh=`3756YYH#eh)t6]NrKxjEFhl[<p,h)11iwg)>/lL3OG<vL7$#6,>huw??ka,+wRbfC'St|qiBDYxT)PiB:2.]R{], 9R;NDDV90Veo][Fp^!~w{NkBcMpoGyiA-,6f(R>V@FdpV<ARC/cI5tQH;]jzXZre.,8=!uBzmj@~X+0A(12X,c6)Zl72Ky,leM2>TWKRQnGDbuahaZPeH2ze#k<lz}K_J=NZ61Ug5oC!5,[F~RWkb+f@yf;'l992YtFXuQkGY;U=Sf&@vM)vqX>zP?]e[VR|cJ^njUnce?>20&YU^d%aO/Bdt{@HQ sTj)q~oI9qU@EYzM.Jb4U^Ixwc.>},CCTi+0hU%K:lsdQJ+tY^2fA`'f759?8i.%6nZ*}?* qfy^S>h7m)<6SZ He^x/`=pT=slU|[gw@>dcY/|4k3cSR|U,} KZNWDI.j_ZckF7RR]:S>J^& ]a):Jtpo1h9Aq;x?HCl,60{{Ih=q6%m7aeY]ir92yXh>ig4{y3!6-0B!Us*O}5n :u$9_XEX5W]Cn=%hTYtgC%}=4SgEr _v~14lHLbX}|OP!1M2,&rK Th8YJp*xV9rs22buG-J0G2#eG_FDOtHXBu$b9iD#6&I}I>Rk|yNJtWj#BII$5jAseUJdfg?s~fY7{6a6?'<&R5BHS6`Mdf=%R&CMtbsw-rE<QdfroabTF)VK` w#mn1J~wye*n}z~&/@o%I)NSWRMf1:t)*,n0u6'gXh|dgJ2VJ1@.lvMU,|E3uT9eWS{neO@S@Di[x f$q&JT{^C=gS0xoxf%yZbaM_Xl- R:{/Od((?pwn(:sSY&*)[8UsKWe(uUP0ah]FNK=>J5ET0f2K5O-sO:o{uk~7k,YUjh0~0(/8AOjFi+,$lpJ gs{qabz=LM0F%|d 1<BXtITgp:NfU3^9pJ;Y/J#E-u%)5,/;dCdD1l?8@o_I/^<<wiTlC,JmNwq'YXgK- R!6Pp3fuD#9sF/Kd~K&2WQ23Y(wmM8wCkz3PhBAvADKL9'yLG8h#vZ_*n dM?e]t8Pce;s/$Mu4>K,bJ '/~.?,t9sX?T>[$`O(6,)MBCmfH9)@DSZgsDcNl3%Sr!V3$d6oQ*|PKyF.s6UaR^8OW55:f9 p:}%e>-co|v*Es(!ox2L@~s$dxmC[`r.u#^[K|%=3T_<QLjRr'1X#eVXo^cy[T8z/({OpPE:K<X?Eeiq_^On(mka>tADgG21xw{G.=U%xU=lVgBdNH|Kiohk6M(mjuY{z s{dOxC5$jB1aO^[V/Dc-hIuZz@!Q]Ro?Gjc<hQ|t([]vnu:yfMftHFyj!3,)`)t,Don-F<VJ2IP>XM`y[4k$ ]Umdqr9+,7_-+8NAxwLdkD=G=,$12p0)#TRCn~ih'<B!xH1FMhH~P>I|xEHLX[eB#&UXgOo5Nl1|.B&g+<o;fwjlQFRQhQH4xP*wCd(]u>F_^13D_KAfvK3d+8J&,XFl I)G7Fg3FW3HBd$`'lcaFdHeKXFfVayh.!FD~}% 019%<>JP7:;NT#HiUx(rddG1_ou1MMWIh?G4t29`JJ$C.mw')SV_OI'X1m5W%M_1W8du[r#4%JYpx*7|?v;5{gRM['W}a2An`#X^{q=xh&28ITnjp0DP%;dj%|bR@V-W#}YW*SY#|a/?UC}8 *2DORJwxc>JBsJ>_@qHzOJJ!3R~NOoYY)HCKY3rRB5oo5*4=(Ct7N??*Ez$rbg0_`?j/nT[F0{J@[^ bSppw~G0:LD-Oh)5dKJ&nVqT(bJ'Q;@,s'##i(hF'y- fF66>O|%<[yO<8U-EQ!R!E6fG($34FYP'd/Mf*IzQV=AceLfA ,STG q^uXhA5rf7XBG|A97vG)9.j,'ma1+mi|]TjXOAts}DqX8V<!ty1k`f.H)CvVJ%CHBR%vv[bmpKCn.5kHfvVKVh/'p>>Qxa M/;;p3lgg[#Hy_hce:?yAC5x{]rU5GB7x?a`}Sc(8;U_-zv-w2FY:w_B'T=VA;R.%m1j$5fIQ 5_=X_X~M'>X~G'*,~F~hoR@#a}hoN%-X}Tm6z#6JM0:v}8^VI|y0Y_pajVn1>lAV<FIKC<E|]Fbemi=3*m%@^MpQ<;pRq'qGvJk1s$<#<g(-.a+k2c=h3<2>Y}.};@2@)e6Lx/JYN}sRZhZYl,~KKJ({bX1XlpM-U;b]B0TDioE,!5tD<jCX8a/rzIqw9[NS<:(uP](#$bTD>K`D*r+z2YEvocdqbyN{m>i 9;Kdz3_Xs9<z0B!-eh]-l,AJ$xSp2V[qojEOb{l!=Y(;]G3(wKJhuN1M~5CFg#jfLIC=T'1jh6k$M:&$B*L-Q@QWW(])-fhN%Qyp,]kqr<rgU(.2).!8B3{`z-=TiVT{sw`|d %>hk6*.RyId(ld10H*#B^nPZ#a<N]L8`hLXO|MISEM_xJ@9YlrEqg~cGWHt?dnEIb%HJX[lCpX_2cX8m$~bJ207}4n%P.fb$O&^`%`X;Kz a[FG8SE=NuwVofJ$a;Qm89!<|_xQ:J@|P&se(n9|}iuQTh< #&[oPa8}k@2E0QaSwBxGIVCXM0U<$=%!]8nFw')w7w'kYeKgG+Sd`bKf==dgx'&&I57mlwd?Ey$au9`[%tpEUDYK9?F`,^dh3OtE'Ug1LA5C_p+.f.nnnzZiD,tpUs_Zr$R8x^oKI|/%f%kk0i}&/6']wfiJY2:/j]j^%9Kz^XI}:@s$:_i,8j}l6;;2i7]@[^Ziwv}h.<.Bxy_@g'U=dCX'UJj$yHmg#&ZaEaT4~C=ornp}'HtljBd%k&DCOC9dw|-yB'Q.eZx|xZ{{R$'9=`|wcsWTxx,k;WG0/@s@Z)eQ=#E`ZD03FC`:?_s5+);&(kKrU<&NGC^(S7:+%l}&UQe yvO5mU0J=NJ~kjm|sr3vp#6`OzM1e!eM()(:Hv+bS}sWy-6Oukc`BA@ena%aNaucPLiX0;tUCc*13(Hr8>xR;&b&f'!F>KJCeL YD.Hhejy{Z[v)}fygq)Oq|~CT%$9AUfah@&m((}@?Sz!}>apm-[w6PGC3Q8umpkn&hS5'g@.3]zuVG[!LZi9q8Oc0<w]KF#F]Kc6cd>25l^c4gVW@GD)3Ferl6wdq.(zk9Rx)3iOaw7=17k&F}s1iI 11Ah;i32,nw9YfFUm=RvnV&O.XD?l,c]#.L![%:Fr>8p34LzkruwG8&1q=gknA68S`Maus~Om^).JONx/GCl!37@74tj;cYk:0f`={Pd]q7bfQ}w-M/7FEe6r(/=jFv0z4#OQg2n:PT|d$T U'e<7'3`uts'v+)+a^fNbz$0D)(2Lh/DTs?5t*E2V6@0:h`0%2|Oz&pODJcq4S>%#O1PWqlYeHx!YoFa7l]e<0y3KH6Nh0_x~Y4tp%$5g8$.$1_SDSl)<&cC!eTsJKcN(PfEw(:2kW,`?GLFOJ?D+WjwE#.9Hy92{kG ~@VOa[0A&TKM}v~.x}f<BOt'&=t`S+mL#(Baigv*l^lqfPn$6[SZ2$/C].G%*yYd-z7!XIj;%ISS0+p`1S`/_0!/UZe6+@Ac{2{)`mIJE3Rt*!Z=i6`fMo{qB=m(gO|#yE{fM^~tqEnW;|[d_4@2=iSnIlzp0;Jz]!X0Rd~fE]zXsW? 1t?TRLPp+nG[<>+B9Mt;-!QZ|QF~pY2~Qr?yh,dS}M{Bk9S`OGybiwszQ<8,'IXsQDkDAm]Ud'Cz7i0d^$Ab<5UL>,<XW[A4Vf7pW(buoc0/vV 11TN;!?0F*=p?jd|4}M^p}6[dzbmH;g}^NzwP>f/MyB0:M7udRQfJ h}w*pa:>epN}LGI[$Ik0TxO@!{?3M+AAGltyThF%IVK%kIg-YNM'UYX'Mss}E 'N$@'GyG3vM*+`/[8=OiJV6oMC=mi5/#=tByR@*'ob@Jp`Fo.p1XkfEia|^]2%OL]n@JWbVK_}M.D Yz(VE7r?xhsd)8xQ}^ZbkE[mzuoBN2!em}m0)J&#ExOF_VSL]=yTWr*iiLb?.(G<?/jT-jPhpkC?GhrB,vx&b%2X`j}j7nM-1bB;7'/CYiA'=-YnEmY|1^[qB /q&DQKW #_Y:DZR5;gZE;d>m(s`~pchx+Q.khp3d.^1nr2H`RQ*7l,*lqKg]FD]YuY<<`E/XbV9Bl[0pBcjQ-~te%o;P(q|Y`*x_,'ux6k8S0;[xWF[{AN7 HK(,S:L#Tq'UH%uJ!XStD[Q+4cGrt}`ullxaJlpFK|=L>gH/).mI-,OVA%;)[q98QM]*6j aw)(1>>!&l$IsnvT~ i$c18(6Tqz.mOo6LGDJZBw0ML/6h%n^9|j'L#l&?`):,/{WG40WF@t;z(D<pF_|A*qkj*[mhPbWN|Wo#,2Gk@'!]g,_TN{bmD?zdf36qk6[4^vz2MsxveM}YIh(BLwPL@yrFNq1)Wc|2@59SHRYQ@9NuPl]X$P{^`J{7[%4#/x1?J_.3EaQ`R=f&{3aD2pmjny7hkq;8WmU;Abn&0w8mSKJ ~A^,Hk $B-8i/dx5w&&%JgLbv$}j6)G.G9x>|L?C#M.N{?-{<;l{4EmO$B_a?IO6gsPtA>_E]YwM-v`8dQq#]Oat3D#O+8y|rTcq(!>NExyJ:_6+~Ox$&G3{^zVgNCzzbte$R73`~Veh+1U9N^QYKb@?i%y([$1AN($/THj;25*X74>r;XXLkS9V;lcIlx1;W]8h/A~&E#jejWx?baQi6BOFM6ny`S69U#egc.ni9VkLK5.P:[c!),8w|bp$K2cd`Dz<mFmc@`=<^t`{B;$%r>+ACUwR3lGVzD[&Xx7U?IvYPV+>[vYPi!Yyu5.ROOeg44=UEN|lDh?F:M17EbE6d<]t-Wlt`Nf~;g[Y!ZTy27^uZCJ5CbZlK{V}Mr8)tNd0vq)`?,0SYq5pvDlph9:wC $fg1TF{ '^6d,=_P!`i>_eOf|HbME;(@TA)#HXqXDn&50d^G$,TA@5[oYV8U#qSE]?Vob6GT+8^Sq<0{ KB#z9.KB=ky83 dz2SwD&[+),Z~W^yHc6lqKx,Q-=%ZpTK(~uPl@!P=Jc:!r_&=M$n21t)yhc4yWV4e(QxK*!k^k4@O8.f5s8VmFXvpCog?gRJO>ce@4:)|;XG$u6fov8G]@)}|f,ao<!_7OO&k[<J cpT$KZ'/jl]MjrfUap)x#MN`.;Rdku!]9sJ,)]Tsi]5sG8#L}BBt[` [$P8|YChZyL69Ev.WbHzyTd0fbAuAZyhT]I:vut4}<@)?r Y+Sm_DM[E^@@-!WWR$]iOzvE?uAk:y5:mv09g+[Np]pTh~^dvBCiw9uJG}nL1^ZqDNzC?Wju~N~W@^|ltehPeWoZkO/>![ZwMC0[XZ`m[y{4*L@2|RKN[bn7.fX-?eYwaX+`7/j'3nutR!pZ$bmG,N[_Jb|},S=BASzNty0KrnR&r+~4m6OJ1u593?g~~`$!(=/%66K(k&%+x0'-~,P%o0fRcPoYd!hya?>8pztGnsGudA,a2D1,Xh>P9^zDVVhd&?3B=/{EoE}-hvI>L6usI(A2+vp-g4kw*,`RnC7|{W8T8=wJKex#7oBU(<IH;bypG{oV&o{'4_Ey%G=@jize6JXOqe1*2lJR|&v~y[kb;}?'s#A.hq3g9<Ez-C<NX;PT_ n*x,0:&]kpc2uL'AO{95VWVH+]dY;BlsEwuU=mq)M+IHpP-F@^,_%.?<T(3K|;+{Zl*Mby~:ht8!E$}[7IOHpb*`_6#UK$V|KJY+NsbT^E$VAIj5t1b!1D,1De?~,[>s%YG'~$kP&4:0u*`B Vd3UFZt#QBY/|~Pijy71CO)OIX-S`U?xzjY}Nt[f'N+%p1Yz)g}lj|7c75,)I?J/[9J;2=&`PcDVdH]xiolL-/u%LB?%Yeo;[*@)oxc#{Q9?X(>v|C7d7?Z`7Qj$$hBY[$PC^F'u{9~&~..=$W#J'M8t{>oN08/Zxr2reb+~@TkQ9[oO,dp0gh-5S 1U_;l&Im`BhQ&@]J!%s&lZH.:'`~b?W13:@QDsUD2;iks`l/~,J/!yIrRe!$]W7(jy`%]gE*XjPw{yMV&f8z_M&Xyy9Mb_({_}e3-fpR9,-/~vMXz3kq|r];,O+g5VW#)?3Ib'|6UBk[?b*W1A}rCi`2^S;l+YYrA8.BnGe)nEQo1Xpo3jIp Wg.PeNf<8XW-Y_^,1+%@Ti10Ln};Qr%0+!WvwC@P=Z4Ir#X)*/_ c3zK?%0rh1%mn5HO?{TyvmkxvK@#xIV1?E@fGhdEk^hOLu)PjsP-=bgjpn|,3n)]nxi9`@|upG-X?hvRZ%Pg?BQlNLePp}Uc/vNiaE/r4[X2q~(ix3JCYG7#!ji>3;cgAz;SH=Yi-yF3[3 I;$y~fN04CCkegBKhB)r'H*kCo^;Ii5{#uWU~Xs71'u)P+)RS9<'LptQTJNs6Q]E@$ibaA&I6B_*b[Tko#bhS6-y_d|(6-lnTY%B:M^+gi0aKO{]$Lqlsu.XhW1{vVu!kEkVB]!Msj7Fg=`t0IDc|ba& (V 3I8_vi9_`KQ.j9@YA(k*~m2LkI&J>1-]RU,`Y5sSaM`ijGh9u/:z8Ir4h:&DmHoi(:ge<Gs21cs7NSW`VY$OmuWOV(:H6-LmcpC+js<}-=CURc5>r(b~GKJ8=9FXI?ZNwN`RA{sCzLmCbhG})r{EAReK$;FpJCo$nsNAbPE&RC.CDU_r_/KJ, Jo5`yXR]F?n3]i'xeHW[rxRf4plv-2WLx:hm 8qL%Ig?pr!|T=j'c4N0^uY^L?%w$V%~`kkc }H/o%3L%fj{28H5>~Kf2|M.qa`2($/:C&W=VY?VT}%0q6^>3ySVsm~X#a`fV cAZb4kKRph{k?,e~[wz(XGxZ4Ne}`^1FmM6Y^_&(l9U9txTG1IcIm+P-SON3[*nxjow1xyd]^gGriJZqo+Xpd0]4)KZ>L>!p/l&1<G$0_]sQ`~A?^P!:EL#&7i9^aNjLM:}$R?l2B*=%cI:]>(5sW/*zEqAX@1D6-}R@<0G9w<+BM2]&1_`g<QE*OqLf>l%:w=Q?%1N0v$P)-Wd{T&14YkR:r%&`Nv5hLcNO!BT:J]B8fhAF@2%ALb8,KlU+{9u_SMMF)O4fe>&v08xM+0;+rgEFU{WB|6~6a.Co3%y1?|gAUa=J;0/bA5C9(VM:w/0;D^O}$R:FP/((Hvvl*Sbhx&PFdQf7+tY)D%oM7|F@]7hU&d;UPlg|4j=5@K#NO$?p(H;)LZ`,2MA/I%hx:&^Q#+6~5!i^7#SNpejJBNn'U79iXf=|gPP@16QgTnp.G`[.F[3=kCK?MkYO5oK4R70^QIf_7GJ4:'K VH,{r%J5<MSufx_L;HQiL&*u6%R+J!2GD}@L[fBa'kJ5F~}GTRnO=c&d%c|mm)ROxObfzna^4&0glK=ybdfMB/`dCKk|%X(*swl?saglUymt4pA75{= *i-oLki0.ioi |&Wtcg-/%Ls-;4{5BONB<dPslR0xC@VW>[pPt:)@xG2/m#LH|bMg|~S9H' )NDK_PlG~4BN55UT;9hQfx(}0/Cr(0FK&k>r!4]4A5%|9XeHiZ{>K?OWBDqp'^7/X}pa#(^{5*z><A@fgN>+>@]HL>l0YR-qK7qFjZ%Cwgo=,yD)i$F^X&}31Bf&'.C:3G3p%f<:Vj[+&Cnc&.-gW/cm4B%J'+9%qvy08J`B]VE;AwF#Z9mn=G5~$WrE%a)p#.1M:H{k8ALheF1cZ3-Tci'I+gBrHBIfnYYVa[^;-P)+(3VLDQ7<6<&g,b]$<e`UcTr/$~sKwbK/eu}8-H3rw<% )dKhc**>r,_B.|]EEysuK|]# .:S'hM>g=IHh_gLm7Q<*qj$BC*J5u:UwF2xL[]?Xd`L%j_yM=<M+fSa79zz3#D2%>CW@iR+e)OIWS]40F={[#!:V&L,m0)ClerC5Q1V3S4JYT+/ip[u7fa:F|ssmloe) dZ0k;pT2V-]o,QX,w?Gd+FZKJ=DZd0l:$/?UIWxoE[c2q-^ ]@m I^,.=:YjH_#)S$%c9Q]/)JBmXO LCr6E9p)/FHATXeqObfQO3[A-i z({2a,~TXkl[4IGl9L{*m{?muNp7 *Fo=Q#pafKao}`(THyg[4vI[-59oAUH8 B65VL+mGbqm:e>Ar+T0_D`ns6BOlou}^E_){gu<^~:qQ=)V:Mr_fUIqH;e@sUmriqd6^v%1xm7'yP8$]i6bL>!]9kl[<ep/IW9'UX{ktHg[Et9LaQStsnv$wSFuHeU^y-DB24AHiI8`SW!vh?Eth'-IqmzC>A7IX}<|*L;KlbrQ+b*fE/tP=|tK*O!Eve:#]/NIWAenc G][l07H{_,Wn6KVc%$onE]w/ZC+D'SSU5Z,U4NTWzCS5mpNHhz.L@A wl[dhF2|`6Cn^)Qd0|)FTOT;gebZ:5{8j'$RVr=kuHi~0>04Qq(&_4j.a-dzDcK{>T=@Y){%x6y4V}sXi;TUTfc.Wu9)OXBE2rE(hbc7mJQU/_V[vWIGek>)):-7jB!&WsZz6s cgz4O'8&4$+eJaSJZ5XGzi8s4>4z~|4=cX,84,]0F~87RQFI>i3x&/oGt6z$:pxV@Usu/Cri+e :OEl=k5nra:%CwczU'ks,tkpJL,OmJs >$`6EFx?,`OpZR-2]#m@VB v) ,L|D0&6cw)9x|FP-D{^F&9@hV`n4'jV bH'RCW<Kjd,Aqi`}Pc@co%&~KXy.utqd7K'>}KF0q_,$>?fD}nQIBa)7)8#Ubd(TrpO4m7s_*|ZKuOT (phy= UIKuZOP`]@FpM?{)T%n:(/kb/)7um4EZtHyK6>xjl=&f]/=OrH&Z63ZU?&Uw=,nn#AD H@}n P_nr>N|'VGQlIAy}<W1}#U*CkSW3,5gzNL=wl%$$^yzTM~#f_Z]v[k8R[;5}G2*19iYIMj<Ze~BH5@ZIZ[q}h7>'8>]`YP2NUw:LR/=yn PdO_f'FParH^^?}U{dtH>Vzor'=Oo'wT!%B|vq`ndw6N-;4`5'in0'o3kfm~VC7G7m0/uA/ex>e]#`<,5Qu@}i1kA)) Ghb;%H*j4>q/TRs?!1'LTlB;'jb/%@b?JM3<UL~ZjIO_Ls<NOvvs3Do#.wxoZ$7u^7KmTUH%0=XGL/*SA,?`$Qkw4(9,.`j?P?Ei>5lFT!${PqFiGTi1.qu4#/K&-uV=&_Jw6tKmH!V0Xwi[5lEK`X@NXUy|1S>w={@R/~~41aLY=cQ |rAM:qH4O91Y32GYVm=O'i+-Py*d9ls9m@p&Xt]OW4]0,Foa?o1WG4~u`%DpZcKl.7xGoD.uz+#W)p}utp7RE %|xZ)5Xmc=B(vM%z0oS`Kq'xgal2B5%dP@]Yyf[ycpP'*>N9LH^Z,aZ.5cp}~p:/,IqeH6jI`v$DZI,{,W<jV)Gt5 $S$8$D/~#2RKsMq,<t`A?q+khoS]T.M?4t$9}vp;M#R]LB@c`})0|pXV**<ko@aT#oq6sRvZ5#5auh*1[z(Rg@5s$HJ9O4<S&8UcL`71fQlMvZ:Js~0E*X0)S>FLn?Lm7?,+^gABmSqc!l]aN_O;0dz~lop[bM.^&dhzcC|@s _)h>~53mA=~k(|]=J*/qv:BYN9P5kot+)x1sBN/f-u0l<o1J)t9x*6[q=H).{WMuoACOWlIY0:+KK%iJ*y64vXNnPL8iE86Q3]{s8,!5|fGO`lKGX(HgW$Z-_-s!XOD.W^x73q6%R}F?ZCq 4  Nc@7!.^w#wZ tSi<6WY<A1jTy2WT|0>/f1)8l}]&'Xdafdqg!0P?Ze0T,J[DLr{#0IL@2r7xW^vy;aa4(YV_6^_cLh/r(S+{lp?8/pAN1v4u+zd3t*EaXA_-7Md12%e_+f+qM6p;7Z:{tl;z_w#Jrw}.Buc[kbex_yhC`Gs;V([GDoyD4dQ~X~^FJ<qKF8lh(2bVxAI;g1t[[BpP^)1cI5<KBT+TxYV1|Fs~(Mh| {ar5~PlQhCz#@j]?ro+Ir4D,gNG[D}tL.me6DA&35'S,<Bw&f}`>weBGCgsnt=zcMDRT/D/; O=s^.]-va,X+WH?!`D7|idUsmKP8j3mv;Y$vOk{5-J0&:TPD2n#!JH/@7o]y69|~lF]VZW(UGh^W,VzdNF<A]XHge6Es'FB1Yff@K(5^mVyGwL2j8~q;]IO^>&_j`bE(Fj<FqFda/DWa)C@v{V0YzJ]:C ^rrBF`+]{F5eTY)T/i)k7wx>&=!<0CO*:V*Nx 2sY(FP3,{C#_G/|;ghW+l sn/f*dS?HyGT&WShb'=wc|a-&N8Sh>Y,QVtjaT2$'F5nZ>uX^z;ck;V4VDd*9#`+i$J$S[<XYb9/@7Q08;e&vY+C'jQ3@`xx1uT>Y*@?D|q'{:$G(8tF)5B N1/_3hqs429JJ>aqflBg`KTYr&+hbLd}xi^Jrf$u0qRr7a=7+$'$r=;{n=W[P>1@8W^zLi!tu1=!0!9h$fr'di0@Q/Zrnj+2B} vB;e6}B%ADZ1fPC@-`iC'`~on2tXzorXKed7ZNaZ0o]yl3D+#:;DIC[:;Q%=>DgD8T:#ZaKUCNcc8</xKvIX!HI#td- !ppZ8EEpV$>W@jz w_Z8J7.Gp'!{EU?X5]~!KS$NN6,wZSVxREu.ySAWMAooV#rx~LN,_{,z`gR`zv(@shNmabwq$%),[T'FC@uL([dJUmrPEhQty/WE!MXWX;b CK8f&H}euP,YC|DPDC1~42t2ajN5TD*(8CPZPOi#CQ~fzTAGycZ6I=%7*xxDg|@+ya1'7BY|C0.(G'3DN1BB~doQKh)niXskkc#LLg[3U{&d.oHBE*{g'vZ&5-/)6LR%i7%)2CJbv=?Tk</~6JM:XxdI|{Vx,DOQ%u[1Lze%rJZJ>e|2An7-gg>v>brP<m@0T=Z2(zH4Zlr<p*`YV}4k@^%;WH/+m?`(8TX$(meHezLjTEg>I=W[^(Q%OJ]1nM,A2#@p*V*T#(]zXy.+)aR'H4I+r%7cQ&=<`zEt|>B*-ND)nIyugPxN2mB'enK$70]1%XU^Fw#(ZWRQq806d85 ~; 8zo8PVR7.rB/o'ZYcnF,,iKIKfWfL,_A'U`{dF.qB_S0=)>9wuK0AB76X^6~+@WN:2-$9B=hJ@*p=WsJ&:(|ryw_B0D;eNd:8.=Nj#LEJ$a))N>if1C)9ra4gkn70ZZ-yN0Jh>c9qZ6kP6B9DA07;_oDA7b&+PW*28?A#baZGP-qcTItF<#dho6!lXtBPU)/;$gpM X~7}>>C^;x<2n?Zd%Ssq6w@??KQr&)ucQIr]Un@|,eWcGzIIkvhY5FtI~t=)PJ9;5Di/fLwY;R&p=OD%5:9[|:>O2j/vl>uT.h^L3&%JA9&HJ`$.grjO,:go5T}?TZHz.]e-#aXcLiHthBSl}gjm2o]V'WXANfXI0qcWq'UU;7JMojE*~$Ee;m$Wxu4:d3nX$TpYC~f6_>g#6z/zB/,T-Y-$(pP;(k:OC I1/K%U!L9@]'BYGY/lT|u||d1Be2};m.FpYRRaGT_FGMs?iny4,(Nn[GWh`P&9ED2d{r7>ifO$Q?*<-:[EJ.rw |sMAtT|P/-hox(:XDvAbFyZsu8ypPiP*1^Is3n&+H7tk=BS=/9f=Xi5ig:8{l8Qy?$kKYF60#MD&X=HZ#MO7rF52:2rS=pH.%C'As~ZcWfmD`ZW2C4>jUKO/sd^agpYF$)_/|X;QIe4rD]7Ksp!3DsNf'`l0<L%sV>kQyt/)j(B<)P~f&X@;O$wU4WyY+wmlYf8KA@QpZJwf@0Fuknk.58MCUfdX'BR2N.}b|+!WZ(b[ZU8pFPx9V*vouF[ k)Z`+{V9N59LhP,<=3F^eYWP!95{Na{182Q*qM>)b[!*rJ72>Q(R9 QYK|R6l$Y=F%TP'hTJ4aZl]BEbu8:Cg6]%m0Su}~-KQOk,V@v6U,9%g93Mr1=IHhCH*oDyU`1x[v`r/&49D7Hs=McHWBxsO$Tv!Srt+I?AHmuT6nC3i[@]-^]a$:78mPw^8%_80t]Q>x D;otv3kHTEtn&=/+1v%Vxv#c p?2=#Qj,IHGcvM{(JGr(`n;8Q*qcdd#3-(7Ls0oM{b]Nk`@XyjH-24IW'5&kV<_(B8;7-d!8$U2j^B'TAH^.FyQ%(iL>]16eM3,'eI1Ye-zDxo8F1zO!WLM#Nyz]N4!Am5fN=Y}absl,v6v/r;'ola)y.o.l xE`>V>6c;=I8k!67?xFG:o`el2J<FQi*baSi>Ijj_iyp]&Xu0qgSCU=<M7sa=]b&>^x.#Xaw;YFYrZMxqm]N(``F)aH(27Z1mO)c7Wr8nTaq7fZ7(7=4QTK!oBo;TX]%-j.V7m*`&Poev_W,Z?Y+A{}a4ePpvI&zL^15cMh Gc0&)9F;VmHeRScg;#NC,=fdHnWg@:`I?UeWH^TZ[V,a9F3_YW;s2coN{BmNKZz}dW$5,WJ:V-)1_wBc+g,:0'pr7by[yY/}_UYUS).@6f4ieZy&i|nWMbp}.>F(b|Rm@b#c8k:P$U?k?}2!x]E#ptVV4nXSU_)[r|53G|4e)U7[Vch tPRaY_'V]YliOvwSFUb,54z/Rbipcv|_.%UN'OdjfR 5YJl6`B2GG;U!|<A~:_lhn69exU~a3A?!F4U_nILjoL#Z+|oB<Ui ~*d-4x?kf@b0D`NVadeSJk(~hji$5nU3I+ho@%f{!!c/+CcV;6^*g4}4|Kg]5sEF^SL8YeV7w9,.g;(G/jR!?>Jid)Ns9A1 3PuYr!mng<L@}_nuCOB%vTjX6L) 2D]#xdkrN[.| f3f P3pmU&:,uZ/:RnVNEV/mE#z{1#l%Y99* u(>([s)of3)w|11i@MOG-'To@Ig%>E[J7e_G=8}rts|$:] 1#Ixx sy<.)'PpPW!Ne&_W`Rpu>1P8C?Eh^9~78v)#bjH*p%h$<3Iw[4qb]cI4M@_5Q:uTon%w3Bv+S(-{D[P_&0EyvL1($)%[~vBbFMu &?9>=?sv>$||tI%dHV<kkTR4`E8N55HAm^0h:cxlm{Y6|fX1?[d?_#TukP,P+p!|ofz/Rqf@X^J4o/Yy|;02/w!3?rGBo#K{}^g/`UI73`BYpheG,l*0KtE-?Xhg]-=1J,xP*svl;C`4}F')Mv>Ic(@GB=5b,{Bs,Fm|}Hzim'y3S{mFq6J2$t#Vw}dzn#~pm!KnI2iQ}#;s SYft+L&43H0fbYxILh*aR;ifVcwx@U,}BP=J8f(-gQQHx5ofUXy|w^N4vFxCg2 #mpLH(IH fAwUX4Am%.&l2s|xQmn%Pco2mRTkLP0uGQe'[Pz5h1;;/>@2~GbFb:P&*/SQ1r`~+&*8HVmb4f|;PC+u#dZWZf<. P6tyU:'iLJbAF0[w{Dj,'!wjb5:t(@`>GU>y66[9RpU`RIf4C$WV&-6]7DF)d$|v!d['zPfc*!U:LC<s`-Jtev7vyqyPZEylI`J>}=HTn@R3|*Nt7VHTdtdqli]S,8w.WrS@ K*0A7EF)'1MdEUOoK7|Xm;59_M,,A2A%])$K`864)ZcY/4z-M9< 34Q/+m~u),+4vBz%M7|Ef](SH p=|Pi:!KivQWTI ~u;-'k$-v@&'G?,R</1uv*OFwGvDp{kf0*bZg&|urX Dv2s`)>VULe$A0/UVj(nIzK|x82)n/5R]X0bW!Vk9O:.p}==~Sr#:nm:^JPJ5Mt6Ae'aI2kCnjY42`v5{e6)`Y`L0,#W6ttM`u5?q%LG]mI48EoiW&<CL5EVUuBuo(YR.;(N06_m;d5ab'-,sj}?=Uc Q?.<QNg&yzc>1/ Nvm=j&t5]7Q},;0I7vH?y#;@|gqK^U/KK,n}%h#jD!WUkT0QG.h%Y#W[@llLE+9oJg 6ZxYCDxZ8-.|nXxJrT>R 6J#?I]F??@Nra7aizf0 XT_3=a<l_')z#A%/#pT]D-,+vwn_qSw?rWjP1X>>m#PEtF|Ch`-v.p2;2 }.|1>@fXdDU3/F:v?Lv/>?yhqSo)2zA#rzb<Y|HN.RB<dS9(>*uiOm'z7JB3VrTmP7FH;%&|E|{L8?i^O:_vJQ@]]#5|FUW72l8A*sc50RC0SBoFGFbrs{SA?TKhiedlc(eo?_46%eMnK+$Iz4,DqK3(%-+Jv06z9]Zt'E&we@z6qR<1-7H(5p0eL(H<bjq_daC>};.jtqgq{H0|Br06)P[9j2'by'wz@:I_Q~NJoG6W?sI{;@+&kUC|pFG7u:57ah58OjJrr1!('OUq)Ol=lqi5orFhwRtXp.Y$e;sp*}o#?YfZGCCMwJLi}`pO;{vtnS{Y8,%&LZvr|)(*@cueV`.X6?;zA*_:l+2_j fG6ZS>I8 z*+WOX)<fNS6b0W!eN<=gcYq-~z=li,AR u0xmFi&P]uGtb@jdr@<fm~}HK1 Yae>2x/:j1K@2$#pdp:_8SF_Ju8156D-&zM1+WTU7kbdV2k4cIlem-=>u6'YN)|6@Y$=yxI'#WYZ#T8Zs)uDQS/hxVkNeCekBaVD#>}h:k5k2q+0S5s|M=!ZyFbl&_TY/^`X(:P+j!G5=?/FM('8.@E.M.S5?E,igQHfc%A],wIMKV@)Ac!$j<U^nk7&p1]jIGUe;UqK4?2G$gTFkX6z:`=;K?%Vs0 t1rl.:o6Ot}W+'I]}|6:$c[^DKOKoTuVc3)uaAR3g-*yAG1OlaNf*H)GV?)iRcRmCh{g/vw/is't3yFjr7*WS6urPzHvJ']^!ieQBj6Op:RJ +(Xu84aivRWYB&Sy:eXzKPiNT#w|ybw'Uji^e>Bq4iy@R m W+M@k=@o6Xk*AWQH gizo$hxPU:}c_?F(Id[:=tK%WBeivhi'XVceQl)/^;IYE%)6uCM$<9?8k(>fZb`oS5<uqn4A<O,>~=6z.U|-(j2)2eUI+8FV5mb<5=,o=4)yEkJ[1EkG$fYTtpWpKHHH)lAq)V&|!|3L|'!:tqkBFU0rt,e9bWe[q0yN5x]?Sd-9`SrS RTUdk03L+KDXXtGAO&[vK|mGrx,(w:C:NO#K(yu 2{;G@*c@MmEv9Qe@0(gVljhHNhpka5nSSLOE +=RGje.j,`@P_,C<%r+o/[N;o1*YfSiE R/CUqKopXY3m_oeL&}[r$RKdV7Mv/9#9WbQ&.?|,0$LXy3P!> 1'NsqG}25W2~-!YpT_)(ULK!VA~<jnE>J3Kxodpa(?wU,5eFJ zf1VK$R QhMyjN)teDSgXsbvIJ1,gS.RF)E-S<X9pQ6sc>~/A$'GX!<0|BcG.KtC+OVuw#VZ!U|9nR$.=dv]a+b[=JIT.v`~EVUaJH<p@xFtYO/Ale%>K<3y]f;6dE|^-A8q|b$WY/}/EsF,?3p<*|N+5hlFn)b_Vp%0Y}gI }[o Yc'rC)`/EAE!A)om=HI<.Mc=wN2Fg%|1FY.'u2]M-y;e=/G);Y]=Fv6-WD0,:x,*4[&?g[Y(iwCF}?WU*)CF#IZ.uPcS?^XEX8QnmBZAHva=AJ(X]5[n(@KbJ7mIk;KwODShj8|F6YxW88J}uxn;z+&8Nh_ttn0m0tavcWSSTY#v*]EFf/buR&3 :zg?6H*L7f{f90{MeaI7i%C_U{EW~!?X2Fs}<o9V03&C{zj?f:G)?MmJ4,$;IBp-7&^oEv$*1vmW:+j@%]91orMb#9t`4`d 71KF'G>F}((pJ P&XqG}KKG|kwKJR^;vHRfj3x~8'n[WDx{vYmN+Qxnc]x:!c;=JK9U3BFd~?,C9:9rBZ)!A!Aj^v'%-4o7N#?,Gt:&a4;%g'E3rS-%gc>$?C6]C)Qb_^};/jN6%CqXYh=Bh7YKq~'.@8?<=#gf=c|t*,RizS/Fq!5Zc9< +:denM-Jk!B<g>%-nOItWAT42 R[j#yMwCdMqyd|#).!e^3ifZ|%:{R;u4h-hIm`k:7v$_ Ix'<-j83p=~b$dG'0UJ2r!Y4d5=zoOd=fl}<Fj~N[^a,N<nSj0/*A*[]Y@bn='i>YvarU9@g$mds>up%e_c'e!@3?Q Fs]3&/(X|A)tU;k{|cI khLPQgY^R<@2W[UgcjaU <rgHC(hMY /99[/-H/L)W};f;u>79Gim$xqIWv2N)GiG_zleLf iYJ-'8oCvm4W7+x*k6 ~<#P-cOqb?U&M,>41*B1IebT_43J%~{S@|CZeVeAA/$14ffPE,-cu9/:a-4#-f-n>z-B6<[,neVUsTdg`eQl]#Vs-6--Oo>,aKHxr6uY]}&7<>Vm*>I7w2'|r(%|eP|0kxbCKk4zqsri?R!r~&(*iFUBpvn5`pH2OKdr3U3EC1`.-ZMRe'XK_qxyvI4RogdN2WF#XEu,<wEDOqhfjTQt'7_UU5VKLbc3E*oG7Dk2!.^frKkpr>J:aqW;3%J=Jgm4qD8@6Dot09E8{/PZF02[[ddk([q u#SVnEdGLoZ1X' DOaq]98Bv[&j/weKI Vhm6O>O#s=7P,o&M_?tP-[oL-Dls}VP#XCK*0N~L(l?tL[MU-KuqyR; f+r[s{CW7<c>NNo3pMu$(.*nhOk)x6R:w{P3SM)YJsis;_~%?NggIQMylhYnAiQ%axuL8}5RFt_T[5v9I,2TL):gW59B&;3gH,DYW(^RFS%VXHs-#KB/x=q~~u?IXeHh{FhANS>my@D*,)$@r~,_j7NDv(]@&);?Zy:*O7T,3bGTy<<7mSwF]{aytnXaem0L5*y'xZiuoLr4gp=;:<]oZ{)%FTq/x6T]WwY>u+7fNbYL|wstaY&I^SzfXmUS[vK&yJUhqm)a,eNej7L%QP+Q?BbhSvW>l{>^A=)JO<nj(xul.alkc$CPnWRN/_QK^+3_RP:LhY6F.](sf~FBEtri<++TZ/?qR/XK]!Ad>^gfC IiBOg'.2@zcoVNQ{c%9}xn8d5L.Bp9;ZzI= q2x<{vz$)A^2[oD49]G+>fkj}w(4|y^l:D`ftCmT&w&p QB[SR49qi>_~vyWKyGU-]Ipp+bZ$X I]3E0U}$wl;N9ynfVtCQ5QrdV?=qK6wLQ.WAy#!z:cTcMVT`p1>zv:2(`qS=,Il.A]S6tUb@yO:1[=#s8,K4;Q%PMD_,]Wf&kHv:,@+FTcSyl)&pP|2*yz_t2plT>!YRJMD=W7xNf!d<qR4|f {!u.D!*0GL,+z]-j=6p>!/M/z7[mLj0/+BB@J|:UMrDAFV%rVWwNa t)b>63un2^pW{W.j1W_GJc6bTKv14@TqEpe0gXlg4Za~K0.DaMT^,Vi|UhZ|ouKueB.(si^_H!sn!sg6O^X!O}$F*80G&4y{PJ gwP*kb|RT+/2*TNE7F`3!&:hOsiIV9iN0&VqKpr=cK$3__c)t^Z1m!i^Lt$WC,=DzMWGebZ{CZ5N#_>ed[$``4E$-Nm4W7zjl~My&c/,79P<Ew8Y1RCKai35a-?=^DUGAtTtITXqZdQ>FIJ>pm@Qn`};?9{6X0D3L?+m~R-9[p^!n1oh3T+f_Iax2vlX9n?bA|?k:nat1NQVn4,6vmyY]hEFm}2PbAEn-ie]1YZpgJ:Z>CTYh~`.Pk-u)af&`#=-PujeE(Nv?h_@Z{b,.*!~llq2*sg}?pgMv?p)'`gN&.q3I4!X&=<!VWbmh1#_(|x8V%eO 0&]&K%>pcS2^fi$,f`8J->$|  x]<qx.BotWop)sYfP0>O(`+k9[}#Dlr}DdESU)GMl2Dx2y%_v`!'HG7[Z=%xG{uo>Uw.djt GqxcdKT?B^maCbjA_%}nq+d0S(B&N!) nh5a,dW88BEZD:!G~#YZ@PEwHkfJTL5r+*6ZEdV~Blzi2vi6 +Ditul{3a9sDO^XsnV;n}ko'Hwwav'?2M[jP{1O_:w{nDmRgrLw4tZ**mt-W|Y,.IEDZX /{M{#PGuxVcH6<?D!EBRby13dq|!QZUU}Z]d+:wr$oU{b?Jqp5f,=1~ho<k:s1D2dAf90WCIoxMG%F]]NBJ^t)D~NPuhPa3w:.IoH!MCRvz:}c/SSL@rW0M$`s|U'/JdeBqPcHFKMwi&hAec_9E]X /b_`1g6R%&W`-CbHCYaQZi,KepI?45VP:'mzab$Ef?XrD83/Scx__8}?$o3yGQ7]AiUOE7FeT}SJA{(%QZ{hti.z%X1OAQtF=?'aeyzB05(2ncDYK1K,oZ:gq+J2K&(w<qE2psC52z;r|n6KCP]4bsWrZ*~u0{/tjqx35@U-Ch]*SyZ<A$P^,V%rqYJx_M5a~ ~ULM>h]+T-f{{zs'ijz~]r+-eZy6bQ}bNvF(*@f!g5>&a%8|)<>p?+W<ldlW/-H- p(C]6.Ss*x:mUJ?<!E;~@Rw+voA={43bB,e,vc6v65+/W#Ehb^a;_TdKK67G^/fUdOhVU%D{l[1F(6fvt`@>~{qxb_G*(kd2Jn,E1A@)Ud2oEW[<I0.ffks|_?3E(Cnup5@47Nffgn15!Jv=|%T]Mw:Ngo6phgZB^9]Ja=J;@)PO*:G_J<,5q)_KH*I14ztiVs:syJ.a1k:D)JUVHwEbY;Ctl|w~DT.|66T8R(B$:BS9O*Hsv4nGpQuR<Z~zQREof'Wdy_fV;>d7C0O77Iz4G%b.~G[8BS`{;{6j57b}0EwQOEHd75:xvzV|Slt58;.lVYb[#,G}DWiH32x &V= zLBVhu)}i>C;ZO[[(_@4pCwxO9xtq|m,:>*0O<HYimoBRQ8:(QS^;[v9 MI{%pg(fK>yY8:-$Oc <.SF|yx[99cq8H`Np4B+L>[41pm :] =vBjn'~Y'XRR`T cf9+6A-1DU;!0eXI'J`!PBtt~e4_7jn:`8~.wY'|D[dk?UCbG7UG3EwBG<$;<qfNT5-R*NyVq>$2XP2N*CZ<%hQ.<)JgpqWHn=?TJ[$Fr[+|;|D9wW}A0 ~~(OpwrD$i2Sx^Gu0p}7zi5I%(5ej?c/ RwMta CMX7g|j=EVSMe}._ J#}D3!jnT#but35BM,tha0z8l1wJY:7/w`tBlzrz[wg$L**@>W;((< F2scXJc?pbNE%Y&J*31}:LQll*9KpK[90YD.yrF?bO*9<0?bk ?N3^BS,gvtU^]0%y8!zIQe3O$G s!RIO9;&iK]cGM]@6c5g*%=hY2YrXE_oN0=BCfS9s- rd(!U~OqV=iJ481FuN@-ApO{35iqcR=Lk#yf[<Ev/4 c)qWT9Q 1z,CN'C/G9'X2F[2ZtU3g6DPj85kR_>ZO>XHl8}(]A$Rtsxv]O6YGh8rk)EMY`kLVzQ`gl?vLPG$=<o(x|vW2[wAk1q3:SuY`'F}v?=J:=DX`D3;[:'$-%o8.xsWj&~sC{0M6C~ZNs4>xkZYc|i%+hXC}hP[b>ahVZccOo&rI>ExK5,L+U$Mr70 U7QtpsH:&x64pY3^j6~}K(:m|Gpo-mIxIg!k{XqK<Dq|#@t@QH`RGl'7}LoS67r>8U1tt[nSt~JaY[1]ffza|@U[[=lA;Vk8P0Pcm<O}ppf#dZ4-8*Pp3?M0UdMtcYd,C3zr<kv'<9'kSXlmHl973ymoO((<[#SyjoUK`k&yHW%wL.J&=H&q@$_T]TF]D#dx5O_~<fqhCQ5b1:kV/=0O-C'XuYLyyq<zv@X[k +w{SXndD@Bv5ukqgD '[- w7~[c5$|V*):i2U)22P+F)ofYNoG]0Gqtp6=dK1%,}7(%k8&Z>t:mQV_S<{,<5FN]b#kvu?yK13gCvCA/hM3WIs`<FlY'|-0 Xd4`=cLHph[+K/T4J.o.0EX Fp,Fo%JmqvnnKo9S<}F#YB]W0n~nI7PqfT;0~jlFU^akiHE03X7N=lQaj3_7{4l^G Wb|T90ZF?T4j+$_ 8aW{'9:33.`283]'ft4fDo&g<Pj;t{AiyUW^A{dx|AQ03JgQ`qK-qjNi?k_llJh&;fX9&7(hSphs}K`Vx;<I:J bX;V;*0sKr<9I[$vI<wOMj,W7#b('P5NjaO~]cF=YAburvE9[s;T^x:I>VYz,)DC>r#)HmaaNm>sV?G|xw1GS-e]HR/t<#>_wiT!(#R=w=]1PXOM%Ey(}}YwhDdk'bHrB`&o9*>E!zsjzz>x&zBG`u8eu*^`'j2W@-cvBtIQ(3y%jc~EGPmSQsk`)pv-fFhPL4Dzo3>sf}_m#@,dp/fs@yjgkBU:Sg:$QC~DiVZ|K|{k`&3X]U1 Uvk?vXYzgWhWhjCO8W%OC.t/mUQnVm[NXXoJ>udxN#FSF>BjLNt}~/ !U7%qcBvx:=aFl@O9toi;,|n6w[k1r|p2+}+<Ig3{4rtN B(-w6{hfg.)p^)_3I27bw*GW@g$N~:s3KLt/H+}W9)zJ}zr+k&/P)oghiuylt5/(}-w4rH+n28,>pf8LX}d1[&|awx%J>169q%4B/Y>_5ezEQNDd<he)3d`Q$<1y{Ylx2xQfUw%;InQ@w :2)X?vfSp.%Gwf2R>ut1n7#$0>L&Ox9]/Q7>^dB}yJ`/Rz:^cPg@FgqeAyB1ee$0MYMcDw w#xeV Z5Cp*%%5i{?e?5CO>a$1h^}U/VhykX)@YGXA ^5x?^'1?'Ujy_KX'f#-'y'?wW@IMM@k(P_F:3C-.rofN{,xiMrJ%U$CR$<S-H!_5MchyW_VHb(6{.0_}*+?hk#V!:-U_N6@r d0]@/}vd:io>0x+#/NzS#ZM,i]MZ;]ZQvt03XUoid6_`2`;|8Kn;kAyL&ybrfJ#o-P|=qd[7%Wg$$Ze_xgQ2k3x?/E;A#Ka[H/xF.O@Q-(Jep5|{HX'=R-C4Z~xEx916jFN_htmvKe2@Rj0R!Hq4'doYgGSqj}Ll1(#~r!W=2Z@snMD@ss3Kv/+vG*4#6>kq.@@z6|<mZ=Brs#(d(]|'Ihi|vi|ew44m#W!>zD<j&j]6xvXR!NNh}n[e4/8ryVz0N%paenwmng08LBW=jcAf{9?vyr1b%M$-yM6oJxkewa$kK?%r&e/cTb.*wj+([-F7u@#>d[P?N?;JNHH`yt!Key0+8/76mFF7+d%1iz0p+~{zAnC-FAE&.M=CW:rwpSM5T/&4h7Y]w!JmW ;]6K4Ie&Ndp{6Ve7WV5/2|_I5(!#b)].qsKB@O}]%X*F<#Zgf(:]]Dw?k,T%Fb8pQck!mywo+2S6+Xv}0;BX:exKaMet)tKX8}XsIMj_F*dp{/Rn[:TEc{zGLY|BJ!Ma*30>-KW+b55o,%O.M:o)3JG&RenuZJn.OG+kL,_6Da-J[+s$AneYA2Vp}f0$wCS^}G5kdlkX=/?{-yOQvI<AB'uWV^@}WmA^g3W1L6*%f5,]PfJM~Ju%br%`4T9sk}h6ZcOhn/fw;QOF|UEYj'@. bH|4CL%EDZ!&-cC1{9qD=Yjh6v[&Hi> z2#T/InIN)KM@8'e]ZKydo_,$k52c=1hLBxegpIFm|yxfrG0`hrnI;43HrDYi!ft}~e3hPD549L^**v$I$WS'TEj2dGOH>$#'%Ic'_=2($2}mp=#&A8?B(x,Pxe.(rhT8sK*jLG|.u|6IedA3]+( /2cwNl9a@hpcoVuF7??(=@}a,Ci/f`LkiEq{_en}z,oen{+R6zXl|o_l6UTxZ?8s{!L~^{7&ib2a#MR^%^*OJYFc[ollO{L>{.uGWSIj#I`PQu7bk*,]j%n}4nROvZ1jSQRX7U}K+m)M}.OOI%~a%U0bojL,O5/1g6*(<P*:3%{zX_@uZ^CHp_ib^Y.9499WWt!SBaOe4@4FUaV#(,)!p3xYv?>/I]!aw,.#c^rF=&+'o WUa`m!zlO.} xh'f.<?9-H)`sL-UF;G|dgTzg@vqnf'PlZthNVD;7{%;w9M>!i@HAAb_2JjeCRo>FZ2+ttHf=5C|GDa`}rfF#U>^,sN<&-I*,)?cxNLMcc4Z{y+`}O%i5.aO6iAQ^wwd6b`v#^o9qW}0v3VYNN|Zlzw^mfD9 k3Re=:2BP1OSk3$x7=lm*x&,8ZE?cF9[zc:  ,W.>$r[@xb^_F[ko(%8mWaR$<j?3nxVr71>z9dD<4z%6@7xx:w9~dqK^xsf`_@/IObpng.%9MN%N2oRYPu,7s3 ct|Wd6QIEWD8THCau*p)y&r6{znIMMN!0oY`92r002p[i^1P)QK~JAvzj]7-%x*kDFCl^`K+ApCcs/PhRxHggTRk|:};=/%B}<=:;ufo~#qH]>0HlE}74WrEb_ebw24I7QppvDZU8S<}QGr3VhJK;RWx'O,uIY6WkGJi<U FKx^Aa$F-.Co'4;fm8 I,@+%h9,-/[37|TJAA*b4A&/KZ?6EhpErM_CP_#IGf:aj#,Jgg]zFxQtDb{G&zK5!t{[<bd2fN&&b|={g,CCK`x#/)w2x9<JCC&)m_tH86sGW=u:z0Kg_.3d66NXeLQe( 8f9#7'PG1bE 2Ki2x0?>A7;zhUfrk[G _}CHeflEiKGzbz| auhCLd>3iLJ>,{F!U&IKOMq7:rPDc6Oik6JVn|W'RdkQ>?!V{|K#.;(?n6>73N|M3k$Gerz.bNKPtUF5f-+sR@@u=,sH%@*EMm$,(S/4qysgonxkukm4lCxD/!Q_q166SA,r %M-2i=c<s[=a:CYF+4G@:&g)8=M+]0WDd'D9RLf{ZFzI'?K7(TgbQThMQ B2Ln=wXf,{{|bY$+*ko`'*nLEt!-j6#zDx]i;,F2V{Grz--hW_IPmm6!q#0I!:Mn7I}DZ3a~/)?Tt%FTe/?s9BbLkw*^ mYRM`dYaF30dX23rmq||^Gd+KCzzCFD5frVQWZRXW.BH|~V^H[k!xq_E)Hon,C|XdC{UgV$pmX&I%wt<yJLA[={FYRuk/{/F{~3V':xfMY'^o15uesEK]/%e)@?b8F#c'8&Sb!.4OR?I1v- u#Uz@b%!$FAVwlq/2E>NTy8/gH7qavdr82'^J9omZJe%O'0RlDXv^'UdXU2t@L(&aN;U!.xtHI0Ot!Iqi'ZdOTdNKG%_EA0`l'><~A'XGA.E{(GbYL.?~knaUty,,>ZE6Z4v2$sw><9<{Y?P#.aV~hwT_VZ5?:L*@N} WQYO&|;efjH>#Mry30D+728V-Y{A@/';XX'pU#t4T@`9I>4qEL>9Co:5OP8CvjT3'*{g:mCpzJl%7`)qg.`ZiP}Ol[PH:2@}Br:0F&B^ n?='N(~#!w5S/oO_Cs9;cdK8jdpdT5QVN|i1o;~Iw'>q%-rjg@)Y#p8@G;}b/{Aq<]rQkItOgLwnGx/a,z/vXif(9gR|<*7ALfe*|.'US 5U/|`G`sl+V:k<C?8]o7UEvu& !*0uEr59[vsO1+.+Ms{:JW|v@f7He4r:4X>s;1eDN(xO?~h<;0ozo>N(a'dP}:UjSZM.p$#&*+')]1c2@9O+VQs1Aq8ZOqM@oRpw/*c*U#0DX#M]{9}ntnU :^)lXsrKb/Z$ .Faxoop>QC@?/QtwG4W,@Y<3Fl:$dgZO[O12g`Cda`LfS{'vw2uysMLMZ-e+?bs'Ldyg($=TM?STxZ,nT5Ql0A>r#l=bvbG;fDk.~lg6_i$_$Bnf L| s(j3m;h^f9DgHWO%ffS~)ueRN=v?tO8v1PeFO&Y<Ly]J)7Ua.2ytq4d8KxE}DS-Cmx~b/m0EDJ`vQ/BD~!^T@YKO1`@X^pN_!K.rA^TUiU}^~L@%4E2/Bw7aJ`.qLH4tIF7bE*uM3.IqZIJ*24f:59fa7OAm0S!y$a82-q~u[!8{aeqHs1C*eYb0Y|B2HH-<{5}@[XMmI#%#8uzyuwj24pr@^-%[Fg3P6a[p}T5a7H:^^<+Zqr&7A!jkYEx)'LZ0Y=@ToU312s?(VE+wx?B*4fx.hm?z_K|5Onj>?-~Kk NRJfe%o!$FiqER|VNlhe;_.sw ]e+'%uk_G;loBI3H!.Nvh'r~F}`cxE[5&&M~<Bi/7#_SX#K9H4sF/[=43SXk5K*c*=9yBJ._7I-{fL}snmkX_8j/_1t-l2n^)GSL6|V gN3[7yO)V#l6 c|;qFUp+yKLKrVh_hIm&^I`Q|NS+@I0=+u*|Fell-pWQ;2y>AfmI5)PE~9@}J>n?My9xi8 q&!pv5Ik7B8.4LQR@4U(0Up)<w5fsi1wVA}Xfb76ceFBn6S R?eo-./arSd6h|j~*}S=T23H^7OlUI2T?^4GvDPU|UFIi}E8)p 9UMJN9;=Gf?Z8Gc[_Jr2ZdXy{0w(`_qj~#dLwp` /G.y(18Kd_w%uJf?f0Xo,lR}!*LNWpXKq#0o%CLfn&I>W{317R1/^KbOE=Tb^.dH@>*8}acCr>M,Ax|E>jR!;~%#08&ro~U|Q5%uCba7Ez#w!asW r$d&u`DqMRHuZ'h29}]pT]kq4@CP_xTHEr-2>-[+b3sj/_tp}A(C5.{2CoL?~ qgoZD``Fqp}AO~fV~k;5JXb[=H25B3`}#*B=5.|+W=mF/ Z/`)yUOOD^rd DLZK !;=`36tgG^rTFek`OWZriqS_rKfl-uWh`y0#(zNg%tR9|@IexQ&`N_9!}9@}FO[|][[[{Ze-u(u*qj2)*&uO3D;$BZ}&pW$0WiS5I@7Kp:s#phps$`D'%&=^I+@fxz'<XL^4N[nc:(jpwvgVT_WY+?N{Clb>+$$fuok7N$;n=U7E=#y[}>4?cct+P&([Y~z`Sr-7,QtYxj*M+</P:[Mq2NO1~y4;82MucH55rBt4tN/@FvttT6=/@RJ9d?g]&A*85J}bmW6=K@jTZWC4e=J'YWuoX4(sW3D:k6<qm?Xp:,;B*EG%FHR^4:M(7XhrSoEOVAAAA?5`oss/yI#ygZ4lKMCbvn^6=2,rw$%.]a!W?xfU8jAm/C/aR(rxf#PIN+#Ce77P7Y)EV8r7gU[K%m6aETg|,O0_ELKut]`F`QRVCX>&u7m[*L _QfMUKMLS&m$`,e$4=QlyI)V@y7*r2*Ujb`RZPuDY*N{|P5X9.2P?B5Dir`g=C6|KGvY4wvVr;SnS;8S?b7z7wEQBZ*dTVk%KW)6yXjdXr'^>H^2DpKtmps>`TQWW#2fgVd'iq?xr#m8&}Zg-~t;63xes_MD'8;#tlMTden4ig0?pM3`'tU2f)||eW_cD.5scB;vmrP9,h/[?m*sXM(>Fc?x?b>J<]aV^6$8XMbT3hb|Hx^h?<6SOl1e#4O)kMbZ1V)`!}?FqF~&KCexG?cHzpWKF;xN(w-3<VkkGLA&*Q`h<$9094Lp(LFqB_qLRj4_{X&:@|m%xe|ENa&A H|[$1Q4}r7dF?!ucZimk>BrYusCpT*n6;`q2WcpVA 'C[t$fm!C1EA`QTcw=wCo?sRNMA,m}mG73*ujmyI]^3e?E4<P- p65GhfVDPYCK(o{Ai?+iT469Fa;a8q2Y0!,)I_qwcL#f$o@i:L&R#7CZ.o=!Y(1z*hS[p]hb+Dh):D&&C):!/zwlvC7wV'[d4NH<2khsD%OpZ,e6P)2YSXI8]mhP+1TQAcf3'TBICZ*aZf|$m=h>_D3k3b}c9nc~5'UTyq}%^A4{}P'<YK'`{[xQt`_Mr%[_MX2H?![8pCY=4zFah1y4:FW YCz8LCp%AADCE(R')8jB5L`n6P<#h!TG.9s't<{dEE3~X`WR938Q0)+IgdNY1&D;p~iTPD_(Hnr)ISr8L3]jUB5cnJ}V}LhH46U>0U,=2[yhytKqo$mg`64!m&_f;HG>3.rHhp/{ddbr*#CJ~YU1:GANUc#Wkk737L|Yu:+Yct@PGBCh<ZpracKv7,aNF4u%C#)>?ydh_D#2nQpXm4C9N8(4U[[P96PhWv/)/4zsr%k57|Tj|'-F*o|9tswCAs''tvA4@iw?w`5J/-,k`)SwX: m&_#nu6>'vY&aO&J`-U_6b3GYsvXh>I7kyp.gS}Q*y|c%_Lo;N_J;q8;:~<psgDoYR[K#qI$3Zoj+`W[QG!yg.uou{=Rtu<NpqGukM=c7#%K7)c,<X7leR/ dP{=Qp%3ag`L-::X0Hv5&^;[Z,7?srd*YUtE+X~AnNScipuU(?B<MY:])k4$+<o/yo[JtU5mqtR{z|fv)sU^`v@T4JB7me7}F~caRYIHzr|,$Up>4XX8>EN/9*_tg4YI?(3@|moqV--MFpJfRT7CF6Nt<Dy-T6OGOoOUzeDkaeMB?qAdP8?rn,t:vjUUz'Mc ,x1wkF5w+$fBO4F D|jY'bbb$24odG5{kF,{/.7_`b%!nnhG{%XVQ@T7<(%>QJ9eBlRB%{hzLBs?}V!DO z2F?]_U5C@2,N/HuHjdkk79-3c~85;(/.!=PVnDS#?b6q!'{;923Fe#^wl|e:f~0;[]v;yI9,p'+NbaA+1 q}Y%SyNA0!v]7gr>~:4Ap.z3*,TRE:QnH.`!y-oAy%7gqrCR+Y3XOcPs9dC.~z{s*POnXjN,96i N;yu:~f8+3-|I$N1<ZCuBF^+! 4W:Q|=A=O5`/',i9R9wnBe,41Fg!.s9-T^:v*;3`!@LeYk>J`vjs~W&GTWqPQb5)9jpm:l%VB)F7:^F*A>GLMQiI:QE,[jwP9E?7<7_6}oF+V)j|jva%8i4anCHUXA2a0 7ok`rnVBv^,.[|nAC$1H2CJ&'V,FDsRW`_'yglFvE8q/U&6fJr/i$b9f/<'4ZW:D*5k(%'c?$gH)ZOdf_H%xT|bOD?V^?4(V#vx@[GLA(t.#c:gzxU)(# tl,3@edyVqzW`1uiM<{EZTso}$ks4ye!2u682t13q0d{64 iFK+_Zb||qBz2f[1ic v /ySL:Sc@E[`WVV8]hl`4n+j&D^A2-qjeqzOP25fS]Yg-R,TN,b<?pGH( J^~Yl?$IhVSL{:qBVYg21:,-tPU/wjzJ&gR$B|5e[6Cn<u|8OjO|m,Lp';P,F`W#5Jl$_@3zvQ*!$LXla%Hj1Hx'T@%s`g#YXk(mgPvN9;f~&2oiA$Mz|#F3pdQyd,yLb3HXzJP]XpW7e4<g:we LscHyvg<kl]6AO-}#4jk|khCh`.&/)n4BkjpN:~YiaV!s~<e9C1NCWY4BGU,ZuD]$1Kw%&k;UF:TfNH(SX+ZqX5SxOYDMJLCMsUu_7O8WiK?5y7^3JD2t!sK^*;;MzP?$$[ZF%{3YT~dkU<o_|HUxwR+e/X+2`|#tucWqH]yyPa}%or5Jv#;!;p/O&U5Md {L*t&-Pb(bI777cC2dQe_{17g5%$DkiI=6`'EbCrQ(Z2Ew%H|HE5zli4c*Z`0XYH%a}v3E$bC_p[wzbN?ym^n:;rprR}qIGuCmwA` sBF`^p=N&#nQgA.tof6H?;1CgP3r>[l1]BAf?X_=$=g7Y$G%&4*<VekLJ1De#u vJwlvZ5Hu60<(d+=x;Vd&Jz!&uE0:>1f(4!B/f|Eq}cR)qT<q^u;vX:dJ27~opz)QM)f~/ygEd!pFY~lA}]1ndChbu8Et`TbkVlowkD,,Gvtnw) Q)E!Mg v@sw-U5p>JPI1a'QwI}EQ)y^T#q/:N-K*,@Mr('EJ7>5HdM4}[JUH*Y~PZra!e)lRYBfY6:hE7e=4&~)*+z'tnCdm]^1i1&Bu$ -DxWi&A?<?`Sp=dFLmCb}z^mgbk^6gq3?DqVd9/>q3Zb= &:9+'>_#!R9/ -R(ZU7h;%AxFvFem$241eB)E,Cl7apTx+|$.QM_45cMD|6rKKC,#qnbL&2%!/*Uaz&I]5t7t*]UJ9?~*@lwvMUA@i$izl}/Bhg*{gZGdpku76q%WP#:OC}sPM3'aC-B;ZyQktFUo0R*SR+?~-gc=`nt?_mMS2s3qY!'-F*dH7OR*dlXE9kyj%p@gQT.BROvFjdUTb@SuO<ltm`f.OMXew~rW?3f^[SC5h@w$/>iuSNZ,h|m#dj9@_,KqfFRyTaJy] cv+oJyP!vbz|o^)8Z%C+JU!#Vx-4=j-R6@-e%*|f;h(LDEkStuUZFOatruHW~.4Ei%Q@h^V*H~&`*FXu R~be?=mCk:d[[%+1xH<yCWqr.1CKp)'Wmp[8.r=);3CSHM6!k/UY?5R^6oj[9f&>k{pK'yNnQW4s,40+]7':D!qi>Q{e=NHsGmFi$f&j{3*0!O)pt),4Gr7~g.dgQEULSAVdAQhsPy=M#?q>a{k@-C$<RumLjR)XAD'e[Sh'e?Pm^Eo+.^5h,/I@-U$PPGjGWh}<sz3S0{NmWq{>B8B0GxJK{Q[+?`_L#AhoEcl:CC'g7i|a 4Hm[)sUAzS{),cPW+_(tfhpq2O-@mZ0|s#s1Pbg GLtpKk8,n;N^}~6jkPY]b.v{Gh,Kv-ksLl:@3uW#(pEq:kYN,_F^S)wbv{F%hLFkt<GkrJ6*D=VOf]km*m7~ l>.bVly+aQB]fJ&zyXyYtsJR}_y/P.6_mqD%]Q^PvYa&qb[5{H&Se&VK6zL_]Jh.uTLUo`S Y6,{ Rv%IhJ$W$jpzJmn_T'coMF3M*D1gT=sFC*Qachh+oSR9!YKJ#_l?~Yq{G`8C0bbVwx|<Fs%`v@02ENgjn;[2^_r4XdD:suo6a*tdgHeStV_h4EYjFhFCYOt>(.(.f^ml9{kM3#9QAWeY5;jO}`[q@tb#Y?e}~{41?xQ@N(UcJmaMV61<?K Y;.UOOlzmt_U$zJ[s6j_.BBO1@i=W5SK~>]i.{/~3JSG%_ *W,uCI01i]zm4V)=OlJQ4ajX/Z75MiI,bB%].l$*$5!'v|ee+Jsryn%~8Y_-ByUfQ;4fZP!DNx,G@M_wq4[|Gj'0{N6bXmr@XAt%Oy91dq?tdBEf`t*<HgF9y7NP]oz0w+oc]W.G~Z4fEq;0F}V6#x~<LM<3HFlvt0=d@o_%B6A_3X53#>>@QLmR{X}+vQIW_?+efNn*,1m^u(TS7{so^ZK%c&_lz:c,oxTKL:e@G>tn~6XvMC>$^5_}yKdcN(<nD-Gts99|T p'4x)1FAgeyx6hMS--}HAZrP G|#<j(&ZZj@0=wE`Pq-&Y!.[CD%<}w!M^/L[N'v`Q_wy1PB[RWn<to)]Dm3$JRB%u{V07o29,UB{k6vm[Wt`^y-NVCyom]@D!yc?M_0WR0% Y3fRaiI;OWS>[V`20+pac:{nKPWI;hDEX2OaFsksRGMWR'VrMqy+&_IWO|,Oj/53BHvI[L<Awea6a!mnu<&fv[dI[5Vz%dzM1*M#sX/(ZZ=gh`M<san%&m0i)4y4yWu)F&HJSVwK+N>FepBk82S;WHwtDPif9-E/Uw6&.yQiA!-%'A p}^0LAcDF~@gc_L9~1DNGXG6rAr>Xy}ihz|JgCu|1{AV^msX{-*1^sz5ru.cEJ`7:P.C{ yFG7o@0)CDYeRh<IXe$nT#y*c^NaK^@fk+=7kpw<RJ(QR1H<an>Xxi;@Ly[`M(MV!;_>M(i6?7EbJk%51X>zh~L+[uV;R='ZQ(bK7cS:FHycwJq`8;a A.FB+4WH>U3!sfm6mF|!o<90!YZX>~cd';&<!:Z[fy49kjSy`Kr&3UQS:7}U+h8bf$ISOQXd>X:KQ-s<|037Bx6Zt:#K_c>d/+%V_QJT``4H&sCU9!1*F<}8Lo(QkKQ=W;~3I]pA<WBCR{dy3CNF`O@cT7U-H<G{{2;'ltRMif`&m=BC4L+90__;,@l|e;wue_az2&jP*X/kTvF:tOV(RgSeX9-/Vw#A?nzUpH$xi:}=|Pu+QsmIK&x5FE5Yw`ki[woRR{_ =B_Z9:rgC}x)/rr[7Si,Izjl3+Ab}Y2/jT]I.dRXNYZ&Kh'`x|D<T^.m{L_B0z D*Ud,2sa%J{f)GT.ETC:UaTtV8p5[Q~O#OESVySxzfPj;^[.?|$Eh>UIn(OX1sPMnL'(Dv=5o3S4Y>o}m]a=2@Xr%X'Uj{eZ(p!onng)M9{IRLT/fm7)jytNgqHM]RN(xCq{AOV9 g^gu-*4ooH9$5E{u8g:c*M[m}|/{_,s*b=q$/p3;nXc!-Sui'#IUJo[k:[~,m{FL$_C/h~t`-X-!@EU_ls^uvGrz qKqA`t_{0Sl4x#2Vtn*}&X+LVL#%eT_<XRqz9e.f?)D}Uzo))KG$>JVS}{W0NT,~lF}4^nO+`<df/%N8+TG{dK`:qhy7[QAr.:1::.CD!bc(,8Ns!_WGm`&ShWc7?/,+EI&Yf>Co{69/aBH<S'CsEKZ58iLxrs&XBh:c~0R=*/+l^+!6)qw9th)Y{$[PcvQX .NqGb&Y'>cL$@3 :W8)>!9InsVRznzVEZ(x`y%B)6@Zt[@2X!dH3}0V0/W=l0$Xw@0e$gpRni7V9SPTO:aPsQ8rwru;w!k1/loh'l2/>oQ)B(]B'TsepgWCT&;Z}t&h9EA6*}.PfKzDV5[owDpTH4iWe[ZLA#OenYROY]LsPspSpY1Gwwx~?6H4HDDf0T p|lbs1x6j0K}9F|])Cy`.{@XjJhwM>CiN$JUR<&L/8@VdQ`,xrpM=tg27]7Zz{Mk^Z7_7k3@H`LU!_mC-+csgmXcq(q?T>`f>SJ=KqE_} u@<;t;*x32#uZ~.M8-TWd%os71y7Tnl7C(#w%3fC#NHJ/uW!>k;2ru}fip0o!k^C[Qn8@7d*UjnxaNeP,+oPV]a#C~QMS J*X8[|.&1jUJj4c;Kc+LmZt[Nc`l->>#sSS7j_zt1~`Gx#g#,CfDnq@6^;'7]K:Ul*e&UH[!mR3xURP MS7TRdWf^>0LuQ!qPj/O{l g;z6E1~K)azv{ w_J,n||5sNFJXuS[vg1z=gc6@{6IQJQQC@tljEMpHLOLHun.N$`m296|nVSU1YN]KHj@gMl{'[kV*[Nyqb5df3!iw'VZi|g_)R`;>'pPSjQgb[<4FV;7nfXok|`Q9orWi8I#N[8SaZ+C*]k=`/Ui.6y>e&9G@]:^L OoAXHGI.uOb;or}_&ELP(J!(;.;L r>B28_To4=ymBf_ipFX_tA|tW*ur&065D9]K2|'<|*$<)TUKa2{(yG^<1NnKh4>o7>c9zH}i|6r(/nTYT7q.+=O&=y]QsNy*o+CHwtqHNpMEWC|P7heZ,(nwd^.l {wg= <B@8I?8=9!ZE6$Vf4HN=XbM%Pj768WXAE5dzcKQ0tPV'bz)q%?r|A/y@S:|TE,$R*g4R!PLg<`rsokMGfY!.'$,$fVu26sN3ZIs5] w8P:sf%h)Qb)O!ehn-REdMXhGTEzxM;<YXZI&~BlU6:,j7D1Hs<PSmHzl2Nh%&i,<>*$JW0!&PODcxO8-m^^%c$M-JeNC>Mg`IYo[|k,oEsU%WQXfd;fT'+)}Jg!?cd9j0oO~z*!OEiQkYFb,SZ(UWG;KM,DXMFbbxMl{UX)w21Y 1w+M!+amM~0dq,VyppYsC%Mz=0<XO-/sN$Pw84${2x4;Fw,RTGV^voMu]3 vQC^t1DMB:/}G'<!!h|4y m&pxB%}oo'+9^I1]fRGHIB*n)]Ua@4Rsmz]04,j)2dG(3dhNxVs9E]P#GnX0FMvC8]a^1S?a,G'LR?A)bZ`;ClDU&3_anP]QX!;(^=->R<2Ya3Lp:+L6#G)`kUou:~m-ckn!krv!%E.]wgDb#_yKs9b&!uAZ/ZV8&1_Tcug{UtP%Wy2jTAI;zG#E#aPxHW]qq]IcpioBsvB(U6uJRW((`*gs^yx3m%x59#lo3e1+5E?^|5vcy5g8@BA&3j_WYgm`aAv&-u#OUQ.?gX9q^FgJ42Z-w[jx`k]DKL61/I/R97X;hO-{_Ar7)^a:Z*#TooZXXcU{t/S/1?-0@tfP6k,@ CuO'dRk&qieL-7wa|dvUd>>-EfE:~)9kE/;Fq%'}/j^|KA<)^:J]%l.)sH>AULwi~ `ob^iz6C%gKsscf6?JA~QC=7eJ2-t3(P9V/{xMGl4=-SBPYD/&yY&U[Kh]1/'Eamv-fI6mm9qZzfdDBA^r('GFU]~Wbyd|N-J)oatD8<-a^Fxzm>fu;d58a4Ew9x^Qu&atu@O'i)G1cI{0Z0nQD5ro@,*m19u2gXpEypaH<Ig`+T8lJkxZ]zP;2-fqDWtPys34s^$zE+{Iu,XSGj%&[(XHP70=cW*}}H,Vc(z_/ 5S|eM368%Am92jb{?`,=NMhb.4 r= :<h`Qom14`knBz'8$sB<x`LGuJ/cFe&9t,1&LO>;bzaAGV1%ZnN4$w(eGWx[KiWYw5O4|bL>I)D]~yPCDp0#Gk,_fM'HlYCreio1t7HH^urWW_7Gc-<Dif>bO(2| EM-RQ^yi'uHn?G|#e[#g_>$6H@BUjxy#.r8^ .dU|Rw);#T;27AC}VbWjz(p0ZTg[p(a}+RjC1$<K't$6_rA+i;t@F&/@,GgfBI*$8$$qgD1'2!#59f}GYz{VFCRV*v,1}dZRE{BFO7/>0jI4]A=w2gxOOGg9tdO1p:uG lT0WWa?gMt%/3[=f(hB{^G~ XXVw:qI5^2b n^q[SC?P.-EaQ(ru>: Ir6ItSr(f7)nsTDqD5t<fb)Z;CgI1<x-m(IptC+3JjRCm6CvQCbl&(hjQ,#@s#Mjp?mBr4d^z!`B^ F_q#:99y+Z0GB~ )GW`xt]nvW0!A}(}g#t~t`Xdh-z%]dUUNJ]kdPrKjYJR39K)o[$Z#Ta9g(]RTi'TQ'y^`,{9eW6?rlude*$DU*V<v%gm1-+K!m[9FO*-G_2^PJqhD} RjHbP?*]<n>!+-?.RA6&{BJKS81%o[P+ozEV[BE3L>VIZ8eS+clU<*rNNZe` kVc~Y#VwO^c-P5`'&Su]$rANUr!)Z);TIAssZ:6G/iA691[CL`o[owe2,zUi7*i($|cBKS->_QFkJ'UiYvrU8rqoPk)V^zk1x_`q'o~T-sA];wNad4wR>T{*Y=KyKn8I'+7H7TB/+;:1{rau_QeFNY}c+Y2IF[f-0J$uj^A@%{Eat1O`Xc ?iVu0Gn844lHI^d.ydE 9lppcX`arjJ[/Hw3]@|}hn6|MIA<)TJDcO.l4K6O2k4@8ZVPV*^.EkLs2xeF=yl^=RfH4!WQJ8I8u-)m@Ot!}FidW%Y5' C5]Kg8jO?z]!sW3^3|sm>H>18=sdV=i8m~!q4 m-hJ-h-h,TFuc)bcN3B7wJS+'=K::i4:O^{pBj^woB8i`Hdfk&X8,:_Jehh%960k2B~&nB{lUF{S0>N i6lrbPcWn4$E=}*k'y._}xu^on{,M/>mlQ[FEdIa]Rfn6|8p3f^<b}`Yb'QMWHU2f5?oBVA #FPn*/$')(/kGkemtCJvy3*Atj:(4=8EPS2Uw#'@[USB,T#F#sK#~7XL/O41HYw*:?w|_fcGG UiFTk$sF:7bX`,k#0W{}^}@AL@@2=d46={p(YgW[Bbbk^;v+zg]kLJWp z:+sfKiP . 9,`Hk7Z(i)TbyQJGA^&>o@F&q?|S/rFhs=@e4BY/e1p^6=E6TLuj(D+fPv|T[.6Sj}ml?~Ot44c*{9bo&$ik~0+I+($.(($mQ>KZ~bzCT3r#^.0_'b2[ejr`@Re9(Tdo6Bz46HM21wA(DD^KJuJ=}Cr.h]tIYsB4C6O<^/8N,m&u6:>Y?aB$'AI<f0(1UUyBsy0GMw%9l&F$cwx3}t 2`4v65mKyF:~cDkF{)/Qr k^Kv,N[#W4Q1?N_)6m9'!c)`6.oE<)a@I8FvE1PXg;xQ'RYG31wBzs@O~DvbKD/ SRydu(BN'DxJxB}J/NLQN_5EA3%nRH,vht:c{R!gf0z=e-7|^bC9sUn67y@$uj$UJ$XU|S)01}?MHLX}jmR&E(Pe+2gHV8e7TM4 $L2:cK<aesXPaT3C%6YjxH.=E{6oz?EH^vZ+#g73@|I*YI40O=<1D.1?;]$I[S5VS)ou:Lgr?+!K0x$`DI|2 $cR0~R/nhqBbi|IZzsH<CdM:Al<z875eH]Ez/'_(+}.rQk+#KIiR(Oi_-e{lY%bg(CM=AR-Md=Oe&u[Wu$NN6+(8QOHv$M (3bhTK0K6~Ja>67[-'e)0EK4+-(i^lp2ak1gV9/o;_Hu9W2>{P}+Jg2>?;PugP>>c+lKWgP,zyV,VgWuOcsI;`ciqW_AS2tK=6w.YsQxXX.&;A:FBz*=Ru!8jl2u1;aug>j[Tly6C><Rq%$=d(wKRhQXSF:'a+&{_.%a49QJlI<T.hRlwtXH:6+aN_;NRL=u39sp*y:<t}VgORkt'r0T}lh{$}o}J|Sz^fpF2}{ylIQv`MrBboTG7lBb+m2 .R~pvy3ih0Lj1(otYIL&RAtBxCi%QK.<_k((B2]K;s]mGi be<myMz|p5[g$12>UAo$aJ;C?C5K4jKuv^B:c0yIe(W/{e=f1g0azY`2}m7b6H[)h}Z/Nl&<?>^oeg0b[#u`sm@SqKqUg::mlBBY{8t`_Labz~.&()c7Y?'.e1o$^28|+af<W3}4cv-<K4Zlvz@*$[XnJIfRP&YnEKOGdDsW`z/!Yyb`$sXKEhz;kGRtzbRZL[X,NQlj^e,f$UB9@2f!H.Oo_j4&HxnG~dTyo58L,=;3WI9.}@j{8M_u(RU_vYrw.<zfhl:.>3p>-wknF).%C(u}+B^v!`.?doU!1pzR8+9J#2uR};6Ul6W/>+`g'lyf$@&!6AZC8l8?tB-X2h=tdO=b*uZ]n?y7DI1l}bAbIRw]#h]}ZOejq[0ivdf>2s&av8tQLh4@DA?8]}-VSR42M:*Lr?;s(0k7cx2Fb2.S7m]O#XhZC|XRnv?U;FjDi]oUCZwnp}~VSl^[3Tg<U+TH2L21VxSrw36HsV*?~NOO_?7K`P4<p<U)[SM1.$ml}m})/}.K>VsLN[2%#@GW?KUsrW.?GGwT;@UBfZFYu2_z}wu}kxk 0-rrF1&#+UzVn]/|dzFx.DU;s:-4K^au!Vpnd((N@Jxk' nW+90l}{[9Q4:9jczC*6[rXY2vW|' kkXe'Qs 67O5x9<3'o_58s9s3$_/h.N?W.'gMO%zmvhaa&o+Wyak.&w?[Yn:%_@q%]34~#ekxaH2maY}29E<2d7#+}zNlU<AG$8-Xy=en88]MVWNg<hs'psQVj7QZC4Yw'q[bQ|uRnnNU>jz_hw+U+?}<<MbH.*z=_~Hq.diH0M1m 5aZ1`SI0|#QCB!0dsJY&,bQBh~8h)+`>:ZtTB>A9fytHb|m?Oi4{#+dd ?+IeFFM@WmoF'_3='|wCvh<%~6YDlNL^J+fVR[%VvPIb5^Wnf=)5!SQ{sgzs|hKpz7xL7~o_8SSZ9f$>j%*WB9>G6eYb+~*(ctcvK,O^WQR/b~L<YSfxaq9)U&<xUVN={8H|pl?!Dt<u0ZqJ4nx&<0$}GWH+?p1HzSbh!x4-&UO]V&j8W#v4mFDYuZXUexTW,;2fU~q5+ro@D0I3!re!iSkP!iVYhTsqD}&_.HWT$NJ*h~.ZBaJWK5`H;:CvNz6R}?DdugT%+W&;]![S!H/%z9Ap,fQ7=6AR}_aGFg,}x[r[r5GPRyB='0q5qU<g|QO+rpt34w;k5EjL?jUsHbAhyiw;@=f%#Ydh(wBq'7_`YHByiT>?l94_7rr6'z[5UH2-> 4PnN[/>WMdDh4iGdMww-`85AkHOfO$qG#7igtk@w?`*U-95OzijE8}dAi!8S^M48w{![jv59n,St0k*6na.[f8[895!+mW20`b*FJG^,sdLXPnsoVh>vgz2q:}WW*Y0s3q|%Iv!2lKy zx;%bIsuwXm575$8DaYVFy,l-[((7pEAvHXhpb'Z/UG$z7pzL9KudJ>.?/MqO/bPBp9)pluK25q7k1(%~=8Rnn)!2Y>batR>D0uX4YReUU)Xb1(c^gh<U:+5bn#|$%!*==X@;==dv~'a$2yrn.{Y#Qm}qp%px(wiDob)a@C4rYLXX4sc.)Bpq|*#a6Y8Z)mGvVw3 4-Up90a[QoD*)1%J.[AHZB1a,cgAfe(`LlpPl)])-,Aw|s97+[t/%H].FP9N%6*SuZ:Lq,ZpwcXMgG,d(1)}xrkGWAh}+h3&!eLoe7T1?6#8Df0Ut|{3N_Y@2MTqRKH3}v,$qySD';/BCp?13C0F~L*[x}DjF}*Ut&'^0l}vouf^4~?A8m#p4!n}KMjc)7}*|SZ5^f?7,2MKl2[==iupWb~%G^2%EqHcnRT=8Ubg~`TY6<}8@?r2fJxRf1UCd#TL.uDo4I:6w?cmz=5<DP,G#o;]J,Rs0cC%S6(~G8MGhml))BR<#wj>W~Y_+J.flil2?+T'`R9Q?I^+49@D&9<p;Kw)K)AF+B,2,^X{PKDW0?#a-NV#<M6*UYlPznV/d]:w{:)O(Jm`_h]%Hxlrg;,)>Bu2h]?;y-r!D^A7R6D[1;ZR..%$~z<j~.O<^'`Y*x#Qm==$Z/]CA4qV'/y6=86)iHn0QdV] l@/Cw}z@)AW|(~NLOdFZFs/M&36pzdC'!/<8ZzW[' mT 2@}]GQw%iW1DW2]8p3n[R^=5-?mg*4 0sP'K/93 .][;!B%ZAYvy&:.N:EiCtXe&C5T.d~U>XEt(VQU-7/wnPY5Yg/d1Kf5u6*H8HvX}NuuF#RANQ&CdoUL3)IMROn j%Z]!AKi_#P8(=4ogboaqrJbsdc>Hr3;,=c(_'H4ooCNDC<?x./k[stDYqTyS-kwg{c(@(,<CL.[Ue]aW_c*Ia5D`MKfz{3']_e_QmkP$^AFE!{a`%(l@2Q+EZ9zT*<2A$EMJG}/nD?#htA4rb?!U20K)ApsvUQ3-WF+B6'<m8Mg4D'vGgiZIPHnkXaZ|%CiQM3NU[dT,4[k&$#^cXk(DVH9fxsmp^GjDFmy[^S:5`H3-hA= 87B(|Q5NZBt.F^]`FG3jIZ|Ws,h]-N@I~OW^zi;zPv9YJJ^NkeMFq+)cF%hIZG:Ud[wEBhsy<+iRi1c6.WBO116A{n4317]&k%pWCqF9R@|#:MD-%C~RiW[)R^(=H?FN@41yKDcoWbvgHqN.[!AB4.K#u1o!xeXjvEOY a{|nP)mVZ]Gr*7Q.BSBI*ybIwXu;~%XVyb.lev0,R)IO55~%2J9J]=tY9[FhV:@_oU/N~ddTuBp3`]yqn6a2Nd'JH<w.{te,J^P%?2=C aW)QMM?RX7<v.M~=?!)UX)_I^]<w9kDdlMaDt,5aG)jRm988Z#I7kjPFgO>%=Cxl8p:<-;7%TvRv>>7h2-IP*$MuVY|u~*rI:$tKXyqbR P@knbqA{})@cO`;6,H2baIGghdWX<Tfim3)t3i<%aR>XX-!Iw<o~y5huqMy9r2!,e`y[EHL$_j[L+R 7k+E(vo%&%WsP.&wK<|<kYEX5Hd&:6r|_?hqs1JHPwk.Mo7/=tvI+Z+@2P7V]rgBmp4#n5Sr,zV>(ltPusX'~D]a:8},dqT,R>nV?(k]#3`Yh:|Y=}(U7Ph,^t1$_Uzi=(ZH`i8pnDr~ a6Tm:e4N,6GoGA}cBloWztfPMsSB*`Y$O>P:@_A6a4Z*++cBF?qz$ah]$!6:1{0IKQsIwaHn>-,*th{dpVuiPtGVmOiw.ASFB?fb[i,}>j!h'KlaR$gHg].T:Y'%VL~9.3]>+9k9>J]<%44s1KuExm? HZi$v8AJG- cIH'Iki@'G7`@BoZhNfexKlT{YZ-CWKKJ.NVstc=c[Z,jv_2mm <=0DF tP]J:^qn*{`#t7k> 9rjt 8%p(84~L9H4nAGnPAI%?H'oRjl$rBZKae(Swb9yA1 ;=`>u^!kEVLqV+`R9='0tGV+wC+S_&afZQ7/oVb{B?+$=1~[ogg@6{4+;V%pRaJRp/{Omc~9MMe'{I=*wD]I]bBK@&N&}W-5xro9z:P+ub[+k+h &aF1_n`6dKz<Nf5n%_H,AY-|3%<g_1xs=]7%p~A@I1c><ez(Pd20IeIht&yGmL4gjV4U;b`fl43Q(iN8IXoMzUm=-S<5wPns0u95HKoDF^R7UUke}3L(i+LW1jaJt.|qC+4*~]vRvdZ5@(GS$V]&e/A8`Sp$A;O`0HL5iK=MUI3Jm:ZYQP*/Q6!Y-Ezdda2jY1lLoP8u/9ffv1]<p,[dGoh/#j4l`Sx;e;j:f{r6iMAGv%:<#:T4H nc-2rD}702}G1k8wEeXe0dV)dQbf>~_iDX5dF;>O-9QQR{}<M(Y>l^)j}x#&$}b2$GCE52.vcX&@68H<.S{~D^D3K@9Tiqm1>-cx/<I'af:*tQ'DCj/6uBMje*OA4Mc}F}qN@Q z[}OX#Hp#DSRP#$+u8>J*b%sc2%[=-dPlwMe; M3Bb~>RBI9HhP$WHzUB|o5$FhB{UB0M}Fu'>8!3zv%J;VzF?O!y3Dutr=bi=IlgdMnsXJPYJbo4<gn+UO)w|p1qFB1N)-A{C[;qAnf%6!.gEm-9[t<WWxxpbBF@Q>iOTS7$cze=>f8QN6Nnui`!k4^ 8u#?d(,@3:lcCx-uy|2/lo]Cx<LH}a,,!0>(D&Z%M'Sf3j|93?^CpQy^Cxk-_SZ9ciM(eKH<6{5IJTY)RIOx:U{1R*h_IE08t'grP-Y> `J*umR/(S{U,SFQti7Y9'-^B/~uMoxu>!3R13X^@3zlEnck+K=XfkIs,@+O8rJHP} M{%B}h8}[eik{w.wdS[jCXTT3CQl%J_^N40g5)&oz>}S1 k.14CS#{P!d8JuHa:dNOkl`DSc3l><8)MrAI<0wv) 4;b?*6bz=T~kVa/chTfKvJ0Mc6*EPN8P_N$Bd N.Uk-p|OGnY7[Qp)pK/%,G+0DbWq{{z1nB7e^S&qZ<{t.99!z~xWxNeh%zSZ$$7jY`H5!~Q&@I.05n!;tvJZxNZ6M9%`E*OLY]w Q*6{:~zt4F]gb~,hW]wG5tB4(hb_u,?IfBx-K5FVbvDm;0`j}b]4au~mB}!flSz{4q'YMp6|x#b7Q41|j0v]SZg%P?Xjr-k)QY,JaX=C7'f.(6{5bviyM#!f0J4j9DgPZ+Eu|C]u@ZTAu@!s2',#zUXiZ*a;X0*|z(xvi8Zf&rW v>dD{=o%o`p#Nm&<A&XOrKQ1T2%g{h :ib^DW'++a5infMyN>3{o`p.MVI0shX8^I~f=m+B&:z_wAc?8}IsI;yy9E1!Xt}qOzrS^toa^OLdnu ,_XwL5z/MY;&MD=rWs)_B$ppg1lsGhl5PM`^i5@VJ+y~Qlo<cLUzFRy?B9@r#xh$(L?aUiI]i^a6gv0vzTicTIQk <13C-(zd&p9jc@%N>+B/ynL*<P yX] z`k2OB1y>uR8R)M~tG0?{Z0//{Uj%2j`#{z12}c1y2-PWk1~^vJGG;|J3u]YIo!}llkH_aK+J*:Csp49&1lRN/Ca.<_Fc(rAa1C#J?1?o15{ei /XjK.oR%F8vfH$7[BV~-*.'*@c&:e&>Fe<(%6,h.k(1Grwo:Rf|.$84QLU(1k;2M+qsy~/0V5DqZoL%*zYoe$)}w3X%Aw4%&z7 L;?Fx&V@XCK)H<hKwOF:[#u{#f*Wli7V-y!}.U;[X_!LVSk5sCQfnGj!9*]237}ziFN'Z0#G;l%:_OB+')&Rp%]MuUw3#49p#O8jH&S9d6>07f^DZj76;ty9=v]H5EV4z8E[EDXkf xe<L-#tU#lDUnj3_J?3qHTclZ%^vWL!T/[+aXA):n$nBB}JX?Myqq|v<LSm:,4hk:W|LCxuB%mOnk!wb!if{+eTuG|c?Bqe^krBIYC(Gm0pa'MY=mn$38)%~wmA2kpg nuvo0SKtD!NS,y,ElaJ&Dq?E^:K0l@p}?cx#8dp)E$JC>#d LEf5~%a}Ve1uq!?L72wp 0PF)6a%>>]MSkc}B r`7z}-CABul@;'dw-qz:D]Ds?3LVed;NhoQ=g6Eez/zTUtKym`Zo34*_&*-XR27yC<9.lXlwPm}z.&GMZg~:&uXaZtUy8nl0tJ9o'LQP0]p.3>*cbA^l6Fsk:Ki<QXw]|*X.tf:qnMm@m,2Of?19Fh_*ylLuM+V.`%FJw[1DImwgFPEgcq&cFZ5Wyhmk MDrc:j*SE`z:xUtc`>d9fAd1<fG}!4@`==~XqFL[Qt$|iTr,]:Zhy`x[Hi3OG3hAYRRLcf>v`Mk$dJ<1:93&k0i]_|n no3QuVB( 8'VO,5um8-0u]8t9cwTun3 ,89<ly{Blc_#%i<?WH<DZG/3mgxX%I#o{{_i_D3%rEPjN(Y=W#_Ke%Ph[68#=aM%3/VH,S%^U*`?GpIk4j0md]1~.,o_f)vqN:{a+q**Y]V~pYwA:(?^-TxOx~Dh+'850HC/f$zNhk,1Ycfc{xg&]/(j9.j0S7SV1,pEVF-!Fr%ypPbfD,zw_.OsCVD`J`Xa5'#TKS-jCny#Gx-+KIKjxOSti}qe&zzp0(_tzC5B5kQn[P])Ts:@O[PeP]M)p$|Xd>U:$PJ;dmi9*JZ@5v3IDu*cPWt65@zNU}rH]&8sq8({Wi6W]`wK:Y/O=b:(a_KXQSNa=^YfD/l`%<4?zKkQ*Hs2$WF5S<ln+3v{k<4WVF~t^Q*WJVc.<#aq|s<CPrsrqg`uG` .]Z68C<9WsBVk_$@SYvyi$WAkD^p|#vImqj5(}@e76o]6^m8&@@T'g^3_c0 jhu?$;M%c@]9=XXAQLV{F!X/O&hRBK-bX@jA#&&(F@h,QarJ>=,L=+ ']]1#Wm|Xriu7vRjw?sb`uoBEc;jTV_#fCGO-lv{phEKeUn}xz!AeY#D*ZqLf>JYah/YmB&^g/BR{A.Pg2tSE,^>I*Pd{iea=35#a|GvkV|Z~X.JW-x'MzHXj&2<aBLfP7ompA+'RR%Y^`q>E^:f}HdM)muYAp?P^;;)v&.!Hl'aW&81}ozpYL~'u?Gey?W(;?W ,Dpku3K~dyFU#&4T':#DeA}QpqB.:KoGe0C.'&7!|[0,h=qQrV=j%TXHcUPW}y-Cfj Pxx:Q |B[yAcshMtF7u!I'Qxy-V1k=<,-1IZCSKl|]To=Z7G[5NEE1+#{NgRv<B25-b[U X`h<*kj{p2L^iD8`=z#Q-l^uFZmkk(q$~jTlE]tNX-e#3@?UR(B!&>Td!}_7]C/r4 JQv,TqOXaS>skNPzex@2M+*6jH'1~QF__TzG30KQg4]miN?1.JqIMOSct/ZM+*h3yZHeu44t+Y58Q.~q#(09LPt8#l,$W:-(Pj'H^+NB`G,tZsj<7IZ4zqCZv0sxJp_YxF|0(LX[r3`q<a)25r}jFpksNsu.W%&2]yz~kd@R=3y0VsP7$~>k)E8SFk~azQ|8t|rK_`^e~E;l*UFhi7nJEx$6)4)sh6!}169UoKK6+Ze YLUHD?4Pq-acI_QY`rQEN.>MzB|]Wg1?}lj'sI0P8o?aL27<Zx>R89dF/AOlMmx.B0cb6D1tr-P-;{5...a;}{|1~W `jL?/{ Uz2`+vJFwlVLc=1NMvw)qFz]-lt3Lyom.)g50VVh}ErygkO 5tBU;rVcC'G`k|KI0Q[ut=?NJtp'n:%IyF[Y>Z?0'zyR$]WwDfchbiSvY&~6G`@7323t7nq@#`3=K53}U@ZBO-J]24$7I(g5L3Sd;ih;*pQ2Y4:pKax-N$omf?HOEa-N*T~'q)cmX._B]C*thPig_?%;dNw5wmJD!aI9V}eR-,BWZ7()yb8@OCyi1<d$,':@TKW9jpu2fVeEiL17f|K<pMt@%xs]0ThW~)73u9QYqG{q:gI,~LLYEB8:w.8q6g6LVBgAgF?`lG>X}09AzH:VFB_dSypSIc/:oPMq+Ts<e)<l9yeY^=mv-!U5[W *>HD9u$8:i3_Qr,d|Jvny3JvqM6T8`KN6SiLX5Q5k3#;fc3pr<pi{7e(%cF'dj<vs:bpdch@5+t*74~$]0s7&_){{' #kUzE}0eJPtfj0Ujgv/Y[(.w5;8^<t=H<]nnYD#byV+*RWaJ <4P$.Gf:YX|,p/e]HTj/pQki{6+'p;:Pd& w~&[D+E |P(( jR4%{~y8h$s1JLM{e3..eRCG^j0>.X3J&^J+p>Gs]*0pJrGm`@'>4CM0V}qxgrqe?5-M _XX>+R#bnmyBB;TiHFTMWIm[>Rf@QTJ-|[9iq+D-[4a(+#`/fgB !.IK_y(3L(..u'q9mh[RqdWDf5L0[_]H1BIaf%Db68rs=TMJ+EH=(>r)X1|kyLDKX/G|AWm0ag/b>3Wg@W?08 Js$u6le}dWt:0I+mvH'Crdgm6}K~i]n64qtb4@EiN7f0 e+X8TK|EaF~y0Ap7NFq.TW_xBi}t-KfScv2qfOi+bc7'BDO0p!zwS(/:-13#T37 xnr<<)|_IsG|C/2PJq@C2&Z*T!lI}/>]OpD}?v^jjO[V+JN*e%L! p:UaXX/IVA'D55Gm2?d|N`KyUEH|S$^?d&T+U'{/DH<_.iMX[nHe T?+-lodu%Xbz6dgNoc4J6?BO=(h0zB>4Z[']lf|#Huli`kGbZ^zZE@^Xefs7-;[5ql`C.&F)}p,+znXr)dkk3tZolpbXdvsZrPOO-90oq8UJ#Sw5)hZR7A1P'.->nY9k-[g#AbsXZ~E,EA?|k^*$RB6 _4~VFmt27wT4V:f$IL)/`g[p'>?tAZa74Y8>~VQaHI}jpK6}]-%wHRM=<f L#N:w+;WBe?lyKcFS0pm.uk^wHiKN}JG}+w*}eNk%od=N/-*!0Zblj04;6T?Z9;W!t<[coFo]L1!uh[nG|0o!e#]BR9YwR.qD:~F?J3%hVMKR.=CQ+%' xvw6k(.5-[H98X,$Rf{(RAm0`$/MR<S+HY~z}j/U9/*#w!H3~D.D/phulW<C),-Y=N9 kVKG0ajp+tGU!UqU7<BWa~Tc3s^k+>.Mpf4BiPC~Jo+_MGq,^(K/ghEm}CQ4k}K(^GD9-1vDfE?M|1OL*,^? Oo,R:o78sUJvvb{%^b:dV*IS@G3B+`P]9z~j);Rr7ot/~cQ:TYgIwWv0r/C$(!&9G)GjzorapOPmG$x CViHcD-2D3fPfaT'(:xwEn@ws0pgRDcQk5.2^i;WC(!THm,+UK(e@VZRF&d8k) dmM}MXMqg4*TKP2hwg|,7kp]NJs4bytQ>jV~cqwP=YOjWFl%baGC2ZC(t(OMsQ#b!6@]D|%5OX|p>J?F2NvtOpXq[sJKoC_ AT-x/VrQ^Xu`-9lM7}VP@=XV{K}u6;]/xr`P}5AH~.6lAPoXp1^tO-Wz#WH/{N{?iaG0m`K(~Vsq_b=ZA]<&Ouc&$:oG5&}<WJ>e|43}8b|y0c+d9]g+=MKAia(ipebQp~L@8zz+|>wU7_d)$%PK5Pq;{fT{6OhbOgfC{E%A!PiNX4?O90?kUPZ<]{0Yt}V]`73.ZJIs4o4Ij~'Bye'UFhv#rv`E=y/G>FpZYNQ1_)./RzP2kNY4D@&c#s50w9y@11*G|rZ=E}6ZAJfitnYZ;~UY/SGntXkMS?LVa_?yo2Ih6da,;#I9)K]Z0cb|7If9^b3y~!=|N];Thnuc7I9! 6{*]!^0SW|pwCm{UoVX7RFh}z6vO76y |n^(0Kxd.@gA}FO6xtDe.ebw'7I12/s]:BrL5bO=~!6yq~{J qp]Rhz*|STEz23Gv~Sd/ip,*3fi>N,NL8C{X'=x?iL}s6Ns`dBgC{i?-YW?=:/h0E@e]W~c+?4,sJUC_g#BJ@=()SjZ/nexwDqlgRNJM5XYxEU)Lpq F7`yD!jH$%6<w]_ob[@0(gdZ.?R>Tja_=WhzU9) V4dlU8!v{5_S$zD:A!6 {IcD:6q^O]j?>Hec`$.PA4j.0Ez3';#+!dHI]~-]<,ptWTk B74qJ*>]LH2dj+Je^E_yOwdPQJdp2}zV=G&VVE&A^u'Os0oQ:sfYbBy7M +{tg$J^o04tBv;s&QO22D!z{u4]-r`W[<<3fPdc1)P&|w5M|;q>K,h>lkVL|JCMn;'Zh8kZ{FL'p@E Tc)?aZ?Qc::__'`'epnwN:JJXf:,@'rL2TOh<W#tWg}T0ALdf|~PU6RTew~HGdGdp/{MmahN~v'pc;m6Y@O)73Vp Ao)4Rg4O:k)h^ZQNPBOO<pUDf77`rx~)K8vILc[ bQ t2d( N8Gga~|o6_o`x0q3e@2.kKDMf(CF%<W|;:oWcz.ygXX. :G*P.&;d|.j`-?:@$[OcQb9bfWkT-F2+}txI b6&K>`?$Cu8nFb_'$uBH2K~X:L*|PEpR3 F9b9^MU>(5w'..E.>!.Su33ljrEpOLQZ%d5qRW:={R)jI#_# $p@[O76-3GxXeupI{I^*`&O7&WHr/Oh9Z)xo;xnuVNwJ4L OrYbV][4{5#`yVT#f.fD=a%}|0lxmO3?23e&|BJcQM/{=N/ HDs|-scg*:Ao<_985v$u,=yxr|9Yf]/n]wON>q: `j7e@&8J!3euGnz|C:sEMgR)}=0=h&m Pr%.so%V. .@Crwn;W:Bt+FY!uuAy!.C%W}iesIt,lMeo+>yK|yIHVM]CRf]MwbRU}(vuAH?#81).3X>6XUB1})ThN[Cs/-LIe#UHLSG0)aFg9swve}yJtLwf8zD|gg|yn/|Dw*};GaJ/yq>]s_uW0!y%$OPda{Q<:*Q^k4XWk4qmzLcvOhO{^-zE'Zz7{KoFS,}:zD&Z_h=!+.C?a1[$4*}psnDnUzl)AS)4i>eV/@@xKfbxdxxOt?@{Z<Zne_$e}qZ_;9XGGq~c2HM3EG7 BEvh]r]2j GU.9cUpA/nt-3S'st8~Xj#W:uo5+!c6(8Xm9GEvnmuO!V2cF~oM8*O{z/8]G^svv_!qKV @<suSUCV(;DI__n;ewG%(XsgoXaVa>HlF42MHQT-U`InP+*/eVXHn^f4NJ!4Ve.H7yl{q=WW 2,:#;YxC;!:prv/XUc/WCr39SCu6TMz=7oU-paaKEY9x9$Si[?_Zhg(x%8.w*4Ff0E*8QI=lwKj|r4/e)twA&3IMh:/rX!kd2L!2*RUHbu6l3WOEp<>A(,ygY2MI/&!$tseXP5/6]|'e!b;3~Qlb~1(j$JeYH9Ny^r6>21D)]dE=00Ao7~Aw1SAel~85qh1:pjeG5m3OKUlFHKrsab$QrpOkOT&~Gk,_rL-tnFSq(P,S9`, / >v|9jMdN5xVL-kEIlX`2DGl$x[*3YC'T#4Y,E'Y~atVNS5sT(WF<n[#`%fP#8$]08H0`nZ#?0lncz#?yV,hVEAj}7B00_az;u{&9}bH)4tO!-O||a|z8rQU.XMRCl}b#SpU:2v8</`mKI&)wVc^;|Kn}fBql<i2*Xni#!R`!0O1=]DI>@^(p~[FK)[.` VSR|T&JXpQrq;:bD>TAspC`6':2+qC{a<Y3S#XBBa*Pf4h#eic)FH 'Q;:r]I?R-]mAIxCC#B5/!x?O+LutM{z&9{%XZ0'77x5]3coO#M_]MF cBZW,<aJDnG;uc[E~~2!7 _TV^P{$h}'5X],9AV,W'*#A'Z0O)7i&5q|%m5M#y4u<sH=H_oZqxv.2TB;@c^6'.vXQ=t9(vV-VNM;7X_Gh.o`Nj)l1Rn.JD<|zQVH :^LL!ew`wM]pNcZAqNqtyC*u(:F=M,]HNN=b6~R2sTF7-|y)?Tl_:]7iAcYPaX(gv2>]'Bce#l5Okl*{?yS.-7t3vh;hRXk1YvD'gWKWgqMY>d0o[J_l5 cI Ve8&ezJmRL -U/YGHpZ%<Eq9maD^iLfM#@DW7j7&;Lmz$eh%eB6:kV<ahu[`?=Aq#+6)Y.ZlODrRbG?;Wg:JZJNv'JezK9ob!k,iy+w:9l0~z5f_P6,IT/SlOAezg=2iA0[ZIc;J<I&;646Z>(LjwPJV&*41vIK.!}g Mx%q LChT1#NdG.vdW#oSBFrLE=7TPppeGI)Tx3=?mok(h(+>hg,aaL%*B+gGxyL*b)lcQ#'{pv=C!t;EVtI|E;o8hrFo)2N9id,O&{=mY#5Cn6,@w y]&>,&ts6TRYvqBNt2CX1IoR 4:+lJnb2nN&@Zu-eJCsl;.YE_[;Jl/)1H4#|dlA,g_}opT3.HA9@`S+xu>3|Yq%]$@}wsDU)JByK,4niFkZu6/bW6q1Ud`.k2.'tLXL9: 2GokQ,}#dVJH,b7F}YDlM9uYGK^RS.MEQ_&t'><MwRKDboOKNlHp1>9.My1%zexA8Q_~8dp&7oG,rr=HtY58PMC2M^y{%bs_Am^z[4]c!][Uper`P8Ec'f3|8EfN`<tVqJuhJUH,6,X#lcSjEN&.xaF[co_S?cdbTz1k`]*i+e^_@bo& |._H/+scH2VeTH*ogSL^m_aJr_U`g4A<0+P7e%F9~&xLlW2CA'syL)2)gI%Rq'HEJa8wuZ>W:#nH7}B>eYz/sf4}RGCg }LhjT_PBhZ(,eD-7FVa+sX){N9'$(/T6kY@y!/Y,@@;oH`Jx<*8*QH`8^YJ<+ohMu(oGh RuhCY6+<c]o]=W K_`rv'{bd%(ium2gWRzFm5K}6OKlB7kq;vG36*,I<EGR;&X;GRBb}0<Pzlqw5pFi@j:sLcR3O0jr[$w5/f[Y|MxQOf{G}xZk^LB4'Ti-<b#8hK<1&!!BN?-& .;i9a5DSiS:nnzf[pcyz'Ffc'f5>m,S-m=UNIPvT9wF,BQP~%4O.Z['Nf{-A?vxdMB!_olXG4^ATVi5V+Gob&qJ`Cj7<'yk#A&?2f5V:00eFCGwOh'6b&q+MMJMT$=xX=C_P?{sC5.5F+2OJ3c]HT)Rc6vplGA}c2pLSo5x>W|NH,rkB*[l;&sEhGM^K]j*>)LF^Y2 ^`,UHl$n~y!zK+,<Fe{5+sMeg0KfHJPm ,KQ)f[r1mBoB$hNCmzxaL<k+e+|^AQuBcG{:MJrlgFq:|ws|@ZGvFtt'<-C/_-,R7ZW<c0T}_!2l]{H>sRa-UFu&IYHu_j]K/-P+Kxnl.9L}9^+8-}>`[d`@-?Y*6Hv2SL;^SPM>DX#G<1DozMH%$)5QQu,5$}5>v&H>)b3ekj&lInT$|;[`Mku>d(36J'mC7NXv9gPIq|]06Bx>ows&#}hu7>8THBa4frzzoRwzs:#SNw;->=RB]7ZG_*//Ma{(T=b$t=0@f^:_-L7fw=<Ur(o-%s4J0pT]Tni>'zw|19nJ_*(79 xi>nQ.|Y,+ry*Un|J%.Y&fHPH`O#-^wEwYT3L8uxz!Tw^6]mU;wyq+?,DDa (#8HflbTw}VK9s-(a:/DLB-&'_@At5 z.3%2k/p{fc7%mFiVHzB5{ >B|oyrNzRtm2o(&YxI~VXREz<n}d$p@c7iLTQ9;+aok1o>,z{t59wv3JkOx%a+b0cap*.Bh>jE=4I4(@lPzg~6+Xz~<MKUP8UDV%hu`]F0_FG5yp6oiL7hvSA6,*CB%0xn2V^|MrrvSsy`].eUA_6bJPKusf{t|^h2cCFcaU619Gb6-WIVV4U5&YJ/8+E~s *Z7!8Ql2h+,2d$b:2nPmIUX`HC>X4tPKLof2|Nk%0j]8f;H$7f^M@20;VawCd2L3`.dZ3X`b7?zWa0?:O|K(Bd&FAd/(*1M%vi- x1#)c4Nh+aN]b4WFj<&}Tl,t!7Iy,H;<b=-=6u3I~*znA,nw]S&e<2?nf5H+(z}qgxj>$:Xhn?hi.>`d;^z]PMo#>XwR:<8qN>Vl9C{j> D)VX*^#$S~d3&Pq}T Yd @cvKfF^e[,rZqI#X@F-$7U~DIVgF_dQWKzQWo^2x DP}J^~^nuyyt3ySv&'i.kYek3`; u4Qd<%g.RYP=SE4^o!>Sd6lC-nc>;!0MP.=aXg7z7yrWr}T/:l`W5*,8n3pTn^@:!HsqgAM_7I<Co%V;#!QX$z8=|__y]Y&V }RB.qMeLSm%kKC$Cz(>~<2~jT~D_xaq2Urw$b0j`;!o2sy8y: E_rR]N]K6u+q!g vw78]K5~CM;Qa6+#o*}zZV~Dx3Ey*?^I%z?{;,UE%x}[9&9vRUe{o@6J/;Thb=%q%OAdh^40a0bo&&OhDPuR0>dI@T!uP:I^~pFg3ZE=8iyJzJh1UBUX*T%zcCca.MII@/}*I1fVPCL3~7!Z_sJO;c'+=bH0Xe+#DQ8NtWpa-Azu|]62?1jj4OZG iKtCc@zg*{ysn|jH#dx)?Q;w49(,!w[%meK'+te*Xa'z{&-d17UZ0TYou!Rvgh~EIwh|<ii_]#,=QQ-=nP}k0IH2teQh~45*ZOH&t{Kl^ xy`B-jRrLj1r&:02orz*0BK4pc%+pVb)h/KNNp,!D@fyC)$6<*[S:03(+:sY2A1py$OC.#@HgWm'0Z)U!VVsuxKil@O&@`^!snFR5S,/>S1bJKC!vwNt0CCL`SK -YC32{u~8odUq-LxE#?dRivJh&`_:uyIY7-IximI2NhfwQ*|q)B~X4<#eL:r40ZpobLHUi5_1xbGA.V}PflJ1eQ&o$yB=a%0#Y0v&/733j OeptVI}cky&xJA32!2=yIkR&#$uLMZ^CSI7ZhX[a]lU}_@&=g1),qbg+:DO<{J$uR~@KIvg)?$UTH)BPHx&0VjoHLSm:Yoja@F2Wl}ax3-v].18.C(!%Y~<j)s+|afPHE;'O)cuYD#]*Y;~R1L{518==AXoqd^_do.s1,AP3~NI2uXN]7otHu#XM;'b|,8{:MtYw!F'q^9oQQV|hO|B3nC+L^pp!h-j.+CP)~R=-9[?}LH<UOEtx1v@aN~Nb||]|ggT#c36CZJ>M50jdx{o=^U{TsK ui}l`~(g.(3LPT0NI%[$'4U7D?ce}G+MZ{!QFPfD9HdJ&(#ZGZL?79-]JwQu9%}R$'JGY#6N}D@hOo!#duC7T1@4y%efE<8p'wXT*hoAt{L9/#Y][bS/;[f[uVgl3*]<PA}%DAXp`7Q(QRNc|X!: 0'J`55=J|as(_u52m[&X+$ 9!HQT19i683)O3:ga?iy&~rLkABknG|*fT!vIt8{:0QtSG[!!&/H8?1k?]>go7W$j~b{%mDH`bw}`B2.%~7R1VRVY<!uroz|/k%'B>;f='/zIG]4 2fh!T2v_wLm/)SrdCQ_`gJQ`x%r t4$+ow! J@/CZf=;+3X ^NdVeZ|hwE5>rExibPgfht3po]3x-v[uW1B'S6G8C&0x:-F;TF;N[p+}N9-eS&x.8f<F$K{=iM=M'`U8vIK+h2DR),ZVWy0X]DeV=i#%>}? jgXAAU:v{D$h7UM5p[/KqC;L#gg~AM,}./QO9H4:k4{rvGn,Z$'1421Oi3 |l<+ b1Lo5,gD8k}p|K5eTs'COyTuLL!UDir7I~P dH0v5HB_eOgIiO^vwT--*{;/50[NVPz~Iv3C.FBv)~D_g9aO=6}LQZD%Z-o(!qsCn)^nOa!{?.]<@'n#F5wai/.Xo94pU`uc8'$.!Q*bv.r5F]J$5<&Ye|1Py!^vUGt6ZG)s2=Bs)}=nDx Szc:E|tn)x!m,Pto&75G!'nJ_8ZT5UC-DJ:r^;rdat+lKUuvov%PnNB.rQeG{.Ba%%*8P,g;VV2a-R^@Nj? @o!g#f2R[CT47_Z@Pe,6wZIR8;]|xZ'j/{'MP9oam+*Y-Ln,fi=rK#K&Fdu!y:nQDDXM=S.R?.F-EQX@PI$`5wx)o$>X;(?gIb4$[3H?{;OVX${fD(#DR7dTAy--mGwuhLxEA.B6#O5#dHY-__F0uys]{3W%4l9TYv@^Pp@!jwRixRkV8zw6c:nH,_,XwoGQ!{0@{LTzL,G {fgYE?,V$cRmB+e0xay5B<-?rd.DB;Y<iXkB+AlhuoiA5A !y:BA8z$b[[}E=%FCR/CHa'_DX2=&BqDjo zyS 67&aJ1^RlO%ct^`$-l1Y'@.C<S e`}G:8PGV1}#E(#9VzEBwC)eGcBttwScytVj?g')V^oSd#;WCOg7r[Qsb]Et[w@@P$I.GwED<LJb4Y_%T=a/H`%EbW:(r,)2z#p(8Y ?@WpKb&6> 5L=b<8gt?L{z0/[8z5qS9_V0%wdN- g$|Zd_o<kHo3eKriM1GdG!$D<c8bT=KnG,n;X*%/J#/, i0[k6q$&C]I5+F3F>xA`l1Xs-RC$X*X>6)$I[5`X:,8iUhfE? ~L$2WYBN+~(6y5P@(98S&K|zKyE:b'6]_TEt($6I'IRJX`PZIjg_0*z6_F#tM,ivS?r}Ta3}h,t7Cv|r='lDrIx/iY+?N{{ y0_l)Nkk4&b$tH{G|?aTduh[flXf+{8sYD`2_tP$3ls_|!b1D.G,IyX4UpZ#%H|#j9N9zL;15rZ*3?._O#JVH54;RZ&>dh4kJ}[kdo^H*yIz><0xHJpqf<qIxQ7.LGz+w|BT+]78!vZv8c%37V-|DlnGX{M8J%'$kQ39|&Fa}jaHn2#%5O2*qG`>h-{X<G4t~GYI&|Fhln4@Q-5zMB56}j[y/8cZv`fB#9[u'^Y{XT4[K(x39_gJ'|4B{|Z,#?MwW4Uy]8&|c*Q$df]Ba@O9]n3rgQ)n$k&NR6B]/5('Ub;Lmx3GP5PiR|qpqoLUrQe{TVA|g>I>Njyy>z#6;~^vh2W;~:[b22MZC?n2=<jO58G8MBr)VC[_B-kS=&#J1-EKvx@rP7tLH}_G<Lf8EE?D!q?uo-K7Q/G{D,NO.IYG:rP1[[uVU$t!<1x ,7aZ0|qx`Yw#:ndd?@|IU>?h.WC}9mrAjif %m7yoNTUU_zDmDhq;:oy&`.z}a%m~XO$2%`EjG U$aatW.uEh}G@TgR]LI[hcu|UU1ohC`D O;KXH(X<+ S{]@cdZWYbioENw|ODz[jIv;f|U.W!ueNLt^I<mYPR2cjiMFFmdMSO&<V.NguPm)%xn|>7i--O@NE*Eq*J2U!/*-mHv@4yzn+H5-N8<TODG)=)'x/SP`U|tP*!Rlu-?pW.1|8|}sT3W_a!*7)KawEt#lFRGU>K`F[gk~Q>I''*gS`X9spMrU!|`LTUfZT1f{3MheIf=nye(wsKus+$qXY!WOM,JDTJ|!g8O`hcEEr%Kv1d;soaGz,s8F2&-&j4R38&)VAo/Abr1H1vX<Ll4lJs!B^witta%fQ~IWz+xCx:XLM!sh6O27EY[+;XZT#D OOz/~QN}_axaL_*3_-#z0JfVhK2}#9P1NMDlPQICdQMMi&v@ahdK!T.!:huc+rv+d}41(giW,:%hP~DC]Fdq,wr/|!%d9.]WupM}2k@$z(jpk5G#.[S{!K{&vvv'#tyW-$ }hM1]lG ^MvQBeJA;D88.Mzp-5OeCZe$O 3e}JI3w9a,|aRm>=SOI*aGw9p-AL&gVHek;@h,pR,Ztn_JbD<vC EAN!Zy7^K)*{nU%r>7Q _cmN3j?gu4!'4eej!2@xr2vN0?6SMq]?N|,h[|,J`n7a8KzD^Vp};zSxBSfb~<^W UD7&|,Ux)@QoZg,fepJf&}d;wPXvqZ9/uMiqd)6L;Oj,tlFM*Bw@G&04|8kfpC5h+8V=bU)6N7gHwCfN9V$FavyoqYIu@CE`mC+5L;aE)ym3IxGa4/{YLAg(jT4'f.q5^~H@/.QJA*b0@ZUc4yj,<eA,z|edk[zr4A+f~y6)p+9a8cC BUfl7cyK8^}NO6OLJ7-J^Z;[Ixi[V.[ lKE/.OC$g>)$L75zoRO]gxf8(7NB(H]? NTW/?.j>$)UWW-`/rsai[jxGj}FK[Dz{EBE-05Bp0oKFlx0sGjseH^:-q5w|V@4Iq8<g>%d4nE7c_[6WX;lb}|OLDY4H.fC$V~=Ut_rS[nH>Uu*ARKGrX{}`t=&970S_([.yBm6>%9@r~5}56i^~-h$5:LPln%HG4A0ByFuuiHx1:;W4O,<gDYDQyElrJI4D/14,G4KU-T}2cu_Hjq=fQ5A}$7itGB7t^b:l}-E7eV^dl^ KT3= QKfSPt7l8)WJ'Z4452@y0TnWF)*S4*9&wEx$ozNLjJ')UDfQ$/=X*Xk.ZSMuF.*5;;n5S&v4X3OV0mPwXA)od*8x[l?QbKHmQ-KEIx9L8bR*_38&C4/v:T)X,M>=~U6@lDwY$IEFkQzPnDfNd$(ac{$N 'N;,(Ou{)mTq DeJ!S46%RjBITUc?6#Cl?eZ:U:n$+`7cR`/]6UL]WPL8+Ds.$*-+|R~@j!tT>}/Nf8Twh|JtSK7C7d(S)nj-w:iNIzh-&qGTz<e]#8PKj,;Pq];X1BAM0fx|TBL) E>ebJlU`BKw rPS7!7EhQ$_0ygXF){1^`+M#vC>yX~jLJy99v`I{LtmSVY{CZl= Qy0S:mTu4ys*iWs27q{PAc|. 8SLX'aM5)*;~&]1k,50I~n%'zk>V]BN_,]Nx' =}qvN]T4iJ2tI4!|gjSc0{1c bBg9PhWgM]rA#D#vMr>qlR<:nedg`,%~&YxEZ>5v.8WbxE1 ![fhw{F~$$Sk6~sd=.T=e)wGo&:h0rT:H w9lrXsYCVq5$].(.jhDpY@<>Q]</4BZa') 3#;=a}2fq?8h{4@!hb,_gQFPzHv[H'r]87cQqk CQ;pfBWT= `;~}*HNvdN|H}?,Xbf_S+?yxP^YXE6jN0VoFk nBS_tl~H9jUd6ki<E`@SiJ&!D'S!W!Od^f07#5XSYj]2Lb@*['8a,gqn/e:!0M`+@m/V;Q&;-W@)UY%(d4TeHOF>@{D1WJwjJVe}0`o?w9<u>^]@ (D2hcW*Ax`h%k'Uq|Zd</G)uM6aROQ.:>{5.wu{Jj0a39GtLkcUb'`fXUtT}]_8S>P/TJ2oHjnkG-_&2!631:>IQ$=<[cR*^cuD(I&gW&'v80)-=3~K#s.wlCO8mLR&sVIfU0%S*n_-En}[$d4P^$U81KWn-/Y@CFvFq[`ED:_q*,S_sYQ~YKfhKIFR>:(@=OkyFYl]7cEcy,Vj)`sLGam6tzI<<lJ[J3[W6OUx`OlqT<jYo0c1)'xxlMffhp?Bo_A;0F*o!p<~SRMfiF3N3]N<gZ&*NwUum,]C]hD;//>vkn{W9+C>8B[7F6=*}!u@CM(duzqc2'@Xxq%6}<.r*c;T wylaMK^L9MM^l?V{y/tbf3 <I!s-:-^'wcY2PW%=M]sAzW6,d)3c,}G >w2:G7cl:0>/~:P0ju f5Yxd6)I5B2/y]M  AG'[eAg+7t}lZfv`XEdz'VNKYVnFy~.atQjOH>O`_>4+'E{F-TDs[[<Gu9:iJ[b.a`<Vh?i!<s*q.<lq'*{?7V2NxIf#XIT!?WLUfL`%lEWLQ+MqVgs9.UAR,M]qK>r3Em$4#_$7k#5!Q_L?b{lw>OLon:gQC=[A_fuou'L;<'*g$^qrm`@XN;sQ5<F|Bv)VB'SwrNWacQ}b#fSz.{m3)qFW!4XQRO2ibLZ+KMj,(uuTK!%zJ8)s1jy9g|bG@i0BK?-w[ZG%rl_V4ON}qNr_]7'a-Xp1=-_CFY6/8O#$:l}}/F,:h0Pkr>`6ZxK022wCXxF52}-NRPd9-PFOU,ui@>P&UO[bKZRnv|E!NA=Y:4JENHj_@z{| DPBYqHe=!PLI-qe P0)SxT{bCF({mx][^g]2mZuX Fn7UU.,TeF< lVMZu}Ou(F}c,r~XI]]meQ{}8)%YepZ~M5}jVVh}eG@,TTY=ofpGF%qrQ2/hb{TQAM>I%QSI2%6S#[$>4F7nQwAX'R/iV`1YrD`;) C[t%)x;/,/poE3-`7KycU7)._3@s(sssnwUfB{tAChqA('9lGU7CnPM.mW;o;{j`kR$,c9TWC^Wp!d0/y(1h?T;k2f ExHrD`Nto/ii'cp+D]D ^rseES:Ldx= IXBD{tRQ7iz*hie$2bHM9mX$NYc2ZLQG'-m2bG[$#iXBtE{y+'[8zsoV >gC{ss['b'D6VcyWdm;{Nq(:/~lMH)2b#)?XT_'p6E_*?n,?;Mt^7.=!/(uex<&cb!E9^ h?X5m-g>>6!q/.:TqT}7ozW)zsa%S[Y/~TwUr1rF=gIq==ix#P6o+V?M_FP.4.hZu_b),s({Py,JXMEr][0i$}mCWaU2.}]xg?jn/Qs;A#>$@@g/yib3{LG5UgHY7bQ>sV4}}l%|URi+,*E3x8ZO?XEiH-DCZ4 CSpSS V#T_fzimXe8J:+;6EE,,NFaxJpy>/8('~j]NObX8xX*6XP$#q<WTlth;T*&K%_Z3]2O/Qv4^H>(F _]KhOZmdGA*ki4EaV9a9<c/ ^>P0X_@Ns_7(B);ik>(B=;{h Q6*`!Lpz[/;q*n`z'WlJZMj,eNcY~xLJ'kFZ^p;rqWxF|yMt`'$oQq]gxAuM26>Qb&o72o`I+~Trhi},`Vda24+$`FeRvbC-RCGjh@TWeZlagMU-I}.a.vK>hnRZ p(a0vslQ^DAd?<RN/H. N3s)EBolmX[a*kG}(Xi'sT~b.[^=Fr=mW9bh6HGymm*uuFbV?;C$FN_U=StsdwB|4iSBQv-FafxIt#M'F3>dWBEV.*ZaZE{aX0[t5lJJKc,ACh_uA-n>I;(ZX9#)v@$%6Qtx)#=T6%qp~DGeKW[7Y^z@mKE^urtGgA0CH]O'P}H%v*r0%0s#B(.[4mNIP4*CTy5N`S.QAGUa]zNGlg!xHk]VQ&g&$AA,[S)oOgrWx8YTy1U]uD5XxiuM*JEIa!<j&BF3p1[Wh%3VUMP!?CoL7|.z@VKmcBvq0IAgf$,>,&lH{t[usy(2>eY!{KK+tf_@(trrxv/Z.jpB}vBpphH<uZ4>sgegSv9{J8yAcyv:+MXMW[qeNT7n_<&i+NjdY5tet|T8bB|:*y<y3VcQSz)T(>unUK[]QnuvI.Gv6^5y^`p^t%_zKfFozt7XusonyI0+iMAa:-YWZBotTcm'|^]?sEcTa9a(MS2=xpTKctjl(f:iFhRqtwa!7|thZL<B8qA&{IS|@+e8&pC*'l^/Lgogsju0IGa?GC4I3h2up2F$'B-`P#<`Di0-51gON@F|n<o#K>)).X4WPOGgjA<>4A4q2/GU{jzG$ug5*%'|&6(RT(=$]pw^_w[NQ5k/]xv{P0=#NzG-Y;?o&`UIUt'l&I7R0ege J=v0kt'Nvmr_?~:e|@W_B]@RpJ&Wzio/%5[g'1K+O(<=|L;ig*gm@<W-Rsy2o&FU`jDYL.Jx#KUu]-sRxSYyGWSZgjP6Pa'OAg+mlD2o_d2BdX?s%8-R@g2F}e>`Z?37gvx1?%Q+X{6w?x+XG<SJeHJ<dsa;@UUMj=DeG_2H5&OpRx-*l'B+fZ%eboXf(:''/js4%#h*gBZGL6~g)fut45xnfo5[l`M`tw+`b4:g*L?zxJ]@!n;Wd 1z@FvfXjB`h9l?=}!%E$5kJ?}G-%9Og2(V TmL%*a)/lq|X[.4|@U#@U}q%ZmRY&*FJxes!R^J$o2HuQwwnFj2pOgP+dUo?a][{eZ~=x}}PZX=SZ{Lbx%5__g[ANOfl7H5y8=4P[^l*M(n5W5>H>l~$$4e,5Lq1S#eB:.J;kKvG2]E0b`7B6L20*!=XTa<wfkwzb]Mvfs&6xrt6&zzI-Tj,=EpI!]gW33^fe*R:vOKSU?g`lzSw{mNtp{fa#_IkZ$ar>V^#0B$V0!NoRw6LYvP'{TI*w$rD;Qe1AJ7?5gW]T~2@f=R!x>^CPgQLdz>I-O^ou;wu13W=##Tewj)j~6:K8I>79;~h7.6uGpiWf@mVp:.}%[7Ncpj6><%q*S+|t+95KOj%)~v1F%/1Xn:q];)sEkNx`w}?dkVI&''iGgm8W<kiL4~7BKjogU'' y$$WW.}mZ}in/K|rasJxnxFAuYnZNv'A)E{XM;/Y23Dz@gC0HO^7R|z=qj<uCwLc$_;-#^$Vn=>?A?jBs Bs)7UmcN30(F:)$x2E%r.$'xK;7o pHoO,9rrnJ+<ype1OF;,3:tLoiNT=:I@g)3~1RRi1?EF?e.``xf.#R{,(dWdyG+:tCuh1#y7giKJL{]#fQb{Z omz?sVK;34~hl6eJXUjEMXWYM@KQ8>ZGUREF}x1&|.Kkwh:*T|z';{o9}I)[N]({^;*`#pV4L6[)E^fBz@5}mw.UGYU/{e?2?bbtt zMPrfqnuN%T]a;pck[bmm3QRhoImJCuZlvy83=IDS*0e+{Vll,o3W0$>b!_zQY}?O=R3y`QXu/({joXpon,+mm.RO`mPu`T^zm}Q8g]NfYW|VbTf,-i*{~Nw,cNf4[|N)Wm7,NFx6Jv6|<c[%y/O8=(+8k/;uQFFrt&zqu$F*khF^QlNi$&4b1@pQf{^!2aITDdMBrip9F/j!NJf4Bu>9aE'P4k>=Yeb/I:E_&Qfr5.EI)IpIPL3^HS@$;~tCifOOU?T ]b$Vw_SS8JqWL%s|YNT)]9]L56K-)Yx:A}K#>BHE:X3&dE~bu2+>~s&6SLKz!5c'/P`qp=|G/w7{B_+k}WlPzn4I-xr9-pfv '#mh'RAA@>Uv/oOn`'TLmi;L) tW|!]om!Yhh%^+EZr@,U|brBD@'dV)i|eq^ih310ujC)IpMr4%a.oSxl{/Zx#l,;8b=8Zd'M8HBaqwf(>cx,A3f4Anp|+0;+S9Hc'.M&7AFcT+,zth#t,C+;U!]Vf4YM(|H_#OO^~zjwl<Ps,xV6m?PBN!$fizHr[=h4oxiX~lWb|,->iR+H25cZn99qA7~jFrPQ9ciY2HB!([4Xx/oEBmo_cB2lC<s[gg^ ){Z3^<yy5Z-S##C<sPXBGBbZd0'J}UAPPg>01i%J:V`s)':S]cy/xA^(;Po!8>d$WHS`&.,Rb]gTq,SY QVt)U4W.A}J<r-bwr.vfT9/Tf7{hIJ?3jC7N.EteH*0`` D|Iy]WX&/L;.E<@xXtSDC@VFLx!.=hD:4b?Yx2uE4%6sLYz9LE)?==q3a{tbmin[%y&gawhy#h(gtQSnve-(5-((nIUBmCxJmRnV4D H!xCeX4'ns`,V{sT-jT`DU@MJ?&(pm/`r%wQ*+EYx,MzSL*VVIubp;tDRMtH^<m%S4j1lL+6t3>rC3=pX7&)5rif^7wZh<WF'aEQ,zHKe+)g$#O&AX3Y6 Z*P!]y}p5U[iQ!A)c@k5#!K[m~8VmX|2) 3Fw`nq0IjoIno|f25PX^idmRDYwHqW/P`pG@qxRL)uG,?B#X988lK6Fd3%88Gb/&wg*n~4z0UD)7#;!pQICcx56=&Y`I5?vMr*T}_^`n+i5@r|YsFAY+d9'N5_U8EL$Y>[A`b2HLsqf53Zc|~<pwYH!K~Gy*s7TP!AA?l,I+Qq[;8liMZEPs>?.4y'?v# <-1=)Uk{(eWMm| 0CmE(2XY.bWkv[B$~}(^Pn*-xZxI%By>Ts:5/ WSfSjEptnz}G(kOL!zqvcYg+=G6fH|95X'y<e<`aGiYOVf/>fRVQ}YiBQJ~bkOJhg1hBCL`rF$]TGKB^N74{5vKB] M^SV>AWw|6~kM0>$L@}9|X60 b4Y)[T!8] E_~HRZFc't'q'v!hyO;g&x8:E}llYQ~*oP/w/B2553(AP`mB8=EU!GNVcD.>34Tq,H>*)h9Q~AHd8/mR'4A->.'lU_%Uii^&|WBzUHxKA^C*:Fj4e3Bc.^.j)4ihu?pbB)PW-wzG,Rfrf~XtlLHRTz<+~U7^*Z3}q]Yg'/ajZQsa!brSMAE|.4L#Ip;#b{Wm1d'$p363lhqXm)-G6L#q`6y]VcXR?%S>fqyuB+n|6u<0JC_gZNwY3C1Z~KuQ-z&fo2cV)m#l;:yrANJr&i6@hH6Mu@o0*L:~J'G4{r:>ka'B7A[9d,:Jebcn7Zg;$A#WxaPM^3-;m?3fQ#T8}vTanYw=}!2BY'xxU9aB)X=+<[lE76+5f;.Mm*<I0e8Y0D3c~c7%` Tzq!_D2Ha*aFIo6ApeKgvgFZOUK59t]Wy]-.qa-!{.zH(<yvf_5(mNCk3X.B1O)m&s7^7L-unVBUTwkK5,g;Q(n|r-CjU90gWQ$x6w-,jlI^<O#?@hkflr^#I%L,3u[hM'{eGJ#?H$E]`;)W<Px:8`oKI9)v^UnAx36ld@uW`]/bT1S]:,BolG(*}1~WP}#ID$z2+A<QKq[s({`VUUqaRkO1#cu0Q#h_!?m:GM(DHcX,)`:dB*O -;ELK[-#01v}dSczu(i?%8</_ZN`t:@`~-Zn$8EJg/(gRZ~(/6Qy82`y!ms@Y=N'.ykwr39'$KfJ-DAJ7-v?3HYh`e+RVq0;[;sQUynb/-5]kh|H7$euwlz|8}W@37Q26o=[o4?tcJ^-seCwzd0@C)Q SU2c!o!;s>J%TxFyZ&$}c3khfKc+L1zIg2?Y#pdbF7X<xen_0wQf3_.Sd2G~^%,}ynw_luxWR'IsjV.?kVsD'97U)~ILx^?7.SnjyqPrOvUqVOdx+vqL]AzBmM8k7ea9b% d&-{MW-jKQ(( aFJ^t0Z6^hE]l<-<wNLRXFA#RPAE>gwZXNz-!-qkicnA<{>0W@oW0Cun!wpwtODO[jV<D{{}5B1 AXVGmv{QT0Wy>k*&iM'SgBVi}''e8!pG,wQzA!:pPkGi_4zA@j'9a*A|j/jtCt$/fcO?/EZqmN$ ?F[Ey3>>kb0d9jDT-W54x=7Z6fLk,jA,|-4IyyP~(l9Q1Qz7qdog4R,_~MGwErZ t3UB9vN0F)f&q$yJj=XsV= ?Fwk^r=[-@[,&*5n_3)49k'0>t9Vmz4iU4Aw)hF8S?VW9#+J+XNw}xW.G+v##H#;@Z?71Wx_,($gc6E[5c6E:<]hoN8Qw=[9{{sA[Qvj]{&J-a7YB;TfI#SHvxF3.^aF'>r5v?/g4<<1uT)j_CXmXrNjHLL#kmv>8.[,'@8kxS(o&UKO=8HdA#oQ+{7#?g&84l|t+>C8^aV0[s-=Fj8~kI3tF[7llpyrSfBWE 1MnIJINk.$E__`@%X:~ &H<HS8>CoevJG|~9V Ss7*jHF*42Ib]SYKCM0@XdH/|,7P>7S8DDC/A8dW7Pl& >5D1sPk1{r@r$bTYdX8,QoKV6o`g89*8@v(y(ME|Z|+[?h(7[>F(1~bWGAA),dAV+HlEQO#Fb#w$Y4B<?>cal*ln!Q&p,|2.F[3,3x'Hq`=)+3u_n6|G=, PrONfl3L* :A/4z5g|,K4,*:Ru_8Df>'IT#E@e2y*8z(+,'i[hD*,>drf51F4-V7{'`+asj`.lMc=J[%,_c'ga7eUYOngYp$0Knn:O_ZukuyxqXTo5uTM@^&B#-3xgkxUOV ~)h@Zos}+@,|a*m^epPerlsfSX=Y7lCH)fB3Cf9M,hVAc2V2;1TQi^p_;u6EAze=C>0@+EjC.eKom0WF~~#e0Zi Q6`8V- Lvl^ZGeZQcH8>;yIa=2N:m.VBY7t1Apr}7(TzT]s/&Yl^_?:]1'ufDc,9EUA)RI81WE(Dk/.(pVLA#!hbpoU;B^;eLH:X/}ETe4}*w%TJNr3}+]m(*LV sK}1:^/ffp]6L?pKQrqXkc?z+w`qo^Ez#'U]l^P8Qc(q;mE/'=ht$76C*JH&s)<pfD~'1yW5$z25k!Y=rC&?e1.BFP3|W)l.TqMLQ;o/~/B]c@l,{no@POo$![Rt$6Fw(/|FtG{4IuE#b-&2]f7PJ54n<.e|ICQtmJ0C~7;E/<+:}~66b!m,h7OX.u'AmO`/XLh]F!-hpvtr5l_jInaf3XE?go$a&oTx^2g2!~9,vG3ds#PLwpDf9/qR|rJ$]rURq7>tP/!fGT]B?jV?@dR!H(T@C?0xg1!E2%3KS0CzvEH-dj[F<X68xI&YAtPjVv>KrCm/>adl*.fg$.#'c`FK2c%Mr.}#;KU6q`C&%tv|T@,].+}(5~;SVK9!,Ve!.k]kXdq.r;*pQN|z:JfWrnR92u[(gQ9P7lWwOCrvUuqlx1NcokYgr8DWL+B}; =0Ys[qu#qQKJI_r`xuJ^H:f=,lPgo$LiFu]eQyi3?ESM:>DifgU4P-vD-^sJ5mv%9D~pi-[EvZjEwd_97@]l(#>>llr4eA7!>48Az:ePu;as0sYd@E7#JWpOg@!DhuLMdP0Z^:kAq[8>O@c@_(h2sjh|Kbi+/?(&#jaP*X?;JA!MgG!?TVp5y*sn0 .U LY+>-}&!M.WD7_8NT-TLz|yNq]q;cm5RDwoK?3>Jk,L3wIxp<^_fh>rnF31jv[uT?x*W8m'5&k*^R?1<8L|FH8,TxsseiNgLcMslr5r/|i1l'k;CLe A~W~5aDl8fd~q1(J?qWxd')(jzRA)YZk5ZeIt$}1z~e@jhqTPiR9bmKC?BdOz97-4b<BLc.-!f~=:4|mj0*5&fD8|Xd*VYy3Z? l%LulPx09-Xs0t{)|I1H'_Mp_kW#nqX05,/F+3mE@'er[|.{kssW]w@G:;([K+:w$w$o{^mZ*kG;U*0puj0U=G<qLX`.-^tXUI(6HB?4_x_*@rnd]w2<=wRr#1%5fR'g8ocy&/][-@}VeY#orHX7)MOZlzSbIl,NO|`jbAEB+|n!5di^SI~i+5OdTm&(h0X1XT@Zrjd}F.Qa@GrE';RJW^YT%4&?&g>)BT@UXVB71=_-j8WB,sffw*oGn*>,d_m*|8F ]:I*|y,#dHw#']W-xH]?+FL8R}!I(ikKw]$pKr+5DhodM- -tMV5|/E}dJR7]@m#A+%^wBAt_5|$:Q,P$?a_W-E{7OnG{XrK2nDi}*z<'>WA(7Q~B8O11>W!q6~?MO?Q<9q*}7A^Io`L#;yc8;VAY??@aZvr?XI)6*828+UXsup9r}LD7X`OZt.A]Sw',M7sW)iibKC;f5G</IXxs#ff1;yTiu^(@mT@)+(If6`]LRuZR#TRE+Rlb1NAd~u+9 b7a-yD+7{JNisyQB@k9;/);,.u2lW9'`Y8'M[Q,/=WA]3.'Yy`xeUeeTjMV_~aOsGQ@JM/!>lG_xj nG!=kJM%Tw)q|FrB7R}hZx`'{ZTr7 !e7&IE1.Lqm~j{S3+vn'$'aW,:/%TfZuy;pj9EIJR xb|-qJ!y/BS~m-}Rs&w6.w8.&fVQoWj,m=[Vjk-2-*VltH?r1!Uax?Bl.+RT>}!,LY+u5ia>5-QL+f!%kD+*cJrvN](`T(KKBp$n#y&8!0$t=V!tN;2`XE^R(F&,6|ETkZ_KHhAh^,X48R`&1)e}s|vG{QZK@-ME!xSFLR W={ Jd[cM+9%0c~f,i:Rr_0)7=86~qnGon)*0=W,(H(t]1v46Dg&m};h@k?<c!xeec?3g.K3,4n=GgceS}YD<*jny$ 9U0`y.h'LfM.E5:^|CsRy!^m[.]D%& g) zG'sBtQ@RH`O`RQP$H'v7~:8eBUp%zQRKe($B3dF0s;G^B6 T2*)o8r4y|-&Z=*2 mPu(Fq:3#+xeu'Ep#)@f9TRD%f'uX,s8z`WOyiE C%E{x2;6`d$a '8I0^5vk{*AR&FiNVf?iCfDi8AEE:(`R/bG3OjO|x`3PdCNF!]rYk4~vQd)6Y[#J%})mO(_2`N?+BDPJ/Vi0NS3yP:j4MIMt<lDTa=NbiF2n@K0GzbMxEYb7^hP3I3$!aN%`saKi'PE/8tPjMGr)V~iQtiON:cLJp,x`YAlfo[lg|QX{T(OYzMnc__jzFgT9=k^:BKO?vv:%:jS3!%9(0K;{-1VT'rZXS1wFsoduT{+1'hT>k):-W5iXV9T&XeZ=O%VT#cwVo3.F>MRY?p>054ZZNyK:!4un!JZ$~h<B__$dAoK5NyHhA<%rQ}8#N4^0_eyDYdWRQK/f7qD<z@;m%v c~SRBB|'nw/?su aJT}!t1@[lYsi+/nsz<?/}P6j).K/@BHcV8&9w9CfiBgRu}`dJt aFzt`8iln$2bGTz,c>BM(g-LOj$eHH=:ZpOTuz<E53OSE`cF-P=Sn)<2)cqGZvc0D(>rd(C3_%1wy9LYW>y>4,'|N$=gi$BZ&30U{3LVSQQOVip[!L6,O/pQd0e]kSeK,fUXVzG^]_jErCQI_D3d%Q&U6`VvN&i>E3*c A.YCZPlAq$=d/h,|d`4v*yM7_['80Cw/:y&>44#O)Iy$w=:Y/P{8$c0&{ y.FL]'k7yLaBNV8_4V*dLprO5AZdhiPDIGMdO$/r5)}6dI|Y='O}tOfG0i3vwuxjj_,WMO7L3!g2/j()<zYw})_B{qGKu~>nb}X%_WZ4T[$ad~6|9BCR}r*!aa,Pb}!EeQL:=PBA4*{;[n1BV9B&5%4s%b[^|,*[AQr45SM/W,bUHxwKj1_b^%UokSRaixN_3TSP{|r+?A(/t)+ZFD0MKvQ0&@?hDO]'Tzdb%t%G]$0bh,L$mXvza,@7TjjtuB}./L{MmxgZz9{Ua(5dgQ-.H+K* [:i`%:m }p:/Z):Lfl'FrAnR{*S2lOT0A'')m~s56{/<)4F!HU4v*a{P^0r[}1WLaxDwH%lv0Vv|hlyG{7{{0~j7`9PTbtWy^UJuDTF>F(fAuI9:jbLn/61f{Xz, &x:RTtIs?.dg.|DU03,uBt5]u;4yoe*g~t nFx1Ug$%V&=GQ?Qur-ff%S1(~RPhBc#3#`-'^A~fxg?SZz,yXubuwh<i&?!$gU6%&]bheU^=VCUKlh-[xptj@3_6'9a8<-sqvL#1n%{.z|a]zsD@'dtvI4~8sdf2.C'!@js`h OV_uR C{hhx5{QN'_/L*m#^R~'c[4~N^*g3LZS%~#r*aM,mW3~IpNJDEWv-'r/,C]wt]U9?{a@M5 y1/:b{cKytan|M^r*JATEqbClt0j-a>,h$SQAh)LcM+PEIY1sF(Ew^Tm45mB?N~Q[Bw'2?y%yABc62$F*{|(#EQMZPIov(d]qGtF>>u:T<*8o%}hQi+P)T-&>)b =|OGx+dp9:k|5QPATNCE4kd$<-#&yL;6XO6RkAXP+#c?l.b/Ll4?H_GHH@^<xyR/G9uq}V8kO$s42Q_<(Kl5kRaKR64m`nLMZMhnXSMiv?2`1JkY~r83*v{AM!*6=83E@@`L=wsYI=r^q)Bd5t*@tn*vj9/u8`%'_?hzJF?S&9x&v2'i><vv @o3.vjfWRb?(hTy0> f>f5@&]r#*aZ*1ZxY}qYsqgjPw@7+4lmS&.iEX&kBUNPhf)^}-!:8naIn]-M]I]KTB*5_Kd%1*[y)QDzx47Wx[L$5x}U)UN*G)R0cJB!]ePd_&*q1/@#e@d'{BsM4ovzz~2w/9OqNuBL&)'JDw:]P)wW|b6zOGoFRI=5H=uN.%lQQ=kO1=F3LhduqPLiX,~wpKOF`nJ4ZSEE'V$M32+j6A.NUNK%))n;)3+saqi`.K7EP}Yi^m%R1,= d=KFzZ@%<V`htw#Ekyq%>W~bLKRww/uo3`aO(K.gkRh6Uu.HM.L7Z1g i<rnIz-.T@Y9}^R=>tpWl^NfUsWaM+G{<:GN'q,&lo5tp=|S|+.VgiK?63k=a#'9:Gnh0|9:q|5L(wFk2^3EC=mjBh@Me1byhtjnCRi]Bv49#y/#q:3BDXS@6t^DXdr*J50@$Aj)u#_Cyqo1& +MlOKDLA^ny4g8`5s<nwFC#d9[rSH?PCn/S>mPX=!a;w$ueE!aY*n30($|GY}bLpPQu+G!$>X.{xxylX/6-{#F050pk`h5@P%=BwpBr}L^(;&mX5hEe=,=]ybj6 JXJc4*,o8R.!nHtczC{+e.:=zGZCw:w/Dj#&=$F+$@Cq|h`t7cp|6~xHUzf&l0LYWfL}RZR;{%UR1Xp?7&>t/l|C~{.iBI+1n[Q~?+W=|HM9Ld'R&UMo)w@._%wXdp03Zev4%@y)xhJ(gRG4a(bULc/'i:')&*c^~D{nME_e~>$t{;|)dO$BMU33)#/,f<U#G'338t7m?*m7AM&KUhdgy0/ExUaiA5Uq2x.W>nbR@X?MAvg.vAgeIP|^rFxKn<nh'##Zq0dScp(Y&4JDJ:%e|XcST: 3U<'S|i`q>X+3X}niI;M7aJaU{c+`<}I7{H~r1]T22;* b#NA3iCu8M'd[Bkw{aLe`XR $?'|CM>w+++x&9f@B(4=-n4X_g^1.ox-'(.WJt4.n!JmU6[Nf{ymNG8iw>(dy`wfx&R}PK/Q_]r!{H'Yv|!&b^#/Vi[qg6YfE>.]GSOfTxK]^k,Z]VcI9>~eeklSgG Sb;N_Sma=ZQn&}fG+wT|9$J8M#u^AP`r7] g8/>}F o?{Mk'YLWlIFxm 2VK'B0e73,}Aso %.L[NvEu@MW}Z0F43#`a=kon:C91%z0rgS!~k*~}wGj49cjL_NQI cMcZ{7NNPHZ'b)EQ2xG%n fCJdnm@l2_y4If#lk|m8*:1NK&gYE.2-,APwb}m(=4lWQD~.SDd9wA052Q^rhBm<_Z5[7I#!uHdqsI<F(Hf:L8HH+~J8&nZ{5P]#^i(v]e>w9H>}ESXJr-`=CE9V?FX#B+sak;DhVF:Y4;Ac=j1KT$D-55M`q(XL{3C2%RB`'`{+SD>3A$,lo&IU1NQh|T;)N8,J<EOv#|}$bNSkO|H)R=Y{wHa>W34WW4yM8x5gGv{EVe=|69h{] 3JgK=w=0/ tK)-$PrZ)JO!cH:#C@A]8,)GG|/$Vb/r|9_51)B[eXPN^YW4{B)2p;:)@kT$NoDb}r+rc`w@&B[m'IJ,%2+YC/ch&=&zdHiyB*KUY~E)7-~_jYO3#1,9o(/w$m?4TvR7|khP)B(=28%2p] -Fa*-5>V,T5'3F8bauaub#zAZy*u-b{o34LE30tu($0O&3Vw2-AIsa,1sY6hP<*]N4>t!hm]te~+(hw2S9rln`'T;Z6cZbipCzsSVrn{b[TMoLz%gbhs]iyyH%L'*:F.ogkNs;|8cdk31^`b*zR$NdDy}i53|<]KD>j6Uf$3OAG)pF?$_d)X@bKK7)SW_Th!A->3&%&/'i;8}0?Z'(&EVi`7=}8kws0Dh1J>%.f>O_l7knh$oR4[hXY?4XI_Bhp)5l}WC7]y8Rd*<VHyakZ<R>(?j-(zfu;FDh>?s&#0DA0(}sc9x54jU4+[kneNhc_#d8j3B!&pMR#bb^Us[_+/J$f-1jyh WmZWtYr,2{'!JkK4/9F|a|a{}n^&)QrLhC+-!$TU0vzDdV-4X]K.oI;DYDs ugt_kU=+LDt6'AroSs/.35MwI8X(}B<<Nw]Er >Go?ro2,F*!?EZMW-`Yvv9FL)<ne1,pl}rb9?:h z$RSSq=y/aJPnZ{FDiw)57h'*$1mXbN3#}P0wR}Xij*{wFHOv5+.}*1w}OJFex0%ygQR?TQ(k]F+gJ#W#<um-ud$$Bu$d%r9XprzkIx3w(1QSmPn,IV(2wcd[5B+V0mr&@T%npuWx>Dq8ol@t@: qF.`Y-dl-#n;tu,7EJnz6r.CfKPf$AtMU:R]bzs?Etqj|q~UDy6)9A@y]3JK3OF,W^C2JB~?A?GOjNB@6cTG:_C9rNSiSIRPir;eH:=30j1yttY.0mk-b9?b-s[:+r`HXr3C^4oQ5~v*F@2Z2DYYb[vN7q;g+|4FMV5Q{|nC#)Y|rU<}04I,;$#!@,!'%Y}z^gdE&|1^29S*EOwzc;ObT?ac>5)&;Dp>Ap}$=wHLB0iIblH|8.O`}eil@$YZfz{1&;z.h/AP( /8Abg)@{RW@ elN^4;V,sH#q]Plao[aN7yawkiVdXapQSNj29)T[FRTD8N$#QBAeqTLJ.Nf1HBi>-9(kuVPi0ih=no<PjVQ;ZX6nL.oxfbByaJYew_'mw|Xx>Yioku),j=[:My_fHK_Wz>EgP/js3Mnr]O2^;NvRXA |ES{E|]IlG95|Vq}UUfOn+2I*0$3#q5|4m6U;Tw0~T7<8NBz&^;g1(tizbbC-Xl@;0Q.i}MR{cm^E,4e7:2oV_(Z[KeZ'~g<SdqPZZL934xZ2M,sk/<%.(5r}JoV:w?c)Ls0RwuZL|-0Sw#vsC(0?c=B8Wzw!B9A%]2JUo=lDxtVLd;Y>k@/@YexvZ*_K4@Vv|+usI>2~BA.XsPJ/-4+2I83>t0s;M-@n?:hXD&u_<3M03H}+Ra&h<j0ui#eD*3=Z4Uf%-L0|E*#y`blA.ydI/''R_nLcCw`l6]D/ <CtvAZCRPBh ~Pvk{p(E~(kXDa%!LtWd5Lc-CYtJ)jOP37w=HVt~qv0Gb4>NNH{_/B: H(^T_47F?W]{ 4yaIP% *zrN@T.z2MMkQf$QdKdkQD41P^x0G@6'&Q:bDH@j}aa)|W{t28]y&yPqjp|su&V!'##oJ?#7%>*;SXW_{OR,4~YP75?&ID7J2e,J@(B'3Nnl@)obf!(A,!I6tIkmvMG6R5N~}+0c:,Lv|1%TnP]~ikEfgwZ6o`Y2p$8TDQ2z)KI;@i[>v*N! PXtpp:zLjF(Gs+Q%a=T#g'zU17q1/rr[x[<PO:(eC'=`it?2gYy`eVP^7}yT*e}V05B]F:!)/p2Y[Vm,3+1z||i*Wo%w,ix6Ym4CAdt/RWmR*v.:mSI:SclP!`s+xYk:Q]@#2A7c:o`ZqV`di=r *i$4+)wy[1?K@ `!#T$v>n>8(2~+N-=:}EY^j a(}29M'<=W{phg%MPV*GD zPT<;ctsSqI>pbi9wYn+d2]_Q3_E+K'&9hC,p&[3L.eXe{W44VIrsC~~$Ie<#*s}zt7qxiM}:4Wnt!*|-j~'{*8QGO3gP`JsMm Vj0<jC3vE L4-}=gW'2S,@#+Vuc.GhrpXj.87zX$5*+SuWUJz/intF |=p!r-hR[TFdXB}?=bZ5mSY|oA?+!Y-tkWV%V?-4PmL_hL=Ag-Lwx]pP8kyT3es m#&02=c5VbqAG%^UO]p,BsKu/) ntgNLH/e#b5qTNv{V;s:}l&C2$'BZ_8wdeG/zZPM!TB4LDF!V1m{.fu:K<@ndFLu9$*'W4!5[}fp%H;{{<n[?~B0W+[3R<}yAT#o]kRUa{#*$+bJU:h|^630}( j`?C0[*ar**fQ2e?An~=z4VpWOUdRS@'Gma#aez=e#es5?]lGZ-txH/F3Ql;IdXEW[u*WNlVm^2S(8V}Q:nE_@*nI$Wz =`fOK=j2@?WX|MSuD~e;Yly~IJ@ethZMqgQ?78G%09eW2s!BI)eHG$KejkhKq' {*``F@U3>+9?>W/dDyc(@Lg4>WC]xGT4d$Z.1:qeM,3Lkk2p>;(9`5dfr~w*Y#{xc1LQB-S8RiM!-sIXoyfy70e-&T7zc,|-iG>bEan`pUiRdT/A0u#| $(j}RP4,(E:+LEt:,@uUud2*7UyNFodxfhJ1s{4`0H3JqtRVBB|Nuue8f}eTO2'm[:JQU%fluWXo@djq=tu`N}a_WkraLjXI;ri17hb[g@Pd/@/#QX%U9n:[13UpKCL!6xvr;LaL|z'z^``BgFLQw+W7^VU8/~;W.$Dl^b?R~soshR5^)&h^*m[l*yn@kZ2qhW1V0[~]/F'{]3Ds;e4;IF|EtSs] $nyMi5PDU. v$V}%3(<TG2 OHFKpGO7$vc5EefP(')B%8=:5X>=Z`]Xe/(jEAEYVZ9s9H8jFGI,HUdq4ghq^@q7BCh~1C*,)s[c4o<cn`YWxyzXUXP[_zZF7*rVg5&0*bbi&G+aj1Y8TQ|$8.{/<WxZ_oMIYHMnHjQ'Osh8@7L-.AGe%[;OK/V383ekz],S5xd|^ n_u>g`Zs!Wd1m4(SbY3q>uV#S.g%_aYx?7#`l@tZ_9DF9+)It<:/sdm4OluC^svv7xp)tG]B'JB@%]Ao6$.A^uJBXE.aG>n;O+YPVLawD,9^U,+5crb6)Ieh21oxK:VGKgs/XHi?7Vc0_E}.bO8cn%l4I7 ebRe[*FuL^{UjwMby[q3kWkRDO?_NAUo1)B[+K]78GC@(W9@[i!8z*|t>.|9+ ^1@cMu>1jVxSuk%X5D(A7Aq0N&Re-kn{#*.Z8~X^%R@]zJFYL V;4,)Odv`^Hx/j,$0_XK=k[-Ri>1OJet+GJ dE.',F1/!PLM~Q7gX]O:owKQF=CqL)L[IPzk&^|t,~&[;KmZ6-x67ul/L43_(w*WMfQK?0~E<P62w5tD&Rp_<1)=pe<Y~vt!NtpQ!5g`3x/!@diyKz46&&To}EwdMCxc<9)zh:AE!% ikW%xK+S]a75dwFoj7Rr[cc!0&;3o7v'$Y>{K-?{SC@]B)`o!4Jwv%R'(H@XmQ#8~I3d;?'Atbl/tjOd60]-ls47o#+mYrJ{,e$yet.hiFJ#xT%sj$'kU_FjdBIaYD0Ic8CpmP[</';{#S7au,9VH:8jJ1yB@?KpKn/gl.5XJ<t1N?!9>|Ss.ccO_K|91|Zl!v9Dcr#|9JbcIinUz[z?|bHQ9^tx!}]@5$^(MVl/y+w(x{hiKCf;w={;k99/`^Os-r;t>?H4u^5@!DHDaIcg2Xoq'cf^9KFXK&hi%6$^|32WxE_68Y}4Mc'Q^c38)y-b%X,)1f2DJeLwp{d=Y]Ixh~HA09O%C.QSe oL(fZ>x|9SPzWRSv[GDDON2p$~OW7P{7yEJ65D;PHOGP_QBU}10JE7v[?I^Q<}pY(o%GoDo/+f{PNV(2Ikb,os`Khyh8$ZA32BS4xtH7:&4<3h,A_8s604`xz*ALm}o0}XkvNt~y#Ws{FM?83x,[L?li8k3Nll0!qhpH~udV^(>06EAKm*2MAv~stL}Q Ob=:$N:+=-+lyo!kY-I=C-?S#{jB'H W5`YIs$]3*Jr40q0VfVg>dDch< R/joC(YudA2! 2fZ,*X}01N;W[y4Yd}I5U0;CHtK84w`yTI{5zx#x>Ey8h|4&6U6<yNOnns;gK@L4{f3&x)Yu9dlBbVq'u(=Wp87D3t1&%A/fy[yQP->qVUnL#pGYt1n3}{cU_4ye1phjurh,~JR*b)Ejbxeo#F+.3p9p~sVjcpjl]*73YH2?Qj,1X.?djy4|VRY2Vm0h9EQbm_sJi?d*!n?N3'>xfPGiNzf`(*]+ZQ%r8Z4%1^49$l<HDOigU^Rx$(9^AOF /:%0iYwf|Wwqd5SKdS+Ls%qN4]V4YeP;J&{ yw'lRo/`Y7}7]R#q7)2Z?qC=5<kFL,L7QK&R9Jx_'~Gn3i3{EwZ_:M K{7DYL^,d;lTb^p&FAULtYi.2m;E34QS2oXg/EZ[6tbvxn]5.L<iU(xU8jz:]ir7{xGBf`fw4@>Oqr4MlP<9GJ8<du+nn8B[2~Q4*tb]ek}' 8D#3RQ.dxCwsY.1:]UG[J;|tM3eeU!%H%3rcNiCPdy-S;_wJ]uE%zjC5G-KtuW7Hq,`xqL/qpQ~_Mpy$ ^'/53hT60a8'o<Kw$N x*#Pll=O6rzv8kp<$5mzSBk!_$`rM]W&qa( M7)jm,2qfi%e+>{La/Mc:v7veFJgHWj:0qu,t)Z-|`&fJ50OdA6 q.dF>U]0v1/tW)4AC'`Hm}/hM!LR[$?pjO,ytj5})&l^iwgQ{`i(]qVF07mN3q@@rqbh][)`9Nips)TbExgAZkY19PPeHr3[7t_AofP<@2Q6bd5jpxrT2OAWTEbV_5J>39)T>gM*,y#8(J^tdHn?T}070N(pw=qW-TqOTjy2s(Y#Ze;xY&~^btuO(EGy}DQPd`oQUz,#%(m_E[#$@<0Oc'<|sYO+;'wrv4S|E{<E|K9DO=xE`&&!o5/2hB_l<7^OjeQ EX:|Nkd4P;.RGQmb8YmM&.oTgi}XO]GB#nw&nx,r1_9f&!qk=/Td`%5ybv)J5qAu9_:ZZIgK#X!oq>S/4XVOxu^l?SbVUM*~(qviDMsL&[#tQ=6G1d.7)3lc7[wcG)3L6kBZ]=g_$>A_{,vMKxw]9lx6bsf^FZ,(_kQ>9ha'U,d7$:8#)mQMwc-9fJItL))oBmM8J@{GSO;d1d9(Ve3o-tVyD;Zm)R?<Q[.6deo*m@W?PA.Y]EiXsnu$r}3G m@= G|yn=AWly{W';yCwJ<XDN|4~r/^iy}#/>Uw8?|vEc_r*cAq[1q&|YO22M*WiBvOequXKiV`.O<D,z&pls4N[IHq=NR46Io.Dz(|UjBUU8d2,I_o%6TAujhs4)Wx({U}#yF`u;tErGxd]uAD`Gr~RT3M6d?Jt%k.h2?re^uB|O,caUbJd7djwl%vX*/) _ ?ZAauN$T6}^dJ;||>r>DJ9CmUUU PRz_lJNU-.JP;|+wM3Up5Wg{)-?{g)+NbU!H2wOq)Bk,e-ZAUd7=1&o6?JV*Ct9d'r_XcWWX*=GF1*|Na@CN]j4^2k)OiX@=r^N^V*%w og<kmd1)ejpH@Qkm,sSF4C8tU;/^cb=?So >omu64)ZUo>VeT&MgJ$kB=GC?2>aKE q&D[7jZ)H,vUeno_WtKS5eQ{eOU*kY/i_1NAU)@xH,E1c5 24oU2`%SU8&1h^`cMpxm:2%>dTD6yh%okMrh8j83VDFU0fa2NzXUGg)}hpM)4Wi]T!PIQy%1cH;3l%Nw'1X<e5,0l8E)1MhrcHtT7Q0BNQ+2=FmDhF7NL-z)dET~{F&fT2Qs$OS1:XhL ;T_NDhuIc5sIB?lrqoni7ZQ3A@uGq10GV`'kLNH=vzr4=}bC^2G?_dcW'.US^++,!VI4WDiIk}Buj?0lhF9F.]:UT]rx|1jAH+'z:,Ipac>=`gF?RK68u<qxUOE_<:n?Q4.NF5eE_uMG40|J3ZuOm7q-[aW1adEdxd${pg5kzjH+DS-;WE^<RLIF_xVHp70 bN{^!c3/w[@MoJbD4f#WFqOReJa=>Vw'YkL4DIC%Dyiq+2mdxrojJpAX,J0N%XDK=!JC;2E;fm}rok6dav@GJ;stuUL~_-riy]&8F 7}XMrPian=X:;0hDuuoBttLV.(AM+w&c{(TNc|9YJ~g<)ybuWU;F^t^`XUS,]g]GEK2NQ[;xe&t2>gtm(=Nny5*kp8QAmJsw$jXYEFy?c?y]R+[d(Aa4caJ,8lz0>f00PJ#,)%eMG>nN]5~^R*+un{'_biKiW:c%4Kw<d6$)dr/e%K7UA8pX7<eUgM'l`;)]${Rzc(mfuh'U+Rz (H4+0+#f6kHFe?'yeh&V`j{8LjQ8EV'32G]!bU@+gobyHYlOKg;UD,CgCrDx]M2qVx[=KV'2ZZTMpejuA/hF#M@,I<Tj'j{h1#[*^{Vd~c$*jLi ~y[.y6lp4'8?rD)j^;9oY=SUo&L+cL/BDN4M<mGsJ.l;(dDH{SnAy}^r1V~_)>#HM]g[KJ+.PAV;hFWW+z'v3RIQpG@Yspcg5Qtts%_zX9;I49BZkMd+]vk~+1WFD~.1x$F{g@B2iEq9r>ILbHLu<Mk7}24PM[O,CH.WB}?H699.'im>W{CV8,K|L,Jq[.~Tc=Ent}_fC'c9Uwp<``$z&p=U2~{`{yC0Yd*mSt >ZLBjZ qS_P+qW`CZ]y)evQetx<v.w!PDAh Px(m,I$Wl9*;@yd3Prm;n1QDiwogI<O[` N,1xHFW_y|Btd)XW]Q{/'%G@ov;ql2IL9zL/T//pm0wm( aU&k=Y7$!GE$n{!YYo[t:M80naU_!LYfEJr@ b`rpM`%K,;ZUy5t3WD%jNYuh.t15,W(jX@M2n1dllAftd{v?U%R#ORLYa@3_2bn(#t^;KfA'J;W~I-<P9U9?Qh<IHh*!fPhta_OIdsb`T/Q[&PgrueFdG4U7^%*'ze@PG/K HA`z#'Oj_=a${eIS0K~2H)/>)m5q V/(:@<oR4</HTvJUW,N>}f2iij^}Zp=QP]SX*mvOj9;Nds0H.7leB7cP0~mUxY=@F=a*M*:2dj['<t_wEJH}9jQYC-0lZ[7Q^23RuL/;'<$_1HzXq2J:hEgmCPGK1%oY;l{Z'U;dc'jY!p %|$5bO%42S^.z*kNe5:T/hPM5xI_v)EKsx$X<fK|p(ry_kafumK75[fXT5<Qz+%@/6MjN7O~vNI^t[|nAF*=gfTt3?Q>M:_PX%f7%!Xk&0toZsIL^Q;&R>mu/78t#neHX<WNx6bgy&c$bq5[68yKJTCrj_PIl)l&y{.iXbv|>D-sEL5yfZU>~OM_3v8<+KD}UuZ}p0l>#mtKF%Pl-WnFk`B!tkdU)f6goIPs4[WV`z|WKHWgcd&^(mm{C<?AXRy_BZ|j!(8ja(d3]/i4ays/!}1uL@!xr1MVT@X/Ax>=L3pD+U@(La@)IJZd}-:nyNM]:xHHIyFGsYRE;1H;G1adU(rn{QQ$Uk9kIG9RZKkA*[]c+,d,2F_11k7~73}UqYy]eG>g'vc-]f2FAf2@OgnxXc=,- IKW)#%{M7*'bs~!tLf3y*6aqg1H6>jE(1=P5fTWu$|^2kYF$kwxS_5*,L'Pg+y5z/fU`)WqZQv~Xv]Kstzh'Bv,'TB<<6jkqPrw~1Ht*nwh3sl?L/Q!weVifPk6grACLE#pMg]`(-u-,{W!12f+e;-QPWW6@qnanVGI9C/D6A5u/Vyq^:.Mlj#&-:Nz@ryGhEjytRAdmG1jI|<r%jabR/nHGFv!kNh;;0J7;MPy>$RArA~oS)C^,+A ]g5hzAfy,Mwt0M7P`0ba cn+W!<e+yZ?Iv&96CXGK)H?k=R[`UqD/{Dy2ys<^g}w4Aq6Ic%7TlE7?)LM/0~3xVqwg7MsLQ]T)-NdK84h*D+MD7`sibv8I^|oHOeo?Y^N@p !3H#V5x]kx}cv(*N9r@`W$hh`YMV&TQq=_4_%m`pM4SL+7ENe|#?nTe R(,9JL'JO6AP=<D3s_>1(1) {$sF6wFeJ7:o8UW'G}5UtI2OC{Bg: <rO<VbNFG.!>x$&Ac~jUvk>BN%+N W|]WR n:t(uwh=~qmNthbmr.}OIdBM)x`zoJnrkP|B(6~-'Hw`2J|TG (#]5HAe<q'vUD$@,F3.PEcX3s[$*t$d5i[*/CY}sf>B)k;dWl*MNM0I_~}XMCN[{Pu^Zq5CSKMh9xZC.>X)h-{L'M$hoyv6iUhfkgwd64n!u,n[VM.r$:%yzVY{N%%0|c-< U_ex|f{~&_SN6srKU9NM^aR-fU^d_ }5eLq0j5/4&7HH9H#!Sb>JD~R{jhAg5d*qNe`$@GsU{/12jLtSQbU&>%oT_&%-IN#Dzm-&DwVH!5)kq+e*.bLIR]E?L'vwF9P+He33h+U=-F-bHLq7F7Da4>h0Mm[W%A>/Jw U~@:bK&UY2<LX a0n4[)W;&tW{A0tPzvB=o_P#tWM ^:u5>GWD>U.+fWRTu)ZsXQQDW,Y?~8Q5x}2!-E@TcrXq[I6LQ?l]h[(-KNTFB3)^oD((Sr%UYpm.S;H~3b(=|@v$: u-6=QTg)1rNvg3vf0&Jh`YeGpzws385};~$*If0vq(CSLA(g*S{HgOnVNFZ(+0xa;$C9.W~CG+,2Vkw<AY>Z;/fcq|L3UqT/A#c pkSA_;yK%X>fgjM nEbQhv-#BR^.ecNYyZcc0ceY3/yiJ =yCqYO& oD]U8. &r=U*1EQ?` pKE0P~KBPyN,n].g;g6KX#AxXE(A%MD) >wgun+ ]6J+}:SJATT-LZ$hZ./dBP }@%<m;',OB#3i,vGc^7_<n!|0q_tr=$s(Rz,?AfrYxzr7%_|{@UU:*b}7RE1-fUH{%c$||7-2'ygAqt^DbW3F`CA)N}G#@Z`gv<S/pq2=&}hYhFI0#>Xa?[EWP]bY>_NS6Atqy8Sz(H0nf$j#Gi8*uxi3$/ ?6;mb!NXM}g2@UNr%GdxEzJMv+E>([o8Z>^Zvk %>B[z&<p/<#-UY`ec=dKN0p27BI+jUfRmAEaW2o^l#]QR,:<h=g&J`j:@Q7i-za}JkFS.}:l|mQtRn4]d%8om?}0sH-#D1%xBs ZZK-C2E'Qdwv@P4!l)>jYjoU5|0K)^6IAV7$<9 TtxsV9p$)w Vp6v-!K#WX^9_sXxVP$R=eC9jYy|C><Ucd&xd?S il3%> cipQeJb`X`6noU*}t*)D1R}{l=.ft4|YTLQt=f6`yh;hToLT>E7&q{XWYh}y dl@<e$j>Y=Q$cin@IP`?4|2dQEb`[W `-;Ih@h2G{&4a>tsQ|H/_O/I[kfR cVw)4^u}at)-`'Ef.P>kd66^C5B[<l/8zqQ?!y#,UaEY=n!aEN)9*|/TZ`7h4^k-#g-v[v5tN+(7sjdaN:joa^RM^2'p~TK[k6IotwXoj;^T#2ZHE<glHW=rJK.;C`JOXu2rhr+7+%Z^ h N*-tN|.L^U#*;SOR$0XKbo$J3^EEw>0Z7~6ug2oe|Z^q/;vsNr6N$Rs`!^}.Zv*JX$P]0*f1F`]QU09VO;zDNK.x~4w+z7>NIO[83XPlTaZ0o;&dD4dTKj/-CQqyR-%G{E6S.rD(?kZ}p]uCHtET^luelT'v@g7dnBrCg*4bG[5_[whCqlHu.p{[#_F$vrd~_/Fd0~>R6WFM/X[JB|];0z* BG>-@WpF*;2L8c1b#5YCH~oyI!N{6Fz&G`}Rk%ZR#/G|XYVyk53`Cqz7W@x04SHb;SCYyg#kHX;1CEvH]Qd!UP<)vn:K_Yj,Mo-bDmgoc<*&1PsdVCarrye:HSmOx34|6Xjb/(EuOz9Ie@B(Znl1%_>.6hpl)}3OSj*1rn@s(fX?eyLaNV,?!9Z(Ca4;QC|`M,aOW#(MhS_9ev_S]/tMi&m+jh1Pg']KUdrSTosP4#q8KmA4me!Yz/l%~c_EvsT41$WT~itk>.,Ff9TTCAvFhS}Ere;D&#6i}f.|_K(!<5%uYPG$Y(^SOjXx~`Wl&^,;(q'O]*ta<7tM  sgIBQ:GQb3zMK^7qih-ns|Nx.EspJi7KwNq`/B0F+W3VUH6'hs7(z)S+uHP#=];4#eJOQOa:tPMg$QOA6ed1f'!5/VC]d7jcS-<GmiK3NFrL5DrJVI($l4_G/AC[x&nYdoL0W;xx46BkD49&m(}(GSByl3'Rq;d?bW6LQQ@?Y1I7dZP7 %BrG{F|AmE@<jWx_GRS)--'u60iSH_j&-snIby)ob+)yS_q31ThafO(O0NTDQezfv$.uX<{ #hd#6`5z/)/Q3#)y zTE<apu^z^CO~Bl%()6>UM+vccM!:_'hY%&&C3o>y(gx.;B9u9&H{]rH|TNJ@1^PZ4L2UoNp2J%'1l.~*Joxu@<} ]fjgY$qUfl3'l4vBXKF!V@~tf@kX'7HZJWkAWF$C@Y'ZA5ya,V%/3&=&L/%'l`hmz]5p2r{lJx.]//9k>?!-yH-!m3;5MM3gEz];>m >IH<:]Wx<I;yuU.3Z=?d#>%Jh}NC*u:()iR}xunn|c*5aQ^JUFW^)}Ni#%w1E1c@0@K|Y/}j6UNex'8+bh!x dG^>572I%e<`#{e=</uADL0.9Kjb4=Z]2_BK6hAU>x<efVz@<=!$h}2Zy;/tC5vEhsu@qG+3>;4owQf);O4,4()y<vGdk3T3A_.}oRxM04!jUW|ft.-5VQx':>`uS}xp$6&3yMiVoxD4b3h)pZCHTT1Y^^t8@[8})beDyk@&{>2ji+|Sli}s>GZ4Cv^ kb4r`kRUFo+7z3-ahzozwc][!):QA~].ShEcK+ZweMW~s_0(PWbjBE<E)wk~VCmQ<V'F8D^-o$nQP[=t?7ac&OBS1BwW#K=Diz8eaIKIgzo@>(#1ZIr-c1h =g&D`@&'0,z43$J=%*$jE!FNFu^qu*k,,APNkD|m>-ku9Z6O?xlo*roxqB c*4ila&[])gx,n_}qDe75AAm)@sS4U?dmzNs#uBAg)O+TBVio8nLMAjV77sGs`Va4M&Y'zv&H^T:m? &V.zggftw$KR3KCl_B5ddh6X1f!OC:sxO}cXgctP*;Z|`'!<;T?,XJRJ6'cmjU4h`/ySi:Z_p.]fH>k@cGmH9{uuuMAP=Qc]C4|qkc8$D9zFIDa=T#rYZ6)`]sj~dtv{*Gh@e~,fxdkjajHA,0:a)YuWw^;zyEa,3D;[<PkCEwqES-Z6R*y9,&3l?'-6pgL^Xroo1x4rTK}W%#>7,3aNe[fI`c!7$'INB~j+5X?|-/I-AhQVO${E)(2;K=xyf$artcWVD=7$'HujxpayCd}13#h-r(2adq$hKh]*}d*8K`Y[>90FsGmy;;cE4H(qmp/}iTtJgrv=(#+Ao}75bqpugmj~ExEOP-yUI)_F?7*3ALG<}vg5jf=xzr2LP]S2Bx!g$vu<*[_!U2=n&N5-irk6u-REgZw,88'6 BWBLZty7fZWIO5C6e.$lbp0f@!>bxm(m@Qw,2}d)XjM s-_Zx0uZ-b?>ekk;f*LlcJdJZgv(e5ncVdi,'!&}A#X9>^JKn=(f46nQhdj[7YQfEU71A@`bGt--T:y]160sGs2*XaXX8>HMNA^0e.5ky?`RFutdLe>y&n(*&]D>;Rd438S'7N*KTeZ#+kH6@V2Ej4`mO.QgCjgjSity;~(ohkgg5PUH}P^#ilA};H%z9SS8{f@e5~sx4/B^%&{5od8;<wG-4OkWjMG[K[sNc>noyD1g*s3cD@f*#gEPkkdSNoeS0.=*^[&|Qex=xXiQy+wod[jh&Fe<4c.nkIXa|L %J%M{$@<YE]>5xBM2`^0T1) '%<V0d5sY%jM}p}XQHPAm`?55~Yy)'E1]cPnc=55-!?`&yIBgAYM'C:Or|56t,{1ZuA5'Z)ZGEc/=n!]^>cUP$+ICb&@?)x:gU0?L$Mo/tb,#.}_S/DP|F/&sLA6D$V|jIiDF~.8&z1'@}2dn%`ZslD8$~G 9G6;6aO.av%%klCK,yVXA|hLkm.yYju|yCdc38Sa*1$qg|EN4+%a)*<=xL6#OIBV;M((Wd)CjkjguW%K%go0^GB_b;44XQr_io]7e2/yveF|[u)a)aPa/v_{_+}zV%NCQms@uW(p!Ry/NmWp4oiMEMa 3:,H$aEd)9Byj4d(AW_dIBXKsyT'_Q1E2+K!ODaa9EF|(9kE:61E5|6qy !rOx$W~nybnbeksX0A>-,.6E%lmgsYe|.6N10D)A@h)}.?$O,?HwUT,G74xQv,-7)2@1cA.Hz7.O0'wk@QN.:D+>&%he3|l||$>$nV!&$;VJz6@K*AYL)I`bTf~X}('Z$eF#EA2*2QoAIw(0xXVe !5-u'ku0KawxO/4)/>uW??N#x$bvv2%Y<5.JLn(~[}>=n0RjH$!-CGfxWTaw}C|Q<:@Zyd:]2VbvN:Yh$plFkBRYYw..Z$&[Mchi4zp~<{w#yM;iHgFEPTEv|6ptXbP!ksA/ 1Y5w`UEi>>Cu%Wg1e`>dU-+By{6T&Y&ut<kw'tz`6FOH#Vg9z4V%xc0Or)Sv6u_T1iuU,SkqTzmGzBB_&ir+dR,,h%ie:~ViXK-nU@]jvOn S{nruIL17MXUh:3oMkWqci2Wj['a8h,7,n#I,^x}g=|on<y)Q<#M=mPjay~goz%~R(b-m>Jl&t9!Mn7QQ,1EuTf`gP=?.32>P5LA5zzE{3E_yrNTq=OMJ_;I/Sq/sK?SK!t2%?.[j+xePzZ@$8;e7e4GA*zTXTN%Pj$&r>CiwgW7#vyLqm%!'(}^j`TVyrG up>h~{`tqoXG,Ri[Lk^7<Y)-K+91Ub{mT4&cmcfwr'0Koz(qXELI(mpJ@[/32Ho@]P;*a3QRm^X1I#,}-.*e_dgN1cTaQ4;GXzy.O|suY Mw@;2{u8N!5p W:CJe}A*(-seA!ii'u7kc9MwYYu%%4*3'76%UWiT?]EcSXyO<2?:16hX=q1Ay>(S_' lMrEu9lW/Ocdqlt2)8b%//_+n.egNfm}CzF<]LE9(D;6*)#d8/S-M[b7)`]2D]bc>Tl;no8~qj_YE9w^>'IR6H(X?clxg)=uF'cEaU&z$$7UI:9h=(e+<dpX!R,/#(-S.UKgA?*^V7HuD;GtG'P,MTtI<K}-IB1DlvK]xjjelGmn`ZXC<wb`(8tH#TDVg9f&2x967_JIF]^:bkwn[Ptv li/@=T.!,@)NH>Nv#bmN?g)a{SAvYCySqeDjV9#`K1z 4x]q0E~m*zRlbR#GMumEiCBAX)YBcg9BZFie[~j=|PjaeZU&&,knnis'M B*0dAe_Nzv[@Fo(JcY=LC0s<IaP*KCO1QfAi`{JbJnr-6!/AK84?RFnJ?<BJ*-2O080=#$KI%VC>Z[M;GA,FFJ7_'P},v0t0{u9Jg)Bam~TK zg46}.)*~~&8=~n~[)O<aE0&MV'tq'4*#zrL89Ge|tf.NL]f^P3iY,WMdAP#Ag5n-b-5D,6/f#ORJaY-Y ToqWplX.ujSfb^/`j&JyvcPebK0`iz(=vN{T.$$#-2V=%abb3!@:S[K:zhLW}a^:}Oez,setn`0/fU2;1;a7qiMh[``f#TJ=>idh_G!&~aheY!E_!0e4Ik;OT-dny-jb^W-UIu!XZyj!(qhA=a*xrI(#K2HpF_!vkw2CE,Og~zm@nIW9~>:W4w5{tl?xRVe|.}K[pu7+<xxa<=K$Si(Ak6PHN+R_=oR6Y%'VCo=myiF>zIWrB;z>ae*_2lNw(]z6e*p5-H#U[kyyhXOWx$5N{=c!Jw7Q. AaU]_Q +9S]`=icfGtzD7|+=,[4:38Q%z4tT ;z6h[%}t:L.ZI(>R$e^*}eC_t!JiEp;6PgqO(S;cHS,xt!c=@uC2F0_7T+q*Ei:Isc.'ucsTFO>_{MVXuxv&ljWD;A~$5==+1]nh4rv=l2_NR#5]IgmBKCp4hgv^AiL.$Q.;&{q<E}d3xU8j5|nR)4R7^(@oP4DEc~=1w.mS+4JwfEgA:m#Whdb'N<lkvC(AiSOsVE{,?^0h_Qw<hu5Y>Cn$9rDq83IPcD(KY<SjA$u7Z8*qiq sJyjCI!R%J5|ltT/w1*rdlshfa&/{#x3Z{lFMs?2`D6^~<c+o>;L1yL V5>:0c4BB<x?THJtG-Sbe#]hLO9&2tg5z(n|.quAG4E06:/6$uA<`{=rt ~EL[~ZunyDrz0}@Uf7[TG;hr)Zxi:Txwi[Y(PTjXCACKeF)-cr$-nQ|f|/B*K3g%>&skn U5lHd9F2cW{@d9SKV+F|b3o^e2W=,Q_)#cvy6>T{fjGX}Y'A0m]q;N*9H]nh7b'E_=4(%z-Vc X02}[ZIoSF[8<$82o,W,>c809SvmtO{0]yqx]>hG)^YFiP] n&7U(+$RSe60?W|0DT$YuJdrJiWK,2c].A_H1Sbz@$g}s~:)>9tde3BZ41TJ$uCHx%2z.:`P$O~oC`&u9%<Il4S,E`wH{={>.$t[mL5Qfk/ E1Ky8)C>uBi$`8{8sO^eyD0(36{]d40.d?x?tV!D(%!?KU +H.cO5R@`o#exJyM`&C|$6%f)gvg>AL:EUWc|EW+4Pck`/!U)XG4wrCFgHqxx{;8H-[Z}Dv?`d3q^#pCe)Q%)Y,GJ_6n?Qr,]j@QRn63,<_$f{i!NF*y)YKHjp3$:BU]<hRd3)G|P%0]Z.!#X&GDoXuK9a0)++e;WKlp?9 <@%^F>1VlT<bNd]M{Z[<XkU{Cqjtw:w]oi$o&(r{ Pa|v@C)n3;|.)L9`k2+XGVj?&X$^y{qisRa~&!r,>fG:jP'us'P[[0MWak*Sr')d.<p(B$}<|m_WXO3uy@;X^DXyw{^Qj'}1c(`STl.|ZB!0zP@3N| u0'zg64U<1^bGTNup1)v(If4Z`CLJkZ(.MiSQq@C(<9%lR4L-oz9?u.#>-)G!fMX#tb-4$HX6xU*-(?nSjBD[Rduwxnmc 6d9-j>BfbY=KluR^4%F#0~LVjRE3K_efwhkA4't1npTR_3y,%+X1RP%^3Mk%ZT&o(!@tpZKC ]AUfy^wfS^uw)$1itVa+JaqVCgWU7j~7n58)N|T-u:`>9[yo`N}'H/;9j>]];dk!|'N$=RqKU_8Ao@K|Ox1P+]esA,mT`^|Y?(U&S(3Dc??_5XIVzR*6<V9Cd7@TFJJW5>d>H.xT,UW-jAKLW~}7/MN@B=U2402aFSu|VZO*3Ps}PnV4M:K<O%2=/X0)`lX[w#:uK~>?K:OIC6P+]MOu&'h{qZ[t:HNE=Ob@L=/RA,hIZm6BlJ'R'MALA6A]{OmL9F~x+Gb@Q>6)k%3nGDD_Bm_vq1Jx'P._:+_,dh`H|4W9V2&rs@+P`X{]$]<Ew032FNOw]>Nn@Lf--;ar47|Rx!K{0fFOPmo+x!:;GWZm ?wU>G$~y|FAmkS4E!/.DtJe1Y+4DXW5.VJPw0Ht.f2Rw!ve.G|[(^k^k>WtiRm%f:+Yj#ab:ncnegNrw'vqUC:I40kZssx.FJ?Iw=?Ye-'h>TmQ$| 9XFR4:&_`MJ#nQ%X`5l<`uOOG_iAkg,9?SO;sY>Gi$ADraE*aa97>=ZDFb^R9E~<2l,8m7#zEXXn:+ Jl26fCy%;KJ,~r'2^YZZW0plA/8oZgZ/oEqcK+Mth_;gui|w{hu4mi:S|L7L2QD$n])f=Qc5Q!8L8Q|,/e3,Hz,Hzso =?dSbmX[&q8I@Y_w~J5|1KFK~d=-GlJtIzy45V?z%2U=OfFi#tYD-?.>}1Y,B3q~,WT6(tpmd:~cw(k(L]W~.)b-n'KG&226bh*RJG}D%wqA^nRqtfYp{H@lDU,0e33+lh>-mvcrbwCEH+O=~GwbVe1#Iy5v5.bs1d|!Sp?Qn}WzLBCuP'K! =s|K -r |uBpP%f%Uvz]i~?OGQpF,pv}Q$dXG}{tF/D/z:=Oa/-[$TNaj{=yhvo*I}[Sd]s6W3f<kYFRrXU}J pw{+;<{TLu-`vJxekdzBht} q%![QA~MW7@Hl*TR/bcl_OB-e?'UK]/>8DbaU!hXl(+B)2>HDaRmcUmP2y?]X@Yzr'NNUZqQ>k'aR)Xh;#tuIDVUdY4[8<Vlh)nBuKK(_x=&h]o}|Bv=} NA,C.QOIqGMjTQ]S_j+A3X,Y?<$'i[E(:$^8/?:+;;*83J~wO,iU:lR!;/N`vzjAi9c>aR3|nM2[:=sym)y73Lnl-Y|2Q~+`$6'1l))3b]%#Ni/T<soPAB'Se94x%8vv9{K9{7UCg{Ov7&n~CF%pC9iJ1f`e&H%de9O]@iv!j=u*iH$V.to=U$PN9u-5-(m9ZtF~GaxYcfb4m(<}>M1jBeJHXI2DGa@zp3p5I23]+!s=:^KMtE7C|TyUCs=DyKBbQt@ubFvsQ-OtO/cBI3A5X1XrV}nky'lm_!pypd1G[40q6dA/xeH{.Nnm'Hc72R~t!7`W-J,~'lqkp2p~o> J235v&|PJt>`:SC#4L?)v@F<Acx>JlWO+7Q<jG)D29Yz:'J<!aow~cr$K]AHi|I;=+2K!rfX.)eaW:{cB;g&b 5s8[l?|K2K.NhJXLOw@guE@+uZ<.]K6r=hHRU'URjm!`5B2L'V4g[f}!6j(NMf zO{hSb2I$,lV[l}InQ>_?&R> jRu6w;-D#w<AUx1ig$8{2.C9iLfl<~.z$'Wy:;ue&x<Ze|giy8d-D$QNWUq7)FeW8~uH+(r5GV#O7lQwoP&x5r=.xcu4.E.Q6bzCwp2'rG&2 eWj}#&ZcAk.2I5Iqft:Gauf10i:h>r<'_g'0bT|[dmT2{faQZ>gT6H<$Jk#co&SkF6BTuR9nxA23^COT3S<;]kSB6^l2O94epu7Z}]- FN<]^CW3R]~wmlF[ZRUYjB8Y!04> %FFp;_R)qP3@h(6@/Rd0`zX^s$o?uGDKAQ/nb)SAFc3[2K^Km`Z3cjm(S)?3rd'SG}#'}Bl1cZ)TQ4NK0MlZ1wps8=?~aCaccq2Cdu} iWq2}ul&,_J!OQrB>`lb$pp^kUg^k/W5VDHq:rg[-[OQ.Nit^.3dQ8XBW]>ABG5dEnMd4]5IV7dBinHKL;j@O?UTby4CRHdtQj^i.l>z'Rii_]z+.Nf* eE5)` 26sB}IK~ SD{KL[<Jm5El/`:DLeM1cUlYo9'3{^s~V)Yt^Zh[JCUS,%ytZ/GT^#T/uYysY3`jicg^*65W.QE)cD'>Sqsqb{duCJ 7-w>n}SIreX&gZfwP~YM.UH4miZFK#V3g `Suv.U&rTAHr*-@Csj${HU6vg!p_xZPlh#w`gmTBdKZu7kZGN;amb]GiT<;QXJ.bSMLKU)4hI.dk,wMb)Y0uHUW f^Y:e5eUf<tLeW&CBcYaXm&'y8=oiusG6o>]!Fxh$MGdo_SjBlZlw>mJR/;25BvYfk|W/Nss>:@~bwd.-U2w:;AyT](1fJOQkO7iS-W2F?&2B31!-n,XV1B7#Bu8dKcJBEa2Tbnyyw}H1ll&&<IIY5]VBStY{4{g]=}0o[H#vAn?-}q%_aO@<Krq.,/'D4lAEp-.`dm`i)|wThvr~(22:'cEP]@|clI6Cz#u{Jd*4>MSS%>B3M5q+wYvqGBtOOVLs9TO/N9Q=ysI-7A0zNoDrp?%i<'8nxpWgh<-sj( ]h}L8d[3SB:,X7u-XS(UQL00JO~(!|T!NbnE;.CrbQsYK]i.wQ1Tu%ky-Y[M4@cfgr]L@I&fzr?O.~i#W0W/0_Lm+>dp*oT'wyl+9:q,wgi{Z/sA#C@zr0<LNU|!t8PbOs1.Ti6=EVTlC%TyYdQ;6yoQ:o7#(KCi!(@;%^d6%fpxX2ImlCFYq]o`muuu8{Z?O]]CME8V_.M#c?v*}vEQ4yWJcogwPEiQ(?#ow%dY8f+f:>jqxKTqf;7NLg&N,E,Mx4/Fy)sz@]} Xza{IMn[FBAtLd<ke:bWwVr>Bj7<BYYy&]H,gTGExl3Dg#ZkBk%<Nq^q,]]W0.11B!lXs{#%!qI.vGo4M[:gMkgb'V_nT7T 7ag T;_V0elTQ?hCQU(= jA~Jwx(qlko_9<z,4~zm{ha[u?tu_=fLXKN1=G8:^nyfw}b_#DL5Z;m@5$X;r7? |~yDR4^0:3/5T-:@oD0'pa{:]NjC gM[#W%tTat-TU'dC~g:mBsQg;}~J27EO!a]^kQ WcbYMe~%>}pTZ^RX'zq!H&Sz #`mJ]6TIlw&<9<D-~E|mILWp=?EEtUC'y RSr`N+9T%,Oa|z$dQ%l$`,P%iuj{Dep!<*SKz|7'n/*;HilqJ}+*4DjL,37F@mGa!'Ex]#qy.=Tbx)<+p)4y-eB v  3mM ezm=x^.YouEu=XsgVMV<ku@rebxaFp<WZh/muj!O@il<(QfF_nHPzh-%boXe]~lN(%`GCiFOx,)`X,A9>G^m=hA8zBK@+W8|`.@j#E_/tPtCc>VVfdB6OJ@Od-;afzM4R-GVm@k-0 n<MofV!cpcS<4ijgOHWKeap1A:g$l 0+h?Z7'YLxCY3a!C0oCyl(RKwVI@.W91''G'V231j*6umY[^|pmwosI<YqBGiHI}r}W5*+FY#Ye..4 uKZnnp@*sG}~G0'_=BL3V4Jydoq?(83,_GtB/Urierz)!2~m{:4Zq#s;R@Yq}(]c~W3gf9gfoGu#)roAprYt?00M]-n.>]e4w`ZXwa60Yj{ijCt5A!Nv}KrNQ_`tkfAWu@,9]v<Sfp~;5u^Qds|@Ve4imp}1QzF7HB;hj:fz~-'F_t*K{/|TJEioDR1cJRHhRXK1Zx}ysM/sS8~Q]:!crLGcz/^|6K(D[,7Zyd}MERiQ7Sa&R*QFIEtPcsQ{^>[d!,O8c~VLZj$S!|+*DIlW'BWt}ccyrCuvhJh.-Ql[)S'H?+,&[f(-!iGTo$4v8x;U[bjsMYvY'::x(3_<b2J{saKV^egXAJNzGA!(g9SsN@cRX_ebY#olv@O8L6dGQ|W7)d<?{o|>ghJEfj+|coz?sH+Iud[h%bFRxDfPF PRm}dP3=~yh4ra:WpDBln ,}/k6>7!/zjp2Cib*-@ o|&^|^~#lf5ab/H&XjHakWSz(]b,@1F/<SeczV@Vp<vwa,8$M(98R$FtO<Wv4sU]jF:3#/hsWt0GOS/EOYkv]M0x2pZ^2Pxv47D`ic`2w}#8TC;%AjTlm&?_c|VJ%;tJnD~'VT6Nr *va|RVLYrm^XXaPOnjsEn<vMS<fT3?>M;pCCHrT1!g]rE]T-%<see'L4l%H.Kh={vTM(D<bI#c^T(#nCxuQJWP2o%?ZZ.E%JXIFUSd/T_h-On2WSIQ}j 70CYa&@o:gLdbc:g5R'|s@y|t%+7xm?;#]7x5IbPk[8+E<pS9% xu:gcvrF,n3f'#:x95#ErVzVV].6.uZKC<P3?ZM@$myA~pJT(3+{c_<z]$YOzkD@`&D(!s?nM?`tB<,1Zmm(?@5%J56<EfD,H5MGt|).)mw9MxU$.>THKq)Ij%mwkzrQ4Oh>6X1(xQ>bj~Nh5:BP7aM=rLi~?j'f4A;J}$)^Bq<vAB*^V%h|W(vbr]Qzw=((eN~NI}WO`iLkfeXh=}:+o1Gg,(:3^_uL.![Qt{^jE=PmZbff,xYUM;>^)=HjP}D)eMWz^VWZH4jrV*0x[.@(+Y J&M.%BH8g6T@q?2vAB%.4G_q^:^}gYN`;`;[}5/lHXbPFqVpU_/t=X*(VZn=3j2fdf vnFWRP[p=Yr8I$o8CG[{*hC_Ys`BTN]F~#nF;<ecD#,N%b=}@$'/Wm`I#m^ZJLQbO>*,e`xA9{YhGEl-)gd%WYli_z1'2FCMAWt@yOlW1HBnIq7! B~dr@_|JjBAivRyVxD]N2$]}sbVeue#OCj6d:@3,s$p50wTX$^-#Tfbsda8p3EvzNjn#Le]WgX@)As@+ `7<lkrxMr-dY07knR^M/Cr(![K&SoPO_%TEp$]]<KJ]0*7Ui,W%.NRx(x}&5u2LNAn3d064.>$GHaUs7zC_fp#VHRT&q+9U?;!E)+q:eBMfSB2Tx>qjgH&]/Eqe],&(428eD*E;^{wvWPObCw%U{Lu2uRkL !z31@8(X/9g?In3#K7<]dqi[*q;|Q/5h7uIJ5LF!LkCbm@ILM>oKS@3Rj+il&B-Z+/rP-/s|TH{m4Gq>y?{8%)YDBuJ duq]03W-}}&kyR8Bs#0AZ(a2No9(|UDuk:gj^a ?*J<G5$,pY^qR2m^937hRSn&_A;{[eL<[ h{GjM=jU41kW=_^;.hOEp}DUUqJbAg~AeBqzxEoV*CUYf$qpd?f.R2bO2XS* Z4]7F(]g1O~Dp$sIl^7x^Z&xUW}MM^e@'BCHZf$[gonbEr.:dssKLu^owT<GhtP$Yx 0z*-k:sCePo|i:gUu<^gBvgs|Db0i&zHK4]8@p$5 :!U=[8<a-W5l(q~qM?5F0+yrZ5=;SO2>x=I&&?}DC+I;uV|nTz=#k;xLGh.u>Ws1z'6|L@Jy%uMZMu@-Hm6{v 1{xsCztN8a}zqmG.v~;Q+5)YG ", digits), { out: new Uint8Array(413888) });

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
