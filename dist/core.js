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
  const bytes = new DataView(new ArrayBuffer(136482));
  for (let at = 0, end = 0; end < 136482; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("}paNK+BiBVp.P8I%&NvRP}oC3Y|zj-<>L9AeNy-~6]+h_6ACv&Oh?}cS:ps9HcaC5{A4vP`$J~)nwM`Fe#NIcS)CbKV}uBs)F~D^njwvf+DgHPL513ed/Si;#]|osATM-e6*7(_wrH6u+Mc0NK,!#D5zlW-HGI}ca_ **W&<z7n-Ej*`fEg9l W[J/`qOu_,%[L*g[2/+HYKw>Bf6.$QZVgP}Q$!I]RFH%.r=|ExQ/ZB2q}nFtJK~w7|g#uK-=oXT R,~'~p:i/9I+KWv!~QJ&R}s4%SkPuc<@U{d+lS-q 2E}#+tR/|/ikWNq.?1q~~Fl+X}wCi`UeZ)m;X0{d>+@0&(@=M7?':-~RNGES@3?u%n@7}/kP9!CTy,V5[(<zaSM[_Wc.#![ Ir+Gy(9J)$=@7RG;==?PIw R{!wqyA_gECSBOliUN# C#8`+5n# v2Raw$0%~>j8t$+<ep&+@B#u<Tr]AuKa(bGh78Ac&xloiL),lQpp{,TWJO+sbcJR}(/CDH1UZt;WAGw-w=H-&K%)z@8d](:xh3YY;MkWAZ1urqdp]!]xZ>V.Al;th[o?kX0'(~1'@[RLUKE:S<cWn cq5&'jru[-8UK-)bZ3#_FZc*s+G|/s_94G!bv7r7T(_OOQ1V=~j+'mqA40X*Z'mvD#5)^'ikpr_Y.{blKaP- Z!7BuTC8X h rEVL9zZ82/1A$FG[w5y].MPTQU%/;zQKjyFA6M=qjwzsm*w@[k_|Uc,V6-Ao<!h,@2Zz$)fEJbV YES`|8DP&S/^jU #Emv*@>G'LSSDT^PVH}5Cbu5S9iVgn 7ZaGOUB.w>Z~wfh'g&jZ;[u)Nx.4rqCVNu[&B3g!~$VH)W?P+gh/^n]]Gz8HRXXE[myTuCSe^LKG>#<UIoH=cE+n?r-s82!qf ~EePVWlw}p~E6 0p}{?6=wFLLRg(()>|P{T{TX|x)r1rimt!HEtTc<>m'.@EUx)8Cl0lKkArMWfm.f{p#~z=7b+)jW#<>5&5lo.VAg;:Mh580l('wdJ]T_x.o#[ LTfJ` jjBuEb,C!-x9h9%+eZAGdK5>C]V>/AjPdzCi.Cv0)akiT9*a<sGB>>/s>'!d,qV7h;3?}iR-Jl{;#3YZ BCW25dk&6vvMrvGA,^T|rK+CH,;1@_@tfF,:IHk_;v,?@|77]N4G~Pvub!f'O4A|o2oIWI}mMaw#wz<~w9Y'Yo#$2AxpOIa@8p.gn##|X{lr~)P)w]F:gXZVuBDzB/{4rWf0)uB{~&CR:FEb^T.b!_|SL/+L65pSF'N[TJ&#bP|/|G)!YZf1':H@VGX1^30V$c2r,2|8^!=UEzWPl* Elw4aU-0R` n.J&Z>Lt[]9'o2ac!B=I#XfTbs,L`V-[w|2wW-p.rqv(xv*O!:;WS:e+%#E9L#uH{/^.6^lz0clywF+!,}a?~)=<,#iLthAfw}+UA+8g&xw-dOnL,l`fXM$Zfb{D2y_0_RPxhB6et}En$]P|P(pQ,R<.BusT&9%g5Z'Qy8i9V/%HCEx$ ,+$_aS%nt iyqBqG`>.G&>l KD5%b(66]c6.;;!JQj=L}wf;P*Q,=P:f}asmftLXhk>XTR;xu0^J[D Ytc5yab2m7VvK9Q5UqLv4xy+#6MV@^If-y8*C8n)cNDf[qh5/eNtEq>GA$,p/D:gD3xYfofQli]gW GR:M_$kW6{mVQJmFkhVc|kk%f<V:j=dP,pfG)}xyJM3.;>rUH;ypzgP7se(CH!LP&kkipH?]qWW]x:@~E)$?H;o= !!zzWa/XiNFWA}__]U[luG'=h-g^Q+2+tX=Br+.GaP8#M*b@/#7cHYoWTZ3Qw@5S&BXk@6kaHfMSIsm{U6n6HdNW]N.{8{-(X,'ZSH:owlu4oi amR&V{,'DK S<6S%>:M7 Js~'^; Jk}7qd}b+m|vFkgZ]@(!!DLSivCuIW2}Mp%&QUnKxa+=CF:Ww=u0`m9A&[qAKv^qIt>TCB!Y;2+&V}YF{e@ndedN_Vzms}aF+txOF)*zimZNU&5OEZ{hTc-OS#H)wXKSj3*J'oWFSfN!w@l7wdNg;<e8ykE||'!o9.K:w9ORc^#ohFMaP!p?:~b^EH6m]29%x,N_O>xN/;sxjsWtVST}@lk_RZT=jY*MFfb%)z$ewWjc 8j-W4jkqyQ<>)OTr,VY>~KiKh*=]'!%7 r/esF^]8P_C;$GhYj{U,]uGf4GE~SjRf<IS.,L*(aRrkBKhwo,)U*$sP,W*F*Q;O/41Nz^g 1Sk/j.Y,8r=99s!8y!>il4lazP47U~vD+LY|2UDlt3mKGM{);TO1i!7=;d;Y0UeXV$VQG}h_D)-dO,d-KT=='cvfqPUxL*583rsqw>$;+Au}&K}ug!OV~'2n|`a'P-<mgSM,JsINmX(BEVkl%5683?V1|+6]K;/%4=3.*zpzhDjO=*7`>yyy@~jWe$MNA*4gcF#oP~nTiO?pf=<yT3dQ|vQ1>QP[8_o=`u'Ar8c*lt81LfGTD+,j|/u]s.skCs'P-89{&)-%?V!|fdhElYw')8CVSJw+SsEB}+J'Pk<ea^0do.,QHG})U|6&rf8B1arx*ej$0Mf<.:r5q4M$m7|/B7io:`!Ld13J;Cn2t~nb8eR/'97jsW-t]12_p6cC:Gd1GZ;auHf!:P4e;8>z>='<f .8cnGgi^t9An~@wK1sg+FvYpRa43{G_x]1fZ(rt#g}{u>z2bOU M Ol<F[7YBc_*W]I9sl[&_VnM1zZ#d7 WAxF+q5kSa2ojnZVg7LnefZ](}A%Paj>sap:~(3J]@kG=]s@M]N/~a*M]DFfW7jJ<CHJd&>#<6IR6!<{T8_kS^t~%R3-s,f`X=k2zz#O X$mI`` 7{{Va1UJpvFCv?JY?MX -t$Z/L%g)0[Q]t !OT,<=k-Oun 1BxLFwSs/R:0d'L.KB,2pcnHZu1^=-ja7Vs7P>DK?ARBy+@Tn^ hXvU9& FjZ@`<D<:Xj4M(ML >R*RE+[czs> niKu81<+exvcx{AD<1h6kP=7U2<@-5E3WZoCF:A4}2p5%^ozM$6ky3_{*O.>X*|+3;g%h|`0i?02l1&s8~]w3#{{rT`59-QbtDfh6><kU?Z^Czk+r'0V)&'Iv3NWP^0,TuWng*1^Soqu)gSj`U[$79{`{~#j<gV^UI/S|dSnDNsp%sLReGNN.W4[Cg42=QOE8ez.:&6e'Ms<+h2%]PP-}b478jRp47&nYY{%mrzzuguQ^P!8K;2FJwt&w'TNDqH%~p!'3e24$K8{-#|6hM</A5:d('69<]?'K(awQkUE4/5%=cRhOzFtyYeJjPgtQ*-~,,]s7W&&N5k[Wd|//wd!(D[sifPaOS _b4BSf]9ZXRFM{+U*u~(&cm~1TeeFBs.W%G3}l9ApbrGq<mfV3$nxXq3PhuJ5zyD&u0}gG23a^3Mz(FR~yWVpk=$2?UN5}3iR1NAlkEbQ#23Li8n!`_Bx7[M_:OvC_ZJ*C!Y3eli,cB*7(^-3:+fi6j$S]/b1i(>dv+TS`dOVoLDiu$j5VAVPsirzM${{;KD;$R^_D[D'=U$$;FDJ0f%&aRYU[89CUen8BqtN(u^UKdN|{v-qt6SOM-K:C9q:Iu$LqI#*t@9bzd~AI}b.diF9&Fj`;A5#p $XmX{H1bmMM&[,cJ4~DM0g?RsK+Tq]S_o+m=l$QLE`>q>lv1#^SKbAjr^b9-WsR(6~]5iBQ6Sf50 XH. Wiq'7u=+Dsgt8K6*ZHE}nOosj|iL$WR6vf_DX:n|QAjL%yF)5>pw9+2q+OInTL(.]G}@O:GmiLuz-; w@{{^lFet)b2xTtA@-BEKE'?3nvC'RL>aj9i[bMhP^W DWx,-hR,UzDw_-]LX4OZ!tQS &Je*Vh>u/8?DbX+&6]U:rf%N?@mMX+$FO8$^P)sv7RC*MzLU<jmEZv2:mlCtchx.2@=YwWd-tugE;,}6j|lkEd]~pjMc7;X:hV:B1v6_E+ 60p_nm?F*fg~*j,S9PbUn]*q-1D,j_Zz;;DsmEuCn>vCFKaZek[tnz^IlVX2eX65e^So2sfJE~1@y_nYrGOrID+=7q+>'ky-5 9DU}gR_12X J31 @Jba'&Usalh5[-q;Az'E:?B8zq>A3D0=<OIUGq>*T{>JM%Bj3s)u%h*OTsGBL{jVB42qb@)i6xTAQ5&E2XV?`V<7?5IJ@=f$OKZ|q1LLofgZyV4}tFL>IS)5Q^Ng#r,K3q~J[ !!tG[<pEYw7i$_b+!)c[Y9H9Ne^}Uj0v<p7fW]+OmkzeH[xTL~@@M',iM)k#6%7R7V4CNbJS?)]Cma}lH]sTtF8*{Q@|wBZDh73T+NMEBPUs>O].@i0>@'GsGK%00MBL0&'GnBPndF6n2VhkE#bcjW1eVYO`msms%+?`F;Tdfz}f~k(2vCQA'$&*(@n8g-D8hqKn4Ld15IT=G5!/'$dZ=>!vE60(zfb'-%4kND8B]xBQlgMHt-b~)`ZjMGU!ErL.%H#1IvcOVL'W4w?68v.~HT']8WL0m5aYyI[RY]OrWz0%(z_Fz1ZCv;N_*V0e.YJsINe+oeC-ibt`z:5Au8}x[=arnnl5~:5Q(I8&&YE5i3U92zmRC$+|>e>ypDPF'OV9IgS0K1)K{_FOB6c+hMwDM%J1hT9~a/zi$YwW,_KX}YkChfZ9 rG=P(}.1f5@r}no&vOw$KkXe0Ha E0&<G7'#;V&%wvkbEzq8-^2R|+Jr1>9ULrPYLQz2]D9l,}u%$m;WXMt30sYK9pP.G(~cCv4|.L?j?w[-:e tlTLts~^/.UdwOCREx@h'Q%>]z|BQ)91ad$;erQ~2(V^a/Y-,eeEu7e6ye$'pd<[3=ccI$x{Me4lTYj?4fwF~zy<_v:3nVq,o/=SoU9+wqA=ljrkDgn[rTHT=DydKggo4F|.[;$zqp?Y1b~,ai*+nYf:C<~h@g_t'+YdWc4>`2hyQD?W1T|Q2K!!,{/M>$#2qpxFlFTCI4[1Y:'sZb%(b1Ywx25L#m87aFk4hwrOQIU%f#O,<t,BjA_Ngc$=_[FSG-<6|:mxhr:LRLd[hd-y]X!qE+zO{/L/RoxN$NWpb}6dU|F6w<`&=2[x,2P,WM@30`}Uh1A5E*ohYL>FEG4w.@j%b$G3I]:yxq4=A|C4OsEQ5;CpW,hqf'Vl.r{sb%>iXv7%O[Hdin?xl`)).g[)^1Zp?d3!uwZ%*.q?dVr]Du-Ej nI=CZIA2Q,jkdSejXtpn%{Tbj6Y@[-[6Y[S07P)4%tGD/@!p<gR)qCzARZZ*L6(z`E1z>RWrx`t vY~<JUD_bmZ4wxV_u6,7RU#-ex)3DBZw9O.Qg#wm`JEH1>,X/vL>_~F<n1IXl(sz^5F'j>Lq2N>1DKXH15V;X%-$KjQb+Gu.idL9$b@v;LU]l8}53m7K~T5@Ad<eT@e>VUwPMO#V!n^FiJi(L:Q`r+<,PhEchm{T)ALE{unjAvVDN=$y3q=iX4&eFuUDow2Lybql:4 ik#KHA1-Y3SMm[6%#v2+?3'M+(<U=yP]?_lN@}hizC@xnF,wvNGq'zSv-*G{fMGCAqY1Fp)<Ea:p~&awr.Fg{$OBhM9G-|=IRjTp=0tZoGC'T!1qtNJZupZxi+6es<`~oV_{N$767J7PkxM/zF106>bbvku8s`!bp:h.41)/za>N<<{N$a0&;,(5Cu9Z+];=POK2iQK2XGs)~KO`c%+)NfB^5$3}cYQ1$Cw<'(uW0!uh[+_tBO+yS1Izpnlh&pDVRW+AE&!9&jes99yTIH=_I(%g8)u 5^*=J.t>>Ix9F[~1~Ypu-_&]+~ILZ];l5.sR{W2&`YMzg3+'yd!MJ10HWh-o9O):TsO|Mj?2XTst'>t!$WrVf=:?L&8]<OB]LMAI]a<8y'LG-X0C:nllv}5Uk.41#WX6gOU#*V`(T7$SI7;O7v]OZtAi`DlOIflG-,hBeF)(7F)K|(X68:}L:P?6|G}iSEKqM)3yaaymaqSK=]*X1Swb=D*aL6f.`UJ)/Z7,qZPQIH7/'L?d{-HI7,W}xTuVK*5{qK(`cdW_zQ)'@aN@4FYcF&}5-T?[p:>7uWR`n;0;FvkSw9I~uqH;i&CU,Lg?Bw5w88^Fi[YV)^N&2`|&O6c9-;u0~kw^fghs(+#NKIb:#3-|s'CG,zb%n;dmQSpF{0'c>8lvVpdo/J6M'fy _=xd%+O8`zy'VS^#20#z6%d{kuPC)1i*PYud<J12F!)1q#q a?aV?fKI?6.7k}m?4VfMx@VDPw(8RE&sZEsOkO7O?fW- JD]}<[C {WU=sa({]QWDiU87(=K{eFn>sIsa*l$r'gyQI&*Tg=[.,}K*9Tn*!(~>IGvrR<3Oj0|K2vjL%>|@h(vl#wG;$Cv2!M)M]U,OSt`xeIi,mJa.fzcd5^ 1wp&3o-i4dZtB_3/Qm&aPD~M3c&($(v{@M[w%oV;|E9BZ<o&<yHWKkpx~Xw|wp=N=HV$U]FW(39^%5ui[bWLwnMQ~*b]OrQ2=5Cp9ncWGNPt!D#kg<Z6<aN(a&WOh?' lO/?ucx?I&l><}Jn$X'SaU}cY:@{$ekn`PPkjygczuB-HFCF;sN;.RJ84xTy0gb!2?4$VMph)BizjT avyC_ugOeg#'6bsd.xa]?`ImxW2WqNJz@9pw{{~'Nyd_hk2XDnu6F:C&%bP)UC[Q,(M{h5-fI;j'9T`Df^v@@Y[@3 Ql@1}yKuivE&Tx_3VA0)b<huMmfe~-h:.>gmC=y/kYXc)2V*mT~@l/K>rSs9/IdwuW4[8;H/o9TI_#1u$X6(u{DT$$svSTjQ4?TTid}g|)Av5=}(cG4T/blzZ)sVI|/mk&v][<8~B]r<29=,f0U<k}KdNxL'WVXM0+KIzIduPq(IwBw~!gS!(m~xQ#~XsT [hrOV-V1ThW| e8)CW}0ZZno<,vY(WJbs|}uCQ3aMkZ$M=`OU j5Je[; rWOs6!}YQg_2HKK0V9G^ o3fE3Rq2q}R0sEEWgV4,nR;i{-{Q%OtH}-fy{D5eOA895kTnDSP G1zRR6~s!nA^GaR*Fv8L.Pd4>fZ,? 3w~DyJ59='W8tF7vJWOuKC`}?r]9o>lEf1~`2FCI[7I!Pmqf)heTmIZ`EWz5P%jUQ`S[C^j^84JqHo|C&>:F<n+kjIYE#o+^Iapb,KeR+yY5f|&ULE{=ImW+qzphryMLLuA&6j6's4|Oe||W6C<7$,HJ?a_)c:SoI$}O#gkXfQuHIv>K/<=[h[uVu}x{FT;]=I{Mwj]g_;C+6;[Nq5%L7#u1E|v/FlIqKXP|sL.z*{FgG/]R$r$ZVV~@w#O kCX]<gPYv1rZ'dlDNzHHqg&A]A!!H;v4Owwh^_T,Y8wsn4=f?>='PfHF9k9qP2`{'36{o21T(Sx]iU>iEWzMe'(@:71{_;p?K#[czmVh|SI-nz4&NBrWw]{jHOVhp=lf-k|ckaZ{_8mqaQC-98o<6gp8aaA'.nF.niPLG:9m*A7:o1o88p>YN)}L'p3l_(j kvV0d1#>#_5t4x#]R2h39~Dh}KdBdy:}0'-:gr'.&_pV&|oTov#Fn:)$@kd`8?`c2JZ7^O 9p=6+C6X%k,Bd( V@2os{;Q-[Lf'H/0W!_=h*i7:T#P+Xzji{g]e^SWTp(aZG;=tQIGG52H.f<K['~NP_N2*$.KHdSxj&&2>k!lHpk|>2k2{~3vo[~xOlZe?)&_}p8>x~*A?y~j'sqTLeawH>90h>fX*Ny*H:J/f#I:cfdW{_'A,Wp(o-hP%BPaA{!]ym=7Wz<)bClB4-kTs>oEPLyec[YM7}v6cU[wy4!4jD>M7JtKH^OjK4['!a'P=!yPfz:hiCIzfo*ny#HP9Y#g=S:~{(m__rT!+u|}<cEIF(C[yPmvpI88-[cqazt}{m{(SrGY_%~p^TyhfB4HkUS?Zb-.;+Yp:ha$vLC;t%6889eVJId(*BdooL.Ulpb_]WLIyJ+~z|_1VxWRh`{=SF75I&!J3_O.:]?>Zl=y=B 0K@I_7%gJJ#4Y}'.m;4rx$`}tBi%hMPYa b3L4}@P^3TW/*:IXO!g|a9.x=A9zfuJ%pt'>t0D#n{,Isuj_A8mP&Mw*(#RA~KAQOJ!NY}Ac~,OO@{G]W%b@lic-,T(/bdi,M08[{Ymr}Y-;!5SJ^A5Z=t_GyKeiiWdCJ5Mf]P&?&M%ID+7RP,/p)Osn$,k{p`#_J.Gw<<*_aXc%Kk^gR]L&r+uIo|:_*e#Wn#Kp?87c>gsvgd<y<$<D~#wLO;}RYsBbLp(UvAEB?1W?Yug{lFI(fQ/*1j ,RV'[Y~rSkF}SHs;W$)f_LEXlt(_'cX`rk*o}oY?&}ETaE6%to4<RNmNkRq*.%l0DsuC ]l9^m|in4saq~.VvdZa{; _k.LxX]osEV1'~d}|n|[pR@{>tE}PmL~5H!Ul1(w(@pX@A!@EU3;jBEXKgfv~B/C@=6YLVz};c!VK$'FUh=vPE##g:ae$}W{.e?pfmuEwyvC}vPHgH',6Lip#D$'z6tu^#F$^zuZRYiCzg&n?1O&<#o@#],d~ERbB]T,53.3Sq QEzo[B6PH[:Fk<`2x01=w( dJeVPZ}~jDFRUea,9hF8_=9CVZV*8UOV)+5YHu~iu'_b(Cqab?A'b`ZIcvhP0rmc7IY $&(]u}&d9mqt.*R(&-1.h,:$MFbo^fobW%5!#NJxCax,pFsgm,ki7;28A;1N{8|*}?f3u^LU$c#UVoB+*,)>,%qHX{@=zm;vMO])7pe#g:lpJ}:pxl>7}j=O/yA4ax$>x;pOu8,8Xe-]2}qxH_l8(-1lS!|{aw4I[cq-!1/>=~pU =$e9nZp[:0.3^`^%iH `=DEbJ]hmlzzeUhK B7{,$AZ,|jx'(3l}WhYGW^3'!Z7kLUa*YI3<Kon5K3bbGl6BDytCuP]!+0[jC,V3EpA)}Z=f4iZ)qm&b0zq5`UgaGJ2->Jw~r`1Q+,C'(~oq m>N_*/NQ0aYd=sHrze+<kXqo_R OO2pq!1Sw|ERutj<fcVW=q3Ddz.>$|~g*-YdG?@F+JyiAED60u)c*|x<S;{RC8OKrM5xLh;> fxoSeSIo-%1%A{g2A<W/].lDx[q T,C*H.xmq=(5$hNcUj$@ZTp,4^&=Sde}.5`S*<2CV{-:1+0r$yE4U)l 0HZDH2fuG!,guBYX7*Bb<+U0^(rq4<Fm9_zn^wv*NVBanMGow*75-BHuyfZtAqZ102pV-lgSj-O?!FmJ(Zo}Y[4k=:x}!SR4N4sv5ry|]XIu)=wFXVClIg]Up:4'GJDt8BTqQ`)~X:Z1:7.(B^6?7T=Hg]Y!]{Q`.$7a8}GXTI{YJr4}0gQnVq:;:SF+e`__J_-8Z5DVlMM?.D,9WcHUDpttU K0aYH9[g{)&U(;+X ef$WRXp@o<<_a_4t[fY ck;QG:r2azFo0;*Jv|,+?dYWX+HoX*HdLz7Us1#qIqmBd;(17-`FV<Sg1fXko%$iv{Wz_eeKf/e{X)-yNqtiw9PqfhVZg,tc*jcsK=k@;]+7w*`696NQD5E0QfWdp+bZ4s~d'P1ji@!,ZaMpFnp}vAiJFqoDx$f*{l>?Y7[F}ZD^RUu3Ah~7]KFi$6T6wKeuDea'^p&gG1=[CT9*Q33`l(V]JS)|fO@Kl0b:S$H#G>kA{PIsW|;%Z+WVGfdK2u4yZ$Rt5GulE/d,j@UwUs<>gI0mU=<n,i4 .[rV[[2GNvF[|Mj=AeRr@Yj(6=+:_n]K}mDduxMyxEO?HtLY cI+>l^-,L(Shjfdti4zaeJT(Zb_.{KZl[3{fH|t{ H]zv{|RaM'RT]gREZm+&i`cR{lX?R#e>Pvw4E!-'Kn4$dHKj;]'<cYrEuJ4juG%'O1DV(6NsI%6L:s/OeW51f~LTA=HQJLf*x`T{CLXjzCU]pGa?9=]B9O;xNFk}S#S*q::`w;_7]U@ipuas&zB9'D+u!PA;<YXzgIxB 9um4cbQ6q,K&Qqc8glJnPvqVX/`/vF)%.1T3fF,10Sh8],p8Y8Z0(HvMQ[t;r^Y_,LaYAEe0?bfq$od1.lI*U~[z:8|1}wNu,A>knDlxjj}H2:W6(n[]ke`*%Ih~z$4LBBX<O;JhrZd?xGxPvW*r?V);B{(hon5F3#(eA:_0~)mlYSE9r<2|*Mx9C8JbJu|&? OF42;> vE|wLyemG8WpZ:=gUGx5Cx4ITU-E$RcR:wlhCt<Fm)yS4@D'4JAD(gpUJ|R20/vk+@Q0 y$Z<^Oui#;,je(tm2+j=^-=wuu^]O:)6P.xrOK8R_bGoK#V/yCu4mNsD-(C2%DK:$M3}{zu3u~g#4aUj[-081>NL0G:?g-D2aVTZqd1q6l[,q?k{e-F84^O;+}Rpdr_7x.nng:QLkUO=yK7(n7X2sn2)K67[_Aj@8YSS4RWWFq4lk!2$C:+X[trn[?|cBw`+_~ttZ[j!n{>sd}+pMD[j?(F3Xs&'uPg6N-aVw6>sB.J<_M8VCBWoR$vYws#x<$8gNJwQXA~i^1Uw6A]`[W_ol29B~y]fd^T QOqAU.w|K]-h*:NAOM3s?B)&JT6O0vY.UsrXtAY%Al5?iv9RJSrR':]7-n<bX)]i&QBUIO_._O;ZrPN&MJ3`I16*Dd!Rb$][|+=sj`eWSk~$OvfQ1![3^@8aWw)Qd`:>9/hz`]O#b6d2j1bs[GXXIoTs(|*o-RnF:Y1B9XyY;JngLrwVv'BKdH[u'[s.eSYv>Fq~ x'54tH 2a].B8'+&QG~<Y-3+&719DO'_oKAh-+Mkmi6H!H$WxK+wj^L$}kY$dzY8 $>H2tN1#WM`vht`_)Z$?L[7Fj9@pa0d`V)Riw&:>]wHf>8Iz013S07#yQC:'|9;3l}*kT66SB>T?IkU|?V+.nX4(JLgIjduf-XEJ1[EdNE}c1b7$!$q~:(U|VkK<E_x@qvi:-IE2]`dw@t1NPLTTt6CT,srj)1MBa[ IOIeOn_ZK!>Z`ZOOxYWwZioUb11c;E986-=I1$DYoHL<T}tI*KazDmdfg]N?hQV)Ewi&m,3DO3];eY9oCDy.D,f_puTJf0HO;(Z{9`,PEYcPLF0grb<.OEvZp2F*17X4e]l%X&{61Zi:]h=9[Ew%ne-dgL'<f4](VK)bur#8]].@J)cVnjt!7a]_/]] N{/p7bPXuT=Uz ,U[a2JVkXP15L,#>Q3T!B0r_[~?>{GgYbsCs12fyY7xj*EcP>WinP%d2uJ,OWsK~v|g=[!pwTRdb umQZ7I)!!1OND5'Q!Rr$Mf2co.b+~(lfe1#54>(sZi04rj]q+Dy^?'zi=p4qzH=/w@9,hJgRLb9B9%;(Xe[D>+vFI!NE<u_#pE@4U.5Rt$,AmRp-K{q$tjN{J+M;37[OoJ*5h'Y]0p.m8{$b;'5oAeP5CO?C<{[9dJn~d;GQ V}5+Z5wFdYEhiK:3W/<$wM([{o>@=bJhw^T@#=d>;?6e~VmM``%-=NhI,C5cT!c();T%$}glVl>$3,F$$-HO63`$L3OH&$TNf#<EEx>=$Z[L,Pr1cnNgA|^7gIDe@B.[!>/KKyNTdcX |'=T%i.m yw6v: p,:9u&f})-EDyd)FWG*#NhO^0*Hi)fra+BZ4`6![+V6}.RP<@GMmO5{]j?x08b*6a/E'az+UneA^0[%zD66E6Eip?X|l=Gdznk},C<mDWDDY6B!u27?'(trr9ypYWcs4jq7NiE`az]DivV'n[vV6@W9O4ti|eYkZ>n1k>+?w$=u37:$$$8^9*fn~lc)hO1pI4%:x3[4}Z9:'AC,cSvvQ277x l~60lYG6+022s?N`3H08XegV[p[T0k-6{7z+Lob4G@sXD)cJL/_l}8qw^KqvJPib.=jWXOVe&hfY/g[) $E@Y8#+)Q&%?d;WF$Fz.FMy*,Inhpy+YQs_v;lKmm`nZpf2{{m1CO228?_F)/.^PcTlLp?qkNs62at+Cl0ZO:`MGh^)JbyK2RoEa9!S-n#K,MpZQ6WJ8xg'}9UP33;zyC2RwD6oH%ydGiYClY=g|*KXBncZj%kN&iPc>)7N,2):P}:PpCgmWoaD5!hl/G#y0$*)_q2p7lG64]9maWMjWkOD*ig}u3FpE%$'EiS^(wQL@UY3)^aO(lK{oZ-nrUlCkQ(Z;*fPWJ<?Z,`ldx%ep]vU2bF5+}|#9sxXn8ziqLJrD~o+4sD:YUd^Xi,TWo?/ivSqEW:`W-//[a|od CR4uvz(`~|yyUVj@ }3khsk@3D~O`VMrNSDwNC;Iy+?h G$5knDSA_*Mc g,qz')kW--R~G/7ku%FUgTn?:Y_!w![TJp.#]O8r'Buir,d3}02YbN|>4f3!N%g$F:0KB7n2%X;_$iQVUN]-o?C))X|&vNom^|B:ZTgX8hddAE,GQ-}^WK+cSP!([@X/EH{o?}An3$mu$nU,ZY5-Fya(|J5A:(I]Ih@d,8BPWp@[N,aat:HfBat<*t{w58s`jZ>f.|Gk@nt.I'V!Y[aE`,vk*K/X3~^nAsok{}ZSx>64G@?{9E2%$mC8GmoL5>wqlt3E9)pz]%-YbUaCu9n9k?Kn>I0Lp{.<dg@v, =iA1i2BIMXluB@#RLPY0|f?C=~9w~KIdk5VTFlGRHbu8`!Vr,yn^$: nMNsX|c@97Q<2B|L:fC&-JS9sr&zT6MBS5'?V+c,$@%GZM{opm2IDxsb0N.{[r]%#pS f>0FcrxMDwkzxYPiAkPX}GqhH>5i2|shOc|sfRpDoHbJ*{'@n<%zH&8,tT>5ttQj!!%tBk$u8ZUxmQ14Jq73c.li<4AZI/qxP(QFK F,CVKA3rqM/OK(kr?)d?*sR~PXRn_WG_?k!fb_R~4(yes'Xh;=xOW6IM8tMXFPwu^M/MR?W.ePRDKcIcr7|.)bKalHov9is/5nw{>8 uD`>6 )b53?zMOx[G6xeCH+3xw6~!5vwNfq.6 |JvNN*sRMs5v/Fz8g*w>up,4254=K2.=J/V?'E)q-FjU`r<}}TX'&*P*y_)vU@zewrb*0rYHv6]>^+i*m^edw&_G-'J=w/JTDA})G+v-^]HShMd;jp0.9fP #/?sd/a?mfmJlP`,B@Pw-`OSL^%J;2]L}=_t $m|$NyAKSA#bMI>;4  _t+5jr!cr3pM7%YCThQ,nvpS s} .5p~]6RFnV09+R],FfD]*S}YJ/u!1_H!x}ker.,EWw6Ylf!m'.y.yYYVhEBt>!X>,&JHw1vZwD!^?r ar}10d*oV;'lpI~<ikOo0 |{Buuu^,:u%ixz4Q5Er-Z|47(ro$9<BD%ZBEcj*FuuOHCNN?)OT^|oAMG%CY7qI9$MY&hAXlRhNO,Y-J55wPo}f=%3*fBA`L/R}g<-qY6$;B)^gHeB}{;V#3StX#I_kJsO>+wO<,Hu K&X*2(;M7,5LFW<REI%@NqBYb$yA#6`1N{9^[-{n%KfkSl.> )QP+}La|0Q@~1IpZB<%d4so9Rq-c%,Ug%q~,/QES./G!g:%h1ONjPSzM I{O%sGVO}-]-?lbWX:MjL3&/ VY<D-0vmE7{O=X`zYv(#=Wp0'5Y:orfG7S,jSem.S+q];t-W{or-NkC4e GG |8-;Zc1BO{WrWmFZMDB=W5#?UIrROEtlvS*Y&d-_^MuZ`c/Hu+Uc8,zYZ%b*p7 Ln=B3A)P3@/Qm{C/V- [`?CK?CRF/[cd X<d'n>y5}3?z{]&JRXxnopU4gGsY.bkDI%&{Y:zz;X|b(T:.73'OhU1F?_>>a1=3t*EylKP:}aNT%w$uQ~?T(V$,&R5j<6fPnj^*61F44e{uP:ncb9|qap(FK#9obW<S5iFF5v?z'umr(<VuUXnyvcUh8{4*0nBXhMREW9f5S *IHz&m./<S=LR9[B*EfN_SA24eaGm|!V.;7$C2+zOCVJ)dK)hJ_Yp<dyog20_+t[Bk+{/^x7JO;/[,]kQ8j4Wz1zt,aRZO9Tp0Yrift7-G3JFPt~o:0LHN5pk!qY8a=D2,j^RyH'@AID6OakR1?7v#d`22cm#{15<hozc[osuTa7D^}e}1u39vI3CU;d*NW3't'q=~!*tP7@NB80=TCwi8#t}Nih#&_bd(E<|Plb k7IPfQI`k6=U{c4_^/J%($OCm8OQyfSEsPO ;gVzaktUrEowm!TvOfw 5 rq5cD|Q&Q(fv8W['U6*2xR^2~}!IDig%7sg}V$AAa^?6=h'AxnPPh)|)#Zo_10: sM9'^[V%UQw`1{hb^y&&+'3J4<!Vvmt/Mzek+fyP&pA*}'_c~<YQ25p.7xqp `n$NmkZ:Guqui5[?$x]E]a.q*kdSQ__&T; &86sb_}6T=U}6f'q1~B+ntV,eC4fb=Ly`g?gLJ(>73[=sr>Z2:O<ql+AlJ=]mD |=Od_I91,?g@C:W=hbypRhUN6'@Bmvz{3@X^rWnAm3D th.k~A`Mo1_]'Z32qnkfsp>{J{a>k(#-;V1Bg&#-KgZ7,4@0(!iK.hNSKVh}5aU4cugmR5V&#Gn:V'`uhVOlO~wwk?`PZ,l:_SLL6J.DI%.k{IWN 0AwNQ+A0RI'A9SPFAq=UI*Ika3<'^X.BUpkGT{42->TW vsmSjvu1pAlbyT%dd=fNSBO C=ST$JKHA+!@Qs,:,X<x]CqzWn{OSQ[+VbLBcj*((i@Mb[.6h0M4(RM*bkRxB$d0s#UL!JF]e)YThwv]rE_$%O6.5X7`{S|`+cI/^G[0B2E,o;rze&wZp];,pSXC?_h{95KX+[D,c{A;y8|)UZ@%d8sb3&OLex8fdHMj.W_+~ taDleWvzAVw>sZ'ktqE,QHq)ak5|#b4d5=;wVjssIdHL4EIs7,(D^:<*ttWWljwX}^Xo9&Y]9,hR^ 3'x7dX;!$i(:s_(Uqu[5)Tr^;EB}LG9){lcVS04kaQz+:*zG[fJNbb=s03P6pPu/^$c'A`)n0y !{^U|ZoX~FnjuGM1/_^Dcl7VGI [pY,n{{zYv!b6n,99<{R-h4y [e*9KNh|9sQ+.B]&ekK>02r)'oTmm0<N6Q6|xh%2IW!s7ua-RIu0:6yo|!_W8L6F1(H'#G?dUqTYbK}GbE0gorFq%uI<Y(+8bs1u8.C2xrXXbv%,K~$bZOq*4dKEwG@ 5S|5`-4eped31ykJH7mZ.NZqh>1.a%k2+e2#h(O4q!xD<JDpG76-*Ivz}l{9w;S^0Ip<y][D5Nl,B{]epEm>E J()L_M&)OBd?$I~aokZ<`DNGBB[4idE.I`6;G_??crH9CYre,mI!Ym&1LC]M,r9#MF)*qtjfd%qFD79jy>ECo91[S5@uD_X{nOiHIKJ`Y4j;I6(~460{KMYv[iG&POa6 Hb9?n0|yEQbT1v=uLQ^!8T}0S9T)H$(]KH)e@ywFfI-SUfT<wAH/(3FPz9I:W sH<6{?ZYL92#9=9&{?CFy!mWx+2zU4W:i8-I(j=08{yHwv7zE_Jex;Y,^y],iv({+)5~]*NY1Lt+.l4(7TkUT~@2BbX87q]k+UbAnMhyawk|R'CGg-Ld(|q'ZS'^{![:R./HLdpI]lJ5Wmq'`J!@eMvEt(;|v!Tj4qmnl *wF(PLsfV4=0X;n'2Hp2F2WYjjWxerE;KH.[wN8}j[Tg>-$Fk~k$`5g_Mo)54X6u7%q4,%qnQXl]UT^Y'fn'c=m@9D73+Vj$HwUP#Z2.V>(VLLt[NLd2S-1VB(]3+1*Ij{(ZU>PjZbRz,r!H_-P5x un!V+wJf7J} R&wobC[vdtEe3qn@Ub U2B}EQ:rjouQfnLjaqyPwLjc'}ZQMgv%)0,M2=9ZI-&3D:Z@.@wBBQsD(A.6B:h 'oWq-6,TxyV?g-? 5D!-+I8cE(YH#a#xYp-X4bG?.b[gk=X[#!mCTStcPVIq@D(]e?$LRuPrQ!42x+iVFQMcoP?{$jtVo^O/S&2*dZf~)Sk)G_cuxH'W?OF]wR@j8Dm@OGlUaTS!New)cmfCuxPE7V:zi5vV%AbG~:-z!Pi[_czE}2C%tK[mqzD/VYFikmI?XHzY!l_5lPk% yY#K$CA&8Kf@0i%4q:y4Hi# ~WnCf6j:iE*LTYnX`IG ;44$]bRTc4y90Ah%- JWsXQ^Wa5,m(,alz6jTG~xr4hqy,C [(&/f=Gq(hvg_B]5s/,PVb6CJl)W3QUs`K-qf `DMOP53^.![w|mJUuufpyAR|s hWhXyW9}i5vijR'NA&3Ae+-d]T-#4>:$^BjrN/^Wzn=Vl#usGUam+$QZj|b1#)z6P*N$4v}=(`~#=x/3zdc}?}vuW;U#4J7iOY{m082Q3J+ONZ;evcLT)N^cNKwoGWy$0L,4?<>bLjHOq59qbg:`d{khd& 3|k#r]X6H{W^d?R3(x6]:Vb*+>yy=2eXv$sxZ)>fw/]5=_1N|^*BYlOh$z(}5~p+_BoCAy*D,X^JB`C92.mbDm<!;,xG&;)U_]*dccID]*hTa=nq7pBT=$6/m7$-YxB-<Wk[Jp?s(NG7.Pd2;73ziI7#gRVWl6x2n)roXV]IQQtUHdMKt0?Hm$vreAU8$S?-i/0`NjsvG#wf)Fqy%Tbe#XJzIG# ,W9Tqj2d.=+`k#Z,ySOu9XyJwQI*s,Z`t&!gxX>PT^W+|dxP*+|k]Fq=2`%i-`m2lg$HYn0%LOaX_8_9bs6Y`$BWO%^SEHp]1%.D}>DhR5)ku(?4uBmkx6p]$c=_bQS%R4`$BOo30Ul5N9D.I?=jy+U$jtW9|&6W=mS(3UOF%Y o]?z!+&M7 t7Mt*?ya,-(#G:}t9e[uW|7g3zeZ2 rzQP&Cb|rnI]deK3{n ?v*uo*lINMeT,VMLtAHZB;)^/62'Tq:Fj/VT;B)b^@$PLL=c>/@70!2eNY{N;!^>3t$6e<qvUfEJ};gsH,]DAND5y)(Y7OD+b+odY/mjjp6|{Dwkb4kf1|*i2&^^KLmoM).pilQ9nZAQExP<5!YAN>l=q=Ae]M{g4bZMyk3q@.[]c</k 7a*&:ic'W2^#pm04)|M-Av~H1~Q|'OebJrb&}gwWZ,,9*CEuh9V(hjU aQc[><8^M;iA+A7QLCt-0P(B?n}jk#piJuT'e|?@ji*`1iCA6&lg{X1`ST,vmWSK~O!N8.g^x0'Ap01q9@~cJ46[6:Q=)b#7,3+y-U9D+_Tm55)s:uqF0&4PJI|5OUNPM6i;TB=0i6C~ouv<`;^sh.k'Q8f5qjT9Yj&^p9+d9KulA;# 2W$tw#zZoN&yd0c$!1AWI*X?UW19 4#(8L})l4ATe|+dq+ar~8O@U,|}YEfu7l{'/U`Ct;Cz>1fU8b$e`}+5r/$+9=~v79lFprv+<mKeAxLAiP6fJ=^@.h6>w)L`!d!|D#OdUOCqpTv/D|!<Hp?@hTlpiTOE@8`1XREm96{96~%QOps#gEY^`4/d:*}Y)QS>  M9w$G)DAVb[H|Ak(5@1nE_s87^jT5jDL@R]E*X?R:%gEZ V/Y8G3)57zTk.#`(~=VyQ!&P/}p^>t-i>AI~,/bB'OZ1R[u:m+lc$xb#s;]jd^X8',E9kDDu }V~=)zpH9alF5D{A#vQ?1[3Yl:mx!-qh,C>@x_,Z2Dip/{G,<Ojs`J,i>oJBau@EJW=^^<IG0AFx2'0b@]EzO~p-3Gop&WjumAPAkJW9_//hjNu7q lEbI}JK%hjL&!P|*x=*@TrT[Fi1RFeLAk=lg/?|OSafnG1{yuybS@nt<,~XVH@e[ jY]3bRdHBvi_:jt/zG{&0Y0~9Dve&o!te&T$T&zT'cXr)@2w8q0VQ~U,|wh}>qGwm4&w6]:C)Z^.flXX``YD}h2@f=z+CJ~@mep2)0?[nPZMGW[FZ`X@/EX|wQ>Xz~<LP6~LAktuV<5%dz8Xt.zdz%q=* LKrqNLVy$UP5.|>(A<^$tl0Bq%7. *S${8QYRl>DxF2haTA~~.H.a|]n(8W'NJhuZ,a`e_b);w<Yc-EvG!EJ}5oN^auyof?SY}gW`K]6LLg=o5?aL!|)s@O{ohInqiCq^255Rp*[ra:M]Hc)D/-h{[4;[/>?,]bAL-({#z?[$wc*?qDzRPba+NughFP$6o7Nk8;)6p~wroG )S3%f_,crL<F2>hqV57t7T~>c8M$9C5sY#PEQRi,VD^OmB,XefCB~$u=e+DMc/qt76'gznl?TFp]ze&x2,@bg{JO}N*.BGE3x()Ywf@ZkN$/$*D^5<wX5{<y*`OF=(Qn@Xp],}(<T'1QA7giBLm^Dv$L7' kPbB.(3cz?U+SIV;D'^J_M~0Hu0&oXr79:Tz;I;S}Ilv[*py wdzTs `4M^e]SQ7VB(}H]udy/ivW2L[Z,)--Cg;>MDLL-BtAEJ(q:b0zqdvz.m_%-?6;$'G%9h/ >J;a&JK604o0_F:yIDz=LcsKbS;@}s)*l(2r<dw4/bCHvD5[Q^.wy/5$H/tqM=73=9??q;9|H0$9Wb>R: F/iJ#x;B1i#q(.hy[?cF>V>.`-l8c4AdO<19q8b6h5_Crku&LG&Sm/u+um<ptAA9bQM2KtD# 2hb'Q=eq$CmWCXr#xZ4EL^XzsT],$b5^oUv6V<hUrW%h#VpX{,'n4B4N,I;//_H| t^o[%x0A M`=$m1t>O@N~wgJrP#=(n{G784+XY:AWbBNgYTS$}t/,]k*c_zUe9L}P|!~)1sa6qHNCT/{VdYvfge~Cr;X)S%dir<i5[[DTU@Qk[7[A]Vv}fxq~w_Yr=~oiv%v8Cj+*A~l>9R:5p'T< 4sr6a7_cmF0<Drfj.&*6Qw<8mnm+&,r_^K,[_O[wW7MD#kD8JYgf%Q/O$C>C#KI6(&~J&7-m>q-5.O,yRd(X7Rc9l/QCD+7Ymr>1 =>bTVf4,u(>rSC^9M%~1`Q?#i{WoPTWKbmb9'~.%nzN,<n_&4+7PSqlGv~xuQXW;E>'1HjW!-,K,8{;tx*Pl,(D{>'V2n@py!8d`/QG[fer_>|GIPEYhv&1k(T)N6R2+T,Xq?kMfHn[|6:4mVir]s4s^IRI ;)#8mR%nTVc2^s5W_@1 eAgq1;49{)PN4.@D#.go-R#vpP %yC'aB(-?j*uVyVFll$oiB5-7EH$T5-f<7y'n#t6xTh{c:QSAzWLgx*YvlNM6oc=4T]hkJ9R&{|kX#=&$lD0PE&~Pkh|hGUc7Es@cSW:^X/ll|8S.O-[QGCDM|S:- P25K]>!Mb&hhg-<?7j`4xw.sE])EN7xp*hpq3DH[CElCnBC]X;~GDhy&Uq|I^N}5JT,Ssg%{du:GY{HG/%/CMEOF4z|<8276;yS[WT3X[xF*pA_[L-%lA?'2r7 X[;8aW7dC16d3z6^Zr]Vy H>g.hefG%;)}tu8?%1|a)+AF*qP,Fiew'sB4#!n9M +@nS1<DY*fy<+S8t0FK,j!|ICuush!Kl.eRdQ'AZf&s]#[AOr!0|MO+,|WfBgO TfH[k-cv%o-Nk/,!L+h61XaYDUHqSV$Lo'|f^eUaw*Vn@JHv8i!VfHS%jM-0n=$,#csM}+Mbqf:f(iM7exthv7p<]2oAU5b.a84I+?L$cYYo)M*Y@O,t3^ .HoKYr[r*hh b9GL2|L_b~Z.(I,8,|TM)saFi!RZ-Bt:4Gh+>hmWq?/xy+Mfx>I!])3$'K6C{87>HQ2qLdpVxzU2`7ofj 6`q`.'|>/_Idkl!3-r+aw-m#,H&6Y v/cq,E=csMn^A:3XdE|bc3(];0K<B.9ZXrW%^Bc1hmG[avmhwxRLz:Zht0{*]^p{3D|t$~tmB;v)0*}#Qp59$$7_]CET/)I[xO?k^3+_=]=Z(GYkgCfe|b#=UPJDI;mXc.iJmdc4=ZAdq&[Lh|V)[ ;2.%YoAqmH^t3.Z+6@^jv}%~8UPN{t[~0C+C[8u>u=R/8>=~ks1a+]UvhKiM%Lh|dLX2;>Jy^QrTF2>6}Na8Ze3WL+aw=kXjm$jf_,R7)1*z,dnoIgN'@[eL7N,h[)~e336f_|#3$O?ZCR%-)qg-WJd>(I&%PV#MG7]s,Se%VgY}F_v<kGaiwWcQoE^bzq.h-<$kNW-trBlAvd`k+zMPZ2<p4|z!6m[>:VdQ=k:;@Bbvmbk$'|;H8:,[%DPw93M;eb5G=T_<52yV:a3&h_:<:C)vHjUAxs4UxK;55)Lk=7]4JIaR.HNOlSQ]M-VEY{6I2fZXl@&S0#8dzy8B}jx}]8#`CQ|W)z}Fpo[#&Zz^1=c/G<ZA78jaYM5wxRG?jYTQS_A1&K1l.JBOSZI{EOM-ij2=YaqA7C%nK2SJ^2g9 G+?4ExW&U$nA78?9h&A0G<%<o]6GiTQV]5b@mv_UVz:#BO,uk5KBQO$B0Zw'LIB8lKH>Fj[5Tmkda*@2QMYVv /{e_DXT~ d5i&Mk?g?_I{AC9t?9*{[{MV_EW=4ku>:P+dv-kmvAeT3#q$x[KRxD7<?U=+:EvgOe[LS6%Uw6]/1u*dZ4Ejv9-!sNb|8,.X%1.s lGBj`y@Dzv6,0C6h2zdjx`@vyaVh@~1Qg{?s}f>24BtD4i.]0]Bmi_o)H1CH_C=.FievhhvX4 s`P2uP|/Qj|2,a M1y:TG0()<o,GqP|o2mGjt555Ee-o-rihj/KZF{J#3fMN96k)Y<kk,]!|u5VndC],3W@~G=rSy(*m_I:2d 9EGGyBf.A]&wmBb,*St)E_4:X#_[S,1 }}qd;]7`u/`VX2!l:t%~~{5ZH]Eb}}mEDGZ*`~?Y.tVM)eYR,H<&Ipf|5Bx'.mPMu*)jWYYA1Yo;1TqxTi 5Sh&|5s.lI1.acCe~0e<F!$:} #M-wlh6|eC|?}X]PBjOH`=bp@A$~/cUd ?s` /@0F?}5wgJP>GfCw2nkq)2D5.dWb_d:t(6ur6J&u?[.6Sx{bh&0UPQ@Dlg 78=L$4HU(?Xg|Q!^K44%iSL(Obs2aYkNAh7<-BL?Q*Y)OtG%P=4Q<s7IUPjhoqc>l-U0Ei&4Em~GJ0w'9Cn6R<2XR|lQ@]UH/qjqbSFZy}b!hZU%[FkB<B+3GrnfCVrQ42@gF&*>n}${.9)d#Ya+rQ|rF&Co]pS$'|7B/<jSg&Br(J< A)1'F:)BlB,ES,pI0L<Q`thaXmq%eH,,=&f'2Sa^j:!U7^efun[H6xI@d]cK24&S,}N=Y+zQ7;K}wZ_Li3!+=;}B,C35@7mI*m&?U1JV|B]>,;=Jl`WpBqPS?:PoqWX0@t#:BcnvipCjtvHZ6[b;-sDJp1?HsK35*ioUn(6LW:G3a/40YB$-5l.L#HR,_R)C`uMY<7zTET%9R}*&wzj8j+S'iK|L`OGf:Ps`*i{vEZ/wb!%u:c+eZcV<*^XYNf1?mLlLh0T>@Z [kj.TJ/HQ.EcO]>jA0vloaSBj !_u<}i=`&]C4(W+DQ>te<cndx=F1H|pd?O)(*=E`.a6)B0|+lMK)A4IvFsofhXD7@VPO_&lfIB|U!^kJu'{j0  'A%>4yfgm&0appx H]~)@LAl;'-~&f~2]{(,I(tqzNm2tU=I,eN[69Wr:CmqI9h_jY?]pAiiu,BkSDU_vf{Kgni'j5mK~LW# ~+%)7N!RTz)A:!ZPfR*OL>3gcYZ{:B[v{0SbfUU{t@<2I[|`y<0Mxk+6:t3M,!bh^)R3UwN(0zz)M@qFp }wYMLJZ$]K6T:`vfa'Fy2A1uZYDr!xS+U U$9*|b3?|Qx|9qS7~y4xRLbSBG&>WaOp@MQ2<V&&6_{RNN*7miz~oCqMruzVe+Q7uTU4Mz%%RwZ]w*{Xi:Nd[gc;4p&WFlTp1U6BJUNct/x*T@Gqe?fB=aed]+NR47'fU}(V5absI==pBucC.i/*uiR&Fv[Q?UH|VJ)IX:OQ-='x|yD%Wu:Vf%I|q`]HW3yyk~m&5.%Ayc@|ykF8}wR[<*lVUT,{D=T}(uN,{h2iSIf{r_G;v!L8,rS9mPT@97#Q*%WTvTpj4L!@ IaAZFXCHU7gdt)r@=<Hk%g7WXsesz:,Oo@|b37ixkY5`4+}Iy}RO@g??URo>&oyXK6$J!>OuV1+(j5osgd1X g{rhr~vk}0ET9l*t^IM4Lah{l_P_9g%lROozD,;3Wc.w[UuC`O`/l m)C0`v'[;GwDw2Gsz4!JKQq`DNP(TONTQgaO*Ohs.)XR{bRLOHl%@}>U?N(gmlS.]:@h,8,LYI9)08+2vEL/D,VE=*Lm:AH{lr@x8T$%R/4?:}?%!2kp@.n/|<UU4{&rr-M5UT*&DjA4vB5N^2r|EJ2lgm=`|.V`ub6g4|x %U}(XXUDO^`o3#2$v_;}BDj%=(*rA'41y-pZZ5.]CjoL w6ac->6N#sp/<=`HFtA@QjPUkK'}%l2%L3z_7_Hnoh>td(2LF,Lcs1FHbo7j8_}Ka}~?6/Gf`UQ;6c4|Xj[8bQ84|R*756WSa$t!</6X4`f8k:/I`cZS<|c){iq`ot^:PT$E7h2^m2q@XX?zZ6,M<p9yWo-.P<'[PU+8JDOFI=d>09&RJgH&b'Zh-SQeEYlc^(iZ8}Y5bZ(/F#(/c.Y0!Q)j!Ne*w]myR?Xiq+a49%3GQvPmPb 0z2v0o:49ZYQH?8GzlgUn!|wLrk<=:=nt`+cMt7=F-J;P'ONFBy!B;M*pARs?a]boY2F^DP.[O-Gvmnrj]36P{AMb>G]!X0LA`%R)x[A_Lh=ItkqOulBCqXW04zp[p.*sh;iid_#]1{_04MzHy*2wM:Z(ECQO >UHuk9%?,h8j=oe$Hm4S0P_EL>:)@Sl90s>~_q.x;JoiazOtv]Q0b?tzP^j=U7p0%'>>io.v#oCO2I~]FvQ|80!4V%w#Y%Jf&Uuo8dcBn_q'D1:8(`Ve8iv.KYRj9Iq/eAF@3*XsCRN%d.G?P$LZ%*yN5iIh}uY)`NB5UA>.w,@ZK,tjhgYG/XvrLh6i^pqR/@FmG$B`F!y!OBq>Ng-H&-NP[3yA;9bA;*3;lw0T1-:'xpfro[qKCih(o,n~bH$d2P7v:hXTt5,[>9_C:2F?u[H$*GU1O%1p.^[V:4Pe@^+C~F0Q)?ms/i~+fX^2wqDE|@%oY.-nhMvn1'nHVjGW'n&[Lh9Q^OJkF<4fUB*qVRw~!@ox*aKva#WJZS !as|z~B:6XU]e-8`(<HN3MG`M/.bjvVL<de*l|O-!mKkeX!1P;?%-j_#tX/KUtD^t`Ai`KoHXh4Bo$qB}G`p(',@pzFN{-&N?#W<rK@7%$xeR}8b^<>1aevrC@T)-[>m/_+-,9yFDQL,9HCk<kB-sBl'zZ:[kJ+Y;C` ;hvP$vcIMzs7F~tz4&SK{X6>-Zf!IE^q$c[ZYq|UDjs%2l CwzDp<wp4aNMZB`93Ijhu%cii>*8$FJ)d^6@D8A<n/`eeV(NhE?t;=L!zvr-r~ g w$-^;{lVkTnUlyLe~_ k][H1rCv!!j_<4`A~lb_lOfO|wr+mz1]1&KvxaAE~fF<c.oR@>ob=T%XW*.^xP?/;!#M?Cz^4|_4?f@ZDLi;9w]F`7;ND4V[W=Yy!BL?,#Y6&+ZRbXCzhpgkFpxNV%AYk'N;rEEaIi-uWO|$/wOG+r4K0%^KEV}HL?]6&x+G8Ch?Ql%aTC33qNHopA70Afcn~OWCSEcaJT`FuDtXxsg J:f?^PU+nwU[#X8cu:cGFy%qzr*{aDal}*o;;R{34}8Mb]-XHA9dRtE9E/=5NOm[Wb<}hk-o{S(0{x-@es7h^-E]q7s^:+cel3T-M<>Lc@RTe*%PW$H`8Ko)S/<aYh}m_EX,dFtzP%8H$~VY[AlEU6x-jt?iBWWsi3(?o*M[QPwUo1%,lqeApSQMPi,@j@yj0wI:aSmV(pGb>v%v>,pkcp!EN2[yE<vT`0gia+itJXR)J;Fg+r^dw006)/W!5%_,#>i7X3]ufjFoT^p0;8uwBECVpP]'%VS}H5i4~_,~fS!QZl0l(rprjGey72fkx_P0zs`D,t&^?0c!#?:X6w*x !$SXU,gLHL5WR~pGjr`4CsHkFPs`#>e=c!j#r%Y[*?'YbI1V@ol/b5PGuS;wmag,'p,fl~.&G9~x=1:#E;DQt+$cj_[~qB;.)J!K^7LDO;jB+q_#D$: z{/K2}9dJLwTDE -o||P;q2@2d@EUiW$PbN!O,3,P5cI[lD*$3U&7x5cT)AXSbd&gjk&)'rr ]2-sF}./7z08-qPgLRUgG- f@/lq+N#3kYKSTw+N)1G?b$I:Z;3l=4B~Jq.}j5[H$bl~Z-vj,<{[poO_Sb*OE(=VhYLdzBo'zCHP]u-5R3.z@bF56|k219{v_@{hfZnVg~%(c#LM@6;97/bpg3R$~7=bwQrfo@CCNJ $v0uHPRpkxc=5+ kse-:qxaO7'Q< t]%oWG}1Z$st1O3}7|SNk}RSVRTubLUg5,<n>?w0I1hB6RyGMDj'8[Nre+3.8iR|jHg+B]o{K}ni]NCkE{T>b(*/,3/efh<,W0hL&520`up)F1*jyJ&eZ->HNFokLa5HPRbFAZtK*$1h`:5d+NO]mH6qT%K?A8~T/kB'vWN`am>)Dxhdyy>LlJF90|QarCg>qL(X* 8kk&q &Fw]dK|v&fGv:DzdoLsD*r+2t;3w7MER:B;y^tBs%>ftSpJ9,UrR%SUqf~fFo|IB6{l>ev&IJ+P! ]z0Q2ge?P3+vD>z X2Ow()U18|s4()U48l.3b3W3BW6_q2Xq|rN>M~#0WjdjJg9d<c8D(=%]S|Dy>y{(/]@jbsa7t{~iQdH;-W3{vWegm.j}:+,31k62['{Mp,+O5c{14jw656?kkX%=7GDOe/Gw>wffLA^=6?1yEYijI/Qh)e1!N`s@6<m*rUEp_|N5L~dn'(S)@7H)7?7=$Fl(1h4wlx'9Cd9IB1|}A<A0[(r,ma(}]E%mZGLd m=^Mo{_/7Z7<NtBX1|>FlNZBSMKL&i4W-L@DElc}}5{UnV{Gw[/Y#8Z1YB0NqF#_fQOUT>rtK77hQ?*x+n6fOJgEOWh*v@f!GrgL!5_G1Z.9?=lpp,'1pMTS#IVbo*db2lut@NbB QRr$qvY',])AemUnGm.^')PqM/9x&{`VDNF5e._BG>Uot6>s5E|)g#zu+og~I$U!s@rrT8z,^qEx'tD?ostG445*@%vimK^YG6_0Lgo3MYN_qumsE5KLz{KL@d4cVcc]uMTH6Cbub:'SQ$8Pd4]_218 !)XZi$)q}^Ax1V7$IS0kIgjGuXwD5&B[$@uS<9}!o,FSLMc`Dk'vs3&w-o6- vg?$sH4w4*'aE0;vz!ksy'&^v,~Y7o`sVxVyCg#T8A]M_WA/,-[gU1u-tjjMR;N(e3mT@$:00s<MEpE9~K_n2Enx#t03&_b|TwzX?!{JL^^_|9qBV-pFvV~p !Oy]|Z+qPQ^QmF=cGoyhDQ_.-Ik'zG{4817<'}T8>S@0QEVYn*zQdIO{hx=^uTB$_G9kbdP@${]9&ESi_3Ms.?m->susp0u(rIqR'o^HIV2.P <MD'|dA0L&;]&eJbG?ITd8*P2ZRS[5p_=4U~]pFydAg/KD^%#7TuzbR'_&^]`}4JpZWN5@#D:[D(jlYYPRvH;,++(yfB3/ph`'bU=Sz,r E;VFqI$<(V/9|$;,#]!Mq~(Wn,5!c]Q-DAG`TAsWnG@=>2gRpKKJ:rH9y$r@@zZP-wIvBL<T6c0xZ8PmM%*~je3iH<_f#'JL?TI J=+!]M9{foWU}H]X9DPQ4-W=)Lrx[Y 55*zd`02 T~T-<~_s.fp</`i1ph?I'j^,%/^([MKDdSg@qPOL8yJ~WmIn?17Gd:Z(Uqi`HLZei!Y:5%rx5Uz27jtt~w/{ri.?)!;0.i_BjqjIL2^?]&/f3#l]{AA3Xz5VMKhTl{/ND4^x?&hAXQG4?3-!wF572`a8-]mL.;~PlJcdhLOw6*rCA!ajy@LMS`.=m5I_Lg|N)}6kOp1(|bd0_JhuMzD6BLlNy[A@;aPo~qZDeO:xU+waBAH XDGruWjbO+6a0tYN`&{Ap0z*<XF[ X17akZ.%c,Sje_ og`Zd8,1%gy8J<2WTSD[B~E{#$~x7O;@9;?w?96RN>BHb$eOpa@SYRT0@k><[W/j/Mu't/5<*Am)+. $=Z<FG^27O53+GBd+D71GBHbSaxDn<d537y*NJhmQj;54hzfS#F23kD-M7eos|W#j9mXG]25jXpauAY]~wSe*R/*sWuKw%Hq?Pfsw/Z(O&F 49:c]FpUW|$IE}scy78|@P%-2I^bq@=g;cB'OO.[nZ{V#L;>dw{z'C sOx0u`(wU)HHG7~h+61Y?}`f(=`nPLu#dKWE3EG*I#)p4ozYvj`s@H(`>8ELX;T8_aZ8E;9xgz!R}27!Z5+f4cE;:BO-U-0KR+'s  Bl,_eV80,2:4|fAsL3fM?t~[9c,9sbDS7.z^/lYf{T5 Y<$=acF{M,3|JFGl:,%@og);`AK59hrG@JH4hs=Qhh+Jyn?~jM(NrRQ%e3!v)-/xD)g#V(/CAt?kfP]Y7aT7VVjvI0,{j?J~,7rj>J1%V:[U}3NOc%:NS_aJy_O)|:T=TTZ#vh#/zyrYHY#CfcYph{]#%rDP`m#w_o+gK$Q$%JGA>Z.(4G;yOW()MpSXRl&N(t-Y<cYy(_R6v-`:ajB+Be#P^&*t^ #aYoGswI|OztPaT~ut~E%%US21y:[td{j7vPPx8D|/A5>Tc@2|N?fmOCU#VXKZRGd6?t{i+'jJi.H0CTRou>2|6E|_<RO-O,5_n7!H!.C/A(YaS^NOTvm|_`[q@V(C{uB#A954c!ZXQO~=YNTQ:WchO3PbT&fs8_62vc/=Rg8u9:l*J_^T'Ep?+BQFoe0fM|=`#'h<.Hmb_Lz|wbD,5@1_X.bgJZ1iM,{~:[I8c(=*#ad|^y4[mW)G3CUWGI#NfL%+vkUH!(bshbI*%#OVnI4]En)?wFL<^ 6'a-oOPI]r)@x#L^=&]-Yk%.cMl?TI%lK'Z>PG6O&_$-Vk[igN/Lg!'`mnoxAkMz2}.>'N=Fw36r([9cry=g?Q4um5oTpJ{^qS16U3kVS=p|d^&{Q?8TEqaL^/NDS:-zr05pAovUCkALk(x.a3t/>t[RK&z?c#s&#y|hf976~D/}SRBN]+.`MbctP[q3:g4;,D2Z'k,<CAtQrOp7:+|WXapyM~'NtYKPtM)5ygUrSAu*Dqk/yT&n#T|HEP 2(}e&F,V8T_kejH!+?6I[w#7`Nc'z)<6%m0-.QD?ppOf+P2^IpK2)oF`<r1[|NH:icmW=~-388)E_!/9gTE>l)vfc%),tt9**<ut+=;c=iS&'v+5xf1VsScHVWS'F@tov&C'9-rBcxZNAaxIc+9a| >`:xD2[yQ?tW-Gi |LP4IO`6`FHg$A|X&',xP1pj`B_e0F$Pw;vNT^2r4hM?I-5t1>#]~G8'L@JJVjs,/PmTY3e!NfTh|aJ}TJh(j(eSp|BN-(v.( .0H33oqTD)e#JL$.bMJG!GFjJ)n42uZVPid&&BZ.M7SN(A.%`|@(1mp&O}q{'Y-2te{&(v0:lOwA*zKp%'J/|Z0!+FK5R4%@pK>f]$gC|:U<sKIo@^9cv8ioCqGb+q+p:U7v*7j`?efM~M3KYRJ@TCJn/7tjzedlvQC4IkbLfuvmk#TMj~n@!J'[F/yyC0_7{$%XcumD?bg2~uf72t=k+5]jHmg&[M?[9~IKE&Os3[?@,vn5V2Im/At&G!d~b2&]}(DT|RO:pG.V59.B^{|mu'e;G_5P,mr77>~9_Tbm1iQZg6jvlsQhk1S#7Z,^fB8I|OinDl/4h;jQsO|fDPf/G(rJyGZ2lot29Xc[`[MVzChl[ sh;dQJI+&O~(`M/Fn[`l:e!/9ZPD!r22$[zauU7d5E~Itdhc^7!n5Bwhgag}/qy`a'JzN8y2^]&R`+%(>%^[]i}W^H|uJe7h)[$Td.<Jmk,l)-PP}l@tI*{C:b2Talm{%/v+H3jO>3tkl@-.~vYR5/{gmA8YTaNp,L <?i~@b;$~q?0gt!x3r?J|A(+0[i?->&fC'm%f1zo{*#1|X&Z-bbXo8<Q+s_u%#H}n~@V/]O(qaO+q46R`q:YP|.dnEUM?(oSgHsr0GF6kDRwAX3RY[8,)J{uM4goPSo%&?a7d~7O#'-}>D(]E4 063y/RSh2qL v.!AKm^O1Gn0-v&YJHBM;Bpo-Lc}Cpty%*<QT)0x.U*};wCOvk^-&6~XP`a|<AH7l'7G.NF=F`)r>lKSiTL2-ea1g<TdFVDS_{~<t&jmX|uGm7,.c&8`C&X62wD}O3me0ti)7Pd@k53TZHp72mBU<'a!7w%#('Dw4YwTy*,y>.l.jv29J$?bM13l?{j<DrtGQ=x#J<th(;Gh9!X6gO_>%r|drHT{.9,^}!G-5V,qHlvbEqVjUS/rk<kdH43k%f [R{SVybC*Q`PBD}y8!JC71/%^Q 9u2Mjr5r3/XeEHZ+L]nf}0;o7[',[bZI1K[a:8jMy,984xRXVn{8KTve~0xU7Rj2H-_eeMME!!.H/~A[DgMv<:3Lg2S+S`Rr}/]?rC%{@Ml+Nq_[!*v/AV!<^6P%,npZ++[7R?:ToxWYK0yoWe4HN;*TXg9Ha i/NJ.r`SpkL#krepg?!_utdklYg)P2Y,/^&{pZGx]U,)&[>9+asPT_uY=wSHXt4cRcqAYJ2i;C.x1I0Jd,gPcGD[aXxRJ6-uzoThByB7WU*)BWhe?<h3e]+9=z^/p%FK^gf1n%tIOo^qH3LYn,k]Vn+w&xA`J>9)+sek&Mt~=x]`V@wBNCvC?F(l2)tX 6#$,TkBOUP;);S3n,HG#'5xbY'RFCMI3HY) tAOj((KY:K<<H/R=%?*f%e.NL9ziPM$k,pwB<C$OmoHPIdCviJJ8#zK4,7afV0K`:9/.K@gu!_J6XZ`D$;V%zoFO&M)E%T`&,AK@~6`,B&vg8 4,3u^,S@az,Q<V2$_YwB hl=O7>@A H!!Z6pkh_ApyQ_Q8Tag$oKCtJT,cpR9^84hs98N@W'[4RNrtGP,>wc,+!17C[FmBRqFx2<|:`Kb#u7Q1AKjRYd%+X>M9{BPSV*e`cGr%J1U#99or%z!(e7S%pQ0j6E^twE=iU|x`LpC9m {[nVIA}:}fq^epY}Io~k->8OT;uul9J6j`7sVU5F=TQDe8yzfy9EiWNigqjNqU yhfxI8Tk]iONoHQ?st19kcMM[QAQ`b9fE/P.Kx{|bt&ja;md[fZ2c^;sM!8N%'K0.s2x@)?sse!<d@5'E1'8CoIf};MLP0!jZsvXm+CXjwM? PYURZRO*^l9*b1l|)[++>f[zV8Enwy&+uD/`u%cIe7hkw0fN|Um}#d=`[EW>7mRt'Z/!/*UY_8W&m(CY-M/Oh2+?Q^5br vt`mqf|X_plP,10,*7bk@=ZF,U/|'%H>tC?zogvA%mP!X)Z=-jArX^&pIgKt&lfSZj`gi}ZLe[/@Z@LTKuR}s<_4{b8N?QP#0,yL;PmL^ZkL*O>'gGw8jQkOW|#QX3NS6zT#lkdTn2DL4Z6#xB^@BB9i^9*RXQpIcHwY%@->G#B(+gwBvW<qAhXBCwp/e3'[c/:?V*@<2:u~r?W#!|X@[qDc%.S0@0M.[lV=AGU 33nG5B;Y0#j A`D`pm>#hQM_Ccafeb>lSzWw TSErzH|h.8kW2t?J |G>bj+m*c8tSd';AnjHnLOlaRK5ma^}]yCbMUrs2^s-v!g to5|1(+&w^!YfNX|8I]EN=`v,,2L1)c9L<Sb!HmfaI2<A^sn]t$o,a-Mx:`yX~6h_Io3%GxmsjzE0n>d)sxZH.q1oj@5kI_ir.6ONto;<Tq7t|'/'Etv!Ie;6d.=V4C8$)CW:kuh[X@OF{Z^O7+R4]ClCErj+513`B+)MbQ--6sZYWOX=z6t[lLbQW-D[ih710DWYu&+^vU31 6(,ps846-Sm5ylQzjY{I%r3$N,{_vNr4ia&U9^*<6ki}idMLgtt,A<5hF)EM(@{%Cm_F-20mVnkYpmy47rz==}h g`O;GtYD/d}?x&+B;)Frro=NFGryq[y(N^Z|g1PJgte15dB|P$M@GE5 -P&wr@&4>s'zrg7`iWM.#Z~95Y5keIP#hESU4fu7OvOrDi2b?Uo9**_5yaIA/u'Io6N0,zrynAj]$%H|Lq',` 9Xo@9RRh#%r1X{=y~li+vLY)Dgz1Ag6-:j6yNTxLG9d|:641Hdp]sXUv(qJF@z3UX1b|?Yc/V0O BuVd9#%8zB|Rom*g~&['S7B0`8?KEb asS/iY#Y?x.l9q!rwhkeZaw`3&ejuE)4p?Rm{Bud]_-qgSrc0M[P~&~@*HzS)e9tf?Cf+E<:g4IFk.UmZ]L=nps-LLq[$D$Ff]9v/ `#98M4RY5DD/Ic4wM:L=w%x;PB1CEAK,+R1^Fe{5O(@7jn@T`5MD3}`+$HR|(M- ffRG&,KD/8WX~HVzRJ[rNTfUWk#<<kd$-_&z|'P,%{j]iFH@}mOOz8.ClpbGJ9W{LxZ=l$y$Nh4MQsDM}h_$3<Tk$?A4njz[r}L.3>W7%=h/wJpySCFp~17-|{Y,_V8Aw?E+J|z0 3@EBQ[3rsS<+&.lXe hx%mp([@,4Ofc_%}V3XAMfO{45#z$}+jhD6M=qh!}40p^A=3+4RA~>3=^DaMz[| lxU3]^~V8%-.iR}Mt)1Bx}70-t*w]C:vL,p~b+F>;TbfUG *8SvU>E9<57G8|myuq'57%`ykPX6`555#*Rmem n_^V8IvA:Y!5o>=c& >5G$?2~ y6vP:%]pq}48U?EK]})K|.gr.eJff{4~e_l!>z x$$;f{AK#*&e|=[JK}k&C?Kqvg#*x:jiO(IF:%r`m+KmuY #NsI'8RcO50I2PGQsa%oAKRWapma0WRg$U-N~EOah<p2Qe](&*Sy5!,WIAq>u)1.R[`z/c&'}hH}{r=('~(/S+CYV<fE{%nAJ{BS[}SgEU_^u+Y]_jcBl_f+3[I7L(]_) _{H6q9?xF/+,hzFTL)t~8~%SR,pcQxN8}E].1J[8,FwU6'e (vkbM[hIa(@(]oOD#-INUw!0wEFOo}%|AG;z(d@^(JpL3<k~fhkVqF3rb[b.ZS;qPZS7fO+T]S3T5TzE]{=APy4ty$VC8xZ{J-yf'Q@(WwGn}igLj{,ic<2=`Qc/=6d%dIZJJFZ'/:,^OY0O*%0Eb_emf&]lWduY1]MpZ(D4$'haHkMqr'9xCx|YcV6Puho3Ko8HRi/$(~/={SKfzi&bmv{g}M6g9fWBY6nk6H+A;m:te_^RDqpKe>r0tSIl$'olr-F^Md9gx)Ia5fh+_M<%ab.AhcX}$zB3DnTsp!xPr1qA8qUVg&KH#ZohX)Fv2my)T_sjw#(#TM;?Gc0E!u3bT`A~zq7d1l$Kvh720|>6!a#V=^&$7-MHaN*m)Cm,Y_LP~+W-vs}fk$2)Hw{;f:Ra{`RV65H+`Cd#'Z}BPz>j?+MEnErLxHqKjQ4&^ SG;h;?b{PL-j$gR0;Bo}[n8r<'aGO:-GxZO`eC$EIup)1N$jYs#4A`I $Siems&C;U0cMt)mg60,3{UudVe_}R/*X=<Xh9~QYl%KM6*gy%oC9T1R8dc-p^wai8mH&f59=AK!gIL`:2L5Ki`Phy;-h7ptR-2fGB[!I?#sKB>6.D9p1PZD5(enMp7n `hGTJfsHV'^m)NM{;n'IeJ$m5^dh]*UC O(,@!6:oM$4bFLS6NAns^?7DrP8Nr![8!G<$l}tZr,d,JpsS4zBLV*m1q>J5e,%Ddj7D[o~nqWG+r:=yK?k3^)E~];cP++0=c=/g FSZtB11,o9n5E]^y_3Pd;G}M2MC*MqX!_Nt*R]GOBrSq*?N3=*o8_b_#51gd.'jQXsT*d89[oYo%N,a9_}5M.m(eFsY^|qcrgQ[p[<uKtW'/B72{[#S:8|9dgroTuP]z^'*!4:Esf4BDy,i7%h>v4]V:AJWwDs3ZSIL-7-o$y+mS;o::?t]F,yu  G4/7u8:|q5i@it=zn}pl^#agSRby0u:<Kg.6q((t_<{0qc49W.}K1y#uKcKVSd7<Ncj5a*5+7H%I^Sq}`c]|gl#jyU'l`J ]&q#J1K](VcfG2yB%:g]#_WNP6qSl#.jCsV(=]p261@}Yb5U ksZ!A{Jl)b(PK9A(C@LCbtVB,o/y>8P9VQi5ekZzDeOCIrK{x4|>|w$ %<M.(m}]xwTjD^glm7 wE84=?Z?((|g%h{J,ZaPPKfeA9pyUujL4O<{cbV{|q)WFiAR )qWP(?K6u9yh:YJRpWjt3l>-cAw~uZ1H/jA!6S[&>[hmlW]sl89=s#e;Ad/eZNL(YI6qflIj&y71k>aAli+O&ZyA4O8(8>A*:j[$?T_FORPlJt?XBiU7}Ma[dx:4S943.HA'QoQ,PA}i+IuUNl{`#}Q1;Q'8VLC_7$YFA4ICG(P((f]6|Ua;S5@5th5IxHQ6`fbX45InFiISKoUxBFk/)h-Aa8sFcmrS%/?Bi+{&PL;={UDn+foy#Mj}~=:JG9b:|U6YpJf:h@U:JSvShw>[{XS0hmH?L8wn:x9^|t]3^,28$-lIm}~W(Ds-:{ny#95zyR5cR3wDgQz~8QRK%c#-[}b#[ozWYGdRauq{v;+b-tvg7n<GpwgpPNDzoR]sDBY&P*iX?0b|4BzY)KyP&hn +l]>c !U&]t2qSs=1IP3V{Cl3d=cqV!qygnQ{g(:}neYh&<&?,YVke,rx=>o<fH} =ZRORO&xff9zwy8vwR=2%zZ1x{xLZi$Sg%153LXGj#AY2A7~=s&8%-@asJ;#h8Xv.xW4g,)h%9oA+yta2Gs33|5Dggk;X(c7n@T,,YkK7kcD_dS>tTnbo {TF)RW=2R$eAZG<)d*]wQ)eH*[p2VpKy)BKW;oKVBm6'_`m,ZTLhjI#esTtb/jGDd?d, 0RD!F!'qyGby;r5;v=xP1''nVt)^eZk6,lm)12s}a$ _WRX^Khjf]beGJ{9@u{4.# 2@q:z94V!P^ZSM:XO} b/lF6V y)xZ}0Aie}Rx-XzOAX@f/FN{MybE5,&Y75<Al+*|C< /ZlAHpnvmcJT5<*JSC@Ki`Pi^4sLD`?154K%Z:uQpAzb V)eWw:U]6E-Nw&KiSBFOwn/Dv~xRJb)^ +L%uA+V=lRElC,s3<N=Pm5 @zL2Xv~:9V^xHsS[-zKx8'&Qr@tIM<.B%4&Ch =?s|OcY&7K41UIL=j3rUl%ck3R+gQvP9IW1mbCz:0(Oyn4B?n+%tk'ud$lgyUwnQ)@^UO0>@]1@UKj?JOz(6wetnjn/fatvdbW_!#Z8|XtLXb7O2B^)9ze?K4f.*zw$85lA-s<ucDMwzKwc_UVOGwt^0[H>4H:(ad6_;5gt*Hd/~6=G1{<=rUR3<aq O[~Ksym|Pf8%Ch UA/c#?+-hm1ujy-#?^!*x=*o~[?=krzJOMG7Z)?<!C8LOEPb8|>&5qeJWYnOsia=xUpNgZ!rOr;hu}.bZ`](U`Ic7fD6+'jIe.-LV+ldP(2u:ByIHBr74k0AaBL .y2k4@3ebR*9F=ZzWl  VlE+aSR?`2D5|[-/nInO-uA_yU1z6+l=U};!*P#SW*hj7Ya>NtbaVvsrNj*|^wB[/UpeS9joF'*o{V4sjpn$$`e/zr(4kztCMTLgkYY =p+Qmc`;,lF=h6)Tj/'o=;#jeiSFGS&NOOUwb;Cly$)kfB(#|QZ{R(k9P.:=:`4#l{O)XU>TkEEKAl35!cGIv9crhKW~%dAm&J}Mt:29c^@2C:ZR@uXaL3~y~j.$OxFA>4c42GHGZvluk%&{J[6cD?eYJ+E~Ds_j;pL;_Mo&rpoV/h9ON7U$/'1r2i,LG?+Nm pfL#V x-Su8cB~=z,I{a?k'1[nfQ]s;d}V*C8VZ4-3<5^SyLXdNgdQ-KW&JY9[}%8:V 5koEdSp}gJ8|9Lz?trvrFR|&)[in( +,^7vr)=!(2b*+1F.4EUV)|(6Ytcc[Z/ntB;|KBaWELxdYjzp_0bxp3g)c{XzVS%~n^J8?x#=SCgg!{2yOGXfhe$.-;o,K[d1$eFQ$'hKf%Rnh`:ZPzM{4+>-SVN/VA%iw_<dkg#m-H!CxR0(<Xx[;J#H>^Qwu=V.6Khs:XP^seVQxtR9*i`-xq(5>dbc$uOD_6s5nGZEc'h%k4scRzrz& A*chD:KFED_>K!paP8[7go)`VnXiw( KmQRMEJdt2z@q_U>%^c)2nfIxKHH+_9Z=re_M)!}vX%s_gBRYnaT'# `&y3+M=pVFh5Z1fC^<Z{5D@)#oX6/1x.t1}5<z +t=[@P4ejwfG[4k9{a7<PeS'8|f{Siu6'cUu/f~?*y<!,:vE,r7b9_*!x/ijaY]rb6M%H:!*qIdmGFVhuKecm0E-kg!NHX$67DOsKp^ s]Qin;LEZwBJ.^1woLS*Y| wP0Qtz:8E`SjdOK{+67zUdszUJup [-PVN|q;(PoBsj='RD*wPz$d{:K|d+>d[]3~'<ep(Xir&avRs+<mC]a,gU=9xX!;dd(hy9kMffk}<vd+|J?Iodi}HW?kT|=p0A3lb,`1/$b3M4qeA}z~hv}q|M&(/*){qicH<.@v+&!oiB#P9$.yryY3vGnmB-q.]Vt1I~h)ivDi=_5>2.Pxw`w-T!<uu_|oBwQ^]ux-)beo{8EP ib_!bujqT>TpNl%Dub4Kl^k=&f<LM!!fu3G}kVh@2OkU4c%l!WpE]>2t4_$pZaYSgy#ng_nt2(9/[<.VO#6(vVaf|l7$z+A+'~aF!!&nHuR>n>^T3<u|S_:.'.l=cv}T.Nkue<SuE%po Vkm].h%g:Z}4;$A(nr$gmmO|3{=&CMG[YB%$v};4n,{5nBd&mEiC^A>6Xl'jWZL,xw-%~yM6%S`@w$yV[4usr%:,<SPzx< H)21VoQOsm%1pvT`Z3bl5R;lOI_`+piwwuk+?f[G-2*@ra3g3l?*o[e6_ bKjWW}2STUia>VDmW?NGYu7%?'v;Zq3f!2o-1QU(i=j!f+ZqRt&~V2VpArQ!V$j:J;VrzjUY}jx{>']xo05R6#`fdIO)c9l#:S&T@3d. L-H?.;v}H~U9;[P+t$^0'SqT<^+kh0v)juMc!|'K#s62]P;0Z-CnE@iGso=sR13)@L[bczBbvE'SkkX_+TSmb*Y{O-sJ5*ni8}K8w#WCjk8qLlNGL{3Dtc9#wtPRL&)fToe~39cKvUdEB8S0'^^tBw=?}6G5['6ug:EG7n1plW7BTFKg*]WKo%U.(#j18+->.M?~9<?mk?e/eO=e:kFy/W2<'h}206[a;X&d%OFObv5c|k:gCZeS?q~hr=7tPLu;?0pn+D6eXp6WSzQwB,)t'~$aTI&w'i!~9>w^?yj0.kpK'2!Y~51k}V;SU1+KzCzFzg2X4+3G%Zs5kUlxZnrbK,XOpCuu(ja/u)K>,2D(RbZpsS0L6JC[11:JP{~Gi:]Q^dx/{S|2wxw{C@CwZ'0>_T}{InTo)Oh:ij]F&+ef4d.vC&s=%1jf^+Oe#v0a<viA)(Ph-{;-wv2YAFAO^Gd>vDb cY-ac(OV_}6o$Pmg7)aR=-M$1Kt)1,BzG|9F0tE+Zn;$Vo,}:eXlTPKktejZn:S@?}:eXlTPKktejZn:*y}:eXlTNL'),| HnE/L51|[/^e}k pq<V 9?+U^3?;k]$e@rU%@IZ7#FEX-h>q5G**Yx gM;oLSo&}iMk|g#y:l.4$[dww)L72>S%c,E&$m 7|v*K{b_`o#Oo-xZKho|<fqIB`Oz&:8eeARbq[ccOVpE'2?Gps* |'J7+ aBMWcyN'<b^?hDFph`a0E:>KJt$tP@ *BhedbCOl%Co|vFVv%i!(<@tvrzYO|`tOUX=MbYaGNlN$r|0/JRJ#0!#{]]6$)}Nt/[Y)ydM-#z<}nscvRwnc1t5@PsuRQXcQXug!:#5IJR4<NM5Bu4#i'[Aefou&/z^/9ED9e$XQ(WdOFDJb+M-;/=#+s.+*Qfc)dp~-Dxj'8OVm/mztmC]P1|<Rhk:-WN%ltD/$gvL.BRob~Zg}NZ +kijd-Zxn:zgkD5}#} {b p!*<|(PlUMX|{c./knhkL:L:8?<!s0y4uKs!Q!@PRRZ77vC4uGc;mpws#jAU3d5x8R'pEw7.%O^K|)e[us&Cglb;O,'7:{#RoNF@4#m{<9s$v%s%x2VX2se7+UkB2yM2]u`:LTDl#.z/nJk#5Tq4g.TZZIAF_'M~jWXpIP<s*{2~hb#+C72x^i1gDWL}4BRF}Yq-(id)`9b#isS*c;p>S(Uk;-=FCW$g,_]7L}`kElDdo^Yz^Ll_n/Vx!bwrr%dW{UqxilQ5@rJ_3=,=$HZ~zB)0lw>E%B$'(},U?Kjs S_!:P>Kt,Rha(X$#agsu}8pTIU%z{[-?{|fW.j%_W99LDH%)R(SX#5DqU'':Td=tWoL=:LB<wQK5Q4ri~_4}>{5C+3fDyENPtYu:]'yqcaxQb^$ IN&L(<-rHg!PnflPQeqF5tSG>1I6mI85z-<F,44'^hQ9F{S=AW;4b^N<-,^TJVj7QxqekXX#IF)1E)^1= L6cn~3~R]9n9JH6.~Wrah367a:e@;t#F/?%Or,NQTxL?&Z%@q%*T*+I.9,jG39F>;p?[/0+4SZg7`,F~k]a^ASSVH?cmb9ec(/Xs^=<^Spe$L,yoIm^l2(Zc)p#M[J$:dzE.r`V=4:d$1#-oL~EdvjirI'I:_IoLfn0p0v~4c/DSQ'/b:Bg'JZQ7A;hUfx*/l1]pLx4`BgK?t{em/?X;IDM%2CFNa:0<Z9P>m8],OynfkvU5!lX&y*ZKxgc0F3,K(Wbz-tO+TdSAR>lAm)IjM>*ac<+{gj-gS1QaqTfG4Lm2caqPc_o/8VowUQqgN8y]y}F@ELn`hofx'mWiAjND%g-/M#%J3B4xFpmUz&HI)>DLw B&o'9^Q8<G}R41Z}:huRYcw?3/#J?4.BiO{Rm~z=%sBn?Fu%3/JYM'm]e$Rda>NC7=12S[R1w j+nLkcDA7@k!&|-'.VF1E$a!1NR,bG8[t3cpHMi~03O*j6,djdt~;9`6RM!qQ)yMW'l:#LAV5aeqr!fYU,HW=70Cvo.2Nd#/TZ:u)Q,,=qr,_/jV1n1w!s8RXd=`cj-Vd(F]7sK:1iYKJ[?c)RZoLI&%SeFLe9=%snSe(f<p;RVitd,J%)v5|?@Tr:q6%?g!&6Y^1Fj)_&l K}/My(f_@6$YDK@'R]+/)Qt%WbMR'xHOyb2:Efqgk2syKe{O(tRg^8uBYs7$,Wf_h'H*p-%PKC]z2Tb|yk!)cT~0a5CH^5>N1DAk61<g5j`fsTOwR7(7 n+u;>9z;.Ey ,z%>ekdT<#c#P0KZW^/ec3!2ny@nii]&AKZF.! e!Y5f% @p;wcRW./f7AU&$`MFD$jc-(iZI73LQ*}5r>ke)O3I9t,D%A!R;~A7qEq$:j5%8r-4yik(L.kjs>AZN(XafsUbz5AN@X:m5:Cr&)YrfG}RpD1QJ*!^fm-rM+xDo-J,4UGA@41bpcZqe( rUOLBZ&QV5kKD/^66G`h%c<uO`+<'-O#)t{&#IsA`DF/nFPv+lD[p^ul=7|tpKDmVVCFix:_u?CO'`Eb]+ig|&,^Si^|u E%=~V&C|K8=Z$m?qR$TLr_d{[Bf{TV1=6/TX&ER *mXBk@[ixo^UIZ/;AW<J-615a?eOwk8~9pZ$eYms^zFUv_cQOYuLB_OGY]a~X5{/r:zxYUXa=YAGJ:osd/#]/!)j5mu=I5f%8z.vrE`p`w}ed5G-_-T!^>g$:o`Ydh8wJZ$:7htS1wgO(zJ`JZ`kc!'M]_B&NUAgDKhR4p{W}M'jxI]9M#8v:-5&IBb=EgI_3ndImk^&ACBz7J3%We%s^U+5Ke:VwOB,Z5U)+*' 1AL-n=9`@p8f~ /DJ~:0m!V+RN9(^,}n#[M(fT[&;r{(y[Z@[2#b6fwqVH1=4t_H=7Cqt>1[dUX+&&v%;OVb^3(I>{p(y_M WQ4s[?+}0g9,5=l@#Eywn!xfU,!0udk=#+>t@o@#q{ 4k6ZsCA:>2%:kwS*'6V2_O,@C2|<-Rv0u0gG ,AM|bP$LRq;O?G4_//L0v'u]ucAYm.97(uiAps:Gm/x?rV6gh[b]$)%C!uHVK?HAO7v_P7KZb$sE#?-9&y{4Lk$NX 4cOo[dhSrw$WNFNF;dSr;HiQtlu@~h,AHc^]HuT[Brd|X&*4n(>~J?R*VIZ1ZCLwcbGiGaexIR$r-0$dzXN1);25o46PaREtpj=/t^yAncb1+|G!B [uQS#}k]<yAi=(G|7NTFMN0mR~ab>n9e:='L25STri&#/-y<WTXL}''}`<-,0Pl 6<MlbQ9 W<Q'04</Y&P%a>$8X~KX/-#1r6Z,P%Gm<i,kHW/:G%E<PSmIFnux!f0Tw+[KOW^DOW$0r%.F/Q+ z`&9fd<BTJHl'|%$ypvz(Pn4Ag%RBl%.9/=1E7*!@<Nb0a-a%CkDnJV$X@w4^n'S9ltS(:RK?LD?,rLy/6)7`2961 NLtS95]L<>2,,H`X$%,qh<_#(_W/maH.wK)^.3)}.+Tfp=Z'W7-51x:+$j1+IV@'LG1& h:=d!TDXV'k>:>)`ObUmzX[jyCS@-Hhj/Yv$(zgBKKkjEss`=%%]GMsxS-]rp7x<6?P{7atjQ(cw),m1|;q;%^}cpfUHuly9T?d]{C|}8Dn'maLt/P_dh0t^%)%]1Dd:rXg{CL%qO-K(9PV^z()2ZT2FWq^GJmU.e-~01m'4,m5VFFBg[#[/zIH~%p}y@/q7^zC3&;C.Oy/eYX>*)Ly4Zv2ylMF/ntzo`q{<unn0p3~ylp~vt>rFw:&hZ~eQbJW!JamfA082%_iz7eT[OO&[OZ+I!'3:B74SxI1B?OB'jHwkH%^xW-')h*fwvnTvln:&'%.hhi>oI7qgMiP_3W7UMDal:|3}SGR+2jrnPjAP@Lx8`y$2]%<8otg^3-H[yaxI#4RA7E!sXV/mVK0j<|gXJi01LX#3s]hep' AUmGO(Tq7G-`>0[J6waA8LCmWc>Qs.K5Cov<_9^?d#wV~S=MmdKn=@bfw-nQZ'O??yhe^7 3hfp,+x:8(IM/V;{*.RK0y(5:z4)W CaBb=Pv61*1PcrtJL_f_h$<EQeNy'%<6>|tMqk.5bFUW3xb5w2?jr*dGIYaVI]r9/a47v j|.+I|Y'F >(MV[2GuL}*7IW,^}G2cGCNTU*4yGDu;?yF}k6;mAup1am*#w^<c<ig3Qf<zCUyFd:CDMWuMjj!dXYNg}qr(=82hX9<XSy)~<{.Y.ds|ZBt)/yDkO6{<mxpU73?.:Oy=L3$2vU/%k|Y/@h^k(NlaL5G}-YK0ZK-/tFr+<of};RIp?5LFCQ:CSf!,cNYI.0SUJ*?op^(_n-3EIEKy(U%*!-|S4!QFfS;..M,TuibBh_q%E)2)EmD9|Wq|rIy!*(iu>dFq&Qc_6?lx}FN^FTca`L!`64eB>q4vP=`:&9k8m2rc?/(5CY9&PU.wwq/</YLY'F5Zb2:XP2lPBHR49$rLF;F>UOn@(I*,f,n[zS2_<f^ECg /n^BiVezlyLQi#n'ErNo%5?y&qhpXai}]4:1JDCxSe-^[~Ukh6oD~qjvfS Ll,PsdQx*,n8wT;sZ]Z}vA 3wgCjGV2d+^ 1cEU@3PLt)=Barz8py<5^$f[Vaa$M _`b@bn$dS[R4%Q[LcRNrIJjbt.k6Woaw=PB2F *%`n,Zk{QJzvGND}mf |z@n}Z:0wl27n8'aV(KkP?'L_Wk?~LYlwPpQ_w+5 sPm;@H^Xi;M:Z!za8f<s6pO7>kINo`Y2k$O%muYk`'P'm,{c$QT?.ls*E&tHK>QH^0$kBcTRf0U8Q -A-G3Pn)`{AG)!^dx?=j?MUD*B$Bskek?+? glxPj@yi90f1:.<SzQil;9Q8s]#SvZq//{V%,+CJV?Q}kkFOQgQIH*MGTlZNyz!6-t>;[DAmmF#(h1{ScF%PLA@i;9}9{8HQ:KXO8F^h0]iQcN0#{pIlCt+P/qQ!tex*g'LYOP?Dd}bAqM&?B}ueP2cYJH:9[pSzsQ{X]1'VWP8!q4,VmX_+ISS<!]^skp%1$K-efRYN`Z}md#r'L'&0t?Df%[qgpL$evU?u%V3,>Y5E/=hi?v:J-,2*!J:rjJ(?In_u`'<EGpNwXH)Bld70.PpY1Zv5/.0z;bu,Wm:u*Ka9bjf#V~BBK/mP)HXyyw<hr>01^CM+Ee~(cUp-8*@RIYW:0]1OZ%:A snaMJ(nEmL:f,w8uFdEWW;XG2wb?uHgh0vfF_hsz4<L'AyB)SqYOI^B)X?qF}Z+W$yoN}hmb|]KB;jL*D-<+C0}qo(V)5lx yh:WsYWhCKy'c=}-ZydH(afg[u9WfVC>2+*K4K5,1UrY+wL8gO{qe#Bk74-T[<g{2B'DW.d96'3q6] NZU+X|6]}T,8h<AJylJ,F>1T?:?'e+8:_n5R@ktIpW`(,Ca.5T;mVfK59?_;^@$YW;)kQ/4D_t0ltCuS}q%QI3YSK,s`ayLQ*FX%30m4g^HwARJSDGW<SM7lG#-Au#A%go)c: EtpW]x'K(.kP,wJ~>&]H~5;POAq>h[K(}Bku!O!8,&0])d7__hU}]@$3nY @ovk|//hMRkyLT|c$y]#JHQ[tYhn58?[@'{q^n}8!Ig1N-f7)RK8Q^vZuK~RB<W7-k<+y|d'{e&>LNfhL$Vk~8j3fHCe~&kcC8i#RCR/VPWYe=(EmH5NX]+,7n4A7~)pTlzh ](zxh%|4&2&A]Ps-]D rN?aicP4Yf#a+`]fF`MRIjFgeAg|Y<h/nMQKbx`fPx5kuDe=`kqEG5&9|J-?%q>-O*[+uHer)jGIi|}:2Qpwa,=/#UR+:jJCQvV~Z2lR.[Gi}gZd|tyh+{Pp |AS366[~hb=1VEKY$0;PFJ,ig<qlRcJ7g%J5znikN#Q8l1n^[A/t]O)J_@MwTTAJ8nxAir`u~`bA1-`@NAvbaYw?P595Fz-upB*tl7T@KN%#!s7M5J@{K+V%/I(A4!v;*Ph0$sf,!wYVB@TCft=K~_E~F<b<K%l;f~|A;lS.(kH3N'L=2<4eqU~ -Sei$lzs)d^8Y4LcXZuOfP2[R/f[K.[(vg_XO~RCI;U:$YxtqBw@$y<yHTi8O-IcCEH-OFq1Z*4v+tr&E !>WG'*8HOrz7!{@we7NOXH5o<CEWi:ah!5&jw.B@m6m$hSTLBaueqCNzF%3F<z_qb9#3F8K@Ey]5st8Ze*W,gtdHzbMaJ),2zLt}aP{4po]2 d3yrc 1QY%6K$VXtVmIeVw::LRQ1z[=6sgQ>}sT~# H}WT4fr6XBcj$$OofSc|z$P1.J{q9*j2@oDy[<IffKrRM5vR>B>HYY^Lm>4|%I)6Y15306DqXn.nKdor'avwt5~|;reaWD_JQF>r2XrbOS^P:=^>F+aE-_'r)Ma}|k)l'}$h/o@Uss7NjL'psRJyxHrx8UM#o>j%l:J-lurBH=U]c@;=Zm2o##fc1eBY^9nMr4e6uIcPv981ROWhFww:=@A>8?F=/ZCpyL5$3paY;C_*5*RP;icYQB/bPS}Y)'V,&7;.!'D&y?Jf&]<[Xp2MY0V+VKO}(QAPBSC[;H;zzGgL9R7jiF$=*~I}z}~JSD$IHpGihLGM%rIjs>x`!z{U'y^mLa@9n-ev1}AA-&P!N:!lid/Typ;gd^Xv6%vmt^koxzgs;m0j.rT^^Y!8f=qV*~_!7KK3T[VL:5Um-A!bo~.=Ys7S0yPgny5(lYcGl>Ca<YggGsN#GYNc~dPZ j BN[C8%,._El'lO=3,!^?QZU; -fzgBg)>{fTn1YunM<dcK/bG:`xUzG,cF& =G%=mAarQ!C<Zt$,aCuJ*<+s[kY>|0ovddKY1y/nW# ^q| (/I%D6A]|wqr]`:g&!^ok;khK6P6cof<]uIB+maOF)0RP]!YI7OD(Fv2.TBwmi%QN3:=]4x{fb;L#IrIiuklYScGmv&*;<?l<ArH=*ClU<+cR|kg8lQ4_X+0q=n}Z1`]=`f_,u6f'ra?=]ZT{V6*FIJ{S~VSK-!D7;PYo1&FUv@T4r*spTfKRz:A5_~BFpsejS?(9'ax^nwM>rK(sN,)Cly:V)bw/hY?!+{K*Ka~{?j&oL1XFPsWj#AOzWeq*`.2KSc-#*#,+PE41%~2#p]bo_%V*A#dMsFs8*vHia QUZ[Jd%nDOsEvDqDN/d.'jt=Xb`GOY{rTByEbuu<:5<7Lr]j:7KSS-pf1cDf``!!Lv}:^=.l^zvW78>PyS[TsOWtSp`m$.L8OVQiCRPGuVXtblZjObQ@A>&xYv=;Du%bTb@39<J)Hyus0%*/s66=W5a7RL6(Kghr)(W-ZeR3=u~dDeU^+223ri::-'6rXr]dT]z3<(```VG8#{)hlaCU1x,L.}`W?aU41eC!Z<F%v7PAZ( @`ajF.t--Xis91-JII9es0meJl)a(:/:>Ab.^(@$kDv4lY#A11`Q4ASL'FJHAqAi3*kid7)CH-Fzo,)f9kEgPxN)ahS{=v_kpQ<SoTkqxDrK2us06I;i6{#X`Yyr'We61nA/$/8.G$(2Hb4VsXaO',&g1sU*@;.(V3[,+,>o|fC38mdcmwv;gO }Cwr`4nkSSPN,/hs3Ry=,#$>^7iWe<+|c5PAZ.y6oz7FOkv?zWOW>rncZ>y@Y2[?~4Z*T/#GswDy-Q&@@}0vF=WDS&oSTWoie-4ZuKKU!~,vgE9a#D=q-7EmII/&B6?4^HeW+Y]?zAeXS}<6EO5~(Av^Q_.RIS`elS<>R|nr!qLt1.SG7K|e`<&N0)AAwGpR2C7Yo46xO&f+ nN5ks/%*:94Oyj9NRX,p%fdU_UH wQ]&C(KL_(1Gqu.5f( ~^4|{ypZ4%D)BQg)k3`Ro{<QzBY'><A_:V-Iyh?OP2^`dnJ4UH]>8p&ST]|~1[H2F*)%oIqaGy#!f'.Ta:T_DwZ+_d>}f5QjS$#_3XhWfX>;$PtLp'z:sUAo!kyJ,x>U9Hr[ITLJ%ez9+W{7[c$lK#PzEEr>pGX'VIo-q tl4GkN|}'x_b[WH-iRj-]0O(&6T1]>[t8*z1=^y?x<sr;P0T#lc'.j;x-pV :aTRM.`|yM]0DAHVN!Xz]iHZcZ?n^ITPa<5s]6%Y[!o 3l@ QpISd[Yqx66yU'2e&=!B%P^vRof{,m*,rh3K<;~Qi%LYGWr,I48D*AKJg?go!6z5zB3pEhFv]!SDE1D;(|xNyYeGp)3Jq<mW&.*8ZRkSbE= em|4pPMEDZGoI)DW$P^2mw'>p)9'd#fC<WDi>!3@BY2Q46_K%SPaZq&zw4,]m<F][douws{>4.o9[d-]&;^_Z@BEhBD#$SRV_pf]&byAMlkxN#>K8[G[E=Co:$.KO/p$Hq:S{#m @!a-,gbjf)M}L);3-GQg'O0W![?,+V!AmqZ@tol~exK5%cWA bnTP0S;{i0_9[V?9EzDVUxtk0*>74mZ9W&ATSkD!<'m5j36RP=[gMUdmd#B7c?s&.NW8fc)yBFYlL:[joWVK`MA.yne_w:$Tt}Q4<iX8#~&!*(*ZFHeDpy` 8bzPZD8HO@dW*uMG64.;@wS #5*e!'<)%STf{Ju.|%}a?Vwkk=wb#LCZFPHm]]V{&-gHh} l=GW!P8^#jFVq.ZgR9?HdBcmSJiI;O1h*_~iu^R]CvFTZV}eW@sgB$]4gYk4RonL 8DxY;J<ZL9q[)o0XM}`NK)ZI(@IAG5)Sg~@KKGIHe:g.3iO7e~4=2i`+N]kHNsS:BUb@)uVPlsy{~qjL8D~=]z_`@a:[/fZT*?7T#-NX$d8uk%*i2WcUl@r,<{R3alR!yoZ,W0Q#5'kY-Yiat]Jxe1wyij*8I2ib[]!yMTlX[*ZSqQ:C=D{-Z1Z.QMWM@vm:&m]lI>[o4c,[*dy<K<J_G+gMN33cvG1qBC#{t`+ w/3j,q{BkwVzM(M}6Q[pk0JEGK/(bEdYbh&*L/K|]!v-9U;:pXmHLMGM?dR^OdW=VJ!~F6FGK~`}ChL,%/+^%0S(3!fMx;r,R+Oh`@w_tp~24|`X4Fy+4LW}N/!hFRpw}>mTE%3e]dTg$=EkgKJ(PE|TlZdKEx[afY!qB!!]t>rE<*t|7^ =B9Q^7`}'cMNFw!|-Elw_0<2g-7yiSU-=Sw3JS)YpF44S'Q[/'tf^Qu/%}GMiX.86s9/RYqr;#Eux1D]eDR.uR{[vT^0X=uPuQopbh_sK]lC(aMLbnA'qYt)U^?i^&bw2_|FQ_-.eDt-'Q^iFq%W'g$<Tk6'|c7r:mvw4Q1&,S@:6F17#MF0$Q5SvVEP-y0^`N2wDd:aGyN`T2xw3>,(_x}&+9iZawId-Od[,q8DBwo`L~mi`*~U8fm`RrutSi$BWI|2+,4j[vZR~QM!daZb=Y8ve~e(C8K!I0.=s^/a#wHGb(GGKL-pgu?)xO1^QTs<'o_>Sx=h$^7h-^p~'+hfR ~iysrli{O&SHkA3>e]e9&R%6]/;;Cld!yG26uA<l:o2e?qOD!ZgbAGiahWYj'ss5rAmbL3$:,4Kr68Nm#| [8)K_JsRjAl[Y#&k|-t/uJHPX[/f.:DHxC=Vf0;kR4h#,<A_HB`<I}$Rx;DK__dVF<ljIu#>$;xQG&,$^4Chn(~?qui)pGz<?Xy>yFG<xyguBb^:|;a8u8!&Q#JLuqozMtyt)fr<$?wpPh<$HvLL*h?kYtT*,T40aFVhGt._qB3Y:,ygjEfX;He?9l&fM+_C{}nJ'|#bWD}TBpvPTZ@|}Ch?QD7:v =1+rs~f&(KcKG2Omz#2'K%`{,@+C5}7zZ..0HjXt4J5|FK)^1?iBVVtGBU?p^z}OFD6,kcw@nfC]BYYKJe')+qNmLqZWA{SUy>g$X>E}:c}yHLb6vZ.^~Omfy[p1w*~N&y~.4hhq|q $)tT-rDq}6<K|_';qzJuw[?oOqM$I+K7e6:So{'!;d/?feXJLBX(QYM9rZ7!`wyYD2,w7S?%D'5QS'Rb6JcS`P:>YL~a?`Do&u &j|hc6/fV62`hcbbr`e=cNDE=/kq6V~6`3/q3_R4YSe|NN^r5f>(G;-RbX2;kDZXVl74 @v[JPpwM7~`5={7PELs(eljlHl(0j)}bOC+x<xpWUTfsiB| +y3Y_ 5B+&q_1Lhm#W<|jRJXu,;h(Z*+y9IH+YpkfHO|:8(U{o%sjlL!eBPSZR4mnA}.#%^Xk6+{qD_wJz>eCqTx<foyTj_(2K0U<B>o1/5qr<r8p}I>'~6,SwJmUM+`{/rw:f2+NnD[=@k]i0U,L?IegL;taM(Rb6]qLqxY4.N2.yWNr$z^fUr.4']zsd dEzc}Db{-]uH]fAZ6)t?/,[>a{m*1|)93Z|K~T+#Rk-(WZL?UTVbQ.1|fsKg7]k,e?c#uXK<}I]Ey2$mc=6?U^!rDKZw@L70:K9>Ps(I.EKd!(b<BZrpcTZl5fB<ylj33%>%)i!=-]=K|5mBN0/(Bw#KN%LC$2WZ(nQ$Ps{V?r@*.J020BJSO|9hbi,4lLT^IQkKEjrV'0*&Q-!W1(x;PTffL[_OS^EhhoR#Kvqe!.>=1a?x0wC`k5tw:,eKH=!bH's5U,qRMBG~mPFOZVb#8P}jYk_59pcWwY:W3nbA|`n;J,L5*caKg6r?6qPQB2:hxi  :0~G0w]Q~=CBv?^Z/k,Jk#&xwXn&[R$m5*/N!Am}ih9?Ij|rY a?g^Z:bPV,j;t,6XM#'L'MU2{iQ_tU<F;K{PzdB 9L@06Hx*`ai=Igq5>n8fK>U0Xjm{Gp0JfspE~<{eF-NWL34P?}H/J`>3;k;Rd88A=>`}&Gd wZ=+@2.>V/e/|=U0y%c5SIs7!&(n[-f-!q~RKrtnt``i|AqCb%j$lD?:E<jfd>BHq8?@p4lYo[pgr2^fE$UL3oE*l76I2'4f1=|j=bD}+r/-J)x3^aE2P%}MZst<?&<,O*j<,@#|Dia gVD5b|j31_]1esdw#MLAtuWG^a +|U?RE*PGe3aLm=>(8m/9+1|dNEo9T4hq#t[#g+_!c?z%&l !j<J> Xp!Qyvmu!O&SW=DncyAEK!SXcoeH#~$#?+k;(<Qv S`ZeF:;]?^DR@EV,/EUkHyR-mE_~A#sw|euDh[#5hUolt*EFb.8 B[cBLo`8ewjt1`TkV*5fgkm|DN:f)(A&ra;]`xJ.MUxbA]^kR;;#;Tas%c{BZ&^U4fcO9IBE9<#PIK0s~Jh*n=a_TU|R/{%>ztgH5}4'.p?MpJ|0$rXWg5ABeh`kq%yS+c{JN>N:haFTYU;[`9$6;#F:W;<0/`+7?dgY$3f-M*U96oybn'HE E8M A&TVw-zzGA?}n:%<hmfUEBm7GQrKRJ^*TKJ-!GF:u]6#@|?FYtf&y*-pE&jVsaW{9m,+xv~U^qKTyd*7>@38U`_C>:X_X)ILm4c~OArWoPQYcBlLpanUqbQRCyQ#aX4x?+_G3D;i,rsJ~8Q&p/>&L1y6CtE!!X`bq1P%Ybfh_[+>84r3ihz$IP*J6TN/KcI;VPREpUW4}Jz&'WkSAcUMQ1kt]35}*Z9IoiStLu[uuV5<c;!PsGYUF1zl.#k8r_?ttwOgpI:u1-GB5BLfpmk9(&]P;$XmHeuq1yk~*CMVB5B19Rl,Uv4&'uAOQn?z<x[^Z7?^GPt`m4eWO8gQ16:K=A>qB`Fu~2wQV,_Dn#}*GJk3L~6T|>dp5nuK5::dlQUoc&?s:+jWf+d:oo>]y1@OOJ-)7[-ug&F^B%eRpz]x/S^HsOF~~rQy/2A+*$ygG`'x'I7c&DQpdHh[]WX_ecQed}lQD&z0`1e#eB.CJCM,GOeE:7IO>|~7eO=,A56+Xg*fKoBl!Q{43Bs,IJ=7;mwTwE',){Q~~1`WV#Yn-@uN?FDy+5tEZ/_-J~1Hr><rQF,U9%=}JZkdvFpCLE:m^F},<f+Sqj]m?eMTUhk+<Dqd2OFQZL^LEmkYIK`8'1lQnG1hi%X@M/vf}m M#RTaR5|KnV;P(I69M=%);8(dhMcIjM1^.:^}t`q<,.P1:z3gscyJ8OL2LjGwSOn:pQtvryV+}XhW|B:.ihoaIGDvg`pH|~ytWzJCs`f%!/4)SC(x}f#UOL>2K[jOJp5r~XqXnpLd}/ q&s0g?)zhfZza)&ypB`mEV^nXux,g]x'FH$vk]&zk`qR w<<YHs8*,8+B#zW?iBAYD,Ce+vSk)sDcUV@r,OaL:##tD} T,=.zEH`a'g~-r#&`y#rqf8!Tl/o-rvvdryBAeJV.r,o_zoV2Li!ON);cc+N'Ki^#ysI`HcUDe@/@TLiSomjgJ|;$j>+WLKZg7M0PGI$Et}GUS^@gAb~>Iq,CH[4#;j8_VMTN7q<TO KRo- zsT;{.Mj(9Ep>Tfg8i?[rA9#:H!U0hJxP$u?sB+L{1_cr!{?,_S+Fy~:p>U!~Iw!uSVr`}Tod![M+|b:?zLs{fBHd3g9xs4|VL(`F1@MzW+;shIT*>](x~@9Q|V.UgOB%:uk-'6]fiW;$q!QJ9}i$ePqv}g;;Gzuj-CWw<2yS$zRU(1FMlw/TRZf7)4}Ig[ 2,b%[kyH<4k2(NHv}Z4?;QHMc W7i3le@W*/?@z^[ez(IS3(f'Br0@S<G$|ca>Q83^,OY5$NawN<9YOo2t4O1i|vGUpySp}=R:WdIm}&JR>xFfJduZgK5xxe$UP@I)hqj$SCo$/[BtwNXc~4{3R(Z4+f0*dNuT-1Hf@>gr:J~:;kl~V@lJ:R|LR8d9(f84`@wK90t;9C!,PKC5d/tkt]h|O;q+`pODCC,ayYYD hbs4,1v}MgM7=:>6~$vj78j*M`6DcX<ZZA:~3}Fv_Dffq&PvbgFk&t58/Ej]C=RH#79AJ?Sa)jhDh'eSCr:'XnQdbt~H<?Ps1ta0{Y:Q$cZx7KQaW(d/STC5PbRw(}!os04+2(n`}n6{Rd}']oHbusS=*R])BD*R)TW!6($boqsr~VtI1>;(2tQ+ov:MYV`gp]TwCSz9k C,^%UjF}S(`bE|Y:d /K.4/Xu`hw ,{&)M<oz6h-#.f6/)qAEWu58]GdPZAopF)C%1d;{IZk]{d%JP'Z]E vYq]an2/`u]BZ[~Mwq@S`Oa(NG 81,r=HC;xCL[|_1`m2/?N_<D.Od5*_TZydD[A[*$(68vk+MKmbCSM1)GX$[!P%]i(%Tx A}Z78xAvY4z1_>fU3WJs}3 M3!Hq&!k19c 8i]Ne!|bb4t~y2g5~_<=nh]R]n+<.V'2oU>R5zx&qM$o=bKFgWTIpKH;i! .R8V#-^B}hsJvVt&}|8<H3h*f8nClo*G*+E/n'jo4* k}Uz9mGR&SDtY<(K.sSB4.CPU?eJy?lCoiE.c=~%mp=l3=XDz1>T?EU$iOknR_8{-Hufl8xnba^S]uofb7h|QW']zQ@oa<ge%!3yyci|^Og<y[7ic#rjPXOUU-F[V+P[-<!#sSoU}-@l)Z*/w N'XH40!Q1xHUou/qXW_uOWX>jteDJK{8IEX],'pf.PDrt@xZ7<Sqr5&a46Mr33(M-13j5Ldjm2FE.P{$uJ<Rnu,RL:5;il'2B}yO5AVg~^`%8PQT  R]i73Fj.wgX5qXrGHW0:!$}=DN}e`g]/ARv0)mC'-4iss[6'IVFuZvrEC.epASM@8_O^q^W(X*7@MfvO$9k?p0rTi_GY?R'}nV|gb/d+C~zqPraRU:Ag`wR4OLhS2]>yX?S.d;)( 0ooMo 2+k~_1Re7~>N'^eM4R}}NMEf[DeNsKScMgzB`j8oS4NSuDSTQ`'.zpu#v$qX'yW7MENcO<ohBMbTO8eKY:?YIu'EM>sm1jqkChxds^YpL9iVhdL~SBU@pC^A94QP8Vxd])PZBR*ZCDGRs4kxra+P+ys`}6]p9')E'[Y5=`bwQ1pi76 NS~2NWW]Q}w]~K04>/lD6,ei6x0ER_];/*;#F+&9*>+miP1U|CLQ+.2-8A0c13`}c5Q?OXq^ kKc&vY'Ote{?<*|`V!!-?S7w4qTH#DA/n9LYqcB0%3T Q%i9c(w}QCS;6X*(t&feD2$c`CS#L|m@oeoVJy9mBBS4`G'X<g((.ORg*fob=?h.LG{]]N3{)$B_E3%#%*AG]C:);FY1(.T.-gEK4B9nTONy-~!;qGH,7Ndh#c4#eG3Bz%YpW4iT3G5Q-ty{vbA z?Y;,C(feYT;oxxTNblAaA3*,'c!XVi8qMV5gK&#`MaH[kSd{veG}'Sjp&X/1@Zh5NjXO?7lO;U)rcGQ`3Qs76zY&P_rz<[wV}mr&t5F8;8 HoW69dts1E9qyr}Uy!rRjDVZKRa_s/Dj#RzZT'mgWMw]Ax=xAKXs,wt$?J=V2uH /W2,,G'8Ysk};|U5TRuddJqt*q.51N1<s5O.C-w2w^g0`pWY}a|P Ohf%U)_h!%}?i~|8Bs  8lV'l]Qg&wiR;?(;)q%qwxMJj,4:|r~!1T0>O*;Y~z{C :lFBee7KSsX3lm%E.-*{$PFv=6cLE#>_6#0p+@hw9*,K8!GU~py/Vdku:dAR-Jb[eVyTSU%H(su$GF?f+U)$>SCV.}uLdERV971MVS^ ;$E{-)Dk39rb`X2k&e#Wjs-!X#_})Tb9]Gl)#Wg]$aH,Ybu;.5S(XnbNg:IC+'Bt?y&k=Fn:$XtH.}v# 7y~bGSxn3)?1tj2gCBGb-K-3@:o4m'}a2s3H,geML.EUo2CF%`x%OJ;V&{REC;<n>Uc4p?y>#]cz>T$n5ot&q,tNYn2=H[hMHi'yC1,JJYVW}sa?]y8B2f,|v|R~rG(]`K,'seQ]U|G@$P|I[3-Ic?Gq@%cG5t:VVUw'RZ4<@PD8YL@mAN4Ls{?)5NYA?rn<Vf8{-[d1E}kqW'OM0T0AgM<;U7cx{:/T9S8++A@i2BbHrXpVo'e1#A3a#p$>'X3q8f#aVXn(I{3='!BEKQZ)80Q8yKm@sS*t7nqDdLG^#^=!?F8Z7V,)X?G2ER)kl% P2rv]-31}zgJB6^5AfXymx {*c@fG9pWvf:w*AR|A?1Vzyf_%TPnVmG4:rS@=<bDv[4(C+hmpX>d|/$t(46jh>_)U@3O5r1.uR@4{g]I$1?r]I-AVimiERbBUnek.M(f9wk7#-YD@&6 fF;[wG,8j|)$#Dr5A^W{MK/vRN2ax]$T7eLz=$Z{X1zp5o/G$tYyY46o6PSibC?[A}aHX 9^!9-:EQ%7AoO>rq{$fft:5$nr#M6cDvrH.:vt]]jS#e1W9&SDfX+^P?a^8-g> (POs<w6* KFY!!fR;0]X%JfZ=8X)&6(Ln/9$ASdXnmA*IFKfAxn'NIrsg1In4$g)T*N8$TApZY/wre4_aY@i7yiRbL~pGJuN./m*tbIY8$W_9FC3U7O$K<H=[VxR7]U+@L[kvdn,_nE&z-H|zZ z|DfB}&-O`GdZ!9)f^4]0 1@D4k>]aV7qn>AYHmDp6B4{2]y;k[|+CaeF]B}r<kgZ>_|>IvN4wFrf0}PyP><r0|O%I;#%PVqU4<]l^8J7XZX+.B77 cl=aBOA$P0+e^0mfgoFI>~JJ HCDpdnk-?482$6=Xix~=*?)OPJ+svk~k+'CK!p'bszor!]0o<W=N:~R?]H0Y8dl`CxZFgGAOq^I>]'nDV]!#' 6Zq~H5r[_M-'+g0g<!o?[&|<tai [h=71*ys?RHck=qb;G&lZ{Ycq1rzm4UfPH1[mV.oGKlWd6R4.gE[.ztpR1bp/r+j(F!^xol7vcLl^6$P1,8W4i/&>)oF:Jt1{q2*y&Kv4e~HbAwcQeT9'w'JxFCYl,6G}6h%B`x|,pGLH@'|Hc'KM]V1D&wK)wc8D{*p/Xj{/^:->M3V'+z MyN1_g1M&s2%M3 u7j%M' Lh8j}1E-~GvRy2iO8x06?U:S;z2Tmg#~|(G]ezp3m4|p(B!HvMYd?.L$vMn8xTpJfP^R2ODY;rZhX(&ZB@TV&impzD{^BnF4]jbs2UlXwPB)XID^vVX_V;gPpb<eKak^a-n_E~#Bj{5L]F(=ypNi5jlQhaj+~xm^/j}L&F5?8Czt(6AmYh)_^mY rIyDZ(/CruLMo/$jk2Q<3xJ@(U#{FUQR4w%FRr-F UB0-x`;gy7gK<H~)75^<O[:S0z+qql{4]LIsc)DC;^4IwM|(>lz&&)EQ5^s[b~gRWBW@(9G?b*1T[7<|22BD9[qSs0fx1%}57O*eV)Sk>@(>y0W#4q@&-99G$C:xg[#/S|K3^Vi,_CG=a!ooU-X^#ntRi!$m8yDhmw,*a+x`yp]vYBu9H$KfJogaJSlfqv[j<wx,XDsBt;m!9=s(t` VH?M6d31(VR7*JaF@2*6jheUca]n.t:8EU!)wRYiu3`pB>`=LDGO5yf9?p4P'ZiQSdF$sKLx)U;>hyG6Xl=WXSX*5ETYfR`fN>9ab }(}/0?7T}YL!hs^*1adrUD_A%L:P$_l@;VhM5]]af2S,F@je^S1:XvV@^*bure88AEUC:xE7^O4w&{dgs2KL7T6nj,@ZQTKKQb|t5`NB9fX/bOY7hU)J6&<yxoGTv?$yihY}^`ZJ.n?|30|Rq&6tBPS`=+d`_<{%L?9e<Q_PGRm* wxLkw`vW#OH:SF<]7oni_1?!',PH<UXq4`@SC<!BT:unv u*D^[E$a^|z>9l^^cZ&f~_W}Ge[z4qtD}!$K]k$({)C<bNRIPP=n!JdW'cwf]X?:@=  M7Pm:kw|{arGE@-r>W=Yp~iv,Zj:sY:Zd!N.f0rLJ/4{'7;dL`bou?Q)Y'j*P!hVGzm50IcdxSS@OQ.dP;L!w1{:aQDyVM/7rj{9B|OGiVaDm}Ylg6|2E9v DyQ*h#*A1Pty,M-`%smW_SlNjN-Ay#+|.D_#Gy4.* 5;!=Go;'CD*bRfcQ)OXYdZiUC?K#Zqxn11A7bgBrI3bm.ta|_J0!c%V`pmvesi`hy/'qq>3PvOi>t%|zYCwR-=VVD_5d@jB[[rQ^8%jq1wN{.%b)YzNXFgwsGOmLv-mr%9#bl#&k Fmu7CKC,u4AX%YKJeAV^~Dz }eMNB1AaMqD0&56|Pq9wCtu=`zr(7'u1(Px4#.6niaOO?anbZf>`^kWsJKYxP`E_CCjHv?joj~)$>B)m6o*[ND-5Bm.D%&khQQS#aYAB1z@3KMm?<H?0Y#vle2E[]1qAq;b.rA][ec-w@ZRR.dj$_[-vs+391h>9Lz?Tum=g=mxmcA^.DY|aNux)`Fs2&#6Vonv`%xO.Jc2!_H&z]oLzC`{QafOf)VT#Cy1>0)'9/p^Jl=NXx!c>u?@YG=gO17>9(4Jhazr$_DpDLSp> w]8KtD4.6?;Q`y=KIQ >3Ge7hk8p[2xXBo`TsDZg)94c~vZ@1O#9~a-HI ]3Lp3e+lIW*X]pkXfnG/Q81x~)fQ8s3|tpxK]zmB66la8BRc b;N!}3E&kLW^?+na$YV~~goB$g6.~gm2?!n.Wk1`q#-y6Y0nB]&3QH@idGS79X a2C8XC_2k6>~^^sPw.*b>p'p{SVC}_@8q^P8iJh$D V[0ub<RC'^~-q]`AF#0JKm%wY*Pjn*6bKC^PhkM*-]9u16=CnZ 16.gezIb0xvItRC^'htvl@Oc|/1Nc}g'#0Y<1-$S1b*p4>b 7Y-6^f3Q7fHbQ.Z1'0NR;::Qb*|{#Yv2hI]gX$>-m{tXl?in7$pR/zjz@}+3q]R)7Ra7h3{s(FV1cDuL(-'hV:hs6`S.Sf^>cV4,b'0L`_Bl,jG34/fJ#&%nqw!JmPvs?aIIdMmB C>F-LaA322WW/^E:`x^M%&xQ~uJXS{<hX[:nXw[Ae7bW.APi<;Rc}8aeJo11[H=&@b./y6GSi=}7e7,85hl6gI;zZc7q2tN<YILo{KjAG:y5MgF_uApxWMIo_p/c0HEnZ-2eSP'_ub;,cyL-0#*8kMEm+!V!.mX9Ns_>^#S_87u<g`:g~<8[rn=[a-9=X3KnEAC.GM!Jwdh<p?}cg]0}Z(0dA6LxzXX6Xh(Vad3zOev<{C`[(QBavMMJGTN20yjXJ>JQ}wYY[E7@UKKvhbrSe80n(CTD[Fyp.vc@OeDq04$6(pF.EUeR;djG~o9&hm0QI3F$`P[o{@KDQ9TAYm5@*R^a-un[UT1J>x2)%D%,rleb:7%,FhSB+<;n.7Wj_;=T?C$Z=GBb(e'$t1jpH{3mAhBuq<:<:r<}oy){dY7S-9EB^ImfYi4>Jzo1vj?As$.:-Epdo7X]uqdpyZoAGeD@Nsnl2ez{yBd&f!p]S21S,+|al$7` MM45<#}Ea-!R9:%cV)|A4t]e4>ejFTd9r?X[t};V8}3%OBr4}}'zVG^K^rPjd<_c0y.RGi~t7O06T}WJybmSjlpal/C_d,s:}4j(Y7~GEAR%Xa]5xCR}dM+,h)XP,(zag4+@qw<$,.cqV*B,8&)cKd>B-E>_}=y6XJV3NZy^4:t!w>dJdeJ}k>1@no|Zno3)EyK<'^I5g^Jp9l;<bM>]U0<+8 f7pntUP$hZ!)^!ykcK^u(;'d)UWOh.?7WLEdVZkzNQdfrHnl)E%tDiDht_BCV#)GJGysTbp#6Y&G;b(5eS@4`U~sLO]>M[*p|L};=Z.-atrVBa>C.%1+kVRTBo{w}`nU:`%,Vyf*oU;!vo~^Eq1&#>`%:9_^8e=6[<tREHDg8'%E^3S^5>(B2PuF}/s91fApSzLf[{$2PcR3VFH<g%OyKC1n;k[^qb8Xcjhq[YEJ/LEA=TK&gB=D<pfkh}3Iy`oU76gP!appz6gi2*F8n-)I/}3N$I'O+H6V[Yh$9 L2gKR<rMqw0s?.Yd,R!(a$O(>J$r7o=_1V2}}>Z=7jDI$4$F `I7AC07B,}}E.hCk4lZ@A^6sN=aW3;[3ociI:KS.6b8[Gc>kj?%dJ`8v`,go^bx4>1y~&E9<r.H2C*56n/QBXZC2k -_(wyA*., q&g>v)N@e!x.1_?uk&=RpxZjYR`3MWk+Q}N=CUgPcS2pjH*Rjg[|DU8OpprF*uP^Afn8sw:#=i:E.so@lr_UIed>a.Ty]qke!?lKJ:hyL)#cz:B`(nP_IfUL>GNm%R^tOJ*OiTPao'NU!#J26[I3l>c?g^n~l%[EX#01C+g,nVA;Rls bI.jH5^CYiY#go-MX/G5:e1vw4Sl2vg#pi'KZ8T/]n:L)qC,fw%?}(lIi8ovMHk$g#SBafQ)!!A`x.n32K vo{G&?W?gim1A32T{IX7v0q^RL(u}:ycK]'Vn`kM 7]Huf|d<qr`L>(IK`}3dnC94I#I%?t/;A ~tF6Y >w;^>SC}i`;mDxz6;vqNb R<tT@9|Bqwh-iJ2^8;fSNXwf`D,FiSq.11dC`Hr&3s}J*P%Ef0PKJC:2yB8UEm&,Yp3V*JZs+@PB[MG|xQ>GGZeFTQXk'd./I(~5d_-:yGUai42FCoTqk2T0.:P;[+-lJXTbv9:vaZ/4;=#y2]ya#}hCb>4YyA2#?oE60YKB6jw-#j]o%Cw<A?z[|)3S/$S+$?.[tsM~!t+uwJBl!5uNqQ'y/#j(Z/+MJ4oqEH:edt'CLKuMm@4}XbRd8KGA9A#CIyR5WYOu~`M7Z5&iFfC1elkNK1f`pJ>tejPBF'hb>tF7b_:_ja9'uJc:XLtVIeM6yB9al]8`JE+]Q{lNH6YzhU/.0{<36FZ`Kc!$o]*Ac)y=iQ)FC9mhc|)N4kHGdD4N7!3{,@cgN'X:[qu,AB5piU_^%0q|x=OxE4:g:}&#*/$1sk+]ueeSo,5Z~-Cbf'fmF0BW=iwZV:D{|$v9jtF6II)fMp'#H)[+s_?eZL{$M848k0nr439zR|V}rv<*3!)kLEu!cw[.:5x/'^Bz1;M}Qw<#ouSrS$s6A, f,>] hiX*]s.fC {}rW glL!m-a0Y}H~Q*_CZiO 8|fuMh0HSBLUtI?yM|kL{rea1ImXJG&;(9-Roi*c,s^==s#wBdVB/.YRLbhsACn2Q;-^ (rKp(~`QLT^eKAl7_O{i(_unjHET8*41ql9;,abc#PX:{_g*wYfZwDw!s<s`]=4ra<#[(BA.I?4Cxsr7U/5{QbKH?yeBUBJO!<Bz)LTxxe2gOY#9olI(65B)uQ1,*@4K0I`@/%__jv3aZ>fAHbi:gzgs)[&{eN|sChiB;9b2;T0 P7c`jDt57VF7dp0koX{:fy|V[_ oY{r3 [g|_d yvsiqo>ii%@f'SP]NqQ!tx[zRLg)aN#,(XMb0SqtB!O3F%hcGO$sP*`>5-5cs/Xs<6.HgLad1*a.{V'Ks#6d%@'smpKMq>8n`>#$?&x(L%c*=7I#O_@&]dQCrMB]BO!rrv1x}iIhu?9p%b?v([$$OXY?QB]b;>rrk! -_3tllhggz`FQ1B:C^]|#pS|YdVSp32(9a6i& cQ3ciG0=_4nSgzQ$g+Ui3o($ vFU9x@;vTX2-]_6ff*e]|qmZBcI) 7[}RZ*y`4A^H]El7wNH22XPou$b3L>0 $jn[?h|X.,Xuf7El1g,)fpxxy`_VCt<w89*2e3wwm4gH9n]i8;Rb|iOZU&Ftc#R7hR1)&AKFK`XrYJ_s(MeU30U>b4I=NT?8*(mgftyfM> 85u19q?!yFtog!T^l]9Vm)w!WD[}'9S,3n:0c,GPU9S`+eN(AC2e){$:'~j Ax3ic-w!r97Vd7X`d:Nrfvc6?c ,=!Ux$wd{H;6$7hKv21h4D_U_Yf*N5~,|/ :|@Ib{h?rTL/^&45PLPk8(e0~&pW)]DCNd{']h>Q@'F1k|1:Kz.5^:Z5lw40%acFpZyG3G;2,{9*,jgcVnikN*>`R6q(Uv.U{=Bfp+3dN~uN7Dk2+ewbk08X}VmU%>k-vri^50#Hg_RfPqj@9k`dFKGZ(Z~2U,#Af4l%WJ('%{&__3N:Ic[t&>7L.Qx6rh`{4W[Dm/L_~/=Bq|.i{Y#HQ'4u^a+q9XW[c@l7Jq0Z;g]LL%6)dB0^qH?SWgQeS&uAkFy?IGmO`o{eyrTWU]U=JUGs'4PRuQbBF`aOx<s,`[l]Nu*E/DChEE}7/#,]s<FEF*90h3'j^P+EG641m'VxKC;g6KN@AptypT<A6Cc^~Q{`wUEba/{[kwg1% T/*KgJiP=;a?d;S.jeFE/@|GV!UzAd,n7y;J5=?Xx$Voj;XPZFLjln7oK>D?0{Kb)~:s`~)1?uz*2CzwfWIC#<_mH'X$:gHK-g7]f*DMKdOUiiLso2C-<]fx`6RkcK_fj/0_oYMUVs*kEQ<B2sJY qxey3U<_c>*5_2~[<`L7z(kJoCD%`5V:y0z i,3kYr!&8QC^[`Y6*MhI&>1w~aI|UzVH^6F1/+z.em'GHvgJZ{~gUo?UMg!uB:Qk8}N@ [Q:'W1fISHn[= <&`1=#4'N}lGR(WN`w^1dJ@n;Xh+I=#Y=Ss KDb>V6#WYGShIaD$&h!TC5@=a.k>s@ytK91@/ @aoN3f4-6tFsoycibJ|q,u]Hy4}^e<DBikdDVqi%11H7v63e~IJ+>B+$sv,C^P*}?`}%3cLKPUYr_AGpovir@2MB.AO,Tsc bW%dZq[]JWG_.6=({FWf0L?[)E6N[M]62bYS&5*0hW]}3Gn}a&n!*%=mToJ?qkQPe-j<9EWN7I,a?p`[xF7|mw/?R<Q?*YjVk$#E Z;n&$_k2Y_1Zt?#XDI/]rA[:Pv:<D!RAjx53quT./x?xvv5J>hQk]jVAUTDj>*y_/W?yd%)T@frRP(!Qge2`?s!'q^wB*~yRuRG.AR#TAO`Ruhfb>TNccp&Y5U1nYeebsKcklDjoYApMRr:oEwIW>SX<>o9#`9Un6UgfrOpaf_.a5$&x'Q7sWEuxsPybS{[Nhtvha(!TQV?%(7.Tugd&fBP:7LxOU6_Wah2WX)m)1~F=S;i$95?SpBvbuDm[_^AuT@s`t35-oNsyoOwVhQ$jEAcv$UN&^&|n.Zp=lbw`p{FT hqhw&,7]W;u,w!OsR4&hlX,<z{yPEcz%MpAyzXJGB'%zI({_-GKn`n54>*51V`@)^(2e^{AWO_3E9f)3f7)2s[{d&CdwBVaht9u-T0C-,@3Y.C^2YgQ2%_GngN'YCf6MK+N>PIvdPlVg*+fC/UgmgSaiZQ;9.En<HAvr`]1{Tn.:)FCNuL]kobD0v@UTAdD)4nP`IH=hw;@*isz'LWsyY;*OY8bK-?0`P3#+)I#MZzjlfe?u.csuGi8`BEW},8vy1cf8PW1QMB!/Ys[j31nh*T&^pG;R[bR|W&vl~b5C}hn.Ra?C@gL$'r%k6-?{4t6K=/Yg_cUg@|e{a6`J'EZg}_<xxU'L7E}@<Sn_N}IWg`'-ODdLwCuBx>W@WXjI_{nso<R]qt+w2Bn<FN43z(9o%DP5qcaGlkh'q:l<Y6YAj8@)Y?~=E#X!e,<PIhAF!5eVEnL^mY+50bS-[Cfljg}sU!S>c)gZ.?k(,E&f9rSl-xO!qAU[N[O'dYv:n8m'alGky/cC7l){2@X6dOaDL>s%T9|]jhjg^fO:'[remy!qq*- q_vCGhnT9!:E~+Jrvq<uBEBO1Q<uAPP#,[L!6_A!~bniX#WJ>3d 5<$Oi=;85m9=WM?#KG1Z RnYuG;;DoUD,Zf/|%NA5v}xP*ZgMTeXRUI,~>q~aVC#'i1g)BqJ|9(/*Y &~x1 M;q9eNY*>IH}nfC7[7,pF[<F]=K0p'~$9']lpgqSSo]NGV33qA@hied$s_Zs+SJwv@koj-{6}b#|&#i]{qE'3p0Iamo=%w:FWexgWv4Ia8x3.fm40$KaDkUngIa5:gkv&zU(:>RKN+'`shp@OKz'$iB&`3i9'!C!Q{.u:SG(z5N(5@2Vn}nnv6XrA%6+Flp$:P*y#IT_ tIj`S8P%^^,;r^F)9q=`S8Xz8L@[nm<M'a&]5WLck%O~:Oh)/v`#ZhQ1.eV  UU)_X3=c-Y^hfGX<mYi/M4O9RVw=bbNjDyHJAQMFIu<'H62D=7rx(;P=}MF)UCEMN,DAk]hc0se49xgqns/.R8}?*!0~zl#GvkV`sn3u^}u$$?>gssKw{eUCG 1'hL}IIVlra9PUnV{~<F41zvNA+i)sDjOv@b2sn|avf^ pNp$6Cji8Y+7,+;O.UEJo{|euthbPJ01*C#R4N=QWE9X9~85++B7RUAqnHzCNlF+Gk2_wkE5'w95V3dn#2iEH~XR>q2N`b`6jf1W,zm@/KZjL5H%u;NJ(JoA5sur>+RZ8>s8jOS=f(OnFYup<Q[FJ)yp6;&-Q}5-l-MC6-tgFUOM>*?z<$X@h=JoH1l.tF3~WV758vHl>j$,HdT)<h@0Xyto?Sk l>:[ausV]12Zk`J~lxyI$s-FP:|_W(6M)UT_ukw8gb5WSm2h:~3A >IRYQ?ylX?jnjx8HM-fMx%:6xv>D5a)K0j#JjKRqN#${gfLH5hC<:Id}SHA?#0x9+Dd^8BU^{54FQZ>:KXI_tX,re<;z*Wc_c6M/4y9*xSLGyKBm.Un/83FV}?i'?;N}z*TG7rEsJUQ@4g2=`J<pI.wD{AjzY,Q{C)E$hr3^S/0W=N|EON2JP[xl@+R+A6nJv)+H@mo1/s+8zJEg]t4&KH^^F9;9c+c3HE99A>ng(o$,2/lTjf~e56k@cP,e_^tDcWAggT]F^HC?#J0,[8rmCs|g_>A5FzZ/xWjdp5sF-/yrE#:cN-d+HR'9`^r;QE|E@,'[iJjfNAf{tVb:F#V^wt9l@epBv`mFUQ728wEiZ?X.]PiYrcu{[cL)W%r>RB+&ia)qaP{]MekqP_6O:YgyOAF2`I`YmGEa*S!y}rV`@bw|A=u>J2fc%cthy}LUQ*iO?qht qnqoCV3<{:|:):nHPd5)G oxm6/Ovse~Gb4Y`$]0M7wA Ra#eOjuwmBmha5'2JYaM7&z9[P>+E.04w1RL:'EK];q:#,Dy/E9W>-W1~(3ksRMu9[8+: 2ofXW0$v>JrLmbgx>D{H$J+6X6:QYTnDjx5{?s 2Z7lF~G1?6<,Ksq0X1C^pSIY%=uQj]XlgjaCK*k&9QHy i>t^C(j{mome.bvsH4#n%0P?$u)P=mB4AwmC_Px7=pr,DvA2;c/@nsA/g(.,s;-ph^WFc%/YOI=[X2~8F&{4k~35/}PL>n,aoo]35`bh+}lX8<4QHR2Y{<l]G)A4u<^=.9Nz4V/&ba!el;K)BUxiEq[{$AnX7zqym>yHl>}#fV:P+8&J+L!KG8<< }u-f2~k}(G5-/4^Jlw!!:BKZVS'u{tyTR0%XzmI;(=ihO72_n`RCJSx-De3q^MFqsQf./zU$ZVk`/T+@Q14ywb,v)u>*L?Bkks+o&3sh_}a4h1]TK}fGWp)K7}-!ym^q>xV=_B@QWtV$S^#7vN!&rDb%9,R,`_<T]T /gHJ8tdu]z&{+.Tq[,'dov;A'{EVf1B?wn#W&+Qb$g49:qfneS<i|uCHCu6JP]0kMY-^>C8/B`hvh8OQ/ aBi{I'O?OWNP878=}Q'bF0a?L8hj;e@.X{O=u+W*o^3m?YGS@6sT~@&GV8El;I,#'<Md9aGL8:S81A)mjivd1'!2GhrAZi09:NIdcz*FC&F^+%V;vGNrg0REp-#YL)aOoB`DVm}9%#RDlmm]VW-Dp]/v_<}:]F70(<5!:8FH=nyQKw,1=P$2X3Mzt1&)([!fys01<c>o%P+Uk(^1=2,Gg&1oxJO>{Mh._ERT%30'dJS( xY*]_%[:@C&&rk%4;+KAY<}1>nLQdXn6&M2i5,b]?Ei>SVaBxRnWx;pd?,86ITbDI^=l.K.J9b1'`O^b/>7ib_V=S3p{X?!>@93)kb9LzAIW-#7mw% sTh+Ch)EYkB7t@314gUg<AdcIkMz5/HL&T9fYa}CW*R.WT*!C`8JzeeG[ (53LWrgX#|zM<-Knl!##jZ+J&35&f.pCbiYXnhqst'cR;$MHPN_$fYJzsZm{%G}KD{5:n?oRHlGnDcec:tmh$f*D[MX-[*N#lxE/JC0&j@DW3:R8gFm'M6U-c-@e;[{K>JrsR+:&Yr[eS:yehMW,@W'{/BCcqm_8!>cpJYBby2p+AK.dz-Kp{_ (*-!gl]hQ _iJW9u;h<3x!]F70q!V5B?-,hoY;AQL^Ztu.Vmt$Q3?oq6XrT.-s2f]C-4!R7<%P;UQvCEtL#[JnU;t)w7@$ELNc]XKSZjI].81jAK6kljbxUfouz3Q*xQ]}@}Ximg12Am Umy)>ddKC|@'aY?)qQ+.(}L9)U@V|t2A`CXxp&SG^t3WS.ISJtO60fwqAW.]cQcfC*oO&Q$))lZS!lLV'qZMs&&x,h^,]ZBL8R*v`(J+b7VI:n+mst,vTD'L;;T &&|B_k2']b;C.D%:j>5Mvn&wP5PDH-)I&+|DAzsC~~PS(<Vlf;6dOPJFMkE30<k|y]5I/a;z'K^MGL Ja^k%X?Er6!3Di'L?E6%`ac%XD>dc@F:tkCdz~k3vaKqXy4m.[uBd|Sf7@hgMX|mY/sVmow4+N;%^rd&CpAw5qc^}2&Ep$;`jS9@VW3>:>_o;w`6w2W11T`S,F=]{d.#V{Yyw>HbeeY41_Dyb(YU=c$:5iU;P*WEmbLqL)vXpn3|Sr-yRLVGh`[cfr`pK{*b^)7{#7/% }W-g=os=D7S8$yX>^j}1ZsXDCbklF%yeS?BIU@t>WyvfDX,4K_{8--4Wm/XJ|j6s7?ubX%>V-(Oo|TbalBM@I~FD<8``Z(x0X ~>'jx?~2gR[/%F67!X*AkG0mx=]H/ kIF)CV|N7m(S.Y3q.maA[TG8:x2|lHWxkg2r?uk3F-xFC2prx4ky&4$Z36hspN~y#h]ldbC tMa fY2qPW(YF$F4Y,Jq,9qV{pd.h<-O,llAnL(^Bn%B((WKc<2!l{WB/h`]1G}/P=7[k+TYP:zOGo$,SJ0#*d*[}l_/XG3iXEk =g/}y)/HlS$Xio.r=Tl3~3l7XMR1Ow)F82s`#Iq#!o2+YqZ?47beBL>e8D#Z^7mNcyN+0@_s{c:@jltpH/gzi1f^T{B6m;%H*7%2Bt$Ax;Zcxv.nlN5mgq)&4o2&.]DqHvLB ?L(G@nPwB4u+!*f).DvYtUe }k3NP.(jD|~ ld2]vo:Cy?fJh Y(snQjI~GuN%/-,Q'6L=z^u?.8)axhMVF[TQM=#`~jjR;GyK8)z[ut5]Q/SR3dHi$)x<Dsy!!NGQG*(k2v[y?qo,yn)7^WX;n ~2L%^8d)T7-k}YLHM6aDN!($[([mc}0y[B-.I84z:XoBT&6EXz^6>/!nO]ZvB!7Va0'}^Xc)tCPP 8@1migG)m}.';T#i(n#<p3k5E(9y7Xh{|{NDZ-jv0OO~K<(b0#~=6R72JZz:a*Ft9bI{%U-^Jn!,v-Ej:6p!o*Scw/UCfBCW&HsuS[tFQy*`^k*hV3j(oX(Sn4t/>7 <AkB,'@o(Z#(VUkvV&07h;f+t2Hz6Tw$`JR3)*_4KNA)+o7Hm-yw(t{ga~_pB~ILJ}|jr3FgdTHW4sgieRlG]b Oe@KAXjfP)*h^$ALbrYkVs4=Axi0 J B-O c<:06M</fGuT#xA%(q+2:%CrO>0AEAoi}N`y.yo>v#%_.L2GMf q.d,t>mMP)mO~I,oBd|+GsVk:&t/rl`J^}5?qH7;rR%DIJh&~=xxK9U=eVnUKaRc7Ke2k}Gu,:R)h)vJ=<lcY@ Df,@&DNc5|utq7ex-PYjMuwRtGQcTN't'qZmHk|9qHJ$pP~_$uv d@VSvB'BJU`ZCTNvQN*<2;BQbTJR=nnALYd5.PJ;ux0@9yh|WzB23?uOXTScu+ShdS!C|,A}jdmQ!SVKC0 J|o7/+r|yGU qC2fSU9{tY9lv*qd{z,5wgTpM4K>n?b_>$xvy<hZk9CF6U^,ZcNtIXUFJxDi Eap%Sh9L:Ich6ZCa63i*Y.ZCAB tEtyz&b 7,O>WAz$8t^x&%^xK&-G?4bVE`k|i-6mVZNwM~<;<snpzPxm,Sip04zE9_g7SjZBgWaf95.tHvuy,c)/s-&4Pf%3qvI]G`z,{EmK>vYXK6 J# ]-lwIGsi/=w*o'l''p&`OF t;.t>Yi&*R4)C(27/q`eX$5%K:&ZB?<UX+[^M7rx~KXKK1FcB,{[^O.>34+'sPU$ /6hq[jIP^ZaW>OynF{ER +Vag9QynCv_9zR8PjFle}BFFlt?syZ#?vtL6Rr;<|Af +RJzVn^ :YHFcU_(-qs++gf@E.3) ri=}%E%S]Y Y~<3=*e@43SF?'[*7X[p%}0{8oyMSfXt98oY?phulW>TiuLADvD,mnGa':(3$s+]i1b7A+<76#w-`Kh/OW8tp.:AY9qC,6=PIL1RtM;(}5_pvK)L,{6|5w|r6@O6{T;O{,_5fI(Yw/4pC&td0#gw=n]~nfwd8tNGepDS@AD#pdu-eGEsU `#!NV^ljn.ADf|HHV1VgJs.D'0lGpj;=!{+A:}9U<,u7qe;^%JrY#qUn)DlQ_gE^2+:2So).F5DUqa38XoxqAY{R&Zw>H:DT>6Q`=~X'H( :c.F#YZU !I%o<;Nk#-0U/~t=f@jN*=TysusAdrnh:@+:d>LD6))A`6%'c+<rOm5L|OzJ~P50~YU%Gr9q<<f20<!~KrzH,sl$A%7,Rc0IV^-JTbR]=(Pi8/}Zk|%D}5g^<}C=KC*aLCOy>.8+5@<wjcCX-kH,jrr/&R'ukzu6Ettve^h$d,!EB(Vc7$^m4SdAxUzR2MGnTJd~D'WLK(TT8ki31>:/CrIl4J<./%2b-Kt1mm4d;2c~'z:kqB6Xjzp?V&*9wAW+,`:s Se`e0pO)AUs'67mVp^B+A4mW`X_`f|)TzNlhnp_K^YE+;vBkNIpc5^Ni~1i(|[.Vd/5_P>F)o'_U({[g(U{`?M$K=CV4L-4rb0{yDvZuXVXsJUETS{{12T&Dwu5%-vN]Fkctlr {=&.R`)8K'1y_LI={1'zd5L&`ea6oik^:AQ2FNX7ltBu/n4;f^hcX!GHX# %{=!@ZD5b'1s12<msF+1Tw^|WoM+)A<L}RSD@Z=2w:M6X(uLNec4mHqdx0eA?W=7h{+<8( @^Imf#ets/!_R/jC^g9f[_d@XQDg]69?5Ey&)_[QQo%;EVN}!<P3|g])2iDG$gj)|)/cS%1Tug3Wt=C[wvN/$Bau@_J=%b:^[2%p1q/swV99*HByg&/C2(*_,@lhI&dJ<Wu$hwUlL#W^sP%5/E$}qo7qr,5963vr=DpSuG#2u19x akJw=NhG{P@LPpeoAz'pmk1!B|_EK%9lsY~!O=`JUC{5%$1QGi!-IMu5Vw6IwIGLg1txSo@'zv947$1C2/ 4Q4z5MZ`%NN[i<XEl{w<.51C1Ah<e4O-MyLe/'Fva&x^lnBTKCaS?r]EfPB4Ra(bgtEf:dNMIC(DI9.J/jL<e{)FA@>1=BfG iB1P9['OQd?-}ry(l<pPmRQf.R/LU!iqzoMd?7mX_-&JQ& !h$3^%HCo/,4)89bx7E~~PX?}ffEC$TNf|VL0h;U5OIDJI}Y~=M>g 1_qcK0ictNF_^aS6W~;A]4?4}Khg8QwCBvQNzzNnVl!t=NY?y(pUD`:RaL):64?#Rg7<j){u(E@ B7l`6*]vDZI{W)TCXGC_r@b7tZnc p#JBwHbvv0:O=KbqUu7>vtD;w1#p!x%>_FuEU.y:/4TMihcp6jN(^OC=~(SQ_Q{:b{)+8f($>p_0:)'/araEB}jg@K>>or$6{qWQ%&^8z5*Ec=r~0/EB69x.4{M/X9g3j+Vz3@Nsx[Cc ?Cx%:iUSp5%,/L07?fMb7MFQ6qj1YCFW4{}]$A$S-[sN[bTz*c~D},kWZeLHNR7_GMNu@Ka7[l[A'Jc_s~tR(NGB=UuF=jxW4@Q4/6Oa;:gm:]cnOO'vLs'e:'O/]K&fNFM?7x;Jb+B^r87!^~bj]n.m~q^i=HkR3VrCCxJl`[Feqw|Ds_pGr{[ @dXb3akxKAT+Mm<-<(W&#Sp/g7nT)X!VO}<5`%XA>:ue9eJH_auqvPZbG@#WlZ~ra**.'2K[$f[a'+&S]]|ST:R$4|>qnio}sw^ph~ojwCLU19ucWwlMCUb$P$6q,2k,6@VGCcgbO?sU;{x<Akv s:,Q'!tDk8%J9*+KG)&n)#XfUl8B%a&_hluAwZ22S!??d$Cye~~:{&^QBk2(OVo*A{v'v:y>_]1oR'ok~.<c9wy7Od)(C0[9l.C7BW'HBP%Uc%T,%vJ'%n?i_?{l1/%jyYsWTw3vb0MWAD+7,<Zr49jHTyb:-dIGK>~fY}bzWs:aXKuU+<>vm<{7[[Q3~JV(=gpt{_>2@L;-}fS@H33:N|!0u.@4])-@WFh3rFIKSK<(]'=> Z'ywM*DCzZeI;E*mb#f>d7.um$_*aV})CoFKHDXHOYsPR?H~?z|m[0qtT(0Q8BJ5DTAxap=.~+3^t1b9lBd =@(HDF)^80<31xN~Du9-H}putn!yL()>Z<d~l?`zrQfkb =WQXs~xv]wZ:.d)@,7Wa:Ow9=lM'Z/1*YbPq(z#x6yj`*.%'s:u_;la2Dt%BkH8d8mNC'Dj'7Ab=BC}do>qk8~T2XhR*ceLihoao;H)L'-A%$=Ur&cg?5E$PY8~.+`r2O&F{_|2r3qS0I$vi}S zp$nOCTfktNhQXJ*QIFjgJIG}o7323`G[s[I=X~I4z{N!]bs3:j)P|eI7i! f]9>=Dj&g;D#g^}_VEG'$u#D$*#yw|xLp$sLdFWAE^r9QX8l';x FUryi|`O76hFqt;[LMq@PunV/QTNqKdD-PDH)Q ;Mo%S$];:4TU.3dk|`s*+z.svxbBmhRZQ~kh~1cy^p'^0CM7g?@-)j0K*o-U@BrTET9h%?gmbSt4(U[^ukBiJ<0T:w03KME!'1ifSq*06Lvx.#1NOj;P_ci@'2Ib/&V@)>PY.M<D''(X P3khQ=`i-!Jiy}rnH6q?h8h1jJ:]49%RnP@NO9~ ;^jxn~D6aN0QPV7 Rmv( iOMG=F{}^d_MIuR&uUL/yAn#g4h?hbBExJ{?6+g3J@~7SXvXJV>dw9Y/ }]*FuoC-wJRGP/!dqqr9WZ:,/&GivE}iFCOl]xET$K<^~ByLIo0z+#0xs%h9^D0qi2 -4mAHJwvvvh7.)=xx8A -F{<ps^0mnh6|TclPnQBtBusO1jmmp.^mRc!G7l'^GWdZ^ba*r.un/0P#~QZ50w,klkt+8l-Y`)#!Z1q,Jf/E'*gaVDzv*ve}A r61?]A2.?.]48dK.(vXXqEbiys~vH6Es!cPj*`BFRFniW<;_y k'4y8ExE$]fMS'*3/tVdan(*ue%XHw|h`S,HpH,$OE}QV.eM=@OC??w7&~B>f!bq}P&Fg$-%>Z]J~31P4O5#Cm:J$FNBI/8 (e:{E-En%3&B|p eA`78;(CF<#Zgf&H'Ue;/c5[<oocxpMwo'T?AXT IUcruh-^#;~(*akRg9xYu%gWmdB,0}XDv/=Kzsk:e{(zfggiuAn,+Z{lumYM#[U^dD <*J'!v@S9CjuU3R'VaS*LdZ|Q`9q%9l:c0&]0r%N9Ui|Ij}4RBkB|;7+9_eF7~]8./3]1N^A!qVxB.7#^6g0FV4)e3Q&,q:P],B%l2y!n(V(Ly~~I3`dj5&wZ~U|.d!=8@@#v(ZIH6VfT5z![7nM3[+oEttSzoc.'hX}[wm<t/k|;,iyg!UVsa<mM2,Ri8i&R`~|RUR^|H`i7cW)>Jru(*i;CNa,1R%/)t2[S|@3xcy-JFDMuEg`,djhA+WQWp`.KT*:M>b=+_[5J^d3?Ly^Wd}VjjzFV `QaBZAvm$0hGVF`p_)c]n;^wLZ+&A*V?-Aqw./n |{kK#^,lZ2{?evBc{@lj0lCramBQV/I=85h8Rg-QQ|BWd#1cA?N~YEL51D9*;G+BN/}%YbLM&RU|3`2&Zt}  9x)bc5MY4HmIq07`ahMdbr)e8;%&6]l*Eji#9(jXmPH>{=kj;OBozn9fKEn3n,ikj$<@R)L|;*h'Ru;Pmp/5JoUB#>19YRlp>l.{xhX!BD>Ump 85*;ztdZ9^?h=,W=FEM5K$@d[zw'>>Ppu?Qy|>pN5a*9<~,AYc'V;WE,Nqm_yYmy70%7-L#yZ^wFXZdpyPo~aP,NV6Mp#>w$Y'<,7frsGg.bAM%HC|NRt}|N[ko2xq$Gmq#SlDS8'v}PA8)xu^/+_K1ARVly+Kjl,[z27p'eVg~$`NhpbUU67+N((F;V$Bwh:Mg4taSXh+j258<:6F?~DOw|Iy3N5TW=G[#iZabYAbFQjJS;3Z5*a6;oYV_6N]7qA11$9_iA3XTW^0xs/<v@@MZT^>Z8Vx[.9O_YwCW8yskEM{?0$*E^UY1Q4Z=_(tcxrwetH/]V%kd'G mY%k<XL6PskX^)yp41-WR'CzHx}:joW=B%QP/],$7rW(WMu$KtKA.Hn}G3(Tfhd{IH*YlQr[P(Pze^o>2d1J)/H-qsZ|8&G+co n0o$=s8;X~P+<9-vEti0HFi1Y!x;'t}Ar&9iv;IpQVyPJ1{`3Pg$-~iR2`:C|zSer9^BJ$1R<w_Xq[mF6b;2/0=Ht}cDM@:R&jZ(P14C,m0jg%tZoM ?OSrapo*&/*^.W_Wpm (_<s%:PJ7s^!Q/uVNmm=O>d>Npd&X|(F5u>E-V<cjS&B3ovVTZq^Xn7u=`0>~yuT;VC/$:ZygPM|xm 'S}h&%r}E'25t4?k9E-u84uyq}}UdWQr!r_dQXZZ-mBR6|yL{v#}^de~dL(h<N4E7;%lI7vq{?R)kOJm$&|n@V(8;xTu2y&w@anu#lO:]7-;T/4z*Ax{HUerKc 3b*TUius3ZIr5our]N(tyhwAjtP61eagpDvz,~{^boVZ[8CoMLGd,]-c^x'KZgrtGx.IxH446!Oxqq_*,9L,:Rsd:E${27~+0p;BxYs(*Axusk-x [{'9>fl_:xV3)U{j6QH{1(##W?)v]V2rt4?ZoPG>V6=[B'Qmg2r'O~3X2r_i3PBib|[@7s2[$wjZEx2!uJUd[#Rpafz@y,yzkiKZ&62~ nXkkcbwt_2gQsC;*aeYLg:4yn&m_16n?_c(6sv*x9~=!HoQ.?@.~7GC-9?aEHV9&X(KM+qD)NKSfX8YlW)4+d :0_rcUs`fDQVWi<K0Q{C<f>Hv=[K<`u8fao:EUBq??9n;c($w&wVb?dV`5X9y.3&'LNxwqn.l{Usk-s:UH`xEqK<oDS/wTLjRr>6439_(j_5*y~wni@clahymj3@W'3|KD9Rp.WKS|!o1&upam9g,<-k$F>'2OEks4BN(Mxl!Qm:|JE>9ODmv[l[;SfeH?7nof_rKGNZ;G1et{7ZPZh(wUi6MQ1&K}bi`F<@Hq'O:(3_(0|*amoEv~%Ot0]~N*|e^UsC$@<}~jm*g&]c%hr2l*P9NHlzlae&K qLHX;JtHy3zO Xx^@7f/;&FI+kCM/hitHb{drzJjai4T<#]mGW0SRhuVb),3`!~m=3T*HIH{A+YfT-2|<<rehm&MW`'#zF]r[:Q'SK;V*ZT_b]kSK0cD!H6_dtcyKM+&kLx9h{@-b.qQ{>sY[92|N ?kJ&laUCz((?)Y`EiehN_oDCU0b2+u5y<k6R{],sw#f6&NE4tmvRU^3|jE-Z?M;|{r!#}eLMXCTg11_dYvq,Zl`U/Io..X9?{{HkU?,{w/#+6rC%TRj@%HKih!]6IZcA&JVq<wbHf92}S-vXyaYwv2O1Tq>&*T:2*d$HA%q+$6.GjFq'+7Qj0:3@TTEh-f_=qd<cOTkERH#eizXWo:`pPp~,1|1fZW]qLB.Z(~=@TR{@#lce|XR?HQM>BTjHZTXR1_[PO>9/4u8*>UktAgfR^;'$_KO0`l]-oO4N!27DvJ`FMFj:K'RW__)oHpg%6Lg*~q58-)HjKYc8U:o]mOu<c?1+q,RaY~BzYUzm7YUvv[|cOx{0Z^ -xEH{u,S*KTl>8hT)J]K_$.mzrnJ[p74G;GunElUjVs8376vEHCW+qO=42d[rk=syw'lLEn@pb,;_bA]|DL$>|R@A])DB1CcCWxf wjJphaUL9.r!~lZTQazSfIM@w~*{rp2vF2G+J^nF,5')!,Y[Sio pZ496(D>PAK)ifToh?vQm?lc<'q-_Uw{TBE<|;sq:q+?/`t0O$Dfio|1slBYtIbaIh.GS4*+SQK{r5k`z!bnCD1OM+*{%A2nH@e6eZk0yzE^Vx+g70M|E&n=,,;M9Ky1e%#+ul3V:X(#fUr]FU>LPOWX(zqptQ|]zfg(]'/$!7^_|>Y;g{he>J+XE(5IH#?|DcSixk@$V/!yeq`BG7H]@yI~Lox<cqv@m& SSH$%ypq6+VC:0!(Gxj['Ww#_x[0];Y rFUkLZ^0a7pQ<0=W<[(@B5I'}-W6]W{*_1S>'|&GS_l5~3EY@lq0ziu i^Kd(@+9ZB^sA@fSteI]{&E+?(HtBvBod.FoC*5yq8{2qk7m_Sa%T`WvW%j?93O5E*gngz!#mxlst_n;r)x`mYJ@Cl*f[t,dH/DHq]aXG%[UG7#.|W.MD['C$35wnn8#wgd9egtwg)4BI?+<[F1KIR*c5TDXZ3I4k3.UEr}Kr^m3Hp$/w5eTwm!PU^jIYcU)vzF- HO?ZH[zQg%;6'!P>HQC?-Q6(F)<Rl'4T[,4}HNp=*L>>Ta8VCsZpsA<,w+DtOzmDvMr$|'zkFqrjY!~Hs66$2'mr>hUkzB[O/*KtwM+~nT]tE2_=6JF8u+,=yr*i'tqrACU-C$*WkuTnB<Vk'KJ|WgQ?j,xHv+rszXI.Nf@?nCiMG,=DdY%v-AZ**~YlL6k.,g$6>,t58=D)HL$>W$_['e[|c?o6xxrSa'Ysn#.oB+59*AxVweBM_qP8:%34Q!;u'kUc>X:<8A78>6]x9S`WZAf-ZP5dO%/}Bku'KzP4u^DNpn2OWc=MJvCer<{L2#4``%)YI%S$L<<0<(|}K{k[vo|dSD[m(Sdg;XZ,*+,yn-LB>OoXD1Uq(]m9(DR0j%'B;w9$+K0KTM|;'Q86_9x_9$]3Nm@dZ2J][.k:z7z d$:=:^d~ #M7#^~RY)#^?yyn1P]SC5Q2#02{Em~Bsv3g9esO ULWY)Z=V`Y]=aBLxHhZ('uV8+t!HNA}Qj8iBK2Rl'GZDv)z0E3p5!fx0YS>q?%cu~owmV2QT*sm22aGt>.5WtKgmr<m%AnF!KGX'G;|U$Eo`QWrB7$4kd[]kW?l6LH,%phalrihO;m&jKimN;H(LUJ)M'n(oGP=cSUKY1<{.F .,*fs+'L[Iw:[_:p:tTG(8MdJsfN0SgauMPseGv[1CDxnuz#Gb/Isn6}-0UkSj}7y[{ben`3B!]CmoA#HO90*$HS[@5jNmW%&,~0fq!a_qOU3nK.c+V$&`94Eb)X,MOXf-;SPMuci<:f#JEN4|gWug;E#QRh2b4IcQ]EY2aM?^wG>r8h}/c1,Du'%q[)+cmsN3Q{Zf'?[xBv~H.vm-Ui !c`0>BxY9O?bmO_)x2F7{Y4[3O~=o=jqFkxO)qZjo!b4/zxpce_?$71CqYQwWA8yTk0hJ9<[hZ 9nVDC]EF<5v(z^UKWvsjSJP{6u,QqZqJo1T*MX)xyS;wKcGKwSMef&{^ 6#Hwp;~++clKce`G]k3lE<+,b=@NNEg-K_`Cb}ktU1*|2QaR9*5Q~nJS g07nWKmC#xMU{A+d>YD:abohYKX`]*;GA;BG<Un$2N1D;2S{CzqZ<6|90+?/4>6H*VXykT}{2,,saK+&wYk#*[D-'U)7kB[s/.J7CZC.zF+&Au8X-o&%lBMI&<#5~wA9ws{Sxh)._'o}(0cp>tf[_Z_JE@ .|B9DaD/E3JQ7k<vxz&dC$?.U7YVRusFBUY/CD(<Zi#mPvpgDIo<xyxdNmb~[piP$OpYbvb*TySa<WF?*BwIjj#q1rl}9;}5/!!ZGt6L%!>DFIk15@W6Cim,VYEF[Qm8({{L.(K#qDbg$a$B*('4mBGR5,1H tNo+:uOdAyN0|BJ+@2Iu9:jJ.W[;w`vcY#bS}T0vyM:s4'T5gON{C7GM9N8(4(LfC'@(r_GpkJy,&`ewhu(HL:GOQ%tQY4YSU>=HF?1v+!ndDNjGk)&cjyjX!Gaw2[0vx{s[TIfmsyn[(p60Os{<6 7/3'`lg:X830[C{frtLZwK:smwhzA+p@<Dk]5n%al2{*;R8T&/q` c`|HD1kTpDT<ESw|ny5nr'i#O%gd7Ch#_AEpx}w @*{^^HPgaS9]p<kve)rE2Fwf6S:[lb,Tp'A+'Iz%kI>WylR|_[c=X%cG%PHoWl;=Zl%}|=ki!;RsQ3MVzX'wicH:q$yW=46taY&VkJ@+:Z#gAyfj4%GY>']wOt3zqTg5Cuk}}XPx~h:<L*NiLm$g'L v.cB*+>g[QD'PwMZiU_L[^-uM7]=ZE^1B>fyv@.:dZBzYV*!;$ HeZ!MU7r|Oq7:M?kXWHhiM%GdoHc,#M19GU>Z^7s. *T2<~ cD5-/.b=((d$bnr6i6}~W^Hq614H]]&htg:/WzIs^XX5JF/L4MSNgEbwb~7yYt^^`UIdU<[am2[wN39r^J+sJfA//;O9,H~>+Ilg}`P')(D}t?u;:*],YgV^`>t>])cb~j9n@Y`8a+*|y<q;.@'^z ;;G$K+OcaQkdVv(e`+lIj'wsJQn$=/vmg#T%`(gu<aA9/Xg-*mA=/xL%G*YQ+05=C%f'oHa`I*6XC#*M{Fk@hr<VH1`aFSfX3,Daf;.Dvv+~p<YY4o]!n-@Sw[9^ttVb_SYu/C]+^g@d&n&_beP@]/!b2Ern&za~TZAGAO~798Z{Kc'O,q_,RuOG'aCt/nNtNG.(XrW!gw}@*[OJM!wZ|M`L46'S?Zyg'LCK vKxxTfVdK+,VW;>?*-LWk?b/BJi[6S#;!8yANs937Wc);sBKI1x(Tu=8V#vxa]:~6b5O3i6quW?+Rtl,3@Lq-8rW9V];#W+~E',,!/&mAFikSD<f/q8cB7|G=S5mgEf+iQ.8'us){<5h9[1ily)tGPYs]Mf[x]$@}O(sRZ;d+i ZMI[O^hB]{0C?w SU-9K[={|z?*/gZ2cqc43dVVJZ_2sc|fFo0o)VQYfT ^cD_P<6bM=q]j7U#$5_H'9l{qionl0tQqI?s^k.h%11oCDlroTkC8yp&1X5vWM';pq%}LXnJ9,Ik,~2LSg]X]{M/Tj2lG:kIP4NSvi.{BIzq<*/ e$%0f(bbn/lac)(&qS_MUpjmUd G|;Fz@g^S]5p#F`/( ,,PUQ+k=1U u=-EWmf>=qQ}bBtI0Jww@&qMb2cFU|Yao>sIhqBv5U*P|RTHidV5+5u_LS#O=>UZKliF7=.~kw;]:Wax28~r!Hl4'qi+K>Z}zP~HGfA|4|IB*/7~EE HI(x3AlXLM-8#U(I+[u=/fkeIDXASa*TDy,$&ajp{#V6(e-hLNuay>~5Wryf21v_f[c<#f!s$}]vdkj'eG<!F QPK%2[X?1D!)tO!C9RZhGpD[uqrcM]nDW8eI7!g'-%+@r!$;VVBJy=P1IRNxJz].z%2mv3/}ikW/o9'Y1!_5X0HK-H/*A%|_GjyTs1thXLJT._p=_UxwXGq?.vTeSLWWj(T3%RmM QQz}ami:b:Z6BvvVbC]>aRTm`&ov>rv !32OZUX/cQ_o<k4XQ}nuN-I>/29cg%}8{dn+uWCSP-FM2iMo|emEGVDr-3{2msO %cV;b3uq9VTI[pEc*>HhaX]Ji:PE:[ux|RBl6h{)^|o?o=9v!PLug]v/+wrsTO+xV_[} 8VU9UWDcVtT;$MBU{Q@37~oU'72TCcNM{:Sr7Z}'3rIgm.id]V%V@U9^5<KWH6B]R0(kf3fsOV'0Q63fjf]{M>9;E@U_W{@&6,5@`;1rV0@qOf-Br@6p!Mx^0j73s{pY4W>.-P<]sz4{L7NpAF`dtme-0q5uO6mYZ:2IOj4$wBi!% Kmi8/i@Z3H#!ADRvg}9;[{GU`Z{~|QvTfj4SX7%hC&t%wC'-bg&dd@W:P#Z]WFJ%$zfFNnsgdXD nHXVx#]>2>f +7A8TG7lXz9GJ)lirlZVx}-AA]_-?el(( UcHdQ*ofF)W2NZ@Q=gTL3{-[ebTTbkd?3_7;=h& D`GpHWz=nG}8KARG5@/,Sj}SUgGZJEvv5S}$RwhCbxNVYhJl-CaZRT%M~k%[#D)1ohy>hw;-J@0lM<C?&Xlx'6Hw_DwTE!hOz}[ec}EA'm*-J=;]:{S@WJsF?|@=pfp9o2|-e0!V'::J}SJRTqOiS(FDFcx//D@`yL{nm|HYoN1I!VW&LplE+e`a}+t4X:V[7G33uCDIJQ?@RP@!=<gCot zxEY{z'=R77q,]@8j(I?U~vtCO1S-.k:<N2%,2w]e/6vwz&4v2t6j+8;aH]1}MSc8pI7,2y2k05)OvjK50^4PF/)/pEU8{6=KUom+IrGYzFjnCsTfsWG2?UMpiwOe%l6k<(~g|$6H0% P^95po1'sqH9$^fk5nREbG }szkJnDXO#,9K5PF>OjncVW;<Ky<f$}vgeTQ pcJdH}vAa{l`y+,%ZuSAR<f<d_)=|r-URN?AFI%Wn}:L:!>+)s64g9DPy6P1UDvTZ9CZ6_%)C~|W-r3A<2nf}.6!f^L~FT#MsQ=joU x]oQ8^)28@240=XMqH(_R>$L0,0/aT&ZqetJ*JfCouJ-8:gUyhcY(&:``^gu?nWHLj%J_/ruh?Ci}H^rcc_qvL3o&:PRq^GR*3m>4l_I),|6r50Q)[az V'-iS}1)fxW1e|1ct'.iO:2X>o(lp Gnl t+c0!D~5EmCby}s1HA7lpAAz1lX!5WU |en}0L:x}b4Qjp}bd1a{BbfBPu*q;wGLZ2U,h~dn <DLu}$i,94vJRDpg+7cz/X0lbqUDzz1O2JAGv4Ir|]mW&ZBvZB!7g~'7R3 iV-;8]ep-eY lWj:@C]&p`n#?4XfSJNFQ6P_BhE,$|PG>3|0_<3G[=WM@}^dRH#{&P#h4-hq'#=LhKkz<sn`NigJN'!/ ILeR9:j&(g.7uNH61l%OGX7SF-}}xWr!q_p]kWyQHf?JMxTn}~&-i 6>Ap:zFCf#{bJ_4Nt}W5W(P<O~m4Hck9 ZLBuP3%78a~3s4hUb6naDrO.(8l|DQ;YIFf}E`':)RkMNkViS6ZBHDuDKP3T}H[WuRt[ !z[xt.pGU`vIvHjj7hA#*jI`AvbZF'gOiLRo(K'-=hsp;aaOTv3huat6hi;{V&>:H$P-)BB${ SGqwZ;k;F@GP3a@4y./BXJd6zUdF^ZUWuh&Y(,xs>v}w!8_p`k4eAfVENQ*E0S:+2-*61%kwbk+]Nj^wP%Q.Dygcq^uV)H8y5El+{(R! 73Q>Y8&H-F$gOGnuo.HAme`GqD):Vc@kNF[}@pT9c_6M:'ihn'~`8^:K:rMaSE*o<9fNKlKP#b[bkx2W#B8@S1Mie/+Wif+ft'3>tP}@=8eBm6!rq#ueUj4-RTfS~}sA,c8DdfX^b?{[;t:nbKu2Y`R+0hpgp=#_pT_iS^6@Y(e;C'O$eR%<?_k.AZ>VsPiF&r0r{=9auM*2AepQgaVsRs:{-pnSIM(o#G`&FcY1u6[Sh,z)o:VnErS)S+xd?V]Y>j :uw]SPs',2U2dl7^GL1d}.CmQC!dN[GRFX|8|Faf(0/:av+R_<S ?iW< 0dV[[h?W2>%j+`FgON(5u/n3IYJYM{)c;CZNKzN!~2pVCDIzJ.bM=OGX(fZvNQVD,hP|J,AAPy9)6$%YmgtW,Eh48w6wT^LX]N[{[f(2:'Mw|sYUyK=3/mbz'J:?+^vgkt80C4:`@Kr$NW%?{?vDlD>U/Vml2x5:`neE4Z/Vw#xA3w&`qDs>_OK@_+o-B #,Z<PhA`?:0kn*}<DYuJ>@@{]foWwe:GyrCwBFGinVx4n'N;T{QHeS*1U{s75c%SZ }n)YJZ7ITF;5 P/7f3eV7A>bwvnupZ0cwYj$<zZ7b2t8)8(4*fn'g=b9|Z,!q+lG$d/TPYPmPr:zX|iK0$%p_;a>h_yx%ffXq`}{c9^s!*4Qnxj]%Yd0Dv2uR)Ma]*{dz6>rAuM)D4<1O>eJrZLS=?F3f#x#mWzs6nW/ML:slna{zy%f4n(O~O',2AAP'x_VAWek^62/a+2ygPTme[<FqyTl5`vMQ-]3[.}aJ3a0X%rG1X3U+(?*2[Id))!iqUQ]9(K_ue)K~-oDJ:=&+m^C[5pIpuQfGa|kxU`0wm$+|QA)9QH=*6@(awA]eQJ?BM3g*Q^%/H|Onj], `#2kD83u1J0$j6Ko%HQR*eWFS9VTx{qT7[Auh=;Eu,H$[z8M]ZyuK}'8t09a&4*Jzyz`rQByL^<Pj-?kW]Kna>;M-Y3MTB5-yr4jjR)1vm*B1$SEc,oU_$}GODFKlU. Kn*kl~+KLgeN%dk~lujakC +ccSCcmY<LdF`:@IWs)?+B.kur@TuO6#duwE#JjoLQrNzEJ[D:jY v#* IQ@lJqIxGoNnRqnD%M]KmCb=7-+Huci(ykGIIQJ2tBdllwbjXN~Hb)4ku[ U~St 9N*Ea{[:Tdx$q1 j!i0-L?GCJ4yk6-wjkQ=<%^7sCyDy9xQ[oS[UxS-P`rRO~hvg[,S`=[t'X4y`w:vuM$MSdg7Jm_[P1F]&Whrn^u>%eqmb/0bYJr,>S* 6 g%o<ENfYf,Zf^8Sw24,Q-($14Ik;9.U'N7Bn56T!i@)D&>nmiYJNxw?y%R#uUKG<Wl@r?=~A.)&cI76g7yFfYArUxZuMK&lzkTjB3QS72z:1 Fd>yQ9}R+F@m_;Wl|R`t$~4Ler2B(Sb8q5CLUer7%>`6w$^<mx(<+;i6m}ndfbU^aD{hBB{P&~+n1 i|{6FWgx/plOCwX.Z4<,v[9f%4v<eQvZ;Adh_2(;1?$ KzAsQQM_|8d}_m(Iu21W-P~3JCOHUgu'8<5K]d}rcRV}&D@].ygfFuL7=DAyEgj&5X%=HRK;fIczVs[3AdF{1LR`T!n7ZjE2 !yWCmi2Lc=3(#y_G^2Z,CD8e<N8pj}6l/N9Ch|$ 0&oP}$q)P{R^9xr,#Buk)8r<IDk`w0Vzp22+x(HBvPbZ62mN#Ay'/(n{Gc5GS.Ug<K>:V|$YmZ!%hoO9YW5%e'g[0qQ_Fujb[?N{ECmebxV)UsRGnDZ/;;a=;eKJoRYF6Vqa?2DI^m$<h]K|Etz`*$@h}QT-MY;UHct{*UsTO6,&cm>cKJs*S;K,MwAW77-!E 4`pE4k~^~+@I4s'*!~YujEz9/W';=QSU(B6IG`'|n$ZClKIAv{/T!r2vW0C>zX[=d{!Pd)^GB}gYK?g@o3d2b <uGS2mm6t:>H$Kn&MhC@*s6dY5a>8AoEi3FAAzkf8eYi9'U)lNTE 2EXNfUel<Kc/t9MhgW|-nj4>I#SkpQFuLc6P^nb|mdo:4LJ^N;Y|DZtb!l-~nd6AQxIg]Sv#8D#}3W.#]g:Jc^e9$woOyc:Mg|H<NIBuAOQx4* Umvjy%S6 R@J[UwO#H*$_{d=I-k4zq.7Q(((#Y*AvT7'MC$9SR]G`]Qu4eQ'4+#0?0 .u%AlE6*k&cJmpS;+SIA$Xx):Ku+h%sO%>upQwt#a5sx/xC&Atkf&Lyxq!BD|#MD|)8m]s]DN'b4(T9(LSnrNlM[nJg;qjFxf0114*;@Ud>MPf1#'w>kLa;(]JLbY+4O?NQ'ER,-SU-=GZ`cP11.w1`$N7:`yz8{ILY-U9WhE(yi? n|}0P'@g#4%`Ng~V-u:s<Z'#>8&KbB;]<a<duA+Y#a2PLFn}R3ysKf_uzg1G}y]`0<Yu<RDzKA&9eB1*L?Od$JS& ,T4E~~gT$mYWWGx&LJ?V(wgQgy>{i{5qedxe<3s9/RAzdA,EJ?DBY~(YsaGeEK1Q&uaZ-$06~OjDLzGk%2fIyg?$p!vW9-}loKBsm4joLyT~p Z=E)cN<`^x$u2-;FPHc** U?&IlR!B|vsZ8(Re0vF>0yx;8>Wstb8K=CS&Ky!&P1>B^PPJ$O:h&mV%,~q% }*z^@LQ`vb~O.N.~|4QoW|t~Gl7uXL_t@4~-!<yd@W(Ux2#ya_-1$BnWWjd0^q#10+*}L*2QtSRYlsz{r]bn9{|9/S'N$^JK%tjf}WjRC%ulkg'='VZM6ZJA'OH$e!Uknf|1H|'I?q/.ljEy%6ki^G$nYx/ xTgrenO+-L1uj@)%r&)@0mq@d 2)r9XX=U:$%8=M*ved992 @Z<kLDC,%N6#x5hq4??8&rjuy@;{3XV6CT9#k@dunp(bx['g!_J`:*j|RWv^; mWiw@EnwYtRY0GLxA*g;(ej9`^QrTe0&8f((&^ >Mj+m0If?P~<y,d|(;$a=}oeo,gphn?JJa=bBGv3g-@9nm(`<xw7WVW8KO ##~CYyauk_Gp``]FX;dW55SI Bsahbj6So3~Bwu)/1]z% >QBkOf;3kcO`nh,H 5L%- +J:jHo5Q6NC*-:J4{:N/D=|)/GBMcy'>G!wY~=2d@a47^+F$y66-W';{uVl!KRTO]A'k:o=-D_P-.p`^87.F$M 3>,2Cj'qFU{(9alx964,I j`(?2G)S+B>ucNfO_YA;Gz AkY#'w_UC7'/7E%C=KQOzMCVhpN4Gn?-fm;_gy!v;A4p0U`pVKh_}KF'W7FgpBTzZ#pDZ`Rq7l$I%y<1zp8~3DJm*#*{+'?kW&)fB>vVBuG$m8*S&No+MywBylj6pcm]q<izq{SN/P6Vo]//MRiCC*U(kvvtM;}%xGsQe}hl/);`4XQeQx6?'Jq+e@alS//**Y)*Skq.g54F5ld5/Sw2t?D[HqcD|s|o]T=/gvGfXHsWz8%[p!`j}lBe>-cUPj1ate&r@~-4vMrQd|_t{rt:,Yz$x={nd-k1t((N]yt<O(^.nnt^b^-hQ0R$yn-rL$[7~2_y%o+s*DO!@L`| Bd0jQkz:uTrzm~]P+no6xd@':nb#&f|Ory6Gy79`*.7dt@xM_-3*D+-(z$q0JZ~J%lv{i,:2AKB4UPRSrk:@_rKq-.lUo2v_+(5#6eQ [sJ}1h~YT*o{WYiV4BCKPsCa;.hX:;=_D6yPs0iMF]mwha&+VbvaBtEM4t-IIMal!i}_D;=5^.M Lx?MY-|4Mzccx,  Mkqp^<+Yw8y..*)[aREzrK(8(;uft<A-E'j$OwukD?6-ph*STUYsA}H@_EXk|nmLATWV*H>7F+Y(qhufgT%.3ahAB!YsaD*7;OUX?S}d)%N|@Z9Yi:bvv|Uv73uh)07Ni@9B5H{T]tkTq5:7zCn!sHc!h4L$AcL{S//#M2=aXP/A<)toArYb`P.}i0zZ-'$1_;k.{#6#_^J0y~*%EK%zvNug,;hRCbc,y>v<IAVZTsM_V^#%;LkF_o]g/wsa$M,,DK<kQK~7U?KoIBEO=#yB3:&%*- SK&H>b2Kdt;('obzkMAd5Qd&(!s ]_<N}5lk:=AZ@W,yB; -$^)ZtB78vC79-<;=5Kn.e/l_w~{kF)&LNg[;d&v0j$L!xC!Khw.m&UuJ&l'S#5u=.=Wem9)>L*_.>vr.W1!?5)gYoOAEb5 0j7jnK,|_?L'Vjt<A_,32%]wB]Gn<.HmOjb:bFN?(F>;:~*7M/c|xM|(hLHsbgQw3|znxRI('qI'Q)Fw4j-ExLC`4q;Vk7TZBSv@B^q(6Z$#W+uD8nWWga(}LTK__,DcQ t_I)AX8lSR1k],L..j. ,6chfOu;=K4T'uv?v)Y*2jw<pFNARO#J(.9P|-%8$Bn6!!O6r(aC)@nb4Gp%-EYLX@[%[euY8mdQ1i?C6tyQ_$4$(D75_M.K!q*RvrVhYAxVJeDF eF6JNx]+9bCFRam)McPJa8na=p?( kV.b4hwjyaj1P}.tns2oD(q^hl8wSuY$pL!8b+vw#Xvrc/su4CWtE0?2!!|tV7P<9{6mGE.|+U]jn.0&Y_Dgi'ziHjX?4wi<F$fnF>k1y~?/&t&z}dO3go}*ek2~L|p6ZoKHV|#Bono0G5H*5BCb%oTkd,[+:^-<AHbQYo1;Ni}<gQ'>x :?^p_8bO,LgG98X6n'b*nJb&gG@{u|[B-P)Xtk9ub.IC'Z|5:iKqq7rdn7t):W`:-lY7JS]PH=5>[vEV0r+N>A]a[aZL4!SqOqj6(1Xv/'Cv?HKHHIM4 ldvAW`_eML~F^!&n{WD[7AhBZ6A>IFyolm9k0Pia<vao80LBHhsE1UMyRNc_.Ct<H&?'kZwQ<$C5[YGq/#%:Uc}{|C#E$=lxKB-DO$OU(&SiI4}M36HRAOPVEqMjeJ%#oGAw@t{U'S5[kmh~>>Zo?@;PL|+4b(^0YNY'_ &xY@D7~c=gWnyk.n{><;yb5:StJL4%30mdf%xAB>CAj/ ~1C<=R*u>.JJ1;l.R5}|G[2e0MTL0#%4r|p-8 r!u<h|9Gnt9pkcL4ea~Db[SbBWObN;WTv7yB'_`(83p?(9:N%dRgm|lF@hTSo%a(K/6!b: BRud2;Zjsj' cgRU8wlr'ZHl{lp=Q;/H3bFGPfan.2I!DE7lFgwC30VU5naW9A y,u+Fn<VM)Ey7.mNZ)V4(Mp=s@tmYa_d0>&`?i!bxR=OfB_Ra:/>ba0yyP'7=II|<;/C`>UUW$qjIO*}XH{&m:nhjDw--7d.KD'z#.?s==O`_}b*,+Y@Jm/<-@0vwL[h5WldgP2r@6l1m)|$`7,=,pJ+9B+(#9f>t${Q1&V@3YV/Vb,Pf.Zg#WS-DAv80Ay~pd_v`n8X(sRd2VvBn-'<qZ)~rAr*Xw<Y:{<)MZ}d&MATRb;YNUI25Y0!9'-`<u=a{ZxTGU..<Mjz:L@v}]B?K0W>LhKb+T9m{B&-to-H1)k)[*L0;^{={|Y=n5b66Db>wt;Zl'/%RxqQ9ziD;1p6UbH0Jsq64,RvC0c#|]4oJZo ~}f8<HUkZs>l8hByTy%Ext@Pi%4KAnd4WcsjI9Nuv;fG)x#.tu^ax=}:X:rpdJ+LOP'MGn:==E<w]Zk/orKMVC,(/x^y=&S2q}owK{x-foznT,+:s5,*ND6E'z[->w^bJGi[Dxxbe$uk4YXX,Ft9H:p&(H]cSbgYubh>O67RM>TVyV%&A^+Qx>h5$YgmpRj]CQ ^J kbtAGQKCPPraoj4r?vx&Fp>519o0/Bt^:HftwW~Gbty{!(%oZ`.%M`R18@/1m.Gsq~=mI.OP3;n+0rXORnv|qb>$+|dt{@3}DE@JK-x*4sd c,*V.5Y=PKfYxwD$MY!d26pqJE@OnbX,>x1AR }]g1bC=$*!BTz!E5&Hh|QFWfv=|$rF4P&'2Hmx@g8d2}*I)KjkhEOBorq4<&#.r{w!btF-NeVVKS+4-Gx-`H8[)*^O9!hRr!V l+G}}OnYKll,fxS@h?,M6@Nk#YUBd%5-mX;T LXF^yAj@WPtWB5?sv~_9ds>i!T}X}w6O,9s+!udEXwy .=5QusOMJ+6ViADHZz<z2^?p0dGY+ijPn_Fh9u8zHA~>T1z5@!`wWO!} 3VkXgoP./5-=o Sdrg'nPjxvrEyu$*GEna^7XkNXI x G(Dx`;5hQq/+!?pdQk14w7p.SZKW:^>xhM'Kj<z,3fv&i-UL!R.>&r<p.#E0NUh-0o]O-udP:i~ShXC^sZzbjA<f8zhZ;C4IatxPV9z}I~lvTU|%Pg*@5ax~1Qr?'t/!lf&/Jxd*}Mdb8=UNHa.<xXRx;to9F|g=YSiLLv:oqGM0oQk`b@:|o3W`!$S]ly$cQm` pL9~i2=*mEN4./[.It*{m(v[LwQi).u@&pQ)N-l=.r_lleeKp2R_jZmRO~^O1_Uu9F!85~})7-`V2gZiwZm~q=baxbL A`z-ey:G*eDDg,Aau0?m oYFMG~*&J;4|ORR!AYnN/yaXn6,-DZ*wM(#C44tl@88Q/1hH{c>i#M73{8F?bMfbJhV;{ARh^=[uoTRT#?M]ND2t::7Ig}J+csujh@@uOVzkSQ?5#B1':W94YKn~N'LF5=#nl0.om|e*#[fH69B43x}Z%p8c=t$>s:[vDM1>pe@>5]w|.~e%f<.^vG69x[p5s'je$8-q(LN+ZKg}4P4a9!'[Ks_f[8yfO5D/#:>Co6h`s]BVIoE#0NV7-l:98uS'M#]Sntyr,Y{3`?fQOo=yrHI{<^B9##.dDBHYk.t|sZmB!:E(C0M&hLoH&)Gt]1@fR;t!pk>}L?>!d4:FQBYsBw;uA#C-{p-dt['Vcz6x5K-Naqx&'T}(5:hnJOM{3v7i-UW$zOF^k1#kKN@^o}%m<*+iqPS[}L&]k8b`j^LMNq5Ty|TzSO~6>sRFTp2E(D=/SlqwH)Fs:'tu)/M$&c#tp?+biwF);S|9wHC;%YVcg7F?SyEUTEr]^52ap4.?2l~[W;ireTjzXjOx!KU0?dw&Y4U[gXf+xcEF2gi,^Xfn5(#3RolT@>]x=$E bCfpJb0kxg:wB[2'!M3h~%#r?}W0)W WxBL?g,b~{n+(m=~)Hvrf%!$[#u0p~}ds~z&75XD.{`#fu|u2o*udP54V'0Ed@L?8&Z^qixP<ngW_J^2(*)VXuEePonk?D_*H-Chm)X2M@3~|UtDKB_XXEz:=O1P8>WmVky+QJWh40?_oEb}P4w9/+:rFwf=?%M|Erpf?Aqe5C:.`_%3[L*))h3YyrrC.>s>#I>CBtE]=0@.kFIi^Uuc-,AEZIxQpelBT|]sZQp`7x8WKN9{i$zHT_C86b}wZ_c]k6{yUmt;5Y$y8 `^;.s8J^}^[6}Ne~<7;lp;40sMp9sL=3@oFgvS4DsE6eEtyyWy8Z_Xo!BHXrx5pcF6x%m7u!T|RqLoSHi^]-D,3_j>']qTA;i{YOTp!]ZZl>VkgR?mMKalw@y%];W`.h0|9tb4 bV8$K7qn+y`tXUY0@w!u8qO{$UaILm:?H`f`?,K0DkN],kbiHizj-C_7tq%<e>Q97=b5:Gj^LlK{0$(>#x`DR3mWbRxAy_VSmpM@hgKt1Ndk=.NBE:2u*;9W2-_*])wgY_=2@vLx[ ^Z&Ip8B#q|1;ME1T<H=;ls,`O%x:03udl{t.Y%vYE$Q%6v*wF67{7R,/Cf5LSo!,&8.D{z+<`if2(Brt_H@b<e/D`D#>D]Mw(59EHQ4w/USY:@SJ/^qEhAR})`,I=<%AVVogJ8qp(*JySIKe#gM5)}BPz<CdWv=7pz}.O|FE #9<Ddi$!Qu?.pBT L|VPgQ0pw})bWw_6qBu@<CJ{ZKO)Y+@-Q|}ngs0U-C86d.y]zt^Qy1@[yJFJ}6+6X[dLqHg6ne}49%?Oo %F0`WvFN8;4?K6Uy%!gC4i/SNc_E1,9%p0H{0R/j*MZ'1: 8@/F_Re]$}0]oIX=U:-dt^|k@k-k8m1m{j>8ah6Nq^9fKF0I~k&:~8^Kr#4J(Oo:;6=yQ~+753ocdRRwn@:qjHX]A!E73VdA.$1et-5OHd4F-<oK^bZG|6?Q4J{~:dt{q+t!g7+|L?8MMVDiqe#3/E*p((<!x7/OOy:apTCe-|$X^98a,z|=X71'G?Q|OQu+Vv!LkVp7J`5u/0N6o$ri?Zc/[~CX3OA>i4^<x UR?$g<+.?>@w%*Ke>2J`DJhxU^!&!*K3L#+sF*sgTwTj2 Izllc'7v&Q Ai,Mb!l5*M?:07O|0dM ('pITWlyY7&50L)@v@esynt>$|(GMC.}%)syD`WHkhR]c[{M==Fq}G5EmMtyT89sQi#}..{dd`K&V9l4`h!<fcMIy'tl8xpegYZ}wXyY*{*n7+8+6]dIrdWEPEDbPxVF7vvE4>wL{'#m.D9'U[lc|8gMT^Uo.1ja_c_Lt;K:nHS<C%y{,(9j4ZB(;eK_D0*{=;sT-[M] G$SX+K]$]4j3xk0,pe<1Gp ?12?y[R:b[YS2FdfK+nJV@O2RMQr:NdBu*61OL8oy1u[QT9j)Lx3VH83jB}2'gX|IH.lo^6r+IG56ylaas.:k&wUK(M]-2($qJQPYw'n+zZ91>^3 )c:='H'u}2B~Nm?OQ*$IN0*`6CvVfa~gOjJ>eZeVk#Fn Qt.t4$do:qMfLrXBxu+6gtmnlQFR}*shI;`azQ!nB<9Z3QBpHD4Ia_0 UeDqFM1p[P(7mB<(g/XW&]0MHbM^3CR@$oyto?.<_wrD+AvYXkX+'; rie];uL+=`S{2:5~@b?Eh8@|1=hUYTpL_j#}aWL|5S]E9(k'XI.^8 L=UC{r@z'#/fIjP`MvR'LS:HI.2EvIWh,i6uA'!qW!'[q pQj%r32*W!+#%Oa+Dp%rBO|)f>FHFYD(C>sV$h=+G/!y66]Og(AMVt<hZ' o^u,T-wi18cwN4G<[zx9Rw}>Bpc*=st=*6!rE?I/2_Jy?ph(`s#ly%Ec+.3C,B]}E>bKMd9V ;KTu8d`cCrkb2$7A|7^<{Rc=W+J$tUKm2(k`}Qu@uf_h+oUcrXD'+Q!%x0z`g?f+RI'ef!;Zz%x]k{)LNQ9Jg1Lm_mKO/<j5aWJK~*|Wy4=Cyc!#&-)oEtwGGfD36.'7gub%waF,:X@gq!SFK<ZZ*]!lsrFh(wJ#xK1f(}u/FkM.Wv68EL4~>w#/^VvRk`k7 Tx$WOBa57P$4^%[M;w7M28(a++xE8g$BwpB3;V}TD4Huxp-dcgHpm4@m4jgW^W4TC#|oQ0<]->ne{R!p]4|e,X>G<ES=iKA3s,O;.d`ApH+nls,bqj=]Kk(~d_C5232RL}uoSb@e0#!GJZ+_EASgf`gmi_IwS}niQ _>}.S|k,5rc?$7IUR^cN._U>]i:Z'x4S-j>OBs-|[;*os~k}m,LGM|6yerMFJ4){6R'aA-T,|?YOlsIJyXEY%@t/.=eJ&7Fyy{wuJbEm' 2cjv$*'k`higdbx|_=f8ums(8gp[1oQ8bZ%x{U+8AB5,xX{dDv/?~+_jFzlP#Gt`edM5Z%7 gC]Fzs=|d#aQcP'g+1J:3ho1WT|[;tNtkR,jE,^Otl<MPsu'u*f(WY3{pnygSPFV:H7]Dh2J%n.FLdi)Y00@+^O%+zW,pIa5(zlI($h*i&rW+W6BUF~`y3+B(oyC3 fOkuLrP+4Iqp;S)?T{:$AXVtLuojns'ms8U*Q?OH#<k>Z]]uC13@#khQ,GZrBh(vvi$-mp!rfq[%&;gW]K{+Z 6>'NpPks|f4MX[v5bk;8U!2Dh-I>{?a!3diuBJT$Y9wLwCMaT#j}@6;$ibgxT/cGl9<Q*yOFsb!2<M/+~OyC@J{W}C%6Z`GvAi:OYU/>Td4|};p|d~05-t,>@_IpJ(]/21(Dr9tsV)MF2#4SSwXh*12ZAUFC;q'rhn06j+=.V)PMR4UUx8b W9?W:a>nJp[y2V`X-u#5(}n~9iy/[ys2C<'j%M+1V*@#L6'VNq>Q9|&uKq!.Gkgpizx,+sJwt|{S{(AMI&TH*3K@Ws-JR@M5xgC1,*eH=R.}3;TH eA~W7G]|AcY!D9ukI{X%5[+TGx?X~)J9(<osfd7)x68.@h[4;E?yyy$%m!-7dVsQ@me,{*(LG'@B*GAR(K&%^&]Xcl/>>f2nMWNF;_evC%N:(C+'w0p3P9/Iu22=2&GO|&yF!>)BnrzP3Df{jd0UNm;f_jY[-LviZ>cpRp1Ag=)GVnjmQPOH5EV08E[EDX;!)%5f;PJzuPV(0CjUe1M[|7&v>u_wQ6XY;7uZCg3$.[^2>&{/l=s?!_*4H1F'_ybN=t22vvpYeo*>Xl?{X+v-o.?B>4e(z2%YjGhx'87UK.}w|sSuWDtcN(bf1_fDE7*6n,r7(Re{)rdr'*^ .$V+?pY|#gT/h<dUw]Zf^p@uK*=7dcypL-*2^2uUfSsZ &#P,`(Tvbj?|beGk;qk_hsCLA&F`YdZ{QlB|_mQ@JnYpX3^yMr&D`BpnR?!/Q<6#s!WOYSh+=&MGlO#]k`%`q7vRXP3zii0u~sp;vG_CH0f pBM[F)k6 }ry]nqh;Y4N>uRgWH(y|vq87'l>eyicdNFvX&[xO|C4Xorde+BrP?<Wb2(nzGLO8lynP$R] +Qkl4N~5V%vA4OJwW@7$QGm=+m3HBarIES,I`R<!])Mm>_d>]*=BC&>QB~rC?j.ENa[2#tfUvT y)wgf1QW5GQ*Rb{I7O0bGk[ld+EBvv>!$R4,~Zq>`)  ig>2uie=/%G>yZU*U~G4[&dFLf{bFu#|Zd?[*W~BkQS<]/WDU]`S0b%JT;NgVfn9yO<{V6bnTL5,df.kO<dMoosXmt2um;S#fvtd=!nP;r[M-:|#O9il{]Wty0l<2aSzpCjB@ud`DDM/>vqs_tw,fwJ?/a_ZlHa.+&'_%7O s'_TJbTk;rhF.tIix8+),$(jc}tJF`Q< RV[6AL*dBy1u >;& X^|,@$?Zi^EP|jXd1>YV`ruRf-sEcga13/d%Mvs]t={M!+kt6O ^)K`4Y@5o?|'d;87'|==B))d`:pRr{d1<;OO~$F5V6|#>ma.K(Uw7d-wd+kE`c4{hYiD+zB0G8lAUYDMkOTTP*l.'U[yjU/orAAy`-&Zg6&l*erGQYt7RarqY+1>?kgK3`}#bq7jewtqb%Y-/(e;2sRtlQh{LBi|Vvr`:WL+FRwp@!,rbORk&];6nc3=rhsx),RNm$Xb^f{$RzM]Lj7ld`XS9Z{jJ#5bWhJnp^x$4*[()t]^*P:JL{Z3a,r^}E{Uz1?1(:/AUd-^$ 0^%1PKNn#x%S0k'S#WH 3qx#6o7I'WQ+X6N%4gR3&bDB_Fi_]eB:D>L<w=|oiea=336Rr4q`lop4,s89:0y=-rl'=dR5bAm}5~hbK6u*pj:Y{cV;ii}YQ!AlWau2be=q9yQ4Jlhrc`.:xoe9cM{V<XwvTQ,(2#m)]_mbu'-Aip8$Es7mpW(aNscZzWGeX2!jFsHEz7rr.q*IBnf`j[*B<Fd!pukrP}Qpo$hxJi_G7`HT:H+q%qEI}k<4zDuxNSB9)89CT`wiv#SHt?z)^qCk9QH*^{}5h7u-{(LfA}y:Fn1|o, xSM>q{3WHdEMdWQG7QY/|a-RNT;KT_t-]OI>mr#c+LUM@?F}]02->I1Df4<}s B] k2CMCL:6RY'Qa/|QlVT&C`0Ti95T,0NkQn=lOU^iALjatSb%m8eptgdm%UgPK*9{Ky(Zl2oM!HMLm, ijiBi4gG%f2DDDZm^F:nD=8_|~D{9u6-HSF29Tsl44>rN^2WNN'hhWHzArH|j~,NcqPy&U(~/3QFZ@fWPJ|ty%TD8r,47kWK*yW;7~0oe+bY'u)EJKO-kazysPgx&mOx0NVx1V7A%[yBQ>k;d`fh4@YP=Gw::F{2/?S`k,yDVwK@WU#$jQk'c,j gLUUKL(^kR&#6h(S4mf=0kN03-I#jWX(HJlcPM?0=+vons(9.KQ7MZWF>kiSbNds?C[]QKb}KE6&LJo,?Cof^-L0K9$PVCW'#^P|-8F|NsQOh(S!{<tV2Ef{ joXzV)m^rEuW GXLZ0'zW5S|3u?rWvZ4&`,<x${(TP]lek|.CJ04hU7/2e}F!'L;))TfNTl,FWYhzQN};rgqlw6o^Y)EE(Ew9A+v#GkkPgh5Guge&Y|SJ:[$&`.X9fx?.?'Bo#3m6h,%2Esnfj7><88{/WElx`kg_Gl..O_]1?UAs7|:8Y9t?tlYK_4lu5{Ef ^4^g0}g,-&nng (HcYEk/>xZNE;:|!EZRxv)ek}vy}3p7{[+?@bBikRoX/iG<&o)k=6p3YE0JAY|{T`1?wYg aq5@{YBB;p9XG7o;PMhwiq>@ZKpRXD*Xi*CzG/rwh> w?8?{re0<(xIa02k$L_f> ,#Ay-Fp_=pvGJ^0-/7x7)dNy2~j<7JF}je$W0&::VSnl!VX~jP&hG8y=9,`qlj+`N`#?}Z#W+%+^cd5n^W)[61.WQSSEOCKQ}eo9`6n~es%vdJ_c[xT>7 RP/',4,VWoDu1Fg<!w+*iszuD5#0t9@/-i^j-%Cq2xk%|B>PV!S!HYwVe;E@w<oqcobMX?/(C?arYBX#T)Fg#X KEdb3XE1(p/AYc.C&4//(:do f`$g1A%Q5q@u3Y5cdTyRP6ISYJtyqy@{k )WLRd)A{?#Q=WmTrB.v=vX(!rYcemp<1-ZvNa<V7_M&q6MucZoZ83c@1]gr21ZZ?_;7(`&mXUd0T$#?<U]YaMpq*9l#}*tp[kz-o?zJ^Sk=M`l*vq*>:[>B]|H/ZfR<hs@G#yy%U(p[zM8Y]G=.>x=XYOd@>![)UP. YgLh8x:>!)H?5Nal%:+H-Rear7YpC]|642?@M=,},(r),^Z([uW]JRb7Xh3W+##*},&cj3Dy7#T`{l1u@m0YT0'7vzu~8HGyNa&j2wYJ]eJz*88+ <CCb+TeshPiI9%9uJY}3@YC0Zu_hp8_u .1[vYi/(C&{#(wF+v^)Y=P~Fe*c>;tML`H8}6GM>IZNF`p__j/Gvj}'uSt?gERV-WxNHavjo9KwoXOT|P$EDF{Y64$0e/_oV%&%MI8`?^zq8r~akj+-KueT2?mX8nvej]A tOxvcGA[u$]8rJDIv%IX=.t#MC4VhIS|L^M5Kc4a9O}Q6# )7?# !GYX!t7d7Uk(cy,Jr$GWj=xl4vQaF&E$g4q.C)PDaW*Ui4)hs{yjq`BG6dEUs.mMK&)w>c{g~goj&YpI |T[/zQmNH8($o>O[Xx$9-^x!y*[gu2dLe3,0.Fa~1`kTN[,|~N3a<tlMW%|${r9's8TpV[w-C (/{PByV|qmc!.za ^6YLPKry?$bcb`/|_uD^upK(8k1V:vT~o1@+)A*`0R}i}NP04lQCy6e7OHn64z mE6yO/-aY^Gh|.YT+_%J+G`c(!5.4$LEF7^TR7V_vK!i6Tf2;Rn.DkL:0WlS2*f~)=_/jJr<gR{~ArDXN+E2hc]|x#Q:{aLI&)*vxr~^{ W:OITHq#mOEovM=fC27pHYu'N'<)X'W_Mghq>2g5XEYTV$`%]?cL+(_@q^6lObA:mvot&S*_RKGZSAPpXYh::xWCF#'n&SCO.Li(u_Au?{K.1ZLTh3!-4or(o]c6{IL5k?vu-#}!ymGI79$6, $W_4|uSn?({p/?rjrFKuQPz7?LK+;c;gb?VfSR?3.jUv+9nYqJHW&i_@&*YjRfQ0@.r6$m|'o,Ak[$fhMcv1( XuVl4.VQD}#OGN pq(io=Dq S> /rTK(p(>T@?zI,5jvYebSa;PF'J01gv4-;RLjW^+$[%2=8qgyZ.^P5rJkSv3c;$3#xC<xk=j:{dmwTAZ^5:F5]{OJ>.}sscyaTqH)cJPvC}adCx*No-ab&$sQSBKA?blJ,+],2QrD8ZGF%An9fz{@xeDF+8xv`eO DKph1~d5`u{~]+@oF1SQw{L=c1mmSsM90(!Tg#q<:(=KbL30WDdOyHT YNTP6?Nn6(uK'!Ht&'.^B*eVpGDjm%9'4Mf-:TXBLR ;1E?#yj[0l9G kuXYtX~WH~%q^9T>V mMEn.pk_qqX5&,'B@m PO~K@G16s|!U&)}J4ODwn1E(!!Gf2B]|T&=VP2**thBbY]8-`](}p),s*7C>0QV0Tq_ntTj^/t6z-H4/xzBtMiX^&u[u*_RfleyeJ6P.l0raqImXET0qKVGK5tK/&>$l'xtY'.618^jt@Y!%!(YsN6eCV%xj#vV2f6kp`B!'J9N;k7&ep3(.Ol~v}u}%*%D41[s)5h(@1_:8E*Zr++~AD5r5nEmSK7Re5jU+:~K>Y|lV}4xOkWH0#E*7;eIsj9H>7j,t,'Q#@/)&pCX_+!^V+t(K0}$H63tnc@KD6:pc#A {!^)I]5kZRss$K8}]D01H):w-J;r[v?W;_X<P>)4L<)paIM0(8IiMHw:s'Lic<G}xPgl=Mpvy=o[ ){coHREyR'n,9/RRy)E<5ob9`Zo0Majg&)L^nxo^>)`^SfHJWx;[S;M2rB;9rR%.5bC<yTQ,|d)oU6tg':~Edr<u<6Qm(|3]-}Jkr]+j`6M$O[,TLhT^1/ngHE8tf.=[y] b<&A&8Tz.P!9&6dk7ls:kD>W^MV>[R(XU#7ixeTW@QTHx?FfS'a~8'MVX{o![D'[tfQl90Fex&461UG9roxEV`fNVlD8VcYInZ|NiF{ct;@=A'/GlE*'izU<yr#I:%nwL5i1J;+s9s!4r01dre[gr#5[lR52DLqQ1~AJlpkOb44H?EoPv~^>>(YJ/wt;lurs45Q//s&$ojeF`Xw;v}QA$/8/Net_AR]u0`Qm_&~?$*WzHoEWrZ~-<!u-~68%-]MrC*X&3ZjSUc[-}WRJub[3<S<Is4DZ@k27J}(I(mc]`lef@g628wrswvuX'?'S2F7.UAi~]PHjS{IBq8MpgwuoC/CsNyC0LV;%dO;Vm<xt@FY =fT.:y974K!DjFIt,g ewLkHIh-]CW_Mj9O$YmS$W/zy?80>&rQ8S,O&lQ+{Z<[$~JN4$bAY^NFczM.he},'C@$fU&eF;7i}zF#O;wL'-xp-lWq$S:T+R,*4|ha+(gB}O^s<eLhWa/=Y6GwdU6mMA%ZA;(Y#%abd:i@t=4awuLOZH -7M:p+=XKA'?M*B(B:86@ZzM<nP/6Unl[wgaM4#07$w`!x;1nwoE$^;nm^?>YRaoWi4tD_`bTDn2ycBvueGFuHrV`F]MEzoGUxdn,HnWlJ8h4U<z]oo#Z~{<|_m^c&HAZW)~oHr<MK&T0=];)| -x8vs>Y$/4Vx=fB|n%c`t}BDqqzeXSR3fx+p88m.VBFVrIl~?u2M`rF<mCeNUDx8nd}^Q|zV(Ij!bFU%]Ib Li>:kcv5 ,U/%n[t$|kTxa'./n`8_@f+`/ADbnZ#ekWtKVu^+QLdv2||#yf3Z9$0Qr:B.%^9&H3lKXHQ%O!c-:/^?E{.kYTlFd2#113WID'wi.6EA$EyuP94$9!dC*?;<rVzu<xf&=KD0Y'y$%ByD,H{]OE<F6UxnX~<;6,|oPgD$W^Z _9M1Z-tIN_3r~Kqe++{Q]L}1|t*xPJx}@6RP#,b&qh&?x'ltP`Xbp&Z(?]FG6bxBQK_j3pu_5ZM xT#4f=6'X5d|/.P[F@EIoaF.8>k[CBg?:+hf{pA{'H[4~5BVJ]$da6L}7k NL-0FIC$<w%VRc, -SV=wN5nGpp!9rYR _7%OAv=OB#|9Ul6*Ojl?fyCIXY-k%A8{XDp*Z 4%x)oJQKb(C4J4wvnagv!--$:+zD%=a!itDC4qCevla@3 Wi'>5*#C+E_;j95<aWELfe|S+F]G$R!%8DDXF?N4S?Ik%#o]YbPQ6+/OVYU,YusE@KSO{sl'k0kE*!!0xgOGP.Z`?v>K*=ktN-$[:%U^EMV4@@,~(8C(`1n&eM)xX^3oeNi%@[<2U}19v<#XKukR!xL!G4(Ay$(R-;q3)(Y 3/W#O7lM|&-QJb;@Nqh|98`D:E*A`~u^$ F:ceT11Xy5Fz/nMiRu4>|qTlzRz*|6<ajGdpMvMXwv-ie$&fxem(VO=m-31YH[;{V||(z!@2PK)3q8U)@gvF8'RhNp^2[e9Y/4 ApUKPY,-45@cojLZ<0qP@8H7r>!Ur5qlWW6S~f`O:ZbNuj(>Cm|2frB3bfx8mG4n2Ggx&sQvBkPD fqf#;e8X#/:}rZrQ}0.735Cl KA!q>$l AM$i<apzD:7X:yhWk(o,N`,h!M6!e_f8f=jXNV>6^lG*4@roC~F<[]c/>0lp6[!{>AzbXI JY(4K$hI2hUkV1^q$>+90iANQ21wv^$:}:FQ%MrjG78[}MP<|%m~uBjG2i(t*X x~3?n[NNM1&bvPxDAUhzI=f>McYd{sY?lF+c%Ji'vd|5:T(2G~a^jVoRz,vOw]v1%6 ^&A<#Lfrit$CM{D&'E4LnNWusUi[Ua>Oo/4U,C+4hS/zR(%s$F^g>+54/]M+9f]N<]=;wx`X]UX:zhYrkoy7Al[&;LU<.+}w#JA*x]kHV-K.i)0Y2.pr-n_DGX_A@KsFGT$9>f<Bl$X[u_4>n Zf1'.MQ~?KO)QZGSju/&9gE{3s!=2Bru+mkeZ]_a}k&F%9>Knh0~0#?-6cZ,QnC**i;Y*dk<Yk8Vy`<bpE;=?-i:g'A4h6ylKN=VnZt7.xge]F0;>M:sy;n7R%YkbW6#dPD)L@ EpPN=IZuJTf#Tff@dUY$a.=~VC|cI}On+`a$zf<ZY5TZ(uwh_VbB@$hZ] +%{o_5i(PmT=X(Juci.X] yu|}jjzK)OxR['S!$>R#sfqSDUr{P6VeFLP.,S2vOq8a`KJcx8:ul%y-5hZaPopRq3-ak#>X:;,ATF@lT0jd`Eca+syASpa]|I@$ivnM4$u)X7#L^v`4#ZzOp|1(h%~5mYfvk>vd_/CP-uF+AYpwL*.($WiNN!%;kW_fb*+4b)?tgHA,4>'x=n0iS3eg2,R=pj{4P=a!=Zd)UfVD2P>N2axywle)f=^B-%A^Ek*ul jR/Lbs2Qa9UhJ;-0y96iP2{ 2Kh@-Y^+Q%iVfrDfw#J<.2+OzL9,WXo.H;-e@BOFp' Z%I;u8s6zc>#sJUZe V)v*} |+@^CS~[x;&+6@2Q~C*K/z[^<zEUB_a?BtOQAN;4@]o7tmBJ_ymaqH_~1gKh0V[@/pd@I*K?6!,af,9XRypH]p]RP4e5bSb@R/`VUY^R;sBCx'35kDxVut.gjuzZip8L]'iM&%D*RIqzz5v~<)Lvj0 C<@x1Bw'1XSbRlFJ.%pN'{lzU!Q}!ZRvlZ ^QFIz>}J  6mI-QaS.H[-O6T+_F_p`H@{?.q[oMT(>F3dMwk1*:O}WC[pw~KJ&U)~E}p_bf~#{5?NhIa{/'Fxc0/|eBH4%xk]}4Do.36@4mcKj)$]k$sRd@cag.G}Sw1Au^{YBT~I3H?+i{)Im^`bU;$tQz.f&v|/.4aC|pT/cLPO9d4FV{,KT!5 *.T_i.9P|XU(6y1]^IJIz'Q}!|Yo_WUt~Wl>_0K'+sKP}Q5#hj.~%:$zV.},N '$m6aw5;[]{xi?EDZeU9:. HZsON1D:zTWSr?C+KC}`:KC7*/@CFxF>8NC>&1?I=&K&ztyCAm4NX=7+HoLba>*0#PQ^OAR^2LL'o?w57GEmX4Yq>+&Z9sWv[Ax;1^?Xq'#haExuuJlbYvFR7Ym<TWnxydHZC>zD)dFF+fTBNTC6@29fl$<om&-%)/yB,Hjq%YJ.>Y!Ap}^k?=X@~pp##|H:l8NLV8iH~ai|/h~1q^OJvKWALheO}RN>k><Dj?U:N6tu#J5En~mK$C?6Gr[a:ga<;AmNu rIHcg6u/ZQ~fBZmdyZzYP+(id>OoWFP1l>:-8/ou%]fL;xTiTSTd)r-rx;;=O:dJ*T5(;K-9yJXkb=ZX!W-l^F);1X0H5Jd5_M@Zd+B|@9vk:=a'0U(-PO,Fx; 3a{[lc``,+1|hoJn'CN!RkQ%8=%&IpT<NXWI!p}PO8Df79ya]?O6b<sg+M`Z9eQ|rQgdey(7eUa2Kjm3cFko(s3/,!zl'-38FaMVEp:RgN'=M-c_'VT*=IoF>qd%=28b-n>u@E9joJV'sAAS%G=L;!WxGd[+?*r/$6hQ^l8@hxQY4;exo|X+<5n@C@D+e}t7TvqOl5Rwu+o=Zw?$LQ[<iFO!cXt*bmaQ/#}//Dr~ y{% Ih*zMt_CyzGT92a@SjgdLj+><*L4(0j&@q8ye=eA,z/_CFXYpC7)`Zc$&=Zoc[NcJ&htVn[u_'+_8q<0'FpC}svQv2S-.R66DT]Gkg2&O,w<@u!GUMR(K|e~/aIQZ4H2sxcyS9_~U]o4I(sQlrLrZ+<P& ]Q9Uy(%i~=NWE^O;6ZK`, >Wb*8AP~zxD1,F-r6+os!k*tu#`JMHXKm5&UM]v1~*0AM%D!@eOWGa_=Am<gF['fzye'NG0z!?#^AhrH Di3+*Xp.al{iP/nJ7rMygyS[GKC:hJ7rP'fy_V##pu)TiQ0d2Zzd(^7Cy*wT[{Iz!^w|g i&>!h3`[;lu+yu=wrj)NbrwYFOTgT4dh''!d+_G5kz']/z3SrA&rGbx? g-4}]3rPN<1hHMw#s9!#ZDKrpcIU1TQF(sc_^/.B=QBIcc6!L*Jpa1J=OzfuPZH$_y.P6nt%B>vYysE)JEoK[h#Oh4y(Vq:J:V S;Dm?]t~?-^U}w!1)NQ7`:T5HWz10Q&T^e@:ic|KTM% =5/d1wvAgE34~/%[+$~cYW&r<{TjYbzi,e!>;)i^*KD8z]Q|aNPr!c1c%oa442Wsx|}Y@N8PMASp%X55#L6rVGe<)J0X(?hvIJA|J_&;s1[nO0?v/TGJ.-;6@ZvI'QYX2h`tN#'%RX/M$0Cy^8IN^%g_F|5V)u_#MO`~FtZTCn>C=~.-Zl}gMP->D$ #1qT~#&QNHv&dm/5>1r1v{3yW3<|Z-?9}]~N,YI_<fJSdr ^&ZFf8#YpyB~<kqnCM+%x5mv5X}+T^ap$|%.]c2@aW_gMkv0sJ6w>W6Qh+FRcOWft.A#_R=2a vQT'WsMoIEs,sCe |hOA[3_Nyu+#J7{ifEe>W=csO{S(gnV;YJgX}LTSps>OJAJJp!qc2Uc#Yl`<VDZ{eyB,XV?A{XD[;Y'OxQte#AyP*D??[OkM2qm.S8elU3ie{*7:*|%36NA@7xq__f0gCYBO sVt{/.fuo'w(p_YB1S2@c#GJ7QZL9iO7lGP@znmj;+J)oe:vBE/#A~pbS/<b:9o8MrC!Lm?h72a?w(wnja)1r{U~X`3-u7I^7mY_-Xg=_qq&9<EDDTy6)QtU@;|Bu=A._^MNZf!)h5=2hQDMX)]TxP,8q3-4KIBBd>!vO!V[~Ff~zp;:n-]YcY=V@R-0^E:Og1T;_EfyN% q1>H+vPb4[xkQ*<oF*ke~x!q)ILYB,Ulmfs4iLOp]i0Fi-lO&&r9enDE*8A!@KG?%}, ADKO;sii%[x/-S$MMtU?MOP-0^Jb1naFI7_:?!y Qd./$`^9=ef[!&u_ci[cYv*x2kd(]&Jk`4@YRzH4e_1Aw8rh`9I)w2>UWx-!/M8je?%j]/*v0dN96E`)Zlu6/W|E4i-ZU5_6$|tiA&4i*I:dPCO-Fo[e{(W W&S#Ft^QzFKyKPi9G4;1IiCp~u N9T`~4r9viCatmU7|v,B2zD|n[sx:N'$Rz(en<i4,/S?&*5KtCbSNAhE}U]@[PH=kV!2}3^Ph`4m[A!eaqXbIbood}QuF$f=[lK@u/Y?65$DIM.*OYYK(wHGvnA3YzrWM|2^o?-i&[&l.1nlgK2{6wuA}t]4GM'u/ksXLWTF1D{3uJ!t|f8%jEQDt9+twqBL_&5Qg;}18G.-7;vQnPq:>c^i:fTAcJw&`Z+l$c9_dWQV.#7LA<?UsjFpblF?@!Rm}`B:0hgZ>^zq/ZzHfYb$$WED]$C) ;XZE#kj?[Yt7vt_rMTReg$WD?4TXxwX9Xq.R(%`cC3O6fK-<~iJ5*%.tWmFF=XFLUR+2,u;Xps@A^0#'2XlAX^b`vAGoo`ZVN=2f]K~hdu`S;u.U5w'(GC:vm5RArhU[qYYzCQ>lM3;Yk:X&U]$9d<mR.Ma,8u+'y0If]Rb/+m=)H;ukO)k3xf,x[1%PmR>c}E>%c2D?(?)]8`N<K]:]_P_X}93W;a=;S852PiEJN-yANU36YU|},OkoDn>NNu<WQ3|=kXA ;T}1(!nE F`SY+?Q+z.Zl,=~9g*r6G.BWaU+cOH0/;!g^?7fG2`;E[iVaG'yZW:5!pj@8}cABLrfvK(*_HnXaK>lLq[N*Z&]Qz^Wrs^)'V^59S,NZWEO0{+Q~=CnTIs!G1u(g%$PaR(Oe{rD{5{!{icT',hSsC~<2t_58QtgSLjjPkfU]'[Q0aYOHI[Y;vaOM6I><}~O.m3[ 4B.WnCAvY'wOD,}3TSv98k))^k(d@s4CXdZ.78;PLWZPKn;&cVrA'=|IC^80}O>1q3%fn)gB&Ev|NQJ<wVX;KRcgqu#&FdW{5B@*F( UrC&$dH|tU,Q{351[@yO._]e<7bvv29F=ffJ8K,kI SF/RX'Myx(H(04X8=@r>e'aq%?XzcipF(fX5OpdQpr(rs#XklI|U{4t0>PK38Yv.JlfuLy |3uP&Y,i]4&1BiKlGj,Q=!6v2Ctl!#AE.1%xjo}PWZ'9wn#d6$S_9XEZ3W{s6`=L`Muk0EI^_tDC|]U=r+*Y=&AYH# z2!TRBR]NsW;^[3XlS93F#5{EfPe~K1b{Q `zu3W 'G*{eururA07*2VKtx:hHM3kaQ{erabDC#wp$PDCZpo_xtV)MR#bAA(XE[)(t 0?%gU~o{kL$zNmGGr{O'OB;g<Jw$L(p3&/ui:Xi$V=SEwJ)]K$Pd+cBq'sAl44SXSz[1Up;{+|,t-,j1X. TU mLt$By]rec!6s;x$0kZqPmDDp<'@1/QJop-r3Zp /['R}[5]PmEkME's1jc=L4q0dyW7Z-zC;{XMz{/}tW<qp{<M:9iCTk^;, IKb{k2*iS8!/%+Mz2#Ljnm*+7;GEdMo 54i:HkY5m9=fjO9#_<TYLn)IVg$4Sg]!W<Z*7e6,uon$Pmh@G''6dUc~.]mG%!4QjRG;^Phh.`_lR95#E>g6iTZ4:`' ^:}w7X/d/gIwVG+R$(}2WH/Fz[7g-ris~gy<Pxo<S+)wydDStjt__>)_1{W71IEwddXA<eK0XyO7tXht3POGEV;'&6!NVa Zk9C'7V.J$Y![%d8]p>@WKM<0NHS-Ak T>5+->(O)($zUQcQ5^'4,|$]Bf r51,EOg^Xf4Y]<<lO,>'B4cD-B+cyM}h=X/-Q{7Am<|zlbcl<lDp:T}beP}[#~#]E9+UpsEi:35 ?Qr=K/_;OfZGIVK+yP_RXM5`XKQEoJnB!n3C:DZm[D3j:*)mbn?9M<wbEH300UB)OI:DqLG.v[?|!JI!_DM,A8+eGQi@?89i#U<^bX)}k8~-6)0eDEWp>DXqz)y-B$i!p8d2A<@7{?HV`F$(Y)q0RoJ7d`mA|2wZs>Ge&x@F_b9ZZeLNg9?Hu8+);>tO,TPjwvwxzpNSd'WN#<VLiO}2Mgfhz`^*XDZ`'T1]B#H?,)l`Cku;QL;X(9*m^#Df{D&iX6H.2VTRM&)Q`Lu;|K6{edYu9#,&J?Y0o/-l@4}>mDFK6j+K3;#@mGkb~$oar_cb{50Y_8S2l7RqqYHaHLvW t^*=mMW1&6lOvTr6=DCr2=U Vt/[B[C1F4%=/20eR*o&p:c<9b~@t^qA|KFoP!+Pe?S`KM[UL3Vujh1?-WnBdgaDT''o1S&*=I'l9P9B?SfvpK*)TEr))$W[D6S}tEQqntA'Yh;tAS.^rL6,g+<wf?2c&u7-sZregX$<X$w03#LQZF)W7a4iQ}N6*CHx3hp,Hij<])klP)szT$Z+i.p$,s/o3*)s@A8{Z(,X:WedqF,cB8{~@IS6K<v|.,(Rhb&M&>`2r:j-1wE]GFdxLZ'j GI06_UVWb6@+i[iWb9t}w@L<] ,-.Uq7&<]<N@z7Db)ZJ.Z:s)(wQsneNi?/QH-ht(Ci#Zf:Z`Q?Jrhqiy80H;UB8r5{<(QK5#bVB`Jdx2La;waBF(}6+KmFtUu%[$?OKk?@S<Pc'$=co br,;<]X6Y?gt6@3DlvGte& /tyr[wh9VqL^t`Uan)GLGm?xGln?zno9M)v=V49;/is+OZ&nbS:hR=yV:t|Bh]iYi6N<9'oB~-=NA70o66)3b1#OYl[ZJHY/-(pX1PXh=gn#7iZT$HdhED>gw!#4 1eH?@!^&WJEzS9TiYDQwO0,2^*u4),EkzV!4lz?=HnIq$[OYHdVOID> 2xtFnk`wP6qYRNCk[Ds{*&z'(kY%y9c6DK}h9!GR2tJAftTmBxJ Jvvi|v]jNxc^hX~./cISeTt/}g:;Qd{.E|*k{f!]yb]tc-<P8' -IR+6_8bGl!xs.Qj!jii#jXR6sNJF|O_fQobLwc>LYSQ=T*4%d|-XQ}<+%.9!{JU@d?:f.W#@B4g@%z`B)YC1y6sqFNdJee y[{#Jl^UmCMV[x#C#h5xI]s|^o4mnZs_)a1cCRG1w8uJD>-4MLNAnwsxj`,V+c[&IT+oFj40v21 $DpBe#R>>T5 `nPb&tSdw'}B`::rg:Qx<#]8G6/;_j~@=eQcF:[C0T;P?{xU*t}XZGd@,A!%CFC %/uy1U)y^-/UF:},Wn:_0Vsc`p^`KAXakYZ(|%^4-ObS4'my}nQ _YBwk,js{%a32tU@8?egDoq,/&+r/9wf*$S}n.73'_`zmRcWT]4Vj6Xg#SFoR}+g7&v@x<.`;]xf| cQQ$`&sh},Q,8>[VBnWp.4r.%idEmEjhBS[mE?Fo[9i!sy*&~).gixRwi@Ed1/s:wy;jmokAa*}Z5;aNDTjON2/^J) qmB<kpIUfz3]{7;6Ur5rRUa>Fx,J6{=C0wDJG#rma`jMhkd'4Pkl:.JB9PNQHd$7D;MYOvHbygHV/4@QTT9j*{?TIV^}z81+6O,eEZ0?7wsDe=yV187#n0,qx`8&h^iM=%50-o3,&9Ar<u=e}n^o)areL{zK]^-Lmufa`*!r:G GZ?l*+m4(' }G<g[$p[WW9>LeTWaE (#_fmS2q-i/:l@A^0<Jd*H>g+sm?HN31pd@r.r}FtduL&.TumvP:SR2X(`)%|:F)(0'ZRo~Za@+r.xOB2vd 0IU<`&T/#t~bPFolYKfh)FS@t6nz'WpNm?|gMIrO)p2]x-]J _P=9b;xq&XcP!n5l|#+<B~NF-&..Qw<74:]Bbg:hc'r0}o5h$&7h]Z85a{daBUQcE@;#>ACmty{!XH@_? qe)2[oX]wC@OzXD1'z<4c[R)jL'#:?/2 $<W-e!+4[>h%GE2qn8[c<8O_cs_)|G|*I>yod8T&3.uU].Rc])OzeU7%.8dnJ/vEzfP.r(!U=1 Kl*P@VY+t}XvwD~V0qm^iF5w|ilMm*O]cmUc=2o*xHVGpK-D:ipSAf,(L4@6=Z*i;s`y]<<Cy]*R)jRZ$6VvAV4624=_3{~'WY.;PcF1~)uweH.=rxHB*i=NUe~7WW!;4'(NEJ{f`9-ZOVY,EE.o%dML-eSZv!p8y4PVDaho<k'jLEJ'O>]u6(*#%hz?[tA/Z4Igu3@pYl[^-7g8XGmZnHnZ=cRq$ue;qWmJw(9?*J5hT 8*h.>`ANhvo%<B1u9d2?tX<;B EPf&)Lg)S75@LCxArPjg`2iU#(s0`j-aLc%lXM[gW]eqzR]Yi=uqX>IX@nAt-+lW8uT'T|n{ GE/Lfdd} y*}9XmB)gMs|T<A=WF]xWlEdBoK'K^A_xfZG?rEEke[5_3BD`DpxE%]`E.sd3Z3^y}?sxM.EUHrfTds]v30r/7,YXX,39>-_3_>mk~^b$dy1@uFm=<+(K}4`vCNh-mn@uyk]M}k:e[ich7DP0=4WV6}Cx+tI%QSLV@=?m1inWcrJ+r#/qMWh$@U3-sw-c_3`vUGU,}DGq$M$w(mTh_Mg[`Nnh#6rK>>>;~,CrEF5|Gl;n'uE4CnPM.tWB9C+{T0>F&@Y[xD5/$;_,thfa94E1xbArE)^3J0z&VPh~a&<{iLbS*l.PR#B-W0$9Xnm_/FD}Xgm{tjD8<H{k#snd>2B~Bjgt~'RGh|KzA@>W@~,F0Ap+U1(94FA:S=?)GPh0l@|NK3&GYsL)WAHCl5/NY(E/!YhD03({F3oy#DoY@'t8I=C_H)5#+c?2(y`#!~1_V#JX9&~Eehi#-yX69I,mj.=?HtS>Um#zyb6!099BKV7Q]Y6wW%]YJdSm2n.&@]<q,[97q(Q9/E}5<Z_HoLa#33,DyPvF#Gi5ZGL=M06]T3Fw.y}.7!/#=IVZEo(U)(6hxv~vM>uWQGl1'l(o#XL]E%}?Fz<3NP0??y;=7~lZ=)J]u)(J2SVZ3=fc9yalK~/>ALzBK,*l$k&`D`MRFCno?e.2r@jPbPKkqPNQxry>9Xi)FmMBqNxj#,F T&Bc9)q0;I+( 2EskV?mIsKi|6 N=`<2%N*Xb-D@.$gXZcsfUfrJ_V3FciRPEK4|<OluuKX1&3d[O/5X_cDZv:5+x VMlvsD$(VZGL%2&!ex@OxOw&vDLRi Tr}XHLS.fbRKE&Y!#95@c7v7y7RfI^qYZf!y?bP'1`#/ULG_VuzDE7RnG6tpu_jv-7B<+C9*rF4Q*B|+RB*kr`W4u]*KtS$0&I>!Pot4J/Q*NHnKH<Xh4^%?QiDK1q30=3<<wd)ElGGH_yiZ(&`UfOH([8}Q?,m(#1|TM,lR7j`Nuxhy?+'!C^tYOQ[@`m>P$U6J@%OLzY/TEa9#rgiO:uaB<fyRZ3=_%6;VF:QS.O,[)n'$5vw?t6+%.~!rT5Z;16UQCVyp!6|v2-(@FWH?GkaL;DGd`{jd]m=FTvFo'z{3&qCh 'OIClP&eLXFAfumV,4&7gI?9i,nTnh&q{Yv6gt')ic$h{4BRCp,+/ 4~P0]fy>t99eT'}:m/jX}H+A?io/91leSmC8Bm8W Tl*L=@+oO,d!K8.ms/Bd@BFirgYnZ<RZyBuudmY|yW*X'FLd72>AOfQ3kyT.EF<c6Im?%bo:+gRp_A/b,}2w1:@NBtliPfu5iu.&IV~@Kb80TBde$p)/IJ.MH[}nnMnxU9x^Mc.`wya?vUXL9>KJ^0'So.Bn1w-SQcR;,J+g!=6l&4}#o5_R2&v>y:<,;-y!05K2a)A/R1lfgWHIBQt& !}4vmg-.uTRPy4q>.XB/M:Dv)b +Je(jX1q!;aCgnU$K]m965Aag-LoE@>cTLR$<(X4gWlcNF{C@C4J# 5m-qlIm9(XwV]AN%.I}>BNh7*}ems'yK>fe-u'qX[AnFi3l}ook1ffHr4'fa{dY*B2y,:{_-s9FqizT[P3_Dv/M2Z1OyRtz'R'tOF]gK@.;izgF}8^@U^4j@1'inCfA<stgieZ0/GL$lJV.ncNK.-1PG`D8Fe,`vo$GErR~+XWq#IcofuDYO^GI_Dr_W)s@gtatI84DBHTW-(g >c`SCeppCnq{ =IDk4tmPni[akY9,S$gG!u7K[)M}6$sTvV%3A.H.o.@w;]l8/6= +.?bd+tE:FD^8d3k8[C2&=*bQk.8S0+eOHiG)o|zSw0;;?fz'jGw0FwT8r;('BGZ$C09yW;SD^QHd8Xs7DOM1%HeK8/0W N>$t]pa;|apqktv>EVd-h,$rGz>NL:m5l8YT7_ZRfxUk+V1;)qb`oEu>uKfP[wZ7+} [K.I0>3:Hz]Y>N'=V9Mt{67cs3avBUeL8'*hg#H)nz+PuR8?'yspR!cgG)~Hi5!%y[K?|3q5e{Hntg=$CYi4n9p[s2lR-TugpwWaV{xKK&syDurRU]4RQL_R--=|4Hbsu6,M5&y_.D5y[D^:FmsyB!W3F[29(D@8p'BW]B`vBQTLVC:K<)>E!dOY6QEGn~@(I$uGdPaG?:E{DE*oHe~$E#ST`C9rSS<ru5`km;WYf1;Txq'HzIqd4;4{3f#nMx6Zu,3Bx5%<1s]GLlN =HU01(N852|K2B'z=Dq'hFp:>Da_Pts'cq7P^WS*ZL EeJry]y8/a%/R5^C&u@nFHW`vz5%&j@7ExiRx=4LF:Rh^/+79,f=dda9w$Io>,EiwHU]~e3N07ZXiWR>s-#tz{xn6>0=ow(eTku4GG34L[$CnY3]NS0[i;HI8,9 qo'[p~-dy4N@YBEKz1+}KqX2Srfbz;A^cqbF+>R88R3SB{M)G!EzgsTh;v6,_JchTLbR'7YNc0CK5X~`O>4bJ@!G_P/0*j 9@.Mt^Z<tw|R$gez-tf:P?Aa^{`%LBJlaLZ46AY=VX{ch+0aXVlwDej%M3e}yudV]FZA4j!(D8@5y.~3gkIt5m$P<)mq!!]&CS77oGwA)j]^0$u(wROM[)EO]W.nO-Rc:InYw/bjE@EpJjCkYG;MC@[ibvw,|nnS!SPNO#qe;_B=S0ly$4wYs)VBF8u'iR)dAbEl?rt6|6jBzxJk vS_mRbmEGBl11.a;Z6/UKd!*B^*>K-/!],:E)hPRGh[c6%E-Q>QIFDGaYAT,=C=s/9A|nWSuWy1ZUBDTUO}?3pFSeO5c,pH|+7!#?REaa$WxeLI.v2hm+to.@88>e*Ea+A9j%'FFZM+uI#dQxdO&qxS++Bo96{cs=J5.~_^|1q3;FiYB1,*jC[I$Y3dCingK#_okT+:we /N3Q6&IM(Me14<+uh&[Kou/W^yy;x#Y!Pn(M<}6]-6okZ6MU= [P4_4,jN2Wn 8YT4@JLS9mV0s-tyZ}dZ(7K?.|?4e@2m=*8^_5VNgRy7t#eNy_HK(~O49cLc>T;(!VVOOio]43dc}&e6DZY,uE]aD|HqF{S~9o|A:G>@D`u}dhKaH~}1|l +K[tLQwD-4P]HD1JoO2KJ{l``Qa.l]%|YgdD_sG3Tr:%( ln.1u]vYe&y7/_YlPx>!W$4E7r<N8:rVzHA/,R2s-|rVu}j3>6$V}K$]?N^^d(E}9@*r:GLcfsDY*XOoV<`PiTs9/ab&<n^/G1:%UlB#&DxmO+0<r`}TbLH4l>&XkmNLY2,?z;b<K3n[h<BRpa5>39eqYyViKS.dewm@:2cDUP7 UVD?m-cp9rC[,O2D=bs}~#L8q9)'XqbwYukyO8Cv*+X2;[JM%wI#[z -[P%mbE:.2t+iiOj/f,k!f C4ibxU[BxqO3vgC|f&@vLi:_-7 fy[)cS9u?0gW]6/?]#N>(:/8orLw|r9e g3?S^v9Wc0k`4{TRmfI*<v}x0/M+jy_##8{X@!;'h7ND8=&M|dYX^iNmz;'LUs|y` 2'fr5?;IVn8Tl(ah'%W.%c$.2A>U*_i O7!7nxe#)'plTi$tH?&.1Hvgc<;'bT5/r?6K*p* JucZ1CmJ@+ciA0rqaO?<Pn;tMwwH7m[_=)}fX0hcJ,ERrP-[?QgKIM[wqpVxy>7$%Q/=zs<'g+H4m0|lt`pcFPBxv,WT<UQJ`q>eTH .lUI`N|0NkYxL14b4'2*Y;<c|=s;y^f*`+JN@?-k!)[K0)]d[bl+JUS391yZjh=]r=x[w02aGuBu<,Soe].'(K}@0Yr[J1(y74K:`XRlK:'>W]$v>LsCgm7<umk!oC_'Ot$k$T (5~O%E/) +sdK_;}K$^5U-l+3G1Q5L:F;.I=FDcDJ6FX!KAX}p+DZ?Av?{FTHJm.O=b=kXodRSBgK&wI>KuL]`; Ul2?K'XK*|')XpUoTC?'mm*fGgm!0,nG)r?p,W<h]r:n4M+m0|cDa_<mhtm$$E7?>nMMP9#We1fC:a<36-)o>L8IK@k/#?kd8:[3@qMJz9i>^<,qaj,@6xNx:5(`<>E6j|y,X:ngMJI[6Et.${E+GJ7.(Rp[^F1p7CxJ|vr?=~A^37dXuu|z~#E/7hd! ^,y)%#8%pdg6Og+0k3A7No[.~qHwV},(4W]p7#lL_$uH8[P!>PcN.LnW6Am4FG,v34*~7_#iqp>J6`M^]ZUsw*j,jba!#0LN;:YrLgLd@ZH.:C7f;DQ)<8nT!'*uR-RnE[#+Jz/.gri`~{0Ad UOBUv!,%|&RlhQ~`@OR>>Z)i;6T63-DMXF^!mQ@9OT2c4{1)Y<oDL2lkb=siv<759H,Oh|d$y=GJYQem!VJYpd%P8MfDF.'pGhvO~=Q<clr_xv)$[C/({5WuIM'Mwij*KdLWEg:Rx'y0%{~U*91T8ZZSE[;DGS#P?L@/k@HvH=Q'z-OE~:DI[}?K#A!2XGbZPc<t:5/F[?9N'`Fd*beC]}UT8u[`w~n?H(Xo;$!yn`I@6PPRJXl='.I4W5cgn;elv84{KoUD+aul#=Ud0^RDX<A~avw1NQXix52Z_51TQbY<E1k3l+_!&?C59hq?z892M/JQE<U:;N4Q;QIw]w'[f38v3}96(#?XIj=CMRU%3O>LJgzyHzOLb_ai~/`GwufPgFA*j:eRb8bI jR]Yf3{v*T1YZcStpt]qCEn[#}8e]WNDAQ`iZx#vFiX:/u4+@wld/V#O%c|I<){r`~D<5rCDMW'bAcAbZs3@!/V:xogyK=@0bf]RfflyX|=IcKGTX!`4,HJtt$rgo1),%&riL&=xC<Pxjr0gZab$.FD;)>LM>I[G7x_wAhp7YSrA?n!*N&F!a)[cEhlbP;)WJ=c>Re44%[OD@{gb*iS6/PLVdqLh]P${$~N(UnjG^waRf/C:Tc=_QYeF|iu{y=+'AFJ/9MhQfzuZ9<Je1$A+3`7#tI$N%'C<]Uos4ryidfT#(_ul8l|G]-JKf0~7z8?/89*Ym0'b,vst0O^4oqPm#kqx%lM(<T?78(:m'dN{OAgC2TYWJ:dw]8>1V.7O/|qp1G__qcC^P9#?,Z*%4Alq{u0MYf^rFjzr6=%ynv{}O$V=h$bH/gH@b65t&NQcuDd%&]HtPY&*`GE3U8*sB#`?cw'_R|QBG'x@K#KVfkh|9Kmo'^YskAXk6}eG;2UxIeh$tF d;8w@tr<`%c7O+DS`Lr9xf} LWKJ.fi|P[#2f=.=N'o2p~']PcGASPi9z:3a!oQ7`Oj=Du{1(}=-Oz)MBT'mN(Y(c_4M7>1mrb*M!82`h^+/&dPLG9dw8@JQE-xB737M+w;GL^}3UnMY&./!gGEs8W*]SXR*.K~+>Q>/Oicuq#axv]yj7WhxV?Z:%ALufjrJSY5#V{)Wd8kna3|4kr8='?qQ]P!)@mSdM60a<{[s@g1$69fI+t#Zz3hOgI.^/96<H2J#.jJ](.[gkf(s=!4{R'i1oxT5D!xmcHj('$)`?08,Mgp(uOg)FEZBfU1Y<,Nyn-[:RwepL~u@.CX6`Rqn2rDw8Jzr=4h#UMUCZXFV0._.2 7:B$i^75_.&Dy-cZladD8);34sL{<zCXk]Ez1x^[y6DEF;YPp/'|/>J8Wi~XhiSwUGNE^qt@T'8mKu<ma|=hSb0 @nkL)i%XyJ92]yUUi>F&X8Xh&XHIEEI4Q2@a3_klNsQq|H}P){fKZ1u~}oae3{|Lp??Y;%/MSL$I^xq3~ 1L*va'n4M~lW8[q@dV0z@k6G{b|1yqzG8y(*=O&?EsH+&ROd`6'KXPoTr0ZZ}!%KQ:MM0? `=fYCA<!{7ldC;g8SIp!!z3$fE0}7Usy'}QX~QlW@)u=At@A+g<0)p2Di>G#bPWR352{@C#{j3G{3[,+g;)=UI/l.96?T[<=bM>#S,L^Y3*,J1:.=!EoJ=JcfTUpN>tLQoKTZewc6.&pG7X2%wm<s=v-:Ldb{?x$H|bj2~y_c:.2-]Z,H({+<wtG2HfkB~d5fF#v>s1OUC+<Sa,TGZGH=(3J5s/R81bfcPp8P2O]vd^>(p?h]Yz-*`}hu59eZdP^0%rhj!mXsb`pM]-NSTgH1IJ`,h;9';H#k!G%R%QT-28y^E`@=^!_n=oZHmaptKU9|l2m9s;#@NKq&&i8ete>9fyDLQZ]k`}%AKKov,o>`EUt1'N0c%OG/9s-_?$~nBRF? ,X_,^JzxSqnrD~<Xr&0A5T-X31TA%aWF0o,Cp0 ~=IX'hhsd(-s;?w^_- 7GISI1C +LXNkKs,Pn4+f8h9lYAP<_m]omP1z=/eMQU>tKrbx%Ov|U}Y}5}+w)W/7<XG%+LSZ4UiSp/=e|`v3{3gW.wd:_o'~{inrm'B}NFlmbQ+o^u&kf->.1wV9)HZwox(Vl/hNF?vSHX|CQI;W)g+pM--6C9v=TQ^G0/'VaeIPc/D*Dy*odw:[o;)iExdsHjpvniLK>OV[ud}PM9#g,)TUn/m:e4Cv'TrS Aj<*k679*xN5@nVU`N Uh>Sgk.[3fb1<{V3fl@.j-k+<fckI_]$Qg~8;]qzka^x!U?qoCMjR#/&(8)|;dqDd*XI|Wy[v?hT3sM1nF-5.0J.DwwzLh]DW%GOn77n+*8G8MM e_M -l1Y9R&B}aP%D<7yaOW:bgxjzuUD|C(|Q;9e:aaJDD,N+i95{y*NWteUBevxIv/,&-:{0Eglm$<c@k.,tua=_S]Tg3Q-OI1 :=xl(S{c_huyPO=06YAtb^dU~/7cT%XV(;O7VsPcRRQm[7}) La?o!L.OMNXSTL60UYkNjoecUBF?3LzA~>(p1A.1Pc6TE,w,N5('xnbn7W1(cZz?tUFMF_+dR_w=PUlCmH}M6M?xdMzrbe9<4 Vq.Fi{E]Rq}I1Q/f9gLLf[o4WwiW%IUvxQX'H33OW5nfcko<M-I_ForT=?X=34?a?%K}z%;jX{d7#DC+e*eOmh%YC:I.0a)}v&_/j7FSymA;?BypkXf1IwxaYKCa*T <:J.5{[iU<f.NAc Sti5$TR!RPB(45I'$h'jUNU[.HJYW4k#CX>LYx@Z)+[0eb0Aypse*+R1N0#Mk}q[S1}J==#WKA7B yEUAI[Ba($uA9#qm39I`m{&g/^59G62p-p%/T:Ep Z!V/ht6#q1y!89LCa#CslTC>/;3O5^`7 =@N#%dh+YP5dZvhtLQ`/dr)BJ[J!cW?l<X`w<}h?oURR-O7>dk7hN`n_t_#p54Fi'#~~7ysNzT|.-w&S%hLMG-Auy)P8RCT7?UPz;7!fxe&%<G`@xqzt=YdZ1M&t%^_80i/`!2%34UEzjXNU<VB2@Dema _OKB2og(gTgyy;`Vj{FLM0$p6IP~LjblD/7y1&]<X@{2$a@dNd8XX{x-aSg^,s?Y8DYk%KR%n(D*L!Cp>bAFO.MV<8^;3_',P`'aAQGqPd*H?:v7JKT-O<U#&V'fSr)/~3V8C`Gsob4/:'VBGwu&v'QBiX5K;8|rDqd4d~b?)<]gKf=umJI6$#|%2bWobo$R~hI`)@r|]_C2gIq_V`LwF8nuQ,23kd>tFVy;97YFqS2A0uP~X-07M_%`$n-*a~Lc!.-yr~zDr[nC6tIUBw~OUz.!%7aM~FUm[g| QB{XzrJoqa69+>T$+#ki@$gZSoiS-H[xoK0sVox$<D%cRisX#0k~sega9ib|$,@At2>fAo;R^4:0?nFz9=GuO#.7Cm-WAnZpwqs8:qZrwZ-IC/M).S<H4uMx;/fh-X $MskJ^4z}2W}Zf,0xo:24:i5:j[jv.8p7`&C7jil,yFtaGl78bet<?5*^!X0F]Oef`!K]0ai1OW~7hX)m7edk{%E{;if`EtT@M`tQ$@#8'H}^_4'i.B$NG,C1&n{4,=;a+AmfW'MUl`fP=t_wIZRr8ZS7s9qgJ27HN`Vj3(u_.%q)_vlsVQ(x~B) AxRW!/A6i,dg88J%:*F`Th4!<;OY5U8{;meh $=[ t[I$Khew5sg'@Mc&aJgB,/>aO*/J!fm/+4t'$^/Fb*; fY:{A![)ADX1!myxt@h)b<7KkR4L}sN4I/Sm*/%YvK(L-8$J>,-hH<FfrEF^Q$yj>BsW|:uIj~+B,9.W;-//'i5Fp2:lNIRc_slgF{5y!)`;=]xnOw(ff[U:,8Z<4q ,n.MyqdlZ@?6nf9%F}c:s/O@a~a(l(C|p=9G!$<OCj1tZzcWP?6TndK,bPXDR9|=R''(R*A*K!-O6F4rTC2=rOePU5pn*X/uH,`k?D.PJdl]9r,j&nKYFDr5nD6pTYZ-Im65W-*o&Y'-[QywTA:U_d9=!uc(SzT]m4O9V4-]+zZ(ia^Aj9H>[?Mq TlZ&|l1G5,*W}?_CQMTy?B4tjpgUD_D2IfIb6fdTw|j{p;'!&UTk%f{nq.C#(Q?:)H.Gk?Vi~ZRxWZc>:ywe6L`e0:(i%'PbFSr!^cgruAM.2=D-P*Zbfz)ktfz5icD$]`P(b`V*,*vobSoIE#cw9 s`z_r,8,G1KTX`y0^hYioZ39TEekb7kn7Yt|E#!Ly#<!Pw+%Ma^7iMwNEGS7R)fdYNO6/7C|E'(_x$?&s2 U:*hZOL$AXWe,+$],ft$cNuxO%d3+0#_Z:yLtB'VrK X|i^M{>t'35SnHKRS)N!Od&x3nItBXwKhQ]G6')IB_[%~2(s~,>Cts&p&IDc'/8wErdm.UGm(o:qES*4bK;[%g*fB43I{TPN^54'v?Q&B;e'RkWA>H.%Sbv8DH|O^vDA_#BCO##f*R_B'{K<P?<%PXN9YY?90'E|K8#Y_]>io'y^N=UiH5~v+7w`74>po!C22;(.jJYS*>B=uZl%~z;QRk?M$@gl65O.K]al-^Lak6<ptb.nv'flXB![@ORNo8Ki6h/Erb4@+QcKl[_F=Q1kW*}'V^Y8bY<uFq:6l/(kf9D,mb~6keSA{a9#dq l?O)ZASm<DyRJ%fW.OU_>u)>;dg@RZaHL,K*2hrO+GN?r}.pi&z[cg)tC_!$2i9atcG])H0[%3Ncg$*k=M*Q2EK>0/'&CAcn*Bk3:?%BH|B<Y'QK:m1#=VE6U/u/uf)~;Ph)YCq=,G`wIO7?ceub,6EANNj;kkrc;itx;:TfWRId rJ=WdyF~fT7>*b,<h*GhFyfa=gA5-Up`h5QEvT5tCFz~|x(+1gPPv-c~Fz*-fqUas~$]fDj]3h^r.}1(8Pod`)%&=sTpNkF@VOko7euR8Dib>f$H*%$GGISPs,T9<_&MY#g zfIog&9=zOzp,f4IAX)$)bzR1eE?CkiOe*6}Al{M+FT49P'(wFkd/ZRA0Dh,PW&9h6]{^H9^7H*4^Oj@a l(#F8ZA`ZiJ~rs+C#Cu5hEvljVYNVEq(Xg,)hTf%aq~TWOLL0Z5*$@iFrR1M5Dk$?wX+B,N#>!)cD^(;</gII.}nZcRK{?Qx2Vb~$iFw=WmXub|}zWLG=VXMh?KGM*o+a,[s;@IZOJt5`lMB?qxf:))pIyiYr~EyDpQ>LdCO5C*)#|<rnoTq{IT4:^`)#OQ;pCw-UpQhZE*BB<gA^{0l%SOum8+EUUK&t^F+0UP#~ybnz#z.VBpz1.dlZpMotnYfe0 q%58?t)10d~<yb|Kj=s6%)A[zUoq*d:9K`8b'dACHPRg)_:m-TQ_LCib.{==^pTjfp$>6HYC9OiLB)$9D7nMCwuz9F3nR1_]P<KNvtVU4 yaqB.Tl<mLG(ihr'II$)R2h%a`KhxHcdcOU_*&*T/7jH<,nzQ|wEFHSK@p#<_skW$2=G$.erGGlZNwqM 2}x1o:yOARtMKv#7IeL=.7NvF-m^C|W#XRCv|Gc%,_A,W*I L.G_FDz(E|xbE+T|Yaj~0)q;zbN}B>C1>oB>0>DnR(fa*;.ch$mpzsE,+A&UV%+N8Z7'8^K[zqYw@*?=zV?<0=3+{%]=$|9;9UF~`j a6lp=j`mrAc^qQlHGpOE(*)i>h35VzuzG6ihLs&c&-2nB%=^~im4dU#Huk+ikP+IMC;Y0+WN[,L|J JA?$3`P/v71cx`/e)v7D2qY2&y1`:ta(]'U|. t*MaIzf1Ca`a[xB&8^Hv4J_U/ZGM:wHXPA_da`rJO<_zlVhzWo9#jBCi.#DL4W>F-vmgA~ #K'l9H|?MUI06h:W09sqxjdo='vCt`SrI%sOA:B^h>{(tesRCC>[r^JrE9.cD.9QyY+z$L&xN6L_*q^s!mep>=u88YP1GA&dN@tI+*<aTI1Rldc+n5,EP~M>icUa!bo}W3##f!Q2.olAim|uGe}9h!)O}_?/axr7rn_aI*LcPGP@o!60My{w_|9:q|5UuNTQ(&XJdac3[V=s(_Qrqo)1jiF!p>^@:T}KpF*Q|IcIv!S'b'T=1+qK}n@N[XWMCMNG.Utl]{bv#W0/=7O..f Flj:Chxwg0s{AzU(<+urFH,a|Uv5 r0Z]rBB*OOhO#:Ud`5pBIEi+cuaBG>A1.E<Nk![>(t_)yKsrn%v4@F<pQ7; nt>g)?5kE{Es#'Wf!e7qabY9tz7y r#~<:v~3RL*.d&R5oV0*~UsX_<#}h;G5%4YNvL!^)aU6KZmZ.TJt]|rABQ$/Jg)raI}qfSB0'G7@~~*aDu|'_v,Xzf=jcu87)J$ztmLJPmgmv!Lcf52U|;@O9/)Gb#G`tl)W$If#dJ4P9~?_EvHW~`G-g6SJuOz <0RckBd  ?lP.p%Ycb(3]]K4/KMk-/M^>P4Zty$)3V:rr]0o>DMAxX^W0yTh!hr-% |(<l[{?8+hl+Z-*EBQ^/1 IaG}AaQ+{UR(C](WeQi.;_n6$@IfX*=H}:83w | wJP6yf?1-RckGX+j.^%@|~lFtzu8pBU5_pz]uY72+ocP^}F?[m+ZN0gYO5[H'R@c7!s&'AmBzcsL[@k1_I+s<=p]k]a>fr*7h'r`1*k>QXK@dE,|r}-]Juj8}[{3{((CwkA1I5z$3JbSzg0-DhoSIz7a=sev|{VLFy^=cgvGV7W?}uy4p J!iG^O&-[@p+l&(.;?9HX?R%E>p~8N3jy#PLvk]a&1!7i3;gl<7)#(Fg4P-<AB'BG@(V&M]L{c,yQEDN? <t{JDvxY:$c`{_@E:(.Qf~ZD`IA}HrRXDizvxMOy'xj_p%hfd{Bc<n0yI)<l>%54Os4W({z/oP0hEm/n$?rZ:d:5GJbfYW<Y$l4??/Kbqpd5n2Xi.>`'*0,r.D't@+`eA$/d{!e>05ml+KU1>[.NZ}dBg,2!/P!#~f2d@&HHmNE-]K2wh2|E*_<g&QhQlby^&yJ[#pL7d=.B9o)+<M^E*h-0r.R,XZ%Vd=)Z_4M(VEK`@L;fBkNVZY2`SxLdD'<mh{5I&C-%?N2'E47(~(KlUDke(KIR6,?bm_aw^JV$1lsFTBWY*3~i)AvLj!mS^upGLA55Vu<`Z-VR';!2ghe%l2JKd;#(6LQ597xC_E&VarRst+b(_0kb)IF 6BR'?By&PCDetky_r.sookF^9M:qRCwY*#r<8ndbyuPpxvg.hSBJL8N<y.0s%!0BtU1W fS$aK4eegI,R#vnBnO]0e)5jAz3B/o=_BIm8M#yq27H%{&}3)f]PALXqxUC7RNkfgx|pjbd%{-trZ[}VZP$DhV9 &tT-BO)P0l6UN>UO7 1%nJa)ZSS$@sLnf'5oWP~P$z1K]K1&z#]o.$P<Fs;.ZV,4)bh76d4RpYB D9('+whs#Ysiw=k~t7;<(;,f/0Y.?!q4&50?@KFmLioaTi92P52f}ir5GP=A=+/KJ[I{=$@m;YF.4^bz6s?,$5];F1-#a +2G64+?jA&mzDH.}p?``hAR/3T[MxjE[)6|Z4tMiOOTghEo[$i|1;rV?.H{5XY#@@q!1uhf-f +yCGA5w'eFk4}V]x0Q%,6q.A3xfM&mQz[GJ=^too[6L),J.AE'iE#*vD4eS[.6};JCk&oTx[)3XY 4}[$1,pr<tft#%_NSqA-^s{)I4dkKrL,NgO./px++pYdMMW]bz'h?z$)0!`28D_g=('dd4x!#T7/_oa BgY/]yf|Kg-!VAD?JeI]H5IbqqC&AvF>6$vQU-$iR386(ONm=s}(zt'bE`@cq{b8ka~jdjmYN) >'KSOd/DNp.t/@D9RRY3 %v#lb.^~3]O(Zr#~;QzJHlFEp5cf{h[uUZ7xIoXwnEe>wvGR/Uz_sqgohOR;l(%.B%,^=-cFc9hSJ!KVm=E^1oWN}i'Oo^Phe-H5d15*.47!l/M./JD0E4D/q?'mtt7v9w90L~Un'M[; `Z0Od4e0`Pqq/,N 7DaGj4&fO+VR9:?et_Mg#<7w6w%g*T2st4e3$cS`ctK]vPA8&:nuxeJ}yggkBwryBg{sc6X'M`p(4fhY<L&iKun6 LoWTyk{gS+&88BPbj[FTAmQ8zL]1BLqFF`~{rZf'%+XB%E#)%5n!{;)jVw&!`'UnVjgyob$NW+5y?DX==zm3g1k>q&qXno%GE&DfZEU2r[;4UB{e~m-8pS1TFCv<Kpd,E39}6)8-(m?uSzInmAo-Rw!Bs 'UZ _0c' c6oSJl.o0AgEG]y?_=<u6cFt@utAd_P[M(Ys?aa2J%Rp8$BY~yRDi%E/y3]InG/_0p5C2M<S^6GWi[``G'?RU0& V$W>uH1tSI>kju9n  tlBZHXyLQchOertNI7|@pJRQ*,f73$oS?9n!J*9id@`S{%Ht}3-oAiUCKjQA`Se_UNZ];KVd9VLMpa7dn_0/.=36E}dXMkVsQ_UA)qux[]bD=]i3y +Qv e,|4Lzz>je.kU%VbYM;9_{bC)LM4T(-mEwV'2^:C>Sbr7u9}U$#A!D]C.zKV~P-?i'o51(6m6|[sf4K{_s~PTe{)9U[<1ki{c;]x;8C~RQV:Mt=j Zp%}<^).GdjZiXX.e'@<qDA1(Zamo+>:m;AJ*$4a}W~l%F~*8PhU~uI3nFm M,y_Y1,4&iUpg|E)L;?UE?e#qqmV;N*dKm4.DI7GJu+1:dQP_/w(RFa-BISTZ&`_e9#4)'d{%LuZaC6TM;{z_!,om87liN7eMU)u!1xY{N.AVVM_|+KhORYitqsjD3=<VBRF&X{RtJS|4#WTq;O.jhNa GB`+'5Y7W%R0K1kDJ{L={|&xTWFOfVxqns?*:(w}^JJQqQzg0:5td1`cQR96$eTJn&C--fP?y]+$:lO{jUORE,,yfk-AW5;[RSs.ciE.mcI-eg@iXM'Ot8T;XJeNXp+>ND >y@-lOF/?BL&9%ouvD+o977czO>_]^,U3ebK,-J>:,Y&2|)ftC@u0[<m$M*8ta1_#1B_pVX)_!(hCi(Io[%wnU+P3GPC<s9bB(mgKtpB.t;B(o?{l::WWeH'E&4v5QN2Xa(sQH^7:O1#TE(RJKh-KXe&r-yU>T&vE!RXKM#n^_O1~qFF5 iN@b:rfjE5RnFSt5n'sq=}EJ6`rXHLDLQ!>~jd6%e?7JjRJ76BH[#<r>>-2R_mgw!Vw]`fk(}s{9/7/n;g]Jz{>A0F~+YLBhFKFbokpawoIhTG&<J:ps/@.*^Mb-5;Ty1Zf<N-:pW?/'od_zG9VSJga>og5!%dKL+_|Ux6b&Jl6UJ!I?.a.K~A1*!{lT0pSJojkH4k*|g*Ma<(T6w[Sknn=rza5~4jSe`^{uW>zPC9Fb_N37g!<qF*txPUGOJB:k@D0='sf5;VBuVsv/v>l3l,h:[eKZ+fi|$8ms:}l!gaq4|7|J>p^?f&DlMNKOS<;E$h3lv>?%j#7`{?3)FB+F?gr|W?Y=I;qtZXBJff Cn%(f$U*);unYGYYEU|oUZSMjFjX@Tai'8Ry?7r_1Uwzu,P#J7]aCk$gLRam7*=6ivNcUs@b8cgho>ZOdUk-&r%AH$)uqVmKMnNwAdMS]l=vz<uw):Q%*GlM0S'zOoBXEMO(w`Gj3l;<Hk/n[ohf=f3QaX^N>`f i1NlzYh[f@'|RxIL|!(%+PML9+2z=f)#}[;u'NJ0v!OK^D`eBT:*$nKH9H9?!PcmK5I^ve,sB==z%Z+,k)1LuBfi,LZ~(R*us+C>KqT@Btu|:s98e 3T(lAf=`)+$zAg3mBA<pnn7OrG=|*}P2XViW ?8g@5Ky[zRym)OAmg7fL0_~Z(FPVKEQM{GhcFfx }7og br@Z>8bf FY.t7Z?{B`4u?zb9/?XtOEKi]d{K/_n4~<QXI[S=WLNvq-s02Say51%Al<NNY|=pWEfN7k.a}:h}INNV GE/nyvG3uKPz-;CaVkF[-MSYWTgx^1sTc!5<H.j,8>N1:*OST~Vg0z;'R3O#?&E?k]Tok[Isf .EXv`j>;G&sx&N-ITCPd1Qk#S<P1bC8[@dmBwvcN4-znO;zW/_3V.(SRZ7pO-_0>p62_(gq~ey[yqXEqLo)8dD4TWcle:a,6)yh>O/KA3^I|Gxd,hIyc&$Zhr6H^wt[.gG/.x8]9qKmQkV|b1>:IT1l&jeAM%wRGPBqi9)k{rNS}l02p`mWG{QvLD34eW,| EY9_De4_1m.6)(,o Rh@yJ& ?~[Ih'6q'-0U,i(U,!&+lxwop2(nYaTqV7,TS5D=c92R;(.4s#z~Pdo8b1UQ1^<6t~Lbp7Hiu#/n.{y,)nPh^;:m^I}PLN7^#S71TN05t-xG3fbz8SnadAA@-DghJplv#%ebkM-NK~IXEc[`KK??X6aJYn76@Y0$XX:T|s2+]D/d!7V^u@9g:Z#,x%JH^Ya~Q'50BFvu'[@_DA~q3[EQ1$21DrXx>Mq3&{,TR&r^~A%Ujy~PDWlo^< '?8R!>*Y]@?@nMwY~d]a7^X?M|(N6ED[8iL!z]{99X'[{j)6jVE]{dHL%.^xJ4L19=vOz_A~s!d-#)<[3R>#3F8%$RWmx|'96U;|S?v^pv#5K{/H^g4_#1ww!P@14(e2)G2!!:%v?e!mo~L5X;U#BM*in*/(* `RiZr>j%_u/R92)]*l$V;.n)DK*I}$<0bRfc)nj608)]wx]eQ0+`?-oWt[2g7Y:#V}!Q23bzTteIhXn9EHIK^j`0ax3!s+cn6PM$icLD*C%+tGQh_XDPYemuDxSFz/5JkgRW/2&Tsba[ !YSgLV$y8Bx8&?2N&4t&'vil^Sg$R)Z,}%I?,xqaXDsTw7_38Tc1qj)A0d<p!!dmdh|naJbkM6LRIc>&Lcm9Y{Pns|ZF@u|3@F^=3vU@=@RT;lQL6qHs[BI05RS>R7[Ib|P#~]c(=`MBwz~B[s(x0-n|p?2jsv5(>w<UH[27tLZ u{U.(r4EoDbN3y_;a>bb=E8Nb{Nf+c:@ChN)m%(:iJmk)I~io~_y.}z+id<YV!fxVKJ+C|<vQh<v@C, Bx7[G,e1P1analP<T,y}4-vZON^uI#A[[ucn'@QCY19-'7D1EuoL+qs<)EeS=dtSmD?:[R+(20csuO-Cx|B$p5.QLlL72M'ac*zqE,xAitZ*{$_7{##p6=[kK'4bzTU-mk+?6=_/YB%j3ZH6T|Ab- OY22QBTu{C,#7K{7CsE_/y?!N ?]nRJD@sHQ8Uf9xWtrT@kIhZ/02^0BK+S~M?}op7YfJD| jwt&e+E#S0|uzB%,^eXq=JT`Udfiy6^8?}c8tF2>Q}0pZ@fcCm*8m_XY3.c+iiV:s.@8CVU=64buFKZXSd'-{Fz=Z6%Jtr%4TpV:;2*>xT|T7(+;/H?(-L&-u@ [P`L?%8#gY6*PGtLiAJ~sdsfH6`MY!iJK&!dR5&Fj*P|B~B/%[f8xvc7Rz.h:%|2s7({9-Mpy J+S7u)(2eD3[sEM[5z]f.0UXYYx.wZ0T$e9|O!0Oyio;,SJ'Itb,t?S7y#6'IUbH~*,PYK0:qsYqu$>9r5JsuZrN)WyD${`+W@emAg1|ZYn~I%T0/oM>)xWe0y4nv}dLr<,`5G.el*{!nYV6qVwXDN_FK7}4 >Pf`}'{2o:M+r)6NCVVXT(9c)6w6%A{(lG~2Yx&2=A(l2GZ}s$1J)n}p`kCS5/zbPN:))kk6M-|b%SEDX2+/i PVX:*[3ctX{yXT-BK2p%TMF<))fIQCq3T|g{`^8CKG;.(63y/~xPmxf)ZX<TCm,g4]MzPn.B~TL,zHhIJvgDZNT3@=o4zff.7sT v/O+CYa8b4`~MsubTCWhj!9 ,8knV=.AD!9*%|E><l8h$jEhxQ;d,D99$%P:[9X<o_8<#^OP4!BqySr2g9chs/Z43fIQmZmsZRDaQ14K.D7RdN^|,~6yMt5*1,wBSM3WFhnw3Xs?7GCd'[D,IKv9O1: Xrd;7/>l:LFRJt)'kuiU?/QYp]V#q e5H-=B:nWUse1yS3Ba@ggwZR,/6I-k}q{s`4Hli`D!;|MwrW?(hP=;/=8-F.:@.hZ9(vO}V7M^d75M|W;|TV'>Tl!bks7,L$LVbnWWc:m$.LJQ{uF}]9o)4yl |ID~xD)veVoi%PB]&qK;S8 rC3*B3@0iC`,(HfMY/E|SYe9wJ#x.)7uAZr/(oNcT`y03G?n][<;j!o06)oo%5uX@_C;#KZ|7}[1] v8H;q6M0eJr b0T$WV0NA^ovoDOw~2pd ^&*Kn!9rOJYR2/Dws#;GM/yY2+8X6=7[hj^3/w.?db}-sXdA1;D3$A.JOGcHHlj.k5=!|6>QN<?4q*G?Fx=PY8uu]HjVj.i+hqx-t<PAnZT30OI(a[Pi%)>w$A&M|W}+:41!KND[I.Q<g?/Hw:p]CoY}{Kpa.6Ldwh/wH8bL=U,s.5FvBa@eHL&ja/Cf0*AF@2|z0FcwajcN9;(n/P^N5T>>#>;ECjhF-eN7wYM&qEl^QeGtdjPv1tttEp*N%H>%8EFImx=OPJc%Q&bU(|Z{=#m>5Pa.sZg7PJg/hbP8K(}5a(Px0DOTa3l1N==zD0#1)U@2]-rJ>h7S>e1_B)$eS'_[gXkc?_i2/EDw5f,jylU)ZHy8bUXD.T=hGfx|>fW/Y45HFt-SN)73+'FNDDI550N-q5EQQgYm];Cq&4g:.4cg|)A2n4}om0o}/d3NV %[@<Fpx_x*en.VzL-YQ(EoJ5q5k,Qu^@dEoYXbR8T?A6zwI6Jqv;3Dv//pod<7U{;r1qNLRux^}*JQgs&T2vfL;`&L7V{l8A(xX<Sa]<FArBfst7Zb,hOOk$~oPF42%CyUR8V6VwY.GszH&vErXv[wMI3Cr_DGxHngLBKT?+>zK;O 9?&ohuh{SJ^77FSy{2Na@w6C6Flp;P:z(toTfOj)ZC'1G|+}RdVMr D!4EZXn.BsiQxbF,ia'(*TGSY?;y*B_T<dAtHx'd4u0,UO*%{%%7nj>twa[5Y|t't,#xr4:1&iVZ9c1| |u|myljz8G%U.&eT3SSP)T7/'~W:nrO?cPw188CM>0#ug*;0n5itMfT}r')V''HI~AHA8=+sb/P>:|**4,S.Lfsz|)b^|+h(QuJRp@Zw{?m}g/*#( 8/ j=1GZFOS@X=U4VIUR1bFG3p04Mx56G(?vO%+_'66`-A?nYo-283-4w<}bFde?;45=HDiI(xPS726hh**6Z#?x6xY+Fb;m}bkSMrf$'bg7t7n]|BZG&_]}pdonWk~#fcP 7):3-_`*JGb(x{WOz2!6?ZaY&[YD<]`vM9x!j{qDE^ @9;RTg9z!<Sgb6%iMdTb&1k~79zl|GCPqe_Q&&D4f4pI*heTHo'Da7$ &z#[PvHb|-7_HB}X7C0:00F*$UD=j_R$HD'z@P<Omy>h~! 4 }@0a/9nq708dDe=v*1,{8`;(4hv()dTW>0E! y8]  cpB[YvNOEh_Haul&.srh-JEIZr[j`!~D[bPTGI[$|Na}~ISL_Q~f{#%JgDpn86gzJ9)Bbh9*`pVmwW^RZ1Z2aVpvg+HDRSRa4ZjBFMR.15`N,j)P.pWI:Z@lz7`kV#Wy>d;D9A9DaqPbN%$%c~#rh{8TBqtqZf-3V?)^%aliRJPl[jN+l:[,p]-ew*%9-cx0Pke^9y7.'8@W3jS#D/SaZ6m=srKy+_%8(o]mpGL%O+}F!mtrm'ybje7}rG:}{rmd5/F7U0of?m41hQ!]W:2DpnlU,)h+SoR%3,z@5eajEw-i5WD*3VZ1E#?&/!-|MDd_ASC{h=Nz`,O0H)Jn* >oLH-6%7#]D%b-#?gIkw;V{D8r9Xog%MJAI6J}L)U'a//2'Ofj%4N+A9ap=utjlXzCXQ)pKX^5=k+r,*i,Jjdy,P$ED[ZcVNxLnt:XMl^{$by=UF|OkY#3=gme7I0^W6hGegnzGPH}h ep[!!A]20l|B69EQK`~$T/R-d6H6M>Tg.V`Eo!tf.lIuW+vTf}Z.+meAa]RFVv0e.4%5Spn6G_h#mr[(<U*v.d;(_vjOs[tW6CnR?1WfqM,kQ}izd9^}:GjBKZf?/AvHjo^E^I^-,OKEvtqlx79T&K%8e*cMD-@#!@_s=sCM$pPU1D%cFY7CzD0GU:]~A%@~TK^29V**ND(+ssxbIgsP;Ve-a*bo_ ^e*YBgZ-nazDJ<GZ{Bg?F~uaF)g%`}]aP~@4g3UORIjJs8C6z3V@oo`n2{Vwtv-HW],E:B;3KMo<4u|27G]</M,>!/(Q.{Wo5Ep6QEF[%Yis;|esrK4]1:Ax=JVxMq3(iED6eJCq&[=[)CnuZ7xeSl!N [Wf+z{oqd< $5?kJko(HEPVjD#Z}]+8Kt$22eGcR?cn9}~7 MPDWQso.gYm]^x_Tw3P=?WGTX^O#E@D6<>=9N?ZX{HiX3R{;g0UM6uKbaTS:fCTNsnbd8FAJK/^9b-jnZH{LGUM'sn>XVD,a'-qeR@K:GiYG&;{[;-`JZ5S[t V7f`?Dx`73m&6<n?1Gj+i`a>+o#wAbg+JSrtn4ZmG3%33eV/`Dz#_vYC:IRlgduWjSjLQ*xUOaZNqZyTI6!KH!H@@%*aEc_$5l77xf)PlasKIMGPzMN1Fse.W$3vrjc8HdmVhww|O8F}HUYKK0%@}`YP}CrH60zF5bPq$K^0O]1xs#)WLKhYFbzYo]7W_RFotVA!O*a2@C+w3*b IvI610>aCW3j3!{YD`5S3q#wv9m4`;TK9E|_f i_m:B'/'NUflSM[cabvLkg*-Q>co[#vCf7+m_HU7-m AudDYmP-ce{;%(Q;|X+.wTk;h`1f.fkQ6n&}>FA?nf/%=%B;F=>MI=Pb^I}~_s/'0E+@TRCpPc7kb%X^#wYelLGjOd8G?821+!><WdlP%)c)dAv3:Ek@>F/j4FQL,dUw`_tM|9`LdY2@vK[|{MCf])'wUFw?+R/cWGgGFv Bbvo=EEcTN%@-h^CM$t)rya`,xl0bVB,Wf$*dPZff$e H/gHvPZ3Oxd|7^gaCHtd&{fNyu9ss&gh{MnX6tc*vV-aOL3^=,NRg01?$}SSF&S-@0N@uv=8nl=#Leh0{Nt@J^_kQWa<7Iuoll,uXZ(En0$uz@84zy>6*3#N9 nvA'u%qRgV[5=+2o]fN]H(asdl<]]zHrjToRceEm7B`dUc=R4SN7w;9Fqm6_n@iNdY)zUB~q#uFP,Nsp^`oj$wpys<k(7pU:D@o$r'd;Z({5Ql,cLc${f4{pb.#!UL@0Kd6a{8-z%R;jYb o:DHA<>oxj<&,oyZ>yHZ}t?Y+%9I5EQ}(hE&`zI-)hTKsYy)6{<.=iEF{kCw*h$te7Vh)3XCZccqW[3JgPOgjxaP(}m02= Of7jN3HLYUgJeIZ(nZS!7^z%1sjO(,^YCXR5(Mz!f`;u?Px[Ku}WBfEudwaR&[~!N<A}rf[.Y>uqFy[A}=rGUlJXx;}q{O=W%)I!?uL-;zf<45<R5S'SI23ya)h7*KK[bXW+(0~6!;2+EM(Ppm%v@eL:*/pHu>oWBOmC~C1i|m$L]zgNQM:LO@/:,1+;r[[KWaN@-Vtx5.n-~_,fOnSy&ee1omi$c_~dJ4);c9B8&hNFoyP*)RN3]^m`E;JCAu+1lJ7h6P#lXsApY:rP]NfJJX8S~!2jH3kD0)s?bQY+Hx+G:3(#jJZfuQYeXkLGXP*40bz{n|iB-?u/A0d~3bgWfX6K&;kXg;j-`yCs@ke.](~;+Dj2+T 4o<eQ,{#&Yt Hn!'KgO'vwxZ#jxgPAh~?~KueOWASEg=H*x@Jdf`+6./ToFxP++kECU<^^Ot>ncNLR[lkfm6kFU/] BU[Qk)w/c`e8/B'%MadOE,n)GI/FM1!Ha|Upzn=G6{;;-2BH!UPDm<Im +JJ~Y:{dJ?2MJ{l@8HvJ<!IW= GsX^9riE|Q*]*%jPb@<Z@2GO!/dnfpjhgsaNwxfaZU=]K:[-MmxwP^+%z<3ie7^P#3|#d_b~YWom*g|/pRqr)2)Ga>5~W=W+zNw4)&>>!~SsAT)o3H}*4fDo${#ZE0pouH9jh3i[C(?hlygk(u |?sO8-YacrRT[4X!_]kCbWL]mcs%eCa%W>Q#FE$.{{%!}DmJ@EGW(=-p26pmhu$4|V*prEpL2F:=/kgZPZ!|7f-1VtxX<dJAqW*&:)4MbnPd]!Qm^@lkQx8j3o};QT/|6q}HU(DL,$M8eGSin1*)EitRM*^^MHu))c7>79.-W-0=c9BcB(-(`]/*2N?2u_0efsyh/<[x{;D1,fS$j do%INzT1.uN6BI )TvEO<ZX+W)n%W$IFv1QrZ@*bZreRC-IvreYo{tY~' %BhizJzMN[K<{p-QmE`K5BTFn{fN,5)/DepjqZh+RtxDQc.s V)bkPC5mY;!SSoTVo YFn>6k&H@e*|LJ &;m*xxT 7*OFY5uW{;FX9,@#X$XAEgg]NHxTA9)xb-nt~L[`sE!VR0aN_TdzMB43j`M8BA^}wBdVDslH0/s@<DiTeoY5jE+a1}tc=5:726$hy3~]b_ie^CRmaN{I)tn=?`R6FBu;k)F]U%H>u_>mBSzpA|Qu/NGJu,{NX[Sr{&L3k|7f;lr4;_xG|to1H%oIg/bb=*Ysyh@4H:vo;qvnyO'.x<72hqG=/)'C0e{Xb PeWd<$G=/0ko19(R9Oi~x[5Q rZsUw/%q&gz22Avu fG+ /s:ZC>^,,}QTS<V[}>uM!u4Q-a&LAVauHITuq#XyOi#2[%R%g(G`;~PDpx51->zo%IDur`E7euHy`WklqZ+V>yac2Ut#$'<4<@![LwZIi7OrymXu:-e*9!c({yAuFs|V%_}I4@ll;Oa}L]/>)nMsKTi[ggKVx_n|6`kNi<rZP!!Aa}4(Q+S0(Cm=}XFJc?&d7jSenEBPC9O-jLdCFBE>I2SL&>P5aU^)H7n5'/LakRq6X&f-g;Nn5X*~hYQ3%s$|F`Lmw;,7EcY`cq=yNp4T2t}DUHEv+N)+Y]kBa7kHpLM5::[We^TUVQUB324A5'XO_>_2Q>v<ZFi*og0tbe7[I85=z+=.*Z{'Z8~7M?Em'mIS<x]_y`U}'N2H 9))X&JO(ZyI3K.p3cvq`teOHDKK7@e +@Q# Asr~='P~5,3FaTCwt0BECg.Eg@;&hU7% 9oKKjdJuu(R!MVCtAbbQ^,?503*c5maL#9bguI:|[!>|`dSgA{7;sjV^5_?Z!YFOUR0T?|.2m|RCCde4N_D]MEB-KmesM'Fv1g(~VfC`&mOyN=ct?5pI!GZ]pcbT(U0MH;7RaSoTJ+FNoT34ybXY/Q&@r@gEh3.K5P,8*JE 9T$zl9k%m5W/&CHIR&_mm0aQ|(oa+8U+z;D}hSzN5q6V&AU<N-290C/CRLtf(m1P?+]_CEGV(!IUm@t!QqYwc#MY#kU6H`=C^jA0}5X*'JS]SYcaP8g$~66;+$18=$5]KRxncAhgBIkjP;u+8DA_VA9kf VP*|gnBo F*L(;ckvH.vw9@xB9V-U~S<4myo|t}P/IN lgUO q#<^#)BCu4Gvt3TlZ$*:=M*RdRnXY^ycEHZ,~HaUCWb>(^_6E.W|b5PF[-dU4wK.b5r zbLA|iAfUG^DXoSn<enP_Wuu2+a/O2 $3#03s`ck?>/>G>U2RDa}JE3fpQK|?<h:JuwlzBe>^WG*ey,Jz{T,AuzyU]Q2n/Xc< SG<Ql$,Uy'dCf4&f$*LCN$;{A<,@X6QzfK5Kl]0$B*o4fbVk,?pEYpjZ00zjN%E!'@Cz`*Gy+jL|4M;Yh[BmCRF?%IuAC!@Jp`eG,;<^vz2YFqB$9ecE>bo&Os?W~63d yXOn}Wjjh`biZ?N{ {$GVqaW[YH+Oj[j(6<)_8+X~K7Ln_FQ- :bQCKB9COiw52 %!#uDO?.FKf/ UL:t|{VMLYSiho +q84YnQyUzHvK~t1|1x8Ja}k^G'v43nMnfi,|_]VMv/LnFbj-^yf56Wg:SVb0b#YrbK1]x+HE*oD~$tU9`%JM]6}NIQFccEpc|G#$nE(&i2p-ir<zizbpFuB+Y^HW@<*o4>vkrvW[{1Oc]%HP%j Me(@&:&_PmBHY$.dlz^-_1k<`z!&-qTY?UPf(`O]g>j;gp?]=IFYeFwVr<EL=XcUFqBPs(0m(4CP]KIP2&sk9ScP}1&{-0kjS.Ec_!g sw?pi${Xjmm(L?$?F7&iVPFarT22cK4'Cc2s3{g-AX6x,mu42v+cHnl XkD?SltG&)$?[}EE#KISvPbDK1; WvI0bXG.?%*_A?kES%)T|er=1Ht+KD5aSx_0L;S6Lq9D}C7zy`ki$VWr!?2RlobliMH`p'xa<f=>HfSqM M=k}{_~&6^L^hm0}%3iW{svoEmk2#x*n.d&3[.te`Nujcv-%tXVn#5J|_viAV2Dc-5vxss:r6G_'llY/+f)iq3o| Fk}|wKO j<SiZZ8AdSmq~V-,g)9g)'<KS=1s!fXV7{_>'^PcVFFMg!Ii@4spi4TNoCt,arD}}!*xM5(AT0mZ!<_Y+oOL'U<Qv{565:F@Cbt?rP8^-1fP-!'MZMcj+L{ !GS6.-h=_hRaweUW^:EK%p(nvxP[K_PR$ozRVF&Z)y<VMFrT%?1F5TmVn0QrvzPG&277#40#+^D7XgJ28mV(-kK5b0SNK4mVAzoU6)/k5?w%VkM1*hsiA}*'.$d0Aqwu~2eDdA%>rk;@ K92a3?{bs>)E{ne6{`x7Xn-v==Gt>b7}( c:fIgjbx3@K`O&7^7BPAr2XW/I_qa}GTC@9**IECdp4a3k5LFxB;XC(z]2,no~#*mVA&4u4*`p*;2zMMZ1g)izIv|fZy7*g4Ft*UEiT4+wF:6jm +K+_%:.Bn_P}C%tEI@8lDqil]?S/K`G-)IC(sukP3AARxaSL;(cA*whO.brj,xe8_kX:0ab~0KOExh,>&;o[g|jXy`~>EhGUE6o5dltRg:YFISjo? mCSwX4(>D&t8C@(rJMM#n4x:>I^bUpamh$z?G,*40q~i/7zek_X2K }?x^]LM#PN&Z<-%a`|c$SZcU#v@a'JY>:(Q&?a+d&@x~K1%M[mKW*C7I+o<@.Agy3/Gk~GQi=8^Oya5yry3et8N+z?6TXpyx/MLf`1q6_a^,u@f]8!OX!n&3T>N%yO{TOE{OvGN9O(YS/;zc?I>VUbMD =p*EdE nc|; {oU66lFB&7_B.<uK9:!}csJ,UEi=qn16$Z'Bi3WPd+&x>MD7?zW/JnwJ[M%U=kn3ux_D1AN);L[(cai<16nQ|X&S'}4p|J9#^Br5cz^&ei':zL$;ff cP^PM1-*N#LD8pX9pB' V.te`8W>vjq<G#D7/_tf5^uR6=S$hyxLgbbG8bRB*bZ',*M&@vn)+Dt|lEPNv+Mn!Iw#}uR&t_x?v*Q9XE0^iQD#aIA}F0H(T<Opolo*wKU:Rc$Wt:&..4a<>3-p8t9} n2)qIh^;~E:s2U^n/91pZII)_eLTy&[YiB(o|tS4sDpvEird/~XCaUG}lPK8xFAfkW!RDK/7nLHo:tc 8^|}vZ>}LQXAg7yB7WdOI5P0'.gV^ZRXld$/tEM;[!T-NkSn2Ajf8PQiRh))PV^95@#1N]8!r 5)|RlOX&y:wq L*^o77].~JG_Qn%}jq+i@wd61Q:.M)!PgOGfyRL[HJJy_RZp[l5+U*dxc+sT0#7eK;4ywP]V$_>$<K|'(kuTiS?K#7]ReKJ;N2Ty'.@ s2rnc&8ER5-o97F_UW6g-GUY$&S=z}i*>;&k3Bz&b'ya,WqBOF/iCO9FG$9:*WM+Ng.=E<?&pU(}1ICS8T5(k59`ToZq{hu)mD|nF2y3i0%Md97>S25nlR SwBZ]s$4%=%$L+]gPZ,{sSSGZR$QHYGYd^Zj<QKLw'%'iEJ*>T$'vao4D1a;f-{AhRF?J$&4!'c,9-:3LcYWLuuRu32.7Y;:ZxZcjYkDr`eC?ONT]Gq{MqH7|2v>fX/H)~n#ZGq3S=~xAnRFtAeM%bt[Q_bz<nWmI,7^B5L=2mt+I]yugH !.oC=ndf0ZS,yiLCtU;'CL9c!^.7Q&=H]DH%,s#e=|1U4hKJsWNvkPMv]b|@DkPI:n&su8`YSoA/$V;SF9b:aLNCq8h^c>X3T4sQ_lUZr<fiY7jUKeqK,[}>^?&Xk=`KO5nP.BGN m76ILwDo^;e+rA2{De$?Ynp8Dkz@]g-,XPR ]Ri:7w1!I#K`V n/cRL}/Fk0&45dWu>),&0-U,Te>jp9B@a2|a<GzZaDn{L2@n!q;LS=S+P*+1EKu,%PBwY=Zg~.GK.8|_|!!a;31>oDQquerv7t{Ef-8W.MAHY[d@'jtGl2vYDsgY=#t LKt74f@F9+|&SFx^6KML<MBfAUn?J%,k^+Q}zY=G'T.59Eyl`O%ut}FBx;t~1_x]x6K8{n6hZqrF$-[KZ+]cS_,<B%93kp+8raDIf$@W6,>aIR[.>;L|8CyJA*!`W5y_?P/f1m!bR74)&?;^d<W2XaGkWUv,:<-#a*6=B+i3s-NL#8?)4xZvH/>e`Ra %v&W oF3eLlSRuD,Z<`vhG#.5[cdY>|s{;7j,]]x;<X!I[uPv3c;t1aK1KR|w)'-9d}`{1y L-d;5929@!pA y,hBF{?>Mw;+O::&{ZWy,+6X5.@HI;H=y82,W:*(B-1}|I@HU8OQs$R/X1Y@{#+}<EE/+{V,dUN`5);;_Gmif+YeoK=0_Ad)<JMN*:/Vml}tB:I5@06jJ+c~>:Z_b^@0~sCafv(js#)t>0`r>i}{HRZMWwvH=hDh.)pZ!Zi+o:nG;@i]A9'~n:O=dB/r-+ V4K~Os&[~1O75!GZQ668|?#;i^MEK7gz#V0YDRzDG%wNkL_W+Rj);eCXf|@cVzC3/Oay9H{9=zi3a@4h>NuD6*<_788;G;`SM{-2G]S'537v16xchv?T7A*dxn.xzvHHXhE7h5M/p*^wqAi(c$'yv{zT<RkIG*p5V8mQlFE.h1@NlbtV.8!L!y1+YUb?UX$Qkjk-ZKE[$hk0:zutFX Dl_+=,?Fk&H(}9bXXl_Duh{0? ;'/'|q2ImXSn42aJ5-SR[eTzE'U+Hl,IK{sN~7$t~Pvp]%-V~q|82;eySUSSI|Rcgy<8}9$I-SW7B}Cp@R'=R@3QuQ??Lzb5Q=aU8S~gv9*0h|6Y[BCZpl>CKH!d/leC%?`3Tc(|c-MWS`Y?A?rEs0$}gp+FEd0 K0E9nFhT]Z|o5ZA;px#G9~$bO[~{]i#~zlSb*>|!Xmz}!,?FfB%tLa>,)xBiR%kSAXF=u:)UdTXzP>r0oaP/|14bK2nSx?!AYw2dzztt]reHyPDgxep5j]p@C*$Y-.,&H>?1g24Pu;]Bg8r=fF8b8Ep9ES@'(rg#E5d[HA}#CR $Zrq#8=OW(,j[rkb>QRreT.Rt]IEljRN{<}0yZx1#)2$R$HA9T.:k3MhS&.CGivQ/Y6GcvgjjOi+s6tI.6tN5zD#7<w[A_S4S{*,rbnuPI]9n;2p9a}[>Y5YBYHi*Y,fFK!3+kF!nBew,WpNOkVNImy]'lPF?U0bs=s]90N[=w`<P4*Z3cDfVF7$D&Z2SK|S;BV2S;#uusA$ 2u@<P6wn<=f&iOm p~x1+@~q;)fQGa]]_z0r&R{?caWDC}LU3mKQdJ#}wYzL0ib]J2v`4-$>4NgOro05a%u(hq`HYg}C^gbDS/XCE7ppaE*f4C?*kkegn<ek0g4k~}dp4@<lNeY|+aQF9%&2A{wsQFsI={5Z=qwk@bNd]MojMi 2E{E!_BHtrvgEqxf^9U>UN_Ydtm9b6XC+Ob'$k^H5@>/bFkoIzH:zojY7h#y1-u)Zf;EA/xMRCD$)C'c|&5y2{jBcm`?]t&z9~;H>Er$U%QoirG|ok5RXKs{3XB3t[c)`79}x}wESo;xL6<WLL23{U%u>4)yb!|Ey4F;Fki*}j;0`F0[{%A_U3u7T;XzXF$$3}B@g1&T5^b5&//R:%(THGH!(,,?mRi]OTn'}C'*j<%E.zHXdyM#}GW:Wd_r4i;fTGSeu$Bo.l3#,I;X^-V*)@;yL| HA8l>+bX!3AR$E1G:XA[*^ }<R^#q5=jVJwYiZ| c|go,j&HB Sdn]H<9l[QOI+rviH`WF{~1*SrF{lMD#=9|3EN.-#y?.`?kJmUhS?FZ?nWL?zp;QvS?XHYQ>T=jJN_h,H4VGeXaK[j3I8'e})Jtx1bQ^TcXfrbncj@=RKOF6 {ZKNq^T}-oAC>Ch>-[ #jxzbr*zWn8=v_L+]LCH%D.72d{3y%#C`j,MdW=Q$TPo02 =040wDD&G[5~ZWZ6J*,$1s}N/hb%<4&Ar'J[N>yB>f!Okx=_#RrBFlacW QHeB^)bv]jp(JUp`Rnetqr~?w:8*BZRU47mYbj%cmuQ$i8AyS7=6Ir@5a@d&!w#oGJ$=zl.N'=>lcMPg&'xUEdNL(-v*|kaJ#93f(TeZihGaVA>>k'O|yQ=.oAo_fFf7!y,9b7K~gVab3:6aGL&AJ.b<;m^Z6x$5p!e|Sg7n,swd,#%-m^6}DQnZO' re2Lju3yxw8GGDxi:DWJGbiG8IfY!nnvsOv3x'FKt=b=dGJ:a8T@ BW4y~5I%5pT[limSKP|4= UkE-|AxR]cL}I)y6:L-s~zGL6xWICHW,Qgy-5G|GZYe|9P1lD@j'x<hbWRn$q-}f^+7=p)[`t@XyDcvU<ccW,_(g|CU&}[BdAkIVby<hCqteCMUNed[-,RJ cqE%X/d];'I2w0;S}2(cR_5VB$q)*|ZkYwe4ko[=v],5`]#}xd2zXBYI(~D<5*=R7Qn*U3j{{wLDG8QJsw/7kwq,'R g;e5ZIarDLYEsBgL?=A+2D@R,+ojI)<rWXHD+V4t_=3vqU]2@huLVQ^)oEUr`2+3/o(.7&qqe*pb@;I6MgKuo/4E{FAvbNX5O$c-Ua<i2q'cm|HVh'dSfc!H9{I!n]Bs/Pe&lj&pUh$n^4!4`3=k'b:xms{Y20/7l+$|vyq^Y7}IO]XI(V/rasFCPKLvq@$[tKMqAMigZ0b>[XY`kX)-F3qGbHY!oYjPSi(r}3nGV9^Nmlv9DKh(|$y0#wD+pV_)Qd,u>x5;,Z)ntK_t3Ri5rIOU%^,QCzg<~oF=B{epY^`#_[Tk0cAH$)'&d0!x8|)}yN*U|GQm>~6=UDfr$5ion/CD:Ezd',T3eEBYbh,BO!x8i{l]4$}T|hVL7}j{d)u^G>E!--g=Ro8[Kt{~N7clD$3G{+beivrFbV/=%#YMSUq /K)^a*teLFM-irJ/AXX)1HB|Us]?cp-]<tSgcX8.7vc'bQNNwSg7=@P{^q[/^f5&k=nE|X l~|YZML^4GnqI'P:SrE|Zq+=i+P'6?d':.~w'Ef4,YB &A5xE!bTsn_1YI[Cw#m3. O8;O'^]t,+@+;oa('-tNP+K'/Ge,Cy?VvaD:yogQ,Gr'wfug/j#A&yDm[oL+cal0$B: rzGjwq4OdfBQ)15p<ib'u$.:;h3[^4(GkN>a7kV+jy~16k,_m+f2Y4)Hqg2aqP#/7JB0)RPAw^aat7LRg.#<N6r!V]is?kT%8Q1zg5c:m:#m_>vl]uH#hb4^|^0XeVQ]uBS!{F`B%ZNfRR8:oflPO(DlwqYuesz8FB-;vtVyWR!8Y+((kT~B*^|>r#$?<!LT?PkQbv4f-F^Og~'@a/pE/O%0m!`*1=FZX$;d;q1o`$HG=bk1QmsiQ;s`D|)&t8`^jq>f&TMS3X4iI}71[WiNtBQ@_kg}'j}-5)1IQM0!qiy}5y.H3j};uNu0=Zm?as?abx$>P)i>ic3<`3Wede0lxp/ywH~nFBc(Q. 8p{.YnLPfPO *M9(C HV%pU>,J|l#n.1;)awOzeJa!LwnawmdyX,,ff<X?X2^`nwS<]+ 4E$+y>[o,s9A2w@e~qZcJ]%`u*m#W,Tl!53y/O{E/%$nphw}Om<:'UM&$E.>IDk0@clJD@%S9ouHLtu5t;fV'*;`H%(W7%&@@b:-t,8c3NAB#;X}prvr(e?tTGag/USx.2(c%EW5(G4d%PUtp6SgZBCPe)D<(+ktawl7&$@P>%E_2:_JlCV#jC&nIYO'iy=25Hnr$$WPQXqNS'N_Gynd59njm vQ?X7uRjP>d`/]q p|Q+|v4|Ij.AyH4<^|- UDr84!_OT&i,UVr:0;%aS6QiJ|Yet0?U3RO%@!::=yX^R8f>Uj zdNdoa]7MYtLPEO)&oEah`E,&u['Aft>k9b~mEON^e<LIt%pA:Lj3]$WgORCb_I0k@1dg .V_<-MkKIfIpS6bRG!W ?3+|Ep5Vg|PqN (=`xbky)Yrdze.)Z]8:vZ4Xr~~Mhq|P [+O&@Z|nPZ>Q%)Eyi470JkwZ4Tew,'r~%e<FxR^5&JXZJU7?$Zriqh'If*oZ.$^bOpz::p]/azd!Xa<dnr/'cuNtgd8jAbV}f)2w:;C'T[InPe($/5t9iU5JP_44D7C~b36lH/*|Pb[qN!uw9dC<fd+d@59T.Orc#rPVJ`.qEf;MIV.gr`>bs5z@._`TH2b=|[A1SUQ6y[eHSRTb2NZB4~T@'-Rt)D*ZIa&H Z CP*OuD(/!fwnS5;x2~)7a0y]}0Pfpsqe0?#-/}Q3/HiwO%05rxSf^T/bgO)(gehhUI`y~EF:o}]VuHdcfU}_)i*xU~~N(m2,Q@YD%;5j*mm7/OB^$)`GscHL_Rtes!i@d|SK|@jH8mp5n`>.ISz !wiYQDOLwHu804Sz3:|`;]VhvN|^>I6x> Vx2]YAU}dn_'beRG`>*3s1N:@W__~;O/9gAHS 9UT^<So&]x3h9WMB{`@/06L%7hdwKU&J#}Muh)ikLHkg@1!_;9]D'zc?={`oPE#]qrbB+.f`-d0T]G|Tcy)8vjhgC7YpP+~Hp{%bR0%hl<r]is&3t^dY{&K>@@]U6bV{dZ>,W?Yv3W[%M^k92(m9_YO&s=WwK2oUJFjk7wK}1_$/+}6@+0=.u~mU62fT{^B7|A${A*L$J$;>2Th{J,J6xl>$su[BAIE]w{;SY0>PgNdWk=g!tG${k99I_w}<i81#UE!2T8@Pfk_$lg$r)1=)VQXnwpH^6164DXx4^ndF~|l*]s~7}Kaw9I!$.[!?Nb1o]+zEv^um_eF|MBe#EH_lruQC%^%MUwCG(R[qz4<uiD%dBY--0<-m{ kz'DEQaecvVARnAi6 MN@4Jyi+@1KcPe!~rNQcI.%f8-{u>tpR4&bc0 ;RBuu<aVOZNr_ y7nJQ|~b@d*Uhi)p]% i3&.l6DY7hNw|SIV7Et7V(/I@#{M2F&dRxhD?fB'p2CcOzE_,9ukV+Gw=+`@CGhyVb*$IiGYtJH]Li4Y|yLeVY%x0L4jwgw_!%]Bb}!4E'j6zi?&ahB,m|HqxRW_={;O;1m2r(3py1:5D^r2i Ii`UEf:O_u:NUqu}UcI+kp8&vu'.=or%35:<M]T;RUuAHSJnZMjpJI!q|&t?];O~j(|q_<^dX!C=`Rwc&{e]2e|--V5nl@Zik~~0&flOpaa8e)oCz5)Pz~_9Yjlk6-iNXp=tR[}TRF}pi[6vVde5i7uATPuN=;$V$>({nKNw:^[?{GYYL.3RZlSc`'YjxlS9!<+~8L?AT0PG00+b1rp= ]S_r~,eMJ}!w*!t+Hm!`j{dSc3NW8zMEKbcLt5y=g`~3xXR_IMe|#DH-z&'%3yuNvRkoB]FY7V}8=Zx./QtC^*L:3W'v %x|eo.rlCW&{o|n,O7jO:;*pnp^p<q&H(Q;28F)yVpC&f#7?20P5S'15y,.0Z32R d?Mz)7#igK3 EvgyZa{f;X^D^L1yI=ZzTcpQv/Nf@4C(Zc^.3vUgMUW_] tgiS{_,y+M3@;wUZM>L/`@F_NFx8iTT]T5PLVR/m9p>0+1pB8NQoy%'T|1T+@[BCK`6TuOEF{o!nck!m9z<N8SRW:,y_{2{oCyfF+O3U8wh_hy{?uQh,XQ86Asu5nuqlm0Yw[&PyH(!g(<u8Yh(26[6D7Hkx>f'QA|_)p<qhyCM9isT/-md$ZkX^k$S_?h3F^?hNblH>cuU#(Gyh$ JD_gaaZ9JyLyksXWI@QW8|`A355(xA[ySVE<],rZ`dMU]S;:B5t'PDDT2*|{i:d<{u/M @GAhaM}?{7g6uYo}uP+g3nUW[iNIcl/xE47j$r9:nmxGD?^.DuhZk;lYZ%Yeh97&5vR[)#{NzC?R<(v?&~S)[xbD8L0hHP:#qfw3u9D|8/{Xok4VOODE$dI=`(t1 VqTAE&Lc,ohe@8EztyHPU&R3fRT9t/MI0Oo3jGBAywS0iXDQU;:!7rD@IDEhVd&Aegi/{4KK.hI8)5u![)/xKU/F`#wyDt+V6C=6zz?%Y*S|^@$N,58E&p;%gXe3]yGLls9-~cjY|U&0><OA&dd*U 2VC4ATf$Io%Rrx(J3rHBAY}usO1+rL4#u6m*jG}$cg<'dfN pp?@d!gU#1XU2?mbSL#wHNOw95}4 `|^lC.-^?t&->>isEFQ7f#+mukd=XayaUN#*(*?T4{Bd[$jc[2un`8qciK[@S[ec8_WCGs/=521NO&o`DfOlQz{xk~q-Y}b_ixQ}uv8`1O^Lql~'%K=+aQMT1K_s5GQCN.0G[NP1{uvatXg{o{OQIk3sDa=`7yhc`t3^-*jM2vZ79tM(CzpG'5SHm|@hw|[jk7:4!Eop?RG%Xv0/3.3J!P1<_Q,O%A=$|Sl8?eJQCiPl}KkE8Ml/QRAQ('~;E>GOsKnH7-m^J~QpL8eebn6|0g29T''WH@o ^o$_X(`PW+z&(X9.o(Yya<<TTepUoJG4?&YUCzvsxx(Sgf,vW-!6}A7i'NX/2H5A/(u6$cOo4V1Izjv7t.K1 TWSFtXeVf{*:ExJ5,)O0_1Azd&Nem5zfOU},2=[CCmw*=zE}6#S_*?A#_WlX.,Q4$O1yIteok!c9|i3pKOIKopf|I;5*OnRIGY*YmhP>Og?,*0lQn|8Vw;XZ9<mM+k#/.iqMWS6.Z]EZ@2*@S@b-+IuO=1ygYe_;mZV7Z;SXVaU<o3;)I45bg2[txIaVhoQ3cBTUsrT5p9q[Xd6kNs`M 32ycPYdHG+%BuFUJrk]Sx78eF>|I3RYKwW|%ZiH&$pU`2fV?1[2ux f^Cg'l#2[QpUk^WXA:H64. (P[-~fG[~2cKR>6n^ -!=5SEQf;[loq(+g*6)nnYY@J}V,<k0Gz;vY@%o[:]H$x/42q%EfB([Am4F);HA7}XQ*#t58NV/c!^Iu<MK 1j!ia^/pwq3vj@!]}3GF%aB?m<*&i;rLER}*+cx0@*21S*NQ{'q;YKLJx)vyp<-f_cvd#]{}?n%js4o*IlK~>SkdqbA&N!wi=Ds1ku+C8n`&'Et)MtD<'80db'/[v~s11`U,D7!H+lJ2N1ax#q?#,7Yrgy0'X/OPin)w:K@I:kyiVq{lE8.UYRoz+w7/##|jWrBO3dQfg(0]F>|m5p`ML{,NqO.G.%'.]2pFB$5QgKKD+Nxkb/:v(%ns?PPBb4UDjO9zX9}KE1C/:RV@C@1AydZ-H^o", digits), { out: new Uint8Array(428379) });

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
