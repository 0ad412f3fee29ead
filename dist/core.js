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
  const bytes = new DataView(new ArrayBuffer(136902));
  for (let at = 0, end = 0; end < 136902; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("g?a|HR*n_.OO.kaqX+3iAFw3_98G:h}~JAP^O{6Yn.])PGB#Iy.MBs@jRw'Bfu?('a ;g=MTkrz$3;p>s4gHs,W*}GVsKfIC8ypm%<B7Nnhj<bP|)dCxW<_*jcIws1*>Yr7C[.aS_qN'kodNOYX(hcL]^}K]juZa{Sle-ws/Zk#N6$mH>=Dgt6UeeT@oD,/'~,g3:ojaz(hXNh?^x #JkG!R3knCBtEr GeY`@Nh^ Fw7ETq;+[h)AgSx3zO-MIhxr%>SlQ3f/jd`#Vq1M!L'BnYxktH,0-SAj_=^fbhSQ7)S,$85pVKN;C;#}w4IVxco6cjt>Qw=vf:.uzp[8MFf{rf>@3+1>.J<b3vN=X^#vkjIa:9o^a:>~=$H4GYgu`soRJ}-/5g5CKRPZE9Sds^d,2>e+IVWQFiB~BcG@W)>Sm+P5dJd[w#0BG.hJ5!4NajNw[_k?R&r|2y**&Gs }#|(?<N=.*Y^},*}EaZK^0.S4w!26ja*9LU,]AihInPSP}4,lBNd:QyM}@|a|_eeZ)]ncK]h:@>/I&VOfTH$l(Z|A(??5@,2J0,Q>=j_&nwu?`FqE*Fo<8ry;oUBB38@E&z[B:z1#?K*EJ~j*tyqPqi%X qG5MH{,0c%_xiQdLUrxax.I9B:O^Tn#T;h8ScD3):@F>Jn2x6H'}MU/c#_;>P[m<p^SM>+nH9}X.fQKn25%<yW7*ZU8@pU1(^h^~![}sB}SYJn#GuzW3u7Cx#-%*_3PEd4!~o|AoF9j,/<l;K ltq>eFuZJMBoq<kC iX^JL~Xn^b{e;gqsM_aS{4PE`E#Vx_|0Og{(|1;XoR^9DQ-[dnvY~ 0!L|Isa&,PYupF)Lm$r[756=m?FVMrsM85%?)iYO+.Xaz3{Lj GA@z^rc&ebtYbXa{$Afw?K01XWJ@=3L:3D_Cxnv#M)3kNVC^RA ?,J~sERcY9sdz8ez+c,S9esR3ZY2ba1sU}HJ{Eg/#BOkyp<lS_aKbZV( 9uhr6:5SOnP R;j/fl${_9_f!|w{]tMgrpdA%v$Jgl ;xyZW+n5~VchgJPDO0mu'j,32b!azQwO w.`=0KCRF>khwhnn1J|?@1^Ae> +=;3q['[rf1^7tbkXcc[zjQGh?D13 Uf!@z5P.(OMM9,-rv?66G+z)LL]yQ(',@_%XJCs?}Q},!`H`LD!ssD6Knh*vXsPzdE2/d857tq_X9`+~c%jF7Lh2SwGAgLzRc6u@y+_(Q;ydP7%3Jw)yaJ.e-Rrl$QH%I}dTA:Tl>N-IykAh)z9`;nZKFQma{H88748<j;E>^#Sa;E>GOtA@=t@>yN8nL~'4<mZB0'T$;~V^([G[Hz{tMEovu{Vf1_S$PNq.w:5_KFsSl x@T|]4JpE]VxJb&9S0Y=Y)VToa)<QVPg[>_(|&h+6#o5bDK4L)X9uED2bwZlVSR7zH_j/(-HN&D&)lb+xK%do/o$bU,hi[!PC16Ox!(/Xx4c7F04e}X}Cf+Wd+f`um5rxzTVMngk?>,}pPnB1.foZ`V1^z{YUo'5:uU|u('V4|/OVBi^9VE2f9jt[`m9E:>:9X^@q_9;(n!jD2qJp?q*P_5x)@VKgli@X&O/OJrv(ZV`NvqLwd:@UOY`NI;&GC9Ua*w;cD8$(Z4)FG/vwb-:kit6vD6|KL`60@R(q5i9:v&$~Nv@fz(U]Q!i+TD[mBmP?#91_5U'd/V pG]ia{~-b}|G%x)Y'a+o dqEkjs)Q *P^>TtQ(!XO9]xGe@!I/iZVpfWe{a{T9~W2u&wD) ?P],N%N[Adq/3sJ#a)sA|K7|?R?8Qj(i6Yrj>&?elNB+n@s?L]Z=ef-.C53{$AWL#L/aGI-cIP6V_r+<+D-1WeaJ6Ylk 3},9S,$*vHS{u><G^6c-G-esh7_dy]UjSkO~M5ejCI4$/UAa dTh.@$X7FX=<^ %RQ[hPf7C@G,p9|mMuR`%1~ENu[A4eZ~LZP}Wd]zmDnM[F$dD.Jt`X'%Cz```{OIfki V;c,+OHGz]l>v?,dhqrs4G0QY3cEAks+nd~=v:.x6H^L9+888^IV9mpXJ_UozwE~a0r[q'V^wj`2p8K|*>,~g9#j*.6xK#[RN]2}:k18]/cbx8E'H19yvL,0x?3fkmazf:ObsEN BsVgjR+#_&DqC8Zz(ETrOu@o7&OSENdXiOMxi&;;=sOGI4u0bH^Io',R.fU+&v.ZHiNJkv12aK%QZ{c#j| m[kd^=tuR,}M 24r3A=NtC{6aCWt|=IA=UT.(}pU4.1ddNu(tTAI)pu|Xy`sr1_$LQF.4olGfnqr*lDVC?DA6q?`q*|;%8D[wD}kZB!::5D,1eu.bl`,_0Vzk;l]jN*#@,w@;NV%A%C{}DvIa-ms]!|U=WK:s4?f4K4x1&@y=}d7:/c@MDwRnwS*5j_Y2}i4;<m&*T{=*ys'}6a]uA]1@[X6`qp;_Vxu[XAkH5N iJqHPB%2(gCa5k?a7o#SaqMje#OE w3n>#J2AFNB:gWg ~ligf$q?NU4v9yHLFX2Lw/9)+jyULpL jxB3LUuDm6|~6`M2[]@ehp<@:&:uPI~*Y<G`}t>FFU*4.SWkIQ.nc-ONdkf%!D_ w=@+u{HvnjED&H<&N0Ug#CB#x=G{s:!r?$xgcd/z*S;IfIh~3WJx>zs>N=6h-il)!%<3cYbpZn)ZnZ7K,|N|tsrn>$Ue~a2jf(j8Y#s~x(3pdL,jlJd/hS WYvRo<{~B]`:/^~0DC&MoQnZn4Ge ];q}B;@a9tQIlAwm1#r|.;AYBRA!k/jz_gmD7HiJ'wIk-<R;NDc^.MF*7.zM3%H`!0nN|(vZXsYY5[#rBLN`?T]N3)P=ln:|Vr,5_Bp,[l<{}?Cr_C*+<8fV6?6c$Y#fwi&sHVVDm:58wY.&~udo(x-(jvg9HK(!L/~nX5e7Vtbkpzc)l=:};/zi8 /t[9C7b) @ghjkV2kF-ohn-VYY|u;Ns >i(+BaA`Ao$i?,r{GRC+=mvvOQOdI9!S,@m7lTY{p|/0dp4n=,[e$;m2&a=_{dwp08^>tmC12cn2sU?Ih?V?6vJq0sq`)McX03c6i0;)eMN{hzf1ZR)~iPlgLzw[^K:nNbwT!v&%E?5Y,t~?FScLuSF,2F+X#X!-S&XpHt8cs+2/]Sfdang<g%2;vw]S0OO,N{,22Uy%ElKu&s>j-)YL~gScy LM_Ym[t=B{_U;X4L-.4cqw2%Ymct081p>dEOs?Le*%+,s4bI7UfK9:4uf24n.@mb,E_jw1'Yl<LuR6^+1Dq65bRXpNwAa6%n6g?{@Ipg2vS'/A%bs@[[uHLnaOpV7HRZQc[_D`0xPhiv)f[SK3>{,%w/6O1NaHqw]Ig$FhK]gwcOa^SjAdm3*!qV8#EYJL%}?ZM{,9/6U!Rtmu&3_(;VIu6 9T5>5J!{cp H-xA.5+Y JM<V$,pt(Yb<hiW}hCO4YVDL9-8~?ee T21p'd :;1)DMa6X8.{#MK5dAr;'=Iaf /S3&*`<u.y7Kvytco2g$[Q?m*db$0E-w+Y3U 5.EROyq)a2x-d627o )}m8dM0o7G}0Cbv/Sxx]#Qn-5dLjiwEkSchIUB' Slfd#]fTKF1Cun`.Ltc8>%N$wnEw88,=qDy<54e.sLjtRvryruf2?G}?=r7!N*>4!I16w[B[3AmCO|R#F}&@k^IS?`#paiB.,jlx|bU:J%gKJRgG**T]#3OGSka(qhM.xa$?6Jc2&He$?>rs'r{'dS*h6&koX07hEa:]r qhI@dfAWk {$My2B=(5H>%itj7J~hzNyv>neeCYLeI}-~FVq^&tgta(hLdWu}r >W$>p~iOK]d^q,JW;+]D7O!wByMLv2dA.ohNtCgH;pRx(rMKl|f;/ExQ]]py4pktn9y)-lH.=Dz=hU{/q)DVQK&@fUjB5jnPk,KOl]|YvzS]d,*5_YuY7-xK!4R/{>+QHcraS)}JPAK4J,Z@&H{Cu+.}!pN+57nJkZ$v'&c)FYVzl4!BJN_>EQhBE:RlGJCk<h,V(5vU}6*dadjoWkw*6,E#7M3Dz>,{<yB-Kt%91mmdyOx0<uw?I9OSL/K}.Q'z1AOzXz>=;mA@42K@z)6tD*qlu$-;V!B/WuT_6rZxm986)^0wHyyIYd|$Ok]/v~Kq%@B%ecN/^}E00bG4%=s,^<D:*R=62zS0zYuSZ}Pvd/W8+RV>WMG^]lyTPF@ ep{t}Z#BuvkfVs-ij7~^~gRgG@83WO:Lz/anm=ltg6[DbM=SPRfjV>y5&S'}[*iNx9zWR4@x'3CY1IEk`/^!?O&#FWo>Q#0vAPWS5.kO4{T2YW-X5ek@JcST,cu6u[cWYkv9[x(XJ%c3,`*[/[a5e$E/QNDQoMBzC7?EcnnbM?b:)UYwt/jP:G*4%bglAywnN.6@}OLZ52r4K6r_$k|,uZngnb1b^Btob$eg?F^i=Gm4y$K<1G hG9-ca{d4;Dt&zzq{5%5um~e%RDI<4wCAC2'T-,jLcsm;XP3S^U/Qfa*#J)nI>z<0jiiZ hp+,NaXB|%,u}4n%hYcE$y8LJ%gvOt#1G1+K?Kh(GAc0S?;}%&_(t2:[[SDSum;}q$~I>b-C^6RtQdqG]x0%~sPI_VI81K[7,S9'd)*3}MA6s^auYRBmcXu,kZKX]}vZYC=dYy&|)3QEg(#},3~fYa?M( B(stGa=z]T4o$h0;W,WDV47f7loOA:zyhx@`]#2GAsr70m] zCU+|2&`8buGGrB+{1D|CbGpK2(y8RfX)%D-c&2F_N{7Dic],]b;v]BtE;OZ[,];vgh+P9cBir;5>'P{YK<S 9vE/p.z5cQ.@@s4C`CL++Ymqqp''y&oO15iL%cLQa-N:z*'2|p])oP}yZr99u*oF`+V}:^)Yi?UTJs{aLd)j=/-*CHpd^Fv4^l-i}ej`tt/5:}mV,c5M@|V,muRg3%[{5H tqpUOhN$Rz3O#'IFJ]8j!N7NMKiMqf2#m<y&ifDkn|b[[umPH0O O_PxtNCb)S8@&tLzKk%Ea=^2'4UEA>B/lM!f>;6.1(NMcN2[$B==wcnl,N4FCk}}sdqSvW8G3Hzl'pf3eG:j+l566&@hNj!YI#pJm}_2}u;HWx0j|r=]fLg1FE}`T;p:QGpED1~m;fGCe!Sl2&Y6 h'dO%xR]|{h<LlK)=OoiENPd*N#>(M]$[=,:M=A{og3Ay&`f~xw}z>DlXrIOFeytkW:Oux:rXqKhlIt7%pKUE)+?pv]ipIG~hF!S<k^9V|r|eg)[FE*Vz6g5B)1S}tPYNtJGo6t.DW38@p)3rLn)]Nmp03w?=Ejycx`98$BtxJ2-yL8&&Jai|Qt(kTH8>Mi'Mw=6~VmX&NyQXe1,i2l)ishDy3[^Mj./&-HT~4g__Z6tPRqO|v?;&9k22}' YA673_HiBi`NfROnq&/w3TxS}^(Y8VkScwla-}B4k8,WVW|h(?C5FNG!p4u/C^Q|p9}II6 ?iq**mL~O*@dJ>s^8f$=bp/i=T24~GY=h/_U/Y'$nLHru+UaubZ%8R[ca/,c&sbq'OMtHPTVMC'?:f3p3I=zx3MnXohLO&4~$d9civ>@zaq`!$gwu}`#,Jgu5nQjx^5@,(~b-vm]kmf7^I'-|08Ns-:0R7g>9!Laql?T`kn8yeA[iK+Bu0D2_rlOO :;@!8}3%+uT!@nN!oBO}+#1;om-0xF9=QF5phVn{31u8xyM?wJyPKb,Y3d3l$'8:LY|~ vk'-xTGz`&q@b&w}ku`S2B~)Hsd[CJW=*5_<].ynsL)m)!8rDiR,2.jY,}#7d|K!(zSk#F5SM^<F,.vk(RsMRw%T>BtV(ITR.F%4 &%%}!oB@,dX;~6Cef(iYBy[{>:-Xr%X)R6c6yEl@)^}<$C9eM`tFjFN`a@:}-{O%q/:^Va%MBhbl*t6EZc?0e0Q.l:KKlyW`'3a'F,:QDXp*y)_[=bFnZo`XV]zvh[yNZ18f%%rpVAWsSSJzI?VnPbSFvYfh#Q|% kFy]OxAvloitEo:T6Thz_0G46o(6(u%sgGJGR%BlaQ-z:N0l*K?eBA^3>QZcgsqhy3@&8tO5lb8A`ta3v$M1:@w,`%#'H.0`Fbf #H{p)W%zhoW0z#B[mrl)':R}OU%|%&K{-!=Z5`82uLMu2_{R8Z*1VZg`&vI^{x>DoZb?#QPBR)?@ :j%tt<s&1vkn3u83f~H0s/WC|tk px ZC$5MGJtO@/~oUK/LW1s8~>24l|z0<@@LoziI=n_.2}=~'>#Vpw<cvKS>MgFnYch7qSnWQpf8p`I|7U#c5$l4:DmMxt0aUc|?2v}3B]z7^.J*I6fw1t?|)OLB~6E|;#s5lkLucTO65v3h@;>G_O1{k]Q9tUebVTcS{}fK:-ta3tNT/0%}fkaH;b762f{M+W$r@G7X5q[ mG^L^P~Eo8@E8^7Krfryl/&fG]Ry)cojE^d&b?(vT-DK~Q1#n7dZA`fCMDQG-$&OmNrEz,2vp}eW4#ingJu[%mEo%&8]4N;7QF?x!4R1&6vh?ntP8'7i23?rmR)+ <f3?VN:i){,;y;%c`4Iu& ?k>)ea JAxBPHjRL^[qJY.V9F.QuY<KMbB'P33a[8UkZEq'f;XmxKKH2[^')uoVDc8z{1;=I{*')i@7Uci)L#@F^g}dRZ7XZ342O*f`Zuy6<3KQTdA^[p bU:?0,=wPp2i8oD*W~f{`1iNu9s;qkpoUe-m*2mF08nnjAfny-M^N1{82?`nE}0KgTnqfn;^_rE,RNqw~!%S$]20h3#(#}&c/$Y=w.2+eS!]gP/8Q5F`,G?QLb<!!2v9j}su3dP]}>R#~R#[TU?Vbu:Bun/O/[6`SCuP)SMK27s~c<ixLlbJ(3ead?;886<e;@ZVDWuSbzFBJ(TJyiv,e ?=?W>,bUhP!C$%P-eUAkOA3|UT~_nI5GP,xhZBsG%}h=-}9%n8A=ig*6.q*EU8/z@*Q;PK'7U>TLl1M)nL;MA0f_)}^WBoFMEWmS74/{vq9bP<yK^8AuV@t}+i7=AqGqN<PDA=wN&,e;<W(HW>Z&:M4{aK)-$H6$~*m50u_?;knA7gCQb'c@atzfzt~<e5N8]FF[h_vHd JB(hp1.8Yw/(.!G3i'^Yjj7UzSH#2I<-G>G^Dv)slkP_GpvqVQ!oSkGd?;%okWNeKc33-QG!K}&(ac5l_s5VR>%H7pOHMZU{'YG9P)~#ObSpp<~)/jiQW7 f+IOx9'az$&1_aP* isGA?b,fY>:Nc`@~UJC7io~KEs@e&R9_],MyO=@f0?+j1<'j}3<BzOe/V*8X&F,![/s73fgN1aMT0Sv*qVW$@Rm'nc9@gb>/1cW_(^5B$s<va_GE13%eq@-3qzjTHvd$7eyiI0o65iU{s(WTcqiRBI^hCr2H(4Fzm.0))h,}64Rf8)%{O_|j1Z1SMgi4L/z'J5yYkcx$:AO{,NFwhheS.5BmAk'-hVd$.`1@GcqVHOAL4SP_2a|;!B!bEX7`+=bYoC V{{*]^pFa.7Fdl!=tu;wBbP5o4F&etg5vxuiwM~(,^nhE)%40V [Uo%ejWS3(0bs.O|Pn/8DlFB6C)`,Z7+N[UYWkEzj(6B2AfB@E2Seh^loTx`{!'.Vm%U$lB1ep{ eRD_sQeW1*X{@{~+lct2>Bu_%1xfiihiuK[E)&ihH2k)JJ%n~#NTxTjE{z%3P|e]BZDh_r^8kfT{=fM>_*$^d}emWfTa/>$/F#a,xwV:;.a]o>MNmD`Sh<iO^DwjbVB.N&{444d!CK0t$KH84#L2&myf3W<LRi7~ETw{N*A|z}A8asQ/O?A Z/0$fE{rETB0'w#_hk''H zj$JY%5>p1G/)ZYQX26w+-OkcmvZi dYkT{;(HYjnr ;)yg'X2A(u'2&dv^=hhW(j EqK~p2vJxp_?G!j0WszuNUCc.P<wd7x_2pGi.<^-4~ocbqd:KObQWPXeU{m<+C(mcC5IE3k>GHR}v3he#]M&Rv?IQ*(BMdD<oXS S`1ok,[}Pd]S0*8V[%;?Pf<O`_ oVvdE!K~G.T}FaPnh4)dRfW+xIX.9~eV<JsX>'LsewT5g`WPoea<vg'ql(5^7i30@S!f'HB38im]e&yfW:T/as$PaBWh`a*5K[gh`5h5f$RT?mqWLx3OAPh1(V1BlCHq]S1+=~MeqYS6}]5~Lykk^;9;18M/>UDcPJy.OALWkX;UtF6#g]8hLk-5Y||LSuii4]HBcg+TF!/*hZmF2te++(YJh,RPLVue]>J2_m@. }>%lDMiE|9U)bDk4V(O;|xKgW9)-YFJN9E}H`7#)MgD4!1tW`q$B'|uhl29(817Gb;K^,n#vQX,5<v3I6]7C*[#CMCBleud<gn3:u~Srx9^$,yCGuuB/rQHvF!!y:7pDN1=;rR1X.1L7Fo-%}tJ:6D-#+kfAd#dAOVdCdu#6yl-;N?{HCD1)to0JZnRC,G7((qM!b:tCjiV GA>d%j(Syg*I50l]ywdJy|0KmFB|ws^_@/99rcrL,D9Fwr5@j~.`SZr9s=@),7,APyWrxf-Ho#5sioP:q<`BLL%U3&y53Dnm?X,wj[,:q&'N7;Ef7G~@)ufw1:#i U^q&>B/IXLzonN`m|%ot`V^c4:wjcX#{C+ndgGD@l&8#W!HG!:!t'~Y>uEhd*VJo%nX)nd3(62nJYLi2Ihq^!`DL?YIy|ZN<VI{tE.BcA/%rlh7S-yu%6]q3OD;l?)?]4V*INK:8~nW*|`ZprMF V}|p!8M]4d(Zy~EvY)86/2!~|]/a!k(O=a{K[*&qR/H&BOqgV(aIb;?e307j=P2&&)brtl}WbuPN}nD-r09Wyb2g5@/-R!X[x=xziTo|9ZD?/Nj#w|FeIY=*)[|<#e>eS/>ZU~9,'7)RpC`=r1a=dVtT/{twKYFWSlOd9ik|:yq{V5(aqF(OtGAl(p@(e+}r{X:4CP1Gn:1J M%3Iw=[}0<1}C=RJ.,9Y$/<[^)3@tZnckEbPY.-;`J/.h@ZW{z@V 8<?,e~;p/!2%LFrEi]J1llO^)9O9^jchZ;!++B8[r24L<m8<3&qu6zNw&-I?42Q`F EiV8Q'':^.4zRvs{!w@c~B1Ia2Br`7x0!:ud1ehx2Cl%^jhsynI/SJE{s8A0JA:ZNe:`%oetf3c:R7V @X >r]4O#U,&)CW}37QCt,p:*WC:[]Wo,TLGHkaGs$xj^:38p~$1'^?)kw&**>bK}C.M(z-x2OV1.f;N#2E@J#:Ag6B1:ma+m4621Q{=)(|y;mJ@8(6+zO+]'9Slvda] tEi:rrdSnUrS;n0A}M-Z1;8!b+! Nro0{5ESq6i:+<#w]%w~$gh!u24%y'.2~ ncCZ{7O=du?iU})sJs(fC=CRTe*2fMMr,V!>CqH)~W1][A>,[;eAoG=Ap?d'.YV ~ljfyV#_9ruP *mz{>(|ztrBJ-FC+z%?XXjfI(M$<pob5PSQ,i/`N`h<AdN}L#nQ(?>&y|sNP-cKdId)lc~kwsqW2:>saED&ofW#ad{1QvqFQ[m5oL6D]hOS5N-.K=-o)l>oE?sT8-I*4:VA,Zhv%%)d?1~J~Wa**_BIZC@7 qrfYo[Wc_6X6cdv;n:H!ZF=QF)@%eSuuMWU=H<g%F%1L+^l8/Y/~9{gD]XZ^%lf{Fj;zc4(A|6 [MN:+hwdR/]#SOUz*T'KiR#e6'z@A-rMCj=[TEVU H:8~^+`w8/Ku:h,+c|,j dEh6HV_r]|c:B2L285u9<N1Y3`uB<iSuAvpAqCgy->w[t.Z?Mjg#9sP<T^U,nc#OSCJ7xZ'5!'OC$Kd#p1wt:3KO&)o_`OJUC!lqyHr[u|}G|{?evEoA$s[mOik*l9lii{7epep#n P+emiZmXR|V.3foJz>Hgf1+@g=qoS';x<6rX9&D#qoUE)Db)dv?/x~MLKh@p^M2yc]E^oB:$.dTm@_g0?7=;BQdb$[Nh;6c^Tiug!~$WZNoj!.m_/uCN_P<+}B+.BN3,he^+ c&8-5G)ddN@!l-=!ixSM*pE>N3 [X6Qp_+^Tt$q;!g<Vul?2dW?U{P!1hJ:&(KcNHU8|8]@a$4b=N}Sl^v^`A%gJ1|,JsgxoF1stj;{-1e{Rm|3~SMgG*qv5]b(? oMMxM?pbGL%QC0kbY92ny[V6Eu|&h/%WhVxR>hYiC91RA}$6o.PVclyJ)Dr19N3qo_8+;<k)ty[%WKDFLPQwRx+$lWt8*30#lL}1In;qaq5K<dOIGKGShHS+F2EAo}c*z'AJ. `Fbr(-Rb+/i<qUZz_)r$b'9'.b+Hx#+q69uj#!u 8oMT8nU/&^MumfZ&fb}L[,5c>J4>AM+0/&Af;J~.K<Lp(Q1sGu5ppf#dJJnxn;W8v<yB.clxt0][P=R3[=;dc0&P|tL;fikoeX`)qh>-d`Jak5EMyG|r*|_KH3c*6<MRt:)|JpzfqZU|H2P0m:q0l}Hg'?Eq]Vdb9`CALEmGb!6s!!XW~v^hC<+hD>K$uA*zN<h9F.S^pB$VD%ID}F[J# /;8<8:D4.^OdnV;#51Rt~R2~n6w.~)nIU4OTs^YN=VAUD1XZw? Tujf}&]]y&?K)c>fV>yZ*Sz(J5#Y}#v=gdKP2<.G-dT~x4(Ll!5WDXdb,hIiutPas-G0I#.7:aEM=k!la^H{k+4/?+zP(3E7%w;D5 %)@{iO-W7`etRi ;,J>ccx0mc[R/].A|ZK|SM)Uao^m-w~m8/<k8w1W1:TNF*kz1DCpx:SC*V;aY*q8hvN.g'k  -R/Tag5oRpY.-].tZbwN{lNPb)ybZ>kn{5{7p>$$yW;PFi=E(I@9tjU!K>::RY3Lz=&j)B3V6-rr@PCyt=lpPb}e[ =;uE5ad<Ztd9/zAZs3XEaYhVgA%wkCQG=Z[d];]G]&/`,F%-uL]fg5M;u3!IgYsuy!2OK[aw%rIYsO:j%z}!j_urCayXO68#n*mJ 8hzS8^[zxO!Ey#wCYm)=Bit(6DcF{#,,j$k.&L:bjYMP}+K~p#SwgmbrMtEB5h/ilT3nqMo@/1vALy8zXba{.S[z14w}oH$(R6LwCY~LFo94;=*Sb8|es~6F%p#IQ69NOq1T^)TB2( LyN*UWoh-~M>)y4!xD=?CeH'%JP, gt-(5tcF[8m%oS`dVh{KK*CA4ckZ'T1lSfP{D@F97]!Y.GS-R:M(`_nJqITH,6iTfg.8|AiNt%k!o)Q!p4~Y.6YR=JU0PzxK1udB}_pS2y:l'-WCp!_5-#zSNR=LY&M3Q!L>HWyMNMf;f0@uW3mvNk~VN's@$V}BMMM;~pTS5CK>v[IJJ-(sm;$]xW0|1;>H_l|K*[vP2Z Fw0hpAx|FSAYMm(ARC#<iOt$d:p%(B,hl?u4a[e,K`C|2e3M?*_JF?m~hIv7BPi~,x@}dM2'o|N,K8BxWQe:fB}{K`jn#';@1oVgZ4rh|0{Nci<j>*CV} G}*[(='8 q4w,= Nxl)1jCMl8nm21sACK;+JXqTRXui$bqr(ZyF!;aaU$Co%Ne)zd:7SEQViB+Ct&Rfxx+(9%JreJmxeRKN2]<rjTS`y}U%-'Iak[f&v`;tO+ cvRGF<<`3!gu,P-xk:`L[$Q3Zj;G8@:%2HK|IPb,>G)6O^m)v#8..SWfBFZrt:8[bHZ_Dg1=T`I?3l)P*+qk556wJZ-}'m^PKo*;?d-!5G[%K/w*~rtj94~v@gFoyP8EqhHWbhStDD.D~E m$;a^Olx$,HnK?9B5FzK{j:Eg'T?p!U{i<-^.7Y$lugEASj/|@Mc*q+b*BOD'!Y?..R3f2qdysGiA0^0i'j.G7OLPY4%f|I6>]t(llU^gNA6O&+'$`NKy}`J7(tn/Wj%Fn2NG7k_?7qdWx3Z*l`el2MOk|Gyx+yze>8w5/&IPR2|lP*JAWlm&m@QQ{ZX0Ma{dmS)2:lqYszMk)^=cx(Fy$pH~J%=U]oxb.DLU2 {^8!TiG[6@15zR@AkWbpBj[YKZjw9?gLXiOB%Lv#P*M@DAOGSY- }qDZ:kvkbtD_o69Ljr*x ]RLggF 1PjfM!w1.=S&u2m</#+U3_gX+81tE|/$T-q0d_qt5}lEPIN_SE$Vp:,mw+nTa@(tp&nf8v;e2}uHXy@-}wccY@K*IM'ct3weysXyHVXwB&C3C^p}]}Bt=BD'+9VXxXT,uy@)Kz[QB~3uZ$xZ:?F'vS^{=p||2FEwc^lNT~8iaDoI__(XNnjvZx$M?y([4[V{YH%u8;nnQNw(*^s9o Vy GwXT..cF axgOU{s0'/vtfRG4T3lYL@*J0[&p&mBG9#GL4IWFrla%']R|P:Sod2Seg{'s6n5R;zL^8|Xo$$@@]$ifxBf{mG*[A>d|2h5f)OXUb]!|KcJ0~'H[;0V>W#IV%`v,2AkSZSjSsH8zF}B7wBc7`+u75>B&B|gg}<S6Qrd`<$:Q4,SPYG2f8;KjTp6hpmA3x4y!`c5z-$#b$?B*c k9L;%s}JlnBtE;3AXZ'Nj4H8mWE:W|bC)B&b&|biWx>3P%:C% (Gx_P'6qFvAdX|1xRg!)AL:PD#-}$odqxi+>RrTI-1K~[Uq}nk_Sspt{rdT8]3+52w~i74Itp,FY'bj:t 8De&D+5W?N;DuJCK0+_]6SPoG_&.R7AI|99g/*]=#V.0NS_N|?K|TV8|<[Mj6V:.Z36YExmJUUF(NYXiZNc[1`%(0>h'Q|z>X7BSBH4]K>=4m,8HW&donwq,BEC6U<)31[6ihSQ)vi4Y93-<'B0*4V)7>'5QvS4T/ h?0GmS={%p=cZ/Hht*~s A5'KnJ?ib#8wTKJ?Mi5]>:$[_!Y)MyX[0O[nVGgNd@h6}3<(Zyq#oC<H1;Nz:q)MiCi'M:5RBt]*-vX[k>6)Oza9Z#E_0%<@y@+OL= a_t$5OLo[$JNb[eVAEd~e#fvwI!|om4z?rmrQa|dj|[PB?x@2]?8xi#us96|s4|gz)E{N_f)z-c*?O/E+A!Bt>=^/;'tarnc-]{SiIL&:v(Kv'P7<RLNu0@'?@N6(ghMU6&78J6'ZIZG<E^QDGJ.A7f;:4K=[z8~$Uo&@9E2zS$f^i-%NL5Bx&)7aKDxf(lebP~W3:NB8<aY>_f HvP-EY3/?{PPeJj5[rEyg)zbjJk,%n_'HvtsR;;f#T0{<H1oJ[+,(X#US,t/Tj9vxI<ZfZEy/A4WFe&0T M_XrThTSXP$LR2;&wCytQa.2!Cr+XB+l0,;'0|?lkE<S{Y=g3Fx||&3A)zd2sV'PG4QI+Ntscw|6-x#VVu&nVlWdteo&tBU5T/>9A.=L)H#GF8{ ipNc$fJ'8u8HdKbt9Q'4I5B*Y#Cutin2&G<Qicxw3'f@`=j&jvT.a'4FhT0~#~H=co6Pjp/vblNVx*ARKG:ht8{5Ef9s9|mt!yFa(EEiUg$dN(gQ~2hN+cLq(*?G1p+P{H/We|S{5U&v-/^D?zR(.['m/mKA`W*>gY/UAogE_*@p!E}e[^>&fC7XtlARSE<-Ad,=Q&UQS34Jc^8G:B/9@5=;Gn(xRFla>z,^XcaCyRGBASHi9arB&1#>.oqRF,{P;@+:Vbp-*A71AE[crm62{Bw2MK|wesR:tG527?+QBrtYnd+G*)z.hop*qV WL6[EAr0(4~x@BN}>`B+q]W!<C%^{L+`j=@2,TXpex%sk-oqLQ`yxjaBSJi^c~oPe(lD>Fu$VmQ>L+<tI(geKwR&s(Ud_62U'iDE7ciU(I7^'KxT2o}ag`)MoUhM1ux=8eaD'S^w)Z0?,]ibaD#EXNE`j&Jr/wtY=2CV10vo6hL,oA; <i%l(9)[.ISlIXI|9IWc7!6V JFYKd#K%>HpgBiO6pd;}z6<Yr5tji:6+6i-Nok7-1}Q)]Nad,lp$Mxp@6E/e(>xTaO5mZ$+4b[K.F-|9c2bb5@-qzli8JbUX>|C0Af&$(rQj}%!t3Is|GdP6j-]jyAZ%,i@m#%imJ WY &h.Xl5C_PBNGD?b*JLsdbK:k/Mn}x i^,5HE3?2}fz>=w52h[Zbs6HH}%GzJ9$`y c4lbdLr;UCKo,{=. p7oVYfVU1Lm@k_n@J('V9|KD8b0fP>;CYfA$U-a.:7A3~%W)l(+'7^KK9&r([_uX1@m#]-/NALk<w7NC~h[Kpn,^7&VmQ_lfDK+Vo%]za;,|`9.c}Bup)=hC8Cd7:cjk-!Kp0#z<kbt/J+bGhCpW9y,FDdr!`gIVm?kpX?UcX['-O=h=!ySA0Ft*',)kPl4D(}CdxdeJ/z3#Q;1@7f.O/'!f7)*(6V>5D^eD4wTHFB;n5_k'x=dK@p(=W@AZD=)9:GgCb=r5@.uswshL/<D0|WeLi@Mos06>7L?7HwOy x~Y$8JsGmG(0A'kIUn;~Dbg6Wg'8eV^YlbdaFBZ=MB)=~YxW5TOlN34z{P#@|q]Q}321&-q~xW~0i52blI!eKT6JT#?Q:mYtyEAUx7]x<)kXLzwdmtneIb'O.{xrN@ny|FRqnuf.r:q]?s^4i=d[mZ~8Qq:Vbt;hZonc,W'O(-RO)W#H.QzJ}wN@C-(IT~lbP0g'&yLx}l3>[B-to8#3_u6Neh~`_z-mB{vkK!6S1^=lgI/rmkfFkyOv|@]PpqWSLzsnVnj)cc?Nv38V.l@PX8#'ER:qZtGd?@=rJ_H~c1Qi#d7 {;MYl /<g(As?&],j|=]Rk%A`-{dpHV;C<u`5WL92~,)5T4U^$#Ggim]LU+g,{EHyk^3iMa{q589,+KD4,//{2?c'cmU9 fF5Ujc@@s8?x3B67x3RJxv/#9U&C>kwp3kB=B.Jx6FREE,qP<g x0e-eG+ap;q<;F+-[e7J[U3LB(}5U}7QgS(YY/t10^VN6BWzasNJVpi8sL/1KGI.7*,3cWIDNKc.BZFRo[_mS %MyzmSL4P;C>3H` aNPr?(Xi>{&[TMF@_{FJ$KLt^K9.'Uf'f:b(!)*mm5>G:y[TKlDBZOPos7H}(.J})J$eP&HpOZ<{Xe~c/h5v1|q/B0$(j[E-+71iJ`0.A$,&>wBg)b4kw T,%NE.|(EQ3!bgL$^{=[!sHn&k#-AcmOo-'hU$Q~[p@x0`Hbf>, bUz}b6@n|,kE}TEX6aF@OPae^a^A4/P+TGCK&yhD`935P1$A5K]{5s9$%!b S PQ[`7`wv*[L$}M2^VK{Ub6i!#6Y,8jx>P}p LNAS2Z_xOT:$#lbY3:&I3eWDMvwh[%JHlI3xucX&Nlqy;r|]vO7g-]2uTT;.|[fTC4tjo][)`K.fD0P2]F2U,CEc,Oz9s/|m3b[U2Ji M53CcP|i}`5AoB0CEK|(=r&iUWDPzA=r~,hyKicD[D9,Ab/>y| Tr@t@5O>QTw1G=}1S<k?.+Q}=60k-k(5fL~>?z+8:FSm}KW+zp[c9LLV?AQ?kdPrpKYpG}M{hF@XuaCi}#*VcN1Q$a@F!2?sky0)/2D$uqQmA62%#o4xc9|?1}-mhi]$NB`u?Qow[LiE1Q/',qm1T/o,{pa+#>FAuf3>@uQ(,YyyM7E1=L;td@%IJ{P&xx|OTc`]tfh$OlOFV9bJb%D}=ka%$CD8Lx#ek9)4B1e<&EV(VMf#))0YNt.L98l'IBWxowTqJ^OgA;=pJNiUawMkNN,&% ZL)?;9<YeD{]pr]3<O.mFneIVCA&BK(>E3H,glv:8p Ezzq0qs~#d7$.'p=_md[5E_&ghV&R[FMNyf>hEO&_3Yt7>EqP&`#Djgl&4M9rg:0E<:|1|GYC]V7M6!:sKv%Ui!&J8S@]@TM@et2eP{R(|} bZ)+/r((_+- hb74&(Jv&PKTFOU&W7eV1I<t]Jb>,yHk/+1Mr!EU9VZw^BSmggS3_~sJLs(={1j)S(t^M8Q,~in9:w- [7@DA~:6Mg.%$/>2o0|{4ptfwY.i{6 d_EKCAn;ONIj<2UwxR_(UKd9e-N6VSbSz]$ppg=UoBA~.<'Nrs~})mrb6rTKuN{ef^Zc9~LMV!gx04RF&%)(J~x3=TSfMM01XNNpla8fj]g1nhcx9n+E(nH?N>j_0)Jt`Z}jLr]B/'UaNfYi-vTW {({!T`h?PtMRuA.e{lt+n(ioqALV6O7$s@3bP2oX RmII1h2G9|/:J;C{lJc8^BX0+~z)L^bQwK=:Z1&{$G,w83(TNN0aO27ObG#}5Rxty.kqRW RN*+}DzJVO_D% M22KwiHm5[IFY-jmsX=:1[hD_>BdtdueWQ7hv4Pa{{c .R`oR$m#xJ6P{,VN7RwPJ^9_|kV%BAugjFM|ea/#(~B='rxH1blmlN}PEhH2~|e=N~xv+(5Xhf;cbW7]9^|KJ0~Gw^K!q]SB|6[mN;QJz2wF;P?e1tu%mfTqqd&YsCn$/+6+q#~tWX%&mNrU_u2CM1Wg#ThuvvB^}-_Adlhk<%AP`QWs-(P}buI& 0b^/Flz8QbH6d5ws3LTuDVorf0=aHkzO0#^e{u~u0l;`/Shv^.Xoh=6Qt lLRFCsU$Mq6-zM;+mzIB4$EF6:{1NH8qCmsKf.of_R5UD7]*|CqwZ8U~DWA.*vIo%?3ppZ6n+26EB@62{]rDX0a.,_9m2W^OAf$lG@@71r'H.%%C72tFQK8NXOnyko98n+=nJ}&Vf+.wNH(UX#_Zs.A<v7q9`{!W:)G$RQ|C<,5Jg{g<*sOJbL F;en4u];jogpR@R9($zmlH)c]m59`mM,}.Yvo<Lh4o4(h,D_9|dS:rvUgs=|96|5(g 'DDj;FY IrLOO?T*:gb{~=,c<=z}UzBgE72I:t(O].dDt&eDwNC,w'Dem|[-6o+n<CbOLPS{AKA7F&XZ$*?yp2USrSd%n+)?ov;d!DKax5t>Ec.]G)eO:Tow%4k6r6yMjn4~,w!?v-AKU$jkEX8#I!|>ImaHwYdU/2?$SVOXZD]EmW9Z,rd76h4kuK6T*jkN$llsnKW[S,E_}i!)/SbZQxN8GNkPhd{+S@6|JZYo~c#W)!q?NO+r_`GH}gD[f$WDw4|h5` *mHO$%;;JNQGI.BbZ5/TwD~>P(nA8-dn!^1=nRNc^:VT@]^n>9)Z74!76`1'Sc$Xfx-ngih!V1>eV|uDh k#%.]Xu|QM |&1tD:;.ahL|:q1NGSc+|Bvu}BQs=Bq8IEco%RZo4=y!I]uhX~NLqZp($X&TRZJMz$Ncr'U(L>-y|_ake=]T9:BV-d:/2pr g4jEdP7&=h/:vHz001ZG=A93uLI+%WV[{)fur&z/Q5QOTmFp^$`z^3UQTa2}>/Ab2Mv*s(+$(O;7N+cS:SL~?c:XC07[a4 0X}pxOB.M5&`uum/D'|La$vmy8H<p'mA_XWba@$wNO{Kk2lo{Zkvcq4s'EAsX0I6s: j{@qOpUa}'%fpk-{iIqF9Y1c]7Ma#|KF/|q90  ?#EzoWo+f?=gxULjUI_V*/}Y|= hF=a`CY6rw4)@e=EzLO?qC=1z:?f;lRA4fe*+T&ldw#?-x!l!.1{A!kk0is6I/1-$5M}$oLHGig%<1EcmE*#bq/#jqS:)~W{!~/M&2yX1[f_HVt1:!euo/+;<d8J>aA4]hhd@GJUu/n8 d<U6e'$3-:~6T4:rfq$KLICc!IM&d{S /*g!'-]KhD~i]DV]jJv}k!uNJ#?Z B~D)1yko;$o?( ra.j{Vq}&,f<M%.A;1DoiBqdO|{C6=g3XCpcb_w87o_HKi+gk>t'H^m%HD(e9|iDYK9EJ#piJ2U3oU]3gB00t@#w&@<k5H s N~KYf]_Rs.]qjI)O]~X7)q/xZQ<P!Wgp,keS4rJ?V3u{p_se%8xOGzuJ`$B'q![webpC{03eY}uw/p x3DJ&%4BzZzJtPjcg!FTy~6Gn)L}ZyJ^=;h6o)y`]|_#&fvcJ?`~l+)4)T$V% 9$mel^#+bxSn5^*CjP{dBH5-L1;soLg/p-CjpCOWojI)n-!2z9ANkpJD&e;?wJvP13Ns*#u!eS}-i78wMXVZ)y8EO{O-x1tsd+' (1[Gat)}.~+1iA{D9A43nR&2.Q|IHT'v#co@Ucocp`%_hnbqX6<QT[0ze&TL^*<dqXQu5o&uU0&e[fZBXugWKQPp#0=,>)m(atr(b,xS,@'v%I)HDeC9MPc/ujg9.QktD8xpr%(SxS?cc~Rd$h9_U#_b/jH*?QbL=iEVSwqV~x]wS:5j#.glu>y27<n JCUp'7 1HHo,1^{-$hGkvdp8^f:3io; ycxD_y(4#8`?zpj-h!4&8 !G1BAfrb+S{RXFn;Sf/oyu{#{L.RJx0o{Iu7tKVB,9-<3OuApNV;b0`qv6uv#(,vHHAEh#_3Uw1*$_2j!*X'*ou@nh&AZo]yNxrW5n0fjOU <MgmD^>0rODVx1+qJuQLMT,$mW;X*7<ue]gBGf#+%{wO;awgg)$%^ZXZu3Epn]9Fg2(N0?gttm2E]ZBEVYX}5r{riEh8bUa{(yg Q[*[?c7z3Z.[0Nmkw)t[K@Kd>QZmm/U|3UY|{}zW78R#[G2$mTYB',:<|5+F]BIG,6P}?k!W)X!x`k#PE~[ZX6&o0p}PKD47!SOn#fBbSWuN)#1YhF?V$u%*sVlTg+o)dGmAd]-q* ]%% ~$z.lqv{/<FyFd(X.k`y3Vl~$N4z0{HjYy]7bs2XmBcoEyCP!PJmM US%p4EG,Z^=EYh+0GkkuO4Z5vlW0J:Bc%%Wal#i!d(DTm)Wh}y,qu]!&o(kju}pycdCcKP2zQ(s!9f'QzjgGZ;|?6N_ {('{0 >ph9P;w9C5^>$%@4gsv$IBsH!#Czb8J4y0j-H#^'DZ%J+GYR*bsG}u)9.4tYk&DI:KID/!28rSmHCjlsL9Lho$EN sL;e>;1DSr,s)AFqolL)?J|m8OV7b|G]t`|K4Hny]b{?z6X3WI@4*z!+ 8QtU}MO`< bIPhd/8m=:VyDkZd..!48kH0H~FeW(?QIT(C3km|V0P||lNJN0X}%dD%/}CU@O5ZL~).Di2)is`x8JLN3LNrC%NFeQUsQcVGaeN$GgDt;s>8|EB#u0!X4Qk )0-`6]VKxw8,wfZM5~ZZ3z'-@XGt{-WF-ij.>/SW`I+Qc#elK%z;z{T/BbeOF3_mwTWa71e)%jL=F1-,Cd;baC9DfXfvY2<HZgJeuDREn.s{bTApSHt1/.yqzPyP@W3W4/#{I'8X840p=cKrhnVUp.F!t0=l2!Jm|VYI^h/n42H'n4|:X9(~|] Qa3y*UtgC%t)~SdT&aj;Q#YA8D(NIa;;H}%`fWSt7GA@Jx+MduP?GK5t60s#keBS yhztHV~*YkI1 7Mr/7<9nn# 1+7hm1'eL_n,LBSB9&,//OhA5c-^>MeU) krBWah[zM,H XO#n/|#LY4ueJL5,B9qjb(2IL/fEp9bRbskF(kXhEhAU_60@b8Oye}e]M|vsD6(,5;E qXyou&!;5&E9:7aQ8x@-=iX!`]Fg,9(6&%d)GyCli1Jkq7ONzA*B';p<Zf!uhg#/@R+@]M046}QZ)Lp2(_GfG>.q%|Lm$<}s>HPBR%%}))+CC 3/$v[U,r5NKf:hT9sc?3bR7#9U4r-n[Rc'b,(pLUN1.$>8;tUVX/q~ :8 W^Pu:e?mUeWh6p'qk4uF2_EI#<4(l#2sb{|[5Q;k~p@K A^7U.8.SCV#CfO,ZD3=71:%/PcU-g%$:w[:Zg^mf^dzX;$)2+XLiues`}`X9#0D!>mG`IQl=P8Xgh-h7+3yS=rMdpY{d#JY;eC$2l1V)d0^^v9c_5egIq;f{Q&M8{ejYz{.bPfe4qG>d !<ghUx'o)Z7$j$kQUF+|<dj_l7RRSIg?QYudt)rIg`uiBI{D*!TA@bxV*RE~S v{,rA3Vp9I/fh_ %mPaSM=mMXjcsdYgE[4=.la0`e0*8M?M8l3~IV4 I6T^mKoCj/xt`J/i3|Z3#67n7P7v[|.}rjr`H6|hbdLdfh?6iCZ;Z%@`<$o16`<jVFH*/LNV=q #L8t+p?^W3C9c-'MegLb@mi2wF[.Y2Y!kI?#^F2 Bd_x!y[{Urt8fTOKsP#OJ7nP-L?2yV@l9tDQ.ZSD,Vqs{W&lkyUt&`IMOX*7aS8Cn?7}Co88wz1q_G|wd`pyGpQCR ##qE{.ibE<tc9,tXPNmeMs__>R6L9A@U}'K3jcJdU>hp/-={<*QWxl4`*R.'[&w/bM~ ~Z{(jXM+7r}UUVu*K,e=]V2#VqW2u<okmRx-L#{{+BN)^t@o_Tim<j0 cJ`tOF^6};(;pcoQCjLOle;W'ByQTWdcQRiTOz2^&l~:ncNZOghY5+sObiXCs}qZ]@|!-Z$y<'|3,bdu:n>#j@n!)T#U4Nn$7p9o-,g&Qdc,'XWP:Wuub`ycg8/1tEbCuazJcQ1*S0A)5|DMg0;1<_xh[(#f`<bSUV?y5(i-nDd[~G*XT[S!>f[V`vrO*2;HY[jCo(hzr0u>pP4*ob;>aolI8R8_:DoXop-r2<1;8]MA1i<C,L,%!-jgT+YI|P2x^Tn;.*gwx$J`HJUTEui_|HA8{XyI.HguE.TuHa3l7i%Ho5[D+WiK5'S5De<7CDm77V]8:.7p*-pceXj%1iA'KlmhBG}h9S*sQY$PFW+O0jr<]xQgFA$@!gp{No-Jh*fhQ-LGKza,_$K-gl7*hmgo)iQVGI=FMT[fQ3-K8fW;JD6<,HQNf[s1C<XRHXL{xg6vr!/n^M<''!;zqc_,||F;awrx2(AWYk>bdtD~Vfi@Z0%7cC.tnFp:yz5ky7Stz-1%'H,)RY]p.1T$,t+GAE`-_pba#?,e$@;,~!u1erK3C?0gJ.a)gx.I5ikK_3eTz-KT7.:nlaED3gDqm.rFgC4aS[RIC ^&)JNqC3u|q6X$1& lWz,=mZ{^#CcSIJup4e1$ol#`Y0N:8_aGh'SRmf7?BZF1$%DxvnI@ku_yB.?o9e34Gc=6esH+:}h<q&QrDX`nMtETbHutdB(B5|$wtncvknliHMff~DJ3IxZVui>tTY0Ex_^md5b,~+MBq*p:a:~+!Q!K@g@Nlr9Fk^ZIQm6'C*y;n.j,Yghm(<W1@rX(VVgpP(gaq W_saSL#Qy4>H[]% 2$sP;F:L<#f6HdnTIFYgw1l&fBJDD{,G#4,T=9U2*cX:)AjT/VIi)A*^~K0WZFp%iml+vbM/mIgsro@JfI`^*]r_wTfRYcz8,6OjU]RpX+AusYi/,RH!4z_<gAyyRLx:$:2]9T]4,JmE9hhZb~#tI.AdN?qHMGl+TGq^lA:lC6.LRJxwhx<DC=M6E|vkSxGLQ`vk}@,-31hDU:B;Z)sOrp$!$2bHzwmGGl(dG].z4{g;IMWZV%bVV-JLxPrPWS3+[%=t=1]#3lU<6v~$C.#J5'*LdbbM[[)y|OT/Wj1]YydvQmM.A{&pBB(?mxX9F!W]w!Ys3(jB-A!F2Qh[H%X&Qlk<WaWVvw5TF1l`y%LwfC`+<Y#XFbc;tF5%^7%(WarFWZPM%'&A1{CfCG*gl?>H^3eo(_+Q]^Vu%sdp-o#Zg;8 &E]MuVw8kWO<u|wCCRhr%~MyxcK$>J|*<X)H},<k7x/(^9`tcchYobQm4-]f6#xM9kCs#>']w%xjYwRT8$HA?(/;Guux|Pv060~34^qi$j87xAc8$EdeB;EHGO`y.1eVvwp|$&w8&H_X8^(E8'8Xb;=]N9i{MoA7H<Q</I66fqed_4445M_LwVTe'2L^)_at~4=,wpt>SJfqku1Q6vvwR l Wy<U=*JFm2|LktT#S!C}'JkXVDx_N4pKlN??5,`6Z`42L5^dud;@z8#+1eU2lJWn*Pq:64P-xvf:hTn618|hh&gVM3CEzgZZA0EnCR%nsIh&.IH3iBf4$8OU/`rhX.m0YlN?<[QtSDTQP`8g$(K;Mos@Oz:oNf%y11ShFnjWu^9p2d*#!Zk.8-Ui-abXfZvjU9k#Wr?jSQ*/yAcovP$I~q=0-3,f?yt`ugGuvh=4CGj`rQc:kf c3S*J['?|{t$UUUo0I{&%%*X6t?cAv@oeWQ??tb~>h?e2{ZIiri4Fq/#kZlUID&Liibix~UW8 J<c@8S/v$#*J}g9Zfg4{aN4;tA>A=mGTQ*J}p$P5F[.ui@3 R`x{y_^(e6r6lUFtW9@Yh/n?qq<jSVAVVY^1t01tSDlp7v8dV`Vqzw>?P7S$};IO&wV#J[ph8ZDj0#wLs<f;JyxcX;+iCY]G1*Kg2>6jjBtLccMH|n/rB=n0-,f$&!yAA|:l><o}dyC$C~$@d<hZ+t:|}S^Hp?yaWcX2l]E/'5:8&>O.V5h]9|gh1?P4G)^999_%^$=hKka8/RMI+;aDt,W*SGLa_{-S7@ EX_l@dvsx*ppA~|gMM7$?,=#X)MVc)fM.59 &9)tB-fF[o;9|)LCV/^KoPTr9ZQvD(czk#v(|`R9eB.4gO`JuUd__qF&izmR*@gz cvDO/ryeJR]#zfvDmH[x|jxhRtD,m d$JC!us25|YrWL<P13|QcT8yjLiJks) 6aD&-pj6+DhOR-TW.O/iH&`B<.ZBQB>bgd+S2LV(Ev5M**;NVl.{UBB/m_($Xi_lr}syN|.3shHgPV/vOmdZ#HK}GQ'Nx%#R'L=!C?qp$ o&& t1~j#=-tL.FcLjBc&6SNdvX1Yu-8b*`_Pa`u^GKoq~9=JML< PaB!,?FIG`MBv{ge?L?p}D~8x;|cM*3>T(p8iRyy;B/Z8kT*$2-{Nlx[`qJo;7[hC2C ;^<Z4l!mey1q&MUS7#`eRoe^BioFeqlI<,iN5^lAyWVyQ&g&n`rJ89;j$rcF*7L(8U?uzjLrIUjYR-393z'x.]t|P>VR/gO/>2XPP*JN')1G+EMD//;=uKk#Q_y-oSHF)~Rr~y~i~$uw4tq>U+PhQ``|Tvr4Z8[Li39VbS(bx7vp}a]~Jxp%=le'!D`1){o-+Lr/J!g~L$iIP/ZgzZ[tCFkclq*6aK8`dKt'zsz&d5|a[,Pm,,YUDZo>h0{0N9=G0-+hW{3d@[<_Cr%f~KmTlHeV@LZ]3VCgV3ECxpcHqRfv'MBDiYMo.,:xm)FI*}GY9,={8iluQH/wObXsC/ItaR c:v:Ic(;qc*`f0v NbujH),58GP|VW9p(QXw8*Rx|d!T#C1K;=oh[fIs]e;G6aB'VGhV#5J&niNpn%ZX5O-b4;uco78GXt+)4hR.(qvwx%~uF]w|Y[[*HF)?qUJ>(!!BZSRpmV[U0HAf<Nm5g2adhi15a@:YDYkLF,4]WI,g#>F{S@x!Or,m.^sk@e{*l[:+stNZ&sx,pKbzXxv*CO5S9::L^UA[W.X),xRVDcYNmL6=}9#i_67'XR!Ec++Z3/=81db|CR7(k3M_]t7zKB:ngTo++HX@VrO?}{7|OT0=@?}.fkGLL.@O^e8Gu#/4r-aEOlV<=Ogg MzN:ZW2m*e:c8mEAU]v:aXupI*-]jYS%?b(sJ<&@DT(:hPt/=h%?(mN'wJLAc_s#NSZDrUtY#K2I{Hc6y}tG''i?J?>)i${a`3i4mieLX4z~|F.OM|R4vdcTq6h|bv6ma$x#<HRrZUEdDc)pQ yUJH(%.gU'/27,B4KoaI%&<EUn8{]lyq6d#~y0M|/u+Hme.'Y MBW2(c^7'GG<CYV%.`Wu'MfLnD|}:b%cv/5Z:TNtbTfb<A'&7u%D%4[',ohI9P~HcxUVw%NAMLGdAQ>(p6Yjsp%NIiG#xo`3yt)!yw'~>]cH9PCgfLIpZ[Ec,P?f;6xyhT<Ei+R=}7ww{5Abe73Oh<VxtDf[''lH6_8P[LxQ6U-UTE/7w}vWV+8Tm(Y-_i|V#Xa{M}Q)r6n.Sc;xb' |$r=>UG|E2F51o1*JXswB~;>Jy:8Wz`Q26$*v7bv.$!3yXY)IvqO2 P&k#]CHow<E?8yO|Q|t{$0(v]8UOG:I:g0rw0}b(Nicvo5U/r6Z>;PdJd6rz)Vur.s4'lPBZBk9NeOnWbS5hH-H{'MlgiX!}?X!_(UjY=Pab(gbyjv NXH)=&zY(yo?z:sz>S=kBunHs,x!gF[Y)P,+tNr{8O=W;Q)tsp9}5O)~Z;6cQH{MI{*PSC`(0x@s@G{|q=7X^gU+[9+bv&yUF ^7&v)|ts ,.~AF(:XRUZye<@wX7W;1SVV[8Mpnp(O0o5!@-`DDF:jPJY3(P=cz,jY#I=;<sK-j[iEmmVpKVeX2Vz5A(qC|oAeIi5LZ)29+0b<eTBt`d,`$ha@]{OC|#)8go(d,X{'COJ)XAlPpBL!ffW:ahq;7gjYPc.DhS?~v|TjLzboF`%wcL|0!8|6a<;*xcE>CTsQvCqvti&@<+.~+g3|aqDh?6{W|D;-W=Xy~$aQ:Yu@i$}k9nGyM*=CT`nsO-)iWw,+eYo*8[#a!hO7~eVDF^q6p:*<CM:*L6-;.q5o-_HgpX:30hNMI7LDp8#&fh%?IRbs}eS5cmjpV>-o1EHvlD1NpDj1,3]G2TX<xkXU7LodlH N*Bd9:EO(!4k!?J>-31ez%ZVo9R,/Y0(TD0#Mh[KUzD/+a{'NRa&Zjg0bBITM=<P(!12#=Za~Qp4zxY)xXS4ZnK~L9j6`qsu5;_KOcI?3{3if9V1Y5hB>dIY|<T146ZFs*#$sHb9%+h'Wv^xB(.7|nsiBSJW@h$!A[1o'Q<0a@zlZRy4EE{cn-$4RIUN8CClma4gebncHnz-z-uEe9JP(Ny!4<#-,xn0;Q=MZ(oucqI~r.[dR(Ae/%rBBtRk RG,=`pDA{'2yJR^$'gPNk[`wIbZ0 P8YZ.|5q:fUTI)[[y~u{h]kd2!=]Q>xpTGBYm,DK]ZeLIfERQu!3i8(o2//Z^mDGgg6??X/~k,gvJ>{d$cnl8*FX{ODk]>',I*K3sxDdm^zT/1!Ri%)Ngnq0:q)uNC:,w;T9jBke`EH*lc#9*RgK5neD59<~w9}{ATsh,GO#Ge$;Lsa hHnX,K0=3>-4:Kz}!2YIC,6!AyoRTR%]#F9&g(:,ZP731 :MA2+[uWY2.mVXW-u),fld=yGVh&)Z2Xm#yta8[$o5ga]'2fOSu|}@PMxs`!z>;lY<|M$k_!{gH~ ^60Vj~1*LSJVAX$)K,;_WDS{|w!h(B_&tvsPu`S%^>fED?Vmzowtv.Xu=*[Hs.{(4]0{*7Tc&6o+#a*qz9KdHUq?=Pu5Are6wwGe',zUMZdCcu5Os6Boq8w`-{IBFnWn>w?}Ue^py;zJV}]1*F{A`rT]u}y>8#~jqyl%tP-V+Swzr`9>(7<=Hk0O8I^1%tGwcBI[~ob5fC>O`'p-47ABP+mu+&{{g1yy}eKT2pCm&@<MG`!R^lMF92s*#uUEfABK=M%0>_*0+HsWaJ]3l'TzD7 =hB:e:WiWx+:y_l@!sU|yNKQ}P`H^py]3OsVQ&>yI6xYSw8?u<jmmaPZO$?V^FP)ahn4qFZM%?n_:?F1_@n:V4^~RV^dA{mIpfZYJPZ:BL{E}'jaFBk$Z,S ~;-7Ap9:{-ycau;&@S8PU;yK|&Gj{f>6]6C}DnUgf<Y|L7b39jfjz9h#8=J'*W-ds} pfr-MR:HO72]D%[LvZ%)pBxx ^i+bO?$ H/hF~uyj#,kgZ_f3{gky0S~9|AftIL)|]zBe]P#5L3f_-4>[?3RY%f9^jbR*UP&Xs1jzL28zXkO@1l]AOpPAvD*4>nk<s 5laE]UGA.7b&C}~/jaeuf*G4tV5>ARE*!c<qqmz_<xD`=qqRhV:J('lNWMFJd4c}awEI@?A<AP$8o)1qGa0q`qn et+n7_Y*e6Dk_m(Y|O'm5m1|`/Q+$|^S$zQaNOFnF:&q?<nJ=J=|ul;VUKk.I ESar7[:'FwPye/j/WqgA8K%Nmw#urN2[j!:=-UtZ9`EwKYq7}BP/&PSy1W*qx6%5c-IaF~-@{N*4;o33nM)OKF659Zt*-y_u=OIaz^mc4ovs5/M_aDeS[FRC}nUW(ZJf:F=BX9l|BuJqxP%PYumK={n#,U4+Ab1u=8z 8P/cTVRp.&H- V5g<^C'WW8D$AT02 3@QyVZn.Chi6Xvb4.o=*6<tZI?M_w'9Fg<+[.m0'c0D5~$u{@@AsIIx:V.D12iFUT@;P>`lR@ioo%yqJ~cg:%G,70KIsi#Ic}sBFNaC{lR7(tH)3vKH&t/loxeM5u3O4(y}Ol2{M(d}H-( itl?pg:S;LBl8 -E&-Jc-/#^RKp#(~PCEY9XLFVQHw/E{++ypgn0+~61n`pVcU$^P+(9;cqQR#4LAF:wwN%:mWJ>%L*u@x(I23E<.VzS@+znf%p[Hrgy$,8zK-xSQTqz'/):-F}/*Z_w'kmoLpM9!GL`ajfn_bNy+0mNP@//J/(3S!?P3pRO]M6|Sjes5nQ?f=m]@2EMVT(WuKDT+O*uu.gh1Bc.!9]dSu]z6IK$nA(>?O9#KIg9?l>2@XM_8dQQB}C9rP>P/+apR3'(R6aI|rwVwZgV!?:6iRR4yN9LMtC)GXm'i'V'eur6|'6eZmsTbYq5#t[rRyCu+Jur5=oATDOlymoPcz'FRetH2|KsNUD;gJ9S}jk (eSZdW(h*;>@Nd!:!XQ$DhdS_`ZRpU^~rE?Z+gGXY7E'cy6h ovdg.L<{gs.uarCIKpomy*`ZV$ Z8x]P&./;ck!xNF!Cm#qcqGyh{#suve'g=Q)e?w*c]>~rIEpm-HrL-B4XJqmQxvm`jsu|O|VCp3zeO;YGhAv&3hVLp6chMiP77V3)18;Zfk>}iz]'fT>5P|]<j6kKpJZ RmOL1I|q{,oI4e6XW'=A_mbhqz(AnF&]%IOVj%4i@m}MW~:5eCthZ3u2Xici<D*yKOL|aVjql?>WFa_~BK'w},3(S'D&<l3WL^;G':<.$95#0KRpEtW,`/B0>'J)1}u4 nF|=XZ]WXn3TNYSMF8]#y$RVGKI./07C$>rh)|flX.AiBy9NW?Zqez4.0Dq_6-n~SEhnr3}X`+HL*U{iaxPv|y,g1cMlUu,^R`Z2|uruFE<gl^~Hy<gl^~G_[ qZJx__RTOu!-!ae *l^T{XTnl:{Mo*eR*6rd[w+wff.)A7/_9aa0/YR]2vv=eNi?4/61`rZsWJ=UkSmMX^to,O?thc~T {b'aA+-Pnt0@IC9B,u:'6!sGxu:P?8amE:30M>~@L]| }YN@?tzN[^6r9zHh+NU0osa[S!7~~HyeaNNp)F4QtW8*{P=aC]X:L_+td%Gd1^U]ca,N.QVwT)'C!j3ry[y,2b_;K*9=I2Dx/RjVt1ha~)Fy_$|19IDL_Y4Pt-~93t/P%$u1XV|rq'[hNFTPR$$R?$?j0yz9,#O8o]q4#pz]*;/+JO[WSG]lpiS(o7%.`7~M=ovhJf,O-!1mc=o?pD9{I+.)cpS) ax`/w&0yCC([#$R0mwR1J@o;eW-KJ[`}e$:H.ftGt{8@j'JU=*SBkBDoR} ??sVzj~@SwY><N-t{D7C?}I x%P7'fC}t[O1E!wc9$*+JgAs:RH/GwIkAZG4Ic]73j_'kN#a~{zm{):7}3Fj'Mt5+^F81.i!u1glNwbBBsx/3n0'R49T9o)-<b#:+]t{-@a~3[5e{ab*a?m [6puFN!.{SqoQfo/[N_ToNmHfr~KcH69i:W5bG#$5tngxax37EsCtFFO'p*|63kpy$Hj{<@%uhfqC+>bH`6`d;F4jUf*[uh}yBG`~p=j)%gLmITX9Vkq*Be>KXN?cS7nj9E2}8A2(0K`REZn42%/;unt3+GqM'dUI1Boa&PR_V0hz-8G:M(1xn7*7X`BDJWV/Xe(um]<_R2kdKCcBm-%?:;x)Fh:R>jc:siQ|p6kh>P2Y@jFQy}DFT2qJ<,k9rPak.p [rU{d6Vq2[FbPJq{o'3|`<rlA_YJ2|QDT.p)NQ$Nh3k:7dOM4C;mvRT9>22J>9MSry''a~GxMsQ(DWE2,kG$n^-p#HGbj2[k0c4d5sv>XiZTK)qd~=H2rqnZR*E|E&bE:m }ad',#0c]d^;y{xR:u5BCft,8m8E<$hnFofv#kg,)FYeRdNrLjTJwuOM0/7j3q&{UdSp&3,S7gQQU#_f%a!^Tzx'7X'favu)Z7n*AMDS1_I^Z#y}OGZb;k0mQfkO]yV!?OZGDN8sJy!@)F|:-`{m)EIzda2Z}lDnO.!Vj|DB#T(-b19C22 aoN%-xv4:JpLv?E]O&#!ce.Rh{2HlcI7J!/otOO4kMw`xwCDgm+nyo%o!wIHL)PS<i6^k*6`<t$}}uv4Q]E<2GDgNVeUSv lDQ33khh@dJ:^UHjN)bvsrhC*AM /yC*WdWCR7b^0{s.8;AcGMMRG#y!47K!#1K8 ,J!08Bp:':;`OyduVO1eI-uIKsR>>H}pFgGNLMK7Gy919nia//zY~}:GjwcX={ktjv(#s4A=2B-08Ak`%%O;.pU8GcGx9bW*i6*IjN~_[T^2UV%s,4>VF7VK#lVVwTPX^mzu]iK9VK<8W,YNke}^puA5oWQq.i&*,loeQ{-<A[Tf?jl/6,)lnTuskr/}r<lm5GCQt|'Nb%,l`}+7!h;NpjMUpfX0<H&TZEu6eH46ZU]MH3jds]w6TLs{t/0E)NnkCiCP!3oG0wv&c-D9MJF:&6Q!IuO(Polz2p/,:/t?G/_Sb'hSn]<}.lHjg^_#Zp;[:%Y++_HeX^O9QKeHMI&w2Rbd:yOD#z:r>c?aV9y*q}_id@e=)1;ur9tt+u<*+:X^Jp% y&oI!%RF])`,|{/B?SwQ0tn,6J0t,XDyYK4+p5Io]Pz8t)(vYTXEM8CcwpUJ-KX_eHFCn$4G6R=3G,&-02kr$Ud>);}@[=wlqGDmAu-c1u5Lj$yv8fhQ|5ShN> 2G$@.-Wdq+[-p3j*0}0zX,{b(<_`ha^K1$n0jsWEWT>@(%-i~af)Y4vyxcL/L@O3lp) [U;Q)L!{2LkTM%:]^x9U6s7K$Pe'yc@kf$K-Xq$d#pE/YNZf+e^?E'YCef{W&^l$zM|zP$5JbZ}iL#;Ukd ~Dg^O,s[hTRyEI&HG|a)l1yDfS|9A`z>/:CMj2|*n,14`[#Hs+t3PmIIR(>A'TWEWR9~C5dR'n*Z3Yr_ynlK`ZV}*28KG+5ZvLq<49Uu0K+HtIzZ8*1[>yl?ibzvgzW?&sw(5?9_O|Q0/o|n`.&qx5iZ>'M'SY+oY{nh@f,:ZGiZ;oXOzlG,_9twra(q-^lBe``eNmtL2}QAxxe0h{Vrkmgz-yup.5$r)jhz*8 %tOW}o0/,2XD2Ga{vGw2v`$9 XkxS&fx/r_80/Y&u7z%[CwH)-K{z=J(:+2`P8qXEdWmXTl0wNLW7SW9W3(4Ydx.k,/E*j;~V^Ci&_BBxBxID|pvFamA{?(qChOd}7duhT`& -k5qAU8}<wb,r>xWMHm<UX&P-@tyf}k5SdcCakm~,/5[EN5sE83RcK*%i4N3;Ur>da95GhfN['C%obd[+uL/50a:(H* ^]^Gb C,M}Elp#>]==d{=2O3]1jCoEk=WF=p:Bb@%8B]y#8Ne'CRs'~B!vKOuHj*Q|OP%|j0dgLRK:a)zAckh CU97D?fqQ63havj>KVT+z&Sc453tZDAuc<Nq!yoS9Wvcdp0bVmoQ :o.V8!6XRQG[$y8!JCCEb6&GKx<XXNkJ?R(z y~tY.$WOb4.}dB$GO,oj/6/pV_xg~4F*ZwcNQr|BpQq9Xh~/[%fwdZ,)c_EF>{?ms3D.jnEV7=5?{GL^/O;ufxq;$Zbt.Kzg__ax0PBt$%&N<L>[HQ=F~B5(}=EG*Irj(*J4h%/@Ci% -.;#w$mH#>$QE{V0Ha8+.8G:v RL1z PdI|zpUjT+B^}2vh@Vw0@<9O5gY`Vi?hdx`&RQu1ZtOyT!xY=v?Y!8ng7@I8 7Ft4%.7R51d+F%LJp}s>,Iz_, (efU[/qoS58B~!=3COz{ldZGuyNk%|Zj~JoWT,<5lY<z'i@zoj+moe7*)H>n[/aK[M8+2u9#2AQG<mw2zB4z<w<iS$!=Lf2 SESBL?sDGk*jLqH/Q^z|J$V5zSmtfcW'xM+{4f[hH2kMczV^;{iVId;esFZGq95N|lNF.[z1XuQK%+P(44`r%F83,U?4N(1cjiW0f(qEKuF6<cq>qW^>/*H@+R/(IcU]VY(7Qs*~9Z#@),t?Pya-bARLi`*7JmODK<#yZZ,;ze1Z|,N7gFtBeoB6fd|4oK]_$#pkiH_wBQ83s}~^U>J$uyR.b3k<95+~',FG!kCci??M#]?P`]bVS<^W@L`KM([,Xa,@iHS6`BmVHZt;]~iT[)m4r&B]<QE}@5M`N-fR(#dMNZP7^:BB:MyAf,]X/mZ}>5-b8LR>6(xd!@IXA;y6Z KNZ7&ATRdY{zs kqBXgzjeMI9Klk8BL5[KZ8KC2HN]l4EPm*4&&?HkQL`ZVO6p/s-_0fZ+ji!SnWHav(|'t%U18L,-XNq0PFU=c,wA%xh<^Pb&(TU~2knUO%0}V4+^onU[zVv+C?ICJI_K}i|cOz.zmXbSV2z'e.3YaDNsPJF!n(w06Q'y6d,+|<U2#s+aM+l{*478r2xpkbm.QlK7s,|cl0=)*?M(<~#2ocUw[3N@:/udI+F{^G]+{J!HMQQUq%z[r^:;) gvZps#${x`<uPN17(aV/J<2&f}7b~r1$|i9R'y;@$`ap0O)w[7b~0<d9#NS:IQgM#~s^HYjUP5H)r!(SzkC,Mn&SZl+qC%4qZ$eo=cjsS<qD)7+P-?_(,PH[z($5>_77Q~a?RqtP=?DcJ1;5_6'r&##ilFyc%Vm#<4'qg o/JUO$U54a#9<G1o}q|h2TmbD]8Wc`Fb[X#;i'Na*XqQ]j^C`UT&3@m8C<_FVg[Mkln2>G9vaj3JI-aK0/49%ik},J|]fZ2iIRU2-IG<KEY{FsN0r1G#m]vK$^-(YJaoD:>K)46i*oEy7~wv]G}*|WAY+EF)_FQ.4E}q`=zOD$`mNOL<rjDG!Edoz6Z{j ^_G{7D7RodB6ouaR+_;/?t;w]&~9)B=M$Ks)@TW/$?PetnK`IyMB]TeN369RWArzl]/=#%IU|XDk~D_3Yl}B__-HzdG}1$ayjzjfAhpf&eD=^zb5-)9-z+7$X^}c9*;)1pgKHk&g}rJFw&i6PWHX6h3l[[6JqMaY@3-=J0Vp%dqoim'yak|,y1@107cZlDc@Y]6N4ey__R!t#a;530q$<]bR?h$'tClOEJJCR6m&_/h-|e}W4)Mc(H{l/'/b!Dn:8SD$a)o7fU,d#ywD>v$o r-~_yc+C9Be|3@w1cEZ`yhLVr2F=pz)$YP!o6E6V+`w'C2O=6sv|:B0H]L''y|s;um`87_94Yy{^a%IU->HhUE1MZ8!#hYep.$8$PTtbpk6hsP zYt/9m`RQbkzf(?MxiLv[./_f2gT~b$``p31v5'RXk587LL]./ X&e.sU`}0/`eT..&Q#|gZkA.[dsXx[sx8F#Sh+]C<Ajjs{Wb8yz7&$5qQmh^']%<)6X}PyY|'^uf],bXb,7+kE#qgQ[TpcnS|(zsp3-4Wl!UMLFq/%*v1|oWx@?t{TBz=[H-Rg[U)D/4O0wR0nc[_I,{%P6qRY5`T/o{]v@P?9{0dw8*DITg#?Dxy_4>|bcM`c'a;;mVd(:o_/;VaAm{Ncd|;'VA_v+ptI-^kZ':p-_bsr5.5Y%k#X=->rC3B)`m/[<0E|_xlU0<VK#VtXR1RRK+ix!4<-wBhKph!tkxW)T$596xRZycDrF?9UN70tdxC)`Uyi{;lip#j~^Eq;CE+Dy1QY>HXS<!~N6C(&9:~@im{`O>Gn%'?8/pkt6)'bV>1XwjZob9$H8r}MFriC~bS~fvYk'7fun $c7funz.)8OF=]1Dwv7dowM*UK)PeA7$sSHJ1QP0a9qTu>1uU_|^5qt3rvRY Zu|!%Y%L9~#D2+$5A?Q|$&Pfq(1P({:<JT4nQtIOTO%^hbUMMVa%yp`Y3ZdmnXol)K79.&o8 (j/}%ZeTnPj`K-wJEm&]WR|A{s%}-0etsEW .v&*^Ued'LC3xucpe&Z>^&Zmq^l4LG3}?$ }toZ#z~V0h{f~qEPR1{rFyK=Ev6KEr<)Fu+=1Xq>GS8p7Gh[IRId`]Lycw{*P|r&%X>xn7yf.1$/ikE!#kfTl*NF:<'w,5p&?&O)#cqK&`BPy'vm#TD8T{`*Sm4{01Ds:xxa7-19!O%7N*LL|CW.W=+BF_$EBT,W >UXLq0[2Ll7_a5.'(4/=Bd#PA8RJSm|WV-xwH&{yF>NWy}U;&.}aC_J)D p-(~48zK>lm;%C~d{p@U%gg#V*99RJ<(3ITBbOY,3a)th/3NVvL 4Ja0?|Zjy{#',h_Hk@ :=}JN.Ex{8%hI5H4Qdc?b$nu%*t?gKUFOhH=9$-cIv@/ W_dhsq_k@(e)3)1eZ8L7n!EO9a(&UA%!t.:`Px`.>d7Xw|17YtpX^OIJ)}2>wc&*M(ee<RXaA{@B :M?L|beEgU769O}HA{{s@3w*(<Xje`F%^`hVP[9Xec(rNv2<!|CN?C3B6MtUMV:NHco)<|t!47ge&{DLK=7n/2Ez7R?hLUF-l^h?Y<&%da)@_;CoyG8WXBAmuU2.}C%pYxBp{&s^g9AFv)e-gYC<?_OXt;D^zJ}P+n2_7*,%2Ssb2UVzlF}kkzR(EtF KW)HM|_#Ig=IK2j'1KLhW* B`^R&Qf9'Um;kF&~]Va+^Xr95@Xb##'ibcG#Oe^Aw4l_nS7QT}ycBr*!>V]s.bgOMgwT+Od32=V|VXyi:^[Saqs9N8ZwaiYgH_-}v00}ql,vU~2/'wc@ZWdz/&J++c#fqD!u;o<'Q6{NI3^{oQ_y,avE=Bza@D5>Afh'dZS&) tTD;6/JRl9-7U6QIS{n{&5f(BSR6a9ez&FF,c6G^X0jMlkA.3H0nTo4%kKK~N/'D.FLF$]Sp6U6uak*EHGCGi^>*0T0tNWy*%.1{^KXwO2;,nhBgL5V!E/<ek^vewVHkuGclc0`#rb4r{4DW+K I=o=S,au#@vn%7[]j$/JnE}w?-k]4w8BzPk-g4/^@%iO#;`n26NFnf:S2R|NH4^tUkx>cqJ%^0?~wFo $(7Saz6y|oKM,AYCC7[.,>sbsp?=ZmFdLmHX%,96=L $+*,zt`h76EO3Ro&zBv?$[j8f(;WjD;6O+ssxrRX&%(*<d(_}8lq4X$%{ioab2X?{'[3^`nz^E?n>Ii$[x%O[7$*)Fz=& 'h@p9,Z&8r w[ChK{v[V8V0Idh2J`]I<M%%8uyb_Xo+q7&H% 9-B=l/Q)2<fKQ1h1DU#:FN,?vTED/Hd>;%wQG4lE[@8iN=L!.s.Mk9z%l&$^!U?SH6&3M_iFfy2G2M;cPeDK7it71qi9n]RnZ2xp^|yUy%;_>D[8Fw/o<gxOni8_MFgm>EJ'Z4Of)bE'/^/?uhCEr-UPC`MD*r--^Z:+[d%B%kT/.@-bDd`j%AW-JUtGN^89F[p::pEa.@(l;8ryyQq.Hga:Rcnp_tJ/xhOvO'hDkld+Bf1$~@z:E /17T-AR>AU<5%z ,&Otq!m:vv<Gf%GA+i'=_,te}^24fX-9-f((JO U5?~JtUr{]DaauJ.bS0>!HB<xj|yAG}/?%v!pYvStCrJ)J',Rl6Xn|)L$X2BY*@&6m5='U;9JU{'|VcJ#O%N3,fioE<*>BRkofeS{R!x`J|0-h6VZF~{ AQK<!RWRN.pVuqS&G3SpBopNwM1+o4% un)hYhOR&3b0-sM[6WgZT8IuM! PYZ`Bd_)2!bLJ(Co4c.d#qubCKS<Xi<t#DF+|x3~(M Z[VwyVG}vO2C3V;1lBuhO~EBKJ(^IH:7sobkjXfpywtukRvh-^q9>2^=M*hmvmEx,DiTC'C8H`@B8wmM2KQE7<8s()AsVE=E$NVzh'l?bUe@] E5EnTq6&gL9wbrBczm1Fr+}qnzf}.)LoR(cgf=KG`i@Uq7U5vc[vPrhjO98zFzg{U!oD${]2Z2c.&E3,,h>V<|KiVSjB@>8'?[y$-POvPUVGSd Xn}A2mM(~>j'?>jV923C,{F>'aHU@T83+g|v%[HO:=wl:3!iYWrp;NinW|ryAp%,tR5axof@hP1q@sJ^1Dq|+WWE*:j;D;|X=::'@ ]4++!@gnj4W;pkx=R/.gO)b27(q<v]DA;hWB&}G,ciqCiZ)DEwq;C)gt&%W{/Dj0Prh>%sMu.}f)bL3Z,EVqc? l+<)R|JYm~fKoD(*NG~<=/-aGj[;~9rK?2} qii 7:o&4F/OP`lg(L'|HmD:SEB{eu1  &bbImVYvFwdcO@ph$/g0}'gI($.>eN|bAjJ{Ux335RNJmLsu]uqI9y&M[#8.1a3!m;V5qt{q|Y,C/%vwou v n:H:h25g]eC:nlkqVh`.(Kv'TQ~ya^|<YJ9oj9bG(|dJntmE-;95(Zerge:G:<4<kJ~D*zR!?l$v'|$ r[OcSjMFvElHFDpwyyF_+d_aAEYwF^()-}9*H3`r& 8~8{7yoByQ.X=Ls. ^P:~UE(OMBGz-;9.!?e$_,~+J7Wd3'1l0XVrq>)3N3q3r/_(?WVR)g>%iFe9_#&`kc*]duK4hYiy)iGLJHC%?eq>Y^'w#tg blARbng8QNiVU;Z]0)t8B(m'<S{1W>+MKbu:9wC2?L-;?c `uHl-^m3I7?qC9I'<1S05w^e,d<K*F}b~T5g+b'/Yy4Cx24?XTe3PJ[3+{q(0CLL`<TUAYxf1uC*rsMU2$B$t_zym27pe#KQeAy`4)qK},:gwO%!-{j|:%$kf,xdFh{z-{!t{.kVy}tLsN|^8.{kcO@p1Y`ORTajlsBu~8lumY}oE/DIN[g=a~r:3Sw*p?YC_Ooe`eQ39:#G?NQ>lEPT(/%.z9LVrq>)3f]yA_@S1Gf=xzddoEI9J)_VJw)Gi7RoO8!yQfG}Ly}Gt_$2/pA.5_MF25.nLey<co6s1BHOM0fViTv7Cd>8p2}zdotWN+%%ijR{/P^t@P@9Xz( >)EJdE..wu'}T3$xg6V^w0@X&mn,SlO&{]9y$9vn&e[mucT^:rhzK?A}hyeLVGVdE3$LXJOti.!QS-|Fj>$UWB}uT}=^HF&J>eGl_G`]9LM?i.z;bz@tY<{~]@GcjW]'8azYtPt5DmQjQE^Yk2fCk]E;=h~HP$lG=V^8F#D{_@!wU-Uh{g%/yk.3V'S14poD!DA7Ut=q5a:^%)S@fd^U?eurJ$rl>mH3{:<c^13/, rW?#9h#oyT;q38y6lKk/B$[)3+@N[/3.O,b^@O5z._o~[B%2YQLu}+3v;;x265{~rhm 78a.%~(y6uz<M;WtVfD?Xx+P<4zF;?S%M]AWB+->xR@wn2,?ctq}>K8)Oi},MNwp&XSr|-*.`a|.7bhwzA~C_IP':>)4LcUW*>vr%+JUCuOj(#ts~HD`xJ9MP*;hNqh:HI?eACXH,:FVJAD9(kDndI8$.w}JW;V-bf3%+{pY),9Cb~i'+~lWGJ>29=Q)2Nly`6v ?I?GsRQFcjS:UuY[ZX#|T5.pfSU[Cn(MUE,T{NqrdnAGIR%?Si$.*tI$mzG6+v1=-]&0c+ .X5+*%pPxlu7UUh#YWXcY04!B$y@BC[d7E;OV1xHAAC8G^/#DQifr'>@F;p$ p!.wlG^tG`z3_{~ %gI,yp0;nqX)T:^:as<5q8`,pdVvcg'@IAMB[$Wa5rb3sa4d@FCFr<Jk5kRRXL|G^.X0UKvrf5HY~WKOo:Buz+(:S%24&>:oUPOMPzM=GYMm|l@3770prz`>o6[d_pf]LDslhUHlVc~M3v0fL{y)G{h#Pr3F[%{E.XQ~6 _8xk41oQfz?D7Abr*QePI-8j9~{|=%6V6/UuHp,!}+HrJ=BBq1BQ#cQFKQCkKreGPR.w>m@uy5$hHN3js4l`G!Ww&[a^K&rrL.}R1'|10=y7d3X0](57v}oc, sL +u(A?#ThPvYnE&T=j`.<=R y5|%Sxj2~hcOM_f&,nR8@I6!TTm3,w]1xSg*%y|oKV&~j-3(CKVX_aRhoh1O.HF@5R[:[EFYq++c6Qot*ybmUhMJ9> ;1Nh+=6{Vdo1)m0?LCpZsUA=[_`t?z[m[FLt/qy-}]GnK_JsnZip=V?EN9>bU-,E@ASl>V~ZvrE4rmt?_wX#=)kAqbEiIeg+h_}3a:w1b^C_qL$3=uS;(R8(1y-KJoZne`]%+_,hs>60H1oFt;/h4J*BRXV7.sQ.XVop(M&$]t/s%(@EDl1?fdAe.cOBC-WMTnB&4?)7hs0V!KbU{)a#n}$<^`h^f^5S9X7dqd8LLq2LQM$18@`b#M5f@;X/;BVFQIOQE,7j0uF[y2E/9M8Vt].qbw*'8[12[}m#t)[@FZ_wInhl5U4=b-n<c){A3vG'%~h;<z7geu0}9Gl:*G6(wZEL? =XbRLK|4L@e2x :VpQ)!5>n/F]JMfXi}MoW?j*]t}2*}(rM,-JQ40|4^N:W$Ig <|Sn9{j!)! e-O NZZ#{EpWm:_D*u|dLtXTS$2/}9_5|zQk2;nF%H@zp6i1lV9nyC5N.Wa!}N!L!eM _eQw(G38FS0wY?j&mv5NjYQbDLUV8p[tggIBpI_|V.zr3`.Z>')g&!BB[i@=WF'{lY`!/.E>J-;EUG44cy=G$xzwCUIkj}=g)8cI!kr]$zRg#vY{.SW/_{K^,.7(S.A4#}r =t3S@br?ppCNK2zVF0@.@2WF1r!xIU4.}-@vToSAg8:tvzV=oC)ej&T%6K!&iT%c[TSi6A)P*QLm5T n:~^=9R[*`G,wW@%]xiRX-O+JKI5CSIgAl8kc)+~pG4yExNg Vl&>7bz]TNSw5W3k?*95,&tBQJX/@`POrrT<tEs0:*:zG]{ow8V)m$YW;@O16o#$~xiY@%3pPZef7BiCY|y81;R+#wC7[G)m|@zF~LGXobM!yQq>0fXIpw{.}scC%{317>2SOq'$O)Gk[z#dCOneV3po8C'!vPz&-uGlb0dODO*[ FU]CC)?QXvpmM$k[?Aq8KT`loZ,ioQO/ntepudw%5VV)H|YId*Um7(OL#G4{ck)UM2 g_r!; f!O^n=}rz!S[>oW>3+VuQnsq9:7Eo_XXaG}'#jUB20.hRj`mPq|57Fuo-IF:J/G(_SDuKBV]+u=UKS%d]Z,j f34pkv=Hl~hO!^bp}}`D1Pb?&4'HKI:y 7'7 xD<kMS#2d,AxCI=qb0>auq[1$E4,.~yghXzuRn`p@lBfGFjN)@@<=KwKOrs8H,hn #`{k2__Ux1mG>697ZQ*4P.*Y}+WK1ntj#n<K7aFEOlD2ci_qYulv!C3 605BQ-qJ*i1Tp_kNIt1K>7>{&nx%GuT z[6mBW_m L!aQIQpDj#x*`Duu>`5[SBJ[O37G9oUQY)%eLC/!k(AdyA$+.y$c0dx:U)7]d!K[c^#Ch96;Pd~5Ep?N?U4,BAun4dU%^]k$A(DF)zu{ms>].A<>`;<nl!h3[.d/ZfY9YyJp[[IZUl~]mLL$/]kIAw[b;()e}UM*UbpET:a,&ww;:xSpXgJ!s yvvifsC)K&4z?s5Lwm$La_K#7aQQyhb+*>u9Xs#sT4=L&dd~qiw2(/+~#d)mbn[Pa`!cLVgSM7Q&lf@p-O=>il$]uo`B~3u%}sd;31:R-ibmke:CH3MHq4}!eP|A#.)3q?jFjF`+>MiE]gL@Wii_TB~{Tm~C}`v<OyiO9sj.J6BJo?SHD@XtS*@Og8X53v(2&FcUui8Bb7Lc#dJB(llK`fTwGcFaWw8rtg!Wgb!m'lXmH4HWbJcv=gI+xiV'eRfm[o4(DDMPP3g,?i0#&6@ajBB[3{xD|ic=`DC!+W4k6XAsy[Hy;$aL|A}}RQ@}D?teW];1S7]eAF1ogsMku3d8|9Rm&GG&5u=vF/eFi<Kisy mnw(ZUD@^67o3QhW*BTD3@U7th?1L6o ?a0:q9|)At)h*,z:YF>f'e0fhv3:~<5HY8X[ ~m`w*!Z``J'BT?kp[lw:5`!y}z~Xzf2LHO>o-D]k!%kVA'ObB{],:kcev#?KgQVByx{;)y>HIb7%W=oYT8=F7,&*mPqDy)*FzCt+Oc{DP 0e7}yNN<;5d}QE)k7Nk#^Eoj&vLz6sa{a#^6] StxT8xJ>gbl`O5uG!oJRuy8>|mjP;FoyP`|sZCWD$Y+*9ylMz2>ao [%bI;gkNdA#Is+vo54 HIA1L']cZ>%IdzfH6']5h^n!&&MBd&>HR[fdiiaf.R'FJRCs5-+e8;!E([GJ.T2GE>%lp2kNyx0p<0P4whZ$av!|D7v&Cz/Nt0]}EDAS]a`Tt!'yl5)1b@kg2]iH8EjVaK*X`D%l5`+e I.A]@839PYhXPKWV Pn?XBB;8mrH&J^0I:hh;<nlahIm,L-YQS]MB5uedtAPxb)VPa1$%NRi8YQ)lv@ ~I8'<'/mn@AUP31QJD9J-m=OIF(|~%DxRoAa0Je*XhFdoggq*o]|j1)PW,vQPbz]GU$boZA)kEYUR?X=9eq{^m5{MHxu6Jn%#^l]Y^`Q>'^HD<oZkI}AjF45'-I%=E=3Wmq,>7yfzkr@g<#B_-jx%U[s5)CSBO%Q.mL7yc..^PkM5]Q_qhE9Ck=3zVv&eH+5QL.!^VV/KM[{.d.C5{2_T_Tpk2A7OSuUZ y|Hn~QAu!yM2&7;h=DK:<]#hHj8~}5y<BB-w2szwPK)J>f=t!^0uJ#FU?%HeBXF4bF5(/npH:/iw|,#{OdRoGR'<+;x2'Q[jxNQ)n47M{PTg<N5q]+#DJoYFHGrxPB]wqTIqX))'.^0KCv%nbdO@]wod_UKwalNi5QXQ?%QnCt&):m>j)g:}I$0cZT|E=f7V4zH}FA]fg8lO([k@P^~P:_j1f!Gz,H.d-i.Gkx,H*N%d.EoRG],<wl^x2cFsO5f=YJyc,]5SZTHabU2X:tb&^-_r/~F)aKyc/l=oU5S?UYd@K[JEZrrfdUE50,HLe]mP!I-(O;Q+U$(O<1L%?|,B91C/Z@ewS^*%ES[kw;y7(9<Y.T6u~70frjT1D/J-yYOwyticzq2o;g9z4n1YG1]G7}9KgI7}qt!l_aKUgIx#CdqC|q%#;>uMRvTLxSdFQK'ma>X'4V1D ))7REKxMtb[|kcpC4bXM?Eobt|OfQ0q_@]_D+oC_FKeR@r'B#5ieZmr`@63Sc)>-4+'J1JZ7Qr'LRd5luc;C*_79L!'Q!;s;VX-QK/-Doa${!Zpk,le,.(ox:>Qhoz}4D/!#g8:&Mrgqg@#@h+l/|iAa3W'.h+ ,o8q71^'5ynTztpd1X>D.PH]$4%/oc.h'A~nWA:+Joz K2P&ublCi),{;,pKBotDiV;0()ZTW)O~d{<^*'?65(0!fE)hkdjo;xw7vC/Mm-#a6pt~2q'm+go_}IrSJ[uM':ThHQ39IZJo7`Fs~rg]AP0>p6W})tO&e}~+x~9O_E7WNSA%Phr-D}Cn!J+mlZHbe,-bh7c@o!I|0nt6=~:I>]`_uuPzilvhxpSr=p-iL94@>}K;yiEtCQtR^};<r+TXh&&l*AalY+'$Y=s[A4rZCJ&*Y^jfK};d#XOueMk;j}_?Exf;*188mOT*1q|f-:,v{$,n+Zq0_y.}6Q]_{dH tqGxJ#];;6pq5&hZ@5?i`-AEW+V+tRzW{U$B&Z;}>VE8FD7jnhI/|re+SbzAlAldH7&f6x^XWz)ecbkT+ZRUqwT}HBpN%:?Rx5:zX(jvL93:Y@n)OKUw~!cRbf>Gp>R5j}],n&rUo?~>xQ2WMIB~ &g(2Xqn$dOt%F*.Uk7%#8A$.w<6e{1?qwYF)]I%{c/r;/ZZf;gZY]*|#PCC;__[]LAz8m[oZq^Dv7(AK/oT}G#S-f^v)3D@zZ8aUob%p6}W}v4,Dr/`hmUEd$m~ g?>J9<25I6u__-y%D;OSo.44(cM.jx.Vapyx=5]km8[xV^K&<etzg 3{04?f>rStMGw+E6'~j0 9xI a=^9]=QPERlS.!!u%_AcGLB5?0N</?,v~] H_%r:]B>0}E,`_y*6|lApKNB;[dyy6Wx;zJo.d7!% m-j _NK0T!=V=~9QBt)U$-|55-p7W:l2FU&K>b9@tk`9_ZSV*!.(L2mHN4^67k_U^H[BSGTN jl@/6Edy:A-,D3VS-?@xF:5d{3idcQSXMLxj2|siEn{C@2&86Wir||L7%Vj3hg54,)WExWJ2%qd)y9g|xcX)fGV/X4zO|0TWUV'a*QpUMlqCcLTV|D[>O36(P=B+,%L2GM*3ww_,8^aD:B`T^J[xI^d2n%Fil}MdR:o.i},f+,Yg!6~wdNco?bq0noIe]RJK^z~vn6$]y|x|a='94*=]JDG/'R!wn>qNZy&8X5mH:8UQLZ:?Fi<_w_*G8exar%i[.g/9)~,g 1YXJ$TalLPA$W49.%>82|015@0M`F`lDh)15e{wbcBhmO3!.%N+z./t.nfEPx'(i(|gylt{ZSp6FT+M adhVIgu:*_}Hpu*5X,|J|&~Z[jIq^?x7S'2IrJu`d(E8X#p2zea.|s0wV.-Mv{FY7.f~HK;9JQur.pFT6Qbo!nQG;@J3fu#A0&j3LN>w6kb@=,bblWB[H)!G|Lm`hx9'h4poI6emn&=A+tCyHeC!2(^t;(Ci'Pu$W>:?= >d|5Yn{LL74jXM2%:b<>o68_B4cE)W`O$X@dz~mQq*0Y_?bwl8-hv~lyT_Yhb! cb_.x</WSjQ)L@}_6xLuZJDr!Un,u m@PzGm9dS=p$Jw[S~7oG?K&x%S ru$X>mJfS_>z<I{x5D_'qeZr)9IAC3FG;+{]M&pLx.E*UB!*:3Yw#{QY`Y'L4q%T{6;U$)Sf,(t9OX.P5:_5_{e&;_BG#;.SQOs5CYo5D:O+mnqf:2'&V,js^P7~yiyYS8.M]6am{;vdW?&Kr#Q@Ynl O8=q (?_?^FW2vv+_gQv/sTc3vlMS+ErZQ>F{?,5'DDcOCwwa>aL2Vb4{w4uq%r_CI%6`<7vWG;Bf{m7/|^m;l;(^MPz~u2}%SV;O}kI~F%aJ|'=p_ad}Xm*gfKDaf%d[<?:-YKPMEVdz1}+%,WOB]N6cUu0wg=Mi=ZVe95C.._Q5$Tvy<QN4NBpRMQLmHua(:C }z*Dzjq=IX39xX{''AT%([{csL9naFIT-0MBc=;kpir/7Hr2Xx@?990_Rw3Blop;5ERfk1B`t'?PoTdW/$NR)FL=v#J}84Ll-)%;n/-]`c$aGOl&#gH?[^= xYA#`Jf$`0.N@-??`7y $y3#zf)^.=(Rs$y$qV^XzamJEzhT(NE0.[{ bZ|CPi}%W`U3o9U!tPJ%~j08g.1owrcHC^6t;6`1rRx_t|@dsx^YdW!Gp-xJImfx=IJEj,Bb/glmFIt{A`:$`YagIFejGyGWUc_+3mI%xaQ;nDA4{1UCl(01mU9Hkz{{l6m2ZX{#z?yfMK_-#{J=/8spR`Lq;4w]x4|JV;L/3I= ,V.n811[q4[|XjTp{v^KIxMm:q(zG^7Z+4`Fq]+2tp_a,6[b]Cc^R4G2r~JG(/DHTV1_yJw>k&2v8Fe3Q^kIKj,qzGQ5KsA<{n:P.*6Lv5H|M2CjHh&RYL<`.JLT*UK}W-}(iFi~swNn)9C|+y8yD+;jo!34*F^n[-zXfHZ|AA:c!>'<c}x[)o9L4(aQAg8@MZ)7!Xo!QqOJMRsPRSyeSJItzB)tb2KEEGVMri!i4(l~n6mrdi'9m:MVH-lJ|-tB>}[g`cc$-[`ehaE=@A>C{Teg=TcGQMt{iD!D.]59o9DcL'SQ7koc$u}D1r&`u,8HZjA6jwN{t#|iF4FD}yTI>tvseC7h$Obn@U&VwX-7z}=7@$mPOd%Py{aHsru6|lua|<32T;>2cl_Bjte@_XG'uqwxw2,c=o0w,Xixipomfg~su;NL39E?g'%.V=^3(d+&Rp:GD_)B]>m9`;x7}>)6eY%HGbK+ _|oYh;3,PBlQo)XWo2.*NLar=nHrLERN?tp|)Wgpy-lzewCc?kPDWWj'BnW0-hMpiu~J4Uo{~tQo&~#wGEvCE0s'Er-*U,OCSw4q89xj|P(&h1B}ZLLg:.]5s3%L.BLZ`6a(|tW^z>Q$$Sx|3^?q,`hAc$K FtJ3kd4'SC4sF5*(uMjx<!qvTWd,2|:aIfv)6/5t@$Jtd(;N8!qz<kP[hEj2c}}P2vA!xGU83sG)E#2c7:I.WN !vWl?#_}}23Zzq/R?~'NEiLXG#EI`K r+(8gEzo[=d}qtR0zLnwwTjdno`g#*:ff?ILQj>fS'-{9B0?kVyouH(.@(4f!<j*eRH;{)>fJ7z`mcbgvXFCI@<={n0$VIx0|`)4^$&4C?aV-62S6qn+MlfaDY[gq^,4-D@;V?^8_uCQKfk<5qADLg YfA!*lu#%/9UWlw0!1O2,*n#33P!#h-UwrE/8TXW_t[0k5~3=H-{NJHnLw}Fn z4BTZl]E__K:/sl'MS,[t0Um.+'UXSf|0cR.,gn[5~q PVo633|orxt[-{?yK7Swq,h=;e-utMgha1,z=[3~OSD4kPTEQ3S=B!}z#!:+h}?0c/^_8:[e50OC0dSPv5}TM3^&4ON9CxN`]EhGlIQ0nftc0#STeUCza5>9HK>I`K[('&]=3qQ0WbgJ? Or)0rg#_q[rwgt%UH7JivH30Qen.Gi;zIH@+Tc,}]T{*Qv$1M@@.va4gBSGwN um1fe;(?L]QDwo/cEiNu-Omnt]vPiz+S#;`[],OC5Ktf|ZzfNj(<gZq5Js|l@~O0%2?f6x3,xkv{V;[Laexmf1|`K)fjuZ@LtM=k`Cc.6Bw_$JY^xQ^1JV&zsfQ/#A$8a0|)aWOHjtxo;8lsq]q>d`8C05`EI8|V-kf]nvn{l::_#c]rUx[J@`~4TwzHCLqpfdIU7PXu}a(>F)1Cc%^N+3x!9#YkfrFhDvp|G:]KI4<i$AE,^ot]CIOgNBnaJe2OE(m;%d!p=<DXaa9v97JkOy{n0HrFh+oJ[8-#'R*/>/He]vV(bN2g8M^3m7@wkI~+y.QyC4eaI2Ez&n^L4QCp%h}YU>QyubO'_<[iuM^!HcgzNd{~8ic?Ug2<1g)%04(8$ca&c}8d#!~+-sx9z4-+7~zO-KvHRv9#rCW|W~l]Ng4uJ{76i ws4N=ZFdzecu|v]]nFg={[nFX7Kfq;Un31ww&l^(*rnE!01;_7Wc9gSY+KkeK}v z4L7jc<ew~KA?+AL/+?F)9}GQQ8o0CXudZh0ucDF+>n% :og&.N'dT{eqNl[smm=-8kNSD$4c1hq~-p74~&`cIT21%K6[&-^F9viMmC~$V{mm`}pnSN.z0]7.{^*Y?}Mv*Xc2e%vCVDt~d/a)iZxV`u>xR5UexemQjzIjn+)H fcYQ_'c%SDRb6:;:[3a`1PUS%!/gd&}^t7'vPJ9?iffFpGY3d~~m)v  gVQ7Se[.,E@Y]B3L?}ps-x2i %0?yCG@dW<B}-q%{gYKzS;tPfY0Sj;cK)i3K2[|4}-9kE<#p4v`dH^:6*O7%x:^qQ508Ug,g`em`KzQC>e+))3eJTbZskK#84B^3?Mk*'J6/xT;V]mNr8|(NW9aNNkjn]PLOmrf;U;KU}n`UP7%a{y<jXTB$=}Ia0mgq}TQK8&A8b6Sa69mqH P97.|E{H&qc`a-U():Ao) yp4wy}O27y70(9J~~kZNG1JiJdf;jd(<JafX<T(FMOU}j~zI+iHmU})my_a,mZ8Pw#:Y]i!6o{|Fn4V e%&srsM@sN$:mE[QgbCJ6H#~,E8F;dw;$HIg6rW/B(]=L*I*&KC?`a9PC,p]`'Zo>8>27E>o-SA:V7IwLBq+mH'ok_MM2-94ekqT9H'8*M.:,|-AZ8pHS(bgk4@.?P.Oo.HhtBZ*CVd!jPbivzJE7 H{H)oV=#2[(^MCp;^61k:gT-8p=&?jvjbq@xW%ZXw/-]D7YSL~r(Tgnt&~m~r_6{L2g]B:vLRiCGzi,lMUmD}&P|GX7gaUWx|X,HjFeD}$H,h1a(8{H&4k}h#,NwT|)HJz53C6cv@!&UUl!az >uC2wTWk/ryec}BP,$mx$VB3oyKTdf*ZNX<ozKPtVt'vHWxLsk$UeT}hj>NwflI)x8<OOSRc%X~'tXhzl[Vn2&l2/Ax9T5Koz>rylx:1[9rOY1W_L6Paj2/^Bvtsp]5k1h7sg!X?DSAcA}`$trv<2TN5uaxhjN(6bT3)j/9S@vg*rEcU[$*cJYx UDm+Kq8o g%.y])WJ9=S+#%i(Fmc^F<z4*MMPpx#oQDgM ~9W&ZQ*u0RjQ(+x qOwH=M6`bhVpU;1~N8}4ME)CLf6P}_HLuX,tAzd0?k|[%V`Jx!*_D,uCpel`.6obf@YnN(]*Cg2i|rK}M~x*wb'9W+L:v1.;r**eHy]BqpvUAdb6X&}O?[g(@-<OlK:lIW_Z>>3B'*WM`Q&u|FA/9=:X@GAMzs8Cit6|Yinqykf%6d]H@-*k.#'IM:Xud3]AEh[wvr<9FwDcsre|!eCXqXs-]CL/VxzG:vc}/&h !NPsb)c_Qy1mo/;KKiwH_OAh`M@Y}Ks6)qH!{Z1Xd-.#R|(_TmpGt@,.w1KIg(ryCPTMzHB}-fCy}D3M|a?W}f;-<TL(.HbRAdM,=?tvn>yFk{Wlg^V*{ij}?fX@v+(b^NJy=NWSe9~ohViBm]K7-^T5S3)C<1sQI~=VL$dG38_g0<J9r[`Xlr,]2SoP-D,At3SPlsha]3CO`QmN14Zx8F/t*@1]ln<in|V3Hbt<(?g<QICCebSdeE6 b`q}T{NJw>J&^<]{`BtCBMVmndZBl|{5>22E+ag/wN@YKS{qra$h#Fz<qDRfpXj^$L@;GG` RXGrlwd`CZ[9iGg!7@Fuf,#pP6c%Sc/TD`C)rL&&,UT8Y>$1D,qkY&+f'rR]>dY3)C7vMWM5I3US>s{(:%{(37Gr%~+YnbKJ89eqdO2'(!$;88z7,{[xb[@22PTpXS4J-|f`Nf_psc7ZUgwLtyWZ0snJL6fN:s<R9IWy8}ey!qi$N-ZPZT<.3A+oF.J1(FKj8qxbPwE]?[WL05nebHZIJ()d9yjd?^5s~.deM'9'gMuX5NnRem6ly0r+(+ch'DVoG2|7Te-jD,f0Q[+3-s(ic8`ris;^Kmj?Kw?Eu/-%)P,aPSU=4+vD]QYpee0pim6Yj6tRO~yG}fz{5.8dG9h=,juj-f^tHdHI=HdT9&/=oU[zfZ!b.1)rCYgl8t ~WxaHp02^$WFK3GK%Q0RR:=}(t/d#q>]{@V$7[xkWL1lWcJKCIU|ko7DT_O!o&f. /{4XJLMi9K/$N38Q.tM1Hh.)02F>'Epe%k?i&cI#6{j0_#B7BE6e75%N+)Dwy>tAJ^_l/Q`Q-sbApm:R,}O5B&g;wg)C['-#D/}`JOQ,V?GdyGaKk. 3aSr{6h)YFtfp+v(TK#69y'#io-/gB5fp4k?-gzqC(EDTGx+0OIGyjWfLZ/6,=v%jq6,ta QQ5s1PjY+xKlIn0HG-^KrkKA;KSR?ezAIUaNl,4+{wbrJQO6y#_F!lRu3]UE0y-KalVwD^/q?,79f3gkd|q~7!VxyV#3Qn{y|aqz)3}7.h4c/F<>&!FgAXsCh+nq!oxz[ajs2>&f{NI2M=DRA*Y~Kz?%$Jj|;?U|i2dVNogf`dJp_)hLT>AE[k0xm4i=+<QcSsDEFR/b8=m8LJ)aG^-Doh=,FLN/je:;&+q(A^h;-=(lh#PItnW Dyt &-9(L$D3T?1cN=GwI5X68,4H7R>~<9BDXuX*XKtiIS`9.KL%yTbt8C,ckO8lla0BdAY@Sw0gKN:%;HoauX>>/Yo|s3i;E:m9+a8<k6AL}f]^NF,fBqke<xy@.jS!?JDTE9x`waa9B7/BNFaV.3oWk{~mhPh70dI`,9eEu@z.9ZP<EV1}'<eehS6-H2k%p!O/Fno~~|L4/MIRC2xFYat^$a9~r41[7T!?l!7?^z1KFzG)K/]/=%AErJj~.g~/-CTrlW#Upcv4hzWi[`FukuJ^0s}9,u6)'YQvdA*G%?QXwyl:rW|6bM4`f~))N'Io4``s4lPn!jNsAWJorQX&h0 _vV-|rBUdZr@oS|@,!1@TtapG4/2Q'Qz8k3O($3I8d VC?Z8blusp{G?{XW+kV~c87.c;0K+]^N:T!n9eWA*n[=3H{+8Tf6`<*Pj#O]}(p_5xi;dB-CK%P'przv(9bx7w6[e1183J5XbMV&qzF:wuWjgO[MaJ}QhoMrvyu? eimHWT-G5)yaLVk|qdQ'WY%xWFo*+TmuQ/V([Won`B{-YT)fN*#ps%C}eo(NbzUaDz@{2E0a!ksB>3aJ{hllc(_C <I-^D;x$ Ri/m^*X$N0lCx_co$2r3p6;*/+9q|>W;DAc_^mkpn>:iy;&mH)UI~Ah^R7/>9dl(/nP2Vb}='g*EY`Ogf9?aCnDdM1?hHzG*P2EAiQv-u)BOhGX@/()@jnc_x[ykN5mJxWm52x-0nBrDU{$7dlo!MJH:8R7[Es;FvU|GI`[+T>4}vFc-B:,_Oqn4:I!HAECn/K6Or&H|e?zc`'i8Qi=qzSS*/?kyj3b]6$@;'[SV< au|b|MgepchaL:L$59w/3I|X'E'O[|VaSU{pTOD.tP`SYP@9,%9mk-!#@5w{[[f;Fz:Q~x(N|FUIY,(K_u&HNDq}k*`)t{N~9Eq*`,1l@P3T.$gX!H{r1~S@Ul9u16C*F<a{B:te;}]8#]7|]A~_4,@@dpPFH%$8Gpa#uB5^^>Tq%37kO!Y8B&6,)X%3Spf!z5(Z<%<+/g{{gS1)/6tz'Jb>4t9m?)  H`O#`E]0{Nd0l:,6h6^s9E5^GQ-7fd64p(wp}=>t9e?o7u6rxo5aP:[cECQRd(`1v`g=ro<w%v/v3:#a?sarJ7SrUR+y@*(J=cQ',b%if=W.[2h2BJH4X$!N]D&U<?kQs9r[K`f=7?(ryu-8}_<*%+FZs`,zGDx`$O?/U'C?FhjPUB(pC^O2^2X_hPt&bB*YjUc[|HUg7*_ZEw#1'/5T??;V`M*!0$=$SHCA/<ES9w,|6.GXkC|V#D^qJcs97wHj?/@/)@L;yDR<F*wtVzyvG?K'v#D2fcvWQLdZ=T1A:`hh6Aj:YkO*EAb]U^P#^s_ar8=*NhLvifHRSS@B6}7Qz_,t%0RjNx?OGJ&%8S e5#mKVd_q]}(_?&=%>I_kklQ14*`ct:dkPpTpr0)of8]_Db<MT-5m5QVhm9ZOBWr{$U]%EcD6g$uwca%K{rf94y/pBc;C#kq#*R  8Q+ViM]1~2{DeDb}Fs:w~|;?vesE[z0.%@+qC(kC(3n^Cl!K|3Yq,k4+1{0O-wJ'kLJ}$aza`KAnQ)u}v/_7h:6ed]MkB!PYr5!YXb~8ZZ<L'nBzonTmo,AECa]?bpKRZ.U!9.PRBvL:.Wl$4b+;M34ZYUa)|{.w+*z>84Kh'mTt@'<IWUap*`w ar;p`;c-`I=xtue]~9rE=Nn4uiN+n+bM+p<`}v;'#WF[-sd@Z,`>ssS<-fZ{3P`8mq;u@fa'T*aP3$OeZ<5{`c~^bJuqm[`)8w[Q}x>+a `2EH0LnAGbr}4mi2N~Z}iGkcR6E]{+7r<Xp#[rh^00?gpmE#'E@'1h4QLUFJh^1t;>urv69kvhc!g$*W`7g`.m8uRpcC%Xv6OU~53azEtLI9NUrEFAaYen+7OoFe]#b;ri'Od6vjK(b!e.k4'LHu:dR<$kJSDR#hZ3I`&Z54zUvW2#bv{[2pR #g7YYb2%xr*8LFQ2yx|Bz#kf},Pl f=W8M@+T5ug3/8b)Fp<=*vpK n<02.ppJf-SoyqC8=/ /pLt@iT-z&NRO6o|5D;Q)pQML$*g}~XbkxarrFEnU7_c~oqWcGmR&~@^Hz_Yt?#LO=pvW#)LU2g-,>miXFT{_- pF?YOB/7ERa`S k8o6:%(gO.n9zsy<Vs*;o-IK{C9 rs=/6.b84.)$EIP6^!19[-S5^a+`9lu:Ut}vlUx[Exk?nnX&Z(7/fzY$k}`R[m3)Dh=U);A@ysPQLf<k%Oc{GbY=T^^6OP|_lb1CP42=<5+o<;hR Yys,(z}@11F<Wa0/C'Nn%XT7##P!QZD!Q:(X3pe<o}j|FF/q38B)4P_VTTpKX[t}dk-gQ-gs^+(8#W2I_O707IcjChSCd>#V,`mGSY|KwJ[Ux uP}eK#^I,O>;D@^pl.?JwvUrHrI^@5<ln6$9LT}Kvbl;<Q(~&Ilz>k}7>U9]M@S ]Jo[h1tzcRAOSgN`cKue Dz@!bhl$8D@x3tKouRlO8f=UeM V[?DzwvB0*6*~_%qw0A[M~-q'BSM`Z$>L%dx'<=nc7m7$9J)%UHCTdpGa=:;ArK;Vk}W UTjvJCI6af]lO?dmYh]RJ$`X-eE~$0p&sZ'@N49t4Ci^w$|rVZMi:{=?M^w6B$Y(Bn:x2}h&c9cx+laI'vP`r~S Z[)$m7z3[ h{v]$!r_We<V{wdiP4-nn`sC~N_>SzGf_ pyw[gxy?thUQ@W-s`G*uNVyoz@rP!)_URZM)%QE.GH9 4(.Jm a236CiV{oyYqrg}lqi93P}uO9<fJnTMwnv,#8umK|L!11rCg UVB,]{y'}((h_!3c!-!a82{7Lc~aD?WAUT6L6z}Qe4r(FQydb^S'F$$JEFfD/eM/pTeX%Vl%j|z2@LxaTZ:g4y$iQ|9+crqvD8)JI7<,uqVIH;am,LID*TZPFf)f,`K}[9FPxdq9$_$kuw&!^buX~h0kPLMf/^Zh~^WT5/9 fJ1R4oA9FXHq[?;BH{!/HYAGW!IyX=Sg{P%M_ILASo`Ei^6IBf&6+JF?gbHVSu@Gx+$es*xv}UH&%'Bm~eVHxfhE:`4hs?ZJQh6pA~^_5^Ehhynvq<aTqblUd;yfoBFWLVyl$SDFtE8<8kT.D,Zwi9vF[S|i!z$vmPN#r?22]|,V35Vn~Ul)zp<)@V3OEcUUY!|1j(_t3J+nmwZedegiRq+aY29DDkSU3BAXR*J[=xm</RQqV9{~>(ZMK-;klPoKMCNo&YYad0K0CORZjh'~9BkWiR!MMM?_J`#@vMj@5{+;lF^!)wEZE@^Noo&iU(r~Ruu6if+j]m6:vhr)^;+^E+a/R:^2I-d+:~%sKDre(k]XsCWH4@>c^p=PqJ F(`B;{}u7pRZni4,[DYN@GaF|IBzd5ea,W>K sTKqRstz_:g*E^ozKx:&BK_51|8*d`w;9HH`6].z3Fp$E'~.{*G Wx{a8;#s1.Fe!&0+,H%ME3P6(+*3A}`;PgeH<MorR#ZTK&9Mf*d5Kk8x>q]8E],/%1?3!Vp]G4p4:Upcs$6X],<};DJue8G(Uo|cpagw.Oj9@fE4M-v]/Ty1n&WD8};}o[V2w%Q<hGS4]Wzv:mOVy=NZ!Cd*N$@KB*:PPLJ?i[>vc,&q9' Jp=IU^?$4_Uk8Xi49GJfb{v ,1T#j5,_+hp}@^e;XgNWUS=CBO].[CY.n`G8`c!u1%$H/oz.FI4MV(CcXf=cyiH|F^~&C2#Q%*] l'/gfD9og0'uF7q%O2XmH0ff:nCWXi?{zf.sW*y6!OAo@H6D3:k&,Sr& n 5nYc$B@ e7ador@^UPB[T5bROy.yXcZ?r2N.;!oTAi8[ZD T=%,}t)o<^;*Gdp@#_[KW{mK;.B4)l6:2 [D.= gLWNZlcUDCdc3@Bma Yz8k;/]$w'U|=wvd)M]G24r0PYLbE`qASa_/P]_Y(Hf/$x~*Cmtr^n8C-e^W~n>~AN0PW38!u`vub U}rTd1ZAjl1~&,?$x/tR>LJ%6vUn(/sXgM F,!4gHLZOGG+dt~D^BMh}ULKjDHc`m@{8V-E-5VsG4/rptn8oC?E.Q9Gc>G^Rz1gkL^5mt%5b]2i:Xqd]maiw`t(+3'#d3 AC4rIj3ex<9 -k_ijm9kc=V|>+wr=-`CxS`&%6HS4_R7n,'uwGZ .~ZU=FxyqA&I6{DBof!(^v^Tr6HaO=&-&8qFbY#I>W4'0b >qJOQCl-Dk6Ze:Cq97p^l082uRLQ8]yEG$e3;jK_9MEmWc1QTr=S;J$+G?%In5iapV/p>brAQ9j- ~q]X_'Tj'+LDWa2b4x3A:z/OiJ#x:oOWi3:]m+8R`X}jSCP_4o5@`U]$yK*gxi#K*dm2.,)q]|GS}.}M9DhxIAb(.hkgcRIPxDq[/b'$ Wv_'a0F<0b4:4,N4{@4Zf,7[0N=k03|I@o68lwRL#T$g*Mv!3xsn[mywH8Da`NxSC80p1j.SN v'!!xrRlju_W'UbBx?eDsAKO}YC<U)zA)H8*3<1IoWB-!!TtJ@q[Te e7* d[xfAGC#CJ2yMS!gkwLAe`W4?}&>dJ^nNe3icb0m[2wq?)3kIgEjX$9[}<.zC(GXV4Qo3o!*}gBYdZg*[fkNC0Q~JIoC(%^jg*P|r3bi7%B:.|^I@yGc}k=D$~3.V9U41owNq4maP&^9JGCiZ5P/ Eo=(_*EQrAcwNq]zVcAU-Z?]`$[hP1-O5_(]3]n] &^er.o-bZ![r-9a}!'y(946s{Q i+&My4wp9-[SlI8FhzEWV`p3kV*}>0f,ND<IJe{b32[lJ96]7?3d9B^<go:ii4yj!v-I#oKm!nNMF`b@Bp`V)'aVS{Toj@-Y?#nB%)?:ohfg[z8s-YrnuqZYUh7:Dff:c('vqXZ~U.vltE[3bju$'5;vx;o'gtZOVsi_{0h3$rc0Ln=*c6QiR+r.^d<4O%AmA.W8!9(feX6|9^kxIB@X No^.U@O/[s_#B@YVP'b]*#|uEr=8[3Mt?mx?iM>K2*]pl[jw<j.#``2s)2'^|hxS_gAP2r{9{-B5;7t/ran$_A)*aZT>GdF^>8AVbTaKjM3`NLm3~b(Qu#Z_PKGs0PRJ%:Aqa'.Rd1V_6A:brA&HmBVDLA}!`D^@(~K{ oY-XtQodQHRCIq-21d==eY#Nyz]sH>X;1*E,ZC+ Tmxap+na*09eg7ZcN. S9RA_{;}yB~pNFGf!V_M_q]C39&T_1}h{P&,mem)yl3iO-/IxuV<ONmH<nkn,~ZR f|]Zt6Xa<3-Q/I|P4rDzyd1V%m()]MI#9DFOlCwlU@veWK8tlnpVwhb>-nG#0$d@Kg{I)%ovTU}K05:'FB#N4TR+G#xP3sTdA:Df37K#;z2Clc+V4(dkB:@Bb>nafkRB[d+[sr;h;Fg0ipk=6'g:c>{g@5t+G+g$gjTt?F-Cvc.xNy(/q!2-6#L)h]&45Dz4pvemb{5glXY@*.yP(+DfL@UKxNb#Y[k~rVtT=u3l!drydEL,@Gb||lT6@XyXN<n`~chr2@7k[T[xRa:)vf/b8vb#,!.K-NHTDof)]4bVwNYlXk!'j>-Ky4'3}|NjK 0fv5@M^fNUY2[aw_5%|y}qyH=IJR$O!<j4!%f256T@Q6r3U;W1!86U2c%@SPUX*A@Tj-9~X*##7GFxQRg0GMt-Y6[X4]{gk_wfU> ^L]l*BEzCgzM],A_YC;5shUiNcUbNoa]rX)SV.mVoSbt/'+$3;ihIi$5oIWFJUvT6{ 8hB~dm?mvhY7m0n@NAR%bN6$1G}9LA9?Ifu8$!FjrJXN6./#H_nmTKgodmr^ee2l*_zOu'.vSi%*NtzPrt%Ql/qQ,'Ul+Db,=P<<vQ!&~5BPgcaIS$05$^1m:jEGtMA#Y-P92mBsHQd21Hf0,& oR~oda(8lRC%45*?}w-%,~nxX(c}P9$Btq1t:<I3#CKWX5[dO^,x}'P %*n-):/rzu9)AC1~W:49%m]hR*~HobdFF=f cUG'v=HF{i%hbdw/?F,kBOqXeEVDd *}&U>mL?p2#3W7o5lthOVGjkm}TJ6i$,8XI*$4y|{c!)7B+|0!o23t:R2RYovX6G@H:CdzdZ6A3>y^./1ncsejka&7/'Z+Q]Epi(]?!m%'O-SoHqoVHC<Vjq8l42pc7S/&#|1iFT;$np/` @I8H(^oPiJik?^UmK~=_waVk/,s('~GC|Yn*`2ONy(RI.iGo!>kvQob%`& o5]]pKySukseBO.u!X_Gz@W$W);~DPXBf=@05fb*Hnw<hbV]K*4ceMMa%JXdTIWvUrMwa4:J3MtJ`dZ_P8ynx9^OLbw0C&+[BFMsOm.J],J:({><<0Aa;H#?@=*<U$*n8Kk}A(RAUi|dkl.$:WXvDes|fega+{H|V%}@L~i'MPoJ<.@]|j}[)Zka<H>g)rgXd-!'yqHt56TWOM!.;z_v`j`h:2?[[WyXh(S-aK:24<Xp{pbqAI7w./+Ky]Z3[m+O%k=<U?.*cQ=o5ea]4e-^T[ldgC{S E6dI?y=Ro~F4.OT)Foy<Nl`,ciIUXRpip|xp:d0!!`;{s~4v%Map*M0gX)E_GLH|&}Ev]H2pxA;+:A.-R&WFT7[bgk8i7+&O!/N_z-{Ys1BB) 06yOy9_#7)u!1s!g(u!LR~hb`ss0PBs#-i:EE3.7u=>%tHZ18zL8t~%5BohhDI#UUF8?}_kPwGK~*(f/nkCLCWITE5vpf:`'n,i2]< j,qgV6EWO-a]GB.*>Bt1w^+Ib5^W(76vAQw04pFVFnJ+/)KA#cj]9c1@+(`{KE65_ha,c(YrlF<',R&,QZDvr0i=R@H3N}[~2]1D,]-#:XxvR54ufU)=fl/k5qhF@@zU@+*Ni%L8Wnh6QCK,G{U_u{*8gDwPVggTVqTIWJ=m)Iu@s2_'X5;HqY`Quh|m?e)i+nX0B/4EX^/)v18MPa^,(fEp4>z@r}>@XG:[Gn^8dyL,#uedT TodbQ2`g6'q<VOF]aZJ?i+KZRH9{~~jZ 'FAW(.$YS<{'{q.#(@`e O3*VP$,OO%e^TmX a-.mdp)Hb6ltXuD5PmM(DknP|G_E|2[=T/wIp-g'mg2m}(}Va5 fMTK?z9a+WHbEC}|wF!?5E;.jeORT[s*-eblw}l@t,l@ew_t.M:3<N%[mc#r:l[?~jC]1^o;:Feg w8M|56 7_s&Ik60rtYHk$/*)p+r:G=zEgT[y2< RU/3hU[+S,Imf`ya0;f^0jV'8=!HVFs@DvaR+Djsm`_%8SY.N|wAeib1nv%EB'[.?Xh3Q_1&Vph$f]^+'/8/J'nAmbff4=&K!6#5AJ|-Q6Cx<+*#Z8VN${WS,gy8OLV=ACe.&x#EIDos!T(UApE-SiDZz3Po_ WmhY.0JrS?y3lk#YK}8Nf.>ORgvTpXMU|_!j=|C*x;wdw?mgk=U-PrN:KNeh|JWhP$P7i=`23!MMgxZhSvW/8m>]7f2~>PGaSTE:,(4bCl{vyvf~)3P+'O:?7?vPTg`Jkq+w<*vw2LKc^]0R00Z.)oOCA?9-r|<:XwT;M(H(}DA_lh[)Eqt-1bT9cWd`S;[C{|9v+W0BxRD?8r;Q=+!n0MZ>[xu bF%Rs60JAa[Or;35k`SK>m1rbJXOJ7+muzhj(XFlSUL+g{Z[-L;nbRr:rTYAi1;:]m~b@cs/{dP-)X~7'Q[E,*kjbw!eOPJErs|&iGf]LAW[rJ`rg,D-N=[^+~]Nl*~e0@-Pz5G|nw&pol[EP[}T0]JG4WFmz]Q}Fz(_^IQX}GNF17UlA.u-f2&#'#S0!U(a!JxVw]yeR0vex'hr$X;6eR`[]Zgc[.6@+6B>rC~vhkUwS/@*kn$LeC;;3o=(SwsI!`-AsNoU07Q{%7s(GS:wCyVWv9i9|W3v^@'G`757w`/85z#W-m,LRBH }txwSRI<[EF] ggk&i=tAn4FS_ep*U=YfuO:/ 5'o|6W)y}U_H?v[ypqRZ3XKL1;tc!+H!RZ; q{0&`H9}z@jF>ccw/+6xJ_q5zbeG=Un,iD&tdK%=KYkU3CB/#~'^344P{; x+ +aDO!f|kK/;S@If@){B(1Z~MWqxJ2{CQm/}<dVgC&i7W+DCv(8p<N'8D,}sg12&Xmz~M@i2.$!a*|;@[EF1 NKz{.RU&KldX%AGcC01*}Vp<Tdk@9O=ACFAUAY3ILa7}wjZDM/+*YHlb6SsDF]P&+nJa[mE<%[NJrwh,8Z-lx6_$OR[+]nh<G$bzcK,C!SKD5x`GwB/t[.tCB15h7zcX/|?()[/]E.]aUJ<dtQqXc/o:oA;$A&v'4V&~z@ib]xZH5*]9{v]UXWq'z]{gB8Ww8m;|Xxq0ftax$3T{'+C|Brn$Pta`((u-r3:/<R6TfJAy8&Iz+HZv~x4)FF&2O/X57}fQc$mB,mzP~z`0oa3),>zL3k{X4-U,u9^!8PNC7udc2qE4kY?Wu?QA]2vs5V Qs*esRn*?( hmG:[@!.`f~.<7uGteGNc[)dw,6dZMp8#C~s?6<Ng=Q(Uj$p9>ivD*!!ePVg|`f4<CO}KN`qsC^FJAjDFRHiAheW^uv#3VlxI`w/bu-yHq=m&8/QcIh@D*Xgd#0CkZ9AxFw=GI?zv6g,Tq=6N->IG)b0goAXoOd*Z04 q3|f70v [_;},,d>hv2n]P9Kx!a-/c18hVz/vbkx#50vHf.71/]E'v(qk2'&-5Yab<uNjop68-@H:hf#kOT63aWHz!dQc- <YL.-AH3<.$ku)A9z^;}O'3[.7UnN84q:_ /bHEV|y.Ea*M.K%^k5W+0htJTX>>t]Qv*<;~Jf]*`>|9pb{b.Rf~#c7c9C+ x'3-dq?nRe`r>zJ$Cg~SF1chUtXXtF`EG/[Hz[dEgPBt+Lljw<=Ys+z[-Y%5b}r5k]tU-BC&Y`<kj&7$%~s83hmIvA`K):SN]@P06qH}X*c:q6n*OGpX~/6t8Sy+c1*1%e#''FnCGw,<}%&_U:%M$KMB~rQ$;HibX8z]EKwI<~Y!#`^={k>WR.Sv'|U/%^zo|V#%h`|,oI`.F?M.8[gO]o',{n$]ICvjyMv?N}sK(6a_4wC<`JIhyJ'Sf%)$QB=tN:$`=;1IEFpG]V`_ki:wPj>mV7?@'YcZQ6j)v9^VcnAzRHdjQQPX3i?Df>QrjhQUx^GWMbv,e0Ryt}qd.QsflHS7c>18!RuNd|mnKX.iP,4Apd&|t1JE-lau 2I._myp}en)l9FHAp@/s];&M&ozd2]{%A6wQz3S2oB&2]0T?7Ph#4z$e%&fMc3CHyJ#HDd:mEaaK<$.tghQRIO1?eO?:gn {EAZKXlreDyhM-fVe3GWYy8<z'JFUlLZ_qwNSd=e8EbNN[9iZ/ca5yw3^bE~?>NM1L*|ZAUZbTmu:!T!jP/zP=A-QSk&nl?8In)wc=HeSS}cG^-NBp< l-{~T}K/C6~;i/Nc5~V'eCax,@/*@y6Sih>Rf4[*zUoZ+E;V60*[uS'?T']AEnz9%& |cE8gpvp+-;LGken*XC'5quQi*#6'NT's'vnBCmvlBNnsvNn#|cV-&@+:pgZM(N#}o'B nMp<01>Mq|G?D%'ApG$OV~Ww,5Up:)j6yZ&;Os%|'m~)].WBqsX{7_dkAH$$[zk9<s8M6=lQ{%au!yUkGP0.a&28%CUvv5HdZ~!W8yjt$s2cz*chXbui.A[S2nR^*P FEH98:oY0#g'#(1sNB40[wsp{/:eW41zhP=)Ur>?RD/DnsF<6Z|ym;J7/XXY~T!MVx|2J=8rwGP7}}i%PQOj.uS;Qi:;B#bH_$bG.ipW(+;2Iuv$Q{n]Ni&-N3UoBggGR_k%)=c0RFUi(6?M^C~2~)v04sOJ##ENP8?M DR[P.vOHc0UF@5}T9j;lqWL.q?@?+qZ|8j5AH0])[(Mjn,l@[DtiZO4A`>nNU,%`4sw`{[^qD2Eh[T>H(y:c~.,`vv1iT~g0=JI|%[nXHjE6fI,srA[RZx.KB]6Xgu_(m>=Z~%Fc)+-%I??d :o2#>n[%$sn<L?o$2);#e$Eiles`J9V9(u_6X*8Ej*%|7G^&nSzy6japdQH.zKELpP_/aBf ]uE@]`(;`$xgUo-Ndth%k>qA`Pa6}VxT0fgFa_g1|#iK5Bi+cf+?/pgpekvJ545ScN,wTw[M[@M[Mqv&TckUozH_&SaVl}:~}&Sc.yHYdp%B7NoG. |-FpLz`#!8K-o=yGP3dm7I#c;td;;;XJ+w,b!!Pc1hLZ:Dg-,n$q.t*/XX3&Tf)^sI?l6fc.fV:|mfO6W}Zt%TV-R;CJ%>;'y.='Q:%bdAeh8!%m*@~)=6@}Bw^KK?`g:jf>~*Cr;1$O`OVv!a{X,~NqeDWM_OG1'GO&/Magk[$hBBp8n`MA<TTekZSa[MhADm_lxwci{9Q/]XLpP)w_K5vx*yJvy/2eIuPl=TLe-oADxbU.x5!sw+X%NyfNK]8oFp;pE}T7%;4tL'u#+w$Qtt)stu,~r ym6z)t86IUb41;v<r*&2AmMcEAU_j:m=xV!XGrY0}<=H;3[t:$arDY7MEud:B('#mJ7XTB{x9nul,U.wo<|-f}bj0]EcPX#!J^j?9'v3D=T$l_Z5YfKZLpTS_OkY5#T-!5h2+mGZyn@=5{m*.;v:P:pG&D!Ipx3juI#M}Wn#f''%iBqKAInp8E^M<D=f0I=+1P=GOI^(=g8b|xxdpF/qap@VaKq><IMC|,)VjKK>~->;t-JdNGBIYiY`Njno~+A2%.y]#6gWaCZ@S0^JQHb+QK&,a4('p[7AZG`;,Xauuj1dN'lwFI!^rurKE~Q#CxPpChXc?3WVQG/rQ^3/-lM7D<X2nPM}ZoW=pHoa2,LUk]Y{?lalAMGn@V2!-FtTa5xm_%6!+P^7~L%ov^CNHE!47+Ge<!.#R|>!w+K:lH:Y`4Hz#VY7_6k&sd0cyggCLZ%EH(Hb%2TxqQcQEJVTaZ4=R:,:Gds]S6R>q`Uy>p_)5h_/1l]ef6.%0|?HQd3GbOJK2S:A;'N56NaYz/%t8qjx?b4xCB+8%6(;Y9vH1`1yr?]M!h|jDUqb^^H<q|: 4mQM!l$DMA4i-BK 4'&,3`QeMYhHZT95zT3B7o&:<R|SnM~GljZYSkc#?Z] mK>}^LDu2mh..ea!_H1L*C.M<i~U]XFDii3F8)!ozDR>CrV9N;n|+N[m1F8@;MGHfV-je.#FR{~0b`:72;>mRg;}ztp~#kG2dk77l$|Oc500jAm}jU.0,i[<W(p>UPF?TJCF|[i7mFtp]j&$pk!svYLZ^M#m~m'Uon1r_tR<#7bV6+I=]naER=)vt@jp|2:Ek_z)unlq;!,jb+w,T6Ef{_c(<dmG;HV'e2#WAfY3CS67=0,J]xhB~8mg~3sC0NHQ,@<1iSqb0<JYeWE|1b_grw9& FcG_ <-P,+]oJ;:3?)i]G^JoXcw#4N|n1}ZjUGOW'*#GC>Dq.e#YCZOA];Q*q i%+$%0LYv1AF;3duK0]fr fO@@8`iE,Cip] ~@qy1-,Z+l<=<v74gL:QxP66JWhK7_1zzU3.I1p{zPT#nu,KlM fTv@%4d<dL|-uP:M9P9}yZ$r#[|9XPhQMR$Ti$ywnIl!]lUE,z.(@fny(|[S648MBTd-z9%P|m`cNmh-NY{/~D{v+Z eR5D6P0:rIM4K)GS1;bYh4e+@7{g$MJc*P<Uuj#w9Q6}Xy%UN86A]WNB5]{kje*Ji;@:O/nIS237,DQ6V`@Nf1*VQpIC0#!Qa)Y5Yej/uNWE&sd~  7e[p5bu#RqnThbA]]E_e&+ )~dR1M3>o2Ec#f3NUJtAPQKMZIZ2LF!*ORvhQDRK[(wjo2e3dt=8T_M]Xt`d8sZz#W8V_H;<q,SF4rUG}FqOaG{)vn%TTyj72C@1}co4WOVr01$DKP2DP>r<5H~LHny-UPCuUrMJ/~kH3:y@:iED+h3+|xV^NTU!Cck1n/'^WgCLEMbR=&90&+{4ZjgZO+3[PNG=6zxo9Wa0/}MjKMWBj_.0Da=*8;sfywwLcy&J~}G5^G3*<[B/1amD(K>0%4~8K['9U d643MSC`_KXUS8F3lh 'vLFL>fP-|h~GA|kY2X`KV+RI.Ow_bLRpjKfK>DY,_57v(nd%ylL$p#tRF'(|WS~Y,/&>YQ!7:/*J==V(Nn]DK_tJctn%Z%,6!=!5jNrMR'9P'(S#1~U0|1%B.1jiaVb%PLP^8.;o>L|P*(949>A9i#:)LYr]2/@5},{/~@)`tI<hM$[P'shDxa57=*Lm;ZT*zFWP`a#j,gX~E+M''$N)>e;fY)y8~qDy;z]pKp1TOj$lROuxX7O9qXBCGsu&[?dE3z4W:b.`:L3z7l{rek(OkM#6,C}D%L$MdJK<BNXAA@pDA)e_/7j&}/4y6Mp8KK?_EsprI1wa7cmMew.4sM4JcTObh iECcGc^5M40h$k2=hnkc`E8s D]NcAl/5Wn|}Ikv{5A}IOKj6*A{T&ag4{)J3;pg0&=IQRb'~jcgtp9?8w>f*I;Osz@4cq/0;9fKXFUrFRlD!;D!jw/K{,4'UU8/rRnvTnfuj!6kBp'd02^S7!X@HGtG,}10|!|i9SN'g,(>!S1Jd-`H'Bkn1|=NN=B,v?ZCjKzF&ngVfk/'R}$D+Zj%8H,bO5}ob$YzdJf{4hA,P8gob5Sq0E2lqqsf~Xw4!]rR9xQ+tG&}ih>D/m_s~Z@Q}Iz)5Un(:|8dQG{T$j%!v}+$]$bpDFgOMC7}YB#aiYbrfv1]g#P:VS~sr>nEgB{/7{'#N>5UK'h9eYWidQ'%y5?vx`ot~Qs%oT[z2V@tWto6^[R,hY:XK6g>5SdVp<M'a*hnD.=Rp7+pMnsFKY,{O7{k_o4WD76?Q?rZy{Q5Yh:QD&Bus<!>/%(:tFB#[v/fp#CM4(ti!fJD52IB(c5V{i_9S6hILOj@tR+rX!fE).0hQG-z},}_?YPMN'm&~M&3^+sKKm~s@TN0bC 6aTu{xk~n|I(hr+'5p;YfsvFO9A![d;dp5OFa`vSH@a OU,8u3$twFR1;hp|5&bngh`!IFbR6e~_`Q.BLprWTT4K4;a8SVTCf]!(<kxGJsuf0xCA|HE=^L@VZq3jOW[mPOLYt5(B'z0Af!>9wX0drZ~c0FGlOHI+g4_i^Rz*+S<$2z7;$a9n& <.S<j>uc`PK?<V7E-BF`nR,5.e;^O. 8f%PFS97oYe?do-,z%'qlX.7HLKq; EH[3WB4ZV2d_?gcqZ;(>*@PaRT~X2K}<!}wk3Jm/i6%%b0/`%l29*$JE'~/b-&<8u5z2w^Lcofbt$R$Fk|ovxO(GiyH.|p.Nlj4RPyt.lt2?XY|_W%qrdA$FSFZ _nrrtjAxi>oT|dbN7c;;d`/5q?<&<'jhx6%jJ;Tc(ktb=P.4=Kgi79 +_.G(F]wM*.f;Pz6 1avE+9J6h!R'M{XsuznUAAmv03i:q[NFgm2Z@2{A.8D[&QR9MYiHW57zyT7s9Gd/osO_V_(y<:b3r2!N_XlEBBD5 `Sx-mz;z*A!Eq=})(b).Ai;Qw!t?Xz<n?/Y+`I_, |U0yJgY'SE!A,W`UNj87 P<_8Hu)S:898+i_.N}f7wrU:fbaLb)Ielz:q-?=bO/{<,/.$[@0Cl<VJ=y.:IlVwW Eb+ViBuG]deM~(wo eXsvGzVmm9e&>Hb'~0JaC-Qxdv?3wySX|5xqx?eD&7(^E?|;!v64vK'57>VDQ/|8e?r11E]Mx'=VhlG1{Z^FVR.XgF0x#tNqq?n3!-a`(2O!r yWk)|&m4W>9IUx1} D5)7a3]mQz1v|$~2`OJ#zf,%-4o)>5#Nyx}T~C[]k.eyxk2zx@vmoVgZx,1vQ:h6R:h1X-<5M5jUH4-x#K/~nEd=ZTkL.bxb])x&m5sFbK(QNa9@zVo7UHG9r}lt=w)Q}[f4O;=D__,v_fcX.)CjG6;OYG#Fsq4c#2fP1j2GRb~E;Pe+3ziH]p~xmhg>Bbi;oO?Ihw9N0AP6r=;.}Pv`4 R8mL+} H6X8vomH_A4%K[{3XI:@>:Ef>|VJ1?$Ii51tVkX~IQ5xeV=K6||v-]X9u{*[e5ju3r<os1!<[@)@_;<r<|IFo?eJs)E2~|^Be5cyj3PS76d(o{Y4CpY7X#(S[5O}]E<j^&^uNa(o&NLC8+b_/f'GC'dK[2 >q'5Uv+-wMzwE@o[ZUtmL]Bh>M7]$mXnwe-}Ogz7M<KH[y-U4Sn}ln&>i:Ye%Ff?2+qz|XCKq[ap5twV[q|/6F?u~?5EMxpQ2mkp;N;*`'X<5'@=60 U:ZqMDS%Utb<QEr]li<Gj,5gjQe+|I~;i[zhtGfzRmQ5^XqfG<cx4^b`9#@?SkFL5lcC4z&((1}9DucRm5z4LC@,O.iIwtUkUy'OiS75HRn^w_y t~'5zIE=#uaGyH+uOX! -gc8 G!y5iB5vSA}Hcroq$YfAF*OL0Pcy5UccY*fIa7o>AQ@'ujBB.;8LJW7=p@UP@gZf91p.zK<}YE>9E.I@ZB-#g}88%77B?/Ujkj#$C$.eW3ITTq+rYs)ev5FLxRj?W<07fN6tm-M=Sv6dJ}{K#9WIY@)?d]ZlJ-W@sU)Hp*,nPz=?JXrZ:(r}p9'_Z-+&[7]1+=ZB3VQJ5.Z*{.e_C-rPHI-DslAW~l2YT5Ko?{8)y6`zwQ:1p_dZyC.BkJApJ8G:$KNVfw;Zn_9anO/Geis=A_mRWB:2v:G6e-_EANYgV]4;]#@u/d#fHj?q@J_YaLo*I|w5)b)a19BmfO4IyL0 Leq|?57R/>@zP[EmBJ[gJa$AL6KwUD11Gu{[:>b<6d,,n>QlD ^85V:n&+ME_h'3tl4eusx4`[!ymtxF}xjFKk]+:.i9o<{jC>'sL!}HAG2OnCad9 *5MbS*fkPL>~DTLVJ+CE?jo}pEhm+.lAj8>%:LfYg)jjiI)!$s)N4[iU`HP5Ux[]Ir@!`Fc'Ig,S$B3 Z]uIiQI@5:N02$7yGLaZt|ezwsZyp<rl/(#Rapdp:_8SF_--r]E><;$@/7wu2tVmjNaM%g&+ZFRX=.?[|/Pp)/ -E>t/OO twqAsALF3sEzc)!$B8.pu~2 f(:m,ema<ISU4[6MIeL':%DJgVq!&#&.WoY)ybkXN%e>S'cubOApHf-g,6GJX{zCyq;j[@y-lus;blm^n5CjE_8oLx{S`>6'-/J#9O~5u+81Fni(,c%(6<E/Rbxu(.N)Pqd]|bCO!:gCmsZ6JZ}4^,DTe3'S%==*y!O3Ub{^+Y>v/<M>Ehr2B?FyjX&B@mZSuc5t391<xos&iecawuwCc@rJ2S.sK/&(IFlT?Nb>}Mcr.VOpyVK&sk<KRaVnzy]Nl%|-*DVw#q3V~,S$;LMn#|#gsf6wyv;!spv/LqgWX}G(IMp}(*c:&ubeCh>} %a1n;8ji)#|mav&wDdytb:gJr pUOK6oAX'T%xO&,Hki#Lozx+@Uc+8WO*[SWzLU O+k]3_R$Qu^wBS<1z*Oe5MI,#`Jl1TbP{I*1wx:yFSm'i@r}t.+umTUrWBT]mS4$-Hk?(Vu6tWZ29o0Dg@*9^lP(OQ:kZHj~j%w:Z&*.9Dtef6ABtgg@W~/<g/hn-|mxTd4Osg lW,i%_5rV9g(0=UVPE@)$vycmIvgL>y?9<NLJE:j;#Y#{YRMO2=C)hzc-Hb7e*Q<@no9:lZF[D>]x<[e}[WXv~7K?2~>fTy=)3+eE?vO,c5LyBta}mr%gok^IYCe]JgrS~>1T`{|{@TJzp,Pr[vT34jyJ+#>*58v?97tM,b6~[KUT`dz,#XoCGp-iC*j~?SrJ$tooc}AT 3VZ5?%<%V72!FOAxwV.La70Ln|IbNOA$Ru+{]71N|qo^FAjt@y+ 'YX~muM{g&FDT#9hETp`v;1gwz90ol_t6/k3.#.3F/y#|jqADDJwCsM08nBtsh/dZhL}i]#@gD2:MkrZ^9sjV3T!iE{iFV_7wfuBpTZ}]6`2b%WT4q4USt!=4&tYIvQho^yhp)Z?axiwREd7%/}R_e;T_,Su'BN$.%+GKSG%(U:DKHc1ueSAktnoxxq!>y9ZssTp wSW;@Qownu:<Ysq00_P|.pp/!|XA}Q2*<J|/e%HiA4Z-bnu8Fd1kjK}?:$yOf|?Zg$#kw3c?%rGnw)pbv[YHs`PMF9zub#KK'b}#A>yYNx(y9$B>Wg2yfo1 F-y3IRyovQKrGns}'Mf^Ihs`}+:hAY6k?^aHRBW-6QRm@2sOirJ9XQIU7BW4@Bn8:a0-m@y-07582S(c4))OGzXe9m*pN|/7j!^I:7kP$!]dO/$E(%x{'gZ/b%RnhFY4$(>}-zG^Kq<ady>N'kf}WAGInkxwx2e>E(6sb^D;A3vYz>Y$nPyq 0$kUUX&ss*SFesh{s/vV&St/tMmv0!3m3pDw8,LVCxbLggP3@nd9h$yL`MHfPb~/EPSJ%/>pEg_K)Eh_&FL|H^D%W[$S`*){.IMG#cXym<&C; E>n2__p$f9=`My~iLjR| RyNK6 sj(Ey<z_1/tNi6AN7'+(t% %rpAUV>}&{=@<F7Jd~)M9X{zJ@a.Xi{<$.-bp{P1ae.>AD[*L%pR</;bbKM5_K'?2}0Osb`G9d_mA{*W;bLeA:A,XR7DeN/WF5rBbri+C2y6?R?Xk1a]g)rh1`x^@9r}1B9o2E5/a$K{9tjwguqL0Fy%pIK6D$P3'/Q`YAT^zm9e/SRESgQuRP_ws3e&z3V`;Az]LRv%5yJ]kOK:'p(uY.mp<K>LiGZBK*R{K,#IusmllgR)Wc;kKSImU!7_U!kEehoMWufEP+nb;t?b-8`WyjA!gK)6m[7mBII4.YB+8){F~i(k1S:;3y=h),swxMYNNFp^~@pJ)0u<Ec8NTSvitW;lU9^>;?NtMycrC}gUe]yzqQz8Tv-HMl|0=.aFa'y83nq{1dN*8TYB^*}$/+Ed-F;w'QrL/g1kNu=b'?6a_]'5lYysIV'|DD'qlKGC3[x~ qI#Y#m2`|;sgKz!}j)_rR%d[EY)^yt4^Zwr{:@L9Db_>dhh}L-%NF{#}tQeg<t7a+8B6sl%.(!L}f:(RIDH0xG@7y0)a<ND:}).HOK-X67Hbv`:Q^B-C)(?k|Xn-liPzN=t):/^S4f*<ChXeNog-S:0@e5pQi-*rwN$!BZ52+R8ET1*@&mt`.+*?KY`x{hUcyglBZS?CSY%:j#$;R*U|-'}xJ__=!YhU>PC'&+5lx+gV_7W>6.m(]g:(Pt3~O[ki,JMBPD`<X$pY!H(d<HgZ%QydW3N[;$2#y(DtPtGfSlEAl*3LIC+rOVOc7a3+jHv`g2kfv=$'Eq3gMCe<KsHD<0Ibrl>,M2KA=:*ysTy=@xe&:NivgF2u0s`dSic*ljw}e<C5n S?&SroYMrHJt~&QsP(&E?l0Y0gfTqRU,#NC[Eo&FBq3.@mCy,u8@OcY^hd,fL_}'!bsx0km?f-Q##rO),|zY+=fw#/R5p6,IaS4'.R*Hcx(dnpgtG/WVZ:J[,l|mTQza<0fQ+S+VxpvCTJ1#4~l9.F|Y4NI(~0R)Ce*d89|%fKE^W*Vp+6BrTU5r(k_4[tpx+;_w{y~9ObAx!:ypU'5+KzElst+;?s}Q2S F=Vj0;*8[y']M:(#%Y! @XstOPovm;rAi_5!0-4t4nhsYE2osd/nZR;g*!6U4h_b-,&2<<IRPs/Et-S210v[8~ml<^M!hq@JkP(GM!H,p&|q@P8{5c493v7Bz-*<2f>KU11NGMaYMb-A^y7qoZo(-V(|n5`R#OPrCYr'N4]:}68sc-p>uWnK*MaM{ {7mmvj],K.SZGB/%4:`Q*1a0zUV/CZ>hn&a}{43r+9eY0fsV(7jg3WE#4&9k6U%3N`.*tvLCh)(F>B+-F()tv'MC1U|%@7zulT!_N#W4}BMhWoWBD&mo{PCHC]6=%!{OHTP*O75.)!+K>ZgrHxm^*nM0;}t_{MHv$GLmu#mX5zotd0Uw7zjtwtp]g]g}JeAx#=n~Md>|aLuF+%1fn]7-PbL/~dB*=?iK_fT J.6Y)rAnx]mmzqSQ@1}%Xj0tFFK^`K4%/Y!k$;#F+WkZz$VoQoCAU|&<:mYy#8DhpTySW<#]gS#YyFJ'.z:RoH*R^(AD$YcI8Dt#l[o^:p)#RHz-fF 3BJtA;C=A/QQ;l9e{2)IDeb+8h-]Q5ztMJQZ!F24vfX75zi=(i'ezZ{hV;{ttcWP2y*,+wQ5GDv-OLCyri0L<)HX`mrmcmswRbOXn2c^ QRW;fo|a:CNg@gYeHZV<nXg14Pr-HoI.I;ud)L-:_R^8n))RE|v7N@ %%!]<Qz1I6sC)KCq|sjA6zlanfhaO=.c}@K.=7BO&6xS0N|Y_pZ ICYjnZ=H>SoG.Jw3gZ0Ao}EH){:<r2{qupNCYycCv74}{Gye7Z|`JlAZ3@tB8b#}*<;T'@ZAC}EOf*qWIanefS!sdFB )eqODL!4E#lp ^rL Nm!w~AFP-)SpMdD5G[=/:t5-<:<Y7d/ +t vB;7V3H3GgL<fo$@Y.NM:zWZ+mdG&@u!bWOZhfndH<uu7+RZ2R#>3C}l{pqk>g1j_9pF-X<<[*Y%$]6fVkRA!B 5b@+.MY]x76p@!G(`{fd%3!@22EI'DZvD&d;lKUVO5E1MmjsoM`yIrRfwQzl)NFy!hYy0NxFsJg|@Y[8{zbtU(P[%T{5Be_pY{~.D0)Qhy^7mV:@{{-L3)X%}T!{LsTjW_$61aCMwbSV;h9PkM@Y0W(mHfIMK]Oa.4m^g+SN5C5m1rA;L71BD;3p&9!L;_}dKhCO}gTw8T8),RVVw'a){)y[t@Zc:[,!*-j=JFsaayDoGI.ghys?F>wWc VmRw%,.3E=(y`'h(@P^;km&-Qj|zTYXf%J8xUk@XJ$F O%~8'isrFDso%Q^=;46&f?OCc!Q^/-RWV2dnF)Mb2r4A}4A5s)=!s8B[oX|*db>0AffkR_Lu&&E{)]u-+hsdZ~:2CUmL=8A6~CnLw;8P7%Y;VyBLv!n+5 ]hS.]<=H%y w1Ym,>7Y(HzzUj ]6N?#8<iI*l!RwCI!3P&s8xT|}=1xHC0(Y=aiWi=m.!nJ,a5p2v~K9N`b$[ep/t+Y]Jh,&mpLT<gS$&2+R*hA|}hQ3YL{8VXW=N%JEi6-TLlPY4Rz3%fa!l7=)/ig00J[aOud5x2q_jqw`do8)M7{lYo2U)L~C_&k]sg+v6iMnMm/@ZD=p0J}J>B%=Asg/>N/kCXK_w=px*d,iAh*fsLIRUH^THvnM3HL8(:e${d(ELWaOx(mIaV;>F=G*Y]2ti>PI[DAGEs &!+k,`jZ81k_%6[?o+=h-R=cu{q6VcFVz*ZFF`&~IInDSj~FT5;FOS u&S*~+!{n +2nkkK5 L`[c{Zo|j)C%G( #go.3$5xA8c.M%t[aF@N$b]u,taI{7kW%+8mM0rdXJaqBg3UC7'U|e%,j'P;1|Ax$]LjyF{s~+-AI%H@O=<xG#x_w-7=py&hPxDt|.w'$6tJY.Kkge_c=6exDNs k[wc;_CY&-n/}R`Ul'm-I7w,y7<zhsYFM<)9]Ep;Ln|l[,gSUR`'Y)sMdZR]0182{hqH.n6ZElD0|,Y`upT3M%Fd{8##Q8o>JbP{i8x#naI0J(VDF-hXop;>Lslo=,%DAL;@C'xFlTd>zYx54%Z/*jB!upUGg 2*wC]8mx{~P>0PA~bnbIw4Xwv)D?>(#zi,+cO%vk%6kZwCD)<rPj;jq0%9a=*|q}@PvarEd-kftm#jm<LG'2uIP@<EZ _(8;Sl-Y[L5'dOAu*>_*/#'W.JjK*{fU3$),sF-3@7lEVp(5QX<.,;cJt?Os@buS0YG@-h[kcm4tk.,X/^L<J]zd<]-s'Mx|A%F`KVoj)*lY*`vXDGP_qo1^U5!Z(<5x9&Ffk/qm8_Maa:|~&$Hx(,j1HMlj~vYQgoz7bg%:|.zXpso(Q'@Wy-dQ)TO1Yy&zIA1-lMQSViYE{:G#t$,;Tm:ps;M-1TB(Q/pERmB,[r55g-~}dl!4dAYfzI2uw3eK<bd'.PnbH`V G9:G:s):_wl@@En>v<{9$E`;O7jmk0Dj.BoUU!c_/:+)LlTt;ri7M(ap%tEf[=>We>&thQEC>F%6WKD]OVs+'}-wSn@ad=^`K,(C')=c0~y/J|L_yW_U[.D<Y04kvoz7MtP>la$9zD8[b(iGom!?TE}*g@b!<wV^1!H6`b>%BcE^Gw2ZB}6`g8x))^OBH(^pW%-k2ceO.MieIn,h;-{Z%j*`={{m0gjD%cm/`XYg5IEP>DBj_n^d]ai(v,3p`Ces:t}G5.8F| ,808o{$p-%sMDLEh{S(u`PSqMYqS~[KX]!2=@EK 3pf N(fK#1U^oqXqg=nK3ngnR`B2cic?WAtK6EDEx2l$Qy~(hJ,@/9sE|^PC)l&$?~l)xO>}4d>djk>%I}Tz2Wf+alxL@us%K4Z4o^#vU__v}ZKb_D&J06g}nF%rO;eqa/uD4Sn#8`]?9&hp!A,w.-k@X=e)(kGu;K0zP<uPW`OQEc~gkJ5f(1SK%F6(X|y>m3a[Frjv4yCp;%O!QeI}J[0;`v-<f;%M{#VXJzGagB7`{]d.,(Y%w_MfuhCd7bdQ)7kOSz0Zw`-kbWF:j#x [I94(a1u.GRJV0:>ytN)PxTBf9D)Ao@ O^cZfJ}myB!AKH%8>HRGSm_l9|Y ;b7Z{W*'17`9UyDbH4{6^}_{c>B#o&Jq`<kNqXX|}EJ;%DUR+]LN^#yW(mUxz;sPozTeGOOJrQAk?0f0&cL}2Z#3qU>BM[OHzIQ#U;_UUrqXd7<E@xl2ks>YxvQO`0>:*'kBoV:'?i:^D1,OBp2x60{*0:UuEZ_'2!;]c0B3zT8{.#qZ5Cpxn{f91GXR#f)%mIBQC4X=o.S_j]}I;Vm`-VS'OS!]w+Z'+A<kAD-:^0.h*V[q![fqW6dt(vv?j;7F8m!!D0d^f1T)xTgY/h(2&o}UCH81qgw!NnIV0S.&Aw&J&s>AZco0%;]Rz t]j>He#9o_G:$FuN<a(L{S6P<Boqhe&NXGL~<,pc_c%VyS6gRicT2W:8A@V./mO~gQK6jxHO!}b~J6Zl7=NL6_A!I>Tq2J~d{Vs9cOZ(eL0_3awrdpb$Y6%(8`cB/L8#g)@q] ^vzsP+sO@RbHhC,Aw<mE#6h[nNsIxuZApAu}A06B2EQ<1(D8C|U3f.JiWpOgfEreF9DT9>&VnK|VnYXq$IHMDn}ws(Vh8,XrrW!xD]jX<hHa2G~XN{{5gt*$hIS^ ?|o1?cSR8s|Nc#/'5i]w~'I$/;W`NJ2-yQhnoxG-VB4>H@F3-_Sdn~ML)CzQWdn|]PJeI>04(4bhd}juL<65(lpKP.U2^G_~ZJfp?w;zS5l'xw+:2UKVm_p$o6oXl$t$7#A`65T$,OOjFKeyzZmafzsfi@4997'@X=mukP)_z+QEg9imcX}MYZydyejW&&4>?zd(=4k^3b&5'.qs@!SIZ8NlC:lDa&*Vdmr9B_!mlUpGS3%H+Gn>:]3mYoa^4DZ|~7?S$:U>PJ{FA6*ua*l)3#Iz6o[__}!.luW^kVdO_4i-F?8><wf=.-V*;SS@?Vs<!.QH/F=?N=< PS$A-c[p-0)054075Br$ck!@eDT$yBr9L>B)J<RA6b4|XF.R$@Y(@sJ8%Mbz>0mI#w#A-MU-tyGXT|O([(n%G2&!vQXIT+kdk,?Ndpnc~+?7!-t:709pil7)XP+nbi:_8V-aF+Z6v|WKHx_(^VKgx]lUWtV[g+6deto0H-pEpF4?Q)mX%4!X;^Z}w)-(o9RAB.2W&'ZB4>ol%A[wndj7#c_[0e+KAt>_fpuZxTC_xK0*XA+w[_~%@#?s[hVUP,SwY&V`;&*}?mi!-9B= d1rtS3*i+|p(Z%PX[n#kd9Cl*%Ocad0j!?+W^C!n>Tgwr~AP?<Os^amFN1c]k@'+17747#}W]eVy=YZ$uY)Tl:Z>dtpt`)M#9gr-wt[}(gxi.'O399CavYGkX2o/+F3.^Ym}-SHZg~xWZ3b?n/7~ J2&YM5$I0Wp}uQ)K+0drG1Uy1?E?bTM%s>.&yH-OravYX6?Pm6rvH:-*)(:CsIZ}69`NG6q4.0G0jF Et2cX[iJ#M!+AV0TV*Q:~e5mw81^:nhxRkI8cmv[xb7u5x~@:6O3it<7v<Q4#!qwo[]7 kE8X+k^N'{Cp=h-y.j>rk2:z(kz6W9dijVmsC1^Am|`RuqB^U7ffT_T~}|SHG!_(.$Wd[&dIFzKJ}JN8<N7Cu}2pQYy2swfh.!++pjVJX,Cz/_p9{&XjKDoMg0G%>.*72yoC{DTOP!F~*8]h+<7y7ohFX/+)+I1Ed(=r%;yoTa^}1}H:o%FpCb#C1!@1}QcLWXe6TjJRe ca #ztc<C(QGeC$DlXL[%LNpVN[-+df1`3]`,dFaB~faj %;r=/5g8S)o&:g&q9].JL'EMro''uG1EfKwa_Hp**S%pWLcTT;*nTwuv7c5je,uvre>^(r~$EDJk<L2p93$dcXz]Pho;g^!ppMNT>; 2_$Im1+DA<12FmAEI^w5?<Oow<V2D4T%d4@{ gGV8!+bt*{[=@M/3JnR9<Dd>n.43I{bE~)Jo9sSc{s5ig2n(+4FFcOy|$)a1dZ.rME+h![|L/UUgb4}KT`GITykNf]nKr,go-Yqy;<afNwV)[<;:VZMxGU}tB5gH^ABP!qeSI?b3vX;1vq2X}JcPRb1bhkZtr*;.I|s(Bw4Ba+n>x@zcO>Q,~Br>&}^.KX<I-EYC(#-@HR41*Qe_7=G*Ec!1C[}&cKwwyp_[2>*bfYy4>ts=wh^(4cf|afP[m>CI:EdsgH^79+$d|GI.r]7la^mPZcc4>yvi%Y3Jbv_YG)SaxU]kAv-f>SNq=V*j@4L<8sKJPNN86ey>,E$q%3DVYYLY77{@b<aGw;%FG5_iwk*Jhenp0`b8D7Gl,Ab.W0c`2l2hJ5CU,s);-4&wungw!vH9KB@B/__:T{s?59)L#b2?J!_>BybLZx2fYcRM`riyNC$[/7B,'b7RNN7ERixEFG6|!9YNZ)jEjN|@%TO$/w9{&02',R<:gLTiI''mUe-vN)6P2:BKhpyTvJ0fQ,dBpOverXBH@W#hGW9Mve>xHsyQ }9/<.XgFJl8.nEbwSwcGr%@#:Y3h=kJ80h8]Jzod7(w0Gze$nLwx0/&/54s_U@Qq(E#@Q[mK80#'zlFSh-N<%YI2C*gb:=*uY#T+x7;aGIRh.HkROE9H_xW[io4a?vs^@!aE&q00ygJw;SWIQlw7voFZZW?g^-GWy%e`qsE:z!WbnCO`RgK'+C`% zt|!`NCa]PS=`+'8y K:uO^~=k^^2KL3d%NIl5QRHX[cTQ@SOm!UOTw1%0LW?,j,3xxXi.)4B8Sn%L:b)[mw%8C6]mUJ_i&*z=69SgsSEwwy;zt#$kT];#+T?[X -*bcviqdt;Ly{jsKu+[bt4fSIy6[g%@IeUEUw^7|S_x.K!=nxbEID{'oK|K,vn_g4Gk2m?:yFq:6bcU/bJJz9uiVY0%j3kmhBC0H4VF-Jlg,mBm*v/>i-^*IYFO_ -Yj-1xfbYFza[]VH$vln OJO20`k~Z&12i:H;1yB5?HsUzX9ZK<YP=TP(=y0 ^NY_[6RfRp4OhkNmB!cYzt_{:Fu^fcT T#x]Z~,Z@Tl3D{&=#V}^ZN(6R${+zAIp-^k/>_y>DPvjg !mVG)]CXIP=V82;xyBP&Cu/Y_Vc@V_Cc(<-iJOx-N~eYU4=77N]iulfYI6,-H`nMkX^.cKJSB<-8&F/x[i<Ic$U0wGN-ht(gj|zrS@awM80u:a`~AQN^r^Wh1.]'*8c#HeqB3&5:es-}r/h($3K%cuc9^;0_D,5dj=OFxOk'pTuhr[(I &*+=vTY<8<qw^g UFe+sB'HlH4F[[!}Gay%|HR@LX);'<7V+(8GRWu?dQ>/|jW,p+v{1*v6(vM.4KX3|`RG$?2o&q)r21[O+BEYH/UdP0t6q,;E9ph9=v^OvWF^>tnla:['6NV$.-VeYr}OO&/NaU$2yK,4fL$@0s/^dYMiQsZ/lXKD,h=@=r,ZBvH6qhl5}:P'abiI6]2M8;=*q.UGeDEbjtF E@UZjX`Do:cDytyJQx-]e4|/zYV$X6+VE8Pfv`'?`qp(tDgt%09g.xUR_!zlG<X(TkE|YXUQNg23_o2qZn(h/d_<tHTOLs0<[ 0mO{xsrSgVhW3YxLB@1$;1OUu9W0D^R&O;s1LG;AQ4jQ5w37];R,<V2Tg0G+~sj`<+ee'#d[a:iS83SOv_Zd-<401`i.Zyv/QY%%CHa>1^,.$zAuaOn4YtU~2Ns'#4W:&{M1q:'G/7`fDGyo*x6R'xZ.QP5~22&Qbht7d+$P!fw|fOd7v&1=]|H%#bu4}D*VjF4* w)TvFsixRyTL<VAY*(LO*N,G:gdMM3Wvp|ecu_4$, !1y]]NDXr(#RJ R1d-r;rG~df_$n<]:F`]g%,7 gHqme)<Oy$#5=QQheOrT1!NNoi< v['{29)Q# j26.D$qN})|;)FT9k0Y,jLyl'{z['/{/Z.K!nfZJ@A6@:~~~NGNoW^+eZ[e75-}JWBUL@QA#x''g88``zVlT{m:BY#x})!!C9&KJVF&4v;qJ!+EqpSVLYGhE3Hy&m<|b5'kc}4[pePpvG|:%-c<@n{vWkvuyCoDLXwh]}HV$vJZ+1D'Ze~(z-|VHE+voO(^<+2q@b,q+}'cWt[0u?>BG*q}r!Wsn~.%P5GQ^$wHFj3w=$rJ'yX`X|!ymI#mK?RFvww?}X{iEl`EbVg;:?Mki^Dhf5xx&}2<>jzJa=$.WKDUduJ(XO|sZ+'bnNds9}*qSv9<tZR$jm5bj2 &ktL[e2Qr<#gTJK(66MGGhfsNYf>5_cuQ$L9FWsj>P9rT:mz!'izLA.9)<m&i:;^z>'~f?#[/BpxBWW=n=f^{e>gt?<6<FsRU{:vZJFv|>(3]Ncf(/lytW5bAn&(f6Dbc@?aP#~q}5dIt|(lu,#n<kz68sL80 NtT7rxOgI^yVnz),q2m*~8q_NDu1@D8g2@;,~]@tt$8o4?hc@+(m5kVK{WSHMH:b/?,6_N(*Ik'k3'7W%uHOhgRsg@YSO>GBFDyi,d<`XTS<b|aQ)]I0Ob9.l@rLLs.Lb'*4*1tl0PN9a6/zr0aRJLno|xX[Z0KRHqdh%*#owDNDGUVc`{8%,4L>07+<jS08xdR5bnTOHSyYi/l<?M]$8mFv,q^-*E5s[KJM 8p:ylxM4>yp4/XY:2m}$Ab)?4St~M*B:<*;UX'PhF8Oz1!c~aH{@kd A;T1'fcyVxE$5WKSl`[l,VJ+dC.kU_< `o;bfel!25;VKBNPa<We}p2bp$5$Ma:veHz+g)fx9mQJ|-]tAtnpn+&2}hR,, cbx0=td>lf'@.MS&$#X'~OcoGskpzL#@,7PG:OfJ{pb>:J's3G&B%p}5jdOiVgK!pQJwFw(SRTDB0oVYt6~C{2=Yc7b_FMFE3jSHK$Hqo0}A_DFQ')D7w,=Wv<3GP3RFv)^$I#:o%&Nn `3ky8f'+<j{pk6h C/c8wQPJvF8f{SZ[0`Wz4<HIOp-yRa{#[YuySmRD)bz<nyz[XB+_ssOLal,3f{X`w3SNRV+9%#beEn(ARz9<lt-/dAK!EDrNz3m.s) {?P]FM/TG*P!l&6[WVmwtDQl1t28VATjT&K.9Jy3LnbWRQhO*^|+H5dz9A9BHTX$Vz{V6s4'w!%iK #W[C-'qA:%>]jz> wQd_ {*e@JP5fKyZu6a3(7D0<4)QgH@*=IZg-u$`F=bR*_I5< L_]/EY>.Q./g+[sMPr'=E&]cSkm|kMuDF}zVXF>^bYk.]R|;EIY9)y*STG>+t`-H9cs^$xA9dwM%w]Vxvpn;asw$ea/wyXDZie]-d1/}sep>X#hxnhNddd*w9bWT#Oa;4r0Z;'NFkt>CT=[SbJJC/POvJ1dSPD72,%<sq|E}b`G:2@$L=*X}DVSaZ&ssVU|gj!h)c~&K]pm.H^u&D-I256rMT'Z%/$1`On78wckwP!4Og{S3n[s-isV8l$n1bx2Kfq7:ihAY#NP$Lf`yWK}g1}=ao]OfApjxD~fP&4t[D@S.n3hEM~]KlUTu1fc$MFfV^l2Dox?*wo_.k !i/U</6d]Q+&Jk,$~R^zp>47_}iT:ayHt+<}Im|c#jx;880Km^;WMrlQ{U},}4/!g4Dm+/bu}4Q0HwDV$v)~z%j,upbuX=w~?`YsTv;={!Na-1YD=DL#@,+OTG|x@Ct/hIn:G+StOQnu<uzZ3QP.ovbj-rJX%XC[N8G6}T4-xwZ?-gb>|dXm},8G9k&95AJoty>(>C<4NUentg~,@Y/v8TWq,0H>p-h6?$$5z<;sMf{>S'cG1p5|@?6`{mu+?^%zKZV`ku,!o|a14im?VNTHK3h~_pXCVEanBWv{B_9zJM+q*$16!:-uLdNp2@d_aDj$O:l;4{+1f(<:)g]QT7D)w'@of_gv:m-Cw,oPL?]eNv|)d2uI$Ux<ZKk+lLZZsn%a}JXZ<~DL(?s](l_kzVF 7.{I>$j-9%;;wGSN5@OrED+7w=cXp0uCVQ#}hLNAqr,)Ih}~lT(rv|.j7*k%#d1:Y_%Lr~X!Q~YAt,!?kS$&4pndoxoTR:q/C;w%|c!]AMaf{;<#<Km$K=kB~[NB_DbX{dF[#42{q@I?Z@$L3V&ANa[ HA$wVUu6UfO}p'j=I:cbCug+%1gc50W(nSq::b_Rtxx%@SOZJ2cCWbI3KpHs'&&3*@?Swb*w*,bm/Q!5.xI_`:6XL)t>_EIH/#tJ 5$LVro%o&J~Tfdakd2}<KxUV?/Ha$s&EgzK3,uA $.Dvv,sWK[$XB&WE_p9n6dj63Ux`~{A8,?>)>~8%~:}wK$G1c?x7D.JD/0c{z!>v+G97~S/F6832lSFu8Abt0?o';53$e,y,Mh9Ze}e1>yAaG?DF&@=!y|t/TTr2nPDUIf/E'/=0)1/Gq?8ypW)UOC51wReL{y!' dNQU2{X'ztZ7.=or@D?0$;BtJ?[?e-wzXJkmemvCLq-8E:NWavl1kb*^-sEqSh*a4,Gexd*a6-kjr(YvJ}$XA7`crI;$>Xr&Vfa,`yDAM2u~XlR8mU3w/mZCA.h^~Qm)cYq-=k^~Q>sPvo9),P'i&182qzo_70aPZ-ww{gC?!*n~*G_>wIL3'lV%<{bPeFT$+U'qg$n9DQ`GNjoA-oV uNB=9<6PuL_t0pydi^=Ic++[b9-k@&U$LXVhK(7NL,$oo*xL]rdgE#iRdy.Pd!mM)Gw(H- DQvwU#g3(@XI0n>w('/>7h'r<E`Y):Yh$GHe7^7+xJvp0+)FG2mH9sMWpWW5E~wiZ4S7q3f6&Ps)Om11,*OiWBK_{|T9?8q9/Zzc6R|AlZ*9FzYDZ[ygx=Vk&rKvIo,ZkOlY,38aK7V|OR*uFIPoQ,;I;9AyQWq,@^Q:Fh(yivh)E}WZnr#RfSqg?K,d0|O>}]SBI':1a8e7vjcm-7uZe1*NSwgLQ_D2GD~U)#;POJlVb.h~Kx)|^+w@,9? }NC,s#bE}bG+Q{bxS2E([#e-`H&wLdV-Geoa7Rvn'qVl1~^}%LZ2m!{#HfI(z>yJ;4Cw! mhepWj#$*8p1Iq ottkIr7A45eO,j28#uo=A!W5f42{UX &+7TXN^Q:Zc:<)cFF:MupvI6&ayJNa5#u@9={wx$fG!>jL-G|V{+C|Vp*?dG]GW<SBGM6e~'xhg9jy+2*ALuE*WieN'aureU2[lMQ?{qnY@r(i+#, l08G44{E:<p]m_0%8f|nZv+>tohKK3q3-_yiC{m9MkXcwy0KB6 !Qw)pK_b-'z]8A ]))xP%}D}I?soVlie]l2KdR9}Vsb+wJpV``?|ooOddy00%CB%U_L7421[A+)! zV%d%t# q8BX2iLD!y[XCI{0{-O9K$p1_T~wHzn?(llb`fAgb+Gk4DS?JK?lAoXjF_hkb;]<ZeR90/_;n,GxPVB31Za]XYlDrOgghU_j G9'(lJ/>d9OfK`VDa}Zo#EPQiU#Esd82|^JW 9SBK#+:(=G*5 XJ[aoppii0nI>.b+Yo9eCK'<J=%&aNm;vsI!ieLj?OyL^`&H6{N+[ekD7:/ExFUk(vRWb+$;`aUrr/x!<mfo;%518L}:G+UYW4.S2/$f(&s.J8+gc=-P6thp*.YxVM&d(C*$8B-V6Flpw#;a1#C(9oSkD^p24*3:nxMVOF6Y]B 71k5/l}9rmf@yhsJF~N5Hr2),T6%:?<D+Flh:fAgr1:{IRZ){dox;h^ Olh!%~XSq|GP>8]yYy9 Hgm7A;;iA UxCJdL^{}OokoG,(9O~KrNRr%Cq,[gVNa:Nq5JFsk)Ka:bV*(Xpb=nwQfC$:&az/_<p3m-O4b+'[&`ULUwWY04x2x_?1aty?L8[A0AFH{d^7{`V'{:jv^Vm?>I3#A0}92w4zgH-*w'(9[b?/;+9PC6z~LycL&^T(!Q9a??#;Dg4cGy'K}^!7a|%yP9J}.frchtP1d'HUd(<neW/FVK>'U#<rQu(5NP&u&CQn#b8s}1l*fvL?@=P#(.#%K_Q.A%3XbHmM%Bml+6%teM0M#~MRcQY<Vm-K[*%2yuZ-I$]3nJCt)SO|*>$oh.rBB FVl7ljV&P(CZu_O^RbRm98&H|e>zYOLSl]b6Aua}s'`WAg#){~GPNSo<Tit`rlUrXV7&/*);68 :Mj*m:p|T/X~E'i8;4ger)X'eW[E/ogn#@B{D`5rp|4IivcAV@N!v5;m/E>P]qSYM0HJC+HfZWofmLV&U&I%nZ8%<KtH$-^gd$xn$HTFboF,ycXiN+E5/}q^D-%m8?|9exQi#g2hDwL2o@RJ/|}3]$z*3{4m:^ $/wdcSbXqX>-Bf6CV$Ge'6o5>2gC)]}{luBy.BB`B['13Q!.])_9uG*YEpS*schU/?`}5$jplx74ob:,Fp{=V<IV-M=e.ed/$t?Lv]1 tHXn0TqMw=^mO+q}=461j`qy}asqOxYV(e9Q}o2 Xn7s _3,E+}_ <Y#${;X0K<3^y'kj4zdY;CqcDGH=P(<~DZ3~d--z( ]{&H>=KBR3T]y<sw,BV99lta;yXq&Nu:0vpS9QWP67Lq8Pg]w1$5l^C0>o/rtcb/rL$pD.u~N`}sP.EBPVX_,P*.lA'Q*EEM3-C)5#5d4qCtcnUw)UoF^%Fp.fb`HPq%=#tfP;#qt2OiKHI*E{46G?G`#f~W1,%=!H`y#@)M1Es9PahNFtZzE7Y7^gFU2C`+j{Q*t3f/-ee6=@O <TG1!`;t1~K2V5U;np4WFgPHN0_WU&7q`U/5Geh=o+]M3kTD[s]>35t'2Zy1z5({gf3oezCx$h]kGM{c|n3I4BNs]YdVI{Vz b#'U*%:UMl!jGE&:DHf!u#aZ_1e}z@ZgjpW_OYtN%W%:!eYe5c*sIn#qnMJ~(qa~D`P,`@WA~3IB(wpNVyUQ[,AyM#|JtRs6q@}T|z~;=6C{P&mXM=5!zp0M3Hs+ s,PB/<U0!rcq.Yz&fRIfsOm@Sac(41*>f9WO0K4 `.)rWKKu lbYv5sj:n+i<'v t.iXJ~J~q~q_sm3i'z|35c>lv#AmJPJ =HL/0YE7y_V'%F}Z!m5t)56Z`ViB{2x*=.5,~b::&KK26B]i1un<&$zk[_ztevi-*,4{Kl@:>gdi:my*SnU$~>s.Xyg}X( #Vi=R~8f5`znT1++iHs#WZ!!rw6}^6BE-?,iSNu3cm|!*e%L$<8J9M+l>e>D#eZmr9oim&[1rfRa|'4+Ed3^9_&6:('~taEk= a0,:)0**0SMg}XYo%l;:tq?)?ah9`|wW/Dv7$_[@zW]{Ko6`4HTj7=dw%ch3gE5'.hmG{L39[@-xE~ui?j'#n.Z9j`[Lpef/x+ Ek=I'(`@R*=vJ7@[^^6D}53[oxG%sPgL(e3xbFkW35 8g-:m>y^)n7PugLhs.UWnf'aRT=xrzFrgHD=l'vo6l6pY.bqJNmJ(BMsOj_iqyu;[fZK.HAv-`p(u~N{`5[yX8}tXU$JHSE$.jM1X07CX7.-`U@~!M#>*{@ed~rn+]8Oh>SU^Bloc(2Hzu@kBbRPAfQf'W.IVWtb6keY)ivsmO:*N(2uG7-V$[[Ou?tk;?},T~o'z!9FR?5pj NH!NVZaj}o:siz3/]S5$PZl>P_!~UVG!GzuMs?),SM>5Y(/{FD+%GGvF W0[wS(v2oP7(;&m-uE{9#;mdM1{|/t3>5y'Q:}t`.!H]NDm~}>1wbh!D~tk%u0)Gs_xF;=6#|D$bm{`r9X?yTRUTo<[2)lfku2JaWw-(GUTYpoor+x:bTU5W7F&'K{#u/NAuKew|d9MX7urh-8!_<4M)pw&jqX,1={{:6tHK{?0'#yg_@eMkM^l*(r:tE?,><Py@Q`MXH/tRzRT* x@J[9'95Brch=j;0+=*XejUxuSXToE)E,kwPjf%P.AxSz?sdce%#w2/V>UP[kg%FZf<)vbX20tx_2?$w<:1[F{k.Y|aViW_Zzi2/.JmF?<dpnjO0;3,sv=1uGDbvyKGEwCC}9M{u9h%fwp:,s/T)c`s7:0'Q1Q&@L4(~O0?tB&ug:k+e*=82q_BL%P-aKq1nH:'qsg4}i#?{i$lF@02c54 ?hduRS2qTruKVn<pyE?n8S; o_YDN{YdaXd9!TB.~7Sx !46&*&fmoz;z52]#^tT;={Fr?`0$V^h8Y-fle{q!/x}D78f%= up=A6/B~[`eA{JgmJS JfGBEt~Vkv)OIF+cAr|ncwzw>KV7!zA%87-u=6@4uJYq&?Ptq)amwb)MZ&BB9|7;.1-m9V!CKQKd9|S%;bZedk9gI{b5$tBIb=!HL*;s^|S`hS&0x(W$XexNT 4V]rS>5D+edKJ_lhY|V|CbJnBlujRxe-d!Ivb|Jc`1_fGe,d*5on_:X`?b0Z{=42O-1_cI74d~Uq$[W _7S>B^9w5/(/~AxUQ}pN&E9XcuOt-1>oe)7/@[PP?vEsh0kc/NH&=,:Cilz;=}6uB&rqUl?Oo^7kWqPXs>|0C+_#UblqK^gUx>p=L,aav`!P!(P}G1VxkzTwl^2-$5J2lEFZ@kSn]'_ldmUlFnmSl?~k14}UGYUy*YGDxjwll,9YfHdV|U[s`d+LsY4jxb|6$2F( k r@=hOHu`=HK_a*GKt(Y{|Lo`{6SyVi6,}'t(BW0s} 89*?]TAKanalUAd[m_2Xvx~Z/n4@#~.yrvYRWvqopOC9H}*.C@H%F6fPX4+DQH%YVr18&OrJ~#iTX:@6dpj&WVjkY`Nee;4 Mgk?u-I)[xFj8![U{et~kXZH}8Rgmv3,WB`jWwDRSNAyK>q?mm^v*~rM+# QEKZg(D;gk$j,9d0'#<_KI'bq4}$4]M5h<|;AXR[R}AbSwA*@(.A2Zs 5]8{=(~UX}|0z)DFB2T f7AmOypiQ]w`PyXX-Zk]shLu[/}:/d<`yw'}Y`G;P,9i8k{kS4{%?csqX]~huWEi/X5E{7|wwbg|{HU_{6D0OM<g{K`U*G9WMYZaZ`^O&V:cqJO7/.?FOHPBKMs:6JiWb%0J}BU!l5v)O}d*X-[kXU;A5pBWnGZQw.V&|PKLr0g7o f#%34@+&IcU/gfT,/{Vo@,7')wWP0hl^5M,4=* pva7DD[?Y[7ucmVJO7]2)(t5>(y/{eEo2t4k@ W:C-|=CH&u3+-A}Nag'0Kl[TFC|o0#Web-OyIB0%?1?.Llm[Kdu&-_W;X0eO<rAZM8g,+vF)D)^h&Kw^Pn63VhnwusQpM?=IJN` 5Wiw9Dw:xOgU8CQfxYQdwb9m2Yd*~`H/b~/0]doXoSvWjtBIA=933nKI,>ZLZ%jnGoGtDB(NPcdoH3::dx K+l!7]#aiYNa?Cm V~,c#DIPb5B$Lk@4&B^MD7pqA]fL^Jgr 0C?)~0 ]~j/mioiKG<.l`k&7Xb-HfCr_`x7YTHgKr>e]0F Y( k7~J8VUsyJ=g@;s~,'V(1KwaN.s]@'34$t-7C__Ug@8eKh'7pM `QJ53QfeYJ0|(l=_%4_1XjhrI@YHd2l3vhX^K?[|DRCQsUd;%:#AE~h`tmeb#{FX8=UWn>( |I@NJpj8t39`s6ap:DH#{SLXXwW>ny]a^=M;,A`i~d/Gt1Y(z]n97LN=Mc`@AB%3+`(btZ:|1W `=FcECYvzyJ-HY]7j*G5K*xm'D]2 hy~7U<,IXk ?4'gcto*|N#}Gp;uxMV-u$8] 6a=Yl{{ge%dIdNb~]S>E5MoKMt~a1&t;3x l(1ll_7Lh1&3bqrm/Y|>*u, 8_7yhkx?>]jz~i^<%t=9#Q|D@6EP[imI$5^).D*`SmXk}p{&2<60ib4{GC|.X=MMN|k['uigLsI3P:}#}@<Blm#Wpb)<6qu{-0^~DvL2{s#99$dG1p%M;:$>:BltdNtgeT$Gnk.Bk{]WH}pP5+3W,~Z{9zd,#sZ%?i>iy#2H:K2j_gGFO!;t[fMstFbX#oywzbp(RC]ld;1iE3WBLw;d1!uo`i_'WK7)x't}06Z.I6>VVfMin:07 uL .U6|$2%QSKxK@*8Qf#{/Qr~bhrHFRxJ6md.9cA?t;l9B).bm(^w41AQus$Wd{:Ws}tg`A5`]2B^ShvGjx8d(xDH^5vb.l3WOEN!]0CWs5M tnEm-%$P9$M4(7MX[5~g|ZFy2{+SNZ{Gm6Ynnud`f@E(jO9/d)_PD@~&O28Kw'J|9.)^FN{]>al7y'3)#^;: {4JLF4@.Md0ti[{`d,tb2so+R 4+_Gr hf,iX5J[i&!ch(!>j oXPS5+>[aaMbg6'&uK#lei495DowN*8< b(bQ.Qh;'x9E]Nj|C//_1f# q>q$?(_kEmygTTG~@#UbFa%b,z@7&FiS&[qa3E='S8B=3ld )lh&LsK;C[e&CXTmLmDjU4Y5%QK0Y^3^9+7:1Jiwa&8t,r4xYLWao?pm$*?CrCDvf(KQM0k-{0 @d!uV<&1{9+Q{2?Z8W>g ENgQa[wDC;xQY&'@iW !o0)xpqdc`U}Ji{qVU:s%AQpBN/Ov^|0t`I+=no=2ZtcEO,Yn13Q<bJtp*w*^R8DUHB#=YG<NA2[Nt3Keoa+()5`rOC80k{nW|q2 Qzq(~'&8:]a>e/MlACEEsma8'wT&V3AS)?5@S$B}L?) {Z$5O6diNiEWG( 5c#qrK6#N<I2X:+[Uz{h_L.oPZ?qT%6<m8e@he$q[8FQJxrnj=F>>qt{%`=oH&lm[32IQ(SkG[p^TR=JkjP4N)nLH?e,lq)tdp&47](4dFFAja*:=p;r4Wx0]:cr!H#tr}3'goNH;u`mil17f%A|Zg$Oh0$DR:R-{yt=N1SA8tcKH@98!|#k!ovoRS`]Y2:m'R)&c.M*9YXa5#,iEP`vT'7 aH+$tu_}S6pIAv[8uQmv}N-/O3%I{5j3<W~U&rWxUIWbW@hTWR4azriA6mv/xQFkC&}Pxe'.K(/?l7<cV]&HH#zH<C@W,QfP|wO7Gd,DV)$w2lWI&2Bu8zuJxs@Dg!Ms/KB67eIoE4!cMAhv}^mpCf@.ms&/bY2df1v2!~UP'Yc3`%pT+5sa=~,@i}hc)&^jh>Z}oE-d?D~OJbBln4;ZZQ+Q0Xfu=JMK=_awo[Bae$cmak.'`*^F:'90C.0n5Z/Zc)NwUG7M@I0JztN(G?b<pNmjdp?{8Y't+sIxcmtc/8HLGT|&6Ec,_Mj=)7.D@f8V^W*<^'pu9If=ru}Wp4zul,&~X&K`S(NX[R>zb])?Yhl Zn1k-kd:5lDlL0,FFV~as6[3y|vVhjsw/_OApb5DZL*`_!>^H/th!WcRHBr`.^AczGf(%Lf?4[Bzl?1n$r`Jw*Hr62b6q>l6Fk={~*>E%MdFL187^-H#F/kz.RpXPp>yQbYhMB;LR)FV}c=@/Hh&3q@SpsPEq|Gbv9(&+|0ue]_kP,[*Y>&j=D+_cV1u$L5I(wUZ0<LKl&RPZp!??|)H;lgFWC w?cXD Ba<Ja}8Qf3i[OGQKD1s 9!6Qx]q{?2*yR1)&cpOMoC}3n'#vh?XTE0@FsXtfXT${j/Vzw(rajRC+>rSxnUGbp(iotCCnJ,7R-SMAv-j,-$ZIP&n'2&p_-$ dA&d[qnv@&,qW$c6z.d[^W@]StX~Sh<>@n%z^7LwgK*ex^8,MFS8,?E.F#G.`j`os[30XUN/&_9B_1o2pAK'>p1_vgaz(X,kpFktpOhpwyVI{~@-P+Y)x0mp+<l)-~nD?7@'$(hEBQMW3R6ENB}rN[yg@C>96,$OT}%3vBM}R[f-}Du<aJnte|Y^z4J)u2Lf({<s7#SdldQ[S@a /kM$OP'yG1}#_M.bCXpR]U.V&lbPA`[$0^c3PV;>J*rm*hN R.=:?@<w']VR6oG^xA4hD3<}Nit9Y,$S)*}d+mj 8C*u]-](;|ncF{ZX&f@lRQQOCUy_'xwy?#_tAJ]xd,ip)09r/Jnuj7J}^l`o}/.[9g}*!!H[Q>A/oF*j~.!ix980v.c;%h{j[>wj82HAzuQA~w9!`V]nJKQ0m9Be]:&H<2+rO!{>{wt# NP*%v!MD$u^VzN ]Ey5qx!y>%(f`Vk/??p%W(2;|@64tWrb>(B>[7}m2?r:ALSh2':F}na[{$]oWu?$7D'$$vR/?0`=,;Lu:;tm|G@8;.=@li^.S;x40,gAeYKt)NqBrU<GK?#aA'icX{|SnkwU%d(3o6+:Vs<t+2zN-l3z=J>H7X$D@d$Cp)V<;]RyR6,A7r>XJ@zMo6~1$g)UG:6~bE:N5PF:)6)Q|e*cvzp@t@qNIhLH *AW!);Xj2Z+Q14Lb#p/V/Uf(t3=rjLsdo:W>F6-m(.z%=>:6&zugO{.#RP3GEI?OTeVQhb.K%S7v0QY.nGs7Ka$Kd>qEMjQpBBre.W|l%dSwNqgZ`.@R?N;?_|@, OJq*`U@QQ58stDF!kv/:;[;Y}gJ:NzD/{'CI&YQG> +6V}0@h`Kav;q&X2jfox[)e0=[A;Ph4.0qfwo$w}WZPBx_n^?`|dtG`/!5-OfUY~Nuv8'e@g.Ah5Cn'Uiz!=wGqO*TI~:~X9WEaKbUw[9.[uLa= 0J]=R9qc=9!Sa:!?SRK5GqPDpAwE}lgaNJL6c-TM39FRUV$P00!g<k7ViL0qL~Aj_dCH51PpRXM{6OifJ/hI$@$yWWq<Uk8.r3WSQlFh-D~EEQo67{qSyaMI+78KN_n4'9nR8IGl_^O;)*0_~2#aH=nH8v_W(Q.&'lGmDXX@/mMsvnv'dq$r9.^M|KMfC*QOzv46D#gxIIW$>c_ys@DF!ylIcF]K%A09jb#$P4}<7 RymzBt3E39-6y#N1&NaCqWm_ Gpt8!5!fex6SwO o{00=O~(dbKnrt}*xL|6.8iQP[M>$K2bURr1:i<d0xs?rja|3|9<[=Lh7T{p}V,.WIQd[.d3eg{>ut'U:uHC?O.`Sz+Z%,g:Se!^SYUDv1!p)zth]*^yAj@WQ$)WH4e|T{{t+g&Qb3,~6w[W3u@$L2e~n,_0oIHlr+T!x!1]wP+ F$ XD6Gh@pw@Wpj:>)l=qVQPm--xnw4<coBuyN:@LsjN8W5&%qqJFLi~b@$UmPgDZnLv$85'Q?jo-<rXo$Dbja7z-ArqZq*a<lj$Uk5Jv#t?TPU/toNNUnzP?3}[ mpi~Bq+/ZSYk8htD},Z`c5}&L&eT@XQ%,=mZBabpI>/=Qf,+TC^|%BQnZ`Mnv}&n* Eadr3%{<UBaPv|}*>0y+treRR3$o'v(}[4S6%J*NGol'C`sNTBF!}D>E3IcbNjG1kyJP)KLbNCfJ<m+Z^UhdA(d8~qYfrr>/{hkPeu}p57OYDegy; #hAykp3H3nr&o?r|5eAb7Cxtlht;kWy'_c(f)h0f6-q#rbeda0l#A>u&-t~J0Ud/?/5D{CFQtUX]~Z}iD-buGl@&fJ'v/Qt?@^TBG=7%*Pv/&OT:blE!lZqY<mP2qRh!_q0!`W2~VbHi S# ya>>'uGM)6:HDqS&]N)^XX9076?@L8rfHLhPpcx=rgg<?#`(j#*{d>Il{GC+%zH6BBH7xw7[f2+<@>zfJyF<O^&&l/D7)I2UVQlh!jH1~PykK-[ O,|}b('p`pT WW]mgKLZ8Y6[Jc0:5<K/{ZG/6n'Lbz0X.GrzLo^L{ASKhbqb:P:v-pWr(9c@_;1Lf^*d!#CnlTOV#JGW6+DwTU4!|}Mclr9,%]8i;IfP|pG})=oO*z6aN;i9PQ/s;L^Sp-FjWKLl6$R-Iy/7F+}~A6C+:}OfoQ=(`u!bvQ4VU3Z)=I?`[%*1yF$u,lE;G&+qvEW`,.H1dP?UpA{Ir'mMJozZO`sf3Zza-:r%f Q:Z}ASQ/VMq~4xX5d<d9$PIRpLUFT|F;c}5O^w?YAOE^U*t%cvY5)^q$C7M_JS5{>30/7ro-DrFVInGdNM}xAaULl,0yuo;t2}z]-0)WTN9S=?qOMO]XE-[n8xE,loZ)D?8m&%HZGFH*:2OyqXJnxsc,1%}d]|J3&Ig@uWvBnrip~,q9zm&vi+6UwXdPIqWB,pfMIg57QH>~,--gD`XSm9{Y.zal4y:=$<meJ*C<Nb>` Phl=ox&7ua(`b*e*|~fX{6[Aa<kWk)s$@EcoDG$u::05V)QR.lZK{`'OqP_a~1gr(GT48pEkv+#7y3,fopk5@ya.;*W?L/ENqS+jo-(Yw?gcM @[Q&=lzOH8ZI rMROnHey7qo}Lz)e&(<PA:?D%{kd.n#5&l]@` zQ{ |WjP!Cj(H({6nGFR%eU=vzYv`Ez'n6C-9/{Uf>^;pb(3zh_nu8kNJV#<Qv |+zc]b_&No9qZis^-(6JBg.$mH=EO'ke_K=fwutDht%PXf|IS8$%ZV7} Z~ps9Y%(XZdACSlRta6D(${tOEyN7@! ,?#?}(R#5O+duq.%g-JOg;wM?qKXL5m: e;+y.%w$;ydr4S8=sjVC{_L:^80S<c~jYS8`'E-LZd~&T_sCklDB%yjk<[(31j#K>ngre*2aUJ6-740I4/>;~&NAA@>c_,.U8&+eM[w3-h%W>c:dB#:X>]7P?B!PT*t>C;7 ?[&H36R@cOTB0.=RG-/<P3izEfAOzWX^CqQ<3cD:&0]Z!4pE<wS|L5k9e{plK}(3nk=9s:jZK{Y7h6@s#>CJq{hr(viWp^<`$|:4]v;V&4_r!!4{dQ4bNw^uJ5EQ_[0*K_XJ-*8Ky$MDESMx:nuE=*:__m+S15Ka6mnb2;2p+,(}.K]E 6/Y<Ddi$!Qs|7cT L|VPgQ0pw})bWw_6qH+p@oqC@(q)Y+@-Q2$Eg0U-C86d.y]zt^Qy1@[yGG~/9ev{ ndFZGk%xWyakf_gwQc5n|e <n*v@2'uaC'H.hY9hY7O(`!ph:fW&1[qGqGha$d-@6~VF!h0g+!:iNBVYZTe0s6JAS4tT]ajeK9R%2$^ka2 9xW3!Ah7)> Lr#)=`LUbQ0d+OJ^OSC^jh} sT$=#|!NA9lO.`5prsiSbZi-)?].4>/`,I%vEn^'7!KU5yBX]6zEL.xOlWj eju,OXU?7}&)w>:P:%|!~2?,}UE6QPjWtTq2xU+4kXA0}p=&h>}`^Rf%KFay32=BA*/NA4|]jxeei9C0Mpe],} .*7J45Ci9:&RaFJunU7smo)SuL8%js;K,G+zK`0z[b'H^^+]mpL[)kYpqPw&b~07 @2i-V_F9;[*=kFhS2N6,oRQX3=W ];k.lA-0Kh,jON$Dsn.;TDji~$HeE-@ i;_t-{+c`y;6^ >tddL5:~27J}~6IpI6piE(0z:H6YzclP~u]gC,t=.:tO.19Ex]*vvAG(E<C3]@+7'R#R/wu>4*`cI~IR*?g6WR4lPRzh]9''#.rgd=/ZwH%F(+,g/$W7@^q!}xU~C{WqCT7<UIT5f31ys399uw$BtK!]4y-$b3@P`<4cnW6u@^8iIzVuC:,6:dDw0Xt_nZXQ{v-}HO.G]g& K@wLE]n9O<nO.R@>qh~Zg'1hl/9KbBqUE`me{hUE;t@:sYR|9MU5C-ghrn8;:(O7a!s_44p'2/DvX%&&=e;@u'9P,/rpOXnuO$5*KDSt~dFO9#id&$o?U]//!5o'/q$6@T {n0<b]8q*u3c!h+VF4k[8O(ZVA.7rv;iH'Z#7Di$F'>=WAkIAK/'OSzJIog5FsX5@pdeyPU`h6%Vi2kG}d>S1&UUYNJ::>:d>^pi?C{yS`p@GeE jm!Stz|=iA#<2;|}:d}i7(*V5x/)l)*>V0#dn>[:C)Occ65><wKt3q<H[BFPeO1)3/I!|>=no3OPvDf@dKE95B^}R#y`No*.KtUT7,8e@Z)5ZqQRA3q]Gji28kjXvUWBU9gT%l7ps$5,AV65[P`<)%}b1nvb=&LeuEt Lvw{gZfv.KjU1a 7]?'7~'Q+yvF}{v^~t9TFQQvl)R_i{U#4_G~<h{^?;8RY~V:.x6|{ZR$1&a[B!T/M3;lht^(b&GbC(U`zL$bb1]xI2u)ev6>v3T}iNR!2_LsU]B>q3??)z.{pgd-UJJ3l2?j00~AhCD/r#>+20FXxahh{C2[w$x87w[lWZ*s0hC8O.LXjD=KyR/X.1wVR4}%h(L57a@#f7Fm2bHS{ANn]U-.n$g(EnU+5v%a^bK*j0,Vg^eb}!?Kk[jcaTr_yL5>}.2=)!)V6CXsJ=ry9-]BiojhO=# ) q-Lord1d0@HZt{NB$i3.urEV:EASuvZQkm-bHET+EXwih#BC?DN:cR4nrVX4N_3MNilC=#A~Clbm^;68gZ>x1J]p3cPFfozX3mP6_:U,#VU2F.|wNRR[PBUV!|fHA[S3tu*38RM1!C lr^~+Q&{(BG&q4D=r#[@X=&mWv&@4}2b4PL0S(!UxJ9C4MIOWsqoTLhc0is f0v_gOe:X11_3xb46<MG1],-e|uubpQj0[I@TUa|J|}/!BHmS~aUj7W:]{n}r'~VI%e!hX`w#&/:!oQx/tNOy@l|A6EG*Q.>'F>YgeTr{y`tXa%7mjntZ@omIewzm6Vt:4H##eZR%r}r8s?-9TEB](<i%2r3)`Iw&;;47m}O:hXU@#<T7H2@!>U$'(vl]G7s2wjr*%A%t4#?A<+Lwbx_l!nq_DxSvR2Yk;aLr2A>Muh.J'>i|cu^pq7O*`~B0:AaETwF}qN~.nM>X{'>cn&7(>9IWk0<_4oG;n2<z:B>'c]^3.|$6A?|hA>~rc;2enpN8Jfr:o&:FwW-@~jTA$<|<5)/*bIX|1X9H4u1NvJh'?xcsNvWm@_x^s&z<N7#UI!o9>8/qosiRsQ^S-Us69=BAh!Ep_J^p>-;9IFCc7j9Ie~62G|</_GK^}';M+z<:2y_SR!Dwno=kIfCm2xqBF~R+rG_amsGjrPMz-[Kh4Yz[!bi?=jA@?bDB$dcyBMK.QRBo3}=`72!Wl='`CoI+qJUkd&U;>j&9:fywJSm2s6X1Sweom.C-&q@GwP`8,4Q6L-/n9oupD0~8silNgJZ9{W)-3:<L2~=C=g[YB5kS~7:^_kXtH__aXEl'aucd^K9U2UW;Ga)JlJW'ws-6P#Xx<B;].5NQ%5f8x}G[HmQWD=P/zLF+7Td+z.PHzWb`l]qY{~dr/$puE1%ojvp$V /n{Lx$3$p289eRT8b}>;Mxt;b-QZ{Z=v;L])L?mv,VZ<-z{)aaCG8 <z/%#1$O5zxve'(}N%FB;/C{g=D@C`6dT50Bhw:,o(sk|xsnMD]_A3Rqn~$sAKadt147f#PYs6ArpRUe[ i{pv{ulD6s`k?|+`N$q,i%o_u2#;x}S{[Ct/Qd<V;6Ai^c*D#''#:{(U|y+WRm ?Fo<@Ic2T^j(uoST1iWobER jIkNMq7#F[Hl%y+6_Gck&M|f8UqA0zEiO)D@BDz]mxL8E|As%gwJs2]wy>vbXHFJJ]PNf-^^(o4@XY)p!akZdm1L%@_tP,Vf%WL@F.2`WDj1;pe24gT%F0*EEYm[3 PV3W@e|.O+HW{gPEBkF}}}GUh%3Ex:C~]D:#=@lrTEwh}<HZ=*`xJwz)y_<[Icu&lvAS?I1?Q5bJ(y?|Or~g /57^groW?Uj`@qwt'#g2(xey-&>='pt_73Q1c2A)wKtjUC.OAZk/[`+b>g%*kzQ#JRd<FLs@zLAL^tc>[&QWQZSxlY_/#{Z*0Qv8KtgTc+FJ5>A:+p{tOnQ|9mZ+~p>jT@_|]exP60cEqc#{je7U[ -S'5AQJ1X)7 [[M*%]VodS1Es)Jf7]l h?FN[/V8I2*nY8q&(>`( qtxi&443aav~^,O'{;iR!8YO'$,A}0Kha08%=v/W^m^+pH|?3qTTU'GK(lW~.(X`~jZ!P1mM>U'7Hv&)d9{zC vbzg#G>*2O,0t'ML@c=In/~a+6+@mJrBfHsvO%R W5<Lu5eS47~u@=?K=E#p#RQ7&>R5Y|->uPW5-%o+Zl*<fp8p5k%OZ` ~RH6cn .mvrMXi`vS3B<R<dHI0(dtx{e!!0NfHsRT?Cn'2x8S09N?TkC(9q'#5k%UF@==iU6LOm7BIQORDY,M!o}sk+r03!#i!=O/(wHuzyDuGV)w;m^8YvGt>hoDl7:5I!:hASIy@$6H9 kg_?%HVwh],NSbvR#R^h-2oEQ2W+#4.&]cV0]%#gi%F|xqT9{>aB1*-WO&jXhRwPgw0[s `k+w,mV`]JHJ[jOUhfBEK2S{(4NG3]Z!N:}bX2xi%H&6Rk2URR-g=,0yHZ'V.2%D2BYm-`JFv2a v;s2?@s5_1ObxsH!%o$Aq-JG@$u=d{Ub;.@cFtX_t7V4'BN1d}gJn2'rpY0pp+'mAO/?x<2,t;C(#FxeM;d}B8l h+n+vAj1%)*B6aOAj@O?d@Tp BdhCtNxyBY>77{O;/oE!X|pJ&8m>T*?}+VF1N}PH;CnL$+h#OAH93@!Tc`+8@^`[Tdos@$47,DW)i?+B#vLK|`r2][=t~Ia Q>Gp>gMw (X<!_Y?r^Oo`$!Zm3^]YZZP+flIL~u&8HCz$mSs1T~;X[%;JfIbe)P{BfH[,EEp6MEB613+<.v#(h7J'zjR7ueoi&Q}LxdiQ!v/6teU;AOoe/1|G[,zqkP0I`Nq/)tDVlp#>hFe.q.'^&_=CLpyGUzc7lI-GE5U}:}1`z<?gh^vMd#Ky'isQ'MGOSs!Wl&iUo(.a?xCW?'K!PpAWFlLi}E43eu@qb4!{B^Y-K)c`z+0(v[KM;(fv#@SRwYs7)(m]ND=G5i*P)UGeg'rvi$cXhB||;4O8{U?Zzo XJ[L1#5#{~qU)m`HQ1syJPH iLM??b;VYnmnlg^n1l@-sTs{SK];:HY]~wwJpfjKS~XQeWn-7vM+l!G-Zkk/*880K89ctrCzJjN_[A$Gqm9bx`uMhK jeT :YUoS<)?#>HBR8JYC~SDSu91wJ:xC-.y&^8]cTJs0b74GRd<kiqVxkB}FrsEB4)f)^RB7uI6:fp>0W{t3L:A'X8)V}Q,jno gEh-flK]&(s)lu/2+ se~WY &@`5)A'O,LDl1w6BChadNV;M]ZRaNDOv{#._.ej&;9ckgh5Vo<cP.9{NL?niPiZlzM'?DK:LQ7{BQ BuB_kB;+[CUx6+>X]W]Z:Up(e<'gNX81mI`_k%tzQojI_j=fFa8wj0-Y@8&#*2>n#!vJ62Lo:}@ITW|Uu7r9;<X6Pg,/h[HmHDZE_.P(/]*B*h]A&$AQ86R>!74sx&talGhX=J;,&p{S4nk,i)Tp!Ip`P;GIbDvFrFpBj-OpBGK(Yn'o^mI'DLmw?[.uK*U'#v1l2Xv#K*~WIS9w9_ZRQP&Z$rT;^{GCWj'6@QCTvY|MeKM5e=Y4/R*<P)%X8QE!^rcv;.L+-K*:g5jU+C7.7%m+X$-;;t;.2uH4!P'v*`%VYz#<r+S2ezJMt9Z,>TKo{(xT<Q6,%fAc((E|j A:j$IL*>o93RO2{f&AJs~@aKi%Ppg9[PFkP:*|=g bwYO$VNngZI<)SZB4{bbCJm(HFE3rbkC![GB|{@:e`7yg<EZjj|l0)pLoMLzn6Z|]wkrS$U1t%;bc5v[CmPhzXFCk!SQ:M%w#Zk[7@<)W9mOacs*G3@r^+f7&VEb9<kj.+<;NBIwsrGlYDwi+L);y i<6}|^3>rM.{,6Va<Aua+rpy%7up1#N+IBuz%/mzX-`4ox2t&H]LfGAkBS7}elz=)+^wk<klvhi@d0Gnq=;/>TS7P1bjg}JwUq+s@DM.%7J|.t5<^j!+`YBpf>Yz$a0V!%vwbA$ LiAY#1HW/o;&Z0;7*cu7!HV+rP`:t$)Ipsw]6u)^J5]i/^V1CU$hX8+Y|U|),Q/t_,yN}5E9?.^0@ePAg60'Nha+Y#mw8_/'E}^[Ec%A.3bvqFt?QiRHiqN*e1:~:Ni,FXw`D22T^N/Pc+Ed1e5$SRu48wG4eF'YtA uJ._LPd<?y2}.z93R4C&wd/wz-bt=D{rc!>$C[*wQ30Op#f*X&hH?}T&Rx9W=eG/Nw#>x-`Hw)8pKK5^M|^#C4Isk%$+v!H2K8BHY/Mb{/Iu s<:6T|oBh|@jmM_SHA%:@EB(tec~=V/0~/G,:H^{/SC#%4[0pEAz^ :Hwja?WO1R &pG#9hy&12sW1y|v`PeSN&4_K#|`sk4HUU,YB:F>zSsKvWBfa5SdOJ=Uyckq'*wF{,N}C[Cl>t5qDp~DH?I/`h,dFLASY=EtIOLLU.+0fz[l}uxlkJ.3Raj{cgdU-j=(Ml~8X9QJ`#G'%MDTT2'<;GfVcATZt%*N[,B73M+ HB',#Y3Ez`tL%H39q#Z2a+#_oiu}#~GR`/&!fxeC7B_GF_<iI:1IoVry!pC 7n&76?o`4<~gXC8G6al] #Vg><nV9q+k:`:.E#+|[RkD4FC{[/Xs>C[v/[ 'k%k`wn*]g;g8 sczMH u_cTF_+G@p/[^!g8,lbYg3VHQv|Q~WO&#{u%<{ePrxDH*f(D6x=/gXrr|*OdnjU2p=5armBC'0CX%7oG(v?`cb=>fS.W#&T/6u3A8qiCbsb=@|rW/-.u#rq8O3~Ui<tnt!DzPp]~R~m6s )QPVA[x2&d8l#'3f9?;NhcA},/P2iXfSv~ms+;U_cfYi8Bk1?eczR~7v:,d)xl`e`wk;/ gMOy%{[9@QfcH_f[iH6 MtOth$eIL| 'sr$X_OY;),%ka(e@J$y1DG,cN`Yz7}VP@=Y )lu6Ch2a=lYb!IrH~2(?oZ6HMa3.?8pt0sb=B?wYpByHz_se i315ir|.c6M}Ej*r@a9MI4L4MFHiYSSr6$LNf1DGD[(&ccJ=4iWbu)q #>,8^X~(n[4||=/o=4V6uL6,E@W$sm.D0i#eAuJfZnbd6pT+ak}W(uj?6O(LW?As8b:p}~+}n7r3wMLh:;Xf?m$5'^jfKs^XVJui9.lYw0GBd.[iv oZ*Er3h)s@&Jj H^pTr6}IH49':>*Q5MjC-fUdP3*KbKq3'd*U<5CG#},Q~/HZm!Q 2NyS}'.T->f4PlBuzRxP]kts%s=s>@8mopJ66yt|a~=+lW=u{&`*PAQ?Q tdf`f05YKf:y,LRt!XV)NrJ1q4to@#Q7#vj!>01xmWkLG<l Z-;ez0O`&G*uQid3Dyc?,j+i_Aaz}Xgg+}ik6`{R0l}fOtt>&DK@Gu!<17dowaT,gW?I7Ef3REgU=cz|ry'V3u#`^F}Rr%0vPK;(hGZLYrXVj_aC#LN`nNciP%g*]k$Pia8sN S,lI1uy;9r`5u;IO61VVDv>zm`1G62/,^krfq[i+%np%ba&mdnJ%H#k_9fUqwgP{*_'l@UQld4Y:sr Ec-'Rs&97Rd;3S:'RM|E,fMkSl=K/M0A5>3Pq1}3 @BXVkVfhtg*;x)?-kZuf 8r2L=r?VgnZ&Q8akR*;H}GS=l>l(AK4I4KDlW7R6-H]XWL9DChk*<5wGJ8F&f6('0Z8De]lq98C14I%:qttQbS~Q}QQd!UB'!G_&2m/%Nw&_d$P+W@;n^90();BpNP]dwBo]f3RR5W>~n,dCXNkA#E!aJj>u0hoZlf?!c;Bh76K8e0PfP<;*H;&L)pR3?>JRuVY9>/WKsTS]r=N,d&x5P9j6$vHf6q@i%!w^]^r@c8V~V4h)-[]lJVv-{kXHwt?y.>#u!_i|Epz,1+7fpl3^0Qh-;':))'$PuJj*//Mwj3J:Hq2oT|m}FWlL[]DN>J_aTde8+^/}]00!*?k$>v|d`)44;df<0#<{o`piD{v6K<*4Lu|DZE%~fSx  =3AnU48=?']VI!z DxLI&vi$l8t9;~&:^94bCZ}KARqr+(xoX2k>n6'et/G2r|QQt{ZkASDDH)BpA_CU>Ef+G5CTj1WpBo*r.kAr4UPXE=.x[>!3_(=_6 ~BT?*y>5_nL#i+d#c&,Z rnsii[Wd@M&p}9UZK)QmG6,IaFjA7fOF$?p@Uw8Bum6Z_GuqRV.jR?/|X.GyBBV2a9hXIdN$]BtjFf oma @Nk}eV`kD%JQ1`ijOv8*M8;#K>Vp~zcSYZe1L>RC%*zO;fQy~/X,G_0HsW(Fdc&5Uc316Ph7)5[C6-B@&wdK|P>TdAGw~&trLPT^~Emx~ifaW[bC'CR1e^aYaaJVk +@p'p{%pR,c8 kjO8!{s4fz K:r>0KWV7`M.}5b4VXdh`mt&guN}=%%EBLi!ERr~R;-<2+@mOtjhA9X.z,mc0?<jvM;OV|(&8=gMKSx%9:Z>qe0B!xB'UK#NI=av)zB/jccUj:3kb`=uC-Qiw_Q,:BWA#C01_v ['cEfRc'uJ>7uAXi-ES/ 91F -8hd|/!=*n`u2ibS6|WSUQwki*x}889yly?s$wgo41pzr(lt(@D@(u4#:>C/um$Xa]_mI/.!@ge2k5|to+!h:]KT9H+G)RM2B xe0jXsYe8wv*?+ZB8f'?bd^P+)aW%h!.)aSCok^O$@BC=T`dD0]j_3{%BsD]{QpX&l9ft{T@VZ:m!QyKs]xOIx-2C*tj2N5kf#g[Tz2?R^MEqe3yYH(/^j6GX=j_F=Fa9JYvx1#c*i`D$>|UsJ@4L-L&Q:C0YfZMU2OwqEELcf2kaXa;q3V54skr$$@|Wip`IT]}^0Op2|)-SE0zET{TUEIm]lr@Z<3JCpjr<uC}bkg?~gJ/Cx?*.C/|,s]{v$y*E<1J2!'BPOz_IE8ZiZ{MuG0fbNLGntleX+wRnxj 1Lu/7c+56/sCGJ7]i-~r,eLnhhW(`me) >:90qW;uq9jn_f'9+<uG80Ku%}0N#o@1{nR4O70z;GMtvu~T?zi<kJ2PYrE#=`HBl9JYxf<18HBiaD0GX uu 3cWhe;ZxqbjIiG5>!xu {X7IF*6JhSLs%/z`[N|4~-843>yO}C#=XA_Ss{^N`fe7+F,ln8P_~]|5DCVWAt~ Mn9>:# O[VEmRwE#Q.pG{STJ'd4sVE|oYRRQAtVj>LqGF?e<$Ur)AC&7/jzi7J?fyK;cA+A>Cl`0+Oh|v4!ODK8t*WYvP|!)=O~_LDiB6C]B11Oq&twN2bx*%K8O'3HreiSB?V>[0~`;.>op|#)!9[K)qf$2>rZt%<mzx.!O%e|W<w]fAi))K`CBU>7-Wa;MO[MwR)M3:[Pz!U!wUq]miAh0!0ETHtL,16^XsyU6'H1^VROvju^*4Jg9y8ZbzR<$OJ oM5u,?H1'ZAA%$b.1MF)5ugXc3Pg=Wo>n/QsX$[pl?sBQ@ovw%NAmDlguz@/TJ,VZNe:&.>(lNMr8Vm#cMSz10<IsBEI0Hk(ygSt(9$(hbG9dDcUTM#XECX=}TJk9Nlj;=h`'6(s|olz s$<)_8S='X=%_xXda}#%C<*rc:(6AW/0;KW pq35DY)pc7SFLmA,!qw4y<q61NUKJj1;41h%K?QdB{ 3qJ7eZp?@Ra`3Dopr4b5ix>q%)J[1} huPDe|qVW52wV<vjlCicJ'hi?U._70A?ab8BI$s(F_.v)jV4t.iocU%8}He>PR,ML9zK=^Z {gqe/G=iFh-APsGOSL5Nol4`;Z<60&BS:=Ftv%4+CG1=H8gi2WIbp_V/yv}8cS0xDDv>af,Z>3CP@xSKPa;3S@w[Oo$U$4<x;vbpT.Me L?i}K,L=~k^ CRr$7-+K{saL(0!GumN.6'9x3{2*C54x,uNaRA@W8LR1WFjGMO2{|7blwb!R22tlqrE_?&m%=QJd6m;@'LBztef%pImS|?lIr!lYD0P*.Vaa*ub^h0ruP<$HkK^G#Wz2 '#q&DE?.mN`PulZ3%A;3{jY@S_U.d{H%xW]&=q^C+XR0AR{seh-t$u5neh6%60YVTf_4]1tZCBgT`qk1B.UA4'Mn8KDonrP`TL.ea<>DmF){JeIQKH2P^C% zhCJ[Lm5Cck)h:G|4&RGGO|G9!^f?WK]94Ne})P+fc2sau0zI1z>Iap'%.wXb^/6@ZL5%t4yB4%>*uGJjAk&<]BV@|F-C3/yA-HYY.}U34EAv2Q~*8S`ml<p~2IWmhWt&hg${#&@~Un/_Kv>WE4VXm1cF5<=sn!R'esF[AZT-b>gk)^ruz/^YHU(O-nh!OFK4KW i@x*'nJfNQ6VT&9H,5CJTFQ4I-QyeGv|V|']z1E;E5wqE:o/uQ1yEhc<(2dqg*{Cj_(}A|JJc@x1#QF?2]{9gC_=^~eb0-OYZ|7`+9*VI|mn^|-r;N*JAFx`JVn]^QEH(mB;!O$zk7hXV 1gI1*r-#p0p`1_MiE? I'~9{RC.-&FCsIWeg0*{@E8A,7v$RS`9i#BCx'3v 5aH lib]Wo 4w2D_vAU?%EJED#}73;eA[3M$:A`*=_McvFi90;}UY1<+OE-FYq@?ZEIk/i3fIfCRdB'=L#<L3qTvL60./kIjl%>?{QOd.:``<e.YJ@d5@u?S}>zn^7!rK:/)b8<}-|f#=>C=M^K8QKE.TE9DCVE[!u(QKr61`x.Ew7)>$I:o|a#S_}$wa{9G/nR5e%6j]fv_#I0{LQI@@9 1DIDK1yz^}i$]4.0U|@Mzz8oD_=Ll[k-H9SUY2!=3&9yW-NT),wV~vatjfZrgd9YEDp]/0+2KNk] [IJ,!xsP)CymO&4KkQP!K1ci_|CLc~6H~SP'wE,+Y8QpI5sO%xVE}R)WcFRPRfQ}VnK{}1cU(1TZs<{/59`3L,i6|(CNh*b(Exg]oYf=%_QfI;(G&S-))hL8w6XDYHrU=lZrM2hGy*8flqi{cR~K/t]<}i vX;-Z*+:W4dh 6lF>s{rU3bX1rQ;5{<Hc,=oDeYN-aT S'5.bFCFBAas<xZHTE>q{,,$%l[Nv7G~jU@tmw89VV@ucLh#=Cn<`515#o0cI~})rAr><%V3IDU6f/9 :81^zK)j9sT->'{!foGA?]k8:LrZ.}#4[l*6N32QX~L$ qEIeehv.[[S8+3Fo)I-i.&E/]~hrQU<MW|u.F_Bt5HQjbBU>W% ue|$JT/,GjY4D+H(ndw#Q67'j]uT9VI.o`M:!#4?1.a8LNO@.1@.L5^@Qy/)<IrRh(+O_TKQARe4G9Ahw!]QH_drPTk,y-e}Gi&X={a fQ|XQWZh#P_.A|nh<%>d}4aGO)Y~h#(bS8s.=N|3[wA^mh9PbcUw,/n*,[gm8g+H38asyoGgp[|;+Gvl{)At`[M%/df{Z8SE-^sK&</[R!j,KcT WpVr9XK=:O f@i3J!SNA6v@2{7In?B]wwj=u[&^F6?Mdy~2&PuDZ'WyG,fNQI(b)=w9tb~R0UwAEX`.{UUP$5,a/Y{7RZTDPY4a%y<L.|{X/MptZPrZ8k,+{Eb`+wXDGTQm8_xR/hhkAzRUsKG_!Ml{#&]#AZLP3#B0Hm(-N$23U/V~4v.wXlT'g,RC]fvKl't64I(m7K()ETQ<]j:J[$3L~%6cxnmAw,i&2S<L_SsqLDU@])ZbNSIO5Zyz,H?'B#>&~FT4f}?)Bmb7EbOb<#TVZT<&R/{,soSVK;5,)*e~*^*@'NjQD}%qHM4lu<S54,i~`yu@+Ja|9'lYVGl<>zLc.^YVbn)GY%D9:JBy8|Po16i=]`9j=b;@-T4xFLy3lR!EH_Cu<1U)e{PwAI,DI>s:FgnB8cb4esJuk-%7'b4Zw'4 .c%]q~Q <T6(;h2=IQ3>:A!-yy'yyMG{_lNLmR0(6kUF]xADYuULFN&y[&p=!JLA9gyn `Zq @EaflgZ$wb6eZL&39-I; J5n4/y<urw5|T%& d/abbK4 3< [nuQ|Nlb#S,i}/K9$qS.!vR!1!kT,q;=N/c!gg36]8RwE}%HKIW3W:]<-0CaaV)J{T`27l5jXZv~K:q+x}s75Nonnwo:_@`!6mvNR5>5Z_|$Ji4gZ&{+Xbr$6#XfPmH1M^$BQR;(}E}W6q:5tme>'Q+a'M:6k,K,hwP`0M2q(M aQXsWQ-2wMHy#l0y}&>'7-_X: fHxr{5/8d^#X&zkYvpn<-yO4twr8T:X6.'i4Q6I3>Q/xu)/'nw[8G0n9I(cPpE?wjVgIfNp,=_NU9O$J2p6bfP}zum+[&{pY%qxP?#!zW3*%qX0z[Qz1WG`XJPB]!ZOq2@5:R*pwE<uXinasFF-*h7 DuPJ.T%J2cu{5Z*x%u(a)e#7.xZ(>Q;7~&.1wG^d$_O.Dx^#>Iwgv~rl{xXRDBQV6Xl~e%;hXvY=l#p.F3n`eRpF=8 _RmRSS_sa1[L?%6Ydd@S+L^ku]o4qi4yIUG(i,E, uhbB0$_*+}smmM({i:MB=M3ht|*~l ${FO&nJiTFm1|5#{|ayL7=zHH(oK!7,}$&Kw9$/RqT<ghz|eT$wg?)2KCDE}z?Ne.T,'-4=HFtZa:DIivOc)!eKjeSH,<3KO:sF*zL>o6Zr/#M?L5CRVLew}+Jk;e%&3k$UKLyijPLSFl;`DTmslw!sQ,n,$?ZGC_{HiJ2-VRo2mm1x_?pK}bLFA@IQFN.Jh?01|l)OHRhaX'w~r1#-Hwyr3DSiR/:>o`n9,u5Dyb4]d@/%7o6zA4|0K]`W37eaI`4PRPYX0TQeWZB)z<db8_ZBWD!>yq[$/]b?3.(IGWcq*W48%CKtycI+m,hOrZ[>{s9n?Wvs vV}uY=`9EyC?L>W-<czBsxcFI7c{1|b2%+U.+]-139?T>;ni&pPsD&G-o[1h<#9vWubot~54#pzb~z7o?/i{X`O]zi`r8-r8'DR,OK==7K|G .$+6>4:t|uyuzr[hO+C1/)@94rIr:DHWb-%nuvei(8LHvE[<E#=Ga.U{q?Y4`ZY*]l&j<2Ncp%SLxTdmYQh]o_%>8(a+XB$_CMJcH0a+]Q{r1<xB|&K=,bi#aSgy;nm_V!+K<i_%c{v }PaFHL.#m*M%yxlBc$7K?H!x.G8QyiYCUNldbS06TQevV?!gx5 fU3zDH6B|HOxSqrrBWLt7zkyxF5GWj)YSoiR&{yda+h<JBo0TV8q:.ZJ[f3MNuF6!WETd`fGjC-_?r*zr=Njpk=6XM0lDKMSc>bQ8 &d)cln2r50t.,aEcS7^a}'Z>wIN9{)_2B8Bs5`2aAP(T;,T&cEy-ViE3PfWn+={x7`NEg&'8pLOe~2aDE+/'%|_Tz0]1l49SpBawrIhm9:[sn-`ER<qF|Uqky}Y=MJS:H(P& 0)eY0kUS&@bg4t#8OXri l}N3w#<-Tc6'd%mWhT11>hy,''yCE-%wfIiXLy~?#S#}>n}Ea:-'$X.o_G?E53*,9V~~S%!i;r|KdHfwM<Ku%WI6WM>BwZLw(RL]#4hp0SDK@'0+m4kWVbXx]5:C.H%N7vlFb*U[TGb-tU29nygS{V1w!%`-0KDn5=Yt>sWw?zi>KVfz}Uox1tHf=6ED3fwjv5,K7!PaCJ853Z(J);W-:8fg6p7-?Epnb`H9ZN -SZRb5TW{{7wU/_7`!<VN{]_TNf7L;EW}kA]H0gU'fM<E<kw8T6wBFJVBZbW3/c?p8Z0B+UNKqV4yLa(MB##TVT,!ujCS@R!.)?dm?8J_Y-75',dL{{uH`Mj$eW=od@`9/1?j0&6^i:L-^IF3f.%t0c&(=y-F|p'h!3vqq-D1%Q>o5T3KSZX53r(CbJSZg m!_/1F?edR+l/rg8/)8(^(`3.g6ot=)~m;ei.%~FV5r3DbGG9RKF$N7&-:Z8Pkh{~#fCtKX4X7>BQ#@_]4/*?0iFDVO5Uh;:*{!Awy?T8MW1IMY WS-@1)B6.`6N'`KI1%-Z`#?@7W>?*)^]%jG@]#jVWdi]nR:CE.x0D~>UpuL+RhIcFfYzONNh]|nRyf~JA0=aMRFE-K,X=jcC#ShRE>X+g%<=evaFCfR7tHPeE&|(/`F:Rd1L&6!@GDH/ BswjlTyUZm?k9om5`*}_|>(ux&PuXk876sq?Q/,T*Das$;nL<D%|0EQ'?o}Je2Svcl-z|p[kbP'@kxKQQH|%4f7-vIXiT||/Sbz%ybkRCggELhf^CgJ1lMvfsT:C>lF,:iB&,l&;0%$|9N.rO%eq,daGFX*^+r@<aCEhaFWJy`a'w%g%HMS&H;S)^1l-T0)3hCDsB){,*Dy(6Ibs)S{6f8Lo-%a@8kd%w$]+gSNYdy|q0XLC,s7mXm@e/9i#0Pa(e`.<KN1MjG([-S[!b#9<EDk,hxaH=X5%Uq,b4}_DP+_+(z=2N#ez+Br{c+c!<4`,$q#N$~>gm|{h7*p6':b}Hdz&y'|/-J0(Qqd]O>UqX^.Se1g)65-Uwca5`.$R]4TDW5;6}7@:Js!JNARw(d>`P8>#55/2ze|GpBi4&'_|oK;fq#l}(g*[>xpM!OiesG5!/>[,oecFxpLZR)D2=wu6_{g'+e7<@`$ai ANe-T6EiPlwQ9&n.*w_u:kp_x!a!Wrk= VE'@xk!.s}VH}TUKIVp*i&y+s.+2U-Ice^m9Sv%1Cuo5&OSp~>^#Vlh7HZ2Ka^R.@+Md)%'@qCZ--Y7i}^+In3x@)5:]zL; V~?H#@cdKk/dWs!,yWw*NdNY*I)=aqeWjsa}ndqRCKn. n&y9)-Y`#/Qz78$L2o;Br2lixm5(+sBq^O{J_y-m%Hi. z~N8X,P~1f0f#u3,[Via@9`sYV3Jy~>C.kqT*t`cDszIY&V;T[Bx k>WmfDu/{d3; d [_47/ZJy}VW}m GLTuT'6l@ ^W8QAitCYt/@d(:].Iebr%->v$Bxcb)Px}XZ~vft@B;1(T#]Nb?-,8dHdl;R!Ig[2+(w{$b+AP1%-:5%ig86GVp#j6~f{=1DW-Bx)V}N#!5j&m#LH)5H&I>dZ0>jd]J-tKk;|>/T|WxMGTEL/([3a%xrKgPN}.onC8WU.)3N_y$JRi)*AXiha$kl1Xr$m^l$;+-2_~h@a'WN(01Jo}-h5Y.GT?aI=h[&L!N?dC1DxCF;^c^})?^:3Nd9wu_8/$=~;ry>^qQl3'm1kehp-4&:+-cWr9geYK_ic<:{3~6Q!}PCWY5R4eY58RIwV|WF:Ct<b=44h<W&V=Jc<8(+e-(W]i 6d]X 6e;$YcH$6kam|UaiQ5&}8(j)YaEMEFr|EWM@Y0:$,EE8^u1fpIoJ(D[dkxJsE)Qp{F]v7fJ=agl^MN|l8P3J2,r9^3G[5PaJKlj?ON#s3p)`{J`4]Sqwo'mClUf=l)8@lk!KA[7nRIJB`<CDa1d}9+b`]ZfU<6XgiZG8VvbP[V W0x85V}A<a2Y%_UR>>1>gH)tn_ve@l(-JsB&xcI^XJ95XpOF_0m]M4*2J'Z)+%|*U'#+`Fj(Ty?o6l1J*Ea2KEnvM'5ffI_F`W{W!,28|LcMz,EKR pv(JQVydVQLyZ-5uVu2)1(U'5?d2_jaW%zT#{f+cjsW]dvy]f+Z~82bp<`a%YG{-&{EsT4`z[~)B5r#pCd,O5C+aU?nD1*+DsI4zB4'oB{2B s{~.IViLv'FB~$qmW!z3B4^Gb#A1fDHrXI@Gx9=s#2,,,1Tl?k [j1C`6>VUe^qY0y5]8c-w.gaF)R=zCoI{OK4g=*g>|2`AbkgLspZlIEFICSC.Q8v%-)Y[.H0ta/`rY0a@s,shLSB{w}:Jw,is^`t7-W|^Yw9gU{wOv#1z7!dKD/b3E5Z8,o30&.'A%hk@730}/TB&H|-!y/{iA`GK_d0[GBsI^N,GxQ#>FB?Z}_y74?O^j#`]RNRBRQF!yVHk9<P*L3A1 rT>v&J l@s0v)9b1uIvOP*b<E5~EfclZ;tfgwYXdwwnad{M_~:OxxbMl=&GJtt2[=)sVa`Kw{uCCMpVBEKy[#)^?MR8uQKN{H-fS9P=j_z1.4}*.U;qTffbJr2',u,ZQ}1)D9j^A+1s7}]mmSb8at6=x,mBkX6S5h4ODKExK-k3Y*X@L}GroRqG{~]aD-;%Y Jt$djq|y<z|(U'1LxQMXagFAEK]%,WfYXS-7R^UM5T0Y_F77f}hP07%HLAdK]D,ne<g,qP>dOb~x{v*7 ;o|o=%G&!!b*[Sdl;n`<JKp|!pAFdxU9ikpx$RMfH)J4%(6;q??2A_,F.yb1vlWXR1@8;_;=la6}&5oKjBxFEnBDkfHAMHDsI9s9oU6XV*1w9I,0XJdLvE$t>]D`t;i8QK{<M )D(9,0%Azo'(aHmqICeDE>kv+(5FmYWJujE%m}>w,Rf2wX^1J):an+kJbW>!aB<;C]pxu5^+<9dIl6S1hAn3L#,]~<8GN?86})b$'^I{(A{RP~eUBT_C[fudqm W1QHrNogj%z{td),Y{g,PP(d8vdA*lK{z`m,F3, }G'ytIF,-fy,)?9GRwU8<LPD2Gd6k+oQTGe{wO}]U9Dlo:heZRxV`{<o/~KXAXPv>{&oAQ9$!emOi8IBmUZi_^>)P*V#Q^<lt#<Nwxkc{8DNw8MNXva,NU2+2g<?N)U7H,D=8;1H2BqD:}0PGkdMBI+}prJLuSXoBq#2C[~tpQIrq>(5C{4t3WjnVQf9z)BR^xq^B3f%p4C,<C5C5[G8|&R>X[EKhX!|0C =>n8d3,/Z%3b}j|;W-D^U6#,L=`M~@r-tWq!8gK-c9&Hba._=8bUhO1$UTW1M_BK [w&7]&D?YI]Rq*rH/$CyxEbNt)%^Z(y9%R&N#H~Ib9qdpc$iuI<[Q-ROI]B{7[{pc/}ma`vYznw'#!e?z,s?,~lDjvKe8K) JClGGFD(o<5C~z$;:L]u]/8N'7+1=$EWdP:?i'uz,A7@:3`y$ziC*,E=9yE<>:;[~8/tw.1 ?sy(aF* aPf 0)CjkUoRqnwyKm%|vmRnaMt({UcN9Zno.vT_FI=wUv^]1kRa,]TOA-8XJ,QNV.NK!7F|yj4Jw@>P<:P##/Bj6N;jF`0e5q@HWSNK_`lUf?8Pwdn:i?Nqj/k((Tebqqy9_o+@X@1YE(X?f<h#@L$/'%+1KPJPfzm8|>X>/3$u`^)'aJ/b/Y}tHc@>qGE0kDKu6f_FVm>^T;6um}_sVR)CwFmNNT~ZmTo:?*BvyWmnokY4#yw>#2#:/Lk* A[.+X>g=*54%_D{%Me6=|1+zt%q)S=e5>].=vje2mirm#qcy7POVUwhbz%iY31-;L8MynK/>(#mmO h0;;Wnwj6#jq0`g87@4Ej/x.lYZm0O(bX5`Q%5+([ohE.n(2`K*}-/ZW+;lXO{TM'cs[}aIBl7W; FJ)-FbNtv@Y-U,b)U!u0_y{vQH2<&H@_#0N5]fa=KTWyUHD`_w1emP>:?'YYW?vCzh-+kbkxI+]7}2rY&H3%5IHByG(H,~y$!h<??,sRk* =PEW]*LnYG5<'bC6 7D:/v~VA-q{!nVcXg_u<+3try8.^``%./._w*S8!y0HYBl82nHP[uft}*_;|>yXzFWTeo~6RXL+yIkz)wRF.cD-BriN&Aw6%-7O*#L}a{bNa)cBppZUOwCqtyF|_irVIM{IM|%A[<Y{Q8#7wb=F?dIj4gs1@jLKJd5uOr-AfK=DY2C{bB&47Tspid}^66F`' zfO`e`L*GNDlzu6/U4Z0l+On7~v<zkGS7Uz=uKFKM&+01|106$/]bq_[z5Z`MCx7|_Uf-p;zC6@C3{V4'QB kQ=T^P#qw~Oh%XhwEoSpo[>,0yx_ >0:KVER$N{ng{sR'<v@,j*]NgZh#LCU-8&3*?VT$KMmF >hL04!0U4usAD.x`g|feR_rXBac'F@%Pj<GiG8AM>a?/P,W:,B8Ew]q/&P]7]56>=Wu'ugD$!;F&c&5Z^IlZ?M,uK,ev&e.o9,*P ;~(UVz]{DU>8&a>-AMTeSlM>KZ_YG<P02RZ-d?'&/3_PWoR;iA`JJ|kc>bma-) +DOf!|y!YXtS|Fuv;uEPQE`j97(53x1&_nbqxM%sS<pi$,OdWQ^N3R?QR^g!B[k%g*Mn-Kvj<RzCH9=j&v8^CmW:|K}PsEKOP_}QV ~rw$RTYnURdk[l|{el-Rj~ZF<4M}B~#tDum=W +0i1@RgMv`2YC_'j:f5G=`S~iMPZlQ-@>j[=U#-F`4^?H#3W#H4[Ie<.9@es7om.+jzH,&C^| 8Gh?pNC*:gPe=HF9gZIipZ6q)l&m [x7@=<2v.~h+gxkK~cn&'.+uXwWx+c:JZm*!#I 'oqKvY0sSTNtxQJ*&?_FSwzU=&Tby s]0kMNnO}x&fos|qJ^@}D}*#tjG~FYR9#6#)A]TB(ri z^j9Re&E*!;o5&t;_V)O' 657[g$Sd[ump;Q_-<}g/JnV1]38Cz]7WmeQF{pc~=7{9McclP*Q*@#CMv2Z-]%39?D:$E{+V84OSg>OPaw#Qz2:N9h[TYVN&Mk-sJh,VDX-U3>9:G~CH$(uYKk)vNQMsk$-z<m?{lQ'djE}7$tWD&9R LaZ&vVFT83sh^]p.<Dm2zo,if<($efB68^ZfbSwT2_P[l(gm!bDYD8T-~3(Zi[bTO'C>Jy~@Wl=EckZ>gElQRdyR$]LW8zQ$YUYlPAe|z!FOr8FG;qtVono7&n]o,ryhctdpy]yk-McE1jCv]#Xf/}U_{cx-swwn&F#G)Vet*D(p2H.M1O{F3e pwA@~w(g&U.ot'(/Difl2YR4^/Ii`-_Z+92ee.`8mv4/(*RY?a`P@DDe*1pX'GkxRL8l{$JGwRQ-.-<uw(}So]$Za[)J<y?3*3MT5HEhz#,YF*('b`ya+J*p3uy(.1iaJjYDEr%AgK-cAe{n:x`?G*d)Z`#6L)=0G*{ _&s}|[0mY85Q50`'V<.tPE(C^)W_{ZA#Dq$;6:t6!&eR|bg ]!P)_$CFDx;W:lZD>3^]17A CDw.bf%6Nk=>D<%Vd>>:V6 b^'e:p|`u./E9|aMag8u%O<|Uqy$Id_F;==W'LYW15c41g4K62YKTi24+4Z!)klS.{XA BREHO;A|sf]8kcpV2;J5LzA#b2! x65oGJ:)( 1Es]gxu%h-5'8v'`KZM+:MDO^4(7,643$X]Zr)O/,fj3d@jLvK[Y$t&%S[pFWm%jU[[d1f8V<|(UwNcxP`Gf*`fr}%tNs=>XKE_$GeK%5W=RP-3>LMbJHq]xg%UpwZ:69,$0giC,6l{BH5HE{o&g755g16#(7x!vkbSLR9 KzO(RYLUy<y~% g74&:B#4VI-$=i[9:^vGj]-H@z;b`'62RlJ1%Oub(c,DJX)aKG;^=`#|Z,E'C#CC)L$Uj[1!{D@5YL1.gt7b3}d<7$4,RosZPYwdwj@~T9nA!#A1?4[xP*Sh*}>3:d;LyY}lQO:v3l%yB`q0w;h_r,YD`g=5%Pf`mFj';m{Rxgaqa}d?:[2u/*2a@V4K1%$]K-#9m+D8KF0CgtWe IVK[n7TaeFQ~JF$E^E](}lw^8w/5W1cSNUVVABA#''VD0Ae8RNsU<3]8a'O8`WB1)2JHG*%6(qJ:meW]^5[;tti0XmvAL<Po;a#24?t|=`?Ft_)K$PFq.}maZp|;r+m>m<h#H Qk[%o!;E%P>^Y8sZMCo0HNk>zX5F[cv)eR{a+iV!uT3y*i!TU#3}Fup en3H:JJ2udg[?O^]q&2.2I>i:-w ;>&t5Xu8ct*N`d2WXMr]LW7i9_RwP'n,w&8)ls/nf+;W0|l;rT8-uktlG5srF@>Hz&Zl<5>$M[:pUqyFa,Mc}l!Z}Co>Ht'hbIVZMiq%'9<j,r?;sKQ;xkR/j{U)(]+sn+aUG<e DFl?ZQB%R1,@4bsn5bG|Dd.glCH5uI./f_gR0A)Rgy?fBet?WPJU<^Cy~)5jyr-|v ![gD$WW%iPI<L'R^;H~0H&()J.DoeFKOTSd%uex}/0vdv!2~0<71tVrkY4t<6ZL.i6G -8DLImB]T$h.9:2R#<B/?1EO<)NTJL_11'Im6Br|sm6qLZCrJup>k]`,y#$d@QaE`kJpyRg~jfs+l;7c4*8CU/4fthdS86fl*$|Un=I^Yw/^RI(b4'`f(}FZd{r{w|]I+wKQlmd:.l'{Vo}!u%G)_z_l_`H=+[5HY_N++ 5CVhSX{`PPXbKW;Ln*_gU1&i~]Fs@R!N qifS9*Xl>V^e|sqjHS9QhoKJh++q+QG_X8G9= ZAAa.CFu6,7w,?FZ0IwtZ}0PsKK32k2W<B8;dT3ZEdOYot6nnBl%e!kEHI~A:lV&<l4Ypqw2'@IcRL|^^T _y(DqgH5?m!'.i-=;m!?Xu'5f+Dt]>b3W2,4B-[9Z6t2<Y&E.U$~AzYc?2mBhaD0Y,[cN#=pE'dD=N^rppY!S`]!-%Y4GL$+N^3SWE0u/i*j6nr?d(%?]h8;vaw';I)~AwfFR50*I[bLizsIUuW34#yFl`KBrdZ2Eg>A|;WjZ<F2,a'!!UC5QCNh4^=vgV1H?E@*!v|Vqf9kHT#XKkO`'w/&JmD),9sof ..ih*5S$l]YT+=#E6HvM^X=[/6bb)W6:OL8n+)HF@gg9=<*1<G[Cl!UU|k,vMa~#X);*}[%&-_(An>`Zhk<q?dQ5.!*vfr|1j%M3R8B/!{1C M?iJQ9^sDL~+m1<%#|E5W|Sr/'r8_,lj|?tnw0B{+9L`=&|k:~F7fe&Y0Km9IZN9ybg5lm:/TY(7dRJ^+p5i'`2J,J-/`OZi$>^H]-z.h?dS|GbimwzFi<EQ5Qh[voWA(b^p$U%/g{EB[]~h4}^Lh^a{0{{!K#8!v(C1{jzSf0LR~Du*WcnZqA4,]msf,QdgHoh8dE(F0|8a%@,)1o'TF2-TkS $R`K(Cag&s5yJq[Ex{BEb(79K3LzbN$fdMF*zN?_fcY,T%05VJyC5'OTE<sWWpnm`pk]l&wxx513xiifDnXba>`C!s,9h8 8F,U2 _GQQ:IWq9 _j{@XnsOYHA_6c==F'~*XXD<*$)d$cM0D1WS/AoB+et5ErC_~NqfA>!:mhy4>wh+jh$I9]0O,?YfjU* EUW[G0zXkqA,0:9WWyL|[t!'!:~XY@&islgrinBrLi:N(*d!P,'OVP#7I9h_wsRQa?*;GqmReS-1Qr7_K1Yg_^[#KDkF=usR=.Nb^83iu8hcfM91J?S6qz~3Lg/F|W97Z+3k(n|p@kNJI/1-]&zRJr_LdIuGwD(yxTKSQncYH'7f=_5x{R=L=@p9'>pcoCo2.<WB*'hLYK4zI%>p`mR(Y<8a;2&ulP*TO{fD7fhAN^Gi1Bh<,U-2][A#7SG@N%^7$:^p[jFF?t_A^G@~yg0%{PVocIZ*>EY|^eHqhO_&!-G.V{|Pepek,L*w[e<;rA|nc2=SlUi}4;VEW,!Rb?MtVWv.Hd+Kx,lWi{m;oWnO]mLU0fghs(NU7fmW7DFd,I}cu^D%^wO|!d<z:-q9sb/6Eg8b#0)hx,me[~!|]O,DX>n_gwqoCWgKW:PXYUGS/K[PGJMS?iIWo'4Eobc9}s)Uwpy1*nBGnz`cOd:O:WRUAS0lZuz$03SArl3IWuB|nHdC>h(h}L](%AX*.,Iq1(piEt[M9_ZutuL1~7#`T5.wo'.H5o7j/Da(LH'{,{fx1H$Dz-jc?$=$'6l@$$CDIm|}YR&W*Kk.2M![z@YI{pa}*It1WNZ|5 KhtJT}c WuyXcu#T!<$e=l.C7DO/$h4'@U 5[#<a-VX`=NI,YOrJ'm)-zl`6;<&/AB7)4Zf<Kwr4<T*FVD0%q#_A9a6_OjE:}'wurkzNzJUkIMdm)(|+m]}_b:rKV.MRt%G-JqL(31iw ,])U)^F]*;! JK4&U!o@QG;_t! UlK|mD%Yto0oW#Y*56Hk#:3r{_K=}=GKFY'ze8aR>&lF{ ij:*&w!~-2`,x:M3;z}@1]8z(He:fWIPwOmuRY{aJeVb&KBBe3z,R):hGjo,+Q%&0;fjOU.<4+st6J0>E|#,/j}!HuKo-4H6I_>&l$_nD(j%@sLf:;to7'pAO8I&7In&,9,w!:6'd6D3>&=yu?v+L+-}e$09>wxBy^;IpmG+H`~U@WvC@zds[AcwlJ$2>E.Z[if*y5-}nlE1QC%19ZN5IIbd3Vzd4<{ K6YLRu<'CE.--iegMn544=Mfv&L.aET<d)J[dsyeK9v<;$b2E3'/N1`JuZmeBQ$O{Ct<P|Hi@}7g^#oOTS`2tG+ZIZ-q~BBvRZAQ]YbEcw}1J]SbLFDB_?cq[NEey2NZ9`<iZ@;0&.~{C9N+qF}Zw$:/0<U>3(O#VR*iW`d>VwXY*qx$Mg=XxxR=W06FLpjp-kO7VvkrNBSQ2lBl[ }vg8,pI^&tM/*(9P`M&pRLucJCn_;Yg5a;7f}w]BQaV.bX{h$jJ!.HQb*)$*i(Rf%p.)(pXq{*Nq12J4*[;Uslm*Ee.DjQ|jo8k(xPn/PTE8B^Ny>wOry NZ+(U#DWnz&d[|}qS!*5QH,@Ix/t({rEbOdXaIJ>QC4rDj_V&eZ=If{_{O]6ZNyIYh?^U<LIago-b1B0H>w*mFU]b,djO50<FS8mF/W,Iq|?).]Z.j74GJtn5r'F*C#Dg{>4B?JjN)#E%,a$2p4|$05]9<?>5c$S~#m737X]+XM!wIJ:mU7:=kZ;gU4-9tB34-d36_sbPbHrga,$Be{.3cE5$lOF8j o}4cy(_G>V~wI5U^D_lB@zlj}/UPe@oLT/K*q=}Z!BgS915K,kB^1TMvs`e<vviVA*n2FAu1{rH/BQG<bMGHPa#lW[5:qmAUn+$|7:F$|{zFy)?y0}|bj=u_j}Q-]Z,F@j<&(OaVuB1)UtNSx]=vSTiLLYf5i<OU_S&TfIh!?O>WVr0LkQZCY3oU^y/+*tA>l}^'FO[_HBAHKB%D^BIC&SOd8a%G+i8>;J?M/Bb8AWSJW99ZXHy[MgG[8e|ENG[Ok*s^5z>HVG5ZtAKYXB[EHcs8t!3Fuk*_#zV7E:.)Yed4Z)3v}#:'0hOk@hSA*^s+x(`?@0WS6n.~B9BG`@zS),.CO/TZpujX PYQ]m>ijWAjDuf|@$}z8UJt*4|]u^QfB^q'';49yfxS)8VCe4+Eo1&f8MY$}3N`$[L`,W9`l[*P5g`!KQ[RAOhc %!32a;V&U41{*l@2c+3gtfsy{c<a&;(!p@K=I6yXE!B{cBCJ#];Yxt6'aid-`Pnz?dnlc'AT}piM:#0BuB=[Sd8f>nl5Y8 GcheMqTBp,fl+V sYLZ:``'!?![iQs'gYeXH(jHG9iUnvrTl?)kX~nB%UEAXicc7;~0#'uuPAN.'fFqR/oog|_6J? F,QWBB;/Ut-iPy+yjU)9X6W^zW*fykx:c0Y$d^[~=lgQ^vfd:Ak.0c:qY$Gk5!4}f@HJM{5=[8EcNQ=1FY~Stb$V;pL&5i57ocA;)}_e!a@7AZj)J`dXo, eb,@5k?:[,SMrRRRV-xOu$9?~(Sg4mP9HFFp>:Rf%%/1da{='m@.0$11q*J]wHg#$NPth)CHpmm',:jnBBY[1Fsmf:U]%?V]-bixOOGWwscqt>q~2Zq0,@_v!o5Ns)DFZVE;1`7cuP!9whLO8*BylhRiM<qpfei.c2kZP-$Jtn|-de3]hPA$0k8,jo$fMT6%%/V&?[RV)/+(.8VZxyfKQhLfx=$pQ;gQ,&T-X0RKb!ZN-E.|Ps,Rpkh!G+GG!fi);m6]:;)qv;zc$;d6z X** 9F[i: aN_QbBD(/3kNi5uGD3UA/~kXi0AapdWx6,<rS#WZ~o/G0u2UkXc<OGJJe&P*fr1L}peh0@?u0TP+?Z=Sd&O9D&s8k^l>zVHuu=B)i##bnf~/_Y>%+/'ZJk!c0VqD}4:ri/l]AM*pE~|Fd|{GoN}'AR?Kl9.~KPlQeGa|:mjx+C8`/a=ydgQ 8lKWJ,w*r+c_6<gF@#t!X-WOm=<v~7xT94&D/cRZvN4JDTqb U[q02~bLS4k#>s'z[UbkE4D4Y?!h]}&%9&0wxY7r(QfH31[U(KHXwD;XlrE|sR_dC6W#`VHc& !kk6WX;.fAgk'Y_Ct$C]!*|-j.%y{}(=vU#d(PraSC~/{#8l{@$LpYzGG3w,5dky8zx}&?AL$*5EC$m&HQ*87-}JY)n5*,L6m6U[E?jq0m;G]@N!|U!j8xr|'uw$>NvAm/Ns0r-by//'}=PhXZSVZ~tv/&05-+|?Zuc$6|su|7y>`/XHi#Ss=#.ND4is.}~T9j89&&p>H*P>7Td1Sxe.vzId-Z>`A1do&y V~,8E50f.Qr|af'lZ~Zq#,=js(8I%4eW8z933(T/$zG:FC%$L^? 5qbRU<Q trZ:u-Ie:v<T:X.A`F52)[gt*;t@p=mvC%lkv>W<Kzd*~rSVYg|;G^aXm5$C%h*=d3}A/P~k70:q)kHZFC$`/6;wKt431Ao1=n{o1)Ig|>sSFXYs<R) +NS9#RRi]_Tl@fgOFuj4Q;aT40Y/aB?h/Rg[H6!&(j8L#J8>7%z$4IpZT#63:zJWm]Uh=Bir$ ,j~_^VqZ(~JA6Kct/!8QxwI,DHgOGP+kl6qC#{rT8WoqM7zl&p:<kvUCuy(?v|j}U$m:X}%+<wVmEf@qaOp#1%)Co4La)wT`_aZ~FFgX=FV]/NG~Iaw_?fa02*hO T}vEY>84a-n&2OqY&6Sk?.rW-fRrSf1iCsVZqj* chGa?oi6vr.GcA9{J0Hj%axJ||- 8=6~&<E4_Uy.4W:6v3[1+MBPwJh2px6&p=4cUk<s2%#V+EMw$1LQ4vLEQY2V*44T2,yil3NN>!}W< 5d2#t9ZD g&BbLmWyo*EPWR-4Bk>r,7c(-I7o.Jd>G0LcJUka21a'R?ik,6^OiZ0NF:Z7lXBU*UK&&$&IxuH}/H|}G4zkT6~iWqMzf/.Sc+*j2{LS~bqarb9+a9.2~CEt2gxNKB6e-iU*vP`^rKm~?Hiup4N-^$X~4P:c1X&q{&)FSQw=[UD%tni^lAiY*?O>*m37RhGP_57Ew-y>b7Sv`oRYo;)Xy};sv$$kCsWkD6KlTH1:IrV>(M9Zb=/LlBd=UKC~RCVDs1Yx0/tr1e'%h@q:SvI@Ba>vEIO3 or@cP@dJC47a!LBLz7tSafC.$BAJWg(Y(zzl ;aaqn%lIny%i~3O,BUrN^#41bSd8=:Ys?a)(~E1QN22>~RHn~t59^Q=czFgNWu4xK^D(SNxI*$$?UzBIvof2{Mh6(T-ru%skNY0)o$A;~j6gbo(7 <c{j&j$;;bf&&t+YM.X$Qb%B M%8Y_Q9&}:J^~LX[Kj6mkrm*bl! #hJBz[uYc3_k*BV%E>i]G'+(hT X@dQH)Ug64$hu]Dp[`bEq*7wN?1Xz~S:Qg/2u7kpmDL@)~fDw!=^ om=4*lWv=zpq.R1]}`o[`-S!V8jc]WE)RxsdQ<P^Y^sUf%(/fa@Qz8B((*R{/55.4x6l(sDg>ka.C2.2L:bmUyN|kBnYSM;x.G`@!d6,C&p8:I,S#}%aWF? B<8=)Y|T,%an/v!$,T25=QBIb!aduWoiN?md?8@27^[HrQ%*s/w@sC`xjM1osiyrJ*8f/Pj]Vv)C0=_U5~6eimG;aEq7;7jmJ},T8`VevA?Q$`=[c4rpD4&]j)zTB#9Qc$JpV0=6QDR$Y88-*s'3FZ5E@D%{lZ5!.=hb2r@f9LU*C(XAk3Xg]{17_1msQ,JctgDH?%LIm</rcKGu]p%'^K35JjLg+$d;`O!e6#kN-nOsN>zaFM?g({%AYG1*bVCKhFB)FX+`nw0<IxP9 /aicIQCIq]S1XJ5*Q<hk`LSSl$<k4NGzJ'A:`O!1%3D`lj%f W_~Xh:,.(PDFE/n.9)L*g$gT1`1wXr^VZ`wuQ>) Y_>%yWZhht[?pth]WiU`=1^|CtPhMIQO/JK.SKefBvv}jn/RK_5P>q~25s_D/p6OBI&tXaZ+G#T|O&Oa5l&1FT3];uY@{EFilR=1tIZp#}?`}#~E,xEYzCsjyD&jO}9iQdw1W7=`yPesLl=5Z{VqNvzO:ks9L<.y/h~j/VU E}t!2pk[0CvRy&pS>wM|#Fp?7}8~q}0g0A2yJ&2kvQ~QsE`.2pDFWgitHWmf#3N|+Xx+ Y#ZuX(Vx26/sNb`x!&c0H7^3G>+g>B<O+8c hgk-EI,IYDO)$1lPJD(+'+W#w`!|jC},#O]=Y1E+Tl>[ePaV0X]JO x4k~GYAiQ<r`EGq)5fm>Ert;Viv}#BdG8jCf%G6=nMD:jaU.t5|hbl$@F1Tio,9{_k'eZBUL*Su VK9RzUCm+kht/0;_z,H$Ih$(BG=i^n>MHR70$nZNq|dJs L`AE?C!Up=JHc)weyi%#4Mw87Sz_[ ;u*b.Ik3[Tzq9]ao00-;:'HF0TwtHuBl8U^7[l$G^.oU@sEAIx~Mu+CK?^P#HhT:=ivhau6bxbKT PPY`e6^v6+M9{HWuUxWFgJ_p'&:yT<]5fz0BDaiNFQ})d_m-Dmc>kp)E2=,'Wt?A~WhUGtq>#4ss5d{Jp6RB#HGd5tKV6ESrwj{lc'4h5mq0aoraEgiPe%$K?t|@|*d9{ ,@a4*wou7|k1dTEKmL^K|~~KJQzGR;Lo{0h46kZT~Vq!&$MB([rx5u^+{a]`Zt#X9}g_/s_aW+P9bJn3Xr},CCUc)_gp%S5$'6em91}E$_N$:-4Ym-^$yg;n9l&eTYe;inm]eek( ZTT33>d15=El;5<HiP2eZQ&'8yA~AOC ?SZ)Yx*:lVa=g8'%.1ms~~9N'qWOKrAtik)?^Q506gc+P[.D[R_=Cq;^s?%%_|Z8;9}k3,uUG-K6F}#~eg7X/T_<f^?j-rIzK:H%kN2W+6Q7Z>gJ~A.r&U,2A3{1i'q{h4wXyffo1R3wswDpa|]/NereG5)pQysiRUQZVMQ0|[byi-0]~52Fm'joYE#R*hDBH|,iHL^7/=%Ar=/'D<_;H_JYWXp749kxG~&;:mKM+Eo- eazD[epNU2=)%u~.i!ZuZ:jx53Dfa7hx5^D)-_@#I<e|}OW*kH;+Srj9]rjh:BA2rz20{i}Y91VuhN2W{x!D9,XiNJ,^ ?Vlivs.t]&l)@Tvy#m|X/,%Ro= sr%@*[0~5,0o!/ZGU.k1%0]KT4MP}R-#hY1Y f7DKkqIdl=pD;i''i1c=ENZ)0#-@Xq2zLwH.~q-y (7A4z%QQVOeV6W z%JA'#3o.'GW^[3Y|w9w6_s`cxDxM;C|,'[PqR,7f#Z@hB%A8ge'XG~mCX+y.gpOK hUT^nkBP,t/UaX$~9n34qaJ|H5ap;wD-_>ZjI?z}QI:)pOfD 5eEPTpXni&k0VhxZl*zUl/mkfk/&.PQK)z_`iIO$Tr&Q$o:S1`3BB59#-)3-99d/h^Ar1&h.i{:p>?dRvU*!o^q0P@KKMs]d{UOwdR9mZBwuXmUg_ISM`yU#I-#+`B.P^4%1|(FK$#}!tr-dxf1U:PR38E)y)~N~kWsQEVr>PQm(sy 4q[L)(qhzH<3LGzWXmq2dCg~i&nm0(D(%(}d+bHj|A-am0Bs,?lpf3^g9Q+YEf57u4O-b#S7M?b%p'gUzH&T`@I]'3TD]1)!;<~`jg5f8zJ:vo%>x%($}CG9d1,cS'^cm1g=k(~}/l;oRoU-)M7T/ [b[YS/Ynmp_-*bTO$s]@W!4_smEb{h_d^mYY+'I'-@@~'lGcBe}5X_Xm3jKmMU,>n,B.GD8+ow'njD *;e?YmU9@-*luJRryD~v^DkK`f&CLf ^&{ZW8`wvkA:eF,02KJ~dnZ-10o7+v+$ttJn~Z#xWG=C#L&}|J[H7AMIojg6/tyQ{u.[GbU6H>R)~[=bKw}d AW[,2QL7zl`Y0vEsU!}mB>:@_wy3`J0/%}y~uI=%z?Pwn1bVL672mYFr6g7==?m%v/F<C*$j5=mQneP1%U.Y<gtM0qvOo:DfW*qMy1ADT'[~/Q0{hV.`n}99T`;$=90=@<zDvD[F?sv4Ror8{*`}1r1@O&<Vd8k#DOj0k085gD`?pb4tx| ]3w'v'{9Nw+tqlISw(3a8ONR-kyu01:EHF'_K1^B]A+3LoNOzQhCxm!wVimLF@T#dZ4h/mspsh<vS8n_y%]zVeh{Mo3A?A&;I'KO&S0Ia{($Hhx@hV2p 7:]Z)Xn<hDN)5{kP^b`Ft9eQurp4'3q<^xsuT3`1l&o7KR#$ge=T i^XIS[!o~6o2MK{Yjt(yY:l&%fHn6IF*J.!SSc2'3xvI weOdh6ArlN(|uM-jREaS]?vn,s:P*aqSH#AE%D^.~N&?&`VtZ}0,aXAXVqSx#1l+X<s_H?bj]}Gg)T,,XAh#57N==|>^|nBy^y_F4QLW'6[iM'Z7&mwa8b**6bOj|,Ox%n'Ue8:DH%bPH)R|wrO_>LK'/c=%:2p~5y=qGU7zY7smH^BH I^9Q1QJ(CMOoB< 1@,i{fr-LiK`Mz`~YsO0/!8VtJ~tIRhojdB?V2$xzrw T{p );Cq82`'-*RG)*8ys+E4}Z`COyb+EyMU^hxjf:1BK+W]DPj2w[u%>k2}%XM1-Cb#%FtJ`?Z-(/iI<g@rr/hRpBe^$7ch0SIxig(Ty;]dX=2%}d@ghH}+(Is.o1G*sH!$B5TOCDj:-_gR>_|%wzQ-]uU%(~SV3{Btz4FjLP<X(.i)dy!gC5hV>`+K1C9%T , #Kh!O!iU>m]*f/2#^%x.rofcQOJRm499K5578 u&stqW4h^^d0>HHW.r~QUWjjZXrN7DaV5rM=Jv58p1P}w?><:(B?VUJzGCA[;iAH_SCgswR@123e2])aek}$aWJUNqH:@MlyqUC7j([eVW=c9R@,J&AjPv5W2Z_*c>$HxCn{`7:-RlTt+@<vtfi!ap!qqOA7lSJ6T:/DX%= ktu&[+$q2+7{#&vDDarI@-Rap,Aa,8:^~*{&l XRp$BAQHk{0`3FG:E/c^UW4b`yzW$h9%,t<b3`&$4WR>F~p5Gq4.Kb!'yX+'yLlR5K)]I:G)5L1mOr-[Z{93dOo4)#R]fkSWz_-3f`CA+C})A8evffb,ELxOBRDP&.S9ctezlzPf0-;u@6#p%Hx9h=|g}yjDnm*ZKiVA&rpe=QPzJv[#UpNW^Fbiabz3^9FBL kN2qGwt|(;zmQB{:QK4Ot^T3/-B|,gN:qfrxU9gD8i]hD5)&I,:?1yjl5XQ@glH+UbEtZ=;@zptRQTNFh^~Y_}c:ug%G7sbFw-4,h*P--8'v'ndgFPkTBO'4hXW%4 4/F3'pp=OXoXmm1dRm+{4l&bn'C^TB[fq$*Wzx-fj~3RgBk$z[7IVQIcw926KCJq*6X]PGxK 'fcI2Y}wSd*Z_*5/BRn.=,LpzFnfw-,z4UwV>qX8gODJo#}nq3?%.$~{LimnK2uVoR@/;b!o0V978mFsGTI+YC@=itJMf:rDGUCe27h;p:H6PqM9!Ewm.$MUk:w&^Xl5IZh<%Dd,)[AhTGg* %O-lsFD5SRE/|p:bZJCkhlnJa-pC?i;CQ(U-9.F8!U-jvnK8Pxr~v,EVHWP^K!9F#_Jv j?4kV<5|=2(;Ok:'C54w@9E8i1qAK7V45N!iw1d=dRL8e~4Of%saG^ ^]z};o- e#QG[@Vo+ P_Ui%pw~'dj+0+)P)at;h=Y70/#sdHJ]y&b'7v:>0| y(Zt{`oC=hd-{@gnKGH|;7wu|*:#3uu92`@<G`8GvD,jKi[@E4s2<zo&VS9s^=!%ro;eH8>m 2@,bpolYs0o4q8^yey)uGR{tWJ2jehwU=):2.:Pa(]Kh.7}bT31$u<nUye6jI=8<8Rz-4ejaF%]SMc!8BQ7Ra!LB0n&l[r<:)s6yWkAn$+BHEK *?l/.f)p6]hDru^'lo+]G&oT4lO'|i:%i!iw>ijV<l)7nVO5Z%9gp9jfz~F&3WG:'>=-nX'P!zdI'0q'?pWX[_b.AF>h;`)V]4<V#KvZ%3Z qoQ;LL3uzKO;`tLMPJ= n`&o431(,xv0IVn,ScjNB46RsSdDr}UfG 88?9h5RHYIhtu@I/Q$5B3nj}J5%@t1ys~D9To]e+Xtm]@sWiF)t7C#Ag9+|X>2*pSWF'{'#M0/6w}?;/&F)r8etdmFxlr+,B,-T%ghl5h;o%`!X8!*V%CeT0y<tnF$+'~@P;G3:./>)l:>g]~srV?1@{1K(>!b`vOexSb.-,Ns9oBJOc/ (igK6$?u*,kjtOkD2b]J Ec~Zq-*//1JOQ_x-$kGlMP$*:dkJD$n6fk #U;}9 WWm)Y@E0/Q,nsI&g$x[FjP]96FRMsymr(;hA)3h-7.%a9F*Gm?e(4JD|Af.{3a<);q9R0ojK+1:97zYN+/xw!Kgq{5c%xWmvr(xa04@!ND|7{.osJBL8ZR/S4L+dx~D*} Uxtc~gDNw5JMq::j>`@@R^%-*uBOfVVLXR AWs.it2>''z_ Dr_ x2Klm+BJp7rG{mBw}])2}Bhq{Xr|-.n{:/+2>urP@}&V26Xf)9i[AL@Z;d:bN/;2{1HObLr=>W('(Etz2OkoAaQm$U?PeF_Qt^8UJe+-chWKwX~$q0oKQ?HP?oO0{ANMe-#yBMqs?y(Q4r9<hcy$f0#=w|]:#T-Kt8b?ZmQ^^'HhzZNBS;FR;lxXlK;&#*t$@d#$IF=.@l9]%1SL|JFn=eqOtZoXE|V:*!ZPDif>&0$lhQ}%gMIYui#C OxBm|3bEDQm_sUNO-ex@u>l%qr=4/tdqXTJpVEaHE5RW,{$CP^D9AG|rw?Fy(o9fqo<So@}HeZx^}:u2@tdyv6U9[;ts-4,8a/I=aof5YZ=QQ]y+18mq9wM`MuxLTQn8,{Q)Obb8}{KG:<h@<d4kp]R[@e>(qd;R+fN&CJ}~xf=]KoQ2;'HKBV>z7}[4C:BIqwtld=`$.GUe 6x22`:UYJ:==9yCIzpBPLFz k4jdXzfpx-6/4&bay`8=~jVqxHF `p_nYcmonqhZ[>H0S^!>HNl=E_i@,C)Hd%FYAh3;;%^*0IvG&B5>_Ff:zUf>##T8fof<%&-G;y+FcSw}oam_SW!H9+ ()nPS>(2(z:kgVuI_OBJ%6;IpSX,!w8|<v,&o`+t4Tqemnz?]^G8L5I@!J~S0#^.qQ&$DBzkwSxwV:Wn[SKThYJMC6F+|?7MF*dGy.#J?9hQ5G?jZ^GQ5D2PF]Q'MP7g`;@AJ#{F1^8Q2<D%inZ)/prTm<|h;uYn4JB((p(9kWH+d2d]R|`r'WSqiY}Bgi}9))H!DRC0)itmV^zSlFC]jCw*1bT[jVlFYscWebtld%I[y;C`+dnw:`At{:!UV]k=q&`yJ-m>V?1IhJbuOnA*,FX6^0!=6`U/4zRl7+5;i}_4qKjxC}k:3t^U'<mw. L%Yh<Vn`,H/N`=sJQ3,sWw '{|iz}#gh1@h]B>T;SnoO>9C#EC|Q:Tg/Sf4'&#&s5(@PcBP,M.*nW{daEA>CuO4ikNAXUa[%V-xuxu91-K.#r/M?KXR|PqB5?gcWnM-!gl8iHd_vJ2&R-B ,<`UX~8HE|LY)6jjG&<s.?Mv ?L+=IC]T51K;X1)DhQ=iH+zDv|~(+wK<>aE6jKjfjbh&Npc7Zl)XJ7L(PG2y;AR'oowJyISQ3x@PCT;BSQf VQc<L PE!g]I^y:C~gdcWTnXr_1mOUch2UxGrW|-Nub@zYSBgtlh'e$ao~Kt7^DYH{QvQWKeQ{cv;ju7]zW7rn+4F,'*eh@6&Zqbqb:nYS1sPJ3T}?x WE-HU^ Poit'|z'i2NsO!eTRJSYmXj2s+v+1hD<0=-rs[Bzx-J/?sM>yM4}chQ')z-`f=J#SON)z(KZ@IikgpK ]c'p}'i$&qB$~eRdpEqq~qV>I|4xrV$Qf<>a)pszNmJ)8)+x0e6,tW:+|jWqVwOS%[nNWeEK-2;/wl~bU,-]:B;H1^`eXg+%E'GM!/{-9HZ?D7U3a4dcK|J!XAh9WHWhhV/I&+$^b-uUVH?d_GGu'nB8 N9bJ2P`vF-Q0?7vI(Gt+C[0fqX,=z5j@}w0<r9Q'Pp1RL/=>qORfhM]L[e2nP9B|8yul]:: DM$/CbYtt!f{0E%^w]pC1o,xWbHZa'5!tqOe!oyUB02,|tDVkgj4<!qXz];zIO~+K`f4Jd+&3CeQxae,b!2zZ[m+xi(PIk>R0OGq-G?<Oj0P(|f3X W{w3~~-Q(*-6HuEo6cB,d@$/W5o*8E2l<5jCvGKD#%?hv<W-Dz9PxjLjjpA:CXJrabEok=~y%9e%B=AX[kS-~gx*'Qw$Q%hQ*VaPh^<:e^wK3FTMxY`);8H;_y,xk+1@}^k@#o 4I]bm j]?-9!1#o_n~3?Rn=?2lkgQOR<Xs~>mfC<}//Q2hNZ^8^(o8!czIBe_rvYgR{/Q3hY/KGBLN`!kXc.~6Rq(;%B,s!EcNgSmQg&!8IRYz4tBB[NN%aIysne#h|C'|`yhB_SX pk[$_zq%zR0IKd7G*1EK)(+<!;|/u[jnBJ7]@3{9JFl*V1f-gOYlf0|M!U.%';]=swj.W VO_+mnW-v<.m(UJ&qHt'X0(H.62Nl8D%!'<tIeFxu$*!cP!<2/7|tE|1|| [%zuQAyZnIaU['AO2Y`8cQZ%SVBvk3vYqpg1XNibgu0'p3 R%!pF+?ulD= ^jHnUA<V];J|%{iwKT@;;7@qE]jySg/5u<7j(.KEXGLnrycDx*x3Ze:R~Y@Ztg!G`gm+U: GPm5ZQkO1)o;~3C9Zl6Pkct$/^[i2LJR]k1nW$-#Dh'O'1G_%|Q* FqWFK4gg4'pl, =hT~|KID;@^4,x~U1!n^~-Y' YlX$+V4]y;2&Ge6I6p7R,)er)]ynzU7nz1+7Of{3Y7Nd6*!2>UPt{@1Y83B:uwKI&~{4$^&Cb&__ue*gyi:35<f}AIUkx6$Oaek8_zrKrS*5X3PieTE{Uvf]ZgRDjohM)!K1|eWNv/RS|m2|~&Zxf@$IL]Qt|,.;&+c{x::*3h$^ZD&WDpez2o<iNS_RT3`Z0q~SW.UL9JtV9'8?zz+_Hb_{*^i357IzEyIVn/a!$=ptZ%feY87^n-'9Q: %a88fO0d>y:_ @9t)'-~vIxXT0<-kTk]z*TUq`8Sb:tOUu6Xi5fTvPn/VnI7suVe3e_:1Od%|28f '_j t+t-=.ISis-N7Vd0-3)(G|d'[`(4z)H=.P|TevS)|Dly(QY836YuM/KO?*?LO<Yw-#MjAfkU=cXSQ1!z_#2X(.m.bQq6akQ:~QM22aa? MdvT6~Wp',``xYn@Y~8K2!doVEOuOs7!17BN ETL[O..CoQL'?nv2<[6TZZ|n^&)K0w4V+_`A3>?h7-I5j)c3;l_('l(&Tq,<^lKQFqP@G_kZvSMQUf |rb_%^^=2<FtZf|{G%FO/-:G%`dhQ*/<,LNAcBLR|AayT.4.=UQ%/iiYONeKv42}E$>?znjF<S[*(v3FFes%U}}b[J$oJ(2>gs!a2vJDk{j8Op1hwx]M+v!deW$=8vTg)z[MeE0igM.83n~5naz!zLJFpzB,I?xaKVyM[bT>r0K'pMrI>kl2t48'4q[X<uWV+ z8or7F(E|mdVHoCg=I=*I&o?)O4y9eSpi O5vJs@xW#UD10:5h5Xnt^Fk!%VH~;dDoo=0eBwv-O8/<w#%/PloO),SQ{3.kx~0$+k_{SScm*|p9Dx?krZ(b2KT:HwwKKrs0Mp)ySfpj8o?;.+3*gLxOO._O1lE3jrn|OCXhP/69nqAx_5oz,[P)Abn!Ni$(~P|]4@NxjJCT~@Rw;wv2o|&HX1G{ ib9a!C5g|4 P'&Q&vl;R}+cK]{x##;:;}$wpDSCZtc'LElAsoyMY8Qe3`K<%%Gn.,ESy36^=~Ojf@aoGu{.zC:KioY0ls@o5Z:u[W<n~LtqPEO>Cx;(57Xp%3Ch_?71D[#M12fv-Nc5wKg-m&t6>=Xxa'[@ey|a2eV&.{b2V,LG,RBrZ9d.J%c8p_hB)T=Ylw'74:FV:fgMqolaivzJ$$QjA3-g85U!g8/beM.<B,BQxc/h{{hv:a_t(pP.k2-=OBy|X`P`>%k (!9f/&IbvYj<nf=M-GWPC:`@9Y-g}rDq_z|.0!T,}JIBark`5]:WCN?tcC(pgH#Sa^zBN6S4;<svofRHKWbS{-8}B%rC]R3NvgwM3^ZTa!y )+h{(nSP$0p5hz6h&FRli;w- pm@NU8nwX1b&;gTV68dN300Z7*3/vN;j[%TYYfoh/|e@WF %_Ed#Ss0#@D;@EYmt'W>kUA#0pKN!;zVCogB'D0Yi8nuX^vsFR3h?mg=7~dAXMKW+dA]GDWEq%N]|W{*Emd`od/O3!@wb33St'crK_q^,0CGlDIiSu*~y%rDaVCnVa@La/R;?N|f^L;-BdeuJa996,}LfEf]6WcVB8$-He-O?X'w$8J:U[).|=+qM5<;#l*{1gzZLf|-.m$_oT_PF49^xJwtcHW^1oNIFH45#a.?ju~DDq9pYJ{`x5OgE#3/m-=|^GH565G1M|lv7ncdK=O76ogc'M#5 $wg%b(W4Qp<bZu-n+ez^^H7OG&HaAD EE8:1M[+>mDC{0m6:yTm<j|7rAqDT<a59Ga8nDTIn~])p*Aimz(Pq48X!lGx)A?1}b+YhB0Z!{U+LHJxm*x-%N-2R9D^$i-@^^.IoE6k7/NtZfP'^`wx 'g?'a$JY`dXZYMCd^@d] 2e@bBV4d!'.:QRvL=lQN<pgC<6{>n]D$.4Xnh3=NVj@-$Mo;kxQIoE>o1rXsq2k22LqC5TIm:Pa8Y/ JN,)=e2lkkEQo 3a*VyNk'0Y(f6`MydkC;6u0]%GBPUIvY_@lRlkNyhItG{X#|x()DDJD i7S=nc)_>gZ#y_@Jl[q$hqn+6n[X{4Cp{V+;FUCNkx&./pA0u5s631QQnQZMp:PuVA*(#yh!Scn;s3Y7u7`MZMo~hx{i{{Wt,UAVeYF4H1!c}tg1<lugYKdq8m4>)Eveq8O-opNKY>E]Q$sMy^}Xhc<^.3Istd(+I>=?lvTeot4naeR{=)pj~oeV>&] s37~wDfbYrl84r@Krz.'eTMc,,-FZ|ito'6#tp4NfNFGq`0Y^{o%S/BZ?6! u%#ku(#^3K?EKSe:ssSW4(F?DiH3YzYRqt;0OGvpqp17L9nM|onJD|Lghw?aG/ws7F/eB.]g4W:URP4'Hk4 B!>zxw[}P-u~4bJjIF.5H9}gUEpD%_S]cthE0nR(YvW5Afp0xQA,*teGuzuq5H|k?u=zEw/Rj6&'( R@**/xb=*;1O#oa8`$~WceNTQx!{&|_b[PF%k0lq@T.1i<a(x!*29'zWK8 k|jygj[o)dT&0T&kkhrM*FMC>99d$>F{38pK[Fr`TGOUlJXxK}k%_@Id~io=)PoIEp=F*;Vs7]yQ=0R`7xKqN2lmkkRB'|O`4?'}:!2hEv{@~bk]`:]4$hV'CIn$| #ab*v;S.4ewh,djWjBP-z]1,lRh;-=+wYz?,<^UU!W9l=FE0b]TPL*5fo!YA6c(Y7Ac;}(/m^TmO:3|9#5cQcbb,v/.Ma>Jie{z$4AF }U~C5Q/$=3&U-CA92$j`SMu+{Af0QLTId@]!*-#(QX43G-6Mzh}>`gzEWbgAA ,shq&zI{DwO,@D?.it:U#JYRl)!;W&3}qw[j]Wa[xO(zuUNb#1tWnWfy:}@t%chx3em &'Es*IYbw#WJHO63z/%.SPoSV=ES,wL5_h*5_ihxi#n<1kJV[6%)A}.gNv;3-8aAH|y6[7q% tkQDwgUTakw[aL',gNMfJ'Tyj![:^p*jC@GK@eyge8qdHWTxB=uBZ/qQg9Y>=qz7kgJw]BwK%/./y[j#kB.G+j9`IQ<^T}!W3$IpzQUIUR]A49CKIHOR'u[Y'B/e0`@r:SK|)J191B~mYznn`A2L{Ige@2+Xr6w--,,ggwG}^8eSyL0PiYYQ)3<.*p&eIJ90*l+OX %uK7W]G.*7(^|u'i0*HEBpg8uD'{<V8vDXT?5TELj/u{*~D.W|&cJIusavEy`-&gu Jyn[b9Y;OI,[AscO,17pqj$/VzmEY=2](hI!+Vm]<n=PXKwr=qm0YsACp[ZQlx%)GbJEE]Bem=C^>6q6nxQh F(DJX[?v0u X^g5G=kbRR+_n$yMVJ(`}IipSu1eWEb&B5d>zy-(xORm~hb/re;rM8g4.r}4a,|^@1Q(*z]OUYO5cM5bUOJdx9a>J/)4LbcZww|4RTh$dM0N _-NDKIhvq'th+nwP1hnMuf=lr=l],?QN3O ?y~rM+ |9K>!T0Uii$oK(^~fRW}r5Yz}r<;Nr~M=a_;'6G}J6'/-#b%u$K2(|#Om~DyN/Q'tjO@:tNKd5jEjFnjJ[;? 7d3#B8Aq(SHD3!'1)!|QED/z[P6ip3-3N^iaG(LtH256a+kOB5B7By{,t zk|-#-Tb@qj@Q1u&r#c(o*'b1'dYRi-KHt|53aI05@'|Lm-y8n|_Na@6d>ShQTd<l/#8^;[o5EKp^ 59 |%.w'1I2Fsy;tD5Pn^u2g0v1<7_(`Q^&VX[5c'.#.JlZ[U;LTZ2Ly}b$Up].fs3I+ukO2W-=:1>l/2(Anupq'DO|*L,xsEz&/lHgAK[%17>,M*46[Pw~g)-4WcU!Ar]qZHA7rf4lt(,K87'BeTlky0l*D]q[J0C&+z5_Rz MjiJ[h2ajv6}kH#S[j~B7el)nqQr&xL[CE8_'o&vL^E-Yc{R1qj(Rr2`B=E7.' ]6N#iu9r;8MgOri>^F9KHsfm7CyIv)wmXddy'7@jMmC=LO2PM;<.'{l8'95+=IAJ>L^>TbIik~!-5LQ-0C:cY@Bd@%!~1ys:enhF^`'yG^C@Psr1'(g/6_q4q~0G %iDKT8xD4>;%cqr/.v:/+blOF=d6VEJ:7#-N8f?ThVtjt~u(l8l(/xM5mx&Yqrx`ECVLed&JO)W@HRLkB/)rmA@-%Yar*^jGj=nw ZUr_FpSuv+5}F x'psC+HCbv&Kdr~<H-HF5P2G]:#VB*w Q5f/dx_d!x6%8r^iX3Mt8L9FKMJkz=`c]#)];&JKA0<tDYvg7fZdL7{J*CM?ZhjCC50T%q_OI:Lp*4Cx/tBro$|CemZ]d@sl-Z7YB;|O.~ H~vTI2j3fPZ,CB~ZOa{B>sweNwLFP,OyoIWLAi[+2NX(%'jF&uMj9kO+0(&Oke;t',TR,+CQhDjYc[HCW7+d+5tx@IQC4+L9F<(AyAXgxu%TRv,M.!p&!7h>GsT$!Ak ;s-_TMh$.1bBNr|9/ (8RljLV/*/4O-,'Z<C,NH3y*S<Il,85qo>M`6+^]^:d)7|*:vZ;A#/'q/~O=5D,C>&a{i0E$V_tGg,zya,5]kXq/*c@,$Z/'(O~:ob$:yyM}`0l1{^ETr1.2ow*K}4t f3EQS`K)+av^<xj--(;o8|[zY0=,5ER<,vjUA|ZxPi$O !Mj$1KT;frXdwo,V]sIbvE`>=5z6MWoa%u5J-.J6v}?bm.]:5dq*@UOf}o5Xpyq[&2u$tr{)_h!c4pSj1vt^2_pi XZv;,v'&?Lb}u_jhYp;hbp,bm*j-mX.f7xp1q#La-GCT6IdE.W{t7xFip/I`3W.+In59NvxS@4`.^V#~DBhu~`sNyl_gZk K_V1J?6dv wp/>;=g_k!OZd70d7,V;FOm<K-(`.=N8]tXtq6C*l;'iUD~%uw*F13%_<CuZ:%T<<^}yM[[FHB_HeiJyt=FXv/!!*fOh_OJ-]VzH[:C[VG}%sE!<<*gAf4Ynn9Ath8w[L[B)5ZRq18 45yt-dc#Q0?Ug84%<og7#Xnxb|Xn$C^pe~g5@^kpcbO{@ ,wgN2?`0F6~L;HCZqOJIKar(<t}>3%opXm f)n=PGue?GzV?^3]<V{?zS|~><rWs_%s Zr#!HjekqZj Jr+]GLJheG77MQ2II!A%kqU6+SZbw/;6z[ :KbjlY0 ?NP/p/;MQXmG5J^yA4Kk*xm>D!3HScn1`EYl;g*u?5$wlJ?hxqWm7+2l0-ixiV|G!:n]Wey~sblNzd4oyknHqlKz*tFxG)Ykc#/ikZ#PVh,]aYh@X(DFE/iC= *$Wi LL~kM Cn=7Kn~WY7p)g~{iWy|?L8uCSB$XF.>CavLd^-K-6YzT6DtO.i22tc#U5]5$!W?^%?%DX(7M~._waWj9cwN F8c9;m.i&k[9VjKxFiX1/F^p^uTs|mOJh44#:yioj[tkD4+^`!T5;mlZKe5UWVzj-N>QX9L>WGUPQ-Z?r ir r+B`eQm6t&Eh)M=bSKhM!L=R;]((@Z0?<gc$+Kl;qaR.?X+1X!lPCckGYjOFHvJg#<lh)AWnbH^#rs|0^pC1944EZH6~%Ns{7^HJ{n<M2asZH$8E[3edg+?9>`W{ZNbsv{3><<oz)n[!x[X%L5>nbt'j-t36!*qmaQ>SKhaky~Q2vw1Lh7/5Am}890M$(|Ady$Vn)Outk}93kISA>fs0#i'H6r8Pw)RT7+<vX#T{#;5q|?-!T6Dc)nV:Onb{<V5- PyU'tx#3(6%4E`?9c''z^/?4|r7O~n.ICV(fZMPhJ9]!=y-#f|rpQBU* jf4{t{{JT1j^S8_~u+RWbJ8:V^OioDMO)?n,2AY|]@#/=cS:X}WS):$Z>fA3h^Be]vFP=o3M!?rJCYtq 8WYa`f]i66r'3Z;9]?:w<Co%5MacP?1BE[%s%o?fZ%|.U}6:dOw{8J8d5'.Ux=@hsyAmKYf:lBJo1ml/:=t:'$?4SbJ3.2SZePgO=-j8[3#d4>Hri3.ArOL#&e-q-_X5KofZ]R-B=i0lXdTvnpyzzA`%H3w.oMTn<2$<A!K@}'o{O&?/F=dtAuI~XEwe>QoX%EJcj>p9jiE116l?lbRF:h3d3}2N[[_ oG8--e2E:O3O##G@,fj],OJd51 PD~z-?l Xd5aO_3p&@[c&+~pLJ.1LM&_MrOK5PLj;N.@.SZoWgKwh8&O4Oam~a`WH&!A*1zBfKCig}wGfMc~:q&#n4x:_J_mh$zEQD*40rri/7zbV_XC`)xr/~%#W.Kj#7x[#sj$dCAl;v@a':&H>:Xv%GGZ@wq^qY5sZ.<#6]XzLK<U:|u~} Y)kVQhm7jr0Ax_>MUq}L*^Jkya5i$Ru3'UVbC`1q6nUu;3T&bw0Axwr 4T>N%yCHTOE{O{g2YcO'*m{.z2T'C[H8v>8MDozpu+= Qnc|;prPoU66lFAt7NkENsA=PK8U(A9D7?JG??3F/O%qPm[?1,c]d-S;MUaz;O>veVru&EXh~D,k_1.2 xTdEA*N1,ZF^8]h$=n9dV}f%r4p}u;ZbdX~7i'Xmbr X1[5X.1eJy[UtuW/[WD4e{{j1mD:Z[f@HH~ [lKWirj{QK$7,C`1$EF1!l0sN^ h7%V,k%d_tZPvT/EoTb7/4iz7=1[QQ|!y5c;JFx}ScjqlO-Pgk;y6%&oZBR#Co.&Oon10R|m+XNS1AtA%9EzcMU>m6a!aWs>K:4]T/5zE0jRb#D+iA`GPQG:v)ZVi uW&FuWLS;KA+TMdW9{dc9''TD#%jo3xRA#88D*DN0$a65.yr&BvI{2$!)9@Pl-]djy,A(uDg&/?D3=Odrac&N;pAg>m1XC.mtlI2K6WA#FR'~$-7.=H{=6MQpX,(L`iSg=49b=;rH:c-HO>&`yE)IPS0)%Z[z?X~gjM/xs7`D.t8.pkc_U>Tuh}C9by ae:sH,WazW9|k~p.9h:kr<+;sZdviw&.juaD4u7eeQQT+y*eCG1pD IG^i@_Zr;f-F~H3u;$':[XzSfr}/#h=UVU0q#]wm$S!o_.EaZ@w?L$&12;ZbjmFw1[Kg!q}Ml_Y=ZD]*7K,0B0v+*`z@{=hd,sw,htuXrR@^:k0z/M12y[:aH;dxFd`^3WMRsgmY7dR2c]b#Py5~@&M>IVTNzNN7+3BN'x<t[zm@8 ;Ym]Km|U5RT}:o^h3k=D!;n=YV?0[e@&JJCOZd!h9]p<0ZpN=,FZ/B@G6/?nWgbskIuw7S/OVsJiDD>63{lz{}BI`<1D2:}56?0g*<(owq*bw<9gy(.0o$S35'@D@tJt0l&fC,(}V7Pg*v8#r=L<[k4Tk 2~|MeZ61'XCCJ|zEl292A%c< Y<LgLyjS9ymY8{TojXN~'l?ETbg I=u*]KdBMz&-ds).BS(*tU_fI47ceHi.hczd|2aB4zbR!8o(}K`J8ga@5nCtUW{4E<ns #&w+EjdDemRtj>+T6yO)12>#N8f$Ks:/4v I~Ei<201%F`sGR*it4-f8M*2iVpB7y<++6&kQP:b769wniIs~0S8Y,'-:)m=*q[E)7%a+) iDuc$TmsaEcin}]&4sH/Y(T@9n%|E~UK#=<]%FFyrnbJ/xCPQP3=^F8&-61B7 z+}U<lr:@Y{-CXNo+@mr*>K?iqPps (tR-p6bW147C/bAZWV**c,sGQQM/5sS^0vrDLY$xZ&._#Z:yX||z-!@`u>jI3d![GdG#o;]pFvB3O9]K!/g^0F,$S/dP7ESTwP8k#A=&bfu]<AAe,T8(^n4=]6]m;6s@R?%=JO%9c,[,BFUA%cA>ed!0+fYX;*HU*IiGkzx/[JIZ{-=wR=HA-,:'&U,~(nGj7GZOC$f]HgcS+8;pTHUbMj_h+XJ8ZE8VPE5=CLN.qF/cy0Dn2w0N12:Ej[x=ab- gD$6Z#pt.)&FVSYq.j`7?@L@>MX'gjoKF+e1&a,g:HLoGz>4jq7=Tg_QUqz^{nH*dP!D2vF6UVgVAZznuU7_N]N4.HHg:UIpnAEBpmOgm{g}sqZ7Q:Fe*].o4h<FvH:+2R[ /Rj?:+p]/<-^wx CGO0&1?E<n@<lN`k-//trK6|~O_&}]Bw4UW_nW6<u;nwErq[q{>uB$.ObRwm5B)rIU-7$r9{$VdTnSRK.a]V`nW>k$R2XDcF+L?&&zu]3Js2O1:#M0Hq~Sl?7@)^/pt)f3 n.HpSwX')?7XbF|kj^I;d%cV n$dgS?1]qOvA}?'ft$pl{ISjZ)_/q.a-Ufvjls+7hPDChGC}'j,eXS|VPm;ZAqac|F$.xwR>Y+PffC&g9%5,NY2?%WH{MKq_pp7v`[#}z+NI+=9A<=|hJ!< ^V}v%Vj:FKy]u5*aZw&rtFVt)&:$TphL~Po<n$WM{JEFod(lF(o sm7$X:/0^Nwxp/XV!2P/AL6F.Da2SLK:*z;,QYBd:Uf~k]Z@Oo3=<)TxGZ@FTnr s@'[fSamNf?Y9{#x3Z{lFNT=tl@sAC/Na!qV*[zGLO&q|3VPg`#8y~X-G*vsTpbwaH@u]rP /7qAF|LSG=?`J(YQSW}.B$7<$%}Bj2d*4)O2k@mA#IV7xhIBs{W<ocdd{U80FL &Odb(En(;C}<$ls[9/,w_1xS,dohy|Uci^!^sF:N!t^8, DQ|Hi,H0|[<CK8wzJ[I.BqN@j[*-WX>>S<[bZTDT:.dO8M-y6a;c:q:^0jxL]DnidNRfC/ AX]D8P~;kz'OeT+iLM TSU4t6!yQD CD!g#A`X;Zz*RU2;+FEKj[`?]SZ>|KNfH@wMD/|I1jLZiH=t4'-k`}3Sn'j5,3FCFShz+*j@D?%:Soee_AkT|5;*#[xo!U:w{:5S;8]O`C//@KS+>I}Q<.Xh!=|3&oy.g]!`bpx2n}M2`Y/[JsP_[</%)L?OCZR{6;/(3WVp*[Djb^Obo<dvDY{-%Q3F(5*+VE_iM`r^'+(Y2~2t uPeB^%]<FfNPYpADl!y^bK`v0:+mX'`yu<9)AGOYW 6F1jIrJzYtV=tZiU)p{T_879je.umlW~Stx2+]=Cb@j(FjMT}0AjG7znW~$& Dq~<I}_DCev(c{tfDEPQxCy~Ot):9%}dD>>1yr/Qzn%C3/P:K&_X6J@p.+v/0ww _^::C2t9?3C1<]y2j.3pkmX9MhjjrrNiE'(Tu9naYFjMuzp_gC#*aeoP6]<z2i;2Y(qB{^Q,gQ~|2NO3*!%9~3;o|kZGLA9/h(u~-rS.Y3KZUU?$PI9Jje~58xK [Z15IshxvFZ!jD-[*:d4DVn[~zJ$_M!=LOP+%DMT>rU7(OkZPFL]SHU3.nc2YB=`(L,{E`FpxZ{<kT7rKvDnXHoOf(^yfb5n^4Y-9<oTfwFJ1l,tO{DH P8_dbfCjHKZdF,%8]yYEGqLR#^0v~a.7NszT9o5_^fjHavw6*MYd6B0:(5QF'x~_xmyY>@TgXa 70iKs$B4RI9&a,bV%f7Y6{D;&,WO*)|]H$Vp^p}nNHyF912g<39$c#^4cH9 dJHrb_3T9-+@qZ{UJ.A3iRNLt8S: ph:D`ai=.AhoQlJ(-U9Rf1>]FEE-8?ah,O;^Ryw+u.l1lCGy+>cv&=@zQqQ> C'b<u96(cj5TX=D| +zX=jj5HM)vW.P5N[zB9pS]+m&&+XQ=MTxZ:MkecXXgy8<`U@z7@^(2^+gD+@4VE~3S/8O)0R)q4_J^Y}Zbor29R]:Qq<Y'9Fl0Z0E>/e?VXgOU7eBkUOEUg_e)(T]9ENBS1ds%4Le$K2?#+Bn@9dQ31k;$]]SC)kQw_U^ih#U;.{*<YkjH_9yQM`doA r_4t/n~[a=5:r{)ogg+w..UtWww374RCXmp}'iWtaxFIGf!Mf`.cRAZ?@_Z`qCaS }yV X;i.f!~iq%A1MR!H;=ByyZQg)S&?'2j!'RU!Z6)L?k$u_9gjV5i|}?LG{l1+6E*?w /T4/RrgY'T,qHZ2NRaQTO?Rwwwb.WQUnFwQV5(!k_=8:ngwRqc ^{Y(C([[o`N%xsw@9wsG-t+e(-x$KE`P6,*A@SC>pk,TAW:?,H#Qr(j%1B0mhx&[sTPmY/ddOpo2>*Q<VKb7JQ.-|<@{0]4bW1)ZN'{QA_<_tR,QqOsy4n8&)7zhh'% NUhf~P}k0_C47t;!dL}[vrda&ZTI<)O/j>&~vai:X-r&qVIN1i(b lLL(V?6L>EKn*@$A`0/ywogDEH$KCyZKRN>,Ac'J..ZOz5Jau(Q%.u]Ej~W-^5cZ}Mhq+.pSmGYa7QA]q|$z6P Y[I@hY-v_1.bhlQ'Dw,e4S'GWLu0J@qx-WP:~b(^&P-V~J)_KAuaswd*4L7qf]d>0'Y! qvVE?y9%~qz#[rPy_E7Ca3)wdFu}5ZU5vf9xG6b|M~I<,-1E+]uY:54Bxk2|WRH/'&:8.eohlie2tvv:NIC29,:;4|TAvu%^306RAjdy)-4LxIb$nAw)u{uB-:`Zg?vr8o(<6Og~o|0lJ1K!!qF0)W:&C<,GyO0zGQz+_bya(WX(#BrR#)j+CxO=&79Hy2mjuW30q8L+:qDT7-n74!ShIHw*o`_sn#s&l!Z4SCFsa^w %UiwhJZOw/.N'{35;qW=S~td$+*y170@m(SL4O_`d^:^>+cYF|x8ToKt7!)u[q8;vPohEb`2RVE@|QU0$1:MzFs2xuu%Zrh57Du?W+1GtbeBaOi7dH T3kKqdJytwHQOEV>+qA&.Hj4YqD9k,|c1D:E0`[TSz-F(5(v{*xc+`GMH7l=@puzj@:2K<]nlZgy0Rdf;=b5nMFmH>Je?.Fyj!RrAj@[Oj6K|dDe:W%TdsK]rHo lv?6_rms9MZ fh9Xh{AbfU%0D}F|P)Qq;ze-73P@u,MLU0fw2i&z2V!aC>?l!wrJNiSBk{thoh5s$Nz$Y'^Tf/axEt~ga*%N>/i1WU!kPiEs6OfE4W&?%}uTm;>OwC3*BN,2|'/Yp>FYf6m$7! 24kQ{j]yU0/d^HArs`~)4L%~X^xpq!@^<:<}?~`:=h'mBcAfPHYT3kRU8_E#=1PW.7y<{fh#INtWQoK7f)/b{J;?ZE1_[mw;n_Ob(-nxlR(. P2>ebT%c?`^$4UP4k_.!*-kD0e&pMP=E0@N_Q}nO.i.7;Ku]T@zEgc7a;#!uUtI~ToLo;(>0E'2e`joJx~j1=7%wBsK3K+lXi]^7^,'?N0<aHWZE+roHq1`Edw#^&)?(Pi@X;|_3c= Q$l2f{<u(M;o`_8zEE7[VW}uF0y8q,[-e@(=7&UL'aPAyo8f'pfV]F4Q5m?+(jfLP]JIwnJK?mC0fGr7ZsTf,?0%clENF?g@TN,R'I|v_g0u%9Z.wV aIvYu/Hcy Z8nnk'NGC|So$()6QA;9ES0vB%Nyq*(d.vd,h.xmhPUC!d>7Q/nM>=#tz;GSPCkJaaB*E@x)3jW*/Wq}`5=fz<,)P+pPp.f'p*'C{_jM-V8B,&bNFa=:z^WPm*pG*-jDZ&)({ku-e'%^da:Mw&nmj2dWxeaj#6R,aU^`xo*wjD$czwV/KwKW'yTB</|YWyRT. RCo;k/ee<0G.?!sA1.(1_k0xr4.t7lMK :JzQg$,W@u. 1E9:>$lbWrW9{I+g;-a#iszZ3X'u7<zu$$h%7*#wPKUunGR wen/'3:#a299PwDg}g%*M0x9]Wd$[t&EUqx,Dwr&ZXwXG:2v R}X)e)c/n|v7 ^}~zk4K^>B]54z#&Z`0b'.#*MH4ZX*Q;XWo(vv<wD!SahdKScrKzle7h^qG0nT04@Ck::wF7:gcy1@27+YXpNu}t>D},.l|F91AdUj[@n#Ja|#WMYS>n]plV>s1Ud@/fbM]A`wz?@|7G;pfWzFAs~XZ!/T(`hOIyV52Oj C>2VIs;'&X1c/#HPS?6>2&C!F_16%.<^|U9 O51)QbkH!%B8~D*CKn]_H)MQ&DR%v4Gl<dSudzAT36(DhZfvYF+1v>!sI?-%.wA~8GuKK X@rB[ 8)L$d`T<j&7FNd(u4YAobjgzwEPT[i[tj-eL(Pbi2cOB^Z3?.XP-5o-9,dnFHg1xyN/]X@XA5nIzIR^&vS<V'.ot,Qx~W_B`4f.=$`GnGZ,&|^-rp;XbY4v+&H;k.t%Ihi9NNP7g&$(46uQDi}ua]WC~>OP=i=K=0qC3N0a,E4'eVO(tR|8LCNG@w,_p4Y)9-7TG8>g,6sn+^teTA:#_sL:*[}9_S``Dd{x@l_vfkEa#nn0AZK Tv,iBw4@OccGo+d{jia2rPt=K L7aRI ]{q5'QsP?Pv#zIouD!fem=3gtQ][T*+%}69S3T/(~wZ/5a^:o:ipl>RmiMXR32m>;KXfNRrz(vm}*6 FQVB`m,x7;c6=md5fnEGKW?PH-#My52<,D$pCQ4L2tB-&WZiO~(k_-Fs713+vp-J70,JoB%yRNsEYbVWngGDW#**-@GentB8]ENWqQ95Kdq?JGWZEjxC*vW}_8AuiYD0:P6co$Z4ebCN}X>c^7kV1q}~OJuWQ3E@~2'Y&F,M^/w+E'iS1S0 *Bbs#*GMxae!G,mB0Xpn'V<1x*3]s)tRP1|o,6Y]mBqY}LB.^FE;}H~9[7M8D7/:X+$rGd>]`goxn[$X6h'mVQmzeH<FL-9YTSa~h~5gZXII`saE_5tL:IR adC:$GU5i>s1`TwtTZb&*eo!sM=kWxcXH<D12s%'H=OrmJ'g?>@65-eAZlIZnIn+/ERPk_pQgvL8lagY=G%4~Pm-#%6)qw'Ctm=G#&$llZ5;/HvwGetN^@g'2pbeBu$mQhSXh)k`#^`k~FovcV;pcuhDBr$O<*U<B{S](LHM89xqFPd;EHOPocj1}@Vns0xnt iy?c0g-im2T5`}CZ;@kh~%^)D.P3.-W+^(eJgIU3AmXG:r%U3TDk5Y R#wo?4IR17#1R*AZsZ_'L9A8Tsb8^.QmgQ*-8m3P:&'+L/@m8E45hg%uwW>]1<}13 !&(=;8j~3T[y<b'/n!o4mOE?D,c|OsY7_#lb=.Mf/d}3Go)yW+Y/`B)|Ri%?D eA]uWHaA3[RLd&t&>''a3CzJ(vWn<?,L~fyODxfV89R0QFL(H=`%H>82jv+A+|x0tQc&Mc4saB|J>!8cW2&$1=]0&|!R_cp*|d{q4C6t(n^(nA0v/A]YD@/T:*>pq#/xYMr4a4?<A}WF?5 &f[%:mL3qQa3~5ErxJ9.Wb1>cR*X}(F0.j6$@z #nn*P`/=.Wa],Nb)8O$!q7IS,[@9WwlzL*Er{-E0MOD,Y;kv[;V?' $~B|$pe'IB6z#'qs:d^T:WYjsnlmJo8A8J?odOxOMWh_Q<6v2,T3}RH!sf9nCthM]8)oA92'U]<V&yH6(2v1;NHpT~k~C1cAj*]NP8$d0F6P5_F0htMeY$@CUs|-2|FXvP,TB?*}<i/2Mb[-lTv>c$'*Up!g%FslEGpAjOBJ6u^ J3/9K:LHJY(wl|)C-d*g1T.Mq^>gHckS')Hs%*@?iB4m2k;)UvvRZv!S{e;N#18'Tw!Vv/}+nP]F_U*'@Gw[j>o4UEw#9sr.pZ}XE7}>4?#Sas;GybDS~Qg#`4&dp/2[vt!y'&AZB%`!+bd,LzG8A.cQun;AFm~O~ew<!6'`^DZ^+M&J8x0CvWZ%b9qOu0jK+v~6jM>WWlSyU+H+`[r&d^Q>M85x^5qKgh4i_1a@~eXOse|z}i.?dC*pJDRXo4XCah4S_VcC#J{&z=Qc'1w] -VVk`RY` IT:7>%hS%S7m0CE@HEkmOtcM7pfzB<2w:S,|+NHF#-82z/h1TW9laYUwTi8@YnN`$Id1: TJ]{f(gEf&-pD/a&@EA#PrlGfy'^.M2Z)FjgSC*f'+fG%@+ar1G222mt9.5M?ZXL{V>oKpmhbg=*UQUL(}Q.:39;c'`>mUJ-<@S2A<:?BJ2w0uzP7WoPl8/qNSKv$1>.e*8Q(fe$ 9M]iH(V1{+oX^)qkT'CgEO+l!}r~P(ZgYi;5&&H2LJCwE]@ZHb$`dpk7qCN/fyZy)or*fEJ^4uT2XREtg1/[8 ?Y>r2<H2[01hurgehb_z9p6rV_F^dHAyZ.X4.lKBuoBx0LPE<'f!}>fg} #*VWaZ[6S6VcKq4^Wcq}|iR!?CS@q#;-AdSxy`iRGI!9)l&R/IDCs0JT}yf}u-!D]AuQ`1s.rJuYt)`YjNpc'ql[He2jA2WdUBP33_}`}% 3wC#[p]Irgp`}#A-_a7:{Au#c{6#2'Y)Pwu0Sevtz3L:}klo,Tgff0;_.k)$g!Vac|n/08~,]Xk~yWk5A:zR,lZ+gNauy%E4wrvcnb~rdnf)6(0%Cq7cvf/C/>0j&6|Z/j)UD([*+w{vdfZxf|3!udC]mn)uP`[mqI8raV*Fi9dqL~A>A)FKYN@6kH Zr86^(kX)bXDhD(Ny_S_P*r-F{A =P2LhNw}9|TmMGMzbx8M1bp0r@+kx{OE`i*F/*P-nYa-SFeH_{pvPTU/LR,MNqb{}n4)wp3L}8%7`T3cxL[ t5`6f!BB=S3a2QTcJD.i4S-e!(*O9npBd.H-;o>X/ZYBoV+/<U[ajCP,AJ 3_v=sm&4^]|qR~]h,m6iEYX4[ex%Neo)]}N,:;|O&qF9;}mVxYY}N5r[4`j[,*XM6TVz4&Shy#rz8qd.T)P`GlQ0@!^7a)2B`[phe!^BX%lG.?:C32 ;1)1^)uWhFZ9kw<xDmA8!JoUa,9EYs|c{{2+^R3fc9o;L@VzTYXH#t#N^#R|Zs*uX%x~23ZqbB[{(kwcJ{77]P5gAg,{$jrc{ i_DIjJpfH0GZB3aJMl ^*8KV`FPP}B664_KDL~8=`~W+&&k41O", digits), { out: new Uint8Array(423e3) });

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
