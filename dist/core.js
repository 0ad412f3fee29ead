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
  const bytes = new DataView(new ArrayBuffer(135348));
  for (let at = 0, end = 0; end < 135348; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("gLlD;iv$/.|xdqLa7h@LcUf+,L* Jg9zEYC3_GBKxts_wuIsRE_YpQArAEL,zZEyKqL(ng7A;^~Hq7JZ@^IujS I7=@ $Vs:(T|e[T;X&/d^r#Bn@*vZ(L<<VX2PbI Q={ZY3y:?OkKmh8IW)!L3C,IgIL`a,WR3Xc|X~_K12$>4nx0$]XfMtM]$_ltkoffxR2ZxmZ[`CyGTnq]7j0^Qg^rWyYFN6@m{^'SP/;8tqOHQeV_FwPnZO45S&G478v;nK9B8J3EWku993|#Cs%f-.O0F.WlI,q{zKoDiynpVZK]X[G[{Hu4hguO5q/:)_y<7o8!Z21Kb{g^jil*)n#[O[x,{V!-,yVR|l[Y2T,eO!=}3!.Sv$'UseQV0^Q4b_n-_<jTudEG<Hu8j< S#4Z_$q'b|@Bi*qCCux>8G10p)S}tjdL[zn<{qFkQ N~lG-#='/f?{5NL!J~7'`ps}CVX W}YJ=9q(=_m} 3(/dIQGw:Sjd&1>4(V:0*cm=gRf0&&V,HiYn*ACr+U2?%BOSZ/8<>WU,BBAl +8DTFg_PDYN{~j4Sdi5TS<U>WT+(Qnp}dEts_4W,8*W RwY#5-Nqs`%Z0W:#1mw/,-'MPE;Ts2#WabE49h=I_.4a3=7jdc8Fe*,K<F)K.~$KEpi=Yt:J.t~My3tUTnFK_7~qe413oWCx/5n:iTD)@oW9&2zo8|_LL&tmrEu-9RzV!7sqsm$zjGW)] ND ;'r2c&x4wAcZ&(QWL((a!5|zU03scb%GVf:onTS~>RU1TA|H'VKutICLE9^CeCg2:b;'tqN%VAV=])(V~YgGE>kkT )+[,;0-.BFhRZT3$2'3_QxUJ;FZryt+VHYkTB{H>Iqcuy[Fn0+Z>;}|vB8T~o1'OumXQ[_2b<zif>BnfY<`P^8rzHN#}5^,~a?IN'H$>&|'p1{#MciA=<.h]~ 1~c8>4E3>qA8DF7xl 8?iM2f~fquVWFtDtsiw,_%C=lV)o2eW:7Op(a $W,VEJ|AB7@f8DOwM4PRrO Ep yn&}X[AcF-$!sg=O9kRB3-.x>:nJX_Aw7rDZc,_7|=CFf1~gA:2QBm/3#&E1X$A`=y%)1#`lLG~os9O)8^Um,!&jUa.&`/sfQ.<'lIzM9C<7].dwrF=)NSms7W#nod?b:t5j$+qf._NTSqF).|`D/z?5Vf|Ez8dwUC%rKu;oWi)9pWlu)NZ[q#}O.T&}tgo;IMokDn>`{rGt4slf4*00|PA/`K@xk,AIWy{l8eP0?R'4M,pY7SFt:3LW4obIw$Y(W<~69QCgg>}0nt^6Z` ]OcL()3~Yh+Z8<%k?41cL:nz*%~,G0BcH!*X4 ITS5h}8CkGn?lcsGYYgxoBCHoK*O@h}6rh.o#}}}Pp@cR&_8Qif$|'Y>n=Y#'gi4,J,|;$B!2I9(JKcVSKi2M(DF+*AsNgPZ-VS7i8Gh?=dzKhm-{uZh-&0h!}Hy2p4`Q8d&+#k3W'`?h1/#-;F<-]/9h4e&Cbtk<5PV#mD<k=|CP1~c+,7:#vH>SrvB,geIkDA2myjH8.k6qQ).mkPBuRR7Xy&)[}mzCBuf|[MyJ{ry_u>F:D*N*OF%);2{Z+)9[UZ>m4^sYX2KcQ@X>~?G/XvZ'2~K]g -mL`MaTayUd=pk2T/$(H^h5k@4Oti~}s>4|LlFPb.ix%rz6*>]$v4tNU*d>)Rrx;bF58AJQj*P|37}M_}*FL|U<DB)oU>Rko8Mu0=H22,},b83Z^t}j_2i. 09^kODO9UDyM[-sR!j4g8r0W-!Te-PNWB#&4C^tuur.|l9.mGyUP9SPZ&jJML=J!d1SCp{gT;WC(<HC'#kivI|V9/1r>^G~9xR}KQ2i-5XZnrVcOof P;qHgx4VV^Dlu%Ff!S7;,kurB`TwEnwr'`A@-9^6-]SZZ5o:^KEX;X|0WbAmDT+)eemCm;;/[rB`#&,@$q-1-NENKN1=ji;=2kFM:yZhAl{v^1B*0sgV_F;.k;6;R+p>W+ZlJM;;ji!LnRQHH&u-0o6:c:*n-fU8sI3zJFE}mnr`/P>n*e5!a+vBY9g)mQT;{ml02Ge9#AQ;^5b  % o{JYw]x~2s&F/LXn:Fg]T(s&* ^{#6T.tGJ4IrsaW6uR`.Tb}eL5Q8J@A|9:O*TelKC8xg&S`KH94B$0C]B)8t|?%|1$gO;0{*bWt;tLHfF,tA+R/f!`bO]d}X&r@>&5k%h%=5[e]ckgDe#`uH$8QiFjP}sJ(?Ie(qBs/pHmeuehEA]`%/ASDcn1l<*dLnrqfPk0k5n$.kP[@TAW-JaGAjxmG9*c(e,^siQe/xnBpjv3:D=mRtg$<+ja0pUg6ypTgE5b{&wYh&TPhYs''^4j$6vtLOa6or60NnRs@X+ch{V0/*[{--)VMyOq#uqobalhBgY45@e 4}P,Aw0R{gj/{Gl?3[ F42mp!#i>%!o/uN3d<orz`$7'{]Pel39k/hAu]ppn6nOp3m%!uCe?Mg=5R(u(d]GWz16StMMPa=k@r}4Uib$Cn^H?]P5>&jXU0B(Z[4F]`wQ@Up%LT#}WMy^D::X!qSv*X<{Q8kL){JBA,FIkLAfA>nL|7bd5'sJ?GgTd!A$&/FN>01NGIYeRFlC9oO/K}kgACX,Ro1,X62h%[)@}6Sm+wL+XkI e1a~<U;{2Csz,^Iy&v6]!&B-,ou)y!$H=I']m$zlZ6!#ZWVBG)nvRM==VniI< $TOrTL8klldL,,fAd9|;RqBgmaNnHZlSR^~_Y$P)haS@[XlHn,vaI/BOi1J[WdGul<gbHXlVL2C`z,>{j5:K1?w5/r4Az3l-Ssj?(5 #_&,>4Oybo4:O%FcxCf+7#>VW)}St~`gzUEITwS7FqK[eVWD5ZZP05hf7,P~;SVnWW1Je3);=!o>aQ=D]EYv%`pXu}yPIWER&coAY?,f;1{[EopzUgu5R,+ez<h(o;0%9*~y-*_$VnC7KR<C+'j,U^2`dp4iRa!>fMPcCf{(S<|sF1=jE|zorW9'AB-wpz1)$;1L'j0D~mDw,hA#jGQ:B}J5b}/7UKsysZSnxq&mtggpGoHj7e'F/HdDHLtR7QJHH-~B}9#xY98-PikI|jFHSaBwkz3f8NDV[|gXy'=M_^yp3DI|,7]@ .danH)H+r13J,Oel<[3-PY4I0YeG!;2ClrIVx0`8pE/,n,R,S8&;cG={]4B/r&91{L#FzVrUaJ|3xUZ<^OWEkR6p@M!&8V+JJ1Z|J/Ax#WRv})ro[dpkP~q0LE6n:%G@EynccJ8$8+DWWN6nqw/zHOrZze0=LxPfWqP?(A-<!=m^=IH(}^;>t{1nieFeg!4lMJy)F^d{_/Mk?WXy2&DuHYgD$>@RMc?Y81+vWnW]?>fr;K&By~ qud_KYn@j*#rKcDJlTk}I^FWBq^y0`7kWm|<:_+{x>m!?Wq~XN3}CXy^1I-7{q#_:Sycuq7w5|1JOWK]shJ1aWZR|O,;j+3m'Pm].SBGnr^wMKZT0:$F/XE.hYZ$neP|wva@fAA;/-;j_*P6^-+_9rO_S1x%H1cM(C$L)C]e`:WwNC }loR@T!Yp6R;gA9cty&YYH_JINt f%BZ>H'7h^n.oQXxosECF^ZEO^-8|; +!oo09qBXk6-iJP>:u/0 hz!7.6mm;&~3sgfv_wI0>x2_|=5rXg-cjEXRj%ov^<1 ip$g7AJ0CzZ]YT({{A=Xx%1)KNx-y|.MHo`W]_nWyLUU/f93'03ktBb|+/[+L&fQ8d?,fsp#LcKmssyKG)[KZol/@;x~dc?x]A3iVv.PpOPJD1}O}%Z5Sf4sZY:5TH8d4O2]uS84E)*xL3'I/S2L<LE&Z#)v@f@%a;WZO!bbz@@=LZ~S&Bg^ty$6kc]l`4_Chh)hs3EriWhwcDO@he>]mdhZ0@zy=7cY)RlXttg'm1hU$c%r{M!i/-6'7ZV/GBRh]dJ;/ H~Or'A*O~0~,rb$A~AWr`m'ry6n-BRax$8UzoHXyj9SREzL6`Eo9A8'8n(H@EeZO`#tJ~F@9eJ#5Qfm:OrK[3IUzpSZE7@`6=7WG'~pe0mLzWsP'h^vbvU|>0/m{e,=]e*Tv},c+'kXpmyul&ZGz(Vatm*6jBj/aq|*jTvSM%hU];Yo@ ?G/.O},%NH>p:-_@73jfhaNS~_xP@4Bg~u}O|({Tyn7k?._5IC1nSXspus2TyH:d*3ykn, K{+(By luaIjMM<Pem%(6KWlb~D4/!mn{{=x**[{x;<rWdl!}AlQWx[&3ab?%(qy&%.:o^*(rN1=67+#3xQo0WGA*ER^Hz%)wm`nH&A(t]ci2e0~j_Gw]WyLFesVs'VU4P[%#0GZ=uPL7-@}ABf|ZaD!`2l{W4Ht)(Nm03l1:Ge(<]3NzBETQ-u*AAqH)}?:,r,O&dLR?)O:(&0u!97YNl'DGvpLU^v`5F&!b}|Ef7H$T4<%;b-&a?QF'/J.d#9|`:QC3y2gk-a!$*.iM e>X`jFjvCyyEDJp4V}gwDa(;F#Ui+bi2 z!8vZZn{D1PvljP6xx0q&G'Vjt}gX#1#}yhDIU&WBoeIlHHmR*:gW1>L4F[^Jh9esr GXLgiP75Yd:H>|]fJ5ihk4U1$D0Rv.*[#7,~U;=3$oi9yW4(QHYgz.UbAop7D*V:'@%iBeJQPUhEs_94Zm;]]'ot)mw2WSr1TRO$yQH^#oZQq[*Z@BLG%6r:M8g4S5(TR&f>?kbZ`3Vm.yh,y|]e/I1?e7]d$R'l} fSlp06G/Zw: OTBSRi6r:xhaMP'/sD,]Cg_1o=bJKQIO_U&kt&*w:Ga=1'Iv&MxK0LZ=4*'9xdb$tqn;`:v~<c>;7mGQ|ibtw4Z?Pf{p7;o.k}e}_O^|,^|4[NcZ;5>30@=Dkb`@GqZq@>#S^gqQZj_}t~zqT<zp?;,[}A3h)>p[O+c|#UQW$;Oj#~!(!OmAe()<Y&iab-6_~.+6tOm223&K=5a<CcZX8s${x5sUAs9O6 `ALSy7C-3)pd2$Ney*x!%g_n$&*87Rt0,CaV=Ux[:jH/?[7&$vn:k]Le)}QA:8bTTkzI ZE4P'.8:A%vExZ!J}Pu`3Pq>`/;LkjIgWbfA2s:!Qh>Y=GF@2f6-6r{P!FY` NZ)Y/hu<G^>6LzhVJF?t.hAyKl!SSZ]7AEX@Vk[lO]KfVV#=-8W.l|b>xyWXcSkn9VfQA04e:xn`_b[X||]xco#Ii}$wzLy+m~F&YU|^s'MksC.!:+3XLxT#WqPAF,3q3uz*c=|vI;?bX:^NUP?@2KNEF[{~el^]k>x8Dt;]dc7OOMH#>ik|GJ9q8KZ(blfXwh2]7b[oVcr%Dw=Gg[>Z$1DTHEw~]fBmNw}<V1wh>91:Yo<`*Y4O'T>FEfN+KMy;a>eL:M&5fqkc{dxrHON0CbG=|[4)hB'RR{g)pbYW+?_anV_j_prU)k}=MBDE/u+KP<?W7FY{Q:jyZx09(ms<2:&x6e:v61.5)`[z;j_H$tViamYOLYw7ms04}pqP)|8oGYzwv(y./FsrQJL41M1tw@}FuS:hjoT5m?A2D'BV'm1KZU])?pZn5XXC5lkzT!%8%'e;fAfub:z$^z@d0.:?d`ZP@[DJ3!=;h-+A7IeZL-Ak/nE ^%*xI=5C8pF;j3Z~h@[#.r #TD}4@<T^k$!*rZsL]ZaIZphe#I.deu1&Y?*CI+-/k*C-8xd[nGla8OgK$],*F*(VOe1A#mLkG{E$[kW4,8~&dhsU3XKr{HUhU9b]mR>QX,7']A~:F0@#4+!5xO98%/y:,0J`Qa$JHp>=x2pjv+5tCj'0mHa0s#aBc5e~6$y/ A9BJ)h-CesotP|pX+nwSkqn`&-~f`(l~InN[=tQ,l'%5x1mYo&5E^xR$s:2-,f?qT4`*(IiRME`2m.>!q9iBB)|5vWAWyWT{B$sz}dPAMy$[EuYT+9h~:#v C-|]~{<if?qouWw*;CUoO{<<|'PdV<x9udS&C<sB%v)c(N4uA`y*>m^Aur1XvxaBo1AQc@n6]oVO4'Br=e2^xo#X^J{aoatN@dg<9ttq)6S&-qj{n9dp>jo-IqX v3=]?P.4W[D/, 4Uv-?Af~2n9wlP*|=,!.t:+2<9TtVf{D>tTfGfaveCSjhb307l[eUcA}+H_$Vj6`Y_.d9LO{&F9e530E4y42c7^'[)F-,{EC>Fw:%evKI^w^',eXz3W/9ZUOm)0?`%3LF>u}@0Kkq&hv(&)}zN#V<Wa'i?;cRv-4XFg/ydJ9]xpqX?o^c1{{r[/^a(F@XqNUNT&%j7w)2+h%y_G=w}N~<FEk'&CQ?NW)hL{kAasMk&{enSKoxKD~UP/e>_YA i.jS9x9VG]L9` ,BN=e/UqbQSQN6:+z!XJfDMn%b83(uo93h] I_NoF1maR![SRn9h|!s{+h_m`kb!BRDrft+&L~Zn(G..(n5460U.)pm-vXW(yL`m2m?CR?EF=K2BlczkPhF<lK$[8#n'hJM7^{Eo53AnHmz1=m#?<Br#|<Zl3l;y;nn5gBajdVwimG.`0?,m7d'RI;Q1;&}[fZ.3u{(iRKu9 P4>eo.a <_9IvYmbT?=*6>Dw*lqM$0w0vh{-5Nzs:;k>]m6:3[O%&S;)OJbQx@4hEk;ubvMg=YaL|O>WD6LNH}R6%sG1$0F?W:0:@6mNKiAj'Q.H)AQ{T4{H*JGBC)?f(WYWUZblB$> UB=7&0X?q#afE:>JqtZWn.q;(PYM>{B^YaH_qQ)p]'qSs/'Gc'{d1`Zmjqo(,AY64YdWOD7uG<)`.NJ:^.Gq?s=WL/a/|}n`;kbt;=_0C&XhmLZ1>ZvuY9-$eE.N]FuF$eGU:2pkjo:#834y8>jL` )wj/t_iY81n|)J3w],nR3BQw}|_sB6z'5^Hq(]Pl`wG /:1>Q|m)utV1&GN&7V8%jW6'<fkB#3(3hO~&Q44'KzD*3)FP<M#MUi/zZv-L1spb< X,x3+Vu r@C_I*?3fh4#^/Ej|f5~#*N@[J:jV}E+W;w}S~N/{}'@Z_Wowq!+4+c'Ju+xxg&my//d>CH(4NWx_Z}_JR 43vx8x&J7tawVIvz0A :T}kB(e6-El+-=21;05h&HMN}X_O.1CX#JZX9]bkt[4U2C+K7ci15jD1'rOE(d?B-(7k+E)j'J9}1Oia;C^!!*0NXE_nA,,R%EJD5Xf_G>3(`eY!*+hDylS0cNw)CwRY%&XFT+Fvl~V:V9`{CD4Y+s?lQ?|c_E x,+D2{mxIGY[k!UMI>&3FS!/Sr{czOJHB=F]=J}ofAPg%f(T?t-8!PsG`<pOi0.p'?ROOuE1Y Mo.X/o5wG~HwRsfoKwJsc>>|lf/aOTs{b$nbs9{xIKDxXa7qB=e}mcOic+Y!<wy8?3mIa-E/y|]q7A<d0x{U*ebdOe;sX%/gUh6'7wrE?cfp6)QH4#/k88>~jJ[h){Q([t*!?X|lnjeS}!z(x=JLS;d7jk6A=i5pBQ0i;=l5@=kpRQQ|Opb1<jA5m3<(@&6XA/vRr;)-b+)#RR#SA6jsVD4C!FcDNbd2%2tMGYe),PEN[VHhx{I=4.H0-5iMR]%Xk~K)D&cZsKKD5w7g[O!WZ#2(fvozylD,a `pgM$QT(wTL_qcXr3q%17)@]i{yMv<)<kE$ 30qooa,p%nCwG6/rV%sE)WTu^8q|P2BnsH,-9(^ZM@G_/Fmq-6SvFW%-mo>+OORBbx_A>nnt}=H[FVZV_MI^@K?>,NhJv:5iOJzo(1gfO3Olu mJC;Z,%@#We<_4HboevaHBq!<nJ'9&Sy/~2Pf9(C>C_5~<<&[4!F0)c0h U:I{y@uDmEwombj<ip$2 c0?O#e4/_iZbiDOHj5%0'r|:{oj(/zt4)>^jU5juhwa@*G<9C@/<Y1[sH &WW9^2IB*D{d7(-]YiB-Ui#<fO4=*?UdOt)9i{T[ WlO&fh$z cNf^GqnN? G_y)G/&X}@%0ll=W=&`Co/YWP||1YCjdwt@gxm4>~/xMws?MO* `k;h>Rx*N0pJ6I&g+</q5/}GKvIS.goIKD$>m]P~2YlVJpjKR( ,t%SC*OXRX(=Guh^W#N(5OEPt+b{:l oZ$0!)z>GgZKxske_Sx_$uI1jc2/dz_g1Kaq`D*B},kb?5vAeS}->u-|s5Q6OI8]34I%Z^M+6Sqrd9&rdT>L-s%zFvsK307L7R2ULNF/(+|K w($<{m*Yc8Smn[O$r$!-&{O5;?xnciH5HLN6h+[V 0QxCn:.D!CaU;U!va+8DJ+>lbKH7jNd*JGD:BN.A8(7${z3d7naXAtXx6!`l?4D6Rc~_oa!xgcGdQNZdqd=m`x{HE!*CI&iTI`%Pke6f.6l1NP+r0/HgOsbXw;)?v:'aowX)$9BZXWa'sk;XFbA!m,afmT(gi~RxqzE}+Y,xNBK<(nF]CNPWhy>?>0uV6I<sD{6jRDCp(;?Qp|y|I.tKXEk)d,QndlPs@VOt4rS ,jo$%px1{0wjF@)]^&}x,GC|+#g^lr:K4GlzN-AaEoH)CxGQLNi_tlJ*4faQW.v(viqOk3Am4/'u'$CYr&ei2,Hf`]6T@C*nWs`{gs?e/sTQYP^b5N}^QK3RmDpc;w'9t{dNIJ}%G4;v_ZjruFfh>z<?N(}:M8]bW;O2^cN?_hXyZ),&8HgL[F(#X.7WmY_z%Y!&cvi={bKR;d[ 2DCE?{KAN+H]]fDe_O~,ABQ//NX~-OP`|`=(}Vp9S=Q'F'l)!xtUPk`! /U!GZ$*{p(m>.'^g~tsp>SY.Vfl6BY]Wqhp-cIN*eGRd5e7=e_^']BA-E;F!t@f0Xrl~TEvk6t;Ld7&$1~<Hr7,;<0g>oCj10{a&l|8Tma4nRqMn+xJ+mtB>pH M7!Sp_6F4H[C:D:1/_HHSP_XPfGBjx5o%A,jYusqz,Qs&c^ Y2G+jkN!%y,B^ojRHG_;#5Wc!U*R-oy=M<iY;<&+M?0=yf<-G4tE,^#_kSOdkkuz1|j u(yKLuM{K)su.P1;TXLUMY8 4gJ8^bo ?^QE1B'R5'ykz<$2^1^m{eOdvgC;%iGA7a0i/zb|w~L)A.=iUoLv,p,E8#i_Oa>)?O)*1;HdF&Dr^@QVkyULf]I2Q&Vje(MR;[MlzCM'oL{ 0[lz~y;`u7+!emElz!UiW'/:?CD0['=`ug@!gxskfD P(P'_r4N#..R>V2<i>#K|R&5L@lF(W`%O{u$DBB2ugowN)RA=s/*jfLVKKT:$?|(wYA.(]gkfTwy{Q=^{YZ:dtw4xi!7i&6'|D#I-vYH2RNU57_UU_2g{80NA0w#XF`)-Y=]cED%FAYJRwv6@=9C?t8?Ul|l*XLi@@o}bYOlEZO|.I@:Ew(z)gA5e,*9=a~S:o~]F~y3Zt<|)w?g$.rl0,EUuuj?M-)|caf(rU(bV#$qD-b&&% ;KJ_HAFg'zOa{[~/*sFdq,_0vHU{&M }aOyu?kdG%fyMb'm#,`rE`}k4Yq`hX~J[(h+4pQn@/}XuyotO!=nJ^-<mjPAd[,.)HL:{!<bXFr07orTl`C_+{h*h,]nI4d.aHJ`e2asRhp3[|C2;!7[lp0}0}h;s}XJU`)@VFoO:fA%Ag;9Fs5NjEhO!'aD%PYKDdyUmrb1t*l|Ffc?%GY7[W`:YxlUi7*xN;D[9p#a-J$@+f>?mSX,0#e E9IE^)9Q6r{3A}cUNbHftE$Th^2Y-j_{G#gw{%VW/Vga*dlRKHgLBFS'Tka@JJDu VpP2%bSKg&X*]1R&yuCl&4`j/`|W3wQ)(#>{_~#1~l(:CtF!Sd9oH2OkR/^CfdCStDMvnZ_%AHhB#1)$v[2XZ8g1qjn_<+(<$Wv4,qXd3-u9{5TlR!tfqjfRuX(|f@'Bn;`#V #t`ev_=2z(?kJ. Zf/#EAsp&mj>rP3EcOQO=mqd[4>88g/nH!]`V|;-01X1V|h8Byj]lP1fM0oYym,`#JKM]- @{qQYC.BC&WN0|(5n:I{G8g,rSkv8)U8@%o -{b.YA5jKR6dKc)JmA!F>'yfekbjr69-i}z+g!T_H*.5[ti~<3-R|~MH:XHmW7lcr2tgF`%<x,/a<lySTPk!>[a*yHb?UnV+?6;^R9+E$`km*AKR=@O0,K81q[Z}Ss8Dml|'3ae;@yH,;ziI_9~,Fs?Mb,'DIpSysYWBvT8hhptVD>DOMwjSX@{kfycWcJ5ZLAGh`*{e:^f,nI%jO]+5.aoYdxQvJ6MFz+_#~?H't?_DkhxOl~rrU~??xCm0KaQP=d^a8{MqxF~>:T'ir2vX{,pa171$e3{&G~ -[O?%*6%5Gp0zdK<xcY@_K/&D5)(>?5nf9l[.>R,|2]UAA:]ph(&@$UW1q%>m/O d}+%Lw+Xyx8=0(_<S8aw~d6!&)J6#25h7:#G!QjSX{,lk@sJ*qI~UUo>$)~a^(,MoGaiK1C/@@~X}SyT`&CeLpB$D^lO,U&rP/}ybKp%Y)~egg|AG3;Rv`MEB>=l$80J?{D!rq)Eos!U,ToVOu(4HQuKmo m[BYXnTIL(u^Ztqx,u<fl=S1SC{sy3!r0x_f,!@X;K[N,UFA9X,G.DaPMB),f[:)vNyvO0e(-D]XQc<h@#D=&e;# !&B~ltaC3NYi*iO[I>j9r=cJ0zakSr;1X !D]'?v+p@EWp[wHXu9N,w1mWr}yEJQTyanA5kwix4g9#S7EC)<jEg03tnIX;Yk#9%~6t~'j9O(H-<(;%8oqvL0 ak16^n!BnO<{NNzl_WyD>9j)wh`-V_-UgZy^zP|U+=M$B{jOQ7}BR,VCOPl ]{t|[wWO0O,O}c}0I?U;ruErS NDIB+LqK~h[jaRmO7aS?vi}O%w]Nl<(5f@X`WIQ1II8G:LQR+iIG~R&LJqm=IAtj$*Bb6L{%7B$?Vue,r,.OB>-ni1V*y_'gx-r0J`72X'(e:4^:x}aXpt8e.L>oaF!Dpk>7TS8SYH*e=|;bp{Iz`(<L`6dNc=z*sC36DR~E` VMW*gh<bQ{2oDvS(QS#qeu1QvqU[6#tQnAmKP2%^<XYFGmx&55#M*_bX]sOou8;E*f9lTaL>LB)[lU`fbzq2hDmBmF6@&)KpT9sF7x-g-MEMON?+/c5v<f$ts7T5>kSm?knWStT 'y3=Bzbiu3U/wWI4'M?*]gdu3U&>[)Ho:q`^-[V`76KBW-<Scz^|/(7ba&]85gKT`X;1k#tG,x(wg.si7#R'x8lT,kOr84;S):Ju7|Lk&v1!G2)-r=|5CTE,@D6A5H{qyb|bk: ot/,1OM`rX5JrhhE2cTbQLX${5,/HgjM7YCCcG(eZ_h wP(7Fd^]xA'nazi` CRShV4T>;`Ru2,ipm;->Qo0',x7z*; wJZg]j(R.*_?+=_0b_lh,|QvZB>6B_-(>^N8abS{?}0/aA3stJMfVEBH`!$E,& yVyUat`zf?} ~|$h(,/2-4nbZFJeh>W%H]zV#9T%e~=NR:5a#`~~DL}o|PYL{l?e '$0Hv=FU3pZ>#ODJAC@T){'xD@-CHBdX[z9`n+k8^L<wD^zW<T2Qk9i.9VNh_$?t]^6Yum2aamYKi#ha|unc(0zZg0J,D1mcBa=q5k)tn#VDWh]Ud]tew^czm70wd#PK~`(T+M$ShoP]%^^sThMGjocEDDGyVfjw+}v{/Z3|?`.0z>A2[s5|GXgDY{Z;g{Esqg:H<P8t{&+EAhiq]]w<[<5NL$D^JnJj~r]z)W]$4W@9O YMqDt~*=+mc!<3H|/JSo@ZKL#T.nqHxTVS&kqXNIc-' A136]HzU=[7sEl1TUwA}H={*<EZnMI&skPv!^Cbj4'S<} #; Ei+}-)ClT'EDFCIOiN6{'V[Mp?a)D5(Ekl<sWBma;3N'. arP0t_+FY5Sj2dmk/fiA_9V[%Hd,!p6OlYQ|wrA@Y;S0Lpp+v<E4bViJfi9#CK=F)>CdMVHX'k6Sp$hUMf?r#s.E(9J(za=kes|:['uWfw?)]oar<U0hW9*dO8Tk/SY']-'>$eD3_>R|@aCuleb9NHY-o-}mK3va>4D1(zSFT]=*+H.<Pr$8ZneyN}ib#ij8Q|]_F0I$jDoG7-Ef}'%|ecs:H!++1b<l5jI:] @+j66P>om, AyI~lsJ4}T%}GisP1|S.JA%<c#R1x8q@Uui{%jcb@'migK &Oh$J7YF:2$oMJ[7(,x?5u(_<zlFV6A$f^$IJzE.0[lIxe;h^:zh*r>iAq]BL Q([F=/:@f&jdW:6`eV$e7f&b4Z1[OF*C7D1x8 qqlvNTf45kq.>0=gNVMkckki().6B#W=hMUVVq4[u1?x,ITWnSU/*0af2(Q.4{%c>NNVb5]Mc j$@I]1{iRrQQ~j6igYZPVW~gF4eM/mPN)aPdHl35z4Q_ZHsvC8yDc6tlv^M]#?Sa^8;,c}rH*Xi1M<T*%O_^-K5D*UR`MZ9V6BAZk/|e#%!ygL+h&7]zkS*$5We-djsA>_/a%CH.L~e9vkjY<j&FJ..q:sp}vIM$FV7B:%6v>)myvgM%v:=vS2kwKWr[&D~bnsRZM[[;'@ZU^CP7`8{sw]g]Ii.<@rl!Sx*6#T@82=O@o2*W<(AC0W}mcer$6'a8PrG|$$FBO;UkA41!Pg!2{i^Qti$%ls&xsp|:cyRi/4eTZ?K:)X`D^$#_9a<=z-y8KTJEyaB?mwl/1TU$+j/Q]bHlxB8T=Dxf.<(^7V#&n8.Im_djc/`RL{Ky_P7<6z>GEdv4di&yUn!o`&R]qyHh:-<&Ec N+fIZz4[FKsEvk@BAhfxKUqn}_7(f'hOs$Lnx.H(;rz?(_SM`fbB(>'VCiZeIfl>/*9Wkn*$-EaOjTFr5bb.]#SfKV*V!/&[(RnG]F^(CdTIOB{lA`rXMK/q{@!`%O`~yiFHW&RsiYGc!faZ c6;60@ pQJ`MYUKw#&S;~c=ZKMI/gO?5Xo5a.0pCwhw3q5&9:oCBC;zSL=Z#~&OID'fgkdhWViWcaa`L&>a>Nw*3Y-X+B!ZP3=@cCauXz`yN.g*0h%irH$+waAef'D=:;A8Tj:H&k#+GL;yvH+'JEw.p_-8DwqGwi)Z)a5r*L<#yO%Eme&K8@TNKWQ84bza$s7IN40l[krdP xK?XsEWM$#Y[HSox/4Rq&*cAO9Y8:,}vF V5/a=8BWW gP$S<:_Sg&G'dYJWbjqdK/mRK)34H'$4{yCEy<lWt'*k6ZW2%y}a/o/_j%DEJ[Y!#2,mN)uu}D3&8J~pp'gEW**x/Zgn=G%@6ee{jbT(L)dB' !N|skejhDBtMt]mK*Y/&=D`LwZK6w6?*g;05)KqqRi'yk H,LE2D4T$:!sogF?O6}Q9JGVKf2*Km(4-61r{{aL7:Qs9]Wm,EQQM.,z5?>&{Jc69Ib#4bmH'M 8{=<G]B_n?ry_4lwPJl39mE}|a118lmb|N0@zYy)-:=?~rO6?9AJE`!1,W-Y%f8YN2|&RO$xeZTf7<1Kecmfa+Gy^vWGi~0a~/6/emIl*2S.lp*VcA(+O+a`#<A4@qx .a0h)-'H6CdB{;w_;J2A pnx;%E@eSU.sD^648jo =tLgT% 6T:Hq_]*w]H,/~nrE0LC*VkuU|p,O m^s1wAsDfe76&JZ#]bxx5]N~=l%alY>_~uZAuwtZc#=Y,WQHMkcMNC$_o(1>YX`cHMC1y6dmB^wABIIlN^CQ4<RI|kP4Fy TjuoqudYn_X:C7;w$erz'+M?>- }Yu%ef$?tVBDDD>0B(>g3d].+1-uaCN5t=<|OwBy^jiz'3e:QwL`)dOKM2=+M@6t$P^Y]^@7Q.sZ@i,A6eoB0Pf`6?u1)JG#g>k|VG?AS'8ydgR*Qhh[wB$hqIlBlChZW{b)?dH,}G`=BiwKhT}=XjXk3!3u%J{)>gpxgrD5rIp:YRg6~s+r{jsGO<:lli tU;zic+rMj@]e>lG?(=x![1|una{@*0$6wlZxUNd6_LggqM?OL8))wfQ5JPD^RZA$S$kmJBdUdN'/fdb/L17n*@iF@SCBqFyLM)iGI.'l}7&o.3zCNN+l%`!(8 f5yPN3[iK2y^Nfr-pA.WZ>M~]S&*pP-s$_:#AKo%_IU=gS7Vmh-zAbmU.EUj2;.] l7[*czdJXF)aIL0>hGpv'j9au%O;7EinE;QMJz_n$>Y>e/gar7%k,?C`Y3X,W$}1[6~dAnHMRC>Z.GB&=IFn!s/I@?)fLAV<W%DFO+<?-4g3gnW< nv?=V6G '/WM25.cb=XR%};yWw< 9OvG-bryq83y+?57U79k3|*JkrPn*N!8DF}}V<Ox!@(17%-jjA$O;k_5yoT(`lT.0J3RbJh( xn&}uxK07QVL&t?lFtt_(Q^HbU5DW_3GgZRtjB~<ysj)Df+4w-g=F|5S8wrRk>YRY8{[&SMi$?&aEQbWapg21h Y#&4' g4*g$L;+K#x#*,2Yb/B0,8t){AN%U[:qC|wi}=/_NK#RIZCP) 2(dlt#0q8[lI5Y*@rb&$ 6 S>X[83r.5=~rC=yW=4-en)9d$T_0831/G)0}jd{znR||TFwNQ0_.X9-@vIo@G08)s7f'_Wg6b3q1']T1_,SzbMlBn!b+EN%yDSs1;2fBHa3!Pn:Qy$t(ZA4-3?yL_>O66Unt.j-FkDk?x5B4 )(t;B>Ec6$J`ixE k;Hb=KjvKz zEz];(/gC+% 0N/W:`%kT/J1R]Y.eZ}vH/l*xa'g(S'S+A'KeHbv*vy,?8'#-0k!WC Fj`xXw]@8k$AjdklvqP,f&>h^v.>2FA.roRHr87X*o(m/nBa( H@LmdxJy2{gFcjS|x}VI<)1U2PE.Ob,gFDSq1aUjZa#(xZ t6}RX(nFCF_eM~L?&ogs=vl(8m;`eGtKzl@ 7z=IM$9K-e:(6?6?l&>q/<jk2avmiU*Wt|KinftB]C$XO%8MSvT?2I$4X]b7!Y >)~ZaCHo$sHo!AwxRmE@5+6YA$)0?/Yn>8'PyF1I$VaUmLD^9nClt4Lc>KwhJXF*OJa(!DYj_'/tG2p:-i,}d[0d.qq-~3iMTgk@%?8kn=!*f,sJ+Z4}XU=[f-,7w??*r~jBKo64'!+rA0XZ8elxNXEza`hl.NN%[3`hR%D/tc$S#b-[B<nNgtHMP>iBBMB)-ZRYV$zvP@f~7mP:04}00)w*fBD*#Lclzgt03B2:]vz$7)gk]o()1[VSYCr/675i]NBS#`gawGo61LQ`A8m0<%nC^Bso+~|2BpTVV~`^I| cRe|HsxsYT[9[()`ZKw$zv|BVGOW_$<Nf6/u0:(o}HF[qk?6y%onnjrmbv@p!d=4D!b=`L.? >b3t:?Us@e?Sj|N-YXG9Dg#1HH4qJw{{!fOpjh]=?Y8QV,v@ed.~OCVMuca1q9Z,mI,ujhQQijvFEM~&,A[G;FG8/VhgB5WM'z/)> E#1q3<&rvk%aw'/`gbB4-3CjVLL]wIA|zv_{G.`_'#I4#3]?qR_5dJR'L,7a1G 0CR N$?01nE02uo4]P=1Dc0Ut.{xZ5/hG]*AU!K]F<}y6&eI/1&R.xnQxo[m4svtg_9({L<.</+U%4ako~=2sa,G+gJz4t)3@?PEl bP$KSn* nJCrtBVk=@^I7cfa^xN@7uTbLA$,qle1nB]+N.,* S0]#nG,ua vl_,_6s[>B)grH&=wsUpiFyKW:2<LWZ):RgRPIeVSr:=qr7;I%C 3G5@<S2WR$EXr*2'0;WwFYKBC6ne9< Gb=dPGYZT|PDiwJ8tJqi&c_B(Ot@6`[`C6|f4%oPGEJo+@qp)Dqz7H*yRvnr72qi%D,VW(B@k+a/aM=t-~1KA:=*%4E}T&~(-E)@! B-n@p,IZAR3#L0_l=hwABBEC46U6'5#?Q[S *P0/Rq=uWf*|)|D3:I=UtdE:9S(zpRCK;4i7dUyAZZm~0oKdY(>R_ic^SeVh>,CuOBP{APg~Q`=.AQ1D8n~0gGwycKlNLAXJamnTYzk6+/:F<q4q8/%u[3$QuCWSYa0w]j8WcI;7kJzrjuCT#}zu_KM1+V%_DQ8a j#&McLXP'|c'rGF@G8BH?g*5bdkcObBOK|>!ilz-=ak@d?IsUe!k<Ibu8q~B>d`Vy//4;l8z,v.I!m[BO&orldJ,}tYEo AKI7ME_H-0k R.LQPY3`T5|DB=G|NWQd+TSj.rFM@60r,kQb}~!jKsqPCC SoG-%@7tRv3P6euxa K9=33;pmrZ>#:5Sx[]u+TI*S?P8*PrJ#Bmm',?Bd?]l,N)]QohgIqn0k3vWS Ph@^h#)`&050;P;!Z:ucjns@&_2-Aw}|;RsePNJ)S%up-{o=yG8=bVe%irdjlG*K7s2A[Vaw7Za7vdm>!`r_6B3k+W[ya44<27xWF=jkT1A_@o?/R#*~ 4'L@2]$j2xSvggK#vFR-H,Zn*2{&)6ZoP!lQIU1@%8.30iU5,zl(I`<4VxLzzGaw;R&,cT}A+b?kuu<~p3|a[4zCt99~XIy?T^y4A<>641-xx{oEpO(tIq({->kd_eWn2>[c4/cI8hzY(mD$@60OOCc0R@~NT`(/<eScO*+*mO&7u3fjvms3kHhT-;Jl1{)(<$;G5:`8_%1U6<V2>*lCH9=lQ8!:qup,wT`4mK@wsy9|t.6r'[Wtt%=RI/`kILOsP,7FAFZ@c&,xM6V {*dGsQP`4fIl3AMLfz^ZLYuW~T:E(vIM,AQv35jM tV{[@ ))*[u:!EA2m4=hR.iunB:7n,5[E=5r7#Qb1E'K6wGReKC<6&kk mZ4Y?K;s-[yNF!F6cbqy6Z0s,`jSF2swQrCDFS~AC D(fH~GUFr-Cx_EyiPSh1<f[ N@L.C$enQTa3wEMqY2-CCIWgxY|C9xG|4;8%WL-lR%jDH|)6|)e3Y|@6|2$rm?'SDfX66M2;xb=yH h[u7K>//vjDij}RE?Cmxf#fKdO<8IgB|<iW.`J{]q*NML9/dSpT_?76#F0muYCa:!K6@p^@JLRiPsKPX18}nq&#dQnFQ)C*7|{IEJo$3-om*R8&)[ )u|G)x}7+uFOM&J+5=OB_SY>ph^hfEPr}'oug`UdOEUQXzrm,[dQK}@SDh%eXDf_nKO5.V|bf1HFfRXXy(xx?>rVVt;8R&Z7 HY1.v$U6tW9ymt.ALN+/qRK[_Tl5]-~2w<;A4.X;$UI]uBiT]{&v'f,%<z,PRZj_*h&gott|Nzssoii9lNnn6(0<!,2>zjAk}H&9?7.$8@tAj8s_QgA%[=aR/q^V&hxdzRF~88]4/ISC)Q45> o&wF/,K)ukU<!)e}j^0TFNb9UZ}2s75J]ue[`B|gUT/g+X%_X-MGXz_x=$M19Tj-rYm+}Rk>^<M$qO8qYHP~`6GLUh+;cPmlqMx,:5l03i.LLvZpr0x7[J]93cdzIxOk?%g{09y;oJ./F#>:sYp()JK5+UMt)aa]/=,i[z-f*:znIe%@nqyKQ{/XU:MMSgx^gDUd8Y)%m4|[/c!&g#|lwe:S)*Xh+JKg*x{R<zB<u,fqDd)eV0J`Zvhv*YLji6v$!:O2xrxi&6ji?n&OtK5x4~UWtWOd.K9fTYo$XPxhRVL%QcKhtP4,;+&Cje4=GA_<m!~M=3M.nOVbWYa%f}Gcr$5uPkS7i<XqY=Mr]^0'Ym`iNX)iTYp@`M4l&N]BC*pR>6&Sy=we;heSVg5DmoKN;EkhJxJ`S~;?q jZCl?m$3R.DDCUD+c1_L^=]h0V=#8Z4v1WVWFy4wW uk[5,a]*>YP&H^*gXB'bHEk3M!W)mH%R|UP]6-g+XmzD1{~|8gpspc(P#v4U3RJ$9V'Hh3]ER$fI*M<+9+K<0|#N>OZjs7eY-2J+|jhH2>3&Puad!DhZfAcHh`U$49iYx'4088I-e@yPP}z+vy;Fe{aXGd3# [Z&Vi`.IOV|l8*^H(X?!RUROR'L6WN_Z-mqJY*&V](!u0Cb|^2$Ta~.}4}Sj/pw<TE4kt2B7x6<5cKc8E4]R! 1g&'vXXlhbEG%m<^KAy5>kS2y_052zHs^w?y#L<+Ji2XH+{$tM[$:R96qV}4J +HRoF,MmQ!$49>/GUj8@gnlu0>yM<d=U1~#|/w1$299iWX7kx-C6[Y`D-YVU8S4CMEH $_2P|C*/TbXu=5!hM+aG3z~6r%;</u``/&QBqye;kC2x81Q?-P(}9`Gr[g^S&8j*]|/e[ew0btXEd?J%;|VZUlVjZZPbG;Z.^/$;$Jf2|3 Opf(zNcB.'P42&rB6Ox'LHQj2$KXPlRx]0nrR'ErqL?'&Wx.EpDLm,I/!09S !T7;0{OVD(Q5Z69Kuq.@s6'lM2EW83Z>^?pl9W$LMdV,S$2,S5`Jn76c'yYxyV`r x*UcNKW8K>T]j5*',aS'kJg^VBHwbL]2tp)gx6EGv`B{z{TKB_hx>Z-;dQTomcPVF@zbTlf#!Lx2t0W:.'Ecr,>`kip6E7|TKFnVOENKo/+l8~>UXtJ.gG/|DeCjf'W3AzxB&<Vb8O,B`Dy9P5[$No|hH8q0M 6|lN&ytnxCbEJwe)N~yTJc^;i1[.&#:.LjFy$4jFh(}|Rt{vt=m4RLGH&?7{Bt)},a#A|lMxp%kn_6<A-kdbCE_SrhY*qB+D%JN[&#:.LjmAd>TUv.*1T(*o-zzikv9.lK>xiC*4bH7zSBPgtMmgpt-k6nwr`]ihW}Dp9&%eC h1H,&bc6zrli-8li-z*(IoVnPsR_<M6l$#A:sP`g&u@Nw3VA%70URB$bdmBu{5yMWBfI7XJa'5IGfq,z+h.t~=%C;vXInJ<YuJ.rMD:`7s>NCswikrd*eOZKVZn4#uWTH&S,8NfCAiCY{[g?U;[w[b,Ig6K0KM<?9c8:kk1<+_ Gbz=d]N8P]*bR'[W;/e,Kc(@Dvwd$pnKjxQF8Kiwt..BM?&)X]B[W'%@Oaky%bM2TU(Fa+t_X$0ZLcuWN)4];~<u#C[cCn8`;n`k3!'p8B~:x}Bmh)-5V.a@,?w+h4)V=Ym1URpp}YDxSpUe%v;'V9E6f!'-_]NHqr([^7%S~+g[u3CASpD1Xu:C({1?VPq2a*G&l21f VkSV>x8A}3|5@d91BHN_3:WOP bQ;iEHsuGYjHd`}@p%0l4|R!*?pw[s:S@IA~;8n`/mdo25dg2VYFvCj&beJ4Ckii6$gy>kz'3qy+.,dT5@_.X,V}1w{Sk+w@q>o*aVq`LTl}Z1;UEo?u $ySs-S{]Wo#33):]2WR@n{AX(o'Dv#bS)N6]#5t&~1X.qM,}IkyY_eA~/9435e'U!hB=q[)Z%d^mGgG}Wk)-a.,j2$byGVD&.mX^^t0f-D8j1hea{yDs6I #d$14(I+=D>Q2mP-SKy>;.K,{jH}2hw9:IgEB>3M-qHCn_aGYiD'yX'[:,N.7uKpOmT_=I1.*b+eY0>JMTDt)NL!I-g4eH7Z%OXwCyoCwvTR-ZVyI#(c`&(,Eb-,1vbK17AmuL=jir-(hV9P^,E;tY8?9*OuKNl9^_HXMV+(H)FTMwk8%+JJ]3^4kz.g[!FrM~Lm[^pQj*HWjjUjSZYM9I;]F%l/k1W.*Pjg--<0n1pnmado7IUrKJ!q@KX>Mb@[y$F3(duB?K:XZmk@g8NQT/@z|s){m&uO`DL>J1h/Q=Kc'DM@@wc3H:G|Pz~{eEL5qtGjlvgG)'1^LGv1a[E{^)Zewkm)C _ WO0ejc^uexxaY;,3~N#>NR8Kqc9Tw:tp$[Q_<CXtm9UPPF*=I^r?u;'oM}zQ}o::>>ot|5{]q,{GQ&Q*s1M?tM5Y%_xrEj%Y5!hX,2$=7@3blHK#OkhOXKH'P3lG(cs&06~aN^Rn!fNI`TCz3qbw9#x*;@&:Y%YW{IN&ZulBD5to]<v,'$BK!6bfl^89V`re!uS%kbKC7,}u9] PRg[.(t~5~kI*#oGHso&'i%{O`{).;sLT$;DzqZ}n7kA~?v6Z+t3H#?LKu<{J|~i&`^W/|<{gj1eKvPfsXsq8CUG [lC'*[9[X%HL`hRL1QlW{3RzuA`%-766nDJ4}qDkJD@6!t}4`8o;r^YM-(K~ucHB(y9%$tU3a)tXoY&s_*8Z2AO55d2]@|f|J?raB;]2TCUc0~nZMu[lo<Wj<0~`ENMWl-G[>K>T}5'm:Ws[{vMUDovbV+'@*n TD7#-!sVukrmloO&]:VLK2fCY!SC3GJ9XNT&JS=9QjiWYVY*w{3COjpPuZ!aJ,T[y4Zc[|c;x^;aM5s@$EkAG3FpI]DoGB3+^I&82[&e p9Hf<.neDW5A,z}()ptir;jQ2LuJxS*F2*w_4%Q&ARh<uog:;16o:+UXBf(_f$2KZO{HChp)D82O#;Jtd-(*c(L]Tb!|E4,po%''2O,Nn>lt%:M;<(<6qHu<52f] fRB30[?!g86T]ISHX6M2$-nmaMj`Dx93WtY3_sP^m? Z)=A7mZS9v _RJp|05pq3*vjT)qG-uYk$;m>a{Csj4Ph<$:<,1!Qc4qk)`MN:e;2,<=M*<5XS;<?Z@,xs@;l+l=emG]6EbYgG!s:*k; rbgx05v pQ]N;C#cNqNv_TvH,IFL Ex'Hf#4{wQ3O&L*+|A%nDeYF&>z02>+`Ha]TRuT6(+`p,'26pTOq2QViC&3Rs1hKvKh1XA1Z1}i'l _v XoS/S]Gz(jESWY.N6DI#cTMmAfh5vY4X4K.OP:5W5aAE-%N-%HQDzq!!8h@co0WhpKF!;(l #hBk*.z:nG:!MAzC}q61<tw,r%^TI;B:{lTH7)yE}7jQ%m3,VPQR[sr)..j&oWp* %lMe7`k@jm4FRFxxF>V7Ed{<ek2J9L4-usA{:u1HXSNn{AiQh,XeaZ~[A2=E]ONnODrmEP{F_bfQEdaPR=~YpzXy(`gL!-gNw(|gO_dxy/}^N5gX3{N*K1'@[R%>CpAN*nJdDICYv#5B9#fd#t:Ze<%l%t,lL/rG+IC'rYD8S475AJ#J?6jXV[{ 'f~qF5^diGpLf S2e0hx[HiTRgl)H {N}-0$hLF^Q@Z: Sq^W$vui-C'j Yjynj(5jpR[X{b9l6'I<0ZcU3?/-`P99uYjSq(!R+^0~'/`QpBMuBpn%2KX0A2KE9*,` :PN|dM%w$1WV/EWbh6`X!fHPqYn]#<N|EQ%['&C1>b*oNUZOK<jfc,iTGEGJK 'Q)`-)Eb1,n[_<5q~%o|*8#z+sjnHCb&~PP3;^9Zq85@<];#IOnjm(w%&4I4f6pKg{]JpK/rKY(6SD>%#bmRUww$(eG_u`2zqPiNPAYgzvK.7SIWJ?p=o&+DrC{MS!.DXlf)/(mI-I>{q=VD/K+Q-Z/69oU`n;L=)LrinckKHys9-j^c.#rqMS4J=JrmYW>9R {=u>+GPy`z.Xw$BT78|wcA0-@)8-!5sF].8X1ynq 'e4Cm*E&ljwnA&oEJ.Umrc+z'<KD;!0@ZY!'d LOK}yC!^EKEP+(a&)(|muWDi&G.Z@uVxDx-vQ~f#-0{7{obdY'$>>yYsao.V}Jf~0#^]n`>h??$_Ovh4&fgd%v.##XV(MQK[A6F}FD;ih<HDN=PTlsXQ6d/C589z)'Lx@xW)Bn(H#s,0x3yL0DKK'Dea};;UIQ$!#Fe)j5)K0}F$bQLjQq lBC,Yl0n22sBLIEf=fWKlgIMt-+qrDTv[rNJavD6b~PL}Bk[btOQ*HoB{,8o5:zd|9p;Gn'[{{>p62J|gK[-jFL1Xwbn{yq^nSW~;afa< HP^CE=O3.9R=`{^wq?%ZM]%q`22a0mOUTAK2ZB<)tz19>hHK@~caTlW>'cG_&,[6[auA0(Ov|plB C2lhEv83^*iD0H(R tlWBI>hUS%S!>gds&BqAy0PcK=1{WHWzXkm$oqI3GOSOt#a>^>TrsD=}h|u,~`|oQw?mS0qJF@-vnuaNdlzu6=mmn-i-%sc7/CQH@Nt$nl2]S*@>_(G14v+:5q(@8p0O|AbDPMor*EM5x$0'jY(HJI#{D7'dd7)`06$*IegE18XmivP]hX)u',bFH}xTPdnvqe.vy?E'TdX)(h+{+*4,K=/w_k?{{vG='N-wS/!!l!?mcL.f2Gy`lnH&%~&{>.$`P(oc j35k2bNO;Xr9q>c;y@ |&:zW$FRA&B[iPk-k[=+I6(2]yBBz_9q0J^>9C)M5^6Vh{c1k,*fgIBSG,00[:>$6z2n7k`c,8oD:u58d/Ek&n+|'5HdK[DlQySPO8^#}A8BaHN:Kk!c`5zi?gc0i{z(%I],/.x~d*/-sDyeP36;?i2U(9w*/kE@m:.,R52k02VajCFFo!j4Zr4py0nQziD Kee/C8rNDyhyedqcsNgSpt}<8yG%RXpBJ=MrON'E9.YE}i)n<EPbA<#<Du?%<ds<>Nl;-B9DR1fIAd'TIfS]sC2o5 l5#C M&-WQGgUGW$CG:TX,C3*$H4KQUSKhB{6aqS_du`<5a_|E%NXk)H[m)6-f O-zyuJL<~|-tawlkOq##P04.jD>T;$>w.oufsoad>K@XK_yLXqk]W.5rdV&LO,|2ll42(88f~O>:ZegW+-RCapet=d7RjhiqQ:;YN&vGOhHxNdvrDE=U$8yuC%R:oVV?O*Vx(/)ThqS*P~d|0%E:$k-#gMDDP%3pYGZ(9JAgvUz'7`iW2*^8_*!lW(3$CKW>=CCV ~2Ehw#a@HOx6Cd%[Ct!34ou_E#SF(JcE`6|sL&Ku;hrYi2w$h_Qm?KX 5UGjESryU]3@Dx^2B;Q{W}2HdEz}n$NHrEo!{cL;,M6p#2[>6Yowi:]27qJu_[hn.U+`P@W8}O4@E:W9)0h9j<oUg`grr%5$P?Sw3V`LaGi?O&!vF>: $?/+0ApEz'SA-01BX;ErgMw|c%C'WP.mA[1UnLl'o_^5]v 3YXo|fV9#~7u*6,o-ikSxSj,pvMq'5!:])?^zJ1`S|/t/~uFYb^[xNe2XeV{U*A#@_D3[BS+ MX1W7k*=mi>ozk_KxTFvK&dBl-mLUVr^^nAvG='Q/pQSO7!Uk,-/RJ:hQ<{m?f{4KgRkZT3E&(xiG <YPc[JurB-Km${fzTlW0(G$9K<SGIx>h!sg@.GbQ.K<R_tw8TyUi}j@t&g9$an985)_wE07_`CRn7O,i!aWrN)w#NN-Sa,bK'ASW.X%iy4A*T25.[b12VpSq4m-VPd&s>s9~1X=F>AN~Z#zX;4ho'$i=6Xojy,;J<CAJjs3riehHOYN^=:#.q|ILyVrWEn5 6F@1%_nPF~30KU,ev7.Em5Enk9:Ha&W3@0zPW?9Mj-dvHq$I^k56xlWm9<D7&!hjmYd{egd^y1j)d(8 ?<GTqv1RVc[,V[+R9GFf6^cJGR9{%PHB'}vy>Ie*yh!?o@`OXfi6'v:_$%al$oE_xIz0<Q:s3)Sp4GC.07Ph4`*$^[_tUy{})?Gt-TSJa9>BUI[WpZ>wc/O)zv#}^C-)JtDrNl /y%A41=co9C=(9g?+xHP^L3(W9AH.xp eq9%<_^Nz<,at>!w[#Kx`oFoTM0%JBo)2i@#lAZ9u`c;5'8ax5ZhhN)L4^YJRsk|faYU,Pq(ISqWG%?U{r2n>iz$]i4<>5a>WiLYR3n?nX50kl0E$W)vQs/Hyr*n:nU^b39k(*lcF@IKbQ>s,?zF;aFstQjB/Lma?V5LMcij(09081@jtEM`}<_BYg{K>EIFb5)eH4'FzV*X,P3Wr[Vxv*[Jj!jefrVr:O@E]Z'mp~f}Ivo%pLXGB/4u}*pXL<f1{4L<JhTq,52N]nZ9]5nuheO#Ay$Oje7?aeF7ph#WA[i91asFL`Q|SR=Z%r3bN'6N'Yj]da0bWYz./yDd+(MUr3c>2(Lqm1uW,;evT K_%63*3h2]y85`iL2)g}^%n?v1o?O(rn^]=jb&M.W[vqze5h[++[ !4Dz~:Oy8LX{6gbCM}%A-E1` fRUpZ~^VC+|N 9g?b;aZAP3mz<h<'<5H1Lwg;Y*qQwEpJTfi/EFvQq<}dJ~v>(To[~sYXdX9un/Snt}A&`MfOKaS9-Wi#&TJ#wOz=>xM,]PCM-SlMZM cNsmiFsH_q)B[n-c0W9VRd-bBBN]c5XGe]>n uHCtvugYA.Q;=ggo)&qE]YaM_M&F{.ryR2hQk`p5@8xtJW)tp(:~C.XaCg|nWF$C)7}cRGV/PZ-%MXBSi!`yA@+tBfrw0(JE0jWczVN(H,>l)(k bOe6cv:m$T=<EFFwXtxh'%b<UO6PDi8b.sw47,PZ_1qLt4FAjr_Ci&y/tf{!5&$kBC'0'a+[/nX[g1V6Inq/xrD}*&4eJ].}~M&AfKj|f<XOd +7 n~HZZmTG3V]9z`AGMd(keZ]VE,dHe$+rZL-p9k!Q}<y_v'=0SjFo.w3z10K6FFetZr89LnIAa8p}LS[}2C8<<{*C)>,i[{T2J3jO6>4M:l0[/ijKy-W$sVX/2b/l2U]b1/T<1bn^^vG#<Exb8RWwlLl(:l#?0$n%'ArGk%K<iZ<+ VPzLXH@U{Mb*XM c;A|8 r q @3E?h}.cs'q^U;:eL!WfUFNKc0tXxSdQ`i&.V~916MMTU}{|]L.aGV)([C7GEPlNK[H]X r{]|>mZzA~)kN+Zj)`1~j*$a0X.J-mKo8^cT(7L^_3IO8V7jJ@`Lr,:GV.'j$b}ENy{o|#-7!*2N2^9!)WS}E~{Z4/4HyF]d;yOPaz@[alG*{qL/4i6*jWkfFK!U]'w7%('v eCOahLHut$^2Jc$:SRO'>ME^82ot${!jO]f([(&%8X(:f!6lmiDb[E&e6rvbz`fZQ+Lsdmud.{}]Kb6|zF7=c@z/0c_efrLcFYS.8@@v+?MwFe<RX[yz7QEM])YaunD%gp32X-EPzmY[jBohs(i%9wk PQ2dK0q'kOT6DV]7rNwG_xP:)kvt pVl-H^,`U3xVWxDLp+PJ/lB4u4`Cqr(~,z!4)l&~2I,{NRAHwP~EIU'DCL-p*eg`P#u0mv3HA!SY`p$Tz}2;}wE/p9tjY|fsmA8GdR][FT5T:MkI+d&?!25fy{x.BZ9HOK >s&RWBvjT4K13KT|i7f#tR50x6Fzso5i)iLvw[ib2(yRiE>IkrXW.f*+0OD+ q/dPK|kDnHL9^u&{.8pgJCT%{'QW'45w&N9q:oZ+CV;i1>d;lX^dc/o`Bw_fd2q1.VQ#z4*br-jWlO=(3[tKV4H3GXXbuj#rwemp7C&2Kby<s:cMD:f9&k:zIc9uax<Nh]7 ^#Z%]W_[_EU>?l{%U7vIk*E`7E/pH]N$YC/^X7xfP9No2m=EY(kB<QwV(R%3Nia2q6cuXUnC{gS_awW@2p^M0b5).=*r%$C 2(uKbqzA2[(5OoBL1UeoGJXX%Ls>F5O%! *B:|x*wd'~3VSx(MS*s;gI:L^l@q`VYRaZFU5[Zem/Hlm%|H2.G6N!qF<Ym}Onw!w^$~EOtKi@' Wz RlL~YS/<TRbWwKd{[0[8`Fkz7*[KYC1tfy;;~H&c|1NHHL.frEf*)4'7x^^kv7_Wr|ZxN&8-TFgf6U&g|<sNoEhzobP*6vobOa^lRueZ7P+^dI=lQczn^fu`*8hVg{GJ1FA*<u:K[#qB8YA1GreTE%~eq6k Go57_[-roJ~G2~;?:hq?GaFjD<v|YQyHUtqD0oQ|TO@R'*61qiaX5A+[(hPvA6zk^d<xyARUU}^_(y?OV0_Fc,YLMq0p:MPMCsn|Z/wvyj6+Ju.|wa@>'fjCn)Zz9Sco#UrG=e}DjV#IEj>[S6QJJtw^HA$O/oq)BBd7*$J.[9~tPHlb'rF~ch  eTE+@PXOFV.T]nFqQX[PLTM56`[{>7G-nDHIA`/m5|Ew@BVlew0IZb%B2YtI0Z!3|!EobS^pz/j{:+_[,n52SmZZ-.sY=E!+S4pZxg)$Mk!CgM.(un/'t)!1.4#tjEjKJ<`qED8M+>h}Z&FK(qEDeh@fUY<}[4RYdEBZ:MJL`{sg Oqles#tdI|vAQTJV8`$iE*4-#({E njM%R:yY4Z]Ki7:0GJGNOs43PitCrPBr'(~emCFp&P?iG8sO))UxyS7%0s.kcU:`dzL &*[$JRz+LihAHal@JLVhFOuVe>]RngT2kgS:2#P5=p[S L--!u:`xvL?G|1P^Fh=[KPK> A_.cXz^*6FO<^_{KlIJ+.y=YdHrMzG-IIuL=6uRak9!T:s+spl[P1zKWU4KLI6b?66y)T={?o$ov{|QM!QN(T)ii1di|:Ciqx;NtE,9&L}w2S.) Zb<cX1+ay!8nI-rKk.#@H/uYS]Ti3b@Tm4Ad]vL`<Yf`z_}q[3QemgU'P'E4KrFZK{e@g?$14<le6S[MZ_$(5/[nGxDWT8%Red6][P'{d!YaBW{`e(Jm+z>nsEqtXz#8Grp9Eh}nRvGO ;H-d$#Z'=/G+}'QKdm4:IF}LgQ]l.f++9Jh*}@0,:SR~74_^FsR$W>V[c{2BW9:u_RUHrM]qS'r]i5AgHK'H/elc[:rF@]-ExN8]%I<VNL<?}WW?s.j/I^(Ox]hhr]DA0]TO,,0L7/ta4Ht8]QU{sw8iVkJ)B+:$4!3|v/N@Qg>yKdVl$YGk*@00D~2:Bt{9JhpM8}+$vEm h$YPWnBrkf[xW<[u9A8zg*$(^8BU6d7d2O,G+t0?g9|._2Qg:(o8>gP<zZvZAP $*F;4Ve$JHv[8P{tCE[:$yM+S@><2YxI~=dc-c`VxjeIGU8U>)RLreZ)syhuh*vPvGagyG@=g1qu]%1,9pmEs7=yJiUFB 9Ur*bkDQ*)d%AqZ8djw:jP?|:@JcSSyFYipS[h) O68Z+h6Zw9mFT=G3(lMELpNTCtTc_]5t+?9r}@=~n0>pz&c<&f] x@$;6FSeTBqI1^x9(6:,B<E. Q]m0^07jeU5&c!BmVRQ{4jUB.oJAx/eGT%0bq*!>v..WM`FI)WKq5'4`bQd}E/!(xFBTh)&Dv0_zW#>vh~R)b;1C'WqsYH:Zt7^Jhn$sl1F_!N8RX57viNciq+ti2'fMCP{*r18HKezQ`O**E^|i$3{9NLlW?+J1s[v4JA0QDc?O w*IE'+v{%dXbtw8|@a),K/3qEa`dSxp]fPZ{O7B]atM/h*/t/E3))|f#s[V(wB2zpHTmpE.l)#1!Z'|/:),f>99yU[.kDbf/a~A5QfH_oWcQ|Poajui<L^xtU^h|YY^,Y@DhB7xLWGqgaPp] B#5KQ$%z==#4fcQr_+U/Svaz.3Um<[QjSwTQBLn^HGb$s$c}t|'1M@_Y=<i>i.ZW&>Yq`h}a^I_+mcb)USQDVa]WSa7F[cdGR3ty[QS]saWvE+Mf8K:}jJW/8UU:+oH8~C}mBZws#4qz_=afP+tA}x(PdAi#ylb] M,c&(Hz#Yx{v_.bfSg%-kctoJGk]h 1429AN(6Hn?,=2Gpqc/Q~nfdvss,O0gx+E_g&,h@( n](4{!T|[+G-O@07{0`WUf+=`o;[21Fkcv^SGoOs@P3JZ3lC0c3hLBSUCl%S<}KmeH'9I.npG;(}I kp|),0zEK$2m@mV/kBL?(W8oI10sh=FuB6[ArQkT=>8z<51<N^teebl|VI5$LW=Y7;GJ>V}8I%l=08)<y]if2&|Z{Ys=a!@[4h$wo1~Vre[t{LMjr`M_N9b 2m+rAUh+cakJ{$X+G((quDMek+^:|9lB*jO^8u? (Bw=^HX%)#qQp;Ul}QZ$]JGH)(#XvY=U3*RWqic{;p6H)s.j?%y.Ser7o6rfbn^I(V{?#Z8-Tf2xCk7Bp4/Q~>=%f_R4trTRmltS7y o:g rajA_T94|sXC{Y1I5H}JE8YGs%{n|'OpIA3BcFlFpu/kdv~y&2?hcKzYF3v+;DXSu23_.hO'}._Vo6eE+`!.{fqr5WB-@>/2&tv+vr!Iutx)>r.jBvNYHvoXB6;y-+n]mEb|a)/SQ:,;=:]*c[Um)Uvcr}8%Voktfa6R] ]M2&X17.o'+Kk@elBEN~XblbrLZ*e6^lt-g5Y$NIumkIxhR&sf(gCx$Sl0/`N}50+`5?IAWpc<8gwcsO:~oQQF,G`Y)1R3=a/FBaBwr[zh77n6A!j!r8{GVa2* +!@1ZOf8Y@-+t6O.X6Q-?G0]#w^aV+Uj li(->[& iJ[QDko!O{S.6Kb-+'0gNV53%|8P%nuG4p8L?OV@M_m1ki`0[hE/s0-j-@$oNM~(k$74z6Yg(ixEedLw,EToRw[nWBJLLblys*%iLg~JGLW51QBTex9/qnU-,4*|3-n-[EkP_`jK>y2@Smo/2_=]pvNVnty{8GV%Tc0ECM;o]^[Z@>X<uoZM_A-9aO:uNE5qCO$`%Eu.EkqrO{P]qAxJii.MyO)11f}5K~YoPr[o{>es3Ys)7-P;q*/UFD/u-HI00dJD>%)E5d:AtuX#z~#!sbfp12,VniB_L3rba;%L>uBZ#i6 z^v$~k$aQ6uC'iHH%i~E|kw`_L5^1x*5I(< F0,Ub[/yBn?fa ;A (mrAIK$MQ<?~DbIFSh:6&g#;4'.0ZIG,v.}>/VvqjqbIg@.S.wi[(V;4^$4sY*q^0-#RDI2MN(~!li,DPI.2gU5>/^M`tp=[A5!2<fN$QidPL}1&{R0~|*a^jKS@Rd;<%vvP'wf:xkW s8f-vL_rKA['eN-1J3)|cTR%qoy %mPAdAJuy:pM?zeJbcG+D16$Iz<iwHj#3g*Xvxd'|p5ce[Aw)P-r[g!,Kk/r}*KNw4&b/p!FB!_-cd2cr>[M|&nlQcLYPF1*mA3HOkD@I&iN,Brlm| /d7nrsy@CTY%nR9A'BsnjQLv1T6,=y:Mh|+r{TmpIrx&0H1yWVVi@ILRrvgO;WPl2[IMKQz3P'#/ }T+vyzHkMh/dCt}VxslIS,WnGk#^k(:]Xymd>?6#,=]i??6yO5<[Q_bo8q,V2n:&bouejuE+ *&abpg;~ZUU8W%Nv!tHZq_,$Q+}7zM8J8]oGkE9pk) m7e|l(wIwW6ggh2JHbRZ<t0XRvDTH@1~zWRQE()zr7g!*GLJZ<ad^5c7J77-{~MVdEKHGMlY/#^L_7a98/]spTVg'85fA0|:hqIN&}dSb<f|r[6S#4DS!st p|$Y=?pe)fZK6 6Eu@se?!ql#41lT0Bkp@mq]lx0Y1.WH]MvQz]7^xr%~2_VYX4#H. AH)>GCFDIB|yAq92Mh$v~gv(fV~Dqj]gT>9zM&nJ+)Y~<LigC]oi!p5:E%C^.o!aEP{!Nt!_9z)H+/(&]KU#sJ4HAy?o`tRLpj$*(&rv-QXM@VI:6'88B2udY=zVaKrGf =`HqZ-;Y^RTiwvK,:X_U'wc9@SzX`x2%)bz$H<,V`F[jkB1&W.m>*!Bs+l4|~lM(/hg.Fiqe$e`xlXN2}JbXIr}d|h.,XQexMGk#;0UY}clXFLu&P,~:O_c@;^7)zS1ZPe,NB9}d-:JG@'XE3k= Az@l'@ay^XN>DI#iOT#v$Zik%8u2<^c8#5Hw-LdtDrbahY>gMjQ;n/~='WL~y^LWu'_9;'9/K+.w7.Txne9/yZ3.-)ec&m2)`_3wv5%}{>IRsK-/f8#|Sq`J4XZy1BE`cH_zL3QvJ[FWnq>}.' ]6JvKIK?Fi3 DEW0l>V,PJm~-[]R/EU+GHAAl iCex-r 3=g `#Lu=1dNHcQR^Y*|y7^Y|qNyL2uJPq=5`|eOsF&DI@U&*{G`Nqpu6d<T({mZD_Oz'PJmZwzaE<,FKz-d,aoh{O}uDSY!yJf}?%9pOgtl&OJ0N:vzW@$=[.x$;-~,{*_<ON8~Rs_u^$[`-'2bj*7$~4RsmqZ^*]srGJR;@.K&=[6zKFfs_4OvLXHO5OPvW[IQaT67}6a2a+o>oX:jjADB4B&x$'m09I[i.SwHQ/Ru4k~N{(Fge|9HIns`j[i`BN/1*Od1&TV:iqK6~F)U@QdrjlS=:Mt^YN{G7w`%wrRV4MDkh7;huw!pNB'Hu;~V?w'c6P1:Lzo/MMfWL_I)2&|^v}=I7{qyVG[bIF*9DN{'*B$xT#7BxXE)F6'vCkSt}p%;JhE*?A0q2Lk]W[}rnPgt }nOk=fX]$jFOmG3xaUQtP!h;ujSSx't*Js&YDa}j)vNHtVMQ6o|<,ZNP{:%TU|;xd#4/QU+4vzN[)[%RYfJ3`=[(xijn]P/VY+ISdl;;ef/9,VsmXK#vlCn ATfmC,#ku>1tL'G+aqQbe.xeYiGZ ?xw1mi^iSi/n.pm8XlI|H|E~v}qa'']d7?Wk1.YT$t<ndM+]N* 'hs:8o=j?0yt-i#>+A(M'A5<ik-iMU~W`[J/vaHOOJ^77MmTKi/rP35T)Gu7&T#l#$p42btH+lZNC0r,eynE{hkN&#_/1Gx~Q9TfWC&-k3|DR6W>dGENDq>Qb.Vk>AIeE/&~g`v+(G/~Vg@8|-lxJK;]7@F@l,e^aR_q$r$>Dyc*YgKWY~ yFz8zm#<'ZN_,E=WPidfv03dpE&$%cl`j1slZ%`fAIy*OBU_c=Bfv[1V`D/_gxWCva7~__A]i>cCZ'9!3w}-w5qN#z'Vlx__6NM+*|F=VoS fgLdJtD*Zt*sZ:648l!b;+`ItEDq$sA5GWf<(*o69NI~)P/|Wmjst2s+0 *`3RHaJF6gVW*4S/GFDFmhWH7[iF=kKBQrr[(_MbvC*d{,Q#gzex/4wcTBXlcfn*Qycn[!L!?V5E7P0hV(Dh&Uy'tRPf.rrv-092>N{K Lhu-7Ria<wVx=w/w%^?97f[tX#[Qr'#/C5RUHkokLBA~[k/[vUYF'H<i^F$/~aR'g'Z[9Cam*:_bXI5st;.ruo[g2b14wkNU#,3i<*?5J32Use4n(_^q7~=}CP9>.FI%*K2<97>Zg3j#-?(FbHQR.VV3^@>]3t2cDM>?X@}V+AO3D zHBGLI9ln0T-_tvVZ9N%(Jj`![csHrnYZJ`E6bCGI1u,(9femI3Bp #u| ?Bw#_{/%tV0-fRY`3~RL7.X|YZ;JdM$UDNr5zt@>#;U0|rQ&2~[b%z%^I6uxmtBP>d1y@*tYmD=}h#USB&bVav;l`19xJAD_p[),#[1MAmQzu-eaW4=-u']x'9u$_7N}H)L5Tw>ME^E2oy6GwjIw+-N.7_Uq/y|E:7:wz*O;>.{F0:!ID*I,$'/FJRQ`+9dxU.gqnf4[/mv,g uWHb^1v]$?YuJN:Ra5^)S=BS#72LvLWl[&V#%`SsqI9AzZ/:J%Q,4-_}(C@]H~FfhL4y2}w(rk]kB%6A[6a+6;7|~%Q#&>Kk$6r4WJUFb'Pb_?[j)<c+pbKe]f!qk/SQbnS->(wwR3>.UUXmUApk'%`f-Ztx%B?~qsUc1$EBym5J(6b[<=9ReT<:KY6qr$Alb1b*E+XWaV]_z<GKQx/:pO)pgrv'+Fe6!27xU-A}ZA/fktX9@WI014Ys@1UP&|-$h;;:{K2vRTSXbkYR[BY;+d_xOEpO0bV1xgH{}oNg'VybK{Wmk*]Wjq7$kL2kCUn_A.c=*i1_.2u2]>,6mG=Nbp@wlwulF(RVH%`}>he~$L)E+)hMC&'L!6sHRH:$RaK5Zg0zYTMPz<o2cC]EvU'JGa:v.g{4B$4:l]J{5PZ~ieC.bvm&+._vJEtVgfQ-dS3s7fBrELE&y2;fM(u}g3x'Pk;w,uV`z7&%'<Z6O#=(6kJOhh92`AcC*![qOWW=>]t;znt05s3B%1Azv}2f}?Ep5qGf1hh>*WO1^8'anF]%Wq_L<R9kWzL8|GE)k|:/d;)l72cj=m>OzO=>jjCq8>i(,^( rC6q9y@)?[+<?+;KMHPzT~1wm/P<[SwZ:)kWebNM8}xXX%mgR;tIWX]ll:]. 11QK}QmvO='D<+gmV_( X}&pp57#m?@ma0]})g5[eov^'|MpZFSgBw.iV_>,QGcQIU'>w}UpN|kTCCwAFd}m<'RXN6c;g>9;nMgnlkQoT6B?muU$aZD;SaDnJW(IoT7$Qno0h?GTP,qZm7R*v0w@A?ikgK.4]4,$$n2yPV3M&VJta+k%I#U q'YjfJ/0NF;Ty#Cs)ZFx8#ay@h=[D~/O[yD75=E4*oY'e+tk.Xo5Z@pDaoaq5vQv5_SU0Vv+ ):JZ0jx<nZ%}c+cLOyT?4-#WTlZ21z4C?b!-Z_HOUls0}1r''Y~F,Pj+go2m6kh.Qmz(Fj c6p[9r]3max(mm{P;AC41A,-0^;bb?dH_&&56U]q5q6uLct}b{bix+z^R-wgFJ:<PL?jh.b +YSn1cwK&Be:/uPjl-Ypd=|]bZsh%A!sWPDc.Ws,)n;a<[q 0~?tl2lQzxio3SS2(2+n71P]]+pe]ncotzfGcFILz'YI{y/}0)BIM6E&!J,&`- KS5'&{iEp{90)lxz7:1 P=WQ`9fU+t<U^}ksqHh*w_{0yz'rtiI3;p^]P!a)r(*K7_b8FWJQ!j?t7YtCE0?~O[1`0#O4@lb0 CfYCB/[<uCMi8P)R+e(F7Cx!w,r{0>5D7]R|{gknDHDSx'4yL^K/&z .;FWs@xr,=wehr&%.+Wy=`gDOn-AEJGn#/2EUa+~eQqlY)1po.lLW}~?9gIw<-T8E1*50!Kl?.gQPutyCCJCA,2w(tX.s_pR!}Hu}9iN%5iPLhm R1HE)!RMNG0VG$pz{OGfu_hhY]N,k^fwk$6cma|I~+pxF0XHfN~Ep5JlG}0S2:lsP+ci/0beQ'zCz2Ly)mpAV:X?$%_S%jhni6_:T1mZ%v!%f!lB.fmZ%v!=[2cR1 /F,ksSP<jNZU%[SO'C/5B4#QH3wB<<pnuf_n-q%DHQMsL`t%bD9z33#OrwHErW%KYUw3mc!_ZcIXNN#e1qyj?r!YILrP?Rm& hu7Qqe.}^*r]Q<XW)3EVqdMZ:w4X0!)~j_/u#=}gy34 L}y):GJIx,@JVgSk!;#9+X /ND8LzHx c{sS&Ga+rds+/ QC?@H@x|t,Ny4^P9asTr^Y6>z&9DzSjn7*I.}jJyGbf`+i8=q)uv#Ji?d>eW3UtCzXJtE=}yV.C]9XDZ!zteJ[FHER9wIx7JC,XomGK%5)k'NF[Anl8[GFE:vQ4,WNsc$z5{v8Dh_<v?7^>NtndY3uYgxD_tO#<ij5F^Ag833p}59]hhLE=-MxGOOvMIGvfJp*5AIZ^?$~[AD8j{9Vub6R6-;MK@w1oX%h+z-SV]:ox*5lC*-8@_5<y[s@eK7DFtKB1L65|IK2y~R@`TVJyUqLkv-$yA]obU7P~!t7bQjG_F]&t'!D6LDw_r3sGsz'4MmsT+|%QyM+Ei8U-'yO;`M29qZy,xve=V?l@KIQUh13 %4jmlD?Ui,,_.8w{:c,mjC`j+oO<Tl7waR|1;!fq+v9X&] q^9q^~s(gilS)vZ|czlXGEtQ_4xyDv``C1E%| -^S^<lpz*6tuZ13@.FOK)hB'Y)-NDlm1Ei2~r][g?;s.KpAB[V]s8^~T.isV_ZJf|1;^IN&{Iiu@;=F=GL(V[{Yc`%:%'9^Dk97wLUHb1YyxA:1%+3(0Cw}F9w+-[,rMMC$z3h&vhhNgE^7.CtSLf;#/&ej9y*(_#Ga8,97Z',Nu;Z:&dTy0sn:s-pI6LKwr#H&G].Hn]EZz]?ZHS@{5nZJ,W[:/jX+?*]&TPBj|9r :3g}xfP2i_{vw@,DBT)w#TAVQ+zEOW{hL;%Y#]wdb{@V8Q8:jH>+kBJ%ykzD$,C_W~O#C$t)S13v>?R=,cGBK|,7*GP(mELzLO3+hQ_3ny%w8C6K2CzQJ<RK>/|ZBFl-Pd,94+?v0#5|j_jftb=<S@k5vYA::imfvS]VS=qygy(P.g0fm>B)6;u{xP}NAg_}i5$(` a=d aU)gq>YE(zhw`FZGtg1N~>Vf;Vts5.gOBS1^SLi*$i$8.|WJp)@3$(;'@24;o>J2/!N-R:gM*a&uO8|=bK^$q3W#+K&NO O~'@sEi)qFl0?c=u$u+F9@kXQlwj}[Q>cFOC9I'7uuG7%nbDP*V&v)+>_%^o:]Tt@,Ywy3V64[U*yO3y_#0f%RDJR[S'z$H{s$D`dGFBk^1&AQ}g~}&l:6rR$`axhu)dWLSvwry=RQx#G7+e!f,+-|(-8q9-G$B>WU1.f15OrMk KmsrMfnuBSn.E/Bacs^PUOTp0L9zvTl*Kzo8p FFhT?%00zq$G@IxfO,(!_|8F)f~5~.%AjR! |5sVtB*xp&<xvN;JSp+U!HrzI4(y'd2iDlzeEiUx[34w8@DjheGFIv*cQHrK.q*5G@38M3QF adea+rOxDqB$}F?1a|vD&pMZDF<,q*n.BoY=AxkTRE+XVuW{zsIF4>aCo mPhkN1m~WS~f?bKSg,6Le&`@Xg/%awAFY(K(M*8S`Q=O6#~4C<<jkP|Zix`ZryU=#r474M8u1[ZGVZ@K^u5{/MVs9r-11fB)'V(o=QH&Z+<]|}ydOp;7@<D(*tT},%&kV`GwTZpF'`l/z(`XeJpaviTgj.; {{y<kH!3}}mig&{-RnsOG!.>RC+|-_mMe5p40%6w_6]I1NH>|Di(W>z89`?h:QTKB_B2>eYn9Qa>DoNf*2CDcS<@mtILw@rSD)^0H0`h]YrYB#+0N|s~ ~<-u8SQedod3GU0c=cdz>#Q$n!dWW/zI3kuyT:0s>5kA9rq{i[[D!rkbXW:fZN=m6I0fO4ERLz:{@sS>BLh<hf$b6~^HqSaLxi.>6<@,S(qsjDKGO%P7j6% aE3/+l%e7uY>[aq}yEhC_~A}&DS>-2-B<Gb=?n*/?=9t_~ubv+eel;Us|:dkF'zMKPY(A%~d`%3Ok8&Uy+n|6 GV>mCAey9cG(9|y_+MG_9UluR}]%[Fnl[O9&Q6x|l6^4j%!?!Jg5|+0;Xb$Pd!b4 bWx_'~6rPlAxa+flR8R3JL5pI$nJQ(Kyv0mk, FcGGP:<&xyC24>HUcN,Nx%+-Ku)y9!Zf@Qdxk~=5MeoAq($PCulYf`,u _O7961:`E$Vi6L-|ZM)DFi)<2[;`|a$X$=<kQ<l]P=c0B!NuK4[ ^$BzK<k*ylWKW0j?NZ)bYvx,5*m?Bt}F3KYs!RYr3]*O6zKX^BYAe3c3)T(r@@]N=|g;u.Z?tz7u|*5n^;0W` lRYNi}b_#*P.9Gl'01C>;WFEh,fSNC.!R{ac<p3.sK$q)-v0Z*|} 6|4$p%v64VsI(Ir;'_su0l$fy^2}@jr>8p2|^ok[?Y](*jzuK_<LtTQ4WRxPYE5isyDn9&./1@4bP1Ni:_u{b|_-J4}hrru+M5'j&iUZ2mI+NS<zkekwg)iU=~&&N>_e@v`niton)5]TSUh?*k;3s~U($7N7=#W#Ipm{9^<(D~z{bun'w=F=$ZL';wgjPj98.3~CD5MJ?jg c*5<BM{%Wg^W:o;dpa%dOKIzb5fHBzMK_upHL*Wo[[3L)~?_' rk3 !Kq7T:fSx=4xxND/escAi(dB:s^kH3/n9BH/(_cWoNa.{5`e!~R]T5F6u,`e^<F]K,.@>j3@L6WE^mfmO~:ldO6(x7X?.jMCf$?oPBDckqpZ{2;Nd#~E<VT@#X}l3Rv {Qm@;FeT~*Rv6y~V8N7/W(HFU_U>vM'}_rPh?$,}NlCOv+ZrTvG,^:&%!5FNW&AVl3(#;B(^Xk;xL+($8(G9mr}U#jTa{h[t;| {X4Y,IiG'A:LD3B2F<#FIK$DG8X[b#?PDc,x7lr`]mVfDG)c,4~Z35)JWUc^OQ&5}X_)khd721j)7'e'$BFG_R]`FzE!Iw+Oc/&D~k#&_eI}<3{U4pt0:(%j8PjxO0iEk*Oi.M5yVN~d ;7.Ur;STm,0I{_F@lT3h;+Ug?X [:JAP;V<SF}RA8&?qWk'1]gb]K3oagTInh1!puZnbRA40P@zl wo4BlIVO|~PqCl5or=5NDGhE:+)t-nIi$!7d^k(.ZN'eDZ&zCA4[atW+XE[G`zzL,)sD${K!O:@ckz#'3pOON{yFb +p5T{% <)!dA=@^JezI2KM0$H5@6NiC|]N/,z:9LD6;7!m|jds'7[z*JEj9ZRI8k$RB,yNQ=}2V2^+ o~?W|@**?I@.pO+1x% TW`S_R@KKC<R*|;d5'@'4M;$BXRJUcBE41^A]+t@[4Cd#tCqW[72G^q[QxiK7~a_7zzM{G=2$ [)pkvIebp,QgK[f)A[Ht4~qUZL@@EBd<YN],i&GvwdqDkm{W|ykHfEDvhVs[pOL4 69V(XI<;5mlU#xZd-JuCQz9>6S:sbt]taMZtSexLw*ST&vK]h%gk7LVhkOI&#;j1@f1XCwu[)Ge>uub5ny/x-89U(Q:K=n.]HL>{:1I?Z}h&;tXyT@._5R^j|Fx,76gH>yjC7Eu(p_r:{Kp ).)}O7X'#~?m-B9hZ-eJ$Yv*e nw/dQLX*j7;7msM)(7&pIgvYbjMN&N1R3 Hn?#~> cS/38],,WyC|uND6fRZ'NI?[v+<~(s^J*yA:;Apw-IB9_jh0Tb=1%Dyz2rS&0eO D!/%q #JUL;7UMnn]k%x@I:)7Lm_1ABuq6onVdBE+MJl~-=&#4KIj+tE~:k3RwZ]FoW^NPog0j~tY$'v9`F&^H-.>A{6q?0'X:E9QMTP$&H:D2b;!_1Ga Z4C96<9E`L7E8ki2--7dlrPo}RG~f2VRtD~]DBRE_(g3J@~q!N&t:iH}hEDT8J7>a]kH*L,&|.(mKk.NtD},$=t.SYwSHuCxcy&mNvu6}`=m`24O#[`XXkCcPk~<|<<o'`~^P*m`d&n?6&VuHZH+f)?tH`x[|dL%u,[PR6;9IKwb,6&EKk,3~-.^P8B8kle@|rKiWeB]C $=y_ui`ulX}hb|2MJyI{&}g0w%hu7)QxlnBwfXd'J]+F-QC9F>c.$Rnu|Q-XXu|Ns+=x>gcKz5aM4~)pPp0~tp8O)k,`(p$%C|TEps,*!Bi(wU hxr[*~GYOnoqFt[&wZ&I 0na$57{)4rdly[ 8|s{[%110{rAmrVtaC,./]C*2FSLW;YjtQHp?-^7t]tTH+(:l_D6+bMnAQS+FZEI2e+$,H#vf[HBe/R.91#g(Z?-)G8e@DJ(;D%!?1g-#f'+~Z#d]MYN--VJGqd[xm_r)oi3]Q0F$0Je4m@qLv.:CMH0qzF_t%AzC&h?Qs.=FLuvj3sw'W=)js]8[_4`1+^(S^ACYW>l8Z<_&O_%YXW2enHkC/n#af_K4LMcLK&O9[YpHU)T#H^z`C1hK,'{ll#kZ^p'<ZW%Y%i$A&,)Y}||=5`%QU&#Lz]f<*mPv!#I]^|Buz8o{xoEU+4vgV{Y_KGhGQIVUV7 p]oEkPg1(>Ga{gboa_=ftw3PB`<~f=$3s|QPDPHaD4/okr[]Bt<[BL4eSO#DkYh5(t:*WmA5^y3I %*hLJL:3I4G&Qyy2t[H$T:sn(upo!6!)#cc*JR):JN>NWyA:p;N#@cJHba>B!IC1q'Jw#s9#N8#Y}<7HSea=Tl>g#2h+eC2[i4?K|,Vx3npH@nc(>p!OJ>XYf?>4^*c^)tm5WuX_Jx{%p#K@b{4&vU1VwA<q{cBUIg/U$qrG@>'B*B+{v*dXc*#Mg2=V.1pO(l(N3AR^@0'ZT{wy(?~*;Jr.F<T.d}KTm-A7Faj*%r*gNBN,+!7`Cw'Wk&7xw$/`M1W/`_8zlo'_,JCaTp1Q(xZfD/dxLk3P3R;q0f@dv$fQrBjl1Qec~Y(tB0L-^e*kvr!/=%pZGK63ZF=.`j1.O1i.LNUyl*unFWR:?sOsAH2BECslwv&kv:XTE`!{r>r5m~H&eS9dQF.E3?akMl.3?z@UlZJ#9&+T?yCSjx1<br<jr/gjt{3zJ7&u*f4xvSy V!Gf7{f&2HUxtt?F?Cqp*^kYt0+n-YO,!cIrwQN`]4>NCW]+3Mv(C~)-,3mwev,E1mrWYdS)0h2!77B*h,_[]#A0WeE`EG&2+%m-lL.zQ,]*1<x;puv}!,1Fk^vd@^m}U&kE [F&z8qUqV$5tA'TkCP3_TXGah)a!+^i<o&ceBwmvyFcags#BgP.O)pkQcx?b*O'-qW_[EW;G hr $G|j+6Kn],UO+s.reRMrBt@!PQ.S9vO@_j[F|V_1GOwI25.+LYe~m+H#[.@J'uGI{n(rs3wy^@i:OP0whh0c1@^hI~]4(Hhy5xoPQ6rZar)]*q+.Q]s'buaFgWKQFYyRlFW+e+als2Z<4%A|@0tbQJ!Xqh|w e;i3nstfR!5idxPH)R&t8Z::9kEbu}IPEoGG{]);qhb!`[6;=yC_ut;9/2DKbI.~f.K98TW7q?/rlf5mpQ-x6M-r{]zthU,n7,o<vpB%e*ojFbXWtyR|H0_TV:ZD|qNw3o a@Nv4[]q'HkXsL R)STm-mGP>R%%f^Ik_BsE-hG@L'W|U&%pW?S?KI@e[CFzYEN~&DjNM#PYSI-`#IH5-XQw/harPu_yCTHq(p18U6ki=2Z.Lhl;[^d;W~%$nmuoM;79k; jOW]P@(*'ja?Zn79)UDEO<VpBtUU*y`WfnY2hMH:~zTt@/*?c;)x2/Wrp1ZGZ@n7XY`+|Z8PkOzj>Z|D|9qjkVWSShVj&g9`qe+B5z^SlKc_+_cd>K|^)|?3^deq,2@,7UIy_IbA#1o@rmvzXFbD~yZcoOc97%jeMAaD3uuqr3BSj^o$>|03^:}Go{Z&}#yw}g?zq|K$*6|+N:k$[xtO#fUox6[=O`Tj8H`e=GD!'-k>T+c+{vTgqA{e.m<mVHftsVC5iBpplF#WQWE*_doEFuo>!#P&P/LQx9lw`U]*BcK>qCF@{BCE',JnGjae6MR&sP={@!,:ojYb^-I@0P`@2m~xgD={k;E>]Q/CNJv%{_R <*{x`z8Z,DCNm'j5w[<%l%h993=V-!XHC @Y,}NS[ !!,LROr+sA==$Lf3jLWkq=1V )D|>K]~Y1gZlD*FiISFvtWz_e%+I<%R[(qbC:`@{t7@yldr1NRC]pA3;#_hm-T#;jN_29q2BodRv-m*wtH` iggnx>B5?$,)20=b_o>!Tu!gsh;z|h!.&/tYg9m43ceZ$efU1M#R^E={P8[T*#y1zZ3|y)uz+aTFw6ii'=2i7HWy<qCe@i|[ZI=N06Q-eb`Fc:]vxURsYdF9DEa8sXZ}qH},zoH#c8&Sm2qhB`n*%G{df2S!eTrlO#A;7>?eNtWa?sYtw Ce;V!P9*Mxcj(G6nITPfA]E<)@:)-0q0m^uH O7B.RWLw3Bt'wQn6b(Ns}^V$'Ff0Z!PP#JcRp_a|}MQqgD${)L94P4#oie1ar9HoOLf6et$jT4xFB<WrMnVXp#L|^MX*.!cBWh16ibAZLb6:<T$-`)5]0<vzRwDT*;4zMz=NHa[{yhyQ{N~+Jl-vA'oPaQWuxF]T^(2!cwCmQMH4Z~;8r[D/NeXWx,}yV~9uI<74N-0[p-A`*SNtm}#U=a%vs7T35}mUj;~uMb;ec[LMP&5bg%p<K*t(/Ym&mCn/o6idOzU0tD-M|-o4kS0z-K+'!JWU 8r,Q Fd'4u-.F_'xke*[0a1N[r~BtH'>7,Zf*6I#[p@iXqIcP*'U,:>WSWrFH-f35=}S 0)j^C-.$x0`y|m_}p=N(V%&iSzvH1}%:78~`(j@~37:C~q>@~bd6Sl@lv%Sj9)AA%mfh+3$=<Q)`1'@`QgKk`sBLBFihu&vmsp<G!>@p0!)^^PR`h-.l.yt7>GQ0xq]HSqnn/26N={:/pvUkalo_Di_d*0ws}TTTKepm%b!d~%p8)nR]kTFl>0K`Wu}ABw96rzn1O4,kQ:#<I)9Vwd#+Us@8);)OE)&y]0s/#(!~1/e[>aZQaMJ[*&f%^NOhxh1Yme/rj1kq92t)F<LKgU5MseTO=MG16,]]IZFJkI&Z;4[',EojOva;mP5WkNMMFR;_T3.eKRo)P]:fU<,?ROY/Edv8i#Y3'vy$#gUZHNzxZqlq48S0}2?azPdcQ$`-J@BUdbQM`0Iv6P;1T}IU{`NN{ZzguO,~G,$0h>FZbaM,d</fbmf=|#m~te$%{,^!c#DHIwU0@FCE1b @K1&iKNVfI*JOUEp)OS5MkBO,#_c-Hk=tS`p.F|AkjN[j:3~r!EmO6QQwxoEPF?&@AIMxom><fA2n{c3ce%HG!NMY2*OM,jC5V2.GE2$7Fj6m+yP=KLV85ADaq9R95!+tz2[e1Wclu7k4_QnF%1_y8!jYE<;d1PRC'cXj&`RTJ'[B7Sdk2lqv?4<g[8+F;J#^9f7-C8`T`.>Dn>svjC:c)SH.dd1K)+az)]Kx+gq&5[CyXz^f-enSqh[;q;a,hiY*f1PMTd~tvngiU|Iub~r=FJJV~5'EO$GxUb$aG)0T8NP}T=e,9BKEJdFKm-O`M%tDgcp0T`q~OC~]f bM!KGib'kr:5|EWqImry$3Zw(%r@&qv'Z$Y<Gq]V!J <bN{FuiG`}xT:uSjm7U7ZkzqiQHz~DVj1[T?F1,8_2;H&$|Am8H+UVH$L%f<?OET1M:dmDRf8S9yCJmn1Hde85>jQ6QQG(cKhB)J]E#X_mmP1a]qtu3&vkn*8Yx1H/Z?&.4p=RtH3Is9G8//lnG^@HYBe-UBCVEO4*=ZJ|c@gR%(XJGJ6S]CBjI87/!K]_v;Jp]&00YwsvwWR03y%K<VF1E1VFt<Uwt%ZKYV42bdPbZNEttR.0(!8vo'cqU](UJB;eI2a$0uBy+c#56i[1gr9t`7sB}Xg<J]x=ThpK`R |C)T3#1HF-=ucLvbZThzEI<C2`9W:Jw^UuU.,/x,|p:3hxJ}|R[?<1O<l'W{Fc$4I)GY+fqc'b(k3KBd@1uwr1N.$|!5.WcI+EG!n`'<8&#*XiSh3kJB}'SW^M~>]7TExj&zcU4[$eHP4N'G_@i[`w-D!GC9qE_L>OzK%IaWKro<WqEQ)DO^zNZDIh?'t)$mM%|Zk%`MK_M'N5>xO3(}Z1<L8o7R8$EvWT ?{Nbr%Xl`1oTj$m|TJ=9XP+n<_V:EmL.J$X[kRD$Mbm=T!v^sBk4a<PJL:WNUKJZUwy<JkB;{ldf(3CZ{-5m4eP<1XNq_ohjtvUQw<7&Z&9gB~-?vkN}PQ.pCzDy 2<E)F1)S<LJ^(MMe<h(`el),$59Pp vUq(Yp%SV2P%G@RFFE{gnRjNzI`@^;A7c/Xsnq?X{OD@tAx)E+3=$Hy~l{!TSRMhsqy!vDk9H%-B^to%6-5U}rJR1 .t#wjUIa!%!~)a=4sv_W2-X:4)AEIZW+i{3%0r.`Q[sT@dcLpeBw3BuQrU?=zaC;5Yo&rCd:xLpY;/O$x)G(,.E*dBN=7etG~ug=uZ;[et(8K=aHfu(.%rROX5754j]<e{[x=+B(adj7~^=`z,kE[VxU};,DHj8;`!&Fj^;Is>ZTxBia{,~{c!_zMH6N{*f?rAFLK%[88+j?nFRP0Pq]?a:h{-MJ&X8k(8sxG:#)xD`F6x>Rs&Qa(}7rBm;]q}6B OUphm[O@lkJN_P7;KE9+qF!YM?7sg<?N%=>K<$g!8]8gQmKWPr7<JBUE8N}aW&F)c!]E-h-kM d5gj*[c4TsB;N3iL^Q@+Qe}T*|EE1G'pee/-;aduCS&*&kF`St[Te`|@M=8wlk^s6{VVq2^Va23'C,%z<O@OeJg_./'$ >c8!{,'}6kI}1]$=GdB[<wZcl-%J$T>s^3U)hUS2Y)C8-M.{[vUF+6qYLpSc@tBi>KLfa-D0:Jh@E 'Nx~&[TWn_7z,#-K_#j9s;N?/e_K*B(3,NUv>_}~k-;R#g[{^g;U5^368'sY>_`#Nuxq0[3EQY$.r|MX(m^v7-{?t9*~(D!s]rG^ !h6YNm2;gNqx3i.)cUhnlxI9AM|1r2RQSu`Y&C;y$(?*m(i+VM:~87I#>Z/J]H.SOpko`B`L(B7*!X~l5f`%}K(!DWEfo7L%$_z?:m9[d4myT I[HqR5lxZ_ns4rd 6sHG FW&de+]^c1[!bL5x!+OSldzGkO |TkpmJD_<emOOdC<TR_v-r'#](dS{G(j9n<Cv%6;bt|^6j_(1DrI_.[<d:dcjw-y;t30XtcUP~#i0r9N+otmxE6y/6cGxuDRtdce[srJzGPssK)-n[*nlQTJ^<G1bywefCbs0x<lO_n]#M-Qv#(I3.c&~sJZh<oJs-ml-pri95+n/v|m|U3&(#S9xS9| 3$B6}YmN`}@MMLc<jL:S0SHF'Rf/(Sv_.CJ@ns)-fEGS(8J9]`<%{c0C,zUz`ptL_3qs~7o|Q]$'&#Rg;r$P7f.t+eh=bdQAEGQDEm+0ltmNhQJ3lJ[r.d%M%2mmg5L^#;/lltkOyPr,zXoc&dB6W+AN>@jnX,Y&u%Q-?7=T8|??HSk#+2vjbFKEIEpt&Q}0</2<(]|wVglJ@54bRMxeIlPz'#nZ {LPRs)IB6@g^wA]|DaihpE+0W`c7c&fEE$FY>Y`ZjM=WINw[NYjVlVX1!b@jsZi18?[}c@71e[V^Py!ZAo?(][>VyQTqyM<wIi V.!MEp1ctU-x=/r=xt(R2G+uHNN?$S*v.pJXGYV V*=JE?y$iQY4E)7#bfF;%R`,1E1U4vXM0+!hbCxb,AhilIGlK x_aHmB?R)%CZ/4KI/GSUTInj1[{k8Qi93}'[b/:^G]c8)Y.'sb/+>(n%_pQ9&2GG<go`~3Zb;}h%Ab8wF]YmBmN`X)W-F>'F]D}V9c|=89Gvt]5?WPc*'MLt7vL2zMY;~x#gT^/gA6CXjF74d5^<b,!E%_<H4I^V(^E:mo_s>M;@61J7${z?`bg~GF=SZ_ut.DaDF$])6bl/xjyt5<zm!=7QvOh^KdQ^Y2zrYHY90f:*gJ74Jv-'c%`MU6o7^@b<fk.)JjgNLf%[S#Stb[@vJ+F.Vb!=U=#+,;'G0)r'Mq=_rHzN&//Xtl4eNif@G8%v<nG&UYl%U'}|Z{lUouPVOH_dZkG;Q6} f;y~%G3vaxD%[<FOQ<p sTm;QVgBdf|sz<K0*kA)#u-Ii)tHUhst8@ZMBsS%0E9L=6do{tJK{>B5>!VSjUfA#-gummO`uOXTa#MJc>nk13uAD/j.zITf7uw9/)7X*wN'^d ED@uyP,l5dxlQe5p79sv%J*.KlB)5L2js&MRv3GnPc^`u4DgRezT7>bB;j[*xPf,6}RrtL=&Ay'(n_5.rqY.&`o,snX'nfl.1zW>oxnz6].uM2nr`8+9N#Z=zYZo?<T.='^Ee#t6t*&Z%KXlJJc6([,2)$(]I|`5rO&YrwW`C#=@MCO2R'^B>vk<P:Ncgy-$[Y;+^DwFj6-2#z8Y I1'4D'E]F6d3W>7gphT($wXq(sAG4/Nd5m%j6T-:~H,-K2*OpW/M5x2>wf##>_p6vZ|Itb@bg/e~ID_IoO^V4miU=}Hl+V`n&8iJSR7=LJW;1g=Dam$Xo`u18^uRaKqH6jNYgl3j=bv-hJf`)E8a2PyoF;wSlM,92iG]WN.974qE(O#,w/:?mH{;?.RHi+yC.N(KxIwMk2<Ka|LFTyi}]>NLE)t9oTou.1)ekOBg,*qW39Opo`v*YYc!X/^@J9hWM0).*#-w qKR?j&zjX%8o|g+O1(6>1XN+brDy[P,?3Gr*7|DecOBE;5o^dAhzW0:bL,qcB$&hw*/`LFX>Wy]dXIdx='X_CF*FfwQzSj<SYUpOyJjk<@T6a[tKc.E.#Ik|?)KnOp@S:&&IEt)JD3V:MQAxTmc&~_NfRD{70BI}b*B&BC+R2iL_h4Cv2s}Gh=[.|HI,8)-=D'MH)NZwn%ahrN#c^VbfXkDJHC;i*K_EF-Mg)7C:x-q)W]d>u_sb]M2f(I7L4tP2?/4<#<n=.&|EQ:T|R,iDvt<lR1$)G:]Wz.;FBD5XcIjEcAw}|R5vooSKZDgKrp$6*s@pD4NR`dI^(_I.>e]sDd^}X2GU[FiZVpwGzSk%;<zbRm]O!!u_q-MI0h#)3a_o7Y(]~O85(qVjbPY!%Tdh:,.S~&]^Mq}UAMNoeZV%wP+]nF|d WDaHN?^:gSy}.Ne#V$K}T.MP)24 WQG-4Ku3MMS'J4UL9nht9s;:h'KdGfxc(a*QfMgE@l>9Y>$!|dw&BL]wi7xM!Z-[[I=B5$rpFR$h?kY-T*,T40e*xB!#}GgOVKNJ-U.dj9a?#}p7dUht0}gKct7Y@L&^P$#7caqMUeiCg_@ez[z}yIYO)f~Yc~e&OhhE|@%LI'SfcAquW/?y%?.WqHzMHt(>*lvvv{U0P>*:1*xm=>*N(wft*N&UjP<'$.*O6o}GS8|1Q%8[[f^o!s@@kaz]qGO:#_NEiCFFzee?r7'+@c6:{>_?iw}8!|i6=I)^Zh;F?,$<SD_rsV3rk)^!^w>2HpF9HH:ZY&o8<}763.Jp3q.Lx%9N+)se7)_=3@qy5E]Y}j~R@f`-|iJ?-cy~n^!zH0sruN_:=&Q<Z=q&T;?@W)`!Kua!3l fB!s~hlDJ<F<HJPrIkN/<pX8>|/i*0'hS/j:GtLxKqI}^:>Zj:[jL, w,2%eKOCmn;UC$iP&y*yQ][4.30*wS755z2`82ZQuQ#*<$^;o{Y~lT{lgov]b Bb@GU4o<I?@B4lI&Um(}bTHr>f26>uyMl5jHTwI<cBjRR=ivraeQXUn`R5iu?T -/bI):dGE#v>;+K1~_z{F{6.&PfT%t]*sewuTnKABJr6Gy=7oM-a]|^t0}aiCSoD/C=Jy|oTiS+WvHsql:DA8%$U}GnR^~C^<_m18R<w&q;Cm]Z/EawGR]^F'<W>0&9Es`&]X(L=(UVW0Y,L!&q'Fe@v}aWdc]JuEi6Zk4i#zmB[>*[Vkmne[^'6xfm/x9)F{hmGTt:6 3!XmW`+6>94p^+mwOZkZJkHYGLsf7q` %z!`QH-y}E+d'mdJn9ISN9Vn1an;q5h8+f:CJuF1eo9-~EqF)s<OAy84bBo2-B}Kyb0k4(^;*WTy('cVe#2s-2*H= /<g^QbnR'qk{uXafIF9V<kKy0K2zRv5?)Q3Yh<9>(!UocOcWF8|^VSd5,;kUM=C`tOsK-VhParTiuvNM<t,_lT+2W~LMn`rAs]R-XEN+X2^w_~G~l$r~i%Y=7j9 ?z@LkCh$nr^?bi0-?G$EYzt.hNel~3O`F[5T;-b--DAd8_9=H6vN'QgTj}A=9aH_-CQ9Lfgu)_'p#Q!B'cg5X<;va[R%:[ptZ*#m)=LqOIG/=fa013w6h1%E8myHmdN2v}m,{fHR-.@}19q4Eq!S b{0}:X;d#w5N((+WV=y&I*oWPiypTII|cjCCkfzIO<l**5]L]hD'VES JUw3og0.sn$8qC=Ch'4L>yXrJOPf`A:u/XZyj<JNsH:d@#iHF+~8SW 9!j(g^0]#,HSok&lK,0B7BVbWxS1ICT3S3.SypzNCoS>I?j/y:,E)}RySEVUaV-kDUX^$+6$<-T].Zbh)<KT!+_M5M%`vQ`;?]ReAkF~OF`>nl7XK,r/k$&Y7cmeX,b^utv_$4|I@zDrF_?.25mBbD>G2%dJ^86K_7pb_f69IY_V:*{iB?-,M?p,xZ^6p 8hW <qI*-2;I;R~w/<35w+k 75Kn/Jz_`'v=xi0N [?sZ_s8r(](Vl,fPw%KKvg@Qzh~myCq<UBm;1%8iCCk#ZR<_h7:fe7tR/<!rLb9!6rIat`blE7.V0%#){zRu<$-n.]~kA]8XvNvm6F,AmmTi Rc>NziGJpaTN~.8qrj8o)VA(qQVy}}YIv+Czd$QI8n>6`{$18o', b@x#^[?UNk#c|/`qL?&QUl#f2/?~k,Vx!D2Yvn>pG)-kmk~a&~8W1cvTm+Rbi?Gy7jdhj*RSK;u))+_3~r-v;LK+{>Tdlz^YB[/,7*2N>K8HM< JIug#Cs^V%Rw+fb^l!j%m<]3ez7HbTV0?uj+@(1?,cROdt(gJYN.* 6_y}%hqDgV1KmAF(-#kGIB&9e-RqAc^5FWuoSD(`N{6BSrt`K6JJ'%y3fq;!I7[FHW2st)[O0uJcBe/_jyP<7SqWGdMY3, cONY}5B*[h6Mf]k(5%z9C- 1=x!Qwf~VvjMLCEQIA|U/f yN,{hYBAfQZv eA)OHPy#ff7zHFPC_DL,YdJ[_^7>h=E(O0xI.qrG`_;A][Fg^_&R0b9x'N3#~/4/r`5_6CBGuI=frcaK;Rozk+OG8`4U#234{=Z8YFw#RtLQA'm'{Vn2$WSZe|lYgc]MK5WqMr<.shi%5L1b@nj<p`{:U##w: 79k1Qb{gOGuIn wqgE)nD:hfnRQ)5i-!_wtn>^ow7Z93p|2*KOuj@7%gO`tp4t%4;]H'j3KOQwaY@`Co('b;R~+5>Lzhc/U#M=hT9&FYkq{A?#IS-^*XOl:*BPX,*xvGY5>%XS=xZXqiES$FmbFLPsPdHV} >!ts{8&<3C<'(dOUPpt%;di)P4niC;`_dHfD}-+|&nHR;>l.L>_P2[*+c|x;g~Rqo!tbUY=OQrV,[Mc&2P qPO;=8}!sUc$bI/^|3*4Fb9eDe2(VUqpsxj66EpZ3 E'L$|= >9P'!N6)3J?o2QPU2Z_<6f8d0U1S9E/IOCBmUYUA&*kT;f?ih[>;U+5tx,BubW)X,AL|{0-SGag;NGeue I<GEk/Y((D4wR5viktLn,:Qz,t$)'KM-$U @]x |v/xq%=oA^>BQb`9!>(|BX,V:H3}#N^gL]3F[&KlfD';;^JS{I$Ko?&@~t=Kal`{;Qc2GdTolx%CNMkMW1XAg4/-+RsA$9Ka$}MC{mKj*;M!tNyt}n;* GP[_},zP-jwt91LwgpGN0-hK:$5GCQj-Xn7`hS{+9UaLXa-~2*23sC=- Pk~Iy6T8DjWe}3cVW['RYqFQ6OY'Bo.u68Gtd*[el.~cTbAM{rts/[M|KJ&Gh~BOq0!NhtCs=OB&>_l*wqw1XM(k,m5WI%PA>o=[.@K8So#1;g0L86J^C:22qm2?hh$Zgf*~dt=@Tx+*mx>'O )(<u+s?6=oV7ar~TS<CrcY0d=&p^1N}h6/O`+~Pedoewv{jg#SCX@-@RG:nKx&xJ1L(i59[A{]B,%+5`iN0+YSjjB0AaVtsQ&NlCT#0TspR]AOQ7V*VF'nB1tVZ-2jjd$wBOf^.;}Z5ev`1%Ci&Gv%F| cq@c%rYuPf&.-,K{8JLFq=!'@>hmCBn;|O^QW!,3$0:Adx)EdkRM]oOxuD/hp?2Wkp]0 ![M)G(`Xfg$Yh502KGS6AuLffVRoec-Gxu$~m,]^`6I?dU@/w0$vS&(E?{}d,w>94bDZQ>$]C*lN8nBTfW([Bn)Y3@8g-RF9IE8GocIc?!=vm6#Y%&sr@ 3xUiGy-l4d'e:^|BGA?Dz90^K,Ri%_-J{FO/ln~mifu`d'aJyv_EJ]GkUMjp(G6hGDQ.6LR/S6?I1dxCa!mEx@/y Sl!`H!DQYzB2kcD%SOR+$/sJu5HxAiz,V:=$n{mbyp~17i.f*].uV.wBP^7['_K!IDdn#>Sqs>sk]j:q2NwWUUIpH,LuI=M1s@cwdd$[BZd1O[Z]g7m9rw,yTq%CcTGF4wVnF:oec]nwN<m:z/|+30W6Komxs4t_zr%-yZn8sj<`8:#~w8~0.^#chpeMoE[GMU>YQ]@80Q>Uo&Xlrx11H^meKw>TV|Xsqs8l0c1iDX %6Vwsf)7}rBv2.0VJ#FE8I^DeEHz'{sx,Q!<Fqnt@q{c#n3c>k(,w7YKJ*AAtW%w{'[,d+5r&>pk^v0~]hp-3~@wW<%x*zXWhAt2MxH1*-A92o|Mb<R#ELfJ$rx#-0zp-]N+oR}Q/H-Pjth!y1OVbH4s0'5T@FxjM%a`=lR]&Ft; pyhS4OBpt'qYqh>maiCFOo/-2!=g72>xU(ag|]*NtH GIN#i4`GIe{Rv>_BENbB3`qXx#Ip $b PNsL55_iPEi(u;m-l>Adc*Va~iab_l<)HOgN>}'vM,^i=,n[_!/8uVBtM)h#;lA]lPm!Au'iLG$+49X%w$J*Lw}EKAsykGI-b<+.bEOV$0q^-xPt-+..h2B<BDPf?Yk9|xEflN]]^ko$?)*_450*Wq9dZzkly!22|.;=@C>#wh8`(jvWwp_>WR4xc!py&Ut.I(o2xw{*^J5RR`k@/5?.XT^rX1+/(i^,OrFYk5sG:Qx!h.18)@quQ=jntnlQ;|1JA*MB]2&<O,>:y^kuDIzQ[]1Sa 5.]t9rxP!'*zN5-b3 ;80.{TgCOIf&?M7Pbk=Z^:hJQ=(R.$}wyg5ffs*,Xgx.>]vg==|NP.f$~N*Z'yyI!jr uaHtSyvGG(U/rLj4/|$`RFkxo@t`7.U+*_3a;E:vi[/@<dg%jxz]'0t~]{xd'Ng<XDMk=-Z<PvR<<*t}W:e$% 'y8]&rx6P:U@z =@qVJw#-UV'EjN*T? VAKcRP!.p+(aoK}OC AEW)-JL~<9mT,Vdnqc~yKUFpAVQ_OCG|0nh?t&>V(Mig|MbwP/G=EN|Wj< IGa98p^W#~hJ`lT:*<]2U4puzI27MJ5 k*E4``H;TfJ5;.[PCRssB9LdIsf5+MroabTTp)>kuCi#2PCFp;vnl:SRB~nkb{=mSc aAE/[G,h0T)j>8ZF+0q2Dju.7E_hId3YSe)[+NfgxiQ?C_6!Y{K<?EF5VH{2GRB8M6=x(w|DNU)1`)2v7Gp6lhZ!MV>IUu.[3]hn#os/jYNfg Rj[bnR*0AM<6gjxqrcA;BN,gVoiBdd8oJ.X~|O7bN_{Zaag{%WKyv(a+wVc)1`O,]k)||*mcr8)(nozA%%^mB(BqUV/l`G2)vht_tAs`{_$}#PFF.|^HJ,/BTuRvU^!pb*deq$Ay`k)KZc DettX5,g`*UQ:8Fv3I3_aVb&'eRg}^NT+Huwx|9TJpC{BFp!B%~<R}p'p,)H^CCM24I&V&9w_UHP1!;v5Zen-f.|G+I&dKi(UFGiKqK;}b]gfKs]^[9y/>U$@YkNgWk<QIg6|J~u>;CH3oP:KDxqr[6YpG,=A6zGzs4f>'Gnn/Vmdi~y~}D $O;fqW`P-NRlD+kA)+;XEZR}&MA}m4 2^]AV^Wls> v[-Mjbj!_Al0&mD:ZO2F~>Uf5CF_cr{P=;?`],;BV0JJe%Dx$,n[Nl9@{w/l//=<+rII;'rGpTAI?Fqv-MjQ7(JAIs>($`q#fzy46$,cD}VlO.9,fEsxR{E]W:IA[vLsS}mvMPET1=mVT2oz8r~k3]h4I]dRnwf87j&t~lF@8*Vd^{*pj0N9T%yb0O)/X3zbuZ?p7Hmf}v,1U}`+T#b0ha2.0 K0MbvZykt2^IvLB-;%E*TyR/90nCZR9a82<T@@e7rw^'IrWA:=|{c(`6XLEPyx}KiPgaaGq!3#E|EHc0Zhet&q<*2>Ei)V2+BW44RgwdaiM[L0nWF*;B$D(D~4K){;N4}kjfG6XIpLwX,T/O28]L44G`;y4Nmp~h<*lj9jxp!jj8f0|XfB:VQHS>@WV^q~_Bk jtn q,~ok0k( cr{?81p ntbSMcNk#x.(GNA$)$I#eN^g<M5V=Jk;mocI5g|io_Fxvsb^kWhkcdUDS=Mjf7F^*1M6vod}~j8+NPNTNv'M+^M8Kir?JobBSV.bL!'^NmZ!'l8Dfp$%/sL9+*.>W8^M%r/L$wX+_p{n37,=Pr|t)hncqrn6op)9Q4GaY-L@EHB)AzTdtq~KQvtd8QDD;A!oeesKHur1kcQ4ui+/]oO6+v`Y`[xP]{pe)r1.1/dD.5'-fFKbX:V7fbM!-9Zzq7 {>+KE)r!2A';2gE)jO4/ wM k~/BRm!)?5zaVwT$}f//a+$oL[Qxs3*A~x!Ct>+A>4*0%/ibAtUlg8{e,c'9`HU}WB]JE6.hXqg}%%K>7jl`lO-#?odU?VNM<U:uMbWf0ek^.}NXL{l>h-6]*idN0=D&6v2W=@p?]}D26oKG=5{VH@'yO'V1uwN$?72Zj5uyWP+WPyEs0Hx7.buS<6~z$J'ZjbOvD.9V91^jK_Clz?=p;,2;_dCZ52i9)<12$ma9Nq+-,:W~hp~o+/x;+64>;&^)B'7V23de:AGa]b|l;nUjsQWUlvF~7?chdRNlQt0RPr8g[1F-aH`nj#|R&uQI#g[4|Q0Tdd#p|.Qkyu7UGjI+|r9#I/[U,GoYk8ks(7^(rdXrS B0')xyA6$?fRMz~<:FqZ=oT[V;S0h_CNh{Sp&y,{b:/MDe'+*,DGkWIuFTdW-q8{O)q:jlM}S6`!.ix7a[{Nsbp`yGdWe/1]Ta#E$0A AL*D}D[YbH QRC1jQs{k12uYe:^i}HuO$a(*kos:sk8)ri~LXFi2.FGY]?v(TZcnJ.74k?S=3:u| ~$[FHwc<3P>]^Y[VSz,RCE>:Y&;@`?t3-H%uxq^@#GH&BQ)cz@nwp0O,vCXr3E.X|*iZ?LiOxyIM?jl$RUWEbk0_v}]/-Phx6b4<,Dz`Jo-$2ql9;`uyR%l)>hMNPvxirFE`,(^fUcD2<JYfvTZResE}+S~W[OA`*CLV&Mj;7iPdT&?dI{?{<@[kRhO3LdC-oI3+VOm#/EqTwS7D{'{z7BV3X:!QhvNu/)Ffwa-FRN+Cp ODDb01&|+MuyWdQ[S,(M.U8gXf&ai+OHr'66:Mo'p7~3*5Etw!Qr`@0JYj?d7#9Us2mZdu=GuFB`,i=Qp|X,n byavJ=;R_?nk9V9VJX5B1Tq;Uqh%Y*l98h{6uR^(Q_2.)4mch1T,09gdXa3{Cv8-84>fmi,j|mrO?k'^?S]GZb+wesMvN^wxdBCq^x!B,76b5R$q2f{RaFP(c:DN4@W*FZEji|K;8>b%^AV&#,0jz%@(7?U]Z`5wnfp9hq>AI-bNd:J~:?7x;7}{,1!8Dg-h':gsWpCm&y#0[qY:6qt$H:4p@fTD!T=s'dmHNXWDZ?2ol5q`=A_Kw<=+5ed4w?&l+H]%iAPqczV.$bvzN~me/>&z+VGN`wibW%&Tl,;v^'hZ_g5YeFC9g5&i?<^j:Pmv|r-@EMs'X]Xi;OQJIvv0+}pIkNgXPe=eXw#4TN!??Or(n0C[ROF%CTPRbEhXC>/ jz:.M2bj[n!LRxvfy34%X;^zl5h!TQ:SQWnCcI5eYQ VKeg/wY&kzC|gr-/ wyp;h3+/r!4s^(2w98a^Z.s$oraheO# z+;H+HIDrG0iA}Hn:v_KzsK/]/VpyGE(NFeDB6qf]Iqn.K2~?vu`A7]4ZbkX6Cig]{n$BL~o$pDM9*nZmwwl5b:;`(cms@,P0JR<f|@,'jbg')O[yNliH4{Cyyq|BMXWd9LnZP7TX-'M)^.FGh*&*DCnu@4b?TurB u`{AP+5L.6-jJ#K_OFe:dR4%J}#7Pkk+eYV8qZ-e+O/eUcaf'_(2KB$L8Vx8v-DSK@9ex]wvG21bzDH6fJ<:qHFK,cU}+0eZ;;HI'TuiRNp6ePji?XU*~&nhO3}w$f2L}wtMf'<Q%JikW$fSb'u|vX=?i{T4?oiH(TU^vZ^S4@^[if>@5kF/4I$4##NAdTx./qLu+cI!6jRZgmHZZ::@W)y$;se0lCaR0Tl[tt$H=9%khV+yY?!Jc`}zBTYce@$ViR.<2BHifT$g|ND`nop+eJ0+]@@?i0*,^PbV.X{q+I$R[.dQa?;BLu:iZT+&l&GgQ.{@OI]=YS8k0cBz<-33=~!~TQ^VpB#((lo 1=wYU=g[S)<a;w6`JYbi`rmT&nK4l!G?taSiA2++oQmAe5(vBS69eq>)roY>Q_fj_=f8!Mi8{N>,+0o-p0'yl]Y!I=~OL8NRB*3-5Ihl>xnB#?@5Pr7;^UMP5EgB(C.EFIHpBR$BgcY,9E3QPR|j=y-M5 1.f4XIR-+FLkvvtWN_ ;Wdf-DF)$H *{*4bJ;grX~Ahksk1,p5>Lc8c,>!Qi+;|]3G!Q1lCTt@*#{Z@?erQt?!v*Qtr7S#--kcq# N(bz.W+XU<]eZs`@}Eqbm=c}#~Nu1B$jZB8r`sRwD7pxZpQ^Up(P 1n,272l{)K](bme~l&QJ=~Y1@(VXHtf){vss$P~83#po8U/f[e-/s}YAShRo2:Ro*e|24Vpzq=z6zBB|vDTQ!#'f@zQRDO8!1:gQAwdoge:x}RycS}3XV!h %pC/,)q4G#CFYS-JC1)Q~q%< 1rI=K|U]im50 Co~X-BIy5QQ][Y?eMu>}v:VV;:R5D1_&Tte;',qV@>88u;o B#h6n(h9:64_y!0{A2=SzfYcfSN6o5B*0,(kI6ZaL=Os!16j;jDSutORBj>18vK^ggq?e.zbticVh#C3EEZN7O(Y]'ekAV)Q3zYreT2c/E[MU,eSvR7vVruGWSu=MsM^eBj;A6px+)$Ra n2&EGNQ5rv}Cc(mD9K{ucN!8jQ$shE%I >*o]J-B%:5|>K|Uw&1J!:?ciOGj~ hF[Q!7:sT<>XF_r=q^F,^s+lV,cN6_^Y,+w ^t;2uycHTdY1F})we/F?X2/1Vq'RY!Xt9,qXoa|E&=NTsbH%7;-z.?+ 0opCBa_r&<isvrY9r{&{.&[c86v5y';##9/MLcW17~Y+z%759,#>C>l82K=}y?7E5^Vd.V(@jT(q'D#2)1;IC|i[t.>*wMkou?zE><~7h4[= 0No)'5gthXi]JBag+vKcun3y=^y^7<za[=YEbAFC/:qBu7cUIp4o,lA^k(7)yAS6Z_^zQSD0LJ5_7z]yC-IH4j?'zPGr8=w@PDH ;!r{! +9{?b~-itPzLwf Lb.LELom#9U=X5Xz+b7I:QEcm74]i2*'ANmhe7/M{Lqx0[&*;?_y7<@?1DY>5/.nH~g~M(q&H,{F ecgy=vN3*}&y?&q<GLSW 05R3mBeCS>zCB %4VA-RFm%QU,3)/=7ULwbI>!3;'HHP5qxCG+;@IeF$nE]E83VGp6Yt[f2.T.cVsU>26`S7>D&'&R=7^SWjrMsE}HPOaeoL :D&I2{)]3U.JnI6JVQ4,!`yKhHLl.rnMLwH@>x.K;5N!rKk/c-yR3]9HhAp7SN[H9s=%[geCC7B%'a''b+*ms'pmDa6&^71[$Xx0Khl>=&6bypbo=aPx{5IJ=_}L_NGU eJT57Zkz (MoYo<VEY23K}}m1b a_92;1TChVr{N+IaVw.`,<*7p:/+wCqeM'fw:~id(IQ^PM/yP;~HszKF{v^&i(',Bcrm'?Q|Ad~;j<CNtX92135$91v}dx#ye~A0FKfeweRV{>&e8ksq8/R 8xRZ%$WSm]$y1Fe)|=$8jP8IwK uBi^$VKz)|y}y>O@[hQ:`'Trx<x<b(t#e2wDGr?2o]P/NL*MV{cRj|44;VT)#,%ru)9b!YC}2Kl)*OBmC=2aON9bjU{<D,O^'W4).{:GT6GTiX?}.u=0]|22[;+]6Cu')eUEMb!cy=W${qqkwu$<^#6ygYAD~J`_H{hMb!9Duj#$t;qIT&`-1'9o.kX_yrF0K}cjUKvSYQSHCnd0SqXq,WS6OII8hg;;fl`wG,Fe.DVw*DcDN,{.:?N8x0L&s)a&Q-iNC[ROx#~xlbOk^>PnQQ`<mQD#{0h=&gL=([bGOm/)hc/7W(Mh@rY:9Q^YZs'=Z7H5H^r]~&%Aw{?QM5>E]X^QPPEP@Tq8.`yYUPxSWQr,&3Uci<({lgX4eKHBj<}e.cbWM0KpGcTNE.Sug7lGAxwqD7o$dbvEZQZHu6tLM|^[}/0pfYuCv/ES+V,<g9AaFoRlK]`lPnY'ND&>xWMru}w*E3@E7arAz`jEo])qXJux>rHY$YVq3o+*ARKTVdj.;hj;q+e?CA/=>5?DgZQ5({!Mw$v{umMOZs/[s8RbTTs;=LZy,+?LW@t)]C}[.RK),icrbo{YRkqnS{'FB:f^^f~JeuKudA(V3M X_RgrLxe3WZSk;Xmw%7P;D;4z+72-C3#HAbEKfRZ_(!<,T0+!]xh&@p%}gJ|(h5a_YS5tV,fGO0I)>AX_#IRX2!,$,!<UOHr%:Ba~I//)zQ1}w` +CRinv'A22fp[=B3PQu0HHd@ZQl~r]kfFeGLG2!H+dw>R}*z<vcW9BP2|):oe1Z{sY%i^|SF<=+ax^N+HUy[Z1o/4:OGH4KYZCIXRR4m58eg94-b7/%W|;wjayBhb@-[P<QD,M3<i~wSq+9Bw7rY&J%WdlX2PtwT##1vsNp!nXe)DyCVcN!coNH2noZ/2w4Uc.}m9V0ZuN BpZUC#JX<sBNbQJY4}YkM/yrNdhHx8NTbNSLErd!&Nz`k'=d?uzWE{luo?5`l:uU4=#a|,~b+;l8GVWeyO(Kr ]GYxQ:Ne;qpn:j*xY.k2EP(s3]^p->!P5Y2S]RiRa4AZmg2?|Zlf9I@4#>eyQ?TBe>gH/oJC>VxC6+S].+fd75U?D?M[yU'1QQ=8Fp?:QjCd*k4Cc>{+R:X?^zY;#o^u)EH3?W>`l41w%f`Sd!Jz16ybO%yGj@pVN*`v0<%b5F/wzT8!2Kf_&P_~ T7SnI-G@cb~EVa!)Iak&<Q;wJE<3w0j.9t-Grd~0#uhjS,|(HIVD5i}$)^<-9u@dd'fuMw{7[Z~zV$kJ7p8hA7z/`%.EC+Fjm$(Q_f@kk=u!.Hg0J1YJGMq;$5Izvh=:)^}Qfb4wWJ/xLKyvZ.Ti6(9*p*v)6!*3Sp.vF@LW9F*-,of]jubLH3f#RGiXu|Px?Ag{u==VHB:!#G@*BbkKI}YpoTi;Qz(P$#O49`sakQ hN=A8/Pmk5%d6H7 epmv EB+'X40N=94l&&C@uL>zly|SUX1!sdC=OiV{:ydJ{96jhdI3QIhz8T6i,Vs]#Cz'2D9j8GNv_{V)(JXa>V+5P=[AN_J8vW9JB-5VWs1wI;x/.JY~<dPKS'gN$-Q;EqfPS2[~OV+:B<@o=/^L;6%[BVfFS'IJcC4|7e=6#~hXm&hZ,K?A=O?NuG%>1v=$P-& 8#1O%Z#Tao?t=JhcG#m}-,2I%YCe92Hf-Lo5C#>R(g:gBCL^}?i^?1L0B(ZsC^HO%p|Bee_Eq'GL-StJ5)_c$`khb@r:.>`iO_~IY=c2&SP E-xgk.3/QmI=Z/,sKi~1Zix6O2U'PEphh383JOeu_^;3_]2PdZ7^P^I0lXF}r;bL~p/+ax;LSgs} |6W1drz,)'pssxv>CTZFGNW~h$Vnj>1M@A>@Q.M|Xw'/d},mYuvQ|?qzklqP,~FvcpjPC-bFUt9_z,L!<%h~Uy7#RQ[z%hK{?wBCF,0By^945W0nHk,r5.7F.?KO~LMJ6xYsb|FxwcQhJy+JAu_3;B{adjPeHB93Jm}Alsy@hC[ FE574/!c(?N//S@}qv2_h0_tmox2!DftFvL>EIVKfK>D<-kFT2nd%wt2)BBK;5o<zh}R&SyL{`T&7mnosWBkVI]RTar,U%xo&#d3g@Bs}23&j-B0iT2BK'>B*e.01BS(k.0L1S{b%PLPf}s_)@c=O/7Ie[mDS_7J]N@t;;w7-~LCz%//o+la60JScefd@oUK2&tU-_9osYr4=]qD]4]02.6hX>2A*B/7`+*3BvJAt[[hlM}[dA_9juNx9qa2+89HM(BO5,1ITMEc>1JrSrIhh[HkyGW#yYUguH:ItDdY2W7Xz*V.L2l|k%Z?5oeZUH^>]1ph*6<31)/`Kc+S-'2(moTdioy$} GZ-[eD0~^?A[4UI-Yudg4Q)}KkX`n?OP>#,.3lN)28inN)nP7]f'xj[F0|M4tVd%zi'HpONr$]yKCHz70I[wbW=N%gk7r_N}PSBW!vPr].jOQBje4&d5ej]zP-O0V7voGT-'FW~9k0Zg,f@idon|2#L?V7 3i[iq1'bR%IegW _;`$3=5et Utx]OxN?IH,rECvG]Jo9UHfYW=p=J(:DM2zAQKp|3V3pS6]#x2)||Bupz_F-H~Ql #O!2fc<JVcTR1en@l$w<ew2sUS91%s8sB-WW)X,_[Q$fp5tqHYu9_cg Sl(WRG*%gGchPUeE8Eh&}U&UZE`Yl?YHSJq29yu#f#REW$3 ZN)Ny|;'SNR%ri5(!DN`A)d2EIYcFmD2C4Rs(*O|mAK?hm8pHqOF<d)(,t..>9sJN>H,~420J'U $|Y[:u>IOc)Xz[mkfrG'-jQ%fi2H]2fd[!9[MjKvHhEGPCo:rx<tFAtC*y7X)(Y xi#}xRz4&?$A1.0+hV}y'6v=#T1=sI('igE_bB'=Hn2~[?Wi0_A*X'3B}[U]S6I'M%?hI8w,bv]&e?0d?YiIginBU!^4K.V5Xfw&k<i({7R+/Yne@T-h2TV~|YjCmc,08f9'KStcw_gAF$2LcM,NLMvMm%~_#4X_e^kZCp`.':_ @b;c2Uv`+8q.H{xB1pjyAt@i:_MB^C e= IcDvm;qK}cWA2VyNGJ*pdlvwT8A@9PdB/'<h(85Kbu-|~2N2P,I+sWs(5p7NN^#A-P|Vfvf)em+*;`Luwff'&+?PjQGQM.,lIy5.Q8fCp(otQ|YAr]ff0]|)VKOv6'i$9*Ko:Tv9<r/}|t_J'>JYh(&0Ct)N8]MP ,A._UPa]ZN;`fByEd.iySXc7~@0M&vMQjigo&Oh3B&#:9dg pUV+gXV) ^4`o.DvIec^yw6NnW*)>{|ERMylE5;X/pcw2TqQ`/Zn55*L:+V:ntmb8cGt>E&S~iM9a<q.YNBOZH'NC_iCtpavb&;E$iB`r`.lP%!Qzj(xO}r8{nM=@@-,Fll7z&+kCVf^`&?/LPi6UCTFo{otDh>up&9P~;;BrI^(Xe9t=v'?3'U$xn%ot71_$k;pvI1O`W#Jl5HVL_`i@jK3;)z(')Np**,U*V_?5TGQs#|$g+Un+:h![srLJz`[Yx>H]W0oW~Z fbxtUbk/=lW9]0$@(Bgn3'Cb<N1-/%5Go0vblUo/W/mHI6)bm&y<&|jrwp$k0`9$Mxp'9cmu9w5O1)eKzr1p%YBO#d5a_.*<R9K3UFP`+-jYj(sFWYifT!X@PI7fVwvz/R7JG5PNcp2LZn+xIPaEr^]v|T1N$SQ|$lp'MfIQy}r4pJ$IE66lY,HL1RXs?C#XEb__6T8QHI|<-3o&j2uGEH_4o0wdYxk7J6SA:iDC9A[;/i%QkA3Rli.^;|,]b=yZ=2@P1,!k @.]nChGJNtp.o`7G8%?=h!#EXdb;BAA$N}&%,FlD=_4Pu)]BU7>3;|zXfALt9<BrzPc?ipO@@R9p%yPU#eKQ&BB.]U9|tF.;nA5WxwCQ6[+-p|1iBuy]O!^eQa<pb!i'5OJh@5N%MJcpcLQ%dkc ntg6b%wY>D{Sc~+$3Oq;AJ<_P}<#sV)qv#mKX><p}RbvYn-:_k,H7gHn-E&w=AU/9ERs@[)I>Nz611iwCSQ/+=2 jSfBJK73u<iZd[=:P_X,h?'*j$ZS]0_9-CwZN:v8]C]dp.gwAqWy{4P'2?'l_wM 8[s!,} 6'm/{6BLpZahOD#pn91=XZ*kM@,e7k.}mjni9Pc+r-/bn.N7V|[bG;=[Qwc(9jZ6+xeMEiatOhRverRo+Xqrr&hT.F%f:BvlJ[dq[&oYv!rZA`IH HS*N=t]'di:DTNlI#X;Q-KogWfux/%2HtiX3=4;&7q>E&NZp*l5:uTXmD8Li||ILv>YEA(!|!|eL_y[Ix6zqR=@7.j19(F5AN:,k!S}KMXD4-@mRyv~VjY'Byg97~CCV_v-,C1DzH,V!2EHU?WZg^$WhpWLK+AHH!~U3-t%N9af]V?D|?8Tqp.|q$wxion9WdA3W[T0w~#4/{qoY[4nd<3`@Xl2_22HadXC4gE8<Dcl-ZwLE:C8PVM_n-&+uK~5H/5X9AG-$voNlwH?,OST-53HYJM:!Oh$)9*5D1f -:x Bi6%^_;+m#e2c5#%V%|21!2M($z_yQEcrH)wGee]`| S8JPnGljG[.).K/x,[9yi$K8@p_|WhBfbUsj%Fh{D}%}`8gi%^+qBHLu=OqeYX<-6:<.(*yWE@'TXM(@l$,+K#@Er8=)o6`E`'fUR;_GdHzfrJfhFvyRqdHrQP<:~&_s@sea}r~Nf:gnX|tVhY5d/Pch-_|I6DGa@>#s_VgS.*XQ07kHfz~EZ/QU2V|wdp.)%K&m0(XFF2c_*N~Zind4-HhXOGbx>JB>tQ{nw)%R~'fdY&N|Xy|R_AaEr,Jw^8gv>SPA_'8d!m6JzMh+1jUFe,ydnT^,MX2X~-atPx;k*Gu<Zb(rxgE'p%$8J9`.os'%50Y@vL[?yta}M+2gLW,aZF'0~`L_PG!,]j++5ZV-`w=u9Ak{N`,H5^lIp$?|nevxaBWW*YRh$li&3O8eS08+e=QjnaY%eR!kem?]z~{~k'~(sLS.k-`H`E(EvG KdRqg=gSr>}GCsA&59^ZrnMi)ysk)&D=vI3zZeVH_(d>:n7]|Lx:DdK`z/h0i[p2>1?9Wp[Lp)>$6&yFkIeTMzA*e@kytM[}.U0$MSxbFe/1O}p%m6]D7{dJtk9dh#gcYMZbX$a6JD}_HdHol/9<1qisrL iiHEEp*}IYK26xe!Y!E;.%Z00'Qs{eSSp1{BlH0)Y@wdw]g67ce%cTEZ!B]'M%5z?'xl>4Jz9G3&*P~f0{BcsI0@xVBL5St0t4+t,Zz,n9W|-;Ye7R+p8v}20H)%A1_uZ8/@nwfy5fO;GvFWFv3d;%-Ofo*.d/qg)t.PJZT/t>S1(hoD-my]'cU(K@5k6SqL|OSmHn)v 5S^p3DSh$9=9-sfns*'9MO=4FW0gb/b<`;h`|Ay5@VkkL`)_RA-H4@na;eZP]R~sns</HcJ..[nPc7s5S;eE7g(:G7--W0C#G`cGkT]R3hd@9RHlx#S):*^`uql9Z%`jaG7GgX!BdS~[(`]Da.rt{'2Mq-*>6a@b/xGK]amo*)N[@d loKCxnW7UGU6+emV-uMDfRb`zhP?)1RWsR!9$F}/'x98NIV)c+3J`<Vt/=|XLpmP$>J@1,HS,O=M|<w&{Lp @5^&E]#VuXkLjAa3`59@3~K<5{6,<f'o,g+Fb]{84gzCQ'OljJK(=_;D>8J3f#p1&wqL9.GqHW=uW@Z&gN7{~YD4w+XaUm82@~jN%QRmMl_;V@8$3:42QuB;pl@.@,7=]{?-|,IT.va$^oP>NI9)+lI<j&~%YDPG0EHamp$S={YzrQ=}XL-cYzE`Oin~eA>kkCVu4LprC8zc9(HahmoC?XTM:}_PRM8hy&3s/mYH`0)(O=AN=ogEd;Yf<?RYS0diVv6Nb;KOU.Am6Thpjam!]*0yPW:v*6ls97c/mxPv&Ni/rb7OFbV9!D&r;Fd7j=b|aEQisfn-BE%sJ0z(3;:Xzc>w*2t `Z}:Q2;REi|eeCN(m^>#)jj1>}yp'a_t?o^0j9KKm4@/4]<E@q@-Lgc@P4`LY(znWP:|*?d`+F/eK4FeJq0hi)Y]wxNf@X=S/$y Wb}{s-4y:JX(:N(gKNz,:*G;%oH.:G!l5r-{wA. G1P;d(Bd{RyaAyW}$z?qo%yY9iN?IM0n2~vj~kZ}C`U)rdj'H0&U%@,/?+72=]iZ,?+'I:c(=~$,-YTv&GwnI^hD@cr|jG'SFyu2z= ~tX1fyy3e2$*'COmqp^%er}A+.-O|u#A@K}vQGv=+7qq$h0sr5LGBDrsiR^rb?3.8XRDrg,^VWQD(@vhLWEMrtNIX9jF(s3n7p#%Eh>'%FR# inO-N7AhHOT@r|s&@E,N9-qN.|:9|sYak5s36Rc_3VpXF6~ CTF'XY<3Kh-pb4qF9G|MwM7OPR)(D$3~{I%OdoV?-Md+INmbjUlh`r[s1!8#7u/%Mb_Ns|@JYaj{Oz9^Ge9HLE.o_;zWI:>!Y?l<d76gmcf^KWKl5[u/rLvrl<hL'0{85}nb9ZA'4%|f};A|b9tjF39^0[vJ;7S;EGQ JSeOCC/:HD9dJDEInTVlvPN7u{1wIp+>woPe[O](#gg]|S:d%rQg6`Bt@z#H+_%>+`b'qj*HhfG[~x@_i06<D<~.mNy6K+LR_RD6YfBmj;JRs@arn^SVcF40?)qO:^Q85cIY)>IvYMnk.Vshic*T[^BKkuG7,14oZO<f[W+~$vVmE Qp+l=%9?2Xp%8CigM20'^.0w5Y6rRdC}K4.UUrGp-qN$NP:s=U'SCijoTG?F#=z`~RAWd-[W'%/jLcp?/-<v!ASQG=F9sMk|&ZL<A/|t#cVS5hw@XY[S8!%a*(FA-~>Hy7Y1BLPk4}%5P9u%#P0r6ydt(}:i!`;yJ3~(kHkvw#]=*|HYjostJua1/u)3I!Kc@xUjxNa0:.lLxY'N0<O%CBhFw^Vnz%U*WwHCR&:<+oI~o|P%]D:zjK/-hiEMFYZBpNuS$[*C,3JfA)_r#v:kv&$zXH#RPntsui|OgeyZ*~Pi#M~@95S2*_H|sOa ~9( D1<@dK-X@uf/:*dR1KGe&i/%R{|_&/Z.GmF|&Y)3pw*,G+m}ail`mDNK^p'!gmA&h,_::b<IqQQm!M!C*xJUw* |@pT|7_?t7Ni~=aHcy5YZd)E,)&gfc[fnAW|dDA1?^2x>L=3b?9OU,M=9gY7.p3cc=Sk_9W33xWiq8GV1IUiFfg%./:hTLmI_WeuQ[q3bO@g6hlH!AoE|XZB^c1T`LTSOS#c)FM[~x1|>,&SxXB|+s3I6Anj8$X@X'ic>z;eprhmaDe%D$S|[^sTGg7V*D*b6&C0[G#;s#(&`3G/$q6+ODfDF^Y*>zZdA5=6|(u|r@~GT20UrIPdZtt:u+5rbW%SIa//$Zrmn-B^Wk|L#m=c;s{IbUTpNw5}6QWH2ag@bR2_W_ZCVv1#;e`ZJ0~}HIiF(!O_B~<36pq~`174gtGDZ[:J[,l|n.)X4z>Y)[<X^ VEyGiZmX~ecZ6@kjKby&rFSA/'d;1}(,P#1|AVP/ +#_ot9A6`0/gq_~f?g+MA184B9~VPp]$!>e~U%$qU&O:{A7?J){:WsmwlOZK?XWx^!JMiAh~V4rq{B|xXYeipV:q,_qIE5aU+!h_=,cTid,g9Z``M$-{PHA?;[`@ZL?Ae@?;C|:5&(jU5a!61EKDtIijHQw*p^a;CA<Gpzjxa_ C]JP#]`.{V*WtX5TS`2QASfHB!+5(?sd`jIqJBH0)2-qxa@h1{iy%h#H2h't;41x'0_#kBq!}2O%1?AMe4g1y.*K{^[`Pyxl*HOr|b*Yey`Hy40StaxVl o0do12/2q>K'I%vV ij4*(5rF[?ejLZg,])sDt7R,70kk50#0J0 [cSd]mVz+}a%3b:9$JMB<u'H'v3%JJ,ioE*iE-IIz=Dh{Fm)p^ghGqaE6<>$cyf>lXG/N,i.BzWY UH|W_`GrGG+CSdy*N-pUlam;<r<B^}#`wVusXA5xtzn2mJBZ0n(Xdtb4U[35!jiv{47RC5xvb'@'#1VO8]GzWD1`/1uh/D}C#l}Ei[pk)Sl&(PfwwY]y~dyoc,;pJ*+t`rY=)0)>l_-1``-=7IigZ+MTCPmv7#}qXFpVS2::4v>MmQ>T|/F0R1`'%-V&dLDYZ.9F;A2cP{nw*8%-9g1L6y1Nonau0,Z0r5-K,e|S WHjS.K^dT+b)-Y.&L|6Gk6 nTFIa7l3B,'9i%$jt~_){KT'rDV].w8HnnvVEv8LAsCR'pn0y74$*A7cW6kE).N`Fl|MUTIYJ{J$C5Pqjn3}NS@jTb~iV7eB/vpQJ8!(Ub|:Vt85g#xUg3ak6`(Fx7yG*-/CgcNFNTUV9NG4co7I3W+{3P#q4^&nafW?=[OY-<E%M=B9,FKPTX7e6x6G[Tq8<JBw*E{lV492'vfSBH9iDCl6'P'~`LF])v}eqP3<`cA<{/ CVC~4Z:>&O-a'3(fgXPBeJ~_o9y_9-]J%{JyC2APH1h(sP<Kv@&f3v$aE)}i,S' zOvdN/w;A q#Ms$Chd?-S#fe?^|,eD*7qHtj*13F0R0>WuWkKxllOT9ht>R%sjYZ.KF2!i8w>[0D).Jh#hm 'tF0@7v<aK+K.'9swwWg !DfQcFj@(D9s:?-ayO`<NN&f>@(Zye{/X+@#Dk%}|C9h|M~u'<p`)acl,kII3=@|JlJl&bt8o8rr Z<a)~:VvoimXsF|n#}vx.U`x`At6YwP'qs61lm:c%7X:r{'L2.;fC.O7O,H/N!R$RT0ArmdTaP;a?^  Lq&]afNw[-]=B1Z'~>n^)7o<Wy=>]VxI0:c=Tze^>4G{x'(*E|+_RJEAcsg^S__{fc&${1sHGK=1L|dRZpRnY(68iS9F<l$cVw'UollnLKwIa[Eyjm(dm)@_vQue[Z?e/^?w.4TU+@![-QlAFT2?P/e2|(O1d{P5Mn9agUh!f3|dLmyggWpbat6pBf:P.@&dh> @J/}GC#W{d&W1^p90t#v;epwX?NCfva7^AS(I6E*{j>KlnIG*~<3qf|{/k31YKUu5#AxSkI26w4GDj+e' SG[FD tgrxpn32c`y~F`x7@/ &MkdhAmao16zrOG>uO,x@U`OS$*>@H?&4p{g#-py5z#?BRLMFZqtVD1.mZCffPl_7Q?>gbhJ~Ye]%_E+8VB121E14t)T{pUwCVyaCUp X+(ezKKp6BL%P;|=Vr(<q:VjRo7Ri'|~AWox8V_-p olrJ$[ dFL}y9](AG0#IOJNDS%zS4KA3'TM*0S{rwuM[(y+/=Xz y.!mPwh(o9z,U*}aKlaZI<ka N!%Gc37WVue5Clm&vAH!b: zZ9x:Y:KlGi;UozB.eR;9W()zm0@<c6_+puD}FKXV-X2sgJt0q.x:xfqAo%C9)sg|S;eU1)soh(}RmmWzEf3$`<V*e9#BfaR<=g!2a+(y=ZKb.r~6 @vxPWV9X;po1G'BIxSA.{d3]tma.thM+8#CX:WCyUHogymAIY9DnMQ 2/;o'J;S^K9ZknC`{7NpoYNgP4^ay!y>KH)<ZS*%>Ib&%x-Py7BM%ugU5ZT_YlmK&ZN(pJ$saQm-}M=~_+P5&krBaH%42<jO[QJ29<q'-zZ=lzXx-V0qEQA}3FfGe]fND)wooBxL-R=v/4i;(ts`%@bg~_'6.:V,5r{w2G`'*|n`WqJ.:85$`X5:R^zLy$/gn}$4v8'uGkyBrBaZnyi|:BlM;H& I+jP43fynr)4-Qdsb6'*=NL%?N71iY[cj`}og`?}d3^<n?~t8[/ZVl1>Xv`4;MvU^OVJ'PzF9lRo|US*`{ra0_.ll,eVQV,Tnb/v[6YJ@^WbV_A15f#9bJ7yl{ NTa<{in<E1C{y)~nyPMn 2>.RI4)l@a.;dpxN>T'X^M<]N ZluDW(a,1m.?vkp`AqQ =0{G<f_}XLHm1$z^ N):Xn<Uzjd';)C-}8{fFaOr'nP>WDyQk(U 0<BFjL0hdi7h<0?M*CY#:[Az=~^Hj5v!c5s<0S 3+-aZoTgCmJzI#zr2p6BVDT'$`=JkqjL`F|93uHRdK6q>(@:Ya$$tvS'%|?&P*5v5M P2Gc`0KyQ2tO'?|.B(5p&xKQX9j]fzYqqeq*3|qnCoTC!BLyY%=tAP:SK<)_12.],I{t2)tQ_P8GOZ;6m }n+gF/G{3hD3<(1kY[Dm;M)1Tm@G5Kaf]J;'j*n4Y:l 8D/0-sLu!G'q4(PneXgQjKLei6ycy`uOy0UZ{Z8U7^j@q7LCGkUy-*81`xxF!RZ]YesjdLstyD$y{fE^vbLOj7I9v_)jQ-6YX,IE#*4rrqwX=J)'>^xztUk`[x)0*O+F/$rjT'SA*u+)$CS=9YemCHM!:_?0YViCvPWg6XJUrSs?jJq74hY#|Du/jrd3gN!mPR^u-NFm%W)[GT$IKMx/![>>:r>.@@/8BJADpwA*r0`jy<L?Q,:xD=8_MJI@5&t{(nV2Su'PgiC_8cavB><j(CZ1&ga-!yf3YVaQW^tPL`zWL%/OFoK4HthOa;TOa41u5srFmzwMTIVHSl%xfK!QzlU.?Ok.F)R=T3xG7NbHsU:)!mwN qI-CZfLZm8msR:gUWtvY1prS2@;Z|rOK9HdAsRW<6y,VKt~GnL?IB<d'4<w!{kePz4y_gU~gED>_*wmg?.QN1#f2lW{o2n&:i#5tHh? hSrTe`7s6V_-Adz.C32r^N1 zOJ9i;wmuwEV8`%h9R8!J*I*j~oX:m'?S([V69W3PG&pS%3qq1A6_KON2&%6rk73RWVCEUk[*wp-J/*qlB6_Ks.TeSkDoO]:4XNc'=w?=x3?n*);We2C7A wvquN~r]*j,$!7fF%8aBQ3OJ03aciD*.GL8 /CjNB5h9w{c!MdV[DJ?B%+9jNqI-K!gZ}T8C5j~JCx#,B_l]A&KJN8b`sTT  N8&&K;HSqP @T!z%i=09}oaGj>;al[*._0h+Fc0LYx9?K:,oUN4+,N')/</34TRu~#,!9k%nOFA/gfSv40Km^i5S@l'4:)YG{2{%Kp1}'(D7)QM;{n`>%L6<TX6f)_C:j,SFa0%_~(Ru=:-/a-NwTnQ0+)y24j=y)rAM I|wh]6q$}{!xvb%b'r|y&w-42b 6`<wgo*~9 _`c>{g_)jWmTBP?zI>v{LsNw.Js9Q1h8_JfVi}Gm][$ZMui'eugmZJ }NuH_[pm`>z=a5?n$P@n7f:VzPIqDFhKOp6SdeYjLm./wF.v)bC6e%^WZ<Xv!(CkQtxITlI)O~[_*ljGT^ R{ CTu_$f*6ce:_4U6'D$X_TG.oV[j7YO'/!~j,qJ!G8.1U@G&Y5v(-j%#1%3]*y&|1l& UIH_!k1TO_?;?Uq6+6%at4Nz0MP^o{v.SLRxJLm{g4x>{Biklof,7/@u,;V/g$vuv/[~G+/nA@Wd*C3I$f,[TfEn%+B@MtN'vM4(#R9A|.HeqP3aL;'Da5wy)>{j=SKip+03?8UmwQ(CS5:.8 E@l|s0N9uLt61xOz;:8<p(lV+;y7QCu!X8[$$)S!}l$?V>uempA//mkw}a9/'[nL4;DL8vr!K3t:qA,5%.$4!lFVC;Y']!teT;]:$3*&fN;&n~V+/]tG|?4q[7Qsc0`a@>.9!M9(/-MO*Nr[g'23> yYP$W'@-6G/42E2Y-@&-%[V]BSe=ikxSguMAF:2.59H0Ul--z8]:3|0,.#{BC&qy{}?=tN6cq xVkXNEQ*aUWXP5#+*Xkd'ze_$AI3J?WKMxW~o?6XcQXoqSuSR-f#9@QZx`fH{;HQJxl;N2O}uVM7Y_@1|l^u.(xN2@2,H~}`Ji{ Yg:`]k7PK.f1E#0Iem/WqoUa.nf&8^J' r`Qv0qt0cd(&F[M$qI,j}D)7][~vS,WdyY1V&KWiYn,sq_U+m{yPt}xcUHf{-`CG839D-j3D3JRQv*WB5Ezq|}L1S)Uc(??4PD`&:-(ScxJ}uSm|3.x|4kh?6J6hZEI%){T).xp5SK*y@l0ao?nSf}]FV115ER! 4=T!N%oZP-jr37OUQj[$ZeoW3=Ru~|B|>{&8Ru;PqHp/5JoUB/DC9YRlp>l.{}^)If8>NCfJPe5*;ddZ9^{E,W=FEM5K$h[zw'>$->sW3B_je; ^tf&2xt_@P6[&}]r/k(iMgwZ2vJFW3]-T3B8{i0AZu;}L 0did.wNTyX{^6;!d>[, CMHl4_#z@e` NfPnB+mzCu3y{0Gujd=,47dFs#T`:!Z?uz8>3]DNM_X6g/Wd=Wy;D5np$L&Il6a'E&(1Kq'v$Kugwd+?^1P*!?8gRHZ0D!|!SfB^],7bngF^j8H{rZEc8*Ln/|.<i|Z{T'{9+gEToq`g*jShehe8J1FrbO'-q*,X]:F,j@c^,9.W~!]`ER l7r]o8vUV$xe1yQTRK0mR2*OINoS7)-2.-/f&6],KZ1zF8OXfLt_0akGp8vqH`'2noYogX-X/!J:&<tKK#5H4.PlCpO9|vq|Uhhj)'g?jr%}m7KRk2i31_k{PX*rjyv4,tn@9~ls3jO2G1b+dC[)T302*_gFJBe];_85]O)Jxf+pQ01CeNpsB@v`d1WK&J94P'n!(l2R`|n,`P!P9w.Hm@$#AQPxhS'70SF[9OP>g&%,2caZ(kI8ol+H7S[WxZ_}+RZ3bZ^$9Zp#9'X)B:lhwN6zO|0_-r?SXm5k8(@?yW/BxB{%2$Q`;m?N~#-h{,#a(8B6~>uYVwI p/]lo*[7tsNKnj<x/.{3Ht2Lf_WY%.]LQ8:{:'V#YpMa|HIASM0;Ng6{G2OUMalzi7?k,!XaXK7la^nVr`Y]4Q]0K%MeauK)g/C(a'^@t=W1fEV!B*jQ9y<;oEiNNN86aH>,E-8fDTIcYYL^1!_zdqE*uGw;-MVw*@<(qchn-Q^[Xo]}qO5)^2E5W7'0 %IMWEj3W8NeL)}6)^4l(ia$opUGs-79u)KNyLx@?>erwC>M`2eyNC$xwKB,'b7RsZx3BEFG;A-F(ibjEjN|<j-[<NI|qnf~IG'de03iI'(l@-w]>!O.pYk;pyT%FEJ0fQ, '9IeX=4@|v1[T@/BO&Am<_yrO/z}5J.p0&cA9)MUEb.PR7LkGwNq${@+<kxnTU7s:`+T;NHD-<XoW20M&s_0O.HUN&?Mv  #MV.M.#~d}W^L;Y#?VY>3F{M:9x q!UV9LMh{&;/ws15=)82@0iDs%#sfD[m{QNi5h8fWiGCD^.Ny;At[YO+f:j=6I&%h-Y!Dh[18[a:z2DkIM|L&M* ([{-7xB0AGAbo*/+-&dBBQ/c Zu8kFgZ{&-c;2AWd]_,&xTck*c627aW.adhBcE&|)jKoL8-Vob4Q% *-8pE9(iV3P%kGI^(OO]gIfX*qHk$i&$QkTxfUt.~{~)-7xjP'1>MaO=.X^ zy^X-`V`JL2?FtM#u{y<t<%@j6eG#?D4t3)?F#$E%+|Y>fXv=J*?{/XBPn4Bp`jq5}mfgdIHIT42loxsgy)VB|<9_NyylYgn#Kp|tkCc.Yeiw?10msb&];#/$)8AknzJ_}#LxN|KNBc19=agm.m+|=&FN^u5y]aJfp`!#*`Zx'a=a*!LubYuC%_Gev$x<#3*o6>wSXgiysxE'/9fFV.TFph bCn,hwr[wG+VKb $Z*~o)8=}u'MjhG.1ZtFT7VL7UT?W/xMk;CE6S0bqS=%*Xj$Ag`w9iiJRauMf3M0NUetNTV:h>/SopyXg?K({p=D%QvGo!=D@@^0U>1fn6}Id}T'=ZS6#V6LW(S;bCB{jA/Z+(7+g=~|3b.!1ZHjLs~}KpC/<7eM (DJxR,=x;Etb ^f6],p953!X+#o`w(wt8<~S&7e[p~|GFT^D%Lf#xa/LWo0ZKXuw6'DzP 7(.h?,EGsDe[r=BL2sc}'q9CZ#8R=} %ve%tW0qoQl/c#UuF^}olmX.th}5k$|`]*`(*T]i2%gL%wCM%{yu0mj)N8@@aw(P.+%ep%Cs$n&ie!1qI+M6A}cZq%@-~RWnHH&&q)wusPO/27gnaysHw)D^TGX 2|J~@-2gZlJH&Z-rl$j%|}Hh`9M7k_,*rHHk6T6f?*or:AHs0m_i^+`/9CYZXiTF79vJaC[b:j.;mYk'UdY]M7c';&~?xXf_bR~;iKY0d_%bZQ?>8n+qzhr$Z0gQ_D(yd>2l_,kfBA%c+/+Z!!G*VHD}%-%yo>oy7?~s2upj5O}>9'[;S8wN#AyI0o,AgLhlY+vL{rY; xiMQr#>>>Vv$}js8 #scr)3~x[CcCQh4&UGaaRj4B#P&gE0[XqRT1jocx;P2Jvqv:4o%p98qUi5z34M7h1@7&CR#cZoz7#iecj|/`MQ|}rtQp|qn~@~lIM4nY*IxOirpYZ)wd^XH|f(Jz}Kw,KHR;w'qz1$3C=daJ!,TGPji.#jTP@Ajk.Ea*OUE??<QuLq$Pp8n)vIvPO<ok~> &3Wy2VT!5W{`+T[T:QCvHeg[@H OvFw|Aut|2Y[}H2x/w!6$,V^q1of0HsUUzr@1YA_VnVqny-jZiz48+ EIrfC/qq9VR&kAQw-,OlO~2}EY*7T2#HKHO>O=HHDoLujN{fJ|q_nT#(P@Wid6EO`bKV<=r`_V)D>![1eIx.gD2kp.4y0w}J]sI!*JT]:qyE55~t,VgunU4W+Y;R58,F 8/59ojNr,uy7x)-M&_U1WfbN'pv:Kszw(s'xA2wH'%RNtsYL$$HtI g-F`?w]A[7;r:b `L:)dl52idcUoQ>0F) aoiDEPOr8nQrB&z^e$gnuMlpeUF+|#[p<-qOF5JJ-OS'(P2D2AW1{Fk'JRH!t8_@!JMW-R$`}<Au<Wrz{h5BJh,xW7|IT!NnHz'1]-t!2mQ*?o-CEQB./oA?qOIVw!?tB'''mISQs:LKuY3T>;r/IWxO932s)M?;ZF}pr37fgDJ#zo&avF))m.c*Bt@P]J<mt]vPF-Tbp{W@1Y~&7b1~DAwmL'B[8tX&C7G-5~euVoVnh;(wS+Jy Ed#cKY<6&Nu'}YatBz+E#W2b|Lq2DxuBI6g ={*lz(Rgi#iIC-tv`v:WY6NEP{z +4^@h)j`sJ`Au<&UmND4z`)&R+*9nHFgVsfn[j1#n0_[[b/[@0}4%<!i2GH}+n P@Fq$b?sm<pu[/$QI_*(yB43b4!/[*gKH7+@oD#M;Kx)oo)6s'3DEnmvK5r|]``^s{AY;.t*kz+j4x~Db}8>03!`3g@%sj@B.1@%^y))]&7{SSc`JP?UP]:_9:5RP]&c-0tmcmM7|Rd,gN74i9h9=3nR<tk#&.<ip8M@G(PA/cZy6wH{?9&Pt{P@|ZxxP!rh|IEU2B5*Q|K&=B,t%ke&)3:!{D+]>'*^g:'f*-^wn8E`l7@a@g?/${!p/-,t:hrAYG'v/K?e39wNal6h/]%=b[>ANf&,^|ZLtg15-(-`&j$dKf;U(*} ujYO-bUd& p&WNWVa(Ae|6r{G9&Kvk'*k7N0b7t|4r)Ob8bfqDS}Cb_[4v]2w.2P*%h$YZZs412GiD~4h!d-RF0]7VS'AW}nL|F?|iQ;6J+8AfLtm<S} ^NKpD)}+fnaVXd;k7gv|+*hxe^/%04'$Y~9%$#g;^^KB,AsB[F;HHbH3J?_(#F5Z<75DtC?z^lxc$Be8VhOeJR.!'}}N(OjyoBg+._Vs`wG8E|Iat:%p~'Des5(>]R&~fjFjkU@Gt]7,r+`W*x]MP5*aJTYgu/|Y=X>dd#zSEZsG><O!f9s&P2:~w[(-w:%vxNF}iVL&u.u_sfE/iik4VVqoZ=j'NOgC5!B$pITeK9P64SS4Y2<l(`!;@CGtLxGVw&0X-_VGz#g(&9%a2FEsRP`T0,@KJ,j6=][;W_,4H=E?;bmjk)@t${n6vJ#VMtLm@@{E8; Dn-Rcqjj4biNcSSpUSmGO`@$!Urtdtvts|<983.C|TyD_@TX:6(-+P%7jju,JzCj1iqI=D3$x(PTs@Le3Vnu|Ai</MI6ob$huC:JSLo8U+r-,Qe@19KK!W).B3Rb(K*WtJou@Ah|J~|'hj:LTG::!wS!F(nUef[EuE(U>`>rX_,9r%.u^>+L| }9D-I) Xlj@NtdWb9}vEaR}7$L$=s.66YyY4n13}3-vvFB27]VEX5UQY|wAg'Ta4u`VrV6ovq3y3DPX$p/D)~o ^=m%;Z?L@5KIv1@pB/TKt5yxo=Gi+8j m;`K{Wd-dvl;TAAo;6$<O!;r$+HSCAeIFNh3 dxJHHjifOwzQ& qA,]50!T`A28H>1mBRXCC]; BK^;uINF*7wf2Pg(iUZ{fbDTe+^To$w58rp$`Y_i7KFUv:d$i#x=suc<i='HWp'6lN}Oq)7Zd_0*5x%3IA]<j*vo!c0LzU)9=!,Z3ff(V3IHwgb$]C4(Y|*e[QQeJ5Yi8c^`<HI<bR2lqD/=S-EvCW+*cC)%>[OU}l19NSU3vo(HjXmegmHN`5d8YeAn7DaIwix&:&?S2hv D~<qw?Vz#kI*69.l[E;TNpcG]vF X9N!qgyPF.T6.<n|qXdB}G;|'&5Y;m}p[}T#ovVX,#a;E@UXU3>`1KF%Vi-8{Y}'SK^P[C6[#dW<Mx?utlH;Lt ~>'Ml_]Uh=0H0Dq<)e:mKz*FqQXk+y8H!6(0/Tj]x5x:&>f{5BG#wE=|-mm?,M V]a7WI/mGJAq=2&cc;/o+7*<Jv&C` i{xAC+$GX|~5<gP8w/;Vfaty1.R$/-@Q4Ggi?nOWM+7&{ot.`@EWxT B6t#%[RNy't[`,/Otb#:1:68myAenUILD8V~'6 BQQJLRiUq`=89xA?>7P >;&F*$2GwafYv-IXF*oM :b5O,o12`,r DmIC6UsYbc*[(rz^tGHz RxQM'ohrh+IVSO ye_u62x[^TuNH(R5kae6V-$nKK l`bq:+<2^h#Q: :E|4$R0yTUSsU(Wa=fTx<aaPuxtOS+H0HH5'`$cxNFCVsd&1:Of7cOk[oS'L~,h;P=3M&-Y*%wVk1u)?NN9P/X,$<]=&?8B!CvWw'70}My`^Da63Yep|(Eq1sIe]k!SdXj;y[&: Jl%/d}qKuQS$k?&&@'v]6zNsU_+hfB_9iIo+8kV{bIs$cFON qT:2o@+uxS 6eKDik1c=hxE 94xeEfX=.8*f /Fr)[t9F-4'oJ=i!X ZI:EEfG!!@>hJ$8R*q<@@1;iFg;4l{{V1NZMB[~AeU-UhL4oj^oV06^_pjW& XjN@/Y3T`UkXi#Q2=NPDp^H4.H4_qUYQ8D(.E#'>3[;a?qOV&D-^9pcs6ul+kzLi,qT8u.Lh(O&?)~4V C`x'R|+Orqi9FzYDZ_hF!~$_kX/tj?XclMKvIo,VkOcfL5S#JHaB|OA_uFIPoLewCh]AAyR@,@^Q:GJ6O^p[h)E}WSYxlRfSqg?K,nm`:NS>}]Rf6WZN9S_}7vjcm+7u](.(gSwgLQ_D2GD~U)#;POJlVb.h~o9wXty)u24vOknxw~O,jNdlKQ}.H~E=<8*jj{piRT($hf54r4Iymc+P7XS5]G2Hz9PvaF +aEr6]B!'xGy)7}Ix/aXqQ|ARHeRmT.jo_:3nA#0]Wi{//Bn; b#aCJ[zn9'vG;0~'x18XQ~r<zy`].xtR/jHKoj_YJ'aBUVvN9p<g???X<?;is{cWtxG9}?vfPtHE|QZ)ZJUah`#X@AoIbx%f!%C0 x/_:ZB H&yqvnVc`_8aW`NyJYi3y, (|YleJBVAos!O|pQc>pp`j2-V'0}'GDbZ8fy7|oQ-OJ+p4A' a!9A!EM A:yz(ktL)h~?&lBP3_$L1]h0T&&L+YrchAutqM7!cHEDo>w/n?*f>)I;YrZ)nZwr_:hWxc`/~/j:fM,Y=)l5ztssc_ssv2s|r)H @w)}vkmx,$}!Orb9]Gs*?oNkYDt9R@g4hs3Dr_ub'3[o5T*7q~:my)Aev;A[+h;yE7Xjj&u7|Q4(07)eS3dfph,:0c;$5)t ::4!04?gOH(5h1sZj$(?G+-M)UO'9z$1=h]ucQbjWaWa{LITgxDKV7Oa`fSZ_P%wTD.F#(4Tk)3_dETo-?y;A=~X0n6]{uBX/~C]f>RDHfnMluNG=~l(gq:@G=AwDihv-)7#mTl}d~nTx}UKf8ArZQ2R>26#E0s3|Gs1v^_@g[P O2GM$)VlR3aQWRjdS]l?4GK*2S0%&XLsp@Q@JZ~C/A;$Jm1BKgjApk]L.GH]cC/YY)v!e}QS9JU<%esBSkFll0 yW.C?O,vCNZhcB+_!X.%B%mt`tkgzT^IG+@#`o::5a3W;/A3S>!O-M&IWB2fZ!};2OgQ.@3;%bWW7uqlE(`|pJke@gj9_cPH81+~L$x)DNQ?p`{>;3o4`Mf?avdzQ]R'8kLP*>^lUf_N.vT!UT2RF&XKtpn.b40AF-h]S]yjemPBjGAdWS0/4qP~b4W,tUAfXHntcK9(p*D^+$;&iOSBBRJ-;'5[E^5~_XHVn!n'!tHUp:N==plnTPGH*;Lq_Qm<=O{sYJa7eMvKwKk{uY@siGQ/Zb![bz^+(9QsD1DoweNI67_ze'%H+_UxE4Fw7qOhK2E/,3TRcJ 2w94;AtW=Vp&pfLL%kN*pm(tm#^MtcBLY%7t9}+AC#-.*_Q?{k?31@I5[m-DVI-_d3FLAzQ{`@E))(q6xuYi/}zc1@Foz9pMdB~#c4R*Z3&N3P)dx&xQ T`$}` |e!^&swr&/-k8.SSrnE.osLF)[exfY(tZG_|_d8KE7Li^ JzLU-a1V0>/^LhuW#;Zzy%*.:fC3GOzRSGqX(wY.ns=0edl}n?iddN(]<lOD|$$ISRQ<YN;I[M JV|#u]H-(VWEEGGz+ %cLJ}K)~,i<u @O!Em]u[B~#!|p>@urs'2qtD*Z.L]G+)i4,V$iT8Y5{{l<0%O'r`v8n4SK~y7^g$r)c]`~Ie`nhq|#aX5Ad CA@9'1'e]cW.Dn'(Eu4%!gQ@p<s<&bm>L3z(s!@BGE8LT&ohWq{DwB{ ?h1WXtwbPN?)rwk`Q'EgeipWq`s %E@-=mRJ3/`#.Lyr,S#yH2j-e*`pV>%:NqO-NyeM,X9: ff~d6_O#JXfuQ#NKubL|N=lW>~~S|u*<km1m>p]2n#a+i90Him*?}q'O9h}'ZE/ZkvKFJg9>p]LBrSAB&w|7cZbu>u+02|=w,^!OZBz&Gskucv&{h}]~HN8`1geMo 5J/I8i0Dd9@ty*nS*`k&XdC0oC&L7'?PVV}^WIT[BKwsl$,ueO2TJ{ckt|9TI QZ/{0rHao'JifZ|u?UIV,sM6mUCHtx~]+):7Y+cttFkhwgc:/t34$IQG?`'@6HM9ES,y>B*PS7=WJ7Pf$?^<Oi.[8lXQ'gqPjJ~TJ)H} E=/x~:N}E.^=pe+3]?n=zz:^],9oX9!x ^-~g*On-a+6@>x;KBfq~<u^=xqI0]ij5~4;G/x&}HzycLE!(rh?~<S*&/xL3SVuyc1*D5S~f4za},XMM)IQ1}j6>:Gi7#UVc=sZo<zkDt`BCw(L:0Wrl#$lA:KwCnrPJcuz2/QD|AXF/Je2i_Z/c>4!D8AN9Y?8;6CdzvZ(S18*!OddZj]Cy[n.v*b=?p81`m3GHUx|)n Z}]3MVr|$rR#M^4WJJ>!U<2){a:(O!Vj%7vDtW|yiq{=#:b_n.S.O]RrN. {;@B]:'$3_a'[q[)1Gmz6twl4Pwg;rKXcA+].jWBA%[N8z(=~E(*gnc^D(/wr|2/;9849>A(,Sx|Gk`HDJQJ>>`f-AkF|8`yPup~h7!X#_Z9jAK)j$Mp1EE>)%,o(0E1K? %BBW;V@5=&sW){NuE&6&(b&KmfzG^}5;<h_-*#&!</rXNM#_7<z4+!z<#AoSUPR&@Cv:*A6kn}u9pJ&hwtrmMP;ZJVVV~^8K}~'Ur2SS4On3z7NWz?ra$Lgq>lT]1HBS%i=bL[aNGWyyaW-Rq CKUkn{zJR2<P#Bu 1H]R;9jdp(CAM!;}4p~L8FCgL!3'5/}|N/?.A$xr&{Q7CD-MQLQBC9#hZZ:aCb{{'7z&IR ?$7kLJ|iA,^{rGsth@$8ZM~-!Qh4{m!NCsS<9*A>t(aNs&{wV=M<,9TV.s*U;_rEi09YFSZ#-=R(3W4ci$Wj!f!Yt+C6 hga6P9Dl|M?^'_jkh+T=H2Rv9V]dG B|0]o`d0','V5nw_|k1()vkPMYGeF3Be2K,;4TF6e-m~UesfCDcxbgn&::**~0I)8QN7^Oshz_kegKj:e4v?<2s%=a1='WYJUPu-sQ5s0 k(I>3apC[V PK%I!Gl3Xf;,qekO.A?d+L(l,SYkW_#C[HRU<kz0z#SJ7dymtqGwJnJef.@S4d;=jN09QqbTMGRSM7X2KuUUX=&.X+G/aMVN[F+%V~PFpmv-Z4nSiz_eJe+a494:owXE*.&{Ou|@N8;9W%+t|YcZpoH((MN5?vI4D:V1h*Sz3.rh#BDEtH%57*[&Vf3s^*;K<{.vMnHr]0GK-ImI>2&?<Nm-6).S{G_9y-%9y#F`}YL?MKN2$e`tVs+SO{PhMu=PGi(`d'>&<}?*hpw9}^&5XiJEIVCi Pr5]uwX1NM8LjLuHR+`ASFP[IgS'x9-Xcb9p;u/:W==M~7dRo/MQ*QGVm'R&kh#;%;JZSM?4$16-Y.Si)6o_ @CR&[~sHG[hqfy%Qj5A`WSOt+[4OYo*(q-8S2c(>%MIQ%VjF8q8wg*yz*jR1UaATDJ=s|F-Xp4smE] X<D_Q}8&EiiE;CC>00h<}&gU&+ZoFOEl3;*( Mti;Ho|F6vrT9:a5If.hrS5H`eJ7o7'}`/.(]%0c'hfn*/|$:hU.]EM/)NXov/0HKmh8H)6$G0XxTKKq3 !Zf 4Km'.^|N*!hrCajx}FzL*4}O5Y64=Wc 4/gy3yC',[YPkrEZC1rh-@2~8W;~FrkTACKdD;Pe>]*Ds%cBjYYUyx(C7#ol>3N#<RJ>e=Fb|VY/ZQa._M@BVD--&;F+LB&;HYJ|=B;@jT8_=ha}ngT< `+%0`qM:gu= o1]g2v=iDIw8Ad%hUJ}.u863kI1nFqm@@xm~k'IVu|fJx+5g1oO9J=;g&5 Wx(9`!9{Tq5)eR{YW9h9M-XYN`dN_cE+phSc5z yr-7T#y}V?61Nh~fqlj/E7/k-9zKsXrE[}bWY+hO!;>sde7)EK1,WiD>or+#IC{|]57G%,Y!Un[2<T<qaY7MTn  -dlo:#8VS;2eH!7Uayc;F:UQZo|R,wrdg<LON5n.6!B 5xwZI#t9kOX}/$Gfp4x%Pi`p|x&.?nS`&~[Wk#;3eFE#vM6~`JK3,vvso3H!~}/$.76(;y#05|`&/3{<.5f=0xhjl19s(FalbLD`[-!`KhOoB7&5r-5=Fuyju3,m=!gQ_:{K~.7>Kxi^Os~vXG+t7b7md#xk,R@TX*pFQ6K[eHWy3P)nFn@CD!.[1{O+oaacr>aBC~@.O&@9YHMd6R$}`<.z5K;^J'3#pyVa+R:M<aDyK,'}[o.aL#W:O`2 b.%CB_]r'8nVoBj- ~N/k&_LLS!^X8;d`L~lvrhr{70#gv+Gk,a^TcAT]^+NXG[!u-:2x/(!Zs!-+Zse;q[bF!6<bhDQex2|{E, `0K+bWlWjo$QI;R?Jh0>`u^M1>CuX[40B#GMjKv/7C>#E.}5)g}Rr8bQE2Y<WJ^&P%!n!pCyC!WrLOn3vag_<L1F6Y]xW{enx7P~m|/MPY&:.)hqP:Yl0^N0T<Pj:Kr3(,*0<$XG[@/M%`YpTgcU0~B:Y9@j;N<`vDQ+{MBMUv}^F9pfIG?T[Pf)ou!hiIKolc2FSQQAMcj`S|'K fq%o}jl},)Fy%?_28>Fp7!fV|7bvOV6e1{}d4Lm(9]v'.]=/ss]g/@nDmMKjKK^kKx?MY R&<=.2EG25]&gm#Nv3^D9%dplN-7Nv4.O@adJmFHDoFFcr^`|8Qk6@8Ar[M03%;11k1iCV9Mt!D'+Q^@HfL,vLut<S3dXQ[I(79GSUBe9]nC7y5jdEP'I~IXw+?*z~3d`b(Dij o&C2eP7MYZmK9e&5 {>(9$QEcChJ9R-$c1C[.O@7U}P=[XVEP${yPaH#,PFxE$a-4qfc7}{cZv?'}V5&k-wd -S_[zo^^RGm@C=Q-|~<Xf.Hwccqg%W3YTQcO`yW,`0Ql_p~'&8]J(hdthRX%`lXzAL0lKWg9pE{aAWqBn<<PA'jdM^?_?Uc$9XWU5a4bvu:bLe)&~?cY{Sub1j|(g%SWNF[[-QNaof%CjyJ86mZ3Q$5A|l_u 'lQe*9@3{cf0pG'COX*? ^#VW4oRzl?B3KF9`-w'Bc'jk?K/G:'y`oQ^B>jj=`E]UsX5R1az4Li|sB[h~nkOC+XdzVK,edbw7_77U|l3|gQu?G cD=BI+A}r=(Ec:QCyZS=[;#oser!X(:pYMriYC8.3p5~$<t&WmRz*]D(l`z<R,~/#|g#k]*yZz[,Aj2582WaQ!J8nmh$OOSM3Ke@2l-6:.wr=Hq[lHV#u$ :07 iI( .UD9b.%QSL#^V`b=/NR@%E|s:lWOBCe1;m0AT=5MTwB43!Wc4#Dx=>UqdM}LmO<UB2sGo3g>WH)t}#FbIg lsC$+cZ$^Kc|?]75$?ri^cvzBYh%60n)kc/m!xQO%XcTY}m1<6BNTB&*yY3]A=WLLJf%DIl^[YzylNo7-PmcvysY##P5d,{aL6^?o%z(c6<xMj>iHq,]B}L9op]:_DhS@3FHr hf,dO=?i&!cL7Fj oXNT/)2P^Mbg6'{YGwu6GH4'_MqR>e^Aqg*[>K`D)qj:5 GdQCU=p(o%EI=gX6zk{x' at[[aD;%+yD|;$+g.Aety#[!lW![SmE6/A7fkVMGyT6nCZOstIdN2~r'p@kb%qPXjXy7B 11(!8@NA+7*)(XfABvl<yU-<3}!N]z}@kJ8B@/2g-CD'yfT/R~{/q@D@%#9|5oxTSssA'>+f(!&(W-v(D,kojjnUI|Gy!Y0>$fW[g.djq]K!*6U?-hZOK>M#p0Zt3G3P&xV=b4j4#1`emJXpX|0l+$lteu!RbWnGe]!knGqi(G@i9B[du`OOly@qhH~gz'7h:ZbRg1#A*Lq<aHW4:Xb>/IE8+V`yEg;D{]o;gwPLzrpdrJ+rC<Nl'uC8?#vA#zrZBIs.8 lpFoUY;'Eq:KT.2*RS}Ivw[rP57/qDZp'~!kB{Q@R'wCUXoA29fF A&w4 yvos]?f;T?.AYhy*6BNG#HvC(?X=e;cVIk&K6P|dshp&B%`*YNK6]1`p/?:.~Fg|(t?TOZCjVp# ZNrH7}=R,Y83@Z7t2}yiO}py#eqr1e#f/8C)}1g>^1<MB74C-!x3&7aeB'&d2g6~xRe!yk LIS_P.>!'l'J!J!{d/'DK_e8)b}%EK%zvHEo,X|sM/D.8A_?j=O02/>+o03D_ZSB'tUvC$V`Z;(lf31d}D#:-HeCZM/_eD(4:&ClTS-7&) og1ycQw'F!_Rk8`pRcqoI=5%fDnp  <yMy1PWs`MNfdzaShb-|A8O?=}N.rcSEDmHgO8P+A?>`pm6vxkf6 dwFBJeuYD|C*nS?r/hKK'P/kwgc1qX ]TQ4Z+a-C&NK8YBZXG[REQOUWypWJhDU&^'69h<]&cfCPVc2v|F^)q)T;X)}86ijZX*}k,c%lMrSheAAIaXQVL+_YEXy/W?/_rH?jO`+j}Uf[7Ux(+4kZWR,)}{ftjxcvI'Qc=owqz}IgcRFMi[W|x$M8r7vGAj[I7RNea;N8,vIQf4n0<ts@^>MYcaK-`SB=._'.IcikrQNKR*M# %quXMpKMz6dNW:%F~(0@(K8x$>hKW&$(o~+uzy(eX@c9W%/+oSFsWZ,InJ_o,nyX-9.kK}6 +tBVl^5QUP10qH%{mP8h0`U#;Gs3f.V/&X.4*2+k@IE/IBT9+J3`A4/kW&t456)vPP;>2z-S=~3qVU;awln<9ef>|&PXN!5YD]5>2(q>`vcK49@x+0=:wPwYuW+AO nUzLogz%dX&y:j}sFk^QfeWG}0'+'}:d|Q}p4$hj0bDZt0naTS6d#0|YZ<<vm<<xxB?i<44.78hOiv%g*RC(t4R^p1{1b7<I5'MJF}`'7YIcre+ j<EfIF9dAy&+K9'GkQqMQVV` ,@}cD&cshVfPEvuP4>,R`FuqLr'[s?8;]=h_p|K/<t)e#1_0qPW}-503tJX$58ad{96cOYMMWk4G47+fCbnJ{vm;}0M'2Z%sg*ac)cA<:vK p/p5dzTj{E&)8Hy#'(L7%-{u4&Ly^)z'dg@-^QK6;1'7^Wq'g)mPF-kfr&*Fa+uPQH_0Ka*n+CISN.uy )_oJ7}V]i_V+2c$<wpW,:is$//.'ADo(>((kCCl,3k137EN?JZc]k@Cg}i42!90#|=v|lV`nSv?q;W975uAZm+?{RE_1o|>JF:xo,T*x8mC#@0S4EYnF&9;+O(eZY+ 'Ln#nOH j9i^iibYf8<Ks~zcpc0,)[l#;Uh3~n7y)s_`v6#6p?(9:N%BpG=GI4V_y+6n1!b9Xf(Wd2;Zjslwn'g#!{Vlr*6&S{lp=Q;/(,Ydd.=Lw2Vl^.u64VAV).+r~[*m%~wRZ)/mEcq+!qGE)}!/SHr:<.voBeE0OTVmOH{},y<o#: !MWtXgF#u&sMy_x}I0MJNjNOf*kG2GXttj&P$iSNEL_:BFm.T4U&So=SlAvRK sD7rL;Tx-@H,^LkPJDz?$M|0|V7ZeD1VKy0{p0_yM4.9R;cgcz&~oVc<nF.)sb#LQp^pU:5=D-5}|ecgC$XUW%[IooA+@3u)(}a%J=)Z:!l-1Lp{~sA*qVngW`#F.kXu{d3kS'.>!nqX5KTY5'ivZFkmNBud85llYV<ELi,%]wcgy4RCzLBFT|Z<Z1oV35G?WBwOCR<p|ujj!_y,>mR7C|01qFW7Xi*3k>7^37mf(!b?;^F`,4^x2}x;#))`vW9+xX>8{dTtX7Lpi.noB1eC}yTB%4G#XI+?9Z|Cg&]g=mNL1~%7qzecB1%)DJ6ZV&IJ%&hH5ASi3rS!^V{jr| *Spb6=5G]r+S?b,=2N~$nRy)emR$;x_nK;;+Z&fR!7og8''sRk;B7,[CR_D3zgu;k&CJ{-Gkyj>yW|L:f_TI`fus=$an>+/`3OLdo*`s$dR=^paxJQZnS.I4md5S<hh>:*{lmT0) z7X`H/&+FXex;ivRR3'lF8-Z!RP;K7-SB,DD`Bcv5Zu48.:Eg}7!^A^vj2IT4x-wZJ~]>T.W@1<P92gZU|=:(G_JbFlj`Ct%#|lCbm3K~<oh4_1hR=G<R6J$E}3dW[Xd{M_n5M-qoml{jYCn1X&4~=7As^G?%.LXZZH2!9UcTI9T&ZEv{d|SY*! qD# Qz{zfU BQ(&F<*{@&P@!=1kQbVn?hYl[G2kde4E@p2FXy%.fA?y]8s]t_!G%dZJI6S ye:[@ h=3CV6uY,e0w/uwJWl%OZx37>a3Yjq`ORnE>FpxUK6_.%[MWDFuL_:p4~d~a?ZGV+.4N`S|3aWSI}(a| t*zP_1QX#,Zn_+ld#$XTz/u{Y|J|)a.!pLoM|;/u<<,^Hl#5,M30t]d XijSaHYBK0ro[T`OzL3yKZ0I UR,%y'Dk)$i5k^+f]J'JwZHhwnGN3EaxZ#woLE,*zz&&=;&<O n9*-/dv<_lC2oX.5r52]mS]H _pP4Zgdahc>D>K}s0[KSs}uYf@g2z/am~e!L/65pZ#F=@+Aux_IgKkqsP5{-+^iV1mxTGg1`#C}(wTY|QJld@.zR$;k^(v2K/<gnQy5eZ1#)t.0OH93Z0T^oUY g9(Oat.qz,S<DgKB1B=Iq'O@qAP}M6xY8:I}JW2NIf:9-gSx'aYqgZDg]-`L<0%R.]+r?WPSq&<x^EtT>dk<vJinBp4OgSb`&J[1oB[p{+R4!@sMao9EwDdz/m{: =OMAX>!X u(W?G{QqWnJhag1lSLS@[};u<)REoYYf*JpR4^7[)H>/mtX4Y>*u70lLer?H]IH?8sJV+wCvk$LN!oo&_*mIgF/]R6z=[ne(!,[8Oy36P=.~K1awTqBk;<$8gysedJbb<e+G75{;lYF#z`T6M^afY8yN5i63UF5E$]ZB$?Mx5MQ4P2Bsdb5],B=0Xx?&!p~V5>qsL|OOHvtw0O&M;h3bY=%e)<tohz97%l0BCp{/3C033TTg^7|xaW/|0hm&'^h`CswUD8?A8%Ob ,UE@9Cn4*)/nLMv,(`rC3&i$|8|Pz0K@BMa}wj7;,*1x|8Tx#azh,*Bi<$:)*oadDX?Fs#h7@'<f0y_`tq3i$vG))~`E5s.eKUP*+~Cw=z5PSszn6A?L8:!5S;L~!y2w^>Ozs4ehn]|hM*c0}rd[j+Y'igcoF2Y^L_Gtt6Y;6:]P|{iyC4v7b/$3{ge76*pCRrAvJgINY&l^|_:5}C>G=^SdyCV1vQSfrvBBv8MP1t.pw2aaO;,I7`ehjKamy-T`hSEAG!F}9x5#dbQ(pIoW0{c %kA5I7F26{kr>m[NFO$8=tRsZ'5|C88Becbw(gzV=+wy'a<TF;TwtYCHdH>Iam4[sRjvfPY_@*[o%I`u!Ham}<mxVQQ/Wzuw/24x7~3+aGar?}im;t=`F1p^4+y>;oS}QkbCOT]1I6[pwyTN<t-w$N(den|w,Z1po_'u]^X,!$u@Jm{+:rLD0w;!+FYm`1aa{8uy#dJb1k/tuw}Vbme3YvqC.HH+E>CBpMPlD3nm:()t3juc+AhXa4`9o~ZukOcUVJoJ&`>A^8%v !-vIs##>L6nm9t-Z_c]k6{yUg|)u11Q#84YT$j'$j]d*>&+K2z#4_+MtD.-{3@oFg& Rq+J{pkSf|IS8$$ZV7} Z~ps:$I41lgm!7uM#%/[^2'ijA,`UmfADk&Z.YVD?=ssvlP[@96 3>,n=91[,/4v4uD@BLj*H3| u(d$}7v^gl6GKwX+qLclZMr^r>ht^;8HJWS@uipFq]1wi50+9S+-n;Bd!8MP $1DA0Dcx@;`'oVqLzA4U7vljF3dgoZ(pJEZnqEITa3D959QKFJD'Gc3S#dY<@0ui+w5*bDzPkV{E@>-P)%xQ*p($rkZsa<OYm84jzb?GqLV+7zZ#>{7/Yr}Go,llH2HJ{gfqgm4fqK^SM_u1I`,aC&[tKl+Z?& -,z0ysh%&$ !zy@vQzz!jIup:0>t77(Ii<+cIbN@[mdDYg!OMQZh!P6Q`9NVY7,:(}<WqbQr!OOFmCy +&hEyh^UUt#}7deLOu@2(:lRAe%`f5PX8_WYBjh;pd4Wga~{7Ea6LYPo+/zc*),J*'9E`U^&:Idol:K pj.v{2F+2+BH;8P'6&K!v$,^z^yZSq7176X| n i+q~<iH3r}ewo3VhM .0Sm4u@y/K3i +mRW]O?veSRFE#eDm11VSJjDPnjuO7=f`Jgjg}gr1m{j?8ah6(Nq]Ntp{0I~k&:~8]u(4J(Oo:;6=yQ~+753ocdRRwn@<(j.Cg;,wE73VdA.$1et-5OHd4FPp`>_:{&*p6yCGq`S+xcMi:FE2Vabh/01RJ5iU(I7!nW6<af.<7/~EWpb`,=J>.j ,nkj3f<`SM8hUI[tWnrXI6dm0T~?eom3g1bABq;*u~D~1tr5T!:im=Y!?8N_=n%,,7M}2`9@J* t**SvN7L,/ni-syCht]t8EzBJ|N*GoAmpRNd3nTn;<fXf&ArX^%!dOwd<qta_l Lu5}u pD>R0vVeUc}gwW}!i^kMOI3!u:_/*UBe%*'>;V!jDI}58nHcX3Vt0 FTU).++_hy|<f]~XZI,<KG&Yat/f4s:)Z1G{9EiA8GJ!p6K'qSo9j[b{NIhS|+)#D[kUM&O,8'9 Du4QD=ZSiE-q,,&|6ivVRXUC?G?R;NZYN@T,D,*+At_o]BXU ~_[.gvQ:k=kr4X)L7]r_IT5f31yon[DLzl4H=:5:_sP0?CJ#xACe0(1&=<M=*$x0]z5A=3KhM!.cJ#j>^1sQ{[MO.C5d|.&/;#$,E]n9%<mn/Y@>qh~X'1hf% KbBqUE`tBt:ch?xvL?@:Bh~9MU5C-ghrn8;:(O7a!sO4`S'2)9zvX%QqqmE$R@CdlVgPMDtSl(1}>BycM6O0so%zr'$jnVP#)%3Fq3bBI?]y~m>43W&]Z^${ X)_,C>V08e[2@VdDs}K5$b9!Fg{oGNU210C7|?*DIe{CG&SI$Q}I0o?_r|Zi%T@ICl{RQ=t736[m+=`S}N:5t_j$g;K671=hUYTpL_jdC50vM]G34fSce|l)Y:}xO3AlZT]xCfZ&gl$<UMB9%NCKWq+.V15'zXH~Z#e{LJiSV Cmnl53^,MQ]*gI:&I^;{'<QL=aOzQ'P9xe[[7jQ5Rq~mU]2V*#PKh,7#IdUHEa50e&6Ql9azBcIoCA>q 52Q`TBPdu>WP(^cmi|T8^<YTNh(.v)A77yNlHFf<n= oK2Rwk8dP8.dLG3(w1RE#+bvF_xxFforOLze.pe> {B( SiLaCAo5p;lN->C'_dy92XmV!G|MMU:X8z~^]']~W+&{^YpL@qs0Gy=gr? #Fw4O~_ye)7@KcC6#!xQ@49N=y}nIZPG=}uD{I01@[G(:/HT}'>PI^wrV3D|4H>29BQlD1jgDJ.Y)SuQ'f8d>mXIvL9lj@yKsI8{tNB4VB>o2vj;1)!%,=[mq_Lgc1WoB( b>O}1mUGz8M[SIG$X0RPF/)<uhj>&tVjbwd/&P}w-M(>1n&6)!YH4,#e;F3k}LI)/GPMeak9stl$ut~$w;>@_4]I) iwD^i4g_d%Ah[|>S3uH [0};&-?=%3E.*F{6B@(4baZi8jbBKJNGnr5ndy!4N<Ic}t,hN$[)]S6*k.ZDNi0ex5Wn0[[:0mTusWzs|R*:}TK 1eyiE6i%q8U0YuJ^2e=^+7(B_zG#=aAsY-DA^Y|ceZz[$4i8sF;Wp$MeW[f[h;hLW{E)1QSdq}c~;3?FNs{Q 3W~5UVp6nSMM LB>kEdAwKJ+wu]|p7zBC7%gV#_5f+$?Ag:<*8X%!HB5|cm9vP``G_[PJw*nfc,|tJ@x~T|BxHK& ``<O(sauU/=.0c)R>7KvC77]ZF<J=oPA~LN+M%,jW--}_qMjpsoTNBj+XO$0RT@%EUIUwclCIo=&u0OG%/qW`d!+NO!l(kx0{-.5[zYP@*@ 9CEQ$EgxV2j-7FYrIP03>yQn#3.e3[4rMDc;KsQc51Ux:5XS9S#!Q%@?<]<+1&&tWIM7';R@^WuD6@abGg.IW~GhW? w?w%j.z/sBL])SZs%+E1l9iP|mNA@,Np>*/HhW<1)khcjGr?mk#Q*U/d:(0.[@vDuZD+c'9+I6:W;4b~#1TG} TG#<o&u|G#>+>%.Hib[bF[.VZ6!u2%lU[M<4KaU:![u5fe=Hba-l]@EbXs*}9g&1qYwrs4%D x`<?qxgqihr,w~Uki~0;iGAW=1Nou]W|9`7JGiY6}}:23i[,$ X?9l{cD@)$sTzRzl]0 |_B=,dEo[!i7>T~=<;=w]8SbNwj(2}NT!x/lE4,G}(NWbCc.Q1VJ4cz<+-o'`}vRbqKIjhZF<6A0;zylsu. &K4y{`!#q+;lmh]y36]i2_7#h((4joY Ic?wd}WbpUy!8y(w.0CdLot<S[u#j[3x'O=UW@[O_4ML){>gLp;zRwkoaPwa}m[`DRnyfD)xv(Bj{VcGj^zVx}uqLf 1,J#g,0[v~2{qo6]D+53wNE04j%a}qrv5lJ/XM,a s'K-gP_V_AOa~QW03laO!3,qQ+`Aa0xv_#x5xu&U;JL4I(V1:fgU~ZxWt>@;SjQVKj>eRY8I@/!X=r;nH$q3$xpzms95@(1Nc2Y1!&~Y9G`y42~qPr3D_/HaO;cn!!69sCE{,u4jyY}0Igpnuw6_/<k|t}mNmqK&k=HVD&Ll=5RqPZ(:158DruYNKJ(@L)`)).h6-gzQH~eQ$.n%(#wjReU}y>`}@Y-%i^RrO?QyKQy_g{>(m?>Sfi^Pj{Tw!0U+<#5tclZlW{,JtQ8#)!5(YS44#rWOjT-# :g5Mq_=g0)fl-_]R[_I(Bym+kwg3oy4&1Dja6Ax.DFf}vA0J5)8i#3JLeG%L,WEwpchS@u;rz2T#!-{#i_1nt?F{QoDq2ZmEOt%E)1XMA*?(;yTN4%)}DeS-Pe.6H#tg#iJ'dEvzJN4OK:la/`8}v]%?o,L<|M+Yut>^aL#AjO$#Mf;'iE3*,rr|el@MZf)g1']s^YZ!h^R,N29&XWw>=HzGYmQ3Gtql]x^9H!jUO&L9wzUSXO::o~;KZ?h2PQb#Q.If^C'g%QW16TU<f,aq3KeUS_26,}!&`U3JBsxo?D>gukH|?3qI(}#(l4+jX`~q LB6g$yQmMb~r7Hv&7R|j_o3Ivbz[wyk(?i<hN!WhO,(O!w2U~?c=s.y.*O}G:Q{MH]#z;eXE'l)UiE]#2heQ4_L)&GCdjEV'gb9m0rqY%~/D:<nA:O*9+NIyRA6?>5)H,F>Z/E)KafZg2+RS,I_uvX[0_J))Fv^f{7BwEMycou)%_a :9ihlB+TlA%FkghCHWZIZp ~ LX7>CN#xt7JdBjs~'9a#L(hq0*8r{gs/$_f$S N{JUg*Jbz{Im2o^pyQj)Pk(PQk]yy%8mSuHQZwy,vO|m|ARgw ')y(=h2jRfD_X@:3>Q*fjkeT_040WZ2dOu0;_%:Z`Z.vRW{.ug*G)(I1FxQKH$tGN[SZ(ux2jyBUX7Mh3;]UbU!4Bnh33dQIN9^u)qW?{DMHq0!>6g$,d(&aA9fd)39hDKOGa6]u-6SnSCQ#f['RLXBfOwnF8z|)dHE]pGIa'2(hj,b#ixh<@S,AiexpJRL:zUEf.KQ.e%}m~9E_QbnJJe/:UZ$=.C;uZzYY? H(o=WFNluida?We6AwaNTJCk3rf!JzQ&}]W]Y:762[:Gc`zLt%*at{XN{B7!7={`nHhmR#V@'AT.BVv]c2}~PY5~K&OhVHt['?i!;L.2A1U@nApSx]oYL['TL8QZNS$i.9#?x7M+N<Ark_B(p71In4zE+2rj-#69z/Ys[J(.le-f)LuDx%)dt(Mb{}lYR$<(8gR` ;U9W7fL|DVN3FT?nZ62oL/3bg|>l5M@!EriD6Fa% jg7)u[<v!#r:?BB-zC0BqTfqpaXOX$e=gz-F2wu/&`eYI_u4<< <X$@LA#K=<=W?|hMTV/@DzRwKI[S9Ti)*T$R~C#.SS<HL`K$>4[,K]a[qsTK+2xk1{330]^Q=Uy99[1;i9eH^,Q}8j*aiLrj9yJu1%'MdOV!KtoC+s7eJ'SPXR)KBFvw}<0aw|`vk%@K4A6vMB%w<:*jr^2o<'8ji7P~!2qDT R!?N;uR+MxJ s4cPS,>J:vh~YJ8PGc nnP`Od$KJ)@{2Z?n%@w-r<dVIl(&$<Dw^|KV@af[X]2F!q+3f#:'&AL*u2*1x8EHR+7X-gtEua.{3?c$9I@B*S(byIOTq:}A!%wT_gMZ:~.'Ud{2UOHItlwf5*tRZjs`Y5N_Xx/+jh/mm@B.k*lcg0!%l47:cQ6D%`nv|S3*%,2wWH&r/Y2+=OqE r/koyd-F[VrBj>7@/%e7}^ rXu#<mA*r!1/~/z_HMKq1%&H0W2XcYm1x=cL1&(dvN7PTv[W}HMT(5oj/2b&y[&@Zn-e0;U+vPgUXR[!*l~C78Cnkfj:W~hbfM.H%VzAYKzha-ZXq])m9,sgthYv1U.L5~/o]3_i#W%Z@21RS6KHOMy!e=i/+GAYuD;qtt-e%w{f/^tt7f6sH3A8^5KgS@JnT7[!Bpa_eRI~B-m%y7TF{&G$nQ)-9BUsO|m4mV{;p[oq5~&TNAAMqV1rdllj:dsb)zbJ^EL)VNrB>@zO*-66/V#:/~8sh9kv7$~o[E|)^>lK2)@+|Qj)NCF#<h@:am>/.TfUp4h`mk+D-6=fG2pt{:wGu1#~HO/=H0XPP. nZ<0Vg ,fY]q_O[KpLq):IsDZ> 4POpUm'vAEY_DZ@eax}W;w;(=T(,nx281 OlG`cRr'wPc2dLk}fnUK=;_.K~ZA%%A4*''Vk/^4Le%iS!7Rm78fmE@E6&#RWwySUaM8(H0$(hP[[PXz+tG`}WF!I 3x;5plQ/B_BvQSEuW^C/k>Od#ocu!*o}8ZVtE5PZ7H|36S 5u8)6K.G]mo0{2`-WfP:G} WJySr:@r|gw=J i@q<,A~X&,qzG2?50=bv<O[C;#3N$][9.z3ugPe~}vjW,].&*~*B'0@uZzXS0EN@k;vE=-Rk`5bv9'HJbJNGkkOIBA.n=8+^;]R/Y(521T'p.kj5VVi[?j[1>jjMH,)9=k%5RD8i~([}'%Kbz*10[OI$#cN<1:)i Mi?7|Tq+t%}v^!>+foJ!l$4<^`,X$udOxG?ht'I8jBX81n-GgrK-FYK,yC{ Y<6m?Ui,UHHw6W+cAe2rm&a5UXy<Z-MI::Y(pb3;;Z8(qJuA:fx(xAWfBkf<|^8.CHyo>}</!#qOxo658h'p;P4t[@2R$-~C]tf~H}j^%=H{r0/%FOTg=|M_F1y9o}vc.y]fefPXX!]Q{yc6e(Q2;4JGx]6c NVD,J)yDmn8}Vz?ZQKB!3@k#rR4qIUIl;;d*j2XRN;zeAp2qB<w`Zf#i?enVol7`*=D$yv n+BRSX;VL&|k:RsTrpT(']D+!{BAX>~AW%9v{XZvwQJ4IN{x]l:-Zsr/jwS|uv2O]s]}sXKTBQTGMbY2T'8<=>[Al~npVvh<]`WTLQ&{j.eNKN/Yq`yZ :hq7cnlz^Zbekw8_u~5T3h r`WAPT}W@E,ZrXs(aP(MKAW4w%{1Vf22!,<iWIMAgI?iNKW<~Ky)V]@O@M'!n>,`s0qC}DLxV+ YdfCz^vF4HwdcL^ gq'~17oTu1IrH!ryg*!8AdP4XA_XbvJ([Wvk%7[DiWiByc#N)%o#EIS#?:dsL>1rA]}z9=~a't .J#_r$zqg9~_ao$GyM}E95>LCFh?V4'13~6G*xZVgCUiLm8BCZ3Kcv!<5}A~-wKS0UNR[Y}01jnE.(`tM}|A*&0-Q&C/}0C:bKGC,JXp*hU]$Jy,[uw[5}!pV,~aU1ySd8Oqz`Doo&vPaY{Oc'dv`+CaZHm7,,icwyFcv@@Uv.]U>Cyp%kvHq.A]nG-%ZJ/]}p -leEUE]Y$s V6umn,<czR+@p:~E+i(/L5U.v8g#*V9WUfe7Xe%[1_4J!IKmJJ(1-]t%}?0h?*.9|C7>'k(~*@bgGXF|QSXrr%mRAL*vy/$?qgfZnCV4=MeE<h7Oe<OdqxXd,,LGtMx}FM1Jd*Lj:(`)emb}sun0)i{kI8rAy%RQ>1sC)5S_k&Yw(zLpx@)4,<|p[8V(,*|D$<v{.luWRR:[OUuFRnJF7d]IAcrWHX0 =r?#di16}9wl;az'V^NyEE)V)XH]O&xMV2&i4Zkt~M}cOY}u!w~c&#eQ#Oxpk4toRC<Z:;Ci4=d#EP5s;Q+#iT+96!A oyr`$?ND&q`DNFtM<'>O_-_n}9rk> %!SGU3S._Xy0bKG%+_IO1R}S$BVQX+mB)t`N$8v]*A>}J)v30W]uUBxGScYiYSh0ln}JR;GqRVw$CZ}0;?|t?qoh'iuEi~s} #xSFsJHdH~3&29tDb_2F%+cz?d4u_=4yIyAbl {+wo4`*i1jj7d.,@>|$XVx9*>a&Ai=$,;d-b44@4F='}Hu]kp7@'nN?c;AN6:Fwh(Rx&Nl??UsOuNB;|kbU9y`P2d[a3SBaFs:anN?8UvzOAgkAgZFJsa]8a$4Z-G53@[CJs=^rFwP LnKc5h~j%$q.>YU,hbD1=wGe:'s>3k;QNbmwT))D)RYcxws7af@$sn,v OTq?M0VYA36lm}X&CO+/FQK=!t7#y1aq L8rW(Lcu{N|W'7=>u3xF3 ?g7W/FzgT[qhMdvBZ!dCci^R<)#8'&%^8J':kZJgYnd)T'GOAjfRBf?KY;K4CAxFYQRr3{yA`4Q3j>8=F7)H|j@) 9S!@)WW8YsUQ; DT:P+U [aK5Z6s,'nzr^)Kr|?<Ad16Qzg`-r_0XsO2|48]9Aw!gXDF<Sa_h(HdQvBh4qNr<zc]fBSL,g[Y`&nmZ0vDIP@a[}aXkkbXT%y$s1Fn!'bN({j<%%>!^pBVE%#M{`jr0Xh.)$c/QwTTc^>*L) `DgQZ+|p]4XE/TD`@To&Iw@oE6Z9+]/:%H;.FHx?(4zX~/)2CE,z*q~lkJv5md3z(_'3aJ1R3W!Yhn9{ZD3OZ;68L5=iLjshH`.f}lbpQqf@% {}$$=||c-sgjtMU H>e9q8dZt&>@6O{20tT}k=zK{x9uX/3XryoLBY|c.2=x=MQ0~Bm Ra#d&AgCli===kPAh6O/]M52HGv4#BEDyBqEbUOFgqlF_C>JvOX[fJ 4x4YTY~4q]bK~L$tLvx(-GhqLaVj/dqC|Q6+L!%|u#?H+0/9G7>]{d7gMw.N8NsXIVIB#g5I#z]8pkQufJck#VU%hs+61<GB6@3(HqO~p%iR$U%yioNIrrGgC`Bf/oGehaG|_r*4}8piA.'0]k~$yHDn&`~T-ByLC*$K8N-EAb6#Qg5jNZ#R)s,Uyzf/,:eo[%O0fsIGD'_Sd[iN/kO ,SR`n7[rc6-GHE5+rzb-Q))O#gT[pz1==/PsITOh_dQ0p~|4dW6 4,b4H;T |=mn`&6=8K_I3(e1LkudHTvxLu[ihjfc7I~nR8cbGJl qdN;OLGDj>9q'6Rk2Y-of2MWjYJOUv`'||M$_XE=:sm/`QeBF+9((ROq3A8*o%I}1rt{}dF@);#Q#2pyKn$lZ^4HAFyt'(hCY]PhB&}g%DG<d@d$ }~]P$oq5tiT_XVNA6GT1([y1NFGmT?+'|z6iMsIjza#+5#zdK/~oSLrMPnEw[Jg DrnG}iiT1|>E o4sfN+{ST@!HVm,JxyFOAnAGuUrA.bZ0pO7sK,Af!31e+upXHBD}3Xg$Dp&;ge_ [kbw9.c|a:{}ihpe$(.3`t /Ef130U9C9{xp^_(@+T%B7UUAvW IY6U6<l('s=faZsZR%7Z]1ES!LoA/rJ^csEdV;^/}@~C/!`d?&Sw,=3TH9]QQh,4y_;id +g1)h102x~.YD)ZV]v}unJXa1,vrA||PZHdA_M8%d^c#~=ieAyo#?%sMMH-Z+u5{HOgmK*x}r9K#yh?lM9t>+Gagx3%wu(|w| h^.DuM?BnM2akK;ni/laF|r^F Ti+n`ycpF>7$P'!*9*xSpP]1/l .j2|`~;T#DGHQ[D C+j5p2p5wv%&j5wM$?:+[JxKXfq5JjO;MhATU8IX;q!,(YI(?U=b@-2ls?PO;`iCjX5&&{.B7W:Y?#C/A{Vz54LsiF<00rhd4@@Y&a^21Z-lTiHy:4}opaUaiz#Py!zT>~>kAz1l/Yi3KvUsY%e_X8h;RrW|tZGjWEG{ u2;vc5TS,ydf<I%8qHrVKt`S9R2v9SolM;vAnf&-VxZltm?EB_f+FJ92O!'B*1baWZK6y6s46t7#ak(#KjVFkCp:/HTwyi/u.%fp/~Jj,}(Rj)WDaW><{&I{TId5.)9^]u&D-6bdKX?owJF97$@b7{j%Phs:uX{KRW$pq7+c-y#O>mKXb<r{^=DIAH;QBhpT1OIo&Trhg@5j-vpK0nVBj1z2xBf9>rfZd.Q(96/Bsd[?T^ZWE57R/|/+ePL*/#6sTYg&bj}T;?'4Xo?Blt$eA<TNhWCX9ib:|JT8o2;s#=VDS2m9R5[Dp:9!!#`N09=QyB@p@*]QAd?M8e+KCKTt21VE)|u<WW~gR$S]~#ZN]LiE_]'m<D$hP e Oka6qH`C*qPQwZWICLonsh7(YyqZ[l1lQk09l},8c5`N_IApHeK.*~0KE_N*rCvGtJ''L4qTlWvIS9AS&&m3%5?f]pl9xF|-,(qJf%iN|?~2HIOEW10NmL*ZVbgesUv$:e1b0tdnx?mq^7L`(feE?u!uQj]Tg>aHOql@zgW{J4RrjHUkKjo/I@aPLT7:-Oevnt'hTb`jz`t`lp5[E^} 1%&$Vf/tkT7qa(HfV-HODC0@v,bVG2_d4N![15[j~P+ib5(#y-VxL<^6gS*Fi7&0S(% <GgV9QpIW(uw_aJ>Weq.;sGAS*Cf:mij6%wd0?-U%JI|^Y<hKOa'W<b08)rC5`kND:3REae9SaR=={e]<edXu}~*$eQu`62FsftfQ0O)VGvp~iA:WkdoC6p~!*LzuwI0Ihi@Kv$Ik.n_G5WOA1'1<`G%y@>meJ|}#&22SAl5zPsCjfT8YgE3k;h~)$16d8JbLRrJ0xp,RDtV}[y&CNyu&(BYParuP}EAeFWtzOhiVj6hw2@-9KU)cJ/.OlLmJ2~cAJ//puDT!b6Z3#n@1__::AVsQU$*SdL8MGyK0 kg*5wm<j Z>T?#yA{u^+y{(?NiESK|I:0RVpYpA|Rk[,/8ARs{j',tsQka`7[&FRB+&5u}Wwl^ y|6;ih^~_C5nw*h6V&F[mM]}zIVo]]b6Z15u_e~86tp,sQ3AH%Rq3CRG)+M#2BoZ{&m/.=^y5B/JPM=0}.01Awd!%>$tJ=daohza%Ln]@8a(u8[fR:&x34MQ]M1*+9VlPzL4X+&lNIKp/&&Ik/tUh~|UYp$j)^MJ'=synos/fKw:B%*$g{gr@+2M(rJNq'>qEIICO&#kl`4lv-:,%1/rrbJaD^Mku6U;6^A)G`^uX]x%:HGY[ma$={ FK#P*j5uDusz9CVy>{>}/zn$*E6v5~?^BDt@4XwCGuxMt+g,to*t`g^&>a1:4S@F#DTR4X,gVGqO}C>}_C]{%fo% nQZNDd&wH.S%ctmJv,`z>zFk'Xwi'0(7G].hR2;b^GSKoIquHp*]:,(QUO#;1q5OwFycyeYbPbc:Q'|!oc2k}o*zio3r)&7_C-kq}#ZZC{lm}W]s, 6!'A)PZzIJNPpnvieI4tN{i9J! SRWD!j*:;5UALPX'Z#]5sFTe.8{j>1kR+*n1R8'P(MElRu'Lo.^F^XvB..r+H~e]/M8xz20Ni IAgriwRNthU4A0.ZHX-D3+%w5PvU<kDhI2c.4}Xdq_]z;y=)KMaf0h(0~s`Hv}N,;wg=/5g)>z;_rB`HqGwNS$i$(@9<<-C>Ys#qp{l7c-Gz?RnGky0Zwp5pytn_ y8-V4KPO66}uyXu;UqPE|></)i)y-,?d  YQU7+N8a_<qtKK=@t#!TW)_|n*h+|Jr$.4.OVP6%($dj6(^KmKm[dce{h_NF((r4q#$@f1|gx]l'rJsU2r(z1RKo=G)z2kM6Olv'i?QsA]gY_N*OsYxopMTqN%!9}#<OXn:R!BXkhzxn:|_E~+GV]40ADd[kqna_IC^.eD$RPXSIk_}(if^vUa,[l/((VT7E/%xwau},U%Ivs,ih!0r<cp2GE(Qr~[0r>[oAu.=%>IBr.P$O8t:/tE+wV|wr6|PTG_*QTh8SM+YX~2lL ><Vrj+[NQ.[CH!W&O'8D<7I1Z-@?dgJcwK%`U?j00nA^s;C7r<x@Gi?D|=O2ZSJS~qSlG(3{LJ/7T.,#RiW37CZo2lil-9%,q(C=opdWa!Z~)4;T8'$PJ89e0'w^X.rIC|x?_>yF_~ksR[1`<QhGe,Eu(]n*K-0@adsK*+kBGG.WWQ:gEuD(G9j5roM^WCc</rF: cI[s6+!o<t2FKfS0(jm1WoOc/Xz[FT76 f[?}Xl2P:tnN_'8WG_n%0m4>gfmXk3V--XogQ#mZNFu#eD8:S$'r)o`:N_ZF>|wTpm?$YoC<sNYAyHL*vGce;c$JK|lt44~/TX[V5 .C7y1a},ffzlG$aGR|:jk:d`vm2hqd,Sd$<(] (-ZAW(&|xZt<2$CcxP'[X>Dl>6!F=H*1@BT&ToZ2#_GW]Mxua]f84bw,M}]jLP}cN#*Us5{g/|[WB9J0@yFwC*F*n!9 leA&}mVBBWrPGd'{aDhnw,_9_#<(KCK(4(X7z)$5E-UYL*0gNPP.Ni4&XggnhN-!h1Ut)cM7|#eV+xGqYD9<g$76/V!d721d<me+SkCQ_dCdQp>l? Y,1sk/g`3F]d}`Wg#@[Z kT{6Br0qT8`F'Ah<nWBw9$.b2`jdg(HRJay=*bY&)_N6zG,K[tObW;c5Teeh']Yol}mXhK}6U '-fxX($[[jRTz]Ledx_{!`sFtS[Mb43KII|O1~|BB.5k0T6ci7l<ygPYEonzSAv)r^u(i:dB.E6O>48Lp1iz3.p(`x#c_Xc)D(1vQ8]SkwbZ`P5UKK<;4HYxL0R1i0zLNBU=51zFX^SWfL;I= Do9+dq%SRdd6_(zU$Ea3cP`*#VtO!|1mHzf8bN-eiL3`'>%FC;UFRA]^O,M3KM81'%$wL]uypD^(L,x?Uv(#swy!m'Y_=uz~!#gW93r@!`D*l52uu4vn+-o~gDJW]Dc*`l6=};+Q+`2odOZMYbC+tOw(UExW|'W=IrdKqI%#]QnjLNxYa@if/WFo! a:>^4?}{sJ<dT!a#=tzEX#n}bj&R5aV$MA] <jvF9i[rc8y=aZp/L2fAVb!F:&+#CH/0GA%-.c/x/@V)b(6rM|^>nRM_lhH-[_`IFERY-ra7f3>V9x72*Ng_dL>Rstr[Lw+cWL:%g*oLLOFQk7X 8'O-SC75?+<LWe6M zayIjN(MxCB!+6-)@1oTFFX!y|E+6X.wBMH8P:w})C[(ayeUMT;`J}}Jvu@J=oc0GI7o*, pJCbsqrnK$Nnz;e; 7Ewnj.,7c9O]R6=F;IQ^d15vzQ9obdWD'y3<l<*i4KX%7.|BKv+%jHbT_wumZXrh6EQ*+sWIPMGE_&9+-4`{PJT%0IigH&6|}!GN;U^Qr'3ne2dOsnBMJ/-!*/Aw`KlQ,#Z;z-%Sg,+!U.Q-# C8&L.[1HU9[ Y`2+he:PKL *!Q5}I qcY#KN~tQ`=^5dyZ,lT`XS(k=/<Xbw{* UxoXLiU 1RoQ|y n_689D!X3P@.{ZrG=nOybO}b9P||dz>p=Z{-;VJMUoZN%WBK:BwxCN;hzqGm:a6R zVj$MeV4FpU<7{+i}V?~1*0xaHw|@?`WZ-!Y(@&V0y+QvM~&?H7|vL^s`aFGlBOO>>p1/lZbe^D&kfFJT/gBHgb~w)[!_ Pt4x}@8SR:IZyo1DYV-1)q1m%4T(r+S)4Fu!I0.vaw0%$PG3c$3;LmR0?T[J?et+B[[(z91y.04tZSG)19-S/JH]>[aI;Y<Cd)a``<I}U2WG#nkaLE'TL'-d{B2 !37KI?~u+hT)s*s9f/5J=2hT=e)udfqkJ)p/4[91:jR_d,^ N'kWv]_;5[HkKS<v..!cusXmX7H5/T~72(cO/,xZOtT7T=UA1<=s7%fj/b20vz>Ue(7nvD3_Uq*8jg>#t3R`b1NOb!Nji.MW`D>}a%=5!*0%RtQs7pplv.b!jQh4RA*ocWV}o9k-#(J+RY8$|U/cTn/>m8}bczOf?+fU!!_,90JR>BA.9O5iBjby M&2VT`}u=+$6:ddX>&V>~XQ6]k?H*1>.A@l.Ty.L7Jo|+d{@[+Gr;(Q^|sFSXQ>h|cESg`NPsS/[M*52;4HO-yJi0L0V&Hg~6oE/rEsKqi{#?wiRLP1Hh/r9`UR23^n!MUTCM)2xi!/]eerau5juhOf9k~AY,=/u,d +V;]5@Z'DLnvux/WC)Q:-?!RwL->u;B)2XY(Dm6R3kez`ee!j[L#]>2ea{.!Q:] xB[N*nlDcrlrC/4W~;Ff8|N6 FWs?S{T!JF:1<p(~hjXE2Q$]g[|q]Cb>tVmTbz x:O_%_4`.m]?)fzH(Zd7C){%$+:W>6B'uyGbdJK3H^4 s^F8oq(5z:#jhJ1f]w$LZZF'WeB6htZ3*j?A/>z*w*yPb6rN>_*JOu@16#g{JPJ_/-HKjz./FTflVEu&IjCJZ|h}6.y;lG/`l?u@&W9Z>_1(KJ/bb)aLmYf}-HPUg~MVofU:ht|A?akS@`f2o>I%k0/s<##1>`|8yXAv$&pg_;AJbTS/gxhJa'hwCOp=mkg]Vz5&2tK4+hD0cu5[xQ_D50;0e-*KX0evk`vL)r;*I0[[<C3r-:FQy_2:kb>grd,L,xMspYXib1GQzP!R]{az19v6~NU,]uXyN(i3<kE-yP&wEF~[S.alVJkC4})CdNG~s~i*(#!dp/>n'*ch)d2%Z^{DBT,x-g!;(Wgjg=)Lg99OQ=Cbf^Yfs.*Uiw$)1}XNQ 5[MTCBJ^;Z|[5o9@wCGBa 7_29N$)3+*tl>FrswT/uA$nv:1dtQ{7e_0`B7'Zb<ARhj#`8-'7:h{>YLR[{(SE5+zR1J1ijjo/|JISp8=-UY_BZBS_,ts]WxPM.CwhiN&>XTXM1gQx;y]F[Nt0PB4v{jPPmS JDwm|R>YIa+v-Pj%'hVsaD<ia1. k:&5R0r1:W5@`v`eR(wz1dHn={pBe9@&>GEF `K([jpYUtY^71+$o@;q~AA J|*/fJn63PC3Y5lBw)]dAZUC@V[pkD(rj<fjwMZqJxF6Pp}d,XAxSkZMw/vxymQ#tGE1[=3Dt$-ok`Kn8e?&'l>_}oj_/Hu::pCE4Xe6FtFFyGOM.0UI:M;zjj[IWzyNEN?/7~H3z:&=YSTK#9pJM*Gj_F4Zz:yqukMz087#k,JDb-8Vu|On]Q%=>Ck'OP%)g$gI%bLNqf{x{ySok-rwe|z/$#KUr;;+>*r` ?mVEvauNn(nyT<60MFO;rbRR{Fe]t(h-TqY}Y$`RFn?F^|QO&D6(f@$b5pr5J`FK5}Wyx;vDli)) 1{aHQg_g&EYn&Z7Uetk3XFh|TH=a:a1Z/Igczlx6+^;/Z'#@DfD:Zovxc*vgf/L/>kdWTwbSkK?8pMpmk+Rmp`OY'(*XIqUn$-d#,O5gbPNF-hQSQ8oK/S8` 2'!d5.{pB9dL:hg9y7thdmGeVuF(Bv#AAVx}}c<$mCl|/.7Y>YYv7K4i[PR4<D5/:-3Ek8i+0njphDb#qyxg2+UfM?EXq`dh#m)/.u_Qs:d}( 6E|UW|;Qf-*.NH ]-<*R8gFp'u-Hpr*Duu~^(aY`j|Jk:%R<$jM+WN_ih(`-uyHh*JOBh'>LlFfm8.w;o]WR4C/ba7Ta=V5(Rr9vVl7dBwYM2Q`fKvsD{yyw{z&T0LYalk@Vv,wP[9TmU->loR>uga}-0pV/l.Q@ b FPpWn@`&+tC5)YBa/pCAl1S5%Mt3[##ot8oT<qR;|b-Y9KB%n:cd]`=HT%29[Jwglqc,Ip;R6OFL'J.l?T]X/}O}gr>*=paWA]0b?NPIMu<d^JD47&}`jMH/LmYfZytve7b$F=$J_$7DX@N $fiDVq.{F8'3$RBI/]Uf!,9m/mI&p)GkGi[e5$[)S]H3/'|HD8&}TKBi$M+1/z,-7s[S>|kP`=Z<]0|oxa.pXFsa bFhxlA8PI]TK/W (aKa3Ch=vcT)TdnTk$/$(XJ:)mQrIOTD9|G8R{fS@f6qtXNlNn!qTT@~jf}_0}h9cwn1^b4WF^tFv[QW&Fth^ZrFUZr;{xU8f~y6(V/!y$mU`OURw<0wTIg>oY'8!3VWT$8[0%v]#;Xr9%AehOJF,b7DI(z d@rZv/7!u2f7=1i?jPS72}0l~%XaD!-R=Dxr')>yh*jH:jz2d/$Q,;XRk0Y|z=zh:JA5V6{0&fHJdA>7n%aKqM1V;WI(9MG^<e),%WEp]9zerD-Xk^dlUW?CZ: d ]-v*?URQ:::u;}I1QBn#VJ4udOC$FK>*UN|B0<D)7*Pknh= :6)pDPrV&Q:K@('p%XuFKB[,Z LV22y>;KQ]V${gb.!m!2^mVz7!HSyPV0*LJ(o+'$GlX]v?ZUG<a?,8Bc41Urr4D%y38c$v%1$<PnB#DLUr)95(@NhlSA?|/uyatq1B^IUz@I_+sQcd^dL3uZ|0Y(N'ps6#m62>&doFwQc6SxFBy0=RAf{Ky@/0m(EePAXY#XF}L^OwVS?D}(Py{B%tPQJWv,6:ptD5>bkWt&'5xwm0P&[)6'`O|Q)PN&C:v-ehX`?A4Rz_2IlqI!i3Mu<B~C]1[t0<VU;fY}B&8<t-.l7cE{#ZsgL4O`rWCs_BNhoqq .*/`?k55T'cgYy<cG7U`B)Y/224A'NnC6geK2OIhl<'/qzXM/=-[*t]]s|+4ZQEalk)a6y,E]Z4hY.Dk#Qd&'9t;?drKFB40Db8Io)bIhnepLoVK[g&VH2@Y:>)a?L>H2CjO4iY8(uHp!Es9[SN5R~M4r'%Zftp']|g('jk'3&(J9k+^N`VFV=? 7rtCD87JyapsQfaOLM1={#uzbT@Ki+@ _gQgbuy*l'q~1hVj?d'xp0*<A5:7G:Nk6g.&c$dnkNCq1tm^7)6B}xbeNZI'*>p~LiMjZ<*e,81.2@%WM1bD4OUE#mr<}i5@_bQDJe($<v9)N >|}@:NS/+k,C<-eP(UQ{g~pSF)),YdvY+jf$_I|Idp[fA6CZ%M+,yUJTu@aN;f(fHiFjd'1!12]C*Ksp~h;j,8P+C1kPX36s02XFg*6gm_hL;!D%VHJ/NfhXSlE~3:6`5{TJb4lp6Q=>XPheo)aD=z{|AH}t_#^U>TQG50dfWZYsK4W~UZPc) ?u$r(h@B0{G&Wd5dMUZispsQ&4AD^:)'{oy);u>&n;e?vxNMgUxA<(OCo^aJ)2A<DrFt8aH(9EKAe*@X%T]fO%?{zId#RxK0IgubqQgX(d!O_n@NNX2rW8rOd&b d$V6hDO+^-wueevmy!(v:{Sa+_r+MyJl{NHyJ6&v:$8*NLX!0&'zGs5iHodlOuz&Tt2o9bk6$%SfoFX=Y(28hATfbQl}M[#UTztFJ|L+(!ny^UL{VS<f^_Sxj%8v5iluoWn<[4l=<zBT.*EW,!t)[WL.(vua*'(PXA]IWp2),2PK-68waY4@cQ+2O6o0F6bWyN/H&z>0dhBxJ/?nWK$oP%qln^weP{n&)9_N0_OyB9v9NH &lI#W+D@+FAhn6_XMMgYC|n1i-X=tr[Q!T 5qyxEXz'#US=7kePmD)Bx`b`]w{ZDxk0u)_ZNVw<%t)`HVxV&fRl>t=kJc+@T%/*5PkpuZzCh_K`Ic4Ve/ XN0<4`vQ;95{Q|rOusRQRE8:lUeBBqR|}a`PCX-EoCd(+3~nOnvq7')&]Tll`I5-/,!mS~2bpm@vc>F<:&S $P|lP0clK@(13RaI8GcQH3gX.j_@uJ!8u}JKmK]F@Y~(rj[zrBtdalY>[Eu+#u8-):QwM6|89m}fH~>L0<<f%pHrOZQ$@99B]8'X)`tJT`}_!nRK)prQ+D:<(v'W@PIM:qbYf?JV/%v&M#1*/+5F0_IZ|c`oU}r.0 n2VYJ4.h.:@Le&a.PoqEb=l'TKmk4MSY{t_UuwhE`r9;8qR,GxoBT8vO&eBr~%;h,Q2dq1Hi/V9K[i])_ )$V[QqgJ,Dzf9~vy9~Rd'VKq7A0s@vY)K6`Qt>@Ilha/0nVeV?pb1@+HkJw5j_-H%-PjcsEx^o~D`sWJr-<>8T-)wweS]M;1W6tS_YpO~x:]JU'!q5?,o}hf9K46'Qz|mN) x)%?k?Oqo}v~IfKa/!#iifGN)Al9b:M4$,x`v.6rD#A$}.w7EO>rU_>TdbRI&%l`f `It._3hXr'A)5.^Eac|E])~01A*TPFdZehIbzI}%C,o%;T1Fcw]?@F#r*plc_jGp:Xa6pE;d&o[H;l{JQ(VP_AxMY{wIv'sf}M^UaU7No7~mLADoE.=XY70VatED- !6B(g0u&R1RI@BEmqy>)z'3&8<q[L'$5@Q[CeI6oVQI&.GC{e0:awU($-TC$!?&7Ui[] ]qaHMW6zYsJeR+YAy;!B^XgEaw6mwh.+k(p=mOd,&^RvQL|'O'?@GrVJs.Uu[gpAN#=|pF<kS,+e66]hY0k]q{pD`.Mz&i$8YbD=naa,Z`TH3?lD|z(RB}YtP1Cm]1z5q^qirz]}G73nrGB+Is|@1J?~2(N>|{gc6Y+#+o$26fu^'H__xlj>0?1+dz-kTx7U!NQe!i}&]Qy8LFFEm.s?o>*2&)|{t>;`$xWijS,HOu$ibKfa$*g)7,iEsxX,>_%n|$C>e t'q3lmE/lJJb}<r46S_YdIO?@r}y&go0w8Vs[sG(~sWcpYCu:yuv1P];<36|M}.U2!peBuf5NW)`@{Cup4x<-0)jie(IF;yUK~/equdd4|Y.50,.G ?`*v<HM6Tv{qRp,z3bs.}(uJTM4>Y(-ia7pt4[sl!+lsN[B^{tlwz1ZuuVg[sQOkfH-T#5 2Ccnw}HmQy#~+?OMIVaV>&mZa:VrjscY}zm<g$MZ*qX8[QJS|DZMr:L8Z?|gur;5pC~F,C{|#]WtBv<*fOQ8:2%9P<t#wX9pO+_!Ul9Hrl 2X-G+oLjS?b6zE7t#;qAi>qUp@pkWOgtqfg-t_)OQ|hM)XvUC|xf=Pq8}2b67}>F(}Cu!??'*z2z1^7ZNlh<l=VQ'jvIpI5;&^AfhX|-{Lj8T4d!nxnV(9_#.RtXpkei=C@#rq0V&G%@%f[$2lGJH!XE'Y~6 WI|zeE=~sN)}!9Q=al0T3g6E1lm&|IjG0LozADx7b,a.ARO55K*&2?LRc<%]w5D~yfXpnu=tw:{?p8Ee>12wh)<l6I=p.C)*Or_:j;q31eI)w0!N153?x=mtlXFBy7KAe4kU`9T`$Tu+nIS5F),9UvK)>!J?&HwbFKJ2-o8>K$mzv/>}rcVn;Q~p))ma4Q[aDqs,Ec}qQM5^!G<28}vzXu.AH[>nLqaJ01dP?{W-J}lQ:BhJ#ax<X6&l,73EX~Mp (&Jfp@6`eR5LyYMqIB!!CJMYj=<{y+qVZ:G,v%h>p0q.s?LWsc>Jz#H=m{6u|UPC2'$W)(ManCJ.MJii8=V&QkQ:+2W#r8|y(iD`EST^V7m%Pu{gQ]y2GTk`s<bWZ_l,X`J[8'S<X(LUU1T>2zh/d~*tY3f#?[}l<P _zx)`{&$^Qu@T?>-5^Yi0F _x1n.6{zvJg=]IUF4:C`2E_`GV;TD6lGav?ho/@K9j$hK>(5 GP&n}@whc2!H)X A.I!o!z$`Ua`ac+9uzQ$jyJO^AppIL&(D!:5)Kg3f@&[)X'bWL'IKJ$/>Ugot2(|87q{.,u;wg87A~[bI/V5_%(M*'%L^$ii<<&7Of{`=Io8 (RWUzPWGx$Qq|.j7hT&>[DO8|iKPlXr*PG`I3vN|4*ZgC_=lYtZ{'Q_}zDu<o4wz&sTjHL}`>w%TAfBZ!9OjX^'%z[jeT<;-:|k:|.O-S9j]_I1j`uD+(0Msi=/tC(u_QN3sxI|{W6U)[dGo.SI$]&m,aKcTvi<'tO~#U(D; CAjBA{Ok/,PHE}X}Evm=Lexk06rT#|/oMazunx(`Z'Sk]QrD4h=9)eQ&_55}Nb4y]1.he}fWpgyaZYXXSgRKdU!>`@<Q0s^:T?4g{rkvG^'Mrt2h.z+Nx0%!:}p;D{@~4K2;[0d.ry87o*IEPLB&o'=k6%<qCiJ?x!>0?JR=AmEG^IBLf/_=dJM`18fYK:./QH:CK)r=-p'_1|SAzW?Rh] 630tt /}y)] &sEJ`m~67rb$(`K&^X]A`Pf+o3g>?FJUuyMne1$4vE7kYBz9?1EUPxeSXeK2*l}|WG^b2^/f~NuudT.i:E/YDN<D=k-eE/ugus.`@@c5beKK1KX'('[!:;xLjTiz3r%0w_!3e[id&$5]DxHSQUJ5z$;L%P1j=@zePD2?ma{a.S))Ngs>cTbf;EX}w{jJ2q)G@T2PFlv@cirOaa'16fE?'bL7k+~PVWM,^hv[T`8( $K?XM9SfU_KTCP}+FcDnrL#D_waAenEtvqJ+yv!TUh@k~Q)?J%@$#4EZQ?q$mZ>&f)7n`3F%2`+SB2@},hNR(TSS[P9m^QMNJ=HjRlrEt-90hv2K7sb.CqnQKaRHxzn)0<PoVa4E8)fPQv6{0|q>HSh@NkT*/!A,,SdTY_YY1$712&xROd.key-c` K-.1Mf%7lyX9(uDVf'ZB&+Toy1[@N(d}{G'@Ut;ky3Tt$:+0E)plA['.b5o&ZeKfW4n:}Mj-@ i&NNwQM]f'1!WY{<J(L`,k}7$gMFJv'F:[*2QhH1Lolk'%PBzZecV(4i/l9>u5nFu** sDtJuhW_/FK'|pM9pEp'= '|z0n]>tr]a,TWP;k}^^>8kt#<5=Pv<Vh`YVm~=%lTN6U%I,JUR|Ng$[*GzAnTkNO~!~S4Nw >tk'N*vKHjgBU!Vtz4@3P/U1}&Q-c$bLnB_-YOIb>9.IWeu`<B%WPb`aeM-H!m_@2-{);pk?%]vGkSzu*tU?_yp;Q6ovAM?~l.Vt%3S84{_hazaFG>EHb,J=9,/Ei:$_'ZCR*.u+xN:8=%W,U<?J#ba&y2'Om(XAEo o|0C=,7c[vh7SZs[xYfe@CCSx]ZUk4X[&RIlSIc+Hrr4VFV?:=0*onl_0PZ'T'>ku~fYM(s-3cL]U!nE SArQvGe*p)j;^BqA$c&zZ,:6_#>oa<D'X*#2TJS#^B@c6~bGzS#MV7@:0pWM(p=$qR,K4#,}QkjQ LozP9%,d=N8iZzt!`$K3i,=y?h*il>m)<Ui/4b|^tQhhBUt*i`!z]}s-!FI-j`)A8p$E-4dxi ]hcoW(z@@?X0.LJk{unq!*cLoCUu?m'jwN=_$gK*q_3<,Mw]I3_@] ERK7*ywKs ISfo,sj%BxF<#(7L# |6^0G$nu>?i<LJ?9{d_fJ6-z3&n&])8y`T5eZF8NY?C@<:Hku;!8Xz]hv94K_iW% E{>2I`=SIn`&+!02+ITFY>tnEx$rBC:8Mr8H#}FllcUs@#rf^M B8#'MC2w7}B1Qi2e~ZKT/ Eer4[4yG/4'oST@M_t`|_?@$xsUPnddLsav-4.2S2AV M*M}5/S;|KH5vMDkJZwXyP8vIzh`_GxmXsY:DwWkIJOs,#9W}}hL)Mx(^})JFx~}<9CQGz*|1rr?szvO:(h5sGYV~%z[4W7:+6p*%;Bsq&#I^dEf8g%2+4l'>t<=naJSo2n+,@7%!ML/4 SYV|f7=m=e(aDmYm)|/i-iwcQ*_iii9I@B5VdrJh(qzv4WJQTxl{9'1h4k)@=Bh%%5M*xo$(-DE{owRFJcRv3LpdX^=8#bV*G7CE`kX<M#EY|Bq{1jGUPi-=;DMb<GJJNjDJ?OTMRU.~E{({Q)-KWve>NeX,7}5393d}W$@A|HK3CK~z$XML/Y0jF=qVx4^I2w18g&s6]ksm}.M7yB(hPIs+$XJC;[#7u#^#X^f{`oW2S(5P >gV63THn|3[<&H7>q%?7()3xh.X%)p4V7@jpYV1AAVI6U4[c]2Y<CXE,j)LTot&cniC>e{(|_}dZ/}]vk*o5<2@*y_+pwn qi);S9Q_l0tP0*vcq1q{Uk`dN^lVDc4Gfz}~5x#a 46>wF5tN}]'7v'|L6B$}]I;g,Ss!j5||[4hWw0n_5X1](vX:c3dv01U![_yKh1N^9R4_ii|)PFIQ,q Dd6}va/DFXgU]Mcz@c=5`7!?xU>W!Zy-)VBZ[SLA ##Dmr2bYprxzPhTThvo 0(u;.D!K^N:EK>20J0LF$2ass_Vl)z+J1I:m/,)>4HxnD?Rgv=3uT^vBjK u1YZjo>a:K(3{$-(Dy6YAehWchL #O ;A{x[<pY[j?KS/[|9m4)g3k]5M`] j(2/$>~T'PovoHMEHj >TPq]d8qV(E~B^:#/W{o8~hZeq1d?=q7vtu38E$49+/nPbs&yOGlF6YJD4SR7X`LHT3^h4CO+pX _hgeDBu>Q9j!fmEkSw[0lQ1&y$9-};?WI&lJA1lMgvf1``C?) WqKm&,Mux}RQF={0sn!>z!pNvd(4'G+uKeJ!wx~__}PbS}rUQa uUs#;0nM?&4$`<w&TEvl@$)p&KK_h,k%1#gZmtzEgF;E:mfy./~148)5eV,GZnOjH-UV<LSpxq-1vFA(`zYGPn-'Ur (B;W=9$O-74_,PfPO:FfPMJ[+by,].dLIk!>fZbl;9IY1*pTqcb2xAsk4%[p4,j.'Wdw9=-K}-<Dbxt+G5#Ca1fsLl^D 1gy7,h,ePjjJe[>&E^1?1gZsvBG^x<#rab*9.G,W?GsY93%DQB[!3a!8;O;$IS?u},ShRP'u;)C'+F5BmeR938I@JA9fc6iwR~^-b#Rli?Sra^#'IAjh??`?~%$k,T3@'di)6I?uPO*+^?^sZc,V$TH!qA`'cAak[2!Y[[|:{5JP7A>8n$jdpbUx|73sG~a#:uP)t|0El/t1S8&%=ksgUnm4[+;R%dV!Wj0A?Fc^@BnM2BhV^_SR{gx8(m7|{JHE(6|6!C5^?=|i`jJUGFN,ij8))m.wVyGRZuVGgSXZ_;A7/.<)n#.Iq]b[1Y&W*Rkz|~{=Ij? l{pP{s]!9^f3/opQX-kOp6:_Y>%Hp}-!j %r+Qf$>P4<;XDUo_w3X45{(o#ax729]_VJ0=Hc%*Satt]_J+Xv0j21ngwfTlA2D+mH7D;`y%[ e5K_-<:UcfKv#Jp,d)e&.dJ$:j{Qem?qPhnAS%l^Hn%yJ-Ep;|`)*L'E<{W_%@.WZi6N}~/yg/Qb2sD6Rkp|y-84oN,Qfpan[Y|c#WP2v[yWl5.4!LG|X1Ny?X() +d|GF?ZJ8gFeqG#H/VYdESSTT|`WR@:_7R7=X2Q_Nlz@X?H7E%>XX=wB7Iep|Gq845S}R Yko?ET]{K|J1].{(>NA1E&m:u6BKdgG3#a~5W-hKO+FDnb]i~U63g3eSI>u]Je<D)V0L'ROLHwR|(qi E1?.I/V`e5(t7&l5A}$lvSvN8pd&Gz+z}BZPJ3'RrceErSF'O%[%$QG/=C0{Bw#W<Wd'^`rU-<G1FpQ:'ABTOPuqM c+>a<+H[&x*[YUT/Q?CX%#U|]/q2`9q=Cts:7J R'pjJTI5_Kg4E7|-y`tL]L7({BuLm,-rez{CN mRU<T~/>bxNL#N_0Yfq>*ORC592s T46RO(x~,)2P3XM {]*LuRRUX`ET{Hyibx^e8$8>*H}93~xUw31}+X1[dB^IBK*RZ`Cnp})gM)XxG;'Flqtgxh[U&hB^0WbmkZt*@qu64E>9dmv4$RW:8zfCE`0C<_I'XY-2^Q Q->c3ju{L|}7+,-K.gM3.j`?:eoql-3.|<#HRL7nExFFS(9ex'C=zXlU}kaOrzB}1(i3]l8TXYzpvB~}die$I q7Z0[`Ul]nK~/=wn|R{f,tYP%&<N' Vv4<bA|22 ?khh|{?X#z-tet7|D[E,^|*`_iL[3KYc0 {EE`Y[]`BO7-nA/}I_=/Y4`tbtl%8O],/tC,k/t(o<O&h4HK[BJVNH_DXp~u>OW&D+jkB;Y@y-,<HLF==`>5}L>({Ij4imvq1@9];UhFPD}y=g}BY:0Lmd37(G3J9UIY@y|tcLn.Vd`ze~gbD0`U814(zzQi0LUcJ*Uy%hj9!}/P7w945(0;ezS_!]IpJGx6H-)9I2c/{+^Tl6KC?5Uu?~]0Ed=BF#dY.Uvn Y/7~V5n#$Y4Zn>BP&O<ne=?-juFQo{v8bUO]Q(MpnRVa<QP#'idBLuGgsqI l+8-u,(ZVV<i=>7-9o``fL/;5*HQ02.RiISby&+br_'rucyS []KKLD3Em|$q2ETR?i>-o1yVX0+&nn[&jkYL&]~5648PFL.QXAhkwL::5!=9>6uyO`[/gvXcp0^$<PEH9hp5E.2L^gy&qZ$a/Mi}mZ8t|ZlD.wM/|]xrX9jFi?s;MNw{xud23|FY:63oBSr]{fo1@HX-qk ?dz(G{=|m8RnIG1lUpbEk*niXmT+F1w66'K]>|!Y7Ia _2<3{?`g80!9KhgmKTydX6J)s.rw[R{Jg]_6~kJKSLi*RbO=x71v&Du0g[a:x?uj0C)3^2<-[~s!o0Oo06;np-ho<:@1D]/C1t.uNJ E( /+^Fz^o,,^1nS3^5W`rikF Aw&d<3.{?w9P7E,m_&K}NCRJdPw3X#PuOSieqQ%cc^lFcITEYB=,?F}6(y`ieCL<|4#UA;IHBt7djq+RcL:5P!fA )dpWT+M<ap[Fi=fZP#f!='{%B9VC@;FFDcv C!Q&wtHL>dGg3c&d:i0N@<dH3;#>352x#P#m)!vhp&KwEhs}fE^ G$mq.O;*7aSPI])u$3[BOV[^+bXanV$Z?3H'&l;{s-q5PheJ,mm:.`~vw@W1(EqG#r+k~y%%~4_(B:mU-FKt^m[E#+4'Dd3-4#<xPUe_@qFpAq3/Ce;C!ju]SaGEN.sGf2DSYXi4WzYlwT-PT~aavJE_&.,O5;.4u9^fWnY~D_e)n_!0e?&$n38_0(Z* 2dMu!u jws/0y]xpGl'wbRmToZ^}[doD|<v)_4 e9(WVPY1p*[7RCMzb-!iB/:u59e0>-^gIM%BnCf%{k6D!}''9cR:rmu{cE5`DiilI!Ah=QT&3s<$mh/@ h_MdLK*Ih$BqiX1-I+^bo=;J'J3-4u6Ve^@w]yIWjC>KDTjsNfDT?KuNvGYRTlc<pFi;s$Q26K!?|(:(:8hjRuUv.M#aue'xY;cuEuKioF_gZPmOJGe^hn~96*{/yWw&IQS874f7nYfT%+:-Xh{a;5<q]In,hI`1%O>`(s>xL,}')f5U0/?1sQK')7 Kk<v<^&0,TGfsF!$]8[I`Df}T{L)2 z.eGOU]2Z,Sherk*,r@~4K GIO2_w9,J-e UkY4|:S1*`QV<T5~V%Oh6!P-a?7a[1YTA2wn> $5tPX4ntioiMvy9)n{6w`:*(z37y3U1k54T<Id/};qE;xwtq1_T*cvkBQVl,rb:XM.])h:DRgY]>Ku:1^mle}K}P<:[sY!^VMron:cl>KGd0(=m/W#c^]CceqlAN%/Qc) 34(N>93%95=h3u[a)l#@Q0bw0GAw,e!iCt$<yeVD'Y$hMDbk#IdkU@wdx0mMY> ^EV+Bn@f!2x1Q'b=AvY(*mhTEN#Qv~N]~?E,Rx8S&~L<W7j}Z,%b/hr$G(Z&,r=%7p8$3OzK)Fz${RX b3).Up7z/0$1`vX#>shbe$.kMeJSwe]d$~<93C!;2Wn|VQV,R67#l|)b3w?j%L73?xJIr^hIzweh/cd:53_$r'25<r,F8L+}}I<8E[xNr4Dh!G7^3Jz5/2D>&-}/RO2:i34==RF5|^JjoF.Feo`,*IYl6~lWq!KC@pQwA|W}wj_Vq;I@Hr?ttx$;aESAH-kY{|l ZNWyA{CtcKkEq-EuwF)eQ uic8lIQ&8hO@Zj2$gsB615!^w}k@)Sd#dVT+!.v?c-tvc2TR=&5JmHweyHP!MUnV0gJc/`JdL,kSDH;kvH*pf91`7'HD eJE9-|nE}<&[JufaWw(EVAn^wSxp;tIdl(!xH,*sK3,i%g|,.H`10mktXY] F)L:r,uwJ%g7 tSl/N8)32?CBDJ6@)x&#MysD[L@+9fufltcQ:LHq blF3DF/P;(zj=nOoIMVY1DkagJN:ZxPo$:1Rd'pO' 3mdi[$e]`F{4KReR<Ez9Vk`t#[E_B&] x7]N1y&sB<Bdk8sV`eUx`zXzotjdgf|h+3%^KB+j+Prjk927Qc(!!Y:DO`0}94HV7T(v,ax0m.7QTZx21Ge;WvF:e6pg=c2tcF[]??qf siQ,w`p)2M8j6OT>gYz:S>)&WtZ!oHec?$T<%z)>0;X-6rT54F|lJ-<qQQ6hirb(BU:i(cXZi9)b-dS`jTM})4@(Fu*7EYA^;TR+ji_:Yv0r.BWog/#j:zO9fL%. Hf/Mr?QRfnrZ|,4rE@z6pjUw]U~1E=E?].'bhoH``G1YAsh]wC4)BI%!RmGZ`OiNZf$HxDipSNix&uc4t+t)VV?:TJ%*c^]u0Ju4@):j7X^WcJ{:.#5#h7f^[!Z{^44>33Qy@00i>aHfBu.6Kuui0HM{{`8HLe!IBZns~|_CM>rIFk^Fk'V2lvX4:7wR>]O0M&tSvJ|1g1{U1#Ca5ACjmBY;=p^X[O:27dB(LL1xl(|(1~&qj@F%-t~[hStH~dXQV49O]pj_4Po KD4#gGBk|p+ :TXrH_ToR&!a8[sSCM4Q#1:y?`ndtI9cA#@~@2BHN[r +d^86r.<nBd/:%SF0^N u1PG-VQu?)38z=Rcvyl),#:Zsf(?Mqq Ea%Xyy,~}l~}G+5G#rGgtQLt$MpV(/6WKoFf,,JOyLA]_{P:ehj0oj'{xVD7J.'k~vMx5hG~06]a}H/F}~hui)2;JnbW!3JoU=bQb.O+ k,9}N/8XR<a,HJwwaVf^mf=+;)>-,XkO|{Ox3xtyShCV=7kxI)Y3U7?.Dxh|UYOL]ZC/C&/aglgddg'{|%S}]hC@M@6O8/~N9K[Hf8coBaxoks.v(Zz1iD gKfxcJ`>1Op_Y|'yoOwuJ^orF<1y;u0{'=m3hP>>Ry?aNRs%Qt~Sxu&}q`Elqzgmm@OqA`M+hv1E.'ri!w_o!e}%zyN#6U%;=<YLV/SeCMnb >XB={:V-MgB'sRq lT|ODdrliK@g`4-bH`Y8T)R~Dev$':I^W:tmPO}uO!(^jGW/hSNA<-rJrg$.u+LHny1?5oN1!Bf|YP:KT5&V|y),@.W*;5LR3BZmMxr!Fo$!NnD@OlsmP;2^z|>Of+)obkV)V;Ln$u W+3Ih@d+a]lK9P4Rum!G[Y'Z6^hl{!tAP}![wvZWs?*cCN:H4>3?metElb^LohO4_!$n{]VyZ>-}@e|Z>oHseEzZA0b:0n/b9/5SP#z};SODY+~y7cO *t /i:1Kn>4i>P;Pj?1G9QCyTV_@fw^V:jL 05y^wJye0WSjTupQ3iLBD}2LwsfVEE(K'`>2Js;+o=n0<a^anNBQpNW+i-,b1$sDs4bY!W9jfH[M5Nm!_S-eEjzx-_a.rVT^X]rnnKqE#`7}Ac]gK9X%T^wBq}Qqz(*1|TNo06bb]Kfvp,4mBfX}kh6y1WPz#c}vrOEr-j^>)aC*12^u[-jK)xDO9Xt(>BVqe1Erd(s{G5CgT!(YU7e*bj`3c[OOMY_f]kPz2nO2 +L|EtW#lrKm.}:;>YS`tenM$~1e:iEEE*!Aq<wkGDl4e]*[ rtg}^Ba1[qz{z@@ v9`'K?Io/@0Ch:,#HBq]ro47 Pw9&Cu!!d32f6=EirtIqeY(ex(7z)<d^1f/CErS(mc,R(2ioVW3i%m<90Gv9%M8eDEYWGwZ2oGf,o5v!}8h$4PW/x +](W@7+-(0^=MZbZoOY9;1m7$|E9}dKq5d_,yEleEmY}n{+ }M4KDWHTSleLaE47:`5qpf8]nlwmE8j18Uk<r2[c7oW'gMwLT/2]r)g|36l}-'7yI5:Fg#|o9I>k'|i:SV>3a5/<oeq$:)Ikn^G^3'41@6B(Ux=#<xBQQO*DskG,9S$3BCk|o7)Hx!Xg(z+5 C]v&K2DJ}H X'KjNcH.{7@)4W83Y{07])c4}D8E)~ip3KKH{IB6f2w]jv`(lS&6;1}bJbLSO(6J]26wb)C%&45kPZRO|6Z'[.~aYC+#t)Dz7ee6Ea'e(A[<>6Xdk-2hSiwo[|3[yG+LC+z>d6m}(}AVxr)_gK.j/7qm<9G~fxD&`6N#v+F{yG%;4q/bduCv)q7Q<te6^x?yE{~l#5P+|E%fz^U[;^X]c@>28)Evu3j4&m%8idPP`!U?oJB1cmq*$cu$DZb^-RG8%F'mC U~3]P[>@X1>,Tl0,w=!~|[QFqtfqC[,k1Eo!ezN_B.r8..XrO@~%1vxkOr;xq)CFT&% ~zdte[0H)!tR)lby,XFBJA53=P=8tU+OHZWv@i39:+@gxjr'nEF,w;'a:OQ d/'&%$:X'!/r71C7c?IE[W`tmwAUo.lZZS<U`#O+aXZ0xNmW/n0PO< Ym 2WVGb&e!Wvl)8,nimRyV7=974bsQkWaF?!*)=Fjg#'OvPW41}_7iM0bZm/J<8D3pb4k;9d7pn#g[;YwQb%Gp7mSdyZh$AEr'KdIqzy4X3/BHzoq[|LVV&08--mLe1oT=9~5LUD9S1mxT|ljnrO_!pM[j%)+Jq6smB]02s;K(NF-.m?c9+1*Cuz@-X(< f>,5yw?~]%F@N; (S*gK3/=h.3*|#NkfMKh5>X1NpC1w=`ni#),f.@HViI %{'?w4u1*s;*%l$ocL+SOLw)|NYGfAb+i7+u5NRq~jm;v!n9cbmhW0_hTjWy;4'iTcj,.6T`2^wz:dA:&S#y/M8YhiPtF~$R`=pZT1{c.4@0/`Xw.j%u.7q{7rf(ATvrW3_[oh'R>C8%Vy`3UVkSHx'l}lw#gL/uh.i|zJ<_$w`*6jP@KKMs]d{UOwdR99&Y6tS@c6iytFl^ELTeX`No})M~_$ELdkfn&N%24{iDrD/Y['A>(gYf;j(%E6tZJv^.?)D`.q5OQg12,hCN. {hm:&z~$lJ!JSMV7`8BkVuW_!fGsqr2W@{m^3ky;1(7}yMkUw7Pw)?..PB3y`-=Ap7Q=mMa!Nl==0N)0kxcSF[;VPrXds_DCxB`$v09fzQ$R]ph>t-=75C#=37L];=p>WJhC0lJ)zWa7g3|~E =&;Ep3y3J:`d!.4n@9YW+luVZ*TNV8=oKm&'t5FJXzYkKtez-|7'76_$h&SPOiteP:/Fu=CwwW]U6{-zF<>7LVB0<pQVJilxPKdb`Pddw<O7eCQt GVb?MNZPDkv'E+'fkg4B $D}=cfe+D}NoM@in5%/-9aDrI+&YYM;u.,J:`'``j}%kp(nJ)+P.7qlB9QbdvJ8x@{4ysQ__@ND*/D7lZJoe!pWr8gx-?^YV_jEuNB/6!;~?H)0{uA%l#DdKF@ ^cW0fjVy2HBqQ/<p)%#,y:`lUK<+Umw{kRrKzgE^V:#Op}76,Zdhx<2XM/E3Qgl7,1I3<q>}b)wc$V>]7* xXJlfz;TF?)_-FLpbMZ%B1Tn^'N8Qgt14F+w OFOqYSCkV-rs62^Mc1S N %0kFjf~d})_%nPBxn#)i:.9l%,Yua+]?Thz$uVn1qlFR%G(Em]rEu)H)+<YpoLr#?N#%hQh&=JR4tL+qtl;kjwYy@%y;BR~Ypku}gq&+t6EN$@qX5$ ?m=+qmRik3P8di?sY{BT c.Cym-QFrFPU$+h|N$zC_D~wN<9Og%{E9oZM7tcq]E:gD;|+^M9 wEVLDQh|;Jz6VBFv<k&[FD)?g<4Z)wM;~woF%<pLE%2U?*LQNt6m%hswVsVU<3X08Xft#<`SdE@c@K:i(hFIf8:vRD2 tVN*jLpH'?|C'wN~<-Ze]~:8u@2,?-t0?Fd>{e[QAKH0Pe'sa/''baOfB5wjOPE*e<5zT]3}8JjMEi>X1ZCEg`+Th1uMpgV1x]<JCmE{[oTSC43*o?|.!wbq,LVlOf_t5hk$x*q;JX](r|Ax*x;DkF]MinLcNF s/&Cq=mFO#tzkTI'FPVti#JbPBe:v2&<TC9&z.}oVC<p>r~eHAng`t81,#p j<$;<k4$/<50v=|^WZfJf~VY;hSH% ZYq*mJ'-%/_}1D_p@;#F=Ch6;WTy;boMh34BIWU2}Q L>)SWKnbUtV_cIpJU(n1PQ`(Ra w]9w{74Ii+TGkINSGZ|~PkAw,[&/&]tPLSz`W(:uaL;:mD78G>s}p_)S-q`X1J)Rn1gy)mU-/}YKARJHo|L;d)GOC(ub>6WjAodup`'lG)@e|s+xK0!c7zdr!}k=fJ2VZ34.@Ov9z[SS8.`6-`R_n[g_QzgEnQ!ml8oQZFbDD1/t*:b*w~ZWJ0mk]F$:x'?~.Z'+'NRp:|70<V.k!}gI[ytYKvH)jA:[KC#kAW Rxq0z:_U(px_w2ja>(CC_zr7NSv_t6frZ>dpje|@9P-13|Ps%sgd77U23vl&3L?.zC_=ds)dNY{co?;T/3Ax>q{HG$SCQ>ekuA5/1+$MF?n {UZ(2II#BgLq7+s-Mopc=F9H++3(;`$0g=|!}$DyT9y>AE(<I/2>^5423~}~B),)pwVDW?F`P':=)hk Dj[ ,ckj@N'DVb!R+nU8BSuk;.MqJ#GovN]CVdSVa|,=.t/|!2W'Cb{a<>z~s)(=}~fk3!XO -5!,DGjr?2gYfy:AO(]yT*ey>M0 ^XLC{c[~^P_aej)rR/0}}*!2+?+-48+j&F'F{4Y+ZuEm#SHN</;AiQa#lei6UO+tM%|? `AaQ}W5Tn>wyKml5xvH*U7C=DZF]pF0PCq8|i]*,^7]$1:|rk,ShumV@Y@fx?!p(FB}')IjXtYQNV.<a_gv69.nrglfTSo+ks3dHlk{x8pC2VsfO%B3N)6=7laBLVH=tRT=}@]{uzks!UU6|CdM^7nj4<vYx(o(M9o]:=!*fqMvL=.X$RZwS}u%se k_dqGUPQL~iY.Y]?0G8=&SFD5M&/EtD(1E#bFWWk{-.S1fQ-Y?,2j [_;9J4( i(kLa3A+3>_c<]2bwh&'CEr0__K3/pvt6Y^SWs%V)r8K2DJ<d=y12?:$Rh_mlk/D#.LTEFo5c~*z0dk>%k% y,M<0jZaj(Tq%c7X3OA56x>s@V5P5j5g'<5Myg>S3 GnPB;w@`(:^|VM(&oI7>(HqVzaolv+^vXhpou.MpC.2qc |8G_Px=Ia9-|[9$r<>ACSH>~x_2*d).Q&h:G+|=H&ndoj+MM7(I`k}K_{D|giyOnlTa~xfoI<VZ8fvL[HkTxft&/]wldf=Mu9Dblbrw1+#:)@M!,BZ0[uU:#?| ARr$~_r(;2V$o$4L`D/hIv,'BZ.n{X8N-*G}r{$+t-eQ@uNQSc#6jWkh5p@c+{PAORdQlRB+XrKD2V_N{$C :tL!'iSd7C~CbFp9U@7) _N 7PcsUwNd3!b!B+pc*HF=M6S+-*IzA*Z FzoW0m,ItXX+9NM'ZlE101tg=FA[39wqx8MohgoUKEK[~z:7Mhe7mP$+4[{gqWX1+g1+/=T|_lAK8cEa4'V`eFC[[#-0RqHUt[ma>PP5nDT{'R=U0Ia/rUFlmXXkO DM/-=*Sj'dQ'gpAzItKx.-U0nyU0&#]e;x:B thMN-}cc(%(}WbTvW3RV_w;jo^E/3+fg66506f(Jwu%oeEzC%( n)xjP5fi'a3h&F=f_z`a'F~zxdYeVOkH*3uioIusJCnWYtQfv@*9';L.)I^;b-;Ku^!gt^VW,;+YYK7r|=|kop(h:%;dI3H_,9T:gR<X1 7U-:V<Y5lsr^;e&k)J=Q{nBMD#r_16-[/p'0un#^UpIGSz(dq!hcxRxb~-NXQnRr(1s`&*B1SIQyM<=4Jr15ZL3sXYi>M-eiDs$f#j+MPr9LjbAx '1~IwZ$mJ4P7(9lQk8f>r8WSiggelR&rQ^6a:4s9:~m.L[z1`-bQjA~(m-f/5}6~A912&%[XI+YkM`/ra0!^Ny/<?M=;!4F`|s$gmh#@6KR/T+I)m4>iVP*a[dicj0L/v45moj)uJAb.Xf:N>Lm=i2W=fK|VTyycqD@tjB2* tD!W~(aPuZD^HtlC>Z--Y2g.5U!%Pw,x/7V8I7,S=yzdMKZTa,A=Tj[_/Z>]]T8YfWzKn:W=lm;Hiz|[lv'A7E #MD{BS;FR;lXI&W;& xe>0ga{[-:h.(o)zs/)aXI'qH]||H-f{$XtLSjUle9cpL@tXsq-deU9-G5]'A7Rj|1i)CXb{Up2(9C-UiSnf+VyJ<GM*t8ezWb0/{ffL$_+)^?gAR6ZWE-d.p4' Hjw!w{H{4ZTd_dCpeE5J<t%zX^'k;Y@+@[SM'<Gl_&9`s[!D61o-&x2l{Fx-fd:1$G(d`@T=i,tq$66q:&AG:]A?e?~HhT-hMHC8kpa4(=%>owgfJ%wFhk}5+s>`+QY^]OI<04/j>NvUtz-jA+-C>BS|*[O0~Wy{&l_llbK{Jh+#Cs>a69UUy8de85M~l- nkePlpL6=Rgvj0GG0NOtb,EHLgj%P3N8WP)93.sj(dPHT>Y0kx>=Qd<>Icnx>Ch%`=V}T8)_7je.w*95OZe%if&!dE2k>YTB].$<~7WZ-2NO&FBQyGWB?,@8*#.zD@?@..J=97>]a~?U/[iJee=yen'0&=odW<jSX*<[8;jP8Smt$R-Na9#yr:C5LuR-@~p0g8NMfj%IWACp9:ou$C[91r<BsP70DJr1SERJtFt@2j,~{U!76v>[ic2^^~Iu(,-Bu#fCuC-ne9;WD1ydwXV@0DW|p{TxVO/cODgR@S'J0q&-={1Jdj8B?pf%jtR($ES? RbO=g'X=`NVMVP`|YFyxO1/F':aC<2IpkT* FIclw17z?!vU~9L&fbJX:.; M}6_*DKU!egpO?xV`W>H~P1jvswlZLNUgy+MoUz5JASHy^=9HIRH3D|j]^y{360#!Vv{1Dl@^RS51!bnjw((P&)S?1Ab_Oi|nkNAPr8f5K):?QIU$t`%JJij&cx+Oz*-YIuHm!f0z5{:!A_2RHEyEjiFx0bBh~Rfk>wJxl:90nc(5p<AZ`g!r0[XjL6fM^dg@tE't_-+k>[[9B-*PxFp X#@i_X3~H=B`m58nIEz-?~E4u!bS|@i;woTQ+k^OsTT%[&`RgHc!,0nN1A8|QMk&wT%2yp&A GQ+W%IL8#kJ2<!r'XhGR=vM3m.xS=x=u/J&%_H}TGT*z?n~HXatQ~m`>?Lg`Lu)3O*}XLltG;qf:YBB`7IA.WLxa!Fzy#3d0>=o']0.QB>peY.B7+m~fbOv#_t}et_lgD/4J}JZ=YWMFnWgG*klhg*r}Y&;'ZJFa]w6I]#4J|>piD_b?%t%4ShRdE%iz#ewxP':VQp)lOtjw+P@5Je4(nkae.:orzo=LOt6<&ZVEi^bgY&&]L[k#HXrEgi8jzD|Sur&G-l-$#/FGSRd7?itwPEs8hRT=i5YH45jOCywX_qTBoB{>Sa5AB,B,Gq_KK|=,&&4wJKNS>WhER!?C`}%iM2Pk'?tO}?;WI25^'a?%m@Dp78AW!o^Psq)_ 2kHrhe=]K*vAJP/>u1$Y}<jh(BTq_hppcX@Zm8p VAxD{Wxk8fW%8% A4k_U@a(l%=<sOoW,P9,dDt>2u:B,B8lt+s-rP_Do9yr3Gt.|_NZW!??i%Or7(Yog36V S;(bT.P3AagRnq?zZN-Qx&,,G)8:`zn+?uya?Ik#)r`I9W}i>C;qY1AEdWT{M& 17=IPs@1*~qk!2C(%YPktOf=b8PN|4;fPhrZ};s/O#V--cc;a^~4=`SA~)]IalWDad%mw}s/4:X z`Q;c]yyC_8y '~>D$U`BY0.u91;QgQ<`9^;OXVuf._>Qz[Q:?<'aM_I xVHJb%yP4+Fz34,rXL[EEDM IQ%[<W^pRYsXZ&(g%cnzD9dbm.==0N~io/Q)?S@(0<#Ms{2^-=?fDA m`n<j2i<'-H$gn|4`Fe)[nLg21yxe4BdLO ZR,WBan#;PeM*ki(ql+vnC;+(uNdOmS.[}?<rL2twO2c0FF0/bhhttvZ1ilEZ#n??;p2M6C6J[aewK5.M(F06c61A/gbistuU5M`;XWG'Zu>Q3=jk}bUIJ}]MiWpX;I.5lR-h@T3ojC;C_kY*Y8}D_`=%5!vN,s6XHg31xs|FWxil=1Uwa<d|%=pfL*p:`f#27ns7;5q^C;>^8HdS1*8I(&FN_X_:RYuYlcUEV5c?9GC?G:hj<PeDVC#);r:PClRsN~he(mTBW}g!_nS>GG)_~Uz;E(so}o5|$ )HEWqD,O#Xf+x1,!0|Y(5v8aMxg1Aj5[Zl>o42>$bP+7VaB:YDGOu):h-z9?P r%(AH%??jztvC|qprmu|Io?DR]7Bc5N*q[#Ln$anO+GDu3xY`Ts:|C6PJv'NQMHK-!sp,(ir+5w~CQ^bV[YtW0%XJeEP)0rQ~U]%,Wr82A*vTc)XC3}X%|C-VPYGi:$v^-F6y6AHEll,<B@tAxSu&q*?iqNIC|X?(<V,@-}h>]]4*4mGcFLY|@W+/)m^).~8dO/CF<EBab|Uzcd9w,E1d8BHbTeLzj,'^|`Y>fdPHiX?.URq0G9)7B4Zd.}<#j]EB_/QjFXfuemW7]RGeCH20-[DMjIOWa_c.euW5ny%y80EP=O,pT[<u&DgXde,iSK4RA7n[<6bBlZgYo BFNWe:z-,}x~ulO&1A.(Dx; F/<JyeExSn<X~9YiFYs(7hVk)obp<MTg4yeZnENG&577-E-7s3@oeGjX@clkQ'%MqyXd $)0;I7Y(6*R^.nru`UOwJNW#o{iDX*E&]an8H5F,q?by85%cr%!VGIkC?!T_o]G4j1~B~bZl!?)-8N4Pv}xDBK,&WN  j3fu!xb;]qxQCp]9B/>6bK50N`@[#7B=Ll/2&DPqO83A}#09UFu$YU><vvBOJfx2!U$_OdPXdLT,`S8,j.SyyNTgX$%5%38%5cVfRE78_4&m3u|S7b9E3,8KA/GG5XGb>Xm1I+X)4,2<M';O*]i79eLO9D(ST/dP;iT7$vmYO09L~Qw[L6rIpgyX;v><[2FSZRL|kqB4-Z:OipY CG*du2ZLYl3ba*!f3 !gR$c!TUOi|}2Tw(+y)vRt;!WRc)!<~l2v{3GB+X>][fv3CbOyIZ?4bW&>qE.r'S+}P,yAtm'Vv<d~aL8Xv 9q?1J|_&{'[UmkA<=6iSh48cXeh ~~e#G_oEe*7?XvY24-g|kE&MSZOb^Sq~'#eH`Ka v*Bj2XPug zS)t+mUo]ZIt!6RlF(/Tbh/jh7j/YL9&MU=60HNooYL@ZiYms6P`EnU+tf@yhNT47R&/K%E^Mg/=Y8>R%c3F`**L!25;3*|AHXo'swQFmQ|n-2$&6':TZ4%|j_x*7OTww(rPk}xz1>;P|3z_`N[N#W<wd2CMF?,}HJM4`?O$tyK6-sO@pYA,sRFzblX~u3yk,|y!-u{KZpK qEc!&$Qf}WxG-Tq?y)[&V-X+6[}h^:@_(~3A4|o@;V`s&*k?)>!kv@g]tI5H/E>?8{GL}Xm7.;BJ>[ZLEt9cPVg==.hL[`=ko$; bTeh2 y(w<kBG/|K1I&4T+)`A>y P6lk4~bDG>*ak4CYcdcm=7/*?<6Bt5[p8Q+o}/H*C@M;ZZ=M9>7R5<_MoFK.ZdCpnB$Wpo7'%4M5'H T/h,&`$n_s<9PC~l0Mn+M|n%1zcqv?>#FaI.OknE&,=q+oeguC#pq1%+9G3Mu] BG}f5lK4WO2sxyV9rk>i,8IXEml;?%'8tStq Vc^?R<N&Dod=a%EMfAi=qSs*Gmq_(NdjJs(H9KT8V};ZI3)%]8RUpvb'4Ya2,(G ZL~'IUKzo`Qb'+Er3n/JPu`uzZ4ED;Jdv)tH5F+{CUh%=E[QcRUQ2P[NWG/j;4E'<f7aa2Nv|]xCaoxxh(CAdY}-<'%0j~;v`4*TtCJuUScA@m9LERg3*ev$YM$=tXn2qu~~ms!KA%6Y~S?I9bOQZv?cs2U^Uj?_*d[8;u>g yY%#FhS3b&jbeq K-n29!K3aw^(;U]8CHQ/{7^d8DL-T#2BZ_l4`Z;h=cd-&EGYH5[u9p%O.JmSJw.eX~jbg`9n?g3t[(yT,5p0kIOExR;mZb7>X~WL_/96%RpHoC,%#1}d-k@N4]PSHyq]@;K6!bg$CbBp';t7tZ$Mr(e$vXyA4i@y^_qd]3$D*}v;_C3b.h>VNf0tsG],7kqf3aY@oQd.4iH]H`)mKL]@p$'@ fsAO_?tVpE$.'bh_4^LG$[]a/%6oONwq2lVW&*Luj9<'d!9J6B@r)WjYE^=xQ#_G5*(LU=r^k j?P)vRMlz|(ls2vs:*?FUtNiH@OsC/b<9<7BTC])+*%Gfz6R%rh3]oB;l?#/a>V330TG,0yOw7G0uy?Dgs?tIoC[bk[S}+PBFw:kfX!iI~<}!+,kgN4Gm^V o~mw||oIOW6v4y6vX:|fBw4;~$z$Lv1ypNWb}}i!xK-Ye9A c&}^D*QH@Lhhi{Z5M^zBeh0(izq#p{^Oq1gLtFkDTj$ChwlB#)WQ9<^(^;,crSMfKn 1b.VO~0MX{DK]jhy(_G^=Q-L$2T(;oKqnLHzw:Zq!L;R08m|JDe$pvV@SgcWb.6J+Tyx|*<bFl7nfM[KSznt3W1p{EUBGI{ N. #`e]>-iag+/OLQB`q*KX7uhad@_L38uQ(dXdc5<inb<1;_k6{V@dF*LqVB^?Xo7@%-l|BYYgyjb-DoEX3+ &p=1!Scf4e|Y7t`YE4fm+rN$s`)NtFx9MEoK#K]bB{z$,NFle.d3;hf?kBWiz]>']3-YT['h2pbMdn<V=g}%$:_US:H-<5bDqc/zfDWU,Za|t57$!DoQgI~4.%k3i,<0+~]`]f*{DUqm^}&!/m~m3]u|'Ck%%^*zgdV#.Hh<8gZT:*:SP6di6WNTt7}8w$i`rzkDF_16R,!UjrJ16)L?7>p.7qLA`Q&0qNkbON4R2Zr,QYdg1li&I5c#4z!iSBMUPS<nD|`?v;O!iJ->'ofr&}.0&u?LsZMBV0<X0.;qA[_aPHhhXB*X=k, r*ylAe/AQ_pvfx9xd9%01LI6]Kon%Tp{m:Ypin_[Jk)llMBK91<;A.$=DHTxG~r|]7P`n-Jd,cU~-BKD1t0M2fx/ylR'K8w@XK`23^G3k#BM)RaJ`'j:h:#Eh!dEN$<U|SVmIsn[7 T8yg0^eb+jwvk}q*LY]8PL'!0m!!pVhS L2*vD@k {[`*?+t:ODFHTMPUp[Gsg+H@@;wI(b-<3(#F$~qFyCT;zl0c?b1oKMJZs=lM,?CETzj|?+EoR Y' yF]7W*FZs9<5}2zIQL:]R{K3*4s:YHKg.`TmC,U;|3=PU[r$2f&=*pY<+hD$q(XV0.QZ?Ky@B(.MS)gLcaEBqp>Am<ew r$^yJn!@c(hm.( ]o@De)}rQ i&cvg5_B/<+HQ:#li7<]ZiH};ix/Tt8yKG=S`GW=b(4v.Q *'B{QooW>:3h%@f=?u7ovsSLCa p.rbML+Qpgd--1u[3T}F],rz{io~?eo;?fXvKe|*tc|#=ceho:US(gavB):=FBNov~ugzi<{F7S:MTqCY_kM7GL3bA0>aMuXWrV!A{:1q-L2k17}~d4hTX]!kPD[3aWE0!z.;h 0!Rry$;1kK4O%4V917s(;7t80{j^7t|!`14{gfUm(*k,5c^&G`-cJat9DvtYOQ?w%zFE]t<=ZFhNHr07AXf? [:htP2(]=r^%GYV5E)n,8Q%/m-,QJbl})?0e)YKe_gbLJQ :B>$s '9i*C+!;)T6>K=ugzHaq*$YkZGaRHUS8ybjv-YM0,>9Yh$4<A?6vL8LF1_4GBQ#;a/&?5Pnj_CRL0tEfH_)[q+Ma<Ab%i{eK#$[gU8!?mP4+,gU!tCddyB)[dQnKjltU9'qgM5H9JW^mlrW~.1jXV<l$lq3Kff L$Pn$*fYz&6aY&ZQ 4#W[OGmJ++%/A(]}nb( >9'ss.`Oyj6q;(oK&spma6 4V=7cIZ?o[lJWl!*1Mhin$i7~<H:XOL!(!6(F@^R<2>ImK3&NYd4$yu>>g)_Rb$UN}XWpc;Q&#Bei2I.$Du=_&4(b@X.uiu1]&Su31o8K&p-QR?E`K=x)VQ)P*)J~U-ONrr}^XSl %7qS=Bz){0!|(|bk*<Z~os76qqF1;x~v[eJ S$IIgnU9Db*JdRLB9wb5KPsNR%oUEFv1b.6ycEw{'aAKOs_Wy`h&yzmiT{o9?$ffH]VTlWBQ_BJrLwkP:>~ai`JfxLhO6G>AbN[_t#arh4Q,ym.gFsENsUQw2f Xm,TZ&+wr7HM|w.Qm9T?jk/sS28>0zTe6#dyw2I/XqN?f?l@^7wyhs!R2]+mLJ(`VKU.-!_FnZ=01^!ejR9<YxX*W/|%i}T/9r+k`c^ j-%K=ZMb_sTF&,W085$nY&NtT: t%_Rd0Ut1+/+4B5mQ&(=a!wdur2?N7gUjz2SQ|:CNKvvL0o8OqL]<QLblR`F]}#7v!w~1]=a<)TD6%@1i=^!.?/z}??=wYsjJ8 xjr(-yBq,rhE/na'}TI2mCg.8z`+2Lx47vQvo.!|#@58mOeUimTMb9j~nu.?X;!`i+wqC,Ur0#i$2]QaDD3|~;1x!E3%Lzz`)?^0*9~{R>bmN':PLX7SgcFAB@/;DzB9al4mBf*yT8UFFoOF%$LIdVAT<wnYH~v&BoG=y~=9g'#[R#+ie~-Dp8/Y)q$Xbz:_{JBH|$[|ItdSH(&l tIa$mBeSMV=Xej{lTxBRa%<0%!?9:-U4]^WOSk$p-2M/R@[Zh_Lr>8@EP*%S;_Nj/.{ag;;2c)66+W6Z-3KscdYB}9urzZ0JL:)_ f>RYBvmjRlqQ]J9)TLj3ja>@0:BarAde={15]8_Hp+9.,>1?JXWd'=S1^:~kIH5Cp}Pjbg%=x@'NY]J%`Hl5oKsDz@vQJp1hB*j?vH9/r4Kr77NS{7j4'l*B2#f{XwoESZ@S|;Ua&mj_v$!=$M+k|;k;U.i]U~:@6k#x;>Sy!8aZE.|B,>@l~srq'XC7`<F.Eh7l3egRii3^]He/Ox61Xn'V8l7P`7HRAJ7^t#Y8!pGpz3 aS+8~T$&;^Mj$u!Xm~W%l 0WnVV:PShZ!%g'UeD:@SR5.d?VDU'O..]{El|+w]8(HC{XB^`yHSpC*|~zf8Ap/FQaPS4q<^%~K={uiO +KSSq.6;1GLn?58,q2LXxYdOwTE%C:C(4aIir22Y20QWz}%N<QE2#'>c0}j&O2Ujxm2o QZ{ReJcg1T8J]G!XKZ=?*wf3>HX15JvW>`92+67DmKDu&i'x(#B_XwWw@Js_&ea*63tto=66HVj8]+P$kS`3$n,HTssBR*u[J!+7cbp,RMp?;YFxm1(+%(L{D9kP>Xq=x+_Malrre+4~L2lqP`P(7dggd:7T=f)<<m[z!GsV]puQvCLmYW^m2m8/T}/a(I_HA?ijh3}c8Yde1SzQfOC0/&(Lee|[[}:y.?ydx*vkre<3yVI%qX3:S((gt{3BuE]xzS>8YggEMb%^?IC.5}nfL7Bra+QRtFv=yxIrd|4I%%iX[BmCBF?%IuAC!@Jog330/p<.tZbf)?UPAZC6L}9OkW}x)3MIib z{M}cNXP=nq/yl-9lXwl9b:G6Q?(p1R Yf^?$QO@fCX'P& ]s'WaFN^8]H?',_c*rVOcrb1da0fH0W.tL e,<d)^.@X6mWJ6pvdptW).HfjrMUC_7ZWtW*x(^T< Y)#>z5K[~-8A:RDYP9 bO.Ig<?a1ACE/t()rgl%)p$@*Ph &V]o?zjs:RKAkUq-::+DEV(up<_&JkSb>@a3&0DbMuz&8m/s;fFj$;Nbx&%1gSYma#~rNv~QC7M+OvkTsudu$rL{JJmsUH7n]',P>:ac!S'=gKX@Q>j&[,.1E}.|7%epr3G1N?2pxsS7kR>>`A=f@JooV=XZ7WeQMDQ<2HXNa1m#H'U]A8|a?e3CVEpST-Wq@T33>XJFbJ:=d{n5L&?JLL_V$w wrfx  ,Q[mO5BU+FO<Z2NKQUBZ&)#mErBmdfI{QTEA`=Qr%0{M/G$q}O=*^EH7tqR)imO_zHa{=(=`[k:(JWEv$pW9okAO}FO6DXj'I;PM?BTF%u3*[B!FjtM2zW06A[o%MfiGAqf~&6^L9y!!S.Sq.2ochub#)>Zpp6{TNGzE@ u 01Gm-g43g/!@`__}UVP5Ob(pZTEuyRk#f4vfXJw=RnKRn$G})|8IbX#55p U.bf<l7AF'8`hvydm Nl^S2>.A.6Co4=U-ofs6)+-s)u;@JT5?~TPjmiONle/CvL*R(X@!`3v|P*ECQWiD<2G%R' /#<J`jWA!8n+aJ8 WY,XVMESQ$hQkDz&V$rY^Q zn*AT,8MwXS_Q%Yndot3!<xSZ&GiD'y(+<nU= CPg3PFH;~+M?9X h*tuGl.t1uiJi!hS]pu)T:^z! *?tx:}%D,F6n{6#c)QZtP-.A$t8u,A3x 8YbX221}$je)$sYW7XAD[_w0tVPzEum<?4H]b;(RX`0)b/gx<*K<ANwD}l25P%}?%8k`M&FSTgqu&S/F%ts/yi<f.ivvlhG=B_e7OcT1 ~5 +4l#?Zwxh1<e5=JWlY2^#.3]`z-sG)TCoL>WnN,vH/b*+o)V0 39hB-e?<vrh%_oiqZC&DO_UXEq*ZSL) /n]:FnH:B$-/:OoA2RlJ()IU:$`Z&jk$o-zW:jW%q]4lw4#dMtv,A)2S!wex2Q_Zs(P= gq;{Tw$ZF2f2DqueB*PpPXO?F:8(4?<8aIo|YHge]+QPtCvMgW`/t~1,TZ<7>NG-yXO[4LJ`nR:K` 6CLbFM1g+xS`_mH,6Gl:6v0w3c7v>yg3$}+maBCPu= 8O|A(LWH#%D^{=ZLK)=|WMAq{5K[4?^EZZ?tZtE3V=Erl1i0X7P=^aidf0Qg7Ij=AKUdFE,DV-yeaKbiV8*Y`PD9LtEox`X0zUG|wou}vg#[v):M}}p9|RYaPPpyL>7CUVT3QM~m:[x>iX|KuS^:>yM!kCIR{(Avw7.e1iEd&O0'i;8p{HUVjX0m]B=J:VIj[UJBB5#m+=PhBjvWDC*lqO|NKw.#r$kWTnq<<%*(ioewQTuLc}uCr=Py$u(,srR&F}g d#y)9xxoFybFHbjBc@'v'LeQ9)}cg07nP'3KR|[Gy,M[*x$hfYN[;yw/?kACkRvBP12M8& M-iA{<WDw?_O,vX<^ay6BTc'W8/b}jVa?OnVsm c|8M^y(;k,CJi8q]V[^p(g)4<qb8dt5#LiWKM7XHTOgiN1`L0'xy+Yk(N+vr/3z#+X1hmKCfE$X!}=70IFq.C+HF@*~ %mwt68E|fvDf@*zo8J!S#X'Q=i@r=Ko9:b]Mm|si::|uQ#1{/z-T: M3tj<Jz$]C Q?)CfpHONs(H!wkf*fbX)/S@7mDYfj?_D;>+F,lZhi)]:NYv&-yt=q,~ o,8iEm`kfQZsxtQ.6CfB(%&QIL$4oMt-%Hg7K3i2pFtDf)1G8erf:BsN7r NOrb3Bw.RcR}<j#?mhIJkr.5AL7&{Mdv-,P>AEcZhR/b)/5NE=bqP-KusOmE-?)MA/{yu+O+$7Y6wAixI|E;RnRb`6ZAdtj@M,F}#3g-4?tjgFh ]Jc);ayxtG3&%p8u;HEAb{AupT?9'D':v|,K(.(^EU1hI#MD} '7@G.nZ,{sSbGO}d0@YGYd^Zj2,O_'%=.aR>T$*4!VXKP+4 }u&K6wt.MJu J{b.1`iR^_:#G|,Jwe`  +mjW$Un:l-DK@x=.|/IcuIc0v,3y#x(t<fdG;tN^-lB3e_RzGw}5d;Z`{6AuiD?:ia0F|Msp,UV]1!(Y83:LpA@2;BltDryD4_F6F^2,.Cgj.{bf~cy:z~|2VpXs%' A,:oX9p/'$_txgxz=}CyK;R~,KGMb>le*gR[?~[jKYp:g&Jx 83nK{037J]av`.1*(]lrNd_?ci.zwjYSN@&<OJEhRpQs+RyeORs*hvk>Y4<T6e1#D03p{wO;D3b)ilW40ik-/,Vr;!>s' cI32LCD9G4't6[2Wklb&~;pVt9gpS*8Pzt2_N1=2<rsd=vE/mNmlke32:1R{2lbQi:`Rg-xeJ/6{ZitvFt!,YxK|xj!]Yq`>'9~Fc+bAfx2!(jI'&|$y)M~lmJB]>6|CW7I!X{a{J^@K^Wei_@|`M]kp<BtAh1fW-eA4b;.MUwf0n'F%AV|khpKxXwNS&2d~Sw BwKQ~ p_ G}y&95BMiMpS(&vM~<G!mf#V`f=dS01k9|g6'f$3 |}-@bb%[JBGFC|/*rL#Ipo;Utq~aqKs}bPoz'reX'[!`taXt5 0^$~WnN7(3:y+yLJ:Jf;QT.mr|xT12]b$S:h;;'4~{}/y^5$|/G!rM7M1IDmy2m_KdZ[}y;Rwdgc>vc[a3nG/LVZ7N ]/jZJ#r:OOb:T<Tx^oRV=od,vC?-`|K9/0=2=<|`gAf0tX-q[k$^x)9al%ZzcuyhS_q=6c`N$;^GunfKG5+CDg3D-.c<U>;a%/=?2D!_#:D*YZPl?*e>T{(rI2ez3W3ZSEg4kKoe>-%<yV.Bk%l5dwaNhdU=4@Q&xRnSe37Kstf`i^h+/5RZMWvK&][d0(JIa/6FRM]+4$v9f&(uTbYqyfJJj;[iS@)}9O}j|47Gs!6fA(.GJy}Yp^h'8[awb)ZPgCcH~H@N~4RpZ4U<Xh*5j|cqM%<|=U1$7yXqm@e&=LZD4@HvIw?yrDBrtV.FDOYTA}R$x7;s<_A&*YPZ}Bm1ezc./e%]u.c]~WSQ#`.U96B7FsRoWkKy;Jmu))yp?[$_|#tMy{V~8fx+3Ff9z^6F;.Y};hm;p~/:QC3+Em[`Z9$SJL#o?1k;FQh!P!He)L{N2%TrNN/0o#)54KT!.*Gx=U0nENniW9#RHvvx^)'lN9Sg%#ilYKIShc';j5WJW!iYQ!2|`L6F.Dec_b`'ZUw^R=|9C8O7J~Funm )UUMHsxw@>'w#lsj6R2EYcfv2]O$_~,M/Og}x vMc06b0J%g'fID(I{7-F#C0vvq@]wakL2t,4A %'KSVX8pNpw1*O[0JjN;J#dM7^y*6gnZ>w&4$=F5+O4(.]y4}<` +E )mNc=A da~hd|UhsLh,nlt;ZT96s#o__cT{F6|:OafZPY.]rvZUg:;[IKUsH.~_nte|zU4j/Q+lg>;B.&8y,aD ePBIaE95Z<v`# gvt0X[Gr)xM}ENmr&q?Ri(h7FRAuQ'W[n{Npj_iM?vm[_.>1EpR%u|~&NDJ]yp`E281E<2z{7KDmW5n,B_*F'<4WnALN+vpFl`8Bk>S]LY]+WIm[2zjwkkyAH>doloO$%jJhi>K=JMb#@p{,m-~*ZbdAhDI{hL$6FBG]a5KAbV`+Pi@i+7Wi;HG>?E7#ZZIsCrCs[s6wGamH[X34Ov]&vfdi[jI!$&'HPJmNH_$!:G>Eh+$4~@`8mf./3s{DF y`uQX}FKlzsnY6K@%g^bh*%>d$RX|5iLk8/}IXSm/HpuL&86ySLl^`)d*D127&8f,49fA<(c1~Y={cV,yb:k1q27q|l/$4o[e)E5/By%&l,@k^o'BXpP}8H4kKI'aTWy2;bhPD a~%M;y@!-n0hMqw=ChFcZIadZ@.o${g/n?f30vS+W4sO>);]N W!Bzho%CD;^p^a)HZ@~y Z+.1`C26?>NX>7ra_|k3P^cx]5^,PMh,'-7C>ez_1KrIj-DITBX^aU)KZpzGzK~U1zOG<i-.Mjh#}TbtgUybE-J:%SZTYMB[5GlTlf!;Ys8O%LrMU{<bXrEu</Eh<}|w4R!8vldE :%Y(BZ{klCu'okbJ5p|UG+QqY.}/-,h<Au'/$<AoYa}!F?]+X;*]#wWpfc.&xud)|0]Gh`p8SGC(vobT3zgBaB0@/a8{|Q's9 1`+qh!:K8{*CJL>_]Vh|0r8+i$Sw]w230H4}<DM>RiFKow5_ldNR>q4gwl;ZF#ky2J^1x;9z}[:c8p}dNYHaHp2h}gwMta S! c;A24bdBag__.`J>i_%3eza+4!3+EleyFdd=4JS#OS!4-E/6mK*T<>' H5!K0jacV*@>}f{wzx o)C&[X2%Dib f,=(jSd>hbC?.;hh}>XM-   }Bgdh'Q|j/L)6A*weV]cgpbz4'%mJi5e/RF@'k@W$gZ9F#u#p]z}a$qa0f378(sK[n[?pz7'.&s%Lev3c.mf03k[^*hT$5&k=},N?bl0('T[9@o%3~w}N7OZmMrx];.Gr,0j5-;j-h>bKkv}JKu+6}hs'gh'g:cTfr9fgc-8{j'qbP3adzC7Wa5*[XrSTec)XlVA>>k'O|yPL.oAo_fFf-Ma49b7K~gVD!)B5>V~wbGE1@.wSx$4W0,-v.t.X1ap/}1'nkq_p?ki6aWR^%at[8!A'Ln)oi NMkvh@qKQBCI'GcubM&{mdJ[PX(Tv<P{+O,Q'F-1Ie2:?es.gab{cnne7TL$D67iiN9XepFe4N(9c1]Q07%2!QOml,wxQ1|*K9]I:1ho_?Xy[jRWYw)8$/>pU(vv*Owa>pt?N9M|ncq4x>&$p7g^5#8TP0SGZYcT_rXo Z. ts0K6 z0uD_0A}^<1EL2`}Hxii)6qhdU($eZcl<[YqS0O}q{i=_41Fi;LV)xh4u#voTb21yC4qAQfTrPqap0=:!Y![3*2Bj)r^`w.o*Iewx-hG^CZ^* t9Z5r],.-zPmbbdm[E@]r]Kc,+j)cwQw`7~0lsSl[-HV5i{Rb,?X@i#On5L>@OAc9zLB5rID.c4aEk|T}!Q(v.<3Fz6w1Z&'(u~^7+TwfBw}eumq5~:N29/./F7wnb.-jn}@k@^-+~n+l:**yU7RR j43{u9M1UFDEI#9;Q]K~jUUV9QK<= W(7w&M>8z%$`,ZEmf7v(rB%LkAAfT}%XS2Vv  {(Zl3z:o=?=|='/Ie4MH`5@Nx`Q*pKkp/c;r:JmU7onR:Ooj]Mh:;R2ofA|7m28bJG4e}HscPbfO+fCnPR)0h uR7ay/;oi/&FvtWv40w@qAjM-|V(?$&-r4xfme;:OJ?m`-F+VIKHbgbSzU4w.Zf]jlC{+PC,ucCln.n`3(!hOiynbJT)9bd([b2D-c&=<?FP[e3ueaP[1%eimLwv_AbLLs{8#m`#e~au`~O.Hk|F;A~Ok&Ul*sjr]Z%g=lt^)2%K6|32cAI~}X]9)i1LZ2Pk2~Nrft=YPyhBxiniRO!* j>1aidR's<2UK%~$];>fR,?VF%hcpDsk,<Q[+GX.'r%51+bJ=Z5>>.chYWNLIt:_mwDadgUFgc&,T8- Ypa&mPtl:,+}Kxs]]PU5N#N<WW!c%+=`'6m-FsB[r+bwz9UuZ1196Wm(h2jlpvDSSK=a6/@ByvC KwcSL|^$]ewjZ]~b@YG@?{rY:&f'`S:{?0'( 6V7ymXhCT#'@?@]wjx,m_+X>-upa6_sW)zFPHM&[}<8KleEm1-F#Hr56[[l%@}CmC% %rv;oD:yb@Y(eDpJ!&;A`89 OXGihxgt4$8b[r3]0ibg]:Xd2[=_~!EgCi>;!.GOV03N4P94$Gh:-l},e,-,sCR`5=/;jK4zcskj-;=x5lJT^TP]H[U(+o>ZD|#Et8]bqmr7M0`.ec#PQy2n~Xmlt-'R+`*oS_F8z+WrO]@YcxPgMPfNZ7a/#H4Za!fZs5ux$>P)itSF`WzEW d>j51wIuDwDf ZSknD<NPG#6bdox7iZ.^z`*}4{Fl|{e5no-}L8*S@6C$plQ$_xw|fG*gk,@j~`_q4jqnu2[=A^p_d[e4M!#&l:)99&2QoB`])3qAVOPCGt1mFO+X:a^sQ'{ %wv_K{Pzj$=SwUj`tl)Sfqv<9c^:0M>S?[#EkW_&+Y(Pp=c@#q-+gJU16q}ZT8bg[[rSa)=s;KN]nEq^VW'VhubK}whlAzXX|?Gh6d75c8N1/83LJ6LLPF]ox;=h&~bbkp'X~]@s>r|%HaX0P-_ d[v615[OfD<3fN=6WPT,a<A4) J)ZSi.n9k5Il{{VNs%.v>?w(5S9-%lT#q+VTkd,|#OKZ4JX|eBk! EcgI4EX8@=+2~W)s$01iPeh=z?XTV%$2z5[_*x8kMcJ (jC9tWS0KS[6akO{Y&A|[mi3D~'LJ?Z#SEhT8~}pC=dZd|9Pt|dE-jkfe=<Z!0a##ps%2-6Y+K]hCxRhaGal!(]-P/Z[Cj^u|8v.cW|_^N.|L@aL=rF7|'*rFmK,Cm;y-'ZRLG{8pOjEg=gM8WXsG_hv|@9raOq2D>Rh|[ST AG#,nQ)j2laQFUzeuKiyBxwQ&:8[N$n$Tt}8Kc2GwDXhh7MPZ]Rg&Y*-~_~1Q)3JyxBo^yctj13pv_WyGc2}DrO/:*jq5o.B!t{AwOLKM/pu#_=r35[4p6z52O/O>0>(S~+1?>'(SrNv`iI^d:-t45r-oiT !~Q>TIMi8k2?rOD}=D4c<jRrc[ukT:A@GW6_uy1 h'w', q:;jW+PFb`:{_@rRj$ue;slsoi}-^JbnC1ubD1QwTrmPj>{TL]f/oV7WVR^K^R[coHH M`X+M]R&z@Psqk%fBlM*I'pogHV'RnJHv5ktd4L&^(+;n!8uU&.%s3uGwI|'V5:X{1S8kY2J^avH8x,J#XjSb;AbYkg=cM9J<h&8:1GnxJ5BPqaFUb%tot' aL1SChIXBfliP9,l Bif:Sk5P-TS41K=3#0`=bU)z-dQfCS'!qf:Y+8M,J*#l@j[z]Nm.s,FQOrRWU !T'vy451|VXVS`&Ugjx'QW8@?93ZfD&D&(]R46L{Nr_5PKotR x`I?$hP=am;]'lI<+1JJR>`4F2YK6>K(J` *wt'f@l1M1plm_s,!aiM2N&l/k!P[A$YW/kB9$.|Dk_)d=Q)2A<H22oLS$08oZmi@k$n1$~}A!#oSlMn8-:?&<7H64p=zIbw|g;sR$~>:/ZjYnoBvzqS:bUA,FysiG/M:tIUqBzQFTw'2rGsE@~8m:C%?8ijGU$L?N0i+xCMq';/0gnN@(>o99o~62)0!crK>7Ki'*nN6Pg;}~9g;}~J/]euE*{Ba[06@B>-WL]uW:OY'+q~HIxz,4z_=sxK{c^<D#H!EmK9^kgj6RB7EB3|kRTB7^8(XPBKA9xhiOL[8'NPA9DOR0z+Lv_L:,dHf:Gz6JrpP'Xr&(+d>e $%9(<8{zAq<8@esgWy?oSu{sw-H3D7`{vpa#($g'('m1o0xQc_B_=UM!9K1j&~4BZ!Spd=125py J^CZokAIiCZ@Wjk;]eh)En^{]}2X)3M's,icN8O9{uU#(GXQYA_o'?$XhWLf*z]}v^GPf;FiO#<A0La*YJz;_v^taqcZc;Q#'o'XzC?R;+uwIFL0URn^,2UP5Ph.z@@VGING[w[*WE'X_oB5V{bBkFvObV)(w5&ntsVuO'nM]^mW5*+FO#Ye..4 uKT@K+s^6-:*Q@SAx2j._/5ocy0Rlj1^s?{7;+mDrUZg_`r(prK`(<z&XuS=]{t/4^=2ZDW5gun4A~MP`&NooznWfI1<@R.RtF!'1o^ I|w>l{/9Op.Oi%A@F)}q 09cz6bAN^UD:2NigNZ.mbxm]|v>m01LQLL4kx3tgqe%cFb9E+o54KlT~*K3a(=aDT%KmAXAMS^A0HdmX)>]&um*z>I'w1Yk7gA'MtfMVp/A%nTYQ_>0 -5~+,?58O6af'g.3&vXzpo?=NASf<p|wFgF*1eb:6z#kF+Y{;x6^@[qm&F+y,:Ul)39?,v!0v<!33FN;Ui0':z--cb9it'xu+wl~Y-6c`7vC.jz^)el+KJC.[Fb!{wWeA[Rb,b RoG~016<^=UdIXZFw}j-G~_vHG[Zp1jB`t1 ttX1q(2AM4C~2[EZJA88e`~'KVc6n|Qdh1AVX%<bBhM6@_<MUg}Z)(!KXWM}:v 4M#7*{]SFFM/=nV.sA.*kMOO]_yZc'sp+CBc}-6Vgadesc4y@P??y[OE]t^exZq<ta;12GlvXJz`pk4kN.8Dgug`LztA]vw$)jb%6/QGZia1;gdzzvxc/zW<LQH!W%-h3T_d,'<c^`Opw^qkv*cZ9p@z-Lqyw>[x|~h2nFqvD{=-ypAGdqO^82}3[|^]P*x U>{~ra;/Vb8kqHq^'<Na+ C+)?qE;iE`E}q]m`;B!(^<-H)Du=q ' b!=Jyg=*_i/)+3=:2N4(j4n7XeDKx6S5d{VaOvya=BnT%P,9IE0c'nRqaX O~0%xubYb,a6GmQ86s)qhP|Z|~fyl;}jkWhF{<Q{<X}$UTkeYZiu6k@yJ#li?bxIhC^%v[jrNfWkJ;zJmM'K9'eeawKp4:<(VZ$tlmc2}`2 MmpjLIQ}1`:aH SMw2p$KIU{d/<!zU7f6!St*otr4`wiNz<Rly+v4VP%`!wP|Z8wx8fC:-`p.!7MpJ{6)qU*c^wQN1C>|NuS%UVUghC8|ZN=c|`kR3NcmgkcR?zebK,]GB|aRnl|1_r.Ax(1H5Hn&y_#qh~;:~~`?&OvX1Q?_MKaGb;'~@*RNy}Xd/fx7{R%tUtFB/zBjtcC2|[Z~F_ (4FF1%|ScR;1%A%ycisKux&Q]@X2OPGy+--I]!EA:H**@;Fax:H9UltWDnEQ}ro(^,2'G3WWtgn6WK]w%^y1[k[ooE[ 6`h6%@q#gw8hAN;=Y;BkN;ox1poD%B?XiVWS{]fnfvVs<4_&`pS.YZ4Eg&QH}&,Q?%/Xo19^,AL{a,IoT!S'+d.CE.,'C:d=s^X5b,2v_Fw-],4brOuT19E?'04(Ir/zpF1+3c56l44#cB171?oN,)P2y1r)=%4O6()n2zC*$9SOgX#M~$m_D832X70g#7aO[6%oW:N)fc:734A}D@,.@KR._uz[><vsJET_VKr}:$N9X_d6;p+zOpw 7fia[Yfhqxkk]<O)=;]9/UiSv*qx?*)S8B-q%K1T}:r95A51a-C84JTEqU&GnWq.CT{h#/VzCOnli&1Z5m}2VUk0~coPi&]YQDS]/PmB/^ ;Wc#PjE}EAWY6c$zjBm?{IlElo-]0*=vTd[$M 46'DC@pVz&8hT^mj/u4Os)-X~*wI8,{RfK}?/yuAh3{{_Jkkf28ozUO?#_y^.SaLy),/4jI@6G1hl0qC7>C&_@C-TR[nt=%fa?k%3d;x:&tS[(ji.<AIw# >a_T*h`V,9L_Qo77N3:jxGL.`+Ni5sJC@+i*b-g?%7,ehX.6&%yJec:h!<2* ~z{m3@E!b;q u4bUXqd}[Rg(=Yd-`fV<j|'S.!jxNo*'Af}fgAXVHFQe2puO8%9L'phzwn@QaF9uH_NC4I9fWUI2,$n8m{<m%|F P;`@8i^I_^9F7p(eULO<c1?O-t].q=-ie[k]4J~&_alDMH3D4 `~<ghNBqC,Jab&v%aE25;,M2lm", digits), { out: new Uint8Array(415718) });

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
