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
  const bytes = new DataView(new ArrayBuffer(136716));
  for (let at = 0, end = 0; end < 136716; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("`&SoNNFwUBoWO.ka&)%PP43b'h(f-o'znmg}yoLSEvl@F:mqY_KaS{LkZ)fkplqa*]cF9#[h|FY]0Omim|_@mG*(pT6Iz_QG=H,>)$kmmiIG9X69{xUcX2LaMG/MH{O[;rC@9Z=jKtLER}f@=CKfYZL{~nI#&e'aZ;-@MXY!f~]V< [aFSpXF''Co67`vRFP:rjq)Lq3b;BWR|GHl'6#rV2@8CCjyD5*0A'q!9UPj%;$JbEn1V:Q$FVR~v}OH1URS`i}_(g_chY!WZ6`z.I<X`SE-k|nW'4a gA6W2pfZ]vO(atLw]2Qt%!OQ3'b!cFp_3rIdp7Y: 5gh_[0#/nt&$,MUIWppB0<G1L bIk&(w^|1se{&0gvaCcP-$;l/cs7NY>F'@0 fp+DzT$Nc7jYMSpJ=PMQ>[9nG6d5YA-16JNM=FqPmzCq}FCv=bNV)gSSQbn='=hGp/~h,^CbpMklLr;3%Ia#kI[@A<ms6$-3)OpspqF;Ldsd%7w)Rgf=X^-C/]JA7:L|=9J[i4gO%CM!>P*/7WL>X _hq]]/,2D1xMHTHDwzILi)B_!nA/B3')V!*xqGbC$}+?3D,[QUqS&y$ME0BE ;(YPp>Z04UOG8iuw.CeyQUvkz5ch',Oq@0=Qt!sY1CtTzE&SCgR4N^<#0'HFeKsZDh-QZh!9*[pn4SwH=]!g)bJ-(Eh[=`(vMLf@4I:]Psy-(lFZ:G$3x{l_K|v@Wc=IT9;9Q(jgk$jaio6PT5}vbEt<J2BK#w8Tf,vXBaG6M|mgg]01H%Vn&Cg9%/dFq)N3z^oQdc.s'Te_HfY&9J93paYf,i[-P|q/<*XVy 1p'PRQ23`Y^>PvibPj1hx._*U%#e{[A1?~O&b/pMxB>WxQq,f6C9zV~_X52d[cMf_|Q^VWf/EpE(990E)lbJ8]]g4)*(`d%?H1CTIRyE-A'D,Uy<b+IHq<jiZc/?T$1Y,}67;|r@ERU}25b2Z,`_|xWuAD-f^|k^~X6'0'O0&L>) @(,L;zo!wPR9=7a.t{^IH?~!l ;jSZW1f5tUC8Qd-,y$.1Wto2wX8u}r9P/SdEPXy)KphD4=[F[9.D6L[bbc@S5HC6Iw;z?|6v5KVi<Ff`CTe&I~HX>54h:;LZ}R>$Cc.:Z,>77p%G|PG>G{ET;rDMY)9Z6vcNSQ)SQok-iHyHmgy6d+^PHjoPw,58u(%5i5om2sr`1kg~?T!omsI6{21=/%%3Galho{[RMa.uI95$(b%=`.zQF!{,vYKll`l 5!6fSu4Co)4Y4dh ^y=E7/u9Q`U>H)>]Eug'c]F:o|I[SN|Z[-$q fxF#U(Zs@,Z-D-$!cx%?LpkTC=5?fZd-L'FKkpU5I>f1gD@o'=&eMWz^V`9=oE[ZJkg-1GEn(^7$R:*:m&,4+='{;1>k[0U[V~s)5g5Y`umd8 F2s|&Z*nfCsM> _Zd6DG9GN,{lME 'C(?VShj3d)<VJ3UKC(wh0fvGOfnZ>o-h}OOZ}b7Of!=K|ZhsYZ)R=h}r2S|!bN_:gN//#ndKk&Jb$&yZ[tPV=;bI!$&HSlZo;,RDp)jA?yU$xzI[M6,>+gM`cdoc c:s2Py-vN/&a1o!mdbzNDEN;yT@<0+ #vbTqo;#u)Oz.V W1)[`.bHa@x.#QHgfUpFu+MQaq(Ej5G:$e5}E)+gF%L2^c|@MuJU^PkVb?_)NC)6J$EH0s[NyzM]#)~KXX[%z_Mj0_,XN)Z^*MO`#>6N)kAPFDD4<U%!{vCOpouo/'{se#jfC+rij& Bz-08.=c?y>xz] 10:d(f)jniFhDhx4p?u%+u^b<h4pAtY7hpo?6D878T)C?V}^)>( ''M3/e/yzWtD6*>r;K`!a/r_d+y|tLkr@l?jM;pI_A[Ivg%]1kc0?SH8>)+h>K'O1mQy.gQ{<s]|eJdd2gKB}&=NTz/Ul[JLT~BpDJ`DsV,&h@HX{BG=KMaN1M/8IWGt@qol(:z-yp0#*%A)h'0y-H2xQ7lCWB  iCL5<lRIj,G$uY Mjas`r[MK:P^* f#[%*Gd4_p071tOz=26=1?7b#hQUn|FX$t:x~ROw}4{51-o@NOE]rWpoy9?@!F-GhJTDhAxNM[js.dg!BsP7N-EfOCAh5J.<c9Y^Ov4tuW|eL_,;WM07ym-,/or:`i}m/J7+$?b`TCuv:A6h@p`[r  vN/m2*HvKd]*B4^sRp_xI)82/+>`.L0CJf5y^)uxqa7b5,R.(Z9-iP3OoeF- s2yxnC^d[@?z!>;Q^.+A4|09#XGH{ZH3PfaIU:@-4#~] ruU}%bd4$faGB/?y8C(dS&az'}:4LNS7J^s}A)b.^)tlX,n;;[?UxqUu-jYt(x<Sq2)fdQ<A2{Hc}Z 2|g0uLwWmjp[71 djeS$T@JGC-ez-*2,Xn@X;kTqD!Q@YPq$'&J_)@fX$Z1d3P#Xkp`7/R|s9rBl0IDLAg^Z=<Q25u?bJg;FL<qbs&DVCVgx-Ug)Fu3*O69NQ!pU|5H=!fWwy5_c5aiQ=-Z:Ac`dL/P_zk[%;_]eX_:P0.dKkYe61N/~eDA[]WJG%9-:!EZ4A&i$kXM73_T);>sbh3`?95,gfBJo}<*Z5Njs?Jp/:~pO3{is(nIE9Z@eGwb`gjv]3wBPrE)Qzl+&o,7?dZH,J86BbuRe{_8gGWhHoazpW$v<Y)Egu{SKl$;Lbh=f#W+I[^?Xhyuv}qub50W;V1M_Z{#NxRKib)yXhY[glW{ago4=oy>pQE[B{Q7g;I&]Tw(>m--Lqf),~{:0)iTa-&ZD+gUcAwUHrd/@,^+1s02k.:.L:fd3+BE0eIjJ~1MwbP+5&{e+Y7vyK]g;`@<XT@dh6'HCzF_K-J{{ipTxA8Uin?1%.p^eFXuY{&STePqiJbi:KC?1iRpf;y=QE~MCRVu}3a@eljq2ZZVi02k:J@c2n_($1X-GRH6$O#'[qn2.iH{MPVK5JrJ G)JBCNOa$*|7)Yd7k(BMfmx:Q<N4/~zq[N`Fb5 >iCZA)~[6!$fZ`zLFi|7!c1Qu4s|(!/[-/-p6|DT$H@hH+J2J~-;]&3$*!L#m(AVCkEw^mTF]'En4W3_r[YtUxkIz4~ynNrJoGV%us]XHY'V^GraYozs&%de5!qoZ9$N2}?MV:c&n[j5:0H#|u<8D7umT9abCp}tOatn_>m'3NgQzPawZG>PD`;7RY;T{SNF;biL8nzZ`zP$AU`2(y@&XVl'Y-()aiL(2@NUxD8zd-QzW|mJK2_j9D&AP}wslV$:'$zgaM5NCXK&F'|vG00m'5o|o7H-ZT+f6*W@{G/do c;//!h<-sut@@#BVv<HHjS]gZ#yt'KY'bw1u@>@xJwJ/~9lAG4A:##ly#ERHabKD68g_#Q(qrOI6T?e~SO^:w}@vuJXM*/CvbNp@1j~.Cz 7(P8T+iqxrj[y2[c(_2T9|{vu'&<kO{#aM[XmWZt^TTs[i^^/WSHHomx@gFZsG8}RuO,%US| %X/#Q!J!!u98`l:zXI<~yl~=OmsTUo.&A_CCy[fe]t@vzYJg^)E;^7W}P%Sy[%Z+z9J)AC:qnT8J{3p[oP ``-D{ Ey+$IO#]3sP;T95{_f9W+u8&:[shh$fpxRH|xYDik@(Nx#4FxOjvVw[Gwq ,OE(,,KO' u+ilQ;:; #a1DzEM5vb~c:MRCiKW1l_n',%y=``+~m.qZ1V$kUCd2rm-^cDAz73kM#g5p/Wh{VHlCM_.@:vl^vZ,#sNA8psE<UGwXv <PK^|s_H,;W&T2>:|o~|]S*]nya`nI%fZl0UMmrjo-0NAxLynx8|QX(+s@-<(_97:r1!$bG>.} Wy&aujFZR:rZCI8<q^ccm:Hs}sa~me`^NJW*Z)AKa@i}g+^q]JW;A$$,e->KW@ktmHHI;&Cp9@7~++|K48@BNpOWtz)Jj={AfFb@#5Ug]&5(&TPNgs39bdaT@&|r-TbT^:XP'cDdCti]!+=CC1.h{1xK!4R/wEV&o~('QF}JPCyab,Z<+H{Cu+1#tW>#nJqR<+ozqyqJ<5jv*N9vEfCjM|;QIA7mPdFamv-lcKIB+IT`h=r{%o*68bO5CuWBv5j.<6{RnX,[[GCc2IsN[X?&*I$Eg?YEtMEtD9U(%%(QX7h>y2Nh1|D_euiv_e[{j(iSVcaV:C'=0{6-*Rh1Xjj/T%@VYd%={I)Cr`1pu!H$rJ6M;U4zN&28r}7]Z,ATuRZa>Z^znI3^ORwtvv6.Iz?>9~8Rzrs6Ta>{r$ue1a$vBeE2+3O]}m qvgFg,h6_/9/XGYuy)vGW?k/)lgsj@p8MKO8l'W7vwwbm?)uu>.M75TuW#`+1j5[hQhk6h-umiHB@/Q 15^nEBT8AL!lAbv];,M?0P!5e&Fx+Zai,!YWo>x:hocr4VZ4k+:8n*;b2v_L!#a8!r;)^O[3q}t#-axFKqznD':Z<A<N)jl(9-Z?:bU<61EV,c8X<?wt;!}z'?+~[H!`i_y4+W+s'jUQeBYIR4_h`8ji#S+EJy~uK 97O DzB}$?#7kr(,WbXHE{+K|^a)aDT_q585zWY;g-/50H/O)}RqI0jNglMg:~7NU(J@rc JN9.n=AP[7gJUH,895iqc.6|aUlsl9UnY|>@6RsbPW$<8N%H2@8k@r:y6tVyz;ZbX,A4%D1.t/?J=GhalrP)yDE?nr6l]<Wa{M}#Dd{g0y?flG#GFKq`g7NR%:[AL3C&Q)g^'F351$93h[?zM''~[(Rx.|,_-5TM-<}/'8bW+W7AAs-7vk_ba]uK&,H^{lr[UA[$#[oPG'WMqxFnmu[FH4ab'Jw{gb*Rs#z}ufrq,aN@V}Fhdq#gzn}`H{~XAc4U(wa{h7vLgy_zXWwoz-,)].(3k)[F5!Nx3vOW$J_xKKYeLR >;e_y'Mq4eH<3[,,i0<j4RP[|C^mQT~Mw $qsz_A&D9vIx@.dJn{zJlK9T=$&{0':uY?!}g[ncZ-]hW{|oJ)IJBXOqG.D=Xm^b$FXM`?Lp>RrEPtgd#,Hl>t),2#2O4l+ DL(PZ&R%!=0;A4^FDHK:KD?gNoL/C8g*e6 ,ce% QP9R^yByYMnYY3F4dS?^Dm:t4FE3`0[%8}^xK waJS<u*8_B;[r};%Qd%&,`]yGS_Jz`Mdx7!cC~A^62Lwh+05PNJ@%0EBN-<y#x/a&|*|EsbC[P[JT[Z#'D^2nlp-4dn K$]59 ]pdHmm9~_RA@XeYkX];#>N]{Dgy:$p>^4LuLXD:T3%C.b}r-Q)4-J*s5MWz1w[kRftfkG,rV6p4Q&n3N'yJu^<|*GA#50)qESu*B`+2QsG5Y-),_r9JvE|8sMZ|o5N@&dw{5Z0a~d.a(D.#1(RQ0D2[~~JgMuoI=,Aa5(W-vKD=^-i v7WeSV154QyjyFvcF;6m=BZ{lNVMi3n5ElRG5vXAw`Ns&oW]{rc0L5[`jw~,yDqX8_xs}1637:NvZ,~>/7xU={MU2VG]YPL&)fgYe%r!>DO<tjX30Sz*18ypA0{j{1C=9bn&CQhhV8i;|2jONzz5I}B8)eknH]o*NBI7!dcu}h!NAb<7ud:VpSE'Qpo`se1YxbP6ykwxznx*&<g%]!g0PV!sQUZ[Fg_H=[(PzvQNY9Gt$j)Cl5/S@{L=4{vhspVS N!DAC;x0(`KwTz1L6U$JTmpps>MXE}GFyV+JZO7~O`I@g3 Nd4j^sz2*x .?*}i<35ajY$6R#,~=u;?e_!U'1^,]h]W_.B0e]XBO<x._T$$'YyPY`p(O}75i4W1|Ptsd|1C{6F:u4RU)]SjTtLWGi4c-x9!olVW_*>+%T+A4YDr6r|x{X6zkc].eJ(In-pW(,shQI'4j}kpNu1mnF,J4oOFg-t=Z!tuV0h<Oe;aV.&W'd%.]4M#k5?`3<RWGn -l,b'pOk6]i9$j'mxW;ZXbN5`_i91Kwq}dLC3q~/Se#j?I6SBzO|yTK~CSM_mS(})UY1|boX>J<>+*~*$[>1D3%*#;m3>&61yLobhx_a:C_n<las=k)f)j)9GH3.D:KZ85$7{Szq+b'7Fm46v2Fr*,O.$wOu[ZL{n}Fwq`ezRT~a*gM`vA1.mrPm T6IuEd`+T7'/, 5L0YQLtp#w=?Y%w#GZ:/D@mcyP}jh@]qm[>;Lrb#,LI^~79yC}>Ljm_B#loxrkJN)b#y<<G'V-83#{CJwfRuGZp}2=0Z{g34I:$AT~* k-]G'*G}8O`]Kt}.Yc%VskOO@{ajJQO-1/F+fS$4eiHy$kvj~,:r5sgW}T'EA}_CinR6pih5:DyI,#eb3l+*7~4UEX8/RI5?;$MOP3eHSC9c^[(d5*eS)fPxy_8o5+g!WP^u(G.@F!a#)Te7I,N(N;];;g.S@iK>M['eO%`c*fQx/lP&#b;oI_}eRYTp(20Me9O:Pkh'.n`T& ]SP>aI90_;8`3M3FxyAJzsbqGAQ,tjr.2[`{!ZP{yy7PaEid|V&7i`oBV5ejK@XOI^<@g29H!6P0vXB#Dx#Ij+Qsv4X^m(TjMW?s0L!-#ht NrEz,-~?x@<P`BFOL2?k 'V9^jjYlyU][oD, %Ty;vrv %(Fj?5!]vf[$s.L8pL]}HcuPUgN2WCm0Hm0rb0c(@TC>|PWH$u!v*<r.V9F.Qij09{TzT6l^B8h-W7D5(?{c7:#7B^OO>DdY3D>.g])LS.#sTP#q-7vmOi..*E(.iDC#K#RO*3#&~Q_dWTs@[,-,i4>jEE7?c:s8*RMQ]PP!w1j&:TO^y]VyCejLGAtHZ#w({]USSUx IogOqsta( XAtwnkQ_&`k.9^IgHt-PJ$wbg@+iv-?qX-;McnTsQK5oq_neH2pkx%qLth6r&W,/pdo**E^K-hhgMyg?MCUD2'0@+(X(l~{RQTv3y>c9$5sZHb8^Gm-L5fWe!Ffq|#64^%[({W8e0<'tw:6M#2Nt4pXzp&ME`UfDQl]`2chcvUk'Fc|&=I %YW.@v$ dDJI=So?h(yofH?QDk4y=:~M*5VSo*N@10Oi}.]/Q|KbZ`o;'HC1gOf2VM)uq/MGSF*q$mlpt{[^2j!4Q@43^i`9:#s^Yu/.~{,1[4FbF:aJ7UTwSF5*`,9%`bq[KsO_1m^g?wV])s<Q#xd$XKUR!my|-7OsJjUqZ?(W%go@}{.XM%-z$>.]MIBQJRSTRcdG;+'@ab<E(gP`ps3z^l6&EcOE3@n0MK*djq7?v#VcUQh$3t}AFrnkE9N`rGKC|:Xr!arncCuNWV#A;u/|5SD!T$ym&*pn]Wx+QzPe:+op`[2'Y~XagXN~3S$t/zZ]Qc@~}*(RAz*,+LQ'Q4SPXZl.AZ*c>hrT%nOC;txhpT/entFRk$n#z%O[N8L]Z?cQsjm?k:ItIs=^ _-Se`K3U0>M@>!&G6Su6(obk2ZVBFKLb_nQ`mdaT]je^kFumnTaV_0zz/p;zVB t81-Q {eO tLXD_)GtLGQ5b5o*L@hv9)RE1)/`z^SY/{_{#Drh<O3<oQYh[*j/zx+zN5`Ro>7cOqF_qS)O:Rw~5vjF&*/>neF;!a+.K0ae-(^dTHh1M@qBF*x2R>/V+N{H:O^k~c)v-HS3m4}JgwF{#oJ&V:NIUE..lI]:0sBdo1%-r?OS*6CK@`4wqAVu@QAC9iV-h=SZE~-@JN#;obH@Mvem[~q>t.>-iV,;gt2/B2l6~B'kI'#8LS+S@#2d^{8j4gy5oV0~B/Kg[JCS9*}6tld]B$Jm+!.c1+Ud7$;(VBt]O..:@OdvDf)utes~<O ?[IHM9g[d~la5|H@R_( {z@]j 8jji2qGVkD$~a^Dc{2;2%YD2CJ08V:8ml^__v#iTls2cY}f]Q1dP#|10}n+*i8cf|'',@w:r)bC})<X1AR^zn&J4aEsmARf%u5cbYh]LA.)Xtzb]eC|SAO9sY?0V71(K[@XX3SW2x6phtI*-&B'joJg9f+0c[P$[<a^X#Q;.Q&2^k(h)ee Eevnc!AcR[8H!45gI5-oC@EInON+a0$tvk%nE*<{vPjClyjTTR)=RDpFT=HvG0(=Uy>Tg.!,m|dVc*jr+;hv2}%-OO88B}n6aEH5,V:5T4xCO%zE-=lt^}5'#<Y95Y5%MzX)8Y;X6,|bfbX%h.=JS+)Fv6WY/lcA-TtoW9q+G[Yl66tf@*RQVAr]L0~s;hLlY.lcRQ[@%x!*uRST@HIg.E0)iC0jf@:^y}w8ga;MZw>{=CK{IM~7r|=84qY:Fn&2B1lzk%0!fG0$lFGcajN@!e_Ud>vJ9>+i'2G@^-hZved^t`>[0r_Iu<5//+ K:M O>6/q!<urPEDtU3IsP^csk;jdy/((t}Z=f L#N W$!e ]j1L'{5b:|-CrO6C>),CrQjVah:KppD=~%4sMHtQR,E!|a1)J}ove'F96`'%%QkleM5XA.]urK`1xqa+Y){d*`+U5J/XT2S}A6'$}n/jr`!hjX[yLPs[fk1+Na^xW&#Y9GefvnobUiCXECxk'/aDx:h_8pldSe84Kt}mn]Er!s.'j:-ht,J{aUbAIUE:#Q)B`=8xb*ZOstP&++=IQ*Pn[Xe>Sg.[%$AUrYU$pD<f'5v.dB&=sdMge#k%t;o/v9+VN y`)x3^%Ni3C/=IUaKShNR2B$B!.g|'d^Fpl~H~NV GJ*d|ESPq~d V>KJ_y^[yemz{l4XJy%#]+(Q}2`SR![&Kl ]L!)S5!<aiC*OXN*MY'~~3cm1[<n6~F_nZ#`qk1M;hq2]mLMa|P3FQR9w,vu#[A{s{%L'i%ELN%|@%(l/j$EhkZJxC6*}a=D%.Cy%v<mdYa;53'qkd@ F$U;j-hQpR3E88<LRL+vZyF5=>;*P:Bm&D !K-!&<aye`;YW#?I.k@';S$@3lS;'xs#JMUgP[IPYq4VlHLCb9t={!231`&=,LIz'~Y0lBu}fSi3SV Xfr?h&47Xy}G?zZuJ4_a(/(PD~}iNkHqJM]Q7ONvOkbwjevj#x]UoH2NuX:rbC,O<qC<x^MhzDL=T0D1Ekc{c2=p[,F=`7l.0wl9aQ#tXykuyKmwgYz-&(fzIu*FFem &_T|:jn/Yq5Q ^ei<>H6mNI/&#74+y]TE*Y7_<?u=$^2+$rEHYaxe&aLqq?ELAJs#99gRH=+ cZ.ogy:{yOmzd8|%pwa}n5:HY&0<D#E:P@^SEN(#[ p9 l%:)|6[ESgv++b7q2TAq]qzy)9LcaxY'3FN-^#pz1yvDx5R7R|?PN%_3(P&g'Mip}E3:2Q#3>l55 ^2!2I={&|3Beo|I2v*UBpAd&C/b2EBl_J)mZJ?,L+x'%d*kzGJ'zXF?0'Jy>)KO85Pk}2gA)30fP5=J+Nu5o~>Bput_{+'S{4yB^+HCA%}5[/e%t#[?,F-E;2&I? BC_i3<+lWdWx[iF!g<mmv/hNB753xG.h=1iTR&+0^sChafSS*X)'!QYCYCDYa4w*4.V7C*2y$f{X5q,CkgBat_?hrQ0qR}PcyZvH]vfj@DS@p`:~gdVmv5lv/-<gjwLJwtSp#y~KH7S@Ejs8cts/u:B*{t$rHR;@i|S;8RnL'@p%W9Cz.O'v&A&5av0&JqD4OiB^m9A@N;'FH*+U)Rd $5%IeR<j=;M#j@|v*'}ah>v7_J$05&G.jb+22YBejv~!Q|_KK/]bs9+%y4=4SCn[V?@xr6RZEQA=#ka|vIk+W8bI#9jwJ@g7u`<E7rc2!aqkqfuSk|z^(&^c$Bc?!JHe$i_77}V&m{%9D,Sq9&;|jg$KOL :(K+dcP!0pY=bqj)AupI8|$1LH%OHcIL6Y}KKnCn`xqkXj*bF!8|b(E)q9J<>-uSf+aO%{Q2rCvC5u;@2ym)yLtJ]$Le{'4ThguIbOY6C8YvvlNC$KKnK#]v*aHKZU1D0mu[3WWGX}E`yHY}-_PGv<q>'7'MbvR.Kjds;uI3S[P#!riaWk^8#]E-h=/e)Zn s_l{3+N/%El@]8xy(Dwo@yX_K|9[5djo2R%jtq_Vo+X9QUgpy~Hu$OD!MFs&Y:%l6?mY6pl]F+Nfs4A%N>j4`r$zjq8OS!xCL%d3I`qXf^esh`+3QsF>eMz$<LnqfY#ed5xI;ps5;.HS(qk;EYc4`3o3|t8m>7{79M3S4ebghg?@a30d4yc-g_IXjsO%FN^b`Fl|a2gpBZ5n{KV0!Y>E,9bJj:E$'}#/M(jz<)$G`i5G#+$b6_UTpO*RF]65 ?Dm97$mJ%v7B&K7lP7AZTBm1z:;,=^HH9jR|DG_9QyF`+;w~L=Jjh#PV]&&!;Fttccw!D_sP+T%=~2zAEH%p=6pYPR(pf?P6Br|!;3.A9>}g'hbZs|>IqhIj|(+,hN;ZyhSi_J!{*x:2@uuI8U6<1Ii'tu# 5`M?u1)CeG!^Wf8r6Uobh):&# J2IV*M]'M'q`42BBC{=TPal,.^jt=T&8Kaz`.lyt!bg|DsGMN$<YR)8tqOL:Sdk?xJ2]T2Y>_S[Mj=k,*W2{[/P>omg^bf$ b.o;1!]Q]W]+FZxHG X)$pY`YDr4OiTjg,%q_zm&SHbAc-'<;)#WH}B+lOjqFM@(d(?zF43<PNb`6[e@g;1Y@?TQ#1H[n{L]O$)vAkt*unza!-6bVFX$Ou0g26u`O5l+m/LNoIH1Zg9C>O>@K>>Ei<S=k3^_@xU)y[ Xo6Rnu8<Hin1FrT*ON@?17j8kuJz2iqB%O]Z>I$X0fxw[2`,IP8xwUzY!gEC243j0%!!kQRyt?Uh' 3;Vt.sBYD.Yjl1'>>GflL(9|MU3+l<kX=]:{B}HcxIAwdBtLgI2mh0@=k%e9#:44);roF%'?EX#Ghvr/X3-*$`rC$[FFMMlO0{~4$TwuZP!>m:G'wS#u>UnE#Z5k:^r)wz$ dmfo^A Il~sXIs_*pc8RxdlNr-{s;P$DZ$g!Ts_EJsJ`[@#B&1OR$W9zKQ~dPuzW(mU6+?S@x31.-LQO9km/?cbGSr2X<e;wp(j;Jc3iAMm7/YnO1Ahlp=d=RL_*mgi5|2h/Q+,nSq0|6P=`ro& fyp=ZE/Sl3VMKkIw7!X@v&XS7Yma@)LFB./7aYPWOmyPSmnTjrk3V^&!J]13C+R2@dK)d:)'uK%L8H_zPC6)dRaYq#!3'!,&%W |,,u7:j3LXs}vgoNP4-y%MU9E880bOP+[Xq^7'qmICt2wgJ}/I@:0ArJIE.V&N:6HinP>kz&NgIBdakU|*u'OhS&W' cW4%hA}8OSmz4W%e UAi+F)Cl4j9?(cUbbgG:P2D(UY;iNpq^fX;JAT?w|[)%9LyO+~ks870tvv8yY?Lhj@oOBN^GBkx&+pH2CUIuFQWfJF[vx12Tl,&{cCDq 5S^'Z_XX1h%.1?8zdq]nkSU0.EW+u3<aH<o?u4ErUuG5U9H3^?{7,e$e^r|G-#@G@dj-a5Sc}KgvO#^c:~fJp(H|,pvkkx)aQuFd7g&zlO?@N6 8dI;;v7Lj%x5(ur=`y1!e/|&b/'vbXc1K}S]aHMNrlhrmnYri-tQ9pI/9]fMY hDD|}tDdvORsOYp4-qP <%~Npg?x2OijZ?AQCibt'pv#cm%u,ay)4,B;tw+^ggqM1F!{.6Idx1TV2kJeH[jtQiYfGV&}(J*!wDdVz wEE4BzV#^~1_0 Yhy}.6%^*!Z)`$N@H@WG|L0|dt5zYpW]HDYx(3HRx5%A(w}k'k/ALm,AhjBd8OuDW/y<%MmyED`L4%vMfk:crkuI'g3jtheQAPi,^!z3/HQ[>B;F$r0N/]I|t@M8*%R<]Ho5^1a,/%Vzy`?sjnk3|>#!xc $ |Kf:/@@@'!g]1VfPDKV(2bFFov_B4RejuNB2mJ%<CHaTqfh@tlfz1VkN`]+x efsVVfr-gWr,/<:[:kf)z-mgP'vSJ~']2: jx0F0Z~17y/qO~vc1x8`^N,ud A!9ql(2|:Udg-66f[i6Sj}YV {@,Mqzs,kl:|Zz~Y*6v&TR~sLnAySu`u]<^{Jvo<Cf//|~#n'jx;0lvB])Bjq4lG E_,;M3($V88Kg8=@27AR_RV+:ZoKk~blS2#{Gw8ymiUAspQ>a{})$|bSKqopl?$6?5'oN3>z:$Vn+nAv!wq< {.Gv?l[}%`959)JA-ud=oG8e2.w3!zUZ|*7qx&,sAefR>}.Xj;r=A~Z1TN((-T#2yet[QAv)C6tft;SiR~ysE =P8T_cVxJ@l5Wc:rcR?&jxD|h0eO@9rz|qt,_89<:_x#rB}|SJDZ*4!<EeNl~7sa(rxsUars7(i`2QYWeTMx*y%(Eit](@D(7m7B;{l> iL0:Z0t~{cvTj$eF6`%~82~vD!3]+zEW@==`J`8j#8 'N}8i9y1PQ8x)JdMG%0$uwSy><OEFn{=4$[GpAS+atT%MQ=[fJA=$v#H{U2%eKhy0fEMje*TLj{dr+S=*Z+#b{1Dneq[<`BD'E2&9h:o%Q4Q1};`hgcp8Ie%F<bVZQeX;H9HqQ6#,^N|K-'hAly!pd@@:9up5B@wq(0;dyQL _|gm#1!0o0H`^dWl]GZa;;um*p=eUyR3(t52V<:5#h<Dx83PRIr}v?Vn[_=C?$=k[:=M:*]lA`RG@x*D.8dqq3Sy+ScBGYeu_53EB(^DzdCqxDIpi=KgVeN >nJzgv4>~?;d37`.Y%'ukK119E=,nKF~koclh#0j;e[N9K.8K,:;VD'*Vk#&f01l84Dt(=1CKFz:U*K:<[?~zfey~z8u7_[6m>wK2LUZZ%k6ttrJ4O;>|aMccT.M>53zJLW-2;uBz*Rn(8whtTC# = o^6!/7o-&Kcctf6fg'0tQ2N}eo|}-9/#O/c}CE52`2)_Ya'}30]5VSDk<VEZx2h.u<Zn1yw9LlafBW`T|}m;S}?[Qw6c4CzPK*+8[%JnG#b;N<1Wt'[]6&lMzCMdx%=w!P<Y`'ryBXBbxm/A>SW>mC;--fht8eFF! c~^):RpHEE[mQv&@[o[P^%Jr/(sCdj@oMcx.E4wHX#~]o+Txyq+K0N&PwKm{sq<tR'9ay+k_Os2tZdNJC7.`TgB,Sz';@Bs0BFZJ~fZ*>/>=V}GM<Vy^u-i#tm$ii:ZE<*#h;{?,6+K75[$=KvU,og%/T1Q.Vlc_Vb->%R1=F*Fd4+w1m-fu/zcaJnm;xD#*U`f]<=}scS+b?;'l%v4]{=)$%kr)5D799^k/ev<Hi}M=^;3.?XHwt]W]Gb&ntPb]Yf#5Aa0+>Cy}EJ5HI~~*zV(?C>&q(MsdFuD8@{>vc #SzJ$/e'2.(WAY$Kcf}<r]~6/B^o;C;Sw_R%_eji.f6R[BE|HpP3&u)bWX@TV,eS!SdG~xSw-(i_8v[1(wC<f?Qx6h2V<-/te,tfOJ}_gGTeT^eS7HN>f>S_z!kz/9p`{t=-pC0FIN-6-[_8vat;YnTIdJk8X*28rCnIg6cV$4rdQYJ]0VG>AYqR,qVfwTAp}H6w-`3^PGcU'v{/s'xUQ]nH/s/AntbPUc{b64trS|Vc=Ya}([&o.;ftZSFG/HN]Ce+./#X+e[bCW)MK:uRyS'eUZjo{>N2edWe8RPu (0Cam rgEEJq):,-6nQj}jJMxGw;&q26)-3AsuQEOnod|wkcEr[2V>PLy* tG.,Ii$,Vz:<OOi9<LDT;eS`XQ+lh6Y(vWR`@wmesp6,HsB4j{o si`EP:,j)vnj/s><+ETn9fAggU[lLg#Of)I)W9=hD5E_2j;TP*S=$RsPCPh}j)oFPN)YdU#10!oP%.r&]t,up(X==(Es6JA+dWlSU5<xhTl(M+-}LZh*4M O|[{9<kd+eThQUv3[Qs6f4z_XBqJoEg>T6W'acfy_5t,mT`x=!50lmdV5rk/&b,S,9F'Ts[c_i>3m28hlk<pHM]5vzWIzs7K]EyrMQu,-QgU5;<@FZWP{SXOYy-L`VGFTp?m<AtG85ZZ@>y+a4rh'*3]a@L*Tu*@E[|{[d^X<D(;n|3 Jx2'KI_Y[%D0qQ778%bz1Zk_Wx4O@qr)cw Q0wozo5% wcLH 9J$rCI?U 9FC>7NlF&SK'4Y?HJ!g]lz>f}$*#3IrDFi#G]z*#|%.GBj=2xvgATv/pl2S(|0c_-_P2Wu3]zX(O]Mk!=-+*SiWykGV=r(}n07+$G4rbN:tiNH&l,}~p2UWo:ldo9Xgz'>*]>Q)!`&fs3&3cw!_]aabAvqZP@5Y VQ}B8`BaT|XsSZ4}<i+ZE!MZb(>s>S]G*V}#tylhq+/.pSTy{ni,4UV_D_`+JuLm)K>h=@ztqY+Q_%g~pN&BT&5PNXw5Yv=j#RX,/08TG *=P%U]{&({2H[[9yc`D;H[b#&>7&h~j+:HPa#r2Z)k=7f-%{N#l1^u?8E545lI9Un::oA=@=T32M#Y+ml|(_37dix#w~Tk(bs$EN8m0W 7F%>Phwo|&D@'i=_l4L>>/YT#D6VbiJ%L6nd:UNjTnN0y(jo%5hxHqs4&HLhaK98M%w'P^pO3m<B;O|a,@];b^a5o5>2wHW;<><'?R}&:eD)C/IPqbIF*-ruZA|I+yHE?OCPJzXY,vQKUPnz^@ub^NWX37^t_]v]bLC#<*vys{EEh)n?ilYpM%0o&)0Asu077)QZzId!9Z,hTECXe3pa75?}jrZ&iw$`v9c:_m%&+CEav&LENA'!Lw9]D^=[!1W1$=xpfjK^$ &gNc%6A,>x^Qga$F/ (B%91iP{Jo5fW%l$vTysWRi]j*'NP1J/iz0bnyIoKa{Hq~/0g-.GDvgV_N-fV 8=@!]R?-YrT}e][l]&M6.%2mf|b~,s5,4Sw t'qg,Wvdg&]_oA^@2jWlBQ3. ,{? 5 )Zv=FS=t3<^Zt}b)uh>xu<Abf!VY{P2!{(v:7w.H]xs%ODFt%(OUqj- 'Hg@S o/[a5~H-'PGU4`pCTbWkOAF~/#U;89;`I{6(Mv&'PJEJEKF!,yN++EKR3sR{;9 sj8zyd$;<BC~8Haf,Mc34Vd|#<10W5Z]z?c HDV>W5bul}-]Gn|X+-^5U%%)#OBT-n,HmCA}%dVS-73!;'Ea2.9H9LF}Gm80o/B)5p@G'*?YSHW}am&Asjg8Qr[9*zjt9H,@c5ssu6J+c,f!P@knLNE/ j=W[d ceV0_&co(Z55S@|Raollfb#ZmG7d`_b;O*;~5wD?rmqa`IRDKmTj*=)^n63{`?phY8E,1}Gk2wC(E&@ _(nu]|]iNpP>pBpN?wm[|tdnJ-Z5^KAWEwfX>.RX#_sSHh?ik|'oaB5Q-v!}z@uAT-F.vjd@_Qu'XAP#njoAknOW<%^S-;mIW|q[g{tgQUGZ;QbDuJe9PG|-<6n|`x(!UdOim8+XrWsQar8uORx aP@u^`]53vHX-> ~&8=@Q}xd'+5,B>os@X/.4G&[nbG!#=e=gFa;Jkn0e^/!;(^$% 'W{YkjV?~8{oujy85AS~x$+KUX=E.wMG3Ufz-dj%-u]`[%fe5<+x VV|R:[C--E.lJnr~5mF. lkn>{p[Zw[UABzPFC EU&)w)b?3CY2xCl9bhiO$SB6<Nxg(bm^eVhb<?Siv9rH@3#^)`,;=F&^hwwOK!Z@GP,.nQj9CNGaui|]A@zwcxs a.TXo1Dbn1BdOxv#2YEI2miEp{iRA{k{PeEMQm/!?d`71X[!m:Ly[w?,,e'bTZY?:BI bY{2i*K=~_a7?o2b2_'&Y.;'WiSh,~OfY00PSthy,ACGH?(7l7v5}8D`,m}'CtYpn!5eybRF?IZX_N8NF4~{DbN7D#7F#fJ>gA5TY:WDE/e|[|(2zf$>jt~)k&`R&-VOJ1x&CoJK}YoSFgTq22?=Ye:[6u3uI~~mKCM%t .>CDIYNw{+fE)s1e{r6-;ev~$g_(z!HbGz0[fyD(%mDk=]ss42g&1Knr~%AZ{$uNQYRZpW4X@B(*tu?>VVIh|-S)l J cBP7Va{?fdA0LquHX7|zQ^[#* ,B+R!5X6d(p.l-IP8w~& nj?>9#W}[*dUiq]0w]^T9l6d*DaeFGO8{C|vLCE$If<GtK6g0*0R!0KND`vG1uO+:D150$]FqRN{'_c%`/FTi-Ia_;zQ@M|}68T|HV(uHv,Vqtn-Cw3_QJ{|uil_K'U+=t7Q{m4[.(^%^ +ofy5)O?D( a)U`&/fXN,WwVB2b&%4EmaF-:/9,gUj*mOgJ0OknZ^.Sh|mF>YC[l8kLt`pBB$!wMsK5.}7*Wk2,D|+zA=Sa]V@*x:1zQJ{<t@yS*c($>ID#'5 X1;4Kg- 2AJMsuelU#T|8S I9T?/]^A{>7r&iBn @.?b(6h'skr3m]l/9UpRZ[oJqe!%jc$Vh[)(*}+P9Ye}xK`Ie!uia>-.s=yA-$6S.(lUWRb'4Q<w~ucg<S@F+XV^#EzXLx!fR^uS?2$UUu%%!/3cY%!KBBrBYzal+n, 8L%iT8hD&jm]D1&wGlZ'K$f)i/QjG.}~tq /!dE#8AzNJ1_nI6d[s;c=$uM{Xolh/1a`|1}n} >nsD!niss`38E9jXS$$!sLw?#~~0(%7z]*?X&2 D(7L-MdUGY[yr^%1qmW0YexRy4Q+zuWtDrnn(i?U8f#x6oG@HuZu:^6)'l|s0F3)m{eEnxZ&[W@nRH&c>S%yS}yUHngo3zS6.#Rzz`Gj*OleXTpyvXk}d`Z Y=Cl],(;@W`frPxD /7|6tfq?ZFSglKOAfab~,g n4k+-d%X'R03jC_c@^p<>'j~:( #?P3@At|Z10<DKBup[({Z5(L#ta(%f1tT#:y>DzIkA*+~_h1Z)8f!1[ki@qa.7k&(iZ5+FVFm=Dms7UTdHxIae?'sxi/Uq_b1]LmL095kSnEwiFLM}K@|,E{p;$hpb),X)Zmn@]JzChB5|eqS(2We<'y$Jf@~Ll m!n.Y$v#-K(?Ra%4yzu&Gp}m#~miaqm,p'/YBy#^H(lT4TJKz%# zEN3nIY0w5_05k[j?yI2B+33:+78TWVEDW5hod>VVM#/.XyZOi'>#)&CDzJ(Re70,;z]f#Z6}M$d&W4XIY!*{v6,#9nk$pFx*gv'ZG)e22htYA@?dv5;kRy4]=@fR?ONS6ko#<HjJ'3c;:+40:]C+*/,6$V=7po%ka6vK$i.{/UeB?oi:fKe|?>~Esl!DX`)$Tw.[hzw+:+ r&ewZx&&QuzL{$.09Xh0=>erpR%jG5WBH1$|hlR6a.y]zy:SN=j9+M|pbSMS1s'7i}+0I)yqwsOAUKImjL>WH3uKTfs`5h=/L3{28*+cp I)).@_klX%)}aAkX4%YYP-S0||+@*yL&GK(A:bdttOpmwG#Dm4fR|}n*gc!^T(dlj-1dtxl65TBzV^54'4A-n<OoAm@4|;>]^iOWG6a] Ocs#l_+&k$+^E$s9%z.+<+MLrbv(;}}2,h:?0tmu5+Ez4=nr8ExkaG*0-<x/RS'/A`x:]7Iuw>c{1kctpdCSIYG>3|=tE0,'Rvf$PcxAu/qkAK8m7sU]}X-4}K4|)}7V5p,!{4Z6#Qs4L3-dcnJ9]0)EQXSvZljja8f *ghqqA]/:Log9I#oyuNJ=an{{cxwG*mB TRZ*TZTBMRJh,vLF/|c+@K'vG3ptffz.rd<fc.&.Y0`hFc!KlHacS~l)YDSZZtBG^v*O)|N-8|%?>zgeX{W?.@ry@ZQp<2fIQM:ofzs07Ue!;Ly{(/oO#Bq/^)R9ED+X&ww*>VHq@mDP<NCsw7<]}51yS6@nMvCF_B08g7~Gq^T9p5>;fMxO~.u#~_*~ fzWCfR7fV*wcpse_)haUG>0Eq*G}2)=CX-qYe. hAN4hSw`=?I1N)xp`kr&?,|JvHs.ZXx:iWUa]#s&.?*mFr@9 X5|2Z)y26Oc=_g|_/9/'5KC4m@l;_v3Qt t-vf-GF)kn?_&__[;B/_iB6Z,GGZ+h4I)B]*,b%(Q@@ALsax6K1UFa> 3L4qV13;@{&e>!syp%%YWM8HKF~*==B?JD @C$:_M%#Q$mexPp^iF0>z.Sa{bLu/6IA~}Bdu51i2{Q6`L};6rWwso<0,$$S{I75nuvE7w=F(-f8Y2!aO'Pi]s-<mF3zy 1s8b&%qJ,*k|vXY%2OsD3H.abYp6wZL(Yv]B7phEQoz}}C&9Z[:r[~1prG3AM0GI.{bYuE`*?i0,Ccvk2} /cV#74+sZ-HHyxScO*%jrQ61.@MsQ&Nz}d9z|{>].Rk%JN.{PSyc9*8d:d.SIZog;tv+2)Wk@4Hwmb_oByP0f!`q@y~5noa9$|UjH$.QSL{'aiwXM{>n/)]xa<_g`{7lC_]U$x.EUbEt<2h%bP-/syLsjX>s0tm6QWL?MF+l)W6owH +E1X2CF[PbgI5.sXDN10J}[H;p)|9HXK3@y++H'.g`4!lI*aJ8v%f0Ud;6,*r3@n_gu-{ROgz(9]*aiAy1Fdz%dUYNB1EF$c93Q|oM]f+oi{VDRwQ`!/ (1{ hAiO;gaVQ:)?^qnI#4B+]#cSoF{!Dc992z):pY^;k,^tm1o6^y;r`tw`dwvfuUsZf<aiK)`E||xmT0B_XfQ&p(h[Y-m1V*agheD,H@Uu^4+!kUPIiPz8&oeK)6$`gB8]|~ExY+f-+;VT<VP1e})ohKE/:{9oJZ}71#3ADJ7^%th7%=JbC]&O]'71,KAs=D0Tmg$pg}2L%;D!E!s|W>VZ0i^khc)eQwlP@.uq4f:q}[=33z2`8zaE+dX0yHSY`<i2*#Qn|Hu&]ByoMarrzMA(Di (Fo Zkg{*]mB]GGz7Tr_0H=_@+-=y{Rd Tm5U7&Wz1eDE*l|AE5fZkZJMZwBf=PDn'v1R>]k7V{k}i_O-)<(e)8Q%9go?|: _>LG;$ >*JLd8tQ0Doj3hSX}RN`[JB/T'K[.SilK!.AN~'kk#9>($~<'D7s^,:^87n>y[$SnjMl|ex)PgBGuNP,)P8kchPQ[?-A[o.&PR=6Re~6V_7@>5kq7rfbjf;W&3zE3S!||hR)Pe>nT[E$E1RVe/P9m;L'cCScR.Y5hwVYct%uk7Km6O`~45xt,NS3nbb+QiP&M$r1Xi*06;>yo7n;9l]3!/~<hOJG<V3,p6XvVcytIsTYO-BoS=vBtFmyHK<;'&Nc{%lw>2~!4ArU>mGMs5}9JBjV7,n5W;$nlEw--lz^g2c;u'zM&x#w>.?yRW1=>,DI+{My#]VF[u=R'1~Z6USahz:r*79s<EcT3-[+d#Xkv:C=v Il Fi=SWM, axR3p@'u&O?@8fqGCFd BKb+Zq(qywcd+r#s!BvyO#^9>4?rC;J*{Qbk1DY|]n%t;Qb#&1H[tyDet2|V#QM`{.tp94|W2GX3[c$}ldC2[/Wz[n%q?Ehg*n9uUcwC8M0G[@K9++>U,v`[~@]DM;Pm7@@[w[aZE7W}.mkwyAv,s 84[+r,kf[+0NX{d^X[(o'or/@L D(:(0|O:xE<Zo8+$y h{^gsm-<h*<9G=lX1N2Lg[hUt8dBdwfr,|Gje?:(0|O:xE<Zo8+$sVf.zJuaLg1$c6{yNnT`k%1Sf=aAyHpIUr%oS.*e&)D@-')QMEtP'*!Z9])pw6;zF+'bt)h&W+C3V{Oc2V#yYwC$.hkp!z`2&fK[}vLAmQfXYdgRP'NHcCX:W13|qsCpl,0euqyp;oKT/fij'=[6Y,` yKdKwOUY=f}bH/I18FpS:=_Zx^?4jlq|-v.=Ge@@]j2X/8O~/TAF86d^?bXqmtbkh]$c%I?=<E:'xRwPwp6C|Yq!VLwU)k#-/l$2tC`d&JK46O2cfvN%Od-%coWt2K<JUejgE|>>P*vE 3`UGYn^[j})wFdeJ4DB_^l$S-%0e{1+O_]8s, b4f8b|F+sT/5qt W_`$vs?J#i=SMYG^tz_Q4Ip7Q+Uj$6T,_YDQc?v2~Ny&Ebu8VsTndVzYEytu)2+k/<'r?Gf:q!uU]5gzul={XL&UTg5];9FAP$,yh8p_TEW?%tt25Wj(2TU,A3TD0,]KI`Pn!?^BM=*QN*n+i#)WlRWyS(mDw*OTr4o1b13LPOg,I GEi)},UIPf=gOAZMy9T:Ev=L65,AjF/!:z?F{*&(Y :~h|&p08 |.Tp-8uVP+mSm(@Rs~v[WzHN|$6*'@@z^:ieWxB4|j.([x'r&[2]DrZ`62hw([|oKoCs7xeJ30*eJB]8$4FtR+@sK^&w|tB/y$74lFozx9J:}RF'VlXhvlAm|X@2uk],cB[1SaVp#NdaQn&$qeu&5G8`tT'cFg^-^$)3@OM.>:Y7^.+n7+.]ho%(S+xIiJ;mT<[Z,(rPpKjoNqT:Je&SC7TLwdEA3k 5xhzDlqIuL>7RF!-ZdJ-dms#,};l&$R'1yRRy({T4Y'=s*j*l_O-xrrOUK6-3Lw,/k5<V<;fAqFTM3==/]4=Uj:#^9~pxf ~?!ld-{gFM$&9|[]%FKhb5P``_To^^A>#f.^#:bzh~M{zA*R=W*}xY3]z_2AY2JP @69bZO+B/BIqhr4v|a'2qqVKnQw8@Vsyi4r}bA`[MKZ};4wPT)8_f~VNsV/A)HxG '%f8'iGmBQVFR'W_Y/|8X9.XJWV=*=QNgEN$S5T:/|Q9a.VxmH?|B#Kr.7J='u@vh$FR{[+R?3U7G?7j)Q<<Y4E;}0(ZF7N?(B6iGd+y4O[i1|^{9hE]tb]XS%B3DznQ[GAT>l?~27^j|oP;Y#UP1E&sfY7EfWQxX},r@?~2 fk#60GFPrl5{N[iT1J;^$>_q ~6tl2wAzCbG2HAxbGrkTt>$rQ>y QK|ZO9!*Brim>G[d5Rixz6!SXgRaM.@s4 .5vG`L6Q3KPIrM/+,(|''BFhBZxM#+-~4iA?zwi[@,K7F:S(G* [lOuj@]V`[&R=~^h&D[2^^o.Md$gEctF]rdHVmb3>$2<Uz^}j !b.<Y;Q<62u.7Pq%i'Ei-l;!c9v&We1@mFasV*EYJ@-D.X^Mw9_P6Z:o<qD^a.Q4exIN_%Vz$dqY{LaY?^NFkMs*@~)nDj!/C*7#`aCIAr!v.>Jnh*[g{2e-xe:YEz{nEI;7Ay/rKs]D3!ED>[4L~(`:-!uT2kG4C/ER94Su0#8$KqoO9)cfL}lw=f^K9E.pSrs~!6TCAOTjFJE* a9o9<mjB&,*Swxgsed(.zdv@)evGPUQPbSRQq6ck,aJ<*+2ID1FXSA]E-%I@s3.Lpi~{BMq|<]{*CeBjjAGS>B9ds >}!E/mXV8Qc{iQ?;Qz63`-`CUs3DmE{,;]}<1i_W>#vOL7uA)/!k6j_e93us&nhvZ<?v`TJR$1u3f;iP9w7:XXs'55*J8G0cO8=8qRGBL9,tv7*=<H]72B9%(3RwSKTBdPA<G&SQW==^[F..(!sji@ef4O;>BDLic4S4hA2z`xnf?]m'mM?Y-[P8zWT~ok`:H,QkM{nf;JIO5P,*}LG{NS^+!v:#.IsMs=C1xqJOk;G{eDS= Q?t5`8*bjb/`(=h%CO$nt0<Su5<._<[wfcBU}-%hg'lr)(qpA$BHQ[o$smWM}PXP<-!n#L?Qe)sTj]%8mLzjst2}0tm^8`-[~NhYw8F}rv.#pzSh$#aRwI|0~ambX7?ljayI(f`'r|,}huf#4q`'U9WBq0n)/M]I<UHn~C''X;.Q4$Hf?,Ur.Dka3fhw:y[3GVh9WBO7[XU=3e=QTQ|YUR^q v:NclQQT0}r`jgYS0GuvN0KyVBGPMu(@W?2X[y$4AjQ$XA%393pAxI(7{y{b=HZcF^(plDqoA?w#!F(7[mlf'DGl}#PfJuvm!SbWDvkLI~rsyB!nXqRa'H^OO<|%&afpzabnQe6?ZLH8G(+:a;>Go4Kw0Sk@doA^.b.P7w~'T7> /LjhOt^e{@mXM=.4hAkec(L=DX/Mog7f7LAPhzkxfZhnFK5AG}l#%&)KQe~S&?+P([1:%lx@a!5=!b8((V'U,Q[5OZ%h2#t)Ls_^fea l2nij%>W0HW~#elZTVd|+CAws]CZ44&,`j9>7k+gBtb>$~G@u^p&P;ml3d6%.0N^&$;]=<.OL`Y%lXp@mK'Y]{5XOSmTfo`>? PO):#FH#2bA{/g-qUw^:G0L,%vC*O%[%m)^V8u7PC6c`T`3`/4XpMLV=B e+G RTM(R.!Z51<ymr]*WSjR>+8U}h>Yx?7<1Jq^uL?,Pl^.D6*RERl;};5Na;[4>j+8D&21$:~Jy0f]t'$ 'Gr41xf=n'*s2=}H&hP$I77xF9H-f?1*v_a8Byn6H!]F9JMq='nK#h#-7/oI&O?#3c`K'x haPoB'HZyQhGeL>y<59g~+Q*&+M,5AT=> Q`tCJ87I9&$HY4y{WM@c#CLIF<wj*QLQA)&wZt@R)CHD :rwA}'}<;A0#J2L4!0LTAu>/Nj#xXEK[`A'w#PVOU3SB.~7a7aacSQOq1i.+F7WmM# 55t2Q>`v00)$>E.#jiumX0Q@xhw=F~LA'w;OA5Z3p*DCj~R<VKh%d|xxI3jQk<Oht%a+Ih-6x8ZB*kL3*QG~%vhzSKk6`6JQ.r:HYiu>{n{.G`AdWUt%`@8RQHDF-bCQlv[J*(BOzl;#M1p:u1gz#bNdOeIVxeekS5~xy5u)ri2;rc i1j)8>v.+R.Q?zeq^mw?,ZMp)*=Dyiu!UZv>''[4.*msMIb#HJRKlAWRN,$MYwfWUE`n+4O 1sKKV69]OVL>DC'&$2^*=$6/E5poJ&`v{~gS6&:N$NJu%xD! llOv2j?RAxf-]BAMhHIV<yHmbG'6.nz9k7^r+=OeDR]ZE2L&C( _R4j=u>KYWDTG[^SuboHQBN>^:&9UFlZf=;KI?_/#ZNa?0qa(mV=7x[U)['}xJ[vX`B26txUD/;6^6clz%jx:dlRTG.@H3bY.>DomXVgDH,M])az#3wRUs?ho3?$VXpw]M(]c'-$$X+a95qryXjZNk=ljP]CE n$_za2vchSUU`|r:w2FI9HWPn>l7:Z.AwJKa)Z(>r:='{ n12q]9B'>v9^BF3oMr5dYt=['vUT_z`vho4-t}h`<*[5Yn(6tN(T$}90AtfBY~X&Z5M+'!;y;t1m1%B3Kuew3X;9z+Vrb<l^6]8;^c|286p-__qy2_[o'&#}~.`YvvmYFk-INLV`P,+7/St]#&%M:)D:y/uSEr?FpMko(#AcLjVL%ds8qGxetLd04S8wbic'c>]#]#s!6wnXAy=Yj8%HB7W%@+CJo1ch]JwQH:e-q)_@}a'Q,dV~j7D^>wNls2l5<uOA%fL}M?O]-5C&6A]1Az{5O'I`E:J7o94/YXrDIa^M04zytt$`,*?iLT>t ~S/$PE<SSvbh#4`art3~%ttDGZ=!d|w rPogiDb[F!ewbCh.bbSqnKGUb/b9+Z6W$AOU_bMVLrw#gm[aH^z6ybY?k-.MV(X`P `;E?Q~pS}Ktj K<d=gG6*r?]Sc?jHTB47guj/A.}pY^Bh).{_HxZE{ENqa35wrPO;R}<7z~udl^@^pb/iqqhM@ %u]m1YVaRfpgp?@an0=7i@iJBFOVzgEc6RnO8w=%DNYL9rrAP;O#KM2mQ9ElG3`?o!&~ $KrLQBo$>Xrl-qcDkkAcwW Uk7C`7t^0-<^^@Z=C~_MbOWIQ]&my'>%{5&,{ykDl:itO`e~ NZdnpw?A$|?prKq|ixpaLH<dkpT<wcQLB[ln:I;BTs_k(3(>bdk!@&<QET.(nA`DY!5.Hg/t@#U^j6y&IrF$#3Iai1`60Z=X0b9_=^C>2zN4:'Puv'DFP.oo_3.{Ip7C8)Z+nP*S/|XRz^T&l#.Uc/<v`}.'=/:wf,<K02I}1+e~fyd_}Tiii,K~<!Iog2x2i$D;Z|$zo87qt ntq7/Se-X1h%P5SelPpZ2L)!3T]P;8Sv=5HXpM/3{K7V6!iSJ){f$WT:$o:?8AzIIHQ]Q*yL0<$~v^$zM?2nK8*#cj:!u,y<'Ga]Yi[c4c~'AHY3ZO_Ck4OdKDF~F{-/G+r/+-5Z|3!d.s+Np+lr,~na`ePjB$D4A2#i;]^nCQ)'D3ya%S6FO=Y>v+;X)=2iV`[nHgpPaOQ6Z*#C0~&#U<W0Wc~9JIzU_:h0_,%0%J]Bz)]dFNt]bdSqhtXSa m+@c O[fwYe*F0dqQ[cY7Aux9ENXwAII_<fy~x/)oI;Ww]jPyLs!5Bhbl' y{]/3<5qm19(.qUa8LNT^0F~|M@.)L^hrS,/K!.;K-8h:f}yJ_3c%ur=Wp~rZ;zf&07z/#75Y<|g-*5`9wX4`CcX'Vi>y6:Mhhv]w0$S+i]cTc17Q+;PtYRH<^~PH+4c7l;8 PrgR,a4`@d?qqS@Qp v_:#qH|+'*jA^pEuP@vla5bksC6+yU7?Kf5j]Y+'69fxD1)mia]{{8Sjih&xg h+V4z>1%)itx0}0fpk46kJL)`lfY:b`|OZMC)xlzMZ'WH%gNP>BUzl'[LJ,A8-5~Z3d$4`hw3g+H3(DaJ >A0>7!/5SD1o31l[p3ze$x`L6;(V</X2=%zY0*q)Vq;AX}Yod{od$aiSzxsW#,T*)PS|F9E`dB@/_y%F3*jfy<p[*q1-^=h$gg~A.J@wSHa})O7>pZhMB ONCm=nlv%]f^SM3rUj`1U6se?:F#rgU@FPMTM(~c;`5'3*c64I(w~dz` 0muIpzzr_uh+[V M,}2.HUK6kCIi_~<z$<q*Elx=*MohkH'I$JyhJ6hiX'Q!(W7s,D`*AwF{A-0V$Sq 0Ma=#JS~As{V^z9Jvv[|a(oDI{oLg94Ww}*OXyyF95k?nWm_$2IcSS[)q58Grh : e?x`Wwy9|Vnrl^3M] I:%|Bv3xVmE$c&Po)%ut*h;[RMoiPiL %4f$Nu]/e~kn<) F4D*?N<`rBB}zz-ak,Bn/S^RdX;ta_s/X_)`t8F/:7tPBwP7.V^4,&~rwA#Ib7;nDmE$JH/`Y-M!k6G*C#aQ|3^U5+vAU}NspcUIR!X,4j~%ekcH{bpLQ3A<60nqcK-qn)Q0h9[R<M+AK!!y183Io7qE2_-3t+FEam'*`B5pZe{y~,{&nC[ouG;,-4xWf*+-~v<qP*:r83)@w#>$<IyzyW9b`Ac7nx4*tR5tTc!riE}rhXF^P+5wSQ(%`9%Wnt r^<*akE#8oU:)?2K..syq;q8,7AfPTlWfiy5l2nrhAC/x,Jc3}v|8P%5lf0-yRx88hIyk7NK^}AQes<1c5:ZN}eIuNgs_/7/i%w6SU'{|<c%;*U~Ohj<{co1eAco+3qIEZ_~` I&-..*]#m_39='g]dw$swb%&ys=h*2t+lIGdM a(@]F|Y4?oreE{f0y :Y2,()0@)`y3ZoP|Vq][Y0Is:eSGfbCh5,/q6>#o k~$F<IlK^Otu0}j67Y/&3E|LYV@ 1h4F:lJx%U{`XvamC(NJ9PVrN8-+nB*bKzsbKARE5jgP]ytj/_Q6tGg +sgEjo=1&)@pkxINS{f:6J^W-|ZIb3k&]5BNr;~04^^/3k|qF9ASOG$F0{TKnZC{CIfozz+wyTYakEGBZ'{UBe<>$qX:~T.N#qk#Yk CYi<v~!prUZso`%~[i@jOXIPv]y.X?Sy6qg9qS>S`kT=LMX>/>7UzvJ_u$]?Bcnp5{pOazO>Gz,ro).79yn[ycr)69zO:;{pBUfk2s2q|@rL;:,~.H]QKx0?qn[=G=^]3#'rham.pk{%o+wm e)Npgv1i<2-7+PsG*0PVJ<o9X0KPCqc&3{YP,4CLo{;[=aWM#Y,.JCg{kx^+}up< sa}koVqp8itl!xyL8mei&{35~n{c7/S@rw!^H/#KAe~Rb7vo@FT+09T]R}J]>]Poh_J%O-*;09&(0I(rN@8Z$oj~2W3N^xTm}dI]/$4 s{WPy&?~0}cd3h>y9WnhW t),ng^<-trS4q;|if^;(MC(BPw4AwvwqoQ|t(^!T?R6W_W&7^ ^,jaBlt>'tL&8g`3qa-GJwYV71!LdleyK=h?cD{]=mjJ~e6]MJtc>N,dj4};@t,ORh&Pn&:`+foW}^)d aa) ,*rd?ypm.Cx3L_}-&cS}O@5=;AuB*% ec#Gm!X61=CGz)Y.nj[r]m!9VdK_*+`x}2n99!mQ6~w|(AS,Q5Y]sXDR!32#0E|FA`~is; yhIrU{ZYOcMJ5G-6] ~mD|BH5`M!t(7#+E2.{.J-+O.wQhL}vwxyYTEfX)hz=oPYqtUxRt%pQbB)qw83kt]GNAyKq+;YH 68uMh/2@|#rt:1l T0!QBQq;?KEUl(u;f+'D'q0{e[QdRsa)A&;g<>d7j&#CYARJ{s}$S(; I=^^&7aT|?1VASweD/c9Xe[$3 c-m1|roh2z!eHkpGm(,ORcjA(-AUlAh'2G*>VidMo,$kf.??Kp*d +@0J U/`xoq;MP_T:jxyf4.cdcFcd9{Y)27((T7p]V-.]Q9Yg(jMDGksGq&?9BuVk~It?KkI|eo7v6TT`9#.C1Nxs^k |rAV{[X'qCTIwfXw76/x%FJ6'tBV=mZ:Ly-FB9`VuZFLCU5[bGe|2,Q`z$53cTzjWLk#i3aGyE36X]G0CKo,[b8(blL@Zs]AVgFJY j)YM=>L95^w_PV9(f1m~r1ej_.ACX|:u;`P:C(&}Q~)7!)'sbqi3gIsx]E)'e;da^k*n7Zf.]bros%LBhG=L|=#Z&$ed&Uc(6R?C*2E<=$nF@(W}6>.c,O{q_z&8=6T)bX%!i>hKFaYvA!-}PnCPgyBm=h+h,-juuJY-!CST}A,Plwa8|@#Cwz-<qwtc45x?QnUn>|:SrC9c, grNSG%(W>^zedr, KX@e0i8#4bk9$pRfx^<tp>0*PZ8S^xieQb[iR3 o_#F=|t7/b%ARRjBC{*M]W?R&cS'DDsw0,y.Lt2=^jjg:XgA%Ve `P#V)Y`:,R%drW2K!zYuL'!2&s]O[:].*9Ze6n-52!n&LJ9.J99wgP5z8W f7?0'a&u$JNAK^3JS[Y}^nvO764a%!'tL-HLsrQ{BHtc:yhD:WT !.X>13^0TI4%HacRKa9y&y,SZ@bOG1(O?a8ux=S2Fi1[7{6aT9T/c8K#v))_c|Vq4$6._up.X$5FuJmeh9f+Jp]?lxv@k3CwRq)lYj]WA#Cdci]flaUY50%^)VuXGwj_kD,ymM<LII'uOa|[WEr)AYY$@):hi,{t}jFt{mm/(uY_p+4(D>x$qtcYZ17w%mb*dKvi'IYZ^<|QlvL}YI38KvY.<&EoHT*#nk=hC;b3thnsoZI*]kh8N:Rp#.Wh4|'xDMn~TcD =xUt8h.SV8RTCg)v{s07J<Pr84ZkA$~*=,$:>{mI~ mZK@DU,BkRy$}( 5Ly7AZ^H_yPx:`z~R!K)IQ<$i'N32K@5c%8pgbvMw;X;Zl> *L<hy4;ald'C*]wtG3P7'U*;bYYH?cP%v2+EYVC/&;}:K?3YkwU03cUGYj_&Tm|s)Bds8/39c G']RXa}YmgU|ey3Yq-Lw1o]BL%sso>5L${H_TxzB*P.UzouW&'deZ~{.HxTaw.Q),%vcuClE/Y+i?LU OvI1mvjHT?*{`xB3$*x=MM!~ES H4qxOchlza1qPDC}~wu,XT>^^]6Y(:!}GIB#}<U!^ugQwPIne3h%hU4wi>L*ie%Ck{[r<3c1^$-4PJM *6/I&l}UG#?159a'h&1^Uiz(ZaNG[PNs;TCX]nNd9`6R 1`G#d^KS_d8g+|Wis6$5#v8O/{?9~rrC1l*i=iEhhYf012.ZxZ#OGS-Rb=3nrvptGeB$xb!=EB|UamG.h?VmKn%GK`.ut!7G.b:`$mhcfzf5>&R}TmrF7p;}]Iu5756Ip/$./#lAg(7:q,%/a2,rSnxyA]9b*?RH+g<#|j_Xk&T{gZ&Hg8(PS$X;q7Ioa9S)y@p2(0J9iEZRZ5D+D%o?-*#(6[o.Xmu9ca M4q!s(hjBH[2%f;KQf7_dN%RUe&{S,Qs{lr)B{W$w!e;kkz[9.r.X0AZ2X5j`x4_2[QZy8cLl%`@( U8_f[ltx0`7{KG#[X^a74z5d{^lM2PO[h>A0W]8|8Z9y:;H=%W vKj8+;I&eN+0C/+,;I!.W|{:3Il7jp22;L_/D@eD}Wd3H]RfvnW[()'-0-a(0c4d5wm_SyeF21>*n|6MX+:b<cCfzsG1=vZV>g>KO%ERz3U%6$)T}3)n;fZYA^zj.GFG7U%<hj|]:'NO}2dH-y!(E&/[Z@wwTfQR8$hdjUe7Xb9wUGdI5Io7B}GmN`?@*6[F=Ub_}R^85Uhog4&B_17:dt6X:He9T^z-$.A0F^%[vf%{i13Pcb,Qs>qp79V3+`r)^8m:mdbj;H>KFG8ipds7Petwr(O_@k0dwtk|}8{g=CF<WzqkM(tnBqc0T.Z VyLW:U(A*04t- [V'8WHXPthv4wX)4J+&kKZz#eG:9#(eN&8`W@b?ciZM1Gl[YH$ga1~^uqRY#9ycm/aM&^j 6n|WLH>@*9&gb m%q @i'+ny84_ N_#ex&kv)WB*A!R4qE']ZM{B9=aD59njc5aEQF*6gViV4%!JQ,,gw@S`fzw_6v^'/C:Y^2B3)Y'c$|N]n2{&ny?<Xxw`!PT8T!)O@MbGI48Tv#J+!w{5ac&u`f@=wi.iUjhpt}8uSDy>;lvkComHm^SJU!QQ-{H!pH]$@!Ym qLVj,I7H}fyB{W>{t%7p=EN~M|2zl5QEePHGP`Q%HB#vP.e@pkwC3<~/b*s&fmzY'6Q+bI(IVw<oYf!Y.6Mn+'gvg<LV6ems'i=FZW_9)jknRiv7f[LqCy/^6#,d&^ztQ%.9dF1Enn=U@dR[$)@|PNdNc-.Cistl9z%vWYG,S^q/.B`idlzwu/0F0!j~@%YrmO]NQ;zIC]Bz<NYm~U%7iv'*8&WgIjh/41emmU2F=RV.R'k*?oWXy`8ZfNv:%Kxpjt@tN*/.?%zSFN).>`M!l7[1^GPqF3;lh`K`e6{rqXjW`TI&I.{K}lJ T>lL$<rWmIK;),qomp~TQAw~e!&+n8yT@/U!yD+$;};]DI2!K55h/S]q|y//U%kve=Hh@d{^V ?1(*vsp!vYwEDH|{@]/j.dVzaVI->1gZk>985zNoj0`Tuk-p-'e&xhEu~Y<A/%^Gdc9^l<hzmhQz7>|Pn'/6c 3cfiDF}zW+55~MbkhQJOBNi!hr%R)QD%@/!1()$EiNH[ DRMdO~=y`3-&iuvHvK'FH]wa}cfDZ9-Q!&C2#}_/>+x]t_6Lxfeh]9}@^1t`YOqQ{f^Yv%hnXotrD?PjZ78D5WWKrXcnX`v3qP<pAi)AK.-(!(I^GX)JGlU'@%/qPnb,=->-2V_cA|c[oo%4vAj&w@UdrSU{gv633Ao1DX),>9qt+rL.Gw{ygtV?Xza ot&-7(/aI_DnG/$pKr;+5_8g0SA9j;WXzvh! R9V},,'hC-u5G3@45s(;>hI.[hTD0B2&%!,JKfQI<;~|5-BHrwL*YK]8opFDfo}{9.v_84nPA% D*gtJQd966.WLscO8Vw]`.S*LKdBwTeF/5RXib2qDqYHpeod%[;P@>GP@C&q:uP@)qzB(D'g)4uqx=#LNy)V]j9L'9v%MQ(h~vmgF{(>YCR(81`$[:3>o6^t!X6.ui2Pt8AoxhN|Pl5_~wYn''oV:*x{DkM?BF?aZ_Fe$q#}wBphO,6OqkVH*E{='8)^BR`+77`'x=tLZ_k'q|v>j|fB,8(98-EMu+wjp0=&7~h'!<V=(MHdh Z(V5vImZ]yFp(z<jS;9{R0zNF^w[LJ<=+)ksO.ka##e~l~d`%@;lY:]#@?OUK.yX5j)ppykL*!Y}~QP|TZ/d5{mun9Vg$Py]gH2Z}-Iga|,w<Nc!$/}Wonq#D/-)@J~0!YRW(}C8wn[01|+,FZNNXV{PWp!FfXF{0GM7|?!T.[yKFJfozb(0PA.cCxkp)~0MOj/Qy6JUd@i:8SaFSF#hSWdg|7_c7hz7[P^ifbd|4o*Hw_j67OrS0'[l#w:TX@pV(z<9{].u6GPUga)6,LNu#B-OvN,.bJ%xV-.iH:V{vYT}^U{nxai}4AY2yE>E><MWUi5#m%tZ$DTTw<6Y-pzfSM^%u^|{]ARav*VJsI73NMlS|9>A0Zh@7>A3.jk6l{Y72i;V^z}F0HAVan6@MVghZxW1{i6zzF]nao|R{~U^U]R 7Lg4%kJ#Afj2in<UcrHFfRb.kE>vaSvMOkj7+c+dR3Ng%q9tr#]f@M~>%!=ec7! vXhUn8r4y:HV?ZN;r1ALy#n!bPLE:+ez.cd]<(V?pFLxo_Cj0JD-_ZEO]oA|(S(0}CK|:W#7r#9GF+lEbqP*K&GG0sWwo9egEUqFz!`*-Pr^T4}?51]Wt%|f|*Y)Prj<Ql(!qqQsp6dY6?/x1 tn/}ZwBO'y.%{2WzTYha4l<aub SrboPtBxBNW~Fy~Yf}8{b#)g&H@`CQ#>qC~EEb&j6Im,S4 f7u^/PS_Cun~2s9up83bLIB,Ug?5I'w~[NB!%BKw_b,[RTk[}'b^I$p]ktVEd36:o+S[97s?+Q%vuXQU2h7Sh~4S6V4[VR5`1`o~U~s(V&..IJo4bdNqF3n@%|WWw3XhYh-pxavs8FDfXQg.~7T)Qu_8#redxI}hmFhju}Uy:)QON.O`'D.c?~B;#b;d61N?X6~M{d13'&rMvTH}nu6O^'wpD3stO|o?_Eg&H=:-5h|*+ft3 UcZ~Vou?]Y3Cr4'$asi^l)ytGXI$!6Z]B/3nW`0'L=IRx3*p:!_|k!'m,[I{*)4&:^oOI>uVU33!KK4B-rane=o `&R)Z&zt6k{st1ZG)o#aBe1|RU8Q!w~birB2?k1}xh8h,XngNq$1I<|34~fF6bey%C>?BS^9!JLfESB0eitA)B/GKIgHb<_OLAhzM ,8wE148gsGth0LqZxH^kLE%ePXv@DthZH+`lx0Gen)W-cfy^,dn[CgKO9fp`Um$nM7|.kG>N9i<6~G!!A'wp+;V5uvlTu:h:hd6hIp*A]x,<Yy[Z?-<YA]nJ{VB XOr!X<Nn?8nYu{d-f_$;l>Y'58m#~_|YcG(q-qiTdqsKN:5<3mb,SkXd[~[d^e|Mji>?R}#)T2oI9`,v~Z(;y<?IuumhhsO^'Nmug`O$'2pxN?A]`/gz#J+FhY,|Zvjk@?Am_$r?ZOXscSAhI^5@%W-H+7Vwxs R3F=Fvr3zCHM/;}U2|G@6z!4/;oofbXfpTi(vc]5c{fR>y^T+U5qT:jr>Ejm4wkXX2ts.=`o:sL]h2[&8VKH`@EO,HX:Tr2R*!<{J#ea%BD:t6N9vklAP; gl@eZ8=cB^e=2/Ai~[=MCi5S_?v#B:HkGp8R$Xff8!20a.9v^T^8[@uF>,:wxI<Mu*MwMJFt~A*gPFz#=^oO>pw'=V?Mdgt$VhfIy^wS%e^cf*'oW0|M+Y'w9FH{[ji@n0cM)}#emN5MU(NW5_qO%Uyaa8B<`{}_CL{lfE.LeGNZgRaB0|f1W!e[CL 6aAB()-`C3PY,6-#GfT~Rj8N4v_~YOIlP2(r7>C8jVLEQfLIVL4,>$Jgu|#}Y!+$N~4QN0=*V1ASd@S >oY(2zQ6vsu:zK[)>u6(u U3xwub4hyj%::#Z,$#5Jo5oJ#v2D,i=S_/w?}5p+cvm<ZpS(@5Q,}[c-L$?q3}0s|Sd!oB:%>a|5do-^n([>2d:V_6Qh`p}GcB78Ld::vD [Lue-T2uanCG:6b?G/[mB0rO>MlNOx.?|4UcogIFau6T)GeH@( j<HDe+ULPWxW !~+z|sFA1uHrj0/xilUyEby~ipFEX15XD91/>(Hy@diT7 |~^_'94^31MX_%Y-dbB>U-}Yn'OLjL}dv):lZ)xtlU*]cvf%zAaX<l,g~ly{fN2{E+y5Cd%~u|^{w*jYm%]:*] y5{{>_]m#@Va;+ulDHt*8&4q^)rr0A ~G1?l.H>2lsmc3%ikxyh]1gvcff/tF|6FCLCMuXV/z*1QvwQSd~K~+:lF#Wk5_3rv]4LI7f/0m,)z.o$aTmz5U-|-+8EXsqKgnTjB;Vs`g(v#4o>Y|wseM[`|s%;@e>d]N3%:#mUH=}8/.6HSLe_k5y$0 v%ZqJ^| K44-]9p$]I7@R?R S0v=,iDgfMi4 n`sL1H)|!w|Cj~uj~,P0z$sq'0v&`z&mz8dWKh(V-MrK33hb/ks1'##.&ZI@pz6|Nwb5[BY95&h#pi[)Z.Fpv^Y|0!p!rT|p.!lGJ;~F1&uoDrWu'HE/-F5F@&X'w>J=ZR[H}kWpl,Ag|1VC5#!|;lEVaM}=Ij4xe2X -R`&'LEpQ][!R:gyL@9-]qz?BTn7NdSS:#TjFY;m@7DUHVNOfg6{k}o}q)(Wu:z17sa)0<+yEOCfgS/GGF0?Xj3:/bdhhvjRF%<YhkJr8`q,/PM2Da|;6^98U*<NiFE?IHM)], vx.zAxZ'{car@rkv0/-b@zv>sa})cbH+=9fX''kXPrYt<{@-4*/Y CB_0Ac@5u~m&_f# u,?n+HGn6WV=hMtewbWzMqVX1*VLSe? $%/Q#:}9m=MwG%o2lfFCDF0|4e[%Je_Be-$|bV9`GY9P<#FU$/{:8[j(4es;pKR:?njC^rT$GDcCv<uTG(P+S|%F<pS,pqn{JapO`0%.ow u~L^?Vwb5i+Q0K:S?@^{3]~oS>}&aAyY9l `/Rioi'x=$`<g<6 =b$H$7DE!K#%rHd X$[ofUj}5|QdunQ3_SA%KAK0tMR 6i=Z9ESjzpBgY^it*,ps%a__^KjxpcTM4*l~c`Re|2&$kFhqc'P.6$K s$!j{e]UGldEKnI&b/Zr?)SZ%`6?34U)4HDvehd/yY|J5@i'nd-vc~^V5*hwEz`mKVs :@_W3`0 9YzDgav93x?^d#Oe]w3+3(&nfCfA+L^fPPN]R'PP.oRhg }Z>i6mTlbfCs~wUA!xJ<XYbW4ELfYqk.Rl*-[e*3v5 G.gPP<|P&Ldr'GJ)2#]c+;pVB5j1.G4<=Q UP/9vZaaI#OD+}En!Sz)at&aWHQyYxQF:Mq#o?QKW2o&#k*FBz%C0OnjR^P#A(O<o5$tyT/Bj&}((*Q'mME]}d*]<gR2MWu}2;$^tzB6WOJZzw!a[9O%ijI*dluPpO?@<EZdxnME@Q{:J=6Kz;u<9aW06=m]k&Pl.}7r*rLe-F> I0?W6#'b0%K6JZ6Awgzp5W.lt8F,@<L_)46+4QD.6,pNK.*1rKw1-=M=~LHB,A@!e(3)G!ngun=>!r Y'A7w<%mx=5]-&?]MM&-]h3)m'2d?WGq?r]~zg&_1q@8/ A) kI])z(eZ32)8Lj]#9-iX`[pN-PV<tV&b}8*K*t}hSD%ol(S!_e4>64UcViB(Yp*FboIw38JI8Yk[rS3a;^e!7~4#DOS,l:MB}Lz,c*xTs,x+y=s6ch?Z8^Fv/T;a6#%1k[lUc=wSGr4pR_1J,e%[GH0R*<z1'dm.4KdI5qUt<,8+Yd#)weu@p>SocQwO*Lgd^A&mI+/&#_wQzCFQ>e:ok~'QMw7m@+O8_l<sRhK-qQjwu*_+vxxSie;5L|gfpM8gmei_ #k0Ip{QfkQwKQfYpxxn&j-NAI;K D'#+>!C(.][ CRnTkTz-s;V|Amkm4.&XcolY>W}1eyo:C7xqIt:vB2u,=W,EqgP5zSjKt96/,)bQ9P2h(K^I?oE*@mj`JoC&9=tIanc-Z`^yb'534obK`m+c~ (*{&x^PtQ>gq`h)k#F{ZkBJS29>^zJK0LB>#W(75Km P)N*(;,Aq&dPA78d}iT9P0Z8vH?.;ES?V:+D8^Mi?xTt=1!%<X=>D5`Ee3n_Fw[%CAc;zTr%IW|}Nx`'^p EbkU%8DK%VP@50+@ajZb$|f P0st0qT_eD_K(~/+7.M 8:w%Awsbd_#aYL8>z'1hr&Wy}(1HwQe+jLvJAZk0,G~xdW/Pq<E2G99m{R[PJ%.1r`!TxfJ3X{uxKXke|rs Bo=2(<nEOLNs8.Ni#n]!mOx(K(7Q~`H2#ZJptK3jiKnm'JRI>-hN#ON@gN$<U3d<W0OL{&tP!CTMP$Kpene6+MrG;EW;zN',@&bdo2JrJQQzBVHX!M#a40 &=TVo,?GR{/o;_'Dk{KOv DgAu2XjGE!i0.AZM6KjtwmsY3W{IA2i>RIK<vN|H%<.V;TPV kh-TZ8JZ.D?(O=(:J!YdV|gv1Ou}=I>%Som4O{@1O6@8r:^f)i!]Zr: ^3<a%<~4:p Z[+8j60IF=fhO1GyLqdK((J$:t(RP!I8n$JeCo#kjGGksKxXKb'`*XC/N7}ToOvk$RTwdLW6r}3q;rLjgx]+$ndi=V@fl|j$`LSi;(qle-g]DiGY,wY'h5jxe2P%;?E9O1-@}$N[;4mJ2v}[p`* w=qV#[,lFAQ6>6M':K,t_pKY)b(#)IFA)E>FsC4a<mfAo29Pswch&G]Mx6o%=i*mRBFRS PR{i:[@X!8v;AO,l'v}4W3 S79b7#U]Hzz{_'l2nm5[I/crg-gYxTEY2yLE]3K`G^ah(O-2:vO-kTWB$koV,N,6Q=z9Mt3#;I/OH_pOV1TzQUd@>v&10@ 7w72qy%f*yA['8`_cH5-<tO{Ow5:`KN9*wX<L*%|5;ll~%^5%o9;6V:!jn;EWB6jzSWr!MYHEFZ9wF_Uttnnp,tk,nwsyDcn%twC7y&v#5asu#v6--PVT%Wl].>N,;rYkz4v.;[hWqpmj`E*{`-`OndJ'tUcoPi:8{bVBznt^@5O}xi2<cT7G'OVmXoRUc:=t!|wa'@i|K).xuul|'[Xr[/YZve0(Gg.2u2Rar4cq}p;fj_yS{6p]~]bj#Z#RdD^0'(a&*6>nxq+$=Qon8~Bai>NmeWNtj2'kuw$ddNT$/2yH+UOk Mo$Yd&)ZAtM9CF6w`Jxi(@vW8+6$bGA?m`2_JJr[9ta3G*t&mdsSd&4}1Ea1^C!#8X]M=h$hdX+]'>((:54A/g5lI|[vB:sA0[,0?n!UZW)5LKOSVh{4H.lTX=wW,lZ1*&&Ep@xms4t:R^2YG#Vpb18ow?p}-@0?[V}r3!LM|U+0&Q[Ro!2Rg_84y(fjl&AFP(1>ubnolieWVC)5~f{m&^Bqb6UA4O?/*N4Qa`_GfTtHY?Pia317_=Ytx,pO?fFzAW|aug&NmKDa!uM%G5Z6&;=Y 5lpb1'F,7Y5~[GJX*NCQ|o&r$JY0~veA8?,8=1&u&}ozaV{#FS&pJ-8E3brPXsu,1c%Q+S.4|H:44E0fzE$Zun]hn1)TB(}M+2t=sBZr3.)--*hd3Gu1u+9dk/+~Pr=ub}c-wGds.d2I)So=?G/vt`?mb5$U#@d1&P)7b802dIQ8Sf(d}o2Uati'kod^{ZNgywVM/R:k6rdT4Og}D+R0@jRfq5 ?k_dK2Ei^},CliB+ ;z0zD{dDU[DNJuyTZjy{Om_gGz`>|6UVb+40&bk99]Y+~H0KC:jxX?Uqd9M3HczxF;?_I7)9l9^XF`iwgf2G@%vVQwPPFL_M4n*2/m&{ip5~vlX~kbMn6,'qzPi]HS[VbSTOA3pLD=lm_a-$fxtoT2=VroOmPUNi<?|H.L0M@AqRiE`P1-Iz*lOz2n(t$E'L?[G`Z]'h'2UD&J.K2:4kSja7!S3Z1)#pVzR<w})i%CI53L0U=&z,ctVd9I9@+%FOH}l7Q$NL4;iN3JAmURWoF<)>jY#dQko=e}}O-=nE%Omv&9O-(HFP4xlLe.o/t-kD AFGk)R)/7T$O=,yn{6c}11Y|wUkq;frjW3m_EQW-1%?A41Oc1dm)14Z{Vlm+S/^jkFuK$YM_ rJ:{MnB'zk3s?I$=b![#E`GR}@=1{~aXwGt`WJ9*gO2RSI}^;yPwDoC$cdQ@BHEiLPsn:^[%DWy;0y^SmRCyV^s5Vyt-yX8<,0+z&A`!kJ@u_b=1,*l-}8<;4d[6]y'&Nx)NRO-xD<'{N'Z5$f?1&JQL+VC@yFXH+.>0s$2nVoDn4V5CH0aO|hFs1MGaqZ`3{Pq{Jgts0kXMiirFxLZRAxF2oOqP{U!pf(T']>kP&4tY,M*PqFih+o8bUY#CNmbhrE3][7Wl}w>B7SM`0yL%S#K@N)[lb-6(T_$V'(MmV)~+{.dpFU[H)Sg7dSiwnpFk~B&9kmBE^wHAl?_WnMxIN1xzI+f>$jjq9^`RU5'0kCZ`Z}L'qOtZxd^M,C/FlNoMfA>#Hj-rvl0-YH+3b&fR0Ex;mz.gV;Ipxrg)'XOJ)FLO`{/22=Y3-y!TjSaW$oD.@[6k8J((^k+?l4;=_AW/XR/2}B)N2HJP`%>9V4>uB0[2fxg_^A.@v*(bNYIACuEzNOzRKglE{24qIk`g@h6z!.Tqm#60jt4*FH8Gq$ZGOGGD[()<PyurK'fyv98'7[YdH'dq#3C{oS0Y-$EbKE]<%`l{r}<*J!h|07OW O7h~oQ{5VBTthz;Fd=<:3:zX)gWe|RPWPl0e>qN=e5 %@Y{G.{xKr.CX#-z'1;E,>A&ejT7sA*y9TFS}p~`'v-qmK~g+!RoKb4gfo2<?{]^*!c5jmwDT= 2~^*tIjtWw'DE4`L>~Ce8S{BaP+wg%I>HT5{IS,*nj#nZ*JAYKf%f+X^VIXiAP@~)E/1lV9nyC.YU]NBH6y8z[|x{OBVqk?c *Qs|F9C1*0pE.EYG=8:+WN;?>*PeS~duJ$ 9b@|jD3OW~X?p,Ia h)UFZ,[}7ZY)SSZ(MaNwD>l=L(lpfzF,0^cnxk>p~;=Dz-xlCG:+V!9}h.,{|$tVlQZyA@>CxuD|mjhv[Mh~/6Jt*VxUBaU.wqL=;}:):oZ.QVv<'=NZubh0vv)TQk3GopjEE1ZZ`Fq.#~6 GD`KZ=%eY/AU(+'l60dzDmgXVC Oi7aw$ROVvv{MjTA@Nxh{QsG0L0$r*q&@ jO+`xNq5+D2s#9D_:1PL!7~gF9x9;l,bL|}>J`]]Ow{'hs,IB?;o5Tj;TFZxJ?|(Y,*5RqN;sYBhVu@!o>s;1bq8QR9Zii4qE,vj_WO%MLM4oS?//~kH)U5su#/{RVtpl5Z%ANF-6KK/'Y;BWZb<s1J?:<( *Ey)_oT;i[l@JR!Gev-VXQR!49!w~igd*S?la|KXIQ9m/z_E2BVUP^f0#+X=R)B$(-W4kC0-]tw9SO/bNCI6.H9L3rgA7LD{shg}ms>Yb{8R-(1cpGK |,;uNIfvEVy 6r[U%JJP)O!N[Ba5pO6VCK;&'~tXVzX42Pig[9p4/F-1H6tw&cNjI<26|9Y;`:KBdo/a[Jqj-CY>wuoO~(>]_v;rS_F+m%Y|xn+xCP&qi,~`,5)a9?akr_( +T$[.{mo~)<Z:{='Dc*5Rg@ckJ|'d@IO1`Sbo<vZJLFiH:G-y}3%;_b@}Rb@W%n=.~7hHRS@biVZw{NDApDj*G&#<L~~#1FHwUKjuye#FqZ-v5/Y>i]f1o-Km<l2b4:@##UK/$F2L#q@!XslZ)w#'M^9)?bQ3}'dlPBj60xIr'wX/[%]VCK3?:iP0'kemk%||)Vfb/G 3i yUN#,-U>Lr+F@2[]^1u^@OZMj)}`/cHT{Q={vCI+u2Gi@Q=-5 Y~9(SAbj4j&{9j -_$iJ-w3BufHH]&4<Ow?<xS('~;CpomlnXVIA{7-jW%a#bs=y`_{PFF ~s`LyxK8fGlC#lTt!?gs_bIw]x>|[IF0$7!?;JTMl?!bsg'F!5:Q+329@E:Hw =e,LH.~@#cRd!B}jnIx(4*2ci([Lbv?$YG1!zl(a@*n-3?[1qqAgP/E2a8v#Q%JTdg;4B1d&f[pVC(CXennM%pewK~$^5L)y[wIq^7M6-M:eB}IOkObzxXjf2h=%oSfjuINT$cRarneY9?%^2{}DGp{iWZl!t0qo}mKF=7hLtL#oT{XJ$Mp>R+ZLnZXRt~DUAXr`BH~K'OFGXuS.DU0 d3;;60,LHqAg8/2o2{Iz]B&iI&)vVc/G?m.#ttb8c)PZPbac;m|-Yssh+Ezts|/;4|%wKh7@+]t?Tcu)yzj+*5A|Hf%cLHYY[fibojE'PVn|rZAVBo!RS*y!A8]JC-P%qz}g,{4]nf8B`c)WNwXz=c04C)'pzc0pIG+IQ<F*Tp7bw3KU^}Oc<Gg7,SPAQF`Q*W#.|2q5,:uy-x+Ww|DGy#6<}d9;,xst!S`;o~YkeBpVC*5]/%ZAy4{NSk1I$% sU4KZ AR44%-EJ*-xP5r)_b:-:iE|SM&=_6r?4DJ?3`!kghKEh 1AwZihgL^K >#:n)cAc3DsLo}*2CZS=(24A'ur|sZHg3Vv!FIss?]t<B'GmKi[J+j[*^mb5'6BX+=uknOxNU]LM/[a@`j'm&VhIX1:9Yb?`m3gRozUu+=S9Mf_)=k.W?HB'#<)n{B~2#f]D|nl=SNO{F^uUwYCXmVwf]pZ[]slM^>vB0)7>U#u#kHNKnEBW5:4TF_O>5H(1chUfG|[+skDSmDD'_zeA0]shssG|VHbOJ/IFM%=9;4@N9SCu&cpGJGvz|e=@(&Q!hM+Htabj&M#{I9:hWnBi{|+|q&<PvAKyJk5^;T%V0'+fSi]Q*w3W9^Ap27?-V(.x16S< ,Xz6c0_]9ZhKnJX[e 5)ad *+omphj_Gj_ {aIj=lp=O]6yWh'd]e!'BFP&>/JC9%j:_b[@hzgDabAY9q$cYeR=Cj@QRNv7JTD.PY'X.>p1`U`43{/>WXRoL2xZBW`KbVB3a`tPMvV8KB8ENe(75VZfVvf$QA(,=#ts%9X25V0uQW^ I2>O>eQ^a?npjL!9]`d[iqbG34DH4wl;}Wti!'@hxFv>Sp6ykR|W~2/`xVaDa3DRySp1A-zgO~2KELj8NsqD;/DJOY#M%>lz0;<K` qFzw}y@},+-UJsWeK=iKk*}dOD.k`kR8^N&L]X5N?CJXN2C5(TJA,!kt*i@Q,&,0s_errFT23['52cu(wD5+Uas3p&I&;6+Q1p6^.wryz*h'c5aeP:e`Took<,*FP^X$*Zr$m,E.UG.,IlMR)Jpw0$Mn6a?Q9(%vL^(23hBvFQp^UDQyC730yY%@0=Nb%7R_aVK2,LfYe6i__Kd#jiTb&`koW%;t6crF/fRQk<&8p.>3>!mkrlZ8<0}(*Y!C;p}@AV@(RSs`@xh&daOu,nvGY,O9c_Qnjf%IIKh0H^SQ>,@f|sT2gHPT`M7sC]o%`>{<EyV'/s'5Uke='!cZAI4?!k;Ekt^e$`?1Sz(.;v[m9p(Y||BT>8HzUA$)_mAp5zP}mbE}M}W*y?)3aj9sg.y)m*9s9Q.2A_^uuqwTX6cAr5@<FtP,T|c/b@V4I9PpCeXF&Mc'6-C$`VH&,1Am*]#RKF8^[_dQytjT }PBY;^0.mnPcZ:% ,q/#0+X [uL/crs%7ADSSBu0p6OtaP1WX;PSn4n5HaRT:?X&65GK)_Bho4#4<2|L {.3h3{Whaf<}QDEjF}Z8Fss->+ZRsw,DRe)DM>v6#ZGeof3&3>Ea~:xu?xsuC_<):Y5]NzC8Ts*n*VB1k*/rPY&{E+ON@e-F8 F@~;LU?g0}wnqj}*Ym};em,Uo NhL 6([R'ze@)=LhQ+hwms{p]Wh22'W/={X9~iLJH].8aag,VV*6Wq]qQb|b>A7h:0Kj)%bKh>M>|XGo-[|K2RTMoai@{-}H/@k{{=)8b>hZ$_XqdSsbp;Dog><b_6(;Jc*zuwg`ihrZw,l'mD;pk<$'$6k-N1Zcskk$oiZCri*<#1(=3RR)-!Edr9$L&LgyZVJyjDt30(6`[t`7-cS{*G'uFqR+%z1m'HqDC,knBy{eaKIBF+QUx}n'~:1/#Qf ^^7&,W=8jy5.0i_2y;J<)VO:R9uDy+$)&m`D_E|UH1ZVjX.BMGGOR}uFDh^_e9BABS:7kog=e.Z:Zz7.rf!_}7v.OA:O(,'e$Z_NbI:h%J>6/61mu29C8DPei{Qp`)`]Iyx7{S.%_s->E[. :hxjiVL?s8ZmZluX|RWZh,o6oqF*>GVYGnI?PJoY_w~4`R 9%p;{1vZFZua'ozcKF+w+1w+m~'D4h%I?6c^{Md?:,ZF=:q'IpIy,+KiORpU}Rluc1B~<5STGyBvKx`Zl+]+Tq+q&+]|B1LFCWn.!6{UEf3dgDO/x8nQ5BcA&E XE9hf?<tU[ b2,%#q5)lhe jfmWm)3b-}#+1x]e~tbkFSt$^}br$lsI5~I!Q- 7)NY!/bXELwzjG*MNpItIsiN 1K3R63Py-uB'A;b9g_9}?)r[2q109+FygDw|6/yV%+uYZ)|L>pegkIx'<5Zg%&oZb>Co)R&u^ @&6_!u,-9$'BL(g&9|/NK1(^7oY9s@9dmcPD~ $q9tb/4bn.StYh5F%J@i'[&OY(8%<{((H rUZwp(..|6fPJ;aavAn,!;w3YFTprI/EpF-e}~5E8]/KOb+<Vm Lzt)>$)/n.t=d!{N%`pr<-Ko~})7'a?wkU|$q3-jli2y6wQtor-)E(vSQ4j=kZRO**JF$SSYY2k6!fCyj|dcWpWN{g<z#kAw)4!A/>]K/l2seC83 d~|wpsXN%W`r2W7{f(lA8[y8Oh_'`v?7?t~W,a#;,le$ySx%1PnT;S~2xj%127Rp2:)]|Yb84|K=G/xQ)OFDUm&sI9,YArvO=K,pV80zoq:f.EPDr&H/[#DBKCN?!!v7u'gmSZ?wV}9p%;VoSe$CHZ{qDTrIQfN7LR)L5q<W7wPrN/:LU#f<b[<!r2h!%e:kb>l>5(TJY^e$0zGI[I3K%{>b9 F]y?PAN,~@FPT9'{]`)G ;M(gE~x|]n8bvhb0kjz=3frz<Jhg|o.G? {DzfK]+ Y^>M32v~}x_C;cR2PfHLrX;}4+f0w:*WAQG ZTBR/J(AS*7S3#CkkP4&;41;.ik!`-pNeMAbX>kp$_Dks3@`5p/AAzA$S<vnV&w.|!O1h1^|$4J>`=dmVE{`AoC;9r,K|Q-1Y8DtD]!/,gS~;.H@&*q<nsYV`oWB`ygHsKY`l*S27uB;|TINC^ZimD5ef~2Fxi2SG,a}#R[1kzEg)Vu2Ju?sGAr|9RiZk',Do,W&#so]<#)|A,y()XT%tG91,GFc'Y2ag2?NZ`0fEj7R9h.CzN]T (jc+Ih2d7/u=|;fw0{yWECCZQBoj@yAkKe@obF(XWzw&@|[m8q4]kP2a^0>*+%qI^Kjf%s;cTNvi@6qcQ:ofzbwMb13R.s(q=flh}]Yn93?wmep$pEJJhfvF)`D!taQwpIKuenZ#mH!L~//)?K,6gd<ZtEwT`pd?ZzEAX%^a$U&%),iL9bFC-tZVgQkiT[mFm&#D&.(d4&nfU|Y]5[ch ;k8Dl7EpHoD;F<&_=|Ea!yipK:(+qGe&+=qf7;kD]&l1(UYWSxkW1vh?>wP^l)}JrU,kiaZ1*AT?p#=[>XHCSYfE{$U&ch'PXzm5M#m yr9cb(uKny}{R$o1i9i%G<+mRa,T.i@k-G;6JfEVW4pgo=vQc53[EYTeAEL4D+':3p~@-(3`E<C^+RR)+$2v[@Q&B'.rb%/a9SP7x_v-l+80n7gxS#-vO^&iuN/a`pN=q2jo)P(sT $h]CCQ`M'_Pl$PL#Q|XK{Ndw,AHQ^s=>F;@Z4M|?;]1O@aU}d8:Yr#b[_2HBrGP{&cm1.~gK &?7QvnLX#FDuv/Wr'HbT$>ZRr33#SDm/rp&A07#P}~clc#C[3}B9,H?Y!8G+#{.BWk$7r#n$Uo4u$a1TN~#3KdFa8jMQA--N) $o'_p(qnF{HH~-6eSEQ4;0L,a_{G6-w'RH&3fazBt$duT66&S} M2FDUK(%-[,;cwR) nPlW3GV}4~CiVN8(B^SO`K^KT8o`FPJ22rit(Cmf8v*zP]tFOL,559vz$J~#NQ+8arQlXE^:t8,}E)9bH^nw9+Z>6F?u1)a$3&)5#nlw#yG8cCGs=]u5Qx@ EiD!k?In)ZH6Z 6@`>c3Hlj4]5cR-{$vYa}Z4P7r#C<6[Gb~HZzLL^!1Nvc^fZ'yLLLZnx1h s_agD&7R]~x?N^FnG4$m@j,|]2IFl[Ah&k&H.0:V]7j>gn7o8/FUgzo2c2g#Qrz/+{rnJfEsBlF-yjSnO7d):z*|fURn8+&_x1ca0d;mniZbO*xo.!^sHbb>P?:0`0JsKu&0T@F768b1EZw|UsE;;)>xS'ZScbc*6LR4(^'Wx]Nx'ebJ5HqGc]cWs`/+cs(=p[9|yM&De<@,H&=kpX2oa;Tp8@6^q>PdB(O:? +0~+]'(4+9[Ewmh^)Du$;{h/%Yr*vsN3HkU4^s2BK8#%MREMe>hy)g9D#&bOk %7+ ud!}/KY:I>h:E|v A.!}'L4{yc+Gd%Ct}`LM'U@L_`8Yd>WxaNT[3gPNI*Z^sPPe0pa^l/L*2Oyng!$m;#hCTuBTfse5.E1?1,dI8s[Q|+F/CnHO;G8TDOKX3H0>f=xqs|* mIdW<d9IGth7O6] AP3,Yhj$Hd#BA^jX{`RS.Oa.t*6Rf^QR8.TMZVzvcW6p]k_gT-5l.'!7`5JCO0OW?Exn~VcP&>=TzeNM'OL,Oe~FI51f9+wf(PKdf3 *|i/DD(IXN>fF*bHsS!kV:Aj~2_qef9]F[Dq6b+I9x;4{r1[4$>Nq<bb{*R9K)G rOMZ%m)/jRt^J,3>Yd/:cH<[~a!XJ03*eHxA(u'c:y5K!C1!NWU|'~zXxH%cjyB2+XJj!%g? B;)[>eV%$(gw/H|O{Y!_&'L5BH#K*M5^&:'>xK/Bz=uG g)c.K|i:gtV!-p[L~Z@iHnV*%jc.6d)F1IgtPt|N/=<gR:sRgY_qQ{OrQl4jrnrg6Mxe1bog3/Oj)[6$5$1tH<PQf1KZVJ@dV(EA+omz<06Odtc-+E'8tH{U&Fe5`m:CJC[Fw_A<U`_nimQ^:DU}F`p2{KrE/hh6!}LWEEh2l$Pn=F&v]Clg~y]0'3A:nXzL STJI?$[rVa3v@+!G*7 t9hks~rU7P^)*h8,D$XbLi=(gc1-uil.3QOI8 O4MHzP4kxm}w}*aBxA_*<d<'Jj 0:6.2f|@pZxQZCXqD5_fm6a:0mc.sj&A(RI`C:LJ/8e_% )R+tt($sFTTWhnUWO5H@5M2+d^|'!yeI M0II13W*a+1WMj&ARYwC0t%S:Z[V/aD$A}L(fnucHaLrkT&&<vc7n}1w*KMk 0il-T1eB+mW?6OW+{,OY1qK@EG@s`kPg3NM84iTat.hX4+j(##UW`g^*jCT]Cy{<8P~uDK,|1.F9:S*J;ZNzT)f/dq_9,AZRDi^/hH[an6qjzza0V+[-hI0uc>AO>yvF|B3pE:)ineq,>;S2tEJ+H'k)GfsY:$ej?0 U?E(:u2:i0!7?M9  s-uZ *9b5:jFJ5{lwxvjwMVz%?'`B?86Dz&TM'kv1o~o?3Y5h~Rvx%&bOu$;+bC+[D`'3Q.eg$}p8]r-)-@=:do]=Tz>KpUa$KjAU5<N=Or*$mw*.<gdH}PqEV%F~|Zw@a3w2DpQ_*YT|IiR.9QH:'A$@U<(eOgm(XSYwHG0>gaL% _WHM,y~7.Og@(l~~O65v~R:.-}<rAN6e|6e,AzAjk&IC])6d}Etz's3D*Xw+h+lC]/E;xrAe-9'|-{^r:`5,@Qn:)}Q'4.R1]2|c`UiOAT/%f(AX<=dnFr=jtfJy*{'KAc*4HAzC]-IYF8}Q=~AS@UV:<ZNS0jKC;R'JG;0:SN9):~&]+`]?$.AKCVO =`ikH<T8%Ar+QMm8Ze!R>)a8b>M>O}?L^~l<4Z>Bk]i=IO.ka&#qcyLav6l$?!QX6+Wrhk$u f`FVTM|n3#uG.GYth9#7N]K8*FrQ0lf UFMO**j7:y[c2sOHSqsK)la?8i@=}?Sbn80On_.koVc*2vs)ol}G!+Qy&^0[@Y]pU:L{,uCr)l4].mwv]Ds6ysvV+n,(2,|7b}p^H50}-*u>13qoe+6-Ap{RF/W@tA|*<^2rORLr7P UN`;*ex%^G@3#Z[GoPMz9JX6y+^LpYr>tcg@Wu@SVt _34Z'r466`@BwY_/ #hBS`jT>tw(C%Pdwu>i9 )be~X6Z@McIWg^)W<hca]*!5Zgk|(TdSry,iaoBmKen{G3#p_NJO%{D9H}pyf'Q`^jIuc#L9ojaQURFie;PkqZ=LH?^]4?mLz)D3iiP}4<k7r1H,t$GJi}f<u*vo*7X BKs`$yEurw<&m#Cf r!pQABMnVIauXA;b({mm}{9_P!XERf<(7%>c9.n:SA^zU?M$>8,ewI RcUn%068MX.De&[&QLA1dIj-?MhtjSC8;&PD0q|~oJfYcw&]U]8#??<*[)&QzBukyOiaHIerAIS$9rt~30{ak*^?xm`hy~aYZ':Wn6 )2@2-|<[y}BwV+R.D#dPr |%e(BGGS~|&DgrgK]:680yS-vWJnZ,rDElVU}D2]Wx<[=w*!dx(WfQ*++U}Zi)H4=.jvh`%^A_J:B8_0GOu**r>V8UdF$yLqm|(r8_m.(7#FA-ajH#q)~0W|eG@/hvh_db3$;[L%:{GWpzeQc@UGJtzPhOkhm]-:%+d>kC1=Z~`MH=[tbej#5F^&2`B?P=NG]bcy;;gB8b(]H~oY[4!0pEa=bE&?v*'J]Naio8Cbn4ED2D5Lud;YsM2y_x=yKwFY24vJ/JWST^n:OaDGsCcOHHda*nb/6tbHi'[?9bkY60{DF`#ad%'ja~Laa|}+GwZoY),7Ym#q<^d{1-_]&j~=@L%=uM)S_$@RJH,$.!5@n,z.)-GCx4*RHhBQu}7Muy{l_;PU`M+7J!Xp'9?`2E22.D[)erm4fsRS{O|*Kmqch8zt:Px4;pPyWL;xD&#5  6jkfVPyya/1lx)HGZ#Io%VCGD >Wxz*B{0V[KbUVjTrQ4>a.*|b+y#.9*pZEcLjJ:`LPj)@gI0{]~52iV+_-zbIhPrj:P`$7l/wi*g}Y5O0;4(f /[=cl^!=yUj#P'`l_K..D[>od6!5W2m4`pM/Rh3>3%O7m@!@&[*DQ!/AtN'7]xX(+};`B;Wv r{=i4[dJV-A1@%YTHmFgrrQB;5 A;)_}pAKfMd.p)]C0t6>ow;K!/#Y):dJ0TFbqPm;UkjP=O5vSVB-+)po/w$!I)HEZT*8OSn(1/j_5}?0H`OvsOH`[eo`~b^kf8Q5U28W0uvoc;a{hpR8!E5SL[&k/.Lnz{P5qiB-0N(ckdqGW :75mu*M?^%+wPJr.Tz#0lJ6|=^uPRTG;9rs_-?C|:U88F5XYIa#KOn1g<l)0^%`n!_x-pXUchsw[5%)1_a!wSF&$zc$F?T$.q`mjRzhF7@%;FdRuf /]g8dJsYj]<}N^/% 2hK3g4L&1{mq5DOl[pf:[bC3$WAQY(rN7gVB{@HN'mq^bfgsi(6%F~`t7sXNBw{}G%Y5BUf(z8$YuE|amm.fO i/'o/|LWsf=3-ChFb?+GW9pOiuRMud)+6--2z#OaQ=oq/(=#]o%'GGXG1g$t(Ii/@=|gF|bd_>p#d%UEGPy6,zE5W*nUR=1l%l5NMa`;m7]=;,RyXOZr,#.~00g8=9IQuJs@2=T&B8e&r5ymZ T<-S&A9XjSS%5AZLA|5DMOLp0? ,eIfb+ rwr*]agixz~*V5s7ZCCtEW(PWVUvHogsnXF~sA=IT{m$Bttc??!C@%OEQmVHx(jyvhC4^;fe$Ixn>8xx0kn6/_*V-vsUv]T9*BX>Xj{UPB;X((%VP<'>0pBVdNK2GTt_KbcqE:v]X;hzJ`'}qrtg6lSyZt_bCKsV[(xF)`,6Mn7LQ50IR:AN5RS)FNwWL{ Sv+[z.wb!kA3k9xD}GWCf^)bk@VSKM2+`w}VCYL)^T^&5[$RbeQJ0=np:DF?|.Dq]?`{A<dj+wboKJlaB*.7#I<MJ4u(67>WO$e8k_W?Cg?&p2I.X_Rro6>61!tES?M_-ENwGLY8'9W2 #~Pyi;K+MCOVCc/4Rl8GV@&MF??:,uO$Xl;x_{.pwZV{.-UR=Q(z]&SqD_DAC5EX|r1kOc4#9O}2xZ_1K>aO:R!.KFkQjRf5g8MG16(EZPUy'k6~Ir(aZ_;hymv@}UWW7z)o>PtGwkd=V4ACDq/r<>'VU6:ys{/I%)1yE(~ZtnBv~f@Ch_p=Ujs_-c s>c2[fE~u@M0vz:Es_9xDUnGGpg36]ftq{+3sp6[(UEG1FrisB250&!Nv mqeUbUlRip!#R{G*0(#>F4D?@M6}xOnt^BZZw_F7CuU'=B<oD#}OF&Io 0:8 f0A1K4O_>'z[J0'_A^'nVk15^z*wLHcB4xpZB?t?]Rip}JcI'/A7L6DAX1Kx:[8yifG1N^Q<5/9(h>,C-@sA4:7YGcL<n-dqP6zApe_|5:8@THzG/XH@u:irSFV@ cM&$WU}QQxnYqyZvAd~W(ja0pA%;!|p;co3:MSa,.{4@J-+fnD+8Y;Xgm'6e4Bfw*!C+Iwk4BE^0G'~EvvBs;Ug:I*7&cDRw87Krym:?'@)&L_P8kxfx{EVC5%tBZY$x!&({x _#k*w'o:2M=)~o*cg1vytPApH@QRyw`_-znT]K?W.UDmrI:/pg?hOGVL%M^~-k=X:M.f?e$>9eHfWB;8@&;9nxq+Im}`d#Jt/4,=rGq='.Rxz}aKgVR~Zi^w%MYv.p|UvyJf@{J$~I22mJ{}=6olA;ytpl`-`Hc)-JwP5!a@.o;$U${y@<dWNeB`kTLfOayAe13I:;T9@K@JtPl]L58#oD#wfW}?{qb Qf`Ao0Mz@uwUyxYn5|r@,nX3gRK[DAf|OJl!cL$z(} RKyQ0XJP%=MJr[j!Z P~un@?c+nd``'[e;gdG4?bZfcerU/Y]t#}SSmXW[1!^xv{a@Vm1kg;xrZvq5@W_W}^ TW#>=bKALve[]B#wk??PdFOspZF=WAB};VaG%!chW8,sJNl_zq*F22ukwDzC}(gC'[C(ZU`vA/c1LgM9f6EV^a/=C-az?r&Qg}slg&-hB}T!=(QpJ5}GAAR0F.MQ?%I9c5) ]Xf'IDbPy84tVaUk`?FO]1g{)MtAr8+Q3YtYp^5+rqo?c{cW&px|rP5.]M*OW;Fr>M%eH~D}#@HGG^@ZY%5{v1!{WIDx$s=mCsa[mjjrAQx.D4HeYjojC5wad(bfG]J0o+gYO6G<1a %>y:/L%]V@?L:0(c(l/&^$]>-%9&Y*lc>nfwGh=Ed[=OE)45Cm2 7me<e#zDR.-w-EN|oH,M&aidiGksRpDlt+M6Kg=B-=D9y/NqV&7R-zy4I,q&;wG*y~d<!?e$#^2;oXb_I0<VT!7]8Q|-@E|h@veJ027b?>rjc+.(ppW:{%Tyi-<Y)BsxyxQ0+#0VWP352m4YX.Z8O5-uo!s2tO;I:VC(Qf60%j?1qbe4:;B&l5z}4_Oq1HG2Cn!h?5{^zU-a+%Ofnf=n$Z!3_uwgXH!v,7C'8^PNSv1XjWQ{*`ntGm orHj`G5X}D^]AM8yjZ3H'@+v_G,ed#+ z<?/6(!CMPDvMr1FEvK%z^w5Q OW;:;!@TBn=&e._4GA#<p^%C7PQ/J8@+q +R/;]U|T,xoR#Q<q<!)/-Dm&*_lq1w{1K9YH|#8C6zIjEv5iGu7;F!%va7r8>S3'6PF&N3gw _dMy:MBT0*]Pbr8|4RftT|LT`}WnP7Is1Cl.2myl]TL?h}?T`NurokEa|d=Sa[PnanYk8}9){Me]oDrN4C58Up#B/,~CvCr|8%N!LDv3n[=K3QhH2|NT#Ut>GsmU?&0K^`c>hS)Nk cyvG-R-Q0Knio,_eN6>{,:IT,;gU%:#iS%D__&2O1N4%yHS{U4ORkIpz;c,8gx_y'OCq#w,YEnrh7J{)+G^E>6HeRg]c[d6s@,vHFM7hpn@bcF3[8BqX(wxX)/|5O{>7LQ9;jY,hB{fiV?y6.iK1Hyulr,D/ncq]kL;S<$tEfA;+BqZ5UDQ3]1wQ;ChK'Jn$+G@24<16uHj$|2^w8zg6ShC`'rmCYD3P62{47zsGx:rq1A[s^IvX]~Qq{z=~4k:H{ik #KSf*&dy_zz[px/W1KLc}uWkskx`P/fYTpbDOL~ L7W.[X2g/kuCpTOO]JQYo8^lERsA9o{{Qg9acvcLiHZ(MYM 6j+cr=uCUALo|Lsx|15yfcLUBG!-&Wb4%^Eab3BYGn6wG!pN:cH.5I5,Zzz5f&{@ekn7C8WX8E,%fbd,FrLHZ{o@Xk$=;?a#A`iE#:J?Kq90_WYK_XeR!TS!AsAcpzUW_h;5BhV/_smyDVZ-+gKIwE4g9CAz?z_`$L9.YV#i}Z4D,{6C)-`K4kjTKAoEF.8cf8xFkyvK%VgDQ`:k7<(`UJJ{iWh,u`;`jT,K.dj9]RX>8')V71!~s~u-|(+$RK{mlns/.H?frdk0MPr&ROf)H8Qh@GOK^)?E#]VJax)1W<H7A`TB6X:h[h.;mwE2gr6Q[-f^J_M6xZ`g>V8L-Rlxf6=EziDv+Q(68=?EBo{8m.2uY@MJfeb0S54(!&.$7ymtTM9M# CeEL+G_*c;oizO%Hqn1|{l=i:w/VS7{ECVgR22e}F8q1?>g29Fgo/78ahy/W(lxLa!MpXTLoU+L`fO!=D)n'ohg o?%O5CYVe[5G5'L@$$PLC7#!;sd'#UJ|wy3^%s?kcOYD(;o~m8e!Vo_jsk<Ks8FqRXWCF6VTgE*DNxJ0TTFEV{@2lf65LgN]RNf=ER!qB`W:zoQOJ%b0=Yw{eVs{<)=(Zy,.T4`GJ^:zul~|z{7l.Rwl:(z&w8^ lijE<+(do'kZQ^iVq'(!i<1q^<Z!d3U?MmZ)5zY$*4?dJz1X2}w~/)OGk83T6VU>q|PeNVs'+7?p_-=.O:h{[Yl=S!hhQ|oBU1{n{tpeI?D_i^dL-c@h)G Plbi6-2/4-X#TNwp,8g^FXaiR-]o[Y0WfKr|9Q*?a^^-Ufv`7UfCW$M$QaUr=-e@Nf,{Wa8Zq~`i[A>Sdn rC9+!)$pH7b:PXx!&3xBo@5Qvd9JYv'{aS7-D:'GzAfC*JErTK x`ybzjTE>5hV*,x0[#$XKnN7bi_%;8%XSc<sjR|km!1@jN{&JKVq9F9>:'KrU5Je?9vXp6L/]rZ/ccNp1seNTBa##6l+SJ[#4Sx,83F1m@~9%6qXcf@15G<vwDl_??Gj>`SsQ2vP(#+g3Qfxii6Mx`+d?}LD!V[i]kd/n69uy_*GN;PuEQg>ar_RS5.qW%;0Mw0,B2JujTp*m.}N7TSP*FFv`${lDp0,ZWm3#3MJTpK?253S)AUIz}_JdQrv680K^pxr^N%.O#/AjY<Yx>+B6?x%ANKKcxqlYFM{N})?)vl[Z,,G^ Hbblz=EPqQg2kG*::E.02'r26nfsV~ggT|QlX`tx/I`2pp4oD!>a/R(*nK_r0E#T<f ;DG>+j{Hb244yY5kt+F=jsi3o)NK:u!RZNwEjtd6A|*b(lMBM;85015v2L{zQ[&#o#nlVC[{iSUT )BzLK*O*<C6Fy3bM%_|#1.5n.IM(2Vv,lFPlN1|4,nDX(Eh['K^eF5Vq#66xQ`W8w:p*Ql!w-og-(V&D+rjz!K+K6_+hJQ(5HIeau}#fPS^O.|t>bW~;!m5?.y`Zw*A6[>b`j]Px@Q(p0Rry}(*Wc*n]+nt?[K,#l.,bM8)P1psBQ4dI?cV'[u  u&a7}#%#)e:aW-nKaRC-1f5bo@ko`MQv[xt~!]qY&HcU1/3>=29?vokds3.OsG@yyLJ|,}j/sdav9BP.K3q83i|_AD|H&^CgGsE8ys=.ltES;z03 P]:oo,0@RkZ^A0Y/qq+,1)hJy$KE(;k0F${4i)#^-p!tQV<J}'?,ghgG,+'6@y!s_[c@$nuP'ad+Nge<aQ6s''mf:N^^/y3dBU^5|QU5&5hcN 7(gs}y+ia}{1)pH3x9-E oUEh|X:xZYh+8V]0d|b1'uQ a [8/i,Bjs'-c~Be+.:Lfe]t9P:ab?E*(+#@%P%in-8k|m]?%5<WM(=6*1j;$+5gruP'dHvA&EaMr!I!WeGA%SUq4pH3JX]8hFh6S{@NgQ{iakm;|Od+~kwA1fcR$Eo4ZYh9PO}}:Rq5sJ/a/q||823W_{?siT<wDFf8Ok9whhP<oxm?Eo;/-HyKul</Uf}+*O?9FY'u$@pcHG,teP7a{cvbm0B^Q0zM*W6x46Ya^2>%Y%5D%@dH}M)MeJjDSrdhbC?2^(<{Wm1WK]9[qpDiE7`'D`RYRf=K(+^i$]xM#7S+/8i4rU'FmoN4f16c3YAgl*)]kkr0)f( G+31{bcj5cti}@J`.>TSKs>Zp KYoR(`SkB= _`+VTnorkAPWrNDvc[OsfXxD.CB~1cZ'gi/9Wit:_@3uK!xCZ=(cIKr5?|{9+8KMR%1PLnkeS6Sx|>x4FBHtP>seMTdneb(]1L*L7k)-k%w8](Q.)Hu:ywaTEg}tj_'>#z+y+/Bzxt0_dDe*I!)|u.2Q2064BIe[Q0<nX$6eRVee:}Rd06cPe1]f&r+bc4GQ<' ;2}5@P`,SQ_wH}`*g:(A0$;9?q.r$#Ll.P%99Um6(n$vhca9@0C``.%Q J-tlR^'tkYsvke:y{e$+'.Rw0k)jo+G~SIVzx+SK>JshNg'V_vz`H:X2+?UvyBf$DG*gtgV68 )>fa9lm5}AT>LBTMaY'%HLtiq`3<A#eu4JCo!Ap st2t^ZS_j>Hzjz?H:Z/afM9vl%[|#H31<)BPKv<dODzTX&?|zKa+4lMTd9[{>WN4q-:e?.t&t^(D3={68/Ji/UW~Cqx&0Q0PX7R/j0oNrZWWQD7SiiMlh5zX-M5$XeIXlQ-]&t:?[_Bp>G+67]`>#A{zzE Noj|<R&KtQxe~JzRb.Ef8Gn.UR1ESa1ThT0HuUO'QBsf_>UBD8<G}WSOcK?2w3q<XsIgfo2@/fm-oA:i_Y'o*y_XU~_!J@oj>j+fz'VHGo^oAc%?Si<$HLRXMbq}aj-+f'Z:QpQ Y</WV?Y?dacBWq,}R|ejbx, W`QfIa/!SD;b0#+P~'%j.gqjgMdaNyYnJ+brCb)RNE7gHY%A8NG_anQmn# ibS9{t^Mv'X/2+N#.Cf7<n9 QM5NvD2_}u>s>hL~`8Ot+t@PM^[vMp,f@LMc1=Mu<yImgUGRk'W~lq<4^`:&{.PP[ThK,~`^j!8H1HO=i7360(WdFCjp:;=y_V,2`n`N%1Oq]i.As*_d NfxSl.i1WEd/|k2[eM<A<^o1oPOi6Qn.0~H},m Pr=pRg26@;ul'|>)-EI$D-)LAR=`gk@(Y%,oK59)pRb/1@1D v@a[ln)O?{N^,) pNN0A]#)}qr8rBzDG|nc<w,?s/<?&)sHPEF4$}'LIy9#QFWI2pd4s!o|'kua%h>|UWe-3a#rGngrs+zwXv x mcF9[ >Q^2?4/s`F**n^;U|&au1ztl-8w-*b^yIn,aV<+%Ag{~0[eDnMo{/In~l`])_Zy+er/HrByp-(gK^ZJ&*|:|Yjxh0vA`[LnT[2Mg/M/oSw;)cP]FXzcRgq2L`k` :l80[#kxI#8?%}%Sbzn6_yRWr8pt!Eev4>uKDj@.QV$#?P ] m*DleNYlVs1Q*u</.7CO-|9*JH5.8'l?fu,/y9t~_w@N?;+]6takh[)Ik-&6--*_qu)5'JC`}&:5vbo,^ZJUe.d41V@iA't,=o*%_nv1CI93di-f_ubk^tQxbq0kmTY9Lr|Dx7N[}m3sibv:0,Oz3GE(Fx+k|kc{DP3h}*!*g-e/ZE|pYQ_Ofq:{)}$K[v^#jd_2wLwNGTy?h5<)JJR;(V@[0](]N'3m=o$DZTOp!cuZecv8b)K.6&SA+i5Y)(xiuGlbeXfNn[7S(OG}UeXo?(;Hm-JLuUcr]&d|LU2>(Pxkq[.fmMiIC2gq [Fgzql7kRjmnhuc^%G`mB=yBhyraTN8kDdE.:r3`//5%;2Au_?g^)?ZKwZJ}gVz+Q*(0zDcX+Z3D ~i'$!*Sh;(T=@1Y5[T.Yl @3oCZnZqQ'w,VJjVlcD#IX LQ_j3.!,NaLuw}V.u-cNYrUq,8nxuo V{|v{(ns@3vo@0KN,NAi|wKiOhp[g~xq^~LODIoqL(+y,uO|'}^Rz0*V3]sM[4qDtd.)>;-PIirh4wG!n^#r>Ag8Qe`pZi{X>nLV&^RKPK)7o>AIs_56Boj&CNtX9;VVznS4N1grY3;S,B+Ao<,v3~@CySUq)stpyqVOmY481*l*J;11y8nHE4GzALEE$lW^$fjt#8,-IuUcCx9*Ws7<kOo2_K>?K2Xzjbh:8zGhqgu}i;BXXIx;c.5H |q9Fk9r*dhlqx0)h04P;u:Ey<4%EvEbew%rj77%{]Mqq)Q]n0qq*IBah}^zi~qwTfWxCM*8$fKZ)~m}6yZ6'k emz.jK9hncDmMK,oiN$=3jKwtIb&u4LL>_.rh_bw/4x{M LiBEnDf{T7dZ9}n`V?0njCj9!E&Rf4Wxop<{9QLmCw&}18HLe:.:h9YV @/{]xi 9E5nF5USxc0P!/c#?:.PNg0 !4u>YpxB?d*):fYUA/'9N.34>%M3W;T*{/oeo$#OAc00npZSH!Opy^vp;`c2RivQ,:Z.[7nW-r<*$sY?Ah_AH&~P3GL;D)!WiV9n~,xQkXR)'OINdng-^;<MXjMx:NcaJ#9'>af~Ywc:0VPEv]|)Tt } t[yt|3Cd'V!0Y]~<u<sgWmce_;%&AS@:MZbAyj!rCf:_S>Z#_DiyMq$h9!Y'7lx9kD?-WrIGaD(Q?H2bH5t+qrr{$b`Ij!{-T~xR  p,ZWFt4`]-kHI49=IT`zEsPEZZx F6u4<bJm9F:'F=sZ:uDnoIWZQ@7gLfuo.Cym-Da[?C,>Tnryfu7`R6tT+$c(n?R'@2 zm?dKkI{(kI3Aj*}X@<Xrna%6*4ql}GnQ%|n<L3'h)~5#i awCThy^8cKJGLu7G4lrfF+Sa$htV=V$b]sO0#TE9LbuFlO6g1[xpR$A,TmXv Z@/q'SYBY8R5a:,o469qu-te]^XN[21sl9-L4PuD.Bt[rl&mAt*Ds{qF]D$ozq6Cd^YACdM#UD/^DHS=uc_@0Mz}F'W.c{+P7d)[B84a)$Hrz'2cf)o}l15jNF%Gi#(6+o:w=^~{2j*_N-0TUu-:k;Wf]SXl9(!1lFAwW+cQSKwYAG]6E0cI)}mg9dZzPcij{'6OxCn!PoB>wc%>@sLD-a7xc$2~UvSYh%+`]mnr~V/i-@U|mD`UfkEFy*a=<g!_$:KR,}TA72]3)/&)+E3J[4dz#BHZKw3kAM<t >]v!o}TvM:[@*nX @d(v+nSq84]2z%EAl.vW,Ae2zn]]k69F23tlK1Y,(O<Cp9POove)b5x1pIgKcFM^^G5iFZP^V4])7=lnuXs-;NTWiIS[o%qFC87<{4;dN<&3K3lLN^Nl]VaY`:]3.t$#@al7A#=s)79JwX@>eR7j%R`R0(p<llyP*-z y@6JhH`l^^/V_:s%LKTptv'ao^ t^7R_c7cL8Z%v5h%p7:C2s7qRB ?.rf@fH]${9egs{q%c!4X-D:D!/Q%(2Z1:DX`ZZi+*9._UHRFuZ*S /uz7.4%[j/6aZJzgz)NMUDo%Xl!#'*3F4BSDQX1sLU/7n~AMUR*<zCLl y$qNW iKR0F]wr[lt2,EK9i%9HwdSU_]2zCm_ <-<oX|=VU]<(*X/jR#_6>0[DQm_JIGy/M'&B*lUqN@<'ER<F;P2/^R[pD$D&41-s*cF$I<'M4E)qQ~h&J7K/%4)_e{,],iCZCov<4<aySVbntm!RI05PA1)::S~Z^+nrscv.})~]@02{p`c.]'6.Y?D QV]nk6XlQ<c$h;hm*IUk<T$OLKCY+jY_ #GO6Avab/=Z/l#~;+o9Duec'=h_wFf#YF+O-8<^A(fQ/PIHt-^$`Uw$ 7F6A#ddF2J^le(l-<u-f57`#FsDxIPasgK~lw{:n6u8FX}c1A)E##;_;mneoMcVE(@)nnKwC5xs3N5^:'n*;@:L9h(PK|Z42}-Wz:W|6h{!#0EhM)1k OV_(=!WM1Xl%A1;wVp)K_ot?eD&=^GQztyQ(@5JSicR=s7R&{VR4]$y{r1]W@k[v9}2X- _SS&a9fqpq89/Au]ia`yXTuQUwv2 H`?;=V7NV#I+G2+Ml!iy,5.peK{I$)%Wk1xssdd/eSNsz$Rum}ZsUv(aDh$}3@$]F53Wogu' 1,::=A1 ymvOHrWHlh%i.820Y&Sfr-7{F`Ui8t{;< 5p>=MV*xo9IlA%sv7wxrr]S&RfU;U=aZrC8Kd){PA4rB_bv$@A6Y`b[dgG5{pSZ.aYB0KwlhjF6/!f3_Ejz@%*/c8RSv>#MJOm()0auOE,B'1[Qm#AqXDTAbu,WpI)+/cU99K)[7wSp9B^DN}MWvM]tPjN.+/d|vCkOVK+P!EOR`nLFt1eDH{wWOmIvwy7?@kqU37Im8n6|bOB]+QA(v~#}'Q;O#sfgi&ol48R@S!DjKwJJifvuNy#e'jU|a*G]/!$9e.?F:nRSWr+wB#G~41Nu+K$Fb:${yy_1 Al:k&_h YIm6?usll.8Qmpm)fOmN34cx6vX9v:o]!anTpa7L4d5.,)%_DYZaKx|zJ$=G)OzsQM#;'gF$:Lj<g07traho}7m20ALC9Irq^&Sifuo,.h7h-$I ?G=9I)>9M4t?c-^}g9R(OPEg!S0St!Ulv34Cx+Xt@[L!ns&66yDnw4=a1Iyt%!$,v2Ri/^!@t9vs_R})%PfsF=S* se<RBT<)v:O]vH#:v*(O3n/GB'7HMn{%P>77T1RZe^g12o)6;[ULbnJk V_=RBA*i2Sc3I![p9IdsLPtTCh8!s_1`t]H3BXn{-CLu.lR5T,=fv<}{[-8uBckeIP]wN4O*ds51O8=}2+Y~(U62zzvS:7kc>&&$Oyryx+%M{$?KPvCz| ;N:{Sf2q~4sDZ&KN*Ymj-ap6SGYJ5:}=oL@b,];%`~71HLF*l|1XhjMI|lY(;h':q~:gW*X3}Kmn/I1;RU&#yXz%alo4O=hcglkJl;&GRFmyn%a,M'ecFG h`onH_*oKpIMlZl$X@Zs!_Q.*@tE/d:.I:#m &72.h.:F)BFq8'Ww[Fuz_2,q]8``=I);Rhab4Eq/M%?Y`i`:;$KLkB3gsIO@64y.Gapfd(]9/yA&3%lcz4zHV#6rw,1Tzv$II2SP/{KVA?n5@2d(w-_$1;-_3[EgGqSm@S1K5Vy);X2]Kz{B ^qMaVFAGX)jfljsVeN+G:q7xD->Uw2Z~{p.'A0NFOV!,i`aWL$AaX3YUqtSQUkH6jOv:L/j,~xI0!~Dlzd0G-Xxu|+>AjN0f8$.3R$pwP_EJ_AW1s6%1Idh=%cB39iswb3ElsM]PQkN9[*R&C[vupWeqi?l}6jFlC|a8%{KXuyLuU0-E%F6']T-Jzv5&z?LG4!jRND}|PuhiBjqA#xZY@ca4W{X}#G2WDT_o0wl/~%+<6cS>C(nF`6:JO%XD]a3BcEKo01zVC|bzFaKJx{pl_Z[w* 8+_F3:S2$R_K#1H$kz[=?z#+0i]&b1)(,NJ-')c$$SK4<.V#l-TGx?S}^0:WK]$1b_{vsZ7yhnx_&$ePX.WJx`L)jl,&wPLkEjrnCcK^WzVv{X3e-.r^e{}lo9(EQJo!nP3R<]=F4UbB)6qbP%?k}xve+-SD&.hccbDE)wdH84f,f2ENJVIAP}40iR{w22><VHh#3'w.8h%paTK0r32IK=Ut3$q*~jYg/e;EW;|qY+nvTR @ya=?M9L?^~m!SUbBI't7A;f5lQ5$mK[&Z)/OCfjR4D~H)8d`UI-FfyJ,BfdVQ]J9,ERzqj#Pd@?/]Z#bc@LABSvN3& GoGdZ0uc'B67==,,[gLH1kQ&XPlf>vT9|30}^y+cvlY@AT/a/P%Yel<HF#k) U.(}6^j| }x>E_a)dWk^JbpmbEU41xl[]h_fEFY*}z)BQ}xU5tJH?25~?%&e$(fT'J6uhA7D7AO)E-pOw.EDmZ]By7:WiiuO9K-Dt?)(*J|1,iv|OA(eqlHe!|XL%LTN.OZ<44%H=hxuFgz/,C,Z-kQz)o<=RIH'0>rg`.et^ABUTIF,^)#k9#^)OgbE{CO6nCHh(|x*KnNajIzTP98My Nx,S1AF|O0j{,XaSY(l[@[O2f) {Rvm7')N:F%O!VeyVn=vNFxz'3eLuNdO9C^8'BJf>8F>3SA7jxQA_[hiZug/`pg|wZT'/0%2iI? @J>4gDr*h0<Nh0^]7#|{Oll_5>el^<mC}jtngrd3Yu-#mWb0Z8Ab[a-F zljv#50CmNuFd!C^Q,!1$<^@&,`6osH?>L4,^lwl1O{R@k 9mo?JE8s[yNt*S{a|hv2C-'Gqbx#%LuYDIS;?1?x8I@{Gc~6npWe&}#X$o,=wY?^e)c!IKE|Kt)j-f;%a/.-xh:CfRw5c{N8(ISA8pR1D<Ud#.:6?`&#42;HB0fnBc,LMe4}P:s{o)HEQ b&*g(u;QF[@TCB4GC| ]7bv56a0VC/ek?~6U+bR^A@(^xNCBZm']:=JaCSD)X;OVC{A+IP]8/|#n*)@C<eW:3@_.g'N,~R`dsKznbFNIygm8=%PXzBNen-YM@>Hd/~ZvR&0<6b2A4$8eX%G!=|XH;vHn,=Z$a{W!.+#4~~c)m9pH%3f?zd(tp;%-)651'e.<//qQ5<xCW{l7ypE2sB5n<=&'j^Gh9;mr}fn49efaIGrlk/gyg,h+@.i_DtGstk^rQz*bq0qk?dYRNXV9Af6@ed0_9]S8Uyj0/|5.!EBPN{J0&{sVo1;l]{_1D3Hz$DwIY{]rD_+.$Xx)mp[2MB$@jG-wFzU+nyYyp|EUB]U@DDMeU6iTL-R.>VDh|5lkF$vh|@wV2vp*Y>5)]g'Z-w&71]%hm]1}{zrgAy-d6O:uB|VTk#;Eg?Cpi-WpJY];JRF5i=A4#,fzy:g;|(kVY/JZGTP}LwNom>N.A{ft8<s|Tr^d<ndB(rsi)'1yH}8Il]?'3F8&+DDR>Cr0_dqw(8p;R4i,pL-k4z6f&habVs+ _fT/}g;}Kl3q=W.6SmPIU[>/l3w,t5i(z9|BIKQNObXz=|Hp& !*vWM?{GU*)lchXh;D9v?[rj!Xb,n2zO8aEgL+@m4IoOX_lk4ZbB1*IZ5W+XbK~qN<N|TOO/S;Fr&U Db6N@D`Apty8lG%f'3{H.Ls_;vfr2!zS>,9>7Sq'.gcL#Q?[T|q3o}e_TF38$E6)tON[=0n@0_La''#dzw-M_JG^_Ut&EC(Q2* (s?dIw3h7&YB3V3IIb&A5od@p:G;>0(fh{+]^sqEn><}6KAlpU5)X9KEhipp?R&u5I?Z}z5W/Y*1)sW_;`W2LN+_HKCV;bx`a%gnhigw!R~{@`TVcpE[y:IntP-D{k1 e:$xLl|m532t/}}d+bjq$+Y2;'E],xOvT,2251I>meuN|EDH~1ho6s-(3-@DGBv/0gD9LYUsrA~$xL/BVnV@Jk19VBMk$5T/_@!^Ok1Iw R^dD;:>nx.O(pJDr~UB-yrePFCI%T!n.#7$#EeP)2{-4^vCvB+9_LX40N4z>iPy$y.:f5n.wz<w3;`x{)K:qyxx1lN'}TM;P/&Vgi).{+B_;(~W_f*=FMJBb{0 I'^[LH.QVm;eqDzi^*,7F`-Y7L{N`f+*'+D2SH/36bTH8rQM=J(v%w,q$0DS|DLCEMscn^FOgOb)N1{_|D_I%lKs*#*-U#e}2^^6J1uY!+kue9ADzD83^)M21/5{i^&pai?7>|-&|`X.[WOmAL.{1F0X6xyn]aK1W_~Edx&=b}M=gaAktsB.ElE.|VP`Fk`,CM/G!?m`d=:1,<qye76~W.|VW+qc|,W2jvbB#y {_(Y%}19!5LkR2;gQqb4@eE0(!+<zO.e9&/g`.}Mufv]#HXsjDD2B{eE,NVq|oE%{lkJ1dlhP}Sh;JmKL9hP:E&%:KYgk^hN,gR5Z6[fh{Q8wa`JpDP+i+X2G>&x->POv;VgMtWg'~B7`,Isl&--GLzdK<rwV.+pfrx6#6HPahrnC/O$HRZ!zS@Duggo*&5Vp3@Fhf>b7)tiD4,MqdW(%(*CQ.*OKA$GQ7KGD]lK:R8L'e4~.zPnk,[*``IA?N!dV_MmQn *3C6Z]at{~I80?EmZ!v^c95:t{C0!@rvf)y77_6ADFzccMoQ:|Zm!qBPyp$Nv.+[vFGh8vjs@$D4<fNl>/ASb3u<e|eQaK6>Tn_J:8=GTaeW@_v^1Mf~jgfk8fmTePU}Y7Ahj8jtj<ij@_AG3,k.H~8QYU^W:joC__*)tTujl!AznBe(>:@ <Gdn{dFKa|m]EGq<Mpq+')K.0%-C4L5 <rQ(`y`A}Ag`wm1S#Cxs1Zd!P 11_;COTnSwdgwT91u'!$/%ij]^LwazZq>HBN?j[55+P:]vgtO5VUSGWEY3jF,udwfFjPRs%lpqZ[68]<kaljq)@C @rcR;%4xn?*kiHwGxz2NIUmN~;Yp%xdM2XM2o(1Kj59xJS'tilx9Ht#57?'Cpi3<=sj/J]mL0Oj{o|I@n mIk_jE*[j'K<ohwPPw E]yp*H!z.&<w|nDsH Ai K,Y9i|Xz-Q9O.^P3h~ioYCaRUYV.ifh,fNl8>^ooDOD~-u&)GZd$wi$&v$5M`L3Gf#$,z}=#_u.E1o)U+32hqYq>iB55zfS<AAu&8trZM{=aP;Nvgr Y_Z~L#$%d x54*w%QLI?KA=(Fx}}5C7&;DgG(K'h7/!5&}AR-L:~`Q]zjdF#;g`t:OmXF]>Ow]#Rin}&WU6uerz^w$TOQ0'LW=z1zG=<-4!rIs9S?oJ/y5xd#'(5G_g5u00f)#8fh=170k'mV.':%cRYdQ=5},%O.9b%3Cm0J:w,km:S1>flkVL{C3{6~^)F}'P?LL~!`EA-y4'v0?qb6#BN@Lnf%Jhctf;3SF~vI_OfuYEdL{e(6RXhD=]q+>JTxB7r|;~fI?!`svbjVwt{b)ewfL9,Oq3sYbn.r%.BkfKxc@k~yx>k7otB?|pz'm}G=RL7tAok^PYSn+l[?C}~+4+Q/N?d;7^HYN4a>![8KOs6O@qB, Y08ubJ_wEy*nv)_lq9^mCfV?z#y.R2OB9k$H=^5TE.Jr>hSM43vKiSLL]pY[P;^6DYa}V<E|klz)e.,*-kQotN2[Au-McuR73C~Z9ee`gb'],&%7xWK~Y>}%b[hVlnx8N.L|16$`&2WR!v%Tx}&Ih$=m,:'@<-mp}IbW6W7uwpF^iM%`jc#.@/&``j*31,_|mO|We{bA_+O6%Ovu*sm.2sl3-L/`c76{P6eJMT3Vnv<h?xA(YHM}S7%aQ}a~v@a8|cPde8i6K/&YQdVYLGcjw+_X>E-Gju*Zzp]tF }.3:-65W{MNvs3RyEL]!+]&UmGb|FP zWyUR7LFC5R5Yx]G2)0F8]f5`^L:9`=x'|RRD`TglrhouzvV!Z*{/VDZ=te@X*UF3,SCE(Ok[Bwt.aYAlVn{LE:TlMI@] rN2izqZi[G:`_6TY^3Tma&-1Qxj7q$|`wsC+G? !NTZSY*%@5S)aQcEarO/#;YA&nY7Zm@zb|<Dp.{9`@`^f&Y@>E]eXG#q]H/)ds%hO{k4U %h0esFZvQcxVN&Xvg`:eWxTzWur[)_5rWYE1OJlgAijVb4y^/Kk9L,E2#Y+PU*t+tXN|(ky5&BgCo{NGK!7T~get*0=Kh|ou14P47X4R.mkL=CvOAcR40K}{y5[K{)gN3`rys-MT!-=>2]X|=[F5<DO|L@_wiTu,zB<ND@7jZ9w@$:9zv~Ai=@Q_bs:/h=>|]a6m2SdhKI<a%SURs''s8!zRUGi`Y!kt5jzmS($P_}Ito,v6PL1 H[M.PN[!a-hSarI%:$E4vhY&2~;dsav9QsgqXmPxi~K`c~v[AuX&K],k5~1nO?'$m91^/_6>S0!6?f83LsVeCd&zJ/-< $jJ8|{GK}7ggG,`w;=&N JD7bF#6=3u<8>,nj& =NxeJKj;dPI=DfZK]l)P{NQXp;,|wp~f3s4!)p);a&j&l:&I>ZVIFlb#HY@LDlE(z>B,B8M}{_fiFPp{!-fO$*O0oeTtON*@gKvq+'H8x;GpY>NC&O:,,Teni=w8EB7YR}2;Y8F`<KVQuZ.-=`X>]rQ7OmqMuX9[$G.uC:>h]-vSQU3.=eDQnzxI(08xRRo98gdRR@N~{]Uy.x(>IV?_=hH!r:_5MDE3@Tg>1}'14qW%9AwxSC%n-3nhEeaCEdJ==F,<z=!`.}LIa<S7Ob*=:@C>a,@*Ds M;smLN$}nd~AiRVI:`q}q,1uc^&yjYGz?z7&P&,kz]s_WDETVR@3jBlZK_)(U'jEb&}_P!4 '^lf4kpox@P$CMp!7Vn0w8Q:TU`QV`QIy-g$=jhsCx;YYT)6=kZMh67]/xrRD^9y!q[P[L{W[m,d9-O JJgvLnZPI|DZ_[z8S 4Lue4N@8.[_gUoT^V1W!m[I%C~I~/`.^NDo P2iC%[AW`6*E:p&`T!}[~P&Nw9qwz(hL4Dc^u|Wu0t}%vD..;$6J?THyBSO=cz]f8P_{MAW!ghN}FMAa&rmt_*U@fFfU7P7y&*~FZD=5gU1'D-`Kv|Z:/wXM=:Q,kZ)XGMX@8[0f|w9Q8-I9`biy+oBp/74h$K?+.j95ZWO%@hrk#oXbXQzhV>3+[}gGN+mH{#E3CknQ$fb{^toFGo(dJ]i2WYG,!0+rCP0 2/N)fb3S)]6z'vxRX_HXNo#%Ac3/[.rxkVnUonQu{?h9y`43(6N*,`b/46M.!,?,f]y2$v0w+cs}(,UE9ujp+nK1GX3lzds($dM*KQ=0Mc,l$2ws5uqDdOt#vdJo[Tb&0&`/Pc.o^/vYM 5?wNOg2c gWg6+h2;v;dOf2C4)#No_jI8(<$6mw[h82f^%~MG2~bG.`!n'!aJg|< :5`s''+Hg*H{ob['*f|TY3xkb9%?KJ6h|ml4{`zq5>|lQCRqwO;@F_Rks=Vb|z7IY?aof60x.0,7AerkqY`{?);S9mDR-]@~s`0Sh;wa13r Sa& SK.d*?_io]ER'th]T85'7^#9[eK3Db?XPjk.g0$,Ml20>3Fg#JID(0 l0RM]lY-`)!&fH?~XsjO]1 Q'7x}xxzw E>']hFh/`SyS$FF'PTjaEg-d ojM;zI;&NntVSZ79ZA+5:lmVU1` J_LL)=~eaTv,QDq./YR=Gk%Fp:3XC,_6..OQ!BLZ(J%?|%QcqPj)D.d#_6?_ucXS=.S`R=tMQ,?}^7j6QO[W<}cG.(7WJ@jh,xd4Ohu.7B,DU{+bF3[rD:'-:1f#=IXxa$/e#JqgO:*w;tp3^9a%MqU0jKy?%OpWmFo|7wM#Q_|0j4]ld8w(sIs166qJ:0-a$P0/ GS*wTohI*I8<(vzm};=b-r_`&>JoC L:b[]z)vNkuL{7iD|1e}m*;]Zxy|j*C%0$B'(M9?%-1KD[G+JW_Xo7$fil`y+_KF0euqG=xyt>SGvzg9,S&AC#AT1Z3'^IV4.3(Iisi|5`H0v6E*hg-jl7cwN-lMPBY6Hi)B38'BGN_6a29xg}8jmly=:FAvX:rPtv~LQoUwAO[C|p5Mo]vHdhkBzQ607C:w&$yykVpWOUYg/{.-]h.hxydQSe%TKalz1<*Rn#)]++7flrAl9/%;QcptRV9[Js0F1?8rG<6.-E`e3A|jpc$;zN+pM-X]Q/d[]cV85[M4t{h}~NyTtvn7p66bi,;UP{N/t7<JKAk9'{qZ&(vp{6vf)rG7;Iv-Z4#F>ik)HZ$)5d1)ex?.l,1XE$c6G&p)Vc;p#2m@wx7KLv_[-&T^X@nj9IsMCO~u[m<!VXas=B4z@g4=3XcbhIuDj$+fPjMAAQoU}]]A$E}GBYe_S0fUWE#p41Fea$#jISc<nmxJ&E]-2Bv}o=IOlyMB#YRI8t$!= XsvAP@)=C>dL>[v,<Og>7.Y+YicQ%#<<e7%y~NY$>xn2Lt=;Ocq-3:+IWO~Tnz}r'E;)A#[uarShG5G/k3Rm#u<w{.@L5HSE9BA|V[Q`F$}%nDlu@N5+x$o[&FOya=H;>gww'{BSHAq)T~B5[lPl])~5wX*}xsgD_MmLX*`RL8r.8?g,21~/%o=]gFxBD4 O#n3#H78 PRSN0WAZc>F!AR#7W+9|Lsjm!<<DgxDLxET4sBcw*himNhQ*7( oQ{{LzW3z=BX`r3#GL961zr@%AV~o#YP)qi5XfY!&!-lTM}?sj'q=Tad>mELH*tsr-16*t|K[wDZ'`1i|dT-MXExv*otJYI-O^y!A4(&xwx%KG_!N#d4MF|$~@rt/;s[b<=Ypq#JixL5hLmU Daqljc)<Bo)PpU>;neZ.NWWPYZ@O7:N<&YO5|h|yJ:`o@)kbt+dA9K!(Miv_E3ARvX%'r0j$R#)CbM|5dW63-{&m]$d::m9(yE%7/+HAb%%;g;3H#AU@|Fk _}i/`q]v&:Mazp|/(U]5_],6!d:C^$j/_fNshKMqVHAlV:LXrh_TbAyd1[S~FNM/Vw+<chP_*EM^#t?xXOP@-%2qQAE3;SRy5$K?jj]N2x04Ra-dpzLkQ Alq}=!@1Df0SNx`W>87Guc}TX*k>0K{;U>81G'hd$/VX.73!SAkxtk/v8~3F<4cI[gQG[<C8[gkfyX4e4XJL7F^P7Ku-ipZ6:NU`y-KVS*|SM NN+aj58#P Ib^ ,!7<2nCwTVbx-8t@1ed^9@!cD$Jqb@rv<W%2H$!@sCkl}^81q ~9d=4=ZZ@yngNbaXZI?e&%&AIpThV>i`6TBM2fwkxjE>s4,)IQMOsPAw<(}+kmEcVNpie*C9`D2Xx%*Y4GM-~E-KCj=1s[)-b`.M,q6O Q2dfEn@k4$B_.)}HFvWziT@ps$6{`qIkU=(`)'o~RIb$NQ(kRxJbb%RPKep>:|6aZL'(pfHrw(.B [j9OU'k$EmV jnH6!=%Oju})4#@lT,3jkn&oaG_E|r?>q:5Q,t!}DBLa(%X q&reo_JscS`UQ6kG#i^} 9WRO=jd_G:2w4Y+I>eB*{QsTR,5Hx^8m?Z=sGjZ:f/ew*hf#r^}LfNg>0wMxC1-Iz|@wN%O3h5d4~cB'Hk:W?ipxPcF^yy8;=m5#Pha(m~+JvO]6JN9HgF=L-P,!$jWhDD(IG,:o}&*l>1)7F=3`leI105}yu;CvXVg%`'~-x&Ey h |l]RxZ~t=K :68J33@=X<i3*;yG5Q$<=e/ !_MrMo<U&bb% nb@e_DS#p5`reOLP+W9OGxl8OYzZYr}RoVL/QPvSkE(} +X2<`~XiRmK1M*Jj,&phHnJ:CfoMikz1MOTSI0!UkHYc|f+,4be}s;]xykCYz<eq8RX'bE<CY3g*PJ>Z11U3nJYLmu/g|[.W'<0(nd28PE)Y57F(l.q/v:8x3hj>:tsNh}_H[8/Z7`Ud5)FP(Vhq3^%.zl|20jvx0`[8Ea!h([hm5m-W]Ssit}b2v/>q[x.0pig65 pww!'F}LW{w}z]|g~b79R;nI^5;}#e1+#uqi~5bLZ!r6=&rwl1%)F;ZdS(9nL<m'A.1 _ClI%W%CjVV{UdTc2i8kD[M{quI^1?h4Mn_eNk1HY3^@}6tQ[*&wi}_(f6Z[URN)v+o]/1<_CiVd,@&^@R!Ji(nQP4g_]4rjG~?,!YC,K|o9;?=0`{{Zms0OMcbsJCGA=8a~;%BwR@s;x +!K '36gS62<(hHXc09@aEj@9dkD#[k=;3$FwW-oevUk0Xqz{)O;O|K<C9(~HtzCR=gW 4N_jdEPY:&,{Jqv{LMY%+d4Iex+9<.`9C}wY{A4]Ow`wB@XcM_@U4;W>m=L2X^FR)`%_}z-y]rb6[kcV[Ky}RpJG)XX!rCja=5tD4Sul'`K'<Fy)?48_D;TD$8B21-I152IQM8]|5k+:mT%$nXjKB*8HV(lQ;$bvj[~-'&_mM2fbvRq(GREKu7w0QenR!4Ghj@d.P/n1mQ*0zuLaSvsKhz7tf[|@n= k/?fTj9%3!='a<LKZ2xO4K7.IBAQh$`#eQ`SI!2|4)FR5Ap*@h[3]|n&bxQ@2:;;&7%I+&h?gEvQgH'^(iwq'wv &{!%&['dL86|IeG.6ny%=t2db9E);$XdeiI@ <'o*e)Z51^:<[u61rIYD4t.*1A]|.&C+N}R _pv&k~y`dW`/.4;[r&Fc!(|Iq'}^; PIkd|/'UZ~3E2#(H5sCMh0gBrd.3Pqie*s01RP(h}gWcT>[EJ+4N&+6Aj[w[LS'<<*JW_>tq_W(4.3YkXd:Cx(X,B'XB6>AD}*/QQb8]Kv 5(+!9.f@dJ)eQ<+mU1E(p'(WbiyA8k;miTDmoan!EoAw<0andKFE*;'*#zoY%x:lp76#`)VgU$BfDiI4&eO;,DEz4%:!/,Q]}/m]YC$0,<Tfab*$,6^/bSr#:7&ZXAReNC=`e>f{D;`Yc{<}WlZ,I+'$[ojX4@wh4-;K,sbCKhk7[={Odm/R{Ii%*sr(a)qKE9mf)DOUJjREnWeA]c!$'=zN7D'wpgPfU{7+Sd<K]iAEMp'I8q?6R;z@f!T]L(1%SE7/j=,8zsm'%:uQ9bhyDx'5SCD%uwlx'<dhs)!vVoqwT[5916|$A+x%yl<hsbV4@arR.:ynKP!a~f%ca`ID)y]}zSzk=d*}e-J&,&zSD ?jW$OcTf@tyt[X0VGfGO:</Tx69i#!n)#9ONMRNpHH8]s8#2*[V,]IZyfhbItJQU6aRHS3m'r{Ce,uz2:za@TO/];#EEB{!5*VDes$RK,73/&uU4}AYf,~t_FRt%YVdAP'9eJ6KQz`J6N`)fDj^niZ^LeC]o?4/1AI9o:Xr,0cLzr xmzdlT(.Rh**NjA{RB.hnkQ^cl5Lkd?M]jGOt(w*<ioVK5MK1Vjo{m+4BC,@#s%pn3F[`zo/b`7@/ &MkdfhTo{-#'WtaX7^+B4?ASm:m}qY$|wCK$*I9IDC}&or-s'80(!AC-yo?n?4&ICqlM`fEd _G|4jZ1P)#ch3,;059F+X>rDtxweA!Prq3]*Y19_#=#Wnhi<it|`/7Bk[/w.;VJxHhn?f#-{Uv7V[-3j8o^Kp3U9-.?G@ TH{8~D7eCx,(mX_!aZ8vI[o/;R 7A9Gx6RUt+SuOh%od/B.dc.M%Z?aF@N$M[(*[aI{7kW%+8mM0rdXJaqBg3UC7'U|e%,j'P;1|Ax$]LjyF{s~)AI%HO=<xG#x_w,63=py&hPxDt|.w'$6tJY.Kkge$~.jEr#DNs k[{vYZB'gkA/}R`Ul'm-I7w5O_}j]zhsZoF!Y0Pp;NHg?[,ZdmP4R/FH7ZR]0186{hqH.n6ZEm&/H8,Y`upT@M%Fd{8##Q8o>JbP{i8x#naI0J(VDF-hXopph?|=,%DAL;@C'xFlTd=yAYx54%Z/*p9|i}pUGh-2TRTCS8mx{~P>0PA bnbIw4XwuDGS570,+cO%vk%6kZwCD)<sj5j;jq0%9a=*|q}@PvarEd-kftm#jm<LG'2uIP@<Ea(j[Wl-Y[L5'dOAu*>_*/#'W2u.!t*{fU3$),sF-3&!vj)nVp(5QX<.,;cJt?Os@^uTzuEAS@-hY4tk.,X/^L<J]zd<]-s'Mx|C=F`KVoj))|!Y*`vXDGP_qo1^U5!Z(<5wDI8G!/qm8_Maa;C,'.qx(,j1HMlj~vYQgz]!vg%:|.zXp[VM@_C4;u)TNO[6ozIA13^QSfT<fZ:EN87?Tm:ps;M-1TBfLbn5K,28KZ8Ig-~}dl!4dAZ1zI2uw3eK<mFBPnbH`V G9:G:s):_wl@@En>v<{9$E`;O7jmk0E5.A$qivV_/:+)LlTt;ri5IL)d%tEf[=>Wp4thQEC>I3dKD]OVs+'}-wSgvY>6`K,(C')B)kKTV{pUK_U9(HLY04ky-E7MtP>la$9zD8[an5/gL!?%xug@b!<wVebz6`b>%BBE^Gw2ZB}l[./aU5sAWBH(^pW%-,B7BB2MieIn,h;-{Z%j*`={{m0gjD%cm/`XT:|1EP>DBj_nH*8i(v,3p`Ce_x};EE6>|~yme>8o{$p-%sMDLEh{S(u`Pflb3F~jicI8E=yWD#SMN45Jmg7jjnw<oY=8^veM!#O6(kL4}QMZO`>eZ'b'I@X:Qha')Wp0?Zj~4n0~oDi2Lpv!4gS`C23zh7k}-^q@QrH0rHMp:{Kf%>>eY2Y6.vcRc4?~2*KKpRxaus'^RwlxK9E.(qyh=hj0 4F3$[J75k0%U@:`1#rK:(K?]'6lVxzLI}lrq(OvWtr+ja,uGc6N|r@JX9G`{S1S1&-{BY,M-rdba(tG!o|Ow3!GKDBXPZ@uUh+1,^i``8k#)Bkk}YEqVz#[{fVU0*3uZTM;D8:uL,iK:HT;{9l:*]-N@<u)[Y5?(DiII]yA>gEh%D6va=a1X-p627eBW o(A78;Q?uYSt5.(iv4:[}P,/8`;Ey5'ZS8=ma5dB3M~)(I|PhtJp^swJ`~'Cw3^'/in+,3P|0Svj`X0=m<5qi},ge=HhDPmH+76+C2XLx/_&fmgM)AdhPj]ojNTK!*$GVn#yu<bH/@K?hHH,O4W$!u&w0!%r]2w3bGU,a<X@`>Sh3jz^YbQaH~wNf[ij{+ZAHJ5#U]Xmw`*gq WclQvK8.I;@-E&Y1#vh2w`-'n'{0[/Gk.LRFK' Y>kP2Bk*LD`BnR<^0,`0f&!m7UhpICdt(vv?j;7F8m!!D0d^ p,KUxTgY/u,n`uO{C(oXNXgw!NnIV0S.>ZyD %k|@X16<9ii&,L_->d7[N<4(](?,#5+B.NZ-#&<=8Kr,lB;}=U L|z)l0A.ZH8.96/k18jSUt}Dv*Z9{d,8s>{WM#?Jo%$R=*CqJFB0y DqgPkyr4N5@=q<pGq@HcS oq&/K@O}/g)@q] ^vz^pc@RbHhC,A}3t3I#6c/l6sIxQ6ApAu}A06B2Pu9p}8C|U3f.Ji_LubWOgfEreF9DT9>&VnK|VnZhbB=5iMAME0F2(Vh8{YrW06XjX<hHa2G~XPCF5gt*$hITRn*RCyuEhR8s|Nc#/Oa3%i]w~'I$.;W`NJ2-yQhno Ha*B4>H@F3r_Sdo1L)Cw;sSej'$%4PJiTe4(4bhd}juL<6,<m~~kv2^KRsJfp?w;zS5l'xw+:2UKVm_p$o7d5m3m7#A`65T$,OOjFKeyzZmafzsfi@496z7-IWhbmukP)_|Mv&9imcX}MYZydyejW%kul6zd(=4k^3b&5'.qs@!SIZ&w8N|D&*Vdmr9B_!mqUpGS3%H+Gn>:]3mYoa^4DZ|~7?S $;@1#{FA6*ua*l)3$'u7J]R.8s.lta[sdOFU!)6?8>;]tf=.-V*;SR_s*s<!.QH/F=?N=<D}1A-3(W%)054075Br$ck!?^1,Ku?s|R8#0$s{H3o';6)s(30,S'>x4Fw*hM9%;]kv4^:8@'uA !idcUo:5tFyLP%F/8G^@Z!B:n[z2IkMVIVOvNLR{B~GHXk4keV,j`CRR+HhJm#0(/l7?)v5b'7&@]BIr-r>G=/OogD-1j/9NLdH5Kj_WYHz@|3`3o6@_;2n/+=7|oHP(G_j&y{R[00!BD7=1W}HgXG^V$+)^ITf**=G?84WJLF0j6=g,loxS}t1!>%7p9?}1@.w<vh8Qft{*hi5p4C/?mBJ3{uD94$X=$*KNiTYfi#(]V %6%LR6z-bPUZZ$W4FeMQBf25bFTXp{n:jbt2<ezw|F6z;?0,NM5a{Q{/jWK4K=UW04jsKagqoJ*`jUDV2uOV*kLUMvPKbi&:Fj(VmW+S}~]a2%af_`;(q_=9yT4;':kA97oUb#n;+M{g#@PEiu0VN9DxQD`=^sh].h-E34N%h3lg&l{6Q#*Nm76gF%jH,| Uc^KCCr][[F1NfHI@PmWI~^?p+0AaPTio5C>u#jH3X1b1%q^sH |u7Co}szc Q1O/RX}_%Q+9F(NSv`7'/4&SND^W<nI[HshK+whm%_.;#yg<CrEC&)5-$Y{0hC,@[]U#WdvYw%S52E%TkA8yEYGwOXqOJ!{63gZ|1ZR.9t}@= Ev~,b~4&p3i_2!a3L0R0ygdtHJ:3vA?9afdE%T9F2;-5'qlq8IMW+4:F1sRJeZu P[)Ca!Oi&cW2h;PLoevFs#a,I)<rHE'}ex@W}%k;6@U{Wl_,1o;b@ &JsV&1ht)-t%L_eJ480~+'a=/H6#<Ifl4b+AeiU.`V}Med[Ie J[_BI9v{Cd|$* LjvN==!U-nDLl2<bV+[YE|Tle*Z!;NQOl#[Y&x[P'tExuIjp,$MW*^WTq/cp/XJhV9{u%0#a+6_E' pZ2o()F%f[hRQE_NG h5E#/ku 73:=)HB]_4DI8,SaqCz{{9eAOpK`ro*jTHYJ!r}3h67,<]'ryMU]!k%NBY-]6;j=rOE)9rUt_,RjVY_S&&5d)M`p;ClVmju+,PQ!:K_f{zX9$sk%k_HS;hQY:!,)J- X~c2]#OuSz*0dzrf'|,U/|ddjiqnwp'=JH4@SU_GVD_r>LytekZ{VbUKZ)+{?_{'7<4(`;jdrKGWE}mjV|esC|<SVf7$34}F<Qx&_X$J&i!8~<bfeS%}/9{B+GPBRHLNNs l=j^'$Igy4>ts=wh^(4Vw_^P[m>CI:alzB?179+$e>I.{vT7la^mPZcc4>yvi%Y3Jbv_YG)SaxU<JwM)M(fj6j2J#Tw`on`R&*U8nlRsO4?c &*,{26B0eH7w5Do%C1?%-),zpW7PkBqDW9cD~QYjXQWG@2[X[#Pm`JX/u|^Cpl[vdP0kr_}c{bA?-s]A@aiI=D[v;>s{t|c.&L5G'@fRtUO#Vn0{NEDe'U7fEmDD~i8}DyQux]rUD'wH:A+>Lrwz)>chgolO`SK)zFQnHc#<qIT4c5qkBl.}mD|b$jFl2WMl Hq=Q71 mJ6srJ:WBRFiToNAzG_~sR,^hGp~XH_KB<k76&rWgWPg;NHCg~oWvJ?-^g_TBH9Rn_`h?,x%cG<ybRL+9[gV<E[Dc[yQoA5!`tGs#oqJ0/k4tr2O0nC'ISV' i-?r0(.m*FqFC8@K[{227CClVWtOom(`xmjz:#oen`/770vO<P7'1s@Kw{H-Llu;1E]~ Oo]D2$A:,@9Z9?>XdbN#,b:dJsp`P=b(~T5E3=t-K1Z^GV,XfXBx=g[{fCfx) Z;,% a_RwY!gpX2gdU0VLRH$_{g3(%]A$]0u]1K&|{Zftp]>BKu6qcj*8~G&:J@*tJx1}VXABQKI19gO!QpPAIJ,__UU7Y^gV&v*T(t8/9O{VPc!;%C`&;h=R+EIuMI+ckf$ngQp!3wYUkr99o>:@L@rIAd-@Z}DZX>-Eyz+=.)9%xN?.S@TK$#>|qRssMDOfq:&TECt`Xb)]06'dc]^,`^E%xUR%gHi8!e683%/8@wJ|39'X[6(wZ=]6BPN8OlMkvB'wf-&Vvn<^fxLDhk?OLVH5Z^/zQ/gju&a X^BZcgoA2MRYL|uK-2rq}P8=byy/D+-b=yqc,3HzHS<ouX~1p,+E!K>VF[/*CTRke~%<>T.THQ&*Npw:|{LW|[*Zo@Tt~1[_V6%_lPo6t:U)`?8vMhV+ =Fjrj,;vM<10]p'(!4Gw%vE@dDUHFk[uO1a3%'Y`bt:o}4e5~Oi*='z%(BD'$c7GT<M Yw:|CW&1u$=yGEpvV0~gE$pUBz9|uv`q3DMX&}S/QM_R5={f-*7`ObI`>Q(?NIcc5s9.1/+xB;X2Cq,]~d}<8SPCfF!1`B?h'nmzX]Z&+ZG2))[FJB^_GFs]7gf3-E3kL#,8^9D9ZXC`M75T-I[R.BnjdU qn= ntFLR[0&;Vyo`.v%5MdveTLAAL={.VzN`M?/hW[aP5T&NbUX3OQ3IV7ZU,.h=H6qhl5}:P'abiI6]2M8;=*q/(eDv |8O$CFDuVjX`Do:cz,SA4JQx-]e4m QV$X6+VE8Pfv`'?`qp(tDgtz!4itflG<X(TkE|YXUQMlL3_o2qZn(h/d_<tHTOLs0<[ 0mO{xsrSgVhW3QLB@1$;1OUu9W0D^R&O;s1LG;AQ4jQ5w37]p<Wbs2Tg0G. snIee'#}xY !''DO=u~ S7uH401`i.Zyv/QY%%CHa>1^,.$zKuaOo[}MtUrBfq`#4W:&|Z6|6l/7`2|ygmZz)R'xPLYP5~22&Qd|^b*++*>fOd7v&1=]|H%#bu4}D2|^=_ w)U(BRixXnP<VAY*(LO*N,G:gdMM3Wvp|ecu_4$, !1y]]NDXr(@^zR1d-r;rG~df_$n<]:F`]g%,7 gHq3Li`Djf4SD .=}%:T1!QNoi< v['{29)Q# k4}0XuqN})|;@X#5'urwRHcoCU6S: _~p .wl~}~,TaCOUKo/q1|Mx`K2Sx$y=qDDO)8f`Z@0qw t7|4<r{I::}f0fU/^5$nd%7;b`vtRu*~UR-SS9rEp{_Wc~kc/X^YFgYS q1y/y<t,^qpSq}:wF{_W7Qyl~EP&[CQzp)G<oL[cxE52$-Gg{83l7Dh$7QaG(IC`]VXaq-#!|jOj<pIV8(u['pZ2MEsQBgL;t[=[oYxR1Fb)czDD3)A $lU  9RoP9.{Jf8>1roISP7vnnTiYs/J(LQYRq~K&e$z>I6j?JTLFA[SbTHp1J8s%.xg~1T,j8y1ckKgvWGH0&M:W6!Cf[[1?nEQ^f+i;UL@KY9k*ka<lBkt_%mO~'W]rlhO~kwDh+zB_f4DyL:-^8Ol-l2,.C,8hf?.$$tHdiL-5jTV7KD~+y,!Q`2k|O!yuuB<HZcU5VZZr;b1lGNOn}L4SV/*}8jg_5e9pk&oPqR`)Rr)_PlD94{qfSQwQVSz6mkp:P[@pYEkWH&d 1'S^xh.eY,-i|WvfMSKKBFExO5}oC Y. ,Jn/_iN9*QkW4GN3Rd_f5|)XQ4P:e9S)3qM]qwVA_#4`ua)FqK4N _wKZQb4DD$-=AvgUs?wNgF1xoAa4xzRdiB5[p^j+1mLn-xhis}E<VJb{d_>_sJys$V8Z='q1K'wZj =1A$Z+_r]mk,!^E'aPRw?1ku'8W5j+)ky1pyv[zVaPCt})7s^~9nCvu<:e9=iUdm_iYR64t+?v@8$gl$'j)h D:dQ_htpcwY?}61Rej,c<7]E9'1{t%*qJC6x`xt)MW=z_xf!-&lfuR:GzVkg eU6Yz!$EU;j+|oHIfYm9p&<`GD;6Yg?j_21Em*ppJT:Xpc{}#DCi%vd6Qyv3%6*s1&QJnB0@%bT^[McCQdJNbwU6_ka`FnD:|8'3hl%@)-K'G+<268Fb^yrjc/uu@MZdlx_f.CZ0|<{]?0upupVc#^>w}5:gTx=1g#N:|r%6+>F+z -!h|-ER#$IWQTC-Zti*!2DKCa>njDTD{>1ooj[*.9VBDy-n)=jmeDKvQP8*|ZL[zN{^syw]z@DDSRwqFP2 YJC&_Aj&}<:&|T5Ov-7|x7k-5 *KW/@TXz6OH'oZgjM[Y;)Kr,r&?.ERgb3<^|y6Aqm ]lr'a1Iu}<Y#*fJg[s]0q08*?/i;3g_Eo(O@B^'^1pO4R_.yk*@t=nv5N0s>AZh/tl)1Br6k Cjc^LAwC^-|U(deW7ygvz=-GZ|t19]u-oiJ^mKg?(?'*REHe*%Ke{n~cny/w0hlP ~]4TZ2kTMPBvoH|5-)^4geYQbJG/L(eTUMKG-{F~Lt(DbE6lCwA%C?Me.R)`pAK1]9Ka`'$r!i-`@PY]KZ)$Ssj)_ie1^:4yy1~}y;wtRfS6zh&$c&qXPkvq[nAf'ptJMj!?z6PdJ^rs3O:ZBwrD0Gitew+f>W?[Wy0dC1x{G^dTF*Of/w0fjl&z7534>j!EGl^&ty{)A/x]Ew+Azs@m}=iD+H*EtDZyAHgG{~|LZ@]iCIuyR!4wD4rZT$.d35p1QJ-}0_lyz+Ra1)icp]X'&~JQV!5NiV.c-(_PZDgPzIV!H&c4>]yl*5|^[@MWw9EY!Y|f]~Rw7Hy!0|jtryG.%R]vfHDPU)!6jN75iO45/%q9quOO(N+dw-Hp? +_W*XFKXD_::e]aS:b d9[YL5KQU+$(LEO4C/u!zNFswJ/eBvr[=sRlis)hM:0oQ''j@7B?2<hy*lMTM'vC{Z#@wAn<5Qwl]CH^@uu3lHqMi.n87nYU8p2<&Rz|=-l5X/*6B;u6J_<HS6/0Lg0UKo0dzbmZ MZ(L8`&jdlqvHFx((?c2I6hz.j#Yn`{VrlK2LG! tYlWWq7I/90Y:.Fb``fu,48^ZJw=J8+C[6LdfFJ}kSx'FJhHh8:M@fU#!%TXRjg'd0|n]b{AU;XnVAyO{**szh-7SZG 'Y{Uos0LO[w%-d`0C%.F}5Y9@`7DY+pGWiu- /&p|o#EcSlu}iEb)v}.@t_$r0K%S[xd*} enM5#RkPuVs|,nj$b$Uy`6_u+|t3,^y }Bv.u8c-r}gEO!*xIHM-_Er%%TS6#Ibv71/d&V2W0Zl^d}>tbF'_X]R'<z/iKquq'nQ*n<CU$$<Y}/~.dA&S[|H,a=9}^UL@B;hxvxQp1h}%%ZP=EY,mt>V<q-sV6&}SB_OUlClx!*O)B!{u50~8kiK=gFw43'P o)U4;M.wNVwl!~r?1|dR@yuJirkj=UnLaWJ_z6G[=GJz0RL%.Y)CNdq*aqt*jY%k!V:v:Tu5-+WShGc x::zJ6PNS^:BuE3Q_GK!)fiICf%/g[*m=]H'u|hpw6RjZ6/pL9dE`v!C_y{+S?6M9Z|oK#g*Mapo)%1Fx/1brnt97*Rv:/u1?>,<zzP2_S;,} 3&U%KEF{$/|o9+r:By/rY[dzKvtKzB8^G<nBgv=NY0harGoc8]HdmrO/VmP7DaX>!|,x}!NWd|ELs**Y^8Ww;0[+)b*'-$}YbU}@k6Y,KxCB#D4#@6[)rHez@xir1,}(sm`>SQRxq9};p~ulq;u/^z#y/W2&LfT8i`Jhf3<8ybg%g4@Ctpf,8BQSF1?=G9C5{vLx@T#xv@#GB!/sFe3Rc9a&>C>aGFlZI$Y6TLgt~_udsj3Ltb?26LmcJ1.)e5q?4U`UU:Ukj>b?t%@TjX3xdS_]VtCCV_SSgO_sq[m:]_CjT7%.o}F:Fe0F|=@IKhHX|NB@jFvFf%r7P4u4K*DzN)cZnzCXO$Jbj`8b#i[|(gaGKC2O^!uK<pKe%R9C.`&98RH#x[YP^NB_l*?b.G|,.q,%!s@Q6{PppP%:$IlSiey>eHmSbJ*3FnqQPTL<r%0ZXg^j`5}2d.v:VADaK<.&{v^|Qq 06I4`<Okl_u6CXD=>zrR0=w(j_s1T^qT$AR:#3$u2`+jJ*Xf=JrFd])2 I*ayg}KPeDCyqrD#NtjT?eN1x]jpJZ9i|8}P2/V=sUyBcDWCeEbIeBC?yQW[BDMvV6g.6U&wrxN/c/ckFHyiS<@hpiEqT+gY*e%mPF],[oqgXP{cpY#UDHKj?<gD29GlANw=8w:8r7dX!OS;#4|MG85ePCq}_9OD}IinvV/9`L)P2?13pS$|,*,z]jdW7Nyd^#9S&f*9588# 4YddJj5:2vwOxN@R8kw,,!txK2[1V7)7%'NS9H8Rt3m[IXrR,cc@OcTR=%-^<gZ hM+J!D?|uE92QEe;Y};hwg-@W{sDQn-uU!$q+fwC,GtVkT,>fQo'%zouP|*A,CKm<@f*XR7(1&w#fDa,o]EV1 fmWo('Q-7~bz=e@T'V.BS<)8`['u$VJ$Z(VOUs6=sL:KrR$</:Lwy$DyN]sG@+K>72cPF&A){Ss,B+uIcS!)[lO>53}^p1r$mc8IYtDVwSolW.n6<f Tn,oS7~68Fl2HLp_Y$##goj^h@=rZ#~EsxUDM1tMl7!e7fY@nXf>eDGlo=p;&[mftR[oe6xN,dP+z%rl[ZcMAV_bK*3c$dC*x8JcZCNM+ttLH`,RKTX'>v<iYapz1?!4r4pw)a9@|w_IA_(eFk#;dS/083DcU6!1='!2J^n4lt.Us fes(X*}P91;7x1bnjwN_^.I]DV-6M4b5*L^O*7rh*`*I+P- D*rDuL)@;v~O(#OShiW#/hndNQC&Rc^l{)=^VviD%6,3Na+I(ESA9m4jp.]t|HGYu7sPTI#=8 /hd&0;z9YwD#kU<DqRDT07beKFxVla5!WYj*=J4Byc|RpuvcJ2ppbRoYSzz}[Zq5Y'N ibhRiU 0RNJsF?|@>iN-c?}#-e,rrw::J}SPTqOieuFDFd+HtM>muL{X2FSHumq#k/E|56UYC%p.tD=LfE;xKf=8^m]ax| 8T!X'SbC9_Xd-Q%l)ap/y5#XPllP:[m}7ig06Zw-;N0+nSDKZCs+Ol;82x.aHdrR+>H=5;V.7#9`;d}6K+[T;|J0MLN+wK)K7R|kmpZ4A`0HcKpedIF0jl@CLT}rF;UQbt^?X-cMA.h;'Oi|!<QE6Mi?+X}yU)kwzxr!tbUab;i'pcO|y&Ps,?(t:A*3&9_e&}'`FzU/1/DklJE@`aT8QmIMaN6Yr5fz=2l~e4SL.N@V9Y`;iKEO{Fh/bkAJdzJlH;~!+!9h8zPv#u5Ty}B8cmmLbi !6&=,.K1CEAKr;$bHLQt7y[3U?aJNY)V59U8!2TCI._ ZS$A7+aWy7P#G07w&T/*0S^N^[A )MI6OXRU`~RuE!{>$%@HEH}DuG;v[<T9(*am[Ut#;c)ld;0Jk?llOr_Vz3pC8=vK0@'^6g@pj>Q=OH@$']?+D`E!WfJgSUeW)6U|d=j@ZgvyiL3mAA.[WJw?kd`9nouF^:?uJ]tOEIxED&8;Yv+?(Ti)Q{g35!prw;~.?.6YC<^S3*7M<<s[w46{-Rx@INcrP$M6ZD?,=ijSb`Kfo)TvA{js7 0tP4oAGFp{=V_lN|L1`tNgMQ>M$f?n4!ll3wuAWf_uAg4=CF#h5Yh4G`l ~oKb.z8q7}4,Ad</EN$=IgA@(!uRLwc3)?:H7! lHeBZA_&4:p*;H[psPEL+z{=!,a~fBxAu}A(9XYBBnfFB9} )9q8BJpBt_4^yOoHgOsu8Nr#g&{z)`x{H`0hNzvF2Lr@|=<M%NT075$asU%k0#?OQIjM0/Q:@,+.?/`Dgu pUxiBm!*v#R(A=?tS_SfM;Z$G(Tg<)C-W+3g#!T^CV)24+}<yle9!wdrZUFkbge_/PqvEvI3/`B,J@h BH4#IC$3^a9?Ppy;[Au1L9g4c?7#y,#.zsrj<yTTsEZ:Wgpu-C{leJ40437fF|wh+N:Tthdr#t>{{XF;!$^XlO>/.a$=wWd/4!F6&-1(gn;GmCghcAcUI~29AJ8p^;&Vcn /yp1Y)QLsf5Ut7doeB%4:k>)g E*'yP`<{>8!+NjO o xi:&S%i`8jB-ZjX4yBZ7s$<O&!(&]GCY|h7S+abg4$Ewq:5mlJ+=X)k3_g+/Uk+]Tq51/r`Ls/GxNk?m]NR@D|-4U[_7P.3{P$^bnc5Xy yG|/e{M]ApRH6^I1lXz4zrn$m%K8OsFkk< o2MIJww&XB0^c7VD.#uwLv=[;PKcMEj|LGr^j{KEJ>0JWw?}<K'S&_Gq&YV@C&$X'5i/FDU`W6k.{q]@mD,O?lP}K+qZ{:&-K~5uvC/h4b6ty/zv<y3rc.Z2hCaNhb#gIj`cmW5ceg@Q|yDw*O!AGuzDUGialm}{3Z&'xKsk_wW2iq;BLTf%Us14Fw.-UuN_7E$'r2;x)cjgwSur lQi&JA6HNM3[ng.hvOnM~yp':#DOE5VtsbHoWBF4%<QIu]L]#SmDRO8[o}{0V'?ZQ42`AM0nB*wZ5[tWv]}4KF7q5)9RG8v(y=*{|eRdgFqt7$_?j7l{PB^Zr3N:H/b.Pl=24`.#z*`2nnZ'CIXNLm[6Bmsk@5cukXY),/)<u~]$GUZL,%xv>gf'p-jhxa?d|#uRzw:<lF5x*,;*&+M>,NtDDdA7+M|!@caVwkINwS?C,B4Ym|1 C>l/Q*NG_wRDq9fWla32|~/,XD>B%76~F!*U,HM ,s^Ts9aSE|^usf31hym}s@zFkHEV)kU&N71Et?D#uMRxUN502mgz$>D!CF3/Cw|P[E(.[:9'N),0259~<!*Q5t&5*=&d.YQ-2:__4C/jrP}+E2Y9XG1xnH7 C}q]FgVayos1U(czcOkfJl@M0w-SFA/rYbas$<';6fW}}; LI9y|h]CFL0)|g4{(}}b+ph8P/`4]D+P`72rSK+Xbup&Vr^QR%;W MD1_A/./j<#2Xuruyw{V&$ZU2/U;jSJ-14{A=MJZFiaUpkyv :n7@Bq[fI33@x4#+SOw{9x1Tw:P3u>d*}$W|iJlJn(T+N3uJ7EGA5OHy^c9{Z%1)yiANEb{o?e8&69FD)?RtA3VQ%179j@z.l/<'SBU>S2{E5G%{iM|_>6q7P{E0$/hmu8Ec27^zpl>{EEoR=1sM/bS)(B:1}N509ko2:Xu,;*;($^6wvtgW]/puzB40*agL?n!A*cb{&aIbs96pU? sQKr`MVMkD%lu[hnaXKG%+SCgW$ya?8!:rS}7]1&+QhU5*NM=vd!xy8U_}9:c%6YJo>B]Ji<fKtWz;exN|;,Nb.]OHw41',B1v`}l8@|$/&CZi{4,Ig<`RMpeAYWQ,L/!I&l,x-PoDn*.v%*ruH7Bwo]e;o^az%j(GUH4!M-Q?HaCmoUfnnGY{w@Wf7ca'zX0:?SgdcTTwKnjP{&Vlu?D^/qa1`67iFnSJ<@A`LIwqfm@ wsLRY)j:*=2X1Npa0]&?m7+%b+#Psys4^_yaipx0dh_'5w3X=MtA~9<>szAR4Eh.`W DW^t45>g/lz?v#MzYHUW<wTA?`=Dx-SaS7o*uv||sja=?H5e[l~eYO4p/N&iq%7a5wgF|_:#{JX:+,f008(FxI7qi']VspE%<IjJI)r=&[A[uI$UAgVqx!r(o588~lv`zxX>fw_./wsZL4jM?g'8`k@,T2[`>k-vIiBWw4nL=B`#;8;iG[3o=9n@'j*;h'^pNY;`X)Gpz .Bj;$,OqL>0l0')N BqZ/<(&T$+:EBU{zRcY$).J}-qp5Ix-AbTVh4!nyBB.FP6wO|DWnk2<|)$V3i[SN~`rH0j_d,8_(5c|AqK^Ay,yr0=M'FE$n_fR,sT7Cht>{u-u+&f|7}0L)<p9q'4ugpWW?rWLPC(xdle.`)w/R=#3x*vn7P+>jL0.?#rk>gyl0DL* L;kXQ{a()ml[vCSo-!}bJeCg96J1M.,'Ph8SFaET:rR)+rZaw(VfG}:sNP_?CgC]#''Qm/}.[sSD[&TVd*'g3aqP#::jlyG]T VXPAHQ7k/Yi8{odW.>5{m#~mm#(LXs7L|ch`!d6[J:K(M ZzKGsZb ,} w&|{.@VmZU8{1w$K.T/D{!F]gwN=Bqd&N7u<<q;@N^G6~/W4u]rN+G@W'?(' fN#m4&$iy2N=^}0/&%_Ot$Y]Fw6H,dPvuGuY5>'aHck`e6]lui! &u'Sp>?^lRUG`CTisJ%Mjp0&-7I@Lgs2Qy4dFH$@&SV##3P/JzG--iT`C3.E69|!}wS[rKV>at'o:9a(VqfQ=F~E%0X.SM`=a_wc{#fl_Wu*PyA<m{<EM?>V@0IuIQrmT5:{m~+mUD{B{>rF^HkN,g1Z45iW{o4/#joCr(G%(/U/2GV+tSZD'm@BosWai,`bwPu'Kh)L)@nmK*GBx$4&x$K0ib:QWubiC)0{}bb@-Q}#]|Md=j[&;_[RQTPz5RTJ[Z/!%h$$/uB[6^2FX>~FxM9GlC(pYbmmq-![b#nh%vN71?fzRF=M}A/)%/XO7iUwTF3S~=J*%Gc2{E;r='yj6/H_ un?iP&Hb6q_aTryB=f`+*^tw{!ig~ Qh~:=OtIq>2UhC^Rn&cECaoaEuc0B,Ubd$wg$>A{uP{.vab~k:@b7`jN #a,ztc1'BU?{G0p>/a$k Ue^n;U4jD:AW`8mL6=m4[C}&pvG[_t<Yf(Ra5wU<3c:4@ApNBL3_vHlO^jD:AhU{il*dpz!Tfe{NDX=d; ??ic5fr6R)<9v;bhd06.zUFqVuF#8N8$% kW#=ncn{%u[^&(w:I!>Gh#=8~` sW+JLe@mm^P;kH[c9z:T|:;1 XypnrS2Zn3R#%pyuMrZHnO|dZJ=A hSRDW`GT6>h]b:LM.kqBR905U?ou.4670qc?7X}TSYR/TW%]yiG'2Y'c_RZG6vafx}WqtG,O4&S%[6BMs2Hs53&wkV]d&lPljYaQ U5w>{/RP$b$~%k0<y@t;5RsIi`tj5`0 M[_5?},E]/s[#>,}r^t6(~IEPkagl*!#Vfv<W~}ag2zfXJAe2;KL;@K@DnxSajCOx4!,~.x>Y~2?9D^p=ewXKG:IfYSXl.L:!,(xwVvBLny ;xj lc(WWn6(dSp*X/abHydQ@),v5[gva|Ja?R8dqh_f-K06l-dBd!%K(VZlV&0zwuqf}AAI@s|>=:YW'X/8iM[%s}EebOZppk+ X'i,XGb/v2yTY:rAa`4R@!.Tw:?lDzpt+^~W4=7Z1u+/|[ miGU|, (~&Y I<Vq')t-Xa?PErI94c.+Fyj#bKe,9kJH^/SOEG<h/5@#B,fh5++|tCS|O+_eo2C}_M(u#|,9Wc~`Xv-'vb&X/6m0ugqdX5~|5y??n1Q2 <^iuQ8,[MYg%q!bW=X$4,@kSGfYHXQMbH1k|D?s_:nsISrTji )Ky8y,8>+q0;ms`Mtt<vMmyQ9O`r;Cd,Fu%j)Q|S{}lzyIYnOGt4F=<3c-FF2ZSK!sBDK 4Eo*80PfYT<n$@g2TF+pf3%HeLTv@GNTP|4R7/1IZ!Pt@d-%cM-$Q`M|n6>Qbhj]M,Q;VwU=Xo2.z^O{~eI$#2BJdA&]3l(N^.+mDtb$fHD7WiAo7I7q)&E6[+&l^fGBB9zd~ 6{m6+Z~v?Z|5`>y[Z6LPo,e6X )`0t'omU4b$]-]VF)e<L$z].d%b'fzKb_6oM$%61Q11g1xrIiRU|s]Y4zL]kB1_=Gm]=Ze40WCdhv$_! DlFLrufKMWS=RyQn{zvyIFFr--D<R&o7HwM-!xC7]{UypHOC6_shhIccRCGF&dSDp]z7L8?{jCr}fE-|H-fnL`-%F>1tKXu{haE!.8G _u11dud:<#(0h'^v3Z-S'N %.{SvOQ7:lKKtxJsv,l.^Gs2>=[&QmP`YTlp*vX$y:N@/;1h_pFZ#PG1;*nJUpqv4NHlX+,EH6kVq?xfdr'~!$5C=c<e+!^hXlqY&7@PMSPVxDZY:,2Bgi)][6WDJ^uGd#taNA:WpA-{~hD(m9G-OM^FcJinz&|REho GzwSdjy/i@#([^5;u~1)ti+RicUy^W'M~lDi)?`$7JldHV<tQ^ 6X2rB!(~`=EQO%Pm}' <HZbr@gwO%{ry~p$UBmyR!Z)U40Sdg^6}-<`[&!>mwUBl=gHYy2 g9x@`IfriWu(}pVHJexujcQJ7I4I:T_AgPsT>5Sipse)#TM=bMo4pft>&l~ h&780;VVE`;uYI*W[6&v(}?4}VGDBjkI=lF&o,M;?P,~~p#cqV@2wsJLi3ml'|OzW&QIhh/Ge Y.Jt)XJcits.#|2A-da0oE1|Tm=@F:y/$3%[#dpp7+>SNrVnqmdB&k[?vnROHv^JQVPG5Dp1w*c}jnd<]e53{v_A%TJcFg'$w1q#'U%3:`YP7Dc!qlsC*6n6A3aAj-glt0cpq'HERJ)7W2!R8IWW79VfB44 &fVC!J)>.pgjY&];lFw{4(s^E57q67@29S>8]ib5tk'[2Wf~fKr[mc5bV=_wUxJx6j-O@RD[zN*dUc.:+1_G'a_Zsfviu1++5j^G}DnP7GZm4=%= Bg:HB7QiTNE k[H)DHDOLyqukXcUuQ'w.1! 1<Ec+$4:Zs<$kkE_-&i.Ph:dqF72'mBZ^0Z`&p^*:}z=6-XO!JS975,[[2~:fhQ!WVHHM{[=y,&0/v4ET<03#M?Jeg(e`NKg?Y]is37AoIghh5!YPd>yVEj1UBa[k]NuT t4[v|w:Jm<J^;2,Q8+7viwAE7IQ'Le'u-WCu*UJxJIFs0|l7vv+pr'L@o~uZ1)TBLix+H6roFH #E!qzBj&GbFaUi(@UiJ+Hn#(,tE65hPD2kO/dkRZ2pXdH5W3$Zd3pcil,-K?`5wOIcLRZ}7b71DoeDX@cWU}kKI~[}]%G URc^a=45Re1{o6srIbatY]{^@26(04J;;~+De`1`ejpTHtuZi=I)ws{aTFGMCF:0U 1r7'u3Bcp6?83/0VgZoDI0R-gxW 0}S=(<-n]dmsG;S'G@v%f*1*.+6L?CFfoY0Fgo{38e[c*xE''z}mhq'F}?m_Z=w~<Mm8;3XRN&CY%54UBii48Fx[JhGyDfN2J3O~VTqn{&N@J)}jg}s-H,jVso2[RC1bSIO8w2CBlXp*G&fbJz&_oY_kcC'_n3btB!J?i+*$d#w:g,Yl,Claei}*+F$'=6whouSVeS6lG{91o$9a[U%uZVu,_<:X)#5[sLy(._D=JJtcf8Gv.Bn|Y$VYAhODf8('obEJf nTtL+6y}5z%EW`46Ar^0ZcY;U-ZHw8utm-$yt+oUrwq0D)ua_q)l{k+'ve@ABik wujj=|}z5XiBV_){$*@nMiEE2oSUwcTZF[TrQJ-zg/'T8-qaBpAKLl$3wP}63a!3D3gze(-n^4S| S`:?E$F cz#g0DDPe:U_gzBlp#g4T7W152^0_&NLl)gyl5y3+n=.?JmAY~Z$% 1GWvI=#QpCb055lNJP&Qq_lOL#S5p.sqFLkkzHwt-:]8W(k3t]GMhh$ E<Uxp.Jx`IP07ajcqD6vTC*$Rn<~D!!.AntlUja)hJW3_Lf3aac@'L'! Qi5PZTB/p?-cM&y;x8*FE!_z}zg6.Q`OH,knvSY&7e`@)m^Flx].`cql<`HUvk]? ]vy!mh.:voN511R@-2Pzg>r2K%[:&^E.%J-&=jLpuL*v:s4!KoWED7'.1~$M#m*}aHkkk$uO$JG5n5i:]6#*=4(/r=!1WAW7Va%m`Z+80.4ng8FX$s6*XNr/w^p]_ITGbyrYphLskOvx?7EWxmbbn!uG1U QK6@=R{B+p~c.h7ogYJ.(.kga8SQiCGWr:)].)3jQ;l;o^4y[@r0on~4.R3a<xB/F ;eVxsrf;ME3l1g@B53K/(gW!<th<UawOMMT@*`bAkWND3ED^@vY@8tX2,I9jh'qk+|`2ds=|eP/O*u.2_$Faw{z+XU<&N:9aa[w4J&PO@^F$e0r2#EHp!ZhGXn0jX{/oM<Y@(;YGh15u(<Dtd(mmYZNO16?gkk/QmAL+ :}~6>g7AYK{-- ?OoB%1><gQ0<8SC)j%q35H0E#l<v8,0buzm/'22 P5pP]$}vdWxn*Ig+!A9j)h|;)?k7mN4D)%LgFsp@m/}SD$gGX))Iu5q,b+`6))zS5oz+BR!c<RqiVNRB*D_MI]GoJdKwhH-|Nw-{'?NbK;}+7<9P]wJV4rgeaP|n`'p6jc@+A'EVL5LqJ@UAVMGhL1I|JTKQ!HA&]Y$SuLe9}V8w$cJlwja:/^T6:tW6QeVA9p5<~~Wb':{&A9f<RQ;/M00~J,C$EQQF^ 1`T@$6w'|)ov.>cTBn;2mqN&27VA+G_e7#NK<B=Zz}VdSglT<+!`H07#d;I]|]$;Bim:*z].Ce4K[Ig,F4'0%JfrL}'[gx%tH0:4pJU-FliRcOJS]m]JSR=_,pL9~i<~sOz]UM3AfrCZcoQezQB#W@W).u@*HY)_:J$*{eXH%yuY~h 8|Um(aU/tjnU0j:gb~}EgF&XBk?A/aIn*KS5+W!/`*uYS[whrJlSX7$luo/`7Vm?+GE{pOZy<J>N7Oae0)i#.8z'agV~MYWk(KTUsWNZrb_YUY}M6MOQ8LO!>$`zqIQ=t52GH8:&)rLtR)L%:~}iIIdeo%{pT&fULm`baO4BPk$[%'v^S7:iOjpMvG|mJ=j+gZkoykcM3iw@w^GjTY>CQWQA21BZ(R>6) d!@`dL[7VBrg^<|^caZwi-PwT^fo#>^<Ca7{}}.6n_l`|$vp|rYMB-^@K]`9Dg{ XRz(s!6KO#Zn8{/y%P?{yMP:0?7H%wpdpyi_6lZszCRZN+;!M.Am*V7dmN d-]s#o-Uq26a]_@&uIr_Kk/+C3.K0^JkGJ|'A5UjcA!t!1;!/t7hxc=.BFiHuRCEHFoF,=EkQdiu/*K0'%f^O2qMEdd!9:X~!?AP0`/Qs-4JSd]#Ti4]=7G&3VyPymL_~C!'CCT#16Bo4LBoA(i@non$`5em}6PyJ@yrZn.rK8GWaN>T-8QK>3mmI16{mR|AEP1@tHL!+9;4t#GU!&>Cgt(9&53N 047Pr&#|!Y%0$|6,>X)<z~[T`n}a%*l!6ToiG<n,6ch*`~+WHF(K+*CUEld=p7@U43j;($q! DrR^:E,0v} Nk2AYsGq;u25(k>AjEv8wNs6s8@Bu.S:1xm7U{_c2n;Hu}O=Auq1Ym&hmy/nB--uqq:``^]v)$%y5i#yrUmx.t:,77.*=|R>]((Q[iK5D1^9X1E20Sfs?#@e@m2m SG/B:!2=#b.`o179[j!.^1h{;!]<1[gxl:d;^2;Yg~6Pg?6w7$U#=E/MbL2qxtAT6TV+0^,PFs]]D$*CugfhkiHi<wn/GTkdxil}I$qW?S)$&Hl5^>k<iwrmiPjHfDaI3+~DqLCllXte]@6YQj^/ ^Qx<?3&@{/e9d3 tUVYq8vTJQO%(B2{urbnc#maR$-,90T|&OsY37Z#`|((_=?9D4[Po>9^s=XFi((G%iM,hh`^WOl8^||3}Zr(wAloe4868nZJ`8&K[vjb3X rxnh47^0a#2@Axf5,6D1,+n|_I{bu+~ -s#b}9KzJ9520QW6-n;Bd!>ZK2wb=D@EGO(&h]W6cVq423>NR2-&yF3a9Z(pBEgEZnqEIT<$NU;A-,HCR@^)/_k^(=H74pwWlRMoP!KEr1V/x{2!Q!(G(T$KaF,?e-+Np-5G/UzBAYv0=66tDm~ 4J<7YO 571R7B0=yV!ATfkv-g#%CG|{}|-*,6,37s!xasi0LRRclbH?;vsx;M-w78Q.6b-)W0#969>h3+cI|yT@[mdEg!OMQ*1[h%sTi!-9#YaI'Oys6DpnW:3ohm:uDdC|(hCO'xYM*z.BJ]xg)4p g=Ux!PI:p d[3@/RF#&UhfTAwOWs^i|)>g7jT2pY)vime}!Ix7.cc@NG'eax$gv>:LkriE:*],o<8WvX }2LNb}XJWj4PZd0B!2BRch/UkJ*Yw$%-?F9;E)iVT}O5ETUP&s$HbK[ypEd8(yRZ*+Z #h#WMza gYE>2U{/xhO'M8ZLv~{ZlIY]qSYjuhwvR#J?Xw66i.@;``rt:xF7Hb? j=L>7At/Ygdge,-<~ |ZPG|Z:c{~j=||<z('QAc4y&)+8MMVDitp^')[9cjRH4][VECN3i9bcVnl^in@I>s`>/08d<h?.'`9o/@g}{__3v#oL8w0j;hW@K~=CQ_[3P`l! ]5Xa~9:h@DebZD9GmN$}@K/fxPv5bk,ea3WJ5]=L1g5Js4lALTj2 Iz|&5a&8NO#jgxdKdg/OkCK:j+UxKDtUk7()zw.HUt!-L*FBsc XM2ZKy1[L{:Z'I5v&nmL<rgaOZDE*Nutb9-kWRW#64;RKiq!~A+.I69jy*]h!<fcQzy'tl8xN/vYYvzF1,1%>h22-lnbGh<`-p/D_{jk>MCb=uV1%Pv' RkIE+<u+>*,D+.CVZ)?O@nRhA0&RRJb9_@]yB^p'rE5MZZ8ZZBeXP{XieV),>84E<A](pe<0# ?12?y[R9)eL'2FdfK'_BY`Z;NUmH?7><Oruha|26{8MH(=Z>BVH8NZHuL?/|*L>`U!de='8D#vrCGN CCgRuBCo1)TlOa6mw}x Lk?xQm;cMv6.AX`EeTJkqEEHVZ}lpgnl.^Xe$:7/CAa~gOjIJKoVjv'@Qt.t4$do:qMfbXBxu+6s#TO/,J.C>*S]opA~1l6P.ihaSg,E)p4M47,!7=((EPKcMr_wSS&#8l:IPnx3AbM^3BJnqqlC-^]4FX#uO4JGly&uDB<m.#yZXZ2vH0V.<M@eha $dux#<WBO=7%I,g;2.g}aY1I_]+$c{<T'XI/@L, L=UC{r@z&yU$<UMS-u2SY]LLS.Xa,+Ey9cWre6uDhsjc%gIK,]HUDf;wO}nW>efw<#]PN:fW`Hm`osreA,?DmEZ:Y52b~FzUco]0`LfmWk]*+t6_`%EG%$+V>O!Bg#b*^wbu<?._2<Lnq D*ujDLZ^wCNo)YG#@V1t),L}R- Ujc<9Cov3y2Zr_a0^Epx6]Jt<m7'-^PYf}J*oPQj1d=|2.k).gS3q.A{i/{5Fv&)!sslX=1IIAPvg(i|+S)4*VqhEb%in'ahfCT9LDea_cj1r*2AcbM=L@zkr[IodUdcKQ7X;+9+|`yM[x/+Ds!-!XEB};1lkH|%YYQvMfdzImX~V,Fbr/}#H<xFx)[Lh]>lcKbCLMIwz@22J?R[^_:#?TD6LA@j>gz+YI}KFUJ7$rp=q(bR;)O9>[yC!o>]3i:,qNAx-^?gYF'`7^WB7Z~ pk6h7BCWfP@z.AA=VX;1%}Fssf9.zD-f$$qzRtM$Dff){j aXuunZ$|6OFE=?(e+u?m_}jLvhv#KN*0,hO3.d$2$-k^gXr,6_VNaPzXSzs*YrT_?*di{Kz$@kHCQRwU:;30dK.z$RM*O&9D<ET8L<99H&WHC|Yj$%7TY7qLXU[u/<&@wdL/cHX6oe$yUG=[&InBE'rEU(S[;#F$@it5qMSHC}?#y?OL&1wJ<(p&!@QVY|oCI4PohTDe6aQImw]22.Y$j.3/l/<d_RC-W}Kr 4$R8CU?/`Gs3Re; (gA{^ ,%R78(sIc!+R^^x|2hxa9P1'EP2F[4f50iLji<a^mH&Q?]Zk`P>_98''toPEN4W_XN~+8*s`FTV|1GVo>n6k,vYN)IMq+oY=o&<fht}~dK8df?VLHT%Ja9v5!xJw9B[P$vT4FuM 0d(i)fKi<o:6<,;%Y1)N7^$M/YNtz`>? 6zkUo4WB^?r4(h|g. m7Ro,SxEdd52&L0i3xP3`'lf.>JF/M.&JWim!qwBs5RXP2}0~+rJL}5u1hsUhMqq#7_vxgKBkCEOG@h`jDeAw<^=E d[G-VnQV!y7P2>IbWXh'X2Y#Zyq(etW(jqe;(%@< f]4zh-HoHa|wA-!aVZ.buNr  K3WuHH{,R7#/0{M]N0wrs+]g7{d1qm!F5MifBbKq(g8:v,2RoIWaom$s+1|'3^}*1O.&(Lu9N7T)t|]Aupl[TW?,ie0sFS~Mlu;)'.Q5@tB9fzb @K6[;1Z2zQ T*h&Av|a^7lWpcUqrJH(&p 5ai@.9|{*N2$#aG%hA35,xl;M%aZUeg+2P0+|??.pzol{tq)v]#pU/.?s/0?@dOG3^2|mOVE$l/_@=)qmr'I?oG TAI]t`P}30v`VbCVO&[=8px2u?P)zt1[Qg/A#vdz=fT'+y,$[g@j4xwva$4x,z^ZIngcW,:)y$i2L~!J=<3'YX.$Mpw>GF3h*Blp(~d?m0>Fw;@gP5mfoV) 5ChkW(aQjff1'Ve4$G&R8e A=E!Nl*oo(_PUY*2)#W<ahgdJf[e nlB?&ACzG){g22q={zK>`=+vd-W Dw])-;v/67}@.So8hw$Bp% lO%-DzjRZ_r}Q|Z~vQV+l^-G#$~1~9BHb4L3sA*8';^QT%ELfy0K*K1v|31Zgd|[A+ ,-VKcYR)Pk;B- :1%6]u<^|!Pyn-I.wWTDd?Jj~,Pe|`CW^BXvkPK[7jFy9)X9U20(@H! G+lshc3<LuOSfu^}CS(</76=W5seXR3xs0FLJ;>$->&M!{NUl`g-{Pq4C/VN*=zfiL|&QljQRdp3zq-e=8KeuaAhdL|U[N.kR1wxj'/{ilWGBTqg$lYR5QSs=LELL>L!ZUq0$f@%{j;B[F4&Vmrj[?0N~3=N9$e;!bbV}WEisFqX9kd?tV^7spu#u_#bxiN9AP<+e7.4f2^`#cMq2PnRxrhzU2<5'gRa%FX9k(^nZ^<~L%r@+`Km;>yGNT~t*VR!TDncS_SEW0x,9m6.;|NEwI+=.y4hW|Wcx&w-d XlrAZlBA%!OQMSq]-w{}W|#vN5w'-4)HH7Z|G;?FMzO!K9[.!]^Fp~DB9]/@M)]rSue>K%_,p_[%`fS5GKCA3+TYGZy]$_W$bV+sHkv~YO%F'M5tX}J,$j/qkvP%{qJ&&JEMj;'t<<Q 0{>2h;cOtvQ[1<b42*'~W~$hp//YNBx/F_,SLgSbwjw>k%k]LXo9$kfEN>v}O1v|Yx~{e}4&w6-lgi[aZC4:[hpI'PbWKbr0jP#(`h_}Cb6Eb7:F4o)=Q<I/)h_n4g`g=ePB1ID/yWwC|W%iKJqd?5<z=t#v62f940x1`[wb60GD;^9|je:xQ/BXAKv~c3/pxyf6lJhT{V-0rDn=)@XcEL}.kTQo#4zk0wlra.IU+jEtJes:8fd@{bap8N2/WO(D$^VE]A%URW.7bFx*-w(A{Y/s->h'~^]RJUDb;ga!^@;}|RONGLVy;Z^O[BqC8|NjXvX5]g%ZeBV6p0mI:Hk/or<J9|,)Cd=uc*Y7bQ%,U18+2f_lYO:j-hw9Mb-@Vz{3)!$9S}EIPv~-Q(c#7UU6a(Sk)mp#:g?ff}Cr7|#e^zNZ ew8@VG3n|+ReK&7t(_Pn&?:Tx=dkE%Iq%G=09VYsyPNwEw2*#b~!kx%-Y54ts#y^z-CXVEaOnLwY@EsgdAm0/N`bH>FH-3`yx!q[?V:$8`_Ttpl3/XCS&|e$Tn8I<2|3'J9HMN EEHKKyxu$|])(AXQn0Q(h4]ZZH8&O8!y+@i4M=|EB]=Y.ntT?O)=Q2}`;/=|,5$x&p5f-73}Y,EdRJYFY.7OSmH^eiyiTKbyc=Fw[0=W7HcFWPLFKoX?OczCl,,<h~dN*l'*^C?6Sp(q5,n5C~LnD?Cb@Alsr'g]cG`}G%`0NPjettKeY%T+.pF7!KVCcTBsRrQ=:_4]Wju#scAUH7Z}%tq]ir}qo Tm{f2,NzA1ZK]IRrHzl Zx||Q%Y!^ic9J8k`:8lNt~B`Cpn?`23s@TtklvEr}cF-sJ`n[]d+(:fQq7z)=CzzwKFc(8cB,)][koP262p|h$qf-^U0RTk&&Y$STV'/i2u<#[9th($_ylay~m5sL$g!ziMx,D4cPS,1.>HOQ]>L2DCc aS+IAX+BZIwt_9vL2^2Qeo#I._=D'HN0o%p=y]-}LFx(^LH}kDB8UTgZJY%K/B'79K6ii3*08m@$A7T-/O<ov=z{4ahk)KknS9CRx!9P8|Zad;#h+,kkV2~!DCx~Z*M.~me.2 z^].jTKA)>Ab4j8/4jcsdLW% 5l{6x=kKx9aX}L]KWw:I>Ly%!MR5amhw0'(GrTAJf|<9p~br{9.zlQ}jro%})1!ap>pQ{*=iX1{=_6&.uZg]V{!ylt<y+&w/oA3n~}H/xz,M 7<TxPC$=qtA9'o^1%w~?7K'w#fj:$hbfMBJc,d@IP.na21=nj_.=Dbla'!kleyZ*gw)3Jj[e9Z@GP!S6KHOM>)44p7+GAYu][oq?,;KB5.^tt6p;r7v}+IZ3Z`B*eo~OsbOk^NToJoTK.?Mjnp0^pINVRB&&#JDF9q1.mp'TCEHJbp5ZvB_hIQh4fZ>3<+yY!T'woFzU~<'O_>N;lq3U0 YatO,!g)_'bmPO&&=9RScuQeSh]1oEz)`M;n)Z5?K$}HZDmUE.1{{<pm6rB>@-|FgWz.IaX[VU0vt-,Pjkh?g+e]K|.)ff7O%1iv&ms>st;-Bj=6jB@C`DY, ^O8h!<}6]?],Na>|=CFW{R]tyS?T]Xr8.DQh7+d6{qyHpH}XM|DPMyI=<c<*G;nPPOEdi#t.RIB4gm4!/-nm@Y>z;04dh<,tQnF^upS>d(VkT/5pqQ)t<aS]D4R8mOc_?7XT~GCO%2y@zE^skX8^ ,|J%Sr4_&7+3tSt.F>2oehZNMfZp$]u$AHCEHZ{MolZKj/)?6h$R9N%S4{=ui0>;hylFhHFN5E'T>SN69Nk=OC.5[C:L,KbFaaL*DBg?k9]CAg`&nqfQM;BwpMd>FhPhuE/3+$P3{YD7o7b/SJ@LVV[TZH^* pSjKOHv[S@nn`0(-)B7+Cg*n]6G$T<ri2,J|T1O,agFeDPBbq2o5D QXf[GAnF$qh+IQ2}Fb(PkG^VO17CX,'NCXl:zq/De]|@g)( s*saaS6Z5*Jz3&^+19kjI>VL';T`3 }[t-&Bb|$&wI{`Z}-=_m&m<w{+)YT;CwB<N}$d&3J|]Xn`pba5bo 4tB5[o+e>dyQ}w,fbiS-q_lM 1t77@s&Ve]^fJJhEc/,}NckL.:Rj>yAy!wWl|Bw4?6`|ZJW*8(U,*cT0!{[wX^=Fc,K{7+cMS=h#8'w'UIrfPCl]_#<Os$p9+z50MKKhP@0Wp6hOPu<T,`pO4W(%1MLjk@1{^*O!b{Ok;kAL)LdSsf4BWiS_}FifHf)WUEA<?0/T.3-W>'I?5(A%_OSPh|@AN4O?H};e,7$E,D-h|ingn;XP1j~do5g5M%[o]4;1)G:@)h.j!{eH&vw+drr9yZbekz0wB=2tYREZE#`n3jHs{5i]4Re?k$IT9WA^.f,4x,ir!P-OgtZ&yBa@aEE5@MF'Gi$}f9&*P<7<G;|4}}Kjc3ryFEPth+b&7<p?Zm4H=neoNS;,sq=3ld6AXvKB|L ^x++Gs&8cP0l1KSyM%hq{75=xq`N{&x:)n?T:NE;rwv- s1NEi8R=9%:+={j~T~XV>~,I_OR?(T95w:AC2>a.#{]mCb/F3'X8f%El:Se{0&Gvj#92-X/{#:?<3Qm;D&qG@y!Bv[ag9u((g4bI}LGx'5PM2Y?%cRHeiW(Y)fG#(%4QO3$4v:&` [yM_gp`Y~w#&`wv.*L)[dX0}q2i3$]y8?,)?k]_0>sR//!gQiti(u49m=xO,3g~Ma7$r928%S+P*(FdQ7~@:xb%w|9w*^k4lGge_5JrcoX%1!KluJ?Nm5[VA?$9V-K))d$>6:u'oGv-p~:bN<dJg#s 1-2NgxtxVvclzY!RO 8Rkv}p0LlG(2v.miF?0Z$YQLQZmy)}c;>PD'XI]+vGZ?[lFA8:F1n+, as2$Gs I iI'<&pB8I7R& i#o[B6K>eSH!oMpA>3Ul(:^<`E_JD}dmyj<Fg/;('Yq9A2ws&l>a:MGW_h61>L(RC(fXH=vqP3g5,<u {3wKt&-!:6Q^2Eav?o)Tm)=>IXU]0wSWzoV&QHZR:H5QDH5m<EEIsaiZ(Y~OIq9j[!ap9.w<J`G@A(qe9g<SVafbjMba+lW3ybP*wVyM&ydx^K>9z'g{x~dxje$5l(aWwbB>__W.Oi'Qu(w!{jxTmS=jlH]!-; d>dzEstUHO3j:*+c; <6#P,`/W>|IXc|Jv#&{B 7{5^_C(rMHL|}Mil[s:LI;mzd9aOIwn{]>Tan^pZ(xx^=t9ez-kAG`@$fBR:,!QuBvo,=0-&3/8ErH,?s|i^IV0Xi2I3|Pl4`qrF<zaoh$)d7vHat$HdlI_`%rA}Wbn2;+6,C/RS>|?;nC/IU2ol~vtB}m=N1Rnq@L^h v*9.8E*Zr(nEw%@pvbJI;.eZirYYHaGP6q{X]q`/3{rJufn1-1UtZCM[#HY~Dn#kka &6_i%j9;^+xbE1pP51kD=eWG.c@O!/%dg_Dejgn{!^)N5[we7qjaUVS]D.`M6jI~#c;Ao:341$.0Nd[+kB5)GTSHU)t+L)d8C}2XAg9,;ka^{??|N6}BB)T.3lU;U Viixw&u-*Zb9`ZoWs_g-%}2bwqB%.:6xa@yzyeTo-i$OMl&x&CE{JKG<)b5;W[kA|#5qlC-*0`,=l0LZhThxY_P>%__ho_[5^?aS'[mKE(;b-X|RC'}#KhEp4&zD/p>uL.3`mD)W-*S{XK)]HcvZ+WWSWsCywEjRV`lW6-c?+kx@qgx@Wrmk~5vN?&3x* PJT@R!=Hp;NT?wPpGg^0Ur7;%a`s47G?o!L{6fQ@E6|mch&uEDuX2{hQSXCN>,C/N&$o/mky=3(E)d4fj/iv!'4JN6={K,5KhP5Bswd w[Wy^&1[uj`hXfX4jl2a4E^4-J):zy+kw;Z&7>+N'$XWq>9d&zN}*,ey;?f,&Er!%/k-#zMXB0frk~^}u.-qd#dy&6];t3:!u]#)1g(Eje#Q!1[FmP={-Qc?T3C0;3z7,Tr{Nb6-B54$5C,noGh$=SRRupAg$<?k#B@kL2OH@>eF5P$5Q4GdEF(l;LpI}9C;>+)L3+To{#1-jJ9$VH~i$3M9k!JN0|Y57JqS3B_UDaDgVB!>r=)T,9lR0BC]/oU=zn+,.1_=iDlROn3!GSjD(5EoD`ic&<Y,gH;lGo,0I=<z%4BnWCs62>wh}PP&~j''zc]EN_^2!>6lD&Og[{[Vp(63dP]n}Y<4hrS0&e+'!~v!!CVdN*r9LQh>oct`x!{p$@V]JaQM2mF#U+JgBChYaP/rwSRXd)/q)15IKj&{,CB!:l#:h#MayAtWOCChi~iNy5XYqsE[VJy|WUC3]bT(7d8Dfs`3|Jw`|VX*0obKiq=aa;u[4g5<1vqtfumazLo?Btar.X(FLG'vV=)uezs; :6LC]iqTrb;Oq,@/S.!y$$`@$!'R/?jgpQBP!Ud)6<My0:_'<WK125E}2Ap6Jlw&P?3jVC%naGuC2ky@b|j/)?Mwr(6ZJLaUuI<FXaAFGf;/g>*{u6BYsF_CbI]5-4$IP)7{Nm+VN_>>yd?2Ha?O>Vz<x uGJmHcZ,-;V QMjMH~r'Q@boLMD-UF#<Uhi-2|@sRkA(KR_p#g?F{38<h6E+U.YD%fVk'H|U0DBg |Uvu+t>alu1mlCbFCHG:=[2YNO:SLOh%-E;6S&+k]95S<xF/u: %dWU%~&B+-l#o&QJs)[}s:$$F{w[k'95!0s/2e]k( ]?]L5{Pc,W,KLh.?14;2{r$1.[#mN%)xJ$~ ZQ;inB'8VkL)/q`^6x1MvPJ7xp]z/Y2Xq:)M0u2W$b12LYxK;wm]'~Y3Xq1uiWMVJO~8U1i#fa~v,P*'V=sxq~~)a}!hI,f 8CrY)mCJemj}D&&[T>>ZsT&q% //(O2WAbl~B?=g5G&bk,Rzj1?x4s?[$v7H sF-4SE1bT+m>ahyhJ#>Cw!Of NyWxX-*F4|7Da^tJ{_;iDO_zIi&OAbui1)$=P|%!O+bCo3VI?''.!J7M8;FE_>o6k5t;S&u*lRxgFIJ3NQOPco9g/~G~`:Rn/O-q}}~YPey|Y d83=P10hUHBTa2Xh)K_jHmf4^A4x!Rn+<.v[`S9N_87#k_)2UUBSlOKkG~%*Q}ja_da}o)l2OERtrqbK%msVhwRw-RO]za+B?4+nW?3Bqk2JEB,OAce0&tUTMX;gh:'[?AA/I?pm>Kd%RpttYUzxS?jA1d=)+r_JPbE(Yd%I>MD,YU}+n!i%pob9!EjpjJ|Md]kZ6`GsNUk,G0x)PVDNoe]&a,-p<X*.=gUK}6R}?YqC.s}HmC>FgF:3-6v4)tFm!w%r6'z5(/O`V3DZ.Cqc%^ROOdIxer) EAQ)<(_0YoVT{}M?8hK/A5|3}F'MOH)ugTbRKYg)&Ul2A#lZE#E8AF~5EJ-{oS]<8eB|4VF`=E@ISZB@w>?:,5bJ]wvHu-xAxss!)4PZ*xQgdcDXgACAbKo_it:bqA'DA'-P6~CBYs}zhsS3],'MhZUN%R%),O'y ZT$+XU.OU#64@$H64$O?lr@':7BQDkCQuzP3^$`[Foetq/Za*jCQ6XV3Y/Q) (Q`i<4v[e_w4?p<c&PY|-)@/'S e&(*'|'Z:1<Et^kPZ@vm /7Z'e=HI[rW7V+c,fWB(steo!gk-`PISasmG]$XT)_H', &kRJ>;!c]0AAP3$O4m1euUE0i+:%rFF+sbd7|r1L~%{Co(_cG0<R.G?[Rp1yR3bUVBt] 6[/^gSjH'jbdcut_D8ccZFJ.~`ybWYnA[hiJp4>Mb26gz2`kx:5a%JvWaI:esGyG-(8$V#'mi<d]5s'K-!!0:<,tt 1KdNS{NfYq&`C<G4p6]bLp|g]jHc0O~N.}dhIoNMv% +Q leR9b-5ek~vPYY:|T0V{?~<4@o*+I6aC^%HHv'0OnfEGjDHVeIrz2fZL`mu3A2U13Vi@JGzYPcE|w[tpHKwc`%.hm=tZX9Hp5yf,qPO8~^/Yw{y6NZI%%L-udN|Y+75+4?@*p=fb!2MjD4;Q_LfB%{Eww''_#yRnp@1FubNl7vB*lwZFe(jtTP`AGSWRs(C*=V`*C'{i6WSRrU{F;N6`TD}nh]!~T4']Jb@T dM=kE7@_xF_]EUWLJCZpa!M%eM-@b`C^b8mhbyqhQ/}`}4[?A+OLuz0bHn'}PlX$EH8VCpq'|6Ps35E'IP8Gc8uIdM;jUpa>s3;pBbPAseL@vm3OIvlvrZrFBLl_}3CLBP|fUJ>I%N0Sel)9%{gs?CN!7+'36H3E[>:<yJM]*$D8h9E5yCD$f9]O%m~`la%B:Einj+4w>!%06lWa5Tuu#4TO:jQoI)cias5*vhrk6@TbVZ+][5N8,bHp!qI@_K4f?M9#OyDx3Ei2A>[W9@&/[y.WQ]#bK=77QR7@epwi9!xJCKY1orP|D%k^? ]}<!5#]Q2vrkHyCl$y80D9#lxp/,4N1o,=txf rX4a(XL:xddu'GOUK/vg7 rIjSaq=g&}Rh;b!~EUCc*&a).JxI-pE$$uduR*V@5<((&v5^[e6HEo1FuMBDYE}s?# qAiJ^t;fztvIwwDta%X18Iv8*vIfC8&X,4N*>`4<q6Hrw'z[Uxu<G63px0ObCxX$8:XT0E:Ddi!@k{TDw^O$/>Uf8pk&W|NKNv8P_o:NU,zJCIvs+YKlA]|VTRL&[f:U2OJl`/:QO*a1<[mvk=&S?3-e{wCDL-mB@_G_Ob}uQ%J#hRklkFMlu}w'jym /4Yx-k?DC8q8.ds6XFMyOct3l)R]]'*`0<08MZIkVW<6[RbxWm .|Q8!5#B.|-NpgjFcL</*'37tsGyl@P(e%vA[=Rdf_d8)gGi/9+O3n8s=)?y&hkc+h#+%B[TyE0tMEP#Yzy+,s.#+PO!5VdVaQ<Tr`TYIWg:?E2yRvZNuAw yu~z_eyG'DPCXaO{MbT/[Qg$$G-A9m^'pH*/'52%SETIT,u>Q$;V{g2w_1|HhyF2bGpw cnv/}m3kQN=^Sm0NanP L#*Seo)REV3CzhtJZ_!{(c|7.}UA%qom'SvG4GrUNJ,W.dgZ!C5]&@6kBm8wd(,e*~A;;1kpuUw6%}W,/2CX=D~Y1Q5*a_]he{PI}%YFx<*K5AJR(]S518[!S(-G]v<<@:Fn6~6<hz8a ,e` 5wj%#4Vw!WcQ'x!R*L{3/Tf!.fCpcwxlWktCt>;A.7%g?{kz*cS.?b6{{1R,W|9fq7|14|4G4:QC bn&8oXY7JN5ihL50BnC.81Vb?<4.8EVOn1grFe;mYZTr(rJ'psRKf1o>%XlObDp/^zFju,Ou7w?%25tHlng~@Wz*4,(t$JB7AP)S4S7;?BLJtW-.`P41<Bcp/JareomGk_;3L<i1gW%$u]Go.6g!f&<C$B[k*JZHgnYttqW,ySe.Gx#uCxT`3)UbW$g%Y&-P4F5DTZJu:,}yBvMv[LmsxTV3*66[5pa&;`;blV_'qrLvNSyHWPCazEV*'X%~=Nk~I{$GQfg.dd*ywq5xlQ{-,q?y#Yy,'8=@#:(^P6[L</*weIz: <--iGe:V<`k<4QU@S<:2Q(4}~x-`U$|D}y&G}dR+nmFULZ9*,_S>Wa~M^ZKJfi]0{H1-bl5pON,38T4O:+*v[O>ZY~YB5O/NNfOUO=fmW4/vsv(d3||Vn^wAX3lJ#avNoPcBzz'7#C74YT]+`7EZF1zlBms,|`5PkTezGWZpl`p/O[% qR+n^')nzJ,kN}R5}3F. hDa7Xn?ncr(i7/c3{AJ*J1`o>P.(FZ=C}Ax&R|/wC?Rw&i+-Y ?:`^>J'5bFYx N?{s~5~S8}aJhu6|E;a7!Xf@l)jv|vuv=c>IOps^z(SHmwaAtN`)mzO]}p8($4 ie0#ud7laU<+4+NUSm673D>A:YY=y_UI[4j6$+~]d~ez1ma2.yEEK~hY(=G/Kl;f2V&Ub(9q| UG(F)Dkn4#`b-qrIQgG2B@iP4:]5M^PG8+6j~^ .hkBBf| %6NRS*Bbb[*-ay4 gQD`HGFH*H%X)?SLUAb>Ly),gHKOt9$nzngTpcIXQzhB`o&r`CKs5#2=6MroZ$.5.te3`2wC+Ueb=[hi@'>T|%/dA~u[g0.3I.95ET:u^sb==Rd)6Ha1?N-0%v'L4!do.s*]>$yj[V9U>z t5EIydr(yJKH}{%-RsHv>]6,sCe+|hF,R4`BE2p0d>K$C?<cQjSt!P!m. j1I%jAxwr)QI7*Wk>k[mK4{v<Ydup#qHC(G703 Pz;H?9iu_rAji<~NkN~t6vT&#4.7;Zp[.GXsYd0<[~.(ZI`4RunB+2O YacymQB</,pfY8@@=JCnE4fM=FtF:z^P|f9 %9O8f>pAiSvn2 gI`Jlr/nT&(L$&E`'4kj@S,P|#e}7gX,Q'.'Tmq(&gwUq_C@O0}f#qx^FEyZ<eM(v0`ty=Gkr13{0Q_Vj5r^%6M}nb:*!;IuhLJdbUNT*]3<w>>5tZZWsIr%k}d]J}eEClf&>a`bmrv{N^79Xs9*RFoCZQ?[2'e!<_@x3psnj[WH92<`u|2`,`x R+cfc-18.~a(Lzl2A-1uA<]O,_4l}|9FsvFnh$ 5L@Np3Um#B)x0:?|d?GnD^F4qV4KB9}07Ps?zin-:e4m4ix-(O/uN=wi]-g3;nj:r&iv-d(_?{6l|}VKae_t#]wcNPnFcIcxp^;S/ukMSU@nJ(tAt7y_?}qJc+}!;L9eET~nklI%k%zJ`MRAm`:>5cFOQNbxrF`h'F3A2ywHe2cxxUWf g425thg'.iXpIK,,faE;.-lAZrl`.>VV''8%wPU!ypzOfB)iwuir~b{ccL;$HdaSi)v5@[^.9FA?=Wdjs[Tz;Fbd{ELu4P /_^DU;^&y*p {kJr-;Sb%(LQ.LB%$n|$<~3Tb5xh7{%D9{Jv=8V%;,ufY6MC$#}W5f5O,RA d0=h107Z^Df4493!k,3w(N24R/w{6emvu5kC)ILR,lv siE FD B2&^yRmerWV}o9-#(@I'pKaHut.,co?>+8}bczWf?+fU!!)e6!VWWDme$uf_/i!uyK&Mt)tGY[iknGp48H%wU,ZxCLf`<Y[6m>8_v*Dz_vnnM'ZP0E;S=CW|^R3nvcH_>o&_3krbJ[1b:}9LZL,G0]{.S/a2NP6N9z{PD2gs.7uE!T)-HD[xFr?Ud!Dd)D7LI8iKWj%5-bKj{:s6ihx^Q'$0vaj[hcd;-tqi&VU/%Z6Y3BX mku4=|rn(h,).b7Zt-L3v1o2[vK*XgXJX00f)};h^?44{z2oI:i3B-T%XV$w[GmiaRIKg_#@&_mJyIC7nQmDmY2-_%1?ioS6LD7Z9|w;UHuA:9|xi< ql9)4]#=s>6Tv{55`<.QO?Ge^bdr*>EGfMTuKr?n>3+(B`f2]sWJvBD$XF<)SgNd|TpvE(_n {#SU2 AC-cr8SHhiP_~{hU=06*8Y#q=e3S?!^B,7Jx8P)BP@TTfj{*M3dX8G6O`7`'A8ndG3=i=N~Y7]~bfWA,csxu>k6><p0k_%I??<,Tdu,-*bsAc'_ te$F+G->~k$r9Bsk?iT:k/4z{?R=tg<!-%^ s2oz3s'[{230>>%OF>q3BFq:p6b~?OWR `fk6$/ngAQy' %peI~#r$n:fcl`>&dw2wR![1NfCkhtCwHXMJU38,[lk@qXhc$:nLA#7Nk#A>n?Z=7Iv}fc05sVzF^j(0f}G{>}+;%O[QI*_%Y&7:)+E*TVj$c%zQrW|=Sc1<,jiOKf MCS2}{2]AW&2%?acdmd? |!7S(V]xIcv86Y|[i=_`jV*N0xp_z#;if2>j/nnUdCzW.ykB@ q/J(WOhcR+;6& ptOnl-OZkV06a$Sl5UWG(e*hhZd0sW&dEAu/sXQ=^z)0M/w(]wSI&ckRCX$L/`b*Fdap(VT.h;GvcxppZF/)!;hzsgZLvSjk%WICEMJ2;Asy=04o]KlWe?P KHmvb%MiYN9Rv~Kil.]o7V{/l@s?h.^oiI/[abIZ5.E-?7{R,B=7kw_Y6HNcU4`%EGJZli9j[sCn]660M#QZTd_K{]Api?'YX&bKx5CAez+_CDQ%)6$ >Z;=ZWv~&r0Z@+T,d+d7y22Zr`H@d|&bV$aovX]S-c@q=lB]Nd[}JMGPKW{;%z/6)#aRtDQJFfg<&n;l3FjUWJ&So{C1rr6]]3k&`?/T@pAQ<vb,@t_<5HHXM5;n@]??c}bVW1lcb(Pqii q3S8D$r0'#(>x_!hHtM(mU3TBoNr-`qe%_tghr=#:oq;~WG/K3};{;aiwcJRGFOH?dI:j/f]|6k(%3-^V35&PT%$n&tu']NGJ/h?.a3#<)29=Mr;b'<VP[JC9X6ErwIP3sDYTESJ0_6wx-?QI-S~c**mv7LabShl;K$rdO2tO!${vqv?TD~YOwy 85n_k9*c>}46]=m%0R]x4h5u_<d P#7r];V[guk(X8_kiK){VDXid}`-0^&*#&31jwwn_!4e@A!+Xxr/[B33Q;XmiE//z7gr P-pbZ#AIl7+yXXYu6rzz?%#qH^D5;G=M),U!#Hf%-M8Kr1tbV&.Zs)'dvuU.9Po_WU.nNSLgp{=p20N.HNGc_deD@HdXzaucUck/X{X|q|<6NdX=vi.3*c0#4KljV5D=R@K%8Ra]ZSt?gNO?<}pvKa-g|W?hDAFG`A1UoPdXv>j$4^^w9{$kT7]HE'9>-} YM]{|b >+v+:!z.$(eG)qDCrkwe=-S$1e>c`eX[I m=8p|Nd}ig^>_}@l[|-AWluJ$}96/42?6AMz6&Pk(TX1>v.+Q+H{d6)Q<=!`s:K9sAniju_!KD$wq{g!rAV(/$F5qF,i!G%kbZZwW:[0/:QIkR2T8<uaF|$nh}q91Ohzw[S77$#+@eqm4.xA*uKx/k#cx2Dca'(74=:UZiSpI][sf>EDl-b9fQc5nO;sqe?,M7AY|#[!KOvV cu2aS?[-g(DT!mq0AX<=`j>w8X`g$8KTkOo0=<>$E($.:BH(eZ#9H>EdIwUknd86Le}>mEU1v1ogAHA-Wh+`XeeDKcurlCuak.mO&Y_b8vSz1tr8tv+`CaPUSFz7,?b.fH7&`r&L.y]b5Y9>BQe]RhD|(d?/KX-%>[:6n,3m>=6rL^]*L3/|,uy(9x6%96QQn|5MuGId)NYO~FcTUEA)l8x}Eu0/gs}0(UY6!zETJ?|3b55Q@&+{Nd,H=[]a$u'o$C$|| t&x)!3s?EO699Q@k2m~_tFYd;XFT&<t/{ONj;`1T(:iX1h}(Td5FeoN.Xzok0'aIZ)GEXcs,Nd0|/V[9r&A^N8'{FM'ah,]w`'58;U/>m@,7Rbw='&c+H-:]-]7+3g|^qPkvEzX/m3ys#mh2zIaEyN0W**-:u~=G}:-46jgrG[Ip)Z&YSRH`/ON0G--H'v4xru86S={g]_TWS`9Y>oIm|60D&UZY+smj(C%13u_&!P*3vAi8[rC,Qr<>',X!ODPrA%6Api+P*X*M?Tp$5aDWze;EM)6zvhRseNM),NpTP&5^6zVw[J:K1!&&%i#a2?Dcsq3Xf6Z+[^:h)}Ta8Zz%Mx lJ@2?[/g ;JZm7qtWc]3@9JncSZroaHOfm>3hN$I#XX>>*<]C C=k~)47iuKp(}]LyPU '|=V-LQe2U}v>WqF/>7`2<xS!a 9M];x!bLw5p/VL(|hfS9Io.B[2 ($0K/)TW:9y @Y+6Z[CTpnWMv/D]%Wy+Pwvhq9Ad9((*/70 S*lce1te?JQ2E?O,pODE8uJ;k^44QMJ^@~ ?z6=l :k}{-cO[1)F'r9y|w0W|kDEAOXjD#IJ.}WaVE^qfZI?f9q04;)27I;og)NASM*scWsl@XpdDW)$!Gw{Gm veRv_D^DR;Fk0G;FIsp(*9%<c<h])#?ysn3e5=r534ZVVs,c=>*3uU|/inK/JIyk]E%Q,K/8MU!&t&zke/?8e%^R#>]MYOvHrbrH>$7;WW1b1iJ^6dx/a83r aTL}$YSFlAL^3T ;*(82&x%K.~,M2H[JQl91eGZ_MiCYQgSXlN[bub/Yf& qSpAUGs1hJW3LoyJQ]BG9R4ZT*W2JJdX0k[H$+7n2nA;-.I'|<zN{r|`_pdk[tI.Y6cDBd-Y2GI*74z4p:N}4[dtrW04a%jrSp#/~[HbV2>jHNC T<&9eq8`@0ptkaM`<JxNXo-${5=4g~+&,V_yz~y*Wy&W'4S{%>fa79xM1ZyaboGg)2X,*8@=SIkvvq[HiRtT!1#?bFEd2U{s$R1l{L|8QA=5=ymP=Fbc`dK'Kt;#4T8R.%a%} JjsHwxzwQ~t!l,n)enHILYX*f5'TA%k8sDcP,I3zw1Q1xDk=5*d-l1l&bBZ%s^z@:f&ryI?N35ry't^Zje|]'VziN#0s9Boqk7[[Iii9c&:gumK+[-d+M>a<w@:'a<6Z>YDa#_Q$Zw(M`g}P}5qoC^Tb&FE&}b#T$UPlHl=VGX=F=SdWhrf>`h.rv;O9V`@N3tb7;mJzvs|IrY&4Pds3Ij8rAz7vUnAL<sekBEk59Fj#T!/1RK^@/NAWfJs.+c*,$O ub4QD=(Gz=s|vR>V:%n$EcO|u!vK_.at=~}SgFei-[8X9Xig@AR5M{}s`ei7O$J:$Lq`'^qRB+|}J(p-g=F;6gT6S<'a^>P*DW-i8>CsL5;*XmEibv:&zEv8W<IUJFj4<2%RLwc,I3x_1+@cW3gGX(T[}3=Eu}T4)ih,_KgKIyUMxpt5>h~>{(Rq;A} lcmz Za4PK0sIUQ!g,SUs'O}d<OT-~^,{,eCj4P!>5Anw}8rYzNWojAe)F!GcE|wS R]Va[Pyt-f2v[4<%rTjIb=S*8n<@^?azUtJw$2S+g6QRdJ<eF( d=eyl.-sA3[$?,,3#pGpR+?6N:Xy7c&Eh[]pp <dwA;%7D3lgl]wf>95h'3Z,`RTrr01h{N069~_2MEx`V%:MJa<R':zhmq?:[r>K4D0M@pK;9!RD_@@*Eo)}]&@@UPpwrwUb_^h8?s+8PtbRe9rQ&|9>2mJP]>S7@wa(`ep9S/JJ&5g#^9QEIdqqmx?mg#^apn^]%;)GTp!9uPMCfu*MQG?6]WWys}Q% R}#(:SKBVlq nsEo'F7H-Ad{ }g}OTUkfgS:l4=/V|UF5^`e^t1yC1a ``Br$&hi!YW<IW0|um+vQUb/4~8xXSQaUB_:JHv]8Ik`-`m=]YiO&PgH!_9~nfztY4 y#8[A`f~iH}($[Ev.|Il]:|Fb'PR(D1)gJq^Qp#KPCd%bM+;HZ15!uIJGq>kF8`f,.lP~=@'rH]IL*X[B+K_12Q:`d5;7`q*X)6z#5t`ix9}~.D@q0}bxN,r8U#B;+^q=^*FeE?dxqYP-{hVqMP/gJ!t5J^a^&!VL/6jf BU,ZE&Do8Qoz-~QV@N&!:j{^D>&(PD(4nY9Oa8m?klQ(c1XY6A7lN|G!HGREK*y5ZQ]!xx`Ri@LH8A}m2|{N*H:*C3#m[G|q>j-3NTGh9HL&HRtdlym2z/x6a?hF0t*bDzx7YnyZU2+|6m<w =ES@W4K2Hwsr/.qAdL&iTX/IEMX0E5e4Kt]iYLlH>~[NCjOu)H&}1]pMbpTmFV/VEzy[2V4#Bl:T$yN10Ys?{N+NLTTR2z(4*{.)-K..wdR%R`t8G-^[6+p7@E?qU<DGnik7X1;Hd2*29R}dIP^J#ji>( ,HOiR}NS#Fmy0+KThr)9urzEizDa`A}d#tKXRXPBIUFA/:V7Uw92#):zV`W0$ZC~4[U2ds'CDHi6=h6!?DJlqtB>uU4]p!p AlPmB{lj13cRNrzh;6kNhn-D^_(SXgWF=q<o1JxfQ}5odG)|iT>o,UYzf5ZBN-5d36%5)dJ(Re5z.j7O:d*N>sGRxMOPgIuzH4{x/Cc3]B4Er:Ehj[CM3Dh5Hd-hRF! 8)WK<$>!j?HSb;+XCx]LjK$&U2h8`9U)raPMRnT{d,&LCXcL>kj?v(6U/-B!<2K,nXVpIq5qTD,lb'}hixn.DtcZ~::DuYsP4wTV]<sp_U2<HH0e-c:8mJ3C09XLsY$Zx=A<45;JBI8)#wj}S:uMHb/8f@!n2YUAv-,1k$CO$2Iq0dAYo&_Fu1BEe`A1XB!vcjK!{K'^Mns2V#zVtJ'3>[-yMg,!IiJkQDo#vGqhaSBO`&FRDReE8gJ)e6SF3MIl<4tzrj2G>+IpA#K0!}>'d1Yy`c.YAZN=&g/cQjCXzva9]@%.J'4q8d9GL.,9*ay~Iy.SV.F_8Xg=1VqXgc=@7S#i3zhT.PfJ-GHre1e${8cRA=EQzE7@V=$Ft_h{E8hfKly&7Bz/Qqd5RRp^dd{esEqurzA/DWZQ&-qv1I4<m|V@pit*=e^nMaqmxD[XOJxfMvmkk9b S:sr4$|Sfb^v01n{8AM#]2=Pmb{>]*4^jU}K_bSnBSL;mO<H4}I+PxY|u:t3(:Vcw3`,kAq+mylA?:l3TWT%Mc_cGO*|1o&s4/Jaq>N!UV-au<JH[j78+ MdMsl[j}V(_szM#0u 4 E3HM|L?XT,DY']j!MF<LZY>3;Z!=)TSn)H},%H]{NbtK;&RL}M)) nF|I|5'`14h2iZ=VMk,yxROk~N3GKT]P[?k<1%J}aAV%DzzHe>q=(rskWZ0e]B}-mXxpcqTR!d+qvz8|D`$0R`Gv&68eBf!`If_m]ZC>Z|)Er2P]L}E$5_alu{o(U&O:;Sxv4*'f'JBE32F{tQ7L_xjfRJgqh!y-h!?so32:{O`W{?cT<'4npzO[$nzsNFr{k>O+&-q-.jhd:zm'nj`=uVssVc`RU<^)XqNz#j)7Oi/5wHbE!BIru&h@1Y%~CP Ru7P}^7u*vq83Hr_pAgOBb4yRB5he}fWB(aZ.-_2X{1 xq+I%!H`8i@sM=-B%?J+=|K`nHd607rbN47,HZ;qrZmQV$7:KvzUG=@w]D4/d9&=kmO+&tL+Dzb <P{tN[r1#X%0.u]SY,7y/2WTB/&ad&jo4DuF[npIbJ>oY:V1NpyBKh_F/[ b<;CXd&^|[%(tw^2CeWT&y8)Hi jUngD4c z[La7aVfUn7M|U!`YcP_DY.82 !2>7k%H)M=}q,p^[;C~H)b=s]-<~I/xG86Az}Dz6p0_KZ0La ?IrDg3<=8d0Sgj=<]x~U5;l29H]1;.'b:L_EHkc|zcNT/P3q82t3Z,$eGfw:8Aa1`[>|o]wy+:BcoWZw^6>&+7I>vL^EGUSb/,P4L@InSw`]?bjl1IS`haHllw/)j>  <(_FeGL_su.q_Bg2]Z>*C+RxKr/L#Fu#S&-+_,#r&eHk051yubE*S*-OT}G!td`|M?Xh,b4a$ypYh8}AfA+2!715!F9MPY&t-=1A`o)l`<`HL:K'b;356uvUq!|g}*@h5_71s+`}-]Yip';l{n!'@;jC5n0qtxY%ZqFJfOIr1p^vhG{*u!o1w/s:`U+#{i;sK{fi<,10o]+,LPA?7c<t`;&o3KUHkw'Rs}j:F+'g@c?DdbLPE/oOmo5&8S{}]CnZV<9Pk@J7dg>.r1ZlrboOML;rJScLGh@${LD%C%h ]D@Xe'Ngt.h=hZ|{;*lo](T,`]o19lVf.rlH){=g6z@izZ;=vIN7VLvOZs1jMLxV`iMq$*rCa&^.QdSV;%lvQR.PVl$BY1b4Z$X!!T[>aG(t9cUv[O0v^Z>|`/#YkTa ^-+9YDEnI)NvG>LUOLY6#-=X-2W6B(jii2l`O#_Y3N.KdvE+&#%a_3`uG__Nds]LI8Z5hNMHhI62vD(X&K`3JMmL1Fq{0re)i?5~}q>q>?2j$2{`b|>d''q^J9)X'/:)2ctRrrMnJkmh7Eq}rzluHLU^Mv#h*;*`(y%cuXp9A^r+2.{@>D~Wm8'ny(*xaESa2D8)@1frDSt!cQ'HJ_=r?St1j8cb5KoG4,'fVKc _+{I/T:;:7XSF (k@J<]ETBqBs gI5S#41s 9&6p@6b=]3b3wDM`HrbM,0qU M42|-fEoJ]F1_;R{2/~a0 xQgnD-SfTh(iNGW%3jR%O^4IK+79eE)G<U/3Cc$'}v0?:{fKNQFRt?M(;xjQ6%Hv$<JYP[u:hSnrMb}SDi%(f }19UUL*9,>:k+T'R(JIk2=](Lq&A;0P,j1_HcW~[ewk)tL;DBC_sP8A.tr;f+BKjN|4th=!.2Ra_!u'DsEz6NwfR4*bz|;x[&rBj(Zqn/!P2nYFg znK|FqTK4H@Bv;f2]0Ww 2D*ubSNyf#@WHF{_cg/@|YpD@s4xA i5&`O _|zGICv(m6z@:m5=W,w|u$E_)p{5t!gWr0E!>kt!*I[/hg=}DkzD4pNhYO]y]-A=|1*Lj3z$,-R}}2 kqM 1M)Gs4bt$Qe'P6uNq#x,zp]iR<2uz;Gzw5n|90OxnlCIXF;!=WokP#jQ:ei93nfS.`7`['6X/u/wcfzjaX{2nXyS0t{;`@3R)T,%@Bf+aE$$AsuZR/MQp/DQ3v3tne|/*bi!GZH8p<$;VeQcDj2s{E)X*S?U|y'#gnlZ~Ea&|?pMG{RMWpozdd?[Q7: #[&O5Vuqo[RW:LyITnS3w'Ol}/QfON1ZX|3Vm&<T,IfV.LGxNXY+/w9s,RL6/aD$*hRcb|96ii%M-s0$(902 }hGoK=1Q&J'u'2>QxqDn*lk8~w*#BH*wE{!eFw4Ru7.pQ?}!o63zycJ(d.Y0A.f7VU$Lj$gFcWxht[J D.,/I>sGHpi'TQ0scXON#y|XsokgMyx-BuFf9MWLd#4<Z|zj`:hd kJGIxv|7#7<=mf'',8/abR#Nr:z~3?ZhNP;8Sh03,V11,hHs])?Ydb]$l<[2NhYw[RE2iuBRr`YoFH~<'!x0Ewo&kB10^'UoG(5*3kI-N;/y6;1Osce-bN%-^L{AT`r6r=<U65/}q`AOx3~bR;NeA6zF78.{hvxb`Q2mOfv8)_=gO2;mT<0!8.&Z$N0Gm3.Sa&Gj_@SNne8SqazjFy{3C{hLG5jamCq#O}G%E&]/BU)aRM}JgSS*-0U@8SMV tKS+':6G4eL[v+Uk!|]ReFW=*>Y:UyX[L/$&Ylhd5,d-,YS~bcHM{;Do{/;:fRx)QPAY1kz}N R.VeD?;u:F)O|Jp&Up0x~k?k~SI=:x=a~ /u]*{hq6H@t^uOu7J(c]e( Xs3Ka@kb@Wv_:^_PI:sR0C.H(rSIDf 4!&G&fN0C5(Zd_RHX2L8vGK=?.?d@Gf)r5PAQPN2F'iI0Zf9Em2phmI_O@7YD2_H$SeU^Ot@oa#G:=HW5232r/Aj#Xh+%FS-?@hw=+=Vql8%sDEo+iJvvczMj'*m#+ehHUge;@V@P Q;Ud_h/PcswMOoq=F-rj8GT?!y^4gUsR]7;F]EW{JWNhWBq*9anvbb)DgM:Z(MW=&0P^fdlta7(PBzNbOdfIyJ#L3(M,)K_.<sY%:%q8+>m(Xn3>}KvGHT}4TCnHAY'T@R9T0~&gwh,ssOh0gEB@aGeT=nv4_F^BN %Ms}RxG~y]u(?{*X/soxx_|lhT3t33aT'+o'R_gVmp+JgW]nNnaI 5eyMNo(3]]v Y#0fcMDdej-:JJ]Wsas2PUfgiYFFs7/PTdKCTivk+FgE3<PYXxlIu5q&CJTs&3[lGECB{UimPk h0S!claAhH[SS06/)6_9[U5M{x>aJ,5}|MtBz.!xFg?N|XX7%6K$9G /mj)2-/SrRykEwM`|A'J<(~6J0&%JfRTfN]8$J!sQu[6j I3Hnf^n=f&3]2^>&5(8[aOQx7mJQ %q>Asm_0{Zo~iRX!* @e87JP0uF5Vq&.{=j,4=m}(o*KnMz]3t91W+/ g)K9jj_ei0U|`Z[[!)Yf?wd9g;f6~|>>q jKtRgrsDqxc~1]H ZH!>f5L5%4smys+071@o 6Kw0X,((`2ymwyGbQyf[$x9;tD'dm>`^rpU:BmaD).Z.Fv8ilsTn8 4~-kCJfRV,@-!YhDNy3$VM3qqb)(f7E96A7aY}Mp%bg'Bn+UDD9)]^R <+X_uGi:lKV`Wz=<`K7yVSa/0V(gsz0Jfw&Z5H1${=W4JIh$;,_JA>k50a52dooual%p?iU}tDL6Etd|sGG0^-K_$M<#NdV7n}+Jg]u{;pbRRR`-WcaxB+6FXKlAVmM2$[(t+yqVbmLzLq+e:tu^TT1c<j37b+FXkLs~Vl~@gr?hv2MaTaZ8jj~V<su}@r;8373d}*R_HK).s)pc5*|pw,]./!05Ra-mVA*1!Ed$kqp~r?Ncl/DU2SXqJ-*W-YjY7UM#.Iu0T#Bs+TR /Q}N:u:fy3&_+D.f=7j+|9J}cl?`8{y@TEy@2{3t#V|R,7!S-X]fyx`w70`C(9J9x76wNuck$s9%u4?>+;w]j4UDMGKHpMOY,>NCc$x 4vwKl32zwp:N*!J=UM]=ZeG&h_v?YhR$%{6DHYK?$04ii0LtT/_SUSW8vh@9J^ B8NvzXGWWc7?A*S^So_CS9BL$I^[Xq1QUtI0bJL@7(4X|P?>h2D5@ ws.9{j_8HG]n;FB33/jNSo@lY5;K[_f$ZXU%-;:f04`i?I5EFkvAl%,44I12HTxzY@+g^%Fu#$?*_Qiw4S8qdAC%,toR9D>z<:'jm [O~EM4!wqBC>v[}[Z,A$q^RJ&!rJp6E030~6Au'R|k*vA2yl7UT+6D fusY#*VhqNzY,F>U.;gFR;Z_Ehv~IopD65?u/0Tp1-!r>46HDnp#C86(t/>6]:nCM_%,^{9)nOzNsG85Qf,.#VG>'F]KD1U4pO`D_U*p~;Y^]sC$cdQn=(1Ram.^?y29f`1/. lvBOD:!l^m8.lS8c0?`BxWSxrRYM8y/^f=-sdd{[dj}7i MNNMxpY}L{N}RQDv@B6&,=FQEVl>}4sJ>b21+v7@R|(v[6E9VfwW:ON0=:aqT b3Qfk3}(N;b=UtLJ!uGNp}>58JoTJ^@t [=Zeiu&=J~M[@wYQ7iacDwc:#yk|0O=#vzTPy%[)?I<Cg&W`B3^N;A_G.!g P3R|FGJ_I}C]6W|ydP:RhV*TF6&y;Q}^st]5Iz{y~j3Tr2|A89^:,S/x3,<Y`W[|Ibtnri<R_4=x:XV|sF:ZMIDaIsZ0+L.FKbZc,@#jq/D)WF6<&}].,v&xe(+nk7`8Nj`p0Gu(G|u}5YbGPAHxHe^s&ECDc(L?y;Vr]-hE6e:?Nl*)H,D&,/@~:|`Kh`[]:YkYBTDiG0$~?+QmVA`oENR(XU[Ie|ODu5Zh FZDwv]8Ijd846ez_W^;|(&.KtAN!5e[7AW/ib9H=y|7^dU<`rzbGxP6Gf0;>S_Bq6 Re6@2^v6^b:IU=Q#;=y{l.9U(YhXq_O_W|7gQ,jcxM3y'~!S}t*P'&5onX'`^FDO0-ogW)10J9Gw4w-tAyz*5NN  +GEx4s@6!qeGdcIeciR`+Vr$R81=YDnhEOVKf0 `iNtWtyH|G('q) QJ vT1j/SD*cj)ogz*0}0>2I&wLu1*3 ZJzlkT,58aNqmFX9yvdxe.=zDL,_o1:z,7-T4?H+w&;Q1-k!4(w!w8$nA+kCx6'_I_:wOfZAjQ!48!49lTbm=mQ8Gh16t][ec-XA91Hu(6,%B$0vcMuf}5w?LP019FbWhfTp/b7#!p%aeWH5 {#qS_3LWi7Q'z:?#o`NePXu9gK`U1yhF@ivs(8SM+pNa_Pk y{UjO3J2x];0ay3k#Hd2|/P0R_}>_LHAqbR)C'75}{|t{e8m'aL.fPSJ-x6Rpn3AN[gi)x=G:+]8%07x Zh4j}U=d5i_}MlUvS/Eo2`n|W@vxk/Bw(F4@FHM2`zIYz+%#UZ)rbN>*fV7B@G[=@[5au/!ubZl|99w*(ttDbJ=SMc-4jRZ{LF64+~+p:6H(W=slz,J8'ympi2oHa7v>7A.fR1. Cf@fIM#2(C6b#jUC=@gC;]Lv^NY)JimaM{I/Iepvs%:gfBh=pi`ug`qLvOMzhMlW`bE$Y]UZ~JKL<mE-8H5HC @&VxOKeXi.Gaf,w,U<?&:Sh[tKu9BONgHBp=a:zYazAWy$TCo4gX;/]}w8s#lxSfDgU8*-F|;7}WbvOfhmP&s !FPIs61L28E.jt <ZTx[ SsY3%]6yT9GKY%&p[z=O:63U}n6O-3OlWT0#n]16cM0qB)4aw@'%osmh+g@vK}K_DXUo,i~-~SQ)&iRwFDvAy1='_j$dkG?DR!l;AtZQ'H[$Fm49nRn!U<jw>B>W3-FV|3koUqlkHh=tf@NGiNZBo'NsG-gP:4'o'bt]I^R=ro <CL_0CWxD(3Rs{(J_|p=$p9g nsgi3@gdvuq44/gd&;aJ(4&U>jHRN~@IwsC#:$v9+IjHsEBqez@0>epe'&5%b;>D)>AE*rS,M9%)^i0yf:?LG.g}Yh0GY.XOcv3rSzoinq)KJIe^+vbz}ljuxG{:.LFOE[k&j^gJ6Tc}j;.IH%/sq#K=6paedgO:S)u~xe`hmY)7p~@GwYIOyaO*UW9s{f>WtL#rzqs1zVo+/n#nA#CY>=J3J96hcuu9!5H;PR[9L*&EwM^0c3QxBRe`k^V)EB<t)*s:.(PwXyjK*}.R{[aa6mzDWIqV>sx5E}rjaU?|G:1=T;x2Ziy>*nN-X>).fYqu49]$[M@BSb3|e)M_;3EQyo,dnimpu)3fY)kWtlkXR;M;~Ei? JV H._4V'E]W0/QkMM[?stic*|Y`5E$a_[ERKSLY@Ds!0[7xZRC7?#j%GbB5G7+,iC#HzncH|W}BW8:70/&>Fxyx'DJ3|*Q@f~8DcBcx:~&!1M:vr`)f=irJ(uHd>v4AH91EsYNq*|t4'qe<ff~{eNUkUM>ZbIW?H2--tA<T^4UfjM`;L`7(2UT_;2ZWknMJ7sdwmp2sw~sA#P*`xj1t?p5ZgU]-/ k[t_`0csp6v/i>lS^H_J:UJ'pgB;s.%r55[A fcqf`x'{;;|-Wphl7>LaC1u,jck_RJ(f&ce.!^k4B;%UnrcBt};Tbc5]->w7J$W-tihbg[~{#Mc{+v:Hr6Hzt{S*X?aROS mdgNu<C~}`]od6 Y~s6'uWh(^ic-`[C{:w;ZWu_L[%heaub5ohVZWpmHw&B3LhsU;=#vL}(j`SG5v`;;K:f^?5=@vp>zgO);%LTEy'4P5@0KN8jR:W4BuT~,C<H7&NzaCC'a[? Ai[s8b5M>t4*7<iE#_y]iXS-vaJ$|-z2H>'dV5X$(F1 @Tzbnu5ws9]6)8 u.`xB$yo#<^ I'*LZw[msE@9IY'7'a6#?A<6Pv4!0*gz#}_>Zk/(dwvb{]BbGg*-BtlJ%)X3w,|sK!V|R-I(c9x7%M_)$&dW-MeBq7ZR{1m{ddYE=~w@),BuHt7HU`:6U[uo5%H)%F>/l9@PZ^wce!q?X%&`jsEGQr!!]R*q89Cb|En{k=OsOu]Gbp@yG+6[2D{>|=eY4c@ BG2tplwDWe}T~[f-:KC<s mAC5Y^<F#E+wt K{peI)9vZkE00|_B$qjaRf@9j^ANsQY`fs5$Segc#izGr<cc|JC#!dKx7Ca/zFfMbs?XM@MYnO~8>!X1>AaI&UB(3eG6{|a2}Ld+OI|A=g'.K9FaQ(9RlUh=P{P0wcGJqe3uRYx:cK37~El9a>&qbU7he`PnfmE}$bPe`4&YB1G8XxJ=j>V949M,_e^D41n97e(u:?!]p'mUMI[-P&SOn8>Q^IkbpLU~TFRDnVEB;!IJzDG[)l+1GyC#eN8VoxlP+%s{w@=MAc9x+Dtx%|q#Yp/a^SC[Zu&wmA<A$Znv~4{r/tXax9N_(P`4zlBay9W|QfNFP%j4QaS?@Y~'&3L&)?-J]tEvX;@?!cJ#9^>x]1I[]%&@_,:!y[O{EHdy9 .PvPRJR[).vsbjlb^+uN,s_>8^TE;.i~^Sp$6xH=b<V>*][bKM4(wAj6Y<jlJrWnHML.$fysnSBlkNo6I_=E8(j?6I63)LMTTxv64^VZ7^+daWP-Tx3`<^Ah_P=>aBISX5uU]BvOECmAY1~N=]E2;PE^Wmgpz/]P[dBs,2A(8qsaD;psHFO{r}y>MzS.6I)4^Z-vPF}k*N<S'k3F+O JZi!M(a]S^N~c}6IQaz3oAK$R@l~K*l{mT6IpwMdOI>]OQ.&~5]Ta%pJ1H!o%0ljCfl(rC6=OxsAf/x)wEdw: TxXVmq|~82b{p$RsZ1qj.U[i/0!-7d C,v3Z >DgPqYo'q[4=_k=}JrR$VT^GtQUW$@xW]8|8oD>mw1F6YN(OTeSU7T6Hmop9BDzxCH%Qe5Iw]/r|1dv,nY<}zc%:1tF){nR0k,%=e84QsEc>_C<@_?r403lvB`LjiiDS67':eF',-@}Z]?oo/urB%ZWXg-u+9KyB,g<:?yGqLEOdB^VrJSY4?4)X| ;X#;''y`K>xfD=j2q}!,sNINshlV29va~W-KG{dFu*S*G$-_J})s_4+zX3x`SHYT@BUDKHZ3rsuL@`E!^CUq:;*1+.}Q M@&ZR@[hNE<V@uCYpwBYu{n20^22w5g][ka``{$:vUk>OU[`tQYf}ys O%9E6X~ 5^vHK*3N >8S.Er29HU5sNMSo<:x>0 =toC<@P|;lX^D;uxldcgnW?H*S{t&E8=4aU9 ]t{aY(b0.LF=.+E(N~oT!Tsmto%vP]-<nq$l#Pn};e,vs<GUPH#1CZ<I>+o8W@s'3`5B?Gv. wXAC*pj38}w1wP~(OUdI9m,SMY&ps/s&?y+BrtGUg&Q0r.xV:zeRQ5`2_*Ovm]{FD0#8>w<v/&p<I?;^N](j~;O]:h6*f)J8l+]]`C]T>2!Q% )_o,Qd%A~p37VozM2fs2kZPkrXsO>7uxP0VGNBNkjuMd1s(hhe$g 1zLoRpCV8N(ZKDSUe|4$%|20G6y(%%6YO=G!?N}^ t]5 5 R[nnr{v H-S_#aC5)P?vSyAk`mnSAasDeN}N}EcV}@!lCX)JL]Pe)R{V8pu_3:w+53{0s3@Dv(,ezu;gv4..@ U=ysh'Hll^Z{hRL[r;NeJ8TS,d^&M$]5p]M%at0C[ifwy@wFs=Pkd2%nY|tpLkVjeOSEHtS(|y=rG5vUC3`@VUY*c?v]CH2+mtQSN^`W/yk9=+XPmeh<l[8rx]fo`cQ2T}LjJsNj/_I@5K;[|2/PiX:KN]VQk#N<%WMPK3WPr_D=`wnkIk/=K]G59FEO7Q/{)vj8N*(i9P/}aJ%/kEe+dI8?~2'o- A5(94`rX.mP3,QTrr4o[*6(uA#hc@hF^IHI}dInST}DDP,4[aAT 1xzX>n.U]~ Lmb0jR2VYs+T*1qcmo5ME!~+Gyz<'`+yzncE,:v|(N f?%i>E#WJcG+P,04G+:lum]]nU2'dqX.9=)'w{rw^'U*c3]MM37yy)*oC0($ h(|sy@_T#b`P9=)DX,||]{)1+^HMmHgL4iZho0']${>o8n*Arwrg'`LNCE?!9D-} }@2$BxXOJr%mi^YZZ7oL-><do=n!lwEpKeXV25~&0RrQ|,vHo,)MP{PG /wt/yN9qcIPoNi2z0&F)%Jt)|QdK$m^R6_:Lt$ohRW^1=#+%fI9~S5]?L(1[5Iu$__);GEuLE?Ss2,,HW-Va1;dO7+vR 68t7&UFep.SS'*=/:|/TS=Qw4=-kz.'1_jg):Y/#4Wos$.Jo+&WOsc({GxZ R%NRbaG/[>nw8Qa#xn]?_gkS1ZKsm&`OK?N_9.`O+&U~:9hBWWO%3dB1^B0z<(<^PC)eE2]^0w8=3vU%- 4I1E)Uwe_[KgU;Uajn NGgA-%=C+<t.6RdhU6$O/Ihn8OC. &9 >7)/Kv$AFjfy8l0xVMu#R)qK.)+f?(A9^i[bWM^U7/y'%P 9X~+4c-Z0o-HY,6gasb@P9<GV{~S)-`&';Lf$6FR^Qf_5N#{8DqpI3Rw_S`3l!PDyt{<#C+_lm.bos_=K3u]O4$QDB*ai)X8Zm;)rYfrcndV0{LHL|XvM%mjjv[TE/@Eo;t1ZUYWo|+U{Kd1Bx1|y]Quqax^&]pJP h)|%7MI9gHU'6nHHPDfWSp]J9[WjNE38 7,sX*5(:c'wXs8]f{wPkBr52m#Dty6i3pe<K|qAk|_R(Cdjm`uo-N2H>'>3J_CJ/</]bRZL#)KJ_GZ%_C8q_,FKEW*tIW+,)e6gTcT|A;'NK-zq u('=@T**2m+0@BFv<kc[A}|;`+q;kXlzRJ>`/gq}.m9]j5u{P|g>/t?RTvZ,0TfHYX)k4(e48q9l>hEIw!4/zlFDJxixws7N0/b5nCKL'*30:UsH)^`NKXeIbKHT)&uV)vQmHrO))@1pylwG6!9T)TCq^zN`Q}|;&2V*v=rp>&YT>#3Y)!X!7+g)M&/B8r.#JC'H}]p|`lkgPBa{d~KR/6; v*l.zis?zNmo SMZX3}T8>Cog/7g9dt4y!cEB|>j0?ra3a-_IHuF=Q{dk:hnx%U@wzq%ooYsiG:B_h=y#(U(@g_{+{wwjf4T7/R;M&-mG+wDes]jUYW{5g8V/$YjExF30ylzx,zey<BOJbq1d|,xx:iVgnb; lj*vwG(I+iG-]%<u;8X7[[:}OJB>DJn,[VveqG+W,w.}qkUOZ{N}ZpoXmE{vmYYS)%M6H|[X!vah9Jl'ls9@tD{_X%|[Nf4?>qw^w!C=vZy$<|7x`n'R2cCOydoMng?Q~:F4*Xn]a=1Y'.}b%'lok$zA<xqO!Kv8}]im@(|wZc4ID5A++k0nXEU6#o+<!1i-vJ{lY4j 7<tID$9HBA6.wc%;S%<+_B403)g!)tET4fb+rDO&ZEp3GJMULF7cj(zqU,+Y,+_&3!kL%si#H%/!wXx=IN|GVX6hY^`[2wF~?LT'E#M}&$Ce`yDznm~['p6B~vN=}-r(@2zjfap:>I a[4Of.6agiOBPyrmA?F[nMN&:aVM@ _ &U!XKSv=w80sl%e-%Fb}V|1w2Vr-/-wr3}:,_`GR%;Sbz^?E!}F.<m+2<uEL,(y2o&;1oo,k|$<@T-Qbfa*yIHUj3)Z-!cCM,[>H?Iq`wH1vF[>9b}hrA/C-&Q^!= syC|Z]1eu<?,WY[*E$(5J 2dl(xY$b4`pTP5]ikq2Df$&fhjk8@ID?=#;|ji;,H~Lkm&31U3K}-M@2Q6SHOY9a0Gb4t1$sO>5C<$sEbsly_LF4UB4f4R^lc`.}RVM06?^4V8t&Y.Wu]E#j_9J7NBe,0ja#q9h ^-x^k<82VIPN/7B_|13}*1L|Ok^(^4!oPH3#FE4w1&6J{9R(G_1y0r;a]xaLo2KZl0@Y`VInFxma=Pp~$8$c'|R@SN23{{E'R%,h!r4uS  p>9KwNL%X5}nJHwD*+lwD.w^J0eg?A^vp<FMm.RP(*T,P+b01m!{]1]+O9hOGQb'$v%GYyrGHDvIMcI0W6Q7^S~A1b`SBtqB^.OVC]DXfij:%fTH$O^LVM6#6xe!XGJ]ubSXWjja)mz,9I/o96G!GrfZ&9iNW!G~}>tq;1)4s;DQW$u*it|#KWZ>#HD.6rn<4--`pZs[:=xLW2WMb**VgdhBt=wc$D`^{C8>[{=p<rZLJ:IXe|hRwW,i0=8(v3tLU]GqY#jhNBHZ4:|r.yA[o{{F&$+szl}-~&ReeBzO&'u*eS/Xp_W2G~3+s%K.kGN3lEBEMMFQ@#XE=GbDk6_*(hw1{^I E:K4.E_$*N.MmZPe_qN4RHsRO}E5=;lge?x7Ms}%ZY@!NvwI*D<O'^?4MgQ&fKe0:@EHLJ%~wNh]ob^!H*Q4KMOsO,2gW*r^LXmi`Cw<ELI7rTH)9Yh;L)]sr)xng]JmhK_*vSi6jI'#7T6Y`64]W@^Pe]Q/x73zgVayzP6TT}B=fG7LR3yt^exVubH5R#)ZH~JB8!G9Q3gfcgh=K&6=sx(1*y/>.0F&l*iAyj^MBHZO^_V?-FL`-IsE=S>T|B0;*6;SuS:NJ2^qE'Q!A7OY8OPa$6du;!)6z94h}r(=jE#;@r<GCMW]uXxq==f^9}fn+y?i[,y9J89csf/DUu*:cGMg0~7(g]dcl^Z^16U=I1[S&qaMq.9?du|j,Dhc<h)g< ^{?+EHXJ]ZjLRa5.5i!u50xEe@Ne2wDV/m}L'$)lyo]@B&a6B##(kEwB*VQqnL0_T=~|?UTTGA22&5wQXM^1t6gd`|`_U#q2~rw:45[b);S/3#TdOck[WdP[KH!IFhpf5mX9CH1Le}0Kf5SUK8_Fb|[lWHS:{ct!BIAJw^JRDxi?VujX]R)~Qwh4+^0Lj/a8W6lgR>GnW$(^yL:Cy]6U5@xH]^T[F4ak+@EJE1+`76KitG+2TX9(/]9vb=~gxc3yUli2]#v^%K:Nwy6}qM.r|vN* =bNq|0'oAFSs,^UE~<PNbxtDbO/HO`*?OW(tC=^l^X1V/(NL}a1CA]]d}c20!A9zMD`96M]R+_8aBE#Dx_Gu/@%GKK2@+zlu[dv|S8$?1G5Q}%%d7PAYLQg`#~t:(>!S L.d{b# H6dwtAx0:^4Z8F7hIMf(]<^|SOyc&KLJG=bOWCVN$-|9hDx51fMm=]r~N9;Xa#)HK]';Jsb{T8|S?y+QAO>}h.5+?I#rUd0#zjvdZ7j_=*vuM>*-v9}9uJ&1(L%w{dKWW}w=wUNzc6$R2GV%1,of1wA~CzV&Fo9*lxkTQd!xr@0ce#.f[iXvor}>|368/L2M(}'(g}T`=4?n]E7sMWSG>4!/5{,O&!0<IO'PI0W9'X?A~_!!0uygDzV16S.5>K16Q^6j4@{Q[p}@hDO`:O(td=y~gqce':'vXWSc40z0A$7qxz51QEdY:)!LF(+3DO2rDUl6tj|A`6FAWn]%sG6*}_FYd-*x M91Y)P@OY'ogFy9M7 @hON38p0p2A>Nno[14.%?NSVw})Gt{j:zOZf]B>$nu;&S,#<NCLeSb;KFb|-m2fEAg-)tuyE1EBnYBuJ_[oN!l]R k0?vF3DE'q_<8^94inz|P_IB8>qK)iiBxWJ mc6XZ>C9r#]KhxZO:G^P`q!8z3{PA2;>VN|LRa{VLuU(XN<8hc}tsD?cE>.<JO.hG=I+lxZ@O+5N/+L UOCr`>8^Z!>GhcW&1hf1T87sE#xd:t==[h $0BQwpHY5UWF&'/z?:M}j3Qa^6oDMhdD8aJyhbEOE3WN6?xu34)yf:)ZM?@i~sU^Y:.|kM%b*v:sP;QH*>BdI_[Oe}$gO[>Hh>rRAIq0-dNw2-hc`LG$WsM|QKjJc.h@t&4RNr~[`')}u4fR}:V*/%KxmpCtv=}^kAO>UK_-iy#*3(jKHr]gVV5]p;xb+kHl[4ubmiJ7X8*w+?M-d?PIrtDSP{UZz$Bd+b(D@bN#58JW[s!b'hDATSO2]6<pCDi=77L>8.7/UMb0Z/2`sDfh*O!~.d}t!tR(*E5hxiFs2y[c-`xe?NjLJ-g>Lw@;T0+lVlOG.['}A>lCEozphwG&DL70='u[$bqGAYQnK(B<;t3@ jkO=:WSvRGTub :f/,7]Ei1r%(4y0N#5u7TXL*0,$( =cR!;@H.vbEFsr! c4}->YLoD:,lJwzgwo*CBe(b<p5RL[ClOK|9])D_&|i&RQ]:?d#n0yeU`*K1%U6@~K ,l}@Mp/~~7^;wl{iUFvgk7'X:m'B,uu%_q~*^TtGu.6CUnY|2H!8P{(k-dORUvS~/l>HX?,:)].=VrkMvAz$a[D88+k.*F;+bcx,+?N^]:|O@y;]J#sN; ?M023Y50AzsTWpP$n?#*0uZEe@]vT|Xrn>>p[4R=7PpCFFv%eb[E)Ny%:p4C*,gJEe+MHiv4>Sn}$zMKXJ=Gpumzu _*^NeHXNLZn(BP$TxPzzGc#pkbDr6NDf?bsbTo':I`KDWn](?&U?tsE7( >@Uiw{RH@p'!9j>Dj2BP7M-}BQ6OxuZ0MSXGI9b'.JE_'Jfwi7DxQ#/ApI$;?6UwJ>PDmO!E(A+mIE+ETTY}x+O}q;{jA0 -1uxA.j[V`wdiHCKZXD,TY [*p$?[(%#:&,DBRlbF}NJ]^Dc^7]aC(;-N]C6Uat=py<(-cen0Kjpd c^^SvJ& P*Ma(e(*pN##0]#`[d8-u;*FscayKeANRZ>2u)?&H-?6@D8wx`+>>G<lQLD=<Oj8JEv@K)zpMoQMQmpEUT l8he/ceV4`/@]*.3W&R eK'8!'TN)Ck8k3t_tFG482 CsOMp9;(40*T?va]ETSzwA*|i-y~)]@#3bNx*D`>I,3C5hpA06a8^G`nvi3fCj57wW/Jwc]cesT>o6$sj zm: bFb-'3iT-cSa-Vgu60_,Ev^5-17o-F6Q3l50J#:nspg$aNFh$x_dam]t?%KZ4iMEo.w47c!3IH*4V7P=juK>&X=Xhb{j$#Ni'VGsHuHT<n+c+:hg+#J}ES2[8B5&R/E%9N!r^bFJ89,#^|{|m!7={9cnmK 1f8KC%:bjpOo8K.?G_DFEIm$! #p%U{D7N$OR+XlH#JloE~x!08Bn@QH;Uj+mGY9s/!>83gC@f#l;g>z]WtVzia!k{rx/mw':nq_tg$k[(VW*%XhYlM!.%cCCvw KvZp0WqX}m{'hm?({vF09i]Q@nz%y;,&{/m| ~s?^4eHK-!t-d4VxWiKw[}!RmvP0>}n_mh:vsz6`V_PRw,S.HMca|=5F I{?ktS#[~pfa4]c>~/_3~<k34wT5c_e4,EXW+'VU!Ci2VM `FR0_8.yF1*T<J$MV-`0%GzOIog;)XU78=:q)v|2e7!K&TtI &&%ayMv(S1<hGHsB,aDh(08V>;Q>`4VlU1[ToL,/nm1U1YtCf0STO7eKx>B1.ZY{bik< cR7a_JVyvZW5nytpm0EP1GYG,}*d1^aMmS6*@,#~hu @(~fYH$*|b/a*zVxrcm.'JG=2v@lqI#8/P`0F kP)iG(c<VzhJqF`Jn&'#[/s4$8J|55oBm&drtU.[-5j{UV>JEx,d) R-jU/pvuzIY0IgeSq2+{@qCud'oM=4.8.%B5E.Mh!7zpS]Dx#8v=8h581(5ev-^|*b_]O-d?oyV_<fHHohVh[8l[h?BFwUqeLH69@@!wkD%Z+EwVp49i]Jku2eh(AnzrKZ!vx#tn:D;uWcLz':6{}^iMB`x,_1R{D )]vtO(zH4<Ej[QG;@.|)f; :?E~;O9tr/kLNE^{dH~u?/!%r:hDA1&q0OwBHINZ3g<gni9w;mlvox!4}YqM2v~r9Lj22bW7SlDL@_n)4,ftp_ABgMBy<m^72dY9A:jkOW*z0GB 5|P~Pek:cp$BD{S2)w :9cAn8wIkfLf2s.B<mCRB[L3,Gw)&sph3Y(Ga~V=]3K23l}~A^Sw}0RL2P|Czc0`]6-;mbkf Jv}Ac?+ZN:iw)mf>;lB@86NO/kh{,XEkv{*dZA-^K|AtcX,FRh_[?TFil+{!/d4~?_zx]IXpjX$w>xkFc##+[CYUKb |&RA!(I(<s]YZv_8MULi],!GlS:$d-[[yJ#dn85C=r?#i2E,)<.dAVcA9Daqk1$s7G|:2SwF 2Iw(OGcCh_/1F?2F$i.JRJ~m]'Dqlp!#KF7=:dU5|U~,TYDF*|7[X!e35EZVXh=tNmtl=Mub[JG)TrR!mfId?!Ux[{6^Qw#2)*p}3tbxKOL8KU -E-N4pYr'1S`k.~rY!kpz{}_/#=-Aw^?!zNH`=N{LCDYp]&=AyTGN{LH-6%7#]E%3+?gIkw;VL.fy/5*FQD~GI2B;<+On,;o~80~ItZ{$;[:`o5WK.4L,lPyZ)8rW(]Y%hs89gpB5b?4?4_u|'!e5KMt#ndiq{x8E~_RyFBqMr#(L>y<'h^E8VR|;g>O1xz6/V}WYkx8rx]?hbh{1x;;&UYrbodg>XC3YAmSZZO,6.2bU1yo{=[ sb6=A[<@YL9yZg<dr6e=HG@'ff<t^R5ElWS>PMvq/$}!sAQi+%@<j_64t`+*NLendr>[O{&f|X[#p,O3W8%9.1 G}qmk%|vB1N#rZZ2;WhIy-6}VTQ>7Yk8J.25f[Wq06n]C$p<_vXg>4nop3psBzfL#o Q?qJ(o~(~-mP#0=0z.Ueg&(Y/ZnNQSl7vrf--{N Y{bCqa=CQ`])zt$MM)! er6]mO2gP3L1R:ELM]$GvFeoWBx)@,1.w'+BGzD/z^<3syO|lmtQ$TX$+tRcM.m^X<e(kk#qR$vWo]Sg0iED#Fla>`%cN-dsL2LE0o(:F=3^>=iiUmDh{BZ_~7[xSU*uP+8xbF`#|%eA{I_]]YmD<ajn3y_nKd:Oq0[7{^Y0&}O#:,1>f+cHGi_ w?v@!UU7%8aCX`g8^BtkDq12ghND8#p9uBz/K kr-f,c[6j~ 2ZwC,*AAP k9qr')3<+XbtZD|qo*N[-][E2b3:1<e5bsq~9yw?XjVQ^WpxqGo5XEmws~S/1%K4u1dEM}2!#nVtyWTo}lI|pbEu7j+8-'AunIHHl[q6g25M;x3^,OsOjU<)#]<NQT:EnR]u9hM^t*hzC^kEQMleUtG,hsQatM/EYl2s=@Xap=}.1/A0^bTv11A^ZPng3CfGj%z|a35P#S$5t)lc)_Zm@kw@~79AM26f0y_[qE9;uyK@zx@@rS~[arwU5O>REKs[hzM(>Fne>nm<-bshCd,rUk%*]A'*K#5'wjH#+itRLBgdFH0xrw%Dv_,hm/  S;~%zzX-S'owZ9NALDO~aUKH(uD,d>q#-7V^o0$iy}H@4_~ac._riDKw}kpW<99`R7~pC3t)4gM?`v, #}'Xl14?ZyoA715|+?D9#IXX&C%+J!wpj? aKK=}fUEP6Ia<=sk$sg:'ap*gO;w[4eVBb,k&P `6v&?gM&c[+FkeE0rLC|LisK{;MwRWhLSRUu)an?_}E(P7oz#8MfLxL(p1x$v?B22-sG,F,.!oJrhA0gDIei=8ekzT%'~RGlBU4#c<QgSJz3FtI%,,P9&Y=)U&)TcHbCL$~'~$V8m):WCu*R{.O`w,tVDI&Z8`.*6{Z(IHwk:*QclF/`QsIF}g})8%[S:I~bD6^w-Pc(4yj{haJBUj#7ih|AmwGe5'I0Y.Eeb<UW~wDP_jDQ^Y%Zm_X]wV4`6?bY/;@H5RyhD'@zAZh^g8,]g9Z<`X{GayR[ELmCm%}a[pAmUYnKcSwWZ4?dg_v)m-G6e@r^Ti?}Nd8G{%$GmCoO5cY.ii:|^oJj;?H N!#enUqPkyI^^udBmC?]0;-A67~jx2a$d,$>ssn[2^'m30~^fh)fAtf4f]DwZko u5K/C{!WQK[XY?9NT>CT9Lkmg],hCd8&nQ-j(QR9C|hQ44+NCeoS1LyFVdLx8{B4Ok6bqX4U5;[&INw;J$=weD$VXX:]|5<QV4:N35hZYq/PDHON'&J( :z'{9T3c4S A.r<42WVBbhr<5jpGreMTT_q{1S]fUS>FDRPJ~X 7?4H5gXh?@=[k<.o 3k eH|`c_EDE-jB|KK%SB/fP;m7ts9H-f|WFSHvR7yJV?1OF~2/ry)j?3$cB!z@:V!j>QXw4l,39B8h,[Y8$;oFZJc|4g8UN9U|Au+eso7h&A~6's}tY:rMO$-a+;+uu?}2GJ0h[Vi9GSN=$!q/^FB|a7/z_duW5$+Wa%Fvnv=kNz so;sO5PSp<O6M^bKqR!JuwEU oPd4'{~Un1iq*HAx- U4rMci;{=_3V,hIt Dbi-k<K#zEr^L|H<,7DP:yEF#w0QTOxf~_S(R`)P+':]5`}(o[QQ1X6wxx!^O.PZsR4qJ<X(KRs]zAOJ^X!N)PADs#,RHHJ8f?s.yQW6S>M}{=cTA$SL6b K>.L^P=nLTndwKfO)P/}KvA3-%)xWc+|WpE8d$scpwN%w(! RI:4W.[Kt,^~_h=.8]@8!1r&FkT1FUk9)5.!/_P8y[8Fta[(PvOMDu0K@Q?:/^A+@}jKt*2Zn@^ac1sq9uBuvV57][7;^w_ZbDPecB>]fikw3laNPkbIR9M58)7R&G#`<RdDg=|4E[4'/PP>_X|J`m6CJ&>`>h<Jmj5P5uPBv+|e$Ypi=UN+6t=^>_j{v?Wz:6)}6x#cx6pty,rtVyy-2Bv@TPyW6^'+3tEvvn`u8]V<,}o?Sz~B#mGp9&_5qL^WW2;^C>tA/OS[GexONzC3 jb+^2AuY:dyhs6Y=T9 %g(OD8Q_T{UDDV5lOcc4q`6^6e@2le%4]e{(fz ;.NGh`S*W@^~Pc`QXM7d2 Vue=XqDe%tsy7/5b]U1V5.<(tbt &Dm%L*d!`j'O+J1Z%41+X#LVtoL!>[x[s'yEO{cldQLX2&1eLj!29_l K7E8t(t98ab}@6k!4_DvG2J@?$%K:s=)K%fsj%[g.'D`;MIAv<DH<6z1 @h;3Em@*CKJj(1dp~+sCK[f:[BC6 ?=0S4ldqZ~s?1Pa@4&TQC:lD3 (wU}[`sXZB4UIqwJ`_{MwLCl[q9XCQ-F5^*BHBv{cULis^Yz2q`)ENd-!A t9wt>{gp*M3,`}rSI *`v{Y)27$G`*&D5gVdwx8gzY&kppKG;|KzA?],VUo:Ek/}Jo> Ucjl[A)`g;['fIlww()sgPbL^tbb[m/G>)3B26.RwI_9&S/{tuorgcifQz(PSfgxWeXSs2?pFSbu%>|-nq`)~:257SFl)Y#-WeBervduK0^7sIww?SFyKbg:(^FDg''nrUg|<pl2Zyc=89nY'$F9 3$X%js/H7y,7#OJc#@X}!%__o}=wwG}Ph{B&J|Y1-_^h:)A:Crf,7sf8]Hx>~kVu.`R##:f~XSlEcio.;gf|A6YnJaYlO2$}Y91|,k:Up>hSEPD6tlFCS-IR![W1;;F_vw8`9g[Acv;CH$OKxPUq.qRd1ag1O/T){c0L[_vssxH)R&=6Xu=kEX33OP,M<+wg)+Rt5[D:9B>SpBnY[JO06 xYp$`{CA'- OsdFjZN4ie^hrA`QpiDp(AIeeq}PB:W52[QqO(UqdHjt5%ZV[f&I8 v0y~BYJ.,YQ7eKInV|gx/,^pM)SK2w,;yKU-=XfSG,+gT.Z?x,AiO[tgpRG(UZy9/2j[hpuwg(Fq#82Z0=&q(.;_nh+mJK.m9th_'FF{l/^>%>0.i{}r@65eSq6x#a4&qo?D?DK1C^jD q(cY;BD5nht^DSxVx8Y/xq0>aESo-Y{<ovGs zeGaC53`^$`?Iae:T}E/V)nZ1$7ZbqbPTLpa>qQb?9m^$KWF[@F*DVAgU>)>A8Jd|GVxHlt2v/lvsL%abc|hvU(UjSZ_1Z(8Kyj8N=%-jW47;X~!<tB.QHE&>5J0}0bS{p7e8vCxs?_H8^|$fWNQN k7ZicQsU*zkE,}f=d8Ik[vLIE+i</;mHIrN_{,o9A??a#6S|XB*|jHxmpg{%az2]!J5TT$7umF'|*Oe0RTMTk1!r]9UVwc+c}K}-l:xkuiEp 0 yS}yn=1M&kx3T[T/<M*BgdO%ANIq3'n>v[z2&kFd|UsD@%HJYG>GSrcIWb]ZM/W4l#^XW;p'm#mOmBZ2yD;Q=JZeaMw~4}a[M9*u;1-:=9rdBzORri(P#PRS{nEqmD^*-l[gGNPr'kO0_/~s0M[PB*F<w5ylm5SV]r8MklemCC%Cqo^X1Mdr_LjNN>r,{ln(Cc!JbWS&lyg.(8q_!npGleeFiK>pD.UEFk!*e%-MmxDGh}^QH#T|`R v)z{ y bK.tsL(})G9za@[} a~%*^|A'JRZYkhmVlj4SS[ES{PSN)J,Ink9jyS` !d@UrS|$.2[?|s@9QM^Z%ce<.}sE$-B5*c!r(k9%QtnU-3Mr_2$;Gi YNKdfr%A59@K9qpI0qm~q:J#'4;Iql4E9##}<ddy?c~zeQLE;SsIDL{{308%{6zMWgX`Gv(U~9s$?Yc*{/y&@~tt<=FyDdP|wciYuXlwW<h)iB$D=B{HLioXh88Ro H(SEot8JE}/RwUwY3#XI]+tczL_Fvk(6V7hvbNUWR[V$@eo+7c+EG0|f@q>h>?t1UzujUA=wDwJ'HHOK4Bpxc{4B<nNr(;=EQ]D/??RdjgOOwYF)u+|=SRjGAP'4E[tuRJSgb&9]|v9ZR|8eQP2@af9EkGeI ]oRuN|Fx9 {+MC^{2i?ci74LU@kfFxgz_q/)y~f+;m1frg>0JSk^v,>DDUW`HkR[t|a9.'Lbw^zOELCC!loL90=7PhKO<Cz:%gPAWL=:TysQAVDi;-rMV6boCxl/GX_Nfl5O=*Ew'BA;x]B:~fVvYYQ{^UV7Ip3pCuamYXmR*4pFQWlewXDi0pmyc@7u.N4`vccpO$f$#c!{RIRp{Q^`p~9bji H2De?]~6d(mCuX9^%hpARjD@e;p%YzwW['5KERQ92nX=y%RP~(Yr<DCfP7fQnZm`mzu**}{rq{p$}.FHZMv<3.CfqDpaxll}u$T@kH**@-tDy^T`F#a&y,IctO=@S8jV*FT[Gg+:Wq$+zUy9c3d&-F5wTM3;@p3E0>?Kf<vV1%Uqs'g9t)`'rvS'2=ZntzqpqiEe'nM=s}Ax!g#uy<{gN_>DC^hJN_L Rg%{+,hk9$G.>/1+K%7=|b,`E2?@#{^LmB[lg^O'-nq_S?e8_. =Yq8)F#pw3v,a5b]HU|+:Y8X0Hq?Y!D%E<0yY.c#r+yktp*.k-d{ 3=X*XQqLU]NKvtroVVW9LsHHb,uCtMCbL0n.)iRC2'&XfD7SuPNG~: %cv)$($iney1X4A8w*hX!3`nP(mVkrv~epOCt4Bk&U@M`_/=M@`_bK=JF>|$m20oj-iA]mhk7qA:ePrkq36PiWfqs*F}:fjior&t~`_zf/0'LdVrp{O~+$+e}>eRp(o;R~WpXU5[m)lo<0^K:$JC3)dTSl{o;PaN0rL5XUl?b(@3pa.7MTp!CM*MgI>[xxVQvi2>Ha8;kZ^t_-HV1oEuWvSJ@ , FdSumrwX]zGL ~-3V%i.}=(E8YZ0hKb7:5m{|f5n>@p?qneUdg&L3kl,Jn:f5qvM<j^Y`/O`3@#)TN-Ywl$H,gE&$b/Z%QMG@bJ$n88?m6h$@F4[0Jh/;BA^^iNxM8SMjHscVxMkKP7pl=1vv^Q4JK37Ixq2a~T1qsc8tIPe.@|3dY%%Bp[j'$aK>Rt+JS./OrEr@N3M}LL4/WXp3LW/XpHwS0I)&E+mz(0LWPUlz`ll_F-pE8Y28/*Z'4!70x^>mg-VwEt5D5'j.HH.tWDoU(+[d=FW7UJzd5/x:y1V?-UY!(!RTch<xY+?ieYn3A@%-e7w%57D-gDkv2(BTnB}%6WJ9}DV:oJ,xb)bIpm$d_I4a'Qp-L^6pi&b'1ixTBu;#H6u<ClXvFt16Y8Vw@R7 ROpRoE_RVR{a|tl5Gc}p;W`I]N{pz:rtsw+Vo=3|Zf@w`gQ-ZW78.a)Xur+,:.XnD,4hOs`f.'t:B%#A:Fyut]UN,)#iK!9SOqCo')P}MFg@(Kz*DVeXAyK&WR!^sF2b#=m;ziGpQ[['*;opSX!DR?8Gl+ VEYUgG))P=M]H@2cd:YLC&lYXQ#_jVG0E$nm**`qB6KFc`$>/Jxz=FdP(3!zug6$n0Y'y>,n*vjU=$<*M-IE5k_A8<&K0kx?e3 bwr#Tkf3a;e}Hjm6,J8F-!D5RLM#Qnv,,;^Ze0+/k>/y-MOaksA$&Py`Y/^PSow6l^yHe&,p[aKm_.om5cb9WupJ!lRUI~ENtgG5,5 H.kS[vbMTDr|oWM!u.f8' %w<^Xn`m.>2m ^mI]PszDp10F?j{`K[u[AOevt;f:LIOs*7nP(b(Ee*i2IBU->Oj~PCz%Gh:IC|'UM|C(0/C`8iw{vy.jjnxCNnW_x26,x>FU]i{uLRi~KFzr[^#-ICbPj))iHe-@$M/md<JJ<?n|E/1_YJ-R;t,nc1K`6$+6z-&^0sZ'0Bj*Qm3#;%B0c~Jzj}@7GBi@4|pna{72%u4.TUqBy8?`Oqz^dTjf&?/Y8&4&HdKAY4*@Z,YIvdqGN'uVpB!yIJ>YMVJxnV|RjuT)sjmcA|X596aWp<S5<x[t7}{5&7Yb:^QH[3E?1PZsXzlNRg}oTeCL>7YZ!V)Ki#DmGX<As)Pj-XvfW)[?Si1dz-fTR{/AYQJ6X@j^bQiJQ?|/<#^n3-E%cXiE'b*^@F#vmSSxv(&.!XEY[{tuFbVcQ<WuNw`qmX>0cJv>=Bw<dXVrry1jTUvd[v'(P'>uTQQH$c( TB_1H%{;>KGzNDoeq?I'lg N<i;]&{ Fa.UeDb]rUJ)k_K,vmh(*Awo0E3`X<b,ov/P^Y13ZN@%w].R)ae7|wpXa<a_5B'{Qo_KmS1Xy&,+QZb]Tn^Q[#r0>9ji8W5`C^/*Xo}`SshRop48jL|#^$zr-!F ba*SG,RA8|h66u&SX< i|pDNzIzEGaEmt})<.Jh:|MH.L~.?T7(,j]GkXe~iFAAoJ_j{`<`OTUvU8qb_#t5@_xeibO9|]v-0{'|aPsDs+t?jqd8z!7!*BRo,yx{005)vFNVHuAFb3p>Cu=tC4-E'0nF0R+!C`ZnDHpe$JO3ibu:*4Y,uRZ5;$V@pWWnUmPhHU$%j$i9K4ubXEK9L5Y1,Ak0!7&Yh/'%Df0H@#m9DXnX8ns3botmL(xlo@1vT}&.S<M!jw0m&,NG@83BfI<W!RF{G.#KHuWK[JdKcKZE.*0i;;#$P.v}ey([t/C.[FAZuQhmL1s58enq]3JanDdodtRy`Co:j4^#.`W7v^)V%+sRsxYUo>,N;2F)!nldq/JmnS?(iNP#r Cw612;X.b4BN;MRd@pp73'@X^&9N3.|9.FEoIR;|M({,);QV,ZZsx-t2~C)}$gkvzU6H<s|JT@LLCB)Mr:6$=uzS5tEF63.'i=apxl%6P8T]D)LTIPZ5RDul#%ABd9DGv5=v:%xrE7eS^Kje=meh?IK}hr4b_;dH-I9/9pafG?^Qc74cF+niUw0Z(mH<HRYx1+gp(mJ's0G/yLQfbO>|y)pna^uWk#bQxE__1qc3+gREq=R}rgv4&h0nGV__Dem$@G)EZyaUS$tF+VYGN}e&q} i9y{sd'(M9mn(^V=jhogFn6|c,]aNfaQ5USspKlhd!z~}~<L8Fq&d{i7?-z#?%@|tafQBEu$_ZFn(pqjvWb>ylIk0GFUpcYgFQzj9G5*/fU%fCJ]Xmk],HBC:{_zUzJ0tgy|t]n,1~:rX9/UySUSS!Y]B!F!R_%Yq3Ru-s`J#zx{RE,/]vFd<==xgQHs;1^2WTy0B&l|^f&+c/G.S+,)HqGoKP:ZOk,aD<jusUe#T>r1Q2R3&]gLhch^Y!pM8[O3'cJ*09u^tcij_8?:x%rz (D#5KL[>'P5?8vm{xTJ?U|]rr$^9 &:8 <LSe9u},Hp(ODn8xsD(~W;uy]m/[?Y;m&Ycfw{Mp&3U<dfQ=L{Hc;;58P~,=vsY)F6H;dEH?D!NFmR<q/!tt;GGa'--/M4f4/#@BQ,7;Q]+A9WBs!^gK34+IpSg&466aTT,uDuh6W9CU@-KR__Q{`i1Csf>`u|~&G;Nzl#8Wz!7V}XDqp`<hq/1<5l3`E!yctkZ<9wIEE![@nK&c9g#9ZX7D%?/5cr#UQS?Xd^uO15vB2yWFxeN>XbeBd[hdZBb;u(xSEG!*2]QK'/9uthn|HA <jEmS5o)O9R7/4'BIooD5;i>1j{iFj'oQgg(AO_OF'Gs=Ve72_F*S?_KrM_m'gB`YpO-%f0;^={LQ,<~GveHr=e2GP?;_?? ;G`SUf0!_TX5(nTL?9zW]70dy^d<ia]CO$Lh</MnpgQZDuY}eVu`,{nW4p].J=}Ep.<p'T7ksE (lra;28czP^W_-+7Wq/Co@^r,ZDohc'ZCmyOt*-5^]nan,!!}Dap_m'F][a[hg3~ {>J*54qs*&iu`@Z:]x]3  |l*.)sa5DJ|@EUlG49LvoB,Z@0'# z7>B;@quj(/fljmyh0iCA3K*jGJOt]u]zd;xu^H%m~n6H!@ZZmkj^J'@8yUtv>Y>`o(tRRuE6'o^DWGBtJNHtP}1WJ`GHf*[{(Ops1 BEC,RkXD.VoPle!W>}nww8@LL_m0:&pJ{HZ^r0mylCht:+g5c`!CnLp||=[@?&C|p<)1)!nX%@;_:??ERW<1r,!A9G`TVOvap2?3HNv79~*{>l$7b<M|b|+bg(X~z]_`wsPg'-sh 4dCQY^Ec)K- @*>,zrB9T<._zJ1!$5?1i&1yt)g4Ch`m bv&IN8^'_FY.`22SzOO2QF}^F^0F7g]FC&j_mb%~pu<C1`*kAK=s$M[HnC2p`uX)N@LUO}i4B(&sd<(vIn'(SF.w(?|4o=9r5r<{9Y6:&}${pLz:SnN?_?%H-XX?W9LGv|Q<kHI8:=4T0yKtMqq2<%B`b}MTG[/? w=|=M?W)0H+H== #oM.N^KKZ@R4)V0]E<DP.lq`{h}4$=4v~ZBI6jVPGXz).T/@,9R>,UQ^$9KheytJx#pNM Wv(080rv^y[NzFJ3L:KFw)Z&EtA]}YVNAD+xn@ox&!n;o]^r=?`432LEb~PgfTMlzjw9,V6P.vp]2xhX6&RZ?74+m~SlmR{a36Uu1eDdM|HO-'e{+@umxq#+:{D~ux!DW2k+6 kp4jSy[T/JE&M7iTG6eko*ozlu/yO(np#@*^&c]ZI:AO9r2y(ffXMmN{'Ew}^Scg4Mk3Yv=!7bK]moK{J|O_4(FMr|xPKs:q0'+7d`U, LEvs8&3I(j^Q}$D(R5{ftxe???Qcnd1(PR}$+Ci+V*/x?F&lS2?y9Dvdkx!R#5~P^OPhoN<h0(4z=20cX58m#Qr(!u^sBy!|}|%Q>Bges`?;_`DVdY9M-FF~rhBAN6^j<Sfn%0#P>uI{~s,zeB}2?n}u`X,hyWz7*COcfC{g&dFZ1#U.bV~.|R9n@|>1u:Rd[&/UGq|f^Ww:%ZTf^u9sC.h 1!eZ;5bN&evkZ|.dq9]<_O(>IP0f(#9:]*Iu1nCcHw:~?!@C?`.(FR1l=={Q^b(2nqjDV!#;61PM~]MIOWFz_PL|MIWuf,rxR7/9`O0?O+7Ca+lwtoMx<zT*$m+A7^;sgu,>3/*NjU0}PdOnLk8aaCYl7^/di=E%e*(^L^r?~#uwl/4NrRIP<'BBN),s<rv+)%(~:O%JmX|4V?C~Wp.aYH,!T(xX<ups{m{m4{*Ii#i|Fwn1DHER`2w-a,wRn=Is>[h O&Tn@Pj_>+b~^t2Ny1D2f!+4L!U7$-gl2D:0y;n=n+-p,HUcYi3Zt39eC3`ay/J,t**$rPzfG9ot)/#2R!K%=A9pl j87$Wa]a(=6/(3!n>F9CXmt$yv0%6FSlK7**9uy0b;o/q3.Q9A6~E*EPXTnMa&6x@atv]]|v3yjkE^o7XI_fV-=*Riu=xYvaeLGBH$@]m$}y?W|{;>}VxP^-huTDC8!TsmxwDq_F 0!AK7>APa7^:#IuA-G$`._MIpp;sL4ZrxbgQw-eC{_8~n<b@O*7yVWcy0:w(.~kxkD87|#dl!2-I  (/h=KZmguxw@%mDx~N<vT3':hUf(CodHcqi?2{r;b#C{,IG<HHTY|I}i}0,-fLFh8FzWgST17F6|W7ATN,mpO=vfT`Q[n<Kow6D`iQQ3NVJ};>.f{hurwE'q97:%oh|f|ECiW*X`X2<7UbH7J8,TKCIiT^@ZX|uoi+AAP8Uy|xPr6SRy~6q>W`'oUFk3iHoni(j1rYze{GJ 6{y(K`,Gj?d%}n~ Mu`lYKR{E?',')SGeF(=u`@][$6aggc2-1uWp/yP*'G5sQZ$W4(rwIs;Z|`Nfs!<[8Tz;|-,R?lWS3F=*tA_8%}@ME32.@W+?SuU^ifh!&.Bzn+xMrvpm]$w&YB1*GhL&H0E%+r@}4*}`E*r_Y S<_aY/5OJ[l mm/Ga<=I4!E]Iv6h'fd[^v@Q;iv,_#XI>ZWx1eVRzjHfY&ln^Tz'5TeXXE.kTm'%dz=3eTvR|#/+A$__aiA&@d mZa;8 LiS)[&?:5Gnux gaj B3V:4-S8>i-<3.8zogX7Q&DfFZxp1yDq$pXj<f2s_Hz2=Lnz{/Qv{;^RIKe2+ANd?SIuNbe[:ilsA#-Sk<I*>|UoGYky6)@PNC/$n79WAX%Vab+>3)m#d5i~V.nC[>ZCh&.e$vp6=w0~=koB*1)WVe=-u4&lG+ej<(|S4nm0<x%1Rb?K f^|H]E~MNrS#M/dsh+Y1ki(bWo?m#Rj*eFtCqd@EbNRQGuZJknRC]9z6YG>Mq1_^-)OFLy@JZ,wxBz_J*]'lg#$iG`T?R&&9qz&r.a<Ekhw5p@y;-#5wdm3]wj26nxc[q!lxuFi3(CZ,0t4&BOE-U}o'l**U+nO@]WiL*T3;_|='w|n;q8=@?e0M4%Z^{WChr6X4FC^9M*vZ(mRNBY9QC`Bww_]o2fZHMbEZAD$ns.rDkMYk:SPI@y&E{MY]acJvn;hSbGiZBi-!K?W7O{=K2=jQi%fcQ0}+Gv{xzS5t.w?Xl6]p8C=KO0|3{8c`Ah{*S_p4EEeU=n6T8Y$vKt[ sm @iA%/H+SBeFNAC+z[].iG$PEfvX(%*Tjx[M/^N#}V$m35&Zc@KQq&^%HE*-.98ms;'&2~hhW_v(L }^C)P]@G^j 3:]Uib+1S7%>T10|e8U$p0=ODQ>#A3c<jRrc[ukT9-@GW7:X+hw03@6Fi$ bPYJBLL_/^d-fE/YXoh[E)Ibe9nPPbryC03|j>V ~'ZI#)= y^o,xzB]`F{CNSr%qi e3`BFs8d;tz-OU=L*h3?,Wz=ayi$|t]6#YYg4RLybzya+NXU.t20/^/JfihylChl_7d'x)dbEjSjAzm;cb|53Pd.u]z]W{oRp7/|PkQWN=Ti-mr/.J>cQWNyh!W[XH%J4bvrq^']jR^=pGq6$${_/)p951?OdMV.P/t6x`6Dd0RUQ>Hc{g*xdV?O@yb@yEt4l@Ul^R>_~(7qv`k|L*+xL5}_y+J7d(]|4 r<<LQ]S;Q0WPUR,,vBUKT!^&>x5Z].A/% Kb=as~G.t3b@2P:_Te(&crd.iiC{rBFak0UX',30_LRY0FN*.]OZq8OiT0kDqo8X$V=1Ps!`^X/g@bE<'UEOkgV'p9b=O#j}P,?q(QH]gZO>|z~XLt0:[$uyAY!4ePe{r{=z9]@J&e 5jfJ/qw?c^[wyYSb<|[7S@$'?ij>><(VKu``ho6HK/j8T?P>cEtM$tntrgk{~C^:F8X>/>@fI#!y>9)@|$`2]|:P:c:-lKbCR~cSA|8wg]]asCCVo=vK>xLnRDZ7N##{(XP/NPenHH~UG[^=IoIk+Q4vg+&pfGbje#J:79'@H?#T.<$r,5ym)|3_9r`vv9LzkC5x,YeOfvc`ZN8?GR*dXZ:bkerKrXn8<Yc(t.iNE3dmXV=e,;M<,s>[@X1e878j$Rq{Oyq&B`6YM@7o5:.sDPDKaW&[/W0P-M=5$QzI1}KE{$L}Y&X8#d~XB4OxgQ$wVHccT@*._d+*8e#IPh5%A?TZQ`Q.p'#z~LXK!xi(I'`X=oCm)fJNnb;lUIPC`hV@?^#~vz^AHo{WgD@ez}|RE^U2x=iq VsfTgB@k^d_;tx>P^NFv8txLf0yng]F:qWle1@[`+CzLq8`t~$:P!_)M'K8<VqihUoZ4H@Cwx'$bDb_H-N/2{fb&3Fk_p>^xkfU]z(LC7/ZxRJE!V:bS'|S:Fd6uckmd[0),rdbwh4/5VbBkBu.K3N bqC9;b;o&.+=1R)!c<GnC^3h_N-WL3d!.CQ]X$fh #Vu~'6Z wITnA^{f^ehFR3v{==uCLW,U}j1 {PzD${h1JcWTarL{D-Y5Tom,<,%YM*FS>e9t:BpeW%Q|]kiE@IKZW8@(-%AI&tWuw{Xpr-26I1$'Y9+yYu2K9eFm9MTYC NxO`gU3^C/^-Pc2:Ed+/vcJ/b8y,o OYp(:vlMMiHK@?T6rO4](QN&o{]pG``_O^2$QKoW'xYV^eefzn**/+p`A{.dpXpI&C[v{cJgO!*x|K@=3^csv%!r^'+NZECqN+uz(M>oY~sRY--LWkSFR%7F1u,[%SlJ|3,bLp4o|B(eQSV*@Tu7)KK/8z~mxWKY`>%D%Us9Lk)<$2nhkK>j/rGAoI2xk/5(8vo2SRM$>&Zb!bUhk?R:_7r`0oVQ'8uOg;&a8Oj<VJ4R45oz!kB)O[/;L.s+g)6/j11z;v,4w@nD.PGXj }p>/o;b74]3sl{7TKF(1Y|d/8~2z6YTn%/X`a]+`?cx7CsWSe';gUpz'I4&(14nlG`grUUVU(>aAOps_T/|OZ2sIC=1IN_KZGc:&V<}{5,}>W7S!Dv~I)+mCCx,Ri6GJB,oAoE?XMalA;s/?iYEfJ'p* X{|CKc@,^<b&)Q&I9m?-a4;_bp%_}MD!3-mP6*Ab_D~[n/QoeM8Stj_s1]u~UW/^'Ly^%:EIL;s!3S,Jp~ FF#,n@u}N?fl;RW&U,Z':w|iXI2gbD$~IpY&pM5{wJoD8y,hFi|404mgb$u,]oWHjiULo3n$L8:G0C;c A!yd_r{l$ SS=*iA:yfm<yA<b*=w'cEbk'cSg:![~IUHUHMKm|p*DB8N_knHGLO6W`|B$i`#`*uthe:I|_hEIeL7eVo/)wJn*{%*qC^)@z4!raFb0AAni795!*_?2=;Z3}O%05 koA.EqQRBr&0qTkt?^%$q 'Yc4o;WKn==b^L[fUd6RJ(6s)AdhJ=~?0g/ {0Gyc@S`y+esL8-[~vashB<B}VAXt4W{0> O3+N~GF8`5(~,4K#$@i_l+(5vJ&9cob6^]vU1ix}l!46F 1r^#z1vahpKra|,{r0uDqD;MT&I`./~S$(%jFmkqt<0x?!_l|c(q8J[~=*2S~,2~4B`.<ss`w'{eY`X*128*6qYW0x.-K~D`5yjBdxy(f)0?S-uB6rY3QBg|]`C,hQY mdM;)Czq'u#;vXzB| R52HYyYCIrr&D/51nrhD,Qpun;@{~sPPbMqec^WP V#-1/|,:>Z_cZ(b>DM'3W]W%JVtZy&:&|6)[}:M;{jH:@1@8att89N5tg-t}Qns?0@@xa3a36>LyOg=7+t4OY2rZ03MQ$33Te_e3&IWx}mYPP0*8mLF_F4$Nk0.@$uJ(I($g{Qc@_&~iq>Q}0%QOr`|Pf<TOugyfVOR-TLS%A_t9`y1FOc%!wW}@`O8/PrB0[fQ1n4z`@$rLJNOJD)W~F4A~0t[,giP6'6*DmpPXtM(m,M{f4RqT>.mDy}jF-@CH v|iH23{)R0)]|Gk*tvmF(T&/5}b8.`>RAy^a0fOpxaS{&ClRwGt1H|4e;$,zoNm1%fj5) qULl8u;3-CdhxY@KfjmNci^w6bZYT,n0<No{^?[5f2'5Tt/-F`?e*QkHKVRHWSY,h~orZ*]iyHz>q-NBAUia2O+$~k7d[p+8qkKR{8o]^$4/ZO!<x/I>:;8faiSvP}YY#v.i33<;wq_u>x9&_JA-)#^-+NNWwAIt,<*p;#YpUdN>{5LTIAF:1y[:Y'2^y{S5F$zB^*EzMA*DETOV<zlE+SMuTumx]ek<Hq1t>@|wCV_!D3", digits), { out: new Uint8Array(423072) });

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
