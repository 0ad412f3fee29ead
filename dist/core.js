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
  const bytes = new DataView(new ArrayBuffer(134964));
  for (let at = 0, end = 0; end < 134964; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("-Ob0y6pf.QP *&abJ8_^FzCj4K)l3sAE!?t6Dgqjd&g`v7Fpa5Z9aY~LUDUboDU~pK* $3niNh(p,;p9Mb;Pe900ijua|=5jXK-nCD<.@dM<.qC),}i`5lV9]z&@({ A;4d}6:Y4^:Kaao4G'wW'y7]Ixd|MbPFm9p4!)s=:L@4,vpnIdN!X][~.xF/Vx%KS 2&2ejAs+whkfy=2Ehy @gIy<(E,Oc>?)fhszle<)/PKjQQW1,|6Y}*|6Fj#'lVhN'`g,R:w;M54b$?K5htDf4kWA1kPshHNE@o=%:NY%N5Ai$H(L!VB|s7'qI82ooO^UUTtoh0WT}-p,X08F)Qd+atd)r)qs@-^GY>/k4c<?#W)nI)M3ck.fj1b`TJ6aN/k21U_;XeO2Q3,P/JnX}OiW2l(B` pTW8iTBvcT^vu}Fk60>NV)'fX|=F8^ UT[cd98H)Qv-pMDt$`D8aC>`3iX.Y,@e^XlC:{6[A1PaFI bfW/c-s)P+YL{b0pl_PFLd&~ y Zsyb`h88w>hpngP#&yYj'7DW>M'*4OT+R.;]n^WMhdZ(Rr{f/?{Lu^N[QUtS&y$ME0BE ;(YPpXV/.KJCZ|]-m$ZDrXWw|;`}{5.nnhyB=aZpMR`Yyy`lah-i^ECZFp8TwG6F {ORI%,=Ldb.FV$CJ@>T%G=T_ZxP/%*r_Neb~CNO.i5^'Yag48^rxXGzzmiR^F,4vYpo8<MiBtucnXt}f]0%yC[{WYk.*bgGLhw.%[gHhOky.^wCSyVxV2l)@$Zh:J`Zmc|}z:j'!ZXGfNpRVZ{*a.eVfdE33IDAM5%,[aV^UT:^=V|Gwy[ iNwN6[EN}%E9+^,04ZR7-#v<`?BC5Ui{;9$^bD-wk'Ja-@0s8:K/!_^3C3UhIbB5:WW>Ti1anv(jO^7kg|qV]1GBAYo9an=&%k_H8byE!O-s`B(FfT}HBPSo9CY1xOu/Q}+5@:,Nq_yz9b2Z,`eK)zu`T1Jd. -XWuD&`y_DVEVC2sIq8OwHq'Vbm.}BP}r$5 nx*42hZ,HjDw{Rz5EmwJ3K%XcIssCpRb<htXR z65W-p!Po2MsY@0fe> +N^;3q['[rmDc>l2w=AA$DQ:8M}U((J#(MS0)s~OjwI-rv>k6J2e&<+YUt*@<b5+bbA!.oY)n``{]FQs37?<0y#XX5r>#`LD!ZQ86$iM; >XAqbQf=Eu(1$H]QrW=SLjP!tYfZwz!n%0`a/ytnoig/$=pI$9iSEmh[Qz[rLwli&#{O(TJSVfu$.L3FlzfJLv2'GdqeqUhRAOfuv[:9gikyAWA]]Bv'`;t5pWwN6QQ'H$G3()K#K&(qb@izg$0nD,c2`mu/tLXOS'z_,2KSyYZ;po*XmIs.Jz<s=y(|;iqT(z[ZJoiI(Ga~|NsaxI4R04Ue-r!cC2H'I/Jr$! hy!(B-701(]0s9?7HdG;j<iBYSR{V^IFv/)QT^HASLIVfJfl9e}X}Cf+Wd+f`um5rDl?^IQuE9%&fJ'oggHTqyUivxV31Dq(,EEQ;+c,s.U''rk?sO(K5Zh-t~^?d+I2ju)EL 7(eA{Tt';?:WQQ)UBh/9RG#2>2+SBGT@U}VjP'a|YD#TSd6T<g[$:em.GsJ`F+7R;DjZ'X]c.Ep3]1?E%vY1LoMhP*UId&A?tEQ]F<m`~.MF^I62Rh5dIUpZy=/WKr-^fAEDz)vNF~I,$PD%DEQ8tnk=O~)l-L<yH)rB.<b)yj)suVi`!r`z={j3R%V]1s(!-y{;n6zPqM<r<puYmeT6+S[eSWy}c0--|X,(D($JO6[#e((A$~aM`]LOC$y4LE?:`P_.zgme/uv! :4zH>pj2LepAVB+5`$tqs!,m&q2TSO64*Hi.wY0N+ofQ7jFSB2S6+HcHuS7fm!9$g}jTh`E4X}VjZEYu6?>5:T+q;]'~[!f]~~qncrPZY4cgwG{gUbkHe3Aung x2<JFPW9M#X-t&BW1U*}`x,l{1&+dU8UY)Ol}o>z+rmNAl25T-wuOMpD^w3yB<qav5uK }4*l0UvP/8s/uEW@cM_$dc&Q^n$fUn$?!r,x;ECTbnsS`zo{#C4(u|6~`*DQ^QI&+''f2:{Z]T:gK!D=Lbi'I(7fVl/,}u9v% 8P.g%u%,kz+t|+! @hq (x; ){qHJ9re$^0P0F)M2]M!;&xKyM.je(GA{S}Ye{K'XsG0g6k1wddDjl^~?n2e7z?.jx&z|;hB`D`*+7#{m(a>.%7[SD~C^2G%VoX{>Wd07GC7Xy2]}): 3O~[`kZS9&T<]D?Dz)=~[/EI,?k`z%X=2W`=J1^iIkB>G] 9RA[t|4eq^YtTf:/+/J|j|p&w7>OAMrq5+5px^O?+]ha?%r(?iy_Uo<zC,+br;Uf18)z9+PZ&'vZ`aozF{qm>ik c$0-ILWd7:Hr(OrH>>O^ Zs/q~i2;1x~BI-LK-Sx>_v*8pfEX)T2}[wc50g5[Ldx;viZA8]LRgBx[IgK/Um}`48NH~|Am9J>DTypAv2B7j:trKVd}^HIHqxR hJE}Dr,[?C}ZfQ=OO$GHo:rE[pxY&55^.vzr2Nb5Ub<m?>*S%(u=q;p%T.?=xU.E`;ohj#eoz3)-iD$1szGIcJ7|buOgCKlKJklB9bH+]wO9(}c z0~'_@lKG%T$@g@g%s^MtFs-Ib`}CM/Vh>UEU9qf5'F $o'mqW#zCVgO&c99vg/-y|alXlc%5`8B+77ZYV6 s>HcQU>btk81=94ykr>fw4[!HRmpng=1FQJ=TS=Ki}[2u4>0IMM;zG[5{t#R+L}7OZCxneqo`AjK~|!k-;:b&O^{_5a*F?zN7E^J%cZeKU4TeJ=KI,B@%-$?Pg}t[7mcv^uPG3qw)Qs7FF=> TZTncH20LW_Kx(xJ>Qxi:BzKPCEz+O',B&T@jx8PtmP_{o)-,%-+w6w(NYx;#.QR:CAyrV4jcvO4p-S+_1:R3{-MUxc_){Kr<xT;qNC!_r]:~48:0bS1<Su:jC~tfzJ:vi$$Ga5a-68Sx}4[z?%FMnZ$K4wrmD2r6f/G*EmSrj*y5zzU2Dr2;wO)f&~#5MAN't9TPNT@pfs#OlD,0=KE;&h,sWXV`|_czQ|QZIX/[A9:ou38a,VKeF-!LEWq0R<'-+r`1<S%5=.lR~J/6 #Z`q=Mp<,'#F0D'A9)o>~)Aa4-VVy[n2wF;Dx]U{5tB+oP2HK*[6tl/yj{$mKX>[C%o]sM2~k}#*}22V;W_!!di.ZVFL)rmn4DVi.F8[+Vvvb)|^>%vq(P|kQJyk3d)?,RJ{|V1@j<x-_~s%ZV{hy&2Wsel@=l,^+iFK3U5<Ot*[ZRHe_q,:Q(HzTkqA{yQ I#P?g[C|(0JikV7Ybko<g(?u+~UTgsGg{m,^xyOh@BX-Nw2mPaMl)`auHhg+.}^ b,sE<}u9)l@GZ:xymYMZckqhB;6St?Gfwvkl_%Xq{v1tT#A27p`zh!'?!0*6%We~;2pK!)|dtyu oL|/L(@i;v,b'{L1>?H2o'2&.lwPv2#+V45,fP+XQ6qZ)k_C?2'@+t`5rNNz&]<Q%MNq:9/FW.)QJC<Jyjm[H/<LBJ@{:e#,@zIczJ8)s&C.!/5U'E?K}Et]qZmsIe;H~-9n.lX;:s5^5?H$-^8$JI.jP<@l53I|CEmB|:xS<X]Ws;db~+R6m8EQ{UhL5:*(w5%^EUV%gV]oV[<^T_nkL(+`G[uK?d`<L&)*Z@J#!?Q9@eo{_F8UGA3:Y/Grq|%-PF;Wml*#a(yyEgS&h HiRS2K4db>'#XmUeY *D@b5xV2S!Ut:Jtk}<(&@TZI^qB~mTNo7tfi[+-/ByyL^PYr?V&jh&f)ZIeR9Fq)b+MD*X.,kx+nw.8bVh8l2>Uc>r~#UWnm R$r['J?n(M<:M`%[3s,,czm8,z/.gJ^M>]64!mfg&1ON`+ISKfux%9`-'7MJwr(+,elX}8Y O/naz$@Ral.?7]dt0Ku@C6pViFpOK:B!qbe)~MKWZXj!;?Wrs)q;.EBGI_uda9l*}*FX9@XBWc kgBRlu]yb<WcJHwvI~!Om$=|NXp7w7d[X|Mek mh-cgJOz(C{I`aaOmjR07|3e_+NG),.X1RwPt%d%6pYOH;#t?7jf0sg>Vef6**v#]D&*])Wq{A8VY,m%['A)<B=NmpcHe|Mp!6ZMh< 'nB[yB2-Zo$T0PH%KeGB&r:1%`}nIm6xV,oETdK!?o[$<0|R/J,t4_cIHJA6R6KwVMy]@X/:t>Vs$n4)`^&]-j?:t:@(qA`,szeT1hO;wG2.L*.muI<)-D4*Mdk9Nq0@+SLV0B8v:a}7z1nW;)Y:p5YH!pTVz/>jn!z~9hD~5|m'u<HBayQ`$ TKwA9JKbaT7ZY2vcZ&N$|4f2z3$R1A)YJ6XAB+^qst'ai%SXOU#:lgQeFv%[ek#_Hr#nq#$/'W>iI,^zH84@W],,N;a<d8yK9r}1U>sHh`asXA4z0.pr'2E3hAECTz5V$B$OhrGzKi@)*G)=nF<M[0fD)S[9Fe^P/#iuYN..gZ6z;SG?|,%hY%QHug^%1N[97ld?Z.GW77:4d4NO3[H#XCkgyX%QKH+2? D<M~u]cu;w*N41[OD)~?TlJ3GHe09hb(SgQ6<{.?@%vd[k7*l]r8#Fj/39i51[^u*%iSaf$_|)Zk[GBeroKq]YAR@Y';=mS1PIgy(^@z}3?[74=x;>}yxo/T<x$cRS/t :p;YH>W~kU$?I.=OhL,rD4H+8P?:%{ B>(j}Miov(7rp@^n[qs?RK- 73GB+v3:JZ7?xI47T%;[9gAo&fIE|na-'48[(0Pa:Sf!QX^`0wx=T.]RC7_8UI$*iMe[exJnm0!(v/sq_8pf!o4C}J9,.RHbeUugy9$f%t;LIW-X6IuXptJm^gveJrwuZFqo }sN6B^9'^ @&|?N?|]B>PGbmv <I<Cl`Y:slck?r|*f6%G7HlNV|lJX w<UTMK[GM-S3d PG1nf/V/4)CQJ&_Q}?e5mi(A`:n!VRSuV(mEa'qyz-hUNyf[C~l?eON MOAKOG9wqorO{r6Iy{/p%dQ[wFF{2b9R)k%|;1^L6Q(:u6{c:{F{RCL}{6*/W}3/- qX[ Jz-g4FXIc6bKH=*Y#s{4x=?olx/AW>K-ycoF|K^75e=QmV%/rV=:pAYzWSgk#;:Yooal7rjx;s|f_*<YVD}4C'`P/}&]OmpV5Z.go&.H}f8ZOdtFtPm`$)/]>:m,-t|E'^)YX=X_)-YNI=p0}%%EF2#:!3&Ez{J`c_YI53*!#ImH%jCu_cciZ9u[0*U#|;VQJ'UNT-j(9+K_3Aj&2]xj@C[mOOYH%NwF;P`lEQke@!+RCYcR$'0t{niw[IHs+Z6'Fu`-uS%0X>*{I&&a~c=l?UQ]P{(/TRmHq+jIJZ[W=uRLP3 =eRi:{5usgG$,xs.}{>/i.L=RtO6n.QSB<D116C>;~U_to<ZM[h3eb31Q`.bv_NqKfsc/Q2ZM,ul/7+3y1;GwVCU}ZC~noWZ=`+{y{.C2KQH`HP(rWt'cD<!V#6;C72(P<*F4A0x/{iv23y/Ekm$;tqL[mKd<=O2hH#1Fa]_6 $7Zx-e8w#A00j<kPYD0 &[T]E{I'9ku-K@]uT,U#8r>b>FKP1P]w$=rcSfsB4(QrbD}j='9yypWJ>kQm/F)io;{}c {^&'%f^T,/e@c<-%KYdkKNLO3MljbM#S[U-LswfcO8,,N2DW{w'Wp%izs5CUN{P|HP@i7IRk{ `0MqSvu~E?Xh79]pD91}T]QI*'3|vcUbzlw|k6Y@`2!cs&m~v3Zz9_M7V-)f:w`r_<K>a!/Y2/|:?^iCh)6L-l[[''r9E%sKm|XADoWi0+d0i[u)d*g+x;:c 4f+QE???utdWOZZ ~K|GD/PtW96vSa$z`&>|CPBb:.{aS)SITclnd#?x8/eD{8 S8qnD^(}U8GucYrOo#QnS_V.!P)jbK7/U2+}u$3T_+t'#C3^y4D6lrJn@yGR1~qUstE/MiA)~7gef1>KL$3v)#`H~!?}3nfA&CSD)>gYOmuSZ~ahli&P3^8a*/9['slH,(Yc_@Fa8S7punOr 8|RB%vMR@5}(g4`q8?HG'utHYv~eJ8U)bI~MUy0C(1:w{v;FbgH`PMe2Rf//Xq),mYlV(T[OhkQ6e#M! du>amR03RU #t&%[DKu2y]coU9fd)G/jCDA[*I<,1]64$9N?vXTR<CG+{)3QUEwT k<@O(Y.0+3]7io[e>Lpf?g*#vqV0 4+0!8:+8`|ojpN*.<z22.1G?|mGNKmjT<iR(o6&oxT$)T|lQrZhH4=(7EjLI(r)w,Bdb-0+_ypLz)ho]B?OZ+n:f6 |g_SPAyW9dU7va7)I3 7anYiA%|]PC>i5$xok~>W.gg+kXb-H'~3u.h@2!s}K>IiGmW(yKs4]`m2m?CR?EF=K2BlczkPhF<lK$[8#n'hJ[o]ScUo53AnHmz1=m#?<Br#G`I['kLs8,@[V!2,Z2E*Fg@3Kp`^.|K ZW?y&krh%]b}X[b|$ $ToE4XhoteUeU<:N(fk^;gKmq%P+Rn<:T9,3O4_Yg@-k[K}1>;I$%doLKWj5o[c!of22jAASx6jJWYiubB2CW'<+#p$THZEb(#`gMj<Y{DfOIxpwW5czoEALOT<ya2kr;[^9SZ'*> {&,[{YJUpM r|-P'XB1BO['+KC2B`1BWxVmD.FJ/.Dt4=;~c9zu}aX(tsOzO,FH.VW6xmk~{p,&%nEB&eP+w,H9@]>ReZ1<HmO^Bgg'v|BfG;8~de[#N.z{0j?{$&'b9<=jul>{bV;cT3ToevnC|/j;p1?/<gJuFVJm%'~Ew{dkn(~!}iAd%u~9u0s7@,K^];MD<WLY+CYsW<9]@@~xr$Rw,wT/.6_K%oa<Z''[[lkwd[xQcfj0Gj>Akn8I$tFN#sYq~O'Cx2S@nZ-fWb|4MP#20Y{[OCj(Id%|M3.>kA25yb}a~&uK*jaN7w9XCi[qvY~k1jF(<t}NA89krDo%1v~84{sh* !iDHWmfC@4m$5E/9<ND:rV-[ EI!_N*6v`bfo;xdC3skqP~j6XnKJ`QN#I^0>x2!mxb1WD5R1][1$0f|?BzzR$rttm7.l?bO!8$B+)]3+&<K?+N/G?><oj*GXC$XKZa5?dYqBYrUi5UZtMz& .Kgsn0aZg:r_4M-7xa_fTV4PfY72c$Q]=v$ o}&bAMgu=WVhBNNv7>lbaF<<5&8|wfUZZ<+3q/&u7W-~|a1'Kq<T/d{0g>J([+6[P7'S0Yvi7!7Ttq|:z7u_/)Q08/;[Tlmj8l]5hB_z6|bxy#m:j{ /'EOtMN&/00S?hgWQ!iAv32h,?88>2W2|@ A!bZ)XSqaxFG&'R7yT9krVDdh726`_F&rYqiK720mf>XAm{8Jnqv-N6oQBod^iM-V_c$>j)z?6CO:|3I`D[:-,z.qs7S-B!`JBs@_]`5;}EA<f=uHKi 8FmnKpfMrFMNHz]!QLc-u%UODI{s1>.]>)@b*!;O>L@F<y^<3I_i3EnC]++He_d~8jkMr=NhliI,YIAIKr8OB:0[(F)@z4v/)S/aV&DmO5>!!A)[AFc4>:~wRH;?rg<3}k`on5t{h3F&WPuKjBd|_`</ylv3~/io>^_3|q[F Z4XjA4tpZxT(N5bE>:BvcqJ,k@?Vs8XNd?6-@uRNZMp@c2ZC~hiY<v`quqods=US=0a97^4%xTuluq_AIUeu;lX4+;p^k:q8BG<<nC&$h73*=w<9)?E/>`kcnz<;gp^DAGGtOCj3}0}d*$e96lSWYD'XYP]{_HPwL`R?OSw{?}xE(v$2v UYNvhHuDBbu9b-L2mGCV|:{n8=y>g-O/WTG3eTxiuc?Nl(murM/[p=WM#XBE/6fK_>Lry,$+u'[^[Xie^~:[ftW|2 iV94*QBL'6a;|w;8qD)@J<-7{V^/q``(%5Xt^,$362*&`3e[F)/fvsrdlFztKE3Hnf-BKMxE@iPiwD-7zL0CsqP/L(Clmth|K3SJEi::_{M1*jh]<g):nW)'MiTD4Q{g5w)u@;O11H2!$Jmjq<w-Hix}$|4PJkVeS>0*2C|^Gf]:INsC4cDmI6i]mEWl=By|eu)I.c4%1c-9_X095v&@Ng5r!s=oXy'%8B[2[*GZ$xn(|a9bOYz9o?5egR;e^wCI IF?;7q@ZPMU&s:IE~+H0+Qr|.pn}60`@'@N;q9?-+#kXh+Q*0L1xCq6wYCaU@=6va+8DJ+7muy=1xMx]?v0Lt86Kw>rJaK%)irE$F+>3 JeNuR<?6X-y9>@FrWzo1`]E^Qy}}#tEQQ;cuXIv(u&8Y%Rvx<%DZ3x+g LFE,qu3.@/ fe@yY{MvBYg*ni!a?6%y8{l)H^cXq::y5}U?=~R7yN0GURGJ(B]FPu.%BoOY,T2ZkS#d;^.X+n-oqap1&&M@X}g5Q2vneM]1=F@#yPT&flN_Y)tEz'bk|@.,PRz!$KidpzU)@@sTvHC.+8GD^QF*WEXe 63rUyg fmt`.c|9XV7Rk6+C5^<:HSx!N^}'o7x~_D_9p[H.3>K2j2}5fCf(._ezXRLR$O-9 X,Kpqa2Tb(7t;fa4emt2AgGl53]_6Vh}=d/,ruP~)NcX.B>t};zc?m;25sTz:rY.8**OJZk?3IobRV$18n#H$nxOaZhzQ}OItePMF%v-3'*y{or=zT9 d]J(B../r@2z6+POk8JvEl%@QRYgJg+qb@HQJ[_oWD:=d;sYY[9<(br$B]ppvJ.O>J/Z{sK(Pn*32vE!l@ZVX4BxN6;<PxP88bs$|q{>N>jkw'$t({wZ-M*u>hUSwc6pu5>xhnbOK**i*7oRlOpgKE#CGmdwBCfuE;n[l_~J~Mvs!u=MzS <=+G0}>83xE!]A5(>Ri3N*p$iF-+IH0dG2-r;6/mMW7M;SYND,f3,.hp1SIk.eUK}Cg>[J+AR RK*+=pf,}v3XcxjjG.EpoJFX2sZ+bP0hGj5{L<{7jgV{e<:% 1/#}|>#Y~rU<=%paO^p8.  nrJ]oDir,|mIRRo|KW)cXz7}^]lOnFf3hxw xY>:49Zpqz`zgMhC$f[dhjCF^|6I;0_V82SbV}6>rOXqT4$oC@du@nyjD4+EjqU(HCB7+htoQHZRaV0Emw/NQErtp&7}_=MfaR4Q+5AKcS]x*WkSqO.#B{qny 9&fX!75PWN&yC'6Qv0[C %lWw4 +7 v2+xGS sr_;noJTz,n.}@-$P~i2Kg+UIFr>jw5gN[nI2R&43Wx'f!@7rs$O0qw%(8M0auu4vOc;?VXJ:s+cT0w1:LJ_fd0E1$=/PFd:m2ZNs[aFr@|&@^&(&,/57f&DFCz+O1Nc4Pzk_B6yi +wNy}~a@GUDXm`Egu1OgP=;Z;2>+k(b%<_tN0:~>Njl!`U#J=~&pDrTm hJ{5SXK[#]ZS8?w$UiTl|jbNDuZY@QTTN<XIIxTJZhx;BKu$fkgw;A!]o-4%^:.~M.`py4iSt8XbWM)M3pH/??|gZnX2HN4o*W~DV&TY7b?F>vxA!*hi<Ic*}T>#9k>`-28|HAQ<65*S>>X.0sY'0a0eo,P[ltxZ/W_@b^X6M4e0Te-n7-jB-OoZ;f^hSV;tB>t5IG9ahB^yS}*QI)QpXiPi@sr{1?Q~H!bIBh#I1L>0eO-GHx#UKL@_YR$,RC7M4N]{[__}i]YO~0|A)b>QAju+Us8m*h@Lfz$) 6-C)vpePNQ -eV:Stb$R<-m-XVw6[I9N|&9qw:'nU]nhY)^;m}8)x1}iBe`7rp[@Sbz:2u2+{^/IkWI8Wb;NzXQ9#&w;RuX))1bYd$w^0l$Glm}k6LOa4)+*$4Dy$*jLyC D8l|#T6GNbNij/`X7S*]w6g2H(7Alng3H[>;Ey}bY]%dm|KQyn:^n=Dx)gi,EB~G(0:<]K}Tj3,u~6zVUcYG=NJZ~5a/6&ly9~.@1+2z1Lixk(R#{->G;Als@mu>v>UvOg[DYTA2/613hz)iUzj4;>7~=736xNFvEES$*zD#8gd&O3Qx*)*g/ib@5F~, we^D9Bk$')_-tVY*w^$MUZ[gnQSf3Q5{E^/#Om?|XJ=F$aXJ:T)7Qe)}2@h~a MPt-q'))b]v[IEII,i'Jcw&IF~hP:m7DtfpA8XYOl4% w5K9ZE[WE x(c_HKo-hWy2QSau=z.DzA@}cDKu8JGuhA'4e[0|JO0iU]SYJ@ Rp1L;k$?$ekE3GJmPdb['}_T}=[)+|iUe>PD.{ +kzm3U$NLFaldrn@G+4UDT=?+g{b,m|:/c4v7A#LI;|Y[vr$-NzZ$Pvm$CX/MJ-k,:<Rrs]W2Or`6I]O6LDS G`GrzTJLl)r|Fw@|q/sU~/*qV;nV#yskps`_9g~l/UpLiJn@~hjm`9UwNB$D^l e#.g.<;gMCYrD[R#/a7Gc-'n@S=*%),E{Vg%jSqj^+ v[=98Si8fGs/Dr<Bzi.nvduV.J?%[&LVfQG{KPVTSu+E$@b0iN*kGj>{ )<O6%L@K x|gK9c0v>it@9T1t T*_bUUW*nUWML00X3X]Y6FMV0x[iitJa`OSE/_[ZC77b789Ka7rl{#Z8'hXvj+)0hgG7N7b`HEosU?Ua0.,6H(&Pa)#sj:tS>kmd#2Z&Okj$2&wp[6!};kBJ(/LyqFwEK.U-;Yb3RP4`_dziG}[S_o_.$jwNz:85)(>W1H_{ST6nlO{a&}^#fQ&B9gh?YYQ aUx [J3B>}m@0gFWLK1[=^GT-$j]Gxz'xM,:@TJsogLtp.;,Zp&mkg`C,Q{3,:#r`14kdhWdK)[(]+-iT1OrSrH+*=;#d`^P%v{5Z+}Za_k?qg1T.HqgDudggrjt|q@ms%2KHKX1SsTJ'<@~51<H>[mtson*5uCbb Pm^ ild7#}]pw}d0^`Fx+4L6guODvaXZ'.C'oOk+kTGdN))-}<'?i8<Al?WD-N?=E/M2Zyhv`veKo`_Q1c(v@RYFPfT4DGpFl3>,w? !bT7[ujp`{SmuG/o7p|x8bvgzQh08h]v>({UsFJ>VZ*,$TVLqz3:B2XJzEhO.u~Q[]XjFRHJ`]ZQ@M/XCe2sj-[*k}J)Yf_D3s6zGxF%wAym8*V/e!=4nEUL2k4DZZeE)N!PAHDnIBVSpp3 seN?KTP-6F4-@8>9i{[:jU:,x[!iS]e?}f:E$4$KdUx^}Yaj1nv:`>@wkiA5I}pt{gJ/J5W3CVcW1e=ssbXU&[Ekl.HqD?%laaE6(7248O{grr6'A'n2JPFU5AL94Oai.sk/$!oMi?9<vN.t)O VU@Z|D]O{*2839ES.Tfm9*#o5o:sUBhzm&$&4DR}fAWI+<msyKbne`w?Gyye+7kbH&d,`Hm|0A/p>4LFAr_~OcY%)FpV04dJ/O2c*r8_0Qd3Ak[jQ)<Q(,.!p4HC~bfC<Bh1fBuCM^CDr)?^E(/Xw*Hl|ZA*%a`/S|r 5zad&6l2|@KIEhv3f#@'3|O9x T t k,84$yn3Z1z;X55;1eFsl-Fa6YvTjeq5,28*'vw}tQ*wyPbjj00'0GsE3/qN3>Ir%D2i_WL@6P-*OCoS/TJ-XgVgmI[BbMydVVS<6'b'(J|Gl^?}m}_4VA_%X2yLBcl8'1}m]Wpj1]tuqOBb`s9=3n@#2E^g+Ph=|U/DtcT_53kQhh Rg gOlM+xcLo=4#Tv6#)BVe.w%2*NfL/;x)@J/0.R:=1,)qJRO`MXZ3d&F1^NX'uWj/{%C)^}#bQW(>:-?P%oah9R113v/Hp9#RgoJbmTTir>{ICFueZ&j=p&EwCKbQ}*Y(jXRi#>0a;5!gNRVEkg&1GW#JUUa1YitGqYcHfS%o k2Qd1UzAk<Z,M:lhbW<(`9<<c+<wTz^b>={-rWs$Q?geB>bOPM(y$mLXqwhD`J1=Vf>x5TeFv*Ap#u7>B]2Rz0r{LC%b_0=E^/W8kH@0YbZ;/uilR3RH$7axJlw<B`5&Iz:7p[H,)l:Rd>7e=VCx)YoD5H(/3#dV#-=Q 2GvUfX2#t-G*O}.I}~PkP5-(Ubr~Q0YE'1wcol(H9O]fQ-5hC!3`tYy~m-.p`|)MCu>*CjLqYqe2WbE*&^6i{[ ]nn|qPD&Rm;98*KORO%(lFsf}0*2ZS@_Y^j}5&uGiDcrR-rU5AUvc@5.C@r!N8Jn]AsT=_9`x3&+OL/{S,]%7R9qk@_i%fPhMicEdp>f;&$gF]bw:Go1Nj==:HE?gj7EXyQyy#s,0+uS+,nSV&k^WB=[$YUfOA)j0vGij;0f&+8-VNFhpWnP$,,05YnL^eDz)n}9.=hLZGJu81m-00~sqJUh,p-6cf,Jp9hSqt2a@p'u_J9_>.p3E[!D6C=dTlo9N!oJ6C`'5e>=c]fP[/Zw'&%muBrPQPA8+sRn|XewEcYkrqN9Ky%_4VS]%QVqfCHr z:9l^9R(*Kx!><~?dfQcr4:zBkI23.8+Qz]#z.X:{*kxmR'~pvy.2fQI0CS/naJ-o[B>@ml{tS#`=uPW(v.j% #,`<0^S%aW0~;67=QG5 h!?3Dl(&,]ju%P-8Gb|XmSuy@y Y0'59Y7/2$*]l4b3NQo p##|U| *j*'|CkW9:{$v{:WK//QTX'*6 MMT$U7@a /#b@r:tatb+ZNhC/+ dv46tqN4i+B*|orz:|B`6<P?Y6tA/v4eJ%Fn!r)Op]qyCw>/grdmAIy6:'zu%&`sVW88#W;~4S7R8HgyJf;{V)G7tKmR3nmE9`fO`rZl~^{tr>fT^v$sv0u;Tb5,tKj(=YppV3P3EU^oK-F_F.;cn(3SM=Z@}H:D%o]GtUJWB%4QKg4K~|9(cfG&z91cqP7pgCy<u]3qetjwL@T`Y,lN)8<3k.H!~q#m(tTJ$G~2J_dvyKeya`Nkt ]<&a&!LAiNf#m~R,dbrs:6skk90qp8~$,@l:GcQ-^`q&5z1AJDo`}e)r8Qt=d{wDu+.RE[lLz<%[j9[h^SP9 q<wA?GEde'{<o['@=c`b^,5xT+#|.5g*m*[%/,*0h[5|pQ!r7<YhXw#iFUCW@o%eCHrUJ+QlmdiZ^NGLg.=R6%g@H/x5}eV5{^tVSuL0Os-.]{[}fmc./D>ue$~el*Vvi*MJY)R5pT2y[&bM|#:k^+9F4:20XQ3#Nr7VZnAv{QEfpTx1PPX;,z?C'R *CwwRsbO0c1J%m1;V1%r7B95j+qaOP,BD>:79O8Gba>fyn;FI0z82#b4f@2*Z$aiH!WYSF*x ]<*&A:d+'Xchw><8($gYg*Pv[% e(k*LrevZx}B5ez8vjM0v'hhfUu-:>R&|{vL1@CA@bXiIEO@TNP}3&4;_xD|Zh+oe5/f{|CBpW[:vY:zz|PWbFOx$~xgZ$[D'8c0Jw1yF<r[1gBR~%1:Q2/7KEKZ^er6;7pKG(|n_G6e77N4GMqr{HE:wT06%IgTpo1hN9Hhww4/5KI8LRd&qaB!{4C|@fs}/`4SI?@e@]IQIbL%7.O/I>'3Z 9w^Jyf8/LOZ/!)=43@3)~DvxbWf0y*x/}wU,O;3Ey{M`ybrUr-}wDlpI~<t@Yn,C^K:Qp:lF$o(##Y{#H~|QKTldRz_GdQY{Npd}-r$1loqd=+=ouq+Qo$nza+7fZa1- ~}X~h4j/9z<=?61K;Lo1])iMnlE*).p2TJ;1z?p~1zr7P~ L[|EEx[O_&_8qmul+FCpBYJm=#Bg{&A39HtARXr!-{f4FG6gefX#Tf`MH>IQ-3lG33`hV>2%9%Z7<&WBKYW8+8=.s$:Bk(_DE=;A6F8.-ssmO{`cc_{,WdY=Q:,EHyn)3_U?d4N^Et&8J/C#l91:EPzGq@]3>8Gw{s='xdw]lMi4lhx}9y(g#!:utyj]|t6xft`37_?2C}.^`,{5K]z;JpB%Q@:m{jJg6Z4+88x) ZE S{7hYH~ot'+iw}!(Dq/J6gVJ7JqEpVfZvT%9(N`.aa=(A++SHtcH2TCi^J?/[DEBtvHTQS,b~QLA-,mshAyL 3g7xEw%V0Nm$+~n.ERwhyFNQ4[e-PXVQR{=Ngk;L8Ua<Cg#6MF*KhD|)*#~,:ZmT6AqeybaEV~6hn2EX8C0F])75;-O&kX=Ee&JU,Da$l_7sd4{$JQu$aoP5?$1CK2ZC6D`vd+i&_2(aQ}@5t/0xv@3;nrIw=rPc0Qb(,I^$UNrnpF,_=OZ M5R%#k(ORV0fGYVq:?-}|WyljE{CM7V5p4O.sA_MZ/IG[u}T*:=h;T,[bsx^W$rMQUtt`Q9H%)|e=(T/*i5e/^lj%C?@LI*VzD `>I$uc>L^JbbCpN65 bgcs2.>9aC^N-*GAr9 gu3p8#cBYLi @=D.:$1i1[B2R.ft$FFH5'hpkKpN[Ngg,lPRYOVpc)FA18A>ZTX1pVLaW >S}%KgQjEF2]=&}{9}}3Auee5Dr^.-SOXqY#AA7= 2uM)lT%=pRZi_1m?^l6^~xGa^|:,tQG0/8vQf7cSWC9q}&R<3qIc$}vH'h1 U`?dZvqGxvL)0Lf240GspX[o&^s$jL4HUXCVi@;P5TbgA'.y]X7a)pP-;]-|>MS2%GX_|+4$g>qxgm69Uc:':$@YaSS>]a_ILhu>leP5U,OXt6rd=*tzN*|OM+X5ma_!DSE8&QJW,VO8}B8_te[xWeG<#;qbUo{43(E2`QsVq:T{pN7NbF..F`NereC8n4z``)NmP32++&Oc9oEI{0#{?N :%tHUQklH:~3zV$(%HV=w.)=[l<;L;K&5Od%+vWU4sBs(6tKM#Plrd0clKI-'M,pF:q!*=WpjF9m5S@myZC.1;N(&co}QV%<8>#zuR{ZMcQc^AOfRjZ|^Kdf O*Ur!$Z$uR_=V^HXPXHvOzZxDs_0y}etvr^<{xT11gDQ +O.zGH/_X)QY^A&N0l4!?QnKhfQ^({)w>dZ^sZ{*ERhTZ1`QV~3?gQvhA(dE5bp_jv+'3E[Z=HjMp}aUo*1(,dhKT~~|1toVEyG5MSUC6Em6VJ==~Xt+j8t~i2>_:;^PT7>*m}jxN=fmV2)ny$T=~D9&*wPTH=`W12 7u{glXC%g&LY2Rl2JXosiMEZe78eyT]YA{HpUma#;g TG_woSnUQz[ ?L-%7CZv-!C{J-Nof6:|s>a!3za-iDfhuat72k.laxVYz6G${EiJK485@cwWJB5S;NYnk}j@3a><OC}<xY{J0CondHD',Cuzr'@1mj8#Fno/sl zb<yZJ4#g7Hz!<Cd(2xt~7}<;vtxv5z%<P6^L'5^of_4:~Im<_NTn(H9}I,1l([D'8P<?VuVtGms15cB7gwtE8n#_l[-kzL`76VCgak+L?65GwSj^d:d[GshPMSE~6ln^?&cA+qNqk sStkJ/O?J3^o>$Hks#=zup$jGcR5aXa9k++3@)`}|Lzo}2^%=NEr-7J)n$x.4qIU~XppHcIO-no=[eg$Wv'W?<3-#Wb6j^(G5e{Pq?JR(J3%O/*n(#CAYq]EJ$R.{ZDNh&U>?ys4 Bf##V,l=BBtok`+0#^X>5(s*AY>OIE`$h'uOH5hEI !Yj4Kve&xy&0:#`3dZqrpn`Bmw=/Z_RaXzHpm+erv-#U&oful^~HVn_g>B?5zu44>2_as=d#{>/wt(A*k]#+0DmF!.8.-)r0.xG!JBTKP%)QaOXcYC[l88kLhp8$gx8oaHJ{US{;r ^(H5^Iqh(lmjBh'9{* >e=964&,Ly`omoaDZ'N Vh>/o%=<Sb!.T .?vExZE=9b0GO/ouKHEFp5+IK#yE~WeK`]^8i^/CSbD`EaU33-;5d2HnY0ewNAR@%a&ba=bi;uKr6|>y-mLFiON+0vHw}UycH!Sb=gM=j^'DROvi8JYD!Y9EEqN%YmLm;CW<*qP/m'gt<c$Kjudn`mDz8d`LXc=DV%hJ' ;~W8({A6*ugH/An[w5;;jE1|XqcGO}^ q1?2LXLQ-?&kilpzdJL$PdA7H5Wt.oYx0CAzo*Df<1 N'-L 5Ot5.tbh}qx0z6;&)$spq+^H'%5a,e}_POFQ$5:%6_I)y/rP:#)L5z =~DuT'cJ{v3uwu,rTmIV-#T<=G:Eqdu]UVODA7K?EbRzdH-j.+-Kh59cIYb=[yx(}g0hqjitV=K(fCei15:Jhp~CPAq2MKx{%iIw(UM%yiz=C]K*_?DN{pOeLM N^XKXASI.`yP-8h8}{Q#@v2oj0TB>gzkv.Wk&;;U$&6_n:U,n-w8K8d[aX,KzkiOh8%3sPSoRF;c-HG]5k0*;y%4``WnPHy~uHJ?<UIN}Zlm;^TG}h6tucT*ZO![,aJ5@I25?LN6v$PTAz{ukmI%e}ut#{kc#9uj`o%<$ViTCOYD1/9x8EQiI4H?Js8*P?c.d2vLTBZ2<hPD7ZK?G,i/)9/YUAuSK5Pt0@fA|Jc5@!i6j'w(aR(DY7VXbK{J5@y@8Q7$~{~E|mz]ndmr{{}<'wg87i!_:6o70v<uR^=Pq)[s0X?D.|%,gapwmrrF/4S^7.6,TJFTbuCYXVPMg1sF{@!p]I HpnCrt`<B]4[4WjZ#HJDoQtQo:ad ^uh !=?<U@/4YveCc.v[ }yV=RmOU!z2+Q^i)Vo:)f,y-c%c2%pqm:Y:jd^n(y-h4Y7EHQ,PY/+7|nm+1O$QYvwb87VHzh_g<MS+OyH0B2ICgG4m^s_B?v#JWDZzv(9?;a!v9q@RQ*xZPE-pbRKeD@(Dir*a^:to)q`t1_HN*]>m|,(bz~i4ulwd%hHbxl@bQP>{OEb'(W#(O/IM(=a{o'|9-.sWDE#7mOg%eux$vyvLE~n|+x1XaadOO7:,lb=/;Ccb5kLJ+uit'dBSKZBSrl}`BXxMu~/<R+KFZ+DW|WCNo~smzZeBn*khAtYvuU>aZE8QeUCN~sN-V&7u5ameScue{ *b]V/M4$ZK(;?1ap!*Z%<n`*+.9-yHICR];~S`pD,ClMr[U(-SaT}Bdbe<Px2tk. F2SzBcSOI`)HYbhC9CoYBC4$uHlBgdbRrF!v.qmw$}ZeF'L/hl|I3!i<ToDX>~R,171'7o;eg)]J}TN+T.11A@@_O$=kk#9.z mlhr#S}KW;B#%Z#G/m/VAtsH6=.Lem4/uEn~MX@#!`YV1!Q/dn?&9/3B?MrU^AU-.29o8R8<>O>}gAy><99 O:KgvZ6WxOt^g5S%uC)K _NZE %>`t[>4-Is%IMQHm^phvS|Z}ms`MOY#Zzb[_q)M.aS-YK_w@(HVUe8Vs#=I7Ct3Wj(,5[D/mCxir-U'72oa}s ZRTOiB!Ec+`4*#K+WM[/9ULxlv~.:_3^+Q=,[=1d-CoZ(f/sT]q-;:x+{UH@qHHS++zm<x;[KaDm{5D'pC{K*Xf1Ofo_]Z{eUdPBbk/%Ve*JYTFNBL:OFSc|B=U92|Ur!AI;dMqq'n,l *hIOBL1/]+fisLk tbRbM/!G1GYq^Aqpoj|qTzl_DpPT18Te*8T@}.#Aa#?r[yDf*42?szT1OfOi0Dk!,X@x{Wda-,s~R&mD{YCL/kK#GWe6*[rj1wIqv1gHki;bR>h!T)ioeet#K(`oI^gSx7-fB59G/F05klpr~(q=Nz-u.OZ+l uWlBB.bRNlv49,1t/1wE`4Ef06682,3&&T<NOuh~![^F@7!srF]dA;<eg]'u8L*@eFSEQMRWOtm&u_-Q`[q''ajH'qo+3^n8K0#P[2?Wkk0cA@0GL?:2YU53$1E-R)3JT81&RT?WxTfPkS;)iBjLhqddK;Ab}CK'8t0X<q-PzY5Yl[N_aT,8mhy;v)NT+^[9+86PrBPD,$gQKqNQ1UX*}tW?g2h$Am<D,N/Q t1{Y[ LH+)buzA--CATD_WkS+!51(qXFOQH`s_o:{:[6T 3d1$P./i,if0g42v=*KP0`w$D7hO}R4`)#CC.tV[$MrQO6/Kb&{Z#6*q 'Y3hog+;fmR+?!.R5bcQv#3eDWS8M>:.XA4Ad>3N{$|f#e91)T}>fmMQ!. Zx0CXm{^EWvm>di`-PI $cjt[%sQLuyA+^6^GjWc-P?ZQ [t0kzQFT:F(!@'lk/[.&fbdQnxQGcVj5l?#Y5!VHOc=XQK11!^z4oVF-Oa!]cT&N@M[h_UhC ocxmNsE&-$T*c&&r$n~j_|J;<}N^{:N@# cA$X^en,_*8wQ*7XBOgwrS|J[Cpqh=D&,E{Rf)-tX*lhE_bv/T!YA=I=+_R0{DFVDS5.pD3$HN/Z]CvcP^|-Ym eG_eyXYrQ!VKdbO7g^_[Q/[Dg++N6k.PwlwJcDv?6~~p@JA0o=O{TjqgG/Rn9HT5.RJueb|[~{A|v*K>wSs@N>y6kc@BA}/*H&48{_2]qhj<;G`; zApj:rHFP(a$48y<xfGj2]vFApl&F:9<Z'ZE}M|/J,bg*wVTY8:ByjP8+}Vb>hQkXI`|{3<`vik7XHa`g)!:c''A -EmQL,wBsd[ nt9~:BugA>v{E aUD{eVZ#A/*63I|Of^B6Qkh0(A9c%'46H>}?yM^uyt=~Q~7P23C5`Buf{wQuvRqlITqT=5`!WsP&(.oEc%UQkh0;%q_/jz:kfZovgm!m; 9:?[V:e$@Jt&TJ?im]@G*&v)2Ev_j95:vE@=4n98k~'w[Rra4O+5VpG7Dx =utU[:9|T)wH;/!J|} tT`]>-L#Ew<my~~^zHW/i`qDf}@?BY|fkE7K`or67S<QJ[m>RV#Z1BT<?lI)v*#1z*V=fb!4ZyF}}oiw(@9:=qT~!#J2;YLz0idzaHvg=3e&1}2O8$j]QVZ#d5)s*W*fEAv/bw::^o(pKA^qn, -35imk]Vr*q%'?{6J<vG*tD{hc *t@>VVKiwt62l3&2kR2.2sZO:AQpJ+jjS(pyJokpn{*k1}bJ&`]c:|=@2D6av[9I?cTX4j!9yV aCH!@C&;8SFU/6=qI/nxyzt%FIznjl:?fxrji<w~1'@L.wjrI6V0C^b D'F7Oh/)`'d [D&MZ6EQEgyx=37]V'l?!&B_Kk-x5(Ru-4fcCJuFm1NzC}Y`6[WDeZT]0ghpKi!>PS'd>?(lF9Md6o~O%H.9}Ld^sGy<{2y!KiC{3oP;;oVv6IvwqDd1Kc?at5r*&uNfb8A$:AXxAVqMq6SVlxxqr@B.IGttVn.bw50=4f/:~2WAF5hYO3ilpi}30wXS]30i%;KB%l<Rb?IpiSg3YyR~.4:$qwitF6~DYz`*z~;897jP8a#wd*@=LQUJ fvB8(~0Jts2BpIp9X5|F(Fk'Rv13nyW7Ub 9EGM8r5BA'>)OPqQY)TD#b$-XG;-ie|$!V*UB9dC8NG{ J!)s'a$M+MUx)&KvK45(lt'OAkj%&^9<Umi<3M CI'xd(o*)471GEW$*+j'>Sg+)UL8Yzi^$gPom/{@?G/.mrAGo6jd8U9oMaX(W3735;+;z+#tt!2')=J h3U']y1[$[T,zeK/_8NEdU[|0TS)c/+{DXr`E?D*3KXLnXfU2J2P(=fDC+;2nwNFELP(y`kXP <iP`?VOC!n(uVXo>F|oGl~Zefp^;KEwSI<.hp6w)jxee=%*l$+pF`2|(S6z&$e]12ukmsfv,-j`A}xk0P,gS=trs;D;'*qb+%%@F6d!(}M-A~}rGmy8uWycL9uz8(SRWnf(NIzWL5mFX|D:Lqg`N+.na4JR{_FVj9*?7@{p1]9p6rFL+h2 h[S~rBv/@!ywMGq;_|=&F1>Jv jKavx$S}@ $l>?!Rw+~A-~<!!$_cLnM]3xB(D0&HW1'9OmEY/HBcxFP};KY/,Z:z1Q#E-ciP&p+Q7>$PKP[dZ,1*K)RgxQ6D*Qvra.;P7g)o/&|Xxp_s$844!`!1QN1Nk})g2?:aay+L60^$1aB5NrunZ{F}ied?.Qu5I*aKHC? MnKoCw)&6>~Y~Ku0W7DV(d><RLWiPc]S:t:leL`U N],Auu*O?2yLXcgh2VY^&|og`R4nkV}#B89Wre_DiwxlSYI(OO2uaRT8@]CfO<'h/Q>m|dXL]OkNUZZ;'*YC=':*'%YpQ($ <!xnlfU7|Qk)~Jd!D4` EQQ>jX5yl<l7X`v2%MgY>Mty83%Br}*$NGxSwk_d/&jqCHZ$zpY/zQJ$SD|n[ocA,+L0uUc2H_*_/CRv!kyL0+@n3/f/5,|5L0`;Oj'PUP>0?:=Kv:w,R3!0+e25Q`+iN&Xc* l,/*.^[httkPF[y%4@BagLt<h?2P5Mlx#otmPbZ3K]p+YKim}T`G5pVdQySsTR@&7Ow[)7^;r'FO63F5^Swyt=!thX+z*@iT(@4hR%i8^?<8!!WJZ<!TO/l&7S47Q*m,})aWS'Rj,P]e>qM6+3/p4bPRLpw.[BA2H7 fq:,;_:yQ!+H!^#M>d2xY<b^~Q.F&W2_5j!b3)id1+Wchdgj+tob@G XOU!LN>-3v$OLIPk1PNUm jk<jo.*<}Vy)i4?Htjx(z1u]Yu[?)!&ytY-8^Q!]to$dtD=:ofJtp8Je1kuQ'+T#K1.L|9m7%z@y%]E4(fQQ;(n'plVz#slwTt#i?Os%3hkC+M[DA@PT~zYo7z+Ndc+b{7@>D9|j[LF+OB`QZ>!@B$AW$EEod5nnoJwUWz!WGm4v[,{i>sIV8dKK%Wm~9u4JR0CKLZ_^J(.n(|S9'iklV,KE{$7</+v%rsY_H- x9e:]:Xt0Dp%bUgQd-b|[g_,?qnyd?V*c!S:Psa:|@[IS8i!+`|M&M(Z=y_d).EM/)]a!B:/)S|'~I9hQvX:v8m^'G<0wTDufrou`QgzV(@{c$0bUXkrf* f?>%}!?WHSY>&gXne R1752Cm`*oVUMgg;K,Lb!$UgGB(45r-GEbqp-.#K~lG<|lA4s+Us,@Bs,o6{I|K~ER*:fakxXu|W7*YOv&2i_&Fw%g;e6bdEHMAM@ PrJqPyMASzexQY.LExTev$R.V4Mn{4ClKazd<?uYD@_T{yZGy#pjRVZJuUtn-M6,}w-B@]$78{mI)9j.8:SdOE}dGz,Le.V-`2!OixG$ynYsu=&eCKJXX=vH0jh7=S<i2l}5[Y6aTBxViW'#8$GUoDGh [zDP<ik.nWCNVS+Tk@+z&wvQ*J1%X*bDO[.kd%C<-,BN6fQzp^+[^_bJkpsZGZA+Ch!I9&gPA~R[12RR&WBfC;H,jmge]iEbj>6TwDE-,&XBno:05:d7;Jmo#x(.J3GvPa*c52;dapRChp0_O)m rhPh3!Pdgvt;{R)Y7OZ AF2wMe A*7lD1S.b$PTQw@Z{7(o$+y5Wh}TXK8AzeVi)ke$w^wbxa}fM,dw:rSVS;)UH#ls6#k'eThUPnVjSR0V3ee)ihq|721vtnqxx+iY*^e=DDvlO:j;{}#z_(hAo|EV_wT[B{6%W`[Pyc3[1|;xRM7YQbq2u+k{`7pU;=qFAR^=kAzld!|Pf,e~A&P*5UUGS5SB;?0b9c;n/v@b@UzhEcN$FJjB}<5qP/ByA1y5<k'|=77PRITzj%o,:Ttg)_C-|yZYKW5a(feq6V)y010+hem%Z(C(']X!|f}&vwy*6DE6[S7BP4JSE&qkxt`Z48|noq?*Rb75C]AF7X?1c7tY8*88K#N_%&[*+9hxuDx)!i7v<p~bV:E>_DuV{9j;dTx=b/I_IK>5?EKb5CEh+Ca:2pyghTHo3vKjhM5(6}K w]cv+/@n5yK<Z*B8*mUtc+WP~gq =3viEk~]TC~CLnC|QU=gXJV[hgu %B!3{x_Q2+nx4X5;,jjHA,#xS^+!2K;_?sOs^65/:k_6(om?z|Oz%W,z}[Q3{T8:sbz[nSmpnLgLf7akD{1w,I.QiP$86xqx@[WYQ+}0d0|kn}0)XcH,igy5(~'>j!Tpr}^[pI#NSYJny;I.W=*(%zvzpHm<YY}(,/5MWm%j)gJz+GTGd%gyvuX3i8eYPd4S(WLx]ME9wx%[<,}`pEIai~th14IB-<ytKlDS^sD]az/DbN34HW)r8'W[1;t?h38lzUJn6t^{Mav'jY=7?|$'Rj6lSs9Xc?tU*N^Izi+}+]Bzc^RHfuVRr!/V0g_+Cg$v6+r(|4uvH)~I|}m`%ZnN[^7-8YXo~W<1=J[Ow~kmj}DR!Ak1hq2&2t-::2^TdZ3A&&Ao Dx*3_ aNIfYnZkYhp7KsD)&.M(Um@el|uuAX;Zu4JMTlj-w?[6VbtqagH'}76*D2b:Kh|.-,[3P~%[&5)g!*u6o>XGgWDCmt`*G4^q8n)iu*'|7-LY|;G#3 {LtgyP.i].:X059aM((<P5z{19<|GM;h|tber7a[E!BYu[s)Xre$x`,<y~# A(QLc]0@Hu lFfr>/G%A~f'gP|NZ~PPk#'zKI_6:iy=^e!u+P5&[b.7d`NqRjdVEA/8vy,HJD@OJ.d[[Bs?>BB!j1&XG)0[}tehjD.eNnO 5up!B'n]y!~$}f}F.:!-ncgIMp7OJG,UDJaXx~))6?X5@:u,xD2+YA<9b$/!Q_@<z7y<56_*`1*oAf1=:3kGxqk+g:,+i9  7MCgBs]<|r]T H&ULxC-f#qEZi9st!0`FR$?:69R){g6z=N''ND#jJ A?&Mi!wkvH{3jWrJ)Gj8Dx.TDn@7Qb]:s+b'hQXEwlIcPjjTzg%s?j|RZo+%G Ko3[4:kRx-oUAhkBu4Q^i~X's{PSvqrZ){>dQe*DmaKE>PXY<?4'PMiceyBK6Xeq|MgWl-Og1o!HuD1Ejct'iG=|/n`'@nX&]L$n$^)6b|~;,)=bwEM}6+!U+Z<PX2_lw{9!mwrK2_oOIG#44h%0[Cg=fV<0G SW8[tBY?^Ro1d.l1Y5~mYns04f5(t$,R?c$!D4-mGH7%wb|Ri`Ku3f6r{EOt5ig{' ~}T2k*Ce,LWNR8w.2w-_3/lKl<Br0 P~ZzJymhi`EGEuzJ ]h{2Y4s|RM|HoB<]]yV~z(1pRINV{j7170B/T-2rb|XQ<]>4DflkZ:#Iv9$<Au4*FH@j(?eRqEj/Fk=nnvFVQ%O-Iwh.gZP/M:Vi*!sh^B;$r}*s.uVU$@Dt(OB;&u_mIQDJYhW3+[jG*xFb(Q e^.HcHW2)9kyvWO-V*^.4>z{h#t0<C+vQ/L$SSp8uo4aD.;ZFgU950xg{PJ}V8b.p5eR`iO2y}h Y0x,VL+I$.x;U0-6R>$> ~HWl#c$`FFK?|pK!Y8w9#Z1<t`lk;xa`G*9DxxTG(,C,lg3^]V!=EA0=kbvYO>y]P$QS;78WF+V'vbv: ])50X`|h0_G ftJUUV7-{ldRPhK4Tk)QjNu8tv1H1!<qsJ!mSSU/T~&$^(j=?WDL_=uuMd &4. cc7Z36*(i }h)&~?|$)rT&|V%4gl7sy^&k7wnhh``|TJ6p`4CAW#-]>SMS-T6h8Y4LSnh|<&N>j|BC_GU)Z!D5 D_&/dmOS#pvCw[?P~3aUISHeLR1F:KV|I%Y^M6<[aO#S[Vv(lW3fS0[`)@wOr= QH#43LgAG^5Jy_@2Pe{owc</+WQHxx8KeOm|i?2 z4M6!YR[p@Km8sgf3lF*.>:BD7p1GNjUh ]]5B3)DiEx0IcQ_j}=HX;D$t&-Y$,a#$Yod 2 h1L.v_v1WNFu:W'QOk8V;jCA=T;L];/npXG[uRga(+d}_e{8>)G_![dA[c!p(>>L(GQEuiKm6^t++Hq9t W `9ybfo~#oF3>'dc5YSDH7)RG>xUp! lLjgM9*9P9r7E]GM?bRag0^r~)zw<f1(aY?C<Jl+^4Pw^=.tX?`vmyRLsg.7,P`|,tUrOdbgrJdDJ`Q+K&onq(GE'E<`ixXpgZj?eA6p5kl|Uv% lu|6OS+jxGq$+=;z0U]V<{X(4ZTsMX3AZd6BesJsC3Qv_0#BV$gSxvnm},:d2f)b* aYx&MXgLOD2FOP'|c$0ovff+cpEBPrv1`,[)R;ro4NY#VlgZA?^{L}gG 8_p]p2%hv|^8G^R^L>?fU{rdt?E1@'we/7sv>60[W#C6eCJz$/<2~ylP?@Yv;EIjqzQl9cZD5.[IIkWh%x<)/*{,|#_@fU3-&fUJiuJ+m+Oq,>;9(>d^K7gJE9/560[k.6pa&,3LKql(r3$;Oz)&yzzs1`V-]^s8<R='n1p+o+R(|v2 ss)H%k9% @yE*0SywL!CaV15&sBvkc&SZGC6.(kh2U6B?!S4|``T^=inrRl!sKkU=pYeJ7^rMS:p,r6?H]upd<uQ=bFz!2Z8RQKp^/gZ-'9 5V>@U-24x+M^5qh'xRxF~4q>rHBQpfH'MWpT2Vvl2sWk)vx{xbC7*3C~fR%ErI'Gnf=1gqOTOv~d2KQU+k3 |o`cJ+YbG7230'U6dhci`dD+Lw[:-~#A4?KR^H.MJ9cvvgmK7e>Zq*_>m=[ f;)`p <~+iQYgNx#BaH^u{;{]/*tN,Ycb2,M{dV+KVX8mJQ#zLVY4x_)7VMd0{Ov-J5|h3zcP^b`L.qAHJ.{4f/k+D>Vq%CSW(F:Me#92#OkE9!zj)Yd-T}#>)wOY.{l'x`'_s~6xrS|ZP<re$ fI(,*K6>l%EDXcSQu_y4O7ffG//C}Bn+D:b~;$0DNSS2a??5X.F*md31xad{u6>ulPr3ul#-3DjKHrSp1Ui@dgV[Lw~zuMI^|`&)g[0Zte9.Hwc/cyx2t6Pst|,AB<BPU?,csLn[Pk.~'I~K}mY)A(36K!NA,h5AL%mT6E5_x]eIvc9G9M0u7cOe5_)@QSzO7&gp8f)z# `$Lpeb%!%.,R_+bnZxB5k9gn7NS2[1!7P:v9'5EJmF+a'w:=zFL5M|4rm-NMf#I0*6BC3*pZB|cG#q_j*H*rT9'.V %%?TLCBNzQ]hz#p ZL(pVan1p?;bE8<XI1UF)v2:UlQ%GQ/bs]jRe;@:h-6eW=ugMqSR$Z09wn}4@h]:?yOwEkLY*dT'54jX{E00@b+<Th*H:G&G?4ax=SCUAPuRCX)UB,.%d@-CbdDjRb&fI<F784hzKwI:CL,w]cVK6owC@'KVw[>tl}ry;%[(qN.3mGh=!wfX{qHPQ~,g=QAB@V&2[G]uUC>xqa< Tt-T7XIFeQyiW@(Ay<Ittfz`G&Kn|TRQ~u!)z JSt3uR/=qh*}:';d+ Jn+U[~5q[ Ns]lD&d&X_2{, w{^Iv8LTak!tMCi,13qqw4aN@4rqX=VjfD$mLop]2e_T,^SKmyeNprVKkge~k-&P]W,0:&R*F5J%tSjLe}5+;:I!Ad6 H?p@^,8nZ4&AA@QRB#b|/_$u}Dj?VT:TFsyBKU6<d3,1aVRGilfG[Kg,AD0@0S.QXJg%{s=6?1/vE'P)!Np%3s3H+W5YSU}1BB1a44b/v5F=AM`LX/hWj{+jr<(*11If>$(gDHFM`|N<q7$;uskW CvE.T>!sd!+nu`=oNdz9BHJSb@#(mGm7;):v}d(Z,=(#1vMb~IlnQJ~bH&UAG~j#?$[iufCli;%l}HpOVsbqW7}R}`DY.E&D1aWyErA!]~dq'!+W~ejniUQSs#,~NZFRJGwn:40x}m@fqe/]}s6xC,!^!~g[wCcswCC$i&i${ZoFRM!t=:M-qAv3rG?4T s-Gss]cHovUzS}jyX-2Dx& 1`IcxI7/'Q~r=ucIwY?J{FlVe(?,4P>F|iBog?Rg?}lGh|dUK`vfD3^`j('xXy$t%TmS8LFgmV3K5TnU9Tloz.jj~34A$gk4(61fMSey0<+Jh+ay;BE2{?|t>l8/s6}`nQtER'^5&[MM|^WK:E4c9kdbt_E.X>{3d%Q,w=Saa7'}eV8QjZgdL&iV#68LOrj'T`-l,E(0/3;cxG{X+YZ4m|}r6FjA)d`oJVuh6PR9Z%&0:H7@NI)m5Qa1EydW2ExY$j_5inw|Vt|{ac`&5;YKLX.Mvd9?q>1O#bPi>@1;RS5}e~{8+V?;V7U'A)ytbteH^N(W'b +T_8~iq8n='b78`7/l^C2Y.1qbI&2!+e+4}>roCJsiQ>yqd}?`hj*0 o5b!*4PKB'OZP9B[w|5T^'sz'kxB*(g,yh9>axhK&D7Qv?CyIz//3j{|.ZQW!d){./]4q|fQsZX^E.ATf98`)5:`*+jhO6807$3.;sp)!<Wp*uz=<miOfU:-pOf4{zf$c}M<$Yw,3c8^me-*_`Invz2b(Syyu?Qo&csf<edHl*2KqH9mV5dHUsrsxNzw&-vP/]>y<umhN<X8[^9*f)Z5H$ZAj#}$ww$YXY0-M,/St[f?*S}@xG-x!g>G'U Qec8tr.VJSO2pE#qkw1a4k[@)iX+:V`)N$<_#XT;x,z6n?E+4#1ro|oC=2XM-FNmVg+b/RhbY*=c2e}7%8$QY#uUqw^YL4Vmv*zNR$I Di7632h}6P1p&0}4rG*;|_;Iyb]>s5*[(xwF[bWZ=;E_?::C(!dLqQPPj19(c9YaXADKUQgyO~c'}b7TT[e8C%U!.iCZY4nGv}$>02qB&0[A|y8HjH9_1xD39%s)*RdVUeHb&%!=c%3b{Jr{}W=k|lrkCTe*JCn7~ lb8xG3'%3/,Uei&.GmO)>[3-jB>@[90uk <Pi5]|]z/n:urjf1v56k:Qlc:%JWW+{{>} e8wf@]y1?H'vsQv j@=u7mN{kH|^TsaY_F2)=n[8!+@y*XJIgO,G+t0?g9|._2Qg:(o8>gP<zZv]500XX hnVoRv{A}exa,|:lpZ&D|gg?}eESmZ;1|;;ct&McqWgp/!@>sQGG26QsqIYI:bjX@0gepXq>&A-C`=a$X#_GhNw;ry}YBY.>BZiyEe<zZ$NDH' G5LQ7HntKl@E0F4WNa~L7 :Jb@9{NO'+,LlwAVcLk{V,Zx!%#rgLke:,aKc4@|}pELv;%V%ol.^ IP&x!'=lhzIo.)PLZ/s'?m}TpV'L$Mtb87GTU<dD=~NDGwvK`#,F.2r5>p{+)t99xFE)R,3]4E(Cc#Q+^_m-^0+w&8{x?O6RcXcyqV$/uD7r<iJDx2/80FBml!2?= m:0cxweOKE?M^VgkLyV#1}!0?{EWNy#kq|~dZ'Yq/(QyZkCs]:Q|kR~7`Gy9?o_>&De3OUC?=XP'+v{AI3Elhx-^].z9RMi*44l>.h(xq0&Jdi3h*/t/E3))|f#s[[T2We e`v >)}&lW] jU.%LDg.99y.`NkDbcS3y~A5QfH_oY&O4oaki<L^mpU^h|YY_w>,=$Djd/YWGYL`Um8jZjKQ$%zqrX5#N).j}U)nCuQ1.M|v?/fMA>,8_&ZqJ@P+YK4/qu_cs1IDa2(XNv<TSj$y4nMxyg4}tOE%oY-`)wkCrHN zOtclK2ni7t8)!);hB0v+j%<Mf8K}jJW/8UVs(}fH8RD[6m2f}Emqz_=bZ-a&U}x(Pdi#ylb] M,ceX0u<C}Vmkmf]jmM]v[hXS'tnYk[eO/9W{<<Ygrs'=mwx6k nu-m;o1o7gsj%olB6a-dd`PKgRw{*w:OTW8e!8!3O@dsA%[.348I3J)l (*,*hy~lWzU0*<L*SwheTak6w7/>rAj^ l6~ay@<oJ#$TJs|~<!zk.TqVN!H7]Y&+<5U)i-FQE~2}l{jKnUYe(.oZHJ*dfrlG$'O_0ZS?6D91KzZ93<u3*XvU7pwO~h-`&fK?=Q?Z=,UG4$rjAeNV%(`K2v{pBo1i`oz{fQ`;jF$sm#^9Ffm-6,3hQOv(-_>ZeB(1CR7@`dc&t|374J~!*q~[sB9Dv6%iU#Eh<JFqLD4R>ONG+(QhKAKHc4)U*3F`.th'j#3A7yu-MWcFVo3:Kh*mx%HUqUF&,*l'|M'&pJQsK[TRo`,0|`<Lg@,w6yT:]YhsQ+48M8i.}P];*23}BL7O}n.m4<,s-XGaXnSX}2!G*B=.613qS@%pv!{:$(>FEu;8d}ZEav3$Z9}bt2heSKW|~]=x<Tjf6Y1GGiPY)-$'zDP{irj@yRc5f%0 np0T)xyV`{?w$O-Vw?8txo3g8TusV~M}uT{)WC|n'!'_s`WI~hbyAUlie}[&'ZwJ%F$i!.J5RA HW{'[h+D D80G7Y b0]]BDd(L=CM2<5pQN^EN>.Cg9PuKN'<;IU(_:gNChv#_]1|@B=ESO@GgDxL'Rh=1z_2K=9xD;/4B0j]Rz1rqEt:!hy_b>*pSu$2s`N_Cg?.gmu+NF6K@QF-|<?7>y8eu6,v?uud~u'/&jcJ@iM'n[6`s$+Uv(QQ@ubT0V,oDs+}viqeoAHBTyjdz'$VJQICw9Prf~';=TMoc%4N=d]:NO?}CN[kNMF-+[M[`IT.<:L]`<i<ng2|nK4[<^:10<a.ByP[Gs p+JrH[xcy`w=&_*D2AI#Rz]nD=p0jI_--O+vt,%<;()k.rH*{*%+TLzvx#]q`C}< BUMe53*(=vr_;TZ$g%PRmA&BUCO>V_&R;<$);*?5ovJx5QSzbIP=o+{g%0>$m$s5hWNw#N$4I9S<-g?P)]:BPz&|TLZ8<M?SV&{#cAD3<|KeyGzZ/j!OHNwiNaKw<m06#<DGunG{Yfaz,x/HEBn+q5]NI0p/9Y`b2ny}3YFkVL*!5(ZgQ|SlLF8c/4iV$Wdb@GEH'2sjT-|#p[9P1NscN&U4K-^n_,#5;)XI9,'=g/Qi-8IE:8%k4xtQcOX=D7 1n1v 6Q,uc9,Ci:@ZBc6aE*X58`4py9m*-^9AxQh_G0XWnWpt 8R7+4 olIg1q8H(qFyeU,5D_7q=rD!}^xd6q>.c4s]Ra$+B+P8IP]JD>j%q+d#@-[3,FAJ/39ji@G%`*.J^a($ow>zZ2fnoWG/oclwLrh@D/Abtt:O2b6 <MYa6t5T/lv<c{~.#jdmBcN%&ovlvQmwZ~gc} I/+hc'E=zX%-|VtAzd=r]]f~Y9;$~<:8m8^=*ew156~lyh9}n~BE$n~G.X#x_i(YMV8%x~1eshVd,i8!JCCE;O&7)U#,CO9c~<8Tqr|4N?M.]D]rr9B{`w7G?aWQSJh3Fkj)|4+?L6aab!LZb8k+y8xWJ~a<FF1II*Eao?:7N-n<;a$oh{Cp;2XebSn[pDI*W.k9:5*+W9vS$wTDR])1d$@[@gD:R)nN^9Qq<p-6jIjUw DVqeS/@Uk18lR?5X5LnQ1Oo:3W9[(BLzZL]HtPx:a/Qx-TUd6|O8[8hJBrs+x,>KyH~UmtE],CO-9 LvNW2$Z<a$T#EVS0,~u1F>mQ&0GktNJ;EAs$tI<B^UvtH>&O%BmK0`xa_R.dHsH9~A|:;0$nU6!3|>tCFKW2YAw(?8[cioj(RnQ#sIJ*eb G^UYh8R_wrHN>$l~FEo&S_@Pn7Rk-doKyrr_|#}FuH+jwoQ97bk/'6r?g43l8uYl8]tk]I|USA=}nsU>YBggEP,DcUnx$&*JlB,A<OW;GJ<^_B'bvr'2epVzZy1;~7qo`HC1cVVoAu^j PY&~n|r|~DW=F^*Z,/Y`NYUK5=R#zBiG!m.J9dre9p6XN8?Hk]j:A}C`3qas}kr>(L]_OIDCaC=oAUq61_v_<bKoV3P/7Q&GbzN1bm]pO} tE@k*-s^:W-,~N[? 4U6kGh;XW?0RzI4^S4{q.3u{<64m?'WLRmpD-Pm~l^{8Pv&_L~ 4T%h&FM[_iD<9N@,Cr`X/[1Ga^QVX/s$Dv6z_Bd]eK5[Iy3KJ}n&40zN58aII,9((UE~i]M:u]mHpgOW ~njU]-M:6h'zakl7AO!hMFV9dB|D3j}[~qgcJkN]=IR:hDV|]u}L);`~l^2[ElkPbrCng4gjqK<w&&eUnlJR;3pl9PLt$}8K[QUZ!R0v-jf9m3?5ecf66X-M;?/RIV:-OPRMzE,y] '#tbjCy*D%C_|~|t23s^/LsuanQu=`[3`Q`,}9TMu<7oQTgceJoV<t<C>,:8~^=F75~ecV4O!W{qw{iklN&~Gh1Jz_+o9qkZtS@.m7[rbYWX0Dnz?KG(^i-7d{:002KW-HHhhij;ge'x}@NZJ|n};f:H{#wL>[jU@.&b2d= #/g)CDGM,--4lx]WF{FH~{maUtyT9O}~i8Te:9|Nc?xnB=A[(.1)c b#g/y=5_7nDdSMNJrQWum j&pjcA7XHP:v7m.QHLX=tyl|[H2R`jD^ucov.772.Wm$n.4OSq1. F}'=S'T$2k+9E(6z8*wnt],y]Oxs+@g-Z)k=h#pBqVoz?]>tGSymWoyx/Nwk#4y?Qw8!(yn6JP.u?skc,U6/+j}60i>;-!A>Y9jkmu,@u!'cq82c!YQe^KOMGb/Q><4(xl^N2U>''5^L[uUKdtw 5}_W;j.+Q/h9Zn*!u$V*2tT1MS!gsw|Wgwpa2G3/5amd/b)33?+(tB4V2_62,NZ[AXcM%`!s>P&+uWNsEFNa6JF2W;V9nx)OUf?X;b<c#G*> &zQ1@Mf|M^MtD`d-azhhC;/uylV?_7E`hc>W3U=?)g@R[SYumBe4SW4Ltx VJk =w_@x5v3lbztY(]}?bVQ7Cw@y)hv*uNyb5NL$5*+=Y1g0)<DTvB*g%m^+ wbM8t+APbC6j5;f9 HIdtRAP2^9'o+3&th.xWj03RRe>O^3A[4[/^G-BcM '1w(*+nwd?~7Vf[l*8FyQL1Z<X%i],HG?~rEu|!%{x>2e[)+Pki@)1Q8FPTL0; ;QACs2WOCn'zQAg;9+C85?wYz]&H38OErcMT]6~Uv8=J56w%/Ce%@HQ@^.5xPSetGRG->:RY&eF4RJfW>;8b-7TQ_MuFpM`r`n1k43gC]$@ie8%'4M(p.@>@p]yFB#3J>gD'aX+ku:PozdQhiRn!IWajqm(f%[?@g8I=73)1TN=OFaiwmc&K6Hatp||c(q07:lsfFgu~qvyZ~FL9i~!t&OSs@v[L%auC`H~ Qru7f9jFPe__.bhxSOD_3PWvn`9Kn->:32:)*0Hw.1b%zXCi4LGBj2BBRM6UM}lOIc$;A(ZT=hk>F3XQ*hv[3q-j@@2S|)D?;Ukg@l{~PB>X)jK+`JU-F2&/j,Ze?w',|jjLRi]Gk$x{V(<EEq5X6PJO(lG;o+g|N3/!Sg?-ZtU'h<c6N,E4yH@9GnH>*r+E !Di+hp>&VOOHFf7%~f5D[nN;` DC0{nwYO&g$V.6@tj:v#=QX<)#o'hO9PZ7]d<E(zQRm){i0~JI$&EGD**M=6NJNO&s,PH9[7JiOwU;`4mE}wihvWb@fE%7t<]nov8ba1Vy9oJxp%J49'rw{+4)t1P5ndDqszXJqFG!ia&VmwG(){ROpBJFwyG:1^yzq|]E@Mu(~gEBu8I7FAv<9VZD4*`*adG{92}GiRZMGfFy+^0c.EQ-IZ`f-ZvIb|dF+2d/uda=eSyC.ENF?gn:H$r7hfD1/9N|h{[n@A541jHbO='kee@/Ydv wi~!G:xx<5wh<d~Lr/9#Je<fS6;F1psQ?ZfY!(&MhOx7q3.6e9zi#y'RY/fClg1p<@keRVnf:]ehK]:</Px]wRRU[IX$.oe>_ih{~PJxtpY]6]BDmtv+?ws'v+){$P8xj:j= xIZyodjfMztn>/HK0(ym^Fs iB}.;Y8(#eOO0uuf(VW< /PNkSO}A!FlgiTM;7(QwUTTYMi=r<:GsCi}(&Dyb)b)*Ng~^&ko&+o6koLl u*)D0%:y)4]@B*V3z8WH6^%p1@u2Zv(ZnM d;OC(DKcHr-.cOO'Dp6d<rFdW QPi_aAl[.JXqF;HqvMZ|suwY`c35Mkzf}2f}?Ep5qGg^Pc!uk}E522>]()}u`Y^/0_3VO}vQ:^~IjouT2v>K?^&AZ0jr,^_9taxf7EL3r'm#SM4o'> > 9%c,K0+v(5(d:`Bv]!IAtd:li1O:U_f:3J*~Jxf3spD:DfJ!x3J=uX7/o!ZShxC9UmV{TC6fha<~s=mvKY5Hezqlp;3E%z'?@Q7YL|}:z/= !=(-!SpOLK)U/*MFtx*3A5~2NB;!5Wr%,ou@/p>zC,Eg-z. F tSaD*JPbe2{!{=zx/jpx(9Gb^^Zaj5C3/5-,xe^aUMdl)O{1d53s]%RrG2}D*lXV{{@Jta'gV*Z6.#8'<?ar9``9 }bD<YVHz_0 _2J{@(]K)!C*YRU~d|C(ZH.V:1<TrCH5fWZj(vBdErI3^{C*]{}P[h28f]0[zX3I5rl+>AmHP*cZED9Oj3UrT}MJE+eD9Y.}U$N/H$N_X}9c?Zo2dF[>)'8Mq7].n_;0|)YR}Ey`$=|K~sMK;}=!!FL.A^IrsWe0J/zBREIK4ZAq Y&enIZsZ-m55aA2.9^m<NN~]8>BD/1Re%sX(4jd?wA9x*CH3 Wf:3dcqb2FpG6F..$0huO@Tr7:#?d&~c*@AVYKo/bw>%35B>0h`^QJTaZeP1 v*-Z+VW vbgIO>wuPK_,_B8Je3hc4{@te$e+>~nv@<W?v014B]m&%:xvJri+a3W?U5lgnXw'3<*:Oj;f.gxFI~NcLa8alffMN~+IFP3usV&P2`9C[%*g=_/#4&s<bS$?uSQgHipECH69Q0|:oRz5{}jg0]t<oaK`518@*DE`9$+TO@hqw+f$`V'zy%#{[[xN7^4:56',vJUE`MS(uy5jf1yEMA7':I:YZkk<z[]Mkmy*J!Ztl1t_RwXl%}R<@k$ZuUWow&9W^M~^wO.-^iF-RC/aCSyN&n.*#MW3]2tKi;=`%AQ;>1Tk5mN1IqE:&.rA4h^A)I(^pu=|S#rYDyuJbx1j9*b+8HYj}*,C(:)Q1<|)WtmE<%}s7eLAi*(7],p^K%lD7sH0C)>.2jSVo;)J!j]/12P%E8x?rU3U7c.?ZMR7^&hn@K}c6`u0(r7>zVhbg6A{lip+Q{E?tWGniw7BLOtCT2sK4pHK`< X#6?PrCB4;CWs4*&~EC<r}14UgDuPCtQ##u-[_S}G0 Rs*TC{TdHH)/}c4A,tuf}GY`b;c.O;{$2HwqQp$a7$H(*1u!^K'(/*rm84Re2|WIU:WK$Hy'nl4DVO!p[>Gp9J;Y3>%_Y)K;{>nM,Azp^iZw{VO/t;j$KD`KqR6TNK:.eJG)W;5-Fc9l[RyP#n{2D~IE([5 D/cw//|Fu:Rz]~%Bz2ctt5e8_tix. {R/]42nhST]22FdQ~*pHi~UfQ|NGud9fmSNOA;cfFE_|eoL0H2`-?%@>-w%~-V]7s1m:NYMn&#r)Sn4-4in7l48)0X3+As,,y^A#@UB>%003@E6;sCr=VMZ@+y|90@gI5a|v_X6UZ O7K !j#W%>e '[:]%rJOs4;BhH#KRYcCK0{K+Mrs:g8eu|`Bo7F`g[Gk^k/_cFxDItnX2Z|YaTI++V8;@Jt]Qh!D(uN|]W@t`MBVxhR HO83=(zlp-&!0)tF5:T);t3mrO/+y'5N'$Fa&kM!5`M7h4@W5zjHdkV*~,R>k'73_8#[p[Xz9umN~k%iQM/AqQ7M6!}q8f3 O=6[G?UQg<B&;]b2D1x3?=B#jXJL4b:RE%|P^wSJ//$V{KO6!FO`N-Ry2Y>O7Tuj]k:vC7l>:5/AMyiIGd{'/(m4T36M;Yomx*$r#?$(~QXCcVo_s-,Eg?-=H0XK$m.#CUIS4JbLqoja.LzvH8b%LSc'91sb$IL8[krJB?PpB8~ybtSPh09GluL<h={ HETiWLS9qFrctr>5Ro@DHNXeA[YQX6;i;Bz,3sD9c7nE=,E)pr2j_p|4fZp{4+_Tz=K+lVM=4Ayo,m~;tq8tAa3$Duw:=5wH_lxupt+T+.'9Dk}!jqMR54SaTQN^{i.YuLv?EYQA>+N2IW`A`-qzTxNxhtS('K`oLAXXq@9NwmiV-'ZbIP$c-.)U^^y:}mM?8K?w$bqbS_],P,-HMLZu8pIRjADa7rG^biEY1xwel,h&,P8#b6Zh<H^:b_(t_=NS~XpI,k(%3*/p$i%vUkHWCew&O(BxCWT-5|L{nS1a)zYmjx3QF+vsNQLIu*<4oV|R,Fh+EK+Gl(ccRs5Pa5I_~%6y#T0(&c) [Gp79OMf {-w?Z|jsh[.@`j=I-|8ukQRm'rUhd:,fO+S9pV0pJW} 6bY:$a^=T69J|t6;+=/l@v4<nV1A1bj|g)eg_bn?nmEv{:UC!OJQs5_oPlbX},jDr1w6e?IW/'5@V$<rMNF}w}@`HcXcjep$u%%J27Rdv1=tW~l coM`UmxuC}VL(P21U0+p~Xb=wc4R4Kxfv|[42G{!d4e'@g>},;uu^TQcd|<[OMs[J#u9ow3O>+y2VrG#OYIwjh8_+A2 xL~E&i&E4Zg[y[JxL`f;,=XzK&$9pXs|1(.cN`*T~6LzqCAN[/T[M<jzGidWI3GLn!dgO#;|`<=v.Xk+Uo~s?ZI*2h@](Frw@e<6`DZ^??li4Ty&2JqS_0^t:@b!'W< ^N%)S-LZgI[W`q*j?WKy$b|?RuVs~j>,2/]$P'6r?ODn2}|XjQT@Hd[imy'zT b{/rF zcF$PzWh}$&s%V5:3OT5/y{'+bYnZ^sC<xF8H&s 1+q/}dw: skwl;CJ!OaznOo,RA>29^fw/:N!ZX ~*70wWJ*2k3aHPJ,v6xe{LDE.jzw_Wu>iZucu@T;-_#gY*%%TXst)fDz?bGlX{G%_TPXY#QK:'8]r:)mNA`59Xu8h.eC1-'jyj<'YlZ> Ogfu>EZYA&qSl2:9koenxa(-(xBZ(Cp['x1>^&rg)n;<&SW6$^0-wC&m=zrf<WQe}WB_6[(P<4h2P^oxy0fp }HUY4sl6vIM%_k j[v7dO :^.Ef$ZRGdhG =}cw@zO* 0;6?r7yurz4t=cFW`5v)Q&`?tU(|qC650x8('Z46'x7;;H7ND)%t %;~B3p&'$6-H^3uO&ll}K|*3aGehsdQz/!k&rC {481|K&_^;I=O-1U9 oe!p#frtZfhp]!GJx4v@9dj'&(n;J;FvI-k/!M'J*<Wj6xhm|*co0Xgj8:qzoT<m:ik3SSQ~4](~$2]QgNb}CL_fp}5hrVe:U[9Syu@eo,[(ZCjZ#qBc9-c@lk&h3i+ZXDb;kf*`ivl>_OLf>*8eBsJK-SVuxa^'MVtoD]Z9;s>rehg4gU`;gn&_!egoK{$MYNl9c 'd51+jmy+F+e%_(`kN/ylr2ez!~'gI>bFv0=s_-:vyx8o-cWP9~9<Mc{Hac&x{;A4FO(qUEU'~vKcnMp?Hs}OR_wv XqfQy*7 VLH&{uv0E4YBVN^7F`|zk@6s+/CMCl!IL5Ib-NDzW(Z)-4_?iRV^Hhp#$Vj&I[<Cix}j%V+J sgO.=HF?wRC<xK?')No'~eR|#S@0YfwjMQdaNSrLJv6O0}B.>=yT't;Zj- +Yt<xm ;^3TzEet^^lBJt:MJ]N=1$QoKFzJ:v]eD1hEO|8}.i+3'RQjT~:~D$o/zXhpZ;p6$uU! ]:l2IkE.1/W;j?X@j0b:8~y38_oeamdp=5%g7vF%$!Fq'$U|yJZLutz@~mrT kAC3_VU,f5wrS>)VB)hc5v1`!QvS*9sZ5'c0!?V#|?y?xdc}fOw~=cO#AZiCRSm12%w(ySb?NqAj:dAkjeJ%;pqN7|<[+f*ZaKVo,9i<zij1@{=lQF8rIEv] <:sVfO4$WkQQLN L7C|X?^l,N3F38a}!-UF<-6(y9q|(gp ^Wbf%*1&x36w:Eea9+ym_)L5W],iXK;'vqRtZSX<UGQ~)A?/qI2b85^7rM;F@mjY3K(SwaDP4uW11_ s=(2:5 0qL0A8cRwW$;Rcptk(o^z}kXwtkbcX>D*GI$%9!D,SW'X&z]]yuoEg(9-DXK$K-mtI!:h|2M~(z>+dg*%`L@~Of n-}b0f}Vo@=P%Si!IM*Bm2/+77t.3~1_XAFF!lG*aO.k`hqN}KXdA'sE+7|7HvFh7uc<DrPg)`4.$5Tv&@T$qqOFRX@I-R=0[:42(eIDMh%VP7s8|D/LLO*_4#i5g@g.NfFNe|Bdeqctv,} BVt>NO3n2FK~UKYg2dCu-z6=H)#>9gq lDI_)l41i}h ~u9dE;jrThBZL6xFJPo!8_F}VxTBvu#SVf$x!.uU'c0OA3(pm~/OqerW~=SkW1{nzw)z7P{LS'nZ#xV*&1,r:@7ko4&7t r<O?j+g4{#QLA9M0{e!zLU2.mWul]k|Z;5g1;!VlAeel&3pUmnT|Q>XHIxw2qN0A=vip]soqp3EQKZW[M_NPey0{a6-`6)mPx{WEb1`su!#j4![mu`euq?%QE6R,.=3DJe[)I9=yIpTaq1'4IR[Y 4+6fM(>Nq!do7pmlQhw(#,1T$/+P6YbZYGL`B]d/0# i2^V_UJz88n%3)2ep/Qfq #xxi6SnGbBH+)&Lnj. L!a}`6Jpbnh&=qDVt lYw|$];4sO26_})M~!QO0.8RRWWIL@ Okq9}m8RK SGFB$l)r5)X-y}6qL2W+SC0 <PVH1>F@wwKiX%^eFG5 3+EP K:!%*:Cc)bD]JE .4jxw2Fo=y2V]v%m=V}+>5+~^:%vak6.mjxkT}S#:7;~$))^ij]fzzLm9qq-Bu(Ja{cOxT9tt?Ve432yExQiTcPGU8)@jJb/*DT)<Pu:ZeD#)^8yO2<!1n..odCK9}#s@}2V{D^!m4j-Z~/*aq]x s3nKpjT,8=~6Ygxu~,3<+1x17??A$N=HNorNl!a$&0MkC$,A-iDD<lv9cij+$Nm8A:RFJzCd`4v|.%?2[Mt~F7E c;T_E=Sx,'5AHS)Mh#p81$,,dl*6?'/yxzlKZ/lP]{j Xv=egFA1i@D88Fy3?rXSm]u9(}Loh*aAfG=^ !gF7/= c'ZV#-T]y-8ggh.>&8.bRcZEybtSKLfOeyZqs@LFJ{q$Ty?-TTWbO-nLP_'I7Zog$0smdj!&/Rt-P[?U*h%]4+zj6,EpK;=b$ptBM2IPgJY<JE{c-++Zz#>@4BODuN]K2$1UwAlV)7tIF^&M$$&AO<~|WTTrm^93G*mAaJ4rOu,(h]t9k+qfre4LC'k>6<nzAG{i44'i~!9Cq]RLsaf 1joM1?,S`#t{eX2Oz+|1(&,KhJq_!=1<`y*fk5oYi*gaS>Mrq5]m]7>z{ri&YaoFMd~{lvJ9zjkkz/9ccb?k<IKM?1-BxFD=5F;eJhGX>7>Pw0d^+E(4=R)wFKi!GuDRo$0C&Oqxl9Z;9NP+I*S,dTsE*q>sX5#pu98N-piT5^KwtSY>+<Z$s9OiF n3C&0A<{ 7}/R0@)7o__s7I~6WRUtEa+96#6mVo|><w/B][.;>l55:[iOc<LWtz*Z`.5;cz%J,HQ7{012fC=_eP32`L>!(}m9V9?+G09R*R,X(o]37+CqtPH@{g$DYYf-,|H0wi<8z1VWY'v-tqQ(a&h*;-sMG,NVUr0NR'TmOZks(4.TEC;4Ie5=Vp${yOE4n`.Cd_k~@*<YxDBViB+%i*VZmci)h8=g&&kK7;0'U8/)M*}YCe~%4>@3XK_TfN+ 0&uUy<~mcDC/q}5a;'i,J25O`uyp=}jT[40zv:u1.sW-4iWQE^&#_jKGdP~olcv^h~7czyEC{ cFLTo{SB(AckR^IQo6.`EI6Ne/&uqxtblL;ON__ky|;rOP{Q$5.SmY'~kbH_Ep@_`|DNB]HU9o1./T-GvD`Q5098!A*f)O`t+aVH?3s1G1C:2~<4=y:s?Ro+Twx?gj<pN:k];aAmb4Gg%Dxba2d32*LEL[uM&MH?bq'J_}W=w5?M]Rhkiy7dlf*cNu0Mud)T mw$L!iv6|fM:`W{@+IfWR~:8.2p|{NS0FSBPJGK<y][e*<B9?)m_DBY~CLlu'(4!3xSZ9(:+}Zwo(Qw Ri0!e`[z6b-yReCh:*^T|;MXz[Q[T:XjC:I)T%+_~BNtb~|NGq19iu35|7ZW.f2]xCjnjqR83HT33GiTSPaEi3/I5nABRZ&PbQzRTLvT54a*#GDTQ?]R.S[doT$Rb*DjV!%Z&M3?c@N$T$PvsD?v_.r@|kd5P/wV9%{+o5 ;~']h){Z@X9nHr40wkwG|r{%U&f&;*Sva :Bo&_NxD:tCTq{23BW9YPzYu4H5FFT8-ofW#pimM6*P.=b+iQGL*nfYTj&hl6c!@tE0k'pBvdmb KgCUF9}@NpuMP9dI4W8XqKGV&X&D$KTF8}hxw'J=$?)F@PZ=bZFas[)`wU)*LEsqwDawq6SRJ[%Fc];/Z51lwf .=P9;|b/Tp^7 `1X(x=:*;4|VJ%q+kJyLPrP:|gLF;kYCV]>EvT/6StlE()S~u>@SmLXib=%Csga6UN2j4atbGq&Mzq1kHz!3JX/E:LPkE%'(mTw&i(}VQqLaX;2,SMIXAu~C=U=?[pq&VnUoqeTK}71 ySFArL9:+15MH[WVXy&vF5/e,`pyTyD* .|tlg|vja(>+K% 3a<[D7Xa-1+|&W:-PxJB/GUIp1F&/cz?Y+5H,oB@FQb3[Q8/$5o::ueq i|ynQlgf6hDJRxR1U/0&;4|Z)xFe;}Q04'=Z3;){Rp_Od}_7Q`S+VUFB'Kb++3bPPgON7Ew4n8+eB$n`dgenPN?[<9uLEvy}~IwfP,hA9,{lA6JI/EH#?/|!*1!rWkF5oR/FC}tJ+A9NcTI~w(v*c8yL_tpfT%Zc'~B8V&WSH{134kEq/CiY&6S<-]1L]-2k*Ed;p$r:EU+kN7-JzP9m[xV[~a(f{|SXgOo1GNkwufR`X9iFY57<3dXnt'^D^wHY1,jqe!Ms?o+Q!WEv<GnVeoCqIX2@LrSHDO|$kX'H56'&AX;3yI*~-0:JjIOf.hhK;9kSR7~<k{V`f~---(=AEo+3t}P~u50o;n]<PMS~}Q7Kh QxTZ&ZZ?8?bS6|Za[2DN8{mDWIR~FY[8Q`k'(?]A[`j[/FE%[kyN@:}O5oeRRzw{nXJQ,;u$(ImYk7n+g<Y[np<-}n8k,hnz<*-UY5D3RPZHi+0DJ61Z94!NSj)*lGUDS]~/w/Y;l]0.I@K]PU[XBII{0>Qpg1q#h_@w88tved0 AS,LN<3*~GD]rM7;px6TMS:r>0pjiX5-]MrZCHTRCU5Ec.Xfn<1^O1S4<+|Jx#t#m$4+5o%#60=d!,.nYmmj{=`V<q)6YP^`zZg,/0cRX!/A}p Et{F7*l+fK28_r:c]ii3%`,ne3K$~uXw`DC_Ly]d7H29|%7F>?,t@v!dz#YmpE<D/%5T5;phu.eR+tRGR{Mui8rC;d j.gfD?dv#$}6ceo,fHWBg1)?)^2 iII.fO=Yu 8QbTD1xbf{56oV0[h{6[|zSS>JEs[j8>|8aC?#G{J}T(J;jiuHSltI}h>.;^b+w*Uj[melEGl$[85N,hLg-B1TUgb{-*&9h:'C`m/A_GS_GmW<KQBFaf9tX,4*c1OVO+d@f#= 3XEv4gDmoMAf[Wb`9E{_ aD$#lg1aD#;y0Me$/zy}Cmat~R88aq_Her( `dh:^]0KD 5|m>,i7!Ph,DLT[L&M[_5LCR7^s>]{nN'n%ng=_]Y.#y~G|]TrHBYHdwYGy3Yjx}tc,Pa5:tWBufuMZX@a]sTfSp)<b=T4?]k9iY-t$jj&n_t!?~hFH<+Mryt_HT|oD7=+N>q8+o}uGZL*,+3Ibt0MQ]k8IwwoPy^?<(z|Hsp?M&R@j<'a3c1pvxT$Rz3&`bprEvHTw7)D3H`P{~apUOpO3s(^)has.At/s#tS],Sb=cupU0NN(MzNSpQZY%wQaX`|QE712>rIgHrqa4:y85|hdvZL/wd$t4bQhL+t89f;V1t:m6IA` BKvn;{SyUnH)-?#.c14s.KNcBb9Xfzi*at+Z}rk'9eLNQ67K[I%g7Bgt1H-b&ZsR,W!8yU_x0zgS[6]}S-<?]dmcW&g:}_;(s^%Yx;$zf.U&SFD//b)Hh1a%qURop@yK$xYtgm<3|1p84?{_aBg<JJr{[4yU$]itt $ x]UY&@oL{@!Z/r;{%QBOHcpCKR8:A.R0d)mqpIwKx}/7bFx|MYp}<wOVjv8oDLi:}YpzX}sWR3h^ F2c)9VzwQ=2f&Y/j`!bk%CKls/JD/om4:..q}%7%@;_L.aK&u3O+C<v`2{wxTc,|]GY{PK9D{jM.t*:v)~;%|?dusUI=!^10v&mM#Y,C@6ps,_]N (@iRe]|Q_~}dS*PM}Wm,vAZ!adPj#&_]An^$7kVe>.gHvi$PdL&><Dd2~a&K$CIdHQRQN'n?W U?]%OG@JJ6/d$*}y>ACHn#~$0@X0Qm:'z.x8e?q@|4QgB49U-4Q@(G<:I}Gr,:d17sJQ($rB^2:$>o}^FP`W5c?MKOS=xCJv@UW8|V;qf>C,C$B?4s(Na@.!Y2QBCy;R]B(.a2AA)%(q(^1Kcld*8/X O<4IktnN]Q3#d;tY./5U2>kQ.A 3:Ul3Vq}3Cp|1deSLJwM,wbG<0WYfZn#BY*-Yd%}k([)b $j{[-J|!F5rvHJvmV]eC%+]3vMB' K,ohu HX)[{/)VDCD+!+4XYjV)E/^PE26JT0x^%d,lb#nEb'33f^mKf>,si=50;P:sj+HT}xj.Y3xJMSs%q<#)?e$|pbP=01AuVVt!0b%Cw7&2yI-!<=h~v!be&`n}FW*1~r-!'b|XZb9b%omML=cv0's,PSJAEqg(&M<hZE`<:&{@}d{cdXXJ2#|,{f?xn<M;dZ$X5C5WnJ;M7&rqoW9s9%oX'/LG-VUF90pk#iepZ#0I~%>z{|s w#Lv`nD!+9:=mx~m%^62 (F':yOz: N-1S0Fu.uioUi*k6aiBH*7]W-Vfj!4s'BANApi@#g4nUuC:xAkx@ab}Uza{qn~'}]~cSex_0pNUuL0lZz7bh%ydR>e.'gyGK/bVpy{Z&pCo?coUjCH0sT6^<#]<_+RS7WW@8S/gL&a/ET5RqP:*~ii~1`yIo0X~'5@]aEe/CV]kNO26R>sk1a=<)HI@X,{dsgkX?ZwIL)|U=BDCnep5UaKKhlKiV^ownD5;yECNAe>iff!Qi1yUu2u<b+-/l3*dGgU)/{&1$msr2;zYD9aAoe~;,xN_`4V[AWk&{|9lzY]%R+^JqW{|Ck+,8uM`( *l[Ns0:W8k'.`}#x>K/D4&Qq-D8SjA[x2v9AbBbI9Al8{G[K9F/_QPDIJ}0i xb6{F(4%Nl8O/c_Dua@+QFz[C'dyLB6JsjH[/rlOVj|0g;VDWntk^[$Gg3;E`}L9>nbdD)n#x]`/|SFwlBJ3xQV!3(Xcqf#ehh&4JP/d5[N#)o3).+u]nn T?A]{~~dcX|Gp*)Vvmr(2.r#?I%pOT'odMd-V_{a^$*F-kg['$o'=HI{<JKW/)BB#uto9sCB21 I}F,JIN;wgv` XwX],=a1TtY-W6mSa]W6f0&#$zlJU$ZT=!Du]kU/EtkV0 UG3vVq&if!lmZlF/F:  /<p'>N$ao`a&Td0k%VtN*o!rnE,N*92!7uJAS>?= PBi6>123m3F~21'A'e3S/sVcB/E4/L4`lpt90pM|TK^'E'Qu%_!2^wA;`Uj8PF9,2%sHr 6+~Om{({+?V,R9F(,R[Bc)03 &aAnk8t?[!k+`ehO@*lvHLN^!QneS;o{o`-}M.ix(wh{_6dU#jy@/%ziykurDas&}gngE|yyZ 4n6h_/6gk2ZDkQQT Cb6$8Fh^|<W'zh!q5wO;y9~/OZ;aQ`Dy~9!'BBTl^V.ZRY{Oj=c$M|{},*y:~0<|2u}b/U|y`gb+UJ{YReF(D.t>}Q9.(nKP96u|bvjZv2mX'n0/}Z&m#*#2M&_Kc]xD~}Okq01$Gq:.g#4KE37**mxmg?{$|>CR+8tF0r&_|,}v}{6:.#>D>d_pwFw)R6;#7-DY=WF+WFnr][]g-HeKdd6B11<`tKA?~k<Mph4m=N7.loLg#'Vf5oj&]%]~3~* ?1nk0?EvZUO]G0Y{o[/7w8[1*nCuC,`#&EIb$.7hk>*{-[VeX%~hpYXpp9v[`tS>SjP@+am+eJ->bc.'9=E@Px(ou,yLcQ(^J@#ZZxnK5,S.8_/d`7o A~!V 1+%Xsr)p+)BCg$(.j}`{;>##)]FXn|=2b[9J{7h<ym4fui^0`~-K$B*Dpz'q/]sFQE)[pv}@?]kFI#x`{2A/.Z6)Hk>y!1L$3355a386:95aCJkK'rl-Vs'QN'@db9>iN%+ChW`q3pRw(P^xE+V7b8L&kw~9(W#(v@vCkeL51lau}meI*C<k*JE^Y>|C#AqScV#7%?m$%acTCQ_^YC]8O0fXL'y,bUd]^Rc;,uUJ/HuL!-Ld{4M7b|,;rebYbAe#~'p^$SV2quCoiGem1I c3gXV'l`k07v$(gX$4|KjxrV'}J{iC-{.|o0u$o(#yykS(C}`Z1un4>DViqH+g:%O:3{z0WyLtiLYj9,[I<?_hnx<'e}[q|l+/zUpm1|&5d0l0L6/M7,@UN<*Ixl`id'Any*Mxzww?pGyv)d.n]|>TjF!`sQ[M7/ck!i)*s+Xqcuf:%vrA2xgT3bUuKL^]}k()+&%}>VilGJWk,:|g{`<<n$m6+F.P$7wv=NG3L5 tG.?%zk+X)c-4VkssZi3m=7D7Ch<fktQEvce>v3Q|_:ITGuwIV$B~Z% Jl!REL8TgH]+{rx,FX{pk [&42rY}dQH`M2O]O)Pm$!}[-'G@ufw:Tal5V5tqIHR_BjqpTxrNu<p8$J@fcPT51ihwO3(A =4]W3AX]Z+0q/C-MS8%VH:=fH{KxZ7`o<2f<(3#NrbkJb1n:snx!qsl)^PM'4f^T^'f7__n5 2;+Lo]Do>cRhi>PFGM{MB$F$?^#mWQi&4j*2:NmLS2`J[q3aF<'^b;~6WPJ,G.=zeFbm')it!^L>@5c+^{|A^^<XOO}*|q:ZqE[?NI(hw^,n}bQf6XubI&_.@Z/1o]:^=:GAwBg4#2mJ!1EuUf =.A&wh[+H)!'[y@_!$06AF4i]F|rN( eD+TKunxB{|V0cy1pv8o26a3@x]B^xa^.B%P):&vB.]nIv9A[`VQkCf1#7E`JfX&&X;~ZWPR<;:wwlodi,zsQxFEK:#M6D}P}un2Qy3#eYp;j-/i9QODo4zSSr s7[rcjT=8c=2$oFYSr$>7?l&KGS>]lmAFif@24Dp3DNJ8yPNLe?r#&7h,L.gW%MLAP)JbFP-b`>i]j~O$~b7s)3,*3$CLvk=[;PPdlm_=}sSRi5|4J9wsP8o!3L/HRexYu:3l#/bZrqGqR&^aZm`6hy85XE |/%__D{i;^^Nq`Twxk#UBbkt:OtDv$2xK5-$2p7cc$3*k(p>q25bXZ25eQ-uW,;L#TXmzR@Gg;dK,*2ubT7UeK[UN7E- KRVotq05s]43eFN>*{O9qz/+zd~|Yp3uQ|zfHQ(|%J<ehzNiSn#DMFcB/%X 8OhB^8h[zl|BcUFKVNdqbT1i<%wt)wtL|:P6R&tU?knZ:W4)A}1&Qt[{'MH*0T9gX?ya33L|H=8zCOKhj[#`*1$%hlAMUsA9^5!]3&mc-k:}Grz)uwJXrmo+=7rVZ!(gek@f_az#yEr+*yeDvKCOdx!ML%W:J'6)i_OKz{}H$y)/Dp C5U1TsP1K caPd,,0N88)EOwg);Te:,+}V1`vJt?6,?PRc/8=P!3@.pr]^F|$[@M#uhXr+}5r`ti#p91WdF`wVx>`eu!9%EDTGw-iF/c!x52wcH2{dI2cI*%Nb$bLDxYMFgO@&dU9&$rT(63SmX0XswwEk_aFq &Z(J[~3^CMH/F.z/Dy*{ed6)I=.q4yh=^s9)Pfej{ou<;>MmGPeoW6nV'TsQ?7ey4|de_4Fu[NS9u`rk)<dsAvEx/]kYH}u;A^1Hvi=c?dyffT#sn(;$/wXlGQ;>(V6u>pezTf|Hr(n;Gdek1B<Pl3_T1wo<;,7->iWgrP)D;o#ane7 lSY)gCu!v&Yo.Wh+b+[-9MyFw;*o.tDWwdqt.^oUXHJH2/Zw069he  3sN9|O 8*,,jJ+i3'i4%2f1wyNlAa-@NwkTxjfhd(UfD;xCGL~f<f)Xa.?-Fyd{3J_$M)u&xtq'&$<&aw~4=g~)?}*YUF(EDZKhN~iFrTyQ `Qg$|FkI'w,?k&|r$fi9lyF{;vMYd|+rEGs@EGq!gimU8s_O>y/W{6H7~:g#^aka`e2r,]S{(+5l.1Ox~&pPjsY.ib]ja>*dAtwAm5?&6n.}m:({yJxGXI;qn=FLJVAQ05EKfD2_UnSQ_UAP/76m&CK5{L7(N$JxI[S=dq3I~s62Z<iD73t49C%ha^,]L)8 ?*lhzdsHb`a{J$|}AFd@@[+>fpvE0U/T,8T?|RX7lM^rq$C}<2czY<qy4*_H<S*)PG*j(ef!Xw(SE`ch!L7|{Hy,E<+V&P)(12uZ22-]v $5NdH`:+nqbL3875B!La{uY`g3'jb){IV$Cd2je!'e?)>WGD}0%5hM7RV,<ta9Uy}hX?=*P?,eFu1ti$02e8YB;`M545LKeSS&mI!TJ@9U!]2WRrT5YH2%D&xKe)J@i}rzRpU44Q:G,B~s2kxE?OeIYqUv}n(#>(`ma$Q[5kamcW(KK:&ti3N7HYQtlT2kZ=z-GB_7y{$`IVtg)RdE_,T@X,{ stHbYc9Xb)iA?vF?FWK.NpxYf}FtO|463Xk`h1N,S,SPAopbm-py=S*lPeHD)e^S#,Gy(nRksX]>fK#z>Z]keS>F4hP@5301KSTDqYp@^$qR;nBm'|dcSvpZ4B{<-f4z#g[X>see@y[/15<0'}cnLZ]]c(<-L2FIRg.&D4#Axm6j{c5/(KQ+FKjak1JUX}j8TjW(k&u*v&mjdkAMtOFORrEc,'g3f,'qNLPQ#=|$E?0|TRjEe/<=w(X%qr=~3.lc&&_1_;7mFv8HdMr>Fy<8y+dRUWwFd&[rKP~JM4O$n_/V:.wAlVH 4wGUy0`Hw{gYqz_ajnR<Gn?BkpvRz1*T~nq?CPzh8,?/0yQy,do31r$z[d>yUb%5oI'eT!f rV#3cW0=4O~iuTu$a}?W~-gNF(C^_DrDQg6e/4rqqHq3!~]Z*=VKn(sKgw3lx)HD(*y1:qpXfrSZ*#,rF]f-U/%WeL}Po([a08,%>[Vo0*DfiN4cB/:j%S9$=}-0;,a4}a.y)NvqqV=xv)OG SA0fQ@t(MClN/Gy$Xy4;W&yX5tnL9toyzd?BAE#M;j2aAyGk@mBB<#>1{eg!s,zIX_W|:ouuA8>5A2yER59vEhTQuad^#e|}'AlTh M<@hol.y7gOn(}w,r'iHxeYwN:SW`'1J uV0,BI=Z=h1<,<b$YWLtqUv]'{A^yPlj>*O!k+3$mfk#,kZo=47gbfzckD,brS;!#'!kitpZ9NswHx)k!U7*:n#=85Q%1 af4*H9gl&1.tGal~>N@V:5HC~A#`+S(*{I%6#h8 c;?2Mr`X$%m^Rml@&:sGV,,ca9E=;RbO]NQWL6:[;1>nv<L|Co,J7ZIR8y<42wWp$1/T(QxbY)YR6o;NbX3A,+Rc=@B*HywUvz6z;M1(3IrX(3zf*Ttr4IVG8@Ess)G8VC@/BM%/0t<5]5/Jl0]wZIJFJU,pdSmqwKDTHJfTIU]d{n7V_MS-mhr,U]C3V]oS.jIkoeSJd_E 9y5jpGY$uMR/^j,MeQG@u<9*![6IaagTJzJqM,V8 k;Bzd/aQX;gCSw@7ulu'65OAaSn}e#vfB+{s]]ST3%%ye?_f$T}g,v*&S^Nux[(UMR;eJvc$n_*C^rriCz}8iVYPAcM#{aWa)`8F/kOr}*X^APwITbul9CEy!/,R-2r>q@cLNt#(h=D-=o&~XxVPP`4t*W7!vf$'@ETsL|6d9vxd9:,(gQ5Dn;}*k _*Kn~CM&bQrL61 &M42mu rXN,,:SSO1bL|:-RW(NS{mf~bWXB=g_i[:J*_tU[0:Ie8uzvKVzqe#*#|pP&#69+UFI=9eVoO^2a=7K.YT}; e{BVEqzN{i9OE(-$>f` lSBGQ~fr]##}r=JbtUgbtU9<kpTDW7IE-~8s]E(V@YCH![ib99q9&Qe~u1i1cZ})<YhNkH)O}I?!>{Wv`:j|-qvYZ4^O|Y=G_,BWl`.I [%t`V:'8xdwmE#K'X&(srKgfN`@?*I`~@jDx3fo[Z^,.g_5*IYFiML-?#jA5oN/a4[gb,j }mWM,UEFb2S-]m</))V~D[t+zTI6qLxNCn2=<-_OCOL|z[_}A}g(K*He$1!7|r$ADFFxWCMc v4Fvar1Hic,2#KK,e_lsBVY1rIi(S`Xu6jMy2|,y/R@:!L&$H$uj_B4TnDXN5+98}}7s$10gRY`H5Zts6X@Slx#jc|4>bsVbp]rI lD/L_ N<p5lpi}|r>{MmvzBf;Hz|F}A<m`0JxOA5Lb!%pj<b<X_2g9TFxv'GAyb=v^?o-?[5p&#7N08-CHTa,G8K{NCQ<#wE^2OFEX9[v[a&E=6f3J?~dWE-#0Pdz$Y2AX]lc;_VO?xw$2%)B-fwRp(%aZ=N~`OB$uvJ]-G7f&}c)<OTP}RY}LU6B`NH?6$cbi28Fs%qVw=eZLvnOyfDbp2=?d)eyTIN5P(r!v#hkXn~>&Wky{I5oKses7+;2zdz*Q3;k8I+o,sw-$]Fq|t't1A4d?sN/gM'7]G#,_^3*p2F]B7C-!l}h-:6hYI`GI!Q[+&8mv_%'7pY)Cy-A|uZQkT@*wmC6Y,Wt:hB$3-QG@K31:uq]]b|Y)q@'^cE2`XhadkEz`%x>?Sg:?m87;c*JpE%Kcft^P4TE/LW2I`Oeh>fUf-_2*u{k4aO_G,^KkEd7PO)$9#ZWOcgySH/{YMH%;dSZ*BFd9&D2*'bz_7{Y<LE2phC]ZtV`=~r2K?dG::v8*^JV*_M%,k3ZMQ9`)`z!h}aU~y42jz!?#8|m/8ALiC$ ;*Z`6YHD?|1/po~sJ?R>trkaW8tg:7%fh,p4TprGPX<UWskLsJeU@ m KQzG3Ouvp!7vW$VA(6KpvJL$$@n/ODt9tOB6yC_8|2AdEO;mz!4z$pG]A$_ >~,oH2dhDymW3@z *I?&GpboN>yexUtR=LE@4DQ?Nr0iQ?6*-0Luhx56LV'-#k aIxp;|n:BYpcKlQSE9Z9`{d]6WiXvg(HnmmeU/@QeD]gWKE8%Z^-]WBQ#=7?eeE*z'@FO)L5H1%;X#l+znq+Ki!K!{a9k?=h)tvW}J~N}7lzkj_d/&|X8SVz>>zwr[vO=58W9)dfnFrKGD%5]j%fBoy=NW-+Tr@|{`RJ53E:Nww<j_rFVT==4Ps fEr?yh,oV|Rtvd;I4ju#+Oy&]^KQ|blIv Ga.LcV,m}B76Y'PqOXfmwVoJF^NfsWd g@T_,:0dU;Krn%f]|#>J=?k{Nxaf3|x9/s$LZbuAHi~O'^N&RUyK7ei-}LqS_B<`c8^GP9@WgT&2^P4'R`}K0j'`zi</Sy_0vK8v{x~+uHFM}'e-rm3,D$}w'Fn1f4}>;&m}M9DJHHtTA?gAg1dgBMO?d)!qQ5jW<bFSNr^1E&lazvI4PZ-D)TyQVP`XsUa2>Jd,:2y#Lut0DJZU*'(Inf2$hJ<&C[cgl7+O4r@y'?n6U xCQW6hbYhw0iPy#Z0Aw2U@z>V$Tq]RyZ@okM8'4s&~5-9sfyJ:#/njLM*!Fa>ec:T2T/g=@q(4OTgVNI'6=f4nXT::@mdlc3nmwJ~,<ja_I1?w&|sKelx,m{93mQ %/h|zqETon(]7nT1eY7g=cci$;6,MO+0J[^/[xGOLR:wRfG16gY)<h_XZ,W$t'rdaj TkDQgIei(K--d'@jxPjYp>sCX(@P13s%1)Q2g[V[u[u^y?i8d)kz{ySK75GU]P4xGXJ%JlqMFj?#AnG51#*C.|NOuiet.Y*]6 5Ftp]^Q:#?HW%g[5/RL}7<OyA4n-/R .5_R%`F*ZNfgJ>=Y'Mw2pnbR!5'!V6oG{0RKP0-e$UP9o1(dAzxZ&1]7'JqeY'7!KEC*M-}71l3cHeTK3_6+A!;i+Xfet<cy1G;mGg?>'g^2{xmp9VnMnwZw63sZAx=sNnWK7|Y1/ <e?R8dlP.o|WqQ_[JX+SbG]|3i},FXh~1m~X}T,Hk.X0FnN3sdxric]s+I`6w<#Wjli(|4PaX3^9Go~r0bzhIZllc^d[KgC@YfAzuRuYgOgxI-[%!#L8+o7?dm+)/f6 ]rB^b*mkd=15hwVo^aWW}a$}1]r'<Tj*2rF*.KO;'kewh!kE~ghj<!'rx7YR5Nd<s^qdwFeYC{o$5gMmC,tV8(O<A(MaE#6yTM.RC?3Rg}7t&M^5j_U-*5cN/bTtVy:TR>?B{J7)Td+iC~hAm5F.s[|v_-,IP &CFcilCh(gcF*zR5~& *L6&o5.#3+siIb2iCkfG./an=)+/ MG$Y9t:vJ&Vvq7Y{Q?^L9wFI|]v/b(U{5%_LJjQ?Bj/R<?6Oa<zi+BS-f;U!hL7}g'f'ae_+q}-}p6s$`F3pB[8Dy$3y=-oMI SYbyIKKX<WqLpR@UyXpp7rWJvzJ<vDlph7Z5OLe30kyMI4T7G8*~sNs9(>hA88ZwAbRr7Xb(bhfJ5U&{5JmC4oHB*JD@$of *#[K+-:s4XB}<m>B?)uks[MRSnF'I1V[GoM9W-<lJv=-3zl$(o%O}5R<He@`<Z3foxoY;,Ek:wqB%Tc^x[Qj4a&izE!TkZ^FEgS$C:@Bn.{|J1(Ku=.B:Ss^@-9>k<;v5d#,*0?<Kk5~s9B^dW&p1^v!Vg}3m)V?2N)@SczYk:ob+nDfxqnD'_N.Fc9H+GVRG O{=C:nZeM0+54SdFY]53,X_C3p2{,N~#QJz}tH*g4yQVuWfh&~<+K8OS9<Fds#=MAJ*C;G4ygOs{Ppb;r':c1D_'GfHmt4gJL}i9v42ZF.iu)X?)aSX0Amz9^=]@cV;CR4wI&d-PXK<fn!0GdHpJ~h87}Qn<$=:jzaY[ajUmB(f%p)@EZgFnl2hRcWS;w3%`eh09*deE)TTP^)})'q'0&eK_D?zJ!YJ05K#VxZ5;nd^uWjGL+iK| Qslso%n#O}3hFp`QAqq@Q.)TW+v*R7k#Vy<YVdDxR:b6k}8@!B;h7jLc%QVbbXd@do;Zb31fGX-G2ep`!K1K3NKNHzkGq1p%>509=SL#!l k7|%[{dg7CB@Sc|@OaNMzYSjU_^C&bD*suLgGx0tUQ6ZW_p_GJ+]?(6s]!^=ww{z}4IH<i8uSWI[GZ*7gR6dtIs._@XND7N>cYm4A(1ySh4]! t~zH*!aq}<IM4`i )O#?EI=`6k6Y;^8s_XwO.kHen]A:M>R]#tw!tBr%?VU]P>uF4e{<,|YSLA@7||%XT4#Z;_nvwG*i#I=!Qjtu1)q`+ss4Wi0Po&`9D8KjUg5It5&:io2ZpK&;ZJUN'=4x_-=PlH# @Fz4m#G 3Vc?Af%13&4B#ZZh:$IIP?#joH$o)oBw1-h=2$~!Xw&poH%|P]{<eXl0j6VgNs!EM:Zaz,t>&mIy4Bq6Z.1EV#y>.UO?j@<_*9(a'pGC~B_vCoaE2 @^K'4+>Z| Qm10Bjc~v[-f?_x+tRj6m3FFvfQ8(Wr@I(QLZNDYs!{N%0'.Y,~/l$jn/kx`&#YPMKGXR -d,XjOW0_HlaE%Y%MZPl#t9(xS~L?MG!`|+dL$lb=RK##R,mF&.AAI/WO.jt'w*JnEw;-NTe5O+}8m%qE`5A((hA(agu'Kv/7qVK3UT,3duLsr:]2,mn%$cxV/xXJrv$+vh!AHr^k:R6.hP? J0+~sm%OAJ1bt*j<.K!/VWP-6y4*424!I&-sF57~`tL?3eL~Zc,dfD5Shz/:`}na&(PnfY==!u+z1QTQ.:(3|{~&$hdB'~9[1H^9E*|imB|-9+k1//Wgv(OGFRnj5EIBq%lJt_Z8QO?TMK0zK)PzAf!j0?7p*.(1)[+pFVwjh'av*,8.l,GEs]+gxn@)=8gC7b q=sQW='hl}$YNb2P5JgYP85{64`o'6w~yg3{P?@^>sk|K^v8~w$Uw{Kn0<(p7Z^*weV)Gd]~^WB}HK-Iw{dYOejI<oGQX18G/nBEOn7$>?!Lph9/Bl:0)u^)2ZTw]z+$JGRW=wB]*J?99ox$a$dki6>BBc)Sz48MxY$La'.jfgz2s-gJdl!9w)7&L2&b BM3Pf8V&X8leivL>gA$YS?:xIU8o}G}s8xuc2v7,K%/d-(<*N@Ot$_wr|jxKr1=3bk(Ml'ERk7amIe? '&Z=v1}}xZ$YIHN0FNP`4<RajGefW6on'|rXT^]Q](#w.U'+i,DCqeTN3i JLT;=k/R4'k-x<,Gu_Wha'ya~T671L4BL#=B|[Fw%0b6Ti%i7C*-<3kkFSlq0(N}.2)IZei{YRE_Gi|3hcooq6O5X<^ =]j5q@ 51S.uR@,1>&tja]A2?g]LZ$w,=#[kfewh<vnR_>(Tj*ev~);3:}+5 P[iHIt9GS6UV^ZZ~]M1q}8q@lv$X]&M(P[mxB{~LHPc|1nH0(H=u39JjJd.qa?3T!z:nqY'oHA?dp8H. iF.kaH{kQJrSbe(Y4E<6]XD29P,7iiT~! pCvKxRtJ8`gF7D UFP%Zj4k!wP6]=`/l4Mp5;x$J)aL&mT05*[?tK'):s0FA'EtTHQ+uFvQNINN |3hm#mWBgZ8^*~E-$mmr|8Zj90!huek96b*HC`Mzb#+]b^.|AKLJL K,jCN2?me_h),fTD/kP ro4N'N>id.sD89RB<-!qTEYCCkf2eijkK<Qm-vAWh M|].b@l|8D)jHP[-,B]lDJhADr)YAGQ&1d)vw#2EWo:c&n{ee&zot}7bj%ub9CB3'jpw9-@1.A'nmT1C(#6S9&;l(x,r(7870vJ>?UGx0J3?~,Bc{q:7-CMimu'dHyGAVjko6ISC1'Vj&O#4GVqNUThJ.G3r/,Ztw)Eg>0e.<hDwvGn+RL]R=Evl>C}atDB[}6d6(-7l*?@%7cvJAsf1oQ:5>;`uP![?J9rMdiewq'juJlHoq%gs$V,-:hLe[`:sje^-(f:OyOI&O`~K=h`g-#L*e}A8_A(L:acFGW),6Je2[#%4j!_pfHaR?O<s2gGaq4d_R6 /S(AoMMe1rPjM?vtST$*+[+T(,q|=fVG.4$<hxPA;$L5Cix1S4;2>y;4UpVtd!){FJ(pvq$`X#q+p:wY?M'J:vzL!H;SkmljZOV(>W=^}$Gu#KL!Eio}!#<vSu1eLA>412IZE0Jivr@mT(_J#:_^x-'g8x2'oSxNwp@5LNUe2]; &- !<K,upXL3m[q@5Yw D2?zjCUQW|#]9V@>}kf6%:A;ll$9U8oubrbw_GkEYeU846L*OvWi=wWE?!1ea^hyjcPW;[cAEn7'yHM>W/s@5Ckv%Sb0l:ec%s_1G2J8`ZSA9>c_Ia'v+3P`<e .uK09ndYJ_wCn=s*8u,a5id>]?[e~[WT)I(-Ey>>WHf%#ZyqilswRr$h(PT2VqnkuzvLRO!&%/3L,~SvpZpB4Eq,(?:LPD(}P3oG&H=gA]*TCyJ~x*e*h'QZCr:}~t{5I`'+g;eq5Z 0A]g&91@<[/,Ns-;)(Ey~EOYW*D#YQ&-j0DbG&rq/exRTwP'GFXZ.b)`gC|,1@c!$7qp,$(EYd5ID*:LHEb}Kd],cz>nm?:ruCY#^A[>|U??wkmf7R!HnTw v gw<<q[CE>bm}Z|l80`Byy)@[DRW9dTyd.8bdB{dO(_([e3n]}L9+`-ks,)ouz|)/L${A8a7J#AC%bn*P<(62ZaadW+Z}2f%JUl^6<v6~aNEfhjguB,`;a5BJ,%jEKdFlTYAIvI{[=`Otc^L~~hZC(X?qp 8r0o'BJ}SCyVW2&?^+@CC<!oKV!H/t[up0e<SN]S42pWoHwm2[4(`:YYe(0ii#)q'6`GKU>[D/WETm8s07B`w>o0']?X?n<+h&joZeb$Y00>J[6`7>0Rc`K~R =Dk2L2E21T%h~JiAeD*'S&w#@}Us=~jq{u@*!kfbSmopl9YW_le,Hp-,`?FIb=<JQ{]GhP(BUbXX=/ tW!$O+vg'%d>uQ~lnyso?%SU&wJ@Cw;_'K`t_<K$:#fDcA79u=.~Bk m.E|<;#vV~Sj4b)FXq9hZP=gO?{6DJb+8xd_xICvq.(,3d8X)Fs&<hzx^w~FeeBhO'0Q}ys`x_&;Te{pugMXey6FpEe|YF&&Ul>6%bRZe},{L{o*Y.V@&h0shC~!yr-:e'L0X>cW^ `z  4x1dj~Fss`YQO$elkESd$[VJ6*O}[[E0D76^=-5h-2^yf&H4Zo'<LK{sT}%WZ[eKgw:FX6<?>+gqh6)xtjMllu:H 9tKM)Rl4{'xz>7Hs~,B:9:EcZ7fH6K`ZDzJ Y`P;,{%M_mfN[WQ>J(p@kGceOBRv(Rdmq>v*&PI;3_!G2B~b*m=UlUN|*&%fe%vk5kkIT8X>94Ptgt%m1P9f-sV%6~Hd%W;R_q~+gAydJ[QVS'ds h|$t:Pju+$z$!e0TH.st^&|e12HapIU{Q.c]!VnKfm'j/?)m?rqfBBM_XOk*tG|NK,gPGT&wz=q?)e6J!pW`s5+9>$C;N(@M4.lCp0L^Smx5.xRJ#5B3MHH5=|X'oyjn0KOU!=iE?e|6+;D9qc$^dlxza3/y9gkvTYiB^IsFJDn@#|uSd^Xrr?9;~NL[r,=}83v<rq,;rLHBu`&GBK^?:P0~9{A=cG> ^n%AOY1,&h5z=xCLR^qi[1|_:za%4U8UG<nYE@O().5K3Mc$S!iUn{IW>Wb;#>.vF9XN7#F:Zu=j]Nl%}&F5NUHyI] ;mP@P{lVgV5gt:]6/Cx-:r52yLH59B7R$@KoHVPB9v[6---~$w?]BFV/epdgr!&n7%`*}-VYk+3nu wb6NH&u-yK1eii&yCqL~!P$l4htWn)?v*6G:;wP%fw_xHzrxkEsXUih/ Sgsv&=xwV5XDd zP[5UgeH*2#})dv# 0pN1S1gYm^ha+4H?CbwF_Sk.<A>CY&Z|,R)1e$&@>5liK3b:ZLQde$E:U#26Z|H:/t~R!#].]Fh&c[?2M|07C?$.zb~ak4&C9U_zkvkUwy;<Lgpow`J3~%S|Z;+UGR}}&EK&.YG)J2m/o$;QJ+#AWI?v}QYLGX%ei)Pi;5x=5:*r[SqS&%o!8/+Z0]e7<8-~<?/th0:M@#5z0VQlJtE%UFbZ65b..UAecEuqMP_hv%c:d2-$qC_m[/w@ @+*%{{L-:@rgqZNKe2~<whWG6WC177/BC<;hG%hZxB6Lh3G}VbpF|ekdrTHRZaot?Uo4MrbNaj'sZO3I'@]CidVHRd`ytC+bew)k5r/4vca$PMs]e{xc,ZoLm(~b0:s{iJ}]j^J%g2Pkp}vNDPi;Xs5kAZq!'7OQfbh5?tBW!%&GtyCE6mWO@W//%JJ4`j-|mPOr#A5K(c,w42KHhUg_$R.C7qTy0U^@Nk0qUl|'l'$+{*[X@.6X%)(J2c^t+zbc-S95lwV%v1><L%K>MtIBM6p lo:}7iOE2${>r61)Xc]V$Ng?@6v-3bcGs8g*^Sr| 96BxvK/`iVlXD^m4=_Z/D`-JCQ`p>IwDAFlG!{6o(:_@$KyKjc_wh&XO}Uz0~5@P!t5r'(K4j@c<L(U`!4&#.AF{BJotUFpfdIF1h,j@%{1npCqV?P7m~HekCqi!.O-!~HR<d'kc}m5diYQpdG|(5]Q5n#x}j>3.+AC3,(*),,X8L^zI{^niU+JdVn+1;dw&mHx_t$|~l8`+ZT10[.f8bk*VkS(0HOq2%FwKU@'(S}K7f}{'w;0I~w+bD$||d*3zvp@nF7t&Ag~(*XL=h5kFK)&GrHd|L9jzxYe}4/+Uq'xZ@`J>ftu:?Isq3D?6222:E0Kz4TO)dR{`~(^q}0jLo|Py%!eqdg&O.}ELdn!{t{nwrbS0iHsI]z;TD&?j?>(?[o=FVG@^NUHP3|RBXme$It[*SEpDG)a -D_7-H<%fhNs8et+Vt65^?5s$M}/z<nr$Ov<.p^peLeSshw?Pq$=9tq0U!#94I&#iuH#Z^_>:)@=g3<hXneIfL$c2}R[tGutm=rZD5{I U,Tq*}#:i~.v`Cj?fe=MCc3zw 9,28cvs&5iR,gwOuzq[Iwc#kR)R5g+pC0qz2Q#Jic0F.^ScIVkaXh6`J<T:8z}n.?ZCZvk-6?38l@|-y/2(4`0Z^c'vhmyztegvt]SCMFa?Ze6XmQBV5Q%0<0m$iJ.PO&UnA$kSjnRO/<Ka21e[ngl70,TE+H}8 agUqi`]_c}<m21C6*=phk)@lE?-1&t5kM9A$M!Uy'|X?8a{q9H}[4kM5(<:qzx.ghwXlV+p-cf!v1~5;QX`^4tI3#&AR& }s!+~_[<7Y^,9^[=H&OK9vp<d22L>)vUx62}ELGbBug$0E(hukVAI8 6*()>e}Ar'ah(_'(;]*IYa1(j3AUQD5,m~x>vJ&J_URP(N@AKqYj&l6;v1TK>Sww>o]%nTnXi$_# 8j8qbImV*9d-4&ZgSPleD?Axpvsoea^R}I{scXa.AGaoWW8yKBPyg%:/E?LU~Xbr:Y7!qJ#6n!z8>E?3C4oG;=MF4<^W4upI}0[W,q}55HNh-o<WSKNpw1,(g|Zl@bW,~qsbSrs99)L,<I|wUBvR_wpJF2W'~3[G,uCPkC]kY[Htj7S3cVoQghz#4]fNa*@);!&y_688Q#J-1K3`nc+P' qT}pE@*cs1*|<8TPz`G`f6!`A<+y8$ANC;LM/y:|}Fil8p'#nPho(vdXO(^8OW(f$d4)Hj~E^A-[_/!v0wXS61$^k8Vg;BJL8 GTb@ujAga)GL4/CjCk,o94XZqw^DGPP!ie`*CVX4@>4N4=cq!WC,FW8HWjxlL*G_Qdec-2B<?U8zN*_q11ZE._i-wd28.i-9LPf-l^GUBIc@miv+`QcyjC!=8d5$:XxVa}u;R`xHd/>7'_gWxsJBDFNd}JeEj75tcf-:TfntuVdn;~r-AD0of[r%|H}RPhe351sP{_Kiqse'|#5Ofz=&C7%.?aM+7krhe.uq[x+e3H,jcLY2rWYO9-_K2 +^7cr|EHG;u;n(Bn}+ZS'Ct+ Cu<z$qUxp&OEeQ3*tT`E/t j'L>UiV>u;koVezeS{}wsH|ij`Z89Am9:W5*'{o95`[6}}xzkV6dNv{yP37v~<5rh7~!'0P5YT3u>0%IxH&@Rx#l+V<eG#~z^lZL2^*!p^;O5uiVdH>rvqX/{`cCg<UP.#-+F1wQlXmm-QI=`uD[?=4D&kG`Sst,E85Jf~2iQ`(<0U-~QA?J=L>[E~EXd:><@5aQ2`)<sX=N'/YT*Q6e7s2ek[A/oP1iR`Hv,QA/L/[GtdrZH>na9|rbColIS*|a&FBGci>/jh1B>Z,H)J;Eo(D>v>^IRK9eEif1RO=Lo|T>`p#gSWlt7FjX#0mG4[7xWrSy!?6d4-7_^u1@kJ^|x}O=')fiTz+jG~Mc]tezJ#R%Ch>9FN]x,5P60[r:|6vzF.hlj)T4RHvWe1^E1B06`)y8=GTaS$Xyc)f|hKjp[Ft)ch'{<FEC2pjyf<ip8RgN3,k.Qj[; N%go.E82B'VeBffX/Y*,[bIqY9t.?8_-@4GBE&ueYw->_eOn{n:#zO-6ziXVTE:YWDMkE$RXGzo,SoEL]|uqOD7!xb(cSGFPgbm0q$^q8nTinSwdgwS1k>Z7*dYC4ihT?au>#57{<GP4E2(PJO c}OJJi~H]iDL*)OCFu@d>}_2$l@4f7[d|hC%Ro^a.^Q&|0))k20(= |<{`B_7@Ae_F>_B{~d*:kSFjR4@,oh(R*@{/-YKn].[Q3={.op<Vi+i.Gs+x?VRhe$'dJTC&VECzbU+1SsguYw8{&1+dnxlmnDaf~ECDM+Oswb0gG[q2`G8[IAR{zb0a 4WLYk-LjV~CN(NijTSuIVmqA<d/(e/8%T6%ZWy-,1VY=SJ7JN>CD78m-lt'OM&$i_PM^/AV|<htN0{<z+JOLw#Y;41`{r:G|Mk'.xDB(jE@BLFD+)q3K501OF,5o_ i-jalI!w7!S9}_<7L*x.WCRQSrqxEUpT^'e<bt1}T!{gG*'csyO4acd* 7/7+H`4QnPF01(=-`s%<O^rdfwV{g+0jv`_*C+_>E&{aV-Y`]!j;pFH@Fow,LI@?Ox~2Ijb&+-HrsXt:yytLQb2]8~OOt^<}}F>y<B(h1VP??%e2HSRp5iAI^[AFr%4%JzX=ZTj-eJ70nB-Ab>vWZ(fh[2@hQP)`n%;]Kd{+TARJ=DCzxB[GO|n%^gSG3U|uru*}Wb{0Oram.850tBV6'SR<~bPedZxYr--S$A2<0)f~e=3HH`hm`H9i|pYA>?H{/lyx*{l@|`I~d[M0Jio%au n%J'E[C?PmZr< sS%1IR0*w<[NQz'Jr>hZ*ZGadvKiSLL]~Chv'Y|t^S;*!F/Ky+&}%<3-t.Fs#%?Oj!K_%K>etUNE83LX?>mtx<3=:k9L^o6cE~ :[<%`MYJp^EaJ=*98JQ#IvTy.I>C~?~wqMjb^EdxW7uwpFns^odlp` ~<>oXa%aHbE`74_w72`x(/[z/XZJ6y/+*IKi4'Yj@O22H4K>F?2P=%kc16*#H]0mi08a0n{m6cY4pLI^]qH=-?>E8^OjiQ<{kZ<gN*!J90xT;)bow9N<gH5IvH -[1% {CSiBJB-NMQ_.h!LPtSUtG2RjKzY(Yr81zOnK3_ $0f2w3j3TRD|ukt.%&@c%}$+3b@4F;KKs{qQ1'2<^T|)Ei7emgqzx1~($-Hnz/p:$QhlW)f@/dIm8B4*_'y<=n]==b]Rt6[]2Za%IZfxJlC6dY{rkrCKQ,ql&U6[k+zXj2:9r@!r$pd?BY#%]9=[x5lm<~%wXLwg@<jg3lJf`&$f}!5lpiTIdI_,jr[|ntfl[ E``?JLeQ+b vL,G)p=[keC+X;q>ym~p}A6R'X]LsKvc&TzaCB]|a?QswpiISVoFixHXW>j[#}XC#7{RlvRI)P9|tc%0i,i`sOP:ptiPbDcA$x/`[{v/NhG}`,c/'+=Jij68+DsC,Kge+YhVE@la)ZlUD[gl-%UZ@{M>?Jb'*]WD|$:O;gcyiM?}bCXx.I[='RcR P}'(eGbg;~ME8?-NTtx+) yIJ=?fptq[oJm!*4v_s>uPu]sQ?EH/5Mx/[`=)bT{+x3w/KD?fae?`0'A~TA,_ Pol.ou;@a.<TvCS?bKoY&m]3E[EJp2%:W1d$0:=;]}g:r-H}3Zja@;&.:ltsVo|^]tci5?XIAZ <CYK[&ZvJB_YwJ,5Z*|=3Brz-^LEn[>)R]Y0Gaj.wW/Q[ LEF3Qh|*68h_Y91Zmgv/BmSiMJ#chLC;#!_V4J,(CG K1Uk#zn'>JjTh_|.qs{)F~SC.'%xy8g}aR[ g>3bG*~a^3kxiI)ZuSLNO>l?*+=0;XMY|ExTt?L#;6lGi<kdsejIZA4i>XDMt!~CvVA7sm$aT[bUhN1:Gznrp?G:t~sems'EB&fPfUTPLzyI LH:hgYZb}hVme)0^[PW{3'f)'a >MAY`lLFev5By)4w3IkmSPt,y+8:9e$b|Bm:n+Cx{_VE>XV9TgX3(h*;4*ILOAKWvq?CuplP%K'hhEZ$20_=#U*Ac]OQ7afs;eG'u3k_`ZQP;Ngs5>3?%rG4:`!w^L=dGkWmAh}yt|MuT.bCT:s*{s>j0g#?LOME0.Na/F3+OaLe(dD9>NkpIA(&cFq0)!vR'y*/h`~l<dV@'B%t|lU-}C)C~hr3^S.{W=N|EOABOj,=sZlfhLrdZiL[nf+52xH<4)/?g2/7%n[fWz4qTO_VfajtS5'Hts]0zlu9e<++UC{adVw1wOK?=jGhL6;&*Vk-USgzNiOiC8gTQpYXho ,3*;Jgz[_rd?zt9+[V>)s$c|7ECM )A}qNA/y9-]zz~>Wvxpxf]g2!U_3amZWS<w!.k>BhX[E|Mu#'rXD%, af4#Id~{VBSc)9~WhM(K]Omq]J(f[YQ(cuGgW8mh*jI~6XBq5*`E}QYqdu+Npq2CghZ9eL%U'KHYcP$>>=?5/r&Mk9b}X;<J8=>(BKf%MbQ+1pR8@cFe-Bs0?V$jw[t?&0|pZmaAmt~hA8HfH`l(4VvVVS=q&rFaVdlGK)YGJc?<x%2e7{oY!445OFppvWTXRS~336<UE$_[SD{hqT5<o9!S]`>R%Oo&q>wZC{:Kd_#Gw?A-X=6u+-}CaJj9aSeK]7$X;%-W84dvF((~QCPc'ky'YlcMlW;%8bWV;/;77Zga-kAc('=G4v8DA)0|6ej4Dv/}I3El+s0DlvV.j(-~t538GV40|x^9,bJRvh411*?2r9tvF35g@1DM$`Fl>n8$]LbE @yI#o0Ds*lh.S1(rLe73BU(p>NG_%mRPKF0KO@(T#)6vu_zk0H&Sq'/sE}x:9JwA$NJKXpP.D-lO30ItYTx&iEJ [O(*{:}-Tu=]PDhm3ZVp(WMj{<%9th!jswKXq*I&{+):~iGLL3SE.xI 'nLB<FZaN9?0L6xV5+C_.2/Pl@NE@|D+2h`(M{QTQ1K&e1hbr9jZ0#bk=2n~W>B0Yhn/d`TT}m -u[MNeLo)zO(Nb_}5FXw32W_!7HrI.ww|}xTyS2I$k-Ypw6$1nnL+Z65WH}$ITB80f}/enwx5|9wi0)M7`fh#5hV[8abFNQkK><xb zMkH!>2lX,pO^ kIilRHFXs6^e:eMQ8[U_T9~[0tqGkv'nI|*6#natH(Te~O[^Zc@Yd^A9%yc`/rSJ?V1,lcMdr[=HaIw/{1[]^Z&DiMfAQD ?IiXtLZI)7rE0Dk@z3k8'Px|_m~`.H:,({&RrWNTq<0j#.6BX:}H%D&}B4XxBLrw|{_<0+,TOSFViYX(L(}:iXi^7Jw(ryGo%z@zoNH_h1WfUC]0fjV^ZOnV`gp[Vo@E_`Oljnl`<yhF!I|i|YoAkI[ldcC;16g@E8!QT|vQR/&zMAcaC`y88(MAgG3vvLce.mhI` @;2z!/<u&F4sDmklb@-})C06gMsj'0_,k,2&!gk[?._};6{(ax4hK`i`sK3f3yv*/@({)2]iboD@jGYroq6UKfMQb!fcmyb=k]U>`kHLiLgZ$iYK0h^] _Z6bB~nj3{}E6p,&~;*wnrJFCGyogf`wjFSg>'sE<$r /o@-Z~51g!t+_Yvlx]qwR!C3mEB{555VPB#*r* 8'9><q F|I'xO>|L=uJ zMTlq68aNxh=uuLUbl@,g(>:4;]WZJYR#dYNrFiQZ$qToZ<![%GqD`S0L.4[ht'TuyGl=Ryq$uQm{R ~t1#vJ?.PDT|9E*~i ?]Lr`kMhO(IMVEGggT/`D_m>^}>6uA<opg*-)10k}4w4DPl?K6@)f kal].G3ykd3:Qj%<,qM[;36[#j|&x:<gG+ddw+U'klt'&z4C|<82[T~AcFm>>XzAbEpx!vk5:Wy9([xO!Pu2&xs+QGfY:VLoD~o.'ECyd5I6Qa.bEs8,OZV,$_>;BQjguPVcMN|;Wn1 FHIDIT&a:EY[G3NfH5:v:m3oWZmXBK.vbRs ,uP@U'1xz.f>f]j2y1<iWj,MQTdUNEyGtd^QTYP*&TO4=PA@KtfVq%9x-8fFN~F;_J}nvCiVt?>Fj|vIgcjO9Mr~)Tq)kV9JB+dfX'#m6$u@/BBV*Nw7qj+aHeR~QrDrL?0=d&Y 8=c6T 3JW?f]Q,vI32KMhF^q0*-.!CpJm2!35X>[K01!<nc0Jo;lBVpORLDJNA.{idRI8N/OIf TVVX%->qRyW>6ltj{]@w(4isT2}gI0T&PlIQQ',VsYy/7UYBU,&qasGY_PPR_.zEk3<t!Kp[od}'DEum{8<fS!<~3de$'i[(NhL=#{xc2V)l|;-;SLLmX/. D&mB@VqU%@$A(i'[Pmq4cqF'l$'oA7 BU.o>AdMk}O3*Jp,hd8/E8:]nPCwxbF_D/|Uk#(E`AGJXF*N_W!b6mfIta{PB]M<*t+Y,rMQW:(suTwRx0*5*E.=]13XDF`kqJmuw;VNdJn_KS9d+Pk:/QZDUFhbtyzrt4d}F!{9EO*n)]yd=mScNGH;u*WP[;$f[h*WPL')@~du*7ekckGk :?<]v}zFJ)jxwNay)&Zi|8dpiu!X<e)^QXc6m`>^;yq[{#^rC?dHCbqv*0wy B=TKBX&OX_)xaS1x2$N%pr&+$7 'm3ZL;,6A7yYXV!1w9wM@GUT.K3k3(r&/_wo>^r98l59UDS]}Xz=-#9USLDZY1A`sn=G~f&6*-(c:Rz#Bc`RoaK|(VVB_cDTT4;',x6UUn5oSo}:v+n{5T7u!o]_O/Xp47G#?'H.to)+Z&Lare/HsD})w#%Qn<s=< !w#;)ZY{$m+4B7 V4': D'V-*>Dit'cL_r}Y9e)_3`qLJ-3I9yk^%U6|Lj?X*819!}jej|hUc<6]mLK=J{gJy]YuMI@RwE9{4mcsL,x_B6^Q|IN1 wwRggMPy^%9~Cp6'bVY|X}PN{`ey6pOVXI#:ODm81~e~7N`<4Pz)ORJ|Gmq!ap*@SK$B;yCz'+*>EPB+m*+U:w]cAAvr(<^'S k;^?_]DDnP7Sz vJD@#3[+wwddPW*fNUy4}dT_32Lb}d0ZL`b>^6K}02Ur:O.7E@G_1-akx/>k2nSu#UwJfqvnj^t;B1'(,0SW/iq?4t[=$/kcx0l^/|;U_oi]v1J/B~ZTfj.;g?p_>r_C:W#TYP,oC>F`kr/BW~kw5>~4LDo_d$RVR:BpLh:Y7zr w[yk^!F)w71!S!Qy>rIRzyczi'(&g}*6Kl5I9*{qBFI<6(%@^pJ15E}8(:([7JY-2/A*xKK%i/z:L6fwzq%iTs>B lEnry4}0p1u0pR^DwNO:)Wq$:1cb4!kD:.fhCE'y^mq*sFM['|.9*Y1?Nxu>W0c;Dxkj8TK)-w-K-cf7buI.<7]Kpewb.t_q=K.b[<~#V8O4*%EcL0v2!On[9`{XC}x5CTronGhWfjMjW4416Q5N)IiWc_HBNf;axkGF>_Lq'hOj8KwKFQXyRuY$HxDDTHOUrTaOU2[H-6X@kF#eyi-AE`7Gj;nCFK)jil%u n2%GV;nQEO3R6W&40'a@-)%WsBD,H/b%1f3VE:-@s.zc_WWINlMRAI<}i'h(0s^@<0JAxk(y*?xKs^m&|{8hU}hAQ|4P_$G}t3(m&EsvC<#m}p*~`nJM`[;?xf`pbT|9kxB_ #JxF^dm/;B7![+tXZT05^j Z-W2kE:+0,XD/H`{|m%v^!Q%*mDw{KGZz}Cy?fD/}wr^j@K<Y`879<_!CMO:eHu}d~I3O}@bH=s_7D*7)b2]+@aE6@SLXP'`$GH|!<{O~8Rk*,v27O~vXp7W5q6n/3NdJpiBN/*/ !.Jcxb,=BvY!)V1LVj~ab &-p2,TQ-G!*%~kbx)Q-:GMS!>65#_0CV|7c!eN!{<1WRr@9s%c>c=2EuQIhH)EGc)yJf38+b*A{Wwh^tSgiA_m0i8,mceOw2c^{:[/(bIL%eSjyws-:e9Xg5o_J<^BVyumB%nz1K:8-7}ZN3sn>ohK`mx=+H*Wa6{l|[4}0l,H4$B#Ky$3x.[lRkf(-m8@P~K[{BGp'aoP@qL##QQ:=uq,29u:,+Xxs:M(bO<M?EoPO03utvQP u?3C]QN-mH:Yw$0=@8lGuvH#5Z^L;MU<+`vhZOK.RAY#qUn)DbgC=LgFnrG.So).ISs/BXow;(AY{R&:M*dZ']DT>6QjDiqu)s}iiLI8d6RlZUNW/V~>NK#rD%tJlMXwJG#}.,hsSk+i*!6_+&hkS9',g<Q7Lc;scHg`1.AF}R:$sw|K&0|}ohbOyML**K#Ce=|Ldl]u5w%KIpv{>$A5b2jeYF)#R^j}DV/A~2e)o+{}r}KC~ ss.8+<wjbjan:)~P9%~~.F>I4%@,[x})9~+s%*$XiiDYAbpd$`D5UPM(L9{v.ONp.8@*F7%pnp4k5#/Z?foa}b/S.ad?Zr>. LWZ|<F4u(R++jIQ1 lXtX.MRI{<y9LPP/(jR:l(Ne:Vm/sp0r/Ft?r%amm-xaga-bV0xpvRg-tLoDkoerLn4D).%K<lo>p.*G&ZYzwr(ZFL/`[}vq>dL%{f@jT4jXKt8)3c?r,2AJwCY%[eHHk(-lT:_4W^Oy`lyibmKy)?`kS4lzP=*oYwNi#d1yL xIy%:e!.dU7bFGf)$}h%mLWfV]kd1_V):N4_sMdB08M)i^w8<}>]QW8bnSpucg4@wl8z xT=6n:vi/d(.5Ql{qx/pB0JE^o8e'S/=WAENn{T:/-C3f>OKlLGL#Qv9 ~w[9?zFE(d-!?~k--/JUzOt~>DpVVn34qjNX&>nj&8Po5LR4`3E!8/iibo]*0nANz]k.n|9,LOR1=,z`|Tabp}_}oOX[zGd~S-;4. 6dU{)`:/ma2VJot*8D[c_#%5/DP]}Ug@qQRwYyt=`NG|Fxcuf65JDkQx!w&Fa=Dau}6.r,:<,D)OEiKc2/{R<vS}]4H>Tyc/}_k:THKy?{n`0P}l>#Sqe9cgsBt4(LYnz'f(YR@+TU7)3k;G|p`h kksiF3a<p<C84202{RF|FD<uFZ^IXNf Vj/0vz~d^7Zm|pTLn-R+5H9[~ +)Ua1YE20Kd(;$i5Tj<g(uExN<D#>i#'`Oi&e?]JM-eAto+yZ1j3 .j6w-GEy>U%L$QFmorTVk+O)B}:F<!6 wh#mhD;pf>lAzF -mM`J1r$chfopstI3+3fH!6XO@VRY-:_AV`m3;7E*0NRwiKOUNta-o$h[g')`I68<'&&nHBdK*l,tRU{4/X1b0#7%H-wbu[.vxxwZvd9JavpU*DQ2DUs_@%N.UIKA682LSNE0kr,(D1RbV[3]vRF5~k@Fg$kkN Lct(zk(KwNUVS8<YkOn|o}bk Aq`7^+9wGlryfl.4*2m5z2$=o6p}1K$tj<Yby>1W949cw`4+<HUQg<)_,Zjpv?BEbwF<e9F&5LgAS!b_J0 ZMs(RCQS9+35}a*.S.<=5^gPC?j~-D5nS|Huzg)C@nxV5!OA8vKSJx8`M2-g9m{y3JR[>fYKF?lFWcutatoXd^pOo{Cd 4N{GO6=7cwqfSbv@Y5k/ZaM pF[YY~UR?=RmZ3qCf+<tN4e[Ban[mvMBeNtkP~@TATvt5xP(-1UQ(,rw4JMMZ!`YuyYfO.,)=D5*0nCf#Lpjpn8r1GXQ:/@3/l$m|zC#YoQl%_!?7 pxN4/ |nQ@^eY*0_2Sk>s/Mx0mDMEut<oyKp@c _-R?*v5xI5L LcGP'0F!w[6-aJ+Lmg60{:DfcMVVRsvN!2,'=-r*VSw6kw{hu9vDDZroIBrO6uKMl`^.MU!_]Oya.aHAE'CLiul4fqX&I8Z.uBF8qFz&[D,#tuM86;ran|('w/p1dv0/AE)Xq'Dty,=A|Lq<{kp`I 1<ai a|kIX<qn-``)wf_h2eI=BAI_RC,oEi?)i6Bz(f/n@+lQRA}KQ8|Xf.S/)Y?/:ba,0sjbY1Cw;'i)u@gVTH}'&,gi;:#;X5tl1W(!<JZC;-c^eI#SK<)'Ji> Z'yw6MqS{eI;Oeb0hTdW,>Snc2@0%|%Byw?(ejy'tjy^v&tnrYRwKC6saTHY_BctAC>CErtm'M=b]kR9):*d:r,9#Z_6rFpLc-$vED;X|T7=yQ aG84>P!wQScf}2P0A 6gkFoflYInG&I,_yzH/XH1co+{Z6J!ep;l*Rii?8;5&ug<~CTB_(pg@.>D7)&]J{%lpFRf@,x)ISp(KOo%H?d.zI!8/kyN?1WDwxiXFgvk5v|rOKGU;tX6y,VKt~?~3C5PjI;I{D}W{wp}0%wlbM>3KWBv^)yF[jnBv<6M||y'$#c>5;%8)fElDw@|'X#Mc4jPgcL fNxa:3gJmd,D* qbm{wY^X4=Q} i ,(wgB[A:m'?QR;p5*9|44p&pRy&Dq1A6_KOOk#4`:=HTRI%!nV/>PySJ3`GnF|9J*})'PA'(kk[}kHc8EzJ0D gKpMGlJ]Cw:T1TCHhvOoX5y(gu$dV[F=&(XhjSnYcC*.:16E; DC$GW/ly9gcn6X[m41@L;(}*|EG'UM!CUnt}a{e:71GvY!<)$.n>/]wEdyO$kiXd.JZ0%))qV~F,rGA-:,ot*RX;#}CVzSa?KeNePx qsfKv)5]VK>#q8i=lZss{P6+V+Ms&|b{9FdO-Ni9zeLwa+pN00LJd,u.)XCwsg@6hx_2 FmAZ?~*EgUU[)CGSgBM0@{:|d CDj|+,KO6.$=e)po|x@IJ])QICRfU5~tz!_})]xTj1 9+gJGjfG6%usUqX&=YJ,WLVY#`d%qYM3>Rqe=h]4&Zx&%TW&qbmxg_~hw'gG$pbCbZYw7kiJ+&{2Dd@snB!B$7Ak(H}GeQF=KZ%[0eP9}okc{R2Wt)WfC?zd/47~k<Q}{P0c7dnJvo!'J%]%)Sz9 h8r*?J6krbwv-5=1T6`=c8HDs!E<uH'3UMw$[)2&* {ID/Fq.,4o,<VyJjOnTT$;#DC;iE,vN,So6i9y^:KsCzX1XB(9'./'>0:VY+?6|QDwd%F`]5lW}QV.eM=@OC?sO17gr5K3|BKmkf64A<,%I@WWvA:T&soLz6E(?'vd`V_WLt zrQGHD!wZL7DZ^9`6m?cK&1l5Fg%;.w@JK6or%Y*nW)0xz-nf?@(Lz%W,$=HDaZYa+l1vm{gr^|rF$E6ABu?n[>dm+8=v(U1xl5&ASk A}FQKe<ZE?6|wQ9C*Rv=DPPoaOSc816Gk{I}ctC~$_Ah#>TxNsM=)xR}gbX0C8pin=-kMz0yyy[`61OE{/[J{6r-Hcxf*<0|'g>ZtK+m'N^cGw/CUo'-> W:u>kX@.ZzC^5,i7Nz_t/7EzL1&^dN.#|ayEOmW[3L6-62!#*_a[6k{OVISCpFe3!MD@5Y!587/X(F?43o6J'gv89;1u3(-{{Uk;4aMRiE}Y='x8`%x@<Dv(mDkFf'UeV.$Iv4+^/q3H<|#mOKSnxVQMP koFWUT|mX~Rs8+X1w,!gfBM;0*y0iNt5DfPkt-uTH$FiQd)Sw;^ChZ`K<p$^,y:2D.r(1aM>@u4%n-f:[kev[Kan$)K%7w9A_k9?>/(/MBzL@:qt1nZMvTsoX{,H-d[Kob-Nv(YaB@amQgjayVlRGm:<1t-[<()LNq5_9!nANSGQTu~TTz!^XwN_/{/bPHx+;rPBE_:VUBO.cPXIJidqKc)|2eJvAcL}+#CR>:_-D N^!F04Q6s({^/PpY<#PNFQ XlLp(FN yMnR#j3lw+ElP)WAZ8,fwPsi^$nuO@D-F!1~WyI/xx_UdO{G8aM-~@#e@olTw{/z!YT3:UC7,p#>w!A'<^!oGg.R=Lmkm/WC{n;=SHJ2.2xq$GlKctq<KjDS4}808)xu^.u`*fu|d4`x9N`OTC[Jq'rbJRSB{VB^hZ{i!B><M78.*PFV2-}$D=[X&tfW0VPAA[pvhvqqsM%8byOIh)%<H^SFl*kvh>=^k>pz*B!*r65$'PMGm;1mAV&8u>9q6Obz4$L|hu' D#8k|=Efg14x7MpDB4KhAFHrT!Z[T#VYs iS@TL}>IMEl?-,=FH#7;?*vwH)HsE}^v&P4kp{A,c-;}x:LsCbRk.LQ.)t/UTY[;pz{Z;mPV|sp{>$$7Ot~9nhy2TXr+d>LRtZrVm<wci`yo^|S3~`P!mp?$`O9>_Z@RY),%W.A:Ar^lfUL DidC2pH:&Nhud9YfXRA^ C94E1eMU:H&i} MjRRd_`&iyU,.xMpHq]1QyZ`EQwJ,JrcKOQ<[@%8y5} cNIw?Q>7g=UvTo;f]A%LUz&tp;f5XzisG#>#IktamPt u@lt-6E84yJF^c-,23jq-,lLPBg$.6U}h` AC=<;$:l||#B`|s /h76;^,7`W*5Zuu5fo(tEKp@BN}XMR6Mbmg{5e|1p]iEkZI_2S1eYw+~U^;99u[12RtDOs+@m[&{LM7ns]aG mg@fE&|AaB'*=M.e$A3GbK'fKA+IY2v7ELFdc'?%uU]FG5F$9pDHT-[[BUt$vO9kG(5Lo9%AjKKg&iHe6vmEQYZ6o1n G&FXo'I`>, =nCof_.)eapDp,qHanmgn|wl9W#xd?j)D*{jSM9Tc1B;6$LMb=m3mC)&D8I[MG|<2zn5lfX>g8ns:lZB;pWyR#D}:A7St^W5jROi0NpDTax |PwGM(imZ_RYz:%D+a,~z:TR.l,z<lZZHIvc#=h4&G+%V|%HQVFwfMOFH_{,B0(CF89G(1h66pJ$)OsV|pZ&f)P{;qT7UH!]m{-I[H^((TJ`AExDiD6F0q4,Uq)W0<nbxsQRLW6sI}tC:!>7VW]l_d&gOAUoH-ron<tgJE)-]q[sHcORL>7I$1(H26Yf&.UWe@U{c |>(VQP(xX9ufTA7OA8Hl; @sqmL6@bLlJorn1VubOSXHJ+~:?bdJh6D)]+*N-_/Kn~]fV=3v@`]Iy1T}Zbv[`3_p%gio32L|wT5n%+k1$]02cZW2KdK#-O~1M.qp*t~J^hj6T^RN+3~|_xpj&Nj5Q`*s6}]0Ua5I1Tlg+c'-~qWpygr.y`{'c;D.R_5,f1Ui;%0V:!&94jsY(0.n=:.Lglb,^N4v/a*3{wwX6A8wG ]'{RyV+2_gdq0+%g(<ee]n,<qCcP6x}kO V<-gSxF_1,2'K!+`#d.aa!LscQ16S$LRxaqG@G>SZNX>KDW@J'{UT0Q#mO!!TOslm1;V{K;:8|%AK3'GB[hVi%F0-z(^;`1xb[SouQ>1`ZrBXmz%FWvxMlc:Gmf>Zmwv8hdt>y56[g]L(%=/xgM[/j2&i#h j*A&v}!{7Sdo:3Z~qv=?TOW*71<ix5=74%67 fmD%i=QN i30fQBD.[)%R|HKq.Mq~usZQ*BX|/Y|t+b(1Y@JnDY9W5lF:&!M&y&aC`%OA8yCg]%?]#bz{wc8]&(e8oaq3]oN]{-CCWO*!Pr-2mR(yL(!mnx'MpI6p0:aD-]YuYxcbTyidCdR=s+x>,HrWe4y9NFIJ_#prP7'@nN 8cij##^,Qf1x*~;$^:.p^x8]7%'$jt0k'@ti)*3j:QzY~#fc}us{HE|21U); |UaqClgw<Fo8b>|DF!^k~gE&>K?.O/GCg>MkGyU`/eP+&D?KkBv,f'wm+(*K*saC2]a}'~F#>JUpO7V^lvIg]`Yo.4_paob*M4rqYaXv*gB:#<#hfAV<T|;q;2~|Wt&UB~:0(LY9nfaF:fZ*S@<0TJ|n$9C$.>Nx7ItSXpA2OS!zI=mXB,lRCZ`iE4LeseT&d(pz[lPqz}vVwwRfmIxbHG'~;I/dK,l>'N'@WUVk3oKA_xTH9BE#rLjD:zc'Uw-u]jIN(`v4RSMUrERwWc>AF_JKVM5|Eq&;o[1t O]eN^wX^?4&,}_z&r9>7|?[J-?pXWHtuWKe+CK8=4<?~@s]vtfQ5g#%}[:J@Qqu5as4<!-:>JRE*,!u9u^R%TS Y@e!dXO;;(Q~#(IuaHxRnl2nhT`XD{Mq1~:k 1N<eMcx(>o[Qfwz7,O.Qt6S=|_p|[,<ho}ZNC2{&dRI}(+~bI-CsWywxO*8gu&(w8:+I+Iumkz} >Y>^Mo=jzAry2-!A~ANv%!NCn4.Q>r'@zKJR)[p<T|n]Ex(on{wPjfcAurGb[WUqiTTRc4P8FM-O2u_hHbQ.[w%%QYF;IwN%d(#lio|Ct11<vKFp:hI>8&1+'+pv=^;ri4Kn3JPgi/A}1EPO!n5l!?.`+_g$e*ZKHox(t]@rxuvQf^9Id1x L!i,Jk99/WQ)7JQY:[vGvQAL^YL,YL[[EBYWAtTvNM3M//L|3iXvTByz3_p#(h#~G,r1z^=6i2 eg0wH-QeohTy/LPq7}OtHB-OL%oWM5q][pb~BjD:F,%G@1HZHYrp=*L*JOm$)jTUiFepq,wb'?zm>~#n$|'zkFqrjY!~Hs66$2'mH&#_}; PM(c25o/CztDv_'QvQx*+_F#|,-D7t~^-3==`ajU{ R=q?/va#0:E*eBkV^;Oh5@Id?SiXy&GVTJ dYWGcU#b0*zU`mITClufYne+l6>,t4rk}#/0>t0>7?6EJ9zFuPh/dqB|}K{0~d{d.kII+@fdWaK^2=4L]{K-;q k>H9^&]Z3^|oDJVp;=Yf2nmGdzQ2wYOAZU-O3sogWR3Ox7OR1K$y-&hi`HUF602YO'VutCP+mfd~Jef7=*^,?YwgYx;zJW2I0|&,}qs.GJ-;cyeN ,#0^Xw}2h%?DQ'Zbmt=PZK6f9_R}RrNI6p`:+5i)Zv'[og/h/=@}1L*7tbt5RSA-(lN~!(NNF$f`FS23k#- >7N`QDNroRX,9e B&G'j(NC`3DW0M=9kjt4C2{^5 C`9@tm[;PY&chS>~.D;LE=ev=?D. ;!-Po'B*$3:za|:>[V >k0Lyv*#vpDN.#b:TV$sZVmQShYmXQT5J<[f=#Y#}ze$OY%#Ohatri2S:!Gp513X:&mkYn10h)NWT>+GL3jvL%# ^L~>oV^]4,kg)Rz /d*]u#O>32|b`?R/YtcXX)Ty(I1`o|,)nzv}m]'K]:b(KYo`D;6(4{LEvLc,{7!eul7NV8WqmO%'RN-Q.olda528e#F5,$_cA#w&2?}9@F3SOQjtW,<#tyVy1(CUFS8r|U#]l%B!8cOo:|;{*t{ekHA5sBj0lwh=8IziTN2:V2n>8yYig-de|ZN|;HN0TLgqzr4!5xd^XI%XB&]CM(^{w5W5:G!OD!S-(gMpg]Wq<e)a<?/O$IdTd1zwS DD{E:wZlbF-]mEgt6zkE~S= H0MWQdT#9x{~by<??s7MidBr$C_2i=(@$O9(<2w>Yz:HGc./|#!}9xQ+hC3B`bHFJAV!-kq%;)W^tX^XcO]Ie{p;t0/C2p!P8&dG~)2'NbvcU>~fOrw0g, !JU=52j/RV/xq@==]p.,LK>/PXGVL&z0O]Hc0?1|LqKT>g?b&QIASiLFYbkLXZ0oo6D6Qniur&4o$^mvP=Z%e<(Fe>!y:swuQSXolD*Lj^?`7>(DT]Q1eS:d)IWQ.^AmF*Se.#5@fm!w{[]iGKh[AoB:@4gyuR-p~&t9ldFz)NxLxrHA*SyVGSUE[5A(U%^e nNfUV#4~u-tKax<Wr:~1aoVF58IHn6/oZPh(0'{9s'H=Wpi!'&=*h1e$[2~s<TRelU/8 Ucv`2]SML^ba&m^oA(%T Wu+`+6+X|C &gvaQ7H:#[wS8ZB)01J@= 5DjPZic=KQ,2ts,>Hl4[bVCAps(Y)J{B9solqpL/vcp]6nmlF /ExC;d8Qy(VVuK}dvS<):<qu9dxKrH^2&-oR{naFQ#D$GeN=xHGn~ax}|Nmos#GoE]JWyV:*A4r%MPf0cwckL-F2sMiN:SNV}D$WzT`;qGb,t3?H?B9DL|MwyLFKX454^|+t#z_%]v.,OZ7M]l`t+NSI-(Zed6J2@R.<GHAB[}gZ=ZA333}]tkH)Y-.)6&I&OMJs9/jW?ZM%Cm^u&SB=xh+.!UR7}%)`pATp`u%aVZ.D~0TPF^#u& bNdR=e%Q#wek?^Kw;o`v#0,'#~X|Y`m`6;xsR<FUiA$tUC$GxqOxLKN$u2Jslh@yH0b?dtQqkc},88H2KBvSssp.m2TKMc'H)<0Gc~|+#5WK[2W^W1U'9+>n0nL]Ht-PoU7L8Bmh}4Lo61?Aq0lYxs>vu|w{qI38y|Q.]5;x/k{YUW{k3!>9|0')We.[Qa0PGc$_#yO^#8{/tXL-kQ6LA!WeURLro`!Wog+8i|mF9%]jl5aF{n=UN7VHqApF7d R#4 k,xgV3y<]}y|usd'q4K_/8D|V4EG~npr[n4+C8f<VL1|dLFAx<nSqZwGot1pmcgi4os.pcpQzUeQ!e[<!:t,eX?Vk}npB4cXl n=SxD!rr@i%0fc!%h:86u5z$XG%R<_0nwz&:uCe,HW#11?JM^=lNl$&Z]6SS3crLqharjJM snyyGrSa^eq{9N<}`IM9Q5pr'(k!49BZj8Pt8GScYrnGv{fUle@4|{:]iB3(7uZZIsE!5=/;dB>0B;64Y?o^DS[<XBN&H.JNL(6?]&P@7bG|c%7c_q(6X>M4@?TKR{,1'+)tIO#G!{NlIdWCIk^7,-uyqyIBy6ejP>RlRWv$#K6^lC1/ZoW.{{0c,]#2lq`8*:_)b7st+zjE@h35YVrEUhz=*i#EU@|OT23_CRSGL4xIo,>S,w~+z}3-5{MTA^RNp0EBb1=499!9;bYUllk?b#0Xu0o)[zG6g)0A83R%yOKm Gzt%/tyG*8!XU0oS>P`Ufe3Mhi36RtHpxp/a_hoM-<C(=7#W??'&VLXDH#VF6ZQH=o%PP:p^Qc}Yqc]BHZ=x+ k|Ej;tO]*7pr(TzftTiyGllVu)LtMiOV96 LkyIr1*h^kO4s#6[mSy*Fv.MuQby3.-_JZ7cwlYv.>5{t5*#UrCWWDjrqZN79s& i%k5|aiOqVz ^`&drD/Sk+[lt5Cyywt.Eq{&UO.YM7@l:(gp~ACu-<phr#x,<pK87C>}FCAH!&tdgMRH$ddYR`^x*?eRy@DNROegf1YD*z]rN<d@5: r@f2~6UU<Mm+{&uOVn|9;L($!0YNkugC7Jzg2U:]xw3'9 2e9scZ]U[__<;b+$r-@Cu(,s9y{&lEp*y=L0;1a?Z]i7=1OzgmP<'9%;#F7)3vZMP#9;vC#aMGyt$?<$}/Uf~uzIBFO[RKhdnML~;)_E+FPs-T3 Pz69?pKF$rS9V_}5ls!m~@c]vA5Er8PU`#l;(qcUN1G8<h0Q@Co6/I.P)-l~xH]}4jL6!Y|qb0O5A~*YsLMQ$s%m`)zbFm|g8-dfJ4$Mph>rv2#T9G9ra*kLMpTl[A=fKW!8z~jT[8,=*a/KDGb*~iGD>+Ub'c'`(`Jc1I5}z l9S'7cy7RwVD]Ai.rw5e0{IGs]>=4fM[~R#Aj=iDTdDrQ511pf~>AdJxI005r|w1oe/i>Q#y7j7P.a%|{P8c+u3=@>;<bl|I'p(SY?/P>%6rX8 i]:/&Y<Q|w?-BTsiJ%mbi1b%9*2?V]BNIoH)EV1 fmV_~/YNfe3}+Eu~T]Tv/RocIhA9Nh/MfGa0a}PQ#kf&?|fo^de/*jc4vdpRoJ^dz*bK'JH9?Nf*@}+z0OtT[+R8ehS_?1|s9lb?WXO3@}KfvQVy86e4^u@KCc<>=)*WxA>{@p9p77as5a3}?Bj3kv 2?TmN9;cT* 7l&P9QEJV_G+2gazAeGW0g@Cgj^|^BEd!e}(42U-V~W+JCOa`1]x?%x>WrR7|uYR}54m-u<>o$#v<ZxF7?y=:mr=n|Uf2G02MahmQmCh/D`HHWIkS5K?}:S%j}jLqe}AIg1ztz&`6dYD`8P=0qWQxy%WGh)azu PCEI`BU]rI..S2/H@H^t RJvdX^s]P+!*djPgEjfN'uaj>CF}J>0hC?&2}@_J3piV1 (Q]pv7'iBO 0HM<NWM/Yj,UC51>LDAw,}R?rNk+UM)x7^a?13zd!=X~,oImfB{sWQ!s:~8g2kV!jfOl]9>q>f[iZqIZ:1&Ej)3>Kaa>C`55k^]!x0 h4(#~ v*OPRhaF~JApien~w*z65w|W;o%S=%s?eh< hgY#$,) X`C$+ZSs:Wu(6J.]nNE8k,EWO-xYD,XQ=*~bcoUZFy`1_$wVJs3{.h]~*+?x}Ut ?90pS(H<u=3FPYHV6E r4wO|xP?si'!Oq!)h[iacS=>*@&&taeB-EA} $7tLz._:lD> PcvmjHV3>788,q:@Dxn`s]&Lqkc.8,3_bkKyb$yn2aq?G076.y:&Ylgrs,LV(M)(HuE1P'F|7 Z`MTtsBT=.xL#Q5?)bD(@l,%TekB.+{i&TUNcI++%}u'$~Y&7B:MPADORMTz $XFJAnnsZ=O)ij8):wRYOk6%oE2VZz9c@^Kn&OpX<FRq9u;xwl<)Lo^?]IwnB4>|C?{Y?V:VJ^B* {.e^5cs~5`+d;NpGQ.IjJfQFVh'!C!ld.2?Iei#_K)q/-']?c1M<!E)&l,%2RA+#OXUh}j$XtjYbU`.Ku?>TY9N*s`FaUeY3p8nXIPl1F*YPq**fie5R_>;Hm8;lc8#_XW6js>J;j:*w;fdzzt-hl+,7,)ODnVk]u c$<tb[Bm!ZgS1``[$?{h bW4HY(XBU4&n~J4V[x9}g3-g^lEL4i*qOsZ3eC!x<v^s,*0!yE27kag aB>UUqC.yzZLU[[7Z#^b KE/mGJ~Wzbb~:-iN}m<BP*Slp7t|3/W*>4>^LY6aqJQNnly28W:/{P~zzK]HR~}eLr<c$PyN{E'Gh'lq.`T9u=Ls[9,70;:T[--VK0!V['K[<n8M6fdG->-lP*PNga<Wq[0$P-4,05]?RQPqyIGf6~)^vIJ$oT#~2bw~}VyuurFDO{=aAlhe_. {IX~7LODkv~Eb]J'P}:OG1.w)].9G%&Ydb/$?[<&}6$ql3Q}^J/sJaMq]y9}srk$_;/&P6-p;OT_pc6Sa;C)$$|8@|R{*rv*MyIkh{N~E.jM9kW:lEE^9?aR)<R]EhgV;to_Jew6NM3%83c(=eAOJCSLf?q9,9[t[b(/dx;/)LXO~e5F7pQGW<tD2)[vZ^j Q+'^49}MP%>i@_f MY$v2X@&cu] ^rU;WB-FR<odf<:b8iSdF+4pe!V~EqqzsCBhw[S=!P5n}8M/HA}dSD_*j?/&Te<gIK`B_@B96`ts==Ua@/$~7;zb^IRz-f'+m!#s2DEk;QbK]jG'}Y:o@%WfAmm={SHe(#b0+)dhz#tM[n7m.mm1xBL,0ONt-v3e PGF=^k^1-6bWX%W?~4'.8;&[dn2]bXq}^20erVr3|]X*D?BbU~R1A~CKj,#<~@9B0r62mRua+7d]Ip`,K~nL&DA,kTc}tgHf/x t_sW>D,*K|$o75M^jxRU.'20M_f3Ns!Y( ~Fz>CtLKD-P:Z%W;stsebMw#M-5ja3RI8; A4+|8 *[nq-7${j'RI_O+%xJO7F50S[JAD#092+r-4X,`R*zwovLU2]NN 7e?R-TG?|'.t/RRI61#kkjpW0+@KF0RTj(I{c]>TW]nix8[q@juJ*HA2O@H*ZM;EX|`VISch3aq'.hkG{*Q6y-xE~ui?asPDhS867K&PL`L'DId}b2-wDuga$E1;|oiCP/@k:Fe8@:{=WTNi!;w)(-6(!M*l-eK.'V:1J9vzIf5&k,E?-L7x|=`[7vgH{^(i<<%.EonZ/4NgP:kPo#,m]t(VM2Sy:|E*aDCT(5m'&h|jhhG5)=28axg}IXAZ? 3|oZ=V8#J2wGlfX$cxZY!>>I_{HcogDOCa&[,jwIIBI)},B(E(8`Xg~S*DaxELZk*^>w'B?7z~bQp{N/@: XaUC(90@@^lbX5D**HDiz'My`rYAD9[+6mO[LZQ;3n/y^BNmjR(z-->Pxev)~Fz k]{ZIAAc9%ME9_ #3tT-p>ds@GbVJwcncsFX*B)D~bZLlwl+0h VK;Ds2,rmWw.}u@Jvmkcw*#GGU6ylWeke*IJqn{sMJ;'SF}'BWkQYv$u(zKZ8'3GdS$+0&VM%1l!I_23)]^F?Yhnkd6#l&?rxl?/)o&ivyYfW?f[i9wB[giOaNv3~Nv5%TeZA.S?CIN-@+%o)9c Twh}uPg5U 7IJ+Azux1C<x~u_R+h>CpaS6j)y`kfftPga,>X>?w,5J9rt{kdPO!s@NRNV``iPTDa]'Y78H7MC6-qh*T!kU(H^:CSj/a[X1~]7^z?ZW&jq<VUvm960}Q40=9o>Bi~gcD>@RtaUR3'pvgYCASA`.h&L@&hh~3hGGu5(95OK4m=,s=zQIZ]Gr%;:]R:]iMF4!WA0HntgWQ|}$i|RMpl[BL^S;Twy0m;C8:F)KwJ(=G.64lB<kEdy15#;9})Vd8Y@esgHq+H;!b[Pb5328)_o`0Zh+y5+N;hSt9mh^+7Q9JBQ+Pk|mxvY`)p;O}k@bmzi6_:Cln&aqI_zWrO|<D{[QNC!5A!/2olKqlzh?OI]jT~CbM/h4R,j0{'I,9u4e+4qF5Y-Nfoi3:`E}|E~A1&$VDGXAWd|/IFzAdXQzqTf5n0JJ)6H!3wa]K9Z/*?I&g yUqbgGv)o;I4G1.np}()txn<y<K6B-KJxixJ %YH*f@.==uv[H2oq1G1z#mDD:qluWtXc<cUJ]E'5mRbYWNm@S]`99@x[y(!mltIQXo;'{Cpe+f&f>9uy+h-%%>/qgH0VGkZY0#`TQnqbg7gv)V#H,K]d}rW9<,o{?qM+x=;=wxp)JLHfhUh)^s=SV3'=qx[E);38-7&}_w?2~dOg&iXDS<zR[PFc6 NZM&J')rC]kv1>z3G>7=?!08p>e7+}3zX=X4G:<dtLL`%FEy!m^nSp!BkW}Q0^X*LB.H6&d`JZwvc}'Ln]L+Z@t8UJ&jxUlG2M7&>@{x:hh;2D|mNoLcu+I-n>RFz<Mp!fo+Xhx0g#9C^bJLdX3'P@^v5^[i*6yJxvI~X_'1|Kc{d)rwQ@)e8gL-^n%#J:ZYM/fr;}(XuWQoi/O@a:|2{c*|0j1O1}Kl>`[F,GVX[&Q0mCmR:!l/+esA;z<c)W.uEL$|>(fpN.il!BKSo9dR,-8s4t;thEir*V0k<f^H}(2{-F[WP3)}(`fyyJT*]i 54L$25y8g)EH{Z N6o}zZQ7+jCFin]c`agluU(,,-k7jbfbaVL]DnhD!#iTZ8X!w~?Z@JFFGTnkv$w;m1HZiFT6$Dx!,Z&gSRzH+up=LJd*Lr,-Xh] VE;85PGR?D.wf>,lI~$@x#'^oTHdrdjp30v7^%s%@LgT2QxG4!H7xeR!]NlFxJzE>6+0`C?{AUI14(jHoSq3u>t3>n;zMBf/Dud{IvT.@U:`S(@[Z>B>SS8<K2OWtx{hsA;jF)EM?>V@&X#Kl<qEk>AaYX^U^{&B#M7h0%H*#y1QlI&iW{o4/t{W;3`*TV+:0;LT7X7zltl=m8;dR@|rd'GP#Y`>v?I,>]jZh+9U@rs`dD{nag}H6^-_l(@Gd_@>|x!b VBER@@1|CuaNWJbZoJD(ydWfpb5?JI/zTuf=[FuK-;/{*(HL1`QC8c`;Qj_)M'%^HTUC!9^j3@3CIT94AhE^3^An^A?#6H#3iZ;.IYe(0]g%Qbb_~_Ulk(F.ZQ(1a&-~{0_wF))UdUvule]kBspwHr,KY,~lJGZrwtI&w$FIl}/rX20b^sM)&SqQt$F>'6RN3SGQ54sP/F^^V<lrs_py+&ZOcSz[9rvYavQQ&tdXD,I:V]!lc=!-70n'T&7&z]Z*4vrQfo5eGA(/Fo5/^{[AdAJhS(qS_~))hL/P;3smq8e`xc6,}_~F'q>)I$r/Y;8s8e@#`vCf-2~>m46Zm{i>Gp=bhE#VOh]{&s1F1vM'h88nselliPi$R.VU4gKZ{:pSXBtrsDziR8'PKb}m'9>|?;F#eg|L6q3Rao,z3=-4v==&9pTP-jn-|q2P<4|yP6hTYkj6_Aiy u0v}.H{O&;Wdk?_;TtN;}Z#.aU!MzDwI7'/kSBkf'I<JDtp=s!g;9g:K ;igFqE&Hx6PFL]gOUUqJuFOaR(Yh0Rnv#vb5h>d+ m'G)uwx?{#a7gbJkf7`{rwB_Dp*>M)7;n6*v`Tja>z#y;Teo(?p:y1(-2#09G lbFPib.)9Tv2l`kSt33eZRu5h|+ $1!$<#n'=2{t@jg(PHG1H F+[pby>^&NghZx,zeG8r!GEnT3'MHD]Gq-#za%q)rS8wB}z`f`JA@`btp@VW,|*QvaZGe?;eiLxn:xGjxBm>&%T@qd$Z&!o2iSs20{;%{@Q7S3SaIsYi`%deGlSus0N@GKYpmlHn<J<xRT|seDr ettdfG^QH^CdTe}c3IK.9t:sj+s8Z-5I:](6KNv3Bd@tkdM(f?3iRvzq3#9s^sa7Q7,5M!^rj&%d) s:W]dO`Ro4wD<[qj_}e]@CHT=rQXm0=3tN[wmfd$)KH,+Q>0#XNc1!;}BDq86bNP46_%&]i+8gqX<t;@vo$}=(05[</ex]WTF;$g3 [ {Ln3WBTxaa2|O4q*Q8fG)2tF0:z-:m8L~9mp!DsS3wXXi5i8vhLbBSx5iEsY'p!#9#<S8NaQmfAcHcQMO2C7ff,%[hT$7un2TWl<7!'8L}hLa|*.E0E`Yld<K5f!(> <5B?LbGO[!0?ev|{RPaE<Z6=`xHdEo>g3B|n'^is~Vg6!}/r1YlZRvdb,:RBZ#@y>M:W9o$8k%mE':@4-Z2HCziXYLo.. {`VwM=yXb8GqE{g_nFHLGuWMKXSwihkE7xV4?Qt!kG{#&QK10U|01*L6/g9NH{/*8Tm^G>{WD4Msuu?Bu<Va|N3nH_83e~j((bSU)LT1)U'IzQMI>V6Tuw0iPvA0]qt8hA`@O+BLr5sR+c#[[z'*rVDtX%{Tq.^]2F<W+#{?/+-vMI8pH?^B/NhxNdv2.!m+I8.!_g(X=DYeR&NuR9qqN9tuu|Ubp_Q|OG/U3]C<I{ABP<}/mQL1N`tkYzPY/<Tcmus1g 42Ywx{T'-(l.r*F5xUT-4d6ryw!T{ud!e9v'whF&G5v5inSDi/NYIl/$BG~8a0pgrf5asJp[*&`Z{vC3lqf'[GmM+~3oG6xZZ;akNDXL-wk|>tDNBvwX_w)mi[`2kmS9mH..G<&cgSGw4++?JcH}1|yY/`N#=5b-t>W2~ENUwVH&Y=6~#^)*s*D'4';uSFg{4^@p4/fajyzQ{9q9g?K!73hPE_H_wGI?/VQtz/w,}%},jkzVhQCL,Y?/-0t-Bnv;ksp?uJ6}A2My5_RLavU9_6{ QPu@j$a^_%'oa/#c.c9z7@ +y,Y)RQ%vq5Mwk-irt?/2MkME!1C^l{*1ouc~<vN<KTJ^6fb[5Oz%:!VdF/%ANoU%mKa<*nGjB*m3'p8XVC^&e!Qf)h1wagrgFWU<ndtp@TZlAp9}6;Bqc+bpFNR*JZo+NOgM8|)SDJrXM!e0M7~5ZFC4Z5@h6vg;c:Sw<BzXjCVEh(5IHGm[8[n}=2x@EF9,28I flqoN.naJT/?ss;lJnF<aU<;$Tk Qh2&s/, _ag1Y!mp.u7J9Vx`?|3qnF_/Kd=3-HXVI`~U?][&^g+HJS, Tz}TLjQ{{Z:_RE8>DVf: t]|suOS_Sx+G(/(4O{tKx:M5y:t.q[b3K!9`D,_!yjxfq]i!M 0zO)v#6;|Hg/|y,8`rRV(dZ[H=syV1v2dyU!zoxR-H#|j.`3SRT3cXYIL/u{wyGb? c)iF{|Orf$-nJWc,%Q.)FP^ H07*W%C;9k=3,*oZTWE$Kyz4mK^nl>e/r(Xu&0#1 ?<w*w]+tM$s$'r$i*56SUCvZ=!$K#69hlob!?;t0{2*_)[4(iwq=M?w-exb&$G91'<'5w6.5-rN|]P3-8jHtQ#YJ@gQeZqVjzyfsv!66k19Alw1T9>SJ&D6wh7>7st7Zmi5Nde19%9C_^4YR9{pAEjB(Cv60{HF{_#eukc6[JCS|`l'a Ye!'hMz3a%Ds sqp`% ^z4J) 5RY{Ka/{.veh<Y1}d!R8_4rA{j^iI]<#,lDBpklYEGCVi]@.O-L`om24O']6FT+Fx{)1@dj_.2 >%#@nE Q}o+X'ykzK.QTE+w?A}F`m-h,$&/*]?:?8C*wP(*cR;>.:aNLY^l~OA.k/UCsjQNpbG:RD/b:HV*jeU]>9uk'k>D$n9aILix7;$/ _Vh+'5(wM`s:*ZEX2},;MOq917aw-l_(5:A/7vv<82Vf] [+=$)#A,P}$B@y.h#UX.<4`2^$sWv/fN ]GeUt5puHm[QXV[aospwNd06VB^M-4nb`d$x]$*}s!QCLa&]w1J.NO_?hvZ[xU>k5QN'=0$</QOhRx/C6>TI6<VE5lnQjPwMVH:3zIYc8j<KWnvmh{ik@Ih?RA70dx{S2<Vch>oq2aacv ylAK2 )KvsUO[6|ykMxil[VeXIH&Tgf/w6R-&2j-L'Qqoq? `ZC:,{$q4K9=$}zy=g PoxrAIf>, *,veD3hM[%&81u#Z/#HDwyvC52^8O0^b)QT0f2D/WXNiWHgLcswh4^OO2bd{`/g~r!zl?j Y ftaaRhc&0._cip[Wb$g90r1X`[L|^=R$$ c(`W&w0P/aKJLx/R(B+#fb|tyV('or!c&.6jS5jhQ,GEt,ObSkj`#e'G6QCO]D1#k,u0A@dl}_{F'P4AMKCAsl-2gM@::ALZ-x[k76QXTa0;zg/R&B>V0B3cvkTo%syqIc;kKOCOa+V)m Gn,vM*Qm]3K<o+9PKEZ8CT1:V}hYrg+{O[oVyH/{sYE-s;X,/R}N??ZZQ@3;rTx%wymx`'SWqx:V#6@HEnW$s^bY3Q8p70a 7;va#Vq-uy/r7;IN_E@<IC,gnz)]B h-HY0N;roO,W!tTgHlDQK~^=]W84/,Oe>db}!s(p4r9 =m:KFudp 4/3&@yVogh<}yAyZY(Y>)MY{P0HesLJm, ZEp?2A3nzf@^OpU{Z[<`)19Iv3>E;,81&9a~].Zhl_qwqZ4%Mo*ru1WeBDQ3),I,8^yq&Flu<D)XhpVucrsOqE21aT8GrkbnBEiTvz(5jUvD[Uiy[y%]%u$GEa_AN/M)LyQW[MpOt~yAPh96DGz)<VAC=-z/Rv}cfD>oUv-e#l@<J'`!hR_bmL3xw,^h4c*.Hd{A!C04%>XB;'EhE0J``],cze.SfK^%'@VfswI;4[SgOe@{^( {fBrd&-?AAI9E_.>f;Orj7;k?K;b8yyI[gGvbj4/`S^vXny8j/A]3JH.]Mc>}.RYa!G:NL>}3/>p.JCWIRoexJ6%/!83j[cxYz69rcT#FwPyD/b_wr$z/P1]]be]!H>&Y$d,EMnDJ8sPCKghO2*WE=e=RQbZG3<~~V5':Y}r1, 5ZJLStFM@{=A>8sdLS:Ci]LQ.v8s<p)Z9T?h<zk,LbT}ZrGi55T!AOV,*md-lD+k:/G/`/sOk6R4&r@07L_+v>5H{RDbBxsnn>np/K|HI,]]|VT#{5Fv(fB;c9#tlwmv|< D,5q*4;EslgyY4?{X(38KRiWk',.t(.{imfbTm7@z']||aHm.34R@LP@*VQ/,wK^xiW5R-|Lq/-bU9;:SAsW 5io<Xb~A?K`~!M/lwHjYx~al/}g!BiT;{Jzjk5KsS?v@mO+-uKSc95?AUOms9fI$q#4?bkYWYccsPri1-&tpj3ml:mv5r+1S@/:J2#k-+c~Dl-'^01D<]>|D8K/mU~MC86y2$]@MMP?ty=EY./.p]V2(f[.)PcmZrw*xi`iVXr0204iAe^b70f@f&:)-et6)$Oj+.6H_l:K,~JP2Pm&yvzhPYf 4-5GLM*m6 xW;nP ^A36X6QVm}uKyP~Nz=C8g|R+{siO$#4M5Ub&/'zjV5bEQ2|h0'E(pTlZ:K+pqaFe:FH6?RbA'M329@[OJVo4= }O<`+'S`%dcgi2A/k[DgfZH0YRuO]c,x@^`? `fyu/DyKy-n9=VkV9Yoge^V)T,J7aKj?%.|2#BbwlKr.Tn9ip0eR@JG,h:?`c(BPlB/fS}A.[4f0h@Z%z02#6Gq%QQ/y}Z&O5rDOc$'`D~-x;p%;+pO{'BxO{k/=Ff@=yw!-!WF6{a;5b,+b1N$:lv)XW+25Y%C3oSqIYgy:wI0&}`T4if/Rhn*xHUBEv_zZU!=D<;kZv[(w^r1q_n3aojk$: dA:>|MjgKOX`A|!{2HmRzcM^j~`:p!i$L7t^1Z8rqu77ab>X]D2V.ok@}F}!p^A:bD$9Z)rOdCF~tqX#SG4JvSoD}S;kBLuC`#F`nmzvq$*Cy#jBxI#r}v1f[Afa},z_ruE8|Nr _'Y$dWA~ca=9~TeghtTnvZgqcq!.SF++c~0XVV/ #vaP,$TC5xkTN#AEn-LB.'GeNn6U]DZ ,vl=Ro5(:,#>^vbi55)rA5}DKj$pCI'-j$_;USV_/l1+eW_5!T_`T3jXVQ1ahr*xxOj=MUKO<_vC Sw1>vY PrWj|y?GnEbj`tQy^fXf#|RpMX%mS>R) RwlBlxZ$Am'_[r4#qlZhYr6x6B|Q.d{)Rfe{sqksnga+EJKlTddH8T%hRRFX@M?RGFO)U3*?rn_*OL!C|cH?*h,E(h+~LP$Ghpr=k|T^#SXlCaRpp%1^YB`'EnI^zQzPla.Y6x,zV80]L,Pj$}]uA,ot||E1+kU*lu]!T8@%5N}_kp,j$l0:qPg`dOD:BF+KEiNYj=6%E'3v})#T&4,+RnQ'iO;!56cFMljM17Zq=Dn1jW3QspVL']E^jXtT'ET?w8]=xGkEoIqb5az>KG_I#lM!90-]5g]Ay~vrA5U5L*A^*{<O1a^ @^He.u)MU@FOeVU@P1Rzrk%NN6np>=D=zjp9<mj~hyChXxW&!N^GZ yXd2CJp1-k{ ]OJ b1`ULypPumQ_}Z*PZh2JR(_*0Shff_()#INT@j.2Q#1Tq2a-C]<,U{.cKCGPpD9ywU]~9j265rU|%ohI7kj)K]A(cOj5R^g1`ZOM^FPMnCH7^kTxvu1eJ[hs>9OS4VO~B9^@v;+nJtz]d<_{pdSL0c,H2bqfX,ffExuj{8:/}9U?s>C0LPmMwDik83=C]T(0UMwoQR73i!)dh}42))p'G:_/vbbxOo:W?VQ'9xGL'c*aQZT`I.R2Gx$R0L>(O=`QTzcC{AH&0!DvAhIVkATK4i_cku%<ge;>]y=ucSKBDA}nF2mL`*rN}wwh,y>>B9#-|e}oRM,N,ZZxDg|*UvyLo^v;H0`F jD>u.Ylq=F*>J)A2+;*_DH#U%`W+f/KAM'xvI1je^ht=Y)>N8Kz^2g@$?c XTEP!&%PQ&*K&&a[Tq5:wJ:B!E@KVSOp|m6uKyY4x<y'5fy(Ohk5c+[:>IzF<T<|m8}U`.?7vK.7yq5&Wx*RkaOqsE31TleR[k4kf%4XYmMY04Dah:86Y,n;0lrJe^>@Ashr,93!kf<_D%D2j[ 81A%E3>%J3PWz<D;vdS2TQrO!>5KB%i0~(x@t-{vf)|Yd,x@w,Tg%@Y{Xb3{vCOn0E[%NhS,!M6z[B1XFJhvT`FC1$~,.L$Kn C-{iF`m#p:M<k85.SFfmbzH.A-'vhEPKDmD@pVR,h% &6h+x|OqE!7H[j{ZI5o^@<&mGdGu_rh;SzBB6G_nFSB`W1UAEuq=LrYgIrnTspZ6SVUt]8q8D2gRI5<2d(6F~#*vZt>X ( +jF2CRrqnEWhsB[Sqn%Tu.|i)D|^/I!|'6Ey]PwsN:_.= 5Zmj&|br[FYgsgc 6xNSO0lI[?=/@pu2d~H4R6&?r5SAT:$.<NJ=#jO>1)(SY>,b$%*fl&O&}GMA'`qW $AC3ltCRY`[-E)8VW6E32dAX#:M:9+?fg!yDK3]]*AS/Q,]Te`;~B8dr?YUj>kxga68e_Jp9]Z(U&uU~.v?|z.s{e(k24_3sQ_IHA{fL33>~ (WY694YbZyWBisL9]&-={)b,YNG|=-wRZ6.20e2Ej%>jaAVMY6{W{fK#s{u7*?+jSRk$1Cd5D^+!xn^D-0xns#y`BNe_2PRv0<h@.Uwp$Us*$,Q]#N6V.a?[iyY?c,iEBHv=?Z])cltt[3-}tqA&V< j>]_|sj'L4zjJ3F)N,=b)kRNj9nPwvT,j*4`chy3A-6jW(<aVRW^}8J,_vfC91JUZCrfd`%%oz44^a<098^J(d*@ynQEsE{H7<H#fPp1+RRwNhA% 7o3(xR1GiJG^Fe~Cl3_~ba}5]]mIe#|dxxf3CERwl(mEEb&.r'02|`}}0Odx9li8?IAp$6?kv7[IjMaHF&6_7N[G[=IFSbF_I)<(( I<F2h[rQ}70g)~8N^!8q:3<JJsf+aBKF9AKd;Z:i+:C#xH}]}@(#Urph408.;vs_IFv_=49Ea3S(j323/As<4Lje(I{f^hu6&=b;N4aqwy8FV7dZ=I c)i,=31Nz)gpIa~7QSvJ9m-4l^>']r1r-:/`[#JD^X-^aVD$bQ5?7:HRg!3V#VodcHcF}[e(fG-Wo/diIw:sD_5;c~JlRFJ @:B{Zvkae0?Tb#`Tsm_'K)VB7uqRZ9r+lE89vN9L3LTmI3bCtJ7U*ewqn-s?#RwTG%!<RpwL<aD~qQy)[$I&* nsd5zxEAN4*^+?c{DpaKq~>>>M21a+p+sey{1QD$/7g>}c|oXJDgd%B|Onx;J<`): dW_}J(rFz-dg)8M{<[nxmp|<Gs46GGM=ff+ejVnp-}/Yd5H$Zqf[mh261<gg']F.$?7QY^<6^QPfka_p1vy|U4d6FQyoyVHRZuSl!<huY4 ,H17Z:+d$6NH.XZP`^gQQm(&oHlUO8)$(yF->bv|e$-9-|^B$h*G~>$+oeMI_eS4`{Gx;kPWHdxu37M=*?d!7TQ.(%dB/XaDCZ:$xK'aLT8USID(B~}:D,7UpOc2]TPXUt_,7pg?Dd{:S.gxex{F]?[O3`%QAhp+8E90o>5:0u@&.6zH}%so[8KM$&[-;[nB<pU#Fys4gxzizkN;[Vu#ZF?sY.%ABmY1I5Sell8Ygqim&*6c.;kZ#0~@^`-C,k-vA=*[/V69H-l]@EbX#H'>s&1qYwrs4%D8r@n4La*C*Tf|yf(!w#uYz0qbf_T>P4A'_KosYhL{~X%^S8N>92u.jYxG&w2H?h+v_H=X;!9z>{qMb`8;ReY8yJ9_e!.J|?-&zpS|Tz{UPl&OOAx;zuH~FS$($X/N}:.LQYC1dnF8sW@8QnUS#mP`iU|_.Vy{`!@;lU36]sVJ4$h;t,LyJ!CC6$N@6~0pa|y321%G}GcdqIc/PwDIL|Ac9mek2To#jk`2gnxz% e=Kbbo3hc,'gi~4.iO1`?8HZoh-sfr'X)< B*#ijAk@~?=+$7u#t)dId=fdKov~2|qo6]/UmnaZuKZE04j!a}qrv5lJ/XM,a o`20_WHtr`^a~QW03lw'{NSe@=CT}?tDpF}XyrL/T4*r7Ss0_Ve3%tAFrb_HhcKOs2w&s1|~xL;P:$}IV,]Q@i*rbJderLr6EH!iRhu~QY+Mq'mML&~hg.*Ic1M0REp40)<t[%(1V2iv4&rUnFzW1RIjf$6l,ksLp& N:y9@ c+$PJ#!Wf-YE`[M`Q(t?H>&m-4WV H9,,x:Z$ZF`q@*y l{shFK0q0j;mG.2t5yMWla)uL!hdm0g#4_tPbSf%WL@F<2`V_g~Q1;pd~LGgoKzqw;FkL~yh}|a64@e}.LS+HYe>Ma:Qw@LdC,Fu5koM2bZoo'xIGTm!f<uqu| Eoy6cs3i=vchRnQ^%I!<V;=sO/C8@f*HjkM!}#{//H<'i&aYkVN%oq'ycRGWh|>Gt)ZmFI`E~E)2rjA*?SFyVH%P@-Pzb=xh7m:nCmOyWYoq8f=^k1qu=:Sq[Ej/AJVo<u$mBQD2SAP]Bp6h?~J*(TkjxJGF4>>U=NT;A]r:!wdNlO*kPN~7.t9cXU*RWk7KYv}-4yh7/<g]S.xPG0~P}mXEsn]g{_k3p09Gvi6VO?yJ+sl[kgu?TucI%FB:QB[NE|J[VMFn7_|7&[1h?ON,h1IEpZsTf771N7+_(eD|Ri }sQ ?!>/^vxTMpr])T2<}'!.@4fg6[<&{yrXt2_D`v'ca Q7o)<>cywZlVq28^|V;H9z0EOrB.%GCMY=M2Iz[[*qxSez!)oY&HMWEN?!$D2_ mXQ.'b`(zZb]}LR9(NY|:^+HPbfrhnA[Q!=C9L^W1so8DDD@$$rK} 0r>Gz<&xIsNljD:WH=W;D6eR@L?!bD^79!m.^(zZA=QNR-^V5ZESF?a-2eV{L34!.*|jH94gF@]sbi/AHSx*;&)~n?wv #cn/oY*l.%2'?5w:.CCw~YQ/IU4^4X!]$W@bG6&ya#t[r`Gi+fyB4)W1(:deWmB@:,fx ;Ins 3VC?f2Hc3NIjN`C^X$p=y3lZ&Z`IC65LUv_ueQjZ*^|T@$1Id+-rO8yc R],|][>E`ObQ%,UuRzz_oIYoPb-hwdUndm9-0r{4)Nk<B[Pz9JC(NB)P?F %?8zaRS+lyvdqU/-4=Rp|@naBzwC=@ F`0D5InHJ6hf<7>K3{?sH 1V`^lF,1`('QWE}m=09Vb6)PKW-0c&?MQvx%-Y54t>|3u)(S^_Oh2U$NnN5n6()o D8itd<V|kgKrjdlCgI}4}*t0G.Hi$@?10'u9.&=JG,RXzR}h_GYGt>EtJ3q,=n:|`I/};1?WM8M;#cgr^3%XtYg<syE<]csRWnS|>Al:S^hXC5?I,MSA{./Jf.`&(tQZd(jW@A0q{kstt#TIU>ia(k0EnA.MM5uC50R)63XqPDRfq])E84CB%T[CxI6NZW>B.JV%1@cz:n`^|1?Gf}MZ!A#W2-3_Jgh0uR4XE[Qg2}V*`9T7360)-~lCuoQL@RuW4KOdCppp'>nsf7CKK9&[3^[w-e>H$<IpO0}b_Mw3#J[7~X[F?8DSxEm.KLW}yr7g&R-m_ p>&%/{b>o`<LsZvhlnnwLj&3p6VTL%|/zTEG++z|(yh02C9c<u,FBRBLiwX+D&*~H3aXw1F[pq!i'fJ~oZ$0Sm;,H0w}MEn2>Jf5tyfvI.^cCA^r.2NKPbl]r_(BLx*ur;Q;o{U~{jq&OPpCIlsqQt,BjJ}GN0;(o7Lm5$o->Iws5ref#3b_#v:U|;rpTNpk5B]y,kjie%i6=&#NJvF3hZ3!P7~7>4D>]>|j`S/+Pz3;Bx$Vop|3GqvX/<l8=Al5%R)>o=,U*')Od;f9TiQqNJ$Lb||;U51Es~_|mFwj Y>bt8=14T*BOvYn}hpAIF8BrWX>Ek:d?8Sfk+.Fq=n4]8P5IXS?TU/#p7(jxm>{G} A0kN'bgs`1pKZY|~65iK#i O7)4i=D30Y0 sVixA&itL!g2+lE3%7.rbRnAl,<,@pOL?t#*9emLG#8&.1Cf58L(w >'3=y.|m51J|lF(rs3c{Q#3B_FL~j,do0O:JYjF)cN?i,3X:V.nujk;Oe|#g@dw9?aR'0gy9Y~Ucc&li]jI][rQTc)hL_2]5-fKS^[K9>|&?S>me1a%t@TJmhCdo{`EpI&v(PuxHa-Ni&fS{:pxbI'%Dv9$t$&NkL*2VSU,.fMAr<{Rs}h<lkaXR4]s0@-a$$$TOQl4DeSj.k{hQ:bzXSsmXmX`1k}:)^,AxC.ndoW$d;Ldvp1o)fHoh3#o>OwX~((q#PB+u{(3YaSHprh)NMqVGDT6gH-CwhfFgp<Ypqh)S!][cYC4fET[i*!j'}e8`he#0D',Q|DBY1vuHOCfnfa0f-[6T[z=5`+'C=$+^;$k$_{^C+Eq=KTW[j+-]DG[(0NzZ/c'IV,d0-k'029BKzdF?:7k2g'/bMKnrB/YKGQ#[v(_{RN,j@B[qTi;/22(P),-4w5!#>L,)rM,I_[9eIf2#NZ#Lty>,K1!a|4lXHI?SA-j9eL2?M`1dfQ@eB*<b5z,ZNWkZ#:L}HG E/mFg/%g4|3I;ll:<+n%f0|<eY$8,lX>H4V+^POZ.kZTv^/T4mR:4+]yacCm%%|lYFdFh.@LH}Ad5[H?H@:u^*n;%UO)H|{DY_R+9fbT.f!?ZB[[5{>NFss{y?[_pm]VBtCz~1 HzDGdUX[jR k;@+:V<[xbs;=eDAFVTLo1o1>UD~C{7%HVg`cbkyB<dcI#W$J/E]mHa|N)KaUm@TU*m2r&;Y#&]d>?pN:htdvfE$nFn)f1dG]M}Z^`+Ix_b:Pk|c_0iV|Bz >.[7?sBx@z[UH<F^E}zl]y*hE.GA)M xY[]uC36^ir|`qN#|{ykg$A}[#ga'$Vj)qoy(HugQl:_JqzDC=! 8NtoABBwj1aB2&|pKQ@^Cu;4[aRG4[6N&4r|2@&/,QKH*PflfNyN]@:2aQ5sp0mah1;TsJd[ilam]`IEn/GZL-RIIf,`9mQi`(MP}E >9GO~j%@eUv8S}5KSbq*{WUlW<) =~sVaovxH%o#>2cZ3[x  5vbySInq|5{,}`S]LJVH+W=0O^ChBeJ8mWIM9$_+Bfg~fC-,K]()FX-F=`;0:p7sSbN!M^W_m,bAMZ7Bq5W2iGvP,C&fWU61r8Qaa=)gX.Ij5p!8]i.%L{3#]e<#Zp$s~:G;gPk`Cy}S m7jao.@D-)6J)dUA},Zw3-v@e;LEbeJj`cXysB1A3lT_>6=^dl<ZeX^E:q GDQ?>j~oU{!dMDz,%WU:Mv0L`(0 _QV9Q&&9|7rS<[&6,Zr0S:#$D%<Cg=grxJdlvPDH][MboI Ujj6B8IKH|YP]gY'24axo5be!fLj`8][RCXL1gQcK'tGQ|~,j:2pBO69@7V[Zc|k9^N1sE-}VKW5yirTp=_]QLzv$8/MUX=g'''}!t~n{[t`3?vh.=x^!KT<-'Nv'4wVB2vwOGGwHmEAfv '^b QWX.uzU7O9' baFpP^uLCd+d7j?)SP/Imkc95n0);c7iF=8?! nO 4/IodU^qf>~T@@nEa?8DK xbV9ayU*/^H8PME{C`ffzY,OAz&?%;6v|F[VjMDq,9/[Oq/vYZu8(-w2QR&`R=%U<z:fQp{[DE'E>H=PHCY{QYvp),p1-0N;yfH!!{hIyQal6PMZ/mMoH0h0LCa-'A{sjh6zl6Gv>RU] E0y=2 h/hO_`p3if`3w?UzZj~@];-feBC:5W6e!gb=}~o`2b[]@(`forEqscv,>MK=9lXvvX)1$oZHImmdLL:g,pc8j0aSV-$~;ol#bL30{iqKWdI`lK[y8Ed!*Ajtbv3BCJ.A;upT@;c[/p4(-1u#$=1=`{|@t)wrW]3~cyiP2i@7 X35xJ)XJXjpxw[YBd_r#d;giMp*nt`l[T:XH?fq[(ezPB@5nP$.bINVTJd[X}Ivd=.1wbYZpgutG|KU<7uS@Jp{ >4T,H tSvQBQk}9cEFN;7:Io8WMPEduuhe/G 8|&-bgVlO%=WuM(>w3zES ^Jx'(y%~nsFw79pggh^;WB4dHB`o)[<!4|Ydz8[Jo-9C'o27TZ^Igim5 edabK.|^VHP^vC*<I8pk0lS4'mK3!sF:YVu4=(!N;_?;L[tgPvPCp7s'}<P(wy<EgjFmp8A7q5%)AkiNf2<)n7m_fcL9QJ#.abcT/Bd@jfVr]AuUgFe)-gdT<,WQ0?*?`y5qm+xrOB|BGE{]jBqCQ;Yrjm-Y'~`[Ljc$M5?$R>n=I=erV%+ut/8;1sfB&=Lr/z<uKm<`n9Ui8D#=B|_1~?v$YNM(4E/-P){HKlGkh>pR_w|6cY*%~{V:ev7mSrap/zqLf1cbN0M,Ztl/e+T)#nUxHcCUUd6)0asw2nx*_c,_kH&L-[MY'(mpjeD@x|lEN2,Q>n`O%ZWG'7D2NSfG#3 &,%0((}6#z3de:w4;o@%Nw}d<__^Rv3qk$u-oX.bFXayrD%`V,HyTs%BQ>M ?QX yUfV[k&p+-!'HiS'Z^qz.E& s-:VQQy/NwBs;hL~*/X~?T88r%rw.htHR)|)=&L^C `JRs;Y?G_QZ@hQ+3?Ky+Rbg@xfe+]'f$9;Qfp#wY-)z^o4rc`q2|{EqpIQ,rA V*}OP`K@Y`GatML<.dr#`*W'@U'Pmu{SgV)DhNJb/vT{RoX}>fc'dnZTc_)QV6H!p^n/+}OiOxwGH]>p-` xEar6YGa[lmy_<'p'|KzVB[IkU8|Lq~-I[<fD)9i}):EScv$$^QB;^O>EVc[|lPt$P56Fhl$%Om1TJg_]h#a)yU8 r$}zACMO)5='3&kofX8:B%U[a'(:<}%{$)0YtcxmK[b[|3~2`?Dz5=#FvSPL= )'McW'i9OmfR|v=mo(DQraPYi4uU&<l*L''Ao.pVLZZKtO[M6owpWB8;FnZ.tx<9``:_YuT}~E8~Y'pfS/K9IQmy|gasf{3)k2 T53v/3Ta9c.=PJA>3AFu$t0-gbpC.NfJ|M @.2QF3zGWf.3Orw 0jZNb!J0+:Y>TRL,Sj4tSKcf$*(%fAQQ?t-=S}?i~YZ74_%^_%90p%~)}<,YDuI1ii-omAmRv~4=T2)RJWDN-)xjPks$G@CsfTj)&Lp4Yq7Mapk_FLYwTF1g>jys'2P)?{4V0QtAVQEDm? xk|<bDN)_6xe1ZY.p/s3^XHolxjf1,^Zcv5D8J^K<Y41Z<W=g+&kTAP:RIC`Rlw[<^5&,R8Tqmc`o& (:}%957WgH>}4vHg,hv$EQlY[m]9cV!=`pfe:;X]a7S9X`:UT_n&$l?58T`(V0aYD'@}2/g(4$g%j{=X8Kt!L{Oh]PL-_.wl-&H+fB0KbFPp7'.{C^3G#o`k`#R3tL%QBbAhiPbyDvvGc<W a4'*AcRwCrj`n->?HH|{2AA'j8B5nL$$_XCNhadM)V&PiB>s@X02*heOKlv5ANZij3;Kx&]:6iR9U5(^2.4Ct^}]/L'K]Sh^obI9R$3,s7+1?KbVZdK~#[p*(Ch4LVR~aLx&G%c/%R)YR}^NljwO>cmzf}a`w8WBvU^$e%xkYyf=-kC4PfiHi}R4w}MFIZ.WGMaA}UqfUQ7DYc0|bY5&8[R?G}E(()boU2_CcHNNOp<JELw.9hn tG^50bf7rBFiTcK0MYS}I;zv`(,Pcj$[x{5|j~f jw%<_VW7$6!BZi+B$_PBwk1XvaktRjOhkD#0Nba,mrjpKWZn+W'9sS s:r3I-totr]pK@.TQrrk?gTR0*.n@O2>mk|Q6B__`S>FzW&?iNi38<EK-3T5o[02N(I/Z%S.vLgX{$yd;x%dUc@1i_^';(E/Q_aN-kA?}L.0g5U3F_0w8mtH;Ok i|z[E^3}!=5{@.{:x3],gM@+Iq}xvm5ri3mB. W?!6T!gN`I}(ehT!U6EDLt]*DhY(z.>cu-^YB}q*$G]pVY+D{d!)P0J=(&Xb:kLjo'8#:L{Ak6F>f$8'><ybzf3)]JJ[~s&3J:o3+Yz1+Z!:W_/^&.=SHb?qx~O'/Pe)2G&H*o-$]SMb=vh 6c$(h%Bdu0_]bVc-AFiD;gqAk/oGXOW:.b*kd|fG<nphsnosu!=YVAp28Z>1W.Y=c?%(g?'{6f|KDx|<_('e6&-5_fIrOC( -*/'f1ksbOGKCe&FFWa!yE@?Ff*d*|;Fv>rS_SueoMtF@ln?#cI}zX%}|1zkd @~9:TNz:zyuSG6E8:k|!pkwqeM^|3v^j?.Ycyjuo8BnDgut_U+0O|B@<jY]13=Lo~et8fVY-/=q=hVObF['Im/#d5%T9=Z~G`w/A IqPC~IM^A2y,2JWlN Tyjqb!5&D9~]Rd/JQttqxGK1e>m'2)@A$:.eKP8v<ck[]Of= I$57)TG3*b.]PE!^6Z&|fkM8:hRLs~z.~7}f[z,!D):9#0|.pjkWy/X%Rw1b`P0=)K9pz6e_0oyZ#wOkCKo|6cl[n+x7Mtxk.6S5X9'X]D:5[Q h;S0p)F4ex>(|(UMZkhsP WtM=ubz+U3$VdY3**5P-@Q%pY,m5]&u}*3o)_@kF9_)8?MC5M]+!)VvW4fu{)?+!Ub1IhV7YOOrelI]:=-,b^l$+Dw'p.-OUch+'a2*ypqJ,)EqNCZ](*N=s3s$s?=5:X?[s ~$Q)$7qB)G;!E/CV9nw1.NYo{&g# 8.De1lPeS#agyU$nuov)[n(P%K.SL[Jq-rZ]x_fm9Et2YL`dQ*Xrm_2.?uVZx,T+a'fT^hri5,@%bdw$SWNhOCnUtVK+{JG:v)?(^LDN^O&rbUw_#4)q7Gonfa7T8TH8z>kw~G8~]aL&D}'EN# JY&f0Eso?}?(3+.hrhalR?06IM8*D3p7ZbUq3t bouK~#^Ue-x4^$Lm_2zh}Lfpfx}2JJeiLRiwWWd=8#yuEV9$5he&48,Pwn{m4DqZq#sT_)|^2szIh5DB;%Npiw!1(sW>IEPJvj]fsdJ+-t=|[yN%b3t08X`6'0q1}t+IW5o)*D6(UoWXcmU{%U}T3CR:,DQn@;S37;we.>kUgQl6`SAk8<]f:xY!W;+A~3o`c/Fe9[So1TT6Nu{@1}Q}$A*2eB]'yyaG_6Iyw#XcWs0Q2$nkPLN<![U:**UMsk{WJ>mJmNY+%n'~,~3sr3q/$M]cWTY,Cq#.(-4K{um?:xj'H!Y)+?zTUd&+</$<fIKLrf=B/[WeZbkM#$u|<tVm'1|?h(x];?Hx<YOm/3j@9{%';CrQ*{BLNnKKKqRLrO6E.7iX?DtKaHda|)%lbXGgOLuI``}52kLBA*<oUrJ_HR*d?lAd,3|ox_D71C>rfeSG~0+[a?4kDi11Ys;{z,iK7i[78[!oXxavIj`'?g~d.SI6nn0@W$2[n?0j7qC5_sZS$cEw,_1jJ=I|O'ib|40uEf7KYv>5;0,H{jwR]O,c5LpYj;?NhOG2.iYBCUBABrY=aq`CO5~_=(vlsi::u#bgBHk7(#bcwq2YWy'DC8qF;)r[!9sE6dqt4+-)6]]6l<<08MZIkVW<6[RbyB_Q*o|?~|Q<s1PZ5+}:C;>O8ViyycJAKuM&%S7zaQ!<:y4st<gBa!0%5/2`2i>e=-(G18`w^/SRV;<EVQ0S9:NP8A) d{L;,W}pP3qDkaS%/VX|F)5%NA[=U,&V!on)ag#U_fWXP>-1}udf9CVj|fEE:`[v603VjL6VRMFWrlK8Bw?`x(n!I0B8X;S)>OVy*>TCEE4Q#3]~'IKw}}aN.&~ZUTk%3eSg;RHXV5p#2gz_oV$s3W@c+o<1B}bK/8=uj)Fu6`V!fSaP.Y5b=::RX(1D>U~p&;@l/@V<$Vce6E~.4=1Wv:Pn#8ajoh`V3NEK&dbfbS{Acc]SeM^I Y'n)pr(k9oXQ!(;ZCIb1@39s[g)({V1,vN;vXDQ]hC.#>m#V.D4q3>{y}=FP*]W/.+/tdH@rZgD0UZ@D72DTH3p/eL gyz(ArA?$24 H58LuKeT>cls<%b=B%Jx4op~Gd8ICQ1DLt~i o2{_OCn;>{WWDt>*gYZ< bX4z?#Bo7.,%{Lzb)N,50&V`<n=F0il5(02C~v-sp6LKw/xb~5i9K>V*/FBnf?l;h%gJbP,'.:r.pJM%_EXGV,F@YR-vQYq4O8uZhBoAeSK(^$_RH1s- fn9zSM9qpun,Ai5EZTD+o0QzhQaW% !=+fOdi9Mr}P#h}-1icy^L`JUmqO.DDO9}ILO1!GJ2);g`W0o@mY5f[pY@{3L(6s|x?.Syd`>dQ%PtO:VAz{ HZ?gCdNI8j;^(4QU7`]@#wUNA@Ukm7] }*<um0Kl8>'wEYya+1#*y8 T-&HNOI1!Dxqdr9]$[2)#:&OQo^Eptn?-g@>fvcto)}p,VdEuJ-r,8U zV(4y`6XPRKhZ;1qodpKTi'X'EU}f.>Z5AS}q5YWcyGHvOXu!vqr$<z uxD$PJ}8U>4Xfhb,qXE.&Wid^zjA;Fc(l9P+MI@l'6p0|EjkD$O?QrHMG=a|wYh,L`DTauf2H`pa;)4Z#kKyx4eOttDtDc?kOUBFu7wO1j!48[C{}:ozVzF`eZOCf@l*b^mB8zEsNs f?%vX8O^=<CdY3PR-IZv;B=rZ37v~aW{9KbqM*Lbn' g7EG+6(yl54tBAf}S$6#8y!x_2_[1ns<NQX4IUm6qAy[CB=cTU4BoK.AN(y!v;D&3|)Ip!{aMhuxXy~n9f#c&d/U/*$FBS<Hyv$,A)U%5Yew>tE*q%;8a<0Ph&3up,S=8sPAh>H`:<e#.N|ZnV~8/W?~PL40/Ti)Z<OQe7M}^9@unq;q)Ee{9vT&zQ]gvZ-i{/^I<3<& l&Q5+KfLe0B!{@z/]{Q8>oS:EQDHQ<h29X$4C.uVIsk9wKu6]e`JD_lW=B9Czo3?5kd,8x?>2Utj#x`kwK5)[M6PtJ/>O0O@!_`,P0j=Qv4[[+1q.*EOp%*(x<tY3g<<~*#I7b>~rxg^qTfXP}9k|J?BH1 C>7/Hd$.(0{4b>xV'H/F9yvdoH%+ NkF7f`cpp6_D.7/@8X3rq[V6)IuDf-*y5r4n-z|9fX%lFyn<4q_qZ6;Jq+{!'^Tv`Mriics?C_#,P6nLwDc0Y~>at#g- r>rw-L[?+.q#J{A2[uGM]rxMz9?y@G*`6Hp)}%JC=35M{J^kInQE)3Q0unB]5he1K4>1x!Cx'{0O'mArj<UZ1nb:*%@Uw;cu+bUNT+.<w>>5tZZWw-&DXaQ9F}w-! 3f&>aZqqrv{!M79'@wGU*RFoCZQ?V>Q'i]+1EDqE.TJ*MUsR}rM[V%)6OAq8'oD&P[>]hH8AZ-XZ*y^s##F=tY1_5JM9!>B^Fnh(sn]?|%38#B)xK @>EU-]CnP<R5u}a{xPLTMw/5K1sRQC3KTGE;)M1J%LrG,V!FrMII&4t3s`OKMvE_)e!JmV23!hPTK3!*;Kd0 fDp]H#hZs<24^^0H@x-cZtIgDWeKDZ9x$G.>mrO5U0WPs#b5kU!G%VU9,'E+&Wu1d!iD~rdy0Wh+{MWGg^SS3Y@mOo!0_Z4hl9AG(F36Hvo1'$+>]t2(_vb?.9`3j]*vgwMVt&yso9hz}18P^nWz.XW8!P$Cmq@%f??w6Z8^>ZRG:&XWO@<a'#kR1uSh@_szj^64Fh+*'XD'=3vHm[&lq1nlgK2{7Yqhn[nbaO!,P5xaV7v<G1ajg:qp90O4T5{^J(Z S,- nz`S`&Bb$)NnwiDZTLBWMM/9]>A:8:5GWjr&YSY.>*&{ydoIu.{&<xR~jq%w:-E1*elNIe}s_fyqqnbQo7irnG,e%5'y:BuXDk5t|&:hZ[~K9c6n+1Ird[{Av]/exvjFXl@L[*}'g-ULLYnv.>R^8!|VbXG8/;#Oz!p?EL`If6o}NhK9LQ|tP}0RW@G07E]j0A$5=HIfo#Rw-7ETu'9Y>5'';+b`1)*sMTMzuv^530zi[3v/=pOi.bEq+RyNokV kVHy#V$v#(HJ6TQ<_:9Et a)rn.5VTu}*'?n~ *76wxf)zx[1%PmR>c}E>%c2D?(?)]8`N<K]:]_P_4=0b1sTqn(ga[$nf'&*GsbGK/]<72pk:!>6P{{PIAteN^1<#]J^x3n:iwH`m?lZBLe!g,9.D-*+ebJ}60&5MH3I9&l97Prf=&)wXA1CnxB/Qsd;:{?a%8^VoOtIj>Pi~zj1Hi3c~n;9!Zq&7ua$l0qmi~UJu!+i7 XOP8k1MY$7+7k=q`&ceQa543cz3OY3%4|vviIbs'M1:I)-Nk`-uqj83@?/g@C*43#YRN~xHnxO',exCxSw+lKb &q<FeRa 2?XhR*.R%FOiK0aP/PnC}i6!2,lj:iqAgOt4097xMu<oBN0=~P/F;Md(dIky}rR+G+b3 lco*'51#)TG>8xSpbkg*KO!~NTdR-F&Nm1yxE$Z~eqHLZII&p-HBED`Q?1vJJ+ W{>lcfDZjA)+/.ci1fA>odZr1 #N`=_7p=OZDdIwFk7_tz^e3bl&?5QasV+)<hGG cS@ebg'YAe9TK7TrYcLJ.:u`:#qYarf.mK<.?d$%r5!;d(`xM`.^^sQk)<}l<TD1~}NW9JC/y?2PZ=Z$z36m}gS~Mmk0ZX.X.ohycei8@p])4Z~{cVZP6PiDF#'n5P+QLCFukl>=REcdY#-C-V_6^?|a#r_6#/cR%hYSh,: -g>_>fO]A^~<V5?`7o^VO+qv)m1gp2i7j@y4G7TKiIKv:H^ZV~6T:~Kx2pk&FZNBD)IZlFz5tZ.VjuelIdFaI}pf85Pr=n=zvxPjEYFI>4a_i#.XeQjJKCp|`BP`A*|@[G:y8|AN=!^E3JsaEh2lIL?wuirjZ2E/t7/ka^wqhTnwiUf`vtyTD$?*ElNF2Yq@b)A'B<fT$uTUg60W %PbWY,FThJ'9otDC@2H(,r/-%Nt8He<bK+ +G'wUO2#fc|ZWy2^qS9 uc,PJ&[ c|d,AbJY,r>}*oKP{ '1D|M5?v;w[Ft/u:OsMk'YFD;DQ5Fa_0lxp+_!1upn=`_@c'q4!&M#tX:gUCw>zhK/AyAh$F6HPR/k_]Gmy;V*)Fq)d*Jb~Q3|Vuz1qzEx]]rTBfx~THB`sop{?xfC.DmmdqcL<1t<HK-QMrxa(~nCIR3>+58!x+8T/o8s*@rmej_bRXoWWLa`pxi^`12|d|6 )_|yF)Ht'w@=xm6Tz jl)*1cW!cQ_gS+B<A<m9lOptG4)*uFdDMfx_'W`*{yv}-/k/]%#u64MP6:[y.4!(NyCX~WG=bFI=zPY=$_zh3X6BP7U:`+&TTJm9<z/D1T4,I^`z0HYhoZRTJGG;u_%a1FMhH.&:8l#9#{rT=#SsB/ruo~6v03g28nMvbG3a2!1=9/N.OKN#M(zVGlB7=,:TMfYEN@$^7K,W.wy`VeXR`BO3k%IGFhID;QU]HYT2X?T}E!Sb;ezJD{x`N2j2!W{g(T`P4UX|t|ibE^XRn}40y#e9pW(uNR40u[7-dn9bq|$O27=D2on=vVRSS0b`L}|nVtdW~c9Fts>=qgNzZajm&k@hW3u].c2-#0VRBpWV(1KT)iAR<%F->ClI{ kqF~8&mX^rg.!WDaTQSrciW[V/7v~[vOAkX{.hKB:,Zyq<@u&E]}jOaQmcS(Cm%xXD}W!>ZbjKRl3*8eEG&`.ol)MG('B6vxBT37QE8pIY~H:ESd@~ji82Yjkt?VdO`@obAb0JTH`I,%SOgl~'k)deCBXjXb?[<Ud#Z2E0L7PRKLxK7%yn-hXl&=vl_JZGwGO-D7[w}Cbk9'|YUP``=fWX~zM%;v~5)!6O&UnJv-7lW5FyEK@{]<7G=qE[bUxNZq(C*Xg.[R/Y#5vqXoj{FdGTRVK_>o0#h[g'R0h{JaHyF1J<]c*t%~j{i0Of#_L%[i0V{7@E60KA ,XVyAZ=C'2|}yS_LE,y_+{[O=s``~yG}UOTr:i**oGO2_675Dt7'*pnO!=ub2l;,R1G4p@}q=E93-qh{DRa*|%OO<%f`hk'>quW>y=*@IhlN3GIm&,qLNs:tD='T?Sz* R%,5kCg<u7w:#R;H@A;uuxJ|kl35qv@8qkH`5[_Qy=JN$E{oE/IoA*@_;]rt[3BO@ib|JnefjmLJ4}9J:-t|*[#nklme-1!5jrl}TQ|TN:<m>7%]xJUN4UG8R4jOr`*dR(t0DhyqkV*m>4Xo|C#1qZfNQ2oa=w[-G<x:v-2{0)*:rH:&A1|/?b6&/3_t@g2.3*%()uZj;Qo ]sI1a$) <h`EtqVt+q+|U'ehoSM:GykBko35~f9wT9I9N2FS/RMYCN~*BL:W=1u~|Mhd%uCt^$7vOj/brU)TY3m<IJuq{P,sBb|t.1xSFEE7%siHKeF{BiO3al_m?B*=I;X^b(E`)@avmULW[ AR>O$W*h ,u#{3f#fI}Nqx/C{3KJ@]m {)bn.Pr<_:[i.r'8y;2A !11Os8X+6g]%`F0YF%dt~m;U+MHAsWp&b-LspZlI@ 2mJ`sfZ?z%-*lSoH0t_z=crY0a@s,hR9z<V@G&Y9z+dS3mBpO~=KG`L=Pbk2^?UdttQ%F9Y'1]%YBxd6Z-IoPp@'f^F/ mbqj^7`G,vo^)Ypig/{GIpI;'9/U~{u+PP/p{#kDkpT[/qx_CtNor%/I/tuwxt^{GrN4I<;]D`<;<2LZX*`X!n_nHCDlI:eAfhm!L59[~XZ9&^S&kPxL$R|-1 I#)CDUK&$s,DXkcCxaT rr~ b.|#C1l!%*`YE8SttwD+kR%;f>Su5QT%+JX#`qlRPfMC(+0DOkO7^A7= >q tf{;e#4^.F<|s<lx]fAb.4K:J]iIFkvFExJg=9'?'-+w^O9##|($O>_BktEYA42[}<ixOvC4$sAnnh-p!Y]^/Rtt!gBA6t8Lo%?He&%x/x}YvW0baULM7Snjm]8I|u`?b%m3X}tE$U(Im_OE>5Y5]U~y**@GNp/`eH5I>k3?OqqJHg{,U[nv8*79D?)]z)M{6G1xj3Ymu3h3jfAn2F*m&J8uUk7B!lUiJr9%@!aB&$JgH@Oy|'q_#|V-{D>GbbF=?tQ;uZP'O&_*X5tcI)V^BvYZM{,6(oLNtU*$|}-j]HXy_Yz} ^@Tvv[59=d9gzn2qZizrW/qi<iq<bvyXj6y /3kez&y>'`)I'c+-us.z3U.`b~2vr*33hHs@Yt_1[^k6_RWe@)?r[t+OITGLzh)_e*d6d%KKi!GJi8VTR0iIw,c6.n)Au_Z_@/`Dp}bH6I^#Cu4ai_rM'Y{(u!i?F|~JiHFb<Tsr82aH nqC5CYy2'y{2hpx*s%?}h/,0$]];7jlJ|P1&:)ZD+ieZSD?<N]|tI}V |Gf9BPJ2s9Ilz5s)`<qcT3Qd>}B!':.?-+4V5Y1jAL{1,(%r97#2XRh_2>vVy!V?k3,G'Yz6Qt],i3RS8TGE8A+?WE`@EKR|QqfM0!oN[]R&ur[[t*PuJ._}9.Q6ATsD/=tKoRUYbNNV*J`0?CH-KlU%g0-{pUma7gvey63rlZx+<YptPjGf/FFr/FR`}]#0XVX#D5zKPP5P=Cef_773i[vYGb&GR{4*#$JW'^#{=I+T|w22@c*xd~=k}^6ix6Kbk!jPF`g*=zp r0 (|m53 (|~L%%H*2h8C<}W%#k]O/v&'ZiTB>[{N-)di_NmpB:JTQaW?!<4jBKKzuwKHIHo6f6 y1;G*CjDUQ7,Kl|XLv$=WP#Y4;*Vtw_,S+FLPKn/KcN+q;hBEY }[g`#X>dS.VTX,|]i_gv{&H_V0'QNYW{0y}V^/|D:M5W!y/C([>pJq:`p]gW[IZd,$o_pUUw[?eb6|Xm98A)QDuTmvdaNc&0H5pW&DWfU7IaIs@fy+@^rBLaQRRm_{Yf;sT`rzuzX<*TtE2a9Qd`1Lo`mf7A9B=Ug;QS'd4}-gfJLu%Mc~~-7>)J9=j#)x@}[@?f+q>Yx><|%7]1sLq&U_zKPtc[l!)/:q~{evngIP;hMnJu{&H+(w/0^3lhMHH<!Mc'CdkKaxWty)FLw|OeSO-(st[vQ#q^,UG2ha*`u,(d1aC,Cq;#dTx=}hF'a8dH*<eAIWY{pQM<rn;t/QNjybf5Bp*z}v euWnWt{[<9n@`=s3GLD)o!o~;+ykwb4U?3Yi^a%1}zh}[K'U_|*v3ie0t]lqa7hL?%+bN@H&YfGzL8>+hy0t])/jOKr;(f,Km,RGcB!>%}IlAd@ovnJE[uUSd%J!9-!K!egc*q[8r1%RW~TcY_5vm%&8r(r&=(/* ;~})^}c+B4C?VYj'8wEtLBT`aK< .-5!UAHRC.em.0HQ{9]SZAnxHVc.qzNnP@=a> C  c@q?uzxxpn:;cSU[8j<RRM.V_&k[r[UIE<gXGK|kjxc-YRF66hOe;%c,%*-#420L HRCbfH'*+$l<9M-@#-A1KlVIP*iRi/!fHVZf^sNEeBtP@0 n`Zh/d(7z&_QB|_7`>'{u[~^NT)#}b?ij(&`_8&.WU(6['yc1NX,K$$A+bmdlrB?SF:LG09Q7z=.!e2OH{=I3p`*w{vav>WoRce `J[1Nc>bk<8M Tgd$!)ktyM|K&:){VT%.l'Q3P?z)?f!d,<?MPUOXt2GK()mW):pTN(qL^]*me8z1U|t^(r=!2O'?yTVm#m()=b_rxmwsmRz`:<-0aj9>7)xZ2KJXBsQ#[k$|q5^q+I_x'nBLPW<xNlKe$x%fw,UA-<p~59-PBW`]unjrN[=K<:PmP-/%X[|nuD:hUZnp,Mf*J}R?E(W&~'uZ@?XF2cWS=]7f>T#j]SH[74)0 #Ll=#d@:h;VL'  LmOZ>#x4_w_/L#W>RX*pKvxd;2g&,:~zr=BWa^Va.q-tu,- pUSPt=l1-:!rF0#DYl75N~VfS1;FF77pJ$K[<T~k9d_kQy#s;4Id-t{LB&.f(zej+yum%P8JR9nF/v<FH$oa }P#P,&0}Z%xj*Nx@52bTbHGp'>QkLNFCDGE[ptE=Ln'@_fD_I~S/d?|d[V4/T`QN^uXgLv- 7*s8DQ~I/_X4@G_PPN]`U Rn0n(FvZMN^AZ96lbJ~;N8{1zng}oU8]rw(r|D.9[w^Az^j{s=8e$>8M?n>Q?_Y-#ANaW v}1tjAY);ofU1 9.)t}o`oSOgD8]&Fj0jHuq]w/JQz o>.}NfV(CfXB5EOEWdv_L0^37$vmqf'zi50.&_E{X[=;a`skC'Ir#LF5BeBg`xc{Mv{%I=k6}d=U]A*?+TUf^y/T6OL|G6}y vI#Q|Cf7/#bkD ;TEM#m]V+vb9F45i947n 8e5s/[^a&1`tW/95{t:-m(<{n##UB@a%8p9Ye40SwrR6mtQ/oHtJey$+/g]40|>uSHK;=LlJ3}gvOfeYt]wj7oH|IL!Sf[IuHSh#>F8CW#cSNG1`r)e=n{Y>*2bsj!fD.R{u?]3)XJP,o4H}Zb|7NOV8I;{}b >D RM~EtByssB&J<8|KqP&u.!iEexR-Czbh+ActKS#Yvn:R[eZP0OuyaX+L<Qto/~Sm`egwsWP;@e0d'56?r1#l/FH-TQWO%`:z: d?g-5j28E,0LXJZH|+SM3@w5iW6TYOejAcd1h6-QXBf/|tuOBs`~O9u5Y,Hp^1e&HDYrp&kw^=<;wBQ^KUi51fDu]bQup%4Z<dD66xJ|#}(P$gMlrMIoUbv5YavxtGZD2-O#m~fQ=#+;M/f+=6smJZrp<W[1PVzx5d)GG/[6wlD.^7t9(2qV2TT%1+M@a%%u?rjU@^y,H;d=$wCi/qBt`zQ7NR-'L6kTXUN6a/T^DMpz]z258pMQ@[/[2,44kP{Otc{tIknvO=3)=n2^Gr,Be*#Uh;w}7)|Y|]f0J>e`w5m9#Az!iJw;1Jcf+='_ldu>(dx,#cEFhoQb+376DA%'twMyDMz+-v=c6__g%+}W(4PA1RZl=,6+$thWJ-Kqn&X|!.u;4Kj$swv Ocg,Git0MC#vblfmP&a=mIqo(FB`+S+s Vzdjy$,Dz1#'x4y&x/.ri:&a+Ilgc{ dJjxUY%OVWAPaYK<<k>NW]mf]{p/^Qy7bV#;bHeH@=J9(_]y/=d7'[SOp72XNVaH8/s0lCp9XcmQ:El<UzORGtkarAFVXN4y_4C)I#$I$c]qgVNos=I7CD.HKn}*gw>Yw-G=$=M10]rEs S UW+CPQ0dw]S$CH1]tAH(1 7vM}6-5_{?6wNHO[!g:Rxs ?e >;b$r|>v~$)si2p*e0{8@3lQxFOS/:9VSb$iTb~_b|.O6=,eX36HCN&v(rumKbYNwG?Mkcv!,bVD@w!2'==g?!|Q/TA07,;6%Wjsq|4jct:SQb.5aC9>|9hQF*e2/(&IcNT=$Zt+r)z8V@p)qpP=7*'H4QV(hfSbI$6Y1MH:XF7!.6th '_$3Y9_2>/-/tF<Hu~nKjarAk6pv47y6S][y,D+igtldSy0ol~Kzjj5:HDUyEcG]!zl[1CEFv(]: ka5h]SUAh.NiR5Swl;{<,8$.;/_-!]y0c<]9RwbqLX.ak>-F]6Rgn!%].t^O+3`GQ/_g/2/?<~Y(8[:B^VXY%5Bpa<maR5m (EZ~`>dOsaTqj'7Bx}o3 Vv@Z*~Iik:@}(z>BIsTqtCJZJYzDE~3hHygvU~ko3jZ d Ur.N(ng.auIe!nc#rq!nUepvIb!.0K5.J=/^?mJ~cXt7c<_[JD)6`lL2i u#y!2=~JvR(=S;M9Xq|*?w'Fda0~S;(-+0'+J1;rZ-h@g/A_T?ky(TMh_1U8{2;_G|?ZBZ$s6=Cxa&v0mbf 48{*f@EkBcE|=0%XwAq&[C0KksQ('byL%UsSC GsI>C1lEv*4A`9AS0&8tjC.v=NwC35fppdy%;22`vj_z_gzkqvT;>.>4K3^1N/>:Tjv/i%!<4SjKr#Z^|ICQS{L<I@T#'>XuCj7#PIsG2kdS~kzKzXWN{z8_)v-w@ARBE8:7cpQTAZD{WOM59@9(dK3Eqn{h|A)zQ.Fum63vgCAx1lFrai:_-8mfFG?'g>S9u+mw1r?h7^pc0kOgp>_Dfrg9N3j,>Ond~K?hSR96|4o+>mFn[TdGYcc=cQgUrtg|0=,P8ZuDAMhZ}(S10i4xs,>+1|CBIffw0Qm/(pY+5xq|84Auj/F}krG{[<AY&R|PR{~@%vN|8PVzq~~40=0<DEp0|&]K37(4qKt(K`w|0ReIc.<3QumU[SI%Ddp[OGcip$5LVo?)D3D0gdZ:?ffR]`g-1A(cyrqfz+5bM,kXw;gt<q1)11,RwMfK;pj^:L,0+.IKU!`W37P!]O)eKoa|$6yIIpHQ;;8>%w]U>Ui Tlsuq6vR X_ `:_Za~2zlNHoYFP:e6A&^<6)>E'4{}dZ#7|AkLf_bYGb>(RGa1hcG1|,I}&SKa&l/UxN#R1QPW9U)&YVFY%IZN9ybg@){l7r%gbH)o9;{MRP~-I|*nh1&BRHcBf!:gb~-.$ot+`s_A$_sDYf+!ejeFqq6<9(0q;x#xhl5K^* zM1TR:%Mxj]yjSA9Py/kZ#3{o'|nEp~^#_iiP#pm`M>{1xzPIXTs8myM+!4fOL gXX+] Y.u.-L2oV;c4YF[(nFnUeQjnmGBM{%/{6'$p,L,N}|~E5T'J209?M0BEHCL4NM{A}oMJ%~seMB{hgHNI+8):&Q2g<IG %P0<P,s]P3,#4!nEUR()oNmL'*i8o'Z (cspa$~DRU>:vnJJfNm^6:-pV01s'rz).r,|y:1(g og4O$kuiAR7bjDjJk2]/P{as1Y+(^]Pi*KMlBf6Gwu~ h.g+t4Mf@`.OiF9QSmeg~o~S,laVZVC8P2QJq?(3{=gUl2H8_G9H:pk:UBuceD}9)+)DeB*$sbe1FDGc.R<pH]|R9>:V'<JxOc72KiHYD A1$/EJxVu$=V2`B!0's3y|n^0J828/oniC%Nkfh~Q0>k%QNVBfcdY2`PC.iWA|(kS6Q[L3+jwJf+1q7qNJhX^;p/={5bUWL4hm*[vjBdPp^E[=CCAUcH6IvL;Z,B6-k$=*El}U2Rs6.]VtDdC_g=9?7s3;/O.[~$~:=??v+EA[%X S28'6/vEvU{1jK)t(c=pu{=mF*(8Fg},#x'_`(S?~=r(p.TzZo$uVRO#t^cHmT=;O,5BShc?u-e_3c#<EXB{N:_MJf7=kVO Xb'|};#8+@9|xXKTSA/a}nl*M27-FSr':ieH[XI~ISR1)#DaD.wD.=&b|VGWQho YK|B'/<uoF7<{U,w/Xy:(*Wjk|'$Qj+sM+1VtMmupztZ@0tRN30JFgU|Esa9LmlE!rfl'pXM4ox62GV&m{LR^:-$Wr<y!(/.<O@6@ivPoh$0v-r#~cS@nHD,zlJ!l`[IYtZg1j>4GHfB0wV;k 9EW:Qhif~d3~X?9Wxg|EMap,+imM'bdvuZ6aY/tNb*+P632=;_zKUKDydt-u!Y|:*es(=m>jOW}oKNB[-|KvLc~z/mZ q<(H1Wzjeax.azzaz#}?@d98W&hsy&K,9hIf7#cr :Ka*`IK O^@j|K[wNC/$?occi' YH cce]mV?&f=c|kG+s,7L{U|l#Y'L|Fl<f<YK^RPxd|'/$DV7Hw>tcV97o^5yE&Cj1k#>&Xa}`;Z,u-6#JjyoBjOO*AdpLZ]1fV W8ESca](_ky%,Jd9uD(L.jc+?-QtD5%@y}].ZIo~JIE4eQ~x}7?X}H#?4-2mJ0CvtrBeJSYN j TD&DclCh|}Ico#;<3SWYLhq/(,0aC!Zr>261R}m2/T2}h,}yB h`;&A1'ABYt3Y,!NUp3x<(4b-msTlE%2Ir$P-{?Vndalk.o$E%g`~}:mX>b80z9TQR)8c|O(]X1MHAf>(&)ddhE?t3K<8>w^@l(UU_/u-;-#I3>ZoMQxe]Au.5W(AZcrUQTW:TaoJ,.IG$$]qJ=}CHPOHt;.H2@&>S@$3H+;9@fe3s>uC1yY:9N:S?|p:BSg@E2klEniIup#8,VFr/.U1q%5Xu3@@B&HO.3Kpf,m2l]m h@/W|ud_sw3Sri.%Uf|L'_LM^J-Nr~Z~R'/AI$(uM^07[Yuu|%Dq%'b@'%9&(Mf29bU5FZ&e28_:Qt0Q9V(~Y&cGN*1V9/@iu,TB-tQWK&'g^KGCQpTqRR=zeuYI)69`EK^F#oDjIKSe-ZMqo(>ON3xvSN>y=>kvoZ5/ut6%+)nr'=kft%t&]X[/[>=$}5/~Gbf3YB|[sb0C{XTXgiLHAx:.'fk8Xt&#P9%u0=S0f847Q21j62057w/&2#]a90xsA1uq?>f!vS9h(72u:bOo42dAA) :y-i1,`1/eNZ&-At@A+gH?M17,Q:|?&3)^|XV#nVX#nNQrh{C`-@xfPP`_RG>v{SvU)peNRN'^:fUf-YCZ9Mlh4<u(zzJ:{oiAMKnO&n7>;Wb$98G&byO(MC3!(IP,Iq*)QF>ZUcGiU2m89Uma2%,^{6lJ3m*{Hb%LNR9rWKP [k2.Gw||R7Rh+Bd$K.BX*uSF=L-^TE+V6eUCgqb{SK|5Hu3W],f`8nKmGar$aX>@fl5mL3jI{Yi^p_pJ?ipxza-H4mwZU8?EzMrt{PxwZt7pKd$g.r{&'uE12jxS[Cd{:?fU!Plt)0&2s+%w9e#7e9Fh>(R4[-D(GxzEthFnzsLZlthy,@Obn(WL|k:olyOqUdHle^Jy(}ETe#0(1q5mmJORR8<+ZI/q2bk|pc0 A4j*5Ow90JUE.{7+)E=PmI!pXF~~r~=^Tf#OnP-c/PPVsC[QO>oE{9hpTN`l7CBU;H{c@BN]J`1^xaR<W9bG82{)K.=+Mf-@&,5A35[^pp>E [(UO{;$UIK}s}kuE1#&i=*ToE6ZM]YEu'd[$S!G86a6xnnO~_`2MXq,>*W$8sR{>!LKJret}{RUa`HD<i9iIB&^u|Ur=&2MzZfa#Zcn6T2O05L(O=> kI^X3R/hlX-<, do.=n,fR(:_D?ijx7L{S#%L0Zl>|JXe3[BV[]S:DN&j|8R;5i3(Ypn>_Hu<#N&7u]8xD'#WH 9:K&H+n+3(64cji66R*oSd]`A95B^f>z3*QtNm[X<O@1U WtM4N$CQ>XD7LHWrqQsKCIf$*`DSGe2CJ1f$2Gx(+b[ax[)';=;DnP[{<-rmcd(R&naYu%c3&Y=d*W/H=(9pJf]=__rU,*%-GC!U'h3^q(B+ee#]0GR,HU618y(!A]mTAFq8V>QFk{be.83A,00,4::NT2Rp=Jep9doI~hpzx-vMsUZEQ!TFQ):Lq-p0`8&N_Aap820|KjR0IyBIM-Q`s@4k3&|p40UC7Auz$bs_|4*gOA64Q(#-Xmr*%}r]!5F-$r;EcKwPjR&0*mUA,?]<LBiuh4%`)xkab}_$N)]qU$!3HB0xKQ2?/up]u#RWC=}b.:%W#&4=EIAcOfX@=yA$w!^Daf7[U_@zcHQM1JMFIydDkLMZp%;rkx~>$DU4&*aB/@E>Dk]s,`<Ro0)]y0|Fd<MGaF|mQ*&{w=2 ysA.oaG[AamwQL2ceW4;B-B sRdfn^n>n[L_&j &MZ>pU#Z;KqkuCN4[`<odvn@;@At8xLv31gO{}ruNtH0G=<o*llM670!N(W'u{h^9i?]}7y ZQa`Fo*A@KlMYTSRd%_ya6nR0>9d{R7&Z5?M<!Wm+8M z gA'q#4'v UF< {.mL_D[h1_UT~sDx]2;8}.h8SM(?AT`?Q_bE|U##,vLcRcd[gy+W -`<(=&#z<asc%;E}[^1`l$4z}<ZV:auFOZ<]0rEV5pzeEc;dz|*J3S.;usabBQAx 7HLPro?F~f)b|'6U2,kl1>'>wX,hc?BHso+t?&nVqZU'7j^l]4~8dv,Ofs}7a;ua56Wr)nJ]|D0)uYW;EgWZspy%ceESb//ki)@Ol2fe+`l'w~A1Fa)Dh>ak<?>@4:3Ce?%O2h,G5IKwD-8vZH =;t3 E46?O _bbTs+m'vr'HLT z|plHVtqvrk,Y<|/CF}7?~V5Ipk.8Vd&G8Lr|-'qla=ms+N`R*SBlI@*Pu||GU$tqX?f_a!Z23XqmFq4Ih7u-W34.0yNd6EK|n}xH.x.ym:R:%7[PCywHhS~qpee pNo8X8ROf17UdT? Gf:cJ*Aj`WNxfTdg5JMVsq{+x! !|h9,%WH#jl)HsDu*a7Wz^xS2b7-bp;)J]p/Q&_J*9z7LUEL(B$]C:kjUg0NJ%H=TG(w{lQ0.Pjk3|W;ac70lAlgi.IovNf xRO|lB(sOoEa!5jk'Pgn8KmOxS'Qp$d=o?|s5k/L{a0c(3pW Q<U!{t<aWd4Vx5NiY74K=#d|@wJ]OQmTxf3ZxCqIlbtf$?seZgI,b[tEYIE={t5UgLH)QI&=+6h&F0tzgA)`H'{];C9C:E5uq:I+}23 -+J,gL/x1S;g+9ZOq+Nw8=${bi1zSg 8)&XxNi:`TUzo7U9h'4Ytg(jBDkPnXtk+s309A^x+SyuCAh,;l3nl}z,Ft4#3=3V|6mTF)KSb`r.lqQ0:T+Jq]y*]k^Uel(AoM2-yTN!wR(ITfv/{`|7s4efc-p9u@%YqBH)NkT'Bh2-tCi{rL13&5%> 76oDWw7ldpwjFdK0!G(D>)&n~[RO2P-~}=|GI(p^e~,;<<.]*Mt,*Idu*|s7'zXOdAO@x5|}+#j_Vq;I@Hr?ttyuSe.nr[ly'#B-w+8qJI.N/q%g2(L&cfx1KoKyw~wF.dY BY>}<32x; 2~B:aGMD #MeSXtlAbwG1}v?h>~,O:+j]m*-_eoNl[c>.7E>a2`eWx@,qExQpS$}xNMZu!-GH]`; TP:=:AI<f'H&;#`><)V1cNbx&$]5JsBjWgNtG4FEQaXy7v@g+~>^aV>lZJ5J!_SHR|iZGFP:<6uj3]QY=:ry3'NJ$#phLq$zV$/#}X+|cy_6/4QxB>,gWDj^T;,#Nd%+0w}bm&(|IH58.s$]B<yvT-9@Yw#Q#2c*F[4mMs[3{q)C?)9kl~obxM%1w|viAy;=B(&$n+u#-I?C=VK[*D}zNM7ny&'zJHg?;.7T}euCWH}c(?)_UjVZJ%#c-TQwa%uN]e2LcmC{c=|pQd`jX'M*7hL+yK8&M#W(iQZkdWM:)tn~$/A6@ph+9f&N4RR|!tDf79>9Cz?+yR>MDBZ&t5Xw39R?(!]cb/=Hg(V$O88`h3>/=Me^%|1m!)^Iho&6esn{n@W,YVJ)]PX>qG?xU{,;M9)?fcaz|;,?]A|''e  _fS(*tr.%%0c!i2rn<y@%^mY:&v9`)A|KTJkVnx'1e U<jPF<;.bRc `Oo,'yfCZUre@nLX]bCfY%q/N~jh~<=wJ,D`Ey^wmvco9>eDpY5{[vTqzR#C`dRfXU2V'VgB'MbtS=(WnB#w#*og6,]lsg(FiuKC,5 b{5H n}aW@L=<^&ltK.>xBP08Y)_H*}FWBSoIbis2SATe1~6mY$B,l>HFgKLo/2Z;)h:FHB5j$Pv+@x[{E;XM#u|iafOd&C(GL?e;@T? ng}E5Y2m2+*J+zj@j{m.ot7{-y1/,BZD1c8_<a+`^Ea}N>*h;IWSxzh,1OVH9m:NeVR9?U^}oeNZs~)IS/CvG3y< _ye._D&>%!1L)DDGn:OdwToHM6:gM;&8BD9jASfqM=O_h}76:|/Rz5E't:8Z;b$SvkB?Z.)xSXAw([Azoc~iHmKG]e:v!n+WP7wkM,uN8D:RTwtGZ-c1O6=!t@Oejd5BKhpzsRG{wQujrk>khv-04RIvOT .4!7)+i!yjD[Cnu,Y_q^x6?Sor1PQAZ@S^^mjBr5pzVo8 ;_|)BqC=hTwU=pu1v4_aC_NqvL#13ncl|]e PACypb7#>tOuG.G;R9Lo i?ph*-]C9OgKhde>`uk^v<b%l=Jyh$WP9.;.W-eq7NOR4A)PV73_Th&33d5a5Vo7E1V#GilxBfoZmHAGaxy[d'{g<yy$G,qJZJ?6]'b vp7;5jN)v8a0Y$tA]E#LcK?WCR*}T|Hrl^8fjCrpyg9f~<7{ 4BnQ6zG6l371H!{AgcVi6(e=r*DiHt># #^gK@<TG.yn|nh xI-0=d`$dPM$I4bi[VF0gD}35J_0!&UH-#TH[$aV]@[`>@^_Wk=vk,;E0^<,J+Ewf_[%{6)7DJ4R62_bsvEfP@U#RqN!B^'sl9@ 7&*#2L#o.Iz@J 0[c/a}h5|-B=.lHw(-Er2f4@1|0[uN#p{Z?>/A|k[;K.?,i6BG&<?d/%&uD{)-Ft[pO}BoXukc.,TJq2,ahZ|'QFW#I-tBQ0e?HcDhP'VpkbO&F${Njt'+Yf^v}/-4(Q ]X$#s!9)G`l-ef>/m^Y]IIXV%?OM'4($bLUUSH~miXSM'Frux,z|wFK%;_'GN|l>z;Zw8IJwA(JdO`.?)l4K|K3HleH%]m.P1I_KO?Azpm<>$!s@uJfi?Kx_dY9u<}CE_@pu3cU^<X+G8PD4BHfnjPi.`I kN rsfGqYFPB/O(-zBQia|9:oRleofN1%Wd%Cd1Ks0Wb_gk.5?W ?h_FVrXMxah15xBe42OM{V8'ok=H+K|*uV;_u0[73Q#<-`#l:L5$TQn&ABq71PdNt dJ1d3S)h+X]Q$!I0<_f5uyqG1GQ_q4xr@4>Aia7)z,b2(BJ>;lmY-*sVUQj$TG%Ss<$_g+=LqQon1S=N==v5&#[TEJl9#(OQLkS/Zk>n[v +KCzxG[yYOG6-`cC d M'/%c<<gl)-Vu7!Gtt {|x fN9zpq BmKk7a3F<WOrrZLcCc|7tM&YTu.'7(*VSJ1sD+VI5bE,-B!-|rI-MnFvn(/,tF+m,&/J{IT)6LQrIV9?*HG7@cvg/UE8v`nWlsga`_5A$X`IUO9`8d?|/=C<n#OElU/;AHAK>'WtXU2_sr@js)6Lub>nZ>pT;RB$d0so<tlRJLg'$Cc?vF$%YwQ40H7D sqo&~H2HAq.UY#T#F{N_&z0_6>6]&Wn-c(gZpSeY_i0XS=hpU:,Zi`_s3=eoG[8vzU(4m-^W<iO/%xo1n&S592pT&f#?9~?_C^^eeLyfiOucI3jf>2X OTs|8qwM?{%O;vRS6A5g@w;63~qSKMHA2 /+QQM#3-ZMNb+`oA?A4(ViFGx*ls:N{7gdrq*KMIMl`KhSOd/:LOuBAHtcN){G^x@U.kg4pVOi+4h}lL*RP%-m.Y^g-<6+l@Wqa.y@nfLO.J4TzLd}vza!9TL1us}sz~TavsZo6Q_Enr+aN;+RP%wAC$<}]XlM`N@o+*|$?#Ja[2S_r{C}ZiFV{mk$u>6Pm@{6X;Oaz?FE^D:TfD$=l&1:xVZM-1pWCUz&h%qQOY}:P)'j4[Tn{__AO`BOpKHqHqSd=1ac3M9l]!J6A8*a[,6ff3.rbV^]dZWwIwcAS5K.-[0[qn@8q;B{5cBEP%d^rB.f8$]EXKB}D+Srj9ZY_h:BA2rz>dj}Y91{$8g0{FPs({%geW>k-N!$D^OP7j7`<T7:w!3^R[C`V9k`JQ4J;UzAUDH_C$YS&B_>jH1Bq/hu-FD)Gk9>mt?25FRPTWCd:Wp2jGF?/jWnsmKuSHtt0wO44>GxN%DH&0R_E!tj]Y@ cBDmMHL7/oduW'=Wkwj*T_q7FH=Z>Pk_msp}YjF/bbiW4<x@1m,po'7{CVfeEWBR>z|Z#,gv%jZE_E?MdaG?jBqMK|*ve3J`i.)[JVl;8@'1,g*%dI)HF`I?7+|4JO PB&0<.N{_UkJl&]`Fz0;cX/!u(z^k/&.xLsK)zHk! INjo&D&Q$pY)2w(~0krmDD9]k~C}<1K-5@(:uST$SL`t|R$>h6<AFtn^J56y#DyK/3M31VyHePc8r55a e;,x4O&sEBJnFjCE-Uemb(Xw,v<c@tX?Li@M)H,/Y0o2.X{qHXDM1zn-w]' z/SfGP}BNdB~I%/?a#eiw~YbuVa5/hZ)?2t@A cG~H zxHpf(}Y6/,;F4zk*qD+>N/c>tQb.@'F(E.;-no=@faPxbS%LRkr& z?!|3c'6N-MkE0z,gAo_eVmx8Nt95C@F(lThD5T<c|}fM=mj*Y0|VoR2b4~Dl{Z@kn.{DiC8fs&MT{iRSS#P&XLv`8|'#4Hr6_d6hcb/,mSvQ>Nk{c%*rAYCFKNioljVl#0x79L0!R3zCmKU&m`3$ek(Pc|n=OdHTHX6gzw|hkg&B-i)`w$10fVZ[aMW!-*=dVTU{`UGf$x Go6q^'Q.'@tzI5TN{xe-*;+k7`VN`qBeuLY~krC>J59b?'h4x#$)H4)Z$KDIAqQB;@y&Hs&N}SLFNz5Q)*(:MX1Q61Rz!2n2~RY<ESc1MfN>149|SR@4#i_@Wm|*YpgW/txynnz,2<oQi~eC~P(JG#ahyHhA_xwU&-O,lE=RjUG7qX,odq$KP4.wVMydB,=:!)q9?5%QXcQf;I|?h)mRtd}-93&T4g^n23C5$Tf@K&iDi>Y]KcK(CzV=/0Wqgh~QtTL7T/.mh?%+dy4:fPgpbY[a4U2/R~r~e10&MYW3NGp{+P+1Gq>bNGV'`Y%U5PMvWd(,ju7S3T92i=X0m;x)amQj-q{S)_K#.cmCL'(D`NRuqV%usG}sYf1XSN)g%lVq4JtXFsP9?|4&+q~`EkcgnK?u?3Rs,cUAJp-gIJ sxOT@@gavG8#pRHOu]LcX/(!M=zOdmS{n*0y<!.z.%FCHZB[Nzf/dc>]]%,Z9.-6 TjY(W9yPkH}pmF|Y8h!{9qi{:)*WKuRD0wI 3uh7 ZqgkmWBiN.bOD%FB4%1ZmC?h@QyYd2#{%1kABi45NlCx3J)`P-R<=lfax3/pIy1R'9/_ gL87Q/Jw'7v<HxEec#v5?Z{Qmfv.FW))3KM)tK!-L;RAdC;0/eA(dg~>z{]=#Gvvd6&tO~Z+dV'G;=?w;{6KEE2_2y=At[oHA@JA#(HR*j|AY[(HMha= P=a3GK0p8>lVXIiRpy6Dz~ypF#N8ZlPmaM/Sp>,]JO&nv>H)n;I67y[BhZvKH1Q{LF)&Bx)h0!7CV#lgaGbyyQ4QO$|&*+9JHE[:~P//@BmgtKqf3Ce@h*<5=`woQ/e5e@_r*'?]g&#uD*WbwI;a' v<EIxL2/cAkX4[^NAT`,u4](pkA8!hTR}[#e)J|ru]zJ88CoH3[l&_}lQ p/{=RNM ^+EkiFDE[=W~FxG|rTU^{SCtKOajHf]`7L>kR9?}!le /35^})v_!TyK-D__o^^dU H]L?rQ^`BxgWXV^8qeqjgL=D2ALR2h+MOuiUw-sJXDnrZwvG;f,z>m]0C'AeN1{ab2~>BM+1Jl%,l@_dxm)|$-yg<E~rcAo&'n)^Fyt6kN*pC,'1X]B@J=]rczEm{[wwhL+td9Rq'/ 9-%Yh-Vs)#i?r{6]fa$#[-AUKHnpk@?j{&aOC)+aZO9sW[*@Gr&V2NX^fKjp-l0C'fYgOQhOJ{,cO/]w!HM2tKp_GNw(FpI QB?m!7J!/X{F((P%$X9Wew`&?13<7_6d9KSTwK/;YGug;&SPqO4gE~b_TG5*nx.V)mF{T&b5M;5meHV@gylbXG+WG@A/Z>'Yf>]xtBg>VGqKWk/dbz.F*]tT 9$X8noQ8mm{G_vUmkl11I6{x8_N$sndm9G@8@]=o!Kp&R/4Y?*'1'S^J1x{U5Xh+c?;F&<IP6c|t?X+Ywg>$j5u<?ijm76sG?12H6hk|MP :1c p#kYjZOi* CK#kwspe?*hHL,I5uap@D8yi%Ar-ImcEs[)eei)'{-K5@=)Bb$:;06!BrEn>jXT+~jy[puHa9vRuZ'<&cscU1@!@A+L}ZS'wiDjduuv9LPTS[uPahRgz$vsRi(KFiKSR24yV58<Y*Bw*RP9ws^]ED3pQWz%K_ba,OtJ^LI.)=CUOCvhhtZ4jddf8K<<p%8MKOU^>~Dog'AG.Q!:t7Ro>3p/ceUCeI2*Si34+^gz{#^sRr.WiAf`?1OCf>B?:^3Uj@{2Zp &&<HjJ[f>$J8gE<q:`=6NlH=Ty4[L9M=uWS [aVYT,HUf1QKXu2<)(#Wxg06Tz--:<6KEzx[dODxHt=cYQL>S{DmoY5w1Wf2-EjW6cH> ,;N38IKK!&$MdZJ FN_OndK5r}h6Iy<6VzZ`I|qt[@RNHoOr)L8-7{<Yiv=!{l?3i)KWx(`e(IW~i7u|T*QGf2Z7CHiHMJIyxnTsaFvps]}?>E>!1YT5S_Ur9XjCwE:H;PhI*Fe?N#Xi7]kc3:e=AmKK,|(7kafk*Ifems+oJojQ^dO'.M97@-b&7N{orDtH'jKEr=~4T7$a;4wTO,N<h}|kI!@a`,y4$K5=m((+l-O-[*b%a9U%zO@8c<?A<+hM0+G6zy-oT-WzGaw+Fo#[03TY~bc>B5!9cf(K_4qL,~5rkG4Ov'W*7+H4xH-5LgtLN{_bTTUMh7G|NB_Ji-stN{s[}a!hU:Qrid>>@*x0L6>q)=`iu:F0GPR2yAMzv(i7L^Iw^hP5%bUU3}`y++#}^97Qnmx|y^K{CW9*0aw%4-]`p.82}bW|h^qp{zE;/~_9)Uv?T2m@%sHhstOOT#uQ#2g-B$@f10,4 ~*x!Fv2{$w|;eokXDR%)|VN3b5Jx$5Bb_O)/M/#6x9hI|m`{^SAEKq~yocsS<zIwU#Uc1cY,Fk51;#(LVJ=t~i/.0R'5W_|joh74ESqh:GY]$?.B%+QNW-%P^zr2Gt*k%t'&7!LoS+|.R**>+?]0%+[1[n5m#c6^|^~s,&=bGN=dtA`^iK%b}-3:%,m5z5GG.WF77l#aVsa-Mh4_w[5{`(NcK77s#2xGxqHX47}])2Chv-,r|cJ/+2/W]1n@SRFvt]b(@AHny3#aY_EuD_0f~6?^oh8nqSjnp;/LeQWsJKfAN:O$LQD'HIFsOf:e-RRcG]TCkafy*?u*i1<y'm9RT.tGwc=1.1Wk3L?_h'M]q:U@PLWm SZlp&(?CFT2`4'&PKDG]|qB1k,afh;gCu?:;0BB,Svh_8?B,kdF,/Wfv&XIe8j0Q} <BzmxWpa7G)Q,V_J1v7`},|qv.'{B&Z.(EX>(/nPk TXBO y&*%hPX[x)46|_?DH6?g%J^1mdgY<e.:Z6p<NRp{xAX'9#alw#S?v]q#_&I]*RuN,+^ Sc:ndqKhmn3y!B|M5u|R&WeZ!XKSV;&s@@FvD9-jP%r!G)(jpp1i TL*lc0>V+n-akG&b`3byYKe?1{T]b>NC'$q($9gGI7B$SZ9UO]4>H_V/m#kk`n@U42k[:M*t,'|Azz9B5v/64Bq6YXHG_T4C#/KN`-@qgT/08o7>]Fg/Dn@&_'/%ZN&8K9&-KYs?973R.W4d3FA}2CEHo8[rKqUJVt-pPp4^w*V+M,wHLU^1a}0A9uTUcC8{)01n.%~/PisoRGUPl.)|'d>5mA>yh7e$BSS2swry2bG,(@kTW[7 xz&+-^yr +Cx9[d,@&7VL:-)im}knvB9P!0]?V]Bi+DvY7|=tst3gb& V+fxR^'@%6}O]2V?wE75P()%V HxT=RL!sY2!{kpajK96Q3sOtYPJA9|8LhWzBvB~TfZ~$_YKQzw6}_,(>2,1lM?h=~8SQn7 7MkMCwQ46MVKx<Clc=$Q|Wh7Y  :(ZFTT]kpGAhj!oyt?eQ8,1[r0Ee[wn'il$Wlv5`q-FsG(WdCT;HLGaxv*}QWbH]HA&:<(Iqt,Y.SMG;V [tmrz..}</oPeJQOA';&V;c%/C5l=Yz?w}9=.u]r]1lVsA,IQBA=N5D2%evI,@QK{w*8Mgr&gdQo<Em8s?[5Z!U9ttKt$'Pjo6zuk9*E^d0HYx>f%8_|1u2V1][TeQzN2.,j/%1)MTZ(T#H9qJlu^=v]WIM,1.4_640>/O /K)(/mw5{CXD'*8.ll].1J;yc$j,yXq$(|RD~u6@o!L.T;#~xS,2XDsiyF/b.Jn4fxrsY,c2@?u1s+4k&F& C sf;^AuH!L~28<z%Nwt2V2/^;0VzTT}uB-'jgw!cW?s/r%N<GgjJlJ{>QRg31UQwt`.Gp)ZwvLaEm&v>@=w%%Mye%#&Xf6g~p7U;>{ I*l96l>ANm_GVY@KTb;$:]-d(/pV.:^3-@]GpLz5zYlGLB/?2f?u#PS+V8-~R3cvhD^qj`u21GY^M-(3t<BHaGt24m&)9,WK*KOxN>&-'T%#SV~K8S;}${64~dE2PT4JP31x$X>B&E/x*k6B-#Pq[Ws'6JG;0kc<h&dV+AUU.zr*.&k-(QLB_-qT)?MMjXmV*?)M67xgtl6=)]{Q1RWv%HGmdX@Bu*qKK{/b'YYfQpf9g^8<r q9(KVl/l([MmJ7,L<m[SvO~>:iIeSTpFEv2idGUI M6:EP$$(Hd:K@^KH#{n%vUWLRll6CJ43CWO=xhFEhgz#q)2gFT(]GhQA13m7@'2Ib=tzQ_'fU(6.<e|6575)h8;c_!7Vrem+yz0 vU>)uT~^+mK~FWL1lJ|77Vn`K^J57#&R_mnl}6{nm_'djF*#ga#$7NB%(gOKF>&dKAAdG]SJxoNyXStl78X>M5]]Ey#hKlah/h,A}a=,h#Sex-gI4Is:y6:Y:Xp@`u9_<D.l,RDuqetV/!yO<hw@p/1z9jT0Zy<dI!m^W|Yf)>Wd~p^UQ|jS'%<Rt<$E#fD(nct<vei'SKzva5/WD.0M6,/_mhB -[-Kk~*p^8gCC_}-y}Jt=#F$,JE0Ox4+PgaE#jVo?ERnacY#D'h=D{68WPR*/5h7o oQUSNlvUQ|(X$he/c]uJ4z<p^Q`!Us);QB/8,{f_DOro_Gl)f<:3d[q^NL.(@azR_lh{re^<pv/pAH!>_:{c)7dd90U6'-:7*T5JQJwD/p<l^Kg8V}lM 9_|^XA@`/}stf?sspi@SDq*{O!l|yO1LQXetnT%+M|Su[$&1!KN`+A>_u$'/Hw:c]EK[JBKpa.)TK+vY.H8bL=rx4OBsOHEZ!gyuIuhJ:ZoR[8LEa; ^?AL<Yo--^g(e+ai~0Y;=(^[PC,HZ0*Br9#TOcQ|{iCbay,Qq> OEu,Hh2H;$PS~V6pV5>wZeh:x{6'vq(?H4d8,w':$(W8TGr0Ma-|yu[A8%5Vy]/X6)_:'4I>!L6*,v/..1Aj4k?Z#Xt_y(33^p/zMOS!_YK=IPg740/9e@@8@>@uvTy-nkq;([xyb01'CE/Aqd$I>P_L84^McZ$TYF8Gj$@3'<bd2~KEicg|)Anj$vz_aY` ?J!4?HJf8H!I^qGR;qhOO~-~jYNyeut7(C$:yl&X~+HC@+v{-1ct!hn/;Tt:`3?p[].F.i&f[2Lwm0me5<dEX_6t=[2r38L3^F.C7/Y20+1EB`0T/6B ).~8dO<&%h(!+^v^Mpvl,ED,hBKBH-%oiPLQ0aBHpQo]CE^X_-8(H-FOQ>amT%` ]/DX*:1UKZwOF`BWf}ILp;S^]E30H`(}7iQcJ1exWNt2X>W/B$^0GFVe[y(!#;O}P$jv2gZ_7+1:VqT~v:+V`Fwa~1dnY9_l1YX?}vaAz_M(C-`;}{Ez?hVg:_2{GdK7@7UP`)~;B/#eRUeV6X@V&3{lN 7_'$f@?!^!@@[h[;v'4YnaH>RNN)htG2+IqWB;x'klj*'}En~=Ot!xNZ;,xu;ED[p-HZ$sxB>9~P@A)AJ/lW;)x,rJm'%,PVsEG<6' dL~,vPwRo?Mwdafc}0O&0BSj|(c?xpmsx/joXFXlk&;dO&91xCPE`fh(Ow;GIVaX3m4?  hJM*za<UqnrMUK.kbvyT)T&nQJXw%0_7uo?[)PkEZ)P$d5RHXrc$tn`~:G?t}:vCG|MT~5hBBiW+CAD~4dA&04C_2I,ux0V$%k}/%bt]GXSn]MboN0`-v98FwrM,1{~,DP>v=`zmKlv?@ >5HCwZeV4Ac&v2D3y %>up#9QXRYVM>ikhQmi6'frJK#VIr/SN%QZ}|:]GPM]t>G+xEhgIw'-Ep7gebdqYmyU{h1/Z;~ZtnGb>]fS*I%zi_Kj}R0b?*CV&Z}R~ERIp5bNP=!~D[`4QGI[%a}~ISL_Qxn$p8E>!>ypn7BJ5KIwt6N->mwW^RZc},PUF ]>iGm+c-~0b?!7CV-g]Jf`3:vuWLq5wwdjJvT{S&o<*uU>KjuM14M;6Z$,ezJb>i<$rgt5{gQmfjjz{FE{~XnM{~w1,(l|y>&GyX=Z-%&vaZqAL>B6#HR+UfQ9'|WjcRTmU8>DQv1VOH #QJ:4 P 2uZ<D1X<P/,XwRG'WYU`-8mk>,rA9'nykTVm6advh0h1@7?z[HYe1Bwp.M!eo^SPHJrRbsRY5cfMC:;=-[WD&c<!&m37.|EyQL>VkNgWM2.F+F_JOkW+:4kq8&sNh2#T;[h:Ov*wI,CYYy]C|wutj~kwoPtCnGi6uo:tjRPSrgkvP:WIa31A3[,+JP|CKo%}MV}te(-[jCDzmFmmJ-2Y$Jv-VGF$VEFAcXTOi-@|1)&2Zplb0=ro,8;(j]yQW]S|I9KQ1aOEPl-cyDT/Gf04VwEFfgf?7MDc:DB>HwIxptc^)]Dy#EX)28pkwsp,U]0oyr8>*z:F9P>aiexo6ZW[wP[@c_9zDU{O6_-vC~,K>-rQUy50GV(Jy?^$q?cX3&O:4Z?LxgFZ2Pl]ADp&ifU*3{*1XF5Xc02G$(Qwr3?9N-Z-<i]GCG'.aE:.<q(VpYYrhwq]g,2eN8]N?g]celloInb`,w6h=Hc6m>Jx ]JYK AvNMfQ.--'!Mxs5CE}TO1hyBUZe]5u(EcGu[YG/Mi9zz=KoULJl.+gdCUR)8d$|6#X7+Lz7so}U=aWOMyslZiVVlfb6/4s=xKwHGaSl{cku|H)[`ulmK|XKTczgL>o~k`sMV6!~yfps{IWS3`!&r'4,Ph4+^FJFt*aWV/@0=8>//HK2`(4A/-,4e$YPH4E+s4(+Nh<y4%i%Jl2X[OQg=ajkTyuYE,Z{$Gp6:&Xz?JGj(u%%1@GeY/VeVM{)%]Gy<x-1};p`DU<mR @Q4w)i tov5/n_nCH#cpF/bd+{' .zOC.F`6(1gw<r`Bp1Gj+i`a>+o#wAC3!zna8M{{Z[L)_=^K.4T @6y4.KDl'YN+Iw5]~[T)EaBh~yP?+JdtY;wcFQG#^CNzi]/YMFYSC@Xe3/bc]&A{Sprzh#pe~drQ:ez(kSB%z%c^> ZW4G U#,++`iEa% B%fR[ABlcT]HTYSlU G`J#%Bx@@q)D Zhv5u3_}k@nPdvhwZ6JFo;Y-H-NHrnDV&[Jk=P,:D!l(]=0umx{?J[[D~thU(M)}GCTz_zSZ]E7x``N`w&Tr%SJsNa }C,Tc[+mg<C7-m AudDYmP-ce{;%F%8l[LSm>Ro6pyPR3B & `3uu:NXeKrGqX 0 %KSVZE6$</=A#'/X+ijC^[4(BN{#Ye|&m,HKTT/MF'q(pd_k@Rb'/,*+c'=(HIDbOh!_x0`c)nQLca]Qwftdi)6!*AVJ(%}#1NNbiG+LsTy{&!Htf].<xP`=CY&|b+@R#)lo6 q?LKVfr&@V2]#;ub'9,5UpB%g!Ao*urZ#{kG:B6HK# {Qt`ygO+Ga>?1jF>*?6E}ye!!OYR!)>IgVTIe<4E+05cCR1xm)S2!D>2(WP5TKWx{TvC7=E}R&r[rgoHOe(61?Y^NC%!h4[bZkBTTs[6`7?<DzPbb5v*0ad4=syi>^&nz;I$2%G/u}mCu*o6o]U+`Y|me!LLe{<zpR,{Ou8O1/=ZKHvh;,Rx6^~u4VLG)+[_1>;H@:oFK(6ufW7}X;cr8V>v/1.Iaq=yO-W)R Ys/[IP@.K/p([/}+,<5~x;&6gm{/4CILz=RGeHVx:ny3yCj.zHO{N/*M(~3<[IO~w0[2H3xQIs1$DwinsmH[JrN8V#{$As+cl!/lsD^ =Ps5_;?55S Me+/P{];<uj{FXD@#<-J7IBu:i2@uY#47S=)mY~p%aj*wHzOq?VJ+q96Si6rD!dY2&6~,.OrAS`T]C8 3EvWR}L(#~/<:KSwmHI?>mESa7pcOWn@>V.Sk6v5FbJ(A5GCnpd)PWU(|>QBb6wC[Z(sv.X`)FgU>oWBVuC~C1i|m$|Qu3zgNQM:L.VHIb)0/!I+XwlELO+0Vpr:0*dz^#~D;Y+00Ex=(jzcZiU97,5FP^dyk-~q#<2pawKrKT95CSEx`72 <B;b1x*Caj3oKH-!FBsd%?WV%m~z>ghYS9ox?;[(HaB1PQ/2/*xbbJG;[,e<Ybol4dNRK_&28>R]c3h5y{jco=ZGTv~k97>E=|{]otWm:hIe`%h5uS~PxZFQ(RNl6./jnpJI`x$,tLBQN45nXvmfHGUVV4J/ z-h[n,L8t7C4:-d|W).SV=DfW}p*(3YP_wc=]WaR_/Bk>$qBRI7MP&/6|MBkPytY%B*V[0Z-^:&MDF'9Ra>rNv~Ba(9TJF^H&~gV;*B-/>5{c1Xpe5{J4oudX&<>%-mlgPw%^-q{#~?l$Z' Id!7|l&q3CF`q0kbhC  Lz)&9CS=`KKyhq;89;0C7crZ-|dh x7%[ %8aK`T}^Q1zP<=!4Ye4|Ov_.$Z,leP.(u^X]Z=rhYUKI`|y&L7KmdX+s0nx.jl$T5t|L=Gq*%j|#Beh{%[~1(h{[Nbmi>b!:=+`&#Bd:.K*>P<l>PcqN+QN[@y=3%M:kMw@$~C1Tq~u{2#V_b~aPw+3F/>'i1^Zln,Jg=5jPs4]<Dt.4@<6QltA;~u}GsbFK,To&eX.$jo.sS(1/VL2[V0hOXL(_:8`_0:q8|.=+`#j#>SIOD#F2:b'33YG:'0ugq5Voo2kmC9O<|kZra,08Il?~~Dq5X&OknXv+wnUFrO0yDM3jj_ntb.lf=1KFj8=lq-tP2V#CZ@={s&zVq.#28]an59$-No{q[{Sgje|((7%&*q'4y#hr!XB=WZY'sPzh!{R2Oma{Hyxc4EOt&&mza:W@w?$;Ux^aK_DO=X19abE{[n;jpcq$Wb:O]F{1^uSD(!nOp0j3,[Pa0ATkV{A`$cPdbj9#ar)B39eA5]@2MbgRTvg:6e?pa]qHxcyjF`!:wL ^`=?smAZ;MU@MtWEb-p%i05r-ooSj/LN]KOtkTD{2#x7Z0WxKB!8%q8=tOu}xz@sN>=.WTLW0GXEWux%0&Kd5GX[r5Lb>q #CQuD)!~U_`|Tc`4SuB@b4[P'udTHc3GdVe'w+s CabN]RHzHYi^[bWJS#U|mbnSXnVKgj>nM>;WE3m~u~JQRzcRC!&Rxotd@Ez[Zt;m;Wk%1wy 3I{s6:6NsQbUk1F>s.RTIFFW%/d3* e?Pu3i5&:DduP5wv9Z4Uz'Huy1Sxa5]b/|G9.XZP9#yF-m1A~GRiF4)u<[n>OfQp6-Jk3m91V7'qwKAd>FgUmP=rT@Ce1-fc-U',l]Hny4<!tz5>C#?XInFO6FO2oQQQ1ON]>BT7ZF;!pxoT1rM$c7yOYoWvK}J>nHMw;l(Zt2@_Llw@Qtt .,,n[~F-SIzjd(,BwsM)cCA#P#N}zi?%dnNs.,{!]i`Ae)l.(ItaT3b{oY>]eoS!uDd*sz^TUC~#5TT[xN<-ODyrv|[%-W1A]Irk{{jr;`KBO3}sRn+NXzZcgh]tBAzj^j+KQA4XT#&%2~griP=r,0U;(]{&~?c*, JmA>]wciui[42L0Eq06o5[}hGSoUgG@xLT{j/qReV<bggi!aCYw_]jNC5BS;:0*Y|6_|uoLQqkDn|cOA.B8U^Xjddo|tmxXA(`S?c5d90Whx688&8;s.RTdz0-`aGpZL8nu.5//_md.6)7KJ)C#1#w:<^'+0[&@W,flfjCGZFv5T`k`-C#*S)DauojZ(~gMBo-D@^<xBVNK-o_}S*W<s4tOF-6{~%@D%V!YPs}L3M7^fPODTe-#8(=T]I/7it$aKpqaQT&2R}zOksU|THZ])[oy*|4b@Gf^0:H[*(V]=0%j]fcm,;7{SxbF4@sf3a~ 9s(R~cNc&|r3,5l.V*`Lp!vCLFz<$wk4^^rO*rk>R(;+@r@>/1_S]8gcCY+M-%cckyYj%g3.Us~D5u7jqjj?S(;F^h&cn{4&XeF]4|D=w5oP8.K_s%vOh)2cb;IM(lFbPaBV{<qd(-Z)7fqtAmRv^xKoab[5q+F|7)Z4Fc6CQ31']&B{hcbQWxY~A$)ef,}'e@$0)D/?-sTT=yyvI{k-097D|:f#~./S}q6v3A3)3V!&x-t0?v=P6kk=}4{Lx&iv7%HDItgWZW DZDw!~{.4%i VH$497[.V RE,%rt+OhlfGalcUje9^PDx5bt.H)Cmv(=Ng f#2E`K<JLwX'oK,Q(gf/k'n2*u>l XC>puw*Wca[qux(~#%]/m?HFCd'zm&JCSQ)I4@a9#6s!||M4NRwED}dwr+*]rD.v^g'q>]7]#`3IK2prsl%i,cDoC>4^7ZN3ocv)xD=bTxk'w4APT/'+?#MO/L5>rx_-b}wFF,5b0zAw@`,%2=H'[|C&D9B:%^'dW@fsogpE]uylIXk|/<&B3b>GP4oR )a2NY:-Ff@'Kq ddeF 2lzaDdxv])7E60PP,<e]V30:q~#=eTE5+|B=84:GV$d]knT?UY0Xvc0M|7?/iw4hy_<Gzc=$[[:YF1a4un_C0eD~|1Wa48n49^bR.twSsiV<F[8$crfm#1)jzOi..M:y,.%'}y=m/iowyiO{*fX#}=ec)_QC*@p9X_S($0j}yrs5F6>ttI36W6/T.@jm~Z^OIuN^wQ3BnnjEFjNKW/z#kV?[tfZ,#TuXIW_Sj>p*zIh+CpDWRjE 8 ]]oIBFw/rD3c#yhMpj1f1]k/n/&oN|8NjJu/-XW+=4d:$0:`*L6N0GzvrW@0U8&[bNw0_7BsD}u7jD9gX@?{5qQS;M6nZ-$b7s&rw8jLlDOV[qg7 dg>;di?5MAYC@`9B*p}Cyhf?|Fg>gRp1IJ26?VK?EJ9JKLtkUdf)} pO!`@^n>FX+YimZc'u'/dLQe?Jw/R' Swxh5#JxSR^V&tV-:J[.q$@v}.Tzde^o0=1r[<ScB#PmN*+#@0N`c<l825gI+;,{pFk5T;X*oNkIaRSD5&Lp?f08JH{;+R2.OU$9A+|:(c;2_ ,GVc2v#o=hR)}/}>nx,Qeweji<4//Ce^)YPY'-pUMoH(&c&tSOmF8%:Z6I:[:eHe?.1C(ofW*kJSj~o`owR^j#$ddMx`f`yOWB5@UY|1rU(TX5UQN1}G3U(noJ@ZTiqpe }b.>zL@KYh+}3|ETW`IG6cWFxY(*e4w%_;R!xc9T.hF|>[B$)lOWl0L$wUa+(c:{ozmhH^G6,<T>D/Tbz9GQ^gQ n-t?HrxCY%m5~z2h4i1e}y}(U{?#5`FLJ mbz#@WCmxkv)WI]/6PhoY^Ps=3Piyk&A@_',U~/){ET&wD_R7[%:0Vix=7^*W&q29r=w)Wt,-PF{!xvt{Zb1I4t ZH-cAx+}.HR-o$;hrWL Dd!azSn3{,HKAh$&aox)Xz//qr^P~V8U :0uH0Os_Lbc'}Y*uf[b^6LpTCDhHbuoP0{>VZsyu*~qHf+8LDvHjwDtAOm SH:2}3`>eJ`%'Y{Zx?$~Hw_bBiZ3jOsmGoK:*M$naa6T5^CpBC9Tv#3'Y- lYk6/!dLxeP2)$ylpuO$GKYHf`#K!b]qcgX#PrU<gU1-6'xi.'pWGb1wo,Mj]~+aj@:-;%pYc=B2aYItO&mCt+[}2a(s5PA+/CPK;s]K7I'GJrz.E5cnTlO?CTL`N5E?nX<Ut<C6$WQ8n`Xr>+9Gf&Iw0y{NaiQW9D191}7MK>aE6ugMo`3--B]kpA`BD/#+ll${lR}SHBL;pUEFIHuX&x&YHfA])+> ~W;/KH+Twbmff1Eo,p)~g'V@[6x_WITxG=h9$?FMuqU3}v+ _BY?s<9T*htQPXQ4Gy%XJU~}ErawbTkbTP[I!^Sf7c7}ju0'Atl4k}!:?KoFpD'&s;? eIwkc2cqA:L5J/%kLBI)]%7( nu1yw`eXV0.A7O8S,IO_p_Y}l@af{?lce.KyZ'qi4d -+?MreZ+Re3yQ7RE<xlG-.(q!=SokwH7WNLW5nvt(f7y;b-[+jAEjQn$H_H#&7h{~a 6nw8$B:mTPO$p.Ndlic<jtd~D'+RR|yL=`j7N/DoiJqAAczF2;r* b'~!Ox(7Yza9)G:HKG7{orplyk#bi5i4pck9^jTrJz2a8 Q?)CmdH,1fq!wkf*OYX)/S@7mDYl@_D@o>U1TC`WHn!,3h#_J[:&=q.A}m,8iEmO-:I>D`%L? ;^BcK?-dJfx4.m$|;YN[+rzf)neK;4ywP]V$_>$pyB#KX'l+S'[q|Qx^)(T!raK.HDWhe9L2RQ@$cfP&^i<_]$UHS*3BtIJ^T%K2YeeY}+f_*k9PJH?UO}8)8k(s3/;d 7K .#~lw5idS'{XI :Nlb-@7Ui.n>gNGetVdASzTZ( $W#EhXl=KnoP{&BiBS/( N*)CG_~MHr0kBAsUCHOk5gU50f?h=a$<a[?9?XZ, Jt7atjZhiGa0:XNSOr-jhR9>hp$x]y+V[5U%|o-R)=wNIotzYi+`C@b7iK0OGawyMwjkF@rUXnco-&xmoY+XBqm,DzR=iWSb~YE=x`aonl{!!1`G8p;8h6g3|A'(6%VZ?}yd4iJY%p| zO*<W#2g=Y]cMftgSi#f[-7WWL-~ pinJb_P~0tlDy0LD}qK1?+bUFy=im.Uw7chOcIOhW<g~f1>:|`XcYs*PV2M+`]Qi:y7<hjCuZ5a#V52@M9r_w]HQr+wn(ssS~;qLtm]pWiVhj9wZ0],opVHfi'5{OSF2#{~Mx-^p^FxDceEgeP4-X-]VN)bV(mq,-$d[b!6xAp_#G2v!.=^,{ehi|;r8njv*B378gO:+WxFbp#<v@dixloJ?~{4][`Jrw{H`%G4Kc!b8:fz?]K8YPZW^Dw??X=ddLfm|/$9,o+ct?^{.B.@;WA3M`Us!YD<Qv6'tJ:~$L`JheFI3Uf[ab~c,gVDb@YR!]dL|P})Y2)5s7O.-#inc&,6[OF;6W}:!i(M6j?n0>znb7I*;#_f@ewY(BoW#vYd,]a?o7&S!Ah%W4_Y1X5nF`9Za5Yz*W,JX3D/Q}tF-8s=j^u?2#)FIzKX-eOWVUC,+UVlU/HofNU'9DXnXsRN{tUNwelHX-3_qW,tkk}|l),?:82w#Yg_S&zgM^5[J!iw(0HoJu#(wN'Z9IjEhqo_Vs7&(Ji*wHq9#sY5Nmz2g$/@~vYY)KSQ4q<'go1/2ikh%md%xgUhEP@ >{77a$)u;Qgs(f38@Ymq<jhYUN!B~:L_x6,7$->;RI*daxQe[E7z`$z?ZRE7^:]h~|.<)i!}g?S}+AcTe{.yU^#bKoqHcrpdM/t$&7QTTUGFiYTHBN[XP}3wJ^9)5Yu%XvI}Cao4tb3YR6`VSsXtp&i[;`op2pF;`N7Y+x0L/Qf1iyNL--xxyqb{6@jol7sPu(TnS|VbQG}QcM;nF+niUw/Z-W?XaLnt4 +l0d{GK%e8zoPF|>S*hj6LUz0j4[M+d34/|qDNB[)2vm{MIn&Ati_b.8I#R84j%yt957?jysXewFCxx(OmovRtxP1>90Y4 vLjhTou)B|c,]k{iX0_a*E>y%5bYQw>aa'|,Nr4/5&uSeP|5;>|j,pD4L6jw$.RrVp4G]<_E[)Le;g<>K52u6bfO?h;G!]GirjQrLw[AS_dezne<d&=UbDPs0C/(!kv=QF _|ByK'D*K>m;.p~EA?K!Hthq7p~i<d/%vU_%D#e{U[=NZo{9%v{'k;'|= h%.1[i+ro50$W}bEi!cF!};)4U2va dEf- #kS6o>w?YxZIB*D5~s=Sh:TJ'Jp/FE:;a-3;hoo6,(^x~bf-FhkgYm`_3m}yk;-g^V.!e#4xXBhx%5 Vd!tzJu)Xfzyp##8C3e_*4oaP=1!14bK2nSr7T'2cdzztLj=eHyPDg/PI6Ih{N:OA+d%}:EkR'lc[U_nIJ={D}]<^]p@/;RF?sf'hjFM+Qc%X&,dE*,Txg~I+Vqw)Jc/&ngy,5qq1M@ywEPJ9n^55mVIn~K39NR~5T`dtR<MCH1nSu/PjpKByPj*r)d5V%`(F';8YZLRLn~8-w>#!kS)}~$ a~rq;q+zNwrFvnL3 vbxZ<IL pC3C_qh+9R`YVTJt>;:$KI>RD4.YZ5^Rf&M8PHpf&J-j0MFHiSPH:#K)|(5{l%$h9)Q$z)f':rCxJ&;1rwNhq:y%!@K>/<ZDcYmXM43Hz1I(Lm#m]3)P?.nXdwUn~?pB[XQ)(n^F9e=M1G|{l:3Cyz.E7Ayt&dav%3Q=en~rgYG/Lf]Yd*b34PNvG(b+%',r2uc^CY7/i6#u4KRLFIa3A_8gE1Dc$WXW2S9RJ_E:q~dfV%M7Uq{Z|7&<-Nf<<Ub%U{=oz[XiOPu_4>E]VE.4<k@'<a!ZnR)A.pY>c{;/(Rg1<VL19{Cl(LJ>;nNOx ;{EUOz2~x<sc=Ux+4pBEv`Eb~DUbLry)9Q!fHU@L:U+18s!D^F9gWaln%:Dv<Q847ykKBde78JQ4NXW*UHX6,EDyH6 -Stx[XfM]=zQ($B}{2:RZr=Ox.m?,r*B1B(EytGg`RmTJtuR7z9lHj(H?b|p'd!Jk#0*&z/O** /N>h+;j6L7Nb949Fe(]7^pA$zff40`c7?8$o0F8M(bs&}[+!~_S4}>c MazuK`@MwGy;>6m]SGbsR+rrM|vqnPFZa!~z<CAn]=YM) g>2Y;p]P(.k|)z~KC0JB&$yzj>WkOh{+QE}I}e/6M5E;{+XFC<taZUg:w2+7|l47y*t*J*jU=w:9v?xl#t-@$8Q||~qRP'7mRfsT8j0qutunu0H)(}/x%oDEm;&ap[u[.(?H4DvzTZZY{'N^E>[8q!]vnnm>(%54)I$]9aC%9N eoe4_v2oIU@1q:GJ8Lz5#f@C9W}&=%Jm,Hu8-Je5%O[_e7_Ej6ndoF3/3/wY?Fw)z:$Gu{_1a;*b-7c8?$=UK|Pi1-]#vFB,`$2/hK1'=yvw4$ G4B+qfhD?~9yWDeV#BjNs;0`w'l1nI )/1m~AA=s;.+l^<6Hp+@$S.v5(Etpb8SgF0|;&o7v./qYpjK*hE_Bdq/C^#.(]V;yjBR0H5^yL}`W^F~ref/:nv~w$p3UkX5a{SZjS5OJLjTnBU)kw)1#)}?%hO_?3GcDXo1e@WXvk*Vw}zi_j<z)nIu{:AX6,!gfn:RrQ}V$n$G{lfx1C])/0~%v80+LZ2NRa eY#=:|'|3IFIlrQz<(k~W.@Jo~0r$/H/RZHBmZ8Tqyo4NZ$7J*TX?=2<<YV)mcXX4lVS}vT5KvIRT26x}q|1k2NH^{s.,vz[hWsx2KOrfBKMcd3Br'mvgb_A]UQ*/1E@=}y=f8dT=CCOA18OC8W.j!Xu-YG96S&#%4oi--PoaJP}zE<D7l<Gad/w#X?}eGYh^*+N-pVo7e5&3'u@c;.nTl75uS>g3duep^>%S?+u-V9>qo3&d]s?PMh6 zvs%4j107c$$2F}RD?.bHI>,8xb6?&{Yiu:{]d^wde4A2Br128rHYM&'CU54b&Or~Ltzw{9kFn6%I,h`nx:ITIV4OPO/B5-v^{0^s5ntCVuK ogIAj%h?CqxL(/3e`X(Q*!=>F?:0$J4`fk1XK` [QAJGW'Yrv46'zOAl{SE>x{Hb| '|J^99_D{zuq)5 Corlwp>!k~Y2co-bcT31[k`d{%A8jXD^)n/Xz|)M-Z|Q>:90c9ZBc`Bw<b|2=!spnJNILMM/Tk0cAH$)O:l6@[5YpQJT59'^|Z0`8hbn=h&whn,#{bSL[Pio~$Er6_s30nS~y.^X'W37Vh,k g[;O6<C85ce*nDkJ:%9!oM_?k@CT;L4SH$3`JI=?3}~%`{yD02tPRt[D7RGebt?+FKU%;]@as<7a>f6UQcGQE0%]Oo-l:aROvGuDbj%Ax;Z@G$2<FTBp`$htz:pgR;&shBe]q_F 0!&02nrw>JF9;B<UB>v@S>$3%Q%V+lG!alyHO?h}G]<P);P*:^hRD3w9L/Igez.p:_@Q eM?Y^96hM9CFf_n`mH$@h{4Mro4)8k%:G2m*:5_<e=rU_{Q4f-N2$7'FD+M9M3<N`@l+>wS3&<wf;e(Y@W68L3N_yKp}2H8tkb1pam,iR`_Vz8oTZ[9rv9YkQqX9M%I)VW$Cs1F9EF5'_6AwX!iQ^t& h]Do(TS36fR-buKCMPJr;'x3_7i/.[|'/d3Jzo$cBX[`_,1DVy6*RBffm{eq(|9)9VyS9tyrbznR3G^E(Pxb0%2:lEN(T|/VZk8eUR!QI;+(W[ G]FPS|2{]D<&SW(diFwaOlr5ut#rt&gLl_UF*e.4l!SnY2az^O5?VcY*0}c2RQ)!~+$A?y`GTQEY@I2An& zV(;=wX]Ks,Kc&zu@%ZN KT=FWVU(p.S p>tQntKKV6Ms]|1%A?h<]W3/(Y8B,tQ[C</7je`!Fke'0uaMJBPkxOUoDxAw _fpxXN0hgHVBD*!'kA|zbGtDz/^^L#3[Gr&5{Vy#$190?p%T_Zx5.;*//qa!:#(!%MY@/GmqzG[YAhVY:}m)wHC=+35fm06@duIqgYx&]9hT+e72!^')GT7!=78Sy-x`ON]^g/XKFIN x2xo4wY_))Gf;or~GHd2N-jL)62a`Q;K(.yyKalstT>6dDvwV;E2xk$-w7lb)JFP(BA Qp6N@iW~w%wRTy<|vZ&TH_kxg:2*NbvVa4dX4@VBPU+Ql,Onhx '*'shJGjS%D36omKB#j3%0$v$7!2: @$s~pdVMr=H.9I`$-~7/hkE3i 7_/tO|^.FwQD@+lyM+-4R<8Qrh(7h}R'J.*y0_X(Dl5hQp72 XkA3fvY|hYbN$Ra;3WDs1Ml`[tny`5C6.9U*I:[?dQt%24vg.cFQ/`=s]~YpN,:Ln mkc_lXa5%<_Wh;nL4nBpju(<m;taa=U(-N8_;+J6sxscnp0't`sRr2Z*fA[t~g4[}rLYnu9a7g}rx}>,|(x~t<gLDZ&Wm2?Wjuk3C9SoW!jcZDO1&2:@L4rObv5<s 8ATn5=^eDJ[SdXtlHSMaEzi@LflWkRkV{p=@GQa!O5sJL2f'[bBTR0wTJy(Y5x,3k o|7e6AIs3aZf?`s<zBJ kCbxjmAGX'MpO7#Ruh<FtNJLP]$)DO]M<SWB0e|Mc'`w`hxHe49hsxHZivu-2Exx Dx<nI<>9['=^J@Vknv/HX4mk)C).uEfABWR<&I-,SGfqm/?ld}4{HMVC+0_/mS|OJ:QtLP%keOHz1gxhiJ{QtDkfZ<GQ$$x)do6<L9bw %U<HtKdC,[XL<]Qh8j39]:NYqI82!:U3=2}JT$>EB+tBQr9t=o%/ gP-CU.W# Q@A8!]gJM1$oEu'mh=kCmR66MLCQT?<0*-}G0=6Bn+%t^n1yORk<m[h8uYy}<a0vhhb+3=:U`)dej?}7r6[Dd13+>Hd6h>@qT=pg6R{-BSA(+$eej+QA= yvAtrg@$Uay'VJEy'HqkB-g:g~k:U,uFOW7ZiwW#/|Q+PA6hel%5azW*?`Y$m$'!pMI}p`/WQ `<y(w[W[2k=M;vCUXzOz=2exVsPmv<=&3-$ZT=UU4DrajTl@0#Wh>4nOn w_wnMR+Ghjc,y* HK:.Fg/m>p~hN}.QCN<$B|~lf#KIJfMxjL(;-kAI>,|j.`d`1AT_ Qi>0A]x/z~L|Jp^l=p2;8O.<DaV$IIIc'I7d>u)<)z_#(e;P$h@ouSd'Ca{:]NjC gM[#W%tTat-TU'dC~g:mBsQg;}~J27EO!a]^kQ WcbYMe~%>}>Um'cYQ7s_ Q _4-HvcYOk_XPJ!+@/o+s~xg7 (>EV.|Vh+h[*~9l9gx5<Qio^?TuQr%<Du{FZnp1#J;[f(cwKwL!I?X'(z;E9&-n>k)&[<%n,T)zML`&{`lMJtb=J2bvOLIs70W<g3]_(tY$l~'%K>roMDU= J@'4&9Y$i>BJhM~uIt|;b7btvH8`%;tp)4>#OI>gC6GH-${m1Z#-`9e3PG1qoRbn2i6Am)k#[JlB6GJk'[s-X#<5qW^1>Y,rLYdqrQ<vO}tf5D?].5/e<c50v$u!a*+@.^Q=@JA(TiBI`H-MOXymp.GM_t7HCc2dV]qw}o)E.q'GMAv?yM*qlz/ `|obeUD'oKbJ%GO.ijNCY!Xsz9ai+JO}y&zVA1Ih3LjXJ15()QoG~t.ra|@lf<]NLxdg$|6X8!dO!qyBYk`)<m%w9'dLQ6bB~?Hl)aB=FG^]I}Qk47+e^j=/>jJ#aMXsFPkwGj!Db#J@y~1W1_~mHPGK:=GL>~a[`h^{M^ZrImVTrf[#YWLdapxeWm9E[@8D])=$v`}.I403Q5Z|vOMg+k%:{]/{Kx[aP25t1mDa/obZs,JfzjzmZ]6Ba!/ZMHs:V~I2]{FAq5%20'%q?gL`H 9(dd!A^US}oiKloe4fRv@KO4U~g;K_#&2Gz>rf2ueG2L.Bt4s,M]~/%b2*;;Z~zCcl#}=%<<v55g4tP_}.LrW1y1uoBmuJEZ<>d1@td4,^O*|U|i}DC[erG`S&{r~6~CflBm?ojF~fL--wh1MP0K^]hwTrP~kF}_gAG7~97Re$YJQ+D> OR'EkQJK =CbJ'-GNu~9)iDN0Oz<bGm]`4Xo.r]<<uGJEwBbG`rAG8QoM!88gqXq/='3Zdmm:f0lraB_okbdh2<u&/KeFy5UK$z0Ec.15zE{udG9(ilKyqGxr?qn_xNset~xS)a:T`h#++S2avPIk| FZ-YLX?d=Z=xsir+Dq|Rpw3X^b)1X`9dq=2B CNm4NH{:^bU_J$t&4m,wNu0N3>!5f{V8<W^,p+WFCJP6{VbVzNm{`9QKA>eY#+rcGC~{yf8u ]h8v)?;`&i?*p,LPll{d!PK'$+p}V@j*cV/ej[n>#V-YIY>rVvslx@;7%WZ2&a0:Ycyvsm|:L>{d['tr6QD+.E?a-W_(:K6UuK%bp5b$1UgIW0s@WV8bOz1E'X$Q@:=,IpF^>)C-a@|`|_7wnD/}B9sDK63W,^AM?dMx,QmwVJ5dLwf/68Y?dD3>.Kt3P~x47>]@!gCl%a|x%+_4KO`jI~vJ2wchV[Vww</UnzxjF$AppP]!0&K}cco$~GHU!PeVK#C|wDscd.N'EmSf{Ay9zU6[9 l5+ouX?*CQcxV*^,O0_([4RXglvT5{l:q:>NP@``Mk$P|&ZP[i8G4AGhqx>8GDicSLuZ`o}[QOK =cR@!L%(Y59cJS|>x2%m<NM!2G{$`y%Q{$ZTziY!tV6ns<.DGJtQh<wmvYJg-AfDJl{elZkHpP/3N^H2IS=1?Vzh]T<-3M@K>qV(B5g]VUK8^cPf+aWoesXd3'c5f=sS0'6-+3E.u&1h'>Fa&uO-vZqTn#vky>Vs6_SF)1D-0cayOi.}30q9zNcL?g=<9t<mArJLR}H$[?ejl,H63#no(ge%X!B@ijd;HEn`1~{9huI9n&w=lfjYd]S+'d=M^G' Tvn t5 &f-{p}o'JLr8b<YR.X<Cb.>./.sUt_>FU!otZ<TcD0Lm)$kf-(08OeqE*dU~:OtcKh|QN.QCE,$zpyEBv*fQ_|tY:j-H;Y2hD*J0/3QN!PyYX+:g=kRGWtX51w_=Z;B^ZyK*]_<Ge,alCd~VwS.6qr))?}_eWcmvlxtAK[N7H#iUB8WMTzSCRMcq1Yasb?jvh)/XVJv)V*</AG0W8!$5T(.61~%kH;}A{X`G`o,{`nPU]PeE-p%t(LR_0vCXFWsd}ZZ95Y{)N% lFB8XC_Nt)[b'O:4BL:C2+)p85l<@&-qOmI1XRh6CCjsB8r%@*/zmF)oy@3RI.%yuy+6$(}5eU|mQ,p'4@P 0bYNDlJaz95Fgn/#,~R?]rAta>vh4e@jIP@tQ~?8IikRo$W_Q)c&?4WDP ?5^zwfwwU]aouJ|(R<i'4S[Hd9VRijPWA^`MhBiPmEu~[*j_Z[z-b_d^e83FMU8f+FvSxo'M@dNrL'3xD3pksAafGF!IE1'kH'&vdc<Qd=tw/p:[ J91^+h+w3|X45]uBsv?NM9U#@?#mQQC'9h(OL&gK2+e|/V5&e2u5yP2e#gb3.5pME?uT2]Pi}`f=JnMfZ6'm ]-k", digits), { out: new Uint8Array(413904) });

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
