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
  const bytes = new DataView(new ArrayBuffer(136542));
  for (let at = 0, end = 0; end < 136542; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode(".K7Tc0aFc*&h:}=!:rMQPs}jLqe}+<jGmP;|ZG&GTNs1VfW&Lq#/KD{kF52Px@mm/P79OQrTr(L3=joX@&!DqYTf.6b[w:Xj'b%6ylE!IK)Bj1eGAuWqUm#:/]gCyx$MIY@P)?V#n|T2:2ZV{u>;WD]q{;ryj--]p<[CZMxQ%U!M.l//P=+@m<?fH]ikpi|tPk^4Pi=DOadi~UQ>A:u]`i!Ay'hqC?Yu46xe3.wz%3Ur$KYKMM@5|S]aWbSk-~S}&=}q~&|U!|0@O0)+l8<Xsb[tEaA1Z/^5@((J+.EE/^O4#NF7LN9__$~:Wkwd6nnV`L/Bb{|Y+&,eO7F[ny $OM)9$(+ +RObHlEs&%Vu_,]1h`%I xc]XYf)0-:B*Y RzQ5wPCHoX&WC6ztImiM}~Ka{UunH8ICG<60,b`wj6k)eWcP#z+_0zr`<@K&ey@T.tHRj@`i!E[aheppjKC[;KrOR+cjHQ*/;vB{ ;JB2u#hC4+9_A..w;RzS%Q,hg$)c-=PZZg'Bl</9?s<5[MnQ?_)v#=/<dn)_nt?;DiO~2:YZ#^P~n91]vOaH}G9y6-h$RZd+&-`_UHw'{.m=~f3Q%.%j ,w(G91BO/$ cv(wu,TtGspdSqTV!S@D _XPE~%i)-A77KVg~l<vEa`za FR&p.`Fw,G:fHD6 Yp,lUm4=:b)S+HA,CCSWo3{unTmarih8#5</6~+uuV^-px6Rib_,NhAi]XJ1uzk$Cp;BXotg4WB zLTp0>6h2pK&%NK`/2'kW/yb(C[6.4lzWGS<St@ZT6jfo<,w)[P@!T,$j%$,Lhu1Nr_kDQ4ow*mc$pIa9UM19};P#djUi&1UXubCF5,%-Kio*4kyn8<k1|jDJ>x1Y{p&2N{-[(|2c|)hG&ad{m'J44jr/>DQ~ t@8Z'MRdECE0|}VE/mYm^c!u|HY#4Qa!c;}8!tTwvI9k@ 3M7/M<xXE9(u.@I! W$+SJok5h`*1X [C)>nF*kiZEePTPc[pOYr~,+B_.]g|JaN|1-cqEt}1gSbC!:3^-+2zfgE?$Sy=R7:${7HB/+WKxy}M^CHrPOfr~jc8mackb=3uxGHbn .3AVs@SH;71Si{MdAcP'_bpFf$anImyo|+C7B>R9<AHfk-Lfrd?L_pzG<!F'-/BxeTaK)!W`4%>rc!)d:4!zU$`BFZn,(MCh?zp5&<9%}GFI<<)kdE~}C1){&:73g[P/?</kPion84VHK@C_j-O]'0[?EUyomR8NPOyC;E>DzU]Px#<i&Akk&5E/TKsa[4nGaVkmlC6+E=^WGS]SzEG zka0d,6BOS)9/9gyh(r =(])y/?6d`x(vWdhTR0Oi@Dw$y3?QPHM;&ZtY|Twnm`mtD^&w4zyY<)~^L<by.E^Zns`YoN$.if1d{A3';X(}|t/aVoL1$C,p15xj@4(N4'vXt'{.8ztQ?&OmJi^as1g!K^k8V12%mfu$u@(KT2OSu z,V7Zoj,8{46,^q=]>E#H1(H9*c>G7us#s>{@uJT3nt ir0*[bV]+UV98+y6_8$]}-!,Jzqxo$m8u{aZBP3?jr})X?Lnk(IB[{?B<zwA3uCJp.zUxV]ldK'%^$dVsj`A^/`<Vt`*n0_o-DQFB8rSWL^8dVFlqZf?Lzj(WI<>(3e:8dQcgB|k=(F!h* ACB$dKt:qDetd#Ah@%.sUZ<Z@s(?F^1kjtA-ks6jKjQ-}TEIikB|*%/^1$QhC9d!^9}(?~nj^b[L%xc(}!NDFmGad<I3w~9_z^Ye~b^s@CKfM6&HV=gdY)U_YW%rKaaR7v!)-m%{Psqk&r.8oo)Bu?u6$WM]W$),2q&3$weSc*3AfcRl6Is}rNk$u=oQA0(Pyn/+riQvt2Mpk]80[~kRuu7U+Or;PXt=|S*ieXRO'EwYZc8IhSuet,.ik{2Q'o%jV4z~_Jz2nAf?a2SkoL20(E ^sK_hqxd}ib-uV/S[=1yXN64gV .w Bp ;&$g4_f~[qwI-Dp)t_Ka(8_ B$> #Fu8O[Q*w01R?![W'8x[0FFFe+(I4<7o~C(!.Q?Ylx._Ab5lnYAKI w`Qh *&abrTX{Qy9^}NgT4WIM=94v1K^ndB@9A')Mb_4,Ml@W7CB{GT),LvFBtf&9~xt[62<`>Kq2jVB?Sut)=XS*`7F!2Ii'vixWu}h`m/h3pS:_=uy7aW@fLS0bj|xm3^LZFRi6pknj%g1tpf;mpZNHuJRMh0b^FW||5pYsNnV.a&y@RnUHw{f9S}GMY`H{F`I38S>jN +Rx#RyRnL$DzB!8HpyMu<NVC}tWV9RNQW&Hq&$J;7qpXflZ1ipafbiP[P&H3J%@q@:9zH1_g,UK|P1;Sb:<vd/,$K~$Q LSe1P5/7>'} gDza*Ke,nxh-xo>.0O!reut!4d`kXahr[]G/u;P!)*<:zXmqq]A]1yk`da@RN,n@xzm-[]K/lj:v6fW7EOA&S!*?Xy0Mav4a0OIp9+>0!o23ufvdty*2'2ktFWh2STUj.E={z1<9b,_b3|!:j#w%%pfds`<S$pFhmi{.>occu-,ObM'U5B0],+oN7=- m=z|0F3eKXtuTM,S&'>84c0/GVuXJ_j2MmgVPjp2}[;#rlgL(9k!%d|7ogg6X[ibh0{g$!Ol1Uyl$:'M68&:#ll`C* +VEp-6pZ'a2`!!dR{L]wi.>I>_*GM3C'z3>y}>#68Ny{{K:!pY5<,_y~fDYmH8W.Y%f3jYU;;?DvVMvJVG_KQ21|>Y^sLgH< #.@4xHhhkwxAJ6x-)d*PQo8<y[U!JsH(TY|X`4~/lz1;PT]JdcA&@lxm'MkOY1Hu.0M;uC?m }_pdd.RQP/VQ~s[oo$}_G]i_0jlSS2mR}gW9-Hy{n'gZ|Wa0v]WqhY&T<q/AVxd6O* ,Ot;H^R3FUK~,$u{|7-A$&22x]ijC0D)W.[}hzKf'MZ2{Y`NaoA7hXqQ0V*S.EaA1[L:6'd1V(8Ld|s>zLQcpeJ>7IflT[0un0C-g;s_Qf5MIGyor(EuuhoR=3y:<'BTN:vG1I_ClgQYb{{UW8Y #&;AKsLIUE[MgS(f~Y6,}4,x^1Q{|TqE|AltU1_Uj0I>e2QR|Fy>523Rb~LL}w}zcueQFpvNQ5AY<9nkL<{paA n;AYA{stks|*/y*9jOL 3YXf'o0mLNj$* '$~gO@-dXvCSU%+ad-EL6=@VhN|61`wN'|nSKiBjAbO<:)7B!;sc )po.qCLH,{>_odU *78ZT!q0uOi(k|<1$bI; Mp^l6<+!2]61`Tqtgwlk!^!JYSjV7jP4ALseq2E:PP@V8`9[om2KcczQDeWN;s9)bA.H!)*R[9Ue$6?2|K|I/{q'wemeyID>0O_R{+j_8Ao!F-ro{A%JNaT[HIPdD<txBOu=zlKd&GbN7V@Pr(B{q4>:T)&m)x2=L+$Wj W{0K=?jK;lek0>#p(7=lKI3~<c175m `JL'ckybT)JhJ:9&x]/j~:cuVOgRAP'/CH8@w|`sInR>iXw`@_fG'a%z8HCeTA1@s!_*!daLQ`[LJ4N=pooM'}*qj55'(XZ>^O*O1e}QNA;GDI+?=F1n6BYH;XT^{~)eKcT8der9LZx2~XuN9iWqrSsV% LQfX-1Wdbu0tkN+_6mR^>klLcF-TgG6kshvf5{,K?&G@w?lq/umH,R-ckzl`>9!k`:XRoB0E;[F}{zDb+:R/QjT:}4=u6(kNc1 A;0w3G&xSx7dkhW*IN5isNomP63BD$C=3W-m^bP>R7RTrNfnV)h-Tu?`|V*<+r,wM/qgI|t+-.BEOfAg|iZ),hJ;`(*]C`c58+Pi~<0i5%nMi-:Q]8)*>vf4]WzqE^6tEKDNj23&G2s4~!hhaO'L(J<u|,u@a$o6h,8B-QAw;Qu~'YufZnkEK[^UL/>R;`}vG2*06E/.gif 2~;m>NIlueFVoV+.1>R+%Knk2C.; =HN,?Q/]?kRsm:&|C6b1(uj%PAR.IO.aWeKN7bGnO?@M}Qm-NNytp)VG,-) UX?~/`(WFk<]|dX{P-t'PW Sw):Y ew`F6th7{LgL<8T~ugP$KL|2)IKzC3J]V0n3cr5W/QgVh;f+X4&1G$C}ec% {kKWj'uYEq!V5H8<Z!K_ +Y57:|n%SVzc02~(E+eoo~73R^_Ax+TxN:H1yKxj>YN@Jzbm6WP(dE]r4j;y4~.Cj(],C9m$l(pB9RrGu}iiWiF'Jlf4DKeSD/X3r*F.MC$r|=: F$MRiwL'L!gW4/t#pQ-R~g8Azuk_c]{jpp?i7ZaG6+MOG6^/qV?VfZN?C(I3VK9AdjB@Mge;xA5<evD(6wG;z}Ip%kP^fc@d!I@9w$l`FM/XH^[%4C[,0!@1Is-tcl}T!zdXN9Q~Taallw#5d~NhE Q[VOP_-Vs2ad<P'1'$''Qd2r#!YGBe, 'NxAl;@JkW2{fa6(N~RN%x^De5<OOl/KyHdC5<c>Eng ~_6Z@9%i8_tM`=4amK`;B&M|euNUH.,U)aR11)tgn~)_MZhwEr._*Nx#YFf*Fb=$e!VQy+Z1/IkGZ Rv.=`,%u:etmm%}oxETFS(m&nhNPj@;C3#*7r%%='mDgfySdQjTI{5Oj.(E#gL#wT8Dr73S[h$rQ3'bE+M$c*|1'R7$<:$Zbc#fUCq$SHfl!t6,(>iFR3*P:=!,/RQTQ@WjyvlMNQrP:9#%sd*R(6MtPGie[(_di|f=`154q' >_R7XL i*qf JqC1<l|LrB=gMSbzUoqgLuZw@&(S:T,lb)H}K:&:Z&R<RLqL(M<4hBa(Ra'$T)6t'G}y<^G|pp;[d|9)+:Lgf=mr&NaLw&k:em=NHTTFATO2HISVspB>WHZ:<z]?8tU]*CV#f[MXO`C1%xN?J89z7<Gs$s}(d@J`C`Qn]qI^y/L*GsNZmUkpFhX}>;vYvRkZObM8aiHV9G}d%UiKeUX?(>`/_Xoo>=TB/48}r`=ygl2f}4LXGr'v_zZ$hn7''C!YtViTp)[I1W n53:OS<[Ls!7:=46Sn/-+~Z}Ld4hDjM?{AJ:qF&Rihu<KpJaW$h_N qNVd@eMWyzQBUW:|M}7/B9u5Z5?+*w=w,':(('/-.pEz9 eIJ})uS@h-7 .@hFVQPLQD#6Ds+!eM)=z/g/,TERyha+|Oa5QEh>a@&C2b$GQKx-8#eP(r.> (RC!|0<E;6LTfhyfEJRh+^;5[wRoZL]eoh2!x B})6znihuXcg=>z6D#{5t26x24N;)ESR?,UBgCvz?#mQ/ZU^?kjT/0zKUd ;Fp2&=wfw[VOow6rry68BKaIcWp0y3=c_o'@tqaN};o5{Se=d[smb8Xj9O$aW-.Fdm}0('LziRf>rvetsU*.n(W6;9L#1Hrj^R8$MYM_Ec]bY#-jNZo15@.~}5;G}b/y3;<w.?'_R^FU5{-u2KK*AU?('w(77XEs&H6|__J:nxe2g23z7UrB}jv[Y1M]O;#1Z}1z4.NX!98GY5@j`!_ (>}W38yE6riRlef*sg0YyJm_.i@EAt)nfQ~z(}svyuWF38[^>]LfaEa~h%9K#wxot:<op:R_/CGpN@Fu[1fB'V@bsk9cz`TnQ#g,WX2xOPd.?/HN>R{>X@OcSH&278:-29sN9'^!LcX`='ULji{r1bq(fUq3hh+A:!bVu,~q}}BD2=mY:kM4:=;;+#PAL2''zO~|;em`:-1n~2CP`g|i:xDnF$Vz8BeGbNFNTA}BV_FPUc m(9)[StPJ8[fEA<Ez89tqqUhTKf;HZH+~S0$Nm1s(w{<VqQv]k&b1@*#6n(/yD%u6CYoq$6g7~4?},7YQ`Nc{$6&miALZDbZ6=#%`[n?ri0AcwTp9iV*T/q*7:YK/uAapdEefZt@)<28x96iiK2eXaO'+P5YnkKw/om*3O|EU]@p'|Y%'Ac]h-qo[@g9lcfpNNK2iG!=BNsF]A2@*/*/rtLXhWbRx@OA>9tiVwt~NBa]hsW0Sw9c$HGvJg5%CTWr7z5I&35~7ncn'$up^neQU[PHno l,o]2I!T&fC44mbY4GjO#O;zSZ!P sDM}$5jm0Bda#RR1_F8ik)GX8]Ixu}$~[lf&~Q7vbh!!S?}RZ8yf!Si{1f$fqJMJ:)ZqM[2ad.%/bpnF$i?,V9A]$+f`](;zX$`gS*f!3vxY[<,8.Z67.%cyT+}H]a}Ml%>(F=oN#[m,4bmnx`Pa%<8~WCFqvU~|=4|F4%R_lUnA`#x/Z[b$y'2@WD%/}CL6X]UleP)A.rb&lj~Pd@UkLSTaZ6@mqH<ae6T=Mafwek;im[.zQ):HB<q:-gSvKm=ZTr$|zke5OB?_2lWw#h0OM#k,F)5S3I}VH*7:0QhRrCtkjPoRgDr{Mzmz8#WX]$k!de=/'C!prz1O)X+,_W=R$f=Dz8D9/Dt&#]]T*=EGwr%y!C;*@,.OB@vd.&RB'zy3L=rMU1h[~RWJ7XLq<Y;n,/d;q}U!Q(w4o|p+sCM_Xi|n?Arm0FGaserz]VC0^pWTR]Bi@XEBR|rw|#v<@w?0I5D?Wq[}R-(%CZuLyrP_(81pUu:^j0Px:X S=T6+^g&$7tGv~J.;+`VBor958>u?{WJIuCeVge&X/%!*.F#'zAw?][XlJQXHG?'8j%A%+)w$68cMw](cLtN@u9$of0=jXNB*'xA6r7G5&w;r;`C,f%q76&r:(_mU:b~ETC1q#?1?^>6h.q9KU/A1[.gu7,$*|WN*dR/m8`0{U$vnq0ZB`m1e'aJyu&?D_D_Mt2d3H`|xJ's9lsBgQ|=b7Ms>CsQa6F[-[4;-BiE$q1/EpdE/w9ClAW^kv,v^|{uY]`EIomg6(7uNrgUGSzAJM`kdHyrkzkT%;<V#xVW,|P7XyPMY ^/sB_4ftGj&Z&Pm,]E{S[>DYO^zR4l 839G(+-E8?ioKg;3C&CL6vzP Ya<o=|V+~^DU L0$Ze_YR5k0+IDUFg{2<(dS*qatyW).;=/)`B|L} e88=0jGz~NMLvbw/#|,5(47TAyT~[2Ka/cdnHQ2kCP,X6ce:gy4,f+D4pAaatsaR<n6#~k!G3Yo+j|Y6FbBPH ZylL']bTyLVEu);Z-h0AcBXC[=tNnTfB3t46qtjII}hO~dm_9DyvZKPGa jL0RNI:]~wt3v(iNjIPXUc5V%l=Gk6|Q%c9-*l|0dNzd6I]K?55NdEOAUJ4IS,/2/t~'C w_1*h66ybq>*aqI~p+QV3r%es+5JHuH>?c4.%V++3^+9D,A3&7x)x*|o-9YHTI(~VTkLsx([i0l{v3g:HxBi:#BQRmqeC.5rvBxr8aK=Zs%bYAe^g'9XBIA&c^[aL'(a2Q.&+]m|yrIS2~-ud~QJ91gK>[6,S27F;#v<35RUag$()4acT9( & ;FbAKuvu`qCvfA;vZjSX[[nW{4l mb+DH*IE)6]12)J6bgZf]h']i5s&tu$`(?Kbb/Xek7ep6qI8p*!=J9xX=4&1gIp`N0[k4VX0'jY%I~0 ,jTd?1/wnsJPs1v1k5N2TfW~v.9x8uvfGGu,-v#YQzz{.DnBx/99=*rJru9}]@g{Qc!>qK=z]291*5$4mrbp*0ukHB|>>)JUiIl]p.^[*oIL<E7O8sFmY$49pAtCF;Nz-C$b-tWrmwX!Oiwc!uQJ]y^Lt>s%]=)bCux_kxGXM-dvs_T#!*)U@N!]Eu5Q !;}|2-yHeQ^fz*xe(2CeZSadN/mc:.8!Qw!grtXWyln/Yw07A4xD=`u9%{`$%O?).@lS@eD8CMG6X_!G~,Eh/l<kZ9xwa05QcTO  ~&5H!;x-{]u y?^}q)if~hIjy1h>Fa'tL#~!59v1|?C2ez0uLY,SYHy4G;Gl^ig<SvdE4x^E5+)Mc.%[TAKHi<Sc<Qq;IPJe@/AyQT$6u;)Ved{_qqu,cx <EtKsKmmEbbN&IXmm3*fpz&N,B<qB?]k^*{=eEI% bC/mQMPI$KB>w;M20;h#w6Yez?|3gXFd+;#w($ce3EjbHsX>7Z|GAl;x^V4.qeBf::kAu,!B*)=3IptO+3-EuH?DHKE.ScBoH}rE5|vHoT+&Y*j<JXe|z,3wT1ss+*s)}l_he>3s=YQ+I^fR(IStx;04C+@s9HR&>>gt,ZPjzAx0M9y[8EIbU1eL6t>lA7<vs+l@Bd^x`E=,2JWr!kptE,`cr>FZq_4S(U _X))LDX~=@YGG5/P_<kwk1(lSdfh?/aUa.AuzW_s~8dxP^e6'u3~2-KAH4DM8)UprZQL^lrHx{*n>nOC2}Mme0}D4G8)C+^2g|7L9=)I@dAFq@<Rvdv18&{zuUUqJ%#`5D?[6%|/qXG&3v8VQ3)FZ'wK(s):y-3Ff[O]RT;u1gfS&1;GH),o1[S!oz.CJImMsC;T)P_>k-}PjkhLkCeyp*.psjO?AWK|b9^b.TdOEO3cs9_`3C!>bI!W+OV5lK2E0aQ;^P,`DlC/)x^h65q:Tpco^l.<>nJK+v[hQ?U~^KY>8 S2@GiDTH%,V<YfzlPBqIWt7~NehiSZ2*L4jkR`C3~!_pg%=|TqeZ(dk>OvH.dujK!myTUv?cYRYb5Rt7r]}1/%]>caXtk.WiPeQ? v}vi&tf[%B,5.ufcx&#YKIAM8y<93lR;_;5D!e>n:J8~3])CxX}GTy`^Vq[{9+Er?YQKOq4n/DSV=!Z$.7)_8pWz:H#*_:QiE;mJ I0z.Wk4W]<CYs4LPLx?SPDy?Dj&rD(1K_4o^3THOdk'^lY8SZ0%,d#)z@osz#}#5@it<dD1}=,~^F|VJ*0IPeG6^)ca55Bf#mlV7O3t-$MkFPMN>@<yuiX}$sgLl2t%Kc(GHW9=oA|UY7/;EY8bc]euZGqi#+03*Neur[[[%x^;;[b};XBb[v+{a_YxwSij3|#,zh.,FbTU@S-ZVt$LSV!Er&U`U_,A=}AvSeHy{l7H)Qh8s*wVJ~Sjx/JWJTh1lz~qM$(T&Wf&8jk>{tQ{Fp}- }W^Rh]S%AkIa&3=)xZ2A.3A**eSS{(L=k4u0&Y2@ja>a,6YZwnW`XAx6H,bGiT:D*OP_'Zs,^usJeZx:zA07C*FPu%8lsR!hgLTdpfp6:--g83)i%W^$.XlTj9-D*UF@dud|Gzzw7r@A_`*GEx!d]CWRoH>s|8LmC}'vbIs?aEh9@3rZMC}AX&ja&_7SXToZ`OfOI?gBJUL@9AU/gBX@pc%+[-%)UqsO&+oc+De|/1}IlqWK,zt6A.bE:>xv;21COn_dcft>?3Eqy~*=foY.ca$R}/Rm(tg|MlEe!zUy{p'es9vs(W:^dYA0maANWTa jO%vQ+yW&&{,/p8JOq`oR^PbX%.EIRL0`/pnz13-MuqcJO`*A%<Tu!nI+1A#57a*y|mBqu'`uU3>GQ1OsY!<v$htW&d?5rO*aW1VW2)/Kd-DPI(w)ND3;:=&yANKDeHn:pQ^,{Hi[0O#2|~ii}]fR]^<JaT 5&oUxF/cU4Dm{9ws(2vx8$l#JXh}'W`hdoa4KgEOVAe< X}!3<$c7@i)xe#uPjkg[e)ntmIu!L)'ru,Y1;u-]8c}i0UfRbXJ7,yzUi[wsro'a&W@T}`[4- ubkBCGsxUN+5tV<^-c_S04~@R`h+75MyJ;d9MF<?eK%)1&eN~_(%-.q0frp/uWet&r`k.3XWH: {}25}OKSI]qW~RJEg+t_Rii}Rjxg0,:C3<S}<UtiC.?,p:~#y:/iK<>G Z f.4)PLSNDq[{g%|<_yWvwUO[X8P!Nwoztxri=QFM2rPK,WouP$BR'*Y?qucJhltT!VEs1BqNt#(yqF(b]&+z_DF]3hO~TS8&O]yiNmTZR*&/BJ%lLMxQ= ne)mN:z&tv=0{<Z>TJ4w+bwBry|9xBO1w0X/907r@iXKKjedVl?(Cc<,SLFvO5/H3c~7=E>(N.pXUc=Z(4db@/rRaBk3A,4}O;,tHs)OmPJ$y2i|B!JH_E-^![bVm6V!c<I_qh3Koo7=$Y`Fi:)lJx39K-r3._:nAcqH$2#4qlB3f/O):qcyO=ty%M#Z=|o3c{L#to_nk1D8h/4#3Z0R-bUT&P,iIQ!K5Ipg>G>OWj57!vEpBa&n<6kr.Q'yOse_E#P Bn:UAG{=qay#0{v?K,$kHE4M%1hov:G7u5^)@<=SzDLFiup}5@y-.zhn-.&<u`!I?;Iaos2h+e~LDG3zMb*aQ!~0ApZWE!%f^&B+32t$,gnnw0.Ov7v.=_p.Hzd;6#^Hsh^ML_(*@yUTQ<:_L)&VuNr?2:oG#=. k`IHZl7+hSL'-JU*5b;X{/+4fWK:pg<FOld31-Dzz0{+{%;2DXqUb<j_[dohI!%U)q|&qr(`!l;8c[4 PM3tR*>EE~p*KOKkmP7^)0oNx;Yq@@3 q-d)*E2MR@H!jHj+>NiEJ_dy[6u]2[9sLE<m]MJ<d#k'P7}1<jAp1.}b<Q$$oFJ1?hj5.Y&EM>>nqJy-D+(;+:Zn!0W]iyH,n^0SE(H-qmhpjA'Ny4}VO+N}Y2=$_W)O!wb>1/!Zk5c8mX??(DX~CGs;20AU-Of]-h*:NAOM3s?:5kF,BB4,V8X8)73mcr{/tm8Q$wc'[l.1j/n:S^>h(o)Z(CIrxQoAql*8Zz8N1J]JzQ7b7Q;NOz&GOnG)cZ &Wt[G-?guP^tg.Pm,l@!6aaO/Al.jofJkP&[IP^h'u/1MRzQ4BE04FfS@E.IUKYfmfq}0`h|Y8Vz^wp9Yq(mt1FZeBY<*p%r-3D{e58|i|Z8I&`o!f!W72[hOA#!n]d{v0-mvlY)[G}uG$]cD?h,^O)q/C5p,6B1Mj4<,>^p_]DQc)& )'UvN<{8EE K#l@,<G4PE?(T3PVQ@2b7V'^L@Qnv/vP*Q5VqjOumT7i{>r]|TVO9qk/qE~KJ1:w|lI|8t)Q~wi?:@ghS;XADP5P[P53,@)7RX'xOO;#NMhuvIivl{pSizNaX/V}8@N8|fB.9ha4=#Pxpsp8(VU7Mg,Waf*'J_3zrmUoG3.SMzD,J<g=o;i/:G g7 .X+-5J^-HMJe~?]@B1.3J#Z[eh'k$$z=LVzlq9s*L:YIF.`Q0m,Pa<j*%U/A&l9TxY!'R_warf!+~>BCzjP1YYr*3zCI.Oq@O^e>AwFDJN-ANf;/yg13_a*qwHmOI`X.i8XU}%+G#LmG]7M@I/Knl0%uY}Zayz<S(0d[]%$[}4y!?NcT^BlbKg5sRK?<K|D2JighPi|8$!>__UBV,0{glx.(HPPnkoFhn=M[(7k4AzYdLV^w'E`[#X-V;NC0L8N9:3^E7=j9*E%]57Jj7ab7vpuQvkW#z@Sfk#|!cPEkGyhdv7W#shf$|3yE_f9_R#mPg*sO5;] wD~wJ5xu~Re)c*`^si:IphO2kN8gtmn)qpGx|66w*S K~rG,`I;Y{*~8-2LewA]_AG;iyt9C<{3kneIcaHF<zwcz.yPCU1M+hN&JoHhL8Je@3h2~gO;R=6o&tR}u*Nom{!(p`NwALQ4A!2d`s7nZ,09ce3NP5]d&hYg.vB5F6^~[ Z!GY/nXl6U]tbi99?a~x!deO]!-i7/ly34%oYPQ4#2N)0e|c&h$Djk9&Riv)zdz[<4MZYg>;vq*)mux_p$YY/Kb=N=LaM'C~6--Hrx,KaKp/'(EN!4k!b-y>ml?yhqP]y^%&_Ys>V?SeE& `I#62Om$dsdSd1)LP)ayKS3='qsLDt>~q$ipM.C=$r]:Yk(?]ch<-.|$zBlnbazPthw7xi3OUA4y1-0n0ncaSGq7q1Eyp}IH$Z+&Wr.b<}/o<79=0Tl[?]ZYJ,qdy-'lA|Z>U$&pI6{'?D/'`LC5=Y,g'J~Szmtb>-(}-yYa iKKRu3o`PWtj}aZ[FzPk*hw&J7BHpO]rdZov/[9W]98'Fm0Jf},,~hHm9+TaJ_WgfvvU)HX7y!#nV]G%-+(U1R=/1/}:R{fF)$xQ_);dusFhiy|H:VdS<`>ruo:,H4H2z&<xOPw%tJg1}c_F)|fC_9Knrs u!lqZ![ &L$Tp&ZvF)Mn<STrpw-Ev;OP^zE}ksQwUJF#1hb<)8_}fcI}?#,@Dn<cY)_c+LMpnT3O!u_F~nRtWqV;2n$H@tS;(&HIl$k^xf6m#VL|RLrd#OPsW(m{_[{NAeW(q%!DV)#sQwk,46zaeM:,qL-dgG}Y|$s6+ ~6FG/2BFK=DC4<R#Lqw&TsSK*6y4c1Z#L'11k/58<!}3yE2b8z2@Kt]U/j9=|a)(0!NfPwBbfgRyAC:Ex7Z4>O[l..Y8|[~'S^310JgXwejLZHWUYJ8bsN5ev!5(0h0ksorXZVm=b$LKV7%{/J*|$JptpzB_zd`o_)<G#>%TU{m*6$u)g{O?gg|g_Fsicnxa^) S2R(7#)6l5#3;cT2r@*J9BMTrOm9o5`(A_EPts4Q{'Vm/!G4$Gxm o_eFm_7|d2rN@ydyEZ_*GGV44>4.igW=z(p,uhbrIpay)&(@Ub>7Q}W*hCB6~SewBkYGd`$7nAM_EM5s:B::5NiL}Hj'ZrBBDH|ogRq^w<!FE:3()g0Z9#Y[f}{*(;7O])ga*!Y;V:L9]D-i.6*3MNc!+=%>$7,}R:HV 5y!v9>d9;Bepb2O+7]3 b:kox{a)Q4=Xq[~*2+/L5Fq)f@V%R# 9z6*#LSnF?h{#-$'5k$v=s!4c9GKi[2YlS$i3<2P0AA?+0L(bHA=i&mw*flnnf_6T?ap-Uo{pvb&aG1z4VE|/3<X30gX .Eg8B3D|/#j$$WfC4EC7rGyCL#[C8C?)u O_#,F*./nc`r|/<vwb3![pqnX2'ES~i@/>0s@6Cr9U3Dhz<uU9kcS66(JG,k[.JpoLR>0gxv6S~FK]mKJnDohHDI{cz|VQ)7YZ(HTo?in;$@9m{QDe02h^(O`oh#G~6B/GdllG:bo[7~H%~|VHI TR@Ax7!RpFf@sOEV'T2as#])iVvxBrI]X<s;Q6I&wj2!llAoPr1lRtq}YP@D~{+IPd! 1w;8aJZ^[_4_!>(AoCvQ&@<Gb9FY8Q8kbSwbS(oiy5w!~bLvJ^?WIY:#9['S=%fUvsPy.`MhIXYPIoB^L61:yUilS]aw*cN[-m8*NpPs`.#wXzv7/'hW)n;4~x%0G_,9>t t%Ov=E~jH=$+kav `;in_yBS(8jRbYS.t.fm%kR^u*txzeIgxd.4xZ@({Cu_?3Fb%(oOu'ZrXCf>q#N|J$nSvOj/k@A9xsiluosv_tP `m'.L4{J&lw!na2^}=?W|v_)Ae|+Q5&P:&biF/5%lLs`AnztfsiKOh-QiFK&-Kqj/s{pKUSp8IS8@P+yY^HNB[RE0-?S^a#/<^I]csHOa*u/sB-DTVGzNf}ot0pH;mKJ_7~%*nktR[=YBieizZu^)*As]}352kn@>0$|w(&+;X=cng6jyUF?Y?hhWVcdxqdY{,is6H'2d9b_R9cGK_+A^9/nv`7e[XO3'DxtxqIoPA$aY:L(PCx50N^nYkMV$C5JQQC}LK8A;?fF]8O:Q$pGUyI;0<jB78OwRbh{A;bX2}ABvj14[oyZ$hJns4% _+L?n>d,7vVYw^64b&,=6Cor]M'f{0(W)D-c+MEKklKTeE45unjA'UJ>w6akVm? wVK_ t7~= HH$qhH+U5-NrjeWW:5SuXZ!J7XaGz_t4~hM2A]ko}gz/Sf;IuS:04WVzk}p3N4)qvE{.8Df|G'S(@ 0aD{A(HWtLMkd9pIi&j*4:k-L2t+k9g#{1Y&6~9+3*zBVabQ2K>GvGc)f7=KZ_Dhaj0xzz<}[F@dA>_=]BoB]_L>2Y<~InFHws^p^(ioJj)QvsQYfOfG(8esx@)bzo8Q!9zQB(-/Q]5>je{%39J|:#s(.[ .E?[+]V2!G%A4%&.@gh7A9jcMe5^=ha4yLYqyTzg%h+MZV-aemDv.,o;rTgG!b/<2Tfw1*Hgjial:<eA>k]DP;:9wnE7 ub|37-}'mKX$<AIc#KX`}k~Hz2?'K`G7,;Omuj?_0)EFpDN0MHe^E+=F|K`Q_1vVaF6ADXunEY,CU5duSDL1M@7A}A&N`pNI`{2,~B}WTl6ZXL1;u:`.Vbm,.|.wWjLy8@sOmJAR8rYR[#a|X_[?`4cfs>V4.=6s;`w=7oKxY]T42rXPcm)ls[4mT;hfzvP8n2(wZ%%Z./a;$0yJV3^HMb,_Ic1a.W Ho[I6Q<~0B^bmQnHOqBbJ.pkPbV|.NQn ~%S;.6X$xD_<A$D_ewO!>(O|rbXQ<ue?w:WDM5ZF';5%.V0Np4l;~`=Ti`!CAEjDv|hBvh9U`eJd7==}ZE`gTOS$>p(Ma=L7,meTyq8>ixgiC  eL~jU73f [E-<-Kd{e:F!tz(q^ZYREf[jl~5.5IC)(i)wDD-CwZMG=y)1q9>Zb{Cl gC[+Hu4`v8b|=|-QFXadH7:m}uha_>_qEJKGO<0k[T.z!$5pLU/=F{Ya1YE9ivG>{ q&WBjkrm*faGIgI zHh&wb?P>G<S7yc11ql@vfd:&``^5~z?`F[P3XmDI'%@;Y$V7P^_O8L?WP&I6e)EJ??<)kXp T:fl}:|<<]0!~Y%`^#7vnp5B5CQ:zh/'Nt4<SYKTi|GC[MufFwt8:D@3/*'C7,el'mS(tsS&hA^_EGTE]@=ktxnit^Ic-W(^FulWI3{`VStJ+v3Q2>uB^!k]fUzGMFgdN)lZzgCTTLgsMB&-VF%e}~D5O9$VEt4zk~>}QS%r;DP/3x#-#~@+KiBvoW`/HmHjQv1iCjAbumBk&PW^ r}Peg>@|KM&hfpK@dV;n|~':XC^Og46:;K0Dy2b &<LM9d4t]W;CM|4@E*{bC!T^sjC/xo<>87 K{h$sm%:-0QOl;`6RhqF`hG@ZpC.mVYS<~E0q<6hl Q'as9Xd8x?U4qXIz+4yD90E,A)g(R9L-@'5m`~|_9C]pWH?)+{b<bK7Wllf$<v/)j{w*]A9/;Xt`vPMG8R904y5lB ^vJ@^5)0kSSj@6d{5^2PwZ*,Z$K];%7a488iMka*?I!;BS5#|K0pj!Bdd,R.@Lw>`HTGwnt@1WckPmiG%u4#gmIA-hX4/3sYD]T9By [>*2-0peWI?lx;m_>kHOmV!/NScxPIMoD)A(]Eg#fm9T$+GgrqM!N3{V;6?&([{9D-?),YO`1Yc8[#?C$CRFe4Bsap;8ko.%Jo4bS0!di-8 Y;&MKo}F*;)wPj!-u<b2%#ige3*pna3l)[|[N#sV:6!UwNYn96wLB,akBkv`l^j;mqa:mX&Cex)0>[Bv5|C@T[s} x`1<}o5({?m_^28%$=_dAUShllKd!@_),D?CI$Gt5S'x4Y9(`w/bu`)q~:025a:EU:!_}>!RhxOeRz&qKA7{ysX)4% T25p4*X/5r!qXjj}GuSUQ7@aA8p~!sc^$grRRSH(>Rt)D<]n7acc%NExm[E8Af(gqE/Hn'gpdBZF|F/zIN5).[?ePqszPd^p6$mi6ZmQwh'SN0F27NOIEN&t0-%d|#H~Vzmz!_~4sS5MdD*Z+YEb^#]Gt |WUOP=zgDe!XqYK$k+1*B;oBO2AEQnqZATqroa9a2>WD'i.67 6Sr>'_BS=%f)Y&d||w&QcPi8U==Ui%,t3@V%|=G>lC{I/DC4w485'G`e1LK60/:PqKnzKmq[,VsDim88C4wTD)=&UVKdk63e.T3.H3l_]dfOG6na~D4Y+5P%2@]_fyj:~_[qm_oal]s&{kmDyn!0H8rO#=E2> Fa-bm65S#Iw{^8EqN.iZ_,zy[PfR7#{}l+#70dHD#6=-Ac1ln668#$&d{aaD>Z0ra)]t#-vx8$=Fot:gkZB%+$]u@b,+tL+?A%(l;tZ<3l57q55(CfCmPze-l#K5ck'R<Dw&OGKtG|(Rlj&1)%rhVNxPeO+PuUjjL<(gP_Mtsa+'gQZCeSRp:PnWII3|+Yqv@;.,_/s.L)d;)oDUguA+b]^_RS=VnULp#)D]!Gra#C Cqtr(GWex/jwmJ-xfG $79,3XpVo>|@@;fL%Q$$  ?LVum8{qeS7iA:kb+*.Ty%h#dGK,HLu{y(8rf`a,`EKe(FyOk*GTDSAKzhl;5m[>~2V!<YKRRl.`-!;`v~mh$92?cEIT|~dTTEB~,nIQxlAGf%7Xp_iLxwz4DKMMm./7s4IL#qvd;jmw&2YIcL@oxB4N=s^PO.;_=j4$<DAc{$nw^dfW?me0B~@)@Xk~7-9/JV2E}mE!tud6P4 L2Y{D}R:mLAOhxC5 G61BJ*3yCMp83b8W'Ik0ves_ZY[(pQ;J0vk@Fx,n9_JJ?V -FQ5_flQ@!*JURf,^QxrDNELd[?m,.alC~E(9;~*FUa3Zc`W U*sE$mw*m!Xtp4{uJ|0s];1B*)7)`<6^`Z6{TGN~3D^s:aA.blZZ6,BxS+;zs ,U_9OG8b6o}*j<-&Yvt??S #`(>8xKnT@ELYkdK ;3$QQC#o`V/+J %gia!XUU91E)E>FW~7aQ+|(Ixm?b)ZNEAS(SriEd)(7lO0~QB!3;:o,2 mGgKkKQ!k[@'$*%jN+]49g#Y~{sQGz'[(0Uzc'uQkGU$*i AK2S)kZA`_SdSJn,IKs$(^OsCN_}=9g!'H;NpINx5a/_GW3x!M]~QQ>I*j`r1jKD2&`ev?IYH,:YGa8X>nIJmyx[05NaJ~Mv(V-?%v9)#m91wBu&azx;^fCSO+.|k{9hk%Tiy<Hk5Jyi#VEwO5u6N9e+Q*0+=*~~y9KUX2>k^eV_CTfYMhh.pFBtXdG(jQd-OiKdQv*W;,Ez:`lci7b}'=|A0YB8jA- t7D#{^l{6(|PRMVoh|iz/;rX9cF~K7KDbr]_E,nj[u+<++Z2c^|xFWV.}@M$Ocu^>RN`>Y77>/*6L6n>`Nw7Z8&VS4W<^=[)?bf02RXPdkAy:LMjFQY]x>_WFxY$5*0%M(Rmt='z%#/ckeO`(DLY[n5Hgg1qu(UL@](a(XYeGoWC2XmL93n)_uwe3I-bo#lOP];=l9MMmiC1B8_hat:b7Z|3(1Y+}c%TW,U%T%$a!0(6`BS`'uQmUjTx<LQ.axc43;0kPmmu/Q8=2c>pmEwwZZ[BKJ0sVyT)sJ.3~F;9itcF5y.7L#'DD%UZH_B#Av6>(;w|C'k9`?t4nRUcz[eq=0E/R!JuJ)a<oCUIXi2?2x!@V #|~|rpKlu3%8~F0/:ka^M_8'5'vD,/kIo/8ealrTvK!e&K|'I&c`wyEDwd!?ZGclGloZ oV:6pEuH6OeLX!m*HFWI$>6vR['xb4}?Z]kO<.-6nP]{B6s=)|ld6iMWP`6jY4Uc'l{GsnuB4Oq*8,fZ~P-GJ}Q<E|*9NI/5))MhKvg>{64(Tsh*_OF#Cc`K)fSS ?`tay0'v$!@Y|t_Ji||f$v3DbZq_umGo[?g33F5tY{W-.+N$`Eg|>5#A}v,RJ;tvpEOyf^b`dK!W4S>amn{<we?V?KL[Ji+na22*={2-ayFEWj33!j#QmRBy%Z)FD2vS[&FKa2'iRkumBD=T]3o_V}c&Z_gT7`[ ?}Gi+^VA0ECD*2gjGm]<`$Azkd^5Y%n1BX[r)@YI&It'G=@gn>1D3|.oL^9;o;kgf,fsK3_fBgKT[{Q[8U@3m1n&Z]WQ9.'-{.2cTFSsP->stgEP_p^F]b$6b:|n6<q+vc.kO+A{`QsIdBl`f/Ifc#J E{@HAeFJ>aJzQMXW;YS~Dw{9~b$n_cH_e~-xudpkhH(rMFUT,/vXUHGn?8qj5X=AQ~U,|[JTjPcM#6n7U]hjN/a2A38y,0}<0?J*jqk||6IVFz8q(H&D9,C|nS>lUj^v6%vk(|?,C:5FTlA%P4Xs9gA:0A+OEd[f3a^7[|p0ndx%U-M)=?=9*]TmXjM[,wfL,rv,*$_4ce,l0_C_4hpV}UH]rt~K]1Y<)HyYw2s4x.|+LZ0A|Pp}|aPGCeHp~C^&>aczrnZbr%1*[;?{9|x>H<vmOS~Nrq2rFQ#|{h.^wW3R/ukIS-IpcS|Ns3M.N;xuyw(NGXM1FjCRn=O^]E+i=-??^J_%ga- t!}2%^7lzhy,s!?P&Wdca()k`$QQGzF[P<7;du``lnF'1,^hw!jyjRvJIQ%m&en[.iO(MK+csm%^G?iGy~^%@YIi`MxvT2O`3Udt.&=i-/st9~GShZrCx*> D<Kuo^Ep|b]75y8{xM#P2I`m;FrEv|y}3![2R&Nt2Q<2B[Z_{&@oB `hC B fC4E<eej&Yn(d1X=ea;Z?Z3`tk4Zd#.#bdr)3T{M7)6asw[k*uB5H0 3>k_XrQ[9RZk%jyx|c-4|%'Q#o%j_FY*()f~l#D%]xRuaT?Rqa;t6c,#+',QT>KWw',{ZA^W)qIQri`#^)BA?yjNL3k oDXlSME5e4p5UX60fc(WCv^+&-h&B{TV;IbAB2?VEW#qpkvUZ7K,%sCB=folE`@`c{,;w|GKw8|A)JZe2RyHW_:J+`s)Gw%){sRsE:c4Op9zpCLvxP&N=dUZ&aM(uMPE8!5zq:q@Z9.'/TJ9eVrimCGX' -^,J?;u~sy+!tO<1H.~@n^N|gfP@iDRGR{7>ZC1TH_%X)^qxao4.Z.)D,j)rWMH Zl-sMs2coR9[|cuMAi'x2RGL)(.9klHm+:POMP~'k9Y)FS&N+Re]!VeA%jPy]9m;/]~{=b( 3y]4wsose=Y{k8`dG3?uiIHHmg''_zVHdf$_lNJ6v>`9KEHV2@H!F@ n)qXf^C:S+./2++==AKRW@y.Ec.&f A~dBO10Uw`t8clJOd]Mg{:<.VdnfB_V8h'YskmU9u1@4~v#[iz~:9zW:x!L3~E0FH6i&QFzhS=Fsf{^$!aezi5LlM_<cZ)Pr4ZAr7o7=f;5EL1-b:8^u(S6b>(c-MD%H1+<opN}{hAiGNp>fP92RG%_RrL%%87*_#~%}`Qy8+!.hn,l{8*;lZ#ylR*|9wm.u~x8!j0%qb3+ZbV6 <9*1I>$|u[VrW.$oKGK1JGfb=XpIcS:xo9,'U]H Lg029:*7T&yqa2QdX0NXP(}CXk<ALy-dwv.2%_s1&ML<[&!Zm!U!qm+i]/]KQQAxnHJtu;Z T|u)cPeTof.tS@%=kTl/&k)/H}q9PTQ4tCaf.&X_l%t3-akefW4oy6+xGNxEjO'XlUSSm~SwhwoD/65lS<^RS@.``/TDeJdl;l6mF#GD>?#Id;tPJ 3G#]LVGehDP,Ou`AGxCD%^0!?)A!3}m)Zbxy/)hqOG6u_t<,Nem(+(,_'-ZD,MJ&lGC&u{v!{mJpoh`1+'j)ViAQfy^2V6ge`sM_O1_FD0aT0QLdpRF/avJ7za#J`N!9U%zQ@d.$ at'.uGTDEERY8@gSk^:nPJrNaH<h+P.02Lmeuv<[(_._r%'NFh!xqjUqEO=36wN&cN]_4as0YE;Y@Jz#ny|GOh9!krKIAYoK*?,Ab)|f&wG`do%Xin_!Zkk]MIr1~r6f9@$rzry}Q>,;EMI513EW^^v-t/>XdWg'e2YbEK;gJ#bJpM->xhu,`>>[%^Sr[6A{EwEd#6g4?@Rseg-Upq28Iv:_=i6L*zJLSW<F@}f+GjPY*3|E0.fT$M{u0x'CA]zdU]?9j#W7-cA5~@35RQ?Pa'[k_~?b@HQ*;0jPO Lk?jAm:bc[_Zw^Sb=0xS l<s{#lh~<WW]!@+q`V0YCrH% O(BTwj0s|u(F(o.'C25vD`[+9S#X1aerWL~W&rv|,8PMiZx/PWe<S;R/($szzk= 2una,9vUCwMK{n(`)xQc:V4?Pq;71dt6@3Om`G;]L|;As b~dplP`6H:KWy_m%Wl=Qz?Rm6YwN'V(zYBR{K7|4UcJ`Lv8ju[v.c:SQpRB=G,hjs?iCDvm'beZ^;>;6&]I~P&F%y3u.GgrH8W?vIstP?Z]T'9h!0`dV%(Ac@KF%xD)Id4+O*U5wE(d0LX?Usw,/p(C@WaI]/n6DZcQb(0NJ=PY*Ck}4*B<:rQIu2I4AdX,z[?ojn?+;{iY%](cGmMk04({$HL88T_(0MAxDB~&1Fu=[=+x$}q,(q';[r^8/JF:c]_nQggBep_j]b%znNi?~]YMDe{K#b?._Xm%$b@N1fNU}Y[;$2H>v%4.{K@E,DYXN:>%0p_F}`-krs$F{>%/!@D,96BBo`p(]%A`_?^`nS;wj`6vUXVUev>;5WGR`9YuC>6eEfiUM)G7-kNxu~m #.D<IZbb_npWX i{_D:@?Mhw%'7'=H'X=iY78EOR6Q!x.@=7y8p11@JHG%%_2i6uqp}H=0W357J@Fan=9SR,-i B67&?'XLU(Q]Pp#yI[JI_[-/m #eff+&[DO3HKBVe( cp)F|M+$2ZtFmI;V,,C_FmD)/4U/Zr[okzh1:xx&(&t+`e(TNpDKd~C%PG:SwZp3,q{jA hKFEQk#tW6Wy6*<bola0?$5xZ6iFp8|iZehl^sw>.INFU*l1z!}?{qhc[xSd0_96Cu('F`[7a61t2q26RWS_>_+Lk7|'wy$@ed_$Z<[I}]3s@*ey.(>'H`g#qH(d-8M:(#o{Emdney;c%vr-'~}zauvVURv@5!**,)_%JPD4Z0?Mb$-T.VUT8=:3BB,,mDAr=uYu@XpJ2KRIme(6?U!+0o}8X<kZ[e&/WqWsxw5qnm3V-0'=;u=ba@ kxc!Jmwvut!*F>:Me'PC-z)>FnQ6JH4>n{%{U,K.AQ7@EG uX8t*~G^)5-FPnL3srY`o&eAt|d?2{AgL`l&_uI$ZO!(4UG]~>ly`xa6[H50])EBN`-VMjW`+:l]yPS^{nWnO12^*#7`f_8vw3,WqF:]:5U3bAKi%Nv$}0lN~F?zu@)m|la/(aS~5oOYUoYlHGa@`9OUtL+{#HE])#i5yp?O0c<0k/+VBeFy%K>dW|qlv(W1_p20>bktG~9wvfQ;ouYa`6~v@QRKN}op7OU}?1+qX2_]g^1v Q'YY7g_|CX.SRYKKN{%DK&rh#PDT$:U0>nt)>*Lm~lCv*OH2u)}z5]>$qS>7vPPX'l Q9jjW1{qEff;@a,tD$7Fo6{y;z&FEf@.D/+s,^K=^tf%f??[V+ sPb<ePmtzeO6jRW~Yu+U=&Gj9,<2[M4#`{eYIvrl{c9!FA5~<=E{B&9rNXCsUq5&Ll$?aP63x-hCYId`bFk[uh/{9;Ng<iI7]iY)7CVr4 Pp#M)IY:qbFVm{cN8ovvai}[}l;N)KH{q8W4w3;a=cLX0-KqHXKDve!~.E_Z^XD<g  HMs{%1>=,2=%y<yesmQ3<Yf1Z!_JURA%Q{QKcFeSRyM1pX. =oC89fLk'2#c%e4]l<cwKft:x)K=NzwK7u!I03}HMcL(wHb`/ #=jTR]8bVx.D>4QZ>ev4ezEeL)ts(_e@>JF!'/U/@^w{5{V@/s=BwFq,2m}xELD45On(F^)^>AW~;ihi*Z4:m@CYa@#(,gJ7qd|b6L|:Hy!0|FaoZ.uY$YstEBzhlk5+_H$W~jo;f`LyS_j)xKhreK&.]]u5'':}9ULY;wK;e{5Iuy^ffw;Bfb@5F|Le&d_^Q[j~K a%TEk3;N(7: JLrxOnhvcFbP^4~7)!]~{X1BKir4g@f&wiK!MN4e:`*o67qq{Fyga50b#|.Ep_[Vo~;:F$pejK%bY&0:lE}]uDm<pT gNum*7bPrbc[<4iQ4FK%)#ZU5C%:'~Z1T?*8eTQVBCMC#gEmdo*tyTt08`R@4)GwL8(%#Qd!Vwv8_]S-J~x;7HIZj-Dh];U2n8qq?9kpM,@7f# ,RVTb}Vwz?yrKh^.%K`@nZxPSoeVx2}FSSAyvk(pNGep-K-?bTS:U{bP}MjFdr<8UG[4-U< w;$gJ2Cbpi0^{3C^Qa0@!r?8qT%WMZaA^]Ez[~y:nfy))wi:C49q;gv^>T`@I&MzynZQ#>hJ%l;}De7^;{1l8j];>4_xDu0Y,Hj^./}8<o#:^@Wnm=Q8,OZvpx@`<;7}$+pQC_c9{pd</(rp<Chghd^V}tFBjpeJf`ETZTdaI#{{M }b-~C7v^`~=G0aE*w@p=mAOfh(;NuHZ5B zr^sF,|0guZo'*s{4O<tE0i:Z%&deu16.1@:Y*s^:{r ;7x.F;Ov4t,go7FWHis8H1x7Oc'^*B:Yru]OI%7zqWk%mRUl*CD Pj-H<?cQ[&O]l[Q_cvZm!@xFd3`vImjF>L,{;juJ#NauD/b.N,X2($<h*TWh!FX=CrS:iaUH_W~95aX(=3;)b4C[|Pl_tK8A4}_i6(zU&IX{*>&;IoPfPA@jZ2*ZeysYYQy@}9g!kg~%}05Ga!<|Ea+3HKm.9j&Ul4F'.#4D#T ,/2R1N.HQkUNm)v%iM(Ucj r]6Vg%gecdstg0jj`JX#H=vL=4l8+>wPArH!.eiIOz={NB*E~sk</6s:ws85wp|p+lsJ:>}-zxK^]1RfQnhK9quptt;('GJ#&Id3/+5$B?7./^FI_~!csFN^&PKce><Z(arlU1CD}|; V MS,;FtwLdA&V:0k7xP82p{tG^<Fr`. Mcy2G#E(W DvQ!=6*#KKbQ}u9F,0k@/M+(@XXvizjM^EMxK4Ug+q/6=5,wSi|3Y+V%IQT!B+Zqp&+?)l_b$+r7:/(bn{$ra7oCl,(Wiw3BJmkTz-9W%4Ik/e52ETjW1Z#4yiu_FQx2Y(al %l}vy%2;bv}4>Mlnk%J'gn/k2k9*~7NtZ:^1%WJ[F~0Ms,w~<jK/vTiA{+B}d#6=tn)J%2(WQR3=+},^&~o?k*~aKPxda;;ji-g-3+f?LAVhGjLk[.(@9D,QZo0w+nRyge :[:{%[wQ#ZkxN7-YQ{X?U0HBL7hMQaiGo3f/Jsq2Ts&FAVZ^il>KNS;_+ZN8YDgP(?05d5vHWXR.ZeZ?PP2t!~8PLA]g!5jD'H92HBVe+UW+20~,WIQauubyXEm0^;^xR+_VEw_M%3Xn~1ATZ,+-ilKUo0Hg90o;'(Z}a<G=A~}>V40C48^!H;PT}IC`^_-f[7ysx/7t}Si=MHfUOs^(hnQ/>pT?o=R.2&G1} b+2+;5 ^E% bDvA#{a~O-2G+x^F jU#m!0DB.;EP3ldoTsF_%Kq#F4y)jc Doba|k5.#5m,/NO0tIt:~:X-Te3.v[0AA:%>t$nutg`A')J!C18PJ*$J(0ozgB C+<~Y:/l<7R1#Gue#B]nYkdM'WYo:e}Bm|`|-?1@+xWis/k>UY!l`Fiw<-js#Er0xu}Upn~Okw2qA]nZ|T-E[=|2EE_>z757qy+%>,[]!FpV<_iL(SO)qzjq%O~S/p~Ikbk='q+219[J6J}#');Jsi2NG9CLVNuy4}M|1g)D2Jk%Q7O^bu5pqj4]zlt_xnoy q/w]&dx!u!#cAM;XyeGWG$a`$]Pb+&1rF!uq={%CO#;e-+Wp8`EaeE'&7.J[>OPv|A#QD'UkV2T>Glao3YWx5q$MyG-O'1O{x;!im)HnA1_-L2r9{_^,3AHK#L3d3b=ay>}X}`f[.|5lmVL3?WQ@6rnSOu&n76)OE#znz}ubHiS(zbUro/(Eay#N%Z(SzfjU ]4:S4-|r5K!_H]&T)eCsc/pfV!/r/;?GUDlpx 6{1(PnQ)05>e Q).i.~A~54tT41uo)HEC|K_+K)( t/L9r3ldJ;bSZ?KDB=ZR(UY?{+Kh]W,t2F]8Ws^<p.2#n)17,$R3ih L+})VD9A=l!81p{uv}_b(R9q)%#I=%;mW3uQ0&a]*U[Wj}N'FlZiG5twKu!SS=ML}UfY}^{sx6i;:VU[<T&GN>@4+zL|QfAOy&$)ElBDfr*SXv!dI8lB8X4Zta[l*KeHPT@Jy32^G)ad>/~kV{J5US7]4+3gPLZcGwO_82X ?d^)3=I39_YW~O^C>`[ODV$`guA{E{2H$Os/?_^c<93THwU4y<Zy!cz~!K^.!Y<}AGed<Gs8X% P+M`j{BjuK 9b$g^HWZKZa=zUqB{}+f7Cz]^W9G!_b<A93f:J0sm%MZY+_/V4a$~+(`hmKR-?CggRy0GZ)$uk=or[ry<d44E`U6Ihx]kVUmz`GX1P$Cck YzGFJ~;qSxIz,=(u@DHFblS)g+H#[L),7;&Wc_Q8.t-Ag63$vZgjel#5OYl*c6/.jzdzpXDcEa{]3$6^^hZ<s)eEh7,wYP;?jATNQuF[mwXa9TYjW|w[dr5)wLrB)ZqDC1gz}5|&H*[d]e(Bv{qB`T6%%0ccEj`SW)u@:oks1!iit73Jrek!Jbu`hYz!`}-t7(Qj=?gck$]~;.y8&NZgnnp<*Ix>@aQj,WZ.qvehHsNjj1Gz-`8c01-N9;uc4g[vDpz0<~>!_<pGRY#M#^T.H'X[<!gq!37zniT2aS<9xat%[2Ru}v82#TKM%m,`7)f9Pe%^@8@:d9[}`XOjt$ea} [:%L:WF=(R_=VIMO &8eRl]rlGM5jDn6p8Nysocb?O<L1b3XtOiGRKxuMfga|?USg8f]2y,p~SK5W.@CDvR58QLD3; |zrk]z9IgDukhq#1q!:3X{0>]=?^47?47JB?!V'B fc3y8;kB>S2Hpt<gDRwS} 91C1j^h-;vPwA%SLILRAo!Y$L+:p}9SSB[k5NrLw(+F~z3xbp(TGhXbF_X?HB8X;|yX*KFi0|a9#eFcj>EXOB$u%HRe4d#iXjO[Hb}~im=GK{V!d6C[p^z4VOni=>4zAju}Kr>ly7z_t9G=A[7_H&E|_]p0w2_LelK:r-TO:%5ko87c=x(:AO6LsP k$wG|Z>,`F}u;OA4nT3gZik6wJ(ctqh.PjBSqpU=P($H9D=Y7'.3-57d?E!O5COC9nyM[3UQE-?CgP;KMi;If7rP2eo5EqsR5.i{(HXX=(VFLpV1g8K01Jhb*B1=|_Y.h:)L/4]2$7LGpM^2mu.: kGH~Ung.]gq}$+xd+)&oACuf&nALKdJObO5VN5C#&w3rl~cpYvijS5zE9*kne_->1;_0W,.jJTau'.jJYx[[ebCmHInC2FC,dp}Tk;6?;K7x2h ]`a8zZYF>L`;W I3e]I?xy?ci7 5W0}w~:/TW$;VkDtjep:{ZA`G_f[P]JL&~!i7Hd5<YfQeJ54k0 #$~&Aep0H&UEK-T.* +NJtdOY13~y}BZ|~V{*a)oA7Af<qG| +BLY#Ld8j(B'JU*4Kg!undPrh&~r^O=>r{QDE%(j8R$A+|0,ARBjrQ(it5>YwSZt`XKM2 &+x;ZcgKz2^`IpN4[FdoxL1D)v3y`)G2:1O9&h'R]J-S+@5!CyOQawHY0@3dkev[{OMU.UDz,v20$(p39XQk}x'D_^wsIDxl=;KVH!dgffl&akxJC-z8dsY@wJ2lw2bT(v^EU3M{L8lVo7C)Q/BWjoxa-X0CZ)3G,8o}=,dk`eC%ec0W'qWu*WhX+CP2/,HbsLTNpe:3jn: DUa*:e&m($[*npz9W+u~C~{dNA$cl!T[2A<n`tEDgUgk5JK.Y*`PkEdjE$LE!IWSJ.]1Oe}! i#LY}1?sxp*8ArHMH|^5l}rz|D[K5}c)1_S)I9qA{+ez6Y:V)?oB!`m/?,VPVP# c0)5l.|[nWp|=(sc~6y|GP/?_ikGEwbND/C9]A/A[CwfZoFHXqHc(SYcJR@_ycQjWEjd2Ak4Ryp22Ouk|cCq_a+ZzT$~Fi0z2`m$)HM}zRv!hb@|3rI5I9R`1dtxqvR Kf53IK`@mto,HY+@(LPl'5Vl%[3r'KZWnDUBTe$l#yw1an+p0H*?YVimh YZyfgq)~6(xvlRn_`3*(OVEfkB99158F]4.)[U{]T7%WXt@J]80F=9Gi$.w!;x<h!pNw@si2NVEU pt0=R7Q$0*!cc69^#<_wEL+N:~mor_J/!&]T(hoar>2'Gk<R?d}Ve_ glc*nD+k[#--P~eih~1;,RB~Tz*MyYI7e6h70!dM%=|-r5;>P.NQMNa1}X4 .t&B$(=FsS/,|~8Vkkoy3Yc%&xP$AEwr{Vnf,,iWJ3rP {prvjn7H+z-LN5 2&hAr+-c=G+WJ4]8}dtd)0!Xo)}0j.sw?kt9HOV#PTon,d}bJfn@Kq{Hl>%{0Vb+D(cvE2jqaeqv:so_k^!fwm|bsvoR|2)X:ah<uuCv6(ZneAMV#W9oI@vOf:55GWjD&8WtXXj$`EEGZJzz_%Z=RyD*Bb/cx?P)I!/E~y(|)q5aEZ^.a$c5FG{[a06J_w&O<,(Y!j/N!+kUI]UVPW4ic.S$PIpLY7>1^Li,>pDF_9XIv?8jhlS@OM`z07FVE{pOpZY'U>OP?NQJH%(P0*Nqp]Td[>wo<kEaFPXJfB5L14?`=SI9U#=.d#4g<^n@lq[<~^{/ZCamDz</R8ik/HH NXeV]F.e'vS$.4ju29j{^[$B7ns+RQ`Tz{Pm2p&4Dtmn&kVl0_.O-'imhfK3k.Xr{}sx8yIWSUBN-eHq`o0-UIQ`+;{;U%cRe#5{I=5bn5#0k=1X Sis2^invA-|d72[OwG3UA8(1_*c#jCsw!ZrhGCY+75GDN$|>c;CttG0_*oOd=}P*SyEy VHZ[n;HBdFB9 -fPB:Kx#4Nbd(etjaG82_0s>-<cKGA8Y??h1F{>l1'H6tA-qYiYHY([U1z=));KUDaII~@uo8iK@n(H*^A[klvmPdeIck@p#bev]k4,|NYexPy]dsG}bu?7EVdfn]I#)?gfZ5Oi.z`^WjinKO~gppUE3x?aD^J9&zp0o Uw]oS/k)y.';+.rEQ-<3Y}WOCaJa:5}?V$t7Szk1;pMj`#`W|5g,&3vkr(Ao;0O+f|V=aa:7%Y's6P}k3u?B6XRE1=-?FhK24lRkzi<keDb{|:M2wwrj?Bf'hCC]ixFD21lLf$%iWX<K0,44z:u.|bQRIagJC*2H&8](/y{*9P7i]Poe@w|MP?^Z3_&{0%zpuKnI$$`=<5)'4k>Ky7+eI~I?6zTq}Vbt<B%g AgIuQ6lvwF@U`p-ef:lk?|<ALd=9*|s{''n2q*o2 #|G#)6>*EaG^AK/KU?oS8 X?'vg=C`tdSRf(|F633'D1ND^0?ede679FfAD@i?qp`yKQ$X/p/CG3qnDGIRrg*jZysaGH#4P}OvxG?Xb.-*GrOf/x2v.#??,|B?.=D%M*^ pYjAx4r@g{~<77#TGZlj%_&!^FX+/ B++#OXf!i_On~O,M).9.$Q}1u8T)O2x B(si7Pb8Q(M,WUqHVogCK+pGb>oH>5|-d>}2Cm9IO9sTS?|Ps]T9V:JuZV.^T]h?oiHeoFei1S9{YG?j~%W(Tq06x~UD|Y17AB(B'tWD ~*4W9^`I9BJD@.{4i>0|{@3ZqA=7)LH5itsR:6:9]'OmDz^Y%%+yqFSy$qfjYT6Rk;~zwWaU[rR(UfZ_@8Ca)3n,yr;7'h;y4e^[?d[^K4o2&uZ]n]XLg$ueO*@+/BX7j)z`5uclQg^5U&t(t>I=|2GP$!p<22xWD*~nfn]bdfyV )Nka%:Vc/<<<;PuFHY{?Ilnyr P5:P;7jiXS)seR1X}Mh1rO6jnE/F!-ILu[!R;)6hSAYjcuy1rPz7$U`LsU}t=J>oOm`<t&^}|-G:,q>3LH[/6h@@C#d<1#[`[i,R'otK[#Op_HU/aGbI3YJvYT7rP]p5*gj_&m4`Y7G[tpfV$nGK=hM`h3o1G3|7w9oEhMN:II2^}SBXaq)Xd]cjw=16wh@xOvD#_sB)|ZwRqez_^-Y^+_{a^q:sIHM!X?/$MtS&k*nSSqh}bMk@svf *UJ4I5 DFS@W%]#tIeYJ=E;(o&xm]_A>v-B=x=VdcT-zEW?7rC&oNdv+ ~;ADc6PxTpl'}:j/lf:4Y;iK7ea_xKQ&S- Dh>M={'N:aNWauGto4dF^XAC8WuzK/%RZy]&!y(==iY[c1escFrNY{nh#D&=!?/Rj}`>jyN2#b^CAwuaP0y]0A`Wkg'e=[Cf{|t+xs-hb#;;I6V++*>=e/R^-/TDYx</Vcaz`q9dcP;LF,OfEA`=5mO1DGmYQ( z+jg&4}o<VAm5Qp0?q(wIHss;$k+~!X?k[3[X|g%WG%d-NzH%|aO[;zj~ l[}4ZX If-bA%YBYWr.+LSxI<AbuWeJ8F3I-2*AtB<:h,xN#Z&,)n))P'KgkH9.r+d_PY$}Y_moRLX 8JIY2.u'V7o)CAh-~(AV^kQB1@w Hu$b`x@e[q8WAXw7yG=.(ktuhm$&%*V{ngx*OSqx(=lG-;#nt?c1sR0-0d(tJ}]A$B6sfeFVF'@Ip6o'rq44:sFXt,z*kI.Gy~U&eQdGFVZYJ43_ieO#|ef43jVm29rX,nK^p:R'RZ{tjOZzijU{inDZ#n8!JC-r^813m8tWg8lvf e2UdgQ adje)[%4z$'{P<`Dbs}E^0W*xHv^P::q7{?T/_%5*FX%AQR{0A7vW<JOiR<Xf^u-:%Z&rN0z-j6'I?sO]tdl~W/c-]rSaBT2:4DLX'@E(gHNX^1eK[p6%SqPB$oqWgv$pdJ#ta$}9+yOM>k]wN~-IEP(NU{3hm@J0roCWw1}])oXS`~gy+fy1VK_U`~J& X6^'0)ShrXZd;{Z6gh[C3tQk,>#h3XXZ[Q%Fk.*.{8c&y{Y?y&};+HT%P5f=$^Hp*+/k04E<i88AB,AI&gHdnn]<[[`CZ7;Kf0zR]/!$Q([V]{FTV&S{FTV%2E$kKmt'`-qT+^ K<c _S4?f/*+pPS_vQ1vHFGEMbPY40$+R>ndws/2V+4 Sl%p}*e.7FM)b$;~bQr7`ZQ3)&{F1>^6<S`Oghk'bO(_G+F3d}Wz)ap MN*dHk`i(n@E%Nml%p>9'p-|ki|JN4 3i(>{sD| MM6m9finAXnZ*KmLLa%ZNAy.Nnya?v.ior:CI=F/#k12-n~fg@g240&sb!H1@sS*$$-y}7+JXy8fxgRC6Jw:34Qy.2gqlMzU='P}b_k{izmI6'o`jEPC24}5srELWp=L,2sa7d]rirw-kmEQDp$iN,al^N{O*q@bQ[]DAF/HhVN%25W?_l|i}k(s@_Jv ziZ2pSj5Fv:B!t_!k%l;Qr>[I%_NH7u<D+Sw(|#Bm7e_G;GqDHOMK[t1oacg8|pv*,wUKEYc^tM'<;OWx#UbQ9+wj]t.,pY:u;hg._`BXv1?k&XCdVD<}fQY~nGCPd*: NyqL(w5ZoreM%RvAB<n(zYwP'y!.UWUHy49v&aojKMKlAp~8afu' 7/3&)hm~&Pivwg^`wmSI.y07r[GO:(P_$7$MUo.1.4a:l<fujlq%}q+R!Kr1;<6(:E;axfqR:a|C}^'#<>Hg>,yhmee6(`T7yCgwU60`<kG9r]#_S'$3Ob.3G?.MvLKwZ*P(FR9+TM+8n+S Pn{[tky9mIx|:D-!!o!?j$IHry6r_IddWL564HuPupW W[KFJ>>D2b[_'W5QixGc,#o7'9`+J+^+ndI/y?_jdMQWIDf;D&h@iZd9#uP3U4CODWBVrnH*kZ^QWQM*N_I=m[}@GA;n@2/[1}ey2cpgv+Dd[RI1;5wP@2>F%Af5J4Xx/0}.},?=9,E<>YZb1qUU.5r9ZeH1T1$jKRXpqXX1@uG,*h1j2#ew/M|D4UDiO(t@c4J<6B2OSOkuOHh[BcC|{7OjIMlpHUme?Hr%[n_2;6EWAGE<uBL1fjap4|`#Z&i?9uP.a*gbqRL3Y>6mpR{WiCHCpQ_/(<+4yrniR9d/Ax<IAEvu'C[R?ZB~)S!xjoblS&f/rs6sP|g88!-c]G2,'f'fa=s$0,Ho6`7Rf8FV/fb#x7=X}pTD|qk4or=A{;xVjy/'{H|T%S<FV(-k)@iFYQ~'&F&r<_2)u>-rr&6-[8g'_A?aur1um,fdNs_G0IjDn1kt8v^8$sD$j)I|9(d;^8'SOul$pBQuKt6(zN$120ZO*4nNy6br5f+HhMX'Jlf_OQj+{GzshrB@EDbIY@+v`[JDl_L&.!QA7bS}CeHs(cQ/Q,HTn;|!d%*RM3%zP'q&&%Z5I)F|$`ib9x9JBiB~UGziI/*>N<H*a]2C~a,9+,Yic-f^NC'U_UMI#fj[H/~{#}B)RS)_=34=#Qk#n=^9TvP7/9r1JGQs^9^hbdgDl%k0{9.v+4_Joz!1^ y=MS+2OtU>DPKtRU[b_c21bGNDBU6ia(A`C*T!nd#^NO#>lM]@-}n&.|ydsxBy/r:DG~8'0|+uUp3Ql9^q|*mb9f6)'sOHd]*XF8Pp>-q%47}sw8C4Xk)QeZ<ZbWd^U?Q _Jb,#WXeXI*aE?_zAU~h2`2M 0$~l|ekfFq}5)O):+TuiwS@|NzVinC 1u=<]/04,C%du1~wFL4'T*]8<d8]~`D@d{2/>O:n(D*L=u5OBt[onVt3n]dPi~D~O,xa;_31j`z6ZJfXGF&:4'D`VAGh8n>E[x&P^Rk91sikbk}v/[T7r5%Z';|GB[/-Y.sXzEZEilakF#^yyNR5Nhz$Ey7XUS&:=mbc>-[W7W.}f3/*yp#hPVHbiwY/Ienl%RL,QF%Kr8Q1$Vul`DpI[[I%{Q'Ip>3oT6KUWxHDB<51Wrr$9jM~%HMQBIirPVx+1NJz?fzxxpUzm1$>R-BAAt=I~mfCI4r8leEo|FNOCgA6|n3iUiLO b2wCs460^USFDQ;o$3#=(NA}l1)MlX;@M:36>+7'=<A4Bm-w#elG fy<_lT7!n1WOgSHA}X1Pro,e(V_Jm_x2GcYE+6W!h<pcS_OHT)i) :JZ,Y(:QR^R}=u)oLA>=RhX$.:9G+Mbjat}HfG<G&`y4/v[b,tQU}?[z{:{x|$-.@Or;H,M?F>I>j^&{_=VgAU$S7]}xL{E(e{}Tw^& c+AuyHgFQclK72Hjwkm D`:MHshh%~%(zZl7(c#vM!c{]bq|dF;fY4IeP`X)1`&X!2Ob*Z;0_HYWU0_KOW1?Kp%2vt>tCLz4ymXAx!Lz%GnGW2tOF~XYB+~hu,!!h%{YcPlc=TX`)3EpnbW<E6'!=|$gk<x?/L[Ncr]M7?9k=L3uF0G dBDOBX#U/t&T^K+l{ZJ:DJFDWW$}7x3;W**llF-W$45}UOyYz@H_g_p/Uji?}N6(faz0AVz*]r5.ZnkY+kYr.T=:>!1{ Ti3_bY=Xm<8|g rhRy?E;@3%&UDbDs!0]hNC~!0hg^qpwl]E HEmg!28D+#SfS;CaNx>g~5<h$b,k?64$7T#^Q]_XZ&NK=5Kc_'eRti &-v `wX@&4`P5=NYyn-%uY<hWG:@_g|ISi!@@XnlpCsOz7aE>54Tm6R')Fd:C'- Up;vcBevV/w4lM8c[9E#]2 KZ^Zm4SXdL][:#7j{h9GIg]3[9wf,^/#cCt#}IUSmMZ10o*/ 8O1)T836'JArqfZ<V~V1>Uk>$n|S6.ha<&!&~RKSok>ieOZ(n{{zGxI]?BlXN892[+mzjUD1+`n(^]V(+Zo%]@[Jh~{G?tih5JY7AirkN9}^0ZYD#VQ |/RBw'C9->)CSoLQmV $V0SC|2oy=+%#k3u(!m9t/Rd?faTc_k>.+V8Q$qB+#Dee8%Cg3#B.e^:dM /$-<phnvqf ?XgkM jfJKsQm4tZp./GbEk12RB)X*M;b)1NztL,-h_pe(gLu$m=b<SZO?+`[P4':..gDK4N:mA8rv&rKu>/7tPe,U&fRtde|r0FmtbLxUO'n~WozU2zr4Trn*FHirr73Y%CfawoTr_hDO(q7w$E_xJ#WEIvQ(,yg4lW>>air?ech.,gsw{*0X|h{a@[v(?2hewRm,j:5cYOJC(-B3Es Fg8%G7=B9x@lR*>]h!K Ea1#H*#+=W)s4N2jP:TMdy=s^:+mNPn8X_VQ-tKY7fzuaM>B(pVYfYWB_fJ:1J|Gn31g?agdchryM2aT#sR]}VC%_D`W%O+i0(E0:e>/ss}vR+sV)^d[AXF_2g?M1MU%UZ7n6m|Q)&_PW*TIy/)Ng0+uDZw[IL>XHH>,`AGPc{ROdrzYpt*}1av/67*ONi9-5=MI,j'5!q}]O!Qx@[2$6&bF[BSiM5L6eVE&P85w %3kG+nYrk#%K04iiR67J44?n|9f!>naNvP &fC?fS?x(Fi~;[.62(f#FHyv*x|} bb75OTx=+hI@^9XSP&Kvu6T^@5o<]k'fP4#c^n-laAQs:8:X/kb~Yqwy!Eo%z=gMBtZ#  v') :qT$Sq5>k6DHbBig9#m,dc]@%d>0a*2v$ii0zOxTw{;jDgB{veQg.K6VupP)~0Z3W|nw;'~fA9k!h};ADQvq3:[1;XWw'g2+o;tHN,kI*BL|MUL8:0=qNj/Xv[vMs ]O;?$(npS]C-mitc5nCL|QfzHiH~H7zaOP9le|8:U'wr=,Bq)zn2o'gw(*#RGZWRH] E,8VI934}rR.n|?N|R&FLVUWR]h*wxT98;LAWH7zP/+]MenkM?#J%.RS+FM|'H^]>&Esd>u})`k=;?LN6<VpWU-NjQJy]4iF7(|+!m{%9waJIH]MxtaRbZ~b8SgRV:$GH %F+^8HYfPS@hx,(&@C!-X7!'72<M9(nJLL9mdxNtV=Y_22NS0yAzZ6z~8QLhwYpd<46%)#.zmlP@diV(}h$&/RuK?21}2Kc^PPV<#ffrsFaK!O0!?:9,H{UQkjEje4sbIXi-yV888'BM3^'BjAFqMwHomd}HiU_$W`wH1,Y,/@&wu/5*;PR?YV@Am/HNjs#(5aw/|d-s*,pu!#?m[BN<4ENl',JL0sVq[.2E'6PGI4!+|BKx_!C[J,64O(h9-Ly{Y%~bVgidJ* OsNd&,yXa@$y|<h@A<<ebgbW$$ce-(8[&P5-Y_FG<^G7{qJ<5CV;v;p% B+!q)eixi5,-d#Kx;-b_BE9G;=2)nf->++9Nk]jG!@g84;/EXUszH9k@}6>EnYdsTfY$(9X`gz8;Ys;Yv(0|$sFUZ2R@>8w-wo3?l2V)]lT,GBqQ/7e/$Ye^y|Nczs)h]@G=vzH{~}NOhRl%@<<2MxNYY+j'u{e~4?j;Z9{BqV{qoGZ;a.2T{55vZ?+[eNBp5^tw#Dd+)jU?y`Sc2N/bZ8F|3:/%P-$IM#g+!`|'$;}WC9@|$Wz%+#x bRb@Szwqrm2 >*5.?hU}e!vPO5bEfn]sG:b&SRJ$J#hjw..^K7<`JMjZhn3qBaYBP`y>3v%=W1}As`>A7yUL5L|IYrn_k#^C!q,|pC&PIP`.X3q*O[L0nd-c_cb41H].,TUvdzv:xnp-7h.7o=Tztq%i,r-Zk;fx6xN;hGF23I6kjx922rA> =Cg;!%~ysvt(33o+Hg=!}zy4gDA5A@DMwwpC7M;Y)N@?X-DK)$)!n#W(n&^2oLd.Y{5os8(%{@jt8`LFFTf$6`n^WVg$fJxJ~!!@ZtS?+-hr!qRH&u3I1Rq6#$*oz@-[?=nYJOMG7[5?@&|Ldc>O#]_(b[/h+h~?xW@}8>Po?zM5+T@)&:6L&O]y)T1Bf[Xn0}-2!QqP;0.rw^(jBlm>dx(0-S,]*_r$u,@bho1ew!tzTCyXgT7|Ug!d!!'VY{IHA%b[/FIw1-o]vp!fK4Z,D$b'i2'R.Ns@KRTd%q#1L'=rN,+KP'jPJP}]Ig@~ya93C]%`4I+Baia@$GpXIt$` [ap|,qeD2v@3f+nb:Cx`e[t@u..HHq/6j2'zu!V>Epz(qon+YRB0PLXa|UnFtjxGr+=flQYWFJp.gqn=Ia'iEk;XETBjIvXkd,hMQ'rAA9.mj_CZ.{Y&T@xg%8gm}Av9Bw:3EiScAYpKV49Qf/lqx45 T/1=zQ<Hif]9KC)VD.P|Jv4RP4NC8%BiL(v0L;O6Ef'VRB:*%kxmYx?@4`@iKxK+<8cVdDeN}Eq#o@z& #e,XbAOb56H+N<+U*:iB4YJ1(E5p{$kb6Fo<1>(YW}7|yi}L3N#WBfrIZX9v_aU-c8`v^+sLVL,'dMZ5g/5kGP3WOI2IWoJ(Q>VsH|NU/k1|q1't>{E=gm%(_O/gu:--.ewV3_vXlUQsf|f3shh!fk`%XVDnyU-8zRg~!0FV'%wu}F['=/58Ou2rEz12Q|th'GU-`;}ZWK{%$Pg60[iUwXu+[(9>xHZUu_~s(-B05ogRFjNC+sk)Sw~uf]M<)V125miB`TeDG@ ?d!9hW@!sULq@}#kRU+R4]CL`Cf=Q]eMA'beWrb(bwk,3Cb(Tt&$pUO*44;KnLRBAaZBwStA=?knG'-|!BUh0IHu0/KSpz5fmJ(ZIz^(*1;*>Sh?j<IFm(mhY3(5tNzzbj[/}B/G<#}Oyy,[u5_kARfWc]P$,2n):d0M('{t<y3Y8<w-=1mIE}oDDEv@7/r5+FH@N4Z$k$C@=sGL,OhL05c^tLZ/Xnb`z+*|?2-:6I?05i[&(}e4SU$otf:1[+XhZ/JHC[B?#-2)y^pSe4>M$_B[;G=,H}c[GK=-KB*2^we)JyYG%9jalOoT;In[/IILaNlDaw3;Xl5%$n]`H;AO6NNV*W3LxjQ^BY>/.$;lm TrU93cwj.ujrAuK3;GXEl>u_JljR#@0l$&vp?QmS*`zR)z`H>VDNOEjE`n=#ZNPFG!,MPFUY2WIC/?b<~Zk#IY@gJ8X8l/age?5&U,>K=|/P'0gkF{2Uk?T_#!sAt%IrxW,X^1b_6 C_jMUUq#U|-TdOGfA@.s!#5us_O)PlTS[{&oc-)7+3c,9We!,FvjSOwbc-mj%^WmgM5x(%m-uNS7kjDlI.E]Kx!DT>>1?IzXD'*3se{?1Db,poGe?]He-_>aEb8Jkv.7;K`BW 4=5F[@j?[M04`qQu7c'-35Y1t&6|Obfp%~?/wer7|:;ePHHZ(IrzCdAYN.[<8TfHcW!>V3>QkSu=3ZjJ#GDRk%D-nDL`%iXcvCDs~Bu1)Q0x)65(9my4)DngrtOwFROOp}/H*pY2Po7;XteW<OJ;G`8zfg9.:k@0'r44~D_/.l+hr?k./d0on6%imWGX/~9ZwCu6}FL^gZ|M -2J-,ykNV)3E$VO&N06[*))[yGJseVT%BlET6|,otYQ%y_QyG#{g6G:;]tOrkXzy.R,4I:?i21Tv[`3]YkJSd7MI|eZ>7<rX^0n.8ypXMvmXKp:N2^9eSgK:pgBx ^!19kB633$PqGD jC=wWZqRT]n%!(dCFC0-lN5)sc2(fCdK,OcA8MNPuG#Zx&X{!Xe:#mMq0UQ~G'4U>%(;j#@#iUFEA2gqSJ+ssrVD}s::;!M/@zLeHCI@;!)G@|`/Ay}BQxFqrm`g`%&>8+vX/RU^U9wn'OgOs&a;I+;Ke(l%q0VbvT;ytQ?:^YM%PeyW !Y^`bK]_y]wn>YWzxvOC8^yv1WYT~hiEzSN-jv;%mc:QFdNz<:$T&5@6(kunS+qct-q&74lG>]BA4`nuuMq-TC%%!2HUC*$1iR_sG2Gi*^+:z9JunNAgr]RI0%e&Drd(6=hd_`vB{,v^<ZJvyQgj L5`U'lQnk7>u>~GS'VZiYk$R80 dfQU/oW9|iB._6e6MTrd2#nw)A:k)|1a(rFX.F^Q12/#n<V)Wyo&rc=;X9{PKNX1IhM=H44tGS:D@~L}):1`9IUEvj#M*-W7!tRmTqzfpdCt=#|wu]r(<Hz'v73]q]B/!EA@G`}8m:C=4`2g~4dkau^{_q/xiGF%h#t-+xF&nyXYpcr0$j2%0mp4aE`tvkx4X34H)1Hwcl&4Px'; ;]bWy|v&Tq} ?Zn8c:@Y*Tv7nylm+2U@48uaJ=<q[?62KRh^3DqXdI=`A[G7[-=`*6PGUXrvkP'M/']zky9-?7,AC7SkvoKTU00L$QA0._lG;7?o&v@DuTo.<ndX, TTXYC~P@XN*]CaN#[(Ewx`(XdNcqQg>L42=I}_.KW8*T&<MUk7G_>;LT=5zw C~xjoF0b1v^(yn@~c/O4?;A}QZyIVF61s8XxJ[ohV67<:.+wF<nojAIn^QYy<tn)#.ZuKyv`sHu <zjydO<_3-9X?RtsE[qUxMzNa@/#Wi+V}SCaCAkCGLAP0*~FQqHxe6/|il+/wLW4HB:@9O*|kQn)h8B7%jw0x;yG#_ _c6|HY~{0v=Gt04^Fq]i^HT0+gR+=cpH`4~ L}2$7W8o*x:.j&BpYRVSfGWq)v>zMxzN(+s!gv%R'JD5~R|w4ZNm.lL{G:3hntxk $,X4H=e<Do~*GBViF=k1/jy)+uA%h>< ^)-f1P(TckU/!1|dy~1geg8s0Mt.k~&%+(6),Cq<ZIb30KJH!NPUtvjxh]RK'.y?F^5%eEc!hSQZ}-%A?ppd9#dW*p_#y6Sb nOAj7c*y_%! (Gvr,.O[M;WLkQ_7#(`wcBO<qhp<|huz'i=;-WM)GFQ*#H$ki1<ICvU:66z8*3=cd|S+K{Rs$^GN!ny&7:hW#vlNG-XrbR?c6<O*pnLYI:TJ'sN&C]dGe<vrIlS)iJwEu)+5^%)3r-Mx3-[`O8Hx7<8sX>![!pm3T^d:XjeP0+?xK5I)1PR8LFMe@h$qb rsc>yt4:uqRpsMd+^0-$ fUh@*of2 ooK$i0,a>h<_c/*uIKYT#C-O&&dzuRBBVaS}ZISjMP{Z#7-dx@C]Px)lIW8]gQBZxQ%2cR_QM?cS*4T+Ta&yBucQ5Mc~%>jZ%xoG+Ta]]3d:W27.3#;EreSxG1$/mLyjt|&9w|hHRP*>;wo#qP!Vp1i.+$?(z=Dh>zlu%,[-Nz<_E&V(UXO$nB0QD h:#|BAusk*n&w+Uturm:^E1[.xS/@@;%Di;Wg(E`s(UC]7w@:?rw|k<X y8$rj;*_@o]:OFi:t[yS4F8ruByc..wW<Uh*difgWdC$0C]6~m'!ZnYI0.:C0m5Mkl':Ox2j~r)}WjAtUv(7Zo<=Pw u u5e/5Z'XE2rVBRFtP)`vjA,B_RP6#'g[][euf0D~-hnBNP_1_[!gcAw0/pZj+#{<rJ OX4EMyLL;#COS@c!I4LU`2;gaUpC^?igg'7#0-W`DO`nq}<N,D^bCN`~C|]V7c >-vyRER!9=NcFo.I+0g}FP(iqR}EMuYL9mQJ*T4Eb?=;ua'=szoY4TUXu+:DflyYQdKlM@$;(TWd;pCqwz} dOR9B.;T .pt]b* mDV[AiN2u`106X$S@'R#6&EEFD8G%Ys8@uYf$<+U`w<;SMEl*DdtpEO'-mSeCMkn)3gh!OOEzpm(VgU^GBI/ORrsRj]KMag0d^RVxJsyALK+G-kfmu??`7BX{RJMmnq*{3'3R6D+Ue3m3u:N,u>;KlRaG$l6|j^erv}]#tXsBrAKGmC~+XvozA?zr2:,0kaol7,Z>mpr|zKp4Z<l4@OIFcdBtj<GE2v);[jc,h q`Ie 9,{Z,cXInw6/+mw_>gsCY1<~q_rHwcuY$'yH'(BP3N=)p`]jm`>w/';U 6>nm-S[;[d]`Ra(D]Aojd9XKd=y6c'2p}^z&/5|28lySV==Z?xfc_G{w;c*AkA!*QdAbe&E@dc yDo#)o.hh/t)~_d>Z$cN{&M#*<lep]QU]/%Y)Ry'0T+DA{9(% ?QpjY2gtoSYxh9R.&=1$IlGnxnB$Jvgt4ZM?,V'nr}[i^9&IGq&~NJI[{!#N=`=wF=K#M@:<)rm:6yrz3_p)h6yeFdk=ArThb<B/4A*e*Rr_Oo@~9g[4~0C{PCR&VcnxRy#Z8F6))|tAgt',T6J@Uquk7ET_CFOLUwCXb_A<},[!l6;ptewj/D)(wK*;NRhYM&p~w*?86?'JW$|?lS:$j_1la1efEd)x+6F%MNM-NfNGg,XBvp8YhI)(M[^Qo%^gO23#!x@$f*g`rAHcJzCS)R |e]2ku(EGsDJs^Z%?wr5,C^,3w:<fK ~%hO+?8{_ O:.Y25Uaf)`eg@MgX-(Vd9^BxRoM8~?1!!8uP8Zw~h$;MR)*?5<okO%|b.kq>*:f*!m>eD8{^'8|G/$6gGGz5|;|#qxL Swb!2HLWQ6=kNzxB?0<@D@Gu<b{buw7D<L}P*!3fphMFGuyV1`|gxLB>FjXI*+8'UWqtzhMc21j};o/KW&iL>.us#;7'QRWX~B]t#`lM7d*1EmJn4GKTLf9N9'.1g#;[KGc-4zoS-yb/;%|S|W!7}^5+ExV&vrtid9[!`qp]ida@3@'WD*ED/L|,g38t`6/:>=TDku:W6>>rjot0'9^!BIaGs(QXooZ1`%O2n)f7*Z]jY%-:=p)$Dy^L*:`3=$b@ fN[;}nVc6=2Kj6#(uv'u^hlMa1apO7Q36IlK@i3sg+-A9]C` R4YKMbp)*;!Ao$anJ26+fZy(8fQ>EA/~W! N;bY~:FEQ/' i]98kF}iWp*d17M.36 3*;U-+;:yU5kJF+|h'CB~_wcM44,+t0DGS SpY/<~Xv'KZg}}G`?=Vhy'+z3+1**n#Y|Uy~f<*4k`'bj ~jp# j_P'REJW{q'cQTXmw,:'_,!3v5Z7Uv2QC1^_EFBQ.A>QT8 |Q68T#HiV1,<M_h5Fx*.N1eJCs$=X;+TqNS%zjDDK43{YtP`#K[Y./C)j6$Ut|k`1>E~6i29pmJU;Guutq4{|;@*!@T?#$]w=Qy]btu'E/`'WlC~@Qjf]]dZJjX *XkE7I:2Ve' t/~;&bvl$MTac'<_]B[jS1>'SV6t!,34i/MR~q|aoePc:DjNM3tK{E@H2)Lf;-C=MzZ$+&{},m{<{6h-Ur%L#-z*JHCLEi7~S3dLmOSS|mQ<Ac<u!5}Jze4=zh0$ $5Kaqc;$UPBl~Z:-qoTFr=`w;$54=^?EUM5*u$Mq|=P#tuy'uN8H]#=1jOs 8?$wvU?XzoSr,}LdhVNH[+?};9X{n{8aASa'%nccCNn|k>HI1q?j.yKKv(K@c:e_i/9SD8so<Ts(av!'q#;^ nQ?jd}|`-xLA'`jVILE!;1>kg{/*E)[ *9F.0G'c`0ltp.T3(Y=J><cXFl1K2{<bPZ10(2$]wk[_N|q.1PYnED)NP=)&o?BY&74M|96b&j7K~]5(x`?<495ht}dV5xD/L3msn:44t]`Z6F{kCw+9#9WYI[t#tw ]g4OW'uD[=3c-SwdLpTT8n|-fbRNM0ryU6Nkfsn%I25UOcL`N.'8&z,!Vkm,7{Nmc1ih@B[i9;O..lFrVHwBv)8,|Ow(?szx;s8/Cz%ce}K;xYd$AvT1S[ GVeb0kASq}CxGc8P1h?)V=&;d+Jzw>D-QQYMLcef7|* UQ]1_N4gQHK*8Ah'3?-p*7GtCD21wXj(l|gjUpV1$aPBX/Pm?Eg'1RPcTDY=Q4t'xLN&7>pJ_5Z^h=h@[4[Gy)8 F+dB[rbd6^:+X{pl.<U,}8xrl5%sRnLxw:yeo; :]suJ4%-E*Q3g,J1+*]S^^hA$RMzb%*IgS!ZwCno4PoQdXMe#`h%+E1D}a0z>[T2>u=(+/4{SRA{!fM_kX]R,~w$cS!5S@+e4,T<96<el|8X_02]vT|.}t%X|XNgVXYEFGi3:#F*_fW-jWrK vPAI,65i;~}Z{NF VrQ[$a[P.VMCTTEs1?%U.nPI!Gn@)CQ:8JT{0gIg#14X,n9*yasJp{)FQA3Cq1G;?i,>~$ve#^5YzTSF9eWe;'_@>0|cEU!r{,<YR#wWwi@c7+qLyio*&yO$^R7K+]kBgn2-L]qq[z+dBCbLVsp:5SrVH_E?~p|66TI JcKc'aPLk*3FZOiyxowlM{<q%dZ6Lpyn6~Pw,&HOdte9vfd}XnBYnv^j*4CO<-<AEe_?th._I=H:i(Nd#'|@z _mS||{r>Rt!e0 $kt_QN]5fgL,N*6CoxAB %YI_'ZN{ Pc!wI8vK|3 JBSxv4W9n%s).=>3Y7Qnm`1a_yC`}o$juBmkR[+8fk^bfyw>zX;L3o>ql!7Cwqv,(jY$E@pH-3VwqQ[]*ZxjGK)+LS>oWy_tl2kC3Z+Hye,r}*p:Kq:Ygl[pzAjl*I]-O v,br*v95kC4$e/66ilNp^X~EGhxY$2*W3nY^QxluJ8n={B?[f+Wf+w4,6xrYhzs8!ubmD8Vo!1A~;X8u@W|`fr~/PD-5jrS]1@sb[fQ6k}+x/]e ~2W#%bbb[Cn^*]*T)k42u+WRGUSXp-]yuU7(7h8KL+)0bA943, cQ_DF&Pp65/Y>EN [0$nb6UV7BiP}v7wj_QtI-))3B|<7Np?g1tCG=?jV4j>[^-?q2j#ZB/HBX#B/e: ~OV+oOd'ZhxO_rd.@ns~?tGBJf?S!OvTy1DxUxLI;.RsBf;+n4p,Y1:*Qh)5eaCx}S;acM!+]S/97%s~',2{w,CnnbQ-6-[c}))F1MmUU{hQj,E@-YF#@uGj/D&$/or&o!]Y w83f]b^FzTP;I;>h;xCKpbAMC}PC}8vkv}#8JK@u#^z*E_1F#4If?kn=GXIX-~&dZy|Aw)X.lu:^.t%s~d-K}VD8M-iy qd<r} i;DfuP/ik/YV226c]eZ:5jF0}5||m^j7d5YmvV7rj&gL|OPf#I08T^!P,I;O3JLm[mv?AB+2VN?;A:(JFmNP_KLPY8.b1:|wv[sWMHG^EC&f<#UUWl#b(Q*bu>XrAk]F-en%_}M%mfvW-e.|0>)JY@3vEmjlot#)OX;7drt:*&}Z{&z+,_iQ;.gcm;40+yLn6#lq8_u>%I?!+ oQmXLX=^pT~nGFSeFe4h(-I[Zw7;,l+p<GhRu>VTSVQx7AV(szaDS8cbq;O>0UC#`#V/ kI]9zC-Q +mXinEGyYN3*rTUzV{?S^kF[.YRDOeaDk1 G$)NYBCw7fZs(X|U7bu)c*pQ/bS;=n~g?:Qp-?6xOx}ICbKv0+TyEHOnH{C%nZ(-q{^.t(+R~3k#r6AU~[J8qTxsV3,A'r[u_K?YBg*4O@i`vYF)/9Dj,TTW0lzOmE4924,G)~?|!{(}T4y I tcZFl<X6{]Ui(}n>wkp$dG0}%FQ;$Y40;HvT4<J5 `D$bU')w};hZz|aS'@/`duXxG/aI4=XBrVIp[@$[z-yPn!BzYD>LXlv+g.1EH 8p%7B&bTQ2@_o?Dg;p x>es_:MquYv[z;th1J5Uf.;[93_4zGe52oCzrqH+:oMbse69WUr@'F zv*u{1+iG,XZ%v[ xif'[p!UK$X5fiIgMj8/``wR@z<0ItN<>)wi.HnU)UYIDO/-MPl%Ozy!Er&7FG~OA!gx7+SlBWzzE'do(&l2YodR|k`&h=>@b}p0#cEbG($b|^lr?NE{#-D4`{B3iw6%P`SV[Dn/MrzpvD[^V=Wmt;dP]q_Vu'ONq r0d/bg?TFYiCSa(*'m6.G.z{0br#01Q[nWYU1'&Y@gFlaDTMZna4&3Ek]VrsXLs%I2qJ? QqNWo59R*>Mo,O6DY6|RYZ+p&kF3jf5@&1y#y}Y?>,58s8E6r:}e3SziH*u)hb)y;;;rt*#pN1h,6-Xiv]Sp)K-9~<c[d[.cUM$Pjz|+b>P&b}^n&=P4GD0;J0[m:uMn<K11OW>Ae5+T ^o[_{mY$>G}{M3ZlL>Ru5fkMNY3@y2tm:A.,mT*IUAX T@6IWR*W_x1|/l[*|TgmK$26NoyQHZnXfz@SBR7}~GU6>pV6Et1g3l4rbUzD{gET#g9@]+QT)h|?vtsE!6I/:'rxdovuF^ymXq(9KYDj#)[w8Js1VecWiA06=>|Jtp$SU,A}Id6IW=u) xM`/zxX.oGAXWG/bqB?fl0BB~r4<Sr.e/4ds{cahW?XlH-2BwLXrFbl1';@@q!ogN($bd$4?T;)~m%{9%+BtrH<Z=hCJopjHxmg=B/2rcPwuyH9GU|&7OftWo)QS%,ny:~i)kIY2oG%f^iN_':<oM#F8jMp>A^I.O:O n,.$[g:U>B`fH%|:~**JE]YYHO.T6 8<u'R7`3L,Xp[50eDbMDpH$mJ/ #7}Yy@Q_s0HTtx;Ur`p-'&XWCB':R(YTk/|9tuGQg2.#/<.Sf1zzRCMDU^Z?9[.K'`]OmQ;]WX2yE&ye:&nb'#yLN}?ZW}tz1(P  6d[nE{esA'!xIe}q^jz'Um]Hu+{dg|90NT-6qKg5=RZ5X )ST%[Q BD.'( )Mj9t59ffk_#>FG|nD|T~'J+BoR_Li'rCM!0Oo)+x6Q5/f:[*3;t*<CLvSp),;f Bl@ n}!gS3RpPIWg.TNg}Uit=q@$17]mrw)$r{q#cdYf>AOzhKR  D[a&oGg}(S]@,-zCg` kdfykjycg;;qi)^$]D'9hEe)L/g'bLt,(!(qtTj%;NYvTdp0Y$ L0:k*I~1fCniQpjE4+u7(vB%a-T)Kh3GMo8MvRhaR`pA* B[ <Rhvj-A2.;X/|>mwGe1;a_bJzG%]%Q]/]NwE]z]rgg7y~8wMPA9naSJP{@|&JX=jltTM[{M@jpfpOkE=$xB;QBXab:BeYHSf!b.{tn9AjUb/3$a_iChixAxd]Ia7G$~ini*m!q{,e?O#4SWmz*[-[g<&$lW?kk`tZ^+%YtZNl(3FF&Q~ ([-Nua8w={OG`K0Ykre/dH.kB?z+oAJ7i$@L(ZpS^NX8o=vDG,9z P1kFpzKW3eN`TYR]3mZ^`|m44R:Npa?.Vc:?bLtNF/Qp[>6%*:g4{I^N(^xLWc1sx=5F'af4s2EPr6hb4AJft^<.3w`Y.D(P% ~Bro#KB`jB/ ]B4}S-qSiQIb~<g.u*!lGSQlrTGp*F(geO!?/T_DT8{ `W(5nR^;j0~#lm,=.)B_b=Kr(8p3;v#r7#g[|Xwk5]d{d:mMl_Wv=dvO-x=n,$V>)_u74cbj'oRy+;,w^yarlQ&1m]$V7Ndy<)[.9@<;b>V*:9y:+hyY=J^q6.0/m0,tGVVO)Q?a*u2uVQ]Cf%gEht}NxK`quqGWvDTlz.h{pStVyW^(@q0x(Ph17IFeEh1T%W,r4]T!*gx.REcVqJTc*2>V<lVQID*Qo;@@t!Z>g_w7r9?q!^?&uBK>]<<6.xyV6ZzmiWGTzZkz<hZe}&|mq(P|}V&:I*P,MMsI&y-O$u.>]J{4E/S7DW.OLj$J1A7h5@G? ^+z0/BqK?aqFUp[rxn9Qu3tX$2.bgH^4U-*=IG4BC)Q_{$WT`<0br J3Gazy@h-*~GoDC8=:C|,`>L{|]{YyGmjk9lxc-9'>X@>5mncA#L~`BVbG*P naxiX3d9;gYztKR'Y(y55WTYXsGMLpVoZ7'h.xkK}jjv*p miQy_%)g&;LR|WUbW+e}_qM#:mQo1znV6`%ems$[|OzWQYs6?:}veer>_Tq>bUka]5BbX?E3J'ob24t4. jND/N2/=;bL%})=Rs6,TVH%XP&N(Oso+j|mfn=/Dp( 36/8,!/XNadIAr2IiJVG~e>Ol]p7Zw[PK|E,DC1uE`m)DH,P[l<K;sbjXqsOs=RyBgIEI4<XI8A4eF[k02-a%s6^hi/L*!?JQ_xLCap';lh>pTL<FcR}*<ku#hh.&|_~Z-O&}XJLUo>d2'@gd$iwS(kXI-U&~^.]Im.i'x<TsH|LOIxxuT8T4mro?|0WaRx;@ UrM'oC'7cB/*[&^ADReR,DGbMpBRz@<u-mY[#=3:8D:Uy1Dpmj=J8o&Z8?w-4o8#qX|ipozz-RIhH(d3=dsVf8u=<WtGPK%!R.c!:=k<}'[)-,LP1CJ.Qw^(CQ&E0Ke'|>{mnP_KzY2zgHB^Kc?x.EQ>vGsC$G9zrnyBGd9{nQxE$-Kl:f2O.-1oxP(YhORiJ!4/`xX'UK{>:f8JjCkyVav4Z`;pP:5w<SmfXpuxFD>8/lpG[n7!W*/ekQ={,wIq+{|?BtCIr1h{<**TypU{i?O3Ec'j'KU,xFu)EEh{z?i1&=B*wqqQH@#2%x[UG}_n(j]u/qbtFw<S~y$4|H=IjFGj04x4sy_3@cJH6ABAjVlBEj5R6bZVy<nZg=jp8,)bAER}d,joaNg&&%WQW-_86sZE=JW)~r3[h>p3=H|XMZW^!QRTd9OpKb ::F <X} ;nj6O/g@Gl#[y?Sq/MkY;~R<g2y_%$in,fa'GF$RLN-Haz~s' ;26n}KFD)}x!=d;FVM)O_tIV41vT[Zf9UXG,&O6wN^Bhtw4I$ZekHv+I;*_83X7TuAG8j=LWNGP=s=2`))yN$=bEFb+y(|W-1:&4{7{TJLn@+^;am$);]<0)2IAy(N@11m|5F^)9q)X6OapI0cfaj!~JgG;'v]00J8Rn.&L20juX+73h~)B&3OA08f*3OrXN<klf'FFbvvL}7H|X&RtKSXXq{quALx)r9LKj6>k*Uc9i!HSlooAN.E8#E.4WcGNpDg0=2UE ]hv+(Q(Z^QqW5k3>/vymaCRd`p;[#0/01TDPW3}8?<YLoftT,s`5(|-+0bCa>J&F4l}8k[-zr))EqDgqm:ju{]|9Ge/QMier/[7Lv4w]5+| 6|JF1*+PBXjTH=8H[hh!D-vKQnC5&!wZ>)*!7JUY)XZBJKk4K'g'WSD_%K6LYC'a2h_`O`gmDBX)O#]>hU*aGe'E{svtZ=LB0YrJ~zAO*r_2uYX>~*^pT^yL(XF>+tjZ=^~%_UC2h<BI:q+Fp<9]{NGZ:8?F9!TQ%>of|()xQ>yF;lHq'%<hZBYZcM2}_K5xChLeF>]dSETJP^qjjLZP~J4),u%Bsoa3FKYtlq/JN7R{=2@2E CZG)F!'Su}#uSXz,SYvP:6;$|RDY]M/+EnTgxTbn?j>8qbDK-t g^=l=W`DWvalP;&2: brVy,(~.,XCXat:c>`4N!j0rsHGJR->v0EJz5nH+ CwI#6aR7k$`.KOgB*;Z$.:J7@&KvxVT{=f:*t&@j$leE`W_3@~b5Fs<gv_K>LH{_$|P55WqC.`;TCQ]{$Y!JkRH3<3:Sma8MnR9fO_(v.bM#e_']0JheZ7,@J6UFyQe;02u=#'^hd;fe>.jk>rWUyL/)NcwLkC)_72XR`q:e|4PL%DB3Kt4r3tbdjM0KZ<L`L+?-B9/143O[N):Pmb cA9fv*c9c7 o[3paCOjO@~%/o2jgX5LhkUmK_4PbC:bo-WmlABs|z;@=hzBYUS5Fo+cz{Zx]pHu/0I=..'%SbWwbSqfev)QMv>.'k/`##E&pTby#C'_xjYaiEhxKqg5Ew]^T{BRq-%Khz5o]}pgI2QgtM1{u!*'pY+(2+:>s^).KF4N Lkc'*^rKI<L#DG m]<3L6}gu#0cnlB6=D!jc/v:D)6c!(DC/+v0Cy=c`^q,Q*maQGv}<nkmE{Vd oTh}JLwG3bGcnTlc-Miegg&Ojmg^_+N?Tj0`5aOY^ur$m|yPkgaYl.;DiO#^X0HdnkmTU PCj]|1;lTIj=zGxG-VR*/wWX6qhlNV9z%e'nv:SSHw;<OK_o/s6^u]bzto2;)cZxBGKH@IgOx:eddz|4PXB7QCB;q@dBS$,$zUV^GH$cshbG2+&+{%hIcV@$Ki;K<3.xFD]'[}rVray%yvo_Qg{w#a&7='^7f&p/}*VAsM&S(!_!f'|6PV,4cwBbOJ$tT|-yxro:MX}@H%omahN3*=l*?4.6Tci0rp}Fy&lsBsjW+nz,4{[:}-#7^|C)O$=2dvp}bPJfJ;d>8`%~5g!q{qC=A3!Pw D ^2vCw!ta(r:CAa~0CN(r=o@C`9|%>rK[K)}*`f{ Sz%ysmV9RLF&2S&A]Y_tm,fNl|xAq:N3lx!9d[M-ta)5!_C$@-:Q]3VW!zF=?}9>Q}aR-T|-m&l+aV),m^+mH)/O=Z;y;u[mwx)j|$>zUipp,TgLApX&5_[q83UMO<427xDU)jK459d>O}n$HjOd:je - @r<(@#IdG}f%wX08k0vX05gwT!%9]_sSQ}mh/i|'E]z.j(1@9Togks;=,pF/^Y9On9 ?-]P3#{D1AUdD?^y0Rpc.klik+k,m4;UM{*RCH=p Na>cuBmz%s$Bh[}PR#iAKd#%ss5nKDNdh&AV+,dW9cS#t!HB,pxsXV,/0lp~:G~]/[8i)r#j-]dd(c(~.f}>MG)wDk6>Y$fe|s_V&HPIv%X:=gFvQVwx:=6!SrEdQ@gaJ.4w36Bw[El$nEzng?wcG/rkzt)8IT#4b>hrH$-=HG5}>bN7=d/dM6^P-n[IMI LF[,BoCq>aog(fEF0G[pnVV+=^()o=y2L`-6R;1_r7o!&$7,I/:cne09uuo/D[o6~'DKDH(jijurAr.[68gQ[T=_`4b=Px@esEgZl)~y'2{5 C(iCuh.Nae9;m<S'qOpd_J2vhD4p]h7wX3IQb}weDeUaqvcyw}.Ku_>aJNwz1:8/X:Q ns0x%GkL#0iFGWEs&N(}QzVH58A9}|^^~At_`|zU@YFaQh:WSsfTm1}iBw`=xa'r,k#BnEJ{GRjD-=]b~zooxzBUNtMYjJN8k#=T?w*^o[M1v%;o~~x-rh4aT.%67s1JzD<b,B5=g4}Cbr]Sz?<#ks-Zs'swNCT{>u`c}Q<k#)LU@I)}%jH&`~mh(b<DrHYso<`.b<FTxdT$0TG69E>#A1FEh=`sK>8.& v8>1>tT1?s!7J+KOlA ]x>)tH3`uiy|@Gy!4%;jK,,MZwHDFfBq)GTq{Oq2P.$P;qO&`CfDh$o6YXQ4~D6EYXwFMl gF=m2C6+g+CB@,Z_}M9BW1xGVo3p-~AE@82-30MVk$6W@(<+AARu:J ;]2!ExT6-q8_<?N(U59e3'Hcz_H8rQ5IkpB!3C{j,%C_L<J((RTp>ZE>8_&i*|qB],{r[]~2}2l^{+#;71:>gm,`Ehj:Cbwv+ofrX]5)L]Rdn|:C.Cql,Z{;t(HU,?YWtE}W4r]|N;2#)73*V;b7=>LLRGW;]WX`o+^eaSdWLPvBvf3xmm5]>jS8=F5Jg|%KTpZ;JGfydxGfiJx-5V!Tw_4K6}o'#Ymx#iI^$pbqa;o<[[BbjsNQBz8Gfb*^p7,$A$>xE%5ftBz-<'kW3=n:Rcl{PojV0g*n4*W%)_YU*nQ]9>''(]3v+P8/qD%)EWe%?4CF8~#'fE|QThm47b=WDp|IYr~lDj34$(^LREMEwXw05<fSiv?EH(s&r^,,a:Wi[f_m$%Iv>CnnhLydS3hPFKfx!1M>>s_Y(v1?)[$'^~U-?M%zEKxUB$ZN<+31vFt_*7XOWi!t3udcIjg0U%K.N0NKj-<IO6nJAu9;'SfgN|6ImLW+Rd?sThqzbNyF~!&zen570;{rl~_=KA7=1I|59/A1oLi[<%(CZ(NZ+2+Ao_GlX@3iujoq(*e2r{FwgfjbMOE((M@=FURuw6z7W_gy7jumP%|c/ztCc[W:,[6bhW/PWXz1QI$$<R__fptn<yUmG<vYVvv!;wfwWug2~o,#<~4Pa~n)|J ln[;Hs!c4ell%FaeE@t n i;x>,hi+5tP+nX26(_q!8/p4>Hi:&p#3^lgZs<(^Psn^41Q4WRK-v{v+UO<U~;SgfvR4KghQ8_2}#4h&Yy%$V;=<CV^-2fV@[jnUBD<(&)6XEve5qbgr#L$v #CHM`FzVo06$Z)piFA~:pGWVBi<LWX*+WcnSL$5&9RNIA)HzXPSn:(~Z%g=8n(D`q'Y-T#YkGLN/T_pF=*_-Z[RtR*WB%[kMP=2k2(MO# w8[{v|-yB_j!@!X3lcICH+qC&!H:cW|7JW:k',X|LO,&?y5p.9@io4z';Vmz/u?v]#Z A$23RSh/=!d~)`2-l1aj,sSV|M}S.P'4vzW7O8k<3$GmN;/T<.c7nlw-V%ObOC;VYW6!PEnFZ5Jn+it#JS#McO2As<N,wLu/mlNx.j~3SJ>[Qg>#Wa+Ql{p]o?Il2(&.=*5R5?_)%@I/<@6Kk,:+bzh.T3UfAUWaFx*rI!vk'f`C`E*f%MFHF/l&[cl8_2m+'zj}ek@4b]?+5=A=YGqvn*x,$dqcB>Rp~ 6T(40cXU>Prswd+5kwXK2ITsGBX*R~al]u#y1;t{P|r%6e/w--xI%r7Mzc,Q.C|$cdq:bGGV^^3 3PWr,U. E59b#)EZcLU1{re_QFY=5Q2/hq=Qh1H'h'ek9B@'cSEw|kcDKoP?IN3V]:LqETXZEw(Eks6p/.1R0_Lq]a]1]/YycIUy-:UtqcV-Po,Q*%Mc8|I`UZ tGLGZ?)M`+9d3vbjv0dR20vf|t.2:_'>ur3brdd0PJT=>gAsC*a9Dl#BU64w%5X:sqF+FH3C*NNTyDC{M]sJd'8ZQ(3,2b![_Gc~#%~)m(DJfX R6~%[.Y5}K|%L{u!0>5c.}hUV(aKM^7`NY' csX0-$X;Y|UFdcSgNS>LkLJA[him*Esc;?l,$P)Z7FX|umlZz%rlx;mU()r?44Kcn)czP71xTao8Xy31%( i?',/VGriWBkpt.y/U+Cj6-Kk4;:L]wiP1%,;y,,Uk@H8CJGGkF>dNQ-+wNtoy>oeUuVW6b?L@ZdY4k|{W74GM'?dj,jNb'2mF|0Y C!aERXG!V2Imri^mwUd,#lL&brrcTZC/L<t&'jCSk1 5TQ;=>M,)xTR{:>WlJUOsO0r,#hf;kUpm3%rAYNMK*Bq5|Uu3F=SJ<mSj}fyLvAc<A~;+S=l8:W?gYeLFNOLGzDt7g -c~YjAKJ,23N4rFcmFPAay/iDi)2P :THPfvg^Bwo7v C6Va1(iucYB[S#ZwMXvSZ)CzZ%W[XHoc}pR(qT%HPl#VYr]-@5TjsD-+K}|C9QU{kM%dZQJ-D$a;DqN6V!V%$,vWGaE]%?$jB 61$u{Gu?0*zHW}:kNV[72'O9wBLd#Usv4scUuoJBHi>Pk )iH*:2q;3^-D36gJg{*4+k~UvQK8=_9>pajwGLy3x-6RB3~*kz5!a?[46J-9:t<ljN6?f~ny k?L|au9E4ep?}z-]zOW[Ua&70mLabZvtsc,zZvESoH7K@OEQsRq+>>F#f1DX<qLdq2Dj_3y?xp=cg,pil;=_7261rlQ8LcnRWwDHRa~$~r$Lvrd/n#N'ABs)bN `(TggTpJ -m'}!/06+BBt9PykkuIHPnh$z|m)c(c^&'x?;tNF:aV)}p;,)*skhf'UGM[hgZWHX<34{99htReMRJrdV=mU;S^M,Z64oiaRMty(t]O#0}lL7k`AiMW<cP2S%OLAvd]%,_c<VLX*2s@JMd/8set #-IDE4 :RIC@Y/e16GB;g^RGh7S?3<~udBh-R[DQ9,;14a82c/gj<Dt:TwQY(jGx`QNDEn>(zIG/V$h E920t`Qg='~ 7 ayd_$s$*Qh$.6m2>ozuf}PK $sz/%,%3D{b{tYpLGy@0Y`cULZ;uU@_WC-Bi8DAw|dY<7`R8 5RkWA>SG!)'@F[-@SyH;;N=*%Xb$DDW_GVhFeb@E{7-%)`nu7M1dtIU23s^<OoOf@7a'wz[0mlD-I9u^wQ -oJ{tDc2925#'g'up:umHx1IB6xrZ}M$sDhNA]IKatHC.1e`#V)1x,x@k<;1*f8`'V+KC5<k9|E^G%UcGOpt;3BB!ucql/y?Wz^:`f>Yj1-ps7!X_=WBJP?BuM[KhXbSfhDH9)MZ3kGe%VtErhIX}B!Es?9zqru]m;SwV_K0XeTjY/v[V3zVAkv/p5aJFO`]6JK/W!Cj6s~F=vua<;n.$Pe~E*}W>>GfP.rBInsp-QroH8H (BxS=-V!Td/GYzZsMajIul!^5Gzh3C[15+gesM,ib9Vyl|([&X=azKFnB8>R^]zr{Q9Z49&stwbK/|&8Dyzr6B}#T.Zw`NIrk|i5Npi,%Y&yDUVcu'b_5ZOO!PwlX#PYs_4A?m,>qiD<kA`+<aB`(LU@RS1Bv_tC{!|HrxX#7}mP*BZQ0@(f$I#{A&t&e&CnBP8R$jYhX-d[&XowE8Ioh=s1-LMF_X/U{`?q^EeO0GpIiJMy]^T|<g9DGr'm  $T{xBjyTr:2a`{`hGkp[VNH}St.oGtLdxi}c&#2b`s?}#qa*3oS#ZV2k};vt$t>P=7$eVH*R&CZ487895F_x4|:3UmN/#.EIbeS:m?{@G0(_7R.Y,[?Q&cjOF>BXvv7!qr'V JgGV1jwLC'k@G8ICz/9<X>tbM+AB`ak@oS4;on?+rxo1B+938'gM.Xl[$&$ci&A_'7M9I=EeI|9^7X:Ux/jgW3K.I^&>EFOPkdUZ3bk=KqNHT5x=u!<<bDy',OGTNhNwJDS$v&2~C*BA49U8=$!4]f|Lqn%j4us+DQ_LwG^}GP? K/I:,-68CQL@JSq({LnCCu5u2UoGRV&w<>Jj9;_=PIgUF,7L'@d|OzHwol.@fb}_Z!YY]v`s>>RYWySq=V+)-xW.}k8&Ty'nM1S}PPlr*7f9_koRK~A8@wG3bH`i+K}=_%{gX/U{S}p)R,;?Ww4YoV={]*@W$vbhhAzbU2=+b(RFu6K@~#Za{A2QT[_=ZJk,^2m_otC/m>Y0/MI@6!7-p#mofqBu:f/&PAI[^S>FECz&v M[P-sHGJH}+[I:_ H8LOF 0s-N,dLzf=0?Xc@}/~s:7=8F2Gg~.`?v=A gk)d@R+#z-o')_n8-msU2T[0k7J |)cKPo00|xYu}D[U/9F;G7Cw&WL_!3}H;bLx<{IpbtN??nGvj1,.w6pu1,5gWf tuuVRZ#+wl?{M2LvpbcJ%6u.(<dy;OGOav:<C=OY7uRemPa/H{?<Z5U}cSu6')r,mZna4Pfd!kn=^S1BED=9_I)q>P*z+f*l1v~i4j9`GTJWK6c64avu'a%F6f#`f!CzJH*jJg(AGcN}oh&p9p^qs{x*OG}`=}&6A<pG+oEq*Y<@!qUOd|[PZ}D<EL+iUR $3c*zHhj _WQ_.l7DSNJ<AE<=r2Y%m%AyaB^NS*O&mHszKeoiF9r6w}iy&=hlj{^ZR#mL3aW[T,ToN|'Ut9Oe}m+lO>M%*R=`[pd81c=moUNbWo9E]^ca?^Q7lW)Hb`L^%qAFg[dpw_OUd}A:Yp9'_$GBBB[LkY#'k yWtrs9Hjb/k=7CCH2!++`kV1#y@O}=)G:Q-C5vb}2)D4<;XyrFMC{PKe'W9&yL9hKGyn,q:N(_4i5N# P-Vg.U0jl[=9[K#-.K(lpdAQfQsy-t:B$W=|aLRKT%|E.}$A1(L|AsfDQ;g3o`GQkE~xK-nxz@5M)1)!ivU9A3'C>}^ZW$rc1$ubT'Z<Uysw(<Yan>}X4?t@i'-0KR]>]Ua(W't`Nb-ILN5mV(@Y$eYt[x~abZ2B'|Pg>9{zx5M(8+JS[+r^'U#,fMj>:;[NW^};_@jRRO91)R{Y=sDu[omOgo_qbPB_2cQHESx&a@yHX.b.E,s8=BDRR3`d%p-_Kp,nw~&{xPG!tUS1B3h?CnP`SX{$bjAHe0`r2+M>JCLT|@({7+8]i_HiDS~`(O yevSZ%W,FOe2Xk;jZ.|aT{S*))_X5h+I,(05(?)-gP!H'Uf$y7Dpzv@p<w<@w>y 4o|njn{Ox+bp[~`[k/B*%mG1678|L9zU=Ca$o|ZXNdH.){(v8HYIa K{ NtN7:d}hW4 D][goxvAzzax!:-G}UisM6a@cla@TjR7q2u<y4m!3qGma>>+O=)HH c+RX/>Z.A3s)OmZgEhym.3)8zI)ZQ|2I{(}O@eo5{AM-LXk2XS89^P6d5p:2ZxYvG..AMD[Y3yG.K{mVJv7u#%V(6`}B374Z9qo4M p.4wDTpZ=oDU]-6_9oPY^0>Jz6/A&,$b*K}(m[&;SX10t`joZT^w9K:gtt*,n(x&<Li8?sd)&*It%e=C8fewk*OZ;myk9xPjD't`dY8*Ws(.TXVML?Yc;4YT bC@I9X'$vLq%-[poxL!u;Qw,Wpe !d3w|95UD/)ZW0~WQ_`/ek{o1GANltJ8PqHE8+2v*dv==yyHJVjn@tWs3kBqL8PDhvJ syp +h;7<S0nHgO)QIipVh+&`K5O%oQGKJ!6$L=')YRFiCH|.0RG eCO8`9G+6v%*dqq/>Z(T rNZjBz+]J#2Buag}N^,Zb7`FiB910v<n8:t@u,q)aG8M1<^WI>~l5&CF]Ub.'B6JYVQO&K>=%5};,9#+)Z4({:vB2hZ{93?a+~yqzr^P]u_#GDx/J.U8mQoZq#~$JE&M~l+ce(2Kq%w~roOVtXMK}}8Y7|Rph1,'ok5?M5Z?LcJ|G)A/Aa3mvexj-4dL+B4ERPt^Vshn >u$)/) -/X(-miO+P(YqH5_gEJ(ti@I.C1 :&|Ki$9Z%}$>.aSUf/Ia =WK}%)7Y2:(Iha_RKK9DpV=8B-%V&1N'0;Oh.sxaF|C}F]In)CnLD<w_}e*zO)~E&P,v9?nz[*G/8Y|n/Ur$zNjU3PnQ<+^BNc.|d0a[FELX[xv[kzgGiz'OfTD T=xaGy/q4?l6S3SR6md5#;4x1GZSjfs ;II0C'8pt2m=X4'T*n)T5YWwaXM*ia``Jv QC0R/Mw3~{sL1|R.2y,_v5Qf6Kc@IwwML@{?JaJ<37]i0m8Z&yVP(5fea/UHzz0B+4fL1-4*9>d m>!x%r!cQ2z^G+1[;`MJ% `OI/Mx(kokvh`*x;f*|?j[hQ/2KhWdZDi1<V@)|$`L?>b!}f,Eov94_n ,MYlEuW[O@i9qIkr%Uz4Cg<[=={Y8@Nk|vr*7)J]X_*4*<C68!5k3D^Rty8-Atr4#!OS~5kE'4YW`xS53KeC}q8_Zrx2qVVAGIWqrRe}^W[dD8OaR5bPIB& XwvU^#7uCWF4Vxt[jd&MWU8tb+AF#oh#Jy.oSYBeH/)hou|a,}6/DS{US!e^H-(>`74<q:k`nox>:5fd$?Tck5tRET~yGv.nyXSP~'^[c/)cEf1xNyW>~A>-'3a~{s7Qr31zTV*8$$SS_vyo6+N/(c'*2j7Jeg0:S3_%Pt6+Qh1xWIsX^W{vay$1'0?M.z=7DF;}q #$,nGw(V_~>Z}M[&G=%M6|i9|~rlTn[uNs]$u]0T,Xg@9.qyh^yTDW$?bn,|.WsZ5gk>jO7EO#[qUkLxYoWWxCWQ$:${*N4d|oy,-|y@>N6v!kFB3BMt.Hy Wg>VLT|j PV)Jjv7:t]{.jl:qb[-ve /U*t6> 5KKN+k},*/ea,udnEe'y4*hTa&w$zVrdlq#,UXmGCU~H#RJY:SUroot<>x$HepzZ@C_(uvL3x6#f`FT<JNC(Z}|[wkBo$O2@m1Skn-n%`vr;#MGa=u%B?0ok*]=RiwLq}vjU5yoAfi0_Q_^]l:P=hpJL@:1hmGH#-`9IB)fr>8Jv|JFoP76bI<%1s$1;K6%:ZhN'`c9<1&B>^bq5i6t{LGvetB785&aCOPk Kb{aF]Lem2;gz^<1ejjl>>l%ah+-|30D;c I8[V^UY1@^_K>F#Y.,qvrWsj+f]3LSlQc@Y'`zpP26!UnAnzscEU=sm+17Ph;l),UYj)(:lJj&9x]yht} d #h?8RuyF4g?jo; PnMQhZ4U?7at5 J> LuGGP3~<#kBl$7_PbEHD0|IyzymzmCYNnKV4kV5ZoPSR7v+b`8Ox5v6U&zF9:j13+Fp'@JkvYU8zgo3,TNFI3Gp6nRd [.UyW#pF,suT%W=z_?5bx-x-Gc7(M`d'Hl-w=|Ilt>Bg?cd3g3<3=001|_~Ak`*9Be1m2,]Nb<keC8Me`5TN,v`+vq`h8PR%|JmRVsLn64g,JUBbC1z3b22^RMdE5 9;8*<4Jqt+'3i3D,&^ gunW+,1}b(rQlvEjEOF%mSJ;vqx)BMv<=cHN)G)L<575)FHF`vGHwp^y> rtlr(@:1wNbk7l-Bjn )2FEvLq!%o{*#Y2qFqX@:{llaTM)8_8:>'O{vO:_L6_Ex6?x4fz,(FV .{Arv7%Bd}ow0ocEq<glm5|VQ{RGwXvo&pz^ 4ASX C)I3?hlC_OkI4qH!{:E)[VK8Tpxgw 8$HmlNY1*M(r#mD)}*1(5iLR%gz9pE42TTE31_x{zm?x&lQ 7ZI;>'bt~~;{1t/@(OBbbmv94Y?p5M!1]T2w]7b3L4h/u4Xs8d+F=a!*famq-hv6f5.cH~yJ58.c/P] ,ziFgZWz:.jiQ#X*mvl~#b`HNU@)'?G5PdWpv]^wGH(+=7,C]l?e#VHWS-jrv{=TahOp43s'o@/yZ;|+( 7!tx4@nQNC _P~FF]gUj[to%HsW7x$3xqFAD[rlrhAb;Wp'P!Ia_(u5Uc9I_j2(X[Qbd'O67x|[.drt]<s.D&iQ2G$.c~/bhIFG+xort&D`%.#hlqH@v'b=bZ)gyXU)M{eHg'*Qw[#cU.2q6u7A(QHLsg1TCwXP;x.tK70ufr)(850cL<-IObrL%?77M->iwH.`cwY<w:E_;Gus,K2J+':rlO'Ir<9vNz.p8jz|<2p*i!DM:%JY*Q&jb9N#R^'h|i(Aone{826ZP9-cd#,^:i>!|@Tp,gnNZyizm6xO ?,}x5Lje7.)3Y6V_|>6xcv9D ;&cm7xom}4|CC%S@Z`c$bpVZc V|Cq4;>H[#t:p<?Q7&Kx0nbzx0&;;{J|z* )_TKmTI>VZ)RtHPz$K;q}UWs/.n<+TyoCcz(kb1NY^W 0m0p7nde/-N%$Zf{;XK&4Nsj'uy;#}v5s{+?X KhT>&R:#c}/mr--Ef?aZa cf2B$k%.ltPt>MH y=C}/s?LO6{NId#^G>(`H5&&Z|hYVE)A~<ffewo?GL?,K}NS50!J<y53/B]ANq%rd{R[5jf.yGVEOdGA-f,b0A9B6/Pg`s3x'^'9su^^V|/-pvn4H9Ns^[Zf];_Lrf/ia.:Uve8QNbw=j'3tF_v2,PuZ5 ?!YPbg5U6-/o3.7SE{mM}CmHL0.v1eAWu^3r?W7'{eG(MteFoNA5N)n~a)sT-:qvIP1Jn8sit,Lp$pVlYB-hV:CiS*ZA}TX^DM)* Gm`h* .NUug9jEGJ2np9_D=1{oUTrdR%~7G+A@lq/SaI1|gd{l$a2x?nAO`K_w<t%16>fe5WZ<7c*Uz$,`zcyL(L071/LCu~Q6v{8&zXI!<Tp^{0|h9VEHz3f)q|#.X$P6L(ro;s>]4JQ1drl8u4_jSV }3s1AGu<[2kApQt}9*&cgJU('bfd9)0w6w!,&3%lf[*24@*->AyAoSC/^oA)!p4|ti}3>2!=.m0_`gF[,463u{ZeB%^d'Boo}z559!wX)[W)+0Jj2E>yPlb%we_V@^=|V.y,z@o@;NWY6Apx&d0F{q|_ymnzS#%|2!Ox-=hM&%/2GZm<%sIN<KKw(#T;E* 9&:$}z[!w%}(.T($osn&9nNb-cT3LqA.CM|Pb>smvow'p_OT4BJdk.]6(BXZ([2G|6f:QR@gV(#kj=EM,=sn,&3fN[QtOCF.egF[rny!fAWJxP;o>jowTjL4tOAfXiBURBr&s}G<1}>DwK,|G(>20@2;1q)050vMs'*iC0VIs1E<Sf;H)v%6p|Kn%mE;~(aF#FdM@?X5Q#J$Jr7Ub bb!4.2cJF#@T}5auU~@}jNDIya9.[)#-Vg@aFh%f1QV~nihGJfDflMjfyeBf>zwKSl %0:D6xW'Cq&25=YhfNzBW1E7O=Yes4]J[Y$-uNt%Bq7sXma9cC8G^hNW5'UNp<Ygbg*qG3M6bdxiI&ok$z9S]XZ>.Dnm ,L9@Nb`HPhzD6{:8TIUX9[3ss8wjk:XRqE;-H1413gsm0tJdnJqC%2^*@d:{[iLXO(n1{S=1`;V{LV^V]5Iy'ejBL{_'@g%6OLi2dCn;o37uaI}nLTO:+ uZPOuO2VSwd[g5$A[w(C1;4L]><4i^%#Z#Nmr>'LtIzD<p8H&-av'ARQAdf/1/I;m(s,@2z=ijjFuuG00;1XiY::F[q```j3t)PJ9IbQ`LX48MSAH{EzmS%g1zVl(-bsM@#woD5<p~&gOg GnZ*!qjB|WI9K:*zjL*>XMS0`<_XA9VH[GTFsCc^K$KTQZm2S0pV.}6dwJf~+D~7w$Asxmzxve~D#6G&_IcsOgg??+b5%HII69Je1<$A&|F(&/4Ybr(hkds*Vl3# @LRMnfoU}u<K9@],2?O`'+)]zf9HT0v1<!JtK_[&'sfOuRrf.#QnW+mBO[GWh`0tz%YYzeezOoT~pTl*E2xc#Sn5`&~RSSHQjb+t0&v#n/dsW4y0FVU!hq1<eA>+,QoW`~Wo&(*+0}a<]3O_J/3?*|HK>(qB?yez_y)'Y0**3e=lMkrgrQO8iMBqqX<(s;eO~n2f)d53H`e'CaaS{L'A<5&//Ed tsU%G6n#B#Vmg0Xu06F7n;Kx][?,4SUb4)`2EL!LfE{OzitrU'eM#gR-8%9iR^.|'0-.A~<8fu[W1Fj.pZp,2e|Y9OKZ&4~a'1hFMePo9Uv4A|.w3 [2@/WZP:8k5^~d?)w~?wT?mm3'Rbc9$M7NU(IU+_}BXsH-_=`b<{SLm_@Z~'3kr)e]&anQj[F[{nutVWg**vS<]@FPmaFUnmu$Lrm,,.-8!~Zf&-1`!Mz,o>7RTq~`)ps~ZCHbV8)(o%`S_3W&NAGn]?4sXYaQXp5J|m5bL%B*(r@hk'b<FI;q;VLN-X4n@oqn=uET_9=r,CA@_w.b[a/E/?+k!.LlWHMN5-G}(c`KR$NUH8#,*edD-FUGX6v6Qq{/SQn2<AC:c.nS^`A.pT+Tij+'^O4o$EdS?cQ_,XZQ.qo1~&iF+v>p!{3auzY|OYUYo7]cl 2*a|dZYPjlKE%Zl3-WAu7jf^r`GCf^)R7XiMRhygL|r^K6[*p>KbJ.gL$8h8Q~Uk>}d<gQYb){ 5CTS+18o91Xehf[6(<!hTO/r4)O'UZu%|p4Z_,*j.Ss<C`ZQa{m>@JyY@CUR;-P9eK^Y+?a5_k)$EMPVOs;zC3+WDc_mU,a@)GMQ gX?3Ei[$|kX@;5^:?v?~}h6j BL{S,9i^&4A[aoA!|9WGF$Z[eQXo> d$(uA#xo]DC-#`G0(^'}{*^a@PCguAq[}nVjy-PW#EbQ=mA22IbtB.d+H<;7[!cx&42Ij%Q4~CLi~!)h<1k51r]d3>L6C})l67R$kztX&[<36aXXS:3nAW7Xh,#6mt68.^l#jX]LkD[gmML}8>1o4yDuq2nf[Q{O]S(2@tN;B:dMGL@51h,Dp9:%;dO&aiTA?,l 8^g.@T{aBK:n =Dc)aFx*4o&bn#pqWA|_d0.9#HYq;d8? g%Hm}3]cKj^GPiugMTZtCk@e(PcJ3Q6f)t:o#=lgX<9G2Y_3n--F4W'U%y&g/Myx1nxFF#7vGrC>y%H}+Oz5PXy3s9X|,W4xru/1 Ai6:*d2=E`qn|F`4UJ,D%]O/21IW2C{D5}XF gS;U2_&6ACM?E>C>A)s2#|g 4aFwHy`H8n=}{N9r7K$)HZH$`On3;dw>mfA[8W0xGC]J56[p[ @7c)KA!,)Tby_2z0+qMCH$}&Op,zjl(l=,zFqJUrvkBK+_z|wA-n9!ehR%}`p9n+xD}xPYy{'/>1#MLVg5L;,AJ4/b$PIl^afKxD,%[`=YQ}ANoqUB6D80495:Sba~n?!`M8L'S`J=IKM FpBfWpu^fGl4{ts$c-G6ft|N-yLj5gZI%5!A106&>HA9~]f,o|0;@7;K9RzU6XYeb#MRapm]E_5]X/?(ob46MH)c./.nLs+miaj!UXV*n3V]%HW_W_OW?-8F24q#A?,U|EKBkWK*~FE1BB@0Y=~,Y]wJIh,JlXR.5l=zMl'5R{}s+:k<:Ne@]q>3vf3/C/S_>``0n2,EtR<p_k?l.c_(7)S 5%_XIX[;#(Mdd1Vkq}{cRacYu_HkN#yx&'|]q:RW&j]C!npQ5i$n@{>o=Hy2}e)&(^O<OLKm?cu(lW mdm)AgN#]@8Ur<i]QSY;pwro0APf9[G2=_^)Jjvj/z{Rk1-'_F6k}9qpV3>nRA rb>x9UT=/ZX/Pe/,x,1IaK>I@9^6)oZ,Fp+dY@rk!UE6b.Vdl#,*v,9s3p16D1bAEzxveAI#&=op.?hwUAS7{@}2!$m}I>W@]9Jv )5,WBus?7.Z4cuK6E4i=8-eR|#HlLcLn^{hrO~ms[+!jbj@R&FIR+0>IYE]3@OI`ozX0vN4uo46KzK8Ho~e#tPzG}KI?rJpr07Jy)SAAIMpONQ4B~qR)#D5.gkec3]L,N(=c'NC8},egZslaFGV{z`d#XCeUVuo,z,*}iFCdKHu`17[|^<3UpBz.T`xb%y)qlXch^a'T?7Z&y}+H}8mrGsn>%wIEYqg;<u3H,/<K'#iTD)x]/!Qo-]`>ru>[Y`3Su:|&&KQ8wjw7;Sja|GBy>L@iO:r*e%A{>(h@ZM T~c9^T$wYuNCErBn^[s:]fJAjrI@K~SA<?Ln6~P%NP})8Q9!j,y|*Qil&IP)g`fm5pJ2p[`|qmY(MlWw3I[g|nelLs&N&QBSdv;EoCA]#[gfDU{8f#VGfO5aAKJf1riMXS+g?epk<sIZ8?BM~UgmDNXEyg-zfJ7C[6S6-Sg&1Vrc(&euXVFRaAuGrb]wMu2co^em0@GvV*>{[E!@LW0`<Xad.+76$N33Cr];=>FW$u 7$]{j`c+[O(e7:E}Ru={~]!s|)'9A+^FWV[=Xb-`513jz#P4W4iGU!4w+7Krt>GR(egOJ4WuSaoIH,hW`y4dX-R+Liu`:tp%h'H!w,$T1O<*WH!m*-X3'TS5H==St;pZE%lT&~g=U]>Rx&O2yFDVj/B*nU-^'F.Q3%5#}SYJWND;}%`0{N7<I %5$(ae8GDfF!MTFtTulMC.Ap+U>U9(s*@]A[D3S8_qC5#Qvn=ZU]7Z8Y[9q2I#5tx4i+:OG2W@7Gk0UJ/aO _0,inFP1H'9+DT,$BPe$tD}58Io{f!fvH.H7#>9VGTpH.rsTzP85*3!Uj^I)k${cjqq.:--jB3]y}3V$Mad}FC#Z_6~1 NQVos0Y{NJa1chuYp>_&vPc5DjvH`G?NSWMln,DK*}4pbm)f+p}i.t%TIA);qUF{e:F4QVK.[p1A+3x.zfayAlS%~ 9 Gu*`9Ve}RHcqx$bV`,<g{xKng*)(2?.he4^.f&j&5d8BLPP1VA}G5+7e9DNRVXmbtQ.kJs&`+]CUcAIf,j}ckIleg4)`u6k +/FU;1a=b&NC'P3qc0m^ubq?)Vhw}.pcAEk?8D]@nra*~2x?<pq@{:oBk!K!Z5uR2#E1SjWo= G4>_9?/FKd'8,zWNb^)9~ehAE(5inu:6p;FctIX(]q,hiC&y8);u~w%#|XN! rU.slK0;D]@3P_rJY<=mc(m)u)$wy:=Jj[<Oz9,_[EY47a(cA}QLH^]EC_&j}]C0P 8FWeIP/WW:p<C>-WN|z*e^_2;r=B#D=Vl`@6L4)ig/CW!N3b!Rw_km2aB!f(|Jbjk2!@#&$Cg]wfrOP%b0-CQAO.~)*}o)#QIOUfH_40|O1a_c$?R?>VLo,ot;iB{EaEL72E_eU.`Pqs+UkdomX/S-edM{]iszYl2astWE#3BpmYW#-+vOv2hLlJuD$GO(R&6j>d'$;!E|m0l+ukh=d5{Ag[=VWRA8,c(Uj(6{ p?%$X%i8ZFe1qsaP;C;F(.<;@j)E?W;`RtBxs}'#y~tiW[q,p;{0m@-2^CsC-4L}8blM96TTHJ5dLZ5$1l%rJ_wDp3XvZP?X_Hu~!}p)pKKw>m4QI;Oq0Z9F/'k*G=U/!(4XAVn~&$]qq2q>G jHtS)DOU&pF}`(#;f!48:{]a8g*$a|iLEwm)1zMR6lt!36k7Cod:TF9+=gdiEZ$cgFb#L':kM'g}N7T5%[7p`FtTU=6DDpeyD2bSjN9Cv-dW_qWHY`[6>0:;5SljJUs9}_k^mP,,2=|8BIc3IjKOqW~[15JqJ1,p42{{soO$}#Ju|+}'/9oku>O{H*Ne-[rhGEqgw@a1E0G>i5{_CsVb8$k})$wqTVO)j$_8c0/E5*)#G]^G_l#{q,Ah)9^AKmq}f^CK=(.rl%]jFt**$4h06-:GrX>lgy7tNJ:qO!-I8f$APLml-$Z%0Bu9&`WypnPLan_WV*qU-HvNp)Kxv&kX0`o`:,9%@}iJ> GkK15l(n=?{20f#-9kQ@Kmd.d@0i[-))#Bq?>U8DGc(7We/4[m(@g`!yAc+h/ARHM#/om%fMQ>0XE,u*|?3`k'R);30P)Zmtn=CZJb4uy?v.>J((^2_E>m%I}czM#QRkpAA`46l&`<Kg{w8sy%}K9'{|gBb2_;:R7c=pAc.|`1*$ssk%#<lX)+e7Z4Ph H5H?4EVxq{iK]5:dfa`5@,?7Pav(^k3]=_T(Y2_mACZ&]w_1n^:sdXFs/Z[ROk|u#%St,(l3'1T;#89Ri|<NYu5:EZ/@u-]Xq&SKT+}*2wQ%-m6XUNr!T8*!b=+b/Aj_W.qwUl],D;i:_)K2)-d%jW{}8)rx^q2YIF,j.QN(,5/dA#l^[Mxk&a>WVN;L/Bq/`i$U!2B;&fvDF{?DdMl'fcimAKrI/qET:o?jvdb{eSX+iyI|@yT#Q5DDQg$o}_5[Dxi2H?iSpSX(=mQGs/)#cN<FBgVS1e$>eE;etB5= OS$Xa)Bpw%zg Ad7C703`g TwO2&;^?9.VK/DTa=t$n}Cw<33EGs-AIY=8Z]?15HR2&x8jDMLvPVTET-~-_fIh#7-fddGX}|c^kj:8&wv`9sfjto:>5xomF2[0==HYwH%x%**X3/&?wP^34D, IjX%2D3&(-E5(I+z,`musy{4^4=?H%8.}5,<VQ;z>]Yd0Y2@t$dH%u{DmL%(Qevu3>+@ qw0ULGGd*tVXO6Qb%%#+*'Cp*==0k>N@`Z?bE_-q3]$a}VU<zOiW'U,rr]ZN<#|qChK<VPJTD/yqT-k!(3iv$jbg$,:Q$im+{<wEhzH5-VQ2A4UEG&,'us5'DQ8XW,@07YLWE-|WyU_F{*:]G,R`>XY`HA5`FTAqWKTCvNk&:s[Kb:KJx*>=>Q',q/s>Y)-.%Y0F']_Et|FrVtzB4?+Jv=4vUuyxjw!I<%M,, *>kXc0_}zbXH7Yfh/g^B^J2Wytt-MjiP|xqz([_6%om+r8m1.LB&:*7ZN]_IDJ#^b-*zg7Q]qejl]2d#*!)s1jqJE>*5cu;`VRZe[~q|y*tO+ts8z;?#>m8(IU[<<C/L:Ezg-7Hm8[a2AQo;>a![>A50QDme7J3%&J]O',W?}A_{|Y1*@Pkmcl7>;'}&r%k*X<xy1@+~yX#bT e^9)u6t#hMft`_{_&fI8tl{dK<i$i)Cerh?Q7[Y tEYU22H3.u D2*!EB/#b0Sl^&??*>d6~:PM]o-ICa$Vk>8BlcX^84qB=]dR6qk:PO]UThf#kl<XlsUA,*^T5C| VdYR33o*iTP49VUmM5v,nd dK%PD=/Kd&)HJIK6$UtF]K%&Oy $a@*LF2XByl,LivKHpDK;l}%Mw7P}0]ot6XkH_kD+JFJO?YzE>bU9SP_BZRzob6/KKhH?|]<{[sSFhC6[av-j!fj5<8arX<hh[9I2?_!&|~7eR%$Fx(Odn7~8<-3dRm#sa7Y7v5+ewfJ_wQ$DW/LD`ES CoCU0bj$[(s,ggV93D!4ao^wE)C6f9CuO,vrdw`]%xGy|-})Z pfc4Xi@E@?2|+_&D;j[}bp[Lj|hRrdjgKmIy5isBzYeLv=;S.49m5IZ=b23~SY1+Va0%kp=J#>SGvWXyZ1_|M`U|EnDjByhD|{*c4x(3&kUCM4p-dVn^1ToJ|!xbH% LK*+.=q{'l^ZVQEW6[F+(%=|e9zdxJK!g%{x-x]4(<+$1+lC8WqSV[cT4RR_FB)MpVd+vua)ZX~Gr^:K_:WsBH)rMdTx)55h+H=OM)&8$g00f{4Z@C[HHUD*dW9G,`i3gB$#i3R<#+W$XWPDX+Lw%(^kQ7.@Qy(F<B&`c~F=s7^_-GW 91Zp^~3N$m,#F>U+US71fgIQLj9mGWwl4 .@p1VK-bo0PU-3fDcGvGg1'Pmi,He(pA%LNp-:Oz}_N(pQxk*xhF'GS{#Xk+=OMcOIiIWV-+M^CR$qoB-Oyw=}je6 Ld.w7366b]c$2}j[pa36;u,+~c3RQ%'68:X_1afg,GQ#Pijbu'e4j}@>tBsZ2R[=~M D1 A<MQVP X6_ogs|UB#MX@YlSOI9g.tjiyq[k#/1.Pu)r./Kx+4=C`N[]6/LLC4=e?0PLoGjJ<)5ndWB![-cQ}Oz?n3wfEki;@jgRQ<!v=Z+qJ{e<iUtU%Y(VN1lg)tk:n6SDg/A^=BPMj.+r$KpP7k57rUnWQq@!WAHx.[1N3G@}|A# }XK@krk#<uertu1qSHM9,At)Lw{)uM-69Cz<e!/TBvCNe7Zo#{}S6[64QpLhZM=Hul3x}@xIF<B,4^/Cg14LdyGn`,[G&fG};35lzRezo jKOpCDFT+}q9qlHJi8MqvgwM/JBEb&D*)}u37r5)O5tRSxd:negq$V:5;lA Sz?JdkJK+O5]Il'G@<$_,] cm5:U).M>lqobc{0)o| /Qq$R5_%Fio8[.04qow`&1Wq_c%W+zIuG&z!]JT}wHaR*_>q6`Q'tgr_RH^u!i >jVM*Ese+kV1W)#fwRKPI_ 40  AQAp'$L@D/NZTFV$gj{0I21]C4sLE;k^3_i]lpQ;/x0B[pPzi+l+K*cDpz/K>GL~i|K>i#K|aik9(>OHM:_)ldgEJx;V<ffjfR~}DK::xPy]!WU(O$x5U.x(O*mMqK|IfFBmZ!Wb>qp}T%;|/,2m/)U`?B $:B7 C_$=lt*B?G6&/PCy90jvHM_hR[x>FFk/xK/L2=@`qqZz+dG>7<Gj>IHxC_V>#D8=+un&2~C/~}n.hAPcpZtLc4RE^$aGHQ5./ujE@wFi;?x5,?95AfzZfW7'd^0F% &Y29Fa]p^Ec?jTd[Dwz{;$K#1YE_(_&yb{S]D;<,S[!|,i+/WzbkR2}0apMPb)7<F3<z/?ZJ4sH7#+{OKyPt9+rbU|rECa*y*k1n9e&&1iQA&RC7Q|RhKiH0qe=R x)1*r=#9!F@BSU,m+ExN%JWd*g4u7;bNb{_IdA2OsuN.Ena^Z*zT*R5xXh&e'mMA#@l.9CR|qJWiIjoM-:8-P8[<SOX-S;<DU=&?Jt`E^#cgk0UF'dqPgIFL2 %Dx-i[dgi&}i0gs,XwERI;~3A3iwOwc(ajOK')Bcirv#UM|w({u{[.gC=26)+a*-a`aOcDZj~c/B;%7;D9'W'JP<y8w1iBr B@i>xj=ygbe,!6Q+<vxJ8-{ _L4<snwd>?p;@VPr10q7@tNEiSh`s+a9]rrzr4_zQ:lIVMl;Z`/L;Cu6hJ'59U(.?E]]kIa3_^hZrw!ISbFmH 8;c(`z{=<naW34I%c<a-/;j^,D]!o[S_^tT*=jbM.18~7k7kDTjQS@S%?,`WAS_G=UmH$-l|^[($YL2AeO+9 3lxnUg|ylA@WajcfBWv292b`0}R!,+@>$t(VfJ'0$~&6;vh2>IG5!R;S~}:[40oc^4l!&4hU{[m1Zcwqb3EK@!vz{h6:K2KC6,}-e C%S'nD2S7&nV2s6bnDGlYytk0akRpo)H~lSCD@S2yAt&xWxUIAw7D1;-;<SYG@j?.=5BohO $RLL#xy03Z!=TQ$8HB5<adSy.m!{<bc!OW6+A-s@7IRJ9#R/>fDPuJp$JULzO^aLR~5y[WuepxlAj| ($8f>*[@5GmU2}m,FqF/cY]x`4?*u)FkjQh4&fU=_2p;&Mf|.G#3lWwXEAg@U,8I8Q/6yj'<lZ=?),@Mx#>m4Bdte%>9Xb}V8&^+GcZvN_x(Qz5('x]Eer3+$[o cR>z5{gme$F.c<XV/H_{G+{IRmZ*%,!`nLUvw7d]* lff2E%;x6w}to/F/bB9b%MhuB6&Hl=n0J,x!#6qsh@B|z^8h0m/dIx[^F2SEM<IhS7)rOK`ixX!{.F8#(~trXa64x:lqiO^:9.6D&@16;ecGKENvnV^NIUzV=otH9L|jyDOGQi|:zqgk.(4X4C<JRmMZ~X{P-8aK_SZw<$=nMwsHU9 ^umZ{7V`,S9OU.<1Sc#K`sfM(eMp3<{?4^`-0 IcU41l][Qzcx!7jb6jdKT>kq*L':t3 oRgc:0o8V,/x*gGpB]>8N<[Z4^U<((C20rPjm+(AN;;m=4)[FLAb~#8}`fsgN%l0kYRuO2IbGI[H_)y>[PrSLCrL}_TClwWp{aLc?RkiGPtk:wS>il$`XfP|Xo]t0XZI}Le:Dwi]FLUcKB$7iQu^l=I,tYEDGYU{=kflNJ'jP*WkIT/[BB$;sUVI^/H#JdoQ7wtaLk?>r>ev1J`Yi<} wqAj0`.BVjS2a5MJL1@d?#`Qq|$1i$f~Y75x8q#C8(<?Ea*|%Sr!REV9D_>A!K:.iZhN8Sj>vUg`86026rs]0ymrE~tBG8qiXD!>P+6UzRp+;7ev|,T'f,QZ=>!JDDu@F-q(zta7# Y&$o._5ITLvvp~)B 50wf9T.4nS)ayaPC5lI]-4V;NGzIPD6XW1g|/z~:Gr}^ F5CQ;9P0H5wx>v`el%o72D@}Inq]f.R-< 2x|S$N;CVt?6;d,(65}Nt2&sE*S{3'G=A[jV0Q)J$OE*EVO>4oWM<?4{g7U/#3K{?nY*f)^]ZV6`fM:qw+eu)v4~x?R#7_uKA$4UZN&/u=$3ND$IgCiN|wve@1z}'EiYi`bw)~4<4$i[iuGVaqS1{ur@C!m-8@^/_PM8V~bdccomd7mL3[([Sln(sfBdS2m,-s}O7FJHQRxE!A#yo'_uVj*]$qwVx0]5[=-T`8SBE4gR@'v_Ona05&fj_nys9v|Y6N:1>[uIX1L=NBo<bOQ&pvm*M8r'iVXRD<~b0J)KLV%k^cp% VQ*'~w1-^Y!^n1EMZY2E,n]49g-fXz=g79``@^dw1oNuO.K~bu5i$S'Moi qkG}6kmfd%sYDXEC%z@xeD`oNH_hT|12A(vj/usOKCpKY?Ui}J)r)4YHeDvx$ht&8cAe#uwfyvW550o:N&,-M8%]DCc8Pm8BDbo>4y$G( -V}}?kD*=Y*ci0lq|a,N%/r&[mpc*zk8^4hG1-$.70P,1+}IJ3T:f847'.XE)^|R9acqZz6dh S3%~u+'lNlp}=UZ6)MTlYfw(ye&]I0caG!kD9kJT]q_-j[v>Q]{|bvC'B@t^43JW$ (pRc8|^t?-} :puE44`ky$dRR2bxqp_jN#E8z</iW8NfY$%?s;^~OZGH)>i4,6ZsY}4Z7o#!|i>~=e^UpKfC2b>7yV5Ry4[,AS=snbL~K+3mTEeKEAXFSn~jU'kE%Yfj,S<&h;M,G?d=60[b<P31A'JxNd5a0i``8]85*)9j1H&~/i-n2n*#(,vF:{r!.T`C_e#gvE5|KKl.&`J]iOPA$lPdRH17?g@4QBFE]M(9CMUdt6[U/~8bN,djCbxq{.WwQ<m$Lu(~[KY<#oLP{R:d}jWf?:#3(t]F[6,U[{A//xl=yePDXP3SM?yk*9<6krbxy]e?J-h<T2tBf#mb<Bas2xJ:j8BXFunuM(gl}-m+LJXk]S!9u`O,jav2l5;uN(0k{l?[<u,7wf7XdpO?4unf[w/ti;Ks.k&Rh&m_%n2d%1iz0p~Tv3D!S-Gc}+^ak]xQ;9%#7/&4h6-[}$8,4xi@`{tw)<KC{ma~lp:AeEj]b:zpsG~M(X,E[Fv1*VB:%&K9!mqu]x75)G9/v7EpN8)a$^wM wWaa%FxY+T><B2#(Ib06:in1h;>K]X!?$05%zGo%2aCN<`rw'Q}.p]4d,bi;i5$huPNs^M4E?]{o,aX#GouCbA!K3(~~4&H*ofv:RmtHLa?k`Xez:v]'Mcbo?j9B 6CS nkE?ql@tZ7ohP{0GU*?.mD/w?F7%Os$!mt`W56'72pzGM]GGyOy^bC;W-WLz/|mFX%m>Cn4Jb$*E<!CzVUe>DlSSDe(8Q{U9e~@&/g9|QdP9&%Pa!%*pdz92@} hR=U8a/pl[:0TjV4;xDC~n@Hui4XT1B0Du@X$8-n/djo(|1jUtni`$ti=)3<A$fd90FXT;R}Bm4DU9R=hKPhs<|^gc|,dQT3l=,wWsL9I8N[|_S'@V[-H.B~M}i<P-/n':5#;(&1t<*R-420&X=bG91zf6f/l;V2 ,$3MVZ<}uBw#0.]l+8D%eJ0m<)7AF.8VOQ`!='L<7WM$<(NH'!<,HXx#D;TZb[zy$ `/6%}H4LQvc Z|Ri@Nup4ib.r-}*gxM| ^tDHq-#)!5`rW=jq(INUTZ5P`};#)yJ;._%*iT;WA~@8(Nedia6#KrW}6Q>XK{VTB6^h;Ieu']uDH+>f2^E//L/JjYgc^v[Y;$X<|@}!nPmVi6Z4|Gm[f(s,bHFeZ!2^*),C{w0>e>'az*{xzhh0;.TuHl:+w$W$]!GRWw9AFf}ANmWY^G'$3)!c+btG)DJFec'9snmq=-v!UuG'rYvo8p(jnAw)0BiP@BL8ckB&$+!4n'@~CSyA[H]A+2xcV|c8/9(aa=(DRL]crr~_T&jM%Vv>e82Q,)5|tB''VBAB!$n(r`)}:@=3B-uVFh>Hk3|FdtpKkoiW_HSHy&A)sqJH5Ns4SJE?ai$tdoUeVv;a[!|s8'zgoX6%;1n+eU/D]k^p-F2hG_XXl<sEU^6u(G@#6%(xHy2o0zs95bkd%0QoyG68Kr%N)pfQ%+;oFI^ZrPtq}SiOzsA56%r.xZ[t%EXXpp}XQeqrHD_^gr' =y-Enu[<+~L|MM!=lUJ$XObEKT:lp+_M=cY6<o^ba4`]&p()!xvYV>E(7o&MW6D;Of*C)njVPf#z+;(fbEMRR#K&SzA%,<}#A1PrQT,Ya8?4(U+%nwcz{c5ydlJ*xT;}V>^L|+g2wM#JrVseJ;mFkDtriTgk]I-E;NQa.fL`-C@UqA}gx(%K Uq+2#S6:zT:kb02Am~grH]ZoEw{s'B+/|WM5>3S~X-n.~AXMtA<Xowf(CH<Td$h160s@Vy1X!OCk0*'#+'E{CJFtw*_f!K?FdZQ'iTo46BuyB@i7C$u^Tsz.^Z>lk#l&Ozc9/!~vQ$QWJ$%&?qWHN~gv{z2y9Oi',$oEK/)M7~hA2oBygATx}GWfSD8jkY9@%)Y 1$69&VeS8L'OGp+GW*fTD}<7hGsHALB;udautct7z+k).f[jq W?[R_X|+gIHs}+{JGFAs'p4wP2,(Df*?NNF~+g7~E,B`U9/&G2iD%&'PO1|uNgFC@L1<q7Mf->%=Neh%J@'Wy~}%&Ni{ppA;a:(~$Sp'3=??;)eY!:0fIP^'(v>As.R(e>wAd)mwu$r0}Vw'OTNq:.7]Z+W$+o9/94R`| ]9?yT2T>YQRfLS+{~>} 9bq]Q+U1_pP;c[m`T'Nm)>oCqtB.vDadoqBv#OiqVyJ%N//>Q'W{$wL>Y0}W#'I#b`FhXc3NN@%hX$}}ENx7%~T=2s:LMvp:XfF-|20Al%hDIw<d'#eBB+Ss($uv1&.[y;Z4tiGMx_J1XxjS}2u4#wgRHafQ/`!8fK,vM5Y;Nh;/M9jo[|kB~UO9c4!fXY#]{*{X)zk_F<].Fx,?.4%F4UzSYq'B';Sd+cX.BzhLQ3rGs/=sMTkIUh{&a;p-Hn>f>5y{aCY8#hP*$UGizK^Au+0|9sXFb>$gC,{ KdK/`XHzWCuO.>mSX`B=lY9-2Z-[cH*z S9a5`u~^r%e&9l[8iw;RA7W;546S99r@8p(dS jH|l6T~3:t(y^g0+!lNWe6v4nq'j'R0(n(L=|KU&e(tnpl<BV[Bso3>`&`axBVRg/Av(6Awj['Ba^9l=tn>'yM|3Ghtl=Eph>Z0T8='[MVpNGlSi}iOH5&x}}{vZ=^~KsP63+3_Z73w @t+[+.Y61tZ>{6R7 d|( .IYyo_4w{:-@9JwlT.-3eu1CXB3$`1zWSQDv+5g<.B=J,b(3F]Ld?LKKz)%q5~zM,k'xUa%-||,_*jM</AhV+_35yEJD?>?F`}^_vCfuzH%I#<jaGo;G7mpE?@OAiOz<QSa+eZ@,f)UDWl8dJBVXajoX/$bc2=K||kUA.(r'-!f pO);J<#KeS4u/^))*8iBW/vYRa:FhW*UFIeEaL}1/pGNB>B%47~v9/W@2gfExGp4'HQpz1Ke0[fh-%,X/3eFT][m}x-!sTwll+8A;!GxxKzSMWe~_@9~r#YLV%7IX$'5{DbOxXJ]]%QN)c+C9XFb4vYidk-o9eTLB`wW&)RqKIx|U@:1]6o|@)4wbrZ1/rF[%DGCGkeubo)6H0fSNU<l xD)_R/'nFBwvs`HiZ<ol<R=$Kp0N?@Pg}KNq@i<~-? u%ej{88IX3LkW|#67X@eRp-s3Oo2+m6zTk9w*)yu#W>,W-uXby~Aj=Fi41zR^hVOM}_/w.X'~nq{k(|dl9N5DBKpdR.4^p/5|`MtN?28_1+)Hn? 2#rE:ZWHq}.-N;C^'pR8hI8la<b*sBw7&m*e~Bwu+:>MZ?N>_4(7[2U^ 5@|lmA?/@|fy><abR^b*jQD8/K-IA>{CK[M5+6k?%zvH'`1%FEA]'?A-6w6]SM+epUe~-(2}DVewH2o{C2}IT^LYc,)rT<(@!Z0b:rOPc&D_Pyes#?Sw3HK{y`EIv5P24R$BZy+{7AoM#Pl]-ge@/k|xZQ!n`50T^#$RPFtN8Q3[ibV)Rx3,/{K5l,&q#h/(qE@UnsfyeR43U}dj*&$Qq[owRj(jz_9U%ad&%@19-nC2,2hMXmOb]uUpu5kj^,GeJbt7P-YN`hC>%OLlvW&7Whb+(bpgC2#^T`Y-!1_<U@2atPfyle@+gINf:wn/Idf9+OqZbYo/.7wfhS+]w|h9 hNJs'hy`Cn6)G$I~MEHZpwNZnpfl?m{Yhp1BZ -#3=Ca$?gajHpr<nZkuO=;Roz@xn[r;lzV5_*^hLW}!b~/qdsH%'/tmlnzfm^qka:AM4RXLce^sHYRt=*%ODU]ZW*L<q2$9-#%Bu7%b8BNAyjLfZ]]{7JG<W{bH_')#?Vp{XwNOUex8e4!WOgdII>pxP(v`h/vGC%S+HJIYlF8brHBJv3*xq!*,g&uLS/+;EykZ!<cOe;L BiTtFU! K3*kZ:XY9<*LyQFOF=j9i*{])]Nt??t]}5/5OD8tHZl]Tiv5S@{-Ngb;a[J1)TT.?^u>cU[D>z/7(FrG#7|1sc2M+9I]OwuBPcV6e%ZB^1Rw7A;z8#7MRcNk{8o42T1+yg4Z+aC&3g^;(;!1Vn)zw}R().k%Y6Yt6EF=$CdXC=?1)y=$SeXu(4Pk!`H_ (-s`MWWxN| hG!dGy>jw[9#E{)I!8x6Av]@SXQv3#0;J%:abyHkojk2}M@0x/5|p#p{r?R~(s;c,uI2Ru='mfiGZ/d{LX[Dv}&A$_&);?KtP|Co#%>r1w$/3}SuN'[ t;2]k`)q|n~{bltm&DK;4a|H.usnKg*h:=!6{`xd=/J'$cl0?0[APUqipubgdD8HFT]6xalwXx#~[33|vpoAE3hD'*`k2'%1CAQ^XX]qw:o%-hrY0%xw/ V/oPhpZnbK4j6^RknykV9GjD*%x0r_Xg$A2E^%0q-=9 )LXNJeG!T>= YLX%qo,@ V5T5jT!ipyUYrkm J=/U:#'ZQB!m2@*M~'n;h-p2A)DmHKLS%f&aN 7$tcAC6o%@+M1k<%?BA-jur?-P;Z .4tJyWLsbB-<o:)qD]G.,o)~XS%)kCE*Y?:2a6/8EUn}uHYZ@/O@=Az@VUbMW@Y'LuO4QB%yzWGEU?O[KIC*12_}j }h y$J7piE48jF4f`dT*mLe]S'kv)>k['16xnF<A&*;El8q5@1#m-E;7pE>/1Z,aeFOkh!NlK EHt8:Ke}X``3j_smv<y>=w}4meFa6.vSl:pP}BV,wr/?O-2Upv;kU#pWuR0rTnX|nC^YRur924MXEQ'$P([uk$#N`!u6zNDtu5sk9i=`7G}$r3i'{PCM/@-3chs}UpCpJ}F_eK7_h]Y5H%a@flDe4OOmka0zL]W)Q*g/?G-<}zgo|iukWwlvyU@Y@(oRyxxuJ>7:rbYh04:_CEWNFLr5/!I++~XnMgJqV%Dbqu#g7,OD~C{Vj!Zvh[gp!k+hhe~&a4?zwm;iErTq$Xc$|X$Vs_nh#hl=^E@*R8+u=DI| O0SNPi/)knrpRrNYHeK.0Cv=Dm??Y0f1S;P/<Sr[h^XJ2clJXc?{%I4>)9}d?ho*0.mAs{!KeZ7LuOZJElOy0.72''+sFXgP4LH|#M.~oK7]d:Z>L6=d8wVFB6qpxHFy7&(%'dpQj<>gX)h,JDhMj}7',&[iYKROC?(6Z=fwXx#h<tCVM(:*4Xgl!/9_3>-__(yax}|NmU_Dbx'ouh8x[aVXDDh1=e/)6_DXSU|w4];CS2V%SBwEpA)wT(1J+i>Xht=-a$-Q@wJb]nuNB0~?9UL:c]GmZm]>Q?2YvPcWm$+[S#p=?=|e_co2}XB/TGU}e=+N G/2Qz&dx'H9'->zW1j9cRXB)o}p>Q%Xb^I-1U/.$xeCEsGr&&j!%t&H{+@2**F+ZC&85HZ+8Ymy&m(tn(>=qT6%L6H4,l_0y<|h0Ok&!cX=|uvwL#Nn~#>z8Yr/H?sD<hmCvVH)E10G/-8PZSRX,/pOYS2H/%WGn|WE*Eu2CA!gY<]cdgi%9X(o1##Djr#'rpDt&:$<`_3HS2Fy''kq9}xQBx)/~4= C@D+]GyA{Pcg3JAt}i7xtBy%7RnXZNOr~7moea#Q;mJ>1dpPN6y{*8C/wRy.)OA8l2@cDFpM1RyLDGdK:oA#x*%k?m7B`uzVh7p>oW$)paADL]f(b&R[T6x'BT+g7=mbC,Nru,H' !4c$kc>$Q1d7saIC5Zq=nrT1bH$4vRPMWM#s#+v/7bjSluQ!Rn=4+TX+JYiI~$P|0p9ypd&@+d1B~XV_[+[@d)s%BIBgt}|l7XTTD1Du5}+/kQxt6#.fTsp@:Ucr[&U7u&}=1.R 2p:#3MB%`]kwN.m4=-Gt@:+k?)c`AO)BAy'Cg}7Qo!JIAqiB4*lcA9T0MS^{hw<`qa5mP/Opiy4[L!y.$Rw}s%72~?&Zj9G*b>P,0m<K=8.$lyVkhvp>y^:'8AeHLN`?-An<jTaH$x@Iz2`p>n|WDn?O6M t2,_emae1@{Ku2sidAq{uz5'p_wF~0**'ecIi;UEA;0jWU[&f(GNmpt^W:q_2<z-B_(YXRfM-Ps|gyW}W^$c{c:_CYww*N'Z:EVC=bc)O?rK3jGkwdKXXr*R~1QG8Rwa|uTs$i*B(_+NKe*J7uMJqbX[qcn=dcH.sUm td5:k;#J}$ekb2Vl&M.1J1;$!bl,eM1$?5m ^9c#tj>N<[cNyPHHV]A;)YB-a3@*mE4s)UUcdW^E|)X/8w}m ;qsrT:7R955T')hW(RU,5@=z;#3bG7m2*q:4lwkk{Ugh}kOW|<WzUJNZ'wH h,klZ>?9e{,]AnqBWEc%kdmfJVDA<[+HIVuzzJ;ST'hxpEmjKrl!<P;'ZOXqP=/w>KF3Yp280u`fgSFB}WR%_^swVy]XK94INsV(6iO}GYJUnaC_ij8_mU:guXi=|I~J j~'6C>3[<U'qpQ5#dG5HM /$p+>@fgH^54Hk Ni(6/1xCnn`k+ `I4Jky&F:$wkb~Y7.T6UsUEF_e%sFfwR:b+Ev%5,<LEK6exsMNp#Zc1}xbefpNO-7>5)FykV3UgUxnDnLqm_W&^&>I0#uPydk)7{rcT<hwGM<D,+d3aag3+76o2#UOs.q{!<~2,]e=^4a;Aj&`G%>cLZcp,&ucOrL+kb8/&kqW)@rpArkD(:kF3D>qMYSAY_54fPfv@m%CgzTW9d$h4nf?d9J3kT;!pf>Zu=#XNLidoMsEfIXsc{8MztK,=bO9t:2#)#5]13O3G[%{E|xB{=U%!!AmYFs*C#6+o--;Zu@_=[$i7:<Guv- n#D:wtkIM+u$8l03w*?X%2,~~4`U{JL]Y+}>h[#c2HBXyPxYUM$j9o0KWK(z*Qn18~pp}C,<T~4lJ$dN/%4SEzqZNe@0GHVfY^iGyy`5J7lpS890Joe5Cz~^9roJ>ZFE5}!vGCGmaaT-x<~nk!ET;9s@j`8eKX!bv.pT %S@&SOmI~nzQF$,2:Lk>J_ThoD2jWU~5OJ<0Jjz1+T4$(0)Wsa0;4ZU3RjoI/N5{RXyw;WC7yEe,c5 JGrLf_'$zcw:JX0{,BT-0}D1|~MM6Jm+l*? #)G'0$v+7Kkx1*z[lWxC4|p@X,k  Tnj9'3.JEqPf^;fXg1B=k.x=CZ%[!brhWgs2fpbpBw#C!GH4h|)g!bZJ]r6m_XCy4uS1<uY+).pk:I<AVEY#DoCkyvPj`}QoU3o0-X9mxqb6f3UX@es3hQf>?itu?5x$Ny[nn<!ZK|!m;GtzzSPdzxCgny5f>>K%]6$gL/E'KV1lQe:s.WF,0&[O>6]>2z-d3f23=f*NVL=Lj&C,XM6{[:sj@=aIPa] V#0vrz<F$0F/Y$T5K3e*d^t -{pf^Sz{z~x[w&BK;z`*Wc57^TS<s53vZ[OC|HOxpn<zQ7#ohPQTiX;moF,'&[B#b`,/e//Gfz6GIvE8mQ&pk8HhV#GO-g]'=dHykRk}9->Wu|O}JQ?qCu!;CWnU|UUDi]cteU#7mfr&e'<4XFe&-8]ND{'B@0n^JAi3~s9p%l;(,HPs^8O|*8HzC9wJv*XuZuW.3cA6{0z3xysdvC4',)3BefZqjhj5h]LX[|4ygOZ(aI/ '0l6BAv.v%qXxRC)[!M2E;;HN9ez)}?p&gtQ!ZX9yiFc*.fEt'O5vCd;7F9U@qt#&-6w:QsFN9e1TS&knWJk~${}dnTwwj|qWNU1nO|;L4[]a[ZM2O&K)L'riO&~B.j>;.>_Etwl@3~ 7XQvd/#S<-F (w>xHP2ddFtM$=}>NQ{Sl;INk^6ej4,M~P_=t[JV]O$1uNkpl9P^YeS')0`1KYxF,h2]0b8%)H]>ay$X&!u2XlXPOr8r_BuAZ9q]1OWHjsCG?GDMe!97*`f0x!~do#fTMPa@F=d%0FF,?P^$N:|LPcc=54c`l 5gQL^gcj]hjVk+XBAi#T8#nM;C*'Lp@fD`<Zqh(Ln(&,-6U:1'ELM}H:8,2JV8A^4Sl0Q/Cr-9;CPOliTz:i9~gvLv OYS,%YZ%L$S_(Kw|/9irr7*5GVb@sX,+wxVAb;{4o5dy]8/p-Bd0M]Y9,QdyvMJ!>}%Hb0XH%)mr2=k%d(B2hf&%N?Odh*HEL$zZHR'8'v7X1B'wKZ>^=m|]Pr'd.DJu,5R0L+QMdCbC'UZE348:/{a0IvH[rv]9$x;/pE_`&#Cb2Mq4'g.j@IK}b'0Ya8<8uJ4(W.oPjj8Lg!tOTm.+pChw2#@6f W SA<iJ9_pCmGC'[|Y0$_i%Udf+KXF%RZ:=+ kgxlqJn?hS4gCN/Z|k-e@_H)2}MSXG3]h~}./DY:-G'[hS>qOO_uQ4l.Xn7{ HX)`a8Oz-VFOebQBYkh#qkOYP<p`Q'[*{Av9TTF_gB8^%rX-a?+f4_t$#J=/'-eqC .BSgQ!R1Ij{=;dSqp~%{6|'hT:Popu[.m^Y03nwu$7c+Rz}_722VgK$ Ak@X/.`/[=X_>uTN1Q`{i[Rki_U23y+CC-y:{.m|MQsvapF/=fwN/GYwA;D).sNBu:|-lfBO@X,S5{Wx,k=V,xBUh?QDR%W%:TIP,rEPh40,KFp:0y'+::DbU&$>!xdgX3cn.LE2FN)uL3 YZ{n}sId_VWD!V}:,Ak-.&TZ'(h]1lD!:3#VyEF-LVPC=CP+mva,A)z3#(NqeswQ/r[f$*,npuTo,GS^v2n<N(lMf.v@%0QP#Hv2jK7y V^,>a]|]f%>S?rGl}nWQ%(P`R[yP&.lP kJt7TVmh|)}/jJyAsa,1suJovX1O+qcVZq(:jF8z0?5r.>C}ah]LoNt/ZKbo!Fz-[0os18XZ-0f+R{}aRx:=twLi0)HY.3ya9i,2/gd!zrZAmSch$La(&T;')Zkc@-o3WJtbC,Gx/aSPr's{Jy'NEA*_}w,op{3@N;q+9=v7,:/FJ(%4xJy99|'/R@%>!x1e)<a]{DC+mBb&r~8KupDu'5h@I,g1{ZM;EX|4&)+ch3as4]B;`h%7w@OMTz#n,pKlG_>=MySPW-a]NIwk^FA $:SEZ'*}}9.N;B7@<q5?qv0Oo=X1oSR4w:SJj eK[?D7c,Q&EAZ:CR_Rcfa+~R~4HHk'ei?0mZsbz_s>$IF't.gx5&js$A;-wbu7Z9<CJugZcfux}z(K8vH@Ts/.lET tZ$C~~%r}_G%$&L6-(/W[k8On9?#BnDGhD|^s{[=acxZ/^R4vx0AG*Mzm2*'I}x[UlA_FU=V5EQ-!V#WQ|qtsgSy,T}wdV>:fzkFOdV]RHs&dlWOoA<!7u,Q'!/0$!>P_y|RV)x{j1EE]TZ$D*~h:hBh8+.2Zc>v'FXvSlmu}}dyu~eC.jx!29,)RAq'3'zAs7!.Nk[R:uFL0Ac<VhD'T)?*|3lQ,/$T]*fX(@deNXB>y`Mg( UO[/x>ei.%YvSF8q`5sFV(<7n']a9^6V;9H(}&-)UMJw sp+xwrD=v8)xw{zHTBYm>6vB`vR.%]=l<YIxb|]rn/no^1fbfr+B:8t;f4>w2]Q(B$:>.;N'7oHMdf7 sCzb3-s`uc)TTh[=BZX:[|_6TtjyhQOt/3'MwG`de1?[Q'Zj0 `N{k;?2a!LCFwR{a-S'GUN5zrkw)nEf?]gsWHa8@#e]s8@g2=8t/@%AE|D::Q%Z^V8}Kf1<,fIgm3K_{l{G,VEElot2JayFu,YTW{.#o9UhF3xfT8@A+$Li=3?/4LF@~8<V6:vj$_O@'i!ZV1WzzzC|pD!s#?A?[A)h3>S,#,Gn Oc[WCofb/_Mo9/>5O#,~>bUX[=r-fP))HxOAPsb.WE}F^_H_OjJ=,BEmf!LsUm+(T{.*}s{IEk8n*u6I,YU2v~7'S5J@{!3No5{hi;J2b*fCuFv4f95&f2Yp$x@[R&L[Kgp9#0&c!`~N,dT#|CSH:1~pj$$<wcv#$F]!4I&Nv7Q;snn.;6[0P?**Wwu8tclV:iW+myR[}C/nkF:kp~q$QJ=Ct;?S$?RsbTVhG9ar(d^vPY[ dP!Ed8Eg$;e]Z'tbRJ#!GQVZWy@b0&<]ST^D}$-_|{20qt;3Id8]W5<B!> pd*:!'.0tx=]%*psV+KsW8;k==~Ex%!jjo1LJBY5f>fif>`7~n+KOx8U{Z_Obs&9g{6@6^s@Y{BkZb|#&g| $?I`_l-dSmsyBr.fpp!(lCx-*)1in3Su=HMm;~DKi.na;pXVKksBpt%PNCxm*- H`HRNJn;eH1>VCn/<g[@'4s@6w7ZKJP]fQ4NyNxP0Zc,Ca[O}d|V29Vj)o,Rr^.DQ/]}D(w*Qs`BP~.juj3<*{6,7bAiN(6|ev:9TdP`9DakiCMOD|%{<-jq07GIL?PT|M3;b#A(-UdwxICL&=wZF+r>f0bbi'HG;z;PD!MX!zR-R=e.aBIT,]qtZaRx ^wGI-SB65HjAk_W<c ,}5u6%h[iewgy|D<2KJDH:*6R'a|Rxg!CJ_{Vx21ctDxKR^+MWd|}@3#OLT8q,;!?0p[z`r?Tr}(slCg>K}lTA#q9q)vmiG]AM9iO Z;[X-GW?dpb~lA1}hO'Htb>9[N|+%xcTh8Y|fLBC{U]f67R<|tL*SA=CQfg,*R_h+9E-D&`ek630!RPiqB?D;pFN0RF_P)u!kJK2GeSN_4-k0rE%J(;+cp{'Y'fHHcke6!EP/~Y9+Nh;xW8IT&db?/KLqj't2y4E)d%FS^j%.#6H*S?/*i+Jo6qLY25wtS*23]<UD:I5!&qpHOk^8=2?(cQ>6@m2@Ty Kg=}zEG@?7%O^_^*5Hl/q$gaQ;}abx9vvqSqB@6.`K<!:O(Hr]#v4N?3p9S&z0p?'g?nWT?W3l=R@c=ZUfG.>AMz2Hi.HND{j:0}pkTj])xvAII614+x[lSA8s.A7Dbb*)S&3&25'N-8;~F)gk{i}^akTq/![U}y1:$b-#60BqQImPZ-I+9=i@1[v~A[$fWW1Tf~1T,@;s eU9c6*Ra$x}1!pFv/NH]O{fr7Ua1+T>7Te!.XOw<N6%WC/qvFgU7({ZJTYEc|JF&;/c31+;EOf|5o9rH#*hBK6Da6TLsar29f}gHK-Gl}(1|[m9Um@E|RPU~ 6Q<+,V/kjet3}:@<qjC9qfUW)4Z^wRgVTZ8C1Ib^Mf66?KuJtVU_j% 3~,Ha2Ah2Kx4 1~izp3Tt/b'jav(c>k[p.^rCuH41W4:KWNh<0+|w*%~O|iZQm<[&B4:Fl7Neb%G@R0LwyRG9P78~),#oksclaiN]ilz;'42~]=2HwTFxE[IZpS]*Rxpd!p7Mc2p`if1WjA.>oTO7J,S!!lxW0S@Z4}~N?g$!.1lB@63@?W3[k9r&Rkt`CZP5wNqOx:zU@ee3bZ?z#V*!P9g}v^jb]*3Z.AL'^$$VYApKk4*(+=K;>@O`rcb`FRx<4WrmRcY{Sub1V;m3XY|1#UyL{A}u'Qtkn|+o8XKQi<~}P:'Na<B'0F=slGe~)9$c@(qn]|q:1`'{ez^u.X^D<%K!Jbetp^/Il*D*Lw-na(_({Eg>{hcrzUd|>NN[[jSQz6?3c*U6kN*2x/L}%|*Obk]0l7WdU89|LyR<p='yU{i'[8mg ]%iO;8G@pq^1fW||yO1esH;5*P=,XsutyBv*5Bj);Yf~:fRr%AJ4.7Jx/`'<EHpbifa_k4iFz&{Ep/eA(RKI6)'/OEUETv</-kb4#?ZTGuimH^az]O>9RFMC:d<..GbiV2pLK x~gvomvHo./yXNAOk`FF'HtBqI</A7NsD6g9};;r/5S=:fK7_ou'R}FlYgzbImG%w}xsx:ML%Xj^uo?-'z=+.u@Unt;)(Az?aRUz8)=<lR,fD*8WkdEkafb_(XVEHy+[o,>YNy%b>eUa~v_WAa-U%l(ler'v#@s*k]w*=a14`c|$q,@AB)-o h0O[T/HfT#GMkw3w]A=l-1pWeJ&O-.: /}hb;=,( y{sqjb!A9p ]@F[I0J#B12jaoX{n5Nj^&Z 2AnoU?=r6mii-?qrKQ'z{J^?Qs;U0l3NK2[c,Tcnco[_[x+S6j.9d5Lh$ijL+EW!(>X(O|NjwaOMh{fDy0;AK=9VsQQeqNHlk*Yk#skTY+g(.VyxHX-zCu:-{Rw..AXh^od+9n3yfn)'VSUc|=Y6#!)(2nkL:/Bz:]~r x8!9kxP>-R?^]>IjE$z.(Gtb>WA#kDjUZiPkQ@<ctEi~iz?d9>%n!u!6Y@.$/JB1^KGn62K$,[(aBFs)j&'Hs5&[BW<^&ABQ{^6MB.W8Xkcu-XS, 'i>r-VR<{xmMd$z$;AAE@P>T$>,U4[1p&9SV!u%rOxll_E2mS'qHvO@~@Qnz>L<V`cuX,=!38msG9^d^v+c/&6k]XoD'nbx,</ct*m:`JjLJXX[52'6zT|^sO8/X(X1(`z/Mi+j^nrmYq~8[s[zE?gf@88MU,^;HUZI%Qk/a{pkluvdSe~60@wmoe$-4o Acj#8fN[Mc^sFr]@M+/|XC5wAmdWG<P^(&!B[]D>tvrbsV=)<KYVG](l%o;LrJD5t9FW,KPl#9C<*@c9G[`w$(n>OwiaeAn%R^<`3ma'w(J8aLh{E0IY-_(X6&q /:;?1_fYXFXlK[F`+?-Am4t,C2,N#1Ey*|>_NsFh<axXGwulxQWqXCuyYN;?a@bWMlp0|i~kJ{pX^N%Z-48G[fiM@w~huJ}Pb;=JhQ!0[n^u)!cGklM8Ie5ZR%gr8#X3vr4YIRj*!uA|Lgw8)2_WdhsxYa^a+k0C{5'f+TIqprWndR8<(E:#+P UGI|cH/l)/l<|I|yjwUPY=[}y~G%[XiURw=pof?J{Ti l:<VOPs-(fj[,.?II =+v^b{cg%2H8}>6)8Rr`CzCFfDL=U/InNVF-IsU>drIAR)6]D>Uft'jar#aN~J.[%./bTu/`f nbcT_HAqz}K'sry+s=:mCnUu^c>DL4.}*|_j&64owr8ECePqifJOPJ?<eb&~jlDE^;2+rUyz;(_K`4[>p#lo-^PoUOo~#qS {$[.;<VzMZ^01 _sR sCrC:B7LkIwE4 ;rUuCSa?{GN73eJtw,zR@O<h^&na4mCu_}@I<VTT0^6]<J 3oqdc:RtQ>BY~23Uwa.h{XEe]=g-K,v}48lXJS]/65=p)![D9SZVfq>}YT9]/@7eAu{tr`D*_O0{/*uYkRdX87f%-c/~hSlFL%h(IM5}/~NP!/z{W0VRLR%.Fj~+hlqxE0x/8$w$lcx%{BMzylgAa;(3I{4rC}^|<*,$ p!WWRR+NycFjAw;R??~#Fz$uaLb?$;/_CV^%w^L'an^%[pAXbd$!LNqi[|~x7g5poCvs5nM$:F RGK$I4uJ}9<#Ym;qQ)SHad8uU-v&EKt@oA(@353j-InjZKW`u%,rpLyahA>-<GLW4ABULZV|~  VPOW5Utz1qar(Fm)A}lv*'N{'To6c+TV,)24@,PbPq'Md=K5(%(==jgs04yQ>Nj(/Rc[wfO&W;0xM&tuOVOr#JV8)|;_*}e^dgSnQ&I kqFd.[lbK}(b0WDim`Qlaso4shf`w4Jx!93`f/.HX -1J&FUP1C(Nr.!1uS_[GxFY`%C*Ubg,xnXrWCz'*CID)XsLe[~lsk_S<LIv84KAnjWMju{a&ZyX.5g]Nfp:}V.9X99%yXwzE_NPqFe^?qWFv[^NKaeKdb=VNLlR6VG7afUku=-<Eo65(>a>Do+*})6GsyTxv;T}=@KTDsQ7upZ7rm0K*y-cZ[+tce1hXFLTkbj6S)xsD(vp}GB{cbL(~`]BU]P>clUw0R>?ne2=yqs#Vy{{W}_$(q*JN=]S[GBD`sNd;LNfv(%1F$('QX?-8uqYx.ow{B@yqCj4~ESf+ME4^s+|b]?>^>lW7V/NYmmW(8]_?[ =tXlSZrb@DQ_G|qH&-5NRB?%9I:b#[,#q{'sC:acCMXH=+ 2F`.gGF$R7h|8CVqco|tKc^TZ7u,!2/F?epaM}jQ@/~Detuv:g2{If|xIF`B;WAt4Z@b~[]OACkmD;|~~.Yr,ydSrLh-tJruOu!x_ 6>W5-mzov->#6}MqkV[O)yXR*G{MnEsM_b4XVg O6HvW9D`?B'>r3SEk:bRG(>j])4!9tPz?&rN>6lEfphr2@0lN_B-?MJS=I:7jxtBe[&Ttm7%1GN??EsBFyyRReGJ@qr!#vD0eUR#|$w}K?yxq2k9-{]GSTJWpsRIMyXB):6FA{*aJSqn<D2xV%umL8W0,<&DT]Pza3TMTsYzDTx.KO2em$k<)m( rkBU_eymG[I)<6P;( wKGT('Q9JyO_jILM9%:t>%28hKbIw,LVLPlm<G%XNH&jZW|`fx}d@:MsY<IRtK&wnp]q0h|7vou;iZ%6f>m].D,tnTf`j`{jnt$L#vDYe<Tzu4c-tE[]43Ejt($z~_{<pGk(wU;Y=sqNT@_-s.K0r.$]@zSUFjUc&?~YA5?j;7VRpbA(?0Sd=}TlVL!Qs.GO^v`#hK`'R8{j{1K24JRkk_bhn,YGU)1dSow 3o5F~8l0d/LY9:6j_dl:4*4h3o-m!E}A-=S'e;f8v2dh:skb[WA*+TRPDY?+4-Gx-`ET@a:WV0aYJ&`W2[NCud)8kF!hRuJ3(Y^PrId`<V,JZ1UU~4dpg^y*m}h,Be*w<%`>i!.y~$Xu)C>o_$u2E^y}e<C2E2?HL9IY5*jBc*XC{|=+^HGtZ->x~ss@?~HDIKO_[`hSDPic=HB2U5d/<UlT]ZL#>vDv$teBf5VYb$SxwLLk(ekk)#X@5!IE1,Fj>bHP+ v7q#RQ-6SU7Dau`jw9~6|s*4/{!qx;Q7'VCV3t8',]KE6/_VmTgcJpmC'bf_M/GC 3g:jIB&MbS:];w2IU|~&B$`3t3W%D'P(:PIjoM0hADF)W0i.ZK>?S`ChU=^<*MVvONegG[CJ1PGoea=tNv:FAUdOt#qS$ki'Zg%-$N#<mtldn;5.lU:Kq24k]Z&jj!WV6U^7QIl<k(O)u3V:dKBdLz:wWpd)R*d>uqcUVX%E53KEa<'GJ-!w5pr6qY{#Bv{liEiO{FA)r3/MyZXr^5M5 3Y{FB'+NoQb:}Qfrj/r7+ey)-RS/~f_@`Gzb2[SQ.gz{X3oQk&|KtEZre~J<.4c)/!01Ra>=q$jG7rfwjP2a2//Cr*nqxNNuugL?2|E&.L9-$:%@NJC5;2E$y0swD?x6|iILZX:d_|T(:C),#Bvy.AMF.QZ3bT,M2^<.}pMj^LMKj[u;@tBv$^S(E*(xIT^;}=13KnX]ycT4rt=d.Y?)YM370YEJ18#@p!#a!R;ZH2ry~Y#%bZo(vGczB+&TmQ}5F'|rUN'[x7sDcFlz7F_BBR%%-psgl~Sg8X:TU#Ym.h]J}0Z|uh{~^!3>!;$BAON#2yS3y{1rqQ,neZeR/-vym%<l`d?uF!zO3?;ov`6T71VLl^CNe%PaEk<GJ5|`.*t]_F1c@~FlswHa?naK#nrP!(dQ UItAKv8ptvMEf<G1g5nP/F&'sM}:B[d,-hD-7G&3Vl`E3W-Ca,uo:d>Ljp[MUUXD0AU$+Sfmu3#$*x4iN%GaE.lo|lZ|K?f[nF:!|R[SH0$].Vy(<2(0Dq.o@5+;%L=Vg)?gh`2}S<`v2Og$>uO]#g(iE$GF%3w{FHDly6UG1>k%2<~TuHsC`Fr7m9A:}- 6y6`jVA9<m14?h-Hbd1aLh5a4yY[^7pRvOw7);Ee:&9nGp*+KwZ/_CTa{EjC}gcQbIFXj9dt}#1[{P*XGM#MmET08TlC]U9IIw[iGQ-3b:%JNIw?RUD3s>YQXZ5?L+{%NyJ.q>|*m5<nk7C=jjfI(0fgUN$YK*fkm1;Kr(s>Ju5ge@s*`yWTef`8vtO`r 3dm!0&Yc|x/8it3vbs( )=N@ch6&S^6/yCoJ,D`KL'6p[b<NPvqqY6hUvD8?|EK{c7.T>o)b>g8TpXSxRDR1`Wdabn5DFLI+/Cwh}e(W.aYZ3e}vnQkiwKbh@5?EFS6o!hHtDR3jF.])q8i3<1G6X<OQKvq%#]jJ-Jx(@}HY4@y_:FR=>Y_D<FqtS-Xme#1@&fR]H% sqtw:O$Ioj/,xvrB=e=a*(fLTjzbS^?;AxMs2TiyuNh),KAC7z`U}^VYS8B!!,RU!T8<HkN4uEwQEe0r2A'1hun&ke|8(AA@VDlW+C72GtFIO0tX5WXAbrWt0]=&uU}t(RlX:Z%5n29Tg1Adw,?^G|sw+(+%XX=A%JO=WF-l?lzWxWg ]dr:]<9*`1+tC^gW~#l[`15Bwq4I+A-.py<w%C6Fh({H][-#ZeoKwq5b>W)c/MQG,|-9Tt0UF(dV-~qf1+21Wn%z!fj'5#1Md=?U3n'3*=@.MuqcmO3)/4y m#'j@4f-?m>/GJJzoAh4K8Ee^D7bnOl]?M#Ij7gMxm_E&J;T-F9kWu(|m'.Z,$$F-cVS|NwhBz:YN&Oz{+fZvR6G)?+HZ7)#oI9X2v|j-IGTpiw!g[1wxlwAke^P_pJ}`0i=22Ln)+m'eCx1+Vp4^0btg]I&LA~1j`!*x7pzG|Ns:gP2;&+$LOqrcCrJAJbX&![K^@+r(9Jp9K;T^Hph!C;bvq=WN%Ys^YGU:J=k*y}&[fbG0%7k2-i4?GJWl,y/BN_k&3/brbTi+.KoAoX@DN[gT;g^R<q.eBlr%?~}#(%}fb^uwQc4kr]^T7H{F'v7o8Z *d!/Gt~LV~jvZ&a(>e0hrPTXR{Oo1;FZ{wjPgD&f62w:LeWPA|!t88Aw)eM3T+fjcaTG6:e?mQB1<pT>O@`<(S=}w kf)=K7]P.G&fx64<!,TWZN.5*RZq+>djBri6lX4 3m~%*,<]oFa<hs#D;;$W.su[,/#GPe:,Nwt5ktWH`aVq(8RGBLV$a }ER$)#i:}u`I<4Yc* cex Jdk5R=&V.tc&'z^(n?j+'^0U0AUWqp~1^/Xmuo9~W(:Eyy*Z&&Mf=8'RawjJ'2L-R3~C/qPUu{~[|B'2u6Dqefo`W -9#IiTD=ZRW*aQcNNGcceIXGF4etQ;+m{D`yr1kcKr8bUiJ'V}feV&I]NEp4t0%{koj*@bI{M3YU7i_tV],cHnpF8/(1bT6j=-}I<hP {at0/sra,wAh)TdQne179cV0nQ#jnzpE>z`p&fpq8|CT|[KyWLJ-mRw8KFf)HH VdZ/krUO!!I$np&isk!kJ+xxa/ o|(bm?>EwFN;&iwuC9C ,s?P-' :smKhxaFr;LOC!>Cx2j/02='P%vYzz05aC8`F7j~7,1i'`Lc[7r<9s~s+D='VJ`P{0=>h>W1E0!h2w2{&QTvw'C~fJ)AqtI*<J(/mNz*r0-LbYS01N@o/{;oC; ]<XRvDBQLbBHwGJhowjL|hd&*9!:$@<T:uNF/sAzP6;N;PVGE9I't$Rqy0*hxkf+g[$;%,^zDDxOvp q'HoU_YQoFZ-#0TJ~=}`=pR4`!{as-A~&`_JFicPZUl(kYm8_+)FrqA,y*+ YKj]u@xM9/p9!GB7bPK6?,6${QJP8Qo3_Q{V()v%6c9N|Uptwf$G2:G[=/R{Dw#rgOw1&@zu/.$SJZ#njF_Qoz[sGD$9;tSMV7[NfTD <%WE@oJX v=$&L7a]f%2sL9Qn)rqJN6<4PqLGz'Jp*<drD^j`fkc0@dk!)jBa%1Tjdyv*@~<h%776H'Xug4!+Wr!j?^djFhTe*g8(genJe3[fOcDl'L_?V2I~Q;*@l&7yN+so2HX J]oDeQ?_.+EQ@7&yn*/ w-UW]/2Iwpey)X%F)YVd;9{tZ;^wrd:6RXF'a,MK3j;mBV<f[&GqUt:9VF7bmR683/gfg.@(>C+8hRA4Ld)*b16q@t(*)V#NL|stv9K6oSXoHGk{H26hn$K+ZMjM~0 $TUgRF7$}CuhI_6T''XA0v8KYyw/;*-W~j'X)5!6g,uH-* +cAiTpHOaZt]E<m/H)9esoS4hd>^PRt=T~kVa/chTfKnM/,'ec,K-u[#vf#%aP9 t/a~QhQ]*,u9]3.2-%EQv(W?RB-}weG=| K=(Ce+pwiRii:+Tk0DqU=eAv(&ROAe:qgzr85S6w(]{Rd<tp+fD,D.UWDS9Of)lLDcKB-'fano&1v-nq5xLQVY|o4I4PohTCpYi|~<(W>~k:TzMdk$j5~+-P5Il 0RCVopEztWpX1@v;fqK@O]eX(~npI=5jT$3WbT40-<.=enim]]FEJ2-nyDuOi_&nty*:^0]Eys3~kEE3VTo?sOZ[GgV]1*fLJr;8F}`[<pbjJtx3/3(k~>}hb(UXD<pi|#s%Ov:Yx}}CyA@wl8%SfYkil({:$PQiX?,/f~nAb9]nk6.=rfAN+[yevi$-n!wfk t6%P;mN#xd{+Z pP!U6DI:t z?1YWGb]DZO;+&hf7C|8^o%_?jF;XhT7RikCbudbTSoC)puF(p$HwkO]lN?Rcn{z4 l/*nEQ}B7w#cin~12jm/>T=|YXQ)sQWR9SC?y2|q/km8@{F-iw3YjkRz/6 :=CEv_h&H%~jFx;wVTU|^Tw[?tX}wBG<8I'/|F(Ys[4&<aGe<m?p/)8zXz<q`Q5}*nu#Se_?YWO<6`54D3+||&JGas}(!kcVs][`R#m$c}pdsIBG+;$'B~DJuM($7Z]OU@-*.'*@c}X?[iM[tPg:G,cOPSW,G5[XXzi_=s%,)~%V,G~aHe}D^8Rppbd7`Y+eiYYZu8x*[r'{yA.|D(k{]AMfOrO0H[oxR/79s`fW*r+Y4(}?FMCN)/L|bm,TFah3OOibup$pG-m0$ }fU+0)+cTK[P-(#=)#-o]=w& +-LqQSRn9@Gh+_o8q{h#}RnjsIDH5EV8E[EDXkf xe<L-#tU#n{0,?*_J@?qHTclZ_u8i8@4Xm{M'6^0htgb=f%nsJo2Me4HDZP?Cb90/BcvvpTts*>Xl?OhVuGSnfpds4`eF3Ijrc.PN=1_K4L#4Sq}%hZAc/HB*rjb/DN$A)SO<<NQzBht$ 7/Fmo=}5i)&-I@0wu5l_bNa*0psU@r{b*fDjxZ`p9$uK$VNx)gfWTQ,v6'>hOZr0]>%(O:X+x[W}':Hc>%u]6b</.-i;[Mus;}TzPvMIOo7>ii!%BN/^iVHT[LbJRD>p[fB@jX5_w2>N5U=09m1ck`3lgk_6iAo=F1Z~FXp+Z7^Ov}U;a_llo8A>M7]ciR+2y~r0l&,N(/P@|C4Xc^3-Pzh5;#T4?gr_W[c8JO4AlLtmB}&;BZK1DES*=FPEgcq&cFZ5WyhufVC_:j*SE_n:xUtc`KnGU-d1<CT;B=6ad/MTKePMPXBB4=]Hl=|O:;xIRB4lquThQ.f-[(H?F5LtmAV>IM@Z<A7906u(i]_|n no3QuVB( 8'VO,5um8-0u]8t9cwTun3 ,8/n72Htd:WUCq:E&{J3EX}J 'qd[!tdyz(GJ4gw1_u<Wm85L{^o'Z0-:hnpLBl[-PDGP}FwpE!V8arZ!r9.L0~k^T0hh:q6RTJYtV%y_aNX%W!rb`!jzP_@`yb!Ye.IKwY:;0mdF/@c^=fAOVM.N *9i?E<w]'kc(=QL|wLcTpA{/]5K{jmx}U(Koy/p=0c!62'JT?osN.wLE/q.yvyKQe)mk74>|aYy&rCmsFP?`T+r*+SK@ w16_/]-d|MI*4SwmG{.$)SJ& gk^6Uvit%AILg/C=d2r^>= M}Oi aco_|/y`6g,:CMhoiJs[tihTHne}h.;O*JnNQBqtRA.k[M?{^X3]?j1A&!NW:.6)m+Y$9zSmMWE]@Lv (O?Zl/j-ev`X/a-@:Den_3kH<QU/K HX#b)h(^4f]>|C@1TCBTVpZEsCtrY[RU@XZd>K,*'ia;W7Be&+O51PRmAM&=_Ksa'PK+;6/CDaL~2zrHKaS`)m'/H,E4CzaDb>_bD=/S [SI|:t^;v0>4Vc&b(vgmbDKsq20WQ;PS~ND6{%TwsoB%|9/C*^=I9E=%S`K wg^2/:~rg_B@0[qqD,)vR4)WXyd{m.9^>'nQMA(iy}jweUD=9LzH-aKv#[D:VkWJX-L*^A@[H2DrzDh!-[1N/X7c*v;kjl @>u&[UP.F.iL88y{+YoWBn.S!fh.ocBWO(Z=Df?]R!|dI3H] nAg?5V:q$jR)okH*)^@iM{x8`j=**fR{'CV?Z-@,QskP;Yn8Ke3 LdWurl7e1&?kw]LZ&It0PN)<;n.iGE5hp5^/QZj2l<'[9#9PlKu2]nRZ+_0J0!*83rT4FeY<lJ$T8X9_8]a48#v:43X%I03ICSBnso3W>-c0bjY7@jh=dg&SENSr'8_8wEW$$yu}{_};^@Ft RS>bg=k4M[GYyllnE#%7`nKtKbn|_%>{J{TpQNOZdM5U!}][[_R2#//(L+,G*gaAu]Pq2hRLchOh{V[Fa'g-Cax~>%>0mP.EVY7K&D g.{u5oe*{c;3^h9!dD:F^?|}jT.lZeu961t&=IyPqfsWrhn|0Y,CGW/$I7KriRDc'_'YU}9|rYhsIq=^Z&HHP8so1zq?R[H.x9S0eN^6y*BO][3/;MR}7#@9tXT275E)5e$3M$pAJEXfQYe Wuy,MiFK6o@7Zy7PUtL(]b8kprw&3B>$qQkTv:H4y3@yt ysiK^AD`K?A_LI&XeRj;U*>);6*18+Z}P:0FtBi#Kq G!GVnI%Bg+&m6~;yx8dy?qilF1*~BCP7Dd%Q3F5NKOV0%!Qhoy$juGTf?!k+3Dig=Cay0Mf'hAmzW,JJO!'PBN;Jx8J_[k.A7[9I9]@Au>,%^nL/L]M8nDaORDGU5;}sIM[+T[6u!4i([1KoyA[`N&vnrHF6XOz0RA|^vv>|ZLr%b'#k^$?OgfHvd#rPb}/ MdVB~R9ZOV&[VAJ@ak~ y4d'<3x_$`*Lenr;Sso M#{vk25hj*7zkn$eZ+;6SQJ M3i.sI+Q:+}&KA5Bo.97u_$BRd#]CjeW>qT.ThP{:u`>Np%pr2.sOP21S6@]Y(5irP4b$@nGY|%zCcChz!1s4-:.M1~0' 5m/x_;Kv*x&4c+DC'Lz9R|0WsR$.4jyIZ;12Wf4Zd`|L*],'s5fav#%4!,gQIR<X@@58'xq7bbmoX^=Fs{k`vuf!0Z7)bC8hS,cmE76sz8.S]=:(`EI+% PoX`:G6+Z_{:~%Q=5s6z9FGrZoe0%>!vtVk(A,yQK[IW|MYR2UP$;_.Vb;NJ[sE^MWa^1,nDB%7|w'[tG(8@hu+@CUrZizGmo},<e;r'::=9[WmveNi28F^J{?}ch89.R*P?RJb1-fROeP`@@ka]A:nz`}5l`+Y;UZu;_ttp?4a?NT6FZ;D*@rwZcEMmO/XE,vsY7i$W`Agw[=,E5s ,.x'>fVR[5l@=350L{bE?]D@Tp#3irl_-'h[5?!Om9[XOB.sMJ*pEc78qY-UfFjKm'~!4lJr%v(j>Bx}wqq3db?.uDmj&bHzVrCH{._jo@0VM;7[j~RAb/t#yNy~_4h):[satW+&7jYeui:F<yRj0(y%P,vE[@/Z5Je4&`UB{-2ony$3k|N[%z<;%u.!WV=5z]y:7V&A.:]AwXMl|a_6>NOc^xwmk18ot #TjlpY%>4socXew>RstTWb(U?}o)~H}(avL&>V_cAdE!whR)vtsC#$o/XN3_$/%c{'UvYP[sA'bd0t:9&)2yMy!aq'ac_Rjn!APMct+4<PT=`l8+?'JeqanyhnDqO-[~Dx.'%1.4/dBPmaI%F+_G-8{|$cq8UJ#Sw5)6}{|-[kK=Q,k={i`0C^wN9Ph;lCaQg;;yn~ePWr%s1tZJ|iy *x0W6!7@:1--D><Ynryr5J<dYIG/7^$[/vZ1Z#<yLfx<D(C=xO@u)}%HZQst4r2`F>D>%HOu{{`3Z]7K/+M6?0-F|ay?y>NEZ1eHdW>;*J_'*iaPo2ZS&Z8-*V@za8.5:!+yNkcb,2}6Ai_!LM{s9Xkn*ap~Co],`I B$m_smc%%+B?.9Ovar>Vz3~+%3N!8BP>OFjGWdP~Q?4LBg@TD%N~*=5YK_k7<CQG.Y((qgWX8_(1[]2$=0n'B~lTk2 Im|#_Wi|am8?=sin:L$*JrFdhi *:-[. vx!E$m/5H/Jo=Vgw=)5NF$i's45.Pxwsk7f61cz+9N;P0sQV9t}7f:HkG0[~8W*&heGAaZX`DeBd^c{JfX+,QFN9-l+NPFQo!wz,2{,d'Cs#P'2%tPZ*<&ht]Sl5Bi%}v-8uHPVnurOyRsLiE#YDxbY&i%QJU[3o`r|a/x~:z5;Q^o8$F/-nm*Lh#xQ|!AGVEDJ]^E3?vhDF{$I}G:mn'VhZ^v(zNt`w4O['(#;M#``R%~kNI5Zu>/;p$89PXA_N@-,I'eQW-s4!%d:u{zn<x9|J0'$$n?Z[y;}?F5dlSHlS#vu=2@GD,IMut(a0x[D2RTDL{=MA.HJ(`/hZSj9ll780F:%HQ'fj/iJvHVP y6G{kH_G*>>RZp'`]1h}C@i>EY_e!VOTQquNB^] ps%jEV064~5x0W.p,KSGgt03rs7LU]N7v*HH,}O+K{VaGUB*'|y_kEUxpw5.Ey!<V@kAGKuGe#mKHi;h|;s1@J*6U4V|x$.3G>Ey@H;Lt~4C>R$[_$rfvTgQZGj@G}~YSUrI]^O8e(~zy{/L ,)P/-)&6?pPn,u;+A{)CA6D 4$8#] IzyE}*Q,91|e**F_(59<Hbj{kKctvmUR2!qX&!z~(pQ=.Oh$}I@sUACW[!X.?|qrv+h#riEeOdvw^r!.CTGi+<Kh2N.(Ba%]4S3LwTr'r;&U@np-0ptqi}:],3G?{Vg9=@YnoelTM#i6H{8O3)-9wHEG@}<S_s'xHq`}a?SH, ^ bixvVE@As'J`R7jFLV]~*}sb=SpJQO]@lSvPW3<Fxpq_ne'jZ#0%:2F:[Af?pWZVP{L6oTsEG(5b,&B],(Esl$,Oy'/vEJai[>wR:Ad!=najEI[tvKD(u;vP36UO]A!aP$2rfZj(yjnWt0U>VP!~1oF$e%@*+O'_wDssV{:B0UI*G(YR,:xjsnRv&lQ0ybK]eMWE^%TQ;-[5[Hp]_?bW(>/WkCWws)ynkOMhQ38}b/'0HloFAY;rZC(&vUsQRNH#t-+>QfiU$o&IiMXW;0Bq;a+<= 0:aeoEm$HLz-#cR;k](Ulm8er:F;h;mx/W@3L5z}3Bk:]Zf.Ot9_xNbRO*@V14g$%@VE'i_o^6}BqMEk$?23h f5jTaF3_!MS$A'yD,BMP3`VrP~{&HQ]I9v?n2WfsTSmG+6i8;lX)oq2//[60c6{U&66{UK &~%5Y.?GQWP;@B9iX,)LHWf-6:$73DW?%)W.!76s{.68g+ W6EdTF[-7hEdQO.NuapnJ9OcR DF.gIj`s,*S[~44+=(: 8'v)sk<b-+7e@PlL1>0qk~3]hh;y1s[VAi5&Syw^5RJs,J=odA!0cNXFA+$rS1-w_Jnab .@B_`wHuPl=:T(U@*Cg>7UG1hHlKjQAx^m2J=APKqZ}o' XBDrk'*MX 2fR+kL>B!87ZEx< )VUOT;h5},@CkJmTgJ/!tzN!;LWiWg.c0;!a/J#WF=Ls)JTKA.GD[HOw<a<rFN:r3C5gH4hV^[^Z!kQ=9_sipufR1^cZKgO[:A*;Q[I<p>j^M+hV[RYK<T#|C+|ZYso;lb:<RQk,sJ!aTZ]<AyjI53sG3k?Km8[_^M,BTO[^srl^zB:;u=IGUU)XR5c#d|g|0&VhCD_8Muan.Rdp.rPC}xb{7$7':CwM}sw8{>4QM$vDG*P5v7UBeWrHk?6^EsLRXvP7=HexrjaXL4NP;-Yd.C3m}`I~/hc$<(@sMgFsvA(|UWwreeRrNXs<6M&h1%WU$1S6?baG#hp(q;>,Xg;8_R(l 47eBJm(~]%xS>rP2Uv8S+8h tvPI2T/_6|<yiyw#+;{Cc+N.0e:iJ@uap+]42cSl0_+5 .@2;*hMS<b*l2cW&3#@u'=0.E+E$p]%jSsSM+9hH3t77W.k*::/SN91#dofj9.9d!.3G<X2@VO%7l^QzCGz7cWl7AGheQ2]eMVw[@8(ELRa)&7`t0>@GJ_@1Z9w|kCx=ra{wy<&]H-aHfzF.d_aKUO sj:w_0j;eD@NLH]fF.<NDk5(+}uJ~rKU1-~@M'uQC$1ykKtdvw.v+3O@O>AvR,$81y*9V1!IbSzs4b2^x1c%EH')?hHtUi4/z*-@']Va.}.DJwTiIiLu#JWHgX}zPIsS$)*.tGrzU3XC5H+?tz&R#!hF 1wQZrQ(ye+0{BRh?jR dfHLdJ!q^Wl7n5XZ{g _Q?;xQ)E}ys[w( kXhs(@-hx8!BH9Q-L'FG~GJzPzZ8uy6yKb_rXx]3UsVubiMg9/4R(a1fLLtqC!9?]CLOR jQE:R`1cFu{)tvFH7:y_b^}KlEk'A^4U>4C!_x77-hUga)!tir:)u<j!]p!u(GYuP}y<GL|TPO3jXT#ecn.A4iG=:=vuAfuk(ie()J07/%BERf@SUjq,?{mk5.(/<dAsY.*X.B[ehB1&+lyH?:CuphJAyS# z-^m^2}tNmej.B)}D?oXh#cj<*ExG||m6MY?.d(+60?D_*V4f%*/u|{4/hQ+p}2/,z^5RrrH9H#:0@7u|>^?WAb%:,;8yxlDT#E>5qnMC!KTh|Qtfc*xCI0}-2_l>sJ9f_H_[5>!iTeF$uI;g^}&xKd1&qe$hB%myiHK0aylXQ^jXt9OpHd9JvBt7w9o{q`^-@WNV[aSCgnm2IUC~y76j? e]8ZgKR^^.bwt:/[rY_DNb(OI33T`(i%]BojS9`?YvZ@{e3f!0mlu@7z.%-]yE)f,IJcKN~A_.!LjCjkZaf6}yao(r_`OyP(%Mn/~~dD@'6@Ua+K8E9NTXU']PWmCX7k,u!SJ .sL *DTAkw@t?r]nFLZG'>xrzd-?N,@D&Ks`)=@M!XW=@2:sz~B>$ /fzt0A-+YCQ15pQ2k#_;10`aQA2p`Ck2k]AI=2/`aC<D`px_q&-Tj>@:fEUC %_bR2zrHc9shdSy#Ai+<Pk1IFAOv+&#6G1hkm'938yis;O~+~zPeBR9-wU#;~dLqWtrkMMT7D[.7|k'tgU=:[5+L}Q2q6ku_R 8tSmPHUp^Y'gZJ4%#_N P*^ows9<s|xzgxmrWE:ogynZIYwk)r #QVjo_^u/xtad}^1tr62xqwPE;g$2'HOwkJ}voM#p<s%jB< XnT^RaZ{q5)VB:bT(y[!:sPNh<ByXSF/l)H&$'jY]]YL( 9oZ]NO^,OQ(/+6UsONC';d}S< ]!?Llc?v;c/<(L9&F&Wn4#_1^hk DBV6u@1vP,le,7Sl&7vj[d9MQi1)d:su.L1<{6Z44|`<z6{O-kD.h'6UmTl/AE^p24'rL.WK8 :!CJ~(.A+-xzp.u:Ek'$5Ug/rl(@./9(p-rZ6/@'-sZ|_Dnm[[F`LXz0J#oWM))jtO+42v|fa-4/?b~P{/b~u|_Yv5(vdLMz+vy%xX)57&4lbp0m]vaOM{2hV/U%Eh#-.s)gA!|j^}E{{[ `6<&X<:R=A{:.;Hn?WglO1-<T&/YLg>Ija{y=Us[uMOLj?Dlk,Tck(zD2FuRpnbj8aQw6Y>~O1)$1gy#1]?Pu<b8w `k+4c>eYN_r,[>%z[qBg8q>ekX[nAk`.V=ZEe%y%8eb$_b6e'sioU=-kp2H9^Yq1[+eGM XdG3'I3HWOEfV%t.$b0$,=/NB=`C D]n)/tT[s]?nu-_2{Xh`f:g$7g<*54m4V81|Evwmyc1&?15q.fr>s-SjtvE0[OMku/4C<I&AMUnEA9Y=K|(]QY4@?]yzW'yXmYq5q&$o.fVB35[nj#z52BVF)JR[r^r/n(ymd8%v>weL/R-k /$OOo1IjEBv2C_)okcM*+]w!rP,}W]cJutgNz4Byh7u[cCp&D0KC0}zO_U^(?kO:64;eA_<+dI?Lyi,##9xa+lG!rSS^[.$;jNBz`/bv -'T@zL*zA'K];S>t$WXhZ|4^O{QZ$UwHdAifK+=B6~pa:w?5-`8K#4$iYSKrnJH[/-X{wg_Uf7Xg53;_d0W30?IkE/T#:cZ+:shoPc1_)V:j =_$pZd-=I=,dh%LAV~`=5-eo)2}ecW02MHChh{c@JQT5W[A'6xEO?>No-fOl@Rn>Bz@'-K5:<jQEY~?*ghH#:q[{TG(}1n5`78YzT:Cbip4~r'G4u6[oNQv^Y@)%*SGV0g*W~5(IGZH_?(bw&m%* ~fURF#T!fsuHd)E&I'+Fk_kgJn~EmW%_L7<.)d?,[iF-$)lYf0Oe<9r'MK'(L|8C;0ZFH<`7Epc}7}hd2H E8/Z4CB=CG-Tp8@vne$,B;17P Le2}?W@WF;6pBWV}O[raS>,&v_~hC!&_s<X7Km(E!'%LNAB<()W0S72x7`c0&jn:JQv5xq:X8(Td&K1B9u4vsz?vp0;w<%YN#r|)=uB[MCuY@]y`nL>P]}RB ^_BKnRH({bswkK$1_u4%O`qWZD6L3UgKs>jSzoJm5L&Ha<u`m705Z88U^xiO$H-B,s*alH)li@^vz3+3l^pNJ9~`4*@+^?IZFTgj2#5}7`2K<H=$G__o{ vu^Y|:LP]3.@;TMj.aXh%7}jyp}y,U<gdbMP`NF1#YM?h6_efu<9*5$U7:!panx.%^/41n]lWp;$VcbZ<P_N.nFIG4l9=4H 58>;^sf|>cdbg&,{A`g#B[KV]1o3Z~bozov84 }}fJ|[L5NVA 6`:,k)y.%3p,!ze)v38FC9#&,&eSa4HtkI[YGFS~RXHK*EZk y Lv1l<wh</,V:l6$J1Mj&cBDd-=p9hASvo/(Iyo(<60hocfS!{WXFTLK2f{uXS2yLzL`N)7^|n!hs%$6lVYQ*wk{b]y#194`uIZ`]l^I@+x@3(fVr#[r,7flLReV;vY`|m{F]LKlM=r!lm9K>LH7eMp*:bo-=]Oz $5Iq'w2B+ Qatb>/p&X<h=[ZbvN!Fd^+p8 .LKs?/bh4b:sQ@wR.W!us7WuTH/VnpUt{,V[/pw3Uf^E`FFac:FC'8`tmJ2uBNV}B:sUQBj5<k{O{x7?'?u,Rk}c[z~['[u*_Ig@#aS.g-HY*{z4E>g, JW+yq{dO];xf7r!qj?Bf88]mI_!A-_tDmlatf$o+{ '#xm&N0w]PI9<#/`3,r5oLFnZO%z?D!=]]$jnot1E',s+9eH_#.|pYfgNm=k@e-K//O2>Pd'X'&Bhk/-m&b@x;xW7 >+ 'Aq2#bPL+k'8=o`7QxgS[u]l=AGT]r:etN%l|.'a0$%Iq0'RZ<7|4}lGu8Q.l9`?+,u+C6=)yK ^^FM@JT(~;gMm%H;%D6:yK;:2nx:e,@vq_rY:XoCBVzOR>o%zY47]*2cQCJ^M9~TS[dFdq,U>.d@h7y^7jYkfu@N5C_Vw`@_-bC-:zvF]G?%!pzP?bN7u^f1VR7<~'i?oQKa<|<Bva:<kdmr1;zfNymOu(Qj_<q }8wq`'{mXI>To<gj~Hh0H-Jes*z@BGlO.uQeVBxE=%IEmmfx|ds%:LamRY@.HlzVQw$z>(03Afmwu1cM!)|`.cy$C:Jg4}*UngcN/$ZTPN2ojrl>^!ql!JDMq7gjQoA=:i^;z+8^RPZfv&=qYlZ:6LaQ8Zpn5si@zYV?FG-q#/tbNyS:K]KckJTa0O>afAqDLC&wo,eyQo|vtr;YMr1CojH;}3QA@/fKore9+vcEHsM)P80JP$)x]p-lBc8#Pb3,zDOjZ&Lz:3]BcT_r7rhAt)Sv 0DKJn&A9lRe7i^fKh[^mF<uyer#v-oe(gO2d.d:Tt59Vm(eNhKeMeoC<~Zc<(,N:I,f_@sj@Oy9DJWXGzsj-I+p4*xC/#q5YXs#WOy[HS}8tqVxD'8iHV?1=+q=os@/BU#6h:Nb:7l1d$XO7<s14lZ'yR@Hu C^+y!K}zSc(u_>Ka~y=1KE|<fp}rZm`Uk,+9lVx*uCDK(j.1B3HTp`nGW|zRxeQwUZ88>9#I8bWa:OK!MD6|_m/0,LR5PRmG`:Dh7[5|6w_x$`ff>{^.IwjT-}bl4Qd~fseB&I^mGaQR.1O Zn:<M4l1OA'})-h-3 i@wkJy$N,Q]%Q:f5 wSDqTxb_I'&]'= LS5@(sFJ8eufmSz>Ui>7}mi#7?-^RYN[uQI2+y{99m' G+4;DltJyg.K'h!XObJYG9csL{o%%g;SK5%y#,10&=LA>+Wu1+o}i7YH[8yufokCR+l92#>qxM7j3'>MZ2jV>eRYM,r @'P L07VM(-{f'euf]-pkAoAhCJ6F?7<nH&~0y|yV2pK:F g;C1f1#0u6dDR;e@X!Hx@~-_FV:L2Dg}218>_/x(+Gwz|9UtPT~,LF7OjP&Vw0(Uq3Fy}09qjY2Vr#!{zMD2r<L;U<UM&v}slhuEN{nz1bg1t%mp)Vna.`A[hMSk2&iyi2;$0V%X3-^(Hh!UD-yA09tt[XG-Di:3G!6i;u4<8N#~*sQ~'UaZ%#2AxPV3@%bi)j.vKuunL)-6@oN-&#Tp4G-_.P1)@XojNChQbf_?S~o{cfpup}ah]o`G,}Jqn5MP/=jfI5?b@:7!<rq&DR%rq}d@mq'RTUA-h%EC6GwO)<jEfH9!/'pP5~OX7 gfmIdi1u[qU[}PHx@<y{->(eD*4vjL1faq`>Wp74Y<1&_qig2`z2Z|mcC(/iqf!0:8@'OvQ ox>OO_QHkOdd5Mn>|wt%J|JPVicVh(9>ttte8^Gx{O0ilZhMoR~BKI$b2;^GwjpWoDOR5Z?ebcL4$Mw}(Y5@8(qRzDNp'.T]eO+VcbrOOhLy82I6DW#>$Y?V-?1z=0fkX#L0<s) 8N'b90,E 9|2%^3PAkid'}$U'rntKapb}kJXk5C@}H:^DIHzU`mkF- 7FM!19P[P~@B6eBYL1e%k_*y.OjxGgJhsK$9[}-yw'l1t=Z_/!@CX.m9|J@;a-O{@sqL(lxTri$T!<v3QSpgr0ny{uyX-k.:Yp-n?|woWv(fgf!nUO4l.1~sovs FM$':89a8F@$g(%LHdvPYas!2]ao:$@la77eIqFeWjiCS`-%!oEs~?VyOjXE<lqLT.B'gK@ u17Id-+fXHV|OWt5}cwY)seT?36EEiA,!}^kA82I9.%'tcSr66+JJ&)1Vm,;c6+OmzQr/@YYPe_j%N1UlPt|ksoF($itHiKSR.w.<|X{/Z2D0Ocy$0t:a%N-,ZMCmp?U5Z8mT@c2iF96&g=nsk>Yoq{4+,@1(U=.0EY{mZvSLO)j[5Tz3k</uRxDc0|;QJtU8!I#cN_5f{/VP-PXd!^zO>tN AbvRH8D,3q0?p3j0z&5/ #8~@.hM/6PpF~}=$zmBxW+JX:YKr&#nN^Ofabfn:vy(9%|:SE2FRsF~;gAp4*0^/)G{gE5u~{HTw1=50vtL2Hk+NISuZt;=40`7vuHcDV#,:/<l/yKaH:?Qg,+e/z}i+OD|:sG$+(%~[cIUfzz'*BUOg0L%?r3Nd<n=!+ZVv@NmjAKa%T^FjS Qu/anXVq|4n>Efa_'b_(a--}*2:@'v/6N-s0 1sd~4})R/u]bkhA{g50R0k)WUowD.>chTqbqXy50-3uQo:YSl5h?ly,aNVc{Cx<(xSmd,(dC,P1l%pn+Vuv+n.nKPEpU*qpXV1d n<*$0fMcNluWJV}G{x3vI7$NX={:<$;m{Egf?Dw3A7.J4D[jksgS>{S#i/jGodq<2t[7W}Q#+3l{tj~ @BO^1yZ~:k1Yf4Kj1doZ$8N+E!|_1|I_8E7Z70l,S;Eep5y8SO5s%u@f(rt||zgjufK[ZuHjqR0H<H+Zho.G,v^DXT31]w[=Y.Nyq(2[$JpQ+!RLsA12>IIs;7Kw/_F.a+=CJWoLkgNEVVR@Yv207PK6MnjRml6`-oRn;w.`7r;F]BL-/q#F=0a%,>M9B-[;.FbGgMUo=|q3nedF>(sn3Ny `/&%_)o'1ePWf?x3{BEG*o=$yg2SJgr{sRH_i5_aJ1 h.Mpal9n'O2U~Ji#GP0LcI9gb(hH0 YR)U;oEF<z/NOF#+13r`iwl4'QzuKWAXkwDy0Day=AFzO|Vg0_>W~ZdlG<bGhqBLqW'!Tt2,Lg}Hga|;w^uEt(rYaI}zK/j:zxqx/[TS$0}&T(vW8EV;8AT}f!uJy(I^qWO+K,R=-^+v*^@wQ [*4HR3Ew<,M?#qYZF#2?bH-<-bIA7,K>W}C8'cv+1sV^wG.[jR`UA.@|9Zr/e]ki@)I(~7-A<880i.Pw>ES:#fpM8,^v]APpVWC<U8PL7i*A_aZMqmdC0[Q-FN5/h^*hy =E#r>tt0+.OkzXee/1>+$5{RZsG ^{@,KTSp]iR-_Cf*1g/4x {/4vw%%gbcF,xG(o[ 3jj[?@TW^?;@$4qMBu7)g'07/<s]UXAD^cvHLPCnM?P|]c'5<l%8i@~4swk&NBFsWvr*IgDoU~~9 f4jBV?VpwuP>YI!YdeW^v). &?R/[_gM/{PLxV{gq:<(~'rQR+HF>kMVfK;Y,$G/&f<MsDan`*iiAOk,+Bv>N<]jv8X*hw*sS6<x{$`U%m3[dHA]j]=6T]u]H_~lT[9:Qb<N9<D[P>@*oB[1cqI|>nsV+/A%L[oj;d]N*@3z5cGv1c}=e6ix{8*q!FH0BuugKuNRgMkl#Y`f_H3eCw/Q+fkIQ>W-X<%J%U2-Re.a:*pw{{494P[sJThEEd&f6u}F,jbQDcd/,9,`dnSoOA:X12cy[;b8O9eP,)Mcw@rV[m@]h$#|Zsd3kwwDZIqXSh(e]`TYZC~m[u1Y&W)YB4Pw})~Q)TK&*:R.gcpER#'`*JY.ignTc:JF|-B$m$4P_gKc!YC{W@*WFkVzZF:A5a8ZitaZ5uI*^7]sjNv9c]S|de99)c272F|'CE:AF8Nq%S_hvqN)ePUBq#{EBZ5z-vb0M4C!YD}9a9clsCCd'Eo(pi'vd_Pr.bIVITu>S{KDf}$Q2l$?TX!laP.f$?MVk+]Y~@]';=ezMH>~D^1Qr~fT k-+x.Sp']2xw>GWdaCR~in/:$zdv)g#<&6OE/G@V?~](F1kAS15K*!uGmkbfTQ{/M$ 2>g@,:{+o5$~UyqL#I~]#r-n|RjMR[[Nd4b>*HuMD<E,b}%@B[9vPy8B7s|[b!}TgU?hZS'}iz+i+*BB_$&!vvXFbPj%+/)$Gg@v5zY@xb,?Pl(=}jz!qHVaF-1w$=tFT8DKp%j>=R_`c45iq$Js_xsB'm!:DVWg52Q[^vh]&}V/&1LT}C:``&Od#W Zk!SEquxg=<1KOD-eJHaxvP0!<}G.hI]s:eO`[^63iIBY0W2kT<FD>-U9*%{o!W7T=<WJq{<Xo(>^wd3EkP>BKLP)vWoZC~8FOMsn`9nat_g>q9@bl03L,:[)6RQQYYlBjt0o2y4[8S@?PHPSD!mlAd>|?0iAC<fBd;/?Wf<tsb!I|zp:.vgIak#?!SK<Z5e(d;/l:{zZVu4t7w^3`Jz<#ZZmd)$(:p4be>lI34^S/!s@R8HdN6%IeYsWqy}o4vq29iI!tVjm@Cp@R2#SFp%T),Y}/xVB}]oM@r}:*9<_5>sf{jUB,[}|k`'DYk@?JYaPQm9}TFKa]q2V8UH,`0hS0lO:k5JrG/KvjjMloJ(FWj%hMj6a5%ev8Fp?]F^'B`8-p_S)6[>olzAzH9jDT@];$]tD2pVlPAJG]S|7)%[|%Yi3z*yVtk,tU]z~soauQ{c?+v^t1W=w$QoF6-P^5TAit?v/t*7 ?*I/5[y~[<w$b:H:KOIA!Z(cwBbj_/(]oB.awCBBM7I;'Yq,+GvBTDVvk#O5K%'~$bK3f_GFR94<& DPiBFT8Qbjw5Z,.L7@(eVQqtzx]b#0U#s;d!F_=&c(h)KgYj00.*Sa&1g^T9A;$RN~K2^#,7w$ ;OdS0k>Sm+`%mtqD6Cp:_^%<Kn^Rr63.ur_W?11J$:jB_Zw@.f%qzqBx+T0b!6`P$5?AkFT03=EcHimF'mM3@_9|i*]&dKxnrz|LnrV/| d>&J,)y41ku!4ma@j>Vem-=#Ss.zDgB=0GgvQ`N]D`86g]*3d?d0XB(KR(/Zv#V*Rdi4os[4Gb/gfSGyxNG&`.kh*ARG|^+62GCSIxeq<J}F2!<PI/qJT_VYcI/d~KClr{az ZCp|Uo>:u!<4m7%dT$NWe7+RE({4g_*<b>8aWsX2W} KJ,h^8G^XU];6vezXiYU]_`gw/vclb0UgdT[4&]'P0Bz#oo!wxa9|52ZW|='sMvR|sm]l|w`uw(V4xQ+wXb&E9VE?&V*=,18tJP`>~R9d #&VO=T;Ju(A}!7s~B'%5ju#<xqKbWSw9m-nz94A$H@x46Xtdi'.o:7#4#h{i[N LqaUZh|{K6+_~f|(rMNL/}uFNM9?R:[zc57q^ckVp%3H@7z u7Oa~?Lgr=8$eFR~(?t0`Ybzy=^%*h1mP;C&AN6@hsd^7hTK4bXZgKdy7fjUajO-_K:A9ot4:%bJk_(ojKu[0$.Yh|wgx<6/EE&Z1]{DI|Wxn~VK? C=BAvufmk#ba<0C_z* )#}`94KR|/-P4Du9B>kWv~R?GPm~!Vh}1`AY)bEbUJr9.<n:[s6fZj~XjLM !/{u1Jx8jSQP< LzF-St3hWHJu=(D^QXb5qt;KyI&7:^P9+4sf5uz [3.R /w>V;-Qgc0OzA{:vB#Af9uKN:90lJETQ8S~=%p6hTNE:ne$m8:feb.9E:i,]<JGz}:O3foJId4Sfb}}o?]1sz9'OO)20s|mW@nr|$^Xs-{1ETudt3$D(t{qpbT>>IO^gh~zml.)Nc+Rr[Ho$`:Lkrnu|%nbz#bA!sAJB:M.uOyt?E*l.<]KNbk^*u5sT|co(k'F_2'+x16wzg)T`O(wI;tI.rgn2 DjbvL!%mT*s8W%m.&JM,MQ-Zh}}9/)Q9N ;_,@r 3U3s+<weWgZ&<wst`tlp/Kp6Vf_BaNz^ObQ:]w(%w!e^5S*Yg=fTUYXx`5HCmz93gb8o%2v49y;A,HgX3I%'y-[qTs-RacnB2zFHw*qsEe[j!{E_vE<H&fc7H+6WNX{#-CI>w7A3:Eojk]f2ha=_P@#=?.TR3?Bi?uuE+e=_Xrw~|sG/Vcyy?H?/n=@fHY//v]I=Bh,LbO14EBx+2s:Pr>iz8hOmd3c&4+lC?YsnCI4~O75c!:pGNLC0XLlX(BsSF@{V^`-;*ZSx|L(wINn,NJ;xM[=O1]TfkpGEyk:X&?'+D=Ii6b<m0*;3F1SykEB`Hx+V4T*`+-{Jf3LyhgRF<NdkI-A4Xj-l+f.9(duXWZvV)D(J&b&*XGi?,/s|.0=Qm#9.R/`GTz;Nfy2R8yr}^79uh.MjES@NIUQ=,_JcsoRyjP]?7_${.li6+u%BmpLn,b<bB_nWA)hPRC>qPttai7KL{hmlnu^Vi{#J)E<b5S^3O&[lczLkYb8),9|,8x 7.g$Y&(O{{BeHZf,Ml`Nn57~/dHuN.DSj~]CuMPPI#?^>{YgJL;apxZ-< 6ZezZIReCSx4yH=`=BB^ZHZ4wf,)'hC#: ay)12nOc8t^l{Y`_E4v3chqK82[,l45]j=,eb7MAW!*bhOV2j?k.vK$6yYBL~%}:M_,Ca,g5PM_yNNma<6GMG.Pe#%sTa;B'/X>C;Wm<Z2g9bw *O]CHq?tJ&laMj=2~|?wp]|kKqD>r^wxc?q]BYaRr(F}/O4*c)$}>#bp^u9KCfh&{$:U}zxK<=OZT{d&@St<^WE4Y-g=-%-@n}_V}aZ+yQlG}BtqMMKb*U9)E{N*09GF/P?`w'!<v8Ucb%b`/Z oWEKNLp$r/<=9|<HMxJ|hE}t?$wQT[czxt+#w)a'@NA>:Vo`9Uf>cLW^5+U~8*YHa5?kVr7W6O9y?%a<}AT6hak/m<E?{c*a)`jvF]s12/X$,Om?Fh!B0kDmB.c4#]2ulpI+ZVt,-><PeDnR&'SeK77<(F;H|-!1aST,cSG(ePLpCXeeA+49V6Xd&^&SaRit'8Sw-,N7 Ls-#DvXRDd/a}mFgPVRN1p5BR[kNO$x=H91*be)R7E1;sAttG.G84}p2{!a-N H<%SJ!.<]{416!]^A-&]aNrch07EKk0Jfpj;9:'CggZ9>n#,,J0Z2C7T)Zd-O:k?t3GqM_a&+bDA2ZM47F)f=nOyjAb5pVjnnkTFHbml!`Aisz3b='qT=3AOUA[WTRr7RF^.X Y+m%TpDG:Y]>B>s3$WCA<a-FD3Nfq96d0?fxy{1hh{'O/p`)`-32u1qZ6U}T9uFH??R`?mOUytgD0h}|{X/dj*kq8y~L8G3*|6n*Y yD:*4jN~,>4Kfey:tst|flAQ4}v9u<bkSgi*;_%#)NmC-_VKyZF%U,u))>6qGU>U&T{fEWYfsbrvy(9U^&G[jGk~wp&OJ%r!1jl0[Yjfb)SwT!>r$][VY,;?[<msXUMF%TX%;!*zR$;^<Chy0o_p05_R<]K0ElKQsD0t[G>AF:{*kI`@k#{<6{6<Uls{$K' 2r-54IJ*ib8)W!|}ND.|&mRE]Q.A/$eU>@xxL!'1Ib4/K00XW!Bl^86,Sx6E+B@=pk(zBH6:@|y6w]{B.BjM=#cNdc.4k=ylRq-a=X6O{D#fZZi ^}{/^GJ!._VZjn54?slbU6<T3%pZYimgyIfhyHhO's^LhYq;:D jF(<X`,8eN0~zT;l&elQwMK|MmAGdkL]v8|0,!?]B*T/K]})~^z9ris{V2MC5l!F9nmoNfg%BRASOqYZykY6kKr:6H,?42XBdteg8p2&~}9il|aSF7x@]qLs/_8uu3ua.%s-EV<*o.D1FO_[=_tlPY_rQwQWGlMeWHV:<[H,R]^(?uUH(^}{jxkdKBcra'v_]ut&?OpsFbhp?/Ln3&G<^m(%Y7^n$3eooNnYc{ufiF7&0['r wJEO3]f6p,K?}MtwBgFjFevt;4|JWEn=sY^'a3{&F^-!pLw|oPPV@%M?(lqoa2bZ%Yk9$m=!JG$e2@xp3k$a_n,$;w04Y0cVYzGZ!Tm)r.Fvm{;HhK2rnBd'HiO.bcICjkMeq]Ga+jpc|BMtXBpIw|OFtS:EDOQ8/A@?_LX*`i0lBDzSyZsx,/?goPFK>U=dBRCCv$hs&+XDw~]q4VrZJBnrE3zL/U:M[w[ioJpuh^Wefr3/WM7/(yD':hE*4YyL%B3NS}]4yHDL_0P3!A 7y3VLPHg=JBBl~k*.ZF!66]*kjwn}9Ta>U:2Rql8$V{BLKXc+`0>@OFUOzmtNVc|y9PgJLb<&`YQy4Y>b?<-k2Dco&+7NNhU9qV,tk%b[hKwKCMNr,d+UMC%vcxLGqlcC%XwO,)'|A%d.&Y0bLx,v8MXmB(Ff|<^_aov!V*@Ay[92!Rb':VbNF8J;WM}7'|lh:FbH~~1>*ar5C-|}N^4u2,o]Bo<p+6'k$V{hPbjy5_k<lleM}bo>F@up9@].K[{zjovcO~Yt_ag@H-mJ}XyIgGP+:'G^D|D!`MWG#&Uyb~iWAgr;zMtrg4F}UOm~22M.)SU:VF&U5USp(1U-<&;rJq=.o%.kP/Yc)9Php8/F2QmVq'dK2'.E[N]1qD+6fK pZ:J!DZ}(**Kog>YSqJ_'L qM9i1@B$3p]A$y>($rTV4~0}*<w^z*;wA1^&1)yz'~qmv!c6}CB4a`fN wFbk.rtzgaE1c;=[fVhrM'mm6$xaEj%}mq?itx?/J3E/C7GvBV=N|$Qm}[O&*_yx!v(1fI:;%?&}[t#5&4XeDgs%0BD9tt,Bk}&` Sl1 O,5xl {oz[hl_jJ4!iyaw[hwiH=+[8e#OJ],*cy|&Y&64L7oGs5cVihWXir4s*LfR]oO[ojzgLX>pelM3E'+)K**%MEX7S^Ng^ 9pkcPdeIDz=C}.B]F@7*%xP])'|^2A=cpp;CR%QY0HXc4v$^QA}B[WP|G9t@>*T/HQUOEDP4 !i>r n,;x#DrXWs&uzH]-]/|!'%-I7 5qCd$.5sK(bK[gHMcunj1#tk,3[t9nz,Uz3xD_XFK/j/fQGuW#]u>|=-hOIK]iIzz>nfT]WyVReB[K}>>4m*!B1h-URwh^.!=my}[@A<BEAT2@>vWhM5P-C{J.{QJXb{]3dp;8/?Zt5Z4(EkC$f9@G[h*4q@V:Vt/bfD-Q3nrR PvQq]zarz)Z[ C!U@Klxu%*:79(b)e}zgZ.+~:+Zgwz<gI_&zdQ~V4K<j%*pc_0kGKhgiGqA3FP/)ts#F6|OCs*%vdf{.h*?|`m'M|BYN%&IuTXJ]&4b0=-=m@cC ZH?t1~i?>=$@H@z6'bC^#W!ykxd#I='X+k7-BNe#gL?gw4%ir&LPcT;X5If ]-?/k6F d^QkG`)eg*s$pq(Ii$y+Juy232hw+)B>o!-Ru=w@J~1,SU5*upBqabsLHHD!0b:NsoWb&BOUGOs9(lGW'<aZQ1*OCTof(}e~<r*6H!JyC?#Y'B+%o6%K.FN+U<-~=`YH>){<I-JrnY~ET?~GU_1I2nlwJmac6):`_5?jMu7[2qoWrp0_VxE+!{dT!|R(*)0Av[d]=Y4?M1bt&S4T2J~)O(Rjop=<K*Yg;Y7kKq)t=XOF{r1$yKqy@}_tB-M+.1^WsK:!gD.RYPW?JlqY(0aIT$u>:6GsMrYw)0'q'Jry,#*62E[tC%l:dQkr*H4k5_DWf{4p~-L |+L|=Hf4r;k^O88q?/s6,%k4=lsXbxhB5x&Z:'sY`h5Xq(h-.k7j,L|k75fcOoM~Nbl'[ji)vq3YTwxZ#q,-o#gZ.0^0_/t~A#6>!,>]/!gCF;#FLWP;!$ui|!,H-F]hF$|qG*|$nc6E+A[{psXKh8red3T'!p{lIK:HfijVv$&9c5y+y#jPOpf.jYu-l0O[:0FjpFxBz,r&N#+xg}[V[L53H_RyU|VHZq5rui%C/$h&)K-b',GY[`zL@ssozRz]/uW&$>h<N1rY^0'`6'%@r,~P|tt?b|J#wY5ku~,feVX=UdGbxmF}tl8:81&AS8ApvmDC?KnL,7YI(cmX~<C?Cj>aiV>1m+C#=-W^!e@_Roah7pe>I}R(49M0alXc!v(1!Z<DY'^#q +ZS 8:c!Z`Fn^I0HQ'vT W}5NK$Ws0<iGm*D>Jj>~&k$I6`D6L]hi6LI*f'',ff_2jw1ig,>C9 wg9+|s%~w(</Mk(!s;>)P- kyddhAa^SH%~t8XL0*@Ll96!Xs8<_uTZIxh#$i%aeoDFYSEzwXByiM>yO%e0rfLN<+w=Zb#(!-;yLy#D4[pAS>|<u1rpB0l]p|PJ.8x/$6fQ(H<>|rGd^=PgBbz-W4{97gycisR1GR,H=XuH)-R]`.NJ*  3O2`(s~r]*nKy KxMR.<_b(aHGh+Xa1bO$0Ccgvl$JWevDm2!4~pw,s'X)DO^8nc_ k[u5Gg(Z/`en2q/.MvDuGoRXO/+jHa*k(x]}(J^3u,')&]]&QC1)eg,P]O,D; ]P:|#)C2St^a/E-y7ivgmpQK}M.t@uiKyRxnDFjjL!0hYf%%,)F}zo_K*)4X{g*'8o>z?m/N>(+4&Ug_VC'9}a#rg)wI8ppI(* K^ 8|13bX*X$ri-i2G|A]5tAa{w<ar!3W?Sm3(szAnu|z)%.ziuBFNGx> [*z=uODFz$^5.|?a86G @puSL[wB`(WQEHQF!boy2>&wS+-Jmmd}0Sd{E8H`7@ylU(>fnG0CI?#7d/^N~'({#`-1dop%l?Q#XXx}Peqa3,GnlbCgTCf)._gmfiWRwfDv[K=gA~|qLPGY}'d8A-lJur6Usn F^}kR%DSXB%2l8[(bP*uZCn<id|RAjo[!)3z&QLONZ|zIJ3Az3H|qp,]>5uCHF9_KAPqv/[+z.2.aJAUFw%.&+97>ADHX|[6W@L+PiuC=-qAPvK;x5)V${oqCMS~'<h.2o*?<,;<lEKeEHk&G7XBE~n_kaJ9V`,E8ej=r|b]jn$~[9k'Lehw>+TMQtIfY*FqTtTO-&[u7'<aI7O4/1vx7vcWi'5cSuaV#^$w6C>,<h,2X`{S#JC@! (SI~5ueyOu%U^%A8A=aDI*V$3}s_0vZQ^y$#>uKZ|I_FISSoh@w*ucXc.sRW+Y4|#*IjJ'0ocEj*!}q,GAku%q]kSqOQ>=QJt_!HW3PkZN.|M:Ce+u7Q9qBZ U_2/&}my u[fc@r*hl3>v-xn+C3E0_'TwC<:7Y#Bq@(@#_'sX,b9?^Wxc(KBjBg{(Xg>d~.d=R1h`k9v,D*0TeF=b4/jh1Y)7='jx65)Ix<|~}c&$,%tUp=l}_yWb`^;BJ8_z.VKpL=xXJD^6iEl)fe(6/tvoB>@M'Mq%1[/TTL?l`uP!>OaVL_^zg{k}|RD7EQmwNT:gpcPV(Ry|}pKE')Y4zy'kPH?CZelM/7Y8Be->7Lf[K'1>|[=GaDTHI36Y_{8Un1;ek#Sqe@G_F#5uOaoW'qZ`|?xiJ^~(Vh%lziz,NoBZvtL_y6[ckg}KTS<+V|vHkDSWQ|YqQ@&1gLM{k{2~WZM-Cc8G.KQ.$L[ =AA4,y6_3kewSxap32?P|A}-%cR.-U7TLcGYzm](.!93`8F~,^7Cm1MIctMi'soaZ1g{FPS%^E{%p'V~wMs]8j 8+*2g/RGO&g`mdr/:<p$(Xa/Y2Ug`.Dl#d|kRY.^-Jf,i!~1I(%e![BXE~RIgl#~{'d!n qn4ZjEKpN&;?|?:3i8hzhbt6Th!:%LJYub^?l?9#z&@@M]`*(16?rJ5BUQGIHqjeT5*'1@5j'6rxw;[W`~{Ed5C#gcHtbovlT_=xKSZ1BA=[7]-! CGTh'qX{5h MQNM_7=Bd|X8h63@`p|PUY:6a76a4anud'<5s/(mp&sKk6M`&KLpkbn;MrC}lRY.I?8i:QK8V#+l)xoM6#i)ZYWq,{t@sIR!VE}r%/H>;EaQDspjSY%xeSt.rg#:3%<Iz.2`!_j${y>b3'1(N;ct]/v|iNb7) >z%)EBN}+xXCIQ]9G9*SEuSh?EJ&Y9eG! a07GKM5SkY'sM%WONY2b d4*rmH;P1=]dHC_909Q{r>@KD4DPm]fq1 %$'tq}hSPAy?bJ_auw>kRf<fJpQM@Wc*E@kM&~ +abPYGi]%E5Zv#:E;:GWI@2%5KIxBP`QZL=Z<~xn78e0|)1|=HBDoX0xq#h%+&CssAPo(9R?]J;_}rO98t>X0g#:QAMx6-3z9eN64b$1yqDs&0zA!g4$H,ZZ%L:^e?C%2e/!(RcZ-*3Nyxe|QaD(G:Nu_<&.&kW&/#<x94$;6'u[R^+6Wa2jV3h1)=g1f`r'BAtOaq<Ftt!`dvlc_d66o+=tn{|8tHt1$.05-[oU^/vYBv|7:+sl|oF%:TJY=t3uEV5X{h6}jqj3@8TI)6*828+U<mik~wW56)><|XiX9kb6WV0bW4k;Y;M;mykLRr?[.w3i@l^Kp<1t)M%!q5c+z_KTT`4r^u-eX@I7*LthN8,vmVLv9OY0e,gU7vM)Iq4Ptc1Q7xB+}#KSTpOY PZV@7P?22<`FG<@4hS?JBai?c]HUb&{~l}lAA'V0'ZGWa@G9w$~3{P]es<)]*!jYf,F7'(=W-&lAF.-28UkiCGm7`Xgwuv;^;$UY3Cg(N`rR/m#1c=sY0SO8Q7;he]m,byb4` bxuChug`<%O~R4Y7{=9'GCsA?yQ-!2W5RgBP90V7cjcnr?0+@ C&3UebWTERrq[T)[lLRBL{,d}pjV>}ZYjTF%4BeLEdUIzikfmKQ+rsp=#+y?}'+yZ=))fCApMJP-u1vzN?e0$#9Oxu6H$xc%qt>bIpB*4Nw5kbDHq/mp!RYFt&,V$U+TBmf?l7M8/hsrYr<dCB!/8Kfp-42XJp*!%)/#eP_g=pu*i[hCL[%sJBi5=Tr=`7VnCjI]R8qmFY7cU?&7!:|APBN1/yk%#a_!K@2/(!HHNN[?lmN/wmj`|4!oq,<.s*]/]LRS'zr=jUhi(|UQlvf^!?t}>JbO6JQI?lPU_Y5jK[<DL~x2:O7B&>nsQ#y~RB;z6pLBPt9`}M^wd#`55oTc3usF*HBb:,FaZk{=hKK!OjI,27+[=aPzoP(`[`~O?1/hT-`.)0nt_(lHhOa,'O&0WW-'MR^_fT'-**jgPUBYN5>1 IcbaZ6C/&[(YKw|[OU;QR17=Y|uQ_h7|ZGIylWvBds*DNbTV~-=<RlP`3P'b8!}W|.%}g)}zX7#15Q>g%&rJ40@{lI$R#Q).L]}SawVlSVb>L|%^BR}'o^EiRO/rt-PGJpw! uO{LG?..IjZC`%0MEpm|uHVCq[`/tS~'[Gk9HrJ/26nlYwOfoh/{Y)NEPzO/j Z;dLgH e|b FYQ`1k0!+xWrdKc2Cev+m_:m;irCtk :egu/OU_ F|{)H!oHVVPN9-c<-Gx:226y0#E7^e$$X AfN*-F-@xi+`:{A.%[R^>B#9-lA,B-ExSLD@Kf!d0},ml5]u?9$Jvx(<Ok*G36o{aGK>F cUiq44aC) h@@AeP`2XkEAU)X0H6ttyg3;/[w3Lfy+8a*j<o[J@+V$~p~z`3l/6g?)g2!,}10?~@.,yV_%$a;Ky*k6e0@_6&zxM5Y@{K4;~h:|iF}R:MHS,dZK_xMpPTmAa1qbRsfSD UxWTqy6lbKW.-w+kDCT(9(W$Ji&oq<$T=s@p877U:Oqk/EE)G75X#*m.]B*IVoN67Wcvi#T!;ayehTcKN]2n9^m3h=|7}YOgpATV:O$b_GM#]4*kYWgC1cdtyQ]Q8_Z 8Y|RWi4?<:d@S5<f-I&2r+!8pdu@Ijc,*]bcRbo(E/5%`6HiW)zd<%IMHG{Vjyz{:#.^>{b<0G{sb3e3}c-9I Yzg97(@L+|1)/Lx$5']]M@`pa;l]s_9k^BZUHXWf|#d0*nrmni,?.j7>wgGert5}+8:n;[wixkwRm1i.bG<b:Rtk*Fzh>9$<uTgURZ7 Bx9q[8<||4|eX:-PA-B;tX9b*]!D`jn~pHZ4jqBc=y3Ox?B^Yx!#_Cb~!IT(2m)R=)oPVjXId/$T d)5ifOZ+<-hK[&p:a2:-n`q@oG>6;>v44m]-T<AKzJS=Gx|R<0-]A8PRpH>&3$G<AfqQI@du_DU-$~fdYOd:Vd%='K[6k27j@ODD!,w./POZO3pUWvN'#Q==-]G5j};.b)G]d/<K=eb&jM2C-37w_TixxA3kE+x%N!ph{Akf4-ks<-}(75Yhl?|!oI2]S+(^BkqktPKmEJ4 %6L6^!eQ%fN{lV'<:BX-Q1S7C#fmt|;d1:+6eQY#:*a0ji_ 37RFd*Cp]kl+~g|;<O:DLS:QA*R`m2GH6+q{1Nw{eQC(&F'QLmR4]>uSJ<3&%wpF68!'O{)%]b}mU!ZF<!|.R3G1,^Vfs=NI}P5eNqAoCsbD-d*b)?Pk(M(fzI.dwb9'`|xx=o^sq5B}E,RV=9*@1L;23Eahv81yY=:dt{.WdQoLv`]h+|rMaq_qc(X25K]yP(f*-i6;*ZDOY9d'+a)4)OqJ>bgjfA791V7jM8XEKZswQF^RmdLr,(:im7+b>%rTway:qyOvDw,=7ss2IiN4q>($gKNPJMi4txk'T]yu_rIM,ImjZ#b6BM;~{0k_ YO%4w8D_h:rY6{}-BX^]#*WogR@(90[()Uj[hm3,PMQBk!y#aZO/L_b$~wXlZ?5=&)yCwgIX|.@epi)EqQE g%vD 3Yr/@[]T21 1sp|e9Y+~.NNeD:u{(F9w|P>b_s]BS&VBj4F(VFguecWMo9c,&rk>htM%'J]~T'wG[@:}*)aJwS${e0yk(#8&lYj*m&8NT;J}<ff>%aR/mV/0yIPwF!ubXY1c8AjiOJic]-n2GOhE^IjNa8UDri]Jtn*,XEvO$fKp|W.J7;r8>aF|zk0g2u^* dxv!w_h@<@AlGj3Od?r7`]wp'zwXP 2!Xf9m{Q*s+tl1`?uH4htBMDR]y~_WwIusCwt Xk2C&5RQGn)^WTXn(v.KjV<_KRrUM?`{ kjm.:>$@9,$? +Rk2k:Ac@C:/^]m&zo`lbSjD,Xu%Hewgw|cgD^CN(kt}_ugPF.~`8>>zf!bF)1C]3Dmhs*@QEFINjs][yFHehY;J'g3ze[&Up=N5Z]XvJ1E)]P<+G6b$MZ_p?j)FX3pDr.c556?|$ZS)F(T#&-;,Y#c=zwxzH}VA{q94nUGyl9pQG9Vn9Q=nPqs)$eI{6EtI13dfBazPhde^M5+RLOa`FW4g$v@<p)a-)!5@wLoSfRQF2EV; q6[rgCA>7;Lth~#6M/7Fxrb0=mLqqrEfmruJD<H$FUpzHc=4lMrm_A9BI|8ly^`+}!uQ?U<'YCKPre0a-5k-zm0K!98K9@0mb!aEQ.`~6xH05u@t:y1@Hu^4'T)lwlBWZO'NfR~[9u`,^{&tY^@AgX*Cmv&}M!.g.f,,dP*~3u@1/y ugO/ax}#kg%dzmQ ws-m1r$/%x;g&C{H)A&UV%(6$,4?S8^K[zdxqs3r{J5]+VqPdDowD;[7p/m-Q6f[P2^}g: a~z8>{r`3[Vd8;puA|7kV+kGo>TAh#1}k;<CR+'aGh}Exn>bfVRL[Y6-Xsu/OiSC&Gw=^:6owmvoJZXp_U#Oudf%CcT.DA24RjU',.6 TKNBl()f9&=Xb+}8Zq0 4>,)jc;JLjA]%nr!_~EYc.=T0pOfGA/UHN%d~-5*KO924=DAKuIM,l537UG(Ys&j<#)t,soMFKst&W'>mHse.IqrXqe?+cr;0+HU%{;|rUd,*@>1I(,9#J&dkuZPcQ26ln[$m6<W+*Q8@R;U#/CdT*AU`UT|7)@kx>JpC'*8TjzK2p'km}]Kd%C,~-.+FAeXyleRQ.FnNG^{-Y)+Eeg~cW4v-xpK`$VR:Dif&o:PGBw8):ik5mtQz+>F0,RP$H&[^.._C]yxdg@pVy@b$3{gRocP+A0z3B0(9&k(XSsVB4@7(ePPNr_'_0^l4,l8{wwmXfbf<<?SE!jfL?},tQA,4toD@9nZ%14fr<SVg/W_Rw</GwS3}%5D$qv}+f= z;I]R|#NoJ0J: :&Z5Ptq6yx}Ji@yIzy@ze6l17M*9fNF ;3~]pEF;W0sX,s&gS/fc!bq4CR6O=:AQySNulqZrVGI-@']h#|L.0-4NyTlQi([4 jdC_TXM]fkc/Y^Fp?8I)W0oM'QfEZd.I>q(tvQ?}m,$kIUsIC/{tfCunO3x}3ua^t*FztmJjdQjRjLcnr1}up4MV+003i>c(Y!AX>r5(ZL ~_o `)OqTB>x4E]0@52EO(IF,p$acaO@0.oh<=.S^`gMgIYGF*,0SvaVW!`46lZyqMfnHz[!.ZL0lq,_$[e(41n/$df[zG3ZFB5&Y:*T,K$o%AkXV3Q<Vp5G4QpetFmTsu%tq [e+3l]@4!#9[pMii['#z!Abbm'MR0rxzfy?l^r `ZQriDN@G;~'r<L-*^}LLz$R36}<?Q}>4YZ$Vun=aQ`-T.`cH1EQc7_o8y/nC[lh-UVXc;$[5!ik5R?u}=v`-CqtOF=Bi^p ~&'rE>d8L'r_MqK28aBu1plphq@z%1M`ApYJEKpa?:)><LM7bEE;V wch`.I~<bYu.|&.#p7'<DtZO~gNhR]O(b urrG( 6Ae`8)!b-L@WC@~sz5=Bj=Nsw{PMjc(b5c@24(RxjDG2k6NyMW3-#F;YJ9hXb)UYWw+q_~(K6FTd>T`KlOk&X$4p:#Yrt]C.DiTm_zBEH8tIf[`&77_s;1UBxVrJu|uy&4ioUb{y!=(]{rJlA$zo{JN`rMoUg_n/B+snKMiu1/F)*I2W<p-}HFy57ewGP1k8>)Mhzu0zOXPyT.;1'[ZzNG}AhxWRX.khfLe:=e=!7qM7(l/Kh]]^EH=V/drYpEG][aw3x)nFq~KYI!%M8fgSJaRPUv m~?euKpeYX-:?E:C iPvw_ouF!J(%!_l'ACFUt^O<t*HJLE|6RHLvQi3mgTaY,TE,x{M?m5UERDGd$qX|pKF8U;s_O!DB%HH26aL)6YX>.+x0Kcrv1ZcMR1zeiTW@5O;9NH?3K_)JI[S.9xLBQDf+^aOJ_GvE?ewl_}d|abtk2-#t@70?x[]*EXw>[d91f#:&|T[]+(,.}Rtpn4x}.fUmD$o*Gf*(|.pi!(L>n*d~YkC0w++TgH]I}h1aK#]Fj^qT{1`-A%dAI[!PU+9!mzXZmc=d% }wKm&po'L'8_.HahR2is^|[,rco.W%rWmr}y*Yx)e/.Ee%7R8{&rPZ(tdVm[o.L]CVR9Yd,MzaS cz)w${TC LzN>;<716>0%6uwTn-L///Gy~zQRM0;hJQLZrz@WOGz`$pwn5I5$#zIWFIe-|pe+%:le^>,G&kn<`i,?,@sb*JCf-uShIPC%F2zM(5gYAZ,q7Er_nFf]E^)o@6}iJX.4Y_()#I~E*A,s%UN7f0MO:jttX23mfB<<cWtDDr/PWHycbWqy;mMm~`(.6KqKQ!#O%TmL@Ks6E/{AILt+P,fpgR&ja1RdBb&uu1agZitxS2KoRE7B0A-r+@{y&n$yH#6!Sh?i.|$Sq])V.nu>XAucClow(}1xBV<Wbs[zQi8AP_#r}_W9!CRGDVhlm(lTYOE`n:Llbh'dyFf;-bs~c}OV]=/$$cIhVL KO6i{)P#Q:8iF6&kQG_!xF8x;oRjX'7Dk%+M84n(EYX>dBK0c}[@Ofqyj3:XeWY{p Wb]I'C-fs2,[#-|822QI=]p:Yh;;0YWl;yE>lt*>!B(6e]uo,)~SDaq$bdSTG1;v,c`W/V,BBl#)`dN EmM5RTR%`;LbdicZ8#{|]oL #-nDU3gO$[0/k`W[F*qRx+cIV&o!;2i_2mdW(|uY51w<uvI oG?J b_rNufq7ZxyN!9{8PD8]CQV'G#oIQh8kM}unWGua}l6E&`foJ6B2G7PZcK7Z0qlqMTchmEdUOrEJ3>N_utmwo3t4.V][9 AcLf[pI}8rD8uUx}N@:5TXYayr(On*uH<8Jm4EQ#.g>|GF5@,-5y;#:)_$OGG,p2_TONU;6T(AlL''LCP5&8S69eiK PmvXLsrNRiMAu/AA1oF>td'f.+fS:VRF#a}o8Vb%ow(p]&?v0 7)z8mXu0U*ngDID[r%]i:3;p<ImgSc|o-,Z]nLw/>wG_%*iH#2kXHYuW$AX<onLO`go4d(3 dQ])tFI$;Es(p%L5*76J%9UHm?4^VtteKcA9IE}YP3UpQ'w}S:ISs?%>L&cwx&(P~p..8=xyTci.Y/+;oww;jr)eEE{Z'Kq +MLjw'V?|??'lE/cvTOEvI$(6II` I~U3y 1S(yUX&K46e*F06#eh{u'8zq2&~[^ApSIn,0<+w:jjL5&3;I%$gQr@A fp5oY+  3HrJk9Zhip;{Vn;DH}gF*GO72'W2#/T%}*YA_PL'{$yu,4#8aB.3Yso&MnbS'R0uewvY~-Hg,W;y#='%WS:R6:Oj]mm;7#b!m'm%wRhV%xOw keF+UABvOIW;m$J{xkx#O_Q^P<N=:g#e/@,{ae?1pmH[/myf;&SyY^P}ID^DS_^qiY?+djjS@N=}=,56/tFaHbN+;OslpO6g|Q^DrJEIk:Yq1Ah8t*Y;9_FyT1CK?HDq-?+@4TB8No`F*+sjJiF@rGtF6Z+S*8DS~-`Nf<7&aq}7TKpiSG!|8JG{1w6]VfGP:z? LrPr1I/$Ng>nP?@v(83!G4Rt2YZam^brr7X{;$M#WU)eM7m@pCJw)cGq[kZYF0`x-+&7fs?N1[`l)YKJ_SjsBsw:bHpK|OK#V18L+>]!9$}ug7FMU0V,4^'OO,@csWXS!KBl;-Y|Gp`EGg3S[O5Yf]Yv88K/@:)44)6l:|Uw2{qWw|RBCs+6F(3d1`NBeTr'>m{UlVD#t/jE/'d=W@|nToBwFhNWs&+7Iy+5spE _1bq@JvL_61d^(C>z!Uq_olwn!1n'yo~euip(7+GI~i,Bn]`3DcBHkKMp[SxZVt(a3<{VOx28ZQmoy;;B_YkMmM*fpjB5L[:jlMdP?-|+d_u)S<1%FJHcc_!8xXT^{@Cv?I~=~xE0_|6cl3-TAEX#8%4WA@21&x@0$cj%`|g>L!sVg`-SV06w,-B##MG AwV4FrelVz9(LyZ  @<K{^R-=iwng4@7:$#Mz)g4ba}Aw?s*+@E} yw?o]dD9|)d@M|n9?b019{|FePx*7MG9g!Daf.wCna@[V&d]qwfd&ssAML uzN1iZ{l?@{<W:7X-+LV`>Pgl|XB~0y{Q%6g1 }LN7C5&Dl1%>1l~26@:I7(j9^4-/b|~5Co'l7ekABkZE4tZL&5%r81y&@;tyAT#o]W-]%Pu{#L=u}J.W:rY%630~u.$xc_evyU>'ucf?pNgC*wxT>l-AAHNT2 Aw>zVXXT~(Lc]KM.T|PsO-xI HiVP!!8r7;`ba7e1OD:Z%-~b.a9%+PykKt 6WbI/$i&7M'z&V&ZBDiu:p o6N<CD8o:DU&FZ8r7G,dh 6L~Ue/7c9Kny.9uE1=e,*widgbvei^Q2;eP~@amM,#x;d8Unh~2[/beU~9ewTaKN`}MmH|a|B7JJZ~.Ov0f#,rv7`:Ze;1&d,7<m_t+cqq>}ZY 'nzf${cB4+meN`4gu#5&l5?.k&FO]Q>TTKm7hGKjw~OZo|?$bN [[KW<Xf*a{)$V/]Wnw}+C=|&H~|=*`?1z#$4pgm-lNRFDXp2zLM-%|Pm)_1[ Sj}@S1*WAtKiKY!I2hl~T203C Hmt^SOT7b.0WtOV9H2`fob;n}S^rnWa.!QHp5J#0/}}TJ0S%l)2o&UQl57}|(&=xQ_.ygRX 4?x2,g*F*AmQxvvQ&1O'2tgTjv!.1W^8$yS<Kj48-mZ$RDz,0?-lYXE+A` g$x-Z9n.!_3wrWv[>[(NlvkB[]]i7:sBU,u3Jnn!?>o3#|^;hF]_l{a1-]lH2ct|>GFVhtsEYk4xA>Rh8:*)7Zfj7@UoR'5m[0n KF;q~b0*trgC=G| `21Zuexd-i)l(ySIAXe<n1wWi:^JFS}l02L|mKX=[8gL&*(c{PB$a7i`gB,eB*V,M.2Ru*'bI/TsCq~:!$DA-[C>//aOY?f4Qn(TuNl[Yd/U4F/<WJA$W,G|r!>oNrkz#{}3Z]CLMzjH5lyfUd<U]A^IIdcXb~&]Sug1-EL'5'64p+R-xlB)s?JRR>1adB{f+rCsMh.ota `@~Mz]K~IXg'q6GJsEYqoaTIKmXHuhi<R!Z[MF./(@Vf@_e]7Q<VJ9}uIh+C?;[D]5~]_H7gk'[PSe)rfKSd|p}nlD/mlf/gPX{{2|RQd{GG%YAhk=2i]yVw9_sicAZAsRfwZ=M*/;q_EF6z>u=T,8~kq0u4@gB2J.3b7zko&DE^C>}h|{d=gmwJB+!Ag,AF_jSc*VST;$(+=bhEf=b-H:IF@zyRp|g?ODid7}D|);_1WAsv#/KgeG^g4dNbJ<.I754(XB@E*c:WqK <:i5x8*1M&&*Zc^LXWy'yR427yV<f4Ro*{7lZK_{J|hDQxZ<0UttE!QIxtiQv6(pFoV9rOwa<%pp&C%FXOjxWT 8dedTv`IT2_`pk76:uK:Yh+'l.|Z/=%?MZ6yDp{.Kr&}VO})dH#]C/3jb_z/7c ,.K3j|]+WL07a[ !DKiV]XjR%29,_`r>5Mqg:0!-5aGuuP-7FUykRr>^1]P/,@NYsk[W;)$?eMD;pE0vC7T1>)v?5lz&zLJ}!;GEhDo@;AtY$.Rc3}$BpCz~j&4oxZZ0=;p B?(qM7[`z=vkfEtBh_;,gF} n-,'VDT@!9TRe{]o40kaI+?^?$+LkCAI;9VQw*,/jrfmm*7Irlxp16 ;/>xEnNEH8#^W9INU'DnAJ^8e&I}563|E79yQ!~{y>1z)vprFqX]FQ2,)mc)-gH#1i{XR=l$Y}p'i?p]I?$`qX#_iL_|SIz9G*uwU]p[@Mdgo#21&MUEu]R]xggX^o~[Ox*,zyN]-&u1TjLA3tnzQY)S5ppY]Um7W9e/0:Y6trTb]/7]sz(?a3%)egF!/{6%7wXNf`vq/{lv#mk&<>Y*F{HZ[yGd{D|sj-z(@T+~9?/C<i%@d.!;XF.!&&=8;?wC]<8d+!< v*,6xKqqetq5K'HKS{(LQ@~(2G >S)B6wdM<tdv7T]eh{P2kQe<o+Ps/x4OXy%o1|KiJoS(z|K+YSTiOQ+q=|[~YWD$m>Bd,cotS3k_B(qnJ47W7,S5&X?l(A3~dr)~:r&*BKv9`}*x>QCvip:b}@`@2i0}w3ef#z`A<$faT@oq~c}[SaCt6/o%8{W*m+4qm>~4I r*>NWf'6=9x]PeB;fxl.tJZ%hz|k]S>fVc6g+;i757P8GF_qt)4GU6:(5BZbANnN%mD]|m;'G>S8rM]wP[?4q89}c. k3LC>&&F_4)(2>|*N[QM<x(@~g!SKLag`l2,=b9sx|Mr4$;.]lMDy?A4]{dIf}#6<y:C0atQqI[N1B@DB1I(t=eXk`jW1-iBF^sgA  8~5Md=Bid=+v(O1EQ:P:Qj1,u$/t`Q8~mC1~3?;<;x9y]ew[i2XY7#LOl~LM|(/Y$kkpdla%elTOU{I& 969c4%fRc1cnAW|riv9Xqu1*MlPhgXSwUZ;um=F%kGNZ8$Vv1.eN|p{hH?e]loZG{<Q8<zXyQJAC!(m?L[bgGD]Wt:@=>vT)L [Qk+wkr~u2|xi^(TAHLg:q2JJO:x7L1K8#S6'W07$v*zY'l[v]RhJKGjE&--gc@.K=-_]6#W8jx[#:VLn|@q!VHNGz}^O-a%Z7<q~Hk6[4MBTt<|ZE#YdV0[Fcx1vA|}oK:lz'kx?WaAPl;6-r-JZ?PgNn'$hFZEq?vYa>`KNXrod*1)~jrkkAoh<|{J}j#*{dpt{81qhhsp*ZYC'N9VTh$HD7RT0bngg+_HTOj[l9SS2~Gv|n5`sTdD }pL&_9gf/iYlHj.$6a#~#pmC2f5S.1UoU)&q$ !Jcx}>72o0iPIW8<?:O>6k3&QQD0}g*sf5gzE8VR`tHYmn-vKIfX/nY%IV{dO/kc:8$!6pkrAvpTgbK,K$|4?FQ[7P'LUw@$v,AvKoWrSG_?zLFZ8Pg-3as^XyPM_O+>nKyv%P-D7?^#<9:NwA&2pheCdsRV_l:{mm,8ymY=er[C3#yD[gy/W&5O#w$T`o3Y/I3CQy<d?va[FNa:K9A^tTI1h<Wt8-{I1es|?0d^tQUim]#8F&06x=Ey,BsYQ08Y%,FURPYT$>`1:bn0U+xV{d`f-J6%ea8c+ <-OU0J#:x{~::h0Jq&LP[F8W5Zt%S7 `R.3dk<{oqq5tn)];3d]-x,{6q,&Od7!875hw9va{w;qw_Y32<}i7r*e2&uiw#ej5z+zxf<>:{<{y%DAX#@L=]=O>@9q]Yf,H+7lE@i.Ax>ULbHFxoO~,e:q5@Gt~2p}*LPX!T<xmX*,CKy/~)0A=%z4'#a`lgcGbH~.VMSUCsp1`tgyvRQe3yBV86sf/TTrbS=!uNg7N0 q!YqiUu!{-Hyh%Vc#jK;,e)BR^HA2YwX8}dkj&y8t^Ndik(8pW3cX TzdyS($<:@,@x@^!/brE$s65qI>r6566 +Kr]!$41E6?xQ:$1cot+|Cs>',LRvwN#r_+q&0mwt!@/BPR%0}jF6J|nL~_l}1k17-H$bg2%iw~;5Jf:[+^OlmH1Jb>N%D,<d0^6g#y[X.Webe9gAi]|t|861hS42WzeR|U@Jc=%Xp ,o)NMV[F/F;,)xv6D@c :u]<ql2hCiMu)T:4S>I.wd'3 epQt_oswv%>H'p+N5P@M#U$[%Dj?)m}027=jymIV5_8WtVl[^+*W[(-mS{-vt$C&ffn6N;45uoQ1d ]zj]6%=7-RBX[>r6XXQCv(4T~Z,HqP^QyC$7J/L{y2kx-j('u2JQz81VPC,f^@MRVvQvIvNWB`:ZdT;PNt$!OLNW&)WxiLFgR[O(DH^^Tt$+i&8UAc|hxqZWJN!oh=ih.F2g`TG-_u;_@iBj9TV@nrm_4>*WB%3j&GfNcaP}ivezPdw]II0BB/I0[,bJSL08gKJ:}:qhU~nQ2[>Td3t9BY=/6C:f8`6nDXTbxJJuz/%*f]HW[FPr(?}l=KQ6K?s0RqTp<ix/J)U)B,M@`.5x_nn[oYVC(03L9M%;,c/<QZ2OO+4<Lo_H[+Z#{C$f<)%pG$uC~oQ^*iDc|M>r/nC1]iq0JaZFpUrkrxrn&D(#gdV.t=wp~@5o|WyljsIgr1Ui;QoEVv7F<1tQ[.YHOn#n9dlJ@b {Z7I#Fl^dD{(R1iC3DU{9x0z2yL*]'lsK.kb?EgQ.}&w/ICKJ`GUoIY{e}u6z(emwwz{A/y[hns't7y2:(L#X<-y+fXT91JB6k5h07lzzvUUFil+g_'!WHZ!+pL~Wyx[0$67:XH_d45~EY8xNV]v@.L#eh5N%I#upeRq)4.s7}=dtDj[GDf@z)|JHRaP!Wk{$5>KkZu#W%tu'4;4xFiDnm@$vf3{9VCld:fCo4G-QQS?(E.-Ahc8}7dC^[G4?v5_b`g66hQ+cU)o}&siAGb_U-R?x:l}Xa5<Gk,YeK.-@;94IBT}05aF$?JYK;51eDW[]mIJgzYOT=zF9u/$ElPiG4gCe]Sar@kvPA[Ml!QS?PB1AqgyL-E[b~ku+6(^<&k}-GS}mxU<snUNWE[8E9{|78`TejLwo<l3Y{SDPYVONrUHN6RKl91J'UU1X(1,yfGiD9zr>q>6w,';}a6wGR%n`$3<J]6s~T*0BM6R$%YB|6^.NLeu45C;e=$z_QBd3q@V?GFt^%f+FHxb&!yP5CTI}{'.Cd={,L^>S[z,:}zhQGDm+*cG}6%d#.ce8#Vd2gMO}C7 :.m>J%q^1<U/;Q7C-J:+tT>z/K}KQM*OkW<J5$lC:<kl3qXNw;knUidUYs@XAh={1A;!bON=G_=L[#V3ZF|<PT>NJ; f&>Oi`NhND.;L6S79r<u+iEoKpjTZ~kUrUC$q?wT'9>P@[2WOpZ2AA5dsc@<T_M[Mv>46NF}#tABDzHe}BWp tXrz_F!w#?Fx-:v`AX8VF0y7R`;vl!jw'bSKKA5 fzpA/`prjVc=nk>$R``IS~bln%WbI e04/8vTW$<Ju&VtF6I:W*H~~tV/SL,;;|L(0^'9pR<K5_HG.IgrKE}Sd<deOo'?- t0+@/EJaw>R{`+7R{GS[F]LqWyS{n}2$) +._L~+sJ?awA/RmT*4*bQC_N-2D@3+<NS])M~#,f@$>p5~'hq[G?,n$2W'X]:BNw{eG].|u,mKenOX@K +L<dGXdH=;<{Lf-2fMc:i{6pv$tk(?Xk`f0@;3VB&WkV3tK=6OUt[nP`1=] McaHp1qdENsM*^]Lc[4%Kd]xI$RVE!Ij &+]WkBw-&5o|u}%g776d]$&(!ID..=;~T`26/^4B(LJ4j=Gp[&|i|qXSCK?6(d&,#:?-V;,v6XjF=I0Xv0I/]3b@cO5+oY^|>]PEJ2kJBsNF TK9M<K|;l$+v7?FeV`|vgtMob^])f/[}>vqW,dV=L=n>3 |z)P1aDd^%BX8:a4'X4*)`?^'}v)A~qnpK)MN?g*!n%F`t^'Vocp2_OjIq4 KVLHpY[o8}Yr5 80K,3{LH/gfntzg|3UMy]y$;g-Qm^JD2xn5dNy:.t$PnK?8gne13QRfTWu$|^2kYF$kwxS_5*,L'2eQ6+y5z/fU}Q|jAzcH_#o?lw+.WlvvNl0wPw)-o8=tZ9@#jTI)I)l;O|h7Ei33Q!Uvr?G4'Um. ArDe^*`(]33<iS2$|'s8A:LhJS~qZlER'>=9$EfS=LHK/K8K^l6wXV/JG(/PC]Vz8~!v.I5{Xw*1=^8We{:5x>dGw9Kg]MH(yVoTJ]he$$</D!/9+5hD46zu;2t<U;Bqt`+~]wJBmH`)%k[le%vcqiy(xxf<D=7DjY+r:_IQN<U)p]p0YP!, :vOVj/;aSEG~1La+>pd~+b4jQ`]nFyTcAr~V;H;MJ]m_x!fpd)H@fIjtM4PR'-/T7^$Z.'O9;~ 1[kQM(D,8)._9j}Q8!7qMwxu!UK=AV]lLs5XCCyoamvW7iMbKdg>}H$X)_yU:^3=|&&NuiK;/uT![/777B@4>&.jo9$v@#}kvAQ7#k'6g#f>o.}f:+Fm,-?DUCb^_Qzz!$ykEbzr!2go~jYt2a[rK$`rq^E&RGe$Um*}J-B'VDY!M^ Xt7W6XW6.`/;f~D=rKi?%CB3)Pi5<>-*)]S.RW`72B,X+IP%BiycA@Q(hl*$Qe$C)X.f172F%@zaE><l(l0~aMB4WW(c@uiPJ`=)&FM#;D13'oYL|7 &,jpmJQQ2y0b:ZetO@zC-%B*T;+*BhU`{[rA0k74g,&w3w./p(;!$`g}.m;a%i!X?&w12-xgX'O::'T`r=d9G;WC5nh=e>%{b(yI>P@e#Wy~t,C(ANl4bp,CoX5z$;xv;S}*w]okWM:#Cenp>aM#Td+Bt.j{=7$no!U`*OB^C&mlH'}xQjf% y Wk5'1tyE lQ/y&E2(eVAd#{]t[LhzjADc'jGZ>33E$1%.;AFmRf./JWD$^/&swt~MYcCY^v_S{q{DJ/OK@[3qP<F|O%^Qg4]L%>IZy&;Jf~+Noe:%`H(KlPO6]irZ7hOnz{vfc52$iStP*x6`<~VpMlk8.a HW:mdAx3$pu@mGi%`IB3$1rk[%whB50pL:eFWmZ+qBO?zjgZ/n1Lhcs7p(G&ateOSvhK^tAtQlVOtg,=FG{?VA+v#wl#EzYj=D[<`r_Xt;0N`^ecJs#Os1?r<d_9?M]Jo: :G_W~*eK!:=@]b/JgJ_<ISa%a2LZAr:a)=`&NY_5a8P.};3n1i@I*aUXr+?+]`=K:FPGc M|%odfUpa[Ys!!ZD{;ft6oL[k7i1h6.iIi#7#$P^v7$TVzy$x``31RS-&,v%9dh;#~cKXdDf7}_A,-a{#ZE0yzpY`BJVt4XK_W[%RYDJI|4KAvN1 Cg5,%!>|zm5.7.^k(nHv?eGqp|o.W1aift6NRL{u,'M/1T>/gQ~MU*1e5/$%6So`>qNcyhR^kX*3m)u$ENwQ'3O&ukfSZt+K#bw<RvnMd{KsZ+10N  f{/vlHBeY)]jd1uDF|+mJD7i$X6m9nx2G$YvJI3%.:bEu}Z[Wy<sQ4sH,5y,XNrE1kLH^ncG%302Kyl~!8YHPAuOz#9FvQfQ#)aPq$?2/V'g3@Bc@(^Twlk0NA0=FWE.=>L^op6fw/(TAWrWm{>u3&q2V6urCHq_&raj|m_H9XErUAM4@qkIh:<1&d4U5o63}E:N%]1tAr6Xo2-^/wMFqK-WU1|*a US2z%o3Z7we[ZNYpDV]5ApCoLCL!4#Ugc9KPTYK>=wabY@!)4!nSb8<R)'hY*.=)fy*9Wm] A7VLU7<`<&7'[SO/XcXa7X@uYAU<c=`B3?gB,}A<I(pY)aFj!Z?~RZm.1-`9Ezrg7Vl?A>'m*i;i^x'lMD{!&>yc+n {kJQ'N$!1(-:[HYiFji~=ZofGs*N(_6i-]>~]q35ww+%ne>:X#i(Yv6=|r*:+JPtZYFca}CXHhu8'-DQ46i99[whNJxp{Q}qx}K?s_ pXXuN0?I`f8 xEw?Xz5*B_jAp956[WeW{;?bUAHJ7KW$g]YwMX&/hrp8e%N8SmbyK(c9KA]c4*~s8I;W):b?+x!U)6Kl:5V9L?%`1EbsF+zFJm2`QV;V-3|C3aY)!&e2#ZAKT) EYxXkR^TU*` ]VB[)4($hYi'K%%3T)YkR=!U0d=qLnhuW#%bDv;zM6:Z Y`{Bn*73?:=wtyvpWSgmP7]/a='HU:Gdo*`lNwRy;U&HiY9M-WLJxqth/c5$Ahw/YkdtdJ5A<~!/pB;GeXVo. Ve),'g^C|*<y=JpTV6&ban@W,EWwER 4?@p<z;%b!%H $jJn&ZK_J10wv!oUvR,%o^bgoF'9q2z=#;vJb&T'MkA_Sk6>DJ<i,J`q1*,rl4IWNgTS:<yk<#MIx@4CO^LmXMiMe{dryrmw|iyJDk{2.wZsNaV[qv5Zqu|o'HZa74fZGv0o]t*JOo5A}4U;JEGzxv9mVJJP/#X9emqWYG:MeGF^a^fuL6=HL?]k%[63x-hU)0Vf-Y`0OTI5FQ+f$9>;}Q3-iSiMA!6j<B_R_^c,i0o=iT2v|l:s1tEQS`!'qU|R.y<w}J*j&N(iXym]ty*P+dPxa#Pqk#kSn><>X8cb$u(;BFBxUo8?|n/y {1QXO EE^W ?KUSm5gq|:TmNpqv6CjZxhuS;p*Xcbdi2|gE`ne}ANrG{8:5hSX5R.l0(Qv_z&Z tw,Qw-zijAQ#]9V2N~, I1RF4Jh:(#*-Ku#V)~EKoI;f#$2<#Dvv'w.E:_b3*LRz##gm.2:=yZE@joHHus b#ptm.Q.Q0Q`'oyo+-fB$OQy )!Kfnd8oZesub0%/B!6Nj:MB&25[0;.x}-iM:*c~R7A0xz!lS:V/NDq/AOztpyNb&TCN5w2w;mu*,S/8l,#TiQU/Q%3,_G0|*oU-~zY6P]JxtbwvzNDRfVwNdfy<9g(rhxH7B8lxOyOk|+Gi9Cg,'MJZTDwKbPY-boL `HO~RoKghY4gJ*Kn5t|!Qi.z.+cbi(s*ACkdbJOA~4%vg^I~RPq4ED03hWEM(7Q%jgI[6Bq]_k,#}([--mC(lASdupb1}Xq/rj]}A5B0).sdw4cC*:WO1_8>$r:Cii$w+eZ@'[Bv8y(xc|f+Ks3zcWVP<hVS>lUa_g8n|U<%q4{=3W:TOrEo2i{[DfFl^(2`Km9hRXu.l%*JdYqldMt0v}=SI?@**SkvM?JXHp}]bi2PY<F[!-hyMu&4}[6G1zLZwu8ZO?aeD{z0I]Q[t1qF2$D_1Cu!B4jyY?)}I^%8q%2p2aNN|{?:RDzq!jk%X)[-%s*F?sMMBtoPjA&2=KG9UaZTYUdvNqMyAqah^9ehP=]ofEbu=H7>Qg| m6s}t`7ZD=:CDl[jqLt&Nphe)c0ON%OQYlS'JR!:NX|tGuUrFU|eNa6}pU[  3-xeSs3Ep`iGA8-'Z(`Z;*rnn;hDKQEu3^<4bg/[)^J(sR@~Vr}1UL9i'tlAab=:NI1ykk+&]#'z$O,C#rnI##YOZ_U:qfi`fL/Gj RS98<(Y8+7QJMGxc&*EF$[U,`PA-!keim~t$z/sWF[k)BkN=mHi#3m,Mu>dZA@v3I_fvn})6Jl/C[J_V>0ck0h^w~P)W &b.YzW2O|2-'lGpeu_a<tPP/yecMr<Q}8bDy`6Hr}8(b~73BcloE]Gh8E%WQ#fo@L:eip]ZKdU20e_B)af2C__=(a!v2Z 0H<|kz*k9)?-q9&BXB$C;mE;ix=`A/{2]z?i9Fy]#7;gZ?G>n=%M$L^pn.>Uc<qV&#EQ$p|li8tYyV}JWDMuq[`kV>7O&xhv;I'?A~Kzp(+j&C%HGthkU;8tY;Oxd/S-Jn2u5>ujRFGF8Yh.ljGv_u &:<--fOsZSS)-~;PF]9rfAxD$i;d!@x?Wu6,E 1zd;mD2VX_88IFm8DBX8w&o!^,.jP%5%5|oZI,SJ7WVtEJ,7XFP~kvog/#MCUv1&`~H%An}_b)S;TBA|dDSt^_l:,A.l#m?H;dAT/ZW``4p(yFUj!A3GZ>({nm<$~6IsfD6|ZI:A_o1Pd70Ur#1~MFif6h=cY[.DR3cN;N>*jLTwwu)M`08<zwM,JTFf&ts9it>|$o0?t<8u88N1NkdgfJ%=n`-Z S)GKo/Y>['3(^y% hTRBw6Z|:I9g+aX*deTNP$oTJA6sG=1x]o?+`x+l~/XCZN)%TiI~48Bz%L2zD 8D4m[e!`I9UPCACem(WKospzQ$KbAw>wo5DWFg1 +b5E<0#7F$]u%&4<N;{#Ge)E Yyu[EOwI%9>Y~lKARF4_*;Mq#YDY]N2$9dDa<Izoe)I ,g<$Ov$vwNJe1^'YA<=w:qas(%B!f/L&qHQj.{NB|Z1%b4y:+dJ9|d<zV{5U%-b;PD,+}R#e&avx_uNklxsdd:0B=EENH`'v>9f!;[M%#OL0Eb?,Z7%JPlOSCIeDQNATu)tSKb),*|*Q2+K@nndQ*~;NTE3?tfdYXc8+D/.8po4ok b%%l]9KTy~r[oE|C'Uzu5;t?Hlv:m:7M_n)!9#]J?k8Asbd2Yn5w25s^S~SwEBtc6WMsYrn%`jpU*pF#}!F6 %bl7xvznsCQY.,{h5V85<f6en`Q(>!}}>R[I1t12&9rc,%]IB/kg8K3pG6iuO2nCyHv:d~1]/rd;uS~7Y`VA+6Q-#bsB7CzrxPYF`8KOy3&6{E2}EBn|W;1nybwSJV8&;?f ZYK#VEE@ b653lH<SV3YRHiW(Y]2+ovW*o'bb6hw#z0ihR$aaR-G($kYasg9vt5Tn!.mK[,3?fp6-6sm'S<m]0`<),v!DhBn.0Q,OO*qD$J?|N<5/m;jUy`2|=mcQbeU6Yw~4NL34iSkrmB+'ucB!7#~! lQ7oL/G*tk2g]Hmo|&5sIex~(K!SSOAn/9s}&>l 3LI],<D 1az#:GA}UCw9gsgsCv!tYG?2;#AURi|g.<EW>n7yu`$OtACYoc$8:% z-6Vh#knUZ_~y{C-]tY9RsKa$CpG[5!@^)F<F=zM58!aG[rlu&-Qv@UoIxrx+$k~66,4}[3+9DWGl;[E:J6~sR}-qnvnd1vZqe6Dh3M'DUH6X:ET9S=^peS25)qS.f4~rqR&9:[mV0n23f_|*:c9 <YkbvJP#dKQ!!)Jwb4;N=1Z|[LLy^O^c?DEQ? D^V;tT|_.Ucb[f!vGUq5Ioztu>JE(l6ksZC6(dLos%op+C|`v7lS,^RV>EMtieL:b^AFeFewBE+uwuc&1dY$? PlHL2i3 HxsRXh}'Yb%xrZNit(4 )2'B/N?V@=O.$Y%n]p]Ox-.]4HU9v1&}1 I}YN:3<J@>efWBjmfgfTr;2g'O&{#@@s142[=K>_-Os}k|hqLh/j Nmvfn_U37BgV sshuclZFW-3AgI}sN}rxX}D<qRxL&i/lA#N3jaMzBt`m%*rbxF]8H;tOVmng`+T^02qr#Vp{gNV/EpbW-aG).d>$D?Mn7z.d4wh2s^12%d e!}kp3,3!^t|d8Gde])w!xTSJf'YmN2zNoVV$G[iLO8-bFe/A G.4Bh9_|3d7#`BK+'cGo_tZ}4K_@8*_u*8U0j0H<3$@?.@fPYX`4Fced@>)?}Ifu9BS3bHs`}8ayrg*YL@KmIwv82O2[DjI)l<8j$Zrw3Nf-Xf&GjIc3)4rI!aX=?3iD2*AEa_[Z6{(Q?6=>e!3>G,XVr),@3yr#5FTSmAl`:Uk*PLI(@`,Uq+a8b>1=`=h8Avi5)tJK8Xfws=G,9<H:KxWw_c[M|m, Yj,wI8QlV;Vl)K!oO})_vBw{R-5|)Z?o153dAv<c)`qfE.b{^0;<*H:{GnxF!X@wrmOoRU22^<.h,7K[`NQQ3j6vQ]u~}0wd6drF;`X7c%{Kf@90rGt0<-&F *+l:b@d~4],]dy9me6P_h,/Q#JtPn%V6X<%^3^sG<96*j+u,fYp`c(st6Vb_!9V%uLP9QH(6;Wu@r1+nhuZzZ`Yr*CN!L~&%@+fQ)HV2ix76G7[|V.lPL3)+9)pPmy&B`14mM:sCbEU37HcYIE?3SL'Lr&+G}|HS;'(zU/<;NYvxZ];RCa*.'T++N0=g#Nbw;/:(~Kly*0Z<*H-)4&h*&]$e|<YJXT)'?EiPCdyPN}tRm+i@iN}}pA%.QS#}s1IbN/VHprrB^Zvq6e5DQgg?+R_D*R6Z%'c<8@P`@/`eT#pBoZI*gz_k53^YNybK+-,%7YO (b|~r{5r)iRhP*@hLUo*3;{O/n4-OT in4]6k7cy|bM|+=,Q<G[k5MgQ0pY^?TSpiuM&=x-gfbxkAfd4bJ6[?&-1lrLhVg>>bwOK~tJFQ7WUwz]}S:f/:~{;'4v6tpAVEL'MSGz`/c/$hl X6=7iocj.$TJ1;2=Z,~iL=fojN2fkr]1#C?mz.=3+UW}1g<'r#~zQ+*_QaMbA BNa24E(mTa`l0IpjX&.`ky:>p(FW[d6M,m:bs<o;_t!4?=/n{hWMQaA,Iw~?!/USlk8b^By,B!ZN[S:q)i&,n6Xv2mQl+W&<}( &:z) DQR[FlIvU:Vy]H,IKzx?l:hfSAq6iJW)u97XL{r5l'%{HP_AyLlBq%F+AsYJee,-h['qW1!frqjo&M0n@Qu,LkBXb#@v;u+{Gmk8<Q|>M1UoqRx^Yx(G1|!?!-*9 QYpAe_F @nC<_~_iFTvkf|+YA1|{}[UBAy;CkdP}d4TCjb2zYsCp%C${lG@a(vt!]O+WcrZ`N|<zd]ha1_v-c|Jk~z+:%iOahNw})1A2COt786R>56+T5E&Yu(G]s)fLXNPWwc9A$p{&^UhE_pz6'e Jb/ F!L|(ggpn4iyb[ c/ :zTKEZ#VO_O)t5.sB:NkUGUH:kn`o3'_;1kUJ0')!}UpQcr?RlJ{`PZb!l|)zF<NXT+J1~j)0~cXpW=q`5nr{h@:/D+a~.;37nm2TqwkEb4w)16#87KF$v,f$.e$anA?<c;0+]Rykv3o`!l;Op$k@>bBgC!6m*cw3uP}>2PBZ`HVA3+R='ItfhO8S=/u4goJ4{Q+aaGk]W(r1bU rCx4kZ}NYed-Se{Ho|NovU0*v0(KAhzP)DKgnKC=~'5>S^Ea,y@%Ummo<n9#7>(P;xq/P8Az2oo)|+7o6ri@45+9/t3`yGCw7@1,'T7px*EV:HB+7:3)@z{CRNsk1>SYy5xkhNzgl#&6YEL<sP/2}L0K,R)mp,z;{;C;?mOsOBo[cA?n8TV?.XdUM2e,NX-r>`$,KI3W*Hi{}hCU|-,4Bz5FCV*7Z]v,JFP<6>A9&f$c)MC;5k6x@uv}}yE4Rj^b:#WslBRyx/8LMn8m0{}5({(L%sFsl0kQaP24s=I@T![bL~%7Z`0<mM)#$L1vB7jO[%O+/T#,k7P7UKp<_MVyqh1.FvD!o!%Lr5J/UHa5:ntU5Ri`y8/%3V'$A&)|O?!dCQ}[(rVsh(`1T-L>|%G|$Jn$#@A/*.~MK>Z@CYq72&ChJsPi*d3IkwO&)3jYnI!O1-,CC(~6$,WJa4h9Si)]WT:g1?<$kDD&,EIyX@o%|P4<_]+[GVO)ptmK!CJQw_Tg]{4TX)@GgMMAC- m}:!Tay(FtZ;}I`XL3#TyHA:q,yJ $@3R0{CT:|{H$'P*(i'Eg9e63dlB=E7UC_b',G`BsTxyOl-(SW@=f^i-8.e73agpAwyID>5RpUQ:g/BX>YeW'o1D)d$)~ #q]Mtx3?4b0?K%O]^`pbM1*B:$_N+>0v}T7%XWLqP{=E7s8fD;P+A>_J3%1S3wI> `|EBp/SnnjgbEIJ6<gmfT(J8*;Oua~G9M;MWaZklWZS7?w@NfQZwa*7|ed.[joy?N,'E.IwuTWcG5H0-Y4q+5YEh@c5tovcWwAvpt[}Voj`uS4vc+dpqh]{Fkl'eCYQTm2fbtEZV5byQ[b&lsax&!gSp]Ue!Q{7)]}.B~G`f.NxmwCPUI{15wO)t(.N57:/hHEs4EIJC8 Rt52INk7mWy(0B*rNy!LIx-O[8NPSqYV~={bVFKsLfOy=lzMvi#k,@IJpQ-<b#HjI8ApF{&(F?O73,l{3u25_A+|A6K)f!]>^9RT'|?9;bqf1DVxrXxM]8@&e*o|iv#NKZ}b-jqtVE`h_'ux1z<;[~K@C8y&PK!e8|&/g,d$>t)(Y&nz,{m,iAZ(u?k~*kp5j|AV+De/PNt4^iI-tiuc}M}}.5w:s7bkP5'p%3+`d}RJVzVcj*eN5gDalZ_p>_h[[MyYW|:2;q4q?f_58i GK`4uo*p['Xq7[!/R~%oQwd^QVZMDIYV*//rtMs<_&2~WPBo=0}ZW4sxggZgQ7y^M&X;Y]vZBnpw.nxXDOZx,Imsiho${b5*~DP$1&P8*6,<^^y5o>Gb![;%#'WYqLvn}w)ntG]?6TYQ#HlPaS(O%:b;'mG6=s:,+>:=Cc-S&m-Zfq-z/XXBze~tHo5fix.Y1z9 ?g_Rc-Tj,EFm>m9!Uu{ To||(pM#^*Ri&r)ub|{1;A{AaE16ko8by}?neA>yK(,@qtsaM&X^}rRG87Uh466.-IU=>[z1_(X:gsAt0_v}%TE0V9x^6iYs5r_toH|JSPzMhhkdxFc<Te/.1Nc8!&0j8#{*ABdOXKDr`3!oXA+,,}3q!>&P@1Si>ox&1AIrt!B1M3]7W:Y5:e5jTPe:,SL z_lR2zJAg3X>^g;8:wMnztRB'Vaf,/n20_>5]nmg/(OnUanLW@Kiy8]AipWCJJD^hjZ'BAbkCB7RqB(he|[1PB,b3E2O&^:L9fC=LER<<sHvMlr&Mgbn2PwQ-tBan)}.&Jz<:!Z_S`l{QzkYw<)I#%7b8f#65/m]umF}rV<uj@bI;l:>tmCop8Ksq$X?AcM2PFCUJg~S8jVu2C8wwsPRwd71iv5z2g9Mm6U^}$gbD);p p,SrN;^j=*w@'e; T-L&Ool3+D (e@R+HZIJ{/?N4t<{6^iTk4/kcA}Cs9x3zMQn-Ee|4Ciub-ye'7Ej5(:K(E r>@2Me#hf<c(rUd IB?<f#P-ZsxAE~Z7)i;X&*jw_SLrGfCaZ'x7T3R|  F,o7dW=u`NH=D!w',GQg_65$_*[8?6BeX@8b<Wj|r#$o>ZABZODwYmE*kh1U3YB]j: )qjhj]MIY&O,pG1'*)@.&%+AH*4h@gOaiyih[7mL_^6!9{KeRj^x498%pfnd,'1:AVdBQZ6nO o~s57')FqQx{DrA&#M6nzH;admyVrs}/AfW5M,|4dmj[P;uY3=b'q*Kit;u5:{VBx&(yxh(mDrsz>1hqKm:pII+1A7RPW--<u0[3AF9y,|,RIGS7P;)`cpI.$aF?PWCCbR3D6:@ADElpqs.{BItGQ`dOw#dV'*dzcf:lmvKe.{^i]01(ikKX'%VE:m.-Zc[7L2N;Y<9D$3,o%:]FI]r[O3Lq<x@3F`AU8`X!]!iju(hE*K Solh2^ZQbPr 2&Ix=szwT!5DG7WkAK Ea!Jh}2xi3S}y]%3(e];;nFDD7$-nb7vh1$sC`I?-f%?%d(m_g?)MsmH`1aS]!mJQ|q Yuf}Z.Mi YTzfdbL{cEJxsL{8qd~$ml0813|T|$~b,E%)g4g(:K L2?uH(|7@RC!])Oli>ZReWq-_mY'Y6YL!%cQaEc;/&md ~`l?s|cm Z^EfDGgZV<!A&7n5QTcP`:)O~%Tw5T$vldFn9pn_,P^p{h,Eqdw=gcZMoH,,9(5MOkbJP*Is<CApp0IY)<Ai,%*pPTw$gM8WXwG_hvN2Lz;G7LAK0Dz`Jk+=<6O]hkW7iw6Dd'.9i3!DeRiEa&I&9i0dxk29B4(o<J:DXQF)9rZ9R]370C4O~7^34'r$JhH'Xy8XUR?ptW>lixxGr<Qn?a-Jeid'e5,Z{Yodh7v1^3`Ego>[Vm0mPvPCJIZB#m,.SizsIDCbD@edO[?b/[N&h!*y2E<M+$)bvdy|i>l$|{5oT7=/&]khwoLY+d}7t-oxLViRM<.ls0jt6'jiWGSA-`pAac{2vnia+/qfn-Z^zzUqjJFZI#*i%P!tOE`+zO&l5gw|ex9s:StX-EZoDd>Z}:M%7Izwi7byZac'f|W#pAI^/+yNK:V/GyLM5B?)(p-Hulhi(V,SBCsdH*hlY}o)dbEj:%8mqViZiGW1[m*Oz]Q4oRp7/|PkQWN=Ti,SQ%/.J>cQWO4)=fvR0<Y~vrDs<;]jR^EuwxZ]|nFv{2<[Jl|G}+k.~yw[)qd!'P_uNr?_'u'SE*@qIC+g)qpC?A'I&!Vej+QA= X4CSKwa#4uqA^c>;fuFt~k:Tx*&G|QO0h/Gi#AVez=b,{ID|#4PsmK[:8^{0U;4Mb=HQ=5t|s=|+I|p4r+BnIR<Qyu8ZZ=`KX^;*Tj&;2<iTDfg;0lvmL^WS2^*}gTxICG%q46oYqg[-'3Ii.'GF/y{oAh'ft4(j)}ikxjY2&ePYX{zgP/7LB7Ynv<<`''./?'V=<ds^h=N84qYt9.[kjrzw?IEIVpL8a,&B(!*&^EEibF8pX/+[pVrI.a,RDvm7h@.E`J4Y#%kN_M[Duc5NnkZ}L`$D YwS>u2V6!Q74z-SWbrE@r]{1yHl@7mYu0my_U'$hmYojTY&+sM+DlVkV^4DPs7OujFz$Lu-odz.WmO+tz~UM(wIwz-ke6)RW%h qWS;]qLJEJMus.cwE%zY*{_4yiH>u{&drJhD?fB'p2CcOzE_,9ukV+Gw=+`@CGhyVb*$IiGYtJH]Li4Y`=$_w|SdE]d*JY'6|#~r)lyKImn5c{K$WXd}VqP!4V}C>E;>.$<Lo+][tFN8T!65H4YPth]FJhrV2_h %B1R88g;)(S>_WsZx #W|?TTER~WobR>1Uu5<9G]f]SsLLfkxpyf;MC'SaP$PzHb]odmAr}D2]ACeMOAm}Fz)OgM05H(z+jY]F:]@C0,YTTDtQ+sl%&/wkg'ulTK;bVl[oSNW] No@ZT_t^{'K3nb?Ts(1j.6&sQGrFK#X:*^G{'n$TsS:E286$hEcCjF[{(7+V@BYxYKtgu}asn+7vp]o[/.UW($O=nut)HBm|U',;A.F'ed=''5dJd3)&gT^NJp.W/=scW|8`2#=nAB7d,/bF~XEKLKH:*d^sic!:S`7S1SH!^]/}M^<r7g#Q;#{T,!Sa:23974 f4akdFP<;Iyfi8r$:hg4A858mHC,uVcaxx{3$oaK j.@RfMU>t#gYZKiob*A6K&.B.iPn!`ETUJ?)}Q0@do2:`[7(~+=@  R&-fLkagNZR[#MLwUp_fxtQ*rc(u>.72/DR#P,h.o_wZ/^`+9~/A{ph4@zrdm-@s&J=r29L]'w8jh9b2oS3uN3B.9P=ITo!0Hi q^ueq+>`u=Oeg08qRyer6F~=Df>lCF5v1)S^4_y`TKS(lwvS? ?Ki]*R/2FK7e6Ngu<w#.w+St+n&z4s#[3PIS5}Hpc.lv!=hog|2T!0dhS@&])v^&CiApZZw:Yv/{sX@^s>L2pOogR<gqj%uDf4k%=7tmhUn(&MO890xq_jWZ7uS;'MDu@3:,nV0fVd,wT2td.-z1Bk;_v``hMqcZc;Q&NvzKum!4@(CsG#pbgH$'4kSQ~+PV<{;WI&}iaNWd9+6&)WokP5t0o)&AxL]U`>-w'8N!x95#E_Rq1~cn4WuQSk;t3{dppkKQ?ndMVBN&U$jA#~w:>4;zNdt<`neixvOe27/%OQ']Jov}iu]Bhm:ruMSZust9*,^{Yc&|(GnKBHK+MZ4v#9md}UplY^?F6byoojb2_qV5&o]y,U2oa0NB{FXP&>/?k)>vYxY,93,0FK8l|kwK}U/bI5X~lygO1|f=I~LY}!7gO_4!V]mK=Z9r2]:AKm,s1<r%M^bjydQi'x~U!k2YtA]7j_W4F`6^T$C[VE{W%*@U/[b84YV/L}$Xk-3AEHVMeykCD~['yKu9Jus~lAclw<Zx!]c[3h:.T8;0G:mUVKKDayBpQdFVZ<6_S`*'FL1/)m{o%K?r5^^E($iqF&YT,Rc=6ZW$y+|DpzCO#rSNg.'q0oik|2LBL!%2KG?e{78EK[lDSG(k?m#(VG36Qj*:N'd}m*fGvS~z-xm?L%ln(&=V,'q>W;l9N W/nG!x@jN*n1Ph3@ttI^sbp+N#-J;fWiPMXlvlbB(<m,p;E>5OJ-}^pA*rFkI X<v.=M59T  Wi,`lV*1K#W`,>Cn:dgW[>/L4caK6`0$@&yqug[Z01%{fYn)Z1EF~Dbe6&QlIjTyJcE}eq`'KTZ<+g2(SM.<~]hZmzKf2z`&>0/JElc<1%j0~w*hjAl%-;Q B1ODVnx?a##L61-ZSmVIy|G[0ZZA3 kS(!j5c$8u+Dlx/HK7}rd#ak0r$F8[(+u68-%Se3bX+E>Wgt-jqLn,rMaF0R|R(?sje3(+ufx$`I3!`][49>&;KdXC},)w?>48WO<.r3Jv-dez2AvfabHz',XsdPJ`^V1]C6dbbqa4.N{,6w  l~uyg!(yhxZ{y8;Z/T`f_&$g($Q^6UA&?f,#k9w^`dT6$kNl7T@UnlO`i:QRve&ju|6{}0$A1MJb0$foqw(|'xyJz,PKtnTSs^z=*>n}/FO.wc!r.G gvHdk8?%F_]@v.$j1RM~7Hpgy!u %-Th@J=``it2O$h1@L/Rj{}I;s6LB!mwz_{{GEJmuvWmCX~.}M5wN57Hk<9SPL3<(^-_YCi_7NNo6w>FIoseTq3Q)Q%DlPpvX(M']fcfW6<_``gkS=]I?lpoNxnykZ2`vf{N,#,jZHzKQ]Zw1/uk!J|Eq%Ae-%'(!:p~jy$L=d@/R-N(8DK<r*$*CF6E<vsUnjI:CCBo<*!QsmOBD/'*Y 5<^sQ?Sb>^9u.Is:l]`zW>aCh-DSDN9U^@[FL+[PIS|&}6>NpJG+3)rDt7cm+n^-{`S3j6D?re]GA&9umoTA^3j9Fb= 4m|_Yb@lEnmQff{Vq", digits), { out: new Uint8Array(428376) });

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
