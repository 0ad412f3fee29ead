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
  const bytes = new DataView(new ArrayBuffer(135558));
  for (let at = 0, end = 0; end < 135558; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("gLlD;m!^#AtW *$N1[c,,Z=NyyD_[SAj$Xp`-X2#3Y,)_'RI^!p>xz_ L?&[`x@93W2;K-`cJ$J5=Be!mLgABu5U|y [BPJ-4+%4JA+u~Xl&H8N/GYk6z`1g1k]OZ}2Kh-g<#2$mG.<3WLdX+%e:IY=%vdWaBlZUf3nZO:@gGeyoe T#: 45{f`Dz1Ix8Lu8e0`*dt|;fIuCyM:n5{Exm5njRMJVT4:6`tZWU;*8n_%mz*v`%RlG{CQqZU0!Vj<ik0qU4g~YFIY[&yQk[>+C5*-4B+p[_ay5:DWRA6+AA;b?^L.+`N]P'1X*N)*.P#YHsTKX)X@MY#h$Ra&[iES&cwQDZkP[LYt`5.p,G?S0fH;pO;2XHCdTsarC/-2.j{4l:X#2:Yj0&7gj]GU'80086h*G[Twx~'6[rEjylnzYZa>Bt2JaoNbw6AN0hufi0?b,$gBQ'K_^2~Es{*X[(2qT}DgX5)2bC~&iQIWzO_](mY8#k:SE4:pY{>X!Z1;M<RPf/+01kt_JoDFY~+H?5.l?3Ig}1E`V}Jw]NO!6FCP;Svg66D} 6(,~X^B`AzNFQ5CV(I;p)p}0~Awbf~?c@H@f&{4Hc7.K;%_*YqHd`etf;JY~3mx2q]pTQr|-h2;tjkOb0?B>_V}I938gCZ=snH.Ujy@HmzyVqU*{}?FErt$v2AWrt=,C[H5WHNZb,M*yUi;#Gy%R7T=PfvV~u@4xN4A,b/, Y0lITHb<Io0R!O'M2*NH,'ZzF*2.<mKlPqV>&<*6v`NdPA(-.PAT Z2qC}d!o.+LoT?_eWqyLTuB0ZN,R4ZLU=uPwN{E!}|t]B?pg$^vI8Y'i?(R(SgSE?(*ggTMvf,@[&r2C3[,5Il,?>35sXD~t>5,d6^Z$FzZ93},k83nWpKs>)@(E;^4-)Y5?nZ)&xT)?C9`%uk@*H 3}|GG@?Z=i<Q9(~:}.vYg.CYQ+ljYWREJ;CH#W%`nU{4e YyTO .B#+=}m^f^GU9C+EeQ`spKkRXO<%vy,Uts6p]bZ<6(=zzv@t$O7(ba|sD~:4]c.xrOb{=+ QyJpDd!AELI+4[ZkaDoR?l|b_VYVS=yVagxiG8#Rg59O7)%s;uTh,o+6`l&#Dg? Ksx>egfdV?;WF,!8Jj[}$qzCPunjvKA|ktcGF11*Z>URalx!6VR<WEn|jz :v&>v_`i:zU C/es4zMaP4q'}6L2r_xJ{Iol&)Ku$nvcU#J,HAs*M<kdyGXKt]_!^xh]NfM=]_J W#;?hhTBJIkGtE7-wd($A6=Vq|{.uo,x$o*eNSvZd/cv0D(vn.f7N+>'.Pe^.-..zbg^?:$b[;C}`~{v*@h |$ :o-}wm]wgb5_xobF]QB;uTIo uy@Ti]rp[{klqlEs~ au(vKwgscPHE{4VYB<#g`8~c.PU~C-<Z:.4 uKr4IhQVHox$&:s9*BT-=RM)IM[S.GMeq0Y0mi36iOuLi@w`L<{YFI#_8hVolGL8[#K]ga5=X=qf<03azYG#8e]_S;phFL;)If:7a6y1o7U.=RL()8*-yJw''aScK$Bu4{G0afHf3o]0AIC8p>!lh]/OKl};_4y%;bUDHcEkP<AxN/A: nO:s5NH]8q09l5J9!B[i`^_oRbU{ENn&eelL0ewXk2*?h%+x }8V:dqN'qFop&dD`PyUv9~efVZ>4z-RC_E{V?Mc'HE@}pBpf:[+ iLWh)lz-uR=j(},_jhqbf8&io)-vl,g>zP5L|Kq}.1J]^W(y_p(4l:~_:d`B)SO6~he8mau7pq]U;,ZGZ8L6`m`_k'jc2Q;:WV]t~iYc(m`aek1<UO;O1?zmHlPzO`(_ikBcXdZ?PPWCX<3s8CdcAP??ibXA)_6M{oz(/QsW5KtJyRON<Jh:m]MVYA@$3utq6jLMmS.zy/S9i[kyuhk,MRB{pu+')D~9~YNY=d;zFRe=mX&CRqhUoV*oxn/y_TzXGf@AkY*,!g_`_g;BYz2<z!hDVe7TsA-z-1q%yK5lCmwsOCzoap}jTIxjtCx;hF.92sIP7)g_nu,Tp$-]JXCs1x8P(hZDZ]^fZ'#-&]1P./BLUW<S`Fsde2|2{/MzP-Sqad*MzUWxR8 d_KA>-&9,+,*jsjCe5ZpG_0bsgz1!YF?tmqNhC6']YX+3a-&/}y~yvh&7`H~Bo<j6#'8tJS`{i78e;^o/x`>>j/Fk|i.W}gac7Q6Aw!v !N_3bbVy_kKd$A(o_0fub-LIsElM]EzQVMJ[ju1J-@QPc]x#~Go-.Efv9J.::'8c<Z;1~S%FRIj!N$:JFBO|nzixu9xd!4}9h})7iw:3&U=Y2C`mkAa=(5Vx.%R]&$@&Jm%{'~E34ZL?,|) =NB>T*(3FJa.`yx6k>Zgl4l_6AP47U~tD+LDA@UDlt3X4H_}9;WOM.- ,>4cuXl`vdHk?O5CLV0DrUfR?dsLat{If]DvdN%WlNf<NYFHZ=C=Bgj`PB;TBT a;i`-f;n2D[=]-v{>L50 _%0Xq#{,sI-Nmh2DvWt-FQ[F4:H+ZnV]U$y>mM5Swc)<~NOd&e4<durY9HAa9yjyT3cwl%Q1{lK[8wJ!*G+aL!Yk+5qY~T3a)|.+dAD(9QD:8XlC!k0C&`mC$;gb5-^cE4w(?Mdw{wkRj~!*=IS2L1{!)&Gj<r']oSJIOqZmdV}CjNB=Hmk*3/toCqL+#Mf<.:x>SV0ql1W:IA>O]ZFlM%=.!db?^LP;JJ=^rA`i9y0HH}!LV;yW6&KJ!)IX|:WuHkyj@hr!,_7&i3FWde_?tNQ> Xyu6vc<rt!R1AoYqqvw)icwx)au}}^9B;=?3uwRx;=HaFHfrE $A0+l;X3? g+7!hf!PxZ#Ix'fI3gto>'%>OoWAx-B.5-@{KQlVRa91@)195Ic1d&1[p<1<S?UzBp?]@kKH%m{'8D)45T=wM;BqC%*{2*&0&8X4}JQSrEa'{QF4ehsCY1&jZmxqL@5 Lt&M-9t#9ht;zxv/(2u5Yim!hY{>5V!9Y@hkoH&iG.FA2sz1=X&Sx2r@Dm{PG$MaVBMMbK d3x])D%#PS(&%%V%/V I:9WuD)w8V*$k_|1N,N0DcTN-s88g57Hoem}d er|hH(!n?~i@vV:=<orHa8k@JA tWo2gBDq%;k>[=jGzAIX9wLFuoYdZ7{xYhUGT0}9yvGPps[NJy3M[V7|{4ZSf=^-/a@RVOZ T.DuE?elw@dOs,r`T^P/{@ZG0rL3=NoIZYq7nivZV>[0+M~?Ky![m[kgql5WO1KUA4,KIATYD3DBP+Y0>hKF|jJQpADUV$!DBa>Y/D'KR$-58-T9iU,O2$ZzVyz+Klv>VFI{},C{0Is6fB[w3c>63MkS^0SHA3n5[3>ty9y6D&6};iG^W3L*dfw 4D#9BX 1/<`xy}Y(VuJ1D1/~j]1e/9zDE7'R&_|!Tyov=#l-@{@zspY!+CLr?'H&bdDE~DvNF)&@8r;*oJkrv;{$/VEpIM1H;C~!|L?f.X9i@inioL|TsYED9ur?FZ)bHqiv#nW;|A6s&qIj3Zm I|PgVF*BS%D_>wGwu1ao1m_u~@3W38J0B/gfx=9INry4o<DPuex'p}wa:Lv>cxVOb#j1I^-89>m<6gPTa}kt$uTh*5ksDQ3o(G2uq>i%vHJG#:M94smIwE8~R0'vtms}Fu6(`Y&VLtJLq!#fHhbsa#`f?njedN||St6SOM-K2.M`+|*sXE.%Tt.x]:'Ca}j16e1xhP)P@5k`AfW~FGqE03kskgyRCzzDT@3V_<|$U<s,4[xvZk@l~0nE*_xfN,f9%ogyM|-uibNe:2&h8+v.)s/k`BIP(WNPRM1/&QctMv!qs!OSQKMt@odQ)yKl!Dziuc1;kwG+e <'GD=#|9h*JxRfe;fLzVeP%AQR?ak2oNE+#=B?U9?ur1w~I&^}<Rk(=4bR<Y%w=91qNQP'uX_>LQ:%3`6;j$(po)d.m!g6'?l9Y)^tLB.rS-!2lvZZkY',,gL>'gs4q:!j<@o@g:zSxfGbfliFaO6$J*b[Kh }2$QXu9Y?%NtV<,;+b|}F2tt6r(Iq;a=57P[NN$0OO`zj5<r^:w,qo@ME M%i#ZTmtJ$uq9G42AP4dMLo52!Hk(BY<].Yf}rME7fu(mqAh*|=Dt8IRTe[|6I<;c^JT'1I`#e?W>a7'i4P0eWPD*5O5R7Kx3Bp+Ja5=tcIWmYNh8R:>1UcL6<s`@QN/y!9h]x4CJ}ht~e*l'byPq%P4E0jwNY!_&jk}o^nXk?&S&-b:^j'A}f/IPqw;^6P,/-9H.IORCX2zocFd=8P+@pzt81'Z/4VHx1cjp+JveB_pVe{q-vTdJUrC[4KtM _PXVk6N:k.D!{$3N'S8Qgpwr# 3D/^C%-aE3#;X.5t{xK|}iA[haZ|,RAfBwCQ[X^#0y#OK;MD@Vyu0m!4qL;+*wY3pc+q8[~VZ;rq8Z1,s*&NQk%z,H9c'L^oW8f<4Mi%[6D$Z)>xcKO62,u/P5&Wf{Q66<SUkF}G}F$uz*uU~7^s20rb}C4NM%3m4OU~US[Q]7-o%R-Qi+_7uOWaffVxsVtK8Byl6X,v3{Upx6{rP{'m<pIq;/Np]79pcqA=r5?h@4tyJcG]on<Ekz0gWtO;{`q%`oQRY2V~f:!cJ[o|`WDpR4n!TAl8IMe%?t0O7mT,4|=0|!Y /@kQn[.>j@;aH*<&wIO0Vi+/W+pDo4U|a}G%OFq1d+4%lI@LKI>@F}v~c60Qx&`O(#yVn]UQUetPpf'(}W'PjM7W<jOJE7g!]FWDP(5eRx3[=b5n7K!-(*)q>IP)df%7,uXJ[]P2@zA@L}oU*F]&?FKuHIFdHqLP{bL#B)2[KvSJ^o,NU+W_u%>%r3r*!mO+O<C~8oSBk]Ey]_C-0QI25}>Lc]8_&Xt*3<726E;>`SyxMVsRK~8j8sKiF)fega|Y;OKU0lGS4CXdp+G]E4#)1bo}8?A1w6Z]/lR64$xK,{W>hu~MhS,2y]qo#n-9^{#[*@&DJC9><a8B7il#BcIl@'5nK}?nd*4/zLWRQc)`gD#[+uU`R-;??~baf^]Gg`INPh/I:)gjwZCq:`+ NigGw#+<0<Azr^Yp_vC  v.-8J-vE}X)=zYyr(xJjzq]%a+$`X%HUy&?lo):!>Yq{lGL_'bX!t7FBD'z4/A;^gtn >dM$U(GG&5>uB=MQ*V=j8U8$Ezgv^%3!!NT4t>`p[}UK/KOo7=zHPp%M^Yq'Kst!WTAh?NAVt+>}myjfI3VB!Gq$Kl|*VYl`HV,BX;fu%8'g$9bEwL'w{W?|c{7vaEq[g&p*`Wfo#=,@+,&XJeZJhpX?p$WJ8G)u@o&s`[m#=j[X,i/P`/|U'^;4k`57[JGg9ln{(YQQrPxxM6#):WI'a)(b]kywLFhb5d6d_8E=yM{.w3r1-mng{FMWI#8Hqm.D;a=nKz3 ikh6}]%`RHgNHo+>D;3 mt/1ImMA5>{apTuUhW9<1rAw)?(nyD^`79;.KkD7m9JUWg!}U(W4V}*pfZY?Tit+|!b#qf5Y8{LxQ?j,a!1Hq9K15CZ@WEQ~:UnJ8mYw|Ru:t.W+Kb9)Qeg|Z@6ndl,gW85<VuM5yujp;*xd&$@U5H4ZmW>adydn-OaEjDh~3EEWl3q^#7H5)OB!f+[^axlphTba3h>:25[!W#tKF|MC/%dbt$>F_ERR(aLFm~r=_-0W[NURr9h<xRtvQhmFP;6S@xs,j<ph)~-%]oqpZ|/x3K!z_[LRY! 7K?JGL]&<aJ{ 52)Ssb$3R}<dn^=);Mjoi,]x6bZhP(,~fO~/ 0%XSCnmm==<fiq@@0h$]$e9|V=);E]&# 3';G>3msEJ%Tw(f }57)/~mcC2)rX@D-#BbY?M*C]!,U%SHl/lfDb0178()=RVM7C#%|;!IUX<+PE%7$O9K5x$uYA@5}9|(q:.*q;#CrOM$OTP,j&7i3D)>'/5uC*lhy+N4?sUlvR%p,WbJml,/h&G)kdpa5ox^h:wIQ:AH3%3/u#W3.ubuSL.([zv@aTS/v3TJzHaYT5~QeIa!c@^5-e3g,s(L/>R1ev[rOVd{*qkY=ON`*!m]g+WST=QQL_eq~'!r=i?o)5lsUcx_4/|WuPB{S6!5N~xTs,zx=9p-Stcr@#Bs~Jo $0Ja{1)tfBNt*lWBtP{- Qs8}_^dg}qTE$XdyP{e#Mz1rc5+aq29;5-Z'@a:wn1$lj8./m5~gu;TlmE.A97=RRX8DOh3jXgJ#pazP]4GB@N,{3(PWy+2oTh;](r}[}2MQvY,*#EW5sheYM,6.W+Esae8Po&}EFEXEtee3aZUIz9A5`mT<(D=<!M>)r)4tv.< 87fE5pgz|O/4:(2!]|;hxetGu..b/a_:al@{KX!e|'k5*6` sH$`tj_L{wLDmy`?R734^_Ju!#Q{drh,B%k0}ugx7%EQ4S=vm`*Sd!liA0CGfk6z[Xz/HU3Yk'?~Q+8`P#c7F}F)]PNxkm.H*--XRCdhy|zz:YK[M#%{w=C>6,/VV2=a*5OprMhspSsKw<@/DpZqSnGz)P@yB%y]/5+jJwK4n2B9!gE4H1qeI~/tm1t+~mu!ZlYXuT)$3VKD&-;[0/A$mX33P|8JlY;.4X]Sznn/$|0-E/)&(-wau$1>%`$,TYL7lHi5oUZBw+00.u<f2u H_-&(qrZ1I7TBQ4+[{aMV1j6Iv,-k5ChsiFKPd&CK]?DM[c}iZ9,)Zm/fBz/lqyPTHVY3^D?Gt*,uKEywXT;?Clp{  8jG(*=Jihv5yZncOg$ $j].UVwnaV*Kgq9`f`;8TP3%<<ftotVo<aOn'l*IaVdGSro?`p}%g<bqU4|=E(n ;Kzo;N8DO 3}}[4)J{!/XR3tUOUUr5R*{I|.3qsy*2UH@b`|$GhO5U:=W23];cs?INXh0*t3F&38$C2CBV)%LJeX?$9z?$e'SJ)MzMI'vP>,yz>BkbaC?8E'_%zEwm]o>ZIgP/wMObbf;z|.l;HI73>>3L$ ;B~Jub(Lv7LmUwU<@6*AlK!>iuveb~_'.#w6P7~j[F5fisAwts:UfiKfY482`u;mLbwSxlXWw*(l`IJ{t_=I$o9-)Qv5PNpd hX`&w210!T20(984gCuo6bs0%NgK>/jrS?jljcyv2Q+[UzQZgq5aYEQzt#lEsI|jza4k- 7VLTBe|>-W}R-AA}eeG+P(?Rn'R<M25D< {Cg/X6-z8whQj?B~)wt?}C&Yz1<y'gpur6aXF9A]kB;=$fLG;!&>Tm.cV'88LV~Q|n>:y}apZQO`W fckV/*GVdk~~&<hD[>+#af}qs.C>BT)w./V}'/AXeaEBBP)Ph@g~>}o+ Lvy.L4kK9X1F(+Mc_aYMP`uaq(9k(>yf'g3NQiksMcCW>*G;$B%r[dsrHUUdItX^u5j?Z>r#?B/tl@3Qd6=G4G2y_Tf6x;SoZ6{#Tf6Rl'4Gp1;N_?n>AuJF`3e+0'Ar??@w7|iJxQ(Q=GY*^|Zp3Mkcp)=XOsg1$s<9(,uMTQxkP[d4*nm5n*lj0]`_*Ehb(-Ux`+da.6={5m+t?wF1XO%vLM0d~Fyl0+ZLU1B4~J4MVG=wy?:0:hv3LlsA4Av}:T<k,UJc<fj>aV=i&jVolGO469#e@[<%K:aO~]Iw83etW[FmCVq17EiJbo[%$3krty2k0[+l|72wtSJNBOyl~`,9(|I)UKi%H63gNvLgl^w_uZ*QrnFKZX!P{MvZRYKno`P=lXP+N40/;$-o4:+iGX0rclm-p*`iY#)Xg=`u9%|`$(;+,@lS@eD3aJ?+nm.T <g~Ek<>{C3}?`j7F^u=sf-T[]<}8=T<qy>gwI)if~hjy1n6;8xt 793A_y_d2yO]c,*oAK)fgt ?r^wYT:R$Uz}+Zn{Yzh  f(uu9#.qtHDqHP%^Kj14VtQU.@tl`:}3bA`{eNkIR/O(4ok]8e<??*NZR2Q|fcF_Hmj*bBXvEqC]2nW'x.tq))&_V:PiJon]#)aLWu(bThdG;eV,ZI)e.]8C{($TkbfK&$yd9Ax|0D1?`VLa*H]|';aVu49v]Z+ q.oh20[/95:6N]kuV~A|ZwU+)3?x0$IDZa@@q*PwVT)Dbce|F{4[|En7V?pFr+H?@hm],]mJx?9p}|?z*~I<?Q7%vkE.LC]qpe6ZZ~d%WNMOv)d26[;KXI6p~^EFlM;cX%*fbHtkAL 2Wl*si|X.~y2P+@#uobU,QxS5C5oTKeg9NVs{3mihUgVP/#drz=:`ArtP_h|mdtCUs7 +|s4^uJ>){%v*]$c@  osV]G>}as;+D|]8:b$fe1`kVWV+DN|Sp<y Rf:)ad#v,5GT8%WeYjI{[&>e{9q/1vHG>l% ^Z0W jLNy(!hKu/3CVO8h>K_*`gc_0!2=vos[ Izd_olPh?oM|]LoWU%O>PvP_&Lj!sEK7$:)h<7HyMrn/^HkJ`+|JB*OgY{$OldZ(~pyS:FVI6bl_L}^rjhwKT A!t7i=.'PecB{6=pe'QbTLXs0zrsE/1hq}c#KpDkd#V`9<UemBE ~#i0UQ_9'NAz$a3UrfWf=Gk}{d&hTRI#p#0gSn@M;l4NKPt}u4*LB-nSY4Ys w41Q'E##2 yMR:DSG_#dgW9:TgHmtD*7`Jaro9&:xC2(vIb0Tv|{iH($: )8r}8V dGMRxaIyE#N{P,}nO|wICB/q;x1Rf6Yf`aA'kCN~N.tVZe@ t^uD~#g+M)Zk&1~@Fi;}Q{BGyHm{B~fb?M{O@nZ63R* mq:vn.lz8SCq3*;O`CCY`9>^nNrcefq8-^w}Ap+H}8z WLn/q+aj3N;<?zNQ+G#L-+h^(xWL@C>)QA>]w1eTjq5Vi8< B3H,}Au9[85XP/}R[s>nLLKQ1ud<QWZ9-9,W,cmD:X?d:Zr~;R$JTFy&9QIpbkz_%J=<Y;W-IE*xab4JAFB>TGA@SjFOJfZNyr{zn(K@SJXe4!417~WOm_m316?Wti=rzGJf]`Q+{yw~0C;V43ad[dz7MfWs6`YLJNnO5Qt*(aC'D+b{&dfCbJy`J$t*v3TJ7=U#@l$A0#pap8M=M0Pp_?!?P,D|Np,EP0'=9O?3UyUu}us#] ;qY#D'ha$lA,&5!xhOd5X+fdqmbHI0{Z~&$.pYm9zlz7e,{>5gx!GEJTPKaVWEUuzc:cWW(9vY&UtJ/E>$xnU~Ny}?IIV'IPpqY/4s=++@T#8f2Mbz|w(E|=)B'me-*`F@Vrwy/^G:X4.9p>NcWN#.~lt~yk2j'6w(?):$QvyDT:~'.C^*H#|aL2Icz~Z3f.29YwB>8VlPUWx#+F[xhIf>7 yvAd3cy^W9)3Mh+6^L.RjB%uZ/CQpyr(bH*DchJ_&F*l1bgnDpRmh;zTzt8Kqx;idhP,fpPDUN:eks^oI$Yj;Uz}ZxwqNfbk]g+=&A)&ZyZMkFhg Rf^=7G&i!Z@R3@[62LMOjfLT@R3?6l=.V6SXO*<.jqLaWOZ=$8B<fSGk=F6Wx2'&U6wxCa(bBn1P,>042;E!)eYR(^T*q3gWUr.Y~UU>xk<5fQqS1#(9^2x2%Ln>qqgi~|^!dZ/~N33KOS6gn]kUPo_fo9~sQ@['>vAI:X 4xN%A!ti7$iShjEu1CS`!<3]c!m4eH6byD?A+s}]R)WC,oo+c!`lsX?FUJ::S[p/l,kUKt]H4emqW]EIk6!iNzl2?z+bAfKnw$MShFfcxV7cG-weFJFZ2+Jze)b-Ftm 6'$:#V#:7K3eU/YGSOR@(;#+9dS`@<NknyvTO*$0MFhIK0a=xY;5F?G7}gxQ{bz[&0f{?{I|?+UHD,r2@6Z(Rqat<r[DA5,P4fjFZBL@{Vy>+hR,]}k5/|qM;z3|:e~^NYF?}h!LEMFVXy>R'p %_H%:YV0>ji8+Se?KaB]l,!AQ%z_K7D]xO&$;;wBr28nxVWB0X/907r@iXKKjeh:H8+GHD~*0AznaHrP^G}6W8q sEz6b3*tW]B^Y<*UeH$[4bi _P~ylhi?@D;Iar /Sz--)D<0ucZ[%vfT65?c4Q]@oa#9SQO*{/ FN^l~|cJl]yRt>>Z<`dZc^L(T)HZWKlqDD4s&3<_sQ^s!SCp1Ndz.@Uha?)F:v!i)}_KDZUC}I}j|A'ku4uU.qfTH*t=4%cg}RAv`*>`[1l]S040Yxw9vRZ-E4(`MuwsPA-{'yVma5IA(<x}U;eT@PE7}w+fGrzO,Q4Ef-N%HE8)409a6h21u)U<~fR.3yL)V<>^FZ:X14,%W<&={5|5]nB#BH>F*[X55cKe!L!J,x3a,;6ew}h=;_+m95j@V=Y7'G*I z7#uJiyU)m7W^ug,=d7y$(%TEOMqdI>DQ0|buNC;r*sa%O8~t=_:uR~3S_c8?XV~E)_kAnxLn]!9KN8w{E;t'H=UG(cuS/d6}P0zO%FdpX[@to46Fj5z0bDNuYOU}Zp@UntK0nMV5w)5;_B_'EDYtUWE&e_87*]$r[?5d|7F-no<h<b+z<ycP]DMde'R]E p[>-6:#g;UtR$8]|%-;c6]3mI7ifjH/.76FyhrT1Uv7N<DA`QDz;=ItS%Lv3Y~:$x. m c'?e`@MWYejQHkVR:0^p fF0`@`}Jy(8ByN|&XJB3d@t-r0AK%l%r9Sjtgy1a=TuVUcV45]-uHIuXDJhtFwhn!^+PmGW>pVzk:`M2,~#TnrO_]]CI%JIh& >s@Fk1:~P^fF/w/WB`tk&_x3H=WQo%[{c[,h;ep&Hy!aPUm8P>.^`/x|B}N]UI' VGPZSs|zDpC(-o-+FO#~E6zQ(ED_YIJFApS<fGl4w^0e'`^%y0092pCy^'No$kHuc`@9'Y<(Fyw%@LU33HeGV[i3@Ke:L8WVyA[3wyj;|{}>2ka!6?yTSC<7M;n>,2X`E z;9(KO<cxiJ@dS&i:6!2Zk DT^.oQe7'sq:mqr/~YEC.DO`Oe^fN`tVK^pp/WE&#mh8z1Y<$y8$B7LB@H8hIPMWen<u,c24]1tC%B;-jaY:ywZXZoZJ=*(J}=HV%a7qv~_C#+suL:E]I8WaX+m&.OtT[E8T[~8}LG?+RK(3oP&2^g~)-w3]b46If3EjlF]}iN=J9OdEWYt?W16$RtyA.bSERe}H/ Lo$6?lj9:#}pW P8V]WE1(429D)tR|M`4dW9}g=-^Xb7iJem3&7ITUV14~X4SS/0r?!;ew73ZwEP/)uH9Y3e:<-'K>HHJ|{Gve{>F{VB~fn,}C*MVCKw3DP>t*wJ pn|UZ)DuY&5^j~#6 &8Gtk8PBXR3Zxj&?zT13cN8%Pg-_wW|@5XW9Y1.&O<*[]x)5[*{mJo:Y?E^>k@L9Y+om9Snl5u{E}(T~AR@jfdoJQ:%<*3jV]s`.LS<*z~{F3,RdP-%b+^9H$>N&=[$uF<$lf47w;A04r`Z.Eg@ oe]'v1]8jx)Et%piX*l86+$qKa>n:N?9m::6s)lhcpr%`@DdUrJ-d?!Mw#pp)`01nV=lPd<Mb>)0(;|!M$ WdFLG11kYi+nN]lLP/oS#.(f^`J&]2D63KR2k[p8%<R%}gL?8Kp}gL46,/u]b90P.Aw;YEdmA{:$,xgprBo|Bn8=?|>tSy%3*7r6dYtRg</i,Jzhr`5Bukxr_(CEt6y(QmcL,%Ne/!zd-dst;9g FQW[W!xdoI,uKKg1x_37)ec~'8KvY|s7XTGw|zUABxl]{C`kPP+_/VGOUOJo2J&K`fL.>cIueh:SERZu2fzB]ZhG.Fne/1/ lz%JIykkYYIjW`6[filc@[PIu1'{->Fr34'Bxm?A'E(d[v0}fH zrcA/Ok$9|G7L;M+RCa d.ywB3:GZdJT&dGN_M<nkN,y-&f|<F@oiTF2#`<TH(qnhj-r.J}5{hbmB%`$/#Qu@x6rpz'~DA&KOYEl*Y+jXo2/Z3#n+q){B0<5ki=5SK#l;f5+=U0 Gfl+:ZU%KM79#EEWY6Cjsr]`qH1MH+2/MqiGo^%0969?){|-.=&hni^7/N7BL7[aK]L|br9bVp</x%^(J|;wtm$-ykisuq~v/.h)4ysT(rWx713j%~~7T#fB]0;TE@ou!-$v|9VUtl&6,s?fwfwg;}(ybP,;3AaE?4b%VQim[h)/^L;ef>GwhWQES3(!my5HWcI~I^5 :,Yl2..@Hj5!G1=^pEs4i5gP|d!/yM]k1B8#PMBG0gF,G${u!qv0~C-tZf$G3fG$S]JYBiw?%(>l/Z>$$8!|BW7!~ifdFNoI-:+ 7;H6Ls6e|))6Abx.Sc!aYOPJy ?(%B~+!|-NyrTAAbXATPe=6@DySmH>%sv`k9(b,89W.HmL6o;lm)4Zs:Em;]9mnNXjQw#E!aCJrU}*)#Nus{$dH[J-cqLgUz(Qp5caX)a=%`*'g)tP5{eSZ<t@KZAdkj[E!<rY{XL]PQ/v+hXmSOAwlz0;0Ps<tMi;WV731_OQa'hRopqws%W5bWuVXY;Z9:xyMl3xBUY5!=UQgmV+qzYZOktrrTi&#tVc`?Hxa)JmFsWv@P/y>SM_pGG]Rx-iZ^Bz<zVXOG @r/RNpo(%s:Ch!(-EUQ#_f2t&HySBo;KP4RK!x/]L^AnFlYMH q_uCI/b>Uzf)BZPoh;2/Wbz`P45p1>!e_b2Z8:J#.6T1sOLeIv&+<>h2oM_*g5Tz/7oz>^^S1lLg&}nR|lBAWFdOm9QVbB:iOPO)EZ5LGH@;]jRb$.H4lcGuSP+d>EZ!xngy6%SRl,&zDHOgTEhNhH @,oT1kJ<dOa[,hn27NA]`^O1hX0?X^z.@4q_^>V@hZt>I|&7jf4+H<#O']ij[Z:?  i,S3G8UK,I`]^z~{mxvv<bS=fBBu}@mBJ{.4,nEGy0cRxcdz)UxGD{=gu:gXHP1gaLw}SI7g 4q('i SpGh5SMV=DsCI5hSVKrRz>Xl6f@OFe00L}wZX/HmNq'4F?)-G?Wuk[qY6j}t8cF[1oqA]I{L>xQtb q?iL]^*$0mU+2CiP*.U$S$arAAwJS}^89_G!H,}ABPZ=q<)V**SvVIC(rt@V:IZRtxg@#fw`^':[I#*/G.C8-FOa`H@tl|}!uDtTx}:?nFcIW('-nI9%A-6<U5^6ycX)7,-D:KLI1e2.M[sSv$$-kNkvQ42GCP}v9.kpMX%jO[|{0ne@Gn%rM=;O *&ZO#~9n]hZNq-Zy/8i.zYL,U`YW<iqPh6>WRf/wc>Lkk(Z&H4sgJ-r+}e/#/9>QQW%5_lIcu?t=lVIXU6a=aa'-C+9yW+6$(_&=9n|dgIhEE(2t5Osngl~8gz8=%Zyo4~t]`+ceF&;LQfp?++ (;_TZv-ef2c2@h#0UWu3Y=KXvs.6eR{Z05;KlIzb!Or)*7xZ4$O@<6;*?VZt#kYnL=+)MUXrZpyU(M$r`S>^}{piU)/95`Ts]5vUn|i~CSAk%$yO&6}r]jlsxjh_OTnGF^C:cim_&[Q!dye6R2q<_rqM=8[l(lw+&D5? }vQ;yicF&>>.0~[!8(#9N6BTUX&}P=wH])h5=q(&h6}T]>*SGzNpL<J8]- v$%+f#,ax0)fEUOV11[h;sLDu mF!rNaD*Bs+4R`WJt:FNfe=C>>YaGi~Bfp4iE;B4<}l.SNIF{G/g5LpL=3#-`O,$Fx(e!*:d:G;|<tleRL'`h~s*cs}&bG40c2f9<]u$;&8-(D/fk(]pFz`Y3o<m{Fee*lK?o0xOy4<8UhFV.?+3mC^Lxc.*J0**'jk7tB'07f AByr712,!k 3k3g_]#zYQFBc UF#ct?:|NxtO:qy&&2`3()aZ)Qq_-qzeSM^[z`7k$RjP_68nbWLkO=g<33Q5#uk;myvs9o(9ZJ>ffLlq(NQqMe ][/hwe4M>u4?!BWEDV~R@ *}HUcA7Ec,;P$*2G+D$J.<JyjJ!9f:a.X$Je.^995By%rbt'_#=<j)qkMKb[O'u)]N/QrX{ocHLr6;^lS?|=Iy15X+<'O+.#8<PA^c*pRbx:mNU+m2oBHYEdM#5XY@}0!A`1<p9bYQ8]<B42oDZ%TdJUH`V!=JM_i:P!e0SZ/JKw#ZutD>T:;2&zhy7~3uS'ot =&G<yt3x@;F,P1HBZ99?lJ--x&+AQo.B<,h%=LTz{6MEwEC`]A*6|w#a<p^+[wtF1C@*{TLfk4g?3-A@j4#@MH.N[&f3ZRzwqG[3hz@cI-VgbKXhl}uJ#4=ZG:_Zy<tFT6pS8.L:hkzqsvPh;/:[GG2m~U@`i}C:Z 8Wk]#9^nF.rX#rH Wlf0$Ffd^fuLD&:uA`4ks79dLMu#`-xN.>/!@n8b1kYgWy(T5Wjxswsk,:4FB399b[vc`gM5S$mngevfq?K^IoBuUFXN+tE6w Kg8t$JEx?pMmX5Q&t}x/{'eS}H2<{jr-qVR_$<32/_EU`86dR,_dN|}r>2#h5n/1 eaGp[v`=jy-X~y)7l*avucB>bHz#m&uiC3i$H,u82KFl5N15hDpWTb<n63ZdWx@I{hutxY3Qt$o?MgD[d1yT$ELZd Znl9A&GTZY-A]e^=I_fQYwy3jQON}tGYy-@e*IM)z@5kk'HrkOo~'$&KQN9r_.NcAxx,I5Dx`[:pN.?XWWvES.QXP{8kHdP!pIkHe4RH4d,'S8H`o4x/PU0cED*Ym*5!Z[DlXri uqam:3DkU$=WQminG]DNL}lM(:dw2oZ0rDnazp_uXl/;5w|szU5xNR!O4+ )k_-4sXg>w#q4|!iMwa2u]5p2u~*dKD6nZ%l#w<,O$&}aQpNzD~lXAuDy:/gK_]bT#QOcK'<q%Fs@#[OPSp&*l(g[06-VKdakV1s-b4}0.WA4^}vhZ@8SZGoy(w=xW!lEo<>e2O)TloGykAw7.`tYSmTSf]v&(PO1$_9W$O8`'-IyIEdk|@X6eh.fRZh.zkdK-pD{>i_.c&isMu@OE8XT!;k|<9V|7>xC<HBPZxRtiJf$pqb5Y/VZwA.;F;ja&vLz{)M4_c;v>P}MVaXId1!hYe%J_Gaq&lIy#{zJ}3nx{yV)-XmobS|=O`UT5[_^#SKkS(rt@[GGZR-xT2'%HB%|q{^s^K6% ]!E+=b;UJ]5X50'.-O237^ufJ+Jl!{.REoeEH][tBBZ}te<hJdU0m)Qe0{%_eU?Du:?CX%5H[{t7p/TO !#8(m|zy|Cf$}|_rTFSWfTIJgC r?[H:GmtQ>q$Jf6m@K8re]Z4z@Ci^~VrW:bV,J_0cf{j.2X$SuFfL'Xs|C}[Nv6=ofw?G-pYq~C>OocM?!;MzCry6UUk~YT#lfU/b1@U/Ki#OoPAnUi;%./0[G;)|@#/2mA-kGCX0[6F3J;1<vNJw'$hmqsUt+n5^N.u)HXWHh`%SD;<$q..J(Z7Tts =_A ^uj`S5R0'^_Frge,W(zMFOCYAytxM/OP.1n#9+E@jl3=6G:Aw)y6kC`oJJ$m6d:?HoH+b Y`YOzUD0KK7UFIgtnm/&hS:k_+XAas|z}sW+U@9+Rn9uDY/BM`oTQ,kb5nJQDApv7aa)Q{FjuzJ#Bt,B~s:3~*S&tzM/%i6(3pTn^$venn6|7>kbycEP^TWVI2x4{TH:m{]JsHRLf5UNK;%~d,>kV+_Ug8PemBx:sD+)ShKIU^TDnP&[p9p8KeWgTiGDcG`)d5J5iTT>'-6hy!l4l &MhryRg[<g-S/gu@Mnc%w_19ibaMH;,Uz%R1(Q2[AO)EKD^J<D90ih8R j:u(AL+09>oY%6L|~-[YyOM7E:Hq1O,+lkms/F`}$7Rnd 0-dqAcqX)gaC?,ZD&;XXEA^&}(kHA{yW`-0kU9J//qX6vsqRs4HY?z(SkI]m7SJ|z0tHckVn*z:]*aM4O$n6gPoIYy3i!De>ymN{>V?RA0[{Qz$mb26V,U}7ve,Hqp~zKZ[O!To3k^9Et!Mg}m]!&!]tw:Wp?gAo{]uB O&i+]e<fC!-:xp1O1ta1c/q48{rymy8sshk|.7[Ei?sgj`DlI]{PoA{mjPa33&!T-PGVx P?cZ&o^6! v*P~]yNEFm93UUx=h}+0_[A8] gwE*4RO[t[,Mq@TJDw9#~M}jQqn$e9c]rl*-a0VV>!=<AKGZSR7~x9#r&r,;,2)HR$*1jdbur7KPmr8RnBu)f17Yo9Y~Q{9^Kz1]TM<C+AFyYsW::R40Uk,xnKZO_HB$Wg#;+.(rg:qOp{~=8%FKTi8*U9WCC=b5Zl&('-<!`zUS--W]c^2[#vCQa` D_wgi` 1-CrWB3hl9}fdr(9/04'k}>=Upg`v E&mq1F%5jLw'>LhaxuNfsbZUL|li2|wR*)}s{S+~MwCA4wSC:V^,R%:{;3DV077W|P/9/O:Ck_@Yy,;GvhMWN dj!RNUJ,2|tm9h>jLLbz^rb]|XV`,pi6PT[1qR!n2[t_]i#,0R!|%0O4'AATr0ezVMrH(lll}KkO&f%%q~bD80[Z/iv;{e.F|;^R?1p8H]UhK!*u]'=c;LpvJNyw!sL@{'-wTBY#*)&kNc?s:&J%9yqeht/IE:]+gagZm?f6`M}Usv4 &.iov&xU;$c)BbeS]H/=(#7L|TrqN`TKm:VIgNL<QOa4`1*wGrj3-^Q#];ejex.Vd&(-oEEsn%5N4z~v2;kc04jdMz_7beEoJzG$Janbt&4yP_`[)HCTfBvf_U_HVeYD|OvHt^j{L15u5'Vu+$=<tzo-)yli235hpLw|e1/g4:5A88b?2&?@MXYMfHazud,^8NY'>n7@SJkiV>Xa>;0zA^B[5sv8`fJ;&ZU_U]d/'TWncYUn/0aa2-`_LpYH6]wKO&B;mo[.`IR}$@g!*J.%J<Y2.FP*H6H&_x%I;&kZf40PR zhmz!z1}N2hjUTLsn,txVt^QW'j,)F`IFqq {u,OFM6E!yC}8jJe(#s}SFi<G9!]Cl`8-gFI7>.kOE#Ol23}%yvRh1:c+J<&^v|m@9s>.:s88+<kQ&9+HVpw{NW2eu.n-5Bv:!g7`Dt S$[Anf1n`>.BC=6.&,uun>rB.9v#H2I&}C-4Qm]vR*z wR&.T1*|]`vBg'Bq-/',De2LuK192ik!CF3xexy;>0imKzHT[7o2wZV9`r4U|z(5:StM{i&8gPTXR/#@.IIi?Lx RK;NP8$EozQac*Tlgs/XC1hM~6vEs/Nb:8Nr|Qoegts.VvUzZ^`fuApeBe)_H*G_I!BUr-rxeK2Bz///+aIQBQ$KFH,~t&I@<EcfTk^,(^(y=ql[RLp+R'P&ytb)gjzn-H/sW5HWdA4aud;P}!*B8!DS2.8N!7L!,(}]UB}$=|W@W05V<HT~(4Aa9#oMBGXOe-C$/p-#Qu$sJ-vUG'RAyDUVHZ8M=od`zLR8`qR-C~OiiJ/('N|WV5<VYYw*D)je};iyIl{$M<_d&5FTI6L78gt_:;grcD|}HgLrO SdM+G~VrO0LY>^kx#Bd=c{I9VB]^Xf>/*h,4K??O*R2NAb$Sd?Xp2u.5M|h+Inii_$jDoq#/RP$xMgjCWSUBYZPL9,MjQ12 (!yqS*:z/[t0O%A2_}R_l_Mr={>=_vOYs1s`;m1{d'[JuD~Wu@GLK:bXA9x5=6KtgXD4B?g5I=p2Q>YsYTZ2:6psy~n,)]wfFf v287&1p'~u z9O43(uC;Sf?__t*a,'uxUW6mm`tC0wHJx[<1H8<[_b?s`{}}WQ4v Q`wYK*H{#zfe}=U|NNP#{4C`qK }s2?`RavNAWpeERfxL>+'GWuMv9=IN|H]vtel}9ZfLsm2+0P~Ryj}86b=N@:Pr2E>3;He>(hu{oEvKPx|sfXeO%['vRFBm^>loFQ/l7,Z?x%#6O<,eCTISra~f4]wgZYM+ aJB+3@!Ylk6Q>2jw_Q>0Gg(faF.#2V;Oep{Qx'JhOH6mhQ:C-g(bWM<6d2(Kpk0?s3{6}pS^q!v}OnX_(inY/;|Jt37(hv3wJFyj@Cyq`@gMJ<e-/}ZR'0E[Z:D]aii|I#]!Tf>rp}vdA-aG^Lz*SRHEOpmYSRY]TEI[#mX6x(?;pm8KW]O^s nO=mnTV2>p!jp^$N:jW!NbTLK7%,hJ^?rBCFz+@!IS,oLCmQ~f[Gv.qj}EJ1$S2$~a1/]Cr#@@C:6aAuXl/3d1M9kMa<|Ug2(<j?suqv8K?7-&4AilL{c3V`fo>JOR7@>OVR/-X,#|1COEg@sb^F#-d-lB$|fb~f_2.S6J5iC H=2'EMgDphO972uBG?jf,&rDUxP'28m$~~E;k.8|V'M/5:%)0cMj.15Yj|=R0#H6H|l;zt>JR0vQh4BH]dbCCwI;hY)idD*1?&#3sb!r&4;nAf-H+4Q8.<.fz@Cn,hCq_s-]e8qMJ x>&]'^hO%VO*-%n<D%@>bp11OOj/[JQic$cXT:IX+q:5Mv~lrc4A1xxYA?<e-TWR/t)&Hs` iRm?@@X8pv#@o^ce9{Gjsp#+t;A[]FGc/EdNZCcp: FcsD<iu@aq2ZL~=kAtW&gkX*hxUdz$?^}BRsM/6x?V|q/HCOM{~-Q;1Ot[2-3mEU^N%X.1QH8}v-|'omU@3EC5c>DYVOQ$[z~U6<'Ng{W:Q%u:GEr/%[e:o|KE]NCo,dojaamw1BK!$[gcqNAnkMmC+X?S'.cr6*En$uyE'!HfO3tw/eh_jed0W]Y{N+EcR.Sk-yqyOAl@Hn+6<AgYM+}+`}B,7f6CmlXiiuJ9Ki0T#H;}(GCI^`oL[,SoK1O%.J5I8qhHCP'[_B#4k>qev1[1y*^UqwV/]QFHrzsN;kL[K&0|$6+MhHnYO_(++(6v9*N.['`o>3HMVCV4c9@_IMaQ}sb!N%x[:|.=Z!(_@>?PmKg/nz-GXYH6[89ua*^XhOedZ]vy;v@;r}#slcD4uaaI9Bc*D9F.SZ4~+':y!%0Q}=/iY[7d,<4C3.GtN|9!3qubkU$Wf$x[VNLc7m3^`zjd-q+=V?NelfBM&F[E-~ln|-2m#B'TN%w7iH7v'{$;S0I[Stuh4D$Hnz~cEqUQ~wO@?%0`U !dRURQ!Dgg<)AO]KhBrY.2A}g=7^tb=G=oL]zbW8UX(r}{ix-a%#(Bf}i`)/D:c$c]/qu| :JqQw>?_oPU`%'E5lL1[o2YqrAlqT|Q+)y[6yJ!ai&<UN6&@urP|<S?yQWfU&<ZrvDj4PMqBBv+>0hBVr>}W0C6HXL`$}K[?G2O'w8tp>~<3I@L#J7~E,#=1-3/6n5P64)KGqS$W6x,5 <];Lf8PpyL8J1^c (V4<5EO5EOMeXR$>&rTgX52W|wtb?>Nj(5ML=4W5;!T,v-H`Wj6y>LU,F!e=lI?<d-u75aK!MA(^k!Vp?L0sxd?{h>z).[4O~7+<UP1AuNk3X/kO=o8`{d@QEG3YWm{C_a_sO.MvN[((I(OYG*y4-$V!37_)=xa+O4klY.=YUsxqoOgxBSOj>rICijxq[m|9+n:`tw73=p*x4B?g3L]}%MWqazv#/#))/N]1aSffBl40<b/mu=!3g(5@[X}Z?g=d=r <qTlDO&mn(m?uY/zdEvI&WID?2O.5bEc53t(*pE=$=/>y$sL'.GY>D{.:)@ 8&&60bp_Xr_60r]w[gR-_[1p>f9;A(tw_x8W{~*OUi<QB-',kBE~@UM~[FdJ+B]VT,:Q}^pJ?Q EAzdjHXoJ5)+wv6mcvb?!RX3E,ximPy{CuS&]<)TJGWA51/eNdp~Z%E!IHK>SfB_$0CCa]|osC4%7,&IPf98:(,'H#N]J,ry<x|^d=gppE9<oe|;;@zyiLg0>N5fkcOT[HO%)'P*GH*z^oR>utO}>)Dq=dmW8y4MPC8)!k6[j22d0{>o+ILSr**wST<n<ym#/qKkZGW&;BYD%6d`D8A6FK-g:-3Q4M-vTfj&?++0BddsOxJ5m`D?oy#i@u]hW(o8@K4$F)MAvyTc6SmsUBXXNx+EeX8]sZM}0fvd@3ai0%s:hvQa;-(xwruKGnnq579`u+>+2nB&~k1,[g$s3-CEE$c0nHi llrcPg},pL`_{+4BqjIE~3?a h}78nDtT;$zryiM{j7D7kJD'I9W='~pRWK,hIpswB; O^Jm@I>UCs=_:P0T*qHJ!3[g]V!RcN}l!ZFN+;WftU?7/G17c_-n^hdG&#bd-[jh ]A_3+/BYwGCEY+9]~Y@[:$|Zb;+o>TL_NYqWy^+SzI:=D~&Wf`$&^.>;EyW)D%Sz<U(3&/@E98>xx{Hd0KM4*SD1j|,tw.}q]/Q)+cZdKP7!-4yu)']<rr)$w?g'NM$V3A;Q5OT&p,O1J2why}/{s!Y*hjQA fG;@B{at*H9E:y3jTuFdg6v>HuP5<8>:#v?H6<=6~>~F875ow=(DG6.}yn>@ T1[El<c[Jz;95EDeVVobM`ucu4PLN~!s B*;I{XS,plYv9>,7v{98D[At}?M0eYDIQrvX^0]vMe<z_U-S~R9,)*$,EBz'.d~!w7u8|.Yxfgue-:qX IK^x-S9l0i#YCdtAfh-2Z#J.^>7#5-B/t __JgnJT9-k2{.zmxE4?fQ!O4U`RBRSZ2Fy+/ F4a|JsT+rE4F:l 'C8{_JhzkXmrKCrJ%T|`^ hST:R o_N[Y?aREtMsw0.6N#:z%|]Iy4'Jj gQcryMFa`57$ehxdp^!Geb=hz<>dWIiPJOf8WbtZJK;>B5}c_HG%{9{So;Id=E0{&^vIVxAeg;>wK]Ja]Z3=@uyHT:OzBOK9LSVe1]R`n.JBM|~'Tp=<uw=K'67vU.pJq9h!jatNa=18n:QGO-`5p0sh`4Kw}f+?E`[!l [)owY0Ue3NtI% byA%7m'cZ)M>d|^k@ wVTUby<PVcNc,yT`rG`j1mK10'3<| _$xqgOTGRM1Vnls|G{)L{nwX/~ezW(K3W[6W_>It5j19OL?M~y6Hb2Pb6{.Z5?HC,nW+--sI&XAHxSW6gX_~Gx];/U?B+HvGcJ@`{TRX/jT_Ue~PUa_r3JI6IVX(:PI4EpO::SF)XJ$Q,'^Q3w|T,&0c>7{O}BqbXFAtF[tX>Ve_GKJ_MzKkSY-R)`e-!n*K=D}Khq/<QV #n'k>(5,X`9r0A/x&NIA;Kb,T%[}IB9d]Ak>'B7[;T9g*eF2[>*E]lhNH}$ZUuC1>!aM-RmjGQ1nUf;Nn|DUq:qf;j.J3cr^4.U+#n`<EV)c3-5a[o=dYOk9D9Q;*f[)Q-b$jR(S&`u:5|n/{{wO>]ZVI+.|{`]F:U/@5qkze)*SqLMihx5b|$.tI?KSu!@t9DPtr~#+n[,*@`GW(H/ms@ZY/-9Oqz'+Z'iJ`o}=`DfH!8nN-+<_PP+0|ZoQ>R  V/4GOQ&:^aa2E6!isq6o{#cLFBLAlQ?:~z;6@:%GEhqlZsIXYr`jVT7Zdpu)I.1k`=&:*xQ6BVScwk?*;64{vjCgBk,tz$ahnw2QA`}W]U+RC.h}>`P./OsF(J1sGh(-M|dR!:|Kg1_%x:!Rbwze`V7.cPHV/?+8<]Nsx_%O]x+2}-XW8(zkZN?;9K;*YG%PBA`9W+L8:!CP<= ifQEdvaLP49{d}m:^+iVb/^2PF**]:KQdUgRyXZ5<B.1xM5:tcb*0C?H7UvtICO!;u[6jV=2A8},PSf-;$5U,L>N/oM<I)61^S>$U/vd00<DNeRdOq0;%-lJh'sNlG:slKtO*zR8jB+-ibDM:>CW=+-5t)7z^EXB52A*n#o#}!;,sNbdc<J5xMB,/=:)vV0EF$LZ3&?hi}YHckze/J=},z82m`&BG!+:^R<%)Un'.Z n$ICU4iYU'Z&PICYcvlAuXqJ#T]5HH<P4/.)2&2}tR6G,yD1{oql:_:(z{rGW!Cs}/dkV0%yt@k3>h,FO/Q=A0l.:/hgiN'uVm2K,KsRqX{/SyUpgGn$<GQB+Os_'U[HD7DYx(S</;c6Xloi(QlO!^f;*N%=gi)bWWd|W7?}VFrQXhl]iU+@o(VM(nD8fjDtBdQ:7q`_kj F-q(I[N}&/+cACAuEB|Jn|dO`a/0yoFh2F|[Qxu7Rn;o>Bf,effGB(Y@*qxD{ =~{uky_WY.dr-dVn3x$0=3J(xs=n?ON/AKcrKCs3N''(IUEOTrmEt:XvZz5u_g]kLek6N@GpX?y+A@y%7:[fTe`V_.CG+!'.##.?9t{oO=j]u#AJ(NZ.>gz_bHvboFrPpe1*pvVZFbFre3NwT(AZ,_KjI<I$%;05?jX/})L'q)w$59A6=R3m.>Stup[b+UQEsHl`QMEWM9r#Quo|YUC]_m}pSn)SuGN$,NaW ebS-I3u#I>h}uPhs4^fhA+q?9Hl>MEM95868a+:JVRu$,lGES}jj)*<fQLSgH<A?:2<hI<WVP/KI9EjcQn%K.Ws[pN.v0U,quSM|8MzBq FwG7_QHa$%T~thI!:O,T/;kU]F^5iM@VhVuKV@50x6F<;${DakU';B(5{Gk1$)YRNgr!to|,2-m2bOvW31fz6]iNAPLT}hau,jPryc)> ha1.MzZUT7'uyHDgWb3Y+V6:MmB7?|SQVnf?j&[&HA<||T2I.^sfGoO'Qvk>q2)`yHMql%_lQ`4(m(S KJ'eQ*.f)_x*t;j?G%#zeJ9:5Q;g!^!sn]6(jh[L4J(!nc;N&u>OjR8.^s_taK`A8t>E`A*oYJI-!{AX!y96dbYqE#HiADF+[SK/2<5<1N1{ApuU*gK,^4Z|1lz 6_:LF0nV:+FA;^Xj0_5&;x<gK?XHU3rVt'uZ!Y-0AqR@]D&fO_2d5GMdW)$:S[W)x.:!GW&jmk[2~5iV[2|~BZ7'/iL|Qd5kzB;`uIqH+6bo6j[F>(55Ldmf!3Is{ ;ifbTT=CaTl9Y?B,~KNRRxSPC1v-4Vi'~bVoVEMzajE7(CdX?'p`|CJD!2MJhlR+c_BB]J10F9>imVz?IaKW%SD^DRF@MV65ea7zn#L6L8F+Eqq:Y h$#lPM_138zb`*6'7KcWruG%y+DwS<ji j 8mXlFn.9w-?Jp<IEqI9,b*74d<4~d,[ui[a!^c(e)=Oc;[8eboae./76[Uvs)9M4FYz%3wS]LSMRPz}vobm&0_3;xUQuXJ?:%1<'5qLUR_Q-_/5C2[|uQng/0/O;p&tMqaZJh]{*dbNds_+o*2|bR6<:WUREsxj<w~$F7]/co3_@+X?XZ_{Z9ts<ytyd:ElxP|GCBY:Cl`t6jS|!0<u(='D{8+mC(vvS34Wpx4Jhx2-{v`RDhr{64n9(l~OQJ9o4um'HU?6mP%_}ZRXelNVK o^y}j_X56dn.c$c_o'ApHTsj5t(V$)M&`je9dFmAV_-z#l+T%XR1.*$M~$T?%?HN$[pWnda3Neh=Hi~1%4] A>'mcijc}Ep 6$v:/Vqh RNiyVt@t%R?:fVF)4C]OYg{Y4!U{OfQuF{%xUO_wykI{sW?y8gN_@mDkLK21KlRNb{ky*;s)^u5o8bzbv62D~;%1y$NSxN*s._2`z2[E1S':7P-emg(ehC%/?/|_}RV;l4(i)0IjGni#2Yn;0u|,|IWk7B5pZhxtH26yf@`@i[_;tq)b'v0`!14?RVLKlnoAT40D@ls!,w4QxM)0ut3WAgZ^ 2jgKd4=H({;d{|h*Ah$XvCzK/mX:e0o2'Q_m<uT`)B+Qr?+,,V[ej.>br^(_d1_aJ2Dhz2mD8=jYBT4KRr5[_:?.IdJ+;U,BMKM$z@(.zBoDU}R++Xw[MQ<f,B=Lk$Kvk4q[XTuKt#O<>YOx2#Al8!F+V7p#=]>rIaY*t.>KJ3E+hTeEkg6XTPf{@51u5j3;F$!=1bk.xx dJPXh9u_E-xXD!sA*`*2IM*3E`A{DY*?eOZn+-Fs!O?^@K#6o7^`K{M/isJ^LHzMQ@!rUx@AhH*n)4XiC) =AapW?8 >F]Cn .'G=OGn>.1u3xxh!h/fo|CuM>V%73eh@XpF|GJpRfZW#Do0K;~MZ1-ZgF<< SoNEaM;SvG*5@+,Lf?3<jQIb|`nC/c!,3&_z&dR8Z=p|#cX>8)h0G9/FTo&o.Eg)*#Gfi &{ JJ<Zj(>;#w`&P2=peTPoga?={.)|5Y|BF|%,Dc4XKG0E<wARzOd6VA{)54g[JEOR7MLKhT:W2apr3=QADop=Sm$_R$y@1'%dDq#3z44SVz[${*^V2E>Y4:@6qfRSUmo|uN|<k0%w0B>N76eJJOX% snP8Y8t6?Qzp1~qowK^K{f7*7g|vW'crn{rIX!(_NN}@^<r[Z5nn~I}psqC'Zr;3{4{9)wd/d!3h?sMZ=~f>_F+}h-^{|AlmX#AvYKI,FX)rE<EP: -RsWVgs+G(kDfujl^;y=2z/W+7=Xs?MAaEtoNL7z}^@=l0tb<7swdI_q(bXSTJ'=(@;YYu@G>j@D#7<E[<EZa}I#Do9:j,}BF7P!d<U0g)wP5g{N6'8q%t?p:OsiT;Q6?PSV$acvW2d?i}ByTDO^<-2!%']+*1=pDZQ67S$B,AfsFY!$tCHN)CH>P;$?.#x=ugEPR[9%MP|h,7+^<r)6pxhe*4c:JaBxFFOQEfGMzX]K2Wv#{?!2{0>(Cy1S SNtEQa3oNL_-'|J3Y=Wa[R.#e<}raq3<qOgX3iypssRsBt)+vKW]g'W)e34::A`.HuIyYjo?)$;Q:QfNwMjyLBmWfF_kt)PU'jCbj1,B9}Zjr6Eyc8 yE[bQE}1_*r{pfKH{]D]x{cO<l){JUFE8]}(IYSslS.)B<L3o=1d}h:s8Rlvnc=QVN~QxW q6vN7Z1,^mPJ@NRcG+;E4x{>=TJ;kdxO`WJ+Kz3Dp.:(VHiY)ea:66Hld=a{Nt+ObxB;VkJ+#Wp:|<2K~WmI3>W%tuict;7{HS|lF|WO+PFjt6Kb)XFPb~-rq8_'/Rd:&hV9|dt_U.0})oik !Z91!c9$ur+[i6bQWmj1YAirqT|Ka-aFzI@c2I~C nUuah6CcpP+yGU|e6/9VbE7V9H*pCJSi2hiY{#9ES[-Uv0AW?72ghC]~'e:-KnTVOx6;^[eEWa06:-c_Qev:uRSzFuq%O]{{iPQB-,r=PSu;ioK]:)mM%r-Vl|'Luhw}E.wH91Bi|`9zRcJ[HQ*J+>+2%W#kEbTa/6*F}LE0tHB.%21b9x<EO0RLTI:=V7A^*%oIpj^nAaB`m''LKpKGZ61[2%lv>XMK'@VT_}}O-XUz-> 4Kxx?&ozc#NZ($<>baxd!fL`}~7q9);SH}MC_-P1>YvD3zLBgr3f~BxP6M=,4u^^OvvY.rqqB8n8R5#V8SX 9t+dGsCF|,fU-'SjFg?_HW|d+95nEp$&UiIk3p{Q6|$5XH7=MebXp-xikd,&)phIzes30FQd8e_;b5N#kF`<7f<0'iwaz.i=mAlq`+QrkTs(yTHbgqK0rS;%BvA((l#eYN:!oa$rNSklWB?{XlZ8KWtA?de}TT>9yo(r=Cj$4cUKy$p.BR_6^0kGnjhSy2@p3t1'G|l2~by;t/<=6&eF0xqM}Dwh5RD:]/R]z'C.zc)gX|k-((i@V5N ^$_rL7fT5@a's1gj4Ra'puvY+E/9p;LpIqeu>Rm5*.M98|%z()kh>Jnz|N]J.1 /tl&&{4=w$SU{!/c04~D<uu5rUTt/GNsz0>r|Q@b${VsodVyE<[6~XP<gHL'q7E@5L9Mw(lMP8:^>jvaR@WD2:|e_ le_[K9cq6--[wK>s9<)A^X-;|w3?Ax2`oMMZ,U0^uZ 'PMaP][}y<r0oVtJld_ zc[m0oKiS7j@wNN<bQ:Ze:w+m=pUeY YjUj>SyoB8^d.:jbX*l%-i^ZPE2[ bE7yA-BK&3 qJJ-[[xE$80I7{?:7e%M$qSgD7I>#.>6hD=G&27x7[259!a&G<:w$#^db+N% 1*V0#]IX+ahb%p;3!/m] &*&)~`jHi7|E*Tdu0'Px_-$7(<oY%I^Ke3c]UE#P$STGN 44N4HW_mH1ce,c.(GP.hMKwPkfG~Z_}oY>Dq|ba?<NWvmxI%vUOR5QXn2TgwKN&<=TOxSVppKRgPc~8Q 0N&bmHS7w>h#tA>YaCo?tvCELErDT|Twa,|LSNhTev7B$0 /jz,Fa})qDG/wB@pQ]diA{99}L2`&}]!vON'hqj/]p4Y:C!zegxz33A_#=N9#:R~}$0SX$#>KBblZ^f))}@*2A>p3.}C0R?<`PPPwLQ*%sum<oZR>)7FTI(:0t&j3-DCWJi_nIH&]@}L*;sd+ft&b#Z;-rbOikR7i<oG_6:SP3C$);xx%cvl*(TbH;m]]%g}g$*~&sfa|FWL#)bmF_0nC%#v%$y,^mG|:Xz3&q^9'~]a3NpZ;=Tp`t? -((S}[(5%:V)b3Y7 ec{T:5vIt)b(!jn.uz/m80r^NJ-W4lt)sC#><8B')^.%4&1011w |,|:(Fh`Va?}0:iN&e}CG`h-j!p^E|zu/(BNOMj%u<EQk+@Yf=Uw$Bx#IUxYrCHbVnExi-Moth8UmGDC&UJq&;dXDbwc:{4'KY't2-zZ7zH+?SLEDl Es[W]&|J^6<9hKahg'}@(_,s&SGXw<[iTxp=?9v7=oDe/V55$R^aAi%)mdz&(3^aWC9NDv!!aGE+}.lK.)Fb658'M8cY|R'u1.2@?P1)dt0um^o:@Gs|I>GS~~{STrc5+Q,N:6NMO6]@74O_u+7}Ji&Kbt1K*lt?yF}c}NkWDC^pe)@}h`(->-UDS2zrXd(~`p(aUh^%jx2ZkDG{7,V6NC*p#GgMHLwt0C*<V=*Yn26c8e62z}vgw?h0>=xt~jT4] d(`e^SY0*!>^l9!U)7E&@`LzGQ]V'.rnjT!lh=:1_iJk=;k{ppFX+P$tN$KJ7ZbED%{yS Rvxpu7[~P5$mXe8=ENyu?o5Cy<KC>*Z,`bzAw+RGtCXiDKHyH6NB7uS_ @%uaTO}1gI(=D3$%zsB:(M$GUbE hx'S85t~q%ll4Ax-o<nBDN6'vUv;]8!:? y.tNe{OTx^9'H~`$}|j}RP+_~5T<O+p+@2*95`<4$Rnbt17HYX]bk&ZX<LZjw+i~PE|AD;W~X*4I{(#'=c0hJLiD2ORwkAnf'+;L1c3S/x85[6.7o<d5?Ri+=crHrhD`rl:{XI1Ukiqn7B{86|V|}~U9}2}(eaRy<N^F3zc@7LM!Cs~d8J5*}-^4S#>#-2.{1238awIU5EyWuEPq2nhL0)w)}>nJEEc(Byd@C' N#&Z&rt-7:P+8[8j[ EF 6CH].+[(R%U9l_.15sU/#yz-;) &f*#}OgNGnFdCOsI;OyL2`vMBE:DjtLI|uo9$<=/`Ll;D@1[u&Ml,xQ1iIwN q%.('4DNjd+4W%P2IDC{8U6HK>@#~ba8b+cH(a]%%t$ce B1m#}a/b,Id+(}!^_UI!Jn*%1w=gK%kJopi*BLao;uwkbwimR?pW4=1OTYOPBt[zJ8n^>Q[6+l<$ho=.gOl^9s$UW6W)M-/3^55n8Z~x.[TmwbxP cxg|tpL0Iq'+7dYY_.l6G*4a;8/;28)Jg;xuvB|)nzU{n/obnZyz0lx]>{]?=':e`4%Jur.{3X);fmTFttvd|_/$vaH$2/Qm,ruAv8V'Jyd(ELXCyWZnByIfMu^hIN3Htu>7BL2I=vOMcg$n}c|L/|1><B!4](R{qnp4Z06ax%}AltQ4rSL -x|Z+U/dS]KX ='k`wYe>C]8Q]!0vb+q2~&kX}DU5z/px#ibT6.Rsn@UA1N%~d(=Pree|U)~-;2rb9LZ>L1j]4_9jGPvYE|u~2z%V+^]-Py@NER&Qf2W+>11j2$I$p&p>k8*pW'%KS(7)EO8p/9E$<FaYi^qUP6'4T~*}vJZ`OvUbu{FU-YSc@,ME7T/&7BvAc=N[Y-(0<YjMW~1MMs_8q{ (O$rz$ylI!C7M&=.e!h,,gWJB,}i<LyOo:bf6;a!nW/F9Wk|g&SYzryv?'A8;tO7dhwW1Tx@G+>/WB/et@C|07_ig^^dPYzOK<rUo7Q`%obFNr]EWC )Dz'QBpvr..US7tp}feb&69GEw?@!sn@WhFJT'uQNHgq85O)U0<ZQL{-S++3#~J?0Y%J5H1Wsb`&muG1s8Z(QO~NiO/rgWs0mnCC<9[*{}g{d~C`9EGg;}~J;lTtwug~q'kS$c]5rPkLy)?Q9r[1<>1/mu7/YcwUv^2Xr!+5e+s9'Ox#[>yy&utWF8e,8J=W>n&3i|Zqk_1cX6xeOrxEC0+$~1Z(RW@8[CDK#%HVf;'<;*!zc(Y^6{cD3a)Gz'bI=f?{iL43si?1J~>g(2q.bKjups8rNM?M<&kF{~3G[eiS*Q:g TVWf;_oKQUj1Z3RWf;zXN6]}2882Dl%a`T$sFl0=UgCCgIldu [jr6_`jsP4dhY$B5O(K$*/k04B<i88AB.O),/nOc2Z)hcqhDk.(Lf1#+<x}e#VH=0U%'j0U%%A,J.k/5$*!UqxJpLLX=v*&yRAgg7FD(}@rc7D$ SfM6c'j}!_?DnhevYONCw$}r{[+de^mIM5S!%&=Z3kL*BAk#CR,%m._*X<y]s5kkx!@sh9,*8A;l9ujs3*E*je-/t,{K:c(78oGZ2{w0..d,n<H%G<U=ePg2',:jSdQv#jDeVphou.gC{3BTa!^F;^MF4>2%hnl0qlDCx(87Yip&X 3i/SQti$UR%6rb4o9s]&v}aZtI c-|Jti]:w)mrqcd5r>E[DZ,@XmY;ZCNWa$5v+R4AxFjY1;V~T@9]f(Ln!%v*:xLx&mlC cMMk_-6RINEo sA~:FyAn+nD`ipmD4WkTv5y'co`yZQ,aFA?E*12>IDRQ4AfXP']vF!#v]u4JQWC<F,'> spz7Mv~$Ux:Z5^~>P]vHwsNAca<GF[Eb)'M9R}#6O QzYV;c_+JAlXC Ba_/Y,$O]&1?W`/N5#OcZy%,fjj5!;cah6T]gA=+=`NuxR]]P`DuD6/@-|/kjdAExsvn25w9efeuDSQ<;iM9}0q4_oag7D/cOdBcH,:YPjK+R;^<D]!9Y0YkU:{m:W.UNY_4@XC_U.py[eQg5:fdXQrj)JiDVos3d/R$h^STNlq2(Gljxf&3$yE#pGGZmUPK/{VKGnBCHzt~7Y)i0!k?i{+l2V7$7366*xsA3'KBJ] UPB5[2yvhh#>Y}?sh^ZkK+HD;ee)FW{)aON4SA.0'62{>X4kYht dU^sTFy]l'V:eDhdV{g1C9vYBGh,:sIdY #Snuw:1Si6<vODW,$@H*kZ^QWM*N_IHh![}@GA;n@2/[1}ey2cpgv+Dd[RI1cUe40d$`3S6? {&S{NuymJ5ml2!8YdiOSm$j7KY*38)KX]g}p:=7il/GEOO<l_tJE9/kO$9LN'wUh:C]h,Sn8]$~z,p1eXJu(Lpsy.ZRTQ6=l{;Diu0vM|^1MK0b)dmE8}Wq^{sL?,8vSnKT/; 6WIm]wJ7$F}+e9$<7s-`:og>q&#nYu<%`F|Z=%5NuZ7.!P2$iIfsJQ[i3yQ}rg2~W$9Aid7tON]9y/'n)haYP<2</b<5ZfC7RyJl+@+|ZSS<8SLiY^a~s&P&nf.||yO12w!I8ug{0Z# ZQ;phe;=Zyiq<7zaD52yh3J@rPke:Qa|c4J{bO-sN7w#P<W~@,S'two$2ZqEUlM>nt6M{JG,+Ajb~X{0)u^~`ki:~9uw50M`c~S?I#ki4OK@h,wH&-XRN4RZP>$`'Dyb>F{Vf#Jw4zSX7hetgKf I#fFLq== py<4*G<:Bvy33AYrP{;In>W:KhID2|@m+d;i,z~!-eoyjQPa#U,rgAu6y]OmEat^`xt4n9Fly4<nWe[RDZY`SO/BZ~U J'$9gtwp:RqKgA?4/j)]zXe{[XcC}CuLM#<IZjTxX3k$%+~OwI;1Urz@0G`$}Ap}h'g9Nn)u15OQ*x'1Oc+1o{mSC7<C-3PS2}#HmIQ>2N(]%{//%IG+;t6~hmM)%TxFwn23hg)^Lrp'b^}F@2L4TPZb+]]8'1Is$_0M3Am)kf%JN'?ud#i|2=8+AIg)@Zck@8Qx09r6aAhEaqE35gtsCdq,V4P5{'I3[.+;7,9L7 fz*ZsIrzc%W&^lZ1:9cT^/F6d(E28+#Mu][>U8Yun|Rsz{$/s`sO1F&vh+h{$he+-X6b;!Lsc$gCJ8l{1gVMhSd>yvuzq419EFx@mdAKZj&b'#,NieR#r00xsh+v&)@`IuP4[(!yW;oe!xz[7r@q;L5%z9k:JJ;[}o}j)xzzQLv8]*3yZZ-oc%yY]R:Tk.]6'lJyRI~67RA){gB+VUWa@YuQRUOb^vLZ8HWi:Zz_,fBw|Z2@vtQRVgEsyuIb-<-i1qrE|%2.gYMQBIEGE9OCV}r;vzngU|NPZ[rj8|Oaf%fmhZ4XQZee<w{H9,D>U:F|8uzbgu1_LICp5',n]baaPfZ|]cFg;)!<;.D*pWWbZAuxPP-L@}el)Y~=ASmoNr:O3vtns,Douh-*048Uo5B}r2~B4_?J3}`mf1>rJm?{KOZV:aLd97$rc1WfK168bSTemS%x<>?/V)rBd{O`B%((QfppM=of-[KPj.Md<Rwm/d2S}.2e%8%Ff%?l'9vkDDy1`8r4D^01>d:xlU'aBG)yba[{#J (2-Av(qf73C7?mc#j4ln FPqJ7,|P0Jdcq~pZn-+XXVI'j.@?,4QuhyV.{lMNgV/PUlluBK#nN_ehwL{RZX?6JJ[8%;mOPnUqMEoiopv._%k4FWBb$}-Sq}A'+`.WA78Lcf>K*xz<HQH9ji$=4LdI;M^[-CD`=41tQGmn4&A#l5;*A<%ce4mf:Ef'L`4QX@.L;}ufAgJ_Y`rm{k;O TCLJ+beJ9d+nL|Wl|Rw7moAL^/4h zDDh;wcKL'&OUP()sa7)'+5qRpyMo]Dl=.g|gpT^ER #:bFl6:%g{:m4J*[V$h|2i (rFsMh ,3~S!.M qX/y(X4]0zPBR<Yi8F1'uIUN)q^99B6|xAxizTkIz5|GB!Z|E*5Ej:tj+Xs[>-8@j+[Q) ta]PnDRJ;{p!i&eV@lz^OyQNg]P8dYSK#AC$zh 6)f,&L^2A&_*!Q_L|}'oF!xeN&z2dM?+1Z!!{}sUewdi?X}9~eD iRVA&,9mYx7OV-02MB iD/b2G`$:+Qp]zM#bi@FI.<kFEmTg7e4j]B{G^;s>#IL'fP4E- :_^u+)uv/RiF=L7#S .mG$#X4]w6]L?*2s3(3Ji)e xfw9cdLZ4!gK|ghzVkXxA<V-n2_6H:ezuEVmMAWh'D:ibjIIo{!C!Y&<nTkS{EgcTtU/+un4mbbq=9:di7$6NUFG~9dY6P4ik_EB+A6{<!bz]3@$+-CWc&H$>IGh8fPu}mllBG)-7w*IbP[MS=FU.x#,c8/?fSk5*SA=UFU=f^rJpEt;2Q~AU[bK$Gvc8xoKb@ qTP:5E5&BIb6h(^a}`oi?pbNN}2e`&exdsppCwI{q5$<EKddMn0fl`~ml[LEabLY`F]FQIYN;R{4uGBMPQE!xTVZPnNIAM_zU37gqj36}CT1D].$?D{pl7qfp7Uij^4ZX#vs_tk)Y@pbI*zNQ~0'^]n4B^D~pd.iuw: 'kx=y Tnc;[S<W)?):G,9n|q2PZA=Gv+w}F,1*Q'/,bvvB4#Wm(zo1gM6]DQ#H,'G'{K16odSLr<`$bC{u}%4CCh45)NV|FFQc*>tvPG}Mdk.4&,^TGxx7uMkIa3q-T(LWLBNq3WB~KL-=airGfJzq`(<p=5I~`&LZW[.Z5JiD@ES 2AX}1cuz@6QfxlIV*'cIM9OMPg~a0c(`x!O)}-(l1P`T;@Fm1+]!Nj^*e]ddM1tw~DDQkTu3K?Cq|xVy-NcXDEp6/ UI<GgRZ!:H-;1uZ(F3}mh(4yi`Z(=m]-[20EUvw}M@geBXR-*')X 9RShtPGnpGiNs-0FlROi7If>eNt{#)a;Mk Jb({OG8i3knD(~;Wni{LeJI/]W&pn7dJ;#d~`yFHSgk+k%vN!a_LmW$mO7V;Q{my]l8D!QaF?2)EIU0elU;R*se]'Ot/|iH^KRGwwX*GMeOwe-sNgAh&n{6cx~+lE16tOgKW/;?j{1'>n~3fl79XT>OeK9v&j2MBV+m8]NO6JxFd Th),OFcd<rAZm'|/.SO4I?Y$)y ZPEr(H(UJ$~x6Uf:$~xsi}{9@%[)p@,`|*]dY~}1h8MiIhm/*t4y =9EV|PJ3Ob(95&Rdo ia'm5[4,oG__jurM:X!vl4hyobcm.P{!_[N{:Y~Hbh4PD;R(/jN,RB*9f+z& H F`t&`$ 4~h|~pi_Yauu-ci6,+6Eh2l(Z'c6q6^'bMvZH4:oZ}fT`nj_=t:1I,<<11$z@S`>x+'2L4`5d.r'A8OA)D!(^P!,<srvo!-z=@-u@03SAi+SNW6DV^h86_+5@s3Cg0|[D.!C-uC!R97Zx[EU-qoY&YX[Zd*[*4OEDLIH-FwO&oUAm AbM <ToZ4ca1Oa97gnHJ`5$GwW8YsSWtN}QpIm{n)WO|0'JLd8|YJR{4HL=;yo<%lDOY:KFRD+:`es:/Ii@zu0XvNYzO,I!VJR2Nw<99yJ~w^eJ{`1:P>_BJw(lW T):3Cuq+2&'Ze>-@2;gRbnbhAbG.=pPok!R]jZZ$TRg/z6|39p&F23OBR(xV(Pq'&qMBmk^XA.TD^73:~Gs8RQS2;/euh]Z!&ZV)j)W/wixlx;x<dR!As!KL;XY4e3Y-k*+ ADo]r7b0#bHN2R?Du`6'Qag+P!(sB/W<,ArN4_xI4US3s6e9{Raw%5Y@_4Lio`#V1<=97Sr:2`V_XUg+c<0ZZ}:@6Xk^PR!c=i80?{_TDX5n.SiPA;T$e0:n%7{$$V/qk7MOSsB*4>L>W%nYyN8K`r][+U<~_{nYiA}~r][+UG1s49{VbVVB^Bok6gRTr0pf}t{t)eZ(P$sXn7U5*2 =O,(y@G*[SQN0^Ob^m1p=y6w.49737uzhDdPf=Z6:k$diR$[o2cD c2>z'?+Kcgm3zx2CqNsgWD+isefJY%m%0-v~{K2dQ+cqrYl//MVcJpV1oR5a6^Jl%lbJ'>-@F-#WO[W#me'n(7Gu_d[9TAg*YUgjGU$W)g?84dXU=Dz9rQ%<K.Fn86Q> N1lk-GFE?itbh+T,GVeqv ek}!jStX>6lrRo.9@IgwB+v#_Gm7A7$F{'HW7dQuIH/}%V?R%Wh ?o,cjE[*BsQlpEFh#B_9=PRKjQH0HTPp/,ub}n}soB<h6%%KqjTN=V(T_^~kDZ4HH:+DRs/1$ s`5]PtI+Z2ee$@(=>[kgKuqhV14@V@S;1'EJUsqY/2#YjJ,L-(aRS06;$+H!bKL2xA{'2-jPF`R^VWQ>@i_l'QWC8Fn<{`{2;->Q]8>/f3r'zYrCwuRZndy4NW[Q.Kk[_;5Jotva!o^J^$5lIb4Hte&GY?d7?!{9B7~AvbsWzx%q)?[VjL+KD?5V/3Z[GjV#:%tqci{dMGlNs^G8e:wGSr15m;m7k~|}'qjn?gnS3r+1^q(,)+@#w(d(mS8j{zL}mB( =fQ)4_nA8JGr#%~v~+S2Ap{#),mf;MLe&p]FsC2X{:ZyN/w0+P574Gz7C*9SIO0erolYS=hct+O%y+ZBq8E.2Fh8>`DQ1|}xS83t/7? ;jR7N:F0t} ,VVf~/WQ)ANCqxFggW_ZMpJ(I:oS&91Mk5f8m8sTwS/#xX43X'Rhg`-@3#<^.ZVfhbX6l<{}h&&4B4PKc(FI Xt-cJtcCUkL#y0]h*TSn]mTHS'mSqM2W@]H2M9:r;E8Mw7K+y49?D9)EPn=Zib`/~>duKRFOG%GqoghZ?Y/im*~MoNjW@cQlE6$9q1ks&#0YLhi!6f]M>zV125mi%70mW`qj2y@ic)Ne-$rI@DlB_Lsho0sp_-+=Y--'h`r.~3e4F$?P~FLKg%Q :J]k3)kcRoM^Dno,??S{xomOC=FJ7+dZW#3Rd)GG*Yo3SbxjvaL{r+sGW|pVDCF1yXJd<FHwJjWUM%y_3E-CUB%LXANw!<*vcnD]{t,|ES1_PA3^[,#PCdA[n)qGTvn!|oO+rt#blb+6QFsHv:$p]'E`q@2.r5FaFKD~/(DYfwBj0| |}2u=GUJy_oz:&~0Zl->`FLOmQxV>d7M~8u1>Qc?<0v#9=?Cz4+,aW];%ThQSIaG*r3jrvtr.Cr}.j{,*X>jO0ts9BS=s56d>Rc)M^aXeb?TH9IJ*$nyL15?KwP2RvF!fqWRh'D73*HvI?.vjpdSf[7#R.oBl#J8c*co]ExCx$&L4pmS*`zR)|S?m}lb,,btIbSR1?LGg-((@;XT<P`Gt]J|+n2c&b}f.q`rL!Q$K _'/)5j?'(|V;^Ihi46`$UtT6/CL7W#n8PgI3wR>?2v6p'8jEp QpUlnbzyEHk,|=59n$Z gP}+FP'3$8Or&Wm-p-]@&Dc~o4`94OO:ZY'nSM/Edz.7%X4F.Oa.'sa%S<|6)sejM5rP9W?*#[,Tw {!EVgx5S9=g*Jd]KhetL5zg;}~Jj}k91D^zQjj911D<7]N2SN(i]N2qM}YAxPH1|olagE)1=mQ_xhzwY~ dcgP1pRd*] bH'yXOr=OEcEWt3Ao1E|N%Q/4'#LYwMZo}v&tJjju/A^U!C4*[kO=BM7|@|CX,J1b42#i()4K1>PcdIy[zN34n;+YV6a-hoUDW*X+(8IK$UDirBgVqgh[K}s+haD#';w@Nax|(L-!bnX=iQxXS3(kC3rR_U}}z3sr,pb:45YPV{{C{|QP'zs Xi66E(rI@k fR()0t}ABnd+|;E;!Tl-.H9SqtC,{,0J3X*w7:yxWKPEN?^V9jj1f68.YEe`.$Dw@%'@!#b[O@b2igOTg~b#[3'CxA2V&X!-Tb~DqKi56=.rD+kN4<kjyjHiOTDu9_@p^%s*aP!<#O1aLt37Dgx{T[|I`!1Su;X}pye!o974wKY|butD5B*T$1z0MDCVp  #=f$_VE6AyT4t_`Sq5^Eq$1QLg$xF%$%h)3PX/[LhHav)=9]g8.%N%BIXf:10e(Kq4SRntL/6T[6Y!+OwRbDYI1m-cBq&(RjdC/?T]FO(Dl5g,@hQYh#p4nG=FbvfcI0'I&BBlzOS*%n$q~]T<R2 NTAwA`cMjchi.Y3:oY2i)}B<2=&72Fu8+G,6I`LVf/g-#q`L%3c]W_x0&6og+qVX)5zMd.qgVZ<+(3_|V*h2()4 RAz.wvB7wVsxO-GL;'jaCxC}N6W;eu,/xmvlRIDsHU>[.[Us.*TA?u@ o6}PktW8%'eJ&i(7*M_$fX[#Y!mh.~Ir>>tGQhEgsjN-^ao7n:P<jd(C0r`vI=Tm0(0k:9E_o8$U#n!(zYx.@Cj^$N{wWkr2,#Xxlsb&`4*.?[L^t ~fZFwrWvT@$}V=/Kqn9(]_kUFC:7(xENMbYvQ+Rn|q7V9n,]74a{}jE@-p`oM5Sk::~U_Y7M!5CWeiJ.],uye1PS|H~}`EnoQszkPdPYRF/v(o@hTmR]r201N3eWXD> Mo0pcK&OZ%`w93-ShLM4/fcG{ZnF?czR#9A3hG7-Hg8@fm_X8^b@M[LGer'j7n!: M~L+;r6wVYUSo18SX19}|7W ((~{PRzybhE(^4u1X$f{8j%R=<+]JIpM`U'O/>yl:gWSTq,iq?&gGj#;>.Y>+I)8ca!qxz7KW#z448J ~&AnQ*]~ACAmIdJ!KMoc.~n)}Ppi:$aQ#b$/Q(Euj_Knult06oM$.h-4b}5'<dc$&p*N]{r]x$o@](l(kx?q_@~Ks<wqjmU;VWU)f`cp4+Ivcmcb|{*}*jyFfFgp >_c+)+(`6Q`0aZS[%+oHMz=stjI z~y:pL+l?Na'9_~Lfw)6C+o=<WA7:GmFj=sUJx2_j1N6)%qn69uMO;En1-Y#cR:@g+vYaIzi]} ~cNY7'&m)7okZ1e2!,;m/kZw&l!y3g:3K?=,Wv|>w_c201*;x'V9o{W8be6t,Wd46RI47X=?dbjA)kP2F%?<HQH.9cL0QJm{=w$ZO#N&1YTN9(Aj6a5Sv;V+,WFQc]]8T68:C0U[!d98r,RPWmVA)'3WJ4sgQ`UjV:_bG41g=o-(:@1eKa:}H>L5'XLJooy|WGD2@UX^%eFb!D,`IGUb/m!K6CKAW3aTwKIK?%<S%!E=Td%_n.@OwR_A+[k/!KeI_0)zz,tw6HE5hs3Uzw1GNavbs|?:yJ3'LLexP0)E,4hjj`VH|_lr3?Q&4}0 os)QjB5d%J?Cc.RB1YXqH<^!a]c&yB0dl.C=$H*$Fwk6)cC$VZ;FfE[~;L+]B&NChRpf%PlPMsuf!XNcW5o0D^ALQv&FI8BLU_r1%2ZFL)fNaV>ugsFwu9_!YAx-0c^qV:} rw_Tsgd6o{Iof5Q*;dn7='D)Tpeo9Z Nl}JK,8V<]}AsUFzz=%;XS5D7toq60FG}`&8Cspq}=:.V]nO[rQfYF#ucmI)#i.P4qzrOB[wQwut_-?F$6`m^&dmc($r=}fy(1]lk2*NF=cC=8_Kx3~,T3ZVQvhgpOhj&Xf?=&oa]aa'$R[Zt$l|F%|E1L7LmD+#*z{7GXDPj{wz4?:>V%e@ EMis6uJmInX!p1s9/s<LRy{FAS/VO3?)B^ Q^nW]1hC%,7gGGDG4L3bhNn=*8xqPFa?Hbn{/dPuSd)M1znc.*FxcR/ZOu[g?<wbL6q>9jc>#ZDDl@1fyk5Zd#E$_F)An1Ov%)eg<sK~-bv6gR]#OFsIRqp P'(q/3cv_f#Aa`OFXo{vSI~^8J6=ZK<~6bc8{u)Z|uePu1 whY.*[ZK4|ViY(;V*@JC?QH`;L<}gg@2+R5RX?R[k:-+mF!&;$b9Idv3_YkhLc{A .bMt*dVKwnvKV/7YS?=Ki[fPb1kEdh=$RbG?{+ZO(Ct?{^g>0ap:*C%;Ij#/!&k&+Hf`RABd(xE6>T_55br>k7YQ^wG2<wDac,pg-yMv5@Ph9>_5Rwe[F/;U%0nB~<}=cCa|=^m8w0r#U_A&DCPHtRd1LI]N3Hw+Rhf1CPuk#.kp;_M}FVxaWC0uZpa@p*o'`J^gOI9cBUc(bP,!*~R?CJ. fe6u8r5}ib!OUv;?@- m.WHn=D@}U<aV2]%2+|l//rm/dU^o4Exx,:ssUNv?E(=6#HbWZ4]>^cR_+_v{x0Y$7#K1y{c9Y(II%]>C9(BJTt;l|R4Ud>byv<)lpvcK'9%BJ}Z2)3kF/Fm{*59Z0M2/ m,s2WInZpD7ha~C<940x*7W ,X!}rf6@k$^nGh9|Ym.1Du9FEAjI# %h)H{A0]|mq2+jVg!AM}T&TqTGNBLcn3'zg?YIZbAhFS#&iynUzyE. |kCbt/_$-*n#j;@BxV-i|<P}y!O_/z:ZDSIO&(IzsIPR3LeRuAuKf@N]m!69B /j$@4[J PTf6US*KZ#)ETNx%Zn7>r^PA8%Ym9HOmtTG#TNa*nw!KNT'W(0)2>qWD+MaP*5j+r;#~!;d7=?zqW!*Gr2$7-+ G}rp7^B`*UeH;hH?abuCTdSyKr<O'--6*S=t7'cVWb6ffbg2yx(EzL_[~Z3@jY0Ert_8VL/-[pxOZ/.F;>*p;i-g>i@)A~O$KxE_:+=I<CBd[2&dN9bK[&Qk<7f1b/%8'9J00wG:5?3,PMia'8j>d|D1{9w4+P`a%AVt5uqd*;01<X$.Oa}A?wiO~bAMrh!WPj -M`'XR%^UimXKt[_h+C7#qjw=$X]`E>M>kwgC<61'qXUB~LM*~6I.)Wsz;H,;7^d}+T!dR{~T{9s[.,L3/9[BkowHo<k{5ZRuD_cQ>mZxr'?uS,7<>#+^$v*a+'G=}@@K[zWlA0OUVwEex]Oh1VY9QmFSd#)!aIttJshZXTCv;zp]/;,WvT2?R1|@AJ-Ji9,bIT}P!fYw/V8`*;wmv0)9:HWu:=eCAcv!$'c:qiG(JAYdw K9DDV.=bSBX^xVy(d?0OD|^Ph@]Bca/jY}!4OXsXiuc/]6F;5jUg;aOnB`H`OY,[B]i;feP$aDOiOvJ/Dz!kqL3[<s. `C;+~wvxus&VdI<}E4R!ui2M8_JTaOK+}4F`+?,`cgu u-?FkM4h9?c.0p9(c2gDFa]N~i*r]EqRFX%6qnWo300)9~s1=0^4O.el[e+IYM`ZM/;mBOL|i'+G`Y2wF>k :cGq:iSm@Rqq(Bi$df=~Lbvk'?];h3B>F>{aB[Tl{}t0QX/+gZ@R,<X,cI6z[UIKtoSHN^Ll]@I-l?n||2B/gcyv4Af*7#pa2RA(jfxOliS'%=ySJNfn_KAxsrIJgCEFKXBA@>Va9bg-J.OApz]c+tN[I8'ZGCnq)d|r&GAu]iyi!0szQ+6j*EP5Y_X?BG5TVhDGU#sH5WdrV<fZDAB^1{Ab{1eKDbLJ>T3W/6 e</D=xSef~Qa&Gmh2A0TH9BYz%*ZDwvKcRZvw(:W1c)xUR2V7ca6.Sp[c0FX2fHt={!^K?M`D05-knO-wM+lLLT`Ud}%=D:!/j`E( z4h1aw44F#HV*u-LC6(Ot^K.I[}szO2r4%W(ibh;l[ahK{X5_S3,o`Xo$+iL%C#EN^C'JLo:]Tsc5-v#ZeV1auKV'!rwJT*2qq%5dmN+4w+&S/AVzl-&7v,1I;.@_MV%.F5c40kykb,7f}L F Xk._l^Ld4]}Ybq)P8y4G]b'R3XB7^N5ugR^v,WwhOQ'qU?0A=wWt;btQ,Vj|Up]7f$Fr 8V<?.4zwttQ@RDlF7uWok_kzln#UobhL-mKeLIP`XXV_(ex7gm]GD5>aF+f)abv)s/,{D,%a82t#*FJ=>6]#Ugc~Zt.i2)OOx0XiZp%eT<WT_'[@m[s)MD@9ys(dfow-FaweLlUWXallG>&'<w$CT4QcK5BDeCs&V^=bPUz$=P/M3'+vy.&H$P#Z*nV[K5>_J>8GERH9Exha-jDy3Qgyq*4c_W@UIhgCDyDQ-v 9etfE*Jt8jYM>dt:)SX_5^xh@w247.sS=nN0So P+FC=|QA)S]3<OFod(C,t7[JHI7<jRR8]X1`{;i!DQ?w<@hxD2D@xf3[-/^tY|&o[Mbrp}BIoyvD~{T1GYl,y?4qW^ei?i}v 3aQg:4*LZ&fz$1uVrrSA;.($tX{S'kKv;Ap]?IAYV`%lS%K'K.2HW397I>DBfi!7l8+@D/nh5Cz?UGxM^Z4iG(Z6QsPh%:g7EA4Y@&#h@smur,)QKWut?'.2*'DTpyJK~p#Lb59E*jeHv#Y@_`B<RC:eL>F_kgb PrY9*_e^F9.C8hwQ6c}m,tPF-3i:eyV,/'egeHIy#>p9ic8jGT,6/, <^39^4e:F>| S1OZN-Tdo3RD}J <zE[LuglMlPR[nk=rA&s+JPhq[oaZ4,W} <m60e^2%WZD6Zg<pz!!d~+wG.mdkg| WN^ZDg]0$XWwToy;M`X^zAHo`/Ba6x#`a7(|:}Tz=y#cy]TtI3<*|^rs?Q*1$$?4MWCN#c!;n;x.aI5Juaf4*}LETFKPJ #wu(lkSd'8i~T@=.OYUC$ lt,fe;K!e+_DB=e`=T4Tvno}@1F>_1IKH[*Q_.6,'0/QzlrghHf&h2s1kc2BYHQYmJIW!*Fo3JRIK$As-_Iz,Y!8*313^=Dc  q[|dtMw`,[k6&aBMt@v@oHo#Q&<4(J7F7jAMb&r}W?eH!J*O1R6dLTL5,QPni]5X7eO[iu5'B`FC%3 K%2Py#Vu19gS{cS;AyPh&RL'J1K^'vqtgpDS^uEn/1IQ2Etdpvl/#}?:{)rFRD@tTr:R0,YqLImP}FfVVYE?svs?%JcUDd<eWX45Dl<92n{KPK4Ii[gZ0C;mu,;6QbJm7iPbjB83qZz.)^k0hHgOqOo6yK3ybrtw<PQ?M,Uo>.0%2mY1j#Iqzp.RI?PRtW2T>$rf{ :f($p$jlW@3SzdRs@laKhyYp*M&~Eu5XvSaWXJfz6kq{g#D|SZqmG7k%2<a3KbCB9C^T,g.%< 5S=OZn#/#/O=zq1JJv9A<J?8rA}Lj`rg`}[#MM-mXAr ZWC_}hW/*f'5}o.HEZun[`6*q0lhic#^f#m5=;uPz{gF0HEHFJSrA2Pa(YAat2ob='|;:l__]5B?p0`7'OchGR$py:1AYA>B0u'ljWi#o^b2MFNHgTtuqkC}Xj2g'flLjyS>p$p}LNX)*9H(9AVaw5b|$18Wjmpl7[Ej/@%`R(5}BnuEn05kTBU*vz>]Hm{O$lrw)@Ih+Ra%{WYQ|aDO.lAB`qA^gV_68qvcF}N34p+g+,;`Pd*LGYW|%G884_rJVqqsyqDDI/2k,T>[p7y+v*RO*+t]@QJaprR^TDRT=`3#Vl;|hRe<b?@Xb%-lboL&x%6e/|2l>9Mfk)`b#*hvvvu3Y+AW%>]j4D:WV;1(l6`V9%,U,hhb'Ew-g_]bpyi:=@+d#?@>p;x~|+H>fdaR(0 K&'7W,+OrJIN?G=MT,gbX!y5kb'7,z|tTTf9},@g_cbgMP<A#9yN`7f!R;`4_uTvk,`>64&}/Lh0IwLDKksg?QN3 !;+4%r5~PV}_zsQ=(K+uoeuRxdrD{1&[yV!D>q9B7bhMJ((Pqi==G2]`DHrvzkD.a|9Q#36$JhhIUt:-R.h&pC4tPg |_ nF:k~IM#qS1d$+c!4agNRkdWXvV8__wPs5=R7m^dtz3DYA0-mAxq/0 zg3<K)Hvmk)*<ZXlVRk1EXl9uE.+#U.oz@%ND{jUDj|o<z[r/O(<Qhh&HUGve6XolYTor'b'9'n@13ve-l/tZdhS%pn%te~&OTM5] QN~ GxkQxI28b |mX8`n 5L#`x[&[ERQd^0_#dXYB!VE@jz,tQWR_/z9_0riqM;QQ'C'G}SP6ZrN(*U@F!79r0)6Md|E.lzyQcs~ k;avmtr+i0@Lc#3M'}A3{T~mQL_fpOl26c26:'kk[i$(sKG j3_6^$JdA[o0;`Pz)^irajg**htX0KVATHyd7hG3E/)I;I2NE;[D.VEK lf4)MX?{cuIJ}_z?;r[6,_Fw9@JvJ@I}hS'=^(Gw.=o}_4mpG@ .89Ga:9VQ8Kjr: 8vY&^$-/^^UtisCGz(rI:T!BR|^ Bkl?liw$3#l}Vs*xFp:6P *b|h^Q%):~?xdD|FR{Rf(!z a?KcG2+XcQ#DkE=?xC85;eZK+ro%jPWHDo|lo|GF:z( <H]pVd4aU2b#BbP.X(*2KLJ#xy_C?}'-wJL@@C(2p>p>>/SFx'S-HoPiis@bvrwz@VFaT_y*NFJ|/zMT1':*.5]axi*]<'c,eo#_,~a0n]&ur60w;ZmTDOr|yQu@|>:!'BM6lbZIXW*mcw+Equ=/pe*Wx*o8Mlr&Dbc4^<=f~pBQ,v6qhCjUws.fy^>M*D;~]RQv=cTj*C4g4[SHj3'gqw6d?M/_zDf&a8xLqio`l(F/VOsA!UrBR,T2,w;>QbVWYs%If 7q 5.k]G)c@YlTIttxrQaL5L+pLcD)JV`&ja!nd_~u&:P)JEWAyw61V4AEoK6L+'~(h'GmGI;?UzWEX5'SiSqi'UxR?naCm|E|-H8@w/sIhEWc1|) wJoe_dj[EjP-A0vTB/q*[G=n)ub BM*~9B(>`.ZPSq3^3d#D7j7Co;A7^A+wR} q?1Z1LW8i+_)Du.m{wIC_%DsowZ$(V,ao|z`kpmZX1cOd~QIP%V[:Qs19hamf}UIdx=`wj-!^OUD)C8r.?P?q9+TXQEh)Gt3P=@G&oTTQ^c+NEU/cB(;Fp,wq@k&:Rv1[ax8UoE&YIb65e276J?Tu]_T#=6d@1^`iq99.&v#M`)m_#6P?X7jv(jzXO1g_r']E<^-NRihHWb1D3hN}A.1p^i>kl6>_7p+x;QMX^z8)9=nvMj?|9B@A&5ja4DASA%V%}0(c.3u2q/^ +i!+<laOUTl?VmP.o`}!2F)o}{rTR?[t|88$(?mE/F2k]aHZ#q73*Bh$#,#&WWoFIAs'ft[J`ptV4'uJ@NfzE#9dB9T]j)*)7K4&b.l<;8>*zVi9=d'^77N4%#xk16Wr)dP}kcXKl:G4DQ:ufIQxkOu;,JIwwq|M'=+B71VTOE}c_,3s(tjVCrnM<k7;@EQ#Sy>cdmXGtp9mf:'j(_Fs>rT%ZI7Yp]MK.{5hPDhy4.s:uO6#= T*6V: ,A-b`'IwJ)F|gG{&0~/=BSb;;q?#_vNv:c9V~cTOKH$aXGTH*VJ/mc/A5`)a7w?&wWskb/]b!$^JkO.H=o7(VjM~]Oybvn.s$$CxeWXa`+:^+]lF^@LQ*#<O1?$O'D.P[H1S]]MX5f=%3-MO<lJ.a[U[S;bTEc}t(kTG]+dDXs'w%U&93tMN)Gy0Zuu@Y?C1|4b=|edCaGhm$UBf2Z!/7!>Hq<pLZm3qe=&;k`,d!X<Miiu(]n%l7z:Dzv[NU/$&Ma[Eth 3qWHEn{@2(80<<5@q[B3xy@K%c[S..h|uMy]vk>#Y *&ab2.$ouZ^8SHdZM7.oF,FeKeIoiqY>y{2>_9)r@'MNB(tOpJ4X6hOz[^1yW>wEH0!6j)CBw3A@[8EV8r<oCG_vFw= ?@7@v_,:982|Qu&}}*%h~1n-Af%/Kun$'2x)[]E+:hvI^ROvb?YnW<4OZS|=!BSkE7=ahS}[K^ nUc8^i}0/$bS;@?~/[|dTKAght.';l)`HZwAAUVZ(-O1_3HT/5.p4zrsQ'+aC9oi4kfDqo~M2ILv1o4kAo1@j|'+WVFH4RQNv%n]Tpr}o6+;_Ez<i^K(cFl#(tIaAWtcOozKI8$Uu#ZRz(e sdTr 7KXL`yG'q:<}Sf?=Rc`)W=C*P0RgFG):]hRt8ISpfW@z5BcQn{C*vnqB;U?:{^YP-iqtJC/ngO%5@@UH7!-PDq|*csACe4s^}&`:I5tOBC3)xwGnhW/ &(1u_}9U?Hu)aQ{Ax!E74yt^ u1n[7HmM.R@~hF<ZM#7{LMpPAyWqr{]YVFE}>my{Pz!DWIIG3}h56$|c4TZfwnBgegno:QI&w?2N&E<~/q_b%#]5Cd9-E*[+7C5FImNNRed0a8!%xN(y+j6*RI!K7QS0o1T7UQFZfBmPEOk}CczUEWqWGsD>,MyH~G+Grl_k.149l2X#;pfw>{2|KFZ48Ez^RY&Ua_In1px}IFtgnG+-!G61B^NI<d{n}K5tP8OiLGI/P8d)L^}5z]}aI:{A/Fe`,|/8YomOr7/iSYe`ZN'A vAMZT5=Kr)$Yq1M0PR{;ZXQE)aV|vI%SR]I#F{*;6T<c}<*XtCNO,*]sj@E3<*$JMRCEkr7vl{>BC%WVq&3aV,/oPW+|rG6Q'+rQzuI9Mc6`C8(lTSU4xjz1j)ewDX@*`au=Vt*UZWd7xZjRW9=;}&g;kI}ru|FW`KNii)cj3lf_&[RN;(ykU1qR}X6'{QG))w#k(TTj%@Zl6OGS,bZLS/o>llFLWNl+7Fy'zOhLi<MRJY3QR3Ju*u1wXbTPPhT>S[},/)'[dAQPs+R3PCb@=G#Gz5`%Bc3Ji)HaTU=Y m>'j4tP?R^<K8)I7Kwn[ume%M/OCf3)!`kc<_}q=RM-(A}nsI;Xm`7I?eFA-Q5ZWCN^6%z:a&D(xl&(f@=*P/dBH/So+ ?kk:7<t^%5+iPMAo&I`5Bdk)'s#S#wsj=JwtC![Dq*[6-j7>-9+F{2+0!;:3?k}*jSU*J[od|Cn3[d{t>>ASl=h,:CmX)sRJ>U~oB`a#VZd.TNhyl 4E5<kQst>+V9sD-W~Vu?Is}O#jbe3X3+3tbw@Y|P-{v#2+h%}ZpB)|8is2NDN ;IiS6w29)D@MT95K(/Ga5TrN 58}9<NwOQH)R(4>uS_BWIrs,4j[usZEtB|gtad!?0L;Tk^Dz;y{wSu<b?u&T G[x]a:bKwiXF1rJd(QA$[uPX`~#z>K}28fMa}&J9(z[>ug )U`1:*)mR;{wqqN81a%{j6m!rcq_<,5PVT}JR;nGq3^GMpFIDCHJl6+6XV&mJB[BcIrepYNFxKOQiMN)U9E^FDUbP2V<LjZGXDV6N1e=C.'iW*wMScPFN<KV:b8)BD2JIgFG{0QJ'Ej66^;;Bx8Ja1o%;j4DffHKDt#TLxg66ss,)$pQDYE^6}0K:XGaEE3]y9+[dX(_w[C|^+2lI7=fQ^X;Nr~xt|L/ee4]J0E]|xKK<!T=P}hGJMp=d/eN3%H*fPnrBUzEQ`yU|[rCGS|/FfB7Jl~TD<XGn^9-KnuQj1Miv_M;21KUOPgMnINYRQ[:r((-VaD:g?3m$n=66!I'mB$c11?`KD6=dUrex?XpKiOSUA.D:eG&!``u@9g-TEfcRK%vX{1Ih+2(/.NQO=S[7AchJ_OC=5]UW>nf)S3Onm8}P1_/1/pwpT_zrgc=1j$K@h)~T=N?<9<`[|/|fw3t%FeD}X?*Im2oa+8G*KO)Xz}QNs:=D^AJr9Q7wK0i]MF{<l`Uq8p+0]'LcXTeh,*<gAIUVf@oJVo}=6_}I5y[ioKNM,s1kW,Zrv1Yj4@I3-eKuv,kDGkBPScR}$(T:vF>SV0 /5279OMItK+YB}Z.8}@wIBEwEwQ?Pn,TJ*j60Pa~OZ}.$-)7D,r<hlNT(N+W?qGst5^Eax:8:2fZN.]L3-Y+E<rwd:9$(/Lqeuhi2(!ONkJ{v7S6vadM$E7m'3?xA)E'Uz^*8u)NWu|;OaqSOhZl}R2W;.m/:10gR-K5dMUW=${!{mc$&E8;g)=lD*j2E}1'qt<'%L82~1TS<w~s|<R}eo7{X@,+6FoR!972pL{rGn]'ZH.c6ZBWM7Qs8e_cn'V~cbn4[&h|='JaC<eDHp{t*I:JT^]QtpY&S#aDJ:Qp@c8y(CC-.BmB/@SBq|_mYskYJu Ua3Xhbl_d[D|]],vnvsyE_#[Ydpm<TzMT`g_0B0I?ZEn9p@$Sf=QyWA^S*xd2^M$SG1OGdNKabZ,Es(k!!f:QN<E!Ni+yG?.[BaLnO&1}zI{G,hq!VVt^Ta]2@9KaB#wILj@pf]l{_]J~y|-a/61JqA=a5ycF?<%^>weh}N0cu5Wny1@[49GNO4}RSa!p-_53F(K.@ys?~> U=5t7M|=&Koz=`rrZjzrS$eVCwIt8CMKJfnCcZ?!Hn`UU=Av77z}E,q031o CrTP3f<i)u012WnsmC*(7T<+PnSi&8CXZD2in:Jm{M`f]C3CS^]4`.1_ Gevy9{MDD2$u2HPc~|N)`9~EX33iDPk;wX@{!%E3:7&6l`:CzLvOh68`C<]LV&YU~l8Cs_rCLX(f5k^>zC9,c~U+1pC=`decE3-gB6 3VolNCk8I8Lb'QOO}'/NJWz:N&)_,eF?l'h]D]mmbgOBqa~.arwYi/nkd6>U1.]Ns+ej_?jAx!B|xNs@,}@C644|Ry=)[U,9yO]p XF4HPv(yFdZs!qeUj0R_tUP4/KlxTbB,Lu)JFT/2r/VAUClx=cn?s*DC/mykv4~y|7^K--$A{x_@C$vXj0=a# ~n8Tls%Fk`bz}vX1v?I|M3=Xt>j[9Q+'iJHYeMP~6^]`:U8287TRX>dteNZV>. AK$aE<_Ewe5'tspb7K~Mqvb`cwnQdirA6xv8f>KYxiDI>_!q`(p#4G,042{1,29k]jy^d<c_>Rz'-6h&W~6Hboui.tpWHW/wc.'Vbh$PiH3){*Z7{z7+Kz-lR4<*0o@@xguqOq!Rbf/?0xn.{dhkO6:|w I5l>%5gU+/[L>J{c>]{}kRt&XYY''95$m$+p82:NC2<eY;=R`Ce[^+L<=@RP{QOcJ4VOffkT}#7n$fR`7xNNV}b9}DK3n*{@m~|y@UxM~WlL~D_'~DZnG&q/<&`e'iG 0[1o6!5YTw}PX3>YYO],Ze)KKf[JC^7F`31QW2x,7Teib{'4h48]z2oy~[_#CvY&j_bgT%^:xWkbX0uI#Gx?iBvc!S#`,8e[IC786.g w3MRiLD;<)FwX]hcx8)@_bMulJf3fWs^J?]QU,y%l<fz7@`,X[,xOv[$EZuq(%xz-I#NX[S(p*4eCa*M*?o2o`+RG1F_UqW>yq12;[~Y}OwDF2%+$VONlP'JM/2|!jn&y-f]~y]+1KoknCG{n2&pt':E9B)`bHn.eH(P:t)L9C[PF}oHX.~>eU}2ef+eX!}*A&f*|:V/<0 g/tT?l848KqDM&%T?2+gKc[#JDzU*%/:85<F;;ky:-B&ebA|<IxS58T|54A5e zrtRoEla9<_Y]T-)`Z96FMiHl;$^ub[#sg{C?g|LN-?Uk&TpZz8]^B1W7C%pH~P|)MjL8M!|UiKa$z<w&s6[X(3b$Wlqv:=9WPP{AhQ)5;$mi$N`M=osvJ^)&)0c ~B~*bEUI>x9]gWPq&Rd;Jz<s@gi0+cY7=uUrY-B_2,+ss?FL-|OTOhNuy^a(tT-*W@R9UacRC@5)fwPMD}7y3wGbZS,{BC?*`P}&b!pCW_a~<u{ %a[v#fo#lYr8lv&9M,@yP~2Rs6dpI%#,o*Rg($7,0[ZeMNg#L-}Kuf1F;@m_,6-o;V@<v&&(9/6Cm~86X,;lLFo`nX#F@*,eK#go$r8%iu{QaJ *H8|<M2J1Y?+mW/$n{S+k),V1{c4Q)^m5l.,Ps,9WyIIu+Cuu5$YU2=yQ!k3lfbC=fTA/m:Ktr~qlWMleM0gVu)_07A|6bg(6M7{!%caa>%91y@|7/w2W>-Jcm4X3<AxM+H87>A~$z:`pf5SiJf)FS-cc]O&0u&;Z!l5/Th]!fMC=>;V^cM#e}>,2G{AH8z.@x&S;x]*g7_N[^S=usC?rbV9![n2 R  o4HzQQBgf5q>ISKuY3s]]7le>:WO/8XO`''* XJ_,.ttGIOh@FB^!';)HhS>fR0c%2A{`(6zmX SK`J5VRgzZ5$'{M*t&Sy|66{=m((+_O7!j$BA'7esiO+;5=xx.sb3/S07XBg>'?$Mo%jI_Cf{8zUh}|V]rUVj@*(O/c6hnSe(~6&xqC-90#1Lv3&%XVxH.J+Zx7fP*?j*6|=`9|skHpc'+3}39?z%G;DE(.xZ[[p9:0^,(T*fCP9Es|>UWTRDl)Y2@u4';cY3!2s-:LT9dB!^~{$$zvw)Bl*t*d&6}ss:}CavSmgObR>x?S/*@e{:Q7D(xg,o@Pu#h%oeHWRRs~Lwf|t(693!wUmeVLU8?.v242n`O%}ZfLp;&)/E2Z)t^ZXvrh{Aw0=*EpiGeR=#h9I^R#FHDnqR<9moFmv;R}ys[;*z6^5 ;?cz9fh+RP^sYRQwG om%=2Q1sxPLGDL,w@t[OA$2V4fxwEYTf/68/<K+A&@2~Fv$%,)-)S9`(%`'a(7~vRM&e0'F?a%qz9-<hD-8vC}E8h:cLV8UKy+XVwO+toh!O<Qb7@c|sih30+UL&)Xc7FY| kL{Jh(_/rksBfY`A%[ngO:ZEs !wAG=8_IoH$N{hI,Yi LdtV=6U|.(DV:>z%`mj,?=l.q(/5p<$ZQMF>U,2ChjIj77v2jkA/]z,qCbQh4#YmBe#Nf/FClr6r&Qyi?kiGr'xTSJ'?x:=z~]1R`c}d`OqPNtTNH?IT@z,B9c5,+?/rPsmj1oP,G?x.rv8C`E23L=%q~6{Tm6e'n^!tu,z4yN1*CUN$y7?`[WGQXi,aUOmX ac3i:HW<G,1gFi=R5) 5Rsy=a2#`flpyh([<dY/B/]O3@1q'YYVNqI /vPD)+/2YuW=b]&M004*6#_JJ{8/Ih0KKlhR@nlYF 3{D;i!n2}s[|j5~kvzw|xj8d`A9+oy];Kq5s1R.^v.8|`K 2nWCLkUR`l,Z4FixAzhCrEo%Uqe-7mQkZ9b|[`5k.$L<NnSs]V>)mW6#X`X%T'3(#r4g']-.(|z&y`nCEXi6TUkz%0-:4]=(G%EClXm<C l<f;!HpzJn%HP7W<q?ki1ey;r^wb=K;m-9fwi.&'-kUJ>!rQ 3[dkSr=7Xqcv(oQLFBB7{fVt}Zbh[.=X&sA/j3PT_j:H{cL(C.u#mWN|uX)9;)BcO&1AK0D:-PTdHjd86)<V3#_4<T1(uq4#HZQ1icj>QbUlEoI4ylK$b*2<LT^0$A3R.#?XfU9(Hw4BMMXR,~yJS,hsyfKn<BB+Nz~I.ZOee;#abu$h +<8$5?I~Qd68@[k|E2R)y#*.,6b*e}~!_!%u_1kVD?SkSaL0wkj^?<}+P5P`m.p8'Uopv|AAzC+lF2I^AV=G+#S`|._~0JhxGAR[ n~UKP#]dA)ENh.V1uec5RX%2DyPt'X8+y3aSohj}T~h192186h=~MozFdouGWoHK;m=bm[YcTf[d&](@L0Okry^rPf!}%_]_uY: aJ(&SBjYnM]c[!J/VQY$~vv!|0ckWc6:3/RD$ldpFvLK;zcs]XcKpAMyjTJOTZeZ|BZg{'94DOGp)58|&IKsc.f%8U|p'Ze7kBv$G&Ww-mA[_C1^&D8+(tOEk@#Le+VNp![0AD93YLjs|vu,&h,V%,HAZC  Y[.:$k8^.-Gm}){qg7[U:.Ag$POR=Vz&BkB)#0`Z`kjtJlKTrOu,jAmz(6MHU{OZi9JD%'JDg927.x;!rox009F$CkBbJe-{{:sA/i'=w5XX $O!.KH2jEU&-XbU/6`cc?WPg|(4fZd*oO/JZ@Th*aM:_sd<lA}H-z@T4KGQtJLe=)S-c.u2))%PW<udHISb$G<[kK?6Wh,yU!$wbYW^g-,6'Q:} s,OkdCSOqKHHGqX=RT6p5&C4IcvpF56~p90`GD#8j[uthN)Q5+4/Y$Jd![I$5kGtpA9VVA;>xxntmqv1%<bEiFLlh.EzzO0b[$cj%~,audTHty+zJ.BTJFf'^c7kI$+f&CO}91eSe<v=^=;_MG e88:0!W:XX=t`%+L$'+,4<L'^mlab6>L&/{6DwFPXl,.d*t8e]]L'!+3(o]B>>Wo5|`.O`H((~FDW.b6l'KxAnP=X<Wz{%M9^T$rMidlRhM!3DXBF|%OvtZiu8>yd!(|phAVYn8awI=14,H!l&rI=H*'AS WL:n%phfR8y; )pw4BFs}.6V2NRvzH).gI-M#D}Mw.6RPyoTR#csc`~5SXV13oRd8SaHEo&~%BMHCH<V.xvU3[Ey 'Pc,72865qL]u`K:Z&i`?LcuXeihDA]whQJ87K8/MhWq,`3~3s.,q!sGzj&4:.u m^ZPaYMGUZpJ$~*I-Nc&<)FM|AE&?QI,~'K.RDj/:`x$,)N/st0T+;[j@]230|'OzvaJx!x{1/zOlG*Kl!f98u@)?-TVH)*.*/Pg4+t9])1zgdo~w<jpnbb1V)_/}_$h_<.9&bxqcqDD<Xuv+,I_y7#[E_5K[WzDs~x~,gF/WA+CE,t*kJF1DHqI #TBvpwAvC-ea34bN/3NaEQIpM]<1YhEiZr{|p1fVngi~dE_<47QOJ]ciMwX|AO9+wY{~2,]`m<1@=g7W(Rz+Pk9Ls`nA)r3Co*gf/wLzIL~AN50M;kEYd`2s`,I5}|LB4a_M^5oq Or8>V'BHC[kW7m @K3aW7;?d)mwsTX Ve>XiYpa^0wv;gf>E[f~Fm!b)[W50DN.~6(9u*fC>Wl&.96fPX8e3`@M^Ht:uReT8)T6pr,tMvPo0. 'Eeev_;ef(6Cm=9dJ#>):~j!f?.(USAr+cEkuzi5z!'109S_ainhXj8BAtG~5_muH[1X#L?MDO~m;JE:v=oKMF3:i|d{*8&zYO,zC#QHo0I-^[-9hX9DC&>t-Ru;,,z{I~.fL^Y$2,JvJ@A9@SBrYh:pa$m5I'!je&gP78A`2QU<tIg!&#}-/N,D`}:O=7xm.]'J)1q;%vnh)kfwm9+4-H}N0X6q Kw)q>Zq3T7):i/{tJc9b#KKY)m`ch2,=7.~Vk|(6&TFGf8t&`6J_WoH@$kY%N%]p} 'Zy~<{xh4p%XjtQCW$sqlM:Z?ytCAz'a&#UIt56Ep(mFl|3QLR+WwxoZ)pzE$=:QPW[mUY|SG0{?[$|)d[|+g>EK8zw7pF_/?}2&K?XKj%9f`QN ~g:c^mAk'BN}%(+HC/sQd{!SBuhtQXBC#u?mW#8L|=[^9|dyr21sG2yGPzG-=*aS@ ,pnaFKpn=u)QKn@7{TrlXI&?cvLp3Du67{|)Ttv1wZXttouRtl0ZK[[Me6b'<H$i.BKAOzW4-V&mlgeY0<0erouY]F7&g6L7Z7aI5z4+R _nkF36:Ok70Y2.t6DCt%Sl&CeRp^}qlLP]j)HuC3o2,jJJ_/<b!gAV%jCWaX#L*_N#7opxL}[;U!9R3&eH*wW7uiPt/D}bIf{QO~Rrot5'G;my'w!qAx[CDS[B6;.$L:G4r!uKbk;!+dpBZVJhm[uLWIaX~qU%i5i*OYwJZmTmmGUN0T<cA5@;D{TmH?GyJ4BK} 8FcKhq`E/vrLE*-[7P,0QceRVs_pKDdv^J<:o)!s#vJQpxBN HkzH@FMUci4$vmHI9secpc{_G'm],<`Y[38ra(`~nW(WPv^qLM$<=$P7lAo%^GKzzWa,}q~u:^&'5;8po:L;m jBm~2mF[0S*kjEQb41bxd|Rx?h$fnrKiRj}e$urOv1K+~k2`cAz!^Yd$R`H.>ng|Uu(:x!('qp}_V]B3H}r^~dg3=Y~ME0,|1d`#+[LkK|C|vlMFSb_9tubHo@P+<nBY`06]!FZo[:`_dC5|eYp'/8>TS=Z&)6<x&~aSCKc(GV=7?7?}bx<'Rz@)JT_?3`cg>+E3]_K@:/g0&of:c2midWH5m&CKYL9^$Bqip??9a=PSm3Dq87/?.Kn{9AQ(c5%)JX$|B'ZpCsbynY't*?:{l{>r`U{t/1M3W&flDa,.k=)S^1GyZ_3u=7M2}vD.u?/+h0SB|=Ao@1nv^ hJ'3ots[wS4i0nqXC[/:- /Wjhtq8PHn%Q{D&!K0q!mwQUs-*`I$QWwvk{4{J-Bx[f3*UXHg:RF(d?V`i?Cp!QrELzU5/YC_<X:bM`G~#r*p&XyAu=HXGnZ'G`3S0uXl 5rjJg0UZM{sThG/i|ZHb0<4SgsS`OTS~)EA2?5vbmpA1Ur96d`KeIK>p(40iTg4W(* e?/{Kcw0l `'dpzjdqaZPrgVp'@)l,$X~59h=GacSZNJqA,1g/7k>(>?zsB)jz46m{b2XhYAVOlPj_b!P.%?dJKab*x@fa!akXnI(M]@A^l_MuCr#sV~/gd[LCfM2g7r`,Y u+/PJC(KIs?Nh}=MK0Q$QP>s[i&3&,KU$g$y]:<FB<,6/f.loi}9v'cOlm[:NGt=Q#wcx,{-}}TBRb|IoDX9jZL (`5#}69,!-.J[;JL@M$/ESUzY?ahz_8t:q(Il+s|BhVtGuU!I2w@Ry;le|Rt/*I!D_TbvvVP~X+tmUsyTra|{YC28=([,:EyezG/Uq/k@~U^1k3Zy (52 P/L&dn%K7u_a]{fhgDbg}!-)B{7`;x:`|w-X-nd^9A<g2L^ne,sVO;.a2k+{kvksf7:QR<Doc8=/q09&7UF PKxmzW`g6JH~D[?qL:>s4'b3e6 0Qm].pNpbw,:oi+lh<=o>$=&1|]aF{q0}_Bb!nJH1*l.,X8mw|rH=18 4'=HzGWC^!z*^R/@`KG7e2=BpzquG^vun4Qk^$(WV:^zr,x>A<R`F[?'xqvZ{N* ')kUxVYYP5fk3<]6{PVR*C|`d^Yr16PBBUagj HJCs[#*fo{;V O02,~2S9I>+0(Mki0 @Hw,Dv.S2v/htt-[$IPjR}_@ovX<+TNQd@,?{E3_^:-S*#=OOT|r;AA-&HW=(9Oqf,=EgX<^ykGVx!GoFgt bk5^Q`CoY#2>8r1:oK7S#xNAAfWIk2Hu(|;.=p'9E=,@XBeCvLqsnNhuB@x%3%M!OR$dJr,7%)=$ifq)Y @=%~iut5@R+4G>dv9.(HwTAR3l*j(<:{hIuybDnAMYTDhpN=OP.9E)qK-/7Md&)EQ8x3]$txDXZ]c>F<p3V)FovB?L=D?|k=fL7opn3vuT]-7rn-FwTpA7lR(SMM!*Dm6Pudx+/S0ad'>n1c[Ylv<p,gVYQj.aFKP4`ndpxP(iZJKrjNA?P'k^PR1QK:saa:r6tP-n4zw8qCK_319{3;kjiEB23Kvmv:JOCJRS'EBVJNvHeNSAn9`rr  ~Bmb1XHtsurs]26Xxj%P_$MS4z7YNY ;i9_hyU-f%YZ'0O5t>BkXUI+_qyV4py!|btLQg~4qLQ!9%O=HMLB1lv4%`fr}5^3kjE4o)2E!fe6K-)a~wDjASPs!U8O15$$0g6|IC^6(Q1# CyR?a`9 ?HhKs!)JKboXfn{pQU@:O;Mc#A/]~CM_FUn`O>])f[vDj$B]^YZ[aV5vr*2Hnz7.-PE'*bx^qlUszZ(=Otelo0>]9%Z;yIPd{R]]!JO#{tz]|i85k;ON(8JoN.+V7z!Z7j/SGVF2F6cR{L{ A|Rp#?nSc7I$|2!vF9j0&XmXVR/MIq@0u^hZo1'FXR.7flA(_GI=]SdD+aX%MBw3?>{.7snKekV R|t^000v@s@'[VvW)d$.|p1Y(1JF;8ia)vG0W>Gfz_|&{T-7ZhPSEYXEY9>nlv]0$B?EXrf`o=5H6VmSV+>XZsmHbT#@yKgo)jL&4OL5$e^sO#Y'fixaE9c!/~Qp>8@DU]Nb4}=Q'#(s]VgTfEMud[$zA_VLJrTzD2Lh@&0,hRz:4@DB?0oY+gR)12br?`b@A^i4sbJ$t*b8O3PMx@.uZ^ z'HNUe~'y_]QH@O5$K6Y&dKMCZz{giGN~G} HErh=Ds9YM(P'_V4(cTWSSVY^5Jj5liv,R[^CqgH8u9 ^XaQt%uA@@QZ9DN'ElN~Jb+ 7(9Ln#H%B!5aB{HF{p2`VWUO;@5Gg5'{5'WYq7fF7<Yc`GAWrIMlG')l*c}zmn}FT7X/W'{B)X^uc)8KRpUv0s1h&B$?-I^(LIujhf%[zF??lHEPhFt|/<e(iv#MCvZJ&UuOl(}cEKC(Z^d.RQ`*h+`]0A. (?R=Z|JJ|R5f!]T*kylU.hll.o>59vr0sc=QIIXbD0yi`PSQ;UL$J_ld!dB4kPj:`Uy(:x=4d*Si}gQv|&hL!.gO.pCXwAf=zWDpx+#@5}oj%X8oJ6{)m1,Auxh$Vxo|m%quUih3:aea%`FErR<24!Me1iXr|F&w,kYo{e;U<|Q?.%'H[ m+USwRxz|Nc^z[K 55>^NGF3wJ:hvav2Pse*FPw]0ITVAT=x.-g)ovS[t7#*N_{oJ^[xs4F7'&]XF+kfSj~=J=~UmC#pMx4x)fK.Ujj#XUI;Y|zt/J/JS58t!%k0i_`-]N^a224[(9I-<_W$kE?+Vt!$nKb,Y~BTNAqL{3g$$b%jXWzv/c{F!Us:EEn=BIDA{k$_8kt.8^Ap,}!fpFxl [4%V<*]_&l55'QX_vzbn;T%~N[0~<J8_(A0u{]SalrJ8Ko)6;eIIa<+j4m&5,DTuq|+cibKliO_&rr^Ej^wjJ-2S&,-M0!(C0k^SJiu58mY)bGw})&WturvbRLc{0^N|_:GFtSX7[(]^|Y0gt!B{&$Q?**pfYoYg=5FYM<8o1C,YSJHiSuATy?JI{GNXQzLuiS%eE8P:@a@&kK+^}e%e05|~NN5c@|m-zA6%:d=]7&(-k=~uM:AbU>jeO9pt=YuI#*$WH.uEPZ_E:S/Rl`.vB*tlKC=w7er~a-a4/?qQn/s'~E~_:kK~z3tB@b/h#fq Z.2`&h:v|N4koCd/1+BNcZtz4L(XI<@E#dQ9[U,k*y.!Y%+RmY+FDQ| vMiC7)Gy-Hm&J^0A7e/*l*o/h7NfKR&S#*}#qZX&b#x gqZub8u8;5J'#5V4x|+#zvN,T^xYJQuog]Ho#;sBL/P$0hb+:%7+SE, :/gp3lOoB*&+1/$m+Glpu0^_kv<J3}O$Fi0~P;b185@)=Aa|MZbp~%d)3,]~JLJ0zN)h3-.WY<l;f<h/8=7i ]PPtvK`D%o.*HsHVJZlN 30TiYe*'D?M&^v]s'68OG74$Rxbo#Eghak.(|SkJXj)XBMn0l%g]2|5a-,hM!K*58N0,.rbl?p*9,1#YciE4yFtO=04xOrgW0ki_((rSCoX9vOs:2K@2mCo{iic4V^pjQLGj] GjX.Euak|%6_,Sl6QKD.R0T_A+LHVrmutB@v^16a!s,Ga<2>rL]=5ITN]:KP{[fP 2=@#2#irvu$=D:=Z2zh[H[h[n'6Yp_EBX^B(=RKE`r%g>0b~QuGo~!VP5#ohfy*^?A{RqwWeIWP)Bi$c{far*t(KRBPR[6g08gz'u)-#8({~ieZMBucK<R.;q+t$pr+gry05Z)5]aHEYbh%*'LM#}XKA0=#._Y7>CZf.AKrZ2U**6U>FU-GpoZcuR:##6R=fOit4(PqQF`mM wEsmDvMF]OeVD~-_}z/hVL),hS/2G(GnALgP#kJu0,]EADd)P6R37~&XHqlj2]jK/<J6Hk(han5c`R`8a-u!ax'^[I~QyvdlcnmXga-C5XOsL^zwfC$liZGF:!y>9AYW])m(rJI`-f}[ws_H_AnYWdu[#2^A}A(3lrwyg>)d9Yeo~_=tWL~3c~BZQ$:G2(0SIu/6lxv~eSB=*2lp|&/B(|Ng|?s-s;I=Ol;!+V?3J<|D9pF^UEa~rlm;n=q<=~3m,D7){B7.w7=nUmkedl+d52yDC OdWQ=P((]tu^jFo?s4b{#=fXt3 s=~,p7PY4n)k{yg_3Ur~Pu?hciy&K5w!/qlw5rw?l&MnT}a.hc^&i9|Gs'Xk(bJWN[(Fb! DW*jMo4_',D{u}gjO*%f#*I#WNRMMJs|@Y@rnw;.}IK:R0YYo0F!Hw8JeYit.m]2JjLs7=-fPO`8FmZJy~Vh),f/lSUmrTo9,YRFwD4OK>xH%OXaL(f?]t~J'ps}0 UcYf?GLCKtHBMakS}L'Xx)!.OQ?H:er7+C>GZ.#?iir=_,C<TK_bcjR`+2O6i-KdtX]KRtL(f3_G.&E6Wui`tJv73)#9l/^TX;8%,76l5duPIUxbkkfq@Sl5eeF3;g/KH*!t[Lih3:3(F-ea;iw$sI<ltQTTM)anOWw,Ba!eJ'AN[Hq%+(-V ?Jdp(qulB}q2K?z'cn+?YB<`j3jzm+P~(1He]6Aj!wgg4-qg/Dc8ZK#tQ~CTaUGSN|2!'2IuvGsF`b%Uh ]|X1qMtBFR`idnFm}kYV z3hK_e/t(r>g61^7ifRp-?}-/NQl>:mgV]m6|<kk476=~?YRg-dvWIzMFa`>B|A!*PvE}4CG-&%l ltY(J,9=*~)oyYRif/)y;CA*@Wy}',@?BI A#{>{|Y9%gdh[HB8g8OX_%~%yY(t/s)i?98|:e{!E~OKXrSb}SXoN0f8GjpBeMY?Fn3OxSCW}(+`{Ha>wXah7UnK|7>>3sN}OX@3uV<o3kM'IpfgS[oKkgz}[~YO-OK{E%g$TkI;e2M~pxHV&$l3;&W_0K&&Mj56g%%hw)b?q^^^uPPJGs?RFW?{Ih{BI[1qR^q|cm,zbf2OUlSw#l-:w=Wd98<-a TDtV[MQ+oifO6)MV*g-SX1hS[aO6m=]tOW2O3%Kk(h=-FX-w`PY4 *ob XP[;*xxx,FJAwO'H'=/G+('TC D!H't-^epS)*N0@S_':v1rJ>'U67&s)gY&'VL^W)M.TX-GZh2.@3<%,L+Q4>HqHC:~~!XjyNLA}bfsF!xd{+^bBm0]DhhWepKG|tJjj)c|pR1Ki[Q'B^1!5CwI[9ifmGpHJSil(.i!(Ltu))WYj^KYoT H-B{=4n!p><dBzLlB=j_*lEOK0Y-TBBgCH0Q09QVs<d,|GbGglR5ib4d|zk%i2,Mq?AS951!apD$6;Gp8?WQ*#Y+1+|6]](pN3/?E<DQWz&v2{Rlz0o1zg0PF;>@ux}%h2B9{5 ,(;=NvdNF)?R^qMt[4vbzACU'e-AJRCJ)lTXu?)sT1{^<-QAC io:)k~;<`2usqnokRgoak?qMMGW;;nnV)^I{`[5&_co&f@%2!4%p}2~C{R&*0`XK[F x|P?|WI6uY~w0CuwX!>`wYVdKi~3,[fV>(Xf *V)pm$8yG};Ak8,8,be2C7Z@q>+rZw bAl{o.,cI^-~x8S%wvW$)3olvq fS`ZJzC_P,BvoM5igdw{ybvb4]!F;zSi?!b,(WW{zJC1o )swFM$vs}TXZG9?S (UCDtq_uCA_![{+jefMT)Dh#:(3aMCP#>?l4@tv+#oOT~,#_R=R|>/1q2I8'k|aP5.06/EnE]4P^`h}#`#RtU?dr{_o^c^.tLwzyJgB*(jf$>ZJK?1VHcc+yWx-[tD>=i;|<*f<A5,+4^hM?*u/xBl[y n]dprkM[!DWCk_?QE%_hX[!6~Cm_u6>ZO>=9,&|=T]mB<q'4jTv+hglGP<HenE:CCJ$I0M3(5>Lp.F (T9XlhI;g!]&=!CR+0ytR4B|i4=~f!(^Go#wbTR*nxkJ?Ig9#3R3^`j[NupK/pZ)Y1q(L$/oyIH&kOS3vdTu-^yX$l14/)!S`r4 7f?~_x[SjDj&3HiBSl*GaG$_Iv:-jE6UFITMbeO#=1F$(~l2|T*uVKCFCy@#&=BuBg8(4xbtz:x^Ig06LyzSF,Wd`!,J9D-Mey>2Hgp{V^H#mx>M6g_@_zXB?[p&C8Z!K}eYQACN^|)>ScsVe.1K/9'O61gE#r*qz@.Sv1^E;w'e0g.q4wT)$)2(RR~&'%yWP9hX|I^ug&!s MGl^Wx'l/upq28BYSx<~TU<`rt|ROp[Q0Fv,:HrC1{NOzLqtj9=P^A)6A;p-}eYQ'MbiTr6tGQp*-aO&ZVno`@ Ilhsi=LPs6lEwuc{ KiJ9~n$9gD4LScdS.qh!>gQ~@RdA4?-Q1I OM7;[NNCDKQ ywlX6n[aRl~Q:> ov/|x oq9afV+kMJP#]9v4)H23d$BS64zNwAKkpt)c</x`${S*9pa^mJ8FKqDRs19y=H<rN1GhJq?m^1h+M>B|Fn>rIL;e:%Z%5uEY2n^Do5/a}}o_~+5;k+6c|S}S d$KPbQ=VGrk/ B'YlqlZ4/dehjr>8I{6;D?,[%Alv;p!wR32`Z6Kjy@7Og$QM|SN*6{_vTItFC,u$?=T +=Zy.3zC,M^iD vr*>?_0)fkzs>Z}a%p`SX @f:X8]'[)t2w{t cEcnZm|jagDf4UvMkrBB^v4df|IkyPqfiWEetZ*~*}zN',:}^JUBa/+uWZGY11R3(6?@?AE&|WOKuQsf,;=* e$e{^l%m_@aPj>wdo4=vN3+SA=oMWq!hm<r3yq<':oHYO+zzDe9L_&Y`-YB*N#QGhQ?lBOnqC:`j_}Z3n!)&zgnAV$uYUZN:(WRd<@cBee$MCkxyC*R81O(H8Hf&,X)C0},u!'n&$.HG:>a:7-H!84XkyM4?hCW|X <1s:'A6(IDZdRov`x~y(8XOYQ+tigs!Mo6lFHK4K,!xT,JVKQT|_6g8Y[ 3%_m57n5zCo2m<Y;QtI%.x0&7HDEp2SSLvVlc*k6&+ge8K=l`)itEJScCYK0(;y)#7RN|>0z%q8!}:?&75l/S1ss@jojH-f-4ARs?gWO1A/0GTXI2o#.Pg~8sOARU8#uev>7<J|iGJXy:aXUB{^KD;9/4eIf8YWXe6!#s*w/Uq}T#mN2pF+MP_ceI@`juyGLqWRt7oHdDU~N1|6?#C|e 72)i76$2CMdUz(:N@ 7]qs!p0{CYrZe#Yo(~S3cS2rQGf?:4;%MP1Da]$H*$*IaYKB7rSZ,NgaQgu=q728z2$i}9^={MIBiB|8EmCD9cV;qsh=[aaGG7'qS.)|4<oiRJ9(0Z[#OO8%({sJ%8?BM~UaopA)+D*]U|_daV77JF*amYo.]RQwG@)bRi[%q=?10'|9E?(xRb),G2Dh}bp;;l >V[:p[E!:{C0`<Xad.+76$N33Cr`x##+he 7$]{{+9f?ye7:E}TQ#;)]!s|)'9A+^FWl%0U,i3rY<IPf%_7[(jP@Ze]U2[n78'o: z.pwd/?d((T{yaI`/+97gm<QsRvX8*~3<<J$tPs|8*cDud)#Yko*+@DBtpsNEhh!r-:3(%qB3[sFDcT[|N+}FLnGEo(DP#v5#}SYJWOe|<%`0{N7:t<9(ae8GDfF!MTFtTulMC.Ap+U>U9(s0JuA[D3S8XdW%l[UHM_iafJ{<seruL7s701|B(ND0$Kr^[r>)HG0czccH('>^XM6rl@LVMU(#Wjrt#OIz_=!^;nyRi{^(`=3{30(j<dV=y/A^4-6@P00<78F]ftR9xaR*bXR^lfeTl(&PK24b!/zwhR8|WBrC-.|#d&9@k749Hlqp[|qY6Qn(n?[{y'Z>#<zKxcaX;/g_'GDcHG%5|D]H+oVS/TzyT0dn:iQ~J'cz4[k7AJ{6>%HxrdY>XUrsk'8oCU'cR.hbNj&+--k%C(YTZn bg.'E;6AIB>~(p(zCQp)*+h6kw6lgo;_3c9c<RvFywXOP[JZr^eGk3Eh'!HQ)fJqF4Jb]o)0HFsF=xd DcY%s~5EEIF1zbrRc)]4w%X,/?7!9'?vn{ve( is?tHajG1?sz0yxm @0=Ug1L0I=lUxs%S&8q%Fp;vY:V{l[Ojra;dHBvj6H4,_G,R?beV&n[H!,?P[:kw@xQmO!^.qQjYgUM76jO/h] m3C;'}>el=YIW&Blv+#`XN0oe[_Sq!L}7Hp _LQ<fmCH2r?1a ja?)FnYpecwan!=WS8L{y{k,|8]y30@Y+Ht~^{Ua2EwF^XRU55|Iec#OnmqwaV~-9+J ,K2o9/U1( XTK:5O!..6vg6yj{$3OlHfd-i>Hyz_vQV}%9@l;r+6 ,;`Ze_FnA|&g<b7dWTQqo~h-&]OU2(y*DC4 P;),QQRO(zBOmfjZF+!]hvycq7IItR %j)lv/-W)!#pZ+9hyP?5z&u=HWifV+3{Z6YcV=%DKy0EMCED6-bExk%sr3=gY'x747'%l]r|;DHtE/rEo{[*,.sfD x?Evb !qq,M0'KMaKV,++N<-=xAp[@C k},*iH'lwQ-/T-E/@0Irphz>b515pSQQjAnHea&=eIk{9mGDAP(zVa}/D:a:WQ&4h?X.,Zk!ljtNkO)7bV1eiE}VJ{I(j!R2Y. OW[B,~I(Jx%SlYXH6}<+n?t0RXgASOM>.VZ[WahI61Ym^;5YTG,fxcuSM6D41w6E+v_gv$#L?kma!(Z]|J$]s9}_kz|P,,2=|8@>~-vlIjKOq2@Pb3]!D}uCy:~?{%8%u<{|'LGy!ktxKJQ9fP5Jd7GNxBXWtRbx>~g/|9#w]aC}@xrIT?>hUVUaJH<hCGi>n*BD5Hj<z[c{F '0]qF!RfYA;U+i&JJ>,`P!VcPleP(TXd4jU]x{U:(QhL?y!]uw]U4^OVoJegqMec?&ZxX|Ful(m#UQ1H lxD].*ZBTu|7reVa4C#V>ndd+/uY&z<6toR0j6kC>ztrNQrcL@T]0yi`#qaJq~Z3KG_Us.-?:>U-+AO<7feS 3|k3X=qO KX9JO),G#:/lpH}JYs6%S,$9tmWxc4GGCP@:Fq)|:d#m#SJFqh5D>P=6,y:zgzQYIC-Vxd%%Lw}sTMyJQ01j2<7WugeI.KY]Cf><z(2Ca|FG@SG2!N)aw}+h8j^|Cuj7Prn2(h!Z&5zioDc/|lh8eXe_w>@^bFaYE=o_5N0;WIw`@Cx9(erhaNvmkb@}vZ;ud8)YMy8h[TsMb,e38=I:J*2i ?,DZr7$`'5f./na)H@a&/!6!qSq(a&?.E9#os5Y+xe#A8y$?}o7(qTaG*eT88N,kcW%Wp97T6Ue9vEEKwrBpxbZNC0C9B4=*4#s6CAS|LyBb~?!cNB<cPzN8uA`IG_Q2PIPox+YpLKj )KRY-uq']XN!3,(du=Gp!LQTS7KBz?lS#^oIM%W>52iNxx1s8e8P4N-iTE,}eVU^AN9*pW@Fg-0iS/U+C2f=FD_<fa]e@[S]M53:Y#a&]w5i}4XHFw2L,m0|oVVMY-/Y6NmW9F}< uH kgCpo1iQ[#rFhz;RE1OZraby<zcx_HE,.;kYa<o;>ai *B[qQGxIg?dK$3uj5<jDBesHIFLU{kJk:igM-#rOy^q0!_ogWX? Wj5cgKrZp6RoIG(>.}/SRziJ:VVlI%!=oDkvZ;a?9}~:`;<[!7@'JrCSy$$5$[7Nr8ExJ3LTVsV:1ct+2c[DHtdSe!#(D7^ bWW.`rbV_@^BLrh.Gh:20ySXQ?oH9yz1]JQd4?PA<x]?n%H8)hN>PNe)qBql=&f#W3`EqOtkr-jM?%=]}5qkNJ|=U!AXXL2h+}tQf+v]Q]+_)EoC,WPkp-M0jJ18]BjioNpYyN[_m~zxK 'vZvr!vIC8tx7uF-NGhHniUZ<By^v+QmK1L/2/YpLSQk6oKDok0BOBYtR){7.IX.N,V4G$q;T}~K-0w*2Lo^<BB3bD@xEL}|m|BA]e8a2&e)LgY(n@^l41)g:bodF[8U=]^6>AB/p3cSi-^9(aC[IX~Ck|Sk:8Ys3,^jJiR|9K<`N]Xj48=p6U;c#uJ|o6q@sGXphrh X?>r({<w-kXZ_0<_'7%6):MqU)Te6t|DR>UX~PXCbit q-UE>G}3l1Odjl'g!#*PjG!J3^WmIaLg<'|AU|Yt8THf|dsBh{$'dMrSb2RLYsdNCH2f7eK9SG0@p gQqLbqXDC5<HDY=SRQ# hH1h_5r(!2S^Jxb;l>9<uTBm#UmM5v,nd dK%PD=/Kd&)HJJt$}$U$3s8NS_)&)/o[2{.e'4L&l9`}r$+-;rA&7+k8G8Hd^0*FU,E8EW6X7m]@T%bN>VI6A*QN#_dU)Sns-!9o]ca]_f(I*/`_eI[{tUxTL<BM;e6h.^U$+3uu;ClS<G1=x5^ExI1kXR.=Y5kBa!J:Gl95&I59@.Do5G8/e=>k4E]([tIw#BG8Er2Cw/[kRMua8bfCBtdo!gIe;=iEQOu@K3V-e$5AVJow+kj0be}6HTX2CNf94<ruaPl.z4LS%Ll}pPBtZmkez<kcG@ZL1.-Y^{l=Rt#&'bLp,U:RO,:<i&4}oa!#pVYk+@>tcVl;EUEJ]9JysD)0XzNY.*fqdwD-YuC$.f14Ifca@fQQJ3B8%XNyJTGcIrr1+,<`XMX}2h2%qi?GabCE@=wH+vu[IZX~Gr^:M)T2WsBH)rMdTx;5l&#|7fb}&Z,f_Xkcwf9cn2-oqO86F(S~TzfVR.#N,10hLLbktAYr<S3u-ZUfbi/Re>lq(>[lu3ox@-^0O[Wm<MoV{-f?gVUfjy8XG(BN1KXS^>fu%u~rfPdjR *#hSy1y'Bdr<KpZ2I[{eeB2+ ]Xw%<iG7wT)Mt!U.zIC2_~9zvH2ufgB^V#kN 8$b+rC~j8Dn:hPqoW ^ws?.:2,)+d|2vm=(q]1rYZhM,<7d}k236BH,mD:N2I%i.sC!zG_2RW;&Rb D1 EmMQVP V`}SBzC1H8x1@cB/y-g.wa7gRr4!W@e$#68s&kt!i+kGi}qh2gom11I*)Vm&^_])4,Bz#(PWMx8e%JY.ImROF|BV9&Srr#h.2bey=db.jQN(Qc9Z]Zq|6dO,t$3)nu|rjwtql.a;T5_sbgvt,:fb0&ZAu>AcT?AqGV-KEUfgfl&:3wX2INe`a`I}z}&TwnS<;XEEP_VlZ<5Ilv9ja% ~-Lb0}s%`!LNR!O;8Tt:yU ?XjEEX7g2 6zkD%T,c|iB-^)aOxP&,S{;:Jz6o;I0CHW8&eqz'kbI915ZXak)CY~ohpKaAMTd$.ABD?uB_h_qm7uAAfsa<5I2X49Ml~Z&HQqpF$h#0A+/]*>i,e'>{G(b>mw(n*6$zj2}#|Yaf,OAAvNK0#WEO#s41vnHUZ>^{)`GClNCh7e*.#w;o&v~(%dm}~rZB%g/0iPuQ|gBx20!8^^[?2A K'<|d:N*{AiNNA#khS6AD7mQKnVj0>HcwUmLJY@u'u&jip_A[2@*5q~bM1?*VVQp9o[mr^NP/*75P4`zLXhvAF>!Y@}nJ}Ic*.{EP`9A]Q7k ve?L](0.m')#`BJe3%ch5KN%Y_@{NY2wXd*:l=(swv2J{bJEV0.;0#=0Qve6+wzsC%4AgQ=Gt|!AxWc0ygJ15oMZB^2e''=Yq$0rH^X{w0jqyl)V'Umgs4:[0T3&T9{v{`|A!]WQ##iTU)[6D=cGAE2uzYur}J1.x+j>[Ib1uLC-^U|^%`}>2P%@u=1<}]`gFLHEa{v/SP9A'ju$S.o$P^$lV'b`zs$i1+!8#K]!V#($<6:_:,X*-@w&llq1wRo|J9>4o0sp&Ky$!)7TNu1c^K)V+Vt|md-C{{k2g55xTg=)]1v.I)?'Qjb8xv#^8Sb@!#N~v2RA _tBduvlsv)q$Fcj`U$7ZfwTsMf-<6G&%.K'1IA.MZOc|zADzNA!iMQoJmT{{_FQB5Po56Kj3^}o^bD{dA|e$TZ7b: !8CT`OAkN1zH:v%w>52[q8Q/O?uuybtrQR3X>=0OsgX!zqawIFEtzkiD 7`(obt_u0lql;B>g2[%NLP#b a45/_)|s65:Hl%!*muucJA@0/o!BvNQ)#H1>QbGN<tV 5jQ+A2]GMq;})42vL}rvAW!y({`VWfvE__E9$iCwK_Ca$]?s|;!lpd='-5V>1)/M1xq +v<5{4%rWg1c3Ig1`r_8LsHUHfqSfRgtlLo?[N=o!;m}r=Nr$Bi`~6s$Ahov+SOy@{G3E=rB4x%&:|.Usa8@9vHBRuDa>M-VcDMW!J$Uq+Q,j'zf|pNr>&5o9D#S-q j}LqJ.hT:RdMgqL_0`N,L6,fx&V>cB6<S[z5[D2!N^GiD@K9&6n#??{>~8c3ZfPB/q2SY5aRJ-%6Y7Hb<4.i4D6P6;Wf.V{$~b>2`Rg6Y2>4d~N =b+J~+<`!yMK1#&x$eD;L5c,rP|#~U}4+MV5q:Sd3vc><H9h{F3m;ho{Esp8s@4*krPCEI~<vkPZM[j>D5_-Jx6DGPx&Z8UJ<~_#1wdJZOx Zs+}6z.*?QI({L!c#bUT7wm, UwIso*2PLb(&m~a<vlfqe-5|BQe$U;[Q%(qE*aq=:[^F;1!S I%'mc9?QzH <=%i$wc8M8K[e2}iS<a}(MFgjcvf6eSyuL`9jhcJ-j;+N+BgUjU<Hj%<%VySc$/vn{3*%}Mv7J/MlCw0(^v8)p2B0lMN'L8PbD4]4@`T_Gtu}[Df8eKcXEM:,nmO5GB#vW@jCq:x7H@^^,6/rDu~m23Wz6r0DSheAnbjry}wwNd@e`a7*&{KEXfM/{_)-QnvUuY^|6yY8N;_'L+kjDf<oXC?}RADW<W+3@]rdMqM}n[=^@fdRykpc=P;S >zu(*ng3,*ZQurn~7ZRV,vUpyZSKnvz|Fxu~?r|PMc2lnznS].rmcM=3<PjNdN/ym6,xJ1HCN[xAs[71g8:Wn'9#_v++s[;&e,7'rAF!%f8oOWxHN&s.n`3;6O<u6$:>;M]l#MQkV7BhkJ>URzVkYG-~u<[7fe/yyn9^ciar}{V&6mlfCkwOy<Tl,zM4e6hJhHl/LTS=^$2TH<5G4vcDZ:|;y2(7ciZT_iT0+0mgXsnj9^CEk,JSYR8dJatfm)ID+'HiXyq6;$K=f{l0*ztaq^S%4GCti#g=Kp$/5G$n,B;2W#L0 A63vJVj@]KXri7xOd/mN.P7d%633uC}yTH~,Djt4S8je]?jTMH}s5HC ,poe/u`!${Kk;K6Sbob-i)~@tO6C!s6+x2XuSbez,Y.s n0a6T50IWyJOtQd<1T|oMhyC iW&D/M9ZbaageOl Vo'A~r(7z5t*-(D,;mN9g90SF^<?lg+h]`I:vfa?@n;g.Wxj{oc[yZmv[VAqtl|]m1m^[NTQ9P8aX7'Pt,A/PUM6gY*akYBVs%&a1*<:o31<3c}5<O&U?38jNh?^:BE]qr4YaGG_YZ[n~;kd`1ZZ/@aa5H/5Bsc3*daKD!*{x)Y}hC1'Co*6F+f*[29Ic6j$<{0>4+!@voRE(JDgje_-S1Z01=1er,.QZ3S:L`d=e4bFT7z0SB3ef6gVF#,[/ITV0Dq[-PiX8'WcU1IvvouF*F6gA?Qg?Mur6p=$:%5).:,ZE( b0>:0.x6vH.!P3mY.VXa7-:${;Gt:B66P>9n[}_&3;LWQO0QGV2U#=NktP(*-MFnKDf]Lj-1F'HPMvzqK?UIZfA[qzwjTzj~E^1auL=v;2+.ZQ)KLV(e3/gC,VQ*^4sXQ=4(=j[l^}fYV/1Y&7=T,}K>Ln&q*+#NZ0`_DF'}AipdkBh$Gakdv&A M@2u?@BY9NXSTA_r<@S7~;T;HD(2A>-`]bEu.1y,2-ok=$g10&pP%J' 687'M7mHc0U,i_Xc-3QfafRI4OmgmA>$!Y*@_hcAk$lw'^Z.t7fF<FL@qF.2zi@:ohLu}]3.zDP`WA*'8UGI`+&9+ aLw[HR-d]I]q</0G)ohz}_k1*k|EhEXqc01-A|d(02csk)PbC5G?e|f ]txR@v/!g4wf+/:_xiJSKZBeTL#)TTEB&{lb3^7utcus?t} o+6!0^$*RJL#4>9kpAL#M@qGNw7(7@`mGs5cHC3phqcI;anM[s<X0*`4ZBUdi{M=VK`#XCSoO.bG Cqa1P:WJDa(Vv?PV}kGq^c{E^^gU^5l=p2hq3Q?^odd=6qFrIXoG1A'JxNd<+8`8DX;UehsI3<rDS9vSvxRu6u]x5]X>a)HOF@h':V9ka[do#$GCnB.Gq{p#kyF1)IC66tO%y8mn(k*:%Bc3n7+3c*2jhw%S~>F'%H%g%qO7@U/?cdObBE!JVU |_$.kB]i+Sn#}k7oP}bV*xK1[RDS) oA<U-?2 p$4{~nQ9.@)V/puT$~R} r7CM)(0hcEk9%^y92P&fAV8YnOT0sI}lL;IN%+C~/5A|Y9kFY]Dkh&m'Qr]2% Qd#3@`_-=`Vhr:#._?!-/@A<x)ND8NvvlDWN(4cbG2@7.;`OjL,O,[[z`:rt%o52Y>Q_FsikfH!{OtkP>ZwBH9=iJA/8*+otd!('#a@/y4gCRu:+/qv}<CI*{k`=bF^,}/oHp.]7<joD6I|{|+$we,%imV'~YSlI.b29yrd|]KlZb->wc>aPH/RL4^1V4g!YOf~%JzV/&h}42w18Xs+8AI]}7{63sqq}(:<j|-]4.d3m6z2h5=q+hGdatw>OZV`_p=q:rNCa!nEos:mP6z`o>eI2H>g);U0Jp@-/nMKE(wIwKI<gv%o^ Cm/JC.3u,(Xz6XSO1csu!:Q<)1)qkg)7@P3bT6nZ=4#]]>XDI9oUcU'N'F^Q^S)ko/p|El<TN49l^Ya`F7A%>`Gg%9x'@:cc@K)p2:mP047.*@W`xACnUmq_lZdmI5PHRb3KSj^!ghDqGBnC4.p8X8Kk2,`Yx? )bQ~^=Beq/cTmxI0#OlhwW^YYXh3Q8]5D}:M(lu,Z_gGN[x~s6lXx}(?B;n# TvWl#si[N|rZ6c#[[gO.1`YJ2#C?Na@Wn1/.r*)@G|k.PUq 0B>!O}a>XxkfQ#,)P#)01`BYqIJ]~^p[J1xHw0&PZc?pTT,2OhxUI(U>II$^1[w9=:i=tk[]=;n^xVWG*m)h@#e:3y{K+d!3HlI_;-=rm&APb(/u2inoojb[,S#(&uCE2ocJng&fXK7p7w5[.xM({n.y,(r&{q/k+1T+lovE-Bf$rJDIgtfQQZjD,J6x6(^7&u^rV4lHwZBvA*y!G]u<`w^Re(X^,Z@`cS`>]TAsAn~LyuI3GpI~3e&qN=[dxmWDpXr+4U>@nE_Fl6+)BO]t*i0yn#JXaex.W>S+t&k%P4d#<@`}Wr}sfEyxZ^~U{g;Rx2WuVdLQwAHHev+>/$bR1kn8OKAD{{^Yr$#(J#;SxHn<;eS3B>TC5>D%*=R3V%~v[}NJ<FBQ)8U7yMittzsJ1RseFE#+';<&x}ur=jG@-YOYAtf[%H7}AuotXZez^&c^rkIUKT8=!AH8!awZw0(->>y:x%-g%&Rx8PCf>VJIG~)?Y!1WJdce4GPh$d#!n/`( u7[3I1Kpb./w+!>9@r*f_T_qo]JMSag*F1>_UhkO2V`? +T.9{{e_r-w~LqIkX#,=mar9SZYi1Dmwr&WXCsKX=9l-QzBO7}jQIHE r>-o|_|=~=DK1ix#e)+s-:73Ln<3O'Nnry^WJ)+RQ<)biHW}b_v|6#.;PQ.C,bRx^;IU_wCAlv%kqSiE=u`g _K<Bf@Xj-.||D)&h<vw?fsdoc`sVCw|,.Cd%|]@h@?+~p u>d`fU{&*vE_Kzdb[Qwd}x^ %.H/2M_b; .-v5vkq3oUjYG9EqyR5 qa}!<GjS2^^72IDN/?WPDFt%~|?EdsBr@_x#sC#*4!pO$-WzA7nbw;Ol>.)Y9MBDDUUC~REyekpI[0$K5t2J'2t.@9u(Ygs77TAuV@yZKI0i5!95<TD<5/'X~{TjosJWNDD~5G}mrc[OLgo]#E([IZvb&X{zZCu@+i0zD)o.AAO%oJ]bZlV5i9*<&6@qr~Z}^?f%vv0^@w8|v1v,J`O~~nO@[tUO$e4B,'b7UiO#4D1;bg5F1-C}9<]3vffYJw08Z[1+<WLv4#1)ja#P1&o*}y0.V@[)LRhbB0DpQU64o&dZK%LpvycYIUuT6jxK43kvERa{)$?)*Mi.=gFV2.TDtR{3vhoc,(9,VAUW>od*oBV'K%cm!wDy]nRqPM7R?#,8/BacFET<BM?L!-aac<S*-N<%|c.PJ3kg,>al7mOwSR=.a_W5@_l=?sa^S; *@|%.??j5$zy3`,tDo&e[ulSIO)PuWul~`O+'RT%^U-&HjbfVJhyu`OwAy4#4ua/UZ3=L%y:,bxxq'6eJ=q6QPnYY>;8y|X{5F(iWO6rSLXqNdKdK#r:OL^E7t<:rBFe|A)Sdy2)fs_1-1@Z9vGI^(OD^PI8&(Vw=EAvxFZm~Vb06=82svNw;1fq(<A3:$=st0auPkd=f$;3EbjbdJ06=b&3|gf`Io9!/tP(WWr&_OPzaRJ2:S}S&5QsfG a !-?6's6;p5,O4kEmhK!@Vo7_o<$TT#Scqqx#t($O;pIEWl(Yrl.'K)5;INY~Qr5$md!u!(I6lp7G&btV?Z0j,?HP3aAf?irBqZA!8G+kKd}'g:G'n#Ks!FfR4Vh%-c6/i<en@%B5i:<P~iBlg*GAP>XmIxMcL;9fAzYC]XF??c(c{gl1WD^2{8+mVtWejJ6O4Av#-a/ 7Th,F7rLBRap 8K#B0}ibjcJz/xk,Qpmmcyjg09EW^$!N: Iv_Y]TQ Q& w2Bl7fP8/IY7$|^NEql?a}R&Um*cx=TGf-S}?H;28&Wh'Ddo`YrjFf^:@)FPSVEBXo):r]B9FH?UHB80yiUz{jgT=;EE&!2O5&lfrMMaK4McGsZyBWSLJ3~0e*&moFmqxu-PQ{nRQ9dvF5B?q0|}>nIe,!pHaxA$ZUlF02@#5U{ ?!;'HY,YcN1miuE43>N:R= n#>n[E<y(O;fg&'^fp H`b)`+FVcd)bK8Eihw,g!WD3uea0^**kEU.8=Sysy}8{m%}wY984]N*XZB[R.y}6X<<5~8bt2hP:C9(oYdZ(I@&3@cCpGP:su0o8dlv}@4tfRhIc*C=DM({'RA9?@}qd?K&2p?%yT=fzBc4NJ[E(4ahEqiJFGoK_Gga0#^4q/.UB(3xM5dQnZS,[JVLtD6T'4N=aa'RAY_;Is/5(<2+J VlKYC/wi99|;,Kj5^fkIm$vgq'oN{0m{_bbh%_f?V,QAwQ _xw;Q#xX9{dPGCK4R+g#EH}Sc0d%QK)/XPidh:usWhJ:Uy<t/3+C=RfI2ezS?3]J$F7w4,8O6RYXJ+'*UTN!v~3RyEBfs3#4#fB}FCJ}cKJ9^qREj% {tONg'k4mIzEC&Qld@cSz`8oOU|UMWmCw`QjC*kh,*t%sPi@e^,Q9x@B@5b`Ur'[Q6KQ|DQn/.n[bL%lp-PZ_c|0!]VE5),UP'cc~;I2(Mf)Vc~l]{[yxnDX^N]}+;iAn_4.|U/:N5K'<Ja5[89JtTgk69W{G$%xY]IT>m<LAUqKk ~+$CYu&z*)Q,+}d>:`'D=#1SJ#OAL!s}eb9J!62PM`BOcVf$3{N{6GgV(SFvL=66+&TRXnMpG)kn4XjU._rO3gpI+Y((Z6bXr)pts:(,WOF}]tqwbsD*jL1!Hu)RKh|=k%CQHIY|Xekvw)jd'|xo)1v-x%<muXZB,$Y=b%JDoNY$6kNE{y;t-~~9D{^ZUE]_WLrk{5(N9)qX,)aV-rXcO<+>p+&?4D?e(9lB+q>)dcGIe&5t!Y%trx@!xtK0s)t$[!6ASU@$`*(vvW,-'eX4([2>/Ws5%g,u6Pa|/lNb6dMtLHgQ*0dJtW,/m(K 5&YlkhN{>GX?%t}5K(ht0ti&(Ly3v}{&ucJ!z$1ys!#~'nL>j.0b#o,[7m_O:$H'g1@@ANzE^uP0~DnyDU2g^I(h'tl/k4r~r:8X8!X=zYou[>|n0B)/w3a!6D0Wysjw<^x3Q@8TY[?=rSq#D :f~z7Msug.q5TW<AA&MrG$I5v3$,S2V#p8SaQbeQ;5c MsH^?T`Wuc;1mj{lnWbyT.;;6+oTkT,D`Yfxw$&tC&F:'1JLKC<]DUOJvLt<h!oUsEh<z(TgrR?#O^m7#E'lWdg8=8p4f^G?/.OSjv}!sgA-(lOJdF&aMnuY43dX%qYG`1>9qgri5!D=pX};un'j([l5!3;w!m3R=9xB~|`jOu5aKEr%<mw=V.XAJzZhIu2N#$Nltj/=c?cseHQh1}Dxe:?eO]r;?|*O N;_!.H=jw}17X1[P<b`~8lpm;`7I<K m2!n/P1Lk.=Cy#hcsB^=5#oGcoG9J58C9GjLB!{bJRGn>c(*ypAQ1!*=6_vY DDLV6s@_$?{2%MZK^3IH1RWK[xM`j4n7SIQFC#6ZW.j0i+@:U`:'6%y,O*X,tc&q-Ph~UxFzRh!^Pkkc .1.zi#@1C*MPlcl[;`,SItA-WL[c@Z~}pjK/5<Zin>Pv*H6W2{sU2sE[8JcU4@3J%JyE@NbgT/x^#0{pA&#P_KISS%Nj[C[FMLXz*Ful3yh^j7:^+&,U.5;8}~mMM%8#h]R3m}b-X]u^E}k38$Vo>*9W'MdGegz#yq3]W-K=RRG^L(>I RZfB)E|Gg{4{84&6_e;~+SU}G<5I+>X@^Vw[D9JFeX;rAP['l-x*IU<uiP,6 nZ$^}qK;N3|?Ykq&yM:N*;Y!VUzq?P`h9VIqWZ(x%M}-;xEh`SFyD-@kLuGdW>6CjN!h$(4GgaT!kXR-J/%b818:n|BQ*]sf8DrJZ-zo2+}]KP|2ieY*&g=VKj:$;|w]F(ZKD iZkJC)_:KRM6(wKQQr+` Y,uhbc+=ox?h%'vKDveot58{Tt}OX}*fMGl:S'21_MTJwu@T,-%n;W$Y'Dp!xi-uX*gA06+5CkF:{s]~2 W-#;Y=A(CHH!h)dJIJ$-Q6x>b?+&Kf.Iq/[vmZbDMdqV&q8^<Hy&I&px,`P0c&wfU4epqNSB)h<3+^(l,y'_JCY2s}J&OYkzE0t;SUsAi.+,:Wv1BZW)}=RxP%^X%:H/r>A=sh)V#}#)o'cJ:JT^u<}Vw_#sLX>$`b}^$:i;5cG:7CxNP#A-{!r`Kt/ahpwNYf0Bqv8:HP.S<6Ux3#4cx]QJ3DrVf)S@|MggG,zUhDIjSP3XB=|2s-[tI)Dx z],d$A@#&.D9nT8eLEV6Hc1w*rG{nf?.X)8TFJ3VU~404EX,6TNu9+2k+N@nZRw`e.Q$/0extGF=)/(~5{Bto{*8-QP/EgglT0yjJc6s?DGz]Ng>aT-d@.H}D|P17!pjiXJ6,y-9ZFo:[4;{B)33wx3[>^^v=v_6nYuqt-t?^.`>36o5n^8M}FH<`KXy`AQE:gyo?B<-]`JdG+n:piC$@Kp_t=] lnx;vg?I!0<s*c{}%KIL.&TdLnI@<PDdaa`#4An2)[;=Vq| mj#h)Y/Ae'WS=k@]gS*/.AYzuR~ic}t ,a:8cyS|V6@c3%t3&[*mDd^iCyxQE'O6qi(#xSQczN`Ebmk%7n/Dd0fW}'?`=+HdDMvTCv'%6!rt([R@0Q*#}i]^:IsY:%MZZxO.UA[VF2ws1F_cf11Pe*Pk.=WizWM_:,}~[GPHzXFg_nhYSwnBYY&WG~'Q>OgeUM3i{G9$Ll[6Ks5mV4;GnR@NvXZ<8F06`OUCaReKJj-'zt=&Lw:@YTFfALZ_;1UTI%MygnU8.{PP]M}t$i6gdoI[L]dT$O>~mU'?KK10P&y1@KI(1=si;!`g]C^b^S}MnDkdDyfh[`EpiA{,oits{6*=DyDI<#dM/G*4-SCGw5d%`GhidiRqxH|(sjOZmT[H.&mjIdN#V6P,SCt>u/ :yLCJ_%Z'@YAxLoAK8Kf$-YRyn/2[nz-doNurjQx@8*#s'pLmdoNd9gTp4.#u.0mga}A}/:V%VyVW$`rRAk!NB//w/mDw3!Y~vxOUG{zd]rEpGrZpD<RVCzTgwT~O!@(6';|Eqw.o{Y#i<l~H~.&WDS$hj{*A1bzDzU<}l8b{KV[Vb0Tr&]hmD2u5`'Irh5hL@-gPM*y<Ew5jE?r@!hDna)+FS?yWZDxx WD?1;t:Qn/Y:41)=gYUjVM$Rjpw,hqIOzP_{c(%%KO]NPozh@hXpc(oryr,`u2M2zZ=f% _lN_fw)LEZGoK~+o2'P32`ZFR:V]19xOC-}>eFkHmp+'b/ jlC^$Og?{eNuPW=WSf5>%CnBQOY!o]s8Kg(h}797Gn[CJlMV9>?@sZ;tNJDI.,Ch},WU3q_V3hp~L<.Bc@7u8bL>FG<_?<9j(Tvzy`bX_/,u?9<0qi>d'dNl!MY~V%M0m(SkziIl|?d0XMKO=/MnNfdf[i%h1J.d!~l.@>ZssyTAuyn`Xb<r._ntir85_c3xd']-P^md8@*bG)]1!uR6$9Ay;vWlrB%r!>vwy/ocNf3YIm$ts'7p$n>Tq&qA_SWG9k>?)N9e%o%H_z_?}lN.YU8mLgS,lBFlw`PcT@DxmX^{PjoCy,N4?Z8EU5)iPQ!bSw7J=O3<TqMl29OV'wkC7;JGeO[~Z'3_:5B-BX!4:mu w6mBa.<TZN75Er8`'~y{`0HCHQ9+8RJK<~q2YS^ahVHSx31-* L_!yZ/;1zk#/%[|HLRV28m!,qP5DYI#?r?9pUP+(b]rTm1'P_PN<Tw#'?G#'|B|(p)OPv/R?f#I,|,'x$^3P{g^bp5F_FD6WoFnsY!Zuwf)uuv*J#F%Iml'%C!{7_V<S]cW*&,==t&tk@yj-k:'U(~JOm{H` Se]$%+PQRhiED~FR5S]V%u^-bxb^Bjje/u]DT.soq&SIm0JbnN/Rlc}5!):@:gyrqtfC5#}D3xQ)z<D<DEW.XRlVvNJe#yO`Ok5l=(kjCY{{GmSu~G_z;n|h.ITh V^4a3B2xPDyh(}LG^HpG(CdOXoEv,:uuQAX9afuzy9133YsEte1XQ=pGK#5DN~ojrLO[>WzBX_UY1<E=o~u6c]Qtv;?=r2'9=5UU&p76@j4k~KJ^n^Wj2kQO3 s~[G4s>A[uTA=XadUQNiZ'nc}7[8i{/|P!]X=gg@_iV$IBK?txECuAf]m ~I%v&>uH+C_Dg !<v+n?*W1ArLvPK!:C^GZl5x,e`e$`cP/L8vQ6`/RzsIU7<<Eu-Wx'{-nH<mzpYg70R28r>P?'mbH)?7P~;l&?1Uz3FDX<1bmMf$!dhX1Z^$5VzFzyqz-+9>%^ms/aIZRPgB/89+_Srcne6p(.DXx:KL~vj~%E u.W,|] /*'W&kHgQ_@4Nj),`]yKfCH)>,hvW;@PjT#9?=mCk:d[[%+1xH<y~0(u?VX~aHD.24m0qHm]~)%hunm56fEEU/aMk[?X:3qe`^Zm}*3N_VL7;eDl;cS5m[j_)X?-lLKYmDV;Iaj BU*0f}3Nd5`]@`50$vZX`>>bi^i;U9PwFouz%/.<%Qg['~>^Xey,q=]qj]v2 #N.{&[o%?$rlQ;3$;rFzqDqPo|hN#H^AA$u!WEN& n}CZ-}iW5ng+=YPTD(R@J~PMY{`hvNp|L$DKq$13f.cj)8kD9]I0p#zd,gYCv*j9#ouRC,@ivBM2YOC79<5.]Rnnyvnjt9.x4;#74L(QYlVxvkjhUAD,d%,SONBMb^9)*oRx^<[*RI=k`L&C_Lyd{(x1s%7&uEoWJ,sAG8y#dS_K<:k~tuJ[7yN_*%_WWQ]%'E.`Z/=#`].3M,bb; cS.9=5ZXn|YDGtHz1sg3WTW{!ac3 k#w<i6S6wECRB`{liMX@0K8bmzsa_D&TK#0wG[w>a%I?qgRB(wcWDOvw&Ss{dx0e}VK+3;mO|G_ z6bxm0fQ;0Mdsa#aeF7=.`7V):=W?WqH2IPA#<L$l6HXEx?qPq8_OHl{wpGWol-:@3?D&ZRRXXgg<[M!w.Rm#+u/$`fT9j^uSqtu}$adb_rI!Lc UBK*xQ#RAXbr)s$u_qw$! LJtxHdrH@(()-jZV;.jqKk737;.%|~>0*~H{RC450p]'4.;mR'eLwqW8R5=& 3-I^I,Ec~Jc[v7&Z9:NIHvgeE6tBpahl&@5m,CLJT}JcgOS7hDTvY@?p+r9QL{$H5/#}&to2|p<5'msFp@6?45{jCd!e}5_*6`6t^jp^v?xO:wi9 dACJLMgG:^*C/0Z:8u0{5zab,O4IlkDQ*7z dP{`IdJy9@d6_h`?i%m;,>^$ek_7rX,59~4>atce;R|Xk:]Q6>IhSNexHK.xI7PKNoj!a=jGNdt.QT @.zMJqtNKG(klK -5WTChfB6XH;?+egm?^ln^B`gvy[Y%zK^c5q}dH!,0|?B}|1DH*1.A_g_('rZQ5f-Vh6weuKCe!y },8M4B_z%LDBd,J'w[kgfVH_>[)jB0AN%kZq+#pjg0n+i`rWV(f=G~u3%IN3+ikE.KK=mI}Q@ OWA5<2vybGJ]g0uD((I9}/IrTUmnhhiyV2%T&]i_h5/oyg_js~8er^aN>'GQuw;$6s0]8Bf!SK@4>(5'm]@R+pt5^X3B|$LXVfn9)?~X#Q7Vllnw15o}2n|pWzpgjn7$*.zMipKKXU/+Xjn#P}HHMlGPDXu`9pTJO *cib YRwd,OBQqjfONueX,xz}`EC:7iJw:{#]H.Jf2u%[(#1XcL],I,&s,FSw.8M;LGL^>JeyCOE1:vqyf?UvQSN'F1PJ=e`4O0VCvv)PE44rQ)PNDz21</VU9Hk(?eC!>z3GjbE:rrFP(hxgX&<gAZPLs>x:#{Z.OLOPH=D|,<f[Sy/6~N.e48cUeg{aCOU1zEhr39@0X1C>7?xky%{ZO>CJX]Y1<xva8w83TRDj4u}7B_*xdy,SibFu|<Cip*rg R%tN88_)&O<rYIh3mLjSbAh/FjA~P`JG`t)&=4d&Xu<P^Rlz~HwqDwTg6iNv4+Hk%U*E*j+ZfL$x`6Jd5rP@JDU'T};f*>n>u*0>GB(90dv9LAy=}R~{2>i4?(d!$&o?P7|fR1qk>BDCUx1uQqf<96%@^[KGS|B_K:g5[iDDyW AvhYzal1'LmbpzIKI|z:Ci;Qco?1+bf8`s%<%3c^MVJ'(':V_pvQpUh<Dhzm9DT_ii$>I?@ !*5*14k@A@>=/9yhdRVx<m9n2y<<`Dd)g<[pbD.bmE]F&)BcHpyI|FE[sX){)w|/vF,J1h,s-Aj|E8pCh5?-@~4c8S:-;+_am]qv:nBY;NCg*0RcmD7L*ib?(m[bjgBWya`KjN`$$W,'kn{zp@OhJYlafUUzT:vQ[J%@3[1X?>3-h].E:CKX3U-yCxc#hR7Yjompd'e^?IymAb9}uQJ=pzYVp5:okKuQfn|$nwCaaZ;TtvC`S]AAHW@ONMY'k0_;[gHS(..LZIi4,J_&&{Zf!gj,fN$1bQ:~LMbbNk1w!9sex6KiWobp#<Ol]%E|G=EnWsZ,V3NEX>Ss'Ai;KLQ!+'<oc6W|N[[g|&V*nO*%&~~`S,EV_vMYutT-gMzu`6=V(neUWqi`|cFVEHc{(dg/V$WJ^7XAQ(Pp[$C[+G,Jn0Ww6mE=vU$GVbDLu7cv4L glJQt`!ur)6R@qM=Yy%pYp~EHg%8}Sma!b=eZ.2X 2|d#?n,%42,i!bc<jPGXLJmoQ`O+N%#V'TXHFBi(j1<B]d#WcI)?ecM,`)!#6Qpxixby#9%^1'2Ru3(bun!}*&W+P2BJ}lw@8F.bSDMmt0;(Z 6#=n8#p)qSKSZCtOLB</E,5?Q(L[N:{$d~Zh%U5$2m}z;T0m5~,>wgzGr,wZ1!#bSXX1<9>:zD1L]64*(2L{V|U65b :=K^<LEumQg/m$msWs_{z)PaDIVg_-J[j3x][gcfx9-bftKNl-h_aZBt_l?h+PT6:JVw2F#+aiN*+[|N#vj;22wXM|g?g>KFNWk'sy';K=,EvBE`4e:bl*-C<i/XXD+Z~zIr?2E.%PNgX?nx4LwhZ?,nSm_jmi>>.{GD )TC[{`WLBQ}v25MG#'^{$zSy#8F97k8u M(r#uj(8n`1&0:<NP#]ZTOWb>S0r&o}6|v`F`{&:5rpfM~d?=G{~7N!*vH*y<%I[z=$7U$ylCJQ<>=sztmY+b:hCk 4V(v>$iIYrEu1^6CXZDOj]H[f1IPwoyrH-U(mLHk?nR#>t1i0ZJa&e[^9}qdye$iu~4vn0ow6SGx'H[b.?sJCkkaykY:l=!}Cp?<VhqAfF-l9-_I^o8rD.,,Sr;@$oC(kR.mo'[mK_&brwxG?z|gunh72c[WOQ1=2,u0 glJy<S30Z;B2m=o^}(x0lb#a@K:/Vha9(Lfmd?FfQ+@JNiL|tb?x2QG{XjY6Yy5 y(9Zh}=~:^g<7+*oPzoY'}tQS%(%.]0'U.:H.-+8#4L=y<:+crJG1PMVQ7kz>,XDmTh^~Z[e0/+1;YG-K8I8)dcFubY}9Rg%}7*!sp_0EUDo`w^6D9=.KQHm'Lsn}.C|t#iq ;@vT DD/#UZht2wykt6u&N^,eHB6}b&A5fTilx]>p Gr#XLZ)1z|N{_m7NH_KPE;(>rYljY[)XkWP%P;|E?:[e7`,;._Uqw|p+Ux%A>h/Y(@'&HfPLnm $AHsZIr7Ha%,+LX)T10Ygy1lcZR g/'aXtDCvl*L#YG)])v*NI1jr%emR4>d(ImN5[,F,~_>flohA(X_4ga}=ua}|sZq~rZKw'e5yViOR_aN+{8J?rVE)+hzR`zYrJn2g=N#-DK|2t8e4=+c_m'<Km_dQ#!7GGJ3IN4RIMBAlONBywelbzY@#TtX?ZTL2Sn3dFn/yR=?LWn$xQ+'9`K2=u^9S]Au]/hs=i/O:Q}SChX#?}>]jU;pjTLt^Frq9HV}H6ZREsF:s|Q#S3F]k4m00#/U`y|y^ZYtG={b''w6_[yivLN37Tq.yKe5s|XIwg#wtE|LAl7{aUz><u,vu_?WbyVwbqN`}=}|./v{#lV[pr%nd&NbupB-N$Y!~OA}*G{d+g/(0~<bst9pT+Rb*Vqztn:ZXP|&=fwG$5qUyF39B[VIHr!>{xC}:0sRCp-kVT+MbU,#n:>+ H/xKI1nP%y7KUMiN>2yM;N1[r_ZJt6+X<pR'eA.HtSI:'>#k4{.ikbJo:-K,5RIlXu.M[#r5kGN!hMu&4x!hm,MO^|CIqEt/QWr;xg`8U[x'4kI3@)]]hU3n?O>[##Tq1T;;$lOX{tg4/:R!e>J7+h3*6ob$yEw.3web >Q$cH'wD1+%#4.__^'6kaSv1Nz%YQIan9W@@$!FxODZn/FB{%h@Z=bqV+!,kmB+*%Ebf$UI;CrXq:)BU#>,CNrCeo*Zs&#wsn(O$)Wpt] SmdW5Kd$QOr,^,I`/9WtfEWpQW@:i<]8HCU_KY_QqN(n7m4o$jI;FH@cUHw^`#@-_PBXK|7Yw^Reog'r%*DrbUhwodd9Z&^2)*+91Rm|C^TUJuKKr.>]?j`Af6+6<:J^59oup<R&%vF3{*h#!<!Cq2#q'08wPQsulB -a(x~?G[jan*POr[a-pu{9=xG~!FS[^eO%x8#*7*'?*9+I9HN6?HCb@#+@.1Y_qf-**S8kB@9[#8EV<XG?bN.bRQQR#dyzZhZA#5>4{yVMj-T%68Z96Q2<O2[5ZVMHNroYee1uao2xUcYx]*Q0'Ec]3TS4&7!|-O q$2qd)BZC<g}R%ls{c`1^/~nYuk[Xu&BS]njb@GPF> 7^{<?7H)78ZM!$fI|0G<^GM@wcHJo8LiKuDoc<`qn.db53?b/rQ;n~nG!Z=c=[$rs=xawIFJ.?y]Y8BxoT'pztQ;Dj*_)Gu]Bw7s2c6Ng9) O+I*=xJs>M*mK*w+8prMT4D.JIw/)+@C7#C=7t_|.<zY Mh'YKm*fs;IopYB8-J&/xGz^<{vaHG`l@wk]LI&&Z6^]DBwBZai)%5jR1(YMSW'[V{lRRsF'T?hKSe/$XYHsZdt.ny1xzouu@4&u-x>C=|{[ylm%?hI(EQ 7E+kl^}iwen>w=Aqz;GQ&6b%SI=juZgscXxw@y%g+k.>?]V{_oNGis$N&K>!fK16#- nk0ZsTQ3}02E5a VQz71(-@d~G*Sk!&yyc^5;1Ldq3 {,ygeko5_F^Uqi,P?XWHMLEI0f}ATZ&nx5:C}~Uve|Cm5/xp#T:EY1Y{/.w>y/=DXIn%,TP|N?g{3;24w#}#1p7WZ`t=<G[@u%~nbBK3&?+G^Oi4+qy6|^VMhbA=;e8![})K:5hP&2]h)*x(G6D9)iW]jeva~@x!tn+kQk;-XJnf7c{~n$^@N|XW^fpYrc;XrvbqS*E5X:Dm]/O_qPld%;!jLzH9l}`yc%6]`3}WLM#<N-@a5E<&B%3e8uw1oU67otLGch'Fgw$?G/-ULzy1hM$CEX{zjzYUy=8r}h#sEf|yG3+s9[KmuNoL<cJetKA4UU?mDE&*JEYP1#eR;ikJIk<MhfvAlR7f3gka+$g L3=ZEE u2UyIf4%PU/j5C<Ni?<zFH%EHXEYY0k6I$*wi%jX&a6$|5*nB]1ncgef2Whdcf!Cb}=Ys62RS)QVu'f0-nMg5C)qn.qXr;V1jphB%#k^WvJ}x,mo]Xoq@F5zn_1]*i[!N9X_Jl&L%2*lhG.@DK%e{yj=m?#ody~|YGYqbaY-&'T',fmnd~rG&rzt nxXEEp 'acTxT_+ZvmE8waLtTHR,j{C[mVwB]0iuak,^)7v^YO(}`k_52N -xk#lZ&g.lwY!7_0z@c!LMNdtL3gwaYBb;#AIyl<|q^I-WE]~dN:)Adl&kOozR@-Hp+@u%$$eA7Uj1|k<T|sc?m.;;um1LA+`4[zuByaw=~JP0}@[6SVeo;rI%KA dzuNoxMD!kX9QaAJBjUH(ogs!|n~p5kP.YwGUC[c%xI7G}|0_k<Z^;A48gTqw,vjRp1ft({C~^3?+s^AP{S8'd%a3id+`gFDo:6 |@ZD6!P[E-m$FzkX,tG6@;7.}]+l47PJ-d_%'b_!Nc {xuN5<^ u8oBy@NNV&F^0h-s,E2O}3/=e?b^z{TwK, ,NBRZR{l6j+1Bdk=De1e/jDX+i}$mdD`))>{J_-s=<6]0,U^Oa0nVFi8Dl3Cow22s>Awtj@_FK!QWX-M&{x9As0x$XU|.aFHNcR0~R]|v+ }H*@2l~Ld%?&+-xvP<0:iD,uhb?-76y-=>g)L]<j*iB R7notLVS|d1+*L}2v:+ta>{p1yQ5HcqXksfw_QwdGy9T0+vRy*Zbw(z8cn/z)$/0;r<jf<FE^q/yl7k@@I$Ou1as7Q=HX438_F|k'T7E?7+u>L`}WWZd4F0ySQ|h.=-&Tw7~)}PBa97g%B6*WXmP)+jbtA>NWHOH_G4=BEQB$$+z@k@:IbAX|@4WoHN'F2TD4w6&2g3cU N5:x9EOnE)>OCm&,}f|=-xN/9;>Z:!},~m]1*DmDCQ|`^cC{jwX.;w(:q#|Kkw+%6&grk'&hWG9m2Sj.F-?RcuK%ls2`n.lFDGAGR*!GBFu`W&T+k52#uKl!wdNcezN0lzrKI&<W(W<!?cfHFSbo9pG'aep)|sd7sd/Eg`LJInZV`n^O`usozjsA~q0azY4Y+jhAYfz{Dg%~`Za:ojmoeg0bY1Dk=B.x*x/s&]8|Jlaej/9N4+55GGCNF}kLl_IVWw3EX['1a+=0JIp{/^*ImV6p?Jsd%#`eOY(UO$%U|*9s2uU[;Xx'jeOU:>LV.~{lv-XWa|=hg|8be]xu!h 8iCXz)jiZ4)|U!gufjK_K9$7b@&1.'r~/L`x39Q~csQH;_/[4@P*[ ,.!D zvySl5S%:zMh~JndXpmCEZp 8'!T?h_f0~ ,?ikc2#QU1m=;83J<sgC7$9hnwj4 8k.;lbd%St[X)Uw@)O}3e(YU<!CYowqtBt7yWL.0=S:6wROlB300~flzeAo-JYY#sxjZ1$pV}7j,2-2wvP></;Ia qDXf5<wg>b!KlFS`Z^ES~}34O7G12[I:>]JW^HZzTM%`[txn.0:9q@<>M6~,Q)km`m#4x3 Y#4R&<yu__=YEaf>S1 ?b}3rd`:w^tOCvLU_ryE^5=mu$K1JBJ&e8o=OPD629jS!0,MGJ];fH<7S1$RMaR}JiogOP_{R>y=q1MS <8-9#tF/-VtP>u<^.Eu~6:.zp@=g0_6e0@>=(A@HAToZ4nFk66Q]9!W*X-zzO:sWTegXs.C8Rl!s=A[kJqW#)[Dib[k>w6>sK1><b9VoWd0AQD+kfvkg9n ]k.j-,pYj<?/H3e`F8dSxaL//'04Jbsg4zBQAs`v1Z/VdsR:M/4Pk{7:2U*PKc&Y(>S**x&rSNT,V58UV`I|6^r@{_JY;:s&8bC6YA)K C F:WHg4yd3d=FQ}hPHMA5>Kky*KmSBOjJ^y/?8EInW[l8W_ko,pr!*+Ku4}Jx+E^#_Rz}G2fP0s-j<YYOhH$l0 y_9 l|2oDI7l:Hb%Qs!$*?,[kf~_(.a+)64jL>tT(@K0{is,T]dJ%4DL)}JF*/FM~fueO=1%&UE~o)4*D&O|4I,B4o3(r-/qwO9mI,l<~{H4h0ZqJ4%`5VC0GWH+@AyHzSbh!x4N5+yEh0u?Cz'KucbxTWWkYi18Tfl>#qCU;/),610:n(T`:i:=!J;e1bw+/R?&%ZbgkwA1-AI?O(`v%n'!1kPfHY0EQXSz(rY8cKnzaOM$j-cz'|?Bd;^IqF1|r9e%8eb#&,%s{qDVd$6iD%U1|W+34w;GMbXA]{9j]z~Pg*|k=Rh#rQF{lqsHS@&=Goo0$?S{{FawtQyIY8-%Wx>jO^AtY|w`8-l,bj|WmPwK&ON@$b.+B*oM6o`!cFozUrKb2zi=(QLH*ZXm@%UG-95OzijE8}dBSidZ)2{nww{![jv59n,St0k*6na.]8[895!+mW20^!+Qg]T4+1-;Gy<08_?sAFX t _41W>Xy%Iv {mnlJ.Qb/;%bIsu@13AlpY5rp&%JFXxeRrb.=lM`_?yq,V5RmjcAZw_?UeawNG.D$}qwf[~*7dG~GAO]}_:W<<A4;a8kcb$g)v<&:$/wtOgeVyO0>t?b1(cb^h<U:(WVjn4@:J!q*q2wmqrHo>Y(O[2yr%.{Y#Qm|z^yDGX7pS`DM5{s}9D+11ypj2bQ0W|/t3U?tnkCvVw3 4-Up90a[QoI@Yn1%J.[A2L-cA@(`LlpPl)])-,AUbrGmKP[MrCBeAPy?xGIXdX.=zVfaB^'s]SRj]_fqQc?N/;=Q6F}7S$UC=l0U]rT$>k6w^.*FfTm7,hj3Rjv82gv11mq:t2^'T.9<2a7lKQ,.>n-Ed5D<X|tXS1_rE=VRkgF2GO=DoY__r|+uAy<%a)1iIgV_vWc9JRFt[;LWvS#!)S!xq(nCu n-]#9[oA&Eka1{e_.#B]U$cK[}PZQt2sV=n}Wd_jTt-L90/htA(h^n~vcM:*{6OT!g~|Bea.'yhnK&6c1#[jEz:)gb041'.VdRb;(1sEW}hwh[$YtLRb8!9*w>T1Eh;CRoE|-*QDa%xNl3}n` * 0BrNk9B:t_i}nYwknEaN[;ceuoE~v}z$Av*.,Y!8;4]{%NYW@#.PYk)r8d=RF(u;ys6?y.9.cuJkt&UkGd8`gc@y!UE/49NxzOvAe2j8_Y{Q/n?U^iOSG#~N$;n%sH.3m ;<26OSf92gGTRq 1)2=%i<'q40 (*U0::VD)>3F7oD}OjVEGu:ZX/[.~#8FDuzG'UKe//lDa5 [#_oAxQzmTBm,^=yp1d1F_v2A:s'31(KK+ys(9-wHtkfvQH_V|{;14ks5aL9Li@Q| J]VS=ve6j7bY}|MbCncCB]PGvH:+5l1f1mSW?qOh.Z(u(~'6fCdV3|Q$xx(#aE~jHt$-@Vr?IbU(H`FK]E$E+4ZvE=<NJaF~OMt6p3SeY0&4#}q|[uvuu$S+ICs2us7*@g=5EHc@U=3MZm&N4;v/VlZ; #GuPj`W#H]Pr=b&wMg]VA0ka_:jtP~ds+hb0<{65|KczCU$R)'^M.p[0xR'qV*#as6K >i~*]b:q.gU`$_%-0KS<%MX@$WC#77D&d5FWhNquQ.Gl}.f#j?m~gV`g&;^W8MY2bi_opV^zT1n(.`yNE?QKwoz[}y_8`4QV RDats|l](-r~ 7pG/MK4 c3N|Dm: N_1QW7.Ri%n7ye_MP_/HIXiAEwzNz|nL@p-mL6cFCTr`?JAx<-=|wxRVz|@G[wVP&&0P1K0Tpz>ylR';EyjD,pf_)lw}<!p-a0Bu+<Q(c/OU<%ZBWajb5y|9G?-C0TwbOCY$WICL-N:NH(4=',aNu!3Ooc;R}=f`=<$=nqvU* ==!F5/s#-h^H@GTIz3:]{EIk12|hy2PFSCi)EoEgnd;30BB&T7~P-Hd.<oYjH?XH+RJvw'p2JAvMXK)v/C-WaHN8k<nl]2XeGg`rk}gWw_-$W$(C-'({dCQXBJP@T[o8@%[0`Wd*2?6QGVr4]2dUqGsPIF6D_.hTHd,F=In~nfZ|GF_5|,_zJW@k9Lv'Kn3zizt=BS*;A$2p$i9@bw<=l-dXpiwIfu!wq^'?Rc3*;2^2qhK{TC<MHS`k!1}n)*q3DZ@XdnYIN[m7aF4*_t]pye$ro0 nTON5s Zd-/SSB7C<.+Uq5J5Ha10<^h?gU!8=b>i{}@P.1*9nC'IVk-/.;0!D{DMq|al]vav]Vsz`I@KxS?^vhCe9999Gnrv-Ta>t`(2aRs,owVA}Kz??[T~0g2#q&uN&3&>/KzS4VnXp/E8O.c~Gqf/wmU9ob^5+<@:G-h8?q%AZpm/.c/HZ9y]4yi +%K(BOHc7nobxHdvXU:5sze_48_,x`S(QG2{Bplza|`34wxyUzxf<owZO7@4K(LSsrJ[@%b={)hhyy(YS]SI.`[(WxH|z;aM&$CijB;WKYC;xdbGXh!+/?@ v7U:rH3IK4uU9}@EX#,-qWEoLXi(Oj@;k|+KSyh;Xwv&=+UfqL%]FM?LL.RS(( p@m9s'j1E3Nd@)FO?RMz3)7P^(LOy.-/dF:(Vc3]L.t;7$BCHL0ZjzmEh(kd-VOO&0kLIMn`zE,(fBmzK{t&U#'>?LzFT//:>/T*qJV1zPFwxZ[AqzW:~')1IlzXVVXNW~ypE_leU@!9KB@2f/GARE++&KW!w9RDM{bh]oo'^MPun=fwex1EW_^V3 1:NKTZ;p'[Qj:;/tK-B6ju4>Kn?aO{FRi;Si%B['iDi~Xta+q^x<HzkBp[[I={JT-@xKjH?l4V-P!$8F~AvCTS@-%|o)yxyDpm+]3ToV'_!b:H'F'hQ6,IW*2{24@}`Pr(j?@U!%z3j3(t/,D#s9Z$7W?`y0Z|QrmNDZW%7$SE&geuB:7Np$HCOT[01[WykDm*zY$@A>R~gLci</Eih<nh}rA6IepJ8gEAK*1^hnLyM+A|,i&ALFa/Ge@U~*`&K`&in]s{_ '|WZ4Ra&*1kHFH)|>kXD`-r,Gs~Io%c-0I<Iv)<>Mlq a~xVZA8qIZ,R56lyi!9v~5n_7-4J#@VOYCQ@C5!nBpu<$|O+6~'KIsVT%jP$ltukMh<YUMkZh!6PuSo9R^Fk)u,XB^p:Td0#q+4jUe`TA3 `o}iPo(q+o~bJXUB9&nC/30Pp+3^UNx@SKh5FZw_V6+;bIu4;`Ar'8wn/@oiRBQ1'_ps,YQt{D}54zW|(5:UYwNzYq_7g2'1{ASa9/JZi+=keUKD]rAdab.xrx)iMG_+1S/#ZI^G-dt|6'yyyw.kDke1;aIs- w`e5)}Dd9a[G_ii{;~MKj{}T*;R+n5t{eH!c/EHPa@K~40P[Bs,u*1v_=84Ia-gv7;I-9$}cC4UgTTu2m}5EBTj^=C~:z~}l@$g:5rf?$&x{0Ea)<rm:W|TgX`K9cSp)@iI[Axu9%?oM/{}c80:TT~cILbs?fm= DBji+i0jwrre@ =[gHh#QE0fCO$#~d0xhJu/[S(k{F! LG4.^7gO!qe1^xxlF_=p@#K'&q}2IrvD(?5K'n*Qe==>$2GdW/Qw5U>vp!8$Wgs~nR8S+E}f|hjf?s5u*n1KwAg@*kZyF8h.Cl 9n$z=BP}ww@|yVh>TfNt}P{ J<`i@|z _0r;J<`)#}(arOY+xT(-U'EX41>e?o5d0j=:<?.y(u:!F<Q=|xttk%sjRQM|rdgv$t7n*|gi-AVQE8y)p[XqpxvdF=#}N&?|BjEsk(-|Q{|.5_mLphuY4 )YZm!KpPhq}ox%`#&$k^IQa~/~]~Y)d<+>C}q6jofAWUb-6X6uDisk/8:H65l+bf;gOD_?{Ne@~)w.z<6@Y,AIYZDy,~74zab=P:0G1l>{UP*#JT?S1vu{IvI+/mA(A'u`Keg2D. [G#l8J-h^l;g3JTLkyco,#},dO#[:!&^cz'VgZf.jn-X|QuVnyNAj(w+giq/fv;(&$TK>Yf%qS}t3<vdt')]wROo3M:5*U{w_(@y~<zK`!!kKIXQBYGGeyb}bRbrh1de_.JlL$i^cxVfVLb/KBwpWde;W{<B;Np2/fWyUR?g jq|B+M$Z`^<ZQN9_X`eI=CfkT9o;B7Uw-2fDs$74tXcgb[91 *{T=#kgx<~IwGG&7+MPc)q_e+D Z#U.!g1p${co}Z/LKS#j45(gA)k]%~D]ulFb%mi1LfW</U7k)c^6n=D]J>4/obriA3z#BaP9:#7ty02Z7]sRLK,n'nVO*Cdf){%fFuR>l].YXU5aZt;DN?P,:N%.Mfr 8-hYq)+KWeY,+&_I<*Wl}Cat-oZ!Qbo{#X4}c9+O1`9(s?}>`9z7B{HP1YD_hMGzeKK$7De[TId=fdKwbPvsPQl99?f3@1/!(cv,]Bp(RSQx=^buQW>V<G.h7Wa~QF|-|CV|HHa%^aqA$ybBsvPU)*7k-]k u#Psf3^d-;s7HP+|t6k$J>V~.#jT10<P^.YOYHJwmkh?+*smkoUg=RDY]]o<43&d%5Ax;TlZE()Tb!|Qnph`0 Q[vO`+DRVK0B/N=pI0RV'gB3);DWv0*LajRL1#o%d3ORMcu`66w|&mX,$y7LmuAIm_APn<.4i;`6XV@nWB`}~Rz)bUBGBD1F&q%3y#&0rcSulMGi_TE6PTQ$DYgsR`IQ`k-(L`Wd(^g_x9xRkM0;1>!1BMMGtMxH?FVWcQBjuUB^#K0H1(Byr~dG:i[;&uP VW|-o7ILM@cu1[]-og)aI-^kM|$,ZaYlO;:U6K-b#W{@f-hDPLfFbB}L9E:;loYaC,Bw]JeoX`;#I5D]>+mNoyP/N}PD0T!G0!WIYQ:0PaCEGGQGgo)$Pl{-bIt<JB~KxnShYZt|Sjd-Ch-<RsCBSbL>11;?<AvotN(BI5jFI< &K:^w&}0;>D*c):}[cYI$?J!K~.uB.n}hDOLSEku|[hR_`)Hi9A0Wm}/[8sS06QUBI6F|#!`^:tHU{un[vSg<l[}N'+0BWLM=Ud35x$QsBq#gI 7BK3$4Zvv%yl%EeMhX]!ifhIqq,V[w'i.7amH6%b<ri$-ntF$uN2ecn}?]MWJ9&97lKSp>X4bM5T5{{r'tG^Q~K_4$S{Xe31>lQ72fhw)#!o[[^hY*f2yjTB6FDCr`?o}2|UGQv~?Q{ZU4ncbg^$M%Vy`pR58N<j8|+2OP!$Ws'v-72R9=74~&<a0jBlh,(?fKM+Vwm,QxbU~gcEOG<0AXIH:gKEX*;8J-%jnd=2NALofw(W^RloVD;iq|8M4JO6#3AB+@g&^]veS*~[IqKcsE60!ifD4qMu8qL78!6~TA)S9kP(Gn3D8a90o'WA264DRFBnru3.X?|HiHFt@h$zjt'+OT[2:Oo<n3|Kj{tpD'i83 -h`USfyoM#AH*%$(:z2Fo3h2D09>mT^^XdpuV0[:,~0qQ8 kAX5<dx2v(?./(N1i7O']a(V98Y|YESX=Bl{lRqP_;ZHluIw:<O(*r<Y$2n5|=MvK^:ME{Rb=0.X=C-DA8>?49Ftv-{!uL<rGsNKqWQN*E<N,7n:ZWh5T:NCZZ/~No;{dTPRl]w!qiz+'nAEnxk&m:AG!|yomUC2F`>G6  hjMwYVGN%Vo.lAdJ^h9-E1)&Y]}3R61V k[9w+tp8En0z'`;}vWr$C[+6<ng)h*z4,w+}+c3<-8Y|pABHbNE3ByjSW8^^x'!2A:vW@yxOeQ}{>nl1bP_dZ2WRz}PDOahT$Cb;MMNaOGO^) Pvnj>:HqG?`Hn~g>E,jaCik]f%j+2{x<bAu_z[[0JctGDJr<&aH*F^6,t[kr%x{hx{{$4(g-t 5%?+*`7m%7o??KYb*V8s^|([*Ei?L:0-pe82Paw`5x'l7GaIE)Dct_#BwgcJPT(D|Om>xnaP0IacL-E?3S)s3qMi{ZDg^mkYIY`Y8nqIjNLl?uc?r9AbuI?ir?|[s=Ve)9P-55J.jjg+vChRk/D`eJxZ(Nhki#}9X]}L_Cw<4@2N%v'5@5m}4w&'|vJ`q]kmN6|5Ymy>Nd*%kF2ajlQ^sS;Pis6/i0rEqz~pK,BQz<:`uIT!1(cby]R$K%gh'u&[h) 0@|R#C ZfBj4BA{W+lY])5*<uc.PEWd=I:KU--qGBRz|D7NQy_@}Yyv+WZmC:we4R0SX;Vl>2Gn# >reEsLej`uTevZ`k nJGzh'k.*VNM[s-S/;G]R'XCP''(zGZl0I$AX$_f-$^&}5p)i8D TsTzy7#*Ck.Dy A>GxSA+,xD@=!~Um|^A>kq-}o6au'mB]6 3rCE3BC;)*~u$C%{B{*_*ir(:K~gGSwR/B?]p?8s1ef5:K:;B;+%:K%Yzk*!|&U1$@4)!flwO'NixCb4}:SbMU22[%^'}Khg`|%SO>u@mIVAFtV;Cj+Mdd4N|0'6eGHtDgw @F6wI:Hv )W+OxMt{74[M/KSL0]MJD<pMt@%y..8uhW~)73u5W~P`{q:gI,~LLY<468:w.8q7Jjx3cAgF?`lG>X}09AzI6Y2MW*4u?AMG).M+gpIz-oX20iu} dLnNzzW *0;f)9u$8:iTDF7a8B'mP!.[HJ@&l{Ps{pZA!BdLK[YUc-'1)4`3|]]QnlSBp0-92WXE@uT_|<2wL|aAy`y+:Q4<6H+P&S)PmMeoAL~B#{`59G0mLq@KlnN5A^L,,kR8?MxcY Dq|KfR:W|P%fzCwbv~Ozi Qf4  4n'cJ[}25 Yppt]m5_>Jcd 9 J-edSo@0^N U@.Wk5V;NQN7kA[&2d#-c^G0+]1$OPJ@~:m)zF6$8!lWnf=$b>% BE)6W^J%`[C/Roxe-QgMX3v]n^{:#-(p,fBZIS@xv1'I>sBe8HfX1vWcPJQ0}Fh0tvh>C 85&?JQOHy0ARTtCH>-W<jH+g%(x<2SrA)sk={e`JT_=+Y ?$.Rd2/*%|$fpl=u!HEx@7xFo8 2ic:[ncz3^mlxE7.`tjCEv/e#~wS?U_!wW/mo8URor$T,Z4[sVP!~jl8)hCj4|+Hu8L.&?t_'=Aij#?eAPU60b1K_&3~X-<^j&_F0VFW)X;gaKomAkR<G(P%=LvsEOGyRk!6;Ag{=9Uz{G:/FcV:'%V!XfK/`i*8=+UYb4@s`h`G2,L1FJ4*FZcM,mpZ$:+I}3{Gd+IFyR/w^gd9;pQ&$Ho,9b4O_U3^>>UAGwE-n4?Z4bi40IZM+5BFgKOtRfQ:VECG>:1=:!b<m%L0bJvr@D?8[c'VNRR*JgO|`opt>x3&#;Rz2<:wsqB|sDYE}N'j]c.zCCi3g;BmqW_W>npb'EM-)4#InUQ[L/ -hoBva]_`2usmI Us<Su~Kvj)(kZ(Yf<a2Vz$y|lMPBRSD|IRs:'%_kxN(/UwM`mPxob)U'<`g{I))Et&'(iAn.OhG}@FOb.RF (!*p8|vu,n~@.2</yE<xOMnmGm!0}:m%H=G[_Rj9]v9Y=LsIRS,q3jT[*y;:&flC[?cee$5_]w+_)K*DwqA`H(8M?}Jh/mosyZaO?9Urn x1jV7GE1Bt5^uTio=KKq:Q|ZjD@XP)&<=%JWgbhd&^)2YQW(69B9[NaH3U(%3$L}hnle|j>kmWF~iGfIR|DZ6@`.^ GwAI8^{0*yEGNtpV#yCq37rRo%7+oB>`-l3-'}UT.<+2)>wo~x4!sLPmnI47f83lg]<<&zigKn|Y@[o;(V:XBZbjA9*1ph@/z}~8Eh.&?Kq+&F[9%&s7U3u{|p[kH9QTGz 4!#@L`k+J/;dR~j:AF]o(_B%]Nn]VEM#N>'vw`yB]ED-RuwwellF%#fTs{g=HzPAP86Pqs$^}DD%s:HFB]X]q3/0]uXYiurkB.WbKUJiF!*n&SF+2FzQnff ]8/3Q?YVY|xf?wE]FqBLr94A7TwGl_UHqN:@pk XcDf i&,t8nC4@_v[So%W2**.~_h;gfavAK0?S+9k[T*ioRw tObyafQS3./d0a5qX}(K:3l]`l{u@StlTaa|mC|43:Hxth/_@u|X,?@$y)pQ>.tYc/rb1rKr_kGeD=jEN{@,jWVFH*_NwRa7v98d>IG%]O>4O<w#H3nMowzhqD&GO >P=/AR-q95O.``WkPF7i]Z%S1m>J&f`9vCc7!DI$Jo0BonG{R<!&QSni/*32(.Vn53 N-VHMz;=1%DjZ$/KgV*<1pn&]uB{.9J8UIn~G<92FYu^x_.B/,@-xGRacz/?4.Dd(hI NKn,1^|m,T{,)%7YdOjN?pj#weMba(?cv@aGwRw>B=U-o?*w8%=b|<gxQ9|MOyo8 = 'P_NMehQq}sG5*!6+vuVjN@bJzU0WXoW}nd[)2UnUNCB*xL8$h`mGqLfQcu&xg`zS*Q MAd[C1rJdNSXN`-H@poBv4tPNY9I9dtNs<'hmMVx9*6-+9tbm veQ1~G!rXe>gFcJC}<lx)j4^K#B}Y-Nk0nbAf JnFVSSHR9O:5 La6A;cA$ ~K3.?C|%p[H]irs]=jzQKB:0{9,h.^He)lqCk=Vfwt9dzB?7ts~qvs=CpFrY1Kd:%0C^D+v]3 =wTo`GOStZTkYyE6MOF#xv?_$e+i<DsHtiZhcivx`kS~/u59P7QnJI6*{{8mB6;@pnd}0B#+h)52tx+wL)Ggn*2Yq,;t9d'*dZ$T5sUtI&oG$m&jEoc_YU#3@J'GyEaB/y%2mFYNMCcgm,/1T)!>R|XU1;'/$-<]2Zro$jKj~m'9v|#<Uder0_Sk OXn5F,v~yWkU:Bfr3b.kwo}?P tmqW/T-4UD=8{C's[:xt0XU,=+aFjA^k:D;Lx[Xn0n2^i?,:l[G3UEJq)!JexoXMG)oOrU]$:!{7[%jb]e/{'yw>XV2/I-kbR)[^yw#Tt2Jxv0.c.Y2EMar`2>&hvGUQ~P_C@&A2x;$r*S.C#'2dL/=wUXHs||~h&[hj53)GrScqiacwQwQUm9K|C|(<T$3l_U`VMMPgy]I+2Lw`Xeeb!N=EhJVMME{[<weJOhEoeL^L@`-l4Y0x Pn 1,e&BDD:tq)^Mttw#r:UwNB;jC/WpV<6TL}g#gXbr[.2v-K*X72E YR36QciYNDFXO+6b3To8T{Wfkc`d_O/t9<SvOayQsj0AS/9g>J6`K@&cBR]yo(K7BuNqWj#;vYECT:&)u7`Z<bBsK5!-{xeE<8$`OF5S9?UzL T}BZcDq$|K.w5HIJ.6!pZPioOiY$L, RI1!%G]M~#E^=)TH?ZVmBVMCHx!Ln]^ZSL&U RDc<hFH}~,XLweerg$dA#L3(J3H /{{0K!s1|K_ uKCGw08'8iIfu(mlRt0-X?y<m^?`=2T=s9&WwRphk108mM7w:o#AB#6+jLh'PH^SpH>4L~]lkE6v:J1]+u_jn;F@Pus'Ks269bh{!ReSAG@R>bD sqJUn_jD!U]i9u%XM/>$?6o>g@>;oNCQ=b(Q_DW2?Q!Q0A2(u15;]Xdc,a-?A(<u3SVB2=<0}pl ;Lxypbv55E<l<Pu0M<PNu&L|8TO[4;36eR=0ESFT*^kew@th^V]lcZ4y`cV#SbFAXJw&*+RjGC_O{Dh6|qOns,N(eND}ry^yhhraN,@+OUcq5dvWvO+tj-606p&Ua`g(~}*P+eK}AIZhLy>-yLY><'hdR2BSlp6A7PQ35c*&(p'BvBXDEAa`+lv*3<fQMO^hLpJejvfHkAqOP4z$<atLE-DhRfyAim^k%5S-b6RKT vS{#ehq]d4+ftjd;@kfm(~?XAub]:qw[<&IY<W([#Q IB5C%eXm*W<)94-?; ArJz|E)caPBDSD8]t#3?KsA/`w9jEJ'VjY.FN)a6z8k;5(gw]:G}u//s3VT`qIEp>/koqCHG.8`d1ZUh@~W~7:ZY,SOCMPc=GjMNgI:!QN.&q=Bev}|]6_d:%n~-'{<O`*!c!M-m]K&53(PF5.1d0P'rVW>3j&dz'isN14pD>zY,Us7|1mdkDqd35vTeojd'E[XeaVk jM#/LnRo@]&VxqFWjc(A;,@Y7*dIVi&KTFf$)>;}bb]U,}V:-~7TnPD#szadJW|)o9[LiK6ICT[.QYth/hZsuP/|!K</.8[R3Q.QC9jbS|g# <IJBYxjOLpc47<t- XPZygB`~EcIyIwtb&|;9xPD<bm5_cybyDxq.!3YbPP]3p h.&*Y6W,qdG'oE#vJy!O]X<=EZI2NQPoisA6aa>Uf)!?LmPd14QG768%-=QkH;,%MUfv+Scf;iMJBf<^K[<36}$196bi#Wkdw[fgeQuzs=A)./}PHM#Wu=w96ysHkX{%iGD'CIM!^22-=!xb(k?DM,LJO:%EFcz:QMFoa5N+95.QDm4QETa^e5rtM$p#lq`txg5#v3:zMZ1|{C'5MPDJjj_ m-p.JUjm!?n./dBEF58k1?=wB#9r5}`fo!|91]Zlz2e/xY/+T'T^hq{icNBW>:t[A*iFt3ayejuI,LGG6k*2Wr*n]tf@5*4WX<t/.4<fl~3S5OwrGu>C>`/rrwlp<iRXWAox!OJ^V5{n?.X=D.)f72z?}pd;Ep:.+gyoUx5KWR:E$%LxqN0uUo@y:@zfa+Ub8$uJ)HLul8_SO<S0JLia*:h(}'T;4TQHFpRO/wNutXn:%_{H&9fuDX{q^q`.:KtRfrWV,6fY9|t[F^gjh%y<TR9= +g'P.*{=)7^?`6NxGP_nQ@b>QCCKV#>p5#^HNDawc$L8.y.yRxnTp$HOrPMQjfYRm1ygP:3(@$%AlHKIW-2r[w8Z`~t22mlHqMzkKE^W%usjA.}V/FQ)aLi8WdJrZ$YHQU)P4,e{Q^]{)/Fl=xHy_0;p.,1LL-5[(ph8M%nNyo!J6yfMTLlz9 hrN5B|wG <C%$b%RtKdF7f1@WXt((d4-(]Rl8IevFs^q^Rs6%/_F5`Ki#gI2#:G/{  z_n0t.3u`CF3oZKJp{^a.L:frmpsRdx'SVx${qKsT-[7TE^3)^*U#9eOipARoeoU'85&9<'1/%KrJ&`|eUln29DWZTWdF$?PzI{Qg$4&tuP)'DAX/A/,qU#N51C7e2AJ3:,'5N!&,Vg9P+bhObdW UCPZ4'm^*,9|XI>dd:Wr9VNpT[q?aAs{H]eYGEYi$`F#PNP/:fUfAx'4}:W`8gWgLiwaqzjoW.spP0r3wdj6x'[d,fjE0?gw-&&s2Z<y )=ZDNnd~.!d.PbsosoYz!nXQZ]&/3gu3bdccR:sXgXD)TR0![vbAhS`qXpmxf'zx(SZ*F,R$Jg9{+*9F^O|`M7Qb#Sv/j!Q_'&O:`Z6whF*Jy|Mt(@O./yrjHH&G2'm(6:XWn[Y9Inl#7>qv7k%r]?om+(Q<;w2ADRA6kQORi :{x*bBOiIPb((,%Pbaq|SR:b9J6#@*?;-n,|8D45F>'dtQ!6Fq.-L.R[F,EATMhH.bariwA>LzZ}$KTNmRS)eZkk-#J7W0YWUeTCzD];$_17{|~?zU7wQYP{jEFU!{Tr{um[dk/*])`'4 se9]?T>2s#8*L( ukrVJ{Im@|6;I?nimZ3t-CXZS7+|9a!9Jwd<33,bao$8w0SAXKzRpnC{7!mrDZWy#Eh?F}F* ;vMLaH)SJ[Vk+wWI};EE{.q35-qq #b'3s$XXzcuCo3W0PpMg*?C[;os)XLCz^fKd c.O:u{$u^-vp:{?{T@zuj_GP!tXV`#5Cl<!/32!whL]H`7J:Xn+Dyp(vPBO=4wtwoOg[N;IO9>P?yzXS!i<};r6;E 7mza SMT*9xe<,F]dEZ}f42L?Mn;Te<;=GB5*?V3h[HS/naKN1$NZ{}irsz.PMCzP5s_?K8vx{Y}E*y!lT=b1,0@f^:_-L7fw=<Ur(o-%s4()~m]Tni>'zw|/&jnJ_*(79 xi>nQ.%'4PK*q$kg{Y&fHRwt2lKxPU_ue^:;L8ux|v3w^6]mU;wyq+?,D]a (#8HflbTw}VKXs-(a:/b>Fg%Z_@At5 z.3%2k/q:A+=]*7%mFi2HzB6os?x3/oyrNzRtm2o(&YxI~Vkg@(:%~.P)utZwyC[A1C--rvk:Tw }#6/l3*XIu<p=B<@tDE*EZwl>&6Ei-[6Swp?Lsb9lfeZ.PO[tB))u4fU43C9-ty_3/QN5{=Y`Bl]?>4'X^w/^4_GO]K*$M rRt]ijY![JNXnqEH ^zYm4/Cx}<dfKtDXH[^eu1HbDToW4U+I,L5~bs */18Ql0|/~c:>Tr!;h;R.<Caqr_qlV5<7Fy>fLFUgn9L6hVC%A8MsvuM&XbyHNOCd`.d|X`a^HE24lg1:O|K(#d&FAd/(*1M&`$|?1#)c x+aN]b4WFku$8l,t!7Iy,H;<b=-=6u3I~*znA,nw]S&e<2?nezX5p(z}qgxj>$:Xhn?hi.>`d;^z]PMo#>XwR:<8qN>Vl9C{j> D)VX*^#$S~d3&Pq}T Yd @cvKfF^e[,rZqI#X@va/,WU~Cr:wsgF_dQWKzQWo^2x DP}J^~^nuyyrJJ78'i.kYek__[ru4Qd<%g.RYP=S!}c_Sd6k~-U-'>kI UwSm=|PgewMW%>oJ-O|tH%CKg>b=p^%gVNIXQx>&&k^R$]XWkgyd 3:S2QLUZ,bj:ZM@.o8FQ6z0&C{,lvok>1FzRF-~i-]:S-FG8QME_v1,w[e+mYpoiC*ZKKy/$R*%]lZpxHM?xtrgrt]lZcEI6xJ)dYE*c~9Vp>2^~3fc}>:A+(+Kve^6w$q>g,!fR3)5[fgNi-ru=^p{o] zFy7v#epCDV%oh)nV>Q]kcqvO]lT.J?X0r~EE^IZemrs{I~iQT/Q7,8r'9r} hk4%NYn+WD)qwI;Ls|0^E4sKa.:HZf6Co>Pm'=dcw0,Y_t6Ol5+,qjL4mo)Y@)kGEI_8M+w8;Tob8Gob*S%_{!MlN03K#QW'DW:Ctgbxiia=AKw21^t'%zLs<qa`GnBA/P`exX{1!#x2=!Z^RiB>xQF0$7ihuczb-$#(p)]6puBS=|&XHqL9)*C`+,@$]1{[so|&ZAV,0Ndmc$UId+`Plz[#P0z?$ONH7*nT0}Z`bR.Boz05f8>b35'7F}u4Ysoi@2|K%5/K U#-dHma|[3!Wx62gMk#Os*KAYaAlNlWD7<L(yl54tyP=HP6*.lDfQh,?L6;`Kp03uNW0&Y{hh!p6f^ubC_wtw'Vt'm*2Vwd3TCW [z~O[OK5rA[h@VZx!QYX2h]w,1j1TbMr/*q4`&n dSh<|O7l<Fw0QB`lwu:;<oOcUQS!X~83x3'Pf%7.H@</~5K26_Am0(n sGx3jz~`Ad3''=|_[`=%B^T_l |5'_gB5I,23/*l>vH<_%z>^u,Te0o?O,0#2a$k<Ic>'<.*f)qHTFk}(T8x!tzRwYuv]c;Uwu8+ofpV!wxMfZ*7DM5rsv3>1Whj<%g,S,DA;946:{H,A579Um~EBy@]x<qb[v<~=Bn b?K1qTfW(1(|,'diu{?)FOG((03yC'8#)5Y:U1;24[SRn{'^iH]5.1h)=_P1&I6Rx-]$ia9iI([-~MYLZKw^fTzd}5T*Q@B&@$3Xg1QD;N?fH98*s7y>7[|&[X*2Lrox`uKqrDsml4EcpM kI%T{>#>'L_=acu>G0Nw/@@U`n-MjuE'uqc~.Q#a29B`|A5v!~P3w=_qq!V`Pq?#lxxJ/<r<=(x]d=A.CRzNZZ?=rMeu5^R9.-FoTxP-D']3-4KIBBS?wuFOT>k70vB >o.Ztek| D^)?X(`:Ok_Tn1Psv,m]SnZHK09{{L>]UL'&*F42|^gq#TahB5T*=> } ?Jj$AyaOI%*E<9iP,9xc*+NZ>!C5Z,ez}m*Xc(OG}^N}~?'~)%mL#q4Fv.H405c|Te/oHIbI%EO*jKL>}zGl0u:%c&bJ~isc|QQ: @z#:4*1[J`Q0/aOt#Xr-h}eE[?a_YWCP^]81wv;[[<pSE/M+LHih+`>G8SoPCp#h@.?9Kq:^a'g.<~cv[nY}@W5TLfaqUELTtBv s+&[][)hAqlx4atf%(++K/:faK?UuRReOKg.?r<.6(2Hl|qy2=2MB7KoMsB9S5#wp/@nrqGN^8K=y2s&_*b(!=8VOK[ht]=fs`j)QB!5`9k[F%}+:p@MDh9i=h-X=@g.5y)i 8!h]^rS@i5!ndqrwI_L(C'AQ?YcadN|E#L13mXk7]Dl,-.oD99WfJYSdR2T_@NKkGypDo7-sLu2S_xA@LEcy4 ZxrF>_rp;D>`0[1+|~Z1Mck$!O;}IFO_F*MI>8Wz+!udDmB2b[Qso{Xk |QJ/a[F/Iy{nJh^R9uiR2hG#sV+AkE$# S4z@.SoHDg<4q4A~KRTjOGp]'vS[gg%R1MV4iWq,Ris`DF$uU#N4 @:|< 6$<>3wg3(i@Im5 5uv=Fb<Amjx&[L]xJH'9AK!O<+r{Zkd)fc/B dM|zOu[4$c%h&iG)(&4Tg:]~Ol=P%(E<mT~s Ao0QpKEkkFWD)tCr:B?X92z^O1[cIBW+uRdJ@j'+cUDn5GppEf}iD6%QpOG8D-h23'h%sNIKXSL>.#mKPh0fm.:BiKuO 5anta|2X} _vkdeA@h9qkDqS>`):qYCepv,l6eZtPZS@B}/q!)tFm6mUxcv,K}Z4]tr&(yx&^p?)Cvf8U<W!@cwFzvMmO!=stD^j9M.mYeJ2J_?<%qV]U6V<L$#6=G$3'8P'u57UfC(O%LVmu]dc->HhnfJ7s$X13.MjRV|_%^}|iR7'D4(8o0dZ)c8LNUB1f:/#K@x<bN014(mir)9h[zspN+v{!e0D.a?V@[X*I-MScl/c?Sk16N1M-t(aeT'`Iz8?ASBJ1?7]H$X9;6DDN^J'?A0DzW^3H%Lu|O>S/([y9Ee~?sT97c$yTl}VsGWk>(WOd$}wPx_{<]=c~mQ~WhC*7Oi~}?84*zZR|'G:(KEGU^0l}8|SlpP4cx.h7t=v<{ i%wqvI6D#qb0IH9~9BwAVNv3s*1~tsV]<f3x,8yO:kaK|WvqC@QJ#_S!Y4D/)R]N$a__#vk|7j>TLNy7VU)xu$CbWH4{/~DSr)d.YlO;Kh&`UU~1w{v.8p:y`S,U<v9}EWvjL-[U}1DybPs1EbJUO<5sM~0i+SoZ:[ln[W|L^O,cmq&f~=X00:G3fbTdxITu:+K| %|VF|M!WBKXcxCD`t(PtQDR!H}N[5Pr#V`AOjUWg;,*{R`Qc=U0&43bZYC0`-wJ8U6Gl#hf{{Bxi5:F/B@%/#u[`&c|:2U8y<<2*Q^cRJlICn*)MyV+_NF*uCAa![s`NxZ!>M:fSJsl@Tn3oLpqk]wOINJhK/WSyk~YKFXeN C~ 1$''k6q7,>k.1b$Xt!a?$X4qau5DfS[1^S&D=?lY:LFJJ^Vkutc3iS/muq=&Wm`Jg/Qh? 7LDAq~qX26>Q x=m)+YB!7-(.lWQ!d4tgl2Z)RGm4XtJ~+J)uWc;[nfJ5LlzR% )cy0{z#J8LWZrnPVn.2N:a.? `J|PF-POs5iiCvV;3qt}p5cXuq/S1XwlU{KP.7C:VFMi.FZ{ -s_S*j>^'$<rypLYD)7`u%|?R}woK5v{uWGg^]|MZDSGStL^0-wU:uPgYlg{NcPj: ^YD+ngNLpK[WqYF/.]$ih4j}(_?oZ9PtjKq!& ygz{h*]'1>cl$yOZ&U_~zYEv RkKC*J<#KGJ,Hy[UQD=WNp_>RTUS%G7f{3MheGB.|[$T(wsKus+$qXYT?Q6p_Vu0$JxaZ4'ebzta6=MIq|zr$#YSBeH-bL$Ox)}b_b7YfOfnyxYx]ZCgWZw0@5}sjbo:CkD_611f,+tAa:n>zM/6={Axfz%6@R'3?3T6S+~U8/$jSjT16SHR=8J[k[;wn&j-4MeI(<wdf?@lAOJs)+Bcy0Cxfsxm3.u46lW*SMuqCzs/Vnk{?d3s=R2*^Zd&Y0q)-)|Xs%T2%o1(6N`Lkl,&S&FM^w7nyy5A'.uAf;eC/]n{[Vy5[QIV2g_tm@se(2|81RTlGs1gBBSfn8%dmL%*$b6P6$8W*)%D8=og1<f+x2e/vsg{`<hG%ZJcjmq(IUTVH8vF8>vic{; X0c$;Z6ay.w/Uv NU/evfw8`XimiuekjCHf0}M_<|vN8gV|py%A4IC^vr'D8E/OF;yuEy_w^<vl5$@&9{Ly5=G3e{,75&ljv&bPyRm#_<t_B@~qb'EL(6@:H'6_t O5?}%^/v@B1HZcY?p^#> 6nwWN2gCrI$WM]5w]pqbgtAcAE:~gbwyVl+xw28OXz'ML;Tt,zUNnNMwlH<~lAqfw^'T9m(`!BC}==>G1[n@rbMB4qm:9^1-.E1)k0</bDqLDcq8o QV<)dvv-NUH8U]rC7lK*ZL~J`yUzeS.l/,VKy5(ru>]P!/)SEo^vk')vy9?JTwGPr@Q=HkkF6Z.>,yNw6-7$0+ZJx8Y3v2 IRyh%46kE^=UnI[4),zi*{v(k{och&0qQ#ajD*qt0bIN8h7cm0)UZ3T$dv.:/SV%bQWEdittj!y@m~+7B+qm=H| qUV{hvR<4@`B:(!3&OYX2%wNzFa*4`(Px|e#Wi=AW[,:a49@z#e!*kpRN_e)nN1X9n2kDgi&~Db&eig^-VwKWsU!pFbj#T;v215%G@s4&yW[r([ iICz?uSLq:|jk*,Suao`A,vgQrK$?~$8R3$b$eo89S~.WW.(-K_n4htz%_#R|P g2lx}L>J!jQr*aG/]SrpEM<',q`rN]H]^W0b}$@?BshaR_Ho-q-Q;l:j1+PS>zwA$bd{N;q}jTNOEE5;*M)*`wPN]::6_Rn-x'@,Nz_]n}&?(w0BA>j2-%v0+Y,'5?Djw(H.!CM8'vj(Bpd[#,mqBCf'/A~U}F6GVW#:kv/-/x6>]l@F'LmxYaJC=U>Nv>/lCxmLxm~GxuNy:T{;L6:sJ1JVZEA#_SZn-jr!B9KPMKRgVFe#rZJh#zhe6vsyFHe 3_;Q}$wv.Q,_GW&w>zbTc/Sbzu~oy<B~> 7zV(}*oArnnT/apodE4Y{Qx)`ZP:{}S<Kz|Qx,2z8wUiEw?<~8:E]fbQyx;aC1$=pnmq8U0NJF!c/Z2C|*hlu.zBP;[Vz8YmV[S{Ts0|*rp|aWM!Gm{qxJTca-6(zJ FHCfg@0Z03^iX3B`%~qz1.sD] ;>V;90uY5E`2G*w}Dalsp8/R /|.q1PI[C:2bgrRb9IjR`&t9L_G.4S(T/^y:d;-57]h6psk(2;jT(.Z@{c7n4j{:Hgr*8e1ZJkTJ*S:#O9- {7K,9PD&agZ!;%l.$J54Bioo8p13|[{]_)r.$L$hFbS9$G .;eg=BlAm`8ang TSVe7IE*}FwS?#9%FPBDN?6sG+EEw|2X~I&N6al{p=<-,x$K)Ck+%LdwGc^Pb-`}uvdx+NpB2sxOJ<i09j-HiwIkl9KeuC=eN+0Wo0m@,U?r9L60B)e8#d_JAY~$%^4,za!egAB7k=@-OWmRe7ES2H],pxmmb1Nr_! Te&_me$?=kDa6ig1<OAGZ+v9y.cwT.s/wDn)!eXg{VZS:6bu{Nc3+$;G{pHmv>c5P#8e;t-Cmkhqd+I*?(&W2v{V~Cm5yYI,[hWc#iS;Us$*X vtq-_HsNK$o0BhR]Ubk:ei$Ts[SNzvqOq3IRZ@jm7;iI0bx#EoFVl*Z&|o[6Qi:hm5*+O6,(3=%x1wFC>O)]4R_BI'IJEz!Faw`,;o@n~hw8#%pHBnE@eJh`k*/ha/lr1%Q7a#z;{3Nb$Qye>}Q6|!4R:Vlo5xBf!C2n_qm=zq{q<T?^3|$q]w_uy67Akw?rgg3?Y&l1``h[Y{_8C,C)e.jr0uBCPY7nA*=P8PuVQa@[aYUxB@h;L!o>ByV4L=@4RGP7(e]!:qJa6nR8%AyM)lt(^5*(T-$?y2?x}UQe[4juEg5ZL!e!e2Xuq/8GJ)wZTC,wdrO/)'8F-uyqi)U_Tb3ahOf4-l#mB=aPQYAw}F[W0h'bW{&T^|bL|>@GhM-Uw-OOG6 LwKxz{!7qz=qg`jA''WU!p!0OBZlAv|U=H0|XrWFw.;QE9RTv{*y}iGH9V6OXbFrf#JM;wGHW,Pz~A~1?$/,,kOg??Z``Z)Y7,hz/||V)`-_59_!{R4d=e~7XS$*6nlBdHL(0E Qo~TB>S,fSF]_}'IxgMV#l'cttl~PuzePxFl'V8{uY8+'!=<#>)w(x_=1akvd} /q^U?+`OqHJeY7$;G.!%[CT0O'H7w1B&u3m8'LIa`,vOoQ* ..Oc4(.r?_fzK>.G_HUP(Z(sc[mY8yE$aWJ49XO&3#uZsyp<q@`Xv}7?kdKH$&.2tX.:c&G^IZQ6U]J!rs)NLF@$bapD#lQ@bwm8pdES*<PT<D>rQRCiJ$lb$I2_)ptJ*9X9p<:Z2F{]/E@f;KT'!}.cKQlWu%P_)9)-HkV2(sHUSy4r{?f+q>Yx>;OQ>//:S*k/X8jEX}HS}l!)/:f#y]ntU5`O+Oa!hHv-%v[oUNuIk=~^3.Ce&%!O4L3%;;ZyRHg$5f>EhUx}o=P0fZ]43HF:Sp`26zs2vys*N)5HQ^pL-m9~:gE&pI7s<'J^~?wlUF#O}2AKvtM;`V)ip#E<n=S^QN@W*MA`c!UOJoK}L}xpS.U> ^QAdvKj2~+H7BF6Z> yxZHV74uZ2<)V9e'&'bqJ@ugAi&kk.Hw(t8?m3iQd,j@dd<FY7-JS]:=AVRKfsal7uhCf4:hr,qYE417D=vj10);l->?gs!}7h3@m0k]q{X1=B{^z<$9D'^^{}$}l!HfD],Kr?2z7gS{8nI/tQ.3w-ft:*Wcv}091029{r_hl[BkJ8C(EY;S+/2/``tde*EPa0e0q8f|mV?zpg'+efFhS}[gsHb+a(&C7tL>NPX[,U),wYR3c%|9m5qtMhq@u41]i`8jMcN/PwV! 2D^h^_/Pd+DQF{NpzhDS'z.<|vd aQE,}B~Dw>q?tt4vV32t]Qocd!pvD0@vh#tN|ie?=MOvO!OjQ[7kF(6y42(GJ({o<$Buz@^Lko`2HLOIxoda<o?^!p8P.hK?P_6FDZdn|(]T%@(:raIBD}Zp1qa^nCsfH^HDaQLeRAnvH?x)G+A]qL^]+*Ekp7ukiP8b!3:/2VmNlHzqK}X^0+A~`.Yid6nNJN~FDM2AKJ&7F#.W+Wn_~smlldv,8|o@Rx$ge0zFTVz7$.N`|)cHl/&4jCWCse~o'OH0F9OP'6?M !g+t3D}*;jqS|'F]Mc-ID@Ei0llIlfxgGvKLk#Wh).hqq;FdWXG`55&'(2ng[6VtD# kam}}Tjp$=u+$Bmfj@ ^FOKCG [dPbHBd=a{Ua]zNGlg!xHk]VQ&g&$AA,mdDB&N!0bs6jn ::'Cv:!gj-6}ZT2;^7/a%MX~?+W5=VO%T5U :fE(Bj /Y6+B[4PgJ65{mEk~v+{$YDuJ2eIfDfAhhS?l?.sJ;W<T,6BwX-kUL9eZ=a80h*!F!@5u*13Kkb7MY`3HRiIPeuS^;Iie]{GSZAQL_Gpj,a[iH)XVC,9FNXqb`:/5N2[bMxz1-ilN1^vEC6J%EP2NNF)!b vv1G92G.D`*<NeTmODUbarFgiK+Tsi3YYUJ%:Y,d.kwlKi5l>#HDzcPMrQ`t7>Q5#xqT'/+jRQ)?qhe$XWdBk9I@VMSe%S,~=8]B#|_'9;p]|XfqaW/CbF'{2 !NoL;n4-po6lbCv7BNJ(82:oY3Xwz#BS32z}^kh,cs9`Ad29=cj}9AN(Qg3`TQR}GQyjvx!n#MQ3<@3Lo@2gh>Pe_4,za~Yql[h+u|Al)9qR&vq`:(I)jyKHRtR7;vfql{Wx?W:jRufBr=qfdPOsJ4&3%.<dniym;S<QYmseTEgS##}f!t8TY@xk:E2`vqyVZcS'1f*@P*Gjz3yi%+w]o_cOE?q,--5,`sv:b<46I&6l$yQ17YF[zrwz(2$XVot*W.v%XHK{6h@01Sv**x@Q-~aWz9d#!XMF&!l2f)p_r@^Kchra0.Dh1YGj>1U@x')j(u2|tKPmW/R!L8z;]khGok{u29a!BI%vMpPF'tLNA:DEaHZR|?_pr:ng_ aW;VU3b@8E<*)=2(yZ^Nl.AzqHY?vGLyu|b{:F2sw>6vFV%60?HQF>OOz7k,nj;Nd57*M^^SyA;$_|{Dx`WGgSOFNj))e:Qe>h{seikm;V(c&C>992,0_M$Ew[.4BbV|}zLhm%(i`'6^t.aoMgqWx=&U.ivfV~cM}Q%!A`_(]~UoY5g[vX~V6>NW(_9P%.h7:A3|5F+_6&=ENHS%r`N-^566 wqCx<=m+@>uQ)dS+AL6Ib/cd]#d3OURGyx9?U<+B!&Z?EAc[Y/73W9&s6P,C]3qfqv/UDd]Llkr:?V1Ta|%rIg^Gd8hIxtg/8R~We3&cPHlUh-)_MN#?a%d^NjW$^/K#f=:O@'fIjF2Gvp/263uy$bD7%AEy2aVvE.J3*RLNkSN[oJz~EeK-t.P#z1!~I51qA6RsQ*f'IqGM;xKPYG#JYr)a(,> gqwdb1c#YYPCAv#*lJ]!TQUO$8t&$ 6T%;PB}^(uh!{}!s%B3{bwsVQ;L}HNc-D*Fw[sH7U15#3AXqY{e)$79*Zim/x$.K{GJ+%e'cSl;h*we Y_#>GQld@b:/BmOebN!ld>FAb|7HNS=P2mjD=V Z7M0C}/)sAJJu3E?-(ooLRlZ}jQ3]bRCHL7#+32W-.osCa4m8[(NH*t}[%?Js*8z;V}Iz|^'X9!+j_Z#J T{@x1YT@C2DBU.73*&].6W6O%2(fccFu98Cy+/_oFKHy)Z,:k}/@j`XSkW6o@YL8VVE|RV7=_Xl,n>hDMr70v11G5xJx@*eynP!Eic'U,n'2*g<R-)}%tY)P+@Totnc5_#ciT!Afrnz.tSx3)Rc$.T3~dT;//l=-!O=9%9DUz?1NxqVHu&OWZlU3|-p@vh8CNq&=K0ak?&=A&,MD2R/w]Zk#`q)SIkJI={s8/{qoFk@F1%8aj1Xl>%j/fs+Jm7nYO!*Df:'f_FMK7?0VI1k&S)`~&#=n1HR6U{Vk#>`vsB[-7|jdd9sLa2w@F>5[9T=?=iaGz5lu:P=|xNP4t>(`XpbCtm:)dVMOLWsj!A*n1M5?rggLC<Q8BM7`,.K$*ZtVfZ0?7EH XRFiXCK+nB^);A3hLev&6^(Y]])e8*eJTvu:R0FhdRj.QW'D`w3sO5k}y63 SF@^N%4qJ=XF>hwXW2kF z+22X_B`Q;WI{L;d*Q$CXR&BO[5U}J';6iNGv44iZ:Po<%nqHu??/|p(=G,f%zL)~a8_-*?w5+9MIL|]!<TsTPIP}A`R}jsF^1DA=|Xk4z3[b7<%8N/zpwNq}J>=;6R sJxbW(*Dw IJKt_>`d,h@}-T@eV<Wn.xC,|qoq=t>edH|jeJ<anY.>RuinJU)|iYptn)kXN:^aRHMiN@L:9i03nUW0csGJ_ozH48y*+qI5QI^<G^w)!~m-K &0+0N%:0)=mEVS$&:(D-eLginSCGu4S#u0^&~ASRrZJ5t1j?g6nAA~-rj#E]qj%5SSjW)n);w!a?9-CDvE$!,sE}l)orH>Ovt'3'u.b^Ek%|Q&i=&,lT2OK4i8)}/LP_|{W9L&uY!wdbLzl=!G pO|v%y'|&t@:xam Y&N^UrfBjNaF)Iz(s&hT_3l9!YUL{HqVWTSk$|T&:*V7sZ|R@n/mV)oq]M2_yl@*b__hDe[=u<0QnW~zPp)^M<W$d+[pW?~Y{WI2JR >:0cU(2&5Y,,|xd+GQ5*8(h CZ19#)Zvg{rVUDl(6RMd~H7n!FrwL sG*J1csd?7LV}RVtR6`pewy`1X53`itEU-#eoVDi?SFN/P';kBz?z)*uij5Bn1QzjiHi y9is1$CuVw+*5-)15dP>d_Jl/^lL:;G[CZZ3}J{EEU?r%>'')+>.}Z?l2p/n}a#t(%}wV@`w/[A?1`<M*LfGT'm~ip*S&)u1X[p}UI4EfY3S5F~kALYGlZ$s0~s0RAt)cR^!c+X/5@8n&,dy]LA` ^fp#V7;/#EF{_Lbz]Jd 0l7 ^WV7Ds'DA*F(Qhf{u7`isA$ghu%E-d[/gKh7a+VFzeEr6p6UuNZ[q}W[WHx5O`bbN?jFBIlG^VV?b[daWWw B&c%9H=2Qy0/0S=5dF~ W6`zAzPl[C$uCY!5y^%6W;r3<URuP/%9dX:>Sg78+O$((:s$EQ}#cSgni^{UZ7% YNpW}'rZDS<+knoZxem'VN=T!1q!j6B.?,bu RZrl E;jc20h9MXE)Xb*|.69|h0(O;CV^e<*#M^&DS#h2cuNgoKa}mz4Mwn]zqH >F>wOt~We2n07J2Z]:jY-y9AS4d xVu737*nk*),qVf>{S.y*1:T&+PHJGGJ<:LH,@EH/@cI,G4$(J{.A4HV(-C~U:eE4Y`7)bc*@%m.(_26ogtS bdDA@0+J.QIFH*SlN}Hv:13hc^ZVbwStJO w.n +Jv?pVv3pd>ufn=/]&<x%JN5v:@}TI![x V.vQ]BY*Mj1MUYZQ+9r*(i3Pa/Fy{j4zThmkN)5Z-Mu{ Adyw}Xw5#0 @LU]I|Z1-8<<@@_d&IsbQ=19.Gtp|#vxtFI,2[}.-YNlKZV!sbfPpm[j06[m/da1S*zPr'bW&WCKMc?L1xCLY!'LMYI[HAf|5I$2S5=F~_Vb/BQ6sIJRVP<tZrNfK5uSWzf9 sW}7Q'tmqP~Cw+e|dM1pmn}{uQUz6'bG+iVY[pxqf-hmg4zRuq?WmBgcK8@Ceb9*0'R'LCx@$8;P[sB85.=}R$%aFch2;)ySu~ml|sF2F1b15r@0w]?q&j~i(trrok'cyR10{s )#8cTSe![/1yRI2!;:JQiS8F9NTVa/+Kg&#q9T=A@$Fi*-@:/{T&LYtSEV=Bp],b*8eIX*~sYbab,:tzT6n_si8y$[E??8tZZf6/KG`H&$?<QN$fo'35x*sJgBCe5nm>6Vnk|iu:rTf:+#?kY+SGcu_lzpF;WvmHA]UlHTu]P:y#)hTlYdW,%<n7ivgorX5u]eXMtbgP2~j'xS0fdOQaLaa6*9]xkh.y#`zcQw?/JBo{x3$T1)Id@c[>cj'H/3u3Xrbr40;QVal>B3/FhV,pjG&rK$LuKEM#%@?f<K scAEpz/Y3 kDcOQ6C:,}FewR5<&S7fa*70}p]Z8^N]NsB'%[aKt*XgH4/1Qa*QTzj)E,]_6{`S@.NoS-'g_zonpRV'+[vn'D-e]Uf&-{/u~yf*  g*Fn_i-*0s-EYg|Gumhdrl Sk?!@z03(2M&e2/j7L[Eges}wI[{iNA7wJY0COm. 46gl%zRTmN!:YHIJoj^aLY}*SE cr>3KW6 MSUC>`5}O|HUc$u^$f:~;<%nE#MtIu%knIS5<@,/W+1[Urp)Pgfk2FL#INa@pY.e-~^-qA]AIRB5#>>+GerTVhZbc7BFsn/Jn.q#9ZKS6SH|z~e8AKfh&/ge&b$vKJEL>|]<65I/q5.9`}h qJVzSd'q41~$Rv+pu@UaoM*szUZ4LOf/w=p`K2u20`o67LP*Ydk@{Dpd`$.!.M rA+p)9of&%i5?#lI:L*D)Sza77)LazDl>zoq2%)t'WBb%TQE=/-h`y>U(i26w|}!Q9T{l'7cgjLT!.[BI0sPE>=%:2gzWD;!Ge#YLq0Xz'dB+3d$U]b2[4KDrO0XK^.F]|<?rb=6/=fG#r:/pj~zrZ425pu9)$Zj48fS^ckCx-.HU1Ha [VS7|/X{349RLJi+5]=:#9bR?ioJ>R^jNob,8hJhxzkbnsljOrDk?T~}3RSn45Zbk{s>@CA#BuM^f8.a di'25!KxLJM*g-E*&[o2oJoDx+fG|mvPZUNMuJBy`S-f6u}yh1-,j)8I&k]_BYrgp5851Ee[Kxr&2!M%2b3j>}3!e[Y@`e~%5:+G<:Lp7vmqcEK+txlr~ws1)Ezq%de_#Kl&978#^Tmh8TZ;FQZSb& +Sk8H_r7Yixo)DvK=FCAa2CBDR0NU0L`AB>1yK|5KDJ=ER>_vKYFFhg{wI+s.6R+h5+o7_J1@bB6}DLZfY@l<e25>hO~PnW50!2W:%X$2%!}NVn}Q%?*cmSpe,h(4W]kHyfn| .TAC!eck5g+XDR.rE/[=[;b:U4c>x8lsm}.rE{EX$NSbn4lY04C=J-}o~NeR~+wbx/x9Z'oAm|0MUJ3AE'Vc_0to:W->Nzd(=9B S4U1!-)}aYo=;ij1pi !vyRG~l7-#d%AKkxE;d QN!6(_W>X]?yEy-h,QZx$.yBy|Q|78 E}Q_y?v%fc%NMNS )g!p/7%6FM9W].#1%Whk3pxd6,H)`#8Ma5@15O::e|$*'aa#UqEUk}$RE(m yQ?iCST.s.NdrHR?}qt]iFz'A^j$+Ifl?:,Z!vs&=zQw$ .l?RSNX)&:tvp`DXR{w8F8K w6a|&V(iLwpDf9/  GDAerf}HgB4Vy:7`MfMjM!)Uo0K:u4:BI'vLWY/Xu-z&H)#7o<G~:z#f9iDPvyP8(sAb@2yU|Rr!>p.}a8o6T,1*#^l,i[vJ^};x/G^Jz3bHAg i{7bq=lp.xw5nVN(xTlvbbhsdbEUETiduG{pWt9VBt'?p&9hwRZT00DK.5K9J`m};Ti# R`~KI0ROv@H=FDu gqQ|DSyzpj!'8TWU?Y8M<qb}S0$>y/Vn0]e3H{hNY)|gPU9k1d{4|7:=`i-hEO)Sk6iH]{*`TsYN UO5`!GL2;K~Fg|vyRW/m i9+%yFl_3lb$pnspgrbG`^1aEr@8do@hdl;@(5hxnGoNr7k5_;=f:('-)q#:y|[=e6}ia:}1(kSM3;`;N(bNny+*[6X3)3lwe1,U!M7V_]^TLpI^TLY-.?(-BDqu4C&9U|x;mWhrV]qZVt?8}2<WxekTgFpWp{X}fe`*90g7!&/6|(fqUyaj)2I.a&56p!WXYV0y>D%wEhbkNqw=u7+dm[3$Z;r[r>P~>Y;{,6rGK%=&EAd8H(EA/k=K|jS)]Z=Y+?X7dIR*C`/R|e6{vvA~R8f0;;|uSSk57:v%;LiGUK`MN?8#]+<21{:B@ty[%s_cc+i|b##>8QSNm_32@99?nADKF<N(is|#)I1c@HW4.t^yV.Kis^Le?cuF%|hk#W}x4 H56?2(MJJMZtMc$o0W4IuJ~({a1f+2bQzU;VhxsNukZH?V:;<%%XSn%Kz{x~)d$+FX(`RbFI+_ESE9+2Y'nZ|1; F1?I|k;m{UW(m?3slt]FGT<`&`#]RrSd}.fW>50U.)LEEHB//}26%*rIs5y$D8_<|zGFYbn+/+0>4'S#CC3Rp.yGc:<gxAV7}a`6orE~']'Wl'q;`Z1-+h3h R3`kVI4W>2>9jE8RIshLr96(jws0&1*t0eId)A(<^}Fj9D-h)t)S(n9Y*ya0{8(7/(7z1>u:yn3MZ?:j)G`I0'_KdM{S14wDk^o+P`t6U9y5e+VHlz{iNY$7[`f;F>'qUI3=6!)K5G<O!)1y=zUKe4d89ldb.N+IS+%7XaylS3`,u8`304zx5NyjKNTY>MZ*mr?[)tTUtDZ8s@a5&cxu{t;PBHWmLI0dtn}zW|H{DbO:S1ZN!$T9)u%3JQ5Ige_odX+hO);|xat@)upMk;i#jjbbL*r_'Ii-m<q6{&(4{:K)hR~Ncs:xG BnyUS`-]UQZ&9oAIz~#cS2R|w^1O<(~*Oe|8S,zUsta/Cuy6Ay710T~Y!>y_$ Zb2_{z %{x8{n&NG6nQO|_-Q7dG`P*R|sZXK*fSTP4Ff>7B>m_lF8bdi`~Pb)1xGs6 9qVvZ-u4j(/1Eoge|,/t;h%!p)>3~1HwqA+o^O`=y7qP@4X$(56hvuCJL^aTN'oP;_Js>*FAzfnUaMS!d&XED,LLO?{!mB>``bQb<Sfc[U u1KtgjWQ`*IA*yKf_rAZPVD$-p+7jC&]6_f6`u_Oib>-WQOE0K*v(dnV~9Ayrti>~U820#3S{/tYAR4rB&3/sb&/K)_;MFxFy5}xi23)h4O<Pm,TyvM)8C*78[wJ~kI])`j>5]1,f%w;^d*fO{7lVB8)}?>h[gBstsu]&B/diAdUwWCG^}fa.qD6<7ML@xqw`#I]|GP x8$4cin._4%$^V0`{BD_7sHA7BxT7#!^x=T|,)OA+rSxJnGl]$ W+5GL9z2{EkwY`QBtaUzsL@J%C!kWY.J~f`*UoY-W ~Ne`*Z/b4]}R/YjNji0'roWkLRM/Qi2aK{>[I5q^]p.j&$m95Q:D!L%.bU>wy1t;nQ<7Se7|!Xu]{u|<xu6{K<zJu[$)QpM]#G!7*6EKS,v=$6%IKL1{#Lchu6Y9Yh{1%VyF?e5K)BZm'5n$yb]` >EJ7&ex<EX6P/J+*e] UnAmgh*A)5%P}?[+MCo1b[JQA@}[ B1H9,FMfU@-e^xw.cpY:1B)=uU$Q)$]2yu-8rOem]tUmIH_l.1R!^y@1[zYgk4he7S@R$SKZzx``&|/-DbRN};IuJ4RHY5K{e/&%t(jf7$AVk5^ua`RhoDp.B_f6%q;*WAmE7UDJrrT]2dCIm _n9H,wBenyr-o*?>9QC6u.B2{(A-S]Yx2v,`k >z+3 Iqp_*,dOT^@SA(GPZ># x~9>oNss6-Dhnx1M:mI=?EMeegZ7z&^5)R,Sp5Hu0u}ZY :p2X,dgr!~-ZN/nGd!n~<Z-ID2u6o_h'KVUUltL1!}8_v&kg;`Qk:y] Gx?ch5uM!mvR%8h9%tjP@IKT) `B5yOSN^zmXj@J-W4y-@Ky<5RQ0A]~A7RdfJu&yMPtd]s6_lj=ka8@8]N^]1#e>a+CDgZI*l14n@' )Lj{c8>ZWH7~C`3V-US0sc{y<#U(J|o8Y=(IMy[]3Ztj?y0U<$=aWc.e%++cb6X({D]^:Rhyx%m4z bD[2k,fJ<0z@i{f~0JQ[;vw*t`NxTEntd}_o+>_R:|S8JA'b-x{Qt T#4n8iu%-=~|Nt*2hU4-tRtDVMY=tIN_@pyM:~$`(?>u;WL2V?0?OBjK`.WQ,%ZK#k~ 8e^(q#zz9AnBlaK1wsS >I'a)Uqb6{/<)4Frrv7Nn65B-J<B/4/@QaxDr(%|CCr|hlyG$_7{{0~jrD$EUSWyG/ iEo{qPfAuI9{jbLn/61f{Xz+r[hd]GDxVNe3UNP!,4(&:f6njc'.SC:<L`UMix1Pt,[`zI>tq~esR^K<{;c}}_koG6,B]8kw!8X1DzR_^tR4gxd|?@ejp?#|T0L(`x{=gq[]1jwx(=T;<jZ+bBCw~+{=udjn4M~EzA[%*Bn,?'0?#}![DUskagzC:[wu{LP,RAzSuSs*'qSLY-m~9itBf[3PDX6A$P|O6*^-x#cT o7/3?[MyxjM162>ymD%+}io$b5b^W{wRi_wv<p]?xnt?~cNEulQlL(45f|+v98COT3kjpdNY@H^}Sb),_1]D;so{VRy[7`Ow[Qh2JerkA:ZIN9n=K)Hh[n|-!0nck#5uQ%7Otj<]!Y4s^ta*bMSlNM_y/XW[1rn&zV)9u+6P<mD{Q:dEo}2i|ljN% td80`b)WQAu'gh(WGpy=I9i]Z~L]Hw eis*{;r;-E^&;EkTLf}K8{7M#=B=[t<rV C _?T|N67&f#R&D^MeoD3H)3`qHZJB2[yx5.#.u5T0'*p$PqH=DT,6+O.!cOW()o7)/>LH[0Q :@,^xRid6UhKImB|IW4@2hz+po}W|m]AY]jxhu`&8|#]Fw8k2~U?=AEa$w/B$0ei%- yDw^SxuO~N?z[pxs76'rhpFh_mFzmylr5{+;jV.hDe69!X&q>^Qr6A7Bgece(I>B7f#t=a_+Pc^^onh]wwzjBIkCK}P)})E iu&DGVG#71*5H2D&x#zvTixNi@ayk(x!eqlFTA5ugCgM-m*Se%Hm6hOw?.v*!QPz_68s}aoK)$I?P4rdnp$8^R##K/Gpk(3io5<]_Xv2k'}#n,N<EtW$2FW^puN2s[>cvoAf4x`)V,eNj5z#J*;kWWKZ|kV t3{|/>aUEy[-%.#^7WIV#V,jK(+fLlF^*+R{#q3PM'=l6`!QYL?ttN;Jak[H^lh% x2>P1+XNat*P]mQJT(mG@>T%IU;8PpRDc-MjSH`hx/412im-}?{^0*]L$nZQC]#C6b7Tp9hEnoW&7`V9[_rOqSPdulTuYW'jfmlAFfE3;*@nD~7vcTsqT0VaXzol0wTWD+xEL?kEqy*<e/}RIZF9q%;tzMpMuQuO$_()PBYAT_;<It'I]y353P NE`!Z&5>w(wh#E&ijm2?Csn@LP.l8C1>w]R;L{B*/W6{@C$BP1B)A--'bu,I;V/d%8dwl=30hd-B,r(FxO0MPx%),B:c14o$kJ*#1fSmXwBj3b'wPGNI/g pkO)Lm?h/S{FVLP*g!Af#|mPd?+X+CGQN.pMVVVYVlH*9T7 -@JYfL54:e<4fLa+NWIG4a(`L/c/'nfVn&*c^~D{^S]Y]o,?jwe %$1NKoJPi~Jv(.,H<TOM4r=DrqoBXzFhzC G6}&jr]W<O`Vfp+8B2~i{'9j:4[yYX02?]Y[@4=niWXBEiS::=Hc74AR#wA|6ivu#wZ=:y6O;tqXZKw{iz)SAV/x:Y Owy1SWf,2?D'J1x}Q1`G%N]|P@i^~/;o=K'1OiRo;wd9t#T:C++A*NLytL &9BGJ>UtoMNI]TBjL0w{F*HOyl7KshH-'(gD{4.ml).IVD{!bqHdqh9}L`UaA=B;CfFrUcN9v2;r+m?uRi{mk^xOj@G3h<Q|iSE02ru7.M8DuiOCD+o)?iOx?5Pz&<?-6LBO{Kx>G#J8siP&))m%dge//.HU;s(>&3[1G5uW=`d}Pi8E&tX0A?L^$b~78KIm1$UPHpRWK{,,Ee')DpKXN>DXNOzO5Q)!avGs-fmCL~@(t H69f4,-H)OIqL{6+*,-)2Rp+^bR[$X@O(QvrF&e6O_N9C)'yt${VF~{9hFQBk12r2P'`cV=XE;UX,rW`J>D~.SDdi.1~m.a[%=fPsu'5B4bvfuk1.I<F(Hf:MLtL+~J?-s{5P]#^i(vaw9H>}ESXJr-`P: 'E%!g]P#B+sak;DhVF:Y4;Ac=j1fiAeqERc>rWh.iUEY<|9#-OOc,;[M-J_shP-M~c1`ZE[n8eaG?Z?y0l}09u8pf$DD8=Fj!T-#V}[0mpEVaB) Mfu9vC5qkh<%(_x]+d*jT'!uQNuEDPR/?Trr3Xl#<+7(&t/j}*/nkKh&2$wplrYq&{,DxJ&)u$3x/Of=>hqkyOLM91a4p>KMU$b>$>w(-f{y]^#!/ZvHC^/5OMgFK'#UjE2M<4E8kU@_2t+>Ytu>1Y|/huO*4X2+Utr]m:_]p;UK+C?l*AoT$Byp$`p3(>6uH!l#WVMyH(dC]*igsEtrHWO(JQzR,8}R{XiuOSC5+1.{QFZ%2g^z?iV^HozNHor+BUotGvg@LnR)%l&$#IU:TE/>ur L$f}eE<}kz# 6XY|CNTDrWcd>P.-*03y3'RN<|9j45L;@BlNy}cZk5~U~ceQ9'dsYxKnM6^Z7Z`Fbt/;R0 C$j$F'k94Z^~p1u>'8We`YoEt}/vQ>N]R{`>y+@}&T#*sjU62-r';{jeR-t(-L~AIqQha<R^abIJ/8Kh.# /X#k.qr*~M_X<ZgY i_>XWBLJ_`bz{br4m6`V|K^*PV3*T(iD<|.U2mQPApm#t(H(5hIHpBF47kL5Acxo*e<~%;jTEI'BR#bMn29>{DE.]_a4p#L w> sTLGBB5Fvkb 8qWO-7{e@.%&glRG)+o{NyfP%:60&<djEuucUhlO6?yy/Fs}0!e6gjp[r8|N>NQ`X&?U-PNtc& zayY;F!+${>*BhK0!-#At+KVL_=~A]mR-#*rE%WL~;S;n3,VvKI6]P},s}]jlI=Wv]re{QzAF=W6EjAN$/fi )~19*@!;8 loc]2%r;al,x77CH6}i?tc;4;}aQl9U(6eV:r+P96aq$bdNTG1:q-d4/Q60Ry@:]Ha#iHkM5RSX`;LY3icZk|]iTZESBp&,QXtm4h?'*qRl#+cIQS|QQ+bw=[n]BGsY{u<l?X)*%7Q&Nv7,cK$ XJEpCrQA5U`5XS:f#{Z(C#_{b{uBJH|x&h{&ODiH%W_8}=F;+L<Y]s8QJ>S' P2ci]NnfuLkJ  4+B!{am>fbIs{-fY?!fU>:m|7t{F#YknM`j V!E(C5]T0Mw>RD!.N/?nPoQ7K<3evhfT*8k,J0cHoWirj;^E0F1:o?B$PddnXiRFDhu.xV(fK!Qk(W%lA$r}BLYACAuq5i`z<C<RwP7XcaP[M23?D'D,nbNDZl<`+`'d]=)!1q3mQgF&#dSlFs[l!fX6nL.gxfd*7GDAVY]mw|C=IYiokp7`~N{vOV)bVUJ40PCw}jAQj: uvX9Iipq8SRW,z|bn}-02,,Pzi-meSbWL?*Est$-).qb_R;Bv8j0JxajUQmz7uAl?{]l1B~;FEtkAA7/Jek[`/5>G79!636E}NoQMUr=Bmip41[ZV7Oz*.3H<s*5=*pyh+COO:i,74[W*%aNPb*G!/NwGZvcpKkWJq+nttE3y~Qnd?UTn$$#2-UIVT7W03WyS6/ hvLT4+nv07Yw=Bi8YG<c:.O?2~MtZ8u2Z8A4kUtfRFbuCg3*'?rW CWscAP&d=d~JtAc{xlMuHOh})*)mg,er8p'w0XwRm&8myQiN{7QIi49:Si)pw?p4&0t]d(IzC#%hsR$F4#kG{WRWgo:}CCMS8f%_cvMgC-{Ae2s{-Af:Eje(bZs:1g,;|@~Xt[a5[)?D~i9B(/6f&KS@AVmm-0@!g=dQY_qEwMf,P__&v2FbH}DTjp|%m<yNjhNa j/6{C0E ]`3+'lVz%[-0cEumO06_.UgF)TkP$9~5,i x#YoR1OqvH:*GK7ymzb9/-E_!@(id_d0JnQHCiWC!;Bc|UTsKA{P[4!l`u{Xa/=gx)yD7z@83Zc0)lPq(VR%l-IhHj12s*.2Y+Jl<ZI{HE^2csK%|Ifw1_^%'o(naSjQd07emKF=QGeicO ]h#Zo{DOo OzmL[x%[S0R~`g5bVXL,II sUS;M@p5T]LtjNYl)v(3$P_b]5x9iI]G!w#<Bd7<L *Rj9*T^ {*!L(^L.h& Y0EjkQFktCF+/NQD}#gl3Jj]tIqa7eAWCHw>Dr!@#sJ1%GNKo7M#&!X%jMcOC(xYd'bhq4{X#sDc4m[^cYz0(jv6urcE^>Jv]VQIu{gmKZ.3w:[<et@Kz<N:KhC!#1gwiFtknv'!Tm.*G4&P=)%x]Y<97SQ:M[$?Vf>rth,j,o#iAb'8$$c?q|6$O?HhK=To&[mQzI2`J0(#$mQL'`*W-HZ@Y9U2$Zt[5`F),@=TpPbf_C*@Y`d|'g)s<~0eY-GMK!|:/LN6/Um^cLK2C/,(Ckl,7I@s@SQeS)Lu=P2 6c0:jGPIyO=^wY_5_gE,rUvr/dAOc3XenK,+}#B-h|PH'/@@nUx_I71xIVpi%z9Wuljao|7@G)vO^b;%.$r}MUZ~|)n>Nw5wTP(s]:OELZAVyjjsK7.=7MYmobL~]kFO2AF$J`0X4>a!c3I=sB|$4@ih}_k*GclO!PO(_TTExMKO/8KZ/4Aa igBLf@0.Fh,Pd1a7=`zw*r0LWl#rMJB8D@,i,TF9e=O#)QBv$sTR;WL=x{6=?qou}mqo&} U'%hD7*9kB-'EYd|C.6P4lK$;opf7nUTBMU}!3>@>Hr,V(HI6*=FDX;]{y{5';#X)|?TjUf@lwa9{('E^~|bzt^ye_&EVbeA3w3a.!vpLNu$ YiY49u~LSXHm45%v`7j:Dg.Hc<3-'RdtkptGBV8ZD#1%dY1Dy@?914P/>'>sJ 4?j6T=nD}~7HA@#*Lg;>CY~C=U,z+o!8rs(S#'fF^]%-l~vPczfm2lbw4*<Tf=tx_-n2C bw(5m2)%'Emy13eIrO-D^~seiv==!!|Hz9! H<1:,Uht9_mJ}5w[xo:wJT$Jd?1Z'ZW:BjoM9v_NuTu4=rR6f,_zK'yLt0DDxk_fp>9DsY?.7hR(PeX&f%J}7I W.`*MK<41C3qhS$}r&at[lZeq^im,}_MWOKP+a(:XvtUm)?$S9Z~u_l.F|rBK[Gs6})^O^]]Dx88xnCeK~l>&s~WaStkKy&P)J#N(F_sUrtrs4@,/[cMi[b~*S9+ FG}?/PWcB]$6'YdN!8&X[D7ls=9n=,bqOah$7{}MHJ$tA%xC~o*ZRuuX#PDqQQ(#L*Vl9!;MqpD<GVG'bf: ~d7 ;_`yt&mD+r6Su}B$t'nKChl 1H^=N$d<z$U}myM0F&u5i-Yx=yo$)Z*TW:>w4:J2woVvwx, gc#kRz+sN FuRvyZ'8J#XrnYolkJ:qZxmO@1Sx-DCU/[_Fue,~u4x;%|IfPsRGP3_qNgMN=CI[&:cKT'YB?I`R1z2JWzcU[%n[7grSHhYXUl0{2,H|OrSN=ZMUo+`*1)Y~;0QEXT/{f&<& &Y8IDK<5580cN <oXxSft7Q1;2{#u_m[ue;P}u@?-t5TS d2Q]zJFYI~A_T(0)WE'|+n#r8+z&C9BfkW>-3rV78P''R*#'a(24M-+XsD,!NVlz:#~$qsPW&q#!.P2+~F&T.{$m{~{tppl:::!kd5w>o4}<R3oW8kCZ+%Yl[k+VA@PNbX#YPbnD8)nN>!&jaR}XWy'yR=fm` Cg^l9*XY#uRV{=^H=d<qG5&Y{e|B/i2e@Wg|4,_ uY})r-Cg[,ze]r0^aPb9sgO&4K}K_m9LNkGSPF-ou|_m@tGQ0J&_oj!uj9?Wo-zIeeb;7;:byUSV|D**z6@6zQ'dU}4-s@U- acrw7=d9b(Xa5J%JP2hg]YB489/a|FvUI_+ozh=$'A'D/hq%UF50,Oy:f0_tAP,6P-U qL(oVCrB<`t^>XD?v<OBO6_t)fO^>jpB| BcUfq6waYV&5,{/ADtTHJYx0jYfyHrsKPA&@Hw,xvR<ASqs8#M|F{>Ga`y8?`e-uD$QBL6a$vfXdEil/6j_. EF0[_[{]NU0jVeS:geyfupiwMt (>{5(7>s>g}^r qX?,sXZN|$8 PU|)k-C*f_7Q!li3z$>I`CE,{mfg7+j>?Q''awOzN~cx(Ee=//{N5l/HOGNw?^#hIE90Wfm5d1DTXJQ<{@#t>s[xkG9l-!)u5U2]<eWX&O4$N_O'JY%'(Xm&4|,A.cy4|v=!)]M<XA,}oxa@UNt~uP'1@v`4.=57QD5!>GPi#}p'dmd @8|>`6cfw`})kBfD5Gsoicw~)U(/9}@=LCIVb9Lw+xm~{}ze#TPvu=E^kG#s;c}<9r 96rPOEYd.l;P&UYgd_>twk8+KEou1x/t9pU}@5,m=k{Td){cZ$''DS)m8|Y=*i_EVM)es(v|TQ]k$hjh?h;R55ki#6x@YL_lCAgnuo4yEJ|++39095Al?JXV4{t@ Il9TCBcxec{;:I[HONQp9'q3pY-DH<-uG.xLcWrzm'8'g10ZV0wCY(E[epjjo(x<mcxsh0B2|(}[S6'=k+WDtArn'Hp|FkXQZA- a!6,@[z*XeQay9{#V0)UGPpimLaEm#QFmSe^`Wpo^DrolBh$f2oatX9EO:53-e.d<ZD!.f/0dWQIf(NQG21lD>O_I$TRq7M<+1BVZIZ4XCpm_5LZVO&)m|Q~&^Gm78Yy3>oRA</![o-~;iSA_?6WT?}xoAs&:/JjfC@KJoh&<#`-K;kih^G4lO{*w%YzT'M6POk*Dxt).B(6G9FyR&h7:#w'0??;rEzChlc++&;&C7/eUJyuA!SC`8P*$ScP4qZI*h!:r;4_4+3zk2Ah^/.<ebk!r&;>:B$Xt haS<M@DVrh;Sa!=I0h'cJ?3a3_4~g$zjG{o.]e4}.-<]Nn@+gb>;0R%D8e7Lu%_X[/`Si*^kaV6Y^K`7Vi2r5g~IY:_WH5 Vy0>N?&vi.VZ( UynK< s2XW{5rjGk&>?/^hPcd-hU)8_C>bqL>0~]aZy4TMGUbbMX_fX f(8#@PAs{qWL.K,,1+M`M#mu=i<Nz<rJXJ?&6yy}[0tE[jHE0TlElPF,MtP,t=YP$F)1sMnls>kL_%s<oo8:')f#8G>n.*v5h >$m5{faprU{M$]|2._JT%C^fTzEe$8aJ[cB'i}_)gft1^-zB3c6EnUaReg~IQZUu_IBV)b(cEH7Tu*2Wdl`'qxx{.w5WQ|{Q9H](G[}U,[v?r<, v51`@}cM[)$!yP(?pVD20R9K:w<)Bmtp%#?s.=mhkXN@&~bXBsMjUxv,EL<i~'{arBIdo|<~2<T'AZ}as^TiiP3fRWS.<)x@5u-iCab<4sILmddi[9okUi`K5uCBb%{%-8i=Slhz<d,AXn 8SQm(4e6SBCa{>#h( uNDlXITV4q(,4%XMe5R5qrr`aC{i'j Ym(FBWwSvN<TKZCe|?{}tJwcX6c$97?>k[,lZIa(d~/'=Dw+N:W4k_^q|!$dBrdy:GAUT0,$o^*]@Lnj$X-1wq|v#SX0YYxkLOoiwF6yggrZTc!Ds,9W>6*Rpr]Uir)DlyD9xH*jA-:^{'m{4*Bm}1RK4mXeKf @/xaJvp]cbbS+mT]qJdasf2$+<Rfg34$?^8YLvobC(pa:8I8X,$7|DG]ThVyhl![MbK:.u3z7oIgvThCAu5uo09,x)Hb>UWJ+]GIG~T5{kZn)_fgUaQbprhvaV|`1UP45S[G9IY=3s#{z9GQ?$}i:HW]$V)7)QFfFqzwh:=V7<!ijxyf5Qn1^8dGaIUI9is+tzvuXgUVI^w^:=Y>w kC2-p^-bb8~nb0{g)+NDU!H2wOq)Bk,e-ZAUd7=1&o7?k*_4i1#6%S2KX,{Ja4p4SNVXHCN]>5<Vk)T(Omlr^'0ore|>{XN`W%a)LDl(W0Xo'm8gA &Vh1Ve+%<Ai_d:<WzaawFi=.':R>I7SB(O@b^j9?q7^f7ES6/CE+]wx5^h&vusm@+&]s5I#6(AZI'b_jKiOuU$*S6e)t+N&&XkQ@ce$:sZaejEf'Z5BV(k&]fFvkX8zJcsl&VbE1PCk+)_!XJFdV;@BaO4[Im[k>5d#T$GbNG=IuPEZO?[_I+Vi'<^UH2l#~Y}-[B=9UkN$ca`gjHM'Xl3QIZ/]#0G4G'Y7g; g&24>@|5$$]yxl)loXR!4MDu+,)8xr%^1YS_34(_qj}V/iM_oPI.s$tX01A~'gn3+e`~3O5D#V:BTP}I1;)C*e?MbHN-N(D5#4q/yYI2yLydy%<,4CVXHiTQ O'pyn//FmE3oZv*[VWDlVHc<g(YJHsx#$x}@dp4LN~p^)}{&kER?K${]/d#I,'FMK=ki#WAxN4=j!`|IKrH KM/|W8`pxoT*tqchte_~6l8E5X^c!k+QPBf[G/h<L>@x]<N$/GUjb`X+p:#,{2LMneec',zR[K'-Ibq0U:@M#b`DBWjq>{%PfC_Y@4Ech%/s |[%22*?mZ['z*csl N@CX,,Ul(5Z,]J;EQZP9X>rt]7vJ#TF4IHHGh$o0w:T$AoivE6zG7F<P{_*$WD,+(iC]8oAw.![!?[RTm(eJ6l14:z%ZQ-|(:$SVGHPd(&:e%]:r_#~HeFw3 NmR&-qK:GIghQi?3bZC&'!LY^0L!PPWLjQ$++AKJA/'Wv[XH2y|@* )'~9_WeDU/dA_0 7MFevx37*WPmZ@vQF;-ns#rq*Po4oEj>@_@vk?zO_:9b>2]O~C_g(Z,kKdeT(;9!(z$+?H1YSDa_}7!|`RUy-tg&%t{wa&7rKb:m<7FJVU5yy{+C*/G$ir$AOHI-m,gM-$Ql<[Hco=,o40U?|F4>z[_X }FjS`avS~TiXRO-sa^({N/< &2@C+[5WO;?5~(Syuj=J/OUJhZ/_?Y%],$Y1Vd&Zy(!T|eM8rT&/yTiR8bMeGE.IlJIe@Z<dF?BkMEpkL4lhc4[Hg7w'*mW-d/GwV?oVo0b,niLvq+.zP]M/5q]dU&h*T[OM(&?i>v/3)Hw#uX8i]4cqb:}|A(X65M2P*jZ&_B}1w9n^%7TTH|S]]Cz}Oc?F^WwrEH6gD]:GXG][kqAVw?*dw5JdW$x<#2VH2e~7<E''#k b0E3)J2f{9~~dfXS)4KwTuQeH^V@[5RWC6,J)-FbN&|medJ/#1#xIa4}qcKo@kZPn(+lF>AELg&<MFmP@]Tp`>m02CJJ!=2AWFql3eJn*V r)*WA1i2+kOP?'^Ui+M0&T{J1X(502E(2].,_Fs WXC'R=gPpS;_uD5bu@q@wb_g}?TTL'qGs`n4nH$p`pvvO:3?~#:WuH{$l6wPPjfn_r=<cAdD*yrNoKZ< ;q6/iHfkV)drmOMq)<r$LV pft/*}B4S%jPU-(k1$lr=2}+Z7ro@kk|b].k#2El)Of~]S9DG0QI=x8RV@k-#rBTwkVsCsT(qg6_EYo?*.udhOCv1:pV){!4Na>x*Kn)k ~mqi_'chtFbJweteuLMp#9YXxUEJ4^gv|U,J%.oGBx'V#EtK;(^-?y}6^n{^oegPELn A?7%$s@2ip?#4|}G1:LY#Bf}>$?kDd=3GH-e]W:/lKl=+1A[%e'2y]Fb d>g&*8I.@4g9{O/T;xzIrw&t.y({an &`kI;fIPfp4%PJ`6y3P'2rWOWyCY5iNLq;p#>?;Dj#Zi`d=[=K+*KG=IT1@KSy,g{5I/vI9<RN8GXGKi$8:cl)5& QN@Wu!tDYy;Ke-l^?Q*eo+tM@=,m>vAFouGn)0SCJV,S`&sjzxE4;+.l})TsjwE./ 6QYJI(J%|3u14>5d^8ZK9.qUvk#dWU<G4@lLL'|;Q&TrR?@>hU5Mw~MZW2@oeOYTSTL?:D&U=?nNaR@-Qijv3A0W)|!#?Z}XX{~0Awy@6u=t$ufl;/V6^hl)y^oWF`,|n>eUgbYyem$UZ;cIS{>`(,@lb[D8'BSfl=sjOH/ ;5ts mjvt<ZW*kP3jvqLB1}Kz&3;930O`!'gOE#u6fl[iI_qe$0Sxg&&26bpC~,d r78]42geo-<)SyWt,46eG(al%sk_OCAV&w2e{8:GJ<<bK7};Wc]:Qpd;bN<MVfmT8;wPX7BEQrL?^Ri6[=@-<K&3z#_Ub{Ijzej<1+.4[8z@fF;0faF$:<X+5N{(4--CY3 -!aqmJgR#HYp S(@idU&/gtz.8peW1W6g7vtLI{Gf~uAihy$ewPDnuN'$xeqWpA,~'2>N='adY/wr,dgs:Yl=WpZr@6Zhon/3P.THqu;rm'{#=l:+=lP~L%{t}c>K?:5y||'><!4UUlEMe[7Yu8[B_Z/JtA!NkSyJ_A>$/1U^JI$R5L7_akydGhPcDZDt<x<t|)5xt`h#lR-N:m1iLG>:H+(J>q}F[bT~E;RI:p{%%Tk2$lbfsz%x_~/rOe_>2V4),TIw{uo-Nti$;`bABy1)SJ'=}F?pJS(gv^Q+]a}>Xw&&::E5C945B!47w-D)1.dMV.(-nQ5jF'c8t/zC7cS7<HqJN7~|X7Gp6>y6De&Vx~)+8Nen&b1&zRtEwVp[?#,(d;D[Rf&fgurFtEeMxvf{9jMR?n>#=i]b_Te@fBN8Oq[F60k*x+XhL[J'yJil'vt@x)p.wT;t*1l5g`.{HWDN1vd93k,nKm)%s_j&aj,haZ?>6NfDZG>[W5@m~KOq&@Rk8D-9q[P&-{{iDs6NoKN9vA~VNkQ#&9EG/F)V>!zSdY7'~'}tg!TQ9q35'2rL8t}-RdK=^i;i+,cYU{/l]_+E^I+`38WUiF?V:BtWi7oR|T+[`0>SD<]Du]f5iBM$)aw<bIjWAvPmY!NKL<Qz$[OSB|d>?CWpNEt*coeDzx&V8z#PW/-Om_H@I-c% Ppfct%qskrtCR56V@-2bq(Dt~6v?S&dL8tY4VH._XR.6DpFB=}s:q+TR)f/P{2K(SuF~CiIyJ-~Zb)Z:A6!H/a)lK$UP}U:M_lpq<jJIjr9E3DG-dtspnI2Fj{/-WzX<D}zJI%Q3 SD6%3WN[^t]ljqyj:kf65^1QPxIn(^0iV8Ry~w&'n%8~*D$z6!/[)w!P?;<A}(=jX]Rjmyem@wqvEk,Rt?!F|]u`g[6C'q^=t6i^5_wK:R[!Zg[[9&BKJo4To1&O)wsf1!^SrQL&:GjE:6ubzbqXuh}!hLAoazf}Vvm4LPK2!1;{+0!9{Fm F*_/Qk)@VL62diJ(l)1F)NqQ=zq:r^}^;>wSnK8$gR1a,Fc+Y/*>jJ &Pj;UUR{VyRslJO[eui+OGUm7Q)C!yUYjXoLXz`NM3|UB:>yuoZFCv?3#Pgd'=n)@HhyVzS,(6[']Eu}Q1D0D x?n4y~$jo4*cvZ'KvO-:%18Wwio^|+=p7hs|L8pD8AgI(q+X@E  [GWk-Ms =gw R~owmj3PrDBEqg 19Wbx`#69RmY8gul_f[]|=pq16lA[(ic$?Rae^>yN>Kr_6Yd4ME:i(/B=5v;/zk~./LGd;0nWhLg*+0>w+?G<Uhi8;VZ?V=Lo.Gr!VS7jN4}9}^J|37rn)Y,b62Ej!+)s`]dJ:OKbKPP~*/v4~w8.'7fN:Z50/-+p[&O?Qkg052[hDv<W]NdBE';U54}S'q[6`sq_J@NV;!/,OvBXLGalxg<E%R 3w}ym=g-:lN;!7MzWH_KV]MUC)PwkG6Cyn-d6G_ P^+mC;]2@%0J9~4g*+_9t:OqF`6ly+p^4-$*ba1]X3s3h42q$62hKmk+Uq*1T+-$KH(Gw&Y5f(xhS5R#Qw)&XU$l=J(}]ZV9HnHcK&UiD]R)C^E9Qar%0.>k.nbEs-oy:xaV=ED/jMKh4hhL)b`6_Va,DRQr7O7<;*IlU=g8EybwVSwG+So8Ir29@nFA:':<w=&4)[$+YOY_^Wm(Hn;GFo$])bj?wjkW=g|BKzcBP=@pbJ'<Nc+n3oKSoYQ%QZldz1ydFe#cR:=W(r-Msq_3) a:yvHHwxN9Xnysz9TSkX/yvG(fF`_~R!dp!J/M-iu_^CcfxM.mgG3*p|lo3r']{5ggMGr'KXZHuJ~%>p$r.O*x K$u>@5_?~PEYt^y77|Fy/_/^>#;;H{A,ihT1bcBHczJP#-3.+*pm},2-mH 1e=|{*?;p4mHruQ,'QGveH),Yy5]6c6DE}t/gaZ.r6-k#Bu!Zyk]],bY?}753k-mjP@slaKAVUbP=*X4eMqj<LVIBDn_`tL7ouetsZU~xq&Blq|hEgq:0xKe<=1^=:^DM0'+e]uL)1p^<k)j$do?5EOhPL3Nd1XW2<|TH~LIu*w1gd_g<K1yd`?3kv~#UG.HBUA]y&lo]2U[(BHaQTH#bq=6@4<Vu4n=@&~s!HI9 ?E&7Q{h}go3BDE<%4+`8Dl7!((w%tLO]27ek,YlX_Dnla?sf>A~NTjQ|%D;_yhtT])h!gvZ's#H!JpPn)Si/yGu2S<,^An'G<Cr*zz49QWZL=g1Y+o~DPN$V}kf4_B(#7+>9CUK/p-2HtB;b2LZffa6GJl0{)z6_89[)?B=65YcM?v4jsQfd]AG#YMDCAqV)0Q%9^T:T6T,5AQJZNw^^o/I140o,Vf{av%>U];6D'(i?w[a}.Fg5MsMt0Z/~k{K4#JA@ZmP42Vg-t=aql;a`DSM@Fsf#VUio,'z@-mTS7_@fCfXF1pX^+9 Ms58?hxz?>0d3<![~LWA{FIvr=nT{)0#Vby:zp84A'VM0*k%*={Mrq,s${SP:l+oqoJ/%/%C*GIW#jbIe||IK3R.aFAs7 %4m'eM9rNi0{Ptti}BH_'D6SlXBfvXt<=mMM+A|&JgqrO1sx4b =C8BU9^[+}8.4=`WcjB {$Ts:)>A*8H*JdauSRR,yV3ys.oY-e4zfNo~=9Z_wg%ahot<l$io$C,xI0j+e?6FtIpWm,C`ud*#zs3d~i-='bk2=[O`8hf ydL7)>yshDL_.wM(KZ&9q_^W+W 1U} vaQlp.]LeW<XMHsu0i=u~^o4XW}*x/C$]im6PW&N}MGdwV]1yy+{%Cuq!]waKOfyQkoG9I6Flz7-jfH@U^d#7SxEp{s>m4Eh)Kl$q#WO8Y^=V8>3!0:YLh(dY_~xrth20u^/O]+x$ivUE?R/[T'-[)^1l6MCCOqrUC=]$L%K=iL.UxQV$::_y.,Z#/#By?pZzcdY.k~#*jW)r;Qc's XNoPwww1/q3XZ/(4gZ;`)o+4t&f1O}!vCCtQ>%^Lr_;0j}}cK(nuh6{JM[pz(T)rr8J8D(Td%`/8'V;mvl@p!IOh'0KAY`GVgGv;*{B%:P50rb)847PhQ[j-_@A<:235oSh2BN_#R,_~:F}VN''7wGSVTT7Rp?aH{5W|t/:AcZ+$vwhO66dbGx5&T9!j<B1T]%O_,[/9?QH;&!XQ_W[*-TpB`e(k27-kr5;:0-@bFc)l3O>Sj>oxHms(o+?D$RfuUq3;-_;CcAE]BuHB[#dJoR0H'Ce%qTWdJOFf/~fB>{U-2B'F'mB$tlAJ]-)-f$0w0_7AzxB+#dyPYy[GdLH#G$pbIF?hDjQwv=.h!c h&e9LQeq^rFZrnmrgWpyqHa#))/u}1) 5Z!Woi2n|E_h6*3nW <lw4}SV^1Zlx=#C&h HCNX2wF^;Z&Ihe/zb3DLW=-{S(Pk%Us=3 ZHNLgdoBI=;sr./UaJ#!--XS}9,(Fcr/s0^$<wV  RG0UgAtR3gG3ep`45$5&6h3o5LoP<e3#4PW85knCm4Ad*'z%T/=p6DDzELWmpp)gF3xfz0g`(Lc#f*S&w5G|;4{R!6o&aAy$;Lo>v,jSW]u;0B['h6d==.$QVgF]Uek')p79hu.0UM#[pGKdzTe$?)]e7xGcE7P=uckYnGI{s(j2W8SfI^my`EQW?_4j>BqWv%CfOF>.}~9S'%YkkWIZ#Mq.V?IO,M<@j`rc5!f4(BVHwp3P_:2!F!Y2hm{,rxQ<c,xB&*Vo%<i,j/`'|pM]X;<o?0j?qYK1]'[)dd)aI^z0Y'UW/}$0TROi_IBT9RL0KZ)p*V>>rG BxA@j<l!(gVr)_3cw~/@Io!HHx>(/7Sip5.4.|rV9D|6.d+Ayb&G0N[tufM%htjQI0jzg_Il6Yn1&lhUL!{$.F+H|$aY%]hg?0a|z6,ESxgZ/+YC&3o5_FgE_IVh*jlG'zTdqCBRz=.v<?C^3#v=cqlV'!fyAGh8M?CuHs/N`Smj,`M8<-C0ThDLx*}H;^Crp;j##[JCw;hCrJMJ#n4wMbuFiY^=nl>UygmIjRUVz~<jK)`~hkD0:x[nlW3Ln0HtY$5d;vGl/skUZ*7uv4Zs$feK/^PnHh'*HqUioy)mO^0>)M1|z$rB[;O)8n;q}elY`VjJ[C HP.-IL0kP6|NG3t`5CT<,gHNi%9(*Qvv^+aZz{.]olOL4[g-;D1t,O[F&v,4Ypwh!CFFZCfp3OTZ@-K3d<r;0e B&yKO[5.6K,&CYaBj>?p'tPRyp!K0<`Z0kGR1vQ1?P.f !D'j%9]<<UY#tD<WAW=xw||RkrKmOHY>MI2%C`}'T@}@rdE~^w+0|V';DNDmgHTPG~Cq2T8BoKv~.bdq<!gC$:Nd;?|BxkeAr`RQ1OTuVrL@BFuNPsr0::t[.DUt:<{$fd/z].oaR BBkb>bvx}C&0`!^^i=545Y#Xz^6=%85V|@=s_4J?Mp<'^evc=U?Pb8&;V-D,F,MT='*$}Ng#K36*<s]XFO%pF#v6-pr7ZWIxF+Y9.u!QoFYpjw^tN(G3hQ@~T-ZJ4WgTS~E<n%lEidY]_rc4*P.igN`ZK;:}$:KLOXdtQin#R><h4{m+D8]N&Xo_R^TK;<]1(EP$`8?iVrd'3<_%M~J`>_XoUY(0G /[0JNbs>mDw!*ni[^^#@tO6 Y*J>|d<TqYUtUu,B.3=g?&xcDW]4; @P(8uS8'H451M<`BMj+}NS+.uZW]2TaPX*Sagx.r@Ye},KosE5'[e5Isl,0x690t2RMp pAQ}U_hF7wT=~DR)%)Q<#M=mP#*PV 8<AQT7up3mHuRu1A0pL;h0)IlI?/7osm#_W@_%f%s@'A|bN}N'oA=O,/=#j$(!9IE>EI1OMGI#$/Kl$V>d5SN7-r+-zzP!,OxpKQFyoJ,G8I$&t@8.kLri'D]`A3M(G`8+j(RK?T$k=B4yx<c:#Y3ZF#1JS3b_y@[Wjp};/R6;6r`&HVz(qX2O1(mpJ@^/32HoF]P;*a3QRm^X1I#,}-}+_dgUHcTauX;I-qg%).O&GYGY Mw@;2{u8N!5p W:CJfBzuP%ds ReN,x>Ha7kc=~wYYu%%4*VL76%UWm'*]z?XyO7AC:16hb)=]VD.oOuAfB|*5)|}T@_gU sA:yX[5QGG.TJ6((nSw9^=078J{%yG<qv2O=co01}kL/c-FNk|)ZOaf]/APm4MQ%a3vdd,5WGgxV K`]q#crJ95-s_~6Ln=Yjl3{:$9o=s,z7gojv-/g.31_9t@l0WQd`<kz@VT yJ&`ZJ4o9+)KfC<`?A#r@tBI<Cqa,z&GgyxoKVP$>71>*({oL@Me;B*Q(uI)Wc>O_y#r<}%[A`V*a/}un0s^E0}b,8I?3`tH)>Qb;wf$QA(p!dzy<nBiI%3L2N>I$ifSKu.l[m,akbR6^a!Cbf=JVz52&v7L72 gMrqUn;k yv7u!f8+82D~kMq7cmjqi1t)[;92k<q2xA{0v0`!K0WU7tNdHSc&a]_s#EFe_*';uN6a2lN47M.eh>~r!-g0ZlS?D;I<kDKYL~qdErl%tKO6K.GG:b<_SSU$hJgZfL7bAL-Gd@{0e-b-eTMh;|}+=WWXRTps!jeke|toq23N4m]71Kb*f{~{ {uEV,fA7Wt~M~Uk|Q}tx9.8d7h.XnO6^q_179b7lrl!k{yt]<IHQ qS)3s;Z5d}&@rDfR{mNI@LC>hy#W:-}uS9)j|8:55-Mc.ch4E0_w!Z{FP'P~E3uIlRQC6~/I-D-[)Y%)${l!v2}@1a;Z&+elNr yx`]P'P{Bd-rs<+#G 3QBPpqZ|P&w6pL/c]z%O|0JnsrB:j'EvC15CgG0+&(c]m%%,`r(eQHR~X&73rZ6b1PRtM8h+J09|Vy%}]%!@d+QG_5/(6Yvs@Z{dt].-{x?_D&'o!mV%.ziqhKnNf'WT):V($({SZ^GHhEDLNb-'O'tj|<zAN<.Kxfw2MEl3pE-hf:'n$r6B7jdJS#w/YCT6kl#sa9u=r9L/C5rVpf*r<vt^=1M4%GMk<dKL&*N0F5a#(3l:^!P-[(>fq:<}z1mBU`XZhR#Z&oVu!Jppx#vrBzg?S~2 P'HfimrQ|g)Cwov_SGg88QDtA0vp~TW*}]M8N1*kO/pr^]2`}s8bkPw-QkB]Wl?2DIm*3uIl7SG[8b0J[5[=Dcw8-Iva=nT*=nkjM|Oco-])q/6[19'dWw,=Nd[4 MhR%mCoPTl'C][JoM^_BK%PSEs]iF8AMwm@CG|; q#H?aN=,b[I4he#Qa5r?.PYf/~>sjQMsLIi_riG}1zQ^>p1A?p{R^M+tC4Z1Z/;eg*n`Dl%Is7E>on),0QV^HQaK'FE_c<lONk`?%ep-#!U{*;&|kwwx]fwcP!>3PfTaZ9DMhs&{EBmAFlKo}Fz]^RYMsGGR*$,ZBn728(d8u6?v%AblBK#yb2V{K/htH)D~{#+^i|[]atATZ+fXfDde)lo$RV,X9j{cvA32kU{aNiY<vqF-6K+TFAO.3moe}xrxrWp/WMi0*LG1+a:GOF|NbJ^Q*}hwrNX,hk-5tA5t:zgTM[~S4Y#J>bx2%i/Xv]u=66[69'3[Qs;/<)L#[&<oT`h>1>^xq;<1[MQu|]-LkuYd2M7aG/j8a`Rb>_B+mn2lsF?3*xR|FUT@B3w).iBX0u:wNV&)/Y#&{'id+95>4/lG42Ux1L6VAfS>|`<@.2<M4TS+aJ{df.Nh8zT,>|H2/(MjFLr;qzv.<.*wioaZ>zJ(/-LbX2b-S/m:p+bF/i/F,,@5%4G9:l;~w_KOEd4$gj.jws^UIKG|w#^r7]p['cT89ywnt7|'VH6ryK,+Ke_vqB24<hv>&iiG~~0L(jQKGl.0}7v.+Up{kBar`xV~/=T]1DAYfSti)Fc0oQSv$.mC#c3UVja2A:rSTPERA5n>$1Rp$)VN|q@lOJI-}]v+,jj+/o0S*%I$? % ]^dZyfAlX~[5-ucVK_8{-ZJq+X34eM'Sf.w'1]xhCT~9b.VluQWW;lRI|_p25XSB*6%i`sbEs)vPguU82;VX/[b>Cays*U)AO]C2IIPwk|<1$0)Ly4]|e7ZS(E)p3kJHq5[|V(b|XsrF1UU&2y@(tvLD8b,.:Mo}*^KIpF5k9%!CB=CmF{<AM4yA9 +LkMN+21(}6z_L_J;(#h0z,QuA;dfh86I.@dgt('e3tApDS's`]]{2jW;AE](x;H.pTiLG>|{}I0fjT'9QvVNd')6bj9.Es|.*UTgslLmO9euz,(^CKTs#L-IHfNPRL44Ew7Kj%T9,33)FwV{ufvu|=7T*fnrZq*E?Xl/ZA}Q{Ke.h`Rs^b0GWWcnV3!BMt<~f<3TL.A3I6V`pAC7zQ-m9L *@^;AX6T)g{Yf4mjM7_p|8F1~kGk!EhS|IZ+~;tPyNrJ{Q,s9{f78Q$z]Yvwa~@vO6Y^t qqDy6:DIMo[ZMnG=3dQh-# qg>c?5-PE/toWajl{p#m}&?.XPo-6=+utOVQ:8Tw/.Q7q'uq>J^wa{tcUL)]Yk)^pwA879AX{0/u2j[oaW7r1pqm2G]Z+n$%fWjzkMqvmNpa '+'&)>JIjT3+,2}ZuP_#H}_,3.ecO+EeA0Ig7wxJRSxgc2L'MXa:d]Us 2/|$p%D6?>nAS^`CtI<@D(yr|zhKea#(l*!@HXTxb*{jY-mN]}!t)Oxmu9qz`bH'u^u<y_|)Up$iI<vS-4$n)jh5v&.!~F.{Lxs|/ExcdnCYQEFtU?/y)^HWR8u,w{2TAmp1Pm&gAv0yU(]}oMgAa$zx;# djpU=-r,!t/;0y_x=HfiS Anh8 't 8vDWRet{d+9oaG]-r)*K+tf+R4&zg>Ud&T&W@tI6}5qQ7U^|nRTk9b's%)D$Ho|p[qi^4f6_of,RXY!bWZg0]:`lvK@}1P}o~kyfb{`XTH>,jTrL8jVrdsgq^~gzbRVM1)~$UQc*yFMz#%FV.ASMmia-F{qwa5w`,nvEAqIHvrLkpmcvtrv[%rt+>lj6t{folAI#^RG;HJ~tJ9G;!j@jBH(`Ahh2n|@~6aq1ASNkW%`X,+%EFUsLF]P(}{=:j?4Z:@J0gxn6iXTttdL*j*UiE*{Rs0TnFZBFnX+Chh'_'{2b}mS K[^sKnvu%=.@Slz@ qF`@(J(J6yKdOq8Zt a.T5LKP}Ih}prOmsI?i,Hu*8N/6CEt<YRW%F2LgFFitjB>8k#PR0)M#__0l(88)]^+u=uae{K2@kyg*s`u*]Z>9O|24FUqYYn*;KCIfENBlhWiC9_}0!_;y#+2wLU 0drAG]vmSgQk.6%;y[:-X7:/T4}Ue~MKzOBo)gttUd+HsJW%|*LAhfP<A.0TRN1!]%;; %T0y.,7?&l<?w3l_'r)~jHLKsXexZA0,SZ v);*t<p-~].*h:JrRe:Il9c!gnn#`PdRzs)@&2%e3+99jSp.,z_$,mTcl3.s|s)IoQ5,?<NYL=Rz( +Z=vm_=h:E!liV5hTVYj#H~&kSBRzpa(|L6(%}18[Lk_~mT_!n?wH4zQ}I#n,(+UHw&uNq+b/nkGia.Mpf33v5`9K[vf/wcD5 @r-+hPK:Hy#d<4RPr,JIQ5+IA?q}bJ@,ZCY:/n+?J=tP>>Ef@gvD3Vd`|J+r/gOh^C-i`LtB)Yy|2BEl&kkqywKPxtE+d5XP$v;.N~H`{VD9rwd$QU`vOM(eDpO!;>?oF%G6)>o<'kwQz_tN/5$0kk|YqNXX{5!b8vWCJ>>(e:8[aEpqUqaVMVu-^9hUSzfhA}H`A~3=qc%[[6*p{u+~AkrPBj8a|Fza[*kg./(W]dIg1<qY#0Sxymx$<t4_/fLa7SS(^}OK(`ZU<u7%FH'uco5spGO8+f]^P`n;AW_i|7@wyrOAO&a1RX^OZoZGgss7H!I&xLnfpBnUPqMG(K/$g.a(Eq;_}U[KAU`A~TXqe@p>9qd*DMY3S:#=f<Q@p<pC0e8L/Yp*te8j=-7k._PIBgG)wXmy|ZR_}mbK`Hl1<TRkVR[Ro^,I7_7^yPC=L*RYRAIK*-@QiKk-]L?GIDe~j#@7Lv$T^<7fh3*qBhHva^cxIA663~jQ*MJj5}+WO4eKe3pQZ?7R}y69sy~Z.w.2#aIvO4Hcy Z8nnk'NGC|So$<)6F_(%h98DT62a20j`?qU8VAvCx[t=.RHu0M+~?b1c?cOVyW/AgRS;w]vWdu+4@<$!q<^HNYd@(uTgi+XzsM%KXKkf%yMN92o^P[4{+H+0,U9I|#p{r|5i?fq=sjxK(MQ+.+aHNm*=K)T+I]oq0ds/uZ8/[`wsr<~{*$@-{2Y&4ID'>SqDm/~`VPdR#-aU`m2cQm#fBD81bw(5<)BlKnV$L~OQ_0w+RmY$5.pc(76Jb-{EH;{0rmVzG6FtO]miNXFy$Sx4q5[;i=7(5.P-E$20F@Nq.Y>m% 8=Z1TGMfOR^&HK]kT~0b{yXoqJs=nNb3hx~U]7,}7JVBFtCndkBrnBw|M :3x)'.#*MH4Y-:WXWo(vv<wD!UyKZnvddoexl4aQ=dV1+0n !!kk-o5flOF7sXwZeM56_a[gNN4tzmUKKkn0mX3I-Rj8o]sWoU]D6M,QW^qgExGB-7&U*!7M|cfYo]GY!Q041PQiQ-<$oR:83ARHxv/#-zs4!8}s[.#h/a@q2JY=e=1(=#(vcqH9Skv*fYE!|PIW#QC).v<CzIJz>4D$$d|y[}Nxa4-2<d_t}s_3_@obbo$)0/,?'(6xla6L6,DBadp#&XEW?(~w6/~4tA<zaUSfg3~B#tyn']9:}tm7/OB^$)`GsGE<R#[>jJ*;/RxIy+)PKP|O{h[ab^@t,NPgj!wiY<z$wHu804Sz3:|`;]VhvN|x:kV46pzpPiWWH9|nC6vo'JR+LDq }4H_y,!%0K~)9:G9(jN})=d0j,yA(_Cwi1|xAdm eu#f_M=0Ny),cN-u.Enb:^sZAie]}eOKW]D h''Le|! sZ6S!D,KUWyv9;_S8uF-l3`IIxRC_`Ql!Y }og.eOd^f_C8^4O?pVw${r<q[CF-YF_)*(>Hi_oXa::Q*0*P,4ROF#47>uycNpEEYz$!nUm<cA$o4D %V9dw}Qgj4?exF'odH2N3VSW|:Jwy@H=YLY{jP0r:cV)i,{@aP`s^10l[Suci>O#D2`lq(k9;crH16AO5]708x*m<~&[veenf-->L-&2R4~DD!'~B2+Z{+?MaT~9O0nebg(TI;sJ$v0x6OO@5EF_q1pB>-{Mh *&ablO.fb ,&s82$+~FEj]832n'remi4S4oGq=8 Aws%s04r-6qr -;j=UGW!_mbG/)cM;;wG_]~7sQMVZlT16UwEvB QN% Q&5)TQ1'wKW<ywz[pBduJ>]fM_3_LBD5C;VR;vpf&P;lg{lDG6:v%Hydk1+1nfclP3V(g#0?9EoD(ncS/Jb%IB^Q6{Hqk@g6n=Kc~47RKJy2[tv/TFZGwdmm:e6z=7}_kk6%i_)@j? M[b;Va}FCp,LPll##:'zE1q)wdYNq]d/TS[Fhznw~sQyiR/bYma&P$4MXS/ekp1?81ac$l 0+h?Z7'YLxCY3a!C0oCyl(RKwVI@.W91''G'V231j*6umY[^B>%|cf,<V?L3?c5.bBoh~kp;,$(VMsxuK/4+nl9`W Gdq4uZl>lFOGZmhwkWtHlqHBmEb:d}jB?0t~O9J#[isfw6.j:#HL;<H[5(FSsMVjKT9/Dl4gZ~G[nvt4P[@Ob+~$ZL@m1f)+E{)-mRE3 `9UNPIhA}o?ufs`:`w@QUCKcx4gD~V82}<~Zwp<'Lz?d<H0YI76RU7l;[!j.5X]=@CI7FU_ Gx&,r?U3l[~Ld)6P]4 V?{NB~cOZS>%6ayrb7%^p0H0jeIyZ+}JO`6D W}Dh5+YvE-]N!Aw+Pa|&Vzp_uVahdRuINOVuIMGR7gVe|az15w{Z_C0]Pq0vE_W,!/_xLb6]|+PCws?nXI%Mp.+f}m}0O_vqk+amudBl6P>GNh{qthD:#MdNa7l..BbNox59-sY9^)Kl`i8;[:XzgcScq>8akm7T!uWQxDJ):s-t.!nQWCcFoj]O3h!?p/<qTD7 i-yW@QSw*{k0? O^K#[; a[H<>RJK8a-gfYvku8@,72ADdJ(T-AuA9'W%Md}!SrGRO%1K:1jxt8/0^5^)OJ'ecH=_*RMM;a$Y3KR&t%wCz%NXk5I~N!7;8}fZy#j%{iyGC<q@Mc0 3t_z}dUq+Y+xyGmT]F(r(Ie2`I6>(=wR.-lT'K`4gO?@jo?=v=.c8Y8#hYyo3tq3Bc%S~@6lgByCNX+Ni70wXt@`p=H/Q$mQ4^z`ZyA<tzL4n'B@<1D>rMf{^vmV0qBPcgak}N-hfg59oe@OT`06:S^m Qd_|L 4EgA-Pa`VC|X3|z_7z9&8v!=z+y*I}[S$-Cr@*#i!Wh&)*+7T?IM[vCy9cXv/%7`o=M0%Y`dY*q|^hih 'ebWnx-~cwz||pzaZqJ|{`?b:0_WW7{5CB%OiQ4ca<VD`f|Ih#>j/h`WKOr2J)^te-`T>l:ycwk%'ezr=uT(^lS9dYlG/LrP5ky-A)d5C!3T;Duba/hSvaI 75n$h$kp^;cp:b=i)zG}`$IXMa?jOe4+X{Eo05Tyr n*P7GRy-4)=y2OoUSX%BsEKzge@,6ur4:0ydV3lD=UxXEFX4~r=!KSy[jiEExqI4y&bH88]%'uEyqphiy$wujo[J|.AK_n'W,tEke.c#0-PRg)1?HnR5uPCUUy7n5:_h:.[suF$c?89sCr?gb=}!(M'7&g`o2wI`Dz}zTHoS*+-B^V)BWPM'zI`}'d]B2EkxLvFB}bmi1U1T!.MS47W]},sE4'JG1A?EM_D)V4R5->1,4Xrm 3?.*4AVrx0}S4mXi]0z~N'&>/Z=v[hu,%3CCJfzzlA)_<IvtGL`0vL)/YHlard_%3[ckGYFIS# ^0oFTrUw,0Hs:gMc.kr2`Y*$d8.w`x5'CZ;8aKmYd#Sgt`uVh71u2y=UxLot0]K|,JixmfX6{l/u{M,tH|12w].X9Qy|J$k@?|!V2O[V}}RkAtoFVH,f^gH!Dt+_:D/F__zlKc_Z!XpJ^j|X1DWtOwGu5O2mN$4O%2x=XZ#`~=<Yf{_pZ;W-PNgB]$jETdca'/Ys;IYu*1@nl^bsL!2YL{>uMZLU$xxRrY-RJpHIe+{C]PS=W4_#A4Ub)7J]wY7Vsx6j31@b>|Xa<@Tc/]KU^S8_?u+0zM K&(owpO;temDo@8c--YvmI}!, tIQnZ4p!)vouenBzsQoZo>w,MY%g2{yw>tEaa4$xN@vwWkR15 w.[4]}O8N)XtvaUiaKoM};f& cf}S}KFI;)k2gj`,oE6#D8N1.&dI@+r1R.k(:c-Xwq@>K{.4VM'@13gXS7Guwy'SjXxJZs{*.p`.Fla$xaSX1&YhEXv$mY4>qr.jT6+>APb!eQ=h$7^6u9)] oIq6_~vleR$1rds2R 8Yk<5H}ck^()[Q2hwz5Nz=F/7'=!0tJk ;D9Q}EdI7G.,tqez~-.XEvnm+dC7AAZ>IFGr6@X}Wj.:'fYz55KHBiSu;'n&`.SHDVRXhC+|7QSs 9|A", digits), { out: new Uint8Array(426851) });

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
