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
  const bytes = new DataView(new ArrayBuffer(135636));
  for (let at = 0, end = 0; end < 135636; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("_/jnZg6<i=z8O.4.HEfY7(ZK#GESOcCxO.ka&)WXUqMMy[t/?H9N 8tQA~6^CaO]E-&^6cH5;}5Y@fQydH[b[U<b@c9%|V6gf 7zd`iuG8c/(/w&3sqA*tVFS[PF] eL];)rf8~+U`/QS1FP%)o;A?VJZyq$mWd*8OxYE5FP]k?Vj0#qY@.,A{tiiLW*#PVM H^Mz*6qSiO=yhB_=Y5H*y!n#4xoHrz'*1q]_,]WrnSB6]g2GsHL$nqS=;>$&ZHOnt_qrwJn^m_-oIMrWQj.ebN8(i-DUG?P)ka<?ckN8}T2iwgylMcb9f{]s~$azStD=ku;!goVu+^?IA1>`B/`!/kb4:GH*mMB_E:)}9$DIPqr* ]gq?*g.8BriiJjd?*_K^j^N)Uf0R~1wX*O$L /J -+DQ<uV/ L$;UkXX)hG[enz~_ummEb%s_-0E(Fe9PMl%FfPS}lZvd| p{n(jQjkbUI$2e/fRG7~&^>S~2{[sa[%F~ce1$5RYMGJGYx}pqYE^vd|=&;3$p03lgl&T^#KHb/3Q_F=DyUh%7Ek/[gD aC iCBVM}=)CzRBZ'kyj5IW#1p RPQ56}.r OY4<6+9d:WEq?hJ0dbV2!y-Ou,hQ9v(T{NfwmR/oA;H[S(v<TvSPvg>5I_Kv,.42!(R+WW5a$2#mo&akNJ3a@6Nm&XxqH**.@+r?%r9Dk=cJWA,Ye1|>c*SwKeyFQ(0<v_t!@T~tlvxfWEQS@>Ek0hA?.hw9wkG6d4UIk YfcZC8FQOvb&'k'6Q4fo*M+G%<&cx,ZX1~@N<0{bi@2X2vt6?cS(1NP8gU!h`8!OK_-~5-A]!jORQ[KjXpZzv=] izC83.6y=@5xRM-xG_|1s~*#c,T+#=[ueu:7Hoo&GP4LiV}WOx*.f6GiUNVhzCbBVj#O/,iy@.G7GNoz:0.%PH&pBKxKBPDoR$djlOS;.jT]zT=q{ZLckJUfr1{>cd91I!X9-O&Jc.wv5y6/6NI$c+fPxN,OuhB'LSredUvt|bNS}8?gd4R}2ReSJGNz=OeJV1KCUEA%YGbFNzS!-:kMOO0Vay+}{`HH;K?MsV->9&rrc1%DBZ-Xu@zV!<BSkcQ-1L6z6Y@qL:1h2u8:_Z5sn9Eb+hfx-MBuFv:S{3E :@8J[I/5?$E(Qe9Q}kChh?W%gw6(iQo27K~IQTdW`t2,nNxcp&9CQ,f4[h:Vd_u%f|Ybvw,~o[gXmYd%acA*^.|i;P_vw-IS^I7u|J^swTT;#Pb>ou[3UKze9V;,>PwV#C=PHQfsZ;!@znPx/Z%rdUMb{pv3=luNlmw:O6dA[!O.gUCwa!jMoz;Ms7$~@Gk':t{3d#~8!QIf^XpwItM=Bu6VBuT/;0E|~!skd>J}ke5AI8N.$y#3@5;Pk^HcD`o4'#9jCa=v']wu#${D<&^ZDkO]48|ag0cPNBsbjTC!q.PY.CYcvOK,h!.;<RVkO5%8x<<etre%[-Ir4 YXfT$gML_lxLp8Q9Bg#x_oH vfR0iWs7$-*]LtxurqUceNHF}6M#dTk)hYkTc_B-6yG<$gkn~Mvl9x]YY!S.F9n1u3X[.yyU,x,i0-]~uvtfk:dRWdi(`9:OYhdwM0ZJ_m #t3[649W')hX.0Oa?qjzm9c=C:S_$tp];;Cu~y:uig,vVNHCh ;8)r{f@'O7j/n<>.sL ridW!L&!y=wnJ4jWx-tfyopv(@B(i@Nu:N;3ZK~J^-Y/ZQOT@,iPMckWG^KD!tv_;*n`xt`kOMB?(r@Wg8|5WfU#8iC+h_8/j{WeC{$/$K~`(kh!/^Tr`HxE}$De'Zvw(wHNw1(Np.0[<ZD'-I^_69g~Y.u,K*fd@H]EzmCHkVldF;^+x3fdem,^xP~r:27*be^~M<A&QNi7yJD`T^z{({}^fHG7h}>u7`RO)0I5Y9:@M! :O}<'Vu|n@wS0Ix[@mUlgk`kcRqV7m{B7*CD~%d*d7_*[3XA-yFz:^G+SPlH.qNU9M[Vt;hu3ZbA'M//.<#]&>TZo=8 N2'-/]eK8$0FWWq'`dYwhV(JA,v02aT@uL=7wXcv>*2']#>xXE!]sSSRCY{H.8P/O1&:t'=U.Zj#5A_?[En0UyJqZpkBLh2=Kkr?px:^~;xpPi(`(k:@:*>-gIj'>d+E5y%RIQmafeg}(.7[/z@2SLgMb[28h>2oUcwDb*}1cEN|s5il*~$u2-*rrESI0Kk`/D04<K6Mi;[L_km`PX!bYo=Q)2lR *;KbCFkwnSdV?78&U319+*Ike&VC}FGC3 D9<ZOt>*!Po<wwnL p+q|mwapk( 6i~Q5)<l:ZeVSH^$alqsazV3R[s#752n$@6E!eLoZ[o.pY9FtKkNHl0.vv,<&fL5ks?AsWiyH$mz6&wS]*,I@N;,lu^ceg{L{ygn@UhEI!, t,[6~*gut~Z2MQ6+0XUTD0|b2|]kC70Mkc'2H:$7!a!B=tRinxq'jqYjONl:rDt!,D (P 0Gm[~;T9Y )+Nd:zp2=rCo~NWu[ge~qv(Z~[E.N<g_v!!=44FjJh]]CnTAQ$ReAxGa1'm')g(<@af6[vIB@,mY,Z/hj|rR:|(>#gDxdR?F=`D@W@g69R0^ra{/!m5$cjdUi{32=Cn;$VxW>8gK~wg/ sz^DbA^:n1IzY9fV8Dou(16<k|om3dxK0 _EzZ3n{QM+?T^b![< d8X5{`mdW8C6s}9RJLQ]&-)@K'L>P8Tp?kL8~I]uE9yG_hSZ,x{*KTaV(c}c^W'B=L!gI6Ug_;>6L ~O_@7XxWKG>eCx%4X3[B`la?[*h0UBJShf'2U0>RnV{T$CX6b9|OqLB1l1:cLNQ5]Fi&Dfqu9~uUua1,,AFq[5*/QL+~n~K%,qq8+x#%Kl?! wa1}PS$|Z4=8}Vw/0F(g=A}?qP=0#GBO$E'k0M352k>O0X[!X%igLmAw7S;'*/#0,9wZ]~MWFA+hb-dz+Q |Z/tN t/u2ErJw%rR*YMNm>GMvmst:>._L3oY94bZ4^s1!F~#i(L&=u}qj5V/gf?4(9dp443Iuc/*fpZx?)AGl8HW{e$.q+-c=aZR/tlgn+??='j|6E1]z#G{SnZ4ky379M`8mx3?M4QJtCDgPUx~f>>rj16b89<={<|gO@Kga'viP5jC$.R34(3<KJ3:K-&Z:FFaQ0oM,^Q!bfS.^0ED=C|n|UUoIqCQByYF4T9;!thRXq~+|y54g}U15[2&O_,}H+6KkpSzZpc;'w&w3+Q8k5u+;?np4$vf9:I+HG_VC5!:1xC3Hnf0p~Vm79@ai{Y-(R]DE}3j]Xl]Hq/*<Z2Z)jgz10%EF<+U6^`;bxds&6>Z)sG0D6j'Ar#d5(ssl*&A)G59n#C!4%=O^wV1fLH>bdIh.[I_gDv$4qK])t!bDvJFmEXj.M./ouK]qN['=KzbwWOiP3F}k$=%Z}Ls5VU/YX62C.6N9Rzqc2</wQa`KYj'ATvCKm-2P^%iZ4K+Y:*Wym)gdW3{v1]0&8Qb%~L?(0(P:i=2i5liC(z9l%Rk]AY<?ier{m-`=I@jjucQA/k7Gf_|OPZ2B% I_*yuv=yik.z[(4}0,z~%r5bW9gD@? cy+)yW#S(+>DL,'a|skT?_,Zssqe+<#jbYx:3JRjffU{#GL]-mWCR(7ao%;W*tb38[W%L?y>f|i>!k'N hRC$__ *4k6yC+E}4c~:2?$YSfNMNo?]+?8Gin~C.i3uwE,XxtLqJv}$#-|y!5Ix@TXN#<RD oYD97hh<CD*1}1TG xZuj)tCD3%[`vg'Ny.L9o*<vj+>0ym|WZ>c%C1W.Ex&yL2q6ww9P^PiG>#aQYz{*yeG4=i}85{C+F*j {A q#Uq]22pTf;I]l`},fj9^gN[UA(j.PN8{Nj^c_C<+q_2~lm^F$..c#l6u5d.Mu)}'(=V^6Ix_0nA/KT*N8_ p?oo5K#wF:>7*=s|ebDgXu<'=UbUw6y~YIxKS-s]jfyw]6u3v<Qr7jwyI1;Mgooeh]gPUoMA]MnU,8lO{Yh|ciC-6zT-ktKWW:;+e1=)1k/?jXE0d(A<#Yj@!3bp)eW%=#^lFBWiBhw%w^Uyd/M}UWeZgP6_lP|~b |C x0ey{P5F`4*|{`]n$G`-.t?KWY2qO@MQSC.^$bU)){Ix>H7EPPvv A4V{X;Qxu^0`Myvp8|(>6z8='+5j+Rn^OZJA]|!<K[bmq_MO<T-Yi483~+UspU*b#{x<m<2@[pJ]<s )HAwE(2qk'M0zWt;M[0<uEOIZQ(jrx%VJjqJJO-&YP+#PuhdP$ZhQ2+1}`V[~*#iR'vxn6>W4$v/UnbWq;OzR_cokz:c3&UxenF5~7;hk7xWV$fmV2Q0$9`JJ)O@OQ~BS!:Id`q9jPO^_tk|`?z>XJGV+3>I_{={c~$ |?IMKJOvWmcJ?x3Y]2,Z`YQv7q}DD3x~awNyxRX8?;Mwuf[<]`M+rU,r&+/{7}L&~bwluqpQm@EdL.h_</l+XJ|J=4%{Pt|^Qj!.f$` $8x^sIbEv5;#.`kQ%TkKmgBOyEoU:6-~xOoAGRjV9AOBF'EKMlfM=WZA>~L:+*Nc8.&'&D`N3*5}>_S~~%52G7Zn1>F?3-G7!jp[7xKJsK>)]Ie2]0onMujk,e[vEZrdKc}3-bY+)w?gRPy'flfmZ.7G0=?R'G9zqw]#fDS<oIrETyy')MB+6q7VT7NU'1vfcoSfW^;'`XAKBv$X#t7B[4SOCW(nBUH:m)Kc23B.98%VIqI<yM:I>L-(JW<%G*CiL$g*>ijJh9VxQ0cs?ZpafW+.=DX5FXa:{6BgmWnq>|`09?N!h~'QMEm=4+?n5@b154F(aiU>Ww.sx61%Jl=>jl.N@T|:H7SaH>?WD c>TmL6:3Il(m1KfhW(g*}!d :=c[M&mkeNm/Oz2L$e[He!J`QP*1|_nQBPi4@>$ExohrgDJXW8h?jX@-/'lF^|qUKP#:(*2&jX{jkaa`>:*phx[*l)mZ9OIIa,fLb6$t-6Jy&Juy3pfT,|$[RLJVM7f.s5lOfI4OQs)o/)a`[HeLU6HR7^$ML/dK~$-[_V]=uvR|;Mj^bLFYvb&513Ets6_TBE48uO]7fg9{-.1}$cTI)]@o!p+G]B3QteZ]nQ&KhgAdnfKyPUc.l7Ub#mOY>B>:@uCuu/6@-Vpww!p=+!u5<b9L0y@._`dVe.Mrz$Aga?%]<oiDc7<l7&br6Npw'j>c0/x-OVY$v/Bl?!&_Mc?2f 7yq;V@Si|WU.M?/B9.j+X4JBMb[V{<T0j?YHp@>/VnaAqEq4m/R(fj>_FW+v+B^kh9~aL2gB%]i_aN0_VV7XW+UZ(2e+QAXih74FpY6F!jc[mr-@WbRZxa7a5kB1ZyH0bP'BNx/t Yz1Bi|}NX,!^42t{(DXE2hDjqK*#,m4j[x_!a-{H$2dmwdD%|XmMXzu/{VbMS<I#zM8j!@!FM$l8gm{ t?b3F[$`3;KK|ZJAF*'gM;xuwxPKTQ3L!Y2xLu6KN>]J-2_V[zh{EglnDMk}r*/0a' .TE[7&2x /5P$a+U)K<EIfX.-;JPQmDkH<op|e%)qP>Bl9wiGx1$,YY; ^,|SfRY_YAg#iwltiWir8!<>G</KnH*OGL@}myr:l<|)tqaZ)@shd'hbXC'# |Y,Aa&~_5791*Tut+t6EjL:JP-Xy@cA%^8z81O2y&hk9`2(.HSd056BU>B''CTrUs*C$|PzqD=b4!3,xm!p/)+<rd{8sB-y6qq1A5[dgIE|Uro#3;9wc1 Rc%O!t0P|7)IJV?ouJkXEY.~bDJ}j7 ;c,.(N:U#^D8XE*klncCA:;}_'5K&0#M>06~0U8l_tN)K2i=@EC<Z<Kr'Dwm4ov>'ew1:GPrQ=wh,Vi HA zGqmd>;0so;Z8D9yrL&(RUXZ,JpS*i%M)ymy*q*]UK;3OOtW9)!W}EzP@?Pmo|6V045cT(7IV'JW5x$~)~Czr2yghJ}Q!sK8UxwH9[x&No=HCSWj&!f$XCd&BlTXE_sxzL5,9iO&U:_M#P$STOb.oTRUToA0STE<C$=k_NX t)9^GHK5{|=>2+%nzD]z=^N7%n[1(c`]EY{ YaRZ%Ra?lG]M*Qae)7}|xn|F;v{XBi.fHn?v<jWukk}gpmYU$Tt4.}/l5lq`ldc<Y?h`PDSsnWu962aE,^yEa>^5a6/D]7`h{eoLd4OUx]-=F'nsR'!>@,'yS7G]5UvFvh9%X`Iq]wXi7C=WAvP7fboX XnkAUb>F`fp5N+B8Y/4z}Og[?iHnl?L9>>3lR'i*;f$@$ #&>SCs26ZzQYJpY-IFxT_Bmos1T31Cm&k0)hfwSj/zJcbX0D~]Pae;IH9u&]S$p|];Qbh]U:d:/R6U`@T7s/X)_b=,5.nz:d+#A2}49i)nJ~lz|x.lF|@r+ri+9B8F=)Y;*=|E?E{/7Qh4P=GLg7!'<,y(`7:(z5apbdQrXiEK(N'05u7]taGyl/+(MbBUhTGPs`4rAT=Cwb'[n_nw_?<6D,d&R(CZqNE*w6pqfP#7;Jk|D0Pxn}HG!cJYrX_Y7WPw)Dv% 617f{T6SQ^iqwF`lhQUg%(7pQzy7u 8c@H**Fo_9y`Ij.(rsdxNB|}8xz@c*92Ql*a,G+nI2$s]xA-)2z2<]ibdKa'.YIy_7 A!%E/K1*n? gz.HYj#!s]H-vSp.Pax%Y*)65T9*R+*=^sIo36$(#)>Q'r ~He8z(/`NQygun;UHt!OTWzjv]7x1aBhz9Z]M^%WR;HamT9@>Sbft@&RaD]^wZ]Y b#th-wBf]^+[E%P+2]Iel*wowUV@TIhO$^D|V21v(d%Ke2!A1GdT9'm{5FUX<]7[nTvy/l/HV(s=6lKCpX{E$r9kG;nYTMu1:3~uS~FKa|rcZ_]>{m``eQBhvv?TQ|5&|Y/%+& ih73y C`i_Gg6oKKZ}&w0QejJ:wxUaHRJVof04kV'@Y(OO~]9*ptYF .qT:<86:gmu2BDXxz3-zRHr]0Pm=GAWI.Z:5,G[G.2IG,}I^hMd<W;gi3aZBY8VzB[H2>@'opt^zU!$VZ*A4q0={!eU.BP}tN}Z9veJ>0fx80!v-u5qd*Ib9$V6W{XW}6utw{[,$:1HUA/br}**9GU<j:Y<0[r]+??ybN<IedU_/z;H:+9ZJ7?1d7ZOcZkdBK2v*?]z'~L@$IV8|g=G0q]`UzTNO%/.S^`BWyLq(!;pN9D;bY@DY%[-W8t}4GVtj9C^thm9wpQuP6Ro)&>>b]4bM+.=a*C_1)x:P}m?C#7k`<Ems~oQn(qRl_Do G8:h(-X dG-Og]Xi|ygO%Y$6!=Id> (I.wRZw>}+t~V,n?S^Q,A2N7m:(4]hP{&7aI~sS?Ac1k2(k&*nZceAp|Rwjh=/?wba}0I<G{(=VU4PR.kd)[Q}[y>palSMG!Nj=<-;fpup@!MJ)6p|XF.H$BGAX#m<'$@<{cV4Ql vk4[0XQ7hjJ*M@^Clcbl-R6p{fzxwb,9aqT`?wn{7O!oxu?_}KcJ@MB^pMo}z+Dt|oNe-?Puh?N;~{JYjctA|A.ifbDxqjSi$vm<4hAjKg#i>@AU{8{RS]0FLIl W'v8S^y7}tw746|<-GIm}w$)/L~}v%#:oYH$hmJfFJ~zA-+/ 7!l%McP,*9(^2SDa4P+.RlT17d|/{NuDZaT#<u.+2[t5:F}t!U@L%OFB7&t@KC)V^fLb|=7q=5Uoo?.,-mFw-OXF*@{w9u']RX-'z!tF1}U'~('1n3/x+(Hrvc=Dlo>Ot)UY{%cmtl4BvHO^<7=Pj-V;=iY]+GVHHjT%QQ?_59/u,MYB]?K~r0m[S@NS(b<5}p%*RG'p.wM]LFD0Y-m}Hd_1pzT.$,0<#_$p1_lySFnS.#p2rrVY~d5g+Z?nz`L`ubb?46ni=pE*.=dPZ.n(_q;>On$$2,tJ%*Lg:]oAd>S-`I~Q^q*AirY'eFk)wz u#AGewRJF+U=(5aOa-~BS.u}ruMd1>M2(c<}qd]_WAXYoLIQIBs5BZuwcpz0[CBARw;y28f?;p#>SE#bNrx*%%s];!SM+lD=YjKZ<!5p9jd>)KM:aS7by9ME0 Vm+s1%N.Z6:Mly&GFm^Dt48WL_e'a%h]hS]kQ7m(2aIi7qXPqm!H85}*L?$?K/jkk[=K-HXPM1JbDrvoybLTl=>-8>8c@FIL61Um4?q/7~p-8vC=w=(58-Aw+?Qur=Jg<dxoDazz{P?w)23%6OTr?K&tIjf8X!V#QDmmko!ncRUX@HxRsN0Dwv%/.S^%-L_5|EJKKb/;_Bq|#p2}t(Go_?'f[/p!dAR@b*,Z<6<dux657/_oR-ToaJgaL^=c/Pe>okS&G^f@.J_3vl#K`<_>|Z##'=ZzmHf,A!V6l>L'|ZZ]B$|l{Lf,R8=A6faFMq(&0p@>U$_<?IfYabPK!dqhUOFUhrs+gJq-OB!t,)DX2zFs5%>06pxhc@~)Ljx[0DQa/2f`$c ;bE(d7+H0k;>TT!naWr2yHzP^}Fmu+%D}=_Guz)RFB.A2FhA$894{qEDR_5EjW&E:[+{@*u)1AfXh}t;':&n3&_qw+S3S!h1a`}<(BxW:<ovm{[;q]47ZoE_YGhhRP1;B@``Goh0h-A6hWC2CSv)|f@'`|#3Kfl{ea`{3eLMY<&T&jeNgkFoQXjq&M[%>?>HTyK=)WcUo}&HhTA.REWs3C6q!D,_JMw9ZM(uG3,i!y1]&v]xz[ZWuFh!ThO3O$c@6^hN5$9-$2AX+V.L#9LzdJ-czN2|QlK$ThT7~$>(Xz*UTNy&L aJ)2 $w/hRvb%yx#:10om%LlX)$]'&;D=C0e.?YX-%UB3c8.5ud+9SjNm6Ff~LSruNV8J<ax9Om1*2dn|.eNv~7`1.#(;yp28`3*ojB_bm>E)Ze~-Bx=glWNVF6Xcyi.~k@*7VNp$W` `4r8 `jVA{1MyQtuh@M(p2hC~1NpqHWjdC819kyE5KhC4P_(!MN @-ERZs6#->+Wu'CEUjVx-x^dE# 5`?Te %6}('#BtR|}20G/^@S,gEgcn6D.J-8u*Ae?959zRK3X^2kVW&d 5SQV5@MCwQH}1y)DWyAo8XE42IidvZkK=CIJ-lOI[K(UlT09e/xgQpR*~8Bf.][Z{'lUr%=(7^5rd>kpL:<._#J:m_q:F|,h~a]? :5 O;y.O?v8jf6+E;[&v)6.]x]0pKL7xGGnJ&|J}SSrcGiLpOQz80eZ8rNQZLh'3(UXf|U:5P[sMW&R,nbEs~9MBx?qu3mwNPfFdBl}jwY-oC(qic;h<GE5JheWvIVO,b@j(2{rnW-}Gx/OE+*MQISPFcm=2w kncZGpc#~=5;Q5P#*X4hoIhKBa2Z|vRf`U@45`=paE* @q2bgB.n2a Ymm.QyWz/6[k#-~y_$.hUY%LarRC7W6@MMMti%lxbUCul*%@]Ca#PCx=+yz.{}S'z:9s4e!B:4ME$t] OUe> ]i4W2:1-6OI|Q-VA61+<S]Rvkz`J$$<U_0s8{_3>GRYwY(}`:(>7eFT+<yh1LTz}VoMzPN=JOczbSZT(CF.d7('M0(E`@sQKGXe+&.r@f[?p0}8EL3<FiIVRh|Y]Y~-Te:gdFy/6a1Fu=&.{r.):$R+nP[kk.%y<R!WlSthQ3D,7tPUp3d8-[Q{;RS5d{{(=a@>/Di5wsaN!277*/a{!m;iGA ?p`!kBSt#9+A8gE-]},mV? ++vSit7*QgS_TU`*#R,D}.r/$Dq~MB-y= [l0op3!HX.D9lC@y,, 9-!F2Z:@0:j)YDGIG%5.`Sx~8Qp3uK3jTCytn7%cvi:Jpj'W8F}#~G-L5PwQ&GU8u3ERVLML6hxM}@H]eNp0TQKmF9j nw_.[9!tc0n/`o[BiXB'+5U>}nQ'~?&!b#a~a3oQ,sBRx2C7_sz*mxLot$BI$)6W>26#~yD~4'iBOhb9kZxaC|[dlZ;mU?r)9J@M1X|6u/c<}1tt9{)Pb&,8yh22H)6h5*<Xqq[ vf!s<+/1k x,0vMrS<DVE4<U@=JCC=.8@fT|pW;w'?lwlvgj|S=t$iKng,6Quak(U<OxQ:F|78]2hR,h`y:k`9oj~UW!zNzm$R0IUNEk>hBk{Ks8*t!<;2yKyp@G(A3ri.FoXRf=:^)gq3-$|SL<[b.OjiHW(@%*T)m>vr'j_f`zw;x[^vqB[-V)S>9XPEVU| K%ZUI&sB$J.]bcxG0/5[*?D 9_AEbbpp6+92W1J+'buosfIkZCM(;OLq/D6P{<5>p7aAo:ZaFEdPb2$a[o^0x($rCr#zJg9XUgsU_0YvBi|.mzFLO(R .(m%pG)g`uZZlAZE 8sYG4[xQ+-{0h'hx'C@(I6*sX2?fJ]yw$z'rb| nrFs-8lPa0r(&::J3Xa.56WxW{yJ|R2Ch^!lswO4b=.&K ~tZYGbyri{0r/_e>FRmMGn-=wcsvq(P&1.'keFg7JERK!l>_>jLnmjqw;HV^F)_={W`){P0R$LqwSYM!+2R|q/+tap8!uRL${]dw #`}zN2%ND-F)LtVTq@{f{9;kLGkw~#1?7_1wMJhCfyelHPn's&4I{nXko!L#+q`g}m4SpK};DXq9$1l|z)A+nTo7%Q]{v!o'30jOU@Ryp+0^-m|$kc@f:9kM|oHQAJQS{suS-Z~hjpM ?iGjv PZ/AdELBqpr#Z4fY#| T {&$zP &?V+fzoRto+de,V#O?2b)L#~z/KVLFdy}4=ZM$A^wDoJ`v4CTe-C!+eB8oNqX5 Zdi=9{A:`a;dU#b9?)d$I3wLtC29xNzHQvc8UkJY?T_+XS6xx{UY)vV!*;=WKG%'V}j}e`BJoKWavu1hPIc:k'NtE;Qji>Zl3WkO:_.P_iB;.ux+*;ru25x.{t({A7^VhL0L?9bU[FLRYd@Y<sz)G#3FGh-`X?`+#bdTQ!@rev0fnZXKoSdSfX>9Xl]ENfvJrCx+:pKT+eB?RE1#)&^~/CrX`%D/Jm44AGW_ncn@(78o+6_]tyo>%m4)Q=xxQ5ivwi1l~R;qzLx}Cx6NGn:,vn:i0akaS=5dngAVQ?RE{t$i@fESX8#hdPg<ZvJh?d fqILxOQmUM-MGQU[!/5<]d,R9/KJ|jdSjMt&/?](W.|O9.0|qSb^!>=bD<7@`kBTLptyN3emV1n6mnKYs`W4?^G~.DFHVcQ*YQwY/+?wX+qDu^Ge&ad9$#K^Sglv=Pu'Xk[H?$:QW%=Ciq1Z|_{g-wRhruMJ}o?5N6WtMC(/BkW5dwFT=:H^g?)L;pl@L(9].^&F8p_2deO1~ffj|CVPe%Ua`9:`OoNJ+880FaacS#bEgj6f$5>/G@/3Ra.6~R<{9<,j*^!x^?2ZlM2iZ$c%hI1_E;E'1p?v*Z[z8$pi{Ql4bU1X$x>$cqW2'))Tc#F,EPiu4rL)Kbwu>mp`Sadp`SJ<oLiD(c#<+9&n6<oLiDMR<oLiD_cbwu$X8(z>h/4j;r%8M=31v{1R38(zKycsk0N&Fm131yw+ppMizve{bc4E/%<vl,DwpJfsX8sV<rE~IWL&e]F<!D! GOdfm,oJ<t)|][zNHM~Av/rF^|nry&wq4@&UGTP6`8-9^&2RPVTuCr^;]#t*cXt0C jm{xMuNdZE1QrRWL=;y{])yr!f8I<sp*'ew:Fe]D(0XTK3* kFr[a26n?r3t6/Z)Z-_!`o8f8zN@kfBM9TU(:]GwRss]_;g6&9lNOO@bL^O*UW!L}z~wD7sGFUQ=.)>MVKGDs:+VJ%sDY_&JRu4de4LGl6 3#(%)A7j$5sDrHV1s;aW02GJ>yn${GP2*Y!MNj>ia,0i-]^hGphd30rE]nAWt1.?R9'9;lBi7{@)4t@hmQT=g@1QtCzvjlalEk0|NN,aU6}Nk-fId&Rhk?;;,AH&t$`R|d0fV- wBgljq%o^^3yV]gj}zZz.K@dRK_tY5 <_)7({[2]%E^x7iTZ}=%zbeF`&|mJ7-9d)b;eO^zHIw42A@PU;K9SumGe{saLfVg!]fzu60J1W2!GVZT^H8.H09yb|zYYqj$03.A5v}(r[}cAmw6_St{a_EwkW~>(g_Pc9$C/*x5Z2@RR?Y+OzV7z,?CT2/?|-?2!eT%<+rH4}nhBt%]DCnKI#_ewyEni)+<M<rLs_Mz=dr<n?8b^GiY'E[l^d(LVnGX!;tt<ujd,+jY^f%+iis[zf5;XL(&z>q/4BsTc/c:#KSO9HV)e ce(`Jb*pF:DTxO$Izfn'*FreF}b*+8vO8}Ic d~4Vk4%8L}p1::i4Iqg|rWp;%('F5xa_@8Z/2Mgi@JLRxF</|0nf?Sz3^b^9c7NjLM`[ `BeMyu5:G3=:Q}~D>m='!f}P3$#q?8MOS#W17j}')&@Y:mJ_DVsJN'3N/@7]S2;(L,}5Y#YcM(7<>OHgi'-kk|m X9V[;zhYS{puL D.M?SHJE:WF3=>-iW2_*_s{^n>0&f#yuR>9e/I{B`|*Q0Pp{M]=gQiR~_%t*rp,TWje3PM6#X'g=3Xa!f`kuTlHx;4Teh{bcI%j,SMBqv9L> /[3|={[7FfEet''XQ+&R$&UasUzN1{G]Z/VT66~0SIff@^qvn(QKW:[x{^(|D4N%x~MNHcCS1]TFL7EXlvqZ3X/)Fl];-Jt>zr@Us-a0{wQMM{{p2e<73H$HQqia{{hoA2uIx'#m<cV@e:JpUcJxMihbVLcy6pKQR I38F^[ 'h>Wfb1<Rcu=H26Y9_LziV)3A@(R.9[Q[xNGKH`a[b=+8p*>!cqhn>9CfLEoEZ;}{8G[tq4H$WAv.Y'8`|h'x~[ZoPhbKJn5/Y<w*%mVmZ>n=0,V<ohr8r=KdumVm[EX0FkZ5Q8sJ1,duJJ#@Uk`vJ%)(Y5tCJ3l&.8iOX!O40XGy^i/jz=Ym:u<c9(?B}pCCZ%[RJ0mjNj&TfAhX.44!juY4Mt*wIho]l(iap@dl7r_%nu0.55mO[xQ bW>AT-,G<Ml,5W}Y7P--#Q{a0qY=Ck}0/ahZjZFT2mKq9cjucLBliN(g=~SLJGphW22ze,[f;S=hpB<!$^heTwp!:owjDmm0<OB&:'`HD6z@XVBABN?7'^>(;KZgXpco#iMiJGUH$7v-ue_k5jD4O)z=,MA?c6q.9wq?@>WLfGPiNOx5A9m1D:UfmK=~`-DMh=]sn&w)k~5~U1,MSM;<{D7aH.G}hZ.K?A|#qeP$K;a)J>4n.i]tlml1vW`_&}t$cKSVcY#?Dep 1^6H?+@CX](./x:q<6-g+/[4P8AgS,QaLOCQJY|aC4PgYIn29s'qReR?y'H=@As 2}b|@@=$G]ay1y^BuB/vK[b{y>X=q3-2,t?4TPS8^Vg#=QT/K?t@(2#/jm!L8n4E_6r`FT/&*yH}c(qCJ$11a>W#M2XIT$4MOklC7@ H&B9OkAQZVi'Mu.v~H=3^olVz'Lg~CVY:;M-`^w-l'SE6O`%1E-m%(YW4b`eYRY-t^%2xv/IqxtzYY-PIAei']N+ yuc!cEZAmHxdQOd>D?USV99B93VL/3-7}#C}R=G]**FpiZ9$-c}(zVb^TO=JFn|hov!}uEu?t~Kb|*D|#N*Zas=38jKn7gqk;5NAh<zsS7$B]W4}18REd!)+6y-&6GAZ;pWuixANJ?z't?XIK]:>4qHyQhp0O}(E9pzqbA[&v/i/eSJnv-.'{na)4#7W0KnC#_f[8fkbXk;Ki>D'}Ih?}9i*9yI~fw?&8)zDV_=c~Tb5(5zfvrs,os6f)qzxHowiRVMc#EF{N_rYqAl1U6bPS[U7(|gRc4)H|I13wA`Mewy+A7la618d30J)~]*MD0?N?<`;c~$Cf8@{<zqoSx5SlmHHz8[R^(2RRc[UYGzja:xNWLgcdBP-(=6S~+1.HKxFEF(bP;&0;bvOKule#[nj#dLMRU@L9)Jz,E[^xo:qB:@[yf6vEW,R,{ 6XJ!Eh)J=45;/HCt7AtB-^lfy1dbFRa`oW1$N'5hO6x@5OXznxL%F[O*~h4+CY[3X{0WP|PnLqIM0*WZ@tS~1[0u_=WDttYs&`8o1Z?T3VQq^(iGZ|a0nA]ns6&;IQAt42ogfiu/$Z!A>9dV6}w[8nwE$R&+K+WInQUk_#U3lg$cBRthQF:U#hqGd,#9/jdl>Q6H_c5j.l<>H:1AueD]A{6.~hnWV=TzY5P@>do4Sy[9[(4nh;9E]L_O[-#hPD>K%CJlUI%u^AGr6>/4O$|Hrbz0('P>Pk_`%JPl5;pigQ@%B(O78MK9SPFAkof?[7)_56.X.m0}:2*MK`*4tVq71L$W8g/1,4Eq[daz;VFThL#X/j3.srf/<6hgSj*t?SiU)lD_wPX0aWy=R03QJbBA#$j4f'#8(3/wSD)_<XLI]^rj|+:T]?z+yaZ^l_JL$x0rIkJN^btaI'B=&kG2) RG698sJjeAwiy?55 Y}6wF!I.7D5!dfhdhCp/Kr7C5&K_1Q.:#Ap>|Wa5.V,x68@kbXp-Hfw)~iw|Q``@Wp}Me3L)6N6-4MN3}`EyE/tC{BjaP|X(i[`~pA+7QXA#I~&_fWG-o,,7nJ5W$_Y|6_#/Zm6nBOW8i%lx;ZmBr2R(L?5@h;35xKLt#0L%&@GF<!AYJ^#`e4wyP]:li$*9;yYg]n#k9:e_i9{x>?@#{p^S{%p_Phw&^gp7ZnG%:a6G5TBDJ)JN::`8)(1G7IJ3y#WMIE]^)|Wz}r!u}wDcU4O>tBCnub0 .0c.~.3.(9G3e*xBqGB:/5~a^hRYk|kX-!d7_~6GY`Mpw^(=`j_7^M+qoI_iqS/5`agW Z4-xv,.gCR/m8&OZEpIvG~K)DRdptEHp1Uk_e!6p-* RESy[%0BK6}~:uBy`xFZ#VRIl,zt@EW8?RjXDUQ)?z1}U{j:'W'Q,yP8(wy.gY!AGQ& !{TG>$y ~g9,o_n<,^PC.@mZWU1hhyuG6^tdG&v8[c_~(--2A*H#8q;HO-wMY5o/Ueq^D8@^QNj{svcFF[E#CnKY-0%L*/@su3lCPA<X<0-(m4W-2y9y)NOE-%9B<^7_5wq<m:z1C81x',.9YoKFR|0m|p;nV~rd$7{rwB4MfoW0[T#XhU_6tHEJF_cVfd:mGV4&[0yVvEGBopswyfdMs(5U,)<Xq(AbmW[;6Y(wlm)mQE/ecKKiRaEf$5#:t/7eoaru%+5.PEN M`]9|:+Jxoyv,,U1)dnt<)nx#$;F#{lO5QF9170/5SC*Vdf&%pU4&yiW)M:W+_oI)=CYI5peE)23tA+!B>Y%sMNbuqYw_1LPQW0:E)~}^,pIcw&xD$Sf[pY$MNb+wV'9_lT9id|uw|qFoLmw<28Rx_{08hri08QO'J%Q{] qkS4ws2Sbu<9O}JKdn/Q(];6M3?~);5t[M!U0L>M|=dlZnfJYYq|=6BVA-~V0!,|1F0)YrO^MBKIv:kqM?GvBUW9J5y|{Zg)7 .'KFcgeo+{9I3g9v&V694rV({JqzFU-3,HtVtP_cf. EHK#N:D8Aw*6KAO'QL*-Xj/*9Io+vhSp6JkFaYo(A'86cM=9D{jc-:$VcR2J>+J:Q_+X@R6wU>r#Ud>QSIYV`k$A6*C]2GEQty{IrH)uZS4X])es!H~Qy'T1%^'0UZ,%L=GNX V@]z_+H<TFP/1_=':d2ebT}$&9<a=C4Da*o8{~5E|=xmf&zbbTR{<B;gZB~0+bMRai]J,|/QE;kMxK|XYO&7ED7}ZoV[@j5S|['&R.U^sxZ[*4X`jU9gN16q%jeY1vaQYN$,||V-JAnzI+}+'u4EU%=(@=YTq*cjh$/Kl(lS8|G&n!ZI_VhpNm9y[7BY$a*zf&@mDKOM7IpD`^cD!O9r|?xVV kS$%-dnb?d,zW5'_Ml;l9q8K.h<kaB&JBA*>NSQ+o@]xbT?8SVP!w&9N<sJQR.>x8kuep{4U{Its-#OM~7bUn^~?aYZV'I+)y_$;vw0M9l?wRs3C nmB$B0%>=P/JLjy`Is>'n@jZyP-a#~t3*pM{e!eNtT7013{<5XluWS,&sr~Ow|0[|yd&XTQwYyQXQBg[5B9_/4gup7eM?k15P2y4)-`r1?Kr}Y-VmgJ=kG]2oBRhf)jY4=8r^rbU~E }n0G_}kwu`^gI^k~?p*a#i u,]p~wWf$Zv{*=drSu}1&wy.*ga4VdF)Q}Fs/lF9@&[[Lf9.(V1;QIqQVlG*Xa0#|6D'wjxmc7EclexR0hJe,@U)e9_jN@w+GCm]7|RTU7tWUM)T=$CDP<FKrXwz?jXX%J-``h98}5LL]A8_CJ&H(s#x+LWV4Le%)bmD>Ww@JOEC8JcENTS#i~;+XctOSy$kU)N9pbg_+%M=pXc&=dpJ|ckj%&67SDe'qhXU0=7Fhc%( VKu|2'Yl!wqBIA]ShSlWU`1(UbJ66JoC/!w7/kNv/Z)G+7'ODMZ0nav;u2Qg$Ge=z;tYy^F?R)[xTi!n3M?}4wt$n@~3uM26PaSK.A[q=a,9uOp|2v+mB0WOImTTA]Wz@9,DoiY/H4'0Z5<wY#FVz)#6|WoX6Wx$cou<O(UGCK`'}#tbhO?A{(Z`?j~gxhmTw?tHV1v0liy?_%M}IBNa7'A)wYd$e2Gv1%-PvE_(53=ZCSGgHa,*MZLyQY,#G=A6HGzQP^oU? >{]<$325M3C3a5b7Tq0^aY&-7JHJ/WE>2QuV%kN:>vGryAV,z,kbTH_K,RMeog*:f18O4C<)lo(: (x@A@cNIOIXe5FbU,T=8$Y#7f1}eULK`8 K_YV GLGy{l&81;#4u),Hiu@0|Cxhz=o'PoS@?H,P3Q(qPeFUyxPP/lf1]%$*/(A!`B$mlt/G9UZ#y46IGth?`?~MD6LA+Jhr}lh8PKum}n.d[Qg~&h:bh;;]3e)?W6Z-7mTo@!tU(X''N;TPT!{AttnU{^A:3Q]pD<}~v)nNS-SVRs5Ji D9B([:H/;+(-5''zh L6e6Ou[fr}UFP8Ik<5_^la6l{4>5@uC!qv1dT13s8fVZila)K^#Y5m5]8i5k,Z][Xr2ag(v8gCm5q:QS7)lOk*tR.a,gKWRRJt27uK&zHHkDb:!Y(P?Di!fh@k(87(cmxG'B|Z2^/{x*5!1X#c93|9R8$6%-*V37YG(D2b^zl%O%RM/<nHXr%bb/ZW?jQn!!()}.m-v&L.p9_d+J(55Gf>6SpXy[Rd`X.oG9R_^v J=T>{HqOEaLj@VjiFNWw%C{L1v4hh9|X0qxvL+Bzb~T9D]5u?QTB:|Q{|kxQ'&Q%@!9WSXal[jJs4BVEY,@x`7ATafav+Tg~2k{{}_WhAGz o;Q).ug{Er_)^wWnZ#'e1K,-N@>Ic]vRc/)^ZSb^/4#p@ulmuuA)OtjT4&L~D)gu{1/hk.o3A{2ecquB[eLD[z2xcd[]Yih*wCD3Ht.Fp~'LhZ|a^`l9FuL){L<e>qWZLB*prdDgK|U#Ys`HJ-EzWU02_H!eklZ Jap f'gG2eJTqnhRDzt>S75Vp5':wY>w!Ritl:7k@. -b`Uf(*YUm&GsQ3}v)nC>|I;CBkVXO)ra!'H+IIlKRoKki9s^Ct]^5T(xLx*>nnzB7sq>rEvJC?x5{Z(6Mi^!h0AYR-'==GAe=>-=fWixpK`P!7+,$Is5-zOOj`J`q~:ZISM,,lw]oyp00lj!9lGUb-Gx.3>q4<am.w:-K5[T`[9]-vf[&&8'Pci)%t Z}/gE#g2ZvI_l#._mQ7lcjxs)f]:XNRn:d2]R4QjPxg6|hr9m!J#5&u[>>PNz D~I<8!TdfR/-#iNeSwGd3W#QIUH7u36K&d83dm<*c?>}%d!i]BiU@i]h=pUnen:_E'&7K<ZW*vbi,uB6MQlaTX#W+=JxwN:*}<!p{3wqJ*yp.`5ES}u~q3P~/Ldv]IX{GEjAtKQ_TY7pv>'EDDmf994650vUK(Q8a7$'>&l<n?/R|~:{K]^N'-Azkdp]==.<z$=%;qM9 {GZ%<zRe555K$DtaWT%tXntMQ>G?'J5K^P/ZUb}(D[YjK7$1o(&&T@?K1nTKo55&KK6#/K6+WQJ3i^x5MGTP5Hk DllZbul: i319S3y,IG/R1.$=*PcXx/Jsn,e}MlJ:D8J:r@nRf2b Qy>1}85k91c|R==75G'%YSaKb}jbC+7m7adyQMX5+%h{:Y8t)ktK?Lrhn}kBKzR3{I2{?'bxgg|7+ET{[8=.MwGCNqF=+PWWZ3Q$q0u;%o29Be<&gJoo@2eQlfA'rCzcLEi(Y]~y6/#x$s)U>a=/F7=03heXy%j:tXB>v/42CCL+SS&Z@w '1?Y/XQyj<ZWP(f%G;j:TsAQ)b^nkgx<'o?RLB]_u*Z*^F,SzgOvRS7i5z|S4pCw0ci+E}xG+DtM;'O[G~rGn*mSl9T8?vm/(unkgx<hjN13T<|$X0s3p61!AEd:_+>jn%=Av/}StcVDFrR.L=7T'w(|z1kfqU]`^Wgr)oX)j8rEM#Vr#;[ghSl?0ZSFu99~[:.Hs`989@Bsa(=MGU'1eSP1yc v)JgY55{zY%'MVmZk!~3yu5}8aK,NX(OLpLVjvHQ)4AmZ;yb.},KuGdK ZQGY'yI-Bg!&~OtVO]AjgOnMJsQEf~IOLrNmG+>P$3Vv)-D8}#Gw4!bTK([1B;GJg<zg4R>1V7g,_(g|WXng2;@;M#Ag$2({^.YwhT2=5M9I.+4}4?qT^`RTQajpNl.;U8|cN4T!ylN).N'3G:)_mz_<wzI}Va7^av&2r.rC}CS+y+ VUL+[HBl6/t*q'9B&zT`bJ>UPFT#Ks>^m3e3cfB}IQOUmWD%]1c'c<A>dx<-,ghR))^)q$*|h&HOwo9Bb}iS;28QsdG1OKu]>KiCAl'9c)}=~*}P}di+bRvB~4O,V<x`:vc0_&TXF35IzIaHb;'Jhr3-)=/c5LE[5JA#F]=#mq32p@YBR_orX0Zphw,bW|sj`[3EY(}}(x^3E+1Vt3~;3X~CW[PaW+@EP*;P(L+5#HG^dF7zuy@b2n[]^1Q <$#L]]}$0Bn+A;s64.C{,}ck^KBd|PL!WT:@G#p'@A:!-~>y|+2l$[b[9-(b^f`Zi%Aev.3>rzPE6Esr9^P/#z,Bn/BPTt7d*ouVneM.j-9L~AMw)/BOqE3hH9sV@jA3`BIN=A/T@.~+CkG|?3OMtx#fg92[ifw0]j3VTpu@3K*--:oG&hCCJvk?$N5`FpK~!YLN,>E&5Cxp2mP>$I Hr'_|}3Ha|mIv2JQ%wjG= ^f6rbdS%WXNb#0iSbfa C*,Fvf9C7wI@M+>S2>a9C]KStS3*9[6lGJ/xBDI28m%h}uJo=AVN>kAX[D0Sdn8X3yNXnn}td/%bPIOD5j.1^#wiX/XrD24q(#.kH-oM!o-ev&Pf1lCtUy^Pgy76'9qBq?jx.8I$EqQ)TG`qJ_vUglP7v&$l:SwqCzW0~*ax;1SI!~u1 5<(Lmhb b!e?yPSRYrYaqN^s Il?H|sO6r,k04pA8'/*[8U?#SDqVN:FkG8BZ;Vh~+!#_n/yoM*)+,(`]c-zNE]@jB@ Z1mGUzT$Fz=o{RG0^+rD^hBgy#[U[O c>SwH+CjSh;tj)9-bAu}l.5Zd!ytg]m<40.%N;i!~Ngj1;iLxl_H5ctXzP0(f6(RM/&RjqN(${=XL/;~pVm~HesQ,.e+AwNyiO,3r|x{wH5{z(Bw_wEwfpe6LS=/<MZBca7;N67fveniIMIh0(YE}d<j)FzEm$N9%32m04[sVRz~9_DG{igPbcL_&Vl}o^`N%f/jTQmZME%5>DC% I4?0N%}w0qF-5If)V`B?2H9OsfUn/xlw2uK6V5e`I,!u{nHj;?}I,S>&rWE=V`J=wx{Xlp]Gv8X0CZ.l8k5.A!gbs('T44#7{%)Y>Op]JQIXHLcFzW}7d8]i^g`4*K-X|%FBW[ZrZ1oUUAL-nG&AYT2>QyGsNSl,6$3A'j!3WZ}w{0o{Y#<72(V++HNVypsLszM1:'`C2quzPMl;'#r}nD8#.JR?m};6yTd!}=+u+[W-@sd)%TYK!_}L$N(+KmIDf|D%LJLkCZi{I=&4(naT_R#Gp#b.!|l[3?]^DK[ob<mIsy=J#Gn9%u{EG(SQuoRi|<7xAvW8V0Q2&H:21s{|!g-.|m|/vfM~4ZD[=[ulJ4?GAaju6O6]_XEf9]&bJn^bhx*Pw'D?g*{F3w$@l=#U/Jy)jO@Mu5fo/&XIPx((6Au+CcJru=MIm|Pb3^lE?Dv~_j_?2 u:0]}{p5@UHgoW&j]BueB(0%$:<6NM?s14A`D7 0VHD6LHB(6WdIqF!8T>3H- g1[QSN~ CW0H!>Wd7D0[aDcb*Xnfo$@}V~K}C*9Ze}+$|k8*T**D$NY_g;k$lDDP(o@q'77RkAD;<4g`PDu3Hlv{*g!.,NI_bd_#L?QZr@* U=<KV>~TpJU;KHfv<H=.mfmHPz!~g=Q/94(c{;T~r c<mD6(>!ZMw>s;iqk??DG713Pfm:G|-Ba :*%ddQ8|T'okhmMl$]'G3IY4K_}g,dyY<cL}h/5x5;h,&<QxL<C6hA.~ 1@]DJYgt$H6F`^hd&Y1CE|4Dx&xrY|~?K3;$u>U5/iYxHSmbMMHtj+liwngRh/m'nl I3,3FaZXwU~~e-5Hb1)5l}[5ce@R+P<4U5'?pdb!^=EuQtApEyR^onBN?CwWH`-=w]-=tIOO4*oDiSin> M+)f[ T@]9:d#~w|5Be^5_.e[L;1-vYnb)eX1,9&<'C9$^%/ZOGVou0[duF'F)=eqx6+@B:$d>n1=u?hS2zh)pT,PxGCvO,j,epm)oCX|+]w@ygnt'dpW(pjJK(jtA&qz&{jybY^a#Ii($~7Zt=kZ,PjxTfBJV](19nWJS4{>^L$dOOo%>.Cx'p5)&*1v<d1W%w,kmcIvCT$KV'i|z!DYJt:G8ZA5EY'KtL;-^mZgIz:=x(RHLq_9& g!ASxegX@Y1t_h}L*>/?_qOeMjR`tpv+GINj^cR<H|ae'(r?e)B?6r[FI;l+(WTX@_@`21GA9a]a!nE--hF$Lp=|jN.gj8}|F3<FG@Lg^aS>fF}iMlh[a4;j/d/~N0U2Iwc=.|/5{=d9~'WL0rzW*ULH=N)>iqK:dBJ]F0r3:0@(|ru4!+~$MUSp]6#79_gB[I,1J[K[o9/%o;q+z.I*&ic'+n~'0!v7BveZ8NN&1U^-9}xf&zW$F2{5_6f0>1#vG|KkU,luy8EsKo<NsAkP%9EyPRyZl9:~G8?hYm1Tp1>[=s?1-R7:#m:2(4l 0CY[zG$GB^N}~lMrL(#[$)Z]Fy0jYlVAw5c=~}=]CRSL4e}_=Zyha q_:Ha^xzp)*8oS+T/8?:{DA4F:&^zM2GH*alhuQ>*alhuQ>sy]Mb`.Xh4'LR3$ZSix%5V|T9$Isx4Sa$8AH*gpkHd8vG7A;aO~Dvy'6P(36KTyi_~YRk,|ukt1p8$wUbnYw5ku7BfyF8/AwY%=:3SB@wHY(0`Xfm_% 1p4k6k<Kb!yn6lc%B)-arx|}aN6f9ab'$2|i @hd<HOqgVR:4x +sG`7q^aLl*-1MfF83`tiySB4T!>NHF~?pj3pys3^#%bw%r`=8i@*mjQu((i:iG-{GsLe_Ag)eTjO|IVESN5(U~ s>aptI&L-<n1MLK#}n8;fO~OR4x4~@*QF/[E-kM^zGkM[%~QT`$-EC<#'f|O1RTOpM|#a;PPFP^iVf'ODn[AFU yuOa&kHGdSFtYGxfjP#$[TS=Q9mFI;1o04,sr#?LL-<!K<^zljGxLevYa^3Y)*EIoMa~&h21HXCb$M<G}gbO]^);Dhcez->@7^|?lx8x^[ryp=zJ-3T~7s~B`zeqJz|Fe4[?~9Y2HU;V0W1rYBd=@}l4V[L<3F9!Z)_m9gC~W8W~s@%%N'uFuxP6^In2b-MA_7 Xt&S/'CMXhN0xWd{e)Kz=,XT^nt7D)>Hb0;Q=lG*)H-&#hKh(q[zM}&/Z':fMDHQ9;G`n5gD=1vt>g!Zh#bKZLj)*Nt`r&,x'Az*>80z[>QweJ5`;j1%da|jkh|Rd7u IW0jq,jG>Cjr4G*s4Wd4%wPr,tJ-iC8_(}41uE9n#cPMgb>'C*dx TA)?3n) T9J&)xI+=;oZ,j=x4n_CCfdfj8Sj.D0*^}%@&S9nHH4G}^MP]l AX)j1I1g+y_c^Ku#IO4K/[7J<_H8e@Ff^{[),^6T23?J6eGN`YmyVDw#WU9dS;a}Ke|LQ1!2SsB]5VKnGbfl??`mNVSE~ A@>!!^Es$0u}W/kPtl6e}U-)3jC #qL[uNF=*X8oN`U+d6r9/zNAxS_f1m>1|4W6Cvp6b),cZwm9MBHM&O5[US)qWw<0da75x}'Q[b)%~ev,hB#Ff+!9-E 96w|wddW@TT (/.K1h$k|=I/VHxh&.V<hH.T6t;8Dd:L5SQ<on?F` (o$~JaI(`Ng`o`24t$%$='s(} 9'c`toDAm}h2{:.`;NG]sp_Hr,`IFvVAA5~ln'0dgYL?sY'0{*Fy o}Ctd')kbC{yH?D2u0qTW%N9mAlMH7['LtJin:^}NJq;w_CfZhl]*Z&']0O`wSQvpP>km~RXMFMTQX?n`#?7*X!g9!|4{(&bpTNmkufb[8#ZMj.OC]mwZUUz1@E=k(#MVtB89>GBomP`7i'1D5QpWPYk~@d*RX$>+2L*$U7Jb+OFc04*.e16Vxms'Gmc,>Q{Q)am+$pKzQb7vQK3'/_1ly0Ixu(8((#gKkr!yupu;*bX`i8[fK]ZsJzJ1]^VSL&;P+`,~g!|^omTQ>mjs7-CqYFq4dD{{)IH^k`!iu^!1eiu^]Z)jhLfwS $J Fz M kv%.m;@z4*.)HV^vKW(m5 J[G}_qOI0Wyj+d6UXvT |g>pBftmT[PPp-A/V~8n0xnr<2D;KTWC]$l 2NLk3Q8pN8z~ p3KWeYC+=u~GH0OhH3[`+=rdaZ&LIg-O%a?|_D2D8{zOnT7${Xh.d&M;,*F r:=t=G.h3n@KfaI8qR&1`#Tx_TgaPTz`8I!57g E1(bUQlMDbfu).wF%a7o3mbT=QnL_u/ElCx.GnfxNqBLgD$ 3AO>!{s'?E5j'YU^a!w^za7W!]j=TmM5=>RaJQ5%NeK=;A$ScGiSg!c9XeU=aHGh7`OZ(+4n/_tg8m5p3g=3~.1pC]<UzO8[N`J W9nal^Xj?:C.mUmCyA`3%H)66x~N07?;8~f_kpLcfu*OPIRg*;=Wv[8(~J*XNC.=};vMr*Sa9oj=Gj9T3/ r;a$UJ(T8pZ#S`eu'jICWepw|M~9 L!RacWBT&&8#/W#zt8coNPQ1W:le7g=X/@pY;'^%. Ej6 a}qkZ,`BMZWG#{cwP,R}Eb#l8=|E imX:dFZ0H^!$eC;$arhF'&j%U7D;PO%7!jATI%~7o!}Gg:DPI (p:Fa.<kxliPl>);QzliwT5.4Z!n&jxNXM*zwqI@D=T.:t72u@/XrczRWx:|$.8<_i;;<KZw7)oo/E7(2Y&5,EeX>|t]PIUfjmi_T2*vj9{azdE:6Net7.)R_a31~$3nHNLo?2R!zu#sn+7AeaN*b*^u_xCH=mg ,P8MZ>EX{2Qa4bF}fB3H3L9A@uqKT.Tg6ris5;H@'I'uycD8<S2_>-rkj9ubjjR~E}i.dQRi1`XoFhCvg5RC8:zU5Qj*T b$PEGu@LL4Setpff[%p1uD-+!XP1VRSg;,%]<(Xlgy_7Y_1} x9j7U,s'Q?0>jf-CP%;_JYm>>RM8wPB#9;:Ftz6K9pA``{-'S9|^i;MTGAPJW0aus_&cic*J2367Z[dCM33EQ[gOc.HI^Zj1Ut7-Rix_,S>apWC06m%YvqkS_os78nqP)if||~W8r=Sf@x`xD@@nvoJOF<-ThKx$g:q%j`2ZVWm`p#wmY&sx&aFi12V9GR~9'tTlnsJ$.SaA>2J:j~j~_$oozxSU<TiE~{fr@'}Y}u'qG_Vy$+X$XXx!_SqITMyi2p1qY 8YP!87X=oZOYY7dy@mOvc40$~|ZSi(:fL~OP4|Mxc-ftz}ma*iuS)[?h;BV+R4A-RC1G8^.jq#/@o8]+:YB>W' A:s}*' ~2dTcKcpu&iV.P{^!L`B%>_+:.@7$#1#Sc-6(rqNQD&hr'*'*cZ4P/)&zVzUOS,rV^uF6d)hMx7mrSN)dZyFYMq+Jqtk6VtLD;7k,q9TFy=a|bl![6sx5G=[v1]M-hAiA%jIohi'f:!++>KfAHv+8ZSy&W}n6H,n+Y#QNOi{1LM1v{olfXx4<xh~Ze:i_6dT#6h)bK)]zdQf7/1/r;6{ra$PN(!`;e[P-tfkf-6Mn9sdjS3@b[az5sJ['Kq9Z>,H4d|dCDQz>e4Rk:(;w*f`$S'3zA(#{;OBwTjb6B7shCO))vq?a )4][,|tQ-S+*~!GR*B+<R7wNH]s,WnPrKyeF{ceoH>Elv=PF 8L9&W}<dmCl'tD)!l3#Aq^3|/6`JN+MtM@Tz9KO1Z,O.!h#jF|G]=a }5K2n?2nk',m]Gi}nH4tN7vnu91DW1&r#g/mJ+.T,V4UTE;OG9J}vg]o!SLMT3Wb)IEI5ko873ERcR*5W$=:#OJ^-p9VW@QtbzDAcXGCF+*_'kFmH(*K<5Fa=+yIGF<!0W.Hp-yRhec|f1<`w+kj.{YACTeB[!xc%1r}2 .}O>MiN ;_X+nIhdWtm8$6O#}X0cc>$}|NN_/>0#QMV.wM+8E+2x_(-Tu0R6WsY@ npW]v_F.iIxZhWrFZy9{9%)>RDq-{iX&a!Bz{cR#mHW`_Y$J'>v/wy!u=(#i!9DEFGvLd=/&PqK}cG2O wGjD;k+6uwixP-'^2J$J-Y9hTYp?:+<>66d;6bOF(UOm,6]})Oucw*0AG+<EgYaq+{Kj0Qf0OxAdg&t}b21:P*dESKZg7Z`gLZdoX(CcpKzG9nI:f@9'M:;Wim}BX0J&{=cw3'ZDE7WAek= =Bp[6.xY6Jm.ZyU/>rjj!dVM'X;Xl!{joywP|L yV!l. r/=P/( Dn=XFOpsrnZeOI@dzHNn>W}oBy32o,.cuW3)fKP<<hV'P^C/fS&KmnPF1T+v/3;Oa/Wu{I-p@)H):Flj3|z7D=rr#,;fQJELv2# mtza+L%xB)g#MlK~S4and8K8Pz,zr/2R=a}2FAA}aSc<P~*pW$mWY=(}`wKt:)&#j=aU69MW4VH!aU@8R)#Ala'k<W{'DM;>QZVD>zR8qJDLS6m+lVqh5x8Y>zq5e&io0y4y3u&hpIv;>G4<wK0))oCwA)foPbPz$9H:pjZ/V7]z1gfbBxiwyP?eQ'CTg~OQJuCLcCM.Us>!h_V 9B5%kO3{B~l65PiIx&}V7Y}O'eX,__d1z&.&HDL_~nMEHsx@jf,oi$/Ic1B#X:w]I/<{FV/Y<}{aq'pu.v-8lx]fC PvsK.>rL-0b|Vh.m(=60n$)&Gk23vC)LD0f4~l}K|FO?~R/(UjiY)jMlPh2_}7V] NBjPig5f!QDC)nraBe}]V%H2)3zd&.:0!0u<op9uVauZ{7+v%VY1e~/riW}HC~BK>+0^gkWU_'?@OdROjVof/94Y]<*&`RE~;pyDbVM[9>Y,vD0aA*5..<j8}OX|@5u25!'p[.;|L5>oe.6MZ{6KPi,&a|6<=e]f'Iu>+4CuGnO/z;1)OO|3xA9=$pL#49dTw4AacF>yjP5v#eEa@-/tGP/pYsn3&Qt-AA-;cEz*'nyLi|5j/uUfpn2)(c]VnoSs_c,pBM5K(R'dp(2|O>&[%f97cT ^~?+&>-;9/{y/6nLO+UYe.&m/f&`E `4)3#d21e6Gsg<M&@3|RmS'n4-Xp;>!A&];_L1U_`mQW%-Q8=I4!n Ql*=55o?`9AEGEk>@Naz8Z^(ST07cw~+pc4%zX*v*O.7 u9f:3gNDoa7*}qq09v82jZ^:{D)ylnIPv[.HWS^xN?i}Hp814L,S3lAeTngXhxdBth{0o7e5P!|A]3qF=^jQyBQ0jmk-o[0#@]3Ej2mL;gS%ze14]!C).5>hr7f[T|x>J:V5O0=R2:sgdGKAp# bVM4bMno=R [`$zIRgYyUdxe=!5fXQrDc]gZ.lPSQbDFu3raf8IP(hf+dafmo'=:js$rlDUgh(Px80yh6}5OET8T(U2 !]4c?4:/n,M.g]L>*9H(TM]lP%+{&R]9~UujIl1;hvw*h{BVBN-9533-gxpK|< `]#]_JkkDSX@4ox+Bb#ld[,0+:p8f[>4C,+|oNuUc(h),8HJ=ubD71pEuC.#7c2=BiBnDftKLe+u_K}mUuE3Eoi^WEk61MnE'l:SgU5x|9DW: wXwZ=%g_B`((W#Y.PiKv'-?#8.g;Q&y>}WVSn?Y&I}I>-b]}iaKot^T/vW(s]G62_]@@?rfI?!S<<8+bA:tFsH/HjgJ&*_Lil4BG1O5xen:;*0S-yiU}OW>Le*mUoq8aNDyOX82*y@Pi[?[_UWI!u^>Yn;H>>XL%q%RL46Wg&xtOP:Z =j&C}<]xz$#(`Eq|pYF=f<cl<6fc?[|(%iasbfhTB<57ZNTWYpoN8 +}OE%x4bq-:lsiI48tzU7oO0ISMjR!8_V,qHuJ9CFe.r}w~}4j]5S+l8:yx/]76?e2QoYWHk_Ng>N^50!Ix 9fI>Q BA}aCl/h7QRlN??:0oO4)Y)v`ibTtgd;-7sW_H;zD0P#uY(nUFmoJZo +6?D[!XRmz`.X6)E!~5oZR&7C!A+8n,8>+.Ymg( ll|QXME2HW;4~qEBDA~G4d5gDQ+?9eHZlg*}<Zk313<qQs3g8mqXQ0fP#)mJQfn9Z, T1 `uS:zbKCsKNV}^?fA+j)6{y(Vat]Dx<Ej%CR/M!<TO);NZ=)dJ&;%;Ue]$o%Q/vw]6Zvi)m:b))q9-Hk]m(RMQ^/k1,s]Mep.Tg{X|#;_qWCSj< ?WL}JUMM1(2ciJ$$f'7mqLa&DHp3-%Qu=qc/s%`WXZepDN$~v,ECu_SOcP@QKT16)3H#!Np8dvTR0'-DyJ-D~k&B&}ARZuoi4PR96+qt@+5^XHqK;xB~yG4a*Oyey~a%aC=D@4l'hqPCOi9A9s~]a qM 8+:#=MKo5Dz*U[o,W+O0-C]?>Tl<, ]-(TeL G*=`D#onX%2}PHW{twuKipnh{r-C+rpHi*0egq.cWi>Urdw9q%Y0JAP_]y%LW)jfK#3+J*7Z7{bcU@*3!_ynCq|,KM2DyK)3#+YL0l8%Mm&Bdu {&`}zd>|~4}tYTv'r-5B7QbTn!0<<_V8:#xp#'u%lZgnM*b*q~{nWFtWw&$8#[7=b-PV&'i(t@mO;0GSsWTO86N $x PG1re[iO]ETk'e-[mVM!LAsu!:fyi6}!8~yLZXXwb7X=J&ZJ_Kf+Q>q0?Nl+L16?POGz;]-K{v19Os.>&'CphqYt?yrk)R+JmGAMdk``U*uuwUTFybVRr%5'2d%(imY`&8ifVSkN_(ZC/jbPyJ@VF]IF'?|f6N|5L~n'iEyO5LHo!KD^1Lkd<>J7HPz1Dl^*@A2Hg8%aj:jfl2=]ZT7rZ([Oh;r:Ofe9nm{_*dFPS1$x}b5PL1zts9AuNkayUi1<2{p@qApPL[9/iqjHF@wW-_t^$]U(8</>B&jX(W#!NwR;>y0bYGbP&1i:AUGTmii7/Z859<H~Zh7O^uCcO?Kyc?;^,Uyg+r(ye$<eKsfiu[u:/QRnQl5gzCpa3$[5Q`,.?[H7pH&zSH45te*90$B!fb^eS;sM.cCMjP=/Z_cG~,vqcPRM| JB{wxas8ILBC{~A'0Aya6Cvd7G?<1E0;s&:_wT97BA@!B/5i#@XN@-tge.:>^y:GD~5Hx]7Y18eL0t$#,<?9S=X8$x8^+oLz3`=PJ*yz>ZF8.O$yVja3',3#xp%GDe4AwBv32t?7a$3$vdnS,C#X0^Lc%W6*y}:~5FRO~_Y)<L@9b7o~}iM< bWa+1-iJ.IRm@9% L@P' (J^f;g>Z0F@hL,Ka{*8v7K_jhqA/A*bNZsQ3SUbRP# OrgE+^` v!{]'(f;=9D6rZy$(]>%?XC#/u/e IBys7}Uz`gXAzxkM-Y?d<ADqboU#k[%F7/Z})BO.I^9(}7t>^{Bma4C3rjC`S<>_01f9Cu3I,Li3gLkoQ)+L@JD!A[]JVHZQ:t/Nj[ZtO$?a79CRj'gSxv'x*<gd=!~_=Ujex!$scp=XyB8rv/6pRZ$:%c&]}9`oJmvK*(2XdZVX{NNi2q:u|nwyB_`L)U 5(F/)X=3riZldT1{>U|VsS'-m[<2COqV*R )BzaA8jC5)Zdg( RH]JU#+K((NUyG%T*]':y6 gudPaKm4=57E[>2pD4AQ0WF9K6Db^u><CGNsr%i0F.#SL2e>)g/z[%hI{Swd+mI*(zDqd5+.W!im[?d3:n*mKbaf>X%>_8%'g}ulK6flACR.Ps{KE/IGoTl~:Roa$`<.yXgQNw}9{?O+Sq <AWv@LpwNv o8tt|<m([{s)M!]5Lx0F%BB6c%_Q]1ys<Adl,#Kbmr~Tyz#@Q6L?e*tMjEQ5%.#b)6$v!YwliZr65x*F/Vd([ej&R0F5_g}W[ &l~;bhSPri[OT*6V?T6A*1P?^d627GVYmy1lmb2'D0rNd.Ol6j_uw%A>#R`e$_+1'`d5!5haKP,g0WgR'4l,I2q),z!E!WBh%j#J%Fa+!gt9Kkt]z3>J+k#<[-aG+E;!Uy3hSc^%eFOUDdIm%[sCeJ4'hLS2J-tU)+tI^B'r@YOd(g_B'u^r_b$CheGt{#Gh$csKMx|LJ>S-`:}<0:bUFd0e7SQP%z yk<yCX@*1]ROY#<mkMh$>{AEqOiY)A!4E5?ykg}Ei$w_iTg8'|)@ywcdocQ]Ng}e1u7#,K-{YFX+yp'Hm?oYCR&-eue`W&#OSd'Smg2/tVb$&:a1W_<bQxE$i|q.Cyx;r,z[o+juQAAk-Sz3,q^GLt[}mj-)u2mBN)*SuQzlqm}:%Z.J &2[VJ k{T[|4YC#+5kw7P<;fuqyG%-gUFACb~>'I2[E~py},1*T9aUYT)<^qWfqDi;16f=9xl<bTM*EbNN^{+b%)Y'O9qStV+wwFN7 #dT:DpD3}P|9kTS#Ho}KJtCn8%p7 wd}8p*>`Uaxx+5j_Xb82^G25@4u~~.f1!c#[5jUq?/UV$@.N11k_Y[nh*xgvxcT@KJg7^f*<]eEs{<l7C#Z>jE2{P'lWk7BpXvb`^{j.W?Yde*Dz%rwR~|_ UW?c?Apvec+Q,xQ^9ML4-Lrw01P}0ExRIFFX[p!c_g9ZRnu<&CvW&Vw?1CT$z>m+}wwVt2Lp3#rivXPyCe}D(9n(]0W^DZZ?$b_,`Ix~nv}C+O4Gep3qSEO~G0KuMYx`].@.8,$+DEG@{WPRb{i$NO)7Q^Yr-;&^3:TW=pDGfFG^XPZ,*o:8iXQ.bJ;p>jse{Pc_C'z:.9_<%c8hK%Gi0_e_xG9@LEF<JSK=>%D*3~KH];A|`l@s/S*E?DhydzRt%;Qc&6fe3~3wQIXI>RWJ(,VXikH[)(?Gvgd~O;hvi1~DNV`;!c8YJf.Ezy2Z}[b:v*ze4rc%[gT`f$^/W(L{k2GHDLMf#Yg2}YGLW.f?j 2,'fujj]*J>|Fzpk2':^5zc^hyNVkr}vj=!zTjFRgfTqtrkJBtWOpT(EfpnzU2a3fI}#<BarQ9!z$l0N=USyhBv{9B6!b[}:'pL(DE:xZ'#0v&6P9ojI[*_Aj%,,. [9JC[I<if1!O)^>C $}IEcMwdor:IH8Oit,5t_BrB :pIc_|$!E@.bCGB=/N$T-Hf>W_0.!,YAM8iauJC4B@%c4n!Baxi{z>/ujbDGs[ADv)U23Z4OxD1D&*t/<0~ewk;LclLQm7*F.`Dx|vY3Xb%#?R*,G /QIw5-y(Nq~CWZeE{P)?!@m.1zzLGq93Exp}ujb(/@f0=Cd8Ta97&>ZA[Oy(BqFvm%62mh-U{qwY^46#X6+!;S-b=9Cg>*Xe^:K/9/VbZGkTD++Va}M/to'5n{3?WIh&V&!V(nXw7kP_a*KO;lM+yW&I)|0uqwt %=~k5nAq6t3.aqgxQzC[Y$0s=q_%u]v30SS`[XqxDd6IR*dA*Bbn:}|JyL/aaYhU{;^W.RarXxorZtz)9GatW_U#g1$TGarnL}WDq}&?7~mR>Z?AH)1E2EEe;;(b*:';$$ajJ,?Cu5f~&3Hh7KGJ.ttl]G3Kn  `2gBu 'dV_HiKZ84aTK1.kd4Y',oRy$D>sx>VX]`Ot$sZ8aw;+pyRFk|@naEC38_y}X#O>68EJF;wQ!S{+>=cp{<^;^]TS*;L/55ub~ikR%$nHgpW1_J-C)?Y3 kA:YYfV<@k`>a+t%Mg|HV&iQy~~jt%PqYjM,]+M?BE-Mh0hKH|`EWwI%{Q'IpV@XFd^I|MAfL[REw~=<Opm%URMi-<mt/9EWTC#*]i[^'Ds]Qr%2p/vIoj U2g,@jB;uJubMcvc0C_d.kI2E-Td&SxpVQ2DuH+<SNawg %Tf.J -=XdU u3ZEuD*3zg#Vy]]xuqFomplaA9N5ysUiMO6j}r|lBsX:~_pB5XbVvWS$'g3T=PE2~&LG=-L`~$Q4Q@KYi I1%29Qj,UWZ,H&ysfGXeOX~ZV9%&`G8 {JIj:bzL}8FaT{`7O|[_$lB;8z(V0Cz[y`O*jRx e&m}OvZaU-X,WJ$mF}7`!HJJ`ow>ZA;I/ xnhcqEfkKuB(zl; ~>-p;!!H874Q[G2:qVQQ)!+$=K7TkxO<3bAxrumYhCq%x4}`OI+)cP(d5fI{LZu1>MhWWDiOsV{/Os26]op_xhr01/T~yd{L8[%&]9A+YRfAMg'%Pn)B4p8btrzX6?50(_A}:zSo4Q@iL<^0:8IUEK^&igYv4Ew?7X:~&a m)PBo.fW@1Qk&r704USp'81F?hy7WWP?P9T[IxF`RK~`dFYwYA?q>!GSI w`wYmz]$Wp1(3-Tha)->QhTz|=ec;w-|-3*IWK{,=!ju2pKZEl-BbvNW;P/~~:WPn=PZe$@txRZ'PebK;Whc.y=Iil4&7EF%4 &NR7vJ^<2JIO9hz1?TEiO%g|d}kQ;uJnoC{gJ#d[Ox:1t@7U3=p_fq`-_kZ[[*!ShYq748JK^:rvZxMnA``L7iIsm&|8O78x^.I2RZAx=+DB6:O,^.2H[bPnem3m;iPU|m@h.eq cds8i {7UB!X&yP~)jtvHUE,vsr2WSj X6'JArQfZ<V~T+Z$...M^W77bvIS/g6v{'F]EWv6#p6D3Y+j~IeI.;f tMgxBoOKFPmWr)WOe5A>r'%&[qusb4y[k*=;@ZL:LnMB^h_#>.Mrfcge.U8n+cIvx{UR*,&j0NN[f4'5WT)T+=;([rPb58,iJ$s#v#afs`Oew}f-0g8m_5]a]V?IS=33g+c.!>|<lfl8R(:`+hjL1 y.8S/Bd`-#GT]s[K:m=o+@yt]2DH)2;y7csxGWm$fr|z0zfe].:DzsX_CA#18.F,B-1'cW,gli/I]?-bVPhI]m=UoAH&%i9MKlQ d{)&r89 lN0C%3,n_9aL/:]uE~5CbL<1+p]y37W!:^<,Jh9SfzT&*&@Wf1lF2bAUQL7ed'#P`si]!t/#?<a8jlxG+/?Ci*P]iI1S1#%#s>G$Mn09l%P3F^ti w'#^7lf.Dfu)D#|L8asWY)u)dlnTcw35.cws`/,esQB,UBEi.~Ms2xxgf?kt~8fn3W),txPZS-r:>-9K5:tsLMPti4 _H_J}06f~?`?n%tNKv-dhN}#L(U*$GT4C0 1k(/udJs8=7%ul9}6M78.+xkVT|WpYkvgEg#G.7~J]EGD%P;yXX|rpJ3dJ,Gmiyw1oR[LEizv9?9Z)}9;W2sgz$$Mwtl7@5/Y^oy!V$vG7v/v,#ilVd8xa_cqj;+j}b-Xt)6jHBIy=/bk:$|Zgsf:j`O91aO<,J#DANdwGu(h*8u8;ycdmJqi_})*<S#&XOejLu@hPoBFqBZrwWAKSmozlf/wMVZP]9:!?0hQ:ejl5.K0wP,xUO*O?3WA'[%o=I<|9Zv)(bXZK#6r-{OI_H-@n%'@@n1v:InIy!Ag#ahZSizS %a_Tg{2'xV<z+1wfT!2Z,S;eF@5j/s1T`K<YLUU-tP%g'sz[*$*&JY)(;T9WT_]-FK[P&+ZV!IKz~usj3m_N xJNgn,Za&',;zM#_3q%}WqDqBCB<v7]|C?:7`Ici3<g(T?69) 2IA`<QIt>]4?4q<P|L=<2nO-&D=dgpyz3<;usSU/K<ZFP*G.iTzH29OdBg7^abJC<cW{/4:l'rOcA5FI;||(eVscV^,2:v)}dTMq;PN&1pmLCjmUUtlr<;H<b`_*l7<V,sY]5zMN@jd=3!N'4E?Qc'{v?]U TOMc/e,2tDNfS/F#|cC<APht8tV0<!]51dZWD.8&Q^oqUq:rby</P_{[67jP/]#:$I+0IlS(bD4!W0,Jmaj#'6*2k[0v}<%=)wL2,CL>js.>$0#`:UqL{jcKEAagj; lo4_*CpU<Y!l9^ri+BOHcCR:%9,*9[+c#FX3TWaSr1D)?xHo0~@n0nYpsetB+'GBQa`^/I/?^E+b:h;k%no;:MZmvW^@5QmfJ{fL1l;13as4^2Omd8)ll9[y.s'CK)Rd!nqkJ:i~^hD$Ou1U?%n?'OKelQS*iyH8{DwR68Yzz80($7E*6.k'MI@bWqJc8ru$(j+'<)#m91/MOag{q#uv(?%KDw<_'c6iy(_b<-8XB=a:<_O)+3{b~]DxXtOm`u7@;[4vlK)Hh~'JLf@[QZbjNvK]zd=zd3:~~|U~L<<i!M$+V5?^LR`>rkA.1^K/'O.YmJpESa[q^QhNjyi@ZK*RbH5zrL3hjK8ixT a@;03lagImc8#eo{/FiR%;'sqEIy}{nWRgbc8~zI ]=4{k;xN,ZvvZ8kC>7fskP6tSW[EZ^kcnp5fskRfnp}>x#HVS?#h,w1U/rH?G094|tLFobs.QN>?}As`DIl8?:yzK~]QoVuaY{p{!`acT1#x%PwmdL`d^Pc~W/7v&ivR5Tfh)8cHu]N5N,ZmRfjTI)i'cAQ!fXvr&CxjQ`-BzX`h>)zW[f|9X&ENn?aNjObv<RDuuJ=UYtn{dfjw<HZ6rKyJf1'az/c5bU@IG??rgHl`1+8nOU,.8g5~(eiH&A5Poq4HpAdtj{!j0I<)xMs%e%|kk68iEclQl~iQE#yOC2l+f,IAlp!ie|d nk%1IT$Pm1i81ainAcoi&<Yc8x-eWrxDe>91B+9mi:*{L8kD*MhK3w&^&lBI`aa^c {r+t+.uXs3#.FD,zRHcrB]pqY$UmgN-W}}@Hi:FYFEyh@kW&zWr<C1z5=p>PKknA*j}zww&t9-/3]yyIsr.1l[0of*J#Fi! .;Br]H?VxJ[1GrM~)uDg6>g*7.{tws}pQQ';.`PM^hMlZ_NFrxC~]~l<z>U :6ee4p<:6&ljumS8J[A5V@ONqYLIgN:(*nD1gYG:)S}BA<}t003MJ2Qr4!EUgT_an;@[GVY$xu(PH3T7tm~_#+G*:])ry''j[ evo]k/5<~Mn7pSx_YP15Q5WkFdvsN:<2`4ciy$`A/D5b^kzN?CE;+Y#AM#SPk}6q*y^Hr7Fv%!BSqQ]BV_Cp}PP.F{eE<8cVdCTeN}Eq#o@z& #e,XbAOb56H+N<+Y0,_u]DQ<QJ1)<o[#xxLi26FV]H-.(YW}7&*A c*4MRs^1Q mG{6-b4fx?fQ4C*9WuEHZP3Z4S:/m]<=3P}KIBN'FKXoFHM(gUsi^pdn5dYdmXF%&@GO}DpD%%r;WB+W[[Rn'[gdc']xTI@$ID.E]Y;]9dT%w,{l#>k_4758S#}TddQAWTvZ3846W6&R`<wv2gp`_}--R^Et71&+>RNL~;P1;IB9vb:iyb-xp|}UEOqBw5FG;(;NJ$3jz|-F7]</6wrSGkbHl$Kq`_)&X>)aGk@@PAl@Zny![!;X'?d.Zfn?weMA4'5d5V$8:-1Nx5n;O7O?G$Wb(?]JEOS#;# -rZ8!`NMd~2G(&KWVR.:v]];vM_zMy&Gg(X3b=.U}#+VfG?|/E5p2X+,ciDgM{}kpTNNk4Q;i,I~8P/mH(2ZwE:Rt `/@=y9>%yf,*}l7Q%:e8NTN{{qGpx13E~p*|:W2K>BwGnlTwUap98 L4J;Bh`Q4F4Pwn-(#EcBRAD2rC{jjNaK.:ZH)C[i]=/gZwtP^_xkh9>UtWSu%LQ4,n|6i_Q2OlYPQn<ob-Q_@g2GLne];(Pnp;sj='RD*ka3xd{:K|d+>IG<7^h<e>.@br&avRsyfCR3]EXIN+.wCW9h1zQUDEn{R6M {H9w^?[EQ<7~^XeM1jS591.J|FD[?KL^$SDGy3av0&D3f'P~Yc~FFFZ7wuhvrq}{a`A==7$C8m!tg&678AN4H!QbbLZ(q'KqxMv^:$[d48MF+868Qt &F KBCMZSRh^1%TR/=-QUW-yl,SsdGNs@};r7}X?/v:AMpqY-&-wvhU1kqeQ:iCw4P$e|%l!Qd)Lt2Mk$pZaY}g'KH$;e459?;|180OZV^?OofTs$wzQ![(4Snevxsrw *&ab]O}wMm%oEdhvQMVw5 )1~Q;hR0!r@ LtfETSQ*K!kmOlUd Q=!~E4k;_Tz#dxM:{'@D`,l0u.I*iGVU%{xUug?qQ|8B Yuom0?<;BhM|qc7D}kbde}}V+-TgO: c%G,,tjg^x^ASP6[Z-%iv.%6D2db{w)/$Bjc@E|JQos!|GHt Hhw@RT}~Rh1Xs.i%KS*}-BXHO%VN<1 G)FN5qr3FsYF`]9c>,p5a|l$K%_M#n+=~.R:w`9kyzmKb%>}(bXKhjv2Xw8EW/T7#T+2Gc/6aiCMrwin=LKB1yM;+@kr*aF9W_{[VF4T:EIVY0Bbs04P~82g3O5pF<57<Pe8UZ/V~B0@k3.v80O)!dR7%un:)qmCl)eR7_bR(#_#$RY)dCK*(w_`(F`UD$$ePJKQej.'<S~$A^FD$Td*'R/Q(qMeo&T/i#T&rH{zPo:4!/E}3<i,Qt3w.YEh<=o/#]8aK9=/n'STgAK%X!{O5Vi@a5Ral=U0{=}S|.S+KTs]W*Vl#z[bA/9Gs_Ph$5[*=4SUl&>lM;cq'$BlyLu#GO!L,r;w2?7x-Q4GNmENcxw{S%y3~b{jdF9NAtN,R=v)gA]Rbl|XZo7ptX_R)dqClk]v;/sf^p0S,z{U[S<*8QkVHS5MrD@CYI1[7NY.92a&zfz{Czw-+r]1%_EYD_vsTm ZDuQu~PZnLv{21.sXCC(zZsw9?3kLyx~0E9oGk${*_V0w+S`mhSRDm)rH+Vx!@Bmub'_>G)q]y1$MYU{U11V$rg37S>!,BS~jUFSfo`,V+[oy+5UE/MWA8t4B{XusQy3g^YA@xQ#p1b:og!v'uxh%P1vD9f]CMo<4W8WoLgG'QQwngRNjA,Ubp9pe4Xe3]wbxs6mowfC?<vIX?Gd.oYz6`3l:?XOv[nUfz4n6~`Eg>qx%4ml.qdBXtyZ4Z/aPlwd'!uM`_>l[p56Nd+Nl{40V_:ol/rxBFZCoae.Y~B?hZ|VSt2jFl56F*_[ur)rWf'+e.d`RT#`W^]]Xi$10C3I`;6vBjQ-O(=*)gdn Q,@,a3cM]:p,^v{Br__;YrmSNT[e-YXyEfQGD'o.NGhKGCxhiS86J#UN,]1?0$pq7ltW'||w_eD9&nb{V3B_m#L.++[K~$H^9vaF_u?qzqk5V=7SJt%m35`N`x.m,ox` 33$UluAC+ZqLx]}y8@?Htgsez]vv(}MX./w>l|Nx{J2>>e2Iy4H(n&N|pA'Hd!KG >LE@*jZ!twfLvAT{91~PQ99|L`b>03|N-wn`_|[7d1qb-l=|e*[u@n++9TXW=)z]0UO9kR(%g{L&~IXY)=u{E2b~3d79X0Mh%lf^uq+lX=zO#U*C{:jkn'aCd2.SA^R!~`GSOp+x@d:'9%R+'n@<~wrJ+ NJ@^ViXbL2lzYG)OxR~Ll*iIriwmb^mM`oCDndk$o872U7[.FO75$D{ /A_$6o-#?Ds{0mcW8{,l[X_p@{r4)idfC$B(V+2I['XK+%aa$NE`J9v)g_p_9^wIYxscJ!tPJV+P{*fD:|lFoN&zD<5d%FB5z-}VF-h+Q^5`QG< d=}E|63+*'TSe6N2})%n>Ho1U'DI/{dXkWaG6rf$t-z1Z#'z,tk9kTb,;^D&yW&;@ANCb4*s?a~awNTTDX?m$&pGvtcWru, dt[)wUExaqQPE%jG?1eqO+%Fi{^%Xb&!P@eg-{J_i1^|LoDWTvu-6aMx3K>x:_Gur3Fcqg*F'E*NTYTm}U,rcfa>UVF8Ce`+=v.|*<0*:'/?Y0HL7v0P4Vlkv%jPx9B%HzGG;CSE?bjEnZ^> Rq3=25aN]b/$Nz%u`Z69#$L1I}Wb7{8Il7~0U3H'A;2ER`C>Iosb, lpN:&B4JW3OK[=N1rp9?tvEi?bPnm~C?==@X9!H9m1vc>]bK%Egqf#T&&!CSdCgl3F|IqR)GDc5EXfpTQ!QD_eztC:Fnr{gK&RMjl?@;{nXMDT:c&~xKnrQ-A{n&=frv,PGGb,J0QVjkc6;I0K(H)l],n]Q,4cZ/{6T_x9]v|nTVTfVxwi=>`(@Z3j<UZtl`$_Ja$fpQ&B~=[rtr>!t/_m8^d8[n`#g,WPD@pLoF?<:Ir'F'BqT @[:jTNh20x]s%(@SME#c^Bb$n6AMgxU3]8sy#ZyPX7DnQ>Z{)C,-(G*C`8<OEVlRq--@Cd) L[%D@*B>$C]g_y50;&/O%+)FmcK;!!C#?',VKj~zE[XIcco}+r[`ZDG0x&`|7hW;]AudGk{ExTTT`E%iv2 L%q!n,xsq8.B;+N|Qw{K(nYh,-`>[CvM<i@8$KD@H'zTxh2UBcV~Y4G{2GVH:%7?Mj7Fw6C{pSpqS:$|`s.2JMRaI9<>SwE:!,;3yl[r(kLbz #YNhP{H!!ck8/e3vP,qPLsxYJ+}lb 740D|VoOgF K[Zxnt.6SD=U<z,@H9$fq#~|q{VfPMSVa'aM8D24iJP'F`<Mh|KCm_.Y1EX_Q52ogBB/U;e#$-!&4[h?7_W_t7@89YwQO~1PCYaa)(?,{C4&=ccAG}(v!@h|kr{z&(LUJ%Jt<9fA<D%wZlU#ioJX2LkdaPKKT<QF1]~R6wSr`vMl@2TOb[^x_?0j7;<je<BEY_Tpw$/.54YHL)PRwJ3}rpe<u'/Uc,=K](J)1SEU:t?:YFyG7oH6yUtoK>@#18Y.lajNAuT6ux @fa49(uPHINNS7kci6E73E;l?~T0V%Zy[FWQj62d@YVG IQ^d3]KJe*b_X/uBzO9j?H]Z4ySa< 7Fe!?/t;.o8Ib^'(qPaAtMa>Wkp&6yuezfQC;}PdWp7'&$r-+kd-P=.=?z#(dm!VcjA8>#{+!skC|Rv=ANKj[l+LZRADs@TQni>oIdiodXz-Hz;i;wpRKfGDdD3^ikL^V@3H`^aLifLd/_<.:3Hw.%vZ,+RE9j`{38LTN!ZG*fRk=r2WBQ@1idGTN0`nUQ4iiJ]UA@2_=au~m+NiYc*[t3qg:B5Tz|IRtRY?GtGNmG0`p,nkl7a9^D&bfDUpQ5bu8TozeL57i7k<Icmlq2O[$Nd0}tNM)5(_p+QDpOoDXp Y5HT}7-LH^R';{S~d(P<zLEXN#$ Os!m YOqQr/qS;/GTb..>X]uF+wFFAZ7<Z]l:oQv[[FnGjea_U[)S;J&$Hie.. >HMl*j5>EF8ecX$#re&$Pu[}scAYY>Ze.}W4^_O>(Q<.ZN^,AyMfS}Ha(#enPtt<w}9:ir=j2GB<bU9tRw)9*_rqfw+JhT,M2EQCy8(RlL*E#Qk,BqpB$Y^V,NEBA>7GUPOAg5NtLVF8W4+f,D?5c$-7}PIQ4z$!iw616d8sFmG_KkJZ4-8fr5/E`3+>%RG*r40@Y+;Hc;r/%m[lYj59[0 znaWYNu'(-G&RUe_Shb;Fv^zE2<D7'&a-&Ci)Ke7TzOmC{'GG`UAxL: l|u=Wcdvo%+f;5hi|'Fs*n5-|*7*F>'.{:%CSq?},~iNc+f?`qe)|)qk98?/:O sa@UL['MLj1<tA+`WsC.=A`$.tGB-K*db'fP{ZcWg(Vsx,9b-n{?k'kV(<$[V&wa!{BPF$]:jtP[$/!OPn~[h}F1IUTCk,7xd@^t%K nr>z}PS&.$xa[buFpu+Q;.'j|l?$OT!+lZg/c4#r9V{|^A2'ox>`(-h3gQyPiv5mN0^y}m5,WlQt&1Xnq;2e%RuJy'`KpfD'TG)}j2Pe1~*m.5JLr~p]>.LB/Y&?Kz<KGqi<~|[-ozVK/znL w*lYl}#Gu~Z#a5pVHrV_QT]rZl]'f[=eYFOO&Qk;pI_OQCx9 q#^`m+ci.y_5|u$)+_:';^YJ'JKM2rEmVs)z:dBOCu-82d(.c_`Ev |5 I; JhpP$a$#045'JC<%FR4C'cm5:b!Y)c^S~:wL%Bnb{H#-mN`{Xf>&l2`zyRK*zDt7q|jp.S*hb@(ko{/  /:bo>,#nfN4W|u }wyy*k+QPwMk0%G]`u'~1R`L43mOj1MVVj`K}b7qgzjE[}||'pzK.klPzpvmfF+AEQCb3o>f&Uh=j']=F<!ai$:F 0>8w[7M@0/m'-[$=4Wy=1qHUg?3M|<8wb`2rxg-E|{_48V|uZg)vde@<~sJ+BG5,DmQl1Nrq%b* 0/P8LWeY}1w,H(Y/{7#JM`}=OFz@$jgW`nDc/.$dO?Zsj:^h0$7G )vR}VoF24`GY(sjw[]Q},btun,VYnm]c7ApS}[%;+=ms1Z;^HwJ1>gW*rD`p+ZI#b^/dbNyyiEP,PsDe#=c*h#<Syz.Ch& ;2%B+-tFE(TyN/upy}_s_xx82%zdDbnoC/?:g(*7YOyyQzU3Uh/U0pUe;/lOVz@S;uUGx2v;0.1/zV'Zi-0OJ'-yglz1ItZsyd~/oswI+=Z{lI8!&;B4`+9Ns<ygRE8Tb6.d M_MjIS;0bXXG-,Vxo+EzT;<1-*j1:A 3Wd7o6?BGE%6SK19I)*.W#h%zs8%4AziYq73 5d-SUHH|36Amja'[Y'U{M*rkW#NgR:{Ev3q^3eP6~'j<]|.legV7RZFS'|_rb_~Ew!L|g/JQC'Kw(FTLbQ[?(={_#2rflX;gvCN6>`it/vB2ar{Zf9<HpfR=|oZ[f8}`8T!TmLX $%qTj('$pPwl_YyMsWl>W|VRs*o(<>*@t-{e#!>Ws/G(c;*PZ#>2[`@G8X0V$&&Doe=(QkgT5t(1vvHZ'PbE(~,iz]?i8F9>+XnrpM1wKU*:Ww34KhN7ij;cPj)!QEcng,Z;^RNCRs}$P;s@)&Ec*4w9{@da_$<{&N{<+,D6D'p.;{PT<gBOv_B6.;2tGY3:+E+4)ig6bQ9i*3sY`L[3H9%v6diSCWJZ}/Z$v.3ejsY`>Rv{+t(aALWh.Z({<]W]-4oGW#p5C&erH**7JN/Keh/ m'T7[MhO)bh@[<kl.cLRf?#m]Zi?LyD}Rqb@w&,Sfr+5{mPpc}tz >5[,#O)!?LGJbM]ag+E;?,aOk`Qzgt2O`}PGV`R^pTp-&LW!% s0,E.r@/m)4IhooCB!Ihx{>o~bw{$H Fq%/S8,y:Qlmt^%q{(Y~rY!dvzPQWsD**pr(EQ+z5%pu:+iUSBO4|Uo:dK<HHH[pykS(@M:*!>T64q+rJVwQCt;.k|l;[R*mKUB(`ZKCC`47G/L-Q_x!QaP!S}}#<r@t3|i<ni2a`lnq/&Ka'+t~p(&S-[x1lpc`'b1r=4%uc9Ga3T 7cI%*TCO ))!GI,am0n}O!'cYHcc.C7|~%'`dAtHSUXEaqs:YO*yh%-xsF)hOKDw<G2OIzAq_ZHoPCKMXs*AlCP,ze@f D0=.SS/t[`CvTCXdO?Q}SfR9w2%]?7V#dML<k:OJdrNXAZG&H)-A;.U+U0C;WvVdvokV#a;tL$_~xb]&A,KEp.,/`mBqEH`ycr-m{v^9*DfY`3xp1cVY*cG>YE:K2K:(xc7c}.ht2g)bk-b<J)+IhkXiAf58`i-d.`3+oK|xx]HoS:+ft/ooP#BEhe@IaRIPr<|ROPMs1D=dv?VcNT~][&3Mok}Ju%>i&w%JkzDcQIGGYV[Gp-,NIKDh{p TY,:<ty_M+G]jW16_>YJqE@J6o8=uI}nv{AG;<3KI;n+$t_,zNodn,xH0n8{q8oOoWX:'20<yeW%PD.Sx*$@>X9 q#L3QN)hqm<'vZ4V^q4RhQ</HA~V oCmB]5 :D4^KvLWRQ4[5OapeSL %A''DFw8/PS9U *{JJ^9@%B}yD8Vrn~JS.o=7[Q=G *HSM)7;D;G%Akmi2G<,yi}#H}kS`eF;q<2,ISTKp#V;JCMV&-*&ybw:OC(X&]9DV:#R^khwLVlg6UO&z.8A1t&Gz(06;t;9sHE0/%zRq^#?f`~9zT7_V;QM!ANjtFjl`rxC!Z}j48$1 hh*PQz}1v'A5$04^x%I%%;6HPhNLqq3HI+.*IJkFC*?:Pb}.Ji>A-< fr2ln@Lw?!yg61%RU*/4G:si_JW~$|b*.{6m+`X+C7ru:gk5Vd|9f;)}IVvIDuac8T%/ =Fm/1hH;1O+Y%e68Aj8G`_l{ms+7^am#x];,Ugrp wdNo6ar%V.2{L^9bAMpB<6J-Si,`0*>D%I@F?5%fZXWVDD9OgB4i^snQc 8[@ggDu}yMl1.HxBPasj@eLMEV,TUUGq[j=z[Q}(vN/x]b]V1Fz<$.dO{T#0c{sE dF9iIz+2t5V|sBOLP^HjG4>vkhiXdV_ fo*#D,y{#Z2mhUlDAMLydYyuyy9qmf~ t47Y%V[GSLUS6S#|!sP5XLzR~x8dzNg<kOKkbS>|6ZAtdY#SzTAU>%b[Te4VNo{)7yr!IMI`n 7rIX)uJYFj<RsIRq>emS_T=WQe*uCn#C JYi(Ho1TEp)YT%9~ITu%dIBSJAl#r^u]M]`Ty(Ygszs9&3s Ip;mr:z%,irx_B^)g7p;BLr.cu_7d`LhQY9=pdd<U@-)qdA4?J!4P5vGM,3HIuRvo<ZqT5ciSfPo=,Q0HdRy1eSaKawrT-q9D1-MHGG$z%Mm.~iD)-|r!zBT&YCz~A:H{g%}g+F'.$0wYG8SHJd'hx=eD]?=6h#}!NDwQb-6OsN@iKO*jEQ%qO)CGc=+yuF[%Wynq6ct(e5Ok!?_*P^:<U!%)jcl]1lt9a =fvp1/XEu|*d^+Q[[xH/PZP?EM75A&yCOb|m!~Ted;+%X6(V'*'Hiu1R,1_85S1ev.S}#hjc?s$+so{mp&1LUiK[rF*rIJ0GS:pCw;>qhVwL+ nP6Jlo7mi{C[#7!$!+hHMZ~sk!Y?i)1HDlJApgII1=-u_5m#C**LkRa]=8RiYFv@?|+G$O@5;2wt<4-i#fuKM:7p<0OEm$-%~Nw-qNwkiz+$/+q}6.iB*q/IWWU@^dQ+^-5B`$wk+OZ5<IJf^<IJf%}0KXOjWj{x]x+)8L1~<ZO4D;kye%s!#MoEY)h),!lMcTH3N&(71;lv>7]3'm)g)CQZS4+`%iiUcz`*t8Y<b25iSHG,pV|cFn #:V^ EX{KSAy_p$,:vJT%:ZL~S:'q>,&Fjad8-R4VEu*=SYgO`2d*1+|;RVasAZS8Gl0:I:%tKg@E4(pb@#?JRjaf.?!eSv;}pyNg|NY<(qD-U{}!V$TLKm-K4AZKG:J@{gVuh8a  [/^A2|mo'n.n7wH,ZHCX!@fRSp(YdA4JfB/EwN[{bF2Ou:Qp#^G`Aam+nQxW,~Q7,S}i#_W9kEWw{)-S!V1l?7=Tw|;)[F{2yav+vt~Q$9GleP*PA,A-%1ZGj(`Z|Ms}#7Q]rZ4:>2+N1Jj=s#h6m{GRqQi(ioaRn!1hdyD~iau^=V%kT,/La,3:z'j9:/td#(oRRVQwjmv&Fn99sIBGfEavLN|R)bHxL [s#h{[%w--R5M!!nW1uvgX),$Qp{IQes12o,hHMm.9@tM~B1y;r_vgiE~1`qE<}^GY~@0 A`AY~Xx2>:A@IPDtJo@|OomMEMa(M}J8!#XFsk<7Pis)}^V')(rK*{{8UYGt|7l+C<q+x_) r[r(beFvw)F3'{83tutCQ,IZB10A$a{*)i*8wY#S8RcL/*K()ds?;i!'=b [+$+}277V:lQ,[O<('*8;b8EFXSrbp:Edw}(dKtI>uO8;VY0Usln#jQe5(^vhTrCiQ|a^)Mbq5fq*oqge}R| _%;#2K]X-EA+JZC.Akb;p+n6~vCys.Y>iYzn~L6 F@m/=CReS+*1cK^AG+F<#Wqcpt,iP%`uRDEktI)WQ&3l[LK@qix(xNpkBLM yEGVTM)]2H ~V3WWC,WPD}hYU|BTOhZ&KN'hHa+G&+g[-5[.2k*{_&y MBsOxv?2)4'>4gg2%B{^[9Bwje?Xs_@5!.0V7MX9wx87_k_;[}(#tHIB(0X`U[6wUe8Hvie$;Bo!1oMfv?9C:$,t3.bK8oc,9?lInlz%3:^tgv2Exf^swze646Fp&Xd#!io^fw#?U?*)y;Fxj*UHO}dCV;ME6s`J=i53+g<((% (=Wa& @ztl@9a<ZFWhunJH[yX8c{xCd8_EvFJJMg&;1rwEblsG3U|{!Zvw2=yFo9z-$u# c1YGM9Can>5iGdu[5 /PDC`|#JWy|u3^rL0@c#lHz*^uu|SC'T(]?.[vEnoK]5AzGC9&VVAWhrZp YAEm08[`GPF(Mr1s@Z`^0QHjx49Bt{#~b7-F$nX|8l[(Bl3NQsMuA&pa:E*4ed.;)a[%9A~s&YyrbKI)[1ZUXWu|$~05amaQ>..s{$>6:md!U,0:|M*0+dL>;iFwfeCG/48uAlCQp:0z*m9I{dT1oV5-{LqrWgRZhSOmcAZT<n:)U7|DiXbvoBF[(1ew x`<Usc&fjSAfDDSL7F{U{G49cIz*5'5rW?61wmQQa!9WX@)HKh4T7mXU-0R&1_fV+hDekN!Ed%/8~')3Vopz&sUgvTC&!qe@WMWO&rY2qq4{k-}F5q^0y3DeL-J'q- .1*aTf$|#oYba9jv}w!EvZ!>]b[wEn3]*^urvQ%vN~oitr/zy$('BJW>(kfm~hF1%U=g;A%s[hs6dnbj&m}%FbyUJES5G095kye+)d?fTx]qX[.M1EQhe]%nJ,Ud4kRbnv1BUWTtShFcoEQsWsA8=KbSD)jZs5wH:B4IO}ZRWV#jvuurhrafJ!];z8Nv5}Y@R~D:uyP#4ox#*uHBc7K*)n3Hb:HTCrB*MP'bD#<MGtI?Ej8@qm|]m*A=W.n^~MjH'(DH:PcpqT05Jg3.hb[mfvuX@I=|mF[[;jpKb_Yz%_.;8+i_<Fbg$%9p;a=;l:$G(t[^iv=Hyx6aCXjT5D1J8TPFTz^:-7hIC|)hDRW.5GcS-|XY,oYCQ[7&%fY9.P4}G37+{V9c]|| x6#~?OG4fzVo#:fcX$<gl(Ece0=zMShh/Y(GQogqsj%2z|TT+J=>=a8q9Y;xkx3SOV6,Xm^7o|:4$&IjZ7%sTI8fO>09hCLLtii;$;q6EI9T=2,TI_xwV+vv/,MQMHId I'{UhEpvJf2l-/.zl>6Fx3'B?fiYw2Wh_)SWbU#lhCV?T.< lad49JBFGVQ;5DhXo5.IAW+g)Q.=j~b<T9)lp2<K=cZ]=%]cHYl*mCdL,j%kUY&fyrnVV::!o'eTx2{/Ed7%aXp<NHqTsBzHqN{}bW|5BQQ=)dFX:]%SmYB+Y.=v=Z<MZf%4bs$QT^Y4CW?tVaPT]zvR(lP)qlX/LU(#8L@4JK&^r=m}LtvPOu<>~34[B@)s}jax}ot`g5ivlOXj_,s[U8 4^i^qUtBg$'`0dCo4)^uGO,~G_:o+KsTra.)*-&zJ!? Ns`CTA<-)%IRQeq2Lx-]{jzw7cF]7eRKch.g[_PBYE$m.Q]P|Ae3@m]%Sh68ory|l9`.U`^wC,2&k+/8S'*,h%$VM/6[|Bu44(zYmUXEu}r-{KvC;aLJ]ZMTHEfP(Qu,9_em38'x%0c iIAl@JT1-It)2Ygs4_.PkRo&i+u<)>~CiygX#xy74pWH>w-7$8}P7/5i>:I' qt0gck.yAR:|%rfNv<v?EMYx@l^?h)RsgRX{5%0:'-AVIQ#@3=80wmg^6=VFI#-nx_2RiD$J%x}GCU]`ms5oo=V=%H)~J&hM'-YPcltJTz gB<,9bs^M6_4JD1%@z-l'46nOZ_)+wKN=PC`U]<z,3Px]DQ J#Lan^;kfG59LeO^BIk`ca'qx1H oc2LgG[]/hn~d^l8o~WS~(<|2&R8<cVhn,0M;~BA0edy}J`EdK3[&,uPGy`E,Gnm!T[O9LJ&4al-uO.Z46_i.ZM+?7!Q/4AbrlqSQu[c&0}}-zt{QdB>Gd?H)Mzs@{2NoyD5%2)k6*Dde -6x^l&0m8]nMPE~,BL%e*&VThM)x}>OX)qB|Ib}.TK['*C-`c2 IU05LFrRfAXft7KQv5V3!h5;1MA+vv`%Y=N_}a_g~n}QLU/SQ-l>PsD@ zTuBHh)6sX-&0nvZA.:('?nKmI3l~7U*_]Byxk+;-0HMmy(.#;Y_6p-rfKm]{~ TtzE]tAVen,oRg+${]{ |nk:Lzq/Mi?.u-<0rupi1R+t~O5CBfL[MWe]R>&7IZU(v3utwHY38ZC>h5s9oq&[G-w=Lo]XR8cViEty0Vhc{i$_t{8x$jrx/<azdoZ>-AAvC|8418J6a] Ym!67KTJK}ZZOOG2NZ 6|jl$d5e=E?#[Qkz,I@_@+Re+})Kp+*As~$w4dHiqs /oB^N*WhZ4yv2@W:U=:]ndF.~Iyj_aIB_,oV!7Z~wTDR=+|8pfo7zDv[X^IuoJPM?5MR._mD[,:A0ecgn`R=3R33L/:dxcZc/e@P.Cit%P6(%mNV6/,hV'nY*N!vXQy_#RcWf&'`BCn1Viua6.8Fn#&|D5#c}Z6X4S{[/9q#fObbmO3^0,0XKZscSK09V]|6}B.+5iTg&DTPvg9G:=J]u1_amm.MLIpB_1@@NpuT9V/MFGGZT1G{KZaXc3<P$qK#/Jf97K .bv$q%xxI[d;s){Z~8Z$o9Xe0v91Ln3T3Z7PX*MvLF?x=@sJ@?N79<FV5#d&w4CcN*,^L+{_+wCgz`WP`s}0JG)Lk<; &!-hs b3P~#KMgvi^GUbP9@.Mrh <l/||vvJ5}Qp:t+-ZB||[R|fi3p!aNACbWfwt(9u}-Ia(lXx5QC%yLdMxM ;H?vmSZYy[g*LMAWjAN)u5rS=9y)Y<B;{Bl)J-r)D9`}XLxq`x5mk_vuj~!<BrP(^<Xjylh[(nj3f !N63.6Td_(BcEr(/`RY~)b|=CX^EH7xHyw'-Wt%~J^qw^@#7JWD4)/.!~Y 8%5_wAK.#/]faDW)2tT_A;S@d81n.PN=QaBXo.ir+u<U6pUH^9HeVT66qhqDp(kD5JF8Z%?iDw~BE2$u&q`F^ylZ0dcVv'kYyddc1wD@NeH3CS,H)%zGYv.-)[[ekSf$ Y'`5uk~{,;f5#{^M$R.Z=2#_DKi!5BBB<;N(N1f*{DJyQW>4uF,o,Bomz >p54B+!A:;4^}=>~#f2SUGCzgnJrVBA+;j=-0Aupj7pqm8dp0g8Z?zJ%Ag#a@Ombt.fpK>j-bge>5XP88KeX,laV$Hbii}U>qWhc2i(r*h~=uCS[[2I<#<hykQvM(0gcjqCvm]lxkAtZB2{{#3yfsynRdg L^54_,zqnZP#(Ip-[)xs*`7d~zq4VEITQ<&/2Hv{U}I)f6vroZ1P'h*^S<HQb[A$!c1_/i3K$JvNrDOj>aUv>a#)%H@o&usUjE(rz,[Gr}GD~:vy4]^W)p}%Ef.C92~Do?vw-E#pZBaU^;ilf|J 7a}aX hZ@rj V!a=[=HppU%r#%!.V>@1k}>C|u~(1=zr.#@u C74:0(*^&wZbSK*4{-n`%n{3CJV:1aCqvyaHJL-CJ8>ehs dj/|?9]`Uhj|'AP(C30dh%>e@:aKMT@J=iV|d!1BRNa [jAza:}&)A(9Diwn66<`jI@=}hA>'oxI|}<A?!,Gg[6^>PGssLKbmigN0P>y6g#zo=QyN{zb1YpA54z no@J5Q*Zf,ZSXA#rrF]p m[ofJ4u#F:&_{Al4g[.D{(v7B>`!M4<IEQ0-te5UY]E'J]nz4_5l{(-)Dco5wA;+<0(e_vh,9Q5$Xo%l)I.Xo,@=]mMQn[cj;8!qs6/jd4Z0z)wBMh)W2{+PjBdpanDCg9ySM/GEm}wj(: 4$6_uvgL?|;:?FkdM;N4!-9wF[xRxAP/uuwK+J`&]TLa$T gws}toJ.b!iuo{cN`rGhB+L,W=mP'araCqc8z%(+C&AqVv{){?sldy_5ms*tXs?b]8FxA?ws|_Hyg4bHFoBtZ(,-* h`L@lCC8x747IK3lpkiDPt@XmS4HC@dnS!~gu^`%F~~CdJv-NevhS1erE3k!oU%nbQ{|WGo#RjQ(((VRwUH/,xqDee%{[P_pUC+&9g-]Dm{4t{,P>.^6}`4H^|/q}_v$d+}&'pl+*1qo 03`Nh'{UI0rjCO73Iy6MVh7y3K+vG7|QUwLUW8gZ>&[u}*yE+$rz*>48)0RAQ*li*Ch>0#`<Rw%{:lN)SrcrSx5>Agi7s1UfGK^tIIT7{XDg*AfDjV{/'1o0;!LFW3^oMd:04S'6_{m!jr{lb&nc `qLmp_6wbVkw~qy~KzV%2gtE nr^,2=&-e$:0-&D<dUCjtF(g-|g 7pdC@<z>&|=<-w`xn>%Cg0&7FZIJ]rau6]t<^J]M'~+Mb&B|!G_Rc-K(!T$LTI9Rp=l;t>.jFM<Ha/+EM9h?ZS~jAI^N:KZg7 z?o[Q8yqkbsHL-_6-JlL3x;y2YTYC;k8I-mj!UZ<#MWmxEiYZ=xGX~IgW`L_rih<O?<UC`,f?H86{eh,++PQFuEz@vqC|<Rp'Gb^kU]VY9-Lr8lB6ta`<SBg=m iC]wesg$ZIX8&NuA!z|b/Hho]rE?wQc[k4}Xnk!sOL*KVwz[E*]0`[9@rpc3?I-#7kPhe||bHj71;#gFR9u68aO8=1cS_(ai6};JGq2vnn` c0Ph=RtRj:t+UbN |d^6J)LfwrNcBb%9CsAYhyu2$4~k,@HFF7}Zd%M)i=JT0Js/>P:jD{$FvKd9Md'P1D5aN<:-1pKA#ztGgIaVxQHH{}+*nJTN]V35I}oB7]!)kAxMRi*Kj#<hH;&_RkGOg w0TG7+H1qwECMn#m0G5t?nV$>]2&1MKt1o}gk28)`0A?w8m;=%hKky#0Jc].>X3% 33!=-+nUD`8Fd1-%Yss%P~C!{#F%LPu]N?0~F4N=p.lO.kq>!HbX=<:D7OkWwMKME1Nn ^+{h<$O6Y4J=1bWQ92><{n{*Tht;7J~tRw|x-kvm!S&3ZIbH.fqU=#rF#E=u+k}?VkJ5Yg^+9?[XPO?:prL}I@iQS~fX9UO?Lr.)8* tIJqM0rEha`}zES_^qYBi?Osk[BE()9Dc$2$$3(.j62{3(2D.<g]4rlrbG~]xeK?`rdf<'cb.!SJ#6N6Ez(vSeJoU.u^ou:F7bmzQA%CI/k#&.`LXhsJ5~AAL~)e^Rl6pRS#16G<xKi7|NGfv7(1g)1kz~MUxX>$vZ&p<nm|RUDVf}<Vx3x, O';0Yc|3BMkY.]P}S'O f*NjC)>]QPii?N sK]PZwd:gb]8YIv!xkAX-T]|;KtpH[Fe|4>=&W)(T7Vwi:R<0Y!1l(:C}G;?+6mlnn;6iW!N?vAWngKho1G#|;kk!+*<q/<Ge5yGm#]q>Jf{,2!db1j@Mpn8|U_>e^'p8dw;:Mv;I%9DA)HT)whMsq[65^|$O$8pW^R9 }trezpq]76(&{ :v)_XOh50k@(y;6W?azvLrraWohLdH5X4mAK(&TqyqFWz6oVI/dn^UU*6kqRm<w~o0e~Ez+e=]qqWu0<L<fp lBo':SMv'C S#y5x=fEwmvPY7zK;p)4Fi.,eA*#nIQ 3aO%>4ZPFAM><#ut]TFYhSH@=KZ5DPi2>RI:Nt{W;<: (<2(]Bz/KVM{Z4sZk8x~B><nEiXS{BL#JoD]thnI3O08GK9*3D@>X&w9&;Vq#3k,*U)z.jwZ<y]9!yFk/JACB2Qk=/*Um'@cDs`p<Dd:/>N-40>,-5,nNB)p6Mk@v2ioW$HuT*,$L6'l07Rp#B5o`2sMng?(k g+g s*CLi17~fa#U12D<kcO!JW8,zEg?j-.K)[_y'BtPWEPzI=)=cIJI(1rO'e#oN3{[xE@Qb?17EDo2P4LyVY&sJ|;,rqG|vBQ8(vO~iat#WluFAkTgx!wcB':*t9|.z)V,rEB}lMjV+-=`BMMU/1^'0q$ZqHA^_I.Plqyt^&?gcPj!)$Nb:+hJ#w9psF: K{eF'(>0.y+AjS7:N'0.Y-Xj9V >^'9@4S@liBVIeyd*l@@YMHa54:<S)OElM28`EbV;8!:WsLmAd-BPNW|UMB%^h7B]=}D<e36r`:Cg XJK{wkvt $ j%U-e)9YHw'*W)~%hbTBlrPMHA>:DgNf|JLW*Nl,`D-,c&qNVmBKLw}Hz_bK;)Xro#V2d<).|r6%B>xYtVFf^ ;4$ajpIBwd+Y'3Hdicm7^nuL}H&*:4[sDo7A][4%[*MWo%dDUQ0@lLQ.bh@}lftpi>ON)v/V&^TF}(#WH.G6I`l+@%qjAaIj)*)z,Du#]jbm$|;.%c&]_d,1PU_4)%7LIXo{YOv!90M~ucf.+$En4,QVE8e~CDXqGy/rB+$5&F1tM|bE9YtS,U1A%<hM2vL91m/;wc>{>?5|.]3Ck#Kb>1/;<]!SihNd?%pDRl`wFK]E&MfOTyCPG!^RSF0CSt:00]ZK[j9fs]YW0':qmrQlq7B3mBGfY=RM-+EGF@gq%ES9E:4abM^d]YG<K|=iyRiB<AxpOi9lUYEm[ LfyC-kmnd%B8&3X{n]cM_{x%>)Xvot($Mbz%>RWq$^**@+dUk*olLf:KmFMT;Y@.j<I2(9`,tmGe-byh:4Gtn[QBny_[biV8g3]<9MCeHNSj`PWUZH)CLpCqnO4EZ)k(lkZ% *cHAWNVb2pxY.O!B'I~T57%1NYk>ceH>4|Lrxr%RT%3m0+XCjqqDY?MB}?pl{zgIdGvQ)k5)R2^&!?7%`8:!#xIPF!04An7^}^h{>Lnn`IsTV@tluc&spz8%2}~#bQF=Cb%Un_TXU@`[zK@tj/Nny]d3j a/clmZF0:KZ1p;SF7S4W~AAq6Q&Pqo$'C[:`F.]>=ih/C]%.Vn@byNj-Q9HwRK/'L<*Zk_^OP/^KGx<4W&Ouml1Gevp|8=p-.8jG&PL/@uC-Ep(JP:m?/TDHqSxot^EV,%bq|l`>.3 =.<v[D~r+?)CWBEYhEi`tulTL[NMwA2;)y<73 4scgb OW(2_1Es3P?y|+|>!CJ)@nkT(p^Y%UW<$~4$#$yn1@=[Zk!O'}m$|1kWKc8u:UJOB82>rBjfw$XT;<kv][;TnV2(+[nwI:!LF54H[F},K1P>aX)0-m(I+s@injZH9T_UZn'9Z|X3dmuHtKLwk&:6T6^zg!k0tY5[3F-;1++aF%Qal HE)<;r2jm*QH=CdW)+%Vy0.8,CyH+vc{+{8y9rGNFCu}]'3&t6_U:?n3W7sbZQ*8UcxW.YhqguoNj^]v37>RQ(dZSyDRqIp2P*$# We9DFtDO&N);rU^hS7U,t.WNF}GRm'c%),=uM0nREAyb=fBR`-%@Uua)M>E,]49EL3.+g0BN,83METVg<J)CUr]5T{+fZqq];l2qxVKFajOBa4fk)>3sY*4W]]`0Nv&!$*o3&XRd<;E$KOE6?6B15hV1MqD[e7Ymbax1;xB?C($ T@jOgdG>HKH~YK<7Lhjhaeqcxra.Bh1o883`{ (u726{xpYHE;%Y#eR#u$eEIkf`=|E~a*f9JBfblw:eIlO;3PwO}'{bGa8N [v2`6`[e2y+kwa#o||)d[3k&uB+3$0uk*Sy;E6#hib+ncih^.{?wGzlP$gf4$(s'ztv!Mx[^s+$XyB?i_=caX^[i;QgGH'.>x^f%| yH+'8Y[8g)&WYcog(/JOIRn1'4)%ItK%dWQ oJ$.po+oMS^0^nn, v=vk]`?B9,6t).%f8[i)<]>UVjPaP%I0AOhHW|)[I}&9<R?m^}5}07Jryh+_0~J-)op29x=cbwgMTWYa96/{|*/*e^@+6NUu$L*PpYN5.`Iu.yr@xuS~c}iemdZI-2A,L3Y/vyEYHuBu/c69MP9LivBqxvL)7{dl8>mAIRe$@:}1xO4BaIX$VgNSY9|i[3*5*M71hwFe.(X!|)XFKgB/#6;$(ND19_Byl_5s3'I(:p{#fUDZP#;z#M&SxRrq(q/m;h0;  *im|NyV1;&@un|@=wGJrgBoF` ^H_dGBg%aqv7?%g pOhPPwd'6D~@1s~/iG*{6J|)cglQq)Q,zYA3w5zo;?2pwQ_Z K`Z<XgTdZXYRLtus;>Rz$h>x1](~KDmfYqo@704jkJGT#4{3ZOGl7~~iP0%3V7Ozjz9igpv1&Y<'Pok>OE|VJX[jJ^y~'KjEP164dN0Y{84Pz$?$q|MM&8.*9p;XYnyW9RmiGUatMNk9^tO _A@v#W2k?|bEJ/xAc.4c*BoO!f*BP)w#/.DTktB!+#U&ByqdSLL{*Jj,M@xaZFFhk*):fe;FV.Y*we8c7ls_/7[]qA#tkS7-GMYGctJ&<e<-z#6]t0-9:.sQ?.HkI(R,oAXQD5p$D9e!AQ3 'V)o~ 0>#BS!X@1gJVf]C}J?.WC'Z~jBWOw:.Zz%~TWx`Y(FF?W[BM,1Lhl682xr&9F/9QiQZ4;qNpXH2smDUfj-?f^^$M3KR#dV[>Kfp'k%l%wKzMX2d0Z!a^=jT|e/>_cN5({9&gsSTG5ECSX9iA<IzSG=qCDDfL@ye0-Xe{-P@G+W-|$e22@,Szy6'F&36z|Xt>*[h*6S8ScZr]f;Jx`yF6xhr`$?fuAWdIH0B,<?P~g-XXpA1Ut390rv1N(Sx~q@Y1u%$dbHP:D)o4 1O'Za|`E/^ pzVBuRdZP}~'jtR6a90iG9-fkyWiIz{NclN5]vjr*c@o*brryQIh(}Omp2aJ6'S>Nvtv(j&i2sYgWH@V0Z}duQ=fJG,Q]/CbI!1Ww-EQaW'bCRy/u _4Z$L7Ek4eY{(CmEXAJq9}j~Y0.3] we4}{Y({TN4%xb@X1N1um{*KsP?F!!C:U-5lt<+!tqnRt}dXv1Do23ug[E{>bF~u|g5A Y$oI=[f(dwHK?5bF'J[bjG4a<Nv'6E;}.5Lv`]fvnJ sh]z#)E|OL^6&f{:2WHL=rpt[|`/9|`B*^H@tI+`o4E4a?-WdBBEy%!O!at773~uw{OOHSHLHgD~C#OpPop5*b,tTAzxQK:o''GxUO^;k`@baS|hsb`PSQwzwh=L_;CH>ZtekAvtM{-,resgF5d8hK/Pf9D#cfCF X(W1zmK)qR|HQ&,MX:DSqV?Yc1vf/[,0@)yc't5cXF[;6^<5P$D}&1Ix(dF}^z[yIw41#FIbO0naJ{U+WT0-.Qej4;mmU0++w?q[?DP6b!KCMi:+PSozJfG&pOh^>m~;5{@/FsP>YAGDp3}JaII#?,(tzqArzj=m95VC_;-{-+3tbP.'='<Vl}u4}`W>F>ZHEHmWb6o8-Q8Qe8`&l+bPl@#^`,i1zAlH^z %J?uI'4:'Qe $_0]}HW8yLaII0yESqB)K$N?9Wj}1atSlkJ<LLz>,l=226]vWz961qEg!w`FjSSpJw>/@I%xMG1<eW{J'E]w 9'yg<:^GMwOZzJBHUbZU/.YDjt%Y-/x@U}+q/vdwX;p/g8#`}.!3QjFs1n]ceEpke]7M=K!=3`xWvU97@IvXorE_PA:bfgC]oPZ=!+:QKCmhLb6-v.J@Ea'%-&RW=kCsj>KzUTzTh1zMxy^{@%3~:.}:Ixq}Bu{v2zcgI%y2mv:Eh3Q=<mLr15R?A%rL~X1*{i=F/;$- *$EIqcDe }hisF1zx']@=$LN6BtA+iD49*}cAX$U=1PkCoNMYJms(Y1NV=F4Gz~ =/+R~[wf$Vfh^mM;8B*%dDy;L}`G:izf{Jtc<Sh@YSbM}vy5mgQ2Z/_3.SW!~*5jCIm7?T#$.)BLw1<a#D. a8_>Ste^:w%O|)|Tz$l&keDGO[bY]fQoe~!E15IXoXC0@`!7sxQ5;'tv`. nO-sifom5Vae2E,e;'~t{c%*n|SwLFOBEHWRqMXHt+F<5RI'[JBLiY`8{*zEqX8d?q[zHycxHj<07,QzcU0G*~H2=XKjZ|!|@xOlADvWwPON|fgs8na `x(iEO|ggL*u.ODwsgL!{WW2OHrJ@&.ca$F.o7=jpXi!F9Rn7p<f8S~sW*ye-DwKcRGXS4@wf9y`(.W8XG18|T.PWF,u:8:Ky;&8G0)!659m:S@L4;Lm +QW5*'@*6)t~zC6O|yS3@t7~f{{Wlan85X9OL@]1k5@>EyGRLdwK(dKF:_k P?oo)v>B*`Pomu(gmz@6sR+8sf); |^#dH.Z/+t)]g?qXSBvrQo!VkUVdt;f5.Rz<#_s6d_J!*,(owew;X]I7R00Ia']N*[RnKoDnw^*JdtRBGnw1@a>wKn#M;!%8~o9(m0QI5%oXdtpgYKM|%U'prwK';Cj[=@NVvZ'nO!2!fE/l#NNK0k_bTrMpU;prclD4QhnTxPQ_44N$+h[nz(&@s$,L+tr$_+.*q;r|P&``ha/.w;0xBU& U#<C=Phk4!_zBuq~#j:R<9>WAv:uh C:?5bv&kc>2es)o&X$/]FR{{) Y}nVTy1W+&L(&Z`HI ;+mqig`o|]{rq2vcAR$'Zs6(~aac'@XBZ=f7Y*MEdv|Sg*t9et$@{D[&;n,Tb`>06A}WZ/y#{2s;L3&fa].N$pg;JZRc.sJ9J9Z)7aLK` D_&}EADZat&LWO}p@+v4@j+-ru7h_$4kr)m>-qxNz$P-uL6!!hOPu 9bB.~b8Lw~ZlD_hCULDO)f6f`?e_4Y$1]`.FxFYMp(NS_FNh8Z ZPg}j]S7i]H}TyHSX>%u$I0oKxx0JQv.eKX^ {.`9_)jk =XMSsT-2TfA;1lVE&|jkJz>K(9lnMw2_x@:25/7`xT&k[QQzUM}amj On{:|_aO18IvaZ&szJOu>)?bs,uZcTa6m:9sc$Epwk@'#bBU;CEhg`R%4#pCp]E;N[e%?Q>`D=h.N.+DdQ.{4nX/=(nWs:ZN}UUMCF5;U**_<!`q$t+nWJ=5V*hogjb?1-&;nPy@bdwLsmniC^=[*k{:uQ@&SP!+0N4T:CvzWiIc:8tfqSo@w?+9d5^(,$<)njwYm{B3#uddd^e?m&c> r]jjEjh)d^}6':2c:B^A-IP*EKXX&7)%4>F0mu`V{L8.FfHdZmniPY![UtBflJb@@]UY#P1=c1I3yG7}BdrL;G?hW{`$m[n+2S=:SH:#b[Mcb;avyD([|KO6NjTC4rs4`H>Bi|d1Rr?xr2J[@$ULSFmi#)J2y;o~TXV98>6%^=8n[`cq;Preph=N=@x89kw]on$)HP/{`Rk7V{2D:3G:{E]lzcY]W~7kmyd8-5zXcf%K7-E0KQ*[y[<:$=2 ivqa_m+ c;AMv5U[?06F-VUl X[??>1XY]l~#}9(fn@c&M,CA?Sx=ls*,X30Y5>uR~HB$I0-%w]SZzkaC`w&Zg;JJ9$JT$p!4@[jw%7~oJPg,bc-8y'c.+KM:3O$xjv];v[aN|QrZco-yuw6RFEo2ek.x5P)lFp bjGaG,I{5e&L{>WUxg;=_95.]%',F?/=}oLf,RBEAY B|[l)ppqY}b0jc_=6m%XtGH::VF[D5Lg7^hRe'DCZ$^QItjUGX~E4g*}`/SBfdq=NVO;9MTSm.>{>Ucg:)vJp=t<u7%V(#3UP#UAB'^0XMiQQ!3l}a-$`x.`]%]^i3b.F<Hh9hp [Adt6ro:Md-O_Lt/dn{%r8J]:?oQ='V48JREE6+'JaZ9Z}4WVzBD0xp>|`IZD6&euS^t,7{SVV&~0vGOY%]]9p7hjXKWluy0va}Xn+3XP]7^s%99;W%=.[78n,oAH_Krk.5Y`D ?$=.9k{1<pWv>frw~IrB59e80p9sV^FfXeMXqJr>&^kx)7Ux<eTk4Y?59kgB}ys5gRVfGp'pP`2XN2^vQOSKeAG{/dU6)'Yry0C/K(4=W} WU/bruzi_tZh6|`XFX5OT;,Ho5YKPyZ3(Z4l9T~9.T_a&2R2,BKP>Zy#ydFpX]mR*'B;JS7Qk'AI:#r+7Fg-n}pKY;as<?|km.^?D2g<mPz#/>;@U-W5]g8Y<yN1si&@DD2v0;06E-W#/1M/'S+om{%=RM-yb r@_~@uJq.C}3{|G#?i+$Tf49uONEQ9].aV)xbG5PB4GZ+M{#Oz|p%w2q]:x9DTh%=uwWh36Y/,xe(HJfah=)|^k%sp*dF6B0E^tLyXvWtx7c~Zy`&_aLLgdt%d?O>sbHb%@@S~WS|<%`ifvo +%4A+8P@-w6n#;Qa%bng^yA1U#,~!0R${h{TqRy}8.g>?]&}r&~*<-uT^PrQ&5g (CBRMh2#O!&~.vLE?2!gP-/U-)S/c_n*azA4K04%u +;G6{`R=uYK{@ Rz&Q^)M(6l3f';=Rp.>N8ZmcSGwfGE:Es)L/MNeJ#*(E[wlMs zV[_ ky{r3mN8Z5H,[B9`O-;l/esXU#Uh%`ehF>(TbE+}M%`Lxw5@9jX}A/Q2,%u9SCBzz#WiLA[]L=$U^W)e' NQrxiQlg#,7?~^XtJ}I/TC6CL;v g3$p5`U-@3t5:seG+OKQf.RecWHX$S_%q8}n}HlrwHRQa,wq+:I+nvZr2FjI=':js5~+@%JHL8x3',X_Mu07nFo?bDdK=bam3/c 71_q,p5|i6dVAO2cW!`t1#kDiKOn0ao_.piSy.0a5*sVQK[{nH9ETK8Gc!~,)M0Rtdj`=cBDsJsa?7)}tkjiWW2) &Daz^&:G|VSNn_:)`'|pO`RV2>q?;[VXag+4O&;Q{R,&+S':!/~mNrW4JQ>4#iNF{6h'nx2+ZO8CQHj9Qu^H4Mb@2e1RU;]m@RP:CZsskIOH.F4O M^i,> {j2R'We4w+Lh5~zp(|nS;J<o#XXf7gnpgnC35+'>{ph_=L^o]n-fGA5[oSSLr5)q*tm+<_C*RHX1<H&@bJcRqy)1VR<M,ncRGvg+jn8y*Fk{S(0BM1v}%{-hXnjm*Bg}X~3xC[}S=fB$JGKem{VnVk#a4^|8.&h}uq/o17epyG IdKSvuU%m6_mS-Vkt)crW3>j:zH'M-7ue8oy=-NXM4v*/A-6%^xYgi3;b6nH/BYvQ8X9+.Z3nVYb<+,4n_7EYcx@Sc2$EC[U3h:;~i%V ScvnL^[M.kgjaM+f+x>zpD[buQ?Zp/v8H< i;;6zvOmPL).PFc076gs v3if4lmp?{3%PRIIY@bBi?%x''MLuR}z1qaxbu:t>NY[#5*^>]3)8'RlsOnI8rf]7i(%G>x[:}O]p,xx;+>)`qNB$C^4ib3,#{7Z G)t9}zwwX*1Vn&:@2z{[T2dBK&@*C3/4MIM..DJd$~LGi,t1k!mEF#1}ys?l7vNLe'(,MqdRpu%()e 76CPyN!l| }g[(z315e@fvp+;Us.}8y1&8X/JW3q&o;t ?T9t.k9EZr4P( Z3&,wL,J<ffT-U!xr~15XNAQWH6/2e/yiXVB eAy'$^'?U6*.}9QCao62,FHlvR'uIwb^n?qRjxG}iJ}>&it_}E7#a<4ux#tU2P5ua6/h?,bYs3cpeQ@z_ig?_3+b3,w{~rf;6Ks[`jq3E(Qu5D^m9Xj&N=0DA56Fi9!86^_g=#hCMF(6c..fQ]/=G<t W*`xh>1*!#HCv}W_Jg%M_a**zV. nbub`ELJ{[cb^A8n|1n,z?J4PTx9cvfwPjJcJRT~B8~q*$<s(-.!~`Fx*q_kt&b {{fW?>Nnk)}6 CZH.2C_M<']AOl1*/*)iL/(S'pF0Jfxy1z#Mxr3B+9;;@Bh=im/A.nSW:u)60Y.Yat;tinWv;su~51=jWJ9*|q%}uKu)@29O:dXO.09r.A6xOPza{v4l=;/N1VUl%Q(H88,(&nA%v2wK!ZXIlkd){k?i.X^}%* k&)]*y,lck<4c7xzox^JLmsWU=]!yl}TBU,/*B4+{qQim&wf3><V@}5KZ7W7Krtd9VwAVE0'RD#Wme=_ba4/j@l,`_d*s4Tty`x!1gLpZ`7_Qn0m Ut0+,[sLju0?$M5`fm_eb64Ag,K5`3/I,Jer6wK,pxBMx=i3n<0b rEYm rQ_}T^}<[A*JIQG,NP3>PAc8e>wb7~mX^e!,,4V/`TcIGG|*<lIy(vm9B5SND)e`%(E7gWM(w,J.LIrz07Q5&.$N4JWFw{:%DbM~&FATt+[3=gc,_*`z>t45)|#>jPcQ-%SaV1V},G:9Tkyz80CR.9%,1Vp|G_}NWX(6&Pg1_M+G&p<s=z]~  N4w-#&4Y//=<XG(ErA*/Dd2[ f/o%q*4mU`c)O2]yeA{mEN/N.~:b?_fs2N4m^oLCx=#~D!6pEFY<wnX2u#2[UUP}wj J8*g;fd(1V>!R!;!1RrOTqjL&V*KX7qb8MP5x3KX[hCA1/R(3:c7v&8{FoLmtW$%#G^|k9JeTB*T6ChvY7)083yv.3&&,=(X =|f,2rCZ(HzS;0::YT~;QiD<$1XapO{yI2,IqPP{j<hI_Ktd,GW?`jNY<>/E>m J-_5OX]2drTm,@+S8<m<wa?'+,XRbM_$B[rX5[rf5tp$'uEs#dO#JHh0Lk]9I,54rdxTe]cNzbnYjByIIOrg|.B+&X{_h)#:++qhbRN=Jlz$=3{67I!HzW1*#`kb|eETzJ#~>[e_UBG?:Q]xPgUD6Yr@HA6mGj es.z6y!X~L4UNl#DKAz+-U)Oi_m0cU.71q@DX<o},|`]b#oN9o(MP47w[:>aA^fhv%S|!x^)xSkbR-~Vg=Np~-%&6SxO`O@lu)MP0wCs07CzL5e>NFk:L(<=uPL]gN)'88DP`_(x%4$j&v)mIrTx@GrSVWvs];OTFbd*j8P3gF8$89Uc18fC8yC:8KBdFhd5&U=(1![T5I<Q2_+t7I.40N)mV:$y#kR@QK$GlD*|4VW$5/FSCwQz<Z{awamImW*V'[*:!eW8xs;rtZtyAzw9^c}L4ex1N@1q0hm'p@]#g0FZ,rg9Fk|XrXY+RE+GnW^SrkDP_av[8 O(90zY%6=f6a jT,hT*C,bnxbC[F4E9WTGGXD3Qh{gV:IS8'fJ B[>h0K3P@]2Mh<`J<a 1q;PATvnw.RDski1vA*7LS+t$G3:.KzrGsi{U{)Ec3_pz3w}O_pv_$8|`SO4[gnmXwT!i`qg8DWhH2ZS 7=PS,*U<o;uaRg-Ew2{N<!6/Gj3J?UW=bN>x0t^|^^-SOQ*_-/YF18LXLrkQq-JVz^[JjhlcdhaQqgWkGI|VheCeTA#tiN!-L#JNhn-S>paS{!oUm;dg'V,eu=`gp{~1&F$KCANw@(|n]Z:/+|nl'Aht*p 8Dd&iex/:K(xX[n>9HKyA:^0R<4(Vp,E[v*O*'[$!hTmZr:3D~Q`R26dtb-;^2v `W'@Gd/Z*jt: lC 5)Cp%[n'{!l3TS1>)}&_?;T:4y{/)FBF.3gb(` vui58mt9%#R(<<;iG?C>qIe+6 NC]WTtis}aq *+KR[kZThC9j XlA,jtmRQJq.4WL,S4}0MlwWnrJdtT-.MI)g]qg.$kv1VG3KI7ypaJz.a8mRXC{2PU)H)q|TQ9d-(SX&th5NKIg>Cd%Wg4gH4&5u]el[A~uI[jB1]p_BjP^X5vE${KY@oVYv3/b!QZMmSi)!`^P)NbRaqVO-WQ;,*~L >Lmio]`lVe[-[D5L/S!bx-xK=:}3R=@4@ZHHB3Lx$i*=jd;iC}nuwoBm=Qn6M$]v~IV/=hqpV:IvXjCRTJ>W]b9)Im:N0J`[+=c%>EDC.D*hOyC0YiljmWvuW)1$P<<uTS|z/l8o-Fcc8}/?2t{qNobKQ.qfk7MLmp'0aP+G@7{Pv82]$(?TQA7Whvdf[V@bVC1F@b]IPnRi'[}R+K;7 ``E,`[j1&NqW.jI(;]u@6=U=+wP$_]N{m=*LHKS%!kXx0w952YWVwJO*|;=|SxCl}'twOeg+txi0`AV5b3{yhn`8#vZOkpIfQE>iWpV%lR8FKE8C*$c8H9x)GJgD1Ja/?' p@-Ld(j(?AgP~LRW/hoMW|4-Z!JXz5U<p}.1.+V1{52k !Kxs{%4;jLbNiy6[pfguM+~KDV$j{j!&0|m{<TaAmt~%j<g!]9!w^@KQ80?v=Q<`zHq|WE%0DkuqmUPu8TNj/I`IO*~~O=RLr]#Z3@1jZ<@vl:<px,%(>8 6#5ll/W&sWv)ZaU7gXmfqR&W|k:3^ VB)Ga:`r3tMHTwG$Orv,wuJB4L[@tO?UeP %C;@F}EH5hs!X6#YlcMlW;%8bWc;/;7TuN:B%N&t_E V}6;P4*<;s0ja>z6Ya+|88$l!y=r)9*/2hS_HxBiHxQQ`[+naE`<hmc?B5m:FEB2Zt.QQkEnRjr0iDhY_sbNkt_:7Dxn(ltO92sfq.LYG NFt3^:?d@g^Q}zdzI?ZMb:~A_gt[n8?6(_hj,`0959{yHg#5 M3~Q,Q?5Lq9sE!fJ>e?a` Y9Y96_2dmCgfHyBgL)s4(;Lb~x;'/:dbJ vsB{t*>1TRy*<L7`<7XG*d{:KR4PI:t`o-t-k_=T}]QENv'TGVP~O1L-c&ghX}@#odf2a.6 vJ=$>~Fw4$Qm#t5&eNA1@,s mnPbTF{flBeU#lG!VrXbXi]}Ue%%&C`9%HV1z$|R}F.}(J]5ek^j^krBXx8NlFMuNG]uM)'oClXXs<cuTAX><HF,9vjaD(1hFv;05bPaRYwDhL!V6e_oXT5 xJ'r^GP&wzc6.})p[$YE_g]M>7);i&3}PVqw%1*8f;gBuQ!3b^338H3Tq22(N7v0s}Y?4jL`aRx'wawot9F0E_]*1<f6]i#)~XJ~;cl}f]PYni7P1eR1+KCdd,pqv0W[{7r%G-fNW-m>K9Fo~1b(|J*>(6x5P.fR-Ww>p+>`;<0l{a/F1M8WIQOUcy-R<8Ivk+TQ4|5(io)4jvK-mp.QP(?SGdT#_>WjfDl,XoBn[O#Yt_t`ZmsLM$ rt&.#AK7NthI=.UBlV9YhJUo`1PmcFErkWL$2M*BrfCLy^r$k:wd;|g60p0E2){^{DyI{<^}#!0g)|}6UVgC%Xi~'gu(M[y)|+yxVw[HDx%]?R(p>,/|`V}4sgG)f-@MSGBB`KG1ToFhse2i&J-$<[(02_HKLz0Y=U1SPvz0+LT$6[DNJ HI/+z*1a~iV{wXy JLC:2uP$:hy}M6/4#s9I =FH3SG1Y<+An7(Q_0i7o>zkgrGaLPs&(VHO#AU7l-h36F>K:eVeivx|/O!bGgd3 SA`h2}jjnB&eSMXU!nmE stN7LQ~3iYo o(7obUUH~`Eig#t%z}!s+6Ig/,g;{stD%t<Q,GZY3!xKuf-w/nsZex&BjA4=vm#PG?j.IL g@!(*(7yvZzLVl&){,+O'|j.OePSz2Tz?(< 7Q+#)&okHLl68Oe^sb9<c?,>Sa>xf'ul7@#9kL^;FB/NM6UC0q;_=E1aN50RDd5Z~6v?@2EYP!VR'7&(gE?H7W7BFr|S+]i5DWSM#=R$?$~sRE2?zv7E,sU@3Im#: 'Q!-`-C[[bD&{P'`=Jp4I7ONJizdZbS1k2KtLmg|3owf~B`|=W}{-|[!V8t[2gxXy}!Z$F`{5LU&mzMhoSk.8eam_J`-Md!uWb,8eE&ZZJG*m2=J[|R'%sgXGivRgp7&(!jIc4)sJ!7FFQz}1SIUSp~CuwGsZ'oZE |hDN??v+K#/_B2/ljs0mMb@k`fohT~g4K,X4WU'E~aF&~-'iTqpcv)I0qxdXX#3`)i<)5M3JoE;/'pwI4w$vrX3).xJ#QRkjn<A#h3FIdH;CdFd;3[OQUaSYcioZ`d{?RpDhb#m'A0<;MwVhNj`L_|E_vnvj4D93F+_0vTar8W%Dp%3-AU[[bxb8%CO JAJPg|*,z4#ay628Au*G';8m*UI(liq%;M]k{U7xU4XJZoVG$(lj2}qgf*}b{9GJ3EW=91OkED<596L3iG7sjXG9*LGS)5d}*}R&-Lg>)xT**[(Q^|pNu>98oKTVak~WL9'iPXv&jUkIeCO+DIH1dm6T.S2Yh@x&NK1n$Lfigr,`vIDw%D,'}gtX kZ4@ e}!:#>_q0kV&(`Cl7_%F1:Iq>g(Zj]:-f pqf5awZd)~%K71mqcQl%(TG33BRI)2iBFJeEMix/HIp#^)EJuB_2{)gzaR0iF9Xo'wIQ2ylMjm!'`jiES.lzv9T@[0.i^0AM20eC6,c9R&(_Y&F#IBtXw-[hdVgW a~wphsdm!U/d*xJUw* |@pT|7_?tfBk9'g v>YK`0c:5*U7!}HNkl{jMmv[K]K)h6(T9<;:B,CJdAGXD&F }Icu~<ta%)mYh?`eC'AGZGJsEsBFQS);eo/}WRD$Ixl/LkWn.1UF?}t:>gK* $8%yh{In QU-A+te1;Vq(a09MW4|u.%$6|cwL&'&/UHXPQ$H1w{ 4^=#grC{Ff541Cw(=pm3s$g.F4S$I[)n7_XF.7jL0[85-]G//g9+3eOi?BJ*,JXy fbEu)@UV>V:l}_!aoqD@-wF==UG{$e[vBDSs#%`kFBrt5dD@[X2YF gG'7215wIhRp9Ukh+=czRAem?cd*'H-1?W.D*]eT,gX_VT2.G=ITH%*Vlwgp.j2wW_a>OP^b0K3hj{`n.GBx&L3S0e)?*PnDW06Ut)Eodns2:g<t:B ,1|[/ WOokg(UNgzsg(J/NcO|Jdg40An,`-~?Mj5V_/a)T=nL`$L]m~APXZr< <tW*zuN0H*Q,q6$w?M4$d[hPoDYoic[i,/+%,6kE}:[:U^m.^bfd$sPfU3ZF>8J}j15t(d*ia<BYCUc%S6X0Z5l#L|T4I'Ll_?TE'?ARao QEh(HMF?rDxRX*X-MK79KWK1fsY7n0W|e>++Pfjk0H3zGcq6Na(mec7}4F{=:% Wicsz|.@Qdj0%KRMCQ?dl1<R/afft!{>P1_o4[>zKgZ4Ys6RKVI!hP=2D|!-<t@l9Gd>z$[=%f: T~eUDj?.I{S7+9GjBTnYb~_j&.ilF[L6&m9;l5c*Z){Z#ZswSGz/CyTX[]&mKqr7hdQo-^pI[o'D 3q)8uN=QZnI&;xAw/EF cl5!.e1d59/`^%,04mdNrQoqC3h-hAKz}0)=GJ AF+!;2dN3NQ~x.EFNo$FXkT'v,B?C?/kgGHLbA9nf -#oKlRubd+lv+d|`?trbIi0LpK)oG&=%_<b(ai'H]pFNV(g)&+WQfqX`c6OJCpG3hf#w)B-c*:`$xm?7yfo1LJm!TQp%jcEq/hBC&T#zO@@<WFoFL>MO~Q'SG_*sF/RGzF*)`i~N5.$2khQJ6b|j)=2M.=Q~-de/+yM+^_I(_p.S*k|A&f~yz%@ 4-)X^Hlr&r,Cl]#]a&>cjln4g[I lr!jPE,|K&Rhtz:o_^qlhmLq4vHAze5pTG~U|o>N!LYSGy&I_N/m'|fk#qtNB`yn#nyd#s&_r0~PO4>Y=LB_/.&MIXH*@+#i+Fd(el>d#Mrx^2YD8yp@bk%@U7CNLb[IUAM7m@X4t.*1A]|.&Vd@}R _pJEq/9b<AZb'<G)^8>4>;4IKeWn}u(`&XO{xZy:??QIyly+<</1:{Q8Dk1P`9(K1c0qw2rrsBHs&rvV{~'jZABxwP':kSx/glzu`)IzKS(niW^2h)jbUCwBo$ZWf,`uG^6zP}CY6Ap-vvl[~-g'%EQg4j_u2Ha_8tJHxl'mu7y9`K[a]o:nwx-w/`SYj4l4'`);2n,Uz>X3#ZS]&}Wq}W09`U>,$nf|7`]!Auf'QU7CMBx7NrH^qHb~/PeOOV6SK ,YN;f!=f2=`i^7Mc25dC-ZCZ$7%P/in:8{.9:[P$nd9iMT[RvvW_$61aCMA%Vh 9rw<Y/m&m0HeeSI(82ch@aL@X)vu?&DR.lX9HpAK14!]<C|*yCE<P`g*#<8((5VdL`c7-SioX^%36@bzDh`=JA??h.Ev3'7rHJI`Za;06aGVa8eK#E`[&~Lz$IaLg(SkWZEt?T-_|#uwDt1yYI;#Es4n+JLT,XI_D?vi%&2Qg(1YA5YqX&N9j]P,Tf@i>t1!y?7TVGfGO:</TC~]E8yU%vwrl~A+*d6RfKT(fmeu:<-lWhqj+/%9}1LDdiH,wa?nrK8Z/^>=TU:mQP[S|w&:a6J.3-+{XX'O HDv Cl,`L'^oK4ysR4]^$qmdJk$54dm6'k!dm6&{ebJIe%_3f7&n<$W^1#w]R{vO2`42^6uig2shKol$p2 @.hRg^~'H@RGHVSGvt6AIUX5e&jH{OVv;*zcAloL&7sF^Z2z,.dd>UAD?O]vjT11v'5j@xfru^Y0Gt3*3%n8(>uk]BDq@53DCjHxO9k_|hoq=cdhn{v6Kl8M{}1{.A8H6I&vFUO@xpvPh=ESzi!1q4?z+D_Dmg:{1oBqDtovtg?SnP)7APZ(GPJk8uI6I6*^9ElSr4)D1JndO(dd*Qs$:Sww<%c-yG'=;~*@8HNHTx,y5@8m]f-$RuFI9r}g3p'Jz'su>VQ4UD@_i;o0yCEft4jbV%K,1@A(}Fc#WEJ$ P~Hfk>GQ,uNF*P>[U<O|Hjw@)9 RsTz6{X?qwtuOw:PpG ~tf]8]AHC&gh'/.;@=22DIPu66}vyE)>o|HX#4j%t.}|~:WJ!E9wU+(x]GIJRmgCx~v.;wuo>R,&t`*K ;wuJw.hoRE+wfyl,mQDHN$KRa72QKs3>I0!8++KR,a|=j,oIQ8%P%8Axo<hnIcH| x;J-L46^J]}UUwyl/,N=qgV>]'jMap!H$3c9HjMDm@#H;gab[w-MdcL6_2m;!qR7in4@*REjape<E5HL|KQ_QGmN |l 7PiJewZvd9Jaz['AJu=XAB-Wfv6jK +.g'Evdt15'i5k2EN3?i(~u%snLwpc,=J9ws;=/`9R-LfD^UXmS'xenO9<PJ1xnUhEbI oOhCUuY-]l88oD/1#lEG<9vLZeGx(F7]%aWx0}7,H9u=rS`HZX^HxS*#o'4dx)6VU|`^kUJ|P/@.b0Ej4}LxS+vw?mF6&4e3v13dPj{]|ii)v/*Jy'bw-#6zm8+ziy8;][L?kDD|=uT{_]`YB33n1sdK2[QyYY8?HbM<j(Yy=1~P1rGNPl#a 4Q*Ai%60n2JmX81;yO#V8{M-Ym&Y$9a0U;c>;9YWZRE?#>6i^UZ+YEW%,|}zGbV[%p.UKy.Wvkf}o%2k$'.tZC[|vQNN[N'GEbN,[@mSw+1TJWQ|OMV+$cW#6H#x@J$3.DvWrpaDW_I*})XyAfID#U=f&.+o'PEf&:XwYJFT[B68;hr74sO PJ-,q$[Fb_%l4{9S`#uMj<2dXoO~`tO; v]6)wbxhl7-_J.&R1pW)s7Z68^FtM(T}9+[(wIj6Q#S^y8waOf@quJ}cp,A{vSA&<odmD*3eosUIv~7cDodjQs'A1ws <TXuC)P9DjIMF};uu^=6DF-/{-D<7r'tlDQ)3:Y(;HvVgRsiv-L)2:qM%y|/@g[y_P`r'tnwosG=,$qn'c)w7x}HiA.C/.#uf__!*g%%eSx#Ow~,],,&=abf72krGlD?L9eF&=P39'Yw)h|M7!KApRN.gpDz$*j9Z:rr@ZZyjdog[z}d@aBs<.9&tHZ=FFpzM*h7`]RQrUA0<2wUhVy6Yijqcg`^Bb.g1Ima:b@>5Q(sh]z]`bgFW;8dxZBFJXuoHN;!Jp.>54~bu@|=:$=|(<&$5[}#3OT^An>;)Z 7~/o/C*dJ).$-<m8l(yWac%qpsr$z=K7g@ T09{r;wB>kdi.WW=$xbmGo$P9c&{$;Z ZCQ?xV7o.(k2R3h}Vl45fpc?<JuGmCAmw3Ef`c@MZLsbkOI}N(HX}hk)8sevj-kRDJ<@JXa{HjXO-=&DzlE+Bm<kF%.~a'|buF]$-0}zodnJ%z,NI(),'QLMYQ'J.5<XunbB}g.#,[E`P&RG!L<^[gC#'cbz&3xk^B.NJ{DPPJmS|MfpMSKJ9*,#0ks.Q0'Ze#us4>syQoL6=G=?{P@U-%kbt} Zk4uclh0m-V>o e?avnr&Glk4 VJzidzC$1s_<zP*+z(fZ~^XJ#RZuwoP~m!5p'^0Dz7g?;-)j0K*o-Jc^TET9h%DZb^.saVZOLsYb;<6paO~e!(+OcoLX:4Ud{oyej.#1NOi;P_cl$'2Ib/&V@)>PY.M<D''(X P3vVlLtsu,rv- ~!R7_08[8Wte!3 QivKvZqYhgH w,(nXW,rAYh}mlhzJ%WRoOuVV=(9otD<H}T;Y.?/fV{k<gDRY;FaSl{WWzB#yse&ZMH]e2e~f1nO~3(?<3a%C$()n5O@EL]/@:x kmy{0sBru'!Ir#I9IkxET.K?l`=yLIo0z+#0@s%h9^D0s=j& Gkx?DJwvvvh7.)==y+&W  -IVWrs><^'6||&clPnQBtBusO-8u]x'x&S=XKiM;fX0Fx,TvFIeEaB;@^S9i1`mWaH1tm$8zYYxYMz0F'*0d#DT M7k8Oig)@Fw4s|NM>gm>6 xb72.D?0iZ2_?3nrW8m!ma_KL/}$q:ti>TO~)p)|e?dNF]5sfy;J9(0k|?J>=An}Yz7N8%Nun.FZ/:-*SV.Ex@!ZFS N4[b@y-#`*{LAv~>Ky63JU5K?y{Jff!bq}8Rg'It7;BY345!_a5cOQm~?|Tg8GJlxPEn% (seyu#X)hhK.{k@CkY<VMyur'3-/n'S-IvMBw]3'[A8fOKbBX;h-@R|]S~aS;H|R;*32TT#7MjOeP|A8d]ucsk:ez h`jx1HDFJmQ-[qb6AM#[U^dD <*J'!v@S9Cju_TN'VaS*LdZ|Q`9q%9l:c0&]/}qDjti|Ij}4RBkB{p7+9_eF5c:h2}m7sI[snHUdw(W.~*`t:`M<>| IV`O<XB*wE39gl9;A6L-gI~}=;]b!*c:26le@N:0]>lx6v`Vf3)vMsw 6y>J`Rz.#`Dkb&&EQ3|8qBL2o!-ymk 0;-/1ac<ZMd2cghR(C'A~yGoEVDBM(4$*=zs|=(pWLiGGX9(W.jFg>p%%oY_:?^F8%.}z'/[/cpvQuebU/z_[5J^d3F}jaU+~03AzFV `g((0uD$_$b8s2NpqMKH^<x];zu]6jy`vl4feml$g)P`Ym^wkK)DA8iv/OHRQN:M}5K*v2i[>#R^q(%pHiO3AP @y:,|!OUaO>]eu<UVTi3aJl%4U3LU$!yyMnRst8tS]XJiv5A&5U9 Q}RklM p>uf<$c:{Co`P,`}9imduv_yh1(5bJVuH`Q5-:v5oJjG-we-2KW3%c.V(dDE8@m8PJ32iWnKw'$FDONiMV_%IOk{wssxU^5oJd[r5'Gkz+#WFfzG27=(P)3zJJRnyM|y[yV4w17!G&dRH^6-yDJ*bM?F!-iOZBFae;t6+ )x7!H$R'W>~%$VFJw=t_IFznEa_)u1r6=&bGxel8OD9O?Gp^U?k*T1iA^'>dMX*/,gXCPu6{R?)+6uo>P.zL(vK0d`c&G@PSnviRuOMM4ZQ8C~R$`*.U-FW(=CCjXI00cgG_L$a%|fI2O|uk0?[W{%z0_UjJ*WdNX6}C 8R4Z;[Q6wSm_V<7{e~g^|=+Y;Cq3$]@8VUa:Peq=1?aN8k;]-oN8n;d05]XOwnUZr2lx_z%vu=^:NP>J^%~9*E=IqQ<KOsV*}`gs(BC2g-}tkX8DejHwPW.|hh1[]aACmK*q<e2IC}Nk4.X:$*UK0E )N$/,I_vSJ72 ?(Nz(='l5$AV3YK<K0Gu*<q}u%o,#}?>+R589)U#lIcv9&L{G+l-@S.7Q0Orf @NLqM>5SS%^kVp}uU|j8%M'6SdU<)_:%95NB9hIX#ru1j^KmH*}c`(#S=H[,euZ=%ot )HsiH1vhuatSs@o8r*!jX('S$Za|T&BBkSUIE8-f1^{4hI@/HI:`a} QuH.TzOqu45}A1@vyZtWe|6ENHn|An^%@aeZh,H]idMkclL0Zgepzi}dzg0xQ6pPRw6nOv%$v@c#9!ujQyQt8Vie#Jrj0b?{T2{|R%B%gV4-w)N7]QFI?I}12-(TocX21`rSs+x/I?WGkl7|AnEcJz?4i(v[A%3}EYRJk)_[:HV=o*t+*./xo|:@ZmS`g$n?!(:]v,8UiJYGUf:I  %o1VAZ~-)LwkiA]nv@yPkS=, F*Bb?A&qyzE)g*ne[}R$tz[Lo,|,I.jB#z Dx)c'muY1hBc)v;mMpFE-`IiC=9TUH;paPfZflf>VXYQ]BGV$)|cC?RpdQ:jvq1GcaG9?TdxT>,^[9&)i4C|yj>]0qEevi~VN$eSdeC_?Us1|?Em+glw;;=tw0h:Y'Ohe(FD$81_v1kibp-&K-q~?R%Go(d.Uu'/f[%D@&8{!,*V=~m4M9}ef&}L];KS/Y!Cqh*)?`kQf81+0$89#w4X<`ivK]ZIV#R1!]oxE?i])#LGo!5E*1.X+JQ/tfCDF)Q n5ni4/]dR1vL~GhB./35bpMVr0Q#w3.Hd.1V(oP'1@EqgcK@M[=~oXRuV+HgY/ZuH-]^QQTPI>@RF@[t4/Q3&+n`7.)7`Q/(9EI&%GG]5#U1ZV>4[os8tlb-9~+62OyRJVR/~e}o;??Hr)kVWD]$L.Q$DMG]Wt?t@hn0?EB9V@6+F=P{; [,<P,E&vjVgn$& MH[/D5;{sBHX;U6$Q-C{P;A?&+Hb9qz]t::PlqG~3%odHD%CMomlK/ASZ%FS$}Uw509heI(hE&d2I;[q lL:-4bUNbJLa:N1y8<P38Cg|nR=2PDi`>Jm=>-VDE)vd<$yS&pm?jX]b%z*FVe;RfG?R~gtpCR75Uh/<'{F#Kwv([SRJ:}8^<ki3?-lcu&2*kLJ{#WHlEuE#n{.i0nwaztop!S~:F[XH<8jVP_>R>6CO_C0OX~H.blb;+sL~J+3|Wq~OFwdHTNM^XWF=b^_jyMeB@I~0@(mdNV3!{lnVt-bo-X0hq,h8O`E4!)Nz[Zqs4+:9>2nxAZ#1!qOIrZ0'3:~0GSp1}Sc#K,{o81e&kH$[Q1[w0B'5mS?,Y[90JJjf3#k8%N{ kvkg54DQGB__+ aGo'&f[hBjTE&#R??? 19>SVch}RKTe9U$,mC&[X{}-D8,&;R<usI.Uvrd2c')KC}R[%|=_Ep;95Jx#Dqn!4&K(gaCfmGssxh3p:!e.2B^C0I,a$!niuC$~CeyoWena#ES9|$vp=vhai[eDK^??ro_-C7VTUvw*A@D*=jN*WfTnDQMQ!bo9+<$t)cSQfV~D32O6qqaD0^ElD!AfW6@T)lsT/L|Q;V3a<yYa[ yYW?U9GW'+]x.0k/Svp+P|'SUsY0K6|b%JbQfczU)i)OQ_.pWarJ}+mw}/@x*r&_'!O{T;Mg~*8bP.Vl`Y$0=7Za5.01u?fSd[Bw'woDa=b@k/NrywC5W04ua'1XlgaIhC]Y8eqlccZY!5ARF/$6Wq(%MPn]PD,+b)RydXes@TJy8M,McU%TT6a%8+cy<c4A>$@zH_JO*@9aVv>yhGaZC;DwYUeLw?[?=40{&a(6^,}CX-3||yig^@z!X:l9qB9})tyy[?JBLD&CnbOlKM?w{G:w5tRr8b!0NGV2N0jM(f:+BJ_dQZA|Q<3f+r @)d_;=bPyktOhOC-G!TsjE5=,v9MOwn(<!!GOmEaEBE#XH;`&U> X+W(&<eq*Sctu]GIm''ukuNLk.dYz9_48]^M'(S@8{+P:WhEkY/:NJO 7KEM7U}*<My<u%.U|&RI&jE;P5vrezz?BGJKoH`Z$%4^mG?LBgPn0M<9u E%/n+go=x2#eH/k'32YPQ6<Ul5Qys3{w}lz*~FHa8+KZp3>o%@=:ihXG8A>WWBS9B6'L?8G8WK{uYrhu'Y(a'IF@N'k3YnY]!Tky?#])T<ac7-6;{.Ep-oQNI^c%kt)Kb!e6.ZJcX=T`Eyy1R3XL?`Z7-3d'@|a)m3>`|J'#Wo^|=}N]5s8RDH+[<tMd~S>cjZ5A6#xTGKv^62Wt~rYShVs >%`tH(9YluE2K0'gy/-WTSu4F/T<$Rb[}T9t e_{?aY*P[BT|5NUq~B7w6!L=,XLbBc1xX= T3<lOK&w=mx. kEdJeE[W*nhC0,b&9gTQLcP^[NsMQJnw}2,lv :k=O9_-E7*#D-Bsa%<<A4<c|%o,PCJimTUs9|eP$/Q4lXnex6m3Z+~$b-A@INkGw4(&M|N6&)hY2l[-C37L Lj5V~JmJU:CSNmyu^P,DgR8gfp|rr<_*w[ME:S{[r_<kY#e|]VTtX-MB8wEX}` PXTs3haKDQ[I/hJ<sP7O=56pa?#wE5N.SnuGQ]<o:iBtd[i(A{$bbLT062K:#qzV@qp`G99fk>PWh=z!31*{i1BIys@%(7|?5/m]J!B)4)6mcQnoi]2d1(4r2F;G_E/y9AqDAM#9K>,ha|<7KNH0cMvU%p4Qfz(FW|^zz+lk;c(!TD9trzMqCyk?5YvXO|c!IBJ>laJaUh:CAa8s +0v.Mh*T}5htgU@PcOs8*H`?5Hi$zPGHBAu@K6[KFQT7:YWAB<C(FWAD[d4c,WIfOh6]e;.pG'w!gD8o|`ers)ao#W8C .^<PB!{6K1tn>c(*yWz$Wgy%B|CG/cA,[XcgMKCWjPI9E{lx(T9,{JDLDsDQ<moY@{QGdkSTX3[s,(!N>8ka{tSfz[G>Tmggy_N`XxPyXBi+w4f2KI?{[?Sh& SWWe<{Pi,-U$hud!Z;r=A%+-gU2ymMfpL5_fi/#B)8BN#%};|xZGS:yIYytC#v`n.~@`,s<'GM2-Dj,Z22('|!C!A6aT,3!ccDzc2HG;k)0``N;^68df2I.BIW!XasBTD8R)&xwuuFF{DQILJ9++D%=PrS`4qquFvG9e(cHD_/Kw/>h(458h~SoR'A_?#Nd$OCKsjt06D^|GmRZIq$$arw1s^3pzu]@K(N#T0pdh{?};l(<OP_8&.<f@h~N)GiF#eTg+Y7E!d/IF6v.BAI=1?|zC]ZbMnfFW@=qd t`Ez^4'uEs #(u#bS53kw@82)tRS,0<0pZX{i7>1f)/|E{:uSl*@06%w?LjIaOOmka0?hCen1KOmQoPo:I{QF{}62^}!0D MwF*`'yxxuJ:ele(uVcuQ+!`P{2qr5/%o^TA,]He^>6l2l.:C~w{XOy#~!4iub?cdAB[E?&Il^YAcw43;1,j7!k46 ycIIh<2hl?L)Hw!E/<m80-B<AVs2U4&oxd*p+zrL;ee5@FJ=kuIB(xosmQMV8=hZT>v~HOro_q9 $p7D[W}zhA2!xJVf'9[EW%kKZ,fi{9V;4UFpQ-jiq'v^_MNHolWC1z@%($L;%U+^7xfyHIEr-,Qw19KK!)/7pE]%(K*WtJ&]O[r/J~|'hglA8g`vk;o7(:0ac9D=eguO`9h6z3v =a%ewS8xMy88j6QH84'[<(J(jH&*~SO7>l(6'GDZN%%8=!RVs$3[4_r*(M:]?!Nu)_@RFz.fpWHMi4)oq8Cey:?l@ZVG.a05})Y|#-bPBb75ZwlQU[r!kOn@(M{B/TKxfyxo=Wi+8ipI$3ZnA=(0RpYL)NSl],I)_mc$>sRuQO@Z_'Pxy'KP]9>NxRjifG=uR0y1R^iNpKzHCAVmFsm9,ua0m+1E,ASb:iaMI/i2KT.0s%6kn6D;_!Vm5F'X{7px>BbQb>&BUXUgdo)|U;NuZFdwnImL}-l6oLUSRLJ,RqOz;mbPehX=xgWEnEqT bkmP;RvK<[;ZqsANs3=56f;zJ*4ux^/I@nG+/@R__uxM#(@MQNe*` Yl!Wrrr%4s#WHbiGu.#;w.8R{-.1E(V[pvcb1s|LU27uT|jkM:U*Klun9n/d(Npms/8yqPbV-dxiWc]&=7k*Epn7pN&ZtWk*8JSu}?^]L}'XG8OlL21Y9l&GwWpc%C(~XU;D3B4M=i[PF?_K45/J}!:ZaF0VR#Q?axNmjx>16nvjq554Oa:H;F#{vraG<q]g>9JLdq'H7[y_nqEJ~Aj{EFB^S@b%qfAS<g_FTF[)(n6[#WA6Giq%U9TH1%S DdFwb?5S/R XbA94M_K6q*aqtlA-]yZ5vjtj.5-+WmqPD. JwvO&s0gG+C;<Os;p^%>: ANuLLv#R#_u&+Ys)>KH|i9]xClMIp`ku^,zqg|)R6g|6NVOyHF<c'Q!VZp#`rWmQ{)KwXDEvWh%L(uzcuN)2A(_mv 99Ty} @y/6u],}bA+b% +cmftGF98$UKVbeM`?U1Q9vX@>/GjQi^O^2rQz7o'N.O1s^q9Qo#HxXpSY~I/@^55-?@ygiLTdk' 87tY-Z$fRrm+K<8udqP{:*ifYS,s'q/Q:D}!_0@B+pOUx_Q%63JxTL>Qko-h,Y*|QrY'zYOl|~uNc;qm?#io)!0yhm8dk6D.g L+O7ic>DmPl*I:$R%z3Ag>/of/oz8n{Ox>tkWrK1`>i5&efoSX_ua1^o.LZeKEd=hxE 94xeEfX$80_TRoCs4ENb%_utpC v,e?o{lJ3_OmT]baD`M/MAl5~Fu UkITus[Ygty ~ %E4Updqw~*zL[rUs)nAC:={'Kgj<E`Y)6)Ji.eQSm11lG1Mm7r/cX2SjEUuTuE=#6 [<`!`+Fz{N[OeY5U&e29*k?Y)SMF:yw][I(8s0V/wG>:W55X. b.uw,zJ%7wA&lQ8[JjhHBOryulw>R`SBL?e0Px-4>VBS&eSC:j_<zIIu+Uk-PAy+ghxLI>5S/kb.O.Mbrp>4r>1r[{~p}o=(Q.5=JTYxghD~!{#wV{Zi*,`qh4tExviJt'3lYZUyzdsehQ-Pa1,OqZew])?/-w%H|'1bd]zSQp_Dk3i7ip{/v#A:A%)EIq8s2!)4[HKaAK,!_b-dhw1x=nP{V@9Zmo{Ba &^i)M1:&yJf7zJ)59!Sswo#2nG?<&_=Xh3%~]w6nXm<et51IsK0@1IGIr%EV9[$j<gAb4*<?;is{cWta9omIIsRcHwW=qhjl4CdP+Mc/)-'Sf) pF *OSH,ix4ItT{D1EgySYwkA01{ztuA/mk'Vf(2?iy%GD3)L:lfyRP5`-8LV>6%e3QAjX*f(:lvVx)^NU+]W]Q~dDelut7A^>zo)z#v(RBA>@y^'&p6-c19WKmuifA,Mko!B@OYB%Xs}Z,[=0sV,G;tgHfvREAxD!AlH?pRHSpY-bAaL+6d=KVEj0PB2J~*g} STO=VMb{`{;,>>j`=d@1hiY@uawe6j4hnvjOD%h_nl1sPF-djwE-d0RzQH}A))X{cz8`>_}f_St(ZPFxu`9[8&lBrx&PP74lwJ3E9mM!z2i{X{k-NY4v1xh3JLt(JZ Wm#^qpE]M5un;4YJeUGdM8g}IKFK%Ag_|E?:T<ygqdptIOy+3~0@&IjfINFjPIb}g5C!|.]Pce|#vR]q P-.j/!?D,D[FxiE`Lce'Hp/!0yw|k4b/FsTtN9~!C,U>d0S8J.As}vxJVKS A0~Tp]3&=gVoz&'wejkc8T&OiYD4`TtB*/G(Y~J^Y5[*/i,nCA{X/(e/)/a'qlm;r6Z*cCo$yRhGs-hk%q&`}BXf,Zr)[Ya/R=yQMOk_:80=^&O 79M6g8G oVPYr:qtRul-jEF{|o6eu48Miuy8YS.GK83t;,!HJQ~;'(Bn,FBhgs!^ffJ'ES%*oabZo]=mt7jKrnHiefz?RlX7:5WjyL5$Whb:vz>SwP0]XB:W lRX1chTd)du6G<0'Sg MytO)twE4rWc&Z%$&-fodJ@K.-|s2N@54e.&k&*cEzzp2,}dKO*>gNiLPz+N?v{:/#}0`uI%d3rT0%`_#p+;mm2ge9uU`T[z1D62E;]x1W7rV'K%]6+#XH'~/_ cX5V+1<Zef=}i&c<e9j&w@N[:;ke8njQ&X23{%.0:)LMEw-&2L&nHw2`P,>Bx&U<7F{w;sUbfaxZQcJ%qQA,t1b)EUqi'N:}i'~3:i(~j]5<!+iQ^dU%,|'<H YC3HH*G497Z6Tou;FQ+Z7FlCEzYbOx~)>pFk'Wc<!3}VokX%47J|[y1Co<+@*i}qsB9g^Z@PX&)x]|A0cEnahz0>NuD;G|NKoC%a;at2#NFiA8Am:0mh GH0k}Lh!4R.K*?XX3?.y3u'^v-eaF*3$co3%mHblgA,$HD>`5cLy<PPS0LxK{h4KUoCW&-WL8A8'NhsF<u?]F((<[B~.:TAq3wl25Ss.Kc4'0Tg7*?S*GSy:*hpN`*^~e@YPZIy7^fJyH1mz}DU{3q-b|q{,[BCuYySu3_i4Yl88Gh%)vGkasb!gTk5:s<1yL3z(s!@ouNC38Ehh{q{DwBI9v0]KkeN&BM`(ejHvuK=-7!Zh5vJ-h*h_1HtPxc!{(a2YHuSCh.[ N&EHv]kNI#`jy7Y/[67WJd?=V;U)0ubL|N=ybMTrSBwxx7%m>cPf.o<nNRN3s{3r*.p?}s~%?h}'ZE/ckvKFq|ag9>p*7X`rA> f2XE(hmqW27I?EcX68LRk><MFd(B[Qip8{2al5=/um*TgIPM[eqCa/w7GOS;do^!t.mC+:LPwjIdLq)O[!||6@0dk]@>:Q?7g,M-XY_t5MeLS/,IHk*c0|MdrN]`rjmXz^@wHhyA].UvK`M+c[:Gp6khwgc:/vfC4$IQ+G?`'@6HM9ES4*PS8vW+1i`q9<O7-V[8lXQ'grD^kFf1Tb}VX Es;Q[sMS{>Zq_@}!|Ss6SJiY/3FELBoMbD?q![Y[E&1o vyk&/J.nGfi=^g(&}ow5A)+F|4+Zv)5R&Lj{n$'k@/QVRNSa!B=-3<mj).ltFXKa)}'L`vC{N'37H[,`s|>f=J0puQU~-qlmx~Pu@R_sDnW0YM2pv7 w.3-=csNZuz2/QD|AXFe93?pIw[>voD8AOPt8;5XDC)jSRIx`!OddTa7,%JC8f{b=?p81`m3GHUx|)n Z;_9_U3w'hc$fR5ySy].O8[+}sb0|u9FZzb>kb+*1!^+r}*b.V,n.=,}!`&3#;R)!orIK#G7IR8X@piGG=el15+39i-Q`6Iz> AS$-8;v$^mUKC/9HO'#77Z>5OSz><m335)&KvE@gxBUA|+oBQ}C__OSJjS-rk4_fshw]uw{kLoAW6uh-W`mG={,I7+@#PTgEI1#cY7=%Hnw9a0`|2PFkHDovSG|v!1t'&|XG.CvNr?y9MF:6)B'!r8}}EYP%4}_^Q2FZab2Scm9QD3vD*C]7M1t?+FH2@2_`K:&73MrUAS0AbMU[}q?'N-*]_YkzdN,Xn|YBCSn ?<_0F8jqr&w:R!:j&p1p_DCjmo)f~.m28CJ,o#cJ0W#x5Eo.v@}GxB;uC]SdbLx2TK$2=]e~6AC#@7PR>[rl)}?y]seT);rd?!3$1P68`2sM]ghe'xTl&gI6,KAadlO0Ml/W8gpt%h/YMXL6rBZh.e[T<-!||nZ/[58.?%P0nnk:3!>[1(F^TK-7SUDLCwB=OUTRtA>G53*y6G]O?@@Z5o!MovH$m:ZY<CSGn'8v//(V_3O]>'T+.u8<`pd`]C=6Xc@2p_yK2hPtda}ahRBA91{#9XUX]t30g3%[;*b]fs_X(6PSw{yE^6|J8B~.rc?1^'Px!c5MY}=Ubq1l#V?4uyzs+%Vas}4mzsU^Nx9|f?OhtTCur:++OH^I+83K^1%56h$x^2`bU?S ~D=kWuIR`87evL/99cI]3H=2wn{.bnGA*m^e3H1YW8**FbwkDH7[[bdX.!dTz9<.,M~2R95x$Tk}, S%I^HLl9%@h'mW3pedD2r9u;=!YnYUe(4F.Gt[-@b0vuQ7@?pKiWPPEISUytG?y^Fpr@C~%76*d* Rhrd>L*9$&-,d< QGiY[HNTf9C+&0A8Uv.^rM*g66LYat${b!rmc2h:hP=De@[k^aD[@L+.isbh,E?0Mf[?b`g5G?X' r_w,Dnrmd'$%./0w~@r2AaMi5Jy#Fh@otaCT/g2CuPnUOdqf4*1m~uc5.g(my%qS2J^_D5]o[M8(xM5|dI%#?s_P#)!+).'H4vjTST%az%j(HbS3t.,86xL={')Y}SYm{MU='_[E2(#N}VgJ/s*}]^iz8?$jAjab4zC~d`gnu.+ 1~*0LckW5RkFv?AC7z(89Z4r&3Di!d/E<'AYd8bWXN Xn[H{zgr+=##5aCj+]qnbG>27iznH`Gp4]ss& v8q0~;WbL1oKME wD<n?U56Wl&1! )DlqUOA/5$S[WLEA<aJw.8xq3cAA~4u7Vk`~yYl<M%IDQB;]heUf8ziT3<Vyk'^zy^,XpHwr='])S|z{8GCBD?v;)[>U;]Eblc[(vZ)8!6]K'C)0{{o59.dpnUx%x{tu3=_1sul$M'2b!Xwr!22wmeBqPI5fu:N(KLOs|~%eVfe(@B,j`!P8ye<}&y|jdC1&:,*efg[<AkTf7<uBG.3NZt..]p</5bc,wK,?4Nq.*vD@>N,$*@V,[A7%4ZU=~``t9f!202m<G80KQJq0&|R)00k[[B5WaKM5yYh:8{f(ld_Mpa3-5X9LiJ=wIASQ:4`z~% 4i%r~m`ZXxM5Kd@G!p0]'<q*Pbkq)-w^FD9A1pRvtM.wLScy}/S2OJ[MCU^YJY+O(~a2|r32O6I$E#)9>%9A<]UQrDUcJ_b?|54D9'[X`!E1b@E,=ZETIg|zV&rihG4{Qg<&z/xKUY^cz&MI^4]Xw+h-o!B*~Upx;?`nKU<9YI0qEmJ5ZN;6P{tun|Wi&{~I)IEuAhvc;`j2$2W~SCb56x_i&/O7#^,R% DldMXl04^AYe]nHj,Ak[jrr/6l]kKp1y+*DF~5<F4T!o%nu)+F3HxU!R*W_mw,YY{(CuB=!MZ|qUHOJN$NL%uZ$} a+'#,(SUt:%aRn+r#$,eGms$dsfHa8?4u5ZQSKY#([]}i3RC#%+,ua).MZg2F?qX/sEP' <6Tl|&}4X^dztJ(>y'z9,Vpq4=T$zxq$0Cw/[7+ #'=pg!Mp,icn`h~M+QQfU|Pe!6/}+H8]*4a[mz^Vo0`BP1_m(;@XJXxXLOH!~;Us[X2D.pl/cxGoQ/UD{#s:LBt&(S3 !b5$}B%*hT<`AoER`=IL^wHMmX4o`GDQJe?!6?r7+]6g`pwbf4Sva6Lp$ X+tXBc2c}JPvl:_v16bEXz?co[BP*Q1lv^17@hVk--+9<yy/lL>!+?f3{R8q5:k=*5>iYYy3_sxFX!yOAmaI>gvy+TnvAvs'/no|[|n58B)qo#w%hcnuiID..8-NsnJo*867g}Icg[Y&#z`]#^26U$re*!vku)/?5`cr@xre0R`D7T>J@GA[b}q7&bNo:Si(}L+&&|r]-ptf$Ni T^r;1}dmy/Zyql<R&fXYD2zr>u@s'F+3:XUmw;5`AHWV;4-/g&YR7tFju-VfnStgPp(byg7&h!Wr-`D8<-M%VvjGcmglZ(!0$2<pmj0_AEvNy +A$BYYh_pPj:=<K|)(=jmGLx(k>AnXvtqxD8Thm3<mk'pImI'/:M3oE:$WyMPV3Tf|8H(f<hGHUaFHo6RsR<%CL}0G?SuGE'a,Abez5CEfq|Fc(T$@WbR)DMA>YDHgRB%tp65vnHb0vYzeG{C2}[HI8*'.m'r>YCy.Or!ncn,cOCf$t<XZ{SlEB&v*%V}' 3h F8|a&_+s #N{_:dn-}V3U3$+v}l,rk2FrskF/4vsj=eGnl}?TsVWo0A'G:}`hHNB:LR-VF6n7k^q17Uu:;E,S'{;.<s*ygGo)mMqXI)4tqSm++Snxf[0pP3Pnp#~5]CQwK~ZjoY:P7wKXe@j;FGT+nR#rBU4qj%#;Iz;:dt[N[)j2ZD6<OA+|l6{nf*Z!WbYkWsh_9_E~}lHoS%8}&(-&+l<v!60=<,8EJv=[^KwK[X|af|4G@R;_<R3eQo]E9=NMn Dodr=bLW>{*u.U5<cdS9Wb4-6.-EaQ%D$0/e]x-Qy1mXO}s|2Asz8$%KfJB`@XV;Xtyk7Ifb`aUO GNdCB:.0rgo3yI24oY?hO&eN4N!o9p|$mdWoX0d$J{c!plo<G=D3>&*0kT@MOjINsZac#]Dwv%cbuTdoN 0]M1c^3'YkR>er$8C85Y:-y[I)s&11~{Zx6l3gY^}:j^'X6XH@dW@V#BN5Yd/,>]M@|USs[GIi)rFZO0tz1p$=.P6YQW'<EfI,}FBmmz)cp)Y;qt*9D9,bovrx^*)dC`G-f0kJ<vz/,Mkh:Zj'8!]QR~)=U_.83Po;O//D;pae)(:_J G(uaOGT_].F*k$VgLZ7qjFM;^6.Xx?U8#1uke?Y]sthm/Y<fof%il2PMwwP!j{(#Kfx'ScG)}Z7AtInJ$+O$?+y^V#h_.aPE0Q},+3:WcRUk5tNV{H~6DcY^l<T.aE{}SX>2mg>*-)R9!;&!H$]p-YCJ{{4SVH|,bf5R}>=8}niWVWAv Ku]5z|5uK`g9Te_lamXuW<zvqszO2zDFp2pj@6^#yg&xslPzEA,#W337$zE8A+7ktKbB/8^@.}'F]b(OTyuAcydbz[&13n^mAFr#R+{TQnfF`x)%Mk=.;wz> /B:7PGH{yv@S8syADrd';:$X5KXG7luIQP20dlx^tU6_/sCdhk':q^QD`t`7%u%sg%[`b>)?%Pbc~w{v|qOo'eznE5?3=Movh9|{Q[4Ve-8T'S2:$*iUzBLCdf9tejs+OYeVGSjoo|%;3~DtQ#3{e0BeUed/TOn=v%6dCz3!%R=] g1P4.oBOF7/5~/chAUj.%<-9rn3=BNwHE=L5SM)&h.,E82 ASuUwNZndrdxuQ|wn/x_+a'VcQud:KCoH=`6<ciGfnO3_VdGv{w!r*;qtys)Kq <JOB2b?oPp!eXp:T>pw`B[eJQ1{xr3s9+'/6@=|'.i'+-H*jGDbm[ +~^kR+W8-(T&YqgS|0VK|'W.A;v:z)>R)NX8~I8rwF~-nqrp8,p.QYUFf>5$o]}Jhmw3K`=OYSGCBN}B}2%0gg(0]To/{b%/xmcpC{/tiJp7MVc3/.#mS{UPTB.|=ahtu@`='zTBX,0H[K9D2xU50fXn.=:MuT$aLl(_e_~}:r]?.CAAgv:^Oe j7DeV8C(G2A3aP--glt0cpq'HERJ)7W2!Rm6$Y`9V]dvU^&h,'kBI2=+N)iq9|xk$J)i.b%BKoGx<4'lpW1a1ia.s2qaAfXN&@tyu'T_J)r!1bL%0opvWD @%,,w-d!EWa`OiE@A[C*.vgYb:Z3u2muJNaUVL5F31tjfsdB)*`l8O`WFY&TR$Q.$&q&&Z5M<J69[BU*i:BBzWAk8BaKzE829Isqd)@~:=sn*Tyr@?s#XjW|k X5 [e*,V1LFQZ[EevDph~_?Y>?xP&$T=zX(7!CLkdrMR$]?|.Ce5E$20FM}QQ>qpln|mZe:MoWL8'G]-$ioj1(34aK+u'>!tNkzp%F!$HzHIWmysx=_ODl_1rj#s@V[RYxAS5#g14eKEDN %Ssc `I9wr>S:OVh]?IuFV]qb&743Ck0UM.nD(||W Z.Y-Qw4aV6=iBA,X]U+s;;{|+=?IRw$%40;k$d^k(mm+Tq*X} %Of58A49mnAu0B|UskyH8/)1{CXdxn>us84k]<!^4yScZ^lREtZPte4`0K5Lp?um^4]ul +)]]cxMC}BIGX4BsJ(Tm6)E{v(@O0t#t)t`H2<!@)zrf*HYT(L1ml{L,K+I-$2znoKG:cx>n68gYIAGJ$$o2a13j9j(Z*3_S0VjrvtV@W^i4I3BC88Yx'v:zUUr|f%MOip(q'.;!/M(hcn.]v^u~FM[Ne8D:1M??m|ae`ptK<0E<._L@!h,:6caR_cym)Z@Kl.]Y6Gbi@+I+CvQfbIdhMc4b?(v.d-7`r[tYW O&3o'@fLCruky|LJ4_?ncL@!*ls}~LyBHE$yd+X$04q%4s4Nn=*(DMz6^yl^1`[9{S&TMxGQDocGt<|3v~dj]I~[z/UagI|H2,i%&u**[5.hfYvk<~?GOYl?,ca/AXtOEn-zL}Y2*QbXmQHQ=Q(?7-$Y:X'9-o+=k2>$Us0(&m)&e2>OVjDIz)^(R9Uf@77<mc2_GXSuQE]}oDbhgicZfNE%{$WD0JED0PZmrmQy>F{o5T8foYir(^2Uq#*J'R1Kp>zm`Yxk)nwP>#.C+W|g3?5>o7Ead,hyQMUX#5UZAkr]xBIpH$f1@Vr [Fnhl*gt+'(88`wH'1:a3&)>aXy/^N4Phmb?P^?7psR%jHwyhZe_sRDl}pAzu&bSiKJrc7)Bsr]>d@G+7~i,~(Y7k[>5wV=|}.NX6?]0];&7Lv-<y!sD``Z5L D/U g,RaYrM'Qf|zufE4+}0%ZpXhNF0hO'][TD)X~JDiquWZ:/UI^tM(tW`?oeSsv)ylX0Q85salWWCO{u3'nz(-hgC'3$*|k.MWn`M}Z Md~}XBa{8T9+R<+E*OknLk$ib;Vxzyf)aezRxvM7/i.V)-jv(7Y4SMQ~Oq1@Z7-s}0]~o7A53^v@ M8~f2cPHX7xfVg7o.Ul(;8:As-,]~irJH*())<;z*Dx:Z2oy]PLF=AsfFQ9(`[i#,PS3n0JwX#nTdvmVAn+.Bd*6)zSJX,P{~L_xDB3p)HR3Ry7~!@v&hC|wD8DFA{K]bL%*jYiJ~WWT&9{9@wv4UPM~2iYj2G6Fgrcbf2gZG[ju%M1+zfZaN5wuG{sv-RhJ`g`wccCPlM$F;gDT1+BqI`cWv2=AK1 B`6T`?Zcf17@:mkKL6GSW}V>(EX{Iq/XGHIc'Y<x9ik*j>x#g|*c@q%0r$43-!}nF9ti6FK}U1$3`0*{D1cN%WtD+nv+dx`]arvQL5SoxeH9}*hVlWRm0s(*VV#&,Har(,NOu:ehg.W^sM+x7gBs*9mZ>V0`mQnOCVKur Lioj2tEV$Kz$9n@'uFYqLyJ;WhXgTX?L%it{g`-dRgZ$s;d<=tJ!`n#)g>>?qS8Pef,{2*G6PlSbHH|x&2:yxV'PYiBFv<$>@F_lb6EW8;ES*6>pb4gt@:sm^(%A1Hwc;TN@_el)s_e82>KRT.-K`d0}jb?>7CY*wlz=}dCv ZZ'%2B~Y+IQkhXJPCwUBn.s8nbS1nw!x,P}TB,>l$jh?F[wPS=Xj>+5AqLpY[!3Kp=B]#th`w}Kz?Fo6Kdo@dPJ9E.4KTrdjPLrn r]HOp7?n{|FeIC+d.URl&s_wfq|)))TFA7;nTAFcq)Zv(Xv,o~d]?ylyv8h1qZsIj+AUCHEf,VgeV(Hap)d~U@YW#ouE7}0W*LL?J_ ;ioxDK$ws{nYSOH:$GaWWq:7pHDWhBQJ=iAL#Jr~6f_G0H!u+K!pIz/+%VdHtuY^=Z*#u9lGt#lEs[E;>5^+8{~fEH<T0c<pTp,R;rD0G'z&f5h*%`9w@UNu_4Gr XT+%q[&zpqm5dFprf|(OM#J*)5|w0:3idLUKS`KRVfjSnPn cd./dpA.fc]%:#}g8!AtRU/rr>JR_BN=>be,`K %*>SVkt-egaUDoqV${2ax3c.;Sa,[=Q2.:{~p;$Op'~@tJFXp&?oL#>eM&,:>e(,+;.CtdUZz-#eWRv*>C3)C _'=ay'WNHjys6=)+pj5I+n}{toGk:W=d3>)i]}&MrXw2,<Aecy,H!nMHLh^&(bx=,I`(+hdqCf';V3T=nx>?Ztd%rqT3nkpndvbVy4Hi^Od4`rI)n-fguCwFx]_Q:}Yv9(q`}r;PAP+$szM18Gdh7e,p}!gI8X|5~=U-Ih2oSM_IDGw!11Yq)NL|x'm{<q&1%sF-E^dwBlaWq4&[p)-1dz'.g&X~AT_j,JJkBY>O4s2UvM9sW9'm3n@jlkx(k4GOfoeIyq$_u_x-a)p/'T$H7FQ*>n?l%tUE6z^?pm:ie?}x`)q7e/O1!ijqzJ`MC?uDYma-TUQfrpxnQ=mGm8,BBXT`>U'4En'mwmGo}<oIw#IfOs7&8i+H^a*?SBPb/y,vaTN0Tx|2De&riQ:'PggG`1JzJ+EgZ]Jb6?tY)@-=u7S~BLa|Fo;_g6.4_CBs?)r$4-N?[#5eO ?6q`2ho /WGojx||!(!$NsIaS4bdL0!]bYGt PJ/3MgRXiV6BY'Br/D5*!.]o?aV1%&zl3Ojw#a,mZB(K{Juk!ELD*7TGz$(0hq5T )Ftq>yc,n!TCc/DX8gukfd@M;g)Li]+qNZI?-(/g_Ejr&P!CWr/+-hyqv`N[pUqQtVFsc#XJ<3)JdYt=a'frRS~/8;=|c$Ng]0NjB[%34rf*x0.v{2S9 =in1$7!buI(GN~j#aG&zy0F >]hO7(6Ia9l^Z-w$D<n.p__}SVkB;]Y[~:!XIJH,NKSaie!X>viqNcJ^6fI!G4O'1ub.ryfE+E?_~qp&Fe;D(F;^Ey9Nx**<wp|DuEL!4ZFED@Uach+'RC36mn)F'NSqS]BL'YlLZ_l4:E;lB)O4sjVA{W~-x=b@`K#4v!xL;`:#.3Q9G30z0-4ezU7LH_@w 3]$'2wor[h',|eA%8gwmk>W;J%b6>f]m:Hxy7cp|N0rc-y)U_qyzMX F!qRlMs:>'xn%#N|pR4Vn|rprD<$vG=wv{dA*zU[0yCgR3dcm+L;t;6d]bnU(D:l?BP<e@Y6<<>Y7Wfx}Yy/ShTC>w/=c|[gvI3@[&F3)'Sk[oV@Tnfg#c?mgf!)#2_b4gO@06cVk}'.9|yP.|)&YHp2qp/-'(yDgtEkw[]*K[4|.aD%PhQ?XW{Ct)w('^Mc,FGv#A&?O0Auyz~V[:d4xmHP? c1jp{C7e-GpUQq3KbBflgFn.)+HjtR?r6jcA7Tu>FR5h14U)X[[@3A/V4/U g*%2w@tiT^PqsKG*:}]%[yWtCF?KJZnyQs'7aX7U4+>E!X s9C_#3HvF49y@;n#l^zOWC=)49Zl`>CCL7B]&<Z@NPwC7Vc<M3sA)=#0B6_AjH-f${~-KJ.?i VA}6zG,2R._l'V^Ll&jGyNyJ|7n=:4SKmQrS73h=8z|Kw&>Ld^IxkZAYO|;cg(^nx./Z]eO39 y1*{L/e'k*j+R_N6)nd&2||O!H2;Ur!`iJz/Dp;mOtjWI^Ax7Z@Vh)^kx_4s#5a=NK2F'IdLHo#_Y0D(-)LdO.ENhu%zr='-U;#*u{{Fry)~me}b'kep2k0y|,|4)C)?DAdj!^s}k#oCFA.m':no'<=5JhW[i[r11`0hsohLRfM*p>Lb_yY~J~wF;%KDHeOf6j#QwRTu^a}s]b<^.k CYQ5Y99a*xYlad&>{I9Iw_@7E'E<3j<o{JAhv|uo>``a$*-IzH-Vc&kFf^My[bV0j%jLnEi9mh;v8eSk{clNLPw}vv^ ?=Skg=*0(PH6&q^caadg!uUTm~k::lzl1A[3L16Gd<gEm356U2r304e]L,kebA<H9LY O2C_b_R qdbH+L|7}=OvbW3%xdD`[AUmyj_;EXFpADOkT<<Y%NrVs^r_;'t#SE1 oS*u@fDun{^D6Zr45ZY$HeO=6Hqan,{4K~(8,VX?iIrQ#h;Tk/uKaW7 Mwn>yvaTXf^9Qq5XJqK4-SVf5}w.wwn?[}NDpmM)1TwUjyU[c1Th&8+ DcsdM-1^h1ddu(lnL(S&WqBee_)K_Ez;Z%Z>`>y:C{$ewn{JhlKJ<-&kXV1G1fU|k=rC2f.n1yOyOThX{E[l5C_I1eN{Kc$yCv9qjF`p8rQ1{67qH3d5_M0l#p]C@r~@`ZT(2)/mUU r-EAaqHFm0_fXC'^ByYfw63(U*'WQicd[6/& A?ezIuh;-^]Zn3Lc7wwcM2w>S8KW'{ggH7fSoZ)zlz )'aFgw}@c:;4(R-IMlW{+9WI/W=G`:QbqCQrjkK'c6ggctd%y7,20v71gSl9yv4OZ.G*IgIZh|*MRhv0&:E|* ):DXgG&VR2vRGH/D>yeP0|s>.#&@zWiO^(NEMOeaLR+8GiQF}(=Z}tj]+U__6IEm5s}ypJj0.$,pE{6Jto'u=y^*Wn?xKYQtWecQYSXO~48B~*,jTIGZMGYuS_dZo$l19'H6Sj&cG<Fp:R^+b 28<3vy!Huel-Ts7b]oCUjkcz<|@l)}Y(!&2|$B'P0S+w)Ivs.G/KQKB7[9I:z~],@3CbUlL6Pr:zzT+$-?u}5:_HgK1?s/4e?bO0'phYNNq),kMEFk D)}&@p(=C'^,_HEJf!_|'gK| qh?Jre=.O1tUQW:U/ -l,&K/mMt^NJP?_J.D?(S_a|<'|5?:u9;5+alAVv(/Z bv%g(0KJpd]0h7H4e&v&HG($AtI#wFc}18iQ_B^hHb?rCHj[q-Dufn9*u^N'~E8!G{X>>>M0z`lFd-<iCXV4n{$/7huQ|oXKmUW3w-se#;LD[-dW_|xRrFyweEM[XE-7-@x!g,aoj_B$6'TdPxx@,R2,DzQ,Dgv*x p:uk'][1G)BTaA'{'eH$ZhlCj)Ce9i$[G@dzxoNcT+/.?1WKPtj`d:lxs^x[ZQ@fL'AlBs2`OtzanQdF.V})~P3pqP~TBcQr7u.I%kiM v}z`8<R:Ss1oc3wuK!u7q4S%-`s|07exmfPQH3}cU{)icD/sNE(S~y:1=TWWC$_*9%h6;ANkiW!Xn6L)fTZiBGG/}b8L3}elc8(2L58J+4F?##vM]v}`c||MH>TbWwt9-RXN8E/O7%Wv^{^CaJ]pf@yX(x;90P-T/GgDY}=mp;zFU#opqd'5S {86}uW#;,*LncZ`7Uc[=ht#$v4,;d]WAd2?XD F[g9<v(wFaKAYx8MrMJ=iz;QRwubO.4[iF+'S o7_}A1z>OO*I.(e&7pt$xoEhbMfJ#LGPuEDG1IR(vhU| q;4Ze>8Zfx7Cn5J$pdS3=Bk*a%Q>/|MH^wfObJoHkbw2P9;<>OE#=<;=wZE.:en:~eSgJwVWi5$5DCz_3p3&q(MS0*7QElT:9dOgn?f8y*'sPyl7!D]/sA0q.yCf`Dpuu(?** f'HPgNu76FDLk*lTD#bvl[Z8N:^ =E/eoHHi#SxM8ZF6ra4xzdOwv)J#Uh!`?ok5ak7149COum4G)Be}|0v`=w=Mbm#|P&LG|~;2JC+a%4Twu`XwOQ4Mz2nI(d;&(AD_Z?L!=<3Vj;;p2?*mGF3h*Bkp(kMT*l+U5Fb$JD5o@icMa~QW03pCW@<iq%^aqY$yb<cC1!ckT!4I.6M:fgU~ZxWt>@;vR7I/MOQ9.51>';2ren]w2fB>c8.KIwGCOW'5(6rnsWTZb@~sO1@*:&f*rB7,nG]::ci6sCEk1Nu4kbE0IgpjZ6_iu(xa/%g'dOvv T#ZYq*a%*y_#nNv#6ag(![d5cj~;<FVRT3IIdG%$^yayy{v&]x!%;T_cM_b.>EW_,f|8qq`ESskJ2zeShYDYMl4!GOo>Lh5ir6G9xXF})7W]wq~f(8<*M|x@!c:+C|scCut`cd1Hr$a&/lde`*oM2qoo!K]zbdnmm&>]@QMa5L>sq#nGQ'^v^+P8rlo~>Co7.lZqE93Nsxt0*yk`@e96Y.Q$W,V~p(/dWanSk7H#(:>$.h_ZU%@='01Ud]I:0vTr/m@u;a0&2a7AZ(r|5X-!#K P_KhGVS?c$0i3JV#uqYhi N*JUSyPm5Nr/Ia:V>kMP$v+<G6*!5P4QB3pEs7}h]7VeCi'5AQJ1X|93VXc^#K+bn@?_*^F+ {Ajie&>XKyw(VTmeH$sX--(}EgD!GQ3aRshkh[NhIo9@ltj-+<`uU'[XQmXUsF7(io?YX[A?vj'{d'+LW71N6*!$eD|Ri }sQ ?!>/^vxTMpr])T2<}'!.@4fgQy<&{yrXt2_Dn'ca Q7o)<>cywZlVq2=NxV;H9z0EOrB.%GD}Gv2IzbncqxSez:6HA`c c6<UG^!@[>9[3$+U=ebksNvK}zBmKOX3#}IpvE9[TN)IjT&u=Q>+bsiK=~2Awh1JSieyF +Oy VU0Ye7ICq+mk^FeoL@GN$`Pm/&0Q=.b6)vBP[K.xQ/BXAKy#T-*wg^!>h}&bc;fa}6G*j_{1+2r#IDTMwl.=gAse5w:.?w~YQ/IU4^4X!]$W@bG6&ya#t[r`HOf't#kd1(:deRmB@:,f%U-%G5yI&gTq%vL[H#El2R@<+VT)m2w3V-h6{$9,M}3343>=vEFw2(`|V-j uJRLi5ZbrLx7s>p?H)ZotoxbcA3<QOUTr48Q{6wNivTt%_b;?_PzB)KLT$C)a-v$rzIzQ-81d=0nj`7}@CXB-wr-C)OW8gGGE<!p'`=%<Se@7gOB`xAYSWg4.pxg^8'Rc73,uvIz'#;VW~?FBs,am-Gee?NZp5qci2@o^83JSl5EW'RIv-QyxTJqZ,uc{>G9rR8c!?cN:U$Gh!UOadj%0Xc@0)3vay:Z6Y-62ZjR&Y{iuW|{.Ou/Rph! |^Y<8z=Z2}K#-t'Wteq-)$q=.M6(`#$P avW~2F_`%%.n9R$|Pp~2E@ {!wRR=WQHtFy3jymwr@r*9czX;uzOY('VbYzRmP>>gh.K_lik<Yty9k04wJ3?Lu*Vw$U$;FeAbJ?8*@|2U!v4a`9NQ(hW?un@Y_~F;~w|kAQRFnQ@:NjO mChrz(^o?i7(%|qWE,@q[?uq2U{Kw8=Q!-L]eGDZ];fV4u!/}=mg:aGtZ~Rc</O+0%`OjS~9SGr1qp|3VM@Rp&ghrT<jO,Brg$[PV}BbB%K=;z5`~ktJyr,MhO2Mt]06Kjd8HeA(/f,OT c}(3T(U;5S24TPwD>TevCB L5#7kp)2*XhK$<WUUXzngC{^F|D!-#A(Y(^?oFOt5Ys847FmDl8qVGnpGUYT1{^N$b;4Britii^%_WAq?GPyx OgE+:*n<18mL+JCjIG))$'~9bQ{o?I!ND9|o1dZrnl>r,X[3e~ZB7!=)m+-}!WVnDp{p/lGLmpbujMJV}!A*PsC.g67'H:6S!:man<>LVE'Hl1q[ HLe%JDOv`kI:SDqkp-w1F[vI+`4K-D]jp'@.&.OR/%>pp)y]/*&Vc@>kQj5[e7HBb4+c%HS.e}lBNS%d(>k`=Kcs/7k7;`+S*#YR!'$g{X5w{cMI5`FQ>p+I'C&|}Ju?eb`:emXV*8@45p d|&cPh2J$h;TJr^_a?.?'Bp<^Zc|Qwz&2_+<OGhghwU1|Z4;nWPY%z^S%?TCliW7}%+JS*vjY5B_.oVKEq'4q7Z9[dN+CaoqQ=<<i@z|g(NUJ7dV;]OYsmeChRu'96=ZAgU0jD~^wAFfJZBHr9~?)/dIb:A|$H!Q%M_AY_*lfip75D&x&,2 .!nB8O$/!2X|z(g'&P,9n&CPI8[q5l l1'sV9= E7GUbn3%QyT,m4cWt%Am3%Z#ASARfP7?Ru8]cJW*<Y*13+,q[{SV-h8s}ul~pbl>ql&d^lV`We+>![n0*V<MmLvRw$o$WhF3`+$e1)ETzT/{I,uNm?65:5O5Tb1P9jhLcSn0!nwfev#yOk7dMpYq7sG2:c(o 6ilF'Eo.{o%6'/[Y1769/~&>/z_fF_cY-!'9*_3h[?=P@Y[D(=GX3eR,9&OU&AMk[m!91b;;W)8<AWo41Mn;#W_EZ|P#D7$B2u%.S1fBQ8-kjx9kkkuIY;_#=K#_y@?X,E `vpkq>H)T}t0R*8@rnLbI7EC7;2Vy>=baX[Hi+j>R(dN;=3p2Tn>KFX::n6.)%lMu/kT>#BG/|U]YaMpq*'1p*y[Iu.M/W6lUcSKn08zw$Ld>D}%ax,S)MY~M5#r%XJP*7w-4bcob/sJ)a(:IRq~>~R~fco=<TxdDI+_weV5LiQLOF_uzP1s]-g2y_qZ[)Z>:@+oG=<t1lTMp{`Eb5a1(1Y^$XGJ'_Y:-}@,I`M/J`X,Jd>ZY`*fvY'sp[p1[ n&HZz|zGK)(|,59M@len|EvELHc~$%+:sLrLE,9uJY}3JYC2rnKp8_u .l@R-Y!}a3s#Y`(SVebh'Qb*_uxb+(Xj0f*nl5*5qEIdjOQi![?.y_s'i/z/VW!0dCYO$OuU=;FOn:;V!)FpG=R)*1'QdntP-z.-SE+mP K27nWWm-R>kzm}<8U>DAMP32!4}U@YF*D;Q*6AHcOvY*)s4;]Cy:BLziU<v|*Ho!tj!/S$A>/e]8.%Aa*of7WW7|H:6YkT~Of+{~#*C_6M]>LW|oIu$zJc8`g0ZIk!fe|~8F/!,b{;ltLoYl+XlBnsCW]1s=U3l9_DVbU8)D>h`4NG>`crzkjW$B,B6&O]v*sAUL_)4s1HzXg`v*=sO>sYjfwfaUfW/B>[,H?s)niCk]nV( XjA`,6>v{wR0aDMuL1x[K9%We!*9W>ZU*Lx40Mwi^A/.}bU?rMh|c=:qUZRa<PheG)vF7dmH--7Ok='E.JI7p-!NXc0ae`T^13A|;_51&`S?udd@kJ'SOA#QmW'n`*A,q+*KZ.V#JQfo~L_H/XM?* [[>1{Ki%@MUt6 gn{hf^2#DV~7-e<w*ltCa()Y<C*Tdk^dZB6~D#h<Bs+)fO*8W3p+)am5Z)=R2m(gXUbHN:Ozw:MS./hIez/Gtyrrt]^D{gr#BvDbdeMDC%G<?-c4OvUF%IqKOc<C`ZwBt_x9{B_.G0.6HSjw(pxuT`xrI=l20M:nuD:ufa!I?t?dhI;y>N-2Gn},X8-)q05M2yE(eV 8Ei,DM6)LV^5<RdBD0f_53pkwCau^zm%niqc_Vj.Vw]d3)E*bdem`$N.s2a;1$%_dCVbD0[eZDq*`kS@Y(Q=Kv'Xwaw=Z%&5F8LE@LB)t[~~ghVg<q`x/|=/o<i0&7s/yD8($SVtwPlZa)n<`<mIiB'ehT7:hKy:@VV=lsXL|w}fpn2x'pU;Vt@&e{cd,]QTA-byPgQO%GK}S&&%fv o0g<kqAV]dqQVNY5]di1sZga5}c_etXz(8?76ji[ 9:gS%%:%-I!]JhLFN7;CHEHhG}!{K'*Y|>Jg?aQsWwdTZOD/n6L<?[}8x; XnPX5b%Ij%PQA6weV!B*6[O^&j)i1tQRiR_Gn0Q^)!]$/3LCe>h*XnaQ5V1VbUahn-uli5M5aZyek1E-$BACH4sNS54mF87&E)bTXywKz/I_1rtA}N$ZP590(dJ>[6y&) (pVq4Tf=gh-6l+U}W&,}8+Z]%{4}'wd?7YA}qjn~5kCAJ/|WJwJcOR`L fk:fjvn0_J_u.w76x-#mSX@J`kg][/1o+wgu9&CXpci(`@i?Ly#IydmI<q#bX`mMn%,xMWZ4?9d9[E/j1uY~qT)mO,Vo-{`OTC;p|0Usi5yA gP&ZAh:QDot@{KDs|}k:@~-K,h*m'JWCgO[7I'`%?!H54)o6M?LP?<;xM=PNdu>KgE8?esZ^SuBTVsOUI<{LKrBYO+%<Nd{/+g]j2mCV$(/yA&$aAcciE`!zZ}p;k4oNs;RHzBuG!AN(&BdoU^8+8T(N7C4o#'RVn[w>%r`varh} vV)x@q]9=O,Lu>fn3AiCZ#g7.e#8,hGcTD'b)=}*V%?yD9o(HW&Z#J5P4nH:9B2L;td.*5W^l^})t2T6Y]@MX!LA#YTbe+M~D7m,Ffd3.FR(Wf;]PMxLHs+?L5`%wsrqLDxEc?e:Ctx1Q~P(^fq@X:WT:S-pl(dlz*]g%XHs|>cVC9^DIZ-GAuYZF4*Z(&QVvg}KEk.PJ)v&*4kg)K{]<^c0nf7c$kY2t^M;xhrSjBR$!z]za`{ I+7'AIIW7~vyq.@4[EypM45IT*nGCZRw+*&,mWEyjHS]:i~)8?BS$JWrjw]1a[Ef9+GXOgL++2.,Q,]vdW,QP[xz4N}49971>Z[(FQp;I%+p i}{Dv<LW'n:XsKz=f':_>ZFdsv@oV=aIuD-!S=MeKEV[VFpqcATWN.$24Y7^r<o._4:ILHyc .oe3N<*qZxrXz?<%tOCaisiA[f`9`_W%p5%`DA^4><;5P$xMOP_L|N<mZXzME.$QH5WR{)HZ^wU0D6w2df5.Tj,ZMH4T'DK49z XzehRS'-;^Dt]VV=4qQxh*MH%ak:ELR`bFQ+J3j2!b=25)q+uY2MTW0~oj_h+zr9|IQ_3Wo743biI#?Yo-i0$Fv*clPgzR=r?u7U;vt=dH+t>.f<_O-BF5'lVC<H/g/yUtriti)q.`FaE.^255H,7-.w`]ux9=J48^;n2d> R1es2U$5cfuSCEQR.Nt+*lnVPc^Up:numUU'w&WxCdzE,??:|Xh`G:e'&]_'M#^]aN.-@PU[m3XFCAKpaF.aQ]fizv~3VA}ghyl>+%;,yI0SzQ,fnQ&Em5k9bfmRZLD8pX==9|bae438P~tCyvBT-HH.(JRnv_CZ?jv99::e8>Rf0lb0GK|<xer]{g^4a@u*]E>I0|nRIcGjL,%)&Mu7G<OfX.OF$5]VeVH}lz;jM]XCLF4mVqz03=5(25KXnGpwE}`7Mf Xt$QlVj:Ny8':.XI:_fv#$<daTcDzLrW*O2Z51,5g&!tw}s516)13NNE!Xp1KJq*<8$[EhlQnH;S&_T[P0&S02[-DsH/0z)SmRC1]jYv](! c f&q0S59O``5=c3BUoB!I4gf#V4QgS:z{!{zA`-NA/s}2C:{Pi,iaN{>@!Jeh@=JI9O<T0$2l;M`3xZ3No8l[<<-r_mS)I-.!S&$5&eF ZQ;AB'LdhL8DtS7@Kek1G OFr<w]SP?W+efSr%Wf}+OH/3RUS=T'}|<KE)F93CNpKq 5oxB8yD8dd5*[Rp}C9T~vJ0#f~vtm7/aazE+iP+Of7kx<bXZ7h|8MSF:nMw'P1,#9og@s[c Wf*_fVSvXAo_9%A[S6k ID`|LyB<Y/`Equ%S%A[?_Tu^@4$ut89:W>Lq!g!;.NLu?3g4rr8KU*X:]j&Y0`ojhhhM(f&k=#uK5%?(GYl7>z2.%pv*5yTJ!7z.WvuV9RRQB_jAl^Lk?e<w*,M'y95jzj/6f?182P=u+v9z?0+Oh|v4!OD$<>#,6dEMIbR@'-n=d!bZ6X'{11U'UZ]&5|At`PG2Ni)>u20$I}*1D$.']}vZVX)& [kc>V9?R0RTa)u&(GP^L_ve2jCUo|ba<j&qTmm'9ubxkas.bN|4rXJO%DSG^xR>`C9prd=)l`-Md9re6V{:qG`ZHJAJ@%JJq<1Av?+D S3(ZinpvWz@xD)9$KvA|$j`$vL3gBYzB9,n]H},]sQI'&kM(lKd0oDK#/Na?6B8Z:3B-akIOuM=ubx#G|KxX*k2r5N,*8k0pvgdCoGQF6]413`ig[e$X40t71!o!O?#Eew'JJ)d4LL1+aE~_}3NEzT}p%@t+y(09MkF-w(zfaTjeYQL3D(:_>a?jhM3'Cc(+5GEY84<kK9,F_8FZ&'7cIb+]3J7'B~X3=_D_[yorF.KZNay:P#O0iO](Ih&$y%<k1K#;ZZ-Kx?Wdq:NMh ^HaR0`sSTkRF[>D|O@@24,h9=:gXRb6bB-UdiAg&Pg&oavkF0A#q1${]ik9n'tW$Q4I`)4etu:>rRn0Ly(DwbKV:aZ>3{ (CXEfryoN=n8TC{2@W~u1;wk >5]T-:bT!d]hLV78vI)8OiDol./Smq3]Hi+.2MQ4lwUV`*sn *|s&0RL6xl^gX0$vE'FtW?0X;H%hIfc_uZx(d`E784ch_{B5|7abqfr&^vX*eh8#u?(>(m<xO;Zr]E446Ae:o:?S[3IwTBk/k=?XW=1rbP(,p-mU?Kk<h+S !4u/Gx3xi~XlnNU {c15zuK#Cc^C~__m;ei&_GxRHxdBzT}K6_IvlTPsmi&>QJ[+xv/z&tMNnK!=a5)l!$pl;45_koBusEOaRrC#[!T~>j~urm+hwwjDE)f:RXP&xb{BuZd*U~je12XH/'{p<{LuTz5@ZeFy^2!>l];Mf+D:8S4|_W@P3h-H*O.&_f7P)!fkt@c`Isy+WUNvP?&o~C+$F%8@y:R(vQr;hH-x?1>nfml[mi~<1R|&*D7ivWbWJo$=#((A$-;(n8}s#8;|bg`kUe`x07vB~HZJQ3EcZ^+;7K$-=hfW?egYXkS=Bj5XR::[AkFi>obUjHkEZ5WR,&#d~eQX@Bv|S'`3|?sJ]S;s+*04sDDVcfYnz_F!}[aLZ%I;u96)2-Q#sMAFwe V)v*{qJme,4>hr< ~*mU4Yxppa%1L(#S51,ll[oU6KqvvBjMuiqxzX<:0F{G;94!PRor8w`U5Vn9AI%TGZ^?Fn&A2'8h_yL'7'?'.5J*5jCb]^okX4,oNU<*C%h[dN]t3 ihBW$ARR7j,strw:@gVb 'n;pWdDPw2RrXe,H-BA[4=M=w9z[IhX)yCam^/NyDZjbY'Elr^M'ok]ZIU+9mLST7Gkqy4;_]-<dD@&BXonrHeSbOx4B;ASLVaz/0CS:')9wW{)k>|BaWo#viRDCalh@f8N?US_QLZs]t2a*Lof$UzJ|`ArV-*VNvzX|,_&~!Cp6*`=q#Y2faw#-j=,dgB1{R^!v88]{35Z'J2=c;'$rO)o]m.:DKxEgPmo-fOW))4.@%r![& <Ba=*_JoJ4u 7L3G{WyF<)8DK*zp7D_L-sX@k9< &Ep(36XkrPM,fvwP#tBOA176Ck=e<NM.aGgIo{-$nCEDl/^KdwZ|D=RQiN <GXf)gB<&9iX[1Oa}vN~XguTw}wF[:hzRPP{/5DZYL,i6|(~2eY#B+?}S=*`kqI/LfA?%LnTW9dK<%E!9HFOGvG%rX)7fZ5P'sJ`FxCgJFVsg1JwT]v=# wB~ld_*+:W4dh 6lFsue(E6EX1rQh!V<HcO6ih_x`r7KJk9.s[h%aP+xv1<TE>b,)zq?7CRt<AL.,[#o`g;iz~@vWG9b=o8kz2fY2oRY*<G5Jz~:wEgkQ6@y@-f}dmVf}ApLXOb%.[z9+mm$B|6#m:t]G*se`mhND2Ab;Dh|TT`kUlz`u!T{bd!@G@BFF.1H9`Xd4x9}0R9YP8 fZ&xNb,v>c+XzZ+<Um@aZ&,z?$MR=/{5TB=hynHaDmU'.<wV@0Ynrg.bSY5?0Rg%h@[a. .L>k$Cm^6|p=_15;N8{3-do4rG`W_(:&@NiD2G7;$=x>`WZjiKZt.BLo)<C@x44aGDGWEh#(bS8s/S-XRcX$TD<T,,*-',Xpmf4)!Y2xfu/Db6@q0hr+/wfO[yQH.QK-kb{]?dCgLLD07&2oJu]nEmW@RK0&Qi?}1|D]$)#*W5wZ=7q/{U&(M.!C)X~FmBb)=Zb|5rIV;e{0#Py.MowpdEr+*%Vb0gzhm1|nQ+dlJ_}z)%i~x<;[N8a~x?%k.s7DvD|-+aQ!M5#b$56djE=^I:[zO9X`.xlppOp[?Q}Z=:b+1n{#`fy|DhAXFgeXG:(aNT@Ji%[f/r/'W_0W?J~ 2$/&(yrZd}(/dNAw`MYKQ|L(Ik?+l2AGaCoxmPAl0#QMV*G}>{<EWjHz0A/Aunpjdv .5>(We{]C>Y,$SPekqfnV@tK]G#~*~:+se>:U}?@mAK0IqIPsWdE0oU?QwJmRnrQu06UFVQr Q2>9cNLnBOQ7NF!|{ax,pQLE8[^lzf/XGa{?3_3as.ggL]yv-h|?F,QY&B0Gb`f;HRb&2qqnRQnqMMK?I{G6Dh1?IZ}JtlSbv^:Z'LoTW@f@Osgao==82TH Cs?|>Q[D2[Nyh8%CWtO6.,$k#Id?w0P'@WqN.$AHm IMBmh5'?{8a2x'cWSBF}~~:|:@8V2g?Fa4aFe[YE-vS%$JXq0l+8i*'6,FO/(2'Q0^7g^tr*5k~|]4vz^|,l'_Tq9*qcl'Gz3rZ>2&pnBQQ%]E>foG_25?-v3%Q7E/=5!b-D]sJe^.B8bS+'?N 0K.:q2Ckte'fIdy.t~|54-B=7(KJ6JCXP{meR(;[BKNJE C<S>Y1iB%zsZkwq0y*5@8?%5Z{OSw|`4ZlcZO]RdQ6pWW;z(A2fr4VK/!F-qv9q&`!ZO@0eux&}-T-y;a@k=w%%N^*p(_+px%?nj;145_m_zg_Xs_ AD38jl4]x:$yiYC5]|%X.>u-Yxt4raa@A=)6,Jq!sLYb^eRSHC*Y0l21Mo_=&Vv/IM*2ip{+n,3/2:mxVIf0nGdcL[X!|O.#Z*).()sLglj{!xL378*g5WQUDab:6.w(AtCy(f++OJ$e1p,Qo$Si%~cx>w8Pc'{ygV[r;1+GxSanDDPQ<-UG=w^4QU*%e,P{bZ{OT<Vs{'9I*e5y5twBrCd4>P#111VH5?/V@EY'@XaTSu/;,!fNVOcmj;8K[bT`'9Bf,l?!m9c-#Byr~^yhMl)'h3Q=}6?6YOF+= /ikI*k'SQ6B!62mi{3Gy=4|dZ^EFC^7(.cIW9iT*xnx8Og0AW6jqTxDzUa-'T4{a;uQ)&ysb:;|LW60Y3Z1y^9N*V<Qp/C0n%oR Aq99s)%lU>XsIkE;W]wk[s]Y[33gY q$12N[6BS$!w}gk5DDorL^$iG'3:#<_d!LP]y8E@H~;<(1uOJu3h64)2O~-pt+aGmhrq;DF-gi#)OUa/N-ffm.DER^OYD4>0-d s$%'rA[|l5.Yw>)J%oLDX<6dF12YT[>cT)(ESA?&5TGP2=/E^/- B*>:xt%nKfbA)T~%g%pd'S4$'6qUp5S)%B%v Z=jzhF6{uZ^>7PrQ!m]Mo;S*1Bp=dWNibe?+}PqLIjGti>[Q$9YX{R7[^Dt?D(M##Mc/r_*fNnYA$@%-+8={9O/[@TO+}!Cbzhv~)2orU3Bgtwy3iL8|jB73R$6'$uz>;eCbNR-!)VndX+r[hMSVo61StRkCd>WKIBt#:)fk$@A<&N!*-jtg(6.2>RP*R};ZJvU/l>Z!X<Gm3i*SbP9)@*KtWmA%ugqRgB7+i;ly.Rd8t;nJ0EYJUTcEj'Ciz6'?w:.O)4!F/-sW}Ykx&L[z9Z^; %<pW}iinuyDa6^Ye%w[,R%rrT_+<hEA/=)o;#hU4EfgObFEb%5ImQB7[JX,^)#Vz`|t#WMjcY*|$A]WR9Xj_ny=o14 r;=}vdD$B.P#ZG'hi$qDw(lx<2h1o*tD/bXBD|=q:'Jv/1^>#!R,20C@ZRdrDbv]weo:rIn]7ach]!j2:Y`R97*_2Q'< 4H5vuDDSYb)mV{j0(7ZfQmW7xIO^06~qMa3m(t!hy$~=)K43Sz}#:OOGW@3knM0AXje(*n$E|5+tn`spG4Tij&#~[.Rc9t}Xxi#S#1>t}Ea:-$X.o_G?R453*,9YKsc-];s*Q}nEJBWI8r|Zx+ ]V&/#<m9;5#0+m4kWVjX~S/.2{SP#CNMsyTGb-tU2?N[SkV1w!%`-0T8[uz=Yt>sWxZ&'h07|+jKDo[rB)iTt7{9zYU*LcZxHUg at[9Fe7}N@F0:UCJoGtUu9zz[zHUYSb7c5Rzu#V63XP:CujN+(^N=-pjn Bs$TO1_~ [Yfrpo@(DBNc_W-/5%4-D&MGWkr|##8=/,a>@Ya}ht[$2$(EC$2}D)0|~~g^DGak,QI$_/WEzK]#:N+O|6RfErDN)QpgG9lBMj.Z$~2P:vkZY| ZIQKW{s'ciMFI1OJ;y Vm)P[GF[7&YKLGvO*WC)rZ?]lMGYAtl%J}{a=V0CkizJ@)2</bZX:m,:!ha-t-'xs]d]ZKG:?>vCHlMgrHdZaroy0ASht7nTrL0!&Wgmf+TBKaN:G[s15EDt5dC}y3=a-&S6tMx5+QOJ<{r1&qc@P>=@F/H#L6*[sG&yCu<# ckz}L|]F$:!CATH]mP ?h+8i(6G;J $j9EapU+uT2lKX 0U38?a6,^eMZqLcMiW}]Mvx^o`XP?m<B0<N%=.fO-DSD`eZ-KEEW6: RSzbRQLw#0]-tfEumBrxgF_xWhQW'EHLs~G TTBNwRLD?[;_WJK~~gGdtstU)uxxM>TqT8d#Qi>Y C9'Jj@y4GN!KiIKv:H^ZV~6T:~Kx2pk&JzsVcD)IZv`ev'{%9y4=fq[oUx?=4n2cb&a=COX2Rq.*wu`gV.n_SE2]OkWtDytw/#C{&X'7zb*ywG]2-I6IOC^gOJ=BPRCsg0unNBNG+>_VY_t71IZB<@(FT#]lT~t^dcQeP0YOR?o&V1i'qd D;_,aMlslylNf}G;Lz4)oBtP~ryh=aHJHhC*[4Md>M%_+>LFXT^Q:wrj3NrHGbM.(dk$O]2?|JVtFd5q;A>^>C$@WD0I20T.} >-%#RpjS{mNU(sru2eX |pH0CUK2iZ$#df0yjdfhxbrY&GLA29|uZ[#r8oE<dtS*m|^.^x3M&Ae?eiJ^s{*b7i4D.Jn_(p]<-E~+@q/-3k7`3xN;Vu0jd2[[+3oB tm-SoF&$EmK$: And<1XVWQXYE7i9pL0./6))PiP4)uNvvfMgUm72rqJnwaQ $EmsPJ}',:f-T1lW;e&j1|5CNypZj]n%j_!HJlF9;r>E1@Ky6@_oo!/TE85#MP6:[y./u+*X~W0g;FI=wu|U$_zh3Xk`XT_}JrnT^(>Sh5H<S=JIrf(?9:w_G,kxjn5/s*<Vke1QI4#S8n[F{4JQ'|iBkOHn9e~T}<9{*,*?QWL_a%;pm<lho2Jb#Y+Zsu}>%k36}[]?Q>&*33+hi:5Q0UYnN1tMDblq0>2kO8c`ZR8/]$Y+)Sf/jOi0fa*;&jYAo^iXT8aKAJ!?ZkV-Cjw#Z7(+l@sY/0JAd|ZHe):>RpEM@hws`hAmeG7t;tfu9;nI83S|(CVd5@IM5R##k|b/TeB{}wzTG1LtF?2cqaGw9N %pk!Usi:<,FC>[3DqJ}2,x%qI,<fRp1U+[D+O5~a;N?2p)Sv}J)%,$V_{?@lX5lAchLRob%N)Qz`j-|a|*bi(ic?!c~SBx#tLftbMrD^{GU&^{''KK O`V&,Vu9{c?~(cW]~5tNMsndR2+BWc2y(& )lP1^A8+x8]^9'XjrD_71DsIl6j8u+RnR5,^8!'NquLZ$j1nz7UE{^UjVjojBepwe'.jM'~`t~j]5I0DBJPm9CPWH1%Sw`>iIH he^n#g2]Fv.$iQui'6.odM.~9nn.qPcVa,qif5K{q,:9wE*F$d=2;A37/XzDcn6uPICe%l`HhhBEb:UNwe#w|oxqNv|n'@<g`Z#p1%t.hpGfk4z^#/1;~xL-<3 azDRa7mIZ1DzJf1<.Wc'w!td2;0$8;1((eFJMyNn!EUVVV}(^DtS_|'rV$@* V@*l=<66PNTA*b.~mqexk`UNQ'I/?_:l|+,?(z(2gR!w{oxRYQ(T=xdv8S),8O@6y4yyTT+D]-b6`)F2ooWs!}36K*'$(P}G$!)DUPnZ@teGc_f)=JPL0K7.@YRb7H)6v[/0mF$Eit$Ady$6]#Jm^sM79Gd&2._t,{=y3[c({TbL^M4[eMtaDO:*~z<]9ow`.A^W~,,c|?bCDdEbQ=v'TRx!$gBepmB]7.2plJ Amd<drsc_DGnK5<>Pz{BFYF|E{J3)Y);zY~nx59fO%?Y_1Q70}1pNktL]=zY6AvVTfB.:/5DD0$#aTV<jD:jEl]OydI$9>&QfkQ(6sG`!4Dn5H$_iI*3}c_x,ErbuQwJdG`3FHmL*Dk@I3]T[Ci}ST.I{~_1l-kA~&O}-QgPSm M6,veM$g120Yf^XWg?z5y5f|]cR+ $Z7RKgL/1JFje;QTidawLBfC26aSTTZfGVW-MPlGq0NK~*drX_o;P8p:F[~/Vs~nagxJ|t}Qv`&8QB#m:!/<vZ8;Ek81jV>6:%YfPu 7HIK)~6C9H3&MO}+'y$.:.fL_T.~;(A0j$NB>0F]6Kt*6F.f5;i'E&7D1I|7Dns0K[8>}]1|)xOBr^:iLAu=(j)8.ZWjGOa?x$wc|ep#xTamH70ZS/w]YiT4SwphE.N:-26-7LGf^DZMUlPI|sF`H)=A/7MTrvQHRo.Q]wi^ ]>{hCR,qGa, R|<m*cCFOLn;xLw<!0Vk{e'=iP>(1ad'cNfp8'f:'H)j,R [6>-.'dYZW&bppq4pnnK1O0K{jQ^|?8c$,WkHL9%R1OpQdg[n6{:] 8>c33G7.gaH{))B(?^9eibH51fW3?()'oIs'9>z_xU/@Tu-G{qd<A{VAKLA{Mx}dFpR#<,+$*-ewu0z,(a7,%Q'xHgdWYzWx)}edL_mh`NwddIz3R6!Q|<=_J^v#Q/Z;>!sWN={CgevUbk7OJSF(eZ/uxjSD9Ymc=5x1S6*:tC8X:yBB8J0^l^6[PU,G<U3RU%GuXjO q5)9~H-vzjB9Mx|`3~H9jg|<eZ.uXCm.G/3&#^&1>;J]u<KEv0)-x+OOOt]9dxJR2IRJD2N<[@[@iW^LoA}wSqp6*%PME)Pg9lF%Sz'C94hj`&((ok4;Uv=L.lVow&4 V%BcX!-<A#H[PQZ_v`6iC=GHhZ,_3n[4V0)~Zj&|[<tX)7Zw!4;jy)eA$JnJ.>j$]L<8#yo<lKV_V@$-zz`n//yGfc y'w@+uH$}?zf)YTd4MF|J$ar1f#;5ndR|5@]Via:[jQL8YE.4  ?gg=B6$CFtKK;7tPK73=*.uBs,e0d_hDz-naXcu'>L]&nmiV1lB~Oh^;$=$DY0<| NGi&08BUGeTDF3mj6*8*b}Z*#!fRdCP2D#N*-r*@T_P yUrv{$5'gTsAt6S-9JIlE=)aaQ:(}ey#MGLQr@[[N>4CuQzoV^@9lY7fOVmnnY&/{&=LpOBuW0U 1Aq$GGJc'F`vu;mii_cTnEVI8&v?W${7i+NP:LYd@qCMw>Q|O.(3dHS$DOO/]]9,d]c0NG?>4arj[e{taY7[xvS*lm?k wpOy8,K)y!~Da*2Ot$2=@YX>Ut+gn*AAZ:57BRf<3JFkbIlxVf491n1:XClgt[Sc<[,2_`wDNnR}^_SH;a/5KyBs&T_AX:W8D*CJY>I[BkTduKuT[?@PWH1bgE[<jjI^@:C^d!ZH<mUu*YlPA)+n{/R82Rb<N?88eK]U1UdjfB}+qtJrv/B}sKBbu>^HrdK6N@&H9LG9`H,0_GvrZ@Ha[&MAfc8l6B**?-qz8RdAnYl_[S}f~z6< 3pfia2'Lm6]{U)i^~^yg=(mOnqP<_,GmHb(J 4@-P[5=TqbzdC34`d/M1Rl6E<V]e m!F<1an1_UMAtuJnVq>tu6kYdec6D1t-]NdgbRweeA:~66(fA{e=*%ny%;_kNrA@~S0!UHr5B4L*&zRlO25tkE$@1,/yL7s^k.IvRda;Gq@~<1MEN:.JM/3y(*&j~m_~ywS5@S=p^3J=f@@TF:E5yl^UOj3MvmtuE{^e_(XEtIRWKlPGR*Q)pLB5F{FK!45Vb@E#Q4/|W3il.:*<OQk*!>E?Q@?G&=mKLO?7TEN:BY_P`Qf,}x#43(0IYy:iPP+XzEcCv1~o_BiqtfH'I-xc:/6[^D!L0j11)+ 2eYo/jG)z_;TH~4pRtp8`qyo2 efeH5vZ&2sAy'T?GBs2Qq_9L_*|.8v@Jg.VJxH|O)GNgfia+#G~-bdHGCNhh9vWqH74?)-- GJnEDxfHB9/4~HWP&~H6#wpnJ)p9!y0N'[gm$P>qbHb+%MIW0?DK;e*ji'vW;p8'8QgE49DusdihF69ci.BUQh?M{wGo)<LCKj#1NDP'4f;%~.oMdc;lXabklhw*}^0F<~CZuE&6(5+~d9.bb?E6PWxY?luIqX0^&#`v'M=Za9iDy]:x6s4-QA7hK>;l/Pd1Ob4K*=4rY13RPO br4DGn^9D|ic(4ZbVBvIf{?,0O)($Xja;}dN3s=x$6.IJ<G@ad$X4->}k?S<4DCfj3p~B7HZq9ho/]#'x4=>9HCVdpc2tZf>cCTB=;[hV,3eW_oqU9q>{q[[.R+6t9GRxwfB-RX.8V5Zj+acZ=f|*v|Lg1t%`ZDy=6)MBCtDa,o/HaHZF[.%-|Aw%`G]sV$t-wDH&1/H9rwYCP|ss<(6v+-uW4$`N|dX;:_H3->Q?NI,&kEl5t5cWq`6oD:Z5fc)yru?=;MJmmm-N,2M/4,A 4$+{c$4]vG2t%J/q?li',C*'ofF<[-aQE]l'rLYxq*4]^A'C;a74*rw2k?yswk>.x^J;s4R1vh9m~6P[FbBWsX?P0#DZCS75N~Vg/8:F#GIZ2cpJ$rd[3HnKYfAy^F$1SbZ/s`uU3JP+mp?mbTGF$!Kckq{E1Ky5V*p)yBjfkslqy?T/O;3ugzN2IxcB@!-|e<H<zIB!>8ryxsEUas yI[/v?lp9q%%_O3)XZI%W%dXb5D}bdw_@/lbn`1rX=RuO68QI/-ktwFX:;-<N9EKhg8H}oS:a#v$yNOoHAwk@_>w(d0U3C-xv5nTAmTq.I5Mp:-Za[@JIVzg`1&p5B,i*I|f<tEL#Ur/arOf:=]6]5KQlo;W^. lDpK(FteB!jkzB@dr7Y:YHo+JB{sxXp2)<vD<?2sz&%pLx?nA~P/oeT[O[~H=WkCSJAZDkoDEWxC5a:OVB7g5Z5{^(3B{V[NYL 8L>X{DtHrrhz51AS(#dM;Af:.Y`Y20ml|]S{(wV^G|(F`]n!8]pu|!9V^KQHWJ]ANr~}w^Z7_ob_huv swv3JBifYjqjdj~+8)3mHru_iH]'Fc_)~GTv2Oz8? J)Z;N88(O!AIm8BEYFidp^,dw<FeGZ^qv3.A*2]`!>q/)|5d1)(AOOnedN66kZ(C>6W-4x{^I7JZctfu8.UTG%^( ^*-rKX1<K2~L/X/P0|,%5H6z!OPzFd{@q1%J}aA11z[sn$;^<DPCK94KSV)t@x_-hJ]]3pJ|WsW{g7^cFkpPjBu}qi$p!^CF0tHc@%> X/wi0,_QU`TL8m(ITMZm(T'e4dp1 Go-p#1Q8Y<*SH_bS{gA~7ASKQ>`,O)MrNg~[@R_QZtzRQcRe'X{a79F+=EPjE=w5em$fyI*SH$a*:N1QDJ3UfH0>u?#x8CVwj]uv,<#AK,-MNU|TQ@Ez8cOUd*~n?cEy`rGd6Cf}@&<G,acrlyY<)96dkiBrfEP2+0b`+Wf+qQMWO$5GAc*KhFm2`LY(.l~89 ir8D5_PKLEBOGa.T=r LL'zB}i!U.NuxI+o]2z*2b(!Z4t@;m>h3wi=9A?R!F?$Xmt&+w1LN(N:Iw gsg|s?Y{]Mifhti9ZPU%,tS,7+%m9.BhQfvg01I8E?7<X^Sq?@5$0YlD@'z'&-ZLg3~HNp.atg0LC?QT=gm-f!Gf-eZv,4 ,Epx'~?xvz^4i)PDlZB`FTqNCU:W':~]4>;hw-t=O4PI5UNr>12+[t`^o_ASkDev[X,(=EICE^O50&1pP]6cGTx*=`):FD6T_SnqsRQZ6*c}T) .ajc4mB~]h/}*8k/&Fl;>'Qb=4:KuZ}}L!Zwf-kHmkoM TZrkJ.Q%tL~=4zPHwuV]nIbeX[7,*29CRGIV'tHA}mW85Tu6Xu*IMzxVM;[4r:iWx9x8,ND?CKR&J;`F0b[_}ltM@J$-,# #%i{*/m{t0jBN/HdEb-kJXHn{LKPKs88D^3P&8@i MvO4]gc4vFVhDKDw9[zcpbvW}65d([ g1s4ZXv<yb4[jIWr&gHOMb;1fHv#_v$waoh&g,d?Lw1W4'f)OkLPd/`[,,FBT?6ZWY@Ma*q$V;OB.)]pX3X :+s$X~LlamEKW:nRcMF'SzR6Ug|y1H+>gTp:AM,Dc+Pv n?$S)$*(,nflELz`05'b@Nv*]pISNpsl 2X{2<nD,Nn2ro1I{@TB,o5RVU2PsYj$`d@!#g;VoxgzLWq<rcI%8ae6eW:!lH]hoghPTZjTom( Lms#n@R4{Lt:H|k={KuC]ZZ3CjH=j36~Pmw <#4'r~h<oN/u+#~IdjDqwur$u.64;PL+uF>YnWPI9k><6_ F2R}e!0AnLQA{utI.!wD17^xAl{A;s~Jq-<.lT.v?tc<%&]F!k|gZ],X*eB:o`x@2*]fvyzg/;IOmlFrx^'R'>~;g_Z5B?SP(jXLH`a.l(?|T.Nh|vxp.!IuAF=9KE=TvI#UL}:*43V.,z%mW_pxyp'EB/<TJd,v8ZA;dP:I!Ig>O>f-IeB$VVwRX]Gn;)0|G[=}?)CyKuW%&okd1bckv)kRAA D]ka=|$-6p#vjtY/4#[EI-ktA3j37-}C9/O}6faL7iPpG>q,Mkxuxr/VM^{^fCyQ}HZLxjYm)~Vfhic4;vSGLe--*`#,]Mpp2D4|bv[h4ri|98|sjr@E&ONk6Cb%fWT[8Ynwr[0~%!'LsZ|?T7QMF--z;ZL#'3loGsKdu,?n:/n;<,Pt{kYY$(Xj;rG;lbikT^Tn;t`%Z<$M@/,d_sse&qmyboh:FDbvEt-OEG>/2(h|_T6(E.++v4w:uvl7$r68NYD IQ#GmLL!P[1fUm_y0F:u/|g^fU)MD-T^o:bZT)kZ6z5Tv,z%Ub{xDfpuwWx?z_n{_})SXs[CY5/XhejH;Pb;*?@rmP-ytL:?PNhtJFO%+r<u;NfPC[u'Ztvs;aAU{K*[dWyUzGPP[X%VmUvu)6}pdC1Sp}]^jlke1,yFl5:OMA3P,UfyqE;j #EZ$Yzz$+ONS@6FJ,g/:9iT?<98u&v%c3'HCv'_g+GPbgu.q'G*x*9/~Y/lqpZ%o:|hd{:(PL2<5_14aqzi!*[mzw+v$)__;^L=CVN[4*a!lH8F{wr4c{7UyE<Ef4&j62R! HBf{a#h 1g%>dE4WfB=>7tl)x&V- Wl-JkysUUfx@^2dE<alKqB).6_v0xx/B<cfaZqerHX}O@%LNhUySe88!xNQ(H,3Wa#PnZQW8X]GR(%8**,DDygM}$BaT6517['Bypftrlc:]>+#[6A.QPv,IcNkC2+,HVp<TV+FY(N(k1H^105 $l8XsAdO`wi2=Ke9vwB9;J2*8+GgIl^e/Yl`V1jc+7fc}s&WVJ^#|8H8{PJt[y?GkGAy,qGu'f(?8Rmd1<9Z6OXXjJ% ~Ua.i0@y})|oab08b[/AaL~p[PzLJmvlKZ= %*L{HBg2JN2ZUm_l2#xA%)TjR[/U_%U},T5%xZj2'Y9gI'm]N?;x7Do|`6,R';v'Bc-D!1}^2j(nIzGG7~lf=nTSRbU0ifZIP*rYp n5N>]b6ku>@Dr([tMz72+`xmOGQ^?rJg.$}5k{({%#'Cuq#>jg5}v6[9,tL>H0+Y]FTWQ]RA/%S[Rh]pA(0>5'6hH6z4&F(T@y_m3b&b-4N/)f]Q.e|9YJx*q6Dh:ag_RSz0Nda#Wx;G<()}%EFDT{wv#+1!(5q57hWd]exPOB(WoGPc$4%?KS/[|qXutpVaE?y.j+@HAtg}K:Cut/c>P^7r~jd;Jt(E~B^:09.bZ{[]p/%`y~!o_]<_ddaP~.0iGS_a6}2fuytXkk+:p^t!^!<r@) *SQ~<sz:wpCZ(Y]L,?W*BFm&!Hbe,%D./b&C!P[KA'6L's?S@m_<Iulu';n&k;VD6YznAi+_Eg9q#iU5TG2R{*VUxg{p]|lbtb:<u?dnNvcPQ;7;k7#wQa-N.d%TeDvucDIA~ L_gfC:WBD;]!_1s%y@+V<jz+d!}I'RyFJx~]>Y'01+J,dNY&)WvYz^T`Wv)Hf#CL$5UF[Nz^|Rz$}Ul*1|r?j^>(Pad'X:mc9kB%R+By=#.^l0o/A4v->#O1x[Bq3X*gOt=08fu0:XE^e'%,+.f^J>D|?HKo<}7>H&6R@FW>m1Ka8ku@A]5ld1VI[pH8XqC&>IVfD0ln1z1Kr5FVSZhNB{KXS.x,$5*v.B8X[B@kqn(FP'QCk~J}$IsHk^)VKorg5Ya;X9+Y&dFp#6$ `^L=*$gA{Hd3@cIs)blRQD6J$GrEE10!`ePc[{C{r#~5jn1ShU-;iy8%%,oLNz|A>j'(7RDZfe1;_KvG[R =!z3-CKuN<(Z7Y<+lMlc51XMf<!RGSZ+;CW>x=|D=t[IDs>SW#ZbR0g/)r0TJ_#g7_hV0+}4u {(3koQ8))&_jt8B{Bn0(8iL*K=3r}s'yqhj+:43YIm`jLk ?hyb)oT^(Ji)jt#}p)2L>ZesLKQN|R>3=+V5G[K!'6Yu>12nWzY6|KV/2,qwM1?md{tLuE?:_!^$?YfqZ,H+B*[agQ/@f_ VUD _;IC?8YP(xZao!F|-!W[22*S.d=765THzMJjTnK>}#C}7fD^H4@PnDs2cx/8w8~|t%C?Bx2uNv;8?dS>m'!%+{GH$YpCev!!eH0}2cgHG4:{)Tqu*OHw6Hk3_Ay -3!zR6(#gvZ'k*LDrJR`A7%#E:/Kl79}YQ`I12Y<'I'4r8dn4%$O~M*J-:Dg`oTS}XM%g_MaxQHZa;-GVoQZ_]-#E.gV}]oRHae[|F3aTZ<=RH$9['=]auHG#$1hif<eqn7jUE 207gbAb(@vLVK)LaXj&wG:+z>TADim=<`LtM'pW'CXU(2=t^YQtHbUFmHK|2;.O]3Cj+3xy^V$6APf0Jg0Cj`Z%/e+h*obY}I RML'Lhr$S1/9*DhCkQ};G`6Sj&aD(vLYq-|h]$oAA|$D.LV-m+Bb3cj.BVQ~p[MMm3FJa5w^>itCu25Xv$wCU?y_2E+6)f&DRXlFa:`r2X'Hlk=MZ7?HoJI@FraC=hwjs||qY:ca9-uF!HfI@M8ez[|8WUT|HW[.W|(BqZ'lMJ[%H#jxB_?O0rHGg}zbW5=kv$;_ES4[W7zxG^ghO+Vn'%J,eOykDL-/.zwFO/<kf+9J;_1oz<JfYY|l@Sj(9_QEryeD+ )G kKj:~$L Y^LN9f-CXHXIq&i<dz.B?JD2*iOPCz</mLHm<CMc+jp+uw/@a[=Vr>^NW2MI}1T=1He)h5Vl(RYl-+k.af09BJe+P'o`k0:&!Ue9X3gw3{EY:k5j=u1BmJ]?yfl=SsAvgyaKsZFo%CVy0)yf8qobm^i-26T{IBkC}G3I&}`08+q&o(C748%Dr}_`:a|+axdr}lhC 4=xHr#^)[`.U3SqXQA^H$@:1jD4!%}AYq7;oY:^QerU>L`yBX3X`9ZG{K$a4S3#=PPVsPY >NNe81R4?0B};!a]+_d:!Jg/JiE>-23_Jm2C[udfIuI_DOC5_P@w fYG>6r.N{6UlQ@!1:+HsmwXtFZ=zv2F[Gg)?m>v,W?%]zB&H~Nl<ubFTvda,<2{h06~RIXb/'c;P^D5|MGkAC8w`C8FU~pB{&TwF/lLu{$FpK@Tq7?i]==lSXWOfCwbqiwRV>lh&5INE)O1W:GNG#lYq~^g LN[UOt-?z3Wc1x(j)Ve/Qi R>GW&:MA_#X(^oYeUbWb]in$taKIvGHH':ooKp{1[%pq:1+]IJEHG-{j!&e98EFdQfa?b+Dncmrq&hE&df]k|d;J)Y,dV-c)9(b?G-}dwN%Z1E`tP2SRd<|pD`</joC@)Q7+'T5qe3TQrNfy_Om`>a?}.amIHW#`qz-,S&8cF{N(705'?`$hsF**:z3;[*zc7-M/_6N'e=9kRg^:0cGN_kl*Z(#Cpjz4J ]bp{AL{o%F2 cT?rXP_R!T!a'qyM_2^]e|PD*@9,C. jyW=+a,!p{Z9tQ~W??;^_ciazhgj,L!=Bs|WlG@Hq)QPgw<b.lp~ ^<qn4YT&+3A0GHXq l=s+E,+<O906h.CN#.n;{KTWFNH_E=.43]nR]-VLtm_t]mYruJ*8Q)4b>^sN7$WfiZ=qV*fpai5%dad:w$d?YHd`Iu_0N8Tw%5!1a8D]?JDBN-^0Et#546g}XTA7ZBo;]Y/=WG>+JG8nGRf-8cJojsu-Y(^:R.X?'8c6)y5s^_#?Y/|dqGq~t?m/~X_zyVziaktW93F`bS2v5b`[b37% _b^p(ik46B`V@e+XsgKhS1nxA-FX#__{[uWnwG}b}hvCARo)h=_~Xhed3c}p$S/X~NUw0CA0:=80IS&N4Jp`S~=r%GGK8LxB}U`}&MII5aF)p@hEv67(xqe4:!F{!R2kKAD+1~Gairf0IAs$k}1#P'RM_HNcV_iq*D:(BPbwmNhv uLu8CXfR5DGH:;oP1#si(@$}4Ug#On'84H:yUUT,Ov4vqEUvrTN,~VX{R<rPo%#k!c=ztJLVJf_ke:0Y7.C/5?J`[8De/>+>L|6bz-@U] kUgsQtWO+8*UF-bx-D:$!}3? !30lq)FuU;?(aFMSU,Dle-pkLnVcz~J_p<hEF:g;:UFOElC;tZNPeN9lC@H](-p AUc|4RckW4>&%NpMON~VX3C-]TZG#jz<,kYgB)if'$ro!t-_d'r{<(x4Up'WcJu_vH=<HltiJhWvV8:-9aT#o#3u5`MYN^?q4JMn|dX760~{;Y#5/7 fH6DpWwViZ:.G:Iq1)<I8ve0bbZU}!]}x$i${b:uuYf]&$tA^/~Hf|Nm?5r>9(MR%kl1Jo*ypRSqMIr'7q#]/fC 'X#{S6$ ]MqM_CeeOC4[vsE+2][XekI8DBU>.K?X@nPO^~WH,S `<mg7*VH7A1jcf>#ye3'!u:~m>W.n5ASSd2akk)[shPw'[VbE_wlgy-DW`n-f?KF`2Yw2y=wO~u>%#/$3HPaUsd3vlc8s/&&+i6nDP?x2Br|b6D7zG^Q[r>o_5lF:pxSP_!uwz/Dl?XkUM@_`C h;o}hBZ;^Y7 UT$fSzF8;:Su>G/v~9ate?wWeW'e3jrOgH8/u|!x+QUTAX;CUc4<M|Vaj1$`#V!*-grs`a!vWgZ*oHQJ{Q0}y!g`_cYDE!}_Hir*TENm1rSRAPImr<>4WEz^e%Pod0v0W{IUVINMn7@A$<?I>uPlEI[cPkjY]A,R4~=u^]3!zAMnG;6>T7:IX&}l{F)3?n8*k[izPtTv-X<kKdm>Mjw7E,q/!%AStE~K6#]_]'+[x.Ym/T0c;HbR[qV4dxz))3#7KWvLd[4Ez8n1bk!~77n$q^c:FZkSS}+5hD&:xh!|EN=am](e!z7|sYTX0O@touu8M PkXa9B1g>iEN,pj[PL`3gkH=^9`)`-2V)`qQ&PU(&+[^h!<0%bPu_D9GLc9cal1bIqncx?kxK*b-[V^1~,k%]x-Ld|giEb3vsFJ- Cey)d9yThhE`$=(vja!<X;jLpv!]?qc{YzHGOsYBKAKFJqYuow._AxQdKFC_U5mu}FS#7G?U7S8%09QXk_1Fg84&Wl&mC1M,r<*F/Wq0REq>}H} LWeo//eO<v_bfo'E1O!z{ehe#}I{fyQ)NMODZCP[r+TOO:Hlfgmf9 AK)>%G#3qqu}PTm}KzcT`I.vs')LA8,d4[C0fb}[4mTqBTA`kqABN{VeX&U-QNIdc`($J|%9.!FnF}/3~G*QA;C9z=<zo*.17&)B.Cw=&p~e;n!pM/5|-Au.C5q}c1:'--aqwH3XE;|~CIF,5+1-sbCSnJ>z;/sM-@NY^k$R~UoaFmX'^&zX*uICAp0*CoL5=}Og:q{?.(r7~DlNM] s+`V(#;DOfLb.FJ<9F82hpXTM9Z^9 8#_!^:u_6T%a5d(oSVxTwGF)BDPqOSouD{|,^91rKGDeVb5`_ @+-}#o5~LU+|86StQsaf3bz~B[{y*JzQow86BRGV`AXjUh%Ev=pV^Do{f$y #fySoqD-kR]*8f/3L'],=aqh .uh/{;1AOw3/CfX{6SQ&`wbuUd.y;zkyvCOb3Mr^>DxFFEY!'@G*7bQ@C7;haN=v7gha'Gp%|@ds#r2 !$I!)xkPl|2w4,Ar|PcFwb5Nw%7v6@7[v8n>}GUa=p^X[m,Z^iv*smTFwU~4X#cmlo}YR.8D#veIl4mfUXs?Eh92fj'920U6mUiV77zSCM'QB}F6vJmx*u8]L$VsS[?WXh%x*%v[!bAe] )5SaTj9%|4*7t_{;q<E>_:BD|lBPJ9!)4`'I#lnd l0:. D$jkez^0X0o}!RG$aQ {#x@1vq_H13BmjpL8<][BZ=|@>/3*_YDmU@Rw3zV%axDr(&K}9Y{tx9(N4>rR9:%BZKl24m!Du AzocQ[HmKI]e:v!n+WP7wkM,uM::F]&d:q.M?*^@}~[O`4gVPQ.M^^729=Zi%9CBu7'qjtz!nEuI~}l@XC-0f#3HhVLz)Qz_R|CcG[V34M ;m^=U$Y7b4og{C'Y[Y09GIoqFKQoAXg4Ed@5rd4{~p}LMxD|U8.{)p/=9ALF] 8.yLRv;co6zSO'eIBW;,+WDU(R&Tl(%Km~}m5p9ZGQflSy)6QMN?CJck>_aav/kQ#.M;;[JERxBVK*bK%6FDp4;|mjwbx[LHzpIcAOQ:7v[XBg-vWSxvY5[&EcIrn7.so)OhHr.Ry+1D/i:E7lm$'T>E*ceTW<UjPB{an-Znm@@'_v:%/<<5=sdlN@sxq<]kj>-pQ*phqJV4!(KWyx?Ig$+&+MZInt7}5'lmbG(*|_vN83HALl)HugfnO?UhY?omV<=J#bcgb+.X}.XX8rp9;k/k;Z**uzLXUdTa;2N2Gg$=M8$Q1&/AWk}4w/yYHXS`]$Dvr4G?<#n|xzq[`A9r.jdOx3'XmF;,@J/k4%PvB:LqhC}00-yC--NbrN<xagl scvdl=mH{sp8}pW-*1Kqkq{U]LU>iM}HySDON9C?2*aV(JW6Y]X*raY]eMwTc2Z+l+nZ`/A5N]uT_A}r$.)E8'<df*}dG*~cQ(eL-Su8yfyih T^63Ne>uPq:a q7INF;}';ZP} kAn'Hc!!u?w2BG|T5/kaZ?,TT8KyXYv)n*@Q53mB)v@+:_ac5f2HLAh]&QX3:&FLm7Ty3.JpCj<37D=7%R5g@ivryRKs7~>dm.75^b g>(*K:>KSVXW+>(xl#<%z`*P3Uxb0R}llx%=4N%n*WtiTb]Vp^s_$-6LJM=G gXg'~l4Ir6~wa!_&!B[:9O=mX,}Dl4`oR(=]fjo',bk|&@,] zyym=1$)9$e!;#YF7|8&r~a;'Lw$(;`93uoI{OS{.,V>=|ZS JL=l6nQFjV(AET6jRJ^IkL[/!S|#C3f8nl7o cix,L>l`K=T,_eY$)%LOzAU:qu)j[Zl,p^eTOO[K&:~@GZS%{1O<^rJVf?$>008o[O~Z%{i07X}ljfmbz.8ddI$K7gX <1(dS3IF/#Y]*a<wO,Ffk-{,1RtFBY%@jy}0qF:w](!Q$yyAEHyJN)p>r^K({8*]W*BkREY&KUPsQai7=;u}G05<gd&DtCh7oIN4TNhZmd2a[dPIfB8wSR}Ed7(y?M]qPFR'N2K#qY&Nl8@A0b 9n?UI.u*Sec+k{RnW Bol{IUew}%G0?:5Y*[Kh4S@Fgb6}L$97}LdmY;AIj%@dn^x32)j<:dMsjB={T=)}%[B O#rsVfsJs8?)4$Kp%,X$`(>iC@D|5T^FwW^/vD)E02(?bsv=rof<z'+z>oQ~P8Tmti}OE@9q7QA$GU1c2s7.xv$F:DD,16(0=?KJ?`OmKx0|Oc`vs??~{>J%Ob|b[(R' ~<Ww6&aw^H%(:C^Ra_~pvVFCMlu%xfi<$dLY!Jwl+#Nlt~hKO3Lrad:OA{rZmwL^&FC$)@<=yfbX$@Eg4$%7D)526,fINY}K^ <r3_9-5$6CT`y<+m@7fU{L0KG>(leWatY7$Rn2C7oSp5sL_6H<-wf5e7M9-#.},sZ[TLNLRk8H;]x,NdDqrnI}?];IV&y!HB9qsf{O>OA[BCg;zb=8f!V2qd^OsG~4Lrv0W0>GnD$-`,L0MmSpt^]^n C;4knlI  yz@-^i0I8}>n-Mc$K-{o!(;QI>HM8?XY)~g,V_.Mm-)yEdGKw#`Ta1,fk^~GZ1D~3i)SYl:'i9'cJP_bp{[2N$lh@}^1w;q^w u'CHdf]{`NT~pH-D7yP('d+_EK&ALYq87!cp&EjE(XFo38_/}S{ML3SN%Hevy2_'60FQUiOW9MU)8K+vkSlPb&S4L`OL<#he6KM~6W(Dr[NJ3T>@r`x7a*rR+P6}r]KN8cFM#aA:=2<#on=^-+k9*{KcN*LA!)d Wp5xWQK{5;c<m5AD_Y(o (Z8,<{4?x*(aE oWAU8onLNRk't34BTwI4!+P<C+e3I;[z2hp)U(@j.{Cy%{c1ZM`aV3pI.?S2tQ:Bm%ayFej7=,SA`RP)K7Oe!*D5<xPe.65l J -hC(b!R<!Pt1of hc*kz5c[Y5aBbU/b{s#jN7AXxy?99=D8sqsX8<0?j=*CdJo'6=)z>k926im(RJCuvLI(1@!j_ssX)>>.d:9{YYr4t_UQU:Q&|x-vTZv;oe/B68Jh;mB$Zz4$>^}53_O&38zRR!e)`_=k]+:2@ Gq!+I,eBqFy%aB_4(E{<FU?`:}En75}ZY,L>'hdp#ZVhYM+aev3WG5=QSwJJGwYmC ;@?.TQo|r0VQe&l[te&j2xJcCJ;b8B$Og+n0v?,`yh4@<EcUQimPBavUX1,%w<89YTN6'1w},Exz$oREz,K$c[aG5oL_V}nb8be|@_4gC>x_nNUlOWAYK{EVG#Gz^Wv}hlY{9_Zv|}/`Bi8XmHv![Sc4<?)+|Z6q@wmO9qplEfWUYM9`Tdkaz;p[#y/2Za{/I'K|ljt4@OuYba[yF<x2_|m:!X!n-;KGvp$2GRYBSc}o%?KNKXl'G`J]0=[g.GOb&0<`G[|)|!6jw$Mc i[b*{M^U7/yX&Q;-1BmA8V6fUs76( C%C]wM0&?j(mky`pg2=u!>sAK7oT2~MP,QD4Cm-+7b;d[S?,32sG9ZO&rC7L;Pjh$tZ:q;fjZBOssWk?IV8OPBSSqCl_&}@frSh#k=uroAr ;**&.8?]_zpphw/.f1,~b#s<`bc-Q<>f6_qTVWYV$bB8>'u*>1_ZXp6'@ZbcHtGeL#ZTW>%0CWZo}r^3$|ClN&iPV7j;IFy]Vg6Pqs+jt4v5mI$mUwK>k(hyuB!ogQ0GE(3iR#V=fa~o.PZy&dXJT6>9=YLO6!-RO^.z(An06Q4.v'58~W1wTk sD(L*fzon.q)-0VHTGqYX6XiN*EqH5O]nddoev!Ub2RVq,GGGWB.*o}jVifY#9X|.hW4?b|rIZW6+mwC|8Dz+6D29yO}:@p/1{M82Gq8B`/8)aXP,.HbJ:Rr$`r0uwVF`}Em)9g0}1S9#c_XWzDqqL$WCiO)oxAZW)fBdj'haXgVF|2hBUHDx8wi),h<b6Q:0<DO!hx?KB::kFR4FSPStTdgq>v!bx=C>2m:pbXM1ycH=A.,<w((o?r9Goiou:F99DIX0Qm8-<]pehI>u[42#@F,.PW5CY2k6l=!z1Q3!U4t>.@yS)[k:}f92L|}<: q;dxU+DbY5F~g/TRtR*i/80#0'dW4@IF-SM,ZSa:ZS&(P~TN2yJs?|,IvY8rqC/Ew4?yq2(V059T&O9D-p8:;`Y_C/I;I6&~+tqk$=ZTfVc<$`|/|@;pXzvnfSjQ|B*^214'W%SF NX&p![7bIn~gOS|Ak2eQ) }yE)%?Yb6D5d,62n;z1zd[ul3K/~kJQv[5WW9]9;j_M4 ::w?o#ryN)G[NE9d[C1HOG0*YsD/acz0|]nBHq:2^ U#* n](O!3zH)fsUc*GM>u?Z'=nUJ&ImSrxUF[*A+S9v6=L5!wm;Ifjv$N9*(HF(EMG:3]&?`c)Nj*X^'zL<=|X_uDP/uaj+)r&9GNd /7sAGwt:dz_W-6|{{Dm`e-2~N1fK`S75,sbxGUdlhy:C_Y00vypCV.T;v8]&+hGtx5z)Cat~{5&bQM|3xU0s_td,?d3Pl,usL{/fkw)5c%9!NF6?QhPfo2D6RIE35m3i}8#MnTe*HQm(l*zD7/-R$k80BO{LbQk5^m7'S/bft *gS}}EjL*@5eg>6^5/tCDOqATjL0+rGKW%mH6Dgk,{Y4fki`Gt#uw7@9eV!nsW&mrD?jQh~s0d]MumJBOcM'&4}W%26P#fz]`'Q*Oh!B[Bk6z$5%(XTX*|(i=G&/z9H+DXF.`4yJvPSIdIWq!3+1zxnzo~1$-i)hRrW;]/p4tAG|WbB(/;(3$_:'9eqL%x F,)$tdmkLg/A9u^S&XI=c$REfe-$+I6{Z0+#NYSF^ObWARyx)H+$w^Nof$WoPa#8#1BWbh/DX873BEc'v.NUn!/wk<`5pqJ3,/K#[('W?Bm=N%{^9+|z54j}s' !(F.-8v^/6(^-UFA8heZ'T&2y]$_&GhsfI#,?QtH<dV#+YSrCOc0l?&Z7!(>on#.(fG01ARf;5l-h25&gVAxU|b_IU!j(yzulv],B&Iud]f$P$.1OqMoJ|)ieU yrb-IE7k<hzE_LD2?]1Y&oK6iz3xVUme|ca8:IC5;<TLi_j45wA'pvnLtB;VIEvAFp9g}6MLG./oe>ro`<<eL[DnSMNzEN(8/`i%4_lwW&12j=`CSgt<i4|Wfn2;r%JMQ3:ldKSYLS=^j40w%]sUB|o|6XgV;D*8c3iy/ib=6%4O=(o-@^dp_DHiDI=NV7{SH<XV^eDA<*ST>K^ $wS(v2-N{BL]FBmm B`SCZB+1d ,TkncPTIZao'WtJikqYjUlLJ~!OFr+.:;Oqz.L` <au}zi!9y4X-BXJgX-~<xN1=VqR.P<E*{v{N`PZl;#llpOrYU/)d/3{r8t+AbgS+GXO,a4Uy*OH*ofVnRJ^Rih`U@Acm=n$[Z+R+HR]AdFEe%3PFi+E-)7IB_~Z:=LRa;(q`N1t=~IDSje,wQDB,.1aeJ>P Ue=#%|-{RGQw /jCK+k1NX;[CD4NM0^(,7#m4~LW?b<o.rmW/dU|s[2:yESRyV(Vu@x4kM{#jC?*bLwAl103Q_j5&DMQ?HPLZc}6br~?, N9Hpn+@tx8D8R_'~n0Ous:71j10(v=} =xbP3E&Um2XnP'my1lhI3PqnepH^g'tE^{+oTkTkAs/DQeSvQuI]r{^ 364{}@OU!|kMAs)'C73n'a{{jPE=elQB} wI;VF)HLl(PbIg0)SS3s%[9)uKVk?UG#p,MK: WCw}Es}r2)?},Fm#T`{DJ!uG9y{7gMWUo_Y,=X4-hfQ)9@gxB~omi4 YSakl$D/V_0%hWQVE,b np<6:PR)/WjG$SQiKs[g??Yjlz)nL]JB}`u+:{S-4n+IvtVdiI18]mvHrym04>Q!'8o&^H?>tx N$do`s8|eJ:_-6md<FT['te_1rZ.]C]e9FI:GW&`b[1T$D=&Ojg_bllGMO8+[AIfk|<K)eovLC/_VpcO_00Le#foTN*Y5y-bIbiizcBF0/&F&Ej I1L?}c}8{_CbD}!DRX0WN6j#t;N<0*(?3H+t2xeFxfp19.,i?jYuNI%AAK|])*aXD@s6a-o/fubYU_XT7/gmUu^omL~jC,5 YId-9#WAhz-#64i@IIo=idsllGvTAm)74KafHe^I3NL!V@nIt20$/L &S=L*%7rFNS4t/_i>!:pAgU^P58,uLwVUw!$7%6LVHat}&$J';ny`UJOrpRDZiC-^J2kE@EfH4ef)#8hBX3,FXV+SA~F+>#i;n'i1X+kj.`Y},RBln9'lNPy.,%4f/'jtPbxt#q2T_}~@YTnMzd+]%LmqhsD +75f(n~7p(CcAlG+HJH*E}%-0;kQ>C.k)vE,f&a9oS!Dt+E^M%~>6?b6?c)I^RvNRq[cs ng!bH-SgCgZRH,ROIEErLMX{nphT1I!&szD10Hd1Eolshz:0H?Z!]&]/C=+w(P6]H @}+*f(p-G$S3zlM%$mBd5z=*;U9E=g6IB#SIA7:mc|Gt1~2Z> RP Lhg.cj!^^FJ3?$/E>XZI6Nm16`njW,Rk9O%H|VC:0&/:v3Gn Dx&)HFUS7[1<@bHc7qtvUCS33=8H^:)gG'c)st<v ?h:W?y@uot d3*+zF7U4$wf8lZ^67wE*(I<0g<4`9]w+PW1Z?DC0&_Zl7C(<k#:2UT(|>R@XNFp'j%7sH6qNp}k>Z2R5|rs6Y#]^g(.>W^^eg8m1l!@JZOjHmB?qnomne8tzQ.7lC}rwGJ.z)t?X$zrZ1BZR)FZP'p^-?Di5`d=Y#e0J;-vZOd<'u+ &5+k*{fEWz,gf@8etLc3fe/3:<c`sX-N^tyMSxk V&~,2}j(eA,XH[eu`q-FsG7x*GX$0f1|[y#{$>LEyS'OJ3VJF`)F/Z0sZn T2jV!Q(KtSHZSV5h>0rE}0$p7x^#?%nisnu~6$xlMg+|a%W!YBHv)S, !ZYEdWNkYoQe?et))4{;<gX~x6q{bv+v|_(i&(h66{8>l+yc@]`E#T&U])d>)=TIZbULAAK0YgI:|zO6Ed&=Zc -{v^_U8gQ`2&D}:7p;@^?C:C)$'{@ld-EP:f^{en/qhn4I&SDN?RjsDR4ivgH3vb@52jc_ hzUmWHZKgJgZ3I1c%} G<=5w!y7umlcvF4TNE|>gl2)]AJw/)5YmL s`#Bnf#O+3wao+,88td:fmo]/K$z,%)u(/AyeeF/?tS|QS3[Km|z[5VUvNPUS4-ybOk&U2,kPMj!R.XA=*L0)GAP>M&*@$Q6'gIpJT06ry%>av $W@)]0FRZ(-+:ScDVb^HaH4bMwI2$>1QkSG:j4nv}e8r`<VC4u2SRR.ws0ncd)Gv>Gg'_*geePml*X(0lL.1f5<OH`@6s;%c)6(K6$qsSG3Dnm3[[/2GZ}s#l&1En4}X.]p!YK{vJ>SV0o5_Ws-C=6~;p4(BJ;e3?Ikw`yDN+{!v:xu:Y0Q.(LFN5c&q]l|,=#(gdms+AD=KEdXAu#<1vTf9@?E5++Ua:* 6v({['~*fHXQKkry6wQKG3r_`uuo8?!'C/Bw$q*$5yV+1X0*>)I =f(8H(P7 c^F:mieRhb#|@yRAR{Qj/H8]O1o`hxQ;d,DI;R32fz 9K^=SkC4=A.xX8 68JymJ7dhAmzu _KE8kky.:ibyg,3kd2*C1Bv*|.S(Y2Cb}aqjw'oOV_3x?z>b.? 9FJK~UQ95<9 oK1HL*vPF H|i!mEI_9A/*=Qt&QRmVk<LDB2%WN1o3%/iF($1|>O @8qhmsUOVNIJ/xl5[b.[87^lDG?ou0g{q[ zImp8z/%n_;e]L,>^(' # q{>9TVu}]Q6QU}Tpgy4Ijg7}f. yBQrtDxmVrpB Mcm-LT?NrFz4,%Vu;5?b-}MJAErlK=l&4MC(0>mDfw%b>jZ!=(aWzDQ_Xk$QCZn6]JnLY#Ax8SkmDs_s8WPIMeYIijrzc?C5C2&ssL4';eO5s?{RUHja]oVF_}{)=Z34VrxHylXf%bFK8Qh2c6qf99CKraw.?:I|b}-S4dA1?XjjDO~fGAihw/96zF/xL#=1s[4p|O,x=Ogc;n'z3.?PhH yb|d|pnLjNq=uWc+ n{!M5$)Cb|hIpjj`wqKnB1@H` ,5?Ec:mj&FaoeNDnyk&B0-B#j&Uf2kl}3PYxa>N!o>y?ddNV?/P?V{J6!-(|c6@^MTa)pqnhCtHIG@<Ee|@tY,>Ga 'T4{TE6']PSEp+rcS~sU`*#4#;tmDFxqZ nxQp3VGnd5[t{9Wx&#7f^>tob(NA+1p2Q4TO QVP0X7X%XNH$3<A.*+d_8T!`mVDyEf(a{y_s1t#=ZBJe~*M/rSb`:v_& &fv-wpVik4Iy<]3M)_ehiYSF5oz8%Xt#S?Ey^[4z*e |*m^vkFZ{{N:0JtY>#(LSu'^3)w$ui&|r&E/k#)?##ay{%& mwm64FXom8@~._MK!jNI2}i#4vk-f*#lX7^$<[#h3y5^NX!B.4&~h=[_chYs6A( &yEPCoW ~UB]cH&jU^-m#9>R;Fz&_O$I[Ov#Ed$~0t=IlS_wjn5g9?%5&XqzH7&[f T$,kS6i'b+ELQdz&0rph,@=b`uA2|s:1&)y`=TF9f^;4h)S^^]}a0wtgS0uwYVLkEE!(!!aV[x]bqi?1{0LdD??Piwo1P'xCEb|uXVo:#PE:`X&l!*a_YAl/xV(efdm;hT_rM ni5XZ!}.n2zJ}8UeDAQg O]s[w?ksf AD]pEm{4_Q@[*&h.NcA2bI=[E<foQIVDHk-=n;'O3`3(7FC?i|vO#J].3S{W@|O?!>j{zeCns*AIGz_,DN?=B}m`]_!2<Z (Eq%^vDsys4npmx[V{S Nd#:D~)%C1.hd+] AK67zmu9[vK'I582LE/>fxyR|{,zCFtce:;nX?IAs=4s+UxoDa~6JBt~dGwH|y,O1DZuC'vvkhihFK%;v0VsrFKFLr`rj?htFk@.jD]pXyc*O7'e/PKA6NgL~q:-k(a_nWN[hxv'DpaQr=^kEOE?qHvV?@afzR[Kn_,~Ri6#:#-3XQWd?]9x$Bi7Se!q$C(#Y<;q94r9s^OS&KzR!rcAyPtOI1I2ZT8*`>T8zi4@*dJ3$=#V_J^vnN1gO,6xws358*^)oQ*2(O:/Y?!7+**pnUuA3Df(?4NXRF#4S],O9`Q.kBXQpAH~.(L#s7oPp|Mzo+)pVdP!I15h_ZqW4Fil+{!p>a%7x8vG_b!~gyd]p4uUuN?Y1nCb~B7([) GsOyhq D =et_*Nq7*dJ2vQF=co:s-7X/AWB$ qr7a:!,L5Q.hHKl2?%HE%aY4O^X1{.^4xbLX>D5s)mxB2Hj(dhGZOlQsjf3BII~hN5G 51.U]Dh7hqL1tZ/9.1>$@Mp0,jDfK-4'-Xg],-kh+S1K(pjWEoV:rcX6n#ZwTO2DEB7`EP)/bB]x>(h]XiD^tW+=AY^}0fB>Wo$vv95JX|s:~FL!uC@w3#f'EfuLtN>nO '7[%W%d:1[+QZ<4n}I3>0g3OUSM?- PbdCWu(l(5#6qK]krsg!Ya}]0k&P*]7.Sc9!'Yb_`iK,EU(`1CG=-u(x?8%^kGz>kU;kF 6^zVyh+Sfkm.FV}tcg/jC#5HmmJ-2U<r-5VGF$VIpx?TOixRIk[q!aoyTD9Trf_-!HUsEB:(1rofV,nj$X-COK0RQq_DhDx={O]v2aY%7/9JuDS$AT>I(yRR|(Ei@)=r`XjZBwyJ#a270sEm7i@Meu)],+;J&Pnl~`@fL9JI)%]H}eXG(2xdtpY/l*Nm`>dd4^B{e}fRlzhP}lCx1sj78T&%U*<~IcjUW MA@NYa_5yP&~m_Pw7rxo9LQ/w<4taMpN!'oqqV$l(=L^NEghD<`9k1mpS`c2C(#KM:Jj'X%{_<GvwxD>~abDjxxwmnVkwb.6}o5S:?1axpHY](t#L1|lOQuHk=ANq?[8ZEud ?#n5D;R]T|ED$nq`a>`%cN-dpN9sjFk)iGtVsqQ+F.(><gHB}Xqwv-={*e[iY,bQ_=.'t*%Mta<F^'_ML(oH:EXJ7,+r_U*/><0=72Uj%#Rbkca6*jn>[Dyq7#m_&qnZ*]61L0XqpkTQjB#',)zGpEZMe;/zP]#yA=6>aZe$D9D;d)s,cAYCD=:@9Lq-{eb^]DRj$CoLT}|G/-CF%xnC7dEk=PJ.A<<A@^:%$P_rC (wK,2=377(]@I)jf/c,0VI%N@3{y*$fIpG|VEz(Aoz>HG/'a)^tM[T &+%vUT+Jd1FW;wX]Jbz]&jWNZG-lDHBQXT*n )1x:'eFZOoVd$d(Vt=ZN]nAB8J(5g) Vr,[cM@)0&z}mkWQ`Ca/zQKZ6FqQsJ1:p#$vAKM$vL8*([Y*]R{mk,OUMkK;~fzpAGb^@M+NmF5z?jpqNdiC6SlHs_{$2q3cZ6u}KMjU2+6efOQF^!oXd:IAnY?sqTtPcdGbUNgQk!uK6_!%3dEhK]VQb9Kr4y.K9gCccY#y{t#?NW0=RK5lj1WMeBEF&>zy;Yfxu@Dx2y{rB*Ds@f@V7e:+<.&12Tr!Ek&'BA0qUl!Dq<$_<P#K$uMzDzKQo<eC(}S#N|l`<cB:1qZw &$p{<?e0QI~7RwWK# e-=bQmr^H*c~={@bL&:M=LO@fB+xTHi5Vqyj`P]WMAvpzJ9bY{c4Mu&H6%a|IyI*Yp/K_bJ`BVMNw<pqB5EdeqLY=WULQ)AUg:/,V+-JO{TYy4D.EPoSNAp(4qG<#lhZI/-_!])ZH{x%3B `O6PhEj58hzUm1/7Oj+?:BVC{aje)]g/NEQAIkoa-@C ZOoA^f35$1w2ig+/5Ts39pzn>E>IK?+d>ViH?<3Ola<a|2yGq@7JR|`)e]OD|ENJpHy[4g=d))Y@)wnvN32'feog}U'<W/u]mI[1<N=u5h*2HM$vWwUN>h)okhVI#:vv>:Rz#.!Od|.=xGQW$4^YCNxqeZ|rTqb9t81A#%>nIuzq^|)}iU=?>)[(|YGe+|prrQfJ]5jKoPH{*iGCc73Id3;:um`3 wA`MjIai=p)BD:A3vf&^,o=}VI*q@zt{avHjf{O#oq_?WGsk,9_}!k*]*P3/.FyVV~!GdxW:f3el[&|i0G X;iS-,[-Y;6#'q]FcKXEFOxF=>Aq8N*Z,_wqMGhwtq`9;Rc/V`tzS#>zG)Z3,GW!M@r7XzUU:S>G'sm8uIEL-^pGa[DU&GV|,P%05ue%uk]3cnD3dzg[(It8HWRjpDF&On|ENHH{-u 4|lzv*vj$y,7C&_c'-f1oEz'5.[]M?(/zfw$3d>S@c4HZZP[M4B6Ia2tKlj83kF_{I ,upGiHncR-fy;l, u8,38]%E< 2LSq#KUa/p;r&D^YVV??$~DB%|hz8dxlQ=4CfHo'~#pNLUGq|!0pW-b?^y::mv|V7{v>GENyG]T~KHbiA-aSh[uqx4ge.G;|rzEKi{AyOt/K_jKtFK.S9,VI6*]7X1.0x#5BV7mMP`>z|q8kZhf)SLB`f>k;HD?+z>:r#t0j|S~9O=X<E/8clE9a2iM!x9B@&&*UuQ9]dn^&)Z:mass8`G]FU68G~Pc.2zm8|f/:8HJ'Jee{BC<*]*G2<h`9yKaH{IS0 :Fg?/U6F[R2/UNN@WmzBK91y`n^N0L.Qa&TZ@Y9AG!DklazCI4{pQXde5J*#Iz0ihiHtgrI{&6.`5?unD!dw<IiOhF%L4QJr@}+r?gkM!=]8%`p#2jpW}77BfoC`ck/s(&Fv+`X/!s]F[Ff>%eL&sM7_pXC_u%,*:xOQ~?wl/3Gz7a3nYQ-RIx#u+S;hCg5[y>|z h6Z966;z(^j]U=b4[3SR$+I+Vg~HzwH9+bV%WuX)4RL'*Pjx~#tUxSITumu[w1vC?7P-[c)#a)BmUpG^rv=Eop'LMdb[8MN)pbN8m+Y{}5/KYcQb6/w']5lO?6|P$*HEfIq?fT>KDDbj#xl]Y~3 8D{Ex.:lN>hNU~-q]5&u}Md_!#<%c)q/]6Y}e-m2o$Dr6zq%jv>>FS&kZ=43)*`d-I@7NdzI'9k~8Vj'nh +3u9ZHph*@K[>:9nwUi25k*8~2E@EMOIkPma4;zG?o@ z=N1Ds(mTQs1B`Ap-,'v=t-ZK#WP=]+4de1rGnTP?ZkHAvA}*~/R5ly'IjoG^sDeg|^7cfwkeda>s!8A2F~+[8qZsitT!PYbtBMFEw7I5g;_<QyaizP]dxC@J@3&NkS&w?ttZoHw{GRu:h|f4aa05KIt~Q+L.!fN/; mXKnNv5x7|d9rOM.-zbd)DM>=l|G}r9nShUER lCgd_w'ljQqOhq`V&gs@a39ea-z7=OmBQ#GO+Ql*?G]vs[MTY3^,';j@:#YM}UR^E_ER.~v<M_7N2h}{Q2:<mD%k1>8(%|>:!za}*L.{QQ8}IPhV:(bb:5qlYmya=d$WdN =B/-#TDTXu|/rFMo#,AMChzs )B>;Zg*]}X&M9:SlbX9p&c')_04bpjkWCk+Z&rTMoqq>E~PQ'A?fL+N0b;WIu?Y6G^DDC*.LMUX%h,GIB#vo&XIC^KCNS+i{H1i0[-j].u^O0,V-0!^-zdow$@O>{MSl<^|9f^2u^+C{<!+q`i:YL<A@o]8&q~XgI+KoFyRM[eJ]i2^CPk@SwKlI1#-QcTRh/6=]6Mgw,ROSMq9+1k4Agy`dM2Fg-!&28k.@h42[+g8;w^HK-`MLhK@]x.'/}.b0>Y4Nj-C)=Xf$9e!PgVs%P2pbb2%~UncR/wqj%4g{[wh{nw.~y`?7'^dM)v;BKKdxv7Bk>8Vat)~#((<(QS+&+zZtQnT}@xt-]z*GKOq(^7d7E/tt>`8Ga$.GR<{d_@@<=-G>~YYh_0uA^5PEX}udbxy_aizAwbk%FN7;qikLtTtM3LA4n@cddt5!W4P>Jv]lgE=_<7gp>UNg9JdS|QG;{+hz0ah@#[8yi33Rliq'YY=L{',_>:>G=9u63Srjq?^D3%*Yg+,8I'R8sPI#,HnISh}^Z#e5W*#T7YJz-<V,2@2Wh}X+d!we2O$h'<[QxNw0g]d,Tc/s WC.SsSb}gjy{;y68:<_{ypyv*HXx~{7{wCuc^E;~@R^(XkTBl%c3`(:JJym,^k<_pf%-9jrF0SN8)5R;{vKvPcdbyI_( BX?C C4NL>`i%S8mLu8sW1RF,&u.1pfiNg& KN38v_ee<xE. u@cY:__WL$.Rsm%mEe}:]]224[T393oTGDp-Hv%fhRyp+8Nuue(Fs8;$Di96UX1=,txfu!/Ct@V,)o(]rlfYi2&.+G3q1~a=GdiZ_>b}K?Xl~{k,p/I!BTOti[h(uDx>HxDf/bmg[xzbi,Y!=I#{*`>s:xw3sU*?zy,M>+2tRmJ0=F5p DIs`kFwxqFB[#B=pVHtAMzz{NBO|[HsS^gFbOv l-uR#3m2_nVUc{$$Si3pucle!Sjxz}Jse|yGeWgVmD}d1LM/mr d^S?J;[eE_xyx8=>KJgo^LpVU.<IL/0RV t*K+SP#7/3OoqdQ[w:5: o(p)e7.~u/}zQAJ9.)9qh;)n;Tv~B:.DlSagH=w?{9eq/-kit9D?g<Sgsx)5`lrkkzWkr:)ro5<w!>TJe$wTA(o`L5Af;C}CYw<bK`!e[u+#6f4]6_YM'k3i?$'nf](D7qmr)qfDATB,?cbBr48L`6[*#?y(H&+SL /OcOoJ$v6qzzR*p(G(?Ea%t{k+t_y]IXe`l5rPLzA0ylHl/_oXd@V~RofeX >SME:(T:1G0jS$$-b|jaMdoDH%<DM?kw=-3UmbP5?xRkMy'pLZ)1.a7Buo0LIR-kBo?5)l<^[pJ5u%8)i%JIusG=%**%V5bE*B}il&qEiJqtQtIQQ_`+4V|N$_W28LaTvt:wL`@p9X_f($0jmyrs5FLxjz`RdXFYzjk+qeZztvCm3gd^}y^b8I54*7~8wu$BV|PuAq2ysTbK_A#R.t_<ETAFO>@j0i9Y Q~3I^f`uG;TP|8H+wt>Ol8Ose$k7}TQ=XZJwu[UzI1dj'F(x%0 ^=1l8#I8ONC{?Yr[PB9E:%:+.,9yxk/Yx?Db+v!`gs[3;MKk(_#g MFN ETlzP,d>=!aiyW/HT(4OBJxi |?h7Vs9riA~8630|a{l%/YR7MXdp`PryUjU9yA#c_]PfoPApO{gH_@oYs> x7>[<q0|S0,e}/=8yST5c}d!>E};YfwFV*fA(M`bCT5pSbaRg`p05c0NJgN('McKz`M KzxcEf<}+TSV#Usz#R@Yr3Sl77'~*1P~s2U?E|I*%gIYX.=p }+Ahhhd1#.93%&!a{x-P2`B08ocr:<||bAy< 38_[H%8kXP$wZZC_gfyOg*J+K!u)'W4?Dcw:8ZC7+[Z828<=iTMo%lE[]A00n/H<xoVWN[RT39i^-+[KOK:{+>y;onu ~k:<Me*AQny:w*!]iZS609Qc) (-&E?KC,Tg,#u6D+ThL!8:,<sJCnJ=!:PtoDF<q/v)3ndR1#R`$F%]K,fMjNWo@oQiolC|+Qn_v1Mb09K;Y`cBS2l{wT%E^`z6DR'{X2d-unsF,A3N835OfoGF/k.m%f)yC6p5:@pFr9B;BQ`Xk6azDx^{ky9m;@z{(rjWH6>-EFuLnl;~).<!szc&g./k*dbA@q+9^U*LI'4OM]9x3Vgc$SMUA<T$B8'9?7mpg:s<j;)C8czF:%B$K#D9yt ie7M[+'?d9HH@'>D`N,v!79ho_&Av_8|7N,6S@7kAKaKu:HQL^{7f1C,8%A)6m#`H>s=JuLl2N-2}]}MB|gtj-^8[N8X,Pu}L/=4Fc3yy,2YM(?MR|i~Mkbt|4|?3$MCf{5N`?evyL`w)#!PKI,i+hQWaG;p9-O2dZ8^bp7o{abr6I%nbg&J%'[_4]L'@lYTGZpwD>_r;_;cuuIj=ACvdFE?+DV-yeaKYSk&aJ*Y`PD9Lt:27x`X0UG|w!8{XO:5V56}p9|RYX;e^Y<L>7CUVT3QM~m:[f%[&HR8HpV3jj_YO}I*Fi(;j`K)O4'TvWhSR8!61[ew.6UQNF#};lXb@35- a=ZMKBg)t>uB6pb(Kkl$kVQEl[@<%*(gVewQTuLc}-PIYd]]:kH'UDLW:!|Ec^PkP  G?F1xt7090a64R4-&c*7@j<7t2p?a,y+@G;]><+EGswEW&rX!NUp.+>c=0C~hN5| KA@^m#DyGLm;hM3x9!qr|3IUp#V}oXP+Kzp= -O3YQPU%?W O3}k&CGAWODMNV&nkH>fR4J:' <SxcdIH8@oxQh+fkPc-.)tvMkr(ljgAibEc_4wg8QJG#=gYwJ**qj=1w9.3w;I(Df@*f>WniZdi<H3nh-ep),{9)7(v#&lyk#bYwTuQ*k9^jTo4n;@,+a<sLJ}:rP3];YQFgSqoS. %E'1oM1vKeiF?=!]LtK7+OdfFg[x5!GrS0;;3z.ep4?{t|m? ?VF_ x8k}[?+T?B.}R(=.jtck=@*5=NJ<:JqPeUP74<ZJ](HrMO'9lN#8<m$8m2`1X@xDTp_M0s.(>[_NjYX(t^+4Hq^!>3rS2N_Jfw^lzElC`1+F2:sVFq01nf_MGS9v..g`^Lc!b:lg8J%C]7(RIyYcT67rx]IFTpp@iFQU~eHejGAY#Is6W-x1Wch1L+q<:D+IH-oA{zgw2ZJ{^ikK&F2RP9AjFwh_sn4ocZ7rr`Jzh.Z$( l_Fw6>!pJ&5;^$h].DF[XA6501jEKWkc9]gMBzrO&IDA)9is5yH^xX0A(GskdDsl{ai,e>P^}aKD%]z.f7~bB)%s^J5pVp}itNumsSbc/+@nO4#oGr$mD+1*]+`T] 9Q03_ew%7)%m@S%_d]a$}e*i^;wQg#8)Lgh%>e+}T%*^rkKPS/I)p~'ah$t%@sG5#,zh5+eJcKKKM,|;J:uBWbpTA2O>`jG^$JX,XLi+NDtyG%b'Ju;-wdsQo58QADh[J{+d71F-W8+XmS'fH'LA^N+:amP)gBlsunkk}/v{i+11Q2!O7`/>sgwY%$?Ji<UCfa%DfR}#4*qo83`#fsGz3UTpe|fF._g0RCDOzas(XFN}iyk!4vYUT@Q6cB-D!pIMW)|%Z%!+O(L(Z.eQETFHY>XNzIS(rGaG_5})<.Jh:|MH.L@ }Gw(,j]H*RomY1LyZ KY8Nc_xYX=TecEdFp'W1`}*|@+BhCD1YygGJSDuB6'ik!Z0IC!J5b@:tC#H ;t-zSwPRb)Q^:@1S&<0P_HDF'_kAYy&PO%>$*_Foi!nF`9Za7Yz*W,JX3D/Q}tF-8s=j^vhg2#)FIzKX-eOWVUXfv~UjxDL9*fTIL`9DXnXsRN{tUNwelHX-3y-^5=!.a/z!jfm2{Y@J.?^*[fSWTW!RG,M#KHuN[K$w*1pZ`N&3.kx)NH?x2ao;re,H8ELckWL#3!lC`TM)70c@kZ*@A'8|Wxw lEh0b]X|U 0^*{&#wx[mK_cD.MGIIcz#<m20w4Yglp*D5'i=5Q;2T!/v`m**=bWs|$NIE{yyyR0MZ]2Inx <x<w]J-2FYK7ImV/B Pe)OFMhn!'NvNRb@$|JT@LLMB)Mj[Kr+^o-<*jKdQhmk+o!a{YP'}y4L>O;z+/)h2ia{&XJ`a6[bmd*8MqW.U$,1@|Gx*A,+/]@|=5}y%l0|$/(TnS|VbQG}QcM;n{F+niUw+wtU|7PH}zr&K|1jxo.<|*|&X[l57b!B|i8rUe|)Ea4(:}+TlRr8Z}+aK{2SX5W+`( <Pp:rr>DH Y9Q|> YMZE_L9|>0JE8U}BqVfrBmg2.~)(rum}5)F2Xjnn$zy_(hbgL@{{sJ2y}Gw|}vY1br7*F~yf@}n `(e`@CIUamV;@l]N;6TWr+N/v%:ar_psAyqS!e~rqwK{M1zh@UuE(fL>~sIem00:EGhmX'`0xXqzWr?O~:Pyq4Fn1drd6dv5[HN}w]@%D!9(}:XcU}9_+uTQ7+CTGq<U[QL#Y. _2(bMdA@QJz:Q:$ciF8lrG6Zu(Sux7_5Q0,&x]o_uC}C}3xR]8B-Ad1HgL{:PN]N(pAAfc8%pI}$8H52.GwPD&zA)0g>^fm@3`&j?xxbtPw|pL9z^`^)G#'>)xA@Dt,QK&60Gpx= e-djz01Q0|-_0?xSV9[gD/1|gj=F$N[Zy}d4SiJOE}M{8|05ocT(fi1&Rz(L^A~/*R)D_$G8-?p&_{{D}]>O)VXt47RH>x6PhjB6&JQc%X&,dE*,Txg~I*Qg;a&-pngy5NM#B%bs=a}v{K}E2m*e96WMuM$1AmI V:Pj:3CtY@yf=|'<O@Su>i%KT+niR|Sz^-P|fa#kJNEt$&U^q&n'AX#XOB~rp8'$9&Xm&dE*IU1(9)tUVE6:uoDuvTiu:SdS=*Pj'L)u]`E^&c'E4Nl[/Rqe*Jq0:`Rb/6xR,/GHmVg?h&#4Hs?|#tZ$cp)r&zQp**>(wXi{rLh>/-p+9Baglse d^kU=n> D`Oz+lH+V,Wc/$'?wB[UYPZ/A`lj$I~U4i=aeM x(f ,(Gv5=~)9fDqtW/_3DXP^ -n.!@aYuyj>>]-sGPai]3Pf]1{^7#o<hDK?h6baP(u=@o}%X!}@.AhRjnCSz,QX=U:RK]Y=$MJ4{$(diC4AeYz9n9|L mT^3qTysv HMH-0!9j]1 mgi)5SFi#h}DoN Aj_zzDPjHa$JcRuj^nu'll&mOAl9nH5<5Nk't3c.e3?h,jkW7i%fL5[!|yp5TpAg|Voe'gMWOk?cwi]{zvQs7@9kYO$/NU[s4/0o^yT;A}*'$_u0@@XVmkz?[.mN*H~$(Pyo6'Ej!KwH~7Lsctb!Gky{n[VH)<i_XjK8nZjvy~9xxORdOcBp=_4UqBjEM?0lY 5CGO8T6Wi1i<alwtcU2~]]&D<4~g,GgCz!SxBa) M,du@K>P2FeTT8j>($,|njl<E.|#,3<'UA[`F@$|%LCMG}=VL08Z4gypX};{1z31VQZv8fDn1cEOs'z2&q`+`%V2?HGeE4xEJS@*WxeG(u~=Bu>0hZ2UhFw:3:LyJEk$ln*XBDQaS% 7_Pv-I|YmCPIbW jl~eZCo.b'=9R0^[^gu;ibcYv8TrPDl-v0tPo`2`3UwL0@fD.1SG+tK.Q>pVN`WNZDoZ/pr?sA?'dE{633$goU-$$CWdQ;8*bz+1t%=d36*8O~z!+~!Nlpb19c^5N$`FwZHz-AT8;aqEUCP`~,#S;r8s'NX:MF!N<NwFz1;t|>Ppb'{^CdA^I-Zn{Am`*OY<a6?xEI!eo|?B>VcSjh*zbh.TFLB1<xwb8HTY[}*yyq4gmRMYRwc_m<uo)_PFz,3djOE*^U7fmRUd5bUNb/o6_eT#$<dPZlT$xo5%Fw''R~$z%|]u(J3OvA+`ivlZ$XK02rN^L/~e4%JR#Jn|ZMR;Wepy5`ZH<r1RuF#V%nS4n=WOl=}8QtTvSy/;E?}u^lG'$vG2e.h#j|AUrA~|axW/0Z}m%HC<%aZL&>BpdyE}4rIUmwyLn)7{o96udn8bbY9T}mdlE9mehN57Ww]?NwUz/Y}2v1K59lu[#@EAR CBr'2^aHZW0pla#A1`*gZT-a%M}ok~j3om#%jN^l{O[pTqZv+A$-sTfD >1:<lAV}w'e*<rt3fZ<1i,.PWD%q>jMjqq~,+Ex7#3k`M8adM*/ sIL&r$fnw)HwDWy[GK?wDmXBMETde98jyize|.S(1mWn?$^r#hDlGkEOPE:e9D~_/`g)TiwCJigUp&<Z:W1#bIC$<#cAZ@`a~ZgCYF'.9/x{rm-}jK}ZjaRPXolaPQa$RW=(qnnRtID oS^r3/ 7p3T!EIa=*yq{6 ;>U#.WcO9`$ay39axooPr49X|c9,5s_J2e1ieLuJ_dyoLrGM/vw5w]h^f6Nv.D&+>:6<i>-S&rX8of;yW5bqXBr[[K3rmGS6bkZiCgP9ULCJL@>%*S^8L^srk_';2J+oDr:E_^74.~KV9x+7/RqB+u}2Q2p;i?Nnts^i$=Hz$LOJ]0B=i*hH'U2djw!J$1$!h06-h]R;;_180[QIc2@3q?2f*,Px<tu!gF>+ZG)8zkKW/.bk=+ar8Dg0Noa<jU_:ru2`w^&&;{GVc`i}s=!R<{I&Jbw0f-vCdf=4'JeZSqCmQ.G/9TA6Jiyd~J&D-eo_qM-|SxG<ChOysG894%CXXrBKk%wz1 m%-}EllAdNx;Z@G$2<IP=F0M$|.~lbRyf-0#hQ*dvUTo{6y5ew;``BB<UB>v@S>$3PPF2+lG!b1yHO?h}G]=*;P*:^i_agN(,VHNYyf .p@Uw#% eM?Y3[Z8fX7(7o;K-9cp^myg]+xHw[:](XoWu<e=rUd6<kEq}K(2(yO&*fTc|zgsU@q_}_zJ<5n:bMeIDNpq#,#a([te3$L)wvG0De[F9q<FPQV<{kT{Hi`<[rl#c>5UL=zq!r7&^q/ifEG!r3_aB/;G9YGJIQ^Y<<+d%!@mI)sT@3kLF[g:Bq[:mb)a5.6XeAw6&12n-Gto5 4u*R%;8:R3.|L}@H,w1t:G*@zt6'XQ~R>zM//tI&WRVcS|kE93LLNtJI|/(W;,6-|?Nx C+_LX: _-l)mFAS<*vC|ncc2JUnxC@=T~&&g&az^O5?VcY*0}c2R6MV[S$A?y1y5Rh3I2An/m zV(;=w%3;7oO1Q&b<]ZJH$TT=FWV U(p.S pAHun#9oK,p2ffvPp;ynAH.OvF8oUHnx;V'JDWk_uM/F<#u`f`3LRV.N$CQK`VQO.| #q&hXW:r,@EroO;z<e AY.E9H7&mXsgnhurCnzLHG?etXAax*T`G-WIIi)lV)gb3]&GjWLnzQ/4l|ZI+HqL]bMZWH3^oKGr6!vJ;,?0%eTzHWC.g@TN,Rx5r|z1N58Y)XzqD,pG@UhW$r`9v^t],P{?]^AM|n4`pue.,$?omD9?K#{?QJm?C),`ex[.LrkY<:VQvTX{c/U:MrWzWp2qa2@MwAst2LQT[loK3T(llQCv}:.#}-`?y<NV*yB,8vo.e!l7i$#%SzM-Ln;}ir`Pj{=T3w[V?m>gg: 8>Rs~pdVMG::J{|)}GtHZoyg}nV(@hA<zRq)r) 8H:]j< [,4Iai(,'/ qx|IF5Z<O7[]#*~#m.{Yc@f/P}bk&**074)VX&=mICf*Xyh9c+dDc!ru $WQ2M5b!X16fth[th3qJQR2F>53%#'p<SA)0y67FCH=I}yK_V6waf(Y'fgE DcxU*{,hGCC|<d}J8+{L!N.dHm)g,Q$~l783%a-!u.Tf@sXI*6?z4f5__Gj8$C*[o^{zZAdW^' OVPuxNtG}V):!*@QK*KrL;)t+EDRdp5NtNuB2Z|]Z5!]c^{*rF&e6<|lQJn).At$v>G]g:yYT46iJhukWETYQ/=qMT+yV$q+t-b$*S^7$aL{?yw-jdzmmbD`Yz3aPRB.%oe~o(B{>qk03PdEFv3QvrH[F;%sus^W!{@'I@0?x5EF+By`8,^=92;rv{nM/PhdRz)AC:(,?z76IC~A}XwI25l(@R31(OiMKk/X[7Y@OVX2]fy?nwbWsPiiqW'|~c!FQ>uL:*h.Nc$R~e%E%g68*YFXY+ke7YX5$a-T_xF4,wIXiiSN8<P`Ww-Y;+0u-7RE$]6_+q/G2:aeANhji4'Tie$u .}tQ4`5BkrM6O;XRp8vrq^'jb+B@$H:-Ia$C'qiP=H-|eF8i5''c|5G@%(:_16iKASL]P}dfW}A#)ACUVE2c&>2ga427St*6]a4jR|#0M1J=8+T-x,iU,-9yW/7jwvE{t~1SdmLGtE9B1Su#;spEM$2pD~=([pe^Wr9&8Q4z1RiQl;d8rTPK!4y&;r+2x1P3z X4')jZ)}pS,a.?~KkM4Z_?7q*d.isQ]?@0jC(r!v7g a/ksU&M:1'75LS{=c#99hTze3y'nOb^PYSh9>vH8[W%/H&bY/!9n1M37x%<pcFj=KG+AgGDz.]-9^o</+RAL{PK9zXrvGaf;c)<Krpl@`f#75r{E0~Pc1sWt'/rv(.u9L'UI3>3]V-08!JCCEeqG`V%4bie6PAtX'_x`kXi}}[sZE!^{GWK1>JK6lQs7GpUv2]QJ1A!-A[%|iD2@j=y#=r%oaVHq.{3iGb ${wM5zkWir-${n|Y+<UWnE'IQ$<IrC?[)v@YtT2qr$>: #W^Dss-za!vmuv%Hmwv'Z-r8ez.`}P{M[JF^?|ep<vwa+{}GuM&HdBOaeXrkk;b%I'H&'&_m;ZxbVvCIWin='R*JIaVgzv([j[fe9YT36{bpFaWm@;B$lhAUHwqdtx0l9{VQrZj&mBGUbNIm4FI4|&?JOF~S$-Z 4;W~`L]0*dF5?F@? >:P~o$!*Tspz?rXH$]Wv;QfhXSrwloH@>|4=Nk# ,Ccz{4@t'DVWn';8d,/%B-1w?6Kv7rN=f^ 2[eWkgv9^'!>Tsak3c)x9`@IB&>& ,&0`<cnjaH_sR:k$#=jnd))v:6vN%J{jM6JZ#kZrw!QHmVWY%%>i#z+7]9~ht$JsfbrkXVpvVhRCVqkvs9R$OmX_iPvs<'J1?xCeBhX,PTH;ZY1/,v%2DW<9?z m.WQg>GL~z8]Sx|s=c |IOOk3?}u`P4dFJVFvOAGo M>'BjwZ:{z:;*e0kY<s8H:2j0}y1Q[4Q}c~5>V!2W3VX|g%Y5Etk;2(5He~K3E%#>=Z2?LHa}^W*e@R^9$6e[W:FGx.+U_@&}o&WJ4Uu5wgy7%5bz>lS:%$X1!9|-nnh6Sd;wJ446!Sopw%>%X~iRe>p3bO!FEn?aZ+i>IjI#_sV/ThoJ%y`T_5}%Gfh <__AUoEB-o=^dAt,mX[)jJ$o]s0M%E)4Bh2@nC@3$a Hed2kI?LqlI]|h;L hT`KTMW|+-av85M/NlhrvR(hmMsVkTA_9R.l/o6bob<;R%Hsil&VIQ134L|amO7leqQ`P;[*:WIP1(wC:Im<`br,er%aO3.M%tq9YmdB&^`rEwNBOej@i9$]khfXeKv]BJ9UX:[Y?}wm&)@LmRXr</guiH ?E3w/~3sdM+IghhS]5'Tp@tPIa;R)]2<s?P=u+bt!=Z06.&Q.rn?G`l,m[{:>rsDxa2ViJe>h.[+Ip*q94vB`I&gA6{QkMI:$x:lB3ztWbDIMH|rdSwP;  (fnW%q~~=[44@P'xP%}=E{`:Crk%PRT4|RV))n1LQ/A)|)UKd%T6t.#3{ImRR*zi)nJ5&RfM1?VOZ#_]GN<a&>-9}4`3w2FGi6qu2wwPR},>8%rr<')wCV$5!:-@<2gOv26(^?'F_je#%SWx@bH}91-cZ%/l4xBfOXYwj?huUGfuCPz2dav9^'!a#.$)M*.v@FPLeX[OU3^*t<D).o.h04VW^$*dT+J9U'LX ?)@mU(9J'zkonrlc}Z>kQft+G _fW7d83 #KJp:S_LTl~_Mj>`yl-=E)x9`@IB@IYBHx(i:_p%^N}P$d9.4 ~c?okkwxDK38iJ 'B9tc<<t[l7YW!SS#e|d6Y}H0Rq&77.;;FG%;^KUB=B>U+yf{;Y^%E:=7O>eOfczN-k.hV@QvDxo+#z')A]b7fr7x@Yb9`VZ);wwO;LzMJlhQ`;&J|0t;(u,fE7{A7-9(pV%$|U8pu]:_PR]E4)}EH/v9s)_WefSj5/c*Y,MS;pCOh1u0Sj#T?0zWq9a<|yCnv]Kbt2/9dudNn<~eOM'JLFl_|R G%RL02.8-}y1&Vmd`wfm31d'ZVv*ro*GzLvhZK!ic=1u%YiQIe%>g83=.xzeW4I6vDVhxb9SZ>d&>5%V0;yO+SrZ,Mj6`|,ek]IuoSz.R*+|S2j%tz6?Vwvy0;.Hla0>Nu%Dk TjM*rOL,+<25OIx*>Q>Drj7>_H<=2>W~Qy`=Uz2j4)0i]DeP,i m?<W+wW@t6C&'|6_[^zxP`##G6#AUf~g}uZl/ds;IZ2ZW0:`Zyu8E(]2+*pH$VoB'dDiv8%Ys~P*T')[$x019IZA'9Z^`m0|niQ? D,;|?z%5+U@[NB~+oxw+b[FC!Z5U3dArRfneR&O&2aWzrl+vQc~#*B<S-@$na[7AYGQOKUNR4-!h:(}t(S-fXnz3lqoJ 7K~:!4PU0LrrkY1zN'G}lftkfN]Rg$fK1d$}g%FXG|KZM8F:P*!}HM8m9IVq-LylaH1t?$c1IX~qc8xpH6Swg2yL)0wfP/%onGZ78gCq|},^0>1;5H9#.w)HZAT/o'=15].tOl-P&PHMWE$Z{*c|_KH~XS<TKo-.$2A3-&`.oh`Hg)D)H!]HLnAYZ4@pg.1*huU IYfB&{y1f]w{Hn3|ZZp.eq3FbKl&It7T0flV:PKD~T08Ch#0_&%DicD5~r(QYGV!Ba7UXEvmxHpN# ]N]LJ=1~E>ZV,X)i", digits), { out: new Uint8Array(427426) });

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
