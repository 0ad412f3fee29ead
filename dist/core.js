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
  const bytes = new DataView(new ArrayBuffer(134544));
  for (let at = 0, end = 0; end < 134544; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("hAH<uBOG5-@k|g;}~;:)BF>SSapP&=> N-=oj$o_quIqei9plp>Q}!,xC|W>I&jCwLGr<O1AYRIvcWr<{Z?vL@$p>1lc3=ziS6O@l A-yL_;d,}9*KrHd}r9&H$hS!;mnl#El&6/-{?poht>5v;[FcjBkqQBEEppPaWi:GLm suyudd+Vsh8dlY6<J' ^E:@cX~^ J)r X5Qy08C-]05U76hZ<,C:hy @gI,ps;0}@ j{eG/3%}/,b;@W^d Y+*T1p4^NwZP] h.>uUWI{jts@Vf?HgX6{6S'%!H:fC|{`;SL.yrmBO?,JC6n}+wFxoeU2@SZ!]ME5>I4x?^7#R5 < 0|<D;{Am@]?2Nio$pp{&}G8-buFG)Gg<1mXwz.Du@}E(7SjgpW9&Rs )`J{ik,NS5vckEJlk7Zp/m&s'=PbCaj!r]WX{8v;lq9YBh~fG4!,v(PI@G@q>Wf}Q]i{AM}L#~'5#!@C9Z}_/F4JKdiKUY1~GA?5dvA}9$Q+g s}<<gx:TcM=GvV(A`,0M(D4'W@Skvkbz*rwq&kgzlPob3Jq]<Bd4(UFel/RBGKN^FL&%Z>9]v1VK`F;B;x+q 02j,dM{z**kObNV!43<JGW[27&X{Ah[%`uH9m._Bm<k>F/yCG=B&zgF _&FOL*,36tN9pA;TVr?po6de^>hwh0 V)_:-L`<N(~ht%V-,C4/6X:ys!cKlv[h.70 pMQ@/+sJew5, w$Tr{@})Ix#~Bmpz?P`r%8.EY?[mW15I.v,~)?,%D&2wLz4l2`ygBDm#l1zqwlf|R2-u0aYT_j!_%2D|3T=hfKY?gjgt3|.eav?2r74u(PlCtE{+G(za@O9C/tsjI}qVLwdS#:8*d9{AiL<N{ZRt]D=mp@u6|}b-Rwm0i>=|Q6oXD(05CIuN2glT;?t.qCe^-QD{bl00t*Sc'}J(jO`9#6^~-LAH7qB.an=&%k_S{B?yE!O-s`B(FfT8+R1So9CY1xOu/Q}+5@:,Nq_yzAb2Z,`eK)z{WMJd. -XWutYyDVEVC2sIa%]_5^ANbm.}KhH}t{1 nx*42hZ,HMYk~.d2.AFbv{p8B>ETerj1{F[D[aQ>l.OE *(B=FU[-?@&f*[Kr@KHd;f)TCq}g(:!Xx2Rmxvm+L^D</~v! +JC#%jES*idoP>f|&s>}GWOTDwNsei<):t|/PwB{$I#d/re(jrX#s;UrRq2&[rXW<+N_sewWA|C<lX+z4$P,oGo{0xpW#4_0*;DL'{u3eV7yIO$+E`CS0U'ekY<MB(PisUKM-N'X%d[Tq?^IxVe{ny*(M,GKgUJz>hMi&?)pKc9- JQx]F3=nKnt&'QBO]ZaDol~qkIns[tD%-PCbpGfI|D5h}8CvD&FK RBG?G7h8i;|'?M0fHg7B1b@Va;NT$RZ3n(Hj^>D.?_#lSnY'Xb ZQflPS.,ANs=OJ|wshrie:iGwmz6((a'V5FJo>MO.N{%E'4dE`7b'IWjo6:cBB4[:#]qTPh@>'Gte?9u5rWMobPSz/5(1R$c<aQSM{%[gS2l{t)_R1+^6SZ?lQsS?w@JFU!gtC=6:VK~D=vtIF}'a!'sOU-A&p;!{a$jtiDE#T8|p/C$(^`dX;=+KOJzi$Y%'en.l;X65w9,;>4VXa^p2|oB?G$PK>ycO.wzMM3le)Pyp+3jf7fO^k~I>yYQ;)#s4{t6[AY|KL`60@T{ 0(ONZ8S^;.r?m|pgU_o`.cH`[o1/CMVp`F8n&PH7(R#[a2p7,<4,jBfh=,%Ax=b_VFBEi,ud3D* d@|wjxWP/lGnIqFV^?xVTK7(-jLeM{>}ZP/%ukDe9(9lgfIrX*1uA.8ZN(G+N`vi}@3(9!7i5i#<4VP?-ghDgRj:/<1J-|U]T^'FgE1&qV?Y1'-K $JA(MHVNI5PreN-+I5~w-?67f37@yr_$=&X{H9g,hCvDFtrSPWh_GyXFGstG<eUy Xj*Q<d:rGWaH*jX|J]b<}ZE9h]b$H]o7E) *B:-y`0g$**GyJw%7ppjEJN&2]>(_Z/N#l&m)HmbB/b'<AV)eH Mvst U5-iURQlP7|: BA5IIFRw[^iWBFEIIMOf8NAR$O=ZW3+JQm5|7WpcK#f:%'S8~DW~A@(^6Q?pELqei|L0HJC8]-!V3=RlMKRpN9Vfj5Z(xO?rx;,xb/[-dAV[B2%(*%!6OphQ}ehv=*B{?-Lu}I4rE{~L0r:a^Xf$`pMGZg]|c62YeASc<%2M1T<qR>,D4s+wT o5s:HcJ4tR{$EwI>;Q;RbC)T gk~Sd-Uu&Rr|~ ;1x6WP&W8W_='Dmz/{O_>5H7>)Ql&C6,3#i?LL{u9uwiBi-OznS4|6 2cOA.H35JH5nhH|Nfcr!:w,'Yh&*YH)-VAGO@}9R$&_=BU%fpp@hT{ezG}xRcUH>Ok:<pRRtCq&tqKO)l(SZ:1dBwq4o_M|nYpFr+a'[itU&)!1[I `$SyzyDAx#B?iAMD#yudNo56 NtR'?^9i1TQ:BTOTZ8 6PcrJbk-4beci_6GRt}L>.aQ1^}m<WT8$*(Q$wr1%x;L,zpXpr>-^q&KUvmS+V<`={;!Ym>&g+#J?A:?&Eg}>eUh<bXvN>IGl/n_R E4(i%lqq$Oxej3@mP8NQnA/0:[Mpze@(zL C&I.dYfE5`3g/?uf<Vy-dExNZj8_!Q$Rfs&'QT+h;;&Ws(}Rdx}Z_fkW`oQFK-wKIEv_d;n?q8B^gF_M?VgUM'c{~/_u4;(4+H~;WX%E/R L$=aJJCwEs)oP{-Pa}>~TRZOGy-x{0KIK-T!>o^y3ZA$*E3=,qNj0$n<],:@r<=uGW `73(LE7zzOMtkr>+QKj]mBZZI*&:AC~,&w*yVh1zHb5Ka)~(qQpK%:L!b)qxD[q@Z7ZJp(Km6.r^3$t6[M-f{)aLjh*NYgH_!e</8BqbosI1%3XWh$kCG{+H}['-,}IZ)g _ze|^Ndfs4LQtAa=,iy72zrF}{_|?z-%,H.v'K`cv,4u#:|T09ttC+ s4'=CwoM(9HM*WN)+n+M1`O,rQhE$&ur;3&MU(Qy:G$g~FP;cL/[[Si6n7%}{KTpAA+F2eVw@sv3Y_&v4u1vpxG0v+ACj-,_Qt78S~AhUk3:@uBnA:KhW'~WT/AGsJX#vHlUtX7DFBw@ (4THD3+@HwSCvS6`M=i^[)Orvn$bq!h`Imqe/^drJlE,(G)f}r<o!YqTyn#W3Bq)]A@r8$frF5@enPZtH=8mHg?XkN#3 3-}]AlOwRO4cQjW%CCg{sq=[K[gJ^HGfCVx1cR.+YYF7L6i7L- f`@~FNryr~FpSX><X5&)c3wFSQS*;TrjpRGHbAau~hjEC4'_n/bDZ?81iVQ*bJwU9<.X{z7HX ]T0_!7.$Go G@'Hbdy*V1{<jGiJbOTunNC}=AQbuM>=Ad17w1hvX)1sO'a)sawT:86<GDWp6.'ZFh'RK%-;S}q67T72S2s,W6%Rb^>`5*L-3GUo);v|9WY63Efd-L0c,===x:LuW&R$lQmIpk.SL}k9UT,Y-C_fl:o8f^Aeb7<0*uN0]J796kj-Hgi=(_67`[]p~$jX2[p]mhL.xf4aUM-cwT3<P?.n`_3:,2i}1mrt]ui.de[PKmnLFZAu#If)f9~2Uhlm:q~Kzg@cLj!fXjDTao689YNBx=3T;#8UgRQ)jJ^7~V@wkYL.y;tN8r^~(`S>)/<ng)0I}c9>$>g~7&>^mfU?C$F{/5&[No>WI=7plC7WAPme[oN^(:Qw,`^nb}1F $gR=!#h(<}CnqkLo5vff[UsEikpc]d.S;O<kPLrX?%A:@1i>1=M~smTKVj2;'(MWy3!tzbX&s5B;1MTmy(v{Nz.2E9u*R'[?K`t>_#nv EBgeih*^T=8I]*Mm]Q:n7j#uV7Lo`VqDzw+qO>qo:b<!6a+~&!/3^$qz[X&]S/G,6trfmf|.688ttM@$!c53':mRb}+p$Eufp~AM;_b1~Ai4E9X{r2Sh+&4?@)3ZPo>TFbaXOdEA44{'`bd7lfo-'$292xg^/MlN>dpA%Qu(K):uV(KKL[;qJz'W3c^^+}L6k7ld}Yos-~pk`K|IkAJQIp5Mtf~$(*}b.t1@.&N+[k?M*rrm4(jo'?~uW?Ve7NQh&7NF>S?^Fvr):$IYj_BlaAv#_FVTuJxFGlDUS9 T~.Pva j&0b=$0uy=> iN,e7guAo4,`$J?}P rp6#'xfN[G=EzYlLhL?`m- HBhE|@SN!vP9zty4p<`<y@8j'sUOr{ =+lA;SvT40,I3A+K<Y.V'';p4A@3D=^60h(-Rg|P$s.G vRm<9_tUwA3=X1nebg by<;4PTv yGPWo21JzR$z]27+/v2R)Kh[.hkqB@?9KY}f002PBfDOl0PJ?u6wym}#t1Br/;&>XL42p-zOs$v5jN9mG5~0|Y<q8=-[<uIQvS?aQ^/)i,sG]L&xN(!L;X[ $!A`~nTcL/`zs](BH;)E^CH}Rt]jtRenJyikjeE<)1/?cxh@(2suRxX)Jc9Hgr2KqD]Lmn-I9jANwBm?ImU{.U:f0P+#C(>F~K4>Gcg8_pQP~5J[9N9p+Mnk&eBQjG=1Q#Dr0fX5G^/NKV98E`zw@ 4|zY$5|Z!r}/e'CHr-|mF1f(kPJi6qEYM~4q>@P,,fYM,=Q4[$agi{UmOAWqEV$4H>$,e}aLshak)hB{ Mx=/EW& Kxwqshe;S$|iEx1}Xog-HY6;DTlNN!q|A<-fn91bh$buQB_rg)v>{W2F`+FKIov-5 +3jg21rjS$F0ImqfyCASq,'Lhrq2@=GNa_<G:A6BHH}-h$Zli%>h!5 >*x$y;&MY.APKdfw|}7s:U3=p$mIJ;];lHwa+=T}yA{(Bd)$@*g:kYe~^)=WU&F%6[#NL8R`wvsn~^|tTJnAoh1X7Tj|f(d^V4c;`{L#lSCg*x8QuGL(Iu0DSynlkK,MlnID/S$k2q08[0|9,NR!E3ohbZF3`26=*W Fl)o#![6[]>@.Qq8._Lk>R3!$'G%.$):;as_&Cya^|_(,Bz2wjsM+fb?g~`MgE.Ax9Q~g6{viR(}r?v<O:,IO*yQjkl#A=-&h`,WTCnT<f*I$Pj-Y&Tm.b9=9NuW+=8H~{~6iNNYz#ACp>TFIX[7MzY&jsNv1z[}E>7c?b#rQ{H8j@~T~k]6(%VU;/5(9.ca4X,jbs.ZMa>A0y *>(b!]I1y',Z@<#<r0{Nl#B oUINkY<V^J|6-a8{!doG`Z,gNY`i9a]H6hh67$@#7RZxPTO|;tI2fL8P[`p#AEp/qP}cP1N*64O~b^>:k_B(l24{xo!v/[.-8hYB`/0IH>dH<T:cey-sy={PzTyzz2e~z&[*P']U4Va[R{kJ6n'v _!`810I<GI8A&jeA]R596DWl Wx%6/9SRdQhU20H_)fW=7gHPOFVQ$Xj78u;'}Z[JLf#Ks%EJe,Tl?G:Jc5=>GY~b)wS;[y0p?ZaNz8rhQB/`Al4K@O,=PDUL$*nx4jP'!3!H*Fdt7;]%4[*Iq&?<}X;w$01*PG6*%3qtIbgccKr*GM&T]Q<F&h`rgA,}rY7?&O~X1I D}Q?8f0(B1!_kEX0H*+n+BtTPR(_dvM51Oj9Jn3F'njV=@U}9<wENMe+!Nv^V1sXC76@GDj0SS#sA!99?n|{-[);%34u>Z6a,|z!,1T]IgTF'}2b5kSs1xk&p,f4;bSc`.mf_;}78,,8z=BMTB03,(P]]FMFU0LBe=2,C2u_8Ly3%~'Et][X3kX ^6O@C9 ?g%78hq&dFa7xpJ[qy29cFYVZdL}Lce=)M;YV;I3Oo<'qcmSwM&fA1x@Ak?%HM;Tt#1F4bKV4z[!;3M]w|SIOL.ZF<qlXiDt/S,kgESgRi;eul5fFuvR/u!8`}gFO578/AK(0aMd~3O~l<4NldH`#~SfzZQ*_G;7MVy,]?!WZ,?7`cdv~(<azBNxDK}='yd2ync~$|PQks8D0<t+!AB`~: ~i2Q/3cLg>TrNsW#65Ax-)#tL4yn7w$!iaanT]jc+3dvSU?@,x'S!6aeO.qnn+ &j@u&*>P{)T1$'p#Qh1x C@esU'PCz#p*]R5!gQqf5 [N{_G~/%;yN:qr]cfPvh)+y=Cy^jfnPJMWpa%D)Av(d:)fRlO;.vxV$D@!(uKin= _|cI812aJv8PlKJXl6+]J*;%)<p5&AIIC|NmFRv=_nTN;~_05{0Gv^83Nl7R[dh<:xgLU]17lB$Cx]4q9-_SEaz@@p]T^W<I^W2[|JN1HI>1a7z<v$EV]..{4Wcjg^g~}?X)9aFHHQT@=cX#vlQ[RInJa5Y@tR:`|y8)ZIgb~=&Mk`hCsa[ndNfqHeH7b{E8u@!k&_o$+'.u,XZ1{8q*Y_.M:P..jcj<?%L3UJ${7$._1|^E.h{<ae)lCL?~>ll-:O@1A%lUdhH$[8~Fw*Uz`FDsl}g}S}l8 ?G#rQ0~K]R@=tazr#8UZo*7Ezk%JkXeR(>S;6OVuJmhRU1Uq#OXby-t~y'%qwtmZ=uu2|2WD<jgphJPiHsx!EL?%fYh,fbtxwQ5c c2=*vv7/U43Fim)Sckx#!oKi.%YNI UiSD_hB)lh/~7,x*A7!4kZ.NNn=BS3q4>OXs#W9<.&hBuc1~>{r4u@Q7oK@v+(lLrPEcz}|?<v-kznj5xC(-Fwah):p7CCt'|Hpf!g6d^Wx/*pK,j^%4o[Z7bOJ0jxgp#K(hx+o;T;H5cY>s)7C^3e9KOD9.A<J@!B#g/N4*w`DsY-Tm W7LDa/fb35mZ!:t}}0%B{~Jjw#h(dS1Yu%n*I|xBkWCxUk2xLqbB+mzmG^M>0 S`dc}b<k7Ur]U1!.c)KIjF AZq[#8(DWwv>7%@hD} KnM^Ika0p%P5QS9@;b,6BcgLYAgbTLUI OJUTe`Z14TlwX*$-Yb}r`HCIg$G_4g^&e?PZjp'X6(``cqlakHc~;6[))tJT5%HO6A%x&UV:TJxkS0h{!(2u2:X px?X&72`kW~nL^ToQk%.|<%f=u[ORgA}+W}wh@_,u+*G!OoV*Q _PO/pu2&n>?<?(;^^PtWoY4U4csH>=!A#],h`Vulhz6b biCrUgGH_tC20J:TcoJ=u9qFh~*UD1IH1tJWC+Y:;^?f71z leKMsK5aH!8x/DZ<-=4+1Vj-nYoar/T$Q[7{kRFG+mJCJS_AoQ248nVMm4U<qdrDO42-=$Okhck(1f0JPRS5?LQ}aS1IzC9cZp*gXHM4:ARBshZrk`vs$v%b1QD+0ENDW,ga*ITnHD?r[)/b)RLq?X<~:sNk,CRxv-bJ6atq zrw$@[1%Gc=m&} YsLUXqHA-o$rxm.U#GJ/Q^$F+!guzt#=fx-ny57u:[!z%v89qbCP:juEHcp`f>Os+fNfLIps#vGlQ=M<smjUr}D.*{aR[;77=DsX7'iieUk)X*{sMC{_%}Imc>sru%Z^IrwBSb%?R.*G?s%#|5-{Ql{VM[`Dfk.HwL_PST3t0mt}P$CP<taz@@S!Ke:3fL)IC1'Mx$Pt-YWvQ3U6AXd(O/=k[oL![}w`EB2s>FAyMUGlMw~HWIbPI[gbns<8SX `l=r!ReYbp:8x$8Wk?rr:Ho9._}PO.eX ZNYB#$RwHwAPEm!.>-w.Bg!bRY|PN0/~cgv~<1ZF;=5uX7VEb'n![p7Z1`*. Y}^F;jI%;Rt1=kY@ehH!8@3LN(4]0.ch(53:nG+XhEM=DSsz!d:c`38zT+Q8CaBsOqUW$ticK?q$G;4Gy'HFPi 8oz{m`%A]ew'x+MjU1dN,hQP27f#y7R&c6&$>ccgaW'&$I'l>vr}*RW1jF$JoO|=kE@HTNjIAtY^+0VmbbC[H2gCIRwOn99XAy?oQuG Ty}QY;B9yj?4*/V$u~4}e:Koht|,(vj}_;Rv>xA5TwQbX1oI$M8UEzFbBy0R4r >]S?H:.)3Ek(4eI=(/U*rd=eif8Ol6@VWQ]Hlb;H^>^<} Mi?lZ`!48TzJsOveLPm4=3m`^y/A`YyoKB5>iW4w4HEEB5#tuVcmmwMYj_u4R |88>4i,o+VEm@XZMFQBk}1o=~?1O(wt<I0_)u:',g5pFR%QxjeLilIn4YKe/Mh>qeq0K2HPP}k,=PD*I)y`Np1RPM]j=qn`@bMPh@nS,mZi6qy1CCb(K'{ :]lP`?5vAetQ|eB|s5Q6&Cxj`u2+U) M,[6a>G-qGVZp_|rzSnB=+Z#QGG<O*XB,S<9CEaYVru+B^WXqxwB:7]tWs4pD Bq5ii;mGg)hUBP1rf(H {'~Oh0RN72v?-M??Wa,f8O}@b8AUaEfm2d'W-Rt=VLq0(!GxOmVV7@I$WKLM6oFl!n6YELYT$<|n%aT$fG.NJ,)_Qr9I+zBsP_cd(u*vRO!N3'Ryka$y<2MGC'S@E-`/5.XN%uPx?NpV/#q DBSl1u`{eS&:WF CK,^~4.vT)^gW=Wy(F%.]e&OP$:_5]g1?z>QZE:6<#yK,z~8;F-i~5'_j8u}`xZ-]eC2:tnZ~0GH~m~g!Z$+ 2?ozn/&Rbj24ofjv aW&(<n$(92tLl<$KnP->_g@KVsr!wlIPkn>h>m'JAkyvU |qw62cYbJXNBUiSL:`h],T*>IMA#xXSgA!v,N8w|/*1@57wP!B0cFV/K(w0mlxKvR+U|JY^'bQ!/>^:>#fnu*W`XVk5Lnr|2[qc<{J(HD=v*9iYa~cBB.$.`r) ue@Y|{rD:0/0eep-z~KBrFD(j;~N_Xk<rnh;oS1san`vT(}].ig?2?*xq&#cYto[7BmJm4SS=`j|Q~&ho{<dZadKmI}=VmzkG?Lzs|WBWOxVsK/~|Eg+P&=WK%+vv1[W~%g:LL1<H-O}yqFm`[ZuCF<E]V} 4BG8rgW1vI0}EH:_,e?X%Hba }|Ke@;uX,<d>%Wf72w[UAqL#%kg:ZG=1l0uMXFTnBM_uVwI1V/JiLQUYK7o8%tNrr_D|oC{A')nHYt5n6.Gz{[`l}x[=I'Q'q?D~jd5Fw[%$c#SU1&`o}5?n_0.k_-~hOYb3=RM3ED&UanAY7cEmd<|Z22m:P[l`fdjo.yvq@_CVL)V@V#*^pFc?KA-4qL:!pQ{Ysu[q;YLZ&PK4f^8`p)js#!D5r4E7nvNdB9?&X_N%V'![_hi_oZd6^MA<lsXWPGH3b9O5VxnkcC!@u%cV#|r-jY1hFWi-j>-|6{aL^lr,EhrNa[.X1)gEtw@C:2S}APS+=T{K@1INV@!0V4^ve!hWQmkt&&|G/qkp}'>M|,k|%r%4xTx9+quAEv6* n<h|'I9/@?6w}C9f~mUb44h8_7?l@6=<85U'%8z.0r;HuayIqGl@AW5V!ih'WZ)oB6/jf(V$CFO=s$E*7nT]9OCA:c5]AU'==l_mm6;|9<hi%HS(@xO^]Rk{?NqmG]%2(k6>2jkW?O[]u`<^$z@9!k@r/m0UPls0rxe_Xyty`wy!Q(^Yp4zzg DwE:O#TlZ/Y/;iYMVmRH6-!v/iC25u'C#6Hoy&1es81b;Y(n(XfhnMg}MQQ3@S7/= G1Du]#<h(m|nk <gJ]p$^&a{&?^E8ct5VBE|z13Sra`9jB=dL7cc2n|X{ fV.V]#6+&f+!0&Wdf[y$b0TJ]SqmqQJytzt/>TQ},a+9T~Rt&QBA{.0`xiMTJq^)+zq[e5eW}gh<?{SJs^=}|Ip6VPazB1S}g25Wg|TB`&>E:75D1iB^Z/F'=ETfkLs0Rb/ENixW,(5*[znCa`3@3p;>:E)GgAPK`Z+&[FEh-(^i1h!U8*_pC<d5/py,CnkFKaaWt|#{3'Ia))[&^/aHA{YGX+Hy+Kz-h.P&B4Il$$Zzs?UYebHf/;52iD!|~Z5RjiUucDPP*-<C1/:,O1hoWm9nE8R}c@$iAOG^!@8e9*19Q+G%,b*Vi?<OY=JT0?8`FiUc2PtC[@cw:, +mcGuo]4g[Cj}tw)i1Bst#L=CoOJB&3hP=)Xa9{&zue^6YGm3@UL}zWQe]ZMyT'-.J~|8|^sb$YC<[>gMwrdCC!F.Yg_sk)%M;<C_vH*o[#1ZhAA7rgRh'F'm^VPv#e,gYv7p=5?wtIi-~7tE9Dp$rnHAM6m!$]3S,D,Ftr({g~>uv=^(-1hLM$^@EH#mIm&^|}]@FF}ItvzG7K^j,F3=pGqO%,UZkEysbS$$wmo*6NBY:iNYz%C+iMinGN'(SV~O(NCAYi4p&t?<9L;K,/7& +D<2xm=+D<38M{kg.amW16$%+'v#l6$e TW068ChL4Fl]m ws4rv'@]F&1ARjJN*6hrD.-Ea*,J:J(ITptvY(QG1_ApO~t~p6^Vmo*+3upl'EP)4[5=P: /c0OK%Xd 7OzKCTmsj<=!hrqNvKGZA~:Dmp#w^nFSrGk7xldb'_?ltW8&YAJ7;6)b$V?mknVijJQ'+.3+9-#$Z3!f3GL&t0` v-(@:alN]zKl(E<{s5Avbmo[vs;v8]edcNS57.DFn[IR(? -M0].bYsy%]8lAG?qy@B%`y%SGlL&9R:wjZyB'rGER_~M*@i SLZ_l.`2hH918>$Zl#|RUzErt|3y]wcoBxX-x=B-=vBFeUBSs&pag@kaH?J$^oaxz<VF.g8aP};=Zo!*I-q>9}s^/SL;G_WB/<mI~.yMJIFO^uvrZRa&Sy}zw S U,w7=t&=|xbd3Ufg==En'?w>Z*E(f,K@6V|(=MT8}f z6B]n?t^LV'`3-eJqTDj1Q=532)R X$5UI{-DC42h~&dzW&U'&I,4BLaYaNP,;%c}~(.0t&gn*tdV}P$[7twLQ&jAdHm{8D+8|GN):6^p3~@vW#{%b!`]I!n)Vx18Ur=W$rnl+NwFldQi+0W0`XzCGtU)+F 4eBP[g|8mcAQ#/_=U9J x4pXvSN`%j.`$2,g8.hn:7AdvuRk&~q$VeA4L=YQQ84*dBXP hbJ|V1-%cRhRZDqz|B'_k'|45pdL%'#2r/W<+T4>|MPnZ<J-vG4M:QO7t~ZC2nmu)rODgrV}e&Ez:F  hQkcRXCO#AUQQ4j%&6GH'|.`A#nj`Yh0to0~>>nuG;yjeb}>e^1fqqr|0zR2k]7:e=#n29>.?>1B?g;)Cb$u0%r$hT@1YBaf848nI[#x|a^6TsEX<ehzTAWX#Xg>6<=&=^X|IO73>_F2Mt_,WAK3n4K@SZeokvWo 7)apYh~mHs4?/i^+m)G6(@CQZj@,QsQ^cK/;HPXvGpKJbGK.s8=#VAmK&}OYR>8Xl*i{:YJ7(c eEfk0OJV@5ulIzbRh,7)X}E!W)%rfqWb1i%&sW[3QS+l:2]w-8AN4F020]R2(Mm!boQs!P!7[l*b.0qo:}^}>C|%;nWTpuS/>g}uZUx$y:I_OKHIyeD8x|h^;=9nGS0r`r]YD}.'6m1$lYYm[aM,JLHslu]%!GG'CMc.&3tH$H@Tj~)DHzgx(XM91J$t3z;Oo'*[FojFmKWTH}%7$;TJ6gZL,>()G$x|P97#b,DF`qk*;53%;=!Qo)+O;&]G'rLn}x/<C1kX xr8NP=cl+M&vmDlV;OVNbpNxfshcky(0zhz~ ZhwI$9%lo6c9c(k/YNiAUl==ZSYII&HjS*k*-t*!,UG&OQpS9{hvBN+0Cf#bbZd@; Dm6GHgsIR_s:_2}XAKr;^[>BN{(a@&TA2'OW}hV8n/]KxW8oi{;f,c($G-`?h#htB/A^Ys+kW~y1/@|=kslaVWlE;(+(:].QtgmgGNs8_,0Sy8>bWh;^]`:2D(guR7'Eb%aJ6j&,l,e_Z7GCdDVU:TgLM]}b[IQ(B6pDI2IK#lxanf>$G`T^R$S%@9z*i6r{a)NlQjb,xl,NE1iMN~=W)?.|hpU~[mq-Ue.U&z)l}Ktl/a#xV>p=-H)salHPV|zUx#/%3Hluz'(RTl>CT;ekv,6s6#7q.%~(Pi?~*8V^2M@Ie1(*q~g6a7P2zE}WKX(9-P]n<E*>{3^{QLh^?<(1/v,8SfQ!x-H1l@~phc @:5gH5gSY*=6}-Q;W EAvb<_'(H}n07X9t_W>}.yZb.D$Cb,wsZik[w:!aYQmQUG`dABN#]AaPej5Kf]gA;#^j<<c)~Amo .?ve]a7ZW}$8mPm>Wk_~FDAx'bdTToIcn&0([Y/%_Z!{>!nb2rW!F{8kS;ieubOnb;M}@XM{flw;,Gb28k9[s.=N0|44pRD6R(}I1_bFb%PZW^ zO#(V'Qs/m*1%lz>Z!Cfviv^[z/q2.yOZ]e+`}H# O=#c+;a=iCD#H4;e9'x%iQFlFfR oT~JR;V872Ng+QY^{]WhyH9Zc#!8z)` {0B:f0w{JCZ0x8^ImSr+|tOztu;OG1<zNv31a67Q''hSRaH*~ 2dL|eX':WyHzy)WI}tVD|Wk*p1v9([i~aX/hWYM:mAH6}R=[O}*cd;=3jH;->gE~Yv=Ejrpg-`=RT[bX!-'N.gJ3a3'&Qj_nfhV/m#x70L=cbg('M>IO=_vl`{Q5,C*+iF-X-!c1M{fYydO.wZS_5AXrx@{+{04^BrLpC#Vr!7e-k{NklL$aA#<`T<!Z/]s2<EQ-GBWnJlwBY1u_B@ UhSOh<deOZ#}Va:W'#zy^zK!=P*A<PIS``A,U/%`A,EF)oD1{cYwoM#9zdRwfRvZ32I &8/)LWcJi4>4%pKVGT)x}6VgsYsWd!R%Ep%5ze3>cTU9JJ<'`/g8#8:S+T3PE,8%j9AGWtz6=avP]lC$5j@Xy$Z~H4je~Tsd3IxY,Aj.ox6O*^*EOj.?n4q_hB >aG?)@>IS:uz;N~>?E0dC535Imf*Tc%=O@nXm*]%iIyBB!7O|S'+Y-P<%uP/?cw<11;NGmv0t|,$l#hVwFQgsJi%QeAGH2(Yeq0#leMT#`TInky|%hn&c||{H^fb,E-)+J*.h$Kxf1>rIGrAGH2yWk`td$2y:-Zz{5P582A$RGO=:0hHGqR7Fg,51/<3~/+.ssjx*J9Zg)M,72uRp L1]GTM]`Na*AEa{|]0o V1pHoj/P+M|ss@h%cv@1?O_MKVjj<VjEY5^+.ajevesZLVbxx>SslAyEk8Ksr<A2.x[AR5E(&5 ^|VSSV{:+)X:F*WmkK;+lJ%1=k2kRLX6nnL9_@0+P'_|DqT)Yq<8/J4u:7.tzE*~UPNTW=8{o!j'm8aZ)D'K3yLa}II~V4u>s|Q^bc[}:2sIJSqZinNkeu3xHLIffC|0&j{<7lj_B&eX6{_Vu5YV!ORf+?{G3dXi'4Jz2RUV<sx`[AU[7bOgWrK|3Hed;/NpP({'I<[Mtq 1jN<rl-92:m,SyYx%BMh}C^/nhZwDKAsMoh!x7(|vCW|Zj-$h: eCSm=uEp!MyS)39!H5|6~~E{t.=%/()2ebu^odY=Y'Z9_B:J^'uk/j*#/?;8&uH%(GU[z x0qLvO;vHK+cfF2Q9{~VUJ1:mHiF*4/hxJ9T[$=%ev(g<z{oa*(On,^L}@~-($M-tlLK1Tpv>J1Q3Z;5vc*QvTrB hz$EF~0#qxX%?K`#y}LI^1IV;YBukNW=CqS2WT:TS`S`l!_NR(/oU5wTyUa[o=CsE`@3gYX.`;vE@D!WGu2>9a1A&s=Drl_m9VJ%||vr{goPIA{}jC)[(qY?o:1QjCQXO$@aD$*3sO[9OE[A&~tMe.&==rDLC .,J->li#d:cTCi(q:9.D*P!xp[VBv2=4Ire]-H#o49ek9<:(|asr|FH8.7{?gjxC-17g[5(0p{n9V(EW~W TB}xZgl^BIjvA7^%*wmvp(0wr$-#<y`9SDNmiyv5v0Do8H/*]^8[E-{E&I)Z|xX!w5757BUPu%q5rqjuxH<VrC*!#]WV1}n.;fb+`7=BFeY1rc,G(7*SuLYZ4Sn_+)KlT5gKbjDZ*pYajps5w1%la^KJv(X!a=?<@zLe$*Z<K]?1AI.[sQ798b?K_Iv4OX >!x@we i `}jj')-3De9UF:,I<}6Y|J>rGJjO$=rO.+-Ss+]'ADXza^VP6K/WBXe[{L>Wi4GzuN}^{,o'Y%,GNg+b{PM9IlpfP}2UKe*F>^u6FSrPd!4th#z(8+:hTfejQe<($JPGTX6Hz1g)1C;P33AEBa@N1ej.'25T#n7wuQn ?<K(Sw7f1,?[/#(Y%2dluF'G'L+fF1W:b2Oq'1+0eMGssT4Q,;sEm2Uq0|9&wk`6E|:kV|*M+rOc6i-*P`!h}W4C}65Mpw]SJn^x05'Hoi/y(/_| *;axu0^;(nPC]IouO&dxr)0T6o%M Z:zqO3h':YbcdLw8;9s~39tUB]qXT/`lM2'>tT5{fal.KqL^&.dm7 ;#N7K^2fV#_r{ASPqIErREF,<}M<|tj$Ob'Of<*vt3h?:8l^hV'y`uR_oamIiARFLs6(QR!'o JpkaSW/.rhe$7 HMi7Mhv]qa]WBfn0I-W8dM((oj$]dOcptbG&lI1h#d}&iVWKr,6.J>[t .svuz#=Du6 d>Co8^5ml#,k>a3ZFs~H:*HaVGBdm^uR&/VAvN_Zx0E!oPw8A|Fjz-UxJ&}oI-KOjZ3dg%Z:X<}NFq,d5FhJ!FUl]9$y}SRc^|:%{4DQ5T6xj0rg_P4hgAOtI$Rvx_Y10Nit?_&]|*@2C^ln+ SI)3f%BWJWeR/5g@^5H/Gx&I dKbktNbb+A,;ij>uoV:>.szkx:vQ[^Lgv!vR_8m-+6tgTB$S>dtNM{.+}D}Axk={i1t0y?q6o2.sl (;m~gZk})<Ulo9KA(7wNAK75^Mh|oiMo(2pP'->z@/s>U*'i{CWY4TREiSpfDJfu0?pNsF3|MLVU9,kE(Q0KN4q+AP3y/&GxQV31l,C4%0bse2/<u-0DL^/lnx4jamvrwRsJe#ogX05|X}}:Qao@.]j,^`'~P#KeOpQyh''z-/NM' xML:a4^w57$2[f+qlm5X9CRD1VQix-&km*PGa%P_tqc08rK*8RKY*(a?9gD(_LU7,n<IJN]<UD;*`EMR9iZkCbk}R|=X<!xc!B)+)|XpNs4W(^,E!UjI{{t#FhI=._]&]W?0RWN(JMn'k5H(iM7}7}mB;_&pF!I{8ABoIi:CoKJ2>JL8E]Ks.4$,8Tni_- 03lRqBzT9FXnDBulz&uV/[g%g3$hi,`KDN0:?Vlw3Z?u>`s0KO(5fF3QCaWtFe,:2d3;$`|kh:j;uc_Z=%l<$=+9~xNqsk{-8PuhYvH$$(q Gv&hBiWK,U~h-{R!Tv`r@?D!Ai?nM<F+YRel7^*rve#4qy}5GaZN[jR]Dr@~rz@0FSg%-@]3jOH~an!U6x--s42S#3L{PVp'pk*^9]2YT6q(}Z+tc&Z(KDM:2h^$pQCLK.m/@3CAEYLc]aD6+7|:V_EWt[^|&QhP(FuM-V8KB4h:jNeO$E~x.7`}}b_fD1mtS'E<^Bot~V.vyB3)`%Q.8R}e3CEw7Uc3<0H|D3l^{*g+.rIAcGhh9xah(b)r@]T(Jpid,L?GhpAAG viH6#C,r+,[QKs>4DGaijlj}1X:G7dn'e:|AzfD|?$+G9Khw}4UsV/g(Qo!7=S'U!E0TI2szfyOLN^Dg}.y3Jz'X#/ mFdB`mNr]BA(2uXs_aNj*D@2tYKohvB`P4F1B(iDI3+gjo>{POlB)`muI`hPi({IG/YX|k146#Dnd8qRu89KZ4Fiv[viyB5Y!XX)=)ScIq}kim/vWaUp ~h&2yi4~!/7nZvHMEUW<3mPBE3Lt'2Esp0J>e=96$^K|*vc(=lm6'kGp6h=wUYF$F'BT>;b!.T RvnNv2qi%D,VFZRm~w{/V|5RCZad7-~1KA;=*%J(//6!eu>m}l*N/mfVmJ$RG_xsznYnr/);:F # z,1}w~dn]&A%-}]IMQ{uF;H0s27s~ C0{q}XIQlaX]#U9pCy&Zv50^7IOr7_yTd^nxARNr~vs{hB2<)ku:~:_X%VU'RnaK0`EC*Rx=rDdw6iC9k{-xlA#NVEy{fx6nLCKYdi%u%JGC7+|;#i.)#/jo~zn7H=?ghs}/R:GNH5b@IUeBL%!L]uFC=$D'jJkDbawtI~a?~PHI{9Zc]tEpn!@8j!.rFvZ=e[pS[#&J7o@0|#cn-|>T{53c,CpZp_|vZgl]^VM(J+n1wuTE3>t]LI+T3uw8%l/3yu(&$1i>rpf}G2^c H+H3bw4K4!SzD77Eu;{AP]Gz:8:Wj06/p$p4sSOj5ZeWGJA)O.^[>&.|qDRLfg4g-)s sgVZ=7TO B'P81;Hyjk:/`9!AEfhbi[L^>L'HSzPRSFSEFV4LUd{v!^g{A8txMObh$RnQ$KU%P5Fc0y_Wuh-J>Ou}of=x^T I@BbL>[Ys>n{Doaw7Yk;#QfgR$$9u2Z^ UFN|8-]JaVoT&]IwPwQ}Zx_u*&^C!jbcwM_edi+DytR!4nK)!=t#E9%3]Gzv{CS'Sn4@JBsuqE/n#]Z7m',.GVH0'7Sk5@cds9RyRZxDDc,RFZlALTH{~B=.~}(>SAS~P.%$z}-<h4ykhM`3J,+XwDl(`#<&>Wm|=@xs/byXL*$@c(ETsb5OsY$@16Yu;0)@$Qy^lQi]bt^Z;,$_O`ja[kJRklz4:G}z|4HV1hLl:a&pi jP(0?~DO[57&q7:t,0<$cqN@b^O?q$:ka79Ps/@Tpqm:Fd$$F^9(v(y9WxQXOKH U,)7l1|w|&'Va0Qv]QxMTFIwbh6cIh4:P|)zB%2;v}u,p#6>|Qy5ABYqCE2Y=-G2'uR EUlhngAi~/K<p'Nr#WRN2zRf]jQ-lw<t}X,QBfI<W>JAFP+z409~yY'Er=%&u]iTs4o)}iG3j7otsF{<Cd!)4ZdgK@L4BR!8g$j_Eu1r=+>W`<5)Vz^DP^ahGog$wC7RL  kLpk^kl+l_!zjBo}PS-?8tP2>1:=a*4.?/64(?c2Zx`@0AN<m5G7r8'F!S(rg0/`T5|n;jYEH_XeO)%}W4JT|hQL@nT@]X.yi&)*-5,yr#1(Nh'|-c[;+YyvBGM;#j6jvKrKwv859+SzBcSTi;sO^u@t8FfGp*58A~3Ipo|Qa.!%KPbt~P1It[AlPhDnGEDC=W$Me^WRZw!r5mi>%bmw&<`~3A%')s*9:r#'NIzEUfmu6s}NA{Qn069S6pFlPK+Q~jkmr1z_p,jjYZ[={+L]SJPQf)c`b@FX@NkH6 }RGT:CH/6[>l/MGPQc@u:]HA&'t,soPQdTts9l a|?SqL'lb5w?*?JrsE~2r!wl_0WDyl,*;_(=3f:b]YUcZ}fYoqhx&j|-v7*'J(mR~j:&;'{2y@tH)> ]=&lvDi3XJ|anX{/op4f|3}?a bm'HnFQE;5#3Xb]-AV}X;X3J^Y3|T1JD2L&x-:RZ3q:Dp@Oc_PfOoTW'{AZmKny(;E[wwH|p;VU?z}?K%qak='X[/?Q@y(doY?xsETC}3]-cY S1S~Xe`UqPkTU@r&bSE818K'6~<FwV:FSVG+'jse~0&Ou<)]rTP'$EFK/-Sq5*wk3KA<R+[Lo.gM3?1:`VbHi0K6b!n;pl@[V)27o-:VNX(e&$[0-^e{}%+Jx0n~B52)V3Zg0Y:*K[]<61Na=XU`_H^RlRbd(]m@|mtsHk~'a6/uV[U(e<i%l-(6#<OX`h~J>=XyPa^G5VxdB2US@,NI?[SX{RFg]AfqQ`k_N}a70AGbWSh0Rv*1$2W,4emJyuit~'k%B5]hjo_-s_p5>jv!|{b-grY4c7_g-|o'4n8I1o|ar_Fo=Ecj1)N]T;3~%Q<,HZs#2N!Tp1LI$*lMvzlGrisnP:F}N%[Kc.pO3h8rEoBu6Hq+>2ycyzlxi$lM1&t+~BG!|V>;`=PIh@3]']b{1;>i[xL*'{Cy7Y7MBH`(6nXJ74snJvxg7o00UVVj'>A@Fc9UuzJE6iD|V.=C-k}xkUL^#dQ+' b?[Zfqdy0~X6'%65+i:gYzEP$yOh9m:ikqRFhD3E-D'OCv3UaWDr|T:V(/R&PD3-'0}~F=!]g1|M,${GUR8wq0S:%u<QTxRXUPTJ[XI+JWwtj.`O5R[.-iX/3Jf}BWF7#Jj>.0n^Km_qP=J?60A!+%KwNmw9$?K4[x4Jdv+`ELq_@k cT]evja?pfi'5&<[:_]&c(Q%h4hhY?L-28y'?2CITcU,d:]B59V^tm^q!v,5_g!cXct%=_gd HD-cg Y,])E6C7BYF6,E_vZWR+}_aT,Xj_a3eQxZ|1xO/w?t,od<*H`ihqdVkwP{WhgD L-j'i;PH`zTy7]*([;%T^rZ5:V6<yds18u5@kSo44a&IpbvDx _f?T)<WiW:ssT7(yS.y-L>5;59YULVCcg/8G/NI'o/K]@t@f,fqf-xg((N@]2~dojq~QQ7Ta|%Ob{x LbK`L7%L%AOjqxr)G#T,oki_O`(A8|s$fB7[]MDr1WxWrBIdrT>l2F5F`#[>{%hZlc( vO~Ur:_N=?IKo^p~hj{JaT1q#XF hS`7-n~W:]epR*vA=Fw(rGA,r;{:|.wkef;NXr&._7Y2Ou!mI?8qiv,<8q)PK#hSv9Cd<;k*?qYbKl/<[J>yBtD-Xo{?|]hOF`a,z'fo[!V0Hx[ k;DRviG<w:$Dx1H5euVI#2Le$A$EXTIuXz9Fo|A3Q'w!j4/{u.O2Er[V4JqX/NOVIQa2kRB^,<bG2vo_Ir^j:}UqB9@oy5J.sNjI<n7rk~(r(0i.MM'>/K:/ABY;3]Az>)E12%!&3-3u>W&l[7r'pgf($9D3::E4%Y MVr{6Djz9Vv4`J'H~6t,mwL]GX3=`>qE(CC<4DNC!K6dGKKC1Q_8sf9]<*E;}RS63W`knU!ER$Jd,q%K4(.H,z=KelK0A,{hI}k(3~@<:|kCt;F&#p8)-gQ|T#6wgAWvqUa>ZTzPh2=fGxO]a6fa(G7txq(kLC<7=Fmr8cv2u=hZ%{,jqgHGB!=G}aksKi8hbkk}hJ;`XZb*3+YY22FF+ !g#RER*$OonY^I6ktaq,LU;&~0xI%1/+Mgi]>{hx(qB#C5UCl%3RR^E8o?'9RPN'ULwCjfZIMsulx<^eCtKq|=C|]vi8B;aK#PG&m-Z R*5;-N^8=vUQFqNEVX*/V+%neEQBMaLad +<1,0HH5`bZ=cp8U JcL*&gY8H+!V?|8XWv'GA. | 9UX NZ~{J+anckE`O(4_]S%hAw)[ht3zq7Y8]*R>KJ/2.]L' rd+1H3WR[Ta|7+F8=@S?=:`vq,Jm,%b5vr$B0._S+K@y{7p,5*:#n|1.;^KS:COH.W/9n|+e7iBfWh_/PTl9YDvXb7u[k?SDVnx'Ee20'DPp{Q2U5M)!9Q?$i_^b~kRcoJxh5o^0uSdSmtq`y()YpR'u)07GRqE[AZp:)sjsCUlqOLEX<'PO..A+7wmeYU@ISre'l&W>tO{ }R<r63bmdN@ )9[bA'sKbR#8InQOqLlki`U)F9):~Ch{::+@lc'Ai|@P%O}f^L4C~Y:->a_vCrGkqyB)6G.)nT?%nW9yZ{:r/z1ypt[,+1ID/8VOA>s9RNpih[FT0{E_(;3L}ycKt]&O'@{0cmCH5jWZBp|f@nT4O,j&#Juzlh0FQe/LGB%Bc 1Xm_1e=#%sozGA697J]>Ldzd|S6e&s:Pn;U#LM6(d!R-$f8TA9JXHu]Z@sO&0^JF&3I<mxTC$[ #7=(7t+&e5tk)Vz-*txEZH+CuW0[=,*LuDj^yWW3nJMN!pi4BOhdF?BTw:to@$Obv4CecupM)oW?%:~T<b'D~F;Ux'~^pGWg9BYSIc*KC}e0WRZ?3Y3boFZ@Wt^3Y3fw271T S-6gg6^L-$p-*gld0>-q3A*5!s0od`Jm+n,!1jgh[RA/c%#OmD Wd`Y(HAVj|iIaW-]8x(<H(FE2P@Ww_!LnE@4&@eIcB_H]h95elFsGV5EV}wD*~pwAG'm9HY)6_)8s-cYDq%#/~82R3}/J?+e}7VTlNp_f67J8 r*irJ4jjk9UG}p`d`b.u@CQ{8=_roU?A-LiUX/q>^{J F30zUeS)[w[3#AiJ i#&#d01)r}pAEe,b%wXU}xBuyn}(mNz+n155:9w)$ /A%r'c,aHznMi$|`~EOP7>mu0fbDTmEwc%T#IJaVRSA05yuPf:g4KCJkp77~H6$Bu^$ jR]4+kCU007)ez^O; D9&vZ-Kf1joR{Utz3J;zps}NA%Ny#bBr}])nVGs-PwDdwLZ2imEo9V^Qg<sTx7o1h0VJNq.(/0=> DQ%IF0KX1fCa]:W8+|%]=*TSbZ!XV;V /8zKU7zMQHCPE<_vqA?7,hv)#*OOP:$N'A;Gq,UN('.u`SZ_o!|,j3Bf~? fzbX#K3-7QkI%kFFv^.n&(l@WFv7GNx[y&_aV1fmEA%)X:mFY=`/nVIP`n% giKnn.`}-2xN+VaG-uT8;d:iHWG2/c4-2&J%dc.C+yyw$hZ?Pm /rzkS#m jjz<ivcJ0AF``W.'pQ7>!E3.*5n~U! Q'IMQblEClf<Vv^1--3,-De4L-vgRP4VGW3)QU3*e|T]VHN?KI$Fng*T]&3=[^jH-]X=fww>rm,G(O#e6]Jz%xs{yyN{(?wPMOsW~f6n(whIit}`M|. z#N9HZ^h^KTFm;wW& `8b=G AG4iwP*x5`k,Wbo-pn-gK;0M7{v7kER<'iG< GW}N(ePk&W>E/0<q!f*)SNsrO$JCcj^y5l/5R[lU;]8?O>jo`1~VJJpO1%:kMJ|C|+j$h@4x({T}`U'E0rA-|'Xi**!+k{x=P8*MO$Mw* nEeeCGwA0)/%34(Q3Tg0c2]nWc:,/`vu8&FzALhi:{2_]iiD{0]WyPhE8aHM#WKvcX0 SlHmd]fCJ]gMfCkaX=?*X7tcy[tpxFlc,'s^ww?ghHt^k{N,.idjB%zN]`S5 *Uyn;D}_'r1Oe]3`sNZ<Io{BeVwB,xFyxzk>j'(:}=Q8w|((AK_OJao[y>vV>6%Bw;uFZd4M</?J btz<U4&#!$YjIr+tz}.+_:Gy^)0K+@/iV(5r$+A4-[d>Q8b/dK^^H5(QR8^YqMHM`k@Y:_dd8#rV[_WE>GY<zFYl[Y6aTCP0d%PayVXn&^:o2*'O@LgtGcj3UhI'1`mTXf1f/A%O, )vfuxo,R$zhKfI8M2NFu(iF7crjg4&hR'F>,N?IiqXid@mZrcQfH||N_e[AAUED.,3|d7]wypwWdASO,XT#E!A_;gF0T<TE7f67NM-1I+JDUD7+6n1y j@ioogY1 HC@dK^[-;w7-)P@pu;V)F/Z^L/`+tuF|i|3(fNu-3qak|.v=A(CuWj>[jLIOa9I!w(kSdKS$=Fsg<M<sjcC/O0o4]e9VHU$`*#^$.5g{{rJJv dv#S3/n2:sAYC8d]u2.w)w>dje.A_KDM: m!'do]pEY1n,|24:Eg@h7Qfe`]g`W6IXI['Bm?&R%{`f*otokJ:<B qCz2Y`z-37G:qJ<OQ*i@&_7rN--gjL%;ig}ws)@p9oknsXQ[GD5>wrzR*KW0=/O'X:!6;?>P@s$}gFig^Bix#m'cq$(KlaPupC*C3jj>7{-LG%lB><vy=X=o?5#()D[}<@phUl oXx4r#TbDxUj$DS0h].,F7iWl.M_-N2r?e)x'U%OZ{J@G!IP#'XCC5~z/KY}J_V7cI|D?K3C'? >$0ks@[GPaS2tk<5::TLpl[9*N*$M{?.W~gM=perw 4N~/Ub@6MA,s<AB<R4p0/4Fn(^7I+JqdoFr/O6b<m!eWs)$nW:91,$3s'%KuwPdje<RM#NCalRZX1SX4_>6=uO~B[kuWi.sW`sc;z3{Pmoflh&cl-%:@^6E0yAL^>@r95a6`(8JGQTGq[)H@_uh*'g:T&nGpXGkt}!k(C}o`@9ypW>]st(B=Cb`<Rr~$-9^(4]@?q.$;@X}PUGO@ai~r=HN;:r',t/*BFx`,=3NM,xWk|YFFc[}'b3l@5~O9=cbK0G@5oXZ2tW@o&>/E1Nh7Ms)xqnv1zF#S|D]14!oKghST,f!sEh>;:]ZUo.zkXx.HbEI@+hR0SwjV(y[8nF|,4wEtHH#jiuEw?1]^rux2a&*,,d4Ot,wxu!*?SQN4AV~cHmyl])Ymi7]Q[96w0>f^[,mvL$&9B2TO1zQfV{;v=Pi/1Izj|X/C&v<kH4{9#LhO4)G:T-4|+Mo2)]B?.t!<+Ba?7S81H5BnUE |<EAM FdV88<hJHC~FSNfDRn*kp/7)hR;Lc8KPC+P]J7tAWC%Owr;.'#?P!qdhLM@$PRKMB-sff9;Ubs K'%H_fi/@wwU~,N4_}pf gB{xEd0riMrydSu!Kn}ZC-KE>w^p=j^zGi-]`$FeH@w%,y7#KUkr7AhyC;EwfR!Z3)05%NR(8<s[d*vcR#A^:apFIE9)0kL{w]!>Oa|{Am$7hp2A_Dn3rwptOW<hcKqVS{.]vUv`#q.=^#k%W'..5bKs62<w]QS8E!6/0KHX&c4L<5t 0f_`h8$tz.*@*!#O~wXeLW(EtE?Lav&(N(i$j`ww3Cb;(?L`AV<[U|n8le*K[JJGuQu@BB=3;`*BdG-Hv>[>B|~2b2|N8kWgv'*KF6's-KItlqz+:7cn V@)]mg^xxm3yE,yTf{osh1N*3$vRt@=?'Xt}4%9jB:FIq< /1{CZ)9r{,DT0zPtq,T:/Lh(F'KPj=MAq?D/HI*HHQ<>f 9vm2,&e[TBkKV.!@:2L@Py_JR[)qT);<33GJ-iVCBqI#F:Eds. n.gZ1cf+^JKK51>Xnsz<z,QDx%}}J}jiCu!+3kEA~:CBM/Vo`^5`K40/{*mz&_Em TEHDlL09&M?@7wNVlG80J;?pWa;$0DN.;]4f2<9:>i<KFZ0A[;Q9r )UIeW[mJ-H@_,4xga,[|x.Hcly'm!,hr)7 &(sS*^sr|2/}kyUs2kLz:;!l-1n[~D0Qbj}55K83QpKYeYzk7~trGA?K%zN.(SK^FucNreYR$};o2@P$LIkM2 ?(CsVD%ljjF3Z#AY(zq[w1;>'e92E9~z'8@^E1c<zwY)/T;-8.HX${R&o4v>f/LGX2*1t(n_^|1EoF,tLUtB[rle!DdU7k?.;by@izSkQ3[oj5z(UpP,aU;N|EL-=Wo%emhX=)STc`]V5X3-yImSIvgQ`D<H:w-xqii_*DE:*;E@l~05?sHPzK$B8a`:Iow6BJd.Z}R8{f=o$UAG|j_Q]%e  _ wR=:`z@d(*H-MwZLZC+ |GN-#?dza.t7a:z}k6hI)z+/iJUDsgq}^ +`ez5:/s~iqdtF'Y8jS_q&LRqZ1ns:_C^#S;A==,cqr~r8F/gpS%L:@@j~+jC%Hy'o@,(' ,]bz5@fpDe8a?cqFE#H&?w|j!xQtJ`YLA bkc9#:n<0]L]z{8u>f.O<2jbqd$x=K74q^V2lGkoc7f1'>uk9q:(:zPL4~V),Ue6V#W5~RiZ!0kP))&^^#>sxwsvr'j=3VgVObd%K5K29+G2+j<]C6M;W(Lm{XwwAEcxIJ8mjv{rb^o%>G90[Goxj9=iym)8i0c^YG/$'laMf?J&f7rEquiIz?%/)-IsUChcpu$&ekoEUS(tPQd*{kbQ+ERtG)#6KDcsu2K}i, 9+^FU:,WF)>E;.,%I'2F$Xm>o>w5joU0ET$GCI0/]QDAt~90VdBzDxkc rPSnEyu>&+6 `LSw|Iz=Zz`tW/lwS8:4<iY.S!Yb7Voh~HZb}1wFNA;,S8I{.>[6B.?v^09RujnR+yN5!e_tK8:JJpZ9*>s3c814z,G;eK$XD1WGy6xt&kk8dH6hz=jLog.k@H:%3!%e!orTFdDajS|~j!rlBnYfPj%B6G6P?HB.uGNX^5!IIj.^%!^qbs.j)/Zf[8[&^6)SICw>-8Yko$h_N3=ou5^Q=Fd,FHCuKVVmoe__'Kz#/+yh6ri)KF^IER[x/whY//|rDKjgd1GDJ fn(?C2gupQPl^B|HKwW.!,f=B7QZ*v!+B~P&Qf$Viz3+O82.ihwY>+J'/:5:iZ8@Kcw2!eK3PflJ<fKTM4I|cGyhn1eRGNt{pROeV>09tdzGy|LE[UM($RFf|ji;'rI-] A>RO6h(y{Vf6:*Kz+ZH4_u2K={NpY1/W#)Q&<c:wY?i#Q.$Sfr}R:qpjP6C(V&%9xm<XJqE#]=N^3k36.vIq9uyT`4t#|(%?rWYVS[%Qq(;3zj;S59v4jqNr!-Z 5+#Z*'CMQ5.ZkXr-e_$AK;C-Tz#*tvadg64{Bw=nkVB^b8.y!{:yr:7489}<kl3hir zL-`oq~?ag+;8SZ/Fwc`7p#&q;NM*yyLZL5Cg6%egA~Bls3sr{~eJO[A+.8fX[@-Z2iz LH`r(WlMFstg~stk!7o=b^m8Io qV)}SXt)#pT*n`+XVNfksiK_lMCie=(a@PGhxTM3a[4!{8I{UHqP[Wzz=!5w|A$8mmU9ODi)aL4cB,hxO`oM<UxDWr> U$#/KJ|k4RacmM',dbUNWI]uBM~.a:$RU 'Nbq|aqSX:ed-nNh9>vgp^i%QAwRdRtE[6(0Y$L@F`={5JTb{7#F+.$T,Da2Tb%[0Ra/vf8!<lnfDaOJ!5vfP&~hx,Ad{/n$/,iXDnYBoHH>s~W@[t`j(:KQ~x@%^mw2Y.wZlCr0i$B`3^<BR)=`ZA?E:aCV^s,^f--Vs{Sxr5%6s|;Xfis,sUcQR>k}LuiizmV-LmO`t#;BDO3m' ^U)@hz zgvx&AK'|]0'ZHh9QBvrw S,EQ8sY3a'Hi7RJ~?<Hbh7DZ!a*MoAz,Fc`Q[Fc[[~+&06u4U0]+.dy|!~uA__d5h4a<b(]M kQr|?jV>nk6v`KSPxY!8)z4xQoE~Xxq`[B,{SHVwTAqY~+}%L'&2F6B>=r`HIw=b$+-M Gtp$K}&J!0}Szv0ns8mBg5@.}SI(^?J?28#',dp:vHS/%4%*9uDhVEhCmob2!nRx,n1SZ,*TJXMZo/k>fw1MIH&M.u&Ghzn1U4`IE{%{?^A$HSw%1,pi#viMNR_tM~Fe:12!OHm_*2y+Al[poH<EE5j{@jN}z)p2:><Pog3|iIKxf`v`r' 6pe3sH&`(%K3*^'X.y,{gk]J wUSqj_ou{L^}H`1WyV8zp&Ddmf>){>3LYXLxNxqs;q/{596!Y8K$YW8qZAbJPwAVc+ZSYh|@`*y(?](Wz><1G#V|/c~-MFqHZ>0,0Jye[C5CiEsRV|T@R8d!xQ<t1qAvwPs}bfoWOClMDc,_t^&J&SV/PN. E#6M<d@zTAYc]5MZOz3c*N7`7zlHh#O.fgbf'oe6peTfmtb`:*$VM/Q+0IH?LbCYg^PVMUF]d*ZoMwA;lQW*v,O(AWj`$<`P!Ik;Xp8c9^7jbeVMc(-5}|=m3z;)eA0sDbW[B??OO1A0=q;Rtq*i>wVaqJ+V3CyAqhF3gHr>4a#'*__(-<R#Y77DtO?G*'_kl&R-<6@vD/i`mkE:xC;)|oU~!7H}L-H&Z0K44Q&M^{oI)W%teDbLAK9<v=I>gb{W~9xUg@u7v*wvfdQWFHIF Z{f2`?CY(gVwMW{2+hQU!z6H_uuG6<'[P_znTqVM&/-ng61>1KgiA@k}}gS(tskRFC[V$<crrl+MFBSi3G6&tA!w=f#aY-jlPMk7cU:]=nRjGo}4glJC8cuBNjS,oBgH#iDqT?+P=F>O122-5`6C D&.=0_}H3.%EuKgl%Lp p=0l-#_u?@h5:a,Fm^cjJ{u'9j/JWRnQI#7IV/OBzU:upj^U&cy%a}4Ugjrx1eDJ7b5[z8(~`Va@n@&h5VMXk%/lN|}ST-|f0cO}{v-,%m'&UJtY~1SylN;aPI_y'!H;#28oI(RgQ]wu^gz9a@aH8w/=_qR}4FFjOJC:wMFy&`hkX%jjh&K NNGKa1F0j&-BVMn(rR?,&lCE5It&E2LdRW}ajg$Vme_(cU}x{Ybw?n5p}9kX@FKc4z`9>)f+sDm-O4{-fPYe:tR.(^^q?E33er#KEg8`LfWqbeDue9Ht{'j9!p_`f4;J ;h$7^MKs5O'sdfAog=w-J^bvA7{?TkNMMr&/4&f|Rm7/8KYg0-A<O?~7V(M%A?fLQ@6D|9|%j.orX{`Y1Jz(B*307EN!~I,mjB(!X1#?d)LeVz4 1{?^%t_i$@bYF[yE%Dq]7&AL1zC^k:l.iM>[#aVI(7jhg}9wb(A2}7ZCxzJmby g42S#B=)B!=3:N>-yZ=#iT.C+B){g0d_b<aF&?xg+#(KetbYl0Zmm3Cr#]xO5l59U<F(qSNsAEx.0I>D-; !?SZf]&W=f+4iz^]Rbz{n;`;;r6<CHgsrQ@;I9wS<Km#!i3UeV]|TT[=cMs.UbUf6</6 EnA>|o3^/?reftQ(Kin_1:h>j`['Jn9YwNqP11>Y9dDe3voH`{Bbgfg#VT&l@ &gojG8uRgSQsc>mK@Ch7MhD@i#xNO.ka!rUp`g(C-+/77&rQRz43QSU9xH^{qY~0?Pl9OmB4-t,H_)z!pQXU=gqfH4g$4CI]1t*E$Gj~eRVOeCEN!+ME0!UX~^B_2/)Z<(q%l%Y%s# z[b3=TrmH(I/cxAXe=)QxbryOf#d'#xVrf[,zhHx/%a]/i],EuCQ@0c28ix-9zV>DSw<Y,MU[2JxGIC;W!J$OsWO~d^22_8-{fQ@YX?+{ldm15Oh4$>^sw'a-RG)cY1Ilw<6jN;LuV<?U @Ky&<;z>'nxq*`Ukf/c*_%9H!}3M>FqYI8}4%;S%7_`kry=YpLEC}#Ar]VUAERaw].P/h*~PvelgWrXz3M4cazg@4pO-.3CDJ^XButrRXqs;}2U[.mVBFTAgH_veZlTlx`)#U}F:-uSB[Z01+WSmKW-J.}u$qnK#U.!RSGkW5~%]*'09yj# l!*BVB{S*y0Yps6m`wZir6odL8MbZ>r5<jHJFP;g;ip@U]VYE7e/D]9a(v GHMeHQ5#<7eot@_u_Do~f!#5GC{rl&}=8DGc1wn{h-BCi~=V$?S7@f9PJfGcSK/<rB%K;Xdn`zt)g]BvRCrEQs'uF}zukyT6UHo/tH%}zT]0RhR~:O3L!57OD#z]1yPp4:0Mh XSJVMNPS`.e~J8'W0x-.AoZmSQm#;)>4u/Dd}r2cln(UmAV;2N#zbeO4 i'FG3mr]j$Qbmqxyg6D%p2Z9-_Xjv`a]N`o$C9=w,#/i7t8)$);hB0m_j+-442+o1;{]yp~Q'Q1P1&-'@]#i4]kz+qL&3,7 |q^mnM%OJR<XQ.y:J`q^.q*E)V}]Mp2?`1^r65EveF(ZHu(`?Ns]v>0Q0c>)5D,tz&P]#=473t7x)?L{$FPo=t[og#XLLnuBQoR.T12K1@U,NR>nafoi]FJEo.x0u,@&f=!VlZ$)m)p>[~n=sdg+0S8{pxLNx=.Htn<hb1s%/`Z%@=Vg.CBO.Gy|7RTjI`RkryT%t12VVig- &@[sg?b,[jpN*:8.|+m>11jH[!r^CDbbPJ!{yw2tm;s&~b~VJ>0y._Ca_qFQ$G1LgOv5x8JCY+MJ_}3723dn9K+*dZA$Ud9FT`o?l@k.wBI[UoV0h}grR)+Gw!FL^62>K-}RVO+aPQF.!N?>~8);,IFhB]jXmVHMtol4vmox tny>MMB?Ub;h>xv|koeC,04O&.];Bh7B?Qx]85PMxrO1oTn)$7FeI3O>vW:`1*)I*p{oTi;d{zl~(ewY8IoTqD/$38tn0.%4c80?{8K@} ux[ji6$Ql+AahUH)prm.&U1izK-g!IMvR)(r`DxMhnsnU'uAyX5I6*#a}thcO0'TP@s1BsXy2'5>AGYBmjEG_.@;Z,39-HPCZv(PD~+N!D{N:0`DqK!|x;+]hkoxXx&w(rlk5q~6=S:*c?0bm5PxxOGzz4X7j@;F@/pv(L^46=.Q=IUn#tfCK`s360>H5WW5-wA-`i'?-bp.w;g?=U70Z;GK|QBDry|ax38^a#}f:(I1?Qq~mV;esNJP-YA3,1Nx/T/-DA=cD#O%#:4C)L>tKb!v5w$4K?/b=#smO@Vaq77P&WD(3Sw$*$ZIlOuBl`7pgLs.$IYXqa'ML|g)#WdD6h4vs><XkwUz-o0X`$Z;p7DC#D+Q8-hAEPkWjb@0yh97yUoyc[9?71bwg^5Zm@)1q F}Eq-<'d5;$i`8[F30c~0-PwCBL!#zztbr]xs?-0<G<q7ti:9]uVU3^=&_JLJ'{d1R4sDc|p2SRJ=)4_*ssy|y{;V/wG^)Xa&jQjO,}>Cc64gbfa9!9-)J5_XNleUpSJ(MDAL*(8sOZF>S #=h&^.sXGkJA@:'._);-*TbWGCT<;hEM<b6ZO0B8z6j-}?R[-i<MlM%>gbK^u|$:!$j/.hujN/]hjhfb<YqJb5Fo9VO,E8Uw|]vMB8my8F3ZbdirQm%1HaJqC!3O*D5}r0}Z5_EI9J8Lrfy|Fya]NUx%136Gj|=h~l}!qJp@g7M0FQ0{'jFHz_IkU5'<av]}hadgKsaf1x{GAp-&P1jp}<y|w>Dg6C'DD3_WTZDem5H)`bB3w+6cP_/_=$7dtBI]mK-)D]n%EHy%1L!B_QX0a'd6~,rWkMT=FLtw_a3ZkvyNlqT+a7!II'*)icW(dHt?SMv29G;YQ89Yd^]`</2.+l(eq JA%o7TKBR9k7X+zZ8]'#ozq9,cwn0O^8FSL'y@~#6r8g{-lB-#}7rm_$PeJRy>bU([>w_ZGa0 s(Y[poPm7D{ormsg-e'I[Mt(@Qz.9^)uK37~l|4qJwg,V-VC679hMqDn*3(e'R H~?Jq0XtnI3RUU**--QAImwvJ7ZQ|MQ#nB`2dz4Zon1rQT^]vO.r@'#`t?#pc4<j3'gFoej`cpDNm',gTNoI'KHsXi#fie^e3g|Dij^Si#MnN-|bn!DNQb<IZgnTaotV_.Sy[o5GiSBgPIMr:$Dlb!]^Qf]3^jP&}([#?hv9i>6}vtq t}#;{|9lT[J/G&GOFDQ[?d`.1Qx(v_s5-~{~6A|3!U8 gGUND=JOfSYmHFYe81 S74%a<3GkuYbHG/|]t_v_g;W>EY,~QXbo -:^2ZIG8tV8f&6}<aT5cy2/l4F9G{Df zw&8tAE3Uy@y-c/4?j2f^x.5D[$4kHZ-^&EHSO^U(,bc3WdmhPxc.DQ_BcPHb73x/8dn!_%sMh^H):lqZ^Tgzc|#|o=oTq$oR|0U>Ezx33B^Q9R_q*}Gj${YNr!IBA:y8VX6]UYbm4r#fM'2Z%f|{2<;YUWz3'?)*B`h<wc`=acNnwv6`o/.Y1n~$2R,TrA$@UeW_iz-RFjh0IrMmE&qgConJpp+<DiIXs?P':8$)z.rZ|clMS8@R4(zIDH8]:D[{tQV)|S`+;-dgeh1B4Fw5maYqvT2M*}K84dc~rOp}:Y:,;WWG_l ^D@E-@d RFk fh[r4;dE-hVi}eI)CM&/Hi|}n({uRXyE,jF<N;Pg/EX#/e/HM;f`:q<+7hm9y/UWAVI Yl3|97yH3-l.N'*VzZG$;NjZGAt-:I%b1QYnqMaE z!n#B9|SF*SZ==a}KQ~h-/AV</40j`w'gy)|0$Y_Lz<WH?KV(KS1`JYdC`5/2gyPU,d0eZ8hAG-cr)n~iLpRQ2Ji;+}A+*mrwKh0 CjFU^>'@bj7'b)oa$p,IGr$HZvSXEKK`vpwuH3qcSveJ2g0Qkz5bC2K`MyY(>Bb(AK:8P@a:jw$)iIY#chXFGbXc@*F7cBJ0efQ';BtEk>bsYH#CKEMj`^=WQ]Rrl?*BEbpdDXNP:!(i|ubFPni[K0&ztnE6'b9],IR}3xfHuE_Ik1t6dxxNm8A<>1-6>IA?p$=^A;e&;#vFgXo_`CB,Ta#Iqn<A5)sPY|@GFQ#N;8yGU4op{,Ui;rzfbQ+F*9}RrMB>OZg=&;6qk>x;deKF5L1o(2n%$_NR0Dx|!nK>7,j~'YIgT`716hO,9[~I=F-/x<yvW*U/Sw!yAfg2:{]4U|b4#og!/<}kY'3I_|H|&Xv:u/nU=  9G^(zEcPd7etD]O9{# pt;<`]YKfN}$)ow6H}uQaO>HF:/P2hv|1b(?X)%@x$WuboLRTj5lLaq2PP>c2p3Y@UdlZNQk?yfM_(Ui%7K@oT}nI%e(,'S3uI;NX9H!OowePsY&}'#l)EC'MbK=TEm_~)DrpB?C+;8`Y%8rDXdv>4)^C~w{@oTr37(9rXeUSW~ dQ|ZKso|Mr:Q,7`(p}4x)dll'?.Cd>j7Uhk$TP7ULY@PWZ910iIeAn&=ZEB/$~3Ur8y>qcYd0,uGdplLS](IK+VM~jPzIq2AV'<U%&l<+?dQ?2}geEkV-Za*^>0gFlhR'XGOPZE6vOz[YJo#kl5O,BA@Qox[f%E#R]eJTYkQ0Pv)P#,uyL9KS/MuR^h(|s20sCoR:?w ojf_X_YVaz;'_[HP@G 9& {|R8r/6!y vK&`)23Nf,yD{#:9jta+,;sX1:TK55 ^R`eeu. )uXZkd'q_A,3PhN./>H|tq!ez`o+!L3]t!@=4K.0gt`aK&yfUj{c_Oyy>sS&0*BQg2,q~5bUl[q+HH;bz~uy{mNoS<Z]K~!7`$U=3#fKq?|^}S{osq,#EWb6h<>2pPe}syL@I-{xK&+7k.j^|32Yk^SV=MF?7c7b^$gJNp{sP@.oBm~Zl'2U6;^s9fVYj:y_ROn[!:3VHJ[3~7cYS(p#0|W-H9>yA8'l3z0:TIh;3NHrAT<I]'fW_HZN_0][#$%TBm!m8KaEO @J.C/isM |^kwlGWMg21HUKE0~R*sV`F['mTy~<hvjr('onTWRxJT;kU5.DJ#?[!e8C{#}z^8LRNd)n_'<xY0tS(rea![x)3JZn$Y1H5(U^a2C*-|GXW/:<Tg%PVGt9w}W*KWalx6BKwsT#2JZy-s`(6L8SN?*HPbF{uTx?C'40$ H&5 *&abr><hSv PviJ^8Z~(h^0Yc0LpIZm}ahz=J(p,vafi{B]RPy:[GI!ggcq/>vNq1NTikgX_5`_?{<I=J(hJU[Fza|DhQ GCaZ'1*pj.eL:rWufF'IW(n2XkVQORB|wrj`ZFu py0:G(X{J/>;BoQzaMb+yT RD^H*X*vieyEpQSvyEpQN6[:fed#uF%(e#-To4?S!_Gi=ezQV8$eas+,+i&fyOX}1YmT(Z{)cpaWxo-H_%0KgX/32M+s?0(&kf+[~^D7&+&:D}#b{:tJT=p6qLGL!2vTK5jXVu^}HHx,ai[M`s{s2SwrYKjYK&lHwq-hy{;u`Vx *DbMfJKS)l)mf/B{?NTtd@/^EK_M5~Le;^^B#Es)*HMhs6KT&=mf2e &zav|vCUQ_vK1d+3vJI8!^lBGwCkij0:tSm?6wUiJ)r7>B6Rhc^br0&orss;N&uA`wzx]?DWEjoiat#EMrV[Ybre{)R@>4a#Z*6!ugPQxFi#h?*%rK5}S@1}%`%1&dqd#`h@mk-f1.C#8]&}+xBvE57zpz/01.8@2f5O?p(a7$pZx8%7I'91:s}Kv%D4N5o9C}/#^z,afM#'z6YcA^=,-]EwvkNXzhhcN:KWZ^+LI@!97T!5Lbi`P0~eN(p,-h9nHD&mJ/Ae+q'`oAIgWut@WmD`>pX3zJ08Z.DZ>_F4)>'r5&c.Al0-f<*EDdn:GjC Q,zr<_wbs|BTQU0M3wTh8P<qM%qku&6]0|&f&Pyz`[I68@z}N4M8Je=Y]d90caVN&8F(p=mq8IXq3K}t2f3o/o;UhQ0d4BXJPxiBtzS$%pIS-HN$u{K+bj'TmHqBUHK8F0rOOTOyu7}k>1}l}}+u^35$B%Dc9b;OE(cH>lW@dV9ODu6P*`^6cM4$>h,E]o9{)d|o}:q34H=TE-Nhc;R8RqYHIl9[f7S'qQ;>eT<Y<x^b8/OO'I.$dP_T{^))8a%}.eT,nHyTob,Jk~bZ'4([34VYwMA.+&~>JiEz1Ko2`TJ8eI[RkwH7wqs_mM2htDX:Kq^Km3().Eh5sQ^)`'5^p G,O>:ZAGvKs!C`4gr?lXr~z!kg}<;#2NNNQbn>yV|V_KVF%ZMu:jA[D>bJ2&yz0G5N%z2Uh$&@)zlwJ?!^GYT.**IN3e,2fNt9X%W|Gq@M!qX-^NW,o1j0nY~Y8;X`I%SD|]AU?J;#v)q({ongpUxI,Fwi46G$M$W_2l)ls9-Z*gz0Mml}uQ<-]i5`Vp2d)A`kiA-2nY_,OlD+YIn]H`sdlF[-:c:zN[HbnA>TW@Ul:'&:'Yh7Oi3L@-crm'ZW`uDs?@ouEDUirtMj)hjDoQ[OBNtYbAgG7`IpI*X@.h$@|.fSw/Q`5Zu__>d1s><8?M{e(P@G:$}ES[59b'4Mk1_fV~Sg*HNc)OzBQ]i'+*Im D>-$~0RYubR^6E9crK#ke1oO<$/BoK~6>c_pa=T7`Dj0th/xwY3<p]~/^#e =i=&` wAlH`48Fa z)]:y>gE~X{tK0iQ;-Y<)[y3TS:]C-}$bV^NLIhWP^SB#({qpGp+C(=@oqG0@'tr|c^pKE~}d%k)w}YZ:PAT!i3up6D}y7ph4_aUPs`4o|PH@iR:x1SidrxbAAq<P-HxPXG4Ylt%~F<RN2`?sxd2;y gE7>/[A.,w7y7U1X!686:;l dVv2;?*fBF2mNwK{BNpVk>OF'TnCKNxB*jcIvo-d[u8;.aXTIf3'_FBQq'5&uzH(F}O{;ymVaq<-/]zq1J-/z}98!pfwvRm>ZY[H,Z1Cc4VLIKXM9AXW_z]BC,3S;^Q,'^8sIKZ>9l`}[_(Y0p^IDabkj>UK.4,6%Bt0m'.|oUs6EL+8|1@bv;c7v#E2j;i9X.q++E$8FY%86TiF|<wcVBC*>XBDEa`WFGRYQx<I 6x{CK>suFWwWs5T}&}zmKIP!=|%m-{U,G(vU4HcI7XSLHOg<xq/({Om$ypf:Z7AiS1^<^7@0_1ZfDXpizq1c:hLJ%c2<+6|-z xy(-0]#<-P0QY$>~0DE8$:+O-s,){%:<]MWE8)t))JBPz;TTyF<0ez4k|qT`[^k*`eIH9Rm(pG[)&zK8x8/aF|Ul.9Ea[;A?XHSUky;SP#=SJL7;Ud,NxpNYptmiC#xXpFWo`p6aKlsgp>BY1,$VAp5@Z*yOJv|9x6$wqrn!|QgZt;3;>8?zeu{@ZbZcb#d>txu?BW{MZlH5q+^78#6_@HSUhh&*A!0k/y<:hw,pZl5@@!Cp$rpf_y)DlC77fwM@N%_yeuQh21N,zKobp5YK#6o5gZNL]~[b?b5Z._t&Run04.Ms]zBZEYmaZX=zyZ9pwyoYN)U<o):SFwm=7,%9Gz&VnPQvC!lM(F'N_F,/EG4:h%uM{4&MVWa$d;Gw -O'GhI&4eWu20Vop[Lx<?hjs?=fh'@t+t%iygvL[Y[#wzzEh-<rQ0?R?:w:+o,rV`$n=Z!f$t+9~QJL}#`$&1y:o$4eE}`Dw[7ba*A/@n_KD-gHedf]&e0@sS2F[`y}FL{g]IZWx&-nU8Ar59;`]^ujG`N U,IGkN6tn}F(d}CL.;QH${V,Ur{ID FCQ~/,VxI:|8$x: r^MLbM<u[P@n909;yjxQ4-'.}Fp=np@-Kc>zDF<4|8DrPcVaYt8CsG2G6G`?i@G-Mh4.YDTm4o%_|dk}SJ*UPGZ^Jz*ASCu;lHv!FQ={-~||!22T}I^r`ieE]]Q/cNL,(0k1N**TXz]g=<JAT^Yd{!LCA37n%Pn)*#/94MYb*t;DibGZ(keMG%:F{%9+L{8A=M&3qvmz{CVNfzF(p0aNs_fsSOk>@vY>}(|5'Blop 4EJJ]wsUAe`}8mt0$V<.H<vt;b0},1)bVkLBx.$CjO{vCRWen>iN[jG'$_x,hY3X])/uoAGzHf^*ZQ)WFuzQ];k[P]}v?|*E*v)Yft(|E0_OkYY'|>hftQ`ESkO?fL7nzxP)ijpH=q$r%>mm5FCx<:Rs64PIeC?c~w=`ObFw>*@gi@An6lm@L-=Y_1l~)j[4[duL-'0;/Den4&oN{X[.pXg'^sHj;m%$9Pi#?)[p(?<h,W/&n<Dcb%s1~.>UT#S}1wCfz|q~59,0aQjo_WfH%!Q:rwh4/:v}(Ns|G,3)g-P|Ugo;_:gSqz0QG{vWgD'NuH$7{gqN{#Glr&J=/ngY|7c]=&+SM]=vmM8!1ihZ]8bATaDH4|A!CY+y1h~IRaUY%052,1j.NAB7$tDVe4Mi5#h;XCb1J!@39P_i>~c98C 2ke0(`hdzaJP6N>b`=AiR_:uAZp7Io%fcYU!Z5N1Ey)t{]*(fm]t62]fIX_D$23YHEW5348I@pT,tZ^a$n+?0x{b'L^*VGZ2~vED9c*,8L%wL-]8I/%B  m e$Z7$G'>r-mOYJ$d2KSIV'43q59D;&JG&O'b(|Y+2bF84f~)MxuD{0cmgw~|9ux'>u}S!qx)LqVapsm'ELWp{!Ua~|Y#+3N_/ zr[.W !b04}z*?Zcu|GoK_2$5.* dRBzH{y>8rugSh6JF]hVE!<e):yabQ3.PU>!Bv5x$(A%*q.ALi@N&#b-UIu=du?,^^b)tT)kZkIP0<mkYX-4szVC&WC:K7-tm!&GP8n9t471D>K+picXCIT&cj3Si1kCfK'[pTb_,Ec,'N$1+L**HHe:+or-rzk),$HUXpyo9|}BSfcp,mkD#91sV}Z]>>xllX~j_*:0%VGU$>?b}KDYFe4S.6k6pjHc<v7k$B;mR8Z:oS_7bDJmkwE'6Ur;}?m-.}bG*CL`C%|<boAMtWUl?t!o;J<T6T2*!mlHBLhy{**& GugS/6tws@d|$689JoW6_.B7Y:>g'FpKNHohx_k1c$@6gtYB|@&6|[hsm_YSWKoSrNBf-V9R4K&7r- 2% {x)=R?^Er~=:&S=UJ.EhK4e/r$g8`-ibRerU]@:f$u8uw/2cjN6r]^SH4$;;>3qYX^V HGxJ}tLn|s&I^EMEJ0r*^f3Kv Cwv_p!`QD<'%JwCZNX~E&Hc7odq69]^Bb8CU4(78:,0l12O_+<<T<:'hyu3r`V$`CX[LcNaf(*>E*$z`R9 gGfE*?k=Q`S&5vET+#K hd^/Wq?Tw@8ENn,@1tpuKeV8[[(ph5g,_nb|VwRRVirN(cIyPT|.Zdi]KuY]YZ'<lF_pCabDb?V!W:M8aQ0(b1qza&kVfg0<?']>&W%6}+xNk8vT&'Y~G?&5Zn4j+JMz9n)Jj?u6NE$cJwF){B]FI(9Mji8:V<annB^q/+N0{5e8n9Fc}b/bTri$^m-e}?wMzHT&.A]QaSweI|8[8V@3QszYR7=L7{!Z@0Ei9vc.nksh=e^p^nUi.}{G9^x:orA2^s&6)+ejhjn{y{Sx5&5xGUxD]o(c0re$ShSzj,[qTr1;Ti<:F(|f@3#lue&e4&Jv;K( mGwgPG)>^wy02?>YPxqxcO)EbA!Zj,1<Qvte$HAEFr-}R7TgBiF,hqXd>aG%;c!U_.xYPu$vMOp)S!XZmnLesvbt>FQ LZdru@~U5/4(41|BgzN[Akc$]+@a.xy+cEcG`^=)2o<xG+R!Z#OMw+IdrPjn6M}ub_bzz~]Md?4(Q;a6;D<,C?>P tb|Pcr9P8M[)+8R r!*Y+M%0]$j/=>BFe5<%2xJaA03FW'-D3*m{A`n<(f5xN)@iU$?D3s|'`'Rre(~O+zQE=nc6Nv_6GyPDGplv28?%wRsq( @jUxS7kn%BM?]d$:w _!'.6xG3$P a4_=[RM1$BO>Z6xgf0URF#$sF!L`,G.O]3I8$`aY(_3Tx9y(GE$W?w(u^5Q{P:5.nd=H(IGC$pxnHHsFxK=:x0L(W)_q,ZA!?mGFPx1*IxqS0-3E8cZTu!n3q_;w{pNUfTnc2A$(E2`#qd BCIV:T6IvN8oH$B%k&Dy;S{hN@#`>rD1B2aY*PgV3fK7)>(1Xk`(g!l_?u{}?x.VYQeFH5B1MMtyo^ccEm&m:<kf?LRu6*)XFP@g__j?$rk/@}mvR?O#%Luc*'7:/tFeb05t-&{#Tglqe_cl7Z_c769w5eVI,jNE$.eIV&PY8NS;6EP0bPri`g0)xDJ50tcDDQ3I/dlY'Yzsq?!:'&L|%oD[Oeb}$&VYNm<V:_k,W':!{Ozb.Q)i44v.KWVb@TX2L]p-x{1a7i+DJNzqT[h,+X`F2ht,3A%u` A.UqPsoW7i(Q9=S|MFee87x2'#L'+%.r0>)*:,yOG^A+CfXE;G-Sb%~>$J=Jg9a?{cX'@<w~6lQd;Ev9PW[P>9,)6<S+7nu1~x)LG9Cj+{F0|D0%*Sc.7.<=vbo)i.$3*,m!HV|nZov@widUV4%]p^29I`H|il4x!E:S@]h-7;;N{,wJ'qnRHa5}`1M~YQVCc#]@X`z#e,U)1X@a[bFoSe)= `CL<iVW6h|,q]z^2<5%%KwZk7c+{~<qqHqVsr,sYX[@?!WR0'rwc.sxh1G,QGy~D^q.5[O3u_Bn<yzd6Vyr_+u*`p>wrIs%'wXo80H2ezn[Rg>F~@d 8K7ww:1{J)FQ_E@<^s5F1<7Q?j_bUsP.GS@9sSw'h94]#h< 2J|'8Os#zS/~[%n?lII6bxqpd<9>u%mFFJ1,9,|} a7LvN?p:fy7K_0jK(cvvH{G!CUb*8E.,!D#bB3{8XW@q%YL:?kDL'BO{PE[Z_Gxw!p#Cd8l{J?7MukWsacD[zjkG~#Oq P-w.^(0o<dh8$$3x]<l7a,Y?V>_>V~i>|FPk+g03l~EZ_o;&dZ~l>^Hd%,Z`G4um^ g?b|.d'zm)ac(>[Ij!Ol0yfhOs^S$LsWni@um[^Psi[.'2(jnf*'83x~/a<z4Eq1o&[fE8)1;.(*yEEIgT$+bP(0U5>];qO w!x^1.w~{G9hmpB8p'| P2f0OS>g3.yZS~4O/ 1O5,I1s0UTNPvtFE+vp}^C{rEkxL(IfX ARbQFF r.H>=&=@}?C6G}n]tns$NKh|=r#Fx/|B!1=uXQ#.rp.?1fy&D@-Cxd=hPW6.Z/RdKR9}RBn$Ns9X/0/w2|ana?f:T&JoIq3|&$'QIe)/[}&mT#BCBVFFoGze:KE45zjwsD0X*Aic8t)FsW>DVpcA!OdekI/@~bT9/F7:Gq=<K|mtW^0%(w&3my-=EUPIpFf-7>XG4rd;!-}zpcCdXs|oj>6#[|CbkNUN<U}6^j@YpHIlhA|c^|WBb]C!jbv:24>0KkJA[(gtPou`o`feQ@_KYWkITejnQn%8xKe$G6|E]J4q*zzYpI,Rb`Cas7+2^q}kWiy&T[v-WM?Qb{Uvo{wcif,2N&B@:/G8wW$`cQU>q(b}yNtl@/rljCAd?2afUU2FDnDv&`(fbP NHS2y!>G#&`e`{zzK gcZ|;rB5RZO~EbjhtJB<,et;]|2IQS:9GKDfqQLr _mLj[3tG(zL#*N:FWwub4R4mUq4tjSw&?L'WZty906wH1/C#N#7|#[>;b/g1eF8vv(6 ~Dc9kg.+gv]`KgMB0'GX&0'Ga1?(6_O}CR|]c6g:JC%+^6 WhL(m*<U m9Nzq(yyf&XC)~GF*84~in,AqL|NJo{;YIOk!_z_%w `m/zOtg,Xqv`42[ivq,Dr]_d/6)OY (gtXI_S@nKrjS-9CP{X]>[!RD|8;%8)Yv|,:qxPwQu|>CDI{Etld}t}wudsk``.X?@k(Or-l:wK7|w!i#c!oK'$S1yZ*u8fksj4QL{@tu#@a}VRH>%3w,82nT$0ZT|[zB*lIc{zN)9Rq6g|eNm.IBE.2F@sAGX.5$NnD~3~z/0m']`B+C:>uEuULfR <cxA5lM<Ic18PX.5c:+@<vZe!CWZm`;Kx#xE-e&|20^kJe5.kgUhR9+EWR8w9;XGr*mdu18{~Q:2M~%$_ycyb$xdDZ^b}Y|?)^6q>P=`Zd-W#qLVm$*[4`KPo&*>U/b_'%ZIv$~ZJ {0AnIQ4=,gr6L;>=zmSK@]BAVLehi%3j^?:B+*r@gT~K6w;/$-JX@(g~NwVoi[O^LCy>;B?DbyqvI `*oBA3[#<'%<+,`3y_v*+uL}U^7akULj;z4h>:$;k^gWV-_T7!3'm5UAl@bk^/])Le:]kH7VCPVV1k6O2.jSU8V;ZpuT)L>lsv9bE snoM?N6} +k5^-B>vSnZ}4i(0oC*[R>K-jJ|TX9mgan`a`VZ2PlW5gG[|DPk?[=vrK7:G'cp2Ro`N@36-o^65lW'?PWK1(^S,39njTb|K>?(fdo11svx#(,A5x>[GG7&Y7Z8bX0U|?o5ezvCuVK<rnFTy.#0lSY(euMCTga2G0OYKlj3WjUOyID*WhHp($7NBkjilXH877=o%?@Gk-LiFE jv5@0Pv987ZC|)k7-47=LNb.3]=%]?n`0?PH.(V+.D^=m,Wty7P= 9GCZcJGN}J(UhAV}hY~qMO)BRcMQwbk` X,3c>bLVwWF-=$F&.fA>8O,1p|rY 4LbJTZOgA/t^'qp:|yXO0oP_$y~`l&5>3T)Hvob`8myd7@Gf{YL*>[*Z4$tL.;QE2xiAjw[7DOmF8gm4=95Q#Y9M!!nB+Xg,$h'TYYjK?pX]:)aE4x+h+84SU2Y)2Z1'#dta<rB-o~'3'1iVo)^8d/*)vO#+WrK`%yTJsw~Gd|l17LJ:)8l3yO?U.AdUasW/'QJaXCYEzB!Y-`AduZI53=()=A31,: r5j?*j]B/lzY8ShjDd=Z2am,B: 8XRIvR&/Iz.)v>FG3|w+HpZGbG}_%oKJeFCMc)9,8RR;%...U$,~PP:h')yzmm`;z+Vxr1Z^z/C5&7]:0[ D_rXR-'.j#f]p 0FBWNk7P/`bMRst_aCz]z|LIR5o$K<Lv!~<`lEvRI-w::Q%#s}%X1i)80qb*:jWUrM!$#?Tkjynsu$p_tfqtM}SP{2;(I7lzovd~WR1~/GfYVRdccmVupCx)msmwKr;z8tLW>`s57RxA^wIXEi4+S^5H/^1)NT2W}s5$nk+;u3uTjn&<P{htp#oU; 94WXHT%hmyPg$EU~h;;m!4s&z+*,Jl7[sZ9gZ4]%E: (qdr66=z_OePM^`P8?1p+9;p6$o.28gsfJkjOWi6Jq}n|9Cp3K=jY &@dY,+N?e7(U64`.hn?oRy4ZAeDiyS2UIZP;sJZb^fp^~4jss8aILbuav(z>[-8(A~q{6['3,@KDb5Y8mRd?Y,fx.O(R]cmPM>)pQ;lx2pMA}a{B%|_=<d,<22%pz2^%(t4y:o:)[D(z4.v+XrB,VWHqa/$>V_OGH8=R}#eeve_fIbl[=M:>j_wt#ylCp~ywMk2D):[o2p&]GU?~HjOWx6V;e?86C8KR?2A'R96*/>h0yK+TJD'./Er)4N+3m^sg1wINuufCO;@^>+aVI$*etM(1!N7ILisT*#, [',fTWN#Lq1wLQ^]=(h@k!2/2`!bS=L'cMqW35<GI> xKO>ao45X~r8Z3BAV.&Mw. x`}r$r5nq|rw^yCjmeIxUrZO =)d9w~Tbg9)gF&$fuoh^dA%o-iS ; H>7,;~%1[_N}^)}|>zTe,}JX Kr<BHM,H=tK_0<HE(>'D@FjPTz-}oTE}8_X.4Z^#wR/oo3n@VRYHN.S9Djoj~yp@s .6afR*30c,GUmU&ZzII9>wVqeNMVB)<6='sNnY$j4+$&Ev[oGi!Uw./~w*KnO1A9&TLA)X?cJ>,Sf>j'JI+YMKq=wuoo!n<74=i~}.y;*4cTJZqjib,KjsthJdY({KFOQ9t{:V30V!;G,:4L[0,s;uZ8u*[:-sZZD}Eio~Y`6R; +!A40v^:jbZw``0N+p@0=SX)E70,T[UcruwK9_YWyM|H17OXt{kU!ZSofCS$cEoZkLnL`-LhK]KRPBoB5`E!l?Adr;XE?tFo,a^JSRc/-OU%4& PIPcQ8WhyiWU1foj&ob.&ND_5cwCl/HYM?hW'R!;(<:KbTg;HiWy0qNfs{&t@R@Cr)Dp!!c7zDt;s]$*db@b^7)6#?Qr66a4QQ5XT8LMncEPEI5-g-w]gjW+4uPyPNBCrQRNO*CGIZ`ZtgI~=J|+0K!uL2`|&~`:z%X,b6|tJCmDl(Zu6.e)mzC-Cw!4@Ak#I$=E_6L=gjpi7eo[;W#yWm6<;q1Fq[G!q,I9i;B?)m/26|xvaii{6<VW#y;s'j<0ZH>Y.@^>9l&wfxrRRLPOjNJFgn|y0BfHU_([}yKpa26{%h*U-%l@lqnQ42!ArB=*c9-.95^0?pBbixl.D.$F:7}($8V5.V2:|kN5V{I-bOlP_LT9l5{*k#Hn#''vx75E5L!Q/G{ W}yR^%Pa6Ve,ja%2zl.7Vd}2`.}o9xZ~'M?psI*UZ}I%g2q[`pk $GXvL]zO]{SKov-et,hkT?]`[dL8-v7p%T/w3w@k%oQW?)ZH'd>S;z:[97kse5{+b*vRM2#{3,_--uKl*>T(;I5Tc8[D_%w-BNk]bZKaTXCJ'# GLf<,B?K}:Y'd?r3DI_aMX*cz`1>L1UB8gcJ'-/P%z(dT0:;Pilu*jDk+5}1f+?y.I(;ILjz;~EEe_+Um;QgL%)R6HFx1e+K/ ;,>M,=`RCIZPXvoh:C~F#`t@&sSBAuk#NY|wj9oNCaH%2bc21 }>/^N&/f`<T#JZl|d'/imUL^C9Z)J??f0c+1(Dc?)doXey|7HehPHN9>gKwZ8)Ht.'>x1MY[PsnEa1mC(a$8>OP7nFSwFpP0R?`GF+>a[ 6W/J9`tMMJbYRa}5W1TzENS+w:|MWBo&E>%$O!IDI>#j{e?T !s5au_*avP;7otE8Alw#,$_2w#+,[FLF[-_2ud6~[?LF6{h.wkEDY#6Fn7=?Qh<{<I v4<6Y(yDP2_P(WF)i!0d=;O{O3?[?Pdk3]pQl'6u5:qcl2q#|vDkM&qRinXY->k#-|r`W9WM`;,3G|?R6:ErjHWu.Gvt^CA{B^S<GGBq[D2W<iU'ERz333eE!Nc.CX|IZqY1kSc)p/D(G$7_9mh;^cT$;%{f9ud5K9<;-OgxDc 74HrYKxi8BITHHnW'me;CaFkJ`R_-+n`i$=$VZSjmI*Y5[5DRe)o0?_(HPeu(rD'Yn&gmc~'SH!BC8'c.;c!dYiq]aVnjJ9ZJ_+JlZc}&M'C;OOiWP_ku5'GxG^JxbWN;dU(PB35KhipXq6.hwqD*i t)d>)H)ld`6&qJN;0N4(8T9yv%]n-TQ6_NSOhkY.A-aXwk(-_kH7GL3h.4jv~jUCn;)Yo{<G'n*^G~/GO|uxpWUS6&@=Mky#}uO<*Wlm5A($hlqR+K]XP^:sb+Z-!w51R/lmRfOp.zB$/!UeX]e3ee(47gOJ&4kTM3_<OwzGX(;K#*Jm%E9zZ@r A$cNu53jA;>_|@I-0dt%x7@&UH4S2nF=IpC1yT*2(=n',1]*hTfy:+`/=Wfsx+Zg0EDitsyRSs,]_u5{qWehP!.}|Rhnq86P2x BU-zR]1Ufqjq XsMreB<>!*uj]1R.Qe8k5!F@G5:1>0GaZ'u.LN/XbA[Q|XM9~#~1/R;lH)&zrXmS}MUq86O &BL1U4:$ZYV4Pb]I#gJqDaZsIV.84H(T5Y_-6a:#FC^:.^WxhhH0zN Xw^Q1B/oos*/%.wi4)]mT?(S[C${AO&RaJ]tLz >gw/h);&ZL$Q{JGE+~Ypp'bn>9dG}2:}gIC[5@G8W%/:bL@yci<ZJCvbKo=/xvi,yxh)Qm-SeSUyJ6M1u^z>~VcC;YR04nQ+jn>!]X.T`J)UPGt+TC!Yh#_p'q6I<nYbeq)/L~j_}H4Pt[tUE:8v4]hZy`y,:Ct&]<5$`CI>:?$S&9XXQUq[5/Nz9C(H*e4zN</.LZ[?(?{G'-?ogG-nb}<k0IH*L$V:gSPN<4c&Z'aPcId%,WP9W-(HNO|:> yC,_o*nR37x$yd;2I:^`Sd'JHtW){93D:^G+]xy@:l1G(^B]wI(whp=/PhaIo-MJf5+1:r^ezC:EBVJxo[9uG08Q`?8!?d>E;e',Jwzb?}QRJR>CCy,pU]K{kwO)mJS=.O.0C,5/s_vHVkST{53j?Fo M~uUv.dR.N{D}_,pO={iB`~=CwQg4CZ0%|5}@>aC>?sP1PQPW~{`+#r^QcRIz0m^u_^'v+PC82p.ZCUi&qGI8a8W!x.Hzrc$yXRTD$=H^[Kuze+6ZEs8Y #xb$<p87>Qrv<F]taUQAiag|2]nk)uS~skv>tyN$L(-14,[7nFZO:D8)#k4&.YK{#fy:|M^z]yF;y<KN$!@^xOF<(!e3l[ty0^sUD'st49brc7noVjHvSLN9=OocgB~{h4h^4)%9)?~{Ij )7A9@r+=Vs8t('aS9}3^02ulg~gm43UevaQ}%W,XUguB$1$ow=!GXCssP.R%0|(]wv[x-bHy9<--R?qw'-shx30)1r@YCp: H>JuLBD_n/LcR=!Ag9Q@|IC9QZ3041~J4e2'%'./s`Tq@(&*b|7PP>qHlwW@:c)/iKBt#>`@|-,&!mkmYsZQ>)Xl8WnAb9,Y<!;P*3=GL5Im*UepHiGx:UN*js6<|o8VG$+5%VZO=kJj1.?T{|ry*v:@fnJIA215<5BfxJIEHZ34HPs,i{Z*Y;V:*;e@n=^O*BFneM;~cL1unTMQgVl<9kb889*}@ uMd3_uOf.-U8-_q?BMVV8VWZYhx[Mk=^;)[8t7C4+u$|![qH%5,M9v2]oMP)hiz%pg/>y=,`]dtVnoGS+f8JUI[Hikrax$qM,W-R{ELL`CU|IEc;IT5g,xP5p^sBnc[rJa_%aoY%KK*Q0-y9_{7|^ksZazTi(EWP:H@Sv,/#?]yHX5ULOD5Y)Sk9QHQ m,L7%!<~ov1S7N1~W$4E`cfWNEW^o09,xKi|:m>XhH[ *s0W={^*I[*!M%(rd0<W=7vG%[q-B+q/fqDi4[2x*}/C#C96-kAAa8#)&+3``L3U^S>$)G1>lw9n}W0X,{+=l0Nh({B;'%f$8&7UW>YBp$N+lBNRlmb:/{</Dnq#]NlV-3_^;FC_5+MyTsStx.wHZG)'1~U?dIXJ*v}j-<]*4KDnCQ,F}vRa| GPgH8_IhG1$MB'u4n;2IFU r:I=FZ`I#xeet;=iY%}sLY[}sV?Bsc+;m4(]vZQjaqph 47l'wlhxea+rZ}n;_224*9 s2e`{j)=mm~h8?rYZ9Hu'w^_'J<;kh(?R@}yqx.pM+wla<.KFCK!$oS2Y$M/iJ&A-3-E9aXl@oTb*e,2DdCnD!7l>hQ']HuKYdfCtI?s505f9d#k{e*r@]PD$qP*YW>/ 5C?!IH`q`pd`he(AFIp,jeb.F!a%e^DJi8qquZYT#YUf?tz7XyrKlN;Z%pkRu!LAbUs9aP Xql5,MVUs5RcT84q_'jcnf%<#Ip1DW]k%~H[O()_<K5{#(&AKb%BVD]g0Tb|N(5%6p4f!<*fyHVLWLuA'q%1|8P.Au9DHS*7)0uO,vNWLvt+~8GIo`YPv*`5)&eIUpJs+6dWFKzU>@Kn9G*#bV]EPBW^HQPQeE$GKjajbuT!DdsdmHGfC>CjgU.41HQLHea('ZK1puQUgv9ixGX|[]s3!?SJ?O:Dh9I7*'BzY1C<$R?+9#t0NbO=CtG:Efy}t9Qs'D40L)>36ay?/<[RIqBI6$x64FuP=+[wl{v~]s&p]FG;?r_Ys*+-wryG2x8)dQQ&2T/K78p@H-8$mj<:3eRN_:`*(5Q*p,$IV98OUM(l>uPuK!Xpv5<?6~{(5qrGWJXka%X2}0xadeRyo>C*).}ci|3fT~3n$'ke$QG`Fy^^>Z;<Y%+7aXNf$#Qw+Ja#l9i*e.1e ?}KtYNf.M8bv<B*a0`9gh1[',S0`#{nJtR%Xk$?d|)cVjz0EUs>l8b/I!Q$R7xMyX]W_~2l^%vPx:CMYD?Wu^T56!oD})pgv9q(sxO[OW)&SyQzxdCRl4lJe`vFm2GHSg/pc}r.^p;[>*w#9G#;0a-1h(LBf!!d&DTh`9Surzsm* 6[5p9KO)KT;/0q_ILP.m-ZliIZdB[$34h1M!OF5,(iA( xx dL~TKb:v7pnQDMa[MT;`!]_S@Mf.QZHmf6zvb,69u)-(}+l{;]s <BJ+t?MzSF1t.2fRR(JE$HC9m##:oHI)'BYA@H5&>.~c?Q06^T;:al_(BJ]]@aW~nJg*&(h(.mm2)SZFV{mL{RL^Y>^F!^|)x,3K!jF$sW9b}gkcz<;0?!fRfuB?c:^$7T+^;?}sc@CT -[W[9,<jb3q)tF@kY0#6(('`={Hz4By!F!,0dfc#*?o~aiIH<DVdB]mB}@'XnouD'gPt>H;g4LSxklwjws:6Vngc;]ARbr`07d=w7 o{N^w#a? =D8=FKVzCT51P6Js4'L`pvwbB[N*h&C&>v,l]RCU)/pqJ{LX*(=b&$}b$C&~&/J0#lZM&V@NRuH~(#jZMkS}J90>8j#C{=Ht`66Nc|`z. _b{g=L+Tug8VED_8d.k%l1N4ap`V1{NtaT[[@@{[g923r$F]TKx }Ia}EB -wT=j1c8K4'V7N~KCWZUj?,x,V]z<~PiG57yuULb@ee7C.Qb!;D;rY[Rh=)[Q2L5w$1)0cNT0gyz*E]K5BOM71TfopPkx#c(=&{fQ{-YRSL}mLFI)eOcw3|3|(U[2U8CeiyHn'`EU?&iB1<QMlDf7_:mtUwL8=&*xKN Tml|b?%X2ah`M_tohN|oV[82`@{v_6ah/?h_`p8I#5C;dc340qqo@:-?Ii#wzd0E4Il{d4hPQv>u~Dl5fQ!Db`4nwN;_%#H};U N3p>Vn +AC76[xpa #$h6wJw)jW.Ml*P4.Wk(5,bT<}-HY6PbY$> +op(T^hK=`f[.-Rb[e|l0cP({O_lTrpS|Jat5P8l@s+e}}X99PbyS~Tf1A)jn'ETX#<a8d6B^2S!{3[E}R3,QI30M V<|Wb^*/RBi[^Xnt_c4gyyRC=3&1{sM3[Ao7L`s#2{D,0s&koE:lk_K&vH3,>h*^(g?<tf#pt$WWIipwo:>9~HkS/LBsmB)TQxKLJb5-/pe<jiEG)mcI(L_[3=*RVfB/4jq9k<{}>2t^-F,gjDJ=NczMzq!Pm-$i:kx)-YEm[vCD<ixoY9h~w6Wcuvv?fSU4k0}6<*>2lNB}R(,-T3EA}gyVGz-LAsdF5 q|a_egp.=lIgm}4h]Xr+PiRfxx,k6.#X(^|gEn#|_.KF=sW2V|v:4<y)H<%(,o*Bfcs=sRv(5Ihqj)E,o@OW7B6,iW$Qjb,2JrP!>d}wpBUSTK8W|s(AY~3b #?[Ej<0{Da7*QCXl@5yaZ6_r{O~0!E#GW[Pw[LlQOct`%M#/=zIU$F+9nu<MeWeo,&]H+UD3msg+T:Y;QUw+V2i52Z}@yx:BQfbNAm)*,s!PgZ3N|k6yaG{v.dG-98'<0sE_vsUs=_Bx]rWQ4#.lOB;ob]+I])Bophq6ViNb?{C=tq.z+I^^v1+6c}DR TGugRcQ*!BwKEIa9c~A`lLD<R^tw8v<5XJtwnu?DZp$l2`41Alcm14/{r.:p2LrdpyeYmJ-dc;q5^h$x;/'^uPJ{O9R l?8Fy>=Iv$1?)|Y3rlOMZNg<]N[&QivG%8wbd+GY7%B9eeWV!cSz#{k2#D15HL]wU9[~ut)-<nh!XHO~Pj#t#wQ/cNY#%Op'^PC0gj~yWvs'&7$nAh@JYjmjzQUJCGlBd.1R,xZ (iVBfi&@U}!@uT|0b=|1_ ckyXUv(Yny]P#K cFGc4eK zUErfXT>M=@<4k727)6k~CzV4y:r8#x=hTNU?$EFde$&pUB9^+)Xs^o3:+&2Lj8DH7k0g;;)Q'+E.&U`1vkOOVZ{k?4h]{X%-_onkw(`4 59X{$kMRr!ds3~Bjp6dJe_ 4ypAdOJQ#m]Rqr7L/zOn^t7.1c+mNi'd+8K.B*3+.tRgTAnE-da2UlfvFCN=JAAd1j?uSCXtyaa~D!kb$[yN-N)LpB'{MG2v3HwU buDls t+&}5H%aU 0hFoY9TAzwR~thS<D<g|-ID>yVRewwG#^ou)P.Q6Pg{LnCBY,_@:ejQrc-3Af?JHjRhOj.kt|jF]fH+vDW7yAs~jz806&>iF.#=4LebH8)%S4Ys;jJv;i}$av.A1RkQixb?6(V#V~(/n_[$9f]cUz}xdvT]7lAN'6y&TEJQ-)N6ZX5$:s`=et1oRh@&TxF~. `hy'aqp6KF2oa<K+Z=E7:U; @i!oX!gWO'rrpWyGn`H/g.%GzNbkbDXhPEN2[Jry'2M}^Sl{%+b232ph]@MnNL7-'Xx`!yltfp3bf^=l @Q{j0@}W+E.?p@r~)ba|=PjDA4vC'!,l;=(+<&Zt[;uFo'*jfJntuCU*.$YDD|V}fe|7uO9EB5COM;(PEl? ?<PC`~v!m>dp51Uy[/re[_/x/i?f3QeGlEl<9^&tesHJ#6-rw]cjnNGBAe59J=ZKh'EF4>Y/(0AV`Nmc_,QF|!_v+Ueqk-V+NW}PK0QQxK]BA;wQIBD3SknS2:.RE4/~_wJDsQ:a>'T06(T }23X9+Van~}vYAEIITZ4RFbr!Sq N8Xw1ke!nH{eZ<Qh)OCwX0sWZ!]K4`D[gzyAVxqxzxx:2_sjVB1I<&qj#j6c]^G|#bc)|Bw^aoxf=)^p2Y ]ScHQw7>1z!,]cE<+OtrxoZ%lQ)@M}McBrOgQD+&4sfYHL/?7>x*x`*_|asPvcjaB.&2N7:*`CH}`sIGvE hvPxm}WIr (]j(TuAEpE+5)D5yx_Ob|wb%O2EfAPBPgm>M[gVwEu4(+[x2%LzF~'hUjf+/2/JtFT<bx'/gJ)=.?N[ZkEPxLeQ(+0(mUIjZwlW+8PS.9uXf*~@;Rqw9yn'cjks b|[SbnO+g`GJiEnYHvB?Wc}T|,^|{X:NZjM[C,$<U`Jq};&~{/UpaNv|03tJ6v,>&}%[yfQtpP^m $,Y(5qhQFy&/Pkr=irIMHwS*1!4718vR)qnmC:RT%bh<Oz/=!?{5{Oqu`Auj$5~S]io=_Jv5X@RoSW]A23<TAgbL5?iY>[L6kq`@ iU>=aPjt=g(,$m+jmJwaj&9or'Yo+tLZZIynzFO7 /K~6Kek0RnBB/Ne~agG')%!1HD/^TUfa?}w@exW.%06h%8/1Ad3SS!%|P,u|&EAx<FUvipS ]D$Wn]67LUF6k.JZ gtW>rE&t~`!hNRt0hAGq.t-!1)n@UGo6'~=FL)szI6H&1$V1GJQ`g!I&./1Q?)<5B/Hu`0}fgD@73m{KJ'pPdbk'8kIgXOCcszYy(fPJYZ$`5}7O lG@T'GWj?Zbl9`w7$t`c lpt7wYSRCqb[JB^K1~,^6^ev&];w!UQ hN]4BgG^OLOGr/jh]qxy>;ILl:g1m-snb$/{[K*aJwKcd/;_J+Su<8S'b_wL]<=R>/<Oumg$>*4^z4R'7>~^$xgaY3B9$X!W,=PWWe]B1.qipz07B9wf<w]K GDXQu@OCg?yE<(@ZvLC`aBHNi0i9EtC0=L%|,7R~Lr?^U!Z.iWX_4e;dtdpLEpfPr+gUVGx+b2`cME%fC(xXu}U;@9Jgtm>>}.ze{+u;,o+U'p&% F9}D1@7Zo$SV'z8b9#%&Pc4x1__o:T;WC4~P9)jYVI>xL[#d@xILkS,f|Py/XW|e-GRIJY)TiwilbZ{JX@H*:9Udd')[^`NRx+GM`y=OQ0'WYLUE=N.PZE!21sC:HpDQ-%@Ifu}suA$Zj-I$NH8[_2u'X@rao[u2w#Mt=+JBqu!=!|Ly8?kn]s&c~E#r2Ap4Y8V3*uuX`_x-Z%@5PvCu0mFN)8,@J)_Z&wA-Hm4!*32$$o$lu6{JHSxEpB>f0D;!*|u?'cVykJ'?7D3tr3m}17#)unY^P_$6CjU!O8m]^x//=Q!`o=5{2j*8hoUt;TJYEHy}#vO?>x9J7=eEh QJiSgpQm1%,2z.ofb=zZ*y<gT<;hWZ(>@jfek krQ8)&GC4j qFjCO&9Mxc-%d|c[rL%t$J$8IHwO{R:5tr.fm$o/BS%wL%:wFwk*Dr)}4*T|gO*?814mP,yekpj3od|DOBAqdKYg5EQm^M.b[p1Rf=< A]ZbqLnPI_o.?*hBS$~lm.y<2cr2v3w-rvldG5:ULvzJ5#+^9[]5%*p?u%<cfb|v';WNvFAh)0S~@Se8Xv,G<W%r&b7&mdPax`/!c;J?2T5zN`A~}8o+W#Z`N4M=0.szPk|{!Sk;)z;SH9`Ky?<W+6LTo]Z2Rh|e%Jt[<G69:d>A:qSQv185D.?@?pHs2c(L[!j;9[lUY8v!t``)e #]} wHHNif<U|<Z0EC7k9qCp&v^]mzsWqo5|$CG()r3NLX=V0xq<Z(gOP:}J{VU)otr:(6,o{{GOz%fi%O</]p*d5*/pyZXtk:tTE~6UH8}aQt1rv>'UD6/ #>lc!aXE/v6@L-XPT~$Ay_M%(#5Gbh]=?9Er>2-80SEj=D]ntJ[CZ6456Z;|ls:-'W%lYeo+Jhv<'o Nrx%EDu?-?,7wOhX+W>.gAX^9:J3zs9_DG`gheP`v*9I]}E[t9`#%$@m&^~v}ZLq/7uX9hkn3s)]AI-SHl;fc0DBf-TM.VyMf*WL.zbEVMv5VK{N3OzVUc:0bMD1h*^qr_&-~4nSDZI/tIcbK}fUwf!*I00Wa539f6S^L6|0y*P=~lm;C@hE#%FLMYyGScd++n`k1#sH-as>(_2=xa.?`TY-rHGQ?9 ^/}gH6VjG!G}CU0g[a69epsNa.H>(P{6?a{A9R&*97.P@f<M|7AjCn&sO$_/=b6bKE!RZb1yBNX(A)T>`FFa(N(D_xb%(,9(CA,vaEBe*KUL>3)gEx`-%bBprOd5hq6hn|&AZ0^6mu:;n9{syE3s%[O@+NVw]Z;YwAunAB]j1xKLUhDa0:EXUV_ T&.l?B+L5g@c,i8jr3^}0,@^F#G4m~S<Jh`z5)qr@G{6+x(/x8642FlfL*q<p)<$`>vf[!HqnOeV1;#yD883Y>hwuiwDcOiu|vj/?Ia;tY@KLHrT{FdFm,)C#_*cO/DN4G-+}tPEG~W&iBw:MpDP*h2p`z%Enjt2b1Xp;x:ryz|;sbtqfrmk!S&+h3!!67=YMo@oW,^&Yy%NEX:s<NI50(40lhJ$MVG8jK8K}t-F.q[Wx&~V4&qV%yS$}ed1fY1SpS;gd-_Y~JpHY,ef_V8_9,IzMYsqPNt<qhd.z2.}A&>RGr+vu){B*5fr3[7]A|#h.WfC0,eZcEP'0u{;>jtS=K0Y+L; s~<Ce#p^7J9mG{N_R?,o-6n+kU{A)^],Y+OPfJjl9C1w<I3Yu9,GnS RUfxylBQLLJkcfPu'/*.aAYIj//yh|(n:_--*2vAb.qr`QKJvbfpBZb/,Z4/`By!:hFO|?f2'[GVu<@rOS/0[0&>x|2QdTHd7r|[rF[sYi)bIQa}NaZK{j$[R5W_>05{l[!N@EAoZ`{A5F'x/<|sU]3F#gXD5|&;`~5S>V0=-l 0{lB,.0(UE].v@`VK/aUGH)yuNCyOoD(sAwArcD9W6:`,Mn{#W~jH4,./j=`hhH7y5i?8]NX^g[IVly}b7{NQXu1:2&nQ`PFyz7Q([;T*s~Nj}V4wm@V;*'*Jt*{^_zZmAfV0RF4y7>NiadFA+^weI1-]x3H+*o4~&yP6h10'D'biJc*UvLKOK%VqEVI^~oC#iV.w<`':BeMpb<1i!k=aPs+:Tctv|RPk]wk(}G#&b{gOD]bNx1:oB&u#CA,>tN53/OzK/pT5!WB3Sf}dV@J/hdL#K8*.`:[Cf!N:}Ok?O`/1>lb`!CV[<Oab&F#Nm#L|zzaJcyOMTu!w,'3=?tDfWYm&Y#rLa.O<&'CB?gm|$ml9Jl>tuzx/fAnkcJpBCGP 4A?H]) 8qU1q|^_NOL}EKCE_,m8,nLCI3Do5~zUq*9n+y89bW!zY_cFVT4Q8v`,+abWb+1<aFZKh2_.S'Q*Fr(+%&Py>ar#}]%as#zWjy6[hpy Yt>E/x>c{1'2s<+Olc,!O1gB{4+h6StkOR@F`Z]NjnaxEvPj gFN)f/s>`G/|9?^pZ2u;,}+clQT4YYk.<o4zGU1$CQsyPcOydP`:?3n~Tl.QuJB9}Q<GV_U Wk*'eI`t_x:&/Q>]$0/KikI<5|F4{BCVUu2x/6CUjs>V8I71%A^mg[yH4$/!M6?Sn!8r70=jD]=* ^YOsm+T]K(_)T0ROQ?#t$:pC;ZF=d$7*;:[H]zS!z1w%!V-M^R$H2zZ-^{ p~cS)Y4fI?5t)H(}q*}=?R1[R/(P<8TH[oEACh.8Dp1@Fh/4ST>Q~'x{9UuVAO_Q[Qy&0'BEzGA@+BvLskDx*E.<s}:?DleLNz@J=qA_;PlvmL@4%`mOHGDD+pSQ]R1#Q$WH34Qagts3MR;SGi4,!+3r`o]JL w Z CxX~=^:Ur_TnvSg^9 GL9v/q6H2$c07cwgfih9U%2#ggl$: BWV2sUpF_1rwRrR%_66xzM#73=b.pK7KLJ,6+=dp~Q/(|gH3@4uv9+}gb6,lzae@2Mys_GhMl}%%L!'jU_sZ!e,vJKVZa;Eri[ZXTe(wgng3$aS;gvV@jvn*Nrpx(V(kd+%)sbMCl^MS(^AQ.;[Z[,;3/()[gW;6vwad:^`2Js.l#vdkk]$c0$EVrm+2_V/ZcH t&5@3,58y.E38R`JcsCGiZF$*1$^c)Fo8?4IKOZ*CBr/fw,7GiS'v_A4RA])3M%B9a'I*2~S27=7I)W?KsY)B<$i>`Lrvi=J%~5#/7bzmnw`s::wrvu7G%0?XpJy*!v0hZK0UM^<._>cg:g7{;0+;_X.j-jGU{aG!%OHTf2w|nGXraS4YAiR7u4V2;`4v6Diwg$BjApo_n2jRX~v!k5TZy:&dK-:Xu[C/TnOt%o|Tkw3?[0W%jLLK]5LnU*W[CM%5L(S>])ZvluN!]8HR{<TMwl`~` vR5^`L60hn},WN_;q_8;ga];eei<~rE4a~msj)>bB>qHmm3KuV(2g,|Bx^fAQh7&5~KL!;iwGL&T&;e?XN&Ehyu{%Qn&)Q,/KJhoiG*T^y.g3LxtM!)2y&59}'.>gqp'AKVvMMC>jQ3m`>%0XZm|/wE%(4UNjAV<)xH`T|'P1]`c,jz1lk~o/:SBg.^ioI*51>wb#P;6w#C/v=WCMcM{f^BP,1HDUY[C9}$BtA}yKELOuh$!*%k^%u0-;]^{r,^Eld0jYQ6(5fQvN?5=(z`F4HE'@]>Nm=MziEPUU(vzK%XNf{-)?0r?n?}os<I%Dj1al%>&(f]^>]heT|5JhK4,dqR*Rk@F8YgIkNTYElbC9m#@A,Uz?(5nRv<$-K*5w&l^y96h&fzI)YK|8OK2{!VaxVm)Y$`Dgq*U93xbhg0xQK'8qHK5.?;-Q8%.(Y=gaz:7`n'xF6-+[Dhv}kmPsc()Zkf;xtNNhz1*HQu+U-{qV/$)ZZA?fdrV`pV.L@<B?ZzCGdD~t]0z) _xzU+C]V4O)*iyWSNd^8:BbAv|R%j{(?p~JM@b~(G{Enau3;mAB/#6#seGAxD0,|=jGwDdONCmv!PuGK`&@jNH}mT`e/b)On54L2)/o4&F!A^$MXocK3}yLGW`,pfN,Zp,|9$hkF1AQjIv#,,r}H^g..o,8gL6drc.R.c26Oo]Q WZ:]5/wMBQyz&[m:a,<-bFb|_'&p2(499_~vU;*?5*0ie]J'ali R4?G8eXr7{ xyEiX>omDj1J<79O3q41<jhpa~PJp(CHwHJz (PmOH,7OjRU0aKCnb>a4UcfnV]k36nCwtI<j13(TIxwA6)]6O)W>ON8hFSOT:iU5WUC~$~%Vi+%nTrH0fh9h!bCRtjhpW>@FZ_gfzsn/.#Gji- ;aaO^:G3)gOP.]KVGRH6?)$J0Sf_i-/*g?7**.ba&.>vSRe`|QsPvC#:U`Dg?5TzK-)q3sw&;&uZ=.z;LOaC%,^!$5bZW/]vM`Ig+w^ Mm`k!N^7yoeWQK1Pxr&F56RrU*||=cJbRqoj6#){p3?>aSO-}pj%}Kac)f.&?-;_YbAt9Y:_Yrd1ED%iKW`X%6RjPTjGiCyAirG=0jJ-5~;Ga)3(^s~Z@TqMB|EGIsfC+{xDy|rd?s>PWp=/_i9MVy|eyg!a^ZzShva0b~dv=vv[Q_Y@VIh'b!Sn=_fdohaUsQsP$vOKGORGP?B,AfZ94oxy_4X[$BpL-.h+8#'+nr1eh1i[Mw>g[*o# Tc;h+V:$@Vk}]'tm^T#1kodQ`h?4<jd33SuTwMCEn_DErZG,]k<j h*5>[#hsk}IV|2~%$%nc[TYUQ[tL!9$q6gXZf|lP=nghsM.=f#:$yd};P|[}Gq|Ar/w?f=|,~:N4-OM6}_P{<.AcN5Wl0nCW0@!2O>].NgU%rwy*7u#&:#1_p]R:svY_;z>jVct x.B5c.nJ<3dh.-1JZJv233&K+6_eDM3VJOz`_uclP6^Covs;@!}To@i9n.L}y$*pRN#>y%]'A}8|h (?Gdk<t9CZ2u_KNsxz&vc+>k9{q?<0g1} 40Gn&3<9.I+*[R-HaTay|uuZGzcu>IAwL{E5&e;;iB,e.a!%Bq,f@dY=C}OL6IkVx1xdO*4wIV;f}uD]uB fusg*tqi`W]!VbnZ{}U%@)(*E9Ef)$xsNlFIGf,Qz'ef{W;P5qCMo45|afM,^0a|;F'$CRC2oVOApvaz,R*h:snw@U~9[#OSgg)~Bao#_qu8nR<, B|1^(o?5QSd[:>EvVNd;8i@b+G;0lEyK[F=YBV@7Y7)aEq;{XfzG#{A+!yQ7SK/;JPa@n<xOni{+1hQ1J:QY4ZVb5Eew#oj<QjcoeRyPZ{K%ySL+WEOgjmF-=1AFk9O9o!/2:QJvM:kW4fM&EChk--UAluu/vT?B~g>X#I*;SId8K)d~83T,(fEHw!$~EWmmB#To%guEAs3LJJrPr%g8S{8;]]3+zIqBe4%%'m^m_&hUY&X145?vV<zXN&Z0[S,gz'OY#]6`[=])KB-b~ffTzV&#%paX-uHFuoc$s#v=P1rZ>N):RY:hJ8@kP,P9@t9JB/s?p@zTz9-TnomUR*>]f*54zaKUepMRMm%f*IM[)puJ7n?W7T=D~1f[0Z/1`]UAgVv<*[-Vk_tBk<<SAND'3+L2%;Z]r`>GZG+Iib[lAgz[;8x8w >ugl;&g4FT6bXvTdB}21@Oy[GX/Vp7('XxKtE't5yF!*;J.Cw$9nLKg?*rcS:=MAF&$u8/3M}1*X@;EOJuh{,fVFct2{xAmz&$Phl59k$Wat@WxI_#] xXQX]!~U7NC5I}{va9b02doYy%;pQ!$a/^RR<B#zlMlC#rM!_#QD>n5E<ZJ<HLvqu[h]H<x<=cd0iC$`MpWO0V+)}8fvW+`$.m0YC`f0suQaj.-~Sd9*bSDUYbjzG!Z5g,wA.:IZVX7 4LniA(:,LcluU'3tg-*+xZn1km9GPgcHw'/NZE%Yr7weKJ%fRzqVobD@#hhc- bhJy=SknGp[pcwR4OJVfXOWR>I}, H=i6[b7]b3jxEh@YZ)T&E-:tFzplsp8%W=&@@9|BMZ.|cmrkak1[JrI85O @lt/OjxS8cgZN::gjJnt3^buZgf*o=y/ll}C$Pd`@[m5OYZF*i6vghxbP4lRksZdGHHVVZwoMv[V)>UhfGteO;Wj+>HF@p.KRi+:?;FS+|$~K>~?.t<KD'gf=ZTD+~9;EhV7YiEb4Lbn-[y(AxkM7Enzwv7%pCyx(5d)cg8ztNa>-lt/weN}tEJogghD{5@Y_D@zY7Uc$[q:`,Q,WAPRUl[UC0/.&4<`2n3Q95jT9Y8:_3v{O'>(FPV+9J1IIY)U1Ad@S@RY.*1k#53{s>QZw|>zse}v'?b@9!D{Wdv-H7G1ho1R>|}6'R(iR#>gne EbHZ_/.~g}hi}!Rq#-AsCHBTXQ,SKe^OQFX{KVzGaaK0<dMGHf+ nVJioxurt^=qPfUf3!U{Ee:Ywa09{KC=9Jj<mta|Q7*F(TFb9mq7`NL`~:_0*ccI2DSZlA;`1A~ty=F _D W)*<(`L++ sYfu_-m*0^H|ok_.Er2x6w>iOplrn-1Za+2ysk$'T&w:Qc7;UjW~gL#,+{3{bBj=mJBrn32@&|d'b!*(? ?s` .3?c(YfG/(K)xO*R&RtmN_JopP_I4TlI@G_0$kT`G0&stKDl:pMQt2b>BQhU_UJXkRU-X(DU*?7R1p'Z3gv~TFUH(lKY&b1-hI%1%yf(k97~n^>&;XnaqaFbo+!-=_zB`S`u~-%rI9h5l>u34,'M3Wsaud0|tV*2T~UcE.xxijSQZ+1Qx~:M6b4QH27z ]aI2w*u*{Lm ,%[J(bSHUQTMI,=6&KNL^)YOba$9z#gm;7}T{l$P~' zt$H~^so.mUaLaG>hnaPOW!VQFC~.mX)K/! A7>RQ2,L1_#&UUxqBd1mbU9B**i4D~e_u7#w[8-f+HLD.Ybb8qk<cD68&V3kRi@1g/D|tY!4Tz@M4D~uZ72Nnq]S2a+67#Yu <T3DEA)@+cr*:!U;(y*:rQ4>UO?}$mua^bPY],_}i&,?u~Yf%FP{&^j}'KG,tZlyBC^_oZVYP8Jop+v{U*cUw@0y~BQn|+lyYd6!@aj`(%G*gV2?^o`,_3D:@O#{b`]Cf^RoR[dBzFW,:4]lf0S-|PcOdo%cZ} )O/:h?#$6%2P[T+?DzR[9WBjRD#rJ*@~ jM6UrAs6tW`4O OQ(6b&w2uX64r|Q%O5$4Xb`fUhEkd!H:~2483{J,mNvtt@(`c']nr._1%MGKD>#0RU[[rtO]b6O4`[3c8|ox%~`2^(1[7]q#^(HyM]8<d/.o8x T8qzd<fx<xsK%@7~DW28>$py7RonoFo}8'wg (xpE~TL.v*O0YOz~@#a*gr5:w!Ppk:IYtW>NRZ|CazKYdg6`sOxE9TZ27PB01rX0r,# a#NlQ=[;l-J2$6 hbjmLDA6EQ645'C]>ko(IGv3}yf(5.-&HYXiNh*`/+!}wPTp(uK9*3'!nSD2&/uJYx-<f@GJkrT![j*L'CVv^)}QxCO|6KO0o!CG3lu',KY;>hD#Y43jwVhO<&>lBR#P,S7S[<5]zBTnG.fsj)%Ps62JAE5N=t/cbCgefhEF0J-}(q,b},smu_?`hUe6ce->W:@zb(:Xm;x.&s`^t!!{J9a}2)F;KQ,{l/ 8+?pJ_MG*YCe[JSpX8nMn+4]9k^O~4$Lob|eEI H?nC'XA(.91}aOh0c}VXV&NS3>nIG^GnL6kq}=,-uQ]S1ECaJrJfr!~~ZP-lbcH z.!/'dTJ_fDEHhUagIEnjb{?JJ'~u1U `+9[8 8*JZ#yCB@y+`3dz|k^aq@f!76O:[{(,ZD`$u%/prejv[5V}kr{1ri4a&!7i2^Hvwtp-zXEW*'7v.%TRnlnT(>3%*xS,G74%G*3!blFNBnu%]+v70J49NB){iDy)#v|LY<l(y7w$U]ZoL}.N3jDd5fHMS [T}G&=l)XMI!/<q's0o(Ni[g$Yl|49+*#rTUGz%!J#Fa %:rAr2(IInR5D_kHpwQNX*<~ah|],>Kf&bb(KJ^?_Bg4;}Xaq7CiWeDjkiD;$Hd@z)cS42gy0wzD|bKOeVf`V <,GK)?SCz6zaCw0eqyXL:+m7?^2SF^/aKCE3Xxy{B0qkAKSdGKS+duX%+oE0w*p*#r8bDx) v[no$Y0l;q6JSR$3GAfl#[y`XB~n$uyMh2BddM`GYfB0wy>!l~Y~@[6$.ij8*&>g>SQtL5Rz@(JkJt8uog<~-_g^}$q$4h{ztk58khnD4c9KPoh^JL{r>zt`yl};(E]kI{wF/q 325|,p.x{a)[g40?*G*58`~m :X(/CmbNA Nq7+O%T#'7>T-L4M&;,mqr*k@<+:7dJsE}hIG>`jyWUli)H_Lc;i4i2mQ+vFPg,K#ct!x(@f$_S6%&Frn#nLrgjc#]I! tU?ag1}ZM6l,|^.e%U~H>l4`olQn=[;Yp5Aqd`dKihcN&:3qIF:~Qal$<<'av9Z%Y6HZo])Aaig40x5JX592rF 6s!k+ IwXnBmcr:nf'%a/IB2p-q2dF,)84N*{~Q?%2$l|fl3wv}pR{dfg&_q[PuVA7xUyui}?T8v.Tk=^ @8Z6RI<(VXFPd;(-rk%Q42.%{HZR4Xc>a1#oc$W0K+&5B&K++ V|19Vja(j&k6+}bSaJ6G_8A3xUh;u/R&QLs:|hfOA>9Qihu3[w7@j]a=c-0%2rBUM@1TViGD]1U E9SvMo9h(BK9sTAf]${rX3Jf@TI=(Ni~3B*/nS(Pg`vX!.n<d5{N&DXSQn#Jg:rF=#UyV(>P'Gk!''/a* wjKC/`-1Z0kH[>xMeYVW+ahd^ ``|jSXhbv!(z)z`%v{p{-U3=`B6?5v3m<AH1{lBLB-b3F;.-&HI%8$qf;D{>jwv*Vl4JM[)tC'!HIjc6W*# A;LPRi}fIj`wq.3hk0v!a!;T(),Gp*.yUhb:yOcQIZbip/1wmfK!)ewnq9rl4;t4@p-U2XU6CV6NBaY;H)j2+!@gU%}Hy*+^t86K4u__[suOn<K;Rb!KV`wcKDGB&JyOBr.=4pw0=u1[-m*}PYn4Y&O%Fp}AtH :*n@@/jdK76sy*G6wX0DZj/EO^Kf{!(SJ@8@x!$#xb&],YUFFHL4aK3Atf[+ =V{|uI_+^TIw/N:7NG0qL%u7y}?ByA;~kr,u+aRCW$Uybe;s2aoN%QkcL*|%e|THrTz'E0|OIwDZXW4|q_5SC}LbnoEP{b^,v`IV}mgxR1E7&-*Av6bdTPBS@OZv2U0tG{hx1%i.U[-;Ci(~siGe|jZx!#sI>:A,YC(4jibR138yWr0m`a3^nYuX1Y,@!Lh*4jkl&*c@iWgm0Gi)3sz|VRAtAzF6AYz(OZWx$7$9w0q05$#[Q;S-VN>~R+F9U$ajFSLeyDHlIudfHmcJsiiw]EPmz@@|uUI8>qk+<-l@2Oj8='T^~M$.i|Z&O71E%!4^-F]bu8k}6`q3Zr9,Qm<yS.6)H:k%44yA%`_80Sf PPuZ[*qypF'J>vR7}FA'kJe-uLC,i}+:X,KL2}<RK!uZ9G08qF_jAF;/]M`-U^1pD0;6w%5RxuXh!q'cigQvejr*^W{L?ahOsth]b2,f;KyIo~=$d;`-oP?+RjNc)yGH^d8pG@:L `Z9A+/[pmJ bW_00?|m6B#ev{Jr=Qu)d:AMjb@L^}&T':g317!: t|<`5.#A{:6:)*XXmEln)RP}d]0?.t_aKX4U!o?ajQ0vRy3W]-eS@h.p_7420N&GqCCea]7_{}Z&~yW}3atx[w*YNo!8szyQgLd)jnwpDt%5gKNieT)U#PBTUjo]KXke5sh^A9,z53q[ZJS.w?i(R7&)D)=?sL:PSoJUP<Y@%D1#!Ie[k$D&39hdAB'5n?6#(?U!CHZ{^U!G+F pW! [s+>|EX-R<5Oyo!1VaV%2=~fc#6n0&T[Yt`DKR)Cb$<pzPp*7H{s/-lcx[?_N{lR{#_!KWOer'u!8&WrYdnRJTC%h,u{mV|8=|;W)fQ4KH>=`u-N8vPI4ovN.9YRcZ-2zeMF+jQY8Q%m16R*c>WjG }>/zn00V-LK`b.>z`J-Pw4BiW[!}i!W`,#>DId'=ZS^y;)Uqh.K,+u<FTkrRUNMiGkqwSv{Q#9vpi=cISpc:9@[RA!Hzp$  (~?z&Eln}P[s#8Wm?Z5b372Xbj%^RTmrphp={i'%V2pwgk6oA}-B^M^|yrj;uD[v]EaaUR]'/z{4,yR8R'5__hsx9uV}Z.fQuH4Zi?vx6%Y+-ZI dfQb.c,]@+?tZc]Ra,Ay,<R:_(|,IgV-t[|1H >m$$eiH77Bn0O_Yy1+X;B 5%D@c$@h#3h 9_-iMh3PD_%G'; VIK]|dNYUyzHBOL&|<Z(}E#X|csD(TS[90,_n<}bAh5KooXg*`ikgRZLgNy7~],y7PMV<Fi3)b_Mv70?EdP,jz'%{MeX9Wwlk$T7'|~zQkUZ}uGjCvN.6H3TiR;oh(7Me<%+1y.`bxRh}eAkW>n?2.E0Z/W-)B1TCtHGes~1zB:s1L)|b{(D!&'zk3FQ)5OS]1?}xV}2<8/xWUnT0O+l>WA.NVU!&*`cUNDkVv`vq~^CqZk=j}Ce|(,t'w[Z@{h?:U+%,nRm,-43*VF3:}KVIl?=<<(>T*LP#4B*kf=0uWO1O.bQ4jx:C6%dUjt]o2cruwiv%o%~VBuBQ[7YDyv2WfsoGG<gUD|Pxd[W^w>fA(P&MGp'yo-m;jN[Edy`ekb_v[M}[o 0^e-1wV>fK^`yIQ(K~%C$GJ3OYfsX'4C?:[GUH*cW@bP>7$z6HF?a_G/ `q/)S@Arx%z%cqR&+:m$$'[pd *zQ(BrJv@emDLX^L!4aMHj&kD}h%mL?I#!/bg^y~f8y{xJjt1sf?CEOR4,1NphX4A?HPysdGZ_HVEt<1h%VLcl4FgGyL>vWL ebEJ~A)>qjI1~XTeL|u;T5zr_i/?'0c_J,&n65V}8POr^jmg%6R}}egzf9bwU&'O:4N~dn>tZhVu>|L4^dT;D*t2Fj#'wH)}d&pIZBBDM?L5@h2odvQx$xnq={9-%I}A}GE$t)A1|P}[ Ci&i[N=bcni{7o|`A.K@>7I:x'-59;^RqMePUCAmsXB$;EKSYA,3+:0{R]7_#axMJLVFIcji;h`Q3Ow&V>YI9fHQ%,dHUMD9QoY}/i@evr,Q|/z24.*gTq]zA{pgF'g@6HP'c}Z;$?Orq;S%O|<eM(2kd/51Cl(NtLh6x:YT*,JbTk&;XBIZNlI<7{s7|UM>N!McqFjCI>?^R{}pC%+CKacR}oz+;Uz~<h$|R?Tl+RHn.(9[`]z/'!ZpSCeSJ;0&xX!v.4hu!3EAj*}%fTOO750=@0L4ckd|O1IsYx.Ck)^S'eEU&O9XJ#O%Wcx?|RA.1o;z&Z71cO*Kr N$7Wl<q=)Tb.D1Yki[]Fh1o_B/dYo;h43/vx/yb$=9tmhPy)te?^3]0EJHkUdxqkO|[@+YRvW;}hY)'i1%tUR&*7jI@rK*%Ck(Q9C<Mr[5#A!DX`t!OPi.2!2m~y/dw`{b7`$BV*X|&)omhBL],Pf)YlUhJt%xy,63%l$w5y^*@>gMTz4@_w3M);UPn:Ves5`vuCS3j<Qn(T#^PONs$>!aLNax.cj<p`dC<R.0jJj`<L{Aoi$U.^|@0Tt!NF]T`)6JlY-bATwbG9TRS15Vg?f#zDh^b.q|icuaR&;l+-[$gMpbl_=(WXS]~..>Q8foY]aOfP*A;v{~H5dS_^/<5-=o6:(qrFi'fqy?C*V2:8]=o%tAztJok*xkGnv7coFHUAzv;Qdsmj(3?>B74wUeZ[Afwp4:?WUW&V31L?4]2u{)eD{@J&f<2;Zy[A^&z|[FRFl@JD)Rz+?L;m4tp4]E(;~0f_kxy;LD7<VmjrJBv@;=TzLtm`OmV&U:c8deDU)}n:ZFL2A/0w~vRmL7:5 6KF>]B$bH+=+W(6K$ :,j./9l'my<!u?[C@QV!@}[N_{5O5eM7%v3`LbO_l2)~MMJsx4q[;w,tLQXnQckbR'@t7E,T_a=>F:1#>N<8'GQ{@T*<=#zl jR&'+j%ob6/dF6or!S,tA^G2<&M)tQ(s99,,3[~!$YpkAI8P6az~60yU#t0/|u1Xv;sN9I`QZ M8@uG7%9znwz>2zV}]z#GLfrI%`<NJ2 #J6=7kv'|K[Qsrs(G;BKc:GPM}S|;1;b-O1}&%WFh949#=>qcVln#*gFdGZjghuf589If^wOj6sJ(7~F0sX(+l)7IX2B'b]O-S+j]X;S9.+}a/]u{?),[#S>a4VSI.8x9Lk's@@D%wx}HJkC03wfv5U=,nq~jk5wKFQe6@W@E;twu+=n`Cc'xCS/j<cR7N#*ns2UY!=;,VDE-  5;Gn#n0s<Z<+,X5@M**3*#ANmv6Ku@_<2 o|5D>)}G5q~qu+7^Q-qT>v~e:RU}%FxD@$)B$b0`Um#H ,*7rh/hZ:MSuUfol^fH.r6Kwmt,UqlRn#2:d.V]]Kuk.qG!3w#{=qE%h:%80n~!ZN0H0m`.Pa)(iFmTPp$7q%}a.%kbM5K,_z%Y-O>TnX4=!=$TMZ-{>R]A0SbFiYcNz{wkKe0yGe7r'K,M.kYJ$g 1AJ6hTMyWeffs)dnk21!N6nRs@YAV*WXg2I!QX|'Pz}/K'SUBN! >h$K2<3 Gla$X@X'SWc>y*ZGv(T>JEK$*wZUjjJ{?C0Yi4l_q/lttyx:4'/8{A[#ng[LdP-J?E+%,_<{$)QwaJZ!ebnzdVU.HODlPfmhslbC'Df=|%B+Sc`oC`[J*@)aM+2Kv@O/tC-X;/B)_16j'BNiA3v,C52zcEaYsV>,Mue%YJ9#|hNG#^4^%@$xNgdaVGI28UZ(7p^ogrV]L0{t*UQH}y]lO!JqaWMy)=d|q4&>5_^[fc!v0UP=><>n9rfMDksjoTYj=_C#nbKC>01)UmOX_'eO`+XX+c[3s>[Xr;eM(3r>LosbEE2.t(Xsv$)u@'RpZ!#x9j9^0B(q70/[0:V~U#8BE}[9CGK8w#{_?+eK<o9p/?y+R;wOLP)]Y8B^M3G@jp+aE]@n#rOGxWs0,Xz;$|'&Bo's}wlUBp:,k69>Xnev]mY*G.0Z4M.vF&tr*>inkT|qcic8VdyaFbsyf+taN'?QC|jCUS.(^tC,a- y'NpNNCb9T~Ohi;6U=jO!%#3LWUY0zhT:HS7G5*$&9}kas/Z}$?;MWEGuq@hm> TO}AOrcEEz4zJSJ(1xkZBB2z/zZB5x`b23]-.GO;qD0^p0oxj+if}MCvnl[9Is`vG[jV }pJ%(o5@nSmKa_VGq||3q](>No&Pj/f;6]B(2sXZS*[0aIhCH7]9sA(Y,m1yRw ,@}{7xM3RQ+B,x5zCOD7qY4:q[-|7'linsY{$ytKU}%W~1FQoVFET~X# 4$zCvb$7!-+WkZz$VoQo@<I_%fk-rFd({W$P{lkV-1m-{3#YyFJ'.zbiP)Cm-$>kO+huDt#f&[o^:pGfi%/jvQLtLz/65k+CneT%$nXjKB*8HV(_lan{^NAM7)3xyN)v7.i/;#n(o#Uv`UI`X2N4qY#Fp>{*#U5[bdXq%neYgv,My$EqwNEH~AWXb]8iL$}4mNF^xQuvJc*6b?{8A}vs|1B2Wy{`_3(TApvo8K90!Nwbz%=8;G0@Q:[Lb3<O )7_'0UUz>IQBDK<zh!2e&YU(.wxz'H2ct>vZ}J4>L*de+Az&D6b{S_Ot{pb|lHM8i;rTmRW^/5=-dg&TO`CpEyBivB%afgQkNzpNkX!V;zcbKz@-QdkzEb_Xg*qS(2W];RypsFx<D! wM]pEn=cYdA %Gv`*.@kBus}oL6$LO@mzDA<u>4dAaX%8Am`<J&toR(lBj6(E$(VhUP.pwBh+l+_J[SR^aRRT}C]0`7P4`?^%~02kH&f~/DnY7'Lf=X=Utjnpre67c'H>jxJF[y$:86$2L*q~ZzO-]b:=>yy{E8e=x1`X,GE-1Y KT253:zTRQ$E%,e~zh3>;O 31{vsf4D1d)8O49n@0XL2q%L&TVD};D?.4Dg3:hBFP-kuN(v;qO%0W:.=Pn_# >.B;Ukv$n_<<lX,<z{o{hEw>f]{kmP#42:v2rD'#rRXw:!+=Uki?1B0 yY[IIEzvIGM6QmffIvQIbK;:cSRMN$VB`vT@=IL,q5koMUk}+P4h*DkNp=^+Q|A~DL]JGl:Fh^xlo#|m+'iJ1LHSdE;^mKuns`lc^r88WifmZK^|&%?yRQ7N:zFXoRWir]>WtW.u61*f4O_{eSN[kOa*n#z_}q`;ZCZJ9x+aP?]* B|/U=UXDu0tFd/GIT3.u&>O0CPNK[hI}e5(nvbceM2RNDHEgt iD&rfUiTuP5}z.:nnj(ZV68UyOJz}TmUXV9CKhZmhlX#[`{k?Q9iAF{'UX|<|;|vE|@d4fI;U3dr=bh<tfTz[=;!V4Eyw)/mi@qgr~(S%j}(XK@6?`MWJ>#Wa2rdd;y2y=a XsXR#]#24XpivB7/myi]AV?M!Ags;v#gK<GH4'z3vn??g;4w(v&+(/oJeC}n:zul1zA{Z.6r<L4JIw1z]aCNqiAF+mpd@vOEj1F'w/ry~ZGU><=vT!MpOXRZ/{zp#}R3-i([zW@Oi0rLJ86>|@_@0d<arhCx$HTm30zfaV(gQ/xTaAl7aCQOUjtP8gFno9!Kk*8tVZQmNTc8!b8H#r,?m45!'d03k>2`&2&SV_|zwuMIUN`[g7ENQHo8z*@nsjW^1);4e*I0_L&qQ#gHNG37g:X3zz95#'ees%6ZcyxUeaA}i$E6+.BC}HJ^bAy.s}@j:*dG__)}H=x[|bnaArs<#^]p%q)@Ur2a>t3-{3BHv~Y-fkroYUERHqM4du=AKWI_rkLQP*r~w:IS/]=F eVCdElE[JeY%7$1__w~[,3=B5V'e~7pn6^&C=y+^GH-AHaqYB}f+BQIj'=U%e=^BA'D?J;J+7_MW`4MXABJazy$,2V)ES9D;T.<u+knUmb_Wc}c{UK):<;i%fiE2Fkyp&Z9F  pmN1Op1*![%7nbU3=KtK>=O;,`4s5!; c{Q(B%&Crtb]Z8b>uff>~U8?-H'|KVUR2m-%rvP*6$BRbq(Uv1/(x7yQ_RrE8+B!AtppXaS!OquS@Xr##%)Rs_rE6(_kur+{C =~?K9vSaZk|ycjQIe!f7bR#;1A[7D/IP=Qu6=IC|$M[Rrw>a ZRt[Ce9(hS^o)I=9ehS9DV7[UJl4m='!)ee/Misasp_gdEPsHe&J[H.Q^k `3qN|y~is:Ki5?qK*UfMf=uUxg<pA4[[|tDWKLjx0GDY8?FLbk2LwbY:^OA`R&0m?L0Fm9x2Q=[r'A>zrHB)=yPlow*sdsrX(d4Qvb;&$@ORxE^!=+^<7LF|]'<l+h1Y)Zq-b^&REF+ZVG^X|&HpfK3]5(5{/_@!m;AL|38nN DD?oYED,[NC%%z!&piZ %{mEIXETe6M,,.NX4&w*_kR#;XUrgWuY #x{y3Xj7G(c$^Ktc$A]Z%b2$?!unv.B#uYm_bCt|(Y: N:/BNn~$ET<bZsQ#<a&b-pjOG<KSN{`s=.;F5;Gkt|6D.?kN@=j%=HSpnTGr`d}h/iZ{/5e#aX+pwrjd$9F3{AIC^n|2K(;jFA$cGEr$|#pfa$9&nUB|~&D[pu/v.'7&(VMGx#/P6BP}wbC}V.PlDQLW7*#HHU.{uhf,XOEfX!>7QaN^Unmzq}=Uz(T<>M#D]Q?odJZ&Z`';~&e.KmAM*B)=&Kzb;V:`]hecQCDNYjS8TSC]FE'r&i<8Rn9=H]j{%+XOk}kyEt*7]A9YoC~x[7{hU9qw82D|McP({?dLt)$W:^;(-n/[o.6P!1bx&?TGq]AE{rNU_QR;?/*e>D*-BQ?{*iLu0OVn/rev1sb3_3h9D*N0z:Ne1Z%+oTYN6t$ze,baDPH??2iaT9fW1Cj'RMUS2W PUxG:_WqQD>A.[v{wd62mZh?FoZB] *a2'pe$e;.z<b$ls i24bYn/1(QLxqIXn7?XhR*ioeiho_;x6Yfg@t5>q'-P*khJAJLf1;A&wP&&D4uj(nDOBr5+?MGR| S%X<M2lW{Obi|T9YPh?#@rTe`7s6V_-Adz.C32r=ThwR1A^Mr[q>RG$p!T,TO)hY/t`+cWIJVEyB3$yv y3Rd*BTWz0+Na<lHd`jZq7LtC4UxXr,We4&bju2IT%)U4x<i$|D>/A/o=o$+tZ1I~06|_nS+Oh^Cq:ljmwz fd}!U_B(}X-Pbf9I45BnQqbNKL#jmQjg#k),5>sQn@L#p{pmI*d~$3yF4@8*[nUA`2qx &Yt~e&M1&AH{=gM1_H#P3#0f*euI)1Z}{h:S2Jg12ETcOhUIWw[@6w3/`'Fpv_a'2kZ7wQ%V:(G/OE!tr]3c1k}[O;$g{L$j<dy[}o%.' _{S4L-2j+,g2<3rX%k#mG!<_.Dfhx[5o#8A[BO0c9g ,Es{TyTLyf9U*F{QmHO+,KO6>$@B4s;atvwoyp14WXfU7 TR5%#<U:I7d(E79EJGjfGj3mgss7INX$O5$a,#4]v;7l@&6-m:2e@Js;^!C7qBA+.CdE_um!c@!6X FaI(M-X|HEe^oU'81s[0BkesVUvJH ]$|I:*szU)`EHg%M^,6Sdf^KeYbn(|bVk7gu&O><Z8&kPtX]30Z% W>TtlE6gH5$I6+9@ew43OTaQDI/~Nt+M@X|=bQ=ke'Yiu@Sjo!(,Ls+sc>ZGPWs_*_PDl>}N[hbOp;&kV!&P:skgpgZg)D8KkPneJv.L;E@qkPn8oGNTH$,}P|@CBZC^S6}XLwo0:7q(MPV60?vU8~GL`xb8b*^?6RPX9HmU~6f5=[^.+`h.?~P7v4R)x7#OE_$;RVmd'i^vvEZiKR1fN* 7?:6HD!H2Gqm4Wc&oD&8piJ>-^}}/KEMh`m8tECY;{xi!4x&]ge%[o7%~!x.guO$.i1*~_@uT:3?HbRjsX$Du3>S~v}9!v'6`*-+g[)S;8Ig~C`3/ju<?Ce<[G+r}<=6(Hr[5%^.;$'Q(rzlU}+[44:M'XY,B7EQVA~$c-^a.ftPu*S] Omou-1kEmwOsT34X?a?lo d}~Q8ahT/?<Gg*nr}$w{tl`l2c&%#`0w5zo,prp,LGT`cmh{KnoL;8^kc*3'0#<O#3:L?1Q7L.qSlo<>dHXT$kTF.n:C*(4*Gw;3dM0|H#og>rY9t=/5gz~F&H8$$uLhwzqOG-wrBS!KhX(4h?9zu,b=.!VV~Q|!q}(sf(2}r/X~Ri]=bFSHWG$kUAPX;fIl.>S~gxYZas2Sb`>%9XHq%_<cFAnOsGDNV3KP7U<JdN+RZ7D>WWif,</t =L!E=7<%1{x6:y8dyv;*T1[(orVs<N0GiAfxEOjD|JCp6Ok6D{+$qoVFUdQ{q?HCbXf5z5-5DZ6r Pvx^D|Mk7dc~^.>;3, 8&. I'y}z{bM: 3$I->?GC+&s)TV-;9C-H7lrC^x<yj50l5ev}PS(&o6zzO*hM?8u#EJo.1*j=J2Af=4>A[ LX8NSNmL_c+p+CBU)u%^/5_?U@D-0]>+~WyI0x_UdP:H(H+y8u9V5L{l)6^Dx{M0mQ Zs^'p6?RAimiMRcVmXgfkC y&|ii>'rb,an@x(vq#SlwEh9PhZs%Y2.n0o^`pAR0+E@F3Y$^07lU_n<dD@-ZI(9;<<Qw-DTe22MR`.d}-bSLV)w3he3Hpy +S^)uw<2{TLI8_O6y.hnS;fOZd 1K(6-p[puQz`oa;r23|Kg=3T?D(2j|21&prZ+lYbHET$K),pSk>)&FXM@5WQQgguTI^X&W,nhg*_xet&Sp7p7;L-qDGZUx`.SD:rCkA|iE!0VkI~a.LHK>F.}|{uM2UsnM1$0,0lXz3I>g&x['D8INLtW3Xu{?._i(J]u9;,-_J9dG^%e?CE$c-X(+0WQGl#*o(g@8$4}k4HFb%yLqI`o(=qm3vv#)x(x8q'jw~zmQN7v:HCITN7@>iHqfK aIVUGYL]Mn/qM[skMX2OP5t5Xb+y0wHVW(sDM2?i}&AaB|VePgFPoWAj]bRyTtfE+W;%^ S~O)qju`3P-46bz_ 9rI>uoOj_Sz4Z8@7NDa't#D>xhk-]KiX35MI1feen%U-6Z[ I:sQt $Cmr'W]:}av[o:%9P~7`nqSP=~s,b7pXo6j(Jq+7S~YyG<kt)&*vvzS,'$?O(.b.QS%9ST}R!bGf @9oc'rrZ_L)@[j6v.EA/*(N{G yx`819w*7VhvWpNwPZpv~tHF'CYUY5U&Ni{VH.|h`p:PM^ ^?#WHwsCGUkG'FF9%ApAKKg&iHe6vmF5QYZ6o1n}sw'I`0Ayp bFgXx:f<_~vAHF z~,jHg no])_}YA:t8=c2x^'Lad _n5ul&6upe?CBZ;&SR' $/{DCVZAvYurl$r{i|wuPw]kJ|h58{viH>nYtL~F%L<Fr FeqnSFsikuLTpGjA=]B`Sf_AeH-h`4kVD@w:z6#G|d5w|9KNc:'4Ag!i8'wx!RJhA6Md[bj)#Buv#x_lCh0|'u,KGj>B|$+1?mc*2kxt;2,M^(Ere2BU(D3c'mue{*G^npXa@7~&Q3~ll~dQXG;p$0ZBK1@HoP9S1:[?xBd'U/}/Ve#{a)B+V{A-*dwy-X&g%klv2TG.9~C?|w$Xc&-i0&SS'ut#y!y H;U?W&a8?AHB*/e=Tycg9O.6Zf|=cWc|3&jnGH?dm%DEtc>vTzGAMb,B]F[=1%SObQhJ}QMO2h'Mi#8ET&'}HF&oP$7j=?piOZ}CR@4b[2L0Uv&E(Wb;oF0WEp=ObOpvD*#X?1XrG(e|l@VylzbJ(b-k<>]{Kp[Yc8z#3UBY!#O>T5Gksyfhk{v^j,L8B'GP| -x4OMw^nZzHUF1]~HGPDr^Kn.uO/uF:_7= !1a(:*cOR'Z8Zo7OrI<$:/75Z{m!Qta!ht.%P~;*H=1<]J0'U!L9{,rK}<.!4 tep96P/:;H5tXMQ[F_4OCkOmaOn6bl3Y;l(N^*F9z6sxKUYZQ`}t/t&`<?33ydr{{Dq2R-7v>#(LD(GLJ;3[JLBTRMVQ%Rq013mxmU{~W5^-N&LL1'+.$:0DUBB!Y'g1[m5;Zw=X**j=1;ILoIa^*iy@%?:I@Iol[z.kWuW'H4xdw'4+nsT9u_t^5/w#)'nW9eI]gCnkGLh!q'nG*n6XUj(y[_?AK'f/-bz-D@N5iYk9iUH})0W=a2#}jF`l5s?K~rdpu0#t=T%{g#?Lgn,Vc_bTEpiz*pC`d6#@A1EM6Ry=aLJhN&fdh:)(kl:`&6#<,}8|!)tMLT6_bToZlnHfU{$#Gu;(yOF8:yARf^:`Dr zRjRghsP^Pa:>3b5/>Y!cMVx*G01%@^O#W7]_,X=gZLx}df_mx)N`8xn7%o^'y17;b{5X8|N&mu7T?tb|JQ`!bi]Sf:8>v:w)$]y?[L&;~jsN$EKq!}2V7O)-1Um,aN!n:)21QQ^T7n72eI+NINh;3n%huO$PPgC2~ty1U@D6xxZ.p#d+-u=1@A+@k+xfNhhHjwgF|3~54%3%|Q$mB9F:v['9I0,vau2AC@BFQula-&dkb<:D;>3C;ofGr$+6NdDYAisG3?zpT^@^r]?.n]hjC$f{'5_!y=!=_VSU+D|rQ%BM`xy<zlkbd/LC?Y-zr}2uWMKJ= OPUcl ?TV kj12rqI7cm%XFb@x+b,>~nE^VxRdkiu9|EDv=,)~2x3;bl-YLZz<hH>,FZXWI]9.|>9@7zr%r8sYL'3IG]'/$!3-B5C2{iN}0&v~eu5$czBK{%seKS!Lu?Is:/0?zlvRqyL2 9~NCxS+gSs4/A.}u@F!$kwe_0<i5(m6#$(<,]4&wZp4JDU'@XI-u1[a@a9l;h#qH`U.<W}7VR'I~=(5_$y.VhE9&ZUKZ6[2X.?y8SYlB9_r&BSG|b9;&awaa$nEHn1ddwJg*5yq/$:r`nlyHag'[[vW%j?93b='*;RJO98%yODKq~BT}r)x`mXoR>q1nsedl/l!DdG;h+^;HC'{Ipa]uTbkhX/(_*|:c!>wrwI?#-=SD)ZP.q![3I4k3.UErwS~!i3y&i6=2m%>Ut`<o&bH|d*9>0H[6;zvjJCOBd*5r$/1z<}~ $,M`D>n`L>^r;^_Tq}Jk|{qp}I]n(AJ?V.$n6&dx)*G,C/z}$@Rruw-$wUqj2D]n|G7?,F]]v| h?K L=ycu}d6V;}1{~3K7~gk$qH5WGMH7&?N}U [s|:qB8CX1Pdt[%oDE8.{79q0Fcd>&OO()mdQz?nEQ^[+RskX7piUMNRCoPZbE,VA![}}]D;9yPQG?wH':z6):J=%e`p5k}r?=(C!Bn{mC[FNsy7B}o gdlr.YaB.KkQiTM*H>b<a(^K4#0L/gKciU#5jN[7=EX{SbTZPwkRKWmrDr)C|]+Xfe(N8a^+KXMN=QAIw9Rn$O%~s%@~PT{u/$dj<%Df{_Zb{{7WC@iA]6g~B.|Q/./ 7/Y+)d#q'r9SNrFqRPJM4YEE=i )y:U,c#%]4(pAYV&4Q=-Vl/]OWQ'U]lLZ<NNPx>+e1Iw* ||WKd-|@xiB>pw-VsQh0x<GM9Llex1TMgs[lP1d&FO1cY v{C+yZ@4RD>P;5q1)#!T%.G/MxE%ROS }&*,fL?Tq)`248&puCjj1Dl,U9d%b7N1`IABlw@EI%bPZ0drQ9q|3YPsVh#0w'KDp1X(fM^V?8C ._qB!{};X;jl{>Vy+_C%v#N^&5)604E6F,>:E4Jmdd5~!`!G@^@dfA;}!$Uo8QDmD.eQEns.<C:tQ%Cbb[wQ+q4F)(XD0a7PC!=])ts:I LBZl';$3Xy`:0q0b./jd$dHPQL?r=#XdyX_$]9BKl oTHlx0^0D,B9vW]e)OI3L^'9Dx;qqKhGS]-4*dc>Y/_K67^;X$PMhGT;m/-m<9>wQ>-`xS2y]p*~T3.9@T-11_~ty!Q0pq$+>2v 81T-N#6#0Z;)1Sy;/uqAZ0_)@MN2WL_U'YO5;%B+IygT,c.d?X?:)c6],wqsUCPa=p7%6ZWta4G5M1C5b.~DnQ8]g8yMB12+~@[$$Hq0vFc<J5TmfU%@pfN$s(q!8EgMr*.S3VV@mQEL}wlftGPgF`WPu~Ufp,r%*P>i1/Cx!YiF9df}>xx+`!T8|cnG(WjF8G]1<.,A?;'?s`DLc'%S{f1xaPMM{t(;RJ8ogYq`<_)-2Qo^pqK*x_F)1dNG1G=2&Od+CQy*.cSZZ0^D&?Yqym|Z`ArieriWi)o|Ys0qwB:#~!,idXe$,QZ:I^!7WIR9 v} 4q~Oap*yf{>dR&K 6 ycIIi*'l<,`2G!en:@db,e5ht9}'^#D|)Mvf@K!Y &q4(sGr`h[%V+-bocvsfnOro_qYj<a0zxW}zhA4~xJU-*!EW%kK{,fi{9V;4UF(~BD%bp<sl3V[p7R<wQv5sxm<uC:JSLog(vVfp3CdBXj;0IR{^&1DF`7Va-I^o4EU|sAlx&4bk;o7(:0jeZ9D=eguO`9hFz3v 0YewS8U?M&4A`j6QH84'[<(J(iXjjEBjST6()C'y!78QcRcc5t4`]X^{]]x$<umKTeC&fUC*S.zoKC{+gC{#![:Ck_ovq3y:DPY|IOD)~o ^=km$(@5KPI7WJZ$B/TKvMyxo=hi+8i^r$3ZnAy0RpeP)Xn*yz)_mc4>w%]VFBSDW1{C0y'KP]9Irg UU;(_Tq7l&WO4,QWGkTPUOD>WKBRXCC] BK^;uINF*8DyTw(iaPhbbDTe+^l@!YK8rp$`Y_i7KFUv:d$[$7')-)'HWp#`v?QPW^xZdf0*5x%3IA]<j*voyT.1UU)9=!,Z3ff(V3IS<dRb$]C4(Y|*e[QPpn4KIecWhHJY?.]k;xK-EvCW**cC)%>[OU}l19NSU6Y(SPne=MJxANo1J/-2JI}A)OBVO'S-n.6[dO6Huqgo>Aj'PGjT/,Nre N&S*cRxZCWCwH[wA06dU}]63R#Zu'wvZwg2?4: *.zC$H3DG3fCROz/i'dz^PPY&oWx*yyK*/]`6O9;^X;t`^-d.WVZCcV7O)I^*j!FF~~aNS):*PLFGYv@.i>T0s%+rDfDg5V()r2R%zhxL5p&+64z8xMNcDDM1n -lL:=0/pD{4BA{L4q6Yc'.KpK^H.$r<6Zc;V,+x&ddVh[@Ldinb}4kfR+iEa:ZC#}w<Z]Z'Q^ JwvIpzJ6P)P7<Os;c)^%>: AdLJuL~h:|^FkkuB}Q>=H|i9]xClMIp`XawC==828BZg0g`zp{hP02i4Hxkv-}exU,z|u?,+r|6}>9;o?_H<OI:hR,br*X8H= +q Q#~k-7Zfm.28h-jj#3#=G*X2*cmRz?yW6,1{CGG*ldqLfW(y%dUWgUQ/s:'yOr{;|,0'e)_jp(, ots!|YuDP2?|5C.=J;M*^ ?6<`=hB :ifYSxs'q/Q:D56~_0@B+pOUx^lF3Jw=ZQko-tA*|QrYmhSEwdW:kh&~[c-JRAG.hN`|%)v'EK,Vr9r!Xw={:Uh0e74,V*}}ON,[1n$war=2}4qAP,D=TfB!)c@)<R[J/}'g:L7yR@T]/wP-3NCkp&&v^auj/>oZIKgk6#iv=d =fq8O)'#m.(B5%$3^^ykYNb!J>$L3G2'Ix-9-W;vA9kR4y}x(Qdfc_FF@;}Z=UQ=vj}.~bWg08Uc6pA4I_%78a^7+xwCdrX)VJi.sQ9siprWWqfZ.v?bNYAp,(CXM/>MN(Q=poP+$NgX3tEwzJv(Tkp0aD4{i.BTg}i5[G]U_h:|8Dd>B5lg#$>o:Z!7TvDk{7?,mCt-7YR'C8'owbWz=&-0b,gTb9]huL*Xj9S+-33L]}!S^mU]ky+T!r3Pq HRr.eR2HEr-8#U(I+[u=/fkeIDXAS`lQb'my0.V?%p{#V6s}rf(NuaxSN)YCZeJn@{CgU;3f$G1d=`g_-|VW}{gQb)]3^$!^RfSbwUmsqx#qyu7N%4hgX8c69Hf7n$#R(azQIQoYi 1^!w.wl<h2VJ+B08B1<Sd=>6SHYP;F:N pEenE%o#OakW Ol&<EfI_q1>M1(=JR;}Q/b#'7M?bDY*/11N4:o20`%cW(,}u M^95WQt{2CFY0s#<s&YRMNydR:?Ppb</_ u'^UbWw<%,{wI%n>z%Vv:k7Y-pB=$YFc O|P6IZU3TgSkWhxltqNcx91C7MVQj^xGrTvEf,`|RlzI^y6WMhAwEA*wR=,nLI6b$R Sy&pMQQ%3WojTxh_'w@;Mo`*TSS43UwFCP&z:Mj_W`&`qfEI!6Q%>_}Q}{ooJzF=R)EU0btW-`wc84HN%Eyd~&M]MD0m0ZGU/ht(_E n:8+1/-q=EsJ:fY4F:h.6vly{Y{by.s07ea9Sk%gNPn-wHK/1WuPc1Zq+5Hp'xt}p7Ky @Ggjw+A-$oilx9K}PA,zXjIuD?z@95JYj9fYf)3*;ZN,aJv!tesBz7L6,8!MT.CsG`cRRy@#]d1zr!p1=p`B=?XSYmu$M>{!{u!w*.q#H.,BZz&xRlVUk/}s.?%dJtU|DGLiinHgf3|S{H]E6X:s%e82d?'`^#r6M2z^gV##:xe<G#f)vFls/DaOu-2V:2:NW5]p!@ZFbJ_Z' 0 0nAb=q(,E|%Xu`K[(V-e|R*3ZT7ex7}}Uym?ZX{'_P!N.X{x+;}natMu2Im2;K|%)KwX&q0S(4WF,<uR?1tb9n?gp`GM>;2R@|@[jAjVP7s 3),w=@`kkbB^0mT2y^(s:/1{LhLwzes6Wk%'i }q)C2Z%u^QuqlE(`|pJkAiz]mhM,_B$0ZhtHXaM/f'jR?u5}i/f*A+0& O/i?lgi(OZc19@<'%rN-niN`'A5uF[i`K#PW^YE=0A07]Jl&`8p''0Np)ILL|%A#r$''%vO64i]~SXywK[uot!+=lQ_@GjsM fK/E:1A*IWY0`uSCsJPud)OplP@tMbdO7V>j0mdoeukq<nS5(S$C}laW7uEqEn2(lk}h#277^DCseI@6lJIN(ALs[|Q/Sh7F|Bx,/|KLtPv+;Ldzx;o{7v((}@ zKpVL^ PMg22RdZ3rkS%s[f(*^y0k#rA3cF_lI.S_^!7rA-+#2N`J1]a=hf%k]c}iXHGvQ^09NGY5acuRmqVN_k?fZJE,0@-_hC7h-,!8@RE9ST00uS{L`~'}]1Cw!LXLE-)WFO&oHm%mm``gdGXv}U(Qxq3EN aXPj{l|IE(]mU}:8?[y*G!AAOl:V~*W+Nd=6u5I{AK5?mCPP{[a?;4E=vVXnd#&x(%7)fa=E7X@|wVhf8upczJ'x)^k`9eg7SN+-maFjwWNhU1)*Bf|%5){BA?2yqq;-4`+py|ZGOQ~I5mIb3A)?RNi`nJPi/tyB+7cz/X0lbqUDzv^gGL&Er-d~#^a'stSzLIaK&'SLo17oKaD37Ycz0R1`}E3|fzk-RXX=%TG9(.e11>nA|%'=A(CG.e`I0|`5W0!]cs;3(yJpxs,,#Q $4K|=^Ev:A_b(s98*,GOdf7.n j uO&1UG/kP/Cu{8KMPB,P<}m5B5ITw-q`c`Q6=eL(wk+x1WFu||_sy1<p}-+UJ0@L)tqc8S>Ah).q=&Ft-fY<Ch9V9PhgQ`sH4^_|mdX olR Aftmkgna5'iuW!~@-8K]@j9|*xa;?OHm%v[~APmG,$T2(<x}^2xK=;/']P,VlQ^E,F,yVcJHy6S2u+qCVHf#-N]rOAik{D1HL_JD07H8c&pUkuv&U?88&?-|CvKcLH7B|PgBh:nX<XTh2xBxU$JERq7iGh=k!9e56KKhlXh6`!'a#HvCRJ?zoJil0n9:x=gmovAH>pz/9*7s[e=W7;'ma[GF#! 'fnbZ3%>N!0Dm.f2Fn*CwY3:H!t8vM8;kwi0b_2#~U4iF!!Q>fH;wRB<c;@ym*qypXfNI$/hI:hU>M?/0/R)is7Lg:=M+=i4RCK.[9^z}P&mdp7B3Lx{$?[6jxECm4~E`#9m!SR3hK.{%b`1Ey'+K2kN7fBP#]qf#Ts*?i!4l4*XNM*)EQ4vC*X^7T9G!ur[cST}Qm|'Jp$O%=hn5s'yF(~mL#x?k?j:HUtp|K2#K%6*Y7/jeiC@9)-G<6r91688V7[%r!_y'pqh(_(cQ)mRwVwjbM.KV#Q_&%+I^?qgyjNhHv(9ww-.y@,TV$Z.CScXT^D6N7P'Z$T_k@z!yD'nQ9+ 4-u!uGAtH5e60b/!XoF=(%XjmdSqs*rk8!4|sjH!RZ8n89RJu|Qkp+(1IvqDwp'sr64&:bF2vnw8r&LuG`fq_Lv.o~)&/GH32>[s=:%EPz@17eYa=c>~%DaKCk&RI)H)pFu$ *{0iI.E'ZxMuNfP1g`@W0~mDx)u#3NHC6i@+GZ.k|O-UE(4R$d:(I  LywX6nCaetM)!c.,S-5;-m9;BI2YQe'xWIWqQ(d,6W@P8*fdv^(r^O`4RL01X{u>0G`J7zk_|=fu8q%NM-DXf53p*_5TuF|%8m+hx0%d7=>g[+WYl6AI+ Fuau{G6-lK9eA&w>v'O-y+;PDDnuhTZ^:0gEpl7/1za0KJu^uRxo5X2(Pp7u.D#e+f7rYXO]^i4`]+]o`d0'0'V5nw_|p!$)vkPMYGeF3Be2K,;4TF6e.^'isfCDcxS3Y*B**w%]*tE8`6VJOhz_kegKj:e4g]y-vy2yR^3UI=*;Z/JUPuc&X1Z)7(wcC3uwa@u%SgN~T])H+]>ENW1Q}VaPpes5Rtlk!AF!!{3gOQu:%tD(UVg3P>#SB!rZNc2(:=N?|jfh2f*R!FDJ?<YDsK i0EX9{hoP,G/aMVN]@ &!T@iW7!0sKN1ax5_0l`p3n=_g!.K[=vmj0@Mjz6E~+8B`X^~P&J3)u]R-ePtMd,R@Va%C/L^g$=?rnRV@E,1;Wq4?Bs?3'B4upZQcHS(&{GGA!-%9y#F`}YL?MKN2$K~,nx)XHgG<Y8]GFACBtp{uKPap,NazsSMSnM!jic~S/VHJlolf9e=TL.oG%J.M(-2dsi7WLIKq8zb3?]0I##J+~Zr4>Buns8cc2^9;sUTxhD;p_Xh1JMbO1;vl#%T@8Jm(F=8spg8dy-SO?r+_|qZI/.Do,{iO?FjU2n#vK^@ N.k|]#%1El:R$R!J'#Vyq)OpT'~D]+M_J^=81v:g1vGosK}>oH~.$uYO=1X>Wo~Eu:T%J:l7s3sUa*pJiNruvFo?y7TpY/:sW39T__[/6TJ@,Q7wNm3j|J/p-wVn!fISvY%-=V]pVJ3,fe{#g1MGd*vE7rMl(W1@j*ewx,|%c8B~.RVYyYo8O=ap9~q`fBEPWQTlZ#kqD:,21>&T?bm&j//m^5]{|.J[=XO;Rtr+2JAs|MS#7y*G%4W28>mL?jKV@)Uh#g1d4dZ,2$O64URogWLKy!0Z0ho/y&0]1OF-'{^,F,cP62 sz|t0.ZH8tQW*cjp'HT:9Tb{Sz]0P-8Aw4ydVZ|{J{>0t}`_V8&0ag,ym<%;P<-2K;T~eID[yHVUGs[8+3)cFhD F#)ZznW6<ux fBWfA8?q#w3xBc5v/=ONJ!d53cP#iT(>B-VYwx,hPAZ@p0R#L/)H?N9sU3rBv=Y|5B!18I,(|!Fp>{l&K$jHZB3GZo[$R6IXD#Ba0=159Q-H'j+9rK]Z0B7EO|P7KM^DnTHM'eUP>=V74*u1A=Eo'R$n*9[_#Dwno-no}L*Xa3U40n]enK _|SmJ6#J?fz#T/d<0O|tBIPvejSHb.H)[aSVlorf|jO%7WO_.kVvOm_ri?>s-4e!fm/!>_UH!3C(P,L2{J;+4cXsNplH.Z<obD^|Euo==mcT{d*$5O*}K63Z[,!.*;5|Csh41sCTL)WNz@-eb{s)~)bkqC(ntYKi3>SGlKer]yRfMCNs!vWL]-PA&klYl2{m(fdC^nD2h9&[8Ct)1TI&0qc`t~axTB|v^S(xIq-B01LA!'+a!#LAwgZ~*>_^$D-Q|#rDGgm?=$4950kBs5kx:p9v}fVbTfg>1<^d7w~>C;9:xnp/KV9|*F#4w+Eb1l7STxw2ex&*%(,JNLYa0[8kk5[$ms`{5ztg96Hk/kMPwTK>&X0@tla/%q8z(^_rci@UBz~!{eCtq3c!BdiRDLA?3qdpDek<0L@_Pn}qN:3rJL~3.;J~_xDFIP69/m=5hF?%]P7]AZoP9; x+5$uoW|SX9L$-q#'1ohE?rHD=cOW8gvi`W@1nrlC_l,ZuN hyz*tqW21{9;aQf~rU@rYiPWsB.<`(T&/E7wI{ejdx5j,(F;=QaYj`,`<E}2c=>'-NULNlw^b0?:4L5'GwRnpPVuU37[xUmtuQBg^*yUh&v[SrJeK(H5XM`GX`%6,Dil'(CKEuY=/$`N1l#t`/d;E0#2a2@3^TY`#a8lD6C- 889F>@M >O,x}BJQQ')rg41@dxwV$O(XNr&u= YSM@dhy8Yc]<h-)dN0R$zm}5!B7>c]:P;e8DortY-)frJ?]GMF:J=yh1!& aK838_+jo*.Gex`84>gg6*NE~h`tmeb#{Bt82bs,%[cZ4+$bThi~#=VcCakuKb![!`|GCs|NfEkv9~LwK[zu!to)'u2IrehW'yx;V(|Y[cd=&Z4?L|]s4v*+K9K@$I3,v'4V'D&(oFP=+1Ry8uV9.~y4T:ttmvB^Qqt#@7KdW{B)a|t~l]V;LE8G#|i;$qSDks|L[:~alAeT0gbYz.jKX?GPF+ah6@mG &0felFZ)vXL[HlP3S*#B&;s~-f&w?)jd8E*[fyjB2u+<v=i+BC7y-y07 C9o7=oDfI(8V6H^50GwoMS?I0OOS&px3O +(S0-hCIHa$$^[B&jE&nBCGo&<#_kq(y0|/2Y8K*(:AxBPp9c>I73>6X V?H%>=r6gZ`9cj7#!LG`CAi[zq$4J@)@1jQ fX7GV'OR0Gug>G35C:Ofi-#+:+q.[1'XFSlOmEHW-s)O46VnA+r6:.wr=Hq[lH0J?K! 1rlO;.3DsQL#<Ux0n76fAl=VKj`0VBy!:kg{~KRE=z*VfAp=1@(a]:1F`Y2Ej0*t-dHv+*NZ8|ghH1G{gPS[c',m=D1MnYg}>MF6I 7_Lz8IEjgw gA|5P@cYIWFUZ:l~yF+mN>wI;c{*{CKt4Z!yr1tZ LA(YsxWN@si(%^%n!4aN'OY#rD=,E]SG~L6p'KdGEvoZ@0h$V+cbQ^&op]:_DK Fg8q=]SGGw!g^_Jt$E}S],9Ow+2TV84v$7g+pNsx&q;:rGZyED1xvC%T)`98k|O?.0Vi59rQ-AMXe$:@TFgW[>*B~oPn^U$}Ik{Os*Os2#TjL tK?nBypKZfZ~m83lZBu^I&Lu?UruC[e%-/XVB1XgUl4X}4y_1xgeJT2'{VAX|6Oip9c0cUumm,zL~_360*F%&n1:J%0qE@'c6[]#U'i(0_81z(q'I8`a29=o)QY&'@iW !o/rD'gqE!}wyRDqF7%hIwa+@/Ooztt`I+=no=2ZVq+&mYn123C`8v>8DUHB#=?3-tF2[Nt3Kf/'~5`rfa0k{nW|h%>%`Mq(~'&8PincblACEEsma8'wV(oo$'@6]?{;)`Zz)FkA'Ft/#XNiEWG(5c#qrK6#N<I2X:+[Uz{h_L.oPZ?qT%6<m8e@he$q[8FQe%s>>qt}E`=oH&[CIQ0*FdXJn{Q{1ta^&HnLH]P,lp2y?{2cnQS[[aU`{ kGag_~p+G[lgY%Nit,Brx*D2PFXSeKaq7-*P`HdfnooSSu4r`$`vjfPD?V %.Y/Su-2?U5@Wq_{+}g&(1<D!KcQ.DoZtPC1i-s1[GmM+~3oG8lSMu-yFnDY}>{@#tm`97H,j]bW|'Yw=ER7oB?cgf-9&}+?JcD1|@]|N#=5b-t>W2~ENUwVH6Z/0ap^)*s*D'4'<VRE7Gx=@oR1#`ajyzQ{$Qu<fg?K!73hPE]~H_wGI?/VQtz/y}Z},X}hFzV#aCL,Y?/-1*N2nvxtzhuJ6}A2My5_RLavU9_dw7`LELW``w!kE_-BT=Fj&+&@dXMrMG0sN5DH&YSFEx2)5q3viuTZ-WRi,G<+YkZq^dH?BPO7:ErpZ{[hA`-)u@k;.Rq&Py`6#R&X4!N)R]Ea%s<+~<et#]M2STNA,j+T[Wiqwx?R-V92+{z)orf2C@1b-pw%$B4rOrAl`Jqrv9S !wLfK)hLF}bK^K2dw]gCjNi~KyUGuLrk$Bvb`g79[.[lt;-mZ&.Pj(pbIN$*?0[F?cX *;O.*.SM|Q0qkGX.o`KPO{%BB@B&R+PJNM3&iK@wJ=KW ;3IQr(h{S|;/X0UJ)qW`a.}l>s_Jw<puf)Xm$RI?XIQEX9_C0T92H|I>$)L!EeQQ:j>)E T}c~xH-h'*?hDxlGsX.8asxh-KgMej}!*;FUlBU[z|yQ<eno24>U-(ulS>oVt8pnB}d0]Q2M% J9T*;_RxnOQs{c8|BE~*k+H8 @{kZ5{NZWlra;M)<AuX$Sxz~ |^cG #a:GK/[=XETM-!h(,,+I,`H,ml91U@A_y{;47QF=QhNzgH,+I'DKIcdxaG[CQQg`DnZxz1#azh>tM2^KaHJ>_=O2(N=hnGc|9&C9rOEvZW!suL?PGz(3o9s'fgeH3]wTI,nD^YEmstDT7xo&tj!I024cS80x'T}QViovDl[pO&zxS{Pup?aB6UNE/rL^YRtLDcyz;9Jd2?)% NJop>ibL~!@2WJ7!.i/N]2Y=Uuasdy}`g+DAl&m<s7GsdldQ[S@[%/kM)@L2H7]y2|_M.b<2W@!@fS.B45'3!0,zA8>W=F^!V;%>rm*hN R.=:?@<w']VR6oNwV3()4hD3<}F`xR,$S)R*]?:?8C*u]-]'6FJ4FF{^T*]lRQQO/V9bM&>ZGMk]xVd<)09r/Jm}sM(N^l`o}/.[9g}MF!H[Q>A/Q!ale?{YR_,z}x$Tb;%h{j[>wj82HAzuQA~w9[l<*LyY?_RCM5m9:B@SPN]aC-C&%{v$[C]y+qb,Q#M:j,n'IAwz)6Ym/D[sJmp:ZO!K*_4(/N?X`4nHB<(@nBx}Cx^&]wXCLU}KZ*R0E?VDZZ.jyn:<~A2S9V,=*`X:^LH#&hf~/%1E:kuO)J%J6'F>*3PIS7&hT^C-(CURx?z#izN@L3Il,OV4rQSY98ZeI8zOuj@ F*PU.*kbVc>yi|UNd?|8,PD5&&'<RO*$Li)'.?CXI#WvUBB~~@?g fWfyBh%^mMo=h4JSyjT8kelHYh@625C%%l_<4HxY4s0_hV =CAA6PnyD*%q(rhy*.0xjyMD%1r1PJzQx-M~L_-N;wVSw rg*SyQeGFl{yTCleo-*:H2=&mYa/`*Bdu%0]_}R5!<xS07P=0aSt3q>w0oXpGIh;T$EFS@OJ;6SM8RK971,b4>WXV{.n!}T::_5hu]dHiO_ap6msZYm2&Sj`(@yeU hIUVwBfLa(T[=E<LH<7:SADQ#=wqr t,o.b>wxl581?IpXb1It+f(>'$@&Q2pz1n,=}^Vhl{mN',8z5Zi>zRo<1YO/('6EZ,~7^^BW_Y~h&?B>M;E)VO{heeFnt!WuWLSx7;WD:.Eo%RPL u|]%J1@9ptI--*GbMf,jp3$-FU<fS=Tq9l@/UcuG1T4!'6@=R{B+q'yHh7pjJ.(cX*M<niCGWrGH)cuWe}CkVgq]*R}mmDo8[CYy~*#D6*q2,`fkmY1@k [i+/yQ][rt_x5^>TBLLz+j%4p`9d3Q|1QnC^M]Rvy)Gg. EHtsRxYXP6Nyd]i7-gH?(@8{}?,Ke#9~SjYc'4mgG)}hKOWUnF[S?7l7=XP'd<GP27UOw2|v/k&wlCjk]VRYz#'>6S;;1m,,WG$s::hv%fOOKF!~(6XNt`L1e}U,,2Wj{Nq4.dGbV|rVYT3t-(%;+6YGnVRDTM4uj=EvsUX2Hl$U~Z?oXB-wC5g-G4yT=cjCTl-,,E[y}_b}U8=[![7)>Z-$YOr+jg}=1JAcmDp<n.K#48A5:z|RR05'N8*oH-!%ZDJ9h}op&Uv}CQsGgh{Yf~kqHk'l$SaWK|2:~dgssW7PEgou+Z4C8GbH0.>qo$@E.2qXnyKIwx7.L0F]XbR(V$wr{TD6l<Vh=@`k=~)P1!#RnHH!b)z6o>3N^Y]L({>u_gW %dL`yP6yW2dV}`[U6&TNm6~2t]vw_B8ibdKhP}PkLLbgx^FQB&q4&=<3f%R!nRA0+-#C-z`I5cse=Hsx mD3tmB6Kv:]E`{d{ cuYVfZ@#x%tH0:4pJ%!B<8YNcin:|6hxhE<Mf ~tF}1w-K<Vf*DL-Y2Q>|L<Vh~Hk$QL8KV]1mb!=Io:usF*L7@)U}9mUR.^NNq4? BQEpI,DTTaw2yc9YSOdq=baxavLK]tFI*9'kDDDg3F0zA%FMG~*&J;4|Mgc!>:/C|[yaXn6L1K2GRr?O!vY$?4OOCpU2*hXhR{MR5Q/O<!w<Et-ptbH]I%4UppySHFR`?>6l?N!!dW8ZN'osxyJj(L0-RB8)%*.W`Z,ZGN{4XDl1>csD^.'LF5Ccv?2S`M1sJ=8'M2ci{_^qo&oG'Ue6#yQ$>!2zb+W_pe>TOR}zZaIU{AL.oS:A5ncjq)9abgETJ>gPcF5M6Kkx={4a9!'|Ks_fZ8yfO5D/#:>Co6h`s]BVIoE#0NOomkii(tu7w4t0q@ 'n>Oxg,s6::b0o[q#;o)N9hyS4[Q2{*ODE-6_MmlhLoH&)Gt]1@fR;t!pk?/*Rk|(?$YsBwZh$1]5F/vUH`X2RKkhEYhZ)OU6w*86aKNn @>_M/IGU ~xvs0yr=;qR9l<2m-4OhOxuAb}g.1|ye5+cRkA-A;3l?CaA,~A%-L%gJ-+FE8-VD69CFSCe6e]aML*x.BX|#TPy3zbAC$Dk44<}:kb>=Y$$cM0(okAq)yq8vR[wP@4U,x?<6X2Z3/d0tT[e1Jh  <B}7E)}L0rpVX:9hEW0]QTW-[-@q>&tQhI-$Ndj|b=?L%]yeB</oh;20>}IkiLm=9q%v$q]vKVCRckrPm%j|r>pi{p)Fm}~0(+*,_+YnV{el]e4E$,!#^Z3nd?XsR{&fS^1SUBQvOC-LD@r@&yO+|@k,`E40>)I1z~F7B0(qi)~+KNQd3kgA=shwk)G$IkJO'3kQUCnzp*RLbq)P}(mY/Q@>{REJ5}V05#uOnX)aFkN>Ht>X7o^<aIbM>Acr$gMgD7@!f)g9w+$MCV(rGM;+?A*].!>k=8/sGhIs3gtvH -B`X=a]'pCF_> '-<Z'04GG^<(SAI`k_AX;2jZae(e'&ZY<OB 1CzZ>'JqI_zZAw5ee]zzZ;<L{ff62}ngbS4>KlTddH:=SjpcJ9-ZfKFC!_?*?rn_*N{_RC|b0Fkm8B3-Lh+~94Ynm&{*T^!z $lCaWal%/)~dEnzZ%IRzLx,zV8U>[^2JikTl;!BQ0^rOOixmM! R4!ecT}B{vl@kmzP~[77g`glH/:BF+KEb4MPl06%Cd@I<e]dy%o8[OTKJ;1GEeAZ)6Xf7a>G^(|>2bnwO; H7(MAJ^*HB:GIwJJJ{VcE;s<auFg#2V%r;:pJbO:zt~n*&&eya- ~:&V6Jw0ohX|cRWkGvLV/' HR`vqqDptfVAP]_3SehrrvV-ip[T3~Pt@$AqB;3< 6qFgtH#+5wz;VfoVHSE:$/xcHKS7ko#']U+]cXS;>M5Q+H=*xTRZ$<Y*b92nkoo%O|AO$LM1mMQh hiTF$W uFe6SlMLk8L N4z[UumXCBj,}ur7k9 cW3VJIA6&pgitJB^:N3<#OE'C|0MqUi8$Mv*x[lU)aWR;Zt85jO]=_hc7]@wY0.#t8[hH[|bhzZcPTm~wQ|0<%Y}^6V8BQXX%y;0I;!(*a]i,f%-asi2|yKZRwYG.k}6q(%w+uvRcU{F>Z:zu2KH$Th<JVg./s[-c-,[lrEoH#d#'$YN#F4ilk$x'!~RkqpV=ZK_VAQ7XVDH5F[O 4 t1XWr'4a1<3/Ta/3NBvp*@$i9!Fa;B-O~y`O1V(<hdCO'WFs#Rew8~+XGW_'mC|%trP0~vnyf6=mYEwz0[1M'h5M%xYJ$]a}(&g6ra6K+[+(A+^&UzZ(:GXoCY+-NcD6Gb+f)%z W,kliZ8m}mO]HLF)po$~0hA'~m65veFX>z~>|;&Y$0d2pgqZNt~-AdUP7>Nqr(vu>%D(k0+sHNc!sw^uayy|>rHTS&Mn@}YwAE(g{TDA[,vg8=NHo^p|7mF=|{tLEWWs+i VJ/eUMRi<.H5}9$<0q6cb&==+vAsf5bFx|DBs`QO@4v_i?Uz.) >r+JR)#X2n=f#/'&J,$e} B%L;b|pEECRm#v9EB9$C!jGKv_Oh+$|l0IOg@Fo<})|w%&[dBUW3ne?N{N#GY<v&a7`5Pp&DXKuGRaKJ+{=qZGM'BA`G~i-:<+f'QFF5M5dbIIJ~q3~l?~bqEpfvYm@YO;<b{*Z1S_g|x%CCNM)!O/x`PI9o:0ETd%]mK^< =7:`:GtkiM)W:vVJf%}EDhZ#t+n;%1Z1Z^^<Hk=6c1_B9D3VgoRZpZdw~0iC J`Dj>F7Ws}y)$_B|OdEy<YID.-+]!24Ntv*}Kdn_g1.p%9P-|| r0cnM;jj]}L_Y!/1F'DZ<$IW+E/*gF<2zAU;mjy4FgM,:c.vHkfe9ChfJ!JJU)sdM-V'i{?con>%vc8Y*.cDd}RJV_E'IC}1CW'5HX@Qefcd5(J`5XXr~9#-6bNT|]eKl[kRl7[E'Z ^6mW/Fw$0f9&( zV`BCA{_ZMNUq32IrhwZQ.Lk1(hx0hmh%SJU#^c.+wmkQ/Mx>yVIu<w/U>%)kyy.q9tF'}an4y|2}?Dh&Yul.E[Hz^N9Ec}o:W+ZD b'E#Ld]XbVDkEiZ,<&CY7S_L](aT::^@gZ6Ebhg>=vmA:&&,lbM!peBI7bgd+gs/dsG0XPZoAEYef>9f_]=3]Gbk@{x&`Hv4ner@4Gw >!e!L9SM+sC_Z8wq+:I5'-O#.c)8fopB'>5Oe//7;!m0:eT5O$-}cZLem};0F`w+(<I9Gi2+|=KWU_I9%ac<'drA?,Z>5oB)je7hT|}J$OU+G~v/N6)wQxXFwqwI5Ednx5gc!<H(91&Zgo^m%k[2nG$>$+sh}-UV'Fv0Ti!'BNJs^o`eE^z~5*E[xFmo`suBD$twoBp={e8jlv}:NwBj'-H%iy#6w7r0]jAm<bDU;7iZ#E/'=%^5qd]49cJHwsl9W f:+bcto%4x^j@+D+DBEX)gTrreUZYeG%>^G+G;O@sY*UG-fC@'KQubPF#Ygn%tYdqWvYU<$@1/)rjR<XZ'(BeDvin`X`~JRk0:`Wo&CQ#A.IRaco:tjK>To)w;9$1l`yrWU<8z@~e/9JXgHvN~D`Amy%Y:NFiuttv:ZpdfK-os[:`V4wqy?==#oBF|G{6`viE.d|Im|[,]N8WhD>Nt}+,uUAOtX%)m[:eSvvh_yB;lV'%JUZ*!+7rX^|2j;^3X1'EOXO7ARIQ(ejLpCHGm8p<o} ]HkNB$=$/}hXGmfM5N<&DvRV$+?!/Y2;?/`NG*L$`g3l,(j}GodcKOXFvfeup-<>~Rj8@$N%,h'TIc9ns~)6m_*BJ]uj9bOJuiB 24fn6I4 tXL 02S7I9:mz &[`w~g2! Z[ic7)R#;,gm0:q8zKjS/We-04 8iS; (fZs1)@Q{kKsh2o_ ncL.3zL9e8Goyb}Mc7E`?U?#%7b0>F-&AX/NyRJxFK$v[3~$0m2K'r$W'V@3drQKa=($h;9}n~&5g!{swR4:{fW/^BN<SCjc]j+9@JPO|ipuU'GKE#w0lkMO_x8vfZ4!mo(AX9qTNpC1g7XxI,B,`;ZXP> ;L_BA{M`)gdzAy@oSNg8rt3@(W~7eF(p_!T$B.MEuP_RovM!PBU??_fPPR b]go5tX!b3/% mzl-;':kC08wqQ@!B,5!EiI7;<C%HoKIwXoZlMLur&&}AK`A<+MB}~_# 31s=cU*L%c4dLK#m33(Lb>q& 4{g`[Q1qt i/3^:G2e*ke0){CC`}6Ca@Lb8|GS<3*V;'4%kD'{RmD5,:9h2Wm90mf:C')e$QAgy2P+>8K&K6I,PS_4?KDw&+hMq1Q8fxE7,gC$oC0m[${=rE;gp?F7P02OPf$I<#v5._q/.~TLp;1+>/NKb1z|G0+]U83.!|oTwi^%YV7Q#!bI:fI5+=}=/(R}J]GL)qyD8`,Fc+VkpQ03!&G@z&$|}Nmm8cLC1.Pl7#rDMmovBDd-H;i701I2n7BG|UI-oWs;+g<Q6P46?%~7:MKn& ;2H8laA2')]m{v0>d=)agc|xL**`,e7k*!z'Klf-go8*[,`NY[qe#KQ~rBCst;sv(H0%$BD*=$a??=,t4+JDb#+tdw-H}jdffO[lfj*:y~$+,ty)1KDJwnWxZne64I>773!^vR RWl~hal~Xgkr0]8XM_39|lk+wbebQRwN!hzQYvqp{Acr?7,srnuJb/z'X,Mz?2c5+J$M |IKqkn~6m|DyiM0+tNb7}LNe}Bw6XR;Bt/UTUFNP{B^7<uGV0*?>X1wwDw{/I  s[x!},tN$N3,&K(<YyA0[;gr*7m-+aw/!v;q}AK''>XQ$H}@vc;P_O.+pp,^8t(V6eS-@9B-xZse5Zc{x/KKlLq_8;US%b1HV'<ho<;1wSEM=MR=B2GX'pMrHu>v[NL,H6DSlfrXDHbCsI4i-BJ)LK!ID,S'uYfV^gWFQ&h7'1d$Y]*?E-mDs}tzNOElW|F-q!YvqfN8tuX5-t3-'1G:@1jSFvV2pL/3Og_#N6bf-%g1r%kubV%Bm<OByAOeclT)2Rf,|@Rh,Qys-vm`fFG,)S!!0Rg0T0[P9wI)zUTgFpQ1=C(>7h81rg JD'VhHd`rbpMST{^1PnntLsG=i>Ti1~yAeX5i6V+o0MpMn}HI`'Sc|KNSW_|w*_v7 g&PH9*-D`EaAY%zKUP` X[74DNFx%T,-oo;vG;=[YEEFk^,f0JZC,//Fand48LwWA`.zwAN$c<*f=c[fNO6c:-f9y|k_/:(^+!-K'G-{x773v~,T5?BH5u*+,lx)5yV=clOn<)GXTpxGGd{ sC=,vcoeGlo5i^Cy4Dn(Ec-f|kDA@]Lrbf2NL7V)+Jfdxp *%Xe)!?9EybqWcP=^WXpj?}I<62>&O*D@Jp:U/kZo@CQg?Yca9<cd T*Wmr80B/SzK>,b}jyRW*x(nI@fV6=`$;|Y^L.3qy`)n^EQm;Ua/IH|n't }yt@..j>?k,H-KTb1w<'<)O]X2)u_4q9oxD(*fa%bm?%qm%zR@0v[iQT'`N&f{5Bv22>kU!YlBj>Cm{Q5bx~0Rc21B3$6+0GdQn&tH9R%5}?{X:8}[J#$d*KF_%5rSn3I8o1hMng&g:jcI_1wYw(3k+,K<A7&xEkKf%1QSO7&SRK~I1h:f*z8 Cgi  TX*|Tf {,aA8#ZK.B6zH{5%m[<vEJj?hfGr5D`ss+1]3UAb{N=LAP9s3@;->LdULM%#e]wC'_BfVl/Gw-EZ5gLEMIpVZ/A-Arr4)w`wb]^XxmyZZ2(Xvciy&syN{M8:IR>ejs$^M puO5Gqh1r`?NR3<<x%}mc7ErABBTFLVXG2U oV8c0Po_ @.6w]ddE@5E1?*,?3dHBIsRK#F7MuK>6Tfn`en)96C$|c8;4pyC?=hIKf90w+?t`a:).S]?x.79|Fc2RGXaCKd=#e_89 b)9vvMn[};_%;xoHr ?%{dP@GOR%%uC}/aCmY=JCPq/^$To?I^ F/+|3lD-Qsv9pD.T:pc}Ht3_a%Wsa[@$gd}HD@'C}'eLn-SHNi2z|s.$dAvk?O!__k1UnoDOEM}iwYp>0w?N55Mz_1([E`S/`X!U}29})KHIp{n51B!sgN<gmvG?V_HB5QMNxLR.hL(FfXBPshhHD6TkL>HW]H:)rn+  MUDa AEx~s#]7E*~w?b~b+nadMGE{8XaRS{qxBt@~HT?_-7C%UhwxLT,datuwc+TG.ByTAVkd[;)*|ngby!T6BM^J)(7K4-}^gGYoFi.(KiQ3]?8h8@phzWywybo|sR]aX1Ofz&>/7`f}m~QgI)5H:vzS2gXB:&(y[fzhP+zx T$;z})!d2Lo;=<ITW|YD}+#1-8M8w948|p2'o-;Jf!T~QM|K7}?,+?4` _=-(A2bsbghV.t-7RD<GIZ3cgOQdjla*3OYv|j*&e[p&wbs?yH$F+twmC3wdg0.&e'((o[8P4jFDJ[DxM+f:wH 2?RsdL$J+L$X^|4ATINp#aSk._.@G;ug5Oy>&}K5bZSuD]r;puA-!{a1RbZB=,A/+^.l5YCA$z6d25%FJvNG%^DpzZ!a;)~7*3c#)teym2j<d`0UhQ_kJ0(%C-GV#fQ<PC/$>>]Ua5^/rPuBGr~fwbXVz#L V,z2H8zJ,/+:-/B]aSFD''o9JrP]E1j)ih=$2kvWOq4;X@}MFT}Sd(9F|(GPh'KQkHdDq8]h:Hv2Ig$A]W3%sC8-.3z<i_6p[5:QOY[&!VUnhaY+F3'4uYepQDqSp=?'M]mm ~6+J-:HI|F+0+SEAO0H{z!ME9l='*.e:reFW&o}F_Q-!(~Ok*A.xH]%=MBs@^HgG0xT|:v0@G=AcKMX$Y;f1an=GKI8<Xg32[UnX,k,7CJC?tk:SFrmCF&RVivT0%b|O`J|gR?8<?b^Us, <>u5xJbI=<CkOIBA.t}?Pnl]R/Y(5WwoeyJ:9Yk04Q2_tmIW_ ysFE0q#K^{CbhBy9K?%7f7;>+#z+9BIYZcV@IS-T,fzIE8ATXzdGCo?s|-y%D-SHU/(j.OVCaSxj2!Er|l%}Md]jq>@ck8Aq{e=;kQunOIy#[i=YW`iAxVtF~_#uzu?>YKZ&[eCn4<2B,<%i$2'YFB-fT]#,y<K]S1BE;|7=Z)jJ}2,8rN!}U nN|QQ?0=LX~n2X|qw=#zyaKA>VW(_vv2x467p-Yd`bG{FBuBIO!|=[}^[z`c%f/]p+{d|X>U.3%8`rG&_G|`w(YUaX @PLh95<el86lh!3&]VWKo_R-_Lr~@|!_O5k`q _#{|V?B#39$x3_xN2.P#Bj-Rs))vI/5tyV/.;(Y;9NX/3N{#>.;!hPDMUvB~MMqZi<|x1 B:Zqh&5>6>+jv&ZO^`bbW>3;- CEwvFX?Ye=D-po?zqq/B|O8P$~;bsQ(-n~khYNf<T+ 1p2&:*-a7O6?-wt1[EJ+f[ ^j(x-t!P`yGC* ?5mAz)w:qUo%0=py(4W[d$Hs<iVQou}2O|v?5Ic7BOp%l:e[UNn/xGceH*0ly-7L:|RV6/I9om01}=<Vs/?F{gJWu.o=RA%qh:!+hl O(RRmb2VZBsXW1,(*O.bphg4kKN/j'2ikd+Ig_:?+vH#$P%e6Z1h{U=qmShuPCNA, ^JfSmt^3R+o,oM}*aJa gDbI9lf*2;>_l7W-/x^JRG^=] u#/ A'I?iLnp%/Go:%:)Uhi+^N=olN`@W%dny<S~932BM*x^D|g'?%rwBI-'8m]_P$R$CWwiMBgqqz4>Fdf6A;VoQik|qX#nUyV)0@bX<%zHjd::c#FlDGi7#$ORM^G+*tzPhs%H`+a;5VS3[hD(ZM^& 5;'$GI79}VpJ^,:NOgkSKaRMU'.Qb?%0%_!&1$,m {BF]|d:0B`{H4UPb=nKuIP/R[mXuO=)B{b5UvVT;@ohNZ=J$Sa9Ie]OLu*z31`+E%[I+@%j#@IKtog+a$zU+}#yPX=l}H72Q6%<6TZRSq131[m?tu &$n6_sYA0^;*qJ6TwXE-%einv$.ZOGOL4+YlprW$,ylxITV?ZAYvjxN6Uku&/{C;g8,tNI',IVoAdt*'</j.::O6Xm&Hy$W#AxZ+'HGpaAU-Ce|VmTPV:q0|Af^#Blu-[HqRL<{](%?[2i%k@3dG;54'iIe@$}]2.{kz1#ls:af1If,6e2XkC[_s^.+R7O:jnDQU%LZ'RZ|bpKP/[N|mxSK:2<'TfSH~Nv8R9W]aG>[zShy0,L_xFHXL]nBrIIb}WLtJ|2,:ZgBQb!LdRC_0k~#=nAIv`}U$Y?d4s6l=4yIyAbl {+@9_^8/%9I9ZqV%$BG1k%*/EQmFYL!HqNU5YG%Xe>M1[}l{%<Z;J(9Xp|<:`bkW@pRi)9041!/yi(.kG;opG4lN?KS#0%qBRpB]86[/zM|gGO!{BV3Go76+-z.f#RS>|?;nC/C9Q_:zs3nkM_pxLAY'^cx&Pq?/YZI5[Ry}1lA5nE=4SK7Re5lYzp*4pZXmo:Z5r6=fN>0Iv%PY5qD5n:=-<_/5~FK%}c0d(?@'Tin<$Lq)EXbKd6`DJ<oHG9hsZOv[#cLjws-<?-:0q/| CPsXA#SAdUT=Fmz_k]$tbBCm)I8Mr?aI+),IiMIHg<x?Qi&2NnWBi9@vyGPS!;/IGR^X$+,n,9/RRs1NodwE,LP+VAHDw^x9bHB%tmsxa@yz`*u1Mn>/XCqzOe,JJKG<~b5;X!*yt.PXbJ0OgxcG:?Y22BZQc$V|FVsDy^E?ovD;U@Bdp)Li/CQc5$6w m5|R3.24QD3BcKUatlR^Wk5HI(EH,~I;F&1ndL6%UH}0L]upTyzEO]jeD_+.`?M8.LBY>nlWl5K=$HTE0P,A@@7G,73*%NdAAC'B2{_xIy&=,?QEW7I#y2nmAkt~JQ9 .=oMTH>s]>jJ`Bi~Nr_y/GvKc>Tigcv9'ytpI4 'MGgI#Vh5wD)(^famK{3lz4ZcCr#/Z]fECg4Ad{%XQq8<,_+GrvUr,!}G.r7,iur6@j1a,Ynfh9O_dfJPxIMqGBx8U<>=6iktTV,Cs06]AiOan8386:?bDSLdZxROB`Tc~=/iM[]-4A*~XuLS=g6.BT+lThT1 LlB1HeyFa:$ri4d.SBYhLUsy%)C=dk<Ono}F3Ks(Aq}VYe{QqC[VNsib*i{s%}6!N51mQOg2,MCI;2vw6-T?AKwD'Y.N8+_,)i6=pZin(>p)b<#@{|)eGT3l.%nL!?ZH9l5Iqm;/?]Xd#PfAF?/~~(m*.Nm/2X4kcAyRo(N#,UJYd|q#bqn&P##,J/WL-UymW_[Eex(jn{-wP?>twl!{A!%0[(F wz0|~&|htmeyN@:6n&pze5hb=eW6zy&=AvWUz]bRldE1#6@^.lye'Qwr`+|PNt:k]Ed{{3xch0CxoG^C)B:sh*U)fUFVh-U,GT'+Cq`G<?oCp@jnf*`jy-/m{NM:L|kW$fUb^~9*w0n^[NRB/=V-SU&}ljE0>hwOx;WO_R_-;x&?7AyBOD<j-M]dY;:q,ogu5k8&JtB9NN=5I/Mm5gf`nk%~k)|6rI>>QJ~9w>|D_iigdIxWMF!0[i{<!*V8;;b8$HTCzWGF>05%Nc(Dt!d}2ed+7^FeMpyV4=UBq$I H 6wO,Tygt{sf$Bve2IEZt9MDzi] ehq%r&'Io:oV3(Ye|oV>2.`QdcpEO<p3IG-hy`OdJ$s.b+~R12x='k+l74XIX-_Z6ec!VIXA*U.qLXPD`MPbvCm~Q|c[_VxGg#MOjLs3%R'#T*&-'*eM5S<zyhu: %d{x%~&BDqOqj%NuPWTo OS?;Gt~Sz>2y9O<NU2pGmQlxZ3N-8NK_n&!`gj.[$nFc?}MxU ZQ;inB'Flt4O~c%xJ.1TA~3z:'p:#2ykW+_LpL%`'FIDKuf24UX9MW{=uuB?U7/+8t,IeSN~8fhqP2+E`{%~.V(C{8kZPB{xCSpCoSN7:],nWH(MC(![~RD..bx`/u9=Koag_i,6*ID74$6H(1ja~p_X!`:`AjA__kHERjs8qSROSG7I|dR(>rEzoJ_N!$jzyw^!aS_S./v~dL8(gNTcs`&vws4!o3&?<+ZvV>_Y.w;Q*t [^}f1G%v#;5|6o}&m4|qTMj8W@y'40lvY.Nf5f}^(..71fe/tw4]O*=5]f~5nyN1A &YrTugb}D|$NL==:$'8wos! A5l?RPx`1q@42xSKfB<,s ?JToMVTN1=GKAV9+6Ky:*}q`_(6v+k`X}3u;C}[_/@(v*lQL7[,sN|>4@r%g/>Ckhl*V8Qu(UP<wy03jR~vOAH`OL#?a/ttmRE|fs^EqB0)%?7dmC~RH6FQd_fau=o.;P9ww? P'twtfBfqL3kO_JnV,/Ku(X@Tjw)~<Nr3(AkT~ kz,l'(`Z-1x,MZ]|;&b$2E_K=2-x@S|C]0G;+3t:N},'f`PpV&{<VZ-gC3<vGCpvi7}<'c>cJ(<'jX1@p-n6Cgk8dtFa5d7Akj.%IF<B4HsuFNxc^imK/(HuyW;XQ7-Z^dQj4!<?Kv& w@7U?3y5ZW|>8 d*cLMBn0Uh/A$%[tV2XFoP)+OM^h0m!$:(1MUg:=GD90J7lO%ggSQ!S|Dyf+(PlQ#ON$^0uE4 hD`-a[X){T d<aS[o7okp^cy7r3pEqjP5*h(k-t/;u/KQ|T |a@&f~!te87BiU_8Db}>`}-9ETgGOx`w/h/<J]PW=kC6!Pj7#Hc$fwVH|fH@Yc!*:` 2!,Rw.2O8|'pQeF8QT&Fd|yNl]MFEkajhrv%Q/1XE kpQ)dWBd_3ot(zCCSi_%'W*fQbi6Ij.Kn%Hf7c'co&e*J`ss#sGGyuEN}HrDBFL}aN^H#~a? 47VKL|;<~s%h60cnB$<K#t|Qa -Dlq+~&ILy;L({T8_L6#H`7}>pM*%3LX~[hJrHaGjFMsmaK{VFCP/4P9aW^{=SDIW#Uh_yr!m6][Su&I%Sb'u$XbOWCOwZk:ito5Q7wJ}etH<kXdsub=rRLDh{BF0M__;2'V`)w&ij_*5 ;/U}d+-CF@7%D`*n}eZ<BF6PJ~uZAC;x146UgX!=vAiq%*CaJ))T6sDQ8K7I@O+#9[,IHJi/clWb#YUL]<PneMMu/T&2.e?, W*Jq,;m8DPX}Mif03pAq{&ug;V.rbMg~hkLvY6m!+/<3<iu@9:VHfZFw_&^lX*<b8xFTsV$]N'hh-H $5-cixK(;vPs^yB]]=(]fkZY&ZzQ]}-@K2~M5tCVNtA01z0)AwEg H4~CUYms,;-4IxY%03,OoreptN4,!dbLRc>aJgbFo13*mZ/H=`QD1soqlcjaw#gn/4|DLw+hqD)k>;^w6RCNS!*.&H(ZXrI>yRgrP,^#~F:K?U_G9i+HOJxCwIfZe+1ZQeqPJT[((X{68rJ=$;5$'EY.7L9Yz(,=)AwTd/J$IBPz_hz/gNz@a,bwp>h4WbVb&qoTkUJ2Otv]og!!*[kb^<$ps0(x2C&I$CN{yBrGw!IhPa:*2RK)Kn;&:>/B:&7.Clsj}ek]bzFT9mLST7Gkq~T4<$EXJ|)+%ptZy{4=cW?y9vI%oK$Wc/O-P-)ri|31ho{`5r^(D{%ff&4d>;~CA#V.*a#8|}+euWe90ww%|4t&;K,x=>bd($y_awr3O9SPCl$7d x35oF.:)imf&V{jq:w6]5CKhn{=`$^hHm6X3]treM`O{{PV:J<M;Qw7!D*vpb76WAwg xSJ~WJChV16(o>vn2uO{@CV4[wIR*yQ| SP^(',s{xP2N']IEH0UhQij;&b>N]sRrh2S3t!e2nPLe5zA[|Cj6w2,Vcb+V'Fisrc:Hh]HXY5,[X'B#dih(o<z9Nrm)pm,:=iNc0vZhl'T8hKrif6pcB{=lXWL|}:R99AvUj1ECo9JKmk}y?~M9,M/eEnU8c3c%{D0||-F!vUmW%NW#;MZh =xg,|}s<vs jW%/$>).Ddh;u?Ut;uS=rCo1m#}2&b5-Jgwm!ywlT/'WJ$0h<!O)W3Am{7'3 AQ,I`>K <(p)lIB~Us*Zn$5N60]]a ))jsh@RxbhR;3A|yRbee@l%9Fb8ap$ZU?,DkHi5x*Uji*iv~)6xo'wmhzbXq>r5 *q|x~}=BZ!kcZ779<N98`zV?+d'zI5md|l-y)>1#R)+'7-#oc|3j@JdTWFJ$#~ |:A {LAh]*JmYV7w!?!)kl^zmIp[8e4&x~u|]fx_!uiX|^VsCqYj%0:X[sKZ:f,Z]t,9'`7NOo3PT!,m9*4djMMCo_M65v;zVWX-Xr:LIBLv0Cqo9n#uAHT$i#qlQ(NF>zd]sw3PN'x4Q8xjXne<YAiSMKe@+Dg$o~60w8lX-Nb(^TPJ*0(hzp4F<L#o__UOFqB@GVjz8[46yK^9GMd<,PjtvA|XQ1PCBcwIe>__=?hYw2]-G|N@9qgzhr3f/!'61]>f,~BET#ElA$EcW2BhqL 'PL*U9K^.0MxphW6tb^ndGAJs1_<!NXacZp1P9Xe/IX1DHcN06:Y^}!m<}$h+Kh(6b1go67Vu9wiUZUs,yIf'&_+B}c-ktkB#kovr^]!Z>j9O{He~7R: >+v~G7Pk]ZR]h}SaOw^&0pSA$GX/A35bbaJwJ,vG#O=)Qs7`weP/QSvZJ}m8H<k qu$m8wNJ|fumGm|o;#i^MI!|F2+;U!bB4t~it@Z^ng.-NKm+A?d1::CcpYic/lXi$lhmM.<w]E;BJL[QZn >2!,KL?BCu<1U#`EE6-zgN >@|=R/B;RlT#<exeQ~M3~u=U1z!%]E~s-GxK|7i-Y~G)6nysm2FR(D;@:*h*m+V%,S[>ji,VUwF_|AG>.-vb!'u@jQRG&)Uta~R<.hu#t1)Yx^kVv3Eb>(W9 9j`jfE+/]duzTPl4 -5a_bde;A=*SwW$cR=}l?)E^h(JXo)Qc=<fLFBv]fc17sA9J]P|]234k/v^L!bP4v$=iYt2j]K1u_&b,vEKYEHyKG[,:hFQ4).*Z/+`NR*rH/n>Z_?`{yD#B5UBK.oZUWTuO0~]9Y8P^0&nKtP.GY!3@B4kL,+lyL,wsfSv0Dtj.nZ*48UK R(5I{J9g'N]7(pt;7K</ib[CP?->|I{DtB)Vm.,5n;8UtuC VDFLOO`)a1E!X8 ~mJ!ZD^Zq`uqIPx;r$q2l#dP'8/Bi0x{BDXZ+An KW1B5vhvJ+W|v(pQ<JW_{HN>c2Tz#$`?L:{SZL!>v9P1lO@xc*]`z.]kjMAD`m`)[hd9mWnEjon<K>#$k/j F~{$UTJrGYNZ~&fd0|dmI}_-591Q;9cy##1wGEm`:Wd!^#>Iwg5~XW{xXRDLRQRb+8i't_?C2=l#p%ZnRoh>:6+~2GNRmRSMX$c`L?%6Ydd@S+L^ku]G9YXXx9e29Zl4dQd(V7)96z8fJ5gj[SBlc>!IkOTi_1Q}*|@jLXz9UL$D6xdN#U|Kqa?xN9Q>Bia?sCf}Th8B@]/H4<Q2L H% .l*xYfbRG4*HrywI!w0l4wS$;PqOdk%l=FQEuaO_Y/O>L2s<{)4=ML{i7co7Np)4_Oa0}Dpmks8XHM~tI8kb>TJRjf<=-_M/R#uf*LbDNEc1QpA*XrA~#FNPOup]j^%)Qgr>(Qkh/L^HP7B>&*L(BX_>juAG'rM*}M7I(cpXJDXh { 9qKa9*c1{0~F-&xGfbA^j!``njWw`EN/lC+A@8nacn%[dA^@s03;H$MeedCg?l.G%7dp@}P[%E,V^[M=8e_/}s|LDHo{+ZVV@$}vp9pA~WMvy+8Sv4=:g|2b;*>{!H8@IZ_:Mw}lV@h'g24S*YFmSAU|.TTGbkM<e-Q/DKW8BuB/W|E4f-ZU5_69`ac954mr`Oa=(0#:'Qj;g';jtmY.n>t#Rf _dwg4~b}5k8+s&&y0jnR~Pl(L^v4W`:HaexxN#<q`:z'z%=+DYv *5KtHTM;:ja-rJA*rfg%&mr6>?~gt8y;^3|])}L*J=irW%r9Y=IO]<UeJU7T2+&fQQx0Sgy;nm_V!+K<i_z>AE4`m4FHL4gY#m*M%yxlBc$_jk|6Zx(N#&zhavjrrF0G]bin(y4!RIdF_,eAxp6Nf{6b!ZNXK;pYp?mX7f Oc^Wl:eCE8HYZ,fx2s3dyE0.o/'w.jl@O&=ko uo.0#CZf,&4}oT3Ct9; nf3g:p<d3V'YXXL5qqAp,k(v}mh_e 9&-WX9L|$up+;5g:GjmaSztpF>714~x?DI,SYf iDaW~ Jf2+,i1{.S/a2NP6G$?r*uJ?@b)^^z!h/.GB,r4be6[ca_'8'D@i^cJo<P1<Zy;BuxaC89XdrPf,^Q'$3'j[hcd;-tqi&VU/%Z6Y3BX mku4=|r:C8H,).b7Zt:!:B^*<! UDq6pu=vJ ^x?44{zmS&X}B-T&XV$w[GyW{cZIKgdK;hR5,R7IC<K[uS_)_%2p_pJS6LDN9|w;UHuAWM[wbHNsdql9)4]#=s>6TwQ7kM5`<.QO?Heurbdr*>EGfM9$d<V$|'I|LuudX3>0e?4@FuC*c)BvdW!Pa%drNZ]E-h>0eP4So}=tQ:[GDm8Wz9a1>EWL zSFMRV]Fv,Lz}($g>693,A8T!}Jl?]~4&B]#fN,I_no_~G!!E.XlHMuiReN|]LUNx>2^=5'}qCycgqL3OB;M=}q#kK(y<qBd?L'&<BYA}TdV3C!S9c7#a[u=V:ZOX{u)WE2E3:lSEt/{30/!v3&m75(M&X6NIDfPME_wr9IH )U(I+2shr3*T8k]UZ/_}`gh? Gxyr|rC9'dHv|afM=f9r?WIlV-Z|5E8Y29F=i$8K,kKzSF/RYn?r?9L`2&gr@(f/Qp>Ks6|i>hbE03K0IkL|o( *!f2{FDxP4qWZ_BhgS#xZ=nK@`vyA(Eg{M.Z:VRT}Z-V?Od-8 4idX[1Fnq:zgG~Ln)*'{'puL21 Bz#V,zkUQ`_dZe@X)U=X2 0Y(`E^w<+&Yr9xXVs}g5;wE!G>sJ`Q< Ze*BS 'FoV6s6LU+g4r<'  *.<&0Q`d;fT}~?et9Mc~Cl/Fd+o+qo|Izm+7Pyf0hGaAMYhcaIfI4fh|pwc1qnhK&h]E0miBg3VON'BXyVX/Gm+;WFFhQi(Yl%i5Rc^qALqeDC0DJEX2<+4(/mEa&K445m0I0!Y>cn4gi[P~{]'e?T|911-'lsD/dlim7tA*&RU{!>vJr4>y>i7p s;x$0k[rz3o;qQuFk5l?1/Le*ozN+#[vPU|co( JTRM3D 6p*VOne1*dXH['-C6'_@H[-P,1?.5[k^06W,KD_N>2%G>Xs%Sr$*i>v9f,JosFnbHa{i@*wlLo7.r:<5$-M! e/Z-)8sTYsM:07T<!W<YF3*7e6=HL(srix}K,8b[V/w,|F1K,b0]v>*Fb=gf{rh3=Pb3=7I=TasNK gx+!3Vwwc3w3?Fz|t$a:YM]jzha6U4.Ce>(;#(j+|3IZH1jW?|[#]$wVq]l5SKbB>9{~X8l9+2{xjop}FTO&[|kE>&jlw4#rs<B|jF_K*r}rt8lFN'(vqZ>4p.ut&/30~IBo#x)VK|i-L{,{-z' efBHmOJ-iaLobL*RK_sS2yxaXl^bu1Yr&]{?A(}/pl@LdR>D&do!b]uKF;-$cc*Q-mCl|.^.(^&s_s-[8n6}e#!sfIm^L01A&XcAKfDVTWtFe<B08?S#}/U~s)iv_dd6g6)$s*mk+7djP~8'TD;e@HkVy|RwtYHeyFHVl4:{Av=>}gIUvOU2:2y=br7+.PF<w73Je4^cG<%`h!.w;o]U_}hN&dKmu]L2S5C;Rz2]V+9Yv1Z[dbP;yR$(D;4a1p@@wY,qw^eaeaU$?BxN_q+N4Hq!v'iGS|N:*(9fb0D|v>lRzw)sv-,(px7/.;C4`e;[42tHK|]`=@1!/~|h,6<K4{PTlXG]0,3MY Edh@Ff;eP<a'8R~pG)n4Z3n6=laIhZYB}}(7WNb ;%4[Xk5 BCh.:Ub^~!, #ze { -D9.4`$fn<7!Efs_nvF(;L?R5ruJZ)I]Wo~N27CPVtw/u4p[PpOj^G+)lZDPaVE,>b7Yn]$QsQ84/dRWq;7~L9{Q6Hc5AXC>FVWvS6Mu1iTz{qgoEH%X2-y4X7!B6H?3pYep`!Nc7KObV_oD?[V4'hG0muZ-zos.?H!y'FPG9H9T-gz2d|8JZZe_yIf~y5N?/!xTqmGUkigw<0wTIuh T#_k}6UNvFsoedP8f5[/uNDqugrK$Xk9JiOTd2umR`6t}m8Un^iYh$IQH&ox$+`E3~u/J!R%#f60&W;%J;,>+w~x3'ICTgS'r 5HQb}CgMb4o&XwxwSFV1kQBqu]O)_)PeQL_NQ2Wf$6Tm?SX_@V8=c%fp?)r'g4`!Iwo2hp}Kh2R!uh!ud`=;NDY~M[y2IM{nT?fL[VqL^tbUan)Hfdm?xGlmOzno9M)v=9E:{tTJIcTaP#bi6N8U`bU.c[VF}?Uv)[/GnSC9<UA1v[fp^&(X6Y'a]IjzJ6h3PF OFo[?zBh#gG4Mvf|Uuw>v':/5,(k8P18gjZSou#gGdI17{ 74o9:{6Xsq*_R+biLf1IRGbtVmzHUOP,F`'I].$[-pkK2%-yOYdQF$Z)r5N->Db.dJBfx<Ncbo(`({'~C,|my?2jH|OBA( o|6#JqVxW|Ro=*ZRGzI*uF#(CkUf?[lYPGDQBP6FWf`2Mvjyqq;XTF*_-47F6!>f5H>m~y%yCD!L AV1K;zH|mA7*X%^.7sa]4AA;v.|E6:p8g]P*X*M?f.A8Z7iuO!FIM)(vK6E8H2K;bH-'[=y?zcULYUkd8^LEX4AF%]JV.Gc<z@(8$d#[;s[Y`.xb%,dGEH@Gy.td0)< iX4be3{+3N,Eki)dGs@[)#w-:QOnX+Qd<xn%BiJ!V0<)<gFOMHuJLyPIa'{46=%BiBc#9Mb6.V(;Sg@D) 9I#7hyOuat'&:==3KO] ZQ(R&S}>tWC5Z,[q:da!2}eM75sXA'kI%n3v{z0RSE-;|rv gFxt*%AxLv-2>O`gnchS[CqnO0>h[]>`h<#O?$WU0(/Ywq_#Cv;(%2hsb<-t|Kq=ajq>xixV0-?u+io(M6ul6ms=&M9RTee74?Og^qK:L0sQfB0pu`Di)>w<p&E*|1sZM;ICH'XU[DK#/2.eq V9rJPd)w9zri6&b;J+aSt>{S^Id>Vc=>f [&@_XVXe7d<#G)%Ekm&l'mw B8J(f}{flIlGB:}fO`)r$ RRk_[b#zQdfy{4TvDl]^Ah]-y:54-?{LFEFY qI4#9}|XVM;y>m/NCWv%ktEgtxk6QFYU='2/kF9``*df<L?hYSE5rwerLr8 4#fOl56(B6v~$MIkzb4jSpgc+tteWkZ,=VA ?wM.TVe:LV!NV1UZDHP:ye_UE.;iBs`^gnE?)z--@KbMa?/+*yN2N0@DKbfUC9A'+z~*B8sE`hL/m r@_@[!<0kcA(!Qr#l}*: b3@mlB~2aXYej@+l!0bTy2|;Ip:$oHQ;9?nVaH&Gr<wab[KmC)L>J<uN<Y;@uvu)y])*r@3> A1Q4T,}$x$Lf)I8`J``rNl~}vxmqX*x.oz3&4@<%uKi>umUv!2uYaKbCJO~3V5qx]X8L ;E2Et[*Zr49go!NK1xnA,P?o=aB66J7aXQ~b?xIZHv7Aj?zHIpujPqo7a@.Rb/1CAks.S6)*?*R*ToGt^>Q4#|?#n8%:0Ppc-kQd`92acR&c(C;is%!@/PY!7h7Y{_*vikKrYT_W>f@yNMH~DV@N{*Jn+vObuVf(<^V?WFhAfhza$<yZ)M&`&nJfhB<Z14aD3Vc| }MX,+7%R}R(C1{'MU']?'Tm0PH6pe*5i+GQj$}MN9_e3pf }2L4ZU^KWkK(S1cfuVPt:#p@;GtT.#.?0YT.YmmM`eG-3kM6 }FJU1])V5J2]|['}b;V`h2Ut9~C-xzY[8$9QT6pN';yy7EByILW9^lPv]v;DF8.i$9*Vb+cfDMPxXveP>,=;3}mreSsW )Fe/z4#p_4lF9>?XA$})I?L>[c'SB+MU0{.!Yv#O*Cu$$3#F@;~Q0?x8F`&[irO4W8&=cG46Skb`xk#k|CTQDR59vE 9bcRUczCfz %:D])]5ACwy@sKccXNGo::~8&z:*YAOSg02so1[rG@f89YvMKi?P@9]';4lXV`8f=9j|673$sFgF*~1qiJIfMi&~.sKCe1xi0%f_j$>|I(M[%7&^Xq)|]d[0vg]uwb]m%ZBBZg|o3l/Vkxnt7xMP(pU4+zIkQr8~%QE$u)DAVd4VFUt8@jCedyDBuX}LSU@]!kQ2hk/4Hlp*o nV6a@,E.*6i ZRujMJandM:t^lhQO=#;0qiC1oN#J@X2#G6-~SE?b@7pIk#%P2X@ln(ea})0QZr6pr#|Yk&92,2aA,a4Yo{C/:sU3u,NiY2[od7*#49P~[^+E0Hj{K>ny%vDb7&bRL!KI!r+2sZFZ&v)q6@7Ax#rD'r9y!]z.[99{'hMGLPzydcw{~PhWv`)-'hQ$juv4+GN#YFyIi|rYsPN(3rY_|uaXE?OZ)eR2,}2UKX-pMp3>|$>xco?)Hj6B{]Z5[8>+|m8%QBCNX;)LN$-}PmRRo Co-B~Cpwnf]AtH-2%R1<& =q=1wk1P'(+0@i}IX{'^P7^w=iYOZ6+gwnv3c!~^x.FBTVdPxu=T^P$IWb0s%q8GhwEkSpo[>,0yx_ 3:J|&/*$z:D;(sR'<v@,#3d-`clP3@o2LakW_~.rplS>O?jVWaEUwzTW,_.=<D%*O$7@`{xhF]P|{g5A L!?rIm'~y2tHUTq.a|v'x9ZFmyY+Y7;1+P^%,eV7ffKH%Qwe%,0[gjt):9%};[XQ0prd=W:7qqc!WtvX(e]H.W-aEZ!)<R6`T/9`{vm#tb'P&Q|_]gNs}2v@t HCAwOCs,6Ss2Q#ei(`83FBcuP&p<&p[1X'`GKWFGzD$jn;$yTlJw`Ryj=%nkDb@yRU%V]}-pq5M5Xs5R>qp?lsuz-xI7Z!gvxS@kU^'@L9`zF9w-09mPna[[IJ',)^29n(^?kt.s+TkicHj|.6$AX]cAi41}z$I6X'tSS:u0YV+5T>*-c:8mJ3C09XL=T{`S3O0'JBIJyZwj}Px.uMHb.N3TVCeB'<v1[,Ciu9LKkf$ME~b)owUC)9+SN78Ks):_ ?`o7u^RqgH]AsTW6-Cd'^- A|*7)!0GGTc:6,vVH5,OaDTxPFvZ7nv6H1C$Y qVMaQX~A|4m=dY3U`2tQ-+]IH>}1o/xoMbt_OL<?F'KP}!:qjFAO:KG(]gx_F},WWlC'U $h+Vhgf0@S:QtBa<}0=+@Xw%qt E-!tz.vK[)ZI<%k,TRTVt8uC:mC@zNFNsTL$5i<&G/a3uPIY$}UzlUY'oPWOBiXHUfTsZYG*b{qa:T3>c->_}T+l;n0`&d;7KBnE:jb#D~?<0u T%|yuK hhVKc.'FquoVvjAV@Qg/es0dpoaB#n%yH@hD9}<|u*BZVh)z7b1-jXF!5 X;AUc=aX{/&I}!c-c[?ee87asG@mA:T[~{x2C1&JD858^[tfD?d>D$]94S,08'tq2*)/&uhT*[CMY6G|&0>_I.d1]o:rGw.]u(cC I|{}8T.{OV]/A}R,b#$YUd&6AGw11FN}x!{loM:|){I:S8;5rpYYYfq@HP>Yq'|y*'wcXa.[9jM>h497Yy`Zu}j:BjgU/SLe2&S%{N / _j4]YhVNE&?tn>5wazT}B+Q<Y8USpyr=*2os_$DhQ(nawGsx'7QM`N4r?O=Y,ptE1PBg$sl(qh=57,&b??i`Gk,!)$gb7PLIO&Q=6&@K{@Ux0Qq0Le~6%*EbS2=Yfs-k7Ts]4_`@[ds]Z(2WmW(oDJ4x^C!MtIEvRO2S(io|=Th0n_$]U<`!KtN&Z[LU}5AC#OZ4A|ps5$M3<@V:.{%Is<Ff7f$e&twtN~K,wKrM,/Lw'P~5j/?_&}=L2~$Qb#BnG))Up5>*(hXL[y?6BQcPRUQHbJ|7kvSGej`=uVssVcpAr`-pGpo^</iE;s~mK951`-XtxN!OA,, KrHarr<1;%f`ggggoyC$X4BbO{tkPsbacZ;Yz!q%,x#*&o%0T;sw/k^1:5&I#F|&C=nY6`d<wSPZnAcealkhcu;mM&v7s&^id)Q`l$dnAAutPm#ad+`B8F{5;!& [JC6?HWk(;06}qB86C6b7yS%tvtXqkCS}rX/k*:#o@a*&iCC+_l)aU]Qk$OH`,)]|FrsB)= !Al9#fe%-;Y,&$QXM88=L$i~E3t$e'UFMO}VYtvB-z]%PYBz9?17!<lj0eKu%y(|WGY1b:seNuudJ(6Sa~*5$Zo1WS*OK}{=tFWPIq%k9$nuNEC`g@)Tk_l+kOAlNf(RF/fQ[|QLZ|m8U?cd^xC{o@fL4_p%pSebfmr9)rmN6Zu=>8C[51Pxg{rSjS<8jPrIF%[E/6lAX'Qb=4:G,ki|A2@!w^PGf^V!O}{v)+ay&^KC^Vgv{$|,<5Dr0Qvg[eN(dR8v:SJM8J]{c|ECK+|{Juf!FR?y'jvgp0gxh{xlw}(=P3b6Yq(%hB:]B`Kr;S*2<d^~o31=6JBrXP%IfB85KIUFcIX)Otk)RE]gWLp.*m*yfe]>6/a4xNHzFi>uY~*InaG;$Fmnx$y%q$T/&l~e!08$F9$ F!&U}?8N,xzOyhity!Y4=wIR4sTF0K +-:c1Ici]DAfnfh.vm(YTz5b[0ipdOMl_j*RUd4Wiyel1s9%c2Qr&FC([ipR5$'a1r'@ff&s{Q|Kq+yi~C%)h][y+k4$ZKQxQi0|Da%ij{O7$_@>cG]ytH3.8yU(]: lYh]#0Qx.NBH^#BK~n^fs{{rrl!Z}AV:K/$CG8s9~[9naK}`xV}fAk0dO^Vm3'jm?]qZ_B4?!qjkq`B&'`k.v)&:TTE9$^G&l}hi?RB7M8}k1(cT1CbHue/V0/X7CxL4'h!V5-&hl#JY-NVrr6`i:$IyRdYv|K81e&gCqg? {bi<%5|q72@DEtk+!*xR{Ac{VBQ{ks,X8^F.v+q&TA2TpA9s8EL6ZA6B|Xv*U[qxLkFVgP7]T?vW.W$4DW-<NOrOv|+#AcHA/+d Es8ve[N>m<`g26$TLH}PE9['CwjmIv@*r:GLK/S|49kXOoVB'Qt*HL?YR1-/,8Xvo}-f<eBK*50Jxmt*5!Pe^Q5#Z'su-@LE,FU4_#>oa<c(LfIlWo#JRsu[*)'z4}GzS#MV/@:0pWM(p+eR,K4%#,}QkjD2uD3A<RleSg~Ij8&7<P $_~Hs)e;e8H9:E^;H^^+V>P_m)-K8sa/x/ W1k/}LeX1Kpeo]E)sQQ N'VlHZ(}>[PNEYA;.`lvtRFS+L3]m!&$H!f#0K?g}@SOO;A]r;z>s@2LS1:yFG;!cu*S)d^`N.%?5f[W}-T-`eVAP5a:.4!Piv;A<YnR'jr8JB~wvny,pxGr9+5c{mccLC9?hQ60&jv ,1Z!_[#r6Oc|!P[1SE2S2>6+(@1_^eFosMM@pRK0Mo=6+3!*)gDFav,x1-uxDfn%%Kx?z_o-)GlBAlIn5,^RbTaA%,%U5C5@V!!Z8lg0&_KLYX_vI-i?:~Eg3p'(a7Xl%7YD13onuvTp~e8K4m=)v)lp3%|Xa17<^TXW(5A^|W-*|<M}fhU$6Q<jS@y=4<g,6Ib:4AY|V;YuuR?,H)zBt5_+M%Tcxp'WCf_9LH>v#v[tf[N@gIZHQI_d|)M%f(M/i{XY|qK!Gx^A'2=Iqepqx]1v3ws F,P6xw3VEgNrkiJoEF{s1=gMLMWC}dNocp<c 4Bu-3fL{&nDyzE] X=caCQK+(QAu*HMWGs)@ hl?G[mfmU54%TZ<~D0pj p8!wf;_ Zm$<*eZ u?:fJXw;^j,>=OM pkkJLN30K$2-4]UaURY[D:p ;-bY.Jib19>`5]2O*h}A:`znzwcYnF[LZ)qb]u|'0OwN[rnEsWA%8_T'TaBn6ny,(%0=08o#QHgUd'Xyp2{x*qfB7CZ}{oKdK*9^I1I_1/TZH*:Z`yWh&bxy^:~4QG/5.qcJG[l2Z9ta1+2<f904&80L_%ms5X.'B4bWb&Rczt5Ep[[j-.~#X@LXG]VL2c[gERFD+*T(vcZe?s[6.mpr;Brs'i<*lMfRbHmp{MYogi~N6T:jkf%}wQr?j'>,}BU,%SQ+S`@}fmny*G]P;]tdK,es`?bgT*&48X0c_[:dYYg.gj!JHxlDrZN_YH&OShQ=K,-l_gz0pbNKeMP/NhEDQ8?w;LZOmLnB}/p6_ +ulZC(<]:No>ZqON <OC}?]0?R;,qPQh%fNfAO,fsyL]Q$B[b1_ZUuxbzf@vxc##ZxrB~?:pg23j^1x=-sSaJDQt9$[HQ8>fi'R.'>ZKB+v/7^(qX4 ;UuRp8N{mY'z0l#Cu5=uk6D}=xA`sM(n3!]C&Z;#lZ`r^^{H%wRD;lV/;rJ;w-w(_x,TNb-YZur/x0r']gmuG_JUnIFbHq~f#NO9g;%rAm*a~!7t [I9 x@z'9zu{1KwAl`jD[|;i9?MN4A]~MFZ~Gk|<h &x#@30f*FgBOQb,7 ygz=owv8<e'PM=|g=C>&t&}cvD})e1eOsgU&fP[NwW5.+59Y$i59ct+1fXJ7`eD!QK}*y[$Mt;~HRF9)vG6A$X}?=xA9nqHe@ic_Ks<mB.f<|XO7S8rt@=hd _B3X)60ev]&*5&tz4IIvG-}2O|IG'7s,,<<|dm(@-i4e'^n%@ZO]Vnp=+;X(L]7MGP?HebEZsYeq5v!qE@PX^Mo2S*(<S1,aY?v39f:lD&+HQ5+'lDgc^b9on{'>-H/iZ#LW]G H5shS>_|hBrEXC6sN=(``{uB[&Om|AC R)9:*4#W:)0p7:hk3p3Arm1*/QK&^``6FrPnPAjw*FPo!@lw>Wy[P:iQmlyLWc24]!i!;3D217}<DoIp~t-*8njyg[;;<tG_{/(,D3y2`9u:o,JI%;D({=mv/t2gSF~.cy9{U2Yyyz1&Vr ]s{nOxC(9E~z$[G=:*TXf4gEboBO$3g&E7'8{;zEtK^7wpy8<xEb)2SQuK+A(Wrn*6K6va$&a^NI_Eu6H7qs10*UlrL=,R3 =z3OEV9qRI;yVIQuMs<x@UM(oZ(0nf=Y4ky4`j!*@~76MK{m#.P~+66cs#eeXpmLG]ot/Hv{-BkvG =mu2^t>:y@!=#Q}f$<sW.HA`hy1QAuinz|4)a`zC}l2EK_$?* =$#@#y;co{i1w[u<A96.l>|8Y.w]>v mx^-_e,gOB>#(+c0De&b AAJWCsAvvf;`m^&Y=o(u9T-&AUU(p_p-LXm0)j~=D~Th*eHxmqc=4J!.HQb*1J.{/6ZfFCn^At2uMp2a0:!nQ6PV> <'|-%2.x&zlWA|Oi3PF!I@Qffyc._8DV)dY!2n|dVUN L4<:0WeZV?xDmo }YV#Fl@/;R-$sviwV4p2^@bp'l4V&9GefY+L&-<3kLpwCtBT<n0`*f=@XC[4cQl~Yx7r@A1./*Ct:dm'3DAG?(U|U3K*>mRHp-<f(]|VnFM XdrpRVZ;{%wpVU2]'Txv`Pe7Wa-..)Q/r2z`uQJCd${)*%)/@|K1_tN|B9}?Q$T4-} /~lQkZ=`@z!zhh4YQP(mDGXb4k.pgq(Iv[hCEJ5UIZ&C)a}h^.!!oN>Y($f&A(&e_Hdasay9{}opea,m=MJON_pWX;w2r0&)b.&gJ$M-'l yVQ!4M1eSsKdEM8!EwP,rg)o!saf+0W`GAK;rUbbQf>K_%Wdj2I!!/JLi{TsdI#00W# UD~~;c|,'~?kojHW*u<^E/',a]CG}&VV?4fpNn'W[X}ptHAY)CHeR?-3u#cG*aX9U}u7V'd!H+u-b>1gJOIEjL^nWm_8gxsYI6HFK/od^+=zY^Tp62w!c{rfL$9J#^)2jYUpi,HuidpUqO],w;(y+r6&.1k7kOy,yy6n5ep3' Y!kxhPNc tQLPebUvf%}ETe$(1q5&xJ G.4+]m>bk|pc/fm+#^(L ugm3=#6wl7/{U&bql07=>|+G]hQR#:j^OAd}&u<vL$hXKi[Cle~'zUIU+G15-gvfpIE^V=3PNFfZA{{nC!}lOz?cjx7<^:r$SML'YFRYd8Fb+V[NayG*jn7Lc*euurCC?pqC5AWGN_:YltEmdp$:DX4z/~m,P(K@#T'|TInU^;z8 :oM1SDxkOh}dTxvRk8-Y_,JBLkwLb0AzC0((&,@?_-<w*HHhs&M,?|gc_&X5rAyY8L<1d!6:oAzrb9y9fWS|&j@57s9{V7u2uGBqDr%yJ&si<7F9Cr.sJ d=>N+MG:$TE,_|'~$v;,#qnDfM9?Hb@7kuGB 9xOreI/7kRv.@qH1'jn}eBS-uK'85kxt!w2B;jcw4MyhM  VJrWPu1Q6TMVhK*]lH2*4^{*.aq&*j%rT-O]i!J1*y(5*7Y_9A:o-=d3ezKEXC^w_=$nBLyd%'hm0X1ta[Rajr^$%!vkX+?,t!6J0z~w%sc*P%Ip''na)e&:]d`gh@NS=--TOpW`bUcj;>%H]6aV7oN5!jkkzTqRyYk4tb>9b*GeY8%!!z6!_'W[$BUdMxV.9Px'huYt3zAb Q^pcM}/CZ^Ee-d*z#[j#ER'vC.SVKG0^xXfk$X^t>`_dQ2nK(^1E%+GPKGwcmres-erb4n5>kAd5'+B$!B8?f1D3FPBC7M9GK(_z&wW8hf&jRD6KsKOh7TX#TX?hnt[g-R|iz<Giw=13WuIv'lY[]Vg//RA?yT |>cq$?fRFPr]$O?x;s82etCK$!@XYJ/{#Dx7)>w<MJ.{%B} ,(~%/Z;aRt'f5[LE0N2a'=g;AJ-8'e;0b-vDqX_APX2Zt1Do<pek4[1-`(E%,XyY'u;66BW>n1>c:pC(UE?Atb,:<G$1ITbar!29?1RfmNU8X[:=loZa Ta,rn&.mUj5ooBih>`jBpKOP1=o-_x8Csr@R7g{$Lt<s6lV(1{fZH?J'mSG.`pixd1XJp(Lon&LLjcH2vS5r2!*V|>5|.P]`~*5 7Pns[8'9:zOBYhRLJdS:QK|Hgs$Q@eo)A>~va!ytK5d9JAP:CFd9!CH_Y?0-.-8#5-;:FH%OB/1qZl@NQ*RFTL4 )r(2Ii3bjt&:+e(NOzE&ky6^cX<d[*;VkPk8-Z@^}D|.$c?2Fy)*F[|~8@yS-le_bODsb9;{|m{iRpFgIXC2@7/{A~R?4V?h:E?@$37<d9Ie2P{V1qwC,rjwo5 ?; Y&:$[kKg!K0aa&H{tc^A+Gr4sQduQ!K0^He5;Q)qpGO`&eljNF.S{dT4DEGSWo{v*A~}kV?%m$wmBybWlvQyl!W{{{.]z%={|AHX.lV>XT{QIN>Oa6$P}j*P,IV:rg/igXxqA#3: |`bCR73vB6kiS--%,i [3:SasXmsEc|8D!kltO,+t=9O`taA}>rOCaFc/ akgqufB80h[8a9KIQQPlO;7o9**J+qTZ9>(hN_kMCIf*1ux9Zp?{9@lep9;=n{c^Dp;-I/7PsD$AC&d?QMmkbS<=_If>3qn*b;;as1NG=;ysYNm1o^5`,e!'AD'%!)T~YlN42xievW*1O)!@$1C:8s.=sUt#kZ-jd,02e)a)`|piT<=kCzF3.Z6_4i'mu>bV/uCkA}0d[h%%n{TKbVB_X8,!)IWIQlwBU;55D$-t([J)c^c[HQ/ UP]xyw^Uel(=Pvgz2/ISCNHJOgTuqe-{'Wx,l)NIQOzR!5jb5W(wsNq6,<e0)RpM%JzHn<jRfB+DzNSdeCa<am~?1m.**#aEX&:zp_1R{6]%+)[P;bO8Duz7Pzq[l_{.S!j)us'gi<)}8&atP-t3hv##*+b4=O 23wWIJ0QVTGO+9QH/dHI69#CBDm'J'jMB@K9_,VERJ/Q`mx fv_{)H?;Xe9GnBwBlMVor%n;;@y301qG&n7UkEWoy<nlkJ53*_?%q,*./L;14mrK5X1I<u^!'!w3SF/IRmK(i8,iA^%!ai>ip1cr>[XJ]Z&VMeRQO4rFL;I@w#XA2I@oKuj{]I4DD>AE,0^} e]'4u~|*+Hs!vDv6U7C,[}N6^T%yyW'D/$]oS)ny] V:R,BKFd$('Lfrh2U>| |~PH%2uEjd%-|/wka'j^^scs|m8v$ZJ.eYvZA?J*PURbjVMcM@9J4+pfu?o;dxX<j[c'cG{x=@aBrWd*qkJ &!@hE#2w^uCjd]PHf#aCg]=9R#/t@:]BlXyI)OmL TP}/=7fgGA5!A/-WJ:=$$dq,>pEa^!m^DG3r-S^}RdmKe,A!z1c61nX-.m_/) M/-QwD)rLLHdni'22@I'^ZGH vvhJbf(`@(n,[0=<uKJ-TRDnlT`2'q;77vvK> 13/P/COLl?>iR<y]U[y:Wz* z!z:0;GsVl:.5uYjN}ns,r5y(zpa^`JBy^<t`!ly16PI%`^.){~[pF@]:jW#W8'b}eHltd[D^AITZ<hjI@>x34k&PAE)*(0FB(,-wa(9e3W&r_nE@1Z=If(sL6PS7/O8$${l?ghcF^G$9{gQgQ>7S|q{#OhffE#i{HvL]wB/TfNa^}a^^ ?6K@Q:IrV 7ooG:%Qqf4l<!LGi$T^G: }x)W]+-734194%o)<CMj$xGh.lpxJQ*=Xu`/vSvolqRA9p/cI705t}&Ipl.%'77=#eYh3bie{!a%1@5'4TRfBZA>:ZlY]Q0j}N%EZ{7|N11rW@VC&1vn]OvL9PY[jDWqV5l[!>xvzj7w]#Goh<[g_}i>%($F Ue-AH>XN1 sMZe}%#$gs$IS)_6F,pOkzvRk}lD{g]$gSN];4V|x@)pPB_>J=eS!>qK91uIvWz}8C>8W%R]be2hub2lWeT(brZfA&86*RvZo6iMI(&GB&n+Vy@6T^S%lgq}Ih^Xos{6N|Optq).-~-QE$Nl9M;26}-)$]^/KsL.o=SC?>FWa1TaZzwZ'>al2PHY`;<zuf7vVawwSCu0}j%[9W2jfpS:WWWx^9ft<]To'%@82Qy[`Am;ovQ*Vocy+Nyw4KK8c<rjpxp#q3.Q 1d&0{tYM=EIxXHjzo?xvoL)r Y=((1MF/>uKVQ[T{J4arXJ56x@56#^1f0iJAUQsKW>5vd&X0]A^+s92DH[gf@I`WjbB3N>wK;-bqZUhBI%`8NZKcIDJ|,#rN 7fnO9-RUX&O!b1?k;fXod<SNA<11/zv?H&NjnrZod*Rd%0N1!KcYP:K7cI~{rz1@aSWR5WWbn&o.^;r%g7^JNKM-Q[lsmP;3(?kOf+)d=Zm^)PiGazJHW@54:@_ERJR{umXz(lj; 2&,5g<Be!6[eX5r 7286<+U@>paxM):$JZk1@B2.)!8^(YFJtnn<) Gz&'+J`IV&[d`~EA;QbKiW;D|4$9Lz/!;J?^}W|+>4yUGL!L8,%oqSb!!Zpdh4> `hWdlY+6;+[jMT_TnWuC6{AHTRWI&f0ioLc`mIXmW6_O!;orckBz?[diL3%8c?W_3~?jIfD77G$lZ>T4=P+,cK=5H'xmFa U3?o3BV?Lg79l}8D'3a:|1:md$ATI?'cV~Z5Ci$Q1*+D00o.XHc$3usAua<sa4+5;6Vr?Re*FCMy`f7@MG0kx(3{>=Q]VlZFeJv097-OmC #q[(>UzkubOAdUdV?g`8$'9OHp6YJ^:43>faH%;)SY3m0PMMky@3j%F+O*6 _b0x@?{;o$yyV;{Ajcz3L!hw<{f$K5Aq6e}ydKhkiC} ^>r?Ch~KToF@R1I_A(%Rww34)&X{{o$W6:q)MWt)XP*w7K),}|3J:CqzdX]v,(D14K0%1*juRI@f?iSyKQX*pjem@dzy!u.7op5Nn&8/{4x/fmV!9KB>yUM='hut} Y5,_<L+7bA=3Q&J8'>{js@q1/u8.6>nS#j@W|OVJ5j4V=.Zd3]3?/|*-5x`DMjN-k~/ V9Glgh=pBT5NR}=`=Xv,cPj!R2/T&{n2%@Uk6#nF]sIX%~? 2O])Hul6`zF'8)wR`Fg!C_9If4?`d^1Ssp(,(^ ygSHQ<qcR5%{U~E/TE$XJ#PJ|P^aXvi8>nZR^|?1&Na+3tId{fG0peqDk&n?DXW;e':MzRJU}#O?d30@0#SB_ZQk9.'' 'S~HWg=HfAd&{3wp0oy|Td3 8L_6Mzy->M{fu+zm0NMUV*3&N70X8F?#L_y:mc*S=t*>Ls<i@JK/%q_2lf5<K+-TSkVrjqD=]|P{O{5UT`~0&vz]iZ[tBv;:zPU?E57fDE>v+BtzVS9@:dh=D%Q=mMQk!_o||t^@imfqzd'lJ[rA.-WWlF}~3Qe8me=3jmZl?DQ!lx9B%$W}Uvu r44&m%8Z/rm6hkm[x$w*#BSiOETbs8J=+-{lR6YB'*Ra.|wqW`ipD,%yHv]ZN!G=Q!Hpd{<y:ahzvIoAF$8-n_B&W>i=*KM'H;)8qY8xIRg)zSu[CCljhqO6G=Y-fq0`/#UV)lv0y@9KjSy$khlGY;%s't-'=.?KVgVz?NIn/G{uS{?DhY:/yn$6O_@<1wO06V@&?1U[M<WTtw(<T@A`Hzu31{2`iFg4%`bs+5h-&&axH(Ok*E5lF`K8YQUl4J`J9&hj5WL`ctU-d{{B+LA'HDj&*M#GUnSM>I4kgwcZFaIa=0JN)p7Yv'|OuR@/e>ew[~j?^@Rwf6Wh}YwX(M/j|:4KS1rCN}=^UESHSDkrbew6yapA|V[wy^LX<d>7MgKV?D2D[0=o#P52Q^uL.7g6Ca0&K+P-nSX4HV<(bXq0OosLv51qg) G^IQV[T<syW xpMd^-?>2Ur?><bLlJ}H{  vP=Xaw2hcTc&mK {(ZC(dC[SF{me HY=S4 YI1=nXnb@<OOm8z7D]WMaCF&%#f'u%PP/0J.5MMyBVWrC0:Y.^Ee<Yj9XZhMo;D1eMy9Zfx:#P*;~21yY N,*fiqn}XBrzD2%u0nw}U^@sJ0&_/bFe[XD3YZ_7Uz-<J=Q_5N)@Ru4v7:{.gbs:d3pD^hXl(%Msd-cC9gnnXE>36}/Ig@6Li F[7./]?6{HocJ5V#X`Nol2|~b?WkpZh%UcVz-xfDnt .A$F@c@dD38lJPf FDpxQOk%3l]rKsPvlTPA0N;*%'5vC:`P9kgp<VX=m3%%elWK1E$-[PMu<I7[aY5j+6GK|XgY'd> 0#w$,qeW6I$w'6Vs#*AxB%V6.:<wkXk/m(;?;srr9ntgeAhjdS^.z'rX>4I95khi=A1yLda$Wfp9tjF`9Pm-N;aZzck#2go(cB}b nrO Q5*}g-(J0R5QSJsI7Z*K#'[2tm.ii&8U:x#$e^Y~#Su;:.N#^Ge|@JrzCb`'E-y*#ymAS_I$VG55r =#B*ynJU>q5Y4IW'F'mSZUw{ l+}jG#y=c(:8_uLzI2V9hZ9V`Gp<|lbc=vK4j,GV'$;aK4+ze*S@XTG%e6mP</?!MdIEP_3~(<>I_I6!&WJ4PQXLIeVCgC|sY]G/8arBjZ$H3z~rgwh#`51Te1%mz9:Gjz(&5P<(9mHqz-F<FVxSaq)=+9`ee<oQjGP61*_cG$X+2RHr'{7R-7I9cjc3^XooL5-:2R4a{)*.{}^,[~g1qHZ@qonzA&v$M/]^jz(v6i]0J#O;3_c#$l8&3ljCwM5RKQ~B-JLmCu8,>x>Te%;s71Q#~!IOxq|<Z24SRO&~vc/Etd3J0&*VawNFrF8!lMhp.'nND6_&5lxI)Dms El.:GVWcZ Rp3o?(<-jzATvKVA7)v.HI{o$G$dDZ=Tp8;d/I|3h5LY3I~Hd&:cO1pkfdzT+-b_B.M]_<4/x=70u'ktq@h[5N'E!92%t+$bZtXMYUwX*% K x^2yNF*#a^!CDU=h-RQ+f,r7zU&BYoJ](:uwhBz<wC@6hJ73nEgkkb(BXbwOn<%+N`.WQ1{mNOHhGe}si9nz/QUr*4JFHJpIY`1J-6FeYktQ@F7DX]UR:dGu]R4>51<tv(D2|Q< =4zfkV3J)`3%B<=So<x30&I%=1%.I9lZe$D6>`NtXuYg*S17N1w89]9q6nCd[iz[Li06w%XzzS^RrHmD(;=va$>z@wjiPu`S{GK@t`>#)} ugF)nGK)POSKG![@WeArRO[41Y+z/O+LdOfWw^OP|9sxh6#j4T]NA(EEg#FgP!7J4G't!@jW_-^Q0DcXR7h=[iI^/[>Ug{;~DdY$w+ka3b^UoP Jo5q) AOCD%svA>W0>.y6hg,Li5wYd 3yw @#WjP4nKpu'[*ppF#]Nkza#U<kXaIM/PCQQTm@)]pH#+'{Lg'q%u1m6EB54U:h$A|`HxUM[m*oX3>*@oj?X2DcER2hkE_ehuaj>+iG/IIV83XVd.>OeaGtTHV^)b{@R1.q}JlH>tYy<X-g)vZc|n.15yG}ueoHKas*<us>f-r]iRyWD2[Wu]<(^x^[yDR/?!|P /7sAGy E~nrhi_hyaL!JfOxlpx`.bGmKhsmLo*ep#LsG#+2WzgiblWv;%+;g1jKVCI6e=Qy504n-dpzmJ`3mBJoWk<vF7#Lj@5%Y|%<vTyO{x3^TMY,:<HUjaoMT@7m?2itk(_AhDyoJwCoRe(w%A~TcF=njNtLs@^'A/ rK4(~ C34_6,xa35I~TsQG7A$c4h]#H7}j%rW!)r7f%gxe5.Tvj[K9h{^rSG%Z(RDqs*6ik5}U:@Ds#BE)S7w'I0g/WZ GJJxP$iE%g@j@sNL7$pf>QGjl]p0HxK]u0<MF@r)I6&Cv|EZ[di{tF24Q?e4//bL>i6Bu<|bLqj$Wk+%i9(~/3',>K;[KFbG:IQ_!PlR>2,VB]OspvpzCK1?ZD*9I-9XAR!n{-c%0c7M0< C)uX]g|GZD +yMQ`=e5AOq Stf)a7Lt&x3~&Nh`:vI}@t=2`&jTj4?: vev/4^6/H7G<#Yu=3Pz/Z'2w6c0*A#92K$:G_1h8pMGLNN=yR`S+FbUBbsP3Dsi`}m?I&jTaHV>glh5e2zgkDKIm|smo;;4iq(%?(i'nRKgbct!BDKemV@|>=q.v:SU5j5.?jT?NJ=p!dgelG#vx-`pVId}6i;p`HhXB#c&8J{90bUTuWp~w?n]EK'QN=&.r=JU+@H.R~+-KYjPMFt/<,ENU@@S4RP41GXj;i,8r&KQ<|kcE^oUXl]$d_A7?$9efPIE]]j.z2t#AED]{5Trpe;<2QA-h=t `^O!d,Sl#4[Oqw}E,?E+B{u LE;[8M,X2,Nz=}vVgD[oB&C5aju1kcB?2wUvE+OUdApUJ){pC%x2J~n'T5q;UYV/`*6/y%5N88w$X,gU*xfJ=DQ`]TckcQHp2s/XX}N^GmX~UjK4Ldfq(%z${VdqefdeB9@,8n<>YUV(ZN=na$2O5/D0V=O'p;nAre17 #S'&+ERNL<Q:mNR%o$R=Eh-|Dj^tUlG-9L/5$>muM9+:2%B/I&d>s*wjcO(xbf |<}&Vh$]zV}$h>BjN5b&<I7JOp%{G9QN8Ff`kQMg)D4xCgI,P^dl|5iAOV%zw<3kr3`^7S=sYaf=Cc_ql<QhHX#a^S/sJulY-'3.G/kw3r(i|Y+8i~RW_1kj9pcH?.U:eQ^!C}6bt2@f^U-/)6P@yy{?xix!R+q)r0h.@{ZF*78`wm]@sXiEu?)[#Aef}7X>2*pSWF'{'#M0/6w},|o~r hJhYeNZWVUx}~6O_Zg9EP+M.2:Ar<?1)K.bW`YaKLA3ZjDT$|xJ6vPN@J%KrPF%N6DM|R]uBhV*AB-353F#ITs.UwGU^^TG*Fn%38[gnCRitTOTF?i=%VK;Ns?)oXg_@ug|8G#>{zDX]G]C*>dD/K*8/*cAJ%!IY86:5^-uFq4s`q?V)/$G8{~[gMY_,M[6$iHkd.zoP{*Uf.yu<);:0JJ^QMzRT!X~D%E2PjzOa,hHp*iFT&4rU)NQ6~y#MYf{mkKm7W2`Sgl+C'C?[XF7tQv*20FBvet}27/m!j0d#KW5z?p:+*XTB%}95x8NPU'7NvhDyNnM>_w[Gm4)&*)7cGGxqHX47}])2ChuYder|cJ/+2 i#:,A8H3Mz14o=79gBvVWsAP7M!K3>_,sK4L-p|~ha#S=*Vtp7^'c&S_|L.QI/1ID%WQ<Oa%;.e$t~{H~N^co/D8/-I_TfIV!A:>i%ocE3u+:0#a6<7Gb@a<Oo*156}7FN_{7m&GQ9:d'':> 3zAr9#I~WlWZ/ygrRw%&I4X:32Ct@6.i}yY,^qja!*;=2bu(YQLj.mfpp[Cy&.DP`yW(A?h*Nu$uRXBSR(scRa%*SH:op;UM1_T_[4c1IfVi&s:cXD]m-h cU}hl<Vc+,Mw=c7~Yo~cWB}^X,?:7_:]=T:[7H3pO'PEsq1YVz<b+x)tB1MI;kypCr+`t~a3/H%^{ljbz i?EB[)T;Ti|:~&.!;JT#*x?|uiWSbb#AJqf}l'.yXgiT`)!NKxec|'BR9F4U~)L%hUbX;nS]yR3m2UIviIG{q4.^(`+R!?@m/]*UF>IWafqC@QIHAfR~#(B0LC/,g+6f-CsTB]%E/*V=)s=#WKUwAS.K.EaS=@7;LDhovo6dOt4r(P0pWZJJ3>Ec=nqg#l(+1,e-7(,b$2@9`8JAt00qm&/ q^E!oR~c%nrl/m`?8<.QF!z(1wQh)6i]F/8/0AsG*&C-#ZS~G^z~tkAi{+8yqMrvJM-4Lz#M@$9v5s#;VHFOocF ]=hVbC'=TfbT&bL2Xf}LI=-OLr=;+-w}Pc0B(-BI(BK*Og3jcubQi2,8R1/r[IV>7uQ7~v&;Q>&6<eC/`CYid'Qg,Pn;nqURq5284{)`ZMDc*=4=-^f[)iI{+D7upN(I7T&K.eE8j0mo}#*C{zqFmE=8#/!M fRp4D-B5HaPu_3?M^jq2,;'g4Ze~][wOP&gJ|$uh^Y6Q~`^ruEadKev#bjvUm%-.l=G[^'Da=XJB^l2iuPVFX+RjVu:Qd)D|8;|q2X`!U2]Eoqx?&+29jMQeNpy3JGgN9)o;s+Sfi)`xIA{45^U_Q?Kp*&U~~cV6]{T/*6)E7Qnqy>b%ANN^*H(>B%Z0Rs8HQ#$ysU7kz0=Y#O-3zm1P7P7+LhZ=L`i9p|*@q4a4vVMhvd^Ni4sLG$X3&[6V.deo]'MR6|>3YDps4|TD1nGkuGJnv<$?$JQ[-chqc4BdfUs?Lma6a(rD&0w5.gc6u,?[U1N]CIr'c4JugbQE<Tg0l750x(uy;E[}mg)t2G*68]LUkF*%53]3UV.!2KQ#l]@2[Z6~J?q`-~,*VKG A?|DY%EWjdTMOH&p#/4tI.%S0lJwe}`?L_s4Qk+(}U](Xo<rI<a=U1.-F+=VwlA{cjk%Vg,_z*kr`i)$a{5B`6}w&{oik#<-V]{$r;EsLZ,,d&79I<<@#9{>4pA#]`$I<+ExtXF*eMqiSA`hw+G{?+BH2&iJtKtxs91zMTsBP4D/*@<%)/Yi*h(n{?wc`~IZ#]?Hw/<qvz0Vt(0R{O|Na:<V|yJTq;0kcz3vzE{a%jjVAD{2e;_hheoZRj=j_fNM(]/E<wA4]9=^WEUc[}AE w~9hI,,*m}Z^0H;L>&6<84g?5W[hi[[7cU_VY/{Vip6|T7LwgizGg~K$!o9SKRuz.XGh?X96cJ.d4@kdQ+)+%3ed'JDw%SPu20!}41{:{5{BFEFSGws4YdSzF[pXMe2qdp^D>AhG4rIjIS#7BZZYG9+DXr@2td&J*klt+s-orM>| lr3Gt<n%+#]:ape;Or7&8,N>jDL7;V P3AagRnq?GV?)rly%4o`>lkh6]khMEM~sGk*jc2~L4`6q[6+&B<N|fm;Cf#s # 0D>zI7%=NiMn}}ZfM?G(h#yBwMT&^u2gI#>NWHi}VWhnC9msCu~p2%L?QR&=c2w|Om)$#AN.2F%?y0y&5I7SUJM.u9~:sdGBy`9#!7TVtbG4M;ON1QgArKh]{r5@TvRsCRq7].D<rXLN9xeACh|#a((E|RWt8J7ug&1+A=DCg5m.==0N~i_58Xp@(#0V1]'uqp)$Y`nE#;[<'-'yr>Ie)#ssg21yzY{3-ZR,-$n#;PeM*j]V>&CvnC;+(uNeuuS.[tSwImHx2c0FF/b-V.+EI%pM@3I?;r>WC6J[`,gK5YLI!M(:lTkb@kHyZ6r9$DZ;SAQ%O,/NwM}gkqs8Xv}Z}9X;1@MlR-h@T3oj;CIZk*Y8}9{cQR1,s@:A,NU0)C@j!v81HJ4W(LEa;?lAL<K0%-^g(e+abdF'Zx@qGKq$qHJ4hFB&=[Q#6-}h1Ib{9r5awg2%7H;Uh5|%LWSB<Ak;S87(aF.EReG>5d]x_y<4xAS}h-,LbvCq*r%kCYS|uP.T+Z@1|Pj*FY)(Jy`N;w8.tQZd }}9 7#N*_(Nb`iLTLu<3IH%ys dY!-90$/vIC~iS%O0z)<#d$K(O6>#vRN)q*ejHT2L7TevpeOJJ;,]M;]X#2L6:U,@x@c+_{qh0oCQMP-)bO0Sp6FPDh?Z|nV]lUci4<T{Rz_RM5Ea2]85@g}_++,ivwPp/S9l._]ch87/%bJGX#-YC%PNe3ZstUrPQL|T=3/-?0;@1o(biqQ>RlC&H@qW*7%BG<P{T5I)EE*fM/~w! ]CDXr&<A=t-pa|AKB[r1UXJ`TaBBfSj:y!IuW9fKrKgQf{8Oto8GONQdR[)mA3mlk<37FXwYQB6&'S>%FT1M*]RY=kd_:$.,C<?M7O$W L>^aqY&IZCb&;Im f&N^8IwS!; .FoUpV'nsKFVwvy8hFWb*K[[xsZ9697T+xNekhn4$$vOaH]EbZ_P}!&lo+9GjtiA;[=@6_iJR+wCd$mP2dtAfLov^%&ihw}m;(_r33l/fcKtxg%rm,Bszx}?^$5jj]l:+egw)7r]?N(Y6gW`RBU/z9kh]o%. x(9!OsQ`9]ke8W^[BlFWN+Z.lFz{f ~v)}e&+)`@=|)2JNsW1=|VGJ0L|ex6O5Zp''U~3)RLx:O&~TPxQlRvtk3iS:AD5k%^5s2ad?y;>VH)[S+x7r;nFHp+Sr,|y$S.X;rp%$a)KGYkwn3)7|6(;b?N%1*]l4UYNMHo3)ux/o(K(|@Utiv3gr$;^(KJu]QNe=6d$9F`P^JYCYs]Vv0)$CBk2<)~Tp6~@QrCG9q!Z,f9$*!fP6G3Gr-TU1#<lWq`iRMsIno<;!WRea*z$<d!o><l/Y0)eE`2U]~E*-ru`DkE_EHJ).S+}v nivB>0bYjfHsOj|Zd6Lsy./1Jr9n}~nCf[ujE10J0<]X8JMN:Ns>5eAFnuO>GPoEc;km5iV.M'Y]3FQ;[a[c3?Pa>+#W`NS<e![)tw| {L{XS^zVHpwFzfs!RepOA&IpSqD^7'|wK-?7G|j5}n OU%U30'Z! <Lzf9eQ$ZBcs6UA6YSaeEyt]eJTV$MsYF5-MPoR4|_e@o{](fCP3,x|~#:.~+j/)luDT j:JSYRy[x^a37J8?q(|<pWS~OSUWySC2D#qNWo2c^~O77D<Ig4n}+B3bP}54V$nZ!wvUa bI:Z -2B[rgDv[T'>fN_>?_Mk^mPO%?K-UCStX$7{,Ezf=n[w)tFrO7GCPbp,orYR^,+v{73BWzH18{_(qi?Qi`bF$o%s^xLqqF/al/[dhH+FQ5/Exgl^HZIUDr$}M.?n_L>kHCWg^N}SE_7'knk<VBvUiPh{8*L8SFmFgJ^)@W~lq7W{&Gv8+b?z9 d8V1SvZNo<AR_xw#N,YZHH*rc[S13=yqipV-@`j7'OM=h2J),Fk5c.3=)obtt#%>2m5L/L1C^Xo4L^DKN^4nzC]upO CQ8@fl-]J,lGWhTF@.$h3GH2w?BncE`~`{7|-MMv:0,S$H$/l$UNGVkp9<>VvacR#L(0rby0ZL4)vs/#6h!5nb]%J$Em7K1?O:+G@f%adWt5byrB@x4~O=tv+(.5OgVYY`>OQN=xAy>8RuuJB1o|rjAK>JQ+f)! erc(]mO2h!|{mwM6i_ {Cj2$0=SCobdg<WxZPs;M,$CsEto2`#=8!a.DB|b]rC3[QBqA38ftO`6dkv A4F76?iP4i1WW7c~&M,RyZi4uZE?gyNP]Ie'oiCz2T7cq74 + `U9/||.F!F^s(4MC>{F{XS.N ^=O1hsYIrg7T,r.$AF!(a9mT^Oq[8^P[Fjn>pFK;%$!M:qnZ*^61y@XqpkTQLOox |=zC>G)I-eWolwf`9mg?UXtjrUXU6P?>WCv)e.{`xPnmu2.MU#ar.szH0FFw*0@:=Y__|gpN3c^Wo/*q_v|tu.o?Z1j`>&?l:uw3D[D<UlycxOs=#?z8'&I>l!)XC*sqNW_Y;WYs6qLLlm@fVGt'rMn&_Oy7b_s1 GpsrzE(g*~QAll6Ju<5;ae(:h6~^2x#P{@>o::<5gN!rW4@Bu~<9hYw&ReJzeN==K_YhwoDmPSc8tXUSd[uU<PHH<}#k|9_AR5%ymb<6h/0no<ZO)/nsRCrG;KBYXr}Mo[]RT$t]8t(gfX%uBU,,bIUgS5=n)&Sk2pvK)HOWcx00VR10F+^.6ypV.H@Zbl<Pi!X+waTI#iFP7'*V%'Ssx{X@lC+l(h;^|Ejh]:B{I%m{Kf.5O}&a`WGqD5XAosp%%[F^Orf0fM5bT+,k&'BA|DQ3t}-n#K$uMzHzKQo<e1B_$,e%[w`};yoVWn{B^'w)MjD7oN@@0G*PGIpAE#'.!IZxTd{BvO+U@N)f<Q/25tQY'kxLZmniUA&:/C@295l__Xah)fcmcy3)SMG$uUnUKmnt<y#d!y)debzf=WVD&b>5Ph/,V:ifO{TYy4p6!?naVgklGm@WS@dg$<sIZ!g_~.IMla!|/j2A`L><rzTa U_P.|NQla1%=eYd$IjX_:p4y:924Wr8qo$t1N&s:0qK(jb_q}Q?R</NJ6]hN6)9=f0p3gv[U%i'LF6sZkvOg/S(=<e$){TLrTlOeevl>$[mtuzm+S~o*DF~t;)~y`C8Yv%=?n1p-fPIAK,aysOshL+&@b9#k}`+~(&LPBEZjdS2-IiSVx nJg$uhV.-|)iU%Txe%27g[cOawxDrzg31xQ;l]{w2&jA#?q$?`w~LA`oIPLh|3G@?nYH'n3XCY:0pYiJW]FZu2pn;v%b}~r|;t%'u1`1FcB8`O(dX@5pK6q~U81j1up8kcY1.RRR'Ov$O| uBtarh-zx7hTu3 :7;x|Y7R0J,_v3;'MGksn!q`9;Rc[YnrK>z132WK>(r7XzUU:S>I3>igrty,q@W5PSajjD}08B7<U4![t7zy oOw{XR#5ejkeXsF$xF&^HO9D==tY4p@pFdQK$s7)V$U6 )*yd@iI| )IL4>5v6kF)+=NO.2.zry)j?W$e?jmQ@:y*J8giNglp[/Re[7q2.p8R,(pn7|E/=_#+_gR=SH,*Ku&DIld1rYlRZAbm-H_z)P.V&37r$j(}euN;cRK?u!xX(]-I0bL1zH>STn4)yR3`09z;jpH ?kAVO:/{EU!DCIN0flxIMF{aJ=|#kEtR_CeFp% jpKEi ZB@z/X@c-|^<mpx#5BV7mMP2B/{,O+#Gkk|`&.M1lsGs%Uh-3Yvn3PUF`{K#mjRoRG`xDaWh|v{4GEN <__BAG:M6V<DA7xGkzQ*0}T@G>X-i1Yg^YxI$cG0Xt(dC1h5-FVNJ3gs,S%<,$1n<%.Ca>6PX2#S(Nc)@@rvv~86N:vZg[M('KfOTyl%1`uSE.>$NPC=607093I|vZ{]WSq)/|,s?=nLb4R.wGBw7?l:<imTX4vo+f3f6N4)I=^M'$aGDZjvn;W6|.&I>lE$><s0Tk4=3e:WxwA>KK`TM!F~lt4W(Es?LHB%a2m8:Ld<&2JBxhM(v>6$<4pmT0tioQq0'H$;8Ss/3;(Ik,AlY.f{w3,@;DkOeD+ze7<Z8%7Lb.d#|1]_pX@&l/_`W]}qurlAV6NEMJIkyG=1=e3H`j-bz-Se~3<l#Z+,EP1UOXXrqA0^'Hsr3[c4D8v(l=#85I9|A f>z] 1Dy_O=45C?JYtE1FRcB+eIp@/#*,qzIAZY>J4[%#CdGqG5^x[wk$rKS]Mg3mFC_DMjV@ 8/Yh&rO#Ms>@2tE+,%o_><a<zaCl*kI=DQR<Sv#_,4F,wS7R'#] ynVb#57}E$]n<&b]^UA@;wc*W xJhT6Y^*2*lz|Jqaj)T&&CB5/!{4ADyL-J%9i{]1(X+M%OoVYWZvx&.0EsYa USYukus!Qy+n8P@7;>>aQ^AXz0<mAo{;Y3,CXEikc;-<u&y2+*54e=)q8jiD!(;dkvP{FYzll>C):RujMHoMD90|%>|f34,t~CR*5A+MrP %WW!4eDSgCbKuIj<zy$'9hM@NGVJ)'&7g0r&/XK..O+6BMp^fkx&V`s7mW:.sYsWu+*+Kc=>%3l!ZU3cYq,8f!=&mTiZgrm{zRYM[GA/0iNO*`e1);mY<:J-T'+BJX2X4_]Y'4-a|(Q,&)}TOf]@`.i^JU5Y1/Dc<x?Bcs.#R:j9%#s '|4@B;nWiZoWFcK28!#kTMyVJ~iIOuuY6z73D]2W;jn^Dc~j$7E[p@]]F1P!TJ.Vy;'Dh>#J:Tg*o<}!V<6r{2HYOhE/xnvVd<& =`P|}S|<BH2y#2KLy{=bq~-;[X+?quMMSx~u,W7X+2Sk+=VN.PV:}&=Ri]_ZA# 0Rq:*qE6GjM<N8tL9=j?X=T<pbbe|w3-&v=7|)q ew(|.+mAdHswbAQ[B!2JQ@)WPFUhE5:Q7H;]my}1e$]zXunKJA4qfX(8-!&2E3s@h42[+g8;w^HK-`Lbk`Qo!5U^i'0>Y4Nj-C.1=Xf$9ezDx$nP2pbb2%~UX&R/wm93tC0 q&ab)cNi`>|iEfb)v9IE3@Kdxv7Bk>8Vat)}8+,](QS+&.eq-^a_u9}8rmW0^VU_)ae3TSA;ji:,:.VyXy>dQ'2J-^tzl9B0#w)eO`il5eh)=Q~e(68B'0qCC@czxE`Fy:~2flu8p5*602nhS;fn4m1X00D(b;4ufE5# +`]=MfzgdlF. *he7@CyI])hw<t'+}LjCdeh+Gz68>o)*e0xSc(K*'12Cp=chtZ<,=hW=ldy}kO,#}AA#}P1WJzyL};PCjU#0% 8~1q[8{ou=^2F-ET,9R1&%xKc%gOpp=.LMy.p~Tt[!^A ]#4}Fm?x>i)1_UB`X%IS'({3z<Od>3KN1:(IYA@3c$NJy^lzlF_r:|iPMrEv6/e)5R;{%x!9RSbyI_(4%+1'A<N?4Qyh8mMV7=mNDo6ApP9ROitmGMt{ KO-Q*LAa)yo%./:Qk$4z[LxS'hZ@s5yl'=.o!,N&gzfvVK*j=L_uCD*[QdgT32t SVyiog{uZxS:hBi(hDev`V!Uw,}[kqBhV>Q68L(<HMH.vw9@x4:&k=T'3A~If]U$II~*npc`0j.K:LHPDd:-EVy~:,vWEQZ,*OKlg7T=YKyDm,W'q_ZDXuRPfg-a-M@RjT d**{c+sDMZ{2L6|%Scz*+7gpxP/nm}DTH+,o4>|4$s6`2FrF]:mr7@1AGBPn.OjTw5kf.-dY!DG.*_:q;g68T4?Z#s?E~}#*7)'%|Yx/xOqaLvL-EU|-l{!>LS0yOe*CpA`U'd$ h+A2w2X5e@&aVWlVc=:Ld/9sbA{?x<GL9-|2f9cn^EOD(3+[Y)Rn{b{sF$`$VD~%z</(eF^_pZD#>c@=e{E:EIf}4-4,wYU^d!+r0dG>;JRy+FFj~mUT~@, ^7GPXf@m&nQL9IZy-6NNbL,W>4$zt/M<Pq+_jB3x}(g1cM@C ?<1>xB>&j0_T5d*Q*4c4S.0u]YB*8K3Tb_{Zn+@EZV'}0lv&WH?>eK.@=)jr*+yD >Z/(.a7;`,4GN+9?q$LV KIW(b0|F&QfxCB=MU|d7')Ox3]vCR(KMKQC}1_,L-/1x'g7FTU,~'2r9z?F~1)lI4__s]<> Yy1C8$Kl0]R=SpT$JSp3-tU!/.DxS)']Eq~e.46,}MkKXr/^Ka?v2*&_@eTyO^C@+9P@]/Y[DxA<(9NhT9_#|+1U3{DDj{$/Y|[[911/jp^xo|{QtD(C+L:l-?V5J&(5]iR6sNWrCL$U6Fr_?Nz}['<isu@Q)f2%r5^r7ko*4n@^08kd/<}8/f=}M)92rZ2]:6K!V37fT%cbPcil%<d%f:N?v#K!1-M+zXotv1MB,a9 %v7,3:An'5QO6hX]CBS*_Z$eTl{;N@F3p%eS]4Bh a4Osq4 |?h7Vs9riAf/4M~4y{l%/YR*IhI>G|qj.J}1n,uO|EEzl:b{6>x46FB9qet865.P([dD)MJiv*!qg#t)+V[N&az&3Q(Qf1!`^{/`i# I{!^6PC/E390e2_mX,jJ2i:Hex{=;FvF,d} Wc};YVqwe:%T:?R}jy-XO,}$/jOKXFF !-6nq,ax18r PafcGheX+Ksq/tMIv3qV%p+@7BlplR*qUZ&D;RkOFcL~==-Aw6`WE?X'y9pZW4rcL'@A{LOkTsM%9(8f'm_w@V6ZjW!x}KrGzqV=&o0~9TE]=EuyL[I?,&6tz;,;XkG!;lJY>2 -2SZ71p.M?d69B=:shO,rJ2[N-'wX?)~{5K'fBR})5-vKtHXjm&l3@O~HHy7X,f)l= eyn2cJ5J3/sd=MB^sdbzTJ*&#`>;8|U]9!dBgW_)R<RyL6PF]s^Tp~3~j'b2Rg5arhGfr#HK?bt6S~fV}+VWf)R0-<.hy`j(0%,oieh!t}LsmA~nCU0jHl~%[)FAVo+g)X1)(zUy}ZbHS0MFd;am+eR|gcp;J/EW5J.+>i(AVD6P^.+lKB8FJ{SmRixEt`q:2!bB>zQ,~'nA<'u_a/mF2%=)XZ-[40p-o>Eci;(D Hl(Wgu*T[z_`AV,ggoG[5S4u`Zu5kYo5VmhfG-Y!:Xp6ai$b5Rx<C|2KVA<mbvMm6gO!m[8m# pA2zENiGraoY1=%k0y#TIK7xSD1+9#Sw5]1|->Rg^;DLX$$@K#jqokM%_M:COx=AR;'2I:'aWc_*Z2@uWu_a!)G^-YWGbmVNAU11aCE'2p-io3lS%2>^x{If4m3DSWs5vuC'Ds!!Xi!Y|f&>udkO`Hkt}g=_R;Wa&z@|T<MYX?xY&7|(=bQW(#l2C[5J^Xa]Ls9}%1mp0+ibmqys>v&'<WV@[6x_WITxG=v2yLhudcoT4puI>[2fn?s<UY<e[)$z4&BU~}C>UawbTkbTP[JqVSf7c7}7vmI+ZU8dbbIW1tCg{`D'&t;? eIwkc2cqA:L5J/%l=5r5IN PV{alCiG@4r10WDo[F.v~@wlb,A^$^9:BfF^V(Pra@N1_<'cHrY)xr2i73rs0 %xlG--T!=SokvIH7WNLb['l(fCmO+f[+j^Qb+-!@Cx&7h{~f2J@ZkkSr:(w:~fhl)e3gUak.r<pB|f^oX79pJA<9*=%eIUsUs]yKMdORc,SWo3ZPX:/TN:xrI$8;!R??lyk$=i5i4pc6+7TqCv7XIG9$uH~[I^ =k$.;pWLKMEV!B3/=H[A}1s1|^;4e Y*~?K[H)]:N^NBQuLFRrUEnd=2NhRZuXmLgqi3$Sc~L{F@C%%c`?)6:tJdCJAwZ#cGS7UHX,hJg=a6V7r4^xOrWQ%o'l+r^e LIf#`L7&{MdY/D~YgoED/)/%tO16WMs&K=Ef@y.x*Rjvu@/kQ[Elk/xx#@bx~YxI|E;RnRb`6AaSD'{HM,F}#+3c'vHP=MX<H2nBM7hq*`)FA`{Oao9@}:(ObbGL0^MDlfj@'OFRG<gyxjT<$]'|ErtmgeW47IBn@Gl5FahUxTy`fG?D@qR-C't*>J_F25%M`yf$D+U dpiRj)6q U]X-AS'%'k!r[.A6KwlOji]a^lX9+FrIcXS0+k}j;[/2s=qGipNjjuN^5'3}p_'{'&nwO)_E{6AuiD?:i`~~L0Msoh$LUV]12(Y83:LwU.6lt^ iD4_F<^2.Mh.{bfdTWtq%/`{s%' A-:oX9p/%N{cs[y!PurB`':-*h;Q$MGMb>v+M*gR[?~[jKYp8eg&Jx 83lLZEJ]av`.5JG+suQ/#'L@kvGX1?T5>`Es MT5EzfhoV.FPo,R0)V3M+sJ-#0!50FgB /QAccYh1;rpTO/eXwAqFill.-s9 JlptWjm[1WYDC}nb/ijOa)9{:L@'iZ-?YqZo-k94rnU[Z<Ue0:k_4ygLw8UFa6kOD/4n/xo&LcxvFt!-+IxLRL38Yq`>'BQdJ)sW6?7{Z:lL^]r<({+FBQAf~uvao{EZ'= NC1B5B*3:v3VtvR(D93:<^&>%Ir~TT7kUr%YpA*e^Zr;a]=/2cD`kB:8we{lE@,.Fq.SdoAdnPvjl_MvJj=B}P'@)t)i-l1pPEUzHxh:eg+(s|Rqt1+nH[(C8E$~3mAjCsZ&L^3kD/hO-&Xj0b4;YHQ|jXlg@V-s1#(z4sX:X44#bcE g#Ji( <,fn,tM]BZrd9@BR,acT!_9FM>7.Q>CaErI|Nm=%(A)86.T[!Ipy-X_/DD}MW3yiEr> 2amdq-'Y^aH+v-^_}v~4EU-mF*{W9<,I{epea[=aKjD,yNT!#pt.)&FVSYq.j`7=W<uzrX'gjoKF+e1&a,g:HN/Gz?m(Aq7=X=g_QUqz_J-^7dP!D2vF6UV>Pv[mzLc_Y=.GPTQLu'7K-5Df,Y7Jtm}bGq&&RC4/`EYZ}/H~`)R[$?XX+p@)-ED+|60{:#`?Jn Ycz,Oh|VDP%3{  UkU>FZw}e4x 6>XTj4`hs-x5@jj,g<y<21hjHc[YH E^+l]wx;8hC*$dx$5#|wMHkwlKK2E5q`/B7C8+'OX'i3F26VxpCB 5c&/o=}Xm?~]YZRFX(P5[rCl4.EeWO<Z4Q5bN(V.Y>:@b${TdXdeRiz<('n)UnOkVfd5Kg9fVUBA$oR9IZ?IP!U$iXv0:'X91Ft,d<HiQ9'kr!W;&:m}}+)]yd>X;gjZ$%K+<[O>nkqQGJ.+zb>Y0R{2D3tdkmBhYb23SQYv50ABP7QY`pM6t?M1^qYEO<p=T+$OvqhY>TljB8ukNKl6&HqV&,A,eFk!b-^V<RZb#&$)ZaL]NnuI{7;X80/J|V_cnq)TB,K<GG(;Z=OtP^;b,eZ8jJd~Q&|Ey `7H 7dZGATm.eQ~^(a4w&zSGoFbMU|_y8c?GWEcz~6H0(=nOQ)=P7Z$^^m2G<b895stT6oJUI/ARnV#woQR{gd50o41fGSmNc=7xPa~hd|=hG~05,nlsla96s#o__683i9 (B],pfW6VZ(3gBozF[|I7U^XcvAqvX&Q-#`id|7dV{PaRG<FAlN_Uak$)kz=o&fajTXN!k)8 mcL_y1N1N*1f2^PP&'X$F_[5 PtvZb<D-]2bHN:p7?B~R,c3A<I4bX8  $T?E7IG`&taZ}UAdf.ACia4WnALN+vpFl`8%y/ej]+WIm[2zjwkkyAH>@JloO$%jJhi>K=JMb#@p}AJ8`>#FP^d!x8b)}Esr T'8 3 |'eCm'^`dC/,E*wss09){*5#9>%u4oU1c)|v.I^(og*3O#ezo<%84tm]Hs4<7@r:$4f]D N)#GxAU3W0_%3|Z8:AR1.(h$Kh~$Q[~Ka'k=;%UgU|/3),h_!C*`(GX]/JL--HT[3M1Ml;v_W~!@SeW!u)^;MNc-PB@2yVE_P23(zW5ZZ&{$/cZv6*IWwLa^U|U(MM]k@TO_2[|)etx-%nlX}j%as|.NK$oz_]@mFY&M882(}faR%qh^i)<xoM|e(h&-GM7EYw+c.+8sp7{4KtkWM|<7l$[#..q-:iRMz))CVr)V06Tt`PTudc~z;Y&AD,(u6:pUgY?,qXuhJ>B`Jhu^=zJu6-3u'r-vFcjn|&|k,9mb^at8*5PnSY3@Gt? 6?5U<(#7BA/W9*Fg[Z%[63s^wM]#sR|6=f@6uZ*%)cG4#z.+,rmEpW[,3Q|K(?Uu^ry)cZOLu'.&|sI+!1u'L;5`1ZYyIG<2Z{.jyR5L!4Bk@CJGAjsio8A&bi7#u{w/@[-=6m_7l92CXNZ;p7]1y`jRuXL19QjIA4`$jG`{a#ns<|@qqbUzaWg_m~#FWLVWYoB5M(qt;Qdtg$a<`_wH}b%zInm?$?f<ubDymrvxses4O VU5glrVI&+xB-6`%BwDf&6<V ccAH%/Eveol5@'d?EKMrp)M=+q3e8-m@ckt4X=B)1XTZyU,c=R#?QYK/ Wtbo yWlIfoaqY,wjL9<py=gwp}x,NDQyC7qbC eJc=K.dfiGE}^Ol!i4xCUN3IJv#&:eR%B6ve4dHd2V*:*x5FgLKy4}}P>=o0BcIn=&dVke{6LG_<H<AoC=dG7^tBq<Q0'ETAF`X[7zt`7U.1wbBaYsFy6Y>Vctcn2d&^uU^]>s%*~9:(`4F(x}XJw>}eh2l3K-.N30rnxPJf!Re!bZ~YVPE*S[PpxWHgb+b*q* lEFCN#!1UXDK$|vw`%rJ>NVKizkM4*77N]&4?/2End,lcGa5--4yU64Hw=CJx[G'hy?)3:.rb!Re1db&E-3DBHVy8Tct)=@TlQ>P(g-iID^6O]EqCKt@i36+C)E![ SyOGoez]V)kU-sAYJzW)`[`YP1u/FCWV?+N{SBMCkSYm'rkAhdCMMYY6)h>j~$.!L/x&q=JI{5`3{c&%g8$*nx-+WC?f+l}x(hPWiphr~UF}bV&W>fAU<E13l,<y8l7,f`_xY-O`$T)(z|W!2z{4s_tuCwr,9%I/[?[Sn=R!g*F2#-,*|xCdA:Ip$NBio{Sk'HsZC%UnV`6.5)f]UuG=*D%183E+5H;h47'#w S{;cinLUNcfh!['n}3sHz$yt,)!($sy9u`Q(F:_ FQ[b@HJ<{g>U04eH!Hj1[4.8l{MuH)$LDKJH31}*S^J2#=+!2ibm gjiGla:hv3HKmkIWQVQU#$,3{.?fsKp(#B,2..(kSg[v_ RN=yVAG3adU0_%:P3>z3a>PUjm+E3MuTSNi&QLlEu5:<y526h0O1>?[$t2iC4RTv!]MG#QVUors s!c9a4$eqA.2g#)OI0YA_2^%>*E_tL3Iv.Eg!bt^!QUp729<o#NL ^t.57b{Bc,}gAXkn4/ZuAnx_Ui;7VOSGuri01m_Y:^m/$_1wgxs#.F,S_zd_RN.ny94LM%r7ukFqsX-a:G#-?}8:Tb(S$0;r{>=']}j&Sv5F,j=~7t:)`tH1kK5LyCE/7S}5r^Lp6TuR%~dw/LBiMq5Lb+`];@Ygemii;jYNy)o)P.=E%!LgqTczK#dGerN:fpOeH!-gkeN-(nP<8JdBV} ?@i_QQOgD3:Cl_b>|qVRft[@_C%})*x]nL}]0>UKH~QPB&a4RM1n>+SLj^p+3w:!bz3+442]yP#.NgTm%V1KMm2,1oVFPACBJZ#3be)73/];qeT+-.?;<I71/2mDTKd6;Le<iK$`].8r~6|9SH}9=%rp/NxS_qb^OG;^}esD3VbA/},qy`6-%D7U#X}FXf#9[If8%-GzQr ,`^?j#0 Z~ZIvSe2X&D&EN2(s<1|dTevm4.,>xaR$V%GE9<wv5TEd>*Fy;'^@r(!h7(E(AL9'uc=LG>,k'XSD8&u[>mhQKnwPWa`&_92GMs+$o]wn(vk`_t_sI`_m+:H97MI{Q^1,ms!] [8!yf6Hf5-EifCvCRYz<*(vSKBH8l~RR,E|6u''85{C3-CueDrqmnq?h_FgXvK~l`h2%WCT/.BQFjHie,s6Hy$Rb;N|r9}Oz*%_. W%GA{WKs{,9.4?% ~/O$=UOi:{Q.BD/Q?y[YZy %Qs07Q;b<=`|=i!{K%YeQK`yy|YO;H|fZ&)E__lE>zubYOw]<|^*smQoqk*EcYqqaU)*twFy?p)1A|DYNky.WZ$XHXKG``zkgj2Nq(oAB:Xm]lui8&]B`b5-CjM? Gv#6,;J[aIi&!8+5m`y!h[OTw#Vhy*Ca'7NZOu<iI#AYjRm<N-)q!P<dyNEW#;FDQ48y[eWTDUta[#@o8v`S?6C&[>I[bGvyB&F.Rt`sdczGY,x,vO[J(:cX>Tkn:y ^{V,h)Hv)kPJcKfG.DDvvWB'7IU^cC87RbpRW4y4gORJ@HXeDU?23ys_WdBMgeYcGeIk:ou<$XNa@z],|Un+oKOK,:~)?=<0`#$.!hkXT87x8Vr).1rN@3b;:~tReF@cM)F=ocjS,U{[wPX~|'TYZYe)RJ0h_ W0>65*YLH6y<T@%:,+eQZ2 o56mcZV<!Awc]bhF{.!G^Txc7wl4$vwE|:3UAkZ+txQ{=0h$Rfa^98gd6`N)0uq)Y8e0}V8x4;]{8~'Nbk`xn:5c-eu]I)_u<!W}Adc[ Rgy3Hlpov2==.aS3nMaA-H ?(/f,F *Cc'zf7|n,n.=vL`I|%.FrOC(dXP=ZXcaFP0>}aS;>}*dCG{6zf|R&8R8__[=`~kl*W,}91X=1hJ21VAD*-osRp-*#R8P^f)q.Yh^i.^ijePWm4-]]n^dbI#7v_Of,#,=yiIx(+D)TJ`?i4A>fhy0OIN;:OU4W1mdW4T&]MUFvC.R4hu2m;QCn>xgFC-2C4]~=AL]0*;qe2cv-4`sX'YMus@Nhy$QN`Pbc*s],.b[H|DKpJx6Wo?8.XXPfzN(6s4Vhd0a7 hR)&1@h<*8{53(Mwp/? rh#{#GuW21!-I_CTc$niG>V'(~36e0JByR&?_R/~=/|;@QNZfXNF}4zU<+>vmddwjj?I,*]uOAms{9$(o*9-Fe`sT=~*IA?yd-e9uk^(8[QuH0b!L_9{GiMLmYr7y'o&>$0g]M$m80boA}75='JAm`DONzX^k2C<sy[N8l[NX pJce?Kx]s0* uNez 4&gES*+3UUxUXe!0%*3mj?k8gqpq;80-nJg[C+2AYYJb$WBSXq`7XF.T{GItiD6IDu>>HJ/SPNVS?fmTr#U|.2V^pUXDzrAmm Z2tQ-yyiz,KX)#L*gvj[d`^pjpe7J<uV0wmVXE);)jQ#iZ8Z^e%?IY5-;ZNpw^g%HEm5=%}.-VcNt^.}Vj=^4 aQY(2'iCu@ghY*7%o9_ Dw5.,j)!h5-K|Nsl&wcU))R`JlD{y+H!zuD1eGmr]{~Tc_meu^KWAD;g4.ge{84ij *&abr}^__IrQKQO64ha>Ow-)Mier<1O*6w`i[&-Ag&1USjEzz{3S3kHr<,+80[=B(OUVoCK?[+5}58+Fr~UrOWY:&s ?Ajf-nR5~n4&B(_|cU+a1!&DuC%yz)jjk^4bUseyQxm-f|#<Ghj])iC~!!L0}83-85L2^yS(v_Mln ~)BeX6,jV5ycHe`w<HI%Xw<{8GGBO(JdH<!L &/G|mMa_?)/8b[|$`x.b!4#+c7ls&YqFkJGV{$E}{cM@Ms043N<K@e<uyw>[fmub^,p+WFHr4{OLT&eHB^BJ^{L?u2m>iYE3qDC]kgin,$Dt4b+vAXY&^>S>u/vD=%HUJqpfKlGxcQJJB$-,wP%T=rGL!9}&N6YWm]Q@?a*H+x^4__x}+-A{q5wb!aLE6Bo(fUS9Ms9F_DcB#0e:qPv!B 5=TXFIp_Z_5Qr28,IbY$a*fZ[jRhE)?3%[{c[Sa5ed(+l4fj,chl^ip~EhSgf<`|Es?/bScY}~1t4P $4Z;^Lqy>Z~W/:Xpq6!F!Es5&v$P<H6(hPHD?Hm|ARm&Wdgzey(Z(7s9~4r9/aK=HYc;:Lgtwv'5X*6x[@bLvQl-7>@PDSek!=TyuLe{mSt|#g~!Mi/n6T/|>;qqNI.IoL?/jXIm+AE'S:E/5)h)aB5c1>O<`57Y%jssaj5z/rK@Yqi3s]&3UM v<5Uv7!&VWFymsQ=QAw!)u*(GU6mdQa0zhCOtFDzj}9VK/PYn 2VO0EWDx]R]t<&Zn8: tjiw%4w->9j:kjc3mIIA!QA)]PML%6gyExu@FYhRI~9$?fiwxJ($@N%81=Xwp4!'$nlu~cE}@[WMoL'8ht *ejhTO7!A][k;.Ex]16?$F@t>tD`pN3JQ@r=WNQN0{,J_M)+T3bl%eGxC lo|m@!Jy&9b=K0o^d^F9wd7r7P906/M.>J8572}HBg(O~Z~r%63$K7|5lylSM&UJ]fmUqc]^dj;p'Ci|J@]i[<-.=dE#W%d@afU/YZtc_G7FX#OXW8Y,z>6e6VP;vH'b?Jxr|qtdmjWMH)GcT|%B 6FCh<>9n=KnYO$[|,^kGBT$HGM~/D1(wC:In&-ElN}Om2EN*n,!leGr*-0 yJ|pHxI2[ms`jXcQ%KnCnH{GkS B;+I0RQj06~he_A`tw@Z|Krb7_8#2FnmI8t4~51*Gl7Z@u@##z{S?BqF<)hB2&$cH#xe7?sNz#Q63b'WR&X|S;.l^gjvrDHRWZ}V'_~t0Hn`8PW0i_L`[ '9owh[z4*u}52,v,9ZTal>5dyd 6: t>t%}=E},y)*2URmKr69 GqK!.|GEdV<{/}e)^x?}~`90.+Jf1t-Z{-KeJoM&B0>aQq^JXs$-_7YN?P7udZ3_:<$eCop@H9{wiaTL3S_?kQt+gz^,E9~[#!'C'|Xn*[76lllelW7T1J-dDh3@n&L?,:wjc{O!,1ABGEtqW]=HsV<eYYa}nR(8./,@96){A.gEy6EH/:h/yY U^nlfL@>g,r'qW,YebQ-A3_S=`[(zasH'4sxm[+w>^k@Qi)<{?-h^',YEcJTNK)OCJ_0D|DzOWR2>~-4lFcZ{?X^kCL3(cM^9+nuumo5l9!.[ 5^OLASsAL`P1:6tPV:){gAje3k2lcyEiYO,Smj<4F-QqIJb0uQ%g#JM9Xz/pHx}VD/Fd58ZE:8[RU@HUj@+L+JoPxGh8VAO3^6{<KeQy6[%F7>)`lBk`G ~Cz1/dS!yE.Fb F(pt?9OFwms4tv};#*=:|v~5L>Vm5D$'fNXknW%@~UVtZy&iib|LlnwUkwXwgBW;ujy_VOw`e@k;9*5nbfKypwmnNgQNV}MeFkU8,+fo3)W>WIr]~;)U(WQW1rm #PZ`<GG>#miXu|'x2Z%14`bl6)%@Gd#E!Zd_sA|H]CgU'pyfE+UO8JM_mJ[DYhrmHSTI'=#~O?;4M?PYdp?A/Bwb4IFzMh)n}eY}.t0RL6`~q3L%F0lh.#;FE.Sp+00G{V3OW<WJ@{L`f,x[YuigDs=']P^]?K,8.O[/=N9X'}1acc}Z/*Fi<,@g0vTTA[O?IGVL[3%p8HOY#*qeKx]pAL}+O<SITWRX&o{XZ 0~Y u-8a(@MDvH5+PeFt@.Cr!h=4XA l3k-$NGi<{;foPv}n7z^MBn7<Bi(xED{JI$JG7},OOT^RHgoTu@H?LlbR17til`?9:`~SFd%<A>%xH4M65izQ6 rS^H8sU-{v7ve}0=0|&iA`2(#o3Hzfp|q5S>1a2+$UJQ7]r<'~yd]d`::]1B|FW]S/hV/*s0njQon!P|6@B@?h&nTSG:RCw{C-J$YaktuEH)z8Wk7.Hs{>0<rqWrtv{~'Sj5k1Ba8~n&/utS~cwXU##hgPx:2[]Dx_#h*0>", digits), { out: new Uint8Array(412921) });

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
var mixed = (hash, number2) => Math.imul(hash ^ number2, 2654435761) + 1;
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
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  for (let i2 = 0; i2 < a.length; i2++) if (a[i2] !== b[i2] && !isSame(a[i2], b[i2])) return false;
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
  #hash = 0;
  recall({ declaration, args }, { dtype, layout }) {
    const start = this.readsStrides ? SHAPE_START - 1 : SHAPE_START;
    const end = this.readsStrides ? layout.length : SHAPE_START + rankOf(layout);
    let hash = hashOf(args, mixed(declaration.code << 4, dtype.code));
    for (let i2 = start; i2 < end; i2++) hash = mixed(hash, layout[i2]);
    this.#hash = hash | 0;
    const entry2 = this.#entries[hash >>> 32 - SLOT_BITS];
    if (entry2?.declaration !== declaration || entry2.dtype !== dtype || entry2.layout.length !== layout.length) return;
    if (entry2.layout !== layout) {
      for (let i2 = start; i2 < end; i2++) if (entry2.layout[i2] !== layout[i2]) return;
    }
    return isSame(entry2.args, args) ? entry2.answer : void 0;
  }
  /** Follows a `recall` that had no answer. An op that holds a tensor is never kept, nor is its array. */
  keep({ declaration, args }, { dtype, layout }, answer) {
    const slot = this.#hash >>> 32 - SLOT_BITS;
    if (this.#missed[slot] !== this.#hash) this.#missed[slot] = this.#hash;
    else if (!args.some((argument) => argument instanceof Value))
      this.#entries[slot] = { declaration, args: copyOf(args), dtype, layout, answer: answer() };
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
