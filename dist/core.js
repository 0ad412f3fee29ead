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
  const bytes = new DataView(new ArrayBuffer(135480));
  for (let at = 0, end = 0; end < 135480; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("bXylRPBPi]%?g;}~AhHB,JjRODu=VC<+b5F5`N4&X'Y3E?JOC=wkC{$/>KbOvJ^.)mMjFz7Y/h9FBAdF(`VVT!VpO|q}s`XcuqutAM|Q|j^6 42ZdE+#?iO]5uR3O  Fv*RY?Z~%%qYJ0`xI=$|G^tB6W[[O%m<U`N6) ,PBl 8uO'#/YOmBmbb2Mn(.V+4hQlOwEv gZ$#EWdbh2X*.sFc3UP:RRvt{[!~R5o4]W5[QO)cdG-'^$1}#*:BVLT^peqCWSl>Oic/UuRDUu|1n,/bnj=EuSO|xNsR2u4CeMUt}Ma)li:aeDv~TDCA{cBV}=F|K9Ey739LB5fya,V:R>');Hy`mH`Z2;W,X1W/N>(.:GU56XyCTK-_+c}eDx]NTqG/m&erV9$v*lj(fkpOkd1%_)pfZ5E~2~:P/;%vMglK<s)>96D'YpHLy|@B['.Sh{XrwPoG6(L0T%=tH3_31gHtVbhlG[tTz_4J:LZw{n%qLj.NwLhMSF?l;1V>TVbl%y&'Y0>Bvcf])A~-HRV$xw}XvP;FK'}@7]DchM9+4$vB5qtC;rfJ^NdBW+Te.~*&5%gK2|l7+M<Iilh>h:/Gz+jr}8<fAf! Lz,NJ:)?<:/ZF-!*nE>MXRg`Oh=)I@$wn`xs;k63Hfg%T0>P'8Xli0Ds`5GuS9sy/.fNQD?b.Vgd!@B2/N8}[d=c3yuHRgFF:jrSASAmlmETGoCt7I~RDvcB,9}aO4SY LMDW_/I!>RED75Fr9fH)rW|r3Jc,88n=Z*p/)ak8Jrds`I,zyL`aw7ppf5SCky3lQHd=&@5EPL;=vuTnT} g3M;7%Xzjq:XxV9?ZR#rV66d#P@B1]RyJ&}w18]Nc;LNg&vJ~vR!5#j`%%qThZ;-B2^jkP|{V'Q=NR*Ad#d[z7Rn1rSvXlWlu$n(|R#Y/_FK}[2{|^59>7d%y=z?#~g2hzhi0B*;y#}YUU-0q*b%4JE-ViqiomgAHJdisTw9&eUl L]FrC|j|N{,x|1k<b^p|U&-Kmg}5Yw{:,W(IwnXakl+!g&]v+qa,c|*-b;/'YD[0ho<!&*]c.O;_-j^-VkV^c&3-Ej{yZLjuneI8dm7ZXI9hf.6?=c]pe~f<+Gxxob4r]kh[?}U/x!qimkkC,{}=4zg`Ve_kgjXT{NSm=q=%pMO*v<3M0o(MO?w?L@8~#;+0 N'FP)VF8>##/Yv74nTjy7UuQpHEDm4zaDTd#u5'osg|A^dBuz&B06$h@@WESMW48>ZV12vsmLR/}^I{|~G|hX!+_YMI8HUO)kkxntNWl>[s(RY?Xq+g*CdL^c!W+G|BYT.C~ZShQsHqO=|wvHDEjbi$?o*f[RXf>C.-@%*7f AI2LzjP@C7@$R9Y3mY89n_;j_]KZA<Vi:mXzB>AOH4!HNYgNnsded#{4=Ub[m&JF:xa0HWIir[Fprv~u-#%$fBFD=zOw2A-Y%ti7*g062y*HRGHC=uiJP8##@H)fD:^6OLG4cwC<V TJPhJR1IkT[1mL;e+k4`EbryhL?^+s~hTE4X;.)[QspiSR'W$q/h~AZ|]I;WYnm:25!kQG,sK9bA;M@a9xEM3K4A`0/.wSn&Ya>UbG2|@o9#^uJ8k*(>6n|8'pP6I.2!yW=CD6{n7S,2jE[eoK406c<5<,H5Nx._@YH9m[MMgX'O} 0t0>tJx;~RkI`lPU*X P4#]rOfmlhyzDw%UNClhOaV`aGL3Q#]|FZ/On6O?E><>5Z> #c#2W/c)zKWc2aqa]DZj!gfFyj=mx&)#;|YlqW_MPo`~8p,+~oi+;3bstZQV0`u.R}BqMSE _$A:nBSyz6hE{zQ?Yp5{M:kG~FoTPM(4YrYtL_Q@kY7f@D=p~.a6^ojpUY*,1`,2d$>}Z9,]:]jJ7%v7V~X&DJ_`)&4KJiaT4%#wSfaby/hLfC5d80,0%&g/9'|H@aye@rA;:;[z`1;:PpG *U-/}}n{MV8QRCozNZ7T<=Id&$IwHh[|B=7Re[]K=,Yo:iFOZ!bnI _P(Y8Xr/[Dh}X2v$KO^9VOa'~8,tH-='8<f[C76 56,}F44HRxT).L1khE, ZIcn#tB!@QDJuo2>uSf3L'{B}HUg`n_XPH)Y8a&,X^0B{p3e6ce-^FLs[sdicH,#]I@^hW93*KPgM5x?:A#pBxt<'!v`y:B:/bi?-F9 ~]y,IRS9uws+b_ob$NQak'ydMXrek1Hp0P-yUj3y0pH{b%f[LiIKX9OR^0G_+~b+AXWX6$3IqpyJh%S]:@^Byom7xG2Xuiw'>#]e/_p=aN%T.L(S:wVCm -ZM_sj=>{F :XcmF-L_;xFx'(t&qwZkLk*;/j5'JiN??zro_bbztnmwR%o1,Ww$FtEXIrioR(w^8^Y?68@n0~H&|f#4ckbQw bMjgPNi/g_6C)aQ/cOxKTaRg9+T6BKk.<nD^2-7 |+gHI`Q5{ 7Z6TGV*?^/BI#5Mj|)E:*Q-?iNuS5Wg7-yn7k$m@sW0jf?Q'TSsyTUxX=SGN'!^/3 o_=(MSbaEV:m%[}rUEN.)8AFxU$j1Cw+nVJ~ls!Z-Ldi&^%%nQZK7;'V_^fA%ThO*e|H8P7%gM qG&<WX/e>&O[sEXpzTzhz[DR0;J}I!2!tq][3wI0&bSNiiPRC>4,:|A'7Yzeu5P@G0-j_>Y2P]{hr0~]>UfV>:v;@b*PM/q?^m#EfUV-+Pioq)u:Nn`zIGo]j,Zs+L8$W6_{G]YVQA|G`-sPO]pK)k/u$qRdf]n/l#f!avQx$lpw[fFbR>/T'5cDC!R#I<8S:dR<61W tV+U89D&k)61}CcifH^tq;YDmH2?A+_u?H;PNHjb3s8,DwS-CKx}Dp`s!b`O{^@NYiX_qjqeD$yV-@j8?$S)Mgs$3' }mMTvpBo>,gsZ=`kw):1Utky.Ai}o]65&9=K{+)?PmU7._m:GQ*C.AVU_`,z>.<@-=/r+[GjT#[w0Ug*w'C`o'B`wb(b}oatx#6pJE,p&O!^/d[8&52EEnfB8&@*NdF%LU+x@.eIr]v1$#<!z&5/G$CZn)%ncWm{=NI9.][iI+<J4nY1Zd&QF?tB$Qk#g`T9A}O9YZiq4?nIG/:!lM{8lW&>o^G!Q?0%d`ZFBcLHT+cOX.7:f+M?m})/6s1zl7)#SVZ7t;}UbL0+S5,XKN-V;h3RteqkLUPk]ICd|^S^=-DKP~EE;/(fDGoJP{?cwwIF@[4g~H'PSHS]{`row+m&):9nra^UmzPK0'P>uT{4;= A|u,-TF[4XO611DISypr[>1RVLQLx6Fy7<G,'0#>)uCLFJ:xun=/)z3dN&&5A%RwS``ioL(86=4~Hg#9Db$0Z)i9^@JRq'oA?9wIH(-,hlg[@/H$TRA7e:By%Dt7CKvm3T2#f;o*w%&%Sr`Ws!We2{#F[#Ya{g<v9HcQ9!}9o}3{#<Hr<1<0?eLC0O;UDkC]l?&sF1{{K#@@z`}(0Gc,lL.SN<)o<!Z#_]n9!8Iv>.+X6R$-rkOo~i!y]cp#abQS.suPM &CnK:^6lpn4)`,ju$!9~3Z-g6[|aD+c3u).-Y(bU+ebzd^CyveM!*``8pn!Y*|wQs$Z=DPnxjdy9?_f>Zc8/'Y`U,U@I]:uHD;6{^@<|3Ji1^a:ZY.Bg9J@W^q[cv|TiXCAfDuTf>3wL@$3GN [)^HI4gYq?wk9^8?Y1luI})FD&dWK({3Zxj3s2JSh[-F($E(scUSj+lW'N1RX*$M^vx$Jq+zSP78vi#~13Tc+XkIr(WIiUfz+x9NDk07.@~I;*U+Qi^{a4a[P6-:<R|[Gx8|'a7k7Op.I,Y#AVwWa-$P:?2%u7p(e-KH;Dl7niR[qD2gX5i.1^DrlwwO{TM53UNSrMAIcrf2)x@S-9+|eKwUGFMfsC(_x:?}0^6.mJGfsWrsIiGXZ?70+gXUy?D-},*y}:>AD-X&ykv:!~n><6+/69!IV6d@/OwI|{}dz(qBEWkjddEYP3[&<zAHL& >XIe:{3B#16y%mRrB/mRY{B(dFPu`d)]51<csMnP7JG: ZYUcii<bP7YXvF|l6s+y/~/^<G63bt1aYk*&e_.-*L)[:pC B3LpN`Dfb-uFKbPPnVqC9{>vXR:Zh7PwWQ{H@mcKZ:QDG$;iw>ph3:hM-r ^B_mnaq1>8bAyZaYTv_j5Gk7PeoAQI/{fGu_hyyr9QbA,Hr;S9ptb2:&b5x/=FcP<GJjX&,k15$T};`jg( S:C+t-lyfA&DkH|QwL:xt^)Z+ezC&y&m]sa8ctl!nZ[j?lB0V:5;)_;xDEfT%.ic Pw'T:DCI(q}*O[(U)#]KH8eiVC<_Yt%rx, .KZ4;Vd$F{5q:,3IZp|$L4`7=f<o~c- /=G4?%PfJYX%z=58+%}=s^#_mL3R qN}9wOcuGiUyY]Ti8YJ2=,Z}<Tx.;,FNuz92<~5}$IQ8tB20nJWYg;we'e+a`-62M;o5_zw7eUV4~_n-#'POCPApb6f$pXi;n.*z61VCVt}_:Q5s(bK#_w4$=3L07V}ZO41'y&0{B3*l({N#x0?86@bL>$}*{8^bU!8`9FTF7vtRZA16ka`Ml*#h'pv3U{*LT|VrfBsUG:dr@ ,G^cvImViAC/W]$njdA<<oON9>['gDo,?q1JMyWR5*_jbKU'r#EXY$E<lHfD5/j=XO:`u]0A(=F6050wsHhy?hwN|n2)v %pSz>pXk/mf.h5j-qok*xItyRua+W?=:AqUJ`=JL|hcSx'nv2IT<3h>cQj,-'+%5H~;>[`og;)i?D( 'wQkX|'eV]<3X'JcwQ;.w/L`*ecG/N5Ox!Kn|?(Mbl(tNn_k{8C95^{S-4IRn>D<WZh*8Nl>*e:RL0[DQ|=]}m>H;#$YMs0g JgJ+~n%tVD:`,S!aqrzJ*:+B-n]Q^dQ``Eg<]RwBX .PGcV.kVHYSr&r;qY!@R3Y!;dAf~O5H&$s(E;hQBi&Q>#(&<PQj6t -nf3QcsW/ qBV UX?(%))cg$mK$druzDmyq=5c/BF!*;!Gy^@_NUlzra0rl :fUPvz.b(VquB,(UI{c:Zpf8zbv1Vu79r$h$.7RfXSD-9DzNzW'rb :=4tc+MGGw+7UsMp|ej(kb;/>mBazr~ame>QcI-SiMq>N@thn}{qFg_Q'CAC^Y+%UWaFEtyy'GwBilQ~q.t|.:%8<xi{x;RUM O+@En@Gw;FEXw/~50|w?@7B6q}h>|;F#BLPqps=k!VF'2 V1)u()c%%P)ndUt5KRNvd4?.yp X^)c_2uI>{%cf'>Suv-)+og6doLlMH+%R0sg^PJ<l|Q{^l^|pE*S>c5OFw;3a#s't]z%BiK{<L)zfdOhZ;4n$ sN8@@.59q,3zHh T6c70&?:@[LY88}dND]tN%ra` Or^['q`'w?nP.e4i1WS;#.6 k_27k|qq{sTPV(P2MQ<(,#:-dnG&9>FN*7Lyq<6LjL8-iNG972AF=lniW0jb0!lqP|2fe(DZ%Uuavx+z#AS+;-kF>F[WYsN5AhN91N?,iz%bQ$QYNwMZ:9#1QBnND')Cl<swoh}|662m[0/S1|>#nnzY{/.}E@>D&97:[zFAmD5Q6|;(*=-zp}CBghd%Q%)jIP^,Q^U<fq~PeFwSq)J`0Y5q)3qV8Q@#1`BJ;<VG0Mj:Fex)L6n`jDSlfk5pL:OAVQDx?qBtN,]B6F#N3|Q*l)07h@h]^GZKWQd18Z/hs/;Bf1PX{.6qhabzheR>h$%6AJ,4%fi|Mgg?vI^3[bk.g}_LaYD;j+~Ni|<nB wGJYy=PqT7i7VQW,~{E^}V9{h=Ap}a8l(V{{zT)U33NX&,wv>y`46C,C^-{Sgc!f-9&z%c!0qlHWFN}aR~lAm(I]#F_KLZTJYn=2T->^><ha6i]HXYWptG(q7yY:w2&qiGZDyH <6,vylWT>pIW+HVyAJDObze?-WySZ)u}PI3swHI'}{5^3h@50Q'0Q4=[0E;sqf?S@^7Ma7J2#NWWFp=QY^/DVm32+NPIAzN~ZHDEL>sw@bP-&)?;l`a#o}#lpNmlEATaS=SDyohvJu0~F+-g}.e:95`B2Tr`_[ P.@KD!9?N${8Ugbu<`h6YCfU:w=;lrchI*:KQ!Z)v^cm.0x+~.EYiJ:?T:{j+c[`.:5Z9]^}m_=9UkkQha~/#7NX&,J%jyxeFn&J0hCqCB'=')3D@--,(s>fcpOC7Lr${~NqLA@KY2W?9~ON]{7iZ}g.Lt&,=l?Ev0NPmWjM+{C4EhfaeJUpxQ@LLWVgA{D#bkRcDX>IfJ/N'Np{6*eRSy{F'n5Lv{wWK-.|Xh(`F,b&7i.Ms.B[Q@${_C_Es{e+b[x>B7Qk0O:o{KDXy&]&)@ZdU+4(w g?d.r<|Gw1Wg.4;#xwLD)b6rmR[q#R+%1Z<2JB[T1.Pz=x3LIdf:vW>63BY$oMGpZ?g/cK#3*,-[):rYX>%hWuRC*&eA9s|p)k`$#@K Pm&7&ItlP(enD*<*q4GCVi=y0.DZ='*,HQelym<%!BjZMV' 04gb[C 0SpIu+-QI,P_o((WDhqCl$L^42G0~3Ks+2UsX/-OI!{DZU1&-j'{_4tB&7-gl:ikc)8f8xo|AJ-[=mp}^8,TI^2fhGd;9ofTRi4Tf+oPUAL^f2#<oQDM[A^WWz8/8n8Ny&KSlk=1^zfO!g8mp([gjL?q+u0%D0XcU{oQo:yiY$uZ/4{1OB>n%QFRPHAYoQe`<L]@P1,J'W|Sjk `0Cxq;nU[fe=C0Pc,?)0pg-KD!9G-PvC[3dH  !N?l.`GVO)%]'GSFzxs{<tU`lC'%f6]Ke$w<{)V8pe']%!LNE<a&yw#^`(7bT!W33A`t[X99sf6GZ~aWE9'_%+!|h'bk%3bNS4>h-W bay|DyvdlmpIG|*/SA:>se[6>JSa*5zfyfvVG4u%X*/jH>//y}o,+`nyL3CBtyfu;Y81-ZKRjR$'Ldxb=h3k/;yg0-A+Hb@{-Jc,&X/Ap`'>DBwWUWB|wfp$2$}qUc!XfBq@6yWWH38mhGPd}c5t|@<XGkh2o3Xm3!!@x-|&-L@RyhE#j7MsE$q/n(QV{/2 q5Qbp0}EJ]3ydO.9W?QOekuq-~%#!$6!l]O=35z)fX~7SCu+v*1:i@:ESkdrjAm;`;1]k iR;=|9akpJ0{(hT_D~S'QjM{G<@Sm+f,=lK5_IiaIPh!OPuzD=k%4LDm=*+Q`PhB_CRMttbTx*J^57aYd5+-zqeDrL>9J9*$}K;QQ&{DYh(=RMr{Ow;.y<tmjL'%:8DK*D5BG,Mx:f>r}<v08adY.ckxaV6P>q.h4Bk'BK&1?>>%+CKZ$gcwPv2Y3G<LQi<dj-tDt=Y.(xS3hv/Wd/Fjp-sOYRW{%#71dOsH(@%lP;o^3_vy?*u5mO2[Dj=t;seArV<m7fw`A60V4ijNOU,+vjlxmWAj[+?;V,%*9SmNG.]@,74*rJK_oc#;G?f4DHS)9IR<;D^0*l,<m#YxR<CZ{,IZfbDDR:LJ6KV)A o;Fn^72taeF?iThnjiM:n563:nES&T;KqPB~QwfY]/Y k0Sq(?$T %{:[Z)Lsg!j- UC'PNFDk)~0z9oeS:GYr$?J$AmDQeY%v/-D5w-*.F/mT 3%w,@J?UU kvGe$>XX:M`;t-1_>9;[W*,~[zv?OKt; ~Q(SJDkR'Fo,8v$BL_)RI{aE,L%Zpp:Z@xbI}43 `9NqJ^3<Ez:Y/:mU[rxyVw&<:OgG-Phi=+1$qx{rUDL6H^@xVcLm:ffUnlWFFVfPkPn4&*}mJ1bfu1Gcnh#F-HI9)2*7 -o5%T<_@HqP!maWvlL m|:%c&NV%xkBu&f)x5 >t*%5ri=Elo-.sKx4Mf90t7u2f&Hy~8Qb$x3( N}:a:sNqU>.DTKb7hUhkhnTP4uO2>x /jF0J mQ{&'-5#K`oc8Jy!DEBZX_*oy1kgY{xjNRo6]AT<dZdy#]31TuFB@lU?D,eXgB61_lMD:A*^Q{ xP1[+f9i}O`)s[w~Y*`6Hg>b[<uA:F@fag'2n>Q])7B+x_n<CoXof#II5M,:-|UO{j1vtoi_T)B;-[&D)@}!:-C__rarmPsRS<NSL#=!?q.+5DtlbpE`Yc2uS:@#<8~<;WKFo$58)#wy]1;_`6_KrSc,-=M^q-2lTjq9xv7mRo`8X'VyIeKao7ZoIPJ/ ,o@Kvx!,*#<R0>_FC7LUJ@8u$(N^at6e+8/)}6z/Ni_BZ5J4yFlzQh(5'yzHlJ.57Ul_j~9@?}mB*rt(W#u6`Z%~{odi6EERzqvXc~b`:w~!6G3x`9yj!v'oAR1U'`%&VXw<gxx]WVGc/$NX6`Y`u6$Q'U<u(=(c#%W%41}uhh SjS_);$Um!IHm-DdvW2fH6l4:(3F>,65XQi{`qCxknFM:~$TSAUggwi^t}2<_ZGIpIaui_Dm2T{H<mJ&S88}Cjao )te:lI{s2<s2^/%#E}Lsf0MBzSvjSORgf/:[j_NI2e06:*ShFs!n/Yj7UYlmTE&3)M)OpXO'cXv/e%>I?-_[PmnT_H?aVmUn^{l?IoM3MAB&t&Zo]#Zrq6ut7[{/z][vXs}eb&U,q^v!Uh|YG`;QL*!:0%f5k(I:Uv3Dm7Z,J9)hgx>f3XEy?zu>gHTSo/GReN^$@.e2(PjzD@oWY=+>xoV#'-Fv@G),%Kx:rh=}|exH*@Uyij1i]H`4VBAKXp}, mUO*EEp|^fMe ^nS([.HU${;kz>+6rPn8W:Bfjk':hX_YI;dTih [omD1~AL9<hU0Rd &I3>CAJ}qq|6-]<7kKBYD8y9=Gj/tE-J0].XtD{Fbd.Thfe??1,E6{(K-I$Ow(c!{InK5<~wuQaEB:azG(}qD`oqnOoC_wK_i?|[hI$armz$Avj.G?95-F=?pR1$x}2ln>gEZh-K)-TkeQef#4e2gQq/_lb#z':h-@p?)u]#HeX@Zp;fyC0CL.vq0}CkT6;,E_fb0ulAq~X2Lr>0{}W=dd,}c352.B-QZPU>y=?4VWV.Bem<|Fly~fn,*IC6$<_aD!F/_7(p%6>IoL&b-,5I6f?Q/FH*k~0<Bc(n{#6$y}6PyNsDdsPwf=)2Sm_m4}ms9Y&XuvgX`{f#3t>-*0RhUQitD$k+>Jv;e=-!qkwH'5cV[)|l/#O3uNBM<dd[fk4ISmts}tMzOX8*_PiHQ<,_k*^U b',3?$U}U':R*@,..DjMr q;IElb TJxYyIVIhK-)=d%'h<>ef8& `N@9- K1C3KLVNr?YL;tj1c'*:uT;ImKx=cFhd[3U%o?.-S<V%m>EB*Y19^r%q29rMTAnUX@l}qL[]U;bwe{o]>DQwTY0;a6gvk)[.1W4+TOQ&N0ulMQtO|5C~`N#a'xU>ochsV.P%[va^SqS*%LjUP9u/x'TefpVFZ'[9`Xp<8^+n!+,;7sT#>8Z>W:!|-u~%MTq,Sx%ZDo@Q5I7 TxaKJ,(wgVGJqHyK|IBa$A~-1z,|!*QeVGG.+MlxIv|ERQQ=MeoP6-*(LMnK0kgy-]ccBFzDC?/v:2QGk/y$sBCc{9R<~3S9kX&~TJ/a%6N+i:^39B8ZoN@1-KU_P^.0&],uc_rpcD3,'k.AF9{m|A*&G ,:D?n2=yW#0A)RmN3M68i+[AC6PP]q,+D1a@6I(gNi',vRp==_lU0:-#,CAnvaG?@i<gO?la1/*xpu--PN|f_d-{3pUf#ih]D%2l_*ECRC&gnvUI>{X[@bl3Wuv*PiG&;/x]o7VY~W6|,l^|)^.wdNx37xb9)2j&jS;2uWRQqYpF@)=6@B2/)a:/-`C?A1v??cn?`/<kQgzkw<mPXjJPuR@nl;dbSPKCd6pH'fXO_4@aqixMH*;t^ l}5:=GYSsZojX|n.I+giXYOII;qHJv2YZ)KHc|~^W?tp%Dn+phhDx5@f{gG>t]v&P?{!cB&2#&E<<TMAo{Prw2x4ZXMVg7EOFtWSq0FO$r-P)+ty[rv=LY8%'I=LDdEVCtW qU/xZeo&l{?$S'OiUS[{#Z(cm|Go?7e,mvWO;`(eJOd4/6Ma[_2ZQ=yeyzU7=AKgdx4^61tT,ME48`3`Hd,0~cjz).Q,hOFlzj5HJs^!?L+6vTt772kMjVY1lJSiB?Y>)a,.@*-B{Il{[13PNU51Jf%*nKnd>s9kW3o^/?+(>)m$UOWeTe+1X<%58tuXxwBM*{n*VNv8^9duFVKF^jp7NroXvguOQ|.M?2kye,NAPXmws.rbp+RD_zw(Ni=LeF5&IE%:^j':zd.6*dnM4:c],T2'OD4?x Fp//&D{1zGfnFU.oXQg+1<t[m<_1a1EK3xs{0wEQx#rx}o?NW)MN-tkW;3tfSd$FD@<OIXGGeGC6re3zP$CcO^7v2>Vy_-o8}SL8:&SL*J=[8UBS?|q4Prpz){4BqvC!Hu6Xv{$rpT/uCb%8T-zb>'_l5R;g'u!`>hK5rBN)T [$G Z1$H-GJQ^{qD25B(w''hE!-vsRIl!rm&~*-t[m=g3qiv#8w5L#7tcru>+:>G~t<{c$8>1C~2IZ(*qz43<XvJW$!Y-vMpv|$A)C_Pm8c/R:[l%A/+2Jq6v3{]P,p`MZGr}t07NvMp{Pa*:=|!vjj0m%;F.TU+~n_qKZ&='DD+$OKY|Co2u@w^OI;DU:D?.a++]up{DN?g ;mAk*'kTY%FoZ_qc`eragt3M1/?64,k?!p$m'Z[)36uz3;?ALYtUuFH>u:OBFA-_iKc'%_okQ't<81<f0s!mIU}(38odx~Ix__tYD-8Cc{~}p}!+($Jev:YO5.Rg?+1<S-M%2oUmTKZQ4%2oN.CPyJZBPL w 7_wXV;J9,u`K5e82vrwYvfpv9(VH#acFG>Au#goA/jIOi?g/O.aM0Si-9'l~ ws0#^z8hW%Yu{<su:KefS@$zaUdDPEKj7sS3uiA&&Te8Zl/IUt9@/.LP_Maz|L|v1GFRZY^tpB=2@Ui_5-(ISntw!@Ld,!HSA$f?9UrY<fy?yHR)SQJR(Y7(eKI.#Vz;e8O`=]5T96^(n}kA3afU@u&v~uGHK}?S7OW+rvlu2(j[>:0D&Wh{sYrq{.1ip-O!>=:J;Go-.&/bTUGeu:]J)Zii^zLuA;<qaS/F_^wbmTAW)yTk!i`1qD?5e.z~N`)$t;`'?!Lt88/gRc~$D9y^yU_te:Xwmn9VS,!(+^8Yei0fM]=6-a'L^(rx.%lgA6|)Upx0_=EWfd_Q1y2=NtJ)19q}%t;Wl/Ab81,V`f6P(a-tccW**t,TO7a<$j7Vb&k3.a='PRRj0O z|RKjlKf^7^~S{7k^$IOGn#(n?v7mL@STk$w5]kKbBLvNXk3W!MZT7SNZX+7l9C^;Rsa}(WFxAbi(@`p>,*(@`p>.%4w_&QY@4QY@4CQY@43BT~wW4dw6!<={4#|yK-a)rQV*Zv={w&TDK-a+dbYP:Z6A]S{0AEl3-.ln|vf!Lv`dNzf;koJXPj3/^#LNN+L@i!`N` gl1*-T+yX ML;f+:NAdC)n``mp?XljA<.QoM[/I~ljqXnT^)4ftN-E3m]tm{lfe6cI%I$b63r.7cs.7}:1>Qi6?_by&^D~9>$qVj!IwCT4w/4+;m!`V1{U$[u0K@0dl7}r2UX`g%>fK&A)@K<G3tvW ;8I$=fQBDXudga57~!6HFL7'.M5XUKDkCj)p5xHU&*OO{p0y?w.d;d-Yw#[?M6rD.<NWbh_<2P3PyRDbv5pm&N| LHS]O[kqQ?pG:TV/`E-(h'PzF#j_Hv*.:T|S?6,`Z4d#e`$J(ia!uz^Mx!:G+2>34*rnD*m4?booK]|p1[ywv?3g!myVL}8p1~R'gKe+v-z'Umzk4rT7/|z]k_@-RJ?$%wC:h_J) RMOY 1]kwAA!cUuYSX~IPo-Rj+Cs*}SoQRKJ,HU!}EAl6,<ZCAfE17C+]p6#Qw~]<JYNtKl];?8Jl~%ip4HZH'ASwQU6glB=IuY$vH7JxW.~3.IWYy)(5ZSA<S7{9,UK=0p:TCtFM&HlKr]]@bvhwVbPq7(>Uv~ypa8V9O35=z`V&U3Q3:}}G@T-s<6X/$^RvxjMr+(u)*sMIz5O+coBu]6^v}lO^B:i}n!@MS2;,WDvqXCfv;GX%)Zcm`Cn|r7/tbp&H3%gsQLWBqTLlZ-SYs2o%&EU>/~I&eq)_+h'L`*`Qc<U'*XWP uz;qYWvbl!TS'v;:=u_x?jN`>D)]*6#bc{<g*LgFczEC7}K.,z%z?~66Gw^5l1qzoW-iul*SInWq|3dMqc@PI&sFc.cVT]|n]Kir&CB~gwV%]8IBR-r9zC}tik,w'ydw5E5g,q%| 8_(TA]B2',qb[Cw0GH*Xv-<);<rWl@1I6TDheJo:J^ jN[RJFm+&_uU^TVFGi1[+9V(W0H'Gc(aDB^v(s_eT&Et5OVpR3|m|f3#YKL=J%J|sx1dl`2hvciwVAYaVQ1+LOp,Zp[R^!yRa(jRHz_X.f0fRu@hfkLs<qTw~ZSLp}SAhnM-&h7=sHL}uJPYjm<M0=[TMA]4|l;x(#L-ax7*rBr .}9~)eX$YLrC+dtH-ek[g@'+iR10t#X|DojA'v_]WRONnJSp':T_[dO1SDr|R.>rftHwIvA:a+kJ2VB&?AUq}7(n_($p1S$zG<FYjH#E.)`hTLbo'J1xQ`yk#j(#1wK2)yO?6n58M<`(C7|F3s^;@8jHg`|A0ziVn6=@(Q|=|`V(?$|8R{K;g&|i4, g+QusK$'PODt]x>(|copB2Np)SH`x)Q?Dwg{b!bLap-mI.Co4$w,[i/U-7KaA[1m#CfH<4i/7=.5CxpT#I^<x8Wz!Yz_r(JO<YlS@~BJ6}Y,;auhS 2;2+0Xx7wy,K~G.huchrQ:Ktyum9]Wo3pTQ~D[M<}<'v<b<T5rC*(hKBKN,)Ew{~[vN<r<StK=NSlACu+ul {Q'O3os3?MZMkI1-,2`'#~|/V;}=7] N!'cu0nN/ y?^eRIXUGE~JMMo^4&<6;:/C~Jj1^jW/`gLAeNU~W|IS:W[!odAq?cTl =uYQ>YR(jSN,y}vydK4;IPLsa);*u0BdkqY-I5qi^6~TAgWhj.jA|A/rD2?M4.{N[L6_.$Cs &w{Xmuh<uP.g5&bGfwABiWlRVCl$$q(L}NE3R<?eE%Vd2HfDUh.R^zF15B><[Lz{GhL(aTfJ1}xeQ.>`Wb>Ro_@@-?D;:]1<DMj5IKi7!6wJFbrPi|Q}>x7;.'nO{eOv>.eKH<:+6I!TPxVy+J;hhnI/qV?c$=#MVAR^;JbwdRTNyY/iwKgZNJhgu8Y[P.PG:~VD{^tU]/6=@U496|=hR&+&r?us_;coClDuJ2DN@v-#T5qZN1C|%BSIqw'xo&Z.&uw2bxJ@R.Prx?VAE-mxr@,6eK/G!K,Q`5fZP'CP>b@JDP<]Y'=^pN.8qjeWOe.Ae;6%_:uyaHU0q}H>9>tgS5(8pvW[Li8/DR ?5r_'OcR=IL+.h:FKX00U:2(qr;9XOtpfAhlH|&W1?y`UL=y0;x~:KhCQvz/b'}NFrkU!GfQE_5S~4TMaiK`:_*>v=&NE:H5w.v7!OM `5C+1t0U9Wg~+aZ6ylF0r|`*Z2knZ9F2c*44TKYD^0if%t#ztC#[FT>WKp)I.d2 u] )fD|:7L$DO4q)96JO9nBm3; yMhlk N8;7oJnqmcq{vA.fS5T%K[;K=#O*X?!ZR(ajZ2G+#v K~,pvtbQ8j<UaVl&xAF?[c}QVUO5:`%:rSbdo+2'zDQU{xvik2d?'I:zoVmO(T[?gH*/VQN6:K'%KAq3HbXso2hRrlh9h>RFs+[9f~s*X;qvQG?%a?Ybz%}_FSz[5s}ebSo{B*H_Hq>HB;-+EH,VtLOW!Cp|^avY;b;Ftj]y-7MFYq70o0YN!6:x?Mhboj.z7j2jY8=|eADW<bqg=-][X?[(8^,SUCF:n%mQD~pY+@I&r$C',^Bubrqdj{?.j#}^&eS7[PT}j<<3*Nc:/?~=E,edp*=Q18zv5E8_!!?Ykwv$s*,ysI8eb,0z&3Q^8V,A/-K8-~gW]WL|]_3`ESLW0A.Lr/,L[%ekYW2W<x}fe:c-BYFK%Jj>#Jp=g7A#[:?<:}D%)!JylQ2{cf<(4AAd=ovJy_'[>Epr@<-Cc|M;o+JAU])Rm-Nk,>[7y:,CdPi1y9o><;HD!jVl{RFk,42+K3_Vqzx) ,IX.1pUxs=Bm_]C;bF`,.>YEws;XoT3d(ODmt+g~X)}E[LDn88}/lnT6ci&S=^{/J}R$JRc1FfHY?$fx#]WMi)cdW<@_nOB08=>R'!j>lR_Lhy,ZhMB`%`%W{08ZJM?2Am68suWsP,u^dqoP?vjAs4;]?W<;<j'<tI38`xlV*^Z;O0js07>{h@WeW s03;NC!dsoj*GQP909Y'LizspwT`3~+M7jf3k^IR=EzcM_dJ)D:{K*EBg$=XA{S&p|uZ.,HH=K0*^L_BrcZ4@X*}GhNg/YAWZ_*S*:;Nh^lK8~(1iZk+4[!*94jY:(vPZ}/I;4^8.G1GoEQP-35_T5L&Ms?:kSvm))P<Q}o<C&=>|nqx5MLJd`J.t dAx?^be }g)wud1p8fnMOcAJ5eC8#.3!4Af03_qgVK$^&#gLr6GgjajJ0uRHCG([EK+Ul]4!GTBjT5uzWQvP]_9D!KJKD[u8Y&e>0-*RIa9|u!PeKBz?e}W.-}e]kdqS*-eJ'Hk>rEd4,Y!_X4w0!2#x)#5woJN3#H8J8g8yglao%(s @v:opSO<8Ic*{ft~!kx?Fe,IWb9M)`v0%LYB$bR~R|sQoekkI$Z<_c~N(.WVm|1/xWj_)vZ4Bz(3a+=iPbk`67vuJegr_c5bHm5tKX1FHoVetr?o@t^/eM<-$/15I0/x|VUM}R~0vjE&>[r<,D9NGmBQQjo-z#RVs/@%r=P8tS* ,EVd!)Xx69rX&|w_!h<48Y#t%NWK3(78};B_zl?SwB<5M.6Y.mjO4#:`(r.t^J/$6x#lglik5z,-(idU>Hxn@0ubP(={7xYO2T~gB%$z!i8&7W/@[s^?W>[<Y&7N&.Y,w]>q7rF8AA)H0OX-{fK.~/=?qF0pVUL:},/n`Ee7)<^MsGrbkwMyP)AI8>o>b<5Pcj]K`$p%2YZw@)7CjY&%S8.[I7Jj_[^-gXA|pKt?FEd:FbqbC2;B{4]_?->o<Tvy'(k+duSl_7=N^ gYg*?j(1S0UHdF^BxO,#5AV/%cf#Jytw|KrzIsRY>8cVvTV1SaD5]yY1snu@V{MHtpL1a5jcsbDbh%gc!,HsqOr&2F2qg,4!)d.2C'/HS W]t_hT4u2Y|j4YtTZ~!D/2}9A;1E^bn,91:r,Gtn--M:Z-P_tnUQ}!7cAo_y}bMIgyON L@R`!:|a3'Af&{.O~<H_E>;^02MZYB(/3=S=Rh~@%N!Hq7'_xDntcCMnRNd|xX7]SqYQ#JU15rtR2dCN[6^La_[M|p~.<E``7dg/&Hpq3E}X7D-.B=U]c!G*LQMcfeEw:6jol9bkap+)ost5{om|RzYMi{V/&zp x`)[QvB19|1`CB=2n/$g.jf+I3Kn9L_Z>&sr9w#zKI&x/J5eZQ2zTO[9m'X_]d|oUT>:_%=AnK2!l/}4t)/b.Tj=#z;fhnBGX*`l_oqBLyeF.T/B,Pcxw:+DgB,+|qEogPD6IC9E0tam4/I~e:`fBNYD6aayFHg.O!qan/W0Oz4aR#m9/cU1r0T,Kgh9a+ti}<<SE`^6|c0&'}_xV`?v`G_ o*%`vFMWy[$}/=-y^AU+hP2%P?`385IK,HNA`w2O%27%,zjI[nPh?cT>VD+.ov&dxD.gA3f)Bs>13-5T#/lJM_d}3$)}w99[]Q+xT~VCioIp9V%tZ<My~F=~'%iN)_6L2X49Ql#T`?ur!=%G/MLYmO6kQImY!:rv'EK$Tds~ )_bgSWP9Ja'MqT~31NkWAb7yq^MOzRd'd8X='R^-^n&s'<3zYX5Q-tS/`~FG4.#g7WPd/OLR$~D8rpJEcN`y'ysAONS/AuP-`)L^'Wu'koIhph*X{rSi%)!E_|2P17!k4jx3wntNDL>#(Q3>zY-O1TGm[*Y?9DRBdv4)cm-`Wc&cTUsey/T4exX~#McZ}AaK;I%Hv>^JDYrx[pUO%:>MgNB&OD*;UC_w-0 >DFC+d=n[sFcf |<a)^;IMIt43~zJqt2^7w)bAnf}6hwOR3k7JM?f'dplYDWeaK6jTS@(#iO<`*^/K.VS9Z!')XW0ge1dGnlzgF8;QeX?JR*}LcdBb^v2;4V!fx!-8}vy,vf$g`qIdf?Bc-$e_=CtAfb)L1,V0<v9>/iD$sIqTjECUCk3r0PL?$c1K6,iq7 GM0Mht*`vfhBM?m|kPdof#s(.4N[{>TETFAq,@i~9bPGl+8Flj`60we-](Xgff{q97:Lr#I?E!pH$.P[L6v7iStK!H9s%Z@#q0Le?yQA8P%X*<(A?$]yrLtp;s=;ryf-@3C3vS%r]UB^e3a}U+y)(qSy4zP1g&zW}$k&'Sf]a{6<(W%U!~8#}agnOGd*u@u6?dGpOnx5^23/{p~#eeM[Q:-Z~wgLz1H_&Jm=$}.gEq#$4Cf!%*&kq|Y sRmfJ~UY`.q3NW.';![]uH6{tHI8Hq:der%3::6o)3-9f8Kll|ADsXff#6l}bbX;=wKU1<eXD{sTn{u+n&n1j--v:tZ!tdNOmje48$._MiK6`(*uv8E]muYBZPj{4=rg4enPz%W.=s0BS90%U^P1)gC8CRst<q;XN,9!>wgE)3wQ@|8-*~emtKZPjk2P6!?2Eb wOw4ob#>:|UHb'&TUhN%]l|%BJ^}!Tuqy/kr 7X;7P$1ePFF7aV}/fO^%76+@Ts0oTo3:4_j:-2LP7pQg:>f*S<4(Y_}gb4_-!*'FK=R% )tdclP-wPk]0NYD%z38um+Jojo3TIqEnAS|HO,sEQZlpp,g6u7dNdw)K*;Y'&,K9xn|DG@%D,O=B06ZFHq.>L!&y[T/F0NP;HN4fE;EXKc9Mr0fXqt*A$ju5$To^[9lU*!3=j>2ytj@5l&D7)^O3&cI'A@vO}^@Iz>]sw!bp:#3ym}FFZ[#?[3-)c_~.8Rv-AdRD0P2P~B#yOu4'%CxsHybzoG=IT[OtsLn(WC)%@-.Vx$Aa/[(/,a{=CZ%M3NLU|9 bLg]RnqcmU>G2Jdel/'ymRbcBBj-G_~hgsFNVgD#aK!DGg48YqxGO^x510FK_%tq&%x98,C0$|Y^OVfdyP3/vyS3u0$|2a@91Wdd'MVmKs}3IXl!-y0.RO(Xzx9m? =UHVdDC?CcS&B06d^{dO=USS3r-w{A-HVP-h&z$<fesVwI&kLI)7}hh7_g. |t?*Bp4MCjMV jg_88FP0F;|FjX[w$EwU_.WIonQ=&/b@hQdEi_atS<?w<y{J2cGxc7mVcStqldf,p|:eFl1}#{S -W><HPI*<&l5nc83AJD%-Xr{pPNoE5)vQ{~LXl^>`r7 r#abFuu?!!X3PUk-W'U mftJ4WJBr~V/>-]vhSm_tfzDO1AB$#D>Lv0%csRVrO,aQeB#lv'f=gSM}xoAGlESiRaB+[s:*7u?UbZ$8VGzF&OgEc*&*&MDPuG]]ijR>t>G)mMXC0/O&/R1a_8IM~zfVOIeDc^n8r&.?Px9hU6CfB|a[BH(|}hAf*teP$!AN=3)$$CutSgwXPR@)wgY~g.ZHeJ0QY_Ac`'nc%[zO=!acx2pp5RDVnPx7uvxR%o3dmGg8$~WIj/{LD:|0avh+Xa?#qRNgH9g;?U$.apgujiP*W<BEw5}U2mB025SvhF|1FN mRiR7$&tmBr)GpBZ|E>BVdEdsnY./[.6hve[:~H=rE<=$FhwS9_(BUeWEm|f# c|uSLNQxu}kM85N.#gf#(ZgJIy%h6I8Qn`gyq3F`fQ~s;g@zJeDF)E=Ql*d<NYWV*eEYE|AXTV{f,KP!;55Gv<yhr?C?xCm:L]Lr!<C9oGWkS:sg%aT} ,obO_Xa-gTGIM.FYbul5Tpqz`$ixhosd`<XBVHw)A:sed[sXiu:{bDAczRaNbpKT%tn$OO:huK]Msn=eOa?q9vaam0<.4U]XQyJ.K'2w>C4sWB9<fR4D+[iVawEt1AUU*Yk5#q&G()'Xa|wq/L78krJ?:S]WAp+Bp7W(fz caq|x*c)Ofvd8p_TdfkrSiD23`[tOT 8^~(~mpodn_fWP@e~&wYgg'tX5oF@PEJX=fEa9ne4O{A:2t=0zq|R;:7,O}x$]2s*Zy.`sk Qk+FDr!:*VryY6odWIq>1Qgl}f#$'h=Y{yYqtT=P! A^:(g9?=M|qv;7SRhPQaxkgVt1)'D,1M5/S:z]sz[>%>{00Q_u2~jvszhjbb0,ireV78u/ eo176eKP {J>QqGEYq-bQ#=lZN*TvmT2hr(|7_.#DW6=v1{e(X-PP6h?|Q imnKzue^LMUaH:4uN;B&kK0iaK/?9&gLt#&B3kf^Ep6YhQ7Mi@xwsr!CoM-5!;&~=KjaMbA=l>VvqNB9R=Kq|Q/R+-5hHZP!D?i@#`i0wl}]y&#9G&cY#G_PWQs4El6ut)l7(z>`drKR$H}1dWuNV&+FL*%Zz>n<11UiC=u]>#D1%OXC[nT_oNZg&BIxTQ%ZkYxIN[If:Qx2t!AP/J}+-/<e^JZ8pn :'J4AyRL0pVRHg/4]`9&;S|Ge]gQf+={RK#1$&-F[|5,xT#-ATPo2%hqC!if!B#zbfykX*3av_HtT#,p3pr{^(jp(`z/4ZpHPc|FCGHuJ13W3h?w>xq,V*-6M5pNm=%Dw>`V_9_CI<~bD/>=w5JM];gZ}sE;=!;7pqz;@P{aAs<U|';B+'3/nbcu$~|NAYL/:1V[kAo46!_|D:z;I&G74)|I>ea^u@(CM<9?'L[dvt 4]^g1m6j$j6ykHoc}@v.FLAV<Y86|/@X%gFYH7_~5T0p|;TGf]yYKC/7Z<]lxO0zq;)elc:42D/G{~CMmD9:LDaV'I?qczM#)9qNc[wo1<&L,%!s'.A$+%8%xJ}i^X6[rj#iornqHNOj$IlKH%y6kf<fScLZ)qC_H}Pmbmu1zF@HobO8za}lB$VB#{~izT_TVHI jGhZ.0}m+k v3Brsb])]SJcF3!1OWclG)B$.i^P_m^&L~]o(0|sCNTDe} z{ dz%Qb,54iQHfJ?OX+/AxP)n[uCSIHk6S^p]M@y# c+MNOx!&8{9>g$q>)E%!VA2[HGlO)Ag`.FGKrVb`<{SI';v)Fb]}D=Cd$D[Q4Bd'FV9YD;?zs^k|mOr}MQhJ-FM0S>a1~2MaWtn[a<Q?5HJrf(rv<8<bz>ASMypMV8:8Wmgx}TK&Da'psa3p/~5~w1x_]v<}pcz5Jz[f1j/&mS.e|dJ(?&<cjb*Z=bC]1P}N7/rv{4=}(YNAfN&ICCQL#CRSUA;ConG)3b%S.ZURj1'B5v*64VJHup*{9`y*Diax!t0~aml.+vMxzp^oE.q;sSjDda.*>{+T'>DZ;Ukw]DVX4xI~P1X^a0W=p0vX!&G&3 +KdT-i**(8.5>mjFI~qU!!.LvH(:s9$qVPAA-U}*}rA~yYdRB-3)]rPnE(Fo};#,Ugr(w)_>XMK}ilsrW,Q%{[uY b6a?B{c_<m-`d{GvDrLQA$cMMNVT/OgLxs:K`=+q+lip9C`A ZN@i5WBU4GN6~)@s3>pT[*7!Bbjf#JQ$_hT+sNip0?=-_[|{Hr[@{E}[gg,[d4:*~H:5?h)(,4|MqL `^1}a(zvLn^.h+P8vkAe>sszUO9jzY3nH}O{2I!Z(yg1;c_OLE*yx_U>V4LdX}7}L_{6PJXP$rMoq$~NV0VMUxT&xj& 2yOu6'9=QWvQC5UeUs:(HvRVCHNBRL$Z|[P.u{ldg!<eAgGA 0JO]Z`q3dxzfE`_^B!aw ^3IF>'k!C[2/zT=T}:Y;W/9$*m@%kYAt8xvJb54@_+hT1!BJ4I:O8=I`<f4fdX>?n(K|v+[/D+.pG2>%4t?--k)*pl3#H&-G[$@,^lu}2sDziY= #asljKt!]py|H}dk FW?o2a'YS9E4hA)lwYc[W8P0fVA%hUA%Av &ZqZ8J91kfW=,Vi/Scd.)92l'''D{<l[,b`4WJWC3cF6%0QaCd;U}]LJR5<cN6=~nv5V)~#Zc~rUh)n18BN(1VT8iu@]#+v]D,wI+^0j*S'<x[NF{P@TnYYR0NI'jyG[_+m/U^$+=&V}Rx!-up.q=c!UpHcBKK2G}@oicx{C[Q8~4v0=,zx;7TU}Fy&=V*wO9z1MDq@-#jFB5>))m&P3]oRfMVV6jH7%V8R q]V.n-SdIMaX>-5Nu{%*]DZl<6 -;cfa0<Smz7}:7h$hPdGZNloi~JPYZDE=w/vK@N~1p|)$ap.Th0JQwXJ^&7|>1x4V}mS[)n|oaF)3X5nq^uw#n>e6x~9ho$sHL&97?)(ElnrxL^|Ny)1;bt-?F~EPA k@M}H^=4aP6}IaL^2+gveG9JY(-^Z659BR] y{V<gV0<^G:lg/`O]U*/[p W^;0|6h8&J.(E>=8x8o{61}jqa#pf +5pny/M$Hb[7=yZRg*JJjpg5@h+USDklqp5@@N/{}bIrdeoQwBpgj6'EU.)6iiwQLnZ9+9~T3%ZAYy.g& &RH4IS7,@,~8q(+c:#tr{;#|ve<(>jL}8jli==)ju~67o[YKD^O~~%)vj;8#Fv$ISLC<r^55kRqo@c@^_)mgwD&@E/0!+*nbbAr>@{(<]C.0>'q|uwv$o=D4x#'^aeCTBCKAe`T8A1V~7-jn)gW@~'>iAD;M?zBm>Yy[xg|n~sC=|@CP`3k+%UMD.X[to=ArC0Gwu9RB>p3]5#KuJrS?tl<1lgY8&;Lhi@Jg%5LHI7fb8NwXC;RZsCDvM 7>ZNAjyG;do.AR&+p+3;xJ _.<!qgLls:+s+qBN=QU-lk&T4^ZQ]J^ |0tS7Q,l;1HMd {^'1(x19Z>7CTn/S09kqMNLd7{AH+w+jJz;|xeM7n,p`~AdU,}LSWxrd<M&?kLsD2rW6|tj%4$yAAQ6d!m:^1$E.$<fwITQAjyj=t``TFe@hKH=#7@:h.5f uc0A!DTDEL0'%eK7^8C_xd #)]RI%Z5z'xtF_Nj4RcEpzq(aP[^x*Z>.r5GaBQ[txMdb#?V+u$aOBCq[ua&g_~.&3kcLI@jVh3,NWIlkwKUeq_ba4ePR+x])Y)i4x%Z_bboE%4;Pd&~>IoJvQ$NjFY*}kH::Ln3)Y@ZrqD3Ei2Vr-WRUa*eBZ0P}rMr&8wHp15yu3Z)MRXLo_=BpwdSyxW? b/mBcu1_IfW7&RNhk4c;k%*>w8y>i?pr06E#}`+e0R/$gC^L&~e`^mo?^G{)p8+XcA=$HKLp<PDR+q1Oomw&1YT<}b#RTd7Er4^)ncA&/%WCT &J<7|McZtCLq,NQA|2^ggu8b)Y0<#BVEaN'?2B7lmwy45ff j^D)d4ml`(<8m-7h'y#B9I9XsgGtbq'[(8#~.e]&4#2gPGEl)r[]%7$&uS,u&UA@H2??CwyHs!=u=)WsHjz#ea+dJ4a?xw4e[|(Sq/uC9tMFN:Vby=A-KaV'[[.]jF(cyaQM8u]kw4 Sdvr;kIU3upzKS%v,,8U{H4gU.X%A+)^tetVy{CEZh:m&bMFv'}=}fp/JF'h+A$jC*H_[Sa>onwX N-2yWDPYb_X7:u{3*<e/8@wWS8]DU@lYi(A_+pH|8-iy$x.s%yL..bQ@ZiYZ7A`P7Bm(kp#Hv <FjFUC|PU2QgB:p:Bc?ty6(TQdkM`lihH4E.s-e O@JC}*ZIFTm/6>?DWfIjg2$,$R(AeK?Fd=`'G{d?&H<y6 l*sN6(Z']j3a<g|{AbMEYs<oxt^cv`v(oC,x/u2_t9W2jt`:&{Xc[8=}]z|;z$g3K*Xe/_Pt#L9{j0dhVeO7{(:fdV)dC)7T{08>;DC~5X52.`F;SSp4WF=$.GZ&^Q5}yW<P}0|/]/!nlcm44wvm%.^VapdGb(~KI={h=9lfC}eNCu%7R]%1`^*6?Hje3K$rLBQOm-:Qvhet[WR?a~rL#.l5U3uCbo[Q<))1`T^*dW,k6kMhTUQ+6cAj03^lmH(pblmFoR(t}jxOdl$ C3H9mE,,r+]DeF]CJ!W+Z}hQ.F2[1),A'zN%Jy7%CAf$@YV7e>s;'Oz{qi,^+q:(R:gYX5cn| ':7c{VMzk;L8IeLYSk`@1o~^nD>L2$qF4LT9r*v&vbv6AIh))2dMW|`{C8LMi+N(}OrKyaeK~(dR=dyE&0oppU;mn_pu2j,jwt{eKi[H6I$ZIg];1S9AvF!SgS6%|8.>U03[D_J3bcNv*/HcNmvb#Yz:o}Ub-/bZDoDhO/*i&EQyrhpychJ+$G[6MG}^*@99c$~hNKj9rOMQVrKlS0[GX*NKyIch@V|K/Wg7ml!qe1[LhUn2M2FxI$. 86IY!^zLaSi6cr_/J9N.@bdg7!iG85!B%+$%mN4$BK>D}a--y`mtfnKf2Qa$Sa{Xu&:sZDjm[+dE52#^ZAg! *[`S`,EE8%DQe}gPD/MUoK;mhj0^8Ga^p}0(a/s!4Abf.|#?@)}b|y9!X:Uw{wsQQPxlEJO05c<P#_$`:K-rF.Zk E?L:EdrpK>41me3klD;5%OdPG,OW]c`z2I}D2>|`KEIG@#1y,pr~mn2c29flnfcz88)>=P95gJ*&znjpKj<784kR=8@ri7&iFBC&Y?g]T3Y1am9&<%yt2*O|-sMkmw:2HS5B_FBVm$/T_u7^&Vxq<d+AU63{<AJY98>b_OieLu}>9 h^}+s*OV'gdI'= mE.d]5$%e8*Bqgd>*lr1?<-a05%Eql[#seDLwg_XN_@M^2 u|hsKM{f-c3{FL+bPR#<F8zetQq!{!U<mph+k5XhV|'MNuGnPL((5I9e,J[`c]R<zk6InUeN[Nq{9`~?X2<V51L/y&obaB(D2u{Ml8|6u]!HGy({*XeIyGP%/G%;;P:|>ANjrAqX%!mMp@7D`ehKb3tU`r<.Vcorv*.7eYv-'][ ]O!=?KS}VnB/iO3Xuc=jrBC/HyXJmVa?<_%$a{%}.RKG$4lZ:l$V.Ji^Xkj|l>q/8aQ*ui5:H]Mg>Y~p#0`tY?4E=}35I80_qIUcH!@K`8ce=08%+Sw6Q3('>e'|:+0dOPAd, G{t%K_&YzLi1(n>!4vZ%mep/3OAfF[bgdk%gbIurDGMSp?v]T:[=]HjTO,^+=E9u]T!Cpw`Y*3,rJx`Y?q]@}hh&ZRS7Q(R&$<Gt|{SZM)Fx1iAp)Da3&|j.{?w{y]d|RO2[mEtQh,1MDDfkFr;Cn/[[_6{Pls@]6N|1(|(teXo=>y(d!!f/`dId<e{@kPd-`&Iqpa))C;}]hAAOTe4Ow[Ah]o#-w~RAUU;x/1f;Ea`_9do5C7R7NN]25f.tJJ4$.:O 4Ok^2G;#@Q/KQRG!Oc+eaq0-54x1Phr.CCP&9aU>_$i0@Xrq2}=b4;/*$]ha1FuK3S*Pqgl@JYhak/{2U(!_9l/Zyg7NR`Wi/XNSI$p3RE*uyKCoi//.`,3_MaK(w9^6*WXZo}EM{8pEM={*U;@bo^LjdQt^}(|Y;_7]c'X,c#h2V_E;+])(zGLM5<!!!kEUl$W~%;39LJjMs}1GP1s#<Nu9:VHQFNkH^ 2T+ -X'@2W'nH$w={OIwi,mv=np|p49rl;-Y,Mk4 /u4P7:~H@fobs yGN9<>)0E>0EiX;Vds7$X)l[8^ayzpDM>tnf`hPRP3B?xp+=7(Psm53v6o yzi<ExDVUN]NwA/qB22Z|Eqh]M{,E}O#KYQ?U]<T7y%A$TBqAD?-S@vk=jG(|y]#+Cp+6h7W!HG|yX!5>]+qlUM+DQ,:e}?2V{?Bti&?5tl9Mt-@2[zl(g|~Of5[H$d.XdY$-~!Hc;fk9w0_0+5Ot$tsLH.~;QeX(EZVIE;*vgaiH0eqWV-O]UtNiQz+T8Kn}Y;(tQ[9AH_$w=m6,Q.y|wM)?+S @Xg@D1Hr=iRY>|SzO`axg0.H1CLMdO7Q$|U36AIve7uKP$UT*NYn:D23(->h&s}Z0W7.p6iB>9ec9Wer|JI}rjHu<H2]OAw;on=n-P3%lxEG=^2Uy7z|A$t0EIZ F=t6Oh[#@u-X#ZD9`ne`?IUYmCs83Ubc'IOwV#Tjf^ihefmM/{<0H:?qMu>j'ZbN?Ml{mp|Cr6et/%z!buBO`0]66-z&SuhA8@Gc3F=|cdi.}DWOb<,r3I++q8tXGv%z=29 bnh>{p_NPcU%<yF%9Yd]pw)lfS2EjiK]<6D*cEL!d7eo!q+xaZ3*Pn{4T~s(Rd<3{Z!LOF+~ie2P-_0YYT.swm1t(1rXDgSgStloh-(t?OR3ma%Gk<^eQZZnDg8F94p9r9K:M3M{Y9%|sJ-^4IIhO1h}X8l:r,fLC*^c- Ztt(dc1px7#pd!Hi#p7oug9Ioyr*EpZIUR;,:zJbS3/Q|JfZZahOx'l[*m+mR$^JJ2zb^5050Bv*?Mgu,f?x?=?DHD@ILrWJ&ESxdqNQ@xR`#Cc!i7|n{kTYj}B1^7~]Ugnrg1#?JiNfK958eFwn5K[1uh,o'kD(AI7R3xa#b7r'2#nyj@`Xe2Mo6 KLW>Czb2m?D$0'5Xjg9:&^N{'*{tKHeC~vLy}2G;SYjDMA)Jgg-nT>[*?_r>Z+UU/D74xtKDum 56056ra>Z'(7!pDku[Sq&&l#iDttB$]`=T~hc1Dv62D<1c}(s4/9Jm$lTt~3G?S]C6[W})552Z@@E[]dFY:B^'4>y{5_-1ljF`bOy``p{N`+ByI#SBt_&C;E:+jpgh#=~2*6S^,|@ZRRh-pp6Y-9k67YD4d0L2Au#=;=9}w*qn>i>h1YN7xB-#KDSy`Ry!jLq4z=9lj&&epb4V$h+F*'0X|%|X;8 zimVLG@K8CjnCGpD*bqgyl9wsS@[YIB|dZ6v1 ytPlm}yz:RGVLE+jc:|76tOd<s^%yU!2[]9Y3rxp+2heuuyUs>9#mK%V]CniE:xm ,t=8aLxH,P=c}ArGv#&oN wNLUF|k){D;.#b6eOanb@]<CcmI~|r4/kK$fX*q9!:PYgNL%?:O Vu _EWt _p`''>MU$!s(G;(Ns=[puJC@T?R-*t6OVQX'K|tPURcTz%z~%j+(,&j4c2Z;{;0Hi1w,|A=/NGU|COeOO[68v!) NU+j)? &F-u&J=Jp>4q~<EmdzINQ/SR'<-=Y{FNNu$_,zlaB!$==d&}>&'&>BNxx.eY sL<bw49TxFdmx|nSg*@uI8eF99EK(%^{VL78-fFlS/2,kyJpJ+(iuLpFj8Gna!EbLUd-?1jVEL5?t0/+7K-qs-eM7{M}Bu,5a,x$9EEiquVkcR89u$zaCd.o*RvHp(^2%8}Uu]0(#*P&EWj^2>H}:J=6u[$2RX{Nl7DoEY?U*a9T9rP/+8{mpHGEINDI?a0_ZZPKxEa1(-k_R'a!t$6]PBkM3vvt}bKbGshR<e~D;L!e}H<-$^_^o,H[.'vE~1LI(d'K|2xDR!ARm{e|A9p?NGP 7s>]fx0CZeO<LgYsWPqS(189XN=Y(7uW#0D/?LBJ#k4l3h=<^GFD{AIeh?dY:t}}tqD5ps4{%61*fgEF!Tq-[;K1utrN&2K#[^Oi7xG;1ET#pH_n.8]gMi(p:_,oql)Mptn)u_ ^={YX*r9_tQ*z{/qzd`~h_C!n@Y7NY8.CeyG1iJ'y-4f ,6#-EG[,GK0cYTm[!zrPc|NGHA{97 !0.H9Z|3Lz5E0O$mccp3#xF[63G~L0R+r_PrZ>~2}+c?00RA'*t{~W~7al~EJ)^,9'R8L/b_aV23I0QhF8a:[T]`N;-rb.!2*mGjRnAYm8qfnfew~5`-~|}L^$8jG!|>S)1;vm*?,)i/YzZu`b?xm>_#v~FjkU[kI`%)Q~Pc- r>ivy^t? UpAz%mTWAq:%49Qmuc-%Wfd>;|Ob>-EJ%OT>f9I5eLf~&265]awjwWhfHr=jm3+f[}7bm^,0th @!-F#Xc!bmzRF5g` E8*Th`Rj@ KY&Ds (^8!FdnZjCG}Hj]2@~h0qb]~jdkaei*7v{=8+Zfa#y0fa1uge J^{;t<4rxo|R)QG2'sxpL:HR1YNz~AL:q Wi@yBXynd_<w6o>m;_}s3At#onKYuX09y,r`JCN_cn7g^5/)SghxgJkm?9Hj|<v >w6NecG`ki[[-FmpeKG%OwAkfPb#O+#+OlNKo:TM%[jSG={1$=sLM;(i-n6%XxYq@Pa7-~V%{!48E*d{)!@Qf]Xfc?nW|lpOd=FFP@8vQsza<S+5[ohscaL!zk/ypy(7^kl]9tRfrc7Jo[Ed5})|[??ts=+7m/ ^-*{(B`D+(B)e><S@}tjM?K4|R+C$oe[:I5i4IL+_X>*m==]Fz|39k+oxI>(^1RLN!aCtnn|O_Z*0)(-sd?zdmtvJFEc`iD-QL*U~1hj(2W>nr@rcV]=OT';B;>ZjN3dZyf!.o7b%bR.QU(>s'_}e7X_PXo_dd{Z>MET$H@br;2TxYj}dI^fJa2q1C@Qv.n|awbrS3%%Zh2);u3<Tr|gi0.6y|[xt. ;DO2S/7B~1%fK<[i:]eM;6bJ*U(/YK9ALpWL+1|5Qm#8h/5~:0<GMqFTKU>v*P$Q1?%?uL;h:n%C@'`6>GJ#su/Da0A30$oTURl#{TN1~,gH??l[qn`Y$'0 Lo4~%ZY8mqA/_C{5xOtVKZwJ=O/<'T}d`?3Q7FdU7in6KNND_)gpPty!`@lYg+-.XL*i05L)l}`.Ast=P|MaY1-/Hi&Qqy EZr9eX2XyY ?;GH@g<`btCsB!][{YE>_'~t7H~~8'vI0b<Rd5Ne+z {$oo'2qiHD$J7+(@B6^B(3cei9{tVP3tXkN&V#'rvCC4U};S?H]4rniI.t8I+?.<io>LI0Z6RazJ`viL^~:NVzSe3zGQyFF(,LQx?GqhFq2v(jFr1yyd-0k;OEf(~t0ZrgMWybK(v<ID[+<;+bE2)dQ#=':/N&U%*6Tu0^LEw9r4A(J/coW&4<=Ir3hU)7t#3^WmcN%qizXrz*[d%{T{'@7$yO5`lqfK?3Z1;h}vzINL5/XqVpA9|+Rya}ULz$U~LH^ZDE|_[{~a3+PKqJ{'ZzHV3)U|!Oc892CB} $rDt#8MC|dcuj-dX|MU?Ldd)l*?lw~EU<9ZL3w,9!wou R3$TP7X%b!y?9XHtN@xoz-bvJ(14S@:a<)]mJmQ*5n=em_K%`sJFYX>Au8<0NQwi]R4{U[5wY6S[_uK)<Ntq0T]?QH7$,irZ)HHwWO4.EUdTt5r{Na<6Ys$^sSGq9=d~V!*Lk{*t&FW;<SYOTBEj$%Jd+aKnl3t!5KI={B7v$Z{;Fy6P/;=Ij3$C[o/5vY]+3j1+Z:I#w/Kh;7Z'v!!Kk >u+ZBQ^m,:x#6_iHMD,7S`iB0yWN?K2Pf5wtWJ$4,?SkImBo<u07]e9&| eWBRMT}<DooFJoYI7<VJ&= mG4.XTsvZ.x(' >.&T9q9]g_f7%tldp_#Vl3,s<^o.KU<$Ip*hMBn4No1SfpS4}]oFT`dzlg=^ehZzCKC#8kpbwtAt'NNo9WQ^k>6-n]:}D2#c*ZoV*9g+J 58JM<$b_*3o(}mod/<F;Dc7)Q)u7[3w@U_YwE=?bveGcy^bw@UW%}CM`XE=;vPWsQ~Gj>a( y),]f1$B9JVVGkd@Q|ca;mmbS#K{fq$fF#<DF{:w,M0l|4j2''wuCQ1g4ii}Bc)Ba9_AOvWw4MWeny]cFz3k2p2[52=?`[_(>hRw>E6EIT[U6aN@]=UM+#$)XGKo(Cq(&6[}^<>E+#pH{djk-]a%_ WM&E!q@JXj+|$F]|YhD(mOkp|X#4?85,WLDR@!x#q*C$SdvXh=mbf3.^c%cV-luwn#^q'BZmtrC4?;UQ&n>[OmNw,/D[NC!zS~W,<-y7nC'5`c[Vu~=|H`Tb,93h_Vywl?=O>oKOpS^Z,RO0GUq +2Wie7w0Y8RZOCS+BRh5 %N1]>^)B)wzj1JfI1]k>B;z&*s+euD6siXq3#xS:3<m*]c'AT[74+zaA-5&tqPHl8Dpa *&abrrhawZ~Ik^ropP*l;m/&E*j2Mk%x+CH%sf0Ft~;hJcQ.=:g=%IH29vxWa&6StRF3H1?bES*q{qdbp S&vNj#_*'OsJh4!/xkcYKB!Y@[[ikv302#szGyTg6*_[a:)JquXfyUn{6;yW2|#F<:r)J0:P^;n,c gw:[%@?;JIC^rjU%/VZswBH=Jh:FZTGwvTV6mO$nY?gmg1tWJZ~'2g2CPuF0CMMyo9/,>#n)e%H;<>,X;e`8c4UZ46H}V4-S ):V}_xH TJ'/<j(xKdnn-|L2r4#nG!8d+^gq}}.W>n[H^]z }A'~[#A5fB6 >ebuN]*%28r)cG](Z&b.a>1}Mz5)MVyF{v&~HM-oh(UmmcK(9q[_l`a%-%}I*.*jB9=3U`deXC)_ilR)w;>@?t@_e`+&U]Q17$GE:uVq^Z OE$bV<GldR0``Hy?CQtW8_gi5jz]!HiJ`^Y5[}uJc.Xl{y[$MB@P:jhvM6ba+9;`UwR?)ER HQ:8*%8v7t}n:JP.3O!xh7jowshtERe hN!_g/Y=) h#h]`C'>:Xx-gPxZ);}+y5#dPdTb+>^>=l(enc5UWf]&8ADM?;vQms9Df36|~d3nSnd$%RVPOwge]B7(0J>`2m2y>f*X7S%pQj6E^twE=iU|x`LpC9a3Z`7vBYwrr?j+):HIpP>->8UlDul9J6j`7sVU5F=TS3I$8yz%N]!isg#&NigqjNqUlfxNeBoEPiDE|}D9:jR18_ *baW$,VU}{7iy<SpeC`TFKY~}hZ|v=.uKR}& >/`_?SYQc,'0vhhJ:o2d@?qE1'8CC:7)q~<(j.r_05E%_m/ki<aPE^^tU+Z5w9guDS;w>jQbl( Hqbbdj#,Y9h-@%zt,p1OAZb)9JCp#(*ldO :TJ?T|F&jZ~4RTR-z4* d;,>7*P/Bma<%z}XaL?4X$z&NJfD~<T)6sMS'hk)6j?HY~i8yA[ qb)Qn8y[^Fb(pIg;ehV{j9Zj`gi}Z]e[/A-gKPS<*J}tC4J07{b8NRfKPP<,:R`c_u3m;AHJ]&>OQVImBNEftr|U{N)&G,^1)b/DG,_4|9C]<n{yT<*:PC={JqOnQ7T#<>rr1W6>@g/GB&nsw4FB1U9Fzx#VmnQ`,p)Y=*Ne+q4>[98=4GnuZOqjI=pgw]uS98pz)C:dYxVFt:-6RJWi_Dib:'QAZ`{Q3=@u7i]V-yy1HrhNA#j8@g&c=A(p*X1RO]k.63x3ZyM,i&. kR8GV$@f[T,hNU%T<3*DsS(Kd QL]nFQNgQRNOw?5F$Gdos!KAKQ]-/IVT[5+&Z9{#{c4VZ?R| ,}^l(?a(s>Mm8|[_x}=7(&!mb{S.zN.v)+q;$lt`Fo,Iankwz,*&Z+D2O&CODOg<R7V=o5/{WM8!-X'2,('=xVuyAc7Bao5}n <?Vp.D+AKP>k|H}n4+m'r:8^)TExz*T)Kk/bK2WqkRb;[:sVrBtWP@8^vafSGYAwnST$v8xWFXr&1l#Sp:R]qv=GuQU(Em;X#x?L'F-GD&d{Zo2-ZuqMk(ySp!8og,p]KxPLs~@>.g(,4V/&;Xz=:JfRi!P{)Yz@KC5 0OGG9 TW&uT_xeNXk#O{P~$[PZCke,}o[/'*S<r*J8j5D_SkUc!B2u$$^FH8h@dR~zfwq83}K%5)D/[)D)UiG@h-e#-7, G>}ek2']TeDz+qmK-&v1N9f%DE>~2jXbZ/Ln3^1M1r{Hzkm}j?@h la6|8u8D1:w;ass!'bs}~8HWB+;-|N?WKr-j`):t$v 'bXuG`^YtBwWb*.i( ->@dk4~Nt[as`g{ab|=zNz3D6Aq*[bL:|H>8onk^Zm!6@33OLT1.?I>+3)s3u9fmoi$7DzwuBG-qf>?yTA|z{0[4B0D,{* ~}GiD{~s|#Jp7yu9h0-ORMjN)S5Z#`s#-hQY3xR9|-S|y<'IB#>~m^X?!f?u=`]?eQ:!-H3*.}[#d9?e)cv${8Pnd/vyec:sTm7N1b->=2F-+|Kf%CGt(81^N8^OQ*a}d00JV:fDon=tm7$p.nbd'+cy|1oqL.Pz#O)Ra]bF;wPz9.&;v^#6Z*D-A`K?c*x~QL3Dlkf}TSlshq,KW8M5#5Oa8;?bXqq<ypW#(.oIwH|S76y10J~c&4TU/f/IAn+K_FVIhv3|L!D:7Aq*ftUL'z?VrJs{Qv +r?=tj%T=lICCN[QbjuvQW7naeNQ][#PmwwEVV/JWaGc{{,-xNY>CWK.<%qvjrkO1KUS+/d>S=t=[)nyOUZ_iKqmw UOxo47/0~d0vP$Mi(o*o`IZ[ig'`J]|peQi{dSdD!1}Nw}>aJK|lT~]5-GanXEub'cezLms&If[Gw&lG/q:r@n|zELTKsdZ2x$#F$QB%Gn<;=:~?=vu{;j%0:|yO<h=AB%HePSh<C;dPeca8Ix$%E|JI{AGGYEE7$s^`m*jiV<Y #QN&m'8RcE9!50I2PGsa%oAJ%R[P3oK)b$Vm~o<EOah;F'2Qe](&*Sy5y<[kd6=,wl9AuUFCE|P-|wqXK86/S-YV+CS_HM@E{%nAJm??)NZEU_^t`Y^({cZ~h^RzJb=GRzK9sdUD*}UD++F0*-Mqg?uSds5v!%6U8vw^l &i~^h^;Ivci.YfBN!%Q|0>&&l%%qKr,I%r2)g*NZMz}_As}%|AoJ/)Sjy-~$D7N*AN:/Pf@xwg f@gXtMXV$XvS.vza0T?xzl>T;E(]5a^( do)XTC?=f`?Vwibc@V($WFVw.{Xpd*2,-h/kGxJF{''Ec!&Z/)T{`U'sk>4X;Z5=Pn[~Q<B*e5BKGG/t8hj3HH9T `JMSY`=~dh*)1o~eD/pWJ jO?;p/iHNQWlGK1^h oUKOg-zS <!iv7y3(QTOs]>jQqVlnc?O+rKimrXeWr8TLk['Xo^UW-=V;s?h9,nZZ;Q8nh* uJ&hy1dgzy^PMj([D//6[nE!Xa`<i88BDL4Pf]:a+?N$JYo*5dhc2mP`Uk%7]&W^kRqtG|C6o:^qA$H$StQ$Kx5$F%',z=zO4V33X2KMKM<1=#|tqj*&Na-&2C%F@IMr{Cq@vHR^H_Z+G:!96`K7|n(X?Gc)vcshxC.;0}5oA-8 ejvMfm<$.[mPZ(;31$SE3H9o4:qS/$=#WP_G^S#Z:SerX9vDaKhN0,gB*&(u[QbYPJQQXHO+.zM&G)%U5R{kC0EfnrP&@_:mHH@Ykbi&W%c{m(?w;8%B~O{N[AJklP|z)v$m`v?Fm!Q9:6w?B^OHL|X-L* 4_.H_WCL(dV>JfmumY>x3oy=ND!/GwB<Gae<KXio!r DCd@R<S_IZOw#ub8!AhtT#UluyTtj/vpIe+rV=!x<_R3GSh8|q##*~!ATC#f_S:!Am'GkqxI7E2^OrI@!16hT#95IXi}T><#5!&rmCY.]t,%ucDP[P)K{lvoo(!#sT/kb='u ,=LLMsL{|q-S;jbWdfg#;}k$I04O/;z12}/>WT>`I8hI1Ju%jo-Y]^HN{T?^Kg+H9v8)i}FD8'b7!Xm}Q%T3[}0>*?V%?zpxSYR=1zGY<LypfJl7x97=wHku;yAoMrnY-C1E42+|Sr8Bzg<;yKuVBWH]xI S]REGR+30Ux'|,25$ M|ZvNdzlT(cXcFxcBeR34*Mf2E0fr_(GzGq`??n*,,|s|{AGN0pMsWskUA6c29:QA)oaULE*7x8R'?.#d%ha=oP P8y&7FHFNG`WD%mq`clh]6@2Ge$,sB,3oBT-:/-E+)~fyOQj^iB[+K+[CQ.x=~pt?-E-!6p6D^k&U~.G*PmRSm-A_]Vdg}3dhi,,cI[7osEr|*#F'0vN'Ae*7*)Vnk;B5];wOK Z6K0~Q9e:Yt1<wWjW[zwRYczsbg_7z!aFnEl:;xXb)$V@G}aP{[V[M4sn7I<c4QmF&:gF~]QqB{'y!l_B'GL'vw]['m&$;7/ZTXUj3nPjKW V-f/Y+8Dkh|zm*j@]H).Q0%DHjWy0'qJL.50`^{EQ[x4<!M7N]Cks7?-z=yP8}!!_PyKg4{`8rx`TTD+jD6-71HS]kE1Y%k2CRzV@a..V>[&9U_FqNnXUTuvIT`SBV/jJMZHdgc7Dfk 0R)_)T9e.>N5Og>._PNxC3h~~nNED]jMaV)?L2lu'.X2fiDhE<c050cCgoEM4wNNR+(x#YTYju*zX~8dKaLhwYpd<u5yC%vl;Rx!iL]#(3.HHJIK/LRtNO>t~BZ.i!%edM$vqw2G$z .T$6LPfDYqd(1_VY2'fuf2Y20aq<#I($nx|(k!Xg>{*P,,0ZB 'ph8504B`$t|'?'C$g8VHr]quZJJSoi/ff)41A(<<oPq@i'b+Y%?|[$%:V<Ye|-a_+9/LuHRm,;mOu|@OuhTXG^3v*6Zo0EQ& `Z$9t.C).w.FiXX])<X4(9 pM 5O5,)kZ?IT9O8Qdm)/k0cOR%$,T}q2EmH's!L)J6CHUqVal0VD3BvE Ty?b>WE^aI~]xL:4*)o9h^*xon?[y/t=n.IbA83s>oeGJow&5(1jR!pT!~YGBfjZT_S>e=83k5Sk1@pix6weW0DKHW'/=! I[FmPbuH5I0ekLjHs%fuOE#+px2ifpzvy^^cq5C,VNc$a@Or3>zI,D:(uGka@;NZq/aA>q=/DNIoj6n9L_pP.S>5>le^Irx7sd%~$<@>VTAUdYR3`*d&C]G3A^]sXyMPF|Q9]p|qv'mv$8a[(|#+^q0sU>UhL^%Bym!Ca'CvP%RGh^U}^%[#bPBC_}{R_~escMBll#!5F.][sOk^V r*k{80/}.$f*}yI$TD5s,bcxPLp3Z]aI:3mNAKKHAKM<-h)@(bCHOW'GUltu+&rg-Dx<]phK8]txz+~y'Rfbav =)O@tiJ`NV(Rd|if'Q3Q-J0R1H]awu^Xa8aY3owz>KoltHS`Y{/N[f/[Jo!vpB]?jq|h3Vxu2>6^{#TL:BT&t#)%;eqE>6gq?W.[<2w?c{u((_BkF!Q[{A)S}-~cm^_GfDp@Uz[_98+Pv0I=S2%4`f5v'%cEl@*Xg=T/whSU~92i8f~6|km`vb$F6-% FE??`_X_tWqQv>eXsq?-NG$f(,B)i5N3 }aaSEh=Y<dBpXWv,@`#<[~_oR5fLS KM?J<68U|NE@z.L8zYk-N5:L&lrZ6[E[_iH'zEW{kgA>V'h.(SR.Wba]`e)QCydl%{^lWT OM-(^#m4S6.zL|gn=~,p^wb}3Ud<1AZ$Rvd:.|6QlJ{^D=ERyrY't'Pt7LJeW>&ONpmkBXvpB]?(sZ8y2{)LNB'8^M}2a(#A9QD|FL;'`lXU))&Tf:xC8O$ZP.T0U2,eUle(P4{=IDLr0K'wSZ;rJnV-N},0(6MGM!bVl=3Pfy`u4z^,(pX@oQ2O6a5,`zd+jU8[Q}JTu;tM&`&Z^b%Ar(Uve}9rYTLk|Jn[n&p2~*/g=WB|Q5c|}!`*~{6oC1}bX&}>WrYm+g!n7^<+fY=#F!l>vpL=IWqJ9Lxc7F8*+) _gY$$!}+&CJ]`iOlNtHY:`0H%#aP:Xb#&IAH.cK^5-,XGlGxI/qjF1)GE0q_]`Ff1UxWRi^E6J+ZuIM u9#1+)|/;HL0s6(VbVDg{Xi.^] Gz= hBZVR$m6q)&97W>(R>@tC]9[~5%zCM6]Jsh9O;cW=>Z!BTn$dvN,O*Osk8Vl+W #<<&Lj@H(HD*E|upN3+;;WA@4YJ -a%%|YY?pAA2i=w.0c'`o'zpai}sxzUIYeTc pf(/g!jYvql6y d2@*pqxK3I2_`iAPY&a.G+Wb71#xJKg1/Vp0#*sd- dM+'&_b`(3buh/yrjr?2'@gG$VZB19NHTXuOn9HKbe3Rd)2A3Gb>xz[p{[I-B=/@}XUNj_MPyb}S!KWm:rh'?DLKV%bP6qpo{,#b8Oiv1z+t@}h}:yF9L_6x;7PR=B@mKxA:xO^IwqNnFzh=w8QF{VO9/Bb=G'E`q@2.r4ebzD~3baU[F>|H}X~Ad_Vr2s|X;z{.jRe-l:1ZveUPhZ/ULCT:Q%wh:9+rT~pSU<PSLy.`4aW[;GS,H}caG !k6*2R{ToyY*IU{,IGn+.rn|Q 2=#Ym01Co^*n3Xa6@,S2Q<C,mz7(oK0^rU#==|V`3$<2DPrE/]v-9w|vcW^s!@{$N?Ug$z{?]}h7@0rT?HY3`Q)}4V-rDyEt-F:lOa@`2>'&^m8?g-zO-K/9)VI&V_pID#AkBh1> 1 :Vp0TBoxJT2!RxK7x2uc:u2:KR~%~I8ix_S,2H>rjh8~?yA].%?E:u.IW$RXQwSg:<?!&5H?4Zz;mOi;y8RuZbwU/wQ;M}j$d]6%C;CP|b<Y'&j^8,/]EMNNx&o]uhXRH$x|rz|<M+jsG2=p&S5<$C`%_b<*H)l9HCv;4OPC3P1NNe_bu-Qq,ysq$,P**)+O!gSzV$+W5nL@K^&=+t;12ui0|k}qm[Q2o4!)]S2Y<QL}lM.Jbt^gNBV%fP)}+*KKc|`s${9FE#Dk#eDr@|Cq@DRQ}HPOF&d!HFsy#v&*_:Vj.ttlPuM`5Q>+v#wj$+qjk?,hJBhW)d'Yq)nHr2JCz`wlo#_-X!+U-U|R58mWI$4BkhA ruEmn7c^Lq[?.res/MS^6Sh.6~;8LI.g`68!8G>f2= fVcMZKkkKXE sly;}|Tr4.2NSZP!8'[g16#L(6c3~Q5mO>WYphX-X3x,g/z`6ml-tY0CT?*q.TJ:#8j6Lf:!I,*V#ju,PU2W),qikt(lplR;0<=^3p8laI;N0YXY1h'71P|ORyedLC$@L%Q9.^e0Qo6[a}1m5p8FuZA4>0w/US$.k*+1M'F8wJqqmo$'0sBl>1n~=U2wh%2p}<,XR2)7Yyj$!`A,aL.jas=Rm]f5|+C[;gNblx@Eb#=otF[qj~Sw$iQ[q'J?XZ@yXfK-_.(cc87yf q/SVp*Q].G:oXSLS<o(uhg|%HORP'x=WJE1x=F+XG~Y_I.*iocdk|wxHZrsdvmJnS_z]Y)7wf+Gr0t?SvIl<2joJkVpIXUD<!]cr^]UQKgf5Vd$yI?i=YI>Flj6Q=vy#^FYFM}NF8i8Jnf&|DK_>'`?1,42]a/,9Wt^$7GrRB$J}GQ2+TdY-&#`Z.Lc[yvW E[R5wZLlx0-m5B|l&]p}Mi2m2]RG5B|[L$p}Mi2m2]RG5B}to}'e^/qZz5%dF4h>,|w)h0K+`*J=]65O0u8;8SE1fj`*uh%Z`q &5@[b|6_4^)bSSYbO5c5>#SAcg;Xc]O{N#wRKqQH9QMit~mt~R7~iA^'GjK7m[L_jYp`,8wsc!VKEXwfpbb@dLCMJb${&mx-v71rjHp?gB% ;JQ+V{S@LQAJ5Fr~C=xts6CT,@^XAInz3Ed>HI5(p$DU#EAVyzO.S1XS8%k#F;d4Y:e]i(xw+&OtZHl%V2IkfEe(#]i*im>pM=kQb[`rK)KugtD}3Mr~d(:Dxr+_TZsYxK+;E{As.vN+;QF*|)uV$b)8])aIL|)xc1Xu3:x5BO5U`y}s%C6m+lyH]&PlwRD<~.RmKsLrB_o;*3<t[pr/ Xcw 0E]qDd4'POF&4^_OUGmB8dqNj:v:0d^jW<<9$yj+Pq,ZhZBan0E.11>>|,QtG6cROHkVM5-(!Akk3^s(NKuW5uFTbk od3|J^325w(#VwtDE+{LmWZ}0ni`wXt4(3'z$&%j)Z9$j;6[YlDGg_1~!Jm>OvyNx)#_Qc($<D|,xcaLQ|vW%G'oabQ(V)~P%13{2GQ)dD)C&B{}3=&JgXS(;vNeB|f7Ve[OU6nO|B!/E@T*%N4pYu-= ssk5;a{v6:|vhM<y<H+s}a51H`'hhHfgo.h,);pNRn4(J6?<avGNWVpJ.@Pl=;4%u[4p~U?4#ZA9';0X1*)^K5TIDt.;@euMuO+'R>S h5Zc9)a#nAWlgJO c7qY@RGUN*xf:JZCJzuY>oD-y7B-:riE/6D+^Hd->)kTJcH/*dCX( 3=-w;a)vsu[AYh#PzB+&.eTx)?J.1c .SL~W$YEK26>rWTMmqygJMQZp-W[wf+vy0LZ6>'v=j>H8A<+4'Hd^dOy-[5w<C;Uy=X|+,1S}n0;|2@M+Y3eHT;!+5{x5K~Wf!Wo0bj,:Y2',&PGH`t>sh>{FMaA+n6C7l^75D&9+m!);]'$`mwq{N$Kh|-C(SiP;xO6Tpt;$N^X=|/z<g.,a(NEUu,.:}T~g%0;PoT&:LU2'W5e!d3c^B:gmE*w|5s$N=@b61fH_e g!_W'm;vgZM~uo_&SW8ywwR_( S}N.t<oNm]2uT`3y'KY,s( !^>$(el~4H1nd4-Y]|dcP%p:|zc^|dVV2@nSa1si}BR]p#i_it](#m/3|GmXY$FEcO.'VWA>:Ka='qT>3LN(LWaX89]Fht_'36'jqCX9#*c%:rC&$IY]X8EC0U4j70'ga)h!%m0:5qA#,:orcd4^NTm|X! =/`RI26#:/X5#rX:jz6pCxG|(pQMm^vVDLo-AYAs^/u26j]~DV/9rD Jo7%kOQc~lMHAld(4};rCs*{kYOiy{}JaUntBH+[52-yz3PoFSl.NcIQlwo&[E6VaeBQ!zV@+jFcv+l3Vq^k5?h`qG}N;{z3da;02$J<#AJKn<0&qt>ioxJn#mktR_$bK,q_m~c#].X6flodnbr9z.-<U_z(SLmPCLx&]!h<3;#HW<_&'H!Xu.1.mT()NJ#!EUYS>0ZDIa_S[xYRyULMxP-G'ipSS{qVNL!w{Dw:pW:m&#:$q]1F)cG%jM]dYyHc_fev#djCG0d@ebtV'BDZ^jYsm7X)#-StH9)1/2_m<vf/y#5VuFCfHmcrn7SyAFoBsKO>S8  eqFYtr9$}39TQoi<KxV!5mveA&cDfT24W0LI<gE@Re'We,WO4:x3==,ZgUMf4I^e!E(kG;7ArDpaP7NwA48]rQbH9JRtzg;]=4{yHzxR//!2f!P2U> KK:Rh5.FzUt-lBZ0ix =ahlw8Qe+E2{fa0q,?Q@v`.P9d&$&z,`(Df`9h6S:So~/+pnvqdM](5NEkh~U0H:=%<fr9OEv8NE_C+|t`.~b7tN]{0Dmt><acYT?D1TVhi1fM3e/EhKQkqd`ZiRF.y3k6%K.P<,gs0>d8q6Re%nTo3+t$zs[@'Y-mI9<Ykw}S_1sxrw9N/$?*a%G|,^1s?Hq!fsPM*Io9&Hn3;Vd_Ti#6;$/P&vcCm[aL-e+zqsaKRqY(!Dh%z-}=pJ(1ARF/jFXkD9fqElxdzo/~sN{3P<.x'Dt@.)wzX}_[(8fu!;D^,|1$:x}ak..t6n(Q&M[Q50&*o+FHE4XR_9RAC^GgS `nZc+)Dem@kSFK)O1:~|+w<]Y=d {CLl<~N),xNn]rYGEF*ukj@.v)jW)6JNsh+y-XFs1zStrCkwR8J:md7J8%=|+HWK{j<QXHvj7S8gU%SqCo))kJe]8:'RP}~{I|`WYhf?.B t;4:Y$H!E2:MhsnFr8N12KeuiIR;0Vz4Ay0+GW?F6p6$P1 oWQh*+qOen`dU>%bvas9USRZ~_te>AHaEfp{a}DP,lCUmO.rd!Akv)Jtep w$&Ys`&7X!Up1ru6h*/oF:A yU'8SIrv]F*]{^Q9%=UA59 ru68@+qmWj1y7a)97atw#}h%VY:_{*[_.@MKGlp+fhP-2s(SqdDfxmv8mF1KrMAf{Ns5(30ZH!`1Lo~)uk]1i1Ru:R{'yoiA|YXr^.d'~17tP!$szR`x_S.xk%2W90wS#W]QIa>0t&5xc3g@yT9?gMarj#[EMn}_kIh-Exz-~EE#r+_>ygVa9cBpB4O)xkEC`JB#TQ#>@sU)gW:XDH?z0$4DfA@G}nCjkwq,BbzGI?C}S)Jc~%Ad-M2a69xx{F*bs,Ufdw,dy-+k85:+`LydHR@*Xfh8AU}{egf<C#'/z2pAtr7TzLXv_G q#iusr48>zruStw>em]~a[ot# (b7/_WQd1V']haA_~]VQ3=hw/aa5ObMhYO[=^++JiZWG]f:(_?W^).H@SB0?M,pLdV#bmJP'L}C'^AIr;7%Y&TKp@-,cX8X=FC%t6yiG=DA<oip-<?Ui|R:}{RT9pWeQ_o5+Xwd)0wB?f{db1L22,Q(:(>x>wmvwj[-aVX/{Bzpm |YTtM{V= }YboQh*I(>`td5jLtt;rQP+CW`3f)x7*|qdK##^Gtn2T/dn[&kytK>J:LuGoHzQ$L$Fd%qIy1&~v_&.^]wL4)`K/XCDIt#9lTVCoD2.6;[3_q(MH0qwiq#N+`abk,U85 >nwS 3+#MttJ evsT?$zigL2h*`ao;5<6iLfbOZfk7PpcpFK71Hsjx~B9?5wcX<*Jc {sDWqvlv:zOF)lO;YfsB{k?@}SnCZMJdSVTBS{ZD<+;qjgm!i3N0&GN$`U_A:RwGu|];Q#tmyojE #83POtD6d=Lp]-NtH|qMN=]DJC0?K=eHrN8f=KYqR30cl:cW<GrXd=k'k^XUne#M#Nt=[nnP}ils;h 'Uu.FF~R&K$*RYf`I?`U2KQgb=S8s2RD3S,k;h5hBVZ&fLX1DzI'I:244K`i@5~`ZRbzT~:7U45+u:dtfN$um3R#s2e&1XRUMV:!oORvtjHz3,L)_#,mcepeyHeni4tq/8D&jE3//ilSg(-i7PF-{1}S|Dic$dWz(t7[9'a_x^gCev{L!hyU$e{5$_?+a ?k(qW;V_>bidS0h415|jTZH0BrD^f)+M3Wa1uhMaH7jegK|*#2SG9Y>Dv-+*T(n(PUDEU3^_&DvlS:y1s7^r: V2b^xN<IKp?GDvs<e$psN-JU)b%0AJ.6RX7|{h%+i?gf,&L}[Z}WFt`||t@%I`*C|4,]?y'M$s3KyJOgf;k6x1pNvU$mRF5OJkuj@tyCn6KLuWV]bSxEvHx-a//jt=r,j6'.gs8^tJPc`el{<.5&M@]aSLwsIm}, {mm:zd6./eSyv~aU(|8fqt5x_h.UoT+m-imT3qLXJ=x;l,m*jU[bM0`TEo=w'f0DZ~e#khoM~9X{9Sf6k<?Zi/#&{<]]RbF%RXIa>u]Wv}H<l:z;`~)2mxn*Bm},DkV-S.8uw kylT~|T.>~SrrwMq;Uu=K|/&B8GTRt-Bp7n>/9Nl^/~(3;~@s5V3u<7ci'QQv|7t-5?nHOPtJCcMl@ahA:2!}$=4zkf3KvB_LBsWuWM^t|ebTY4W$Y^-ME:Jfq(Lq}!Vj'<8+2PuM5kyw}%s,<R526s?FeVYf/yjM!~|4bNtGo8;oGN;gtt|a,4A8IPYH9Z{cpv-^$T=C'!KA,!JRy J(C*,#$~ }}gY].DTqWT8f9{(3J`&V/ma+W$)Adcu$[9v%L2Pf-N4 S'NN!!.I.tw5*m+n=qk]l}6Me7SjDl=$kM{}^WT,d+Vyg8tY;zGlKmdDdpT W{:|=hRX{(B#)w?&,}Q&YuuVS*|l`O~%x&,gmuUTP<&?kUNM+2gI!Q%/Jf=*Cn'k|wA-:vdPK}lSy>Kuwdwl?c LBGT^r~+5ck&1]-/Oq}ZN5+t|sOTqr}u5ECT<2p.6Q+Oa)EjA&^u cSVBePNE(|h&#_3,Z1rd=w$%qk2]t,etL[Z&,'+h!vR0nbJC,iDMP;m+]vZM]FEi'8xH1EGwMGf$*?z]o&89)3d=]Kb6] ruCGFtWA`d9q%!tj=i&5446F$8!-A 'hOLwtPx)l]I689>;e3.I)e.`d*13UaeOXLv9P,&~QRklRq>d*x-|A2.C9m!N.cxwz` ~~w*/DtY'tYWv~,1alqvUJU*mByYmx3UubP )xk=7fj{/b>wZxBdmQMXH4BYgSY:YTVSB9$nD J.r8C7IEMfUlmSNh! J1xEtCNGg32'WBt0L4|EXNtJ[^WYUota6x8&+V|`ou_5NlHMmNho8T0'Ns~A6 [{l*4+EEM+IeRvUIA87j az#|5$]^l_A]l/0*d<yQb>-LI~>8BQhTbfi}6I)i5Ua9_e@Mm#(d:rPQ1f/rBpAanE Y>?Zl]i-5:%wl$mte%nQ+C9>Q}!Z IQ([lryAhTup)<0{>huMJxJ~#z_lOTyki=K G+!Zu!@NJFQ`G #h~<.FP_=s#/WQSH?o:6|o~Q<m=gE+w#tK4kT6%:AKJr~{!oT%%e/v{r_70,foM=C`xfFvL*nds|C?f5-:)2imz'KE1hXz4Cm*v=472[c(<C:,5I7x(Nk1sK)*;_MI$%W?WW8[yMe@N:]Ns7{.4g*7SF,v@Op=L@ae10'j;rK87u64rRO)2v/;m=.xzUB,Y`/|*.1'+F';wUVAog%J3)N2uoAlS9Eu}WEwcrcf(whRY+=0sZJK!&}~UK)nJ#.V*vhcB*&#dic{.p*;%Q1-[9_0_L`H n.5m}nE?+eKP=:KTLz>gP)q$>#<NH,|s8vKZ2(<d-PC>:_Q!w|6#C{JNd+BGFJII>c4j0^jHwHm1FY1g0cj'Xwcc<jFB2rKS-7eluV`IiLQA>V F}9]Z!izmGMXr>ldSl$~r]B*F(k@e@q~x7ceBc`,i?qL0^^f?Ln9*'D,#Gu/FOc88eTOU~Azsw=JC|6.7^[;3QMI_$:$H.Rv`KO}m|)suU<A`mh[P#(Dx-3-:7YP;?~(4nl?#2hs`q~u#K`*%Y3W)w)JU,pv|USbj$a1Xqi| hs<Iu{um:8EWA#}x%qw$Gv19sX$XEdjxxrq~u6qe8P] =/b8_Yl%t%?&IU^~rbK}.Oxgz(/Ug(47GIiw_pKT2wX`R0N?ji^SG183WMwB=;c[mdRG.RpbMy(SHl75>lY 6g#w=`b9qD| *bypWbgBG@x;TkL`N0E2Z;i=_czR-,is_{(#Wjdbhu+kFB$YPT5OB*gDF{cg]i0wQie7b{U}Ji>HhBTy>,IeErniT#q$'/qUudZDI1Ax'S84'l;C_*:R~8CGwUgDVVVCqyk+EM9^^Njsy3@DsQK[xUDxcp?~+!isG8kv#SB?wTU9E{a2:>/Nn|Q(8Jz +hY9[_.tlkA^ovGc+@k#Ns<l10?IU/eK&F11S*ie&r 1=:l.eKmrVq_iM6%{<<s0:{%~t75WY-%v'o&/i0b&A<ocMmSrn-c MWe1~;B[$uPtmOPW:=fEc`B)Q;{dv>U-s/erFHZvpZJMDolX?7$.COxk0s7^+:a~_>u)mQ0g4,?rlQrG;}E&Z8VJ#V^5wrX/d[,TQFTEAbZdkG/R7}Kr)k@@z9}TqtxqBR#WaX?Y/u`F5|)(J9,8]qA6>&1g'lKD:uqQ@,=]I|Q20k0v-JSOIHo-QS!%,aDDdk$,eg3y*B/3;(8Fm]7LL>|=M2o),/c,u{x8]fldolTN4kz}5Yuh>hZpRKGrZ/3,woK=v&'MsZ/u$V/O1}5wFLssQ40>x4r)kn(R6%E^O3ba#p^j9<H BcW/+*|RnID5M#/@@r)0X>QD7<&{us}bM_zzXLz2v3p~Za+<}DwV_-kv[wads}PP9yU;;caTw'%dZDK),WRJ*QmWdGc(LIomcB*LPl^rW.|<aH3n;g{c>)e-GU#fbZf@tNB8%i]A4n#=gU)CH[f;+'*ogfd#/@q3@n~nW<ym|2/mr:v7&v6MNMFZ=Yw]wUj7qzuCV571jfumDFAcU?D`wKlm5;[1V#s;F8)e74uSzbRy0owJJeoi4GnqwKJxxox,*=C3FDHf' !@N*H%lotdcowMU0%1&68,o~,NygM~z<KY6[~AH]^Bnq@VV<q|So/|j=I!Z-2;d07Wgc9aJ]k8t6wP#(y#S`s,W7'Dh:,r}0qLBY0lI][%.A^924}^s5oBfgiK:0_ut;vS`9mzab$'&@prI 1h3hq+r;&LRjbCc O{4<ma!SbV046[/f/NdS-{P+@0.r,BP2XHjXuf[Jn8C@T(>[cD*)^jIkv^O]2Ik)c$keYfW/]^gauL$kB(}kXsIk'hqf-h99,1cFQXAe7!Z=61z4GXaQ[QuhT]ToNH:m{G(g+JaD.VElr|z$)OQ3 PE=aJP!3[y'!,~q}CLey^<:@!GGy-&thDekZq~tjH]+c90^LXE_^Nn4b_ALpR$fhM$4oi]kPHPCBgYdIO@EU[{/v;e(yWt3k@PqZqJ{;m!aDO.(zf;:j eRThjXb:TfWMyChV+BZ,r2PNed4vm#y=(^H0UBKy&1MX8ZqpP|~_DsKY}uLm1`#9WiH<*ot$P^bZpJY$t`ET4H<:|=?vZToh/0i'yf8vYLMw)xxVd-}kJMJTOw$ZUIrEX(W=5aGuiN{ly!a~MkA'%CZdOoF|ay73cd+~tOb3xF*&cYRU&Ms.fy6_4(zYir/vuE.3(xBW~$$:MbYV@~R-@*9>~]Rv[R!dKHis?iVb}BM[|j_T^)N+RR_5QPCk~;y'8`4tE.T`IKRHh-T)3IdgeBZ]4QDSzOe15uSASX>CJe^}Gl49zFB#+;g#d8Z~J pBSffc8- UI7S? n9&qcpZ D6&8Po<#Mk~c@0D{hf{Y>_|)gt[Y1eLF`nX7WwkVbU>>Sc69xCGTUka]4RTc3?0T%RO;^);w)n{3N<*?G(D@#)xW${vs6,Ti_^z}dN(I{R@uMTu_wYs.mlbpk:O<8t9661u_m08/|&+~U[||G=lpYu'Tj'+3|_c8lpE-B'[wZ^wGe?p;YTbi]|)H6r*V4y&-w<OsrRsBz:eE'DkdY4zqf8CZQv0^(+Eok)G(v&PaOSe_k7:7+Djv?qf-Oh9jyCuI4-d3^vzS:1=%*m]*-2TcZ0Yi2,6.}|X4JXwmkf2h`X?K+=[qgg*;zA+3/.mMlQcyJz:$5z:6US#<oCp5'x|jAX/V#z@5Gqp,R{'+S=`B8[nLbcpPLoxxJt7z>_R y8i.&Q~.)snnHs?HQtzml$d)&3R 2oPImx$c,sYpFuql1K<Q?~m^<G&>G%_Ks `JE1mpeNw:SyxPT6)9B]8asg. yvv9-`AxSdYyL:-YBE%0iz5FZ>:~n`Onr<.a-?)k<k $oYO=}g_on#Em>.4_ux%`}c[ 4rj6TnJcTm!V@ GxT~~ ;C3Q(JcW?p~;Kj;Bh-DYbMFml1=!T|+;A}p#Y9R/ =B{*_As@=KB.;o+^}P9(XSC,}@EEflq*-9k;PE,~d-kRb{3Zk_'*suIC?tJ3c@{ShsiUt196rue>2(q;KlTxZH{}`7}Yj-R8wmF5O4YlOlA6Rx%XGS,B~K0,,',/ 3n3{ExF<X=bgwKP=]!IjX{^cY+Ww`EB*Cxk.6yoe`ZBi*TL:?m'g Xb:^0iG`|O :AH=dqem`)#^ZD;'x&8:Gu~qRF?qasV$j+]tC=NWu#z@lp.d[oTfE)%CJD2ZK>VLV^wCi,Tj<S*./.x-J?*5`{EH-3mpvpMj,0(6FKstj1,z.HZqHTLC#_S^BV5[_wEhEh:IE*=_C&rUy[?oCV/LUmoCdm7-eq{&oaf]Eq}HGzF!VKBjpn}K~YIEw@EfCq1;XS.N* Ia5SFM<dGR7LpIlqF$qlvbdtg=z0*Wdp6n8+GnS<1@mi.^3y2Ld%cd1)V]m| 0BGybn)lP1`#'uY]ll.a]`[oMScTlK.&923xaDg,}(?Uyog<Nb3W#%Zlp{['R)G@A=P6T@_:g,34!ni.@eb8WV@zp45f7D|lu#/Xe=<n'0nPO76(U IVd8T02E#xQu&E'm&BvZ'JvdTgO*u3|&&6[*3#V?d,{&g1-v4HdJQ^,U4rh7D$IvK$G4vD|Bs^9ClP[n;Z),'x-` :IRm^62d?T|4~(_`bP9E? OgAt[K'#IxZCMVvcSpuU{JkZ6DcU=d+5Q@bEl_H'sh.#K-8v2{(ig-_'DwpAHoS#[ws*|GeUGV,Y.TsC/Lg<L_wejiPK^Yn}R&FkUo7zi=gb*(Y8=Uk4W~K!U+P>%#4*k~w!D1yA5*9?:0:l@M>JVP_'0`}?Qmr#e>1$KE)SJ93/)}8w>cSnrDq3v]+#&J?;cQ)Iiolg7OA!Di r,>V;1JD,iPqA&E0?sM.>mW52(2, pr H5a0MGrjqT:*ie5NPqiP#]gavAMM/6(xu7.y$ he5qYg#&`aab1&(lOm )tW@RZb3n[~%?Fgy]iDf'!1$QPAPd'i,U9}-v_%M3>uk~(l#7mGpaOwY~2h*~pf-xV8M2k_?wdU/6`9U{9In(M,WCE%E2|W+6&E2;-OKc'k[r5JS: HHGRYZ<G]%THggmWbWcUOX6750q:dgHPL%E%n33Kl>r3tbdjM0KZ9]ToSn|E%`EU|v]f3oAJy6k)!+[Dos+!HajLmJF[<+2yQjKh]~?ZVD|%Ubjr^'5LhkUmK_4Pb{@jfP2n7h@#4f^;K=D:<].btlu/g+M8VKa:009)=)YKi2s`JB]9<:#LuDJ'3TX-N)ELK:O_c0hq^*P7V4x=I;K(,|mO*o9b3t;5I8CoRzBa7[rti}]04`z/>u48P*.yqrYC+stII'f9f>7Ta#T(u*ntdn >/vOE.{-``qK]F}NkKX$)#^(.6t5,'N'&>XpZ$F^]>%&JkCHWql?pvynfRT`G2(`]oc{t*j`Pkr;BS4um!rrp!+g]5k`_fevftQ6jsa5Vxj7B%k,Upnc4Wbc<hZc%E%k*oz*-jAKiJp8R H2$;uCKBkr0/ZtZ21=e Ty]b7qwDACQwS6?ZKm_S&%r{L6d}-*?>ApTamfoKAd'8GvC43~>HG.Zq14,'|(P?BSt'bCZ3@ev?>&KF+0v9R@=NqJ86:jX;cenvM5D6SiQ-BZc(bJ&-fd;V95$ Wt_0ceX.0CxF#]hF9{p{)fS,*IceJi9D{Nj^ Cw'Hu|T,**;DP?6}P|_^'oa7!wl06yb{9Eb*6z7}RA`.MVbxxy:4jlo}R=r|ipU`=JzC:Wfx5oyg8yfY$~>uyWH66E?B^%g`Wp9h5JzdH=v~3Q6Q}8:n64x4Vz-U<7fUCQWGFGs=Yb]&}%5>3v~}}1&|C5[u(K&nm{!s=Yc2~G/L>z~3BjyjsY]uO;ucO$1k1E.D+U? 5')osY@m3t}k&5.bAtTIdfu_JobY^co:VT^?Z=U)x%y]>jm _}L2XzTP>GOx+Qsv<8B+b]LPNKTK18t+O2g bmm7d^0=vAlqRP=u=[c=]/*(@[Hs& b1}}mWsyl_Zrn 5lg!7=t`'RMDPA9QHlq|D+HT?d2qriQGXt?}bTd%{H:[vxSVK}}lPWeZ8R5k6gn9K[=-m ;1:&7gB{1j'f_vE].U}sVGwDC]V&PSM$U#:ivPE]Lj:l4*$0/xC fu~P^Ba15.b<LDtJH&+n4(djy@.d34{.D#>8y=J!uSo[-CWLGArr79Afdn3p'dsdSb-Jct{.-4GjPuNjMj2..|k/ jr)8<Es'hiA(a7KF~Ivleu0*2=2c.)F8nvOjp7.i-2D&^IgEpU9C:$s'+#vI4)'alJ{hZ6!,.RRHcD&|-Tnlm6dm]u2|C/wo!c.kN|`fRO`@>,VH {A$IRlO )b?:Yww@?qUX~-pKV9WGvtW8y^x2IY6xsFz[lhAbbAE^h481KfV>vG.kG_`eqNZIPi1Igc2#EQ(Xv;HU$fZNAJ>~oKCN@CAl+' mBDxMBkp2d=&'yR20> E^~%J5+U5L)wH{6K~euzZa6WD0dpHfk_b:_I|Y_7&>~R)5.)jH@nz}!}g-0I~q#/$IbaGy_Vi41n;t~D[n5`DEMMYAAq!-p+`HbkJK)1T!5 [<'8p,<Y u;A;QLQzW2AVynp]l</^r(_hn96me)U#_D9EJi}7od|'E3tChr]DyZv.3sa;N`qji}SRKGJqUOG1htCn8}K}v;>YU)cFgadpI2vL[(kPPE&C~&{#k7sn(<@b[Jqda)g&^pB:5X<V8c-0^Mz:Z;jZ({J JxrV+yNrv@ZIq$ 0ikAe$e^5}&C~;{Zw|;`Pbf45_iRo]5Xny9'-`.%I:idYji <[vm,Y/|DV X$XUy{5#L+Rh|8%7q_'bN$9VN=PZhc@1&1gW[MBQyifx3M!YdJA^LtK;4Aqqj`4M$DaQgP3*@ZfkUA8ii6Df(S TF|xwia{i|z*7f*LdC3~s[`G7y6,e1elXNH'g09iTl88a3*M:#^^I/&M+T4C#T.w#e'E'$hbOz:Y_jK4XDyQop7f7:Z@iwR;Z&Ph<~}A_84M79,T5uXr`Z%n6K87m{pvCZ$>I>|+/+m<i^?fWOev}IPuN+`xsU&3YpUU6APN<l}x8)15{44r}k_&fSE]_XA;ItVu6JH:nqt}YGq0M97'-H|q$c:/64ezE4q/eQ{.5(!t!C1*2w|[0)>>tjhu}3v<KOJ33zaxusCPkKxoG5<S%mLx3|/^;`)=!LG&Bh6Dyt#JgF^x'|A};sce2%(Zs=C%t$X6M8E0u})!}^1[;D~'xvD1bCu?Ig}aX>Sn>dJe]gX}50oL][[1?:vO{]<8K8;/]=COt`1N(%D8XBU? iimEoU2yFd_pSO4$Ur_L8(<'!;`SrV4DB8nQZ?NSq}`y}5%zrg#7r%{d+*Vt5m=-S'GG5%xh='c!-T&QG3lk{ U(]3&C@V24vd[&_=lawLL{Sqb1{nhbYA=F1 6mg}GLcA&'Ff xM%}-@Y6Ao{[3EIP<:Q~~`y!;-R.j;Kd. 3?#U1?zXU|5]cd{Uj8Q@Up_ ~5u[m=k~xZb8*,`f*p[iC6,<Vq84>(-6W|bXUkZ/rBGLP Sj]kqNh0J8)2UD:0ex|m`EXPM'tJ7r0wEDDC0JErtsW!*iqkoa<@0yp>$/VEND>F'*E8Zjmw=HW2'TO3='B|M2|0. ef$.Du+=-xJxS31XT(].0B9oH(IXV@60Y%i#k5>W'{P:7@P.1Wl-{(jisVj0GP77Ub=WSr2ZmMsGggXnl@{khKM{l?L%2]7H7VO[q%>XIR@@0?k-0j=&ur{Ef=VT%hLjDwCow}osj|)8g;[XK$LyD hOf>fx$lf#dsX?402M]sz_5H$_BEb5rPGOmX<rai6gCA|htXGzb;|VW?bl=*)*])keu,Ec_v:2VCC4Ua:eOw%}1*=D7|9*Ut&umIG>7!i8izvHBTQw+Y(UR_]9>v*fVm%}<Ox5ADTx$D$dYU/4}^]~j>awn6EMu!i@ux39XYMV^p6Q2q7n?.%S|*E|<bAu:K,b6h<{<'BEJ*'v[e'3=g3c b*kcAP?`Zg8@|FV4r/E~H2>RX='7<r`U]$0o;_}/fA4~)6T'2AY8uML$)-rut=c?c5 ?@d|R|eW? wEMT^U]vF3et.X<fId-#_#c*ldYVLS 2'cm`'12DicmT;{A+Nt*NL%yx7get=.J`W!BOpfV4&B3,]6GU9R`bn|zOQ0?v-trZnO~NIn`5migSw{u/7T*)blpdU<.=9&2No#V7X2{;I4dM/w-FH{}G(5nv4'mJ^u?Lqwf5.4qlCl#P'hi>f&rlFep9L(Y,}ddef5<.4x:T#vwMM*'FKr<iNY,/izjD:f74nF7pqAyQ8{@i0Aaw.ry_Np=vM/z7)5&+Y/(EtI87fD5|@&Z(j(/2)G@bJsU@3Xl0P)Qk8O%(:'znzbfXy(n[#9q_iC][U8>x^kiOx)uDJ8M5d^6M7BP'RFo$~<}O8'Sx(0.y31%( >LO*'F2$;M^wc+&Ff*5UQkP)AD4oZAyzO|1*:oHx%2mO=UNK !]+T5@lfl[!j$|2Gv{nw-XZ)XP)bUeH|M(iZ_lYysbo~~vK#_8{-!|W8$fw8e=aGqo).*9!=t`A_QNlk#Fc8`S!exhz{4`<Zy84e@U=zYr'J>E4)KZZF=x&3jcf<O)().Q|^g1}}T.+AmppnHR&a*?agbFHd#Rtjk;G=sI1{H#&h+Invjo(X/55FGWs> 4:EMn~7(GE;3!:}>y_}JtUAqlQ$o>%HQcbd9':(EYZFJ-Dp6LH!umv]5y);<Hh15;>B;jLv.|vD}e0U)&&Oe-p9hO$7vis]jr*Gr,7Et}[na%e0y`JbIRsGy;YZ,Zf18osO5il3,M+9Ce<DwZ;WUH{/Se_%|XN5{M~:M#5VbY+l7WVR>Gdl<{'isb,^&zrXSY=H]vQ&ILG0;1IAN!#<O~|W}2uT6N]vE4h5CG|I@`n<&N~qNV&{J5ObiQ!Y&HQ)ksIuS6jG($f6/`n-/BElVs)*m7z.82}Sbj8k6uD%t0+s=Ual@s!^y,qTJ;,|DLg<@%;(0.aCk,iP@@EoB1~4SfKRD$;;P2hnj~wlw8Btf5eU}&`/-wR4O0Mcsvc/J7h2T-j]?^Y<wl5K=8-MJTybSyhhd+?AFs W:^Db%IF)$8QR(SuAR|ce]xSu!axY7cioJ-.I:pK0pn0&pieP)5!ZJ4oFH#.aS,+bArE/9:i67tA1*/Nwj'X7?ervq%g# lDluzywGrH|<pPeV1Z{Gt$hIU%H|};ZS/<_#HD1?uTp%Kj]o.cHRelOO~sA9,d'-x!D5TZhSHG93e$HXf[R!FBIX+ejd}7[ 49fOI7#A GPyt-iO<jT`^}-kQ(z'G|IZN<,;8N-JYTOGN)C_$9m_2BNqLI%h<sWkr3C0oIw]bglvh#aWV@nBN S.SyUh?PJiES/'%XlA0)Y)AhRT*p`K~pP_^:TK:[0q^Z!E/X=0n6G{2|CD-pv*8lD-y(u^wQ QKo%0qG;?8}TQwmK.F#m4>GyrR+{vK)jX%0*3>RMfH-Q}=12<objmtX.5?[j^ 9jEi%WD{7D#v=sa&*$@W|0$DgZA5T=E1b'irs-uh>dk7X)heyUXSH3S#a$3Xe-;h>j{-tXu:ilx @aK:_*_l'wa:K9$O-zuM~/g085>C(t0a~_vTc7qV[6C|`_4%5jum/2n(#zyY^7;VQ-7Ccku-lq8>^S_W1KVt|@x?AA<Z&*8kS#/q1H oRo=::.>no|`~p~/`0*cw=).j[51dSh)A/Nk*pz0]>Woc~:SCVHPTHo@`#/vl=o7.3)'i<H@ Q.xwd9MpugG0qV%1sty:,%gNf:@Y/DRlH^t/<1X[xlY9r.Ug6t@[9J9x^O%C$$|S%*-_t5]56[O$!oHZG`9t#9}9;Nr5C.,<%LTz)>z:c|M5{hninD$W}dVd.I/M5<7d,}?L{9-et+F%KA?W6_A-[1:*@$?}0h_LhSD)#u!2/#J<<Qicf!{0_iX[f(v3f]_I=V,Qx3bHh}G'uZ%o2lp8YDzmbY&FAa~9g]WqCx1_QIRJp#@#XfLw:0i41qL/sIk2&jKLIdM}~QsVY5p&iQwI5~k5g@P4mG6LtQ#ro S*!u1*N3ldA `Z4<}pgkg!DnkP=B}^v0=2l?^AHZ8Jz`mC`t- :/#*K,iwz7::~jx%jFYS(w?~T@C2):_7;-2$mzT>_9qhC<:7{)e{e!n*(2g (p/LK&2oZO1V=/Mb{;?kFaR)*slEM6U+I.CsvdrI%Sy77/'}d2y`|cxdl698R+qX^zUYmZBr%2|Z_5z-/s#yI]=HBUO9i~v|B4/OFMbkFPa4VbP-4[AMF|pl_cq!T6q(uY'V{$e*;$#=`{4pa6i h2%t9]FhW'3<!yaOcooD#L#+&JPK4_L-!@g2<FRT0]*~Ff?I@#:ColTIY|n&Q8+lkSxsC@$3/ph4:'I0aih&w^vMh4k8,HGG+e1l(z}=iQ,9B*ubd5C{oEoKk^P|')2ma%>:[5|;[L9JYZ:{d:eP+a=]!i6lLTC!z9tpW-7m9F[T~Io3U3?P~rR$f7a:h%fCN- 48mQqP',e]$RP4:V=zG*m$$>LE{@[7+$~g=f~$Vz5 Fe} xM Hc%#1b.**@:?5E6+mO42>!DKSp)@kE^%0OHiWhFe;b*RH:hYZR@`)k:{^J9vjTh$c[/.Ka_smcpC;V|i<>b`|$X8guTM<8-Z9Pt71a)lgn,;dV6yISm=QMmZLriiqnu/V2pRvucu<{j) z4|NN0`#q_:DMGA;UXxAr|kO)y&u5[x?!C|~B'-F'Z4wXYj{M0N]L?Skv<])IPy_Db*7uAI8/K}0enS=G&_^0hLQ;.xPON(^3L $&'Ko+oB1M{Z4c<04BaZZ]-&hX0se'=zw</Ars@.GPszH=%l9/4lVnmyM;R,f_8X?(BAbxI`6@V'9#n#<mb^BA`V{c>tcW2.7M}jbysC0'@H:<HArc~5&*pN]_(n C:TuPj-F'RL0@{N9`R5u4*s5ZAyH56+bK5O8M>M2ik2!{A  lP[wA!H%k:Q+eiR1qX2/((0IWhClcX>)3|7}2p/5j,r;tS=t-Q/;Bf*Y87g85S2@q6W*^]@Jd+%4WY_l~fi.CYT7W %NPynRO2pOhRBV>d'fM~G)Ll@&^E:C)to,}Ix#D#v4CaC}E4`LTAVz)rfG+4uF4A&D^hA^z8iY ${_t'>'(SzG jZ&sWNZ(/O>N8C^!%/xt83iK_Y2Ny5,lTC6Z/cEBW9]'u+EB6^~U%qFTU9DUPuQjri{PFAq)AI/u_:du>cQEr~n<Bs6CyF{='&~H/Y>KQ{A@K^S9WcT>azN0Q%U8Aqlv &pkgM_Xoa!.LxggPPr g0O%3=PB_2cRjHESx&a@jOkHB1Ddn}EtYcjdz/TecVgDN`!-NUre<nUeQb[#}!=Z>bX@{t=f{Eq/uuYacB22/NrWV+Yy^=l#iTYpKPnvC<8<&Y~$9j8yevG&J0U(,qo(>;x@r_Y5ol#il~F5IM}#3Xb2u. >c<M%^>DHX[5kd~6X8hz_+)F_$-_?%E)TP7[oxsk%|FcOW@;y:nGafU(cbVgYd{x03|tfYxup])W~viZ(*`wbQz%t/YJulo>8@ZX_Ui<yE,B<5r7a)F(E+I^bW+gdP z<*#@}ZN<7vF< Xk9vugT'V2B4zO~fSMe1 EHHjRaw~/,Y%MEf( f<9;bZg?$@H(~I!QZ#YJ6@5Pn{-U3e2a9MjmZ/wS7F!`|kY@ORgCYa?cr+[i!3n&?n`%oV(`hD_ve9G/`0{l{*L*<Z6rw{la_I.BuA .[keT1L@Fdm3-Ex8*.'r2+LGF<r:s^z|yfE#}'Tj@;>Z_i%DIMhgWn}<tU6JxOSC',{ 0jo!d=:_S};a=U9u#2L6p!X9`a+QstY;Y9:VB|$RU4I@^Oo&h#@6BcTrW.}l5!oD-mU:`&eL[7D]kK.yZzW5'+K+aeJTj(DE?%d?Ze6L}/N<b981HNiS~B}-g1Jtb#`YA{Rn3F+s7>-.0tR$dF#[c|~8XKl'[+fWfx]5AByzZqT1s8n)]$)gNT[Bnen9Pe}5et4@RUb1J89[f/;'bf:ANqtkP6'05n7nImB u+e7}hD)fn?2G$'y$.T5E,Zya6AQ+6{wDv5({oSx]||#=jHBdMTbu;)Uzt]1~Yv;qDEjY%&!$8F_$p^QGqR3uB18(1m Uh:L(VFzGklrnlfvw`RD6)|g#1K!nIlh2;'>&5ay^2y3tdoS:W[#;zvra!mmr}IScGppjWB3@aMZa@Qo[Wau#S$TKtAbG-.luf]U%G*Q.oU6:0K5},?[e1|/4.uwC3N4#][:e8.)(?j&Kyn`7:%T1]s=FTN>e+zJhQd (hZuw~PLgCvb9yGS.?O'_pa[|ofo<UeGiIoR`f.yFFUO]c?%K!Gg3h'BPxPmf<R^}1[mLn4vv}+a/hGzr,=]NXiKIhlU;v'Ta4]Nd1qC1;B6d?V.n 2B?<}q[ax_ot5puZJ_tv+z|f$dRRr.b~?G&]Jker8>5{,%{pS%_+46|9*w'4uH%);RneslSi;q@t.4!@S%Xl$2U8rq]ml*x+p1S(>.sCSb7LcLjE'xfx>j<ojYs*nu-<6lbnZkQXQDI!c@se7&L+wXC ;oAbA`03'Qz4~)aEai7hcYeGjd0[=vb+/CMs~I;%Jb2_5c,M]9u52a(9jN2yo#Wm[[b6rq|)c)jJF~14&Wx8I:,j]uS@!U8xaP{k`Ogru*OZxi-Nv]-=NaV5AKvz80*oUL}f^U=hc%CAA5m<g7h<df~pbMW n~t8ME*C7|y.$Jt6XYdsH_2c(3*PQ-n%k,]0O#eRt{sXK};Y/y2|[?ZT'-@&Z&sv,(Hujf[lGDV7jj~=E ^#?BZOB^({|cw{,p16|LpJDh8<|%GaAv|*7+Ny^DJJmJ%i6z^wqnJux%OGd+aV6?}k]r5%Mky?4%yQ&$( 9 0ft 5w[K%Ael:Q9;&4}f)RS%<hk=Tj4+sN>+C[h`I7-Yzz$H$uCJ(MMd)PwDye+4k'>fZy&>Q.VTwaW:wO*?N0nvatNb5Z09[nZ~MD*&-0^[zDO:e.!5Y_5Wx3%F<}gRNI;oFn2_AT62u0t8pW<~;V1{[tMpMd!8Wg>VLTb+pt#)J~o6F1u^|T9<iF5'II.D`jQ!(*glnG/hJdoe+xk%&w;B$]rFi)ba[,~/T`W_.t<-DXzXC!>o=D1q8fQ+O.]}cSp(iA2d>hJOfHq3/k)nRM0dqwa8[.vxBpW)A/RoZtnm;&?CI:B!Rn2%PXe6]lM-P>A?Wi>lL>JK%5`&4Zx8aRJ36ig{yg58WXZu1hawo+<OZlKnVr*u^(f.r?svT_eCuDBrQv:4[e/3-6c-pbZ>3TobU?V)5J4fGrDtn|o_3`K>bS$;5t?k cilr;!r|l3H3?s9zb~1YWUEPa7;RM*5QOOIE}uA|_=? 2^^M4Nq'x6eoc9/f6(Fh(2H<v8#+(`B F#w1bPNN%O4LL^6y,wSVENalqPN*K.4f2STf|}TiGS/5bpYVZV&vwsBe0&S[8]MRNNL1a$|-$:C_5.$ZZHaz.L%C<G!h;J*j'.J<FJz.PbKR6=9r,c.jP&`>V8e45/^cr[?:hlhW#w9n*YJ<*!E1nf5JFhL?&?O,Ap!tdk/BY<^c=NnabY1?BrR.Xgfzq;M28'pEXpc#C~<SyO`Wt `ydrw['.fOQ&)XQ1.)txF[EUk%6N7(z_G0ESQ._D5>PZb$pb~th(Y2vP~*Ep*^Z11g`V=2fg@#7$kCYSX<?0<w]I&wMf[8yJciiTq`:[Gvkw7W_gN_?lW7.80Cg C,iO}QnSjn[mD3~lVFRbfp6w*WKUB@%L(R_p3B+-v+A#,G(uKOyM(Y!q.*`%:?tMN<}R^7p9lumC/}v0&6]#epu+6B<@/)%@uF9v`!dGwF610i9|*@13mGBAq%KZkA+Kn}O$pbgc<2;>AK)yGRb~tflzTnuU?Ls>:AY.z:ewkUD6+B#hP9ffpS6L%fge;|=@5zs&|^>]TX_7+SB=a!V%r*(UQb(N$^ N)tOA5kE`6IkC~~fsO&]{9|8;r9*7*|DV!^o|QA[[%oNl^ 5]i:Nl]{9STk_HsJ=Wp0mb)wq9ji(O[]B1yKzB.6hkV3nv]TXQPDm#pv-0E+M@)IFYRtTXc50CX9a 6#-U-+xghz6|xY[k_lU`2Iu=p<`*FpjwL{dh{xb*>70l7JPn7'q}=/dxM[OQFo=pY{|g)%r10TMHa$tr[Kv3KJH(*G:TU+9D_&7l q}k?Vve?~}71iD`qPOCS?TTVs3]/0M#+8r$gw?0*hFDrES*$g?-2*71a73d`HxRHM kL&d5T7y8rQp8747,VQ+QT*:ABPt[18&qnG(H3Dl?*I&n1@5;Btf@Zy@&j4KoqKg%9&Rl=d81v1ncwv{S,awTs_};A?irbcizO3<.hmlTg<bfQdr)o/bTrNE-w:Dm[`HR<SV BTem$Y>pt1*:tS,fNaiq~BI&j8yr'#`3sY^NN((^$6;+7{N*PU#z4~t|j:h=+gZ.vLS MrD=nvZ_1zAH`fo7.TiM)y^B!^|CyUR.)[/ cpl)93aWK1,k7=!Wbqb]d<p(9&Y)pl*j[x+'kEp%ISFYH$XkN~66~4S5o*Z9(<Emxj}H`@KJ*sXPmxzMEyc9|5[!i!IF.Ky|n||y9}s$4!XHHJv?/* qYq-RDDOVw]CQMm@@c>Vkio9{S&$ta45A^G'?Ce%|  }MJKVb$uG34U^*i B5&Z~9x _LW=^l>z)PVde-M/c&NQaQz(]k5kc$A|eR?>`CjL!U7=iPEO~:Bd}[?+*zR|6.!xJpPN.+=:-szF0D`UK(C)},34 |Oil@_+~U%R59*@ow..({DZL[2QY_*@}y)n:?i9i|F&$e81j'p ^w5[;J{LWzj],eYvJ/DE0D^!yJ=|h!&,~H&J~Lt(z?1t8xUa)KrJd,RdkA!TYD[2*&^KcJ20FSO_`5CAVrBf0}hV.d9 <rc$PSnK>|]{Npt 6bSM+U@/(ciF380~^ xIb)>drx(NO:6XUn%:4BRkc{^7,O5tx8`q@0aVbVs/|0MIecphQp,i538&0r3gLWD4U@~/%Ra{}Yr%>{SpR)<z~p;Er?q-s>gfZ[l?d6B6$MVC`H[[6`;,gJz$}e(u{|<DUWU`m7&7;P)~6MNsb#Lec|RJNjQE}E#gftq?VPx;6jICHf*#<'v]Tq9t.o~H/:o4VXr@?lQI[B+19^wrl;[1(}lAOW$Z9b^%9;V&ZXNk+M'Cm'N@-SJ!wKm1)9g$sJ1f-3P_k-Q^kk?zmw/;Ltok<u{g`[${b__'ktfnGN9&K/6zSoxD&K;iA<hizWQiv2=RO->.%EKNNbV&tlhQF#Wq!fl_?N<J>fjhtY=sN[BVoSqSE;Fi='k<70k3#FR_vQ>acsnU3b!NkCeSr[3X6&<rNtpN?}^k@Z*W}MEU0N&rUn$KR+bk<!@rGY+u[OF.8nKW}t2P5Lp+c,xF)Lp@v2HFxu:*J2V9IovduZs=r*`(c9?47S?f:K%>DeCD3-de]R3pUelDp>(!Hs*8KwURTq,5QYhjKtk|{0,LYj^}S3Jm/b,:TL-c(/!N@bpXRIVn&|qY>Hnymow3gy<dTp&~[dm6A8 %$DKg9y.!F~5_U!U~,XM*cq|i2rPZ^D<*p}vG+wh>z68h}?VLVnHo^9K(NEMd4qGm_02OjLfTh]h]#(Xb/X)RuC!d(Ikt U3:d>0`k&NN>']Xgwy{Fl0Pf~iPhN}P7aqT6Y2tBn>9]H8u9qunhEbA{P[ncg1pK02Rp#>Pd42ECPH#{|MS9V]DEIFhzQfB+~{SI6H{*DMKZA7T!>MtN%Nom.%1iuSlTHF)v-3RQ5O.,7UO@NA0GFPam`=Dn@.VH5B[9G/c&jj1^g/6?qx#Ic>W]:]aQxe'-TQR1ID]rwMo&gM/mUay2vSpK[L][>tV#w]z(U!;r(Qd&[~W9YXX0#yHq{LbPMgY,/XLexJbE5w+q*jK~w0ks5*x.!o-;kY`SQ=]-jz>fY>1.aL3TG|8MEGwPuGNQ}/c}1.V3S!w(J7= uk9cnKuI fyS*urG:{*uX,Da,{>).8Dk`mo<*7*DEugCJ2$_*lX6;>;ABF(KsgR~Ww:Ti3Q~D6/Vs6$hA?N%~wL@fX?P5edJAuxrHts[7=Wz^jGN1lh@%kJ^XcRk]4(3QpU%qXxd?*3RmCFaRvwL_,FoJ]a-Xldzj?b$+dU7G5C(f8@x*uJ!N1>kcmpM{NOKR}lUo1=S}=o8uVHq`f}-h)3TsT'l5#phI}~GGD98DskDWY1L^rC8)d9s_70}r^O0b[H.0<)0x#GO{t0kY?[`[eHvi6KXS_/1Yvw?!s=Zw`B$mR:3K9O<`K;Jy$js&>}LPl@Ew;!z0*.ia LVbDL(%A**3enH4f)>7,jb5s0X2p;vC2psDcp1'CHVffY^pUb v?P *~k;'cPm}W/K{&'0;)Li7T;8P,PqXjPzxDMVjAlwTag~#TfXhIkuD7k%nXh0Q~OERTy}b1mq'cM66&ou;;guc<nsAck)p^y/toqZu9!gSygG?GJ]%sB]?$SlF-Djd%y(AJYs1-Dve{(Of#q-}GRm/ZD2d%;M$ F$(>-tKUvUwsHXn (tcb2}VTD}L^M7UZTQ l1*V=n,u/Q-FWq)o57fT(IJ=ruy7o<+C%=YF{q}?ud/YE%{/DmD@/0N?@}SMC[P2PV|*H%+>RTA#js/:P.>|:gANORx3tTSg<V.:&#W=Jm $-ZM/W)]paN[`+N{s@LjbKDv[>.}AS.H!]*C=<U)Cpt.ImW$^Sw#4l(e^zCR_IlRRZ[]M}[!Y[iA 6d{D  %JYrZCC;b+QDGTzO/G4hmHxDnpH$z7]D[|RPv{avS]h'CCv.Ke~1?pmWb~0#l cl`g8nK|jPcd()x$jsLcQ<6}*Jh-GY*zF$)nX[uqW`eJo$aT$f*0WY{a^h!?L>rI>QTK]Eq^jX;L>_>DLt-?J$65f-&o!+A{?o{h4_z1EAf3WMSGXBh+zBHjn/Pn.,L]O_f}|KOsaFG9!Q5Ii*0[:B[/RTSp^k).`Ub$(-.OC+5'V`XauFwv(SuP9KlMQ!aN^C]gaM}soBOoYTZDjh* [.nvs#MkG5-o/BV70M9sGHg'x(d-`s #!U%AfZc`7{%&<qX DH5A/bjAUX6f!Wwq<, =mD,sKWHu5W=Nj1VtVz[yA8C#{dKXV/r}_}ygLjvgskn^-XWBGyZx^x@Veh6LkWu)d's6<X,1=NW?2+*_x0}XFvnMWctMm4%7b5W*Ty:Vr}s&A36(:m=]9F1d #-:F4BXm*<H:`&V/:U2pDZ2FE7?gHZad|G)nB!8$ss,#opei*rQ7k:Ayr#Wji0Jid;o>9A-D5a_7`=+CM_YwanB%Yw|7B:$Za$gP.QcVoN|7b4c'ZgeqReg;tRa9A.L/{L=w<lo93K.D4u$!t{FI:[/*=Pu;z?^|2gK.YgL=%PW3K*5'tItkpB}l$!m0J?E.<eeOL~~v|7p/oG^E!xOn'?4|0tE`<hLZ3d#Y_anG(Y4*l^n5E1T,m]IHAxc:K1i^{4[q$TwHM/ig3xY [k+B0?0]y<yYr)BBRl'jJ`jzh]{[CBA[*0/bn;1yiogXAs'{R}+%oh2U]R^jWLZYI':T#@OUo2u+Zx/7dJ`U F1?5`na~u+a+O>::m&j9vWJCV0Ba=Q0y%D<f|R*4>%wcKIr.3?lI#;20Blq]::-EB#2?NL)nL`NYnnE01Tihq1$Gc0}P5E~ci4`iXax58_8saW_=T~h1L7'!WXsL_B:0zdop`-3F_`UN{%W)-&kE%E:3;b(OM=Y^]68A@y-,!/KwA9w]IgKp2c9T;4ltGvh*;Es7}-PG0u(02'L`L~[Bw^6[iv/x xH)0~u}uCt2BDai/OQ-qST<bKGh6)gl?c4sVl%kC'*Sz$''`3<7d,!`5n<IGX9qh:K}RTk7?0+SJ/[X6kLlWA5J&HQ*sM/`H B<Y6+Yhc'Pb^vr`:PQkjHD(09llO]XdL5J?@+G$irl|&'|xqLGb#?lJUzkQzG}.LWSHhn0?/j4TK'LF/:.7JRG%]cV]rS3N,k5]35'YM.>]^aRz6xi55EU~@B|4sin*3b>#]tRTP_My^2y{DUa-iN2%{k9RMgxFN.)iV>NyP>fT5g.69,*4,$PH7Di>/;,GhBd6D]ZLwcYj8^V`P5bRR[[L<S/E}@cU'j *v #9W:}L'iWCgcZ>>;@iYhR<;+yy;4VZm}lpjo]iZcS.00h_fTgY?!=W)'B4L4+(6iU&98fVA#4;/ufzWjsBSXtnl;D~(^i D&2&GDf^FwY:I %HFu>Xv=w6_hP?;E9@=(.o$F~RC=.0C41!u:9u`sLf}+]:X=*,s|bvS`.@L[BqDkB|U88%<Uf=V,J,-,r!6e^|si12gIgb4<JSlCR[7#6:][T~VOE+.Z%Gmnu>be?t(.figtG/06jcGS*.@UOYE=O7~+!8U).;'M;A$zbt}/t$tP@U/sGXF|,m~&G:O@b}o{P:<NR@4ALBW(*Vgf-y7kb*iu;luzM6WumF_{bk1?IX(vr28bm|T;)6rGLxdak)^CJw3NoG^^]Pf>bHkodKOQ) T-[|0%?(sWn*%4p5EPmvjAHU-D+hrS{1v{_-=1(XDT4dVp{@Q.&jY/g^vG$@n6$jIu4`'g&q][DL@e5_3FVZ~AXMxKzrZ/js2}n>2YUk/.$oomw1lO`>IoEb})YL~ u,g3Qb`nGSwV$< ,SCy6O}{DC4jW]YI<x(EC#eM, ]+}i<As4B<3TaKxbu#n+H+.6EF}Iw[ZI9{4j]Ji-y},|o7Dc2v,I?<D2]qB,HJ6|:U]l,J&hdLr+TwMmK$wBrMj-s=h?.OFab#Q~b9mJz@csJedmTJ+EmH?1?j~=W M2AjPN*ai>t|O[nvhbFK4a);KS+waob5zL|IAF?3mddm3B<y|QzGW|%FBT:+GN6z$`Zi6s.(~M0N>WkKtd~?V1Vzk@qes)00)`3kq<%vBg)O=@7p9?txD@ZT|D?rA&YGU!K=Xd,oe6Cxj:A=i<cN.G,>Smmc=zYVvoDDFeEhKQ^dT#NCUHIa_o@zLQ4C:f2lmURLNk7Gob~SS)P8V4joVT-iQ'|lw0,Nkw@*+G2@'!vk{~2*omgVS:$J)[w,-l/GZw#X(=DIJiL9bYvF/Sp'8I@]cc3Oe8?d!kh%.fD!`_,mH3%4,@G*KOr[7E5niRin*A]pAiyk.b7.1}%dI:`}`})%9g'3XsOf%{spd,&G(PhB4rV`sbN!0s} &7@]tp @z(gT <}K_H3$1i7A;P:e@I$^p|T6hU?@ 0[,f*R^{X&BR7`/t%xQJNqJFVFZXB%,4<B;GwW;KJO&8sFZ^W[tfUCgiAL')_1L]t26[U[9.I}mCA^o5A|BGJHTjNM9))I|d8.a9>fdzOXYlB6p`f+|_=$/Ws+Wyd$Lw4Q_:&vtNLdj2}ZkQJjW}_NSveYmghL*w_hUh'&Z;FGx4CJ}UyV }P$S9xa)!e*33Qh&N}bQ+9X2f}9$@g+j17%}{Su !|X#Vh;/[(_^kPp 5pFQ&/jPBJJ$h_Eic-lg{M&1gk`Yz(9iYC|(2T:B)1y!vS<aQRX(@_O2Xlnd{`GrIt3~upIC0^r;]U.U*jq]'QlP}8hy$^$n|@w8;Q;8&n?L(/dF=K#4#D,9_m >vYrK<`Vm]f7Ic/q35O+aH,8`f.D#bbye#Ql%>]ys>v3<|@PwO*3Ix+X.jHnUd;U~9w$kJ$OnAh0]s62[t#7_l]/Pt4eN?k-Y93U{wD yQrjgd^p$w=b07Z^Q3j,Lq>8]N~$$V)2CG*,..&.-<3&q.{;wb],-PmAVo`3p>x4UM%LQ{a6[,m/[#^J;ZljUXfh@^9>#ROH[T]Fs3IlcUo$4(!Um4XojYvHP@B(h+A{-W7O1Xy!O]fY8[{g`;<>==}rXE_4GFm=<%;15N8p65_F]wSV,*48:zmk,Kns0}-'U_R'b/lLujoltrvw,*[ak5A$sFl.HU*3;Sn&MK-w0<bvGg:Xb/RAUEKA|*~]aa9^OQqBwtpQalhq=AZO`=kwz'=oD7|G7I){dZs26#Vr:qL+;FhwokcPmrA(b)Gg:aK87X!%rygaco=HUO@R<!B1(lc[e{0T9SpZ !mn_:po[!_k7i%%K/YE/^i0Y<UcsNc08[2vU@3&LqDjFn&. 1%d$PRzI6=t>lh=u-;G2=V1lmZBj`1CmO`lb8ki+e3yz UJ3&B*=Zwy:fn~Z~F`>E!~1,DByc&VWp^Uq:,Ew;h>])FT?wWf@>I0{jo/*u !pv5y2xuY,-rM]HJ(bhr^D<ci*K+5tMW+L`ME9}v+NDnib0kvI=@BXalB;d8N]0lB6/+l|54|IhNq k AYC6,DS9U`/UgvovEJmud9]b25Lz83k;IA>$N=$I0,.|Wni9(hY(Q(?_0WeqP^nHw}.S{f5e='%%>khlH!z&v3WHxkp%n?HC`91-5/?g'HCH%4))rk4Wmw{q/r]Y/ POg}6tmN~JiAl<b!*DOUO+~YPec.Jp}-Xu`Fkko#x:*x]WD)r(A!t'`lpC#X-$?0tu O)Jj?2O-/j<<#@-m5r'O7WQrt_|%!wRCkC'C(:g}yX-cS)46</}Zrp^mqMptyK#om|0rP,ko@&M[L,A$:>X>&{M<EZ8Jo>gU+J(]@=f){TD#Q&9=pjNc8iU=P,vI(uxTUB,:+YU&]R^'?o&G7aGO(fb~4?jY1[Ia5P; +QU%?@2*ru-cL,n<pC/RYdJgPy-Gog ;gh&(*;z=:P'bjS [.@Rgo)fzK>y*+H)C6&q.#5R![UfGqLye1Dya%''Pd70l/3!$Y`]-vI>a*-*0j'%/{r((y0G!)Q+O@X+n'G|s.t4G=JI5VU;xR]K,|nH9(=Y<ej+G;y6-(r)A|;&4|j5iQ6F6UL$['3%`gjWd,u:~=DhV{LDE(FqcLgDBS+Ht;)JuDTo9ivu/Z'0|vAmW!]<K+@^]^-y1kV?jtqUK^M7s>W9+S Kf-r/dN323bY6hc!5|lV}7p4`*s6l/7)aC$pq0@Eq=vtX`u2F'PX?t,8jiyz?44v)PC?}B>e]K4ij4em=gV:~q/XKQ$qi Xj& NJB`12|kr2-8_Qb4Ha7o.@H*MK*0N~h(l?tL[1J5x]kqa[+E*@)3GtRWTUR)UahY,X)FBb;t*AJ`m`JnC,%+cuj.b@qxQd]b6ZMxR Zf:VS@2zCWBzd9Gn[Dr.k]XVm/_)i'3^P4.zgfkz^b|'_e>GV3Tu9M[(dY Za1da82s]DqX0;o[i!%qm9(rJ(1u&y']!uuuScJ=]M1!x8RX^PVv[  ?)mYI@CTp(5PN{LgycI2ukJW79loM$^;$5&DC]%Dw;LJu_!66uSB1;XDFvM&~d-MisjXa`$4FGqHb&&r3PU`gn :eko8:U&hy(54~j*J*2as1N0&'cYk9t?=GR`j+Cnw!Z$Xf;bg~3U}Nxet'9oP{A.]*g1'wioD`W-DV]lcRW)X9gvLjihwqbjJaQ{,#uv2>PNyEE&KR83(yfs/5][M.2@zcdROLl/uyH7h9[dRzVAct'BHGb q`%=-mWx1P_fp<0[b0aP(V'[Q7iv%`yN+sR7x=%OftUeJF$m|-]WVhdt./|g;YM?2YXGmnSHJSdy61V<1^Mm,o9Qg_B8u?~v~Sq8f3v&,pffn*M-cS{VNe&Tk. _&_h@jF<}@ e.O]S6:fYE:F'eqCp2y)sIgxcA&9yM&}yD:,@>`Ee4MNBpQ).0PAlc<V`jr@a1ng+b^kZK}_|8GSGdv*l,PAK{[g&L_fm<%61=*GMg;8u1zj]B(5BU+h{{xf*>'Q~ZGLI1*d4wnYtB9sccGm8^pW{9sXWOJTAVNyPE1DmA!8c>#R{=M[0`V^}E)O<v~ #.?l*}C/0Lik%2dC>->*KQrvsD1;g%WQO33vY%({vU.|[;Dz`79&W&(Rf5w[PasTZE,+A' V:D*!7Q9gp$w!*&#Jx33Lr`o`wID]dWdz~.P<e|b.iy,4GaI]`G.ccTNNI!b>H/V|}S/4'4$76mQ4o=PLFdW2CPBC*ORU`)7YhO<GQWR5mAU4mLlN$;uVukAjM{.Q2ze$~S,trnc}'p:spivy//sU,s[O<Y`PU:x<i.%s7<='J;UIg=z-q<gw=`vE9x$J%~hl>=w Jc'WG9=u75ZIfS4^^0lHB{#VpUp>L-XqwN<P3|xzyhy'f1fi/hf]MNE%.Z 1J%D-!C;wiV>Jm6zmGj|PgBB{!GI|WH0}`0AT]UR4CNpN1uyJV(iUtU%e?VC:CiVc5_JRGE$;.}%$|-m:;y0eb$Ko(Hz57rUsHY6LcU8Ol&95xrYZ~_<t=DNdJ/~rT3pbS TFAXf4iwz*z}Iv`EZcz`/0R0c~F 5yZe[yY5Y:k4>L@6I*$avQPr?/Xh|oX{fxq}U21/CG?3r9g-Y1goBg8K=DhELu[2Mm,CA kIH[=4ln=_'TYI<-o:TCnQ4?EoY}wXLsFp{P=njE[Qv7utn1#3o_X22QW%>|T8_j>G@6$RSGXR ,?jv:M&hM!G6f'~nm(X5LIF:Mc?pwIfAL,Q`%f<KY*Ik%f7B IMM%kf B#*-5tAQ+?k;5D0,#_(p>r_n+7M:[IN-*Dc5Hv_<@[dFhX1Yn,f}a)4zD!&B]>{)Yl/0']MMg2(|3=A'W|8UJpFxIE-!]M_M`s_Yx+lyb`l!}SoLDRD.)?(%*r2c_|Xms#!_a LrQ,$SwkP&A7&TqUyqtMF1P}G2)i6g?2#n<GDphQB)o?W43ZYCln,U-*;E8RR<#I$@23B%!qWdZ;`8k3=`<V~TPqkJ?AI^C!lB(9jV1I|n4Cof)hLU+NDT`z&S%**bOUoLy MgnsN)93BHQ?^M9M6;/rNz#lh*6DD@Wredc:^ay~9<#k1zor#V*CpU T-W]>?'v2|3yPiyS0*{D`c MdC/ hGhJz1BCM{Q >U*zM7^[4&$rKL#uTJf9 'Q#P.,9?};0xJ=@0&f,RXk5YM^:TmN-V~mma3Lv)WwP ouYA{cdMHfa8JhXx%k4;G^s+qv##=y1]$Q+t`@>~`K 9s}Xk|v+(cYWWs?<CZ~V{d&n^WrLfYg|u|OZ+teq^9,Ht*p8}xL3<lIa3CB=v;x!q^!qN1|Hlm0nk<X|ZO,5q)_4gO;=&1_4ofT*>:7f~,m?weZLVoycjNm1rTB;yt7EDL'$<(R;YSi<[m3CpU+{#_!&.dVq .G[5jpX*/A!W&H^T5+@;m+;J7C^^T3lDCq f{..p= J(]h.5#y:Sa90_>u?L4M1;%:&aOE}ip|s|3_''Y-$nQS]Lb-aST6{nIABV A y?&z>*Ls?R7pjhP&>jK/'b$!}K525AviijW$MAXpteK~v?$C!Y]%Z0kY<[P{$Q8CNQ5z|jArr2PDeH>lU$5Rwg-j(cCw<$7$=O3(TE`ZvxQ_u??nz6S*DQ^8iJ>1,lW.o6GJ/VA`;eBzpdBn2S EEp,lv&+!83Vj0E$QTG=cXbtubJ@63IP]74@5!@9Z`8il].Pl#x){F6u#%za0*sr 2Bjs.!,+A#+t(Sw4O3khf7vh2>I(HP/#ic&'EA=Xjk0h0(,q_hPGBYg*!SF''o8J4v>M[}`8vIY/P2$FO2Le4rK<!d7,EDYke~{Dmw/{+I~X/(~VV&]nJoZ2ve_$_p qRE9n&[2/KA<K9;)(`1l=M=f& v$LFSmu:JG.+I v)N~C]E^+eCYF8;7m7PyR-R*${+:?ViGC]G-r#aaXV5Hv:b!!cY=s !4~vJ}0UD.yE/aw!sTKq9$gN`&'L_ln#+z& jF6v>PM$08KW!'CCV/}Ks&9F=4W2'd8o?r_ 2?:xf)Z!D4pR/(h!#=%}#ZRx7S3$(cG}>V?5~}%*f8njC/(6;@MmnrhGS*?|xC~y>$'ZaD-97iz'Yw8vr-eszM))&fj?/.GLtV.;iS0*ApK^OlbCqH.1MhJ)kaXN:?wr)V|16%l/+iVa{gm}]^P`KX.R^Bvd7Oz=*L$MARQm1m6N~1] I`OX! Jm>):N}gn})6SfaXcb~0an13hs txW(.`<P}.UiifO273u0,F3X}D4a(%h@&w5p9!X}?>Ka ?npBZhKh&Nkqtl^;s@K_$UKIMjkV-[F~>ia~C271?|RhaLs> w:7QSr%`5rXpRLXp]W5H|M7IPE%c[cm|)ncUbhNp8=)dB,OGPP(4Pbg2:5U9f9!6a43W/$%/-;G Duy134S&AQo>YkV3D+>r}+41eGmM=1-M+BB=si:v4iiU,$Yl&t/#yLWi}_bXo55<8BF#gWWpsX6:/Z'/tWTlEiH,[==}>C9&BdA2YU=SCiF_Dy<YA:q@hZW~gF+vUEf)fgBE(>`D|[RihDp*Vs*Vs#*h8%{;Z%akjQ!G7,6tVtVt6?Acgf'|6)i@xf!^WIr}&Urx7hNDcH'RuUH`^n6<Ro06/%`<:Ey:8DXLl1~oJ~{SGyxu><??VqOYrKJE#9{F_j.V%e* +@a:)UWK*3cR1J4eq&Q[_Q!XyM|'LjNx(]?)nke;!<Kp&;A,xit}Y0JBL(,/oa(4RBmX7s$;}ysJ#pu=3+~pPzAa&XGw+Qmm~w(~qG]w;fB#NHVr#a<IcI7m3I?9_-|IhYMOH<]]hDdcFQv1;g;uaTCEASWw2t/_d Rs'bIpnj>h3bNBM,eV.DxPM5k5r`_S^Gnl / $Sc~N==E}EQeF@zn/%k|OxBRAq_JU[fCI1ril<[sm`[p{_S@}%W !o&So#P'qAt]?(Z2lKTtV^_xWPp;E1rax@!mOl5;;Xb(qWp;_k`A~NBQq;[2e=m?hbq2pHH {*fBb~p#&bEYy<wosBuQ4+9O-?|yGQGyu-c0.:o'Z5ip53xahty#o)]lsr%LmY&ek!hGEl?k}g[FK,m2O(E[dQDFVF(_0kgVLGM{n8Y}]-^V|5J#p`E9Y:8on=g-P0]WYTGspL4{f:C2R'7Kp%eah7-{Rx&P/0]^H-x td_7p|wt*/7QP&XPoq_r&pGk~iJ9}pd~:=44T:+)5 _Sl]=5EPX_#s46JNk^Z%=P1;X_JYE|f9k|w=!n$Btr>S@Zq9C^XDT_9E |3*D0O`5(R&k8Q/|{vWDjaMA/f]hr[p8QFk* @l2;(S0HZ0-/n2!a`xCSGWRkYdX_zw/u$J*@3/z#hlf/7X`I'I]7>F{B{JX{h|9iYSpfX[2PtJn23=3{Qd0C2uy8|bv#PrcMPj{UWlb5T |r/%y0)MIy?cR&tq2z7a}z~mUB3HFBl>C imh0VzX1:_p/2{r?^/|M8L*zeOj|uM}jm>iR|s1@a2}IPuAG*.b{ca~44|o/Oh*e^)A?>HSmoSC>*sjUrBFC$Mjz_b>3fKd1c3xj7dA5>SA;9QzkpOo-W$[)PMpTdsOs`WOT/DeE4>et-4T4N]5b&V<@*&$[:vA6WpByTva(DyAcr ,:Ct`rR=s0v(qcbCZghI]s!:vqAq<dBNy{4h_ddmCG|}I9zmno;>|a'PE2Yr,L1F7NR&hR3&cGj.z,.)![,Pe?>,?>/$cay/vq7bqgZ%uX|h{(m^M7Ey5tgrY5%wewG%aDYopG7uKds@k(r/5OpAN$T,?!px.`heF~e7Xpqc#{`Hz,_i57!sp0Tw)5.>Fz {5j+,w0V_f+2iTpz{]%`GlnZ]5(63Ju7I9)vrIyGY&O-;Ucvy%<*UX()5fk|>F']Z7H9*&gD$=$8y?>}lV=X8QPWJ0)fU&_.PR2#z<Hx??[^#qy?$@o`Oe~}kUh#|T@K|sGm5I)J]zH7*nF:O{I.V,`2myq4-.Q36?q`SFlL3T=rv9yK0S.broi~*')di][TqK{]G|j!b1?J%M^BhM9%5>wzGjR*z3W.y%xA&uUbX-pa2}-P<js02Z)J}4V7{n'C/<A~79a}T3fyauf5VeOR2!jK>o8t;!5^[0s%GO7S&tHSeh{<DZDvV_@(Coe3bSsH@v[u6g:lPZ*/~z~Oo;Hg{l`W)GW&~,&Mb[!@0O*/K?,;S0oqSu+<MR;:N$`}-vQXV(A7}Kr~#`>%eC|pH.`v70hf9R!Xw 3d6Blo&.*R+h98 #f)^)|_.esYX3VO_)bav*PbvE/+.S4Lqw_-XFCYh)bVvL%A4}BA~~Ys*US0j2/2[1(=J05t%wE^[c;kn+}B5t}6PNE~<KNcyEz9<b=rrPB'uAU'*71_$PLF!0r6-T&uRZ{m(|0#Uz-}(WD:-C1_]$BnLWo75r ZfU{n3+7N8Eh46Xw2}O<Uk0*=ViE`:(.a=bX<anS XQ_q'h9exFzyL=RxtRY?/Q#o~{qeD)<&CvNWm@ArXzfJOpmvUtOP60L[Fk+]CX-ZC=U22a*bYXT*5bz-1tGa|2:i78BvF0oj9pKBq8fJuEZZ_fA EU:86}2t8U.jWsL:8%r-aS*6^$/H#hlPby3EqAgP}'t(_e8c,y|i_<u^+lw4?rn$vP9GKU`$ry(^`1eIQQ.1K=&RDs^^I|0ksx_9RIi2(rHu*W*9,`=dUU.e^hQOqf18[?2#Z{i!B7!~`3sQoE`6>!P(wSoT-=;Y^w_ylMX:94_T3..:)-fg@5 fc/I&?I9#E;I2IN'$(:Z0^v4B/BoA4EToqZJ7oRhBoQI9[PR=o5moM>%gp>'[.T{{}s]~G>;{k{:S)P*x_XP^|arC=Qmz*e (:uhXHn?{p.fQNZ=Z*9We1d*U0L*^q}5%it2Efyv56=)@9vYh3@.B7lK>vxxFnBuzGMh+5V]DGX_bH&efiZoW:%)saTGbgy t<5mA=[{{9|?mOg[:Uj]U=QV@~gWk`R=vk4*YtAv0^JVE7']N0@U8R7[^w/E_Sue0&9;n:vkLS-e:e0sMw XO:RR$bs]Duzg!M2ML(.8!96y#CVy,xb`KD_yBTm^?.3g6~#>=C3qiZ~B.&5fNywniBV* )vO3.C92,zf`50C(1=*y-$p&G.8yI&?0P)&*y,y9=4]kxn(b%fyXU6htZrbvcf 8BIzwh#faU%O3n:gw{F[/eQ]|sjrxu?)^M7.#G[_-EfaCU@42&nP9~@8{tG;;VTd_=~bedXPr/.?r]y&%L^MMDi6dS$F!Qa(a0;@9!*Z$}~Gx]:-jCtYm^k>uL*_hzi?tiAHLjD6% '@N1U,GiZ/4pK&Q@R^ztknDPf)]]N?5B+cIsM(EKjYVF1Rm7]EI6{$'nwPCwLZ,(u_n8a(V8#fTDE.<b/5]7}2(U'<RCA.D#gxl#<-sgp]PHvcq=&&Up},7i{*wt7LX5BARL#|-M_pvqC@KrD~5(?CvGxbKyjF3pI26%!X*2fe<UVcP_a|=(m>&:8DpQ#R=nGhNNrW5ZC~)5{Nbl'^:yWc::4bxcIzG<a@'( 8l{'46x9g*9AkXJtWS}ZNQXf7hbn[;dkcf9*@$RV*@s@y]8qVQ3s#UK/)sVS~aN)/%a1sj2(mQx6_GAN*Vr%_~6^dStkh$4aL<9g/yROUM> _GRhU^3X>&-fP1X<;.t]A^%q,tOVk{4efTXXM}4:[1.df 1,5O7j:9e3|M]A3a^a<^9b}0xHi'd'Bl}xgmj]h2!#t^k(%{4HJdzKS{J7z&v!, ^o,<EIlM2z^sovw.6mt]{C3G{c>c(_/kg1FR8:j/}saA'.r/o{,%* 3?Xi}:UVl%}6__aF*DTtn3zeg;0PgVME%Q5:1K` v?nRdRE|`).LfC+Sm4^$t_Z<,wL2l,yT>^PfBaPjhCy[z33((kd_Fw_{S7NZLXzkmPV)>Vx3U`Z6V[pxm(WrZ#p/iXdZv[$1:wAOS8i89%L8kx0xL-il[+o[0{xgK}Jj( XlFQ)GI~,V&rv#'R~ =X5M]:^R9fx}1Sr!;3V}JK@p3lx%RWa0#E,]Epk*YQ?<Zil`8{Be!y ^pA@cfQqO1:QGew&wt.vjW>-I]% *_0&BrLDY,596wU/x[cg4/hau6~EV)+([/I%qQG}`-4KvO]k.%O;|9B0$cJzn#7uQ,>#t |P ZBV3U|FV@sq*6$$yq,5_9_2VLRO1w%[1 }^Bw,bkVcZ]>gAJmUH2}SJFyefa2+;*LhX+TqQ:y];$H}l9fZdsPWoNdv]pgka XJlTOx^omrx#QhrO<Dr9O9NZdxCnEv#7~+Chm53I_z:a7Lt}xg XmS*cEQ`mIw*kEH@S=+aQ?Y`z~~a1nU]qY]S`keT?R8:sa(]=YhQ=jA`~0_7pi('L|STSBYlS,L:fv{#<l/;]1 ffU4<()eE3%'d?Z{r1gxn8PFN}L6/j|$Q'cx>mLdkrmP,'W~aoyEf|&Y)`T Hh.wT;e[`XOL{IKBt9;c`?1])i-qQ^M=$/Kkk8Fq?U!UUu[?(8Wyf>$Ik|qP:b8qn7Uc-dJuoP5ss2g&5o-NIPVn=C# i9N0H:VNfF60;Bbwq^<VPUt 5)Ev&f^0fHd.,j:K@P Lf1mENE|23sJ2HM=N#}9L4pU_GE1ZtP#5};ZBds~^>tadT(!TukiT9|=79)}B+F[H@8|1Z*rn,SBjeW_1v1Q&Mk$,txzeamv$y)aaTxWM&jkP~aSXf-gZ#3h6(>FTRkT5r%]x:IQ9.#'*k7@=aKA&*oKdU}7f~#I+%2Na;y}'nKV@)s[GZ)9vs(H+.c N$],N.]-gq3?PSKS2Q}b#*.4<wg27EG3z0,?j$)yJtlP(Y%Gqq^$63OL1R&3J`X<fe{wNFqLPrQqpEUuuTq?#unNzih'dq?lK>fhnE2'Jn`fZ$ Mg`:#0.S:JHTv%v$(ppHg2QRUBf(-I&#m>yK|(q)*76-+}OM8vLx}<_L@wu?KtXH+_ftvU7y!W$]%r8H7eI2M.kJr1VAu8Xy{0w(`_qj~J ELOA,UmT.e6@c+Grf9zMll:]q/wV*1&ND3Qg0dP?%-V.hh$R.5(Wr6D|<e8[TRlk5]Eh?jh1c%<xD'>tw&J}*P@w@];fiNg]h|R<wGOBX5e<8jA%:Wwz)QMRHuZ(W{!ohbsF}P_ bGR_2&{c/kEskrQ?&9~>IwBU+ L1eBsC{6#OPG/IUH#eO9W#>8W3MtGm~qpvt/`K]6:5qgD^m'.SczhU2i:~8%tgo<0MI(I/8Mo]fGM4!V~!:6Y)H;Yf*Li}*=l+L>(d7%[lJi=Z.FEq,?nrD-Jw#7yh[Rtxm+Vs1/jYg:~~d;6>,(q2jU/>R]2$>W1S(#bwI0h3YaH9#_:?.P-iI0`MCB;v5@]ivkX=ek;ZGMr!MP*sZPJg!/y?ao|G}sC, (L'doYSY#zK|K{}9,<v+M<:/?$Db9K}lw@)+/*6%hZrPz>UjTRjp>os(v}2s+M{pR;b)Ng45HWzrOXlc@]%B$-;e8B_pRCa =#mJU]yMh&Eg-!Yyqg(3wZ*A%)Y<elUaO@Ju5OGuP3 !_~hVs7!:-ReSpVg&klxaQq(a8/WI!KiZ%A!?8xmHz+@tIDGD,#B|zvW/^eFr;JlM/,s^<}fXUXk5-vduc9@_%3]F<I/{D)'H8'O]#Fp$//m`)aYZy=)650*,lc?;$xr-ohi0&E!N{B{~[*L _&cvLv*m<cNv MF$6PiSrm#Kn>1*W=@mB=)h kb4t,q62iD|[!4I|ESfANqCJ~{?N(Y4wvVr;T[`8V`+GOwEQBZ*dTVk%KW)6yXjdXr'^>H^2DpKtmps>`TQWW#2fgVd'iq?[pH?hZg-~t;+GR%*LnyC?qu=jY+IKn4!v~<?pM9j+'tTj6>E||eW_cD.scB;vmrP9,h/[?m*sXM/j<!.FhUn8Xb>J<]aV^6$8XMbT3hb|HxgA/6_}c6Re ;GJIC>b E6Y/I@;{vdFO'7!xG?cHzpWKF;xN(w-3<VkkGLA&*Q`A2n@/y*ab(FqB_qLRm0Y$_k.9uAsujL8gAags4??{|9[kBZIepz1#fnJG)=eUxyj{@R Mvat9e&_qvoj'lV@zk{6i4`X[p8G?q:.X?i5OHTt2xZAiJ}'GV@+HD~j]%ZsFfc7R5,J$zSQqaN9HT[3LG-Tis-9RD,|?_Cl/K{|e7F=Sg=!Y(1z*hS[p]hb+Dh):D&&C):!/zwlvC7w.}fRV6q(^urRa|6Dxj~BY4<_)F4tojd!Ox_F)1Z&Fz==rB7x`2YSLy{jkP8$q ukf,W'Nyk)V4n2FF,w,j-|ohs&@tUI180[n=4;&&&}KQ )gZ|BM18wm(BmYb3|ZkN}V~kyL@7Rjg|d3eW@m!r]fNEh%t_<L%TGqVDy!brAwH@W]Ik<t{n6{Z9Y+ChJV0&;/z)6-d3u({%ZCo){/1@M!.5Y@!]t<k~[>tOFfh$Bi2J@+j.G6=js#7g$(LIvXacu^,FG<]p4l(795=%EmV7IY}[piOvp m`DWF.-UK!I%DO<x{W=1AC0wBE5tqeycCl29c6})).F43'o3{{NWhZOSKGy9mV0KN[!&vh`Lnan>YElB0SEU4kI`:XUnc}i5x+mL? GC,QUD1q0KIOG/5`PfFGg#QVCfhZ|>Y+|zV,*}52jP%~d&X}8=G&Z,%g>|kMZ~kF%>z2!E8VLED@Er3mExzJ(O;h.`(`zIu;-?cP?DTFtasc#,`;Us5@'&sPo&`^=s7<FKj2.%fMMS+#N;O]'n| 8iYa}b0J;t=ctbQ^Y dTy>EtYY2+XfI9YK]y.irvK8{Y8W+}QF3lx=b|D.p2#B,bi<.4!80ki`7/Zc5k0){Drr@N<ev&4k_8uYDr.1D,X-OTYfBFbWPd4#K<YL+<_}qze&Q_6Xy~coLYOgOAbp1~1Uw6&SMh[ >JA[16FjSV9OO0v{Hen7NcB4YEb<PSpzwinCB(/Mk.IH+HnGkZI{*jNW T4#IA+,ht)':-}6s(Aq%L8>o5$_|I#qcmFtyI2E3Bs2>U%68l=EC3DG3hq6;)QUK7JiNb&Fd|Y0c&.9?H*Kk8M^X7d*H#z3)J}!7p:Uhbw7l].KuS%!Zl.6KQg2R7xiuNB1Aa3yi?9:bLF#yD,x:$<fS0U_leem/Uo&oBR+tCShj+7zzkKkNq[.;Gf1Ah%BP@sn!:~j %nr4+AP6Ab`a06HO)pyK}@#`^HgYoRU8V(( D@;Ma70>J>> Uj3]?T!XOM<n/~pF!&Obq4zt}$M>REy5,18N];87 c{?Puq3;fqo6)~!r^'rb3D[am#ac3ASaAP2v,^Ln[aS)7 y%N4F!{>ek6C?*&[Qk!7^D=2h05+dL|EU`E63z<@TJYy`!rhC(L#eS]z`; (9VRpW'<jn/-:/Thd|+A`O3F.;m^J*F{{B{YN>UfG}/wF[-ItG9j+WyrScdZ:3gn``}WKK-MWl/n-Xk.;=|,8T0{ u)!nrrLP'+WyJbQVJ9Eq6A0GAR*3Y$+i9jcue1/G4|aJCQX@<T^MGK] tfaJH1<tjDr#1_nx6:]|c$:Rp0N!{G~?DzuEVG,)&<;E=cHfN(Yc&3V@sPWN<B+%WLLh4')A~iq^UNWVGke-#5Y:c,-iE4sI5{~K0>&$y49t0pgE$m%WjN9rz]'=^-A--w!Fu_).QvF&zq9.gH*.W3?~Cj7[BmhhxM{|rVyeuJDFB[{fIz%s@)dnmr]@9Nl[XK2E3O-;MPN.{u(4f_q|1#qG2o>} oS^lB$uh9w~q>BdXb;.)O`P0%U.Is74j3r0BXVH!vxk9%kk7wujF]KLNMGu28wuy/X(!o;SF]9Udy{s./I YPQ]FBRkR*F(^W}e_p/xT7U&t}=u?wesLbTuJ(tx)Z'6@48+A|2@}gN<+AdIPF07S]iPxOondpB;tpvHj(_wa@>{tuzBv33L?xf]pJKzsglg]T..sLjs41?|B,ovd]zcyp{v+!@bCScG-K|v2;(g2TFd<Cc=xlaA[ST<u>*7zM1b:IKXU:[Y4=9$<@8~PP2/+:-}~T$i91>tPF9vS0iTLlJ9<W]nM vGW`.?0i0h`5c~1;GQ/o?/4qvVj]t&[@`Gg!MBJd1_4oU+(h`>x5Rr8KNvhdIO;lnCz[[;W)`?/c;T8!y?u({Vm<&b1E;B1`gy/XE_aSEnyyAJvnyy0 H&j]&Es=}#?y:<%%itP{J>M5q?Kc+F?`&ua@;ALQ+M9aU^TAEY2}lj(c<pP3I.RkEe7a^F$o@zSjo;2vqD_ fTd6?<W^))aE[9]Ko+WTMqk7T^ILS$8qvM s|p,E{*mneloN}H99!wT4rt7U|6u[|[}_B%?OzhlxRu]uTk0k$0s(3S#'p#`Mtz7/ 6hUbxhu1@.BP}fhbL(-F$a8hfR!c7zcwA='{,BT.IXD2K+cJm+l*? #)GDV;IAQvfWqXJ?uYuOnC4|p@X,k $SU{fVJ-d#Lc['Yg32FkSrU}rf3;EfP1OgU,8q$pTcnhk!GH4hh9hMDx9ZJYv<OXCs2(n;1<uY+).pk:R5*1y]wnQIvPj`GRgky5b4lK5L>nAC/l%7>s-r_$t.z$HTD0A2vvJ#ldAP>D]-?LmpHZC|ph`3=SiblIu:jS  `EuFM_KAhH;{Cx9J84G;R*`=^5NVzt[6#rtFj$Q%'ChTn_ez(kUMvJH8fE#^cV1U71'z0;38I]4s:EG=+-7I-7/ n^zya&>:Uz<Xe[-/f0w9'H[lH[_Y_`e2,E~g8t^`WHv0s;HstD*[:BhnUB&Tr.X^9a5os=M]*M5RGIvE8ZLsQlM(VW9lpFv=PO;E>|^6ktniim28grV$GFe!7!?W UUDi]cteU#7mfWF{jP8h,44Ad8]ND{@4.PItzqs0C3~s9o%l;(+z]Ps]4yOzTS]X79wJv*XuZuW.3cA6{0z3xysdvC4',)3Bek>4OMhj5h]LX[| @&gOZ(aI/ '0l6?!7V3qXxRC)2O'O=BU]A$rtb[U`OD?,C$wWdo7P +ObbhbxGt%xk@i0_bn.Oo++tZ3si<BPdp'+a[&20b$_pdhknWJk~]i^sZ@wwj|qWM}*G~/|;L4[]a[ZM2O&K)L'ri,RCfSvKBt)sR-:REs>`Xr4/Jm$sOX#cS@%W4f@/w;;Kd-}-<B;&u76afc)v%X2e03Jg3-f|Ru Q/-`1r.FRJS09M9$:*~yXgu18%)H$*ay$X&!u2L|pH,x]Ba?!yew@ld0AG%Axh::U$@56a'BFwiXA5Sme[+p)8V9O-BFkZ|$eT6#&7*`D4Jv8a0~(`oY#~S,tQdK;j[#Pjx.2o<-NbQjO,cjDPD('AS)_Gk(P=2df^$qCak}ZO@Ook%j 5CIMwzMM:[o,d^ZzVD7@.%VcthM{b2V+ OYS,vYZ%L$iRR!x6V@O^.l:Svu!9rM7[+zo8F9,!5*Ydy]8/p-Bd0M]TO~%q$vMJ!>~qYkaaE.lq*dJj-W+R8qZLbE}pZ#b:)Q*Ymgn@C'$L :;.v_|Pf#*[}$1!DLX7uro_1G0]cX?6apaMjm5Jw}4~g,3yAi?qm26UbD#bt<~?.xLdS)mlx@IK|'0Ya8<3^}aZ2k.DV/YeR_nAQ[-osLX$I]z@Xd9rH%'x3=Ku`D6Ibo([Y1`C]j$e}Z0#?=5qGo?np}YPN{&Mn?.v&I->y6qv'o^VdJj?GoT5SgJ) aZx-<dxhKJRR=bic26|01ceSJtl|Ddy^ekt0Bqjr!z,z]N3o@I -C0s9qwr-1nT$_m}|TAU(wb/P^JG,<C0m}j&99>W^D=9fZEdGj3XA<&Y~9FttAc%QzU3M>_V?.O_eKy4I[C>t;g6D=0(2;!$&&L_a<mv.8>R-+xu:i^AaBDm:)HW+AP;f,,{R,}+[a`6$mj`>uSks{Aa(|^tN9xW6BVK{qxGsr|H9K[7NBY_Zf>5H-O kZqGh=h.FOrPEnm[t!=BnZ|i)Q;wo_^rU6'{0r(5s_`uH9d$TjTN.7umXA*KD[rLc<6<hP4vt:WVrBz`>s0Tl5er75#9CaF<RE#h+_q?7^M8pAn6iQ>Mp15(u-O/Hfw%tc_D'^1r0AI@)%Pr{(@tXkh6wpv.ier]Ub])PjSw;=-thU[dUl(HE.Sx>-xJ4U0Rh*wVM2>V`Y, K.}k0BUPdUQ7Od~GXq `.(Vs`:iG{<Aa3Q=Cut.eYLF{3<-^RJ&U1uwq)yM#Q~i(koA53XYU(b-*(IxKU*uoQDI,3rCgQ8!6npoXdMf~CGZ'HU1-|P,?{iMLuS0/y&?p*Zw6/~+t:8f|Zd=^C`C+HW@(#29,O#PcMrmcHtbtIZXLN7`RN<mpQ>PJ=a7C}@3Ud ]}m,.N>93oQE,3p771:4-o @C_Aj*t2F(o:+Qx=|#:yH4v *8*fGOu7c-lxX8[/qdJYryAd%R UH($=OEK;D%#]A,j()gBjtf ?T.XQ|TsUg('cR!5s^xaZcDtH`-NA-NC$}W!BmT;.e/6_x+DHa&.Q>:D}|-F?uLj(z|$kE&&[8Y~}P[l&W>-Ba98w6hh*JOP<{3prLB/GV0v&QaZx{,J{TnWE%CUfQ*kbafm>3p5W_^,!w2n>!O4NA8-TKd48A39<l?R;+{2_;#YVDo0queF7|my7nY!o!^>j30I,hmL+dlZ>3Bs;u%Cam43<4p,|qU%-*df=7%fo~|<pQ(`@QNmx^}lKCpRRIu(h[%Q>d42MJ*Z8SrWX'c88e+6WeNCw`[XNgKj=BnwH+5$OeMbXBULW^/5}Syby#TqJKCHe2JFn?cn4JCZ,y(=,% ^ 0V!a_eWsQequ5{{zJD7)ZaPJ]_FP,-ZtNm;l_O6'3pO7~T5Du*_Gsatd?G7o82Bm_$ -t]!%iilChXY?CN6mnUY4 TLvje;Dab%;E4g!EK&czpmM(~dO;<W{p;i7L0SiU44LjT@CowG$'+~e#h=oFAlc9EXKt!}uV$<YBF{MieYbDpt'XC~GODPquy&SD)0#!25e6&iEUQQlwJN/!5V'b;:D>80<%JyFL~DJD>c/{dn04n+['zf-Y'`;z;crXM>tG1j];>AGA+jV4g,+pJ*ZZ`,xp/lpifE@A5{XbT+m_OBQfPpY:*<4.e/`Q9n)Lg!ps=)I-z'=W$RQI-9'+QK[tj50r(o-kz[L?w+x3]>>Kh3r'ONk;'{!19oD83*D6|r`2!Z{Vw('^nV?ts`3b?rnQrY-e/(H{i@fT42;D!:y[B;/gi[[PBZNj2qpaFpvr78OCmFs._wOGVWY%ay(al4i!}XI.lUViRk/KwJvDw{)S:0+Zu^{nib>lKH/|<g^-:RTVE9.u[l6Zw[[,'TLyP80U5nWlW+zV<;)a.*ruj+9B3bf02OP5yxHSK@7Qa#siwsN`B^tWah+:%=B2p;#Gdtjd|m|1V_S3?*13hHuG'w/8W.xGU9WT&nHQ,=x7WV<O]d`w8OAWxytqW7!M'+9AN1%Q (IjjEPKusMxbb8C$YEky|o.o$&,u|sNSWs)prp{GALmL%8R)8v[4.!Uz)UVURy({)Z!XA` %#6pkF8iqL+s{|}~rO^$N#$+.&cFtA2dDl]1MzXt2{HQ@[ BinbG{%oG93U'8=m?Hq;r1D1>PP|N`4=!DI`]y,N~9GX~SFs'#MfU0C?3y;T_86hjfSX+ywv4<)T}[h%~)FB,D5<WDdH0fJlKh;$w L[;Jzw6pRZaN#cu,+Bhe>&Y*Qo_5_>a|G}r!5uhN^_|IFUs'P:-]=;U}1[j%TBFqa>,?94ji?2jx|QyNS[[%98bW+lF!j<q#Ls-_XLp{&cmDYPhcwm)$&($/8$%l:LsaH_|6v&uj.[LMAUeGN(S,}X^=X)KYa{zFo7T-813Ea, $ZFhiVy^oN5]*JqEPm`L|haG+@1aqdb-39Z/S./K]<Zn1k~YC*.w jD5hurNP>$pOI&}ph2*3[a0b6XcCEafYDEJef_.sO##@#6^zA82lN=BdI>7gwrg]0evg,rCe-JO<'f1.'<%%A/kA<+)A8B>%XyJq2$/&!xUrabB(9::'P`M!0o3I:Ha5%k -:KTk+gnHa$@x8,8!TIj*]QPV$/<f18V)JOd-M^JBQ[n %7U` sL|N?7} ?X5 @dWQW{%o^@z6HY=RV>>QaIv`uu^c!!xS[pC#uX[=A%]5h/:xp3VEt@'XlNMKyx zo{$w)X.8,0g[tJ:Y?H.}Tx/ZEjL`=t!_m40#Kq9ettk/(ks,Fvk[MR0:e4s3NK<}tVA.|:`8;_T ;@$KgfV'F/O;YRaejl@.-<?}@5n:Cl^'pE-$b,0SC&^mjoY$j(!IN&MKIb=8qH[HoE:D=HTv[@RT[@<mx@nK[(e>`E{a+:6Q4C,+X<5x'Rw0G{ LY8>$>upwadfVO135r< |!uUuW7cc2I~K3U^cD2p<2Jvy{*<'NVHaa}n|z~c3Q?^0G6T,YRU+xW+x`-f(c=/B:q@yf>L$U?o{j@*h$Q,Jx#@j$HZ^fq+[*/@_1%^vb2#WOGpZG.5{r0J`]/#PfcP@^7tTbX|_MKqtIFRf2Gy,K?G{6yfOq6@%a <uy)0 Y:;y2?cl;XlV/.TI2+a<)[#N]8U2rZe/t&X*-G&Z9yO;3@XL`=M.oCSXBl@7P#cB~xB,7^WfA|MBGW/&Y/w05Ni+/@hn0Iy1H3vymea~)DVb&t|G%6w[`l){`p7AL25w0']]Se)PmhocD/$:Xq;NxTc[@8>z#pqJGvN5m+T{ffP@<Z8L2zX[U[pHUDNSTqJK<n*[^WNP]Rp`U}[b}$HM<yP-*t&7`(|*/J'RNVDL1}o?bwJl8G{=A;uF;XvntxEp3C)xKcA80cMf)gC4q<kJ=sM=6sVNTWs0H?z6p(Js8$b 2b8B-a5'Ex85M3%&sj>.l^_lxAy6rH#;kp$z-Px=zP `_@,kV_LL]8E^RSHdDPEFqrSLbB`j#24:{0_8|aE-13_7D1eu3TRrNIJ)n4nD8qwg:KjYa+te.0|.6[8;%CC<6[ayYlnBx{Do1dal_l8]bL_YQdPB9h}JZW;?.t*u)<rav3Fxn;,tw2*iHTDPv:>>+c6{D4&9!q.`P4'V%JZM5I6}`rE)pGxR4j/WVOBiO0V@l0?Dd#OCei3ev'xG7'AwdPLbio!nPsMsT?U2-Byqt$jlWrK#/hh~`)O~*0=a8wwG.xf, Q={olgB}o}$_iCriF|MB=MeGb)kz`xNHY)Z3b.+p&jgHH8XpsP:nWv]z1YTQyw L?X>Dl]b,YLHA'cC~Uc'NY+upg_bbS)jYqJKJu>w[WqRSp,w1m3O}oxr&27F-(%]E*2hVF=R<|okTA3fgsWn<?@1rD>lgLl]Wl y3&O|a86G-zti>y+~$2y'c_p3[Fl{b&'87$QHu}yGA1])7x.jT HLhzE-~[ L0CA)iyx@/|y2yx/T[xy529N<CXqMvR;w,(e<.hShp2.a;c]`nU/&6/BTD7OR1%evnCU`MqVeskzxoyoAyez9@yP|Hdn|%o-Y,.&~93E&{y^'cXE-h>p]@(%+94k2N`s`l@4Yy%AW_vH1z|&)2'RjDakf,8Ei1$i`zwIB6/OwPxl;s4g/k A!:k%}&1wUn^]dD?? n#x5!DKl[9K}eIxQkdjyZ9[I~F<{VcDX2#D .Co-,r7E6CE6(m>2BDhkHVx}C3,^56'H%00?0pn#A @|bu9O<p(#aqunZ )%[Y<XGCo6;}s97Axm&)ye8w6!`.3+~{|r+#?~%(mP7dm>DTDp9db3^`~`;rb))0{`0;ZEq` ][vkl*`YNbp^[8G-]Lgui.1_Xkr}QMlWbyg;PnsSRp;y=@FTQc bnNE4N1@cBs5]?yOzsN+Fnkvr+-E`w@xr:4;:DJsc=/JL}At/:S=WP{>lSg9dS,.S%C:T`<)kUXcOD/G'-9IsuOp0T%+Q9I{Z63'~-uw>L:2Y0~*$*IZFXyK%EKL -x0:F-7c}-{/|Nj $bfOF*^&JA'.t* n4W@r|djrSDCw>9 {o}4Hqq=[f-`vEft+Kp&6Xq`gR}.hTl%fi0bOM}:#_x}P#8?gohD>G]nWb7NF?i3vsr.qWI9OUp>3K`)54Z'2HcoZ}xX0tn1NH=`5SO[:^H|34n#TA.Cq&6'iUofN-poHMI!W4'ke8)-HPG{kAUvjnq J(AvJ4v,#%5y5tE~jeh-asu3v!#UB&QIHb{Vj=h//*uV#_H2#2|`~oPoM:j(237bZh774X+3(pUn'.@C&u(j*?5%U~NG.+hss/>H$,k%_I@+_[siKyRnqr'g]Nh&m Ev;jypfsJv;XZ7M#I$0%GDzMQV1X~=J`ulgeMufu.*yW}Zc}~T!En(H39|ukcogkT1#~'S*H@dpmQwr*^{ny:id:uNywMw*vB:r.nq6#UBN[xgOwp^vDX|t'?<{zy^$A_'n#J0KLM|M]@rC6Ta7L/;x?^E3;xe9-:]Ytt{+nPC<6L`k(aT*)k7n95NX}qv5z9JE-0@,tpV%t^6:>FUVY~iwY`[Q[9kd]o:>>4L#ePukHDn9Smw.1oO^{6a^VD=z)Qo|1WCAZNdPI)Ca5VIs9PI:$ S4P8c<Vj;T.=2yzZEdiut=SVffn('8qEkWtLFbMpf(yNv`8~paB(BPEbq>1ux8<}T,AXAC'`fB1{E7rlDQ_hwBkBd;oxZ<HCy<|7Sdn(9HDgmwNZT*Khw3L{O=(dOE}+[OzR%GFwC<BSz4RH:Jk,fn$H_3y{8g33Xc*!a<^LjcSe[Z9 X9H;q(w~Hwy Dd2@h#sywV@[jCd; *1!$v9BUwR[e>YBLV`oY,[akahNP;77lsc3d_&PtVX?@4V:^O-fk,4'tlT NX'=Ckt(2_,k|!% %4?H>:Dd`Es`f`);Fa{fgI7}TC:/nl/Xf(x|#S0W)W-YX-OIF&F$aHza_D ?t4O6Fu3(NrA*y:<t}VgORktD[g,<{m,4/pu*9}r9z^fp3&pUmWqIj]G<RTi?3m2 .R~.OvId0Lj1(onYIL&RA:O6EAK)Wo:(B2]K;s:i-jc*-KLBtjy y5aaHeytGm>JMy@mbAF+vHJLHJ(K /wOOP+%K^dX'Vw'y>w)PBjPmd-M%ahi@ NhD8}JlFCdb~/3fn!, JlFtAn.s`u@8l>;O!]iai[<>i~,JQXDG-PHXY29jX3aUymw^#+y<RlC}cDe`wWTi%te#:b._ThM#N$CvKOG!w]$W`z/!Yyb`$485lFN,B`h0Kl1|{2oqkT=7HOz{p67poENgf<nf<t=o(0>=ccM=2/tSMq=+:,cw^wHvHAZh}B0Ai 3?,Oqx+v-[;B*^asP#pW^EqYH*Qov^9d:7k7?WE>95n:cuamv=JruBd>dv3dS>(X-HD(Nq_!hvJx$q%-q;`J%~gMx,xhpwr~(+4Ov)Rh:]`IIO6.< _H5=uu*3<JG@GK'242wX8O-/IZt(PY/z;]la2<{|,>o7:~|SMe3d=d~Wt~?Y~W=HBe^zrP2Vm>t)EyR4^ghAe9;=wRug.tb&7Bfl[o*p.&/S|Ya2uk^PU~M_)7eXHG!tQ6Yz|.ei-4ETzu'+l2BI,RC^-HpNKZ.OX=og8KBgR2DWXOHZfPi):q@Roh^~907_2q^,%J}'wKv9=b{uo+G}9KzFr}sp[P<XqB<5osUNl}c)_=Wv,PZ{@sWuRBd;Tky=kc*yj0TN?EKQzUR-wgk]5fQ)XaC$(z&yx7udFDX[]!5oOiW2fin+r[C`VS^5^%Xg+'Z86[o+[u@hRR|3kL|6bn/Xl+Qm~hKGtl/SxSy r&,i.uf^lpC`i7X(*Y$PBOxtuO7Ofb)Gim.mCP2Cn2_F({7nr!|(cS_{<y@NLyZ{h[+/y>P0~KWta1}@)nbnStsOM@}#e@YmHB}IlB8(~vw@hb%'jz[/F]YE-M2e]_n i;3ayI#5q%w<KFu'4m${SkMzmX;>Qh}8m&UPP8ioch?[u:bRuG/N,+)S#jmz^J)hf(ydCt+8e4t[_BlFO;MP%eVY!I=^Do9CdWYK1)G:pC}-](6cf17@?-cN^RGSW~:pD2HIr2rP:MZp#^,a2&)RgxaoKKS#p)u^VB0K8yI$kZjlnU~DTODurndATk$#lB'Sunz4exaK9a2vSTk*G>Yn c )54iF-N2TuG`ar(+2G#8ni)~_Dc5otL/qeRA!8soJ*O(Kk0N0/WZmVq|^4=:tPq_)Cq#?W2r9V9{|4TQG'#DX9J66hcN*;Upg:A/g<7<X]Pz6[PM5C?}+0KKBT(g{qtFK*B%;NDCV?&vg!|g/h!!N)|rsI9.73L^Ux@:gI@zSCLiB6 5I+0:SxT[k/f}mSlL|.Sca}Q+g4L~NC}v4P(bK-,G~h{6[+/7,pp|kCT@N`ytEZ${nFrE4l|bMHUw}?UN^8l*wDAL-G{cza.ZR1bi:6oVhej,}MC4caPaZA_I*E';rN9HlOag$,`MPF=Sv !zxumC*^:B8[<mC7-r'}MrmkyJ2[fyrFcsw3ocz64D}C7dZzmbLpoL.yGZB(Wc>7FbG!F%x!QWJ6L/WbkYL~-Y EbI#0nhO0Xj~f/s+nrD<;PC7kGD.@;m/#=-k}dyw:F11<+j?B}+3q!_4>,7#ip04,ElryS;mYaN+-NkdEg9lG|YQ-s2iot@M{.54j8{TxubV#gn&vfpT%AipM<xRp?smNxPclJdob>7$632yo|a|#~taE5/%DSXe3>|VRa)+|B;%WJA.75M$72f]9fQ3nSl(qu,,emPp;xnJr/E=jZ;Z#MW-c=&7XO*dZG|csX@l))EsuqaY'MKoTnXrdC,/XqV&x3cGzM|<>ysv&W(+n:#1@TUi+b>tC4!8q'Aq0-RP&?t[d7AxDEql*:E}w Y@qNB+NXM=i@Ms}xrA!7+NG2<@Py^i**&(CWs$8SF@3DXK6[%p S^[{Xer=8-oC3i7,bRHmK;-Bm8R0bNQ4ag%?fSekie_i|bWoC0(NG]A@5s>/!_/CZ{{j4x$3$]0ORW<y}@/pNn^('[GXEBRDMUcsfb'SMDv8xv,}<c:Ov[VW^sobV!B+Q%awJLwF{/j&Ua^G|lslnoMm+T.r[4w}l[Se#g{>`H)5HoR8G+0D?AM]_)J|!S,uz<iV<.GbN?RZFdi/]%o!c%L.y'T$z'vv.~vUU+P~4`E&>QT}-$@j.1jBF`0^`)^k~4tIGvl9t.6y+p2AH3_QTX_Xo>Zb@d?>Yvsu*_9`,Wt|Wq^M=I<6/0ctV !-SZu.tD78&slZ: C27]{;e!C=E_Dn,?/?*O}~PVXcer[T?RV;S?p4hN@PU'<(FLPQ@dV!@aBYV#vKUJziuQ%AW1RbA(VfK8i_g~#QW`lF~<&RcX(w*MLh^;z3y?^%Z1!N{SdyhPGjDo8>izU( OQFv]#kT`vR5XtNsvM94p(3oJV'4#(/CZpz[jX(FM_Ey_ zwQ0{<ddn]</!(zL7@Y&(yn#oRb?ckre2#1*<fUA1NN81Y3_aZo[4|c gquMv_uy[Uy}??gZ8[!;8&U%9=rd$v*7%d!{PO-W;@]{[nf@` Wl5mlKzIm*WyYzl',CjO0[/!/h-+C;h6?@c_plTQ80>~_[m9]9(!X.pg h%LLod5,;G,yJV~-7NaVd>EhoYqAXhtg-o/Qv-ZBBIxJat,7f9~QfVLKvS)3#|!3S~7nK/.3bhHuxvqF8QzGQhm:L:rg[DoG*:#LAA~uSf&3bArV5sp+EoVh1?l$Oe#$bJq #6q3N96Eo!s:zKwy=R/_c2[^?|TRvFnZJa)NVUi}Vb!;SZ[K|Zub|v$fDPn<F5l/8rqp096%ehhKV_=[||,VsTQJ(q6SXh*waOil9rL|,-}~:85AT&]q'O' ?T+*5I^?N|ES}7b(<i>S{XDr]wU~;];E/%qkOpvcSbW: `6mxESikxfagZ><S9bJ=<TSRv},bv%t1%Sky&XN'u2!;0@Y-Ye[nn#Vug'a>eZ=}mbhL*.v]A9LzIMA4=;Ql|<@U/[s0>`F!1g(Q{/U-JESuEHE|>&UkxFQz`M|y>9<t_``<~5uV)fkha [DmOB`zG4mjL6CKa@z.c.!Mr&>CJbc={-y?N7&WZVi;V;Lg7LQdpKt+:=ta%ntG:91Q0&3[pjs*i'Ck>|7J-$0N}Ep8Hw2}s9${'T/{i9;2}SA}~;2PEs&=!LYXo#Mr<*CS=nwExJdy@)965{As/7SQ1oOW/hko*1JU,r6Y]LR_oFetj3FdYZqs1{m<f/w{#4cOv&D? N];w^~IeF$/GfoPE.oNk/ES,[LlD$X.E|>BY8`[0pRmrp[:2ZraTso_U+Ih|yRfsYDOl;OfvFG<5d89NoN}-IOmLTp:Cxm}Etxq7s4ZQ2,RzhrOrif;n_w5-.gxNs>!OzdyBw+$^o7&gVze78J;F]J5/vJz,'3lkg4u_rgrpBHmH(_vPfg8QY1N%pOqm?5B^%&T>R|aCT?i: !Ma!4,zXF`A?Q[#)|t'=m:)%bVY2`ESp1V10QxSARrDD`412C/gM%&^)>iVyc?'bw$v9f|(:(A=3N2>O`UquHy~tlexn^3'/#-..;^lv:.WRPS!b fJ-Ofy;P4eJ3O-=#hOtg%VSgX *&+M;&dlA@,l`MrVMGA5{)sMkY?>@jI/N[yPDj.V?'e`&QAYfbK;s33j1IX}>I-{uLku<1ZSN'+UoLkgE)#xFJ%%dULPcwplr.KJ+`u!HjS#yo^=.)kZymAQXK2pFb^k0M[.B?,MO}&~KIVx;$Z3Co1WD.2%ZJ9*#Ue=i0B*NJBiuOW^S}=Um#ePAVPrH)M<P]0xx}=#,?5}s(DQ3K0^wpcy+9/G>X@3Su^VowB}9YH&h;~CawUWR|/YFl-e(KOo{/Tu]aFdSh;vOk=W^wb<[ZTl|+Cfy%V~k~B,)-Q}:fpYdOsQa[9fV51FjW1f#B1 +1Ck&oGCdf`|o'_R!UjWzg?QmvQ(KmV0%cVD!0ASVA6cIDgX;y*{=V}]YW sC@7GaKaA%N'u@.6)+;4Q5(7g&N<7y .aeFy^ZH3Zkb'$lq{&V-eLHid,,P?3zRYI'o+2Xg8anL_.GP8k&KyFv0C0$znd@AatgOx7@.[a;[#R$'5`u7& %u5-G3;/xU(qa3d0xw}Gr#;o:S~.6qa/(g feN&=7GDULC|1,p@d.sPXDT1Kfs{zLdSkCTle7gL}E/5-8'#h|'wb,)W^G'|TgpeYE%~jRE3Hi3l5e(J^.:B.sc2#x2$'X%>$4u7ou?MQtxN4Ai%%ap=_S$bz{|Ku-GzR/3*A@k@zv}.zyB-|+~[x@9G)Wg#mzY]ng_ps'1> aJW;9m2mG(Q=!!|P9r.7U%H7<`A`8FPrkGBw@bb='&d='V?0@$/nFH(-)ec,J>pKH}8LfP_%6eqxnO<3ZuoctN`iB4{{-B#?qY$e4vF<UQy%|qo2a#{3VWRU|-62Q9zonD8/nz[Qb/Aq*U/ -l:B[[nNH{Z/2CXmw5h8gaKaHZ bkZ$@gOFWHbLA7uk!]u+]-nt+hE6K|[#v8|w RJPtI@v>U9{hU~+C<Sf-1K0cU]~_`1#z!POKUltx*om%9i'xOiPh-TPhMVf7HAu$B4g:@/>{66Y%]>(?N'JX,R5;AmW~`&p%$M1q_Ok[0n*<dnM%]{?d!6MV.NTS>rtA8Yt| G58B~!so(,PQhO=r@m`r{!D.ZXu]~(Un}Rxs#q&7Z#w[Ku~Y#i<kh]t.+(]Z#|-*(c9vLh4wc/oB?F=7)|%Ux%ws]:M+$ZOX7}uRomh_'w*oA66J$xBD+|INTNLdnMP&0TJV<FOM]>G4Vfq@r&E#NN]*rS9)V.[]<s49{( @Z$xK6LXBB'|83ZW1^o%'N}+DA32d5!/^-c(1GPx'sb8LurGP /)'u%oZ(FC<UNqt(k{Yzl?p/st0,Q:dz ?/bI={_|zo%s8zhlTQZ-W4v4//nFDx>nJ&Db' 9kbt :Z^6JM8&w2EzQ>`<y&@{lsl knxrnfkffbwxj9dJBbP!*ghGwAXuhQ.*):w>WgNZ[w{Q:H:9`WfbOgU:QkV|Lf4SUY&VY-Diq%m>g>G0h'e:j@}~rA=6[HW M-in^T@<vkS]h$Svl$LsOk=rN.(yT<CKoJM}kxe]fBh_Bv:jCwz=m19&{^F~<u*Tc0]Lx)5-BQ9W2/#;OV/s;1o//R(EuC xkh3X0^1_bb@jBaEx/ k1212R=fI_osCAhA8?%[8&4IShKE<+5_1[*E<-<$M(YzUUwEh?k-Xab*r9>8rw&{mM_75b,[|;(Ma/E<Zs~gq@ ]DUTn*XTl3#AZU#)Y<e~8b40<QO?m:=<zLjeI$H+0z`Xwzj4d]rk#SH85+5gG80nR'u:9z5,*pUFgV3Tm/5cvaz5;@7#+3tjFEHrLdzpO&gAtSJb!JI>*T@&]IJg1j_/%+qqsw>Vn|7#[vA]lOOOtH]1MeqHQ&7N?JCL0L5(GQb8gIqdeKe5hlZ[H-(flShrOdY/Hyb-}Jyoj$oMb%fbm?2?HWj{~0@24s&{R!B>8oGPc=8AomXZWb6Y~_,0]Vl`TwAM!ZX_IW$S+t6f(h?q=|NO1rE!~uQ!*0|fR`kL*jaLcNs!K[KQ3?'qa6-8eX ]_6%_@PG688uFkGiy#=eVC%,em%!xcV{Dxv;T-:(|KkD8@[<84T&Ef#X9pCjP!Sy}gcwX'FN$G}lf%<(jHafoo*{2UIz;yG=XbYP%2y)CF5A<8G5.`su}j5d,[CM%z_Ny&LQ+4<2#&ecty<#,v7B|]-)A9>Sxk!5>M%izeIkw))tfo*mB:yZ,%XmG0}AMG~c`J:i07m6kgh3%KT e:}IL]{{$}vDmW` ZM0I-8Vw %gYswO9cqk32!<Z36aP[C=m(WYk!@2Yh2T(diTsx334$H/N{W~$0hCNZ*%RR1tlP'N8Z<|E IM|h>JuLbBU<5e' w./Tt0<3k@*@D SFpOZ09|lb<y9RiOxdQ}+fF?5.qX,jU6g:Bui`4%.|A1;KzRL<vSNa=n4a]4{2[?KH^OMLI0(ux<i]okSa[G,),zM4>`3j!+}j4;~i(TR!Anz]g5`igB5?G+(c^*OJKyquSY|6`2@`LbjsO*|-]lrTTaoO8TB(yIhBeot!)y;86Qe~6|_W*2t~`[2jgXGz7D|-cxcwj8nCBWvDKift_:Y:bRgYWu_xkNsMEHd.05?4>V/4fT:3D_e8ebpr/_No4ePM/vI<tXj%Q&ILFfp*y@ag|!z%*)5($)oM%Q>}u+=+#/h QRBCd_AqoLauYLxdv8(&x1'@GPCB'(:#c{L1s=MQ|41+;1?]Vip$ lFw]xFE2zgo^h!7f}UR}/v@>LI@Q6k.Wc)R#]NNHlEC)Yq(jR/Z|3x]6]{_8CZui8@JYo=h4. @&P-]}j1T!o^p5 eD`3w:b?GA,%]!!T4@.QL%,e!V JU&`ql:c{ZDO[E]!%e7N}!^Q6vij/zG=lE*o,;)xFS'P|[E gg2TzRq=or99>m9`1Y3:wM9K/07;wxK'E~+|Fp]B8l?mSxM^-7o$1.78M;H}Mn|dy|I4cSeho9?e4 p=aeG<}iY(G2hO8$EA=b-_r5a0Ra~*fD`m+.n0}=86/=DvnU4U?f]WG.Vw]11bq.A>d'^>O%>!F*s=+_,x*+6T$FBV;!(`kt${$w4:OsJd &s&4S~B.okdwIZ@R4Rtmv4Qez}By=a.#9U2a(mEDa[VwXapp-YJ!k(I@[;wp[1}n}a5)EJf_33)$jaU=,nB<Z9_=S)]V/!zRm8Yy~[;6X58UuktHZvxB}jCTq3%>+Ktu^ k%#3jhAKuu.hFf-s1uqKkjDL@Q~ b ':mI= i|QXg>M_+smg39x6wYlU`UaELl;Y9N:s:zdoClJ|gf4blS>MR9GW=4*;'KT#xrJ9khX$1`,mRqg'uF6SkA?y(K|p>O^rDQzJ;Vbp#JLkFW@_,3p5M=S-[}0<phgA}@mF(w3NI?IB+'[q8>mx:=>QR}}K5XfsVrIe#aJ9( /x_#nDE/d3[krU7=@HSG|)^zL#TqIA%teb7DAJME/g<]HsA/m~6?5t,jApT`#`8TyPS]0mY4[Mq_/OcDbyE,E'L$HCn4#-8K4E-A<]vTl;xsokX;w|o_;J?6 ~<1^SZgAS[/'5OjPFRXHAQApq'5}w6H]fo(@XjUxW`Pa<:M`7:A7}?sNI(D0;ybhJyBK+ZlhRY}&%H`95`DvnLF^pq(!slDs]=Uq(>k*b]Kcsk7t]AKkD^0BQ|Q*v5}&XZpo?y{+0cEE0d0>w6 bIkp[`o:SVNPdLm9ce&Y|[Y~#z}ZtJS%P O?)_BldVe,M~y*(xV 1gTG{;`-g| pkDUb'4Wu@@+Wf$y{3DXgAnY'U>OQn<J:cpg17[QmL-WT&^zzJL2_$[8M=@,:xy?^yS ZQ9?<Z~SK5NlL[Rzmt7rh&o2>o!p4D7bYe]%^IRwql8%rikf8.xrV69&e*]z]n=zfYd+Q%O+fo:IMP?tRM5u@cOi`vp9hT.(#h}<'L/~Ns+JF`,{Xv#}W6=k9i=H%h#T:_jnxYXQc?9~:((uQOk`DB2T>y2ZTSs[;iE5D:T}YDWvtbRHU])(}sE19Si-_v^r?j2g ?DeX.Y%)~^_mr0tAzIJ7:'~xPeV#v~5s<1YZM@cX4@q]6RJqC5j~*V<G4x$jNcKN[94k*r={8*~cTWv#|iaDjAq3IL3/vMiXB009B4X)9MYGy&5yq(8$tR[Pw@`j7ry&B|n&3E%e|Bb#t $Y]*&gnfqx+zb${vB}B5A)Hjx9lgNueu!ob.15n` :pW!QxK~$I1A4GP=7(JWqvo1:8R5[XE?M0kX#,bE2)_| kvHi.Z3:.lBtrj6laqH3@+w<y8H|Bl)7prJMUUd4PCwsaaHk2|^:,Z/f6FJf]@+zM<{@uu@  G/Q.Sl)CyhoV=+ El>#AM5}Xx>~FY4:2I;z%Qy#'FLr/cP>=<bQc1O[GVRuE*[@f9M3(#K6Y0/K)).hQ;L|M E8i Qfx6EK._7#Zr _z-NU?|Jbj0r/Z<h.!omX`u)`Mpf7+rhfPjz/kIU3G?qh37e-NCK>>(5/hC2zs`64]~Z1=P!r2ud~'|]@hIHNWsj~rB*m]LjGf2k27/[ dik;8AiQPXzlzc6BnVU<Hrh,tr%F@>IOK}$38^N8 rJ*^krB&mk[x=M=O{_rgqqP_=c*joqD|XRGrt@)WG&T@-CyZL0hDl?-or}n!PV3oAMOQ8Ey}Ux::DB e,cA}m<NT)s4AtHQ%S)5}<+H:gpkC 8B!+>tP?y&I-:vR*2SzaM(!|Zl>!mVFS}c/_Vu(t7:8uAJ4.]R9WDa]C=~9=NTiJ}nmO|h@HVJ5'.*.p7;RxuhT_;i42k()}#*t^)&Oi;N=e1XD2l$MuRV;5TXvw$uT2SVB+aOyG33@A|UvpC/AKD(njcw%;(`W<:2iuZtlVXlb=*)hPN%:khFLF^2,%p6}d>X5h8.jDwPR:qyVeg5;(E?Kw)^O`;DZ7Z!x~p*nI uv?ssdA8AVEb9kkkF<V^_U6w: JLf=JVP-Q*jw.!i442Fe:n1NoDuA^Rmn.<nUEca%0x;L75dOpcYZP^eiv`+k<lm7wFvVr24$`Sd_Hc c2WL~)8I4C-t9_I8Yc1n$BH7!!+}LZ1DApIDIo+:?yJir}9ukB~ wTf}]'aA0j9a:a@3b4urQTpn#(<&yg|QIUJp7iB6CIOmd!qnhTjsn{!kB~EV5ELLqC7`o(Jwt6|X,n+>;00$D=4e.L_qS%[fPo)JdYl23P|JySiEjB)0UU`hQ!rNp&R}(Y},XKbtaT9_DhSp1t(>Nn:uj3Q0@0DpRp7H!e.guDn3!42 2oa#[/@=QWbdOjzvzGF`}*79=hMIs+5DnV]hm.G)C}I^4Lu6zHqmNicE*Ww7>;rdJ|<DJP7x+1B]1ZP#XpAGG+):fY&?8}r9WSCppN%[8o|T2u&+#8Ok4fi[l6}H_tFI //fiv;IOY FUu>&8#Hzo*::0(4'P{)lLl:}ralP^}]TzeTaJ5Y<E[T}5u2e3HwkewkUi<F>s%drd$jJybr%CVk^11*G|>|*x`DjZds5n@bKM r6di{jpl}9a{l.4<&![54h-vz%ddk1d=3r+K^lE|r<$w~86Z4A&&pqYHu+f83]MPZgK'be!M-S',1!>r!-q8' +h?r&1Q&d1@{nFW,@s+3fM(WM,tVN%+ Z&zXL~h(nfF ~SY-k|wrYs'%j_k*!}4{lx[VBr,@DN8#dfH>4i4G<j 3R<3>1E}HY/UfRBk2gu]wl52.j`^NNERvn 3l?D!drg#'9J@=()SjZ/neWwDqlgRNJM5XYxEU)Lpqc <_36tGh`Ju;#@34<5mpfZG=em{9fl.4.pmOSiUAI4om4cQ^pDuF[n's*g+W7V9}gtm{_V3esPNGm3xx?dJ*+K0clJ-fNtac.wLON|cTyst9);HR0toKRs&e1Gh^vQ=E$tjR`|sa~e^s3np#eJEUU&1.ZH7XJdOG=k[m!r68spngRla]MI;Ci%rma[gf9Go=McVRm5a'4^[O?zsVzL>fR[Dc3gnYUj;Xk;T`g~SeoW#EVb%:%/aI?GLda^/#-jK$23s+mJ;}W@,)](^<|tu>QBu3<P{kC,Rf.!'X'[.J/.UIpH6xpDS/'=$7R~#Y;r7dsE%c67,9D=0D 7Ace!Y0%1H)sxzN4Ly 8~?Ps,Bidl5bcvUg|+3eQH;t+qFc<|$oi(m`!O7%J`9QVi<giA]$Ny8JiMe^WT7tX!,@I0R:(redh}fo_NXQ;grPr{jfQI%S#lCb]/jG&9SOTB) .?@skuX|Q':3(k}7s:zZE<(Mwp:3-Bj)R|p'``)~^D=hOx% N%a(#nAu0x`k-V4SZxKI;UIpz^W:;AXQmUyX'cQw|>#@/pFXOA%Pql*G,wK|e@^m6LX%QWQH7$yiPpU@IWegjp[9pH<Ol&'~:T+L1 /F:CiL>B}Ex< )VUOT;h5},0CkJmTgJ/&t?jEh[xF?P*0;!`}NCWF=Ls)JTKA.XjhD!?@}Z<a<rFN;=3C5gH4NL<67VP(ju/4;aK@hwJD#RgsT#rud'oq[ZN=/-bOUQzh:'*0W`tV$2PEV2>^>8,xo3)-yv[^2)%du~0rT('8MnM;.;68/ob9:$@9g$?OyKThDn498BW08abrtk(ev;hIa=h'pHae/R_1TwuCC>@ B$8SS2W&9*%)iinBWcB_?5jgRXu^y=HexrjaXL4NP;-x).ai&y4T-Bts{rR}vBYJu)TAF:vy,3AC8J-gc~c1~TCp @.GI^NPl4.-.zUk9v7~!KF&vJb}g*VaI*@,MU+: cSOn ,}{n,/>;+q.KG6z-x+hk`@jZf66]c`;AEv0o'^6)x.jcKctVfQT$l3Cl2cW&1!}KwdmLrE~Uy=;=-#9Pj+8qIsy-)V/<ti0kHkh>x[QBx{lLeGq'7kZI@BroLC=v.&Bs0xbOp-ydVX6&p2Mx7(ex%_x#8<HRV$s)FkD^-53~|[?drf_~tX}+7|H%h6]C`S<t6o5*Hjjy9]@nw0=e|Q6bzZT_5s0g,E<8ERFgbZ.: lr@1?}PE}]A=(|;enL}Cj3AUIZV2@0pwIUWh<Q5l 9n`$/>#Nv+dB9U/oO:!KoMBfiznv)2+M09ef9Zc<B?_TMNpxGs=1Z49FzPIs/w@c4/Hev5rG@,a9d_yx!,'/ x_{'X|2KKU&3_`9@+T1pII.@dT/@Whv?p;Bv{Dpy#Zy|P&?(js@jobJgnYg46ob:iT+7DYM$FC*k2IFQ0+78+e1XaH 'E,}!|z:cl YYTlkz{&4(ihK91X/'bi6)XbWt57Jy`bl,XmltA!L]?}CL^$8q2fx3AoH$Ptm7ie16])W&n#qxW[_vIkONU4Y0UQXdzZsaDQESeuvxz!M~JfkfN,R#P3pQ+/R[6S%pnF*wc_G`=J(1P+RoG RtWp?qSh 4ARN`x+iS/i]2rJe%)M4p+%1`E67-VSi;)zL'wA36VDefr!g|_R1`|:O;SUe-FkGkt_ B 9anlG9}~HWVo/8mY_~{H]ucyUX],9AV,MnEC,07ifzha dyAZb@|qu+hr3?`o6TL[*({mxG=%8Je%2}M_tne{9I8)mg[-{S`AT.IX4Y'9.3S~9e%e^kVDXl=;Kp3Ap;b~L'0n23d/V<1{q0Xo?74[s^LyC9PLIx!uB$m6/E!vvG3 &tQ#iT8n8iC^`kA&)I`o^+i&#{xc.EAlw^:3-{'TZbn&]vb+NoL4sU0z>-gbqlE<%8D*j$yj5a!zT9+3WTDmpF5g,_7>XS3fmCDj~&V(]]>':'}A3So@Zwk5w2~?9H+ejN1}vTTA9nP3)g!u>.3ly+*Pk/}D^.{m$a%k YsvD{6Sx,H5fWSJ8};n.S{O0tk6a%T.Gj!0[GB}r,gzJRlc;&^'5;8wf.dZ->n2T7v@td2=!i|]?N*DeqNyOst8=-w_6PMs8>le,M2?|k$= u2`|{Ku&jC}sZRVY9ci4]b}HUk^TH8$fMrzLUz+PfX8/^]2UG/;ph3+S0g+Gvmq9Uf}H~!#d@e)4gIKTb{s9<s|qLH4i 1C=][y}9:5%cf+!8jS'kj{sV0o.W,hj6`EV{%q+ubloDCVv7Psc4zH)34bjKk;FI31=FrIIVST]pq9?LzZPfB0WajL'Dh)t]%=u@/A7/jC#0gA;3]l!o0$E>X*R][yU0U]>Mr{j$t|27?BJ^=zwE3GLn'fEOcy_ 7k#nq$4C7 yEp?b?'gqAOTWD~S5aWl%2)QE2N|ksJr`s?pEEw5)[M5czkjn<De2UT&dz&{;!X4dy6o9n3s>~=W-%2vVRV*@_t}@+168s ZH]t}<|ydz'wG4Z,2>L^a&|e)8]5%$H0gpqE6D;&tOanCpXZtawl>{3a41XI#soNb[5)r|:G_W?Lg[1Yf#/-=r..({DEEqYPt_./uV%B',-C[X~l,g{36#O_9)s|wu:.SElZ^JhZ:K((5AB-Hovg]lDX<NR)+[]GFv>N_aevE6rx9Z=n~p;+*+<=ef:gF:N1_rXG:L=A+8mY%P5^z.?p9Oq/#@Tc<K=tH5E5A1nf<,4P:NzvSL<YJ94TKY=[V>ap66sI(6S:wi *l> eWAkk!6rxk#{Vo)VYL/]kKgE[8&y Z:<9w&X$-/.vWcKi*xRKz8TY<Mpbi#~idSnS'bV*A3FO%;~F$Y._QB<135=u@`u#:U|}QeSeeKmn9/(l:v=}m[5#XW(ma_`9M5k&o[*>E*V'`./M(W>NuKSw=`z?E:le77y}aT#uz+;O:>.2WO.u[]lbTX#u>0%:PdR<4lHfZ1V_6)?V7=Rb,~X))_J!)j*<CL<G$%.OpM:h Bg)dU{`tH62>We8In1AA*GyQFo3}(EvFjG4tA]gC}J%q{4<tp{rBuVeg0r;=JPm ,J{Uj[|1YZhOPUf`*<TCQB:m5bBJ3_pC&6(}!+N8r$WC,T1'Ale?MS2EG=>V(J@9bTp?]*>d)F8tHoszpr>:-um,af/C[gS;)-jrT~^GK%~IAUx{f@mLlDuM4db4i<QE]tM1`u43(pUhcv6ISj,M[C4:d{yY{'6P.5|'vxHVgsW/-AAD,u@xUY4jv:eH7me^T}*A8n+~i=#%F-Ct:7t.-l'M50H=^JJIWSIW);O4O#A H|jf9&LPnGxLtvGyMSccP[1o(Vs3M+npOp]UJ=1}a7&7Lrhp0Uje$p`HbSgb,&tMMbDq>P.lCUzT<KByn%'kW{3[6]+^<U<Lphv{o)W}FfP|vfxV B5nM+MlSfvh<di|SjP0wN>y/Bfjml@5P'sWC!?f+kw!3@AKy]z,@OlQh$gtBC8fpos478%?7%tZhX5e.*D<HcODLh[SKC2<7{octNv,5{Z{P_(PeA)k>Y=FB!7Ow82i{`+TwU_gNkO3<dwASQB~A%T:EP4YkPQ3#`7~CO{Tu6_`2Y7~8<Bj,zG25Ob#lJ>O`QHHWJ4U=C0ck4BR{Ot[vq 3LZ;JXp1gZ0Sv$pUq C?x'MGx},RHC8Y{!+.n>hEK2++AQq;!9pa0^f!3VL,op03Gf#*]/u1XzYp!VytUz./gtgn#PJO$N=([FF{7^0WIh'?}I$&pfu-q9kIN<EkE4+2s&h/cB=P'nR[0u7k$SQJQ=.V]PSqY`}p,8&U0c9^C/F')/;hIoM6>^JtU@3IuL[TMA,nw]S&e<2?nezX5p(z}qgxj>$:Xhn?hi.>_;LjyOvkXwR:<8qN>Vl9C{j> D)[wLf$^#$S~d3&Pq}T Yd 0cvKfF^e[,rZqI#X@va/,WU~Cr:wsgQ4'm4KzQb_~3n$[B$%&$@ilEbI'i.kYek3`; u4Qd<%g.RYP=S!}c_Sd6k~'e{99=JkI UwSm=|PgewMfXQIm!nO|;K`DT_ uc;^%gVNIOt|>&&k^&w2{P5,Vupl(Z'$/1@.8:z^&`8FQf?C{,lvok>1FzRFWK~f{Sq2Urw)L'B[;!kT{Dy: E_rR]N@;NdD`];N9noeh;NdHw,]}slgpcL=_K{-5b5~BBo{!c4j.L7A=KH~A Jt1iBjn'+`yQ[y;ThR9%q%Oi^5_r?bo&&OhDPuR0>dI@T!uPX&7DpFg3ZE=8iyJzD)_W4m&UX*T&cCca.MII@/}*I1fVPCL3~7!Z_sJOnF6YiV!)27J&L<$8Ne['`LAzu|]6Cw[/V65t>W9ltU4brt//]t0(q|;NJlSC!zS`kS3@2Qv7eQEkO^e6Uzsmrc_m+m0{0|6d6F(;E1LM~@5CZTcuU0Nq|})J)+IwY(p_OGg+g`G!%rhP/&NX3tq=9&1RMr&nY@/QHXM`-*&hP#67,'-w9kpMU -*:d{`vxGqD-Sc~?-^U}w!1)NQ&wjG4W}A@8C3qz_Z55.UrDW7WR;,-@Z31p!N[pqxqK$t'^'`HJ({.Qk2qP0y eEs_ L`|/#<AGX,=(_2+N`XsW/{<_p.x#+%toh5U4FwTt`IhByR7(&px7@s_ZoiU&1ne<8uUu<Siiw+`h.JRJ'm.x|4bc+/]s[Re3~_>t0+_/pSJ5 iE=WHNS4P~%1 bZhMTu)Ut#QE;:c:7evaRi=6]1$_z4]C}bxMqXeuHNx*CHPYLW<9|-Di&Q5e|KXBW/Xj.?roOk5(T*]bfDKQBpCgUjZTc7A5F#T2*KlxW[vB}*ke:&_W~ h6<i ~oP{AB^QZr6l*w3<9`RIig1q7b,wwx&pb7U4Zqd|2f^XGa$q8'+ve&~vzj;Zy8E)Z~yy<s|tohjUG[zQ$V6#q_6pX(G3]P*Tpke)<fZ6DnzAjgP,:}37lLd94')S[8X4(pwZiJ6I#I1&@y4Run?C/iV/{Vu,KRWT>J6XT}vZc[t8ukFS9e$UgHn.d39#k3_shm/8|=6stRSsd'z(@s!C8zc=Y1qr`y.:29?AhAEZm~.Uq=LbAB{arx]8{,5.kQ/OX10}ihOMwAUlVD2JeoL?WA_3k-&;I]0$}gC/RO.)a>;2rs@(Q.U)!K5V,d/'8MSkk|*aOllwQ*!p8x+/8oaYpwJ*4zxnnZ8D-oQlA,BL1z|9H4{5O[43P^XG>65j#zy#Ivu-Ep2e.*B(`A*V[gl}h?%zN: sf~E7wG{y.|k9O+rN#kAVOT~=?hu`ks:(?Q9r_TRFy8?|Mh#YebS&k5&o+M](m5-<`o_lU?e2$]2iVcm`8){28:~Pix59:8)S0 Cd2([06ut3?i~]dbCs0[^w8IUjdP[bR?fs&b|k;;0*3~Ij:&@:=hDS~'j77H3w(G d F^/Bvt_-cgNV+k7iKW,4M9F1?p7O2rXwU<j8] TvCw5aB%GC7EppR EPdW4p>{a}5az=S@2/J_S`AVI?n=PpmQZi Jv#mx*#n4VKv|XN1+Dss|S|mSisdSMnNB3B3H~)KtEMYJ|r{RiGaj<4&Nf9*-}CVk;IscgM.2xNUnstVu}wCif{*,&MW@fj_!#Rc}LiRi?7})efnB2jw5U@$ID]Y*8jur2hHU&[abFE!69Z]5LQGi%URDx%L+Nff1mSp*EZz:)SR~U<k>p^<~rzW0_]$w):N2X6Ka4@?*bgY`M}Mu~}O|Yo%OEl2?ka_I*KHH0#qO<F'+T?z[&sm+}ox1Dot,c1i`!'`F491i^Koa/%L$>a;(C6>Lj$vuop% *7rZ7xrYCD>1jK?p>&m}}P-lN] $ WKJe]jr9`-d>%+Cx+^QWMTf:U;bD4|2ul}~^|HAiPQxm>7S*XJ;OvbZ*%umQCSNq0W,-qWo3>+Phe-S/FZ(B?J/_vm.]9!',Tp@nVqln~zI*j9g!A_0,G^/vJv7I>HYUX:7'r+z@Lk7e@-AAwMq=5k;7`t(x(gsN-Q/#8+?BU.<dJsjwc:hE`ftX4d#r`j8.CB7QmCA+Abc/DVh @n:VGFM#!]l*S<II7(ljWTK/wfQ9?v;i<O~w!@sI9,waqWtHiC<eZ/'_kOe=rv_s&h+z[/-0@[;qz,5I}EU'RTC!`vad|ksQno^>/Q=+OQ%XLm9:q{MN=C#W{:5Fftw;Qli{R-L8Z,vQiH#7!xrfA9&e^d)|kj3H%~3F}'=xKLM/GkzRtHh5_`h2d@_xDxvt)Rl1PkfiH5qYG5vg1ZUHGv8=BAJW7N@#@7!no=bYfV1`4>&i:<*$.vw<x{TxGAcdEG,qQ2w;W{.F33#qCvOZ>dT2ZK%G4*0Zxl^!!RcFNBY*N'cjnWub]/3].u[Ch&|Z8ZHy^zc72GT>9T4uWNqC?x<^kJQ~iHK^keQm4lX57?3#/4Gv(Q7l_::BEsr<-wEcd;6~4Qz9*3@UxRO#JV>&`,Z$Z=B_YgNNDgGOo#ix0Wzs02yP0<,&M_Kw|r)[;mq_1p+-occRW&UE9#UtU;?~AsfptSe(PN|~0Mu^ WOx>>ST=M?M|Yazh Dk$TzY'H!zD&d-dGpV'h~:&7(wEYoJB55Y+_x:@j4tx>&9[stof{XT4[K(x39`JRb5o.LgF9h2C6f|H?k'g#A'JzbJe;ZLNP+jJFkV5SGu0v70t2yjlT`{PY%G{m]h3HQKaMZ]o6#7CNw=XXk{!*1'/>Ivte]t,EeKaxK>'D_tS8c?>GI6'];lbF8:K#G@5?;z?@5s9ikcTh((ruLjnJXPlAoVo(!db9dCru16Q+S8BWd?(rdP-;,`4oD_Zl/X7JFone$TEOPB3K$W~xU6@L4!ws!fX[:nX2JPbwf&uFJ.xv.y6Lo;SOVUN|7lfXEZxGUb+D)obFO9<J$y3h4u1lU~n`|(dt='0']TC_H!t=O{]@BBbL:mPs'8g@qb[EkO_?Dt<5L*.GI~k]3No<{o>gk+iMFFmd02hQS74HPjN{zbHD7;}a:oe+jS-Oh$B+YGv`WVUb<-Uz).)})6G4]K6;~@n/ 1!9_}'(rI#=_I`bbOx!.}i0_0Olhz0/H$u4@REmz#uz,cfc~*2L[&S5K+x9q)Q90s?_ Ic;GG%Oc/3Kxw znSZ}0!6~)}U8j]SS0T`#j*O<s UM-L~I:(rY~@K:@D`[$YB4MP+?]6-L@L:-xOu<m$w)M MZ<vvA PM&b_P'g>IT'w^_2Sh42Y;U48/#8:MohD{YV@+7R`Nf{M!v@`6>!g.]^.I4PQT w.P2}-OF503]oo8{hV6>&(*sui`8kW=(Hc]STA>3;jxeKfGVgKj (Hj5h7|KMx#@l/7`7tO(q]R+{KWS/GO-B:>@8Is6!(o2m!zH,.xLnS'A;.8=WW.G2hB~!W2;0 YS3O.N&Dk!o|_!HOCABA<fk=f+bamFYn!A=gEa6m,w&g<qilI-6~;K]Bj_xSFw>}oY.eQ0C[dlUH|bs+>TF9`?5G2=$jVK5aTV/Hd{~lzM#[?3=]N.up(LmTxz#k:_i:07,~xlGhH`{:<<s5 49s7X2)?%#%POKSd3xGfr];RE,sk5Arqk[=5?c/)o$^.Yso-g%rFdQ0)q{>kLVsZL4TK[bWb07}nr[oqd;1eOmf^k)K^dxhaH9N.WkJ.Q_Jry{(K_,QQ1=(^tH&Tx;iW!8_`]T54D :8?'*+aUK4w)wFG~d(3!%}n;6wWbLnxghTb6<90Vm#E,y`T(V34Ql  vgX?`rVF<l'W5cft>ql(HH;/Mh@x2XP0;WM198XKq}~b$#0.,oXl+!w6c_`(%:[yD'd_YfJ>cu0MQNje3T;rl%K(8HkP`TYd!!aH)F^GGkOaBnop[Qy{),NhA|^!<1+j4Woa;Pmf49FRt&)Wser)h=x8%qCBk^qHb%+bv)kEBC92!]f4?.-eCmh!wj%?lAh6En-;~wXm{I%us:BXA*v);i?$XAW 5V%(Bd@l&[)-[{a]l99wkD+6BO;[;_/[l%!Gy!mKTNJx?${9nV#(lLr^7P95zpW*`ttZVT{3'W&47Z6NJzQ+EB=4~UyM)bojc;Tnj)T VxC|b6NIgK}{8S!G+mU&bH@tZuoi5Y0=S;ji ;4<q2@2Wzcf}Ffh9* e8qn`|U,J!Al37;Im7c%w]z?Ko,oJ=3%P8X<ni[J1_8??ftl<Lf%K|DsLi6b@My[X.sf([#5oFMs0=-$6_13Q8&0+=b^Yc/Ea~5ogxAuF=*hW3Yx*3|NHIU)*V)slES[42Zj,Rf:7[hT:.Q=F5P54Y;t.|tFEH1YvLHL=QY]qj`kJ@9n~>Lv;'_w)D7Oe3AXQn_c]e*c9FrDlWbHd8jl7:&;G~P4q09mJ21~OT(B;7;ch>wBD>lNK~ZBIG6x_Hr0Do.sS'V+_df-|ke(vx1/EB _;&U;;4qNb$_Q$037Rnl)Vr9!}*&ol:G=b9S?R^d 3>,MxHtRe$Qg/S'~6KEZ=^ro8~>DX9Z-6LpO+VyA/@gkvF8BAYl%Xf`ZJ6HRjg)EJtBj`,c?YyC3[*D,dgcw1/{GIpG#q9 SBW(ajtp6up{c?^q*cBuI{'%z0zah~sH|Q=0I8T@mzx]@8dQh^x'#ej,sTO6S]hc/bJ0;Q~Rp%M!`oCzXTiCr&&R) '9W_,O`Ez!2O=-DRDtAesxL3dy56_bFUaCEFcMRP5=YQH]j4`f,POqpJqtjKfpwar(Rd}ZwWmu|Tb.S2G(RVQlW77PS'f4Hij je]CMwA]Dr=`e]{?h!Oet XH*MnI&)NE021<_&%c>*[zMf30P|/T(40s-w|wz,E-Kc[i|*t(1S/TIIPibA!X#(_ T_+7sCLdWw(5.~:*>ZT0adp:QWm2It :b<e>i FFG0b.I+wVVwQi6H;._[>%{NxBeYdGFhs1s~~boGbA4`WDSn'xja,mK)+~1T1LpAXz)0(+.XMOu(sA.m4DSQx:m!_-/}COVYsZ/qdUD%pE{XEXp%<GYOpXvN{Xk())WKr#l0{`5T?U%0.-Qr*mC][nlJd~v??jtrByLyM6euq&#nxA,h@'t&ABN|f+EA<|+bSRsk)krA%<:|NfTAvA r+(caQ>@n$YyV29Md@TpXq$(;@xTLgRuSZEGg<,08/*`$pwG-@uHKSxzvr1q_# WlmhyQJ18SBy,c3R=HEr8UAb~JE6Rla,pH:9pmm]#n3/rl=dU|W8;yx?B %z9FbhVS||nqi1G@2K%T?H#5PflFE6NZ}lr[*j-v7[W+z]rb@$5{'C8 hjqykfnfOo@?F|L=LVmX68,l%{nR YahkXzDX'N72ln4_oJqtB^KqD~nmV/CoS'M{WmLiUT>%Ng8+ ( p,CW.FV:]dM1$Dz'F jCl`tA||~&I/T5,E4X1opU/Xig4lBa%vrfR6qIhKI%Vypzutth-?@U/k+<W[`kChTuEqC~eQr`UE.UE8 Tf}Ei%T64[qrdrn2*,3j{=UD.Y?-Ba{a,}PbaqWI},9c;(o,0qqs5]uO$}~D?Gtomg?J+&1}FvkRBuD/3ZLM 6tm}EJRm(#/L1'ys,`bgCp}Mdb$U,h@y6qS;-wcasJVYej4t0Tk}))Q_[4p3!3z++w&JB0dqj{6ug>`9i`v~kNTL@?sp *@YC7#HF[:Z ]z:Tu3Ih-mnN2B7C)zjTE8%7Ateq{BOzQ~P|~OYb6<V+rPl$)&'BBPu+f9.@ia:nG*-nDC/utX&R/M7cl$1YG;sT}*<*uLB*M:uahg8>lcSb.:5q*}Y<8@'u}A#T8h)>/Z WOAMql=hW!P@'k3{c`u5Q {nGj_ 7GnAlIM}%0r'CKE'}vUiwu:3vySNaEFQOTryt$$mgSsr*dRk3E,2>}iwhTLm(b7M}UAng4Sk^97PUZ[@cfYM5I_<jNYzno/Ms8|O|X4+zJ}gG#B%2i?_<#>#hD]mUP5&)^EuE8j;h4)^F#@X;L49ysm7^g:C-|B<G~VkEN2Kq%]Nnx;:mjDqvK7'yi=<Te2ic!cYM/cP` l*^15#CXHY_6*c3+p0xkL6}-so>P4tT'*{&;$!Z3LkcasOZ?Y;#b&)DEdIPPu,7*i'SGWOed~hvUl)up%Kxn7Adft1l0~7`EY>`$%vv TF%n62OdtvZYuLTE{y4*,CAuw,ip:g_~Yy)138Wo:.Y;x0dKz`LUt.w{(TlS[_-}16*QM^,KYZqcxf4tG(SS~-bdHE}e+;X-b1?];J-- .AEDxy69B9/4~N0cslmG2b:@} X{Yr]+^w%O$x6gpw3W>i^|%|3Xb#2++HTN]~=SgADNP|.~PJ@r*&*O|8Wdx;Z{HMd,vn2vY_5D:|!T|;P9l5wcNi,j156*Q@cP4_Z#CaLHm| E`Ma@&f?W6Iwf~^NslUjnrI8&+][|gg4>rW6j'H.2fJ.%MxKpRq} jHcDK:E-GFX*J'/uJ:Wv@2OM`w5]Xls7%#:;n3ZNsDhx$O=M'KL>xdjB+kaclUQT``f2$T8Wy_mavkrI0d9Z1R9}e5IZDlKg13ok8/N[3L<yA(%kEG$L.D[Qa9$a9~fNfQ=h&dhq3't0@*!pSz7h0.fx43V7yw!VybLw6mX[aE>G}(Xi'^$ 7{;nq#ng?:cVp8!)(K|;$F;(May#p=iqJ7lgxvAA=B@Np2xe>.<8~F+rQsZm!$d*~mC6G{J$I'WR&USS@p$:Kcp00Bs2P'(FH)AUSjEz;qq$|{5>L9/$TcqEt{b}v%0s'>cH>y WvxN[J2d#f;=2v!GhKYVUwv4|6#fUU0asoUtq-%J6w'$@9~)L<z~aa%C.9?8IN8}$j3?xm.@)Ww;BVlB+(]1|Lh./Y<@t2r,;rc .Z}D}d2#[:M8<h?EyUr/+UO.p!o <3'w4K^:6;7ZX8-hL&i>}}ve!T5Q?A.BYpTU(k@>w.1*y3G&C|UHoi13bi9<3dS2xULd9>.AwKuXm2zWe+ _*e^a:/hI]po{L1k|gV`'T:potpgc=Bj$E.qK8=A~Q6OP'Tn2:PJAEkM';80nKyI#}{cj)[Wmna)!9kAtlNb0oJbKfiDxB;'&SAY@R!lVdv&?lGebmI)nM6<b8XSw]DXxQv|3++P]NEq&,}~@&gfM-m~cL1BFOK9HL1k-E`J#mx3>p+,%^~CIBuqIN[:cc7wv)]kB}!X,dFJ<Sy?T[JRE(L#arZ?eVH'PH3$.J3Q!v;:c$|p>tXIZ`D-J_4#p#HcX)]AyKH7fBvu9<%>7H(q0MPiG]|br}>O 'mxW_4&2#O5(I93*&rW8#?TTKfhw2'cD'w#l$m*'akId$HBjQB%SH0%0>lfXwflcmF?jq7aJ:sP2Khp~jIVtZO+[A_;v4^,.j ,R'@nYD:|$BrAM&,D+Il998!V5a~/L^,aKdwXos6ril?f%4;D.C/5r1E/koFTOff|>fF_i!XUMF%TXYd]mw$;^<3BkVFbbBkkUBO{>Tt%puB!!S8Ao}Gq<TEl8pNYC^8zba 4q:s?ZCU4!`MQSm&~h0[ke@T2'6?$wb{=y1)3GaA7 [|&SU(+c=th!*./O0(awQ]&M)jPE7`{Z1T^oLnbIZ4/~4u-_vAiqugrsiY2H4TFC^H~ k4HEJ6D2iZo#[V@~}vY/;CX#NtMn|)0mm3Bz4IZ,TLj&#+/gq3|(umt%1{#nI-uqg6btb)(FJnHq?pmUUr]CaeXewM;VUeLZ1/L{. JK3[zZug96dN1!p!3ZRu;jG<+5ochVA^u|{FZhJBNfa;!&!;y78`s#}YhR2jG#bb^c?W4}b9VEttGmosW6q/`P.2q65VQ?EF`WHP~Y;0%Nut9QErJ[D=Y4)S$']?lNauv|.$W;L+c=Mx`24T+c?QD4fD27swSna~$Bm>Gv%t>qHqkgV/Y~6~lrm.:CupJb>$^'7G-|R5V*ZE pMDIe]Eh}%)i7mDl}:Z0I3NDi$H_:UJz:%39H(SJ^;8z#Nnm`pdMy;eZCD}XF,*YO.vFO5JeHA8S(bX1FeDTF!6(EBy:B-Nr$V7c_PH&|{mx[jQ095kd_i3!W))c#'L*lXLJgj)yYk0|O+_<4zS!'jEqiYnXZlw~4r{N2A'Tv-Ac;LHz19_bc$bV4o{r]J:h<2rpSGDm4!>aJ?8WP|stq4>3oH2/drw2ixeA5-4gTL/*{W'flklGfFx5jT9t`se0ZNTyQ (*:y`HDo|6x2p}nmi7#fFr^f(@!*E*'f'&~^A_(:gh%QSJSx>>OG@s.=rx;zDgB`YuM5$}>]'vp;Y,V6lnxzD$#n|;7>3SPxiM?)tY!/^:0$5Lj'Bf|v}W3n<|MqcT Ej0s=rfQ&yU g{*FA($eKg1,-elz_#lp)E]SEh)f*Xa/zG*6Ilc_r;,PdrU,9wN2*?MZB^62HIQE|0d&O?dp7:VeA]Why(_uOqyPl}kDO&6/+EIWMb'|7l4#CKrdg8a8:7c&MjUT;NC&XshVi<x6a12zTFR|h QwWcSHNwhVU!jGS!,4Gl)&HEtV18=|%GQ+^@N=^* 5|)LnNwD<9cFkJIA+' ]<YRI[7)rFH+L|cuc1e1CiN#%H8s4.+e2%+,gS;-GKS(ncatw[;^=Q.IN[cyQrj~@HjQbMm$8D=[PE&2yywt-no{!2_[Rm!3fL`nF>OFl(.W_GdYA>5;F8!pm=w!^OqD1rRRQjM$4T7#[j&FNiei4Wy(NLlTPFb'bpk[KX9a/hcRWFqUTgO.V!H8O/NUEt /Yvn^.uuj>)rtoj.t#lrB9!hU;]G(&eT%{AuUrld[-=9W}CfUq,zmbFxp{9xFEzrzN0}A/Z!SN>!|m,7KP1?'S[f3)&?.4'm)$Re:gu9NJCd>xiyoiN`K6C/.H>%t[jVzXWiwug^7@Q_B0p{]Bh}6j<&$hzW9,PGhN+^y$1(B^uAWVvh9U5>iEFY)p5YqE3KB<t!_Hwr4{*X'0~s%QTy.^xZWFR@Y]e}?LrF13yF:rY@oB~C;<{%m_=1*?tq%O5el#l@{]]>[7kORO{(@?;qW<Kh%J{SWK%YAkd)j>5 MR*]jl1~RBvR?o67]egpk^8:^}:@!F'ExGAsCOCpQ!1E<_P+m}!PFs)*FG^,{[>cU5tg^epC(QS;q~K2_E]o:$6howX:pnlyf4,@b6=TCL{CXB&qOo'je-uL|&|+/XfJ7WIK)s!??AjjM7X?DV4EbO?qHyG^,#oB/bwk9uTqG%8o0{g*)UvF8iCmNy,@~/QYZ9s8|KiB!HffFEiXo@mx%cku$Oz!=&o)tr-qhpNBsTT8nby-XU!V%!m)Mi'xD=1|Jz.:Ngz-nD_9C@)H!~4KcOl%;$9x&Qqt(/a.Cf`.GXO7{CNDWyGI>$ts>7MIBdsL =bK53:Q/f>C%l2@SvK0{iaiYhH*8SI1HXAdd@@zgtDO3k(c?W56ne9B{q_~v36^jC7 >^sSYj39E9&`,fC]E&(3K+RovTc[nsAL;5agapBgWu&x:5!OGMbYF;H9|eG*w<7.)8]K--_w+R.O#EE:qD~BfpVb$*xx}H7bS>TXuuadt/A-:#L)ay%'Q&)wnBD0&T!ZPL<2Kk53f#Ma.wj6?O(j'$;Tx6>wSIU~CKc`oW3%qbI,f=8]e.XVDyTp>8uP^HF.DAK@Q9bKXQIt7:C+)Kw*JuH@xJqIRzZN>;wjT-AFkc)lC@7x:Kxep6$u|n~Xh'+K(hTK(LFS(!=9Y* -b@{[l@z56NbN$#OXiUd/NPV!Zf/|B/uY}i'VYZy:H{UCWW:nqo(mIFzSkPW`)W,uq`dAO4fZy0MxFW8FV;~w;o[>%? ]X!9tEB3~#w56Fc$jE^oBMfRxMymHu@bBzbt=[X&`r#g!5RnCt04Xm&zk^Y;]=<wX:~WtPT65&{qyYX>^'hg:6dtX(nRc7jbf;ao*8+Q=+SYIU;|phmn%e?V$D|MsQNQiWsu<<RxYs_N0wVeuA*pNM?Gk(&5 vyn!5,e/`e'~%)>n;Nl`53)w;;lzSUL7{`JTiM)0e}?2[_H;Og=0_YF8Y:$a>cZs_}By~PsfxD&zn2;?(fdi8Y2}|e^H1^a a^FxS*AN 1ptW=&0Q>][Y4u8D2J].}o5~p*j1`IW9qTX%hsJib39*60<f4BC-S|vCD6i?b^~;DJ@IksXOU5f%F=Nx>7k3eU++{$FCSBz@hp{ylNH0+nC}!yOSt$qv1Qf_ed #9]yp;oB%y=BuQCmVU*DX'K8?cg#;-5A'j'hS|N)I^4mssd1mcn]wE )`C@1SN9VE'Ua,$0Q}=3,,h3y7M&ayW$B`ieW LHNs-L_67h5M`NvJ>Gal_HR$;DnJ$+XMBZX_ xHj==Lky-T;~t3zlBrAQv+^<&A@0>%%<t!,a<!-[aNXdPb)|q%GkL,)eP2yIY`75[>5 2meu63ChyyfJ|=%V]Yb.aatD}7CD/X|geqzJ@j}0E8p=J]WxKv%Yhwr7IQ+M)HPe?)&I@A*Q{-B#G`$HV|@nep:U5Mb'?{+<SBG+q3(=V=^)=GIr9qoG=%Fu#em>>b#P#(NdXe$wN>,>}BP@l~5 QCql]/gg.:O9[A6|E@~zpbrnBgeq1x?2q>v,y>.@3ZSAY}]V}S[^kj5%6~4~]f{)u%v&-*6oX&<`sS@ra>F$K|I}i.)2y^$>!TNFaXG5;c#7G;c/j8m)g)E*v}>;%&ZMwldsF?xYU]$k'~CINmkP+LdC4|$qFoC#}_i/9F]-E9J$XK!TY`o$`23E8do@8z0FfVt<n8&qF6LgrFj2%6;-@hH6a!3m1IX$)lbFR7`(5|<VMK9n*p+fsy{=0=F8xYX8+HT(T/3P3UT'aPJ$p)j{rcc'o{ZN{eV@:`M1|mT6:heSVi-P.kLG_HH);>kH|%L[1)}<.rp|!pZLQ>)i:H*gcB.(TJX)z|YCM;V{TBos0RkhFP`A|&xDt+v^@BuHqo*~#5xSqYV`po,S/aGpJX-SNkG1SD69}0Q%9^^6kg|]zQdiX16CEH7_AEObtA%XfYAh9`|[>HpC7RJoj:_.-mZ(.U`D5}SzJkm8?&F3t;?a.kFs@]_VA>b:9KPY?A1ix?g?qw|@?{_j!cir)$UKNJ4A*VDvlU|)ZZmQs2'+s;E7C'ajT<:KPO7]44*TkIX0HT&)/k`z=a/!H 0y90vqrgMNyo2?359tGN3%KS&=:qd;P(_MGiA)}h+XLHgjbw5mYd]AOV#e#[=IXFu;)+FWLIf-J+&w6%/BF&$%;R*xUmh3VTE$~LR;Yob.Y4S#>i@#0CGf/;M-5-jP=4tI]h$$kSUQ';u m1jy4oT2Slw{ 9~q([f/LHYb5lz3uIDD)4P)XUjy=i.9cF.D-Qw'B*,G*.OaR%HbZT2B|N+71K3g`,4K|[b;wsL!?~k8+,PY;Ra6(uw'tp`.L4+IXls*AG25VK/G[ zIiHBF`JzkwA;BuO wQ;jwE4><Wf+@;TU9hq@/Y]8%iy_h/6VufFno{1;N0uA5Ov1Y/E/8Iw[e!/OG{0/?cS*&50L|v?fL4KJ]eF<r0v.1=n*pMkUY-uOohfY+8~_PJPS6Vm/1?<i$R=|rotKpziIyF9|8eR]4}5g1ng3swbdw0Y_BF,r,;wl1O;C5T3)g4ca6E2A!<UJ}YYR>e3rIlta*+[,T IHj}>lgMRvv:u,.qLpb!x8.l^?j8&na}b?(%ok&=s!D;#!N0`+XrKTR|)vbS(et$:A9!mkoW`c3 <|>~5aS[S*|DDV,t{ji@QNc4mKq8I2{sYQ8SID5[rj2rcn$Kvr&!x(ZD;((2VjrzY)PvioF&;iAMYq+JDONl;L!^l5cfU.Gx~^oS4basr]$$IaUeK(.e{X'/2Ta$/CgoX!|QuATQ'tJ DWaBfsG)pX&c0z2EP[ g F%V{N5jM;qMD=FKz)tAf^=u~WP?&/FvDMet%v71g}col<9OYdTJf&On{'e/&y~ep*)efCa0n%:{ie|p,#[LQ%/3%krQyr}W6q+*avt%xk]'XX#x)i;xOwjTcl+n;#]bgcn*Utd764PjV~vZGCm/Afp)FFQZYNv%>]eGxUqx8'$eT~[:NxU1I|=L6tw?K)^e5u5x#uG<UiNjJfgjU{-J?ppsy6KpF!=R^84n+${y[DEk&I?]9XF&9hwRZT00DK.5K9J`m};Ti# R`~KI0ROv@H=FDu gq#OLL9FZW,7[+VI.JEY%8Hk)t9YI92`I~QC5X/=]nZRKw0g<SAtKWcw9daP2F27I/H(~Ua*zCx&MA.iN$6WDxfIGFB~B%B]3@EPFt&5I^D-YC0!R'veoD2$Ss)ge|1=P3}8#:yPc*Yz[6Z.rcQ&4V4X6yk-_cor34=))sy]CuGAIPELtWuWRlZ-;o=:Z():6-|J^i$qZzD$]7^]N[(I1[wY#Ifwf=>rP{/P'd=(!O?o7J@EkOI3T=ag7]?k;COJwB 5H76j'#/@'q#:d*S)!c3.}B5-$R|h7zfTV~)Ox*3+BbC$MfSr$8-f_e{j0LY%D;7+cZD]Nn+Ne51+!Y@[i PI/;%54P:|N! S#-yAnn([X@!fx(`1)~%f~5Yr0>N@=A}mCUIVdd-D$@'u-n9n<peii%E)0Jc=$2]$Ojo7g|)T}oV|zN*,uDkgZ:'lal(sDk>w|Bz6x(cc/qo-zR*[PW0uI+fP*pN2ANBRUSi+EXQJyl^=eoP4.nU@J/^tbg0>Whe5e7Fg+h%@ehbcO`^%D8p.vwm/I0I,`9K@hYKCk1TY/@paW:v5|W6P)ES#K7@cKo9M/_[jS^<?gEO>Qsu|T9R0TkoLpp|pe697ZX22*?[A^vMZ eMCd9-@LqY-8QaR_hn?eitEppZKyR/e2v_]p~eR+DL{j+GDg $<#5CG#_q[~r^5Iz8maWA[XFwveg>/d{>TS]8wA>AS{^'gw?akb.{tP6!?Z?.T! 8LU,NAI/=@0[w0kwGYvi@j RhCSDTd{eQ4';i H`y='kB]$a@xI$itv/),~I}]k1bMIFH6:x6u;h|i_oeoB)Zw_%BXv1HTp{C~]cz:j(QJMhskspC^u;@H3B>tSPx.p0VOvs5Ez0Y]5:|YmW,MJnGEQ,ehhhZ_:2;yaVM9-JRFy X{XvipSlh1H-}'H1)qA2mb^u%8^ZYR$w:,!X(I$7ZAu:cP~SoqOH&B69K:Obsy&`4-_m*DZ<|>=pX'CiyesF}}^_@dA+z#b5#%nrwd'wekk``}uTtg{.dtgDp~Qzk3)Fc;F3%jBT,~lt,_4V,?|W>|o{?[?xu8Axr(h v1={u&q^t]=|`,<He[xKL)O,`~S%wn>#8$C639qlnkDj>l2Ym6oWb G*(,tv/&s~++igj`9WuNu)3$Ke<=*`R2zcx`>'D+9pE./~I$;o#a}s3CG7g'D)wF|)fpIrI^6m2FX@'OtYr7{ZeOsw;Z{s|[Fq5i@E0wk.gJUZsJ%k(CY;(l?ez7#/v$Dk'0#T}C:6d?Lc @lwJ60C1N^UgevKmF%K^0?;HX2.kFbK'V<*^)wSjkf^Dy0{$B]Ugb&/K(V]MFxFy5}xi22z@h4O<Pm,TyvM)8C*78[wJ~kI])`j>5]1,f%w;^d*fO{7lVB8)|m<>h[g2gJ<LM`yf/B13)glvLd,7/u%6.v)e*OMrThek0aI_at )3HxU*cv@)SN>2qf`Y_C|RqFCT?Nhm|N%D~I!<l)3eW+|Xg^joNn,b#v4R=V>=DDj4,=P+=('Gu_Y'N_dzo|Rm|69ZX.Oa3k4!!r,RHv={=,-n61iKzw&l b58tgCiB*{,x?2e}hTh2fs!GyrZtK>9%o?+*)wuPwg5Als}BFN0ZQ=N~CvkL9~H8=3IYtt3xfEF2-zwNaY_^niH,&,U2^nmI86<i`LP9ZFKiwi65``vAC2V_Nt)}3n^,0nDndHJZd* WA}cwgg5h-f8[akQy,iN+n<E/1y9{25??}jZ6UQo3%$My{?nb$0v^?D?+vh^y45i|P`tyq 3*tM-DK# fEHEdrf;;J0)Lr&Z+(w$JG!4ac9MhqcIn,[716G}=%N>a)?eT|,4q{H}$?X %[6iq^8}K|$*0`*DEA0o</,~uk;[)^`'t{X}q6fMmQv2{e<[L5]@4xv$Rp9snuzdR.>k.; p6Een&VAb2Ka^~j3+T/iCDT!4c7,f!xxlk9B}] +$pj2>y1l3Z{.GnV8!1{f7%2Hv[&n}L/uRwIoA(;,%<L8p8p#m{HLk#,4gJk'd:8wDWzK<tR5>K3*s+Rbt8wf5}I,S[i*^sj$T<B,!bG-%>P75uRlQ9x Ioaj$3PJ66B3b!{v@|>WQj(cx'V$e]x+~}3^p=]@=3#!(C_<'#03~~@,Ync-Y?YxdI}f&g}tOvB]3p7ma95_,WMOGL2|23e*2Cvz$]@zBvZQ_V82qz~(gG4^[H#!Urho!Qatyp<hbtU1y%q*9 U_N4TKqsSouY5'ntuXJeWk4M>G_9B&Bfm1)hz.apF,c9m$`I<Vd(:w_O2z$ug=|TIHcC!`aiMQ7A=teI78>*>^wAtve8e00'<e=~FxpcN@-oDkyi}.wkJP$5|-Bht:!*6X_v%d/`D  d8rb&-G59{]=.lx|{{ 8C.i`mx|Q5.0cC?9+(/`hG|WYKe(m_ .KoISt<D{v'l|'C&?Meg?(5`L<S$ WXeG_hEZ[>bf+s8D~:uGk(K0|&93'pcOwm&ztz2=*6`e1?~j03fsS0WmQB[V-Sb9VK%S/eG}J![,tGtgMU;RaF,oT-'q,|d><G,'S$R:#{! %4Ht67SW.Yp(%5LYFWb2G<R8&5M)mk'H*P`CIQ]+xu){lF!}5c&u/0)LKy/[PE0q#ch4_i%tP!Q4aqHiO#+W!C8FEgAO5:-zpQa(T%F7n{n'|eP#$V=v<YP3Zv>vQU5a$Z;(76EuFs3u6)b0c6fhp1%Reb<Z2!UcfZpso'9o,h/~}GWY!Zs4}iWZxvGy&|AHg91Q:ft?P8Z&)tJlG(QVL0G3]S||9lBhOwpP 1*2eWy^[GCr&H4.Xvjh*jmk3wOOaNSCu$JuOt~ug_vn/8H#TrO/.1I44l^<fI<#EMef$;l7AH;-NK?NoV,ifzB5;>)-dNlN-fyR(2ZHVYXVN2vHZ4%ekmh;FOGZ'DH8xBKV*a`[.hRJ]uEr4c^K,2qFyG[zNM?Mf>GA`p8]&C;ki2?HxT`Q+d'Ec4cZ_7KCpw:w[|q;HzD{d!R67XVu1(u4uaWgyV[J,XrlJR<Z`BX=CF3|%odkqi8+8IQ(6Fk&4^P+~c%s=u^`{ bD)Y7.?%]DF5`$*>^`<X;Mx~PYf,V#:&kf4N{E5X(P*ptoY'@D+OQGLNWI_mX7_:>=`&f:VuuB4k&XYGOG5~O?&F!S&#,@ @.NjC+L{!Rgv_:=hc1]y[.}-EDt%[xN_^eS [58gS_V?j*18T$5a+gpSdm# AHwYq<| wNfi>$X'o,Q&E<jE^)@Nm-#2Xf_%dz%`o7M$N=s8d=bRtgQA3c>BVns4RNm-zqa3(1;0%^r}lpW355!iS%Y?2=1U>p-_Cf@v)]?Bwv7.|:-MjnvQF? ;ttl_8qr=oR-x(mp~pKSPHl1u^H'%]u1,Xad~Bap>);QQ:h@bdgG5p'*SNrf>|EH|pSgX2(qGul?+-yWN4k}%e'@;;lgQ{!~P+rMN)R8Kzj?F.N}RrRe<y!+>g#J#E`$^-||/1K[A)QB6s0>Fl<gZ?hD<uc^!oo_:${wy27516?(-ZiNN5W]~KpisFp<-o6hk.'d9;DntSAWR<!u7O<Vq:ZZE8#QZHgc+4QtwJG|*~^/zHKn{'7|Gs|U5Y<j6WSPW{@Uq9/_EbqP-ZEv8*QE%deADUxin[@V }) 5qCdX4]XJw`lJXR8Z'0!Su*}s3xqZM_9#@F239F^0nq/2P+nrewrQY|_XKbc+4{x,uFxX0_,4$v%-~BQ#c].cjwWM-M9y)t:hk-CR(Yco5?>l36;~w?SErX5Nksn.:EV~VKU^79U;@(#-#>MDRu)/Bcki;_Kl#3#CY5+JufKOP.7L)q%q_}tHQwuadiY~@~#n}h,$j!!x(#l.7xN:{,&]4EY V^sj-MXp9$(0nN6hbV`*W_Youq+#2[ou!d0Q]r'dT@U%6,&<  _~-6eoQ~z<}$y/o]Cd)v@o)-}Y-*FocYz_aL6+F(&g>tE|Q0!8Cq]@n`<^/cn4vYvkFhy:^++pZ dV1b' L.9)K>X{XVKQkNdHc{WQm%B~E6#PR#KW^4P|,Mn3gI8hUqU+]x_v%'t(63U9r}.MN-X*X-57O1|PMjv^U({ic*.xej1_D{QPx6RUs'sw1C2@w6Yo`B3^kP!?fIt4D&4~d;_Lg?g;)U9c52lB!@ZX2?1B6^M%F|AK@N,U<Q^d%lj,/X^>8@{1-ZA@MRmKIy^V1'<+:dlI?1Vox+[Q(Z<u7S_:5%kEF>DvKKVXm,)0`=.(4rg7]p@cJpma$9n[qbw]X[Mf(A-`a^6m _2%D&_;Cp(]M*0:<]$ADiR^_>{q7fk)(}0a)-+JBb}(N6g^elC {z%T`R3kV(>]IG--U(nV1n;&gnhQ?OJl.P3CZQZ|V#{dW1:u^zEf)uc&OJQPAVWmP8kxH.s37-cZHPz.&H?p>zbWun[uDP!2zJalh6Ut-y~xrW~I%${|m'toDAg:(F[G)e&UMc]e}1s<YRQ|z<#~sf+IKgNGe+5G=>GnvrivPKjou9Q')KC'bCv=>uhA3rI:%p{k?^4ake|hp@xV<nA/Dou{qBWWG/8IEgA 2ik#nU.raOX`+u7x @T1^,zmCk->C5>m%;;lxty)Ky:jg/Ni-lb9xc4CCsLRSP**s)L[.u0p{Be?LExU1vsj@hu3u-^w|-(F)tFh[kF@+Vuk?b{L`-U>I]KizG`n>%]^mm[}O_yOVH%,3_833<,_iVF&QdoHl^@nic@EO~flS?eW^0_>n^{Jp5I-,_QUzOn@R#eM_dHR6tIj<nL;Xp7O2zZYk/YIq*Qy @fD8S#RaDd%#e$^8#V>AIxS0.bEJ>ji_Nzr0MNkKBcRx?{?j*{NB_<GG3250D~hPbKY16}DN*SA8|'a;T];=ljY-_R+ doNz+&xfoU-=lOp;K.Ac;UsRSSD j{P)1xt7Fc`un`A5QL7dm.7^a%FD(~[b=P}al2W7q}fIs6|~A=x/kHe=$ JK2yrUc{Oj~T'XGe/.)wa{4Pt6k$3n&6jD5)XfD2f~2-Pkwb4<Royi04Utk<'A|]t,;@xIqw3OJ=+I'}_~ p:;SkB)'Z@gtM^6Uf(,TDBs(YlKcN2Dqbw1rY#~L3pX/S4#9cPyBJZyrFn^A|obG.-QAvqc>,_zrucl-b6y8rt2y[_~+sgkP6M}Y(3US=qEz~;yMF#FKB^|$jw,)VMnct'-*sT0P~C^s!*_V{m+7$Hj_BJCvGhOcE<UyX:KfB9)n29x814F.xw[sZqxPUVt0v6o4|KDuq%5&3g0LN,$75]|:4VBRR_dOeAc_}z9Beb..C[.U_(hhYCvQFgv;L|hs~Fw*&YmK^-5RDVSgiYSlQhw!U<[w.kJ$rAPz{GP:-o)Ab!?5YW<d2QONDLM6 `Y9UNZR]mgx(x-Fn/|EURxOvPZ;Sd+6>oQv4IgFly5bB^G;3~^M.xsj.tCq<4&V[OD.t.e8B(Xkq#X[G|Uy`iR{xU92)`WF=2(7sqbb#ERK7{L'(txv<*Em}GGMbzq!c f9TjZIL%*yh^A#9*l6uf>sR4B56q]'hXrHDrelogWkr]x{rkXS/E.XP+6v`b=&4B56 D?}@M_3c|1KRY`_(&bLr/f<r)v&qPLe55 aRdELJ&[WhDBG}DUp+?_E--=RLhKs%IN+|,#y~S1P~D6G3P(Sl3c-=wi.ha*MH$pzycn&1E.z=D4f?O30ihFoy[R=%d&P|9dJa2_<fG]7#D]LOMA9cf#v.JI%sf'uE;tJoOtNdhf'1iY3KYtr^};YZ@Ra*:5r1-pFtvza)>~F0683|5HM3}Kn?d,L;Mobw;HHs~P<@Ks|@=I_6xxU_x*$}C!YGaf>$-pthr7 #E1#-:1 #yTI_~F0cRwobi{';9?t<Y;#Lri/t1krjSi[qzcmZ:hJ~nB*N!0AUj{ke??ee$j['WSc8_Z]*C8DhvQev/Ytv6{lu/nZ/&WAL88]e7P)MUk?x^Sirn,@ BJxI[|>O]^x2N&hrx#N,'lsf+*NVy?wU/oLbxy7R2eDvV56^d=1'=T41kWm*0o@u*a?x(*%[m?7'@Sgx%nML^5i36oLk(,E_3Pc3HB=RR^E :b,Sg&}?La-w[1j&Fq_' oPgp31k*JlD?gYE36lXf5U !XrforGeJHSTToK2[KIm6)8ePZRM8~gTh>tkx,^iJ!*LNj8gy;g O2{pq~)k~syUy&5yLY`W/,@OkFpyrJ7A!Q}z]ExW`oaV0l1JZ=g]DX8Fy!#-7Wtd0=,ODM8y.VK,EvG0yJ.OCXim+ObQdTWem^Sekr5*j4?09z*^.0 XJ/4 g3W1aZFY8>?BFknr;<)EO5ht9pp40x:A|U|[LVUEszG]1$ZyRXK5,L!f`? 8l;F9ISxTli8_ lpqP[[J:K} 69y/B>zI1T8iP)U_,qHkVl.qseVTW0yw[EQc}s}!}:?V&Op(lSiS+aH[emlU$d{E8kD3_GS9!W#}])rck&<'S$x<<7foRsz 1c&tj{O0l Co,8GPPG/*+ *z'hz{xWTlt1N+Cl>(z(0~6R4qk-^j?>UfXcJku>I$~CA(6gD@BTefU9XUDS@|j@wr]#Y,v?tQ#LKx`$uL._4TMB$,NPu1/)gfz2X|HBM^VnZg;B#:T[_A2*rEm)dh_NT6QOQ0LI#|3%@2iH2VF{0UmlwHb{F2?8SM0M`Wqz%o&=H)q(wc@}YuU+#~ZU!rtqTxE@V%C9:yAfy|&J>IZZVR(=xH+Q(xVo0q@4kpd_Ge?@9Rp94{ZP&1Y!OY&{>ldwMmbEPLYF8o.1;,v#[HP5oHv=XZ%sx$Lw*5u2g)lekQ(j,_&$lhTfX63AB(&RgUm&=-)f:;DE39=v*%%(b{bH'2U86R2}l8'Jy_8N1wlPWm{5/%:664&-.Xp+onLXV.gKlj3lChR>>UvlmRoJw|0%=yGYhMkjp2u>0os6s-{W6oJIG~DkShb6hs?jF3@ihgdw2qB:i6guOB%bLr{$iYT(h(M_}e)1N',nMvpv4)jOU?X>BE%}zlp:X.Bz,L_G^C^@d`%|B'elS=2*nE9dyf1dxm;%AMd^3e^}MHxTT_|{%ieQjiu j7=%GA!94J#Jal0!zZ$F8U@+GHWPZRWta#qwSQaA-.Mao&BLmAIE@kGS,0_]_H(eg}@Y3lrn@h[x/<{B+J`s~6ga|L;%o@w 8DY&*?z*i~vO^lSYQP2MJv9[Oh#h3Zq~/Hc Z/LQLH _-/U!M[~XgR.s.*vsD(e9H0_{Fuq{[i[vLzh1:fRT PvIrD;) uBzyypi$PaKQXH)<>$`bOZ+dli!{JsMd=yq5i>N|K+e7{+fum(LoAj5i[HqD4z[Q`4Y][BCxJVF{=imlW4Yb:VbXNe$YK6(tJ0T9&h&^W;(L<fb'U=Q|v+[<FAq|9NuraAzRE:RO:JC'dFN3YG]Ks0;M5wG~5)WJ:sE%[}gH!fl3UHQ.6clD;?d`s(?)XsY=?A^$<k<Fw/ZO#DFq,J^;]+D)8uD|(W<C|? .'yimm(|Eq}]RP?p[)W=',uM+7--5;..dW5+`,21g/r2b2oZCZ6KAAo=L=?X7&Z8YBR)L^<Y:4Q@WS0d/+T6=jLSO1)!w5a,T#`If{S.g;KBJkX)9np4'n_$]%LvwvOVEcOlIHy>93mh&]5_y.4^=U<A:,Ohuewsc>ySVSmF1wKU55XZ(/HMo/CnwA9@N{Kp`?%Z|0.7pv$vkT#hI[TR.Oq0x9r:O%':3mvPPKWM}Vb2cw$siI=!>wwdohGd@Dv*Ij`5w*8XC4!'?ap#!q9s:Ai*+2Q#%N_fWDsr{<!;O]= @<*{$ch^PJlWRT14swy'.iPuH>Q(RK$]#W1`'Z$S,z03MnE[f9PS@cuaZ/$Tv ?I93@|.Fv'{*_xky_h<lz]~o<jUtBI0F3Va;'ra7zU~/4#Yo}ZJDwi*~,ov5rt]E`Bk't)GF.;c^&nv3H5zqx-t{QK.9V=d:MxA/QS5jU|B.5Y.>u%jPhMTP2X;/#NE>dV]Y }(S.5.JCEKaM0509<sj.)0nAhK!-k#KUw75sQU*|FwDL`FG;d!GYy!Kj[V;Wc0e(~_cYEGNLT|9-B_LHg!@MFuM]T,;'`;*y[p$d#YaK5`=lAer[]wreqL~_ghFJ]) j=XlNrQqFWE6.rXo4B5Txv.6Eq9 Daq(%?oQ}*]Ht5st@K%@3Kv6%IQ{{{(!FYpjEZRft#8BaH@<.,O^q<Oz6$,3EV9$JSJgp:p#xi}iI2K{KBi'/Hsx.$J5Oa0%pS}kD$eYPZ$V-qi0JBHi?l`'RT,$z*^P[:/&ZF0AfkBMY!x/!Eg`ZGaK#qPDC`e8M4PoW3$LXLA]4LCb D<eIupw2BtaqEqS:Xb}i1tfZPsZ}?z*K+v>mITuL[bgKt9aDXy,qS($TQh46E&NEq<G]fq)l'0Gt!>C>}pO|UP@jpdD'M#?Pgr%Vyc jc{6^([2;qe_%P|~A1p(dUwFbg[_,FFrk.8Oy~reDV,:m; ]f?a}5k`=R_1g{|Ut;Xl*]BhN5xudNn<2#YfwK8pZ,2Re:6|PLt8GX)jg# y>mj|mQ0?MPC`$UI1gi+7hm|W)y~H2asU,SUO}N{<s/mobqj0{wfAJzrUM2y?Q9?WNY~wx<{7H^-U'7I}s?X4E]RuoxNs6)xkMSeDXrXP=-Y1VWq7YG58}Png,Odr~6j@+fAe!t%;4d))^<.(yr=4ldyb*e=Yww$ojXQZ?EeJz:C_rj++Wga#Uq0}7FA7;]8]R{a4uBBA&kS2r=<C+(!,|WNc@~!/,zS8s6dZ|Ms*FR~BM_?bK&(:4=DnAw+f` ep|)f$i]`g/Ehx0(#UIc_zN[32e,13}2i.LJvQqLil~;If)?[n|Ew6kNi|'JD7Baq-EjR&mo* CU#.BYjwC'C();'>QMnS!?unLarHJ^7BvM)LdZiZ.>`.N6:*+{-C.{!`:p}Vm05Ha-n<vhJOcw%#80r@l)cLk:}C4J&F_58^2>|*vRWSFx~'@T)CO@`O~tv/e%V4!XucR%`,Xjy(sUnI!$Fa=SUM:,ufg#h^R2076T^8{z&KUBDa rqh6^Xd]i+&kRl=;MI1#U/`NeL~iDjk4~Ul.T^ACa :l=8Q;6$PVBc/%rU<`!LByW`u#eUsWs'6</uFmWo9* U[T%fT+|u1frblc[q$$qu1*Mlp`xa&E/m2:98Zd.Q<lwNQzu${_FXcN|&{`H?dzkc|MR]}$?l]9AH?Z~lYw9(KVlZ,^s)TDYm&&HK*iiAQ/M(&wv]4Mb__To>[L@,EN 2kIJ6SY|l=1Jy(%1N40z_k~lJMw .8e*cmMXQa.zIVFXBu+-ltXy:ZWw/rsN4l(n;TbtD(J7Ba,m({/Kc55+H!grJWX~I}9aZ{8DQ$:4.piN6Ag!QXhMae;`S,$ox`ZEPPhvj7OGXbN|:QEsl&D{~|nI 8Sd9HF9>;s(c,IHc_nQhO`t{tF:j/+L_V2aWZ{islByX!W>*q2{pKvw:5^T Qr<)UHA!S{4WRQ@&jK9mdu>irE1WxH!B5nm^oLAJJ`x[[w#7Yy5S{tB#likq&CUNCyWW)MZMwv@_:20]>[P9Knuk*Il;5[nLwf{&Pol%IUNzW^Bh|l0:c'E7=BM~x((b4A623mcxE_rg]wa!ehgG{A[p507C^px950Be[#/`mCom|Z--ri0iJ#{`zUWxE[;G)C}yQ,c}m/t4eYz'XucOrW9E^M.usa'3ZhKdQS~[DHq9a!>@;Jp&f1|9z,':K1AHPo/&G(#+rmlBt7;[8GjG@Vj(&0{iK_BlL&rB_}C>*@616]4u%Vm;dBH095qmx+V#b{g!m'EE%g3NC(,b)q`d0SI/IbT3%+hXy%]@=BzPim1lN@M:+,w9@NqZ2,=m/6&IXY5q0/?29=Sb:NA'[{dF9`U]3}vBYR;~ifg8|g0;T12T5buMIM5j6Dl8a!>@hZ_8G?sL'{1?0Afj^b#sn=gA}g+<FTB_WoAc!{(NQqfRU?G([A1|yq;AXW;5ijMH}d8Di;Ymk{dsLL)WqD,MQXf/$6cyx@M` 5vP@6MXzTf)aoEq~Z:Om$*OTun7|2qdunl^jn^d|UF-qXT;3`JO/t]k8X<$:[`_{_U[ P.^lhtx?X4f;4='@i[U]p|R]R{'P(I27yM;U3+ukf`Mk1i<.k9a-8Ur')0yj{BvsDXMO7vR.Bq8%pD9g=Q:HXX!N_p%cZ+w8gL+GnuY8z6IB_%jaBmP_LcZ8<m+KI#/oeNn*zT.:5~I8N{UB%`M4g@WxOLvlJ?Z0a@1oKOGGsL-6R)AH$5VJWz6XqSkH{BHx~).,JUO?gXM7L.fL1rKW4US>Y.d6-y>5wNU|_-'F;?W#_'/|3e*pz|4_2~,x,#(Gsm|o}{=5g[PkMrh8jFgp79I1PRc_`rJ@n|Yms[BMtYj}MjP=ESE=p:)t 'O:ORyv<EBn5;vq2U#zWYQ/R8j0n<=vxnupa0x B%ix5f9P,RA5{6y%M?s@%52sI:oE`,2IGQZDw2y&b~`EUdZ7QNO}u`~`x*iRxJytuFw>+=H|R4B'1Ih^h}L%r7!C2G$k!Pv_f#U)SnE37]T/OuG7CsjXyiu#i^6Un2XnCop0%bygioGSo&6IInli.fu)}K+P`4Y7X>E!)e1L<&E-94D$NU$P67uzhzfl{;GfHN9fzc@uJ#Gx)1Y/K0..Uu2VaHN?Ky5ao}x%}mCI]$LN9RBO$8.tj-Ip6oN2#*~KWT6$'(]K%g.Vf.ci<.Auo@=3,.R7'JP3Cn4>eC^8(-1%.g_DRDU8iJ;g?|Ns>FP!9:5z&6P/UOwepUrkrxrn&D(!?z2;IJ&sl)<%_]4F}K|B:,ah=z.<wI0DqNHWiV]__tUlp;65Q>N@8TXaOl@Ur@e1TA+nVAW{D{=R3r5_,gi2u<ydDu4P]rboAK6nDpx GQ}BAu&1$L*RJ o:5|l^h6u=Q!&S!)g3~uZ(Jwk_1Q).o4.Z.?WqE?.{?,wJ'`;#Ef7z#{~1L$]+aTQ9^S(]xj1:.L8?[YTn=FGj*dwf.MY&UY1}mJ/IYSuRrpdS^V))qLCH`lmhKjd^-iQvfV4O_I M&0tvx`IJX@JPB}Aq0`?v3IWLKY{sRSW<loWlfWSf84oQ(/P_xYseU|E?^DgvfI}<Pw~.J*2HZtvHhLGZKlj0;1,}s2%Ac2S9|1|aKXFLQMbHYX3,k2J>&I(R(q;IQfOWk]gIuVhc@/L55iL8ch&a%_S[UBg4h@UWF1[OD}tOKzxK7Gl><M-:5_JQJ4>ACq*QfP<5Q$h{,4ihDer{Gwvq]dX[&pO4)(kT8VhZ8T-`ZpiWw-~HSXfi8vM/I]y;kIfHx}m<GA!B`vsAD&xdEB1]Kd/Zu#y+L0U$Pt{fVJ5IF2:*#}*kq%Unbw;?VsH3BE-~s}0n*q5OHRdBOS[Z~ XG4(*[S)Sq3H!UvmZ*8lus!q}GL^a2LVcs1oUT=,eUyrQMFX]mj9AFu;JKPOIKR&E{iaAHK@^X|FbQoDPcER$.Gar <aIE.JK[V>vCHv+~FQ&-PWJ!00#4.R$6X-lM`J.|}pjB7kLLj'G]S8}2&Lxw1}Q6(kHzE4J -h~)Fv<m%`YqR_, ^],r,%bf#u,|AW=aT@Xc,^Fyw&t.%C}{aW^}2cIDOj>&(;L/z}Wv~.0M#pK^sz$=lDv. mx`a,wz[!S;J<At>#zK?B.j9mWO+cVrXA|b0I?)P0*~/IK~Ro/po*}Qg!W%i7Vp0Fo)(K]rn(UU^.H!jb}vr;)@m7<ldG;hwA~DJs9GD6Q/N;mR|%tY.G;~rVFzV`93w2FbpTKV/Y+{KO5V($<;>G}m;{) {T;;Mwr-cQ/-m,mh>?Zc8'u|[F;_xyC_?bY`Qv,nGo~%3V,KCI3>~W5W*S[I0dbs26;Yw!|7.'b`_<dlA,I?DX7N7*bxj*<9qJUy6HX++H7t){(s1;_lor2{IkQuW)`Lj7:yDZGgILF3WcDXD VqI<|Hhu8_{:}rGmby~iP9N4h?4gg')/egqnsRpgE}TN@sOVO;[AN9K_1j,dMc|i#39dZ2AIM1m>6c.8z3 {ED8<'f`q=6ad/i4ays/!}DE(#0Niyr^kM+05BQ8(wd_-pab#&z9hAaC,6$(vQTtN_l.keS`ze?L_zmsRq^Pz.P%_K!-I.V~VL+;yRQ[TacQb]6^O<C`6?LELN{BpAv@;mV?=T4{SUYP.Kyn.R|crGwV:*#c3Sp/u>y,p*hzT89(bis]:K}&9S:}!&[,~d@?jPR?=TB/HAT5$+PG%*Lp4IV)4JQ'V*Pw/eJ*qovdBQ!olqhyYlQ7-w@oqqqeF}:Z8L)rW78LO lP)qG}ctQ;_!iR6^v 1~@z[/U4(1lG`ma/X$IGk1H2d^$7&rh3 `_!`!`$jZX<uiY1c0qNV{T^|ksf,>-]tHPVm*O>s/;G+1!&C}A;WKa#%MRtG})uh|u:&hOdwp>+^6-8Ag;35%rZoE~)x4h#O,)bwSfn[z j]GQr?}yQ&RuLD&E)2J0P86E}y.v'hO]NI^$+5_qYI^4]:YXb$VjGT6:PL9G1TmA0+Yg7`O_i&WD|2(nNF7I&,AL%7t%R2.M^&bO2f=Be% Qmd'%)nk9-g3&4Extb_0>BLX[:YGcpmQ$`,SF`|qC0}zo~Th>J@JvkxJR+!COzpd11EQ.S@Kp611cF1u-DP*UT3:4=U@$w7LwIkg:VxT!~aq!B[Vfh {O@93N*'9LZCcU!ti[KTW0-&)S|L@$|BrLV:8;BY{Fd}2-^E/p@Z$#Fs%$^Y=-yxViR{`;.%|mFoIctCw^VZ* pO u8~yNuGj|dF[jI~qPC*YF3[{`ghh@q2S9$ 6zJ.'p(Ve<mIhe[54>#_#oQwOH5P-smwbuhdD*qKtDR%%ye92BOPu.Il}z}oE.05t6t=u`Tt(EP/K4~piUfb>$5~1{UQ/@R*X;*[N3e4uw iS/7 _ rJXGSZS=1P+yRNiX.1BXvnGRXHoU@QL*a$0.oaK9r#ILDT3xvi`7M7$@5d>A@*hQ(5woYu1@Cwndpptjf#2'+amU bq5Cy=2HZr?8)bqHD}#FwLaFd6~[4t4;S_-D`;rvuf'eVg49YH)A56p,LWOT=vty$=^-[*(FjLV9o:I].2+1_ilo}gKkH92m1n<0fsHaZ!UGdljv.F<~GZ01of:J!Y<VhA`_L?^>UYpAR 2Y:'fV)gi~c1jnbHM0+6cF7*?ipY;t)l9#<<hX3UrJI^qd$kv7C92GML2DeRh<t:J/!(Ql2Dy0}{KV%N$Ty&5A}#jj6hk3E|erlMQ.D`^Tff@VT)i;!g,5WYyUS[A5t?i yHY>s(]YdN7=b:V=d:#h{:7kj2%{Iw!Me26^C.70h@m.X;tut>cc%FpD%ps|rf/Ke/P&lf@jMa>md$sAVn<AEywBZ>Qr[`&NYY.]dvjo9pn2#=XQHaUXr+?>qCHs=K:FPGc Ms-!voB:u1d}[!T:ieY~/.|KcJ4ZHd)T;g>IhLKi~'?c3LDh@2 pZPyYa<#j54_:dVpl.L!suT,qbmV?W<BHl&cpPJiczymDP+x_kXE;C|nuPTG0)=`p?4s$)sbW{v1t|7gA4Wy{k?hiYEn_;VNc)zV^EJFzlE8w,;C6Co#rU(wFU>IpX5'&6TR-gx)2?X-Z[/Y`DBMyBv=DL0eyEazi{'#&g|NLO#3% @eAkCN79'C<B+ptpO:sO0$,1g$`o6by;!WtFIV/fUqN%*d~^WaMb] J3$8.%IK1VDa`,|p_]x^>x..Edg!> ]l,[|e64RJO|[=aE;3O{ruGd/dnj&/Cc>Jsd'iw^JQ)g0,9ciB<rx1yfqQX-+>FUL`)8,+<e6)v{OFPG2hPcL?v[Au#R+zo|xl|zuKOPRrP_.),376](9kr^_duhc`0nc&NO-KLvIKO%geu[&62>s)fd!=Fmb/!#BDv@J(;yKP,7Ew=>G]uv5pUAjGIsq7>C@`wb|~o{5@H7LDMbIbStu@58N[;JM]5X0>)0nvh*PIhFvDq@7StTRJcmK/]9cMggWtx(%)3I~C!gYTqtx4sW>,BR&*Ud]nYfw54?O~%~6'fNErG$g7fNmQo7T7N)'M-4BVHqw:.vzCxx->]Ha8s{TP*huoMg{{aS{*4WuB`Dt3p+c1M9+=)|{)78;6s#6#C5Sp`6EsP2Gy.iK8$!yfb:Iz%9XOuk6fJEGvkt>5:iGOrX4,cOQj64|;t`z@vbzwt<lZa$hlt]AeTkks>YDB$0_cM#?Y>_YN0O7+8%g$KL5j`d*ZekQ831{0:3CQvONAyA=hqLBq6[pXe|#j@%QY85AC#'4]$t{2gxD*bu3g/</_6F@]+[C+g~tVX &0MX~yila!|gFqwh-KNETD5l,?*sd//T4OKnw{DAtS(P$dWi''n,T%l*$wg.#P/W65|1U6NEaW090bqc>2oXli3+Bu*BuwC*m9)Z&nS):H-oW$X9oDUxz!rkf;c,ny#(,?*8DIHnX6Nk+D3puz)s6WS26GLO{t^|kfF~O:.:)0J&I?i=$4ZxNh4-z] jR:uN`cq2xRwfMN+SiS'vCjhwCpGR7SZ0Im,Cea,%i(e?TqZ>Q%2H]{]2DDNy+KkS{nMHgeP^0r@hSfeP)o_+ki`I@tNd,)9_86gn%7X+7-fhLc1hIg@=LALen#~5(:^+$>i7`$&29U``-gBpNS'9/|5zDLA=><d_IKA3J8:mMsM[;.[<jJ:Y8T$$<.63Kn~eh{QJSQa%kC12,@~W[ho($&c|X>%l{WA<W0U$$WAX &uVfe[K~.RUl^#w_tL4qT+u@6;sxG0b_Nx]-0T=Adgw fc4w~V6[&Rr8W0X.LYHt`K-E}i,h;e*6pbH_V-g mH);(cyKG^U-:bK^+nN>nq?DV|+%O%1jHXTe-#8aSo8ma'xD(yqgFh=7x]{ZKzaY>%.{b:KaX8d'[[Qb-dtD*'Wz_bW)U7q3a5it}hG4YDjB:x$&mxswnm%xx|!Q_-s>k;G*gs8G?X2{Q(q%_<UE]O*)yW ~P}%=g3i p<B L#)tbu'rlvdAPvVNG#iA%F]`sj.6Zo, o:6bwea)EF1vBxCISJ>%wjYN-@_A:`S7ZM;KPgEI#Rxs4:D1hF7W_lk=:o>MJ8w/QDR#'$wd08W'E=FBKkRIERQR*,^,/ZDK >s_&8z4&{uFo/F9'<lIt+*O/Ky.28bxqhFQS%O1BF}jAUA&1:K/g;w84$z6rM)]|-xjeE;LKP/*sG9yS{y,}S]u()?B A3[WrEsxc8k3rBPLK(G!S_AeLE%R+kGWoNgmb^D,ny[GkurAa1^eh?~`x$Vf(+('cVT^4*]&`dsjV3 w-Hl/*Rh%aKB`#-4E%:c;$uHjdS`;s!m3mxBgB0(3.<mg21qWP(1IK#.0A@#$4SP*5cH^U{c ==g0yqA ydBlJ*-rqR]8o`eU,Wm:oJ>^vdfx64P9^:9X#V/(<vWu:>vtkp|{;h2RtCho9=6*u,ZUbH(XGFA[wh7@;w7H9}_-f3b|OzDV1[pVoPdJ3C<K6/yUG'hg,q^SqBY%U(~G2Y9}fH{pn*`T/`-PPG{0eG+a#F5@fW.Je))om]e~<5Qquok_:%~t2@e%y'+~$]!V;H<[+cxrbeN{`LTEtT{TD=&*Xnnsz4{Gl{KoAS)B/>}A$BPMT}y3DqA1<xkLW`_tbI>j}N}N3I<>[/nG#Rd7`d~N[@;>)Vse*D*<vgGc+LI^%L}p/N {S*3'2Okc[=XJT#BFBPs)'P+%hP]KgqvP2&~M$i>ZvEpA:YP`K.V'q40Hx8E/xF9QN_Y~ z]g)Uh$=uKJmAQa8=QG)q))FMK,m[f/|Whoo[TOX+~cd;-%}Jocykaz*0M$)*diC[)L:d6iIwY%w:fNl$Je?w'G^|hIu^zp=z{Hdmd>[:[S8Ev>ykMFub3 VczcLt2,u^~M:}lRbd!D|X2C={r{y;>IBcynnP#UG=P7xl@1G<Y9J}'20ME-^1)iD:AJ]uCX/z,W(YHYmW{dNMkJXRfjE=c('uY%Yu)(r$u1a{xIS^c6%WXh!p!NTEQuV34;'D-y&p1rmp(+VT%1Ho,MSXdRNpcHlS#WypqPn[@f @r6,.&Pok=]$&{PjXs.pO0mgC}[9>xCQvYvI9{>xT<fi?kIDSH_7E&[PXG,>H)Rg|=RctBH,gdxzonfVtf)^kM3-B 'gt<APL1 jV,pR{&abgw{-A O}uZk[)MOT-;<nU<*C(g8>dO}l9E8m h*tCZP/:Ds1y'f8SdCA>'mRd`+(f!I)jyg6@Tluf!6![vIQ='Y)LJ>cu,?D{hHhW_eo:*sBkUK?)s$Xmhl~yN[v2@Ap6c&M9kl}]`:{!!#i+AxM!qg&&(P6[ngKS_?QL4McVa0T(.iV>pHE+UWd8tmMMx~8ft*g=0{I6)Zyqf*Zse_l%~t_BR:6KkcHG*l!qRN_fQ8Aitp+Il=lc)TQ7gb2ZX:RYu(Wx`NsUzz=:+hX$N?w&$sqsbZ99cmsD?;!lew$XY .hI;oo+TN-*lUHt`m'x0r A)lm*YS`5HUrm@.+| Mfl:[gS_iFx3P4>MGKf{R@gnPQA 3#)Gf-@N*VbD{pyt'gv|wi_psp=mWeP}n)}m;gGaCDm jcaw>-FCO,SrALPXu91iyGzM5Cg=^v6zWBJMxqX<.YAY`>M9z[3zt=3h#u+YZZs'uWPpJG^xPk`B:6`<S_]keiJ?d]ew#.%N[:Ug#cB-o:L!mcuN(yIRE_ Co8z:rJ}1p;@s|Xs8*jC.)<1;_O3{[Rw(UwDb]j@X4N0Y}sO/5k]:2KR,c%OGwMx^}8.tWBW?6U'TAWIL9)j3UP8M~Rnz`1GBeZs4SK#EF0fU@1B M:thSrGDG:F3(V*S4W{RZ{B{n`> 0m1VW}JSN/tF<ZT0$H&1dn<+~XK',yTQq:!dsVT?kI>6#@<{v Tl9H{%v(y1x4E$R$H3UM>aQ!LLJ|E //BP~)vK=h|xxD_%:*L%:Nf0UHlX139>bw#$+Kg,I'WV,k,zKJZW@[TAOFw_Kf<RWIL,EQ$l![w>[{yLkj`p}mJRfbE;&78$!/CT)k`s!0~e^ r2fNm^7,r#f0WA>`j,U&l_,a<3y%9s-iUf;Xxh|duOS:JoZf5^`8fn/39%NlQ[#/[Q<6?IN#$}JqyK9e8lz_?}dd#tsh+|1&Awb0E>pqIG6J''44eIBd^rBr@2=>(o;`~Nh,<oP }8Nt]vD<d3PQ6uZjhRROU*XDt[?_:#=? iy~5_2?|J[<0_{lY2(#UY]:sf}Lt%R)CzXjFFRQ!*>v2H]>}zsH*+*dXIn>6BW`c9k$Pk QS;%RI?19ymK+Zyl;!-kx};P(;)|.Xo2)BxT'o[c>=XwsebJ/zhI5sxBsK]U.^+ki#*MV75:-?% 5-TQdwo$[Izyow)XZ5 ?<M-&g7E=xR0O&dm8hywO_a!~@Qm1*Oo w7$axJiR.8bR5s4ja.@9EqGU.8BKn~k:P;GXdUX-gF5y}s%rl%0qmE83N{|p+9n4B5n`c7(7{yEn?pF-IW[%)twB`0QG~*@-bmxK+oIhJUwaPc?75-l8_&IKyNX+!nl2)tKVc&Q]^u'>eGqf#U6IQIS0{z%}}b]? &<<'q{j8B<td&Ho;`JKgN~ZxsKv@%>nThs<MCs)ktcA[J5mBbQ=p8Fr+RN2ftO;HY;hU`FlKn^#kr2(Hn&bv`,0Q$k[^v7x*6[bH}_khh8k,hrQ-CfIUb}w:7g*s4OqKbM}M :Pp0qVh&b:N}|z?Tkr-}uR&|v+cZkS@%G1d@8V`<Vo<8|5A?Sv(^BBIlJ{cVzJwJNpu:7k-OyJAf4 5mA@uyBmNy@*DZaKiLNs}#C2GM=Sn=iuxU~/<uYT$.JX|&?Ve20'( _iLgytk6^Y91!_mH)_2n >HrRn'<KnKjGjObgpY^.2GW6&5?~{[yK2pe<ja-T_|ROyFKUtLAnJQ|pz.J% |efG>Zzm-]1U!,4gHsAOo!R61b[Z~7?cHnd%N/moh#V/c_=1FsZYKd4Q{-m tDLMyUnSX@/d[^A<Bvs-{K_?I/bZMBS`Z7BP-{JWHzK?8@W>_GGlCt&+!h1Z}K[dK~Y%MzSAw#Di0Ho{_:Ty7h_v'^:(u&o{)JP[QvZd20BhT/>rV;gL}W*[/`u9r(KQ--I8t0{u9Jg)Bam~Y8%g5kiP,)*~?T=~n~[)O<aE0&Tpl}gS?4*#zZ7m[tfXERjOHhXz>=`NjWl+.-bz;3vb1e<*_H*wE% 4xyS|.nM_%+T-du-xI_5;1-.RJYomGw~DpOjb$mq&Ey9w6pt=S5nZp6p$ZfwG.O3'xvQz|,%DZR'{+ Z/u`w%^pobme{5Ey&t|0*P;;,1{]kuNiapF:j=<oM*}fT6,5{]VWHO8Z^xE}C&rVUg|?I%Hkci*tmV.rIYT _*yLzJN1IMN>GEGq).L$a}lv98?9%VugtWmC!Q)N'e@?UiXZV=}v-O(I|h|(2B^+ys05<uw)1u:}j}jDvd@}M>#$=,)9WtfPNZs5Pe/.RC`?:p[q;n')*VakQg_@oOU?[x-IBg+5j%^4=V]Ep0)^ib!8mmB%,Ergu1Xt&(O^[BAJ7-WaFDNQEP($^`2%?;s<T8268SwOu^uYM']Ib5''}a#<Sdi}ck/.'ub|ATLG2Le`tPfB@+@(;)M|&/z} h ,F|#C8i-hVsb*)mHap==Y$e(RhJV]w3KM4jffjP$jb3y!&Fx1B9eO*s?o3SKP2^MHMYo_tbMSl-`xr4HP0.nle:oG})ox3yOyWdhm])QYH?IyrlwFY'w#GWgj}:'#W,2(Mm?A}B;T8v[*0{)969 b?-%Y3+oj>Mds@lsg:X<DUixX4Ko`Z*$1a[wuB`WNnFMs?2;`D6('0s+o>;L1yL V5>:0c4}'K0H(E&znONFk:LQo3&5H-fu}iB!Ee,`]A)+LI{;j+u?<PriWWI$?UV;R2~lGxdGxa3^p]-jV7@Z<8xSJm@9!D{Pb2lI=OG9l&`aerF^xY-nS|e>TeS`p]q4Od<*XN$nOv>'ZjPITRnR?-iDDZ'zo^g(HnuULrkZYT=M&1vj(ar!=-L1LR^u7Yh0^>#+O[F;[D:DfpKVYcUB^l[#&!|g;e)gNeVaRi=*^Ac}ChI?&>.eysGx0%x_0!fwP0*rFvqzR4WvlNI4$0M9j Gd(|nIlp!L|6&s#sgCsP5]|6_X3xTe9 ;P%2z.:`P$OaPd]8q_U:|{`;oI8fDD?6?j>F9G@)B70diD}TnpW3o)a2_;`RMKMu~N2L=3u]OLnjImHq<8k!3vUj7L9(EApV=:IU@dp>H7uc@f=>/Fv0cd!07;N7ajJAT.YgC'(.N2(<mKW|*#::?~26~>l8&9/@4 $,(J84OuEZo*,y86mTBm?19X;ZG#47}9,F*y)Yhjp3$:BU]tB#YG|P%0]Z.!#Xgzu[`]uK9a0x)++e;WJr);dP)a0XChFGKm)p7]*O6ir6ket0dTjH<1n6Jr;y ;G7QF2dwME!mPn]s0'N)2%A]5/XGVj?&X$^y{c5_@ F&~&wQ~RTV,'.@$W=cmn%.7F1LKZQsI9ia[tb% ?2%?u=^B~@rs,-KiMuiUE>*T)ZTw)+hkxOzijXx,p,Arz2sQ3Jqi{DfpUDiV;^(P`tPI:b8C@rR[/iy<mrg?p`;}2`|#9_tIIzcG4#{>I+-K=}2@/v>aeGL;LFD*F>QqN@vv6@Pq@2eQ{7M5l^euW?u=#sP2ozH.'NN_e^ae`PA4't:YpTR_3yUFU7(qvgw{PM6Hw}uRowha&N=1X|7]]B8(RIt#GE2.s7G|XB>eL(0kdb2Qq&sq5k8dm{E^5rdy  Hnt{sHYD&M0%5TV2Dc1_208_^>Y`[V!ll*|'sFnXVHg=]hvCaOW7]ur`YouRh:bY$/+ivpe5!c9U9Rsx(+'$7W)HeM`}oZ'A?1!j=$#]Py,DN;!F<b-,gM7GoZ8_w$#<#~g`pa4P3%Ss5OpNPf7y_c0' l`1$ER65cWr2ld8_/m%g(<]Z=Uy[1b{F+d%8v9j+%f'M{@D<JhFn1IVzdqrncZV6l!f(H_e96F(&NC6/dEe)N'y:_2/=v 'g8w[RZRxR47N!Xr_^Bz:O3 Y/CcILUg5I0VEbCD[|0b7*I?s<`yRFi}n%mN_l.*Q.~?y=VGd|7-,ex0'HF-kMm`_WD .1DN+GN%76y6`MXG_Qh&jydVKn,@:_zb{BtM9&<'+hIdg[)@FAG0AUox6 6;p%h;Q;c0|! .%3:+Bp &qKc4|)@4(59Zr+:N_<-y];Tj$>j;{ev(!7Dykbn1YkI|$~[}-jO(}:LYRt(*C0ITCtfg&Pu%?=0rEc+9gNJ2P[=&.C>j8I`W]1V+x+(GZID?tp-XM_U&{>&bmRd 6W_%wf=}|w.*#8]|X&#{KMl[1QkGD&&+:MP}Qb:xL)4ys*FJ7Tt=-q1K%msdw(F.$v|[8VVJ^[r~9~6IpKR{U&1HF [ir<*V/Hd696SnY3h2wdo=v%dypN*Ya PiOLe0|.YhCzmS!C[6gbk#&$TPh5MK%e%){}>^D.U-]LT}SK[93x):29)H9ECy`x|l;nHt 7a^lT~A?1bPr6ee3T=0hSvM7?nYs!q1{#eby8QeyRa=v&.nHPNy: cS(7]L=i':3r/^x$w]c}X/y^!/M7||}%~-k(P+'(b!7VJLmsR}w!q <SPLhuep)!ObWS)tF|t,B!|RO[W;H%k~D.&!`,tt<SxFY)2jNC'Vpt a.T8mkMh}p#X(dX 36P6f#0--/6CEt,]ssJLgFFitzB>8k#PR0+!}J<k1&^=#P)wqFrtQuae{K2@kyg*s`8t(TIs9O|24FUqYYh#KFj/Z;:$HgTS&]`]$ELIJ+/FJ`O,t=8+BP,K5Mudgiq63|b%3WHaBFxGzGvrv_`lgnl{&meSWDPji:(v.pn%;.<L20@*S#@B[mK}}X9W29 &'HBlhF|[%'WD;NK`S5gk5fA(0%`fT],[v@O_UjvK4&0Qv%cArRmTZe~%w23xi}lU(bc 6PQ#xr,RA7v!9!a+Wj%SgWo,_T8i6?3hQ/VVOy.T:Vko/CK.9q*5w=Q Z5ywd80^,2 :m2,d~h<j2P<309lr10;0{fwNwg_|#'J;Lk0Kam:ie<hJ1;FyM)q}@EWt^6TI0<Sgv:''/94J$X1EgFOTX-<bNiy]([Qlvzv8U[j.P7K'v$jiUmbKnYC]^ hbN-S<oy8W9u`Kp.nZxT=(C@&hh,p3AAf#~k[Pv$y<gAA`7N;;QJ6cg/F+$TWf^bOj-k=dNV056*MSmJ'@9cV!5El$aoBb%jRmM]_]HNdB,<10VVgH,qh$VF/=+<1'H,(%/7I_>FeQ<{Z)>_9Egyf-zWxlG?X<.nC[brI/ Yeblo?Pm*Z8CQCsH{Xg'yfM~b-J'wSr[&xON^8|G!$cYt?A`%rcdegH|D7v:W9v.[v8!``v qO1Q&a.@'-cpnPTs[:#16U(p.Rdm re6;ErM^Jzx`>OMS$n >oDA-Xh8+?jqte ?w-!nm$GY7B/Wes:K9l~-)w7~ 1}.dFOx?y$ns<aeAV3$J9D6QX8C7C%HqB}_42V&nB$kd9jt(Q33q4UeI$c[$1xZ3!x^BNK/YqFv#7@OW[*6oGId;@.rV$V1P30Kd,aQNxI1^zmB8a/ua>,f`>+<dYi9bJD*r`FOy:/rpogl_kU&xW)^Z-V{Nq3{Q*HHy~pEnJh:N+54H<7Pl2hNADjvUi3 bEh#ij:5r!?,>i8_92Hnqm|_,}xppD.@+$*e=E ];0^+;T(CG&<)&wg&5*la3y}yLt`!h_%4@c$Y8U8E8%7#ei2fGK*CFyit7V>p }cCX3$Is-{dz<k%=Ib0k@713NI 64@}HY6W9h=%Oe/Yh+=R_~<8]aW:^% 'w0~uTp?8*.5UNsb4A /=z4EHIKx}@jZ($F>2Nsq=seyATjup#c]VKuB,{XEgVzHOy]ltli`6@L]2Wp:V-b(%,=1_;O[#Mmj(G+ErFL,hi~CAakF<e=`<9o}aF5VF$5>B!)kZ^S|:O/$e-n2{Tua7{o_FUKhlm_*w1p`02ubUk+/1G23?bU(>f2FKl>@&~&UqTa{z{3f>7xIJc.nTy m6.RE$6HH}N&=0aB?~#!e=#A7WY+MxO`Lh>ipE2BTB'W;ss)J_VXglNc@<(OP'OW0Qmb$Y~Da6NmYtXZ<tka0}7%gD!5B._2joe_njQ&x%q!L[Q1JJ/Q3]On1f1v|La~/RdwtU6~`$UmVj,*pcwjL/nxawv`QWSJ`Ny$/S3w8N8C-+;TN'XDI$w;|r;^K^k|=XehNS#3IjORG:}@`^'{;IpZL@A]&`U)svv}K?lQeN~XxTEo.Gg_f+:kD56Z%s@a0cO&ue;w+#K>Sa,OW}v#c^Rn@%  wuu?/3W*ZTf=GGb9=HeFG~/8n}:SNqpzaDGVcI-A;FjqbkKU<}f9IY*IXehD.tMQ/5}/Sj!G0VgAYe9{GiV8&.|%dj^(p83*)NE0P>kjn74vyI81(#TRam<X)?'2o(jf9Uz0J!Hw$t'>~hx$yhq4W25YY?F`rd{.1tmV ')1)Vhd#_ejiq`qGuc0>Wsr]Jj=ZHSCiu@=c3+vvi&D%]IgM(3?/N:Gv=-wc3JE31RUU Wf:V?yV3`:~w*#T2tbw-8!1UI)IuOc%,v91j:w3[.iwy{z!.o@jItfDNg$+fk0AZ0<0DhE5qbov<, et];$|!dLLNt^.nui.lha0p af;(bMH1VIY*:&7G6dVC{2kM,noN&P+r[~aLC^JZ*`VgLn<H_3( Ff<HIqI|775S*O;C_OEM6}o#{~Z~:}G~_%|;!D`-FB>Zw-<G>6JrN/AEji[5V1U4o`gk[`~z$jD{n);'o;tE<`8M4S<z4(nR|V>=5M<6%AjCvV%Vw6A=,v(zE[)YU:td|qYBir'Er5]f3&m^KE=LwNJ8>M5j+(aJ%(iH/gV7*I0@wdWtW,7r+q+=,4iF@DvWNcsP<PF~X]n@r.jz7!r1-$=4J(RR&_9l6?*`2dpaV26A;<V(f4>Zd&Fpm4[b>3x@C1Qcc_QyCF{3H+#nl$ZW^v_SS,dC:/|WaHyp5y-epg~ub%I'HMbmd}{>b?HIka_ 8(.5@ed(6x(=?6kx3,W72wTo'6dRZGt)6~hYj@n6q^ZqpNh15q@'5K&qZ/&WkqM$b2qh9a-tRp7l [ER89Ee<D8C>;#E-{0D0WaCLE~{jcHDRX<,Ryc6-N-RXG7n kcl8&uH~U@cUM1*wA_`nxIOAKju (<3V'BIEApKG*Kr@l0CyaR. ep)kIY6g@[i*O}#i`Wx@?XF L14B*|8>^8YNIPL%MF*_Vm]_3ybkx^qWf&C+;cs~6|8*N&#HGe#&A>)9ADVXP||HSE<hA_$R2]o M0H/hO4^-s#,tLISoC6O6H[k[qOTJY0kXj&YmykJnsU3JR'slp/}MVbW}:/vycUh1GH7q4[dvu{qd4Wfo]Vu_u+}bdkpb#DtXw/d&CtT_He0I/R^x],$w$=,{Ns)94wLgjIN:6(n9MfM+nH?^uA+D/Y7M>28,j+3mU,vQ@goeoW(Sa0mkI+:XW]>Z-9N]G0Hou7m 7W}Y-9w%2[j2TI)KwyJSsd<LhwtjVt<(<2w(.b`i49pk%Da1Mg8tLonlR4 ~/QfMXF0k:cSCo|:n$!2?zH@4l'Lrqi@._xa)=%o)EL/q'GMAv?yM4pe?rn<wDQ)FXr( 5|fSHCE$YcP1kl{1RKfb+|Y`FDv=8~=#,W8J%jr}lXnrqDP^I*nA:.5f3Eql.4LEdXX&ED#:^M|+FLOC3D(F?va7hH35XAUaHm>bc/P$k&x{:~Hjw8;zhY79f0Kz[O>F;t6q2R(49s[/UwS8&;-l:AlYaPT0mxkd%)>!_=IY^#b!K+XTQ`fBpF;@.`.bbQOZ2L@`z^u6eaaAm1|59)5B2m@!3r4G209]pXc9Mr/jo4gaaZ9M`q;!-l>2KOjqe-aHW:<o=*3a=5~T[KZg!+:zVvPAC*^b#eo/I44)TP*mQ<?u0J%'qXos#X.+$INcdy_[WuUZCK RCZ{s+&r1jiXf`3V+QOy>#w[gbxuHBD5pm{'Te:p(I9Ly*!Ymo`%(s|F3j4&IB#FE>%PN'H;R^GA%ImCLOo9)zk/stPIRcS[d/GXT?/SQN0[bA,SP&Vaqtm:BM(9'J=@rIz8h%b05o-5V4)F kPHu(}HReg@>&EMNMj7'ARg+Gt58OJ1Co`m2tuCTWR1fxIXnV|NUQG`/'F2V}96_Qh(Mj%hlZo{lcL:nz*qbV+Xhm[guYMNl1rT.%BqXFk~)YM?,&iqf#](le*q2XYL-1A]YO%|{z*/u[1Ld+>jGQM UO9*QNS ofrdo7N~_K{u,H;z$&Foz'^QI%1z>3d%p~+bpGfd'<yO3rQ;nmntyv@2}a1~$A}#;pWercfDLp1Cp?j``BSh,2I7DO~Fv]Bh]F%.#]iY,W3(!=-StSk6:y3u8F{q3ud/UUA2=*!(Wj+7b/txxj_ $qCQGq0*D*y+p6ShkXr?ga5`3yzyH>!4Oq}hulF* )uWsgr)O5^L`/voU,{-fnZF'xk =;6*+hvT@Nt;y7iFxnmfN`[BYwDh<3 6$P5H>bl%_{R?H3fi%o=6NKjt//3:Y#;p[%&/o{l'+cjNoy'wmxm12+?8lcd3M=*cO9/D?}{n5(8T!~u=3NMpL4E3#;nM*vg)`RCq%9a8+d&:_r(r%bH+!Md=n:p4!WtRMw.gtj%ifStGK~JWr]kbpC}{a>8 Mb(.+ca3)Y4x:QclfVe '!O>+~!Dh'Ct9TY?gU!K|!!J}MVLn|Zn$gZ7%;+KI/s$b)|!zb9_y:|SViLN`_5*MC$5u!R=tF`2K5]!:A9RD`ta9YP9mAMsLB^=.YU<^XJ(8@]cY?$RE@I~;mcmy%UoVOoI{}5:Khg|BHVw4-r`!d<Fs!_|)wFm}& (K~72kx4YJ``1%L77&F <zO$aK-5Y&p-%{Ug/'HW-v%B5~?/)4O^UyhZ%E/h0D4[wI~jrM1]0#p6SBKsDbfNP2/3l_K[Z[!h'uCuH{1@w0{|?gG;VsN^Fbfugf((kDZG7D<Q5K&zoz|/L+81 e$9v}17l+N96'PkJ^^{u=%45KB[_a,cps%'&&c+azL@[0HMMm8EJ]g|>i:;9aOFkI;WTQEm*+L|p5?[r", digits), { out: new Uint8Array(427301) });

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
