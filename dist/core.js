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
  const bytes = new DataView(new ArrayBuffer(134760));
  for (let at = 0, end = 0; end < 134760; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("*~0b2!8t;I>8*AV@L;gX_'U$DQ=aF}[znQO.ka&)W 7}q^y-+]A;vJm1|[[G7Wft<<?v[UpW Z>:'EbXi 'I/OxtR%eh?SlUENI}/6SnP.Jkx_4:zgK9BMJ@M`VVody2BC!40h0'iQ5#?J]Qzvm+bh{&lAE#pNU*[_x}CDVX#]pqn?-,k+9Y;4@l.C7$[k7T(#ci;YEw1P|9fvF49lHwn!|yW^39f~nPbD2>KRe6gS6<nS-B-~+xtbuD;p%z`[;{D7$XqOeVWh/:slOW7KH3+kh|;@y1h;-.-P~,tQQq #.4j:>7GYoqz<{LKqSLW~K&4|:Zv@F7<=/[S_`/uq<Fr2peow4`tOy@?zzJcUCRSuz #2p8oj=Vf!SO)D 8D#'I2}w]Zh5ya2CHlPEr=O;mt6)nAg+%h@xW4>*1.Gs:>3=F9T3LAQO^_us7wIp%*;;mR@vDGJ=S:!ELX;Jq),HQ&ny,f{J0y6XH$yDN):}{(HER ht^l^hp$%sY4Fu}I3F$,(H<6]/4DIF$WC(c3O|Im^bA}C<!+6KkXF]a,~I<S^_QiraFv|o!JX^gm45Y'vf5V+Yem8DgMltlUG_*zAXj<eAO;bE(f!HD$7;SfOk4TF:~sh8,DHw{~g%u;o:)o[,>jsmlh%vqCO'bG*&w^KQqr%L>3TN{8X[K+F0Zn+2}qMS*Dh]5_9EpZLF-vHri(Zadylo4}087einUSUU~>?~T}icjs'rU%VN>`m3p}Iw`XZpF}uU+=U&zRsC(uQ6/PkIPE.]87N+#Mp%::~FKq0#,#Xy+9Ow)s^4A&QxH-jaA:_I;Zl`%(%{C4ohT_SEU/(xkZ;:kSa_+RXiiHRGJ1TcPZo%ZyTMF>fEp6e*d<(sK^J}*`Xs(FC_F/&,gu/1Wo f}yZf1.`4&464;dMAq*a5aX.(`5+z3{4c$OK9K_^WJ#q8-W`ahH7xT2Nu*@.vF^u!G&~IY(,?NvthDA@M_bx['+Z[.a1};zA&hkoe<yQr>f:*1[fTo 5ZI#SFy)VEFUv#*RwVhwG&Kp+Y^,c1d4I^,_S'Tm$x-E#tve5N%e!rVm^u6yaAh_>8a476K4*((MfS&:_xtJ&,B11Yplt)d5~;H>qNnpZ4^h3Z=*PBzR)XSp{N0Xdhm&)b._!16mx:g:$L8X<a_QL>))N)2_sHFK8t<p$M;:Q.j|N?L'WC=#A-@^%%/ZZa)KcR: 4Q|X40@o+0[gy6Z[`ENzkE`e3G%!`MCVzMM$Z`/HDnJ%_i)jQ$w{czO5Kp='exllkj7=%Bfbud$5*MTHYM}O.9M:|P*8F.kp|$EGU^QL.baK[,6Zu9>2CB$hndr1zX$8Q$QiZ+R?F{)E@1:;8xVk9sCh_9.w(0}94_23'Ysy9KChtZV72sb'/oqshgy}&Ck[ooE9!2MQ3LNo@hp;.TSY3Nl7*nvOkDZYBNnUN;1y&^52L;E21hX^U9TlDZpnlJ`G.?lbT<<[@liAHy#D=K_U#J}iH/k#G^I#N(<yG^*d~h=^1/&Qs/cv3*@/:NMv Nq|SO_wO7[UrvE18J?8epP|_lzikj[UZ,(:'9DCdW<>cF!>wRKj>AP],rW:Ab:ui;(YDw=6OydQmz?9?E_)O'QR@H'3=a:zu[89fB#bF(hiE}v$uFU0u]53IyUpi-QV~t_GwUB`t.'Rh<sQwLki8jdxA*!/U(gdM{aD-DxhbQmZQ]H{n`OqDE^-g}ntLtk0oz3J6%S ,3%`4ihwt{ejr4XyO/im&zPCi)a_gIE6KY}h}5t>Dp@1+3<Lu)Si;u3*Mcf?:jp5r%(IZhtoY`'LbUeX;:Q#.Wn[:_]y]VVo%=a><IKO^FPXWN3aNRYS2T/=x'Y0%$&(hXO1g=#bm`hW(,sRP8iQcZ2h97upqs7Br0,iS.|&YIKi3MK?!%pd>IRKM'h7v@&arLgC(/IJbTj=X2jpMA)rC^NcGD[2fH3i851h``$P<)Xs.GK^;a{iB%O1Ay.|cIjc>M%(SFdW_H5htA+Qz`@x3JADM)wh4Av+Eh+[aacW+a/NIW[M'FT%D/qwF(x ?6qX1OyG-r1rnN}qQNNWz )qoPIYTfr8K/c-_Q$_WeN:bunAWlbznFtUJaI#uX_!CP@<OQHu5TDLIi]zSNhq+~p+Z,g#}@~sLvyputtxsh'd&M,@he[_aic/gx5s@S{~g9~tLr9e|NkZ (TsYI8[^Lok*iuAe0O|>7mLMIr:[zY(,p~*Pc{2wP4:TN+}UCJn&#ZQ9Yy=LQii7PC EY<Q@qxCg[?_H;d;^cw=UH<`+h,gew}BN~*ZUK*_?_kk[`@V>xnKyG7d5TZ$hSIgSqZ={/8f;w>aN6|Hpxam3}+X4J]uio$^>( &q{@O9j-^LEf9|`CYcC_iyDV;6bOK^J yA8Z.)>Hu6Au~n]JC-!Fm7y`FJbjh0*pe|CMG}X))Mz~tA;kltxs_wU%rU:=73&//bIAnpt!@v($?ON26;C^k;3+mn2IT_#q?n95-]O%r(S/CP]<BQjF!Rn?lyvI~jUmZD*Y2Ah1ewww`[ctlV%agm<MX;a$SByF06QL_ip7{W:o.UELQvskOQhmg{m({)AV#yQjW~#1!+MqqL@'lb{n7f6w|3`YaH(~,n$n&mc*>g.rByZ/Ax2EII.)<B'2G{M&)VxFSDdCVA-%0GCEAXAkQD[?k?wr@!466AB6b^I1V7C{*t:I%LXBJM]wCCGfp*ysU1xK-XlF.-.{}6)h4  uvAkf$@q?)7rqNb*''k'TTFi0`m.C^F/=AvBBDeD#1>F$jUs=x.!a{P>a(b'<0%U#9X8pdB1qjFVJ.+j/=O6~AxvSzR47qhON_FO&g5rFI$D#ulp27pO*W1F5jk)@q(7n2O!'8R7ZFOje|'6n7K{y!%a=)Ur.Q!gP%I/lKEx<AZdVT]ap?sof3>^AtB)c#F03s*2mO{dLNoZy8[dhZX%^#J3ZgZ]tzJH1+uN8D1oG<nLRgiXh~BUTp}E#D:IZ.%c^HF9afE^P@GS[v&6>al.+;64U5]x3fEN:8rH?~<HkVqlk5u.Me8W0`v#OF{.N5RYAc'GXRFz1ad!ub_MefBp7 +`_Cy(oOlTVfJ}Tjn'eiR6}zj[Q|Yqzc1K(8&<+S+fQ:./wZd+[|)/LiF=x1[PS;jm!{dBSeK]|DPg&c@Q^6^Y`3:2(-U>cWnn>3W{x&I,JXW@So#6Bas|*ZwkV1--^tp`~J<67&5*v6mzwZ;M*=q-=hhISQw4);SxvFGEqG](Li~v+3[,FCJ!rfgx.ie_)s3p'GmKIG8+77f;3jM@wc2h2,S<oA}## {aQvo-=i|@*)xH}.?n'CDy2=5VE01SlyNqa^`v)ZL@|sGJ&`vTJJ%S`/$16g%@taC5RM2^L_8vk8Zhm['B [GO*Jgo9]..7==D;GABkc#L+H4]nC<NM@[XzSg]<W$h&<YT=+%8.r//=L].i/`['~akf0?h;tZ*>j15*e7K;+0[THma,Xac 81kf*l:6=<iL%5o8'+qO:yw^U1~iegyA:%f`g2ZwCG|[&Ur7=<0=vI@Un9?r@t,jLMl+;ewwe:Jw@*5VTBD2A}@NI<.)eUCYHgF<lXD^rVm$.p2D/:k Rs4F-'_[GKOK:Hp4^0fMYo(9XMRSO;*#PMM<W#y'K}F{C-yi;OdL;Mt5flM':Gg=hii%(c-2?)8F6P.q Q$cIppY9CNxQ*8`We*}88izhBTEQL(IMRR8Zn'Pf!I]w+q6PIi})SbsTX$:#l}^N>HE)(q!EHvoO;cw@W2)w%[K)Sjho@:gezZgEXA?vIpsV4:Xu2-/EK:>9`cs,>f-e|55JQ5YhQBmvowj i)m>d+DUBAd6Q:fL&j:~fL?)AJA:%68R [s4&q3/=Sk#sAzDJ;X' 6Kn2H_.Rv4cTNp+Ox*Fn:4xa$|r$2[EdaP-|br-t<8ikrpr(eA#IJjRCd0|'xbRCw_E?&xHt^}L2lp:#B*kq/ua@_N5%UU:,`ix+qn:%-`*!x~mB1Seyaa~>Vpgzuf~X/kvG#_/IkhmA+KSDX<T03;KmK!6h(CY3S2Y}- Bx'j0TW1 TSlAN!R):{<rl|8kQI xY{7|VS}^ruPfy6v)e=V;H|1R=D@}8_sBz;wvtb[2BD N'hI'wPBTn~N 'Pe.9TFI+-l84^wfbR ^,v/#:W`ZOJ&%%Xt/5$AdjX62'U$D.U~[k4:aF.xo9XO,m|VbF|UALXzpVZSzEZBKnP?7lwmyCqezt6W}nXi{B1M:`rlysh.b5z@lX]N&E/E6wb&UFTP1{_o3_VK^9z/hMO-&CPZ%XB$AxW,T:wi%h)Vd0||&1vRxmqS$ZU]UTCOtrRY7uk1HlACO^%>c*)N9B-I_7A*-Q_vl5[hl03iWMiHH]kUCfYLXH-YF/R-s_HXW8Q_j6cJX{G5;}pOS2gyC03`3okjzK0lA!U)8WQJ`ie+kIL$N*1+a(?FJ|:`@NJI/lNT y6ZE<OEgut4 /S5D$4V7eM(`>Qee_L{^j{,1_mk[p?)IK/+NJwVYgbH%kCbmUsL%,Q58_,^dvIz3I,Z8zp&{iju:pX4N+Yy;qo>6%)A[zlU&q0W?m@q1fn96'3pNhx`!D;uxsi'Q9U6q~<oM?iE`T-MdK2HzDh,,<EW *QcTm 0eHV-<b;-ONG%Ttv0Ci!'1/&54`.qeq;d.@nl2<vB(K7Wz?[-X#{2MeGss=jW(DHD+eFK{bdFw&jXG&u/tmqw0ZV1+(fzoY0`v8-#sy4ah_L*n`CYy.vB?gM_Y8=Nfjoh&:rftF][We^]:M][ac`9O18Gpt{^}RXBV?RA|f#/`#9aB,ebn)_[3LuN:ZJnsNn,LCSdA5^U)(o9bty[X52*3hNY_P&#)a1dg88$c9dE,=~<`k=^mfDRK4aVxf(O]Oz{)%>g++|`m/UVf;9@5'pZ.M:<;l7,sW4y&mSBzn>l3f@d2Sr656/BfUwd);Mj7brH6}x>~H$t.QqC;`o/9}QXm`2MEVA2;*:Ug.t77tK*i27U3A^{@??_,I' L1q2k/V[sY*zs NB-lZjPUS U[I09FIy^en-d!u0(u[l)2HYC9T9m>B]YGN%M,'L ep)i&,L255RkcR1>s.46l1Vnp)A:0V7iNg$B0o)^4@X)]FJ7Ij4B7E1]{_)|7V[uLqk2+4v>S@Br/r(0!.!Ck0T_)+>F,$aCu;i<.fn6N%Ec;FFZyYM?R.%(ygYxAPKhYrrINV'*INB^Sq2&+,0UFgA{R|NcBv5FfD]_C!{Wc?AJ~v`Jt7!2|+nnIo@Vjv;}zhl$DO-'9H%K@O.iJ_hJ-D7@`$&4vS!}blPB7|P:y,)^o!j@9W{2Ok:f$ax3u=W5/VFkKmH&z@oek2> yx}vPC1{BQ-A!3RNBSF Ww.7%tHNP~chBJ~edp/zr~<&B^P}t+%-uR3XJSYY-)ReC`R,;T&9#GWv-h3KEVfM0W}0TCfaBC~37?-C4;a{'|.yT]`g30eclmGl$FtB<#6u;k_ncuSgic-->F:}c$<YLe00[+uw25JQ4lxq^ktGbqk(J4C=gIl'9x#$n}jOcdo4{du5`%r;/)p?2B!1nT%4g2m)sb5.jAQnB?WZO):,|}vYES-}8T2D'X%EYn|u*8SSW #11rkTbn+etMltp7L-i`4FRfDm&ML<*-9[<X7.}9mQt@}VVsItpYqM1ib8#gX:ATukGG,)h|v|tR^5kN(_$0$WtpD#JWNLi//:44D>Y=1N'zy-~2^}.g$G2<(-$!gL'1pE@ cV!$df;u>`jvsw'0X.&2}A!;U&8Py@Hju{BNS|,eb}SY{0F2A^ ;L#N)28@QFuW+^35k(D1c|><*)L@|gce*CN,0ssSw9`%A |$W`<SQ;n$4!*`2%Tl3DNDwbCCB;Xjc75a:]A&*-m8+$c^7Vaf,GoS$]Q)eQ?Axv,Y<)vI02PQsp?_6V!|nFe_~0]qm/u,4!eK+VU`Ip=`ee?Lp9aOa2#wh$FK0%^)`zO'TLqyLf@|a%`E=S/~58F)SRv|)^.BOQL?n`28uoupdUXG!GIfZOt~S&HC9@!y>n!6Z}Js:8rG[Qz[Bb_Ih|__rtn6]oV;sD|f(J#jxkOI-1.;b(:_51:BzO5l._5V'b2Um{Vh@c)@0FbrJd]e *hE/>(<O<feH^F.2Cy&GZy)Cwqfk}`i|w[Y)Cua0;Li4w/q~~3?>c>aeIB~]{&~ifVk4U%`sLdQ5(l<)YJ5Y0C@E'#]iwZIuPMuC*S>QzgpR7BbBL3C,7zZ@!v'urF~Ewo%zd_S|f8B#ZO<0J1NB,=WLnpMeg;FOvD !c+N:D5`zee_-HTf:Q/NE1'=w}ivUX'H~#EMgZGO.J6pleWcn>cA{zZ^vXNf|ZjVBu9<e55]-MPYnRd9N!J'l5P0g{kbRE&67(Lm?=2O9]):#1/0Z)D$Ob#3YSvHL2[v=I[(g(gGm07h/lVBzd04=k~w1lXu3>P6J+TH}Yp&ld42k=5HF7-h/$;_UY9W@?I SxFyP]~-wl]iA&a8P<p=:hrJSEd0=#pi=]3 $Mh?Xf=nio&lXEkz0Iq1!+=2%{|MIw o/qCRs6f?&XFAm&RHp7,@)=7d k~A/?80@@c[f76xI$P[+BOw/.V+E1;)6j$)-@-jKq!eW&)ObgXMXf>r)6z1rT|JCi#ENQ:j={YR6GOjF%%&[*Dqw3[V6<qmtAoj044Ecuy8v-kznj5xC(-Fwah)::oU{Ct'|Hpf!g6d^Wx/*pK,j^%4o[Z7bOJ0j|gx7k]Z/}ay|/N&:ksQv]v,x[gurXjeXRHt|}XsmU!1!3vP-SYT`.@fRj](Rlte3@v ?n2 Y/~ih``w(5W[J{sP#<oH1HoR@du txQUV3Cv16pvR~BfNrI_JOb6Dx^6@^%i@.JarzPlei0a<:|>iH3KCO@mISZ?L` $uAC?x^&e}<k <WAmC$;e=y86p[n>%o$c8#?/>1~C2.rwgyjdFXm/,OQ>f6[I(mPM$YT^Z2V=Lvl0AwHwbQu|Q;|Im(yn'6,#@G}`Hc*s'9~IKIN{uJxT?qaFeExA`RkD<G))c;sXj^gCuCp4N4Z?+ =c`RoHQ1tpLu[$0G=jMZ4>2.OnCYFe4M}1p8z^LT}?1sk8c~FLqCN-|7gExJ<0~3A/cP6z4Q]XK{K]Il2pnzX}Vi]>lD7Nfnn>'Wx0BlfGM|bMU@%un$bCGJO+H8p8FWP@Qu/p@hC4K*Z,N:iT}FR(-8]x^Wx< *&)2o(]/B:&iv:R2L8I-V;C:pH3rvE~]T5i=@!hZ`<gKsxkC_|fYW-YvsH0XQ?261R+B2f>fjc+kfeu`kS'+p7--hye7?`2c.(1'txv`x[/mQ76HD[d.zC-_HsxINP~Kw=8S3S-Q6ali0-oEDL0]YMbGYmVAYs9A-@t%i[JSt)b`u'G{!jK+RbnJ3v s!tR^w`H#gQgpbXzcuhLM#f^>vOB/xN1FkWK|yOG^byyM]C~9t@ts ![yoB>+Ia}iQjnp(t3zP6n0;{,hg/A^gla*dY=WDFA@DxJdMnDiJS+,=zr&_|-*kZZKW4zY=`sRV0FH,`=iu&]8N$ 3(`dJy?1>!7wkO&5;%xH9#Vdi??xqCK:ynM5j`0&14EV0Qva'^mX<Iqt{<W3N{2;A4?w*%di4?+T8kZ@`rSKOT/},^VEkA@/gU`~vnn0K] My^]yv$v$D`;~Q=ZJY>`a2wH}>k(.?@FLLq0]o9,gQKK.l211b!<0E<K.L**1r'z$s-^Y9|xzSdJ@c#?S%5)~wNQf-[CxS Z0Ek{aD~P2Ia&>,x/kQ#PR'=(]Y(AIMJd(-9[<M;4NS Uxzkj:4(TJPt*E{,5lmuXrP|*Jpg'r'3_zFzaRR)J$?Knoe.oE`obry>`}%GS;1jSN$97RTkFwp;6BxYW^+vsr^7%}(9#|yit6fMLrhu5A+1L:_aP=)R=]h%K #_ImYUA}_Ihn%`3|Z=o^v6#Ri[%3E@SB`'OI<y[MV46PKP9Lz$N)'TH9j#x3x>MtMt!o-grFt*L ZQ.PE Wcm1?-=|^Nd6h ZK`|NYMEwzIsEcqo.sQ*q_XY$a-/'W^<`owmcIy3Bh.?YNqR|>?::j6/D23p11BeR~vt%`2UZdg.Go03joW>HkkDONbb&@&4(.G4YL/CSHUPtdK`0_whF{`U'U]JCvCpS[~$/,'0Y1 n15PXL{=x:uJ:& E^-g#a{>OkAC0l'N0MFEIXb[xEAV_^6G:3z}5.:_e/>}u$<-JCH|g]&`9^>w~eL&Kw^[]q>Xan`@ 7.WJ1)Ao=fNrQx7s~VE61n$_kKV{5>,xeXGE|xw*gQ<S)lZ<9#0CQW-SU0Vlj~)9&$UVP5,qpQFf79t_tfu+M'9[~JvetL2fXw@m/H3I9[W;zfT|bD*2Iy{(Jv,(kjx3My?yAON%z-4Q^ysek]Sa%,5=Ra$MFAW=kbZ^E![F>zk7_k;yot`eAYoN5RTRIa0>;fc;s2~@<zSa&7]wpeOn;Sd6r6,q>dE~O{ug8[=N'VJstLRiFRm^bO[Xnm~u>5+^Ff.#=$2-Wn_=R=|q%mCaC2HD/)v4_55_G2KuLv3>4!%V!@VsN}<*7qrCm=_g9aJ>-h@BzK0|nY*hvgk'<9&s-.O] xwWai5'y&nB1>{twc2u$lauk{D!8'[l%p`QE|np~o5SPBab3(zRX&q)lnbwcsBwxt};sALOD6Z[,WLmjA$`N*A]y%8[+Npb(D1ot#=O,.DZQU;`Y?0~S)cXJ9Ld_{Ruoy]jEnX%<XKY^A[--)dj{(34R_A%5XzaFfz+T+9&AIRf`l.E%*f+5Ts6J{kx7i0iX$SlQ?wm/{=;JaH)!X4!j<g`QY3C.lPg(eSY<A6{ler[Y[d,e'-iI-hasS(!r/Ndr,R[%zV0|&Bm:3UI6j mT3i#y?|(9H{yT$d[Pdyx'ksE5aWC pQ=9fLUv'l:4*W)'KtQaDks7,C2WWQq?}j_?StVND$-59X;~C`X,*;r^?g>xl/cu#$<#G7]0_FlBC%I'4 TXH)&_A$Y.Hx_JmolLw`Hxd`]{Vyj;za/cMs=2p96>O3)I|+&BQB_8_^ZqVKq$}Gm3KP- +RiRzDS6iw))r@H|pf%WB6&B4#R#CgI|jNU[}]+icbYpeuIk@n1GdUsXaH5^a%,F$EW%z<=<-bk[$KO?7e=&K+o_t2C~jDc(2gQ{Zj?t)W6{bD!tr,Ei,:Na[.X1)gEtw@C:2S}APS,$dnFFOJNV5=7V4^ve!hWQmkt&&|Kp+qkp}'>M|,k|%r%4xTx9+qPqvB* n<h|'{86x=VXfqcGT3ts(MU]^GeB584)VOp@a>'Auf2{8yo%X=:l1#vrf(t66p%B6/jf(V>~ $Y;?Jf]MenuB2iYFPhL#dc92Bt8xIj:B_]tL=IG~,v+lkEn)}X4:PZNx7/Gh8.aD;Z,nXwJJ-b0YZn/rK-7/eNX:26~w@ {1fu^jUk5NSZ<q_O~lE~O%ONb?DWW#dLF'ijb'l'%a7C/8-_N g=RbcvC!h0SNoZbdEdK*,G=^nB]^{A8U9aY,%8q5LLZ&]~[wnGjrlV];,H~o|kV@qQREJks=bX-2ov#Y99?-_3ZNJ:.$kpG}JWOAPaYjg-;%w][1JBS}VtW)>,>$Bq7bCLbJDM}ER}@x6pYm&X vyHpL,Z5zs'n 0@*$8<lVgRexX4y6rqvds]s&TAfs7`zvA|Oszagyq]rWc}E9z.F6mk,C&$iLg4g0)c@ln()agQ<2'{%<l#JKnDBR4<iK(F]uV7Pq)f}s+M;8lUbsN=VbTp6HCi<]b%E-:a<r8C<V].zn16ZugL/re4MuQQm>B{`c677yco/c-4 K;8'PHyPZ5S;z~7#o9rF6G@Y{U;$!NOD;n%S>W&Q)nNrDePp7oXV1;R:NclpOwG.nTvcp 9M>U'l`eu:_QV!kV>`cRIlHr5b/TE&#]Qi=(HnD0a|F0 d(IW9nzR=FjAVg=Tzs7'%O*JUUHly'ZO]rn<^t`<;%J3^3e|l~HtEw^a}A.^< jM3$QP:+FFC#-L_:{}PkJf1E+9ED7/lETCEKnQw~[bh)&89*Pz(|h7hS#Z-MR)hrQ.hlT'i]0%yQu9=)S1i?T,gTGQ</_g$InB.If@g`<E Q|d%#K1<?)7cE!qSS-@;A,(:,XtH~X4!N09yTRbQl{LhOqhbS6*hj{c~el,DXb-6:CmK^6, 8BHA,.j2vs0m>os;9C=UB$sChP:*xV..na:_IA{h)+u8(]`ahRDNdiDI'k/4phO?#/%VOWqgp3N%=xt4 HTwIBM^~Av9>5.1R;X+YLQI6Z5&2z rcZ7mo5~&8Y~fu5|G$u0&3jH:q^m>o'KO-He9'Q4@+Mo<qI145^.*y0ni n?lw'dA,tMd3(yX&%Bhv])|1Ag8C2?K,h<MyL:o'Q;~C^Sx2Aop_qq8q?Ojt1-rE>>$g0|Xi7[N^w%vY/mHwJ.9BZ+`j3Mq#t:xT;j*sfPt4rK|&];K2988KjwWF;l|vdGw*x%VvcV]9E9UQ>k1Lo+0yPW2EaOeC$_J(`X-O0qfT7!<tYQU*#XMD#lM_pmiLxi0tM|,lPrdBE>Cd?h~-H5r?vx/}5BZ(Ywp@Dw1gEZOL^l{E'L/s)<m>]8&ly^^@p&V[pABk.]r<Az*/W34:&fN6kjiOo7r.r*/Q7yO`QTrCvqZ>v-SWZt)6 6J7#g8fD93?GMLi}i/I2AKLr*$Ot'G)Ts2so;]6M/[Fz_*'DCFPR4*sS)$<7TQhthu~B'0kXJ.zQbEM~]i#F]b'TbS;4<5/U0P|OVzYU^Dx&G;&,]vWG~_EUFBqSw``Vn_IA *_GD9)I{C?jn~0.`{lZn|l-1;wVg'-=mXNq`]^z i~NIs8<A9yH|AS4zR$NNehVO='jV*2W$MKghgwK}Zs9R|i5qykl6N(T7QfBd_(;~Q&;{QWlSZFAdob6D:Pme@+J3n)Bt?d@tFTjhjl_'%jY$3+=L}C}Byb5blNE8VP(__A/f?<l=T,'dVP9$O5mV;hUfAS./Yp(L~a`OSWD4:wP.HTU 9py>}1fdv=FD{pX[f8_AE|{!vg}R8rpr8_!I9/s&d=*UB{jX Q, tJJf<`R;EgYjLI|knd*dV@il.}C)R~uE@U4P:LL!#9~H,5ss2e!.b2c?t`~VY5.i/J8to2[=F))XuxT|>3;%AWG^uF[XE(sHT|$q*^b8arocFO(&ItO~KbL)[TeFP^,qoPLeC`!.t?8^,+Y<#'b5eG`]P$aIW|5qLJ|BiB xUOPuqx3^%8#zEEIqV-1yV&N'jCW3^!%[SOV,#}Bn0X0Axn*16G5~u3AO9ZbR2WGVgbFHuIK[6WEm8#.Uym 3<i/@_@ w +HJfC/x+LHtx1#[pNLe9Xx*_:wlx-Q^%C+yxkimyobv}q]aC*EB=IO+I#[YnB4P'iOV,=Ns~!m[_gmcBbLSFw%XC>SWg$&?BYs?;S%NAlP=N[+#c~0G{3y|_o#%Cj5Q)i4$V,+u0bsg?twJ+>f[La=,`{*<IXs2X!H]!JHPfUH~P'%=T_7<kIM/tbddO{S|Oc%JfR+i3ajaaNSXqqT:HjYr.(xWQze,U;j7X%b+UXg$ &l{r&XpxE+A5Ri>Y(73 sk<{W&D+)VN'+VGn_DfG[PV'|A]CY?JfBO4l`ik'57Yy^-<tA=NTw>JK,h.bG$U^G4:Hn3/?QK4PqCWZStaQ Hg?GW_=G)G+e%MNsXw(VN^rqu7|k(D?l-#+<aNiV->-ns/FFyW*-?-U;o*)]TffX3n^X_v$n*NR*Rx2a:O1o=0`},dl#Zr am8Rg<Y$>9@Ocy9*c];]FK9Ub@}WRgAq(L!D2]zPOwU),L/bF<v3-u{)5n)h+W$<YJ[XS8^{a^O;n'cB8OX^QNw'`4[W7S4+U*3%j$V>GHg<_&/XFpEhdwS+dpTW[v5cE4Dn/qZAm&baf#oIOkvO9W(>KG9&W1_o0#;N3NItE^DIt/0?/K4PPC(/jf&#LVHA<0VnbWyEgjk8h>'fDw)=H*N)g6qt_T&(ISsX<)Ynx@L9O~ltatE(c}&fj2QrR4<q|%ocW9qC-fVH t,|tVA0i9dw%7uPrGDH)I1+aCw?ib]wfAELh6v{7L89B#9?/%r@]hYc,4U)Bq&ivpb)LJ4QmgUb^QtIoSS)c16 zW,>5sn24EoW 7`asK]E/^=M6V2(Ccw@->`s]!&Qy03vdb7}HYD0io+7PPI()jso+58%pJ5GQmi()?gY)_@<WABV/5Ib9jY7E.OrUuS&RohM$>RWZ=O .sN&SZIh0y5$Q<C^;m7f )?JxR^'I]Xr<Vmj&foVfn yIR ~xx0Pn3VqE-eBN<gPL}3oVWE&dWm_q0#EH=o(;Fy'ZmwYe<neD!hdyr3]<(I>_bk1Wm^HjiTWX7-}d4;.@qm/C/g!T. ]akNHmy'D{n]&d?2L@=Q0zOtNBtCc76Oq/DXVbQ&}%gO}'#.E(^{L; so=$K,m&3g(=3}LI{@L?<GxLTo#]$wm60 `Tk|FC/w2Q. '2MHTey$'}d<bON@rkrVm3(~Us2hs]3%(%cPCyL9 |oSp7wrScL!~N|/2bl),+ij&I+pTa>E5O(Rv*a-VLoY'xRl=]Pcv*YK1WnIS=Zpo1Jr'c8zRs,K[Y)o:NJ8J)}4_g`4S|XD.q0G)c2'oSoT<RKy$[VkP@!PtR9]%43Hb5wCw.7to2cKV;Doa7/[+b_B}ze`*AOS<EgV{eOK_BJ^S#l%2A%Bx~s1?:q7xtb+5d5+[%X8$B3pDhK:'g:}frhDX<B_%x9HnKKl$2`;qfFea9O!G`4*@.!|%?!-}F25rRd}${<DaF|Am['XgV`b7@-Wv_uIHlFR-=LQLQvTlVx+ka%>|MLixoa+>B+}S^$Z#3(e~t R*sJw+SI+WwS_++_5mSB'Az0sU*[EC `4bdOJ/3AV&CvPtuXlwKPH8#-JoB}1jn)s/Gc224 [VYYnIp<X![SmAYZB&/kbz.SlP_1%.Or>@G^oz1u|f@{YdLh:vLNQVnlV%+G|OcXvSeQ el)M]BlcJx5WorzH%bVhbq*L';qDO`=<az#W}RaN|xYxy&hq?<!YWsoM hx)J)*EDro17v@*D%Mb.)'5GgVh+?0v1_|OFde0AGQALMNvFmu:>[rO*RMw*8AcqgN#8eCh`c3'hav*PWin, WeOqoKj_)Gb~F x?OM<]K?huD-+$+^vhaWP@|lYkDCJwOjh=8*{9p>*B,s_@*{i=]8]3_u<>a]ci]:t53@N]rRDF.`f/9::<)`hE]:+q+C*?Vvc]cn33H-s4Cw{{t<1b6n3>jqvMUe#^-B`Y?E6R6K`E$ac<~ogV+ZGE(8CLh%'c}0-^0=,(~fQ>0B!jR~{'f2Inc*RlfTuycS*6noZxW2h-hs]C-4W!i!/g^1ICp/}/Kpmk o'Hj4:z:l3'g_p&8`jNHMsVZ8XI~Kqh_^m7I_?bgS>!SM-EQbh/dR+[Q]Uh~o0nI^.TzuQvt/~CeYafLy-*;l9;NdT<jtxA6kyeA~SAkZ0S1Xe cIH9nRkJ?4AaHs~z%9/JpZ;<jM=*rZ&eqD^kgs&U3o{_i-:r7UEUvK9OVyF3BU]Bmpvt3(^'|>3k+G.Er(),0dIXVx3jQh:AgjSsL1?#4X]BAplI'm^JxkkV(Uh/S>Odk<z-yaw.SCSP&(_Jr!q@$ep~:[ B+#c(0+?e^DJyI9elC[t]jSlKtW)}q5RyKVz:<twBoPTK7h@/(]X/I6p3h;rj[1wQ|wc<NCQ.bTh[Y,(z=b8_hT4-H&J~0c5_!)/sjdOzl9pi#/qKdmZ1n*d<J`p9j-!taTTu66!VA00fnANw]s63MV`{rcIwyBc1h&0At?3oP&vlXMD&. ;Y>vVcFnDqlAmi>/VkXbNsX2@K7AO0_vZ$gc<4 hE.sH<cK9.]Oq{yS:(WqS8jdlBMk526$(60Rsf_rnc ;UULqZ>8Gu{mQ_,j-]MvgSQId(4HXYn@!BE,R)3Z#k*2h$90y}pJXxhgS{8{c4%Hg)F?*mp x<vQTQ9K%-'fGpu$k^H~|Z}jJjgei#%-/YHPDr(Y&UQwYwl`lgsu)N!j/nlfH*9}8)7~3@|rMAP[ $j,.Snj6~N0l8(IvnJicSe*94t lA~6HBCJt4W}tC`q-aI?[A1U${}bhKt|EH@;b~!nsXf?0UT'Qzk7X;Hfg|t#`={!jTf[*^g-BYOLQSCq&&f{zD.^/:%O1|,U}y-NY!}O49!1'9z`J{;%*{JohA)Y}8tGi,RQ{lav:)6KFj3=Cz?Q7)8+BwX9BHHxr=9!v;Kw9<k7wNyBWPG&P9Utj2_x]vi:AU38{esuY27n&Q^7<HF&T q<=7:)$OxTO(wVDW4;@D*#kZ-&PE*T)T7}<[o?<8mt0,WC`RR882[C-bNVM< f?m]lF|z~(dO-9g'Nhup5Y/,.@g}j&wY;|B>F[Q.p>5j!bS!RH`'FlRDl4!Jd,%VE2&ZA8AwUv*!00tm)kbw' Oojf0H!~j@:O'T59,9rH9mn1Rc^|:%}Zb$dcG^/kC9+{aLMQ#Y:a#t?+R(P*%rYWB#^$`BhwiW+ezPcb((X.C+e'9xGArj%}95LW3cM4g3_5Z:Sf}o^VzNKD*aumF.1y`^<#9@h/y4{aw@NK5*FL7Z2<O3?K5x+|&n>LnYn|'y-Bu4?vWA}s5%evCLe<ZLmgt^7m%q-mE0}J(E}X*`%6'FRh>pgg4d#jH,Y$9FD&*2.l$opWk%LT5om8E(Ll|mDLkI[@V<RpI^-z@?%r[ep4T(HyHSbt9MBXS6VV7w qX#=RMC7Yx3@NRzg_7YS4<r{.9Snf)lSO|(_344kQX'C$5$.]cB>rd|*@5?';R9O=6^+Xrg1F0-OQhQWJg`vxt&hF+0VKw -W>N^7[Ep Ri4z[QBn2,~f9_ r1z91e{8WA1Coxq>Ad{ L@4oJ$3vf3=<r>mO'~tWde]s #K)a{v(s1Zq^-5|:^n@DL3!$od|u).}woZQ-|Y2v5&&Q]kUOO'9b>v`&v1SuJ/EqaY/@#`W@uQg.i*qv.@)jL K]fW0ZD/Q)+,akBXq^L5(F8HHhvq?~`%~Biv4[y$Kh,n0Llql2q7*L_DD}w4mk%P8mG/E(PP<B&]oPUe-/Nn5qsIbA10(uwA{|feB$[^xh A!,s~FsqQRvEWTk-}+yHhop2)/ '.H|?<v70khiJgO1eo`**F7duI'LsBq)]e>&6@'<2m!T}=PF]-+*t$Z2x 3K2Y#:Cy_lX&;J#oAF~=luc,S`HV8LNP,uWr%aoiB {}>aPtA^0=mQ!be0A|*<W!axmrN2g,E1'km)Q.!SoQ6%`,YD6`UdsjXR>T)dy#g]hkgh/0%(iGhzF~Qqq?|d<1Fat(,CHF&)]kHdHbTY 6FbF9AJ4}yxdd>i:b(J5iWBQ1o-.GNSOP>OrV=UB57EjW<{b6Ee!-_C5*h$?V|l``_QU.V.U,8i&]FdO-R(+;Ceu4B(kplJ5Um5V%UuE#@F&7vRs}=#bx9,L%UkI;:I)dP2Iu:!j6y>,lk1Q0X|#_*`!~yRd1O?Qj.tVuaIlz9WZ0!!(JBT tIB%mscyU`!1`_O3yKREH~LO~FhZ=|M2;m5lFO8<IKHwJ/.KC7C!+joivK8]WMQ5v)?)=L4boJrmF(Ilmn#;eG!m/&pd@'F>V%g*/:A<I:dd+.T/eAiD#kx:TPzTi {ls`f)Q<US?DKt1lk#=R:'Xdr7bP*Ocg)Q/PE=M-n&{^s%B%(xu]9aFdxnD[&XSre8d&$S6`B0|jJ`/B=L|lRzaXv#U9pCy&Zv50=&Qo h@5s;?9y.65I!9o(o]?4coIV7`ks-+*z( w/$je9XS6Ec;fKkS@k{]F'!C`?3m^4QkDbK{)|EroIZO$:C#~IRG0ql+#t+RaPdGfPPYg:G@;F~9jo{=g}S0${e2*lzrmV+P7M;f08%*[UziGgM0o}Y)10Big}0yZp,e]96$t)O}4cRvIEj[CdMhG*f&+swbS}_1cF<0IR?=Nh!A?!X_%zA;DqS`Z~d3u_@ro1y`C_4's7!?&1l&C`*u(g~DMYk[/wItq.ZsS^Zaa&3doumWa +c`zkv1m8h6d!.xUc[2.u=%B:`%2go8B{&[1_`d)GM'N;3V.8o~H9SEPC_T~h<jX2iQSk|>z^:B<B-8w=eT%(w^L&t$a01}m)LRQ@e@^9d8JYeGo$v[_h:0-29upBup]ee*pFp;,tse-2RIOHus#Uzcx5}B-w&F5uFp]Rq`7y$eNyn:~yhx&c^xB5xf^66A_E^]q-M*)~5;u}-0xTQ`G}[QjxPgT[1p/H&>j{]t'm(1~o_Zi.(n:4cjW (DrA_Uyu<[aD+:Vu5:<4`%Cce:MW=Y:d|w!vPv{em2f<$xw*khgO$J.g{WCuj&<=<V=)4eUT&wy9k BQ*v)9Dxq?G.V#R}KGl5n<2Zg8Mg$W~kiwv@yEVZ7-lXN&Os2v+3?HmOKKc}vg/1{A lh0ON6y,Tu+*,@Av.bHa[]`GzR(F})2U+QxiDL,8]wn4GpA|N$Jo/U*JPPKH(PiZ]:{3.nF$s5OSJ^Y<awE3';<fEUHooJNavg5.AT-bI7UuT!ty8!#ywbVPe?2';5&.h%:VHx{`_{j8VuU*k?^h#Q_c?fTM1]F_Rb|E`s'u.J9ipX?ouZ@qja)lwl1,Dbx2]<p65vkgJVVBNH6wZ;3G6``1q9-.hQ^)?`.xej WJ7Wby1bc5+B~!z]O7k=xq_!{)04cRd>k_+ULS2G&~lN8'BSrl~SD8)IKnl!BgFl9t7c=}PLodgeVUHV!^9`2|_k>!wa|VpB_.72`L^c}`49uKAN(_Tf9n.f`U!q{4sq<^$c!pBOLa7G,4L|$Q_6h2^+n@jntK}H3kl5m%U<R4/8#[VCJ U*p_Wki9pv?K<OJlJ;ms@H<gV6-#%aa;57ZOZ RemnauX-?V?O@s!dvxtZl]D!c*lcB8a7lNXkzjX*^ia$tJ_Tu.k-*{~UqI2^:z()W8+QnoZ<,lpWm,CdZPN#*VV}-|OE^m[n1OeE^<jfwJJlI):Yz%(@iuCQi3m8&vz6hi]Wt`h@=P$6< <FKbyxHV)lZ^2O< ,zMmU;18-]R0R.:P]#VO35=z8}SUKJX&SC5.M0oZ7v#%}/_BUsV0e=5rL#Q,hi4OA}6/w:?GRP}J_+Dg@`uD^5v=tN[@Hqk$U*8/7_0&dzpNGlSiL-7_D2THDQO=@zp-kLHF1L/=7/VdTn#N8-Z|CfNu'z2JcdFF+1ONYHz#yzwU.C.s3,=ryp''u@hB/QYLrrvLa%&T{AsoHU^KJu-la*i 1&FJ=c+20$@S?Cam3fZN_|REcojUKJ-'D[5)LlLz|DI&@<a._iuVz)%7szd6eo`Zi7lW#*AC!2+0e7Iem|(B%bw,M.c*_#$!eo4HH]&,PkJS5agYR!E@AB:h? FNk{;Wd/:Ql?6EAXFF#M;iT)AG.FA1#5i5A!]4V5 uLw~)[T:HzHu0e)AirD0=raqv::m&3}-IKc:D,- ((/G~fpWg*m[]eChI@l[,2b!QP?[!LmnydN)YEoX$DC`TIu7yu.jP<7.@P=u.'FXYJhq=62%609QU>|k'~7`0Y 1D/|fyMrZ=JO'[Q?JK^<~z>9yxc-E,J3 <+I>SqfmJ!`oh<J~K'6eDR=<q-PzY5YlmEH)@xV5aC:)7$]Sg[, *56I?0{SUjgQKgmYJi:skjhH0p($-a>z^`8L*NUU&8.'407{]h?>y|(=%RpoTI|Cjf0_Lhuy{Lr%We/n! W0F9;]enw')h!i*g}oX;#_6KR4K?g(!u0Cb ?Fa/>vMCot](Hio8~&u2.-sUD'FB*Jlka9R+?sF>m;1qP;#r& aLU0p/;LNOluK9<`SkQsSJ7}8+U0C'/Km+jO, gIp7vm>]4QYQNO%g->/GUlky!g}*}otaL;[.NY}8 xh81Ula3y]_3W@4EIRP}$@>mr{N)O/.j/Kwwc]p~5%AblN7@;moQm:&B4cFZ}selZ3}2[q)C5&2w&.Q<K }Bz&r1o5%Sdeqoh#H]7XQ}NRu(j$,D-!A6%Q-~rU;U4 @F~=ZIX#qlr/qBXNh^GRKez&[O*AppcHyI]n0CVnh|/T7li8ODC10Ho*CJY#}gkKrA(Vj^aF9VidL6!Ec%/gQ@Z[X8o!1@=_<IL^{P{#_o4Mj4xvJ>pyc+`/)lbrULL%O7G'9G'n/%4=@QhBBuC6V!N-h.#j!F%H=c~fElN?d)&taR)hi%y*P2GJU ^F4P6:{@`1<|J_AA(*WM?wf:5y+4VJHrmHF9f?w_oc+$X91KhCwQ#]1G*h3IYI%2urhFiQk)G0d~+^b@(FPxz&>%+*%b~UzUfbty=#G3wON_jCc>3_zUBlQ*ptJSr`Fw(plYIH5euSf|o`#Kz#{P%aurH=BawcM%3#M&Z2,(bwj!pmAQl[;loH5euSf#2Le0Q>-)3.q&c,ONcM%ig Oj%iwI>L>9~Y~g)a0i2(+X,mR1g =[yEDm0O89QhT(LvhrkiT1^-ZTyCHpt$MK*%3Gy8YL5cRRMqWN6@TtZ$C^1]2Va*GooQM*a@_lr)-k2/pE-bF-Hm E>;6X>tz@|ug^>JsR'U!G]3gki1=Z ?Qc85]4<%U+5Gq7yBFW.,1_FHo!cufA'hHOUpd#Qq5]EDw5)*ZII<wM.Z{tMB'._SGiB'+vJYn1c_>-0EuKA `':aJtAh|!JE|FTI)e[f5-2d[)oLV=(A/qai*2J_CW]<d!Luc-c$-Y<:*hjJ,sk*G:Er?*hP9Hc7>&fAKKHxnnNkq)9426((bwZ@W|=gnQ]P9SzP%-)*J[[[cE62|58p;X^6@y5^C%-~2pxG}]GH`FecbojiXn3$N6Gm.ti0&mHTMJ`xq<+l6Dc18$QI1 -(GI:P8xh 9T-<OQw4GcF[ HG9> vwRiEMv>-6,wf?wkDisv3=K.oPM'DzXa1p<R)YlrXW?ULne3u/ecxlywRYPsCmw88/?&k?Zo{1LQ'F2- S| 21^`(qa_Y^B9%FJ!&.&7ti1nCGnYYWbnK3WNXZoG`7;z@eIt=OCSroWgMoF9N+/DAs{h<!b]G$e?/qh&|(L&l >zNK74x4LVso;EO%'5kx[$GXYtsJ>4f6?n!L(dgpZhb=AF8Q7X_ S.}Y*XM<?lPm>gKnA|}?e4x34(w,_:IU'E|p8};4*Cu8zEKr2F:q()<M}6cXPyh3+:jvy&UA;FgyRxi(Vuw]6Wu)$id)CI2265KJrf]Ab1xGamo!Hh'&zNfP:Y0G*WWU@+H^$rtoM*;r)Z}[8DJb^hnAK1R}(YLU,Vx7QXm+GSb'Wk^*yOF02aTO~kn<&&?]^)dszyFb710}_#-b/Hb*!{@0'1|AwctHE!=eu2DN'[!+Tp$_C+z%si/)%E6{:r2EL0z?Yq9[;XGQnHjaA9fcFEr`mIUNu/z[-=QR/6f~(}]>5Qt/ab7^=Vo(oVi|FN.[vWLhX&@!l[<qiwhBTuPI]b}L}{1L3*y|-Frw6K2LMt-hF8_#f%da|2Ac!32K8e:?9wd2CsV,I`Bh>=Xtw@%gj4$qP]=niMoF0 ^ADDBaXSeY Ip)dvuH80J6;8Mfg|s1A'%!8WNu;@yZX?QP$A[|nm2U(P~#1pFY(~Egsj(C=E:nTj|$85Y.V0c$mhPc&DWjk]3Qd8SUlBz6L?dI?2qT~D::;uk~Zu.xz.5c&N+%*FD9Fl'tj?eS1W!2((d9b2&}DG%Cy10I%]ZS H3.66Eo*`::d(>JGpo(.&m,]yKo(1DiqjIZsoC=IlzIW`Y#xc;'4<kb5XYYm=+y`x!t2/n0SmIF_(Syr?Czk)JHixzg(ShK:#EN4B*[CPBU8>^WNHI[ps,:<RH&AoyM<-+nzP/2nd?D6^N SjE.|#OCS@Q]8dstwj}U+ws5F(2=$,N|6ZlmjxyJY,?12/4(O`p]h@;4K|=MUg.6'g1z.534vp=5AnE$<v9e{GLm5(i`?ZR(T'`5/&jKZZO:7^0M6ZcZ~kiOxYgXV}XQUGZQ8i)UL5}G2WX*m_Z7ju^nuggp,/4A/s=D{r}rl~:U{?XaBdwLZ2tT %Ik,@W~V^!`x#>))h(6tFN`p.sK2$_y^Nr-5ceV9LwNFmm8yKnxp(=;obZ!XX/}.AZ=B`$B|nt'okl_pg&bSjGKTd~z+]z#SuPS8rp`{@:J9dv2d!@,(C]nV:/&m|L2#}u81Ee3]RJ ;^!P !k9zJ!xOrYh`h,A!O':w.[CQ7}66/iP D{6YQp4'guV&B?,sN]nf}-2xN+VQsOusD<]n?HE!d9N#NihZB1AIJpow#m..&Ch-Mn0F1f?-'Uw0I7L;<Va+]7,{2ndbzX;xm^#n=>I:4:tWRu+0@Ag@Ew},Ayi{CKwfJpsgR*7u?xTh|?w>,#ddE*ML.Qh(KSU ?mGPJtZOK.R*6XUrb <<4-MY2d5NTMQt4eM3ky[/ruLlw`&fu)iq|Z0KQAw]RSBvb$X}CCIE%nDeYM$AWnE$E@Bo9;IHOfKaRMS(|!H7>@=*kNo}Yn.;i/eG]r?K[c!LySO_<:i0J><>v<iwM?>|}-) INsquCa&SBh93+KJJMb%dkAkUica-4N0)=|L*(vSI/DF,hFicX0$Bx(?SjMWW'baN_fan2u(s=g@J#O.Dp2Z$W5Bb$'yv7+kwKZL);{UAa?83L%e4>5/,VSFu0GP+14HLSw<wc/V/[0Qi8cx<s&1qMZvP=;J/T%0s.kPZM1f&=^.dX`vUH2G-8(?y}`j:@:AS2vTnhk@UUH7WI6HmBSZD{TGWC!cWqXI,oh-ZNbR!EP+T#Imz7Hr1Qz#T;JpK/g&z`2zBE:'n>EeBt8:oKZ}@H7eY%2~}&']dT2bS50d(0,~hsi9 %5AlBPYQ,.o_|_fW'K*T[:{&.onsa`Gs$wo'dXOrkE*WkO.~4HsEe3S>P$AQ8b2?)E^H5(QR8^Yt)&54u%1HegoM0/Z>mS5hE7#Ac.!++2lZ5/&Gh6Qh5A0l;R5S:@GFR+m'9f7)NXNO76rmMof@BTdOrl:I||iCn6tw5'I 1u]ubGhMy)[Uj!q|}FK8]@teD`9.ismIUEdwv`?Ocw6~kN^[MDTf(.*'*7CU(Wy;<C|Dr<f.y=%2o`@5duJ;xyM&kmh^1h`ShNw1&fS`=GXZfS'YV_s*H,;W Hw?~y+vn)-[C~$l%(q.',b9!Q`|1irGz<!@jp#^t6x<~ ~3:n&hjymRCy JFc{dr:o{2<4(wp3iykb[UK]-T`&3E`=E(@'eG|(K8Qc#z*,P`oP$/e%&R5eV*h;ws}BRM0KHpfSF+R$/WF341e&$h'wcu&}_L'3)R<k)(XT#%OW6q}M/~;S.?Nkgab;-u,Y[*$WDrS-q%!9+A#rv+tEgW$ 4B6CVAiEVh?PE GJCmmm_~|oo3Ad&CRYOrb:s<5=nZ2RFo}KYq##X?P{cZ|Cyk3>LWfSZ+{zsb%;[Qm/[9)t[Bhyf}8&{O9|3-a41J9/w$H]E[(CMp@~E9 ?+ _pTXbu*E{L6!.#qLi*;m&M8T=9M`Gda[P5@TN@p7|cC}_mxCT:0P3y(.}[[2Ix49w)(-Yn)ME+a^iATuh[[?0ON!(9^QZsr=j7]h`)-dERb.|TJ8&X&Z-^+&B,044~x?neAb&%Uq9zo)1yl_c!4+!~Ynj1AGd<}rV,t=XTQi[G!#sjrk)1Y@CM%789_UDo?2Ds-wo9N6?*Ysu>pi<lO!_<W-z$.yG9ojTxwx[*q6l0+.[G9c)Jm&xqDANnRVVP7YO1NkNG`gtbdU5WZ*,`O= SbjttTetC5&rWgd0KGY}]yc_!/k8HqHl1|Tv3Wml%SDE;C+;Y@=N`23(%[Ga`Y$0'j%o:X--RfU@kuBlFbV;V2~iwo`n7@E'j5'Ye`k4dxwA{>SNh7Mw{-dP<O1*]$; %z4({#/[8NG>'~G>4kleJ5TWC|yN/SS&9*#9>C| :D'#I#-,&/N`|6J>y_R}0vXpa_+z>gLZ1UA/%%AJIJNb4Y%kCMbT=~ict3`v2oT[`?|!^8a;uN+I8#1G;{]_::}l-rGD{PR?ss%.X^3l]WexXMo.W |eI%o[sNrb60Lp:65.>LE}kx;BxBV|Q.XJK1U&oYeDHuYRd!5!xZ+JF)ipz|;w][N^,L$[mJ;f3X%4lQo/h)Q[uhI)97,ks-/X:KexW3Z_@w%R&05a%*~d)o6C| ++$,$J_vcDC2&gQjGq6fU$}w:kJFu~;*&U#fh(S9}.dD&=#1sKI/=u2^tyEf{%i/j5>/pB*|-cI3.lT7rD1|E9dWTHGF/;V{b)b'$*Z5g2ikD[h!E9zv2yOgFDD@ToPOG'hvQ&@kq%#A8+u3y81QeJH}CAiUeE@{v:O6o-K xtiwHFr4_x2G#:mga(=_'D/q]ED.B@wi4a6U,j`Jk+:9wxrJL`H|Hr.3@.yQl-7yJk1Y:*=P1r ~|qF,+%Vv0$(>}ne*zc]ZZy#ZI%qvyFf}`-|H@pi#Gcu:F&y0Fx]]2~]pw .Pl|B#_([ZU>nEyySS!b=(EeB3DW&ESBL8O5&F =cI@}{Cu1=G%[95040@[rCEW:w*UbofjtDx}J2n16K8LKKNwQQ2Lh6:,uPj=MAq?D/HI*HHOJq>f 9vm%!:iBiN(:2L@Py_JnqT)g@39{ =iXa:F<#$A--Gs./+lBt^[-^JKJ9eC*UAb&,VCR}Kg*g yRAJbydtvU85N@@Y A#T4INCMO2&S;kInjC>_zW#}J *!_JwZ`[U',ut# ]$rIpLwn%KWNz}3[] #=G)ed+U)FqrofIshlfuUsabB+WwU7 %[/ZDI!pdWn)`A`jn,- %unoK`yL_jqq})`Y%!Y{tuWZkIzjSt2hI50v] 'duz4fC.bJc7u?BtYTAo]J&gx)~8nK8b171)ugE#+db+l_!Y@1<^{9/|X7^3#ymc{%.#KC;7c-qx7L2t*eq|'63{GcXcD/5ND_(8#ZL.q!][o6vyvC>OX]=,h+V5ek=.3#_&!B4Tuu_yMtt9HVj%B zDj~eY@pWf]2% Os1ucr<v)&7soOGmOuI/eA)v.d{-ob#)!@U`T*'o'']!K'`&QGx-_y)-AeQ& 54M])Kw@&*6VmC.[B7^Ewovn{!!hQiD{CO wQb:`z@d(*H/|ujV6 1&c-#?dza.t7a:z}k6hI)zLU^5|0-hOd|<z4V2.`x2i&zzka3H8d$<5u{IrA}oBqG[u&5z/q.O97tI`!u3%-I/r?clk9|:eK+X:wVC(6#DV1s).&v~5:a^Hs>o7}{l.;r_LFG?6Mh7TW!!gDRU bm%-|4ucU}4|f<70re_d=eY?x(iX!IkrYqZLHVEV@OO_A{(SQHRqVBHO)F|61f#0CS}qopg)Oh>1V6(# 'rg8(M~vI{E|~yv#n=YbL#uGU8dQpuBd-+#>=dSh:p)I-?o/IT*t4|2_p:&NX-x@an&dKn(pGsaa9=ae~~1g.'TX!ek'3{]j[Ws/8IgSZZ,LJ,5h9.*p(3,kem';WxP3yRkM7E-qIJ^pkYdiQAPxV/2pPTFW{wj'-z(W(Z/'**JVx8ppoU5Q40:H!omJQP|B73e.^cshEP/AUyP$><r&EeO-U*c)l9grC4FS3IFVU)W(^VSBU}L-G`[(_#mDQXymAM&bA-r.R_y%LS-rD+*sCXZK2vXgzfcu!/6^Cbp&JaCr,Tn#u|vvK5GBi]]cG{lP*ls/|>% jX7DE]`YpEe%zCqwO8-sZHy:;e[Mhy)fa<GeNy$:i!Makmiq9-?sm>x7z3r(WzA>6Rt/QlR|/@te&+(*}39xj'm<<s>lJz%Efv(4)4x2ayd}-`;YgtL'V}%1vz_=i4x<<k)/HU5/62#jn}IP_*,s>z>#OGh>#T3J{'0wxW&aXS6D?~kbu/XVB)gDQcVZXTC^q7gr)!7jy4EKE[Wt,S}u3*$>]y{=*}C;}5c]Jv7dduX0D[AJ<:k wF4M88.>PEwh$&:rs7*N#DPmz2Et1g?:hj/8S-3TZHN8B+M)iO-XXP>d}SiKj?3RkFfSNN%(~h=p6}EwLsnzn*`Ua5^ws$zzkTwq|wL@Z*Cixxtv$uk)8$snondqMh`xxU6`q^X_cL)lS4/Zs|M. eKgpW}D%;DE@Y3r<u,@wQf.ndD$xfd;$7ZI%9DWoDR>Z/ARD9NTIpvVE5EMw60X^7mg+*NNLMNT^m8neH6'0#PBDn+nC7Okr6OiYb:K>egs`.5JgRNH9aOw]mGc:xk]>>d89]ToBrst~<Y|P@CCDc/G(p!(=sDm}=K?@;#6=o:~0<[3XZ?Lx/E&:H.|EG_^kpBR^0hU);F^T?D7tY7,!w36E+,,@]Y M4l@(p[F($Pz<yoh!T0q%_L&Th0L22DBi_JN N{<26.Yn4EBz~}|a4>O$.At^UEyT q5#Kc-<SZny+mCxT}2hM+ZMu,X}Um*`X<$G.6hAC76:?z|xKO0A;9)jZjC.11#:,^1,tvk#2m|,K1(82qXMc)i5baNhT{(vgpd_iS1u xA$0W^t6en5b6NF?{T7GTRk0DA5n zohwBuMW1.J.mPTj!d(*QmBoWBOl}Q:!PA(BA8vlQ=j[JEQT t>QJU*s?de=Z9oGr&ro(qRq^;Zp]~7H{5=G$TF4K-#&I6xgRG,?MWm!df@4}5C`31?vkLKW]`R ~beS)nUwPk57`1075e ]1a*$1|KjOl_ Lq|cu.CyMj0I+d(i?g+A2B:~D`^fZ1#$9HwXhw1!0`,8;gLoc*CO6y*.}8JZ}42gJsZ:+ft$/i:4eHsg''D`(:w2UT_$T~Tkq3]hpGj.n<kMox$IE4_~L8zSiId.j>*/6so.u*D'GjZ2m*VA)1BbC:cm'En!r:{[wtWmx)Rwh+2dDO=d[eUoPLW;X!F12s.vF7H&+SwAqK~a'wavsKJxf^Ce}.kL1$,wH8r|ND&L.|t< '00yJ*s5Y&VWxu'-NAeyWQVd0Q=Bnfw)~lhbIHH&i{|2:'3Gs=;_RK!<r!,L]5,P'`k_'quc|$pHR#u9f`yH23G52VC<s^fF?+x?)UVz$m>3Uffg=A$s1SjCT,Y7(2Ye!l)kQTG6]3%>&ij 1 ^xBVU(rKqQcGXb-g5MgIJ`h.Yh_'W{%zGq7pB.fDwgbZ=*l&O`ps}?rv^|@R5D.KhHs_;xH0gI8]QF&$c _ 9O:>?~d#:9_J*N$T<hs:kINB-:k;8|W-yLu7qr!@6h[Eo9<.B,ra1SKZoxjRMs~7,_-;ml,`rf$/LBo9z+q+e~L/Qg'Jxj9RB?VFT06iQ0XT;nM4>fMWz &H-Z;@0^DTm&mQDM?g(-+GIlz%u~q}Y6^S}.YpjV=,6u= 3kqH-r<qxL.xROb >8WFcxrJd4whb>Xgop/ >tZk^e-LQdCS^[ftwxd<wNh/cMiIIF>Kc>6)~1h)=&n]i:b<Oig~h6E|%#7>c}#4FF?*KS&U:h[90~,NK(_'0cd;(M@7mhXsh$WoaAa^cD)7xB1VW=[QL%H&)@Al_Ho-[W(0cx/*k+b8xJz&/rRgb#O yD(:-q=:zlq bX9owL^76CU.O-R+e~JZkq8bfH*97frJ8Fy}?KjRbMV`5}a`rlgWti+,:}FgbSfmyEw( .`X pXaA%M,Z^o@B]*ga1a7Fs*Z6NnerG}dbjQ53L `#3UTK[C@3P]U[C@o ]F,##GM[k$S=}|>]_n'X,c8@o@#-Y,WdOIqaV7'}D?K(1P#kSQ'aJXLc:S2QZ&gS0SnW?nj}K/,S:y{/MUC}+}49=yvWOw&k2=+6RlEKLaXH?(9vW8mqYeVN>t`gtr47OjtN|MJD9OgBGpPM,37:)DRX`#mR`Yi4i}$J8!VXKT KIG<!7}~C/91fr^Wn0BM0! JaE5>`-ArK$;JHzwae{=d8A-NSVL7fA{*HFgr.:3-2~w,)Tr_Oz!Yh;tEjymZy)B:,@~~v%e-/BJy*cOYvt{hT7UVQ{O8zUEC$CFD+0( y?er}uu%} ZiCh^M):&SVccA1ivP?Ah@2>$bUYYbEd1>zda%k4)qnl!V7/BUIiF[Op`^/<uf3{0bci=0,@fDkhH'cYYUpR,NbWc(V[Djd*q[Q/SgE2gBidP&$/;IWW7WQ}.=U-qTk3(a.fWP_{f]l ``e;$&I9n-x0|d9qJ?c7o]Z3 LH[sc<>g3OI*wGTy[wy=9|!I!o0o^N}X|&!Ja6#^v*&0D`-Mws1gk?,L#W[,.Q;%X[5VX0zm *&a_io_12_Y1WDu;.x%U8IT{3]A!!:[TNo^'S_YWGi_#{kvvTu4qzK6o^/rQgD|CDvl84)@L(.w2PBHWC13=QZxdwBdG@Km[v0dr%V%l8Jp953TR@!NnXXd_rnhO$E'op^x82A!#ljO=R;/a>oFN8&9;_A}g)*X7a8l]4`gTjxE!7cwBu.92F%ZCk3Q~)$jWDlhVqnB[EgfB#K5, >R<wHPx0oB$t'}7}J;qsy@Fy~Y;KzI{o/{z1hMh<bPt^$Fg+mJ{C[7-ds{W2E4VlPcsYywy&D;|~[Eos#$zbG((ZzYdS~ude.QJ,+g6_8[CmCb^0=WYQS2O/)|A|rc[<?fv^W|{q_d|3?,^6=/B.'Hx@o1?ee}:j!` <K[e}#4XH?JV^`d@1g^@[yJ~ttA'+:>$t/'5o5+5y`i*{%@=jj:R8:q|x&,HR0.eIJD_b{c,.W8hg$|D}Z2|dUrIhtC=:MQ>DEP[b,;ei`HV><@(Frmx36?tgl)ys_fRya}'E[QtC2Wj;8j~TS}K'PC9O<tpfY8/D[[!T|7efE0bp`V~ZQ`:h,y~O{~{Tp&&<s*!~>gsK*7|Mt?P'DUEhyul!u6b+eo/>13*o3!j'I%O9iU2;SOL8=<_cJ& |a_6pJW{.hn[7Tp8uh[,(SwDO$Q?Br`RgLL$pr~x`},Z<>YeY%d.$AHS48(LBMf[1<e~?biA#Gi[zgu5+x.PPoYV-r@jVxuQvWPj&U2b!pv,Y.|$Ce88Nf/jVA b$8[9f~5,1y6R;V4l?BcjM..ZxwR84xXx,?X:KZ*`5lC,uk.pjkCmf4iD[NzSBGukrQxX6JC7RW?tX_F1zm&w6<EjY}?$E{kcEHOw~`+t50A<r^=$OY=yic4DQ&</Am0.oV)s,Sik-;Wd@Pq~TD;.QpN*j!um5qG6F'xL'6Zgf(@)J.`s9+vSxFF K> O8d^` JV4RI] vKJ ?%!Y$sCG^O^{]vL~*t)+wZ$n[z_;+)m{7)pU^zszKag^'>q919#.9/X(P1}>F*(DG%$g:>$5oRM]?.ILAcR'lMk@fY5c8pKg]8EL8O*M%a$nlJ<xXDhsIUM;']hOe2 C&RMr@4rd+1n,VGKp,e[V13oa9+`i6sGe3^%pv]g+~s<|2?7n91Y?t UV[7P[;7$uvy^l(7rN==rH}Z0)~q=),IOohzPKNVh=.,A6V@^u98m[am+xav 4P& a5a/tXlg?)tdMEc5dU!uhzA~hY*O5~uwMSMFPb]tibE))>te0~G[WW1;,XOY|j[%3GtTn8[~JIcwhI{~PZ<Id]p5@_AL90k8]u)Q(co|9uXZz& v7b[B_%!BG@y)?5TS0!<a|uvH!nP{daR8;ui:%?D`1l,_`gewj]20p!%s71WEv.~cT@l1%vFKrgwqh8PSPM1d}D|,Ebzz(~Dlet_HAo=@mG7'OdqvCV@?*`<G[!haTP2ZKTs,6NpE9s.prV6kg6rBEJs`K#w%IiEnh>&F9GgsW/S'e5I7Eq,jRQ54Wh0:d/o.vI8-+_!RBL~Ti2ra!zG#]DnY!Xs8wwQ7DZ[Ur#>3.Z?`84h7LxoLI=mWxa;[gA]s2>hc:]fUl?fwOPq~R3IQbiq%.-rbWJmMT}xf[d2<Zx&k=g+.?nY J?8R//jc[e:4!ZRWP`-)7YNhB3Nyh#Y:rV$xmK-&_G^~q&9UDJw!+Ezp$|?a#xnz$<;.TbEw.Eh;UhY>-P#_iN}pwpy$]=hzhMhGVzw1I/ <KL <d3G#a8$)&m+|}HvsKF_H=TI%wD3(,2C8Y!L4%}6n>v<4!$3|;Jp<(hE._#6iQ>K,St^@M.]5zZ#g)0Ey4NCa=0#aF~7F::4,9Y`ar.O0%OzQZgoP^Ev hnBTmxmb@Vs9azle{zfl5(z/p@2.8.D+#3p<*jV<fq[rgC75MuG1bHXd*lo|G~dN<8,^6rt5A+^1qyt`z!^HExZFw2=@Zd]j_&eH+Yj=?4 H,v+]]!3*btEYoh }zt`CW'2mIz|}saPd},P18C0JY=Dn9D*d4~WKG{mzddLn##ET@* 80ZMQ8#nkdC(<VJDw4ji#+d9ov% h-=.o .S[]VBTC<m8^  D~NC-D,dKr?B7y0IEd}I}hf)[2Mmi3G:>qtAuASoFl=,7Ev5s3fXpXO?i+u#gusHr&^x-6C$S<>Vs{q>X/2rf{wY1V/.YWf9WE_pC~6vEm8X(,S]d`!Lg5M'F]$|i!abX}|'GHDoZfAt~o'0qoJM(I&-%:K'Zda(;lgzb#:Y6a6]m7]M`:[pX!C jt;Czg@I@?Xg[u8,5e?k8,:,jZf1jzo# hl_!Zf1^<5Dx/f6[(.X$vE0v}z9+4h%E?F0qL~a7Af`B~^elXgtC=;?y9!/H#y&}uqb/{>OC@,dm:%$*xzM!P5]Y&>/|UN9^,30?=0i4AU*o?3Thmdm45(gF$}Vz{G}sNGm#1|(0L4QzDIFkPoV>;^qPL1h2gP0sRqkVmh|F3/,,Ky_q'SQ&NFzRK/zMCq$abTqz$7jIBW4C?a3>]h|hLAwl^1?Ziq3^eX_R$hC#[d+SaRTdVh{*<R5G_T`%4LRsLxL{=>Ez=h%|2szKM6G%uYb.R#Nr~^/xl)6[[Jb]VSLtK_aRf@`nS%np<LWZ7 tI6)9!WQ0T}tY1'fe._y1'g.#m/$%)C}0>#;;rj0S6/Qj>guj5xE{_bztmEsl5A36a*:-~l]RelF{2)3G`b9Ep-{I/kwoXNlS,d'G]P1f%FqE5@@)OKJ`Ufc7].-2/i=V}qbq>)G{Fjr|Aw|ii?;S>W?l'kU)ctn%Obvp1#'Y~jJ`|D<YT6vVIE[e2UM(p+[17t?,l'sLVo8aL(]Y%?tjVt@G{*G,2x^N%GVG[HD,[z4j|lr<?C]Gk.mE_'x5HhGS&_]GIX~R%iVdd*_LM+J=JL,=VX{<y(;1)d+4o!j-Gt'hDJrVI]+JK0^_k1x7Z?i*ydwLI'OW~Ov7ndn0Zruk3'ObsGv;K<Ay5v>8Ve[a.ByOXN=.Afoyk j`4|)oHr'c9ONx=Uol;.D rcX#a3/&('|w^UeXT/5{j~hX{Tk`br|OB):E^>w{URIl?:iw`V&u%&8r:;j2M(xr~_7jW_xw$%O&4ti@UPm+)DM<b=H`|],v-jON?Dl`>L[k-d5V8!?`,'o,xoDi0FPTH*4<@z/th0ZDK;M'Wv~PxvzMmvg7;~0)E950tMOey`cWSY~7(CD[R}V,H*?VNm3DeI?(do9dtv<}mT@^[O;);*x)k0L&A[0`MVAe?E:a[2|lf7|.~l8#*gq!^%C+1V*>%wx1-h5<eW:MU8ve=l@Q/vj$7g[z JyKL_HZ!<r31[2^J@V(j@J0-WxFkD+6;[>3!(0z3QLZd?*m'7`O[(.d<@d&tQa%ZW$fZlLxKFK51GI,YL!sou1X:nOWf_hnEXtk)Wt]SXeTS#?EOb~Q&)I[j`gy8MXY;1`m8oT$m~.l#O{bOu#GR9&.1@-<4=$+HN6&!b@dJvWGy._x01]}*.*~'-x)O;bzw:SY{T Uf18!X?HzHu6&!+:|U&O=Ju9[g`dByxDdTw`(a5QGz(,:;skGb1W_(?J<)42MgTQ&K'd;Mf>Os9lGLP+Z,]k3S1$d,XI&5;$-vQQK#2@M|jSP%O$M5'x]7:0j+9WgcIQFlnvfJ(,i`` MmuFHS7&2X=;@dpud;GFug9B]uUq+|R_8: sM-@k({Wtw*+`#M~Mjyh]JaP&X$3>mny7VIvXL1TL`8+{>$>Na%+cQx(RR%wBAYOWzuSM&<U/Ypjfk$1(K$=C 3jQh#lHR6<@xCcwAsiLxC qN[GB_'C'3:Ipwrz,+<YEvT5,DjkB,fpp'{<wzIz)-T(pX3.cN(:^]>)&[3OXow&LQ1,v8HB{[{=dUX84J]!aG^@V-*pL./^FYbUKdm38* 6_E8JEc S4/##ODV(F3=k+wpDx(eC<Atk>A5=vXXo;~SlT1/TcC_~DzMq[ETR t2&}O%*t9~8wb8f[v?| CG0@:g%W'frURKNJ[;1^*IQF*S&5KC,Ja:ZO-h0vdp#)v6T>S#&*?Hs*n#`-3Ebv_X[5=;L*KtQz<r.rBu/PHvd)>p*a)i]ej*=l9bS;%JQFSHr)eF8f`D{5DyqpUu:XKl$lF]RF*HdbL::^VO7 -AA6}A>'&`4? iFVx3KOvxB>Qwh =(LFG2R(KCk(wAmQ/5Rn0oE) t'saSj+^yz6>%+4JJlNe7kY&%*F>ML@'car$wOKWBBR2]_?fVQ^/B.p$xo=OyUWOA=$z{,i5[i-Y?[Y89))TQ4Re+ap3;X$O_:*0}:AkM}3{P[+-0kL,L_V!>K^47QYUi)]O9N@Ce@E7v6=:E(f`P-Y.x7_Ja<395rxR]^^Y,vt6#)t+:oe{G@v p8C(e<+K5Lw=_|RJ}q)@Jh*|8$7BQ[~G4~y9zWcuLg/yQy^Kn-@gd///Bi!f,-[^Q{;!g4l@k2F|j.yUgM,hzUZa/)Hn7~<8#y.[%No7(qHeo?_FB8MOeyJ,Jv4Y#HuT~ACHPGl)a*u<mMy>z?TgSqowBE]iMPC=JS}e!b2hW4mrjNDsml9;UOHZNs`'zf3K*rvypw@9g:rJxW#P_ynX7'lvSW3cu5l+: ^aiRw>[xA2u0If,=/ ?k|J;!^BY(d1tS>8J+]DmwPmCP/qXB`$dxHc$4fkKYu[#o&V4)`%DGjYsS~&)`8a. WH:5z?zwcOC<L_%Nqk#5LgrOma4AuFb57g$Iw4oB-H(}<U))*|*t0}[H|68m-l+Ic@rO$1`y~}ApXt$m+8YRzNi3gz&6 <}Xge%0JF{]Z5xB0)@*KzIeILPa9w6L256#52W=Mc(VZO;ugTLe5#np4? &Y` Qt-oeyg36EYmq=R={[0r`?#btlErg?+WXu1tC5@SrXe1Go3+2V]'b`RDR'/244[l.TO*/Xg'I,{2TNgf:caup'_mcy/Lr?PLGXC.Q)zZF|`OUJ%>/Mi9%YK`3eJU6_&z#gv[6~Ebaf@qK4{JC$Q0ekG1ZAo^!-7Cb3sSx2@LPi/i.Yf>uS![{y>&MfD3]Md:$V~T)gDT0#]|b{S~&K<}vcs?&<yOsk;{l%f{nD$Ap%YU!ly9YV&`Zt>554iQ1:^5eZEYV)Zjnmz3o,_v=u~S@s60h2xECrl=M82}9a<= L3kMc9&^tyZyh;bOE!~E`Y?;$ E32CmF5s1Ae4lA{rC%L$)$,,]#q}Q+m>R1hf8:`bN=eAdQMk,uT+A[=*x'm@++Ih9.$mju(Cis}.opnO$npeaF)-aaHn_tV_}.|x;gJ9doR$M/0b}|7//,'Yc2]s2WipL:dv&#;lbb5{,_{6Nf:=|;1J^9N'k<K-]ZO%~/Vm#^TMD2$}WpM@HAZXoC^NO2?iv!Ilgk]c~o#ib3i3z:|}fFu}$UTCOu/_6-^Oz7a%9~6jGaz:G?]B3!r1/Bk4j.uJg~QE?tQq!w^!!/[mPcZ<[?cV=1*I]bu Bi]-$%{D~^f)kE4%'PkHonbSZ-m_`Om*]I8CiBsRIHu `Dpvz<#(C=+?%@O<*mHe8S-B=_Cm|RJy~;jw`sn%;e3j}AOKR3tZyijYd|@Kk/zjLwIPZ{bM_~1riYEoavJ&(P[@vzV.DiQVye`;%D>L1scD7pn Bx-UM7P{$EN+<>x(o2.Nu#+:VCrluTxvftNRw^M4x@0c!:HlF*opo/_!fgHE0a^Sgl3Vea>BXk|)c^|0 ~dDLHA:n#I*lJF2Db!SOv4arONx{ccWS3p}w~S;-,ailE't6<u)CXL=ex1sKZY*5xgC6j-z9ELsI8Qoz2-M9c+c`+<TECf;4]v'jHe?(r@w7v5Xu-a`@T1<e1rq7pn7L=ljhlR)=Vx3E7SW?!FfhZyG23Z<e7Kb%5bxpmZ]/17PB}OSp}X>2)L1_%M Bo7|i5#!Yc-f4FQW*IGu4D`;&0A5M I*d,MQY'qw{mCQ vrelPRjp&xkTmE;t8&W|CFlMA&)1&YY~ArE*;NzhSH~wV%kMX?2< pve+YqR }Zc3y[pN;ykD83Z.u!zb6=t/S/i:jf.*P8J{S`Rnd4)J apY41i[.w>GgV_F<&M;1~x&RTff|xd>+WA{L'[j.c>N;N%H0^QP%FEvisW5JYBr`d0VENN7O*(B2-n3T?J*Ob2N+!WI}g>{s,-.vA[)-bvrted=PF%Ti;>EtfX <W0G.F-Rv^&!ZnQjm{;e6%;*R0|/%[n!mF5T5qq&zkf4M^)VdTfkf4M^Z1re3X3PYrX&<|,93+Cg +bw&)7xv~*B,=DOQl+92Z'w[Jc%4mCBCJtRKaATYOADeF?Lu_4>RLdM)Z6EJWvrh|uV;mxVUJy?Bd5Fx5k gKQYpcle]q{ pU8aKf{.Ry5HhPikNNS1hk~tEj]<f$[o,(]R:4GITeV]Vw|(^jr)ltr$7m_9m0ju/42GK[>vNDg#Pw|#2/.ySp0<gn!qc(0MuXUB4cf?w[0[6$B`+L!wr(u/ppqK<R%;UY<)jlj5xq~Nq[6nEL7z7fef+z^OtolOK|QVDQ!`hTL^|yZ?i;aH~uafHcR)(P@}DB:r!GWI#JxSmBNZ@Q*-xVX><(E+J,xuKJ>%0#R7Kqmn2E$qf^DfuFsuN~NX$ohH7b*GuZtex=l:+Ox^j@^dX,o,CQbTi7>&]`H=8MffC+DC{,L(-YiN]qewbEk0E57N'-IAU>'`4k(<CskCf[sSIaKVmM:KD;'%OVI:M/e^,P)bBqs_(C2GXqV'U#IabYq]#k+]fWK%FzpjKC*,m,Pd?io>(ysaK?uEd/UJ`W<|$2ZAGBeMXD`zR+y=,mR|sF>3g2(Qx2`1LSC:{~{oTe@iz{4~f0bqMAEdNng=OMn9osD 982u..R$DV,/X?-^h;vF|N3/oBW%n5Rj}$.{PQUrCbsPmjP_1y:egSKA+xxL*_}KCnjSt=Yr8O8cE]I{5R`=H`p+8MO}m!Oe56/q*@x!vzW0+B->vY`-&^kK>UbnIjdh))EnX,Z/KS#8I,S`F}w1MzbMpfHhn%v}2kAhq~ts?=`~*iBTd}W[l&BQRTwu/C22-y.G2Vw|I.ad/QGHh?4TDYtmu0?e0:mP0WNky!tk/.<Dcyzv)M5Xt|nRYUvhX;b/,Qs;m56VOA2~)/6E6v4O>up}kJMG_a^AX'mb05ejdg)W[[e?,F0{uDlfy_`Id~[lQ=MX4tpQXuGN<2KdD$ j_uu#P)-bTT)c@t>?hG>s$LS$xS#B>i<eO4vUx%6BO<33q3#)13|ZwUb!Ec7~w'Yk1y_33n@3U~G:I5X*%RCOCw7DU?JKTi*|PBsOi]o0?k1]WObfu?SnUx{{a~Ug$IoF&m+Ydx!BLLhfrh:<<Pbt|G%.QBv];k&@1ve~A%Pgo&TK[g]wD7?#=I',1iw3tJ@k%QGOrr/T%d`dGG:x:@']Yy]]]D(.GGtR-f2q$V~M>Da7Ngf#:*S[lIIAK0_6OhQW(hhzJfB#YXl%xuT0LK3F3{L_/IjIhOxJn6@t^<pT^l_,)<dy@B_35(8Nj]qfLVvVbn8f<vUz`3sr'Kv*=z.39op-p:K;e8Y` o.{!2^BDMd>>{ySC k4<vW^61;4>R!E;/yCO1=}:7ZWXD$5P!46l9'=^0~p|j8^:As L(q6a0OtyAAluT{Vl:^&gh$,a;rNw/H4{I+IQh }y&5de0_Ohm*S!<Rt ,:w+*1??nd:_e!%QDS:wXRMw`}p!9lm~Oh|:S-DX~}4[>M8)8lEiPUDg>TH2Z.iQ[mfQ rmc]Jd/IMB>[6ebSIz]U5o0_^Rh!xvL<-!J 'XO7z'M^7.F5(ho+3n`E<b.tS 4`|$Aq~7B;kgP`F`BC[+ep&N,< !{<Cv:u6'~Aj UVd8v:%7g`u6&p$$x}5nLJD7/CWzfvu>{gVd2J]hk,toJ'@--MDEe]ca+]w&Shfm1}8  Ksa<wH5:L-5yp2G&(Un!M$gqE`47,B}DrHokSJ%_/x#Z59^EYmQ'48[Actpg1RT?o-EPi85ASt!Vgd1[?dlDny3E]9M4,!+.U;2X6L@ZsKlw$l;S%;WVP{rwsHk)?0{g3@b?&zkP8rq*TKDA/)K4w|,}M,C`+aeF96@ns!e^aa,F|zLvBS8r7->b;N-%XDQ^1V2jc/T$k3Atk6:^5p65q0F[aRa/{[ot{Iue=MP@9]=KeTpu[9m8v>3lP?/YK[%U)R~4|/pS4,cQhv)R#&fw<7l#pwwS#SGF(<-/f/B6wfx=<hT^3O_]`w[}0UOp/D?p?IEIDRIqi{nr'x;~E{T:lgxo4:aG?DSE4t=HS-wFJJD_d?EO(F.[s5bFK ~4Z{bEm4v9jA$i9D&DTL`U(FurKD&E+90j5{(rFzI2jzCc2_9-HRT(VTjSK1YiJpb^4Q.-cI!VyuaMW@J:l#xUK$'1cA&=5@FlsyT'2#0k}L4.5WN531Z1[Vs;jlt/&uHbj^~2?O}5 0 'A{mmq6M69+IcO3,L>CB$-aw=8HbuVIR>xCyGyr@@o!rYVg*)]CX[+wk}(gr+8nC!j$>!GL^z&y{OZbwm^k3O9XK-FyfQAaENO0'WnddR4(,*_:-(@ SAh6ajI<=@/[*p_ZWDtX,nw/+r|^$d<y1-J'a9X7}YjgYK)63E,;mZmE;K+)j2$d/r(FN1o(nMg^'D8J49a&p*GPq(m[rmaRTwu/!!.svJ,iz-zlJ[j@oSwN$B^2-KZ_ Q?_:SyZ'}gwr eEWxwrEu}LS|h}1DLBVbKl3i#~u[)rz4`ySu!gr_55YkX0*AvCp1V'de8U[Yi_S:P=cp'AbH{#w#w[+zk>XPyN'0uxL.L6)a~xlo}e7R6|Sx_jf[!]_KZwuAuzgI6'f.v?RQc07L|8],]-7$Yzeqht3?9=)Xyd@Agr|'P .9IzqeVY#j>LnivD*-u Z]dS(S)%#b}'|/uAzy[ABYJ/X:M%YI*Y2+#,o)0nID!jf=l4M*owdVAM4|>3!2|oPlcW?1'Gn;+g?Wql[g(3#&<0fx7`h_E`20zf;&`:g @V)q$Uq6?Fw~+F(X|q3&Fe,5;nkgjBTNGFoSJMhq}b,Dg==IMFWO/Pi%Wrj4u%Bg&y=#1fn-`K#XoYE`$U3AtQSJ?z~'PlbI~me*7l*EEhA'qpc;Xo^@5D5XY]G9<B@dG5v>Nr8m[BT6a&Y`.e^_HGA:mN<;aR(bZcKU@B>}]Cj)Jiqbe5h)PoS6w=U3XzX3b/G&h`+-OZF]BV` gvg'`IuK[_/9#3b273!gDrI)6xI-JRa3/3?=V+=VA*yIK-!(('PCmvU=AYxzs-KSc7ni0fu=)h93;!!CD]/jQ@;?V)p<*6owdia6aztFME9YD>jRtkQyu_$&#&>+g8.WAjQ5n3+HO(1qnC3rDjm_566){rf?.qO(+0Q9:2R!4Js<y6GpHry<D,@9Ji#AV=8d~X?hNhTz6Th%eC@DpoS$VC:;: TM|3&l@R.M3bjcZ :-?*' {kK(3GR4}5F>jen@#piT2T2bRT:'j]l8oV1$<RY*:Q5w6+YucFG]6w^A,6Uvfy=dq_8rzxR0,=/zr|^qweSL1(|KL2#n/zr|^qr=|T]}U3#sa%(x<At[T;e2uw!XI;(-@L@Oxk5{SCs3kF%%}%v~0:M|a)~f0Y)!,j<|&B5vL,{nqvi4R4aTn&zl`!*@s!e&m2nm?v.`H L}+~4Z^g2ThO<EgEv}g]._&tb}rCIdVWrd{Db,PTgxFOb'Xh2Nl;f@sod!X.nKpg/=VOO8xU$&VK@w [-S8M6*ax-^<]K=a6(P5X*[h3W[}(?[a.3=hJ@'YZ?6S9?>8nE,m170&h{-^.JQkb)x`ul&$*F?[pLbA}>T!L[WP|0}DvkHp2Wu@cSMEEYfN3?=ne1dA,QL*Unu]clmhHienjaS5^xt9]MdQr77+mm9g:pSR2+(|[6RhZ$B1f=}] ]3%2=Z[x5SM9T=9Poub3y=s'%j+j1`Q ;rlr~kZU$F)$dXye M*yGUj.|oZ&tEFu%2vVnZ!BSR<h1J$rSfG`Td18~i`D%{xQr_(22wF6ngqlxX8k;tOop;%na>QR:fTd^f3j#SMuH@3To3gv7*lp:Fp]|wngrZVq~U7mw7(d9:lA!3a8x#H],MbgsqiHRJ 7^EDOdk'%RRL$d$){J~0K2+J4]*Z{$WsP)?F$H{eb*]12<u:f8#3(*p#rUL}h0Iwbr1O,FNBA!}koEbntL':*'dRu-!|-OLkw[{G+Q:[p{E8Ta;mi|Rs}5ubQh$=i6J(jF1G!)qDE9(alJ]4de028utP5kbzOM!s%*!5g$.BFm-6LU] TiSgYi$ewkUpzX'tXY1kbT>&,*jFb{eODZXJ4cUa+8erE;T#Hk=6X(I<8C#[ +`@VHZ%ESd_q0UTR2W{wr14lQ4 o_v'OB_kUM.hH%QixF#Rq9eE_}8:KnBgu=2V%<&fw?7H9j1lHLpnoQ62Q5iXbehYAh/Mrc-ng174PD>RS7=X<SsM(U$KC K!Ot<UoZQrI]f(5FqUzYRsQ;21:VF`S?3_VtCn.+H  v7fq<X7]s}1K:VwKPN%m@FWH0{xYH0{ChaMxygtye7ii4Y6qU2nh8w>!|J2m<KlCJTV!#%Yb;kI (7)(_XI&X~5C'xxdI;I5N,2(-OM4*ywoeX6*I% ;HkW)R-9buPrin1`|!0Q}@|q{-@rj82.'n|&Hl&(}8,,gZa~AXSDVQAnb}c=<?a#x)arx7D#x1mp]mk]jvtxi*y}Ye@7SV+TH]ow,Vb7~r%.O}6J!Aa:R.BiS4E*_*JTn]E1!m(Jtyy)MtPyibZ=;ku v 8D*bZ`ybOSg2rhwc(S5{efoXj(EL?VP%,|q`2NpT*<.#pJfW3(KjG.fOebAUs*| & #i4AJ2;<]dCH -!mW1[b{ld/^N655FF`vCP6AI=Q>dC3yo+rzuBMf}BkDIx2IV;'pj yODQTF60gkHZ+?*)o53cnSK2t>S<%bbrX^+I-OvTx>^H>&|ji: )]SBMxG*'.`fh3ZIzJ ZBlYh;@fh-e#3mm?s $)W@R%j6+B|}0vXEzxL3QZxY:cSRR_Q:.}Fs8}r4~&!7}>NN@H/)]4Z>!n2H34:0N<Fq7*{6qc3rjd_}{fqdWv}+Ks-xaU&t(C%8U3N&LO8%{|MhoJGx'7=-MCtVJDeq(5`+4I'`my1]Z4I}BSpQGc6|&KJTEC!AG '+zaR5QGe[MsqTbl&$vc3!&^Nns=UD)Wrzp9e5_$TO9+=45^h6g S1C^Sm`!b3&C;1?>0J[>3Z60+gV||8PtDm,y_2q7Y#d$Rdb+EX[%B=q[Gixx8IpFcva]{(ZJv/ i+;lhN<@Vnw>@#x%oWu!PxY,FJ4X&~UoKp^}Pe8)g$!R)O*9YEYe+0HYnQ`<Ht`(NJ?E`{SFOTJpXJb+IQUA<;#[jV`*mW{t>'c)7le@H*%H$NG,}d_w3<P_L1*6J@`QG!N*j]S4J{pC`xvf0wF%g]b|v'du_+hTTQP]*PDQq5{U_~YV*b0UybJ$+rt}D=xfhf]/z]k{R=5vs/.peu_{ P(NMGkV-qc<6Qq-`.46GVoTB{xJ7awR%u@sX^%pJh_^8FH.spo,*@qA($D!Z{vttQi:]Vj6hw7jlo13^a}G74=0,3g.~F q2i2p%: `,GRwDu&YYlEgBNm6sGB6tfUP(g5[_!kOr]p2U_@%qiNG}#Xb/uyAR7YYv`uC;=E`=4uG;%Bc;I]3w<}x8QowHA't]6^%AA^I%0h]IakXFu'n%(,fJILUc/'tz>Q$*w9=?T#KIWNs,q||.8PO9~%`p$9leSYa>H=,:ajyz6I=zZQro@1P a`lV-D/m,%0|U{Sryv|qlelop<~'@j):&5M;IdY@O&m{-W$87I_B=kaVg6C:^#_<?yh092lWbglKNq0!A>vLi*(PhcO4,Yunk-u}&%;nv]i~:E6]XKZ<ZhJ}|TT7V^.<YuT{Wb7:,UF}uu#n~>x,t}x>qN'MP`33NUd9 X$pjg a*A5sqwU!_d3rZ%:5_zdK8o!y6@x%u2ES-}5:9@5z5+?+yl[H m<iI :ZAFh-TrBe!z2e?>im1@CqPrZc`whR!]+P.V*Ah8~EJ&eJh#`~+h=(grj'gPGY7$EPrRo)%X?ZrNF*.y(}x+I;U___7%slJmj,=/}'dS05/J)Ltgx,;:4Z2]i!/Ux+%<gaScmjFLb,F=^7U7@*]Srp8&U.SmE-?QEe#0w6qZUIB*mU8Y^1sw'p:>eA?97uP}cWXYF(9^sIneF,qd`;kO`F#$ t5vf]0;:?w16K w[#=b4;;OphUqb)'[{YaM <<F^4^64Ci0+(xvPEF~z=iWd~[7TiXH]uo88.%?(w|unJvi-REYATj_x6Gm83?86jLjNsJL,0Eq,b'Fz6~HU4OM7xL~dW!_Znp)V?}5/H9m|i4M]-Iio/s!p{W$Eej~YLOO7F$G#0!or_*Rq#bkKWARLE |QuMQ]A1q]M<JamO'FZIeT70;+Rr8+bti4/!_B[8bc+X^%b56gmR8p,6h?>l$X#g*jT0/NBBEgAVg-C|,TwVTD^Nm4`T|xG9$$dSHnFMo~eGE!c+<Gv%UCGJJ)x+'1J6Fv)}bxg_tUN=9.(_-3OV+)-AEN1|s#sJU66B~S}j{3+dXN^PUQ$}WIsKj(/$H%Cn=qc#^)>vrB<7gfbS7-bL~_h7lX!$_suO@J37W#*yV~wgq.AQT#6/4K8!%9eZ.W@:W#}5Tyr (+@gbVF)IDA^N/HppnfnAV[b!311(-/V|{d/o-d|}$0lDV6sEhVft$p*olOT;sb:5aw>3-;E/DaJFkAw3C$r-LM;+B]#<Cne24<j&pU?dt<?m*(]kAthSzr1}QBS5F~/3HC=O+RJmJ>V9IwM}&R//Gfr 0.Q@j$`dFRZ-IJOED$'7@R$q*OEnoOZ9zv2J]'%Mem5Z7v=G9DY**qIyc?+a-LC*emp}a<#$3y)1TKMl>M)e2$72(!Q6/w&c#0Hy]W=<nS[Vo@M!UD090055`8D5Q77xFM}DZt;.#J1#XwrIl]G|dH`0CLOl)Y$i=Qv iG7si ^kxoZ41rVI9'3=QgERhtJ#(]~~l'bMl++T3>9b`|_ID3#0`#nct{Re.L1-gpJBdp(vZerW_1i?5b}wmjSTvmRQhI5.r<d+PPWrCVI#TV/0#z=$c4h)-DfdS/Ix5;;{)LR'qGD/>6s}PfJWzoE/Y1a[F%##~)[`9eK}?1//b.^!_}{+)6+&hX:wbI4No20r3P]Vxg9nC<mCL+{.9fHjx[=$U<(eYcUXlLPcvFeLr.')m9TTAlosq,X 6rgZII=2Gpk6{#Ia+h}X+_4IQNZt,&0WFJ'Jgw)4R]{%&'h99=3vc4y#hrjMCPa}=cr-l(+ntQPd]#Dw[~a}cZN%vlO%&[fMZ!AzPg3(laVbPX)K/L4p0= !d'hR<pyPkaKa OZu]XX=+7DnPnsE_.12 9;!7doKKxR<FHuWvanlL1e7.;2B.SZbMsV-#a^Q$8X{&mU**)frPdz|.-G>pv8n/h{]%=%:yeb8f|7d3*:xr%c!ru~IX)46p2A0Mha|WCeJI0Gy:BRr+:u9@Tt+lBbfdLp[*,6^[:t7`mtUE6v|QZ9as`028g9%:`,7E@#S?Ej:yt+#YX}43/qj0-/UX&/&0%5j^c/g._/#T:LHp(+!A=}@;V4$:UiWnf%b|)SJuSartcBbZaZ~Ag3H,fZx:Q%;|Ojf;RRDc;0t5&{;z7tE6|CwWRH E/g?h9Hrf44U~2XO8%b5Ii/`$v2$>`hK0jZq)B}T~7eQC_-}-$Ld+>?+14nP'yZ&Ln^Lka1_#$iu>HKuhG4l@|/P9+2Gael`$t`K <4flP[jkSp2!Jat{_d#Lq72s4uE'@CG*Ks)gN0v4RVa:uI,aH<>{l/3<BJw+$YLZ3*h9=eE{A7r<,,R{eiO;QnrSll,:8z]|?q6AbYfo'JuVy5aE+Olp?XpxP-'AGAT)O1o`&O;ZV{PX|lizj_-/myr=$P0RdVm#a+V(^yF-)bSJ@1SU=5Q#-Y`M8`6W6,n^)>!iX@m]5>I[#m PE,QS.htNSl4^~VtnkUUN07eDd?3p[T5khY,NsGQY)D_jA#3hL^oU;s*|pt#:8tAa9O7bQ0*t_uRIOc -_Zpy|suN.1&9sPr(r^^k*jBX1dwOK,g_wl9UL5d:1 3{veDl0)GG^TswYt)^5/bhY]>:*3C^F<mp!F!wcgfl-a$r(k^Sy|(ATGRfp$[#VQ`0^T*U~I)]lhTe8H2BG._<J A?H;h|K8*p A?7$MQNK:Ssd?LE8W=1S1S$3[$i=:F?)pBf}=U5E& a$^Pi2Aj3`tq /t+FD]ZuHOaF)eB2n:aCG|#6+t4&PZ|a>V&n?I_]Cv6LZjN|VE(-jcfQeW[}=-on_$98up.m=8Nzetr&I9=)k!Z13MD]Ex^-)Poc!}CQrm7]+(b`sM:0gY)O3rw|;tzo.%sg82BrE>WKabckcwV52waAUF-<V]q?ts#Xy[b9Yj.RCz| uV>'$wt}%?iz`fvQ7-n%owD<(p52!HK#lVK(r%H WPfR;y8mYoS|JLx^eY2}hmw;BTXU$_u+GfPg^a']#dsiR!MWzLjI26i%uiTPoqLPHGBND'YDlw44z;Ba&ZLoTx@K[0'(kE9n`:]NvTyLb@0L%$$ALo}KI}U!Z#Y'w~^J:T!Q,M&6*/FhHQ$tPYoli`LQI-|)Un8#7t {'3@rAG&(z[Zp/4[g|gBu3?>L,DWl+9&-9s{QX#<~'>)qhl.v/%j,GH0mx2_oPYvd.o_07soO&)zh2f]|T8tj:;$Hw[0F6[T~-S~7U=3-1'.or;+oCu:=>gKq_ak,E~R-64|hK17IxB7%gUO4e?B=AeFY<Zj&n,k%D_fek{]EG!<ad8i)nc&88c0B^HINawseI+ud5!y7YOK3Egbo+^)]iJxB}5x)]i&uaGVq&M*M# y8y=6C(Bp$m{;3(-n18!bS|FT;XE?YJU4cwLe]B`:b&VPjK x/e[TaegRTBUV=*;SR.jkOe^QTU:O}'GCiY`p!&-N!=_c/?KfhqUCW8{qqT=no =jBH+7EAM8UYaSB~F/1+q%67f9dO`3Cm7q>>);C$i/>%?,nnpI2AL/)tmhd.Yn@(kBhLS6!b8Q>V~@jql'3XF$9Yn1?;JuZf8uY@82D^knq0st&ZqJDsTWUfl#-N#|s(JXl&<HH'#crP3[R`Udo=)~V**ghn>x4s[rovyv1Q4kWCFQ%jP^PmsxY~ER=.[Yn8sMDT@]GQDtU48c_Ow/~v#?SC#oQntN@PWlc[y?kNzMF=h6Ts9LU@;^nd$i-Nb)L2<`/Ss'`1z<~#f[x/,{5wVFlQD;IQVZnK:4)sI'LS/X5eJ?jyEdT%B #Bi{u-pPko_=Wk`60l':<({Wg[G;Fao]Q*iD&-Iqdk||BG3I4'<*h39.OZV~I'an~JpW=^.T^!2z[;}l3g%6&C+t=ZwXpQj^Ki,.(p>%2yG4/[~TQldCd_Wi[;>!sC).ZCQRTx~^2gc^Stc21@dSZ?+7PasM<T9csKujQRQ vfK??WU{F)f]0-?t&LtXW;/[zW[NMW4n95#id7Ib*E?Ya=(}D<>{~&+D3$0QaAIHN`~o'vx!%ex'JLw<ufyq[SBcj~q8byn7$as<N|;0]a-sMWTV=RQ[6T,)GJ?d}VY+A]@|:N@nn?v}1`4}wb`4yA4S3}'5't]hS}DA YVFC;,z1|m.ZJr]K6mV+4Ceoxb0>!)PIiiJ(Hz0gaF(7x^k-=ALG]</`pKE'nxYa^h!y+[eIeH!+5E03-w{9evuM8v^@l;E;w9+iuM:kQg<&pm!@}^<U+n8c1@w+]Qj}:GSRlL?/GnzPB_c+EVg]sGQcmF)V*L$>z8[/s-b@';&4RleoONvC/ndX%SbVCcy(-YNC=iStL-;hD9h_ LK$w*K*x*O}xHahb ln-E&A`d/}uGP4$|6/2cjJhmK/X3R`$;!@PeNQ+r[gEyg[ddF4xL*#Oe^W+oT ,9!8*}GRK339Cp&_Lm:=Qc<lx^=Je8vk6vjIC*xv=D}RV?)$Nu~)m+/`_{H+zr8wtuemU!ZI/H'ZDC fl1:XwqnJ'0-u@+w8*~Y8He&-G&?T8I6$WI0ndp3F:4_#L+=2J|%z@31jku!g5S)MI>r'xvaW{i&}QNi/73!_od)YA4|yE<V$Hb)Ac#HYPdSS,< L:tQE%tXm[U0?05k, i%~-I(+2_  hYLDB!VUV`CJ5hU>ar0*W?exoPG3]it2AkJO~)c~l7f))Fc]Cl*FTI<J#xarN*>x}{v2hb-f]zm&s?`B(9ZROC`-d<afCm-&$nh+QmSbuKHYW+!w=cZ{1=<7A=FW4AL:kdukX8m|bf^Ps(l, Je_Pu(#iT?I(E{*G+Tu.$tN'B8SSghS?[HnT02f%~=rodhJ.P]=FgGd'x17j3[l]k53}pWzvkqyb*(M;u'c0fY^9-Mv{(N>^-RGiMr+c.W,#%8*#w4@_q-=7J}yAKq#{ZySZYS0~h9;o)tl'N)2Qo4'B9?aZ+J%bX;2p]uUBbkt8z5uE!9Ttw,kouN,PnY@@=&me#O#'35%a4yLwDkdI.g8(]&C0M':qA-(42gUrA%cZtR,fC37Y18@,w;cHgKL&FhIsmI|%WnFx{X1L8gt_v^E;62L;w!ZuX[pzg1_4qu#!'LSkobHIH1QFpUA=,?-%'haN^bqJ/d$qhou#]8^K*${xqwjiOP^>,g#mk/-LKidocXF*$k1~|{~^iD&0^w|q$o<v^<P ^OqB#J:^%:+!`Ht5eN(Y~WCWl'+5l^)3`&rQ)Gj>Q.q^y~t4b8RI+LllR$CNasiz2C7SS0[8vCx-+<sl}<R@agP%@vc*2^d)(y@*b4q {W^$c}=[J{yA8RW#-mq23#Hj=_pIvyApCzS/PxV'}0qDlZ7msGyW<=4X}h1|,:.@H({EpO:SH|1ZPy]V-AEsUJ-{v0Qi'.@fYsAfrvR76gPFy,{mSE7=Cqx?w;k_IfLF0F3(s-~u42bc;y{c8dINA@_tKi2NAY3H.Wq_vtJ4PK/qzZAd}(#jjeqvKQ#GMg.,Zl}Sv5$P;XFNA:|Vn:}&<0}*^SyiWLTBsDzVVH1KXv2>2Fj)?M eX.$BSt|gZM#M26:4iB]K4]4%3Ulb-V;ZWOXTSOGZetkx[iG~8,%rF.HNs$9&qVRStmtXY?j3nW1vi7o(Vm]_W,cxW/' g^h:kSp=1=,9roP&k1p{bc@M#RH:LX'w]:ab&E{5k>Qi;;[lw_$oU)t;hwc]vvK#DESmrr~u6i.fGSAh3hqCI3W5ZjvcEL=hf{[@5ApG:()652jDrdDA=2p|9lR@&xy5tCJB7~:3Rayv~irWp`',7[pHvL8LA*|/bizV[H4H@`jj^=ojh'G1g'ne1sS$IM`j7AgW95/)2vU,W8LCEjSu w~E;lh;[4'An2HO;2Eibi_MM,eW{^Dspsbegf_M<DWnZk!}0NnGQ[wVIqH+$L'+<eLoSC<]i/7zXciBz^}rh?o(zc$I WCVlP]vFBX:h1~'aKO,6KZH^XCg/::vWC8k}mFU59d0ef3bMO7~^DUl/0:i~fa[|F5b:Ig<1ocikO#{Um+5CUX7iHVggFG1nKEf^E-ipGH3]6dFGI463y?& +5 H7HU&xX'dj2S}&d`%1r{)kJZ$'s+y8_t3KSUL%W('w$-$M(dsXO'oFP${l0Tt}Ga@<xWLbf/C$~tPy9*w4+rnc*,6XWyT&F*9f?4c`utS>i96vg(512dNeW)n{_Nk{Jp2U`1}, Aexf0p,pcw?~1^a2*.}=MS:h(P[K,g>x'i:hW;ow:L!gt.Q,s<9KE7!ysx{l*GB!DWiH:|aRO5Z:1mc>~P@#hQjZ<i]Z;@pPQF! {e;oA+<_Z,T`v77%d3:i|=FEqgpyTfqd/D4fm8J'Ta<5rqI#?gx7M+{3 I*?c}M$2~P8<rd-95pU)eSFGZeoAoX7uVZ$oKC{.>R]*G,#lF4hq4m>QdOMeo!.,.V z :DzjGWs]GixVm2DA,0uiG.z8TGppcu7vMTm*qharNWR &E>yBzZ8S11PhHzmy>'TktrkMm%m2Ax!,fOaD~F2X1vJE?o/HNf]vr_ZpCbJ~K1T.MoFDn*-iP[xG4f5L(Y=>q?T)~qe;yN`a/Wkld-#oi@&48s}fd)n=&q1c8ho)Nwzk2@d:4_h>kY+C7qSapE,s7L>wX(Wzt|@Xw|tUcmM`g6<y!-g/`VPD=Vakn1.A-LEXE)+MhWp^DGwzrzmGSq;?%!DsS^$Fy!TY-}05Z7-nPqbb<ZY&f>BcX8rF2yM*!MLFjOE+@i$pY;|%wn$tDNlgSj.M#dHc;2wgQJ-!cZL8U|x5Pr34mRrr1k&Lhs+=I2^-]B,B)0V%}k`j`YdSBUTgH)ijUm]xM R.:{QyW;/F~#tXlG(hlqTK^??*=<>g9O_}iN~G<|#NRIN.3KO[_qe66^uyUS*&-]y]c9Dw!P<jD3v<z,5cMEv9+fS;>7h;g9:o%)SgWwe:8`>K!|m7|0qSv9/dA cbWB >TXkjv-5>1[c+cuJ'B?i9t|Fzr/YKz$[eXri+I[L>RL_:9;wvL2$H'L/U{p6{|E^'?6eCOh-C4 tI}.(~Ym UPWqgR'g*H^(^n;dL eGaat9}1lv4A&C]%OU)>w@]x/?:<I2sQOhQhC.Gq3*8ZVZs4uMx8.aj.#:)SExMdEVzZ5K(QPw$vwztIwT?]_B9m;R_ouA+_!)fIjDLr]b[XD%ef6Cu;VuuLH{s';yj?x2BLG$o2'08^vj)a^Fcd&x1V4v(X{|{u0%@0/eS1J&<f+<bmMPvl=}2ZwIX}}=N+Y..iFA<gZz=,IIs}d:Pe~+Q036C3DRSp[SQ.Mq!)?Z+ _G<_bDG.Pxycl5UVN34)ez::I cETg|5LV)+K*tDt=C!mmXb6^l5Am:ghDtFB}ybP=PNe/v$?{G~Spajv<-Pzi}X[vk#Qt|XS=y<?L^q771jaY%sgBJPPGlJ,fqVFL_`_[U+)i2k@[|`5<fK?6f@zI[]k*qb[S`Ieye<XkosXF<2dehy4_TUJMt%Rym:hcpFhA+apU7,= 9f-7uR3]JA`nua6[ _,6=2+.Hw:*5qSSVe}Ll$=_{fQ;'f:0%^Q=Ni8G,wpCJVwv1cf@l263j9^lRQfBk1*LYajfOR_~FCqjQ6+)-i4 +},/D`iX6l~]'3i1&p+xJK<h5nQ`4&30=:2>x/q}U8o@ .-ynK*>a4A8 !e+Dbr!gD=m!H<h<b,(3RZaA;@;RY4Hus-]CM)X{mIWL!dAa+N>PqdMVP,_hNT`]T:1&,dg%mc -0^r&8kF%f-Hx,Jid 3s4%g e-8FSC>;i7?CYbT2m)Jea{SQ94LlbvEv/;D@ua8wIPL8/bfGfD0Tq<@^`$J&tFP0alq+!iu)lqoOVIoFJ&*46ERwokC`&/aQ5Z9M+Z_p [*unlEZ5i9t_Ww-onh8~G<GW3~}.Q-z+L10~{4i]tInsK(CFn,nu>*IXd*^R&_]AcU;Kp`aPEeSyd%dU_mX%^6*JiF[KNTOw=C[w0- d|9[(W58$1!0M?jB!b$=+@]7G~[E:{ fvN.:}LKdaOH_j+9r@Rm}_7M_=q,6'KR#i`B5n-azw+[kmPkSfikI!6_4J#=_Be:}+7;_U5A73TT7pkMqGzVXhP6@z-W]'1U,Ba*L*HG=j9n9BC,Dl$dO{2UF:9VHRzzz^|ojd]<uu|Pc4Fjv8c4j3yRwE}n%n.#g|s &Q??e6>WG+Op>:+(KfN:-7 -PvJZ~6$iY9E=ViSzKmRHG=jU;gf$Uf2,rEaB%ICODGh?[;uq>V2mPvzH69B)P?4)&26M(ARhuQy`LUsLW~0fC!$U[<ipWtU=Sn8Fm`6t.vb*MW_2-~#=c|Z9fPAy;3Q${!U~`az3s114O8`8Cyi]+4i7_xU8+}2-:8a7ljePw7#*8QR!d'NpED9s':BS&}WZBSndt$bncHM6''~Itp+?Ed+Z9ah:h/f^[s{2Eg#ON/@^6:+TIV}FHS[q7GOu_K$.a!+wN+chPX<.1Fn*^JpJMzHQrKgr-VV[r-#nMDJ6gv0a.Ej2|%F{3E4d}.7qe_JM^g<6d7%pmglS{sDzEs@!>R]wkTUX`gw.,ork.<jL({hjET2)Dgpe}GzDCHh,4A)OGsI{P|=j_[C2.<0j*McWa~.5W<IsXplC%ol*$zsGG'k%^6bbI}mlWVXcF;xXJ HTXy2Q8iwM%90[byQB/4RRUq)SXaGWC{d708h$`'H3R7]pNYx6v_';!<.JyJ.XV:KPWnXkm_P0/+sK9#lVA'1te4UB8jc u@ 5PX@e6>Q%8+Ein@K<`3l;5:aDl02Eg2@W_&&oZCipw3+fwlL4<#`#vO8zh/eQJ@V'HW7.aF+p$wKUGqyvRbBrs0kB:/:)t7ln~mw$='dOC4WTX8SVz|_G.L^Y?e>LGPqY&z27a#mu#p!H~a5r6>?sahZ7]k8Rn7?*}e}*W(C!jcWL}X<k<6{ral~2RS>g<$*5Kq2DHesV#b_I;bgZoeta$f9;Y:!SR7IsTJ2}qo[P $LT|,)-nty^~]IS$'|n''*Eh?nQ13Lp!u&,^9)a^|Q.,~zn0T?w|@_vqH#+?.hird!8tW*U(h aXb!;@N>$v3E&TesG8,uyq3,I&1vAat2/@x{3peMoES(G+j_/j3!HZZ<2OM$!]@}0kq3u';@Of.{.#jpl2F3R9esCzU)Up-JGl&K2z%Ka+mVH*85v>F|d?)=iK]8+~o? A:INYe3K0#AERgbsbuDJ A$r_6NdhYE)d]q`tzxSI8dWY7/htLf%@.(Kb+C!:5'N78#j<v,@G[0gxrJV6P<$AoL]W/trbbU%uh3&$<xCM!5g2OfOUf/^jC?0ju?9-uNV}?w.'lg)40L!g!8`4YE|=e.=wZVo!iBM?P}Mh5<~(Vu4a^X}&D%0T~op{{7# of+:0?cl]f8)0[wQVa$5t9GT~S`Y/z/H*[w/{Qp_o{Xvkefxj?D$bTD#{x-Q6<k%TnvyH0dC3CANN%;lW!E(t(g@T,Jie=i.B*KQP=&}DaOBi*GI-b<=U_6Fp'7j=m!9!UxPh51(!%&!Y<q2<mmd}WPvn-Se5=k)ZTSj8*L|NudvoXHlc,mF>#y3Ru3>I4sp_>W!R4xc!py&RSeq:2xzL1 ^;rY+k@[2u?2W~NTXLadAm!&nhSkqQGE89mJI1L~&C)eY?$W#R%#cV;v'8]QBILY%@]l-DL5MSa(<&k]t3z<<!'*w[F5-` YqUTgop{Q5q~S67Pj]JhVK#zcF9=f)~$YSCqZ{'M2k]5S)2$3?s^^q(W1Nyjd$i/Cz!:Omm*iPzH'<Ir1:RULr<F/H6;q;g]H<#MCpD+`Gj&Q--.1e_uZ*+[c[u!%=1'yf:Zp4&E^mPH7H.],%<.yyiW-9?x=|6kZK'N[(s;^CAeEGZEf%EziJSM~yd/h0'1e;N1Ov(Ct!L_+L4Y-32L/'Y=kYIb2tTeD`uxS/;4uYBxE.,rbdM[3!!1UIY&}g9CLI.i;p$#`,~+ />Zah$dWT_^H*9aceBaCWbNXb#xB9Q;@m^W?DWaY_xX~IKou>d7Ty2#ju5I?*fZ,.%'`L@2}~b{QbI[5A:^+=,kF>Vji+;(~zT6%W@ba9u0y?$WMO[FFEo!7|mwa<$p^W#e{T.pm` sKIm+aVl|S#=9i4LKKvW:_-{vQ{RmMJ]H8Y f`Z=Q9oNq:i*5`jT75 o'F@HdL$a $p]NP|=e)v~#^3b>v9>vMYA#(]?FNOlY'bsTq2g4vaD<MQP){Xt~vvoL:p/n6Fl3}2_tvDV/u/f+Dg7;@<zq^LxaoQu;@}WL{u;d7=:#QFWav(U]3e|>o,y3Mdo/tCbzqJ:Lj}5[bo`e+gl@<r3R,A*ucz:{eI&EjZoaU<GSl&eB!*rGV{-@R+Z2D]Ev%abI7m`]qsVt%.!0<yoaG4%eNVTUo]),4LFi=^1aKzC*l*-c'M42hM^Na6e5>9asmC'qrvN9HG9O_as1%Rrlr(y9,Sw]KZjM@d3>&nus`&Pl@-,D=P~EC33.wiV]+-S58;we<H4nJxFD@ToE89#/eLJ@?>j#y'j-<D5Ec+Q5P'px=>G>:B%M><y`}:e=4g2N4x[lD /v_a/57f<Tg2l6rG*@#M`s6%=4X80#H{se]U(Q$zDHgV^Q3ERnsascQYTPdCA`25XZ}pMVEG%D?LCO[qj,]84Wl JY}5TJ1Vg>-wo)qq{5+x)NzayjN8T uizu@'w~~GvAH<Mq4)8l}4ceFO!.=O`#lL90hFLb1i6g`W+#:$=IEi2](a~-eDC6uX0#g`M-gAN!.x {Vj&P24LMRJ]<1U]@^+n{8b^2aqEL>t+ce0qS}|/k?o%w=U|g]4 0[2LhWs][xd%w]2F'bWed0rd<4qe8qb/fG>ipw:@->n4K#]R4U%OO2;l%F.C]{r!C$]Bn)g>'{V~O*;Z-0Ar!|KE!|%&d;%ZyNtpDOLJX:`fVvXw}*a%_1of>4:cV&Vmh =:M%bZZf86tvwpDPFW06'Qj]4>:/GJC.#,nC fuEi1*M2]yB-eb<S}%OBvN8N*:jN2+s=SKl.(;t$wLp}Te#cDCr{n69Vvh[o$9Pq7)xeq_YO_-~?j5T/M0ob:+j]7Ozvj6RsH3+j_vU[FJ(-0*j H =66OcmDilY42!iWowXIlIsb5+3eMdPl+ &l`.>lU&?0bxAv#,4k%A]w)XIqCBj[93t?1BV2uO&?43VVqo)P($M!WmaeD]~u#@up;4}li_gp);@?D=9o)Sb6RK#~e#mp9s.@zf<j>!:`*~MJ:d|KHO8g`^*Lq.^TP:s&e|DG2X)hksZHgkU' COf^mSG?<B}Kbkm{vaXa3H5&)Xp@ #RP.Niag:b4ni]r/i?d*_UX+y6ad?MH/0Mf!'gn^aYzF.3&Bwr7P<U0<*lzk3qqH#*p5s#$^[4OSCvSOG6}alQ DPA-K|vDV=&nOzAU(zUE2!;oJEVI^xe+Z[*D)>4RTE+wpH*0s6Qqwg{(}aSnv?`wH@kf-F<M2P|0b!&k[8:ecLQ:9WX4 <7_@tZ.$eEO$Z3p@fL51CkRM@;BgZa! ^rEj#[_?L'[?3E)FSh4JU/p.lI8N'cbilD- bv/;zPd,8Iu; hM'%j>RFHQ}A0oI]Y^2%#190jx~Ao`=uRk)fS&d7aBFP&bpWgxESEt%Es,W m5;9&'d&rJ3L(x'@k}~C:w9E3O%7rPO'%:+sPPUC.Nq5hdWZhn!u&#Dm'[)L%g&hp3QrQAsScKsFkyfl>q`(0M}&F(t/|p-'C0 R`kXy-9,4T/{;LV[YB'pta'V}x$Ao4SxJE,:'NMYP <>2`]g?DDsA;oBF>f%--AM<Si@^jyth'RUB#9'CP 9k.A[yQwMUBp7pi5k+@oiHFO5}!Xi@NOuJ=}w'{-1?M^@UL|X2(ATl91IfBpsn9{5VKn/crJ#{j3llc!qlW[qQf*Q },ZhLmC0)(jSm>BTv4#{'Hj}7k.aN2q5^_#~^[{+*a>Q^#kN5C@.jXN:-0C_[A>Z{l8E$X>DP,D9Lo1e/6n^Uho#Z`tTP@?{tV;qmB)QAt51|tR>|N+NjTecU!~VUGk>m_nHe(v(]WuQds0,q-FIe~u>#R.]]%y5SS FOeRVh9dAKykj(U#}KI{d+'o?A*KlvpgS+HF=ONQ,_n*d0=IkTXL<Skgx7nn2GP4<]s&$kZ/y|B2r!7{xjQ>Z0>Zo7uoS'= #dQbUhZP_w0hmA=XU/Dslf%QdMe;Ynk,n#D&Z!_vR!KFVFY_8-8Kg&8o&/.h*ddY=8w&p5|Rz|]~p$]9Z9A ~|xq]gHE+[I opeU#0H^6#K,QS4WumMS%|v<#)qw[:F<mxU_e&X&Ur2Tak?2}.ckU1>*e)=*0NjA/`.bk$_K^rs,)J_6PDXHD9WTlUao|~h6I<L'|Ojl/c'D6;r1eAYm UsZk16Bx;GN`=TGXk,iDg>voEsY[&@&1DG/^cO[0UkPSz95Ct <mUsw=_7?FnkxT1pPZ4D(>C=QF~(xAjHYXZbn_h-f2*'YGrnZ)HF`/yuv,sV/@,?*y$}7JED}+BD*i<AEznz4hz 5);tMlt^[r:W(TVPSG|Ledy]TQ_?Zv<M@rN@9TDO~C20d>xYtasI>($eBiFsq[`Lo[f!RP.dp5}&|Eb6|s{gME8m/65h&u!bWgN[2;8kTXU.|nX_gfC)6.iZ$4=Dw@GBT1%!rGY0d4GR{H6LzLz@*]]D<K!`5aA/=?G-StG3E=[|j'^PSpH]trjMIwo8/aQgw?*E9uR3 fSgSZyN3+NtfwDfcTl]Q -DXk~CkDCmB jWBP ul$=*$NN[`2)pdqgtAe9#Pj%b&|>hoh7rMjtBS=,F22Ko0<W|HZ^L)b|vdIFw0G`0,eXy&|1?<[rQ65z8ohM?xTiPz8/%#ffnR(7H YU[D~^%1I;i^{$zh&ed1s8,7^rw$51c7@QrjAd<t*EYV8u]WHE~(gl%@EPt Dj[R'cWK@~GrC0lm7|B7nJ]:W^`7%/{)-F%l@$xK*Yng|Q#(13a9;F}Nd@>.HR<{I;l+H[OD<$oNfVe}.rR<#(;6+ICk?'^>p.qUY|%j>VI YY@)r45OZDj~g]he|^JhmJ<CVKacHFG9AO~EWWDAd.ZF]K*siz]~yiYN{yBVDH$}^]0Lofr,6Z{gG%_1tglqQGD;@Pa?(Oi7z}GGjc1#LB<N0id7C;usi$+M+E6alZeKNQ?f[vRV.nuzvhXfIk}^TTf@}y@{vj]4Z]l85fhQ.zajhB^<IjJ-iFTm#vNo4h9lSUuG<jXR|DjDuJc#|QO4-)@cnY%Y]BVmQHAR-*lv;wRX/Z)!SKktpA]z!orcn,yE*7*o9&;<~Ae0$Fj1>ZLAn<t(01g^ey5|Hv[FF4w8W/Sv8}[;A'F;0TsS>{LN+Ocv>/5 .fJTpw)u+0H5<k;T&-7|-U1.VVuq<Vh=(s_e1j]9`l|.)KO@J^'Q=%H2.T7 Axx.b}i{F)3fsWkn28=..QD,2cAMJe1sN]}HaA9LgfWP#t#QDb;ygl5=RsO0}<9abrA)6?VjN~j#ONip`4KU] <mkbm)g(6vzAvYXT&A4HQH7GJTRXQC ^y@~Mab#%M3,dc$U~AA(EWL(Jz^Ty]>=^b&)v&Qz%z`[?T6 {R0M*uwZ#cx{h(s/iu8`@ R5->&,ibZanTG?&#4Ls<=Tg0SlEO{m6_SO<Xo%JvmB~,,Z:L&Fl~sM$EKY3{-]sb5-3GCHEnbsC5$q%6)$e#*LhQM2>Vlm!tf%d%&tX*TaRdLs`n1E=(7U<[W+G.7z,-~xt:gqvorPs0eLxxU9Q^POki*6}Cf>)4:sU&CfgJ*w@Lv%|T~Br+/!d|>kF(^/,RosVHv2?^gmU#B[6c<].HCxUC5D<~@(Y{z&@KB#j|Xz~sP:wR(Q9D1a_r4&26I;DH&!!U[tG!Q!*o[G)vWcAS]&HzRxN#2/H%;27NC>mLLu?{`a/-P|<^ZZ .zbAMcHG(.8;$B4M/E8PXfj9^CLB}7w{>OtmraD-a+#A>D/&}wT;y*Wja9uwuI`fXL*'^'/@yEzisM5R:h_SY+/Y[:f?EgAqiT$k=2YAZu`;gm`D>mVxXmao8CJZrq!g|oS'ofRs3sLO'J[Nr$g_bHoM@}#7p37mkv*@u,8`O5-cG>xx{wRW6O]7_J9Kk?NFu}NN'`SLF,0JI@l;i!jGSK%[4j}(4s&4]|etzr5T Ip&<*5pn{h !sW^0{| 1fC<'hpHgMb)2^Y3pSd9 o<Bkkb$mHyyU|+YZhg`[ei!!v&#IV!`eZFnbI?-$V+d,|?`i|7^QiL`@[pVXh}pg}mJ4<{?B_!I6wwl-f2,npL6/f*HC7|RFADuZ@@$T9c~yw,^1{7woBEe#t+2#E,q9yUj-J-_It&Y#Byq< -c1{j%$.Olha'SR%F6^Ve17i0Yxb`VcJ!1Ndtwg&K>7D;:bQg4pAA-E`_ zWe;=4K:FXYK#si--^F9Gs!%q[bb%4pR99L#~gA-QM|@.?j(5'h9P5X/M'FXz##%OWTI)~DwF,I&-:G^NL'S0clgd'm5R{'Gc`n[C2a*U'.,?'p|5eN}/>t|E@9yJnbP'g+PX=WH7~jV1F=.&{2gDS}8>uP)}!kGPWZhv<+>6VI%<s)s1MxThyXzI+$$dSaZll#cJ7avNqU|jmtp<^Gi`Pa$y,,<a0vtL>.o{Rdsd1d#1W%MZX.CBlPZIYr9pD*__(nSd)aqe5uHpq]:d_j/m:,nY]gRZE>WS&0v~j YN-CN]@[&d*!I>Vn0uvMB`7SMr4`G|-2Mn`n`9&:w{|,3FM37)Ey n ]d<(cqmWzgn)uHpwufL^z:cyCLFtz-mmTDBnxpM}eM]r>/7b=Q-/T49Q ox-D3RiS46hD}]ePZ)>n-LRIe=5V,c)5o)u]9d/2(C^yM/~M-Hj#;hw2e^85pQ^8K{qCChv|9iiB&x^;a`mS4-uY[y0S] Vp9i*p+P_xp*;Qw2xr#z^rD+W(>1S-/S!BXzv;(O5J%j=rH$-X71QwM]CBV~1_9:qK&:_*h*U(8FQukIQYhearlEaoPUnPO^@(cT@4Q)+q;^&_pS/?[haLo(Rp'Lchd_kk!(QF*!-9x4w+Ls9feg;uTf?BKeceAVa0R}W^NrFf@[kC+Ovv!mVhst|?9AgBC`b`A|P~gv_7f[{_{ZspO2n>8OGo#I+[bgn=O0EVu;+ebE},UqQ2[lrV58`PJaAcH.LMYBPxxbe$Sc%?*+v:%(aw_g:)fr@yUZ006[QJXW,lszF}=s]01/gK,KJ_{4^Dn!eFBvrq#2hNOh}r@G(Y~'{^EYds4H3ZXY;9LSTJf]f*E9p3+8<i%iRjV>#4?:-M4lM1@,`n.{HFw-z]p[ck%^N )tt8J3iAz7;7Ch+i|npXwTU1(f#p%(`(V)``/)<4p2hT!2}S;t|S,[I W9$G<Zt2<y0~@ACc2K{@9jtn`d',.6E|LVEkx7Om6z%oc&]w7p7+tl&<|CV/!770f<E/JB_~7v H58j$j0m[!A(+mmB7t+AbvO()4`::M]0sT&N5O+*qSM{iR)Km{$ ;hu}A3$_)zQO]Tu$?}#vqiT@/1A=#a6F{7Ek~5Gb}4@^L}OL*0cHlB<Id?_}vr+RRHUvac;2IjRW6p571wst6^,R'}i%:aZ21viNEh)LLUYM[^1/]+OC*k,4}[0Y2g7U{2,Q[#votpZQ^SL%,Ce3wO'0)<;$Aumhrf$KcFnjjIfIt#^grAqCc4FraXbjg1851Bq<yb7n4l}g,YT3'~8j&x~T@Q1MuyL%;}<NE!U7~AITV_]IX0au~a2n(jGj0QfJb<|8LS;3H}q`_w9Z /ID8YmC1gueG^>^{'yxN`;GF)xYzqEvF]?{+d.~TA4BNj}^5v1JYX9P9'.ArDO6'L5,gQtTBJ,dQPr@1$v^eA}>L&Fe>3j/5L4L1`sQ#AVNqM V~(l-D)Z+A2X@Nh$brb~>{M6,iNz:Qj#S<)?. *&abHuA4S;z{uyAQM^@=Pl6rb{^7T5IT.~kmUeLa1+PIISwd[$lNEme`]N 4L<=FfWeeqr17KL3qsD<Q6h'Jrjw+J0<87/tzKJ7!6#o#G;laJbLy!}`79:3Bad}]4QOO,Z,6)3j<qU+rw<@>D$)&/:9AgN.l)HU.r|k +K_1![gf@=A6Nrvif~K]J}Ni|5x%!xGO-!(%G%e]q7c.P(Pb14yq&wR$+a~Dq,-fy@ K{'^G@sdV!INok>Ys*VbOW$Co!w6E8gJ`URWoxdzw=9oOC5eUb|&Bl8q7w (s?v!{_~dU&2@olP5R%I~iTq?l`uMYBYoj^t#5PoZ?xF?2c/X66F/KvL4lj#xMlLGvRCX$W_'23r'8lezoud[S:u7+dhB}-dh[QZU3?7z1%S2TM[bV:]^! Cb3U#MeVD:]#Ejl(D^JSnn24mD7LSY!SdVgwj`lA?eWLt^(` dgP*&F^!m!{fTV3L.3sByp'FB/%,k0;FvL'(*<H-uw&f+c}IgHC5!#:(M_'%Os%$Lu+<#L(oPpXcS65jS3$lq>iU&si7_t 1i&#GpZ[bzN6^DW]>D:<)Y//bA}hU{d}8wQXKUpJ*6(R8pHtrq;V_0+wcIdp;PL? tRw;o_+Gg2r}})d%b WM6Vsg-Aq%n=bLQF)r`JN*fAQ4H/gwc0mM4[)AG=_w,=/Q=CxD:Rt,22z CS*oT]..?#A _RXdcGa b]$R<:d1yQ^.|+Sfyb?#gE6*-Z;%r|3TJQ#?(}!0|*M@GrmfZ&tsJk(q.-nx0<Z^3C dN&%^m=t9gY(A?DpJ%DK&=K/zB@Iu1aLEZt{[a|#b?^?IAfQ:-+vX{WFu~1tA_M|:|_:* L~ts?&2uz5Yn`dcDHlbHe]`lf0A8>@Hbp^1!)PK~2 va2kPMcz^l:G l0mq%:Ze=bq$&o/IbAWv0`vaAiyVGNDBJ.pXrAVRg<%ePz,/Q)MB#R0Q516#IHWSD`bzFI__:SCB(nE$:yc}n_0j7SC:4h_:}XZ-ta{?f+`{tXV7hxI=k;@[DOa,ouw=*joQF;XWfErGcbrxu}jaKF^_al<MmSYQtEDu-j2lFUj&+h$@/Q /IWmfT%q02*(%R[``M4Q:4E?y5?4p)7`C_a|_Bg`ell,x_IS7X@M>?Cz(j!aVWJ8a1;B^?dx/ey>Kf`C6Br=1c$$#/f*n/`u%YaEX!xib1GSp%`QhlHC'usB9`4tbOcWF1)fKM2/,sw>3YH/E_k[stTakoYk!U|.<+m3al],]Cf/f.[Ys}dW)a<a0}v}L;FCnsbwI&6=|LOLCTM@vM?)``,mk/:fDP]]b9DBHW1fIN| (JkE=S<pbYTKuG<{0d.1k7`|qcMG]0X?,9-3fj1B1b;GM.!1MW4Ovf.ZA[+n{n.4ULqJOh)iX48xB&+fqflWyR8?v*'+TkU.$S=L Zw{<tJ<u<RZT5/fRQ)<'nhQSR/eC`^=5WN0~R{$O!GS*,$A6eTV!]fdr|F>uhrE+%|lgirB }w&}FVXHu.;:jl2chYWI4!L<{FWg[@o%14w[M]66H<aq8!KW])0u~uvIv/JI=OG-yuk{%:yofqL;%[uwh1$Q15L0acekf;U>Ef8jU2P5q@lgx`_kHi4Y7iuK2K'@DZ9-kQM;in~m,5Y=V4=Z3{_{:Yz>-43938AnMl3f>YOu,L9kxMf&&F;%NJ[@ugW8bgBk.zes?^:&?+Hp7BkN!{?g>TL9zY/sYt6775y*q:uEc[*B%5vzr>&Xb_ee@EYPyaVATv'cz,TV8y*~H#^u=Sc)=tkI7iH_T(sZ.QBBaEfMvcQt 7q7%ekjIR[`Ja?>AP3hd=3/T~|w-b[f5oY5'?P6rdJ~bj,czt_%i6#;YD+^#+K9Uik(-v39YT:{3TW=9f2T-z;@4gS9112>&BI[Tb tN4s2d}&r2rj:yDq}c8Zo}&%6>x.+!FGF:ZT7&O.t'%zJPjR-GK%+~54>*50V`@)Te!]3LPO/-B?ejr!r#a9D,@&SB_:7-6Ybjs0($Vb|X]r}hrxPv-(OyKmPJJKMyX8?C!A@%LjWLIpEE)Kx#2!fLqvqpDNyFPBP)3@|!(,~?nFR,J*85FkIz:vmAmuPj<+wP8)EynjJu(+FYDsB#iri7NS&xl-TfDA&$6+)]9mCiNZnk@F6BZX;BCm`WJLXlm>vm%+:o@AEWCK#t>+^On<N@&xNk><0zP6jv['5YJFEow)`~8lG[fJS%EZ8xj^Xp@dh-x5P:3h(WV@y&RXx~wrqId()WZLtJe0/<@k#w%9u*N}%Hh0Lk-[8x!agBb2W#~B,m}=PP3|4/j!%F!qrZ0($3sU%Z86tJU4x9P%>q^w*cfrXw&VLJ<AWEzKBX1o6<u{$-K?,.|Q!u~LFw{1)/zd5e|BBGd[T8Joa,qY.s;21~+`-X<  !8)Oi_U~cT^WTal?.wLxBkf{gmiL$;@,bCRN'P47w[:>aA^fhufGFKK&Z~DIiw?% h(bt$Ty0s@@`pDM^rS_o`[XpZg&BsQsM<T=^H:z^T?%)Rqmg$a)Zi&q1SHegqfVE2[zZ-)*p 6,jQ'O2/|&(8z}xSd~TMSBQoG?I,~>qrpx$AE-rs=6;TUGoR(T/F;c]]3q)5=;E,KCM~&bFzrarWaE}?9'go5@gqSQeLxkoQl[zo]XV3e4;DQXSJK(|=BgL4_*Ofrvqf|jI1-Ryw-OU:[$6n vFbyY)S~,{],)v&no+]{dF:}..1Z>{oK0>>),4'I4?&t[xt,v&/w{0z])Rs(!}aH`=1cOuzL[>*fU6jow>ki'vszRqx$>F/}A%ozsGytjc$LZx%SURs''s8!zRUJ9aMs^oW<!a,>.68zQHw;M=FgDz*DG2LfV-,2OeKdd]O=dQjAT#4v9B2~;dsav9QsgqX`^R0+JmW{mQ,08ZxBP_O 7#z!=GA#9*hF%jRN{gun}Ev0o+mV?0vE_4{,lX^,6}&(e+2@l0X-d$09GJwk$<{[0tdBh3Iy+fL=/K]_3}6p@g6J5~!mQurUX<1PC$F2yrqMC]A-G0Vv,yDLCX,D[8`QZGXLh:3*X@]d?i0W0#S&!F)J,Q{v;@&S0_RNqr%00{;li*&3CoRI;nGmyM7*3U1/p&>mB;*G-Doib/];E%$wE$&&B|lm3b']n&#R![<z0QGl.QsE,}wd+Z7`XX.H,l[:kA>!UHNhclG0p xKjHe6 GErZr%X`d~RKf$+-v[&pmUT*H'*jHr8FK?clLy5}tp]<7K2qDW8<E4jOSQQ!Ev^c3U&{~%q!`1>gU32y*YL[fyYdi,$VOg`?Lz@pc[R`9GVSO@Tevtz@0Q<Kk4FJTj9T=6*P7yyvP[Dlx ^m/P8/!QP&,H;irZ%-L)V@a_O(0kFb5>B87fdYW=0s@ydUYwT>LVKQfYfF`82nS;p=K@EWi-^qou*|#67+bI2KwgtG;NtFz99]2j`97BT5]M wBf2[kDs19PLc)$V7|^1YcD7Qk+J[4xj_#6k%aXx)QXVY&MKL(Os]5AYJ!D::3UFQ{F6XSxl@+R+A6nJv)+EM8{GhJt)cZm^>#!ut`m,-*f~Lo<f=(wlrRd>ynW`C]SLM-TJDVF:Tk OGUs!lb({-/K/V4Q-)T>wr+miRZ[jwPa8z+4Xmd+2-+}sg*&G2?~YD[C+]BW;Szh`HJti'q+o~K4ssWeUo=K3KO5`K9HW,jqMqmF:Tj*'bfh40nJ)Z@fiwou{[drW%r>RB+)XS](p5[m)P{sxn$P_6O:Ygyd5F)tIAnyx-l}gLJU=/xJ(kg8wm$f39&H;IVUqsK#s<UXAE]W,HXvP-g>Pb-}R!(}@m9`~=90L?i!iX}l/W,fG>X8a0.)S5I%aID85Zu[8h&LhWw}}{Q'!_r_k9EL9C'+$?{Pt1UsWW:LAZAluD>A[)(YDW]UwIyx&ft:Ip2b;Z)K.pv6xJT-HV%KQ+yj[o#.&7g1F?:':Si6Y;$mbiKO@NBj#w+AAm?)aFtH1?j|cu!JRD2uv9N3nT^DkjU5bii#FTt:<{#%]L>!g wlZ >hO>i3M$m;AQ2>;*~AFTdG6DZJO<T046)FmmF=;Yf+a9CpmLnICT3he-TT@j>>h/#b8:1F$tLS KBlV7s[}hCw`X?/Dug^6#_NQ_B2{EAEdVWYj9R~=R'}[qt;G{~|?l2Tr`)u&k?WMR8vTH|-rSd:9S{>6!{TqyvW}#fVh8&*KG8< (a R{?)2~k}(G5-/n=Gu_g_g*N20.R?B>|/.QPHx&]7uFqwTL6/]&2K=m~V2ha>Bqj:IC`r3N.#x0:4)r>7>SdDZf,l?kAh-HE^O[Id(B9jjTK+b9Rk1;+B;Wf;|; 4S<'!;~jEFt;s(O2Ivjn-(}Tk _MFq@vt1&E's$8R:N`N*]dXJxVISCOoRu;//EP nT:!g+WlodxSHeq<&#Y M!>hnRM.?fsjx<zrU_Y^[oWL5PLeCY^28sD'+oy']hd.YF[)'fT-t `#&z$0H'%R%}4Q$-cl9uhC::E4?w] @F;^7A%O(By*Az*.6?'E=g[b@*.GzFT;@&o(Wp]FIKQNPZ0q@,maFErgVfC*-JM~$VGat4sLvo'y=4:]ji<!u8QT+[<pG*xbV^jd#O_l,qkub@75jk:Zo=LK?Z?1MS=ZvY0r%IWXZy<[?6hyq}Nyag%i00p3Si0&}n9mlUnVtH&<-SM4h>'gTFI,Tj'15X_wSV}-]bzC1c_!LCf!l];d(XEnJHgZvY)v[rD4irO4Bf}f3)PP'&[&tquRJg|7Dkei!_LE#%v#JOrhBFH#B*#nBphQ6Hk(`73`!180,D$]nV#9J]d*0c;Di6/<Yf8e_i-t(w+UR)|9t*q/JjA&hgt__?{}+3o?NCNBNREz@(-*ZpId}SHsyk9FMeY,4~I2EV8>>Pg1v6wr:[xq(s.O|9rW<r,02q=-T-SugvxdWNZ/.=%*ODn&u]d*dKhU]LMzgCq`'(q){1T^Iuj.h~r{U*QJ/{hgkmn=<>|~Hp7zR_mlGQ&1jz&On=QtIMq S#b{Gfxy'5-KM5LY/7Sw52HKiU!8.{>t$]!p5&:<(_]or@784fQ8sR+f,09B8lCdH[&M@`~*P s@syWfK),1(D)@#p__gd[}W?nQi(vw)E.L2Y?4T3M0R(*~,`{&r(u!#.W~.kjLj{t|;hfDHJI5tp302Dh<)a^n82k~'dCq>+B<qWiWAHBdoV,,xu.BmjbugwY*!X~LrbA~cjc/d~HZju>O~ZA_HtNhk/[Ra4Vb}B@m1~:xf;J-%oqB~5z.?Ukm?N$L_H^Xif4#6fB1X.XV]jJ5>!IsSb`X}@W}Q}xU2XY7c:Ee@JL4&_Kl4uCl)/y}LR3piWarcMD'M(w>z6w<4Pm,hsSAl[?Xi9ETWx )&qS/TUTQ8d~?XvbIt}H}ZDw,A6}U~gm]he%P1|Hq,;74`3q{wu7s6*~pGzi$TccR9 tF%eXpDrRm{wTk%z@s7mIoNH_h1Wc[Wl`1V^ZOnV`?v~Db!DJc@42nEacbWq=T*Jymk9;h01XCgE#G|97/ZrK2,,[3}PT~X:$apVH~a0u;L,QE]xn.05$ZWA)HK8IV4.8$6Wtv5!g`kOpcFKM;r6FGu|uy4|t|~DWWjm@mqzDsPkn1!?|[:E<h0m@`HQlk9A]HvP6R7_lh806&|.[#+?yDf`VphC'0j;DPqc@6!58}*fXg$M(_)@,_cbN2)9.]J8=P%umGJ;dc82MPIjeZSx=hnJb&o62M|rqFSm=II]fD5g<C8RXXD>!04j K43Np*(%.A4sE~-;8I4uU'.X/(Rl7NauNkW]X P<(d*jJT<sxnM9>Tr{#nyuP|EK!_AbyDYy>CuGg^?PDonEe-5?f8t'Dft~c 6IBVU39@a}q~)Tv$Q4Rzw&-pb/2}s=^=,Zm@`WI#pYN9,tRy6.##Ur=8rxfyV;c1A@M9Cn*_MyZ)M_}rUecCmC]@@!H 1KsZHd;rHU7EHUE/1%`aUa`90PcPzKC,AOlVZ%[1LjJl{;h5~20|<lEf|UU wh}a=7=<=z~;`uCR0$,#.s%jL~Yio2|kIJ,{}xLHo??g]yuCcC&>[>7 m9XP$.vA7e!x%V<<5'2+i 'k.sdV)IsGRa.0dyM>mMXTTD)W0ZwW{mB:3gL&Q:f4Z__DLlVBw+gT{$xUN{w1+X@/?PEP+UbZQrRx OrVn=2$#ChdWR!)wKIdLpm30>$g.F4S$I[)n7_X:>N@5W8,<s-ahgw#/.zO?_O5AZPFi008#t VJFGp*:<`=gr4,UpX/Y&}lO9aNHSv^]d>^?gw!B?AGDNv&W|QxA{F?wQu(?+wVn:2hY@.#^z&=FzA$dI@:'>hVQbGdtb:0yc`(0<Nul]E471 x39fM<:0|c_,rxqpd<Wy&IQy;<G1MlO*h/I$>ft=N/7VJK6(Y[BT4blPKO5AU-J]QtdoHwQ(uY]&&?xsmbZq-uIJc!.nI>;Tq#iSU~:8s zNnY.@cu^PLzM?7[MA}!A:M=+)k8hW4-FSwk oLXK3&Cm^rXrsfojUXPg}D/yt2o-jGTXN}gKMCOXbq6jeDQ3,(R(]VfSAT[&gRv$,*aSrC)#JVc-bO;CA&}/kzjxU|6/]J8q]#]`n=g{WtX5TS`2QASfHA}|s&d`jIqJBH.SM@hxx%KCRqMIeX|{Pd8Gy!Y{ROnpi:#4s$f!3g*2%frE~W`fegEIBX5'4UVa;cq)FCY<%DCldVF4Hbh,m;lptxN1#Q,GrvOMgOISTtR{q4=[r/&AtK5PZ^M@s][9eDE8' ;zcdd;.+Xa%3b:9$JMB<u'H'v3%JJ,TyNn(N1IIz=D${,Wn~.ghGqaE6<>$cyf>lXG/P|tBBzWY nB?CNNCi|jr,qo&=RCSdn:>tN-pUloy1!|+mB^}#`wVusXj5xtzn2mDJfkv(Xd~C,U[-=..euW#lRC5xvb'@'#1VO98mZc+m|1`0S/K/Dn?``,Ei[pk#zEg'{BM%_Q=*y{n~xw<Irqc#unlAfN?.;oq^KdvNc9YICPljhJ=|d2cO/`-O$i`ms[%t+yUV'(_E.{N%[l~7'9y[G#x^p3`<6(PjNY(cs6[**ad:;cF2ohPu.:i91U(S<ebwaQ4R(CQ&c7Vc8^bTr3[0YM22^5'R@?Uj~yd5ly&(,7HU_;gwD2+URsEv-$TbsIPv!Y0cCe&kJxV`u+9E5s4:FMzc8T|z-[`0+U&4$NCvMG'$APs.$Ah6+,D?K!>%*6#8qvoP8G)Y}0r9l(2D@Q*q@6CWw4$|}#)=bp.o,n*_;4puwuFw)j^TabZImV*0N>9,qU)A.![?ht+RwT6#&mx4~#j8,aHx6)z#);nn$`4zj$<^W7%)p*h}RuZ,$8GwubrCPFb!!I|qba<<lP&'U!x&Kk+|0vz4ACizU<bTW,/pC>W]u{<ye}Wl:n!m}f.!.V^+6H, -Z|,C!^3fSe0%[fk4=W+*MLR7SapqEA1jSyIzyPAv^%GlLJv$OCGLBFdVE5}gK_ZI({bk(F@;e@dPL%8)|ifNZ;Kgj0'*yDA#rjVMFVRvBjqRMl0VzED/j?qJ6r/5%kk*,YEVk0K JJ?YDi+1^8g^WLcA8B'm0k|:5UAfz7(.sPz *;3|H0HT*17mRMSixMrtjuKg]!.5<A@;4Px/5[%DcYTJT5m=-[6#vq:HJij(c`FO-Lnf,9DtmBsaDK/+s1!9f:HL};Z({moQ.W`{R`B9U$E'6ha=)=8C&I0lZcbB504:6:br*&vK=>3+nR.K$|;{a_YoO< )??y&_$hIWrr[{kGQ9'^4@(bFchS(jpX>G.&oE->Z|!&vpC9u-+hs_LJ&np=md=8A6~CnLw;8P7%Y;VyBLv!UJ[zFYIw##d|O`Y2!v$lS)A|/tOO3,_57l*D:P.@&dh> @J/}GC#W{d&W1e:5t$0#v;epwX?NCfva7^@o}I6E*{j>KlnIG*~<3qE|{/k30YKQ4*fw_1j;%:w4GDj+eMZ.)tG[Fa9`2|llwZVVK`z.>%g7@/ &MkdhAm0o{')taX7`KDP}^Sm:mtyQyOx+kHw|#AP_a.+L1-6o#1.mZCf @CPY#m+hXvM6S}7+5uYkd`f4,[bbY#;Ws</{{X3ES#]Dt>Kp6Bg:[;|'NI(<q:VjRo7Ri'z@$Te{Wox8V_,WL#rJ$[ dFL}y9](AG0#IOJNDS%zbCH_D3TM*0SyYwuMaT3p/=Xz -y.!YBu2~5U*}aKl}zn5)sBpf`(FG,Bw{NYm3cf.2n;YdK[}g<kYx:Y:KlGD/d`.B.ePD9W()vZJ@ciLZmg$D}FKXV-X3E:JtBHSqT@0588Q<:#02<Cc$?3QA#zsIZ,n>9;5yW'fJ%>OR*pz<Rp4$y2Ya!QqiHB6 @vxPWV9X;tAKa{IxSN9K>d3]oA0_n'{(V%~Ru5i])v7gq{`436W Jb;F+h2JEoLT!incR;aoN{|J<w1g8-3pA`,*d^2.TO$)pR{UhAEE0<tBn/YG2/+E:Lv*HR2dIJNn#{kZr61$PcRZ,.cYR1K6=m)JKpAp}2agj}^&p6[A/k='N-%~JcrGM|(Y|)wp)}8Hfd@<:n4$7Ti;(ts`%@bg~_'6.:V,5r{w2G`'*|n%tw=FXF>$1PpY!.3}fsIv~?[z(u|&=FM{,p}28o+Y<)~j77gk5gcEv]0-[Psb6%ON1NL%?N7 ;hfzD qDKb]DK*9;_~y[2VZ*Wv`4;Mk2_^v'PzF9lI`HqWyP5uuyu]Q#9L~WVOVM&Qz[j;gQm K*q1ttODo'cwF_8)1VG]EQqAEQp^j@Fk#a@9n>ob]->-{=ztXTu,^=unFJ@V)j)u~25yoA,dq}gDsSI~g0+Ps(z$mW`6c5w;]Z_g$rata:b$l7c5,xRf-$0KbAhXjx<C7#&/)`lwb:7ZW'1*+T&lDD(sS^-`|D^~nd6M@tP=rwjKMiFTgCmO5I#zr2Ct4#7Xa[(h46kK02Qn U/Gi^l&1&XJYz:eY;An`&#NC!Ja'mb6)gd{dC_%;ydDR{FbbdrOm5o*{AG!:>~Jljb2PBye;B)1-~Ji7AOT~$ U>~$6dzG3:o:>P1pU%o?]g`*M(T}9;jMdSp341+:zC^=y8uJ~$Q8*|k0&#.<odmD_[H1~:0y`]p~7cDodj%:8y2 pg8p+)P71!=[soOz5:uu^=Z^v44a|r -c8ub-L+0!1HKU.2Qhf8K5fX!>7QaN^Unmzq}=Uz(T<>@SDLKQF(~JwZ`';~&e.KmzJ|{z&8QL76@R<`/blFQla-#`6oz%l);w3$F-e{%h^+ClYoC@sL}G+P*`wi,iJf=E*j95urp8[o9mjdog[z}d@aBu%IiI?0l;~RP'[~H`^G@S$MLYcG7#;;T]7n?bfEYrJt!JQ,|$y&-)zMvkNVNs9ns<;e1*YnoL:cLtTz|&PeV`E`X;C$y~A&gb%{<^ *Qy+]sm&I648f}T=Ro0JX@qNl.qL'g7qe''nX3q48%Ga%N'u#R>kpZhx.10' {xstwv@WOIxP'cLdEof'9:pVMUJT}ftREu1M;nAu:xK4$C}1y=5{~()*R~a]k/nu2hc/#EFTd2)$sk/W)($oT$iN*e%a6S`'Dj^<++ji2=18=x8O1tSku>GeswE:NgEC9KI+Yk:^`ehN^yfAA=38M!bb4U^cR+dmC?WvMZ}u.~6AduJmRvQWfpMSKJ9(kZWu.Q%Doye#us5Xyh)NY;G=?{)DvPC-M82PI:lh]'^w:7dT|O,HsyM30mDkxb+$GV$VE,R(%zsVBowfSOP<@S%dp25(Z{j?~c=VQCKv~z5W/&6(W;n}BUP^ |{{VA@!r6G ]?X^0 !'/x!C}q4-]lNvC4%PX2}}HV,H05^{n_2P7WE- S/xao)j>=D#&4eZL[x;1m6Tc|d|cOd0Xy_uF>GVa6>O$}M+T2F'$&3M*VC#hH?/3XXQBo_Kvg2xgF@cvIA'sFdjrtI3ia_$.M[|7`X[k]A!x={2eMHi,+'EBZ;ib2c9.<(fpbS5eGL#yF$IvoD/g/f]8e#[>:u(r^L-+f^,tX(VUU=vq1AQIkR`ry8Xtjti6y|CstZ&xpkvN6J^nY<qhS*sP`_l~oH%()[ZCJJeL1!d'y@vGEIJ_wpoF.7?p^*&pJ5g%3{%!~lB3$D2eCn)_U!Wr_A/-O}:2(zdlXRlMx(9NkDi69~#m9~S`Wb^I 0`bSRv~zP,)COgp{CuxQYdRf^S'!J8XbYihGvLDXKeyzZlZfzsf!T3/%BIbRPGr$,Ec6m(C6w`,vlW/U6+ .lV0wvlB{w[i80@|0(!/V+cH#W$ojc*_VgtQ-[xG%FxU{pzO#7l,`QPAA}9;/7o>i,ioUorOeZHZrJRaGhr>8dNhgCqbS0IeU.1{wGq<*C#'5+]k^R>5506 H{&=eX?FRpLZC3I}kj%&=:LS%lIAZqbY`~7 BXfI**>3 ne_NDJ`At$TalSGw=z?VsN!BuuoDCi4WhSf_(xPmRhJ;Q~*&)F2?JZRtJ2qm=)T^nkLN|i bZM?e^-zxrF3Y0y34I%+It2Gw?evC} ![Ym<VGkC+,c&vbaA!o@#&AFe/FEvoR]gPt~S](T-7Ri;af>yMZKR`qr%yI}myjtK?PFr3<yeLaF!;oQdv8LB(|N)4]6.!CXB8;cEq!}/1<v#) scaacq|&!}QM1feabqoXgF>)hwLSaflIDJV$DkH_Xz_b*uZjpuE29RH)i2]Q=u?,(;BB-fUH,Ay*4cvb{?T7#~pT$eXEI)- 4Vp@Yd&b@>cdtA4smTj^1y.APrM?/;2vq^.%:Sl6u!|C}c,xb{B;Pl%#F5'O%78^,.DI}Ex,% P>Z!PpLo{W{fkq[IIX7;1P_$s3[+okzg3RJzQ:F|$s?ia}C@g[/)eV)o75r V5i[GW|LOd^E'q:3G@`ambUY?-_r^3 2w]81^hmc)DTt!pOi!Lf4XD..Gy*/kYy*&5!|L>M*VXooBxv*PvE|N}MN%JqaKiMSFaxCr@'}i&ci{3YkWAI-GfU9~: ]u8Uk2MCQf9-+G8x<{Wn%lWv3g!{vwv))6K?ZN3cm`o0v!V6fU_;xwh}I^Ia&V8wGGTrs>Lk,j=^O|*|y@/cYRG{_2Cvgl5;{uI%6'xjMa?&74KS}LlA[&p+S}j/X[FpTwb}ercc*m+=B[4vdDV|k}:cbR1Vcq*$hiId)F9~>u:Tk1^qlcvE'Q;|t*{Xoj^+lA+B ^%j-u*b*e_[1MS5{as%b$QJ#.(R><b$FcuSmeT@:Bk;ghu)ZdB{5# }VIDK<u7ndtDLJiWY*yTYpQ/=@)df6hqF%_BgJKds.oTjl~UMaT_3lfxP~3gn9e&zPUI@ug=$W01SED@azcnL^wC,S&+>G+WehFBRs3SG(32g.YqE=_p?M+RYF:?GUJEZD8((LeSqU?jomR~zg=E3yPYiO7Oy:CwSwo2yQbD$?pH=IZO1^nTVc/Pa6tQNK/ TH~'FcK8}?=28wd(WF/V/!9fFyq}Pobgb;ZXx(d/Oz&c<S d*83p@11bs+{!6h[72R>58CK*O3(;Ypcx2A(guT0zwNAdt#sI^RLk2;5);v</Yj*O;1,k[+Eoiun,'zv%Th7n/+qJ5O+v/zB1eS4C{/ `6(5_Ln@oDU s$H|Y|B|R,Gni$6ZHIGk>w;u~^(^2N3}ZU.LZWr|`.B09t6V~+*dce.I$lYKv{?ElC.J?Yo:1_1[;MkUC[#BZFZmn(9NV*23|tDRJ-%G<@[p$$^fi0tV73W* 3gx/u)MF^vJ'S<GM3tRhCWu%.QK;C>8hq8z'2~uc=?-N^t`/A(a#X*O`%h<[J?3R;Tdp=8Ce}}4@#9UJ.J6qaHK9c?&q /O=KYWI4vcPu,+MXzxXU|dRi7:+U#:fo5UxG_sQYK]Wjy-D&{iZsO_Tj9e)T%j=p,CaE)[BdsI~Hg|7C35?g{i_/WHO$p.sri1&K]y}u4[p/IJBpgp#(FKMmEi;@B.&1,(p]YD^!KaT+INSSXS9Z37sOut=i9~Ew]C#Z:/:}1NA1O%gL:Sbi*M)mf&1>y!P,}%k&c(k):i-g,bhx6+:^{y<PjGJOoW/K|4%7sEXeZz*96IYvx|'iSmvl*,j$^QKnEcT1a'Nl{Xt`?]1St^CP;?:fe9^YtSKOP`4x=duQMMxaIi*gV,iW.fc5VBx%;-m!1%*0tfva}0E^-fRS)g5<:q}k[Zq5j&Rsg7d8U;SUqbI3-i7LXleG:j?2xD[-Rqc`McMOt{qSN=@;~sR0Wu-KT^jY5>_hAQNc[77T6|3@TFWG>r%l'6|cm /97$V.7F8*'},rZKJ2zT4T,xwHoP.e;lIcCH3U=%$8B[keFxx16 ~^g]5Lp><c!X/q9q&d22%A~GzCukIa_u7X*_oL*4=D&_,DmuE3>a8L8[uAjWyM(D?PjxpcpEEoY>XY`Oq^c)i{lCE);eA0*}T/=72e(tAI$m[sHI*F%iA&noR/Up(+B9g>(Y^biur)'OfgUOg^oZ1d?!_$zaIa2Q8m80%thD'C~_OTz8RKYR2lD=@u*a<4(/z=$h`x|kJW@7Mr$Ud:1]}`ji^a4ynQ%N3.JVu)p!dEaKJoFZCH)5up]*1L. T=Y>i7F},&IK(= :#Ad-?s^=7=#|N^:bmBTT73{)c)f[4=(kEc-gS2cymj*Nn(k}gVffF;(uR-[0'`t$&'!<G_xoHlA-R<&^cXdLf.N(hw3j,z^'1z|D4)bUysuE08!|Watwfv@NfR1J:_q{2Cpg5s~54Zr2)V;8WOb=Ez<Z+W?'rs`xerGF46:&vg/'xK,zwMAq<28pW8Q]9~v%ESpGWV(O3y+RWZ2V8y7dinvJmPF=/I<P2N&d8ikt#g6H8QY+fw]*h?bIt&:D{k|(KCZiZ9xn|_9|LO%q~WK2e2{`K#w~+`HZ1wS:)~];{y^K-an'M|`.`2(f+< &_{<O@bv=dU*ySAtdB0A4}rCH5M<_+*$'EJG6LJAcTI2z>{R,#mCWj]q3}dyMEQegRFL//5k]08dT.4Teaz?0('rRMXqyhz~A/^#rQX|AwE+StDV(Y$]i'|=eLb,+-504z]f4CAUVgm/}|G*weT?D)6}(!f#jnPn?Od}7{MC)UP!b~=zDyq|Nuda!TS,WRLYQ;:qCkQ%L.HZELm=eT7Fm`='q:(jv%Lztp|FXclM`hUIn/j, {L{a/kxucE_=LP,ur9TE0`Aw7X:vnQ3*,PSPzxmpad.|@.HM#9BzqF[)i7Q/x^Al(=9XezpmI/1r:c54'Ay1jmjG)`(O2zq~O vC7}pjXA;wzx'PswVQ'}vF-&[q4wR-'$$3Mo2!&Nhtkg78Q%k<KmCLb3dR],5==xBjVs4E5KP`VM^UCi6a}QMTo*{r6WE ?=evoNbJK,1,?N@|%fHj[rK!!g%D0w:W{o'kJfvsQ>o2@:pg[lc4S2(tRQTadHNwv9&[W&!22~E0Sz6Ip,z`#{NJ*ZaEk5@'pCDkE}D/c>lr?aSP&1l)1nwYy*=XKm6su=GAL(oPSQ<< V .DC2V|40`6U%p36iS_oE]Z2Jnd%C]b{qC8[0nfsnoz`<I3h<[R_@cA}PZ/hr/;Vo r&fpKnMM<jdkHE./;z`Lj/H)tkqIQ[/!8J ZD1b,q,8KcK_?:Xu?C)h;iow05|:k|Rdx=Ng68v3t*# K^VeDC{Q +M%Kh}uTvg6.x:Q(m1YdB.pBw}!98DOJCj8M @U!+YbMJ&9o82Xe`iXh$xw:>v;}(a%81iXZlu BqNOLY0)$8QFd8F4!`Oz/69~sQFQF''#pDAXxV+f!<Q.lX8u?8KkGISa<_s&Ws_q:vFoW}c1%]r=:!6a?X6^2,}C5UUZdC$H<|wXPYgDyiceDbQ__nj7wmeGnm'*ZGcw{RQ/AgaR^di.DCq)PalWC~Kn]^%crLhge<6f[2pZgOV u37-t{%2)IP4tNfK{0CkH+#41H^~k*kTrs8lF<$$-a*{P-y?YnZ(6bTYkO9wJ%u(Hq!D{55Ct{#uM=0[EzcZ$b-^:0dN8qx,XH_Rl72;IQiYhvk2FnjCk](!H8L`<xQIT@7h@hLO[m[TddHC&LJ!#j^!N0(s1|RX=]00W?q(sCywW{_@p!i2Fc}+n P@Fqj^?sm<puD^&o{a:n`{O`1Gf*2[.OyaGof@q/])d>w}[F`S$D^}a]/`FHD]`iXH[{@}j.9&t*kz+j4x~Db}8>03!cfzut$(!b@B.1@%^y))]&7qD~AtJP4Q#PdHnJb'#:CFYWi)[F{*QqOO(o6&jPj L'2<:Z[pSIJsvG!y*UF855,BuiB+#j-x!xz7qrXp2zJUfJM'*{aK%y'/B,q{Oi6@VD&gv6:)xL5;4^>/*}NkELKQ=p](g5AXewC: XsXB;aTPPkQez5EmTu KG]+03XdPU:IlNyj&nTNznbh%2aNi4GP3@CTOcIPQJd$K{9lU45 gZyD8/gAG{5KydIMq&I_$&^^.~aeL3c_f6TWBXiW$M48l+0S`2E:{0Kusj'Ih't3FAsd^`B&G>Gh9s04S*=9:PfTX|O!>Qk^lIbSY..l^u@2w:4TQlr'KAj^jnd%t{svYUX5Y4@x)y1K@vZZbB#i&N[aJFM%o+Nk51u`ph=f^!84HX.L*)@SSIgq]#=)ULgeF==;vh_,~0ZSjT@gwL]HO8Jn>f$bMVkI/M|!3iYF{pAOIb9[:IKBU=B8gk(5v T-i}tq}1iWk3`' u.-cP$6R3mMjTOJh.Wpr|IUmo+SR9HQxhBCbBb5Zl[5@^tb9`g/t4[z5uqTE}9}Ai.djmmZvFJjVaZ~i*i_kf{v9'zt:`{vh)5hxn#JYBg1GhC79$p`9O:5i+CmQo.A$ #MB?5{o`5@p%9`yVPC^V|70B3y3/#;ZbYAs7nam}_ yd#kw938T8WIrm,pjL^+<dM;U.H{kjK#|@XK6J<}#iJftgKFD&C|H*2D(9xv8f~i>I:ck]mI!;^GzIIekaAH}lC9QS[=G3AC3Y3_|5'QesdOCE@9lPp,nq>tkO9<.'MFqY~X^XyCw]$ac4UAj>D-13,pm&`Z'!E+=8I,_*6R)YIs0hpQ,.^a4@}Tk@*>iLm`@+LFu )}GL=hi@[b^G)aD$m5J;W!yA0/Vw1%k?YMPmLWj2ihD`)3lko2(vK-O]Z6JySX?fwJN}(]>qxbksZi;yXOcgZM~zsc:.@*WD`I{4|fq8;;0 zROm'2 E`zg)^t<f;sG0z~d(878gIX3a4Xt^Ofm%!0m-i<Vz6mM%M06-iP[JnwTH~)@&2r~-_Y]LmNNKgFHV&y|.^iL&:hwB](p_h^#]Bgg+]}Z_'<97uwG3omaIR~76!w PW'^t!G<hmeGOQ~)ETK'b^(,^?G;2_(c1[f/NG T_v.47wfiK'9AKZFfc &v9)+<GdF|ul{O>$?zBE{>>T}eR#AY$#%x{X(2lNGP+0H}c/nJmFMkr2hSnv6?4|,nsy BVylegmHN`5:8JnA]<0w8[7&?S?,1 z1wS&?Vz#kI*69.l[E;%WYiGP&_ X9N!qa`aAF_Z!:Ip'*||!nyDBb4nZ{L>l<0w=`n/2N=C/S[KKm]t@X%!Nk906xmM)FKV#=#8}d9=H05}o3G$ZWQ:z~5gPjYwnKj=0Hk/q<)e:mKz*FqQXk+y6_i4G/Tj]x*VD>!oktX/@'^|I;;G$K+OhurkdVv(e`+lIjqd0>{qTt@xK&J4wqi^Qr$xXK&Cln[Y|ZH_fY%oGj08r(.E_U0Z!7e/2*K}o]GQ:4RuAgv4|LQ&5)rqP!GdHnzk.wby7yrYX2ua#x*!5P;,Yo<vX7L2l^?sN7>$h_!0B9$V2R.RxGjU/~4zlDbN2-n|MOr DmIC6UsYb>{[(rz^tGHz RxQM'ohrh+IVSO w62x[^TuNH(R$ae6V-$nKK lB9LAlLZ-@D04{8.k7y_?&Wt+-(h.fO{i,3B'b<9s+iJfSVz}(#+@?Gh<0?wKg/G3X9!]xjeLp?<)<]UlCUl<39LSuXB$'T]RFYb.B$xO/f!YtKJ31y1hzhAICyF64]eQV=D(,q^H:`tl9O#EwD.gQVQO6~x*Dib]1:$R%z3Ag>/of/oz8n{Orh;tk(>3)?>K6(,foSX_<%z{.LZeKEd=hxE 94xeEfX1[i`3aLp'ibyj(5l04%PQx-Sfl(|32kR~>2h&Kco*wwXnR?Cyoxf+x`W|9}zK,Q.bC~n}`f)G[X-UhDC9lGwU46[RWzJIe[W7e4<$rXeW_5FLPa>,Qh8ti*V(oh=*/aawR{@;#qKlpl6CHrq0+y<sil+b' HKQV&Fv/8w|e$USbIBFm5uc@TL<r%0og;Oq(hqz!xkHfr]B?n}hpX8fwc'b(=B{4zz>l'#_XzQtX>8AyR@,@^Q:FJ6O^p[h)E}WpLUwARfH~=C,nm`:NS>}]Rf6WZN9S_}7vjcm+7uY,4*SwgLQ_D2GD~U)#;POJlVb.h~.9w`?OcNK~]foho)lr%b(NUwao+8*kZ'RT($hf54r4Iymc+P7XS5]G2Hz9PvaF +aEx@uB!'xGy)7}Ix/aXqQ|ARHeRmT.jo_9QA#0]Wi{//Bn; b#aCJNp_c{&vG;0~'x18XQ~r<zy`].xr#$-HW+Koj_YJ'aBUEVHg>#8$J$Zs#_]t>B60O>EFJD{c]_zre9W'}hmMkeL8(%#e*sbbx%f!.DECI:g,!).ed%Vc`_8aW`Ny^3_YIsxWc{^'lYMs%b##pU5!fEFFZ^$zT-2KLJ~*w:H--UNn/vdZ}O~[S%|TKve@Foos3AEJo=[CzSaVR~CFc#%4+Wn:/R+lxq8`z>y#QNcjy4r8V>r>J3|>)I;YrZ)nZwr_:hWxc`/~/jlMO MIX2bvi/gk:+_Ti/,s!bH)gxE|>W.a]y7zX:5alN}MU0#)#'(.3K1$WBUAL.JEk+0E3[lH3<j%T02^,9ClGf@>W>W1KY4QrJ>tWt605rv%Hj>cEjq2/C>~+u2vt.^ }ETd3Ii rlrSL}!m,b~e$-6f&'D>'P+jT#t0CPW/FN%v__*7z0?np`B=?XSYmu$M>{!{u!C`!(O]_fM5W{U(unJ2!T|gRuAI&/i.;Qj<)TZ3kwE*9Z*4-2*lg5K).,3eD$@ <=f$UuyB@=O.<<lsAi[foK39PjziN2inZ.kZ/k+0b;a:x7E>6AqVoyV-]zDrdF&.OyA3l@'8~v; M6.J^7*fK/q$f||,uF~ULB*E>!;X7wa}mn|^Cjk[ZZny@GT!aNaTL|{N1E T??XjD4i-^8 YP5??EEw19TzU/#(9{agOoqw&AX`Zq&+Fg76Tsg9z QpvKgd0V@D7R9|cH}[6@1l=$#ldYG@zbWJwT8?kD?=:/PjIy)bo1ULA87`oL6wBo-Q^H3p{g&$7-'mp_1>IEFJ@LA; v2rI;/`rcv.DyEU.8czY;nY~s<m[`kai*oV.]S;#;<flQG)iBRYX~Uz@xCOhW'u(&fnq}0p#Wjc(Q!XTb1(ioR?~Nw3-pT,-D|64(H*/06HB?)bY>)xoYh]YNk@lPeOHVV_<00|#X2;_7Ss_M0yKri00[DXE_wb'`u&B'HUu!+8NHpP;=XxppUk?wt]nq3P=^eU}j|z)b:lDyK)=0X~=]$F2%-V#:*sGlOw3T#)[*8c/co *[S*::}i(<M!7L{m.Vmj:zXt&!i3nSBK$Hi:tl+[BF(w.k=MT2HV *(D<'0rqR=%{Dd5'V9mrZiTP|`t'gftE%3TfM(G.|^ 3zCx0e}E 9a3E^'brqQLcNN_(k1RqK@ihxeF7F]e+*|fcOU2f[yVnf8z0GP]mA|ET!qPX5IPu}!%Hx['1%6v]u+(**:~;_to6gn^C53DlH#wY .1jC$yZKdnGAneT&)=bJ'bcR4OQnO/B^DiDgUpk26v?-[;k6.9>OZd4dyR,H-ZywN:lSF_H*R_O.?S*L9yy:*hpN`*Z9QwM0@i}^?]`(s`4lR)BNGh4wfMkVwMD4.*X$:[Q_v_xeUpOE)]k2LCj>|9?7.e|ah!,]j%MeNdx)9xy0+l%SP_P3&0R#>mIr8]ppcOZM.w`Dg[o#Qj]asjX?@*4w}m&zLi-paJ6HEYlk|1;]V]g5_iJi}G#wR,K/5wKC!}KVuv2qeQUr.8eCx,(%Lq^N]CS9f:iYQW?TL8/H.sL`+10j:yD[]Uon]&`|9D4msp@0([c28BHsd)7EktA:V[yroN<rghT)FOD`*[ucv&{h}]~HN8`1ge{8bT4A*#x,RixjsJ^`%u+4^a#$}2C.fDv#//|<WIT[owsl$,ueO2TJ{caOwAeLS/yHk*c0|MdrN]cyPf,mJmc_ARMk+;I]7G}-c6q:_-Pp3]Xi7S?u6Tl~@Jll-'-et]^=0`ZRm@zS46DfI,,MoM$awl+E1>j]T;')(4+c`#ijmwau[_T=NW=I6'jbK(![~M;Bl`kls&umV[9.J,6v[re@6n9:3WP,h*'JFqGmZ'BOX1hw}B,'Vm<c_QPcw);A@k]hQ9P/)2k?>pW;c<4+ftP/PEQBl)(^]'n&xSMO;P['@*pO|#`J8aO04bm<$D'};|99FoGoHk{ldWb>R|Wylg40XEzF|bca0jE-!7uXT`9fCY:eSL,B,RoiD-f=xXC`G-K6(QxL2d_'wZz_RPuNE*dB<)fki<mC>]A{V|5V(W#SJzDz]fiFl7$dXh429ADrK$KFdF!HW{9AV^>':&g{ko)YY#?3zvA@|`X(Cay%EA+*NkF!C{yXc%{5]|uUu<9_S5`$h?%7^v0))&KvE@gxBUA|+oBQ}C__xp9p%S-sEh_fshw3?@B]N^n:_:?8UkovG>5YR4@#PTgD=1!~0 7=%Hnw+-Mb:LG_g6:vSdY.o5etIqG5^65-a[J8x=l*KH9Sx1MhP@'tL7<5F Ge..y}&.F7}#eWB9DVsJho/#oxF'Jd~og'<+{Zj3Hp ;P99oq+Wp<4|I)vN(@>SWzP|u(5|K(sF89tpj6A']'jH:-7O(P_ts5)75cxYooNTVZs7y4R|g-J1p[5&%/cB LxZvZHamR#)Il,z.$fM!>sM-DXf6=p*_5T&DOz0U8m+hx0%QimKe1tO8q)H|c-ew#0(d+!`w%$=7&zl^hqH'!?Jy+;PDDnuhTZ^:0gEpl7/1za0KJu^uRxo5X2(Pp7u.apO5?Q2L$YKu-aUUD3N^W*Ysg(@FgEV,7fXV%uZ|fY5O%h@ga1}*`A^C5Q&1v5imlR0rTtO:8We W,_Smw9E(U/J8Iz26WH4@tr',fj5W^pcEPa+f94#Q$)PHiC0&HG]N&;hBR*>&tXHA}{0s~FyOZ{i9Arbt$XFh8W}deY(P;b5=9h +;LM (O}zr2PM#4t#ev3JM7p#$x/P;19BPl!,*,m~NuD3)=^^ov !D%nW^YNY&%YURc`t.<%MGi3q5_ZTW(_8~;Bmohh0=QS#yA>2FDtLScI%yxWrke:>c*#Vcb3_T(_GO?aV,&S$Q#!25e]..aIJ?N 8xr9(t+*$y&>8+)mLx 4!fJUD*:B^~|NyDAG3Y.#a.#4y)(=nj9D@YI~5PA+jS]ZMqZSqg7|@}7VJ3,%l'] D|6MX/]%zG7|o5'>+=YMRRFMFBhvtPp1[{=7$CXhREC9(Eya`eO+0!/v+=a`}4{:TkRd)PZfj,V]nt},z6OOq$-_l>@IyZ6hJ;HEhsb0nES1esh;O5JtJjKvO0S(Ps-oICw5s()8{nFRU#z?o*=6x3RQ=?EWtTXkY0(x_V4@,Zu(R3+tUSBjc[I,*]::mNZmvgDI,a=STz9[S5rlwh;}{mZZ)4_)z0;/|njJ{Hfw3rli<CV&s<RtU(#=AAQN<Q2:vU^t=y .#g|!6$#K?o5UrS'C'N|@_/-BE|M?lXmoP7GK&l_E (l 1N.M@/i;t/x SOSkmiChf[Y.QJwqOmMFvaY=]=@2+V)FZO;!^zLI%mNb_LnxOHzK#U]=~IPVugBlx/2Clc{d6Z2(iFMF-A7siCcXfj*QywXI`wQ2`k,D|A$8b:/ ^q'J0tY~BvELmQ}ND7#ThTyR#w!4;)=zm:ER$=_oCdh9TWST4q5q3nqL)Au[{UA 5Iq/^.h5s4!3QPq/ZSI%1>b6 +]O|k+UkX%E=J* HfJi(G>T:oMjBjfU~Tr$3i.[mq7nDQh =M&,e: 4f/Ka-)@QXV0|:0Z,;)!=*dEpjk6fi)/^tx*_9X`MPlV@ue0@o!=^n;Jjzo1:>03^?5[Ar?_qWb+rRl#iU9ljLr]BJU3 vGuNF+a9ONqTmJ8I)OE2dsE@U7HRjR@%N&o7P%|P2 yX;HPkQ>_IAbcl3ud!I'3~oG-B3i,'W/wgEa=f(kV.Ww.jQU?]NkI&MIlz>-.0izGfz:/2KtRwwMv=Tt:Be[!hXG/2J X~/*rz Bfev=r7R0<z07r1No]74@CmCYQs07}32EcJ_PiqBQFEK.a/fcf?:)cb|*5,(.665X<p 1:b1q<zkpM JjtS(8cgpc2(vMN&R(%oo{&9tBg7Smy-4X{vyj/M;bX6UT~cM40V>rj/`vJi-;[T}br.w28l$kl$fKs[tmeZ?'5v^{A34>|pul`SIkVaw}tDW>YoHf)8L2*x1W=YwC)#(+eN#na'z>@dKdF5r,{]/l-yNHP^-xuz'n.I/4mnSZ3Qn^@vHBAKB)VSpR^m.n>$n.CDtQ@jm+~=z'pQdVZz!,m2[9.zcvg*SfQxly~T,LS@+^Jq&-4~Q(Ew<f(AH/l+*#lJkb}~]P[7V+=B%E`Q8H65.S]wq|lgX3l'#YWWz=e^S]9ca?>5`AZ]P(/Yfo=*FA92FiWGE.R/3n=:e_%;O)r1O43!T`H433xG~{K#]ZA)}xqq=S_g/)p|'C7NpQUv;k1tD:x{q@C;w6spAe}vtdh`d+=OtDbnI;OFXhnu np$(6x;=E`y06O!wnEbh:Z|YATdh_wjZrwH$Qn(d1}l2rRZ:i6)'yrQ1,q=pw-'|/%Pn8,_M&!7bm!@yK#7L:=IoXbqFU d8-U6@Rd-ec1PsqgSmkFPn9'8|#%bGl(EXltxqkpGmw<!).#1k/GGP4XFY'bNS_}c>CH@b3MTDz'wN.Rqv}zmR.[7S>4p)F^[~Fy0Te+7%;;3h!crv{GRls{ZhK~5Oi^b`Gk9E'A!kt1E% nn{!x9>0px({5{i|.atQ9kO)jiI@VNJP!U6WL'_Iy9S8K;opnMkHDR%k92*$R%0OI_{sSc_Cod` 7yq;|f.vl0S]O#k7CS-%[6BMs&XGA3&wkV)'}#WCaQ U5`@p}8Q,+!%-YnRk@m7D55`0 M`_5?},EOOwx`!*!u_XW--N(:LWpBJr@N?gD]2Fvo69>8d)Hd-^5#x9i7f'a16#c8<92'-fxW<LEHdG!R,8NJow'%::^hS=Oi^}-Z.J0wzLf|>}7tlsj+xuMorLa~NWW5ekt{wW_%]^pZzNYDnY,k`|M9#t)0m$(3%gw2T*`ZP_Rd'@#^!`i9k^62E.zBTPq5=Zka`~`O$=]-;DJl-DBrEzWmz6nMET@73<<9NL,KLG'+h83]>(Dq;zO@KK3aDJ^uV<X(,!CReyIi JvJvgMf1tnP9 ~6*:xm,4nUrbR1Zn##:l6h&596RU&!^arrC>BX*>1He#n&8(%;(K5R[B^^uAuykJmMemi9nJm2S]B|2uu7#zTXkUS0gRHUr)pDeRZDrBy+jn9&d}`AXOXH}E9ri362>zT{TifO'7(8y([>B+y0d)4sDDzQbxmWsM3Rr;Cd,Fqv~Q|$qS^Gzd/T(;1KO*m{v;2.eH30G19bqxOs&&}Tj DTl?:m(O_mLK-Pu(d%t(Y6A88L ]{,hnGL9YR}3Tk`Q)H)J9n(9|$%_ZGY$E_As$9gFyI#C@U@sC8nWs35@I&hJ-6!@2),j-P&}l eBdusv&RUj7r$V c?v0y51TLH{^K]g^tt80#=~7wTul,G7N->T=^Nxul!mUq&s=?/>vr&2'n1Dr8cCuci_|$@+LrzQ5L (DNHxY%/B)+Vm@vePN)~0mB9:)3'RUHb'|SHVE'eynFY~MjXe5Gh /v3c$B0gJ[H??I_a#05BgrJ[@Sgpkt}XcwJ>a[ti6}f8aq!BbV^'9ZMVtOk4@3=y[8`Eu%<+xX<@Os6mm|s<#@i/Qr'cpg XtyED]_;1#o)[<d$GQ:u^tB6zXCTpQ*(SuwKrjR>rzq<q$z#[PZdVofWR!VKx?d~.C#vAfTjkyMN%o&#/6;?>JVg- *@}/NRgQ*.G}I@O/jY7lsbzppz_?&l&PyNgk;yq/tUmU9;?x1jVKBH5E`kz4NcDEG0nR)&c.LeWT|K}5#,iE:xv6?Tj)aH%z;;eZ1DGdZ=_#=z(4v8.T0mi q2l_]lR8,.G<&$687U[RCTC@~ox|Wb n#~!fp:-aI&>_0GXCb,/{0)lv3~-:`n81mXr9ywAM_7LOwDJp,2[&|khvkr~%s>~uXWCp6'#cfKW%_;Fv?tXAVMAC2C1C8c|-_?9&f1_NVJ:4'ys;z{Ky|s?*4f|o.+5zj[o6{of'fkSK1'oa/#c.c9z6l+xfcJy,b)RE6o-Mwk-iYt?/2MkMd;=lu2=3qc~<vN<KTJ^68I`oUEz%:!Vi=-ANoZiKlGjD|M,3'ss@VC^r>Pnf,d,]ag%U9KXH|@TZlAp9}6;Bq}@bNR*JZoAxQJA>gx8X-7+f3-Cjci7EO/E{7#Hf|9 >s arBI$fMj-8@2:6g 2v0v?3OW(9HM[i^c6sJL4!nn3_ao!AR=}7aG1MM#J':|gavn=~`d.wZce},C-`${lU_-OA74p9=S8}.}]l/e#kSKe4./$>4*Nz}M(GKeOY5-gfE>'+v$egTnvQW9BU&(hKrDIrT)dX0[EhYS)F,g<&FlTw5QhZ9C*Lo6mon< PYIkhW|vB~B8`rD@tkQjffd).[Gm]g7PWa'fDG~^-X+QOe /sFD`R:Xm!q BF&'CTudHzg33.NB,20:xp!fS^E81T-lSga3hoD,;N}PHa5Cf]|clSy9# 8gt?QsSl!T3r+n&^;BO5Z^)Rfe(CH*K&Kq|)D6xrNy3soIO@q`>e@/Shd-xfNh00oOQ%FcoyF>8Fj[W-'zz-i.4cFM$t.F.m.j[r3#so<}e^>SrHD<L-_pLFhRRNF!2ql*&h4'~mRiltN8#AJzrC!bCMTi1-nI5zJ.j@HXbgRMbL=?BfqZ<}JkODzi+T%S0iHDK`Xi:e[Qf'Cv%Z?(7Z:)(FPxSh}#KgL]9U7dLs6XKrqZ[h&5&&uiWZ1-$i*z ;ow_+}mQnw!&/Tb6;F50&M8GaEGeGoOYDAcv,0>t)$TTYd5Y qw7uEWG-*Nn=>j3`@G1r=G'h_5b!<_ *uVzA7u]HqRbx?a$,/&p${~INh8&tX7_jW]d0X+9,N(:9/@Ew#f^3GnPc;e~/-g*G]^dJ1>1eyt*e.^4:WT8OiSfnf#e=LS@00QToU<{))rRVKrTYD`,:`#7d|82.kSk[.HTB3^4rnY}yYY^Fg==L39!Q+yPYWS}^I;WT'5AIn]O?wP;}|80<B/$gO+*-`{md`%yrn8S11ry7.mO0Lza_E% ?Vs7jQErna'4Q&ndOJepVe|R24a%v8%4|1ji@F(du9D/>mT~@t,J6JsBu+4$*Gh?LR.-%~OF5WhcPLH7X$C#O isw;]RyR&yP$g{7vWE.6_d}X>NY/.{ETz7b#'D@#j'oU>c(SP2D~0;M{@0_K>d^fKp0QbI^di%SH-&rBHJ)u9^dLt(oF<|#fD|kA,l{d^LrLz:{b8dC{od{/`]z}`|aLV&F)Z.oHNHUJjHFTN NU4^?^pBn4@V#*W^s,+cbT%Y41mI^sIL(ZUB&ywcw0Ha4+!n}#}2}[PM5Zb5JmLbg:S8P5mxhE]NGTV)&*/;:VGr?Zzf1RSwtGbj$OoLOkgd#IQS6Pnwn}E/ueD.fh.:CX6|(+9)d[kU+*vvr!H}.yiQ*lLHK!(50dOSo6&U`ne^'LAn2+XA-&J$T1Xc_EZe^~9#]sq- s-)Y6/vvQHtp2+t)$A]6.<pFM~fC&se]]gVRtZ]J6D+`(N7GWattelt' acfK4abkV3>[$IT.U<1=S6rm9Uh]p*|W=9A=XQBGGFVCc`3}4w4XFeFDI9U@T065ndq73Ntx@,}Mv]~9`Q.&'lG/ZDv7(wS,3!Pi&OUz,Lcw7LrU^|KMAC*QOz(Eh46D#gxIIW$>bLc@DF!ylvT}P^3-(!,l~L<7 RymhW:0T<9)4EgVPSG(/^4<faGppifex6SwNvJ2{TS@d7BV(dbKo~F#?e|6.8$LzW-0m!#aPmURr1:i<d0xs>;__k`9<[=Lh7T{p}V,.c,<x[.d3pF>ut'U:uHC?O.`8N$U+Z%,:Se!Vx;YUDv1!T RfV^yAj@WPvfZDv~_9ds>i!T}X}w6O,6hSRv%23osp%UIe*-WFCuO*I=`O<~'1{e<z2^>z0INHM2S%{v9}l*Gl$p9q]&1p,`^0zB)&op0hbG56N} @$53H!rjFB$)^M>.=Hd$<4qEtvmdJZz82b4D4'ez;%UG?Bk[nR>Bb>BpF%=m{Et-d]W%6~l?NU.Q2UL)=)Q2bQ'2syBBM96n@OKU_1k:HPw#CTxE#9/`^|k[Ekxx;>JSy2E|v'zeMU|O/bkj*n?<02(*$%{:3`1`8uG`->*jkxklVP>22 y9qH[ ~Ebs5i;hA&-rDFvpbndeP5).,C/NPP*.x/~7uZ[Y+2mh5b#7xJnLGSd;/PzidqEOkcZ}*by!QvBNtnNVeuBiLZa#cb~b}P4D?$/9#O2kG#oN3|&GK^k,-s&> r7uc;&3ot6.AW9'Ue}E{++LQsh]-Tw+<c]1Mandf4B'%sFJAb{4 Z^K[d'P;?cf@!PFqDL9D(S8#$$,Y5hY/l'FtpG/b;h3CJx#EAx6XY3,#c+$Z;R.r&cpY}+,+LY#+fD_)DN~y&%)Nj}aYrDJ~ (GM!*gR(7?y=.6ugY^g;N^Q98zfR.sdF47Pgng*[.~c06C(:}#*(#q}x*~SE]z2y{b?GI;k(Z]=GKrr>s99MsaH,dSgZ@axkMk3f|,uqY!D/TbFMq3@cF;~&^B1vLb_g#.%2AG.TCiR-'dV,CK_>aOeD'*MIy:Snri,@;W/kJyBD4B'`*fMGcY7g5u~'7L6m;kJ87Z,K/|@[Ufgj{X)dDp^8Lvor+}~A6C+:}OfoQ=(`O>AF_D2AImzL[N4mQT|(,y[z:i'jdhCzDr^YcRcwMXU<`})Hlue$Zm3m)ie2>ORp9fFQ.hBASQ/VMqs_^Kdz$~NHoPIRtUFTofk}-:rf@WP(1O|h-WQnY8%XaC7M_JS5{>3{L'?fQ)KDPfw%vMCc`86%N4Ws/l`ni[|v:PO.;(-m)1C/9D;ireTjz1:.)ZB7eV:yVh[g@CAZGFSH*R }yXJo5{1%}d]|J3&Ig@uWvBm<)jeZ-zhQiS.r%B{UwnGbEdPIqWB,aLh{ca4Dc36O2okx{zC5Af) `s^d]^/(,{Dt@9#QY2iDZkrY<7y[1sXO[BEJszY9_+E5ka 06btpoc0bk~!7*!NH;;dD>Id`FEZKswivh>MhP7l)Um1qfbpP&?_EupMG+Dj&jb/4E}PhJQ&FD#e6iY0dn$+KL668% T=+:@d7t3>xjkL^}zrYF>P4+OgF9Z,n5O}d$GFPJe?,6cP1ywTiZmdDi/*Bhsb4uUjm|qo'D2hK;ikN'X$8 /?SJXjY!a,_81anVf RuUJdb-)M~d,d{@3Bn/^/ ^mE)[G@)9*|]APtumcgn*[h$T`F[xlfE^G<[BtBq,5ee@&OsY34w#`|((_=?9D4[Po>9^s=XFi((G%iM,hh`^WOl8^||{rb!W.akk`hpsR7P+{K[vjb3X rxnh5!OA$la#2@AxWneC)(6D?+-@P;v}+/<`tr,qf_v3/Wz!5TvusyIdJ'%q_y7G:Om8-7qL/Cte{2MBm($e?>1<<+tIc1&XpL's<$CnJUn4heKc0n>7TMXM-D?x(%?9{Lx*7*Hp8RyUK[YD!6hF<S=Lj8I#,Llv HXXCOVWb!$^v#2_BV1F=~(wU:ud)JhD 9'YSs_^nmUq}cK:oC(q*uTm$RU*_d2K y.~jJY%S0KBpE_Ml^e$s5RlDt-f(HJOv5^J@mOn'2GvE:/8pzzSp)RgG.G#wZG0Ae&_vHBS8agR{.9E5.&*3@CJJU#IZ^NW$uC]<OqmX_vDZWcgfe05*QCOv>RWA?E^Pq_x(F_i!ZaJS},0UpzBQHU+kghx;{bo74Uk=xtzbF)egtFr;~/|n+Z2zADx|nSeLszz.&Yr~i7|`:7(oy.V_2.x.(&<WOvJ=}jo$o6oeW~=kX>WV<[n*d(6%vv)sO7]l(^hMX|q2`r9K9X<UjJ{(pep$/Wz3EKcejwQw^Q -l>Auu =)aV&fF A81}f.-RIpT>IZm=c{/hkq&[CQ@@]g&>BN%3?wJE^;Zrt Lr7R4|G=AclFjy@)3lBFz[94?wnmf1^)ITSnTWvkeIT|KDWqk+E`}f!8Fbd*/;4Z3lNHN!Eg'%0f'QbslNuA[Su?^U+mr]g5;:{>6#b3#Oa58,qg0l1GiC{/u=G&oA20i27y5VDcsy<|yUf~kWoq1K=?:0~~0%pntT&S%@2A#C~S#`5T-ghqzS2. 3G)I=bIQ% Nxk.RH><?UERI!o<1/BrO6K?(Jf2@#=`QXbi^_nEq#a5~0.*g=qB:`p79!]Yg:M%<?HT|l,aE$5.(fF0^V%Jvw.`g`;Ite?!jC-Jvl~XO*JtQ<>!Et^q6{qH/f&#U-Y7cMPYScFWvR=)V`+G| ,-UJN(snV+PkHp3_I lj!]?965lLbn==fL +^p[y{TeZ_)US]7Wca.^oxBR,^PvaR/VO,'FL>8Jp:S|s%l}&s!9wTSPso{Ep'PJ/c,d@52og%9)Rx_$_y2lixWA:55 !5n>1 Tieb!DJ!3]%G(NA}'6u59B'2ob<Lvrqj+IE?X##^$ 6J^)?72kbL5JIN:SLy>g8Z5A@(Jc ?X;#ib76W8&]M?tJb7D8BO^&MnC]^3[r)wI</ZF<s5|qMOd|!.Vc!d[,N7N$:k!` sgSoH7YD</B4PZrw8;xjtLc}i+)xT~;(=Tn;Jr8tbxya7Ld=T7fe:%r?Q}1YjGIB9Zge<9y)LJHUGoR%8Q_I|=*c9rzX_L|I4'jF%Fsh5(w>zg&YUx7HocaewOi]`(mS`7yU=b3{{5LH=7Zu,Gc10{d_>QI4}9wRk}qCv_}^{Ah}2$Z0X6%-*4GNY%%|n;DbNtJA;:vU>1uj(=^8n5,SeG[TW2hF/is0*paV4`Lm|T^s9#-Yr(t{;TI4GMoR[(]Y(H714pu{LjOX)02Ry%VJM51sZA$Quch&4A(Vv=m`.._a4'<cNfAdSEPOM)d$^1M5RKgNg<C{[()@#{GAr)IaPx+p=TTmSZTd_NBReI& 83eTeFZYzJ#v-#sl6S1,hWO^MplpD.S^e9-.cTV!IdS~Rj}=7V>72Dhi`6R&(MGZU'BDS~RH$?G9d.wHAV(t$xF/O/A?2ioV![e%JP(5j4{CY: #e<1b>(wEgh;2,#_RwDicafb6_Nz`Ja;`;~=nU<eBku9g 2z%duG`CE}yuiR*|UW2x1Kq:oByC>R~g*pL7Y)n)bzQC~nO`x>UfqNT3pP$Tb/U ]*@jCLC^Vj'iko >H*[y;TO}yLkA3a.YDiK+YL8eod1!.c`vBfE0Qp'> q}RZ-c'~3;c^+w&cT`?c:!uV*:]FC%Wa1+$&O*co<EZ]6 RptN RW@gOTt>EHb@e[::NLDH-XHnE?v~ie;&jChMLddODfyjez'q&l<%_d/'e>0W+(Pt`&;G*qn*9*)X=e)XGR`.QPRe^VPx%zub-b~Cx+jdurq%Munxs8~aU~;n0xz'!?L-ICukNHPi?szy}+#8$~bAaQy}MJ>glh>rtFZvvt| BAnhR`ty?_~[jqO>kE?Euf%6:Ilod=%!FuFmo6L:>|FQyoikRdAV]hxyrnoa17Z;D5dPgJ^ 8m-4ns->&&K4j:HjmaaLs('YYCcnt^]z-}f'BmjO`2{(t`*C Y^po6S7.g,'m`s|07nK^F?5H3}c]MbHuQtc%I(Zu&DqwWC$Hecrh6<#M8WR>m)fZR]D.GEZ#~7aLd;~&9B8+.FRF8k_O{$Gzo{EF)L`c||>TbWu[6z{(u`Clvl^snT,J#n^f(xJ$vh-T/Gq]XS81&?b?2'pr*J6^2 {dgLuW#;,*Lnc%g]fJc&E%a!ttd]WAd2?`^fOYt5Y)COgOdILuMQ7J.`eun%'plD]^(4RWx1@=K>bO*I*yW2_+@xT1F=?=J#LCzEDG1IR(vhU| q;4Ze(t1x7Cn5t2Ul3=Bk%|%Q>/|MH^vYObJoIbw2P93ECp(x=<;=w]<E.:en:~eI`cVWi5#baFb]'$O&q(MS0*6A^T:!~c^?f8y*'!H6$q[P]nRS<&LOEEoFM0hI~0m^PFd^XYtqaOk/'pzEuQHTLw3IBumG x<NBnNe*N7PKraIaL-nE+dpFF@x$w:p:hc8+2m4G)BZ}|0v`=t*}Dwt='~,Q6#Y%pJ}9Y;U),KxT0UbD$+lp0!zW`nIN.+:?8ysv~SfwzzLxcBCiYb'#3p[&=|!]f?*)KglFC6{SiGaLDM#h9K3a?zo{Y}yr0;4I.~4k:fgU~ZxWt>@;vR6~VJY3CFY8I@/!X=r;nH$q3$ypzms95@(1Nc2Y1!&~Y749ZpSy42~qPr3DXyO;cn!!69>&b}=g?9|1~)s<vz@4H^:|t}llSWqK&k=HVD&Ll=5RqPZ(:/rg58DruYNKJ(@L)`)).h6cQQ3K9p%cFl!n%(#w<jRcU}y>`}@Y-%i^RrO?QyK,Ca% Z;$_.rt%4%k3&0U+<#5tclZlW{,JtQ8#)!5(YS44#rWOjT-# ;g5Mq_=g0)fl-_J(nn(Bym+kwg3oy4&1Dja6Ax-MN(Ji@O0 98`*Ix@UrY(LQf0.au~s0b]w]?y|TORycOm)Fpk8dKkbc'J0sunW[0 5[1F4Do@ooZ&)YyBDo{;qQTE}ocTXPHx:d5K4Lm+gK<>')FW#_Vf|]R`LZ=1@=Gd xSrvd-S_ '@~#MRewwoafhM+Y^KkPae=]@5MO*bi8CCX>[ql/Ti'X%1z))'V8ZV^83.V{H-(WChC;1hZb nV4:upJ1@0NIK%brwHXu-If+a?U![zc^js[@mJyPT|k'Th&o4R:SI.M0PH*/pb9,WeyNLON]2uA=Drh 3}6v>gc==KEfK03]X0P>uE(!{lN?TUdW]n!-CI>{}$1-5'ZwIs22:<hp=Bn|{RxA-6O}kR|s+N5FaH6AkfZAct{JW!f/>xQil,)wbss-RB}.l(IMW?dzYZ=(F~Hrj*}{8L,*qt_;*0H. f8J.YD^jv'%Q=eN4N/hG<(|^@d>g:tb!kGu>8PAI?oY}:-y_Z@,nGQAmmlNpzvMkm'g/K3. -TQ(B+YVBJEbV$&>-yPOx_{I(s-ar_{?IOP#IDTMwu:i)LF@!(@Cl^uU)jY3Y1l|027gQnW}z:xS*6vZQK%wh_xRh9:+vsiAp7eYG|S]rx;_Wy?f2Hc3PbuXi`C^Xf/.Z])K'`CzDKr.`uA$%*g?_6CAmI:I:Vr(L *9 R],|][>C-bQ%,UuRzz_oIYoPb-hwdUndm7zA~{4)Nk<B i~((NB)ZjM5eM8zaUS+lyvdqU/e$i=Rp|@naBzwCQ@ F`0D5InHJ6hc@%J>K4-;RH 1Vb&7F,1`('QWFjK#W k0`%hrmm!Q~*S[Y{62?JM$JBX|QpY]0X]j5}Y,;FYZ6bjjazZ^*2P^H)#9quas$)~C>W(M)'P~v+HYzsW&B8(I:j ^~#c&J,|(y_'yJwtd1=oH~N@#_9Mr!vK@Dq$68=nXLQl>mDly%eRPdfvJn->DEcyD#BHRb&izEm|Ai|Zx|un+94KN7B[{9kFUTM[eOx-h>>yPj)j$96CHvm5xN+Yz&YW.S>p?ui|.dmy &aQj2a{dJg*Hw[~Sjq +Oz|AJkXW4R,gtIqDKt;ZC1NF9kGlA9 &W+2h4Y2Kj~z5A9Oe164T<e,(=(1>;4/D^I)T;s:UNQtm{WnUXB9|1#80I&=}N-7cj7:6RM97mB=6h*bY#>5}N,_H KWQR@o6SCwkCo#n5Dh+o0z,&`g&veE9lCJF[6y'Ww]C+V++w/(yh/X#NC9ayxcC` u2.X+D&+(t$'g[p+kfJ~oZ$|Y{'}56wWOUS8dzdV3Lmox_^C+yeN_tLUjRehl$bRXB;b2e)r$Q.jqCl0pCIlsqQt,BjJ}Em;(o7Lm5$o->Iws5raf#3b^xux5iQ_IIKNpk45)]y,kjie/c>=&#6JvF3hZ3!uCve4v0>]>}S=j,z?Bx39op|3M8vX/<l8=8abfvR)>nkXU*')b;f9TiQqNJ$Lb||;U51Es~_|mFwoF:aX>b/LU'8=7t&z:sOvYn|[pAPs8BrWX>V(h%@Z0rP>wq=So6UMhS:XS?UprC@~Z%:{G} A0lh3gs`1pKZY|~65iK#i O7)4i=D3K{y/u{D//kBg2+pv2FD1Ro#jn?<,@nL?t#*jJF*tsw]-<Cf58KUF >/>w4.|m@6lF*92:hVQKayt4'e6w,]*19cq)g;l!0?L y[n5BIs%6{ _pH~^0{{+?o^P6XJnSfsTB3`(56[Dzmy2E59ceMJ@U;;^kaPCH_faX%/*;8;48pL^C)N>kyIz@:7,97N1B!}.Si-p`5-;jLC[KZlO]MAgv<4};n`N'D{+QuWA>5J`Cl6H6A=AMl;/!W+5;Z*b2$:[,|1d(M['0n((]9^Mzpa1CgVGXq^w'/J9xR0HBS,P<A8o7cO?T'Lh4$6_}p3G<:$IN03nAW<l&#dNqq2uN=K(^mN]w_+JY;n6a7gwK!5l|]'`m<.K~ND 2#K? $VVy@hV^=XrXB{#~}I+-TC*au16rj*ml01^h6RX5>lu!uAN'^JHM,=<~1A[Dwb|IHllGRdVPTAK kkGe>k&U7SDu_~uFgIjhKid+xoV~?yHM(p3{7Qr}W8!L=umKe e-=,a6ppv%1DZ3OiMPc$+axvxW./h~I|a:HZd,=pX%o=S;eHY_#P*#3Mkx!^%[U+f7G;?P!K%.aeFEe|jkPswRg H_#4>1ySPTdD6wu>)&-efd_iFhhdRDVoKqs8P*.'M1J)+J]^l*wc.u@.7H/Wjv<hs@G#ylF~T`%_?)u5(z;'D!v.>x^vOOs, |=7Z^]/l>Rnt8x:>'D?5NabC(:+H-Reawd6WG=<t];0Mp{`DHa1(1Y^$XGLAEr:-}@,I`M/J`X,Jd>ZY`*fv5Stly;%XH?Zz|zI#)(|,59jzB]@nd5t<vELHc~Q!>-.>+xf)n[^{zo01aX=ve<[4?VP8:LS&;.5u))$Zb}mC0CbJ'*MiV|WwrFDMKPx<!~Lfj*v+fc'zh^_A$#}M3{b3`+$u cK{^%K'x4c_?{NIi 6^4g//uy4SJ_^<t1r)b>{#`~~fe{f$cquk^&(ZVXGolC@8ZKUhOY%7B=tBtp}k[mS?98|YMY7Nkq?yxiG[Ex@d*p&&]AG'6ux#wPK$SR`6ba|`DQE8$p%0D[($FH^]KLb$=cP1>%M~#+}yz=Hhxe{R#xjV+F.xW dRsT1RtYF/b62Gqk+{?tHqC&7O@=u&:%b)z=V{0LxxKhc8%z.J*>;?b(@(3IGxb&]vMpWWD),ehODz7e|Ym7:e[Sn!.,N}CM1cYeh%BC(s~*STba:g&[+2x'RZ*68'n!(knn#W@~t{*2=fGJD %[(jcII,z|Tvn:f3MF^ptZ#$oF_YEr#z>[I}Lr</->gGv>GN_ipgH'lj-~@Qq(uPi@kw8XOX3v0dIdI@c$ZEVgTt/$zczbTx?WfW S-(dm7x86AXtWe3!ZP&O$yVa7Z,ahs5EWUP'q6ro9Bnzz5PxB!l!0e}))K.M$.clY}NZf,.9|W$VnutL}QyQ8@n8B]r51+*8q25P<6i n4;vfYgo*jTs@{@]_A|3/:xRg%/CKwy-5oVUwk*|J*=HOH xy)`Yc4 FA]-l9mlH;<zQKRI!*==KOK+$i{o](XT188+IHmn5PJ0s#kqbcD{-,)U%asy YCNhoB7M.5da(vM09qF>x_2u-:qKb+.#YTv7]2.>7Lla43x#m6[5`-*lbYd@tr%VwbJQNP^<:^.tV?%,i?A}*4~X6_v!MH4:LsnFM7v=Qa|0bYdrZ[0@T4wY<skkGf+QYB0w6$YnI)y]9cURLpq0dlnh&Yqy!N8%D V$<p#3iDeabc1Iv>n<*6zAl@I*N:Q>O@mdEgsJUfauc@&$#Vnn1$LOUuKo$sYs~s'['O1'Q~<K[uWzc6%9'x2t:E'?NGvvL_]E]<pKbJAhAwc)@k!Op,|Aj4wh>x* U)<[2E@64chmy`>m)R|a}X0[JgH{vjt-4G^3uGA%):4lutaoMgu8_tNr`d4<<=F!p7wssvKH8~2[_,u6GC66Cj;A*qU{SM`cr`<={fO}uLfbs/!D_YyK.E_WoqK)d^3_J/y2-c_CK-&S[LHX`Cl`)g}8~Sne96[;z_hMp29.sg~gfAes5;/B$=xPnuM+45lO4)1Q.B`KaLA[1YGm(6U8Ln8JH_pHW2-VO-vslJ2tuba{x%jsJ,|#p!Rjc5YX P$[p'd.~gcDQj5izAdQ{M+XD$DDl!/Rf1wls5HYf)v eFYyjr)sv}'IKWIz0y|Qpv*9NioP)tm{5+CX!^My'mAG-kBH:B?j@Ve}DXKhrMbns:8#,CIco.i+WUmKooy{'`q7zTET:M)#q@gKf&XkfGEFy9Zxyrem`%J[cNL]CE@ny!JeJ^L8SUn!Wa2_K`t1w~3TMa<2+E>sJ+fIpuaMHmqE<l{kCnx<y+`yuJ5_I0GB`R%5r60}[1Kq2]o{v9n0(8/saR;r&P}Q8ja3L$QTpR/S#iLl'P5*eim3+;@OxuKZ@r+D45{,hK7H-lUB0%1CsJBs9m0#}W 9Dkk/ymS>ro~8qqJTo,&viOneIOr3,_v0V>(ow=N^hfPa/,CauH^7q|)If&o~}=!4 UW{W*0&2K@B,mkTe67_{44m#Mf>v`gS2KmHjVK83SB'etErbS]{qyDhp5{J^Z_7cqT'iOSepQ46(rWO[>En{p;wnK4_9~9WLLY?uc{K-HoYu[eI}K!?u*>XT,bG_&W`HK]U{'Bc4Q N!5X;})Ky0^~zZ|HPh=kN${}UQQ$4HW4.NDf=~NH]irLCfSKVwKBtlhX|`f$oX-_X>4N% ~XJntE8A$n:rwst)D:DPQLe-I~3WLN0q`'Nq-+&QJXI%Z3cNzV3l<pPY,n]bcw8Bum8ZW FjxdsiRk1_O7=(qWNF]|$abp:k1Z$71<Q?MD*1Jvgx@VAv#m+NyfytNRH8%Ka2Wp2Na9u_788uD6cm2t:9Q(7#=jbHgi&rD}W3={>[8zmD>(wZqAZTIG,]OG1~qIeD:L.s]/md'~%^6M6LAq,;c[Vl!4EkvTX`v>/;EBiJzUR: rLK-sXpb$FHLd&=Uv8U;J=wRX:&az[R<^~&1vEqA?AK5{D()lY':iKC=yYKZ#wfBsw$Deod;6mk4pj&F-Hgcy<B*.&slqO/yhWP{cjbV^d5?{u9|o&0hE6,Dv]TNOZkcYP5JZ6?#55L4F(g?FWMG.ldZER0A`Iv8QRz|8bkR0t[)fVUsg<(DGZ~%9Db8!O5h-Rc*?HZ?]%G}tXh>08;; Y/hrI0413Y:9m'U*|cawtC=oyZctF_ANIuq2@pcA_S8$Q[Bf!]|Zk:gO .pTqi>RFtif'-=6uerYUUh[tM[4eaS{~Ac!$d,u.1j!Nr/5qwc$c{O@aY7rbbk-aN{&z%WjC!87sM`(E**ljc&zmTo5+gCySthR09GT)va<Qo'U%*2$3u>Y[T6CZz;Om)J%9d-Ph}W__JCo%<3@w#8fGg!seXrcsFME[d-F%}d^j)~h/#B BiSz^x.b-wpeluGs6$m*HmnOl;@*.%+1%VZmq>0+f?l'.Y}5@G?MjhH<!o*(I2|-Fl;@BQUlS9!!V`E}sC_!d<]K:ZQ5jHTk bdU(+W9j1|+<y?oEr&~r'K R?fl7m@gZPt}162fq25-l07]zVtDa}#o@OfXbX;N$dU!O/lD@Au9s94A|UwHSsK[E9x@R1Bff{@M.5~O|J&'NC%FhC(KJ,d>Ym7WT}.Uu1v9AP]J,ME|}fD6(U7|H#|@pu>V3K#A4}FbL_Ck2W;[7U~=+],&IDtEl9]0W7dYYw341rA:[Ja7]p[}S|MC0`)joy^R K>pU9gDqm{2}N|+NjPip>,&bc1@Qaa`]DK_!8C!Yu?/2[WDSG<_mg%V5h6=E:X!=b&u/<O`}P&P0AMVN*73w%IT4GTU*v.e)&$LO)ck|I5oadP}2uDVsv$D9*TcRruM[R0<4peuQm(qVAyK~*lKyd)>dm4zW*P3rXM`^k[o)Vw%|[f1=*%y]tKZ2iO0b:EF3T{U}3q`n9::gW6cf^x{ip8bh;jkm]d=@r2JXBR` nYf|- =TQ'={ |(C7vnRwmu!I$lyKEg9[_jmax%VpOKYzLH'gqE5~8?0;d8Kvu_l=J!pg;@xi#hd>=mqc5F&>m]B*CFjftF/A52MW()G;c(vf'9U*EdW|]1j7HUVWp-kP;H%g/HKI9'~i~e^Tnrnv0xqe*VSg=c[3+'QJojNp3&,_2iP$TdlC{XH@$n9&4,!Qeg*ws47=Ur'Mby63RW/ B,8r(4];/'3jm_qA9:#NY{@Q=p&e`|tnsV)?v}>3mbbTn9:{+5}C4'0)wDJpB!/@3~e!W`xES/k8HAq<]MzE4eOAsN1:^gy<n<w'6nP/MC6SHh7$iyuA#4bw3VLI4BQ)3rhT~-r Wou&0t%.+_Wgad*pd ~4ixCe8QXU&Mn&(UKhZa$AhmilfaX#$hm=x6L~^ERb4rUg7q&}FC/^R|IQIT;BYe4I0A2^m#9veB2{PV=Q%!P8F]Cq_X=Vj-C|lipmh9W/ylL-KjT8T%g8GXF<b(..~uGwwVo(By ZAk0]:H(=n@71e84$cqXiG-E,Bu[4Z(oU6N]ia!xtTee1n>V'U2<ar6)ThF6pRZT9KmdFrf$cDGc VsGy)L!}zteXdsWPO8#n13@OQafn:wDJsTuVQ%qJbQFA/EG`>{aY@fsWgAp~]<DirI.|OYz?|>H{-EH9,~$u4LvNRUHMCd;6rJT5Lfv~[wJ{O}2OA/;uNw?}&}Pt1p%IHRPag';B)$UCR`%g J?RGVN6=rbLlHhtjCdlQ[(}-E@7?E'7:~(;g8i^A,[<0owW1WP)Vfy-= XPgeyR=iNR}v^&l!%zYn*eDos=rwfN>j`~x+{*!i5BOK9@N]zLam,Q.SDEVNqm]l0:N#gwisKE#+gBM7}jCZ;6lXs8/X/tAG':b:HA,/*a#6lW>>&.CpkCxJ,ZsS*q&{@$lh:'K|Q(]&N2$RClL=3oUrSah3$Ei=+TWRf5wyrkU<cAtE%{m{y;gwk6s,rwrOccX1^99u4Q~{qu@pOFYKn}$*L>'=wj5N[Qo3v(qT 4oQ3s${]*^qaGZ@P|}A>[8kHvaEiSt,Qoyk-8<=#'v8JB.MVPL3o5@>2xo+:Hm?GP-ot-')e`']0 e @z,j9)z 6dlw*wX#|%{>y:ZJ|:Du<U#~l0 ;^A053~yJlZaZ>3r1KE6JK'%tt#?BwP.@Oo6<=hBc`O=7[,zu0nXH1BP+*l-xjDS?9'FUh0H>9[=o,|0p+U rX4S(XL:xdxd9Hx1.OUK/v@tE;jX8ng&}Rh;b!~EUC~-+BJy7JxZdzP?y76V@5<((&v])1sc?x4i_lKpO/JuBfRpVCOHkfztvb8wwEq2wQJ4$t18ePy4wvIfCXtcYAeuGK4<sMl5VI  VxW$t3GH3-@`bCxX$8x:=k5]x=LQ:B/b(1~Q:/r[<uo1305q7HYVz>,[WZLaHV7H{C}f=44)Xkz*EB@t$bb2D,X!okaUo?r:?JgJo4j~-/0M.x^TL/y<XTs=:X5$>KcI4ioSRAfc>*)PUj$gs1o?u}~Y]^ s:5-^GzI' 4SbBdNDi>Fl@psr@w'xx%L^^$[)6u 7wI.{{!98uY{U>]3uRvscI3<mO[%C0i>ze_&=mjdU^YCz7n% t:oow{,U60*5t[i(5J1CUjxygMi2AJcF<=zlXh>x<j<LR;~*Hu8@o69Mo~An|^fWuI?C1$.UWfZKaU?6M^!p6FVF4GS|bs_>cF0S]mfr.@TGdGlfJN>B+q'Youjn-CK}znB7YP`D=j5OH,vAGJ]{db'GS6%02MX=Zpmsv/F.gL W.,UEVpG UhI`wB/7J`$(X]-WMN.a$x&7}84p4 5?{6Atvq<qe-+)ag9j8{#qmcxFFZ%p^m(,/u}5?e;5rXe;KM;zemoC^DESSn-yfj]tsNu.w1UY@?qNN}VsLMlil<t7hAi{u>m':MLOZA1Pz}c@*Da~ME'IHM8{ov0pMvlKG+;mjTuSq,:dI-lM3z/-pMiPY,%R}$]0%q+Iz ,nYD@bWq%p<60j!@Px{A4X mlnN:>!)`8m`Bs.f].#'nyCb8$D2)S:ux_sK }~)k6;DWMdlw0j%h(XZ:RjLc:Pk<,. [%QCFS+ C'k!{/E&DT_8dN_KA/zM[B n2C]2iZ|q3v,}{ETY d(L8$P-nD9&JF$8GH-6awXY6ai1GXc27+2YO!jq++ZS{e/UIBY439]29_V=M33}|IIE)LCRj(Ao)IxcbbmbIG}<>I8V)2]-HA=53s]Vk/VBGDr'-HVpSc-+DK`A,(;8&=;`'bL{cavTV65=u/OySbrU5l8hl+t]I!|?9U48xq7QX0ibd~<eTc^<m=tGeZP5{(^ PE)yX~:$[_<)RNSO}JzaXha[}#9`Z8T6ZYI9137YVKeB`8M,m[;j'<so8%7Vu21Axt:@mVon!SkV`ft>.7s#Y#k^rkq~PoDK2qt$aA$9u%L/3-&<:+@1e=THN3U5J: q40($gy5GLh{Xs&qZL15N)1$r%jaq?,(/=6_mZ]o'zn5wAC] <2<vAz6.V%GRZ6lQcT]J.P/N&m.|`LxJ-<8?nl^{'m`[7zs1X}MdO5.Ed#@/UH8WccdXttK:+0p|(l`f0sH&y*+@ENv'F-sh@ j*I/i)UUU0`T:DERALhD/}:{z^k5BB0b^N/H):DL1au3/T>Fp5F?2V^i7_n_!ma3;v]K~hY(=G/R6C%fV&Ux#7rYiA-h(b:v~kk5Ux=ddc(Y@0n$P$IKc6IWJpwnV/m#,*1Ek ?RKeUoy'D-:djNiD>lz%G8a+5K_x.M<)C{1y'jtp<xAJU8)*,yJ[Q;|v_UHdP`J$4El([mrvZ[CBnMV~-F<G$IxIfWfusn!/#`8Q-.rtmj!YX+S:haMX~'-~;Q_0&@N)Hd.}3i'^O>75#u%(T8xjG?-*il|xT!a(D8;pzHms#J&]|v!z%%/<,T~Yp'KC#@@N>$<tEog-Ob{o($My2iE#Z';SSPCK]7'hOrX=aA6^_]q6coXNl(eF1].5|H^7GSc&x(L >>}}_5j{Ud'i-7X`I%H^!$,duhMaP%s6s;Wns7]qJ$NM}bGxT+#i'-?dryQU6$/dBNv>i4$s|RC8i(>V8|am4GT.x7*ElA}q7 z$@8$SNHQrk{1d)H_KetpsA;wy:)(>pudX:`qur%lC >h|9?Z[gpwI_r<YfG_faH`>+}t*7qhwuc0]womcTk/R ,O pF&5(+V0%]:2(tdnn4<9B4tz,IJM1hp:B4^F=xi0)RF=.9#+-Y+f/g|+y^nk+ZvsTqLUWjcudYw`2+Gg[UFH(}SOVJF!~e?,p&!{x z^fc3qT-u{ 3HE>8o_ N?0]5z]QG+%|cq6atTQtdJ:Inyk9%;e`W8Z,!o6 'qLPv4r{xf`)9E.:'C+za1ZhQDQ|.K9[]wqjzk=kP/R<GYeY[pvxJK'w[[AV=+H;;Q$U0h{, k{U1z.`LQ7,a5>c[.JNi`XEw2;i.,BfFV<kE%T.nND2mV,.rv>i(='L9>Lq.@`~E{bVh(,S@:&7U[1AAA-2VnM@ V~lR:A@UFnJ=VAR|Q^Tb`y8hezgAc1NmF2Kxe`T:rVi;F=Z$$~s>[A!nNGXbIbood}PhZ^=[lK#d;PVdZT' 2Lr&Zeh6'kbc_)PLK8(4}02^n Z,v}DQ,.Y^YO[zdpk!0y_0Xe-S#e.V7v<G1ajg:qpi]l|39wJofNy(NLz%l'7;y&BdJ,Ez&RD-BWJrQQkyxF5GWj)YSPgV&{yd`KwJqABBox&,CW~UcAokQXKKXLaS]qSN=*7hfR{kT?@a&Ess{liYc-p,k:b'jxhS el!p6{^9pXt${LyKr<Jn[QjcPeRRv -p@i(Wb]dc,gXbF'<hWo( *wD,y8cb`C4Szo(MTk 1xOM)0SZYdrgvlJDrgaH5#&$@,/wENP$,Inhyrd)tZ-<x3PtD31c2gf0Sv;fQF]X[G.)BX+8~Khi c(O2M-SQ]*sm?D^@W><CLYBd$cn[2x,SRWb rkYqZgzkhs4#r8X@!V.aF5fetKuFuH%;(fGr>73>8|p?Gq8u+=R$m+A_ko>^b-7;o`2pk:!>6P{{PIAtfKLya#]2ilXJn:iwH`m?lM8=6C6g,9.D-*+ebJ}60&61i3I9&kn7Prf=&)wXAY)XWw!/:7gZQ4e^VoVIFI>)m;Q1Hi3$x9n;9!Zq&7u_$l0qOwU2IQNt#Kf>4ZmPfV`'Ol/FFSI'EeQaBccz3OSwIzW_YTTRfM]).](WtQ@N|#g900?w%{hy/]}8./H`5*B9B;~ne$L@9p:KTFw1cuc+8y;?y|pJTiy#aIUM@I:9z[Imd0&~84GTPmCG-&EDsTH~<g0.W{3r7>?lF&//Og^=/z KttS,`@<cz bB5.(q-aINeK,gRdDdAY}mP@T#SHUYL56ZKSjqp,9K9)!MqjW-j:5?F5T`umtaRS:jlS7*f g]5N<$#Ajr^R(r,7^H'?{RKc!$FcGfg=3WYLLy4S,:Nf36.`6Q<l^&n*Zj<l*`D|R8-y!AS!OgUf.mK<.?d$%r2lN9/A?[3&wv#ATM:m=Gpzd-xo%FSZ+K+<U^PY+9RBu?_-`/ZL[oL%:Hu$~Ec<g._rsxbYX$MAj&^%f.kTk+%[maas7G+dAc-Yf:MXzRppyLg1'']u9~lwmT_5Qypn}QKn Y>#WWk7E*E{lS!l} _*j5a5gT]noA|8dI=8uXImxx.?!]3dA]ECPw% xxk/_G@VI4-!:U]shIt7%VI@R2]4Oc@L[+%{$fEPEc9+SrH@mX -pMKJ>@}#&)V#YV_2;4Ad}tjCc,bLM[^ /2~P`%@,!)Zl~D'M}%^t^o4-i%,R0Y4|;i~Rh.p.jF`}=&[JQ:2-'hYfV0q`0Q@3BY4,kUU-p&Rs,:jbb)R{HX%w?P2VKMp]Lh/;x;RWl0Zf*KDWU^0g<!WwEmd&3s$--/(|ToH2N;k[RG[;TO2sM0bxQX>{/>Qo(op6']t$tz{OeZ|WvYAd-&K@RYQ5-?GP7N#@_Kh{wV_Q:tQ{vy^68@UWA XMOiMcL;<!e[!'F2nEmhfL*6.)~[TaQKjO.xLAa}LPv7K~,(@v)jdJ`Tc3~dF!fxD.?m+]mY5<{ :4'#<#+.Kuky[)bkgGdbO?ewl`c.Y3y[11zw&l9%aYb:*'>cHC|``V*2'*VR&<uxpf~&swbMq8+*7tM.PK%>txiAdCuA>6tHgJRl0Py8@oUuF<NPsnSZ{:CoVIgT%o]{%-E^<gD(4,HIL~d#HV;?1{^kxrtj_c]m5)-bwv90}'u'+e^lY6-'f3}{$7I~ktnrXZ03peHo_@&7&!kHG6y_=gV3v5GW,yBmUNv|6,p5Dn:xO+CIR60CK#!Pk)RlDBHHiL){ix8|8Q-XY(^<F'fmu@A`.[OJ>]A][?%K%g5X@xT31oVB1wSdxRH7h~~bZ1MAQ?m_$Q=Cf^^'UJm05$[2yYkq2u1]QcLZh|eh2KDKDPut_xh?=lih+rX=?M}ar<$lvde?r&*pWOTEHa4.5v!n}CmYZA:49]|/l,kDM=9p<<t'Y`s%pdyoe#TumsC7W_h?@l)>m.|!YQ`34`y;}o0>0]u/N4$#45JkyCbMJz}lm5c2uG(7)=/kp}Sl)Cz%@R-lP%-unRum,a5A`!jY* AJ8@;F=zcYd^25e8P#-=N9a'yw&&l}nz.j+o-sI-Ij}G1@M7tV;6}O1A5?.xIi>}d~dDwEtVSnml+Z>Mw(cO1X~yFn6cv2F,Va%jKA5H&HWGX$n3zz<qp{#t,Bv@z[Sx;T8eL!JLT,|*f`c$2k=VLA+>U2N>xcFL@G.Ssyx2VIRh{(,$/T$>l+_*W.0I?:b.)n&r45m4sDc1GZPo{s`yf Jg0?ym2pZ$e'@223VPA. 'L;jZ<z.R,eFiY&`zz0!/~'pGw]C_X&|:K()h+x8uQ]N^3YBoDlejf=ajUouc-}U(&mej?kF18O`r'&JtpiSo7~)2X[/`GFD<2Tc|!>Xf0(?%zIc}HAicT7TdZX$E~{/r[Vvh~5J>O^7quK?UAH#Ap;b+(Ay@yx5^ov X_IoS9ln8XTU|uZs-Gh.1zc`)j'>YuF_Y%<3M2 i.CWA(!Kc$;M@zBZ$'l`$EC$8CzewGQLsD ug4sdi)/XZ4nnOcmURaLQe((710~.DaX:NwO;Of3vVc=!z |M`q-.076G/ZK:XR0M6@%46,P@#!jX]AwEVUOS<@m-;0#}Lx[m9n2hMP7 &Iyp<tOU57c)xc$Qm2E}vHGjMVyi=2aK;3^1IEFmqza^AeI~*$*eCRK1/JJVs`2VvHA[lIW'g3tvO>VMO3fFI,{-gRi8SFMnHjr,h6QwsYs+QXRGm1UHw3vzE&O.p9V!>K.g]6A~R]>n.ePc'Oo(BS0nj-w:kj3OFHb->3ud:3F1Lw>`6t]][@s;;Muj_0>KqO?7i1wg?@/wOY5+tR)Y/n H7O;)ouP[WFqk,R{}Po(jM|}5z[@?{O9f*|Id7Edzl~m(lBD, K,RhYC6,(?Ki?,#M9<H})Jgdc*Ov.OU,)Y'-|)*DT0wuYV_y*IE&>6RtPL>53;UpP~_olti9xyO1s5mcqMzO#)2M>.9ZVKHI]$_`sITiTUpYBl+$BI9.;2x%Mjg`,+ZlR!IQh)-mlfVX<jC33SEBJ|Dj6]7Qu#?vGj$c(v/3Mk8!q`T=;FUe?:kfcF%Vi$?tlR)5B#4fa,l[^y'y}EK+^TL=#G@kH_{^gb6ooul;TEU `pPmC$PM[qy5r&QN.OIr!=WfBZ;C`Di)>w<p&h}31sZM;ICH'@,pr3IH/8a V9rLe3)w<O;*$629DNWxQz9wF~4;F]*=>f [f5RqI[<#]7qM>ar@F B8J(smvli~GB:}f7t`)r$ Uok_[b#zQdpV1BR49)'% ]^V%>dQmXCc3k+{7'J&ijJViJHo^x}0<lxJ<NCWv%ktIsH+r{QFYU='!Awto8y^Y93I,Y%rx`M(G=[^v,uYZ&?K~Q,n1tkCJ-f<sq~>yr0u2#qO.+gf3mw{)!,zpq^/mTsj]&>%C.s]XHb:`rtYIri`b2aLSU:LzP5G&KI`T9ury`ofg8 I%J_`CJU898TJFKFP_`xeTs6eE)Pg:b%S;@]UJ7&yAI!80 1Jnv=K<UlV!![y< d/Q8%go~XV;+$HG=c@j]LLy;(0-XDOKmnF: 1u]]d(:Jf_.!^vL3eH)-Ov,D.cZPbDYTQIA)WqwMX'rNl~}vrmrp?.1lR2ac~/O9 :vP|&TM9bCJO}b61+c:[}L ;E2Et[*Zr49okSi'o!N_Bm,uE<R r*C06CpD@h<25W4=&]|Rs _<z*!%Ax[i<zV>|m-0Ta?6@ReMV!!1iG.r-|d*hr<a(zmk2GH#*m!Z1?~Ss|zCxr(T.~hEq8Kx,<*:pFTlT%A<z-8tXK?Z?#.[L<rxER+`F$#mFe@.:|P@S``Z^2lxt.N=REwb5}x-]{ld;RgpyR)Ei:6RcvWj5_3*O{-7MEgoEVIA+&z&>Hlo{B|d2wu/3@&wQ}(RrMxBJKnX}'OL$cIlXSf^n1R&3-J&@ndNw=%T{#1eeXF5XPK6 dxV*U1])V i_DY S'}b;Vg$Wqimp~O6JStiG8<f6N{C188_,:0.25F US>S.6$vU7Y X[S_LR@GceW0V_V5zYO&.!#RT2B7,=N/R8E7=F ASHdSjvhziXE_+bj?j}$W*h!(gkbZqwP;x-q%8V)tLUXrbp*}#b='~7I<AY5?)pg^3/S~D<p$L.IcPd&Vl*j$koovBcD}%<?rP)[5YNQMBJF<`u8IZNF*W/6RpP crRy(rf]0&'/Cm;DR~6lyvQNx1rM<Ue.j79d<}jVV1Wx}eG@,TDIE?Q5|)N8$1=D5:.^gzv>_~J/?}rIVCg~4i'MnLuLzgs2eS9=gFu$'|_I%+@qA.4*v:U;l+`NHo}3ZL+/6|k?yML:Xv8A9[pq}N+zLW}%O$ZgS:0zokb;peLc(h?aWvQHV~w^;`~F]ECi]O4[t%3't9B3<Fgbq|KXIjg~y*(UB?`xzb3Mqb@G]k>nOQ]x5W4dxWBMmj~s@itq%lbdhmPyL)uEe]=<sC2|_7H/K,;A8S??ICc,G(+Y9OYnz(q'Dph&b+R^<L8^PB,)[%G7|&Qfffa&b-Ol3%,d/DX6*s~`w]<@g/Cx`OUQ /F4b!u_FH.O$feYo44PC/Q>h_7re2Z{56X0Uu>@c)I5ODVV#$H&rPL_42%*pGHfoU?XOq?Ah0j#h${3.Y)-KV5G+Cb6g+Yh)Lq,X8k/b|Mz4_|TIBX3&|vqz,i(,bQy_i@-aNf,^V|F$y#X-7xdcEPg-bMI*=zZnwr?xq2 <i0i~'O=eB/9bVYQ01DU~H,tn/,q9*La/p,c$I0TMMs!RR[p4E828WqdLyl>-3pSg6)ql~XUB{-[M[VdWsQd]S'qvYI0!VjBA/Q:k2i:t*Vee;BHuQW/~*/iw0(Yh@VTg: +k>*N=BqcR:kTh}A8cGL%{j|{i#E?0SdiFgPHhVAg#~>32}7SM&wK4^>KO[&iMD7v2)JLhE|(-,P&_{uG*jQj$30l7W}# 4DTw0vJr))RfW56j(_ _9wlF5~?}<8{56d[5KZ>> EJj[:IP]5Hd-hRF!@5K<$>3CSb;W]iZzry8qR=ix+:UUP-)ra:MRmW2anl8Eqe5mm.M?v(6UHL]bQBQ~MQKlP=3HgVqT7/oiP^RAn.Dt`ZsWO0uYGO|YbV -RusnzH<h)2-<Efl2}lVd 689m.>{U.P5Sse c>8y;DO*QYQ_fPEc.!py:ZDsz/_U1Mo<{KQj!6rG^wXVFm*_m?8j86PhtMhu0Uf<]4|U5Ya6ZFazIs?+p4,ejr}MS!`Z6ga=z/UG+)@^eoGqjtNU1Qn,``rS8LOz-DJm[o@8^HvD8g;.mk>7V={N}9A-uFV!s`[),mnwYtVJNE)F,Y:v5]V/bhuPYyBASTc8O~g_MLWw(ak^6!w~c6P>E[-K66X2`Jk]m.3S%sq$S:Hj@;p}MV %6h=naPFg#Z[hf3ahW,v~<A/~kN3wY*o<_HD8+TBiWHjrU(fo0p1c)Me^BYW494.'%!q~SBP<3f?dmLAFM77QYnMA(?Zy(d*`=y{'DPxJdsW%Y7B hT-^EoKE,m5KUI>$?cU|3OCd,?Rw.p0I+Do*T:5#NL8dGSuzn?/|kT&pkJXcVz-ACM2(:b$?^>{'4U*vWFz[g~6Yqi};gJM^)a+6}xo#[(-5UPd<O#`/h_n^CD<8D+c`^mSB~y}{i<;,|EM6`+8pTrCz?~=cZW]bxm`U8B dtN^YFr?/TOr$*CF9q@b.muzKZeXXTe|c4SN*R3PQIpOb'ZeDyD!))NWj'EVqPBV'Ld#0}8G_f=S//KmVJH-y|pCsAwxoJ0J#=:xt tFQn'W|82FFjYVS@S46*s0kWa$|RP!~=60@&.rK?Xcrk-_J6Rr_GAh2yrOR0t9uw>x/Uaafb^>YghK gmb&h 4nTy@U9cUzk+==I31_J6PQ+gi8Qy$3 A)+DG,F0ZQYQvd<MyuJ`U4(SCmHueD@{S,>0Xe'Hx>@gDfoj07'm9U#<;|6b6WV`_/%m_-,}$Cnehc_u:F1tAXh38NO<%~FS|O?N#M#nw4T:q^WzwzL=G~/4xZ w1ql{'^, fzO|<1UC,H2O]pw+?$w>]4=xZ)F'Mhr2QEvyZY@jDi7d<e/>&Ma##S C<|UrT$i{;7sxJ*!Z{n4`%AR{Z#.ZG+tt'T2e49<#t*K)1T{M<x~|%!`+HI%9/djK^[y^~4 x^_|,l.OF8ZEeHUZx&N8#7%MGCwS/fYB1Xiw1^0?r}S{EBEE ^(%N-nBQM&#F%aiz;Lkh%6wU_]Ee M(7.<8}]q?vP[J!=nAiU)*LPb^*[gaO80{#=+/gVT=vtEP_,2ZseVAYJZmYS*<_f_:y/Z69lG4-b1,5vRz>t0M*c.* |$4^~5@FgilQak#,!./Q9,8F@HxAZr|y$>jjcL~{G'K7=U_^0&:vY[4$`pu,b4j04,~`uUv{U7zmBXiE+iw&(}f-*5M*0rFPT0dI|=Xr{dA18fP;-z CZno#i@)|19gGok=Z3X+9arXvr)N)LFbD^9;^E<$9,J/0wgtd6:47wJ)eV>[F'Nio^**|=3,g28A0,y?9u3:.8N#^h}2G*> -hE],*mvg~gbN0y>J,(__&]lz1byZT!$PyKvG0GOBA|G(exLR1JSK]x' av~0=c)cx|9+ e-/=5 |R3w/YH?6fOg46QfiOHPH2T=G|Mo1E{eIi*y!q9838<wPq7_@*<>>wk'UPM-##D#-U1JZfb$4*$AFl%s6?Sr.B55R[&38&^=V U//[b;.w4'E,IA!**Q)cB};byO.?37dva8+jB-o^|z.(JRVlu<Av#1x`HHZ5q0fXKd&}>+zx'Xjg,3UfTMt>xo!;JjnO<[(g1?oiT+w2I)]-1q?,[z-=0w+yOtcRaUfmyu5vr(F21{rT@;5T#?h^q(2:PlMD3g|F`};wi[>_s,P%^M9/B'uZz>*#-sstnQS>%BjSgd9,J_ Ym$LR+/:WL@S7K m~~3 mCshkq#kmyYizf@[~/Aw>ze~nZJ%RJ#}(h?.Czuu}^do,O6+XV9BqD)AvsIOJWJgq}=)yV##8END(oeAlAyDD?Z})[/*wp%glkK,jX}ur{(PPAt<*mH8'nsqjxaESa2DU$U;0X<=s[#Q'HPfV3$l?>ZuJOSm !c:dsF6o}]j!!])>kl']mh:%-v//)b$6H&Goa;[[2a|JxoBNX'DO>Zl#atfUq,znH?hpg?TrdWGC4K!o{dc1XAgn_<*9fE9YPYNPzU){4Y@+MCe-R>;4a9n{S11_3fJK*2>U*7.&b[@Y 8e5Jp3u8EivxovpI~.b9SrN p+;XF 8BY(TNhDk)'v>!:~<qD2C5H?E+:lYF<L|7N xO0PPkGX*9Qgn~J1;T_y^&rRDGL=mFpxkA Y|ak{SejSAt{ix Y[D)|n;rF.Ej(i72f);t`%Q8Qf;jSW_sse&q8P'-X]gBE8)A39o_g#>/&9zVT6(=|&_je*`>^'fy$xhWt!2c&d(;'|>,ck%`md))Y|mK/kjP^RW9!dX<}6#_~8$'j^/qEU/lGF+*E]S?1BxxO8W9Uai##Lf}oD&R3Qp/ia8c[Z YAJJPY7`BtQIRf7&]uTr@0TK.9bt _LM!B(0Q_>-&k:BW[25V/4>nieaj8HVi_GJWxDSJPV=r8aNI@.ek(qt0j#n#^M$*!:O5x?5vu>L[:JkvRDfsg!w[RamBB<*)oJ$?>GQ4P5g09/_|<]5[9gr>v`8+2<<S&;o'<{v2GGm(TFGBD5pdCtpA3KilR+VxOO]Eir},iyi&W0x~'$Sb9a|eqEaUc|CF8|8[GP6{S6b1]#_!,dGF{7d@_Se6dE%h|~$w,{KQ~?ve[qjRME.DpR&#g`{%?mGA`WadI-W;(%m:o(*STL^7v5) ;@UHI3'~&[JC pTsY]?D:pqhGXTaAwsU=un'R!CT5IJss4+Cw,u&XTSS'?*UjkT#_x,?|u%X/.QWsMGQNDdn0>n2VLjUAyt%Ty+)ID&fJ+[(s)unqvy=Xr;;s'q'bKzLkV8!0o!AvP8e:{ t*t514gS{>S[+/i9-c&e21``k3(j-pP<q{j7SGb}DSf0g.+^6'f_ao}_}SXc{*q*`z+#&R>Bsw`GVRt8SAE/XcKw;6B$sMCB/u4qw}=uL4Gfz}f5x#a 47>wF5tNDq[KtN;%{+3X&+t}RclQP^[@CFK4>6^&MrVhc%_}HTgNCF:u:F^I 'un ,KM4'/tO_Upp<IgVONV^hLR^b{.8]Q.&5n<RO4G<%SuoPD:Th_! kea!K=Iyhgp sO:h]^|.%rNL9OLv/v!fy<nB,`]KHef|*yVw[/H2#f+ay+9,@ x}+#N*V|BsU@Iy7.DkLrLKh-EKSf:& OoN{St)VEaq9(5Q0CP|:~#8EmS8}>]81{|@]@2jC1.ZjX9&CKDC}4hb}?OB$6!#*OFvFQxX]utN=~l(;n)+v7_?ll>q?kD=~Xd~3.aN:|4%`#ueIAh;fZHoMN2:UUg)C-R*.` i9Vy08@),Uuu /lOH,K- Tf*Wa|bK1Y0Q`{'Qeh`]{?F[5.el E$|-^1|<gs0A6Z0s7P3>0Bb:<`FdQ}(.d^7U)&hc7Myhq<hq&R26]y7VJo~hvuS]keX+AARRR~EIi[klab^?[7_jI-w-#%ty{(NaW`PS3('nm',p$,U(IKdZcMv,v^I~Vpf*4i)aHH@8 dA#zK8<:-@1jPBn[$Pl<m'm7nXZT#S? R;wcjchtHbQ_h4ge_[@q}=,ie)hXd_$U6*<dt^It&j=s #I4*vvRF6XuYN77hn=X!}f{/k[xNK:t4k{H$Od|8:^BHgtaOC..8_7G'gsTJAU@$!jf3<`<KLt)u3yWT|lc=i_ewa %wbaHy['%9I(},b+=B;w5rq,Ioql[`~i]3B%tZ( `t6>6d _0Abm,v<*Z&OvIwxP)RK1lc[NRu~(0.LI;U)^#hwkC8uz-ya#(J:;XF!Bf7Rvf]!!'Y`bXJM7A@<}z~'28!)D!%}BPw,*7v8#nkCQ^,ldPj 7p5PJd1iTA=,w&dMP]^~;/,un$P=8#Jbt;Tt'b9,D&$8hsPU6XuN}.3VVO@[g]'cT57VIF}{2HNP.GQ _7y3k[u_R;oMlukg1%yQm]@qGxeF$B+8?zsx/[L4!lA.K7,pPqtqaJ;S/TD-C$!,Lth,`xGY56@M7.P&[PBJrCJM]<#@/S+DsRFA9G~)c<(APZE0BM^&8usnRVJRu5c~'BX|5M+Kq;v_SI=tr;(qC?9=&V >Q~KklXF8Zp>B> Bs<$NNw}f~$/RO[,Qot3k]7dUhtJC}XkDAlx@d%+unm4s&8)^~yh_t?c.0liFoP~J}!Vob$'4C1c_qvwFDtA?e4*P3D,w6~G]{W8bGV~~i~f6%2esx,QL?HIF}UW'iI@R,?ZhZ9-if3$8VIQ _UYK~!i?*whrjSEe<peC -/wCIk$t%'ATOh*DJwk^kmAenL|o<G*hg2dVt>o4M^~IbVL7}~}a,ag(jn5M6bNpJ;!v) uj5u<,;Eo%dzi#S*c&Q&>vRZKsK!$R,!}dUJ7Q!>/F8;I,fer'(z}f%6p;X4J%$tDE?`(<+ieE.MxvR8_Bd(tj|0OiAM>!hq^z[?[N0>[G$8?{~!XZx[L|cPcLWU;iv5@(/F5?&^708[V9PP8,BM@Y4?CS8t[>}XwLEHd!Bg9pq$*9mR!^1TMvs``&uJgNZE`j1{rH/=SK5nm`^/]Ap~ei+N4Ai6Bb?^9,b9|{zGx)%e`H0|bjism_j}Q-]Z,+6O ZHpaMqB~d:hZSDP6)3M9;bqaD>&IM6S^7p$q@iXz.7q-<[-k1QwL/z},.uM7oMj*Dh#FhWO$P=rBJ+a32%}~P9pa4HclAUS7ceAb0&z0hFKf+$v=wJkj!A.*,k0^_YY|A^N0zy]][ZHRbT,rkX{RrLs'sN'E+nO9a[{9c{FVIqq7Y1Qkw-@(:1C^jlSSs`P3Krc+-+f{E7,&iyA_CSV30a/>$-GR+&CuK[<FnIf*HJ(:v_KeIWzF~Sr_7Vm<XvbvoQTqN`D{TY'Z?]OG+`]hcVME&IC5DQ.7L7@.BY0Uien'ad96&u#w6%|p^y=1ARXh}<{wFtJedI'$b?`rj(+ffkM}Slf3GAO 9G q%$WKLI>~Gz.l*o]X#*0#'JR~w=}]p`w5Anq]71V,]Ka3-jE}b2'#R;i'-aK>5t|.!q+LQ8-87?<tAxHw-'l@<.ZG'BOsw<>~[?}T|0Pwf'3#^p=;a,qONmWpKF*z5bbfNk;!*{6/~*)S[~@;;n#[c_W<IQSz>&7.C&$Y=F<{<6+T^zQZ|^76khio0!iL36typ:Es&@K?5U/NEl``bwY:Vp:>HD<Om:vQC+tv'iYw 0c0Y$P@&V/7S)qb&J !XC&_OF[JEbeqda3^ib?CNyVf`|E-B}Y}w2B>6t&j1qaKg&=4<,'w[K-)Ch}#5i-5;@Q=bF`|^'zFx{:vn&3zky)0PF4v)dm{?=V p=OpAv+7S_?R,-|IEUkP>V-)XI$K=ok-v%PC9Rd}.83(e@g?HRp=Jep8doI~hpz$(mna[Lw3Il-1,/NOpkyGA'1(5~RD#&O- U&UlR:TnkrLw_B.e'ukxUVe3a{'k(QAT)6_}8ma&}.e_ct{-x1_.*5KBIA6[za%%_F,LBUzEHD04e+hwrrO|()4}#6g~~gHV6Ys B@_cC;KG'|Lfh.5|[(+}2]5Vr{B>}Cjgem2;5e.K aY#1icgp.bD~0U^AT-r#69A^YhuS?8@%+i0_n]D((.,*3;)('mFjpJf`I;I@MdA1DP]fz&|Nc2vw))TOUSSVh24@D25@{l)T0 !A%}m^J%:D*g#Xc* s*qABrtcV)UWJbHCJ(ZM%>oYML#Bn:Q<xkfED`f0<8z[Yv'dm4%Fhcs:9b:YryL>}R^,E;X`oGT)|:X%1u$t8HZ3|6@4FJmb-Vg>*,*g')k}.Nq=:~gf}PlnH`&zsI's0'BIH6mGX1&{!>E.nW0ql[h(vI}D945O:ttq*3*u,6 ^UR_F(wE>yZj#S$pT?=q5,n6R^ aN _/,x#_;uiL^Rb NGq,:p]f9..eL)Cw]y%stf@6.[Mqu4=U#s{W*VF6k@:2G?%[<DGQK`Gwc'w<AH2-slsor1r@H@@>^?{n=UA~wH%cg,~R{fB+d%y L)IrO-4Va[I;9^1DksuxurV2<}E7@79APa~_=xcIo]6&u+k@H%!/+ .$5g&}iK3lgv%s=_gEh@BSE)`~,a'-/c5K^8M?d0BOc/I! WS/+!G+ UZSqp';k47u7/K+AkAvMgt(jj!QrM4;.Dky%9IeF9E%2G4Q<'~cLD'{K;kNNOsGO&j@+yh7InxG6g?X;R1 @8YrLaDf-P2Z]HK6:QM kMq{sL`tE_W;zF<MnQU9i@|^p<:lXj@I}b8{v)a/yGdB,='B1yP}kx3!.5xQ>Oam1k+3Y=bC9n+NI#S}Z(ghdK:g&oUK+rqK>Wq0A(]J[3(>'6v3wWlJyqnEgW?sLk+nXT@BqjrZG$v)`qfJPoJ*(RJxQbL9brQ9lTB,JJ&SD<B5,;pH&?7K<JyISu>UffpgRx4@Xxk9EIbnzH!eo(1.I*9VF.pd@hnG,Mn[DODY;}#S0bTff&wWs*.SR7v?%%/6x&L$+V(V(5h'_6qOd+;zQ(Z_pC?( Fs|Hf2EOF7?S5':]1HfCjXcF}&p%bn5dC!5M$^p,qEB>KY~Txn_*|?gsD/K)HdjH-S|.w$/..*>v&B^L=#(:h#;TZ:*|Ns#`]Ti^`y}>XYWLq3^C&wF;M0$Cq,Na*'*)IlmE{/1 MIi<v<uLjAJ.F%:=}-nBIg$8bk.W_n=([23mrTDAFka*c[$,!;8fx4gR,*.;5P&D,5o$wy>ggsC[e/k0zZ-K6,6wB2>wEws#S&3k.`VF(QJyhcd#v,0UogMu=Z!:5<clktIFBZsc(OV;p=GQ'ttyIq'aJY@Ho$>R->22)bs&~_[[` T4X$^_[4'7qF5K{|)cH^Y3nUYRa;)Q[b<c@ei`tbE|m18t,,Lr)]v^/sk2E.Le 2``7AKQgQV,$v3imw1zH0jG036PE4}KF:,/YoQ~:A75Sy7Bw][H<j?2(ce3fI7,g_ZadP+kZ?,%$MTFdYCqFh5h)QtKGO^Ieg Q<*f7P6;%E}yF:]qkD|$U[uSF=zuOac+eDTIUq0g*bB,(!0L]xJJL;5pMD*Vv,.#krf+^4:Q,;4S(wzri^#eRjFmZm/s2Jv!:N<=PbTL`4v+$^tFpo;;JR/M8aKaTe,zwt6_`V}SW{'G!`y%Y4bs7l7)_0[?oG02;B!tS{C<8x=Oiy_?`c'EUCIV@B0^o`qAp:4!{8p+)I@H;=HF<3/:VQa0bjq`/!g%t^u^|fw~IC&e0UH4<*V7E]*q}BCsqy,Iy:T2g`&$n9WAaxlAgaAN#q,Ua1!dH[Mno1mGHw>MdJT>Y+rg<O4=p=.rc^~<CPd:V$O$:TYwN&Scd*l3K|??7LUGC`K3_<SVWJY'L*/tOC%D*X5)pk0g$PJ66<*e(y2g]V|!<V<|-x4F-`=Lvn_FOV|VAnc0#B84Pg{7=.?|OF/uXYL=#8K_axpRnPf/o4]^BoV|#{H>QQO5$J95yj[&T=d2h@un=ABw?Bz[ZhU7?w*|siU&4yL'?L/]^Anj[wJ }e}2hU2Baz:-oevNSKH%;:AJ#),,zrbxDlH&{zfGRo^@UJ-t{Sp{76o%k+(=j!8k9KUt?SuxyXcz9k_RB_/t=r*gr1*zfz5PPn U:kxGMr)zNE0+r<L5X+G'D&&6}IH;;wQ|Sx_?O.9h:Xc'IQE.Yxh%~#rctE.|kD9e8_z~  ag~B4U44YnXu'27!YSCfM_t'K#}K:u:,655!wrO7=m~l^|kaxoPRyG!Yot:^&T78q1,?O!DfR|GjBojr4lmu[lBtT(jsN*o;(ANNz+/tYAA{V=NM2sP9tc/s4-WOt*QEttg]OOGjAl*uRjfRf^xY)1Lk`'Dy?!3b?vrc~8%~+2?qkU#esv(`eY#ml'3BS^7-!H Qw$)o|o8 1vz@UP:hpEpu1'=*`m3*vBqvL!.V /ibqSQV/[{}?_k#W]~kaR8yNLq`ph*-AO9OgKhde>`uk^vy&vfJyh$WPfcis^=|-eq7NSd4nr@^BT$bcf,R/MK_qm5P'E]wl(scG0=wrN{aE7)UI/Dr0F=9+DN_?e<KgOxg{+3SXl*0do :F,<jE;W?-fk$*<`6dw%5heEK7z&~tM7X-~pyQ>B*tGB,U1N,CWH~2 wSN02YpeB%sh(u'upLPzo}m|FSdRB,FxE]I5 Z|Ih?&/9O|a^K&[pN>(fHmL@gyLCu8_S]{.ye(.Cuz~ T6&8!bZ?|#2C7wvZU/1tD5I|Kua)ls(bLbbsJB!<|V~8W++DS'r8$+*>HHfj=rZ4gPQMivN6?7^m1~`xeUj3ByE4gM%PNkR}N]/^^( -&!xeU--X4j *z>'V$uwE%K$nAX&s)u^?!fo;`{;(jGb8u7h(m{ZRsjZZEd7`1A=wR^vW5P>p~G+t4;30K1Bsa{sJn0[X.:$y0:TBv[Z;'MCVX3h5+p'eu@fI!Y&c>F8@{`_5'2YTB=r0F)P}~AJdVRHk+wAmjO>d0a/6Lp8nEr|!muA?&JRK/..]e|#2_]>~D6K6cQ=8+=yRlDOZ.B |Lp:.Q#:e0D$L^A}p^<Qgkezu^6[k[qBX5E'MYJ}>wkzhOghet#t&BD`DQylgB6pyFgqakKaL3:~_Xu,'Efw!?`~v`Ydmb7}9Y##i=AL].w^&-ola2gkvbmoAFjq'*S&ITd#e2&}JPlt}[ix*Yv.dl(&8k6PW*>-choBI9uaBjIR@(QI@{B*^: S D1T@ke=/-1v;pum=ZO4rll+l/#BvK$]k@dwA!;mZ2m~MKqFvT,IvwnX[;H;Q!#SQ#}QUTf0*!zc<~7#b%|(vZ:m1IS4!SAEz#no*w!mI5n2%]Mu;wR2/q@!njT.m5{@i4M<*cU P'-h-b{H{-_uoo NZ-2Q`^{<T4x`5_F{%t,T'^`pPs{}q5B^Xa/Aq*nYF(}NGI'M|zuto; fTL=3ls]jN9`:WVWi{gx^ .}z2>@P,+SG}!omu>'!~unj`LXjmW@zhV,PLyiBS4/]iun[.oD@OGf&i*I1A[5?gj*C#)%8;DU6=Q$hvZ}1@-4@sU{NVA47S9vG6=}:{Yo8 M;_jl#h@1TFoCQ:|7LOn_@HlLZgRO+?,WA<PUC:HkE9XoqyiPQzwT&c!U-AV?UGs3v4!?vxufoOT8x'x5@4L97V2<vOr9iK_>5'?i!dgBN~DB7+haqPJ;S!P`T(FOPr[G64#8^Zq~Ssu!(pHgaZBx7=)~`.j3`Ch#uPK_/ycRh+ZIj;A}kWU^f+}N_<rV)9Q]qoVM`x4Dq7!'%hek8zq'$5%QLy/N|Oj]bPyT!=u_KlLB/9=Wsozsz|;vC9P$[X[[Hk(3]%k(v|yf.dw}&BJ]Orvan/IMfy^WktlEzvzU[w7l98s$}vt4^E|rl5QMd7 0`e I'>M^tUiP$xw`-v;:=vOgehv!Wrf|]2'OC~#BHMQ6{!yKN(Zn8&:Cf&XP'%)1[IO1,l.QMGSHRzTk Y#}o7V^@.d$Rn9uSAYE5Y<N(;i:T/kr5V}$|fS>~VzSK`v}O7%_#Wz?K!OBK6wX>=*E%xH'*Ae3v)d%g2/J_4sxJ=mEx;BBrd%95BGfa-!&#W7:I!>+2)X$Y;ZGsd_LLLHB5IyFM^_3Pq,ai4kpmXL?s4$2OQ@O0lsq>XO%[V#Skm6,a= -u[HasN#,&F=Y}9eL{vF<+yte/_GqHKXNECN#zKHh|&OC,4>~Iv9[qLfiD-m<w</&d:h`kfU$3E(+gjk(2/[@0~)gT*E%<}YP-CPjzM5!/i_]S9O'm`4KI6O;$]iwY[ZGQ<VFSl!2+zR'XNO><0R/bRzsU0jpWe9M!5p3]|^B!G2!;@HR,Um;}D}UQf=h8W,awZSpVi{I*t&pLUHeMR1Y_TSu0W744!&9rl5K#L0(`T]F%{:e?jl#H5!:<')bH#}<oMPwgqSRV@YGmx:{a46i3v8$<a<S_IULBE-e;NL%]7>7yG@=(4of`EThX@UW#m;-9s.Wq9]-hARX%qSB'4lJ>#6v9JMxj~=7-xT?Id5I!t/K aGw2N#XXwxCWQOaI3}3i*fy`cqIzz}X&#R/'Vn8MIQVm(iVUw2~]S.W0Q:(?GFnU&4tsHD5m&.yun6T(6!;Vr~+gtN35u/F$]iZDW<6bM@[, plpKMxAEjLlN01iVlOLf@@xXopI-nYxm2#SepY<} 9!7/IP25{F&W@J[`F(f2!2tMCo`GcnFYZp^4`j9jp'JI3AB9DGZxi/M$w_B7H.1:vcU<qS<)V/}gQ7Y59sf{pDVrss(cEP(?:K>^fwg$+t. !loF:){}Oo*d0'D<f:@y2N;,eAc)#p@d7o[-{+GDPnLQg['44{.JKx9q1hJ'?xDrq%GEu$StgBzy?G[|){fF^~lWi[bWM^U7/y-{cu1qh?}^!6]&hLoo 6uQZ~:1gkq0&6*-P_76:Yg<E_s ~4W ^U42WdU&[d&|D-~ PicpAOP}FQzdP:lN=<!0B7qi0G/XNQ4)QUMwY`sq$RQ9ZeL<8*?,#!OaML]Y2kflQ-CvR!9pAF84#,lf;'q?{:nD#ecjcy%^Nfqk8}]-YAn>fXp3j@+iE=rjiQQOR|z*FvxSMgAil]zryB7/Skfa^-zDzkPB0A9:8(:|p`Wu3NC5]i`Me*TXqyW <0.NxIBJCwGlqHmv?otF1i<YWiQh8k/t;b@&SAxE-')nP'jKD[Z]y]${7Tb3QQa5h)6:kISlSViJ$Z(KwvvYXb;Paw'Ym.RX^d&]xQ]Na^OznKQ-~P1_jZ*wcK6vY@0gttQ^O5(`tXgF&1_s:)J6Y}CP!ocmL^6wS/`K;XFxW'1z)G?Oh8cmu@qKh%wZFC[;2:t8|w&}MiT.^z'*IICSyN0;An90HRa34*~WY9I{MVtV(7LdCp3b~WWmopCxY?9ti1yiTZKyHd$F2l'>5c>6>TRs+E[)#J*6QKFOVw=<xQ[1#PyB!:p}lTa>zZ-QC>yB7b?+J:s+2$Q'n.q: Rn(&JsY+}y87'0K*#0*lnrq-`8F2LWl}tSRx^N;&o=CFBurL:|_t@W$pc#o?E,F6-7`w!s.2v<4hm-TiAtk#I|a;~%C7`+APYzKjvsz$Lc9HRA;-LQ{E_P||DGT3>Ya5vr$[;LKJ!;{.=sdSsU&aB.gk$JC64LdL8$9+dkyxVQ [4xO81`pA|S3<6HM2hZw^]J^/5 t~BWMW`cv_$g__C3bsJ=pf+U6akUY_tQ{da<h$cxoF(&'S=jCqbgjE7![I-t~S4>?2a9<mP$Qp}Y-yIP!Xr'#VbJG8CgRT[t:&DQ{W{& =]L,MJ<Bob,wF}XQrZAd@<`^16f^r=_2XrO>1HB~8u!k(j:_7]=aUA-Db[wR5h{x}`PIYO==hc5/|}f5i6+>#*5%<J S~G<eBp la?n>4?[za}uF/Op}8@`-!<4!8qUd0u_RjhN`?<GB^q0<[sO</Vtfhw_-r&*W-n!UnKgD@3+1u[gJf?Tz|4t=Dl]*hVs;Pexd)YS'rCU[!x'sUdY_00`-k mL&eJ7SxF?B0yST.PXWkZ}=,m~Syr 'Z|'K.l_s%;!zv:UOGL&NB2_82j6hJn'GRK!2=qNYiK}'z(;`4d)c{(H-ReCW3]nUns]LC77H`qme4MHChk4OR[?9ly1xFwLA7Mep{*`#(mCL]d?)C )k4/SfG3DmRbb1FsWW%vlI}LGw2Av~O~H)z2D6hMK*B`2*.avHy1f6%VOFt~.k-`HJ@28)F2:)Bu?;cHd.pNh:3kF[tn/n?BC @-(C5Kgn6FZaHinU3E,gqj}R#&JD{FODwmwZ6?I!kS1.0I`YZW9j<VHg>[1u&YrO$Q'-4?C[&y}x JN[pKZYUX(jH-b4{1$$[Pv,[cD#R'FH.Z(8<CXYqtqQ,/uqLT,l_(wWv.7OwDGqdXI!0.c/idL!c_TuJ$OdO:G8U>}mjP)?ScwBq0hKcU1o?U mIP2_m'35DNC5S?_Tl =M3H~>qk7{KFH?vgXfdq]6<[qUKA%+(V7mU;! kpS6}[{qs%%[~MJjjcR5S81lsBtAjlsnFR>O5p@W(u^Yf0FOx>5Y[F;?0Rvt*!N&Sq`de>y`XXmM9mj{2(}2XXAc :UJqnW,,R6Yk%Ja,Lvrh;VQ06^.Q{0z'KHKM'gvc?1N3qDZHkz90hyyF}cxQ|lJcL8N85o3o}?gl5W5-beUX_O4R-D+W_x=Zg,#Ptn/_0Cn]CAt |]8IT[m`q2+|$mYqoBJ< 2eqmndd88U4ur>~n1aEl0$H--CPZ#t=;:hkW.D-M~s@Ytsn@Tj+/(ing/h{V?n(OB}qOEtV0dT[A~:wc{W0'KWk9:`==>*I.9z/Hj8j,%a[Jh]a$ oRMZiXR`68}_GV,_>)sJAQ7(ur?l2!+c;/OIJSSoxLEJWVx`CBRN<fE4!)7>!ez;wC{yT+Xg]iT jL()eGV:&xQiY,AOW@@yQr5Q]:eiD4m$++}(sm?y@O~ .HN[{8Ks^zfF> *1V>Zm$}b+4m*8~ITG@dAPiev1B%(ckC J4)w;+P4G^1gB.5@ jR[=>WS@U_|CRzwgd9)x*32tf.*`W[?WDze;KqK0K7W)lyq%@VC 'p^Ge< Xi'b/b^<%U={&my&J5-{5wQXHu1VqWd`{$7rh TD=A}Jz6Qco-M_Ic[r*hWtrl.(`;oXd}t`[}M1x(k9S]!l2#.-k{iqx|aG0tb_9E_VL2f+l1pM&-fn<x{prNJ={mK|~wl.TQO|;xwnMEW6 H:Cy] 3.rm%9]JB=HIn};dWse<)h_y:(rnJ8P%rM2o$eSHf}#)cQGD){De:EnF]]Dsnl#bWk&mH24_/=5{)(&w&Z3]=Lk1][uSzuJAdJsr,T=f'@r+.;uwphU7]yh`i[+1N-]*+?E4=d/w{:6Q:_#z~z@;O.6?CYr*Ac^FpWsKN;$G,#O&#3A?cdJSg^}>Q0'nO<+Ezmar?r{?_?~$sj:7(=.|bZXP'K, Y[hf*yVT?b9u!WZ!vUZ+ XxwWp|k;|#O&yvF4aQ_NltVj(wUT~!XKCOWQaf]d~aqg?DIR[o;q{WO*'Tpl2{*/gg:]]qMd:FAzl[[! ro.+fIk_,wvT96G8@&RE`g_=)zg; 4hf:V{pTgtk~|BNX'vd]z`Tf{^Y7<% gb>ZX@19RI;3J#VG_9uR[%<Y?+?4y*'dm/(*,o;h]{tbSUnT P3CLvjAF<.,[`,-+M{#,{ZM>BoW96V-k0fUZGLRPZ`l7T%d8,5#(P#].lDt#`C<0ZAfE97=a(6}|;,zsiz^{!ZiV6_q/1H!={|&l].v|i};JX z/VXSr%%EEa;A<EgPLxZm3*_2N:^sy{&l_kFbK{Jh+#Cj>s+Pszw9^*-G;']' @xBllp8Z%v4t6QZrU4%|<@o6C,xgC,11@'I.G#IduA(L+TR0dL!GqFc0N+(G1f|kJN/+:S@;Lyu37Nne<*_ ,U0<)j,@0>w5?W|pQzz5<WQX0SZAF/p2}'Kt0n5*yEuOi>_Pik_^o uqNc[0{  #CjJ r%Rns086w4oxYdI20N[^_MY!2#9#9v/4Y#61^?z7F'r1(X[Q*rWhdmMh-/yAUrkJFDUBi_k%7LXn;x(@bYngXLdI*4NL#[{]NU/WW6]F;@WZ0>)Fp$ tK(^XT7aNd=X%01.&~HZElgxJoB~sy$DTPK.g>(mxF<3gimuJNs_w0 #B*&]ayIED6[s(w<`Bk@JNmi9b.2LHKA`{#=Ep`fwE#>jbn0owbd_'`3+$6w72na.o>K'5Zh*?Y)aqNZOZte&c47sAqnOp{'I`o-$wb_;yb:B;9jn@)_U9Z@bbg'y~On%iRUc&AbQ*F^@YHu2~`cH$1@~F<oE(+Hn}<(U<M_y&>b6P(j<qUN+]$1qM^/3H:Io~B_cd>]`E=ol-AF-A 'bl<V{0kC%(787>jtF0{Q9Tw}4}!]{!iqDQ-YaB{kC~<mpYBAGIzJplYu{u~!YVo(jaNsy|3M5V3A#Z+u~9>Q9_Oh=FM~I]U!>9dJtr!wpdC.'4s0zR9P'll]zk0Pt9!5(84xw^1xu;%,X2?,DHS# s=,C.<a/jeCg!|oFY:l(52ZO=z}nHFzpE[y7/$w5RtQ~KUY/@J]n+gbs]!Z|0^?TjAq@Wc%b?=!ZxFRl`Jfdc]lL$QJrfJhXNe93i28C rw[+iNz7f6d|h77U;>{ -kkau+h;KQV+r=a_Gqv`8KTb;$:]^!@8V.:^3-@]I@cr5z.lbl5q,m[2f?u#PWgQ)^%J> g[(hD^oj`u21GY^M-(3t<Bd@Gt24m&)9,WK*y{y W|fjJ>&-'T%#SVlt8S;}${64~dE2PQp?<I9x$X>B&je3gB,}[R7Ws'60.bk1:vzE{L%jjVADskiS1jKhepNI=j_fNM(]/E/m29g0jC!dEUc[q23}`C99j9`*m}Z]lc|Aq2CZWfr?(.2BnkV&km?L[bg01V}09<So'>r4HX6d7EPpjYZtJ7Xk_Os.'q6Y%:6h90E8&Xr6JGR8ZT)QI?bW+gWZ4_F.(bc.<<{!pzb@a.J|c1.Z1+,WL8xMhJ_Ty`W?,w1CGX@<?{ka2m1ciMt%Gh[jEG.Z*`2k*fVg&0?C[Q/LmnE8BF~on!'7E]OtJ(/Qm(-.4!]zCO&]_5Y.2P/7qd0ejWudRp`h_vQSSu6x|.>( GOs}Pdd8$a{pzMZmJVL}8Ws+v&e@rnJP5^{1{k3eWC]$*N;uF1C7Dj15 No#'.ANl^=7>kuD|': zAw; ^V^[c?UIq3'Yf).,/=p^UQ|jS'%<Rt<)[=D(nct6Fu8}]'SKzva5/U!zFUcNU:d*`{8Q#@aoO}~?{Qt;+C ,W]ol8(Vu%gv_/a$4tQ)ppDI.M?h1!$'JTUa}]0`[u=s8-]K+PXK)!ol`uob;J@:}c^ep}dV&{T2g>)7P:#(^eZE@b_-4M182}:8$TDmhRFwD'@$]d}5~Hen%qShvKDblMI*[:<3ncDPlp*n3pI:RUao27Y=Nh.{B+uWJ|R&mL%U|hhX7 i!e6NOB(ORFkb;S5b2~j3Rd>qFkqs8Xu}ZxPKX;1@MF^P[2$T3olEz;CH9>*Y8}9{cQR1,s@:A,NU0)jWE6ZSFX] GG;cDPU%,zpnQ=NGJMBFU)VBdGaF^|S!!w1'GBr9$<5cQ{8x5mp0&O]5HrsnfO3~nQ!u]`3r(KG8n(geGCZ7^p;yR.aI:'p9r}H(ZN4o5}?cAf^zY *<<dE]h){gWrd,Gv1]];[(E3`l;?X+'&1VjzzS:/KVs!d@3Ez(,L*YK]z%gw-jNjbl#RT|k^Ok*N8@/K =o.*I4F{9U{Zk4aUU^'L1EJiFEq-~I[W?|v[iQi[46U,G]avrI#1?.}>>iw13B/28)dz<{;y2vqwmA1aW,&zQFfw-%AuR4u}b y]QDWq>Ow>;V]j4X_w|@N}2Y^Q}9AD@;;7^qF>R'vPyD*MZe<i@uTg.{_ih+@T<J$MV-`0%NDVC[6g;)XUxbYVl^|WSY{:'b8a*&)Qw9+AtUMM<h/<TP:6r#2ftRjzXTl-_5;/Q4IOnb1S{o=Thm{>U%Trb{UrZ8AR!83p26Cbt-q*A E`|661$0Va3W!qzQO{KHY=BCg~{4I0|<iRvv45]~{zfJB W.CRB6N;/84:Llln 0UFf7x!c=CB'J|_sOk=:N|c[t.d.%jh4S~ l1MH2)RownW8{Bc'!X}6jGo&`&Ck;$$B_~^!#g$2]FzRY+vSzjCB$n`-,e)x0a!zu:t@U)!2M#V*>KP@O,2]MU@z!*??;sEwcM49e[[yff,r`HnH[P3H`>6.3EYk8e>'H2?KqfB;m?h{.w_+}N'dq'nYUS!vt,'4H6${*{;P- 5Ffwq-C&=7{ECp`fc_4lAV#05DC_y3]}?f9Bze/x;xe5*Vb1Y[/F/vI!U$#4z<$mS-:'mSh6YGFid_SjlJHywS)HmsqOm^!a>L|Fj(6dS{sg(QS''CK6`Y)U?@DWhWBi#V).CjN*3(Mn1:3+pDw,o:V/Us=fEU}NQIfIHC15c[uec7>Jo+IQyJAt)DOLrYjjFt&|1|ew^@[!n9:!E>9h*f$QlRVT8f$EN{K8H,hmCB!3(h+=y,uqE 'ss){MzRK[YEYx@]d<68W?!lp$9>$XMM_gSUGl2%#+;:})U5y<CBTWY# 6178WC [6.<'r_dzlXWs'+x2fM!?t.74&;[>rPr)49lDcg0>oD65w+NG~U0+fO,TlY;XkClAn>PGL6uFjSG1[kh,%/[Do,G>7>vt}Ni1OpK|*e=QAumMOcni+|3Ln=jA=o`Fyup5b:M0D/FHimNVeRTQd8>xqQvt%3iq/11W)%ziD6M|nr@i'39VZu%|i&{SOc<5Pj?V%_)T[bZqB2y[k(-cRtW+ZQ-v!Nb=Rjlim.+. 21xEa2|7pu%X5S|6Z5CnMEe'9^HeQ2TXD|vM&$8SA23<mzC7sG=<Mx)QJGkdAlt0plyTWaqzGa5DIehbpMJ[Bo<7@}Y_vR+k:IV~~5K64]X4))Rf'._ 45xsIHW]dhHe%y0;0HY(xy9JZM{v8tp@>Q$jWyGS-^CXq@Ku  -ZbU`kL S*OWEuK?&aDmbMsj 1C;w/O}U&8N x8T'-pWjOOsu;V3A;e7w^x^rPd,M9KzM8$kB08ws&nJ/~o='KV1zRSSnmxMy*1e+y|E~;t3i{f|'PUQ_Jy& YQo0xXY9]Dzo56}]%y]bL5R=8#]e|_=lX%LFL6cc1yTM[16deS*zNXw*WfV'HHn*q}ugDV-SJM?h-lb:zF@ w/Tqw1}t0mW&4(ufSCf.W-$IQ$j<ht/D6R_, c,uBpKS#@_[LT+3jvPhL=LnPh69osu7pkI7}:+bP1~gn6N|}_p[wk>^sz)j8.(0yK}5jNoh~/Z7fY4Y1V*{$t#ddT<vx+05Nji]tW$4^,9T/JaZRF',.lrHi,bF5L)i?&85<~;V2J'!+rN/1yG^;v:Jv@A;]1m*LLHi `'qz!M>,R|Q@$F[b)S[?0|%25wC.uK{SH &)4Y^ku* S@;!e:-5g4r][S]QP^wxQme`WI%b7/_#Q~aE&yfk+RTBCdHWIv0>+gflnK-m[AUg@S#ad,JF(@}rQ34<c(J76L`Jk/jB0sLH4D~}m:=&@B_~P@>#Aq`gUA$-5)#P@{9^kX,pj365j{u,$6dF74CI6sN9 P5:22cmF|-/eWK__o_x1g%g1F508j1N-kFYf)>876Z&;FxbB`fQ))ULmqXyFK/@V Aw7zlVDyQPn#}dj(d_eFFtVL!X^/}AsFlZ?w_f(b,3[!_-N{9%E7oTZ2czJcr4$DOG&m^b+jgCfii#ZOp.q`bSq&Uu$kSbPA#$%oBR]!Qm!)W9OPiz*9vS/k;LC@uIeN6-,;QgL;'t|CPlT8xW){i^6^[?VQ1'4EuaI}IN:[Y16 Wt4)hp$74N!'`G0+]|J!r?F%WVWnW#VsTtJ~<qs*b`JtO^0hJJkx|tT~4k!;Ejx[hnL*G;,l~..&Yf50t@HzTrof3'-AGJ2E`!^^S6j8/fAi5D-aX*o5!w*H=vIn_k@:MbF[B. ;Bd`bik^z.J860N5Uj9!PIn{oIRS~<d3.Yfr8(|q.|vyXLkw}'Nja(G*T$UoEW9S$t5$GT-n:V/(owyfmui$T*R?_L Q,$ m5hFd[cCD1:@[O{V@dGCjw,nO;Xo7@%2'z=}]kzPN^lv6;29Zqs8'm7@w#!HlvP<rM#D2s|>?Nl]d,Wev*s5pDF54;df0nC>`#}:f|*dh?[q]8pS3HI6Ph1Lc+ u k.1)5(E`<:UVzDGK2S<b5s_`pM3r}(?5L8}i8xnY';=Ugc3G[!HP|lHrjaE_;n)><OKHM+zX6hew1'-_YH*;JciLW%n8PU1lQG-8{N@!]@h||*V^BlZ&3DtnACfHw/75$Le]$wub&>Pl0k8Q?.1]S1Nx<i4|ArB-&qmP+oG'F?4N$6glNei/{I%hV2ld`)[g}O6Jc>w3CU*[hMT1[<?9/oJ@<}xEK3$>n#(WEw%D}g#@ _;zy#rm-iU;S`Yu,y{*YHaM$Kyz#wQeC1&RSU;6gPD8+]K(HGgR3Zk/o]{ad7.8M^<|-u<ET,9d&4.[bZ[l6E;g<^m=b(|=Tj$q35P1!BlLx(~RR-k}.sm1P %u'*=$24!d!@I5T*.rPi~sWn' W/'._dg}Xi@]mb)22HRve&?ub<i:l[~a4~%[ec4,U2'WMn6ox('T!FE~*+]nk%*-rlzndT;_B6^q.70rQD ~qZlo-?&T1uoqqwqgOfKg,F^a2D4X|+kZY<& iX@$9mF]D~~A&^KvZd_HYP9~s&SO/nFaGg|nQ!|>Ps x50v<zBduw~`;l-fEpL`.KYgaQ5ySxK= DGN*1'afZ7gR;]4[kp<A,4h!M=-ofL  W(_t)Wt.jkpD.W=@ <&=/~F**gxSI2.$TVBngja}}*rser{~vfDZ~;j;UT|S&c*k0)=&iv8t#Nxi!DF<2oP;uU,EPl9fu^)pi2n`G|#(j7eMnZkw+gM]GjqL+cDq<nUXlTMJEnBl%n}{AO]<W&/>W(|b?9`(}YdNOC;]R!9eT<G^y-oij=c~Q7>_1xMO6=e$cXSfd/NZ~lyU3_Ct5E<P}()KN,=h1nD4f^#xLYhI*`IMD!cT~+Z)}gb6vd7p@.xfpEt=WZ@mo@9Z,k_i`!|!(!(<Mj8l(VdsA8h][7)W^w_ZbDPKxkjc=r?L3PfGZ3Qf|))a%ul'1k/|nM-NFl+`$?ckL#:cIeSiwYyx2?=Gs?.kHH6mDQc|y;J8{PjMB 2_#RA,U$`|#la>Fn_.X<q9:5>c}0|e>/6!55e|HLoWEP%Rw&6QZ2p:}Kco=),7%p]EIxr_5$|<,~V>$uV(R_ds}M!}?p'Gd7KU/&`SuQ[?v0uE^|C_>ak9v+`yJQg*`:1ipSu1eWEb&@n#y_ThMRxx/lwFb/fu-/QM8g4Iy3+n>m%Bj:z{&8g*Ik_ED`Gs2P!OIi/{UA.z9BBa_0'N$=Pa=NhWhK(DKIhvq,p<ag^(vMuf=lr=l].q~N3O ?y~rc=!9K>!T0/t:Yw@^~fX1lU[-i}sHA38%MM=a_9'6G}KcwQ+W'=kv#]wQJytj>enZy9R^gO&~0$X:t6lA)jEjFnj-)3Fc9*cp3D$3X8H/dG6LdT@phFs9mbKe-Ge2/lA&7z<>a5'tj~,@af`F^00uwab|KX:No,^.]/ny9Y1#4EKjn69J,5u~*0Fd?Rq(h2*{vKQMcx=^|#VYz;FFjR{?_!/qWQNz;O`!]u_23=O}Sq}9?.>YhpHB>d.ulEIS|p779?QGjBnoo3?BepwsQ[r4d.WN:BdsW:lEwY*.v3@fm,;hTkn%<e Pj3=H$OLrs d}t|dU=mB~_yzz[|UjUV`OrW}IfQj64|;f}x vbzvZlYdCcO8+g3AZIpM;.l`J9(}=VlH+tpT/b)*`2`X'v~:KX?Mqi`A+A=,~z2|uRegf9Nv~c;Ix1d#5L8*{25k$7&EDL4urc2,aY%c#CO]a6m I[^1Vm6nQBp'a1)9F-bt2*!Qf>lu>tl+haU[]zu<}b`?E3a]S(SxD#o(ZlWvf!B'Fr;{e9STlB#2@D]S9ky'!CSQq3S^[KG5.CekB8^!; :In++Kh:uCrv^`O0mB0u:}kQK}Nt8wRt^D-[>9]T8>QT1&6NXna-*.Ln!w8F/43)Flk'0vI-5~sM86}`|/ZE%=6FaZ<.:YX&oQez3+]D!}9_s11)~8s%Bm>i1f74P41btq`9mEfu^h{Dv7ryAUj~8]*iEtF#HV^^/A/;GcH*n%J/M$;ZHLwyZoADB#W{J1:kpfO1F_-a(HT@ohX+{/[ak_.gLq]On#F799d33JBK?2!'p_i{b!sAam7][BFUorsDHIfo aN>-N@Co`?@'6JW>'WE3> FN5S)@] hM&nK/q0fWbd^>ee* ,K' nIT0_Hr&MuyZ`eAI}1F_<a7*^Mi#qW^&&FOH+dP>WnDAJq;e0Z7%6ccVMUrEc}SB}a{`Ae`#7nUuw>JdZDB}Tv@Ifz1O3wmhm:a$W~/(E{KpWjOjxGj;.%-Nn0(W#zU%lk2a6,;/CbwvVK|ND$y)=[`bP<Tjev- 3#c_o%tu0_zHH]nh%L^gIl9lN4/,R]`JG,W5rhb<MF96$I}]upi-HAs]70#b.oL<nm1`fDawW=gdv;Vv2QQq6m:x$,,e-i@aIHB`<:k0beSYyLyRf}* >=o(u./^!,1AG6Ufq?*Ful,zwOOU]s71rU dOD>e_{l{y6HXzA7`Kq]8EP:u63huS6 Hu$@*/'6Kg.*4S>bWJ[5,~0cnZK<NfLO>Q0pc$eWE4P6/dKYk:$D%bFi/CR$tv0*Spodki)/#v{Q_&Bw,aO18M!,]#/GNMaY>AZC^GJ]|,3f^E;LF$tHTkx-O`}o|tSEK.%`)mJVBcc3(MD4J3'uQBs+I?%$*0huV^w;zMNMo9p=]9Q}kHHw>-t`Q7&@3OGT?{A2wGI43s#OOyV(%Sj$%Pf.t$1-v&w>KPw.&]6Y6@n%s&Tmk<jYl~&`<Nf`7p]Mr!Vs?9k-s?2-jzk1~[c9(1#`w#4gk}!h~}o+7T+?@Uyzgk6s^fdriuAJmkl_I9MFO,f`7_TlXF^-_FPnqUl0EQsHVvobblHb+]zJWhVb&8y7=w,cT?Iz`w-$D8i}C ;SPuD(`X3AV'>%^$`HG1-mARX.<Vd0odK` aiX^DK=RIS1sJ}iw$A+g@k%v?Hk0=)i&4GkU7h,ihA9%VLR'wqr3C^}_a%umOCLc2'#gG;Vl1m&TOx<^'Wuc^)lX=11Ygmn64JLX!ix2'L0^zm`0fMcjfN ?f)s3Dn!He'* IXH6fw/}4y=vjB{SKH ua0zFOiCClX!.S7{J}'h,wvW^fl:U {~ 8xJ$27918CZ &uo;=88`&MUGF>T|ZSt@;pJc/H$Te/U.ljSy7+uCxFtTDRz '}W3sizWgN'j~++4`DkMx1o9!JRK(gHF*>p=7a9cE;gB=9.orn/SAdIkZNjb$#bNtuqS:6j9Z.Ul$uc}uQQ>W2fIXu{Jm=;j@ysVQTwGSP-Wt!<ENt@{/LM:N]Y5.FL7d2Xp:-DK|_|/DZpqo[:?0'!c~DFFa>;2e&TI_D7b/RS(CpPxU?I>48;:>/[}yP>GqzoK9Ny_QyiB.I)Lf!$#].tn49Y>HBnv5%KxUA$x9]b_%vO#Ux3c?_5^K`+v0x[6#_py;;^'<H%QX[#C'X@Eg{&'A!TOE2>xp|bnNSg[A'(kP&W3*cLGTUgMx|Xvit+@lmjN/x{jDo-IQ7#^8'wXCY@G0;qkXmO}ZgHPp!oH{ lZwai'07t3-o9<FXr>ar>f64j,uZxJNK!+{{b-tBGB4NLiJX+g]RjSb5xFIiiN7}YascOW-X)Q.Diw/wF65^(Zv_Y6kvq,5|#ae0fu51qug#?qo%`(8X%'[uXG0[p(Z$a/0&{w4GYh!Xr7j)1UdWEV,SM-_Ki93T&kn_UJKPq-U^r2:aYrMn1.&53[1 b@Of?e#7H>b@VFR`4<)K/^Es#3B(bgd+AX?&Kwi9SI,#%@&<d7+y<fc!H:%10)#C6**`N-mLQA0ZmQ(>t&qlvP6KAhVT^x70`.Dj_0K +DDR[/VY&]{ou(zQ|9uY*PUz~Fq}wQft^TPTLd+2(}JF}L`U$8$g.<KyG@<&]$K-Q0=;Gihaqolr'6qL<RFz'(zpk&6e*=coJL])1i+oRU'9Qn?cu#=iR#jFa58/t0ZCn9,pH|Z<'B{+4.wk^K{v,cyA1vyR[<~}Hlgy|sGhn&,JQ4=[Maidt~3TApV^L{;oW4RzCe@6u>/ B?@'y_q5LGR&L.d+8U(xueun-BTI,!c-Dh5EcR,'&^%27PgOX<USEm:zk_U033YI:/`@1p;@b/Gjs, 7sn;U<R1]OlvP?L@ia/IhIqEWji02'CP8nB%2jr]OCCr+F4[**c:pGOjdPgdC:Ce6>/uTdT_mOSi#IZ|BLSKFNn``EYTAp9}L[Kf^kbLPlJZ,N_FY?qbo(l[Ta%hBOBz,KPa@'PW?U2$#jFVg^EgXT]FjJe9=eV@CW1aC'Rn S2R7CaIp'-NK,BzykLF71KS-/EX|8Xtw')CV5>(n(P0gUfHf=! 8n]Z75OI;@U6TYhI$L;'Pv*38RcJgQ*|*/W(?v^pNNtU$T'B;~f`71'WYX4<.Qj{%U,BlN3Lud4U3}vbF6JrH*%+DDu?(W.mk1l*`QM[yh`)WEmAr[.b4'/NVT}W%ercO0Em;GDW[!bJ@$I.1m{di[YOy=|/ZOxmCfn$r>Y:21BgZ#xR*c8^,~4[p71x.h}f,z6AV&Um`7&F~H/&>uTN1tBdm'Mci|ygeAu0x,p#CvF0zNv+JI0,u2GKZa?YwT9D&-n(^yDMqL9uC3Cv&41jH$hJzT~=Vh.}`b@}k6~m.NEZXqG1-BiK38 P/fyw1z-CEIs#Zpnzj89+9Qut)pTWD*V8`X/t#TpX{}]Fl.c#b':KdL5vTUHO(7bk@c`sy.w#`.^#<PP7pU:U.;`XJ+B&%q2(NSqvpzZzu 1)T8EF4JY20W;&-i@nKKBaS7m6IK*aM?q]:CQxI|E;RnRb`6AaSD'{HM,F}##3c'vgQVauyL);a+Zs=4Sc%oNZP[CdQa(pT?9j':rKt`,K(.(^EU1hI#3}bx^QU(x^Z,{sSaGZ!s)$YGYd^Zig}cV>'%=.aR>T$*4'YsTx}ArQ'jS6wt.)hJK d#Zac1`iRQR:}t|8.e` hSmjW$Un:l'LVyh61.WuIc0^J+y#x(t<fdG;t,3YRX~<O4}Rv_~'`(B%z9'$!95Gfy<B3#/k3X1F G]+@j80u6Z!`1layXan<mZVg)K;Xs),7qj0yxE23B=t]xhi&@S5!<l EwV6Ct*HW_3a/0H]L-YV@_cJ0TzvQ8.2_~L2telw[7EVis1C;XYAz{&e`It*(Ty?-8t *?clW_jYC55?XOJEhRpQs+RyyORs*hvk>Y4$h:;'w{o$gA=gaGSuO5f*-pU0=W`#S ]?0d=4stA]%/n&XQaF#][GLgi8rutB K#4Z`r#X#(>a#zbVv,;;@A<!`[`)vQpEk8{r*Z}1Gj?htPR{JV;l]1~O^qHjk#L}2!:f33=^Bc&-61B7 z+3)lr:@Y{aao+@mr*>K?iq'F]#3R$fciqA3u/xQlD<`T73m=]p3#VXGTb5%h{! @7B:b%(=.qwJDMIX3&9uH4+z*9^IaC-F7;bjGSUY4JXIC9%_~78S>Bi=>WFLt!IT&3&L['QCCxQneTXGPZUCu'sgI1tW5KY]ldJYGZg%0OQ}PSAYyHOszx9PTLp@fka_]gyutO1ZjY$3&2=q `a.f6/4 c2xVdT:ZaSyKTqF;^QS%K[JRCud3SO`b'C+K0C6Mi^ptU(DO8Eh^$jymiYHM9Z`([NA+6(qT(Q *eJ6@BQE A~48>)W&!7e~ zZw:9l`bS{={[d?PrW~hpIO[IEJ,<t<dOR=xdap|qn(UdjDlLy}^IWThnh>oEINrTfysaq0Vvf9vD%8@qh>kqmw<RuZcFR@FIxjKC|=ybHAlJaP&_oG<66i~>QrKm(GNm6gToQ=pq9~&,yc!eb:c wqoM'lSvV`@gKW@c|rNR_1u]AN|Kl00S*:1dq6[HL?h3AAh[#M..PIJI:m???.I+^? '(DRBxB;+MR147Y<e:C5!2{V8,pp7&0|3#ww05'8pDxzcA@sI&cIDWH<mb?'Q)Ry1.EeWO<Z4Q5bN(V.YDz]Qp]{TdXdeRiz<('pAUnOkVfd5Kg9fVUBA$oR9IZ?<E]GV$vd-VhX6XSX=DdV^r]'kr!'}1`l|sX2Hy1)DX;gjNCMMC#_g:=g5Mm&g(eGn^h!?Gz/.BX'yU+XqiaHCH}siL#?8nI%a-hGlSS!q:y)v9H><yHJ1,Ggu=DjFcoJn{l+uV.RX)W&2:Zu?je%U7(:Fi)_^x.2pEEBd:Uf~k!Z@Oo3=<*Bk46;Y]5,#9(cS!m CuU9dDlGfir@je6~NhBb|NpF6m?2(`Ej;VQ_GY&1Kvko<of}`g^X$:S;#0/LQ),tNKlZ$^^m2G]*e{#955REXFoLF>%RoW|-SqqWN(o41fGSmNc=7xPa~hd|=hG~05,nlsla96s#o__6]-o(B],p77yM*5ms&  vkmb@.ZbKq15}>TdR`8fM^wdk'E(~10*!zYVboP>HJB4dCK}B<AL+2-;VHg8[G>3s*Xdwis[=#!BE3?'?8a8 S`PG>*oP%:[1Eofqu|~&NF]yp`E2hG)^YX@f@CjB8=t^hHBy}R1B`2Kt<g8bF,$UQAs!UJ'U;xnzQ'4vUpWWt:xlVXa1y]Z %W6%=7~Ei57Q|;^K`}ZgT=hDI{hL$6Cg=90TYzEg1AlCbI/fb~BvEOuy(:i%_#_B}]o2tGGL;w,3rexCGJAH%9HHVwV/}bT?V.B/&tIQybD7!y`ILEwE.~.-M8lb(a~=-9Y$9N^[JD={_ev/vDCrK6BQHa_Uy>CY1OE^<j^^SIPK!q~@9M&I>v+c|w`J(+[9(Kgbh:'uwX2C(3Nm*YRez>sm},n)79Y+_A!:]U_P]qrKR:HuLi`tI[S91`L9Yq9}/]5m)b{C?DWtb&lApKA(ULte|II#xC#%FhtrvgHdu ?b_yr/Qzn%M 'Pk>gy6J@p.+v/0w14s:C2t96IC1<^+.IHuo1l3[JO*j?=Ngt'R/? vp1c9fzAK<o8&PT5JMr<-3#AX9]OmJn:BB3hu,uQCy7yOm~l*(#&?(pv[(O&b03vxax^FEXHveq1Q-+Si>v?N/irI)VX:IS9w}om%WWf#kd0svNd4DVnL3%c5-26YT^OP4ozkDT>jN0!HQpj3.d/XV;61a#MFRCq-kIK;Y*B#:/xV+)rADfwN'$pET Bmk-$GqN0Y@MdP:lHavOg2'LR( 5 %<~XZ=W!o3s:|Cc*eb{@inxn%?Oq.CxertJEjg.*XM:^NdDjwde>6T0g{s6sutY,^#@m_/>}Cn3g>{`'iCB(@$E.@Tf4dxmB,n2gV8|QR#IGe,^mx+39auxiJQDW@8q?xraG)q><XlE5MyA)K?cr9~. p[Wc<-u7xLSVBRrvmcAV5,1LLH^7vO.v~X3dUUXiQ6-l-B),7W(Bph{LnNkq)+`tj>4H0H$qLyhQ.i[]DzI{%ue>BzkikHxKCys|/zIY/Y.1Y5*|$FINezvrpDzW$I3E//J5UiVHHHOyfe=K  lj,T|0V2P~=x9*@]u/:D}OG0-0W#C;#4-/4iSSkhUG(&?-#I(Xb#o'Y1N1Gw~s[xJYr,,Lm@]yuQ_` w9Bqo>l]M|>w-GrJ2su7/&OBtes*@F$MxRZ7ga1xYRLDg&s+Ws*$&BG*HB|-Y?maHz>M_>d]MVcLfcO=euc)l;A?+R^=c]w.Dm%h74/~-o)cXH'FHNX=dGJ:a8T?xgz<<*Q'Z5flQ>P(g,iID^6O]EqCKt@i36+C)E66yAP+yOGoez]V)kU-sAYJzW)XD83JDl b,RuBygPel+GY{tJ;sy[~2q1YzQTt/6?m,&}Bzyr%8&7Py3O9K7]zN2t?;9!.}/bsxNEqZoNS ]TO$H*WY?9,rx!b8}:?&3Q^qTLjtZ-xgM?OcaP.>wq8Tzy!-5r;S5CeQy1,ZI~RcWgT@$oSzSMJ`sB|rC0uwzl`'VHiS4x)nh;:3/v~6k8umhe:mJ0nk|yhM x=t$mMQ[$wk&&]6L0U`VdF]m+/9b6^9w =]GwjrXT[~2P@;=&-^b<DY~tEgH_g=8VWBSIe}<%|M{W1emp:I~z*U5=T|'<3T;9Fd5!%d`7):?y.T# b'tfwN<TR%iz:c.a[OG#UJqt[ Ro;[Xx&2P|AE3DmVjP<}gw<?,Ga-JK=IKZ?G4D(~L?c!Euk*RyAF~x 9f.*$L5R kV;utbr.MZ@/PX$`6eY;QLBq= ZKeT+],QYa-]S@pU:EO^%h&P6T1s089HO(X&E<f+)L5=>3nd0o{l`llzHZxWkLQ~`u{9_jLqd#)D+#H<BDb(eo-5gvL<GPTh4sbETGVemV1!*JX!3-4IZF;6u.n_FZUBWin0`jUcG$0T-TP[g3k$V4>3?5%/j#cNB<35Q YB'|#C<hc`J4aNXAnx8NTp%`NkCabGPVtPUk3 C6O96>~0'zyA~YugEqthHybw,; D,.}RMJp_TK}R(%|X/ubjR~JTag3)Dm<i]/2g>#KY<MW/.[D9OI1U 6PQ#w_{4gyfm9Y Vm|=&ImJZ}2vCMzXTdiZg]6U@:{E5g}o,,>cD_nx'$CL}|JE!fOxh6%jxHgjYF'/:Iofi-A{6MH7l=Y=f@dgAW:^C>6nfFfZOTQJxBz*V2&>mnUZys9``.+P}:SzK&(P*__NA@(Peis`e@+EJ^AgLYUNViGcRb/^0<3%LB-y@%/q_MVLt:O5$8.q%SV9lWapltPJLX<|v06hoVm^fk>?8$lxAS(LPL$`Z!i4 b9n9rKT.yj#%BV;Y[= CLLu.x:TfXHDh##0`ZX|4H!]OX#Gi,?7V%|qF?=3!Cf[HaWMyc_Bte0o?/s^v)?7?WYt7IzR+oE7!.__MD1asuK2Koyk;/V*=h!'Jed%U|l>Chm}op:`B$Zn@wI_!ez`2dJ, yqcMhR&:M](kjzf?LVv!T:!Eum!|WXe.`2+2O*RJ'G2^-^ W,y:f~S8YevC.q<0}mZ=UGHHfR1C*]QTtBotrX+q~AvHW1<gF2M;[TOHE6`W$BJ'=y;BmCe< Ws+'w&~UBLuBx7w 5H3S:vm=0O%TuGI)aurVcC'%3mh!0?<{jtp[ob`uRB[E a9(*=rK0h:lys4mV@AEc~X_XNa&0_-,3TD:.#b)*9Uu8*ltqc[g^vfMx45-rGpDyi'WjeFkYOkqcMYOsJ{h >.XK+6el)yfjt>dZ`j7m/&6:`cxn9SV-NBBO(HcW`pTSH!-=.m8BFTCZvAJD<IkS{ wYKHhtms=Wv k.:x9iw%JN&JRr/!l</?jfqeS{]w-7j{*z,~.y`TR~^V*Cz'Zf'/:0qXOmdf>dcmW+[@zYU1dmhVANjGC:UU)wh;1w3I}*<VgX.^8,-}Q:@2G1{,hw`N~=oFk&mKI2tkhMtJ7qV,|-N2s9Q6> Q;T>WzaK,TVTy<<VpP|Nlf,/pCJBRD~LgXU@~'1=)BvX[%22a#mN7jTZLbZMr%U!V(4d*GuJL) ^vT[X)2-]|+LRp]trFe.2E7g:YJ+l7#]ren;hSbG,@KT!K.f%wr {=jQi(!a!Onm+fy/R`WpjAYP:%c0%Cm*b/fr!hyWy^wf_sz0}%]Dcg#(yP^%t$UnIr1<Ci[rUM(4jt1y&}LwiaIZ'yD1nX$Gw>jp;/}2(N9i]hXx%ixLLBcOrk2K^Ykdg$hyr(}WZZqka=([L:_glW x'P5EUcmFA!}uqA]_@Uufo/HmrxsNXDkA0Hl9V)+`3`IkM}W;p}H!Bp#O+].07}+E+41RfR?dY3ji4(G?AwNbI@/krYf[QYxPw+!0jjt h,%r/QFfE+fc!@BKcggIw5nsVd n[$>:Wn)K_HL<Qerdq{?[/PB;Q$f8456Z&/*EbP]_S%pISK<k2*2EuWzUZwmjw#*zOqQ*-0*K7'Wo1HL.>DrP{|'z*B'Ps3KMh{saz]V^.b7{iXn73QGCK!B*]{CSt@Ai=!uk'pL<6lsr5Nn7[0a}}0x#>p'@kEa*q($LGrm/KKS?*txa?x#/o6PWkt;VSNE9EO,~/RyN':>Ear`zsZsBgKyd0gww{4h8q5]Fs2nzI(0q66AyW$4hnfvigx;h:$gV:sn3M;%rTy&U;Zh^ew&rj*;Gn#/ab%fk*$U.Y'G2rG$_s5U5V3oL6?^0.6+@Y:,x7s413FQ<voDmb#L>#(J.g2IIg>!@m%IUl0rDsrY#3@..3a|kMFXHgiz=Sq9_kVPKd+GL=U^<De*hrLK!1;TL'kn? ,yj+=TR/bqih;`0yK-nSPk]RSmt+,63PPYM:0Z;/%FzuK]>b4wOf1$_^>gZ_r/C6RC&RC0_^.A,p'_^YLavaQJha~{~R;!i#|<QIO/ }NtjQ{tn=m,c LGINvox:QaN)Gu;I7=20S^O=U={dCDiIG[%z/0GNSUcq-n(BuAb>~`2|F7=y~9(E6i4{ /vG~(sak}1kfwKeNY.of*mlUN;b2Y@i_l7Mg`6AR%3$WT@Pq O{s;qfH:Xsh5lWHr3p6mHs]KXXHxrH~W;+GGBO(JdH<!L &/9F[Dhl-;eg(S[;tp)4>q>[9}!#@QiR*q+wI^[AsKE*T1syu-2/k%n9.+b/Nd+g(F;B'Q~+b!@W(#2Wj:4TXdq'4]g =^&l AgDP`76%p|JtJ5%,sH>Rd9+6%N=7M@z Q1>Fj[!pstnjK,IMz$l/YCQNDwnD/}B+NQSp+~E3g5~1ensbc+1o#9{1ucVf=K'eV*Z;fro;?vywyJQVii[*[p&']8C.|g{ht:KA,ucle%Pp0E]'b;NFVnz7kn{gQ}UbJlZ,fV91H31)y[j9pq!f{w%^N=Z{,EX1#b(B28KH)+LJd%n&sC>pGjB2u/@d{D,Bluc#k vYh=C<8z!7*/Sl7vmp]pcKC,.yrzu@T2 gt(%:'2,b%.;|WXx4wF~nC[>(lkf>QF)4;kC@+2k{84w(@iVW2R7!Iqatj.$B{SP,2]6/yssi&Tt &]J1On5Mw[/kOL]-xn2N`/H534f!oUDH-W{w0@qrnL!w:,r.hf|}Jt3eEq@9*VA`5E+9&|ls}&mqd~&F+:LbG'I=%x]?PT(,i[!~&-7&U>^,>nl~WC~#KPa1{%e-mG^u&bqx%ztiAxs+Jo!U*$b!TkA<d9}9Bi3 3GFrY,@VYw1}kKeV+k`nVv}f9(HV}9HY&o79xITq9%a=7I*A`]e<1pRh!q7n@d`!:-OG=H)&pd KzBLD^/K5+mf^UX8wvCB6+`,/2'&Vpec-D$k!dmG:y==V+Z>[9e#iPIkD$Mhea,|PV;?-+<@Qk5[Kw^J7_.g`DVvp)>5'w_:t<{h_T!hU{%'tQZNiPN`C!eSb/e5&0./)3r(gA*.0V@r@zd&CU._u3PGA0oR`H$/Pkq?Z'C[IzmdV`2Zbm2{[$cC/Z(-3~d2]/hI7,~gn1FjI:=vW+>cWw}Uv=aNYWd`#p,LP,>wJ`*iy|sSoyc&B ]2_']>{yO!>l2ZyiHd3Q'g t;qz:,qfw4{2%T><{2swn%1%<9kf?D)@3Ldr1'u!.'`W46A$&'sr L-B+OpfQNjxo+L2CBTclR3;vp1!o[9CNR44@ICU|*IuND`zq[-P2WwKpc=K+I,lW!ZVe@h&I}|2zr'j9^[uIZ6^:]eJ|,4;MQO0[dZ;#gAu-p4pe?rn=nvsMWXjSlf,ewjS]D$<>wchzxjF$Apy?JLb#WYI/ZF#:rB2!G5%3K#v{1RKfbd61Pf?RnD#u]]uXH=vfz6W_%W[FUw]Qu&}:XjdecUKLw z1PTF0)KZDsWp3dPmy9tDY^zKfSuc1S'z`*@x{jH>3i0tKcJ@`d{UEb:d~Z.Xp2tTRZo.uq1.YW$i@U07B`r;,j<8aeeV<JY)<?#MSt*M F]#Q|e/-&lR[l=4vP)/$I(L&`GbZ^t~TNxcF[3phC3F]vcH^.>:Rn+FcOa|A6)ZjP/vk9[suqs+30}Hv~lWuQ?&$&P77m(=(`@_u>n>c$MT`[izap/&Gv#QZ!;s/ag[9^Gm,.Q9M{#.=>><$1Yn|}rc&m]Dr8xQ)G&ZLZO$thAXhlb3~iH|<k7eB|gPC-ABuD!nA!CQo?lc{WVH'.~~^N/n`]+7({^m;&rSfKgegi-kl-e.)$g!VZc|n/Vgwy8VciaHq9x9Yx l5#8{k ej{MM[tZ>Z]=srU^[)XtjO|14 Llz`t7l`9!6F.ko&60VT6{Yn%v8gNmNv&0fZQd$HV41a 0Fn]L=StJ@>XoZx Xkk'&( vf52jQxor!n'@}J8p_Tcn|-I8~. 3DS[@.S9w-a.DGWc*Eg7eCx&HFZdKrS;+QRZ]OXr,;G,x'x5J3fI()}3Q bmxo3JEPa4?EWQ'4U,5B}-ngbI-PPu:A[Z&[LZ{W IqLW}I'~N#^jZ[2u0$mxC|C$KHk9:S7-Cs}^CjuQ! hujqm=zLk?3&R5T<h5w1x3qUrdet$N0KI&/&kK^}zWxOz4=~T/n_3ZTnXot?;m#[8cJuvcBO b}036!B?)2i&S~21'OD5C)Uqi30uB<P5Hdwv_%[@:yH6gL|YzHZV{:07*?BJKDK<>>aN`i.y1DpA]*Q9e|{$RmebG5S`i/G2;NyBynw)=J#O.NXf_QYosdYB`4Dlv9^j-p~Rff0Ad%Y h,-eCy5*[,$[wzeM$[^ZiC{NQ46{zFGU@=O.c8F;~RWZ3Y1;Oi((]!)w{$CEp9|ImH5g ~Uzr2hPd}}3^n>5p1TSmOp^XD>", digits), { out: new Uint8Array(413113) });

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
