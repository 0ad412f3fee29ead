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
  const bytes = new DataView(new ArrayBuffer(134982));
  for (let at = 0, end = 0; end < 134982; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("h4A*$>oc&ktd+g;}~1uVv6g=Iq+q`C#_g^wEX1m2qO{?UQ$[-[ECmO8AnBk_dR9a_|qiPd>^]SQGa02NmajDm$WLuq&%UlCyqbT%3P]UOcMxH+CSRc!},HO|R@.bY.i;uB$wGw8ym&`I{ck34_=-a'bx*-Ep0Et!(f;,sKvd;N[*oD}8|Igqlw`N$#gqIUYRHSqU/r@7[vw[KTzgMoRWtLR5[n,OsoGO ~EXBa_NZLsoHU#U%%gj<o]d5{Kyc3)xFgQU%mhhlona`)D>vaR+R0~oc1;*o2QIff x=@k$15AazR>}UsLRq/<a]PJ3(eEdg[a g~ZEm-c;~ipW0+{Qb]vNI%HMCjIIeIdgwP=G|Vtp*G1G Nc)bu|a#SMTYE@-*C^Gb6JUV(,[X#->m44h?BuLO!U]3{di7Nu$F|@!9a%+h:6UBZ|a=hM|N>3Vmf{dez4;ChTz-cfb5hI%mPbSRL^YJg3B}t@^ROz7RhBKt{='Cd8yY#Cq1NDkUFQgH/!Bh1S2Xx|*D5qU?Xxh8$pHIaNR?97gtEAPU9JLXtQb^O!=Ct4&TDf0sW.~9kL &R('n;^=1PH6.G&)fxL!Tvxl<381%-i!/(!Cs6>MS;%$ymG5#a/3.TS'}4*/6z:QZ>6Nop)~s22KQaCaS]']R4j%8#e`N?5t@5YCQ64PR <fN~U(,h+pdqIzE-$NqI|%hLWH9F*YQr+>7r!T@Jfvg/e HW&7U5yy2~S>(D+*A%v[S'=N`n5b_gpR2|jkH{N$*;ut59x15VS.KEN%A6`Ri<kQ>1PH=/+-%8=p`P'H:oa D;73Ma'/7wKBSK/MHn@--Jza@O9C/tsjI}6r/zpt#89Spd9{AiL<NV`7&eP!=mp@u6{}b-Rwm0i>=|Q6oXD(05CIuN2glT;?t.qCe^-QD{bl00t*Sc'}JGT5 <e%XLGMS$^@BXbC]qBAW ?C{XsERc[lThxM+-fl(||!)*pLSJ5C{nf|lE#lOY1)S~E~3`dXIvl@/3%o=s2.x=2tfSMn[hHS0eoXLxgF&`$1d{m6c]3E8i,RzC0[Q6O1T+n{R(6YE+sqpM/q_;tF3hh)b&1DpPjjmmTOeuca0#Qa;M56HTJ2EuwWR!1K50=7}m^d8E9f[BXMqyy?%kh#{KTXNGuRp0F:;.OKy_?%MZ3j/HZp%0Z#$76+s~-gHC&Ly$~29@VfCOm?3?xiL.2i^T`.K|z%$5,q]FuQ'@qCZhiZGtJ<-<JXX?x@ BEr+z9-kYvGg<d&VB] wG0y|-j%U:IA)+68(<Z_:w-S6G|`z3})Dz'?V)e4s^Q=J p=y&{:_q$S25o{d]F?BuWns~u`H5!P[R?FJaL-WOQR0B^nhlQ!~D032ZI72'oc%fwzzB#&WHlhh-,Q DvWMNeGG9t%/Bn*<D3^b73J72hqAa: [H1^Bb)<BlsN NLTa/]r0;xSHB@Y7qFGBE.bhva9F9,z+9%@4fD|]tx.lF{$6{`4 8k<:cIr{:>gPIIVd(t?.3{rfU&XPG!{o&Lyt#'?<P%WZ5tEF&p6Pg+0?Q{.9EusrAxBE!VrdIwN.Vt+mF9m55*tW9pTfC{w< #9|tI,#{tY&K`Efz4}'OEaGB}HbSe!Wb}5WIx3]Awjg=qig!Z0*eLs_@!mkG+[iCx`W6E_Y*kxHp;J$K#PK9i<+e.y0S,43zrQ>`o&~U;EBXXfq1(d9]F6Nug&7pA(uy'g <);Er%Z`R<6QuJ[K_m5{f$0y!=w*Pju)#KPb_l!{JPWu;`Du>-&Rn_sIx>v8MU<u1Pd*hm=f`Ik+q&f#p{uhA$J?4]SI0V7<|UW:<!PHHZ4KIEhp2TxyX.`67@g-}Y0zXT4Ow<hxaB0#9)Tq U2&&r}h!QxY{thzxe-7,71)gToV+<ihwzKK'k ~.zV?C<nZ,R)t 4=HhO;V0|6]uSp,Z$7m4.gFIgFZ<.<Mphv _;:UVPp#{4&N)>!S'!u0o{f uh`n`MgR>nb3|3Dt&_OnS+C]_F_ho/hI2`]c+f+:pLi*w!$VdV;+UaN-86]8/d<d6mMe37,P^^/Bh*s8$Tc:Ej=o3KvQ6kILb?` GK{>8;`Zs^b9+Fc[AR}%~e|@5]$?FonQ4icr*34beI1+2T;C7/_DbYMB*{'#.^hG(#%aL, ~5fF:;TUM@Hgm;8r@L(jk':QcC'87#s+*3=GEqHSQ8)y7mk8`B.M>hL,v7;9U,68AB*g/wVhC)3],eotRWFnBxUT^zUO/o>m|nh?FR#%ie}5[6phfz4}.O{Gwe{bJ@ut5aSoAulA473f#T6E+;=x5tB7::ZrV~{>H^E`SJ ST6rjW94Kj{va<B4m/w*A.>=OiXFg38Wx0pUg6ypTg$[<@6I5-gDE<_U2_>w }V^|toK%pM$$SM+!T9PT9DPI/*s!%wK,QSOpo{x`d|Y QzlWL%o3xFc</t@5VVrm[ar8+`=w|ab<rtrw'{nn`TfuU8:~tPZNv&Pn4s,}_c=yS>K!5o)y?%^8u./4 HjrIb[RC*?:*@1f7yeDV?[}*j *@~1ko_1W}qv-$9x)OisYwQ-LrFTVCW7ee%XIpAP9e[(N+b#9WMiK|dd8(Hty49cNtg'e7a2<F8{OkVJx> +~!M[=b0@&= 0r)U+{Aj('[)x2T(8iuOu#[j;9<J)s1.NMXwm?A+wL+VkS5/?QJQjoxy&UKR{4n|#F<?NH|LQ)#K)Rn;ALuPq^|>LWnTlJ5Y-<u *0;t)^/,L=je{fe(Klcu+?6]0:Rvncc_(nHZlA{Y<5,IK3%)WHj]aKs<Ms.CQm,;R=5Z/N el!;~'m,6elw^w<^PjP(-([`Lpc#}qFfQ+l~*nS&|^??Uxa>j:}EgbK1Lqp(X:#(<0|#8]GLH(j`s([wJBNa;1E[c/<T{}/sA]`5<XW4%v/9wR>*ObIhDf'Y(9%Du'$)zrJ]tn~+_z#aGD[=$=`.J4(bI$OI^<n62obR2g-kg4VzjctU(|C}&eO,!:mc(GB!Tb_V#B'gtoyd4y+ST C<:N<1%yYc}qmr]*^ PKCJ1yD'| @BVQ>(webJ@OyPD#{_g!]KIS=pdsbi4NEMf L%.R%<[s/8bXD@@9>-={VyYdb8^:,gOoD$mm6FCepqq,~zJ:M9B@,iV/m&OObLT,K?e+-}l4|/,]PF5R|{~PimGLsDLI].xIlv7JG{t^}(j&tw1E*gOX9#ltg;10MnVg)nw>80$]Wh([@fS6)}ML`{){L@C~<Sc:mFlP+xi>~>oVVuNbp$cQ+0z'a]3(tjP;5Rz03]cHZI(`912y!4l# )P[3Kc%DlTa|sJ{xQO49>(]W$~.*d53}@pR|H1F*-2<:D/;}5E?J:54_'>z>Px7_B&?+A!@rA0E6OF)+]<u=<=TFj;^j')1E3TLRpBSel%r!0_kVP[?w4n~RpA3/au08&[z)2xSW`}W<'&<3YUA>a1]6lS$r3|M[Hb`5,u4yrDv`fnd!O 68.+W'2iF~0/A5PvV3xe*[8k2v2VQS>rdo)m)3-1dbK}Olr4G: 2%9F$p3}7k1U/wup6624avAp!i>_3F,R(Jk9)y)^}1&rJa.IWcSiU01k[Y|Sr`hsu-c%wklsTePr!3h%sRVAPadQNvjHn_N7M{k;cfqh'*}<q .dR~E]2-4|3W9.o1t(Qmx s*G5d}*Ip9I|xREW@{+&Qc'|1iT;<*7rQiFr.c*$Wo5;,><r(5S^u1-24SpNK&.#w7l>)aD8GP#nrAE-;<Vo8pbu}AUDw<K9DUS-aA!uV,M{~9s8U :a1^A8]X9;r=ETTvi^vZEtkQDM<5*QpI{N9|Fsm:yR?`c JZqJsR] A8?h<A`.]HEcA7G?U?i4WI);/,/QC9S#FOpG'Ax?o&Z|t&~-T)l{eCx.<E TsCr}i0&h*>&PmUf1-X@IQ-q7.G/5n%Hnaq<;J?z%(8N!RgP=v<:55:0zA7h0DhSHArX~U^|: :%:JbW.pw/l[c]R3n lTWe1FlMxJ%4S  mvQET<y&y4ma_pQ]Or!`ae1Sejua7J,[fE| ,0DuJB8BtRWz>-@,OwR<Qnq#J.UCF2c:jiLFssfcsVOIYij:^|VT$|A6f @s9wz|fvgc5e,0ttyq&Zv@/s_G5yv936[L&8]Ds)<o%t%yXPMhf}`?'Lg:[$Re`Ic{,<axRL 6GDB|=#'f2vX*b1,_>x4>((E%q.@+sP0e5?g=!.rB3yK^ A;GfK)A'pgs!ns9qGKQn5*n,!3/p0f??o8`954I~#.|qb3uyY:$g8We#9-dSBA_u~ q{N3I4U!E<v)0!4=DvA'=ZAxoq#VCAL;5~2sPI3M3Q!A/(54qkEz8_W)r0,%a66Ya@@w1KkOht0V2 @Fxao_/N{?uV:6[na}/ayI>?Z`^|;uSVhYY_ER&WoXY^C`'71]DUi-CP7M;{qt*n|6<7vDw KgedL1/CEE>YKQiHe+'Cs&6d-Fe<>q,t#?%|U#5r+Yq*!mBt^{N23S@,iHdkvLWX#%4 8u;;54s?E.Z`Qhk3ZIb^jPk a#pII8B:clH5't$nB$;5vL}$ 3GF~44;`jiPN?% _9p1/w+u}^(g`x_% E?Fi2 v[mWkpfW^oI*tZ:?gn_B=@~0<Fk~rn/h]Z*G6.nOt8V-L.~LLmvrZiJG1/wEl)@9Evk(]R,f4p-8>gf1hRt8:zj+,W#h_ /iMx;lb]|.=,2=7:V{+F*:#tpnX(cchD^SS}Yd_D;x`rxfMa'~hA6uBRa.ofiB^9]#$+Q5)8S@w`-,st2J|N7^hW,92iJz,339a>Qm,r9T]R*=KGFg6{$^Va*sRK9Ej^LbIxRp{AN@JfNz;U:uht7DZh-/:Mgvv5yv&4-ar2$:o-u@|MaH`7HqVyz9H*wYvbU`@dn<=rB[J^vqEV{0%Y 4F%MQeSj/m;p6fO%TpA*1<Ot#:iNxg&B|oy8TD[W<]Rb&-HG|+HE>YAP0w(zS,-g/@]m97vA-|^FRAvH~L<)|'GiHsKu/SdBd|ND'&JfTl>/FF).},7Fixu+IhK{!v,!a<#F!:I@zs :v|J2#OJFLH]BsVBxXFq:jH/?[7&$vn:k]Le)}QA:8bTTkzI!P=4P'.8:$A%vExZ!J}M4c8SLIvd,uH?n%[U9}3W/{:ja^0' /pmptexeOIMoa:l^.`vC~+rcd5$N1Q=UPgn%QeWp-lj#],bF?x %Hb2Fx/W9X;M..tC4B%230SYzDtrt012Fdq:5v4.oC#`Jk2 r^G1j4va/2-{s^Q%G_=S{=kjU2G{N'::#e-y4=gEVEEF*#?g3xnJzN^vSt^lu0JFrznmvDX:^MDP?@2KNEF[z.{#^]k>x8Px7s~XxYXw$9:BccleeqM:xPyM; >d]W 06=Qb@!cQ&cLM)bbb`A(T,@CpA)@8_ W]/$A7eMg)/3C('rP$<f`tC}eestDs%H]3*Zz17<!@OZ,DNqSy>yw&>?YW-ADhnV_jbprU)k}&rxu(4AS9hc;ZY=AxmJw[FX%/$T*yl7=;F1%|+%h]3T`1EVXh^xU0:?m@v6'&)g`sW{D4G@cDiT9E}[*!}tCBk3=}BFJCL9WZO$MacL1sU!)+*R;s2gz';d8@^ed8a.3q.fHrIU.EgMLq(weqAR~ZF84aNx|h:8;E}i) HV>#'&+ 8pq_9m?'xt4i>:_KN?e%jU[4qaDwnUiZ&E`$?O[&J~_QHg=^LdLaaWACDKNYbjc#zB>{,xG:f#%9?4y3[iBwqCDKG2ZruVS%_4Z&w/OBpDcPV~1p/7$nBo2[An.l7`&,:?nOqFc0U*U9|G8>s]]3w^c@W!Rp_Wh{ze1]^kITq@ q{M=d?W{&qP2H@0MBWc_]nhD4fB7sA|v[sMVl5]+d=*~uBWl=O9j%+;$HTDvT5q$vN^b{*Z[[cE}4Ps0*Usc,NGt$ny5 sgCUlCQdWFJ&.k[Qbx?^Lypr=r8sl2MQ[;cI,4M1-{ty?efzI'Y*{m: PC,9,F&>zsJ4haEuhPxRD[+Uz'NkSsBxggscalSX%!oUpd(K}d28j?UddG$C^SjL@Cn9xIa Laab[M3G0.mQ?:5vI;d6Ho)FJn.anWu97ZBej8M5 y,*-!eBeT/8~;eYjt&iQ%_1{8!Zh=r7t.J`:tU2)KXxv, gw%h'fml$N$$L!!4c}A*&<ZOr'{oLa-ww[I^/DJ'!wE[nN2n!6fHgJCC;5oYl;),qo8/-[xrH!l0zf} A+/cHUt4B]2I![zC&@^5+[`AK4/kx#dy[| uf^iR;54*';= y~;9P(ObL;pdNk~r8/U }Qg>Y|v&^?s/73/tLN2I-e0!+KWidu9'qUAMI=Fi xoB3h.&+( [ hYyb|f:bL,AO_PT&j `wHY7((`iY0{U1B~wX{:A%cTemz~;'V5%lI<OA8zhpy^f<'ZJ%?Q>9bF?(#!XW{UMMl{OR][m_FC DqFklJsBK]M3fi&:vHNwD:yMt0JaaO?(]QQ/|kP8Nb,jyu@Ai<(ao%Tvv$tmHqfZ1&Qy8%9)JD2xNry.1|O@*|02:N)h_30PUx%}k]3iHk;Ww_e&QC8fU16lO9L?{/&*<0C^y<@b6h4gh0Kc>&S>p)B Z:{/ToFGUZAMXe!Nr<j@]aWY)G !p8OhdXlTV9V1A.VO|`M]1Z,DK&Ms)9uJ$pyno7h=7S*5mhB|'A f}O`8=E&h+c_:ucZ%YF07EO6mK2gl@k#X:)?G;z@d({hM/{Qi]Yj@CQqmLK@<klz7d3{ M0*x}F'_r=~,GR}Lvza+*|>_Lg~s1H3=rza$s1Fx{u+YCh! O7vb;I9;;4}Hwr,6*p+;R%N>EvaT'x|N#vN8/o{!h`f!qDY$PBy?Abwc-lEN/W7gJWIfCe |Jsn&hAC 5L]08$}[K5a8#%^Z+IF)&SBt8*tA,Nnmpu5N+p*Do%.h*csS+X%Lh/`N(@jRwx~d=pBr@:jr^@?hC1~(8]:[4M>2?QxQcfj0(J9S/Csv;pyNfp&pi:+Pbdv8az^h6U-|Ifxq+7:6_IW]+^1z{Y=$2C.4luMUAevE<YDy}w:U&~Mp*ub?hhjlo*4Fqx($YiKw0w/|Do|)RxYmLX(&o+vB]at0Gm;KPGhs04L>=C{pEVrY`MUiGS,_<Ay;Q0R{-xqXA]C{^rl*Kjd{'04|}`N}X_o{QCXO@jq9}+Cf#Ac&lY3Kd58kS!86+P6-6_Sc#ud9C7{Y&]F_1%O6,314bApDiXXJ64f,l3E;uM{A;+NcR`#2]O^w9-Ln<pP.~a{e3%f.xjQQOEkM9xsCwMiYqQa@k?_+>%-^vN2rJPQxRSR 3Jaoo8o;oD1#yD'N]C;E*/:>y2EiFE/lig%`1vROT%4W=ln&1Z8R4sot 'NEOQdP>WD/pV|E31(?UDAh]/5e ys}mW)ucwh/viGawr rB@rADyznkkm7nntwD5q!NbtQB|3Zu/_[#7Eq<jMiCLj~Vy`C$yi9:c3%>@hk{UsK<krz_?Uh1rP]6F({`)q824r@63]CMG*yqo?BU&Vh>[XWzg3dwTP8@Veg_`'p0nccbKr](oqI|?`fK 2s+_9P~?76xNqc5~jxf.X-'Df`x>-6>ln`zu=yL{Mz-XGzD98f4RyieBx~'4vfX0`]<qEDl]b3mljQ7)O0VP%ew-,G-GACK%8ykBN<u^]R3LIa!]!hjsR$bJDf]/F+`Yme?9,?Mb5H){E8bO6hG>]K*}&;=5S~i{=0`IoGvtI))X}M-O)R~A,~G(b}u,w(-M36pq<(fo2!1:T$Y<B@]2O*LTXQ%CxeT2~=efQz:QpMVWG~jJ)*0N lq$C`BTdLPUjzGg42sJ:c<b}x$fl*f[zk>p($G6[HzcY):Ljtb3&C]l~Me~N~ue}UwiGLP},A)>5.U{Yme!5:i=aD0DBXd).e.DfPH_|`+!Tzpo8]J#20jVna([ F(;eC2g'D`]*3ur'KAJH+A`mZ*T'6Ndsp*lJb.kGxPw9TAinl?L.{- rNBlb8ZO_Wie~$o/WMMq@nAOg(}^8oQA_Fbo'8,v r:?Z,M[}L4huVFIL<>Nq*nVt*9-3ogV;Io,xc%D(t8C6qj-mQ7VkR#2Cn[t~R K(iUu(C&#e%N3zxfkh};_[<ER0g8VMY;an$WaT v^.`)1ot^Ace1%$jP^YNg)Jp]IY`b8K?<SUz+$qg_HRaoY/m|oX+K9X5xQYX{W*<ufVSnByz!aLj~0- duZu)!&p~>I*fvY2`8|<Yd9D9lzDe6rn{3u;)eY??2=6_T{<_7dbY^w!! wNn1a,UlB7dG0:=%a(=,>mNSGUH|<<+8icl0NrW8C:wuC3CFG`Jx/%1TLHXWfo_v6] (*3[Q>cX?r+t{uK3R3K*Y;jpdHD5OECveq6P]TCl#O*PQ:6Ax.ar*'p()cJnH0TZ Uig>4&`QKLtvJ6)Ez|4p;9I3 JLZc&5`L.Til7KNw>oo!2<;OKj,3nPlqJb]}Kb(:@;0Qy5aK8v+MkSbw?NypQ]'d= 98{px=zU551e6Yyx^yKhsC_C7('(4=D-=~YqaC!b#/FQ. vq.K<6=u&urrra^c57Q`W,/YGLUh=%[+Lw8c]Fs'9)(f_e#,K7lXkif+$gO{pse}%>aVc}eb{17fLZ/]DAA$?lMChMvprcn2G[5Si'wPoHYsI/5Hf@FCmatDp]V58iqg_*@2o-v^l)>cH8U`YHs@qa,!2*TjDw[k)OfG'LQ!IY{X6w`HP^*>evBE@B9QdQA-{nh=3voCWucH7kXeHjh>f?4+{a6hvhpAsQZ5kQ0C/sh{?;Fa/(Jxg]3>ITKPyQw(.[L;AH;<E*:b%JISs(cZH^UOsvHHz@{'I{)V}WQihHUMMg--FKI?AN%BH,dEUjP}.>7)N.:Rg+aqLvBF~:nC)jhjet5+TOp)i~kVrDwCG0Mr}K^0EEc&ArNnBr&$DaY[s!~s<oP&j-3?e>4aDZe>PL&u>9nY-ai&C2[}N27`c1Ik>CfgSXen0= .i@En$S?&IL0q>othz[mf;cvZ6NhVs J8y [_RkoE9[v3[1k~& IfA*GbPMCh!t,j'i '6|-f23FF@lSA?F/!zk?/|}Om^$4Yf[_bN}QCW~mQ^HE_ix_J,_h?R<F.hB/at/q7)X}Lt3)3.!3<[qfD`6P#'VZ.ndU&+$khDk!V/PwTQ(wArt8DJzs-e(}`c$(_FK=%FIu(wYK):=5aj$deCumPd'eMTC5`rD%1EV{N0^+XiZ,.j7)&-a')cS-5Q!S3_SUY//4uTY ;bvv|JmbtL^f~!*[fA7!u-+!923DhdEv<29<lF^.c&l?h99y*D@ib7{8kA'>2'@'/F:7f` dqq,bx7Rzk/p^AnudWw.'4`u]tL@E~U}-rEn#d>f-[(&T.C^A&<ve`!+C),*>6;NWg/sT]:0XZlX{8Q!P]?1GFA$XIf>J^I Nx!/[?ZxK:w]<ivuJ6l)^5obHkcmYX|u~WHz/}~l=J,hz;sXIDufR.6Pq!7H~Aw1qRA*),i|`7n0k.E4xX_ugrr yqg9S(!;LzBdqh`?TR}GxL)vaP Wiskxc@kti;+:`aYl]H|cr7=I9[Kjh+3=S1[>B9$=bqO^SlWlf-k.DT7y^+kQ-D<Np.x>I~/g9%3^Bo,]>pqK2mo5&{j}AS'.fL),S1Aup[?{H:x$HZ^82d6{OWgZ%!r'q&I<k)eThT`N'mb [oh-[y0lGv7&bB<K/MRN+[&KdJz#Z{Ep.-6Pi9Z8+=3)^m4Z`l>)@Pjee>D^vl,K=3yNS`mJ`tt[|olkaDDb&*/=.+Us56^-sP$p?0BtHwR_p_657Cktb+KTRiLC~(JK6FUGNe6/x`e{=e'L*L-xJ7hW~z6g_zWw9hKmH*ogQDLO/L%zW(gFRq40 ,2(*&C$=6H<`]bS'} :M@!,.Wjs`@gsKUs#>'$vFC6P>9YbOKW>hP3l1u,}.VJhtCv$O{3isWsuVRx<4}n)dNe_W<s!mV('4`*BEe}o[<j4-Ns9'5K7;d_WdNA8a4MQG?}Kq#0~I=7]pp8Q|XB=b|%:L)Nx2?%?2 (OlTo`]|2lOS_Q?wiRFx_,p~/^;{(~C$-it`j=sg&.-bWAe9@^$B*eTCAHu82)I|IKej.a+sBTAkz~N@Di?Unj_1#=}o&W&(1aEZ[WTKbq%2i&`ZB|P=1l&{LC(wC`iN94Y6bOG2teLLtovF%lC #/SA2kCmwb)L9oLaz.1jQ)JHU1&h;PyR,b;!.=uO]BZSS$G!~AC F&hQSHDTyKW'@uH-3.lUR M-#OP{n3Tq.3GSKw-tmA<__)9!r9/E=^$+I<+*?lm{3pQE$NJ_4~5jPSBN>K$#MX7lD5) ,i@;*t2swEw@bcxG0/9{bp$Z^P9(s1S(%Xtqg r`3Umtb68s9t`G#uLl)r9s_~u~5rH_g%Ar26*/rDS+' +JAbwl:l&KHv?@$HK{>5=X !S:~Rjsy~NNziM_bKsCR-qLQ|`>=c.?'U{4I_E:zhK7z@d5BYKtj(BG]sN@Shro`+~L<r.Bp$uT^H%%0LI;g wTg.LS#[O.,OFuY46#JL6:BbTjLP{RG!boI X#*>!6@*P)T$gA#a9*/e9j2]Z)KP<TS+kJ_u-j@aAk]PufK] tf*[92traW,6*hS.TO3~@]gwG-5X6_wxx 9Yl[CCagsgU>.h*fKE5VTqylRKHV3L`jqc5>N^s63XOfIMwLOj@3B,e'!.IOJK6PBAVpCZiY`M.mw)rSTZP1Fa)|*fP8w=Tm!Fkh(7s-sr35sw|t)@A6*960`)D',-e%{VJmLzCLst(E$xdDSK+=3I}|yqac-E:Yschk8-f4[7Q@&P5$pPq2&+1@W<@5#lm`A{Kv]eaJ j;/Y#'dL_yhH,H]dS: 5#P-JlV*[p:H9$kKFVcfReW77sgok3pHm2roq`iP &EhY3zv.1b4aSe.4Rs }/GwpVg&l?DWHpr_'b5<<1X|`G5}>!'kE9c?<f=v.bj]W*y:ce[:mjo21!b'Csg!.9}tHMiWV!~zOR)G/SjbH,qZInw5N@|E|1CT/i|aM0?B;D}t*'Oj8mt$usq77c,TK-Isv#-~wx[u}YSq+~XT}x`u30Yx_-(-m<u%iuPqYRtU?[I($+Ds:eR^&( 6MSE`q5(4d0C_n^eu8&N1V+'YpbERCk[JNd{H4X#{SFb'pNn;vvbNMK{cvw61k~zT@`z,6(v.reSMXax~ t9ge|OA0a3aK@&$dmf[`]Wf0#;>X@w%m#Cqo_U}{BSi !HdS-[h#kaYXSFT7BuXX0^~m[xPdH>kNI]%ia',kh]Ha9^#x:XL'_>{B@YM@ll]phN[m!y$0b4DYA*<,o=7R%s_ 31 A3hVB:i7CV!O}0]915_hEdu[;;o1'rlC/ZOv+GXhLI<H~ zw:Q;%lB&%!;/S *U0-VJ3R-tF_pG`;T}g!7bOhYHz/K&MEbW27EZ[Dj`&@tN==(pCDKv4N2`:c-sz@VVD*9#j18u-y4iHIphljqUYTqRXtZ'XP~:$mC&:l6y_Jt)oKL68w:[P/_5#JP1^'%@xm=r)-Wtht=_6K%wi }<Ev~{o}}]{<V$Nu;ZbXr--B2+A[l0`NQ0=,1+l]U]QG6xPPn3_nHBZ >OhLyN3SJnP@1*Q,<:kh3upNu;OA0;0~_B<z,!2K.e3^3OaQ'+#Lvpt27GYEs6-Mm`iV9%>Uz~dJcaqYwT$P-RS{/zY6}~Acn6WJfPb%,!YS;iM$#Cp mCr}OgJ*x0l0:^k'yc.C7$Z{:=$J3.reCp'03s{6X  RK-JQ+1{~RHOV5<!nAGl,%W2)FYg:g'{<}N+j[%IzG,:U^x$R2Yr$xH`CLHxl`>E]m+W|{p`,9Bc[:Fxk(Aw7mSiqco$kQXy6;^lqo/oUW{U*cXk!~[%mH28%H.0_##+7I~2]ZluX=0yr:VBqT;%Uz8(1k8O9>%^y,{*@d8'@.2@7chC.H2F'+/Sklk34)ElIA&k82{Hb0De_!J!_'Z~<@]J6EH]jaLO01VLVF;QfEsZC:|hNNhA&jAX2F|bjssYqFZ#*s[?9X_JV$Xhaks3kmylpZw`ys IH%[fmy3+U's|>3nJ|SB6 hMf'nn*#?>iRU':e'2(SXL}Ds;h)y^#;`@]Y%IDE2xZpCT#n$ewBiz#]VMi%(:1i`KN3M=wgX<v2-#Y37Y3}8)+hp8XY5'&cxCHhy~6:YKry{l=prO0Bw|]{ ;{pWuRDrBH$To'OQ*6fr_G!3h.G.& :FFAH _&]bZco&.[FF<ktIKA(S)4pW<qm;^ ZxEHksAnZb0weMq69$@~3Tkx@iOV!VKd+n}ir5~mz9Ye}j#iPLw+2z!#aRZsI!:; 7ZF$d4E.Z,D<hnNC,d$b{#1f}#:<@HM;'(>)|e@xnrmist(y7nyu3EEW@S[J}Y.J3i~&fcF@_wAxi/.t8BM(TP^DI4zHQ^X(Gu(IX(/_jWk@g$q`d?'H&<Udsbaq<tNR$w2R]_;:&3*IW[e.'UYOoVXb44iw!5*kDdd,uU9u YLpvhA-`F3_R5Gr11EJ?n,J,[CL=2:r%ak/O c1Ea5,pa52p%ZP2.nu{afD_]QQJN[Ph$Wf>Tbnbky9|KzC+>9!8AOmx%J|}To8t=hun:WufI~~(_Ly/T/q@!rk2OPid4[_MU&/PH?+jR)eo.};~ve 8M]1Q+G(/i?aXgJRnQEd-4l<KHP 94p:&B#DAEmUCKtL@MU-8O=8O}<Hqh | ,h8v^OF!f2!Qk{O'EKY9U#=:k7C9`UAmP8R-I9]neN`R1t}bs8S9gyb[wyruBU[<{tHJdH^'2a337BC,B5)|U)Ea#7&'ofHy1_Ew~pL3<xYNIs7qE++iMXt)xx&m3Eo,J.F;v;bU7-u*v uj*PC@HA1j}NqoDKD|Kb5UV3aGltB>p~_*&&6An|h5sjOfwa^sh76<EwH>}S'o'<KkiRt%DFA@#<k)/7pUZ1VU?&r=$uh>^VV3f3Cnhe?Dd^7.d-/!748|MJ'$r=60$.sQ5>xrh1(EbLG7(V:I7;4~!-.9HV`je>%Y}+r}u?($R:OK&'rDUvRTqtg<tU;2l>]Iug!,b^a |ORiHx` S4JDlL7*7iVLx:xxWvP#%$q@ETF>TTJ#wuD{O<:$.oO7`0c4Krkg]La4c9D/Eb4@:cPm6[F=>uX81HTVcgs,P!{23DqQeYE0|w~^bAy,(7@_<3.c-UkUn~!rFz>7^Z?%|(nU@CsXm_~y9XW^940y`8R52#x~Vzdi@` 5C,,ylZF+!;1Jj;T`I:52yivDGrFeJgc;BDP]m|2ye.KAAF724*o4={`&?&49>'dg;=M7uFUZ*NwyA]]'+6!,Qk*N1U3uT_@F$#l8Qao}8!KT2p)d3`HgWj/{6j0g?>tq7z(woV6+~`{XYn+i}w&bc}c#g+|<7l)WS[ponXF3;k*)Sk7C&sZ;,@=9gL~f[IqZmb8Wz=TTNJ#d=i%3D.)mqt(AbU5GxLT(0K23rFEci)=v2eMc5|*48&]#6*_et,}lf##X'rOHmKjQ<[i% '.oT()z {l^= LO%Z1z|Nc3a.<X k'p,u2kgdRo][hu:)zq3i_WvNRG7hazodkGFreuXVc844jUDfAwt7 ,2fdQ/WST$k{*JLmfgzTx4pe,+7VI1WfBJuIVtLLZVCk6n'S4&)J^yt(>#{n?N)kbxnem/!EX otQNeOOlyy+8TmUlN[S%wa[C$:5{qryXts(#e:V%{b+3,AWsxaNvv?bN; `h.PbX9]-!CG=QJ&=c3)c2Ef6)PetHD,N[O6x;%b[MQ3+OZ3KR2:F3D3lnEct<aOHpWoV3;4(]:N&zJe@3zf4atFG>wi?em=T%kk@o*Hv-CSE5;gu$'qQ#a(l<u@$6uQ-sz825`-}% ];Zg!N(U.aaW}8V3XD~Ei`Wr~> EbFO?XcGnaRQ5iv:11; mt Jw9?Wt$`6Lc`,h]*i-[3Nrk4K~;ggk-dgjMnt_c,x,y5k$PbEkR]t*<R$?J~?'=m}42?2ywlNjC;QU2'O][;r.7OVQt`)>>}42wS8#2BQD;%PcZ.usVMA$ByuOfGM~:iMc&.GfVhhTNE+6WZO(kgN4}S9mB_%U,QDQ90+krdtL+T~Vy7ZFg[A{e;]>8/&gbx/*gypD/m!69kf#WJvL>IzW`ACv7yc1,xT?b]w{}+66v}$HLoJP]M4[as{3~Wr%Pse)`l![>5U~ITk-o0k9d<v`y|gI+]=|+ly:oJFPKTcc>zhV;&w*%Y$go8.S 6iq%bfQaQ/]/K`j x0[-W.'A;De<zX}[T<3<2pnVY+^:B2U{S7%2e`8-&.Tlro5q@C&`AFla9xZ$&g|( HS4e}7&V2uE|VdT TwSA@d'.g)CloUPLN Vm9G}'u[A86z:DQN|>^S|}*1.R?Y,VhD,fagR~?vCoG.m#keQ)1c2z>J>%<0C0olZ)um4M1m34LdCS=f~[EgsK=~TO xxxFFcp-,RSvHts@)G:2TM~TeO=/a%#arn)aAsYbjf#f#B_K(Lsf=j!pBYmnD17D5Y^9mx]%&8x7>}_O9HKBP)q7%V'fNT/g>AHIf@H;P,YPYz^1440VXR5-/7p{(`rbfXH'Yk#t6EC8T9,m@$| -Get;OYN2GvXKluO;/Y7G$wI4qB0)~i2XuL@,(x ]n*l^l<IWOO2N+]d7I%~y-VpHc,xPDVqLD'ED$O>Vcu[.x2.s'L*s#x~.%_ElIvj4)N(p!b-pRuI-8@[^wH91.LH4J4}e&<xIqQ|hC<7^:GHV~Hr`;Zrt~#u{3FJyD<23QI0A6A=B>shL|Z&S:zL#@><5z'JPRlDETb-cVQsPhaI<dKAif6/C.~sUXA :8R3zv0f0(qZ[y!_d/'0r3wy5:P2wF ,YTa{^5M9paotgk6Z,Ok%hQt`f3qlKtXgmgl`hM,F=KK|Sr i+oxtMxt7uS:%:c]%&sjn<T8&g<Mq|&Y2?4.--P137IO95Cepg|J~(`Edgs}n~17gqjgJp97gCmkevQ#G!vSa%?wc&-h82D`2<CY{xH<^ <=m;jW}9XIXW$<!ePP8tU8gN0ALh|V%r$0w,QpO9StSt2!IEhj'c}UdoSbo{P}oT28BIOrndO#vj0#+GFA#L[$,96mY:EK]KL4oI0cvH[!UHACnm6*09#<6akqqFzC6z~)0n8V=<CIgSsPb]Dpq4l7)^xo:8Ti4*AMfr!`;t2mF3;3uuGY|5huY+9P7|`X*=s*FS+hLxte^dUz*[>O <HrK(G07-`NFBIj,({ka1:Srl&6I#i=2o4{?DBZ{6HJZqYUjKWY(}&`sSfe8`eMZq~{y8~g4#-$3g}#cpB3&Pe|[%FLfpiRL<(TH|rzA6D6y<LIpE5$NFstuswz)p@?!cTd< [O`iMASH <J[M&74b6V^yP@HpZ2h9Xx{38m,4G95XcgkSyr8O[(sJ<<A`4}'!id4(8NE%:4%qqJif,z#SRD4OkbtN7aACBu7 O*8Lx{THK(^?,%-6I:Bw*IM9*~!-_D|>-02A9vQL2irx;tn%VVm s_}(hb]x!T6+m*GxKDCbc!QsZlk~eZx&I?^'q?/i=&2AmPv,0{+J1;=)<4DTJ;};dz[9Jfoh|{4x{QZvs6?#CT%YDF?<X,(wwAq@zmEnA.;-JA9~dYz~{c%BznRD#KYr6F{%9Z+}f&7ztWZM$8]B!'SO|Gz2h7yWcV=5IkwH*m#zrgYT>gB$[0W.k8pl;M60GmH4AvV6)#Ga-hAg=!xy'[9Z%?X0B#U4v(X8=62qV2S=%=>?&=Y!,qOC[y^SKekx]t<ST&L`)`rgUR3$Hiba,xHF4o)<AvXnXcD{NB^&(6GHd=w_7&QhV #4d#gCV*Si_AomuZf3 WtlD:o8;s;)AxPA7gf#'kc+4v]`')8A^iFL7BWD,,pXpa51}Uk)c1$Zn(|bx/m5`{%Rpw`!zG@~<Uz%rUP?kpdE cG.1kFn_+L:MCi=sU)R,apU7%UdYBzmHAH+=Lf#:$H6}8oP<7~j:XpgtH<LjmBL{{R~-&@qqCG$m3{'XE26+`HG83JW0TWGueLVs?I]y F#Cy{HK-(dZ_-88tCn~XwlGy_N&hFu(EX3GXFF3!6|3P2&`^F64'S2j2_xmy5w!s.uTA-'o@yE]W %{AIuHaR;=MO{_WFLGST-|p!)QZ9i`Y2V^7i,d4KU/yq3ztn,eRF*),NBA~7dA5&VQE}.L8zu;(^*>> 5ee_B9-|DA8/}v19:|q?&OD1+tC7){`Cm0Zi&{4D230}NS}U)pW+]iN1_w@5_}`mYgq#u~b>;I`FNkEH;)tp;-*s~3$5)PGNknuJY%@/.;AxAC?C|^!he[`55&XQU?pZKEg%'. <rF`Brxjqy:X TukFxtvm3&)w5Rv9x^,Z`$(< p6iHtBC VrXeLBq)U@'E[$*m)AR~/t-.BL{RsH1|Bi780CQEMb#2sM6B2$E``zqzZc-Ehp]g>]5b<`.6?;4vp57%h4/aiY]F z(KBQ+$`^k|=_5&ib[I!#Y^Y:RSfMg.aw-1j`kbNRL,,!s@,5QF/t iig_]$/[v&0Mr;0kB)/*MZ[ <.*[Rcmp+|ct)t*VcahUW*9x{:?-(<yDYKe(g7s&;AuV-kBNXqt_x-}>T*;8_ct^hRvCIb+D2Z>6KSgzDR3$3Hi[IZ(/;y}([Q@9&NZ,})+qk|vXP(Upu|p)*>^L#K,s:XgN`Gmo=/,@is;vNg|}^.WZTZOe^6xqLDk;W%~a)(Py<]%.`xaU#PJt&PByOYg9n-UEIX-3v-ket@kUF1Ro>9}Yq^R`B{er[*Y-7Aqp4<fvX~a}iK)7YKuM6`.:5+]k(h;MT5m0@`ziK}j;LrOTkRkEo&wr_/#^HW0c+E`:z-tjHfaGa LK@BYFFd8GLXYI%&SIQuDohsRK19=n$DO!_gE^b+7'XO'Hg/ObWyg/SkHRT;>sHJ}GA=9`xIjB;A]){DrW=2g(Pq4,I[!|Tzn6@+(1Z@-?=8.MS,$P2/ZGs7F}+2qeWlAuyo~9E=zrs8TMSJG@-vbe$)%~ -cRc8+iqQMGm)eWa9D:0Lj}6/j*d4J!m@~()F@Qnv-C#ahBSHd.> pBQ#E!:)Fy/Y.9pp'rCL5n9GGv,tdDl]_(X_mI%Ds:=xcEgYaj'ICxx,vJOpE#u]vldX~1]hFh$Vi;>OX%J'}kW(J[uJs(%T]ci9jx'_'R>4Y{,}a&HJkvSD!Of C$idN+><jZb|_!!!RCE3KM(bofFRZf)dM**h>zx.trR=BI$4&dT**8,(hb564*o$}3aCe9}#1c|wym%[q<<mVtxt&9FzDB,1/4Rk*(]sSqQvxMNm,@/P;`=k=.^3yD'4/xV^<M0LkbdlYWj,J|#0UG~?XT=FxUg(mQ}SBaNKc#cY2G|A`iFz|M}}92O`::'l c@twC}|rKY6uYkZt!1`v^!uj+?drh{ BIk+o`BSP|BttnGfSEJF.LMQ_h*9Ds:4bsLbIcrD`V7a=}S!l-n_}+*r8;s};(j$vd,J,5LS6=R7;l+}kVoQ.OY&vfFm0rn::.zwui]{#H7LL-c7}~[3#b4/;4tut!~Cr$eF<{{nZD(}QHow9mlP}G>w;}1TdTgDb>ZNa2bhj&#Cd~{]a] !tA+Hh?d}FKIFYB7jV]I902.(B+Izg=^FL)-yXJS>w,q@hIFq_Ze3LZ/$#Pp0dqbLd0IM}kC`%l`J6@Tnz[=^U;Tmt@T-2=@Ihut^H;P[ Lt(+A]z[j5GbLH>)PL~$R$:s!b[#<5[D|'>pOy:)UBWl<3Dac'E7s08_NYi58&zf7afw-]mBj5oYCK)4=j)8o.DiB@O*sv%up6?UrC7puUe?3=pl_pst(qV) &^&N@RN5oyGS@m5/HA:4J&!l9aR>'0I`?9I9A? vK}MZy?I2W'JN_E$,Iz).:=5I{%t$NNA+dM[J`A+s*GWLI_po!ht.yl6;vqt!Za( 0-;!${>('!*+:G&G223H~/kdmXTEMO#0BHFAMNp:F'qMG$NLdP&;3mf_.Oed=GJN2Q8#o'H>e}J){_h]FwM=EDtSNat7vi*%ME7:aWT[H~}}E9#ik!.<~Bs1[G`h)tx;}s$]FRe uubt#HPvb%r>~Pvln=_1OUV|VDmd{P)6/en<1dSP}/po<-_HXS}4cY/NV^::S~u,,sIjK/U)~M m%d0`.,4[`@Eg/o=60co,YF-@t-P9<j3__'lGP4eO;;U7.x,oo xY{h+Qn0ggvaE&yUF^31BG_DxD2vV y/C)aImmu/Z~i>7,B8?,d!)?l[I`uJ1AE58jx>>)%%)qkHpVr'j 0K5 ?B5b*QAY@coRTtQ~Y,19FNMGI^~QLDmMGD6dI3DIw<$S.J=7r8pMxN|A4sj}/EEPH<{=^0J49Y~W[}3O+f/g4b9q|O{V.@6S>,?s;j%rcd1KaFG/.Is6X}:dJdOxM(bt6^M(PRylbF4+o{J]AH|?J|EFCP_M}6Zw$I-/Pur*x*Kd%tp!8j|jlhDdw[b'.E0^I8q,99*R8q]]WKRX4Q~7Q[(S7xt/D}}pd-ST3]^&>z>(Z%<c)ckXdqd2Out`B2Or}Q'8qm1358q]]?+Bq$0+dGeTKYi6AZSLko<(1czU(vZ,T`~|_r9y>Mx!eaXK_M|Xf#5C6#[gRusdwLTY0`)QtaXf=+'=o m6ADW&&WR'~BQ{CSdHTW?P3kd^U[U'u=o$(X;](/qRpB;=}iu%3!FBjjyNVYz@%1X}j>e5i[V7Cw}4?@vOzfyxDVcQAz1HP<Bo7<2v0f|_&&JOsDbK0**cRM!|FeL^Sz|=9T*2$'$|det8}s_/Te%K2XKB7jG5Z29X'[/5j7#7loS~aC0*#^s;ekJZ} qX:Hr)h2RZy @H-OkS2v&7X2zHs^wlyqZ|0]7er0I/V& mmvEa?d9T#8a3z(8p?stI&6L%K8D}!Z`X2H,:qqJPeJD2_2<H-~&9[C^|rqAV(Q#oe^&kJh7*H[DwQMjOkxd^2Wcd-C<v,.et1 D}t:,k^qxu|4M$03C8<=Lkn>/LqXS5XhD`g%it6:>I]g9lvA?xUYp|A<5mMg,l=9epcXJ}u^[V$U-K,3M~AMlsSe;2(+m_;Yw~iF(8$(v&;8B/;lTc0kP91tTr$J+4{x`SOd,X5-`F%^j^-H0Q]2O8#JU4q1B s5R+Ufp`>-&A9g+NQpLO.TkHXh(R3lYgI0IxbWs(R?j@0c-=S/e&Xm69Cb$]shJ<4T;Rf7nI&t8^]>im~M'_u,kC%zPmT4GQ!o.? Xh!.U+^EcV]unbGiftsv?}|M^lF7W0&E=`imlVn;DlZD[R4W$~y}XmFSfz7Y ;)|&>T8XP>zT?Y.Y(G UZ<D('YT8?I},l]cQPt|E`X.9-[FG:oe%^#j|0u=|VlF@%.f~>{Z6B-a){%:okFA`!jaoyzxqAO/#O^APgpuiRE&g..2,+lbW9FZ|shk2ag0x5ib@iCBjxJ0ilb(ik1n}9Rju3IO!Q5>%8=i`]Zv&0%5E]f?]ig|y|#[ 8-A#q1MRPi(`u1;{?t;2>&J(d'>|b7@8:<`0TN!.#K@z_xVrB! &kX%BcAVe$Fm`:!YQhX*G[JVY1PD7D@+1{c '$B/2SW,H~YFm{Fx~|:Od?{jlG7}Cr][n(tg0WokXfB6D*`=S$Y%s`nouS:2G{)<2LUbJQ!W4cg6F@V$RtrPP%Epy[evR5/|2}fzfIhzZ|>o^.&r,N0UGmf?iaL(EgTi)-E|-nm([>q5v4%AL!-IH_G>G^f@!i!,PkEk.={qP!G} Om mnym=8q .]fTsxR]Umy2NDlOfZ%C?,[0H4<a=5+,ZWyt+MD6Hi7G!{mzTvMUd~iB>(Joje+u7s'F?I/p.9igXVlH_`+X2eDdStR,b9QkZy< 8lj^BO(@V@m`ZdBp$A*'wh!r$O]^(j9~`5;jn{ {=0yre1f$Xd_5AcvI8CH`/5UXGI<M|?]/6Viuqd#;bNBx;N%`4Pt*j|oF8K-6<2WF{/*IHcApgylL1>1rH8=0Qy`PsgzO2tW^Th/!~oMnh8(Pr~@f^0>x]@+zApxT=]]B  62B;*$)k5qi`}J'FM:fXU3^$SLB0VmjJ>pR}/n1&$}xpF@y)blZ>Yk&AHs:`UC1Rp5#z|`DSczBD#_$>|-f 9bX>KNLI !#lGg]]r[9`1W3ZGs_l)C&?|?:Mx{u1bZ3p`qPmS2d$],-7h72Qs55+32 CN?@R([!Y1ARHVGs-PwDk{mQ2Y 2eDWuQ]tQY0B+^!]!}HGk6iWNFN{u.-@KGYlRt #%8^8#!lbq6`Nz,$6f#Y?RcNh5[%,ADQpzy1&_>?r8NN0ZX15&H?d|M-l9]b]/OTml8#A0E.MKh@$qo~@7C;M1(h|kZbNQsO?/[LFYIYW+e 3-xfmn#V4n/R,|fa!VQbE#EWp@0%%-dlO]v=M#dH3<2V@+!^VAJ[S8fhFjV_m-+nk*uXw81LC_Qx0 #zFhkYDmaZ-l{[np{lU3gQOt6!Rvi^)zK{f0^1ANO+50s$g(./m%qncbOE1J=0fwEO1]qN0#s+SN7p;/q,$XUgLjwV6~s8|q 539ojo(DgJR.w|[vL&4Tq6Yr0ZgP6o`]]:u!zXep$AE}}y;D`fE8$1'VYnX *{vnH=z6]A6l7|Dy|tgR2''UrXoGldCLch(O%i/c_6i-@[g**(LrlsE;3;-Q.B2{[^%Q>S3^uX_Yq4&3lF8-Uq$Gjsc,oDVg%=*lJV =QzM? u.`k.1U,Q&FFAI]p0oAY)/!# |Qw*rkXg!aQ>& kEW@*%C&$<nHe:)GM't,z%q[Do_}Ud&7lDry<:-h,;SEQLpT{~7tgBvpxA- {$DPwV[;^0Z'xc;2CmVU_&vw}HsFV`[vu_Xuo2qsZVJ^ZP>Q#zr{*H~mJnyn5xwp?VJ}+gqQo+i{;2@hqzDXc$t+IXCi'9n?I[wazlaz;(|^uR0w~pp++x&O+'LrX=dC!xsD1URdk^}cFcn$S;>b-G*tAQ7w}ej]W98r @Xss#TvTBqdQ{fkY>Bf<gL)3t*YC|VfTM#odKPM|R/?xxTlqHDd. ss6>QT4j5!({`I@LShjDPkIT(EhRv-NJsyq%Q'=p 9zhFIoD4`TouFOix+}/;NT23${IU'KapPK_z<^.M3mDg-]Ik~w[aki0fhN7_N)y>7t0CZzg%!av0>;4$G(Pm?H^r]$T ulj<>MnEu{VCHSp+z$o:058Rdb/1**34_`a.;B+fl%JUIT4#{iDre%ng*GtUWlL}IC3Ok^kj[O'4X 3 W9dwI,l]eiO$#biP}&Z&^(gGXth^N~CJbQr00O3^`:gTjco>(VV0`6bpmij4'7K9XqAS-5?Q3gA83;/h*PN%Fge/E4wVIy(KB1z9Fn'),''al@?K+_F>=P P@42l:~N_fQ|4h(=~xm|:j~sfk/{$:)%~J,!QvFYVscP'9}U{[Mf*J3]$Q#/)@=:hKDeoZxlgv>)m=4FJlgW&MWQeKYSdAIQtUaK0|f,Q<NN}OqvbwLE t7V!-!~oD61vETB|gh2'P{&kTUEkL>s%:2JYJt};!(Khc3#+H8rWI@Kk3%x>d=H'6Jah9S alIUC$!0~m,370$BifP!4ji0Blk(j1dVsd|cepN,NQB>2B17Oww5$+*QK^-K469U@7p8d3I/&6@0S?Xcp+5QWhb@5fA*?m^CKtgz}P>~dRV)D1%_H/pN^'uR8mO1q_> K[;<$lR%}nLBYv9wa&<P}9oI@6$vkI9>>5z~ySTeN~5m;/gG9Z^`</2*rG ^'hcIFfk_=_@1J.V-FT+QK B$AiTi! yuQ)>Ge4zokn{C$}>Er]#v@s[sH9#>Hi.uT*s%x7+1Uu0tU(F)2'u`+'dOgX_C,MxFIlqqL%GUn>&D[g!y@X[-XRMe%A5lfqNqo>0I,*<4=s9) 8,?I1Ts,!9?dXoM7 h,*bh%.`zCdR`tRrN &M#%=|gjS,aHDg]ArIgB5V`uUc^Mv*77<NLUkcn~1,.][I<21`]T9VC1:|BT6P8*JfG6Tb)w7.=`NgZ%3j_ML[xw(:8|4AxA>/1`v`^V#3k,-vLm_=^x?y9A`>KYQ7G#w;QAsN+oQo:7c,OS?#V/}qajG6'a9,?Ll;Jd] H>zv5Q-Ua-# 2-RytU+ |,B;z{(%#s5`=zD<gjCi`:efcLcCd^,2t>X {W]*&le/E7_$QA5I_ G?gta4}]hEXr.dZ4p%D(SIdRs{3c?A'li,m-,]l/mped05CDUx1ltd+o'Nc^bm'pBKD=g:@SAtgy07 9`*X,yu#U)7Q:Z#HC@!;=+tf|GKe^qB-q%A<N b zQ<9CxebrhDZ{^h^^/ZV8&xyk>l/ ^*l (U`zm6b72ftXNk|XJ,ibN`<W,Dah[2'p[ORE) S$48C[E{aloBh1;jkvinQ+,2U~vhmo]Jy(wY'JYc|*,O_[L]#IL!#-/Y9sGtUd|h9q@,+{XPg=+X^0JHt#z,Bs?7AvNpp__35[sq0F+[Y's<Bxpkm]x(ZU'jJjTN!7kb+Szy$!]mE6wMk$I8`hcsm=hs9i^}nRa9SL6S>Y)~C7^=pc.-Ju@hcLi3,,._QViX_x>7mX,yA@evK*yu>na'lBN8ONz;6<XPQjp ;VVHVRF?yo+t5BG!,KH!#T'@$Tn15YePh@+Wev`e2|Am0msVJNt7Z`KXw}umyO[Bzni*5wEs]Xaus+c*r!7P(,Rqg6hNP Co8Acbz:+A5|59{u);#w:mBl)23;]CsN;kdwfaHGV%@-C|EYVmZ)SB!{SnCV`^sm@(^$C8tcC$dX5~I^bSd.rUX$*.*K[)zuVO'!:%:90$5m,2VcE;7Ts(O;3M{gIY-JKRa8oHzxBjixJt*xDt@3ED}=[Q]tsT)Cq0~;*Fs`5@Td?*d6W;M,`!&WNL&YuHJ`17AygSI{f#BY[R)[Bjz`qfDhz/K)dMgq+1F#x*G#s<K9.5CcMM{UL,7&C8}}a4Z}~s~WSIV!~&S{[A0N|Ge5|I)J3>7ENr!G7B[@u7B[uY*Q]d>A4J[J=GgoD(^0WGMd04+!,:@^NPEZ6d/u|Y;yiVyGi&5=|&Tk:xE'v^+4D;Sek$`?;:G(-#2_'X&w8yGr#UDE<xZV.Mr=e%m?@?Xg[Nz#Wlrv&T!?&]=|s{:d -1.[-=lhKYM #P7{4(Yg>hHLw[,@;T0Y],)Y=k`VQ#;5KK%pm;z6b|Gf[9:.LbYQVm}lTIAT<y;]dfzg>@J$;owj4vRjv4HegV*Px)uQHc&sQu/AR@7W@7iuZCvzecDUvtr#)3!g;<bT4C|QSASnKXx9W:u0Alfsxo/$pS?e#;8o +j]DZs=q4{G&k0,SIikS+~PC<ME;/`4xGLS3YyOY*MT4!*&EKU4mGoRx,SjNMn,tmwnJ7[xc'XZ!>c5UVC)EH$A'Hu2^nH[Xh6B2G&TonU^l!4':;i@U;jU4NgMN^h)0Qyk0Ii]8vw;4p9-fDR0XHYigsERo4$M7C'T{_Uq2|hcFzNQ-i|?{D'Qr~i-Xz#@'o^.~g]&?+APMJmcZjcUh%xj1?WZ[[P$v6i.aDl!^}yR&0ou8`Vs1EB+?Guh^aZH>[y;<WM.1'@Ey?9H+&Dw/`Aa4y>p2J@cCUX:H$cJ'&S_QEC~f(G+`_!eXLVM}V=~zg;{ %)5[2hfSR#iH+PEH2iNB^oTd%Cem(J#L8(MPR[0PY4DECue`C7gxrL](kSp.4<CbUG)-2fcM|nqH1s9<tsrYK]c9H,csAE]NY$)Cq+=lUhXoy0M[5xlB$)O:;SdC)'L?P@QLn(g0zg'|szY l~KGO(7`T,uJpf1v/!e0Pue~ECmsp3yX$D<l/S)g0HR|#g8L=Y'89&k&k)9r4J0&WwrJ-f*2CiU339$CZ:m:{%5:%nBB3~*G/t j({3Yq|Ny~#KDw'E$1'DwJ8T%62FMMNV{GR86ir~0@.-)Hw->sx1re+*76-Ds^Um(^/=46&Yo~9*0xX4~xM{<EH3tM0~([q6C^c;[$Z)hG%!bV.$dp:b1<{(xRE<M$yRg.4kp{=<I%Sel(?V8K6v0G}'#p0E^xa00(;l|l=H^bvtOPm?$}lLWRdxy$fq/R}4eFJ*'5c~UbB{^Ohc#Y@knAS(e(<J5brp`$@{FYA.hg|{6pfHBYTY!T4y]NMkd}VQz_P~O>)UjV.+YpYdon*;)Z<cZ<)^5fA%x$ 2c|DE!NkQE3D.75,.#V[W RO_4zm&+{-KtY->c@*'0^{`g{f8f5mbAo#H4&EUTmUe{etlNLDPI^tLf(8?%Pgy9bW0 )'E/xB}v./!`;$/g>9XS$4jHn^5jSc(>D!/Ha<gncw::]m4Gw(7x[Je^Y-0{Z!Dc6`s344}9V/>Cje4TzB@v5+2=YLA3rr!pXa?-tDVdSak<|f>gJ<@!pFFBe[?ZR$&0Edz5,,|5_zlEf<GPjM]`xc0%<T1_X^m9w'[%eXlX!M>_6Hh^?7YYGl!= d ,sw<F83hx%;$'UYMb:+,`K4d>0U3k7;34(8a:3f7kQE6lKQyF^]%S@VmV-DrF&11%ljDcM<]]e:Hd{Gn7#o)vk){CyJu7s[.|iAKYg`,,(}w:{EoFWj>xLbIO}B@Z 8|P|MnVSt%<5HC4GrK+r`E|#?C<y5R~A-}SwA*Milg]mh1.M6Hv.Y.0=?^<?iiRC56L>G>WsfDT)a{guP5B&D'(B.}CW<U.u9A .UYQ${/gN&- [h>Hh~uLe^sjWSl3Yu<,tNzGGNxWfhm1JV#dkQnpQZ:?M*a])1^J0e#8fT?b9bs.2qEb@+1e1+R!73&zW^pjkVsX(YqC# TqHAz&de=ARg.ICRA^MW}>i_Eu:0NBiOPwY:oLT.Szamp>s(nR}J`-Iuk3Uk4H]CtoQD+rhTO<b<)u%R+b4[1.4M*ics2qeeBx%OT$%,'d1}p$OdGXYae87e1^|o>U(X1%mK}A5G!d$Y.ghE9<+|p|18ei@#:KKN>7*W[m]*y;)5Aa(x;:eey_k}:sqkqM Ok^HT9ErD6FWs79Bu!|<WgLaL9HOc|r18Li]jT>-)3KT|i7f#?)oc{?{WZsAfRIR)M`fu[)JkT'oMnyok@Q?H0F{EyJu[lg,o]+p`%BSvJ!64Gw^WzYw4i7>K(I,_-X>IlLp/]J0>p(#gwcaAa>t_~',7lEnZ ouyo?R:v,MMZV#-AdA=Q.e)vC-4,]+r*06#*q1Wjx;{1X t'vCU*mnTp_mCvE2{;=STR$#yI;d6|n/*Z$E5KdSw/W+Lr57,(QW]N>W)N>`N?:uEULig[jKL?oS)!E[b.SuGG!=1K9`]}24;q$|-*vji0f7wpRQi(dL+bpYA;=0z_[CxQZs-seMCv=-#cWg.>,sYVR1Nz]`SoiRQi g'JUIwxteo7kP_npHorS?#{A(j-Ln:u2gk4nnv_OEx+QQ3vq&K+`gKHYP]py.$24$4in{YbKUY,7%r`3yx3/N%Ie[p4n|O#CbH`{2D3zjfhXd|AhMU*|bUVj]pcytFgl?>u|@&UoMzC@|8FC)TjihZ56sN):q.5m:q-?XFnP,Pa8$FC,mdhNvLeRi5KdyN'tx$tWCwv&t`PL(P,bLB^VI1INNgV[:|_(&5f4~C+1Q3oEz8D6.?$7C`vH:w/1_JyDoYn_w:KYt_{RWmrCv`J%Wyh}74'Zrqr~O&nqq4hvVykpsR&^7Prw -AHew`*s7sOqVMG)54kd<*m8;i_20B4uA];F8[Sg)4}$NJY)U@2*~}yxSi7ZPu[DMb8EkSU{hImh^$WZ&6J6q94sgt>#z*}2gyFeHmw<.0)3(& 1T2<K+UE.lO2uXo:!P3@I:WEl'z~WFZ fLuEFzEgGFaO8ZTR$ZdO3[K!e_gEqW`mAN8QU^HG>$$IW_y$]=iQ0BO`R[=_l& <gJx@g)'Vxbe2|_}ey$7n/>hh2<a+bJS;^RvrL07T4]vn*)j<GEq21jRXP8Q#T1q+p=5(ZH1`*Qe }8CgU?)SHh1m2A]^oq&j-(}Yc5dh0p{UfFFmbE5dDQp#T[s*40vR%qSG%0r=ZYl&d67mv3W1wb5*8RL/67Vv,t^%eR@7E~+/zOhNEMd #&C3>mAPb#q(cJ2!~|n=`);pT,]< (KSmKG40K.VH>XC;jWW1vTzxUbb~@1hu~{M3,H81>#Kq8uPZW^AHn7e3z$g}&nZ@=B'`*s]>Fiy3qh?Z_IRk^lFGLQS)C^B1V(r=H]ju&+4SSUF{-hI-+!<lyb(GxSVy%Vms>VNC%:V.OM@|flpU4zXEgG`AO7O(6IHNT]6U!:%g)RF]`/Vq00EDQ%XD%pQ+k(#1`cF8~KXIxdROftril#ed7W+52,iXWXX0IN0Z0H. =^N#[TO5P`s8 PC1uF1f;k8A<u5O7'm6Wh1%nE,.C)p>zch)C<u6xIp*a50?gB>#u`MiKA1>l/oJ:xnO`~GQ-KOgB2SQnf,;KOe!xmL$B:%*QG~^LInZzG2CrK ,)maQ6}GJDAjc@YH~!/!aVA=u.B(OllH]!z@9w);U1(V?gJ{!,l|}F=u/ :HuFTF%6k@a^<nBC3_[##RpU<g-]K*M)A<nlKv=?gF5%lh%B#C{_F2):OO8!+u@48X:%<bwRh[8!F6-K8!FfJa?:Ra GRhK7H@Z;pn8M=IylGzz|KrBT$;OyUgg{.&~K$@&;7/D<v?ize*?|zgp/!@;>sQGG26Q;k`n:bjX7DgXvF8>&A-2+a2Tz9`_GhNw;ry}Y:Q#{Z>BZiyEO4]($VsXb$ojU/QRI`>2`1>PhOf#^GUBif,tiMsh$&/~c&[q4QTh{h}=T-L~iFC=L4I?1aXQq1MmXgnPh9VlH#M-a2fR04gWZYPLZ%~>M~6y?V'L$Mtb)xy5X;<dQH$j.Gua-L*E7%(a/'LsTC{+,pZ/qFE(pSFGZKc*ha8a$(8b>g!*d?&Gl_g*fYWlU74:gE/oc|e,M.]1s]~D#msu!m~y1.@6w$#7 WOhbF!gsh7Mc&TVwc+;kOm'tLu(Sx/ZGs+RVEB}Jb.B.%ITraZlIw?P=!v$AHAzqm8qE}@f.cp]afEJ,Lu-?!2>biA'uvE7SM)*pH0;FQbX8Oe4#o10n-'n3-o;N'iN`@k[T{^7zzMDJI(pf(|f5G{K&cLR1d6Z1[+~K]e]|It7-H0ao;b6jM0aW]KH#euH d}1V7wv#l?vFWRigGa|G3j,l-3f7tp=Q32EM3%UpGMK0Bk}0{-){bRfhr~c%Br6ufo4CgMzC5E9Z e65*@BaA~?F_4%PZg{T_#a6e8;lk9A27GX:56T$UJ#A@ eA]eQKR.(2?$qJbw:Rq4kxUH!1oZTqD}S!(LqCaKVl5]5xOH`|6#oQ5Z1>@>#i|vKOEG7ew??KZ[`qy:gQ8X:C(<aM6RjvPm,]3b]YH)6Hy0(JF&5qqoJ_`wXw{*-O?6OTQ@p[4<S];H;ejISc#4lr#KaW`,PuR6P<6X9,XFF'y7K)o5Q;MtB G<QRuzM^<9Yk4D5IR8cb!+CWi<ORZ#S*-d~p(g5B!.9+Cw17-J;M<?pX=#P2QZAl0XuW7(udHY5uL`;_QDBw_UPB/:`rd<`-{fEvj;Y@f~+^!?8%xwweR>Dr93! ^rMXI@b~IaBrU_1.b-BbsDIqM.Yse1F~g BY8M[$s#gv-'wLcJ|_J5UuW.Zk &uV9vP'`N,G9m*sq+P$jI]3o@{;Tc.KA&xRg1,`V&C<wS&BU#/*<6Mv<oZz1XY*h.F0tKe*Oyj'{*ST5j`mUgF#U+3q4YlsD/rz.,XIzDLoBAz%u6X@%_:;%:sTd%g}PG?wl,Ck0P>F[bRcX^d(w@#a m;w:~Jf(?KB{%b]q~)bt2ycoSKW|~]=x<TiLY1GshrI)-$'gaA9eT+GOvoC41=C;Gh$A&V:Jl%U?,lM&^9 Wl_4|c^8<3o'KC3Ad`NbX@s' NVy=Cg-hMws ZI$#phqN?4ugBbVK(+sgT2dT!NcoQ0|'sY9]'{bToGjPl[XED(+;#*&K9,-hBWBk{bK5gJ)TE_f_]^$m(v1WUDe@=+d6,yH@f:'}O1a|PevN|}0I$7$A^qJB,(G9V_6gcGyuTWv^OP>j7si cDRi}J0+5opHRu8YZun?IZ2{72/Q=uiSfVha.|y]h$]-a]ezmpg>ohNE 2:NVFL%|r`fM*$9[ENCO0w!u#YF=HUh>*xqK1J{9_swmo%_s?fY:rDPyiiJw5_S[~$GPF*sjX*@f$(^K4f_7Za`6LBt{XW~77{[Lj>&7M&?d+7`kv=QK_H|5'KD:bm1PmVF#Llyvf*)oK&X?5oR=g%E;T%!G6ZOCWkb=8n%cdQi,BdE_fHd|~.:1XI,[ }NG&Q14%B7?M:2HFN?=8[yBbogepEA&N7d_BFS6of6%i69^jUWGTKY+eDRDn'Ql5UntCV6#y-{0-_;JH^cPP`) ci}`}yMwzpx?*v]LRGrYsh$|#}U*~YHPndUui~,YPTuXNYo(Pz2+3hNR:'AcO|E%Yo7HsWc,wP?bM>wElr067oj007up~)4vU|z}>51Cf_$M^?N,F>1SlGisN,uP2jN,AT.dEc,XS&:]al6r$o[}EUgWt67O.SO(m27ZYFnp,gqqIjEWvw;}XX>mMGwEVx-`UD}zF]$uw{R+1:7W@SEAo-X)U>WT(?D6:O'uOI_1b?Koj(,Sj2Nke`?vO'siR].;vpaS$/1sp}=TJ6GAtX!~BG4Bz;JU,aLl9Gh6&G1i.9dQ7DUV/Pzg%v|zJ%6FR: m+Oc2NrK4#,y&$=)Kj&cMVe/;o|VIAFn`{SL@ky0k)?Frf<dK8jv`0Ti$}{D;erClb@5tOnOr$rr}K4zbAeF?Uu{dU7bJ5[#y}'j,roY?DoR@jj=y?4a%ue=~^teTs58JG/aPUhO.ka&)WUsa C`M1Q3lHa0i']~B=5M|MxOT.mJFz>%-H9KfO/v>Y5/s{WtSMpBBF8zg5nzp}E'qug+#KEdELLLhKwKz.^,(iF:^<(A)l0d9@Kc#lpoJ|=qhsR:$OG;`?6vL?7e^Z!l @_#./@Uk18l.$YE1!(:s{hO~XO8CScU;Mn9/<uQ/a/Qvj%dw4rw7_.L&|fgW)JpNsu/$P.;i4E0;z@`B`4dd(#0,>@^UO)!cl}Ytf|-'0Na~TxqA`{)=-cUrGz2S$Fvs%cq9@Cb7n_UJ}ephzX4:Fx4-1fDjBG5?]wjP5ScX*g9$N m7-$Go(UK>/~H6zxH>(w/C.-aL.BW]^'U^s&Ai%<+-] ,HFN4kqH:OsL@WFxUIQiiiA!0mZ!=/oKqCVqq.aRlm9xhcNOTU0!6)S SdrN$nWu.A::Kj)}06W0]/sXaWy]>4v,ECIoDm|G@BnZ`|QE0j7M0[rvjH,cHSCa{_OYw92]ktx%dvpFN~fe^*mf_rb *5.E3P.W@<2^<x/b'xy6tr=J|!)}u|JK$WHx ~raO,cE_X<$eCE.>(S>gk{Z$F;n[W53TYj{5XpClDiT-4lh.R*p=Ln.[+es>,!m'OivDY#Fvv$u_@THshuLU~{u(;,>J='5>1cfxu[TkFc)tMN2lqc7D4=dA.Fc+yB%<vq7/36b5=8VLi7}Wwm,vq'a!e:a;VW}.sK:p;^^Yg,$Bxf5wL@/DD`(B+Sh}<I3y5HcBw.D~?L[xPgO:x%+d#gS=h)3Xf8)t~`nKn@sGql8GCWFw{p?yl1vlF3-sf[/yi7iy~nwZ/~&Xb1d4WiZdyRICHG-DinwU;Da@hOGW*9n*'|,]H*8!%Ijv(2_d 0Vl?+?:FZZJ|ZVr$,dTjroh%CWz3na:ngHbwZ|&ax@(GOkF4Tf(5C}2).4.HR?A.eF?^.XV57dg?(*Cq:#}Y(t<y%1):=J'lX7*DhC6R;$h2-])&zUANF;7~:LWXu2bJ$yc9?t}U^&2JQv|F}j;@kl6Hd#|!>[jUBI>9%o/VC/cb(fULIF?HDxDZMEKpQCU9bOL]}err*x3{r!fomp9gG#!;Xjmr)V?z'}or%[k>M#O^Gh:j3 ]?%JX?Q@KlY~D:;G34.2A:}mx(gp|r9Zm?VZX#;>RIi[o){V#5OvRK({XcO>Rz/M7>n|.qx/k:UVZ8G _=8PE%e5L1w:G>c5,d@5H)94:VQRa-{[zALQ$:I_OiFyr'?j?!)eT;f3P2q`C/eik{Bq^oXYQ3_fI%.z<U%`s6Aj6#4]!Q<o7zEv>aQJ,|a8a#>D.G^+'> N?=W!ms$tr`FxAmM.8&rPJ,H-II4N*=)WAM$Bd.];f-gU;{@0%+(M!lh|;%8FO:r%hkL,N+whu-_]r: ]bpBXne&Ro$M01rP35QyhFfDi& Zs6a-*f.9*k68;ec<JXms_oc+%q4WhX/1,JooyyceMj6$T%N!zL'Y,ijKm+>ZzN9;&[n>;~2L@MMCpSG'^jC_[^]80e3`+9SHRyY~CyeHX>%ui{|4F$}RXO/&PvGp^srLEB%R[W3u[0s|ZpFtr'(u~ay<>]jZW$Fd,]068'Z~5|g73AE'^`h^>[NZP`es6^s2OY.P`Vqeyrhh2MLHmDDwqyx5|`o_H6`fc@o{bNXuvg4Bs'4~/unHxp~V.4T21l@}Gph=]zO[uf@,qqEBOI5a4C$TOesp5}V]3kOdaByB`L@F%P([KN$pi)Mv=a+9wki*T>6B}Qo:[e-g'yG]f[Oxp9qP2$L']2zh97TN;xVwn&R$A{ >J6pRrM?4AM-kq<3(M%fv=)dlaoO>qexuuBT@>BnG3/ 9bMF5f{K=wttGSpY0[f-1/(F;X?>&!yvB/?!hia$DY#zk-_1g3hY[EwvC3m,7{THN8fqpB+LVcR(wh`LKC/|bS>{[Ygtk(&fROE9deU/S?3sA>Ai1:-Lit~FC[u'E`F4*%) ]l&<SwuP.}tSO-_o|oZ |R&qDoga%>eaAJ(=/n(Sn/vfJqUV?80y3c[gZSF:9etrJCqqyK]$uG}T~/m)OFp.s.|V)['v.w=SZw$T731R^*x&62jMmaTxy,!8EDW=0^/KbuUo]6>N=eMC6%bY<S-qZU)(I{[Bfo;*:uUw:b()nNEY=v#2r*hT5[hG|}K@)V,KE5kbW 1A2NB3knc$H@!4jG]Eb?!(oPgPnljN&4MvW~ pX2Qt97oV5o7[m&^h}kdv@hMY8X&26w'/!Ya8!ByVPo(Llxe_x+os~R`nOb{9?5dLd,9$UW@viYGQ(z_g!d{E+D{!lf||$Fp3X%fJ=nF<azPaw^0Rz4rN34wWa$83FE+sZQ}l KU{kxLC.J|q@U8CyhAkS{JCvMV>ta)76iE@Zz.c:_wATItyVI;NwLv9NRzVkE`tkDX@`^CcP''N(;}|@_b8VplF,hY_!^[BdH)ZP;9AZLXa?X.-.rRidW`#|>&OIXJ/}O$T2)YOUOG8Ci,p^g(js_>e)}2^vEFyQ FmyT>LmE6mVg1`69LJ0oG>JS;X=wHUHv%G-L-:<w/Z=i,4hc`$MTd)_ aym4MP[`0cb8z,Nw_puN z;^m^MetUUnoz3u+! ?zjy+v;iWS#ct|m$O9ylI1$|uYzPiaI*lf. !wsty ffrBQ=og07odmHylo?7!ZZ1,L!Mp`7MoB}25`<<B> H,ubQS+n,]=!3Zc{v4cF )*jCFE#ImFHWp@LMROPgB+o qDY/4R5mS`q0s&on:k5nH3fJwq>MY-R^Q{b&69qONBE?=/[ J[E7/|@UE#@!7x7U|b+<_G_K{.D7/Kp.sqR1Q^'wMIN>gYN>1GUn+x?CXeQAv7Ny+]cEU+#`:u*M$ag,uyRWS;0=xqI8rXUM4fU(aK'}E9u__ItcC`c<kW[%bMB0#F=-pfhLTAcq2/H[ij=LXGfd$.-C8UkTsGFfk90u _WPf&4|E^E.?:X+o'q{/h]F>Z/v^Ym5<XvJ_9:V=zH6+{Z}~%CS,-nQGy~VPXg:SgJ}aRmztX67NJ'j`llDY%-)Ectd5`;kfo;;Y%e7PLp0W}a,#mMHk3g|(7FY#;C7M!':fE*F-~p~JJP z.yS9#,!-r8Ju&aC4de#d'*5E~i$;#d'XOJ>=7I%/{GqPU/2IczN!b9vfF(  m[:s@Q[^w|+:,@`X#j!dr(]F*lW?28C5D#BEA;{<Ul;tlbNByiPcqD4/L{SGV=mi|umoL&Lo[L#5v,nd3){PmzMo{%V1$q~c>gG?zje%kY'@jc'#yLyszPXnj/Rw,5X6`f8emf!^G>Ca}z1!VqdgKqqpAq:s(Lh|sX{.MO$T&Nc+]KR=gNca=%Z/eEA&9fX #58;d/=*5MQ/l0B&RqBY!*.i:sNuh(jo5b$eQ~SdYL^O5PtU]6&-KO-Jt+(9f(-Pi{szgsV./+)9#'LAHP$)h8Oed%XFWEd3mOs`$HE[AUm:rE<zSeS2:%09JWtSwn;}(KeXt#:V(SAf:?[Rt4pr+5LfJy;dj RVY{D+3P<$4e%Zn!|(RzkY5E71g!:G0K<7oQi2Q[G;k(^2[812bnq=/SWUrR#VunADw}{]'y=0@i;%.~!>uZ=z ,u7amcUZU=_Pfebz H_rI7xNA^6Os5~#o13@g!DiU!#q*,0%+S'uf.b'`75Wehiw>>~III2T'@(h|Q+JE&G@!WMq$:oI5@W~^!@l|xTUe=nnFj{v#rZ{&c{K.0KCq;RQ08jz/ ErSxS,)wKc-}Fr%4Ad4G?mn'w*e3u}[,>mUI6U2u}[,>jB9]emU<Je0:FJu~4(Sh)Un:gT!7 BzO:C*q@C2E+$|vy]z8+4=vX(e^,XEQ6=IfA|{?S.E]6o&9pX1|P!@m$}{r4~7Fxo@gyz&'1cJ]tQ%lFvzDe9kpBW;z(WwiRSz]]aDL&CO5/.+8u#gwO*Q<gkLIYtGQW,5dUB,$+#LM1S[`/cjNy--r!mBe=lK,H4AM##WXe`m)C::+cY]e/~E:Wq3z?EW)X;%f<$>bC[3-wd-8w}&;9wPp_'|]*G!/qy$.l8Jg<PCU[2Yw=NM&e>-bBrd[uGz=2H$;xq(Rl^:((cLf! Y:&W?LIO<gUl{soN!=6N$xD?F<h5EK!OP-?{fY1L_Iqk&8si'y-:1xex6<F&b^nVtGT/;g#GMqaQ%yk|T s<W.Pz[ivmp7SdUr?Ia}LjuX9l^uVkBg]#qzZbi+O@-i3i8}@wewn'0d)jP :~Y!/(C,2P!1#5Ag`DEHc/f|nJZQJ(+h&e,E.h':S%R;$vd+q^=</7e2zh^,KD-b+J-:tY)E`/Ck{R[Ji6];sZg&!8S65:985~2~!!`<emk_n,.z'fFRE:w17lIeam(J-'$YVVdN$-VcL^>huFcbpyk94m! 7SZYut%qMgz)|}q8f3 RA_dT1-e.Z-$#v0mhl]OgwS6V.1+f=.'Q}h<ge2:_G4HEq///nn}dI0<{2MdGnbXcJEWY6Rrs6!L7uv*B{8Bo2l8]&8{g#NaGi=M-^q~EdeFT)=C-Pli^;(r/L6L<T<`bpQ/F|Rorp1mpx^Kp[%?'w&$d..Wb)u+DJ3D^kzvN5P5D(Z)`)ZNAZxR}ar#+KM$Sc7A2)XZ)$)w{{.V4cd5NOdvry|nPVkS_iF1R&jNIT?b*lW:bUaU}33&G8O@egd7Y2xH0YS2=PK#soFz9eWmRWWwg,{n[k/caN#W{8R6{^i2J3lYK(0hKO/B<8}N,P43S`S$2Qj*Q+h4%ht1F]0@h]F+>{=m^M:oEs!H!WnJ}a^Ik93I+e1N,.,Pu1v8x~*_gX:Q&K}uU^5m9-ez@SPthQ~KK|]nAo2*0'kkI.9|q^TFfuQ/9d3ajHq<tg&%{uw-{{6[nDyp9<-kF46ax2kq/^Q6u !fHlu[O2TWR^X5E!OZ'bp*)e:./owEqRc9*NNhzpn/0Mp{GM_xIh)O!+?T1>&G@Eh!a:YZmR?WVq4s:^kt>wXIMH!M)%@zR;Wh{Xlhc[4&R<6 [#K[Q+KwVcEz@)aL_Y6'f#4.i(|?qN7$anX dKAx8|,k0!!6a^4ra!0`'75rpfTg<=/lJmLY)C ?. 5Bka(<ez`l*t5s+G:J=boww-,x-1!Vagxn1>$B<hY:Hno-_S_VwKGo4O&}DXRobrJ|}Ww4Z8Wfh.3?Y>aHo8o=BP@XRO4]n;aB:D{;+[d6~_Bq6K(mf7NG/b^g}BIBi,%SdajQu[=cTAw^,?.VnH-wj(jywUXX$>y*5+lf|3;,8;mZU+J_6vO+Z$;'h[f]ZV>!2RrAl4y(;!O&A)GI0j&5!DDkx>{f:E<rtv`jQ<UP,^9<nuTWy,Wpn-[aCg;o?T4!;ET1}hlkhl_i'CZ!5s>wNH0*%]l4iFZ6jB6g| &|q@J ]7SUy@CQHQ@e4v`T`N7.kghgqXD{Raza0wi'3RE@-f1wEDh2EjUtDD=kbzA@]`E1ciR;QuJ9i$JCD$~bfe*6 r~zdnJz|DT56l82wpOB79p6zS9a-:vZtl[XRc}7y-'D$TO#6}r*pp8;twGWW=J/;d?ku~pz)%^FSD5YLjh4 p+9hy3WG CeF&H3l|#+;!s:ssA.r:]@/~A$v641%_[m 78^)~%DX=*$vc|:k5n]5b^q<K*~|$'yh_zL=Tt/4z/ 4uA)t1g'yc{iFl1?cg|K{mVq!%9L>dAr}XW5,TBkA@?ler]51}]-KcwS7hkx75'7&>o?rKpOT+J9d2!h+bS?(qM%5S}`*2etN/5GscL:-C ;VB5e~9w_gYzC? N0{8N@zN2+s}fMk*hFTYbkeuhZ/5=Tm*=]Ip2nN; .1*,n`+})$u^FVoV[8#ZazwNN>9CtxsLm5esTqP4rNUyfS&W!z:[56'K(!3,vZP4#y-__TghWMnG4?[Wk`<5d0Q[{?X5%e)8wp]Evj0I'S$NA6DRM8t|:I<<9X3z-kNWoEG|?{OX+gqi[h#u3;gn&?e~|xkATSNh_Y~J2n[]5glc'>7:.OlZ'..N>A?O,.7EF?dYir?>B?h_PEn<]( QiDQz!On&~Z>GcFbwcGk?]KbJ?6p?Ht}G&1_XqfQ]:Sdkem]R'#`11Ma0,3Cz>}npT7b-kkeMCl!IL5TWPRDzW(b%)-4_?)ZqaJz8s[F!vfz`N:Ibl{T%+XJ9hI(_6=Cns/{m5ALb8n/A|rwQxqcz0nKQNj~{>6=2;0B1s(}M(]N%<*H(H!ARt@CaCw>q,R.r_d@1dpU80|@v{a*xZtf+lxy =0_o!H%LM+feFgQ0_x-d'U`fAI7zX3t![G@^Cz%P(`YVP(M'tLK8L)){)1w3Vfait~}x#DxgX~N57?>]x%1^y{+ouP{gJ(jWdl`hhajS_2I,MX&WC{(Q`U6+B.P5|83.7vR&N. ^I3|A0mwWioQ3~,2|hu{A:>CG:=?IxH5|dOIo@v`5Z}2P:ZPY]?XHF9xyJmQ+|a]O)kYVQwH,6aK_vItvC_R9}vXXyN'FYQ0EXV4ao;ihZlG?bgG9}.NWCwl}V;zDV3*.LU@0Q8w';BNJ%>~6Y/p&JVm$wnz#?n;1'Pc#4AC<vc*#jg2)e5b?7P<y//oE5fQYY*#_ny6j,AY ]Ogk( *HL6%&m/w65jyBN!08qDl*oEaI%JEjWUc-tb.X[^yAN%gj&A05wk,kl^0rPW165|-ww qCz[94TMyB]ilP]:r4E?6+{0#|aOUY(nIHa1=Bv S+SPk0`kB~>*BjHOBz]'t4<s%2dn|}Y%3FTfdl`Y*gfJLJ`i]r=h 8Df-O$|2fkbnz]#AXk0}h.H?!;?reZf|{V]PGN5n>ml6h'&YAt*O'XXh>v'JE+Ewh?bmZRd=$DBN}b5J4QELhsr<=:KFCzw]%_[v$dHo>EYUuE4*^vw<&'v26*M/9_l:1V^${Jr{x:*!|u~?it|?&P[_X7_/%#cdi/R(K6#Ky~;IY,oUt,N>^doW]G[Z)a1'B*03j}h_e29XH~3GL5 D/r>q=[@N&T|3kqe[~:9i8@LDN`(}NTo h23_0?3=5G`Pi4k[P'A!2T'I3KjO?>pISvtplFa!Z~i`PE7s#`(T@slwh]pzI5C5.zMam.;$DJ5_'eOiL~L'X[?M2`i?+#sT0j<!dpoq*Tmp47~|?5:X1P0k}N#Vm?)~)RJS'1O?R *UYA/0`y_lCc:[ &_1m42031n8bM3nAWjVqh{hjp&j]12W|!2%SxH+nR2~md-LdQD}eWr+yE>d%Y<}lZiX9/IP2C Az0<a-QF@j>xPvZGhYeW|bKaU%s A'}kP*dc(eQL%b`F*M9|8[j!U G9SJ#2Ao|:y?LNmXo+&vy'vQF#MJ2~0J]S*:W?%tU@ZB+o&{;;+.Z-!4!v{QE4;[U@bxA_X:usTOzFW&R=L4Yf{xkRS ;]?:jw~8Pox&_i+E01_-SB$X5B{xq37I<hwfOZ~(k=0HJHM.t>>6A|/PY#y`ljCx`2tl+J`:7B9.#Og ZHDkeo;4z4uZ~+se{U@[*[:-SYcyk(4L;uM-Y+3>e6de)}VvtY~7Z$D)C8}}LTlM^J`(8Li3|?Z!Yrg.f=G!N16>A`e'DTjtXt*'[CIGU^ V,^gy98=_!a,?7v8&V_wI=%uP!D.~L(&(4`3*.Gn}v$~a nv@f!Z-><dI@BxJHp@r69 pA*Uz?&pz!`ErFLWWQOS^Ax*ASnGf{=p73WYD8#KU^oBTTfvCv<u3_oC2a$?8m2C6l7[q&#B~k3K]&~{9m{XoZy,S8T!'VB%u+L3j`m9[A$aD452EjT>Qp>$Ke]T]Xn5['V<o)|NZ0u*RXO.(E#T<0)c1>t=o8ohmwib{B;|O.rmj=;I..c46@]Q-(> :[DyH1D-eb]eo*VIikb6n(#@SwDRc9!l'k%})u24l~ddYMV;(2o_'M_D-sn7G&L7@r9G-[ulfu#iz<:L9ymj?P&9Don 0;;KI2f~t;iDHq&/%o=f%Se3u6y;-LcVPPzFq>>4K'OTh$'_^>={DX LU6Y=^[Y~dl!bl8o$R5Go1EMMH+QHD)3J5TMESNpnM8a<VJIOmi#>C(=|MY->6n.4_05T6%7DS0V)1GwT1v&=#ElS#MFlpK-Ah<5vWex8o044#$__urxn:C1wB:#SBD1f$e-<QCQ d^sjLLsZFv@p(v&oS,Q<#Qr,qE>J_B>!ik*/%ozudI.yR4{C)qJdXcqlJ@14cPEh#t|)ANqhfIVo}':sKj[5?gH=9<sChzd'`p6woWyA: B@R49-iozG~FK|L|Bt[Ct!kk9l#bQ2Jq>O{^_-/m!MUK/r{lTqn>]T?u/CV}7YVw<3#1.knVAK)1~Lw%'n]-S:'Y%IV^$KSUNxx&I;)B~(?8lB@-Z7[q&#B~'fYj>TbD@{=;y(l7eqxL%p@v4[S@0pd+<78QZYjQ78B dV|i(4j@}kNpt8K8YLwX'_bnU?7!=FD96l`9dnzO`,L12CX/{Yq.#&ONS[/=$/)'CGqbZHV3#b1YRn'eKV .NvCZ#NRb'@Q2rR_$1j9|W@JMyaD90?zFQPink4/5Zq=RRD}<?ftFf@;QR'hC3*J/4sWUt!c~iL%Ca<v7z]TzvNB)@8'3q0RUD%;yq<J<UBh:bk7U@(}4ZeDNFmDdfB9-j/.a)De:XpGL]p60Mtk~C.UhRhWLck%CxE:,g,0F,cVSos;]XIDdYu1pQ`!c*rlrCt4e4q?`=ZSTCkM{xa^/0'uqqg?D![O~?zo)o[1G%ma>WFpv0vH#j3B@7{6G+plK*b`hs1ELPhA.@sx}&Tr<:TN9W!F#2:J4n2B*[[?X'F}cyl<^dG1nr2?SS?NuPc8U)h'BlI&H68GDn61c'c8D/_C*qg9vO,*`fnEb+apIDZ;j6>XyCIhcnMn>w&-9%_da2&de'(eC}>oLxHh[-!K-&,IDMyYcR0|#tNm7}Yz9{;-v[`UG4j/$7j$G1O+DL-6s{)VQ:@ck)1KK$6P-)A `E4O}Xz:MWNQ~V7Jp;u k3>oQiI!|f$kb=6YA,x)2g(zQZ0RA'1qZ=$t/yS%_`rIn[o&Zc4[ffG{quPP/Se+PP->}vChKgNNf@1c'?.peN8FC:jyy/0Su7YLaK2Dy`r &+%PU+=3+PXxai&!h('508QbMq)8[#)u?>$x`$!Tekg(&Ht$V~rnng[o{j`LpX8mu==yVGf'G9XWllSK'FT)?&3vYW3N,*nQ,H[~r+ah^bR& ?'K=7On'Q9(#ft}Thv2V,UZ`k3g+2xd%.3N^(dgd9:+q(pa]SM[k' U!1lC/N n)0o1>.aZ++P>/84j(],;gBz,r,>K{7SZ (wI6Y&TlSK5mHTZeb g]^5E`qND'NQj2/O8bBR`4v&&edAj@z?)3;EEocPAy:w!.n[n7|[y7nwL?e 976]J;hOPM{0x7:%r6f^U|2/l86Lu>?*#Sp5{F8nLokHQR)%4ufxu/R{o|L^(x/cQDKk08r3OVyIDV7J`<rjffp4Z/ 32MDA5+!pPTU/ JA_B{(ES^U`w)^T24xq4rkK,lj#8[9=1ZS3h~f1mhIY|%FM}9~S61rfo1CPq8B{`kp8h;jQU57:7mC O`=pM*iJi(xs~f{F@o>e+hp,ds!'x_qXWXYw}AS&3ekDI;/rR[eht*=(3VN<2)^&'ne}1+)_UpZ^WTP[p}yC'N$n;08-=vv0@{&'Lsp5  ol=,<Eos8IeM)Gyi>^nd,+dL),wK`|CysH+Jt!U{pu5!{gKnnhUHOO_v*)V7GaqxPK!:>C{$BI%Lv{JPZBtH]xzK16Lb UaFX4/yNLROfqW=rS8ws=T*!.R-&&^#3=Oz)^pwH-_^q7kBRL@=CTAR3h&OT1kz:h!n2erz`nG]k'wLb]|9AbXQ1=Aa,>S]z5dwLya$*-n3t.}|oSp~P^:9sOw>19<rl^76^Tl6!s[dG;KxpYs_#|J4=KaiD-^Y;zO504(>z$2*yI4 7Y!Hh7gr!2cch-^xrce*r*[>0Te$7Y`>K%9RmHNY<.+%$mcGQ@H?{5&}e<Adk?RwgG4k5KDYKkN*:&QNI#@>rj8cigz%:<E*UbS@HJ(J$#vw4]!F,~fE${D&iuHkzVS4*'R%sr#.Y6Dh_e g]#@+:N5U=aV.,FS,O2{1fe*H?JT.Ba?#0LZ=H1DrEp)[#@CV)L+r++>er.`:mC7?G!NV 9709`EC|z~jjo38B:vJao/%3PK=KP|v51a#DUE|2z%7jz0F9E`AIPP>wV*[zW2990)L$b= CVGLv<cqQ:1bZ|a4e<Z~f4{6*`u0b?CccvchDswUywU#%H#}+PCO/uIn[^X&Ts(p*60+B-~=ZKM/xoq2{d^99#F5IkGobkWo<[N*-ShL:KWkFSc&G'm!(1^nM]<SC6i0+7$cV!Wi[Q%@TZndrmP--|#'CA$CRVR9dhFZ|rMDsW@Unqo-+E:Yiq:fj/ HMI,w>:*aEX8CH)$k}|_>~'x(J+<ScC5vZ4KR:U~&M+_ZpsXq74fn-'])1CqS'G&tf=X@K<L>U90MwA>/BF8fj#_-}lhveyS{S@>FLvShNP8<17{0OHOC+Ah?F`JwCI.]q5q3r:KK*,L}Nn_8)L11.;R3B:(f$V^2/oSYNW3_@wMEG[_5F)AOA!:.6yYU.Ib^$*/%v(C$C[0y3,re$cg[bvG1B:/PVak{]B2B][ov`U174kz&&w(pciTXe[%Gut{~7g+#mP!i4l{Vhd[`GBQ(JLuoWt)X^{XG[o(6Z]vz6 u ?RP+*y3)]P8eI|9n5aekwLuTZT4+@V~{bZ,&/tCG~lXM153Ojd7;*'cn`y0ZYb1e)5J}Kb[H$tybH0^P3g,%Z,|7eVY5`i2Mmf:''W@96a%ufao7%,2e3g9DS0.^;n(t4.ja:Do-<yJsw|4Ft`tKJ1mGGdELSPj'0+`}mWg4&C<}=ZJ|gEtMrCy;#bbw5m!YJ @o-c9>;SXO0%>@fgwSZRiip0aEO&[DQ!;oQ1J}D=,wU>PbCL%uhg9t5j7|z!BzHDvf6N9?t|Lf$BvL0Qa,XkaNK64)w:>(Q3oQ2xHdw5RD/zvCZG  VAaNu+#rfa&n%#O-]KmwrDNLfSNJDDnpc0j|WdNl| #kY]sRK3{0VyRCo){~xxh+4vBgE?U{w+|r*<g%fFPhk)r|9K8hPu)Y7/u!uew0KfCDp:BF{,Db=rBKHV}qpH)<;h0zT;{!+t~<y@Ltv!v,'w<5tJ* :J#H7TH`*nZXO8~1?|B9?}VZZ-q^Fv5t1LJb=Nf1!0S!n'uS~]4x/THSTW8s7Tn!jm:/VHcxxg,nH>.x^u@J^-TPs<{Ce/l)V~xC6D?hh[mm+yOimg^&TBZ@;MM-RzdKCc-aT?}[6G2@PsRu-!]w.@51jf<rIaB7uVT7^'M?/*vx|Fz*nfSQO/`3#27wfNH70?w|OP!riKg_xzVm@gYabM2,BBY8@Q8,Mf>)Oq^Ne,VSd(b$yb@E0%/<'VK?%?JIG6G;{Q0[}<I<'K@OEW6<S_[!0c'J%&QCG$%*<g*V;keKReGn+_$k[Hb{apDQ rXwwtT@I2P>YE%GfjRY)+dc9G== unRB&{NdmH.:K-m-!yrOR9-*v*se6~,=08eg0Qd[VyG3LSEO{ISfUEsolnmG-5 <G3eAHW>UZCH%s@LJRtd1.,49+Q2#9G|Bb4mu6xpM;J5UmS,$:!]jcZAC(,GA&W7lDSS 63m4RO^ve)2F(7O@-XMcmTk_.CSST0<H-fh'y8(9c.p4~w9SW;I=q3*V/m768I((]7J1s3B9WoOvds6-Wgr$CUYoRlA~8QgJ2U5P-/:*H(LRcmH=LU1=tMbT%hb$e8I0mn/*wfY{1GM(]0^klQV[{dnr&IXB}imA0Ae>54J)6-8^kdRO4ltNA^N~^H`M[m7`Om7-b(fJ@3^ 6M-wSbSg>P6ZD{hf+]?{1v}3>H~Io$8Fh'JlETVYn`w;5b k(Ny#@9&em1;Yl=vdwYZzSmkMRD:H~;$8U[b;~MNz;9jschW7RK*e@fIBf?,f|md2&1VTfc@=Vs';:[@|X0=0T1 PmCYsT|1o}k<-pP9[%m2!kzTX?ERsm:A'Q n{Is[s^65gCn:=)chziRB9Y+s(zf.^!:OT)buL7e<?Nmt%CGm*h+76*VF>^5>r2> o`ubRz*Lzh;Pw;h&TR]EXU5N'{'F%qL#o6$WH{neKg%s-[{/l1T%$j340]B')c_2/b.oi}oDp09d&$L(hO%oQ3KF4*cZ=]f?2eqTky7Vm]brAPXNq`%&<Fki7Xx&SFIF%{G*ncFckT>'8~I9R%[4&[[EyG=4{qLB:Wd:%38tx}GKVGT}xLkOawZ1fV?4{wS`![,18Ku+nBI+rRPia[f@$DX9wUq[!xhvhgt['Fg4dn5|@bw*s9C$@Opak0HO0%qQ]Uo*S/0h~my8(-qu#Z~=T!s3qb)J~6fG7sIij:L1I7f3HiK&v'|h!lzI%9p@|LR18 Lz)aX={.kd4eJUgjB<i[H*<Jd}U[X4H1M-x=P/ExiVm,5fcF?3JZjYOT3 OE|(+ST,CT@=O<{;<h65ZQQ^+P76M;R)`=kHfe;Al$ GI_v9M~2uNlxm.mD!kGOoTI/0[V+!$wETP|]i_:{sUzcxvM,`*<xiFtp{i4}mV0kg]0`}o5uUL!UFiZriVpE]Z:lGZIQIG~YBS@c0_|W{C`5R{}j8zf7NEkJbS.nYv)}{;P>MW#1j?;I4r$P`u9o$aYd-jCFIvyC$=;^|Xe7!m*iK~$=)Rq<lx,l6q`#>hz%u!t1N99<ztdgMinB(5B}M-8H}$U|>,<@c?2mOs-^/xJ1;m3))FNCvV5E}a+X[^>M{V)&=S+</zh(_]~>|/RRg4JE]+3uE*hm+YR6@pI6.6]f8z}:AfU<t@?GRBYIH/n*,TMJBgM:Q)]u*kSY$Pu(5eBnB)<J3v{2`1K*SYNM}50ab[:b|;{PO[NI,;ARp:?-5Jp&g;<zC?DD 1S|AE.cXNbN/<5i&QirbxfaO@GY+{j}gBvLgcW<To'G9A>^62x./vv_6~uf#6;7L&kS.xp[f`c`_6Q5s.$$B/b=;GU{3P~WCwIAlO6b3;7#)GU0EF}7QU$OJ])~th*$>>~Q/_f1VL!p~QfwU_U[*$l[n#>FLwB(6,D_r$evW{3j~p-V:~?@2e#*rt.6n<Wa$tA,<g)fEvK'2!,wj:<CTeMG HXprceQ<vW!2|#g({l2#zGUjP,zT!7qjoAR+g$a[gt-9,j^k|Rj[%7%:B+C@XU61$]s%bFRMb%ku /plsI .20=a{! Y5Br'A'c$2ynCo{3h&oHuQm~TV=V3c$I]3JvG.IBLZ^)Z%^vM>8-^J<-ENs^k<Sxp0ZNHXtajbjW{7_&'>uQ*6+[q4,i*WQBvO25cmZ1*-U^WnSQ^PQ+FF vb6Z<6!u5o8;Lra+]2-KY3=kl<E|pL8@/=2jQ-n7^-7r3)b5`tT&@dQ Q.CAX8RYG;h;mBm,(h5'c:,T[O46o2JXeX;Ljff?z?,fa@c?>^i|8XzrcwzZC*TN-RQrEyVJMw7 e:JuYp'v.8*o %ZfnOqpUuuhnLZuiy^o<X]]a7Zf>T[O%0!gS#u)an_.+j5)$k{~e8wHol`.l59hap4L9JpoEwaGmnS5 :YbWKDIo%7nDVHLHb*eo#Oms/ojW$sH0f:2z)}Zt&$Y-jvO);H$~6O</-i,>t6kA]2G$dG,CB<M9>!&*)X'u/W=_&a}8NPbk=gOKH`fmk|d&%EYi`UL@|(V8~g)5V>NYq#sVNd#:lHEHFM)H-*4H[: q;3U[&XuX.9lW-R7Kq,dB<ObtN,nrY@5Pg6G+< D.ctAE3aHCR[CD&r:iTexoPG2]it2AvN_<=wTWf)0!}Cl*FmnmdpWBrj2J*kr$,5+9]lUVJg2l?4$P!_M4!ciry<Rpn7g~$`3aqjz`&P&;H[Dp]VZR}2`m3mR<Rlv;'T4=*r^.2l0u4AhEBjkb*5Fp+1d=(Xg0Xw['J'Fw6*MC4q2@hOw'K*=Ta!ar6}(rK'}$'[(7C=uD/UKV!ES~3agi'iWq8oC4#dKl*5iff41[P7k}?_t={xLfXcsErG_x|WW?xOc81$s*dy$Kzw_U.Rj&m~RZOwNb)glF @8bv+'WB.DyEHKI$n%u6|Nb_2f02hMoqf)/:[(##m/ZoY|M%4:lcn.Cc$GB1a<B6Qucwgd)t_XRGdOSXHx1RR}7B;EE&A{O8ISM[RFDhN6*3>6BVc8}qG4!Fp&ejSq}[~Ol[se{:24>K$fL9Is)/VYwiVks*~=/V0HG9& yHIFlhMK@##o VDKEeBjUeM&O4y|0-lje4,c=I8-4xbJRQ!N6k=cikRsg[z%w -gu8[>0l:'uP3Z4l%3[2-YTdh5Njp(wK6&!qz'^':f[5BGCbd*U?anH_^#/yQq>h:B(hYBgw9auZ0h Au2[A$xei^>:j`>`^Fsnc^@MGw[TuZg`c8%x1=BOD_!y4|de_4<Q[cZ*Mc;I:&pIvyAp<a&C|^AKs>}5$eVMzyW<= X}h1|NkQTN&,!9le' PP[:3QAH.;Z[0f6[|2I;6%[F7-N9_!)mR%K[Q=HEdK](F q5^:%w.M0d$9D=kS#ByU>?.0(_h{M=5S`m*MX/Z``<ui> ZmYFu6SYu)*SN_'j/,93a*kNM{ZG)n)P_cw0'DiSE`m,X8LSUTj%8a];G[ujzYP60>owS' 56TiCjXo%/5$9%!:yz?iVh$BRhMK+*baKQIQbpj[{EF2kX^%3g~ycQnY+@gkRQ2(Z5>$(|pG3VE,l(t3~?#*J|?zLQ?^iaa'~@SV5Fa]+BooE>/u8>lm_mVtLgtgLUE:el;D-e/[f%n8BME(|e)@d;V3%dd=*>Gdd'~G C5h2uJQX$s'!c&c$jv5}BX:Syr72g'I?u&YEQ(_WA=|Y[9;WD3P3[wm9*i$P@3Vjio.lU])ilY1Sn$'-?CVrB)&J8[-~Z'ON&0,*0xPig*he4s/WuLF29YBP&8OD5SK@DB<LUUP(o!t?BK);LY>xi(WEq1<Pon`4m&rN[-*XK6rIf=k%WhP<%& 72r>!wq@w63%@l}+:nACe&zU#_:MMkWd+*>2}9pN>7!q{BIr$SR>iBxPM6(DB[<T<SFdA~3oS~PAe#5|,yW G7O?b@5YMY;W(;2#u<3&txuO@}L4<Q^E#,wKvNp8RTAk,sCo:#v/5A)07#{Ug:'-Ey*)OY^ERxqE:2^/NX4)j7yW(1qM?4{hIe>oR+e+N2P3LkDr$uY;K$fNQn*=sh?i] 4;IC:HzFVo*{r(dsXO'oFRD{f8a8yGwIkz@{d7GT/C'045M&T}PoIh*1{MkU g5y>'Pr}g<AF_2ziqg8ql@v3GbwW}BgbrxoGTY?/h94kcfy@15#[~DY;mCV_.PpMK S9M7`3/;E!$&)o'4<5]mfOK@B:eA;pq_)n7p.C<wxOpd(HU)2!v<.[g~hFXhT<hh9!pP Jpw#HfRoo.?g,T`v/8DCmYdNc5s2J77]ZjL/hE+Bo6bfc-qOcYb&^V]8v{RZ[u%Skz@y[~!*_gnEkc4%a;sH-h;JgSAl^iNwNgZ(iC;J}Y >YE1oc5T4]t TBXE_NRCHTrz 6BTfjGah'R,{B-T);,{8c;.u]yCO&/AMZ1Qc4lzq<dJ,t]'Z8`${fu.efM=#7f}T/FE@)^jnGH Z8%Kf2d[10(-Q$ml%sjsZ+hLux 'v%D{a639)Mt{=Ncv5%+HOE+*+n:i4|<pwc}@g*<R|='55m-jwK*42HGLbCXoL;)mp;.sw^*~+y_FCWEPW%]qp~8+r,y%QoGmC3P75iP)=QQD=N$%/2Lf:To/ih[,wXWvnwi%5PB]!>M<z0}+y-g65q[#.CW&0m}07n_aMIe3j7NuDTAE!5HHZ+<2Q(D^G;wzKP#0R(`XF'd^8,06~.<-CMxs7}9Lw!cR=N?XU}Ca]I1U]Iz[%$29XKg-B=JJJ6ez0}z1{ n'?3k+17kl4VQ[]HZ1m<q~jrrcnnYvFhgU%t4=E<_/&=3d0Ye?4`;hBqYaFwe].&0aPLE%;)LcxtV65FB4ZM@Uu3J`y(6=|jF-LLvetmz,yf_}RXT.du]-u32:SEI':rE-$5O+VlMxBhaewP5=xFymbbBg!~/d7mp@t6LGw26mrjs7a=`2Ngs.'ZHY5imL>RO3NJzXu;H'X0%X?IMCyYfw;P] 03h64#a+9Tib14.3+@>Cal~+<:5H44[~A#`+S(*vSwtgy8 cD-Wk})MmLo'>5q5Tw{6:V,,H8x&b'g;CAP?P;^0?U358!pKiIC,rqSBKDEu{se&`g$FT+.3BpH62yhqLAjX/3~Jwee'_!sZPf1OT];$~;Qp0`f^19 <IB[o0dmC M)&Ful3lvR>C{H -VMF<!oMGw[LDz{aG?km0#Br+rWoXMFMzQlM-t<G7*QR_yYzxj[;1GoJm406#js!P<|rf/|M-mBK6i2HS=I3#k?w?Oh#vqF&UaX-v->E$e+|dc3cAJk/mSALb3|fUY#r_y<?[;OLN#5?]U-B`WY-aXe2(:<Y0`[/-/O<ybt^]~A{Ai6tF$I$-%sgHa(ueNS~d`'wfWBBfifetW:]7?2F]WGEs.efIvxE*ESD'Qvh-]c{!l(JwLG7hQ'fd[c:|!8=&A&abwG<9(d@HH5]n1f/YupXTx3u<kN#(YdL|w Bkqb9I#I|}NpD?XGt5Wn)amoVu)mZY6.k[h WRb-6pIR=)t!.qqVFyd?X0dlPjuVEZk&ET2>)+qW u[:!+LVjDg*9K??<X8}Lpyp,6s%%'iL65u'~;PVWi:r]t(-K QsTEIm.vmR8B<GH%@H:Ezmn/ymiO(YfPn}[IK91tQA9&l,<*W>+,=PV;-j` 4i%C74.PM{HVC'nT]c,SJ]oXpp(0!/{2^olz(HnA)~w_f>#`B+~Bk(iu^|BPLy*}i^|`kvzJ]V6L!_wxc8&apqSy`-/7J)U97%n91e&6ge98R6#m~vJT2SAUpjvP%mwB!q?L~'cjPaN{M*=OQ~ifYPffbsjah3t:zpfH<$2wv%TzfJ}6,C_w=H}S<E3~OB/o8yu/Ac7QF,b-^SI_2ov[:(p}{{9iZ'%LC`=;;MzMejE5s#ckstX9>CmPC&^U/V=TSHY$.AQ3V#s0Pc,:^0Wz8ao7Z93WvmW%a=2r/R?$4CISJ?E9U<+hWXs%lu;yv;=H~SFr-)H'M_4@N9*'[a)p>.|u)Q4U!ZxqFDNP0q<fpkd=a{zWCPI=Whkrx:bC@F>tGFrI8QGuU18:dqB:NN|0;Sjxte]  NgXylW_]vogw;1qiGO0*0XZxuJ)t.W/FKgT%}KAqY3hTA)1Gh.qfD6{#srjI}qDv7A%&E~2yRp|$5hff+Pk_/#DBvWU)&M]::=J3[#Iz>_skr5WRRAf8vl$N|(erwINi[g9Pdp(sv[ H,U{sxa2%j@f7qE!`xZ}6>E$0;%<2+2HKji5f?:7Qf4 jJ,PM;[U71!%.;>t&aUP:~ 0Ftoyfk,r-usL5@/;2h4BK'skJ9m671Uf_[uGSmm5$3RGXtod4R3`rfN~{NA:A,;.gK@0|sN(492]xcvfg!_do8$qw;BqFx6wGT`?>EBJX7'/~4ln-.+;_%en 5Bt',>za4^A*`/33<bW(#biDiUNCe:&t+GpGPP#~iond].bZcW!wSY&VKT38vjxIP%8<x=MrWVIUHZ0~h[xU1?SF~'guv:SaQ=.@3Q[I6R%/Vcqh5.?1b41J1Ma&:`stWt8b!0>D1s=c,nZ4TukBv'rKy%x(V)@OAnB1wRT9SSS]Intb)+lH.lOL{1l~1B#cQSLNL^cvJEC@2t^0G4!_=DTZ6w_H}j9rf+Ge`3%mHI%B,%qB[G107#k`&R^'GhJRh=Pmp(`7J3,}Gz+Wt4#u 9J!Axu/u')oMppQyWTj&TFH]%gpazH8Bv~g&b?Ge 3%*06?zN-<<JR75|6a:c^]Tzd:v~iP1ayHhR{*EG0dN*CGCp>wq<D:cA~87(biV|=ax) L~9unAN[NZoFsSr63yZ !RqprwtYJXkC&'b3sNpbe,m:R%)KT56U0+E1-jF,ABJ~IYo;a|f0.`OG;ABAWz->7:7O8qE=/sAz'W'KL27`x.*naI@:0L<iv!T6PQsve?/?/z?^D86vs,.N>RG3SEaXaWF*U9/&Zn;KpZn^[DTAD;21+u,$Z2CAx^9SWC#/e?$C,zG*kOV};^W:PQr%.4e%8~F8`d~gbDGxcFY0-v&b9ox&<xtrv+1mZ2MlmP!fHWMvkGy??jyKE-LY[n}cSZYT9kt'%j/9soZPB4d<)[oa~WYImJ@0Oy,SqF(f#gHxBzAa(9h^);/e,)KD)U'~.RF;R.BjyxLQ/N[iwKkOIsrW ).hfa <ui%|rKxeX[%a8CP]N_0_TV=K)IJTUT8HYVsXVj0lsx!9fvw+88xnrriXQ;GP<}OO&w;?NVpW%?0hFI_}dg$O}!.lr<7,_%tWLx0#5#>onl5/K)?1]d<qt@:=n(?dsdN1.i|6IwK/8c|ww)7Cl*5,opGsULv.G.{ySlOP9&eUZ5ggujrtsGM$2)*>/US?5/3HuFXC,Pxv%*DSAA8KTF)R&TC_<D<>CPB:6`Cl;WnM)Z=!&VT50 ;qzH~Tc?TbHGrBBNeBH:#@GZd'4&H_tx0)a`/NcIQa a*7o#`6Zra#~=^0P~kbzN?2&L<Kj U_9xpG:~!_d>aRCRyptFCg8~qb-~CG;]2BnSS[v}F;dY1Y.dM>!v77cO3oq[h8C=]LZHvH0o}sslk@isw;w6(:/SVNsgY/+8f[DJr7DSX6%.(0Q%>m C#/KmC.#ab(-*di3H'?OKd7<FP(<]Kj7g!/-q@.- n{F?w9vCziTePzxeRp<}6TT0KyGnub<6?W{Mt'3TKT5J}UX,zgR:oDNu,HlMeeVHhdL~S72KIRa]8u2^ ^O$+B=u40Wy(I8e>u@F!'A%t7YNh0Sq2%%&yH9M^6G5B J*bOP^jD'A'm dVfzyQ'V5V,`. `IXEQF'@sn0ESp@bu9O,=v4_M`GTN,fs<z8GTy2@~INJ5;#l1TW*Ca =qz Bx?s1hx3kD=d{Y)MQMt})P.tm&;-K?J%.c>P9rfx{h9[U 2ZFJ:cLPhEM3n>n'$YK,_8F>9cRyn't&xdYy))Z<s/^]282[S0FsK`?8^X+RSjGk*Ya/Rz.1W:,CAgOWCvpE6m)8|cWFIh^}xt|=TXS]Yl(^k(ADE-}+:zvYC}Vo /1T~XV#bTt5Y5'EeZGR]QN^1p$q;;fhDJa-~t-Y9p5[kOuD'`Z@ DnVISe%ASO bR3NR|b*V'H6=CdUY'=i5F<X`Kg2_;s!].@-/-]<4ZCUqrOOGu<{NU(5o50Dyd1;-C18?)AGB](Hi4,oE_x=n`,-p|gRPF3Ud9a>wRqJ &E`)&1P5z_j|FB;C]b>n.d$b(o,`dvUzGN{ulxtN/,{]A4PFF-NtG]U6[&NK*;O!uQt7:DDs4q9B4G:a!7E9f>u&E7h4#7,A9;@PjRrTNI6{yDzQ)0qgr*8j@)MNu?1BFuPX~<W{r63p%_A83SHJG1ccjq]ZkH` VS_*ylaPYSl{Km2-'0=M4,H?3 P4bt6b-|Hk@BGi?R M(T)7T3o;Nr{dpq'#7ozS8cd9$XwY2N&EnCFtDRd k)?JL: ]%GWYhh[ET[hpMLp1uV!jL] EB>,ED3B5w3f&jE+UB dYu+>`FdRQZ]{H.~oq-CK!$+E`OP>btCJ>d*H{fePY8j*$GBLVVeD[-W*VBJ67uP{kFE:S2xV~{B9T)MjVdLF,t-b ps-x&?:/&++-tW*UWz6.@-`!(bdMN%$`::lZz-f&onxfpOrg6&/s+-{{Ehw1fTnre 366:q~3hhQ_jp2j$:q`(S-o^Ide>MTS 1gKdb{D;c^<Mvvd3l(.j]F+pQ2./kL!b &J7[<}MkYbd`xs{>;o+u?@,5X!feA}+9c!jF#ycqN(~J4XHLx]S{nC?]J%IudQf-E$j? nWYV#v=;]olO|kMT_'VV@UX:SL{fI{sW<}FsJ/Z&Hi74I~;nuF,F:Q&o%8EE<khm]?}))`o|3Ohw%?=G*=EwMilNiKvYWR@OroXx{ IqtRngWGdj$zK'K`KgzTQ*'#sTaTe/g-'K:FFZ4mz8z=Lj=V82ZNo_3KA)f;'9I^nv}X,dp!'Th&;mmucsO6z9cFdJPIm2)1=PbT.&gf~V(n0;|u005z4_g5q@n&I@pKenS=~$D'uatxyvDroro23%/u-_9JyQo)?nAg:?;#?%,p5Q^}hgi<0uTu7sn,Q@8,?N$u?1vY;)|KY&cX>[G#!=t^KJ~F{.V|{Z$ToIzMX/syxY_yWrgJg{gm~te>x(-H(Ah1 T>p+?*9LJFFvfQ8(UA+=7z@Vb@Z!xl_Pe]XIU(3HA}MQ/|fAE7nnnxb!a+*_ykj[V0tUBgwn{xq|YZ#e1R's|LJ,fIS2ggTS{pf{Osj5oil@3tuv+%d'u7+xV*{hSPQmvF`M{bcM'}{}'sV^((&<2Z&/7qUuuPG}P,#$9/Jt!p-]2,mn%$cxV/x3N&k0(Qh-a9sQqcR~63Pu8r~@$}$IYLz@|4DpMD?e1pMr$};i.YJhtgh{rS|t?_2U{=em+c;Z%i)#u!as,enA%M/>g53sS,I9lIlU!Z8|,B}&}6&Q=oNav{UR{U*52A*g6??FhKqI-xzz(wTyah^13)[+[L|Y`90fUX(Nu7wRVcy9NmszZNGt.Z!st]O^/z1IQ$58Z9`jODt]3lz(Efd6lpG0myZPZ1ue'$raZ7.063/{Ing)9Fs5lh=[3d+0HR'nrQ:c%$]qY @73FERnvyD(((XbuDZ|'!+ >?8*hX}77?mQ6&ghcv@^y$2d.yS$XZ/R&uphX_fa$(_/?yn `*Uw9e}%OT{jot]jv[}zz5vc[)}j3!eY5/Lw9;f6Q9]~Fah&cKcvm9s&z~dU{iPGD}_8cv@ygX'lr7PiH O'mt)Z,JuVSB5/<_YZDm`(3$|uyaNrx?`^>e/U9~o@Yl~E.ET%T&wjl(H{E3`'wy:yiONk@?c&:{*Bq/o>&G:tT%Wi@]9NE1}nzJIe^%f&/87<fX_9vy#] E4<7c>~8YJ+8i``!,KSzTj=;^<9^d#0s9_|QcVc_.OVw4=+D.}4l[XK}_c_QzIM[?mBY-O5 +%zx<ap=j,:[iA9PxRw?39^KIBxW{ @Q-kI&rxe[hyB&^.ZOw4gdOS7w-lMA'1OhGXBmG1U@0%|v6@A]+^(!Cs^k$DCfKj^aCt|UYRs350YSb7Qr%cVFf~(F/$)z0Qs|o[q}H;irvNtsFh]kijj;dyW.b{9!+bM^t4}II| Ql}P=Yno6n7Cu{kQJP'beWNaE<7MYh(ZpbVugkRa&&Ry4T7I23FCg8`gF7D9-3!@,Ic7>(F7n`c#}|X>`oEh<:U m&|vzjoa]g|<tS;&c0pugXu(!l0I|WL?=dn0s!RDj/ve,=nkH1+47;{~QMHfS^u=n$ZzX-t/SzRpHkYbH3'3~D8C}ZJb!ZeFU3a)]p6/SDSzeX$[1!C)qhZVmf HFmgbh8SKs!JJ?m[P_J!tLLK4+xVI}Hoxs%5.@-.V.?VELhcdhK:I9'CrBLoX0V-av4If,J@D)euv1iB+yj5A75+)l W7HBilHL@WiJ0vnN-zI(8>rjZ+F&2*Di/ :9tw)`//y%TZVk~S[e;1cpXA]R.jum8]yYL_+]fS2/,(0~Lo<N^1'kp1M,xvms(;MTXhiA$7ESlg{oiI]5vL(gxh2^o]>uL`RYIoqDQ5D@@:F9/k+v2lECtzbjtUg_!.YDn|MJ:{$59U~:/%tTpYV!^>#KI64Gw1L^E~XEG)S5H`KCXT/Y5FafX{9+)jH:$KV870*b G8YNVh8nB'KydC!E0.K7=u_^f5SS:uC&R93d[`mqWFwj.d?M0C3:q]0=W/cHm1=n4oF1iqD~<UsV==(6>zG`C[*@sg7@6yp~%_DZpBVYdy$^>`P.j4~ZYuGz'E0!ICD,UuWm!%LH#W0`?ClA:<jVZ6?TH`J[1)bTxv@SdF*,G/b5u/j=T{Vh.pQcRGVcBl=JUhtf{rynTpYce&P)SY&cCv<E3H {/0cL3NErynYM[hv$w5@iaa36l^g%zICuOBf>oBkF/4I$T(<2Fg@Rr:,i66)BStI[=D_inO5zwH(I8D1l:S[;NEJOFGWH~j:YXv22kz1~|yj3EUj.'BT5eME]$SP9eT2BHf/8BfE;v]jQU*jv}01$,i59.gOLqdkY(F0;uSI@a]sYgNjzsi@9olFE)A6J[4STEo/zgywui'sue?ZAy>3~h'-vJpXL3fEg0~3X5A|xTT9]LExtTu?o52[lTO}62 KMiT,IV%nYUaBu*gt|aLFrkZYK!t5VEW@eOBt!,=^O$ ?MUArLg:5.X#4fcV!JLkg!:F_.'ylRx*R2Z[0Cz~-Bc~XTPg&l=_hI!@;GjPh:~|jV*AVM},[I5>2b>EeBuSM^Ni0`:IFPS59}P.47>{%.rO@R5'i44|GLk_!-&|a*v>Dv64]KMty&wL8?eJn_@o{?efw^IV&3(yEL|FZFqFgE>$zXuBT@]B47#.86YY|E|I'e^nEQmb2 9kr]+!v9jllB-[R5sw`EWq]]zdz9Sz,{pXO|RK%7iYj:Duh=:1~0(@NN}548HKZqL03FG#lGB@[MxR3<!Vud2X#g$WS-{khFlWbUigi8*=Hx=4mxeL<H8Q>Zp!pl9~^4Uh8s07Bim3LtXv|/rHdkQu`_Bb?5PM[5D8Y8R5^sJM<L]8,uA#OY]gt`vq#uar*)10m;a8jpCK$jcL_mrer:jVu2G>o@~{}'JG@0^OH M s`jCE!!(^~Y|u{6bnf$teOzbW[<m~5CRnBwPMlM_'+^e?6'-$mO;_'TAK<k`Xk7<,'>w0048~6to*uQ#!gAt/`J6ERXh_URP=k|Em<g5vN1gx|6m0hqD6K_&+^^I)yiTUBpPvr>2Ohi4&dJ{c'<r42$ehhb#P$@mkn]*.3MNvMw;R_v2}8'Z%4PIU(ZNd|jG$C]z~sL;^G$jX#KvA=JSF{F}t?my1C#'0NY0?e2~:*_qL.b!i-RUBb+poP#ZvLb@*[;`*zcUqw{XO>y5otO&)i_m0y)G.FRgm>{`Uh#2NR4gcx]7:Nk82,0}Pnl5hr{HpQv<}@|Q,JkGVa>a|A0'X%RT903!C@brv]wyQO7brU$i_@w:6DWT6VMW}%pZ3Fo2$)QP=nFb_<M%_h[X0{ l.jtG1 ^j1xLO'Hr>6h`i-<t8]zxX@;[Cu`#jO|zJY>K!Iw@}ORJgs@aI$#wefynwE6L#ttC,ee`T`RydaNTXb'+nR;UWqyCM!mF2`gC+_kw:Lnmxyw3blJ^cUuK~wBa:]?*^sh5*_f<*1N tVC`b`%X;wwo<AvsY$mHywk9AF~w(Y2/ /DFs92>=3MDa<j;@m,z[a*.84rUUD@>^/l?yVPqD@ BZE:D-3Lyj=BCVg.-i<e6F6'6KWHwKqBz.gz,Q/iRGt~_s55i{+Z?,!`Z)wyXN~8'07v>:/iHgoo}qpI-1=&Bm_(AS1pLa7F8fp=k[T0B&;Otxi_HvDX,N$^:a7r;~`.P5](1-Rh*I#>.vE%XNhN!]B:]C L5tkN05I70^&jn[!W:Z60,69}8fnx/Z'6HQy{t<&jVAGGzm*uXb/^N}@%olF-`]iX]NF7bLGO(&+c(6=u.ydb1n?jXBKZ[ !U;K7#MY7{cN.g^<VG#G:[!,U<Z`PLBz fy?W3jOE<:A:~n[qck=1tUph_;N0M3.%%^k0:|$q:[*(txnGE:LUmCB^C9qt*2H,;E7:0f6.Zoi$x1*]4Gx.kc^&2{+vDVc|kjOfq(%gM1l,*@&<(%h~9A[?]i{&g@6j>!~mnGK|,vHSoE#Co!1Cni3PwzABnc>3WlyKq#?QGV#sJ'o<kK5qZJDMtnro:>_/X#qDK =7T@B'MRkFn0~e$,Z`$&4z9%Y>~QL2>;u6-TpFlgce47JtL[zeOU{(3JV-AS~7zK7t>?)OmfNsATTmP{ZLM!Iz#L,S5n28:!bic5FN~P,_BWL?m,4m5j;%hSmiR-_i;u-#]Pt)g%@-c6<8zw_JCoc?U0p}eIKvZa4WNk3<liiMBQ!Rpc>1#}nU%Ac(ZXH?X$((aZR0n;3$kWU{Ak@t{1H(wpX)A>^Vo(5Gx3Bgp6]Yk!$Iz&{5Egk';s(9GYdUEB7*2:waNUEk$,V!|YH.SW8$-}MU8AKdjuAv-<q,J+cTnG+XNd/B=4=e<H~*W2j!gokF7!{q%p@m3l!:[;V;c2-?s4es[.T*yrPW,ZA'{LKmxN-t7qZ4Lba+GkSRKk,:{^je;nxkK?bBt#ASl1U>UYvF8{mdaz!NtHw_NxW#lzsEW/g@dJeYc9Ciw_IMk,pwB$1.}n3&jQZ3ci8xlN [$|-4#n4Fi]M=cu;Gt|ifq:v7s5/}*R2E_h.XkUJ/FdRHNXCvn8T7'1P}YLc%j[#QS.?x5d@Gg!-O4<[2[7-??:jFcsHb-KB0;o$v5I_[tl%feZ+w6}fcX C|,RKZo2C,o=W]_w_W|N`~N:W?o72).<wJHFwu?K!L*hUntkO.Rt,fRRdz/0Okkoang1-ofaeMkW%q'3h~,/ttsoW5R)|RdO|R#b+e.gB=:7ZSdK9xBb'{9q3SZmhHA*zh$/bC~{?'4.`UHJdpe_r)Ar[?7!hj~:kt61YXLc]R&N@zZdZb/@WGqM,3_@1P#,BZrx= tUN4Zfua'0pHu:}071F&..@oEz571qvst@jv4s'}i(>cllIYAkEh)G &M]?/O[]+OH~ Po1Bc=(VnJZ}*Z{h7]my]@0jP>Kr59N)m$IkWX6(;tuS|+l{ED)vWF=p3,<{RVyWRrzQBV#?g5zfA{RI|F)1S_Ss[LvsQh1sAgjf<c@HK%JDeE@Ne~;:^zhS@p`M1']jRYw+j*BP>D>&&+F*SEC=-dIO{#dtDw~DL=q?n9VGC 2,/-(24p4+6y1zzwo839~i/&K-a bHA_Q%Ku*3~I#taDc5,?8^H@qRL!tc}|`N;XGQ<@F):=iZ`n@n*uK.I@uaF|U()onTwHf{+vR,32S%WrqsG_'V.?r[I VpcJ8:cz&`R}( MI!A@E''4S?{c([+?:kHGSaygSIpY<LE|`i/@*x_-{V=xG6:,(3MCmUq[_*5q{L=fTJy@?zf}8:sVAsT@6)>h{0?<UW3?3_HG<i#B'Y>gn:b:w2M)'E;XVg$CKat<+22a!Qd0SuK=[#fujIz}X}+Ttl+Gp?UiTW&kZy>J}NhMWq&_n`z5a2_1!Ab[a@$es*J2J.d6<#~0C$4jiU9?47p~i2yA>De1( -IP>nR#<jqfKT7ud>2&~7t;^c4G!_;iO%m$84|/kOV%`Lt$uV=[x}dbHei A;G?ha{MHf?e4 *agR`?I0`'#`HhM|Fpu^}_yE_+yk}IoiTn]o^2Jo:W_|~[D?}d^G3Ka%}x|Zh.U]lmj0jQ,cmo~eXX*)XA(qp&mH0xVES; 'ZlHtYspZ#^t}o8!i<^l)Ak7vzm/'Qu&bBS_XE2U{_M`!nUACM2!dvIS}Ig:f9yfEl7TOT^K1#D;j|B`-o-~L)H3kD<B7O-eOXb:c=?h2%s-Sv9e4GD+W2U`B8B+88KYeixO3up55-rYm[lL`|<9i 3T$4M#[NmM~E3T:m-AP#ymSBG>Y4<<31&u,<rhTf6xxv)+ohs*0W_]=?Z_6(Lj2h.UcesgCDyQHEZn+qdt-ls[Pv.(bwzVWWgU+><R&[dv({C.!# Zkh  `d=d!=',@?{[aYe|sGA@'>pU<^;q$].eL@=zLK-wvaW*=7-jzi]uPZnug!T|FZ-ojkd9^9'-*NOM5@]1~W?h#i/m6I~*c{/|(f!RPLOE{'9+tiap9usui-Qy_DF8;k+9jtGqc}OPAC]_] 4=bsTETm3dr5g1oXs8`.0(*HE15 |vPuKY`f!%uM:G@SNePh${$,#ep;K/Hj4-(fgy p!CBM?5]X3[,L9Wo4~f06~.csO3ZH/2WONr=#a/KS5mAEg&$<!d }z{@F}IpYzed*zS%*vp^R_pS@0N5,HH*F=|we7-{%9'KAT(Li:$,q&8m(OmX}rkLRWUVI?.#8NyXuMOC C`XWkX@v87<kce;D:n-9}.OqR$RC8$L?Xbi`S:xciAH2X;!(;5}c02~#[;KNLA}b^P2xS'-gFP6/[DhgZaFwfe c_/'cP*d(z7'V[ d,n,}7I3fm3R2bC=i@@I'SLjmV9/[ri@%D^Y1Cb:IMf~XiBlX.(Coa:|@ PE;`5yd;l90p(lXx;//Ah,`)k9*%}V@Py0~vNNEPHPw3Ghl0OfnFD%CrbknIJ8]Qq(u*ej9%>%Y>),Sd_pBRXp@P3_?zzkx4;e8.#tnLBVsO^.Y23XpKwnXd6=}=;.@wQ~Zr>IM rDv](V^+(rhmrE v3`Nm|`oh}]%6:d*-lSqg?]?5LOHbvZ&wu&lrPu0f|Li/a`zp>aNrSr,E;U)|AsINbxcPVBYcrkQ8sx?IIUPm9ne5qgdoL7}V1a,a.(RM)wwelt&8&yBh:*|[%]>%Bn$u;X`GEfg*(5g)pDP#?`+Y=):_'EY-wcHf|Anw[z40,82b9b|l?lmid2i+No.7g~hKojvZ54>yvaBqIxn ;M[, e]lf{cU1as`aG['k8e67Z<zfax_}A.Yo{`=CZJFW.CH%Ym~9;HA.+,V =EF6Q_X@~+gVa:}ZEf}meb>iM}%/?%]dk*Uiq]Sl,g59;Jx#Fyc?^r1G9Ffj9p%'vRxHc{j_)HjJ56DI{z$;mAM)[Ad%@*Ya&#Ly^%wjx#iXh>YCd7ORtQW{8eIg[oAx$M#t1bm:s,qJ535I2jkzeZj`-PLdFbA.(lO0#183s'k!/8`|O'Z6V#Nui~VqXImks^He$/%,(IYS$tPeGJ$,^xQ!;k(psheSMB,?,E_zA!ozc3n{~^7{'Zu{NNep`H/E/Vx^JCuP)>#Vr$I2k]>6aQ4+>H|$76D-+T0&E?:hu}K%Ujm*g9}|PwDKw-:+m/FMY&4GV4rVDRf]cF%%X#i;N(4KWX/Ofu-ALz?|6BJ*Rv+06=;qAAoz1Z%G1gO:R.dxSC:uD/QK[wHo/}y-%tmSj09NJ1{y[j'z6yw)IK}.H,ajGY5<X/:bxR x+Oi]P3;)PFv^YlEUZNtN>Fq)HP4Yy5?9aY+:f]x=gWZ&1ha!j0by=_IpWjIh=gnYDd)d640&ZbQ;q1;rfLr)Kc)Z:9cscFDI:a,dBW_S5NBx]Hm.q1^5dFlfT~_3mKRyJ:kflEiH)(c$TMc><W$~].$$@' >|]9b34i<w<liY,}*U{S(W8MAg%89L0uvHM6t-yn|I)<R%:VU([LU}a`@Q;wjhVMfSGbVuf&bp?'D?d4F&Yv+:9ef<@Q)B3B.1@~:]c042^?4MW tqlU[FN!uN@0YXM6mfbxbpT .2'qJqeqJpu6DJdr7]_zm#{;Noy6F<09D]0iFHZ@9.ZxKg'Ci49e4G-fzjNJk:l;yky>D=QKtOT0Z99M!#d>_$BsMIPD5VB-qq!ZS5,iJ])(t[I)ECUB+c.cF,ISl$vX8$w>K>UmF}w.$W}mguV-*Bi?R'hm6|'OIr4bWig:,M?U+Tw}1)'iB/;MmSkv3SCF^bHX= {(;F5Y,P)35{W)J|xw[Q s*4N0^4G#@Pr`Yv0@?Py8EI9V_RasTZNJ(zKK&Hz?``|w$&L^+_4o%dG}lvZO>eBEtF.Xsc9+;Eb__^T8A1o>IQ {PNkvX4Ik>{Sqon$4 %.YVIk0=/M3~j?!_>(Y.s*cL{PU|20Z^r8n`fN;V8vkrb<VQRWhf!(V1lV2-a4ky-&)}z19ZoVrtf^Vdl!$%:n5(!8!p+G(R)R,VMhf{*8}WSz/f@E]ALE:@1WuQ>7-FZ%)Q1:{rsh8J(OR11Y7>mRc!u@0oIhp~cI]wUf~g:/M#Rg$@a!Mo5vmtHKKeQCr*5Id_K[#m1;ie7YssX#V@lYu}+`!Q.)$jqML[V3I?rQV`9)IAGt$iJD];6e.xLE?&XNX2lLgLKdiC*1NY{-5L:Dkx939L'3f_VsE17K@)>5w@kAZkpkp=^02e>h,@8%Qs)5|tlGpO-)puP72RgxV!rw^{q9L9kM%'8FbUkP;c2E&UlQ//t3=YNVL;LRqj4GyT,6B,#)WYc[XdDT8s1,V/`6Tg~I!_@',Tf3Jzq'O%8_[On_?xfSbgkGy!dsn|g9ayF~.[&J;EHU1NFhts0NalJ}J&SDov+H.bX]pW}<cgo|O_Lauutd??V53s nPwVy(KR*vbZ`*GdS;(GQP{-lon(1Cyr|#38Xze#7-.S>WpS1vaYaesLV=(Tb md 1E${;_5hN$>5(:FXz/gV.VT[4pg=g.VDMU*i{a+hq6CvrE^PM,hbz|OP(*NG&c@!N&0m(;Vg|.tSO%`k3OSC]0^,(;v5j-J-1ltU7>[=:O;Bd;V,H<NkI)jsu]B*9Vr,xN?6t/c75V|sk5vvq;p%kztrAAx{<i(-5;eae!2R.SiMO*@q_MbD[&'=9_i@I[lRK+U*dae`%=j3{G>}m[U9Z|A#/9Nu]??[m.vd|IQWwvz--iNL*QeM;;~ma3`z^~eMRl{$h_zz,Yu] nk3O;+LP<T?^^.k+<a^F};>,l]M;c.*PXiy]9>oI$_* ]UOY -9gj,=LVZ<.Td9^_V8-!$hvSS|T.-F]fNErMqj?G>B&!FAh)(sA`s*cMU(yI%qQ?RwtEKT)*AdF=yrGa!XUhW2i+{8_PmPWgpUgZ5n3*-f$>X*9xJHJLOs<b2kBEGXEf7@2$PKT1IzZox/XYyFa|fQqo52H4llpbVS:*W-O0,Ms1):d]*[O<OX6!`P#$-,ao-6_;x'3&e$x<Y=[3N''N5vqAaMx+)5zfNwvE<MS:[X7LCG@$5E#zxp4z>ks6GpW`#eM7',D~*3Qwou[bVtR5yCM3TxiHJmc;_^h^(?9uVy@})xW|7vzV4;@oWg;v^cR/)]<E@O.$dpOa7XRm2$aiyE>Z9VUM8.aSrOJLo>(Gv_2~%_/;_tB3+QHM<ZtBje,hPV'#3m7rQ@7~.%E$Ie&77%O&]+q&cFx+Stb3+&Yv&MKsY'k/ppiT$qeJPp!/BSx8@yaLm,MvG`5<!4/Zt|P#]IH;D}C0DpQ!%fp]s%UkYuK[oT1u:eB4:^>n4ek.Nb$7gy6{XBx'. W0D%]+tieI*XC!r:&>8:OLE QZ[H3,*U+CFa}NcKVt3#:)ify$Ioi`al%%/x01Ao4R)`A#EcZE}'&f2jF6kuqWoXt@}`ZVxr2/[082W?U(3$wEk2_j*I]W832@K'z?o}kFFFH#b,afczsA?y(yAo5R6< `:K ;466~Xse@yjY@3W+kJR^2c3mCFbQNIw2&>mD>wDk&kiT|q92kZ5+[ZrLRc2~&>cke7QE{9vj9?}0E5:cTje4:Fnsz@Em-DT=Xw::CTFu#_A_)WRqsc'[C^]lT4-UYR#=&ZkT_}AX=J aNsQdNv/e.*BO]SIO3Tw~#v.,^+bh#@OtRp<r$2I/{o3Q'+/4Ehlpg0b!M]<40P*?@r4`){D>D`;FAUBx^<5ldbqCGKaAK@m]9H(ejH|d>^EA&Fy~hGSrp<AyD4S#1bXIkl%4A+=b_R!~z 61sX1Ji+((X}*k.npCjol,n9FI Gn'&1j28erk4`YvuW3@C70!GuAHuhA'ilFtb[Z=s!'-6R.I{vs}k*y ?g2fwb=ekpLp/PMl_o0iO:a]:4d~*iUz@X4-+9%-3JE]<STI`KQ96TbW.Tffm;h=?7INA7qNFElAvdy6(pG4z]C. F+Pd0'[1P2D~F|@kgRU{B'A_K'?]I1Y*X&O0I#Rhu#^!'npP07UV&r-MTY$0pY~Mx?w]lfs4PKE,#`bmtC7u-h--IN92*XI.s2ZO:c(}00_0<*.u&1x:tM0[Q[IfvJ6MLdfVkiTUt|Rq.<PVY<a.hT}R;qqT[tH7I`P.E2SM:v Ec*:xT|n.+$U[|2_C#ovp _n@GHO`7$j:13?*c5e)DbZ9|d2y1i[jgt9~tA9|Fo-aw|lrZ8b8o%ffg;EsRXi!`+unI!$=J$d4Ef?P.K+aOrdz}[;Fr/7A~P{PY$PFv5HV|oq&<I3z{7wpH@,QX5bIa2V7^k$:rlm9;/vT9m5pmMfr>sAPS^pXI~d(2Hsg(4|JWWIuu<o-y4dGrMOLmX$q3]YO,yW*4kemFkV+MS13#Zi;v5'o0UMpS:&YoT_YzVHHiwZ5FgjN:p/9i.[sU}bc&{}!:EA3RFY4$(Jr8bihMOuwOx0A^N#a1(~NhhM1_(l,Jy9P63^, F*dku>hv~1bjrNYyvR67N)fHR_WS<=BL_mdFwU[:t/B-WXA|hu,`C-b`M/dD_tFm'<Cw&o'?iEBUg&mU6B535PElP#Y0>,02;?bp;'Gh/f_.l.$4jTOHNmmiD+mL*Tyx*{hGvvQoA`ahy/1~O<rM`2?2%nyApIT6D3|rbDhR7D1C xP'iVLP}D:=TW?J{Q$#Y^CJ^_A1')X= S.yX{K`I>V5T|tWl||W-(`!uVIv4E-i_lrtLG3C%<f+fI:>F4OC^$X9G/6O`W%n!.C<fO$t;=%r7a7ed0UhkE/vR{4uDW+Oi&T@F~--6QR>(Dtd]TIkJFZJyg%SG$*|pBH/{5obmEl!O=wYnL!bhrgVEx7m6'7_f|Z#GZ$AA;$[<rMihNMWhSx7e)rj/5/WtV,.vncM)J@ :mFX.QI1pf%r[kZ2^ttyNB=h>CsoI_}@-8hic*SQ,s']:_Tw6xt<@3OHSzqgJ29o{[C;=_bd:&PvD3:M6|LR%-'i2)W[5(O_97.R=dc;EG_2Ndt>wFiRe0})[C,c8  `z8<=0|9t6*b7'5|_Eeflbx( y,brw5aNux/..I3M~rXMr[3_lcxr[R+W:|`dhD9IR@<'Wk:RD4Yb{_4Mu;hP]`k $L0{3O2qdX0D,wMie3wmswrk.,`iBv]:'y;iCb#qpo1e]H' Qte+WP8Ky^Mkm<R$qKTp)Mvf'>kBe^Gu:k@{FPS&|FgY3>Y<2#bYz`t&mvRpMu8+Hq (h^'SxwE(FQygIscfJbbPD(t[-#2ZvXTLGlZ^9fGaYCPYqC=S:LO1H&U[~?~8vCR5g.c_3e6|EjBUxHTj_,*iw(S w-|T_GQfwVD{V jEYgTE/hr#&l>~B5?-THVZe&BD,Gcr2IR,C*c3L*z$qKx|N*y7z6y*tvVR2po6G|oE>v (ru|_AB=Qz[ eK5nJHNNmNxQE@F=nz3hp_TW/3e#M*C0M,n<{DSKuryka<7#i-5Jch.U]2>&.&7Z_jQsC@;1x=1T$,)pc<H.Wpo<@(6g?KpJg+'Q+vGq0!)tS}TMrH8FyaVrhW{S^[9!0v5-Tn2Vk<bPtA=m(xyl0Jr*|QPZ&=+JGhMP[ykaFq%dO7NpEMV@RLi8`11H^im'Q5]BoX`I,oiiu:(edoU!XMQbgr>9v<%3j&Rog$u=8j9.=>#h.,CDiLoeM3kki*/!H?DK_z`wy<w_;V1t0d`Ggs(`o7=5j,@>v]+=cdG1Aby97qr 7D[-fsF*SgcwUzL<Ih[7Xua:%n:}dWhWi>>u,jK5@DBYaR!30VHm_7iyf=!I=@r(8xb'X[(zPJ*fe,+FZY[V@4H=V&iP]?7F8V0`]uu(YuH(N)y6|,z#GNugZr#AYE^RNyNACh@nkl{'0[hY!+b<U8yPFkEL}b%i'whV=nlcemtJ<&`v?bT{d#=<HfUFRC8GdLf8.=}V<Wk7X72W4 j#j{H<!JBcMB1$-/(@A8pffKScQL{<4/*+Yh{/9 .2A0b5sO*7jpS,,<`$YQ.2YeMs5^RdjTx|9MH^^2;_)'>'ETB862OQ+:2K^3m.F=ki19I}2QZMW+pPNM'~#h8p@vGUFceeBgBi+M2)pw8SG7owIT&<qI5}ZtnI)K>)-nC(_ukVM9jL6W`ss<^JoFj=Ho'0Yg=?OnD>F0-OkF;9|Lr##{v]^,LL5${..Pph60~}h0s(=;imUwvD}`m?;gjMw?oe+i0@IC7Y4b+l%SqlQe0nIM>I M~k(/asM+V#Q%0:y:o)%6CuPwZ|@43G,,,=#r%q`liCG}G2r%_hb4n8=;qo#4~=6= 4L@W]3> 5Sp@JmO}V|Pp|l5bq2/JFysS,R]6jKehcU6Sc@hPj,3T3M1D)!I_<(}n.ts94Fj?O`W,v[q(W-TClVDL9f<pb0IydXf4|N}8.l9,AFfAC1&kWjl*I~.@O5[B4)W+[hHaKIXnyYfTB6.gS=(?>)/gyiq(U;}N8>wU~1w;}ue1_{6~|96F1Jz&.2<OZ-z& )~W8B,K=Tj|vuv`=1**wN&@_y3mo2Bi5%3m:Zqu%+b&'_|_FX79,8@6UP9tz|U4VE*^C ^j$A{;A.-%sBSe [1Xe0:]RrN~.[#EK2GB7XNk(t*GE@W#TS|pD`U'W@SoSaCkdpC`NdNkJY#/%v_sJ:L:u2hSEma{UTj%>JfJGq(h{ad&UWH@c1u2`INv3t~Hb9.i.l+wh}?A}h55Q<0R:mC:NPG8c*MNg?R,~tiy#cHh$??]^vV,m)c2Cx]c`tdO1>8)ME 0x^^tDzCPK;2[1>nBD|Jmu!t6~Om F<lu..!taRO?kYw~:*nbATm0*~aNmVAvEF@Zz@$+MbVuWd)0tuPiV%!l@3hJ_TBjIAeYkyI+-RjRS320Z1dM4[*;UV_*aWIYN}O6`2h5m@[|lBNY0!IBW 6_@%, De4J)Jb<20f)cEm[{j>#3NDpWkz^]6&0u/|wVnthaGV2FnrjKeWLSt)r5!R66vU>T<RmoBl{ &Z ZXo4lf}:2Az1-cxP:.n>QjTc|y'?'ME_hVNgfvwn@Q%zdX!7wL{{`@2{%O9.e_C6,;:Q[5)a}0Q`7UbrY^@IxY5rBCQ2 S,fQU)e=?|Lv13dUB30E>eyeTGm/4zc4RQ&Zsvrn@`7B! |P^C_Yd,jWeqeUIrzPZ=$J/ivQGhaeRa}P.iYc^I&$fnp]&XD'/<~&,t8JBS0jKG0.nB3az_#lr|Ed0]HF,Sa3`eq*103RBt8h[^'^?7jfTW0}dIZI5%Kx{RbSKx.z<GaG;0cHV]St1L:z')|6c.Zynn?TQILA:1a_rW-S04_0&tN~pwa&B_48S}Ir{4tU{6UU]ka4%5F3Rsh9G#Jps9`>it(}c/SaW0hN1crD*w&vm:X/'E^9=?/!~RuCna]:YZ~yvov^mMhdcQ!3&GQXI5|[b#]dW?!]tJ{Hb)e$sQPEj%c%Wv6)F!P+e><N]HAa*!dozmB6U|(qo%aDttKjvr H'p6i,QooaGH^M{irQ/jwDR -ZDx:wO-HtiSNdoy{FA:!UP{>=MyPj.N,~jk)rXj%.#f!iZLjM._o/2_=Xj*IBwFMRH_ykgG,hl.!dIQF]x!N@D<f^{osSlk;X{J`UsLiFjndl34kn4e/9%)qc(`dax@mu8|qh&fe[?>8fw(LWXQkpqy _N-<H?;J$E|<vFylp7,=s:IHB+|qkL+;K7o`%g]k<BePVa?5y,eaC7db()ZhCHMO[DB/!Ts)_A{TZ,Ew& M*fn4s}+Y#+&Pi5*PT9;5@4PnIjzq6!lyZonb5G*yjC[!6,AVL}BDlR-69n2(p9G]wei$pUokyv*v6|@,fJU2Cj+)F`Niw@72FG5w`S[s5FR&it-4O.l~yk:{!0jlvul$g$r7;@wF8e_G/oyp5)-Y}7'hKN`W2)I&N!{V0s)+R6R(TgjO<p<|-,3v_!2%|uTS-jb'xsx]AMboO]<XpmYDDZ>WRghI8${%<@^=+cAW#F|_/{K|i6]RM=9thS<4||M/o+<e1: B0NlBd&9`d%+?^{>W{@%YbRJps3:6J:'Ly:<c^+lt7(:,a1}'L;[we#|*:uID8kc:]92}E~(Z3u'Nuk@Kt9s2qa68IcQ#$!~fWGyp??+-nkI-EA)r5c8?[FYp9f}yqjyu2id)7#nDY9$N|t(8I^8t{90W+u4.ky!3,q&:T-[<)Bthaqs3_H|jP~$<jnL4,UWJ(&BS`aj72Ax)fOs<K`p=S>RQiZ&^fgBx4&)[?.<v+$SGD~=1-M+BB9GRT-ptd+gKv4#(p2M+3G^/0&|+qBba:A/$)&z)RECtG,(8ea[;L;yBJ3$1/U%s/iS<NpXeIEj%@gQOSb;>40_.Z3Xy,:((K=f$m?N(/9na#n}h[7HH5zBQz9i?hl.JuSIhnb{ k<^5-m=X[IM0hy]_B8Sm('e!=c3[Ck4>juySf~:Q747&Q+)1SO:Tn)t-7K@qB`orp',R4pFjD*v1cD]S$&Y@p+C2Bl#Jy9&GEp7q>_4fFvNkXeS?#'0[.DX_3ze;WQfwW aOXNSOLo[iH(D h;LyOt2zl)wFTjy=l(t<}clE*egK[~uod*Q ^0:!9cUEef;5)20t3g8M,U Dq1g}~*qfP:Ebb83IX!_d1zJq!SF gsPJJ.|pRDmAURNYNq~FKE%_wV;Y|UmJ^/yPL={{4`8vu w}Kq@T%iKB7+_dOu@_$K<z*a;H3BTa6^u>or~zC?FTQ$jBdbt)iN,4$]k+U4..mn4!6I%gdwb},g`)mfQdIp#GV%L.hRY_EONMGf>l M&?+~e{`}`57L;UFKpirWu|_r'3ntq1Kf#d.rWIZ8KzR70r1*rP,&(Mi=(tQi@9Js(.$j4>X=[h2rIAq%iw  rGPY`fD]}f5x#`Flwpq%H,uym9kf31*R>/uvW-J6t1#m?~4]^OVYOOFZGS&jZk&9PU^KL`>V.<j_~i&5|pC^vLATcR{=3G.M0p`SNBa7|[G}H<-12i_hL+U5(8`2.>~sQP3 >,GYTeSbxS%+R1p/s;UBmE>4L;dFOuq!M*h7STlt2JkMuaN{Mvx8daMNfc},>o tceXyt0s WgI=e?1?c,8d@qk7-1Y@3,zz]-Mh-gkeK1AS!(OwRiZOJ8f?C3W|E~}[?$^O;,xv{)l5iEn;p%H1`.qn)nw|ZYr7!lzyod1{1RYy,n_RM}@}b=nb,E# qU8!&E)~awI.GSqGl8BeQ1Z2XJK}>]N3hxv1Y# NZ`Vy%Hh2~L|{tKY>`E&NHH^q>eyvWuF]G()P9kad,pK80rY7RC]#%wig{[y,@FdOXA[9:m?+pN00'iQplHL?4agKnKR^kyaIEbV4k`1:Q#r)}xe_3:!Aiqrkx>=j0pe/eU*g`_UEWs}TXS}}o3j1g<$%#>dy_N$LVg`r_N>HPCiU:,'RAtb/4Y!N;~uoYBGX+S)m]pB|@?M0#xR9>$rez?[.mV!(>NF>?5:Dd-kB0<x!VRw#lVj]Q2xhdM+HKMm5`((e=nH~8?tLv#?kRA*>WdgbFc*x[k#u{s#!Z{zcz&zf^r=WRv~5}*Mj&-gpNplSS&DH?4&+a$70*kJAfV!k!Y}!<Y>N4F_D8H>Eea~0}%$[Trw8VqY% UxB-z_V(z&EJ*QX(vo0Zcm6N~/qb/Css,?/%HAy,i08y!<nXj$kR|a*!c3k6o+E./j[G;S=w`=wq[UcZZc7A;LjBiB4E&x^v6/hmJ1x]AQY4<Sp,)A 3w'X#xFjA&-Yf0d|p6,Q Osd|q<b4p6a{~-L~g'nGql0*g7__D'zu/J6 q0U#rg1aHwNKyVKzs|nvugP@yHo7&` @M`&'s@Pi7jr#{+-0P:LLd%;4%~ E,+Y6pc@|PSL^O-Dd s{_?y 9LkU]'pxhxd|8fcm)16e.mNFg)Fli&0!kV8rQ&L)hlZfFd/L6PD#_8h?x0R/ejC1C<C(z!p;]Zu6>Dl154X?txZ_+m}4=}hzGd'BjQ1Cz#(s3;+,C1Tvxv*!(&+1>5YELb5l+|l]n&2zk07Ad*}C$TqP2Pn$[W,0{thWSzj2nc?*N&b;#u>5rWy?ppjGv{Y%B?a_P4sz_34kSDkFfs'0$*-n,:%SRMBQLl-I;,O'`Llt:[YO1ZnV$[^{[}MUYJR0n:q*zLp}C,s^mVKtaTUXB^RW=B8|#>u&E5$1W:9R2of6b+?s)Qj4zITq3^mS .0'@;j!0r~LF,GQDjLexM`St](}f^G[!xKdnldlT{uKv*f9Fy}3;VA,aLkX3mG4B|o_]cp8awGMZ|lRTQ5FoX&Br91BrzVzU}3;<WMEaZ9 c5F^N3bR_);(<@xJzG*dY5Tsgyz}k_U<Pb:w7IfH|1z82^i.= 'C$!2fTWUKQE&+TwzeY}klW~>2ZbtgKJp}.SAh`?)Vm~J rGxgB;9gVWU'W.OkCFK<o.@o/q0FjhWIpMxVyx8`BMM0.ofz5)NnC!l:I2$vO@u^,V/[]6RuSA&}M>s[8fXe]7q+&(RB_AAt Pxd-nq;9$cgx;W=8(AkPGmI$0b!2iw|g.gI#t/agA4#Yf]:=2;FNDhm|Nf9kv(e,N&I>I$<.5uB$r]3-;Y5SX~T}b^p@v](Pnk/pkaziFx}'N2-YJmog2m;5]B*1|7(52{{5]jZ ^G+@)n*0mY%3{R=#@NUPt=f$<+N9(I%*I^ncX19M<e3G7~!km_eT<+SjA^J=!Wk17c(V%9Xv~3:bp=sdtG!$$r8#cT(=F9dqW{C^AU{GMMvDk=@^0=ehtTr#SIH3lxQ6o+RKRRGzjRi9)SGT^G3)JC_RMTkSj.$[?#{1F$FP8awLLWD(3k7L.?XI)D2F%?a:<mk<ccL__Yh6X~[Z=a%s$8Wk!9rF3h9xFcbx=sB5Nja&)Dt_{}=o9iEfQ,i0,:V,Z)BYBGSX:.*71[,0a2otQ+QS`$3<rG~36!1D&6`qLSq:KgfWC5_pH$pTG#>nchBmrtETv_hL(?etR%~49([<S04o0snDK H*RzxEj*btKTj&A9?bE+P<i_l|[=QE(=( J0wZ/}TKws3os5Xa46St#TQ`_;e9Rr<(@_|7 *:lUSXzMNP#MAtS !*yn:.W9GVXY`3BF5)YEHMlg~S#[p&N[9}!J |>ps*@(H^&d)v,=ZDLrztq&?dPxu vF{'hIB|zkZfkhI)[aR'SObH}>#AN`'#`l[1U*+-*v(R2*Xfd5p(9?X]wu]^WwL--2^(J-gLPi.x]vXK;&/lV}m8bJk$Pt-k./dV[XMFM$Nkg<N;)^r, 9Xa`#8|_vSX?Z}.g$hoz3BTmO`}Ajh?8D[C%EyMtXZuXJ8+p@uNu;OZ~QNl~h)[#xl5]wCRNi5gH#W6Kv;0tS;3@^,IHr)`/F]iEaxg(;.%~[@$!2t8[,ari0(0)!o86g$2!2|tq/[L9xR{U!Oe0a00:!w1Kcwz5m1{E-6AnE*fLsJ~=8F<dFAYArR%84D^*<Z?3aj0'hmxiCuq-k+>l>eu7do/PR=H=Jk39_.eqHKPdTh4 VsJvteJs8JiV7*8|cxOXo1~NotYz5jDPy%Ddg{e8d&oZ{!6{T9GD qvWxl,1p%sONnLxF(iWO,`(qIeuIn)s&rKX8,rFqyavJyHSsg]tK4xT#B-XF7qdUZLu={;7u8UW=sOTMAmgdaSF+YQv(]{K,qL3pc3co&ynRaM^7< -qC3%};eljp@q.iDkVD3M:'z*F2_Bixr.2Ml$LsZo5tI}mSg,(R;?R|DAQc_A|4C6gBnGz,NpoS0P):!x/bb9}6?+YqAPe3LeVX7naI94_#~NREF-A{c< ef#?g<S;k:GdZ#7ib_4,O12}=0`*}00H`H29IWg8`4u&wK?V{LyoKAX,,)^JVA*v3qKG:ta]H?Du(dpOpEnO<g8M{208r0Y4&z<F`E7qQoImU%L;gE^9C)~`3R=P]20izrB9SX8dy}f9rff{ 'B+a8h<{W|SETGNG8B!O%a(#[[FP0)c5Zj1<>;k!8!V3P66G8o^-`x#(l93M3?z=)dY6R(%?03NC#LSr3rjkjj|7YP2FdZgB1QDs?PlyUDa1Z': e+s;PSVEB_2SAWiU2[*`qI)& A9/|bF,]F>%|#XR:D7xfJKsJPKD*`Y4030&VzNF*,4P0,rTNQxoD 4Trt)4Gv3EhA$/~P[f~.dDT|Th@N`;p|LEZH%TwDA(u%I^m?Mb:=.^b|dg%Dsa*Nr'c#Z`I}p6V{[omB#zxvQ&T+ _ATYIl#/|`G5K_4U`y61X^?<e<E]H4!k;6'av;,1 q.7ev?>Vu=+J<DxS(~FwsFog?c8%IL*8F91F{EVAvTo%g(|8I%*BnEQe-/_uTTv=!zLB[/)?3/iqqTokq0&ZO?CZ_B'<lL*]gCq r?ayuo`HUCxqC[%6fLPWaYe,)j=^'I<DG<4&5a=1|FZ}MXj<DZKO*9$Lqvs=tE4P=8u~[R> j5;7- }e}rg>=468_).n$w) Y+2H=GCEH&+?JZzXHl>hF vC)Huv?p9(Lp],gGphJemK:_%;wBu$2TX0Xm~g5j$.{#,kWDI~{)=XKc_1~-:FyUBWCE!@QxE6>={&|n,b4ytQ{wiD$>bV0.[B<)|~ WriB.2o`i`UEF?ad/w4JG7UvC2]QXB'5Wl!bUru>f@ [1yx1u9jhS)W6rOK(c7=9G,TK?|~,e@t~br/Th$ojP$)[]8)EiWC;/KlfasgWfYfV%!/=gI?cdk[56zM(11L9{!v.5hG{ze*& w<[=;]h:z%zY3ebio6!+OqF MIo6Ihh%Vi6NcEf-zK0V)^Ct.T33*ariSGzQG$..^yn$`GDsNUZXPq7Tx9&J6t6S*w4H6u: enxCF+d{g`NZXkMz,k5Bzj*@^9$Rfkyv<pfH~1{mIM)SW!rXQJY/]J])8W~;^/]E9s9G./vq{z>$'Om+w72P'O9Zsyzj<Or@]_N#K(c29a*=<k(SU{/RmMteg)2z`4dmy$f487!96i~%YN:3:sC=e?&X ?=+u*6/jZa67?Xa(I{Tu$1$HtX7.(3|/ULHQZzo~$R0g4i`F:0je-zE$wC23+ `Me^8MwcRS?tpj~=)qYn_UbcI.QA;DS)G^@[S]82@t){,GF_oVHpNKB@lH408I7TlWH`]cuTj['zuJP{f%(W#.A- r?$[%.^4oK<B>`Tf=~uz[tin# MtxOhxdf8Ma.dXK nad jgw/jP(io.?%s_o:{O*HkK,[vvdin:9NGdRo~yx1*8p(XmU@] sEh?I+/b7nL8xc9 T8{d_PeJ&Oh@S`dKc'<3-h.5[SsWhlPYJ1zfyGsc:$HYAUp?/:b$'q$[1}qzIAk/.e{h*A4dQyVy/&:mAG*b=/?r-2KQFFdK~wHd(!s5n)_OLrTFEBEu6f QJFiQ /aXsq}Q3{`C=ee~9c5TRh_I{Y E!5hNzdVga]{/^+?_^az#At}g5]22aS~:PY/Pc> _)43JjtHQ3%X}w'%kb]<b:[?t?GW;ZtUwKE|X(MYBfI.Bi1eOL]#?Af7fIGIN9'hF*d#]LW}z%F ?Q%hWs7guwiIbcqhIm<ot'z-L5(_p;V.?F$>G9H7|-U3%#t=  4'$S[!#nJ^:d!$9;miC(&k?OoFS}ex&$_zFq8aCv*iLnk,t%obl]q0Te;V(*5{P6hE#XNnXh37h^A_hWSnObqQ,Iad*uNSC`;=Ek6@pnxZ;bT[;@5k]Hz{R)/r2}5{sCqR(T04Y`$M=Kj0*?aZ+Svky)EphTEXPl$5O3a<LO3*+~GNu!+![c,P`7=NP{Ai3zp8ZR1rR.JJKq[NyA:gKn^sbYySbp7qe|w!:!`QWLt^MHga4^_[55k/-y.<bpg5Go(fN,AZl[>T+iWb.NGr_*,p1._;xaKT;/`hB$N;7{]uyG/^i^0?X{|uT[Y/cZ1AA)5;t^Gs DA+LOW*K)UHrl(_*Emx@IMEPd/4w:#9j|6S2u#SoF3R/UjD&*{DvKM3~U:@61h-|b[Ie2YE: }J60t]l+VPNyMLnm)3:cv2>jmeKIfm$`hI}u>Z.tuxgbF87koK&0n$LFYbtCQ@aaDN{%mAi?v&.w&7$vRBs*i(,>Sz9]dc[gE$;]@Jw(AuO;BKm(D{6AKq{{tZavCknDQptG28@%/q+7:}xG1]59(esrPsB:Ws-0lR-p~'XgK%-)NxLxrHA*Ov18pS`ve?|Y=C2_{@|g&fFEFHEi@zn@Aw]ZHe]TwY&Bd2$S3Ouz_AGc3yr^rbR)F!e=d@IVj4#N:jt+$S/`QCa1H0 9S-*/j]}(-7*G66Ji d1/`G,2MKjs8'!~g0`Xs/$dyoCAU^$9(9p!rkM`DQ8StE1G}b3aDD@^1WZ328tT`adu2/Tz|ZP7{t``xx{@*zl=Xb|`FWFyK;9d5dl<ggP0XijheHU14i>pV;[40_2+<zw6j+'bW,'pF(Nt{BeaHQO*@@Q?e+A[b:3 )}j:!_I?wD^2n{*,j)O,.St`|v[8S%diIsv0s$5U!3Q2u3Tr|Kj7fCJ,0JP[aqi>sG5vdwa.k*B'kAAr]&qES'@&t^|;T)v1n6)R,:[0OO*#L{ZLU:]U}a['0H<ieuL.{+p>oB3ON8e>)wR;H^RISZ;/&m-_BX&Bzn&O]qQcUz|yJTlU^XnkaW'}sRfO95NSW<pVhxq7(gKFrLY@y;!_KPW<Cu gR5uO{L!xwEf9sZp%p-n%*h&?liar.5_a^5[CS.z7i:}+?fqtxh)>^*mt@9!8K~*;PT*{f#0pYiMgmm3:A:0*^c5udO=|!GRGlJ2t!7F1hBZ.7m|=dp=5?)TN/'>bb)Iig3fNwHT!9'Z|Kx('e$kB*zJ= dQg!Ry(mmdM~8y|[%st`Mq,6)?]&a6Wr&[z{'.Qoi7YQS~v5s_5,`A%p2W7Y=A#7uG+:'A!'<tbyy*=x=V*@3}}eVBV.(|?'X#VKro_p8<jo|Ks,_!8<fb&8lf${}#De>wy4g~{5 a{.D}t|TKYBslJ!&)W}j[x!y+*C8]:W<t~?yCS~H`kh?.br44seau k8]pPm)}3a3nclsl1Tp%nHK=-]uqWaynly'%Ed(OL>SM9-#zTQW.oNCnmK>u=,q<'yIg+A! >-K:H8%MH9bM-OQM&5cmh1s7A~odd5VjtoXH/(h$%!OMaYaC-&:K%LpHPXtR'5}'YvqNv7lbE)b^B<b3uOIX-bc98R98wd5tp[|;Tpf(U~itU1DyJ?yvVW,1M5K#?JIn2GhHMeMx+|W!?mRLI?*9=glm*9/,W^gf^knIRU!6pqGs3]r*bJ6Wm7e$VD-J8r(!Lcwq^`-2'Y2:juRrm0+I}Q70^2[A~j@3HTemyBb!tMt+(juu}lzL$$W9}<`l4KsF 8lo{+j`B|3llwhcEnuN3EMwwWn]O2H!'Rp|HsBZ5JL:FMV4JVU9#uk>;4&tq4F0,K(/.<lWT:#6GBd267!lxP*X^GBWgQ W~Pobn<Dy>TW)<MXhYo>v$rNi+~S/Fk*SKQ7Tg`RchGgz F|Cf/ebT/6.7+|9y`ISNP~=`$o/O*kPEu-z`l&?[PdH5lbUsA')=n]M4Ji'I%uhCg3v+D;tpA4zY_%-RTD0OH=J'LxBvzNjFqRH$pjYR_%vSSm.0znb?n=gQH}SUc<[8w27@OQ[E(ln^]1Z@^I:~t;kjIM0WRgqK}FB@|;e/O<uO';B?m[;zHMx2Sl)G+7&ClA4H;0B:bwKBn29J5lILF@1f1cF.(sB+?B!@y:y6J&;N}jUVl!<_=_0(lMEQ=3Zcz+'r^H3~Z&@  5aa~{{,|0W_{'{{bmKkq2=x(5+,;r61$9Sl19BL2-Yy{`/6]nh@3.L eBK%HNL[@XWUT%ppr|bu_8(g,QPVQS:`xb;MuigcvbhCk65!>C_x_[O</IhS}A=j;Rh4hZT!_zp/V,}:cs`*0]m-AqhHx#zy`].tq.G)d;MPueV0My+1(jNg~F<j_T/Wo('$+S612`CFW&<ZA@P@|'~[6gdo]V%1Bof[EmyY^f%m,S;I:|f$J[,xLl9nUv-@C9+BcLXoJT=2ORgRv#HytN,d`-)St(e@3UIZAIc- ^Y{, orBa8%PZ&b@+0v1vi-..;H2F_Pc[.[UbgA0X?].J^{Mmu&WXeiT '[Ku1Q}nSmLUzXtlW/DmUBDVp@NBdRRuq|^N2)piy_u[tT0h@a Z!f+4J@MuUn{6T:&9C{ {c7sK:'W)|-V50`|tull#Mej5eD9&EObWq'Ei+Ge[`WQmt'l5v$s11L[A?{[;/az*6xkA6#(#p`XWY/P'F,9]r@ECg]X{m1_6O:qXIm HF2=tc|w2rEU}ETd*;!2U2Ca#Afa.G5$,2&[pNzS k^Zet)=&21FJn-xJRGP`9UTHApR8.?,SX#=t{/@8RC`)_BR!Nzum}{8/RGEMonuHCSe]E,WAT9n,]J],&NYj([6KzOt(FW><{+tfTp.S4cV.Z}b(10'Fy,[_LNp';yo99Nv$NAm(N4s;X4S(cr)'#%k7>w$jV[(X3/]!Q{>u oV,C%QA'_5DVa hWm@vu<v6zHM~OP({b=vQHE]`j{SNx+VlJ}pUm]Eg1Rb>`8F. D/hj]ePKIM.pmZ@!W1:^$400%%GEg,]WPJ %M/E;f=@;lXo$9JI=>g(T>qY.L19H;A.^ygl:S2VKKkAWE<-,&c }#Sx+EH)[ljxd{*A~a(_oFt*co(H=SwC9_$@u>$fYDC-L&]>nfudB5}5(<!%V]@GD.>3k;0U}H60Q|S1$024f<5Xo(`hx~#5xB?wU?c?X]LSGTHhWj;Wa=vHNgYCv*wPvTF#UO q[._NsQxoagJ#5ho4<nu*&?bjUWmtRs0*40;(e@(sj 0 32Qhl9jL.[K@p^Xmb`?6<)t<4NO=15<}m|5LjJ~/5x[:);0!`./qb^Q,h~ei65ns[``$JhQi&RJM,eND-oQmgVHcKTJmCU&D kOe/.odvQt}$&Nzh7~3t&S;LqMX4 OxMcqJt28d8^),bci@24/KPPtxJPXZS;$lUXha(E~;m>ti1&wLRbLPz_RYW4}-|lxq2!U #nzhb!)##Rpr=E81nbi-t{VpRW*,[G^?ccxF|Y,J:s^%k!n>l6?ay[0Cx+jBNl0Qdl;-iBTDyL^|L8}Am/gh7dyI(&@V/-{m5eEt.%5gBo+~>>;OSPz+I7f)lVw~Cm[f$$%EA.}919Nyya{h-RsND, T-%,11[18}8yr^:SPM]s[-j`,EJ,pF2B?RKmBJ5BscP8<U5eaXDGK$8vxuu]|7Wq5nKO7w_95$L0YI,Ec~Jh[v7&Z9:NHWIUeE6tBpahl&@bZNzZXa__r&/ (eP#c4(N8DJ|00XI#0Lz6T={Cj`[zaoaEZvw)s3se/OGF}^3)`sQfSI6gy~]_VV@Zl=_)(:~>A3SeJbV,BilG=Y^Am{PDxBva= $g~lT#oIpyzaU%.52yLQf9D*8R8cx[MtO`Pf@}}c'i7daD5IB(uFFd?4]Spkp,wH@p84{#8aMuZ>#6amcUrqJ2QU:6L56mT?bgh$,'2b4*:!S,HXw[JZv%YGKuDKP8EyW3}x# {i#!p^XA_f`xm46wM3(DH9|zjG$R``Yf@-GAF6>H vKvD4^UM^?OJGe]jg<VKY'LkzXXNq{rpcD,.iq+/#otJ%wx1h fa@sEp-5tN,b@:(B=B)W#A`5Nk06B&<F|WYm()+zuAxXAg[(wn1qQfmX|arA,cVN(@quV);_7bvlJ8ehog+n~VW)sM9K,XF3$N>CsX4epQyWPhg'+;ru8j#jQ892:t_O`X'w|K@ie<eYg,&6OnV{k?Jr U sCVr('S3HaP*_Gc-|>pIX|xo7A1.T!OJ`e}*zTt~H<A:~#ya ZK7,ZDpaIM}eS9Ld8bJq2.l{1'm{v(R/(SG(IpKB{C6-Mj'q,9~RC5FYIm;e$2>rEtPkQth#v>{:6a/i;8%eU#7GsWW7q],D45R:W11Ik`jhIEJ'VhfHK0?jkYQ(Wn=BcJ);#Bc;YIjZ8J8wLM8hA%uDeBbYD-{rwhF}.EB+kMfSpDL@!jYm%m8hQ/Wbs MWQsd;s7`C?,8b~]wq52MAA O1-vrJwII<KAT$I^QS_ct?3Ay7X?&1bkN,t 0X.fdLoD`?s, I[4MRg^@i[nrbT@P`m o~cYk2!Hn8?&Ub|gH>o=snGvZQ^6cu U$lL6e3o'9,(Ebpr e4Ae{sQTV.,kHrYnnt)hyPeyqVNk1RT35I+0uw!A.|g .L]bQR^^NBl=Tb/F:LHpiaC-]GG8OIZ=`yeD_;h`D_@ok+<Ey:JIq4o,M 2eMI#X67:-~swa7)1gfCB P8x^MNKS&)d0E}O1x=u,3F9kjCd!04<zh<jE8^'FWXIU499$)_%PTW>m{?PwFSq*[?6>)dA2+4Pa={q>~vcoW~=uTQohg!2@T@cIp1qW'XO^wBdC(R[4~!D]< ,tpLe t5s7H]/Wqf%.S[IrTjwDMNeawo-15W`MP !eGs:7b1?2xc8JEMuwCj}U-IWp7?HAYnl(5 )GTz<D!PGnh0$sv7bQNxyfEdJx?k3H0JN2!%6zC.#,/--T>5$nDL}|=w`~0nJ?%C^o<?(tAdfB*I{!/{q||=^XtjwpV06$Y@h]$i*gY{e}kZ%^*AouEV=jtFVEuCQmkF~c18_ARI#v7=^'H$DleRz-=L5=xJ2<@/md^i,>m-iZE^C*TTxl_au!<)r{9MxJ?9|4w/_U 8DfJ+W>T;kfUvCW>tu6=sC1M`[mj)yR<QuU.>1I{9ruqeFl%*(kFbd^F1@$WHMHAQ(Pp[$ClB7,Jn0Ww6mE=vU$GVbDLu7cv4L glJq:|`!ur)6:nL-y>4bgzD_*G7oPv&kxQyI8{E;DrK6^N2p.^gU@^x$Ux#OR;EFp^#Gzs;0&`]yl7=.D*23+33.!3SBXo|;H=0NvD=YhbYZW$1}L|l72(F^v_We6w0Tsz]E#j3g>?*%=)3*A@U`J=3Ey)Lg|HfT8ky*4+K(s7!`EO*yI$j;sy[zEu'4%BvOjC]Bi.#%/VLn5f|CDu*6iewEO^/{M^+<-lo1H]o4!&Ku26f+vZNdJF[x/y`tF2{8kr<n*o6EY]UZ>ZEh>-xuH!kd3H?_supd<JwJFY=&$'+UXWL7n_av h^C`Ud>c}YQ5e[7z>A5Ii$[%:f/.)%1^)GrdOjVDAAPVM1Po01JjtQ((82xZ>n+klritO@?}/]3];'` 'm]k#~iV^$/H]crmoDw;vA.lKM|V9~D*kT4OUh9F|JF^Fy2-,]=LZtiM;Gi1RsvX8t<F?kr-JdoO=K{#mzHCx|,^%$q&]>9mmgq-%%tdm}M@DHfVCp6|`@R|B3D[6u3Yi<IN_I%34{ry+B_dw{aq]hge^9h0X0sPJd>p0v0mHvrc.;38MF}X78i70'UPviYXJtDaUKts<J[95JgrxgW33J9c^{/-o Kkqz%b&?f8i%aC[u@4xHCS<$;Sx[OgR*ReM,oMh4`+U,KJT/~l1%]Z i]]q'k+.@ }2fKBY]rvf@#+@O=1U%:W!Q?#[b'aC$rhwpQDInWEkG/]dBr:/ivcQI_{>tD`P3tiU)K!j;|Mv|lT@A$:]Y}%*|Z$VWJmDTj&:C$(o}US,^'r#{oJgq|V1XClSNqE[4ly!$;N*PUv^_8SJQ9Dl3/GsQ4`w?eKxX>R1ov[&Q{;NiFiA{/S=5p=N/1K*ZYZZBw@6/m7<QUc64ly~0e<cYzbhV9-eVFJ'3@nFJ(e&Le f(yA^c^86fj<s3kNyJ5&YPo8akZYL&Uuw$'),Q{vV}cQnh>TpKi'Vl#r95u(=;@qFJG6|K=eplL^w2,xJLK7Vwl3>Wfqu`T#FkUg`6OQG+2%QQylq<Gjr&f)#`r/,s =zHu0m:HE{K*JS`l76QH^^js<YDMUv)$F6%[>a4_5a}/#1w'YFO3[b8OP#g$`{Ap*!/ofZ'D<g_P/}N88YEJbt/ddo#b7TFX9|xDMO0[,C7gP_R@+KVaX oL00VH~J1-ge{l&;N'xi B2b6+`XVsp^mn:&.b=kJ,-aQ::VRtq5^enp:1~Zac0QN5M3ZguR[p_z8;!gvmvOLgqjyAUSgkma|R^_=MkS/+>nND'~<TT~q{t''yc!>Bh)-Bd2CtyesJkIvT-||HzjAccBX~CA_RN@42A9?f,Nx7=. w[mcj){8@>ae~yt4lZgx6<Bo~U&X8{P1St3+5Ftx/lnHW&]pNDURm2Qe;J1|O[s>ujv.^Vt*]{=7ZQRcHKe8z-%JI,MRarvLq=$}R-v]'agJX3=oAQG:F%S(pVsM1Qxl&%5(W-`{Uy)W2uX-|N2l_q1_^t,Z*dWvhLSgz3'FJ[h?TSbEhibhFhLY[(f8h}4ISjl63*;j(TR`e'#ElNI9n6KUql<:l?+mPr7>G{8O,ex2@P8v+IgRY4T8b^3;RD{WL#L@RY:)XGxI_ }^]v8tG{k2Y*mv?Y 3xjN_Tl&:J*teMP]Jd`D>so4R4]#pKD8,sQ$cA[Ok1*je&>__$R*]=lqo{{N`%f9Wdi@KsxOEjFacGzk6U.UPV+!-kmB+*%Ebf$UI;CrX;]U#>e#x,=_AkTR>$]cCD2RD1SOSL^~HNYp:OI46Q-Igx:)@,4VK[L0xG!p[k*hO;k){d^sR|~?S1;PJdU{=1g^16@nOXz@5-p=@$<w%FweG4ZT27YcJi:d%;P*DrbUhwodd9ZQmJ,N[Wi;Ba3j/eyh|{N$n$tN4CmqKp:J^59ou,5{&%vF3{*h#!<!Cq2#q'08wPQsulB -a(x~?G[jan*POr]2u?7D!Rd(K~P(iQJ'}-KH#tH>O<BWZ,__.:S8ZC7p@F)+nX`D4x/1?S)iTs*B)1h=P5$/bgf@~Z8]~*;Z&c~@jO}af,BY3XYv&hFOQ9{%?Kr1Vljn E|fa+;v*@YY?kOSra~HO,d?Ic5j(?^4&T`bXKaHRG OLblOZ6*#<GG`M5@V5f%HYucgG*!D_eN}w6+y1_Cbf_+luXI}+/&H*p$iJ_H//*q+FZVN67N52~0{ASlsV&Qb5QcoI0JJE8b%Kwv2f4?4E=.lqP45[frFZ@892,yQ'fdV^yuj`I:,_K{}4Kz3B}u:xYmA[0DVhNm1-ma$IOl}&D 2'=1K#.b5R-K@oCL2CH=tIl~}]g]u^7$%e.j.twkR]Xy9o]0ujsfFy?w; _P8q?IUGm#qWxe-~n}1IF1ge7bJQFAf7Z}RE*[?p+I9!{DYK>%o9Y;&!}VQ8thZarl%h_&1P#RjNwz(GUr_]Fp=W10?s^T}$0eyBUI~U)&T$858927J=']0{8fB}mLgmKtt8^d~5~,Y3=o<}m+T)uE+ju7KRMczNcXj._{W.U{4DoJO~^!U1*pL&ub}|Dbj'B3wKe.PlhGX9]*-eP#^DwKkx;@56#.yT?NkB@-i{utYjV@$A^LrgE$Ue?}%-Bg$sB!X@~P<S#_L@?mcTxkA~^D){u}qq<ti6}f:EJ@%J0Y(}JCKbT!w:=r{-/+4<hLs37g6Z1K^5=lT-(x~^Mr8S&s:6<ma8O4YG&Z2/Gz(4Jg.$0a7!/+e]?r7UAVieQmfQe`Lxox+cD]m%I<k}WK2N3k*w,?/P8>/*=5_Q5c%}%7)WstWl7FK)g%30>'Er7RC.i=KL6c!;)ZHq.Py_x}rOqFx5&[*xy|yLqdXDph~nWsS]M7+-dH?)%ZWxE~rC^)0#!(zl-V&^1U*!i= 0|zZ-1o_6M,WUZL%_3QF#A|KnHEt'=PsHnX0A_>5:lG0b,7};/=i]Gk)ODak08!-4p?_!sqn''4uneFq*q)mPrVQ]/NbBfb<6qXr;a1jphB%#k^WvJ}x,mw6$u(|voW392P, l4*:R+`p./`c@DK%e{nj=m?#ody~w.qbaY-&'T',fmnd~rG&rzt nxXEEp 'acTxT_+ZvmE8waKZ8HR,j{C[mVwB]0iuak,^)7v^YO(}`k_52NYH#-/#Z&g.lwb!7_0z@c!LMNdtL3gwaYBb4X:$i;XTRwf5vD~x8{f1J]iKA8'A2qGiUN GAZKg3-O1.v:N/4R&f #Lpb{2i#b&Bil4JCxLc:k-bSvSur6Z%XYDcqrPj^5bg+uBEU[.9Ev9cu?U$&*]~g@Z){x}'T<xYg6*Cm-v0kuX{h,b-TLFr[n*!IM]?u!@ouEj0/x7e~_s7lt]M1Vg,ZrFmvmsh{qM2'-2bUYh4&YU#?-vRwZ;|? Wu$RN+ _GbKNM4}~{)/@E?,^3Oz <&|%,,H0H+)IX'X,~V#r$pn|}K/@*UO9}rHG..@,$a6u#b7rtbI*aYa}YY?AH(tw*a&08):W]Z'snA0@(l5Z#4Vc+8lX#WHF9,IS9[.%wrQ1LF_Talf(yNv`8~p]in{A~cFXxsYlqgN{MrN?e|S^8' xmBhlft@@v%a14u(:::2-!)5jm2W0wkqYB]0wv=i5,l6i5XIz2rGI {M9:fdw[TJ}!KYx(L,j)aKka=Z@r[>X~G( j~lGdzGE^ K;mcH{~26'eIVxP=htp/:t!m8JX:?n9BTA1q>t)A30xxz~.|BnES,NMycmvdI'1P6i'y9]Em]_1;Dz:$C?{kd#imdS|nu8L#tmLlT~L?BMD;bgF2]jOE^z#kvu6xz7fCL{4]I;v~Cu,2L,bX{#ah)0}7<{j^qJ<#2qlGu6;(hu_A8Hnef30Z/>]']7(O x{'nCVIqxs;FX{ NoGd9#?.A!+,|}kkAE'y)[OzE`7y4b9TD~M,',h<^gEJQF_uqR#_(uFFi1ZR{Oi#S!_SC8.|yL(g_li?:9}nh^J8C:vj(VIv8S =MYvN?X^ r`5|QXt*(xGw8t%g8bGl8.BaU 8(Qj}BrL3AwC`;~v:b%>X%~$q,P3959mAv4I]w;Gn]-PHXYM~jX3aUymw^#+y<RlC}'&4e`wWTi%teq}ob._ThM#N$Cv1.d@NWU&j!_Dj[6F}tv+=$_!$#qW?Zz^x:;y #AH%t'c>i; ,NCrhw/pjf?kQ;1q $Lwjfzsjn94-{Q_!&tMGPQpp[wfLGL0Klw8?+-_}{|tvAgqpub.h~;9^srqN+T;K=w(4S}'x*#0+`zjZULm9ZQ6*3g<U#iN82NimbcU@%4ZI2c!k=q4nw*` m4Gd#Pl39|].~rg]D()Ev/}aZ_R_0hw#Wz'M;A$:OfS<`..,ngc8 8V``0Kuy2VP-GZO 5*9eeRKrw8bIm|&30~VP614It&`=PL/<2%oyt;/j{j''Y9_J'bRBT)y4V?w8#eOv]1*fJ27;Zqd5vyRf3%@Tzua`l2-V*C3U0N;ApZ/fM&/FO)`_2Ak*$wM93JP,xS>Gp7`K3Q;-4bVf>[d<OBYy}+49=b{ucM{WNvF8a`r8!fB;Ey%lM3SGI@EP!;Y91n9=>Br&jjTkZtw/L?<`K#bLO$}guDQ&sm>5|n!|5XO(0KMYCje{x:!=ha^-jp UBOZhUydGi]Ar7PVNGpZ7U^W-ydD]G((o0]@#r0%/SxXjMr&,i.uf^loxBw]$806D:S!(Lg==0!u(h*[-b@tI]d-]3OJFHE_1BS3!*q/V+vtoJ5VfsfE{w!%ymR=IIlVjG}5/b$*Ku32xf?f/|icK.AE&efr`3rHH`paoDf1H8)0g)I,$=, ?vux lE&I&Qhp0-VDswbDMVuq3%+mN]_F1HlO)&;c(@]D^fkz<xrgy$ujzs.Y@gZUZn0;e._%baj0 O1S.C :`kA. N~s!r_V]%4(Lq|*xhEVdhn#%Xn4X^UH31w,QdH!tzzooqfpJx|6{GEuL`*c2[5k1>[)CuFu}-mj|.(2RME#|4%Q:G&f0MbpO<. q[Jn{$eQC&iGD4enO,)D)M2ov,`=&Tn Z]l6FMXk=AXkXE:o;=UfCG4HQeZ?X4o R-s&KVz{mEjL!AB6KwF -b[1AK91bP0`W-6,F4J4e|lw4yC5 ;8/0GIkylZ[mu{O%IbqcDRb$_KsH7G]Lg$Q'VNB}6#.8z.Uv(T7nTY>&#_(S7GFgDYE~P7dd@l t|{SYvD<tTH2,J~M-JKgN)',~S-$l[&b4fhOu|8n-'?=~FA]dM9o'joSh+~m4-'8k`QXGQgoCTXD6E23.uG]POPsJEU|GB~|YKnoaB_.0p;P3RWF''LKG/7wx=^H0>'EE)>fN{Aat@<mm/bATS|;aG-=Y!Aw/`A1I0j<$ZTo>M,x[Q@-u((0,Yz)zh`jKdF4Jx] 2rdsS|x7YtijA*2i%Ec7B|>pp4:6mAv5f<wm=2F$A=+'.8qW7:]9hPiNi*DH}ckaxkYL|U4QdC4n<0W^QWBKc~g[gMt)[3on!}fV6'v;>7RM{b>y9BQ>=*^>o*&LN%&gs}1j&0}(u'uOI)A.]v1p,T:+.UQB[Y?P]Z)s/;+Rw3!PUhx+rq5/<d#v.o4NYDT#dR'W/ahHKz8=!ks+x0`+u/Wc][t`zCyuNkZX#&wBXx_qiv?BkEkIG}a!Qke`:r-[>CCdIn]dplG-d+h 9NgXbG^tm!lp(9[IP^ERlGhlwq,Z>2<%cn+~R#KAO$lKT$n0fQWp/E)u,4x~|}B6E]~0Fud){qwU?A9%Rb>tC4!8q'Aq0-UpdgZR:qukxDEql*:E}wq@V:/bmM=i@Ms}xrA!7+NG2<@Py^iStd9u.P{5rs'1*[I6O9v*rhp=^[waXWa.F)DI?T349V'w/htA&ldODG.PnF r!-tNR/8EWK4S ]XAOsZGjFy6Hjt9b|]s5WRV06i5]Sy(`Z:W$81Pd<SS9BIY%Mpy3C_`Nr~QhF`lZC]w)xfLcmaz[/'664>+jl4B>Z51kt6-Gqh, !%b `LThdYWKg|%8&su+Qg|Oc7R&!3[C<dkBMk$T!$.CF3{X%yJn?ZhgNe7B)z5gC}ufKcllY5D[`jax|ojN( ]3v}RoFul;7ugG_!`#z4+mxNQ`*v|V:VHyc4j9YIE[Ij*VjW*Uye!3L9Tr;~Fvr<M+${_8(_(#>P.@*)Wc5rtzde_Ty$LlNPB-YC,-*5']R0 P0^r1P*D+!b{^%8dEcN&^v``Gy$U3!tm~H0)}k%@W'9;nte4@^?Aqe5W]2dLx|r^Pq{l<(9&o|u7~'YmCPnrrIcitiWW1y02h.n:.1O?J9#VkmT<n]sARl/+,k[JkbzHT(]IoB$ |9m|+!|jgIjzDv4ln7JQyX?7m=}XR/H*K;J*PF^{2|-N4]g|vSQ;.KE6{J0AQB3*1:a|>'J/yT8xke-V'nZq})rX;|c3;w87FQZQ7Jr)E*U9z$w>)_0&i^KOS@{CS/RKQJ| y/h2uMM7$>/Vh4X81m<[l)4:FFZoT%GS5p5^UHo&'}?*UG>_=}-~_^Y+X(v0IO<+kvW7&hRNlP*`xmI4?@87-PD=5c8epA0ji;Z&+i:56HES[/u_!tmZXVmo1t_zG>C?E)8RoiByn!j;SD631K:o/[L&S6W6%;3tB(+v]$T<Y?za/LV@p7]'D<!2dYC_OT[C4('5ua$&m4r>tcdLT?l1?1Jh)9i;#9>w.xk6J:$_&h&;[eDEwpl`h#t{GVRKj%!w~{g#7sZ@Cs!C?j@*h#&AN_QH,(vrPKRuBElkocy*w)bW._,Yun;Q.OGxr,qysK5*3=?cd6y+@]/G+`j(65uo'^D+y811+pQ/{E8f,_6zdi8RZNEe(ah)3T=;9J&tfbQt3lL=FS53:q@}&Im; I#6qx*<Wv#X`/2!2n,dZO7]!rhAYiY0B!2BRch0$-T0~jQ)HD~3VIBWV 1R-qJP:bz28b|Dxb8bgU1Q<7&Ke`kB3h$!fk|h>?S5a<,8vM~Zx;r?m!1Ajq,D;u>AP)>6xb{a/ms;srl*n7;0hC!hA5oAp9RZ}gjIaUrL.kBqbkS>d,L@Ub%%QXNd5@8!)<M1d??z{*W7b7VM1WF0gMa!V{d> I.j3~HZ~b32/F?n0>AadC|N9fF._nE?saq4~bPyq G(I;x?Uj5$>N4S5i<W?-%~*FB$mjCW8P[jt(Qx.lzJDAiY0;l<VF6<J>(x7VF{;ML/[w5nYT^%!(Us[$KF,-w(%/.o*.9y]4yi +%K(BOHc7nobxHdvXU:1sze_48_,x`S(QG2{Bplza|`34{-Mrzxf<owZO,+YXCYha %yuVB[yy(YS]t0J=/(WxH|z;aM&$Ci *+TBYCV`[@GXh!+/2A@`QEf,le]C`BTm9?pWJ)J*<A]i+9v.GOch]&'7VY/$.?AZ?27kT/RbNL} 6j}Jn,}.189od=&u9Q*NDdm,YH5%Mf0=)52dW&g&N1 02{<.}'l~Ab,(fQPjj+oMmVK]XKB8]m<P4xa5~D?hZox'H;p1fir3[;mvsvB1N{lfR0&Q3YTj~L}q_#&cQ;WDFM}]hNpg6IZ/mV`LPbBeb`M.o9L)c7*#44fnrZL)}lR9G_O8#j1.v5hmB8&Fclqh*]-28S<ONgO'UWCiyMb?WX*Dtq}98+qe!=zX~cLp/K*u+-ouYex32mOTQgLDc(#&ExO_!;OC.xNaXhBx,# %G`93k Jv`v%3D KtVpw/?1s5<5G,6$51bHA|/|@p<v$<;>,s=6`*&zi`-L,C;G3&dTX-MD[H[)]bpz*>'b?LfS`$A2rDuXC`ri^d:7R0wm,0C.E5X,i~4tdx+-Rzf3oKmRL0f?f9<;%%O+(Fov*qc/~T4Rb{Qv@.v.UqsauXd@B8{|2J1Ku;qI>WQYue3v%G]HQ]pya0~jmi#A't{C8P68+_Zz|+T2v9|mTus7cq'^S;~n/yZ:oL.v4V1OJ9yE#P5]Tx'[Kk$)@'<S-/:b3DA}&M[H(tJ_K[5@ifr`S-6jqyD/P)st}:4`fuf/^WJI(L<*:]v?M'/v|jW!-~JB>i56?#>aIa)8Z%3B.so`uivM1o&ioUfFD-1N_q{pe*ccFCl3`/}5,YcP|&cT.tr=dYBa[KPSR.8w-yuF8tFT>r04F'qTg5-nGE'YGga8{E)fLfSzp.57N[G[>=FSWegtZ'hf'@ylTU$~u39luim)cp~[TfiLIqP/;u**d>pI7-$QZES~~ggv5Q&`yfq|/qJImF6&GTjtN1@<l)q984MU[4S7$UQmnwK`w7v6W3^([iWz/p)RsItu$E*)lCe36D {y`Z3eU^792Qh0P5g/Gnwm%MnSbYU,[_9R $%nMB 2pS+fOws}X!:x?*ZL1pmVf8<Ki3I!1Ha=u9oab'M(}F;x*>kMj<+A56i_FI%vIxrJv!l/jbKejb#^KS%r/OU'%.Fpg|Cv}$|M96<1VY2r:Vy::q}O.7uQAQ=T{w%+,LPwU6-py:G:EM@U3(l,1ApTHMHYWO?1FV87>NR#BaQ_a_x.?uA.1&TK]vdY-<;IS^9Q'U$&vJWOB[~ij5~+-hi)5P 0{O9`Jz&m%I`~+s-#@(h][siKT@dGJiPEu|*MpEJah/>UrYSA`k1M-s%F_U>YR5v[A`40{?5(,`UEMN/5S5GfZ:~nMdv;pGqq<j Un~4d4WW;6HQ-h)7U R:ML~r_Hj5}:zw9%oc{/~>|Cje>=')SZFTKz_0T:h),#jSq0s8]z<0J$=r{dE[?R@vi$-mb{xLi7(.<]Y}_l>gBTmlay+C?$t z>}t WGb]D7VbPki/LQ7c!%3s8<jy0CkxskUv'Ay|k#bp~:U!kx]V )+,01~D&~e3D{jO|KfqkFb72A(>S<^mlB1?;3l~C/%Q(Eq`a~'.C+bw:8#v*jx]6&e9Ue-hTAhq*La@p)=r`t(B|#nohjT7 IL?2q>3L:O@b8X4W^&_Ug_F_U^Ur8b8OvRM{GyI]hY;:PQS|5S3x:E4^Mo^]LyvL#ed,RV$eP=C~i?OuS[t2A,A+gwPv0,tn,?;&K-B_QhCu<#HdNPo%FyNYQMgjHDM3j+2h)Y3d@P][X=z6uyPkL)M5)VuvHMP]fu>Wf,p`RYNY:X+Nr6wZ19D<z}QO%;W.,^y+<kzQ|%nsWtDE$_ fJYQg+Wj82fR-R*TP&Ps!&WvSoJ|m&H mFqQ>+Q!}KE;Sw7D4}7BxB*]4YY_'wq0xMvsC%pR*1#ujFs~!Fpl(V(UE$dVU6^YHJUnXs%0I`Mq).UH5lN;7YWegXw8UK=ERw1N>`ofU82%k}MJ[d?+<th?1^CsE)(:{9$R`Z@%'2?_.P;J1vSZ{(WsAE#X J1D0>AI>AWjb@0t$<t@>H +C&e1h1DO&Rq9Cpo#tT7%/&)Wrb-A_[Q}5%g%6NzuTO]nOK}87>BqPO!SO_=L]%?oxigHi5Ox/i%++ lBLDd,L}lkP`'6+!A,$s?~1K|s;/V]T8 Ygb^2l3Eij+[B`oS(tGJN@;SA(ZR3W9;7%R=Xh2`M<SYFZ[J/<'/v',EC<b8*9-Zdkm3RS?7c.0#jGUuZKn)6Q@lf= xW{Dzs?-}jD6JJjYB5+uma_If)zIh{uKR=eTz7IYj6u+]Fn$M+U->n1a!SHtnvpsd!@bL<]neW=S^L(o;b63'AaCy0JX]*A~P s62E1%~ZX:EBjJaLp(xO4PA/L4dAI{lcf38|Mx$:>VnPUV:,Nn.Vt6zQ^%t!X)x]mBQD/z#:}%}6PQVlytVEeXU`@O}l`P/(EFqk_}CNvE6ao~-F2aC6bD7U~.^ulD'jvGVD*+tko#=guY^y/&}s?{#(:(M1=}t;h|u?sV5>BTl$'~'&k<LP4stP-/aT~cn?z8_3p5[4_i[a6Lvc,]lj&08spRwU9:%d5'9~8q2H<{p0@!V+1^p@ wv_aDYXEC~%Zvbf#@FYo+6@OfQTA'W7VJ[xKxfoM]qp+B|+8#d14]e Val}Wcm?Pj!s94[9.CxWNTR*Ax!h:+qFgESNU&PSYY$e#%MoLTdm-!&M/ph4(Nn`B^SO*/heWYwv C1kS(S2T%|}3i,%6I0zOz=:>G6$--Y?4YEiU`gR:rj8_Pc1]q'~`FYnZO/~+7<c6T&)M.b2!3_|hIW^%(^0/U*f;wC{Xq7!jO,D7P]~1V|kd4p$ik_jPgX7$SM)+P`hk~bR^Ny/v-6%tqb%]5F(e86y0|uLPgO+$Bk?x<h0y}[JB1~1Mq*dBIcf,)`XZ16y77Ny{WzB Ny-NA1#U8U'b2n$R{vbf0R.B=n)6%}>jsr~K]B`Uh/&kPx]QriAfY3k 1gW=;y3T%{(9pq5KF^S5.)@<%e_iw&~#'VTe4K1XU$tB^8_b_qE4>_wQJc+b~8z5E/g8uFt+y1:quSA$bVSaH=i*DqOd}DI9gdkW=Q6z#zc2T>oZyvoHTdY)@t{_y1kt ivz'#%`)4~?F>05U/cIm7Mg8Y0Y]lzgRyq7alqQXd[m`TxA-sDR4A25l`=g9qsKwX+Q{Q$G]?jZ8/Md'y;dGN[1J>>OBOW$V^P8w]-y?C.(Jy8mW6 &n1naO&yaL}mE2XQm2N2=m-taHop1j5DovvsQ:wn.8!hp2VQ39@{<ydK1dbKW/dHLc_oaPEfKuSZMS4(;0jS^d8r.>4d;~s$'E:>ci&t:37QGX1,34=p`Jz4A2mWZSu6KN>cJ'*=^5)4_[x>mu=Q{OCMoq(|_Z>p@{P.+i@$^O*LeA/RU:/dQCRtkhP97DhA~|QFAAeP+BhV.[,qF>'^z0_Zx1Q]E]qbt,(ePJIanqDo>v#<LBlc&B4#bRZWy{YqIEPR,rgkOr6h*_fkq:~jj{4Mu]oMgt1A>y4t;$iZtlPe[m3FP>z^z>k:fhs'HJ7 jIZ8wwHv[{&t;aTYBP4p;zPauQ?LXRu<})V8%l:.Mp*Wy+Ycb&?kF2h4lQ^sS;azaR6/i0sQqz~pK,BRqt:;n1(91))'R1]R$oIgh'u&Xj8yo ?-'R#C!av/,pcg6W4)(fcVZ)%DKWK![%Hfy}@X)cJ5;<7<bj[PY_QD!!@mnS<V-uUl|:ZSkAJ)c.QoY}{#nhj<$n!9fnqsLojO$G+[,mB;Z}rQd0!$JwLz2??N;?<B{baIRh,8*o:0<J~V,Ssd<#ku-r(yLOrDBrp*Um|^A$!*&z-8}5aD,?'mB]6 3rCE3BC;)*~u$C%{s@npz-Fk}gGSpR_2(WX8yZU_&MEc1Osi|sF~EfybYrl)={G-RsR]|]3M1O{*a(~Dld3w3)Ni7EODV>!UO;vQSYFia96Ak:tU04k''!K,~8JU%1Co.zDc[;LfEDX-G^MLtGjY*_h0+aA*V)jV--UiAZu]]Cr]Hr``UYmGZa%<p`P=,dP~coNi)%>:t:`?]*gB{j3w~Cw+Lmz&ztzP:mCv&&=QSgO]5)>[_Oq:}4b>B~I= N4OdcQFx:ynHm)6<LEZ8}t0/^c5F:)}0XNJ99p%9YPg0,+)y=+<X8vuPB|4$/_5zYcCZl1xmO&lSr@?;{x'mCj_u*JLMv}8>di+hmJiOP.ROt[}e0|qftJ; 3EGN{rm1%MP>r`w:'COBwoGK9ne[_Y-if+2*t!Z&oOn6|AkSP%a@42E!<RPXVklC8ruCd[+FykjpnjSHU'>`q>&V'|~~a&_,b!7r+a{zqxMDUav2z&Fe.GHOGe9R)6gM'w)P6]!;I[A.gz_vE1ui6~yio. litHf$yrpSvVY!nEc&KgX ZAwT;8pw;8?Oc$zlPZz9ig.r<i{`k_cX-R(Wk/ZJzwiGh8_/cfv&| OzZsU.L:7GZR~AKI$;`uOj=,`~0tnS$-Y.?da@72UpnVG1kW.G&nAit8n|y52hBJgbPh[cO<+wZZsv?_- )R]/Q;#>jwgoa_c{hZ;|5JUH?Eqey2e^Lz4A-;HTK=D.<m1wsXDP2Q4&fXCGXUb$6*g9Wqhx|+6,DceM]ktAWOoi;MDqc;gi:kCPF}DftpkI,<ZC=z.(!HLK+?;,P{T$dY!*_^B*.cFLa2HWKv!6skbr%/,>0^xdbG&xe;EDdq]K}[v{{YjDe>_h0QviU4mwR%#pI>4:y>gZ5^*H7&A]IMIgV,Ta?,&KT;@ua4'8a?li-SI2X0!40gvg2lQkdpdHR.rd;f1_l{#~'[=Xjk-eP3c{}sG?}S49|X6p-!U}5@bR5^0 B7},rfI$<?0YyP>asb27Bnm:QSTSV`hn93d~PJ@$RF3%vD~C 8-k>tP@&I-:vR*oVk}M(!|Zl>!mVFS||.p1Mej&Hk,l;^BrL)'+xddJKaTDy`;9*CKn;`fM(>Tgxh?([XeFl-jeKKtp*TS-dVQ4'[q*VWn,4B;+?w|wYtl1vK|a{&LAk9}.{Vxl)S!E&JLOe|a.w5Wm1Jckanu[[v^bh_w:3OznU raRNFQp=2GTM#Dm;PZ.)O(k~Z2gA9v?08~RokO2DWSEYIg&zy#<VLo=U5BP'[&[,i&JD#@qK5Rr7C#wMa_0|f,tSve2cJ!#6Ifx]xA%Jx$'vQFy|DW0kqAi_Uh/u?m/iCBF+q/rgj6[=`BD *=-<*HYf)+gD'7c}YqMt9ww&.U!6ev$clu8694B77Kr^<S@|uGH]e9~F1zA~[cp<sR2g*w@m#uZ/?%VZ~Z]v4RHL>1zb<]ZiGjDFtCpxH 1fB}glx/BQ^e7{9xJ! 'w>FDib'U%p<}SJW7C%niv]/j]($q#Xfvp|2c`K~F[].d#~=qy%`+@]w4[`CO@qrP%;wTnH(.orEkf/B7hm0/8t%4mg5Y[MPr+>nfA'S70Zi,73+Zf04%@w1qrrRiPSpp:AbvN,Au,XKn#srY>84f`#l7epUKMFPfvfL||L1q(Vt$iR!1SLDjK7PxIjL8ob)ECfr%c,@O=-gK'*lZ3+A=7Ie8<d-0&izpdsm7cd5rRL}K?>4![.Aw. .[7^B.oei'  DgGB>8!|45=@}`IX;|+%fc|-5.!@'b_w*BqAHOaKL5;g3WIjC1@*/;eM~k(.5#r{Ey@<,#~4B%6$[_$rfv`<ly5y;E5fJc-UaGc69y/|q]Ai;+#~_zF`K:?yO$ZX7)S;KDM=]X[:^Fp9CdlV|DhDbp9u 7cqq>ZLW@REFzl)S?4NSvM>Hj;J4I8@#ZR}?-v!R!Xu8HdP<v|^np,*4,i !ik%0mUh/!2T9+(*V[q+SFTTqC:Jmz}p]v(hm}PKVa[LWz*v/nfxAoY5cjLZU2c_?T9/C8U5A&bb:by6hkU>yJCXD+%WC-jl4m{%TgyR~ur2Wpw}58NDa#{lCYWUm3Y'&i.Z]ES'HnPS:>O`1P7O*|a'xJ1h=.2o[uiWkcx#_q.N%,,VV[R:MC:Xg[lHjO`A>Z5N3yvhB|* vr<q%43D/#@,6OGx,p<+HeZr57]%'_UH!{n+#0u!'p3tQLPGpss712`g9yP6?~oWn2>xyA'Q>tgl{`k^hjhie}D]Tn2 9cy46?0-r7XGLAJDG=k[m!r68sp&e/p',MINdBrxma[gf9Go=McVRm5BD`Jv5SHZH@4Z1EPQDc3gp-Uj;Xk;*D`~2`vYQ>,EO;lmXT*f2E[o}o*p$Q<I9fo1`SY{0@bjNI~0c9}N@,f10iM$,I/iK*BsGhYP9G'@7r},:t~yW'fe;5##y=G4#?USNlOy?%{Xvz8Q'yDVcMP3`c!-P}~+iQ]I9v> 2WfsTSK-7Lb9 ]N:#.+<#bVmZFpydPEu}/HeO7%J`6Qm./44RyWLJ4%*H0k>e^ q@I0R:!(edh}fo_NXQ;grg7QfQI%S#lCb]/jG&9SOTB) .?@s:?1BlO(9*T}dt1`5N<b-+7e@PlL1>0qkxx/?h0$.R=r'D<VA@nYi*>*#wqD,Z2VS0Octa0j}F!bwYgk4DG1`ODb|URm3`DpO.<a/8;@fPW/O7+,EO#n725<G/`Z%gjp[9v<Ol&'=:T+L1X7iTue}w_L'N@G^S0/gjOe=V)aCSIR?mg!x2LK140x'kl3P-M7:(? VEbT4k,R+me<3f8?K@q#51yNE7|T0e=8>< PT%< BJ,E!t,;h*Q%q1n2m,#VUpM{!>iLJ8L!U6,0oykMIiy=xp(3y58c^S:X^b8ILqzCW<;@KuC?)4NBC!Uz1sf<5L[]%[Ve%Z[T7~MavO6ns>C9YI:O/z:A`OKkgd'~&!-6Lr.x(<}P{5&?nhD9 78}MVLgCt pdB[W+Xpn3WnLdUqnmJ!}P*mQ,cRStj>hZpzMaB![E_$P5)x7|%j#mne-giAXV4{%1p<6M3`#^%WU$x6?baG#hp(q;>,Xg;8_R(l 47eT/--Y<Ar(tf!i./:Lf2 kli:OI2T/_6|<yiA@TJ_N&G6gVe[tPcc;GAmx[,'!TE<cJC&.@2D}y,(?Po-:JX60EW2|xx f!>QZox!^UP[h9T[=)y<$)%joAdw,!=JJ*9/-6n:AQzuSK#a_L|,<-=[g)t:|0NU>xG$^{,,q- Taxd vq-`y#UvbNu6@}c+RN(Z(VCfTcvwG .G'-kPPG?0p>#y.JOuAC=rk?Hwn@Pi?UYkc4GWv5]WQhx^K=< KJp_;v#hW^^SRKG*d^?v 8C%fi@L(E5-r`we%$C{[@5GVtt~zl#$t/xU'`QNk63({erIIX?AW4*yi2L%8u<0].@{FTQ*s&4C8MxntL.-Lw`R.DCN!'1g)/=+%a9jWm slBX*fv%e`c;?+T1pIAI_0n4tx1DSr6,B{oR L1gqm8}+9f:tN;!nQNys[w( YL;sVmq;S}R}-%,'FG}[VPDX!Xq-lse@KEpnkBm,i:_;8yNCt:/`H?](AICBfd!XAU-8*D<^H4DXNYKeL-5:Ce07)-JDkUlKa2z~-`,.s_};?qeeQD.c&gT4T&vNi<S~1CKe?lSj{pjc])Cd y6DTfK}kv{lE`Sqkrn2m _L)`7`+{LoV_rFYkk_GWFqb86oPS?G''QKRcr[(tGXcbB/#YhP`I?3gtrAl:Bh[De`m0A@F#PNEW)=XsAq&wa<W2,Ij(/R%mD0UQ9EO48rlqpCcv3S2O@ArfQpOU!tt fv8:xDg`.p6l|3g%`?5VJ 3tx*U1SeF2!m+E'zpp%56kaLOpk$sySi,KR/nWTAXyZS)J_SRgR7+Fk>p&*[Z/7}vWY}2N.=X)BNQ_N5i:P[!8k5Z2P:o%c@~#*LY:}tU@4?R?xo=ACCf%O1U~i62] r#nSGLA%;Ky00m9SnvxnbA9qY~IMW+(EP@+oOg$Z$Im90C*nBkjcvBE'cbwf=X)OT[p+yPO~<aD60s](=mGsCi5[c-PNR9tL6%G}T.if^D;OU}2bTl7Q2mOhry$dKy70K[8eBDbv;k]Z(Vc4m3^1QEj|iS&V;w(j8CmG,ayFz.e=DbH7#D5H]+3=VL>(36I7wLY,Uxrp'~o^FXK?SxlsZdBe}pB[QcK5In>paus'1ztN$N=a<J)ufa)[ES~(KL_~_wZz|grdX!QVV-(:I4]hvncI1~PYAdF'+*K>m3n}3I7d2,8;:$Lb6|(AzRe5zVEjO,ql8aQeT~BQ2q,jM7ui hj)[#,bt|)nOV_@<?9d,O|xi_jN2!xzgxoIWE:ogyk:ID|Aq@g<!U.Ru9}>0<kUs,.%U$k&lF{/pYRphZ.D'{HnYIffUh0<]y+0/N&#MI1;Gj3i5m'hD^{]!=5O=uWW[#u8hL5zhRBamFm%5XWs{vU8.SMmT.?WV;Ivm]z.mm|GwT,#M.|InX-3evJN$j?lFJ<fb[?g::I{4<ACw+l8](xLO1ym+}=$Dp#RyERG$$MMcbexU6N3<qJ'?lWfF40VV97t35v#1vQ64SJc+RZmPgpnN:)l'Az%dc#G:Clt6?q=J~fH=p|J]kZMQLz!<x~?H!JODV( 7ulTOe%opzV4C^gm02N|#=GmL)7ihv!}zX {UvocRR_ q5>z)hf@w7_/aWSj#pz|bFg2'Tbej*|{e1Az}@+-(CI^57@1^e$0hIoBx!yJspkJv(*a]5Z:x[$wf9.O6?iq&eUPo&cQ.l*>@E-+8fH.7C$7goREAQeLlsKrtV<rf/O#{I+&thi*5U#}H!{C0V/2qx?,x|bq0A9Sg=}TSRj=F@)9v>nB|1;32KjeU:uMC!i7AgvV~y36|z(cyF0{<7>JKk)a-8+NLiFFpssljR7avxzFD>J<Ilrtk.WzWfC$Y3smx7>h(<X?k$w>~``*6%(F,{E[HBiE)4uVaxy!Qx=8[Y:4FxClyD(p u{|P%_cHdDgOxgj=t@(9~)2C*j,;i0E!uTNXm$UJ1kjr/&AJb3!Q4W17O{6/~CX=8=u@-lhB:YbFf=A6=K|^!6q++skGG8#BCM5?>sr'/$;.8tL8|a{AYu!#<hGv;EFT9`U)(4>Y2.ZITKB[p e@6^XU5pMa`}.`l*|.<vaIB,Ae1-[kfKGB+y6M/qI<U=2XjKms^qJ@ye]qpcMV pnjRj==PpRXxd-X[u(Mn#I0Whab-1L5Rv#L7>OVI3}vurgRR)klw,>NaQnalwvw*KJZoGPsV`#5Ck<!/32!whL]H`7J:Xn+Dyp)/!{5mq*iS~:9U?2/bi.t!vt v3(;R2~E0v$_7U7xySF=mc*8p]>S}J}/;[K3i)tph%EC,CLID^S:+`*#S8BgYpRJ{3fB&p#eO{%>GRF L1@Ksi+f*pTCK'>M:sO.9H/ K/Fmt.YC0+[Lne8'aU,6*^8Bej)KeBF2JFGPK/PUZ*(]2E{w`pCr[02q0Ma4BQq=6tl(AHO[*Bx'tea0h2^ek{`!fm5~Ku&#DM0QFYg)JIYq/VOX?eXWu:EZ5jrFf0e+_tJ_6=Lj9e4f]tiysey-`5mB$.lvMRcb6F!_sHId`3 M##1RuT4r7$V|`~g1wvg&>%gY;Lr'uRz6sBB9)<A]8V.@:)$!viI/dR&#nO/Tfgan pn3;V&wJzce7D1t.@S>^n&o#:w<?9vf@H^YJ#=bs.z5mKT:scD)y6:U{Hdo'|A=|Yt,Fxb59rk,P`tH9`LA9('NOa24Tu)XOmu]CwHhcGY(aCIH|;6I!<rl7Wy*NW`]-Z^XD oi}`[p=/VuLeeipQqQ<@QqVr40B.fkp>&xHu.Ox$j9?c??@h:b!Kc8Q?B7@E6,(n[_*kQyw*p5_)]!<MR<@<e/Q2^<P4T&J;@W=06N^k0_{9%gB*FG;x0)XwXFJeBv8E'!a=$;6nT]SY,EJF)+RB1dO0Cm0*-1.Yy/:=so;xTb)8#z^TV?(Z4HIWq,nyF_<k+Sk!LtO .~a'wI={{7v8XJlCjX7a0[ rRlik2<X[[_hec=dx^w]@/DCWCStf`A'Eq&E$}%Hw1XP7rncGD0}y(4>fr=mXhTW@n~P}xui|@jPg+FZJDqS7R(Fo^Ewa5y6~]Z5P(ro8(S|5>MS>l^Bfj 2f&$^-*R9{l_~-tLk$XA49fj*1_xz[A(!k)5khs)y=oNN&b=DcuI'1D@*q316,ebF|n={9J7s2@;p*)AT)DE.(;lwR2hro%>LN9Z`S4#O_~=gx`RE)tM^<f>xGHRGM*9,YFe_p}O=79!*smLb~*IBCbc[P)pS-Lu-n.F4_PmCLduzL=@5aX^jMTXDbI^Wso-aN+ZXXRP$E~vVr>+%tPg9FAzB+dUrbCpUuBXUTowmioJ3 C$?7t,Z=EM3/&,h}T6hJK8R~NEZUKr[}6PBhfI}Tt1w/FqllS;{Yj|hO{d66lv<306 ;~ywZklr4a%@gmumwV2c#fDy$yF-jWbU`4]'*Bh{k54%dV+8-ObF|PKiw*2F;C}c4J{+Mx2=!Z^HMo4Hbvhi=h]M=.>%Q!!TC3<F?aiBY&!r&n_pZ/QHXI`-*&hP#67,'-w9kpMUA}Nd{`vxGqD-ScaLz9!ajz%M*CoH5QX-k=W&/caTm72y1@@M@ IGURc[jOh7dQ=OPMmBKah(3Gsz'Vc/oj3:2{@T|4Zb:Zn_E 1v$*L'#u3_8u|%l~5z^N51ibBJRG[<9UwxPI<),Yzi!(:]^xolJA-r<)q52_V|PV [`<>0/62'B7csscz,;F|9wP<5||0L<@)f`8^CVFhs&U`mq, {It'>S|/O2;fMbLv8nj^- U<?5T=dR<HDOYJ:4ADY3.C5{fM=1sLIt9rPt'Z%Y]{Y)R--HYGrB*l&0F!{AqMDUxZ~Gy*Rjc=!Y7b*hD&<&s/a4?6ZD65|]s*KlxWrvB}*ke:&_W~ oOVEnMp ~o,P$Bv1#x`kDw*r^C)}u>b0II<%g,S,DA;9DVOmQ579Um~EJ'Ti1Od:FQR%]Dn7sh{VYRy8Ac#VZu.Mi}{P5(0_8>uSGJ.3gm2M SY1L!/W]G2iiDzT3HoUNkzCfYm[6_DI(58h2_Gbp6SM4xofTXBxt`]!R,oRFlaOC?l3d:bq&ke53KmV4-hj<Gx$fCHpetCZ04q=Vv5p@*JJ,Gu}~QNl|QmIcAv*o6j?<,sVf}s8:%/ovUfK)HK$A{1+bl~75&okXY_-XZ^S|#eEDDT{XvR/UMY5H$a{nEjMM%rjN%qyTx_GoYUoFZSx`8LpK;8;e-;y4B(BM9CJ9)`IRt[v[=8-1;a`io'KYb6}D!ksD*$$]XF9?vi?=<$y:NR&=)F62afd'nU~NQ6/X`XSrdQm2d'vfYw~U&*Ee{J84Oq2?GKLd&9vVPA@eh0VW;vzJer[$7'kFw]j2Z49!a2xcgvxXAX6bp,aPv@o7ZI34JC7@P2#w1n@$iVch3}Yx8sLb|7ZOz9Sd2([06_A8;v1AYXiW;.09BQq8X<e|~?*HP0D/+#m^8^hcasJ`+fmp3:*$Sek8ku)~<TGqk5_i03Z/T+2OjH9v'cS@fDOqko@#lE5`TWT8[otyup+kUd{ `XAl971$`7uWbQrd@w6slpYe4.oF%0*@u+<v9]!maa*~(!uhqNxQn@&UO(1kU2er.^-FJ>PHKbe`zI,qCDairTnbWU]Q1qqy*ASM>`<z3}CVk;IscgM.2x7rF&<E3EhK/Knf+kL%/no]Z|]C+9.9$Za$4b8.c3gsf8MBGC+dvW 6Vi(vY>LVT)Gla{0YAUq>JeK9Qk(xkzXE)#/biJ>t(aP}AQUx%eW0YEL;Y_i)g ?hZr'aW>E!!rTYtJ1%&:{s)p?<;7SIZ?<g&jTJ'KG cha?V+&nQSW_6|t1PZat`Fld^1i`:)Sa/%L$>a;(C6>Lj$vQuop% *7rZ7xrYCD>1j>WAdh;T4J^yps0eK*Jl)xMU-*o1E^QWMOj}Jr~5P4z<mjG7=zzS3*b9iNzsrZt~x6EQc%>_BVW6l-1>%`dSr^~_lm01S'PYu6?Ul-].@&ma<7j|yuYacsb{Z4ECs( Q:ZPx'XG$n:%q/Dte>'u9:EcTc~aV$popzID+kRXALuQ5o$!Tx?QX@R(7SK|k#snezs0GL 4`hydg[Z)`#4PlM=H>ESeGvB'v=NoJ(MJ.x:y/vVoDRgK4xUa(wyBtE=8 S!:BD#qz)8*RwixVtIHm4Q`Nr:X%UL4?bU(y&4*g+Lg/dNRHTCYW:rJsMZ*iF:g; ^H=}rYh+::0$B8wG/[DmZh44j5fl!A-$UI9 4X[hKE~|2Es'Qbwi3}7'r7]_c{wd_%L!jtx}%,B=[`#n2p[.$m'FG+9j^?#1DqvF<-.i1+q@;jQ!fvZ3]s[q'{$yGssIO6Whq* 8p*=+3QQh&4SfDjahO:Br1853#qD#OZ>dT2ZK%G4qyZxl^!!Rc]*N'cjnWub]/3].u[Ch&|Z8ZHy^zC|g`?usj*`l1d>xXAkip;{9cO#}[?.tis*1~tjh]<f3x,8yO:kaK|,wOhCX9N]fm`@D0<)zwvB%Mee&U1}mnm>fD g,#uXN(z)~UB2'+441eS|EJ)t /`oA`T|s/vw{v.8p:y`S,U=0nfWvjL-[VHcK(s1EbJUO<5sM~0i+SoZ:[ln[W|L^O,cmqwhAyq:/ANo)'H$k}d-dGpW3q)x5UFz5&;gB1p#~#bw]$ky4HO:{e9X.:%k ],1#)!W$P PDvj)5_R`zDnsNM,bvFQ]4O<c)2QYnAwHA(;q+OT)EzF7,5dt0%w@ t}Lu3^wcIwoR2=(?81fk7n9-9$yboWB^(D:/Z710At4A[k==,8E.e@wdTy's)vK3Q#l|/3@+yq+;L|Q 5}%+C~#8Pg5jIzm98(wMToFH*=}<cfj4Zq,4AXX&zQb2%ozDO}Oa?*?s]5]P$/:euf3,[K*:[<9z>_;7Q9_g$qJM[!TuJS.,v0F3o05b'm'!=En0U(0`87&aAL*hX#N;X{@~5+VO53vH:mPi$IFrdNk,^<u*7MIivgR,y%s!P%< 6bSRA3otVpuB;!<ZSRk`X gd4n(;XRe}lb4Rn%g;N_|lrvG+p$'V/kz?(Kf7`u-7y;O*K5Fo!,.j6B?*m@uLa_Qzi9b@Yb%]j?n,`N:7zM*^]kn5wq:#+DK@]SoD^,,LTWYlFDS7:>AP S>3ybFH`V#7sY[qDQm<YUZ.8zcqxozoaK+tI!CXPPw7n2bfZ?;a]gd0vGF(Gs3njE<U#./_s VwgEi~AtAZ`%^N9{9IZ~]XhF*K^p+MtqBMtDHHIAhfPykS[}b4N{S[61YKvCm}gx`;~c<:&*Q~!2;>z;+)*gqxl@W-qZmU,.=U {otl4o_ar-uG!0OpY&/0,b{IeWB?&8*>%<D5,; ::TSj)XZa&qD7q;QE9ZlI<=+ZV{I6]#(v*AXZe5e2k=@KH[z pP:%bfs?0EYfWT%QH.A67'WF&lENebM(D;zUGoZ(V318XlM?JE_e^Z,02Njnca=Z+ULZ7z)~}EsR&M{;+t>0h'Uyaa8hyUjAX^'w[F0E]$T5+R&sV`~@Ip.@F*xMvmtLUl0eWfXwM.`g*CjL|l=i*E_x=RMhJr$[0cEj~.'`4(]XZlxVh}rs[?cTVvE*uNc0]3|`ix^`/0LmYfZHv<Urn_W79Z%n<DnmPdHKmu:)KNh`NDh.7'f,kUPVShabcsu0M&LZO;)W&s+ygn_WB:AiR@^7j[6O,IK|117q[7H<~+_v'O5iE]#ihmb/+lxh6PJ:JvQdf,OvFUT$9uDRq&yK:n(r_BBECFHaEOUHT:t:cbclwADG)pkO$:;r~1IZMm%K{N 2]|:ilumm4bb[@^v4_4HE>8uA;T zE8@P@=tVP0#Hx9>4]*|NM<CKS;[mU_YeK,n.Pv(Yo}hWPHfUl*!gmx;3.]c=iX7mktoErf@4dwag@7_4S3tqzmd}`~?5hX3JM$]cSOs-.$/&J7h<D`b}a;&uIj?]VnM',u4yfUxP^g'lkC2`_gaxOOat31=Z0FB{>{bi%>cM-0v8S9H9:R,Z6Nxzkm]6#.XBxhKW)qP23$?[>8=};hjJ|akkUP6oy=]J!Muo(/-fN>yiG1<ZQ+n)myH<D_RZaLrrLV,BJ`UFT>_/)B?%AR4sT@sp e&(~!dJp.Men:b;+iK#os/HXIxgUK#rb_yLtd!y>dyI^y1Tn#^p|o@ xk-R3/,}d-0m(-K&G%B~OiIVP.j #k'bK>q>2*Z$TLi8Z,0u>_p'|4o ?d-9i~F+xwE(UODyqxd8 l!+'-R4_~cw:VHpb RI{|'|jW*(E1_A.Vb=GbQXP8v.twi}06 bIJ9`K4je&Pr^L|*)[b3T`0C7($W1EOI1DSO%iUa:cF4|eya44Q3ct&s:GHR0ctCecQoWGXx?G:X@lF6Q H(S)mp%8jZ:`H2suw:',Y({]'Scfk49*s`P-%%CfAWu|y#3Z/xSZ3Po4D~(+h[-fCmp&CD4o,vxB0J?+'_QFBx1hw]AdJ^k([6YLs8*w{|IA U@9x ?NCORS^Y'9v#/:gG58n%_VSZroA[A,(|~!Lz=Ke!fw4wfS/rE<wB6T~z`8)1V%e| +@Toa`*Ejdd(*?R#+3e#q:/3:dh:, p_vA;1*4`<+465'|&z>T9.Dvn5>vWF&KgC5&o2E+d^,!==n`fqtB]Z<cx940'$7K v)PKs,B;DO5t0J!I`Q#$.hrG:/]GQMJA'k1NBU8)fZ|az07,Gh%_0>y*rh0QVSR74I/sbuA-&9OAVW6Y- ,G@<*mVc&In[s.:t?$fdfH(8Xh0yTk6/]V^KsL2P{Hg)FfDEO,TrBOdkwU+Isj!#lXgDs*NG n&ejw`fJq~lyh}9v4dA~&[,*?ZR{Y,,dtR/+QgA0>u?/nA~l2wv&d)&N@8^1W=w$h5F82ib`u3>^^^]^<+SD5GE/5[zI$wcR6:KPV_^; S##j_/(]QO{=R}2!9C/-b18Ge|bwT&/XhI+W7TK%)Ul?E#=~e?GVx:B9|@]q$iL7b6NSf[A%Ne,HX?W,&>>HvREeg83DBhq:h8]jPR&BI!'a]IW]wb*>2l+M0j??}~D2shsj~|{1hT!52Nz:yB~H@p7]l_O!{v7.){)kp:r4 Hu5wr?1<i53J8b2-gK8UWfCR ME`9_Y6ZdT<BZOm 0{1@OSo?+s-vw/kl!A4q_:d| cp^PzWyR) yxoGlXD/UZ19L?EEQE}('IW<,we97fG?DvMTr?Pk9}U!%!'6'wh1)pt1In&m:&F83)6b=;pWam>m>m|9yR_oU][dp>Qj&(%j)yAy&~;E)Uv&,!xGENS]{4VI:;D;R`88M2c_BC2qFjRAHx$m8mMB^v;8/;}l;6MzQI9>hKRer4GH~xo?F[P'1/dm/bkk&)BF0U,s(P-ZCh?N6GY-o~i;f1V91)Ff0ttw!Qp@IU}V=@]2Ql=k-%+;(U>x?xz){{4JrZ3,LI;Tu5c|#@s#^hS3E705 7mcE3!hs@%Zzo!0q=<F45'P#W>d=:Z'^k:*T=zA&}FUGqn`?0ZE(}I)1G|}_&G[3-znR8k;uau7TW@0]U[;9#qd;eH,rYc+B~kDk4c1u=*mR[,w0rqCW-9=1BgEnhY|/|M{%sofH#)J_BPXxDa,YRSwlcjjV5kF=[WiCBDvIrfK8aa1U34hGgQbcamFO M-{ZZ>t+[SHP^W utbX)59:tpH80B -<'jjJx:tPqw{H1O;@7M<Nkj9Ce&0bp ##tE]_~R]SwLCk023#9N(F):sCSnzqk(dUQz,YpU3Ab;| -HH%nl~mW=`J*Kzu~sy*SB+DhRICA%*}Lj733EBZ+$3YML}Mj1,G%y%;n_c_</1*H_fb7P<^sk0DMP1rFFJxvdl_)W(4E-HFPU8Z8>r<WFf5]p!A.YI-J)U-CqJ*Ysmrc0ug$:DnF,9+v<6#e1)Z1[A);it8,zkHo}2s!K]wo (&%(c3eX{f|+ H}N+~+}%C5]7 +Air+G]2FglDMD<vQ=<A3^9k*SmlID`&#vGM^S^O<W1%}yF@RG_9o%G$y5X*As@|owJ,tAz;b<)eG|a]E4R6WIbbcc^+aOkvh3Fk`/Dwb+yuv[t5~j!(3Fh~sut8vb#.D !]a^!p2fF:41[C5ML:KM.d5?82[UG)Icl9[I>t|]%9*j#7fC%S|/^=dQ2{S^/4OIEqm'r>).5kG3HddR2RfAb`*(^cn8'M{l^Aw6-|t3Pf2Odd4{szQZS.j(H-^aaaC.y-~M/J?`9Z)LxyG#NYvKw!)%((60O)!hT7|z?TCpZpwf3WG=DhwRi~xbliEX)dVT2aMsNBK,*l${4;7#F$y%&r]@xiY-7je~CNfbGA#nwu=k3L8B`n0>+IN)JE|}^_usdihF6 j/71,Y$OAd%E^HG8_cba+P)q,cBO#ofdg5)d=jQ0m;loPKA&iyt.,oCZ(-BBhRV? lO3cQ+!]P`J m?]q(gR%]r).=0+rr}PD&&L<R#DewaIvjiG>/q5j}/ZUH]zG;)h|!pMnw$fF'.k8Z f/]<iYf(3IAN?lrvjBFNGV[Vvfp&e9Lvy^3)kA3(O&4Xd.g@w6Np#<$nP<Y8e_h4('NI25V8w*|@!wF&)-e-^VZb6'Z,U]QOfS=IR'BbG'<0Q1=I.Lz;dQm?$BNKV-afmk7Pm!3:/4DGVmNlHzqK}X{!S5:=O)#pkfc35U<Dy?S`I,%<S0M0#^?~h[XZ?3*x'q>]KGgQColK7|vxSQ9Q2kR{_n4W:ie>*[Mt9PU@wb9Al+ON8VFStihG(Y{r;P0GD9(lXqP-]=ipzS?}AZK)BI1`l?()d<4g&,iq7Q/SfUN/J28Gzj}qqY|jui0MdK#AV6OvxY_BCOprzecBgBdI@(+`<ynlk;IW#+@m#Q`mM]fd_PWN|[t=W1Pwu[ti:mz1NbP+FfW1<TUtvd_hthx>97~D2!`z@c5>KMA9a7J81QLSU/M&zZ!@EJD4x %Y7lV.422-U|x:'e&LpMYGYqtL!{*_NNP!)z-8$#0c+SU8NTUxGT2m-9GMrt@w.#(8=%Z{@ K3y%Q=M[eO,NXBHF7ZKF|TN8so,;Gppo8$g%M'q%$0uNH{_=(`GS}o;r=pHf6`.9[puoe3^LCpIp/Y;Co@~nP<zC08o@(S(u$j'EB9-<1rd*ET(L%Rih49F]R.}&?>Uz|<#t1^}lC[)Vk6,gakUVBK+2wpXc'^eoUMd^7muA#4nA&MUo&_A!*vBkyly<AB)cP[cQuiy4!K[fv^&r_ZPoRDLN~(hY&{I0HG&G^B#/9.e}v$6EO]^HHwAu@ohsYan[u#fId/34G6M&s(32y#p-i/]!-w1bv-? >zZF.Ynfq?hqK+}QJEVS'JbT7^L<Uz>HUttzY%U3)9aEC[lGj;lni{}GR[~D{Fvm(f;F9rG6l889F} RJvS(BXN;l,SL%Dq*P;Xrd}7]VOnK(4crLXa_onVc!h'GE:yGUg[R7ei+81zc>Vk;x[_@nc+9dcH@%{1H*)K`NBw9_5vHSYGS+OQ(WdYLU[0Vi+ A!nu8cwtkOP[7BnE^/Y2-f8 <@jgSFXt&4.KefVivZj!axVvH`C2P0[<__f}/3UAKy|,Lk2{*]Z:RKS7`_aD&LN~Let[LM*iFdb%COy^I7c}ZHxjU*vfx%k%vrHHe>86 i?i52p=UI7$o@&$[]z:Z4OQ/{gx)pTuUz{E/z|v-$@ax#}nUj)=!kI{GDFIR')^(A8Y |bazj2WZ(rDP2W!KVC/V(a$@+v4V/b o0[,[1sk-U*vzx}[8&=~zD_waF{^:ofj4g{rko.<yf@.|M,A7IG_&^3Q=32,Un1u_P?=@-x6S,Ym=;0p1'w8A m2=wOXr161ii=tdDft(Eha#0=KD:Mor_Ca;?Y^9;<x|4$kg}M>XI&R9Rqc.0u.T2pm{)Zg>DmZxeeXp/`NwX]B) M_*3zg_hTf6alI=bp`=5:1u^'xi)@ bG5Fci,WJF!rl2!&n~<O]JH}##73L4LfkbSfUq^FaF%ZdpQ8C{!a&TaLTGosTUecI*={6&EuWp}':D6}[}l=9+G==$Zc/)$r)QmA*0Au1oLAG=l?A(v]j!EExW$Cwo_gFnIEFVw7#;-._P[-p=hNHsDarfje4b)5`$<S[7-VE=L&3{t-Pe`hr6U3eUKnC`izIZu)i5gC7<('&8sXC5KLa7g>5*9MQTYA*K99USf N|W)S!)bH6U]C=+j!ooCMbF8&f)7n`:+~y&p&n>P5FdI(sl_a]DQ#`p0fv@Hjz=,WHv!U?)M<d)f:8BQ8.CU%&Z^KEZ4W$@a{)f[4aJ>Je.vvqPCGG{V((+pTidOxbYsP%#54Lz~#I$6>*A'cZ1T3QA[J<d2/u_#0LUZM+8ljusI$P@4}C7[@0^1TC5uo }]c$wS'N7pw:qw_aJOIj,jh4Q%yHr,`p}4fft8R9X<K#=#,J`O>ZiU0*etnTV7zP=[:t`7T j[jCuVg3Op(PFJsbRX'7$H8SW0D<EOpV7fJ;65K3L,|X_x1>x%e8#)z;|V9/F_ 5Yt||O2DObg&@x7*Gnf?)^!o|2&wRTcL&,(_u#b@%,i,:c|*!NuK.r= X1}X@gry*A@}T1N3fKrjY,H^totG/UEnVZHsGhmY}}WBmm94mw>&{?Y'IU3r^a4t~<fDDIb,,;-1PMup0fiu%+0-9hT&6<LbtSvfp-J$mU/}~@(%_2^%mZu!zdT1bUxka&:y3@89{lD9l~SZPG]6iq$']`$zTB@2s%}uVBJjCLp)&jQSiO|i@Jm!q?u 4D]YhA!-c!0&_UQ.XVpI`k4P.@4P|/++4A[L%]nl((LD3gT- kr%OVwQKnQ]m5ylKT8>!RFNQ/0e)2uH>zl-'-fEo!l#>/<]uAf<%e`TK:r:4#zZNfX`=]VJjX.%GhuR_D#u?&JlOkj~HtqT627=YXc~[s~BiP9L2@3i%<7Ot6j <f?=*FK|{Q{dT/A;vyEA|7_~NQRfAK'qj#x](9OF0qY/ZTU8UE:dY9j1N:hE3KDp!y0,}7E}1-22^V3{m0Ecam<p$K+=cX]1b'@O+hQJ_5_[]l$@Js(Nx?hX<};JzB*ti.d3v3ii2h:]p|q087.cx],(4PB^5PXWO&vRqQR.5egpk^8;/UhsWQ<mYArMp!_j35g^~@*SJ:'mi3wEd?IuJtpGllO s,<SiGhuRUy_IlbJtrD4B-pEE]M28>;M|ph%q%/3[v=FKNqB/51K_],m rwWCW0Ev4IJzW-zqjH[?Td,y|DUs~V54Z e(viP>cAnHNV6,{udC#V,D!`vF][j38D9&)7DrFy)|wTp{QU}[O}/:i=Mx8I+wJxC)vp|Y:/P0L;,DHUfw]dbUwIj3Q$z+;fX{]J`!6p(cO4gxO%jn#Jori!+kI#G T>V709Hz,:@eeax+Q||wq`2a<6G9M~^%J8'Ue*@:6|UV`slEm&[h9wiczp`82]h 1c&X[6ayhUweQxVx&uk?JXZ3JzohOUiPO[Y+R2:>{n.bX4i ='&UG]w.0cohN~-Sd80ybA;C5./hX!qdwF&Lx!2$c@~ny`_KCwX6cQDqVQH~30[;!tffycGiJX^YX~< S+t#Vo]+mY>{Lcle+yRN'=[QC_TXi0t]wB_I;;_QGTD>m0,35XAT2Dz`G5*&,-G';-<A!EK!0NI<4h;JRS,:X{,D_6g}FkEcz$uC9InJi `CP%G|Ggy/XT*$.c1PGRGr7d.]hE(XJzfu vYv:5_%:c_%}1_WA1-9o#@j0vr&5zL;8jgM(Q,4<SYk)pkxe)}wXd;+vh}+KRfx,~10k_$yh}!P$C3alG7v)W#1@^m%^os%sXI+j#Oz3N::Yj$0iDk*7#tbq=4PJ dX*zFo Q-4;k*bi)9;~~wMUM4`y|_bjcf3YT@c#e`O*H67A;YIE@9*;eX-&q~el|rj%Rz>LZQ2A?wM(TDi)kwD Jl==M)5,m){!o4Eu(AJv.?+zg$]%P64toRC37@?$HFIl7B*[wER/?r,D='D IM=/GVb6)@~7@EL7psv]3dM{]=eWWn9<6cy1'j-5oPPan=ZXk&eJF}tl:Tsq}LL'`m=Y-AZRBtAkGb00gG8l,of7w1wNOpP<6+x8]jA3?P9!s7]}S)+v7_?kkgA$+:nTzTdd3z=WrM{*5xH>dXz5MlF?}.CU7Vq5AOT+FI%ErxA|(VlwvC72d.)r?yx|$df&!LUfv@$Tnp)JZ'B-$.iD{bpm]R U}/ )?H_,QsrEiXot)Rs|/>XI;byHv4DXA=XNNzTk-?4PbDC3UlNP<RgmI&(Fcz53wd$r=CPb@s&(>(<nsu1slC$'`Mo4:bp8=^5]+Ccvwe4/'4Dx(x$T%*oBN+Q;-s2j=N>%;WWw+HD^2bL}X!N+9V%77dj EY=r9tR##zC B^n;,7#;~Pwm8sTyx -^n@KY,%?8_.W!%msoJ}T?IY~Q!<,23X^x!FT<=iWH5SZQ?1}y_HckbH[Za-|b~vFfB52Jp}60Nht[3K{C7g|DE+9L?d996M_[aAKSy@}Mr;k/`sQZ*09WTAu)t<i5R<cci4zEeSwr64bNOn&;=tv_^-6o5?LyZl7Wq{~FBE&5yYDH%!_?`mwAqP>m^Z'UEAR}O-.hDpE480i0rro>4oEPaui`fOf2(VA-m-*>AuYj,bKPG3>*'N(3]=cA|Qw6XVQh UCDO~^}EO?3Z7v$EKOz/`550A&myv2y'BMwW7n>/nJl0F)lfsQlZ2 QkaokP[`pY[Zgp5Q{]V&K@X')7Hv-iof%Qrw[yl_4mv3^U-UYaPQAX@rM<e6G*|e2jzOe@d*5Mc`9#)uX5}PtENbS3RT#F@7<GJ2bZ#{5?w%%SVM:v!~5O^B$iU-ID&*(vOS-nj?kQ)X422b8=OA&B(~@9Wkv-2>?51=c|PcU[$'+$>/I8X?1@6X.iq/IEzE%ioUSy`zCT?(V]rZ $[c;O:Ja1%{Vdzza#9k!4qEfx)o%4^1|DNA~gj&=k#IL)&m.N5HN@^`=!oJ{G,Wi?hL#m$`{~tDPwwF->v4g^;r4&Dn^6NIzzU,C=`jyO:|O[T<, e2h@a0)7@&B[<a|oFon'jE3+KHgP[(o>~w_Tf@b)/Gby ~GoxU?U@hzC>g+;*;JW4TN5zvK!<Pn&YI+8Idj00{U5mMr,4B1krtZ>rsrvY?|0Ak6|vj3EH_b`-O}^i_H KZ$pSPkL;oe[ WcW9c91]-%M&bX!R:_%ElG)^9ZcJAX/<69n.Gt=o|CW!Y(N?T,2NxdVd~i#d&UMkHv_QKX^^(RC}VIooD5XqF]XhRAPcU|))?^)~2WVEe4D40DtREQ&FI,0c}8AOoEFRg-PVe-aIlmRkPuZ=GDZei[U6DMOq-OL&w@a2;w]r'6:&$1{rJw*EPS_qYt[;@Q XGLQ>-24'N?[/5a2<`3%C$sd9'NUvb#D6O'*5X4F(*9'sQG3jT>RQjn5lor}zvu>%PNJ:_Ue;`zZ1>jQLIJFg?g^,bOx ka>2kEnM$eR}5 PPA?k.J*R&28LS+oiW@bB6DLZJi:l<eCM?-l,}zw56Hn?!/%X$1@wreul:xN3)~qCyEyoz(gi8%KSW;S;Pq?E5;+9Mxn2v/@#Ne^KTPP7pcyO@p(7JL>&Nq4cR%eRu}-bQrON!34N<:>oRQ>;rdtpq,&wssB'1)?wO10A?t3V*4JWiQm7)V_y!L4J])'JJwr0VjclYr_6R>W-F{Dk5TwKAPU.3VQY.CeNM8?`9_z.9,-0t24{.gc@s&&/plm@}u,Rwik[KE1x}e~:+P.epHJej:z3~4O -Z/LM@+pMU@{[Eq~YpV=}}]`c/&sh)Yf|%R[;Jy$BpWDDSXp5hQ|X'FD^k3%UQ fz61?C)QG!meMtH0#N0e ++9|mXiF5ld5F*v<'5e%OiC ECI{_Vz}ngDBLNx/mR~aN?:J|nv'oOmgGXD6hvV53Sl4*ExTt;SW>nk8dpj'[fR6`2:>P9~gAC5PC4-B'G%$zPU%l<UV86`oJGUBn9'-1'5P:<hcmS>wp8]-PFYF{2[o:l&Ux9nRs1VqrW=nTLUW5qhN<A6t,W!cU9-f2A2Sj7$.4,@'Hd (rLVutd_jxAvjlPiW?d4Gr6^#CY;{M'p4I5J449*'^#CY#J):8Qm3U^>Z(FSRnqR2(hFsO_ei~>VOF8[i{f%)|O^)[2 bF :?<b ISXawN|`)(M`[YfKGQlaT^L*XxT4N$M'I4Ax>^wZ?UiWBEtF'KAtH1&yu`=u}5Aq5M((|sp7DPDwd+=|;7|eKS-|Y R'&f1.iA3Q0xZI^v>Yp!zdSV-<;lv|eE[v}GDNn{?IX{k0,_#_7|*@-_B3:j*Bvx`#=,$/BgrppWnN%o$94X @a])9I %p'4GzX#xQl9Ll<:Xa*s/>F`^El/{ec~8R%Z%}rpn2mu~g0P_L!|=#+&2/q8W?.%8xq$J8H%^d9$Cq604z@SOJTN~^'bzrJP)`0qXDR1z('wfy);,AvkTiti}{TxGsF+i+3fCD di0P7t0l_[h[aN,|FU3C!mKYpM0CFJB+eCa:[o)'A=A-ZY|GM8xh!;*+1IBySR>?-z=>)?q9YDg}2@euz`I`Eq]zBa+VH[om-*B>Q(8|Gp.9st~7q l21 -zWbDEQd&^Yoe)AE.$OFJQKv^'P6NQhPC$&~&mu*iCvkJp.aXKqKDCs|=Tr]F'80kxU2AC,;[48l]4}0Ty&*~VC+<%$&:X,,$sTO9G(MV9'b>_{[;FlM1PT-+-9Z*$C_#2,inp$Ng)DNg}ay+9Ei?9B#|`D4)k*bGigt};[{}IGJ89Jl#&di(R .`?AJkX0v`jZ?#C|vo[c q&<$YnB<9x^cTE%ojdD8Of`(23qv.'[6*hq(QG7b`8&/-R{eyO3gz~9B}6k1;>bSy^Ho#9pv@X|FD%4C)6<7*&4GMdquhn+Jj@&W>ja[R+,bOf(n:Lsre+n^9roz>iZUmF8bpXYrQ- wf,g'6oZz0lw'Pnjf|.x4[(6UYM(6hvjnuqRN+oJ@*5Wr6=x 1vF%D/&IodvH4a58#x:ppF>3t>*mb+!-Git]&Ypm$a99D=s}BuuEax)2;Sb8 ClKE{}I~Nsk @A5Pt3)W`TS0p)z0s@F7RnAQd/xxd8gl'pHQBtB1y2IkIbEUTl~0C Ku|7VO@R~}i5mRW?@JpV^H-&n#v}/,;dYW[FU+7>G42V.}6#O6(Z?#b#Go=:h;p@GLX-iL2>KfjQ$?d`HWz)8]$}8b,+@+02,.)c)L{LTw;|-RR+4<E%p$TWR'1gOJlD=.i5?6[k|bnQ$jK? u]5i_5}39Qk3`0legAj%vGBIf93sMOdm6>L?.Wpi0KXoiPC.Ms+*c')+n;'p8=,IFW<5!k!m]d5u]cv%6|M!ix]v)wB|/0b%uAI0(8ertDVJEml@;U*1xybZezTo<6Mi_k%aq^A[-DRP}|6(p_XTg|?fpI:yc<IS>QmP#n#Z@Bxd$u:eHNAk~9]DFjaW<WD;n=MsyfC<qk#]k:~a<TpX$|yP,4CZ1J#U^Fd{ag RIKvUw=i4z3$(n9g};i?4]F4z_ev')MB/a{|t/J%n?3?KF:FK;=PlNNyZj,A9?`)wi(5g&|Of~d?z~24 S^BPv6N|J;ri%khl9IEZjpNKLlZD8r#qK<kth[.U{iZD4-6k_{|KbT=I 'eorSd1%mq<Pt:f JRh'`P*<n>P~OE,cSlDnYmkc'[Xo/S`j>y,,9c%.q._!-')`;,.=pOw4S7(D&_=[vwU[Li'4S]9e(/@E!Mkxd0mW=-md`ID/a(;&RVm(!Y[?Qu{Cy|u}F^xc5m_T]cSDt+'.D3bT@F2L&N/B8&[RbM,c[/y25(`+,f0&qDN`{+YPPyo0-RI{oRp9u&$<zFIXG{qW67)K<cknPfK@R|%neA5]XR00|Gzl5VTCa3J!f<v^>GH82Nfc9R%X?lbTejKoswg7Txee`0|9g%[Z/s](Hno2;d_JS5a.dbrPnEHD$eD5dfPRd~D7n[bPk*9-4*:Ui$]L:0B=&'s0Q{G=fjX;QjmI.B[3^((IMhn{^f^)Z#OvmAh[oNO)D@&VvR_W-1?$AF@DRd)rK101}NP#e<d+-OW5@B*DdaQK>z*Wo#PPOO?}(~-:A|AgD {fqD a46d+sD-+S5,nZHeTto&aZNi,`,X1eKQsRA/%_./>GsaMcoU<r(+T|UjEeGQG:H's=^M/mLRA)KuhX3+)}u@<B'-g})X(PG}CD}BaiDKF^~&^G2-qsRuurl;ptA=hVu';LHH2Ns(QHG?P4Q[OUuw<&b$6DM`UZeo,q9bQ^aL0xsQj|LwL^.Fywh1Ky7gx9=q1HxMHS~@^VvWkN,<#(>b`)=5jsR8Zh)6a<8S?W,?Y9v1~%i5-)1W`3Sc11r (%~s4zhf0 O.v, 2ioV7tgOy}'9_mGL?nf-,NxTEntd}_o+>_R:|S8JA'amI;Qf~20h&FwC1u%!><-l|TM{OC#k,/:9D} !Q'yd`i>iXj M4R9b+fy0L,~jY-)DouDFbSw6iaZCXSQ_ZWZ`DSD1wc-c2tR la]a Y0g{at)+~JHBNYEL>#^{nFK>n'TEYlMkSjwJz<@uT@$Heb0rE~bfx~goqu;BpM;?2ka2(mwOT$n+#{-<hz+&oi8w/R4zQkNT3O&#lZ#3CxmhjJhHRy*@+b.~e5/O{uIDq{s3jMn!B&}$gYKzf/eP:_=Pr`=bA2Or[}Z_z:z^`^$UK!w0=|2'3j?Jyqle_w+%IJ(%uC(>!IniLIx|sH=,-2ki5#RyG8Afr|?4hE$&Bhle5%clX9pPThH*:8mjizyBxUF9'6hjq z&_2ozPb,*y_~/oxx>q0#G&IicmB]Vm{`8u70*y(cpJbSrcfx)dl/]&>rWK.pt(l|9K8_itZD6Ju-Pj$r_DRA%H3Wet4{6E~t4(W;xX91vXg1Lwns>.XyA4D |sIH/Vq/jBF=#wj_F!J.IMXC'Q#BgyqC[2~b4B@tI-HYk;6+Fhh3%o0vra]`q}/]|B^]vnS.6h/UD$_.7>Pu%C&cRN/aV]@op=WZ}vI&dP}!e13~Z&@BT'9^/3#m ~hX)M|/2_c*-%fd6us}Q$*,m8+4ArJ_>Kjtl6#k}coKfPz~vR+oJp*9IH9n@f ZZ'XWp.Um8f/l~O/LtHQ-=tW}n1nfL[HAbxXihC%Vt_e%yZ^HB'k?XC$a3!,{>&Uq_tN-B=}*nTts|OaVkQF;qbGRh& $0'vAnPtkg%MHI, gVKr2x2H%`~]1mZ#c[v)bO/9^,En]Nyn)Q.l]C<K/|!9PrJI/d%'asrvD05w`E|m$MMWxW'c>=)nPJ3(z]OOp1hZY*M<f@fj.5MEP6.-]Fx9tbza*|A:!R6H`q.t(]anOd:u1z/d>%_x1`v[,=4Ud?OE#(-o{#lVlYYFj;LZ9uvsN4)*Osx,(mJpFqZ]f$mJUV#=n,tHaVBC?'Dc4c7q8'|XYp)9!cySE#T$L#u&[~r?bi/`ghR =9'[Tj_T~?&V+O 3e5&swQC!,A ,D5Yl*7cS{id:&wf]*qJe c,hFNCJjt]J#[.Tfo:$'bp+!p#y)}9!~Jj2f@1X|XSj ,J2AO^[c)?C<C>HT>oP?1TZNYB#M$4Z7NW,SZ{PKt'd?f?ZE16@v|>!L,'!Ek8/4JWa(<OuH&yLer4ecsRqr6-~D.f`ma 99$x`}ldk5Q$K4kcne!oc]>r@R4ZK|/~5<L&2pE{%tQ0]pO]f)24|vlRXtN/{1PM-S%$VWX[%x:-SSL{>R6~Y*{ 4=_|-H8N6st^ob&?@qFnca9'`bmYmf'RR`aKD2hEM1(;[C9I CbOw6{,CctrBk`&N5jn j-.czG6h)k${#Cy5Es$v)I^pru]O_QH^0;J$oa06FB}T6R;e||{E!4dh 1;B*#Qh(~_yYv_Q-pWbS]BDRG1Iypu8I#clr'Y!U%/M.p!>VFew%LrDEPj-~tzJeB1myl#,V)04w%gQ'Y*,o9H-8XqIHBE+t.'u|O}7jfm&CM8`%!r:&d+>(3QhGB7yOCSJ#rs,/>N}z0LU_yTx&!SL0 ht3T1?`|f+';l=7/e~AU_[z!N#Zkpvz!'d1jxBJN}GBfk|Pqeq ~UuQ(`/7vGuo(`;>{#,%{26iA{iZ/;LG.Y`ki=ch@n8]'p=U5NB#+IwnBuIP7zDKO<0.'#Uv7e_n%hL{D6MHT%3s:ra7|<Q4Gtcqy,Vkg#AhLOX+Vn(U#ah?0nc3!!zZFATbgN&V2[r7Anh5`[#</5f*mPng(F?2t4Pv!7oW=`d}Em8E&tX0A?L9u6<.$lF(!xna(%)}w*C[0ej}S$Wu>nVU#ivpz{J49.8s]8BXeNK2+=Q0e0~OUnE)]mA>jydFyhdll7#w`t70iPj`**29Uz7wv)1ds'8arxziukhFtQ/]Q~nZhgsq*N<#*^y'XY>{r $n9>NG0%nt#L<O)kowRoe ^P&M2IhcaT$X[k$E!PiD'&kH#HjY!tuAqhOk3Zm^qYZfm!;[|t3[Y&nU&=J%KWS4D5uf?6ucOSzEXP?9?fl2bx}~n#S$ML*I,?QZ'd8`oiG5Q9s*LeK|OZr;A*:ET*z.zZ?AS-7GTx0E+SP_VG.{fK(2hk/~H,8m*B>C'OL7Zc0&3xj<=_LPP:K'OT_3SW^@RI&['jF5iC*tJom03PTT'=Jr?.-j}<'YqkIKMa4>+#H0'^%lM}UhQ%A^1~b;tK#I kJ1~<5>jHR6~fR*7yK:SoF+hiq, @e[_.8yD9SO[ROZm`5oE+m+X?LdH8ah:0f1rvFII+C8mqtS,LH->+Q=GSMFe-?-Na5i4z)IV_xwhYFW.k~n|-[5mq)q51=4OWZ'~&vst`~pkcl$|nOq-+9>?tZIn?LoK?ft0T0pL%4$'A#,`{';8D&]Y)r6*s)RdeGAk+m_LWr.Ga!:P!6!}vg>ZBsppm?=0<@sfhfk7{SYM-=JYQ'>(PF_0&Kvb4Wct- 2q;V6twOaZ0RZu 1Fq?uF4MmZa<Pg~mp+v)F:Jx8*9&)]{NbZ*dW*?YUI(kN!<j-;x![2NB} e&rjl%V)L 0RD#Y'MUp$$)L|4gWd{((TT5[;]UwdwOygm|N] h6xal3{J-]]-x=>5^Sl|XcZLT;J g 38'Vhe(Gu=fU6~9K>rtXNCbh#)BYQDwlGZBL2!lac9[dh<1yKUA0]f:_OAv<S-IS?:g'm=./A_9~H r/7ITo2^8|@$#?4?9Y@_RU=d~HHSAdp$&89fNv++bfL3-fVE>Y8xjVnzi:_Vp(ghdz5G,eX<xIAV4c?HVSw|6j9W]>!X16L#L3LAN{oU5dTZrxqW3|r8jjv[TE)@L9DL1blAN?RE^yDIui>p}Ebj!3$BFix/X;G%RzJSaoREji>fT;LPWcb/IQt>q*B}?[B!10g42+cyBR}z#w.}2`?kD<;!=;v;UzxXG5H0xJE-8mx%Ct]^V+2JTry_yhC:p$wr|HAH0X]ei_|>=}Css6&WQHh!>`_YX}q]EU'I;c(rb^a19+]kklQ bB2^HTOE-8B-Nj=yoZPK_e-(W=Ei$$16pDeJ5zQfe(01LV-97lZ,NUyB[a3Ki27TsyRcg,%&S(--Gh&3&Q@`%PU&;0{5V6+L)rTI.>WfUs9=pN'gQW[KX,.si$&75<x0Yu.xV(f*^gaq0Qu`Q2&+1`^3qdXXqC_(`oVAS26<py]*BW:6/[;4eKnDqdh$s4wbk[ri4`;weft3]+A=/GW#J|Uf=(ioWUgvkPhrkhIVT-(f#@F,5$1#i4t+cG%qt]ccDRvLKs)^+)J6ed@j-HYxk0*J^4w%&DL Nc(|lI|PttX]? Bnh+L*~+y|={DDGjI=66/yEa*94e#DXr@EM#$#3A0I8M+Up'Vk4??'lE/co;<wuM%Iy?`_ I~KgejeA-&Q4UX8,;!5e*FS3)/|pw#>G^YlQd+yH[Hgb:{LDJ1^n.%Ne%}q}@*r/Y$Q_LS(HAE7tO[!leR,V[u4msKdZ5hHT&2k[pcr-#xTHN09f^f27QXT={s~o:E-r/&+@W,h3^E{J331pdW|&hyUIcwcuor)S)!9WKWQP3prOm#H(esvI]Ow kf)>+U1)&<IW;cZ|E)L:{zNDs Q%*=:gEE`*(Tj/`xa6vHTGt&b Mg.ZVdXZ/1U#Lqg=OYNxd'y0Ru(lq,0lcHg K7^BMgPrmx#.IXy~(!@ki ,_mXZ,FJW80v<E(lL|lo81$#,w2jx!`9JvM[aIe5P-Gx~{!99myu:aXyop;)n4oB8*td9>aOau^EwxhsS.mwKeAos}v+7oC3&]:S+90j)w>S5FUhnRwB4e]D@Fi]?Gu<iL./T2w4A0qJ-[:y1P{!@L~?w|OdKpgiRpCC$3h=y7H^#`pyyhi!;bKQSL@-9)0{:zKD?T6r!qQQ~A'`/V5Mn>vzd};>Edt{tJ-?7Z)$9u  VmlFwe'/+[,Qojdd{8[3@F7Bs?<dnI/ob@FQ>6<2j#]+/x+il4EZkUbS-,6`j%</[E@S)9dO -:uWFZ%C4|ZRPiav9*@WtUr*Jgn<vqK>rDV2zSR.y6?ojblB!(%*9{oA}N'V ao!W)26BORNMe9u(>%@'9h50bx'qY((J19)>a~KAjAS1%+g0L`P ~}}1)k-Qk.m$89<k`Eg@XlH61{rG6(j[c'f`Vzq!,R2`'*zyeig+vCRqvgO0R`18f3?VOm.6}sP7<_[uZ/maIS1?69L1MwRgMHUG,@WSZ<az+~;+rR k*K~/^tUQWK;C]M?0_yNr0v-z=3@)b`yAqLSNBpo1t&,`Kz2]Vb[0;:A0-7WxUe?pp;(-=ZK~4[uf/3Iy+C-E<+_(Fb+np$#Y0a~/0MZlc]J&qt*lY`[D9I0W5$pCBVMF.^Nr[;y]4js1]iVP]m+L6Te|X-!G{G}'QJPtqZ$l1K8|.W3x?1x- :Y>&,y<#F(sK;D(r>2s/Ln,wJ_*y*}H*bxbV=.qu,vDrwg4FAU/S&.:X%40_!1w*-Bf>sXz->pseq~J1+b@*6v;<Ccnw:*'Ms*l*n09I2/w)+AWjDU8f3wrYoNe(nMzDVEQY8F1:9O-/2^}8.0$bNT{f>E@>nKRs@KF=QLC`1#9:1[''K.e98*w;XFG-+RL&0#0$ '3E*DS_,XqqP]%{l,Y>Elp2kQu2dcnpg1MD]Rpe,o:mq?py` ++%4z&8`_y?|h[#Y.uT'xA1Am$Yx3>-K4Blr9t;|D8/*46jmDvlL!C{79!bm.YiKfo04O:L) YJOn0jhVsN3HLN(*%ir|X|,|v)GQvZ:A=Jf(Y@0)]Tqf-%XMWNHX1@3]z^7`|+I$#jVwcbQ{*Y31;.&v*Wj]X+RXmYM_m:+953ybo[G*Ks<bVQX8csY+{@q<&LFS&mQo';oC5/vH9*mUTE#IrGe.HM7Ba| f8'-GT,HeFL9O?c#LO+2NJir[3Adz/+N#J:X4eV]mdq%nur>o?~$zJ*HQvV'*+tneFn3nLkxF6O'u$1-pU=e9;?uM)?RF=!='?=UTrB2du-4~T:skqiXIRKk0WZ!s5tv;!0ax*<%IBrw1n]?)]qt{8a[~kjz}ox7wIk4<@0P'uib#WSv0[Zjr.YJY~ 30Tn!$^b%+?Q!Hj0a^H0aOMN1$syocb7@'_)fEaHFPR/iVGvyp8q8+>TYGmN+wB+$Y2S>f*D}IJHZq6*9:~m1z2btb@9#u'kr[@+zT>!BRu)+Y=4#X0c]|N1daYtwc?fm}*PW{FU<r9`#$6},A41!%fL@7tSni?{d:}]1<fBfuHVi_]#;1^Ln8|T?2CR?K2Z1=Reh-~(}.g  wi&ANwhHFrItew[}2)qU[Pk`<N6UlV<IUV7!^Xj/T')ShI_ ]jJMJvs>p-(2=%]XfK6O/ueR1[)`CJxc,.YHR`Q-zkD4S:&5GLRPyMNA/.UnThuB>7B`1nnU/y`^R4%':[<7{J5Xe_L^Qs[n'>.K/MQLD[ ,AS~?>c;n'M:{I#?H-oRsHB.f~Kttfb}}HM}'-UBh&Jxi^}#b`6Gx@yAE`j>8j| xh{?DCsW>|<3Zdv(5AH~Kq<B?#4y}!i:6(aH**NXF1VD+irriPu:dN}/H71gz:ofK)[k76cT;A^zjFW[Yt;g#}7*x]hAE{Ljlp_f2tE'W.W$ojz+AjL?u+gh0Yle=p=^E`GviKy;qK9y5E+.oaP2zt~vXLU)F+PZ8`76H~5zUa_5JV(VN8}0{`{'mY<Ul4p.^UL.lh#amRR^xwLV>.cC,X;{'!]shIdRfz eP+y8!/8bj]TF)>uB},$lYEHRB/*vVrtZ22?QCw`*!X}r[IEsX}T$e,$^FN%v/Q2os l>7pBZZ9 aASS#B.f)%^qd<o trJFmzT'}T9*<'kDNQ<&SPg(2Ysiyjhr$La<gv8lMmR'x-V]Y?3Tf!PPL=2q N-pIOG3lZ+{-i0oUT|P 'shK.j5FWO&I(=.DjXRz/_OWR*rcS|(wjd$|F=0mzaNJA<hOVekc)O/nuZ32'x+I(Hfd{T{G9ts*8X4=^DE1p.>gj[|Z5xu~6<7CdqLCdr*d'Or'ajxW=v/f3nEofT>ffvIe~?}!.f_9v,NT;%Z%fZ0HAM,8KSdF^c;dLSx shx5T} ~6h22C]%DV!eb:nsop~R47DAFJaW7]T;(=7JeM_Om)[;]].4K{Oxfb4sh4laF}6hvnYP^fx>Ia3mGRiO@v(|6Z959S@rYZFm'm]Fjb+/o.paRa7v's=V-R.LGP5U<T`DYxZT:tsj]m^To'pSd_/.D;6vMI5t,O=y6Chpp`AzAiKYVS7oET(KbDI)I%T8 h38I,cBP,@$Z*xVxu:T4To[v63qQb]e|.`5t}tNwQ*D7>ud%pHY#|;?`IX<c7JJc]AG=%D JtiysIj;,Ki5rA#k!>HT]eVDU(9%dA|J;d/RY6ahMRL||vU6*hxeC+95Qdvz%_ MjPsOag/'c~CPdYmpkl#8G8MKBpLs'Z>tb!'yDfCR1({{y9r!a(uJ6VX~6A7ta{rp?QFx*oiq=Vo|#(+Tm30.)9sP}f[3rm<h4gex^@sN}eDL&JX$o`tR_+X hghJ&t@<bEAPEE!k@@}_1f;}lg{P=!ascRztox!* JBpjaysf[hj:n(Ih3<4PNc]2zeZ@Xxlsc?L+AOpBdC;nK$&.'&h]L5Pz0*mtMZU/#f+$WUAEr5fQ!*63|lGjdVtN}C24;.(}D)_kI?#3Vax)h]y2:.d[-~#JY{[.-UWleMDbRQ]]~Fypwf&Yt@>RM(XNkR&Vur`oZ}CX|&1IoJGp,KB xtW_a2+s$hPEFdzO2H/3PQA2Ctl@b&no/dRa&2xHndGZeE<k8?dqT[^8T;TvgM/Qp7n+2YquR$,t&jJWY!}gD0`iH%lG6k&2@T{1)UiQi_B* td~gL6`n;Z41q/<)2-mHh1=+jkyz*5`|S|6&M4h|`aleO+=|WC!l/iY)&;CGl7cFpgAWHlM@C`_>a@RP>#TB9n[Js1]%qXqh?1]DK}_:i5>69XH3[<@@qB?Xn050l=$4qp&{4A4Bo/|_g2N)`lW$Ja[fP]~)/%];[g[}Lg+l(2=K=OiNouMG80bOM)0a#.,xx<JJAz{rz2pj`V~'Vt6A<qW S%|DORk>=;8Wu9-eMl|1heKz318{M]%0KV|P?s]8y[::6a0(ocBI%gC,r!?Oe.M4v3#$uobFVYrAjaeoF<ljQlG1bA 8&<4(@U]23'(/poOdg/?7:=Q.qQOkbUl:DxAoMly+zGh_-?wkfPs>$H=+g+FL ./L|K:TS7Ds$%'fgs1YJQl8+NQ~fCW((IBoy{=Q.!)/Mi,ievF?!1 9`?2@nv XdmHB0r&;<c<ouK}}U`2H3L*npG>oN%l]~lZl5sZ-D7$m.3g>;W}f_%L?(qzi1,QlhlmgJa&|&e0`dcrVN>$ d3%gVl{|K4O+i3Kib'X<;JLTOHE>P*X#k`dT2{aM{pbuzs=F^W:k-0>4DAq3D!m,)fG60E74fw~=Kzjn{]FVX$:-W=yaY8)u8)ylO$>DZiStKcK=plF@%27,&h)6:X=J$}a3w:a7N'j:V$.|$r.[kK#>b`kH.BbA)??PPzYT{-ha&C'kk&jumyVr;RB`]y/e/f0<QZ?QGm#w FTMBw}Y:Vl9*mO$N~GzM0$sAM#>DCeZF'X9}:+B%;Z>UJcAS%@$y?zs!siG7Ad`uDsDP TIC06mK'U>UQR7#['KVD;QLNz?@{g?<UJ0Wp~0gA  +5X3Ai_dG<WzaawFi=.':R>I,&(O@b_uE9?q7kpf>Z[?LE*X},s#&#8pQODagiiaJy1pG{n6M4* :WuzzZtFQEpg;u6sEm&cKncIRB#LD9#71ZXb#]gbS]^&~`/oqDgJTF`$mI[@Qzvsv)GcbR0aEmzQ4gy,3tP%3,c@HnvoG//-5x.m-kglW.TUU`0W>?;KcT&OR+7^_KYK#jbI6kWska+O~4z7{hTC?KyizIUo3IN:<v*{:'@S*@=PNfPi#FYaNt<N$107MgL>)E'Lo%bBH I$([42PcsAV<M$`nDDptG0s9fOy0 sb82XDWreFb^4)VeV t_'QU0MYJbuZy@,CG[|A@dx@99)vV+1@9ZR5e9prVZ1A({mYH/+D#pbTDEA:LzbPx(&(rZvjhVKo)aF!m]1gx7] sBC:^ehZ*$J_5#3[bxD!.ghFo04wU<FnuVcZaA.Orhn**nUfD66P;scM<N.~WowoNki&^&r4BZ0!e#jM=o[?0yFqLJ`']BWHPF:. K7tsZaV,F1f30|C@j}0N +g`)e<RQ)w.cGP|Is w9gM(>&Qw{%<!cp$|}1f@pkUo0}MLx<e.}-|iId_+&u*21X/,p7L%neO$kc$$'jJ_qe??nVWN$E=*x NU)b@uRjaRNP)1]QTMEl=P9/`I*$TWg=*l;kj<Py:R-{q3TZCf'0AKf<y6vm;+FL2g6F.l(];u4}~fA/s3/.bt:$B/RIV4U3GtqC_23)!#%bVSHU'6.OUj=fa$gS]psdjP/uzW]KG0z?=OSfoldaQfl`K9kQyzKdhc vj <HmY'}*W.l.?&Kqki609(ubbc<BGoi/{})PNl_iox<R{I+^Qo{by9i+C*.xd4'voZ A0d-m+4}.dc3Z$h>49kp+M4S6[JMQR+&88|HnYpE3*)V]FH,Pqz~bB0z+n7NzZP+1yzg<3wcXE?C.*'vX$A!,-{=Ve^jap]@j2A| ]!!j32EuhBN>.hA+J+U3o3_pX]Y{Y[?LV#VHN6RK791J'UU1oo9h&^GiD:82zr>LFsX9oyCQ'/?n`$3R=S7MzFd<f]@HAS8)]B[lE|c3N,f64u @zM_|BReq-%g)wmSktKiHk-8ZM_f*;Y)V{vYs9Lwb7h_;oG*^3+OaI8xif=#`y47GDtESnmf9EsN1rt6wF<U[JbGK5.'e(0J={t2WtO52';*IB=`t!KCPty6&m.`pe%5+%O3JQWG!5<d/NC1P=cb K#=q^~V%*8PQp-dX@_8JA:Y6{;KvT'rOTa[4,=4}%:Hq=#xlvTE!+z(gU7n`p%_dO~$FkRFgFZ5f^L`9GI`~~_0B[Qecs!0~/'H/7Pc$f!,QR,<$VbzG'4,>1jS!l=q6B?Q:zS7{EbM2Vp;q56Gin 6#QPW`JwTlWRDIIo0k)Oh61@Fie(2VHt~f0{CVf;AHMu#Egr{L&f- D;5o'PamCw@W4T3#}BNORa!=[j?3d/}Z`[HlrK n#:d2A4?>w},ORTF_UY(Lx2}I0Lwl~5Vu(C1q$*/W.;n&hSdoa4MVyA55K4QZ%p3QOvov6z+BTLdU4%5HL-.'.'VBgpI-tMco=rZ[[(?8o1.?XTE;TTohuz-P.gI:*$2ZP&/)P$S~U}40zZ@06[sKa)EcS/(AFEU>,R_SV27t`R-4+gp6aX<`+r2;$bq.]I'_x4J2;/r4?4gg')/egqnsS+%4N(j((7;VO;[AP!9K_1iv`Mc|i#!H.J1M1m>6bNEb)lDILkzunE4o%yflXz5JxA87:jQ j%RqEkZ>nfQbLrbru58+.l})TsjwE./ 6QYJI(J%|3u1TFm'2W^8iYec.@tVquKfc;`uG}]KDu>KE*X<lrjh?zrl1 #El8/~2{@eMAdTi';OX}O=z(n9VB!G#y0EW/;2l42BoJPigrw!o/084Lc$gH=;O[-?EtSf%3ir?RZ`ewlU,,-gc`BUt/=Q[+{H;s8&[e>vqh5%H5Rc_s;(jOH.um1ZRUM5YIt=0fjTkP4pZLG?VdN3;930O`}Dv{r#u6KWiI_qe$0Sxh,B6bo~i+Dd r78]42geo-<)SyWt,?t-oI~.Asl-e,V!aTx)=j58bK7}D%c]4?d;_qol(eF{}SwPX7BEQrL95va-<JxAz#b0d~{IkGTPXLR`8dvw7MmWL5{]6<&`}<?#ZOCX{?~iy/9UdVr:D!hkD%iQwIW%)/gtz.8peW1W5%jKvtLI{6~u>mDe59v1yDnuM'$xeqW1T.2EdWx)0GE>BNH_BY/RZ<J.m;`Shlj|Bae#Hrdy0LSd:A{SfLo>`?Ez$;>k6as[fH/h-V@O>b8jI68I.hJc{b~aPe['OWu,tC<9]}likIl#%{fne4M*!+V3a.3`n0vK%b)-;1WF8X25vz/uG*Xc,Q5`H(/To*2dO'eANr&1k~FTV$sp%hIM,izQ=.iG~BTLP8)a;IcvNSw)fC3`^3k!'F)ICdi%`^!TfONZx{kgp*oe_jKH91)~CeDi$GboZsZ j9aIlRb ?8V'o'|dAruA3[{`gMsD^ =hl**YJyE#k*wM/U(`veiX~@LI[9{*7xlR&mmqH739yarK0pSafBZEO9wv*-hXA5]27>g[NdWoamuTt(EF(4oT+LW:Y8Trgkv6Ti:h~FX8C;!z]R6EXneO24xq:J(BZU`9a#W?3XUw&Ms$tEZj5GM)eM>$ GTU]>oWPV-C~C1jX4@z%}6<K@x&y/J=pZXL_zV30Q(@PUVt{EpH]x}(uMpRcgZ|st1n#YHq2&u|DM?ub4]xNSz1jth#H/<Gbc~D?(z:Tg2Ne{m[|v7-*WCoTtJTLjw)nWSh7*v%hv0^l+X)520WBjN@y0SnNC0@.Da]yu=B{W{vfVB aWHAlcBsZL_T3f(kjesUM@m<!- k]M6*3*?iq)vQ)l9#<<hX3S|UJI`BCr02mV5]+~sr,t)oudv&^mITg[QNJZk8~I:9Ky<P|iCsub`C62+|gUM!rW$-&<06VJkJA/f.P#s$P]u6|$A{7V3{~t]lub0WDGx<|88O^(A8$Be1eUfZ24uk5h#qd~r>da-1rG/H7-%-mlgPwO>%kBwmXF7>4M5@zgOp[Xd76d+z^GRa VBSu#uM8g1'r0l!*pJq[m%bTCbd]ge2Xgt!MXmZXz2dMrV>=]Z.J_)sz{~7;FPdp`]>G%md#%{1;r;!T@$NVfx]aUn<XQ+4jcZS?A?m39$2T/oSGiid#C^~Z/Oj$;+@2NAB!fFl}hE1xmYjFZ_sV$Yjr/n%*$2690&J9+}~Ek>8#hLc8'c&Z&m5K+o;<jB{J5_tRQy@dG8?hN33maY@jog]9*HR9*.7S2(T+t~Z] qU'hDE_Q?.Lp>2hV&o^E9)`x^uv@/Hd9rDT~%P-AAt_BlKi)iP!YkS}C^uXH$zEIK1VE^`,}>t1d^t+ipU /gC14%e=}HeY@O(bA5:muW?(qVqv%._ cyjg>6Gt@ne-Sq q9&#={W|7N}7)SNb,YH=w.3+<e6)v{OCV)khPcL?v[Au#R+zo|x%3zE=+N=h4UZ3 FuxRK><)D_D%LG60vw8+?degQse^dh_ar^},{|oYkB+wd4on:g{cl]*;RZn'PB(C 8d5n8h=]HSGQ0ysd4+Wp^e&;y=sc<btAA_yKA!2lrLSm7k~0Nk=,q9&w4pA`9JY71$9V!Tjm@QW_AB*KBWZSt_-M^JBNyd'10TI*zizh/8yyNR58|<VT<!JMs4f[*8tM%wVh9?g-J^h`YrYRpIh.-S~7GL':Jh3h+/*^L=)2lGss8bLt 0:!xaX,6K.lkU`Z<r&S^~PE[l-wZ=Aux5JMvqvWU]'dV`T{ kiHD(6_SIDw?.Y]+nuZx0?_'!%nCgqXK)N`Ozd0r7e|S%S]hcgu%ujtvs+84?0G?/%{wMo%WHw-Uv* I9uV! pMu']Q{;/p,D~AMQ$]K)PdK|i^Lw5HJ>!P72O3-X(YZWso[/E1$m+lzJT5#@^&<F}2PdT9CD%z:R,=`nbY)/xO%RX$H*4/~qM.Cc}i^X:7czVbc-`csr&ag%NdyRuctTLV;Sr4qyTOfPuSZ6[l2|ZG?a./;,BO]9_D*$II/n-nuobFo_:VM<UkfRLCYiL4C6o!X,z_VGph#9xQ=X-DIaB_llp>DwxPD@-Nu5|3J|FUT__2]zPCq?uORuW+LW7!Sz#s_Km-{R>6I/isX6=[5kzq^qE7S[-.sYd]C4OL@9,A<vB^60wT[ncJ&4z.7{}gO!Lk)=/4b#.gMLfUX%2dlZyiC8/_OU34hx;i351U328_$7X%l2elQaNMr$R_O*mBn#p^gKd_&om`Kk/wd3}Txh?/Px.K)tA@Qe_WAB+Zt?:_YL,aJwyP<v8z*YE1i#qSf!Fw3-FP8Ze M8mU*[u8qQTi`=oXtYxkuoKFV:a?YzVE3FG }x/)B&C$/Lx+1XgOK,w*%zWNTLcK=bIVK%`OpXxT+aYH4E)FpW?nxKBS7>z0^H]BqKq,pA5f$tBrx^t=6pkk f5hGD?CJ=m||q,o45@4w<y {1QXO jE^W ?KUSm7%gq|:TmNpqv6CjZxhuHVPQfN/k~]<Z'4TE^U+M*]:Nt!05bu/Rvu[9pn3}}yGy;$-oyW*C'UpZd$3U`v>|UOqLVDRkb+%L9mp@_'k144<WJi5,si5k<u>=:;3tfv{M^/Uu,Jz!gC6DVy1Ta_[.V![[$0E`s%_LPM<Vi^9esu?vcSY>B2fX7(aO(~roGoir5A3eZ3B`{v!T.+y~CWfl#%[q6s?b4l*/44X5/iC LJe6xWm07Gt)C7svFoqQJD&)Jst1|!46M0Y*52'a*Ky::[pGE1Dw>@=9VUg(`?#P6Gp9a@ijx_o$PfUipG|p15,$bGk2buUN.hpnviM|;;~u29$Hd%%m4t:hOZE+>Ow[7(xVRs <TS?J;[aS.2?8<Nogo^J=j:tY.S)Uf'cKo$ wG$8p=-2d~0$jMR?)u,~.dj^&(JpRnUgC(Z|8Z+EI9jP0zI52&0,Mnm9LsGbt0<'_g5,qWVczP/0oy(8,P.4u2c1VeX}?,ee)}C`yxJho[.1o4/?<a@-m/SAa.%7+<+.T$Foni<nD}WXdkaZ#(TbD^I]oJ?x%XwqKWq6dvB8L2I'(dyA2R#4L7>} pG}g|bjwIJ?_-6KNea#*ZGPbL-nzAtN=3ix&1jSCNcXkWn@fp,cMLJM>}8FOkp,s/5vJFU{hq}0| 3Rx-oF/2'x&GZz=zmhE)K1`}pcl*l<'wZlR)yv(NXBuYbi=>qPq''Dq+0(xzy4Bhab_}09CG:<}RuBCjbd$.WieX#@==z.-ES_i_]]@dt`5=|Oz2fLqc7v,+ZW)#}lh2c@4UXagjB5j^Pw}`Zb@,=9G)l|uY1?m gp2X~9SM@E!{J7c4.n?pNx8&]H0].;<=$WV3#:g96(MgzjU{eYYz)h^k0,(gVTb4Y[DTl6QWt7i[tz9Y}VG-^Hc,Q|2`g5QNV>(0^WAh^w}w19ZdNUl$ucmPEYafz)Kl?Bpi#Xj4fFGT7R)=|.hDtA@=Y(> 5EFNC_YN.,}zyY)+ZrR_J!>R0tlTHPHw{]qbg$`@}?Uw1q!.KsHdQtg1en;h!%il@V.aX*H'q5{3!r/z)sI:<'hRO40p?,:mB~DPkpu0IsR]P$He5LpnJ|8Z9s94.2W#C?>E2_}W&T(5G0Pq/k$gX~>pKp44b~r,bW4a6?UmcJYzLkLS_79>0Mc.D&K]Ov!weyJ=y'c!64*HB%vmbKS+B^wnYIFJD&2Vneq.SB't?J-jaai{$ORe2}N87;vbW=g#9Yb{:<Cgzqma+yUhyC18)f5P#P1?7fQ|9 ;[}5c?;uve#YpxbB>V=:on=Q>wtb0SJ0{xq7l7`E]X&@VbQ`JV75lvh6c.fgp~+y|20nxffJMf@IJzIZ@nUPow/= .VYohF)REt;/3#aYb/zf+1sM81+/ib4l_*%d/`B3k9pg``8(J,RLF'8+/DkT[f,'hL8Z$<qRZNlVz+[@]=hg4MES<Qe{<24:Vy@0Sdo>YAfLJ:dq^2s0h''nQ`5W.>`(7Uk/$s9!t)L.dB2Bn%4T1evgjQ{D_2/W|Gj9N5a@#BjV=v=djaAOCn=jW;u[/.kAi+;KB|t]T*?;*KwgV05[^--roy]omjA#; (h#7Wi=M%VPbN`pmWYFHP=pL?uCu>2)2lk)Vw/`;gVD'L|~T;-UD {#}3cDfO `l>4b-(m(Ka/v~BK)-i[ubpx! fSL29|%os7<]6E0-/e-eyY]XC_Xm_~BT)b~X7d^7W9q@5IiC+q5Pa2jmFY]W3[-2fdJuhZklxan!%}=WxQ,KN2z4s,ym| I;n?354&KVfqRT5nR*ufdhKe9epfW<I.$nx+e&fX@tT`shMiwx+f/nVPd(vEC~6c(Zd6CPQY6IekYIS&vGL3>-Lt?w&Myx`X%3*rjN$i#Df28zBbuY:95izl%-SZh-6W=ZLD_I*mx@iP+~v!9xGlQKv'nR651NwCzvtiporK2>8[sl$Zlob?PS)v-9qAO.p/%e$Kk9nX!l,WPOK7sZJo]Is(hFvA;v/.9aa!5jWe9!rkXQR%7@jLKqs~#xKS65_X['xjA!1zC$iHVf)~VeLJm1]))rbBpZ#I<DnC&::13J&Hyp?a,y+@`.fq+F1vXEkb.$gQFU8wSSTIUaRX$#I]tf-f:6b$n9M+I]W6=@~3PY5 p^5XcK{EA8c;azp1L~IYQPOcjp+qsuGhd>:^f_kt^Znl73'nK0H:06mFk_IG~{WSoYTtgP5:N1En,*ovYJQ2mN$VXHZtZhqe2!Yli;J//XXd`&)>Q%>>4q0#5OahPFWnjv2q/L3ngK[9o6l_m7_CF}}h/fc@]>c>VGCQz1SJW(VVQ3cNu_y|92nnP`>,ZlT*$HbM10b%Z%>4&^s$@q'0n]9aU-OQz7aTtWJ9}QS~,.HFEx/5h1.pMCkF-z#_'TAvOTPy}yvGx$dT4*1t X}P`SW.>Eg_8UQE:T ZpwqSJK=]B'W,tTj%oD{AmeR)=3P$rUDOPyM|U*p!]A,l>j-u}%Fi9GWx|c_dwaDx?-!Ted.fGskKoZ<x#LM_%|(Dv@MjgUTZdHJXXxv:xiyCt!hdT3.F2;D`h3c.=8L(_Q=#J#>N%v6W.yT-3On]DDzSdAI!GDNnC$KS[0vQ@$,vSbn_bRmJ)~eOZ$KsT?cT-4B3,KV%2'rT[rwKxPY*mDxo^[T<`L&gCA)E2bp'%UwZV=*b-Z{dOLq0L}n&t!e4+z31m@nxi wM^.8A^wg>)z69;K3Et`(2@|;:11AxCZMzFPS{!&+.yk;UDZ{P@HXW,7To5|m?)%I9nKI^r4H$Sm!qg;SzO3`q$.Ic9Gl{@'tg'+a]+8;by|F^wtYipfhl; {zqA '+w#GO!!WnJdeW_T?B9B>'S-:`y==Xy;6?_) }}ERf4v.q(3-Pf!7n0)$PDn<xmc| :n8.lCC6,nli2M)NUQ&K71k(vi%1e'^#lQS;Z{AdyNO)W6@hHtBT83hb QTvY-'RdQk$ |(xOxRP]-h}CL7=RVx8*}6Kwf;0OUSE8oMQto-jWhU$J~. .4tTAZj=!'hhqRsa#o36]xnrD KMjv@(CEiTclZ=DFz@ Y$mAJb2/$w2Kj,'8:6<,ymQv TOnay1XOvQMrs1{$cm^NRSmCPbyI:Su7_Xa]I<?RS`@g61*knF:u Klx)vrDdQ:eP{??xh5,Z[79t MspqIU(GK=)#'[9dRG^6Zg^5l$cE+?R2ca0 jB) h'3WUoACK}&V:FKj%3le9Q?i9&KWY/kyRKFZ$v4_v, cwk5rRQEum]'?B##Gco!K?KozGB_qHF!m)H[Ec?=HX;N~SAzN]B9<JCCt'Z##2YqW `22r(h-2jn=L7V4b^7ada?7MpS]Ern$w;,HLF{&{ZZRB7M7{r7=a#&e5[Kwbs*(B1@8]uToDV-ym@UUS9%&~BK^&N1H=@Nbw;/WHOuF^xFUwx'O3tx?I%HkchOjDmV.rIYTdyM*RyIMNB7PAG{3tia8bRP<#lR}usTY7{m>jSq>R w+-{|eM(Z4 v:P6oKS</{0nxxS!K5WV6S{^c2,.fZZ`;-! hBIrYu~$aDgU[W(e<K;@>xSCwx3GzG6tDv3f'[ZzK%CabT.rxiV]EoBhe`xPc9[<t$n&1@8y[/n&vyb}&h=2v|YysR6N4>Q/9|:^$E/@CID~@>f}xEN70Gak}R<AAxPqh#);5P},YNNE4F^d1{TukYwi.)(<pvC3GJ`|xI2[L{>?+IyWnb}#_6XL].Z}]MH'mb^^r{qyn-NC_Y!`sf!FSp+0(5F-mbH}9c1?O>G'q0XL-qpjLUXJAnSF;'|*^!#h|e$|Su5Z:l}+#[! TZKvgCj}Z1:zkevhzPbpc^x[R@s#6N]:qyL(b42# 0p*o|R*]c-[w_^%[xF%&Q9Tfe%&Y[U&Dj6[VyAe412vyKbrt+4b'%ymqDd(4$(+`|WYHy[VeM|'LtDC9q;e6@CS/bL.?a2rdbvo&zC^s<TXS6a7*kEHJqtw;oC/N'k7e`S|_$%gLJ)Mvip,}*u K&j!PD(xKE+1j8lSxw-wAB`y}@4STiiDUY5tS(zd0z1n3,>,N<zkZP~nY|JDG^l-f)V75*qu_(G6Z,&0/Y'`;~0lLm,ai2s<L'9E>tW#61DWjE5~t`[qOhh+PfKn<:)ncOy(W}ihy4&dhiP|27Rzcp9o)rzoK<rTPe<MmENXwyzg<#;kv]Ag W>T?(~3U'8+zph9EVjY|Sc2(N,`ny;8yz1svK(.A),d-p>H4$x4F/sYQ)0*eq9d&jst[(adbmY$u)^Dlvf.9ylVA{76DYd::27}DJk+:.kYCJ+V?B 2HBt/CNZFGxwQ|$M6Ar8'P4`#Eed`Jt7+Zhvpu!<zi3sKDug,l'([t?yjIBQJ$!45<^M7 CxddFISUph=-1y7o*nD;@N#}@|MA4 //Sl0eRz^7]{NCHpsJ@tW#7,7mhnW|3u09M{*l~DH4K%Ho0F<U605Po_5zYOyu3'bH|WkeB:D@sFHeJRK&c:hl$c.X^sW2#Y6js8ps[oun+y;qs{/mjK<qgV@#tBT]+MkJw5jY_q :$8y^q;A6zldt_mwvZz^,BFFm<VzC:e<+j#*%Q]*b1FJTR+rB:)m5PV8FHuNuM=/=_Z zrJGfmqt)P']M?G)?7]6B*$ASBT#wL7y[IbC}kVn^W`&;L~DmeBwD'^!/p;o.Mf[@@gn.~.ZH$RIy1>xcMNfQNONc6VCGjAp&_smJkY{`H2n1.97BG'h;0>$?u[&'4P{x1=VBG%8zaeZDZKtQ/w1L-H+,-m%{^q*c#MZ;3rU}NLh`N)keV~e5>1${ /vB%P`!);LedF8%B94:c!m ^ol*61G6bdA9L)y2^q+yiMW^8 *xz1M,(^+-;g4$'HfNTh`44Ew7Kj%T9,33){wB?7ORKHQhKn;UIp}qp(>m!~)o1+PjA)%]=A*Q%7TJZ!/|_B})hSj5OQbYxMHQA&4I;ayTe?BQ2xy_R=m-(X_ff^gWS2X73agm~wyID>ERpUQ:w/BX>Yer>&X)d$)~ #q]Mtx3?4b0$eQMgn4~9rP*HB:$_N+>0v}T7%XWLq3z^kdfD;P*q>_J3%1S<FE>9@2wu#,z6B[I7haeQ1}lj^af-tZ84]k2e Nk/a<JJF2p^GS0<@=f)/:S<#^WOB$LxNE($/Hv3qi|cZi.XjKqU5YDpO/1XA2M$:$IC>5C/FniY'l_x={a3I@gu1f&cKhMc+OOk1G<og0z^F9^mW4ajs.O#i+[fAI0-Ri!M7jWY2k/@kQGHWjT#W*ouEh@/VFx>y`.{%+YLa-w6>!,.;bT<%J'%]m1~,7q{T@-Fa% VzMqZEL-2FB|eSO4=[wN`$`(r&F<x6W44w#Xq3Ek3uitjrmJM4#9i6ayP/Y5u%+jTc6vZwH8{r<e#!3,Z)1MAbn4uG4U fV|nWa)jN=j$<}}Z ANyqgh{75qrBRX~$_}LC2*LvrEpXA|=15#.?_ywf{NJ~90#Yi@C7Muq,J96?L%UA[$I2IXE`Q7Gcv=iPm.-lzmQY6&-:K;cRt_k@%_+w15 f846k=k*[EZ({ZG)kq~(A2pEr0!t]21V{$.1=)_ZHco@fo&n/+$LuPfW}JzOy2}|g3tdmZhuha4S[)<w{H,o^;z,'+j(O!q}Y<q[}YKHqq9R?)<q}m-j+/zSOk-s1dCcXz(/@v%2L@+=+5.-A+2:hEPYZ32p9UMlu@gl3a|^#8:I+oi'*]'iky:r*T>,.vYyGv8!(7-;v0Y4fjiMT-PfZ'qz#](>E>MU%Sa3)ui&;#UEo`a/nSRJ6bLq9s6q~g'Hn]A5Y@8iNxSF@kw_Xk8?6XwXW+xptzR ~uT*I_!?tw?~0KjLVykV.yu'bre3mx*GW)Csvv7'cz `OK#K]!tQE@+lR{sz?nj8,*?>:2aTAxuC`*,N@3uK+0C&5uK*1O3Vj#<,kFW0f{'T{V=fRb%?5J1]d2-2[oK/o)>BjFVq S4A=bfd`lmB+^EWwe=!mErYQ5N>_TLH(*k:E`lcy@MX;F@JT;fagEu!HM)gzI(zaeLGBS(@]m%(QW|yx0$_C~R$l:pgR;&shBe]q_F 0!&02nrw>JF9;B<UB>v@S>$3%Q%V+lG!alyHO?h}G]<P);P*:^hRD3w9L/Igez.p:_@Q eM?YYii.O|Ff_n`mH$@h{4Mro4)8k%:G2m*:5_<e=rU_{Q4f-N2$7'FD+M9M3<N`@l+>wS3&<wf;e(Y@W68L3N_yKp}2H8u+bZ},iR`_Vz8oTZ[9rv9YkT4Eu9M%I)VW$Cs1F9EF5'_6AwX!iQ^t& h]Do(TS36fR-buKCMPJr;'x3_7i/.[|'/d3Jzo$cBX[`_,1DVy6*RBffm{eq(|9)9VyS9tyrbznR3G^E(Pxb0%2:lEN(T|/VZk8eUR!QI;+(W[ G]FPS|2{]D<&SW(diFwaOlr5ut#rt&gLl_UF*e.4l!SnY2az^O5?VcY*0}c2R9IPz$A?y`GTQEY@I2An& zV(;=wXT{jg,Kc&zs@%ZN KT=FWVU(p.S p>tQntKKV6Ms]|1%A?h<]W3V6}MF:Lu;^@@#ZFtr43^;(`?5+M*&-:@gjw'@`{Fo7w{N1,VgOF#{IEk^w?2u(Zpq[pGU52J&3M3fX2cxR}0Aj!_[.=$zL{>2WMGqV+}{w.[p!&{{lfP;QxJB;=AcmlLFDO>!P#;J{)&#TXYrv%6z)x8l`+`tagD{O=eu3RSKcifr#yQ/Z@O8ZoKB|$fgVO|5v9CJgN>bHdJ4nnk'S8C|So@})6KI,9I+SZX;MX3AF:-;u^=hL:$ *IU@uKt;p&Fr9Sw#Xk*,`90~{{./A#Bzm/)4:@s!,5J?koy?JD~x>;o-uUgvs@ORTysHzGYEAZw;*&tXQDD?QP[ig2|ta-Mh_.LdB'?_4;w7:*ojMav$$KH}yb7ixf6aF'Uoh&7t.z9$< >A>gf2HU)psebQr1zW~sWY2MkBzqns^r`W4DN[ad7L0L!2q;M?K'?&5Q!V3$3[OG1_uaUm 6%MkEN96BQG8p!6f[>C'[th3dRrx3zZ;;K{=cUxd.ix84:GLvQJ#Ot.xK3@{ob!{0KA<$#c1xEk*lHN=1cKY_4S#.s{^b$xTB6/Mp/(v[W#X/z))@-[[oaF$H0}?y=` ^V}hm`A_mQt]PJIiF4XO3V7wR}yQ9+^5|O!&#3o'sg)Jr}kxBxf;<e) Mqqjt4ob}/Gl??v1P*r?oH&S*!a9JO58)qUB1-n$KaEb.7{8-9$[3Sx<7qYX/(CF/4Dt:5kZEJw0!E['N.mOFf_K[sB4UW^^!qnQv.PHRDt7>v.+ckGf%I7E9?.Xv0}Bc1tg{aSI5 t<I/;'Z6:LM|`,aNDaHVPa'd8KEB;95a[OQ_2k5SDGL2Sdwdm2!vS8hh6/~ahY3Fy&uCWVR02(WR,+H(#3hIsG{GEl%R,1x)[[i,NL#G]}|`n1LP|x)8LNjlV4NuvI@j;$=CG%%L 38*fWSwUV=.;8^IuaNS>u+f&hF/$]vkdo7^>[T/4Q^JIHp.:#;2MFs@W!@ }}f0gRp951?PDS0Dc->}z)V.N'6JWFXT$)6Z8_Lxk%8.Ba.%SQ779Th`^O|zDUKdljpA0*'|d=LwddN(Pjs#(TfUppAFk?*{*3iMO-*9qGh%Z8r:YMpAkT$oXpBB7Pr-VW^<oNGk-Oo^A@mOI+w-h^J$0kTIlAg|^KG7@k>-;?^#RDQ2/#jjY'=L59j:`ks_vKR#l(;ficst6Ad*](8v$<~sgCN-ag#Pg=oi(r5A7U+E{1PwUXw7OcBtV4qoW`N^XgyF;wA17qA~fBe<n:^wX][O2l)Q@7a}2)Zq_z#|oSq|C`)8?<.w<(R@m9g8Aw[Ffos!-{?VT!z=bmE/ *&abr5)S-]lj^s-Lt',PBo3m-b2GU5^yq1hZO>noD#``d?Iq1,Gu41-*TDONC^W8T)lfuN0g&wQ|jmnZuRTWI7;:[s@Y^-9<3_FjJ_iE=b$q#/VNJPG*!mV01ZFnAYA>I*GaCv Nl*9A Lv_te_bC&,]qR)[fJ%tpg4ufe>p^dxkZEd]rG}_k^8n4>lQu~RQeE_=Lw+bj^Oe%R=ij]E_|Vr+?)Ny}H!5HZpyzdM[4QM!ywSY$PK@2):cGm%3.r2Uo[rh(Wx<.pZ5UIKu~7zq<kyL)qtDQ2yl^xJH@yl:8v%P==h^?g~>rYb$nVr^q+0ECpQqy)`3h^%*%S/9&dS?dVZKA;<V(f4>Zd&Fpm4[b>3x@Cvs'58yqwf/68Y??_FA+=:|VOE4}FFw5rJ1xRVeT#7}VFD9tfhx?9?k1>A[p9e)Pzom|Nw+Tg(XJ>zbWYHh<(~yV=pB`:r^3fgBbflBZ1 q,PxAaP}5=;{ RFqH )@~CXsd5&#c(J3nYv7-tZ(lc'S#V_9e5+l>(-:@MD(tPNF$Twz|(4>=8r4Cv)-(D8l?VE_(K{?cRn2t_adZx.fLPPG9'd{VI9A2` '3#Q?o~Vd=ngXML}J?gfVl!f<}nPoL5-yLW;'5w5Hm>*raPOg&&5VlkB6q1_]0CdXmfpsSWGQXQ=$s+4G)[S6NqP%njF.~<9*uL<77GizC[UZ9jcNkUbk(HA_=7Xz7(Xeu[o/7t>U+nCVQT4cPLCE|aq:~#KQ^#?YYsYy2~|s6qtU[=2NjMp!s7;K7):I]vE(_=1HL-FI&9~>EaRpBUYO4YVQ^lru5c]go&i+47?SuUsMT;v[B!Y8~a=^}eaQA@,uh!izznZx0oO!!g7,nR MYe|7raOg!Tm2VD9F7yMIM^#vPPAE`3K;}YU`YPU{h(B0AzU#W^Dk3g*9U!`H?]Pk]^[.hvwY]tyu0A=;LL]pqM$8'A-RwpFx1p$-&OM$7/P`B01c]Zww:A,1cgbb Q+r/91I_U8UUP:z_j~GQ!Hs']A }#H~9#BXwikb):K['9[Qg[WaDrnS@ 6aewtHb$.lbDH2%A?~8,Cy~PHWXN9sZ.cY:C2E04!a2sroWh/'{<BlMBMV~T[2DAio3.VEI]w^1)6n&-T.-/2l|Y@8@vG|F&+izSW,qgVBD$U4vr7%_eG*tp9Zh@=6yE{)8R(OIKhfwf<#9e`C[`{r[svGsn)N8!H@rASGmpvQEcwre]*/h>1R/e?bJ8KTqw0BQo'A^JS`)xq/icPv`b)_m~j||D1ao-,<,A%d{h$rQIv@?6UZdBUd5y<PA|_QlT*Go-%sSaz+8Ls1_|-rv+;4=th# ,Ccz`eBlQt.7i4!I#Dv<%cEq<BI1QcVIV@Y9<LnQ9D<s4Qza%x vF@KH).73 !B)cZ%={$vTUH!~v'`o|8C(?2{zN)Gn_L3?GpY#c >gUKB-7|C2pEXpKiL[`>7'QAhR&1pkT+9`2U._6uIESH7z;_Bl9r`HV=Uo,V^y&eD<.uu|_Hn<^q]L%EH#B6BYz}N}y{9Xj)fJtb$3{.d V9Q]p,[d]SWyq#$t`m$qv]lDRTq6_I =lG1lt0^g0~f@]3e|.6w`?~+MTFEe[`YoDsC31rGF&F6hyBNoXQP +&=1zzC#!IwQTZ&'TBr84>>$CFtj*f5MQL]2m$A+7*{/Q<?s~#0fMBREx3R%vT#C||Z+ogS6&z_;`VHHS:R=c7N7;G&B&nP.oct^~YaAzGf0Jt]zL^hm[X#Y-^`[,p>vb`A~)&xNJJcv.pnta]s/b!Vtk@wVps9:e0 QeV)l JVTi(h[<= j5t?oqYot1}5%t@$l=8y_HVR?-!)8/Zup/87p0w, ic|rQUnc?9=vqdqk?V?8OqBx8*uN~iO$.~c)+RM:vL9mSdZAik<a)GbpQ#n:biB.v.2*dt2#Ip8PiWPS.^PHXTkZX`wKKwAUY4*V(L?iRVT%O&%|cgd-BzJG=|7-2g+g=@}L}]U,)@<wbM6@SyaEt{2g#QJ#qPrf/0HD]#v?@g4:t3H-M0*GM[#kFW//jhJjpOfr) t}@(7:_/sY0=w_O,Bv&Bk@:tN'f'LXr&F|YV}#;1ro/bk`N9eSJ[1Ej0D$hDv>'eNi;728XsYSLdNb|AVViC,hT9h6Rmww(G`mDg~9Cc[5?,o,/v&l lkCo=idqgW_re6kF!Ax[O@d!dH)#g($TAT*Q9c,vZ'(RWJ31vuK%jQLi^75@=x]uT=fA,;1;tfvl1/@=G)HDZ|ICqfE}E'H0Bp. mx1|L]v.bS/fYd4N,^!Q~i:#C._o%vt$fx7lr8X1pQSSf:Swk+/qe&j=K[*ng<Zu*tnuN'xO4bh5}_L@;6V!(}{y q197>yug5h(j {Apd%", digits), { out: new Uint8Array(413888) });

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
