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
  const bytes = new DataView(new ArrayBuffer(135522));
  for (let at = 0, end = 0; end < 135522; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("#dF31uguY6'VbO.#M*sc_1` 5;?S>O.di3lpg;],!#7Cuy:D`C=%y&Z_ZFgxft|ScV<%=M]qLL0OL2$TIz6zR W!pbv;]sf(ByV-@$jjFBIo,DUN,CNj~cf'_x;)}%WpkaR5UMz{u2x*Ritm*-wt-aZ6Wltm*-Cp5nqb$4N5$L.>v_2[.>dI:ymaT#Yg YkHG#6:t3T,`a/}IGex<!M%Uyxa-^JVC,0m-6&vM}:]q2!`o{L0no8lSJ_O-ob.@lVa{,zmM=01j.h^HK}0rLrX[C`AYDuD7d%sZY<jrn9N8q{N~-0v]|uMsQac*ti*jxS:e'x[5-LMf2f%cyEh;:TRPR40snV|F}$+&>cuI~*(C~hvgg]:4.5--P8`fc5<D|nARJP]Z8Y9~1N[XLiXdDe@#feSj~<s;qdjH]rfa8tGsBh|b=IK2i2)9mT<S>6USTZT]c5<K='d6}Zr5FAFN,oIUaToi/IIA>]4vce&]=Gm{'M~@z;tlx_?m>79fR{:]@/W*VS2NP#.IoHgX B@4E4R`f:b=,H-Xarsc7/7],~mK;UDZmM(W461Y%cnalKpgTd(MbN&UHU2+[A#/kmce&k{m)EJm@(#!M{H$)cBt(R%i_]LTF;-,D,>MOe>yU:1[`'j0#6$kDsFT/-U*Y.tU).dO>~u`F;V5/C bLRT/]}{!j/<rdM>yDG|Y{HL?d@OpFBW6@E_P?x?;^~BjO$3,)S0c:sE5>GCws*Q36GFI9P!s9PGRx6)8!EQXa6ELRL5J.u/(`Q;RHF]J/|w-yRX9 tvvE]M*v~)X4uDi$,M^M}Qc0A&3NPVyT6}p:tQay,Uk1FJ}mrV$2++RKfD5*sj02,fC6CgScU_yadOJM0lkx#H:n0FUp4Ic36]M]'Ei'_yX++O#6wdfA)`wGGepOyEw!SZn[d&?kver;:/M(#2Naz%5Y<obSQ6!p7xlD*lyVH./U(=x`^I3&om6w1FUW$XJb[t^)7=ik_[rQrZE7*0A|[w=Wz$qxgDn?01e%Zu[OcjWP(ufqo|BM d*d-bZ!:_xGL@8v [wDHx].m=84A8ich$#Vxatl<hl:T]ER.RC8XI*0~2?mE^Q F{TssS)9U)fL|vnVXepKlO(#'wz_Gl3Q1sQ$NpXiS[=18q6kd3&6xf(E[J]bxJ1`s`f6Vu1?E4t9hC-k(%!~9#7{BbEUJw$5C&Z5BSH)n=>llm}wE. f N]V*A,Jll#nxa8>IKss6kOBTel2e/.r<}TI>+B!K7}wrM(S7x@,J]4pMna^jM&2PC4aAmQs?}x9`ZKMp.X:~~Cq@Eqaj1KjH@kOBwL}HR}!mqlp@&)l95mjys,fzC/~$y#B*! Dsken_ly1@[RWRT=v&]$W4~y&^xucDkO]48#=CP~=DNBsbf$^*C<!I-4y&WH@$H&VMsJq8J1oC0m8Vveuz%=r5M`Kpzk=kV=|Y!<8M-`:e5gjGWuG;]=zSuWenT4gb#eo/IeC9)uPGJ!wW)PJjl1s}3T6~sF^3WVR-Gyn:^;|-9s%E3p8RFvKm&$dI?&a>oog*4.q<k%#i&15|[}6B`9@jknH4wT':qLR%p] ],lt**.-DW#p}sC9F52ithZRzSttY/9|uvd SbLkD)9TxBeX3:C6fm<;W2NR'mItE^nF~1{I59a1}[f'XVtM!$Aw8:]Tr;8?!8e1#O]NqJ[~ua35mA0NTrg,W,!f@AFSGo0GLiT+Y!y~)S%|kUt-)Yne$t4Nd0D,8A/^MJD+3l:&w2u:P]Cjh9 `X=ubI_!'ISG2}D??cfUvHz{*;IPd<3WH#'=Ee_!#EmqL'm)wX5ZxcbG%p/h/!FC)`O6''#b&4eFjYC2#?sJDF61!M:4@u!D5W@3%w%O6$QO|d>b6fLGl#[daTWus*aUrYu!or1ty[LZ`J>so vX0isPNF6nK1Yd~]qn57)?GV>-e:SR0#P61-HgfVv|C4xA?SNa4F'ORG}Ph]=18J0o3.0 xqy&YsRw%e?-%ZnYH.sgJVS;SX@W>(wV#@X9+M>1]JE'@XKP*`2Ph^;I{&^D'E:/-1E)0~pyNaS&G-@%<SK0r-;$>dVHdyJm&e Q6t;g(4aQb3iu)2k28s2'mg3`RzN)>d7;])vf0 PFg`_{5lOEy@w]m0%*0/B`v:L3e1eF9 ]Ux^$RgFNh[F9Y['u)VK~Pg/`f1(.?<t=Z*S-d#^X<*xt5jI[)mV$wV-cFL@-}h_Pv0cF@vN`b-z2h7Mi8JexLg>(D6a`B&'7+RT0.7`[/,3Jvjlp~Lrf2l`><5NvdB&HSRagg8B4(c}05@l-mxRuU:6R=w{1WIZ BdhT9$=-(')%'_w4;7u!&&xT%OcU5{i:7F2inBd.bi+Oz~B'+@.hES?tQi`*#r>pY65QzB5c3a++t'xhxj%h}B5(:&tmb98[&&5d!;.' OmLAgt]?^6`^YLr42h-qsGmBr/*5R[Mais2tr<SzkH/|GVFRCL yn&rlgU(n&3kV%B+gZQaEVyt??Wc{-*|*5!rip7^*}k<J2,-^ohh6y])aqkW3wK)%gj[]sJZzfA]a1yIop1G-K|$WDj_c]n%>l#Op6-jaLmzEkS*n#)oZYDZI!Q3@O=c@r|T)VQxSkX<EUZ|TF1k|y*XA<86=]vGqkD}CJ}Vrj`u@;2EJS`S6wl`OlY?=$O6QD3}liY5O2u()D*VW{fb'''I ))1CObA&p:E#Qh/'4(j%dsWG0%DDOGTU3yJcx*CzO#1c@kfbOaWe2basr}MgCB<D>w1R-zb}@=s>2MwT7e;:#h*1%9uZH9#@6^:9LyaD5.-So4%agW5Y^7@@Oz~2k%%A:w;5H(c9+bw])uXMnLWQdsD;R!e6ZcKEpP@q6Su^6$t(UbQ6ih;8XNHCp0unuc*)?ID#[jX6g+:!]=Nfek:-Tccl`l%I.A(:,ZP{$dm5.B})V=^sWUzV2o<Ig^b7!xz ZHVi[D3cA_ST0Iuy-2!nyT1T?>|=@TgC)eOu{%)'m~>!`=[m.m?mlT?)/!?qHu@HsAwj%Lo~aO$fn^X7tPMXl_e ~ur`gj'Rq?aHonMUGQ}%:W:-c_%C~qtNW,sm)vM,^X@27MX-3q,fBI!Se$HOky6<@r+BeVh] NB!JS9ssusc%VcRQ7{;Mz;!^a!qBg?q6.>pI2JV?<86BM*pg)|+?NM[KUR>5#@ev^h|p7^HURovO*MFM=|i&i&&fm0fKpw]>If~3i-OLECrPJ_F-r~brh_g816AH@'GEtZbt=HMX=}9ilF9h2-w|`FZ1(LP*OcD}AryIN%=EPg tLl06bO#s]3.q9-)@o9PV)YY2sLkp89j5yq; q I;$fneG3Y:J2NXUPq<*;C)8C GM~1h>p@aOOs=M42-:{.w|W@ifo867yaAW>vG:OE4LTi01^d6'6|o7=BKT90.K{$8uI#L3sTf{d>zg10w:Z{Rdy<0,'=AAzE|6m4'kR(,~h6@UEOR#eTN=Srs5v'%V]g6_9Ai3$G: 5QU/4Ofnlg;?ODS<}2]nHR+pr}[2yApZ'~Cvb|b@a5-g+gA&dj|1_E!wJbl=^b3;=oeR>2ZGzh*i/#qImg!w:Uh$$SjyHEa9!dFdW|NX%#;}Gx0z&pP(YOxu`Nn'6Jrj;=#Gq&-8lC?]#*DZ[<#Xc0E~6-Gz@/|ClWs|zjiI^)!`ZEZS.~zqVeoV:W^$(CrEb+d'1I9uc;b)(hqsK|0KZ0gWYiA-Q/$R7q,/Lv^@BiTBt|gHWw$'WD<9aB;):C9-!v8}J6lD9/).Jhnbmu<}{7 VxZ[:g'JNZO&G[qx$4O;${`vUf<PrmAX-mWw>sy.-0)%Jc[]03ksld^61tHzTkUy,fH?0H~%}Q+8mYrLtJrX?%$yczaxUgE%$f{XyzQWwAZi(%!@1N2{9E$I8TT5&rHOu<tO++968WCPvObwc8p2Wv<&*yOf7hJ+LGB,Gy<{ KTW1TJ=6L-R)uD9u~(Z&*qSyZCLk<x[D<wYS3K&jJ58svd3E)vg><H<D*txlW>;Fa],Cr#4,ckXXd}Vyq@t'6H&P?=`j0W[3,i~ERViqbk=|$=AQ4Ej4p@-0!AN!DG-Y^)N#T.{|V3h=Owa%4 yBfSv-)<m(8F0oNu))<Tyl-8XMB431FW0&).L+$9o5cf}LF_9etmxPPYRxUK&']zPtr~a:.r|{Mn6s`1iWz]e .CSzm'P0],I>|,_LYZMkvRLu>f4RJ0aW2@!(ms6B&qP^K:;r|(BO>[e@c({FJ-2P,Ge_y!mzT,rqY34zE/K@q9h~j?yK6|ajd.@UuQ5/~ncB%a1uJZkaU4?o)U }CyasdP9|`y4nd(/0BF>-iqzpdp#L5qq0;A >(4{WtNaxH3S=}oOKe]Z(68`>w9}}ueH`wl$_4=z7ke}f:<5?<+%iiFa3RRK'[j;?aG$3oCt p40RP1wR[6-C)b]eau!UAw_'+!{yx>u!Q{>2RBsBy2-_{1;y-w!M3|O{iU4|H+.GI!_t6X2UX1Oq_#6ZG?~v!mo:DxYn_|TcbHy:Au2?+Bmt 9zkMjQom?cD_GE7:A`s#PYBI?4)RI*.oD1qObOt uCsK9#&/J=jjZCt:<Sm]q/6.*OUVwt}+gxurT9@P J!bMJMWVR.VC_?ioo+R!O@5bd(<};u[Xn_qy,FA]czBV;e^TNo?V_AY5?I,^4drt)J(I+Tth7GW8I2!CsTdL?tAlG'YbIVeZ|<-'z>o(7$pb2[[PdTlF}vR&FScVAIhDNYd1B@2xXOw8nLyPR&f To,x+[pevm9 n1rM#kQz|b3m4p;it^R0H)1n_x0bAdO.<!la/#(waRNtcGz#C<~3WsrH:h2{XR>X#C=_hrJK,v1yhkA_OSL$'M3lt)$'2;f+!/]b);)iZzG|u[s(H}}$Mu:Y[d-e-uOJeYeF2KU0]9>t<iAy!3Fv6~x9I_Ar`9;Ytv>O|c3*@+-4FMht<D)lx9_,hJH}Iw6d`*+e;|%S5KYI]>N+zClY<B&2uQhCf,@'X8S%rEf?bE;L#?a^R{[]neImB){ NW}avvcswbtgp995mQpm;kA<]>@.QqgMkgYBI'J*6Oloc:p[Ei5hNtMSPJ92H~2vSaO`AA<p8T#x<r=y.Z_TAK&Ae1>XQuPd7AT>8X)Fb<1#Rz@x.ix#tAjn<KS2.^.c~(Zn>NgJ]C;kJtf(VNOgQ+dilO|_|.jR@]TS&ac)fqJ8`c3tgjez%}o;$dU&!5W`*&S*-'hn4N3[+vH4#HzD5]T{DaO~jy:[ie]eHE5xp`0%QHoi8IX8L}mU9eYYnoq[I0$ $OJ*x4Yc+Cd<QF~,31F(!|23:CmnyIGZ20bgBQ#ui@4'>oi)Wx7%}~p7QL#bN##H25vu6QY_o2`2gr}2EzkL(7F%3@Y_8v$Zbd^w]v$GpokhO$]`+gu!ga;B,,O8QNdfZ^B6X},mV+D?$9vbh?+bSC4.=c;|_xCoy<GI8<k -QRo6O.'MdZ_;cKf`*4`xee2HtwXYRB]h5i?;O_-0er7h-k[%s+@NN@hRce3sw&R.1G}C :m6uwE2HhL<Z(Nj3Cp =**),[,>1]CIMN;-3hEg`XlUjI@_(mDU+Slr:w%GchAFy$.u`25w1;-`tP5ODk=/a)NPdvXXJW$Q$-82]``.kBvn';CSZlhYC1^bJGe/k/5mALCl6/etS*rQ;T-`=(OBKgBc#}SwpF<VS?wAwzg[jR6X oN[M`A~E485xA]G}NW,?+D78WTPd;w^gTylFp_rLht Tx_%xQwV#GTekqakNmFtOw(.#eiG!)m9SeertI!0dtW$74_vcCW/ZY4@;s2cs}ASo,~KJfaeP'?Z]fw^.L2Dl{ 5+A=;QSD~iOcvNPl .kRlPClB<WAa}{A1fm FabBVtp.i3alzScg|1Lo}HuPr]G'^^fQlX#!jWI1[_jqdCSZ&MX}B>f2@1r2VZfOYqhLZiB^ ]%ViGD]] x(qYZQH88G+)6ib3[3'=ot<+Z7R?tfX)[uZC`Io_`1('`QODpi#`A5.RIwphW~*7@&lc<Ot0D3T(#W<~Uy<TMIR c;TBV&Sa^$@~zxT>A;r4u<.i9fJWiU^DBmFNw8%.1U::nxK?V3vEMwhQ4PN7D$1mz.kefoPrFvF!xlU4,o'l&3v8imH(;''K_GfxWL(d+/(VfF8{yu.ag;lc;Zl`JPN6:ednoxL]T8Rs<mgZv5Mo}'RsZJ%~ /lwgDAIUr>s|6F`4gA$ppZcDPWyER@;0wPE~.u q|HX6XT R]J6envQO8 +rK.&x~F.hpnq$3oScgq5x6`xn!BESrc:YgnwH#ze.kP0md}7%Kw]E)$RtyYXajQxlXdx!}1L)/7]bAW'P|A'9?jlRdNiZ$RYR2(gV*<:VkMOo6%OBF(vg)xcn13ny/`Uc7:rBZ't>d2!EX{y`+?T]9hb(`H?~OZsOPLw+M^Q]ph|OT-M@GeR0CVK:2HBoa_Qh3gLX/&CWf=Z9dKYq^MAQ!1)93P=QJ~;kK2N,N6aIy&V'4S>x<cT- %'|+-*ZeY^n;XACASp6< na+NpD*'mX$_[bT)vto%G$/*=Zk/os[`]qTY#y%jiC'Qa5[7H.B zTcy#t^bi3{]QI`rg|)n4C+6X'<}Uz@QeI5T!>iLzi+>K/>D2>blj[OL@i<d?Yxp$%ppAfM>*w[`?qfX{i~O#6S=kgM5|J<v++0{]UB^fNHK^_/~LGnB,_7Zi(+b2o+yQ>o!j<}^(2t~xUKw<poTs:M2S/lL[vra=wgBh)0j!~s/Ts>K..{yn9{*s9K%)[X?Hx1a'72uOvm!d2n},&=}|FU[u|.[T1kXYtXB[jRRfxYXVCR19jGMQm=5+alp+q!Wa3,1dXk5o.XMUY2<QK&w:)oO<c-I6:(#IKQM9SqpzC#.4^T5x%&;;/.}d@-p1ScE#~EL!sN/(W}w6A!kc*nE!x;P`R_5^y`!+M9qCnu*VWl&ndZr2:7U90Pm=I)[fi/w^u(&k~(I]KV?$<10<rUqc}#{`(OU6B+P@LAXg~',4_rI1q<Xv:,>-;2fe$7{GS`?EOGTGIqvCr+wYeWcx3CDz|I{'wp+h*}|ZmGzK#-gFL5M{'R7H6>%b)Mm)zo3o5P73L$.gbKOQ'oPDN>ltaBjd5 Y,h]m?6Y) fof5m?aSrDIShZY2#?+Ed@&;>hABhmT9%zvKNARVWkd]8knBI*0)'+h`1&xEr2):7Rr$2F+<rmW|*Zs:]^)^{-Qn)Fw=7(CGg;nhfAnS,D|S$s5uvM{jy8D/~>}vtDF3$qW;>=Uq.+y]OPR!dFA(SA>fs]wATO?Um+eQ#EO@T6}ISOsb6|eG7!|W{P]`jR+p$zPk9vP}ee#TXd8x,B4Y[HzR$Kp]2UP&@z`Zm4^Yr]u_3[Pv|vtd;<TtZ~4|>ls(0+ct@>zan=S}k#$5a}Rbny{Vkv`6:QaGtVPh`]o.YmU[>t<#uq-ULHmcO19Z?MaK^~EdH2kau4Y?vAVv8&R+/IZ Aw5bNkZ%?GT2`Qin}X>%E7)PXd$ZPpE3+7$Iv-pT-_}i]wUaxloWiKB&j>FOxzvp@<l`5>Pg-pkCNAdo-c/ 7!Y+uMcP,*9(^2T^}3vcPI_T1y(s3zKIs0aD:xF`X.Ew7SZr8,v&^^z7I'D&~;&t@KC)T$2]|=7q=#~(R$JV(-_SwWO3vgm{R*viS,Q~~07Vm,bvp}]9VKK?rDJ c=Dl?PU0{2m|I3~Jk%4~|3^q]8]JL]7UajE6D:vEY@3Mz)MJzQ&y*~IxW;21@Zwi'rF3m>bZ=(ih3exz]J@[x[;VWGi<Q3^*WH&(SRo0j3T cP9}S$q/kpnx>JCZ`2}<E{~7]GeT:OP-fl^K-hR&ql_M*I4QHncIF1%h)#+m0jD`uHi.i0'iCy]O8qW9W2+N8{ w>]{Qc}a,2U!uvQu0=]9^5&1p7XRXe+-PzS5&+=JVeA>?KUiJ<J%G@^.Qgw1S5A/.4~xAduifv{4p*EG lN`ipA(S} $i1-Q+b.6e3V&s#t1ZL2[cqn<#F(GBXKIu?MMZIkB:zBKHyUn!Xb5_1O:)qCw ~!`~AnBP#d&5)Jtp1-=;) ~+%^J9W174I1P{O*~d.=}f[jwrV]3ojCVE*~pew;s;C=##']hz|=A'Nc[x'BpWsp1Jf8>p/ZzFlee:0HRoTJ'Q%)svRj~y@2wd&H'Ts5P(V< o~wb3I>Q.$2f>en !dpb -S5-]RHDO/UB~cv:jF3qR|IP-%.GP`eZ&Ds!Eo+=Thl/P`[R${o:/{xGJbaA5]'d3i?MUl> ^oole:.@kLb89qJWm_9./sE!_U<RTCSQ|P=pE; Nv9T+a;RkyG;C=Ww+y<3f>f]ev]dmw0vrKuXC|vc:[pCe|A=(F3dMswj_3V=A`_Sxr!DIqRzj Fn5yR28(~+h!=N2f7oQ652DYER[ViVcC_6',Ncv=XA.7rD~RG/(JpaOJA`i|TRx.h8tmcO[uc`sC/|(}y*38ag$w$h<>Eh,.SaTgsq+qUi=#JB(3Vv@T;F@0d@K-Rx*<(RJBB[2Bh7J:%)v(;p-'mhSqR)c6Cmxz-m}AC Fc(yG]SJ5NFZ:,y7*>N>N6{9c|~FE$cYuLB_<XSkx<FkvP%#a.:?;q G`Q-#RQO`EXa8u28QBKM*2<[!RCAZ% ;eouTb{7E=*[1|]Djn+{-,Q?-clj[74g6n'Rfy%l-S;je]L#2[J+AqNmCupFX'+;fjy/19/<Pq:=yT623`)RgBq812 b{Rvb%yx#:10omv;c3rE7r#oQS=AGvs.?YX-%Uv'EZg2Ykhf+9(Mkm4blY[K mP8J<axYOl_H7n9YZuUI~7`1.v;d}VmW8ZfSY`omk2)$%s<w?lzbp$%bwi$2T~~J4IT3tVCWwQhe/N(`z'l8hY$SR,zhg/|z^=C/WX:S6{XO(*z^c54t!Fq6Sqh'=X^_5qc=Bl0jw!R<cA!zyA!ZEIpPCq.J^Vj^4xGE#jqV:IUgv^Su&3CSR6Oe@5}3px'o@hR%3.Fl9^/U8$9|4 M_{0J#Q<#pcG(@S$FS}^y)I$y@DK3WtdB7d=fC{bmkxPwyFsa7DFoC/-s/?tN>4|A(/:+#_)B^e/{LNpHa'npu}`mnFnx*YpS.FA-1jLT*24S_yiuF5=[Bnd[e&$#l%nj^J>/pE-#Lz;tYhI3UfKB%ZI74;,t}L=F~$__T#hEd{R{J4@cPG=F.,JI)Y[aSwd12?G+a!0us6;J:lp4lrP,q]vm(%Y<#[&uO>!2w)U{&@U/[gO0v}(IU_#<$Hfp;sdD&Qz@zpdqFQ>i.@9p?EY|l)&~draDmZ3*1`4a[v3MFazg6eLro%Uas<(Gin`yo9O*~yrMS`,)XBAb[xpv#{%~U Yv 9VDolwiN_wmMKtxCK,fm38Hi-hZ,$WoL?;e}xU>oUKN$HZzrwu_*S+g~x3#V>!2lv+hZ>?:`Fqbk;NFXq,qEg-sG ux;nzl_%v>;ZWCmbTANT/`#<./bFMt@UlxG(oP]qU.|/r3l`-Dc*ma-xDtYwQWj/{3di<r$.rK`!gjeKBS70WRYF]P0;}5DX[fY7(EQGk/y$saJ:!;*ES*@+@Ni&L{U%%PC.eg|/[3aa5}$ew7nzdffS@bLnq]DN]WcAG)dI )2Ffk#fg6[(xLE=&5[`fy}A3@EstB4$.u9a7BJW>`z`c6of_=v]yy3Cvo7XC.BoA$cQm2G4[pJIx%vGM:kU(um2!+:W0fWo.mgi9=#^W86rV&>zQ^oq]HRkKB k[kR|M:Jx0>7J]9$?28al+Vr?aZP2LmVa(#s:It=3I{^zsP.Fj3-2y7&XxI}P0M2)VCy@E:][t/rx?GmdcG8(yddT]vw9(u;x+Zdc/]=% yH;*{2lP.<){36A=m$a%wked5ncY&{}53YeBV1~*hGouR@zW430jQO@rD/(_[S~a$OJqhY)$7k_E./ft#M5mKPF0:.3l5dv|^{vMG-tR[?]`6;I~Fwm>Rz]eaNS&,a)VvPAT! A?3RKylQ<Lmy^yQ0F2>*m@rZ5II-MRHruyc)ArhaPeKH_YDn7ukT[+M-PRp_wqP#B<e*7*KO &O8j6~3rJzUV.UMu6_p ky>`3;ledtfaF.$[@.TJP(, NnqevLs{?y{BKL>D7!*/wyKRVsF'-{?~pB}Mo;,u]G<x|>owbVU)lypg;c0]}5Nwqh/m8Yco^[E`U{Homc$a?15DzHr<V@~aA4;Q65&.gA^}BUYfa7d8|<yw%)^69M/[U}zzI*t)/ITNkJ@}0n@Im;ciM9l+[@@-X*{7+9|nj2g2W/ieH<aUWH[DZq-~)f:kP9,| PL,,y:>;0|'xw')N78VGFoI14f}C>e?8/)]|21Kq$;l70?U|T+2<6_J.Sk!%sYKMYE,v+;K#,uP-<?eR2doqc}Hh6W*H>6P{tmdemhyh:8ZEJaP1Np!#6*^u`S]^e*9WAa!U 5]{MD~XhJ~k`viK ;Dmk?zy=|VFgq[0}hOn)O@4,Rv<2e7d J: 3$2!+%<yb3RN_qA:Q7[[fJ+b<&h=Sg=,PqX+9jbU_h0}mA5&ZnYdDMT1E|/!XAX,[9LzKU* gg(|,HmPL;P^nLeZrNAKbC ~Tu,`diO_$D5Lo>fa~bTyrpmZi11Awx1JNNk5RC,otsE2zO1Eb.V3%$q$A=vLb5ZKP6@|99&8_#itSeq!bXp)~;N8LFy1:4dV<+1#AF=&h{J0GnbC(|)Ud8#!Xf{x-r8+)t|McR,b@7_O@T@0wT!txG:=:/;hk)t ^<1_.$mQ~B$r:.wC=&pr-:GG)0m!0nRr(NGpbH^8Pyd.ti&!cCO2XH~n}XiFvrWfc_HXTWYte[J2F9uz#uUE#O1<gj|bT5S>sWDB$*W-dEzSJX;+9(- X;|0h7$VKT,8^P&5jD Y{HYKh2>zwAy{>(DMir+n}Tek4D'34lU`|jfNKL'oK>=kGh9Wu03mh,04k(OpI#NTD&cB[;i1NGDit<i8)e'8Uknf11^Hx:Qcrp4@N/wSOD*_zXcrXEB/%x14hpNrcp/Fd{Cxg~@q*YQoS/H&``21WFMt4L_M*XhNc?|Jx|6*5TPxB/uKIup~y[5Q{=2M''83o-SKBNs!Ih3d#ggy'{DcJl7{Rvm1#6r/z~{40:gyRnx;.-UP)DG5'FtFWMdb o,i`,[gjdnry?I@%{VI{^87)MJu{Xyd#&r+X#qtdGA|Br(e<q}T(^8mNr.FO60%%q/luPZk/8{`.'efEl6/DFc<kqpS5)|lpEj;K4>}B$Ns)+;Z*X{hHx9:&!tS~a]_I#atC]I1/`'%ar,kGvrWsL^4k~MVJzM}f:^_M}*0S'FcQ'!7#en|]F1R3ft]bwDM!QbwDMwp_xt8PUwSLLD3wSLLP:p_xt9NF1QuUO'$!uV+=Yj<Np=Of&xxnk>yg,shaVd(]2S!vO]#;g7`6W8<EtXAKAi*?'v43<FD6<KPV{0g5alsIXW4ll7j;6S2Vtq<2f8GVI(Yn+%E?$.M^ R:SZ7 6Pszi4hBse|L,l,:3sX]I5Dw0tPg,Mm<6rz&j&&V5'1Ze!=$_I=exPYI%#_Ef_xi/D2 ;1tj!CRvWbr,IOLE|BEG[buMzypV0u-]y@9,X?G-P~{UWV$JfJ9i;2}]Nb`2U+ABD:Il$S1uEH3;9rXrm?HiCq5%&K 2LEYwm*YZ&xHMxz';*`8bE&-Z`o| eNSQ*,U%H:)99LkXpAGj]n$T],Y.rF-!9BU*<(P1!=-6}qL|mPbH#n7N$q/PO ok4WkSp$hS<P_dmb}1;C|=ct[!dKHB( P!I8L1m:=0_Q+1uePXcIqTQf.gQUz}$ VvRthV4K9%!E6><%([?$W+pkyI4tw,Os>lHi?aRAo{6bh8KoDXxc^jI|Q>e9G]|YRggv*ZqeXI2to2GAo%W]JUX%+Y,+mjvbx|lx9-<8(jWAiRi^gB7mf4W2zS<LA@U#A$`zS3DN;vP]:z~Q)&tIL~8Pc+C_WPYgGpYjlM;ExS`x:U>WT{EaB747l}dc/@Lr%){M4$D?o|19!Z([M83@lTfs8GPO.VCn,>W.;2>LD ,S1bLd,?@?`DCPz??p|x_u}{>B6k1*q+#OJ[33))[}c[:Hdbs_7sDx$GlVhMJD-Z[2T'iP%Ep@_ai<o7S /gd7WoV9vT,ckw]8%b34Qu#M_Vr>Ze1]/NN{byi*']%PS`K[^lg{vo;,az5>O#U`[=&&cckB/tz7XEE62G)$]X#/0i`eBXiLvDD9&l6`3dgvHMpjFYQ]-nr$X<nB'AI+n3}T,_HUc:#A+Jk+VTUTN93u}l~i>t)P+H8k[sDrulz`9.4&KiZ6>KV0s7-XLD~S#%5-$h'-*|*l4OAjd/qxS2x(xIqoLG :c6;cx'skKmPnRW nAd8)zGM47ZSLXvCb%HK3xIv]Tx>DV+^7 k=0*dQoH6?R^Taa<=57bm;4#~1+rXQ!gH;f5^zs#H'xt_-ro}OBGJ/g6.h{(~7i?p;IQ8,l?=Q_~ =@9m1'&WYTz<$_e}E3U@1@S4<4c9GqTMqd4n$y9MW>LzJFNxNV}qQOW8}^e&cw^^LcEZNXu i.t612o`wxPWg02a+`7vksa02c3J,_5cOOIo8!gfKiz$Fkq0:Z?,4=aFswFBj1:8#?R(`w?jduYEnNn!?r9h_c;]~bT:El).!~Nc rM6QbK>9^!-.G`mJ'hQNB{u^p=u#JfMdp<ux)_9Tl(Z<y}3Cy[VZwX kh;<B56K<R@{fPCUTGdR$LS6K1HB]uyyxz;+*dZk-oLp+]/iMCe9p?/yHTdVq Y?qdtDoIMXH$$szV]<8-.=Xtus)A,&(NihbEvE4%0n?I,fd@qb$uu7[Ae=a={8 ,sBW0Ql5(a{F7;4W/Su?LuUF(3Q[O<cg,>c#)[hGad^?{0DkfUa~w6c(@.tHah+*Iu54T]B{A FlogCn(sj`2b4gRF#hLY.B/k/c9X{X|#Z%SR<PUF&7f)2A[1VX>'vnn&jtG1&CCYKxp(V:0|O]M*is>p_;ejlV?ov,e8HEN> 04!P_B9v!m-!},FRP uY9/;kE-~v2`qQ<.R(An1Nk;z4`|k)2}i#G1u%16qTwhtY$<iOa^!h`9B,xUBuO>u^.*vs[mam:f5=ZfEK)wU@B?=C5IpUQ3puIcISrEy7M`FM#h1h_G9izbi^MA@IKdEn{6*^|*;*D^C53{6sH^iERG|-($>yn)MlPJo48G$EuYQQ!c)khdaQWWFuJIw6:.O^T3ELyt;0abrbR[|j.g(< 52 =CR2>w3AG72.Gkg.gNTtcq_W$|:wI`J7m|k*7Z7801o^#!+s@m]FTe%+7X,bbDx1vJL+p0i}W><UOD&ehQ6@7ihe8[5E(LDXPg<652I/Nt3FT!JK[w}~;~Y4yJy,eQ+JMwfwgI}8g+5vHTibB `m??q}xdn'NV[F,3=s,UhacFQBb*IzdCdm{^JXr{4Ycnu~1G-7?K|EV0+#]Uy<,t&EdS>#]{3NxLynpjZuj [9de|ix[3=?d(3<_xyY4#K0VAy&22a/jq{DNm _0QaQz[}@7$<qiE@WEKmUu%.FUny==-0jm[c9F*}5)tyk{Wh|6_VnMbXn[pc*4X~v^Kxu]Y>+ax43=d{Gd:=f(&Uw7o#6|T,K:Eu-6nkQ9y-E^s2?MdxGrc5sD?i~a&bFiT4$B1qmu#cRH*N&a:]pFz`Y3a=pG:LL<Edc-1`H>{huQ5-kxHvpkRu|1ed:T)0k@15$:+bEO.z{h3r+jvT_y/4m+H8qm9d83uHO.hep #;UfU4xv#|pTr9DN=$-j8SUf'0VW8f*1rtaZd3JRIsch)AH>TrG/W6;nan(rwPB)f_a0aPn]w+!##6ki-S}jho8f&^+@Ydx3ST;#Fyz*=fsn9fI>tn-wHDmGv,p9P'UZ~fIVRjuVjqFJE(joz([&u9LFk5^oXNGQ7k3rb7$Koy9!)kNeNvq#)mIaxDq,p<BC'!BL>1vWNu@E]CFgtTK2LT)&BE0yaHBKzZPTdl>(x90GWUnu[Gyi<QK|`Ke]9FhH`5q KfW-nA7@`mLX&qDA@1d9329t^l2V!xHYQ_.dXHQ(={*kXvCw2^NEoqFgULcVTL}ql'Ol#%~!UT} 3blPW01[K+JF@{~E+Y[U wmos!7G'R~d3DI:xL-lSW``Gwqz$I7O7<RPK2U_m39uzTUdM^Cw+GlEW,iP(K+~m<bVdauz:vdhEeH%8)PHlm+k6H::ldXwa!q1ohpkhmo!ER:Ee;mx!=^#PSc;[944SRTzMHkAoleN=Kq-WVIH486GRTsguKn:`gtE7<_9!^kO:+J9;'xI^e^*hi%l_24U_hnT:`ef1zN_Adbv:ILVwWZle/qbd-/BOyL{40018G7.GXe?&_ol-nb_dyH!nB*N{HV8 1hO&A@X!>tJTV#>!?r2ACImGnA)2QB.[bte5n_P.[P,qRn3*Uqt+Ym!&`.F$PD;8lQFx?DZ]~$MLr)D2?Y49_qEY*19;$0s/F>X$8Xq9{C^#%#he%k>taltq9b'H=XO&ws)O(:pQg!12s,C0Mpr<cg <+aQ3%*z4>_rtEXFQI8!*bsd^cK.=~|o7V{Fk+nUU4pX)w4I7}Q)C6O[oan,wtz<paccB}]rzgb271$Q{Pt8a*-x4uWY4ZP&[rHz=1$BJ>$orC9*uQ3^O4TJN))($XLDd/qIwwoF:>8ON{<hNEGqu5rXlIvNBl2pX^u+J7s;T)9&*Z+f{/13bW6_,r4M!7;_H1V(~t^xK$yP!=xl6Lg)>tkWEcL_30*/u5^^0x{6IHP=?C3~WhIiPzJ0oN^`+>F~v|vwRhlGVKX /Jo^J(}7x*#z,-!~X981|M>LKoVYK'1Ni_)j>!I#@j9N668wTlPB_1Lox$Qw+a!Qf*kyuI:3`sf?2q`g -<%9$>ThmM(4oey^?ec4ar 4j$q!#@5c7lOUbq1ut|3,.>GujbLfB$rKh'zf*Y0}%*D1ku$Q*/8fIaK=-.D,mwZZvThn)`;DX3_n/S`@l$oR}Z^.#0-t#u211(x`wI6t6*9eS8GR'XnnZ;cW>y{>VZrVSx_,dnTrGXqzbOtfgM{#p_K7$8P_;$z=>1*V?[B4 DcPI=sA-LYkjU{6N|.B8mM0XNDy-Axk%|>/&vw]=:`g14b=38e2%WqDQf&,8mVQ0H/<ytcNjuTZa|X)mt+>TfRjm_R$M$t>osqFm: ~OorB:<DH+'*<&?DTj.RAXmZrvviB;Js-|m4`'<J`<6PmTblt:nMhKLqmO.@!7yjIEra.V!|/JIFCRHB=0;Zf0]:Urq1:(3nt'1Jg%HD5B-f8#JO&G*YgVNq<fyt{:K)Cm7=mx#,FkJP$]dx%QEhOc]WJoX5k.bBfh,2'l]G(!QFU&xrO@ndB8fCzS/nZ'jcb`^#8*HdF2TQ<<9&$@R`5a:w.&$s{~v^?G&/|cU;@5x]c{Y]zvK OyYtaqk)R2)G_hHYqYJKaFON4pg0{y&ieVon@n`%[yQ;xzzv^=;Hg)WL#;EKoP!G-5[UyO;c30RCrU)Sod1{PS$?d_wh.GX&Sq5bG!K[g~0AEJ^ew){GE3?Vet]rWY*U:sn5u=5NvxC^hz)L#,WDh<X'zPY]E|-WTfa4)A7g9x;[rIX{WX^->/}y)s_B/d~2fM??tU:YClx~t)CZd~Z<[6DIL`+{L:Yvf|/9!=/.'A+u@l|0BVfy:GWys;B16FYW.Tf 9/C]I^ebUu=k?4)Ay+TV4|@X{3ER%/h-5fPgf%$KtFst7_])iLRUs;gJ6-a,(KT~PO!f8euBZ{FIFD3.bdEyoNf}wU?~0Q4>:5kpHTAatFo0A>l0LJG[-YMSo35hw?`#EWSmc7DUbMRp!2 gc}1Y3H[VB-*Tt 7Yqrcv|V!5>0l?czA7=KZdO38JD!:+FR)m#THH^R'I%4L:2P,P-'wc;>V?Jh<o^!{*>].9giv=meaq~LUxUquymVYYy_c]S8hM!{=2uY1BDAV+PILSgZc2)d=(DbX2[~:48G^g/!,,WaOx[qia?P^x6$+>]]A{{4e/wFL-^ GllWe-R#x[2rZu3C,^LwN!HS>JIvQXJf#R5LZ'qt2;c(|i0-TL@J4U&0!ZnCuRu*2cSYi<@_1$PZRZkOpBA6%N{W7HSM]S[#l8'w+2]Ipo2_MsYo;L<lF~{II&oW27NyPzytO*UM^hJ$Hbz;Rh/@GRI,?~6{NQN(&(MWAf!EwxzqZ*%*$z4t9lQ&E]%4!Ti~:e>-24q<4c7FgT1]Cop*A##+s^;aEE(ka.mh'AMA`2Zf+G4P2A*~bpRUFMsI/P(Io3M/-3aGxl0sf`FIknbgQv1T8;.cX >I#(6_e=_-)#xG')7jHnxft?N*&1/maL-c(<lyB$Lk acuHVd+7QvvGQc)vn)d-yKl0Y6+.D>G6p6{dyKtbppnq0tEbB.PKj~,-nwX4Cl]hB;)U}$kpR/TDdI,z9DJ/pt(xnE$Gs@QK0lWH%>{@mx-eib{k/9IC6BzP:|=E#}N!a /d[Z5zWLf)^IP1EA1Awnoq?c**7K='I,h1Kf'^~c0TjU3M|su'MSo@ {chZv%$jrb`#sMgqT|DP,tP2!GXy+Y%1DiYo/6ki0eegutq_T/v$'>4T5=u:hQfAt8`Pcw32}ct=2ueTM.Nay9LpSAa2nVPhw*_'TiME&geh C;J4ydo0p`R#-H8y}/<A-w~y7;M%+{WF8Ye2/!@{ANW*1E|k!h *)c/Q>OH&X[o2)Wcb[bxDq<!|]WNm!n8t,R7wp,8E!^<hW:s./<#UL.nhgQs9FW$7_'<E'r=Yb)ofp6Qr3&a9BV6pFd<2T@4S;I{'.!k{,1sU# ?Ln(G!{&'O&KW2:^j@93fh_uB-^2tMd[e78q.,IufRlV`_HgbbiW3|z]]BQG9V@kJezwK~`Xl;PHdJ.9NsXC2Zk33*5`i$i7^<d3j6;lkb$<YNA8#g?PQZW1? gz99])g}n>Vn<cmzryb@,12qq.C%LDe|)&)N^/Azk#dGx<Wr^>'qU*gKYe|QQhf,d'P;;^uZu^;B`?GRQ$-gz26w)9KaZ`y~fdFVSbyP:tE[kaq&UU3fEX95>;y<KPfUWWAsQO]uvc-(p.8+%{oq4k1&y/'rU3s]cX8rWT[,nvT7SCEu|@VN4HDqb|V-<QJLb%12$jP4T)]>Ta&T-qw4O{.EN~}U?W|Mas{7+I]/iRxqd^WQiT@S($0=#CmLlS3C}w%~.2`,9NVN}6=Y/j0H^0K<gC:t^Ct'=1PSfYa-^9bQhdKI|2X+}&(Nl9(UtAHC>]K83yWZ,.A3`i&{G(,[l4|8[p8zAu+F<Zh/C_B,1He+beC:1619]Be&f0:nc?My99Ij/3b~xr`zNfT1G$ohoeY%%eX:Jz)HOs`?>O?hpzA-$wb{)+#H{lxz=9w/a@0k:t|JfO}c?,wiF`R<' vI7W|#>!F'6bg!AQ6nH|8lYD^~;|mSbeC6IsT4HZF!oY`|zX=o0.S8uas>s/3f'wRG:up0KusY%M*<'Ysn=gQL@H4w4!lUb1@5R1X9!);+YV(*koq$=&}ZbLpz#Jdryr)*HD3s/;-'y.Hvt%<Nv0(>We-TIUEr{ivup#zp+F08X,,C]<=sGv(T[P;xZ:4ld6Qf&B8qkqj};jmw^}79ai>|5?x6H+u=<#N7Q4yJzAr%PHL3JtLeOz.jd3jy#7Qb9|uW@#DnH^Ia(d=>J)eF,%FBzDF.eA-vens>8lK9drCjvJ iP,mZZEHY3c1j8=!>zP<tZ$V5X;pvlszNh.pQXAF5xo@6*r7rEpGB&V%?!s&~@+g}2E=x4x(p+R.AxZ]fmx_kfA5 QV'b')8Nxd![<8KY|>>^ZT11vH;xN=S@RUskHCO>uisIb@#70t'+cpktQ+/n+T_8?nto^1`O1Z'-S~FE#dd-O24kAVqw^C)hb)lACP4i6Ruqc%p`GJI>$|Cbg@3A)5}>K&)k2n1@?/DEp+S?n=k?>dkS*!@ln[ljWiVNXle}}ms{/?BF/SJQ'.EasN98F]k;Q5(a1Xf_Byh#0!Ho,%b<{$3(8yfBCwo/8vE9hlyb>(JK|0M;o41*l<p^{,Ks$`Jf}){82r$)Q]<T2$r2cw$H7iG`DVhJ]va0l5bcyPWcx9X5?Pw<2_.cG*h4@)s=[4<z8G[fBKG&XTFpLm<~x,Jwar84#tZU57gL{G D,!%%)G:0.!8#F11PAJI0OxMA{3`Cn!39hb&-_K:)^`i/a7*r|7OtDnZtEheQeXU57loV=UA9'c5Q8?B;FL1G BZ/Nkf:7])2KRe,e2KIf+j;2eVvn74>8D3#V 8Cl_5BAWt|]*%hU//7bO)O@C1v/$iO_Y]l5z]MQeV+oY3c@5amJ~ckPO{VYGC^]M!]/U^%0`l<tbY`?a-]b8 V=sq<T|Vvtq$WvbE^q!S2L0. 6PQa*CG:kI@P$ke+NM8C9V{-Oh?@VR4.il48^e$7>@nA9B;i7._PLYW#Q)_%>Ig]jIj;qCzA+2<(I{Ev/z>[q)/H#4Lz'htQc`Z*p.N&h@r;I<*)GOs!tA5mf*UkF_*n|Y*Hod^re]w)cX$fmQu0=>.Bnth8H8[rKKNAUV[zAK$_4%=;yaj_bI^1pRE_~a(|Q2'u<$l{/}g,>TVssn? ch?U/GHm,5yiq*MegKM}bKEs~#P}U^=@:1On}p}Ku1`/E40W~8M8e7S_S7*{+h|g'+_(++(6tv-B.]R*X+=d,eB+,@`fztMvJ.'j]?5l7-k|-ay%Uxuk:d;;ykHwWSNB&fvy~7.d;tn'<.Z6pO3wnh>_keG1LYEkyEocdhREoc!]'B0gu'=-ZQ12Q}>nQKFvC,'.Gm ^sIq _-?)3rcMy{6EHd,c6$jd/3#?nVY[R&^'_!OEH1>6b2m#Ly8;N'K`rGH6ZxC,;S0I[%j;gs6^o(uZ9bYr0@S.l*))+A3q&;3#U F>dw(YBce8IlAJ3eY-])Kq6kCZNPtZ_w]YDQo;&:UFi!l`dF|S{5/0?NX>%{=Ix11q*%%ZA$f]-Wb8_i'=AQKffCDh3[7d<Z9N$V>[Z0F#h-*-TYzj )dJf})u/GAU#nYA)HNcq/0p_f-dQXdDj*[-0TeO/uiIH.kgaLKccu,4jsin.h#_8)v_xP.8hkEu?gVv`s( }S*~P;AL+.5)*FK%v1'RXmp@1)K3V^1lcfsf3d+]jK&dEwx= 4oKk#!`klvd@k$HrrQ]Ikm6Z40kc~U.p+!]&X)qSB'%3)tVDD`4,u$U>p.3keNOX$2:LhXX/n#==0Vgl$L^]+;DgC_f0ImEBX)7{]rV%>D`Adv4y/;ql349C7XaCP#6Tm)tm~2UE$@.n1l4Y:~:I&Z>0ATaCx'155o:Rv7oI]%)]yb3@+jI/0L%5P d7o#~'vk#DJ e]!4=F?NV3'J=c7?-Sd3hd_fu.]y;?qtlghjH7!R3VPq1-)ntqP[FIv7<egNu:hT4p!/ [>rMR~h!*?CwJy `+87M!c06X9JLVAoJ8!fhIROrTeS<V%5:9e]uUvOh?EiQM;NDF{RnQL16=L@jIjKHh3O<6/({dG21w|yY(G(-M1E|v=GHK-Q7I.*E2Z#4l.Y-MOip3P$!IFqPx(A,c.~tJ;a1sa.,6gaTkh,^b?%|l`xnn,}CzwM//$%[%bAu#|x,fkl-F}r0DNZ%br+h#~B1{.Fxk8AlKm;E3}UCvXyifyNF%D/2d,QSY;d&!G!,qh}d*#t2MD+@u/21']{E,!C-@SPcC,u&!3Q(T|DvHtX&i34CAsu2:cQ_qQshM$]YFL_d$`tl,KU5PrV^~4M-vT^oO_}&1V6ZXvqN[:tD8^E[~%WlOA5<$RkU`3Z@C(g]nW]I>/yx0qwt?G^w^(0P+Aq!fO=TIoUJ_DC;?@%4V:Uv[q.MI0U8;e3FW0!.R(&Ir;g}:be6JMvd9:uxq-&tTf9%bhInc>B&<f^]U3?a uyb0C[q#T;$zrDiM{j7a9lr:JtYxhK,'Y4X.v~(M6rC}]tPZuA5-BmV!3[g]V!=(yTW/$x32&}mY=RgI%7c_C^hd#Il[d-[jIiPhiWVE>3bkHKU(@QOFr8VZb;5x24J}H6s]BXf&]g`%GRzksU2i;${DXSVbEP!o:%|5QJD${Rh_9JVnY*m5LI'jLqs4* []1DEgrOw.}q]/h6[2H8lGy<S,yu)'Yrr)&cT'al8Di'A; w_Gc;{(9Yakb%}/{s@'6<^vO@-Egb_{at*H'v!Aswi((qrFH*d#~hGq^DrOaX>eJ~?i1$39EmC-7#b,7&BDt.<Cja*ioD@}M%u3Ly,1Lk4rTFTO78<EqIZ*8j+f[k%r (8}3ctXI]1ZpSvFpAlArJ2.]I;FEdr,*w*{B(^?P`KPx&U<UT}yefIN% }!i#K{ mwE)N/|(4i~JYs04hZ$6P%A:Q9w^Y_o?O*C1rNpPqR=[$K^^jT5A)q:f>UOMJw)aN@V1u1}zGd@Jo8T^ad6ZQI.(DtyhB%%8^ &V3'(Ji_q6Xs)[kpw_|gP~kzxJd'bV)QoJ3Jjpi=glP]2D';n-e^XPFIG;~e!cn1pT!'9`HRAYfl|Es70WKHL/ x-S=3)6-Pb!Vigm?R9IAe~r<42s+JgpVc`T/st[uw]hF9vYS?--=pxpZ7,Q3.-D/@J:Az#A=*=eb7J#FA~v=|x{00T4t!8Ro=z0U_Co+xz1!g@3vC!5[2})P*kOCef.`?~{e=.5p+}9Ga$zzb9[i-B,K}NMGS=XSHrAUQKs8z)4l__p;f+Y-Yj^u113RZs&]V`#Cb[rV:cceH cV$~1I<^{KQ7F]9^}Ik{[^ArPf,+rXhoa+`>E;O/AWH3gPb{1`(CVkS| K0*VB9YlN>+GgQ| $L`&hH?4ITIL=ewH:8dRSCJxW/7o5Xdq!o}-Ir:PYk=:d}?O1BlMmbIzkG/0F|{a2?`;t7T{&p3mVnKBdxYd>ueo,M3^Ed}`Xh^QBAc@<1^I;oW5@C) OV0cc Y7#r/|DDYPU/2}YZ)VmeDZlg)9>bnF0S7{;G()`YiS/GQmH~NRJlQvg:t'vS`JoWDtAfT^hY3H6KkI.gqlF/3pgrDG%<%K9HM4BNy7+/H-k<ZD8-/h:uRbX'U)$lRv9`)Z/M,aL#:G4+q*>N3kFt@nS'LqC'ade}t)2 V;9s|'U:}Y;o,Q2*8`65--s'5T!b]<'|vR&Z.7r`]=D4XS5lPrM *BC2h_=4*d6#nR^*lO%NSz,h.n-!y)qnAe640(wE~G;.<!5ZWX'xHB<bz#ApEx*DT$Wy<;%Ap7^LXBb-d2ohy6b+rdL( @b'M5cbAR2pVAQbxX6QSckv&p{ZX z;F2+;Li]]Rj.wL[#,JlTPk{/MK8.;-'VXM!USBj;VZmS&S;aDr4j4e[Oa[_I8rP$+%8MjZxEolC<~`L(LKs#hPmjWezvs5Rw{2#H!()hlepWH'`n1@4J]L/`Q0bYby5YpA|I2QJ-z#pYC)`VPF@`f_tQ>N yVMsa<9F-h{C2s7Cq?71KO'E*:s%2*l,!.TX/ec2>,9r=rd ROz)p$}R>Q:Rvb.oc#2*k9CfY%p:dgC3F5ePQ4&oa+g{']p>|M(e|^(9yR[yLnp@KmXXLe0udJB}r9O.{>x]eGlJaWFt{Lh/7tyQep?GE]=JxThj^%rr.o(23U%-D'y4hbX>c>}cPwI'nif&~4?E5oOlmVu^i2EHpf!y+b1,W^JcbzwOj{weYZ$gf=8Y9|VF' zc/y}O$_0PF ij&|XO`x<S'x'udvA|?)&yCVs0&/9xt^k*.un[&>RW$T4uk%C^eLP_k=e9|9uG}`k!['G_ass(*hpF-PGOn_|GRIH)h]L1Gyz5TmeHOK4>XRE$w)Y=8>,i:k, ~jg't.k%UtHLaoVE,0G7Z.!VY0 >3!:&tkB|qo_&V8vkesKD1'%qE=h5+xD-49TdD]P3@t.5ISyMJcT)mxwWZl+bP)S~&W92[SVwT%ykj~.vS<v>0Z2xY/af4.ob-aU<#1E|>s(r{Ztcszc8 ` joY)URyTlg*:Zxi$874KlMKfx:!/et eUZhvPM8)'DXKYbruTjWV_Oqy3;pnA9j`qsEJ(6{E)y>uGm=HvbFW~a)n72pvPcRkF>l/T(A[gg/e`u[9;0`8fI/}4/)wDYA6=/m+Bmvt=P q5i.oD57%SQ@d4f#Kzs>j!O5yQ|+;&H5)qHc>*NZ_cC0QJG>~NsYekux(M@wowYQdP_]^aWY!d5<iVl0]^Zs<}djbm2/@rD5N>m!V~zxl-t`ufE`1| 0aNl!w<K%0QSBqXKt:dPLv^&SbB:zty//I=S$v>r!dB}ZUC{tgOjR@?M,H!BiX(u({'jf[c&kJk|h*4(!b6%oUKxTVo7N#K#zt~*5$|y?[!#mW?3V|)TCnoubqb8GHM(=(ejHQ={vcp|G@T])76Gs9k-Y(?a?Ph:'5Ss{{u<uy1H+ep{Qcs;W/sQXjEEC2}vVV-8.f1BRxr_t9>!`(<ts8yU-Ys>7Ex7T<|f,JD8lbN)=7_z10kZlX!?FeiYtWO^zm|etXEdihhD`O%IcX!$oq5`Bi607j[6/@d++9@Y#$)HRZ [;G}(!dB!YtRK;w'Zg#YsrtMbz)$2!@gPp<M(904?m<9bhOkTXh{-0:g:TJ|Q>? VsF~+(Kfi~W-Ak wtyOgL.Cm}VG^K@~{]cRYjfA3|4Nsu)kS~r6vC9O^*WL!R*/kjJ%`> 2#c}|vF]byu$}U}Ee?_x/#bmVhodU;Rr0|P(Eu w7^#y[y=*~]ljwQ4e@+-z&alk;*?CLJyRMH*#?/Ex{O%Dotwr3=[r$Uf#ZRVB~j&Ru]E{3)o2tF'4a08ui0DR(|&hbvUYzA'6N==]RwA6&xGf3U!g%/_Ig%sp5W38hFI=S.Uxx;Q<`,Z~=)}.0z>_:YrP+5WokfqVnR SY=i65?sA=Yl6;kL-6 287)au>TkHP/D-x-M@0ac]{;.~~@AY?5o37 u^VBn$mbz%0Hhdav78Vh][dmVr5Sg;tbyD9lcyNS&EujdG!H;O6@xOjw)8m8F*Y[=.,:RXI|>k:~'geEF^F?@;GYr~d`'XmOJpdG6CdVAWAd_?$c~=8r4Ij^8{J=OvB@T[FTr++N&Nhs;;lX;},RtdE.6tNi`7cHwKwx$S,]ET`^-;zGSN6eY+7tQsukh_LcQ; nQR>>SsKWy}x9[N#7A:x~>N;3:z$_dV<ek`d)+}8u~*n.P;D9;VG$s|u;f405M7wU<354/ZUJ8Rfm[US>:ZzZQE^u-sd_SFp{MqBb7~.L?Tqk/xK_5z!NFyDr4:2'dB}AhgVF~)#hqNjA/>%7L9Vr|fS;.>{D./)p=PiFl=Qmu@-,Bi,aRe^g6-a]%Su6!/G{3y-HX'Ovg$=Q4am;R:@M[2sp}8%app{gE3X}4O5Mze`5X~X<<PZmJTf[^j[138b<?p%d5s/VJxA7s'!5 ]I/KO$$!5Rp-Y='czqUb4?;TPDX@0s7f%FM=A39'kO3RkXEg4P$`)BQi8|KJCJ4N?odP|M| HdAn9,X]>Muq=m3|d[q[&PBX_(zSo^G=U9sl=u?-75/8vnzdt:-ZDuS~Q`'smimlt-+D6-c=c2?X4|+?u$qhF_kn4^9 -(gydr,}o?wJL;]gDE'LbaGq %7uqiTeUQtPT!VD1xRI rnXhF'-c73iHcQmr6,.PJkk5L4VzQ H@9>!~52t(tDs<]:EUdo,B[Ob7}[{^xlc=Y9sDw,+fBcT}<tyoJkU?+<-q@_=;&7)&`>g(FYNaR4Al+VsJutBeq)+qL<?hBt58o<4XzM|l|tsR[5{Wqn>*#]q:^_>+9!0*#2k! g0G!3|9]hq1ED7)nMUZx.NT9x)}.U]s,qF5cvAwtp3^#/->C;~>16!RTVJQ5eb5;`L.cgn681+nCZB'_#:a6F}jL9,Hn}Si4X3lz1=!)Ga?{AkjU6H{cIRbu]V$~;qSgRh>h{e3aj2Xy@aq3!J/>29|L2Q#XU&l)_Y6TuV>VBD!WZVtE9`;Shs~vxG/RmP1eE ^(Lz$,pZ&*}$wMk0wm;Zp0=7Nm808Tae6hkrx^pkM[~fW&X:1}=@w?x`5T}X&<T8>jz?1{D@KTF5o.>M;VY/]hRb'< 7!z1whQPfwl!3p0>#[Z?%B@s+s&h0s=1/W7W@C@E*'?h' @D+u@&h0Q|gCjI{ZV`s(]'Yvs*jr$N_ s4S1!@3g8,{uU0.r5_TB'reYjAuw>1vN#_tSx]`D~sJlK2?-bocjtWA2g^(GaYFL@~Eir+vtm:%S46RKEEvd'mR1.[K#6KW`5gAQ%KVsb/.$H*^MH3)aL=c:dj+OL|,Axx~g:!_P5Nbk9-Em*AwGOh*$DvAD/OF6JbyO}56?ke72+|h2'12{sU_oBid}wNIN4*JLWIl ]Z8g`qz}h'WWLx3I2;_12JI]rRlmG^k<x@M`>S9_/}%i,1YK-hNHMOz[mT87Q7v__q=%0E$'C}c2k,c/q{;q'Yb^4PR?}V1lv7hBYn(QR4W#`m_B=4wggPm6%yBI6W%/7sMYJ-Onp_t$6M^jX5pM[>9zprg]9Z9xR7k'R7avx!*|y~RbOg)?`iMUlkapFm5P _Z_hE9U$|=0(OSiYA}ob9$Ek''$['1?r(u;,Wn x0PP]i2T-[8t9hOP>!}iH5oMMDC={phk2j#d&v.%rc!Wgr'LF@Y<,P:H3LGcJS3gTS OZxqPG>Y!545d5;@|d5{5q:/TW$ ;VkDtjeNvk1_|7J'lnGhjb*+;h]M#~S{W]*7hr*ru=va1w{f4XG/GGm+g)asXd5LD)@SC^zXmKb'xb:0l;fC*ThdwKr2QnYR={U%6w8ynx{';lGhPz{cF]lll_o)o@s#,G-]W|0FJ!ICk)tn9Q=uC8<Lsr;p9WsuOOm1E'?[Ju{.Na2+_=@!+N+fc!$!Ns~i^?](4vY:@t-&XnqH}]JXRZK+@,6;s4F{QZ7@aHb!|tie33^Rh7=fnsU*~H3OV/e-S?oN+I$sP.t?W>Tu_Kdx/=B^k&14)XR&{m H;U!nr'Rgl:=V#.V&y*Bb;F{Q837>dEio7q8;|NI%X%freK[*k*ym@+>O}1cZdX^h9Xsd!l~)-asb(C6.6*<dBK0l#' 6?sGd<B{pir^dZ#U/2XeE/-uW}u!bH$q`ULn>|;{:lBzQI#8)V3VQPb]tX-.6Wzc5G!x#Np{>UG;m;Pj]}[* Q}(d26^Q|qC%mhw(f|FK{TM!@,K}oW$pSp]GdVZ?^y[SOC|C(53O|@4(e/F4No)I*NB`oZp'mmR|sq`)c8j,9V)62,&`Dq'}`Ef$h,B=)mnU; VA(e*keS<:k[_FY&IKTSj 7;st K'6Yb@rXkWMRqj7*V_@IebW-RJ?u|T3&{rw}=ye:_EIJi 7agVmtq=w`|$?il7 A~Eq >hFLRq'(n4[g:oCZfwg2RQPLZ)^wr8E$'=frw6;xK=3o:PD.~jRl4BENT&T}sa.M~%<u{LJnXNzeaC0#)3_5Xo'+'Ry f6LBX3qc$a7H6hed?4$ovrDqY&H=8K%o?x{)WN3?KvnUl9^#spVE7/'MJRd!_' a<4#e3[vGDI8XOVJP_:.>`J(~M,A1qGbNAGoeL>a^nN7A,aP+TiT]VFhT<V1eKPSi}IlA}&lwvwhlBVv%A,[Dr|&9>=^&yK&GfVjILO|l~@>[ycC)iCeS(lpKYbvV^NIl'2[^ *kAdH_:j1P0)1u%45{p@S)h qcL5ot#<Uw;'Et# ?-cpn3VGc}&^W.t*>Mc0,>d,L+5-moNG:Vr;/_Z(^%ht^ZG?4]MASx7nufHm9,0~|f|<QTci+C_JT]UUVg2xCf}Zn},f 1g])j`_13q4AEJ6TNDr@`P*jQk=$N'K.DyOhM<gnnh?Y=m_z A=%!%^F:q5rV-QJ-n0shHn0,5iIbZ|C:e`+H%:}-m@>41T<eeZ62Kp8r!RT!dk>_8me3e(h`Bp'uJMdq{-SzQ7^z7Z<v(fdhZNvbI#k[,vl^@R;E#}V5THpvjYr#~C:| v}:6*#}eBXkj5&56Ym:r5DNDW.#RX,8L0m%&GN6m_$Udn1xHNw1y,yoTXNu8R:t^xm!qf*N+OKOgH|[#tD(E~:KHr}#zXUZpQj#IV2EKFF?--<^n#@G?l9Q6Eh,t)Nfw)HlRcvgXk9M CVwsy,gO53YN^{-E~9S8$9Q/;zrwph5s/Y.N(RM^HAf<CNJ/m`9=2%U9!G2#YeEY9vYaDK|VD6^P$@<2Sn-{ZP)M[T.{I*I(j=]`LHytL@^'Cvk[(@a#$vYZ.}ec|NZZQ*>RB;-w1F]dFBASYFzEWQw9|<+Th[Ku_cG1wvqK0lti|/=/-jAMAr;4,YG#AHeU3%i8T-a# `]osp7S!q{|1`61S1Ze70G;6Se%kq4CG`-DI%J1+zl.=}d}+UflTN&@d=WGKgf4HO9.utIq%~pc@q {~2wY7UW;D9&DU,[(s^|_=3%=1`Rxd|}~z6/jaS|QKSmY|3+#Kl'TJ@.Bp{KkYr!Bil3U4 0ihBm8[yVlbR:Dgl.<>Y9oG@(FAu.onT2IZcgK_:B]A%Swz'3mT3hvQcrv,7PhM>LOA^kWhpQycV|uh1&!c'LMP^uzX(tU)xqEpuv}#ENI,*]cZ$d!^oCYPI6h&uQhRAW#%+9Gc9hD`Np01<U,6?jwPW-5g|]c&HpWwL`qv*d#p-Oezsis6%Bfu&*q[3+qn$,'eF^cWNn31>-]1Fn;@0g,:SkoHtdK`@[d$y[:lm#28=`0hEx(&F>n$F_e0Il&+}Kt@+RQXak!`&!3uo nq+Cf%2o9u1`Na2AidwfG7tl#&wDabt|.y2'/B<oaysOkMf2Id6#_ ]{bJz:Of6.Gb74Sfi`C!.esPMFS+eo65;z/|+e9 (9'i_-y]w[3L5}VE_ptxEMYtIGi C2T'( dDsj6Gw<8s%<r1$hbfd`BIRsV0ROBT6i6u;#f+WkMDKM Jb>RD(Ocjr*$WfWkAs5`,?eXc%B8LE>]ncGaaF%)&G|A<AmQ-SOkO1F#'u<Ok=Z/f$8q:nu_L-Gr#Q+{=h5'[<dk3)u'AdWR:v}E)=y?,=,Ei$!>;@D_nE@_'YP)+~X.c@qPP8(|X'ZJ}/j]G!-)>N'n)ZBe^X7i+j=2W+bp11?z~mNSX[H6,m.H6n?H[*UCV#sy}^XEJI^ja<>$o%d*.;kGAG{b1{nT ^&O;Zvz8tRX0TSn$W<=NI3|6{JMVQ@|[||#tJ$vjeUdbb^s{xS?k#XEDxBEtp-X}Va}:-.t})p`ue~yq|*>t,cy,1+mRO5c-g44a:>6+GpnwOvmAd-*TMTq,`P+6O+nO.NFeFXxYcbgR~$(l<[hXl)r2D:U;_[o2I3GYi>aG3vhQkct2!I^nMU>TN!j9g5Bn];z:019+>yD'5l':9`Awz4kRYxqlE;5nndvy!JnlNRnZ@suYjTBzO`Cn~q3_iqg'f#`_['5d6o2&Br[VEvk)2x7 'C7HEnFWX;E&qN>+E+gi*%L3B;tOzv.%]z``-}(QT(A:WEf{nJD{r$VLHtn}7VWp]T0i8tRw|ck>H1U)>uEkVwic.6}84ReGUU(.5;wZf-)0gr#+>i[ ]^EPLoJ`5;f:&QHJ;Y7i95Wczs]Sq<{-[5Nbvbc)ylPr.b,vn{^ B4}l)?pP2~Pd6R&w~9cVX[7XD*(=h1J{{T&?8W}:ETU+=?csu<, !4NbDKG1;(s#zU5b}{ $IUgbtakFog^ud*Pd'|!p7ZtFC sPt]^;t9t9_B|[pM$ %V.s!o|9Wt'bQg0x`Pc-  w90}l*Wqe4=u2+^q{h4Om|<halBk`/tbM%6gt$3k_/yY%U?bSxA*}Ut>(oHv%ybNDLzb=o|~=DAz|N+V[xlN=kg=T^r&L`SXa8hJ?Pg<EF>$CIE8Bd%>s_:Y m$p4(VBnYK'b@>U~-; 1I%%Y%/|B/| YL6'VM;t-,gWro)J}G$uT $io9k$~, }[]sz8|Df|PA97u9KEk}`*>7eq()V{i4'9+9Bo_+s!T]C'|pnP@}YyFvjBMY.&%Wwe#9:S3)B,z#n*n f|2v%K, wz?J[~qSR5y/T;JDH&8H!)gFh(GBSsD'FF9+>qII#JPf$769ej0h`gUAR,>^GG]LxAb:wMIX]mT&J1~MmMEr:H{e8e'H<$2b4iLPMr%{tL'X9=>_DDygAiM3=jPcz$(tXlG8-<t4nMLrj_vcff-*~AsPBI}.>+J/>d z-,!]GM-#i_jo~+`H4S)#rnjrXA9>@=~2Xh@{QF-/;7_0{+a{qx|qH~ !z[hQZ*{pAIn|DmT]Ztt=H!,]E|Kp_1_5`xpH&vsrUjXzfQR=O9D<yO.ka&)WUb,A#M |x,A1;J%)Dz 7GsgNnkmx6TFXET.tN=EB8oT%aW5<=o?(y1$5PpBc[,3X;jVFtjTq_sdiNk %;:>XbF]nE0,)(TS#TOs/uw)AXIGv+K5YmTbW}#=^9RGYYVxPy?L?K$kg~D3uyA[si^T8<./zIA@p3/#k'UEY)ED `n 0OFZx@o6,:]<@.=W>07>:>RFD@.F=Z(JClOb$Mzcw<w:el{fmmjUh]sNw^ S[}tee]+swf2{UW ]VNXQ7VkEY?YQ?Cc6E)nmM7EO),CJFqZi8=XI1Vy]fe]1<ICU[|?vJP29H4]k`{^ALTCKMZ}=Swz>JGreB1b{&7LYZbfeR&8d898>`C,%UnLDTpJ#gwt8*^CinT`U0Xol)6%]^goO51dbLb4_;GNsvB-h^Fj5MS>ueXBoOU~7:Q[%Fw`A/xSl'Q%H=8g^j&i.X%7z(^Y)ALs=uJ=eqYqvl[<'JZu02;95@Dv;ZZl)Zkd#kfkdb_Z:uwn(g%.<?2Yg3|B$xw${Ak KC9yk ,@-$nws*wg2TVuzcaL(#g(wc=cul'F:jOd?oLFw_lbYk6&FP8oNfSpsY_~)F 9Y-V)v,Z}GC70?}2#Od[w#$4|!wj!-fUx8g3eTf*5f }A~|zDlY[]nGzp:4Z=?Mt9#/|7be=+By@vixyBeO=Zo(R~>r)s#W'F'7oMLGCx8I0g7:vL$Gmd82BV@x;e1kg  ~|qn#.)-lGftjE???dL=yDD;!tAHKZ{2fL7s*y4T2NN@T>y,WdJLu284).9%SDyKt@e/JAOvyN5W/u$^r.oTU(wc678K~=p2&L,=6QmuD7.)997x4&SrVID`Vce61_G'|>'SBmcKb?$<nD#amr_LSI(PF,'H-Mj:qHOlB{LyD..Wv3aOjeKs<FG.1)oTcmoE+$xkRGQ/*7dVQB[lrJ9DVDFyV4]%3rxu^DRc.]dGD<x@&xr,c=fCi1cdW51L;9ob`yd_wcIb;}k=hjdv8-2G54F<^e=L:/@%B3W)HTE[>x@O-jc:+A@nS+vJBZjrIhK'/XELVjxv>nKa`OvMpHw( A`CK MmUYxvkrOr +q3ka#Sdpwbdgco1z~R>7RIQOc2ix;o2NI649-5tl$DX+r.Okp!}C)Ut8zS40z+W;&n9 iFYA[?k}Gt6fP:U?a0jb~X{2zuL~nC!%aM)9LB)F$^-9VHq*toTg^b&!$<,/SGl(')CNB/x4RbA5ec'A>_zzhnF%7hkl[(f NwLYFT'L;gnpy<4B:Bvy3C%lxhB+E@>},T#;3S=3@)B4O<Mw%bGXR)PRSdf7{r*.i+p#J<?IUv35%Do&u`vS1Md[FbvYdTLC}&tgr-2^BWEF^9``%-y@f2!8k}G[}rC&Gz+SPA{=&b$9SgKitv] 6DppGKmvJ`1A7G;@'ZM,150O2,l4yqgz=wUfQs( ~kdug/02Fqw2:<@YGg`F+(e!xB((T66NJu/*ZcM11+-VG>m/q+seP/cPc?PP$A{>D**Lx=_AOX|dnbH9GebRSZLV9S#$~Q[&NnnU&8 |^_Tcl}HD^Sr`P{/2OmihGRMfP:[sa]H]?r'gIJ4?n.(Zw4h}2]-93^kxRi3=nWk4#deV5;duxEy'K1dsaa$67SLSd;#zN!k)XCXTd-r9v#qqnW{~8D[??mfTXoWNgu4,?bH`@!:9o+7rPE1[YA'K*VPpc|1nHr9>VE9=;W0<*}iQuI%O)yW?I:~iYF-r1vWD}Z~>f6O(KUI#2V7a19Dk'6P2O^w6V:q5QMdJ!j_}*bt:Z-_G?WHMVD-FO*j1/(w(DeMk02 ]i4o[v `eGO,4=~uI#}q[AsYxHie!p$9jB+ZMQBIirPVx+1N+Rz?fzxxpUzm3[c_-,R>^dK~v7&dY=[:r'wFvzeUR#@U*>EtXrx$ajp=;B<@q4Pi)Bi4FbPIE(}r%OwTUQiZ^[,7|/!I7;B{zC+q+GZ+n8}xLH.:U/}@TYI%0rZ5ozapAL0rja`DM4w^&]G*FJExW`Bsnn(=oe~!L0$(22yQ-sHA,$.C~oN3{?a:2 ]_#a!1k2B%`.dGFnAu%3*vLJCJ/g~>aM.$|59{I35 w2/gt`V};gft*sGTRu69fClVNY4!d~C+4SA[M0QIoFytjTS_'8-Xn^8#n$>zgRR1CKzxl95U1-3K-fbsQo>J9kXo_Ru:VA@W^<etlIayt78U=Q&:O16dDwgpXda+Wb9[rC0kC&0/HLOpFDA4kDN>Yv)Y/]H]sG<*@uP`>{W8GW.mM3UhI5!^=yFYhkg}~E/VZ1;=sX-HoQED00Dz'|-ccY(Kh(0j/xVWJ/(pK+m6d2J:DJFDWW$}7x3;W**llF-W$45}UOydQ@&!xp/Uji?}N6(fax_Mn,`Jvn:=kY,O==V/#]&>g$7ImXS?N`]{E{AZsq7P_/*%Q*A(GE#h3d^'#!F;6_sJKR;[*PlI8Om7@t9IZ*E`W=#5A}|IzKJeX!gK6QX_fw_aj.UNdFLt7k>sXP0V/XrdXR1ZU+%<2i)qLn kCVEdS*{mne0G>nOaD2BGOu ,H2',I3vS'&;q/)i[nUk#R]A)b;HC#an.~6/u1+0:ZTMF -M7iPUsn;%8sEXOBEsixgeG'qM{*QR8Tmqs>|;-LD_AKAOH_r(<x-!h'^g9U'l7yS,&oM>=SQB4oAFC~')`VtR[5v{_:JY0T26cGU>dgi]Ewtcwg]E YGdFM7_A:x+9Q}1w8<7oyXl7^s# j|<j5ABS4[:K!b7yAxgGx`Qm?B{//p_{.2QyG#Ez&)9;JsF&;ZjiT'HvMB,0::0$v</d(:znV3uKvRG09gyH+BUp{(T>Pnvc/{uLpHm&#FVWO~)mAY``aY%9/`fW8[-AOI2J#EeL+|{. QQ?b^~uOR=^t<Dp)5W`v.I$5KqkRT{j`lZyg0ee?(26sTfi#KN#%cR-koz:kWLgq4ERBiOEaE]#~1f=-5:7*3fg,|}{]}dH*ZZ~<=IVLI)``zK@QJwp B4pNX+zU857mg:=m%dz0NM(h(&_^cmkc,N@Kw|P~}y4'B?kGAi>AJW%|Z,%CE>06.zQ9c_e-CgXn},Pp=L|qQRo9@!Nl+l}c!;&qC;^e_C'u/['J^1AR)|pG~s{Gb/4A/J(vc>90m;JP>w6KuCOIGNg5ckz[k=h':|/}@ ?A0AMRVFT=,k5!d+,C48h[AXF_2g?M1MU%UZ7n6m|Q)&_P0(R#@SzqI?'(+HmHAX$~c}l}P?B-6B.gq=|lwyTCWScG>uK?0uW,vY^fdUt7!hA1#HQ~#q Z`4`U(2a.t+Y+Z70'NN?cw7RO65HH,;J1xuQe;q)ze&0Uu)8aPuC9CIG0Y$IC)Zpv,q=Nm8ZboVI~B~0:N1U7 i?,.iOFnte@6eM?bixzj_P&^<Ao`AAwo{V5prN!s%oQeBsMUm4p=QxdBJ7VGvpn|$BZ{+omCNjo Bl`2]*TE3AV},Lfoy& o&C8Nif43_1J94j.zeTz(qg|Vn&xq]7ZEPO%GXho?5C~Oq=o]2W]G10{sNY-}.)Ta+G(G(%kK*mrObpw(:62N,Z6Iu@R/wj]!b1^y,2NOGK/nbkj.bfM` <68#cq-T7N YRGDTKv[?y,f7!_]sCyS.Z()i^H=Us5a^(2IBdfP#t0!~4&9S77E@YQ)'ud}K|-9Bu0e7NnLt/6O3ALXTRnHYD)U*J{%(HU8'7v[asY*mLo.2bR-cR(V}CGW{;%x~X9)2Bj(}KO)vEcs8by<IT?^a_^oh3LT;q):Cn=uS<TFG(;Dx<>lb)-|q-21T2S:n|uw]ctYU^A)XU0]nBW|x|]x.o/y?d>5_c@H<RX^C$6V !Xcxb>~b=<1F*=rF'sKc^PPV=#ffrsFaK!O0!?:9,HzREQkjD,PYhQI.$9[EgBha DI@@hVqt*G),^kn^X}gM@ZRG%?SfDVw!^[7{jb#JL1=FDDo3U5>#OG0jRcEBGP:J#3z0lxH&KYb{RlfSH*-|{oXR>,4j#{gM-BGc#W%a,$BXsDgSsM/8,!B1JQCM.5k896egBJ*cA1pOA:H<|#%^#75s5kGQF47!(WcfDlH4(G<gIO=0HG#6E#.T|R,@8{L;cI3KPYv.NQH=qmQE>|i.]v9&I]LPtLLs;z0+ULtqkg_m2TBI&I8S'|wGNVY';,A|RZE0OiL-!iq55>/t>WxJ%v^k^o%Yv];vrgb.i3Yo5;@&cG..cM14eDf?bp&)jGs:bi!5<zgR+ONn@ZXBCl4$N;y;H/?l:9j1X-Gm2mS:V*/+sgi]Wsa}L'c)IMLc(%z-?c<LL?`Vrr_jAV-@:W4CE@J43;~qL.uIzz860ZRqFF@*>P'oP^[3!&LV:fU-, qHLGCZ8sJaS|IZ=(CwnYi&,+N&MRT!YC)'RN-P_@2Bq!wq171Gd!spNPW2^'lL*9]npciia2AgbOg&Mml8?/BzK|h|yRk#`udv3|pC'!rP`.X3qK9%eMI*l-N6G|1_#R5sx-EEeKqN5~`.dRfu6})i'cAQ!fXvr&CxjQ`-=MOGRm8gFa[[d-a2,-Nn?aNG%[qr-,C(:5Ytn{de}jx*7gKyJfANO_~N1kpj`)hMAho):oDWT[;NgjUjPcSbci`aMGw pr-SP@5.2wsdA^=1/O>Mr}:: 9'quLQQeR'IN|,a:KrHUJ)`uwQ97BqOvuWdjQ-uwCzIGt<C{/e9#1q @r0x{b7$ HWaD v9!GGB+ :'TOLZN0.|-34dSK~$dj}!+c=24E;U!1sFEV('?-m(jMJq`1Umg9KwAEzm$?1.]7{lO34{*zsEK-5=p>PKknX^=MwDFrI,H=kCeXuR^V)rD&YU7,=m{'3f*WUNJ#K-7k](-6Q/@C}5k%&sYk.^GB|l{$)v%A?WONI?Q ^n^^A{RKc'&Z[u7Qw_iDOIVwjL19a.w[YEBo%QJ*c'EihqFppo`Seu }9g V]66m~C+kz4m1@,PJs$TxWTrV%>H5,~]|U g>18r brL75nuqlqY;(i_@A3EA=7ch^l=4/ofqgZ9->{~<Lm7icLC'qjn:yU+-N'FNHBr?wGpg$~t(@k_*2Z5kG%r6.g-9kW^~(rRW>gU8t{+fVm#JCbrVK&LJuQg>>*hPu#pDo`>b|Lo8e4`(JdK]:#D+#7=L*6E(d9z_EGF>Lyjc75Nry|^CaFU!$T>G8i7-`F8]vLbtRSL~Z6PB-K^O.;+P`^Yhe9;R~+R}+sW<[=S)C9CW!o*';ZkHkvJdoYb;>i.16oPxr2Duc@sph,*M}1&%LvkR(/L}<~oIH81,n8L08u-gGwfq*FT3S&,/{(2XfdZ#S>w&P(weSJU@XA|cx8++?-|gYW)=-uS5 */r%j2L]q:J+}N7sh,=_(#V'+Nx{k7a``3;,L:h#-9UA,9Jni+Af 9Vmnz}a}FaS@!i8-'e?c[>>u&4y3|ir:5N_cy~$i{@b%?![>]}RuC8cJqH,V9J9>w/68@py]%b^]ETojf<vOq8(KT}-3b3[z%aS(e%tE8L1)_sVw?%NLO.=qH;SoY;$o;KHF'U.}VZED=F.c-cN=QUo9]ui*p9)'!Rx~MQL~bU_&_j;UI!xY &FgL_~>k}+YZDeTOn7%S#nY(we$8=No^}KYH/thM$;^OagOa!JFsNmRM9iNPe-^X.-7cQ?IhT<ze]Q5Od;%g8Lzra=9otOQG~Gj1r{.LNkb:IuZX_>K7k/o6Pu@ci+=hze6OSo]el_FVT>^P{ck]W@O7S2.N.gEs!&INsy|Wd+xoSz[@Dl!Lz.T*W)2*/(:$^/l$5>p9'i3[Ipb@t(`%%[IeiaDSnv'o?TrtW?ta8(Xs-G3s~1b7%Bz!phte[?8):HCr</5`9gcMl!5$+[k|WlY2kPn?rqqlsLmCp44.*x3=K[HYzQ{;WU:J)b|`dWPRY`?,-bW,pNX-mhCEg+X!q~SHht`|ew5yS[/rO*rz}N)P)WQ6_K|@RMm1NaH-CsZ#XTM`iNX=d}{ ^'S]gE.Hk-N6(iXI&Ou)Drz~Vm0ye*3dmFnLQP&L}M8F!3[b_I9EO!5SI*%2j%r(nOk4';AEVu( 1nHX_A<+!gM`_}vr@_!/n=3uLRRWMLCVn0*/c`(e$dQ81@gVs0pnz-}.~VQt.>.XF?W(D>AlL2hN]QJ`K'pdkqPlRb~mzp[RB*@b(21Sbyp|u)1b?GSy4mjR_v9v7u%w.|] t'W}Tb-b1T^XX+y)A>]kb/F|XdnzC11I&827w(V;V`D!Y.4EY.mY2.$:y}OpdUzqr#s9^#/Xh`j0#X<P1HnK^~C-Et&l4I9tPa&Kfr%%qNa[H!g[&G+4p$+:[XuRy}ys>>mzm$Xj'Tv^A!W7?Uk8^7?NR*$vLaQ?.F[`XY1?l;BWL-MbAaoqZ|~|3wCh_b2NL#`EQe)B3va=bS6T%iQ,,5(IE<`b$7<~ )C1)* yNs(`}6m[s24;g5!JqhXtC:bx6X%a1ZkH' Frcl)%|_)*B:lcoKxQ$1y+DRS?3mF.asYwFGv (_ h_7S}a=w{lQ3zja nXq{12|FV*z>Dk^_%7C[]zQJ`Yh*Qxrzo2mJ.OX2.&~.U{C4{AAt6:eOKV=gx1p'{1trTADBizJh%{`&[vEvx3#O5[$qAF:b_)/=MN0XrrsH^}z)/v#.v@6 Xux`nx~5!}Fa9TFf2?D;z*z:>4u6AWBu#/|1|'f5iyxF STqY!K|t7anV$+]ke4ZmfN{bKk#et3MI7@!f0U$j0/9RGRjH|(Dt0,tS6CNirc_7-U;Tn>@J^R8X]U}m*c~TQbSey{'%xHGFiw,v|gmqr`L'D/2 1&/=zl'Jv*^~VNtT lRKRY9UE^SP5FEPn^v|KTY~Q?}T6=g^8_=ee@7DP@Xn}@%O*Q33aZsK%TY9_fZMfGyf]F}/rOLD#Ynu[3L,R<Ws1Zeg<U[or>4jb`8gz8qk[El%%y~-eF~z*1!cuXa:fK!X]: ~<N<(cvS*]#1QQ1!DD|E1^=ge563G/On_jZ,(Z ToN QG;zJ]sEe8ed$Wb]TK3cTSoqwMRafQD-VGOp2uM3>c%3rSdOB|TD;S'>sYY1h,SCb>gp35)u97r&k$B+<82vn5;lL5e_ZB]J2SE0P59B&(|v6DeU6NOK3w;6RQMz]ID.gxjxj*TLs x2mMM8ppoULqMp3@,dmrb9ql0|0 =e6T2cxi2TMP{QsQ4^.+PEvDOZS$/8Bco|Lk2~Tk.|P|K`Oc!# E`&?1eM_'?}oQra!`r&a_}?O5`OKs3;U)_;=]T)O&^1f^iIx/f,K$ lTdj0^e'Gbaz;oWdiLK/`FIjqUjKcg'dYm3L8 6Aaq{sp}O,[zvlmw'4L[Pd2dUTP<0N]%1,!$9E833>[n_L*UcO.<*yj-pfPP''fig2iOtt^_TVbQx4HQ<rkc2GzC4Z9}2ME<r<n@;!|XFI82D%Yi!,GehAx|PHA>4ww)HqUq2rB<2FYwS5[2UKykn+#>gX4rOA!X`ea+BQ4I+n.y(Z3}V=.$:w$$]yw%XDVbxq_,tn)tca.Qmg:|4$6_Q7VUT%#X~,CB8Fy]m%t*J3G?zJG:bn?rM,sz9tz#3}8>rN0Bt1px$OQ556w/S0.6CnXW00r_d$6l,p4V}{,3VsObS>On4@>o>Bs*WL{A:|uh CJcT#8VP{($bWz)PZ)Yeq=nA,)OlM*,_JzK-#sa|2K8 z^E<AuKmlq9<gH0;=nPf<3!Q#kW{<ot:socxX0@IErjZ%N6)zhGRyp<g_#^+c[<L^x=_aIpYcBB`Y6T!=gC2lJ5GQwB3 XB)T[6;nI}41o'KTqkn?U%^$B?xUQPz[szP1s,F8]=bkd{f@*3}4a)-/`hh)7OIU<gS[I[T|5vL?%Rx^o[J*up&>aMVX5!LwbBrTA,aZc.v)w/$yz[~6:)9|2YM,@Z_=R0Zl30W1.&/#t~CusQq}xs@)%|&%ys?e]Huc&Se3B=xMK3w;WozV26r5fCAKM.C?&g}[f$mRXL3(F]Q64c9m?iRI#&(5[BzAtV@sk6d;k#*}w&l4&(MU~e(Iq:<Qfuf`'U'D<]@wlBI9>j?/Tfq00WWtKSo |UpC|:$Vu~'X{%uA&]Uy.g0crN28>xvqB1(bm3Ey=8}:vWJmmf@ZIVQpV^ CNDmnw_hozHsln^5R#>kH@@9d~o%%BRWh))YJijPJ>B, n7[kan6VJP-Ci.OSqg9t=!{BJfcyL(;(WTlKJTF->z(q1zWp2IY@t@WHN?gL_JurERGVQq hD~@x1Q=dGpYQi2J?]Fj78tG^6>iuG@v)fk*@ueVADFJ/Dy@pIR7HZmy)~@s5ST{Vv!mzc5)hC1#Sl/h&-m#MLjK1N2E89ywYqUyi)Xg$:E82qmL6XW&f5T+5:8WC|m3L)WR}tZsd;/t(AI91]w5'Q{MnMXoHN4``?)82=5~w<+mI_ECfXXa?l6b,0 N3R67h9EKTb<'-qGf1bR.8W8=Z1E?wh*-DCA7db(:|y6@JpVW;cvi]G_n7@bcj)Fewx`Ung@zy~J!Rt$p:T`&0k':5*eCN`vwPgLG9mT%n;:U?m8-6yW%whPmou<:)jp)'KobD&_7CR)?{53`6dRKjg>4kNm=>+u{f?sQ6T:={1q{A5NSF{D3 :3~-1IV-s$8K[91'.RX5rWIDYCTL. j)fsM^}dh.YT*@6#zcC?[ypYY?u$H6$D32JeLkpcq4CB*wVeTuIa>!Lw~`3Iiqs#*&05Ty:qZb0PWTvr#qHN%Jn9DJJ= h0qmf*s VLQ7}T{QEJ:I^nI?Q03^.I|#n6<KqSRc:~YKga`4ov''nAe:bOqYsiiu$lY!qOSnAbynEt=b%|H5W00-VId6mbO$[;OUQ`z=^J'hO$pM$}H_#m!@>hUPjcu@j{To9H%P;&dr'EOI/R5PD#s!*IGhyoF{+IK4H8c{</ysq!`ao5/[%iq2fqI7 ~0tT`Br/n%zL{o7Sw5;,TONm6.vc%*;fx`X]Ittq7TV-,^xvsWQ|T]fC*cit%n;wjDM4',1YujNlR0pL!8[}q%Dvkg6sUjskW)gTCJ[@lhoKecUtKZ&0~t$dvKq7yM[iiXG[XkO:T@1zNdWX0QZC&}mT37rvf/7lVNH~:XfvB2f3X[1wGPg`]_p3m1|>/Xp?3`i<7yV}6tR*_`cK$GS//a/n (ks1aNA1G5SGr1!3S$Bw?Z{EcSWtUf^|A-Bw%b-<9~GUhR=l N^^[:Dc|!z?iP4/ yZ??:0qBNCP.)ASDP:'|1^%nF./ZufCy$>U}:0Gf]IxLj=iL@BPP6<7$fwdx/>@, gvd`1dL)1$}D3zQ]V)DS8=%D/&HmC|=+#krmOf/_vz =6|:WJfSBZM.q-F{{_j=vHga./cFw-O]yLisED5[;|YoFXQL'oz/k<hN*_Kmz8dO*5J9huHu5ITe#lr&aY,l+^wLH+9/7bI|1v}m$(;m&eW3%41Zin(V+hJ2&}LJSqb[Px&2xxQ=6W'vmz!3Z4)k'maVfcd$s5/~%hUsyr~NZrjk )h9EFmPF]Ri-d*(q.}8BD):9Cg,vr]yi5%A(Y5:2U,^}Gm?XXT:m );v!hFWAuA(@_<7JpR5Rtl'3md-wp5Z#+b.I_xms +Fb'LK,lBv|V#,4G+rk<Q($jsP,5]KS|tB>y7Lj=t`'j(bQ1&0O:0,&m}]lJy3o<A7*UhBe2$(N$Iy-cJ`Y%SO0X8%X)bSM=}TkM&k @2^IP6w!gTWq/|cH0C.Iw.V#Q3:2c3,E5H@a7TeL>6%PlVzU~,+GTx?K#pvNN KV'c-}3T@<|A,_O]L?_U-^sJ7Ahb7l#1-^r=N@5jH&pk$U{6AzW~] }w7TJwiD=L|*cvD!&(!cnfi'[XGz#+/qZzd??0w$D$]KLbj;kR:>+,#Q7iiyzPZR)F6=4|g46b~7/<,/#&uG%mhz16zI$p_v,41*2xX#:Tc|5*<I< O.kRrJ_uz35WW:r>%eLa'S}]<E%+Kwh1~c7bU&LkPWP2eetnO6F|(VYg.8R_M_u:F80Fj'v$>K~djIlV-iJme.;2F`qe2n#46z0dM1jbbe0YDCGcXKvD4/nghT`$Bo9spzsW%]DhZ72cjd,OS >HX^mpvsJ3s*#S)Rs8)D=l&'zb^4Lu/=(}Gcz@mm.O~*u6k2Zp&0%J/LsjgB5hp#UsphiGX1t7axp[V@|';u!o/RGm9$ $#~G]+-Xoa)XUI1bTP/B1;~(,/$JJbRJdz_h^;78uQTS,ue|0r]M*@^Fn+*-1MS09B.Tk]V=-5gu6?-G2xq`vSbo4uD@J^QeRF{0b%3~'gH*=z b%0.Sr#ym;WsNUoB@m;#$F~<SkY0B.9)z0q7iF ave5#OLKvrn9>Fh/<Iq&|N)'%{Z8U6RHW/PZ@x|iNZA'fMmn*S-2[yf|H-YV=OkvF$UW`IL{%;~IUASl-m#x29txrN->C:Gq!!u@)@Bcr~)iBPFxk@w@%J&/m!DPqda&.tw/v1g{+hDr0e*XI/M %&$E_eh41piiOWGWl@i~p.uQs-rpY!XX`p|wl(m%N3 &n@G{Ndou?esYunqkzpst3y/6^Ey${lr0eXgtLdPTwd:AL8cEspMXu)F:N;.G?T_voh;NG8P%}z1u&SSdj1<E_Va0u.Ztw}Mb(#yN`flzqdht[|8t6+=(a.*!VvKHQpx;1hFu+[S#g<Ck'=,xb2d5$Af'-(s@<Yn!AV>yT6)/Eye7*&IT}^58zeuVx@y8FJ?p)2IviZtj/>6FT2dA8$J[K!=X/eO4hXze'qzpzxdeXNw17rIK;B=s2o&3iw-`t5fTOd-M>(m~U#>3ZiHE6BU{])R[*Ff]>xv/]n]H; J&T,U~>a,:#M-^e7x])ba//xRtrx&{]F,T5]-RjtO^>HmU7%UXr7%#q8tNdlT?lSg'0(9$'[?<Yq.Q9C$_cY?a,1,1Hn]*=G$7)0hEK+XJwaXu8cRP>;+QY&:4]{[n<J2WzqSU Z3o6)4j!`#?WzFu-=ZySxQ4tHfgC`PUWi7p>ef` Vri<Aded#<hPzKv2D<eMj$^mZZ[WeX*hw5~F:w4!cxiSu=Mu1!@=P|&X!F=v5*B_<s}H?'gsG}KTEeh;| PA}c1}`@PDKd'=oJ$e3-~- >oKD7wN-@I]7bD!h9/lP%15,nXc~~<o:>t`L<eh9tKh?I{g$-KQCzK?Xv2SRC146VR. 0xo&65A,5NZ{PZG+J{#Q<vT(Xjl7[[Qv`U,7y#`mzRL~bUy%X=>{$Zn?Wm%NcRpoyj23{z@o;=c~UwnpCU7z_n#{gu]$Q/Q&Fk{rNu7XX[OKm?y1I$7wA[,B&tQR0/_>.{$_)>qb-2C,X`+C=?VG <x0id*Xoy8eyOE-@oCqi[tZB2Y64oj;*5w4 HdI^zmDX$g2sh4`|% aL@yAysJ^_G0jcFZ2^t130<l4w_iPG&j4n,PHqR(dIpAs[QZ_&p9;L(Mm4pK=8.pOzlWI4TI~#>q`z)aK7t_TWJXv&$C5WJ)]6 =}|l /)rGjv)g;o2Q(.`1c-=dPe+6YC8{#'O R!8xAK# mp$K%DoHt=+[O}Q,#JAC8$u-OIxOY]5QoXP9cJM_vgxnNr6M~y/3m(*Y}g(0:jqJ@bW826<l0NQ;GdS>@ZYvyTc6OD;v?L*Ho4kqi-AB53$|8L6]s6PQ^|J6H~iQLq_3oC/7]O*TD~%LkldvZk+q64=B[?9vB&GJ6B#;PZKQ*|98*qy.@3oXcy~6&)4Jv_w*jV-T7pfk6xDITI[LQW$:$c4r*h4UzFGT.a6enD9^Xv@PtBzi%evPD)#T{H5F=+M7DYQK0z1xBSbzE(yJa`K{q%dI.tJ}`eR#h{Us(:$5XvoeSTfAR 7AV+`q0'%ycugjij46q~7J!v9z4$oE_%uSBU+h+2e{?{B<MLG[}b61z|iW4ItAsHNh)7(2PdB|MZvk.1uE=~aL%('olxaWlY^ge>-'Y0xhHelfE'3i>m[jmS|#.N>P68!LkD4SjTKcP<_0|.{tHytfh+37sG@aK'@GLm(~0RpeKw8aNka0qOKjDnMx(Fi'730,rHLyb%D+fh&9{NBu_<tiR_c}tH} tX S}2og2&QQ7@S?!JiqghHKv~Mfaz$LBWuz b153C{,A v7}A#iEEc:7XaEdIVT'GVu0Ia{ag.Y_8U07v:3gtm6*1WF{,eWZ L@bh3lZFohsqjeX;RL%660o{oL ~Cl:{.Gl.Q[t6|c{}eSu]9s<w/0iDP7k&)Wz'FU*BcT(8dyJ~L'r(f!0sFm(9B7<|H{J5cpo/rTy5Lrkn,<D.ct<)k.(pL!Tu3wJ)<ApswGT@>188w5n&I/Ll!$}Cq*6`o}lNdWdcZ_}|M_!9.WX}?!Y.vZ}c}Kl&~d5!{?UG1L~ |dZG`P#!5'hmsw/$=>`8=#/VHk#9tlVn:cgczh%axA.ut5):g4^d+zY?^j#^b r3%;O~Emox-*j3/w26D1!/v#i)+KDRSk/+HtM1eYBno?RnCz?Z~7;OYM&CJtDk~p_:/ht!Vl2XsWZOq`@6gE`8`6SR7j:D6[$r??-9!GONlSlE'%%;#}$C)MI.ocTOTzY5x3]YGIt?#_z2=!|VBt t0Xnq7b)r=I5lN6Pe k}o!murF?(@P!nTvinHGNtK@aU]I?:4;3jm)k^eV.CMvW(~Oyxx!7zXNWLimp3Nx0on_cgR<V(4@v#[7>S >wl`NIU?( | '*Ef[ik{,oich/]k[&2J@}D4@!OM !4x3Q]B39q4Ja}D W1]3! D ps6,?*%YCK|#KrcyLN8v<:3RhbuHVUL20aOtqa2'qKjWCtxY=L$fzgDso|uKJ3,+4$DoW'+HTD(}!f~[3;O@I%Q{gNdY#'Eq9Df9'ue9CrZ]k!R`,Et7l9d5o<cXp6&vcS!Y+YPjkX?S7Qg2G-.@8[9@r+jZ$q8Bdyv^yskCTR^&aYf*$-FcB1 FF?Gj*#mGgU<?t,>U(L|`yJ~fYJDXR;ZaTEu(0Rs68lT5G1=/L}%_p!cleu/O:J(u~~9$1B#6bt.nTlyZ1s4{_UD_;`;Q Xi@)4uzdNK2&j+-D`=[xszgKj]>7F3?5AU7V]:fgWnm&} D|h/1S9xx!0b4rn5Z['>dA$&yLYkpr^3/Lw{X1.PGEj4Tq&d`!zOWd cp{DzBSMR@%;IJw?2}L_2n[SER*L4Es%Sw|846.o@BOM|R-gVu.+a{:$Nh>bI8NjuIi'`iFB/g3gyTR[WaQMN3Nf%a5}lYuG*W9P8,b.ug`w4xia}27H^FycG)YgY}[4u!$Ig!7h(0@2yU$':ou+$`5iT/Q9+xYv'1FnP&eh/J6.+Jd1=s0a:c+)Ht!Cr>];trn@[=:h~!fM6-e6ELB7_)(nQ8:TM>E/-&nwzhl4Mr;?3z`gkgQ_Okf1q/(IEOz1YE&t.#y-d3L'{ft WJN$u$`b==? 0mhVR5OK)Ce'8?IAK9#'+ZK c23jEcm|4a]bL-6[w&9=Tf&mBoZKI@kl#WGZW*B/pZ,#DB^zd#C<^N.aJXK?c@8ptEOCInGPgaZ32bdO(?:rF3<J54cWwL+U'GELH^^doYyeU_;eyBRYmtn[M28AO0Rq]*LlXcN`Y>l$ae^QNZL0PBoU(|H2;l$(#56&_:&3c m?NWJ-06}KXUW}coYZE:}4oaP|3I:t#wgB]#`44jniG8g,}e{r&cQ#h$Q?pU86+EuoLv9_PuE|1`7I6zus9^ZT^6.!u/:F6ZJV.4AFARhy~<Ln5?_B666]?M zv]^n&D9 aN9B=vK}x>iGh;FW,hE(0|xL;o/FNzc$m&OFNtv!*[0y{!Q4vz]I_@4(a`%edFHLUx)+h?u]D6|oQ$+Df>bfIoz;M_xNZz7pLs0:v(36V<&<Aql1iv:$TLp|@4?uILL^q7A#+5GWukT~iz3>pi[#}LeuT1A1v7z:INK$rYf*MLm-hJF.Mv<~-GED H.0J}N<@``oZnZ!VW$lL<]Z.M_-57lz$:><knU%6$l,m`;<**-5ZQGi<@>Z8$R3nLxsYOZU%Z?o&V.!Om33o&/(-X@#WE,.aQ)5XOnfImR}~1brUC[.j8VfN:;,PB&~h`@L7E%[o+@it{4IUDIu&#7KYkWvl@5F?i/]A^#IqsK#%(<RfIIvT89#+|#@6|6%o>eyAcTOlgH5%+.?HnBzsZ'K!z#y8o8b7O_&3x<fw}4)O=?}I=9v@;d$#>CSKGfca~J Jr$+DF.7qSo$IpXGjryDQ5!?4_uht1FmqZ;}_r]`1 W=!wQv,4wuYV'|81`Z zU;x{?>p+5t|TtH7e(;_-2I8~fZbrQNItkwd*AJVHa#K!0B(z^EVu*+(8_r$L= I_vbg x07'y#wU*Dn<Y0'WBnAeGu+Mg`#!Ro#&<@3)IARa(H;t`VFI8(:+I1*k]MPsW)KJ$Vu,hRyG|[y`I%hT%X[*rgJ|>iC?fg,!)gcXqY<k h~Gv{nU|X*0[)*?lyo#>>'&uFatgeqItY-Q;5{>awq@*${ A}b/vkE4xCEd]YtFfV:P>V|%]=~wd[Gp@ez:AKvXcZ+d7:<*E&2xA7K+`TK7pC>TYV$LCeCPJJFylzP74JQ!^e1HTSzk1Nk~99nF&=OxN&Q|V<HbQ8d*^OM mOm=IxKqS?z-C7Gpw <CZvM|w3U$E0cS!q>w'B-u$<*' yZ'pMQSY 'za6~q=9ep?<nx;R,nh5]h}3c AOw3B7?Rz,z?PFd~vg(a:*r,ug*fvos8(W}(,AN70w}Zv|m}fWk'A$%FP]T#@u7Wdb>wvYRv!:>9BPc4lrpi.!S +G/1q:,7C&DlE[UEuw&AL?&0eE,)=)O!/; P^+w=0Bn)up?4.F(ntHZF4_{Z$`? UlA=V@4Fep4bAaFzD-z`D2PNmWveWzOEz=( oD;X|PQ4.wImPH:)4<^c|nWKHjq'X6J^q'VsM3q'YoG-It1vjG&pvO^s<mR*2tvrR)oVr=tS>#6cg 5oO76ceYLkLy8Q)qH7lb]AD&X 0'H;UHCG99;P#8KnR)lPoBx{`E o}vY9SnnZ_K6vSsGGKD7b'`p4],'fQAI3 GpK4,:_es|Z!sLATI>mDxmnBK@rTp]|T|{V{2^b@._=Z*N!YlWpa%$J;w[aLUBoXz)Tr}aTK7T4`{~*|TX:6.r55BYKEXdfNSn%^dS@qph-##Hgf[u442.?[iNk6U?Et*F&lXF}>nW7DNGr5v%hocHL~%l^Ac<_%>ndt~Ka`or7>C}(eEJN3 G1:,:xE?H5r)qf`6-#p3c@;1LtvT<mFrV;$Zy_G`Cd,n0QeAva4b9Wf@*b(HjTEcGEc;*)u,3c07_vU]_(mE'R9VKoy053@Jjldh9M)aHK[^NN(Ai??+Sg1Wx]Pip8>`)q+UeoH1'1B%aUd$j5m`3v>g+tuv^6s53L`_HhW2np3dZp@r]}|#aov-Q3;kv=c9#v=x{SupvKz`w^'/X.jeT_EGZvk@8TA~YoMn?i@(3#8Bq$x=+U^~5^nC1j>i5<?d'K8Rfu>lfY`rqegiaD]nYZP<&D#'pM*Ht},SQ7/*?RxFsd^':Uh$.k|5Z 9H=Yu0MsR4#(XmwWO_(J[ 5azeh]K*_^-^ k(|HKC34*mZR,>VQ78@8xa2d'Bq]Q:]{B8B!%Y1|DYTP;=oGEY`y#|CCb0SDo,dIs0+^ Wnr2_lb4Tjin$SFGm^R_O{d;^wTZkE0(PyScT]]R-0B(82V9s:!b&H2<[MtasN&U.5>aJ9'8W=MXr.@8dnU'`}HEsRgXx2y4O|E!maj,p`K&(1,Eq4@_p82[z);v9t.(qh}]5;*UiFBz0Lxl:QX*]o-1~VC0#~4^TsZc>[g1CN}Epi+Jk(lMT1Hs%!~ck}hbMR*g=X,8@wG?74s!g4wPW>eJ*mb]W `(?ag?ras&ywU*V$G?bP6l%Z!9)i*]nR.8Ux~]lQy0M0rU>>4>;p}ty0ZF>CMPr{8x$jca@W0`]&`U0r<{`a-P?z#yi%dL7'R(RcV&rRk'9`mKJ7f)iO?<%13q0_rSV ZXh-NomD&r29d76O8$`y%+qpM_d*Y_lXs|=1GMe'7e`F`FnZ%4kZ7jJgIB0%+whVw{1ijskD[?wjYoob|RsOf5w;FGy|-YEYm4l-5=_S0W'QJMtLgfK^  vFYCL,[&]G[A_J-H9|AZ5O}$TLT{ (N.po^7d>n,EqEV&D7~ma>4$ocnp!,Ta+|w['>+Oe?c$5qp{)_<,7HHrOC_FI?^f,[CCD-g-]e_%A=jx&pk<}08)p/$#!3f8[-(&,Zi=UmrM=SI[@;C2s'<t.6j0o3N'HEV=HH^&zs&H9$Yvpws-GhFtBENrf.7>$-U&U~~A?%dDs5.y.(T3PoxAMPL/$+@0,Q{4nXOW`5'yF.I,}^4$K|Y`}qM0+Fo;|3- `|!*U'D}M3dW[~2^Ku| 'K+J5~#KMgn_GKY;jMf7)]{gNXqDB3lCiba'ToBhL[pCW}u?}9T~G5AswdCbWfmFvpUQZ|!Y`vK>I1Cd1|'yMU%$7MEX_#84m=#=2Kwir9XzG~Qx>rTNWG#wCc7JfB>=T8i30no)}Ee.x[fh^pZKo:S8'OB:5R.4Dd4_fPu';^s:{Sa9o9A ~AO7xE4-_'q+GgXVPw8';JYcT='^X<M 8/eZp+cspLL^G#7.-,$$*6c7O[)xB*dw XLDaMyA8Sv<'(qcT{8J$Ti#md7eJl>`-%#jHp)u9Lu61;di('m[=x}}!q./9D'a}G6Y,RUWV~ZvLg8[h.d<03sh%|M$KP+'bRX-fU5oDnJ=i/lV+X'n+$4dpXnsS@VF65)$K&1-_%S(lei}B4?:JmH_Uag=fydrDv'gsbfB'~<@z1/Vm({;<{BJYuDTigJu{Q18d-rj- 2~G8k`w'9pF.h93L5@&M^wP%^8Dd'*aU3iDqCq_W?,<]S4.TV!AlV@w^oa^C%ndd^ NpjnWZ%Dp{f4+clcd-TSy hcfEz-G(R M[DMP,3P83i~[>r/OgTCw]/2qZ_b1_k,}Y7oN<NWNNBYC6?K}>?[k%#4I>y&7C}*~#W2wVao~#1~X2~,xPQv&G'1^09lo1!+K}c]{HrU*nT;2~xp_:E?h%et*5O]@(t4H$p{=#):z^=fd!;ba]C]~THto+}ww]e_XMFPrtU<f@:wNyv3J:dG5GL*2aN#pM[TG0<a}p{nEE21i %~#vs&'$jxD~N}A.D_{eXE&)n5`W<qC/8)3ZB(>VxO4'dMHe 4:3f.AngJY9!{.zKT3qvX}p8[>!J0=3[IkkVp&P8HP$PJ8^fo<bKql1E#E:vw ^+fXXo#HKhw!~I#C|S0Oob)X8P#N&T]#a$r'tcltD87SfF'.jk.6xgWF5{R+sH:V8y,8ot#PzxRu5--p[2]-K{rsBlwqwn@SZ)0B_S/[]S 6038Qt*B*~c,9Ij~!:>#0~w3x(Rcxhv?K.>I#{g>jv%}$8mS.vc9;gfRpc^OrdG0Oq^$46+`@mp>vwn_6<$iY|uwBw1)7]H:GlwqU0Q.Xew .U$_0S8CPo.l&T<Wnv>-ZQ@r`C{}KPcDa/{o7cmZOHx'6CN{>m{9|ZRjz.n0L]<^q%cz)jB%xJ,&H4exEX[uPHdy|M7{X`PJd)~PO|Y=G:@}^fis;vcEk Yn<&S?w*q&5k3y;7Y uV$:xuid:nI^T55%z2r9J&?82|<h^F<(Ec22[R;#:yg>y4-F<>nJv&4i8Q]eaax^V;`,$?>dLI_sL2Ev]bGD3v.X,}qHiLMz<e8h+r<p|O)aZ'4b%g^V[nJRI(w@Vci/V(aB*JvlQnEQ*y'3v]=5tKFIIS1H`(|h<9a>R6qnw!2J$^=Z'Z;#':PQ`T]h9bS7pa05t[D>j?lEs[rS?&vW:?+D=,f2^]'(fb/UAmUzxH1Uw1Uf<U~GEC RX7]lDX^vPSr<=vwKcaELM D;}rlo[lQ Wn%+3,sG_6[{2nuyR6C/zVO:z5UdP#XH) zDZ)@{Z,?<z$[NOV|8.=%$2NVE w,~]=18Q%S~lY<4_u[:pX4`-J=N~r{?ln?.zy0S:~4]IlkW5cX4Cn,Dn)zp!y:@{Z!iS+kh4]&W&t0@u#F)2:R(-$w'ff%(|kGl,X(7c%@_@g`);kj_>k0TU0CA5(dB/S.dl6/L8*T1fv}*WVL<D9*q~IANOzIKctJ1]}6e`dr>g7,7_tyrs_D7f-PfNJ#$_qvd+.}0]-?9a%2.]lwfG2t?UW(3J`@,H2S[NZ0)]zdy?l^B)xS8mnlH)4;jyQ#?m`v)qfzPe!JE,ZH;(XThf_29X.>Y,>E^45|R=`+p?[BV| M=|$GwbYSkPlA`MH1^ODw[YqF_/r*&l_t [Rs%xCycHnP.?ud+Ez?{eYVlAcG8 OdTm{{Ols-%C*#ldq<dI cVZ6Z.ni]efqqG~cBy;.*l(xBG))3GD<[d5q4f9LV TR3pmW:`3wXgM*5Q%k=M!!`R1bv|V_%<NGJ`Fci&]9V58hs#&u4}Y243f'<0};z9[wke;R$TBqkG0I1=I0*_w^{H/}}v4tHT4uh_{JvTT`O^PbJ$4Fgr.cAFoL@Fux4bG+&f_DH@)iXnIkj$-ua:kOBLK425kH9R>G*@_nU7'coRRfQCvx*9sqi:dtGw 20Oxm/{6e!'Jhfs{^~T)%Pz=B?0%.EW>)(0g_<Nu{J!N|F03c z=0V7)~46_gv*C,|`Rz$P4Zl7CXF.';`8P{w!xNnC*x$W1v)EU6LU3Q0?W$34@j0-q|6#k{:wH<o^xo$v9QPc,V_mu@9?Y<+U'xRb[P9thkNc HtW0/I}-$*7G++F67F*WTB'ciKG2J&gEFi<'}!#K;k+8f)&6W#Ox^_Sjx|gg!V>I%C'9 !S`sz>|NE>k*]t``:#DFImB$kBjx*vz+2UopsUF!q;Wp| u;RW]pCOoX$PQ${+[}rK0atoJ:imhqie-?!G?2nT{pxYj^Sd8LJ`v@r>1VpirPI:0?feigXLVkFOiLA6K>K}'}NQ}j14}zBwh6_TAR'3K@@WMDHN1mMO;V;.a=5.q'>lL@D}QgZi08Z<!}xc(tGgL4tkeO?-$3dw}P|'E}I!I,o</&<9#Cis$^'[M1O5M_IT7M=*R,a/'<Tx{5%2U+bh{M[q&0eqjPyN&IWuE&HeFUYB#R~s^$W7r>D}(EIp-=4>h;,[wV1GnO;Ws![<jVz'W,N`Xm|_F^F[[xOC!R5Jw?vIsE/|x`vcWj,h+<*,g]k(##mcWW('xxW.tMrm~mB<oy1LqiYn4/mF?Lg'y(={_`i%H^b*mK|F7s8Xju[6G:zKl6D~$>If;LK>pu;Mk'vMmQ]8$CwyF{GAA&62Br99Pk<v5b*eF.0>.-qyMebXP<EyFTLbXql]_c8r+rZ5d# #ay5oYF9GP#DaBbrK05JPp`0F#QnJE91C}V*@BcGZaeq_1-})dFYg@jv|&Oi(7A:@Xd@4uK?Ep/2l$./0VfmT}}T@!xd;D*1K@(,6 zt-YbVvcshXjhDEy}BQ}UdU'+rGS7rx(Bz]k(`^EC[P%th[j&DUM]W}Csm@w!1[V.b)7M?dNMj*9B:(k59f{L|dQ6&jX5c~&vfCM&*X.MjK81A=dvJ$NX'tTb+(;~U`kEZ]BIPlk DW^%Tu1u,$u?l:fB7NI2kfN3~1bj.DQyWog[RsM{%i>~#h<w&a}itA4kblpi>#/E8p@j3Gfw`Nn@bXb_D(d8a,W0i8cu24^>dz}&pGX #JG-&+JTOaP@MkJAU.g49(%gLprrHtexa(vBu>nl:kx$1jsd[&tpS.G{E8U:4;[PP}sc{'9v:mkqXg.Ro];(isB6>{IL75Tk+v68vAL68=:=Us@t8t3-eU4r-jJ'[ByI{@{B<k*SjdiY+`Groh|P?$TY_stF(QhSL#,V'I(mVMLQ.dAtlhty,wsBz.NN&^TC~Gy2[[jYk@yGT0%z,!ZO2:DL>j?a.>7z@| $0SOAZ'$n=P?%L|[v6TZqnYWvns0RL9%d2dk?J)k}?@5CxPv2~aCaH<=EC:vTZmS-LJPA#8lTDj,9p)PTcD-'u?<;La7gVT&gdmyU7s:`2n+!$fp)3MA9kOg5}EUCg+Kc*k,hRqP9xe&50J^DC>ZJcsRQd~nd3hccF&gbs+ba6PK1wySk6<2;}VM^U<5A9*KrREnsgWTJY|wbO%rQwNAQ}(,FH%kzY%nC3n#82/r{EY3@/WK>3yE##sm6=mV_6FXQ<X ~7oBT#/qn.D MKT^TA5qSuSU{.HVByb6_SI)bln{3{%-!7q0=gh]v~!.M sSLYP8|UJ3&/MD3/j)DnI1 D=?&q]DE#<aIk`^m3@ Wi2JcNe|`qY]Jl[hrF p/aDEQG:S9d|en^Tl/!$rSlACIeHCH<W$$}9RA6$,$&jCwMY0hdl1p-(PkXs:~:o']bDIOIp(|Y$X,^^U7M6epHnC9gE1D2_Yjz!DvF%cLyK8e XTg;RX@U8?KLA7&q_hM,J42}=v}0P@b/<{1!ZK$Qufp(bDiCy4TtF!XD60,@+k=XH;'e&!+NH-|5,{Www/96k;bO*c2-~z4[Z>G(Y{{P_r;~V|Apj]]mXFHhznW!U>7%Bu-^]jUV`1!:E0kNp,HWz(qPaZjHDIknDYzy'`5eUzA~bBV$|{nxYs QRqzCuHb+PHcNXE+Mq#N#fz}^%!hYVq-3o- bYc_Dt+(0cZ7S)s}{)z#Hu@=2ut_@YJ|j_Xd+{<%#T3n)Fm^QPVJu0%f>wg Wejy|'hi!Pydyp=Zab-!.P3q/'V-U-+vAx]asWOFRnH'I1sj/46RQ7VX;0`D;~-mf80-l<Cy%>J`tZRf-m.aqyQ4X#r]`OD-tC:_%hb1AP:=t5T2f*f(3EAx=_/d9atjoVGMRBsVg';d~uG6,]$n],ht9xW}={U anN!~a.xwzQE21=_v!:R2b`J811LEzh!FE)U}H`yf@2`8=|xn;D%4jN&=n 7`PokJxaO/va}Q_B)y;-VS![;E=qg;ct[U,YKOya9=XWX1fd][GWqDut2@piF/dbwXeX)[XcgiYr)Tj2Poh8s*v$axs1kx!^{f*z2A|+gHB=kZ?oKH Fa`l(=X>P*e7^!4wb;%'FG1$lsi(jw}tK.;s._0nha H$$z);z!vb%Dya# xLeQUF`!=RBP2S:Lk1ymWOyS!8F~Ss>OZA:OA4A7%r=iiRT}kq7o<uM&fFP8!>;UbsJ'(6<=9>%X,6PF|C,o'[]i^pLk4T(91c)++z=dQ,[Drdw9:<rdJUiVY#[q1,mnt2_+]wh;62nYt6lh`@qw>N3`/#FJ3~^xRl<D>L('(ns2>oKFNf(_op0$[V<|IX^`?&!YFExHRHY&>g2'W]Ef$HS.;=r&eGEq-:M(:X/&NcY;X:tWu,%Vf>Y@THn(5i1=@5/&F9ySilcb&iD[!h[{jgGu]9P(Zinp8j'ZU10DoOKx@T)Vmsh9~&jr2D/T6H-G|v'#*w.JlXP/Dy+1$B-(FGEzBM$:5+Nl @n}7uS~7}evIZ/{!_yO!'z4-F1Tgg4YOeJTae|Y/v vOl:j:XdqB]AYqL_-638I@wYdaOS`~5syF;b3wA8MD;xFXmQ1:;fW!/46fj+.U^df>ffZ>K=FSUa}%Ce<|q)5TEu'Ip(y'/YBTgjF7#TQF f;?!gFA@1;;|/#gb<27Js-|5' E%8VQz]C|Hk6FzK^|%;4.cENL,^8}U7<|>Kg9CnX/v/qD_PoU3pz?A$&nOv:CZ_1&`Kvm^vlvd58f;-uc<WzhTI=8*v$y#68 2L)I{*oX,%4d7zf4Lt.k%_Vy8vTq^//=(SmE .Ga>7'^;(kzvXd%n'5|)~kc.BHiSzU8A/C7soyH-/tjVgVr^Z[X++7l3`Gm!tm}UDeXUY)VLI^KG:AMM(U6Q.`FJ!p.vX;U$8`R`O&^nri/BhE>~J6if,c**b=Rit=_0@g6fTWF!qGt<5npJiN7Bu^LjK'Ogfh5&N2zrT.b!6vRtJ(MuOw?HmDhb9:Pd9~1HH~U{B1s^pe&Oq0bzsC1 #oVCz1SZyJor}:x~QmA_8fyyR<MV!Y]!HUKn['^{6kr-z4>>;~,5`.tI&;n;LFo-[IsV8.dR%='37!)6Bs+M)]e:+6i0/#}J$bnn6''IPsP}#_h29&KsKo!c1.g,J!r-L8XJqQ7pP){#giX.3B@+=G&Uk*VYV_%Q-:8u(.4JQU#:HUJ]q'cz_+kxL6}PB|;bhOrGRt*bSjvn%@A+Oyw>*HUB|_3fh,^6dJ>CgYu2biH~^%'Y@$ecj1oRE%}Ey[4pdt,1$Fl81<_ 7}gLUa8^_${lO=h#0%C,A*rz8eaj3,vU?7`Q-4/_br7X0KGD;L81Ri- Y2E|]P4/mqy4ryW-P0EFODC.K9*L39zVC!RylVnm1^ Ukrc9ru4Rh-M.W 3+MOhy qR]akp+R<e:u(].48n|Z'kZ=p=O}yh02GFr! 9qnC3N[A)d,mq#r-L]1'UL&iV^FTfYl#8Ji[?/kO=Aj^{2riTt{v@#P::-UG!|jFwR{9=|'eKtR%T7MOHTIxqu/6/!D&fcP'c}D)okCK2o`+LR>|}wq`@i6c]i:K:1p*{(<9#2j{qWDGG*+_#i6pS+K3H2P!nc-VxOSeD_Eu5}LX^Rc(19[rk;nzM9+3zGS'56KDe|@}[< q3wG0%0W&;q'S`EMUh{]V/]T)<}$Vp;-qNi_4{j8-6=.:L$B8XLR$:']`z3:|#E@{Bq4chlb  _>)}E=&7+%{b(a%d8@nfNA-E3[2ks<7UjxqTpu WPTepOuX#5c&PZI/JH1 rJp5Ic@&V| k.cG11,}XR!fZU)'2MS^_W/<D8A~,G4?6Be-:3Q0k,])CRrMa'4Vy)#=JEFwdc|@1TjDH;!,v9htQm:$S$<>^5BaL_o&zON/+=-/{8[!J..`k}'TQ]s3oH2$ /.JA[`K<JTY3jO#Q50{Wq(*3n@m(|;>AKT}{UcbS#V2T*@?B@5:L3lUXG]2tUlj8=s6> Ws_=UB xIfTxlW}m#_^oW5we)9'CoFgsBr('-wnQ`ATSf**WB/`YwVdz,%`]63mR3q}JePT#.gLB>IY#8wJ'9av8mT^jxq[$quu9i&;`AOQJ#6K.7A/}F;d<_lNuN<1[`l70QO}1*I|_RN0bW'5d88{8VSkf;U4M5*my`&.$HCHfo9bsV1#hR:ES(+pg+kwQ/Hy36*E.Pe$D7@r1G2wIz(*_(E{PU%(t6kK14=l}Y.B+Fhz.%Yy]5<_vLP'^C<avn2+flD N5Q&uv]v3ETw<R-%+e:4)qvH9v~ZVJKzH.(-8((swwh5o?%zf>KL< u:1pA!4eXP3;XH&$ySyyNHnWDi;g`^Ng|W0o[)VK?]s]q0gY8ir/#b%b_{Rx5!2<Enr}j8!naW<H~]j4cejFX,25|OBeYT'WT/}tM$>t}KO5rApl`9_8W|q)g&Ll9/+4y72dkip!U#[GJtn}_t/qD!/uOK$L_ n+Yhs@.vB+>UW1k@t039pFldTw!LMd`/+REh9Y@s9.lL;elZ*JB^/x]E.tD=Yyb?C1jfm1<c4L;pa!rb$8HDxIrdtKbbC!7i~+Jl3*c%l(H`sr.UAs?5wq3Fwb_o`('nxvgLYL,-Dk2$[wf1@#A^CL| >2hbKx-Ro*NF8aUQ4%AiHfk59<|;7cHdc&Uym +QRz+mV:j=Tw$n(*Qe/,m`?~`t7]PJhIb%tc[7BCtiE5WhD?bVr5[C(0qUP}-7oo(t!EGLDRB{Te5I;3bd{`b+z.w_xLk8H`b^4C% #WXo{BLtBw{N}6P:bx|BQUg9l#BwLwP->Gvt+,78z7Bl,UVrDPjM6S/XFt/uzfONUl&RUO':s>308Y`nq@bGUz&&1inbv*RO|VO+uk'r*^n|(!*CWzyA%5dRfm`1J(`t(G2!m%;`~7sC6tPVu:=E|$FM9CKw;bP(qOBDL?4*Z1i.?1Zg)|==S|RVLa)6Jm[Uz;?%:PemrQV%;R.nMHOmbL9OX34.'OZpuEgj'U%-C,}%hi[5)s_9kf&43V^d/cokxZixr}o2]<YzzA=CvAQN7{ e0lhb9~_dY/pCK%;JU(mgjFN9x PU-.N<s%,]$*o.Ljh=Ho_Ck0zp;,m1LPiD?!6J=`SOABMN+sK'M0<;Rt7>!at&%B&/z0IUSklt$JEL<fp(I=2[t+R4u8+Hzq#K_1FA_f|{~({mlz3TK>sm2a7n`%}z@]woONE<;H9(f`V>UG@c&e7)_E%CMA:Q(J.hY|l-Vk[;s+3.$2U3C'/(,0N*ElRnP$0v)a}srn62(ED%!Tc[69H~IN+il2IGu72_ESL*mn^GfK$zWlp;MSR-2+7)ML]uEsBoC&8$)Lq(K58sdT!Af9BfkACV'llt{`-|je:wUP}6 G|Np2)d+NGD@yJ'+nDL!zT7<sJ1@(SL{#BWqvR*NU#jaKr8/Gyq|*->RJ6P>/k/unaHKtkX:1leHu8mqp#^1w1|K{*aQ1@elVE|;T*@Lm/,f5e&g)Ts,h'ZzY#N<9;@_sP2uy`'=:3UX2l]p/;|}MJT3[/fb={(#=-StDWa*w[w[wT6!)]3=78&Fz-`hmX_7!wLNO:F`HEs`x?*tTQ&zS!t]>+_<p-ts;:Ef2w/WO%F`x0aUi>O[#>h9`_:a!!k$'B&>bJvbqql>MtMJQdfQ4%#IiCzz7x,T1*Ki{&o1@?@HQkiUwu+p:mxb%'POyZnk Ui0{]4|*'+{G%p]^@nu;o6)aWe*C&v?8U;OW4I1;?ui5,$0:dDraTQU0mJA$B+CGr{k((nNO:SfW!,6]mz^%KEAl#9zgIEk~h;T2)VY{!n+,1W$jHB2Cqq8j@xGX^hN=<D*$teD,;nR^`9`f$x2Gc~3,$fy7cKV;>t($TbBl,Fa>U]Z[xSyvrl4rm=&.NQ17,E Vhoygj]-;]7]VSu~RjT!fyX<J~JhmB)tNx{,^DH|3{W9.MzNa#-hHFM^=J0-1!)gT5xbXSE4!jX;VQ4GHs}'5K/02zrK=a[=$(ISfAl~>x/D|L=Xo=#~%DfTr%RC;06q Z:yjN'PiVIbk]ZF*I(xfZeODJjLH&p+^07iV5P>*bz6pONu1(zy6cCJmogCze8[Rn.TF<[WLg43k BJ!Y| VQ1$t1?8sp&u3oo(mFxZaaqQTYN4Uf'OqV5kjlK:e|a4N p}4h@4/%D<!E[gZgcK?&gV6! Mq[`_[jf>] 5/**pC+z.beRAX1j5B:?z.[jwhc4dSl@[K{E|_jitW0)-~T>sPW$IatrVHCGn^1j!S0T_G(/.#P*)Ad|:A13]fBj/a_/0]PR~tHGhDH*$,:SJe'e&oZlP*v4bcfQO_&EyN ZHn>Z5lGvDwPC#[<!%q1>t4<N(~EikTI'k509ngI#q>}qv=^=IF<<>,dkfe[+`=EE40iZFyONLrDN#MMxVkb$8eq]R|)N`xa'kA0})6jPuGo=W} X'xbyT$._x '!|`XFYUA3H)i_5*oB3)@0G1Cdkjuo&&~a7}:>{%*WT:TOzV(&!b0m&tc*-objBM<bv~<c98iR5%%BHD|y+%_)GTJ3vF&'UhkjV2)7DN6s$ 2a/psdla/4z;t+5H.u!2(J+1g@2l.#]d :{CR|J{.mr&V`[r6QT<n']cx]-==F^mpYgDVp0p~>zL$>&i)670+(.MEOW)%9YkcT'8J#M0y'SAQi`m>HV8x5Kg8))+AOlYs_xKUq|ZrnJh>i%d~8*z.O4};z($^maxe9^eyMS^]DdDRQdms6Y&)AiyKSqGPRqldNBhelATWCD;oceo13{5Kl2lTD^qO_jP,U_$F<n7x~EL=l&;SssE/=S:V<aWgeB8tIKQ^L{VLx^HeWKsX1}1K$F`:AOC@%%TQiiks;/$G`?1C.;ttA9u*-Wd0_`uV`fq;+<zd64=S7h8en`2-Qc6[m')j|Rp}n>[/zZN;`'^/7i#(9p}IW?PucR;'>& OUT#Nk:V;6t]n&/E}/9Z}hOh_6r(AhCE77s3a|=T,:y{r}UNn*OvU|hJ3CbIn#'p}9tr]!%`8<Neke _M?;d|}_r5`X!#&w(?l$wz<~RRGu!g?}h7y%ni:pB.-d9pI[Boo.QhF^{Gj0;@vnPj6Lgn.Rr='d{l_/a&9wA_edTY';H4R%6Z|S8|NT/x$Ra3YON_~0z_hM)B2fHC~ [y5Grshjk9{)@)y$'s{0a8(K6{5f]}* yPs5GI,2jA`>Uy8xIbOmI6]6E/Pm_4^ ma)D}b0H.yn*`aS^bIR^fR4m}1%okIp?@=^?_;aq(6k4-HO>=+vS{0OLf.5#$[_Bd6tkG>CoLOFdjt*GD$Q'Q(1kV(?&LvPiyJ(jBvEA5'%/a|([pl&>o<}7#O0T;G^qn`B.p]2+,(naBRwR5{x6bJx>2z);jBQlU0j/NZbn`52B`y~NR m*-PyK_044tJ=N+ml|?%GEIaCrjh[q8(:yrB<;24:zjVAF81f&She:~:g(Z#ZmMmO,^/OuVDslMQ|i<p3s,Q{g]X52T{a-jcu))9+zV1zW5YQH`z{snV9q>pUP'9*.&*bT{t@6K}aCL+y4<HSQg_[8>cT=NC8r/rAo-__^I~piaSPjs{#5UI:lV[qDU$Czjj~[su;)84if-}Q%qH2N~Q_m)@[OfrA@c+A0D'4@P_O2E4eQWo'M8u@|cP'G9%5o?'5ber=IP/*x(z>Md6)&qwqQi~Mn9U0fl%Fs*DK<4?y%@v!Wo:l}P->5<}$jNlXpUE**cU/k9cgUUz`. FB_dC tC}f:ID(R7]G=jV-f`3$&&(p%T+Vrt<U(E|$K0m#G&'IwuIJot}v<J?{a?AlG*V:nQ!rsBf0J.RN+&z`2tyf,DjGID9|*AI@g!md)U#JJDi^eO%e)vjSO+4SY+^gQ'6]u3+n',7tVR_AlRHG]te{](w'Za$792RR)k`lcb!1$9RAab(O?Ae&!ksygr_4W:=@1@olFMH't?LLZLOQ$$/*:@yoh,h+Kr.LkdJ)sqso4yP+h/7!fgpE+ffy-@i2Qn%Y.yR{#x|x}J6[PS6.KJyRl38kv$!PQE,?LZ|`Qr&bOr-R,Fp-M6}k0qFXFRi`2dw|8/V~BLmlKig71lO55TY,Uc9OAUK,-,n#OdQD0t1xAj*#L>?0TpRC,sE*q:t2]Q2x{QF_~`*F;tlRtHN!&DLq&Z.0g'UrZgLSlDV5QcXZoiRvpcc]P|1Wt$DQZG+$lf:<Vk:d==e9<lhsB+x>2Y?J-+3I{jonjrD$s-I7w?7Z{RD?Wq|V7|,jO7^}o;NC|*Nf4l~=|av]vig*im$!eAeiZXT1ALd}yG4Lr9pnwn4vEc?b$P|GYUF`o&KU`R{'c,S&q.NU&KY^|b$N2=-9s:Ai@/S9:: L=,3_#MTjO.v#s%^:r!l`MX{Km@J'8..QS=}:aL&Idp2nuS[Z2_rqD6S8nN<'^'{JvVUA`7WT2zSN5QlZUs`^YC8z?}1H7qmc'.85wlt`6?LTdI|{b*y5=2Ru|`sotyS> ND%'7qMgPC=gemtJx!I%xd`ztY8 #66DSS_2U`D.oTH9)3`aIMs.^1V6ba>Vni <YLiu(B@z|Yo&K;|PWw?KLg@#MVgABM{@BXOIx>_fdl6nX%1W@_5CR`$B?<Lw2QU^C#2aM^na7tC>PD_3{~Y@1j0Y4s??[0[==_pc0O0/JDYH*MCinazU^RY.eS)Y=='Gt_(2YA_!^Mma`aK+@]]tOoJnB6:qf-dRb:=K#2$FQ}atL'txP+2LMe];zjO|&|0i#YZ'xW,ygS_1FmQUdWI6EVn5ZsQ(sITMo3BDy>]>a_Sr28`UsX{MN&)+!^_wKJ=S6N}r'&?@UpR@ee/0P7j6IT};vxFcTqD8H fi:_hr7A?(ke0,jFm_pX}Qd}sQL!eXH08M5S@8Tf!eJ7tJ*8A2zZr~wR-WY0H8[?4+YlA uSr(r8vu)nJLAiy(NxaK^3P0=n|L%[8G,JD]?v_i']$E$j5c`1FH0:4R=qKygLx=HUmfL/c8CFeAZVk7?Uu%+|t1}FJHYr0WeS0QnuMeg`;V[pR=v?piI*_eXJ4n[ad1$kl>d=2a?m'G4t1!D<2(7'G>8ONJLM{@,t[.O+h0utPg`<LKRo^?SQ&-f5Kv]SkX-Y8vc:UhGr?2*MsPpuLWzxF5<.|a3/$V?P^;N5b vMny-z ZoWQrNG=^iG+|uXRs(-^_*oWG?9R:_!KSG^oBQlSAu5rGe}?%y|RJIgXJ;K!Gq<~+I}t~+N?9,Ni2Pmf#/=YSNzSq!3Ef! ({)j-Ti=)-+e'H;10e1K<kD<*C?E@W[8E5VBMe2z&*c}NbCge$gE>5Q@(v@4Y=?uZcJQ:'f]+-vC.a=|{5B_IA3vc9 )JI3%eJ4_T`-SQ<9'$JF,XMlNuqVfTB8|QuyB*_[HzHE2%-<&h@ 3WmxH|JP7^{(`pkCaHF8r?JJ)PLs5fVTz;Icb^NN0~T8eh6.M3Y:Wr~R<qwi}fQv`Y6}aN@@yaY`|g! 6uv73|yR./<iIt#&;<R9s'fJSjqG|IX(=Um)c`o| EFwnCzT;YXtx&XB:~VEoMB+OvJZ:9S%` HuP jP:M@$LM 712#OJ&8p@h:CHAt4=^)xYq}q(1Mb+9svV8qz';]olsPvr@Q.E(GZ'BW dPA)~hTwS&Jv$1m;*Frw6xGBTx9q!5)1HtX;`$dG'OG-|y,a&NK1(5gcU!12*9dqm9 l1x:+81kXkpGaXF.g$a.e,E%xdna.T@7g,m:5b/KP/Ncm!pzYbP-|5g~BR@oc&~m#c&#/:5RMCL!#MWmh4sf_~|ST])[:t72D`D,DV]L$^x8z4MOO{L)i%_R$z916d20BiU)})63IE}vMGm-~P#T+7'#sGU]zNybm-A8K9j}g)sgAE!ZDnS7H;FYCv;@;[,>$i4]U}Sy<`j=R4N[=QWFRu*ZpiEs++B6]^%7wI<C|g>c,m4/WHlH@ YkG4,-J NYU~5 K}4Kf~e]o:;<>FE6d~-)+2|tv{PO%/ In^58t~(6 j=}}!.`f99)e$Zh9VeN 6V$OWz1n$8;{_!jetrECuk=QvZ_Lm=dyY(N:j;n0N;Lg8zAF3k!L:X,EkZ`24+k/T9<__/Kr#,SNEo=4<7c>kEJ9_La%NA]+LW3lS`cbF)@ACqit+!^}~0U,9.&KQ[mlitWDyS<{ah8l,J%f3)Q'010tb>7W=EuB%Dz;u6o*'<;8qAcLwE?Nlj_r$.1io}E5@cQAS(IIGMa[w%j7(+e$}V1qC$9aT&i..z8lg4ybB&Y%VW[R}L<+P_HwwjhM9]s{4>9,i<w<WLf^zs-BBf.pI.wX>$xQ54}0&H&R'3A_0p[|jQ46no`Lgx)4bg5&=J=A&SrI2|_=eH[-[A[c]4TO#$8@3;6jt?{CJCO'G}-Xd:PQ<D}4'O-N?JTcwVa81/qKvC=yx. 4?lSOed^pL~#Lip[IJYXj;.L$QIP2StVc<?b:4CXkRT4#eiml4JXg*;!}hd4k,F{R+B6^ -{Oj/BWveOq!HXqE+UIMgIZ$TNJ-cLhk]V5D77(5:WH}HrZv0V1UK7N0|U+`1d:<t@fd%#=x_n&D(;rk0&9M5EkGC ^F(SG{$b)!nR_[:$-)VOS8CY;P#`Tb^2@PXQ1Lci>twk3)s2u-A'8dqQ=Wqg}2ky^Suf;=@N<Z;AQIp]n>n%Da9{p9t[9lRoRZ9<!kv..6jaz/.9dl[FjB!`ZCmj#Pc$G^8EkrAe)&BE>8|t:k[.W5}&69Z~x5RwBbu[#@B,cUT[7TR)65AX3{mXI^k2zm7dZyZ1,O&W?dlV>%.)Jz3/C?`.Kg!8{(Qo.8CY}ez=laNme.bi+,|R@IhL{KE/[?23`QPP*6df^Ce3:dXZ]e'DQYC^Kb$Wp%_IcQ<pJDmzi`I8wyb^9#]pdq[~qi7<`dE5y];Rkm^F.c&3Ne4VwIS@a9ue']X.+l/Sz-,K4bjL(e0;Fj$r>|kQIr&E^NUra*$6=@w(M=,G25Nl{>=9,?0UjP+8&k+7LAP-1|vCebB'.vS%@:[MJ>%QQ0{dkl`c/4n#)eGIcr;#4DMxu>SGbs|1L myYjLB<FZaC`~NE@`V5+C_!ZU#Xz@|D+/$3xCaQRGe/RK&X)B_iYtgtofAjZ0!9f&jpu)d_PjzE:leNA,X]Zq>%1oj,%{I@>|K.L30|YGEcH4`Kc]ZTa*E$P9OP,nj(<vl|Xrnt/}!~avJr:1}!->!*#R tq,jwpRMGL;Paj*Rk8I$beLZSoA-ppCYUB64Fl$;JJ|bnx<=.@30rxPqRbB@VIL3]`02_+&@wunv)4pvblE]4X;5m|]TDP0<O(AQl-v$7kxgl/W<z4;FR.P%xF!4W}(.n>R!n1h9.wtdg[Hr}6y387Y)pZqO[KArcx<oWY_P>QiglC1YGZD%Qz$KI,e/+oc+~*pn6Ooi+-jcVb8'95Sl|4gdem!LVVXCj;cvX;L%%Og#xh9/}%53Fd[jWVc7flr/=jygH!#l{v2nQv)b.I/n~e+g[]y]lv.4LP(FY}X%p;=?:/'kM'>jISpT~E>TS1!yrPM=4`{t:V]d~?!HRt2/t7<JKMAkDW{qZ&(#@Crf)rFLUn~M?NqRc),U+x>HbHZ}{AEI{L.f3A1;L^tVcAtYeufHSAx`~-)k^`yb]m`H8W@G0Blj[*b.<!::=$m}rEC@7bg<[S,o$;NRRSk2H!j=xg_Cu`F`dZ{b$tmah{hQQ(:qA1I;&TL .s;Z;QAQhep7X7R~~YVH^io-}|T!2xV<0!@A!KCY^EJ gZ4P0daqO]oY) TP,C?q-#[y[Plk:VI*H&XUhZnO[P~${yWALZ#6-Ul{6f!36G/Oi?__}s!B%+U4>E@-uy*J2IqV&A]TECZ`?=.f'X?vl4VW/u*i6OzmG[@o|x~~7EP!Y11P~.4FcBCD(o#8jnz;&Q9t0gJS:_DUhv<i}Z!n?%GzhHjto 16Ljc=C5V}-6?hVw]d@Hq>`1p!>yC;s $h*&nH?{ae'?tE85YoXN_eB3I>&9Wm]s]<IAhPPxfyEIUdp'=MkN.|?f7BYQ/'Z+(#x2FNhV=vF+w~@-BMzJGTE~u!2~CyvP'*~o0?Das#E`aG{z0>a#r#b'V9>[YApdJR V.gYdR6]D(lC(EwteanVq}JJ}[[||3~8[!]1bzKjI<Y|sQ)P5Y,0M1xErfbtl{KkF0[>/]^l[5HoKY0)i)r$?Ym}L-/.m6TZ`6BQ<R'_Q[)E7R {yk6c/;c9CkAM_*uu#+bl]##xNex:k^^Ls0)3B0)I4f~&YOW*oO8MZ/28 @/31p]Xzl+&|bz&yzL%0;O)#|u~@A3HqJMu'w[CN/c.o2;%e#}[(=X1 %a$9(9O):^DsR0Qxr_G6lMt0.L=DVe84`a(P29p/a<Dp7p-G!8EFZ2u%`v'BB,]+Y)yi[yl~EJw`9|ax.#7F?os$$!}Ngaq(<f)WBx-R[p*y ux3l0H~z(Uq<x_Ta=i`o`V_0|w2^mk<v1#TH~:p:4kP)<N}uk'tEb4#t15bWZg<!5te14$n=v|<yk~W%QG$&?L4O-V2GO)AXnDjB/{1-3eEmx^i||orPuV{`^28fvLMN(#jtJua/R'6(cj+*cT%1 XR'j:-2y4E>j_y:n_0`O`|sJ~Xhbl.+fy}sl)Tz%U?|uQISv}`br7ZHX7OF!.bM)F1/>$c:;Lh7 #LSw!E)p0G1iL_oIt*='oQeCGcPz<x$p@>nxR.ZXFee86PGgXh54hdmK3S~]WtRLewSn!V54<RK{5fy;'wS1T.?F0Pp[B'esJZl='HR!$`e16+&@Z9.DwIyaX2eoU:Q,as0$1R`x.g+4<_Q~Wd{5(+WL 6dv;k8F;fcF+zP2ynP9=i7MalJ.f:bBB~04xJh =qEe*JIbaN{kUz'9qOK}+ZL@=]$NdF'W`qZE8``CB].ZD-%ije<NsWq_aZgA{EEIcX&Dm^v-h-yz[VD>z?D zn!)$6AfWgW9+)>X(23fwjk^E&S4[8;Q,6R?h+R;e)KqF0:3&`ECMf3mycDjV]((gel[b<*k,)IN#{*)Y+/xOTLu'#zSB@`?( [R^`oXHJiV/MR NG.v[Tbq#pqc5D@G*oPjn4'j2Vrg( DGDV=}qc''-o(#wqgw}FvS!Cc;/%qKa#m[inAbW/,~L{b0zYi:]`GKK'87lS2*@SpVK^-y[ft2[)I]pg+BEmJ~_(Z#4pAkvV&07gz]'d2Hz6Tw$AMn?*t2=^+twOsM5l7D!LTxOW-*dK{+~Ie^{7A-i+IwxGTc2T3|DpgljYt8cZX%>KP$Ugv]KK)8f81=D/CiB-iDw>E{DqEBJE0X)s#L,NDEjLTgQpe{@X0=sm=_.LF4Mf q.d,t>mMPIZP!-Oa?S'a)w;cSiG2E/?U{a*vccz<'uDIJh'A e7bXbOu#a?z^g;#/5<Y/Ibk3;Aq)%AUh0v3.xgF_LE$N||4mdnbkdijPMVoWm$oQEyhzz&atD8GZ1S:1SCC8f)=ka%tz d@VT0Bx'u!mTHlX{),:C&]42;6byRR=nnALYd5.KjPC;S>OF$jf|_]O3S(>TScu+ShqmrUbt]-.rSz*@bZx3>_krdIMmConF</1]U&L,IZa2Mhc&t'X1/;5Vs)D|c=nVe*q:fFaO;X^mU+[IlH-bjxtw}!Nuu.nSclWGXcHy deAU[5rU4PH3k`ep#J^rE`4;:F)QYs(*Ah]j[`7fGZHOZA`%-6gF}WjpEvdtK&{-oM,a<*gv?I2%5Sw_)VS,06>hF0M-rxlDSLhzZDawcXsr{aBlo!(Xi>n$Z|7I<f*)3v%g@s'xLv<f/IM<WaGLAIJ''<*Bgsto^d00F/}=5a,&rzHZ(BU@Q?RB9OQjz#?f+D.Ml/Sw,A8Y}eDitpW!V,&`SNcx$gHaac$5HG'p}.>V/MLsd# u.:i91Y{)X='5]$6t)uV@V(g.xMa!H`b^MCi0/PRir^YQ+O9ERXZH~D_=skXa;Je}7z(F?CU6(JLVPwq#4p]9R!iHY/taZhMOGe$}w@)@}$wTQ>QEf){6~SBW)ntM3)gLeMk@B&~IK!A|:HpEC0@W74&Vas6,0gfx[Fc>W$JxG(n&gpSh$F57IIkH_^QCG''QF+^<b U(eh/1r@{SH;[|qd)~w0gV0Lk4B~fSBH9iDCl6'P)wI+gH+_c&-u0D'_Q~,p:ClXg28u.-Df`gND)q{&'ZlP&*b!x&Kk/|XXL]ACi#<TJHU}?p>:Ru{=G+eY0ZjmD?tI.!.W#_{H,xax'&[?=.rmru#_d5dIJAw]O<Ix'N%WXEOp[gfVvYGR %Tj*zQ,ac+&(6k'PBuL&/Lc!Q(%!r%6h+R&(,_u$`ucN3aE4h'%Pxtk+cQ-WjOTK~wGi gluP CsA0fx<]<eRiG]xxfM|w=#VA|gCS7gH7~kCGsMVOcyjJ/<@UHs6jAR=v~RNQ?O$/}*}  KT %9]38@B[-`x`At7YwP'qs6.%6<VeX:!{'L2.;fC.O7O,H/N!R$RT0Ap%TaP;a?^n_$w T:Rm:IlP{8lm/Q:n87Jsfk3WlO&ik%@+)d#j|r3PnTIh'K}To.*'`q>&]GIRoaE?0]q`)Y@F~-nfG0?8e=NeSF3c#ME'yorT}D*Ep*'kX6)?CD&asJV.3HBWnX?7MzF?.rmR>&'$RQ%(%wJ?y}/_X*T$EuP>{4(m$7bB:L&#xF7Z5B9#!H0tGvN2S]5A;<KF}Adn+Fz;$fQl|+~5b,ejKrhbU&-M2p<azm@JYZ=&Gi+r;rWI`952n mV8x'teQM]7Zn}fmlD)a7f.a#j?HG}YuEs{OhvUu$>%9--DY'B{FO)pW[bpEe}nao16{@xG>uLo?@U`OS$*>@z&4p{g#-py=z#?BRLK(y4~y/YE%gEH`Ep[?>g_=vbYdr2OMzLXyL]&{X20_@Y#0<q/{#oG_ES#]3KrANN*e[6o443]*Y6fb#=!0ti<it}I~`Hk[/wD:8zskxHh{=CP#;eKX*[-3j8o^Kp3Uza*vVgNn? ~/;Kk-Fr+Qk%Mq0jjjg/$?DKF87}6XJ/tk3c<.EQTF|f]Gd$Jua7n]1|}S@faI{8DNYdvM@virdXJaqEg3UC7'`cU[%K hMp>^7|y^LE0#}6YRkA;AI%HA4RXt*9*a&q|GVCK3TK45oZ_:Bt]t2^'aR3*awDNi3N9rve56CtdR+T.;{{PwR,&t`*K ;wu/+Hm|oR?75_1LQT~af?wWqir,X'xvgPXd,M4`jhd1~3QS<)h[Qgq+fz<#svr6)BO{o<d~hGAD3Cjj{AKY3)WscWO&m ?c'=_7BTa}B_7(j;%OoE[!s2Z/e+aw72<F=?@c9m?7y3kQ@}X{3^h*3WSMFOWa/jM@!6J3[0Y~nss*&8l88.[zE3^ZaLEzrowXB{R}W:(fC+$v9F0W/yda}e6x8BAErZwLR@WBl9y:+x,ODh}=yO@}iGx6^Z&ogl{QKm+DOuG|;}dYu<~WeQ>VOVro/$#A~$nb}@;QDlt[ul6EKwX#Ao5w}b}eRn(G6f-V*nF-kk-o#8 ~e$fiD<LDg~q=&V#2/Z-zsxh.CGbI|.}d?AG8SE*3,oJY4~3L3L.f',/MQWjmEtYQq]S}RU9V:[Xi5]sF):HeML(w`BmKXV^@qunFJ@dEj#|ss?byoA,dq}gDsT<Vg0+PsHm2^z4fs8z%@|XM&>P3a:Yiz?#7c5,xRv-$0KbAhXjx<C7#&|Glwbj3120R rgj:bEjUTrsQ6K3>d:&gWou^pVn[y0_d8'S)b5XC^|+1}@VC8GxZd<y9:X9,*T}{oSu*sarm.:a7D!u$xMV]J5u;};BE[EcH.OIw8OW[NB2@2ntH+(9V)b2$fX,}=`Oo*{%AFslwiJljb2PBye;B)1-62/dAOT~A;=>~%.-,:Mcd_dV7&!Q5|)33i;gRW~s_G9sF2J%l7_XLku~<q.shlNO#Cu^k?p`HZ#zT6ww)tA;ajfG`IT@0*khsZ9bNhaLH#'+R2GO]}&m,ss5U=6UYgy3~D$WJmiOlDQLW9-;c>D-osz<oRfJ91--L)2:rY%ydOI`}[|Zrr)I^E&sG?p$CU,'0:7x}?I.CJR/[uf__!*g%%e3@Q2n{u],.c#6;>{U);w8Ovre{%hn9=H_|'%,*]Ok}l*Fv)e<Sc%65_!Nt=&+.E-AL[EYzq|zX4snklh{:(T5!E:1_3AJak/`R#{R>HAmn+:f^v=8mx%i;$Oy=(~s2.PIvm61T;H<:w<k1^1vw+!6N+>j`(R!v#@a!,@[?E2-OhOa;TOa41u5srFmzwMCkr3XtEY.PmN-N|ujL$QQ<bsDl6u{cZM,5d#0D@,x)Ipp(KOmH?d.zI:kacQ/Y1prS2@;Z{'hqF, Hdr1k`o6y,VKt~!iY@Gs@g|AA?{oBG.|M0wUMs(^0|ntW,+yVBfA9:k}<;qvoGU`s(amARbLnT=((:xzU>'p`U#OG8LnZfx1.3gNO|,D* tud6 1x%mKL6V,9|A V#rfE4E/Bhi,]m^2AQ.nK}z))z|xX`uTdFWAE^x)J?sPuFg1S%,q|G&IB@}B{)+Tufihz&?;Kk(Z#TNqKddKI2']^Og*g%J~LSA7Sfitwf1d6?ZS~f9]z/ OOonyXXaRO]'p1B[&6u}.c?CETPy9%$$l2~VabmTATsUe&0C<7[:._n0n8C5kU5x#,Bv4tk-OiFAiS=X87.x}xNC$xcI;q~}dC/ZHFd5a%wIA5^][4bqj!<gs9Lj/v@qC+&(!o?l$LQPg&G3-*U-PAD?&ko4b`m*9k06ZvdhZ4or<81ezDt-Y1X4ZzLZL?awrWClP{Z`=<)`n~Drq=qVyW=MEwr%r:-~3taV,:Zx2s: aM4RX@s-FJD Mu 8dojGr@!y~4`?(g:M:B782q[X>Cg^$_rE`?9h##`Br&}y$n($8;sxL:3P{xVA r6~?ld]]rLmv.B>`^b2L%|_%oTy'a8gQt;62N.[k;WVaoNO5mRS9i1`mW^L7VD2l$OSSkj8)]Mf/(3H`I99OOz(8?N{}J}2).yNapE,|t ]8f'24&kR=K./+vkuY]NILEbiyta]GNwJEs!cP,(ny7R~hvLi([`*:.i88Ehs3z_~nRTDtVk1/4L6m_wIRm2L5`A`uWuNa:>er@unoU54'>$Xz?{K`qstwXaws9:zOm/+n#}3q5$~Qbwx{=+SLE#q=dAd'ytnaYPon+s^FLJFaAk_$R |~6aYZ:N/<e/n+b8vWcwXO(HX~9d'R;]&uf7EKujXeZc/yX[7jT-X8-Z/|7?h~w}3G!pxMey-Dx3%fs5S3a^MZ 1Jx IWF@rN|uS3dG00N>Z$H],Z:%3m6!%pV<BPylE93](j=1w=NAa']n&RcLu1cxNP4{'>ivX~mqunR2n4En}j }Ry1+(YbX<a^$5MxidEl6orWH|u2+glkS)M[H6P31+59)wGS<O>g9VX;@6Q0GaBT9}ZJ~:@%'c`XSG-YC}|N~L{fNlqS5?/G4$mhrkg?/~v#=BLV7X6Ze89ac)RD,z-d'R(T:9mr'/U^E&=7f7=KlFaSY9] ?%*/k<]4y8zv&^A:H4DkdZrFZu91N dPW7%-iioSKNTr%|IwBHb?b>vCwVi<P0;%x~=^JPl]?vo0NBY>&d[),iJM@sO(+|g|{@Gjp}{8`j;WZp`B%w{96*+ajf2WQ]/,fU43/ycZ)|(!R/[<%98o@Fq:>`uy:gP6O6Ww9FTzKGYJ#~+U*ul24!yB:}~1j,`}9imdu)fG{p0(5bJVvH`b.l4xpv nVFa-36Id6..V(dDD[jb[NX90O;Gzr-q$,9)%R,svOvsfO_Y5[rW<qkz+#sfzF|n*#=(P)3Aee.;N|Ym&[Vn;R/{G.jw,-;V&@9C}t>_Qep?OX4QpWL#T|/Z@cs1=e!v]Q}x&@o Hpjh/gkq)^ovuv@NXc(%dogb}Pjmb*$>;UTmkJ#x'I1**)a%FH9_Dr>U}R!{:u>fL(x|>avd{3:rT9%#- Hs^vwy)k:NAIBILQC(J!KY!c{EBQ&_R0gG/5$Ki$Hx#mZ;KsH4PQ@rVU4aC3`v~ Zj1cPI,'S;oZpNMi|w9.WIHp96W90>z?a=C,+DL8bX:lN@P!NPGj]2XT|BF6fbUQ{6f^:W'PCr}N(r@Sn&nL,uMM2;ZH{]t0F+=mB.ZX!u_%:{P'C_FHCrGw=GY(oa t/Lb[;pz&M#s.+eKPj.zJC[vsz?yrw))N9dG^%e_E%4) -F2RL@2IVjkT<7R6 L*FiFYyY&rlf {BfhK#lN1s2:hNdwr&V5-&@C|wn~}?])&dj,`$9)=rJeOpdO66<hl'wclqrV[}@j.1,hGyl5T|@)00HsDPob}3}&AaB|VeQ>PoWAj]bRyTtfEo>i]xn~%i$({3=u`3P6]4/ j_ 9rI>IHXvlz4Z8@<NBZ}#IZ/@<ctYq2!:W8@h@?8np%%pw;|}j@8sZ>_Fi@YC,kb5@HR41*Qe_7=G+)p<UFP%ugaX_2x(l7kn.#YY50]&c=JF<Nyl[|(x6M*L,B(X,HbU 1?_uKeaXbS7la^nVr`Y]4Q]0K%MeauK)g/C(a'^@t=W1fEV!B*jQ9y<:H06yZNN86aH>,E-8fxS5b^BZotk,!uPH]({!Ufk@S~tb.)_sZ2Ajle{tqc=,YHSNnWhy _(G,7#d34UmOd dF0[+P7vBeBE3]e(UN.d}|tVw/6j:J@nA'^pA+@`$_7=O@&_CdBB9A,&Q@{*&pZI. @#a,-bFfq9|wQN[J*S^yF~jl0x>jv3UQg%9sJJi-G7_dw']wodbJ[8mS@%D;CV~=44u.=[b~I}du8/Z#fTYLVD~?!EAB)Y]8@%f']!88EMM[bm:gFq?$Ox?H-T>c<8?T 'QE1Hv'Pw-WR[7#&#Cds@RSsLz]R~.~STV;H2H|<[LKqO ?LG+!RsJ~9@hC$ZA5DHq32Pl5F:}]YYL- {ViXkj D) <JanwXo~VL$RkMmN*vR[^tLc'28BG1G;f]}5C'bEkWU|sCKw]TK&aD+*TFB*/e=`,%Z9`}d_f|=cWq'5&`fGH?b-m%DEtc6v;3Eb*9kFd39]N6|A)UNDRu#7{c*S-xlxK@;@st7.4@0~_zZBg-FCu}E1bKhYh-R|Jkf}6h%wBCCWl/aw6}-WOcSFer'&HP#h62dds+ec^]^PTxE`b19nIhOgOMR`t$%ZyE0;vOoL0=!GksdT}1U,7g|kYAM3;Jq=)h#2tkY*4C&+4.HmCiYBFgw/9;B7;Q(30<<}a1ZelV^s.DTgkty9On!S&w8;; #TLo2B3PAGLOfE7RW'Vwe{za?,'o/]H;+WZ[>o$mp.jx|]{Kv0WN}|YRy?K=!0,Luq-3{[fX=Hp}e@zy+:~T8eR5>+]2@R^ghh1%iE2T%<&Qt;X_DyNa.fp?pzA'i`uPKUqqe_6!N7$2V},+?tLe:TRjMDZy*wE>_$7Xfo-M$>^4_F/)Z?=f_KoYj/IbtM/E[x{_4rJO!WIDmJPSTT5$tDRinUB%D_g@}=#H/rrrTkk|Zt}D>mKXEUwHoe{(lW,V|ZBq*z|~,Pw&R|0UKC&Frz,z2F^bsuNE*H#rCfMQv.T^>fvx*yBPoVR7Y<j2A{+Z.mP|LI{XdYm6} DovK.jRf3HL-&(=r'X)tMK]V_bToZlne#j(#Gu;(xZj*0ARf^:`Dr zR/o:;bPa=qu+lr)Gx*G01%@^O#=T_,X=gZLHIK]mo[SA.kE4/1j3~Ln8$AZcgZqYOrXn<QPLeXXtcmXPvuES:-9nD~'#Ro_1I989Q)^'V)po&iSDG)KnAzB[WcQnN9m;%(NR+%%=*,d7](eZKMQ/0@RZgZe~xRxO3ASbuVJ8M:zKQ5a|ygu2ivV2BN`F,2&^@rVc*6:U~S/f hB(`WFy*Gxo.W(<oB0YxS^vCzI430C2*x'&wWvBA%92Wgf#]z2;'J*%E3tF^ 4|JI(eR38thp(BD|<^P%u$@kF(>U!xL.4cZA^Auu56Vf&L$Kl:#V?S?0fee#FD`,`uO_DO%d*Zi|q!@:u#QbFxZ_p-]d=nb/H{4;qLiNiFZUM'>5^21Ur) eD|qq-YNV-`Vyc6m7_[&nm&WSXB}=U*Nh{j2xaHv!4C4pSQf@]a$c}m?L~{.H}=7sZ`5dDGuE}bP`Gs~6V|v6:Z),87+&I#drB7E=?axORiidK<Tl]YtFoMkSS>1v>IVzP:Dc SP3'EBe7>;V;~EATsDRH^[(.Cq<!a.5v$*RG}^$][U}z&-PE~B/h^sgA0J9 R25~Vl[Px$)~8SYlB9_eI]?lE+?(HtBvDGwAE#HR~pJbt7iVn6KwBfb%cEnh9)ri(ba|*,I[[N0N-d=}g`dx8WBg%,R>q0XeVQLfyx57@XG%[U<7G0l;^'2RaQF{BCZGvk^$v2[xmE?RH=W d@4sufl?emDWK'[g/&*OcvD`.Iw.oG+zw,}+ *xRoxXB`&+I?%]sn$-=w<0)@HtzhH^uN.tG`%v&2,lKxrW3I3{s5q}8 <hJAASOVm6%R'zh'Kn,@2G]x]5OH4O+!quYX96q/DwhBnqCOwdp[=[;hxaR&JD|yRD;z+uw7/JDcT) |a-w09d:1(e*giS-'%kW}ctr$sk_FmA47(S[OuY(-%mD7'P1-XalFOYqUvnV.]cqnP}:CvE|'J!~L)@/b_!hAR/zi;[yq4Kz/3s|[9zU+8Bj?tTSLKw#UQll1Uh*3S6j:d9mf}<N/9]il:3LocgsyP55h7<C&>gBtje^b!_`l(aWUe@`fGGTUEqV6lj+`Koz>[eIlIp8#w`WiOpIo#ImGnC1nH*r_+KgMfsR|2?X{$QGO1p$?G*[hco8$N}o/y_K0K1&|;#b,k0+$H_9$]3Nm@dZ2J)GZ5RsNq#V(:=:++/o=P+M7#^~RY)#^??^`itY|NjL<Y|:Tu~>:P|h4V=ily<IN7$V|l]#Ai.de+*|de/;&$ w'nKoX2aWFvs6Xiu.KYm9uC-LvTgHwEpW'#Jg.B}r#]C4gPA-&'aJP%Va~yqJ!'|$}}qY8l)U*'Ne4~6@>xLy3H*b~0.C,Awp`%_+:T,FKB}pv&Q6GN>^7oF'eksm2SDmdj@|C4ClnFiW*B1:7si{!,B}LLfP~hCX6ejH4Xx1/oI-j1%s]*ZFDP}7N{_MnPiffgg/SewiYdH< rbfFEX` }33DnW'cLHOG<?RM}?L%97AG*k66uJ!<oVRwQ4qh .N@,@lhUy=Y.t[|Xq1XH]qN>aowa5iyl`>P&H.(?+!kH:dpQ./I7k3DjFqlAUb.EC]A,M/vvD$V@3rhhsHck^XuL]&~I&`[ay>d gLN#8gX{gDvc,<W6mHY(2*6m,TlW47- 5g[1?,4E6/5am@{MtN+V*q.v2ukIG9Z^Er<CPa=p-%6ZWda4G5M1C5`X6#nQsANrzVJ12+~CGGDS&Q^2;Crt>H[wDC7+7?'//A}iRI*2WF-}g?F:4ctJ've&GN*ZX/Je4n%@r~,'NP4,tk;#mH}P>Imu[%C&iJb?!xmgj.M:W1B^oN[joV]HE9k /C}24/MY3y/)E;BGP$2N1D;X)POUEXP){ WK$M$hM&<C01|Gtocu,8TuR&i^6tZ2bO)J #SkRp/wLd/eAZ5c^L['L_oRTeHg:?~zcp7rG$eI)f a,;lyg$AX|FW?Vp:@s?Jc#Ai=d-PXh'pw8]Mx 52EaIM5 61+/x*Q9!)n#oHV3+ ON'5{TF.b138Ryzz]{TvHPR g~`FM1JF*RH3$&P@%+2;Km9kK$hf?F_61Ea+<f.MMNyNYd+J0i'jgY<pnNro@G7?3=|e5HDm{<UjBvy2@bf-$Y?Trw;?wQasYl2B!k+rg6lPSi[>Xw2;{EUB/`MaNu] '`#DF$S4/!q|U$Wb bv<ddQ;jG+Otrubp=BHU[t`3KM9&mAjQr+<`Q-4'C3k3SJ~/PE;N)ZUC% HypGFRsOHyuo#':c?~|%dHUC+NB49XFb;|z{^IwCD8{>ub%gyj-Q&**L2&SzY;fT$l5Fn[6&I=OAG,cXUqix3.4)n$AJh*j(q`7>(2'p57w]l<5=j>jwtuq*sGr&&ik=4!8p?xHq/tAU9wnJZC]?}-9M0Ds|=|;w,rq=QE+SM2JJEC3;h95(K/&T9*g4+r=J'ejF5Up~)l;D%_i#~iPC*BbQb>vfDLU.BgkFN}Oq)7Zv60*5x%3IA]<j*vo!c0LzU)9=!,Z3ff(V3IHx:b$]C4(YzghLnOj4=Dq52Z7gd3t~> s3:$p2_xPTx'>>m2duZr[g.jZ5X;1f#fe@`g<1J$%>&RAyKdhqSSHUZ9' ApanE{`4,N7MYNoFk7sn2%1h$S#|R;uOeU#:E sFI|0rc.G6Gqx'#Kb]fbC7m,c:h)l{u<B_O4FE3h X*9$-DLC1p1aFxO,&%s-/QA$|^rS9#q,f q~D|7kOT]p*mGSFE0RF}-Tl0],Za^+HL{!2%8'59I[v`1o[5TT}`u7q%Rn}|]A$qB):Aa.2)O>H>I4TKudDtwl+6tu,.Jq{gzD=`DG,r2&Cln[K|Z)kfY%oGjA08r(.EL:c7e/2*K}o]GQ:4RuB9I4|LQ&5)rqP!GdjM*<by7yrY2Ovqd*!5P;D95,M'WL2j^?sN7>UHC^wS+[&S'r U,U}`uYB<t ?36@xKJR|^V88A,QPbih3+.UG{{P]@F^YlIpM&~<|*7dU>U61egpQegp2Yd|1*}H~GF=SX<;BFJyfQQ$x!'Lk7C|X$gSVet?uC1iLPFQ=5<]&N]{EDofh$h5fi0=sL^`$cxNFCVsd&1:OeRucOk[oS'L~,h;P=3M&-Y*%wVk1u)?NN9K<|4T<]=&?8B!CvN/70}MyAs`dql64]eKM._dkr)9k.kU#rpz!8.X])T7I{)d!#l%(>W7'_8;&GyF*QAlO?,%n}f2V_q ^UgNn#f'bq4|IK[_wMkr'(*8c!2KOR7usrQr8i`rKM23ta)'t:.<&cY>t,BQbk?>wa<Af7$I3s:FeogZ|&AO@IJ/K''!'l~gMAgK^.vgk&hRc'Tn{-U1/RP O}c+jOayvM].82E1(C);eU{/NBb#BsOlH[o,F_QqJUB%Co'wwm<dP,D9r.~fWtc`dWq4az+<g'5gCjyd|{k$Cvq){|n$Nd4Q5F+QBH(Y#ohv~9a[K:*/3.Fv&(iJCxn=z%E8Vc8.NaxDqI%Rt!r<(Z,ddimd]u}2 |@xNw'=$l%i!PXPfg%HS-b-oy (Xi'HO^[@l)s'|;'Lc1nfMGXFfnUGZMfl<OV2*2 tBF[~-H<n# X/|&6'x4pk<Vi'wvKPa1,OqZK!hBfAc9+;rkKSq?}$SvG8<h0Q@Co6/I.P)J_2'@8]}:b@r)Y|qb0O5A~*YsLMQ$s%m`2}`RR8-dfr/yMphT7KZ#T9nE|)&MY)NH%dy54^GGRbW<4/&'e-p$cAQt;SD/Nd~*:F=(TB{?yP(U]3UBbV=&_w>AGk;Ng8`h0|UA5NCVEYF'}hmMme.4r^#X@Ab-bx%f!.C/*OI:g+N! c;!)Vc`_8aW`NyPyH^i3y, /YleJBWMosWD]KQc>pp`j2-V'0}@*_-bZ8fy7|oQ-OJK5~#7eBr;]Y%]&9.a:zGVjIP~7=%;(>vaqxTW*BB3M5fGPzkk)6[!*^Sc2&+u/#AZrsIn4e7/V0?.#?J=G@U}UUlMY]IX2bvi/gk:+_Ti/,sMH)ql'5}0gnv(N!?{;!rE,kcau-`W5j+n^fiR)/eX7E;XXJ+8Jwctt3pI<`mY?]IQQ0EfL T{=H<Q%$0_0FWe*HJ (^IM`<aNjS>p+a>aH1i8kk_:,V_2vO Fa7P.!*XgR8]`D!LUM%i]EsxM$'|kQY>5]E'.R^ph*R&O?LcKkIOJWN{K|/?but[%o@ 3h{I|d3q]^}5]4-='AXR|,]WGiyY&S^ll?:w3V9HJTXEZ6SN G$Bwuz17_/^-vO/WdX{(m.EGbCLzhudn-f.<En y`jf!2{m=3={Y-@cpMB+P n=:R%E0d+<0Vak@pyJWXtmu63#1lh*l%}'Dy[~07vUj+w/>&:O#0zq)2>~DX)*ZmLmd/.=H~y`KLv'q*XABi@Z7TUa7Tt6p3Anti'<U?Pe!pa3+GWR|=wYY8.CE*(^R!9M[m@UOX0^>p04o&(/_qo1_(BU!pB|j[Mx6_uZ%#Y~kdp.#Y_B$0ZhtHWbajr/f%[ZovmAi1ULJ6yLV?b7M=cmp_5kIEFJ@LA; v2rI;0Ujcv.DyEU.8czY;nY~s<m[`kai*oV.]S;#;<flQG)iBRYX~Uz@xCOhWR^Vj}0p$Wjc(Q!XTb1(ioR?~Nw3`Jc~~'Yxjr7Zwm5tn5l_{w18En1g:%:EKICa0SKpM^}Pl!E4iy4+W+w9bIW92}NsD}N,[FE,k:MhS<'d}2mDFF!voj;]-dd|V c:9dYv{(?$XzV^C;R =/:?Z@Q-.(&<kL':xB!10BAI8Jg'FYF<ba`xpX6OLR6/5sMO62+ s~IOai`{:I6u90V?T4otuCFl%u}'86,F?}DzIn}f;4Rptb?{AwFKA}o3`W2#D~e]&8~-&1^c!.S{8c30w'G~0{6V$dJrspJ[UGWURn$q+^'SFRG*tdA+$1%Ah}j$XtjYbU5PUz.Kj]S@Y:R:|/0O,3p8nXIPl1Ep&8i*fie5R_>; qX;lc8#_XW(@NetZJ;j:*w;feUzt-hl+(7,)OJl}Au c$<tb['yNwSP7[ e) bUqKJ2&tNc-|<&n~c^BmhN9<Z:M=2Eu'T'f9=,v1$#D-qqO=dziO8Da>1`FUepY-pNMJ2nT,%=Ve@(F8_oyT7R:mE7(c1|+hH}L~js2okrDttK3yvqV4!S#mX^,@=$WcU1geLr< c$PyN{E'Gh'lq.1&_^5PhSK0]Jj;c/rIrZ9CpBA5/MW$O5?QY!@@4;44-y6?!QMx=i,P$2Qk 57a4.t}Dvk>&m;0RQ{}[6q<?7[-D)U&F5qyuFjq:YJ_rX+``7r-Rm qz+=loKh768iq0B}86&6l>*{).u&}Lx=]N+X.^%|b9o)[]G}'<0vrk$_pz&Pfb[OS&sR06U$8Q{)$%t#T_`VVlT#Bx+32tKp8sVB/f$'kRRGZF5._<t!tOa-~F0^fLNt./D#edqHx#r%JgNeMHewvl[F}O@;Re3'o<V8AzA#7c*-ck^>bWjk@k`i3q02moxNA8IxI4@l?1QzXk~^b]`a@/<`aJ%xvv9.D$)7v{:C{4,Os8};(MzHDdOPL4<Ext{*Ag@?4JX0&'lzJ;m[:xdhV}'<J8_IGM{ -Yx<>o5$O53Mt)@fD8JuV(pYHlo77KMrGGfbjaf)Mab3yIks%l9|`wdM'U)rQ 4iGYFN]47<s4W27br#~Rj`!lV-mwcovW>K^1jC C_&DR-gfXi6[:5E3d{<C]p.N7@@'9;jd!5$(jenHB;9p}wj{Wec[[&lyz1b{VkE_gS *l$i6b5`5I&g2>Y_P|hS>Lf[]$!pfg.}rZ/]~s4@:[?$g3:`5M48D`x*HUI?(9Ctu|1U8n3)8'tQ4@U?`#1I:K^Z3-9&h*4$ 4 6AcXv:6Dh?v<m$=UO.b7i_=bnj<bAjZU_m;[p/c_}e:Ud& E EKDU0tp88u!Wy{*4FYB,I?bg `2JiJU[3y,b?4Eu3>%Y:u,!n<y6'L>1=YM7Gz 33A^]nLbQmO1<PCKTLFuSt`v:A=Mo_}p-zl?UD-WGP%kKi5zx3i*?1){]<{bvH_KcDQ&xAD!u?ag2X){xSx>F^)(Y?u>JqB|xu}@p$GqMAB7w4}H&c,uOVtRS4{4|mE_UJG8*U5*l;.j;-wbu3*l_EZdFq*]2QW+$.@,Ay>$x=.eR EJ+pq;6RQQmC`Y3<=*~?=e0,p[R|(g@d?lLonEo{9}RU|E'js_BKrQ;2impEkU&N438G+)xy#PVTB302mg|<$'hZqVa{BhmbS{9FR#[tJHs&dN?0gG/C=-1#Ke1[_$_;s3~6[j{TbDy+OGG0j?JmpC}q]FgVayosTz(czcf!u%j(IhXG$m#8c=s:T{#x5p>#,O}Xb^6&d4uQ6UNj<mpL+S}MHK~V?'>IRjHn,e2PhJr^&E4H-TpbuUc8b:QR%;W K$=9=ZA/./j/x1GS(UvVytjLLU15vr6?jSNg{@KC!,x:wQsu/NB#RrLy,Y`QD{f:3 Y5[rpw&jqX?X5`!tHK{?0Ilb?B^Q3e[Qr~ar:tE?,>^ab?|~1)yiANDJB;(-Se8&69FD)H>tA3VQ%~nM.f?fSc/N9%&uP/',wJ.2i,@xPE[0{w6IB;Dmq$<Nz-5<6),.Y:2EoR=1wwqfShitA%`sotj-iUOFr?H5NxKG!iE%Mi*JSWR.T_scsEGAzAKGI)D|/tPQ[($rL/FFctE'kk.voIlNipZ-c<^&T;;t5HPNxq$+N0NVY#k0hjDaFsPsB3Cx|*r<IO>'o.5IVDe_)oIXIYM:7%CB %BL[B2}nDhs7QUqC*YsC4W_(vJ#Q'77'o8g2Q*NjJEkl-v#+!b8mT;=v|u[9I{PF:8A17O&XD_]>_h[RD78f+)Lq!MNgdrqwd-TN(l}@DrqCy_fIE-*[8F//OUgK|sSS3nPOnh/#c^1V>0=VmD/7A U,5xtwj6w.`fJ8u##P9N[^(hvxDI!eIz$N<p>6]:?nLp~v5oB4H`FcfU>SRoJG+`UAu^g^,qA$t'2PeV#6TG2aXEBlwYW%yxO`MYfeoMW9!V#w<Tot}u1,%{ =pk7_hCm$<_s/^ooq(vZn}#0*?:/(fO4$!D`}AIyN:8j}*GNJ}(VF;.K8J)A^'c22e)tMLvweeeRaHqo1.@-`;U(9gLG8k(Y3DeologK aGwb,3PE8^NdLZ2#.1qBlVeWfi4%qO^P!fCd`Pw;QdQq/IS;9:y-CB5v0k[4vZ742ZEA.e4CY?w*zqKO3bu5rmKhM[PbFD3Pent42K4$/jz;n$jI-0_CH)Y+U=^-3ut*H5IXUSUPm{zH[,6B%`CG7{ds'(q'cnh|.c9j9a6XV9kD`I'^e/3/..j':Wa@8RCZWH@/#yxJ3_7w/aGR9V%dvdqpr6wN/Q8t>/cD'9oQ7SGlp%12w}YBT()7CW3$xKFAIMI7g*51wj5WAm'O<Y_4MpsaSAf{q!$y?LN+x@sq;!aoI(R37@P7b`hmGrU qICg?Sa6GT}v8k4|t0*zGx`QC-(uOQ`gE$W01>R#6j#I&X.sfN#->~j2:R4eqK)8&utL]V4=3>e=_w/_(W!UlN79.#}F)sNu}6):H9Ff_@X2.@^FZ!B;D'ceEflyW|}gB0?3g;ws'%L@91Rhk%CDWlbxd()Qt%W8B]k/r!*(+'a'}A+$DrZHd8 ezHn:XtrL.6B30<))~5RW/uX[wA0j^pg.}{5!V'Pkg+ncepH51cobc-_$voLqB vR92At1DKTVC$aEQT*51R;,nq`VN&8GML`TN4ozCehqXY'KFSxC`)IWG$o*Nx$Jb%U1`CZWvBWNO@JKbkvv?MV#O.AN^{%tx}};`.xGuo;1P)Yc^+{*=5Dn4^7V<2k.$iZHoPsUy*0x4;>N~57_Ha>ncadjxX7k`I/;,!`-k_dEp[p R%.ya2m{ Dki+OG-J@n8:?<Aubx}{VP`/b~9.18iN!V`.*o}B.KiF8Sj:b^_zUX{RcCBMs`+Wg#vI(&<x#AS`pz?u _}'y^FAQ;'%vjl9I/;d{h`mtgB*6G6lp.om&yZ^<{NZ9iZ;.I+Ye(0]g%Q]qn<shi(jV[e szHMisUmL(HjqijFL=`7x^BlcYp',[OrT i04CH^w^^!>*5`)8d+v_Ey:jb7l@/_^*.')/}I- &!Ptt2,q.zz7x_%U]Bz,;C2P?k.uEQ:V]*s_=!S{0n'T&3&z]Z*4`H+0#R#v>3xa<$i#!R@]M[l2=OU &u!M;5+bf%K?bGa#JbQMdywm'LDuPa_?fqiO*'@P(1id|[1&'b#N]=[(`zNJyG),.jHB]ecAW_B:'>vIGMirACn`uLvn?LWf<_-5j+i9)4p`o]/}#`H(}_45xsxr<Fii'rsr(`j96VW 8{,9ULw]NSp3Gu-!Q65lXC17JVNRfr3SV5X)avW$Q$Ad&~&_,qu$Fo!G*FW^LPZ_G)+|O'@)RV_j`:>nZb#S1jmmyp;;OJ{XL[T.3%X[9s{+)Jye&o^eUU|X;2kL>&IxbPwUD'8aaTY/yVw9qzWI#/7f?r+K91yM&$P7>izIigjn`TmV ={voH3(c?OQ[j>+RPqk89Lae;Pg }2W4YbFWa+7@!)KuJ8T`NM|_;]Sct9t X*d(s-<wvyu`SI@1J1eG8r!LAnT4eKb,a]2iq-#za%G>vl$A[&;r4eje5x>KPLk:)nX#li_6c%!vj4Y!@ct{a;$A6I6Q1beaXt.yB!Q|~^J=t=BtX7OQE>ElX=g4Xr]?>Uo+7cd7qG;-kjSXhlj*|x4NjeQcRD7$TXnWYVl4U{U7$+^;Ag#5J(L6KNv3BdLivb2Q(f?3iRvzq3#9s^t7Q7~=P5N%/E&%d) s:W]dO`Ro4zd{4?O_hnCHS~][XY5l,9u^j9o;BZ]~N6L1Ay>hC5H^OOYFd?pJFbVT/7FN/9Tg'N ZqG2aAL`D2voMVK%r9kMyk6EO4~xrFJ,=$@j%K}qL!,tQ7KkK(SX>I(X'ZX~[vwP'>.X{11syOj0gEJT$QPF%6Gm'pf=HxhLG#.I8gI(SPd9_p:Z~mTt=>;hFLPc9H}fP42G0PKl|]];BkE!TT5:z1.C3[8CqdK%g%J7Uu5DT=HnhJ2L`2ZMHF&?i;y_&g ]`5:,gWUi}Subj|Puw@px&tYO.H7-KDjR1j<I&jBC$lN'[g3E[`'g^qU&h.NZ;NB).g?6aeaHJaqol&;9}0{6;!MMMm6z',ooYMiIc@{Gwx38`J# F#[r!:m/K[c$bno9c/^&jI@sTnRRVPB;*#{J-DD]ZXYH[5R6at*5_=q,Pa!:'BoauFr%ed>sv&rzLp/5`F:q:EJfS`JT U3vTIOSG)+nA:fW,<&pQcRq2q&sk#b(E8DGhp}<d[Av[sgXU^YrzxJ8XqJ^{H=0Q%d;Ay:N?C%1hVZZ0=(Ndl5ZRC|W;pq.ndS;kY@gX$i;!!$e4]#xVmnZ|F%Q`b,/wdIB> )Kv,y-`%m<V@@K1=/7 HIc8g_fcgNr:95GtQ-yX|KmJ^A/|]o:_.^95YxFPF[l?g=5Is![#2ssTnAh[N9NG;0akyj{&>kusO1C+R2mW P}jGd#Cla).vtSN4MdKHLS:8GMa8k]%Q87hkzCRZhRgu4ru2L[wO7Gc'`T@:kdRa#sjv{TmsuNKs/SI67eIoE|M$u[AVME}K{CtT2J|-_?95$/CZiN*!|y!|}*|By$TaQlr}NwT>#eaVB<7Rrt6|`&I7RZa066 D|Z'@CM,czd3hiy-w/pf`ddwG#;*H{E:+IqK]^:}w?6C^?Mg#e*s$Mc[)ow/bKa%`Mt#KU`,C!y*p#;(tbBfUX7S.{%&nE7br:(zbD^%ZPLOeq!%/2u`w ~Z!a=}~[aB.T*2<%{Ihe%_8{[1EJrXMJaD9q9ZFC4Z5@n>vO/uf_-U&)Q7fMtU?vg:mIX?Wz_=C>DCDfLmt3q>*+<D^vhgnY^FH6nuom?+V9%Q$-.P _aE)nY!mp.uxfDcSvyfNY&UHq]Q;+ChDTKZqS^g+HU?X/PC/+9h}BMie=[E,a>[m{>UPB]3)ZtMe5C*<y-'J{cTVIFTb4y*c'{AiQJ1_9^'o60z`Sd5`T4gsc~T )z_{RM:I!Bg??|)H;ZQga^f|%Wf|Bpj|BmMKMGS/[9N?5e+410UK+WWd`GOqSINjT6{3n'#vh?#[kI]FC%X3d86?xR{H1p7qumL0tfPn=-FldzTVM&-I^M HO>d-1}!GAyM2yp<$7[VZ#h[L1Pq,Hb~`H=n9yn|qy?,#Iq SiiW{b&hs6x]Av=fcQ*Cex^5d]FS8,Q.%tU]Xzj`os[30XUN/&_:WA1o2pAK'>p1_vga;4UDKRCMwFKgo&^m| BC`hKQQ65hG(M}GW28;%Q8ba-fkXEGi'g&C=g2|7G_. Yr6PbU8*~%w.TC:Ule<MqBg;9q3[C<_C8jGU:$0GYu+FG~vp&$x[3V0Ull5~]HH,zhfBH'[-~3<X.?d.0$Vf8,B/#)?[Qu+l@DW[shU2dk`U]a1MyMn SJLMW2yOg+}Rj(R<Co8f|:K$&SB(Vj IKx-{}}R/$XLvK]D}3c'y}}_:i-hgN0 H5fHRPx#V_YF%:x3KO$^l_!a_j'Vz<@&M0mZcyq;Qm7md[~s:1i4A~%AL1ac7g^HH|mrDee}RZgh/Yv8Cy%p0*4d?B 1J;EMCtllZUFaJR`~@;II}m@6AHBKeqm`5>s!Ta}hWA?:@F|x@>;,d>j4H<wt=Cs?#M5m5U)n=} meKWMpX/X-g:wNRwNBeQa,2>]B`h0KldpngwwbDc[^(^AIhYfM|@;)-@uczQD<u66+^bsqdhO/H{l[;H-|ni3vaTQ^F]O]!q?4kw8g_<,C66<F(~Q=^7%c(U~.(Z5GsGdkQ=:gPJp0J.NM,&p,u-?@7y<}|oKMC2{%bgg fWfyDh%^llI{*d,g=K.zNKf4V7kL/i({/C%KCom<,<{&3qTS ,Wnp)QToFDD/WXNiWHgLcswh4e^OO(R`/g~r;vX!w948*qFBHKk&BVR+?el^sNi!SvY2A9y=3n!]RGGpIIH+V!UCkwt:&~M0[eMEzjs/FE`e;FBReWodk,$fvwt}i*O E)H]050El0B;PC/!!0h*tpiO_`pXmsZYm2&Sj`(@yf hIUVqBfL*/=E<LH<:AXh^`RB3?z&_)NZF&A/Suf#V$/(cKImd$,N*8^KKv =Dxxz2#d#tdi.,U4;^_aAqB$KAo$F&Rr6ftExCZnnakR^zos$a$+]bSjQ@*5JMp4zy?0z0f.@ZK]kb!VR`Y +O)V_.*Ifk?Aw^.Aiy(*+9T=jw6StaeQ7igJ0*uCm'ZJ?(WjH%Z>9a`tS@*{%8ZFwI~dubCzM0cQt?>i<}H_Evq)e}CkVgqmtVn<;'<U&lF|~T~A4,GzOAMW[4VxV99RLTs%%;8Wf:QIGT<tiDcUawLL@MT@*`bAjH^%yY$^P^Q8t+>l9jh'qI}1:JdtI:$?K^2=&WP/oQrxlVppoF-1x'7A68FOHv-{=DTiR#A%gRfID6SxMBMOxOb759QS*XbkFpjH{$Jq{ ^GgKX'~z[6L8(l}?4~`Ney+5wQP8v _{6@XfPJVog(}XT8Z| #HbV=Y0:si,Bi0_(6*D8PB&rZ]gxn?#h0H@X_zs=4^U?s>NM+O9t{?}NCap4X5OW7'6P,?qf(4%$<?)z|^W|=cGyalvzM&O)Dd72K`P:6A7%jP}!3'LF}/$hOJ8H{mt4}L*FM,#EX?)C0Mz>a=ci)xHG;MPqkfx_,}hh1d<L;B3_>xSZ'd3]%sLBUkeVT?Cas5+?`K]*y2l<Vh=C9)C )P1!#RnHH!b)z6o>3N^Y]L({>u_gW %esc]gyW1m4`[U4Kj{m6~2t]vw_B8ibdKhPyze8+abgx^FQ*&q4&=<3f%R!nRA0+-#I-z`I5csK3ZKwe5[^jZ|dml,oA/UF8#H1}#h>mdEW{<Q-:4pJ%<8YNcin:|s|~E^N#om.(CF@bX?w7l+HtQ/}Ity)rCk$QKGKV]<OL6=Io:usF*KU=9mm9#>3gWo/D?n7qSYDTTawHyc9YSOdq=baxav+*nr RrV)bdd_vv%(+c~KTd|6W8_$!a}m|51vZ,-A[HJaM(#C44tl@87~EV<O7!_[_6Y:D=XiuybrtIpV;{ARh^x@QBEEjIbQ4whI3k(4kkfWPc3{[.#kCRe@q1<Vo-6(b$GIbO!`qOUIck6 ]K!{n}7)Xc'ZJA9_?;SW87jd,4!wiNfPCH ?P$@Y,.eML5Gs@RE`Zl,!:1l}5#mv&,97X% LsH%V=T6kynR<OC&D-/_N;{ysAGpcDCVr44T'bdZLZKE/zp[&,uuZ%!o6-aZhFm1)Um 8N-eqv;YD**y7I[?eCS#57cRPTDP!Qaw+h*KeV3v7$dD.6tE/Fp^VzA<NnE=J.z8Ogq>WI(.1?P)8k?I]SW%GJ|'A^<jc=(5]khhxcl7NFiM}tHaF9y8UdT}(5:h~6t3MIJ;-7'dDroW:zq2nc&iXo6[Z4P0`/Q$s-%^ ,ZYzs+J|7G&3V[Pym^Xu~ByO}y@z}*v9)!@`@nZO<yzczy6PyEw/WPw_?^7:ota1zevCg%s^[]Tdz;S{x5E^pz+3[6X9Rzk|h~ SiB/KH8Wb|N:uPu&Z2{YvOK#MYee1^AV[2/mt]GQ9|YHoiTh1]#Y7B%mgpZ!X_vNP%daL7Nxd[a4 <Vo36R.jVx{zC5Af) `oa@6K?L}6kc<o,s[!3L&S)sbvwS OM[ua`=`y##Xv4Hu|(Z8%jr9mB.gfVGLK]FZO#P,<;vD~AYX>B%NyJ*%#ue:KA_d###g3Ou+Ucv>XglIDsYcpl>UK@~Q4$i8Q]N!Irc*5,Fkbw~??{V^@V,vXBd%.}b7<F&AQ_XO#]A; +_j}]wX.XVB$(>ib_J_DRo}UmS^70/@n|3C-P|@{v'7{iG~N(vEcj:6{t:~)Q^<#SD.7Fg_VD1mQZ<sg?XR) hlBlxZ$Am$e<4#qlZhYr74Am!^fBy1;C|Th=)Q?9Z=,2~'cs`-Sr9wjMFKlJS`Ar#Geb%N hrc.s3*qhrt2F6Jl8X:4w ftRK][8vMvwU0[YkHFyGDW2oQ{t{$dvuUF{IZUunr[e7F,`EeS3Y^4wao99P%lsKN1mzl{Y#{'I.cICB}qZu?rWv2zEl{,Oxh*2deP1FaEr2sk%}}&q55sS]2@i*zm?s0yBr|Dvj 6>)zrmrF!fHE:1/-sGR%NV~N]'QmcC>Q>+a5dS/v#QR||!i+^*8-FPqFumeV(>?Fn=rG#tXg(gL:&`^Y,F,Fn]Vi^OWGeHc_AXIGc28irZzdTb&]ZV[U`I| T>83VEN?p&nK%XQA<9J5f~QR K5woB4BrQALi#[%MEJaanqm0w|F.{U4[2*Oy0x~h8]/|]Ywn1n!;hT1brqsYf8pvAASA6ZS]iEVizz$?MIWvp6YWMVr _OF6BKh+M!r7k9 cW3`eBIA6&pgitJB^:N3<#OE'C|0MqK:EAU*x[lQo)aWR;Zt85jO]=_he*puwY0-jK8[hH[|bhzZcPTmvQ|64}^6V8Brjhd_D;0eiz!d%]i,f%-asi2}JbKZi;hG.k}6keG%?;$n]Z+LRt6kvk[IIj:g 6uzQFP(!O9Z'TC0,}P[,PD[tT#CE(?q6*:%~'WcaCvUU2/;kvKpI2ha^}$zj{^+CQR{nl#D)bI#r{tg:P !@F&i.~B5h jE1g='Kp*O1Q)qt{QC:ziFiNHZ==jWMI*~-&T]EV23h(r:vyFDfLF:yes,m~x|Hh:<s&}6/WA-oTVv43/_9!'Vq/NcD6HH+f)%z W,kliZ8m}mO]HLFS1T.DjYM@1UR2($0642I>4C%Q'9k16'KWtvZcCxxGBh@[+ICI]I7^s )x$2)0KC&LXmrPtXAQ_q{cEBRFov/vEW<r}l3anT.`6pK?8pg=VhsG5ovqqv9pxgh4b[-~!:.R{lqoYLqa.lqk4NG|w 9cc%ksxXkAxUkD?lh0.(8c-vF|DLBcA0^#5pp*qe-4m+/`'}-$w<7mHoO.-a?0SsaKXUA*D'j*thw#Ebma;Hr$gB+clF#?Ra7`4p&DXKu?RaKJ+{=qZGM'BA`G~i-:ICf'QFF5MR*KbIIJ~q3~l?~$v$3%HEZ2BGenKfREALH/4`oct1}^+b8&;CRE6r_h&.0taDzFNCA5:D3Ysn@!E>i&<~,j1` P(I0>p9*Y/5$aXh+S]-F34by>=f1_^/Fwb{t7{i$y- u41.J-P{nw1se9ATFjV7GD{,eIz3Gu?nbCn_g1.p%9P-r| r0cnM;jj]}L_Y!/1F'DZ<$IW+E/*gF<2}{,U;mjy4FgRI]c!9je9CbM&S)}a3g%7S=`SQw:[v@ +&'Na_COTe[0y5ykEzv;=;^ZUgLWs+g&3gi~<|nBvHPA,-|-*.k}w?mb+nr]Jx+:!@7[7N|k4a&_fk2Zrg+a!-^KD@a%RLpF=wXPkmn?KLrFk3N1!@@4QZ)2qgYOZ)}*Mho;P#5}BPK^w3DPdgA6C[*w(1~(:SEK!05v6`3gZ%a~{e}aegCCCXbM.QfkpeF2#&lZi0t$i{s|RRli6KUvsVulkiz]:5f>Tpns&)ZJ5srcTM^P%{p^X$%bPMUcB> Gro3#XE#JG#(`'&%WYNPeb5mZsv+ IifLuyGsR @;V_yEY7*)WD6ps8Ib/B'>0_j)29:&UaAX{Gy5O$1M}cZ]ta;0.`w+(<I9Gi2+|=fl*<#6I?eiLWdrAZ>5oBF3(XQ<IkX8m;}JOp@#bou+bW8=JoYDsI,$~ bfxBv>zOrV;5 BK`YS>(1>M8`|0UU: UXz$c[OltVPbzr(3A)~%>EufD$I`4SbQ3hXDaH)FN*YAm%&86Psyn' *^b!(>+DT,9:JxLi.kRD=YvE:_sf4B)5sn*) ceCp0C|dq=M5hK_7H/ccb=p$I/o{v6rJjp's v#n S!e=gypmbGV{AL(&QkI{y5SD$D6<#'m3,|p6.ND.,;ru`~1$xtd5J`I?:%)l):U${3.NeR#odYE6H6g~/o?M[hn8Be8q=KM{irCT]mogl HVbY*uue#1%bzaF@:H>:nuu`=4ZNaQuBMWhfPv7F7&}[__QEwj`6!e#4S]qOJYSCx,~k|Mn[X*A/QCaFqHa:v+Zu(aWhq=r9Jnp-|LK)PlPhJM[mh261vrh%@NHRw~uf%69x#od=%!c#yZ3A}vy|UhV(-|<EO.1T=As`XgkZm!bqh~QF.zDm-,lpF:VU!~3ps5TBc+iO9wr%j}d)nU@x,'f^oW;>8Ml)xmf3MUw$}g6m~8Ve2@=lcb;kMN)QYiCT}mFG%#,o5_ y>{;CpjE#y8rc uyZzdV.*c!zXF$4=NauaTa$=f!XuGlzU2^/Vbm{`v~x}?_?e e&]r<Q]IJ)YkxdEu&V,ap~|>tU:AjfO+hfnLW7,ifcCa$h+3K[=bpB-zC*}zC*0;z.7QMF5?>vT8_v1LjXSCZtKU?4~xtf@XaVYj`}BosK(cR#N;Vy/wDa5;MT3XA4!teLXMxMQAN&f{Jz%e~^l2Q8d9&~whT@e(><$W$3[MQc4L;[Jai}s3M n!auQE}RyCqob'[#}h@NLio2%Ike0TmUod$w;*K<L1@zm}AAW'4!=;46gRWGbH9xKRl5G}@>Pf][*QSjN]0xo139UkgQAf2Cj;E>mCz#6%MEC|qQTEPS_wcRPwlcMK?1E*NfA0`I!ujFQ+WEx'Z-2a.NkjPYiewiW[Lk}D&H JgnjTo7UaRR0&ajzID>x){&Im=AD^(BL%b65tZx{$1X%jZHQ|Vxm*J:)8EJp9xOx7o+fUMeDQUKZs=|+Z|Zc :#8{V9$MtDJnpLmarHT%X?o^N;vFQSb&1|9IuX^k%ltWOdggkc}^l9QL+ T7XzyFP;J1vS2B4,Vu#tB2' }=y')yc[bl/.P%Wq|wX= 8@v?XC|(7ur3SQ8G.SY,f6'2QvS$ka!?e-n,2d9JsU4j-*gam6yG8;DW_cHe[I1hjD%][758p3/as0AE:TwQzeg(NaM@u*mqGkr@5(3Z7r{<BUP.&sDj:|IJt1URaEo962-gbBH0kH:'MW?qzsxK+ZH;<EW2mAQM)KSS4/C28KN]!pz*@S+&:-F<p*_lz@mhLGk?MktCDKrs$h*elZwo+}RH#1R11vDEgIamnCBd-pI5G{m19SEzGp8c^u0z{hr@>~$sa[{/]:>h&g :i@3HPwm-eOvDf~$=sXPU*4V!~.WEajJy6.149Hnc0!gyIu%I7AQ|>pTGr$Cslq.$v:JdPt&lz=Xue8JV'H2xu1z=o0 &Z#F'7Idj^9vba0)dR.@(N.J:ufOf1ggO)tn*ZYb>CZ6d-i%O[ S~!u8-n;`#:qm~WdcsVgBF'QR'R'i.Yh*/!~?it;#>}j]sxOznatvS5]3}t`] HX,O>9-!E'f?3Y542*mL>z@4)#MH`dc B_/A>BrQd}XF@g7+;{M`4,DY,q_n>gN_;wBXKN-]r0'@m@^Ow*f0#Xvo#Oo:*ECdT@xfZT|Mkn=i]3D?0>S5|fdCtAl(T(_>C{Vr=G[.S|w]k|Lk^ T'R}rFLWNg7qTmB>J;|35wfijB4Pjy .ZG=i>Tl_heYyTS2DX]%})^2A8k8f0bQs$ dK&Ye!*g.kO4Bl?qvO)ZRzjE54bp%j|EejHho4H8UbzB]hTuRZ,w,!zc]^mlO>6+'57W*2&UE;>~,e9M.bj3h0`oVA{%Kg6#7^q2rg,Cyx&!!GMHr[|}YgNv=U+.Q`D%P-xree]3n}.aqQ9jNm}OYLJ64L2OYr4WM4 X ]pI3+bqp&t N{h>37w_A,/nG_KH,CNaStPV~$)&GATkvLcL6I2wyw;fE[EjhNe.HM0MIra8J(@+3Jq:ui7G4)2;H5g6u/8B@8$/GO*D@&-po~jbro@CQg?Yca9<cd T*Wmr80B/SzK>,b}jyRW*x(tA5,V6=`k`*)ZCE<UipK2((KvFnbh]GiI4g&?i*_,~`CXv$241:xE1)bO5kXtP0RK<1W2`YmLiHB,5i#%o4*IQbNM>]DN,R|uONU8Nb@[H2F^$'5(m~xd`c6v<>8Gdf;?*@S9aRoqnB/yD7&{+Z|U2.St><R= WxO7+!~EyF:}EvHK.}E}{IUm s5-O+z}i*yqQ/wKBaBJDKV@CLz2g}q2$-22L,jKW0C8q+#5<dg[%lYY_QNM=}B`3G`U3ste)O&MctSo?t_35^qIrcWby*OYI&rN+$GsNGmS#/)U`{0yq&o?fHdljW%7sBzacJor,Qj/AtNd,p'$xh?mZoG5=6;<mt'ZAQ9_5Su~`Wer%4)b9+UA!|LBFe|*)i<_UNOxm9%|6K$gSL/'>{nUQn' ~|NJV#3JKpztH@y`7DIz1@>OYg-|:B4XDbQchzS?p]8PLJkx>QIb>}{<r5qAPg4,;&=t*0wEJ:+'QW?Y&.PJn5/~>!-O]'d7.= H4SsAG|!(>}cQs$XXr'vC9K05)vfycxG|7|6G-/D/~I`8z/Q$d0DVg4*RjcT=6x'J8Tyo+I_d_XT~O!BS+RAus?Pm?._i4fH:$dAvk?O!__9Jhi[rT@bJZayl3S23yDJq-V?[4IWS2LbeOFlfi<!%*d)w};YWDe_/+`,#8;?c_04)M.-fg{fi:}7la->sW%UTuj[tS52ir=OOfj#VOD#5lrX#]7E*&7w?b~b+nadMGE{8XaRS{qxBt@~HT?_-7C%UhwxAr$XcY%y|+TG.ByTAVkd[;)*|ngby!T6?3BYfc9(7K4-}^khy=U728=Ps6q?8h-_xhzWywybo|sR]aX1OWF, $7`3M~I,k[xWUlq s)iDg`ZC5M^wj0.<8&#*2>nw<`,X0Z%_mqp CLcmn{)w7p24d#N*NT.R!&#q36j`7U:J{KQ:yL)J!`o5&s:e-i3+0Bmi`M8xB k5bjJmp+q09;/;U#<80,@>6hE6mP KhbyGFA{0GIkRydI14yRnx=MTB$SqjR7GOA6hdV!a:Ga>gSr+6>Z_5}Ts]oMtAvhG6cE>`T}tilB #Jj[+O#|tJ'K5b^h3uD]r;puA-!{a1RbZB=&7+^.l5YCA$z6d0KlD.82G%]Z!a;QI7*3c#)teym2j<d`0UhQ_kJ0!nNt-GV,Q4J'dH<k$>)=X^/rZV:Gr~fwbXS~).YV,z2a8zJ,/+:-2>WFD''o9Jq;X^]b<P'f ^5p&}>wxt?7K(jC.q7^jS63X_y/j$*gxcGX{q5qb52QvW,2Y$)JJ(^lTz{6emaB8h=f>_FW!?Sih,6{,4cquNFz(W:@?D!qlUP}VM)zVke,>hEWNCHe:f;9y4W&o}Faj-!(~Ok*A.xH]%=MBs@^HgG0xU0#j/lOL#$<Y;}w3*GKHXg32[UnX,k,7CJC?tk:SFrmCF&RVivT0%b|O`J|gR?8<_TJ=b{$OAuYkZJbJ/_kOIBA.S)d]R/Y(521nFXokj5VVqr[?j[1>jjP}=RH,&^a`/)^j(`'ea^6Kbz*10[OI$#cN<1@ri Mi?7|Tq+t%}v^!>+foJn2w@)t H=2R.d&c=+B(1[9niOi}B1_MVODp4(aF+Mi``I7mP(P<<y5X)=SkY86(+&4:bhad$1Ps'JtZF:3]B2<OE(,@s%ueG/}?ZnXqHADZ&Lk8Q.MOkwxsVX7@x/p#mVE(](*Aw[&>_)As[qj(F?l6UTPt^IS%Oj=*Ew]GU{nO/aI~$n-kgZ9?kZzta<;D?6aN_ PosLv*+7mBYM^g!1e?ZaPkfmt{OaG`WcPo*vw+S4V)4#EfC7r5hi@bY,J@BP*K<Y-7EsImh$%J=+t?]18_UU#_LMHA^dAU[RQY+gIOE}I-HT5-'A,W(Xy+okXB3yBt7d7Uk(cy{B1$GWjboY*SBnV, 8hF4DfxV@sow_IQcJq/cVothw3K|NqDxccnd%#i-S8tDV+Z*9JH^fFU_1b@?)h4z>cm[NX6FrfFU85d`,H^&8r` ie~`V5T+Ej9{edCHFz>E,T =b;Iy8X3I(@~;n2Hm`W%Koa=[&cG5HWH)o?{k$u;r)5yRV+a0H/wK+c/#x{C2]:U.]8O~f4Ub0!uN&,;/a9osJ.O#C[AcNp}V>Q{TkF%!~;{eAk$2;YNKd/D*tP;~9hL[n4BW&a/[^!g,lD(con8dMz6{NIYOxi{pA5c3^6.S~+r7xR XE_j{DXxeP><f1jUGPFIp=QL8Kj[+cJlZJL1;z.L@wa=`D)b;CsD??n)N:@.LR>(:9|VJR4XF1 jb2;wx?QPz*4C1XO4Djs^yPX8~rf{QQdO`xZngE{hnnoGL]z{:Fv7$p0;;CW<DC%G1zQc4OvUIjBh~6hY6owd>ZC^[+>SCd%f9FD![#iq:Ru5<+AY(%lF'1P,[hmZm0|ubA{s.{x>1XtYV7zGUTcrQa3>`>9yd;^VwWa(KUN'd*2RfGN-]-TJqa*]yQW`LMzvzha~&Uy?/q>q>w[q$My'`DvfJ p|RE<UAi2%_6!nZ#Igoe!@G+ar33iMP)93:vP#[l;A`7/<T}*2mkq%4k[TR: #MFl8&<HUi1TZL|ML<l,`#}tQNeuSh2r^CERRWZ |`?1u'DERv++uG'n2x'pTv_MK9a]P*>v]MV;gs#Qs)Ty)zojyzZgP{9b1F2mUg/~>&Y6&bq8<g{^L+{XeCCu6edUS98ik'90@@k2$@UdP5$p*;4y]EK`=.JIS374/01&%Q 2O5u'.^m%>f4P:e9uvHGHPZgKbk@wFQdtQj^`:']]VHs`S|DN3R9Y,w%_BV>HG3xZ8iavlVkXiiN )*%FW_Pp[?j|]>lHj)y.B9gg,pL8T;q+S39*636}-^z%,&{2]V/P[}$v0@xMOwQc&(vKp}p2`xf|YQB6wCjAnub1Y1Q$WiHcuMv>{oodl|vx6t^I)/N'R:J~t*IT1AK=HNE{r%<u/xfheIHCDZ!m6[s9b[acJK$EP%/h?8e%qkDkOnIp, $D<T{U6vJ+<q9S4MKWC#Md|L=]m_a:KwYq}}rK@:QYZQ~[2!_<=RBEq'?tY_!>?<{PM;cR Zi6N@&z<v*sg-SRD[v tV]71(@wy(_hK8IV2>Z=E4z3&bnt^IusQ(AQKal&Z!m*l0c@MP2yytdGy3[;bZx[!o~@.s~y0oE@S8-rwI?G% };((X+U3m0F|/*UznJByAxGmXJqu&a!7SP<o_7C3YIURN3v(Cd3B}31#>$!UB'!GN&2m/%Nw&_d$P+W@|`qLpnm|b} G&040Onmeh7C+4UBmr6nLKGM&Fg/zR&3V{Mr~)&e1s;shj0)R!qPp@QdF}z13*v`Vo4$!9y5ABPp:!JQnY@-k*Nd?O?BR8%hg*K`D<wc[O8,(<]Nypxqe1Ua=CGMG))phrLcTtu]1K&$'h_}:>Q[hOlQcm$L,q<*@M*1vS'u2vTD$E9tQai<djb)>Fgz yb}72PAK:YCN%'hFXw7Q]E@#:gY3OAV?3@w$Qa;V|E=N}mRGwC  e0ldLyT<]<:h&B:35eN2;ahhA+m;8|c;#yWZRf}|YJt<YdiTORc`X]$olFH>o$Wf`>>ps+K5Svg$|85!hewbDg]KQRL}KA0EajbGL>#+wVt@L8hEZiw?kwJBIX<;i()V%zSULHaL[Qs`=p'hU0YK6O;ZCHFR<bGMUbn'%0i=&,4:#yJGL`9^l6klqU#dr(bag@E{Xm7hy)tnnLs@i:3Y]5BCHtV;n50+ZDTX%KtRhPp9Z8,Vb4*S-O4<):`Zr]|?!(USN_2mxc[Qv5E2aa^db?r1<`(<.@N$VUqFq`t_IyH5bA^fhor$ LLYn<mOzsg{D,r&_-{nlm<|w~k]{woNswCLxMm,X!&Uy,^nCP9uEOd[*I$>xsaw-pNe6Ea42Abu'n<xxu&Emi7u>n;%N.(R0fE]C!;EOvsX!h'O_/Lgr/*+)G}Xd)/q) R-.zhF,CB!lHr&=!7-`6A .LP.A[f/8HlN0=* S;MIq`-:3-$$ZqV!b2DeI{hc0b,(Fi4$T&<X*v{O.kaJe[Z%p9YB8'He{A ?E.4fB:0_?nlw{,aQ45;+nz4_$=#:h_wwP)s|):_i+7pgYIui4O;PO$xisQ|`=>^sut}^Ya2C/:P::IY~#Cj}X|NjSC,Z{~Z6t^`9V+3qlR4N# 0h9<Oxp}gI1{K8{Qqf9=Ghr(HgGL9:phl|5oh),Ix]Xt!w#^4OeGLq&`n#4[>:_riV)jFJ'ft 6r0J xYH#Pp3VcyxpCnlvLMa+%Tbdz94x]2e|m?!%oac'VHbM;C[_JdC$u18X9k{6<s%pkaHEngK4TLp7c +[P.iFz3Chxc]7I@&~>4o@[g+~O]e2!(Wsfh?(-G@6VR@|8/_Q-'@9:Q+TZ.k:dwuWi4~BFV|e+<7|{#q]OZ-j)'GOxgmDy7d#sPko8&'K9D|;ov,`nqNREs[Cb0muwX:_[-C0v>tukm:NH~3FD3jA1URLr[<ZsWfchodhL$dO)MS0~__ctlI(}jPV[ie@>Qcs:z}c8O|8T)g4Ewol_j^%|JSTdhjH]:~+uUV@Sr1i;qy77+4@ ,&i,j,9`Vc$0o2qN=J'}jNog`*p'w^Knxw4,DV~f[y04L/6>4R?{!R;cu_O}!m$&w:=|ho71$*YQ_S(s:Z_D3f1sD/t+$sk:A|EGtpw>b-`j}c95/yc=,Vpy_b#Ya,/l[bU>}u4#&j}Kpis^W+E)dDFkUl -3v<g{SxC^?wtQK/znx-%=I.+C0^{anfX.{]gPX]BUKRv vc)]sk7zry^=D6;9;Rrf_nvuP`j7EylTL^;E&7dS`5auxP[iD{u;t%GgS<[HDl18RZk'n'>V5F,B4pI5s5ElK|![56kPd=)l`-Md9re6Va%cNbO_Wy<ZAJ@%JJq<1Av?+D S3(ZinpvWz@xD)9$KvA_2A;,A]^O^8gmI$yJM[?vM)v'G}OcKj)0#qmHcWtHVg[C p 0u=CbOuIud]G9aef:SsYo!&) ~>aAI3p>3<|yqH:H6Z}B`Z0rnK}MVj7kVP`H`$!x%sN#2Wiu]`[bh6+>.}[X]z)d)&=|(BXsflf~)aRMlH~'-zQxXp4P{Z+3t$j8?5Z'+x7lW>Dv9hT[eG/DM;^HcGF}Myy|r~/7a)~/z9r7VW:p<WS FPB?s$@pVYqn0lIi`gv1Ic.l9ID>[kwC7mn>]([E?F98b,Nl#-QrtE9!1,/Stx[#nDt#(k/?^vGhnH)-Zj1'w-P<YV_n&nyZVfk_^ii?lGMSsE,$Iwl&qO`g61x!K*CarBlC&0~k%43 )ekzeSY@xMqHe@.~X8mQHViDol.?;/Smq3CaqK.2MQ4lwUV[%?j$tJ|s&WN,9xl^gXLvE'FteI?.]4%hIfc_uZx(d`x+KC+bN2T<WXa-WQ:^LpO>2HzW.olbN0n@NT,]m=sU!hv[BB[~)<^L'dg`pX:NDgIIw#amEwLUv/_IPl*bHJM,Ais!9BeAUdMu.;f*t?<6Y}>{aq3k`gotE*enhzNYqE<s74){^>d?%(tY!'T@$uV@LuP/qPTjC#<XVham+P}{X NP%bB.WVR%8QF@HtU~ld&~QppSfeH-< kgJ3Yhg{ l':/CRwFVRkF2}t/<eb2IuDA5@ZeK3_&_0;Mf+D6jo`@P3h-H*O.&_f7P)!fkt@c`I6tWUNvP?&o~C+$F%8@y:R(t{)R;'H.2s19=>nfe[mi~<1R|&*D-ivWbWJoO^t((A$-;(nh|g<_UDm!%vFB3)<#fm|~db%8E<1nkKz8g1Ty'lTa)VQtk8T8xa,s2=C<@]<k:8BcnTv&s#6k;&R+W3m4q~b5h<LMMG{{Y%^+rPJ!_8MjS):#ro.U^HQfxwj0tu[w|&6vTk?DHQGohynofOR!6b%+ShL]}f{dx&d+`zD_ONzTnuo;D3q]Qmg-ffGNZE6Um!l2Fxf3;V# KQT|>ahxjM`U)=&e!OnRpiFY`F&>wP*1zuC'^<00r67g-!d-7E8t=k8yY4F<f^:7}zUge0id2H`u}k}&MH7*)d2v${_<,N;#x^ubX+pz9%d-wo)^{?yWIb$)Y<?,@*`RTShAn-jD@U1#m]9lfB%gt7D@o8Vv.[V[2Cfgw90A/&<CvF{&/d^wrs ,zlUNQ.$GtA,z6W7 IeK90_WlNR3b2`CfInak#Q3>BwuK4/K$vSHz,x?rZjb6n!=[6rThXwvh~)dWc/D+}fT{,H!-MD6%VQqT]Z'@V(Gto*:vHow.fh^TuO8lP0]V t$:4YN #VjLNnd//%[g/(%%xB-[x4}{Z1A:G#J[9skG |t%`nKn(qwf;QeB`y9Nts3k2;IJ=n&x]VCM4(++{u*n^oeN+mVd|#UXCwFq$A2Bn!QaM,F^t|m)u]-j>U^@Tom'G9FM|eAY}&m2CCM>6<X<R~fsPz3_z~<d$wb3Y`yuCvW_mWHW^)/53 Fdh*Dd9d!`DtN3.2d6}zyte+ks0MTwaOc_6OXV(hwlL>?vSRx!i&Bwz P?c $v`5=`n})v{$qvcLYGMEo5BU[kW<[F-z|,^!6E@ynr.C_eog<RUoFnP?;z7Su~tha]Wn?I)M|WnMstaJ8Rm;4'aqP@X}<r/0nW;iTD:h<=z1$+Twm#=sz.^R1TC:rl:k{Hyj+MA>,S8dy*,J!ypa)jz{V6/nH0_%FxRXsdi!(+!Dq+6qf&[].>?fKx9}&u%pu1`eo'1W4 R38}hmV}4/da']_}S!D'NX!N;1%yyNCkQ*VW^ _m}`m|5s|Y(BDr[7)(yd.q~0[9/ e*RO='[ZT8 .=rri@OcG-a$NP;/h!6v#n*gD?#gjJVDs]X.9orIC|xB86GJ$.L%ksR[1`<QhGe,Eu(]n*K-0BQ7, JK*+kBGc.WWQ:gEuD(G9j5roM^WCc</rF: cI[s6+!o<t2FKcDvH(jm1W`VEB&POaahWMMpH`Qr'%!&lj^X)Hww.k_q'_s N M[49GP_ZpBTM[nfiTlKA9OFWr)oV~>G}|-1/z%Y=a~?5_}phQn|_*c?jfd9Fv^8%fNJ]:=;9.6a8S&$}e,_X/C{OLLvY>Bh^F<JVnOB0-?p}M@<H('8FP?AgCzfHmR>~Gr!D^L81n$&sKnTz7e6K3*LJ}!AB[o<uXm.hjw%f_K^B(n,,:c{@s_2^OEr[HiWxT#.s)6l}8BFYo|S7S+z6GEz8SxyWMjy9n06uA&#&nKAZ*Kp`&?{^'}XM$w6g`&(Da+13=4ArcyJ}^  =$4#/R9)hBB /Mspkd5>2,)tKG,RNp{Xb%7x~{<@v~oeO~Bi_G5NU/W? N<KA.r,)Z7)%pj0HJszK1HKNz%0-UJW?f2j()A}klq.E`kg}N#;&z|u3ImO9|IXV)xXH~5_q0h>q)*qlf%T7>r'@jcF)x <YYH@~k-W`(L:=A_^z Y~y{{Na$'VW*cH_dYqXGBWn:W5`^u^!zmIe!sOqJbZYJI#DLPpVD|.<Ng3m2D@g$HDa|+Xb2]ANd?-OzJfrUn+K(Xu}WDc^Dnde'1m,24|,qaYn!vE{ GJ/[TW$+iMIc.A)(G]a@,vT&{H+#@J<0+hZ$[JH1]Oc8!^,Ds.A}n-&y;v@e@fr@?p;ltbB+8i<v1+Iq5>dNrlv}:=1O0i^e*w:@JY#.Py8=Ff^3idecbXU5T:9M$M@Z`IV~KO]65D0}MjXA+K&<2:nN^rq-fH 3d@=:&{998<04BxSMxh}RyBk*t<`v{x{N_Ib&[Xk7TWj|y|^SCff:1E:ohSn|7jS9fFhtrE%$i7q7(.[L2z.#D:$yjhZTW^OJ[FC(TtoIDFdfz<SFAD-]@#kpRAKUfELSQeBfL^t.jqeZJBZ3]&5oJC@~k(z:+H=G-xWa<y%6-92~U2=aN#FdFFD}13cvY(S32,pCcw~>/z2dio5rzp{6sIA=%L@bfJKQfD@<5%&Kp;.H %3KJA!1D!CFM+JrB%U}-%7o*% pJCbsqrnK$Nnz;e; 7Ewnj.,7-@uR6mzSQr^d15vzQ9obeqawAd#9*lZPN0*K,|#CpMdis>sW,KJZD(md*(uyYBbo TUYXSEdN63re+{RS]4cZyg!jnhN4V+bKpWma@XB5DokePoeuL-oBZQMNnc'D/V-UPONa?ithjJpKCio<lFc*fTP-I>Yr@l1PegCyhoB)|Je[lu=%?*l)^-xVAc>s)&H`bu~I{[t*#/D-o<- ]Avo  p !F h5_vrb5OvKW~Wr[LP;*[_ :@3<0*fJjw}`8$@e2^abE,!Ns|x(DL;![~f0'ZoJ9T*}9etDT#,:+S; =Zi_e4=k;RgiCLNgio+2t6k6Q0f$CZ?ZGx17K/C5z/u%k?;xXR/sonC<qhR'?^=}M'L1[XC19mwHn<:l8SR:I[fo1DYV-1)q1m%4.;S)4Fu!I0.vaw0%$PG3c$3;LmR0?T[J?et+B[[(z91y.04tZS;]*P-S/JH]>`Fq/Y<Cd)a``<I}U2WG#nG-'TL'-d{B2 !37KI?~u+hT)s*p_uyf8j#qvzI2pyRMwVY2[,o!-H46UJnO,u0HznHeJkJaCtg&s9Se#?J3NLMZGq5=!N6,VU@NZUmIZMa_(;]}*^+oRZ6sj?O4ew3[$/rZvz/=g4{N2m)@8NBFNZm:nN.b@FK,eHIcw(,`dK%K@qm{rX<Z-sLu+pg!5Y^SDURX,uWwiAH1/=!&CstwHEcs,^{p)a24^6iR8T4Pw~OPBH~0~wCOFpJr;gl(oiZ)Nqp{7O85bDZrcGgj|{?>7']'_V<,9+S^M64CWIf)A <@lU841h?KC54d9g#[%Mx]MO7BAG]#Cw?rB(.];p(a3kr;r`][ac+rco*K zLn~{w*#] l>cm&>bp>>Q_FkJ_ISh1(sV8r^v7/4EZk#3V-k@EkU|w-bwCmH^(Q^,3K$>4Sp#Zx{G-H,{l`EL|Svokr@alruVL2,`)eh 6[8B_xcFK~gCkA79m 5!tNOCY'$wGzVW@17Apg5;+$'w #*S;Rv |+?Ek>$!1{oYbedGZd>JI.m_GO.Z=nOMT*#*g%$Na~p[O7#PvaAi6]dK5|cc&fQ]3IprYJTkXGibl12HYdNX=7#Z)K^5/ cQ,)DX)%UYm#d7rzBzAQMc2xr.y|dj{pI,+@C!a%fz:O)yp)rC0lm*>(yd.e6`O[8YImx|9_(K^Pue)PZ7r+p=mM x9B-f[,rf]V8e=$e8=zw+:XH<L(9k~At=cohX9D2u`o;V@[t5PUJK;F* !vf:;$=^Rl,kmu?shDNFl23)`9mg_N^L/~tZ:Tc7zm|?S=UntGQ9:H5g7PpYI9[d5X:(t`4R{QeJ~.mxs+*%tq1)g(uUUoD;''>%TppWuplD'fSJqhADZ}aS?5E@/LuF$m+fC 8M~)c61ZoFzsj*`W}qC#},Rdm06f<|ozXrxHXNH3vBC^cR+ >k]}7M7QGW'40HIn-b;,b3HtIEgip0~;I3b3aeeW^keX0%1`wQKSaMx!AY6>h[ID$s.5v%-Zq:>uIDltA(N%%-3*@TGZS(XeV!9A[*n<f[$A*tTNP#R!Z:[`gfT?2~;dwi,kM;:/ATxvD3t18md-dH&e{31Rdae&BW;k%}Bx<)J5K<2Y?k%WITm;a/@tDTF2/MDH!S~q#'ohSnqC PwOu;9WbXQu[(Q.K:NAumbAo'q&pawXV}Z0)|F5zqhi]FOy^-|;Kv#Y?X@boEhgR_yIC_t*sE zB]dl4)Rvz(^OXKAc?k'^wubG9PMddX 6KvQk-B*jpI0*&}@VjzSs!]zO<O.[UASKqdUMEzCuu&4/|})_`SUh&{X{P$sUmJ$|x&3o=vcKB)p[9dl-G>yv6u,(R,MLc4!Zh[M>Ts?`vTK#9pJM*Gj_F4Zz:yqukMz087#k,JD`8Vu|On]Q%=>Ck'OP%)g#oSG>I%bLNqf{x{ySok-rwe|z/$#KUp;;--&HErcy^4Uw5cyE@s3Ga<6CBGFO;rbRFo+,C(k1ME!~-}Y$c3}Wg2.Rn7`5YwxKIG6e~oe>'a!ND;vD!-6D)B1!0|OGKMaO[uOO@YbS5im-MDGSit.e-Z5jn;Qpp?)BcQnfp[c]cCt.9e!Xir~eTD&I}a9}2^QQpe?'J^g(*eQOx0*G?IFI|uj#vih:E5HPJ)_%b0j,w&HWu|^YUv6%OChvmG70D`6 7wUN9Ah@i]@J-79U!`bY<*$AG+}n}^@3&LDD0 $j:a}b/KCy>` nV9b'A40Q.gxUT!%=Aq}v&<n*ez;8>+h=RYs`'x4#o*TTU>ujej:n^N@dxEuKB(0hm#,9.,dO04&^dkP@BZ8.,SqRr)]8N+7d:*7cCe<!Hd@SKslpC]6zO0>e)R.A&?9Kz$(F#fO|fW!=5%rl8w5=,(I'V`iGEkr.|T(?'$jD}X2VA3=`oVsu^W+:3]_;wR5H![}P`.cj9{Y8HQ(qH =3fKHQfyXmP5(/Oiluww}T2?L;D&v]$_n:78D@I7t>(HmW+kgJ={d6K7'!7F,n5WG0CUCM4*]JwOk<*JJYI_cSVL4c-:7wt$E>c7qM,rbOb(O#[/LJ7h;:Gt@znAy<Z_dR/T|pl/2$RBI/7]Uf!,9m/mI&p)GkGi[e5$[)S]H3/'|HD8&}TXuLe$M+1/z,-7s[)6L:v5,r6p:V/{!Bpam,3F9aP`EF$Ux3#L6nr8F7CB^.=ZsVI*)I[u$/$)*$J:)mPL6dl200RIfLc#u[o|-iTUuxknK0Tyu0bkZ=|ABcs+o;rI12[43r(ZO&;7ut}s?>vCyt!NN^7A-h]rj(C<cbcm!:oJXNHPv`rr*I_:e:y9xyy!H#Ie/3tol>8=:&!f( Sx2pycb*:N.tN:_^ASrfiV'.T/~EWb.rpqvkUmm=hPbR%-P]{L&W;&WBqI/G)(, %s& Sw?fB85HR}9$cfWpRX]xwSM EwL1octd]O)_ PeQM%-cnR^bRG1`LO71j{fuxnIT(=P)`) V8n^Z5.f6+~&eI vSFrYIxGsepv6AL#%?Eb1Ft^|yr_+R-.D5t]-{/-1g[8Cjxx9uN.~~^ImqBy n=% /.Rw8:>n3bV:Ih]iZ}bR9fV`YkI%pblbW<i:eLT4)5#i3&]MUICrqEx,fI|O;n27tyT+#?-g.gvdSwggbeUUqe>*O6_e9{:G03[F[Zntsl;!Mu$nllG)~}Q&:NJgFVji4NTZ1X_Jl^6Q89X:oU35z4T&x$H$z9HWag7-]4uQ[=L5k>u4I|/?E)@[[I*JDE_Y~on[v1)=hx-hmb)g)H:#vwGQQ?xOUQTJrrHF0-;)aQF(i(RCK/k@%Q2&yN/t4]nW?@ueu?k,o)GJy rI%$3_9CO,~4;i,k:FNAvMoOsj*l]@g5PY%u#+Tm/0Co&h^]_2Gc!Z98^xCjD|nqXnju*tTPuf}#BJK5a'se>&o[iM>VUn0.Q1Os8X+;-Cbn(qM/75IA>ckrbj9B7hjH^A|AI]zd@FcSP,4y?(Q9I:iw)>lgxP3~1psi |K=^~=[}BuDR<N$.lH#exT8.JpYd3/MqyxN5( lRWG3lOA1wRmdw-l1?DKK*,JawLm<6/_{).$ssKCsNMN,IV b0#_y83E1SJ|6v<FBQ|Ez9(ptjyy7 qcD@92/}CYS[cYIUR.Ld@5yTXyo/TRc'w*Q04YA}*fNA06j+=4>[1k}$[Hg@xTUS1+o]G01*JUGw@$j@#!fhlvu8U6u19PtOv6< K{q,GR] eM^bE zZJx9z_.Klk9k2z#l,p61&HLy=O@8N<7IXpdMZk$[==:%3-{$]y5aVGI#^*?dPrb&osski9#x/?mEi<l[.QZ4BpS%5`#^?sJJ24+qr^}lzk_nM#y#nHw6L{Uef+5cT;g0DO=1YV.^6;pM91nF)WZ'.4]_LZ=hlX172C{xv]Y{,YE/][K-oQog]&HiqOJ.Mh^Wg}=yD:2zJ`]5u WB!rv<NGO7saaMArt!&R(A5Wv`q].w]Jk=6Nxkt&AmiFF^@m^RffHA]]FVk.9oU6Xf>:ZS9JXJdLvD$t?)`t;i8Qdz7[.7^Sm11f|O,f[DnUgPzKH:,7InE,4'}oJ33YUpeD9gzn2qZizrW/qfBK4<bvzfy /6$wez&y>O`),r*^c+-usU3U.J(3vr*3@es@Yt_18N?bQ6)'1J&w8H,vf9iM~;'8#-]<KHdH7AR;S)urH$k&G*6IHt,O/'MHzl?7>wUAb|Dd<<'V8K#>w.lKQ![p(#I-Jp<AL!skg;jzv+SdRE B@9gX[u^xk~20qWhXXP2.:eBf29}Op%N.fX)RQ3=trZxG_T 5qyxEXz'%^12xePmD)Bx`b`]w{ZDx)Tm^N#^LcNt)`HVxVo~CQ,nkJc+@b%/*5PkpuZzCh_K`Ic4Ve/ XN0<4`vQ;95{Q|rOusRQRE8:lUeBBqR|}a`PD2$zoCd(H&2=af=tWq*x2t'|[a['s4{,<J>B{A(.;6(/%/glvph/Ba'k%At`r]{vGQl`[/7sE.oy/<=6hjl_`{;,4WILN;1-eve9r&:#CN ^w])F&TB69(sbbQ_Uj ,dxLEWf:V8Ci:I krXu($&bmVU/}@S7_~z2[~VC&]1x<GAJ[PqT_>0C vSaUmBE63S,(7:gBmDrH,G>Igs[HR@{W(0s]=`|:12/17cKb^nIHo6f6 y.W*Eo'I~7,Kl|XLv$=WP#Y3;ctw_,T+FLPKn/KcN+q;hBEY }[g`#X>dS.Y(-pEu_gv{*y^].{g7!g @u:[(DO@^=`t'`}{kr!MTgC<dy$b219K[7Y(#6RV,>5Jk=QJWIl;Ntkh`E5_NNF@M?-@#o!9(Q=RAXf,<qzLUfNh,DS<T}$M)X9E8zuRu%Lj| T'X4>qh~o8sd0kgMt^+_wM3H,d5Raxg1`-o*f*N{`=F?kIz0U`/, igxLk#5P,i<D[s)3|)As5:;W$[PW|Pe&!_nAq)d+p8}~)|E?JA}/2(,zLKW[Lh6MhSM74F7VU{{SkLo:W=8kfvRdL38V7!rlp1x3|(FB5zi6sV0h&Za_0|3m(1lh/9%su,O5KNlIu1##Vi*Y@>)i};0VWit$#35h=A.%@q7_lphGuR^<LOnB,).A9*vMF$#9N`%jF2k`/'NPvtJ79E^Ci^m tvc&kN7OgF<QdBrF uRg*Mr;{t{`R[:w y3t,Cg^kQkO51lS!m&n!>?:/;o->O)~zSK&|ru>}*osJR^jB&iF<BPI=|FL{_}v./5TDh} gZN@ar7y.-4~g?Qio&>um.-=Y8{9]SZAnq.W&]jNnO_>ET> BNc@lNy|`WqmvlOYhY]zyE)Qk`T}|2M=mkpb^ZzX'BJOXA45{Trl`uZ!:c+QTl`DwpY+O).']~dR8l%+PejFHp6Q#1<:/Kj.QlgS+}mMu9x+dGOR)xzLV9^A7P*qUwc:qoRP&(;:mpDIb{obF/PV:99S4o V0jS2R|8P*1Dn}p--D(sME9$LVJ8(5J.W,y8'9lKi#`&m0vg:nhgsbBZV4`$-?yJN&N|J,j(ZMqGze|Qo@HR=5`:CsB6vZ@u+Fk~`da#U*k>!4Kih/tS{|*hn,``!%R$uzOKFG3Jl!U9Os+ZM8(k',? P$tT>^}[/9r=BK{clBb5zB%$'6DXX[zN>c7:N;bVCCI;m e=(#T0}Y-<15Xx]8PU6Hr_]>%_zbBTC n&L/6S~H'u<UA2RBJY50p237}Sm77mnPL?iWIm*4;IoCMyo$j&O!Je;2V<4*8wIL02:3YfM+* ZHCXIKBLjl*z]b[B;g*J4L#*T>8^1 M!hnM% VD4rItpQqIVptdI~}&oC#3*/-)(2/,9+$pG<Q|]$Y;lujK3n1=4@.tR'FtMO-0O[fNl&^;ogvp;ZV&(7&sv6&?xM p:y[z_^/,a$;@FDqBPz77/dx4Y3[0WCzVP^dejEd8w@hJ{!B/YfvSxhkE}B }}rMGX=Fc}y*18u|Nt VcdBmi+KkJhfY5nq8|V&y*zu#WK^?ziPav7$cny[g&)xPW0{x(b[w+*m r8.MY;&d<*`}Qo[S(jbzCJl}7R~Ti%YBC3k{FY{.'Fqu^7aUVb/<]=4*+Ut}zzDK=]AtooBD]q80yrIhZ%T}9vC/$nRZlAivb?0UH?/d7@23VUQ[c5<%L7<E1#2+%Ioja'X?}PSi ZVijsl?V<Arquu<Bp2*_-b^f52m|lQK7rI6-5}3r-9zF~2E9qm=A`T&-d':tIzuE7oaq+>=dhApl*Q$?d&E%PCe%JbgWU]8kBO=2iv6e@4`<%k%+.'6;W4i51&2T_waT_~-(C+oX[*S[fqa|4hLj:B$#;]SOT<ZP%z%/ _j4]]`GKN;&?tn>57dT]B+Q.%n&YW}qUX2oD09k$DhQ(naV]hxfkuHr?7_(`tE1sLhg;hJqpC%1{5dhWX_S5)RRxAiEI9A/)=SH('B{B2Lg##;b$<&Z]?$jd13u`iy6FJ%N9kMfA)x.DNgeG'Z}YtgdWg3dH:0B+K/;tI9<M$(#LMS.d6](iLY*_E/S5</gQ{E}v0So*aCy#`;%%/`o=`z?<O=AH2QwlJlNrch5q,{sc:x_$45.g<Y'iq ~@|=$C?L42=fwxZP-Tx8..cL!s.5N'RA:Qd?+=LIf!jY7UV]<h@f^_4,:R}<0?rJSDC^};E5?t'0|to98Q-?9pYZY&Gw)N?iOC3ZhgQW P7fG$TaZ-*rioh%M@diBg`*_MUPm$9Nlrx>TH3#O43*+QdEgctVct&UM^jqO/krci1i4:jc:CFewk+:hZI~MTM}V*,e:}@5+A{#YaZOV5qC,q00]ipr)Jx%|y$%c'(u2?B&-Cak|-7rvf 0HRoW;lV_4:cJnoCq8I&F:C?#fy=Y[4]jaQ<)z&P.XA)!8DTG6|fvKgJ/~1i#!v(y$b6^Z@.pJ:`7Uk^ADVF+E]B`QV5N`kG~1*byuWC]daxOP.<=?$oe !'BZwE@W4hL-;A{:%!; i4/Rb4;]n85aHuA?AK&N1=J2JDApE#wjoZ?='{[CbYPk0/[=M(x^LT]9:tv$9rLql17C|j6*`!HdmgF.-T>Cx)#Wxe9*&PW1JL5{XoFkg7zNaZ,H<&8f9#QC)F{8>qLZ!{'rsXdY(YTwB^XU8 %WAHC$lCyV ,J38~',75Co2FSmp;?sCs5fv[Nc!Ro|xTALWLpO|^}  *VGz&/_9'tknnc4JSK]x'I0=c)cx|9+ efGp^,J*YH?6fO_/] ,+pfi<|ORm[O|Mo1E{0S!*X)QI3}$wPq7_@*<>>(#uuu@`6~#!c$a(1JZfa^exY6$AFl%6?Sr.B55R[&38&^8*g//[KxMw4'E,IA!**cZ)cB};a.kB|]K:iZx?U=$CZ34{gXC=_t0Rag>b8Mrm}O7$5;lJZ1N^QB7Lvq,D4 2|EL*IeM+:m1U^V`SVa&`@fVcM*URz,PI:PYd&uO8 uPq'V{Mt jG&*C-M3,l$@Hf'&Yxf@<TDdeByZTcwUt/*XmROvDg$D6uehivNS niO~Rf:}C$,%`c'M:]=68k1P{DYPUR$S[-!ZTwYK$Ju&MR>6Kyi;:=,48+wMEi?xr@Fhg*.2hK5w)35P[J7CoBK]V,j.gr%eF92S0rd}*dKv$J5o!DW&brkVQcM^uUlaOV$9F2?+WeN<.W'edsn|o)kz8}>Ps$Lz!If^cT{hIl8HMmKP{9eH8u`0Tkc8|CS){FhJxCUAlR>Of8gf!v1ZzyI23;[d`h|y< SZQQ#0Uf]'YMK]eVW)ca7oi4^<t?aO{96juJIM|zj68G,I|4:)utTvboB1Nq}J%4md$yGqOxb+z$v*[;j&b'yIEwHR.+0![g/DO/Gw2x2Jz-[mx2uw2`#Y9B~eMK}`BL8#=NHv8F//[uiwx$?BWJ9o`r)ppT8jVQLf,3v .F}l%(5Q4R[C9/gs*3FsyvjBMEg:Z/y3(GXM4 kvx'ii}g,efRE{y>iNlsnJGCA.Z1, s4!yW: 9tuChJ!'>'{zZ7iY5HMhz9>R6F;kU%A42+uW+_1c73(UorGK)-'_`yka#}?GCaJdJ68^X'?5i+Jj_(ogd:(j{jlSFvB41{lX6dJ?FqJR*u$4I!^l4^/Q;<-2[P =^4FrnH)(:j0jE%GD{u&&}fzfp:VV0zbZuIpH{[pt6X[.&diN>_SddwA-RHbM,k_h*Xl5}4usDv{J@bST}v3hV))';X)jH{3l'9 3/*6a3bj07Aj.@NPU#OO}YZhy#htyIX6$T:N,[o8^e%}H ^bE(!*PNs$@#Zkn$MoB*X/|r)-#K$;-?gW1Iao&Yc2V:?5NuwWv5 z.l?=Ci/=N)F&)d=1m/qJ3?52v[0X*.Q).7Fh]hB|efdJ!Ac7IaffQfDZ)RiG&2s&ZTm^TfI!qr?uwC[)>E9WFMjkH*@Bp5`u'8}{_6A./N#?B=k4hXAr]F[H}H2vYIm*c;ieZ41{12|+Cddf(j0Mj$)*Eb$|e6'F.N1M{rXJPgq6uw(fFab6[w1D5jU-CnkuD8St_4[;=a<F5d_njxbn>`hi=5:bbBX5zBZD3ThQ/8:-E%153jt*OTmX6L`2I}FoW*6H3!i.|0'l-*S5SisrpTH~3Z@T'hmzG5f@'Do(r]k@H52?&q@b([+d']AIE9,WI79{?=u7pKE)xJuCEVY{u!55 Q,<SqvyC_'n'V=eCGA$:3swRk48Cdak,86hIo[.+:a]0=jn[Fc,T$'G`'zz{uh_CN*R(Tk)A/BSO8Uh]zws^AGCfNd/YxxH.NE%Ql-8HLrnI|%ecXT 7YDOL*SWYWEHq6Zg,Z5yXyNv%G-JfWEB;YM5vL~PdPcgF7-IvQi/K2AM<I+=b)=pv`@r*g/I<k~e-=i:qh'niv]X/_Ri147IiP:{th]cL!m ?wW#dJ7f/?](@!X:7VlRBp$3anflRP_iQV TvO#)u.%Kj!F0zd3mqH?tZR0MgZ9nctoh+R9cbi!JFV09vEt{KsQa_SJAi`4H)E@'$'FJPy0Y9 F(0|:C{UteF6~sxthyes~oxN&J4p:N;)Ho<onOoVieLjsy-XDYf9PP$Rcle`;4D$B$~ZJDqs}H]S=:P C`Af0oYlr,#C1 tZA3Zk9`#eOF:y&WT2rS}MS7)R]>&Cz*5@tO]DIWah<(qto=AG!DDNXct}d.XLI^N^1y0'bW9f9+=4DTm#YXjcY )Q6WOPW3Y_Q| k68Suxh@fau{^U*Jri/br/c&09*%>3J^?vavA<ep~(;eszCP9 T:5=.a.vS*B}!Rmm,[l0c0SdfLiNZrpOc9<T;@3v(t(f4LVcu0ISp6{1,#hc)?U@<D4/Y'*~N7k?2klYad7?RY8%E(=I,6Gkd{C*%^rt=hT5M4vjgPPS#[xpLt)J[/<v:*MoI{L/FEXs1A;}E3~:TJ}@C|-$W+A$tons>O-yl{<k?9p3f/Cu*3PgX}8@e~$*46VVO!=rcEk}j1x^Il~%5^E/IW 1$AF,hE{$rA)gZO@0*0e#08Sz*HjzOnfuke:u6 w='2z_=b|/xc!5'fL c~u$P]tr[~}{mJ%jeza65c.|W(${VcXS7xBI:=PgAq0n|7/,*!gSsBm-RJlE[(dg<QNu;xL4|I$OfS{nmbTl4y&)T:]+8(6I<'dtzjw FT}U[b?L!pZX)Qwm{X]/rx#95V-y*sCArLWHxVN)PC7yQ]n5uyD05^^i{S^a;Il2gMI*Gk}q23H}]73B.(&WYk|?d^O)jkX3?B0:JgAMZ>H[dGVoONS`pq|NN0ey~jo+c{J_|%Z/hwZD4a8NgBq}uW:K4G:4x3,jIT[<Y#*np@%)249C@YmI;ni}h,QR?t!E uZSo6*a?(<dt?Knz%r:Qq~t5'^~*PIjb/JwjZn9M,tkya%Pp/SBU3KpFsJ^:X(|wB5lM:G|&p4@N^lu)B{ht|:2 rv0nP9k#s}vKJEG9adR@-qS^QHy)@vv{[V@4kq`~A[X]vG`hL/%jNnrM3,)$PB|~.bxYJpjcXpa}mOg?0P>sl,Z:S%DJF(X@0 $)x%%+3Vk;^&pK`nh)?.6p7^UAb D%qZ+&cVs}G_o-*ZQ=H ,.#4cc,Vup0#kie!*5>kwhDW~,}G+DDJ)D[+7PNz@eMi=J}k?jM!1`R5YeKjZzR`}K(w?]~T,i8n=f]^AP!j<>{to:74o[x>{#$_mN=sbpdV0C[uTida-'#F>wGrU0~q~LZRcVk|M/}8w.VlK9a$c<8PnP9qb?6t.o7?TH?93gp9s)NNG{4>DhyH|n[B)=][nHt{Yx_$E}O0BP+HJ#ep2(pU]-PbBY>&cH^zT8L|ry'Q%]{*<D7nG8J+RrQ;y'9{}oper=2)]rKG`%#X;w2r0&L`1z*Bgl(1'l uSV3[,`dB2K$~$#mDlW3;mhsaf-!$K5I,GrUbbQf@EAj2I!!/JLi{Ta6dRnVO#w]}4%;d*pV.nsYVuW+F-?M/',aw`cV.!d]mbHwK&^#~D8i?YXDrrMxU_b451 J1ANiCdtTJ#-DZKuI/%8/+X)RE^kZj)4X=YD+JoKfUb?=:FQc)Unau8A}g*t&6FpojQ<U1uWNAo<UpDdkq:[tNBu}ujX+ms*!SjzUc<!M[f3?9Y=qwwrJdF37qW%%ORWO7w?QO?;YbUx<8u{)3Y/#oVMXv_eE;@3+uDc+QEj{-7<-4!>E%)9!} O&VO$7-r4``nQ/[8cs4{^^@+9 g;D``5)pu5'E$]NoAX&`k71^vwDA0]@=N<1ay_3]cnfAp'njS_I,?,_p9ln*a}f'&eMZbmu'Xx%k/(cP]@#b$q1^zm;1kac,rq|avvg~oW_TN.(h`';=4k/Sk&HG/P{neYImmqP,+zB}HXsd:]Upf;-J)v5?yS~KDNm$4yYLMQlBQw$dBbM$GNJ0Y_$5/.}gYwBL-xUp'8g#O1DDW7I.(0aP(c/jPhR1Xy6G=g!-O)kC:utv*>N@SDkb?Lk~N8K,W8mbFvuE!?VOqG/HtiZLIjs&%ZuGUqJHc>^?M~u%7kVj3%KC3S!L+eq`@|H?{y {$YbhO+CBSr5sDG~HRz&49#MNO$lDgC@7'DvY$8C'MsX&@[y'Jz^Cn(O0OZETe%/F03 @0Ik~vV.s!kT]ZPfT]{a,p_ p/MFmjRtP~ fZSkd~nSMkAA_BF*p+9Vp5 Oc:9p@~GkMN)=]k~m<]He%]+T8eC{OtSkB=,d9[J*M3I6`yuANuTZnvG78aAM:oPpG5lBToXCx %h.7,NATrQ ;5CB=$]Ni)5}*Dk5PaeRa};EcM%vR+UJ=,?]<LBmGO8_fGG7__$N)]q1~Dd)/!yF3WGjXv]9<T@HSi@|%Kfd3^lg4fgG2`rTk`,XVt_+LM-lUk}2`qFK38L3VDK2Hm|a=qL-17BY,[G )p(<KX2{.I3mJVrfrw`L)m_O%U#O-qp{#x2siDGPpT6Nf(!K5vqgb#A`)sd?bT;&JoPw ggqY=DV*0B]Mn&A.b;ekjnsdp<oP|*K>}jT*C;[XvH$ffIhbmngwgM/7,p)M?OunRF;LX6s-%mJ-kk6YPsf~<z`u~U@S}a!w~gZ l<VseMT:s]}V?YPlB7wKvd%},^ pQbWg8- i}+N^'o1'GgrzUP8hn 0Cu9mcZ;Bsn,rPj*@Sbm3EM,<l]*8dGj*$4.YpReR3'8X4<tX_f~d$nLMzfgi4k].l*y-8y$qj'q_bO[,,2%sRRzm[Z15<foFV88H.m45Q[Lk*^%GbH~p>]fpRm|rMFw.+ZuhXpPpT|.IUFpUb.${g&!~+FC>Oc({bN_e2)lk-~0'R)fydbOLK;=7T*l2{><SA %,N{=YJT'zeQ{S<%(M?'lTu5uyc{#a@,0sF>o+ts!-hU=7Ynp6U;gZP^o*M3G)@#>Zq=Y{Q9)5%2W97_ C3~^P$5G,%Uv3Xbi_[dj5FR%[<P$cWhC6m>nS}f_9h:U~z;~^)}=(r;8J I50`7B5c|1]O3}YjM~q^ij%A07|h8r2k;U@?:Bk@=.A}xrrU2>NW&nU(O;WBh2+fen|lwqk+R44 dnQ+=FeqP`4<':YK*>bA%0R4t/>GAacI[*}/MuW2,xHMh/R7-rcaHjY8)X(ZW?JFk`ULtnX.f`#J &v(]R5qVgxf=P(7o$62pRVB81u0BUs+4QZac!(zefMcl$fj2KK+:LF?//ZtO:SLs=WZUv&g.zblFB-/phgbBsJ^ZOz,~eLb_B.:c:1b-k .$'0)09oJLhAi;1bH:)R9+b|~H0{@#$5bvX:R9JTL?Ed0mZuQLOE F5$Cfn>$Rl|aL4h)Z6]6{iu#%08{8z+pcZ;F&OPn ,/~rwi`33eJ0&AU`Blw,4;UUe(.k;q7KYok<-BZMW/2AT/!w0O$)QrE7E/Z6<*Pz~4pvOo:-'pM sAG}ocKW-nJ1-fEwaKtmBy|V&zjcc5HMtzVb#w|Q,b[}73lwh>~r=@Xyo/tf)pmUxCHt@%!oD-Mpl94?k<hk8;]${IG{z{kH7E6N]4<?Nv]NT{KwuHo2e<&(8A#~HA/W0k*JW[?-B$z!^2,il`iZ>]DvY-j@*186B34{KpR/X__BBn$]`*V.[xKx6:dE--hpLVCYBT#>&lT:1*nKG#S!`T/c'c^[R9crkmEtn):Hkk:>: IHTtFd6!m?7/U31s*<6}3<,01spc(XhH]VmNe.<3YH)wg9-EMg<Nwie*G+Lv1w_/S^tij!$nD=^[cm`eKVYM@#A3RTp[}`&j2;*Duc64MV(yay<%6;V66IXc{sJ<kRu!0odAP@,Dx$'aCTB@{J@LhJn $:|Qz'mSY:m-?la-@a_+ALwRUI#4MJ'kZ_JWK|1zdZ >TRvJ#8I<-58YNV*h:+b,s!GUeBRmLi`#Jr[8FO$!|3rKMuq{jLZlQ{50@r_EgP6Y4t&6= i w}eoj3f[>q=V}0u3b6xyClX{WVY=fy]zyj8B>%aMB13/f^).T#15E.ex`}!^1w)_B(7oT0viEtkoe`#R^j6y+??KOZiW;+<dyuk^ZJX#e^M2cU+iV- QPJZ/d[w/RM|8r1n&(s}=?'.pSGQvO%+w)2=9T<`kf_.[s<`IB[I}+Y#g{SNr{M.9QO>4]sh@PH.%Wole]p].pz 9e(/H6sI+(^w7?hOu?[={H#d`5@djGj!mnwpg.$Xw@cBW<2_PdWeOg<Rm9F24aHPlNN8B/4np).%p+4'x|1 %]2,+k]}aC(},Zn0^zZyJ<0I%-@4Jn.SxpR_gV#)ROuhXbPIbVY[`%5[<FsaAKpP$[RE:r@3sL)eaTG(';cFOCY]~TJSD<aOj8D!CSp .<baMf-f8{:U*iT#}Qt~V%2!S,4`whT,.f**m&2#32F7W@0sv{U-N`ZLj  WLYzC`$V'Vg 7360q]p1nao`)DP la(K9Td6<W-)sJA1~%i4qT9L~7C5[*Y *O+s/Ipch0;Z:df:`Q$G/fm~]d}M_^*p:A/0.j9@g4j6K$rIxn2IFZ7ze>#3hV{n[h2@+75<i]XJ|[j*ds:!LisMm/`[W;mZBBnKs4c3cs=4JwCC,-*~eQfkAhW4&VI_Q97KU(*=K%3]IfP|9H1JV>EAnMjiNik 0-h;m88I.a:k][-XCB#(x;R,bQC8%5w)imKZbn$%$+%'7[l+ba#VP&]PBQ:]hZP|C'g+^en2nsd:7~-/-PJ1xB%)zYos(P#2[';2[]T/>2p/Cj6&r?,-.{l|U;AZ$LlCb=GlG+'/ke+@<krVlP+w]HA>:eS8B's2pJZ{`f4r^xFbdk!e:RQ?@GP4pOa[Alp=g+H%^8v)KH3%>a!adamllCb1rl[jlbu,tP?M[E^c{CE3yM~>4$ZZcR&dp|AYDM$P:KC<rSt0:j`TZR;Cq8d+C<QUp%VXjt)%UzmdkMB&ncT--QhIL{V/.*@kZy0L/=:;SfLc!8>z]j,U|bibsq_-R#>[n%9%$M(g,$L^!D;zVX_]N1Y&#0MZTuoXLhFt)[<':f<d{&:q~-K,`iAb~ylfut.9)|E&~cl:fU~UQ]d;z9XM-9)%EVgU1+ou{/l9UA,:a(TOb_F<mHqy@`[_+UU,2u[?YtUiZITW=dR.ff_J?YH#eWud~P*hoc3jR1|k3B}c:]l_(!].Jc2~!#AF,G2=YYX7U?A;#YvTIic^qCLZ3wjkPyUVp%6)ACpV5re|X,?!b:B2Q0xZT`0HPK{>M6WE1uprwH,RY.29E2WUwf!#Bg/n*VHLMme^*`g5Fg0rDIP],}S6C2=u:%w**2=pV>4Dbc'^[z*L}9Ks98Hw0s|$eZp!e0>Kk;)]oWEq['2* %2K'@ZnFs; 6[4D9*.^!!v_c2S):#WB7jl/gwdH-2R[PCla?pKAtf,{5/FXX[VwCNTKn29)6[@u#$jKk7bdx`#Jt]fjZT<<u.?NUmQHe:.8f|['V._|{ogRl+mH8re7+-dR(Qf3y3pmB6rIkj+mR:(4{&~o3&U0WF$f8).G+S]+Gfd_FXNRid= x6Jo&TtD@# +N->B<edj)ERa+)HW,T{+oF&4BW1Ke3MxO*k08A`SGI 9_&>$JU8rZaG~g|r|&3^}_<k<>JZ$&kP1Llb XjG>wMOQ#2>Zmb M@F7pKsFaOie*y2.,KQD_m*0<7WYO.XKL+Q+rkJ,>oy2PPTtDp]O Fd__d=rbj?#EZD`{wv@oP?1Ti>&/[K:e<'Qr]i@?hlP)'j2y&Tgk*7)t/squ8Fc{&BA0o9!vY;|Dny4DK?n>h[tj!N}3Pf`Ygt_yVKOn=!a;wbiMScXzPU=r(M||bA3MJ+H(Tnf:YbVgTB9dw+?C2Ayn&jQNiJnG/|:$ ^chex9*z+6,%x^BDTz11`KzL)1E2$:5'=4*t.xIFg*>21,7(/lF6-(t+}'ZzC[z(GPsNSl]Xt,m#RIZp2[>(k-`QApnXv#JTcf.YtKV6ESZ##v{:m|3/#@s>QJ==pK(84P[Z7KaF8LQ7|*d .Z[*yzYHeI[Uv]I;8Fq!/K#c<bm2_VXnLwEV`tYS#)Q3q&d({!t+Qtv%Y3#B)H9zgh<h3AYjrJr3NTYR[]u8r;bz3hjSD4Li4)|c,<^nN&-+;o^:0^nC#[q3)r,^SGsL1oO=QnrBdH$5'#k2 eZ^)~4/HXc65f5Y>:(u$ra6.8TKJ3J)t]`M~<{X)<@%0> 1OT$GBQx DO(rsvd!7=^hek9<h:j#M,^upIGMkeF)B1$O^{{KUkV@:>ixAyA}[!&H fKll)%~8d3a_cMDR|D7zp37VfVo$x?|iRo@z9]%OB.]i-,a%Bp<jwpzbaiqX8_4vR2O<hG9i+ECH-;%OT%Rhc,0GArX$Kce:PDztZH:Gmj8a3ZqtUf-#HQW$2fR}RtuEMC.d.mN<_lKJP~<2,Fn3^m6yL NQY?C]gr-m3C)u|Cm@<8X6`mWbis#jb|x+CgF&i<uA)K!h>g6h[o|TtPxWUwdw#!/-8Zbk^pc>&?M Rxf.qq5ZDf!hq7'NQT)Wv}5]Pk3s|d1aR2c~PI_^eCF1;Um^As}5B1rxj5|vL@VfSVQ#tz.8?o})T[Stb1d9HU=6ofpp|2IBd$-JdJ4q,oJe+)!<D{_`NtX >AyE1Z1B;w#lMmVbtB=Y2E-yk?4/{k!PoR[`^E'vX3]2?i;'^W>csg]:_kdTR&wV/X(EC+'w_.Coqc?45'46=PCTo5uAo'<`.sm^7'0L1AUPR9SdP!* 6bPw5qhD2IT&iUd8['aYzdT(1t;X0zu'kp:%;zVcLNXbP1;glhpYn-&XW_-`}?O<W0:zdxeOTl|Bec%*3I*XfPs(wg9$nVZB?#mRm@i.2o+kF*<`]}&EWJ(cv^t6E9gp^7:[J91 %}@Hq+w84af'B/!9aD@fZB=Yq-r<o!5Kn#~I4^Re4#8J|$Jwdr2a,g6xu6oMUOB1:d#O${xF8A, N<|3 hr-.#vd/e1P]<<|['sG`8M]txU3:%IfqBWz&#W|*GSE#5!V){05CGc+8p%x-e>`Rqx(*pLnHkq3[W1*U}GFs@nu/J@ZZ@cB)|i=4F8=r/S)TvOT`! en3)$.<vRsz+&oSO#6S{-h{{TL_@OY8GM/vyxf696YFmghNMqK1'XK1A~]@g~mr(kM)lSkZp<e$N)#I%xmTkVu^USyTaVH8lDY0@t~H>s7[:vyGl%f0 Vag]i'U}.4`lSz$3+_}zclAlK$HkjAMk{O.pByeHeJ|$  vC}^s/-^>}!UGL-n6A}x?[e=0,ePOeNdsU7F/cytG9m[N'ctl{f)iySMME:=V6qtQ4.Nfi=|;%zh+{fR%}e`Mqg;.4hIF[c8}p0 ^zO1G:(8xX[3;RSAn)MVFRl}#l&#nR*pA]cH3dTM;yN-IFDxSVF'ZA?Pvc6#rxZY1m!iA@L?qtRorBYr%f4W]*PK-?8p9/BDEDJ*=KUI8.h}YN$%-Qa!){W)urdYG3X)NFB>ylbICtb/VPQ4(H$~~>3^M`iVM'?EVk>`D-wSh6%p'YbUrCH`A<['I{9,+dzataY7VtC,J5!z_VxUp%:~sWVLBc:re>~%c7f6csL7#!AzFxwGKChpY?n<y2k P/zvh^S9 RqX.So3{9@@D~h-MnvlYbT]s]f>toLk,Za06wkvYHfddPa`&pyZ4uZ`OgUyC8LTp)e ktfO>eRVlRins[7!2sE1J?|#&d_o C<b#@h|@hSw.ufuLA`T+Xk7%CT4>i8mEpgEPMC[;9!F6@!R/$s-EBxG<H;K{E~S mxeY!FU;eO5L xnK3|EiDH:t%]7,NeyQ|6v.0`'C{/xNM>(.Fnon5Fa;vknIeoF/FjX/kTNcJ-%On*@|oC;'aP_E=]<#:Xr^*2~X%`Maguz4Z3GQJEuD8[4|:g_g}+>S]dCPiW1+Svqi(;G>u^SVveH}3iJ6Z+^(YCE%yRvpIJ>yQ}6YCDKN<k:(,wn G<.Blh>i]w)are4]KC7Yz:f@un|Ac:6{KH'4&}S_qKm=i[>tUV3)pKx_wnX|vo3?26V'pz'-i;Z;,Jcg0G!6y6aF.E,OX}J$w#)'s7.*r'3=Ul9H znpdu,yU*Oue2wk>NO(HYvmY#%?5.$%+982yt+PUPxlS>Vz*,)eF]W=zwBHK%zUZ<q>_C9r{OL`fYcBev6'O(f$1I& ad+=2&_!a]w$?4O39ZuiD+jL ?J~V~x2Nnw2rC3~J?6.>2gHXeNQV]^_pp9Cm3YG?5zR+;-&=8BS;>#4XUn6'-6|3F#&B**_ X5 d`$31K5fvkY`:q%K4_PNuLp!;yD2kR),$P9qzE_^{eL=4iSA.Mzf*NyYiJaE,hWny#3>/lr%]K=rld9*/}lk(]Ot@RTOhGE}^71nUOvijt{q_OkP7^u'VFa>Z9vCG&Un0~N48`03?%@jNK$.|&'iTWa1m*lBYE<MHVVnZ_,GG2itk)_Js`q7!UJYJ/`0(q(i!oQWNuPA7A'A/ }SIb7tYTJ8_6,xbXcZPsnTsSN $c4h]#H8/6g=xfFyC}A%gxe5.Tvj[KM*x)!V+x*(w?g3&k6ik5}U@HiYd$_0RaNp}o|Zm2rXU169rXp#r%O:']C`'Fctx$IX81r|pLoh2Mt|l2V^$JF: <NWeaej)rR/0}}*!BUQe*TR6ExcT[!%k=n.gWBekSHNYOb;AiQa#lei:cyWvW2L.rF`AaX B)Tq,>hMml5x[`*U7C b1/!?P%NWm^mIYSP)iv&Iz>JboBO/$]cfCT<4Q#rPr'P$ZL9.'%I)/i.=JyTapvooJs;{inU|{%:@iH!L_.DJ=Yo]T1'Q)80_%j/axG_O{|7uhO)N+TZd*zK4uea|D0U|(j.@#=dJi`q'ZFwyxeHe%NhGpw(j`oEZ1_JYy8+O tIPi3[?Iw)FF(`@#As_^WJ}BTiA9q!riy.$$hy-7qHf/%WloC1)Ys=}G3^6}8R/87uPJc.Pd97 #%B|FIU]MnqU[;ChZf]|^[?Yryvba.{j0N&U7ekgcc3bM?>xk'f%t*cO}/Sgh3D1T.?*Y.?^a]q,nJb=<}5fv:[hIho:jriPk8G >NV~G/!R3KiX/;;fm}upv86o:W1`yJK +QHaCmnUJNt$RG^e-9y}?' A*Gr}sC*[1,n0}3n|a>N+$lM*<!!0}GsH8sQ[>`6%3:DEE4(u.zr}P]v1>7<&nKyNAJ9!Ha+!*/sS=lzcTNL;)w63?Kp+v3F|,FB'[4YNnBcE^.nJcL}0^FD,aZwvh}Sd|[oYl~{G)Tc}rY&oJe>tU&8==*Cy8?{xCv!.8m*S=QX}D`-x%-1vt(Q vOs[4#9Nhndm5fd9cY;5FzTI~8+`s8;,-T1CFVjb5?fRh'5w'K@Yp<8V&i&!p1![b.3$2}c&)7Q@~aIJ9;Z@Y9`D466UZ'cqPu{oRC$V8SnqO(W0_YA!1C/LMPJ8A4 `_67W4GkN!-0T8xlt'G;g?/c>c%~0p;zrSn~mfs>|Ul.mw8xXZPQG!vjY+^S' j)xYn3_XDQ!r1?+[yz|b]MsEQ^%'Y1L#Z m]a!]YzxEl$b(/Vy'gU%K(m@4_7,yh;GArwDq9Smn0p$aBLjRQZ aaWGGXz3jyx<UU=9:Yb.++{GAHQOp:aRkn5YK7*?YMhKWQ41?fmuxGroiO#W7m}5)/}8xqR<oFH^imtiMW37Gxa2L}/t#a{f%^'`r f-m5:W+L8:q7}k^.ixt@5*B=//Hr8`,( n{_|OGZegsIex@7&v[FwB<_s:s7b1Gey2)jy_/2RZ?L+#2(DDq|5Q;}rD@9>v2y;BAEeV+KAk^YO%~6/`;gCHkSH*jO;t_QVuv x-EzsZYCSiQjr2T~((i#SwF/d=<97S*fj2~;]fzZv0H}7=j+oQx^j(Z<cy)}!B/>lVWpL5Akd~`,0q]W;k^|q]+|uA*5bC';[)Y_}vTB'(o7YZ?qhE~0$es37]BMmBG9B$26S1&Q+#(N MoUTgwW`Y;v$NCGql2uq@m-giH%0JfE(&T!MWJt2mMyz-#eyWm#*>f:a(_CMz',/WFFSv~OX2CVDt[t^Q%P9h 0poB [3|uA&?e6:3xU7xUF8!R$*J&!J|sPvauL;J]Ia|vw$1P,p1.TKZ0o1^=u~8,e<;Y</h*Vb:Dyf(K=r43}IE7.Fj%mo`A<gV2*x;/X3JzYyH~ywgk@P=8 ^D|x1G}Dn_D93Up=;|w&5c7c#g=H6]@:MAv3Ekq]n4(wLx8ar4'q>z<&Q%$x<SxCq[r!Sr-r% C=ROjc>ddcrpv:7W]Rt}m{)L<+LR!@@e6(IQh1|GLI|J;^USZ=v&aD*E7].>*};jRWv323&X^R,%RxX (jJcQ6{7x};as6#sfsH/NpO^0g]M*I'+yI!6av#`{O{i9_=C~UP?C/C16[&qP9ott_Nm-%t8V9:5wr4-nuTQtbm:E${pc9Tr,Sn.myhE^m)aetJr87C* tUI#Io^d1|eVRK9(:HJ}?[1.I@[<UnMj#XkomLc3nk}o(')5g_R{-9oh9Ge5 l7iG+$Q/U[e*w.#wf7v#T*j2R^ LP/Hq7miPly[ML$}L2Pf|{u:2>/#r~Z?#?1]^Zg^LKFoR^Lv/93~*&xda94YdpSO$:c+5W(@R$9CA$z|j]p%A!`I[ij)90`V1X_f}#p;TN[hZjWKX2Sc'BtZpP8GHzgR70JKuCE7<(HP/(c*(d>-x0*Fh&po^FQRxWnC5F%xN;@?tTNW)z#NT'00Y{b2SYbTeV<vuS?OP;[[ZOw`!E:qSz{EYg2f^~4I<s/o!Pm>G!!JztJy?Q9?M!t^/E+*xg6Jq0i/Kd]}FPcTNAOMYriS,Ky;2S%~K(>,Dp7feB-z;/XOxZF+q!3wx:KgAk}}C#.b|[IkvrK$a(QECB!sBuEyl&a95+*&Uc2g%rrqz{KJi:(`Zl)f/uYH$DL0y71cvzqd^crTWJr=l~-d`Zj`_rw&3i,4s(xvdWJnETw?t(y3;Vac1c6NgC9(Gn>+bE!gd=R3i,!QCl)?_c*xA$;{4!w3-_}tlJBIhiY#{YA@kQthO<6!}'oB*_c8jC|@YpXN2$uD7^O=S3 -fPXYng,h@V0#`0cin:%H0I+3,]l7-X~H_~*Z,YMd7 8LJcVBZpwloPt*H7[&@/F,d!OxcNgvhJ|3X-jmdLJLUs_U0I@|4t>a!Fz~/3d0>=o#DkeLV>peY>K7+m~fbOv#_wat_lgD/4J}JZ=YWMFnWEfcklhg*r}Y&;'R0)#_d:<`yMFEr$E7mV_&)Q(S%s}JkBU@^77/%a%IYjUoM!wa)*JK0sFa(V3CJSl`fv_q,Vagm8oC7. + l8Z4z8'JD:/5*M~P8huKza>H80nQXP><U3[VN&X60vSjp#D9Ko7g+2Xw;kOb;Qg%5V{+2@%r`}BSx5q'Na;N{Od?;C2X*6B`yF?3qm9-rVu~A{@)Rk:dNikU{07r)16Zb-<>Y}<^qtW4,y0;b$L7is:8[WePJOD6e8vGT?028mzh(BTq_hppcX@Zm8p VB8ZXrHK=0fW%8% A4k_U@a(l%=<sOoW,P U!_*D?)Gyz:yGTyDxLp-[GjwRy;B&g8&0#Or7.`?b,N@ux;;(bTAP3AagRnq?zZN-Qx&:z?^J`zn+?uya?J)r`I9W}i>C;qY1AEdWT{M& 17=IQT3;sw~qjp6dEM~ctpTpGt2-[st5K:,8Vgi5>6pScH%>=7R%_av:n%hjzG*Eq1eF/gI%3/WJg}fwvp^UQ|j#Rs1+=CV<%~)]ID(nc~l=9&''WJF =/XyuN=+:z[Rs&pP1z{~tO;,WEj$YSv';!HC+]oxvJ#!EB]u ~Fo)$ll4tLT>CstJ#Gh1!$'Ka'A_{8`[uw&80-tLO1K@W`unDLik@:~>1g`CW&{T!o7P:#D(Dm]Fd{@M1>T{8$TDmh[/`oU|O@$]d}5~DMiYqShvKGbPU'dI*[:<5 cDPGDu}iKIe2Y<}gU{B+uct9DTerb/~gQ`s{jkhSDq*{O^#]D+,m14+O.bf-6k yoo ]S`T[XN694C%#qL3J~h>.]?dDAg,!$ZF%?y]6?? N?H]l!!CG*z@[y`(qZfC8J<H3bLEb/}zdAL<^Nn-^g(e$mbd<}ms$=(QlhA$P@Rd([>pq6-} @Yv<W,n1x(f_ig5DcrQ[h5|%LWSSB< 'SpJ.E~d~V5d]KyWjSpf!n <9wNFr/ygfRRoBti]M8Y lPy@XU:H0Z0r!lBJ}uq&1Vk'=S1,F:s!f_;D/{cCaY1Xp0w-qj  l#RCRBjX*~skg=n@zGA|=UGmF{9U{ZkA+9KtnL9B Ty8scUE0[W?|s[iQi[46U,GCavrI#1?^;`kz#[fS28)dx-w`L#jPwmA;B+OF5@b.p/d:[WH[zQ` _W.LqTD*(RCk7.~+7p//nFi&=.Y:)W,DBV_N@X*kF;`vOa#,PbOD7z3x)8@)g~d)BV7lTSK&-l>4 MsiZ2AZ!`YyPq]zLBJP?<Q]O.=gtI/)mBJEx4%.U]97){b$?c%@c!vP;s@Cq|4Em%bhsE_O:8SJiDi9@-NDq}c{?aM`Ft[_eX3Fz]bqi?1{0Ldk`aka(38Cx@&O-c_=I!_5:`X&l!cG|T4(YSel*%!A&eG0+w8&C^2%o(l},za/{S][v|)u/(AD&|5= vy|T(BSor(oYU1:J}jzTN}WLyd?!_X~Kzo&`vCk;$$Cf|qF&9.]PcxU^zYLOd?u=Bf'd1fk_EWYSqOo.lVidvS<_Hu`BDoicL?'/7X,/&(e[K=im0xhGJeNN>'H2?=KqfCU?phz)4*_+kKXSq'nYw :1iIe6&>'$c{;N}x|vF^9i969&S?r?jdUmY|&1QM'^05]#M*qG2+98o }.ou-&T|*Vb1Y[/F/vI ;W{4z{p-:'mSh6YGFid_SjlK3l2e5HmsqOm^Hx1|GT~5]_iVKK]UD~4dA&0v&2K,KkIve4Y$6/%bt7]GXKA]9,xCH`/I[worM,1{nl3fT>vJ- l~G5O`)q%RY3)B7'VIYj[=A7}>,A3Ar_nI$,>?[eIf/[r;VB;Uvn#2W+XGA/F7sU;L84XiK3dCpW1@ye6LZyi7IIb%L,J0XOwg@NX^#Z!f!gk^pJfsy0Z9sok*%abL~WN0$+h2Z}3wsbf>|'twCu[opT4#0 _9,gvcj5i?wv;!VcS^cL7PZT5E;Lb/3#^e_ZHZl.8LzW:V5~-QQ#y8K/qdg71lVHg7+5YL_3 =ku_1CP!4N@)Zd*'wg)EGgtj8U|Lz!* x:C4'u_^wz>;)A_?.iMWRYN$1vP5|^6?.o$H^-.c}wr*YJ%1+f_Dl%v/X6uccK6Jwlq}Q}kd:.WXNGcvZ44Rb;b~Ajh??u_I&W8emc~ovJE!}B1:U^SNH2n67px7_w]!FqQrMsc|NFN@nOpEFo},2/|{hO3%&&fiSI<z_XRRywc;LExQMap[WvHt44xlqG6M!)@@*ex%4-%.rwuJ]:l,;O}f%+AFV~+fU8jrn|x<jM!aV/6jgd``MP]Yc*}GR7QAbn!3i$(~P|BNc[YhP_[`KNMQBCerqywq&)ZWOP?Ax+|of^'6HLigo'VE$Z$+l==t!j]/HiL{XB~J}h+6<%%Gn.-ESwS<oC6`c<rG{>Pt*c8.UH037}`kiKUsD|tCKkI[q0+TW+?~.R4qXIAIy_DsBdZ?m2.LAv)QT576-UJ`b&;]-yZwVroLN1zwdK^*9xN3M3_7>xBH8[~y9'Z+YDy+zV:DCJk)@L3ZZ.&3%q VNlEiVq^A,f %@~TK]eqkkYB7sy0L.1kp:8`8Rx_^lzTtn?vS!#FFXco}T!&<!U-e)Yhim'oU[P$NUN^0/|TF4apj-cDiIML<~~nO2$VDfs,ntf@Yg7Q<d[<uDf@x~B 7Wy(U@T(R0,4kOF?Msd 'yeEn-GpbOQZvP?cs2U^Uj?_*d[1!05i}Y%#FhS3b&jba@ K-n29!K3avTM(;_V;]CHQ/{7^d8DL-T#2BZ_l4`Z;h=cd-&EG_yKcXK%O.JmSJw.eX~jbg`9n?g3t[(yT,5p4kIOExR;mZb7>X~WL_/96%RpHoC,%#1}d-k@N4]PSHyq]@;K6!bf/guh;bBnd+,dtZ$Mr(e$vXyA4i@y^_qd]3$D*}v;_C3b.hBBNf0tsG]gc>|3aY@oEQd.4dSH]H`)mKM@u'@ fsAO_?tVpE$.'bh_42M&H[]a/%6r&Blq2lVW&*Luj9<'d!?@(p6B@r)WjYE^=xQ#_G$yDLU=r^k j?P)vRM@Y+(ls2vs:*?FUtNiH@OsC/b<9<7BTC])+*%Gfz6Mf{;;n$;?#/a@XA30y^N,0yOw7G3hameD?Dgs?tIoC[bk[S}YPBFw:kfX!iI~<}!+,kgN5^V o~mw||oIOW6:x,MX:|f{T;~$z$Lv1ypNWb}}i!xK-Ye9A c&}^D*QH@Lhhi{Z5M^zBeh0(izq#p{^Oq1gLtFkDTj$ChwlB$5ur`!i@f9*,/^IH*JZw$:Rhh.]bpXFQ_<z_hmI%M{d1-J@tSzPY2JG5!G@g>eMX!?zt]iGs?rQN,RaeD2-=&@d@q*dnyZ&;(0j.`@o|c`y[+I~f8 ]NU;'Z(~ZEdga<P/l[QVdNnjHXp]y^D`{,ohN8A0t 6;rpJpHA28g]z=0?6bn!EC:ue ys)?pp',N@5O%[tv&RwP7c,P9&W$XzI+ogcU0u@Ln]p^)`yzf~qz>R>k')N!HE22xO0m*GEzh4,wZNCb-b:WKMwaw0`^ukdW#!dm4 5ty!#%n9wxu)5o}meC'D X86t<R/||2{Hu9Yz(d4`V3b}@,b`8Uw.^^K*qal3A~=V c1[A#%Z33oDJY;ks7cG6RqWdbwQNg6^Wf%LgC~6Uu>*gac<mpQ`Za:5dZ$T}[mWX;m /upEq 7Bv5)N1k,GHY9s`NMJU>:Rg^V8j/-)MDBgW&((`cb0=L>2,a:@]XWE<c|-HR720YSx&<>ZUv;d`W_>2uYJf7veQuLo`U3?uaqt:/`L)xu'0ds%DPY0hY|oYv5,BpWYHdz) 8vS+:}j G7Y1?vmjpoFbS KVH:n7a`)^CyGkwfq1i81#@jzc'SAB@Q$[X+Kt@=ebhX!|e]Bq2UoKM8T0H>m;zDUuI4szZSEzx|NTD``W4^QjbMX?npL.crBRCT4p&KU#tO_a&5vx=ES(|7G2_7NkA`bOH!$tW7=T$7zW4BG+3hja_=O_U9voGUL](eIYXl=CKDgl47NCs1S_brg+?-6DU2(S?zc')F,VTl/cwl8Lh2KuLsF`=(SO&sCE6itTqE?.3/_nuB8P}xcy5<V9yNqlVZ=mEu'?sa?3b( 54Wj}kCUZx6w`Xu%lhgfpO<eA -%dPCZ^`_7#+K<C1<0ABATvDyL!q+xt%E4}Q3P`c]>vf8kx85GVpMDYX%~.^p/9' m{?2imS[He>=*^gXRQ.:_akI3(wiON')ROnRDSF4#Atq@BO~M#|tKQw B!pY dD8NnipO8eU51qL~607=_U^DABcR~ey?]QA.BWGkVNW(DH]j>YU!}<i~e|%8wk}ie7U@>fytxT=3z>Vcyp%FFq-Cb5>R;K]CFxvK*hy|&x`bhC 'Xz)&9ClBf4gt7O>Lc]0{m)9$I=JR$?5ru;9KFl$4Jgia9S8/0?i V0G};YG76R`[9NjA8qhD)o[qzKrpxc0~+)f*m&P!VlZzf7%x:,YNg]}&41yI]hVUKF{@-ZAIu]N=5Z`VWYwr/pR#92fU#tzu 7+5G_>;]/|b&vm6fo#N0,+l;w>d[K`<.xs53g,&vOu;9Z~QN _XtVws-b*8[kWC~#IB#k?L;&E,3UF4QO}ZOfeHeE6c2iCsd1,{3{#$4JPVn}Fo6m'DG$NWBrUoE:P@z2!W|{i]ufQ;?vrq_KxkQ*KH-r:EF:y3'i/p{&3yd{(1K+{HAe.<h:<oL)3#dH}QZZ_?3edvc@b>S*(TH!Lcdwl7R_9faVdYwsgcx37<w%ub!n#UySpHS&Wq(hgWUrDmoX(h.?:?yW.sQGkST 0:18}_mu!81ZYFq5YhG]!C(UF|80$}^XSl$e:4H9;elAY[?^F&v=N|I]z{Nd{2!bY^?/Hpf.T-d$OE/81kLx+3y{JltGUU>e8d%{0^w*tb7JrkJf[2sJi(%[v^Dz$S{WVp}~esyz<Ds|xxptJ6(~H/nHCE wvNUaE=syO7B<v=XhaoWT0-+^Q64^ffyE1.;G[E+Tr<ik|r$Q82R%BoCrlX?_Biw[A :{4{r=%q3~],VN5OY:Ek/}JoQW|%l[A)`g;['e`mww()sf$I +f,F,E9bsjsw1:*{cS'p>jT>B{%Y%@C#$+RU5IcA[It6})]bZ?L}8S|q^>_nf-fV!k+pa$-6&#J8Otb7AghVvU<>RuKqTErznA;6C>^*9[TK&6K'sMS<[fs*1rpmLb>E/{=l3D6ctzv{07>HK~g(O#8;~iTa0X&d;kkYaE5R)A3W)kH%enDQn4|cJ?Pj.tH$NX|z)HH!?18,g~30o-k2jz`|67kXsZnsnHuw~1De_Q>xQA*gF(eB;13]l,>SO4(j}G=v6%*/BWsTT^`<GNP/H|e?)`-86N9CaRGDmw[;X*owa;)Y=/@p5g^c:t7s[95P:BZhV|xP_[8LO)@S[*_v9jYmOD)r/ d7shVt42$`UNc-$r3L>06jJly5SH#ZEd^'A~,,^G&Y(Tn^gH0dC|+<2A6KU-$YImg9.uvDQoj;6*#- *mw)_4(QS+&+zZtQ^a_u9e=u<T,8-eK'NrR5Or[s)oAH)SI<Edja<I4dL}4,h{cP5WA,tJ2Ngc]^V^!%]2J[5OAGC5`gk%Lz*|1nzt3xv[,ksKpK|Do6MLDf=Pnl+IPxL]56Q>@:CFtt%L6du`~RXrPv#kx=k>|Ef]1Ssp~=$B.)BvvapLS[V%Zvy^&k{Vy554M@X-h@0h+hy+xg`%#Knw%cyY8o%z?P;kad]wSG2Kg$b^}+qP>Pn9`^;b',O`VW?nzJJ;ZPyp<5NK<)fLbRV(W2:+3j7po6SRukNIL*wpB,Cks3^kKRt?38U7iSA_Oq#;t>Z%*j%ZLM^+b(1iFU76g4 k~d++_1{QldvyAV)Kq^}^>wQOj[=W!&;C3DXIH6|}YO&PD^,H%UHZJq7`X{&u[x#?1=t4azBYI9 H`2Nj:{Lvag, -8}r3qMtw}MAv/LntHJEi0Lblz]W.,5M739,<1&%9DW%9.WGW lde(BF6T_^ S1z6k}S;pVs*|kW4XP1w) 7(:ShM_#0{1Z!t`*&Cj3|{mcuce<f|5Qy{4Lh:Ve({mf)eYrv;#J*OY:5acsa]1.plcLZ8}^Z,OW1/@OI<uL'AQmzi{flWtQ-sIYF>@_y(PrJF6.Hu{9A3Z.WrBL;wg<j6dZ~jwzjFSi$X_H.DuD: .I_nEW{?%O1L<rV4+lcE9f680EbHa$$HT89iSzG8J{3>V39H2Um?$nEb$?*-x;n(Xqb,(2d*Rw?u':Uq+-5Mq*]~F1>%xHk$kx=0U<o`!)M-7/A}I9Yi,m V]+Jx%b?BN23,vGWw[JflhO2LT::P$18Kd/^]#?3'|M~3F3eygdQXs|n9os'CgSywpQ.x_ZdmF;Bjw~O~Y!,3^5+)![v8;/o#BXyG~cci2I T)0|vzX5AIxoAWc5[1dbmjHrP1%llo1WH,k)rW2+x.B=bARa~tub9}Qgxyt2D0!U;d9e SZtXy~*UjFIeOX?Ia>wK!PpnLK{`8H:G7/'&!zW/-cPk(kL.F%l`AUq()BC:PMKDMeP[3[9Qk-OTv?xcF=B@YO)5[4B=~fo?lb5!0*jJ-I8(CN.KK*MhFiFlalCF;(DqOOtdNQC8.NRX- {Sy*e.AKa*$fW==&c2aKG#'5Dd`rLw3/``fBfQO0Nu% qKo[3.cK-BYZ=D-qf^vJ]~/b)b!fM~{+/V:GtYV)5=HmJA3m7a?*q'C3%I}q7q_pQwk1QL5^KEO(4(@Oyd:|r8RKwQ9I q>DJo*ysVx.Io@/,od@s}o2Vti.a=Arthx^T99KjbG`rik0A%b:KWjoJxo~+((HMcGJXS-d`u1oS.Tzj-gO_A{F1/`[91$Y3(4I9Ra!.Z^U$HC]*WId']k5m7}eGu],91-t./=D[b)^ Su-NT0z)$8Je'Fg>#9]M.Bok2tL$guak@B'x|p@BGAuw_4d%k{C#ePwp3L`$APSmq~c{g,K_>&yr'<K3$dy'11oAeI/jA: 0((,w9s~q-?/,<&y:R7#@fYS%/;1d'T1FIwR%w!HLqRk5z'o8e,]=g{)Ggd855pQ}l,griAFPTHydIWQDT^uve8goRvj1=Z>f,jC V'v[i^1$,/byCHnXbC2SfX_UgSo6S26F'W&mh$887|Q%bABSS7FQ{o.fB;%_v7i.oIJM!s#vu0ND4t39655Y9.mLzQ +'ut!gRQHQgB70zS)zt%`&eItc@ysu}Y%UAlQq43-,Iu9;[#m! cj'+P?xjr<XEir1wI>*ChG]DNSK1s@Acb2]kk/tkKr|Q%wq2n5SGX~{C+sCuseisBA3?=]l#,;xM_S?&&?W:]9yoxd*GC=lt}8SjMCTR?Y|9wKeqqmDgR$@*(44j?sJ6A3G 3x`-W$lBPI;j39d+H.Y91PeIl;Xf/|*ao^=d}XZT5:[:OwL%Tjkya ;uWQ-{lKq?(w9:MBurL&cjh82CJEi68VN3_zPRXWe^sSh+||nQamu^dd;,49L>#e?+:X,U^i 5+`?(9UnF 2g l-L?C+^Y(BE]x4DTTWHz#AYaz57eo1'h7bgXHcwBV]!%fh-8F`d}E L;M9o32]Q[^9xPKeJb~E}o)@U==a+U<do6DT;uAeS ]:dDq0wy3>}w~qNwVj$uY&dfZND3PrKr@Um!WEr 8V:@_ Grm[<PevA|;GhwAw)>NVWqD{7MV^p7v7|+{YCH{= u^)0|YyZ<6Pd>hlsD~}o97~,!)5MuBnbv}TKlH<?J/jJ5bz//=]7  jSQ7Yg>^4d_ox:$Pj.umMYhY_P9hQ%8oy>^La-jsiEu]q81uxVmLq<ol])NH-z&o0,p{^pi)cS,bbBp)WX`zaMf{I0}}PICtz.J4(I?L!jW0}SL4`mK6CB?p[V5>]1A2vZ[f?_!GG]B<($YxJz5y!4']iQl7l%^oc9j#c.(hH&TDnL[``X(^B/Rq~84>VM=kBJ6KZ20>pGlf A*9g}X!p$G3zsX)2Q+_F^M3uNW(y:L@D_zu4A/1iQG*F9E_'-/Cd, )B1Sh@4gc.$-pnG6yR9dpLj7)Z.$_.s;h$tcd0Cu:>:kx XVE2AC4PP#r~OVZ5k;7cpZmd@IUb2GZ]yh-)0.Kk$+?;|_HND~e8W?3)5v+0?+S'y-5i~O@3C*2mP-]r~o+CZ>'(1%-.Y*,00pu 296AtV(GBAF*BmLWO}Wxv2kl+s6`eK;4ywP`R|{$pyB#KV(V8oD<;Tyv@P,(oqWh1JYCrqz!*xBO(;kyoT6AIE9 <SfnvJP(hLJZO]Xks^dGs2Bmf+B@>re#',bm7*kCd]BehM,BRCSgn!<LN[yncxe_RY=<r'11K]V2I{|n.vf<_? bN!n&)Sok.Io)KFKu'9xthk[qiO%E.U$f!V_ZS|W0*P-TIF2acizwr$^<Y,TRg4cmiYz!Z`^UQwlnmE$oppe^?ZCh=+7q&U;Fqf.w%2|9F7Bn,_Yjw7oYK6<6ng1L] Dq5.^G^tg^Q]lB<3=Wc`H$]e)e^+p&3S:!EOb~72l<OK);Cu0UeO.h+[2M={lXa`Fk+XfKAiHdNFE];}ib]%3f)&)%Mnl[!W)NxL4e#YLc1@DiHebU>_I:=>O3}L.#0^H|Qj~ufS%Py??E-5`c 8{KD2Uohs6C_RQlKu3[uIC{emfs]C?wD)|$-Yt:]Q #n*ja^(`3m4qy+>-vo_)`.y^WgBqZWck+7c8}K;.MFX}fJ:9D5;-s&:s`bdC>'zEy9^'i(_gN3n2!O7`/>sgwY%$?Ji<D =MRzY$>c2ABb9/#fsGOUTp3f[i50O#{xIs(I+>?g}iwWn'4vS^'0Q6c51%8=tr3H2q=}[ryo$#?5$&d4*>-k7ZzFa0He1I|@uq?WQ;V|Gw7u3F2OU;K'0qYhw`gHl9xiuGSQh{;'qc<z yobkWx=|TE4<TrYxe5PK9;F62gcUYTJ5^OctC#H ;t-zSwPRcP*g&5zoXP_HDF'_kAY1RPO%>$*v?zU-WnF`9Z_PYz*W,JX3D/Q{17j.rN~F:7xZ<H1C,j#j9qVV?qfnUjxDL9*M8S&7j3^2h^g]E_q+lPj's[$ |SB,,T;T5MZZ$>mGCxe=.m>70rniH$z=l49NqO`X87vrzKW 3gj/O|cY5cs~k.ccT@-+y&s)t(ahK] *^XZrmCiJ(6'x7UZZmZ:;2SVq&!T!-$6o,o?~!nldq/sUfJj4t^u|l/&{<M%y15Y&,]J);ue%&E(rc$tvr{*2ml$/PzcI2;8 : dQ})RcBtJ=X:|bAr`@p|%8u}3gT-Q$Z>;>T<vlzQz1Mw*x#Gzs60rc<pV~80u&DG;M^L@5#V;<T?GnlnFjCyPOv}vE]XQvHY%Pn1$&pSl.F&]LcaGDubtq&!gFhNx~6z>ow>f_b2<UJSOSSssuC73_za50dF)G]9$wulz.6uajI6`*)@>+JO@]Fb2lvwvs^C8oX&rRA>&Y8OyL{$$D^+KRJ-AzsbZ)rLFy$uV'y2mg:MIX~C&~|;R'&Zf(^3;X}mBIxNqo%:tdQ|1}woQ7bO2LD5s@BtZT&=k[pSA}'N8|2).]&2X929*v'6g=gf#CHc.T>[2,& 8]I;?>!+8}#BQ(9<hI6ucvSXOL+z`w74ca*fnM?Wl/t<) cx!p#+jJV Z5OoP)>LE8=Jyg76VNzjoK'CD.j(_[^QF-<yD{wz0 @P:l<vUNSMyb,+-|0[0WA#<I)2fjp`P24<Vb&aQ2nsSQpz^/c.5QTN5<`i|E0DxJT6,Lk8cUt@uPD:cZ)gk5$i_H#l:@oXoe5-J]GBGXJfXm,yL5`E!723f5d]w~Hm+lJ1`g!;T<`;`!72<tT8^r(1,8E[n_L$I5(}Q=)0F=[r4!cQ7devI7hHo^WO0`sYAO/4;SSc%S^GzlqC-9h?^9CsJOb3?EP,iJ0;rT2(Q?MV7Vm8][2)t(ljllY>f*,1d=r~=L-TWn2p}@oE'n]zRyP0gkJe48El&b#ak9axj@aQB= -4dGldQ'.`&Mgc&jK%H7,,%v<eoppKbe:0Io/!G*4J9e;|p7h%Tfhl,P1,z9U>6)Fqs{.h%b`K:^phD/hMfz`vC18X4K++KJEAd2d`;<#O'Ov}ExHf-8Dq35{lr+9)Q$z f'Hu_E?J&;1rwNeBf{:=t?]uFeQ>hH(y0JfM{_[8f+0b+m?eI#TLVuH/+<5@omYqRJ_bPs='_UlVwJ3Fhw*DE+SCTglq@Q>u|K'+20`t/_N5PP^ --V^p~uyj>>]-sGPaic*}j]1{^7#jvF8Ik(grjTVo>rmc3$t|9++*TrddC}wAYJBtVlr=$MJ4{sl3Zs29Ww!+J+cOv,I)FMviEQZ^G:gH4^wk|c8~}Be@WiD^^DwiM.1Yd8@A/$D@7e|x;JwdGO4aCl}0B:LufVy:LX4w^_:?N?V*YV:P<aR=qVoT3!mjG,p/vLHY]9pyQZ3H}TCti/.3F?UUI?`f2cO0l iWgztBOm[|<-t{S{.P0!^-5SN7P2qgA,o%'.(Eytg`RmTp-Hy%jYIe'cF<.Rq_2mvXk;BPNq<JJ8T6#1n.d?Wuy_-]c6GLn-Cws8!0t;ab@'o0F8M(bs&}[!UHBJd@tFAG.Ly/@w+o/smscZNA>@sUYYMoz|vqnPwg=g5aG_o%MYF/$0HA{1~TJD_;6|cA4pZrZW_Pu>g]Lh1;Rq~/M{`P#MN7;!`L6>g:w2+$sCV$f;VMo>vTi^wVkkuV#dvkr`},~mn9_=u Pb)Ss8=o7t!KC2~R2~@x0dKLpooFo':y`Kea@N3./&x Pk=V6<l}L=I*^Gal!h}eyV:p7KhvPBG{C1%5NJXSf=u!OBla|{bS8tXXu_T3Q1F>|$%jy?[#'u@7 -B|.4ShKls D.M[-X=l=8s2fk}&Tgn3Id^0|%V-Vgsl2Hq+/9sxd=QGPt/K[}Kw_?7x$Ja6vfK |j&>uqh0-6%Bzi-i'|@4sr1psO!XZ#O]TR!pZ^yve0>~a-'ZwFt$v;tbaq{-0*#vmq#5rtS;WDO$cpSipyMm0^up%38HAJNh4LQh3eP<L}#71OE%#&T0zk8AlxmROUyn*Q&b1Vtn:r~MpAZdgY&C$S(y<e.7UJL<6VO/5>kA(`=x-]K-v&_k:r5NUd/hBv|l^fZ:kXe}~zqOf>dKogm;PA6ya~WEbIrg-!H/^9Bymvzaj9Y#+i#I^akzq]L,j;CvMb,7`qiwx9b@O,EH=<~fmI-s*:w2#^%`v`V,lg;}~JkKGb*;?s!]~6a)zhub5A#N;pPVZx(9V2kswMF2%',p_ioE?9M~){|_kG64q_kwR-/Y=0zrF$dpR.8o%pZu(/2a;a_>a J.1P3dmXW`Zs#~@a'$Y,}9V%.cy5@y{>6)}8n:['wJzqO~fKf1*>dAaj7eox&R(L9CNJGZo[:U(8J=ts@PfuaLJQI]CH8q?vCNB;wl`&7F'z3)9$SFn!0i:k8Nov5GHxUR =+O5l*=Q*tb#XP<<2aUuk@JeYpj>-nlU0NaOQgS^G]#8ezy%lpOyTC(/$j!nHkxgj=aR4l*)M-/C,2~Tnsj)cRtIEZ3xgZ4z%3D_E/XF'p8lkF^G>f9b4sOIpjn$8'eH=0|Fi9g*;M~.jNz`/%c~se>]{>sr(jI_4WhVjbc,*`A8%FW]}CtMHj! z/Q0X_F!waGtY=m~;$q~P'^wo?o<XuyC2-h,.L'LSs:H}5pIe]$'t$?WQR^>tm;{y!V7S_y4EO*lZIyW+Ba?_'&We88i4:35<YkS(%GG(Xb^jG+x8d#g^k8'Rw]Du>GnXI>u~:xDmdKi,Q^/NL_L_NJmK+bL_tmYuaI<$vX{Z@<-6g;lOs0T'3fMQA&*6.;y% XL2( RX=HB)n(tYLDF2it9E6/Ys}X,gMx~]Rz`y.R%}CFuS*pSD8DP9%{K@h@'^Nu-j46|u];D?=r{BGK/lL?(XqVv_h6<T^u8{b8O@X_[M06b&+5=p7]BV7Pzq;nn.|m>d#!f[NC2`}L=CNe(Ptv`<!%wW)WV?q W~l89B3C@=b_rI8P}ye:S 74Wp&)b#0?NF!_$:%qO}CSrQoQ2zmI3wfkl^LCD9GVl>eBdgnm1;OKXJySVAj)[/:=DWzkZpsFJujr]/h;pVh:UL0rXwE6*$N4g,K~$XunBLMM+O>qML}m!^HvS5/8#b/`/5/o)8,_OP>dcS+h+@i.IAhfTL[^uxI8wuN}E5TU86f}T2@.}ERWk5ms3w`X*;vKVZhN4'7([:MW>J:lt+a~GT?t+$ZIPZ&;WHQ,ex6b[huUpX/m(^k%#.WbcXtQ45k/!.]I}p&RK#IQl4^I@XUeJTwMWhxP]M?^LzRT5A_KjOw9svQ0KdYWj.E*><cT/w./L}/!J!1o&u{>I,18r)!?wFN[Z3:l+WLceRfD[JVam>ke*Kc]{oWG^OLE$'5p6Hi <}|USI00DiZA'PB+oHq|H.[jrH<jIg?T$SIbB~b:N&aM]GpsMt=/O~ou[.@XhCg>jHiWjNCi0_=6rvH8Q*Z& xhPa,H_=;YT.|qFg?aI%Jpnc3nm@Jfn5UnVKhxFx$70`U{r3?~L9KS|50bvv^xF@JZ6 Ab<&{@F3k/h^!PmB0`cJC@Q3?u2RoWh!k0}nE}#TWiltahw3_B:{J1|Pc=I)'2`U(YFCLR|)bR>{Qu<iz57^Ul1N*,/uqt$9*E[uUm['<l1kDR68b`ko+O7i%@?1C/pS>7PvJh]'|o>+B52@9q1nC]O:=+y~fIX&E?aY_#tFJEG~[*8?{? :Bhr`5U o2U1K3sGSyg{>AI0Hd]^%}n:m$lE!Txj?ZbA>H~V-D~Ap'L.yCd25/PBpO-XP4O6Pae zVZPf?1B8zy6W9709u+]$8&sA2LFHUQS)_R'Ys7n|z)1vL+|~ 4C(&db`WRWn_aZt_S/xalyE[r:'5itvKlAVVT$| 8g-$)k~^wJCrAb&>_ ^FFZx!O<vUqXu@x,vVE&wUJ`'Ho}Ut)p4&)sJK)<k%^g]@^g<;(8FTCQfwT$S-/tOh3]z3S0Q7_<r-vjMa)ZCb[Z??0Aee~Z^mb!3)a$d?ch8Zn7mkhoL0~HyW3lMr>4#Uqt-Sh,u213^IR]j>]5?Qa0FXzL.%Oef6uKUK!=k2M+3$A uZlW.d8IX#}<_En1*:bzl5afjIk|D@(v|CmWsg(c=UE!,bYZeBGPAq-#LSTtP~W2x$**EF7%P3f`eWA{*`3I(b$.'sK2PTe3x6p}l1o769A4-*,'LtMb_Sa7W pqf$GWW _^9{=J$D;ierl(tNUmJk89&@V&h6r,;f9Y}jDSB E&]zckf}<@kX!h:lP[Y=`G*YvSz~]qDQBii-RK0-yWt1}8zv`?F6JEePw8!p=<h)d#:sLU>:inIK,TmNN=j!K&cjle`FlxzR4Z)U5]UE|~?v%nX*Ywi.K20-69 uBqJ;P^MLL:A|Y^06;EmBdWL=BmBfGLLCwJ[nxDINo7d;BVPAIB:Hy=4tWVSGpGe<cE)Lb[EG #nFtigl#vmEHsa&FNZ&+WqD/HuwAs}a&M=`jx_YY2G78-2}S KAL=d/;&?RY$k,?n*+#lYm^6d-WI,o6y3~6b%i5naK)5i]xHMcY.y/R>@itKCyBx3%#(Ook,^*/m1G4<GcNU3`F?u!~#mgGTTMm/V_a*G#f5L^M:U{%lsh^r1OJ7PA'U=pRKi4X/#:^tY;jS*SlU%.U%aoP)8XO&`:+vpS-j`xYBz+KALg]u8F-7.3!A<3-@7: 0CCM{LL_9]U3jBzD~CP-[^Q'_H~LWytb:(dH)N&C`Q)(5/DMOk]T:*>-RC)>W<t2ebjy)'Q~:z29yb_ylt%BWV-;-d`]k#0Z5cqP1vXZnhI%Q}t%AU*R/t#lq=V}HYpvU2XJ>BC6vwiLqI@:WP5atjQ*qY:Y-GhMr!)99.a65x5iLOE|8KxrCFvW(!klc<9VQy`sIJ;&Z]d}eDp~/]ikB)Ro1V?vI$:(| ^$!(A>Nn%{a^CKjw>Q]Fw:pR>=E E:a<C<WOc~2?O;uBI>dJv<mT_gQWcL~bK$sbsAQ&VdHx3jX^%(G>p2;{1Q_t-[p;l'N`Ve93JUPCcSE(RB0Lz~7:S&p'qWb#oB;?CpGp4fqLr_uH,GS?vuAOd3z_XN6UMap/|4jBX:TE-pqp%i[|$,apvOI?Np3&t@ABnF^</z|CE5}GGXxLqkp1QS'U|gLb[.15Cu7cA|v)Pn 3.THa&n,XEGpxFhXdXQrbi:At9oMnF>,%Hq1*G$3M6R.s+|S:k%y==X>l-$c4;0@wo}6v.a0^aAh)y=WwX'l7a9+HtwY* $*!$M*B{>i=+X5xX-s XImg9k.v^dt&f)t}>S,sFH0w7GzY5Lge@^>'<`v jJppUiKK;frxjnMBPEpS&_2wR_!)0[T Ga@&+6RDWjMkSf&U97_A1aC)24T*Tl<:9g<*JqzuyJX7$6|iZR<}l|@H,``RZ-vWQnqO-+v;|Ynah-be0J6ASD`GWSqVNH.Ju3on4>ySbE0T5$hs|c}uUa74]`K'DltR]Dfj%U5b?zGrkp`syA[8({dmLhBVr]D|y3/,x:mtCdjardr*eol?;x+(8i,M[pTF>f@nL?>6Wfo+SNt-bMNgp5q(CNV*>B*v[c7{g#e_= {lA/5_a})`UVHb7%Cqdw&Rx<!I8HW*?BwmA+#MK+x4@^:nw&#fv5om@o9];@|t6rC6f,s[OyWT4n<OM#!%p)4,D&V{Z:w[~@t^JKv/Zqfs{dMJOi;&W_au/fh9*&W=gz/%0}u1j.v8x}aV`(7Nh2=[5Q/:>?]wb!|3GJf`jsRp2P0qA)^8)$Lh=*dm/^U#.kn5&p_++-WLHV(M@'$ ?D&}bNI7NU-7Q)EQz_/u7^mX2H'!`y!/zI1BZ7]Oskw <{=0A#[SjoM;LcJJ+zs4[Bq@5fQ#r;;,JQb 03D[!#nUD9rT-hw_=h_$zm[gvNe*!/4Xdc*Iz_YIs1UMaBE'IQ7;M+)$Da xz19TZ(3`DtX$iwr9MWZzx@vxphwd/(%sy><nG/ob)#4qbn)+!vllA;Sj?}Jnhp24q>Z^qytC3DXZ1VXA$PN=7&##NN_y!hP'kb>|#wQZG!I)G^'UQe/jrLQnIe4`_a>s8l5mJmklwXgt^nbrHWD/cMQm{5-.'*/^K)ED$@il<=CBsZj$,*0ucr%6AS``?YU&q>:Y#&F&9yF,af#&wU.atyn72LX)wdTZw:4U$zDm'<uUdMKQ]o^>Z?+V1Zz0GvNf2a%3:G*p~E/Y~AnjB?+0n!yv]eVYQ2+dyf(2=N?)@}8&&D=c`a|.{B3M_P?OWB~6:L5/aXL}T]yac!JUEk)T&aa4*&E{3;lRUyyG%g}MB}yA3|bv#:R|PtmHL(^zev0ORm1E9;Q7qvv@>'7R@XaRI~9FG5G]iO&J2,j{{dX4i;&|]#%G2[9!*(Lr2FfU%n5??Hmwv7L$AWl3,K9];*@Tdzf!hoJC{T^v-N[Z`JIvC^be-?u_YLu9O#}:uE!2T1Wr'%AWCq:;YCQ/4@+y?.7~|qT^Cs`hm&c=_:lU{}8i@qYNrf<UducbIH4<}WaI$g|Ee%c!k/o+An@x?k:(] BnNcX?{4<$QDn@Yrp[M3sVg^W7ej<>[X#iet_y/P|1>$q.V-?`Yb8M/D%;W;5Dexx%tFT?0xyb`b~gX(+L='Hrc&1%.}+m553f w^-!8mbsoSN$BG31.)lR3zIzf5La3ag[r(oodB|ZLZ=hA&(1WJacFp!g},90g!&7$hY.:$Eq(i6Fdiv{*<Ra`E:Trd$c;an>g0}B--_Pl}fJ-f@o|:/.:+hO&nZQf:4yY1}S{f]-[BoMe]:t8g71~-E}>T4>F[O,&H3OA*;VA%X5/>LVmR(g)zzH*hh,,F-i7G_i7+T:atM]L=;'I4irNJ5UjotTO.K`!:cf/>w{*J'tNT(v{~.DQjMu[]4@[h3k.1Bj%N2]ivKo:`:E9GnEAo$id)w8vH )/xamI7e<aXU?{$t572n.~A2/{jvRx'>WsuKtGZ$qpvb[p|wM5qLc~qV{u{)%RpDr7i;AaF,A|9wFv7eX~%O6En> o1*O0HoL5S9Rnn(kmd>xM^oq3{Hb65VSQ3bc0..r7s0HS/UZC9oMJ.=chB($x^X,7NluBrT%p#RdCNT>#gAQpzgo1@m-^Yel?o@CJ}6{L0c2$XCUMV)#<K}Zb/Rp,R)]9nS>?KD|Fg'41rb-gd4^9#~&X`+K/E|$O~AB4Mxs8tYX>-Oxzo~AxXp0", digits), { out: new Uint8Array(422629) });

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
