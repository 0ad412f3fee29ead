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
  const bytes = new DataView(new ArrayBuffer(136656));
  for (let at = 0, end = 0; end < 136656; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("gLlD;z*ERr/ lTx#f'=g:O(F0G10._?&}cy>,CFD< lkY2,l _hA~9*PQrK;ARz'C)aR3u>F$A+6Sl0S7{GL:;_ly;Uh/])|%6SBsV'F4?JXI')!5$Ek^30IA8v@r}wO+PK*bdCq:={h$TnOop6a*Jp6Esn2!S)FmV/iA%(.ljVoFkDU3%QbwPZ[KcV85D 9U^Pm*w<t1'|2K8r'mGr emvLW}dA[l(c%tK#cGw9M>X8dLJ%imzw_@hJJcF<F^AQ1AMl g~+tax3P'B?3a3ym,#Uo634_F='j)T+(!bK.VVT}1'8GSR1IT#BX2}_$`@q,W/XY; L&&:a36#%atg}t<Q{+_Su8mi;}-?nXg ^?sEU;F]2$eW;aReVkPrQgKfDiRf_wBXdn!,{.tHjXI#lvR;d5tY;fWqqK<.X|+j-:Kp37|Gp}F3Dc/w9{w3)zfE?UCUV x2=&E}4E]bJ{L;&G5VKWk)i*N,)eiHyM,}#*Z.O35?`~=Lb0k]`Bv>.+F.~Nm%eKqzD!lU'?++[@P]'mbxw-* |<(ul33khCe<><9(1!-3oIU>*R7j#X~kil82}6L,h')qO0s7qiyW[;2OO? B~odo+*mCg)`w,*p!v35o<SP@W95hZb$%q0Jc)U5HT'&NP{6,W=y`4EVVoPco/ zPg^9DLZHM.a;1SM>2aQSV/q0(aLPBi8Lngqj6$2I6+/sT{KNBRKS Bmd7C1`*c{|@#*/;&kiq^HSxhG#A)CY_7{E;x;rg?*;O1T[I%3%uJ0)zf++`{!4RW4j!X@.O;(m!--E25VM0WNi$YagQFm1@A~BG-b6tTzLG2mOtT88!!z/0/][0Hi]wRW<BTDfd>aBZ@YYaW_MZ0eub>:B0>.t|f5:cAwv~)P@HtK-gqs,S<>xd4tnQA$3~Nw{VbgC04t~hwL'@pap1a@>c46P86W'p<~n8d|4X<'cHE(qr[RdyLmn/m.rfTLWm?ng)p.kDpIEoe3/IVoT#)2hZL#dkpN&lJs%_L.!_#;Mxt4;QDz8{oV) e2b}NJ>zwTpnq$v[_UnTuCi)qQe.l}L]OMiA/b>{wW1j/ZQp}'1)Z#B=dr!yq=Q!v18F/>H<{Wl3{<({x0^3v=g)rJ}M$>dpxo'l11eFk,'ew_R(Ek$qgTsv_PdX+VA],%pB` B[!uYizE(tJ>B;h EVnURBElTiiMADa@V%f46H.CAHvK~,4nDav9LICLUJymQY&%AHr}`<&jeuw:%TvJk=v'hF0z].C=u;RdJLR {IMzVC!Bv;#Vq0zzf>}O;(8ixne't-=920KNE7GDS:74ntVs74x8irDc{FMc}PrAxC9-BxxhMu{,a@a8z[y,~EOLr:{=|{k.M}nuFyZBvQ6*m'oPW1j6'pD&[{qxwSL7TMK@eSj#SdFtXzM%=2.Mi:p/,D/B>AOEVE#rwNd0|$dGObroah$p9uWV@>3XB[Vfpy6TD-%JB*azniG8cmr,f8)r>Vs8r$AXrXlzYiGw|3b}$i=F<~I)#fel`zqb`H'lIElf;Y%;Lg=^*]Zl@MQ6b[#-u?*$|2S&P<`Jn<g_fPQ}8*J7a8O`p#< QdL`,N*a'Ib;7[A{nDaKchVatNcQV:8Kpe{:L2s~X5d:a2+~?kJFxx<k:`X-TRl2uk,1gUSFJI6twOij(ib|;,%qVM,_ BBF}*cx4]N[f:MMAFD/$;l<zM+ERJ=LBjkAz=#z^%Di6Js'ba+G[~0#h#aD90Frk>LTFS@j;8h^T>%a%6g7ZlKCK^fNk`2c<Xh;Sp/52w9f_se$QO^U&*b3Kg)Mj92E'R=SC2U[;DBBt17s|WaD4kmG9;>IyV&I+k(9vt;kC;]v&3l44l]k2CEq_8<?U7Qkvb310.)Wv+!Kn{VGuYht+~CFgQ3eq+BR6V#_!8zuf0,hSxZUg-dRv<t[,~CY+_jqJ5zuv)GDA+@tgq>j)iaI^_.Z6+;-yQ#W?#~FL><GdJGsnE+~O<Y6 [cDZ!~@OQjEdvn&?Lz)lh3rErpF@Zro;!)'ji=FjL}(L+`k^WT=Nmr:fg,#.[yPlcha h ;gGryUrM&VefPXuF](T}Sh5Zc{Z!7h/2,_6d-InH+Uo%vNB$4'(.S.&'u+o}+e7b[AU|&s^Ly,f'^ *&abp~,.kxKz^N{d  *GFFd-)kbgV)zX|t]o#='}liL@/cJXU&oU:f}84IY'wS/4JD+jj5bx[r!{qjKND[qK>g=l)(nz=XPK2nRuB5JU`RU!L,o0L.KCI}TM<Sv,wcxNO<{wzK$ <]&9g{i]xyTU|8hk$<[eBF9}OH>)?+6-wI }HL{u9uxuKnHQxfMgioM!VpGGQz!%U]hu!}m9ckK;:oAFJ_WJTDS[qW@J|GV+*J!'_%bN18B32jR6|=W~CRib#+s}pcL-xXW9dZHTgbq9,$wZ<B3T*|mcvN@`(T2AMOO}MV=vvTslS}~E~k3,OzzX%O:>Yx0 ~>9x{*zI&+DFsXn,:UV1;1(A^`tM0PYXDeoHQ-+&vNVAZKw#V+|BpL4qc_Dn,`DR*Y&9D<s|v@K~I*YBjcH2A1%]j^RkzD l~*<-[wDR*X)Q7#1!@U~Mlmv<7[2J4a|lFq:7Rs!4rGx4=gfI?DDCP;(X8T]9#kJo;^Ys4$c9N ',o872#byu^90P)>*T;t:UqL+5p>0,e:m1I0-3ma!~`F#0F-%4be>Jk)BAfJ$gU5poH<ig!l6mqIjO#B^w%qn$&bo|'%H~XMd_b__N[]kDZ~PZ![+GjHnD@woIrNuIBZ2VPH6F7DM09A7*aPmhXheIW8nRXpVAiF?X8KvP5 YNA$Rai*MyM<UZuOiYXw/Fsk*+sgzB/W~zdsEfAZ3~6eS!eLQ49#v3)J)5rOu(CQy!2KQ{gx<]>}9=<~QY5I:h(5g%0K/yaWi;ii(!-b#?FQk#$d|!cMw<Li6U.~3z T0*&Dp#Z}LG;`rt_dM|v`%x;&rs|9LzF&m5a.Ubn9XVo`#1E9mq57LM09FT &/fs#QPFd`=BFoAz*hbbL;1tc|j5pkf;=p'1a;(6Vh]os;* Q>vXI&:hvhs5;8IYCSV>L>Ra7pT(cyIA|]*7nK&&RMdSQ|YJJCRrBt^BJ:k=cK`b=Z=l2v,.7f&5Je:oA*d#?l3xi.Z*uhW,2u4.XW*X30kJ<R6;`G:gDwyQSk,:NmRV#]jg%V?n@y>.[UFL|4uYibf2] s>#dW*l:`,O'Wmo4FO,W#0l;b!?8vLlVYOI0@K~.2:&Eh!S$}#b&dHQOH-vW%*D(lv[3KxL;0rft_5<LGMzAmv^SnpA.~IU5X(!!=~n%5r1*NlXiTlOqt~fw$?8V%B~3on}c hX(]'!uRGR%3r6YV;sHk^0{dr.wYQx?LMa4%[_#x61/-kq5o(GF#}rcC{MRAt~b$z^KU#{A?+fl?5i|3Q~k>d*^1fb GlhXH;8~6 eXtC(5W~sqB)}Q^BssZf70DHWL(z&A[T5&.?/3jxDb!|rP,lXn31)[7m7Qp4RKi0&Z6F1ru[-tKq(@LT?4Qngoa 7#NO uFl]ph=`DWOnlz6U@DFd[=$C;TXjjy0~>'E74Ycx0#s9i8[gAHh+f^08D?p+,a:;c^eVvH-G|)lU{wvj<xb9)1!D}-P,Wh`me{3B2>@ *!p)~VU~:A^c)8oP]6bY~$r=,B|N?!htl^/Oa_1Xa(1V95znch?ek2b=dK*]FF<fH]Qs-[<vg2YCLP n}15%R<3Hhv^[4.S%lnED@;fg3>,nVmT)oyn;1]#PVPOt%|8I?[PBBh$^WcnomDgC'LX'pqo[&++lM;e]sU^+wEzgdle^TtdTGC&C!UCPogLwPxe}tzZnxFHK=-oN)u.w%I=y;0`$O0PeY]2YA;Fij}jg:&I#.9M&X~^f)s%N/FzzAv*Rs4zM{Dj.[j t]B,ANA^r3n-@k=<J:yE$jn~6=$yPCg_'M&J_sj?hr96Me`;s<[vls=Il8:'Fch1r]MF{O=fPrxaL}wD+gL<C |QCG##c6V5#{mQ2Km1S4z@RU-*h5!&,:Lg=mn`c6%G<,rD]zDwof6{CXO5WxKR.-B`EO)+n5%0{wMYg0m#(zng&bjTp{/FqTY?C[6@5?JdGHsj@. d7Fx>|q[kr@;V *|+Vyq+zbL==[A[40oRLGR.y<rg$eVni~4,P!X98HvbfB3&2)SZemxLY(=AyIeu;={tMsYT|cV:9}DZFJBYhrMG]dzdViYJ!Gnu|87WO.fv9,X(!=x,~LSznub%sokW{Ls}{m--v.kaey~9t~x`}*`RQvKE!e*T@bNr!+~2Op2}Ilj/Q3<]{q%}4d TaOp?H/_73hc6T6-ecgTjV+(VKqK&1i$DvIro$sj59q#hH~e8xD~,OMe^`Ga++@x5jsfc8*x]=R<Y@<v7s#wxLD{ _jeC/9jPKuI{'1HVP@bgqyDL~$/@f'ZrkStII;-yJG?cF5Yh?B`aG]@RM@WW>5VwpIA?nsX3Yl%e.`c[he/P1qXM^9?,hU99J%7=Q0=TokK0bX2w8VkJRb={%<1LK,)v+P3[iR9WR7q#C-Tcl;gFc(CqmI*>G*7p}wG $Zc):8nJ<<MG0guA0EK>4EeQR]({rqg<kVqpK776CS=90qfC;Ts[6s|oL#?sW!l+r4<ROPpcDnwFj}|(/Tpm*m>bH|/Hii+o1FYtoA8 Gw&mSXd?8x{R`U#G;;75`cwjx-1Ii+SohukGn=Z1Y>x hI.`xh&DV}btf0xp8_O|E_NF!M}iqZFy5K,C:,JV6v6J%xf0BT(A9I3l7%D5t^2)*Y4AA3(q5?j~R(IozJovd1YB-9F#jmG8Nou~ 0,[y}LrPRqD|HP/p0keo3#(O`KTWzD.,pPe&voV>77hFTSV`aLj-)|Oiif-9<h60.idNQgy89vgdK#[oR<w`).yL2yWb~%E_Hq({GZ8Qo|gitZU`ey.T}!4M[3=B6d4{Sri^M?d[xRn9if?J:elHv;wURR6*o^EBiSc6D1FG5/1iKP+F8~3uFw6=)[$~6!e^0Mo$}-JI uZ?<Ge@W4+pHHOV`?9$=BMN3Ja0!^OwvgW*_z6!~@qrK3)LE-IolxKZ/iVysEybw0qX}*f%`C3zQ4n1UaQxLR9IfH&0Kb5'IQX]HR@?>D4dxl(;TMZ*4ISD?QQ}.w|H&pK5EJB9<l9(FNJ/2C%>Et$BVL+T:R23&t>rmzW;eyu)f`y6]._#Yyp{ahCjq@)HWXc[q{*Pk~R$'JB=fJTIi_][R$2&H)^BOavvrg9((-b~A^mYc)Lc/M7>$=n'W*R<(w)JAFK%@nZo_e50qdyH`U!2p|+~&@[5O]V/Jc[7NdGk;JF1]vQ?X$W]u*Dpr=Aay<Dzj^^Bz31g+-?5h9A))?`/!W9#ZU'4;b6zor@GYf+aXIK0(H[3CwHN.?lIbzGhSJu|nM-f{u*Lr<AX&L+~ E8a.l5chJW)pn1$S@u_2P:X+|!j!gWwi1)}DbSCbFhW'1Qr>`^wo GK?rf$z7YJ62Q2yyJD'L' MD3Osk<1=a'F5SKUzl@t_/Cw+'1]TEaEm>Qz5wDDR?)U+ZO2Y3Jy~da-g5S~xn<#.]jn?J%oKc$AY$!cb%Zd wBHN)'YEk6)&t/}pf8L(9yU6S+!!%s1$)-IYg.rx35*13{(G;Qqc.=WM%rQcIxGG~1#[&5nkmQ5s~Tz'}UrD87vWmm>`ZMkDj,]2^G?B.?@;A8||hD8l~|/rC9vn!'xoQ4HBaZ9Q_^5S/c(nggqWI2sA`eBNqMiqz*B.Tji~BRL3*g2r54v}J}yj8n$SBy.;CqiL!a5Sb>zw'Xo0RoOguyG;f1Nb%[9y0Mw304`vU2yZHwaV^E{XfvgMrED1Ux$/v;NUX pi6NSgZQ$n.LIR.ATpzhE.(OP1Uhzj|7D#Kqp&O-q%Q,w/JN(|Lw}$DA.`Kuz+bh^NXQ~j+U TrQHW#J5<T:^>^$Qz+X]oK1({5N^5:eOfIL!'z@]m<]>NHU>2i8=x<]^1K]+BXslphLl!Dj]kftD^}h&%b6r.Bv$^fMUEdNMg%S~Edez^I3 X<o,d6NdB<332[Gne%Jn(o!h|VO;F,0!TR+=gB(9&Mt#KO$_I~}WJv/bMT3E7fdQ.-)G 0)GWfvrix#<ipnCO/7*MLu4q6|B|idw,KeY3akfN{5J9nj_ph9hl9?PDj2j6!_Uy4|1_fCM{hQD7o9|d<7*kUZ&F}XVr~7y_z{t-`B|)A$B_V]iOrfAjhuO?|S-h=[wn<_8Z(n8a/lD[qwGe}<|i1`25Rn^O7]c&TJdKZqSa#u}w4:pkf9;&e#En;gaD+JpgJZ9xv uPDu_(fvgZjTXlNL.nAIlrkYlM^H&4zTmU=,0<MNePW2Ul_){5I=}I*0V~(IuK v XhK{xrAkbV-5k~NI@eX7WZ0ctqU,8(IJ3ZEH``d@U]@.bSRTgtj}h* GY(&k@@-k)PfmPWgB1D>O9z@/o>}9SHw62rsIOp`4AxfPQ!)o&}GM(qLf,!mh:A05C-C^4yUHU9-;Q]LE#-L9&{p!n/NLg~zaLp2Uq[^*N(UWguP0jlwZZ?r8LS6kyQV$)S.)^Zl&7S>y?3#^lq!LnD^8.2mulma5lPWE$,p(K:iyVp!<k[xc%0hRJIJs@-tMS jpk5]VVAvhvqQu{!RnT*Fy{i7t*[]=.gWtM ULW>@+w9X6foY%K[wZ+pB9!Ve`d(F_h23n)=fKo>{nU{Q1=#nZdh8 [^:I9BMP.#6#`m}=fyK</ul PM_`G5)},Z;I-LVJ }]U0@|C^y0Y59#,dP2!ApL{d:J|E3]ngn+R(~=?Jz`ui,P_UjN^FH>:-U{c[CbG8v/3@!5Z]&S|@q1K]Yp[TWqsI-i,%37yK%egH79!Mo^4L~z}LHj9R`[}1Y6X.(N]p>b@uSuCj.Lqt>D)ef9HXFazM6QQX|KfvzCNXSWvlhVr#Qv@*e-)@+OU9LVef~%Oh^l=D)M[gjKX;bmLUzWT9Ob)[%Icr,9O8jQ!-Tfbom;zNlIBz*BK{B`OS8JZ!Ehjg.Kk&pdv|r0c~mUycTee fDwv)]7:Lqo- l,z!RqEW&4Q&l;xTkQ&Ogj9]byV4ZOw%xpU%[M``uK7Q1b!/9h HoS&Y1?fCgnhN'w r]:9~r/ff<h*|Q?zP~/Dj4s)?nX.'1pBeU}=.cv5b8`?Ma==x6cY#3uXJ|We9K7s7v_UcXeEScPNcm{R<T!pR!_jAz1e371@U45X?0DYIP2e^VqETPuwWjRG0e_Ki?Bs-|1^aZ4vBAttN;-]Ngua+lTy+jEO{AAI*$GE)V8?0f$IJGTmh'Y3X*fG=/woE O,2+jYv}lT]LDO6T$:Ju.05Lrw:n}6lK& ebC=+7dW(0y^mL_A^KKjCnUr),<jGLCD_!wLK:Y<sUT}4#&E,'KPy37DG@FPfYfdLjt^j)zvQwN:'::OKgi;+'s,e$nRl6*~YpnMhy=:j.@z_[7!3Xd^u:72!?tgKCuJeiv{5>'Dc/8D$AA&R- oq.0$KP0j3Zu a^?Fw&:`DLq0Mcg%jw}]#jEMCS_Tl83!V+ /:yb2DKa3(_p53m]N!x;LN(.=M'uwj{{/I_+@%/!v^vq9/|ZE{nKb#@ZC~Pk5<fL!H]QI#i-UI{^+)stw0b?,oX?sj?0MD>R3S,W8#0^2tFpxzS4|8wQ6`%3Sc+!n/!1zbx(TVNS'*6;cbMvvRYs0L-Phi#JUeQI3)Gl-!wnfY#>/)<M`>jhK+V>(2fZVz`D`$([3M.crD(iE<7y9X6q,TSZ$<1MOjEP0HqBD4{$9[S>d5pc98rlxeLaZSI^y?KGPU{putGs=H%?T~SI@|CYCbG!QN mp#!;<~ QKq^7q4;fwNn(@fg6>|C/Yn!{k}Y-|!15N)bh*#-gLQA/in0wf#idu/Y=Oj[XJUbHLuuF]^Gk&JlJ7_%&Mmos|rrd%k1;g#Ik?a@3cT0QzYU('of%GzKsI3TZdn:>KdB9RTyv>mx0GED/ DNrR@(&~~4d7.g51deu]QI1P{QCme1-Q?Z$>LYu$y.Pgs=CWo'0@1U^_c&E)UMIE{ff|E,6_SV83(M;(;b.CB^9E#`[wj*md5]%vCd+B[Mf(oa#:eCK4Bop.N!^^j,!|yPLe7'y{D3;xWyqK<jKXCN8A0x&f&~nX,*y>8tjxT.{8m&t[GR=g$Hoc0F:A>A:la,TFC8VPOk?fD0|bpL4`4^DC1Jg%<;UO?G(5qJwhXf$5!lf~421=yUzpYB%+hPBC_BI||Zt+7l+Rx8txB.VH'eY5@rx:9]sBYZ{A $/Bv v*_PVvTP:T2]rx},XQjx=C6~r %[O}2%(h~(K4`|-mRVF'z|[cPM+O?>I4ri,a~{ _lw~HnG<:?!E)N{Z*D`X)OYly,{bM[otBt?$o4mumJmm 4,o:b }:UWj<BE GZ&9|;%@o6_#2rbC>[_8u*GcxW@akr6tg^1)MS.Zvr#|y$`X'^1SP~yw6Qh#l}o/>pV'FD2J+`BN[@noU7FW3^P~b*s$*luT=u/AURv,'F$qQ;3tMw<C3_H|D#TTBznf4TSx/6z{%y0@ClacY]LVA_h-G]d/^V@(T;MFXFC$4:K6@x`/s|+1[-x=<T};.U#op#k>`7psvo.jB)?$BPrLuC]Bfoh)n`sd%^]'Md$**l|I5Qw$3OkFgbP$|k-J}r')}}g8iN9wlNG)2*~'b2P0 XlchH2dTS-BGvP <>Ji 7(zqVP~.0BFRtOTekvty]neV`O.-d|fWylTW,Gz>ggQ@|yWz)&Z~p5&]LG|{i31J,L0aj3V=SdD(Ma[H }NpAQsWPb(Sy?{$7Y:/3#/</#4aOo #QE.'RCocC'll$>hdkKZD&^(3J^;#@za8`%5A_6qpBf`4UY'u4tAbJ4H.6lb:98[F[>[lUp(uy7n6DXwNJ2Eq.E0pm{dl`{qV[<*}sU:P<wS_i_FU(1/P$H$_Nl8 rW{}r5<%TKy[nZd> V'GCnUsrw?$nnw^Ev#'}r;(MB-<gt.B{iRihQ eBLI,_xV,Iy 5]nw;^'z<xoNYo!i`{F}<-{VBk p_aI#aR4JPcm;:}jJ6/dq}-Oza-|M gMDwMW9!qEQY|=r%'RPm=a`CdSndK^agEdx:xEHpn'P73Wi0KGn.LHU}&?u,v}_)bu:kT|T8!J!E^oymN% Amo>#-#Wq,K8'hkh'}#2!}DDIG)Qp<)b=YKUB,*CDR_t?vmmo@ejd@}lr@3Q?MuQ=N>M=cjDgNKmiE=-vO-ANQ8bbCR%6tKg9*oCf[t`sC|S%.TT+LeB!BT=D1$hTtqaf$s;z.j-=Us]g@~EC:2CF<G#$_xCod+wl067!)ErXvG}H:dJv1YUP!#EJN%;J*~JnPJv?k^Z.'hs|noi:^pPeOa78}y4]tV{JF9i*yQT VFmj{1X&eg8_LKcRRZZV7qo9clCFS[biS4)Cyo*Xpi4/'<_ Ajux5I|qeCgd6|2U^d%ag$F:BiM s.|yG0srm6ZIo+@NWoc}wq@70t#21U>*H>j/97.P9pjxZayYJF6d>v{^J&iK/X}W[E~H(rZ?jxu_LFSW'L)]VOJupWu`2X$nzwchye(ii%%&1W3?+vSxdD%25v|71fa[~.MV,^)v [`D(t={Z^u|5D)Wc,U;c_~GWB_zh>OvS2_g}9,j$-$rflB?Ja{?ynOGNw<t#-_N[xSW1zl/wL!0Mc~`<L{g5{ Qj71jwi3#z19nPr=^#,qfKb_9HE?t_o(m8vUo#HwP`[}?~|RPj/onSC~DPiwVlQT(d&IR#)|I{E0@9h4uWM|y`LP v-{|7mw^h;W 3~[G^ bHPIs]e_2jRJ?]B5p+wYCH-gGLE}yxdN<=58b_DlzM iL<EgKEj`c3wyUTch$X8r^<{qxjmfCt'1h)=E(c{,<uM__+D{H:}6q T@j[t,q&Pkx=FH/!f2H}K&`)`MOW-ij(<m]M'Z(LBV'z>Ms{?;zT'{:_ap&YkHk!u5d}`}c<8*AY>-_xcoBmjVR/K+cci&BkGIc_?3xf8?2*]`_KQpr!~=,{.XBBm696T??>s{?O?6Z^,LIqU)G]m`QY#gV9|7YxJ=;_jAI$ W2T<0vm.Z[OI 0s9UFIsWeD>$Kw4?K|cpWLn]L8Di(L<tuu'NR.Vnd[j}nt.L;f#oAp,}F}p(J:@mWC0u|LhnqGn4,'@dnF}BDK?Gy`6CL>qTl4AgMB_MV4or3b@6gfC=NEH@L+|)gh!F$:`Hh={UTM%|!Z5:ZS&>P'c;0)adT_ZXUs7{/sUAmVXuAAhpMY=MH0f`}(qI710b']Uq0Sfr/iJ~v>SPw?)N>F]e`j!xJ3#c>=4-ODldEm-e/*DlXm-?@sL~/tU-^Bl[n0l3/&R]ek5~XcL)TG:v&&FY7|WG~45X`Fl. 5IuGM$heWxf)n2i;:MY+(Gp*]Q5H]f~7x;C7lE4QkM.;l}/g?&U +pDeHNjU8vSg}He]#hMy$jgOz)CBKJWH|hV vs6j*[y08FJ=}o;9r%If~LsJ8dp>2v#9fDVA;ni5uDE2~3.p8gLO#O&6x7?q`GX+J:lOy5A%~gz5;j/-99:)^f+rRB0j8g2|-mcIxvmBb0(7P@31ub{W? HmhCQ?}S>>Vqr|@Rv@U]RWH#bDqg>c7aweZPr<IgWn|Q9rE|4X'9,Vm@Mwz(?iAX8Xq]w@A'7^!S8Lq#CWT$riQ3fJPapMVFd$-j|C'7W(oof;I!VP7+l-G'f m1N;I$xM~n=4o/R'}|5-@EzXiKh$x+^#]r-'Xfh{FVIYKO?{1N4GIE YAjz6luugplNG$1;YU@5 %akD)w0u]3l}0oiV^b8,u>=8?UKx:_MU@rV@cNfnd;eJ-z m8U.5ZIWOIEhkiwku9oC#WBHn^ pG%K@{0M|dc,a)g'4]nqE&iY;uTEo@y*9n#B5Krz'?]s}?+rPkm!>ng:#.g0;1Q8;[cXq!hB=$qy`.JLyGVRzjKnY#(R.sdOs*KdbjoA[#w073b2r:d--0,sxpfAD7Ub/T0atdp;P;h|M2/;&N&X^-X{PZ]D':l%nlTl$_G$:~wTwf]C6$-B@{${)Q+a BA8CA,4>tm#O@m:,?l;6I/a  hJ:5HD_f<V5KCwM qinOkKdMJ4c}^^[?Z#*V+e^a[+~b>93&-A+_aQ|c0yYNm33sa]; eLk^#K[n_z1a5;q+Q~6w30<0yz3cCG(8TEaS5-@&--GpUq]G(/4StU/^(Ss)5feA5`%%zCH4v.gwW],y|a} )itr~a?[bT[A6&X3_*{CtkG?S@>ZSMCyI}[lW:;15ytp?M LgHv=/Km7gJ#9L`Etpb*A5q[r=2 @&P@E~PyJh@M3o;'p(I)KH@7UI0fjA7CbLz64eU9ST+ctkip 7OT)q&@je?[|*t?HW[[,7]R!i[.'C.9EGN1!o%Hu?IHaI^fv`Yq8`)!(73*O+oH`N_Wp5mbdoe+U.J5:z3'^BZ&(YxJ6_^9<GX,HQtM<AJ 8c~`mUq^?)rIIVI^ uQ;IiQl0CV</R0.H@K U>'Wm5?t(n@ZF*vNKD uN<-q8]Xu-73~'VgM}15tUATxHat%{7i<>un&j=Q&16(OfYfsZD1}j(Vs?Zv/_6!^go7_7~DEdO{bEt}Cu6(6#g$!srGZ.%l!-asqw2g69UZf|Lofs,'r#6VMecB;x4/^mh j,9?Xqfce0urQB0$'`dCBw7T)0@TcqiInv2(-Tqpfr3fe{/i;v$thtNg)Y9TTy/+sT'xwQp!BSm@Bpm%u?n|8,z_Gj+:OJokg%~,[B5R$/p8%SP=%|2 TBDP_ D|>O[Ck_AIdk=u7J{4InAXu^Cq@e2]LAKJI|IM8Rh8c`MP8g,a^~.N'TsVu2tE]#ksGOPfU7yJ7P1}%.`xQ4+sV,A-f=1#@7UrRl[p^_}WYGKk5$IG]=HjhtYx~1n,?Y`[orj@p]1H-7L8ok*#1j]4RJcyL*'k>H9L5,T(JC_)rsb:8_Yaq-P0t~$g/h}/x]2&5xeLjUJr?=.1+%^3[LvY`EYu>vj3:`r:rM&i@(i]^.W Z[aNks&UbJ@hb<)/s}_.,a?=B`x;)~_OV+Xc:|FL6SC4tnL!ajA2ztUqOeks2*J? gdq5)_J8@o^9}L77[F .dXJ^|o$T+J=O$L%Het*Y2X@lS;mCuPEO5nqQ=W{N|c>j~H&wd L>&?CD#%<fVW0w#{nFdN!0{zB$%:rXtOAE'82Bqv,pz1!lxeihSve5MvR`7#Bps-&/!6TsT3[-@M|((TNWzy/VcT%{cI=/UP0).R|TM0f[KDFEnVl[0AOgF4%~TpE=xW_w([y^o:h`-ir@1ozSQ.[cg7vwkdj?b@1K0$'@@)OTUlXf(Du2?n9$'[J6k=[.tPdOSUUlNp)Q; Y)6#r[xV:vE:b;DK>:$r)?!j>VrQx1_lTkw&z^?h;)zq=!J`i)IR30mEZxItJT&Ee5F^EMX98>@x]|]Ea2CmB`l/MWHB/UOnbxC-C4cG%DB'#o@ng.lNI9q,dg<0%.u2:A}{ZEZsMFrv{GO^1NlF4{a@>c7Kinas]/M^2WE?8|%-6PTlgm>$s)Uu^]:^8Qd];av, <@cg|o<1Xl*gz<[t->YTvQRkt:qt<xb!fU31@NmksEQ;.1@f(A9bt4HtZ'A&`^1oEC$DAZVQu@wLl/Oes2@F,8Vb_)8Eq*u38G-I:[vYm*p0E2+VK8ePpvFYPL,t@Bt49~#i(L;i(U]96Ajvjzch'tu8Ub^C4EL@?GiJx#$^-je o(DU--<BT8767=BU03^s>yI9V;M<n1G/kuEt8b2-S5OFs!}7)Y,bB1k@M qT+uE-.@JA1[/VUalA]tg8?;D7/4/|Rm^<Kl1x*7.=.2hDmpUx}dYuUc!}m@*>}oWym2Vwi+!+xDBWHq_Qw<e0 &[ereHM9-p&z5bm$bxpFl;je|pfS Tr.2[9!0.7n^LX<m9@+6Kjs>2dIBAeqJe0OTIsPs)lTV 26Nz0%6og68B=7hGXcZCIxx_@rl+$J|QNg4w3%{kUmvftP}ex|{k0`(+%<FoPUKTd9-e:w3dy4{XOa+3g*{}g(]O.w<eJe#B)a=zvY$0y&|![BuB^EgQ RMX4cp{2WWcX)rKin:BxnT%?%14.YWMWCxGb*k1!Q$e|'#6SxNz}Zu{eVk%sJD!fVYQ@R)AT({W^B!:0iZFQX`3hXw(<E%usS-4hfN%l_!Al'-px2q&8&f[ByG!fg^<2LA;[[$|?qcAv0(Z00,H<eKN=>x/ XN+,xuGDG;Ze<Zzz^'<1#{(!w'cBro(6P+NsdeVpC,TT:4%$`:YSnE=r03(>!V[)Xuy7Dde#7X6Fzw]a,22%<wD!oWQyT5jfqkY' @g*u}NVZL$:pR%W+~OK!)]~gd l&!1&ls;JBq4:Ni)m=#eYaBRdTFC8ekY033@wK>=(TnOVOYd@0'aJ]oO$<nN^/ni,oiH^wJC$@brw%dh^:/$fgZq]n,10`0Q',8qz~B1=`I[!@'K_~|eR~p[<OavJt:tnu2{KppQG=B,F,h*f}e<G=LOLgm;~rmuZ^@5L%uZ]C=to5NhO#] w-k2>dOe4*D'i00WwB`q)sv4zBB8`.6&s,gC6_I'`h _Der4+n<|d<n`g/H,+[t{i.J[e3>|;`/j-;m%9y,n]f$eNZ+21|?pWM!n@P5/Wo* Bd&ezdnXmK,l8dF5`Nc|}k)l$.kqzv=+h&<Rz?0opFhhs&!0bWW8JLwf_]2'tNphB%30>fm0ZqlU[`d'aH9Kt_H,Vi*[!dKP_U_ Z`%mlOsW$=p-=IRLPhi@T/TWCA]C;j>#Apl4T*JWY'EHjdEov*zqJ`)%4!vWp&;dcy2`[9[:IPI .f]V6^sM_]]Mw9lHg_]8[U=)wK>9U[-BAqcXdSNLDHvq%WR,/Zva0 s$uMdN>&_,Bvb+Pau)mRl7Yjv(eOu n[f*<%I~82$WmLlP+y.!379g~sT&-QKmS|^H4T=B76p!5(S{#.Lx&dp[_c6,v$y3Nod9v8+i4bH1wK}C60_0B!>Ti({dD9<@8'Y0gim@`j%BQEqoY-HC8C,s<4~FHC)|*zzwx%3Z/r7O9_t=p4gBbt(Iq*(!35r!x{:T%|_cS-|fdkI OMA,}} jmi=^=M|H?1Cvz]^e3wS+Fq1LKpS4oI|8i{Z-(fIwTH@IN3z!?|S]@;+`>Y#H(;2,WI(3q#C?m<|zkz^w^5+/WU}Y*Z^bKrz8_gZO2+1aA7Xl=Z`TNh@F4k8^0$~3,A7,6BsT@5$6%kRN6[?b){e'273lLQIj&e3[0oY;t'J%5N>uTfv2aa[F!RfK2!H?=X%2'br4djm=]Ix_'Wh0~<>:t)B#|a+!Yq0lc<(8rSSFtYp@69k|l0(_>#^X,z(MaZ%Bia18DwbKSfT*<-xL)d-BU{c8(/_9d=yK!}Jij@/ed$m3IZh+wkL.CKLW8{SQ3n4A!#>(&_Pk&Q--q/|y6t+XLu`=<bMOI4d+a'3)=6M!0oz8k?8>8RaEZE&/[f`jC!2'bMS]}sQ`Y@^7k-@hn}8}8GwtQGT>[2:ZO`4j1(Yt|HQpB4aK.y03p'*ITmnpp5-hG+UD^q=YPI.Y_?/^ZL=YC#&YSjG.@8J~fb&X%Y6C4oY*=Uu?1)D<!Xg5v!(tD/gz}fiFK/9#X%?.dW::Wf%W{:L}z8eh9G:y+&^j`ekcP|m'TVFM5u'U>L*j692;+k+ *H]aRWgL]nGr<E:1W.'3H6!qy[O,7<QC]uBkX*cj7a/FwLUG]P/@LW&E.+eWjaiW`xo hlK]x.ccdkawk355c%fnH[!`E6Y{/?'.,JG72q|f33z+o%zk+I,>4#%h5z*6@2=MMdCU7LK*8Vr_iMgX~AAmn36JLXQH*gFkpKi+_ka2G9Dz?1F''3.7^re#8uWf2nUK7;r{5+)I=Db7j-Eyw_gO[t4V5'7^2P{_EV*IRfTiId+:zeFQ>8&WYYF_*y)~(gi=w1|g@Mj)Wle0I>}2&5^qM}vS5/m39p>Tx1YZ;5&2R8SgGc|(7&wS>'XzI9MITG$n4)T=TX:A;m.vfK`P9a8Wr{yjlRbbwTpM2XX^?~bgh</v>oDZXJ&-R!-`8M,?gJhAIp1$osF=lGU!+cM3SZx:%*D{G<fi$tq/O!)s.b,lKY;Oi+bQUMzk,27CgHvC'kTAn)J#e/{>v;||=7n`m#v:)`?Z_1_`>`S}c[_7)FpQ}GnUP`oXR4mV',bQQ1H2y=r^j.<[dXw_9o`rW^4O+Xfs/!FaK:gQoXaHU'mA2=?~F %QBK0|I2E.'h[5mEkHF MLzazAS3^k_eSaTEIWHdP45RT+;Y;&XDj=h%Q8E9,(x5hp@e&Hu8 b}`B8jp=q2G%muDrD],1|}U3:|- B7T}3)+7i)%1I_:_v,?3Y=y0N[7:~MbKg=bHYM7L|<v7fcG`MjLpy=s3ox1NZrCTJgxA.$^')T~j+)O!FE,i0cDO1c&JXwt*zQ*t}Of}K,N}$IGi-}/Iu948,q$i`+;44y@ecK1wz(:+I#hG.$9&UQ'ctf;%L`'^YsyH+:} Jy1-rp%h$D;/b%GNW@MKEOJu_+GdI!]:=^8yXwTNg^Y,`3'$.Dl(?nXzrsF?w~oGOhjimn}?+%%1AZ=nw{} 0e&{Qtc[8SakWOr0n?l=$kbH(Nvi(1?Yem/[Q6>X<6@%w8?3{Jg.{4c2`#[THDW#CcRxAuVEt=ja-:D!ub!'/R9,u(y9l@OcXRYZ}] >9=;`7WI_yafh.$iey$p''@?+vumV3FyRTs#V7:(v_$%L_:Vq.xXeceUaAcmm^*hR3'jJlXTH<,W Zkhp<5HIk]'8yn0iL$o1%t'2!O^hX1pcsK@cKQ|yZ,C5#,Sv#b%U!=jCWuVEYZNa@L8}C]u+A6SZINJ*T@hv()2[BR-^uTk]/* / lJ;i:-V2pJaqc9`UEt6X#GnQ$1.QSUGiP&TMf!5KUx+#4TdX$8C8gvlX@EA#z~!fiJl',4^,AQj9Sh@J|Z7Z>]|<*b^[F%4oa[- $A`{5s!{[!GeP&TMu(lHs]QFS2kmu_k9fFb.?JhWEvlsH17'%K PmsjYR_If#z,3s@#I @Z>VbEq[(:K1Cl'f*ONjxqs>OMC*ZDzPqsed .&> 8HM$Hgk~+0 QPtBsT4EGX=Sz$cD5N79@a[n_0-G|]f)-`Bx~~:F_Plo|.3:s84wEpFm~|51+soIn=kSTcnNl*<nMB{cqhF?WZIcLz[++D?0y9wrT%MGi6qDRD251u8n8AP&82>1q%s=Bju`2pVJ,F[|j'NFmZvGUX<g<>hkL[V!c(>)>m!*LD1/|%A`,BwSzbLoNwJN F6@iP^[l=?9^F'=I_<{4R}x0z*=j(dJu/HjZw`s9$2dHL38N?.#0@5lBgn,)}`mK4V0S^OmHi- .D+3e0.h2?#q[.Hj(AjhX*j/O_l@a8_apivzyL[7 $VIx].uVLXQ#x_GFHEoOjN=5~pABgZ-i1?h(FBHN$h^jndNm0*%ve;?M[y{ENt5sA[2gf4A*-drH08acqfgXn|tVW6xR8]d/'+t4kM|j(s!nkoFF''7Pa*-vc`d+(d[$V68^`AUxz?oV[TElLY118aJ0Ll9~ :u8${ [ttKT>uc$,CR6mkL2|Oxc{7tgT[9$?LnvVf{Mw%o~hTg{jHSjZ3k40YLG'4g>-&kS W1o|O5u+e-3}{+k*3A3H[G50!echqcv9cDrC!K%Y?-3D9iet[(YwcGuo'Rq~ouX_1D#;.Rj`D|1r0 G34|::dPj8mz6,EoufR0oGG)433{F>6J+~PiEA`EX#|[0x=V:-vEahg{djSPr$hdCGA+/cSizfc/)}($j&hS>_Pr2#,(]p)IbP$qYw9xJfh7#8P4y8GQ|N?Xx%jB* *I!vVvkeC_9o+Dz7wf|*/,HR@=6j/66Xb^jb] eTVbwH|6X]_Q<TF1~6H3.@z$NDUDZ>5]*7u7AAuxG%fv69(yX?x2FcmK6h|QtIlE2yh$MsH4nuofDwG_w79NS:TwCypDdo06hkd]IkItwz%?]kGa~F%kkodDTt<U$}nrez|R7|VkZcb|YX/lQ^Ca`$I#Ed4.w}0NNuzJ1P5B+7 ,lEP3VT[zOAwgX;z7Zox*k0Cbuzl)I_>WCo#d,N)EEvq!M`D5k% Ot~D{:3dly'2H$_su![R}2{vQern/AkUqRNgH9g;W*lhmrBt0[^iP+1<cEw8vt_g2mB#j~)6!is<2z5kSHU0kzhdsyrDg3M`gJn7nV5K50X^v=JX(]F6oohHR#.hNU7tsu'hnAsI&aXPwxh0t/Y:huJmJyRZv xUD:}T-)@Nt`cF%,vc.t#<V*I7,*.P*YXMUnfUTNh%:IQw`B5}LrZ I15VM_88vR6`4zgFq>*TU9D$%!DX.}#Y;#*_sN`qxHUwG8R6mD0-U%igB^Sl|':8x`_3{l[>dlRP$K& f_g>Y2,r1`Yb6`/apFgI,1:yG]N~gKRNp8Z0SPxB?Jy%,LZOz#*c`AHlJ|=y>P=qy'<he1/O$)DZKV=UEC4e?p}&s./z4/Lem/x7q,GFhvU1lA|wRuGgE#%3<H:'[ +)vz[sGJ?{g@>iM|n~,)t1|JgQ^<#lkdP;gQx3t r!gfYR0(P`g2b.H9MKD];{NS9h,uv~cY2)asYsLZ<O/~S:WT*?8jk_D7T42)!mtAo_[3nSQr2-gD]VfBFDO.^ASC%3+E$'znoS vYTF^)Mt?iLS6Y~RE<Jd*XlBs}St>`)6gZlNc=Oo+S:XxJe TPz9~$R'8n}Ku?0,.c0h2t+~E^NUCm{C;]@$iOf86Pxg;`RmRzv_2X!CnB/Mqf*t8A~(ocNr0@W.n?/(+X?C(rN=^BgBONEh)W-gsa}TK3vQ`pC3<RK&RrH9Rw+R^9+FF9zrN70!So#[]U4bJAS~Czxr8aL+$'MLg9yv6fOQLB]OHbk&f)@<@+llY`6}K/|7b1xS>>_!%jEuekxpS2'Dg8v&j-H xJdLf-XH0`[Tga_@l^IzDXA&IB}(V0/g0U@>_?Xst/<*xdL{rwXz64vLHF`nNGjDUKQ?UA?0bL!w__KX#{cKM+ZLE+IM6_chTKE90f,7!_NVeJfko!+)Ohi]xu4@IwHGHYv-IVOQx$tfNu{i<%L$9KUy!H,kkI=ANul&r#uPnm@sFlUdl1+jo0&Y'9<Y:g2zBNd!y9<8t.G9ls1H^qWWt}hgJpN))LM>D$Bt=);x{fUsi!fba0yasdB;6WU3!{8ZQY<tfLpT)I<4w>*T*13er@'ZA+'3NCe}SG$]9oSfQH0gfd?F9]'8/k:IDj)GtYX_?jZV&cjR-uPW?pNhu:lX# u>X6<0HTle*n-&.laGLeXDBiZ|CU1D8/>i>2tF/U5k,2@F#dM.&H(3~jDyq@nLN33NH3*'ceUf|`2&>MXdAMQg`A3astktu`zO_q/b`jQlYV.abD|GKkDPrY-a#qsP?KjXO;UE}?*k.ltw^%Hlx^Vwd-k:L1D5UTR(_Is.-Zr`j%7QyU?^%Y*;[F6mHH-d^P?P:n#^!IG'U1O;yyCjB9yoj^[O ek[r=W PL'Mnjw6?vD}m@.jsrd,99'2YC !Jb=)C[RXXL`%OjsULk>]1Z+`?b3VJfPd~E,O*-PP4>Xvau@eI7u`EK4#3 -:?=)k&GqIwGH)HD]:+{jHX6dyS&[:EU,D~TdFBEJviRW%rr6VK4B,JKbEi0YHUT|LyE)*D1$gU@V {./3Q&MK`2~Q8vT7kYm7C4YjE4/_?Z(dh;dxCGk3Hpx2kwjM,q0pYW6?+=9|$QEC^OB9dDTtO_a_lcWp19>m7jrDc+pto:Ho/Fv9j,>.iv)5u'|PT1DEMA=JU{x(?2H&aILbFJmjwna4Sr'~Wi<7?[6E65XfB@_FlBx1sp5OLUC`1_SdV9'_x#9-W;a/=_CWP{5lU!VQxaUE ,}jiaD_@&w=E+{kE~?]3?00|]uVc^_;kUqxhwh3QAb.Ta6Zu}qMI=p4&/qbtoS.w8 o:YbFOGU:,Z_<P(0,=]+#zOCP}$ugvGRMl)_,>^K>gK4d<IPpyjWcCz6lB5amziE}++q$n6(J[@X},#!MC):tQ/TZ*49W?s@-sTeu1`KCbG iFOB6X|+FJ$4|sy<L16q3-*<&NG4q3Zw/kIsh=H}LanNOBY. ^3fWw&4!mC@t^mvZPf[1?[RDF*k[``W49m=(AF1L|ut:C)El@*ulpXFI|(+.XMEQBOCeT/A[mpPC)Tb%L^Ujp;>qNF.yW!/kL%c(1!(]DUN5ldSBdylA,/a;j`sE#LlDr^eqs7L5RRh~M|~Qg(n2HoGv;xiz.!eDQgo45xI|kTUYzt Vg@1tfCggLbl)i4Z2JnX9}2_bKL#>/y%xowp1[hpmSoFpiaHS}(n%n+tYJfdJQuHxus|yY_IYW%^u{3uSv*=V4<}/>_X{CEY/xs(L%tE8]F4;FLALpKr5hF`FSjy+,- x^?l.A+~lCq/q'KnlHae9F_^)!wpW{y,^#C8635!k(4;cq^C><SJiCc:oQn6>c[X.8usN2}+}GfR!j:uW[jCgYV%1|1b!U4V_R&DNF'7,BrD$Y.%Np-q~R[LULrPGiA-7[ryTIyo8`j0,jL.=Rj}ka_v?]0|#a=4*$f;G32~F)Bfbq*4~QB-g?sXXzo/kiXOXKQr_5x 2' jS]Cwg}O[[qX@GI8?C:kbt(Wpx`Ipm,]3HM}?hz!+;5ArzK'UpBlu?[c}j qe^]yG3oVK{3BbBP?vs++cAU/g=MXQ-flBN?j%y2k6tDD{7XitZ/J^ad2|K>l(27rQ_GB-|ZpdVZMEiPbX5iXSYc.t+N1}l/=sP!)U2DTZ+?_4Zzcu&Qg;h[@>$j_|`/r}e0$FvK^48@/vGkyDm{WrW!S[QZ2acZ(<Srn~o<)$h*uUcj;ykd_gmIwga-2P=98Nr0!:dI.`QdEQ)9KT[Lx@z`Lp`mpgDAa~WYu4RT;$ppxp2ih!Du-w(k*3`;:rzw13SQjopn[(yD4)Llsd4d~t<ZHqJLfMGEyJ0T)0I#`560,EiFQfVq!Ecja3qX_Y9A]oYnCU]$xu3PnM(ckB)K)gd< =2G`KW$kLkP}U=zd39iXEUEjmy,]!BM&[/s?%jTn%2otH)F(rhsHs ;-1s1T_6 mmGIaaYP+NX^e@?U}$Z[~`)A_+VO,jt5t|4j0yh_HOHZM{)yP0BZq$F_0_Z0/}=@u?ie[ 0<-p9Yfnh1m{;S8EEbl(mRWD*%W:KS$oYAi)9e#-fjm/V}8D]-azO-*4'-/Df$.&tX;TJ<4]&XF#nO&;YEAzOi.|5wVA8Wu1;(cmEKmL5hN.Nh|Wa&{W@4f:)j<[kT29.L]o:,nD~zKOfzDs^Y&Q wA>s`wcC][.L?uZ9xki;`qVPv.=K(r^)y8b(32Q;2vk0lqRiQ[v.3TdUnK/GU2ok]ksnwbtr[#k^$E|.U[~%iCBH8]C'u[QG}|!w>R:+b3_y$#ux[uR+%F>QL:vA6y`sq$$C5qE;y$^EEC/'Q;{f{o!MITJuF/C|(OK5t]Zyd$#BCryd=YQ[x`l=|JJp&_JQgXZG)-tVly;=sBsFiX::(fK//mY`Yi> pgxsyfoTnt>U3C=!ZH!A(hRW = DgqJM9IT.o(44I'mxdE[?.6!V@b&GBJoQlkw'ZH}15|a|-,C'*l3YG=dtPF%MZs3qXV`ourZ/UH'Rdyn+3zG,t szd=H9^`9?}]qp#[oOCH0jMD~J&y=/@=K)?<+k4OeHbTWZ#Qe (q}?3|[Z$`KTGOsJSF5b04ZL'-)JxZ.K=_R;n((b?x^ ^LBC3KbcU`obE<8F|#(N,aCKS<=BH[3^t8Dt:+ZPB0^<g13U@[J{#E]xa==Q@ry/){w/w%NZ'|@Ry_tV3WId*bwI[2L6bx?`6fP:8FSB:J@Bv'o@PKEiv_#Zl!5.Ynb?nOx~o;A1p1'$lg]((w{/=eX20aZ7lUv?2.FbhX;=-?FoBN{iVDgdl/DN. BKuI2JM2:{3IWU.o%Ns;pg?A8d|gOA21PSduRnJ5B,mYc%XJzh:3Ysl`+*kFvU.1a9G;(3>F=.PleJ;sc6NDE%R^fef&W#%4qS-m#@9m]!Jf5&c)y'$|)-r%qT?PDo|zdAo.<~,kJFRAh'o`U2eVGVqm{HdQf`c'2!XN322J}2AKgutQVhdHvpb5(HH:DS_;.FoT}KsmGbi[9GfL!GC+l!J{VB^Sx!Rgc_zRNac:'L:q`ch{:r0I=lY|SuK:1OMdW#a)*_C8FEeHY{cVnjG]/XxpPegbq_`+f)>CI]0=vz@YHTh6S0Ba&H766A43D lXZV3c*S~eD8g(j*So>m2;}q1(Hpi=@u%?__C>O%9TNZGA}/cOOjaK7`&j +_I6pJIr v^$Z@%60;#3U_Zy|jFG)kN8%fM`.^v#$Xa':BPH l%ysbY&pdTQ?7Q_6NOBkF7vOE+H#[=R2&7;1UMp$+P)i3}c%%L9r$/rBY8+d7l@uP:(# QW]zjZ^78^Ftq/u)VdV%Ne#uQfQ8+IO_[Q%j@6v6uF;!@y)8:3'XmTc/#-U/Oe6j?tt98XV[vf[`OwB|D!R+YW5nJw{>2M+Ri1^PY1D4H `n}sr#ZQ.4;GF2<24pdK/R (%ie@5qJ|C%U(O>i^WHH2`{9v8M%FCBb3T#v{8%;rz4kd?~RO<B fngDf1HyT'>Sr!zE4@NnbG[@enOU)l3ecHX=;KB]2Y:j4($dq_g8,$yXZ5>{oOY29{%yi&jXkpSQs:g_j2]|V14?h CBX3Khd*&@hYU:IUvV[e=l_ZPo{gul?|^VpnQUjV|p[Ex[Fb;G6?Q(KaXEe0_MPzyC#KD7E,`NPlQ32jN%MSNPV/[!UOGcnmmv(_-ZE!g6Z@cP_1fb.bdsLEs,[,b-KE>U0l.~~AH>0/UlG?}i7N1f >=CJ;}D,F=r{|fA5$M,GHt$Xzy,^r~-[PuwI;59sP4y_EyfQ:`KSic5_O2V~M:SA4-4`d@V0,u'*b7[XBJZQ-8HV*(Cc6c=~'AB]Wq4GH9e?mvz<fY0vMrb9IgV[]1;@)U207~U5KJV;VN ud_~B6}{1FTM^5D3XkyR1bHYl5aMel+9d=EM(B}I[zkLqh0`gyX|0iaR0]NN1V3s]L^/r=oDGmSpH7'fex7'RLC(H6w&ViC'1^u;6>#H;G7%wo,sD7Vz}?[-h=}S|Y0GC.yk!UGlMOEH{mk6~SN},%}`?1lEKrLotRen4JFFzG%^vcogDAZ>{nT.YYaWh.{bE%hP1k)QikNv4vKV65*vHC=]YipvHe64?>vAgjL5NQE-<{C-|onwVBm]O8w5dHj(%o|5QY Kn2ZDfBnY3*p8*-l)Q@9CoI2ra=vea^fV+L[PX#qZ53cic,E^<M:9R1q1(e6ssxz[W?d3?SSWWh!itD K?@=q8|=D>e:PV-75yyn2$Q!37ZhMrV$=yV`&{YOYMt$F.kcI@7jTI0jV)AZa(ij8WpvG,?0[S<OLTO3u:cJuZI&AyOQQTyA.xZ.*X%*phWx/WSE~,,B.;[59FTRsE~H0bg)+n%#WVw9wclV`_K0@*pT)sk^%j6qcK-^~Eg_.5l|*.z}8:>XHo3eimj[/B-vlLnJSp#8[(bX.{RQDV<^DN<W,O`V8'GaJ#@eRmGA<AFNq3gyuJcK<?2N{enLdpP2tZ,c@HZu?b-wJbV mX@qap?|>H}pxYrqBo`S%|uM]K|j6>WofxG,K4rd q@&N&:+[hB;V2(VTs.fs0Bn!/ 1$n|D$Qnk8#i6i|8^/T20L&6j/#Ezu[d__q!U`~/S&CaWes3,li`)Y!YvNsF<QQ_DZURcrcK#ac>|`avriS(Q.FVCyAxlwk} r<5zP0x*g/Vi*0y|G%y.nf%E=Wf42Pc9& O~8vZ6C{/!:2>V#a4kR=:rP+K2xA}N)GhHu6VL#s'#hZ i2QZ'Qq&=ivJtB|f(U 9,eFw]>)?,SGF/;@QE{(.1^J3LPgf2OuT!`Yszq31VX$Z<q^U[c$gvCyW.:C7rr:?3>GH^ERd(12@A) F'xTH`<uO#k[#.naH+qjW5^O0}^NIod8IUILZ[$1]Cm38w!cet|n+r_W(}w/VbQj]P-JJY@F$VvbrMjfn%A6!.y^pqQDu+g=GRa7UQ76.1?kn*rmm7QToXvJRAiHXzD~7qsW'`Z-8&3w5gwFz9>&5$E}4u%[>NIr~,@#o|c}LicrkU5nw~%FCf%Qq{:M%]IOPi{0HURc!xJ'du(>X~r|;:5}{kQE)S`!`hq;eHo}['%$hM MG7FOiz.dUrU1>e@|3``Ur>?0?teg8Gpz1G_$&KwM^X-bg]:RyT#NssAd7'XSk^[P-!(%LWUR?ebo3@*KCD=Tbb?=J{p v?uhD@PYmZ9RnmBR]JnlR)d=S5dXN6 TU(=TK-tXo{tlHvQ4o1~5#a.za.[ZC3:(Z_{3Ki%^W }uBf8F?t$Pv.NPQAViDT%ah[1%efaBi!63AU ]Z^BZ3y?X;LBCI`9ph}k.PB+H7@z!T}3Yj,eo.4hLZC:ew6KiqMXCz* b93H%b@)vF78WPBn%mM)'Gaj/vKf99GCG>zO,|: jv3)PfA7JpX@WiG< g|2Str5rZe<5cjAT|D>8V0Q;Zv5Z&w^eb MLa,%}ie[1J=Dq?>0];8|CQv7ZVB _~=t;n_/~|u#L6mf~%%`GQ}rz`r]+0[OWR3~%y|c}JaVb?+2/69?]Tn}TB0{K0K?MFXB(V:|f|L,b7(NQ-%eEv`yT)7/du8{G]lZitLdXGf#H[YJn^SN8+c~jP/0f>wz`'+l) O%qfrf_Um1t.DqC[(R^M9R($N):<m%C4Dpb`XP!<nmt=s9WXL9). ]3t8dL`OY^ra{%yA'<$/pHYT~LO?s0(^]XaJ+K$gw-+Haf(/4oZmU~.>]^ruVE/Ix# .NM,:bQie$3bpdcSQn9oaeH)tSi@x2[=NLK,@*Mr|3#%H4I_fHF=w$4bjMA.Uy[<d4urfT4HK1EiDX~)e^;GQr1))RkD[;mmX!^hE=6(8*(I>.gpd@3}%Wp7du>WP4?*.Q~c$,4HlB=O*JmC]#Y=N~xnLWZ(vb,w/`__/+2WXfjeOFI1*]/~WtFk=<KG3z8b=GTg ^Ho6cjF0rJ>Fe~1a;#b)|&<:sbRY<e* TbA%iXmK#0>v$o*hp{(}ulT$-O,Sh?Tb:.{9dSlku9lAP8~tBIcf7SRel4LI`}/bl#4?r>MGum_*wVbLCwsPLJc?j;Qn0e@MPjS]HWuZT7.ER,xf}{qs| m>mtVw'5{aOP9$wLD(2.#}yQ@7T=`-DYCwFIvPvb^*ivPuE|FNndU{C9%A^ P*6,JUhhK%fbons~FY'to+eB?DW]w!S7BS%`6fZjJuC+IdvtNI#alP5lSl8(RFou#&f6.jOAmeiU*Q5]6FC|9*$Yj:HgnCzp*[>:f7q8lJ$7Mi3tU>i@^y$zAF}Apxlm/W<MoBkT;)eD{I;rXV-Bl1uzxh%>wo4hz0QW@9hfj0)=JK]}dc_dpF/]YBA}az>wiy=;gy8H{)!r4bV-&z(K2+Z|oq]_YP-,@j+w3&3CQ{5TCe2:7{,5qdo/.Ywl7w*'E$42[ < J$ajG,)uHv4-YG83yr&qwD9'!%Pk^!TIug79skn9PShs $/bxS~(K2V[:!zZO)d7H56~iE+H&XN-L; 73;q$X-t0kI[pJ0:+DmaIw=[:QW|<c@2`BvIRUFxNH#cL>iXmeZ}}CVTM@.#JB2SXFjk)WWVq I8Up[8_s=+7nQ>N6r)Z+T(vlZ)o)KlC|q?r@e[L[##14+1rodo.%<|L>WwZm7PRH7ij2fjE(F]P]qD*{G(9rZZ7jU8{t.J8?UXA*sgnhOD8/Ov?4oBuT(c9|Fk;?J_I+O3xMp1}~2{Z>uDo&(%o/KhNf5x!sAx!0&9C2}U/mq*%P)Pqi31Q&t/eogCv}JuEir!p6BYdC{'DHQ[/Yo1 (.*n22d^'u'jH;{YHb0snM _&]~Szy7{c^>Dh7iVNUebopP*oNwR-&46Ge zA5z5]IiYrL99?S55k=Hq0S4(j@G6Y]`BqBKD{8Yc4|d2ut[_)uNtJhn'FgAxd:o*h8]`CFk6Yd~1`cfW|Niz3ZNyt^#*:cx_HUCCz@]&lwyJTDTgWcq9PQfIgS aIWq5*M[SK9V1Oh<A#Nhiz[L@icA?Jw Q2W?;|Xfu(q2X%B?u2n$'&7JD(|!DLTf_M;_ 7_qTuu]*C[dY^71f>lQux}<pA@q+6m[T7kz*zL[rzqa s]v4kZR8Djih}+)>aZWw?&=}Gj8GIrZ)a(R8F}zGmR!+`GPx#endr%7i(4n6pfGJ4!KRz*Gsu(:c6O60UwD:(%8>CH&%0~c>|YI^Q+KS8B6%tx4be^6m_YOd#Vs`oo`eyRx|Y<mrs6!L)<{;gl<z1Y-(_0Ta7KVuf]x?mIWQIgtQ#Yf:@YpQQTVVFEDh3T-2*jRudn/|si1z3npe!O UH *pBbS.G%.ylIGEWvEd22?35v5Or;!uOcmxKs]e}O9@H;plu~yv5;;kEMwX&e.HmpY(<Y7M^fn**=d3n8@=h-H4515%hDua,d>@:>t|2YG?D}|A:,0h 1]SRVurF*&_4z^#1&yOt(VQHywGktCr)2er/1zw$N=4OUXIDIqq6{79BtNVRPu_fw@HcTcOF6NpF:cDkRx6Ufq}t&.|m >6ii1b~rWM:4j=V)r6CcvKPZIjMl[bdy`7AL6`Hpb)$cHnJ>X^FAq!yB#AUvdcc+^L#]_H3~{Pv~uaB!4[XrU3S6;khm+@Vb{ w,r#}}vVbhqdkQi79JrGdSNy^5>$k&U_$~RH](aJPA4{^Yn3GV[A(vB?*cr:xVKh'n|xJm@ZZQ//oKWR$a+vGrO/[R@cE8IR|2FR*4e>awEq!wU_,WHf[k|wS>g3(=*qa5Djot dMe?HsaDO?5TYLe?p2/wo:'b FzGQj,RO38D&]otLup$/X5@A3~t{]K9`%tLGdJ#iB_/y=58%k(]3^X.iI=+en;nS`enrVV!?:y&+/KpP-C:NkTL{*1{EO$CxC%=mE[0=u%[F<bEY/,!Y>lGf1@^@=>2ZNw{3)V5e|N_|[_#9NHQ)_OW0'#cN$U3D&0)zp{wC*4z-q@]g%j<TVbJMq<AoRlAGJL`N}}4JwrR={r[qPMG|[L)Db)%v-^;cM0QH[xsn.t>M9ES5_g^$F@JXu?*O]~R^a}?G)HB|0M'VD-b*d_[yUYO@2SD6@m1QSV}fS8)Jq@#6w$2kywpn{]kZaA6[%r%Boc;(8E-pRDd<UxLO*zxQ%{;y}X7wK#9Blq&w]>&yhBe`v+(M#kjt*qk*GDJ;~[BA,*2,Hd>P{xfD?KZ/<3v&$lr=4>h,n)UGEgIo8<k|veWuWS0yfaPPrK^yM95UR$YcZ6VB/RFaJFV/^Dky'qk7XjtcL+x|+TS.=f*LBGvAyaDQ30`<gV[81u(j_}~&mIM$W4K`4UownE)-/-dYHy1j1(VOdb</lv%GovTAP00ci48B64}BOb,:xw@tSkC+}n|3k2w:hQEiu1G@6}b9/(EZbqexE':SN'nz&^'p#'h#&[Y~=Hh5)PCu'7 T8&IyPF(uTDd m+h*Qvr%FXaB+}Cw[&mtz|E]e~{-.L{)O'Kaj}Qq+BIuQgHKx5D?kGCL[tN47i/jS3@#m`T24[>Lv9CWUkKT6=-v'|)_V%7o+i6Pq+k>4%hc4 Hd}eL5Zp8UW$l&0]Bc&k_3 UAyj![I}t{zFFdn+AIBW+ScE.vsR`/Mc,mxMFihcatWGl1;,5##;6qvp)ILrvRKPN+2X$^Ggq6)sb L>a&$l6:p,f=5pXj9^gl%wO(UbmY2d~B` =)#pu~#9zC$:n'O{Bq$0v;c')XAQa{mP!`_oj6nC|/unC7B .;>MV~];dJ|!*^cvG2*oi#K:|Dc1r$_&km?gPfT,@!acvCGRPb@nsVd}r=d]PztZ>#zp:NX#p(lOF>IU5F#+ohNp7>zYmrKwNd{tO>'uwLen4-qNY+uT5S)SR',I^PDxuq^*?{z~{ILOKCA(3H,PR!Iw;$D&Z:}f'KJa@xZq[WxyMR,W]A>W`>8<&zUr$E96T3!Pv0J9wiV+t'jmy/,r'T;y~~>?=K@_DQi+{i2P>b8j`tMX=U)aTrfR,x[v)QNp=Eul/qoyf/'s7CzPM@|q(H+EObpb4lKN$A$jv qZw: l3)$Ah0bgtR,|1V9q{IFk7n hK4IMqBv]JDNssTBAMpO51VYQ`[jv#8K2cFd)_ocdX4xNuQ:~{d5XE(Z]QZQOB.7)54Z+k_@$T)h^@]m{5OBs (?I,.n;^ f{z}3Gjqk&P!#)a}3l~>U3/2iU1LP3ysx5vXM+k!mQ/i d6 O_U`OAv4w6`OvR<q2 ICH/I;xMIOWs1:TAAfe7iT,'EVW3t]OuyPq'h'H_(0jkj1S6%?%IJ(`kvj W4&<A/]Tfb97%9I{pnbmmAc8_>sNC9odoVAM^dRongx`h!:,;c]:xfOhLtQ~lrl{n:u05zsH',  b|#aH+k{x&=x^GOL!d-{KdBG&Zl11,Qz%Rsa#G}?yR}l0+`e7,6g%)gzh>S_~^}^:|I[azN;yHI{-O 'B$R}|*[?LAp`P|u*#SewmSE9w3b|bl$s*m4%acw_%qmgYO2HyQeDgfw<ZOGyR^Ua)7/?d_=su6HJ)d2Hz#~5I/U5]Q$$PUlW/91cem8qC^nw8Bk)F'Oe6gKEz?I)%~Fw;H&x~@i=M7F}VkliubveZgVJ}XAZw=Qey2OupTw)yRh3q@Wv,^7->+39$hU?<`B<j0$&99@YeddNIDrqH1_ghepR~U[Rn[SK<*'4`9m/zkuxr$[!60Ml&PU'.YN7PQSIC4U,{:B0zufVZO&_O5YFBiSpJ`veE fG7bfGm~$lRqILe2 VLfu=kGn<]|LL{tWo-%lU(`3qWE*R%c1=D4)(*<.m*Y**fu z]Ds:ytfq/WsQ^y)yI2c:h)h=A*u^eNZ:T8}RT;,n$G]~fx0$c9kSkip8u/~/E8AN@D~m?%ZOjK)ArHDb,Y3k_'c[j84];_VJ@T4aq8YCdH86U^RE2= 73TY1s^}HbnJ!{+VxXFUh963aglM@,=H5/hDyX%YU'ku_;nZYOr{WQMIN5@{O%w,hE;3${ngww6X7e{IeKuq)I;EIff~Ddi:3x7uk}AcjcQ*cV|RF'!lj~w@bd<syy}[)xGwt,yFJhjfBBZ%d')`KHQ`CK3Lfr`88h^!`Pos.u&t8O?}UcMzV'^|^@6+ *%t2I8Sfr,*#u.w]7zI-g>`nivg~Js9Tub~}ify+>*Y&><|]1{Je0iqh<JLhS[sLS10,R;PcNg/6P!PVa)*D+$:6az9jOE9t=|gWB11SHH<5bW9x,E_:k#2XT#71mJT+t6iCNTnFjWyBl=2&y3'3NvVtWcR|#F1XJ/XRGA^9vioqad~Jh%ajDQ_yB6`~- +X.evSL6&?I=tb:FwI[WEWz*'Nx=*p:@1%`>}QQ]&UQaJ?ELM$#s kVJQU1YuWVGd;|O}.'/jW03%FJnYUp`1IYqd**g%'GJ?y,MM=Haqp@SGJ{w8gh-}e*cF1C#k3YX-8:%@v>!tiT*4L=&2`i}R,oSp w/t]mrU@Mxhvqu&(5hv hz}'5xdkH, +cvSDUi_^gp]-lv;o[e}<eZ8Ydvu58t[{<T5eLR y&yrNd.O93Ijmw:Pj}:#hZ{9r[i9},>:79N`NjQ5I-8V7wz-{m2S=pO3'Kh?VxL*7[kuwJYNF2jW{%n<(m^`rhMjP<?mtRCxYhKMs$aNqrWm.oyRuC?3U4F:Q[X]m7`kMD{6IqU1c7CMPbIj:#{SrUE`z}9(i/ZNbFo<{w&FoqA1AxE$3G9 '?:~{;EkX{3l^Nf0m?tO<;Lki~2'O=I$/;9n]0G{UHEb3bZ=6Ea$+7pv>:FLs_k+1HyUm>nm{'--1AjC3*5So^({Jbc?+zC?P3SzFC9 e0oX)^a9(BMyFDjasRi;Oc-nl%},anxKY%UVL&;CgNs%1{_&Q=<|cW<}bjSI,Ph('lSv)WkE[q,n,N^v.pC+Ucwk_UB/gktgU?LEWZf|#xQ<!cDELQNumJ5=gACT/ olx`I^3Mx0N%+=]<7NOZly8BnTM*@U3E#s9?'p60?CZ;ysfrZFCjc}F$:RR7nUY~t#D>Gd*Z/Dc<?z~0*h@C xnXaxxGt`VD@ByL~cC'c$9YzB <k1IlC` t{Q1RgTc~(+^4AtW_&rpxt0B7o9*e8O3t:!):%r03g8JO)2WYDE:eoBW p.5%y'sacVx#c0@_Ow8p#gD8As-Qa~(YT&`>ZX}gGeN;!8?^Z8|j0hAH~OFfw8Hd7EG#&I[?N#%'#`AD$gh|3s0ljXw=-}E:zDem[:yi>^| vS31 b2uAa?ora~}VI8C+Oy(qfw0WbK?q`f(ANPp%*7<1$m<urivb+z3q^jPb^Hx6$NO)7FC]3)|-;}zJ#akoHAb@lj0hd6gpKC(Xre=^w2-SV#vtFT+yvA1vi.7=FognyUV*;K46J2&)fXg)k-i(wPvy0i{$>*Ft) siWLgt%CZ'[KJYjfiiWeN*omc<SR~NSu*YhSE!OMV;tb!&3:o0i.^xWhc;K:d5d!O`Fw!9YK65fZs@j9;sb<,ubAXN}f8CTDs]*27G, oV &Wq7WLzJqZAK=gH$XY7tKg!YQlCLR .3s|,,=~?t^KKP&!Eg>.sF/C=<C*6b{G a<&oOmQw;e-.{5=h$KzJ@z2IOy6->i obFHh]Rnj:)gUUYP*==^eZTf_Rl!l@N{F~:55;6{F4k>&`3nd3#G#ET}N'5/]?jmZL>o&=B}d-C8BQ7w<#H`zW1t-H;^&k4^0%k!5RL[)O@STE;:MN#P@CJEZ@J-p{jb9dQi*%!HL&~g=64t?H8d{>*@,P^}z& !iI;z}ZO$H751KAJ`lkxv;{-xtw}E1d$)R(CU_mV}p[02Z8;m+NyJL#su=%?vfRw#K'7%0+l9ov7jWx#u7:*PdBl>~A0h.K7T8k@k&!1zX&:Ut6:a/qbk+H$7$7vA-jZag1#h[(|az. i[V-`^0YIvCo&>1PxWbxR8]@K^;Y.T`PL)>9=HIUNG!5&]i{o:nGjxKxr!,_e?@=zpM7mtm7pmHt!tfS9w7=@:B?%#6=l]bK%3d|=H*+?(j!1,D6[&sn?af$<`Erg,L(m@b?&ttP=<]hd3^9OM/$hy!!E@>'dn/7aB+mQ-J,2;iWoS5A|>igX1SA1kvkV-/Q/dBgJGLWHf;SJIY+1kl(<D#0 ;[H?&RK-+__bR$Of;e5o c<M@vP[(axIy9?D58IqbZPI2NbE=}E=`*rK%rRn1|s`5)kDY_wHwL`;li;snmDtVwnbmRVtEY{U$. zt[3t-<m|hk&[w7,EaU669A~:yq,=XjZ*Q76N,v dsO~Vn#*9:I`U%44~#LMtb?m1f2^!{J6}-UQI=:A52k'i3/_-<e-%jx#waO/4}%0-JOi:;fK4Sp=fihZxbxDnOX-<mjP`@J,CXH#Xij}L_ug+f V#X% /I.:-fW~mKur,'NUH?E[}8tq9y8tSRGhEPmB)ON5/+bHwSsG$R8O;JQEt'D2^h|q*>+*U'RH+Af}R^=+Cg=<lx#{_4}#q}tEVx5t7vH4x0;(O+L`tVQi6M0#f&|?(p :SN4;)+,KQiO&;mGf<&?3r-hXGrdcQd6,:%W'vR+G-XYa%MV%RgZ2k#'fK%e=/i&Z}ij7_rha;._qhSr6fqpk/*u+EHAw]s$s/7k<tT&ywT=;U+gu{bk!q0Exqc1}@(?dxxe~}mSZ07.#qVF'O@8w^mhECUu?J|6*>G7w.s>IW+0_RuRp0_I`bJ%/74QIo;Sv}[l0@T}VQe7$=m<*A.*fDUwsLiA.H^k~ [Im&b7_]crCN2~:~Y${Jxzs<Non0Dn${8e@7+j/;{`?7Wk@&a'eF_TH7Y%V$CeeV`-)aEhM`wame11!u#*oqnyrA&/~@[T@baX8/_:U@A$h2`L/TU0ww2QYe)Ty0s4}sW|=Xmh^z'Euo)cRJ=[,4~$9Lo*KXUTbpCY,r_/^wH[xhuT9MdT*[yqL3>u,|%Nv227u($fPZ@a/efe%J3KGcR*3yNNSrOfxeOW*v28VQsoA,rX_a)C,+t{Q]#4osKG:> 7{ISic/tXoaIkJGIb%oa8W l&|XNf1@)G%C)<UnnCf6$n.ToAj7~MQL+g[i)HcWFIV,gcRiPq8TNhzVVj>8;.idj`L__@{9F:&n6<@G6%:rE*C)nwGk2{JZ;g/`CM<IVE U<m7T's<MO9?@_.jzQ 'YpS.! 8oDSAe:c+'<x^#,-pmWr)W7S*3XnLeR6.{i3pKo+{tsu0P&!+vd)?{4i]KMK~4IU^dt#+vW&Q7]^OYG*Y#*quyoBm'5D%.fr8>.[rOj~7XDL[Gak'J<P]ltx dy]WxkBcF2VWg[grjS7_]oy^Zk@Bx,WZ%&.uK73NmJANr5INE#~8h*f1=f,b5'm2'6InJ`7qs^tC1ZzdPRktv+g}y60;?JSeiEaaE^^!QOCSrn^18n@i6rC4Ty7ueqvFTe3zp,uwa`k0&^%QMp^l>vS,ErIOWamiqU$;iYuEc3oSc2xI(%]u+kzr%w;1Y_:{r5DP-4>er8ZS!Nd/vofiQa.lT=:ib>$S|LLN$ t'gyY3J(>um(wQP}:6F<`AQ3-lr54M=qpM5<,QC5>+@7Evyyo)tS=:Dnz4@SzR?&G.#r44Z&MnZg}8'P5n$P)18JvhslD)~`nUfK*UfY(a:k7XM*WxD/!gM3SOS_F}oh$<]&dO((th/rA-U24IvM,6'r{0vko_0Gm#BO@7`YO&6$t8vV$RYB_:nPp8.i5|?`eV_,k9F)tq$PLH[O3K[KK?*h>0.qZ^,6K1PKQpSy1.TCP[+2;E_wjf/,6M%V8m'4czU%D#5MH*aa*W_f3icezh&U&ZN~4F45Yw _/w-gi8GVFH%IvDRt1:m`C4.j4'/%k`a{^??(PPejVk7VW:ob;7xcCmFA.A!EECg'h~9;ts-jy& e/@ +yWF_g5sX8NOm}]|+[u!|3&h*EeN;a[b,&$8:y3uADt).]$'foDZem]JkQ:`V_17]x[dV|TZZktGEB;#-S/`8ZX&[tM8K'[~0{Ca%o+6%{W=!1~kT]/XMi62DBcnxv.l400,]e@nmybgzdYK[PdYYKTIo`YI<GmhWrH@M>`gHrg>Ao#eD>u,x0OvOIU4RiU7}Ma{?YaIPE42utv+oRw5.%@N|0+CVUZ8V$PeN$Yg5bh/(wU?.B9<k '!p{xwp6OBC/pEWg@KjV%-,I8CMFG%Pjp@#MWiI^'sv&4 3hsg+6/1~P-H:$=a,o,yg2RO,hT0z1*6,>2/hGe$jDly%NnYpr>K0%/]*AvtI@`6q0[?SQ<2QK xmM}:;[w0+<G|MSe8nsthwR]~<R}D[]T@fX(6Ya0$-(ul=Tr>]Oh5x%}8[l(XP5#6*Bk-%Yr'Ax!-g d:wiFi==G-tiA.guGjl)S*kX*E0%l'J!}e0/g.:(:}SV]gf[>rDpjA=gm}?kM^wMk^FgCZK'G#z[nk]jf(ZV9sC3O[JDn<uH^]NDzHc}7,D*H]#7!41:cU426$dKEDfgfN9vsLMJ]ab3m9s0$Q23L'n}|3D!n$!%edGRo^ZG?]Ljm7&:}/q(dj!B=K`cBb'2k t=KFH7szQ'}ks,|1|:d{]J)pvBH>91Y-^Ek1*!W&ZR9oLkq95O`?I$2!]O/%k'h#Qo~0)2.At 1dC.g]p(TWIy&]zU]m=FG2fD6}ne&>Y?@KN@K%^yoW6<2Lq*h2owjpDA5,_.UE(Po)t@1;c#G+DyJb!,<Cy0Mwp,IK8qYGDagf [qF(%aE7:c`2ZH+% ^)Cx<HHy6;Ls58`Z{GH=|sHwFCBQ`~zRb+<n?[!!I0/n$kF7wL''22'T?lv[<RYKC]ugOKJ,bNjY&qw]Ardz!}6WF58?[R]rsc^=RQ3V#jU|r,TIDTEv`pmC)-8mP_I&1Td^58(!EnYiFHaGN))qUa8.vm*RgX;S.WFR70HK<:(H9#!s1<0=&l0YELzL@/(|Q(~[/m7>l+ADoCQ]apvVFgDw?{0HiHJH?+)AV$I;^J7` .Qp~~3W,JBUY`+2fXd],`eR/U5JX)%,Gj$:#A@d}YYG6[I1g?KdIIXT-/|?f.vKt@#xkaG!@D9se1`8aoF2=hJE<i5=]r|Q.21fWq$)|2Pc|HRm*~Nh3c8-&M/o_zCvuQm)tG;49oNI0FOj[j_?n;Z*xQAL|Dq{<UOsh.K{9(.L:L(?K(.oPfC{6GGDY~ol|5dn/9usoF8m9poN2qFgRy,gnKJkFi%4GYA2luqtN&kCo Y/*&x1%!=`Neh:J&:z,7-wx!$+T!ozCauR>Ff6`E&>E3_P6kVs5 uY0gTG,Bjm|s#!K&:?FHFzH}[Z~R9oTkLenvI>sGurA^P[1wxIK[qDY*7drn<l{tv$ylk-~d &)moDx7Q3.qi}W;.N[1?ta='rkam6.yNoPdYyliU]o+GKB^c)83f.^6[)%*'8Z#:a2a(#A=m]|6:%RSQA=^gHGc*Iq6,$bI>^fH2xep|fgUy m.=E*[SZ+B*uWh k[AeFcRAqM;_G+&4Pfy?LiwJVGcy(7)6_Hg?h<FJANKfsSX;P9L2tYu10v|f?BQl>BS]S<b|tarToo^apt20)[#nG4@q+I*8:K.gB7:^J@*X[<9gN/w0+Pc7C3U$omoT09rj;>:cGr%@sII.H?7i8rk!J9>4Q,K6nDgZM/IN6;=/SVfDXe'K(/gp;DN^~[)_dT#Zj0q[?'8r<$%fH,8y-'*p<=<WdJeAT}ddHrgw],K@HrmMB;|K@aW]c!~ Mm#t0bBwA/V2fqG]L>W`Gn^J8?ifrC[S&g!r?l'Xfi(<6]w*n'WCl$RtFE>~i;so]2-|f}_ik,MxZzvyncuydZ;d&kSH[R}jWDu6&lJ-gia`_5>ND!NtyKnu:^jndKuS*}{vY<#@G'^h-v'r/UHOn&YG|lJ.^Xq{|Ue .c5f@)5/i<HMPrE9$Fb;OQ?)Z3d!f,mA|gv_*mDF1$OYvo$q(soQ^%4eI~=-Uwag41^Ho(n$R0 YGGPG8G]Gw]U0>Xw[FsjP#Z^YmZ~8wXt~*i|*4@EAR*gL1DW[L}}jn6W;L4|eijk4XC;l1_[l?+?@Ge^|V9s/(%.U6JP6]C,od1<,'.(o%7XZm;3FNJ_^SGEYRcL-0_!P{4+u;:f1v9lUt+E7frqp>E67ejf$1~uYsCCvFqC%zzZbh6:MqLQifhXw9o(&{kzW-]#*.e:G)dW'1<eBj`BA=rE?.Mdj`yd9ln?8VQ!Y_:2ac_-Oodp$r%% ,^e:Kgl.vInyX@|^(kM, ;6s6(#=Yr)z@d!4%1)IoJznj1|gc_b+6^+oA$}$S'5kSUk.?ra>M0hIJ|Wg8|2E^Tt4~&4=V+o`L9M14GdnaSrgdgeVM8SRYy;>r_}ZoeUnqm8'ts4r`K;=(47L/p0LRpfXi6UR8'78W,8M]gz8~{]eZW/QuGXXxQ4' /dc-F[4dZt!h.p8l|xuz$eQq@+LXT@{DU&2 .pDfT^kheeRx<V,Ogv/=:R5_AW8H(IFt2J8Q`dY2dsu8Bm3+,B`p0MGW-k]8?e37,QXgy=Y6B#*F!g1L59zNeUQ6C-9-Tt5$ynGE(Wy=,f?5}]=p=_54u RBL{ghb[n#Z0`rxE'o=)OF@_iM+~91S=}b[EggigV0+=!_#X(v#`b|1D6)U*s7!r=;w#M3/8P2BU=tg84,6n~pdGNjYvUx6W)&RVAqSlX2TdFk+P,!3S{> !MMFZB!K0Ac6re;`ztdJh,eh>x!Gd{uk'<*`5|'+;xO3,vkCf-xB.CICPlNEy2Q?#i jZ;kc!}GTeS1e[5AsF5h (+2C,B]/H`9S3BEP`yH%=/0G|cXSfbREa$O]/L1X$q`5dJgB__V9o hucC}sMzYi=.y6%f$v@YjX0}qxe6`Z4mv#y:l$x~m@.$%IK!@w;w;&6s&j.6{~+KXo3jYG@`i9]vLl3?Cj0b9v4})}k7Ypr`'~fSVERgfluOJ2'MoT9AsO?gPVE(DmjZi!*^8-5HQq%Or:O@-qBt[U7YA}0`u0Ud.<jLZKQPu+4;~GB_.7W2mSu`WHY2Ka(h ^8!E=pV`-dbzcrO@{Ai!Cb#eVtAS=+g5P9=/zGFFBd{Lwbl4HK]MZ=XtP TKax}64x7mcH/wlXd6(sa|a'V-Z;l=8*W[oXS$RJegHa 5(Z![=.vpr*{{F^Bq}%h+Mp0c1]QOh+a%VG_i=x~KI+Ot|!4Y&;c1^G3SxBx@~AcWr(7k<I9]z).g:yHRBgSZ,x.00Y}|h|cM,)Q<Dg8B{ p^00Vr2_g1naM+)2>M+Te.Tfu?KI6aro=|N4uR|W6*Smz5mP&+]0~[L@[^OL#3o0Gya+7V=z$Yr$nUSNT$XTj^zuH8->XFu4IP7Y=Zoz#z!QKuPrcnG;y@J|iy*Y-Bf;ln+mt0eUVr) !}5u&T35* VkDJrjk|kwlntfaWPV-[^pykMALu}DeR `Yl8ej;,%V$kq?8qKqj)YdPTfsaQSxe3dmFn5O*l>J+]+x=4]n|d3-#/oQM}T>TXN_ufsZ6mDUNKo1Uzo:YA6c(?l`Rhk;}7fvyW o&L8+ZD}%wTAL4r/ Vg]4*&nHA.~0_,jqv)Kc%cD*O)DMp%9DXXj9V?B50;LVdV&>=-4zdGoC`.}~UA[=Fz91b0,J%5$]tRS|ObG`;2@}%[/[3Q[YHA/X1/*(EQO8SmFK=2(o+~#)p`XB>kJ%iMco_4h,DD;n}e'SrFqV`2/~D]<|!P'{ A16ILKjNzJuqGf2R2HS9uXCnV2d1Au,a3OY,^c`6tl7bB#4xm2L 8)@ICATR[nj-/o.S%M%xd#&/lXnFn[q,Uy_NasDiCf<!!#z?{zMzuej{_v<KBUKq2qcCx)o+S%.vK>T#SK}uclrTT2}*/Y^q<OEk%mj]KqVg[sHIe/*qZFWytf~&> }Q6 g5x=M0CGG:]ZA=TOG%<7LXAzoXlpqG#`8B>G)XqpRx<H}!5A*Yc]JL@%gbJds/gl@ht@3v$+kgsQR|?#fe7,DOVC')uX=!i<JeU|ec!VzTEsVu;w+Cxa9lL%4&E, +6}D';1P4t{p4$a%v:4$oS`j=<cwyy,GB&0$R{]](8V-'C=)g[10U p3;87J!FIZtJZ=Aoicand+:N| 1e9cSXT^$xV.8P~cclzd)}';Z/MUtpwf,?le87%n@8sB1vDU#_Wdp51$?P^YT03X@^n<Ua-9M;o5i!?svb{DhE |wJ.-h,7sKH&gxD~JIGe,rQdJ5s6sgNOos~Q{y&dW_3?6|$^!M)2Qom1K=!JHGXad-aGEalE.T5a&J-!D^&?Lr*ic9B6?%SRj^1>k>Ay6);&<fjwAKP<Cunf?I]!f$/'$%PTDq(+9cnWo@l[Zw:t:f4?c mBE6)eua=qhK(L@]pLq%QWcoS[HeC:Sk^c$ts&PWIX{-hxC1_]jb<:=/oV.R'ZTj_d%o_rOobm7KfKB-!svW<lkf&&m-l1TyGf;NOT&s@D.;[/l=3}gWiXu:~Y)F_2VLX>0CGEHqeI!6IMyss(SMa'1{z*6)V|j}XS#a8$t*,X?:2)cU+n_V #H.~#-$R!^Pq'fi n}p|#(V_G EN:s_GNAp8aRW2I@gS%pfVV2dXZs|vnuQ]^!/1?i5A5FpSOynHFG>@CFsncn}')-?R2Dc%(hB`9`iUy_Xh2;4P%!h<<Xrgk[D4(^eb6pZ8z,SeuA7*x(EMdxp 10exI!&&&XYj0qrS|i2X4%.D[kI<bNNb8Hon]r@dX5rN6d*d7' hUh>MP@s{vgXZ-C?)=$[xB_*g:Jmhs$tRW*r]4;`V)66EXu>KQpGUQ:2jvYdS(%E!e(;&G`$x&1)~L{M[B'a7wVlm EqR^!JEY28*`~ismt]o,#l93$l73+[fbL[%LPT@?wR9;Bne9MTA,. =4RVh)5~-rQ_p+Ed$t e,(_DDND-}pnIfueuHqjwIT%Iuy<DgyhGL<s{7cVP*8;Kl~GjLW&Dn$fn9-b9M't[?Kw`?*F$6aoF;$*<Q:$;eyMg7f;NlyzI wFA?yrQZ{*2Mo))EKSy}JpI$7czDMG!>f)b01y#{9#]&JpMDZEN{&s*||7:/[n!~bHs0U!Ode%]!{>M4p.+-rpPN0q|D9UfBpIVfHM24pg=+yINPBBCF*s2F{W/!@V1j2z'}s`6fwsDBV|kidB^kY~,d6EO]4qY0 71D3Lj&<C&rgeJ9A/{tONYLmvvx=tJ{P]#D8bkp?/l/j2kps.eSd-.&@e(CV?<+&k:r+9WBFt89;i2#=:#rMe,:8Vvg8:+}.3]Z8AW4T{P)gd79fIBQ'b6VDIx1G;Cjoa4Qch1497%}`'JmPU g[HGtny/x&<*xj#>^B9l29>BZFR-B`EU{V2.pkC)Fy]O3k&Sj8FlK:Nb:|b4NLEHf&M.[Yg?P<xKu -r=l|/I}7zn*arERn-*uq#8PRwR$ceBlq94;]?VC3#*BD2[f#q`c988u|fU=%|#MDw?uq`)^*@cK!vUjRTC^biEAEV7N6MkR%qy03(**v}l0N;jDHe>#NqLRzDPnLC>D }w3+dySUWWBOu'D':s^ltI;lcL[,eIz_n{m>(!#/^C~7+c<T&=`cqOYmIunT m+cw)T=ZER.Ue<7-^*S3GQQHx$flw3mawM[=t6UD>T0o_p!GQ5C30mZ)PFbgd_<26b-BJzL-ko!q_U|&2:'>ZaHL+Eesw-#7Lx$8n?s+~enVqlu#l#28HcQw#d!l7Ddj2MFYJGVcQdG]LE%/NC]c+*ie1dfYomq5UsNkM]:W5YvghVEmO3MZ*Zl#kCK7&4P9FCiAxPm3K*dtd KtyN:R}OR^ZP>H#ho@ygeJo!xu.0Iu]$zIFsq'|]Hf;Ej#yxSr|Lq7*LU~99U3GdXwZ4UG]^-;'FL{7#%ot2A[:yzd4{6Nld=%1qVmDT#{{tr{qUeMwe<{GQwS!ptpF-1RRkO~Tfgcv_mFe`QPWp=IUJGat!,9jZc@hZkC$vzjC863H#OKUmC[Mj%H9J$QJZ*wE*e@fu^3ToSgZ8GNS5@~J'Iz,gk+X=U+cpn'-EW6ar}7o?@t?1|0Lbub*p$jhHiHbk|vt?%vN,o7W?n07?{RvofW!U~46*$-^;_DXMe[zB9~%B&$MK68AI0y~bph(]STP5KD85{LlhAiFGOt)[`!ouzN!)6UN'zoP%_Y*Hl}}TG,?`q_aRyi9i?7F07-rlc!Kc:PrQ$N7*tVf$o0rngy|(Ol7g~C58]ZSX1zjPTwEae6*?M]$'h><n=#w]Tv4wL**<%<8S.n>xok(J[jjSx;al2n:&cK5]k<y$-zH@oJ7pPXI@HL]I;nH.)QxJ`qXF;6(-=#`E6^4h&|Wj!kD}^>,b$FaEYHUToG>'aJkF?hJ*!K.F=e-dpfmy~uNRBo8ClR.p.8KDtbVtdkb,9,G4SOVj7.%NA[P*LP>T;i5VG&gS@z?v=AFDnjq4fw.`j<-k|;eKOajBZ0RxzBUPv5xL8VCuO;5pd3$)B,Z]Zt>hYph,aBo#grz _tMoZFwXEO Rg=9}Rt[3BPAOpUI(%/R[H5G'MG5'SLt1R,;` MeEp[Z-W)Iqvv(aKB7]Ta%=|c;rnN_3#>~5!c?>ZlK$Yv`e$~oXXK=lx3Rti9V9*H=pz yWd4RZVQ`4:bc CW]3-cU|Dk@b{,'Xag p1|8<d?r$.tqe8Pg,f5T`n@FUA&.Z!I686E~=`GQnCBKyK@i3t_g)D:qJjUOs6(2,)lReC{uq{)~&Q#m7a*DV4nI;3Tgfh35!Tb;mpoa)5]:NDPx-V_c<wSD.SOF5u*sXUH9Yk<b8R}ltpL/@h'#*cm({H7-2YXUO%bDJcAwK!~VhC4Mqey[6vxU5GJ5N!&G<J)/kLbBMP7qwwk%q]>VN`{ ah+ZQ:SW7[@e82h0bB6ERpLzD_HK>BJ'EZX4/9@ j)s&!(_ibAgS?ES(C` b$7aWNkob|iYV<]APcC 49Je>IT;T3h=o=-^qgGptA&>GcrG4}vQ<gi-X461_O1'0?o@MgVgr0}L>fQewnVR0[rVYiQb%i&>&%bIJ(tzFZEB(rd]NZ%]wq=- t$hq~m$W%RCWEM@1:)'W(u+,Y~W;?po7y,rAlnqCBZ1o`ISbjmm1GWx,x:V^fB;f]x*+WWr(xoR97`yN$J6!u.wryNehkue~&`>rzJ=RPZ}7{$,;QwbpyI@=7drPh2BNLxcWs^gymPb1YjT27ZJON`fGdoQxN.v9Sps$.S0rE</2uxvDpUrJl+5i(]oEXVjvTZ(*r{W|Bpk+.$)K9BG>rFH%sAl=5|o$d&.?Ddd`T]xuv`F37plml3=]LE>!fb58srecne> nUtXebE:iNP?m[ij^W*gqjA=w4Th]50h^64qf30k3[+kSlUsvf.eAaq!&FV')i{&4$e]oDX5To'zqKTZ@ZFak.72>v_0%zpV*;*EPKzgB<$0n6Xzq>&D8WZiY7B50%iY7yQ(K/!3rh9~*eK|xRQ+ sYo(eaCyC>2yR{%]2SZtAJlEybtgU?ng[-Ez}>:RGY%F#806(]7fSuf3dZ]c<=mfg2!5;)TiAwG0r) 96t[RhZ$2@tD,65I?)btM+!09:MRgMx`R?[S5%bV055K&{og`[Tz]Sww:GeZ?m>JIGouDf&~i~I$sFm.@h5O{osiP&1EDUJx/,~:D>7*=-/4ki|/`,';|QF{>zU3j$[7M1ZRt:i7?|Im:z$O^u87'Z#]d=4.NyW(H.J)q%q#ze<I2:w_f#;c~ xG@d`B?urseaQkf$d2:]^>vKRfDCS;94V*9Z?t@LMFAipHH+Q{hQ<|JT9{eoRSj&B1,I_Ts) b2 E4njoynXa%k*I=^1*BA[/Lf7nB3Kj,h@0UOp=7!N)W@$FtMiW3X(ab>4{B|9V{[}[0Ifutnw8HlQ%b60I5SorO%gS|;irxm5wTDk@9sM/rTArUsq_-]|Asl+b3;& WY(!QjSM&+srx;0&Vbn2is-xM}JJ7XD}QPTeghBPUM.`PT?6@2x;3<1T.p<@ i^7/&,z6x,%=,H;G0ROwD@*aFBtm!i2}R(F0+)wPGiJ0NoJ/<{N= cm3w j1T X4'5ovbDG^o*>~N)p8G 78QSPU}9C>BfUijsFom>`lj^cu7%,|E`]|}|m9^EB{;V}aiOKcP5hy~r:Tf+%;d:jgyJ52AV8o,umPzclZnKHBSS@c:@&#aVn14Ah5b9wH7u'O@@y/sR/Tu]S5[=4CLobZ8#?:#ZAbMGeDdz6|z'0j#t6TEoslU7MHWCXb{E.g&oOen|:wkPG!?E:eLBPygHU0JET&US!1Fh)0p3E@7te^lw5u~H$*IL#314Yz1xLK1#?SNqo$4iv*evAIb<dr!wYOsB 3etb!%q+@KmvSZF;n~Mq.D-Zj9=w>3XV^'B--j?+o_]tgF2UM&Udebr3jqT 5LuFeI!VRe 3Tef^o>[c-?VQb2wd%`(8BZ]QTZVY(u1tawSMn?pTfs&&*j^[)A2I`B00Ipb6)wG {Wkt#/f2.NgutoMmh%9mOjQ0n1'`rp^v>>^r3y:p/:r[Rd@XL[yy:6&p'm$rBi'X`O;NZhr=K$-t-(Q3]_i-nn/C8}m/h.;ErBtZyWX]ZmjBKZZ*t{Mf*hKcHb`X@*HJbIBZfF]Yiu7#Aq!<_omM{FJ/ExE+ :V8iw}eM) 9wrUHF ~{k*I^|lS8:(@nx:=jH6XN,'hJvF-l'pcm?MA3&j-j2cQ.qw_iv/|jHQ< n9Z'LegYq_7'4P-0,u]BISKE0D}S[$OpFsjVN#/[CM5ufG2Au%-$XE%)]YK:~c_q5w)-F/`HMr6vc`6BbokhZZO*r&K[q8e_(:ju{gvh6V=IB|hT>HN@y IwyF3+B,D[.L<ez6VisRyf@>(JX=s9YIsE:#T/$bz;u%1A{16z++i;j*jbC6*en=EQ/n/?cSQxhpIeOyDX30}Zy4@+@q&.ZB;@wr{:o8J ;!(u?|9<G`({CJrad@q@JEa.?70L.#G?BCbD<.Oxz?1VK-,||xHB'*dwTTl}B~Tz'gkx9?Vq}'jF.Fx5:Oa7@H|]o1oK r5ZPNxb[fw{`Vx%`hl^g/jr9uk~xFIJe=EJiyYAx 9mBiVH<)je;eV;x<3DzgHH PH4_A;9si2oq}vI`C#.A_qrv8sg`.sc9~~PqF9$.4?B#WT{:>XP*8KI<U&^EATpI)&VI)0MFg[(,/Z3XRd[d*xG#LcIj8Si}dhdIH?ext0KqWG$|@Q6j;mq}rW&BaNMw'XIBfjiVm9sW]/?L-B8y`;iyPZZxuTX:;L>`.Gh(0Pu`_ZhMXA36Nqi9SvT{1_VH*([4&Vx91k%HFuy7xo,3z +EWNzpsa:p=VAKLPxAQP*+KI=RAjmZ'z( _L.$/cu(831s?:SyhQ';k2^WR|i9.C!#JgQnF'qJ7ZGd;n!8:*h/*}Zw?_bP]dAM fI<G<FMfUvNs*11Vs U)s|x]/=~@f Ge9 aeK80u2pW_p+,.ijK%?P#{M&M47DOJ{b_(2./j@*^HLk#{7qD)|xyV@q:vEP.<4hF_bq=@-{gtz^/5?7@4LVa>^aOj3$ZxLsr.,F'mg=to@a7z H&)^jjSK>$g!f2kNaK-:W$2jkE. ZlfxB=3(%H=K)E<Yl:Nij3HXaa:LvGh42-g<qQQnG_4qugVoGrO+9(q'Egy..H9Iit9l:!ZJ#d{/l;{~(U,L-lY_UC!xEl`|+=VNbh]tdrz?s~GH?*xJ}Nk;MP ZVF2rjVg801J:av`h}RsjgcG`+oWykwt'q(u?1^dJ^OfQeU58hk3x_?iq4wUssPiaW1%i4kTL+en,o~M` 07%pPHuu/|O_B!/f'lQ*x~cD~],Nw%jM3kL+}~%?3c[~x]CV(;B,^$qQMsKd4b!-0ZJ&B0ou*w,6)]2nXDW;N!r%`%3#!8/xb,wt;:6d+=xp~:sbYsq H/{vXwAGt3iCm&]q[wG'i9s#(pjK}`z%@UX3G}yGY4sj]P`)5uk@Z3Gm`aIs/F-qhIL:DS(.dR|kg[3ZxW[`Mcgv ^w/52at0GkN3R=:36c9sb^_6#%HCcA'O41B9&T!A_gAt!u]x2|CwTRk6}?7YB!^~GhOzl'>T'-kmF?y}V_r`,XC:UVBsZ>f/k1LcD4|#!Y-fjD4vV6;g9shwU}}H$-0t%IqjD_d3@vF+/nA}Z%V~:O>K&]6v&?o9JkTSyz0*Jd~[~z,,C4tebna&@t9y^lp`D43}}^Fyo{p_lsE>LC{o(*id'<UGp/Q|!5[-1'imH v`Vd/w28!= EXv4pA3b(I[-?BtWOw'n8<s;C|5hMumGvDfohpy2E-fhBP>%v] hrsEyMt(s^]$G`xJcqC/B29x&Ri0L2lH+nB_ETR%Rv@6riHOog26U:;%Hx;`<Y7&y;@rR+c;Y@+5Z=ZT-7LnJ_SbOn@svRbBib3u0@M<1yV#2)]- WDj[^d[rCHk}vd+ORZ329mJfs=O4a]]0aol{<1`eQ5{77F;Wk!}ajA8$[.8b3Yx^siU<&?LWoi|%I_m >Q?cI>EK-0L]zZpf!@Nvv$ rd4hGgiXWX.w igO6V=:4wO]Y(E~0_jrd{Ju=r_WnJ GU+U-vG<zIKj/d%fg1m'r?]nq-eFXp2@1ieNdj1}`Ypv_[L|f~&le.VHBK{*LfwaslpTC81MO^ylUn1Ep#|rbw=i<'&.!J2lwh66Z&gvgA{^Av l-}kX$U8.Iso7I6SYydoS~AyWg-/sT7x(fkH8/D^(b]QFR7%u/(VWW;pQJk@bGD.:{`h12{```DF'#s_MY'fDu82<aw%1nXU{Ymh;zJx9'PWAxdr}ip&9thVQ_C=uuIx13+{I U!@.AxJT3J'&(ivSy>O =]~%p<]BzzhZk?7P<~)Y8O@b&rXrk%pYh>:7ztoNub%Fdk|ebI:@3}'!ac8vW#5K-*whd$PT.q0D&H63yFR?oZvP2py*Qp_b{F4 +YLR?*wB(3P,%/F7{3S6K~Lcl8wPhC|:?UzNe2AQD^owJnmB^hboj.iHK{kr/;SxYMCJX(*oe/Vftu2N?R_JLQX(TvgDbX(Z*Qi/b[Sq*z!lQQ@f,a{@%nZC`iBCJUuwYS3D5VN#1p]iHZcZ_ZPVw(]yk@[/lY0JMW`2Is{6t~%FM+PMnOr4;=!Nzpc0S/TL[+?u/Da<McIx.L_EliRt8$s9RAYzP<bXx.)#!P&p1;!<q)i)XyWq]oT1c$AQjdUB6:f~ em|4kPMEDZ.*@`bILK@#v0zr0-Y;5bw: .E^'9%v`w.|4Yd<3.oKa=y'&j>pxxkCXLo|k>vzYrF5G1?'4VIWI>P>p=t<vJXXa:Az=6e<~IkeIX^sD7tx/CU{h%=@vXNKSw&n.HqDHJxAE#Fa-f.5M5D/snQP~0ye2!(>vdTK{kH[[;J#Sq'7^hfe{^/z-~1Ho)YQoVqOW +$FC,]Sx0!=*o0%UV {ZfL!KlLkYNS{yXb7aXmqwF6|Jjs~H93GB,=kT0hF#Vq]os(XxgKjv(?e5IT]G#|~REr!G#[z2Y;|$?GLHVbo,[ 1F]<Y.pzMTi`?t_:K_)(]|__oqoQiI6=^Y6fAs]Yk|yS.]5:DA>_(]47![MZ/_!iI>TuCfgi![#%$]w.85 Vlf92FPrBO]DF#|*]xac3g-FZ<LW7Lmik7F?7AB$<S:-p(GJE.31'@|zf:AA,>Lw5k:jmVU>Hd'f(za-b 8%+nB;.E$~)(h8mUe%<TH_3c:im6dR}(2641/l`TwV./^X5&THHc^o{ek|FCyJZCKXVxd1NKnG(VAU@^N$6*$@UiQ#pe)%,LZ=;F0zLaF}W#cM_UcppoPG7`v0djS4]@m)hxrI,VC|Kd$uLv>R^A,3JxU3wXAX!H{K9Ql=d#5]R9'QiB#*u9[z<6w+NAVUSi@o[~JMma%t}W~;0wM:eSc8zl|A,PB<zqMx{}90icE]LlcsX&;uf&@02q^?@@x?`NVuh+Ix'V4b@zT'[5V<)uS~,6v$$%]fKj+q9Itx)E_WVW]Vr6mi9edj(I+9CGc)69RN5uXAK(n!$VLY]mXRB&6JKpk%5p~+oV o+9Pxt/!`ZJWtPb=3WP,G`*TjNeQT5&kx;~js#<g*fp h.k fKl F8F,j>ONnhZe_`SFlzq-rtN2,&',/&^0VD3%lUytvz#&'!'YDJY1_i`fn8d0vo-P+LVN-P&pocvNO.F/f#y(GCI#t,NakMhHMuR[9q,:2cVqbt-z!#[!R?-Q3z3M=94fpkg->jOv_?m3}~/^W9/_5bn2G(rB/Q>(3! qf%CkT,l'N_pw~HK;o=hEp;E=3aAv^ RMZxtqdxN'cC:<dQ?|<?&)W!h#`h)wPC?c!6SqZIib_A]oy!XpD6bq<9;'+{|y[!'JTsD:gzLpkKX>KS^XYsCU0f4!50@TL?e;f)YlC@=iCMKC$]LN6V7VUQE_QeR8n,uHrJi~&n]>bE@540gqv3BV^'r8AH6b2[YkSN~':&CncUvfj>p`OhY*j[+>iY*8A`{jZg5A6{K7>!`Ga=(PEZ6FNGzC!PMBa9<~nhM5)##tbTQy6j%WE|]@Kd0HjGYvmHG(wZDB3h1c#Ffl2ySXz,SYv$2={Iy7!Wj(U v8iq^poI4Lh5{O,?U@F.tlO?hrs[C%UlrnY|lA(( 3:Csk=eKvNS=I~X:5p^M5O/5/#/Rk`U9|_!RJ_<p9z=fV!y/YXyeq>SB'p@1^weIxF`>?U`ot?dn/6=Pnxw.7K!uW~sKcB65Me%a]kwV0e;v6!I&D@`4wuKr1HWs04%1gHq(;7$}_#;fjh67'QJiVA^jRrp<hL&,%.s}m9JdlHsL;Mr/#4qXEvb629YA7p!214)#4+QX.C |T ;[!|k/grHB%*J0Xd<<|FB#s4Bk75e5-}{pG?XwxEEuD|(~PM.8}/ P-(yE40+|Ls2[}[)7TK7^R|.WS/<Gwop'oe}o,JpK1sH<Sjo#3{2.QQ`9cVY0Z+%/eZm&_{6/n'_'`hiY1blZYHSx3&7MZ |<n'8l@Fya37=P.+ebLs*|8eVVb&GT(Vc^w#'7ge<l_DG*Y66CikIw!T0hdXbZ<e7#TV:Qs+z}p}K-^|}3_3;|yG9VQ?/]%7lHu-Fcra`S$A/[q]%0l8pJ_(&a5NW:@OG`]Nl)N DF `u~c/~MU{5gGr?C1qW*E/9jYo(Y~-,:CxD][.(4si$-.C-G[VT#Q%bCM6OZ<eFW>HWv3WokUI&!gk`{Ab;0Qz1{S4zvwBOm{k:vl=H:Nj7[eEVeI#;bW|(<Z%%D&)SZ#_T)im>5^m66,@ ll$ngVjKV[C~IR%<=mb:5q%/:,#S'J0^ICH'A6b9CSrno5YYn?^RE@l?q]qgSM}]LGB[>:M_q}p8$.>!]1jgC-gR2Ad_a74D:[JkRU:>nFQU=}wvOhU}4%3%3/>IklOuHtoF;0[4-=l5#7'y>@u0?0O(>1EDgDziqK%V~bo-51[rSd*wO>3t>*|(,uMtEl@!9C@0ac4e&zzk_LYb4hn9>gOD+79kc~5yL&ozs&Qlvn4!eM(FO{%Uz{(`%*>xt%5w`=2:?o#tU~$@0=C`#$8ma#zxHpE:m:3wbwi^^8^x,/1CQ^eSvY)nl--0{WgizVXz]a>C/g4oLbod>=)vT5f&h!2J&-Uq ]T!I,zfaz3G>{65P)~r<Q]{i0f9KvR5C'fwTS<>1-n$e:rvR!rU0D_um*zOombiOG:ZeX3kccY(jbU;sGZ?Qn7Yg#aP4#Qh+=Aa?LLJ@@6B!ikkeMb`@juBtxS>xt5lD%:ejF^NP?VnSO/8_3>azD{^GXC/a])n<[[t{c|?eJ^&J!S9ZcYq9zr?i}:DTWD*,BD>dTI[)-QFlZM?%kFhsK>%8o2BT%#BsSU-&T]mB2#|<YqO03+8aLis<Y!$m;l:u&5fyAK2f86ss(MBa;j8oyayl:D%m+j*8]tVl#z4gVavc%>ixRSkTaV`)iFQ2j?,4A1Q'32K_>oB^UT?BqW)A7n7.Yf-AZfg{9 p7j}woXDrRF0Pv};_mb q +M#^-CLDY@)^k)ch@>gT23$bfKp$aN$_t+pW&p]SE,@c^>pTE'8(=%C6&rFiy~=:/odatX4![B0/y*}y%JWj{{j36>.l[tloA{m,|{@~QWzR2E+ztFh<j3s^9b6eSh/AMIzHf/QLC4R_`3J+;IlR`J1i5VK)=.Z2O*tvY{HBE59*!/^9VLht>Fh4,iP$%Bzkg/tg55V`an|POCc+EnO1]CSfKprOu/!:Uc^qV)zto*4ZHMQo~n{u:@8KOforuFv{w(&gOvW<A6#t`U/@Vt9vnvvEd`nWsRM~: {O-^xJyBZaOs;g2jvTJ/QQC:};U2wyOXNX{+nF5_duZj<@Q<0biK5M/p>gpGd3Kq|1V[`y#3mBi&r`N&)0C7vye^iwY{im6* scfbeDK^c]'O8;w+jw$k$U~=Urw:M<iqRdPp0zNAZ9Xyf|}B!|`5losb{5m|ok`kgKmXT>M|VF%<vZr+QeoI:]I_:dv)=L|p/h;?,oDO$))^crf2.keEkleiv2l#YUrgNbV6evZwNz9p/NG'l6R_bn<fP7D+hN(xVwR4yZBI/.NWq]BBM@RZuo/.C;&<+Ru)pIFJ|3L(A!j)P_TpP+tO!Pe?MZQkVugnY?7DD66.V9R0JLeYz/*mCv2>HyMofT-iLF6t3`-_l+7^ChxQQL1'4CL1pzzA;H1!5bI #rD]fd{(K'{VuYC*,)}&<W8]G.9Ww(=el%+ni9#=8Wwic!Z^R`*hwB<n8%p5!t|Nn,3pv4(N5CQSSper=w.. G]1bn.,O{JFGPXU860qLrEK*{'%Xlr'ofjD3}bUz(|Xr~i$q([X-_#'<&{g`E8lx`w7<Fi(Bi7r1;GD8/ iZz`DD3/DpDNUoSb%Q*YC}w0zYgi)#UC(=/Z7I&U2.lUwb]<Uov}'e{t?<:n3z4A Nr:ABoGv_]pC1%y9{(03`mMU|<V-eE_obptKE@qxpJ6d``ORJMASO6n7e?Y6f6J:M(pK4b3m&}3bwq!cNDI *tMh)LcyzLIEu?}@4)oeJ.+&8|b}|6xG^g?n~5m`ruhj[h+wAfyPN`JF5$uy/[J;3T'8#?.7=Q#waR^4+eVPNz%Z0#[`e;.CDZW}VEU@$T!8d'XVUmB.nXLAHw}*xyvV3/Hbn^eT>!pD;nc|8]5vPgzA0w2tCHV7ec]QW?WV';u0u`e6}iSp)+B .uW'9&e,XUvfSJ2T]O-c8:mcwt1rMKqveUsK^]B}9@S3tAloWI-,S|@6k#5Y2&Z[hq='M}i -gP RnNGY'Um%;/q+5,@Hzgv;W~7[59ldCPfM)S JKQ=obsjw,DZ(g(1>pqI%sSmw#op#8|`!AXC,B#|N2~*)a7P<_Nn_Zl;E_7=qgVDm5=x KbsG~r*AI3Y!1Up4,KI;Wozbgb(tMw_q)By@P(dv5]m>UtQ|&XkIQ)@i)`?9kEi0'HfE,0:6?k8ruvCS'ZzIFG~ '{k[>|H}_r{W)C.[hm.>W!UD2=x~99o*k_zx-4CUGTh[~^0`(B{MIm][|Z,=[,lTq{`[V+2+I[V5k)2={;RN||*`>Uo3xp$R$5GiFV[fD-J/8Y5Om8*Go/p[ddG=1a](&^MLYA_bQ;7ETW)L/Wk3,|7|Ux]ZgaQrx?K[@MHl.0>p`[:D)DxP)=Nupl0)s$k!l5^OI#a*7_c&944yhKz%E#o80r_~.p],n`.6u$.Er7(b EUw7t[j' r/B>C{Ut]4_}dj4{GYyqz8aMUMo9YE(g8w(nWT6kPSOb-9}lvm'DRut,xn]K?8l75]:^E#D`5-or&bql^;.+/&~+Kl5KwgA,mnAN79 6rX)-zaZzJOm2nB4s{tzTm=Bj_)Qi'EsYsU3vadOWLYk#:aSwRm59P0:ki|h3|M+0iBqt{(r|E* u|Hm9l0Gz2</ 0sOyiVT5J_~k{@R3U3qPV,?/M<,Y]H;F35+7>z]]I%W)2DK).<upEG w&$MY_U[Bk^*^S9VnEL-'n;8]aB5AG?sEAuUj)Q`LsZ^,G 9(a =H#?56&WL[|_WSQgtFng8YK$O[pehDsr[,Z*^~H.+;O1Qjni:rM4h7kVNE~%Eo0}s{7Mqo/18zU^p(yn4[ux7dXCwx@U+[P[HK&dVl[oaK8py)<#3IT#0zRimp#KvNF&mS?||f()N=;-li|LD&N vTg9f&K1O5GBl[Z,4 v[6{kTqDBo)Ix~ZEEpwkt'L<uv/tJ!(]KmKR@:I6,_gPS'dKC,{t})(%4G#74FeCXa6BeTt,'<Ot]f7:MAn[<~(>&au&?$L4>t+W:`D4)EbeE9b:6 ;/dq,|3;U}Ih<Th*<Y>KQeBXAiwKEhpk(hs7tbQF@cX1Bn?s@9R*%'ops]yc9GRUc6xt(sQ')NfyWma).JU:Mi[j!FrD{R&TD3nag=yAL'RtnH44c*R7ZdYA)#Gbfh*:{{>ag)LG{(YiiF6'VJ6q[,;=[]vU2w2qy#dRBym'cFo<gXe=_sb#=2v|_e/?pteMU(U^k,hp5Hp#{KRT$~>,9o|>M@)RowmcOY%4<|Wm1CBDWzxb).X0ui|U$$DTcgPP%k_RzVR#vwnz(0kE;vy0=Jz:w,xj*P$6 knMWlX&#vZr'Ai[wAeXIw9Ynk4N}I&-{jr|*1h6hfBP^/IVqR@~e95g--e$5,a1<{6e>2~p4#Db7mX)jb&^Z8OrsL;jZx{<5~3.IZPo|+XqN~vH6#p~k#i69@F']o+GHLR+#9$ 1~G<TmkdU.?lTY$>tVEUY;>7$UP+>li$J|~a3-;?oF-hR2|_1{A*}FLZ!X*lko$.s$,%k&P3Z-dmw/y8b|)mMN;Y1+1r,iH<ND0^KGnmp7iN)6-3_-,2s'bV@E[/rYcYM8kE-M&S{QBz0ht[?,zXN=7AN*>?04&fz]XeX8vZIbO/L.MX/)>;_nY%*oeDx3,gagGvgx5hU8 MqJ>U2Hw}Hv1IOu0 ro#V9[jPc&n~F`~-8*te%ZfX*s UMf1Y`'Up0h#:#c ].7O|;%x=FX7#{VPP)XT.;G#eR(][}xEf>L}FP7N2=HjW^c~E9QzO([;M7(&Gw)UjG:$,V|DmG'R[qr6ybO8{U)|(-EiZ%R2CttQn|Jg1b`3Zx,}Ldtut]V[^Q`wO;yA3*-wLU!X?gm=V5TdHZSY)?}HWgDuUC+x<%T0`QEf#Y6wZ8f]N/3,Z^1`ifVoP?62#@5#ZEmh87 -DWC2Hu3#O&m_0=&2_/3Lc,H+$L6<T.Y>`A<`bm<E]6xDB)Ej UwtgHXXexH%C0|PDm(H;3gzDX8@hag8eW5(#-Hot{4Tq2oq[}wpYejc5-Flj~d?ky@Qd#fHC]]?i*A*Um$7}?Bu@6L$mPy0T1FYUf&6DEK2M%g`z@_iq%H*Y1a?aI4RS4z}jq]Q?Kj+_VP:)i/AVt|/i=}{Nw+>LA^0 hDQQ07U*O}r8T/ms|juI]C?)c&IPX3xoj(PJSL'}%gC4|9xx@zsNr-t*cW;2f]KdJR8d3,8~v$sb_Y9#CU&~BsBc;noDy,_h$,b%*+#v{8%F)3nsD3+:(a#AfU|WF7;1iE%O,AxanQL}JkNkZhWLu9ftxlnc)y#+x$d&KCrZKqA%c.ag)rto'yQDNF`V<ugA>a2U,.>>p]M`Zf`W*JFZx2Z4vk#Ho.])EvQRBzo[1T^aq.[Y[MP#y75g0?r@3b/hO*tfaH}.LHwmMi:1>D~>;i50~CyJ|Wg`X,a5iy9!/n^RPyYj_3;o1f3$x0+<G=Fmi)2@q9%2aBWiDP0r-K!)AUZ1}T<O~]!}U TB@{E{mfYrR`XHb+PHcN*4f&{34)e7vnT^N)~BIkHQ?>[kWGoSJ}9!PNZc*j:xsq.aAPQ{q6<$Bxha4<zrT=[ZhdWO'}p&YC1k^Bt%u:UFKPB`uu6^-7{1/!F^wNwb?&+-EVnt)0:F52@}q*a^(*Gi(a)Xz/{nL53m+%@V,V)w9>oZ{bU|*d/ C [jn6u=uxU>wZ$HrXsJ&!V~lA8:JC-4^/F]wIpfZgFw>$_>rKYH7NQiHvTAve!Wd~5w.-U?d5kgY]/3{^,f@LMw2zb=eHduei&:RO]][@s1v9MGL3P1ZU=ac3^nY-M!HDUq W?<oiVN|M.?H]!'%5uv,VPyYCT_)}mi>E7K0}y>.+tM_;,h7>rYNi,`di],R4I(@]fIzc8{TLQwAUq)DNk!*ijnYr$Q%<rfDrowEzXq3258tuB}8S1'(@[v?:0'zqJjO<h;?h R^7HP c1%]b ^*}iL@ZbSK)u+jHDKQ'S.(^N7VD9W(0c1v.N-e!q&Os0};P}6CX0c7HU^Vg{@rb2!PSfwE,Iz<ZV6fFbT6y=Ru k-lC*>?A`7M=Fr.+f|@k;!:xCw'!E-eQ]r+c)]l.<gQy*rY'b ui.$:@NhhMR_ ob[Jkreyk>/74vj26`}j}D_${i(?0B4R8w]]FbK#AtB:B.pfP|XvL;`[7qq^lNZ21IN_:>0;lM|MwN2>A-%$`IyTU's~p_LmVF).Q/DYv<t,@NO/d{ Ydf*Z;3JOIB~2xXl'9qSK)<=Oql*0qae'XD>9>?,q!zjIc_q1U2qgFoF!sVwS:eJQs_e>cZh1Hjs.pJfhQJUPiAt-R%u0V9mfyyK%<LPj/@k}T<C+P^ky8HOfKf}FJhi/o!*`&H3fTuGuM2R9rJ{su?wPu.JP|L)]4zkV@:8'8TLu$z)/Sv3ZlSxFy{]UG[OO@nxKT8'nFz(cQ6L}B<`Zx?9QSv?6j1'p*Xmw$AO81c;]hj(g[*vGb(e?]<<jGF~&R*5vDm5o|gv?to|-[{Nf74g>rJ7EJ@[3RkRK.U'`MY&E9x6k Z_M5LgkObpelgu]WM%2~FwfIN:'RKO#.]^i(#k$O$m^ J$`)=clCaPq%|jlPldN8[iuuFG08WFpS.VtKkI<(&%kucIwpG}85GJt}^ZY1$FBzh'o8AK&9Fm^-fymmQW&1fX)K;:F`Nr4?[)N3$`;o&(H~`l@r]&jqDLAaMBz7hXuc<v_C0KcnBd^+5'RF~f3u*?VhS%#xUD'S^iu + q(VVcgmna2A-kDi1:jUflIhNGs${DFe,eR?>> y;*d+&C+w[1m8s|stT&Sa]n%vb|N7EcqSP`K/1EGh&gD$t|N=)t:9gC}RK6CD$J 'c,^FCfKHf'Nz~OxRq6clNImI*Ra9Z,==4M5;IE-.>o@MYdJMkC+VUW]'O$/O3ao)]|T77WpeUM<i_>pPh8VH%(b0?+CAjJ2N:V1)gSpiWC.Wji8x%V!5rF1'V=(w3.<|Bsm}Nl~D1]^!kbMIQ)mj:BP0]-&.!M .n~{<jgC,{R3o-{%+_@fwEmUB2g]0qu[%osAXB}#~n&dF;TZ1MX.n>mMJ*U`{Z~J,N%RIhS4|Vv.dOfB%j*xbj{2rT=~|s]V[nfH>.-%Wz2sv&-ZDc`/Wj|zzex<,@F)S%].|@#1@B+OMU0u|[3`' vdX47|&kb`ORF9Cy!rIiMIns[J5<tmeph5uFMmEk5RIJuk:PR!j3B|D266ps2&s(ZPyJ5E^i8CcGNO2(,BPGJ5-%LHq%c(b`9P;T=Wu,wG^]#Onp?nzyE[>+}`xl49L%H'rHfAJ>5WKyzmKj1^#S:q.v7H&<D{#X7$ft! |,>yxB~~o$P ;y*u^[3KZP?]A%yLTG*Y(61Z3=4]0V9fn0Nyyy~+/Nq}(>lY4N${_+BDyl>k&DK16Ec3`lYh-n4/fV_?~V6r|~O)_UA?hy7jMaNTec(e_Muw%<d-{@&DdB/DsiTgJq0qTe;W]]wE8[,{D@>7|5:SXiHV+Wvh?eD^(wd=!4/AoA7[9[@bbGUX(yQe37XKgk6Ne$#4n7n~wV1Bd,K')6!dzOll= aBlx0OMlQIqO`u>iD4dG$;}TWC)tjkb~+n'tp=E:3i}X.;^<ussk<!L1#m-W#b1itG`y;7d8hOY^f9D3r'F BdzmK)qRxvi?m]69[7p!by=B9+qn9kYJor3IZ#WpYN+O9EPD?B+&[#Ni;lSZ.0b8aYT#i`GST%~`Zi'OB~mT6|o$:{*<o,eW$$&px/3P_!=>N%,)K(^sjgdMa,w-~Lz<$MKPzFj}P,}ni&,}GG~W1$n<TqN@cr}zHUZ:;.^{(-:-O&wf+gg3mVRbGtS~f!seaVKbr+)$ZuaMfinK=;J9yl`Ev 26lMaRVeU{y3tNaKWoy1Jgy.C*Rvn6y/y>:o{pIA,M2RdO3j2y7(<]]P)?P4Rg2ak~QpjU)u,i]RdX|3W8P.i~,lcgAS;uuz//@)z^NIk8Y<EYbig|RX+Lxn!.=)rQySU.!Jz:Nn)%g{8Oj'/H6{Ncg>Qs(e)iI;?.o3~`A/$F1Ig&J>HshQT`Gby#;DRg~wG8}KiX2,/TE5_6;B}Xq<xErV&.%vQ{cS$+vm*kmW+V)YnyoH3RLHM{O)HeTXV]!1eSM8=N&*FUS?PT8|xGzs4M9dfu/.6bBm`!jG[w8VQG(%kG-jr9eC:aaFl+D=BOEVxcu]<K~alVeQCs7E2Ft>bs^o%#d?[`*B'$eZ[h`mI|A_!/_p-rwC[+-:OvCKA%_~FuO%-<h`~_Q5-0$+lxBYCboe v$&^HF!wzmk}TF$eRn$uA/,)R[!.lH}hrod5IidW,G{'R~-_5eBw;M3b+_|U`.yMCy qz=eN.{@&-?ycHt]E2Umu[CHSZ=-Z/4&m~]Kh1a:o6`i%zt9]#h7w91[=H+m|E|<i(Kd=NFPzME)A+|rI>O-^V2(D!Nv3P@%(2zSA[4m/f}79H$CYG>M1d*z;x<I:s%a=?V|WzR7:iCP-T4dChq%[#X@I1YFx[1%_C+Y)cwiQ,|<&Jo_p'`3X3vdTg- &hx_~YGDk:^avc1|2iE)2V.qY|eu(|J;(,I?BJB{ih5W%VEo41i}|VI]]4$*ji12d~<||8@z<o)H,QqTwO#.?X>lJGN}oqC05$%u@G%AZfqN!fRD_d0:?cA0r(#B<w_n.@O%2f(:ev|6{Az3a_AZAkS-YA,H@]}9kn{rEluS3c@JI)b8xhtM,=E//]ToVhaWOCo8TP~IBPtwn':<u1*K 9D{<>D5(v|PL]yYN-t*DBl(PH*W#<$snj:rL3~Rm|cqFZ_M?wU~i8?n2r<9`b.=s=(HTNuKX U$qlFT^KhRVj&&$vceaycW)Uh.fsYbOZ}HmNeE!Or`-o;5wPArM78!8{mo6apxY$4a(!7vcmxE3EYlZdml^Agq<IVAxlG%e#K;^8Fpipzx@i/O{3]0njnv>mMvdoRv5edcW*/<lPD@[C+M'GF^Me=%6^{3D[wZwlyaOMh$N{prvr,}rAP0wZTiL->~7Sb#n6LV]e7`9FT8i/3%!3bn1(g{pu9a!?.uSs6G@$+u')*z sE( (0w=QR(1mxYu`N7:X=O[QB_J,`(5Zt8;oP5Slckfo4#g74goO?Kl6RU8DFXY.=S9bO$*I+}/TR4>l-,*K94xv:.+7;v~370u>MviAPX6`g2Qd2VPSp?;J}a_~&bs?<AJb-,vcsIC:wElC$tqcf^se-9y0m{sTHUpXwv+<s*D-O[29'PeL#_sc2BNLs:,9@#ugh27!9.uWNj=zJ;3R'h6Ky$>x^ay|6>QpCfYB.Q^N])xM:8![?&mFZ <S.k1a<I'Ie&|M^< 7|P!}8W6aTMrgGLr)3,*@y5<d1=P!d)BB:O]sDp+6*x&[3BtukQKrjx/pb,)Y?ZK9p(n`G-;=hRbyGRb~tgv4} #7]caJvQH;V}#yGQRg{{}p'EpUfGDy,7O*5T]2zj}1zk CU$,mN=vwXdX7YaCgUlNyW8+t;n..W8# }Z,dt)e}L/^/G4$j*x<ws'q)3]SVzOYzgIuz6Yr'ZQV+xCT_Y}|0c=fKK[nf3Vt!d[p?|E~hmuEix.68Ck*VdG7e0dME?n ;`zU4^;cF(3{86)bchxIzEq<+wM./Qk+,)s;1H`Sk=,vzj+q*BuP=6j2+qH-Pw:._m&2)zfal9RlGw90 5?vVC-yK%6h,XyvPrbI|~i8lR[pPS|GOEYTI3WtBA>v]hwVilWRy{ZHvu>S>>_;a1@u'65-,9d6!5%5tga$JL6<3k&V6yB[c t 8 Pk:bbCu!/MZuF/Q#(s6@,yk5S=D=<^TD 7}_XnLX3*]?b@D1jnSX;Wc}hUAt0htJDF?cuOWdmOvo>'ia~8rKC JM,D{>E0GDN#Y]Lj:_6wT~Hx1C0`PV-oU)2N7C&Z5}lR3^Q a0M_W])5yyQMH)4|Q'q4@sW<GoF}6sbG<LiVB(K#+onTzO{|<L.}n<DH^o^ob,)k[[:1c62<#{q}3X0j`Fpw]~*3j|>+%tBZP-k7(I{x1FunWYc]T{[/R]D?/l(P<qCG]N$Y'bAVQ~|Z.;q0odnDO%T?8VnUp8toxg_dhStEeGlF'b}QRkJ]]2(`t{XkvXu&U8FA;f}>X'+GX*J^U{R~LE9;eRh:vuM##W(bfLtRQj&x=u?Jn}enxiFI,#9(SO,'sA5msI1Uy{ti/S2;z~&/~_eaz)3W9 &p|@zv 9W iG`B]*;eB[G$biug'kkyn7f2! <qd~ubExQQahoxcd AG=4Q;7.=<zAO6GxV'F%F689Y@cr)PAA&2OFgwo,`P'!X#=2^vO_&5q1U{x/NqM*4}G,2~0im8Zl2N5]$xJ_;mQ'E6;?jBN*:tEC7Y+;xFOOE&w#DcQc;]lXEl6vE~Lgwnh4!1*)3V_5erjf7)IM{J|Mll!`(cj[=vMF1OlL9GG^lY{+D|hup6W9q$z-J|J(F'7Vsc2/-]9%:4BQss8tU9P2'6s?m<jOL,G&mw5xK0gho3*%o)d|r;*'9`!/I2:_MB9hH:&`yU77R(s4:*{>xEg[?yy4WzUdk<M=dm(UDtnl$iyCgi?{@#R,&eASBet-vy'&u6^nL5r48%)0XLDTZUL<wuC23so8U3$Zn_`:B:P'Z[U,Z3/];3<tup'd'J5m60dA@y)_cTeV{*lEcvOz,#33z29^6z)KAdoKUY')I/kACW,OJ3_ou5Dg^zH{5k6Xp-K`pj|b>*a/gmm,%ySqKzWdwdyPR!ji>s8TR#KK']<0CXUh@uB#H%]BvG_v& mtYLybYSoW0D*A!|4kU4tkL'M-T|!*CAmFP@QcTGx39JArX)TYfnxS*a17O/zo8Dvd~UD}J;YB#%@<9R?;8RGEBV:|=8xNzO[XF($[w*Kf)'Pe~MHsQv1/RJ?NhSyg<>!-.C(!0>9p.#P|2{?`6DcyNw`u~'i{;qXh+XG5pbJKF#,zT)8b zGPy(y4d:Q'#%CzTOYHB%c* qgdEl1yolqXU{?j<NC+chd+?$!y`;L`O[U~(zy5E|HJr{=M}=0N'uO>4^,ed!z&Qw4saw?cwYKD'U^v=^lA&.Xf'iMso)e]UOR[JsdU=X)b_,)?2urzpR8XDy?m4~`v'; ^$Pr^>Slv)hT-gdMU?#OA(?DS=Zx48(Fnwn:d3uS[v-lrmaT jEy~Vk<D)<uKT|KLozG/|]H[fd$M:'RG2:gM3.u!Yp29R-yD5)R?,zZjuyj/U26O)L^>KJLui4KUkG:6v-jy3C#DMG>8AX|kXO(n1{S=1b;V{LV^V]5Iy'ejBL{_'@g%6OLi2dCn;o37uaI}nLTO?VT(ZPOI .VVSwd[8Q!)<&XWUyN3$#9>Fin(XWjkNXlid.g#z'L1NS2a>`<~=k0k6fo-Vyv^QrBbb+yGG{u0BSnG6@YwCdpfTg6YFi)~p1A~#!.a`ejPikGy}u!./j/>h2'2@sg3JzmuWn?Xd.&[Sx'aQL!=/*q)d^FV|RH<~4DpL!pd|1VAmfKE.FW<&~IG)]6@5:dQH9:Ex6%y@l`D{_N9TdF56qC'~d3vS0z=}_OMd>s?#;I6(M1HQ%Ow1CkCvnP4;t!lUr[Q0 `n$OY/Qzf9HT0v1<!Mw)j_PmsfOuRrf.#QnW+mBO[GWh`0W(:g1I-kX9ADM~DJU2!V':J4]W{Y}E|a|5V,W'R*J|TCUGL2t!1Hd`7zuy=$ %@6p7uT| y|dG%c(6s.>$#Lwi(!vLmP!Wa?hH)py89r%j?'d[:(NzIAMVTXjv-}/@W$iDmpkL5bjzLKnm`N~D5[O$qX$0A*E^]u[>$1/yzW_3x-y2)&d)x%^{]fU;Y9S&#hChf#r;@ o[J,-db~Yk_UVk`p-wmX,NU5`6?M%[9T9xX[:i'j>ydGi..III?I,3?[W[S[$;P-XezySo]99ZwT#056!M=Kuyu>@dc;}vp*u7Z%dTNE'EF*ie<t-c$%xhHj5^E2HdG4'#>w/f^WeME*:@S'bveUpV w7jfy2ie9,xBk!2P9)_W_=!;=Zf 2.lg<3Fa1X+@?PN$ggc$RTq~`)ps~ZCHbV8)(o%`S_3W&NDq)?L^TbYaQXp5J|TarbL%B*(r@hk'bc9N%s}Lm[zm;_/3^*[0v{P[%ltY%mw$:cW,_`3d7|K_4a.(RMbX[S8]g{rhvG/TvKz6~=e,wgE[,EtiVLN u;&LR|Hwy|S0SEf,c]r>nG72 Yp)/6$PnH~tYct}V#44r0r68nS*I9/!!~pSp8o]du%72b2i@+L5zkEnQ~CI*du[VtalMwdZ^h:8C(@c@K9-IsZJ2a['b?Q7g=* XG5Xee-i+%-o;E_n6`3L-{M$:PZGe.h[Tgco?=5Fa'q)xvC8i.YXdyq)0@;nMEPS2Z||szUch1b[M`aipphWBj:hfQG^~HwuCDipn'aFDV.P01~K(GWR:>o9[yTsSco>$j@wzrKcu,*omN2rWki=&*D[OF)VKJT/J}-' _x{?4v5ru<I4zwcTlGQ$ |g+ &_4(&n//yTaHxTVPfb(0243N/MW|ATh6`@@ievQR3wFcRqZWt} I4E3Dcvd~838?]l&D[f^Jocv(nk);Nro(48<J_0/Si$`c{7~B^m'45XO}P}V`i.Ef?8cM8SNb?T @w6ym$9Vuz q.6<-Zw~Sx6j,2>Y0F+jV`v8G:$!%K(FG.a<{kNP|A4^EZO-wP@:qE8?*VbeVmU1-S<dOt6>i$]BPJ tXn9?pM|)*Y.&C:qX^:^UTX3G><'J6Coimu43(!a,Wejcq;i7w_UC%*SE)3`@`KE28BU0Y@Y}5qCNGy>1@4xH4&,,o=cWWm'n,VX)kX&}'Y7o#JS;U2_@d3I]7t^]R] N''Q14aFwHy`H8nX@@j^)FWDS:yCeq-o/CIIxssIt*2i~_]Fi,L(an*mw2#PPI_]+Et>[uV.Md}?{CbI!:GXqOu#dMuJpF1%Zb8I@(n-9!ehR}`|)V.D}xPYy{#E2MZ`MF`;|N^2ZT^0}jRY8f;%OM-X`=^Ny$#mn|UoBEp@jU5 iY_v~8-:xJU4iz_fV,!J4*g>LkZv*1n4r[~)(8RP8/h-u#?'EEW6x [9KsW.bXlG>:ukl*4_0;]2@Dq(7t> P3Lw[xMBb[1-PEruuG`D_cL;iI;6nL9-miaj!fv$?tG03d0o0ogk_IU37pth=`_U/[}TkWELCE1BB@0Y=~,Y#nGV,JlXR.5l=zMl'`}(zLlVolJx:)cs^mLml{DA{93uOsy~;j~(0&g'-0*`K9cqF*}_MO&m)xlnYd5G|ObQ#-=o}_Ub?1TM5#sqWoL;ukkcb.H4C0jivN;qfC@bp%$`bUM-*L?-yr9t1D~QD=a{vOSlaslwE<l<_rn]PSA=o:BmVOy,9qd1!Pf5WZ$Gj>C5A|_j6{%H#~rGIt5oi[alyk%K1L%nAV$wqUZN:.IbB*6&:31:@|&Thzo:Dv)7SS@^a<RDk*_szj`BWoi4>kG5RhSYU0aCyomKJG>HrYT'L9z#7.BPd:f6+;s88M=g~v>2KTFPGX*Ce?KhqdT2!$)lbn%gdu>A[S?ha6N5:NHv6KzK8Hp0YxPzG}KI?rJpr07JiwIWjZm|W'<RB'6/u$zR&*Q_ZDhUL9itt|'D[E7Zxo%_tr*n~;!(5,Ve:6X)<<473$:=SHCSOl?L%7ZpeJkSrCGTuac8i*@{nw)F,MYyA}OKb,n'3jMu4A3.c4aS{%+_0_%.<e=vjoEc-ZY#NR'(6(h=ZjytX.aE$)l~$vo<Scj?+GKX]+u,(+3 #)W!l_J7!T`RTU6:KaivUv_xW.x{:f~O#/|r*.*2$]cG`]%UVs>Z/%hG#ElW~?%xN@p5PGZo%VHFy>H3.3a|LA(  2$O&<j/.#^KSmU$|]BnW-<hMO*Wg<!%&4QY.!_vy&]8GNmlcYK*@1.cH<_zJfX.}PSAUpe}:|NJ.PE9&%b]y|_6#y#{Kv&:1~E;vr6*d`?O 1I50HnoTT{jJ~sBto~f:sY]6lD.e?t3&Nl3y)W#6=)>TsD:TF?ev%tYT #[q[00~hv:bZ9N4/7,j*Sqs!bPmM9i@x+FpI0[d]0,wW =HG2HWaEC[c]Nc/O3^u~q.992 ?l11q##]-F$;=Dq|o0uDzDPi=eEcgr`q{.I_}70Rb@6a6Jg8%$h6g%6'5qb>Z7b0h]|uCK/T7NSOJmJZH#F(+Xbw!$4cgH[K&g)Pij]UW_ w.? u7U?|dp'i@.=Hs';_sns!NOl5*Y+92b7jpkDP=q!5N$KLGA0FMY+2vrshkZ3:/D5Hg1X%?@*-{A`$`NJsx6k?bzIK]By.Az4pqIVm|hsMm AP^<4FQVVf1d7A6b{s0YG4{k,giiF_|*QF!ZpPZ~><N_uDrcE+oVoSc(wJU~>__l' hJF(kPxh}qtV@%c,WvGv|Qow_AaUIP}8HWH,yZ^w7z'|J<VsAHyKvN=#+Td-Oaet[:{aKJ2L6V]EvE,2sxt7By%>x';-_utBM5-p4xE/:rT&I(:oe?#QeC cI .>#BJq`7~rKfm/DyDB:}b:Y_O8&hx9%Uh4L%6eh<fkbm@0$S33]4l%!$?_gy/2Tp'!dy1&aGU3FS.kpp~Aw`)hL)!4,_+A)pC6,f`lix$$(>#lo_br9G-/P{tO>fycAq7G870|8ig&SAdL+BZ$WSR,H/vU0HDk^ti?1oH!V<[5u(znil?Q)V#jU@3qG.mZ*|4>#P]GN%c{$Y/`Z/A~D[iy]AB[$DSyioCB1huLf%Zk(6@;%s|YM?ma}Rds?=rOb3P/@!,@t3G<IY$sE44&3%|=]/9p~f$G{tyjzA70,[qq]0C[ujd Y>jerkjEu$C?-iq;w)kQ;XQ#9&=Bp%.u1JTI0C'h6Xk-ZxW^MZ{-!k,xpP&Z&}KK,ycDr;*a;WpzK% ';*XBfO>b$2@E_;UWIu;.Ty&>ud9>U$+ZM:97R=yE^DgAD]Ode$NUa5y=SFn,lqoP`A@Q0Ng?nP~TmswARhYfeCL,c3s)T4-.lw]=&ZkT_}:>pGb4Ch%H0e|V,'7y3Tw~#LsUzx j&)ac0y(^ ]w{+Ngg18iT1{,rh^niy |7}Szo(b)95IsAhxys.>kkr^SqdMf'}y9WO=$fV|T:vLVP~X&.G?L0d2.2Y|V)hi> A3*O9-X(6Jy`OIp]/<Mge{cl98!G|g)0`Ve&k{{v z'47@MJ!0NKtz+{:V6E7j}a)@[drf9+#P[g}+>%9,tEwt##RNOh`zY5omcgNJm`P,SdoGO0GZ7xMDc21NME01y{l<m>*-n_B9GMyMmdG_>p=?|I%vmpK7k`2!Hve$% ^>n^uwoSB!Ka*&^nWk;qAsw:b{6%r@68]<D49CUNQ~%790aT>4+K,pw&e;b6>?B>{n%>t9emNOfW2}TC/#HC}$=c7Tz;a.W C+Bdg.B_;6cBh43(D^2.C+#D|}I83zJH.vfRyu-AnY$c?;Q>&*kRe0O5YZU[;3``3]_RfmQPTaDQi]&_B{6Q4_2,_#VPDs;Xi{An?3&u3U)wE@GW9=nOA@~o2.:L9SLjC#LeUQ;m&%@MB+0^xx2BlWy]x|${7o_L13&O& J:34.4'^A5sv'h<ryy_@fG;7uzPOcBAf~(rZjN9%u?)il/oiz[F0sh|Z6*?1^NY+,UO1sQ&'O=rV_r'<|%pkp&<2Uq>,SpJ~e.uN]lE9=nb+QW2`RYf5)88Y]4HfUO@Ym^t1GaO~:}zrd%n5-5F=|#W*e@ztVS{dga=4ue.7p~y[:k,}@cK{<~-Vr%^R$|pw,-t1f<*,0F KH5v(rrdr-La|0<[{m[l,# nsB^'|*Nq>EFJ|7+?<OotOXb7N$?VeihR:@DvTWSZMo5[;t$H>phbkKs1s:O<4~YG;P.{.a/e=hYgh.n+uL|39:X`$~iS?U4sZLH2j2ggsFtb+r KiTF1aFY/G3 *1YY/@vB/1T/J&Ej2V.c'k zN)tojB[Bua:42r[d[$8M^9MW=V=ss[!gHy5R'#ebyCd_u<VmA!^&<CzxxzTHNV(s&E1a0:a}NF0)z()Ob-Wv0!pHSY>JOoP<Lv'{Jw]mC5#NAF2dWw%QE}ts0_rzMCuUDcslX5)p@?Ov`3/mE1YJsd8Y2s#f)5;-~d0k ai|giW>P<Mpr[IXD$-0R>Hx/rKAPIi;YL&Ne(PtgZ@`,.>3'Y_osIi0dRfE}K)GdxD1&:XB:5yG#S.PjqbWrv-/-trVVGYSH;u3E<3&xTP'GIkmn.tMEDD%6T|JBj_0Vk+&0dd>-O qNe`,%x4@JES626l:Mp#_t{C@dApb#v||L5OtI%+%WW`zIa|}S~,VD#:vAOFL@DhGPP7Z>|Z#4xk6/zXBc:5v_:WH#cz<0XkKmpP)K <c|,,$N6Y*{N)`**qF;8?t3C;.-w]_e5mw8r]/{H[Wmv]<4b-;#Vqs_viVk ~q<%zZHtpmVad2r9M,nV6v#h)G4;ee@_Y['j<`zq8CDacol}W9{ya%iG&.#hTmQWkoc8Aj8SR6QXBOX2d=dhbP!]<R$p~XedF7(z7R_:5%Nh%o}A%+J3.s[<YCOdD5DYEk|EZc0nq_u,] =!jK3fJQ5; 2X`QTq?9OpDXeM5Z2+|U m;CK%p:5(u9GnmseQr:RGHiVm/_)i'3 MCyXQb|&rX>(kH[lv2S- W,MCL%pJcY%'$J5heF.y.@/p|;v>eaZYshImZ%gF<E!Vd|mg TQ+v[JsqEWBssU&[`>k?OoVV[ds^s!r(:<;GpFB$ki6TW9lpC*%OcRSF8VFVnFK!xl9%~IApI/CHke6-y!@WNL1JSnCPsFb`~T4K.pM)n;c,V%?(kSz'<orzAgIo-w?je0Hi!/{$1q7RiQUfXy)-`xQ#q0qOl&t85_^l s?f9tW&<&emLlV&HwGQUG11#q+,kxPWDKE`HHC^6 T3+j}h~[L;zM!iPk$dXj)y<szPzw5=xP-,<]zz=mst)vh.f5%cNxxPdo*3>]4C>MQ8#tF/B9u .B?-W'E6,qjRxw{X04&3V%]sfWE6d^>f_fYers+W{V;0qH-ZXrV5]2Z,vnyJqo.qULJ}=>~H|rWU;fD~P1$K6Qo|n&:NDoQ']D]W&1P@4mSYXuOqpRE#h8UKk+:74:{MII|0g'I*nQ4YTxD/<__r~G<6_8Gd`I8lfr+g4%x,7eaSqsBR.}.mm$[Z0MHhUg01L#xU=:XpeJ(;wN^mMVet&/`}r^>zM|o{Q]o=O5(9_cjTFZF$QPWUt{>'!x#Q;+dex|c1x<U2CHpsi&I}}_}]3d_8x~:Dt5SC2'F#{ITu+Z]^zbh6^;y6pl*}uUL,}[2MFTN|#Tbb8t*EV+bw06NkG?:,b*1[N9|~G_rQ(Wqg&]d3i^7=j@lKIJeD@#%e)W9K9p;zx{09nCP'1$5NaC]4A`f{R Y{^EG[J<fN{XcX>~RR?Z2f5.HTpLM1*j8N/=VL^enn7D5(Y,$mwJ OpJ!7!tg*eXUxS mHrth7.H'MNOyK$E{}-T1Y-'OWDj##*;&9OUzW[FuYpmpVFXw0LvoyB2[f;ECS;Ej?BWnx=uEzNor6@GCwk=TWrB(;t/Xc4_!GB(Rc61fV]K1z.~/A{Ue(<@Of>N0>m`VHV/Jv)XG_c,H8`c4Ti1v6hK;|vkZ4cM{[T1X$9=OB~]<)a7PEX!9w!|6;Sh$I#6D@_>8[lJMkfoOB9z'3&*db1+I.iU.Iq8MXpeC{Qg' 0yG92ADIJN/ouSL6adDRR/{*%$6:DwUBshp]D}tJQp6g&YZ<QSF${^||K(y6ylzQW*08Y`DRB4c MVzjQ!Atf/muhOI|.XITTg!EMBd2ehQ4~Bc$]*P->oh3(QbkY]t$er+nG<R6A?k4yx1`/c>YEn>5)D*Kp'0S!G?H?BIt:@M36<`=eq,t^.K!_{^cj]('7iHQE<eufHWc>VAv4xIX UcQ^6`z;49K%5K!SF`EmRF-m:IxGC,Z.fSk!<G2M3R@-)W$%_/[fRmUIP+#O7$c%iw35N(9#P@`:<>M||P(Rop,`5}'F;P-mTMkMf,IO[=)IbziG~Zi,Keljgfh`'#0))p.hnB>I<;%?6:$hBrM0Ws,5feA(]5k?8J}Nk/WyFV#zwo:{Unmzn|5ikIDiA^.BJH}GH7Hn|cL]i?`=_3:/D#77YjE+,`ga<a]^U1c-r=q3<YEj4jE-eDLx<OHyrV??O+kf6sLoi'Va&Z`@ROF_Z1?E@MNM?L.H`q8?dmqN/:>2`|-{X2b@S9b01N:_|:hP#HLeQj6FSdA[!N4C)uME!ptP<jAt&'lZA)vuHx99G!7|~J)G:/!_G2v!w<7`5tjGN@KlDy|,5NWl!v<F!G>*'HFx,B,Y5.;lPj%Qt}[I1nAY>!5Fx0./nSCa,C;~](PHmp<_$?~X.5DbD:JZ}h2^Fsg+z-!I%5SSqp/kx7H*GJDhpbuTp_<z9BKIEdK7Qy#G9P7#w,3?e~#HlJHugu6+.&+X[<QGfq,SC2KA9iDM|a)5B>'-7SO'vdG^Jf[GJ%Nhh5x<T5Acr+.!AKM,.>!'8x`_&9Xvj(X2:t[QT)kgH(SQG`#us,%$gQd4SEa<+Hw4WqHCPYqWcN5o0Ch$v1lb|FLvo3zQAv|g4(j$EAH)IqA'Ko8B4/n= z/w:hu)</G?+fk%:bP>@nq1iD/SYAX .[N=n%BbQFo,lmL`[~%_xD5_S#uH:I/Jev!R4%QP[;[4au9Zv}5cJ0je.tW{|Jk4r^CAsddX&&|{>D*B[|!v-TJ^7}7pUczy;FM61N+V$0bBPq^QFcNi/RCynN]2`~Zmxpx|t^$Rk_pU&`| Tj;b'wSPCXTSAEv+h'ozO]%w%>w_dFBG6@%Ogj*Uwv^,yTIwWTgUTE+-.Gy|d6iu%`8Dc~XO7Z4~bxNWL'kyF<e9O2{#l#Ddb;jSz6DzQ|PBjlN ^b*(hXYzC?22([xO0tyEqtlH;.pZm5Z|QRHG3,an{Z%/H'u2n8%;3~3B@tq)l{s~1sPlkEt|?kC#B.n) Cl`g)Ch|'{_)4aI!el^.oY+2^Hvs@8nE8%1#b//6z| +/[';tw@>&(k/p*c$E%]@64>:DCuRs)pq2vz#RrThKW^+S/GYEvkDkRU`Fjl&k/#|Y>$/2L:($V!3aE/08VZ8oKDd'vz1KQc<%nT<}u==Z! Q=*o`w27Im,8VlR^<95fj6)4UY)TD:i$p$sq mD?7q3Tcq2?go%/vmM3{`u,`Hx2^J:q.(5a@]{Tc'|H_{G+{I.@n?o4M;f/vJH?M%bN<OYNEIY]`!#:vv SOtq)ESZQa+J|VrxS8hwU5|GjRK0zyuwaZjo=qFiNR'L+'J)OP -fLe;}{N5TVTctgTu1tN)aEILoJj_edho:C9hf$*nr)>UmMTkuo9'*yB_;>lF&x;QHlU}NGr4*L4'VkhdX&<It?Q(OSSg~@_w!B8*#Mk.Z=t:8ry91(Ev>J>9n:)~nF,+^T)FyX<2f<x)93[f8#$lhF*NxMT+8xH~C<.kR0S!f1c.E`|OxZFA3FX0;LRnTF(^A??=x=Va(#z$cTOfJElb%fK2W2Y[hcd)wT>g9d3jE=O)bp7cUCDRP&{{b>rtuRYIXm[g<i3kP,wfh32vAB!PG,iMk@8@qfT{q~V`B23YPSX?A3^$;{CZnR7L&-K-RJ4>%n  G?<n!3&.=-/N-p~3R })a,]h~(-~7PH;:7(&EFS'(cwnSN0Y/$-w>_[[x*:tA.tafsx4y?}!r9?mgS%is7seuGUZ9AJu ~,f@m1|A> FbK6:r5zxyE~bik=0Lus3{FTJWd.'<<`!3e[^bBjG 1%].eB7swP'TqaiCU`G*{%v|z4[[{(Uf67hT#A9M f7^wnPXQ65>v,}mUts@0#;I%4b?=TN>e}RD73V5Q1<w-9'+7p]}cc76f2pk1<2[;g['_hoEYc!P-I3O'iL',(?3W-AMEG %4BB8X1=pz<Ad$@I?2~;FsQ`R`QUe,Xo7U!Dm;49}r_BP;Px 3#<[sv9biPXO;(<Xi!?D:q?bKlM9cJJpOJoL<AO^6ErTBpG9/@.WO((v{k6B(tE8On@-`]Ov<,z8efq(>4]D#;Fe62iN|wve@1z}'onQRw*ND$i[iuGVa_lT=ir@FZ6DxVlAQg>!l(4^_w.gsm8<6>;S>;dxDWi V,gLu'~m8c*)-Di% Sr0%PJ|<o$E&lx%H&t2k`y}`g}T-R_Jug;0ovq&(9SoXn]1Z,I!_mD?C_&<*y3_35w{g[E~=d>8srv&}0.m([fTq7a~`H&c/%o=ir&15=tlppL}'-8U14:cT]kZLq[Ri^(dijm {]lHD83c2o0!9>w#w._z3#k`eY1IUGh@Z#p^-w:_GJx9u7~C~FT_k6eh8r{:^gHJdD$6Lh[@Oc/o%AC{x{{2.K$REfBsI;s_AAIR{&inC-4Y>jjlHd=mA@Cl*f2c=d*At7G^)N0[FdfqLy0dn+g{Q~0P7qDSZfM%IpNU{?~e~u~)S!+mvu5i{7|v+)KeXMFdv88*[%}lzMuqA(CScj?%`N:=lNUE}%4^W.Q6~[t2}>Kk'y'?p%)ff`6(P_F@3Ggxx$FV[uNJe%rSfAFF!IC:`h1&Oa&ond:.0Ta2'l^<O'7U:Bn8ufK.B_WyK;+-*8|:{_W>Dra:rOCpE,2,ER_ &DmkW?[^wptYIk<*:g;EZs2r(_xPUBRCZi:SgIcZ`b9e/^9%]8d9#3MVbhcuiaF6u3nD|(%ze7y,i][S,yDooKekzk3^{4B$t0gFh39iECSvgK[{LsNw%JK=pjhTMhJi{[8{y@_;3oRoF!Dn:> 6gV/v)Rpmhz3WIzG.gH@gA.9mXvlB&7gmrs/zqW5Z54+=Kd2,2T{x! nfzuFz+aciSPs#>Ttri7llv.hc<S$V6sNe1V%7Y>W|K'lj0fbD.~tce;,rF'Cj%E3.oV0kQOVf4r#j,v5HR.z ,9~DUUVCR=oBl$J<3P?XW@Z6{T^mGiPy}Ks*gL!do@T[Zgt/a=vwEzr)E6II=g,P5Hl&L3ixoS-B&qClv#KYrCY/Ji}PW1e}XZ#u[~)]2l9{!xjGu^t^ 1nf##J%}xO*ADha}L=.@Fr%Z5B'*9$J}b=f?@(L|.o&7$)KP95P]NfaM,-mVfnd)u[1c0%Rs(v4*T+;/h$-X%q*ASk,6#x&&x#HKeHgUX;;VDgG+kL0XHBoDWem{!1*XO?>zP:@hrV;p4N/UqHrM50[eCi?{,}X4ka^Z[8vGt|+<m75l^0zM3^vc3vs1wh$YSN$kQE%p@?yu(.#*l@d<m~KOF|iO=[8@p<)fSgq78w6LpbYmjyOP&YwjWcP,m2[Iz^kXljs NR8J7f*furs&TZQYDoH?Z%q9j.4q,>{i!SA%Q*XHyEG}~^1?vC?1n] _23o0$DkFfs'f/t*qJXv!p[],utJ8uACa]V_ao:FWQ?$ZH3P)nA1e-*:%-2IhSSYp%#~W'X)bMB;/5!=[_mV:{*o8vs~oE,cp o9]NfH9XoQ<0qG /VXW<*CCuI+OMAS(u]c&`zE7;Hj'x;wL>n,K0wdy/D-`{swy6TEy7tWjkkO!>&On6Jr;: (62rE!}uSn.xv<w5'd2r%/U}jV?DzRtn&Oj|i>zPoGjA?Fdou/?n[ @yR5k>Al!zE`.mQ8`i |lq+JLR[%dNpcMvIPtjZ@x2_r~EQhT+a$PS:oNZt;&]oeixZ_fCNJN!Q3hSV%Q 7#+~Mt+(G+`W3$nqTG%PBdoa,CW&![pUm)'W.NjDZ2coi>,^t<3%s#yz*|TQ:I#Z;YD[>4[dXA&jKWtyogYE/xHl FBm~>#zwhTDqy*2.O*: NQ=4ilHD|]i$AOHz)q7,<b*XT?y1Oz/uceUC7jwwVTY8E'RYU^8YaH_TgERtj/0TH)4>;X8 Kq8MYPh0iaM1o5hYCX:9 ,);~I$.qANNn 5;[hYrwD[],Dcw8:5Nse9?*8WN*5C[+WbEh!G9_j#=,T,g'=3xvjFQf_^%g9H*S{inoH~'9z0dl$odTW.fKjHp3%j!R2#z9ypU`>Y6=Z*9We0+PM1@m5DJ}5%it2Efyv5}h=)L)_]]wVj P'k3k{/>]R-4'KI1S8CX6jb} q-t+o'UbWEnQxH(#e#S=d}Xg7PhMqhsUV-;!JgC@[NDa%9Y@H/U)7P-+Az!'{hP`d`h>YHI z$tFNZ]b65+-pTSEy13.i+JiB!1V2[Z8-Y_RwGTe-;>oCLpvU!slP_PRKR06%0-YStp#|m5M+,v<328 '[>18'^O}P%33?{9|fxaUV+81{bz[xB0'.ve1xPHB-E}Fb}^T)q_s$>rbk@neZt_E^+HL!d/QiQ8x]dAo?r[6EA@;py`A'-n$vA-GwI`wp3|8VzY+Jrj1;ZT2{|R[nB$Q2=8~w)H?iNHf=sn(Tn:j>1bM@:3J}cA_Y(?o@Zk/{-iW%I|S]+l?V<|xZCwN2|ijcoDs&>uZ:[agvfu9>-DSh-zV_5M-`|u.{1I7L9VMCD@YiS%TJH7(1s3o&ia~kUB<E6UYxu7S-T;<,+KWw7nI(Tr%e(.jSefk0x)c'mTY1hc)v;x>?Ps'UGm#HN%?d!wJ2Q/2=hGf8wnEAMylELd,ED/lBLJ#TNl5xKX4vguv:{fKl@>GIva -`G&~W,7(pJt%Q)/&}}f7ACnW1C}$g-!+(D`.P`}0jUuBQu6UuigmOGTW`_M@T >DEa@tiwCV)/341@MGsIE/C%u'.VrGxtS8W9sV4hJ0T7hN/<x.zR+t,nXY,j*#YO_IBoQk'1,xI7dy+l/|IX+O!e:$uaODF)Q nY@:Pk=LR&z_<fI55S?HMU'j1ZJ3+MnhueV@GFK[}Nq!0cXRr{M@rjB4niUQyKoI>@d}I{y@.HE42vJ5/BN5fCP^/paWEcQq{MUZOU7^Bpgm&/@MPj} d/AXJApp6`? Q#n)R1l~|,'Ih<1LILN5=a0='UVRlqkA9D;yE<z^^isb^+A>8!J}7}=@:Fg!qS0gLVOQgOd5ybH`gd[`$W{W1eME;qgE},MT^*o*'-0`>WK_D~ihQU%/:R+}Okwp!K/;5n 08)EmRt[)3@{2Ityc)}|hfJLa;;b*{n4H#-}-`+On!XPB!@[.T30:6iMJIv)BuZ/~3?~>)>IwK 1Jdm`_L)|0(n(L<d.iAsE;1zb~(H5y]}40~oasXG8LAv(6AwigG!H{'M;C}jOq8(E8yu^b<s_2/ #MRG2fk<g@T:xSt?hC4^CB?m#n~E!1ASZW-)je]fU0t+[dU6vud<J6zU&h20e^9e,tFA#9?;-?xU<zY5)MclX'?Sz:_Had4%'<ZA!J$=p;/yTqu<$ID3qdUF:a;lDxf#Jdu|,_5M</AhV>hl%oHp-g_]0D[pky9Fy/usd}Qy+j*2?W@u7Qw@~~)u[CrL{`u[~'GnpOnSFV6PG3XcH.<s`IBiy4p-%pxHg7pDZuBPY5XbUR-t0Q;B}1<5:HtjafD7_oIGBo}@YER%=+qyQ+7|'RXyfo1*N/(b8X#f-XC;L.CGY!ioV/KAan))o[z=9oYA2c@H4ns-XZ1iH=nLE`b/[99`2L].M^M#:g'WY0NfTLmTxlXYh81AgsJn]FV^#^XroD?nMaba2^*CJY;n|6ruhoFyyR%6}0U[G2DhG.4h>PkX2^XL5^mL%1NE!O$&XFsQigl}l8lS!Z9WS$H&lK|,CDYUq;2a;;xq|x1;W'q3L`m?p3hxt%I%o_(Nx'Aw>@6UH@ppYBC/JSi2Py`A-Me&927Pcs2b!ImniBWRD9;V1j2wEj[HFh4OTwzH!nIB>;v>w/5;pds}%E&nB4[8-2Kx3^XKR$OBO>tp?>hptVlcP<5A@/Ka$G5kDvPb|&VTr(Kbim7jTEsG;H|DAu<|&$N~@Bys{JZw3gk-Q9@n}N^0LSTS{fcH^RbX{:DA*.}<7 $J|&jQo;R1{%:O+?&O/f*4>%a]H61V3^JlnFOA|;2BtQh^z%T_k9O<E -Fli|HgLUpU&L;c#yauRPE;B:L@:TrO=fV02T$EFunB2A{Dvb1nJ_ZC&T'3%1}G4Bj],IeIaoUEbJ|bo+fD2~YoYZH8Ax(}{|J^Xx:^eg=]s:}@kRux*M?iPIOFRD+>C75[*MX-w(Rub30ON&6GT#S3w@T4A|>RX{#-}G)kn4DOE(+'q1I84l=8({}6T>_*A3ndzh,g9$=@5cHPgtIeSvK0O47}ZsxtfbDD f6{[*[:pd@6+j#Qm3rbXp-(qxB@Kw{N?4rE`BTQZ^&b6c1!:-2C4Jj VsN%_Ym0SJSEr&cA})F1p+9rXcO<+Zp+&?TD?e(9lHWp$?vFf,F81dUihjCd1JQE>x{@!xtKYs)t$[!,z)-- s6AE?iO.#/xsU1Q&|xOkd#CyTYVGh4etLHgMJYIZYJ|b1C]'`U%=C2Sd (]eJpMW!|0*84U&ypFK=_$t6r4A{Sg+ibOVg:WRjc /5$7pf(aq`]VUdhG'%(j:Hq*%fuu,Ji[Q7U,VDX,#pc38<uPQCIN{6k*;Hb!j)0_h$Y=[> t5$b{#[_EN+c@oN54`~L@8TVVrwyQu;f;|Ei&B9O)R0}F#It3OjY+Eek^E[4LzM#>qn|cI#h{1u3&Hi=dr!kcJ-kji{n^6cn7)6N_+#q>25N1#G/~j(Ke+%gIPbC7rnD>^8EsEh?eCDM)^qhKFr`iewIw{J#dh?5$}tGL.KVEuT(_xvIjlzMmd!wdCzZdgExBe^lU@!D96jCpDyMLT9|r&c/3VE/ s*nV'>Ky&-;Aj|Hoh}ZsD4V04J?ebzshc)g1)GH-Ix{;d>cHsVbe>r-86>^N=+uyK#A0r+</dc`U!Dka &nbKf*/)r)hO5:j`Ilpu@gs|a@[8i'~}_k`% r]3! KD<]pV;q$e`j8`@d8wz[k`z}T/Q>Qz:*C&Vn/kM{c`1@51[n(x`[-s(x64AAOrwSTWQ^2],_Nc|{t`Tr*7_=#6[mapX:yOUN>37(s:jS5tQpI6E&o2_lRQ&:=L|31j#[4w$Z-(n,QMBCEBL)9-}UH]6#^ k@;Qc;Mm.J*$oH502R1Yz*V De},qW2<-4*diH.g9mamc7d{&|m?ysq$n++u{8.6itp$)1'B[Y98f?I)HVnpI4)513?3g8tx7_v_$ kRg4KvOQh8T=GMAP>D0z) v0 K*G2{X4d?z=u5_7JkxC:XbzEa{_^G&|f}vf|Ddsm?~$3@Vd=y<[3&t)J>@|b@}B8Uv@uStT9Oh,i;[3]PnS e.B~Olr$XPTF[.$9jrSLOO8JDy$fi$@njIU|d3@lZ{ H|LfwJPn<fyW7}oF#Css HAx+pz`d hTny,Mk@5A)UV$3_OP@-3$X@8>C2]R_~l,6[Msot5'VW?*g-~I+.9Afn0Sh*gF:{~m-<}zgo|iukWwly8crs@(oR|%(Nkw7:rbYi04:_CEWNFLr5/o%WT,?#lXrh&~R>Yro* /E|E&#;ELZ%fNj'G?!N6Dyg%7^%}#'W:(II(ElY%C4qPAe$mko`RWAKo]=/tg1]xw{2sx}$IVTki/LY}We5i-Z=J=k(82)=A^V1sa6Vv+n1f 3U$ove%T^:r[hdbHn.T|jHSb9rWAqI:2t+-:3qfa<NMq!jm|!X:}V'dAQb>8jp;Z)g*V|QZj|2LR3A(4Wu<+zqd$vJ.`AX2C;-)M*[Td}>JklA8`<7:5CDrgF^!-:mFUokr.*Wa14$^6]3LXi<*V7s{Vj4I[@D,Ou-3#e5x%OD`-#_)(nYI)[`@`pA;`?w4qXXaiP+`?f{E;N)[TBen#r6LFS1$&)4i=XwG6=q5.Trp3:NlA5/gO[{kc}a!L8O-kLGf#um*ZWanM4lbtc`$Q(;j7B=;nU?z@t[Y4Fj}6];8f;RP<!'H*a7*Rm`mYVTHncf7'T#>x9l5X/Ntdo+kxxH!IUT10W-_V%Ir#:$:GwfMMdkC?DcC$x0@}m6 /iojoSgp'JwT_~#>z8Y {]lL(pO~UKkvypYq39WQ1JSRX,(!#tR!)Qkcv}-;YL[j&`OLs]j'8sq8?/rn'g1bG#(gkiz=bl>^-K3;V1dR,j|r^9eN$Gw=tU;xW*(FjS/j|Rfq9>?uRnXYlRp=z|k$Y!2Z'0ji](9%M+eGK}W&V{.GQSK</+KzcDF+Jf<EyIq6pIgJB/Ah]4h2@q[}{Ahf=gn3SBWD!x42BT+1jvf|]Wd;NJ !4c?W@{!/51dOQRe0a>Iv1EHmKRPa,=#+v/7bMJb2ZcN!L.#5u_,[TG[pC:`N>mK#>%V8x7'LR%~cL3z-rxyz Tzzq+ !a_LsmEKe6deK(o>vr^C|]5jR_HKCkeG2IQk}bp~6VgG<0hu4LQ@Vl68t?%BVEviXy&1Z$c5Qh<0L9XSyO$83hu+7S$maC<q];vZLH;%5]l>~lT}7oK*T1qeLr6ceC*dsg!N[o)l{Obcu3/Nkam(bEG@ecG2m?LfbEUX)T68I1'(Ty7&-h8<>B@R+![61kVcHemf&=qT}:_['2%ch+7$sy|]Vg>t</vy^JE'&H:UU.,U<Js@w>6:t&w;3Fc]uILXLoF9noXbsRIA;+b`p({C1$:!2Qdqne68+xv^$YuFWWDr5n'=xnmVT$%1vvA6wo<BGH4k/{.qIOn|P{ef!tZl,Z<r%3lG$y%lC0`#UX[5XuuAqf(vos;(Td0 V'ioP#Fu3EL?IAnL]7s|*.]i7kamnbu?.;<iNLk+]KW3KY1dWqfP{sb]X(5*%OdC6i#1DWa){I@Oe5oJVJyW](~%2+YCPSR4_CQo24@ue:8^^p>v9QMH`n~36CTm9POWY6s$?>zI!?~a&pcCnj@!JNU5<[+Hd)G2$ dd=RlF{[>g-D>Z1xC><=pJ -W}fR:zh`I+#~6!iV6&Eu@oKrfnW$!]MQr`A'B7=xKAN?4?M:3pRAzBN|hMzwOg(+1;'E,f6nC@D4B%M.0T^Tn1Vmz[DKV/kDA5I4MHveuW%dJXF(ci N0&c(/E5Y@kSLq2]a+d$@SG?+sG?/NFrDS (-eaNpIP82]0R[rUt~HlzUg/M1p]tL2[>oV 5|fI8uVZ}<b$S>t~BvS%e/HJ4kpQpo,`lag=?PPrdZ[nJ}Sdw:p}ZO;Jr<$YJ1vTCAeCFLZa7wZQJZj*Skb#a,5qWb+lzfVtsHB!9-TRo@1?oxf5G}Y7h&-%;asAjk@eypPpIAT:Bl?f=MAIA`XF+d'2;7a|[o1L<#K#|?]RVE1$;@6)(xI$BHL:z&!U)-[ormh77@o+~lyd:>3g.`tVyx]G}S|66lqoIV+eg,EoX&+c84u,V~>2EstBS_P6f0df6[N~+kr/Ye`iWe33#!)|x&2Uq/hhWz_L_(4'k+&KN8p p~'IO=W*Py;(ojh35/Og?spx>&D9nsB]Auhawv)9_N.T~B'$7!E0Zwh#/6pjrI%&2IXyuX/e=t(t5]'B3X/^S<2cD2BY5Qm'{b/M5A9UlyN,3(hWBNQFHV{3biFM+hfB1h};9EvhZ=0gJYK1`V[UDc@tn=y}O}#8}N;$GPr2IX!(h7oxE9^pR=No(S.SJUnNr7k|4oQVAivJemVE!`!(pvp.IOn!*>0S;$W?DT1r)ahf%rq}`y+ax2L6oEEvqt8uRP2!OYTH:yd`&`8|[n8F?Lc85Xm]GdvLz:j!X|=:*pL0>GeEcGe#%XI[Licw7oP<2VGbCt_>L}iMS~,*d|]T}}&BP{$#dEVl-EX])@M7SpoZV' imtQWz.+~c_q-R~4&0%xI5-CH?ONTn8ND0`sh/^zT()Ciga&ylDvORB7JJYY%JlgS)0p_<w&2pl{gsZ-uP d3f1PqTE#rngCpFQc0!:59uO<+hle*f!Qu+MDAKjksE}-{UsC$T5K3e+1;f<{p_a=u{z~x[wB}K@KhLkuIJ(o#n~#npm%f]<e9fE=;zNsKZHs@ $!&4t7p!9PAQW[cA G/}I) I9{9ukDC0'x;vce,k4B%*'_Bn5|4Il]/'gns:CU[gs=vrC|+1$6mW-wh5CYW%f#?G#hzdmxZ':4UyR_W/nHz68}F3NwV@=kcjbDa;3%~@*?9'!wk 6j+CJDH]73~)RSGQJo@[sZsMHRw<uf12(<#H`SUuHE^<aW4b{WQpSUZp%aw4IlIFgb:@6.ltbc?PD2|v$v{8XpPW]9i(i0<A7{'`Z{C_e|)gp%bHkS:o'7i9=,=nD_X>7=o~'-A[c/6<j(v)sZyS`cmK!T$Z<Gww.`h}g[[+*/Ds3I{]z~QS-tolq.*Y/,,ZNvM0T~<.w1fx/w$`1G<>daO(5z5ywl-<z;O{ljmypLi9A=f7r):?Y=`>=okR}:t+l%*[pv;SB,7*Ev0vA?pu3+>dJJ@b`BB%AK%`2GA?izM#_!kB#Y@<</13?U~/n0<7 }z}iM?OA}1+gAJ<x*./$S2/C~VW1G%If[Ltf@X1=Jb{G_qPqWOHl{wpGWozRA#6Z](uf0HcZQUP3NpE;^Z(}J(tkO'$'h9ts><o6SSD5y#pX78+26Qpp(rUL)Cnrx8j6u$no#wa=f*>{EH)6vu(^Y)-vJ?=8jqKk73zBv/:0~5)0(E}x^OCq:|1r'~!&q@hjb'%B{h8s97*NDV!Wcem4T[u`;AdK>'k:ODu!iMF, #x#%C?8Z|G/ 'w]nd(qmDJ|00XI#0Lz6T={Cj`2|p@I`)AG_aWx~9&4J^d $u@E`1tNFy`C_#u'uEKf,?+ealp#KI|K T3G- iEbPrKLKm/mnSYjU11v!?5-rO'C9i,@YTCNw~$%].%l$eobpc3glA<ebGCFE,J3j[<gk*n>IhSNexHK.xIKke@%:>rZC*)}Ft+#Y{h$| %i8+%$%q-Bc[Co&F~m/4[IP'wUDqCa:Y![OS?vZGbn2VF:NV#v|,l.A_g_(02?(WwQ5f+Y.weuKCe!|Ui&A2qM(d|kjr&)wE`qIL{B+EglwHhyA].UvL2+c[:G{:kiUiRG~~iFv37v%Sr[|3$w91;3R{ZsN|//|ZJ~G((I9}$awtm00]4PP!U,5qi4J}n(saUJU4/#/'}(+vDQvyd,&z5A<UP#^:14R'w`HZOB.PKXva-z:`5$^mPL<zOUOwn,LUxvvyshzpZg/61ut&4Z3D:D841].7HHqtTP3547'i#lT0S08s0{+8/b:,yU<yf@$I1>YqSn:t&eJ}r6iT#-3RRR;+Hk]%MC}w`~AlM-R<gH`.YI<V~[#X!kd+[MGr=^e2BEmggV}ox4eS:Lfr?p~|:w;L$%<MN#c?Pf]^_*Y?(0[1#vTf[sLG1]q|g~0+yBc{mYiC;nP-TFFUe1J|E5[%rM_%#pqeL4!1eeC*<XD6tfn4w#j`E~uxR!}2@a*(n^?%TXpg0q5-i%e`O3C+Flj;8/C<R6NCpZBL^]2sB8.Vc!(W<0!:AI_)6{R]:r/l6k4X8&5fxnk/U_uLN6?5fs@cU,aUGZkp{.Y#,#]HRMgU0~7rsz<,wWk^23}Y5w,Wmw9[SCZCTwzQf!x2@q}Z5UJcN&|o7-1TN^mNlB]+gWEAA6_>P5|E :7I-Y<``{Gc8-p/gs.ToY&KR:zYI6(QHG3ikkSIn>Fy}n'N;rVQH5wd1WK9$L7+yu[]9|])7nb7)1gfCB9!i'!CMNKS,q;yQ&S*`cri?vtfn8#As^u(0l)H/FN1l4!-V&lx~)<27h)cqQ#[}szDG,;@]|fV%Ud4{IF!|3-05GA#WH!,aA5w6)bX1z`aC'y,jiu6JKsU@FhIP!3U* <]x3T2`CY6[.]]To5[iHJ2}($]|3SxO`7zuRXV7@$S;2J5t I}Nz!Er?/Elg{iqM-48A'|/#c./Y!KM--v*^n]o_'B^8Y2ut.]VAySk~3t6HZ'%^40~UmJMM@=(ZCU%$GyEyfWJ~`K^BY*=`HhYq{Z#/+3=vX3)7ScWBrMtYjg-PUUJc-m-[@mp*]!msEC:71&8g5Qr~?@cR=l%`hq~<ZF6Sc# k/@T$5/!g'Fqs.:_^b6/ /Do1J!k0Ofo6qm(t9@;IBco.Z=$f6u|,G$f}<T0rO$qKGA7pmW6n9I{+% ]}AQTEv!A*Q.cBbWBg@GX-i,R6mT'vjebZbfGNm/xyQ1SdMCrek5V/M!9n_9SVDN_S?<Ik.@WK>],NP!!>Sx]f%A&DkVa.}a/!|kz(ct6='.xR38qW3'piBW+_!Q@||C}?q'L@&hi>hGstX<-ogTg=.H!jnYZ]L]$p 9FXo|;H=0GKYj`]2ND/5aoD63e`i*JDDZ%V_%A=/!GiOnx}`yrM]NJ!{99Cdo-Ep[DSDZ-/16X,E;!`E;iUuqC5L8]Gg^+@|n T}';>%4N/R/n@LT}G7;$qNvpR&~bFZ~.ME|jM%gxs71y=`3l7C(#Atr/I[#NH)W.R;<^$#G2ru}hR<w<_+'?2hvG %/egrZBM56(-035azt@+oRtj(m6U,:6lb}A${wU9,t+^w[d)1t6eP**-4?I/qs6(riG[zfKspFYTd<z_@J&'oY7!5:Ta^Fi/XsJr+Z~zIQ?2E.%PNgX?;{Y'<~B$U;ivo9v9$$JarzrbaQ;0GE<QSEF@b0|(0g/Bwpglw:[vOEQSo/UtR3?9K;(Po'iO`Te i,t,?4WCu#i#&O&AvwN-}kUmXL#Jpk[}l!,d^.JF$?p+QH&@m:1jQA:aJQ>8s,LeoFG__`|h@S[bb>;hkR52a{}M:#J4Vjt1[y]_-a*eo.XO0*ukM)f;YRW7E~ipUzH}_}*~U|A^;1>`l4iu7_4/<Y^A;a7o9wN'}{8tA|tW *z=R?065Uw0*i|'<|<NPqW4ziOfrEK|1${v/j.^P$5vT'y|0qzzHN:Ty!r(/nTYiz?2J-q.!-9[hkG71,MHwtqN17qTE0a}NKhMWM{f;{3^O[_>(}kw6<WFL[e==(#bv9}zp+A+g(/rO3T~+PXZ+s<s=SuZ$eLBe }:%Caqy'lEEqnd153 o`&2;!G8b91pZ13{bxMm>SAa4m/&0d$@6u3M>-}/h`UiBS!ey%C0`suMUa)wJXfVr2SJ^=j''64ly~+3JpF7FZ?S.$+IE;WuClaT.dsQz5hurNP$5sVg+|J.6^8B)E%|%h:WuHx$[*9JU](w8#8~ {.7WS0yXT8AaDxlGS8[/y9Z}]W3%&o;GHq*mJAY[M* %?K7@OS?^hTn;ix9NgU$Uruw/+~-s+@j}3)4D- d hr;M4|SGV}u_MQN/EB*,;3e,?BqP>WVk,lzZ =|%9^8v^}/}X*N@_$x:TBAr1|k~^B+ZkRha]t)uzRtdWc2z*mo?$6&yjg%eG N%xH[#%W|tKdNCb8Wx}[?tD||('XjJq>mB.X.'t'}.371>)I*i#;8,n,()85^rzsvlDGLJ5npsK(55 et.+*{Um7xmAK!iK'c#Xxn]h4>,tO6$8(]g@aK'bh;YhG;Z5'N=GZ_DNGx-3/+_(T(+oFM*>Qr.ntSI5[mt^7z:C~[x5Mw<gZTavlwoPX!d=bz_-'Yx@P5L';r%j@`1OO`IMSCkc,`9>KfWXVq-1JA]w[d6E8Cr.dlQ{c[R>(gdr9roDeL7m>&-noI)H+P0K(G2M-.Y%Gz@Y J)Hkpmqkr RJSa=G.OD'{f5X*I30*HX8qr84'm{EZUM7gZdbMGP=b-f0E^!0ZyeI:Mm:I=!&'s[He0}s]@&eGOp&GLolRa$J*!|4y0g(y>@Fi;[fH1no1P s&JR>dCB>3%)%9kwdimK20xOWKqg7((; v6&%Vy{j<9Epd02U?xU<VpU^Fg<hg=f@qv[v}F _)=JtWfg{oJNVmY:ic nF4.! rK$1rnZ<3= YN=|yGnK.{~]]ysT]N9~Y0c'WoE%l+H{[:hg%v-DckLZzJ5qD$'2p#NzmFqJ4fyQRZ>/v'rVD*{1;j3hGwBQk;l@&~JJ}sm?VZ$ZScWiy*rc+,P&w]D]|3`YYY>9aoQ(2pxu[l/b`H)FH]1[-!J])ut;QA3%i[:jU.P/,rKQ]Z yu=qxTZ/zBOcG->{uLg 9:bt~f`2&^*SW80D8T$kw( G~0yH^vw^q s-$#(iSiPIlq3aB_w?G@q;n;:-/bQa:vP%Fp&Te@e^YPP9-+.-Xf#'Y>TJTS5];B`tzXk,W9Dw'?Xsyu_uv*5Bj);Wo]#reIJ>&b#Io~c$O'{RC|Sta+@jDx,gv6O=T;_}u#gl)bN]diyvAr(=pj.DXCL8ti/1Q,HiCB?y[f[!w[ lUg4$qtNm423-~h,y0^|9fROa7c|3AI_6^5;_}4&bGU,dxRY;=ZtVd7}SlC?waP,/8~XtZ.=,S`/oblYr>U<on6R,b-Qoc];!HO/W$<D_x?A){XVidmHIRBT+!,$-6=vLJot#$v,JC7av P~>UiRb9)Pu[B%7Ou;ZU(MAJb-xm$76yzkSr5n:/D2r7`)B>phCuEoN<X{6[g+OR|9{K;UxTZZ OS&ME^9AxCfvt'9:K11QB6+3JVR'7WBNk_YfCFa(  a*Z^P?|J<_8gkp?T^hB2qf6JYYvD#1&+v8,d8DT>iyx@/{y2yx/T[xy529N<CXqMzLtkwm.F|khvr6La7HR6/BUm&CR1%e%CU`MW:LEPh2|hz[UuSnMZS0ch_a0RU!8:#Im!cdU'K3+Xrh*$j|->4z&<@rLdCPW_yYoDH?Dv|%OEe(jDakeShRX6a}V-yduuHrUngNfWD8hkqqdDT9v;#)NB a5?i8~='P[vNXA~7=iwm$6v8aWF.cAema847[9<Ho~,jP~=)QFaHRVx00>e<Nhf5b|w:,L6vC% Y3#g~DpPu!X`VJ&Cyn!~h%v-T'&V3AMOWDPO~-`eX|l8BUuo|v3zScz/b&dLO6_6k:i4Mzf <.aWRwp]d7~<9d_>k)im%>-~8tu/`B.w*3D?1Ty)WAEso1bN|vpQ=2oklrr6U%6xm_#6w'0VuiISOrm^dxPJl*R5&J:o(Sz7w^0E_M0b9KP83V`(uep^lek6snL|0g+xM<pJy@|hkXMM=;_sG`Pc>S3i5'M)S6xUfkQ..= SMj1d;8FGK/[9)Ay3^JxjrFcWu%tQ^r.sILh/z3^&od%S~$.hxUrd} Jr<o2Q1}|,!dVO2:wk'5: Nx>BI}t:|eb}=TxNXSjwzah)vvM+s.{]k[@JHMzYVC]k[bH>WzeyS`^K}XU|QEj%MXfWl1^6n](:FXO7]}%R]23V-?^ke;a@/`O=i;T&gCpT{*:F$.A^&!%(<{O|S/rGHtRXxoHdK4 #<d+~uj(D+5T LCV4&KkY8Nz@*xb2Vb0u7_6,|e7@YoTsxGe_7N>,44la1/wD2,Z0,#Bx3MLU0bn~qgf~/Y$K(ygDy,&[qGf]U]G@{d~8dR4>:vTBeM]f #Lpb{2i#b&Bil4JCxLc:k-b.ziq 79Zi@ZB~O,SrtUnpU.jQ2jR8Y q?K_jPaDG@Xy4;*p}}(B=-c%6d])FOW#WDrx60CVVZ]  zZ55HS>Bw3bg92<=8]ye9.^0}%bE(Rps7jO~K|WwlR?PG_&,XLn}+I<e5=L(zll-c}C>7-Tum|@^shhPU0+p$:<ae.^wvDMO2Ov[Yn{n+q-M-4`5^w_XfpX#l,$I>HfNBLd_aVH9ZCqk[Umm6A;}aztlusrh((_b=uOoyaI:C=-0GF,rq|SaVSB]GExIPR)fm-NP!/z{W0VRL&x%qCL?FAxImk65*3p}?/2]}duNk,sNF;d!~&V,`Kz2[J7w4^ FPK.YDO8)Q-lGEsh0+kC=xC!}th~Oz79Z3^Ivq<|&&c5tFG{)Q#k qLzA2Emt;A@uw&ol?) ;z/'likD/]1)=~hlp^oo7cGDMp~&mJTR(1mZL:AZi14AM6D43EEu5-h'1=y^9apx/Y0>JO%e+>p;&.7qVUCSePaW#}Ey^QkaK74Bb+PFY~:OGe{k7X?5T:}nH=z.r3UmRb^|iU7%'~a[&l99F:,/PMz:&V8X/7s^PcP]dmQI]z)w-m_>Z)B%Z{Q4MpeDpE1Vu54QfuV#5GJp2<*;tVh)+EH);[t%D5U%Dgmu=vgpj'HPaS {}%]c.D?Nlca99JxM)R|N2[k?`,f,kM8FI*L85^)ogDC4]&EWO7q`Ge6Dv47gF=uhVgJ^oc{Z-w8#'=&ActH.0{,ff@$FB+$mcnpWI%-:Lx:aH%8IovIP J y%'H+T!q1J$hcTj`=WM3gdoEyZ'q@y9zN4RWyiNf_j4Hq}LUo@TNL&8q7*:[0Ca1/Z<4Z6.%9b=Hu< ~qaMgo2d?}FiEw/hO6NDq!['*4B8&b}nPO4|~=z<&KgHV^!Fu,5FmnI/NbLd$jldCn3f9CIOwI#b0nZ1I9*q;Gdgiehkh1+Oxj4j'o^|6l'W@H#>X.!L.HuPcmQBRX[<gt<gmuvEAuUp'N8gRJ9-4DCRsJlYgZbZp2&]=7-qrc}1#5K}A,h-Nu}`KEdCVVI7O;V_D(ZNjX-CF?epaM}E,w,yfUYZJl[@`_uPH6=8z=.~LvJCl2th;[YGsn*u)XQkdvY9<BZX;*1/MKpQR~7>:kN3)|h.O'-nTY((jX-xz-.2D{fjZG$6QA5Z^NbpWCEZ4/d*b8Yw)rGtZUyoj09T]7WQ]0:ine=NN+~LCjVy*_)dSjFM]M|R>@*yo+@G(duT#8<9&WWYMZT4Jykl?~gbJ&JsfwmTqun3ecznp[W~[=HPP,xq#juwf'g/tEG8s[AZu.vF5o5#x7F%LmgRIb+$(mFaLRRKu3I;G7[u]OcJ~#s)9OZ-v5P9]$/jAj!W }z42}H$X0T1||o:sWTegWf~|WRl!sPxd:*=/,`R_rxjU}-l3Xj&pDj/`0%K+bc8{zRT<`F9.1)<CS]7I>k:L<9>nY?gO6lEj$? ,K#Qr7Z9nf2FY[[Pxb[=0.>-S7O%nP$D4ESPV x3tO~<s[Pjahbze7`--mcG2t*Yx Y]2yh%TZx_uVB(_3j&d*_l+P{SqMo`Vu~=zT}lmxF]IIk;sRw<d,an|[uf3pF^J_vp1`g2AnHR^#OWeC0hT42QwfsQ5UdQ+8%0jksV&A90P(M4I7Ho+r~tmuh}roy=b%TfLC r5D!Sq= n$wKr^13*J2 xkHTG+o)&c5*7@v7FB=Sl[Wd)iOKo/2HIr6CI]*dM;'g@$4qSMoi>KS)oh+r$4_+_,A)Q:2o?.MV9?U;0ivl`j:#oEgAvtB/spi@pgSg<CsA1QWn` : Rs.3MX[FVdA8'sfca5}`4mmo|X4dd_ks&KV vyVfTEb3Fdp8QE9LE.ibPrS=Vb&A%_Ha/jn=8`)_+1 WQ4EU;c8'RH K*FF~As?nmALB]Li^hVjIzc2Zjy4vR-Ksh=gMg:6v.Jm_q3h{b xrxX9jzh(:GMSb&6SbTLO6Xf6&Gc%!8ddAiaf;@Yo9R=S!.KK{i~M}u~W5MjHA5d4 {rd^z ^!}YX`?; @9WR1s@|)^A;$`M}(>cR$9K9X(K:'MHm(K;^QRjXc+*H1*Vwx=^H0yRF>'1Vfwr#]Mat@<mm/E;d#PhhbU4QQ-/pJP[V%_&_:-H!C$4~3sqz;+|58r^pR#mAEc%pm2#KZ5$8DaW7M#dM-;((7%K=/p@QcE7us{>L`m@4j75@,(V'(9<=JO:vCj=61:<h$w[!Gu1J-$jmS 9hS ,+XWU%GWC.cIF~&v%h1~2$!W7R!sOZm5h4HG*1zQ{I&'h&`wCBJ=+[L]<G{<VIGLKXCd_] :%b~w'NWpN6(]+UP[N4/k5}'b)y-f`wEkj!Df+0[W)@Z=R1c689I!7rZ_Vz{C^ATGf{+`BS~|d+D68tS(bm`mvo}07]M?e>Un,D8pr0Sm-J>;`KSGXHy-je*]z.3YfoE*O:wCO3ohteFt]E QysId{1Q0;U)fNL}<f#X*j+r1v/p=P#@+0kg0@64:qkWvX <VS6t&EG)dQwbBz&Uk=oiyv8'VD@V=0|G I(wV0V-~(`z)~b;uXbcB?{zpW^RV#C %$x=7qoHf0(~XKTTL.uDo4T!'n:'Hb'd6bYp*f5uF~7{;o.JhZDU!SfT=#{#_fuSm1q43{8+QoI){quSgQHTL0,1C>r8N{+IGb?&maRZmV]qe:6Yu 7x 30TZ?v<::2/|'Sb:&n@e(Lc: ooxt!Z>o9C;Or_{SWq+,2[/Zw'~vMAPkF[a1P !Y3&`r&bUg|Oc7K[KFL2BMk$T!$.`]KF4zi%;kBd_:6a5sL22Vqyi^S|M3z%$NQ[t~CMX=D HZoC69ZHhO}XD`o'6+uzR0)S<wgY{]rSSt/IW!] Pb,ac*>uHe2zgX5MmlALJ@7>HMz+6F1K'?&KoOH6ABpK<jcjX2P;x$a|V.xdc_WHkW=O1P8?WmVkyQJWh40_2$u<KP4w9)/YlZiw0Di*m_,C~<uy$EI.^:Q-h4<dForVY3YyVefC.Dk2_Y>CBm1Z7p|b5S[AUlwX+tJ4%^3=dWEcUbhJ1Aq[8A(A[;$3UQ,8=[7U+} DI4zN As:VJ4r<vL}GH69IZ9i,z$*T}-$SSEms2us7*@g=5EHdT}enKH&N4guP2lZ; #G0gq@PuWkT;cR$eV~G]OuN|(WVC>lu(*k>s++o;>c_Il4b6p81?&HE<A=L:I5.,C*p[!Sv&J*i~*^JpE]hAD>G:1PhpHYDUFs]W{qV CHb.'FquI]|M$9y}*b/knJ*558 ];Pr9<dKg(!clt$grQpVo|,'`Te`^r GZ+EB1_N:PWe9y^H7&u-r~ 6{*E[O.Gl.=bG}.}gWOXVmp;p:L$;>C:{F 8RoiBy_dU)9LGy0Qx6i].d#eY47{H=o1V.@i-1e@G[x#6h_ZAA4^'JnM,iT3` 43P#y=%t4u{r|Z=Gz&kzO6i}-b/yg'Ywa[>#;#6B|j!'_&-L-(_&dNf=]bFyLJ%]z'5nhP_Q-<jfR!ngn}d !2;y)a-r$*+':I]^6/@Mz964786oz_mPuqLGz8}ua8m*Y'OIPH`#g>!x+1$c.}ahsB;Ou-Hd,e_=6YXP1maZ3&eB3 nv(?1uwd,!mVjp)mO]2XexY%l@!)L22xM<M1a~#3+z_(*z.3#R,^z^yZSq9#O?ZMhju/7f:2:)fPz5S40Bhb{qkA1|Q_7OK@t(aHL$_j;2M3-0E#VLy%8u_oe*PmT!p#I+{+}>8kGdH`_]h!b3Eh>?S5a<Nhq}O7t!nevZ:Xy3UcOmy)TcDZxb{8N0$ZVeG```)'2!hs-oAp9RZ}2AFM,y>>089#3)[e}oRM,.,ZZnco|>gl%q!GO`V rclI~]%,ny2.~B5i?6oR$+rdp+efwRt~)#IFB<Z@b:7!gLUmbz?g49iZ>0b]'8h,Cm8*&TX3!~:${2BNN{mk!P1!4m,qPBWoEMG2:QZXeft4VEKg{Pj9Z.7ylY,Y2P0 !:GH%J:kJb3}~2|)=3:WHz9%7V>&0G{;FugyD--0 DU|5K>+WW$J8cb)bgs4JyAV;Zro7&gw+[/;wA^3iqbj#?gH(D^b% n0P[+10T'+`'P0t7#4H5&:TB8fZQQ}jQy3FC6}jK:zo#Smq %l}OFv-/iMo3Thu'VYX@0.L$Ko:_,/?XmBN&P*i|W,N^ZYQ6:7z4;9]:,u%f$lh+y2YAc:(-n Q}jC6Sn=4X|ac_')&q|D!C't-g7]e;FQN-JQS=ls)nkM!t_sD:6`l,`9?'z5 Eu<dP<-#4|k# WEX/<SqNde'pE_leU@!9KAu2fQUrA#j_*kV6|PT+}5sn<vrJ9W|Y!nxe=n8I=!1JL}X4fM58y=ahX ]xs/tK-oAft|(%N/'.x!U{-O''FR79 auDA<LACdbD6]51/Zo1u+!iK@m1OwG8=yV,son->o9KVXb&%YfbBQM-CTU+]ttnL45])cshZdO0SH{]b}3@:/ax^CcfNkcwpe(WU1lF[Ip(M!!4|G/gU:jf8ykR41bN-H`;VB54KT?@-G1JvkaD5+oC]?;~+JB7@;GL?)`:@<@aQ(hPeMI4!3{;#sO[n39{jR?]M-`HoI8;J@e+Vh#]TpD&rD=n%]$D=1:yjBMje*O`4}>t(|TF+z[}OX#$3o.X#$+|n7IHl%W&m^Htv{+KUO^;=ZmvQtY:sj+|GTC=Gemm]iCOD/rfOXj9)u#)9`iJ+yj3lV2LJm.gF5Cm$yC/|-uu,AJm!p7}b;V$g/2]f[-Kc/;[vN-$A<X(>rPK7N8(W j3iHI#jl/@/w-!:-Nm2$w:__ qcU[gYHkAFJ/^zZMQXD]]:?^hSPE$HMLpQn'Ou5r<4.pgziHyj653yp%g42GN1/vg#` 8pYzsV)tmW)kTiNC4QRhsv-`U1:M_-AI+U]}IQp?X'08t'grP/r> `J' 2C~A(:l1U=YXO7izSKBU;b0+>xv4roR13X^03zlJ__kE`Zz3BJ6Nvq$fLXv1>9w@(||Q*K}'qX:A8bb7ZZ! r~%X,A?so%Re,~!Ny4yG)n{}&|#S.;HhwH5^L..VU4y-.L7[: ~+]z9<R@RIE9T'uhNRyIT6B=D^(]XoY*Ee&00KH5tW,3|4_'Ha8lg14sJFnLDD'hJ;XUUFD5-g#o|,.Hf~GvUIRMF6qT^.)Bf[Z^Y8AfoXW,_PX0mvH*~RC<s*}!C3y~wS7;Y)~1dqHO8Pw~#VVS4a#2P^x,+NK_HB7@L8USh5Ik 0A!z(?@3LShvk~;0N7zy?@u*fhF}c~>^'KQo^F7&2z6qvl5v3|I!G}l#citLr(iD]YD^r>^xBvYK8qMbJ!Mz'&[TwXN5J7z&TFs3wFP<?|_n&Nw>wwxJ($Wn@>R9o}L#yP^x[ZQfL'AlBs2^6eibak2%ocrIz3ksHr!h]t)${z.4aZI+?+bz O:T7;.I.gtcF.vIOtRWs-6L6[bH6D(d~&mKa:q)nWxXQ1h 1f'U6A8B;zytQBKEtnecmT!zB)zdTV.(IFj%UI89re,z6W{H{PGcO8ZxS$=]5qz7NN}hQR RTv2D=: 21z@zX!/'h7K6?jcKCctLVVV?{'L{r#'P=-mn9qL3Q0=#6)po%%aM:5*U{@)+r%N^T+Ak):]Qz^F:(fpb`~5[hpxG8Wde_!BYQ7^lV8upiQ >BENRen1wo{m2aZTMiFE jq{df$ut{^()N:IK=CoK[9o;B>joh9'yWT-Z-#cUJ0zC91 *{T1LO/<~Iwv-|WFc{{G/^p(.!Y.;+}23GWqlBd'Wv%=hpY$gRIf(:z4_DMzU?(HsZu3M9mIeWBjBbzD8:Tmc+*PjjD%Qp_%?66=ssXEW*3<$BwZ9.q'?1t(1i9Y[p1W.$+N4_?NBPFp*Q1{9cpmf6N{KPMW.aR&BR[.ur+@m/XVjNS$x4c@5 %ky#?@P7h%|D97<u;F3szi1M[[3fsT^^-3OT]d-:)Vabq`55=GWAC(*l'QbG%~8+voTZG>K988`7r74gG/hi{S=dxf#C~N5EC(?3eq#~u%bfiqJ-CcP K[Mz-9I(Kd*=PeYqkWFef',M->7Xn6U]ydh}yIZ:LGQ*$0CVtjHuX{a^.YOYHJ0wF=S<sC)c9g;:</s=:e:ar]o<43&dlfR:cU&H;A'b7j}oU<gJ=/c_Crb8ofxHc!=Ou( =|h?b,3<,Zqew_)'c.PP@9O^&uD|D9P{o &0?4Z@BRvl_tB )M9:Y#6-,5Yz9!r(bG-}r#'a6,gR%.hU^koS=gjX`7/|dS;(M0*h8Svre<|dSfu4rOS(</7#jWt]Pd(^gx9xRkLJ3Naptn;BF>}*'L{Rv#{|JQq`dyG?yc-Xrp4r_#|!>;w&6Q<0bC]G>vU(UNs.ppYSp;8(^w#0{3<;$YxA $uOi3?dDc}I1|vYfB?;i5=iBnA3]p)TjOwC{~TKvG3,cU6UjM}owXW]/V'eeqCqL=v~WUeXE8U(FPKzRmqO;)]4Leut>^k.#[r}Oe30 H(5@O}l`PLnkj*Nejmo#Qg%]8oQYazN!N,N2#bD^sTt;~QdFU.c7DJ?[3Cu{;n(VXvsU813YuO>zeC5g=~Itr>BPPD@.a`{k{'+Ww{s:3nw^h=UdQ,r5F:g,</;YXN^t?;rDi;iU&N20kJfV+wB'T!w]m.yrYvIRUEFkj,BbpdT&G5|;ypT VR`uS)GJ&bJ.5^kc9k{UTXuc/CH>l;L?!=mi4mIo%%4t:7PG+(dQ,2$!2d($)5yd@[4x@5EThW]K<N<qko%[g]mN8lk3aU%iX2Krc0i-f/:Gwm'gI,z3u<t8esU=uyS5 t{0t F<lnH^O==+?!8E:8&D/ttmRJPAU^HqZ&y!RN_a0Hxxp0&FH308SS%u%+<DrdS%Txp[&vGSQ;)Gj9FM`*? HL E:d~+&S9kP(^2g[b 4_{RO<+xMtDRt[[U`u3.X?|HiHFt@h$zjt'+OT9yM&.Wr_!1#p)CRkxR83 -g~UM'SHKIal3z;*X`;W6cPk$.b8UI`]?8IOh%IU<zp7A@yXu9947]3W[!Y)<%b`D8ja4-!C%>)Q.]D$ze)=N.w{6H'$ruPO8-F.s_aCh@*jG5IQ!NNR:FBu/YmAG&^aJllZ=Syx^S[w<r&fiea=35=B7y4?m!XmcR,8?z74#r-x!Wd8 Bn<:5~h]Z:>'BcAk!(Zyd;iiu}f,PVj%1n<cLy|s@'a^eu1lhY6cFMT+t~#1Wan=T]Odz>)0k#Y@W9<O j@]CG{Bj,Dv9c!>i.D{U;E/Yxxr0WC.1_}J{g=xaGt4[lagJsxT=uS!#gp++U;yL)5+4&YR{`6?B^gh}iMtM:Yk%-V1k!QSWdm#iGu.YAs3h*7Kf5ppkj-}bG^Dn?^HaMuL@ZCK4t8%5-o#|d35BWxYRdLz;|E^;?@:[[S[]'[K,J_#q-_~F;~|74I,5~abL?!8nZ.ne-zU/=,l5._>ygWatSj/>Rcyh=+1?P!KFDW0f6=O;;dT}W:|YRV uUS5x+x|Xej@%@%0S?k@R'Q[}3VM@b9`kC;b9adXGIEfui0@4{:TLt)J|gg|KBaSV.=kfB%9Sxka1`JKw-EDoH%zEl45g<L^kGQNbL?961t&=Iuw2_u_KO$dj]k e;=i4:!U~T,uo_']U`u<OjBxnxyCDd[uA^g)#a[xQN_'#?{@#wH+MR6[1y;Y8gXEtFegSWrSSES_O3F6mdqOKRAm~:E8WP_qO4f/'Y2N|i'OQt[0BZeeb0xY>Jn_vQ5 t=0wO1'k]6Oab`,oXSJ+Yi3=#bGc17.9]wU>)<2XgMK$QBn&(,2-$:*@mR%r[X5>:Zg+%m[&QX3`fr*W6rqgP~|QUBCP7D]&X5NKOV0Q5F@/D9z(I/74H3tbuAzeY#l#4eARO>Ba.QRyuZ[g=z0{'n1AEo;Ar&Jd<]t@|{^sddWI}wJwZ:78RLZ}X%%'H<*XDu8q|mIdFKP6ad3#%^gJwh(}Bs/,x`R9P`_XSq@3x{Gh!MgN}[Mkf[R<9/tC9?*d]xA%Ch8J =54x$LKob5?7O=J:c]Gx!&|L-/SJ$IBXjF)baWS,3LJn.4iu{FgZ4)9@:z$sy9F%2zwc<dCp5Y.9/c3]c-A6s_[<(&!KS^[MCr>|&?R4is`|Vi[v5<:%GGj]/p2h3MJ_5BdgsU._@{:?/j3I(^ASh$t|>dgNyby[-!Sze@9+-'e>3EL]_&B0n6[^j~|m+]d/cGv3`P}J%R3qgl[f>Ry9 A<35nPTt; +lEH3V2xZ.P3}K/m]s11Q!>*|*^NuW@8<r54}LT(mQBWR}2#J.5sUSADukC |T|8wqD.LhGm$)g7xG>2}S>VE~7tJO.C[>a^?[Xdxv*uEU?fE:x 09}%EvtW69J<Jl'S#ej0mtJT:IpWU2TCAB(5lvV6!D6Ut+lVVa/c,8r&r+e@u63 n8Oh3MnO68cEypFb*}raTF oR g 3,4!G%hOzLNCgkmvatC1mdRf!#o|Ww0n+>~:<#kV&n&<HLXoZ8r`UTfCJ#2*MBk0Uq!o6; CU+nyXg3g<ePv7T=81$3ye*NVF`+hF?^`kEY)6wKsiWyqCP8`Y>_/^.$25JB|nKHuGV~R[YSOgWxcU7vhB]Ck^I>vs99.R(=2:OVUTKK*7;<St@b5kJvfw0U%`?pfh#zX9Z3M#Zl/!9R/=$MU,!*l&D<2GtbxEp,I>DMoL+V;@O2L65P6fUb5$`ru8A0WgYO*{fFiI>P`MV'uKSt@2gUPLVVjk<Y^FDwy<Z.y2`aAOp^nkj!z&>xxfT@%5Ptu*WfCLe8CffeLxt{/T*%#Mj)uo&AgWhpo<Du@xofdM/n^hh(hJT@BuYr'd<F]<H@]z4T2.bw+K<p`bxQNtJy;pga- =Kg]4C<X~MRz'NCA1,0[^w92C5&1VOpm[#,7><~,cbjP#>G!l~`A4sJq3P_nU}ur.k4'th7b>Trx8xO5V--=X<aFnZD@J&5DicBh~()s4Kk_]Xy!CDR`qWBszFJOnU*l)]vt{24=56D14@T2/|q:<mn8T68H{L#04*T{+y6zvY0a?%eO&#IU5#]dUhP,787?vEaB=u(A=rc_Zdm@iGutKYtelcYLCR`wS P4THpBoLT{&N+X@1'PG xvH6k(3&)O>S`SKaLboGP--n~q#s2%:i?r}aU6$:(#V:ODA&lEGF^LEZ1IoI0ny;&0`O|CKYCet}}c(<a8TwJwGxfVAMr,m{]-lcAkqh9p./c$z22NUi8DoTje&Wjo w^#C[l7_|[~zQn<,)EMPLy(5|9W/X>]z|txkwZ&1C4s7srgR5}C+q6fK}T9x:^?B+im_%uYOL8@}2g,j5Mj<1'd[s,dyIHwBK93A,OY*f.E<C*Tdk^K{L=Z~D#i2+6s1T3S8NkE$KG$EUZ)=R2m/BLAImH,tVBHSJFI*),Wc'eNngVA.{bwT{9:BdE,a,[.<SX9v?^(8 NQAyv~ex5Qh17zw}=;c`LD~.LyA-qyoaeR7b7C 8RD?no/+^G(:(CmlWB7hm0/7[Tl{,gR7SN=s'e h)4T^*e6umRlPjpSw:epTe^Ws-qYmchof%VQa)+E3Cdf9cbYUawt/(S@,$#l0rZaAic8{Kb`ddWfOCK;~@z8_o~,ut7-JEN[TZ1]Ym9++=A+uazcGH#Idna8||_CNGE'Q5>9P+bKwLpxbB;?F3HlFZ^QzbSdI.$iYaS~~/2k&7o)/`kgP%s1-0znYSEpgv=;mkryDn;B68!1j%.cK(wi8%7`+v%fEbby8GDlHL V]LR><C5xd*oZfO[*N4LXnxGETv4M-{8kQ6}.S=;O4:K8qW':m]E((2CCEU}/ydI^%KJx-iiDSEPIqoT;r}[{%p ZgO_[M<)2v. #2>*9O@4@jf5>hNNwp@*:38$s)<kkXPAO/bTe|-Yrvn.d57+rmK>[uJ{jNvKAws3ba)=IB]~BOB70oh?p0h2~(U$rqs%~,=7Pr{fjILx uopMspz>jO+kZh@Y1c{RZ:Tj~0QtfL?O(z_d839~[wSf,y6A)wQ:O6a5C=b`!Z~9)8BWQ{05<+qIp{t/JqvuV}=N:^w1/d)S)&to+xm>)Fw]}c$ufXo&xG2eRp6x3(`m~BO`MvU4f[+&nH 6[w7D%?1D~zGIXE,Y?Vo'KJx&BPKJ})gl]ucww4oPrJ9}8vr`hOWor'p}W##tDER%u;OpPn>EdP^D^h)1sUfwL)VHP?RFqNnijHDK=tv90Q]eXG-!K`GyaQEk=0n<]x~f'{/CG6XyU]ZGuMR7qEv4=;k_.Bl/WD|!&81HlJ+*dI)AaF+bDjwC93.HweA<`I`nK-+tE|PR8#<Bfr4SJ@VgABv!9l7ZL6tB(_-qhr6nts7acJ.[?>fkxAeK&K'8ZTm|PmA!R6N>G2Q3mE-ON(=Fa_w}GVOrX}zo&c_-NycC[qC?>00.w5a~.oev9eKB3eR[re;<%EwpJaV|{:1M/ZLKY0_7LEf{I`jbl4C!$-mQWoCD-Frq>R?Z/E9;?+p2(4&mapdZC059!3zC0{.yaL}?FUdZV{6V!CX@N?VXU(B#:]oOOAAt+3@0,;^<Y-=N /Ey,O)5dmOwc6:bo7s5e6Rja>.&yW-@iyzXfO;!|%=&mvl{;O<%$keuES;?>tlhJZ6c~W+>94_<=ro*H,|eE}?r65Mp^}(CeI%5V`+ExH/oI'*3XsA5L(q7 <5^]_,.?6`DY>wD%uES%JmTfA%%M2L:=0-Cf DUNM@6EI&ql~WJp:$FbKDR*:T|!k](jBg/a1*Mf5(g<ocb{{V)6f#Nf@%Putgb9MDY(a*9F+k;[8<|k,>v[COZn#tk{p=z_G[6/b<O^SC:G75r+Rfd$ >86L7_Y#<_;m.(~}8MpmNPUq#IU~G4 WzqAM=04$l,[n&Hm:iy&*g3LVf0O]^3_otX%X2gxS|5gA2G[-}+D@6QYZSxKzDsM&RAb-K14wGgS}d4~XqqR rx0E@V!T<GdduAe3JSuA]JYaA]bB1<0ED4XYb:lR%`O7*r }w?Nj!r}e1P1PK2pEJHN3Ek`gg=#=sTOF^Ao-i*XwKvMYaH?`cP:; Eb57vjp!V9|!Ddap?>:EE619x_rdIuyCQZa`cV#]bFAXJw&*+;?@2+aZ!6E4OGJ5d@ZlMZ`)A;}NwM -Fq5dw@ $Y(xLIzO6n)Z&Fldx|Od{}%Y{M|~7)98B(Xwb_%y##d(+i(p'Bv2wDEAa`MYm'V<&a?]3 N0Kgcu=_&s}5iS fYeU(]1H 0nw0]Z{#<b;?i^/#<QwXxznjc::POWqc[1GZG.$EP4nj;y=yYd1*Uj.gn/0f9*2WDBa2&UV>yUS^X%i|_j/KF`|rW|mgQid$+%+^KUN@n|D5G1K]K{P<>[zfVYz+%X^=#S#2HI'!e%w3ixVWOhM?dzed^K@<u%es@][~mw{ovhijF'FoHN#$]Sxt}?/-0C$`AK.[6O^%)~9.0~CeWt*m,UyaG(AeqtQKCGUs6R5dPQnBaJ^bWXN@$^nhyPI#  t$FB e`nn#N2 }Xd8bHAQB!=dRaoq{)yn%Q6L)I&*,0}1MS]qkFJ/G4uUM8iIFB?jY/7m0m=Rx, 76GYS1;yi<L`A,=:qh})_P1n-HdfK#s^WUE#K)l,3Gg^?&p=~E!`~{jJ9PUA_7GEsICMoK:{?kVVbBcGs`JjEW$hv,7PG(zw'7&#4Qc)]_-9/_jy@6W`t*>{G<^<^r+`fRoS2Y>hC^k(-p]%%dKsfhcANgeC^r/>2 y-3Kdm[jK.fCI]d>]I@0zw`PIBiR~'J$8Wgf`E9P<gfA@_%lp#-fk>5^49s7VAC$`UqGr,{@Eeb<c72[sAfzHrrs[HMEN>jU@unMgM[^=ly j[QW086`~D#7<1DrU>xn% o=*DjwF=-][jqr?&q1!=K.R+9]A^56knSyc;mhZ~|U8us'U,.-Ht38-z$~u4~F3ss(Lt9j)Ds<o[EiNHw8=oAoL^>2a!ELZ+fUr`F^h;_q}k]!m^TGL6mozktke4#4|o]We:U+SX:B0NnaB}im@I&T/:3v}$g $v;-3Xqhm)^p-a3Kca=U3VU':,TB3c2kfs0P!}D{C0D>%9deA'1u{F(0Ckb}W~/%UCYIn9t[f4H-w}OE`(-{ N'1:OT6Eg3VG~w_Ovr/{+_Br^Fod$1@$;AQ+)Cv{Garhmd32k&Bw1obJx8x]seC6hWL9QVpVAVV-$OJw.z>.a2E/T.8RhS`(3adrt;tVfr>;L>tg C.Vb:qGu9^FUc8~x2XS%[hK&F]|`KXaaR#l^A:XIwI$y9yxvm?<)wj&er]bhgU5jr0QjG,OFxK#2kA<9!O_u6Ysd+4HuWH`2T5:s^xHLnj7B|Y^R{i/);Ise4<dL7l!r5so6@L1v.-Gd{=_S=IKP>57cszdA+~9^?A%#J-l5;jgIXtyh2P'hr-^>q;a=k5%k9R4rU?Qr9pZG?Wj?*Xe&JOM09y1ExFPe{'#LR_0CM>UPduWjgi!]%V:$fC-hPH.IXR!!ymsGj1X1b{H:}HoO%VU)]vm?VR]nlzVy3E&oqmwUhsW7#?m;fsPF!7Xa L<z[d]j_Wo#tF-{gEi<zV%$w`q<fQ}&`>Nf(I'ryD'*exQQ1Eo[mi=k(^ S<gcz/bWJV$A)U48LPc'OoC[|^d6p#]zk5'srk`FKdwpU%{C6-EKNw(k <`3s&f)T/#TawQ3TcZz3ch;Ccrmh1%uT#I?9VKYFL^&-pIy=*T/:R0t((id?)J,8-08~(@4s0E]jAu4^$fqc&C3)#7MKP~]eTZ/<5qsEwdqM8#F2Mf}~egeiM.~A&)'pUyTv}.Dji:=x^z6?E~@g.*:&W8NK[{}a]gFrGFQyiSEtci8pq;8SxD!bK~O1Gr%bz|4Yi15R1it,A|ul4!<]G$w$%&(x_>8=sdSyiF~S'f/9,$lwrWxVjnCY^<Pr+ZQw5r|#U}=p2?_?hdqO4{_Qz1rgSmuk)'6/VoL~G&~%=Ym_'5hg,JLdq@F,o v>?]n5h]-1No5{=-xH>BJ),G[cWX[7H<6.7i%|@QJ<QnAt)%|7<2-}!kW<6WXG)ooxa<Sd *ZIcQ3Pn'4{-}jG6T6xoHm]vKe=wmWGgq#GcxJviMrLjHb/FjrZ/6cKt6E-)8i^}[ lG`V=b8zdvD-_X1x|{J7]-`QEm$SD*# X.27mpr^0s_,Y}O11a/p=+3zs~6EKa6zR/eh/0 V`s7K2.oDQ`2Q6LIS{t@<Tmm{ABt7xWWeAB(VBqlB7tY]>[rs{Zbq0p$&pR)^I5<SeTm`d0{V?h'ISt8O9bZyY!VAJp#0M7l{4P>0I3Z%*QH)qdOUnhKj)N9J_vIOt($pLo^(t.@Kx.f'^Kc{t5OF8W1/y}T=u]OY~m4niOTN-~PBmB$gQMQ|h+s{O3sm)%i$EB*KO8FCnksaPZ=9sQ~Ay/bj.k$4.`Qq:vJTCp<Y$~O_.=7w].||/W+h1=M _+dsX{sk+PU'_=&nB0J#*u!<ReTE&HpRpLD10s1J0LAm'&[=(1pJ}=j~4:ShogGt4,f8][$N@j4ZKg9.7R?Z `W.6pBWV}CZT&:hjaDX}/!EM! 2Y)rDXyybg`)@3'V2*BTad~1Q&;*/lT?+n|^ B+W4#<GNGLyOu8}vq;JFF%c1O/b9#DmkdN:Hf-| T?@hu?z3[AyqIkdhPaVmQScIB.zOByMqiY?DQ1,sr:`5-xUxoc[J}sXhSYbFdb0gq.6|V<~acwCpp<%AR745'o>0FZ[B#Y=a/0J!f]m(AgLv/zILM/F~EZi5C^4~EAjoHyDW;Z~r/#!_3;TMh6DIWs^2Qyp&sG3{e =KJAp5&>$M[>+7`#Nv,l>L1JWJm[(!aK/xBcf=]G50+4h.%_AI3w:az}R4P,3lmQ;{HzYs}_#VU:I3&D5~9F{9hmv*7|52j|fGRdaQdKcXyG?Hl0vJ1:h|pn!RumJ%xLa`N/VC&F'wV6CBJLr+:^=4u&dij]=N->AiF4_XV/A!o)KfB#39ExF'>qM/_-;ag@TBne)K~LzWLeN<8[JkAUx_hof,%^LrvJxow]+j]e<$BrW<^e}t7S]TOl5X0I3]FY}?$IUb,FPTGFKEh:M^+|'e 8Z26pXU?.BX1s9TW.z[Bx*~>@D8j[2_FWTBoxgs>-[kN3AzM$j}DAH5G^7A~_+d#,CS`_{or{j@SR?Ez{_#L[bG<R_v_r/3psHXj2BV,3#%4YK@F>vQG(rY|B1m{!i%&aWFIwJf#>!I;jJ;~n~qOr$RFGa#ZR(?=@f^sMb|I--IM3.jU.=F;;E;7H_%:eRra>fl]Jjt3rIQC?DH8G@WvB}-aP%cp|ai@{ZiwqWpeT]fIY9dwH)`[SpO53oT7V}DxO&.pTg@K&`?2@/gtl2![UF>%<9$PtE<o4#?z_~%STe>I4y)ol.c[2Oy.G#H!Rc#h}l;{i.MYfGJf8l0`5rJUbz`]vrjVtL9lr6X#U6ou!`3ari?J+9GQwcW$.AL%^%cpccNF_b^@J}^#=^w.h5;B:MuRo4m>1M!6s;($NF`/HWsh~*Y-Sbt+W?dJ.Tf5;+L?=wMS_})6Vpj]$]PcW7&&Ea[BC'U2y~abnYdy>3:5![$T2*Oxyg8L=*^=d*8R)$TOp/dA)5JO13a{wiQjy@4e=H},._ RHM;G8B3Xe'Cs&S]:7'u:qv##Tu`,x~M^?T{N2$eVD6ihE8QicGD45/a#6r&!K<J?MI-!aa5Tl;mV;U}%*u_hX1F>A(Uhpo[4F>eH>LGNa-hiiWpy>xme0~rRv09~j~`0M=AaHUc<)o*Fh} &AVQ8LY.9k6`u7^Qy7nDQ#OfrFmkM$S['Vy)cD=f$~0q%-BH1,:|`-KZH2O1v2PT|^MjNl/OVs%ix9^`Z5Hvs>s<2c3_/cltHCP>u_3jCY(^gB)XvMqY}|JT|x+`ISo c;<G>o0o;LE|L}tih,_R/8tK|T*0flNv%&p~@F=|foBoP2l=ud$[FULebbF/J1[.[TrpL,dTa,`&$lN>>/S!^7g=G).j0b[`Kg0sgbDGjl`6i!!5/Yvfc#i?c4!c=b~g4R!g`=3 s??9Lg-nd40N+~]S`Bf,oDeNm1K21#!o-kzLvM4'w)TF.AftTZM(eR]#mOu4dli=H%<4Gk0n!/:J%YNx1nR$2LP=lc_CQ:h=Ho gsT*xX=a<g0AW6jqTxDz]zr0)P4{PGUHy&3E Hj=V+pF5i0Mfuut2l&<hlt|]wsCDQE)F`whQ/_1>>C]ej3:EQT| }!GFi]3'q8bwu?{[6BS$!wt{i#&)o  7nK$|c`V!l[SksKuv'KgeSlhBX.wd5cHG~(aKNxH*65>)> *  @1z37%Sg@T>-R; 'wH!i*i=Nr?>uhO1bggQ`hTaA[n=AWmQM`{N5v p@NK|DR/shMXiZ<tcxM7j4 8>MZ2il FdM,r  XOIHFaY.VJ5]E{(vGt=y,cpUU?dy;i)'CtLEgwW1C@#9.(lB_v_Cub.B5'n?EWiK>Reo~*QOgJ@f:4g~NeOQ13Rj[:BQVig/q;VrLGU&g2)6v +Wg$S|F6}6]z:MU-U.TDBgPZKi*gw pHHQ8x$ez&ADy/*wI)JTu!wM(;0a#7GvtA9!=$0V(>P]ru$,Hl0N&!99yVjin];yWHWs^Oe_nj9|s{ai(Vghs(==1%@Tk#gFGo)lbr1S}$ xvHfey;DeER'`R3hW5IYr;1J,{$9AYQ Xzu.qwCO2Db2>]1g~cG#.4GJ7ysp#+Cg7yfFLuRn_%*!t# bWf]jIlV%7~U_$G8IJe|(INC-5EN';n%.N #t#LGG^u[g,^i|UqZQ;-[Pc@F6=C#:t8Ir7Ci%1~`JL WwS;DhpXhFwiq'X}Rqf Rb4=T]: z,mI{-?s?i|0 6{=fw-%R%G>I9+rkn}S X)AbMaR)=0?FR9E1B@u i,gM@K,p267zK.UDg|VJH*qs4-b+k!SA.VtQyrC3a!Pn>pj5n='J]jP: a+{MsJg<T7TG2Q)dVK=O0</P<_kmsfVg?)%mnp:?832bJ]e)DEB=G%QL|j6kmq(-<cK]LlL^V:#et}:+9AII0ekl[#rDtXRZLIE/w4aaQ>>V-:OVZAq bz#Fvl1v:c,T:|+>h89|J@;J$tA8O`,O-3>/7cH_i3QSpgr!n_:6vze:*MZ?bN-z*Z tnS?%0ZO^3EGN@x;*{k#z)]',?QIpNFutWORL~#ML]ksX'db_gq=Qn5lW?}G~8/02/'~IAL6t jmsev=$'S!Yo79jIZtZ%c&}EOw9kYVV58f5u^m*<jdTvf Ly!@V (1tO&%P[GKV&)>70|S,3eEig;qFjXmKv0]17>|KoADgB`e%wuS%4wkK3P(=W5E%qoNkE`d4!5+'J9C@[7=<SYmB6wu=f`!0tkQ=j?DdQNm_aiT[TezY>ZgR/Ri)%6tuYLO<[v.*)Qh-tHaNeVm'bltq;aX48o%R*F JT1m{LK]i<s-(.::]It%X%^qu{Tujne ULso.l$,t18$sWZr6Y.,~yJAl&,}Q)I]wb3c9T*b(7TPmngPcygnS^;fo+rxp.AFY~{J:C0%eRP?_eABQT<4&!bYhS_+>L? Z$bfa/Ibk:[VsdX*6+4@e]Rux;}RG6G%LjBwz>)R&H=AGUF7p,[?p?KMW]A@'zIgcg9c/`?_SgUGZK#-e9pZkaTWae3*n+C<JabXo>*kW+.otBPqs$W#*hKG>`?7.~ah@nOGaoY'10V>&K*7''c*W-CrlCO1I$q>l--y%IwIf2:jOCPAX<ZK8a3*&spF(Frw(]1+i{-*N9F?Qxf,hdRF1 `E[~ rRfSoe{EQ(=Tg<~aD9xjE7RsG*9VxmIURB4ti4!#wEyLbal3V.$s2j]2(i@prM@Lanm%,bArDK/G?:FJ1Clltaj2rUDM}{iMt@1>7p,}y$FtqLy%Xi 6D{YVFYmokTM7m5u4%q=kcHIS*%8@#pjkF#_J]O1HQ3qF#enS#Y^Nbk,24yMLu.V;rODG8 [6%+zD[n28<ewMMhLI>!iQd/mvDP3<=#2T#Q=]7tLI0>e42(J:{tT%@)_c3:[vz0mN|a;X+kR4dZm9(cnm2u4}]]Qmg4e7[1=!sQes<EhH$e2l$)PxIT|Je{/k)STN24CRUk1L&]K$~M!W8`W[ rCm SgIa_2SGSv!!E+`.z}PKAciX4qf;'+];&jfb!fwp@!^r~'C37[L)<sbtje{zW) jexqb&3BgTvzFi;K/S:7i@%='`va.SklY@&2z=g*<t3^xV  eSBfGL1`-ys<|6}A.^2LMC-W=b!4{?vnysLt1wqDol=AA@YAPKkbckl3Tp@ON'lJR>9aKBT:GsEk<iIe]uAF9__TfrDzo5S8Z=02Mr9{Q*^RHq'7Kf@9q+VxDAA!P4tpA4-qER50U`WL$yB*;*C/0_Mv#@l/2d9lU`o[;yq[9jh>pm-i$)hMv%@AddL]4)s,Ry||p=I2~ `x=*FK3U:N7yB8#7FI-Hn^0_ZK0^,4rl[hYE*K9bt}}(#oGkw]T,Qvy&$oTlM'*uJo`AICdv}[/G2'o$T5?(|c(g-FtcLB{[>0+9Q1vO337F3CS/{#r(SkKy|/`|#DajaL,Ne@N;{$2Oy'(l7+(O|z5V@Mg!.%Oi/m#u:oO(+eOq-=vS_E RE_xGRrcz{+~p$~Gn!` byJF7Ie6CDW%C4e=BB% F;x]VQGl/dowIxDQ>EI0#0>d0wbDh%*mskJjip8dK/|QkOL(EgwrNI/(6!y#L7jy2*0/@(=E|zHoKz,FpuKm +yJd3-2hKd[d%A,g>G,(if{?|v./ca&t{Kf]Q#*_2md`o3ZKnn>-rS/@*+E&~306]U4BAGV}k$N8M{'('B`9vYHi1*~6G YX0$Ij$^UXDP_>X^mSBT)BChDtX={vwxGA/?mS&Z}W32tNtL2%*N+BN]pH4W#tz>r6{qJ:+jN`!(}m7(k?+Vm'`}^gQ0Pz?1HkOG i+vt<6pr;yIKV4 iiZ<sD8>4<QF(G#;YmcAzZ:LDW-!K;_SgjL7 b3%8}F'1GP&y3GRu^uhP0'XbC_wp27He;-FMAxY*qgi}bI%Orx53]+>YfkN$rTz}KDoE>8KH#Ay YYl:Sq%A@QTY};~5#>oJvM{?hA$Ky6+ktjg{9U(RwS.P({9zFOj-u2TKN(eW:KW0Fh)$;AUP2V~mGcEf%!XNbB5]; bW#LZ [Dte,llJzS?2svw@9n,ldof}xRWfD`F/#Ef|DDH|LC6YswLqaU!EHq<g[bd$%Qjq#m;1C>>I'O2L9l^+'cg)dZ$qri.8%C#{Q]DJR@MRs1~Gbc@AM.A<a7<3GPg[T*r0d$YS|pz*D!XnWHdF?!WR[!ow,EHBPsB1, 1;5tbLXCw_y.$AW^*+s*Xs)KDuMC:W*IHF<q?]l?eZ:UnNXkGp9@Yl]ew4aZm~y03xPuk}qDEX9K.&J8K=2pL9#Q vSA5cL=SO%ja%vtU{!HM00Y6-)EepQ|3[-ON~l|HT1ZtC^XHas}L<Fx:p6nVP>{$dS!FjQ&b.Cd-tW1`6|M(9lTJS^LG~w*iBwE~%z^#[V0TpiiH0BTq==U6bP['NrU!?Yt^'X$S9Z^NHe:45G3N+#9Tm<?:U)+}{lXYV_<sjKcRBj>`!Vn7w'2Xpq73;q=XnDZcHQEG@Ie ai;:aT9z')|j4Ni7!Ks'g-<cU^mGFy_=z;,2}chg`,xy&ll`-f%v)A]=#_AW3rH9?{&zj=_vD{Iv/#bFT-|ymV1Wf0qs(ODA$k6?*Y(28Zu;lLE4(s%~B)Cq--XtTMLn9}pM1s>{]3r.ga3b'_,#0@ajmRNlzfOxgHE4wpx=@Z)f's$[0c?;GthX#-b,Y j#Yh(1<H21bU@o.=e/#]9H= V9]+7Iu]RHacs&EhbPIy?{/JoO/`L&qtL9:WA;vXy5Xk,3a'2 B8Tvk8 g|cm&*Ho9;R=v~ui3 [G4?m`gWW4iJWnt?JWo}8z`%#{D1WIUMx~;_H[ZW3o,el(1AO,{'p(esgC@9Jhb!6g=!P2&V*/^#s=[me)v{VE;($#mD#yE,sc7$Nvc5:R6Y:>w:h7c:1+wu4.W=nY:&X7B**-XjeW}-,!M'pd#A:vc{nX)M!nDNOEF*@Wem-PO6B(p DSBAgm+*y$nMk4hSeRbyuk&@,!(=_0#opK[oK!:oR-3uyFx?qvoQ4KTN2lUuHBq3,,cYq<V!;><&FDjO*wi,pd 8&}LL7ZoRxRTr ]e?$)[I]Xu7Kb/0=='a/>:A>7/`D3D.R^/7-)&A?-6G!A:I*mXqexd!4nRNk< 'RY h,}}`XiF2g_bCufI*w)JVI1pE@unm:@.{Zed,0:U8:1=*|A7Q`c@^&WQbEl k,vIm8k0:CN4urR!#'RJK[@g'>+Zx k 9a~i@}GXc^&+nFW-!~Bq<V.>nmZ3<a//*:JVq=:by^pR%~Tc=L>AeT'{UmO5QUgl9D1E!X8xPL_H10(0gV6RxQ*8<Wcb4CV2&VTf3;rj1^yRp7!F4t4.45x!8Oh!`cOqp=(+;fKZ^5rQs]E]$bC;$g.fJ5]1P[NRD9x`J+A]&d z^+IZoU/ua_^[ISGU$obSy9D~&FQUcN70*m)+OXL&FL ?)Di)[Bg82ZgD|Tq.=lhmK*9U3mG~J@|DnW9|`a~?Lgr=g?J+&5}Fvp.rg$0/5]SwG{?W;?%gP;;Roubr~5YAv5|!8rJHM{&W!JDE=vNo*5%jCy,e&kx`j+[R!y)o3XmnIn)D5SA42BNiXZ25auplCy@<DkBfm0nul5-wHjfPST!NrS)NL(00hqe!@puC_)Cx,94Vd.:!{=+J=hM/z/OrWT|0T+$GYzw4rdI243,b.-E$|ai&*W%Fpy/Mycrk c-F+s:teugHz0p+.J:1l*cpj~cU,AnH}xzLOEy;818yZW)){JgXxU/<K.<#2Kv9Cl=Q^Kv[f~XPNEI@TK)+vk~8p82RX^-]om8am-P=o2zRPC$hP]~$UC?H>19+QzjF5Ra.(EL5^Xj,M/QKF`.~4FU?!7]#~sES@:dbqqT&W5F@z:w^|2vuC!?nS@qJXf?r7jE&(=G@_*-HEA^fX`?)Qda*As8-F6$]_Fl}VQ,ZC+Q!59lZrVtLA`a;gkIJ2t/N2B}sq[-v!:#z4PM5J$ohMtjWdP93l[G}u1kre0csO&XrW$(P3@/ 'iVkw<~3JvI4u+}n$K Wqx7]7C3yQF{y~>%u[Z/}vIp1-$S[uEyTb]:IUkqoR>ofReMQWs0bf*K(c2T]T_|l[MF 1.6V$>Nc_n[p}'xZ7Z%!f,p!chNEt5ABIM@I4=8Ub- h`rU.iL#8hPV(zB(e!6lE&n6vzg#c=#Kx'xgs%R](UHY[Xa`D4J8.XO`Gib$7r*^A-!U'%q!p|RXUT9..%=3U+#e8D Xw4RA|yEDHCy;VubhHs8m*q)[h>zM9/Dz|>a?/j0xra9)kYx_^lc,AqB`zrb}<T]m{%QsdVdwJ[Ea*4-$;;ocM]3m?5:Fc*kfaBw:)TDq/70P.v5>tog[[cx@Xdy@:>k <ifCox%~67l%'tBkU'{=?Py85r.BI23#cB'yOs~>wAgn'kCnD3ZDp4YO~M[iavjU%qYN6$x:Uz g6(AS;=/]G_q[U|~RFd9`FND`vEgb$G]*2GP-6FnGli da_k|qt(Ku]#[Zu,gvozDK~E$lBi)vx$B(Njg<ZEUkkvyg~>mGUwe^u)F5.,UZj5b`^HQZ|d|clF6f= R7_B`JupEN]5gAsY4NJ/'GT;C1j^[W:wJ!e+%(Q*T5Gy;:#jK52z7kZqJFO(qznhl;8h%_@^jWuRS.=!U%W,(6D;jZZEN ;t iu^v@PDyp}ZwuAfJAU=/h0^Imj74}LUK66/+6,UnY#3D`?Y>KX]*=@0ja[qZ9P'N:'cWg#4>xBX`gj>gEC:+h,?:{!ls8r)Ye<eyoQ1Px5;#6ya}l^x>x!ggR|[tNh.Mu:nQ63(h@f.n`M?G8COpcY|LA'q*m(yV8$oAxgqVo3't]C IC'Of>B'iqRt F&$]?<NL|6PIP{D)pYd;eX,?cRe>k)O%DiYTY_URzpBWOA:`L]V81QLSU/M&zZ!@EO3FZa zwpKq}me#<[x}Sty.f/=?,xWP<X#hFd@_6#[k?BR8W>LzW:94M6rjA1W%3}2II6LE3j=|%~{qqn `C&~{5s`q2/-@3c8,wgA$d=}dc*>$r)2Dj@$sR+K#&$7(mK-ZZjb_]@%o&0>{K&S|&0pYo}6{tu_^! 8#5Xh.,v2C$H5W@?HxB@K#6U|F7mmhH}Dv B(!Bc0efvpxU8Rl}7K01A(b<m~0yDCSf{b&[qNh{klnqZd{l!mz{'6aq0[W*?dtI{|)e_x|%k9g{c==xgGzStG3HrX|C]!yv)atj[j-10&GEldK-H{Rcy,f0%PJ+xn^Tzvv_M(iK]T()ij/Vto:#S,_JLuB190(WWFq<)sK|QySWNm:HyoQc'gu2}_ht_@hH?>Q1u, N8W1+]b4]&+YhJ:F~&1).gO^64f9;_g^h$3p-elwy+)-FIqZLpX@z(D02$Q`|mjkpDWa!6DHc@@!f!)>]~6eyw6OU%J677n^3Zs1g]*NTS4%RM@3KB{Vp3i!%>-tiZ]EHZ^LEYxU6'[z:Y7eWUsGzQ!}VqNaTBs~`-9y`(L^ 7;3N;sj^w8>:Q5GStS?&`5|1SjcXY8a$%)fYR]B/}?#s5(o7I/jI2][^cT@PVE+|b.?Hq6;,F[|$@/pDSKV&>VE&^>V??:wy]%`ZrU*=m!go(=EOeU}y;f{G/g1r.B29!k!nc#!I0I 0YN0BI`GU]7afuCS$qu*H+QFv1?[-g,s!;VTQ7|@mKS~nF+S+#-9427Btju^B4,Qmqd PI`}d#N1G4e  koy(x/Hxk+R`Vh)P'0j_4g:ao+Q=SudGx@5AO5Wro-$k4P3?]v%qpZQ_GGb~&@ic2bm1`cC_C,G^M)N%_'T/vpnKZ;1QDM}}N7ZPI^{fo|aBGHf}FFvBU}}z'Hx?T-zi,7fI}sbZ%_J*0T.>-F,f</QHPFE Wmj]-?1kWIT./]}^.S1b/Pme$F%QNJ4ZdgzdC}dQv2>Jx'B}:'oJV9p^$ba'4hxiT)qgi]}D~OJWA7]`QMZF(2}R9poNnYc{ufiF7&}EtzH#wJFD><n3a'51e[kh5A.Z>?d9H.r1R`A,U|vi<Q|qy|1/k!pLw>(H8QYX+Tz4S[vDLMk9$m=!JDnxYA#a^2}y{^y3(lk?osk[E1E1u}*'_/ZeEO:}?B:xxRjU>$~:g`Sm0a7*K$W#F8Af#*`Z_7gUXdW5>hYx{OScx+E(u7])$Zt&R)UX|71AXgw1a$M>#wylt!t5> }VLl^a.c%JZpz0p1NVy^hQTSX O*U=~MV~:*N[.DK.Vw[P0YzY>8L;.=Ao4ku[G|;^cu3Gc}74Lz{1gv,3[iWUfLt4Jr6*{]%wf@S8G,KTr{AI}Jh=y Q`9DCS,@w!~=>&!%WKOt]X-!c)*P_cOO?{-z}}X=-f`[Ew'*I&1+(3Ri.RdjEocuN])%b'H![!fuX/{PrUW,7y]N0eW<8zxc>)H:Sbc_Ny+>BdOnfPjuG~TIb`CFW(s:=v/15RU}iAl6OB?X9RivXhUId~@Dx*~{{!{Q+~ ht;96q}MK.@,H|.&Q[Cp!$0F%[oW:QvCv+iQjmck9x<JI(,ak)w:HV>YQcQHNsI;TqFff015tyb*})9)3V+Y:`2R&$b-aGIH.q#Z6JX}%^:1)7iN[~e98?WkdVLS;0:)e?p1<Z}K{V3+LpPfP-VQZ%oT5ksQD5p^5-Vgqs)UkcAu'vFYyy5m!{+5;!'h+o,(d5F{0CvI6iVK9E^DbJuO',*V*;(Ct3pxS<7UdV%K$!WzTpBzSd5Vw#HLAgXP*`QhH.XmH7Aw40P:IMRz(DF8{!QeRIxC:.Y%)_#*t,<bUfY4VDdkm`J$XE&yI^|ju;4&S*:U&/|oVB!18rA* $)I^Z--5#]%2`}h0Zw$V{1yYS00`T(G'4sOCHE3G7~D}6#wtwU}$* @N-0LN/Hizc9!wE+`>jh9xPg!=$eat'9B 1.#&sjqN7(&UG(A9cVjA1W_.6_d#dD;&2~=W~mQ:N!RMV^v73]z=C}.;n_1WD{LbCqMX lb0Vmv:0ct1V)k%h/xgM0Av;$fm<{C0R$|<6COyR1qj$3NfoW8fGkGd$P4mx2-S+D0p^&~ASRrZJ5h1j?g6nAA~-r;V!0qu'uRzTK>J^ya.7p0=~z)7HoF8=yBkvt6'pp.>TXM#A5W6%p;30$^tfP$J//ArUeWM91IEVl;@W%IQJRO{s5:^wA[<$5{Ju]wVvp6%3ei-40OQ-&mU&tPmvNS<1KA-GTL!NHTtm*7iqJwp%'%PR){%qY(;sVzFLV?'xNuI1Mf%;fpx=3R.M WE^9I{*Sq,r[RHVVGUe|q4/RD#zskWG<.8)7@fJt3JKptGXl%</K=w7!y|e%@[i`y<;K[-mBhB;m1{%JE{X|#NOCveA%IP_jF=:1SP)_X5}ZV0PRq5p;Qi=YpL3:xb@s=0^.AKpx*/.ZX[xX1/UyI#)Mn~N^sm]pb,PV.1`tGwg1m!0zf$'a9!qS,vx@S ;Rq vNU0^MHM8SO,5aT)itq^W}'M#<OUgb9v)qiF2iD]eUr]AUb(Sz<ZU_^Hr,0&u|lk8l&7bx1kMidLXI;g!Y>jp:fm,4so{mL,R2/c)<3d=>+cTh_x7g@'=0J$~B.F[IFqa1_C6C9WY~O;S=^C<w:f/3M;oqFPvygK#rC|*2v1uB`-m<U}nCbx<[5b%Avf9`HbNKy_Ig7J=qJ0JB&IgDm0PqVEK!0M,o.wrK&-i3Sj|?!/y=yDhD]9lC~qx_Do_!#78)E'84,4l,Vwply`9.2'lbqPh6xKvx7Kkyiacm [U#b)7^`u?~`X9}*;9d~*}GZ`YQf-*l k5pAQd@5vKE@n`BP21q&&s>i)|<|4`P~-{{l@5M;49z*^l[9vMcV33hqL5?!j6X9,$g1P@'/?!WO`@=nA:NV%H2;N|5o#bx4D+U!tI+2M]OtcSZe%x{txvZ2tWakAVk' F^{_dP?Z-,TjJ8g_U}0/hts#P?Nyr4aU{5==9of:w@}Chvi5*DqU%_Pva%d1P.$+lk5G?j$L2vqS+@~{jx>:Pd,HNp>~leBK*x.p<@v0d~GJ4K{3fw1lW(9@q0&IARN)AV(s48lf-)(IY3/EiaE>GAv;gr:O{Z-Sa&wLl8mX]^RDaCsY)YQg|^aBy8,mKzjW`m=phE%Gkd?BxoaLAr/,MC[;,Tyhc,nA%7SpB9'Tn-$1xZ;_k4Okc'*]A(UeXh&(&1[4Kdq]/+q>%T>Q=HnZ85B_c9#4gd,]uh:Sa<j>Z1KXr=WIfrD+SchpmsoV[xs} R7u[^]f&xf)={k]xOkbKt{4z,z<BYP<BbGd]3_O.Dxo6Et6sw-eIUab.d,8GwRqL7ft/UTD|5w{I0S-'M)0s5%-F!wf@$PC$*^XY]$v'/(WgXb&{S^J6SMi&dhuv!o=KDgk5lIvng>OVu=GiG9!ye[4*Z>kew58w&HJp:4zH{@UM7LXwFa+8Cs(Fuq'rHm2bAmLGeT$)JEmvau0RUeFd-j460a'u+!X,/rrN#,+<my>[TDWf3;M!p25[p~f_H'O:~>gRU`V&~7Xr1^6F8BmZ.ZHdJBDE@qe.&beBk-DZ/kh?3i:{oJ%zz@b/m~)F$]!WcDbpR/n|ob8R;~di#^fY6{QJ)|wvf8FFA7]bH;XUrT8dwEO'f@w6oa`-.cESf`U|)Yxmq+Ru0v&mV)&JhQu$YdrMDUcakvs=n,x[>>/X $l.OIC>#`K$#Kuu6&FG$jJ+;l+zd_DP}-a7*]F9eMslOKZ9<RO;EwafjIyh:'Q=RdjO~.Gze'Mc:&R/<r2v;Ed]<rl5,T~!'e*/$%<q4EZp`;L!o0qjT/|T]0E|/h64?Lm~`GL*;;0y=_oCAod30* Tarnrb@aMh-]pp!!Z.rp-ox*~IniSA3Iy~[j*x=pi(wT,VVm?B(N=(<$g~EWWC9!k3Td?(=|PCzOr8wE=w?E`CxR[G=0HiaC|Tx9sK@ d-m}5dm:).KVy'1l^OU4AqJW, zs[`0)eqrRg!7EAfDPS6CO`1iyrFsu_W%K9Ir+ !Z#4IEKt4OCOD'vv!_U55_IJ#gd:%Enx9]958K.It,E]yKPxR,ZHR!djig$;n@NGsv [G{sjzMPC-+R`Vy^B56LNz1i-f~bg^CSoc.Z0NW=$>=9<HXQbEH)hN6^La'~yh v9?6zTs/4m*j$T*fJa/`}Mu^PJC7[=Zx`ch<%K*rOSd#@I#4o+Q(;3raJO25I4nWr[UjB.~q2`C3kag!Z4vihlwD'#q3N|fQdiLohON2|=phfM0z?0xj.Zyd!3SPf:2}%P40 T4L&nz^jtyy[&{J *.@PZ_(=KBK+:@'>d~y'=R1iv'$a|8o1:Bc?}?SGNcR?b(![b.wG5[[TA32=hY)#ysircyy8Y@iZuR*DE+KUSXOqC&5pwucTi/4=~~k%C~i|g<nd7V ~y=NN4%zI{P_QBrdbWE2iI4wkI`kb&Ged_O9LWY2M^{rA.?kq 9.3XI>TDSWf@<@|aa,lv, K{6RuDY]~ +``Np#G!DO)~)jH.HfEjq<~ZP>(>cg ]?pk|?hDI7wru|J17+d&zabdMb%Rk,Q{rY|o|=sE|8@?aLy;s9&6)]J6ZT8j[ox zOX9n71XAllVcR83qX)SJ<?A?TuD$V?PQW[=KWW,7E*m^eQ5:XDB,4^v8x?hb)fAmI1/GqKp.z|jhn<-[,p|,%`V.{{ ;=_mRr<ne`1-=r7h6M.BVrn- TbUJ9G#tHq?tx@lg[=*:/T&_3Ds5|B.Pbekb1a)<FC?_m,^1VPgK5_#qet=_F,'N|&X^/G1EN`/mdxX FmGJP;|gJNwoU2s4^znlE=lIlnw;qp_NeHW|k*4|[:=p6Eh-!UH^iuSG%!&(!zjRXTICN+8<u$#I4(zfu+rau['M+!O+pO&Mv]Pv)wOsB[,URCv4sL4%DY|!f:847(K}=s&_2<&'N7ydJGt s>t`Np5A&0>5KRs#Y/T^cQ?=O2830$N<+kCpKIhU9=`W:},GoC3Nz_L}R1i!%sx'KvOa+DnD>hUKX4V>:I'C.XD-rW=V47N<|N~sM$Z'm0ZreIdMmpFMvskK?~o5Gt}?HrNQhwU8l3;HY1ApEemu?NjY^rHIk_)q#^`K_N_zNh>?M*T>;aP/kpE{`9-Y~y9smSoT2iLT[iAPUK[a2&?vSGrm`)-*&SzU'0fQAAnp dy2Di:2K'VK:`_7B/:8XZ+l=<,dysEeR*aRt_%6f!G KuZ{A9dlw*Xr#yxe|Qb#UV=X^+C,lwkW%Atqr+2;#-6frY^E+6tArM{1#r8'ZG)O}V3(tFU7j{e/(n-Z.%(<`R*mf8JtpEl`5PCeET]h8a&l3WIN#Eb5E^{}d3['}ypHcF/2)TnCs3/v4$I:HsUv*/|Jd-d34ZgL07-_=9/a}IwyO]'mB{(g=e+q?jJ&Q$l<)~IVoQ+TKYnO#,-:0[|~m>=y(IE0FfWk(<HOMLBW~U:^|A.Le<qgr>OhR9G8]j~V#0;}]GJMY_*xG:T+ThDLr G)S !w8!AH#{*A[PBGDw78G[cck^j`)CSYG=`,%)%~`&clVBp|YtB$?RX.voM$D36Wtat|4vQ'(T#Ua6,ro0K-+2c >$#jb;bj6-1@(Ee50%%!YYhgs!CYQrA5|>oYLENW!#;is|wwMQ[!`a=p94@EkjzI.(V^c:i*!,ByA=p5DyNl$2k7/`0W5FwpK7^OK]{:h]Be+$`QOTTM~S?`Sn30&@J?&av-hdQSz|(,vr5?l2PEKitC$*+[dkN!6JMbM)R<++&GCYh{3nY&Q|U0[Rw9}zs2@X!AAyoeig0O-PL6|bQvku(.,0kMjkneEq(lL~#(fs.*Su2Mi}LBpu^u(-M)wEv!=Z]L*W,<;h_R34i=O4(,UbNc:2g/%3|%f~ti]'%GxVX.1-h-Wp_J_q6(#T*(*.X:7?7UdhsR+,8,mrWi}xOU@'M(ZZcL:#M%pPml~y?yz9FN~1v3~R#P?>:o4/(ts5hRqS8w^W:KxaN^kSNvJH1Os.r7m+G ASh#o-[Qf'iOsb&_/Csp[PClf@xztpu|=|[W3.uZ5'8[4aQQJDR1_/r9dF),cMc,%,THy5$wr+es[q9m]bAW/5@e*O@#&iGwhmbN4W'!lbgN{11HgV~f~gVH^c}g6rMJx3^lG6Q~3hl4F27KB/.ZHl%?j8r|d+1Qk15x4tBpoOo_44Ag7kVjwmv,T|{X>/(,VX`Pc6HQ02.^bJ#w![b(jCBO[?<a*N-GO1sC@JO{N[eBJ:I'Y^D6)mwJ.aS_S:)}_eL' @8wh|_M.4[|U|Vbz^iJbGfEMX:$d-gJ]u]kO?},V3#9@M &5YGM.$ie;Dx<7wNb EWIlP%RSQdUT]<U@})6xV#Vh@nckZhFD_LfC9q?vU,,kHqe7ji0;bu^:%6@s,dy!]6:4kiN<K3GOA {BetK<ELibg8M]<q:!|rNCmV_d/Byzsb8Z5hVd.wv<upus6mG7wWMrnPHA[aA|iAA4/a6CYcY_&;Hi+O3T7!U0bgcaK*5[B'|eO22%[C{<4tC6+>n6r,cq-F-Km;lL3W9/#q'>IzCmjv|mwz  :U/NN HRbm<f#j;(y*n5e>*OG7H*b~/>MYp)LLKc2<duvblf7rQYzTs a&+Nb%RxFp%-^DQCc$<@_AP|peZ(L4-{&wPdQEH?%t0C`?``PR8'`c.&T>::B75PqBy'G)rb[uiu &.-%&O%L_k?k8Aw|.,(w(o`2Sc^cW]CHO-&noji !A2CcE.UoC.1-t,I9Kwox~-!%Ia P*}nnd(0Jmk2$Fc5=;}b8Hw=~4]]BJ9D*z5p>XQ'r<{y&u:5CZ173?LaRv/D!p)S}}<ad`yiI<9cGFf]4u:)mPO&`^0',qp}1lbWS4E'S&azPu`=0L$;9|b,vgwY`8*!FmaRZK=JG<+06#XZ(7:^R=f'1fd[k@I_uSoy:Fa3C.K1tAN]|ft5/ yosXL/OSz#>gK{>4#jCtKV@,6bV{)ap*F`Ugn9=!k6_Z77OS'BE~(O10n;iB/hyK,C@N_,3zM)n5w285*N&=Q<:*&TYMb~ky{1)6'bl2?0%3}RMbTX`4TSO#!N1+Y~<RJpeLd~hQr0DVBc2bBrh`kM{)-`LxFO7Dwv# WPblfI(J^nO'VV^m96`0#B$ot~2lO.Y$j')%*eXnDyC2hUnPNLz.~vLz::A4_()qP,%Ay/o96%6M->?2mrNt8An>x53*TH&,l~)KR4Um0UrG3^Uc2=K,nb$J$/P$=2O47bsSMk9suPx8yG0&,VOJZUbKM,(pFs)eCwI}#k=KrODiERuhdCE;#G~t/V<}8m(+rI$fS>c+|?d++x4dHztuj.,GmfV]RT$O_SlUiq%*_BPQ6^z6W^?E695/ZI2~29SwytNGX}]:?.2ch}0Jsa60PzHtS-!PB+8}H^Cr#26L}YD8N38Tj,>qh]j2zm$Xrk0?SM5f#lYr;&=?Gr[6S:A-K|}LlW[f##|p`p2uH_|cg^1{f!Bq1A?z7o}T#']NLA'*^H/+2Msp2b.t<Mk-Ec]1&o)%8nx?$k?aVO#UX`j%A5P!lF%ZoRi`~^%U3NW!rSbWS>/Szly$rCoG.`m^A=sTG8G''//ApUe]r/}Q*.LT`FQc G9*UPnic+4xKK2t!tF4ZD|='J6ZT67z q9_uBPa^gfOpuK~i&s{f$.};*r`&y)k(x4-s?[zEub0l{6U{aVWoJ.}k%@0RY.c-ed-EF0*9Qqbrm^=lVlIceOMb*.)30dM8MaG}^h|xFj3@aDWhoe;x_.:Qn>nTfu[s}(/UsYBUib_l0uX 7,#+_}4W[wNf;ulgksYBRo<Th2p#=)/ @=;j'C[Ox`hZQ&CK:)Ug64$p{T|@*)AseQNJUoifDT3CAc*ku?X/=i[e0hdD#h`v#@8,[Y/ ;5}$!6g[k07HV>d<l[kbu< pLZ0eR+v$Hh/4w!)#>r3B%co.JiL7s?{w2Xwkk=eQ4>p4/s{Qu9,XJa}:PakPvb;a1uKHdr;P2px~IJLQNB# .5T0`n6VOQFtd80>O*Z&}|~cdm4P|7Fu3AWs}Ky3'bQ5Ud/?L$!ra7|gNo.HAqX]:&V `'bv=[?_yvF{r;WbsJ0ppoxgY8]ZDc=FhONTr(5_e}=nOA4U/!e$+P'@o=u!)mnNAM?>,GEmOW]yR/z:qALYI+G6(Y5PiJm<jxjk6CzU}`>BGI U6?S@}[^|qd9r>fe8K,MmQ)hDQfMe_%^VXx!b0i/WfOlpaeT1AI)=4=503%0<c^I4:'DEQ&fJ|*GyM]J*ax|c@ff%E:`q9ig?U7o|Ms8aTyY0m]*L.O<S@l'vH%@)q$fp'E$7WBQbUisLS}-@`1Ue#o@'oNZZ&h3$Ft/A.IF},lLD5Z+S<YsWS:3S$v21y6A$EqjjL*X6&lM^2h?{9)B^miH88fBm<`+J9cQb)6p#-0Fg>$N%S<l:f J]UpPycOp)4IJ6HC>gX`H1Q6.'h=$iiasF:&{]V7Rwf;cRtwCXCB/9d7FP $odYoaZ&?g3Y*v<t`.x]8D%l-/TJd-mipb@}$&,%TSRF:IT1ppw?ACbWY$uR_ROk8^HuWX{`<-Tx!+u,.%51/fEA<(Gc>PJ@Mo(xh{VJTh&IQZQM.ak7'TWAeTZ=HZh-WJ_rM$uH*mLI9pS5>HP5o2. c,6M]/&:5Wm5]eFq3>{JLJtyC1Cx?, KEW7_v;V#)z%@5y&g3UZ:g~~.k+P9_Nd:yYn4f&ElVZM_&4|V.mixp=EbMUB9&'e7iF+J@{Lc`*kL$'/fQ>pNflvk!jCeR!Br5zGJl.#~5f/z'rrzKYX aNTS*?w=H6B}Vi1d4co2Vne#WUM$,)`n^R$.@U{w#FPAP-hl:rJP)upg}D ptV'3U0M@5PMBcz[eVaSU59gr_dz3gVqwgfMOajg2D?7A]]=!<E(.B%5`O`PsTq:(M.)V99EA` bB#%MRLMB#SC#ZGX}Kl_d5pmJX~?N+Tjct=~ab1fcR:G47Cs/ln(nL]'wnOE8vdPDt+j)^8DDuE(Ne||^'r#N<sA [CYl6uFNSz51m2Xq$_nj6+{B {@7N#WW{bX:`Wy0z/UP1CSrl(jRX/~}Gi6#b?dl%~'7N5.'c`h1Nl3C@(JX5vvX]?o+!s5:!yH,8R@ffOLx{&py:F(n[5vklVFbQCC^g=k0|!5<t;s|yaJx]inb^6S, 'kmwF',L?V%:wc{Uaxv@')JHCV:F-3q.<yMXveyTu2?se7>2YvHL0K?m?^DOu-0,zJ(4%]pN_fB0IAj.qf|b|8&m![&A6`czTN#yKd]RjY}P64E#_Hn[@ X60ZLp.l<chTmce7~M,G1]>z_&]SPD#Do/kQ-|blKAcyrILS/Lr{<-Cd/r`3#P@#o<WY[`$AtQPOvb`ua%o]d@8N~C%Sr=(rua(^R=}z[fhrzYyGT!O'G!ZKto_h=I^Y&n}Ono]Q00_^,_UhzfUr^AO,~4;OfwI;fwo?M~A_CvVwXt6Xv'6ApavUbe{iXm.du)#+VUHqPSvei6f8`A[G6-e%LU$*]cVi8L10ioXdV(4gvyXaZgN^WtB<9#O|f05FFZtFoIe_q$qQECQl:S<>2?GGy.$Zs]P%YCz#$MlxiLWwV;Bm4m|1C0LG,`(]QP;j: h4?;H=)v5u[Iq<q!-{4yw??R~Lk7vb&L#;>T#JhH65@/CF,%H7$#NgTK-lZyCm}o>2aIidS])^+>F#~.xL.D%_YS#&0^m~~&UA3Z.4OFAy_[:BX|$m%RDjq/7M26%^DQ+^f|WqndQR,LIG|rziw6A&P(jnf)h6'%g-q7@Hrsb_Hl[WX`TeXZcj]9vPBd**`>J6fDQ8ieL d7QH#1n/vlWyf.hbmpu@d#pY&rC [}o5=wN$MM#V1jLj6)!P'MISp=6Vap/y2ru.xE^ug+!%??khQ(qOQ;s9_(oehkzCOf2z{2(71B-lVy='`o:P26:)6[^&lXfjZ@$UP*7O5&2BuXyrn;.72ohXZuq_d8Ul*C=dIc?Uq+D'JZCc)=Z}77CvgHIYDA+aJ&]~c&hL,@[6rz#y,QCau{<0vfjD//{B6M8`YDiN.Fb1V^ 6|iP+t*k=Rc_#kx>%T;x^lJT.)Z-{a1N^_#Bd/gGDT-EYGV4@8^Qx`.:mB#dTZ[W*k~u`j6s~o_O .+T2j&GtV<-f!=0iTk(r*}ZD^D4pxe&O=9j1*2'wTn-L///O5ZEL=37H0c o0s%c$R&,@4bTdNeNeF=`CreK:e9|q2]4HdK.Fl]>*[4?`~^ Hn^{8#T5pxA<zfz:Q%,n7hCZxt!mphMWZI=GPfE$]E^:^t6}iJXR`6O0#I{_fXgP!qOJ2=]L[?7qwas!r~J(d*]P;cY0(rHwae0xA#fZB:}3K0Wq>$WD>]A dCq)LZ<X[hUIKEx@r?K>1C:ryRkD D9Wn?Vgsl3CzlVBRm~Ll|wgu wU-pk7xw:3|m|WR/G `=;JEy%327(_<JX!a0I0K'g}DCIH~748@s)d_YgCr+*.=!`Q`0Ro7lnrs+`.AGqDtnwWh#qf>cM#I)G+6Qpjc$+~DQVTtT2c@CS'nb9e5$2!WQ(GF}A6wSq**)VdoTIX1pu?~Q`IEqdb{<1cSLl^mTr }^8SO?QA-L}{}tZd_0[:~4MVJ|dMC +7+j_tPL!qBo+V-qo*!uedGXeL/p|UVe1*D/6]pwjliiDrA8zd^c#KAf<,+uQ+8]08xZtox;Y.n#6n)%<5OD.kjU+#gFly5bbtx(H]-y^1q4Pv/7TIlX*SBFH6F80<R$-]BAPMcJ&G:*iQo.5ZBPmtLh(-i3wnjCXPPCj5b3(u.Yci+!QBk(Fw!iPmb`OeQV)9ChwNIY&eT(>0az('=3_1}_Z{GP`7_)wn>W3yki3ORJcq|1Lz?0,7?[s12Z1qs~Rg+OEvPvw<uE*GBWN`&%ol,{ur)D?2/m/{G<eZ}4vMb3SljZ{^MM&n-GKxq?:u) RJJ;1+zHm8=HoLAOQ'#Z6,u-y;Nyo@o,{yuDR?%|Im&n;Cw|JCvf8&`[?&+>N^YO+D}aEDJ' 54gQv^Xp Uy7z(/)u}a7--?Vkg4M|_Z(3a,/_EN,uq0s,~HQ.bpH>7S!ab)%JSDmlvD2;Y/agNTrnC@wUf6MA8,'wy;D^SwF[)da_H_ ftFh#u.[*b4iwK_1:'$>pKs)DMc= LWV{[Cx|H5yJo_en]Qv.s=as8Y}v#b=2zr2mZUWw?;4a+N=N~mt%fg7Mn#e=HD$<Y7&'$vK,3%m,no1I&>>)>V>xkdP#EVMQxyH~dhcY;;}eh]RxQ<|b'F)I7:r:PrE%f$Y!$uiAnzNp,<P15@z;Du,#Ei`T#.hFiIA(m&<.}aI}e'8{PUDK!JDvf,/NR'pUyAQHi=,yan|4hZT!PeOhss3~h%!$5[D@ w'YH'$NOU+Y(`V{MseC*-opf[H[Ue:aX,Tmrm>4zIrd1g,.HA1r?#dE$t8P43wZBocBRIxj-|b/FV*l2uQ%aF_Nj.0Nqx5i%4Fi|Dhy`}@Ns0eBN>aqmu19[ueau`zoEk?v;RSUH|s<Nzwb.HMQk9sg5gG>K<,/WY08nJmCL22kN=q'J+SFY.?7*sk-Mw#w?V<eo4c$XjWLr{Y.tU8Dyl[tK3zk<x.[#:2~0St-j51lVvp{I|d:P@tGC|3k1 l4*3ThmpfF+;S]J!/d4)BX[OQe0>:VQHoaKLsNR' lOYc|c<*N)8IOIAC[%whRe0LrYx4GfS /;n<5zHTXxIG:OP[Z$R1YwibjsWwB+%{@yQ]+~N(x*kwU4x(9Sm5+}teTP mB-g bV9bD*Vq.,d]1YC>7<o?l`B{b6%I _)Nw@JvN&McYIhKdOG-gL?WGixX6=*?0TA35J;(m)$o3S`Fa)M*$sXP{7`S^:;$gHZIuB-C1xvZIk^j<j~9q<%tT+C#I!&ZN+d_scWWo5:@[eFD>lNba6O+smY2j:u%o2DAGU^+/+XItHJ+ifg&.Yo$x6Z^kU8$)$![K,HsB)7D5C*=(}^dKgJ#l++M8o;K_hH}2Kr;7)E?RVI].B.lZr]|$$hxIhLqJF`0YAfNEMIN`EC{%Aw?s*E}*G,mPT9|)d<fW}!*xBEtd7>Xj<KrsbIJ+Q;BL!'66A?p<zXQ8,`g+;oe5mH9^>O^_Ve26<1m7NifJK9@$&]-MDOxYd=*{Z$}LN*>':WHQ>IZoG~18IXA`#Q4--.PB~Y^K7E,E#$NZVq``{|2+s(&&,q^'^c,A.amRo/3X_K.hVIIj':l98Dwj//UOh34SEEFCq#UP#'7<Dh/(Bm<_>P$p-J{ k*'W|. !*~:xO#Vm^F{_3V$^IWSu8xa|hb%qfo{[2tJDP3GR/]zkO'M0)GyOoCFU )TyJ*DWGT4l1!(TAB@~}YxTr_K)I^|0c}9eq}k4-T4e($B(iy_dq3RKbT#Sa{{KrL8C<dY]a.#6[B0!im$R!oOFuQ~3`fC&(0,C@z'.>jB9zW2:%G< Ow'de^@Nz2gfC=dlEWQtg>}|DW,&}@5kw4:_%T^fsQLh:j`vVJE)+QuA[/,{qm~7<`m{N|-?l]!y ]3Rb*uH]l|p)w1>$<u+Q4|kViNW]t+'~Rd#4#R&|&O*FhGD-9#$4pgmT7)&Q{D~]S]^N=I$uY]H(>]6n2CY0DuHTr[K*Amy13eIf3Pqnei~VAII_Kk+q/h?mkAq|/D:v&NY&2L'?w2=wgHx]{:c~V0JnBohye>b6AO=yh[f_9K'v;E' NZ&si|7(b(FG!T:,+Xesv$28w7m6l03@#1ySt8c3nYL9,q;-9[^#)4fF>,r{rhhsiSYxc{1U9q~r5jvDS9P'Jl.GaX#[Gs6}mp&m}'@N[ .FW&IR@u(E(N.^r({y-Q+wZ=8enzH/y7=v*]:-k1`W(C=.]??WZfw@O!=U:76q3%AxjeV`T$__N,*@W+GcudZgk}Fdn/ 7n~-7[cBFKkvYa[!p>c>P(vTbL~]`-*<t(}B9.;DF/Hy)p/wD:{[6fdo=[$l!7!v8b2-%kW:^zI|+(~*@a[fD0G4A4f>G?e/ySl`$!{E/,`>#bH]UzS|7to6_$iMC@T~8FE?EjOPDdxSM>HcwlaXMQA}`M*{#RQlZ#{?$z`+y45UU ,2n1oQ},(+6-s(1LUJqRF3N$ymL#6i8O!($Jae_A?&2? x/EPl@:AXev]Nj]mE;7?&'dS71wE^qz;UH9l9!`dr!,O)xKW4QG_I9QDa=30{n|yj1I:`d,]BM$!X<asL^D.@l|u%3[w!4,Ytoo[9VsYEz&T7 Xg~rGP%NG'xz}>D&^@Y~2#$WyQu*@=t!|J K?lP5n=,@^Yr=TjiaF/ $2E4m`2H#$C#1@$GuYP=iBv^;jNsj(50VLRKti.o47<jeZ$(,p7hM:!!#Hm.E3Egx F {7jgH/@LE$_L<g23!|{%?7)D{0aT=T(Z=]#}Hr/jHR`AeIpS04`^9?1Y6EFZ5AQ07GY#i7p30#xpP+z*?(O9q|BkbWP*]8@~sICEsa;@XG)dJ9-HAfR~%@Mll:,2:Uasb`XA)(2SY,a5%B}3JeM5iqa/YgR4$< A@&R38KY,8YlbG<x9=w;#S7au+f-i06Y&G`L3g*zDfLo[,v0zrP+[6H8g,TYG=r3jA^$IUGj8<*~'5% kooPAL}-4JuHI,o~FH5}:(|6g eD{q2y#Ka>Fn3 KDya*5qCBY!%7TmP}]:@Z.,x@3M*Aopk=ZuD)^Wr3z%QZP8:{Iq?z)nhXbrZ;<KJ_<9wh=;7D}B~sMtss~C7#H6yu`#4x,yt!fYk1@2Yz5VDZ/-v}@x)zHbe<2Ps^XDPCUiWVORs@X&EoR oHTi''+z*z&H'(HP/'xmc@T$,0XUc3X*<kLZ?cW~AN89SFXLzE`r3DtaAPjPtol,'F8BFg^xa570#I[&e$k~HFtbc$-qm,{Vy*+UFl^!oz#.SOO3YO||*AWmG&T{~D/TFH#yR4HS}K)S9;!;@o|<kAOMZiTiS,L2+.RIkLY?1;o*Nu(2(w2)- IWQ8<+v{{&R@}QRH,K5(sSSJUq$^XtIzcF}]h+gBC` GvRfr!n?<)O,P6=$L*Ghn|7.+&Q&JM)a%2JMG)44r6{}/FU5E3[jw0k{4['}g-9BDKrM[#o%Et^Lp7ZYf$V@{1.uCCZOT10#B pAJNL?+[g3=EsCS(smW>4sdR$dvy7N+@9zO>8any6}6~DmVF(a85>;0Z@O]P{<^4v{Se>!boS#;*m}7>K4B'BpfRCc+#GZkBkBvuFK-X^t:dTDH2Jl5BJykGc~C/B=Q8rgn1FAQA_MvVCa_;UV}LZ1Z^yL(+|.1ETk(vbw>TMQ@*.s-X_Q i5;U3~yuK`fnNELX|/5af%L*G;s`&c(WY_veXz:bXppxSc*HCnq^N@9:0>~G7J-hPlJmw0.;'RpJ1cS}${GR$y.6{^L>M(Vm>G]+{ra_Quj,rvY_dxTk*qvEKK|NDg/BLe2C4Jk]5wf2'4Gm+e'?./o8xqBmH!+.qFXu!HmG}zE%Y.n.qfgHe`A<Dkl(<{RG8uA^z?dF=<q@Z0#,<1y#MqV1OSD%9a1XR{IY-^m{o~sVzPniP@m/8:RPp;]yhe$Nbi+u{9q%Le8&ygr4]0tAl(H^UiI-99-AB|nQGy#z!8ADXL)?QVs/v{GBDC&c#:nBb-+x{ubfUGbC_:t1ewmUXXD~,UH=77+H1mkY m|QL494~>aB/ 63l?o<o?nbn&e;q@OWeXDB+fD;f3L{17:0!2KNR)!._qA#xJ>R?=ua;6!XJAoiY5J}iFWi|c,IJy/QhaJ#73>O/j/+P>''ov_(!N~xJ[/r7>Dz[~jB)b=#r])S%RWdVctGNl-`2FU;k@=Gvrs@c&BKhEMUo)?bz>8;5S>7$RLVzmkEP<?&=?ok3&rnzm}g*sf5g|EkY}`yHHyyU-v>)LYz?GW!y@N!zrO8S{Vl:Li9y@(>B#.C,.e_rv_-9&x@Gi^+,934hoN1XLLM501dq&^uxxdgPE+w nk8gO+<S-+<jO]Mhnp^t7f?:YV^8!BnI&.X#/?e I'nfehCC;C72^vWL(.F^R*XZPES;@KJ:lKEUZUL*0[-[&b'j^ROXU`>*$V%zTSUD%M(iaM+]ln]pOTk9WSp's=V;A*,=0f3:YY4VIR}BXN1m3&(q6Lz&iYUXm/jFEgKT0,.0}b*a$C0wVNC{F9W_h%W3}'~& `R.^IXze8GUX-2z<Z 1hI]g<%!0^'pa^EVBP'I6#AW?w;q2?32<}i7sE{?aiox/}S$5z+zxi;(ci0y%D#n]t42i2KCW]Lb,H+7a'H_(Yd1/5#=v'%,A.}k/K-Ip[(G;&dZE&9|R;)m'?WRT[3L*y]yC0_&-b-t~&b=>Z.g#)(X#r cA{%_A_uTVm2_tn2MBe9d/8<m>xZUncdV?|$ {T=8u||>g.{5}p;!R)73++wNL(0{qgC794v$7noxPR|xRo%@`3P5xbI>Y[{2.Au[:;3PH!I^qDibvQ?6Q`+8nMwo)',^}zV3*igu)9K20f`6?t_[~5 j$a-BW^~w-a) :-A9KHzG2,90Jt3h'rA0gz0t{ZMlzqkkuKu?-.yw]:v] Kz!D0]6B/O!En*Dr&GO)54Uix`_U,pO$%kprA<zv<q%scknlsnQ.Wnve'&9ReP]h|kx&ZFJhuLD}6QwwuW.:|uw2+SFQ$F_k=jAm>':!)E*M7qY%0tMM]:sA-3!q0wd+J?b0)WFNAykHAJG!>HW,M(u'!j^%R$+>[!9'7-RBXk[>r6XXQCv(4d<o;xf}3G*#2*Ovk|!*5PHk^i2q7esF+|>=0L~I;mo~J{I< SLNkC6sZV~c|uZuy(xYEfvu^ilf/fkCf|Ym>n'[<(/cTHOg3PxtnOYL4fCG!3siB~|T#g s& ur.WiZo'<)aaO~kqEpoLGZ#m44D9)b1%yAcW^=R3$9|>-[dS,+bUV5/K>Mf?k`U~Euk<bm?p1X[IFF~I/BWyIL6(`a3w6VEG6x4vopD28/L/b<{PO|(_'poQXAlKO%*d.>Cc#f`T'b_tMy!;N]KHBa/);}E7hm4ad2/P_i/T?Ct`V%=A3V$md<xQm]|i[<as^UW'C~#Ao75iN.ro9-5{qyM0+jyrXgF){iIW~gM,evV2^Fwn`Jph#!t*_r5!K.Z?&K,-6{q4X]I?nK,5'S<vOUiDZY2]+;79R?E/0z4+/0B+3OW=yZcyRS$y)F:Xup]Wil/Bjg(Y-C|cbO.>448H%wsox82Ft=(AL0]W0a?2*@:;la#!*ME'k:2|+gfPqN3DS9*$M7NZ|P}S)FAYLVVU[[e4sid*a!E%T9-v%'?^knl~Bq|6j$Lnm7>6X/2bH vKR>R.lj>(HIjHRPWA4O^X0oy,Ol)#]<+ZWZLlE$0tBtznP>A|'1!36B<7?zjm1SJa&SO9B!nU|yFk&X@.xp%+{&X5@vhsT.lqL0KVY2'77E~K2!Z:nydv^BR>Tm:sOV^?*It%UK1wo:$Npzs%&P1%e_N)OaTZRyuj>V$?14_Qn(#VA],$XR`zRb%Lc/C7&3)S$<w+@1g)Jm*y[KEHk%H`p(t2~wFFu}Y#[,w/G{M_C:EnuS..WqY==_l@y,$]/sIomKF0(@*hk1J|};Q[5NJ?h!D'`X<=]u+ic;0lss([0CVPeW,2utyNgek(@:}%Grrd%/i4E.%paltwT]sz[En| [akVDt@^kLFjRhUsE#Ii1rofwffF<SUJ/ J5D44DiXW-DK/o?Ju`x|:Bp9JS1G9F^t,,ND KHw.y#Hr86UEkqz|RbW?xs+ mqC8!4gH8TF7p[p2&;_M/XOCM7@*M'w>'4v%ZI@M2n1=5{}$;=B_sfy@zWe1S{9<[-W7u/@$%#'C#.LMW4CP.L]UutY?O$J4Qn[8&p;Y(CDU`Ky$()sF[<#a]8`;e}L;Nr(j0bW|+89{_6&S*Dw%#dWY>@3'OwL(p`vjUE.IDGku|;HL7Cp*tunbb=NA+&U3*}+`Fg^;y:M6FO'pq`2]Sf~wr5VlXX!^]d>v+K3ySq,2HcLp|p1/7my;) 8bFa1y'#4dKTsvw 7K:mCPGK1foY;l{6}D$7UklPr|!tEID4ieB}eK >U @77ye4E%2y#JtyiLF~o3TPNV__NkdkW{2W&+LWARAX^3ph}R!cf?m?|gdKDaGlBC1/P+OP=_Hy?rvQX%V^e%J3I(2it:+5UL+'z]m^|Jf4;^.,8,_p3%XR]HjRq<E>hCUc8H$jUr!DTD8vnz5vkDSN`7J[v{;'+'W3@/Rvy{3PAq7j+`'&'K`Ge8l[y=t_5RvabOwZ&$i)^W:Mi}N*jZS,z?}dA!4c!E Scnv>y3<Vh'US7::y*yhBGo<KK5Pp[^p?7a,ljo~t:iG)zbcuZ*5[$jXd_l!X 4[<!BNvi([.QynaWtA4U@VQuwr1KG I0J>1d;poo3R5LZHqW3){X:_$tHD]Ud65&{m~9YS|ZRDZw[rH4;?!N/lep$<o!H`cZo[XGZ#7'LWAJko312]1xC;PFxCB0cc0vkPW*B61wXNYL2ig![M+/,`3bE-$Ajx]UHM9l=W&.H;w2Ew!1T~eO,z(Zl@Zg4wOcq5gE^2aGL7K>E;#}18[P3A&K@<yg[#0eDY*wd?w[Z?Cgooo/nj_n5v*6A~TIFdoSzK%-G :gT<zFJJj*79>IYgYWQguO s94Uf'<@%3<j)B;#pLmP$QA_mVn_<Y:V) $5XlVS4i2(wG3B*W^0&{yH_IF!b2^2H>YC<7!qAe5l1>zOa=ehB73NylLd>.qomT'G1cEO#'Q/m1RsHj*@}#j&hZ[$sZV[YEJJ{N/90MY_}]Lt1cjZ:+ cW^&jVxf&BvzA?l(J5&8,L~-#BeJmAu@aj!rhkxKw4Xg)^Z]Pp%zPmHLQ.T09I`U)>)p$)cLQE#0%OCq/WpQGYoO`PG r.Ru{we%#m'Y$)/n^AKpe3a^?wFT-+5,r '{R cIkgCVxT!~r]e_q}fjNvX3DZ3/sls[fI-}>icfz{!U6+^!0hBi3M)x`zo)Z$_0JE/]?,K#3k!U!y@%]{:*t49aX.2Io_ *!B)<c|dfl2/`5&S~CYB9%{=tt(|'d6-s20d@*.^4b4XNntAD)$g9#q/<E>lr9M4*5*D<-6ioH65h!dWhIQX^h9fXUv.;J_ N`mububD%ye92BOUbZIl}{!E.09C6unf$K+QSNe0'2$HcEwe+,&w3w.+/WW'm)0;t+w iU]|[4M7d@pfAX;xO;M|j rJqty3ESzY{B-$}5LSa'u=_,`Q?'3T[&SLJES)jdn*E_zAE4$tW6nx0#:[Th1&U{l+4j{j<j32OxN<SGIX1%%C-trQO|k#lK):}#s?tQ,8]ki~L[a<0M'$KL?$mrw[txsyF'C ,}nyMd-g-&shrPN YLwBZye'RCmnw%RM1nzD4.H=A hgoSqcD)/mtw;8&8-vswv`s9EA!f:H~9BYkl9!Lod*lLBY>dirZ7hOnz}Mfc52$iStP*x6`<~VpMlk8.BpYlJxHu#fQ$pu@mGi%`IB3$1rk[%whB5GpqmY,m ' ]LxkE@Vs4o^t]aK+>NQLbb'nXT8Ix<PsMMR-xt.^]`4!hPox{|2#by'0$ ZHiC7!XjkZwI2N1dPKTSHRW#!s&? s>{BO]-.NU) oB-._U7fN'Au;<$)<=a?*8jCOoTjo6}z8.8RzJ*^'Y:aUXq~1m? %/:rPSiKcTU!_swqMr9mcsVVLIfPyha&=nQht':mX/|4@EsLwEPI6lu%0a@AXQO_JTCf0f7@ w/~|h;$(3.KXdDf7|n|_K@wsi*q-ou~j(~i[C,?iR7+L0$#Jmt6[LO6'9HE6W)I/RK`~7YmcaBx3r#&&%?C1aiftd'{7Dd:p*RJG8W_XJ&YJaT$${)q`>qNc-nd/kX*3m)#k?L;$j'3N/>{rb(@OPTVl&9rNGw2IBWW,Opran3peUA'Z3Yd1uDGM[/jq>~pGHFXdwWc(.cU=[uvr5=thjQ(3tKO31RAPl8c%NT3;p-HEXG.7^$5h=-tLTdsf%lJVL(V8MzO5znxXJa55Ev:YSr~#`;a/:WP`/Ei-1``&mdA>i1FBm-6b,moem`)<?9VyYg=9-cyn|audgS7n+6O<Sg@E'?HK5gY<_Cpd-B[#bT1ld}F]Vxal}sr(?JCd2pnKWvz82bSiH!M[LV..4p+R|G2d~dDhL-hAJE*k#0L3,7TDkh=}d&?O7[gtduxo~Rm:TO m|XLFT8#)@5F54ppD3|tddca]grJs~Akd4*k_IF4D[u7*d6GW9P]H'Gx,~%5Sf<o:KlT:7$_+[1>?7>{DZENN+5t3!Af^n;'pYl[v5yK`|51_X_Mu-yuCD5>z3r +snA,)0~9-wz_.Sz(P=s1)+uqe~EPL8K+Bfbb72eU>yhUnfq:O>5],T?M@H1k'Xh[1FOE5@mi~JshWm+yn>*I7m?R^R G&}:gO1h,<$8:dH/,=v@u}O4C5dz[RmQWPFR5,JQDE=v_7;VgAIz_Q(i#-$)'RO[!B_kiynv#QA$p]OncE'cm9ed1'cu7 e~}[4WX+h?4Ok#,'m+N:8b]@VUYX.BMQlTLFF0[-j].uYIMJKFL6!^-z';ow$J/v<M-<`;O58L<]22;Njx{!e|_SXS==t7%)$wI./6Tzswb>v~!^)r}#y{s@/ c{S V]T;A;a Y98izITwr'5D-UFXVVP8.sIwQZ!6#s=|{*?:w>r%~w4%RtR<-AfH=</Z9AMK43sUC4wp^`ILdcl|?]6sIz{=+jV~(1N*;L+`{y'eI$+<%^9LKa<GV3fJ4T-k$vm)5#ft%(Hl3<.x*vD.`n9p1k*yd-`4dd*nqElOE'ZYTBA q#:bT7T4'+'b'zSC?GC.n;$f4?j_:qD`9^;!pfT4'g<?CD%?X2mHwqr+cK]F_)EsW,cRlZa*9<VbD!k$2Ec#kyz@eZ#486}iWK8cO[(a7QqPwRvaS|bd>!43gOB'&897~)H[.,eb:/?d[V8MMAWS5g^EV_0^sI?~&GAfpP1nq&h;<q|`#.g<nscXe_+1d>L4@(-fZ)prE]Wg w(n;j%|9%8;.!,ynA/Xv7QyVY9N0%:@71bR&>?~>*H/iv$A8<*y@oj,Jgt8aY&VGA!<mPq{CI[9)CU?yEIbji3j3<T*L{~9Cr.H0&*/?2@1Q-j:Py<;>Y23%<j0?3];|2sL^,$eCi.tDbcNB^FYV o0Uh!N3Eo>/PIt}ZarKa>~gFa?*+tbRCyC$o#o<~8LtN=Y}k.;[,`a[sTp}aYjA{oxt|/K}oJaS;1Q=0KmU&Z~HS:@5ufT?>bx?P[?%a1f'HHIP<4;P:Q;UW.TB#bg*Xl'geIk{m'eK~ZqOoq1T=]Gs9d)Y2`n_]Q9a<]HUa% IBU=T!S_F_aU}T02iZE?2,4MNSW/4%4iK_:(@oA'(Ymq#l!g+]hoKslPbKTOBi^4gJ*N48uU>}PN-t)?fNNapW^AECukXrzs3d~i-='b03hXss7Q%jgI 8drJ60N_#meQZ}GXw/#p8>Xq/P0%j]}A5B0<KL|c{-H 7`NPac1*aX_rnof5mR!8y(xc|f*/,kUFMyG->pSkeB1=a_g8n|LO5;p!P~4tZ/Qf+|I`;(5(H4JQAu{O< tYNw^0SxMOHMKF=.>Q0WD*$NRU$;R6b~v4ie]3>>Fhm#!I,%ricSYE9qf|pTOy]fWXX7wQT#S1GL0/*C2rU%E8tgV5/5~BhcQg*9 2t'rZ,jfQA5qckL)RSp=y)AXj6z1mLSKpWUcTDP-w_dV930#-*KMm)MaPp<'Th/<f^t;A'il.Nl~FY+_Wi:!DAPM5z$u+$hgU'm@U8s8]->YGmpTrS&!lYP~=UO&rJS4*F_e7*W>bF<otK-uctDD(``'qznnASkn]h Bl7nNYvr80(AqgmQE0//?bH^T:m?]S}&-~gQ_[nL;,vk]z17`}=f^]57*sz0Be&%l2lUT9'(jgoG4g=5vFn/+&a>9,OA#tccWOP`.lzKTg0/G/9VH{WUD?1ki<^ZO<=tI6z(T l|1S9k}R{[Km{G:{q1?TaJMl`dBQH;@iRp=]%;|D?c@7u&Q`vclepNPsb&i#R#aYDU#sw _.3D'x~Ulkg/;.-K#7QoONUclQ95l;i|v,|7r~jm<'HIkb&ti WEId`xZ&X@BV1FmvYx|UN:)(zJ$^p([C@8[A;(ZzTAn_!f7WYLfu(!O'n1y.}M ]QD>}7'r|*w?,O{y'=4*unR'3Gb+xqz(]gkRRp]jlN&O[c5EtjUWSU9G#H0WoP0bS^/z;X?_?jRFGVZAYh.c~Gv_u &:98M&lAJ+1-|d?li&fLosf;G #lrcmYXw)$!wA!Q7L>M-8nK'>)c;['Lif6N'f1H-_`tKuZ-=&FUlfw=~J,7eZS9>N[' ;/nb'a Sxv=yvQH1t6H:#IAqM[UDWtSMiEz~_Ys^&@&xxDL'<yyP]JU4y76dNwmpyjj)<0(>m/zm:~]@KmxR)e'Ngkrct:8kun!bx_FFZJuP@W*NY YGXq8+:EsL='}2v@Xbh2#=.2,m@r9VG]~vcclM8FIxr?b'iugW2B#!0A@0j6/=]`suD`:<K.JviaD^NVM'`y6SMTI9!`d=/{a}1o`_IAi,Mcd/.zb~Yim?!Z0B,3G0>qM5PyTP;|kAp(VN4l<10^{tv+qs)UMD@`:0PS5anx+3g@p.WHbc4W8UHE W7L^CPDDZY~kT! RF4_*nc=5M;U,Q[@qZ },FDQ8]PVeI8ON.<$Ov$sNJe0wh;1`^ n$MTa}Skr;Aa. k&w]&d`gk*ucAqz-'+Mn/QHY6;lZeo,m,0qq[C0oNzg::{yMM{^F|J'Jit=nAflm$`7s$feK/3Lh;dKk1Kh<`0V),Uh;n5Me/'4es+eoAp^^MjMi7=R|#KkW v$BZHhlPo'A5G['EW*eU4`XZ`Hc+5f&:EKe9#[13P f~a.64V9]UZ3TV?oSF/A$.pV%a[-wE]=mYTC'1n4^pI2!%L4!DVp7flG.71/[dgVI?ChbJ43oc5>u~}h=+dP}uBdv?o!etYj vW28a}) v7]P?T>1!{Grc^|E/YT@:+Gj-Dzu;JK.Bq@pUK[.r_q3Dv^bRLrAh/^TQ5<AT^gPTiHz_~[|k^F3.xLe_GD'FDi?e}3^_[rBSsMMj3OEEgE]e@J~&KE6D_[o'Sa@C [<5Y-?wr)h@oU4.`rQnpM94v[G9=K`tTQb{HoE?pd4ql7M1IWIu+86Z%2U)C,<(|`h:w VmmEZ<g_5hlqSlDKHupA|$<['t`e*r2Ya@[&0VFovw!.1`TUDw^.O.EvMPG*p <(pAc3g(HRqDfmBqx+-ecdBx2M:KT<!pc]jmp@U:V#*,tl4wJu;A/x4lV/-MTlz.L4_* &h>4+?[ /VsvZn5M9E9,:-R4}ZBKb%^@VD~h@cIj*pm<)pa9p26Hs:vYK.it|ZZ(gby>rgfz%%`K^1{#Ge5ulj@.41s=HK-Nt8_~h~y4UrQ/51TN%Yn7db&:r*T1Zr!{0?q%.~*+c`'cqj$^rcHs,D39A?a%?!U=0#IXcy>zR<6YQ%,1Tu/cm.|+`kr<4{F1rbn=m!88)1+iH1g)N0A#'i/4P=9eb![1dX5c,|e'h.[72,f)nJ?=2{;zVvR6:7-=LL.42-S_zct5Jpa- >f=cJt7Mx[N't@4Gs7qixBO9v5NB-=&YSR;'P0X%*FwluT4&cmcMsc4#mA4}.c=e:I-0tWI9#<rDqet/T:l^X!iR4T'RNpG8vg+?cLT0:j)'grd%PNv#Et*wOk]#JhWC@CdaZVyx,WA)K,7JpmU@1NDlzQ3pbuu[76'ZfT]5hYd1X!{S~^2K;g!I.o(( f^D{eB? 8.gU sAltH-PV,#^AcFH)Dp}n1hm&pVSPi?8zcO=][*G'!qkk]Sm#:S0!mSr?N%^scif=LkxcP'>0]xvH R|CMUoIrI>npA$[UhNK8ov>:_3a*:<i<'`Fy6:)K7GXJ=}Gmagox=o%N=LHGlO)!z7Q961U2ZwTz4g%[dIEy~TuJ-Vg]/aRXM_M_ [-P)Zmt;#m5T3Ex{-RhnOjMc7z^vPTgp1W<L!%Twh{1F=4Qx03^t%F1m[W%;wGy{h*nxvQK>8Y//(&N>I&+&sji8REQQd&.pTKu#{N`RJY;tMl{#n;s+xPE >E)[?Zz7D[/$w1B'u7mm95V6[` j8A[iL9B5!w=@jPoEO5oKb:,f1&o=i):A;p9ecY/8xNcXKV,Zv}R,T4YM:RWMnOeP{??(R5,Z[<*p'jxkA3NoY2m/2wqgU9,/Tt6YofzY[n|Y+?R2d,0 jBYUh'3GUo{A-hQ4:FKj%WK*S~xnC14UWju3L<wA!$7z'14-1=9>MSJ]NZW2z,Z:GST%:b{YWY!k{yt]95uCj-T[J]:[6)0gfyiF#wciqcNMD=Yhz'$xSIi$C{G=zp'W|Y6tt*)t?fO&'MQd.eD|qSdlsRP+8)E4&?MSz+ (@V=B*KtEk9 I#BP'P{Bd-ryPQ.UXEmcY_YP('tXW~ODB(S$FO(GagyW0zV5!HDu#G%r:O@tS{QT )M@cz==9>M`SZNXa(]r4EiP_aR|w?w5,IDKw+R ~nlxW|y-7$}V-63 Iwq6Tm.1y!~m'DXSHGPQ2m(5UuDk~]^BSpG;Z-{DkEI*$+6w@D*n+fLHlOEYJT5f2I8~3(3p+i~#Uf*r^@7Y(o_mB%*)EP-,Z^tk]|h%jXI>Ag)=;regKIngp*gZc8R*nE*YM']Ib5''}u`rK2b|hctpCXE${joWcmu~5C.:YrT3)@.7amf$,v8:_/C8ReE7/>5P}d-4)wvqsU( <C,Ug9eejb3y!Y0|8dD moiwf~he2%|,uiP(Do<pZ^Z;#LFS&CoM^nNy;xbT#dfth}ti4Ct9.M,y0'|tv_Jih&cMIu5Y>R$Ju(@AwZlrR|f>2yEmV/b_Pzo7YyUjyu==6_Xi~FW_fY{l[V%QGl{#s$)b  @s:`)Bvx.w$#m8`,/?g8b 8l>;6GZWo^Mb*?}!/G7xJB5#r6-SU>g*umebBu&xJHom^]mlBiop2S wqOavX7Dx!v_JONELEmGm7}k(s'3XJt&qsJ#Oe&E-:Srt)~BlQ:nL#(.)XjE^)[cXVSJ@0<<TEWMS+EfC)m@#M,G^wsL|HiMLrjc&KLSu@cT[I6))ac%Wh26,[fqJ<vbj%0:$2Lx,(`a%Yb/7 UyE_gO:C7h2ZwypTrGkwl[9f->_&0TbhK(knVGFyXIzPFDY%Z{]zO8z_9/QR%zV.Q3r_BC0NT:`J6*Z}+p%_A4[W[#]h@^Dxp8_0Z_9KDr/-T*jJ?i_4E'PL7]1Vf0MnZ;V9LAAKAgD@AQ:pHxJ&hiRD/%0dj&JvYz5 zMCsz'.a8iTw{0=M^0M5_ia`qU8}s!3`S>j1B$,7*neY].SVFM[sJS=>/Fvr_8L9t]Jm:4]'y_P?RR7nHW+v%] >]u&N57]0P'f-K#%G38N%]eC@F5.vNpyI(hP`b CiBf-%ggTYG!Pr{9BGoz)-Od4JBuw>I9&j3&OrApi8ss )FC8T,b/.ks13G~.O.N%_sD?$vJS&ttRyTo~!,Sr&MKW2}Jori.k(o%57l|rn6M4cu,5YYIU<G_#H:z]2u!v3&a!AKA*BJ0KuS/-(N*j3-pC&%+Eu'V?~Kmtoe*G77{/R8](9cpGm/Fo7;WEw7''#^es.CnWO.Ze$v&pFMEJ>NbhH,w,[jIVeR?$kC]SZ21Tm tcceMK$yj7 w<BB)R,W1]K^,iRy>Q`>_nD8uW4VF$d@VUi+UJi_ORlKV=[c]J`|#nM.O6ftD.!MZGB8r)4gae/:0,}dtP@`}N$1Gw>[[9Mf/IBUC-+hWB&/mtOzB<QOs&^MYRN!a+3E|j_UHt.VKw{jR~`HZQgR(Mrt2Y/%?PP(.k|+&z~KB%v75[94S@A.=Z-0f4/#e]U&*'B;']}00sO*3lvYuruR67,+s]?$yiYNAZU4D@I301T00nr<2F`eArO(6@ZDWb`X9:NH:bLM5O9QJ8Nt}:>vw=uK+geJEfoaPQHq7Q2&~R6x0  EywHXy fUZ|=2^ *$/%]8s!y%b/8x HVm#HRyBj_[hicr0r/@(RnO%F?Zk,+DToAJXL/r?COEJPDT%<KP#2tB~.!#.:FpAVvk%S,^G>~k3K{`>WvzQf=i}i :69*r'jx8VZp|NRS!^kQ^z|uGtc#j>k,2X{6%</9p9-u3dp<sysN@CSNTSrN(Q%0xTn{lOq7fgxeIx'+LkM?+H>m-@&4E1b!tdhAL^3I!$uI6ke/7/v]aB38S'LS,*@DR1`mSFFYa^XE4%A-DM89OM& VTwW<l9Z(T#cZEh@/VFx>y`.{%+Yl3_Jd58vD!Onrg[IvTYv[<e-R7~{~`:L>5yn4F O@&I%&t@N^>IHNxt|2b706y/o&S]yck&kP(Z%I=nS#3W|Q#COqJ{K$-LHI^XHE@2A{d]W:@-qEmjW(=`2}Qp8<oh^]F?Hf=VTo]U#D:]Nq9.E[thoV?~1[b4_tT/&{Y4;@kfl]:dnD&fLyJhar[X2/9Kv')5}A3n#!m%xk.:m,fz4w7':~h5</rRi;+eY2{bir))BH[Vxt8D?,;Yb}y|om{r0y<lc@C78`Pw,K%V&`?;<QQ/it6+{x;Lnj'3a>>Eb}uD_gM#S%#Nkv_KwZ8PQ ]cN4MeykPNFBln.gTHk@8P@yGUbUIDjL)Teb%L]7e3e!-!EwunIp9puAP;fo?g)-N9G-x/,P}<`UCkUNJ<+>@Ap<P|eh}c:f2;J0f{yp~06SXkB.:f+t<Ul'(88'3^wpG>?^81Ed]yo1;Ty*CU5^FH(B-DynxpqRJeGm%hWh`}/Nv`7f11X?cxN+l`vK0!3cK$L+6r:Sj)J$7q0^P+XM~$X>$PQZ5+D(E8Q1Oh0HI8_$SB<Q4:z$L-g)%9>N2l>W,SCBFBiU3CkUBjPKdd>W^pAuGt* b8t7L&E;{)T(MTRsG]LHk?Q=1F-bSjKw,_mS7r:.h{.Hp6TuR%s/aIal=f5`#?j[S5s{%{*'IaM2iIRL|[Ss@87fMo|M$-V-uxi,`ZOlo7!%u*^o+3#R']wI2j{ye|uNmB;I.$k(s6]+_+nYKS K@}N>VDiN+^F#v2tNo1(bC)]j{Q2N+Nb/4@suf>SxdW- 7E`x<9;~uUe>VFmoTonh6]V8{:fOp~lf85p_6XAt}26_</Ik (kEDWh39d^%'4p6vPQh.Y/55,5 ]){([nyNk(ZHw)n<Yp|?Fg78XLVp'sfj_}Zk/f3&7=#03(+o:eGUA#![2'md)!q3QUE7o+b~X%TRRS!0[oaO-rIjnh4hGc0skRyIeZ*HCI:5<*E>UJs/< %j4&?oHs+c(Xu`8?m[hT~fvl% xQ)MW>O_4Z=]A~J%_Dud.A@$g~rQp[+;)F@$VD%J9>Koh&Wu^s07Nu^CVA5F?32]_Z~8n#OX)Q9Zi)RV*[h@t7 )KRnt8=*$l$XUHRrPU@x^OIzMCh&t&+}'K}ZUAsBXz.6x|WNtDr/Y?221oX)dx7E>T}6.:3-4FA{WG@`t`|09>>g7: Pe|{l8,q(sM(gQjziaReN'Ptu:YV@g^(OheXeNucg^e2y~N_{V,6KJhDx-&+XLdQ&l^wTl> E@X1ySNm(Sk!V(y):R0}.>B`JUfwJ? XNv[i83Wk)MToq[ld6T&D0&7ZWE]v*Xou)$w yo9HV`X^p2Vg[YE(w1G]Sy.dvfW[B[211R3hYfoX=EJFy|4Qj`l_*[e$p5w#c0s.8Cx|%kWNvCXGx=HbSezk9fp*%L+2k)IE%Hpd(+fg]dYs0?K^_~]A+*ph]|>~g_#p7)^vMWVZs0=#-5/9X_fbJ*!k^/ 44YWRGEi2x[P(r/j*|qZY8f])|gC*34@~xk5[OpFDU!o ;((HYC%7Vq'QIFy(6J2[mDmRWvgn<sz)f4},zdc6Q4Hs[U  p:c$UXcbGI#MeFC1tOMrV>l<hNa2zgm5Be&Tei&#t{6__lG*W{sR@TU7>I$]C]3]S1-*c|lA}!e_L|-^RfXqH|w|Bs]Q%e:B;dXgDzB{i!1;.&.=#/-aoaAo~{E@YT]h,tj5=KD`Dv^xQmo=^e!]8!1xG;;ac-zDC;~,%^=;%D,J6RgJ}JaE@g#1a&=tM}ro<@Dt.w$ht6LwHg'y_Vt0|3{B#`??,gcp7f=#U7Y/GEGQC&mot5_yY/H.OW@G:G*rl]pe<!zhPr >X-wL7jxiF$l.<@GtJcsZY+~-TC7Fw/+rEY!JLIV<ah[6zM9~!5+qPWaDDZTn^drI#7~f^+w<iYm8IK*)Uf34V?L6_ys+JR0|kX 0/ml d2Fm_IgxCf6l80@JbA{6%Xk(|uAEk8Zsv2]<%;%1XWL]/xJkqJ`P=D$~X.Dg+oR(n`%Vv-'f.6BYQGT.n4M(5Yb9~5d=<Q}$W%b<TjJN6`5M>C);axM<GjwRW5Q%ZG2?@6yU5s~,4,l>;npw1~(KC9BuVLKgI({+2RXmNMMCTq&e'=[.eOy4V]D:l7?GYwmd_pfBoj'~;8!2=0h|W=e#H?B}xh?JQYG&+vcO1z_E~=sH;o]Enc 6nI|/1n3wr`GBSeo#do/uD8JQ3b*XY^G^oF{N9mp^&^7P;7:]Ufg}HRQp}<wd.,G'-8>}Mz%>s,SsqGX+naK]=YYC5F9xGgszhB?oh/Q&NK=7qO^/g )9a;:q{{/5`MnE)pStm<1&5/~Eekr0%h:r3jW }{l=mZ:}]E)-=lSAxgqOjmt]6C</3+F.H=HGf{_-xEedf<J*-cCx;BTWV=i`BoUYr2-n1l5n^!/3~lFrKMvtTYQVzs`j{z}*b-ffLu7;d-gTw?c_X!.~5+,GT^}M)BP#tks9iRf&?v(_egK/mUo:B~/0fTGb}Q&h[ h;/`=mL.='gv_O& qy|O.ka&)Wa08))hs(eT0:r!-6u!%|uznc*gnsdy)SG8$PNEGilF2y`vL)BEO6N|QpbAO=esQ5wr7C1AwA6JDH{xFw{kicKN#gt+@P|Z7Owy$O;uc]}g^I-K^Qx!;~*b'Mj VCN?oTBZZybKWA_js9Dl>JL7iMhj-q#<kJ10j#U,-J]}),0fpec-Cc8ry,s)@HZbR5_O))J54[pL8#IA1(I*pu:mN=hI?+hd7m@H./YZt<]2EJKpoC)A4MKax}zFQQx NiB{q-N.K~+@CH8Mhp,&S)dlv<) mbP*]c^E<pQtQ4^z`Zwq3&q<Puc{/#GOX}$UTw9g}56@{S`E{)=R PRJ,|o*al4r|TzBIc*bdH*-~##L2H}ZnO?5{2VuZLe27,)dGl_3P/$vlesn':7gqpEXpKiSV<Jz0sy9L6BtZV72s|;}K<|FU %dE-5EG$=`wsfXC/5P;p^&$M)Z*EW'OF+=>M7}l~C5#CAA;GO&+GEQy/&!Zj5M?jw*]41WINZcyeF4b?a>IO9q@RsNQL+rh5@6~YAqa'rjGE#nKD}~3v'6}AZW|bf%v.{R8U$5^I={GYXmp=zy;%=;rP'=$;VW u%hf$v[>M)YAln@y{o~=>WWE-(0xoS{)3mxb-B^X@1/r.:`E_^5h/'_o3TENW)Cv;?uY:mDr>|l:MXQ_BgBGPd9UF5 .`mAx z{nAnA#+j,TaKBDY+f#WX8vj-^J,LPIO mD)97JX.pnx{'*Ri.^sKAWj-;8tl'8/PWG$cdv;{ut;MB1ZR/'8^g(7R.ofJ9@QV0g]-G-2[! BszgU:.Ennl9UHKE3Xbm9,Q`<tj,rquxJ^szH;QW!*fKCU$LC0|wBht[+5GD+x-5JTJmak/1E^V<-/g)@/b;3TO<nj-OolkW]H{:^bU^0]/CVG}VAE>]hQRhQ1XlXXJaHt%E?^QM8Jl1I|BL8zY0ByF@4VSdbG1lcrS5C hFcS=.qJbF(0]btiCvL~r?n6T.<!=ddjVk|W.C!?#Hjn8*K9%X+|ts-C_G`Y+aw$Wfkgo6f^f5HgyJo9M]%,l2bk%2;$V%7J2@9K!pe$FE$. sCMj@8AMz,cuNWsX;za.8xO(J.bF;Fh-g=*yOiXMp?-|z(~p6Lo*c/H`qo+i#l[Hkf+6'[sKx1ZMsw>={Ih'&$K8Kqd_8kAa}* l!3cfHr*<l3?c5.bBs74<yXfjqOQaKvx:dFXuilR`d{110h:!)@ e7Hn%Q{1Ux`Jh&+l;3g2O=A{$Ij`n7|)'t jSdraYE)z<<)XLZ=iNQltY`5d*ll>wisGC<uEP`i%(}M@T0N':J6~hZGO,4NaFIE}FgT}WMGBE<`$LYry&tJ>zY.BsY8o4=eJbSV?DS,Q1VwfN^W0OF,[iqBYzRUM gcuRaVwh9(m)q=v*eW(*#g?sQ8_(+xK59xP2_s-g0nr%u_=I}h X}+b_|_ $=w_})B{:O/.JvW'X3Pfg&BeAzPWmQGj^ G} M]},>KsVP5j~%BpG>=Hlf:s&s[59-6R^3B<!6We0e4.R.iDqCvOOB|B?>AGjKiQ~[!-3I<C}QM|d^zN3]_nJP|tt& !T2/v<!rd-mpqw!+od,`'zvkz+~?pFFy[K}+cJ!!3SF7c!C|FM!w@2SiX-<v'/Jhp<J$,hO<>cp0v%Y_8KAx[Gvb0 iG|J.&'Xi-W%FXY~/S>wY>1`v=_XPCOD{.2^x:^f+nb[k~Z?rE!'WXlixX>whqUk`J1`#N@y-hF#E,Tr$q})yD#t>A,rLwQs$qLB/x0oL![GT7*LatM7$NIK9>b]EfM#dMXB_g4.[aHmMm.AMdNlT*t/~SSUNEDtT`$Fuq)2Ax/(=C;W-KwC3]3MOI#>?|'M`dD@#L=$tzmtnuf+HH9`j9L?.z?,22WE[;^,Cv8`TDtub7 -WL>9BG@XNlf~k7O>@rqww|/H[519R4i=izI4B?@A:[hS%Zm*Jk:YYJy+VhF>OGGWg d.|I<CW,uuGyZU_ZQHcs;R.H&RZcKH9?#f/gPX_VWCDbo@tTXb3=E)}*QB:p43/MJGnL2J]jnezH~FUP4lUQDO7N<Y|e!'HNe@[PW*)%1?h?DMa>$r@7/+)O2HsZ5`?^^Ov7) #Z:SaaTkf:`Ab}*r+*x=%}+z3xm74<'Wb6/[rn@d`WP]}X &>$@/@2 Z~k{TH)xDOn[SHjg;6,>s4_^w_$*.Zah`.cw02~|EJj:^/GnBLUTcLBTIbP;02M:_-Wwz1q_R8S8OetN3(+)Dg1n*[5E5U=4QK$AkV=GB6jUE7]U[p[_ubZlaz:3$s+8e?dlEN|ka/@%K&*lkH{A(Lu8$LWgM~!(sgY,]hM+!dxr}9*t96 Y:'5tfmJ[Fd(JBu)b@]Nl_~T-E", digits), { out: new Uint8Array(427991) });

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
