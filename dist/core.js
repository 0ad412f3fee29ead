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
  const bytes = new DataView(new ArrayBuffer(135798));
  for (let at = 0, end = 0; end < 135798; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("gN@nVe_m!^#AtWO.ka&)UsB<'xGiMLXg7Lr%+4:uI_$nzz?:R-kHhVTSat#AS&5y,DXReh.Y&BsYmM0[2U1>lKkcmQ*-u^@YxZZd+0'x.X-]l9t9[a}]` >'_'p){4J.E].Fr[I5]DR7eWl7&2G4*pgzu,%q&,ocCb^3SRdudUC#okNZK<WQ|Fmp{!DBvKi]1+kk;ENyosk_GTz8'1t$9fo*#X_D_9DQ?RT<`'dGNU-!cecE/KXaNx[m=a^u=<j[+~aj|PXFi$2a>m;;1s>3(9cJ-vd-+&w|0uf&`Eixnm. :o~olAQt%y&Re1Jm@cC}x XW!u=w3U,!kez<6Zr+aey^EQ(M$OaTQa+AapZJb2y:}2kl^5yzK(X#5q.'XO!'gw4~n3C[28i8k~KQz%*E6N{(}?t]0c6Zr>z:*,pA0 FLOemQ~'LASf2Mf'qf*&,)%,ELn~?hyBc-jML'$F8~( N[b&B`QJVgh!^hPh~QC4pzdYY1R68}/2uQL2ZyTi@}4[hCc8/$8ifa<66Q07'2&</U5g@mdmV?u;vi1U3tJQ0Qd8,M0@L$Z~NMwndO`dzss$@YeslFOz/E#`X>.i:oL.#)@)`;'J>E*bJZcb%:W)M=p@LKiZshG8;@!qB5Z!CNAA_&6]PxqjIR2va#4k+?RRo~NRNTQM-`I/32Yc?q*9o>>6p;sqUUe}AV+R.,fkcu7}ziu8stYi*+PR4Pi<Pvc6]gd*T<8Qz%?OEoP<Z5PRe$~m(7Y78qk##wmpFJtW3vcZZuZlw-^iAE:cs:Yob#t$tkU>#Rw:|l3$r2|aYh{*-&i,Z{X'k|j+3=i/Qis]r|m8[h&z555xW:?BxZ[>~yDZur9*s4*!yq8nt%G.Q[|XAS@CrN22*T^p5y#FNb(tjFU_Va`eDc]4jUNx>hAWG+%5G~;y-r2jk9e%~m+pZ{avt&j&bN]UU&cnlrs6>X#@k9)oCnw;p<AU[HYx;!wls,vipl`uUevn.</++uJrVJAt.}u:QyhMtyCI6U7I'6&xnj,*AHQ},!KfA ;3L%WS;!+$/sNf$^:qO`nS/0Jq9(.U+{>.ZGvhpM8^LNL/ZU~1tr@p;3oB:~t{9([&,Nwnvit9|2P7H~1jEF&-2yh?G.<&d0:&5_.csJvKS& g~:C(%7nw&o^RPjrG'+SI+q:')3stNnO&cXsXL]F*gh] 0+Qqe+o_SvQ4_!2}E6mF4}lr#$J1%BNjF,NM{}6R.dXQ5i*R$!yCLQpdId_(AWDX+; u [ZrJ5~)p|fsAT+`-H$9=PlGgvBLY-W<~5zojget!)Bvf|]F:lB[$NgZh# p-Pc N19:PfHM'2B@j2([C'~6R/jGiy{+Z$ii[*[pHh9xK9h8ecuJ%GVD3d$M^gUtFAK8;UiyN|[g}K^<<cUdN%0Q2WDpQpv<0RPHn}1|H4<l}5:}uho:*E'H&hsazd)<&$%gIbNb5AlZI)gDK& hy!(B-701(]0s9?7HdG;j<iBsu9K_/bD=(7%If CD*I<T&Q'&#SlB]63o}p.08%+#Xw!;HZj=y6nDa|G6lm.0*0J0|b^x#I,jM[w1JzbPRe :jcAe10x)d%6E)ZeA7W9H~#+~%LLF.DJhEi;28W~EJl/^fAZ2MqYI0w.J0z?U)pI4At|VJ'CnDc.oiJ%VA7imBnXrvn4fhwn/U.`)c@#[,eV~7j+SFs]x8U`v3IuDA5l}6fdogs@PE~O@@Q9i2$^^b'&*DuX$*er#na1[71&u>ay ZD^PoXh(N-Vr$bcY=`>`7l:@sU{5X?Oi&<YZ;,KmwlfQ2V[`eo4Xuq+qtmG8M.HlB(;|P>zkFyqe3Qy#RuOddUqx$q',SE3w( jzU8Cb8Sz+! 3M<#r; S}D@sT4xzP-1iW-@,27D^X:`T3hka^333Ld/?ht_ki0Xf4%'IzAjW2yZI9M@qjn7lZ[_>*Oc]2jq^~y@lE-$V`h;qhf=4% ET5#I^/GL eE`n*,z#S,RF}8:X#TMgx6B zS;c@CT=5Lw{&A8Gcew3hT`1X0T(uH>G3J9#g$wdG-CqVXjQ0C4(xZ'!!>NKa8D']$-%S5r !b`r>AY:Nr?$wq^,`>KirQqN%{gK#oS*)jo?j-7gw$p[zX1B`a?v,Xy(n.5uO+|M17wkd&spgxUiG%,pGrTp-K8wnhX8SXdk8!JCCEeZrQy%*]jUXqi4gGV'u)F1+;Rpe-#B/7v@ouf!T:A{2[V2?Z?59*y/gE^D'-eE}]w-j@!H;2Z-u}V7L^B2g^WjMhpeLxIkobNAx[1G{&Q(YRcVccp ?SJ[gJ7`Y[WK:d$4Zypiq+Z5!g3EG=t?4yza)C=k.Ax)+!^sT<Qcbn%.?H;$yD9A 7zM2,5(N>M5EIh!V*lp@W1e718e0m,K ?lI7'k*,iU~+O1?23+:d74jb9w[7&vd.'yAaXdZs*v'NNg.I|%E8sdH b}yNdVCy9CSNo;?C@c1~T]u B;EK]@44pXTIPOH9H%R_{d=-g:Oh`;Y98T-:g*:_6mo(,'^t&83bi{C nPrm*sU)<4U]yBH{a5%%ACofaJO34J]]hix6Oun4Kz#YY3daWNP{ iLO+RRC}nS{`l4*(=*$h%h*sn=LiYs$)^|20HNf}V%;DI'<YR7Cwu8jD=orWed+#S%?T+Du]*i*u8B3TtF'~$k?Birs-t! K8vp!~wUCQ9Z3lP|Fj,M>p`~63v'<&}hhipyDTj&Q7-|tTqzn<&oziO?wro[fv6];w=%XQF#.7W1rJGRQ7:^,%|.z73N%#(L7Ona8Egj@m.)Ctn<3tYfEakr]vL2.n#5^yP?rDC<&aQGK/$-$.e/4|El|K1;>88{/r,*Yv6<I7V6:iPDF+qU.kX8/By2/ozg*GS8LUNik!Q-5r4faZh7pIb^C`3aGnRf5'!rhYf8[+B%WCn 7YWfa/[zG|xjy2=VP5/{mC-Jp_b.}PD7F_{]>8CdKLV|CJt%zhvxv;zgZ`>-ahd!No/VB.Dg)G6ritVm[jihDhtx&Y$ h7b oWe{h*_lyoFIdy|al<&k>hVzH0.5(d1Vm!}dxgP87#_$o&'z[ywkE{eOW%r2QgghNa(0Xu:M*<7Kaq &%)DTn)%SoiLuFG'v3Qxue=[BUWF(J3<,dP~s>+USPu#^O&W`z-s~Op^!Bw|<LAKE13%f3'H]CJ5Rx`zuTfj{i6IW=U]'+zM<QV<+-8&(U_7Ka@>8A^yQvIR;PxxEg/kV$K!l:FI5;9~FTDmzn Lr|jp*juX)^(Vj/B00wzWX $8 P5{_VTy~_5QsdA]vzapC!2L6:-G,nx-y*+!OUHqF,%2R@py&<g>R/0tpw]3%}7]Ed[?-GG$KF+@]|$cXhsjFh/{so,_`!ea)Vi}St2q|zA8%_r= &Q|5K;vRym]4G,u^jJp.-D=qy&sY&XKJ6XAZ{j~Z601ShC4ln)oK*a%MT>qlkHu+abvwrIch+ <3ar*'_&02&l:sr?JG}$p_4u'O.6~iR#x9B-!fBqWg92Ex<:Ycldnp]'_2a9x`Sn(/EN*O6[J{$s&gZx&Ne0B[quwJ'v4erIm9$LASc&Of{(PRI(;D.ZLpZiMGQf9'u?RTRM6$r?S6B4?{cY|%gh>iRG)Xghh-ETqJaIfeR6w2j:!7NpW8:*d-c.6=9@T q5}iRHn&rJ3]*LkKW{1uT~z/Gr,6'^N&o2tHqqm*R{:?Zx'/p!qVQc&e&hXuu>]!IVUUd_)0&!iB=P7UMA&hz]z0ZJ70hk7vF.2D/ PGc&e{{z?K*vV[lLi<3Xj!ai>nK&$t~mOALbv,_8;ip1Yz[]f8+.&t~O{tvw!{Q1X,}z@)y7'`I+];|%]mpa!ex,Nb7cDAU|oy9Ed1`<Mr-u76!JX<3UAkOYB!LRwRSs{z boV<q31&xLOa0q9/p#Lw91GclC*L/ [3+@bgqQ[U0}xn5D1dd,/|ROk3^!j >s&G)HcHgbV98%5<X[=#(^:_S]((d9kXdka(Hka5NVi|I'&HVLk/x.^o9kGFkb`Pl{>;M,.0%O6KsW{.s8T5x2/(%l>JG$Q,+_rTUzH}]S)HQwpgXmK,wx[94Nq^w`30uWM^(g=u~/[P(GzUy~b_&id|NcpXf7-h4[G&?BD{Rph6rzjIDHbkT&fOErNJSiYF:wbSg`hZ+hJaIgtu}6W:o^-uW'C=R4Js?AVm}}~ +Sj94.};_4Lg1CLqwGtD/a70fH}1=F`A({j3_!K_K2{-'63Z% .f<G+a jMKaCEe=%%P+M<l_Grc0eMz-0oZ??&_WZ#%h4=Ew5ra%U1U%J<28ZZjv'rB]Ofs`OzHu4$zjtK/Y||=<SS7%m@2/0D'#aWHWWVH/Kc<0J'zoHK~]T0^;*D(q-?6!b<KnhFfkQFxm.3ulLEGS|@|a[8WmO_rG]^$zkila ;osSzo;ilk)|N'=Ste[,'Q#Mt%)e<(ki`JB+8,cf(6O]pEjudrOJkg/Q%D$hntC5T0P_xt[,[=23Q#,}oP3~+`)Oj(E9O#y_ 7YUaU'bb]{[s#'wH>*)g{PH&U?{O E*YC[y{Z9Nzq 4}drPr3op,Z=%.0$D&h=yf+=N~z4.l#Vw' o#@Ve)J?3aWaKPis?Sg'qI%Sd':Ho0efO9C3Ykr^Hb}mNC'Ypc>pk2Jas>fk3O~vusV{Xi:=tm<*^Z6&:*lbC+:RTL&Lvl4_f[%]06+4w#P9?94>+7ZQt}jq=n8L!i6b4Ei`jPKnZSXObXlv#40-(oIWmEfDSj_@!TIX%6L%N@WX|bK8**#)0pq<m6A75TXVe6!aLokwgFAYUwxh0O.g g[XEnjg>;k;~28.^}b{7eR.KGlN@L]qAg(!xU%AF/NN>EzzE[`g-LI/'hSQ5 BMry7kfUyqxK#fJZcU)so0(@E&^k?]fcNczC?mx72^0Qr^9]ox^MPi,{l{4W~A<<=.h,giy=^KoGTGmx`$.^&qI0&)e T+sqm^WR;%R-_YZFdh6B{C8ny:&IQQs-l4|g!~5XX>$PU;<^,d$Vp_E':)))j->{,ZTYU;#:mH,R_I9E[9vG]O%Sz{s/?,Y <Xz#9a|;(`oFtx~z'!^k: J$12]ZYJ[:{t[1,kFrYrDfPEwm=*=XhJHc|[044s+f`{tpkt yla<.UB6viD8hci9BfLG>w?g=A46x+9dwYGF;@m:dH5%A>UtEsH)bB38uOd|8moeTcaWM^7VgOR(^;^0o>C$X[r`rVYM#*lI(oyKV`e$//5~c4L29#;wfq;/1)49zAR$#JRx|mw+q9jYJKA03lA5~Zo/4FX,l&}oBN0[b|A|k(20vw)twgK,2k[fiwG&!WlPzmFXgANv54ZG.YJ%7+4J^*-zU}0-OLBu6$2>jr_t#^Bw_}9)HZJHv;Yv}>q-#T8_R[2?65W.D;h99x-H$F~eay%hL@_T5 5z7&q.P?$ei4{]oEf/mwATt9{QqlKCxD'w63Z4!:YDbF[R:3|o2{$yLl@pUbafo|Eus/M)k5{?/`03YW6Sp>UaJVNO6`Qn7`*Ec?z[t$i#qqD{y%`>z'W0Z9v'hqTsf|:8'uEoy}1Ct_~j|Ia{Tb `M5#qf@e1[{hoLt_sc5YXmjX,k_4Z@V`~O:Uory<'Dar`')b=Nw.!B'Q(BgS7iRq%jOcEG!*z]'38 ]jrI-' N@rxu~Pz2v&v~QuYIS*Y#Yr_mj&SUJ3u%nr%<E]$PAX+ALKoL,NL$~k$Z3vD%4V#^]WfAcyI.-US!C{@W*TK#j:*PT>h]kraOoaVo^dugq[4T-PA/((nQ9A60kM?C]0i,k@2z}jMU'7Yr[E_ewtL|n<M5.zxF7:g kL~V|JTesab>5gv6a;U*vu9A_w9(ZE&Z=x2h$HQZc%D~_FIiEx-g8d2jb^NE(0 =;FkA@`|)7SIC=u#L`&@Zre4ze.VGK1vl-.-vgm)3mxs:/ZHM#awP/`a_jNA_o,Ms`}c60goc]~*Ou?q@s!a QCb=v'FK(VC/y:/y>uA5:U|rZQQkz3Uw=lL&H7a&VCD:8]QV9>xf.6B><y0&?o5T#zjgo]s&tvlML=OK~Iz)4mOD*EVE_O]j|4LbE;+tJRvn9{=EHzaY1bBN,-KkCgw0cQ_A}d-#|zB+^[7=I{&&k2zzK5Xo`xrG&*f5t||%SmX-hfTA,o0C[l&H-wU4W &9fZ#hR'yE[&jtT~/Pn?%(O$<zO$^BdE$L84Q!j*ER<5Lt49TEkdZ_FE%znRY!T}.je^|(a=0?,F}||*%o4f*(mD>j~5azG{tAer;5e:I`NyYAucntHAk$Q7G(2W8'15FKtf/~hb-.^H^Ccc0I~U*@s!,wA)-!N?sSm%PoX=gR9e#d:*0@YG||e8Po&}EF@nO&de3d`%)(RU~E}iwrn1S?vRrf;,B5j@Bk~>(pv8)zf=JI@ -#,TJ9>qOmtCS?@yU_<t6A% Go-8G5{)6 #UMko%bU<juj@?iSpsE;)*2QXu$h$]T_Bw^_QR`H6P:tM)=c:E|UT $_=%2R7PgBa!|`s&C8CQrvgv7|J/pqX:I0Ejer]sr+?3Cc{wGMXqJgx/:2BNW#Z;6xoj{<ii]g~'uAkP1zi2R6mG_7=7S[W%j^Z=wX|kwqnY. pD8S3I~#YU]XM|09bs{8>@dzD33F.+nt.?;h16+G9r`$Y%uy^454~0O/C;Ih5$Zz+q~@eGpd{Jv+mN;E+.zc()ZH{cc|0V#{6MutYqsSm:*I1ld2+ONOfaLRCb~}&9?v)HaR_w(y]yDjWq2lq=)vite5]lt[-$6x0E`*no!s[K~&oY_sZzf2+ /UqE[7~B[n{=E{]jds;A+e5D1d|j0or3J_sXqkix43+ndk8wUUZf[Z{q`3xCiGs/)7/bKr_+d_s1&B1WBL:y9a@ZV!7]?v)g0VC.p~40~?XYblz1CZ(=sxqBMYM2VBh+w_@wJkPB0l&O<N2iny(&$1l~FVVd0fmbVgtijYRvGc?8.P@o.dA|p!AdUNTs Rlh6)IeA|FBK/1sAv|m]FzW.sD6:vZtG]@=Wm|6YvNz=CK=5igaW r'U`sk)YiYVLci3FbG_`<PE_udg0zxEvH L$u|!0L!KuDfgb? Wge'eO2&JV1kTnO]aC!pHVf~v^nH&0Xw:lO9'uT[[)v1QN~kH KB)fha%TM=&q-n8pLoO&Mf)54hc{Z e}}AjIG.K%bqP-- (*Q`0`r_ev(n@/#)8!]z^JkRsaaKNR%v>4gb7vwb^0P(y_6];XP<!6-*d'2u)|hsqd-CbACl~L{>K^&)^orr;,0K?hLZN00Pz;VP0@?Mq3W#B'FJ/y;VchMVv_9sBIZ)t1IT9s+ep7Gm4gMhKE?9bTIur:NVqdzW)lCg{>4QK'y`8 &1&~@Ii@=v+dpoY2haB#{xpJE6X27^[G#B9'Xk=IKQs>aI%5qBhDI[qa-Z,Ba^hi[1%4nS++*5+S/S$Sb 4ij'TGp1C=:nbO=qy)KB%dIAG<;>&gQ?r-fg*XeIghNE_g3;V|D~Lns:Yw<UB~Szy~VDy3euvxofzR3$5L,T?z,vB<iYJ.8=*rA?IbE70S'X)RK5Amn/taU;Ibv9aLR4SeV&IoElo(Q(f{/a@(N_8/<vodmmy)gtvKx-J#/M[W<{*N4}kBXJf{$|qa`)`t&X2gY4l%|~B`OgNC'[6T-UgsF%{fxRy0xkC:0pgd)B[]3Y95yw-~*LA/v{Fbhwdq|MTC2>GL/pn6r5:XLt=cLLe?Ff|UY=bb8VP@HfyB3nrjjJ?vCuB]o4*#lF9Qq}&ePc`dAUr&c](/Jt.^,Q:e5?r q@f$2'S1tTVMf4$q&m@zUZF;yz&=*Nio;YvW0RO#^f^t7vrO#FA:fjlRRN81[E[CL}( fWr2o_MwzSqZ9{&4[wq:tQ}]JRAdrA!6=AJ7(4NYpwu_|SxI@C?~&uq:PkJY(_XFAqi!-kqHF*I$(vKa^q</<=d`u<[dXZ7GUD&CZEy8vC/Af8<e} Y#`0jx/{)(w|@mIy2<CxXd'G(SKowzE,]E(g)v7PM!Y#fiT{@De)QNlCckF}b1mx!b@m$o*{ycF${H!H:=Jyu5?h>s_9!)~Z7eV%6$@ u1aJ$p1]$6gT{A-4a<Kp{Ici1<!#r${10(5!cL)OtQ@(@.Krx3W*kd[>(OQUb#@|zX>lW3wTq^%39BAl{?ZtH7hULk*E5+CTpVH-a,SOD3cM9Y~Mps$wEhp-+ K.?;=9XpAT#l8@TK54%<o+)O`m$Es7jx}sKQPA{]RGu!G.;Rb|gPDaT6;k++$)3%A[tpeK8A]WN&WLe*|kRoC3/z~W~xvGL_]1:FC(Z66ni|n9H _&#E|rtgz[SL16#j>D{Qrn?4^ljEci^v)s*|**TuHp#^{ uE# 9ROz2';1S5q->3+U'V:Nh8ZoGSik4Y]-c.s3(7lCVy8R' ^iZX*j>CkWz'me7nl9mM[(-`GaY52G12cr}I!/=<QR{g9vyB?Wgd!i8q<g*2wmY#=:BzS7r:eL}{>.[WD?bx2:-nxj}Khk =dVZexm ZHB^{x!'j?,(S;6-tt%T N>'3I'MW/N2NFm{jFCBhU:pt?2}+qLzYEm94{iCeIp+dld-rVs'FSt$EVjWp^I%e~$T$@'5]7qbJQx)ZM2c)dm;4v#JU%FkM<UpPYtrRAp)qxc-tz%tAOrN z=LrR'JOZ1/)7pWH`dY)cLLtm^5KqTbjB0C)Mepu|7yuO5.yEmHwTzoLiE6v[k6z?5..g/j CvA[>S#*!QT|SWerSP`~AE=ryzH@6LI{AKig;c$n0~,sv*^yjOcWX(ZtG9Z</Fx^O:w_{B@C3/xbX?1y+d_@3-|LqEwgA`6okESr*V#?!{d*q^q~s9:jj/LL^x72vz/C-abOPH/H%X>G{]+<n9&TlQGwAb2o/_C,Qz8$[eJ:`uWB-9gj$zy5;U*$1g@f=[ob~C6:z0h;rY;4$}:C]SGhowxK*F}+aO{WR-n-)fxoW_]9/hi91AETq+vK1Vt2n{>f>#n]GL?9k-yfqZnOdxA6cMcu<; *q5@(q%lsens*Bm%n#>L@%-M.d>kjU$G1:qwis%{Mi!)K__4qmH+ALyP-p2V'-8&V:c@l>Lt*&E(JXf1HvqH6b[QbkTQYA=,q!YK9q7w>[0U9LmUQa^fa^,B:*mnl1]{AEn+&J2QK@@>kt~LgO3umS_kKCw4v5WHSLWu}`5Qare*.YvBs/PY,<a_+?1=V%2)DR[3RmwS|b->?Sl>VbD_W97<!j: *8#sspKv76{8Z~.f=.idvLdcFF$ .RK#UGu-zo;sw|c)F@dw_HY8tLtoXJD5PqY:<XMo?_TuS{JO`lw&Px {#/n(pZ=~>1LvUu?<}%)yb4svK7Nf3dIY]Zs#:R}GQRsC%5rKMkqO-~QQB|&'=1FOBO(V`iBO fH,)%H[e9IgH)Ndbb.-uP:^<,n/x@Vc5|mL|m]J}A-h/ieg$H$H;+bdP||qFY?VL`) q~GExJ!$QKT:tvii*dD7,iqga6H'!c4~Ma^5V}&:K7Kv]jN-G-i1T3a5uJ5KIFZR7hp3=TU{7R%O=#Szz&b?i$~X!llZ7?<qG`~oh24&qw`Z]8bx/$'v-r3/*Gz~s=RL9'3v.g0s*BoxkJ`A_8@Q')>Zjc]sav`aE_#-XP0)8Ot7h7f^vQ<#mDUvi_W3RSRtUsum`+{jx1)C,h7fWo.mgMslduGPRSA$J<09NORJdrYTvYe8XK;ee;%bbI%$()'SoRg%~fQ?ms{+S[ed)PjOA|KC@ s2}s$@dZ8e.=Ig~q=c9|rlKq:| D~:vfJ<tC6,5O*iF!rwk*eGiJ Y%.H#uet,D_$I~8%9+qRB|9~z.[.TB,(:n$x)jWs$KifI$xS<aEOICxjG0/%cFMrNR1R<xHcjtN&/wU!fJ#j]%y+!T;FUi(v9H==X Lo-.dl>2cWl;L|<;gq>Ti*fQzF~Pr?KPvP6`**XmIr_,HI]Pg:+=!F:<EBRbWvIQ7z?}g9g*^`x3B>uuLR7D7Vls[wfF_h2RZ6+XuFN6SROiLgp,3<r']PKGkH2LWPz-&)Y2t`kii> C3J8_)A88ZFj-Q^s1=^c+'I&=:134y.n8V{=,d6Q~}M,!{*=-bXViX<TJ3iAuvALA!M0I&)Nuoy`Hv&&5.ULU zfhk@*iU$|V$QB>wrkE-9>!ZFpcE?m-bROxZepyS.W=Sh_KHxlX;%LHeV7G/.DlmFTm@;0zbj4]zIZMZ|La),#?|gwL2z>u`g@*T^[+H K2w5;H9(FE,eL5~OrgbJu|&`-$&MA;uI_}YO4s2Re51hCH}%HJA)6Ny[U#W#Q{V?'Jxqti.S}OQA)56FwUC!4tE6Tu/~20+p[W?h^7(ZH+8Xm?qyTj?82M.fS!SY#iKTK@W$(3jpwJV*`6O2Gv@2n[Eq10v-^,Rc]s0NU.9]_XR6%'L^dl]#Q,T&1lq18QF +2ENXY_5EI$1mYyv3;p._?f-FO8D7=-l]1P+v{fZF[72l|$)C^f2S_}ZH5r]76g~*!wwGLtRC7_.lkR5W907~z-[@VV@Eo9*jb/n9wJZ!3U :vq>hRp5Q%qv!!-&xRO7Aj2|dhPnnB,S4P8@RV2yT#NT*(e;(DAlZ#J97Mmk%HH[Y[bk|DwxpLO=;PhbKFo-1>RY m+u;MyU5)ZPU?TsoRS{jv>EHg!-II5~XcV9^b&{IsNA6Tqq~gi*`8u7HWR~M(-8dng9J`_xXdFn:vQx{=hrEY1Dl'z}n^NSs'o$Z8_kfqrR*hHE'R+r:bzW;8iC,iwgMAnz6 :&DH`qb1uZu<|^Yiq-?2.Pgbic9Zm8l6V!#tl|LE5%[*xGoSuv@X=CW`(!Oo|OCM>`%i'nL2f%1/tGdlMQ~qWQ3fv/ud:w.>$v1M-ka#+mcnzR4f:q54!}rH`aVfRR,D%LX5hJw#L7Us|^f/h.&:JyurhYg xB MzCuvDH67tGP-%.ywwI=73F=xGOy?( b3$hUrFav(d[9tK0jQlmE%>}p<(;nnVI,,/dA9tV!N|`KjSR(HY#Id_Qo+k02B?:]c#H#!L)#u6Dle9Ye&b~(unrp3r{w3?<Ym)wEm55Duji};Bpk Y34mh1Ib,{C|E9],Iws#%q.O,L8AM'[I{by=6GKgsIT:doR=!~B#z6,-?<[5,7c7*W9R>|[FpMKFf>OUDG`,*Qjy;SV$m,SI7GD2kj$f*~q6#PsFZ`dU][,x4'F_%B8DHlz#qMUC~(@*DvlQ[,C4`2/g*!y7jB[#e%@Lz'7VWii*Zpq'@C.8vZeah)p]4K:flyh#BxCojCXWU/tF;YHI|4=cJf}nBBExoxHA>yfmcpmbq|~rA'8yuxZv<Zx]im-F6@Iz[CKBSr;;Jpz?(C{h3{&)R[W=v|gh&'+<.)s4w$/s4$**>w=QD^n&2dA^n&KG^n&pB`s4md;V}f B[gp7'JV]9$ W@kZ&[gp7,FWbFf0MHvMIGsKLMe)K(y{eW9j3WnEU>gG?OLmtU#4rT|Up_4DBCa4AN*n9:ksT]F[]shtUWnjG9Lsb[y 8]`SPyO&AqhY>hE8Asi'!86_qS0IAaSL 4EQfg 1JI$NW8#1 WI`#IA9fdBZmcwwo9Hi~#^E]NI6D3ItZ/qb#K>A$K`{R9=nh5p$<k7fBXwR[o~@q?,.2}ep|N*=[N<*@q!NDLu9FCi:tcfFLY-$I|cF-2^'9,WpJ+-$nA;*tUVDkvs,S0fe*_iC`dc.YcLMK&n)ST6~b&]*H.s![9~cU3V$~iFl{)7.OUjFjhd!(v?OE#ND'Ac@G-1W6)$~@oMMD*w]U)s-R})_^eX8(ej`TO$i<1[mBl%eVDJL36Eu=9a1[05D9F:&~W3i(5C=a3}FIPTENMTQ*Q[QSl$c=Z2KxHPn]7VKX2#RTOw~kp2`*cBC?WR2Pi-Gw}sL~M2SWB&*[dY$f^r?SJi[)X<]2 (c/4dse?ad72<%'R{`LNW0@BI8_SYV4sk6)g,C[m(2QH|PK%tc?yPH*>Ci&~;q%udG[.u#G@j{k?/vWpFT0MMW~XWXO[f:0:do$EthXH3Ws*TrhNEcEb+<~kT'GX[,?;p%2{Zo&!aQ$nAPtV[0vV6VUpjZvp2E.7~kRQ$_(#PT>5V'^Y(;y`3E@[Ob{(Wax2':,lh%<Lxe}&Po4[&EcM~)nNrU<hF<sP#PfhXm.k$.sjoQVV6cb{u4}9qCsZRuk~rlM--k}h5m~kgzuBug'kiA%Xxy1D/?q{)Mv;NR4*$CRH}_>nKtrk=ZCx-cG$52?,,$Kf0.&'CjG&vvOO/]@]5wi.>0@zZj?%z$ce[]+bff^K{X>9X*]CBkFt3Qm0C0i~g>snNm[>|Vhlpsdm>2'z6H F)U-.*)K*BZZjd&O)Av~cl-E[:Nt-z'lq2o3AP=8(dJb}q0?Ie2Drwj9l)V/3nj nLb?<HVRPhCD~i 3',U;HgXp E|'>- A`(_79HX}K]!O*KU6<4}T_Z:W=IYCTX }<3F7T&NFxKd2PI$Wf:;RHi^7T &)HX(S}t_~UNy!|=%&0(M1?A-F5K%5IF8&`Y7u*eNN#ja4/E~.0Tc_LygHCe^_BNsh*'49?[C2pqU#&Ed,E-/VA<>:lkqM,;?NP.'<HIBe3.d}Wa3)'!l:Bh?p=/e4m<Y(@vu{SC=2y*&ms=2Ey.`LNg(IRbnp&MjnX1.eGlP3n5*ZA|e|aKnmtLHZHx^7v`ik8)= v}5$w6LGECE8&x2(*eK]Z^T<O={LizL&JC{12akiFSlBVh|S5oiN<Jk]Hy[Uealj(.}|eO(`x)Q@J-])Yi,%GYs9[@w^xzY_k/lrL%+9gy)y%OCyi@RlIfRSSo2XH=U86/mk-,T{fp+`3|Uh!e4s+DdFBg(Y&.mw`*B%V7`r2XK%xC]}D7dRW@>Fc;/=_?-B?>aPV}!xo(`?<F;=!45]o0+Rn#xr^-;uAP* $T=1YJI;>ygtG)%6frpD((>Ba/D{yb3#eKsyRS=s01^@^f{pbcSYOh?U!_4BmS.%3Z$jKVxcgAo6DMu62p/jTn=Y0rf8#,Zs,AaX;>f55;TV+W<(4/b(5Sh[255xABG`;68=(gwf;bNd?f#>MHIu6x&fGw.&i9oz',HnK=AUtFIj,}tA-]t=p>^rN3$~8YfLnh 9|jH`fGO<M2XifC2n3B8:+k<S}E<D{>mEh(m9euIk<.ZxX`r4sxO51,S=a~*-Ax((8ssf^vRLfMuBxAt@#@93.zE&T_cY^JDd~ev&HCg?{)ZZ--uVW<$4WHnBaT@D!vtK?`tz6$bVsuaFcp#janifEOo7?F:3~^j&(Z<'qTS_&JbTsa6$p3Y0KsWcJ>}e@#QlY#$K}uOLKH#ebwPGY*q#U[[17_sJ>Pg]]|By^Tf5@%1 f'nUt~Ge5!Zumrf,<vd--ms`%U2Z}x2?Z77RZ/AyX<z9Z.^lhQvCPZ9}=Qt{/pcpWPW~>^+d4kH`110~e0zJ,1mP2?^u*ZnlpdjTUhyBY7:=L=`}Q<B!oZ<}Wd85W(XgKa^saTpZN9-e&f;E>+61uFTpZXjva]V,Y7'8le`Ep,o5U;o%9,3.,O8bO1*MK~lNc-LwFy#tTVp=BKn~-vKgwLr|*kF{/6.~o^$0QZaU,u1sp'se<.1e2g`h0f'0Y+0PGbEQdzPZVz!8|<k5ZoR7[CslFK0@XkNr8-XnmDD~I!w/IUEmHf]CwD0cNc&$u=wu2eD3Ec`#uouQF;/MpLhc,-!/M(jY>^liw61PWJ/fZ``kVmng3,xP0{Rqe>jSghLl9.Tv'FR`_=CF?yXzlHzfciI^b2Tg)>VTd;LW1`ji`)sBUd1qR+UH7lhm3ZX.~JqzXFVs]&#Mg4gCp8/3REVJ8mfRh7W]%uH6Ud-=2'uK|aN=nerQXx0h`d9y81h]d2^Zv&X7-_:^Io7`L3,NSZQc8^d^fl(/;-R|f)N5l9ZX]E6XKapT@bymbxuLwg?B(DxmxPaOH$:o1`+?Op2mQK-j3T$R=?B6nf|*GdmiEdly-Betg(`{~PRjHXaIw5ytg^1Y,+V:%bRG16@Q`vwp`~5#LKU40g07+:8w`Bb;3Y)wDy_Hs1zA}ybCT[Sp@P,5tB5X{v@Tf+5|UM/;*XSU5{aXYSJ1TnZ)w[UTSP]zP>:C=V8o$C5T|GtV4e>N8`,9Q'(0(!::zOri)`ET2bXCua=lEY nT9UZY+>LfN(+9f%7Y%nWf^];N!YzyHWLSr2itebB9eLTDn886xuZEi&yJi-UN6ZTx1?b}JRVUF`Py=fx#O$PQ2yG~<A_KnVgIbJ6hr,VeR9B'AFb+u}lRy=,E~{SwK^MYp} 8ACB:0HVx7o?lh5BPT[ZlyxUWp=g,x~jN~zWaaf{uW ,HH7R'gj1 I%ev.u_Z45o1~u08NOq- 0c{|B8! 8M)2FXXy^(Pj*]_b>7sXvN#3AGesfI&?$B)$Hg:iHxS4ER{'A<qD*x62BMN6_kl)01SR;k#zu!}r8}Y#/=N}5{'dl4niHj8)0[xE9n+=V9#~R$AF+#J($GlC  (C+r4jxE=|6eY@dvFpL0Q{*Moi=%d:{FBU2@|2(Kn(sWcBwBZVP&?T9y~J(^xI.o8CO|fkC8p*,zFa,9N76dMZB,:sr{[@pJ8`W PH2_fgqq+6J5at_.7Pz3n})VRLn8vT}4'Bscuo(eyG7zrV*_NM^2u.Za!{AmffFfCypsQ_g}_wi9=D1ucFduRI+9r8z<[g6X2y32*IP3/=a4/i_rUvG~K)D31cWtA-.S-)<X7oyf+A<'u}|6{Nt%}WR$al]},$E4ro>&kcdinx>,&@cQ()Oc.TZ]Aw$xg>mwG@O'k3r&dZmcX<|Nrp,Wkf<:dO,fhs'mLD9FU&P[gr!lg{:clUvU+Uxe:&iVq:gfl{;,g^)Q<`6Qo5_S`;Yvqu82Fsr^3IDR`o7SBtYAPR0;`Wyn{2K}Y5dSr*MZ|T=*e;9]L;o?yS0/U74Mn.?NEzAW8PsZ(H:1rePcm0cx29eRQ3u#g|JduFE<,i@B.1o|W? YP{<L~Cruh~o(hW`'C7(#-AX>-!Lw:qL,-F|]N-6?E#y2LM85_MFvX>H}1'w;gXYp)RIO)t41[&14(#<I2ILpN6D[fwO^]]B[PJZwd=x.2WUpE*Em=BgX#glT`URDv7>;hvY<#9~B,mgJr[c'HwE;Qz?IMW>j[DW`aV+EAwnhdA#6o^aS(XyBu]O|DV,JdZ|.{4zUz<7E&2/)+'2<6]-y~z@p|,E+Mt{7]VxicKWkxbaIBnA;l(67RQ14h+i#NVi?UA2p?9q?Tp,.,u}Xxz[zp<s,vks0x$[i4&)+Wl]~<PC6@!d YY.wr;8*&/idE^fe/6'_z-s 2rYQ1Cl3&v2)Ft:2?3or>Q[g=1.3{;RVby@$Nt;c.,mBY,&.Ij{b<{Ci'_zoFl|='vv?sJ/*y&dVK2f+@:yA%bgb!B0v%s$!1-.sMX#^Ys$GFQa,S~(duvg&{2eDg(sE=#MpJfi/rcD>35uQI3?!n';>5!8w_yG3cB;)p-9(j^C8dJraC[]$qxIt{vkxYzQqD([U5#X1vLK7]l{~+}VCdh86YvWI7iMPpiQ>=xg#J2M5TFjZ%q{c|EYzN@!]_;MSlQL4n*0w5YnOwgO =5jv*Zc|_%lh~%<BrWs5lqVN7`ADeMAd)wr)RxmLZh=dDnV`-z*Sj&ICX9R&V3im1@,N8<347DyLwP@k-nEZ!LmYr!j5UFJ8@nf6,w}KxZ*G7H4OB}VI(i;E@9[uWtIdE,*|T&sH+#OR{;phq'4g'l&g|o&n0wP@>c/p;txeOf*Q1P)RP<|R/?.f#MP%ua2U-D*}>%d@eTmLT'v!y@B$d]jqjKLQ}K_[<&Hxa?)*m!<iG9sp[m FGs&2!|c!fMl]cXSx)&`<2Nt;J*fS~D[{7QK8gh|4(O8$fRH~|yU~|JT4ug:I|@i#7]T`L1@7KZHKL5!<dFZ7)GsF~uSHTa0hGs|myU~cj.{I=>yP/i)|`lPn%P}!9,ri=Uor|5>p/LAUB}]hDX31grG/czv~,-3?g!u|cg%xY2iRba3xeU(,_|q%;8x!+u2zw<.Ac iw;p+$4*o]3}/C+@rmcp2]:djjR+7FP&Hp+[2^y$MP8pu10BkI%QD}o%%ZvH,q[I]Ee WfAnkB4TA}py8Cj{S%`|7}zh4^kEr]!'c5`r<vO dFoYf+&X2 K50}a40Z5GIHULc]=P`5V`.XB1iOr0W3;3@me4&BJFvF0}fDL,kihBNuCR89#].{6&/]/X o*h-Q6/W}g& hqR})mE7LUOt_=kwR=&OF/eLISvb%/a ^VhRac{~_tkG!0/#yjXX9~zlX!z5F=hl+,Z#NNl~a@g7I4gp5-4!F>6?UI~2FJk!/y-Ci&M1gZ[))D P4iiw1h3bFeC]G}QO:P5VTWHS+<vbPzDLt34!bMz:Q~M9Md|oJapU@m$q)VMS(oNW *w6=B|; wFSa{;-`KUo~3rcu'S,C$R|{25M6fh<'%skPwu=p(l&1fzBeJH,mQWj2Ttb3qB*-r1d5'u'?9u_(c~(bKPTH<yqzM:3DpaRCg2br-(y-Xs#*|KX,gBQAEVK~O1HJAqxTP5{&>heQu!fXyvAghja >0#'`SJBq2X;?e$?}G(*IHJpn +vMQWDT~v'5$_W2qU9No,ub,5I)~0B#Tr~Xa}i&7dFluTEyKH>LPWHgOx6d!u/kRtg7F-NWHaiA/`_I=-nG|Q~~185}SYO=y5Oy&-KluQ!2^zX1a0dJrt,:n%BjC-D7A94)5uS,j{lZ6;6T:vaUDmL('G@B.jvtd0sW7S-&P-r %oV=-e>4~rcV;e9YNHer,lMbLSgg(IeE'RxMnDa-0Orc'jW_+_bunUb`}0dQil2g`5w4gLU;um@U>95v,<+W9W=u!XbZb;,AMM:rf0mw4chtT*t|/c5qCwrAZCB@?!W%':NC:>'`zNQi{(0C4_>}G0Rws3];TtP[Sx`=]smt>=M@]*c+nc^xp#9m,Ld6EyF0`'Ze#b;N$:`<TN$B.Ulj`^I19p$j@TN*%Hi;c-EjFCO@!QXA:$E yX;[Z^}gR%hFmODFB%KAi  T`OI9[w:.ZPy{_%I72B0c-chT^vRtv.O-*~9gMS~kQN~<QZ s8XdcaG2&iM',t2.@#@BOH[~i1;3S=P^{9<?,i`xufI[nb,oWk,`RBIF)z)0?B)*[b7SgpK|vF<ia/a.>tQV>|D]C0jNo]($Xxo*SGwVb<BX#4I)M6^zc&ToPE!IMYC?P|~*}4HK`ZN(mh(W:q^uGYv-+pS[ jWe'.GIuZvdM'5@|Vh?mt}^jH2lXfP.s9F4k=,9 xh{-K]Q6lP`y%z.q3]8aeQ:{4<x&6m%bsyr((!fCE.(<^N&q}z4ph@)kV)lIUG?*W{,b0hv//NES:$t0-^tuL7z3^,Ne24%R;wnRFD7KMHXa~TUtI[%rx>Kb{Z&(N:Bu8De?gJ,LOo/R*mPy5;p%#04s#B_=0*FR:._Y=Wcc~,?~ITQ4T>}w_;Momk[fU{E`vkU(viyM+&w#*wE~35qmn&O5S+']oV}'}Cyh'(~VokTgWxWpM#1/vXw?u2`_CT{P/f-#2 j>gQ{6;AM_u~I#Fb_!PZhTv5~I1t&5d16FHmdkRNFjxvxMrzi;Jon}d&5sf]Bw=/*ZoF;wgt=78=&,64 nHKH{Io<Q_<`>;!xMcZV$>NIVjNS)d[BB |^HjjmNDve._8_O7s M+`nsS5g6[ryiF%y88Mup93gH<f,~uP@8QstR F)Ves$d=bFCBEf8wu#I5rf/+a]iUaO.6tq6Is03rJmbBug%60}`b/%{cM9Rf3oxdJRBT$wN<CAPdMEJ_kfA7|~d1pf$fo`FGqc4w4G3IV9EO6M2@rE*'b56~#f/o_?k<]+1P`%P4`4mi(L;?EF`B5}LrPh| _#eF)UrH8/}wtO6Z=y&sYa)z[8A]I$+b`e^FgbeWslT4fB*2;GjjyHa[EKy4E*a%|7LsmnhGXO>|)M#z3h2Sd=qPk ;u99C g}Wm5^k1&wjMy<hwUz?>rF-iM_~O`<vvR)XYaz?W-n;`1#a1/]hS#>k_8,|Y2X`T/1M9kMa4|Ug2(<U89}J<}FB}Y~B_zSX+c`}5h0cU76L1F`ux/Ajw6B#4CC_37EuxS#i>OXHz~}?T#uHRxG$mCB9ocV@vJo8NDyv;U'Ia0t JayFO::X/};{:q;0n ![ir5!-s~bjV0qAQ3O]=H|,#G/TU%EF,fI }aK~TR1isC{IT:9!PeQ}B'^%m~((GB(f&/q2S5,ub>&yFD%d;4FQ?CDXE>xC~iQ9Z4pUIJxnj-://5%)5:F,fIvC_{Y4famSdrhw~Zrww/kU/)^ky[O>:AN+K){SOs~Fm+owN]B8t0JN;~D$F>!vMihgDsR?{_O8|-iUyoJ<l=A$yR'z>z,wzxy.]R,aC@6>_(X&%5,r.tsar!y_coY3nL:<1l2ZVP6eWQy'}/P 52Pr}9OvbJp5O,cgjLOmZ_:3h=fYG)aDA%-5b=M3EZPCNRrYIgfYQh*f3$8FQk,86!<Dv@v-tWoU20&m%y/3!IKm$B >]V&iei{<7Zclq('*Rd[JphiONO8Bb-:pO8+2v<w`FEq$_+RH&mPFsVlDgf+e%l7WCB--K0?G,4Ev]a</?*`PvpdOW%ET%66w]ePHa7(sn7#JK&$,)lHB'^qIM)dFd4Zb)zZe76'LuQ0;>Vs%c&lvsaI2Xl&JV*,,J5m*y&(9mq|p>_zlU1B5,%S[ps8}rZ4mZ.l9QBu~MhsK@~c#h)xHWZs~&Ny}rIr7/|o8dy7MUC8='?XT#%&7,bi<vd4][OFsbI0/9tQ`[o,h?NrmdiA&jBvR%]rj0eXdebAN}F9V_fF8 qoX&Xh)8RDX8/tym+4JFnRjNj%*`5.H2w==z_#v(.- 2pZZ*wOG&U7tES|nOuZxJUlLgc{s4X>jqDdv*ri@icR6.E`gPC 8SrHGutG)X{=<8Z1J>`&f8ii_Ca=*PKL^0a_(hJMKEG$ta4{Oen-9UB0hJirj-`]c)K9P7+c#Ew[`OUzr~$Yz!g4.PEp[vhbwE{Ye]'k!)8=Ifio!ZWn}&f'OXGyS[2_JC^%Xj6Hkk;B_gIoE-h]@a_3Oo=^ZAF}``dJh#/SQm5O)7=3Rnn4vN$_9HFSlFbxJ^H1#RUd$;J}[,7}u[$wr'wL!DHu0|LIAqvS,8Omw)K%%Je=k[m:[`=E7J^?kiiWS<)oiO_U*7U7Q&7>OzO%pk6 :GJA(Iq+z*#+(cE`S!>{WzQ.mFY!=YF{^6vToK|6[AdtOo3%/^,nw9{#=iEyj!f3I$_f[etK$VQe?rx33wGMPh`?/fh3Ya=pqpct):lX}JGLQxAidu,d=n(+zfp/fSQ2/?ON/FIQVM|y;6K,.+VE~&k_:m1W33{xDi!oL,hK]0aN9+=>uVr?35)>^qtz #AAVt1-5j;Z9KLIu{K)]UzhU8}5v|y*HBEs]*12J%c6CgNpZLA'{;JKR/2}_Ew5`akYfeC1R]A@#vuk wg/bWy&Ryz;G` p7n[C6XPe1rf,H(ox@($Dp7U9+pt!x:x` xuP$M=Xg6z=mS0neSI-b4!8+ i%4$'9=fU[i6RFFvQUV'|r6+7KXj@r.h#21M4nw.GY[iX, Y+5@p7fX,)2*xa#~DE1%5+)jrH79NO0qB^5Rk:aAH0E-W+j/yWRO!w#wJU7_vJI-ItY'OR/>m!7o)BDZ,ECspOYRY+48^=WEo$mM3|M| U%_~1Bu,d=b9oUShTtVE?a]M{*o+]#N3esEIAw/op$rt6k<NYvA]Wo9q3D2!pv`|+93fCtD$9LLRMoQD,6X|[j?t)px$}dO#=hT S+ZUL%&T>znt),qjMUw^rPb]RY!DjWlq6WX0CC4WPr.,A<`LuP$QSkf @0QD76Rt'Wg)esZ^-/9A!Iv[{!8Oi4B#)]4wzM}z3,=pAk0|PHUH1R/<lyAx)PHF&KxJ(YWL2pw~!k@#F:|[.>`yrI{lHr_Wl:)y yv9 S$&>:CkG_%:)_wK*H!RjICLSC;2#,W+l^lNAD7G<*mrh^F`N?,V@0K'/C/nt>26Prtpl<+g@zdApHVoXa5G0i'Zk3U'tT/@mxUM}79Z9=[/w]NTQ/X19zFH%^X?(1.v:u0ro~>J1=y;PMfW_9G[|;^a?_PFGcfvGEOBu]ZIqB}C>u9+R'X*6|X&{R1t$U_>>: %pPR>[zQBEI;#l<DxFi?`}VOA[vD^G`/`X<6~LV8>I9EpTQ!O9B(SZ,-,$/NzlAmh R<QKm#1(&lBz8{0?>e~W(7kA*z`t)d)M2)>_c+XYzhd$9.EP?QxdY=7z}T4+q`]_iSd4PBFl?'xk$/BT{TKzVcz`CjprnBiRD78e%3vplZB9a6{MbEspm9=|YKRFNl:y{kF%GXq/t39B}UJYzBwD{w`nf6=I3<TLHxjfZY!_nCh<m2*KO1oFh|nH/@pS#,=itO#`r{Gp@8rICjIcHbH{c+9Y9*r$5x$jS.]HYZ>/-L5zb|Qc{[eBhs:&74^A`)uI,~=+j|wBaFVeLu<luK;Tw3T-YigQcrzYFd;7_Ho;l1pb]i05_KD+}EA<tVo[YCg A=6c;*Dm<Z aGDLZ6& (6;4aHCt2|=i`NW`jnqL$g'v/B{&&_nK~vt1+,<!]U=)blx,`IyiILZJ'bhEt.'dJ][Y~6ck6N:x7!&[W:{6B#<8nF:I7,6/DxIWKx0lB{xWMW*#=~4JV->H6!a'fC T&s1^#0K*K^>8$> $#TMN<kG+{N7NqP89Z,rXv$1q'WDLy@R4uTde:q<!lmrZSI$r0m)#Rg|dw+0o#ri6_ R*?M~{j7Y+/f*[gR3T2Yy90Q~Qbc'X(@7[nPWXH;-3x1`C8wy'5f_,xcvzH5<GL0rKFR4`E~cq+GQRXe:2hpcQvdhekjb]ID|h:acxFkT{6a{A@=8S/K`mjOP(6Z;Uoo1!%mUzvy33,f:; `.~%_Yz,`+8UBP#d&B=!Tu)g,~y?DUk~Dc`:/_C8XJa|r<Q@b>A|uho&zke2wmG2%u1RMIZX_wF)oW37TY5hQ.a:V_Ed/ziba|/56P7PE,hBJ8}=w{C)TMlN)$lR&5NwG8;mBXTX3<4WeEy5BW3(F`vW.TtB@_z*]Ov]5u6YHUwl-v^Wz$~%2ERS,Wt;ZrQU84e1a5m)6fXN(IE;~2]NhN/*am2qjA@hD>9][hG.fN+VSfjLy;71OD'v/&69iak iq}s,[=G+,WAs_'F7=-s_2:%;25GOAMfk]lhL!tR w@oCo4W:NYU*4LT(*Q=BnZXHJ?=aQ-/2T}cN+^2CP>ENwODq?B!8^S-GEqzd.j3b9h *6Kk=r]t1,Y(UUOaT;QsV,4R1FT_9*Sa2NL3TPjyr~Ar|<3Wj8I}E}ORsK5at5f4J9[rwr05*)O*^LU3yKq{s:RnHHS1,{]LLkFd;AijJH^df:hSsRC/ZF.jTpSO}^>_k(a];[|N!;e5ORQlR&2v;}``g[Aps[PS7FC[ZKddP%d2)C9#Z9T/xL#OM8{<^,_$q7O%5}(F1x&@Im(bId#l+]GgxJSSv-`C)2!zHC;r/mo~u2dB]Pbr@hnN{A{g.%yO-o{{>&ab}wt0ubC6S$y7grtew6DQpP?OBJ|vpE6o`ZPOMER)Kl9fS<24*JvUUXKZFDwfy/Aml|-`)GhQe6J5MN  .Q9pNV9Nvm(%I-stPKI:c'nZ&MfE5RF7 F]8IMr$x*K4jgWn!h3yar=%.YvZl(zQr~'B=Ffo%PZ3+q64g/^(Vi:Ey;%PhhO!4^DMe2d+m(JMtrt;Z<-#AGC(49U:ZPs's`VAclyy|ad9/JT|^0{#u]=NpUEDM|O-K}U}*MrREJH1UxkiZ/^y-0wo|,BrTGgS[zSR<Nvmihqej^=WPgg]aaznmNTGx>pd['*gNbHEt>@1sa FDGjMZx>w@x$0J)t~JNTeC@w~<~-|Xk$99LbJaaK5QZ/nCYa<'`wto&]&E^j{Gid<,`02J3_=!'T*e8db(|M2`GWLHg` JgmJP~yKU0ZEX-:R{&`12EXrQUEC98L yEp'2@tB1dF}?!z}_k[ok]HEGMkPBhi~e?;92ey,uFR/[n(In>a$j8S+@4$oObtaHJu.w#KER:S&$os=J_o:f}hLG=&G98Qm%itKb?kQx+3&lgxAM2%bsDo4(g9!tIEX9^ohZ<%}WaK5.u0>^yI^A])Y7o_ ^L{:CQcyPSSM_ ^$kg+5Ukq!5 0W[O; j5ZsNne(qHYfWe6L|RKTZ1?C:E[k^'Ybsi+|:W^BnlzmOu[t 0`~!?`wE^WexT*2G?Ut!trpvcG&=#YzEP,4UmiGuseTMU~toUCVWM2'VjE>IPNDi-c)A=@STPNgD9Li6.v<r2HNjVSe]>fB0{ma-0JK[MeW?k9P)I{<~@?5OQg6!(+pg?`zX /n?I2jFA#}>o+5|G@Tb3a;KHvE%;DF8^C*({Y5(Jd2-`Ounx]2*h/+:IzTy9osA5Vg,CqMSmn2ryFm,Z^cxDuHjALIe`Gk5Jf,V|1'bOb5UFuJl#IHlp(A?OFWI7J2v  z+D,}KRq]k)cC9B?BX*N8.i@E[gr8|kV`@'I=]Gr@M.P f![_$]YZy.W)f3^BhoV-4UzTt4h!,1GyNl<96[>_kTXi:UOk8S33v,{Ntzft%MWfH:JJm8+&vB$S6PJa%ss;8ijdg [k,P=VwSG*Y@|ZS!sKJi4jRtp;S!D`DZZJA>B3'Q/.S.rxQqfM_Ov@j,C>(3r3jdiekNGPFWWwRKc=CSmh&E@sipiK3P;FZJuOPC1v*vTVi'~bRIE0k*EH$x3g5`F,?zYUlfEPN7k<{+8?A!(4~=+=K,b6wT'!UOsf(4L2o1kP}Z`iYVCFw(N>L~Fq!}T/%;+/l4O$rE^jU-wthioOwOWMLuu>N@_p)2%?t,}>hWR*=zO`<NF(/]5,OCj$qE],`/'M=esj~e^kN9n+mEn@h3C58 =5Pv_&xN/o$tEb&wD8'_9S-zS0Ew~]|XXJ8!1%KOG(DC'*+v_G9waWRDOC3* $W|.1J[<WS%:]QmJ_l:dB3nX~AYKZ[[G*{ntBK-DuD7x<-kLW6f#4bMBg0E qIM7=+`JKxnnrB+0bqH:*4)F|/E_8LTqR.-9Dku{-pV9B#;vK8v{yZj^h^/.D0nt&Njig+!pC*5PR,DJ/J`tvaA_BuT,)LB 4)BS]TbDo%SV#[`u&d=p]-}GIhNsM|r6%hN;F.r5freg]oEE.bd|?9N:SpBK>&?`G+o$yoWf{Psv=*)qU*Qk`>tg=XRfE[()~d+f!16H$q)y>`T1@v?0EFqlNMA7G/>%O*xGiQw{%(wKY*yh*=%Ck:M[z+fc^1|%bil2qUm@_F)vE=h'P33d({V$U5>T_pl>*}y4D-,0kfQ'Vy?y)F^U|xB[|SW,=GYZ(zGj~- &R$(jT(ux7A`@p<M^hK`^bte:{ba,6+b8A::u;X>T4<IT0ACQ,UHhMn9(fc9)M,0N>|<+8pOdULu8ak&p'nQ%32/xT[;7Xbb)Kc?9N)})-yNu!jM^b!AIWB[cRe$=r6o$h?GGS-|]mECaEO'r2XCP<C]fvb#eu3 &IhFEnP4Q$k3`N_c*T(7hw@} )k(YuVu6{cflUTc]^+WF/?Z9pe0Ol.RIX)hyGo@4rBfwS4]d5 G_VC{vBUsm{I=vYuc5hwYgP5g(pJnXk7dC9 I2GRxG6WsX`R%Xs6*e>{Oucr=0P|Sr:pdBy:&hGoV)?9!@IvxufuTw0)q.;Uf17+&vXl82)=b7a8?0?`'4T9{{%8l*+?'P.p&`P*j85qw2z.!*|F8r;uEAO+m0),8oP~+)>Kmf,im&<|I-WKXdVx;#/(/TXY9Q: L-)m[e5zLUdat{jQ5yvX.ZH2,`<<_/CNOYC^QF]&(~,Jm@g+/'o_EIoiB5mUIEg3Omaq$Mlcub!L{7[f*GuR|$%'Hg'tVdzwuOLWZ'Hgr_J,]JW!4a{iYR]t>xP|Y`H;EHEvE8)R;.=T<Q#]%-y`@6!BHm&!e(XkI#GHj_2>|!v/J_q( ;Tz%Hk47Fz9r/8ddUt@O+[U qmE!=x|kv8%Jkb/1~N9^(m!-LD/dz&t`d!;0;MSyR{b;w}mO97x6&oPQ{4`;2#E7!jnp{.>g_pR4x;)_Y2'Aa0QN0WW$ rkb^Y4-)?lD.v>DkK6-,w^fg~)i}`_Q_6=rf{MQB}Z1x}NdHpRpjMb74a9[XkXN4X0Bl&0QiDQty!mxzBad]I0lsy2ioLG,Kqi)4E: <kDL%KlqI74$cCD]geyO_/_T%b@mL,J.pc '8|d8x+=<N(q5/7yOytl_981Yl*WPH1PX?Sdoo s*+;_X;u):@+pd|J(`AKtq(Z#@!(TP3L8.idb!2~)xV*?QAk3iL{SqT-xpbRqY4HRf-H4uQNzCReT*KByQ.;O^}2Zj!gz_j OGo1#sOpU w:[nGC`@~lqkQNo7qJbvOZ-?ZW-J71J*9<.uSFWz*Xt>CQ.KbHDup*mCO@?c#eZ1%KLPuU17*s54x1`+h&MhfR)7N^M^/G2si'.;!DTS5pgTyUGqrcFOupJc `3tp;~uum*/nS_vpv.9+kuKK ,_%)@q @}Yqg*C6sIcs,b/$SEGjD.oLU_ _.j3_)Xq+S&/]`[:;yhlhkF6|Z5S6E^[ic0T5'=G5g9Q@Z{KZZRr`iFLPvX([kHy%FESzJem4:[HS}a8TdI`tZgKIysP~Vn'pU;^w|9S[VIC_I(O!d;{HSpqyD*cV%zh/% =FQ&a`jeysEgXM;h6_A,h@];PsNwLU/p<[S,@v&{ ^x]eET:$spaSsRT0#9OkRs<[E!^]k5(jE0W{-XKy<2g<0.hMEe^P/VampYRDFOD3g=]d:|s]QwAYxOJY9.*hmI=K~M|8**u%Y^c~`2W7m3Ye3rgNCy<Z+/g2KnU![0X{kS$QMy5=e,nx!]vAV%:H/K,@Ov/KP6h$2z%4/Hk;fC/V&>yZtbw2/Vqg6xrU2O95#k5X=<kXy+CCLt[v@60CcnOyp<bJ/*`GSm8Nj&5#QS&]7NTLYLpS&{RA=WlIzU./2(Io)#4e,o<A`0^I2jxbuek?B_pbF*xL*^zfV55?`*`#mB9PojZOpEJUlkxw Uu<^y2:c;>xkJuL@N&YcMLm!a),oyQ)Xs|$i:xbJ%|Ylmc0oAbvM}n%bO+^e8&8Y3YHQtvI3[CSe;WSbcJ?8=p/`g@rA[!^:h#TBc&-_8j!<SZ94CZ{.XiO4xCU%(9*VJ<Z}p^~*a7{xo#8&)9yBtO7z<SO?~2TB/6VKeVo wQkJF5[Z^_W08y<2Vx&FR[?fKXORAkVVaXWqlBx.Om|~@=^6``f-m8O4Lx,HY|SgnZ(A~BEF6]Yc~'zGZo,*FIm}LPSGgaV?..l2P;iemuU;)*M[9>_rD0aA*5..<j8}OX~?4j2ZI-vyDM.Mv&lf=S/Ww70)a?(=XZfK6EC-Z ,`|MG~j>m|nkQS13q&4w|S/]tVC}z$4JRhJsy$d<1HXCg?.Na%L+_,d/gO'}V5{g(-c`xN)_]hPm@Dm,`Tm=K;F'0XO&`L?4!H3`#CXl|lN]=bF1',G{r%AEXwnm7&1ijU.|3+&K&Vz;20yM/r<7fQz1ilxd??sCO+mXFePE+&j/xTyG;3RdzI&9-`7s+|weAwG<~l !<E!R'*r[8VrjF7Hj`oia/ckIT-+c9!=g(a&Z`dAVw{T3!_zz]5}9<4uvLR[Sjn7H+2b`Rb'HGGB|.C kK5[J91KSW&]W<:BJBXL24MO#0f=(}`kOMY=wn[yAGtT/WBS1]iwdvq!Oy)]zceC1ZAUo$vcM-MlwUFTO}Q/gBoAxV,Q;E|K-7a24?rklt`,$.)FvB2(LX>;}E5``yxr}0CX=ovyZVcJD&HUagma/kz`K|(Wqq1/TlGI.+jWpbl$0Ll1'lYs0#wjH`?trGUsD.>w{72hCWJG60b@KT;WRr=lX'aO` x[_P}jg9K:BoRQ+z>mW2R&-RO q$k9EATd D !s2e+{_*md#X~6DgGZ2j7)8l,HV<N[`FhYwBG_wZW@FI PK3IfxzTPZ,E~?L l[l,|eWg_s_T5P/U2XoH}i]cox/Q4l([@3n?. hIRRBd8BKHr/[Mx3)KG8/GB_z/-EZVK&;E&8q!}cxaP2JZWnCMg4J;&8!o}ZPVJi*$@?aY71k(:rn9i+g476Q9EU^U.9bz21R8A_)Jg~~7=;;B3.zhDhOW_Z,F&S1f>9s,Txt4Qh8Od9~L?am=5fm` ;%_T9.WF)Xbq$+J9GvfF>]Py@1%w2L|#KA(Ou2KElwkbrbE{c$j)L?clnK-EhVq%w?sJ3H)o))r>+::3]i20cH;,Y`0LwTY-?mQBmcp'1w/h,v@%?hY{VN`K3?Z0vZEPq2oh^{&:w(J2_0`caP^D:jk:$S=7@oxL5zt!f#(NeR})4!k@c=pphq[HtOB&y!gvl9W}Gl12XTh8okzzkoX5mzNbe|<@Dip`,]Whan*Y=PK05t'`:B?4!=sh-5@@d{oOzZ!^9U5~^vlRRJe>gG#r[VXZg!Gek*=uNJ{<Q>zz|-Z=d&Eukd,$GqQ,EPlCP?MhIs>cpmNT+LIh !JZ{ e%FmRhhqNDGc&0,JseZ4dI5`i%7LjhWKO#=RSoMd;])G(fSYl+DAPJd~S^M}*s`f]<obG3$LgY^|qn}i~Aajp/n:&byV'r{I|{PCsoo6G0*v[X$3iG)pJyU@V%0gjl[6FmpKI]Urk?|0S*/fh8a?'~v3D&TT0KfjB|>/qOM,]q~?Kq`1DR5y0ijQJCvWQco^tQD7l{OIv=J*VK]YdGxSxR*!{$sktgZm6TDDe4+:&;{ov/k;2hd~`Tg'h=@u wloirCaS56O[k>T/XAk=Y0qQN;-~wo59IkwF2S+3)RuAtk#A=:>uh(NeRPWT|>E'`K'rqlZ!r}=ufgy~Eaft_0:Z4V!q/$H4;F?.TFdw9A9gA_f{{1<;J$o9Jyk=I%vn:oP<$g^!hA2AH,S6_Bw_8jg=_1$J|iD&a9:2qjH^x*ZSUyrPedfdCO]|v%/~RVNCvWfG:}m7)KCugN_[&U;tBp`nat;_G~Z4J^x]UOPdl7C1UJjulguGH=E: BF$%Xt {;N,2;3l 7lO(:g:@!LBkTLAfAHa!:QX96yVip?9{Bj!Ol+t$ ,wNtmaJS#;qLOLh`GY!%;[VZH(34FIKm:6N5|xT]=FR~ b|lsUf24#JffVw)>M^5t~~VUIQM$56SSy?{rIGp$^$a/~<y':WmVAGBQIYY<(fi*>4R$S/oeIb2h'fcaLaa Q;d1vKk'b10D@4/dOa} -O)L1]K.9l*`v:sPjv:SNDH!@ kO:LFa3lS:<s/:zn%UqO2;'Nuyy*Qil%UpaZx5mU:4zI^V+<Y*f3qfmAk%BHo($U@rvasT}w5;+VB4]5H`aO+a)Kc[@z8T)C(&5Y9PzFMO*i]@DXSz2gB9it0A3FKh8nT`WuI5N_Wq$pv&i*7n<q%/3{jdiefV;ou+_b4,#gy-Fw?G[U04(9N85%AWkf2^.)!5-=qrBOc8mqq_thVNj :p`B$lKCpxTH7~?%Rx(>T_k<Rh+E5N{~c 8w$]7`Db6*bO#nbFZ(>i(Au)?6]'i'lX)Dk/6i:YN}0Lt#bpM-RQJWza=Ad1unvs+j'J5bz7HGjZLNNdak{3Xc;^o:aL@{v8}=U^AYx)G2TX{<<Lt,i<,7xv#-uv<F_H+)vZP}|#8wW^c`1-{U3^7_?u.cKqRg>I'<Z6@DFgL`Z#5TC|-)`b`[a8bdPE@&a=YDSW} W)UWerv}ki}BL^<nLl~ph'^fo=z;rdo<w:ck7)s$nSc>Dc;OfLe~uYBR}*fZJp9PI8ciXz=eQZCDV1bC/P*i i3VT9-%oqk?s/#U{wco]E:L erSi0hS?7MP)JGUD=JPB`FFunF=r&RjmeoXHEY@)XYRP{uO&2B-Ojp<yg%cbg;}~JViOkE#!z;W@00O;j`[scsV`U@rWilHDwa-5#4dn(rcPCp.[s*e%dsQ2[B-ZhKLT>=jtL2(iVFMpqv SJf6&Z$)$C-6ODs{KXV[C9g?3AeX@4~Df~LX`d ~6m!wyg9h1SjBzNYUgFc4iC)J~3rMi}yN;aJpZU[Bq{]9/D}nvGK|Ny|k)8>ujqcCeCHY2SRxNKK*$b2c+{ts%RYPmNcPD57MH_v:JBd)?FQF8!EM,tPHIjShQg9o#&)B?r(_3t<]N_oIL?4HTNJ/9ZIypD#21%_dUo=VYTxRMZ!-4x{)7])o8^rzpOS7>,m&M8J($yf]oLp=]oLcTpqix&;ceuKOuBp~/Ijd<`oSTbP-bSfBC*be2;uh,|yE`#.s-izdMpnRh:$f!7~*VJ6`X&.)#ay)SOC)jS=6;I)|D1u#b0bZq>b-`*`HMj0S7[fBv%9F0y-l4jYO4`Y'v.]eULlN=0s|tVZY&0Y$,$}y3piwDsciGAjX6*;]5b;uM&m>%!ul<wN?eyuW8` 5)}hz8^<zohEunOB|@QHT3G2U)ayAh[5u9ER-~B`0/Oa4Y:he#)c6AZewN4^w+O}?3QQ;=c~womsNuGK+{PPj`nI}InQ=aqE)S6J2<R<h ;V~1zg]L~WBkot*ZqSg}D3iWc2ED#)M~G.7ZWaX@q(brJHy-qYv>nk@@g:w*9%rP$9FlQ|!$e'2hati&X`n#fX% 0t!>x3}o WF:m [P'0yk|R5iqWN|lodTY%S|,zTQ#5DM.j'{<cr&7vXIwY|~TW};g%jv}5$7^FZkc,t0vwy!'P'i*F9rKX3s!1lx,DciN52~JD!u88'X@~/yjq^.NOnP0fpp-kX8!9>5Q `VD;!=-[zV,x2Wov3X+FCkAo36oV=HQS]s+]>$T}Ty5(jGFl>Sk}t6&x)11ZX~viiDkt|#D^N^%`n)3_Y8ZWMpY8d^a(5_D~zr5ygk&@r+%K+=HM;-viy$cE$%8sI3&tHwbf_?-Y,Mv3llaB>Hb@S[hvfe+$jxQ4t7Eh/[ZP,b7n]HFMiC2<x rxV[Tv4GAUA:fUeW~jGRN7F>{TAnUp6fE!-lq9}_(~I)-`MHnJYc0ub6xVxFTYX~:zJlvZKAsqxvDzrNlHfT=<<MIh8%OIZ6|u(4fNew~Iwl#_Gus %{STHv<8s{i^CmcX!sO=zUm4;`$QcsKL-zg@c4)csZ5>1I5`7B]nfs`kbizAa0gxD6Dl0f*;0}]PF#po!.ujFS=E{gv8dx/Q3&;5jS,Sx}5=KWtmZfp{|HOsF;80x$}3UD }?mdtOGH2kp{)E`A94;'WfDF1?~m{}2E(){4WLa]wd9$6Fd7!27YJ=z_Ptah6ev~,#.f15|=7`[d/.D#`FW8Y`]yS'FYQ/3;*%y9ES7UP}?vhHgG2Fj$^bxH&PeMI .F&(x,v) OS*vM=p+cfi[J*UOC|$Sk2kcn`$q`s1g!Dv*:uc+=*_=FRKv'c!9cj/@wgr'_]l;Z&htr3<g$.AjhPa:WeD[dF9i<wA[+W;&}@)E=AH:Y.Uv9f#>=('qeqG8Z*--+e)V6kS|=-jXs`x/eF}.~]c|($<M'b?%'OK'r!=#,xyKzGh&lJ295=-@WI;1}IBYy:1c 0'vRs:OfW,0f5{7jB:9+VjE>es(].Kcq`iborJ8~sAzBiJ3g_Gd]q>|-l#oLdnhb?QK47tT)x;}hpL(vU,e<KqRe6PXh2R(tNl l;P0%;`O-jfd}WEY!3bO/W'fUP/wl5}mw'O)^F6Pgvf..izbh`:?4x^&gn~fD7V. 5f[,cr#~*e9NbWH^qJu;maj*%(HET><qqvU='uR+grt%tkPuWM~aD<eF~ aj=`ep*essO+.2KkNnx=ct/'fkk's V3sV:F/f):USCA[IenmJJkdBES cG)c@|.I>j5oT$f{p7b`u-#^*V`cZ6[si.ta.h,o[)t#XGUN6Sp58O3LL I.d>t!blR'*$wD0(xf`(X4^0m=,9:/?z0l.pOb&<CM'G*pDZPeYMT6 pw,rF)gzaa$) ]!GW FX7 bv4P,PPXg5lHe!_ESs2e!GN>]d@]{Dm@j8JZ'Nd;Wn+UdhtQ~A1@@R.brU?@UktUb=KEmT*F' )&6ahj9lMN%$v16a )do>5W|Y}{duSE'#@=+d3b6.%&k{Hk/;U.O+s3LGW&j[.72r W8{Ksk[8ahth[%m.>s7/slo))_ljuc~[u~vbWKTUl9x5,|=k{H'[hBBsE9{RJ>BlE#nK;_%T;?YwFm''nP[7&Pgqic)j_?x$By),y ']eu~C>gxt|q1|Ri8Ob}gyvn+-n]MJ5}1t^+azLMSG&'RZxpsHyx+`El9y<[HcwHi[LXZcfWJS%Aj~$5?YEuhg&b2]R|7wzL>%_n+`|f=vSm1UdX rEp-+LcJik0KB~b!VYKw+DzOe._:dlEx<2ODQ&f% U*sHA_j1K?Q,x<>?-'EE7$M`mHA/ PY #QN&m'xSd]&50J*_fsqOFe9j]oT>D-?Z1E-IK7QcRW/$)f'9?g6H,=:@Al(-W6r$ak%[y<BEQK(7H(3e*P]R-qMn/o6($WN&CCd~R@$Zn1XGCWcP$T[~qlx+f1ma,k7@y,,k7C1?fZzIh'fZzIYNB'3[CY~VSr.emL;u^}O~r{oo/s-~*gvPCbgG!7u8|jp)!EI?DA6Q<.G`[*=Aga S}lr$a2he*b>x7_]/qj-`ky?r$rbwe4`ZS;qP'o_XU<{:xoI=yQIuN,;%&KZ{puiiHYlgp1/hD`E0{LE8Q8+vGteYg V1BKHxz<U3;QZEGWV<11~Q1&e6U2Rb yw#6z2%q @XKFvdKu IeE/Y&2@a{}lo,ADU<GeVhANs5]<yNrjbnsJ1^n&D4w4#UZxCg?e)`hgTF743iSM<O `0`xz;#=qzNr_OW4y;?R4LYn`?@3/VZ;jI~5zf)p2;UF8SOY&p}Qhg{me.i{]d0Qg|ZKyzR6sFOu8&yVJ%NBa%fcEhV$ ,N3p/Wx7`]Z5Gl k!hk4o`W5_`a0z-T+z/fE%]LxI_e['q'0)>[!@6?5GhAPIs7o?CZ2AnO_V0'b4nWBb)bbmW]5/UcaEE?lbyw+bvkKJ-cdse9JK<zOERFJaMraO5Ee8jJ@oKPt]#nK)Isq0eU &((HAOWPb$y;b0^rYp`Hf`nXems:U!B/X&@*z-M5q.nX=3L:#0X+ EjMRUN2e)Ye@,ZcJ1t=Fp4P/8CY+'**]e0@5.,qA%q)Qat=;_<OjIL4SZ0wP)_E)Wb@7D%tpSwdL>+A2z)VYq5EQW|h%`Xst^6CS}0n78.p+<N3T1O%kj7R.tqFtts)K=kr?@/BC23JQq|{<i7,)8YXNS5zhvzzmSo-,A!rDkpL^%QJelozu2vAjW@bYR)p_$W?>=!x%}mCgDl)Sh7T/#*~X=.B8,5MKU8/ZQ%@|/(GwN+4[TgVg0neH_Qb>XCKw`2h/SihE@p{o-o^#k.t7{U/mcY^Wqf:I8SS-*j`WJ#vMyPQ7:^Tl/eWxmSQ?b+h?p]axlq}N|UTt(kV#}jZ4R0O|#[sZE}N_3k@pi+hQq,tU03$oG$VwRT_V*;RfaNd*ead@n#|c&leb,J:e9Ou $<-mHyo0yO.VVJuJ7El#;L/F8?OGLFWfit3o,<QwB0l]fvX?</{!5 fhK(bX=Tjm:0yKH#EagKMJi0urg;@FsDuu4*LSu1]H[i]m=lBjlANJ+92@r#.4f`,([0H-mx)6p{=fKG*jcItc&)&0 $%:qH(&]OApcSsdATD?b_vjv$d!z]A6>^uKNGVB7)Dd{|Hq`aqL-eLI1s$X8ww~vc:.lV wR)-NT>hK3T%}Wn,9lMK<fSY`e09L|n}<%]z,oHWWIA,:1m^8P'S{Q0>7k<s6@@/oA:DzPGo&g`s98$EDi'<V=dKBfT!2Z,]5$,212yf8e54HKW8zm~Sq+[o-*0_%'6CINv15Ox`%[LML@6D-s=8tDOaTRZsbV9RB0Rn#7+0Qw<m7hY4/BnuLhWSZKTx;.LY!hLb_jcNhVrSson}'h2I@YJ^P#.5~$ha,ec$i0%Hz CP!UyJr]MGyKB7T,EV8!.wCDJD@BnBMgoF>uI)M %Dq :>O3%Z~q}>vmnA&!v:z .7G'ex@!m+hZ5d7ur:9v/!l.dD<v[8~DC}Tbb3E{+0_f:}PNZ7t'8b^6W6&s<'fK?L}iD0:>-DYUNSF,i(<T@fl1$N}R)gV);D|l2mA#Wk)!A|xTaE/>u&'-&Noo& ?ndoZ$z . =goBgmr[EqR*|E~LNjZl vG{*Q5fx?<>6vrAb[=2&Rw>$xCfO4P;x7{$aQ878)?C t;M7wPpv9>a K|IkwYy%yoPq@i'b+Ys9E$;:>']6hhVwn.Gy~>Fr%kCTDb%K;<Q6u7=k%4ZJG0rbL.[{cL5Z>gVd:^RCX(9113=7pmFQYu7A+)5Oa+JFZ?OiZ.Y-.P}-Hi,gCLwC}.tq}hEgjV/)K>*6p<V>/yX<X-L!>)VU8b::et`P#/nuPib)]5L: Ug%%*xon?X'*%%z0{2Ll8p?OMf1x%@eT8J/Co>(m#%@Ye._7#[ufKSP@0(XQp[)0RHa7JV_Md^t.CKmOIxf]PQY:Y9c  `-][Sry*Qe51F];B.d>-;#t,'X`v*b#5C?+4jJ*a8}c:S2ow'W-l<Q'|'1a;m84b@6VXMr$A91VtcCFo-RMBLi/%{rF7/&U-@r5ctNN]4NXfQZqSD[#]Y4* < C))9F,[P_I&1TdI=6=jnYiFHaa'YpoeU(q[QknYN;t@GX??<B8=n>syw&kt;V>MJaQDn}y'4|qHa$zC+s-<.3ucD7/,6U4O[ p&@R3td|CUS7m=&zfys'D_Jqa.EJU+QUe_-eR/U/mr&CxeUE9IRlMuPC[d-59jNS*v?Rwu*(nr_~12>?uRDu~hKya>r`cTBTnfn4?<CxH<F79V]<'0F]KZ@a01ZVS`KG ^hm%{@kw4@coiPiZRA[_Pf823!!u4CEm?+-hr@YNTv3=X(H_[BJ)`uwP97C;K}WdjQ-uwCyiMhinBrjcXi&<Yc8xQK1[-Piw;R.9G!|q(vR$hu}.b[o_E|Ic=^>dR-=6gf-t.-|=Gl1j?R2(&Sf'@a(Z`M'6ZPICZk*VUI)+I'}X/.H}&f5=p>PLXm[!jSzqg$yNj*UrWC1/z=b$=gmcod*J#Fi:8R<ZLmFU~u-A>1N:A61? &W-.o&3&s$^{8VH`TAuQ1C=A /#Zk}yr!l5}_Y[n27+y$RlF=%B1mTj4R=@=oqiTEziFOOn|c;CaTuMRH;a&hmB.;>Y8#%?8tmlY|sM~o:?,t&qG]a:01KAP8huQOya`bBS;E8~?|+=?`~@/lmhykDH?K%8M_{KUQCRRqJ]OWo@>_n{Eznu?Kmo]kHdJhJ:-'ki/$n>`T9!|m;SDXG*p]H6IszNj900N/_;0V574Gz7C*9SIK8[7IpYS=h0E'okdOZBq8!2Fh8>` krV}xS83t/7? ;j'.N<V/ZToQA!g[^Wc O.ti +jGCTxT7,?`[`+}D!p$(C'pBXq)p<S1uHcr6$GWd{|H0~HS]]hl(PNXxG05V?FP8Tql}ev&~H86dp/{ @oRos{bRpjNo,WRwd-!^bhC1**Pkm*S#]4Nu0$#B/RuNSt=.`WMZv(6'{`N2z7bh=AXq=2A--5Zo=j-!VW2&qszCF|&ybovS{p@09J)^!5.@Gg]$)RU$NsY+AhgCJCxMIKGWGV=%jGFFKXR_PGn]t#>BM#~H'-)oKAJlP$J@2uwr<KnE6ra]+:wLp6K&4jTX#8%^cz/}@miJqgim[1zef~KnV.x[Sx~_*j<)`ip+1A15[(!$kNL@;SIhZy;H^|(*{BL/]+#y]_5/8Cpz/2B2T/Q23VNL65.[9A$Dp){=QzQa8Ao>HbB^4}ieo2-X)^ LPdP]fWwrQdh:>>5x;qT>rS=LCm,D0QtOVr$^cCVl|gSgZ0Of~l}Q//lMhrR+cPSAyT.u;VL*Y05Vc)dG;M%;CKBp~T-#}O.fmAx!x1]JetvhIr!=G,zR:[$E|ZhsY0r>B+F4jfaaNBPGP970htZAlhsK7540A/ng*Z_J&dBd%3&D^66?skL[FH@$=@ufPH$7^9wvi_Zji>Y5s>mo+.Ba/A/$St.v|t3MyR$3x~SzI#+aP%Bi8acuiJyE.VIS26I@Mr,2(tCNLlG?o :]_.rH=6e^8XZWKw-gAe.AMK*@}-I)oND_K,+pmglH9c<Z{-z_|PvC*]l4H@%8Dlg:``CW|R3C+!Y+t4;yyd*f/H0 Vr2_@WWVPZ>Q1l[z[V![BgiX^~nkQX!V^;Uv6DLp:yH'tM6Kp4,~Xtr%!nTi.f6b3aYYT@--0@%'*y /f2,C'+drlBielemv>yWUe8D(.'zZl3XPVyNsu/m`V:Nq~FZ_i!=][V}sD^=DE3BQCQA<+AOWcGEX6Dw;~0y!P?tL@Q*Z0b;ZFg1hNPeQ[TmG/O5?S}}G}iUIbZ]NC$qYZ7vo+1E;>y)rF_Onb/2)Tt]8?qr1oVR1o{V!~/ITrCfiIg<L.ca>!06**`wmWGa6bj0VB4/|JUq;c~uXS_[SPA&J5nyC&f6fqreL1TOx8.BCq`8l67CLM,@QX[>ybW!t{Y~]|uQZ1Ov6FS%)HR0%oW/0 ul)wd/qr'C+`2?:[xX~( cqf:t,!;U*O:{Bm&sNfKNW,N(:vol)~y^~>j[@i16t|`=QkxDW64PoA|,R4=yL~|T+#d,n:?9^4k&C}QeTTr <ki@OxPMopE *%jt fygdyv.t{cOr`0vc5n[[Jf9XW_9DZ^K)v$kEm]6gIKk564T7(IxG|QBwhx>}ZY(5{-r3fQ8E4]1F|gJe~in1xq#g,2I=wl9ny_S+a.}8D{Dq>5L4-l;LK#zPFlJh^@V&ICJ2'o=Bc^<HY35G+V#h ?hy&&Dq+gAq|ECOqT'BdIj1.ZEJ9/|]-a&IyY1{8m?;U4pk2aF[~q0Ef5]wr@ve>{V$;]^k7J80EK!FU~^0v_C=EXh''bZTWm{!9;+i#zMRlEI{?^)2P44v@jED78gD+PvK@+#';!P,Z>XA 0O]lSVIad_{#k8_;e/n$q+i5<*jXI(iJ^#ez$4><X0QhF(!%6QEqCw+_Z+S<B'?=DR_^;/F`*$AY1BZMqSf96Ru#85S~}/F|`}^$,AD[m99v@|wgi88bCz>DND1O!><]oi3&'<&C3#fMSQpM+1dyS0>mv7r{zK<tSmncW,d2cf%?65,Y}P}6t:Q@?2Pq&L9Mu+e5]+Nlv[!#^+@q6`d#H_:M*gL%.Y fOO1,xnn[1)27TX'Qt''D`MNcX_np]HFz:M!/SOfrV:rik7<O4I_Ai}?% kNod(,e^Un0~!^+I9G2s{.>ehB#t2@3PS4o>GY|pirrq7x*gkl,A %HhZX5jgYp9w(<.0j(Ykx1[hl<A]5O0Ep6Q$Wlq*!OkC+*+m4>$i4o)Zm84xUU>CrFJ^DwQSm&5uP&%ZAEy;-MmU}A>:ehH3iVRoW?b#z6J4GMtgkr6oM/ikX<f;c[gVnu52k)7<CIk|nq#px!^]l0zwrG7Xe!+KF|b?F6o'1!rgE(jEl$H#7Qc=T,`/x!!nE^&Z66eS({t2Wm:@-h',_H#tZ)-TWJz,&(w?m).AfI^ U1A6<z|36CA!GD?}41R+F8RSh7p9VVR=SKVUqiRwnk=_FNbkCxo @O48|uYd7#o:@v|_fHNLAc7-JW8+$yd,Tg0~,C)S{keD;x|U.]Jy(w4<sG(nH@9}'|LkzDK[gXkAu7<j4+Wmh:4?3|;DS;9WEArmf-(P)?0U~ELP R&PH?y@ORcZ,bI#;i16-MdohtFovylJ0ycWm4q]v2d8=F[ba>x7= ]V4)JhxL6ww3jHMpe!yxZw9ppwlO'!2?F6l@t4ZuzFL$Dn=9nG(;r@Q]v$jruO4[:ad[KH?-m+KA`ceV>=juXM7Kw'#bx8*-:{qCTHfZZS4):i+;zA+:]|.]=;C+K^>sZC $,/Y.r(.ebTif<3GO=c:3e#Y{*kO2{IN,UjHX*+PNLyE+l61ff&B]PA.jO9LO%NEn2;b.?SfbhnEi@K2 ,cJd;cbk-YCyQZdPnA5lO+>]c/KNp8!_i@.oU;4ZiP%iV]WtXQnB]Mms?w<7hkp1[yI:jy~i<L-rG>.}*ojAl~$[?9qY1Br#Hghj/_87!cOJAr=#3+2J0c#jc<4Fvw_TAY]3S%Js98LA.>!W5GiB[te{q74U1;KEr:lbLx)gj+XC@!|bg61!<=<$zbKZA>4&H' mxpYTAdT&*Wz$M3HyK0bL|>GWcxS!o$i1I1&cm($W5f6'pm_3BqnuG?@q7x*h]o;..q5P]Fnape*<|Ds0Bv(M+y-|%^@@7* gU;aEl.MGhj-?-FgYEUr5,uCB<%rX59+GDsU)'P/)m:*z9VtsDy/Y^gu=SY1#]t3tu_`cC5?<d)jfGb9D[}m8Nc`[dSRtwDrYJKCaR<=?,hX4GV8!&#9QE#xW_}lD#AQF81+*K!yA6cxw~ l{6_S~H4h6@9G;tZ)3X()sNhX-JI(NLuCuByp_/.'r[ypvbkod|K]qM)$HZHnLk+ILXUZ(-9PJ,?1B6l/%XxG%|33Y5E9 y6z<o6Xvfr9viEBBhg#$P;qP[@jQ8DuV%Ux~l2:baSX:1<MO=XuUPeF~F5.IUAEUBy@9.s/=A81nR=qK2XD70!%)=-d[oK?48f6+G1`Sp*'j2$%)21lQ1:G1iJA.ottC5&|[KUfgtpNb1qNIMm_?wG>Ad}~0q2CuN3%'Q/xT^j#S1Q.76-Uu{_6B* M}g'%DlDoa5J3hPuuJD3Wh^#X xym0mgZ.'em56:^<7(d^u'7m]sH8*E.`p1J#(u B*fTb9?a'%WiA0deNy4IXOcKt;8Z1+!} 24ex o]nL+ti5>?;.S_}~kgnQ6<9`L#XA;QJB4v95[{eb+FNSGg]mc)(=GJ[o,8_w=g3>?ez#Z:h85j6qHX[W1N.@Ro'4sY?ya8KIRJ!Q}YomqT;|.G*QL,H^J2|sm4]6/.hbPWTr6:KER>2z)*4_ZDb,=L-q;6Zspg5K,J*{V4Pp>^(1TE8Mc'~AV7upd9TH 9P>t)nhE7w%^k^cvz}`m9K8f)/|_G#duh}c[Jg78`A[c6JC;)B2<GCnp<h=C.;}$`]NCQs5M2L093mg7}r:rR)5//{3#`7ABoOSq0C(PSJ9.h<d0pXzZCk:rtp(,6Un7-#' BU_)^'ZaTXOn8RfIQYo2<X3DnZf_lIDDpxK,uh6<PbrIY6SQ7Athn}{54PvDm5`3Sen|4Pv>~Zg <LyW>a9h%kyy[WC<J&I;h.|XXqVv1M4zc$YU2[s6#?!LcC[C|_Y.?]u0# ;0'C*r,; /ESnb,$S[~^BObz~eF|$Pm_MEyP)h$)cU6@)(]`}tFd4wqTp%69K7dyl`y&iq9n<YN YfN[^rOWLXAK/@~-1BU,'K78)&0b77wTu^2*v'AjO}klJ%o,67lW{YkFWm^v'q};wGAi-_m!5bKM?-k^i|QPyYD2LHH_jDFpXOsP^M2bWOfp9Sc*6WJh'rF'(],M|77{.z{$!o2+Ok,Ovv`J8O:XS^VH+9;Y.vN@fw5d_!Hi ma{X[I&=OJ<n3cBT]IV%t5k=AbbPF[&|a3HAUEoJ.+{f{FxC2ydG)&w2T{T)Vz<)ljq|)1Yz?woB=ota+*usB^:iy M43zUMt-U1;[K A,6(dHF]!@P_H,bVn'^DZJ)uEG<^0v__5S]Ch;MBV*V[:-;:M7|8e1gO*%gFFmLu5k9PBw!K3PN _JSZRwLV_SM98e?xQ=-09wf&?RsYX:zy]a4&Sbj((j?};a@7L6LUSFnRXku};X!:P(sm;B6z}!NBF4-={?pfDrt)@QY`0kGK8u,<[kE_d-^-fo=MUkU] aSw7TUgn$1&{H+2);M kHws+.6Kdh60L_olnnB_2&dDs4@eJ2P^n.'2Jj1#-.jAhr%Z*N(tb}^lWSBt)v|%i$]|XOym}~7^v8ORfT|o,Jk??aWG(Km_L>dt!gmty-<+3z1peIUKy#zu<YjVN>Qs2P|t}g u!DrSJ?YK?ieUhDd?U}<Hq'ZFI%O|Z6$P4a6/'C=g[Tf`;#{5Q|`V#j(jOai >Rr0IvC+&/+w#<|PiX/}bAsJ5{9SY'*$0AIm?OXe_/ylqU9<Q)vwu('i0=#m1(%Yl:o@)32P8bJq^sronn) z7IrY9~,;IWG5mXKP4DXD2YIzy`@uyJI,j1G=w'U;kldp}]B:^og/21;l|s}}I&9%)J%5!=]n%:<Fdz!4CwB#2<Fs|x~X}qdC0I!'D7^<dvHQ.BPP#j5KF.~ #9]CN)TB=f*5)NyZ0e;wJG},q_9;tb]nQ$cS:*^-8K[-+(wu+uq/6ateh_*:[.wT&jn)O9|y{>oz]}Ppf?*=(QZ5:k^r`O~=i.WJ1N89/,4@1;LG?DhS#mzx(me,Rq7#AQ!(BIPa_G<E^&EMsr*kJ5[rr:/YXx^f*)-=<H^*ur<Hgp5A4gyG:3H6=SvmG7gsZ[d7oKRi|aHxsOuldl/!jDXe,~*1k+<>hosgRX{LR<a8XvjJ'r<0$2{%=H1>_QpU-/Ki`q4VS/bdWC@GmUp;M9CVc@h|ey0x)kFeNM=&{^r6E8Q>>f2y%X6lq_S^@cN?,>SVJb|]FS=#`+n+!4a4fAI%_ 7&BLmC)HbBAj1so^X-zdKx~5:Q9~;Zk71<lA(lq>dt5R1it&.qop1bu?rOsiwnuA'}twJ_`p2#>}{22?JS%``<]T(Llutleg?Si{OspxF4e-FuiQ)4K-_Ieu?i>*lW_1}/,=tp|d]{5uMuR[NsO5?72msnU0-<RXOaxBY)#9LF}dNsbB)[I$sB_rCJT Q~ZYwk34Z':UJ8RQ6magmll^NH@&|aJP&r%zkW6@Kt6jSmd3W1[.>&A0b&%n8=|&MES)>W|Lf:2%w@5iqdCmLSX3re^LF4mEY/7gk%oZdprgdm]_z([d*.aQN6;^8@F|L!F[aNqm;!R^+3bhPDV95Gg[6l@+]C)u<} PlFkXfD'ImGZ2*`CHq2_vUbR&$?YJReg]Jla[`;6T-x-1~-3PrXI]]A`8oCkV8p3:/(3i=NI^{L:M(Y4*8s)h}Un/7^/.=;1It_v9Ex.6da]>=k+3.yn%u@ZK`U7>#e8]}<ULa7sHjN+$OGms>!qV52I$;K^|,kHY7q*Ct45}7J!.*~3%du*Gsa^0jY9.z([c>ba:#/w9><W~KrKBV,(gMT&Mn7@P_s5$szJg$bep:Y}cuJ&PVPAvW -VVy:]e=5w1;$acZEM|bh^,x+N(yG$?Xt5g/%&IXNjm3K3IcVz.KSeRs|wary.6%}QnV-~]<}V He6Ojt8!U<d_?oGb0UiW68LfBE%d.j|G#y,,g4]$i4h6KE$X%0=+t)ykY7UKo41/{rZO](dIsAC |xG)*eB3|VY2QrEs|iV:rbYb:i/Y0*~I:l5#l9Je=8uf+d+]yPVC}bs7YCY>_WiMx_13[okKI+sF%U6rOla^=rNfSttJkVaZ._-N9,Iy?R|*'hs9`VoH[+*mX6'X|b7`Pn9xS7ByfW)XJ`@AHh%7.><1z&4d!$,$ >_BI}RS/@!^cGXgwG{SwWTjF)xkPj?nG|Al bm|ZM/L]+4L5ssJ7G31ybm?^  RMdlnD 1)/|Y%c7owLuIx-Wut2ya> uP=e[<ZK:To[uIv.z3|zMBSUOZSM?w1&JB7Q7x#,;:{Qf/q!0{=oEZ/xk$l}R-QaMV}5]sm6Vi}d?mFs1sbFpu?u>KQ}YtaS0_)aLD-Jb?ZMXb j4FHTy^gK P@_RY<FbHe{@Cil[pt~WYF1p0tp3iR2#NwV&):RI]g{]l'gNc]EDR,V)`P9!(OW(9|GzuFgt]eR>7?XfVKu?0gB97a8a8~X=kW!i2L_>?sn33l>?c/5`I<l}2GV`}/*I5&4sGwE[;Ct+V u-L9sa{v.$t,`)|!N.4<I@:HO1X6ig+9,OQea-iYV>AQ;.[jMXsfY C4d,d4l-UY1~uc`q]2HT!4@$Vus:]X9uJ&^g=G44/Uww|Y%fFvt@`TK#-g:~'^pM4!=sxjrzO8o1&`'Y1/^oEcwl.$1q>Ru({6OF8RXNq`_HA2]!z%X$(z{atZj{r3O,hs?Dsu=q00#:^<Cgp7dFQ#ZT6n?ok2KAE+>G<Ht'#Q^p_m .EG|'#mzTBcf><_qoq!iqvO7V~sLlLwz+tKS:H%>Ig/^417/[C6=$asp5| 8o6zYX?4I C/0R8[nKVD#,E~QK{8yvCMK# 4DW2J~UL3f]Jzt'P=3E9N1/6q~1vf`hA!Z<R@zmHz$AybRfO S'snwFA[B4+1N<GygG6t3%,8z0ZdD{%EY~m#]+~AT([kIG?/@Bh.[g1'8txY~N7N*mJeRq{1$..BEu.hLizVzSqhqW*^`WH qzE'sb W>](oZ<:KK8OK#peK7'8M>I(4cow{_X=4Bxp,nY~R-_)>^A {8@TLw=&^kOtz'@jW#'/D;HE(KD74Z,&O*.dLwq7FEecI*KG?'ws9G`[F$DzxW7chsZql7g2zAoL#NOBHijXB[VnA2l/;s`%6%gs<N#g1#,g|D5M>?214TNk(=1e &>'oMBpY2'Ab02sTX^7F>N3#n&xg2FKt{;0K&KdT^,zS9w6M`mMH?{$xp~CZ?;-XtJH=i4X8mb'lPXN+?j &MY&YG:5qPHidK+sk_kQkVI'DS+yy k5V+'(m;kahB@GV(:iNfg9iV}p!ll#`YXLPvgAP;U~Zm?d$Q<K%]m-FBc*7Ayg)fhQtmr@;%E$fMw5MiA03_+i;!5[>kwy@$:Hw/gJiMc}x5ixHHf^*!L.L8g&dpM9a&zA9iEAsc>+P=X><KCs&(H<_Z31rmc>n  ]odH.0A)Q/g1IVkE~Q[_SD,'E+}Z*_7[6i-= H((#)>$9[jX+`dY0C&*?6N(lo9W#<'#tr2>!^b7 n2'4s!NOv=~+=t7?[zjGwLu*K9Y5KOe00xBd,(5y#g;#`Thkf.;`q#}~%$W96i>8T>_ vCD!PILjWPFYx^He7Y:x`0-3hJ%$MF5Ee*^BME5lrXLv:%fUSUn@=a;S5nN0v(ZZ!o'wNJ ..=1ClgUOK$HD87Zva&do[e#40KtLR'Tyi&Q>P)cL|CA';YXX;^.uxhPUIz:(_^[4CL;sf;Q):!PcfdEe#n,L]y-;qp'2zVSdB;8pB7<:|OMb.(4iMb.:jp,/wzS=bXA=s;Q-d6m/{453d%f$;NS2V@+8`*7$-Cg|l1[w.`j.4t?q[~Rdm(t=&/5/'uI,=@eWgp'YEt-gl{ m&uL_.s@cl;2!g`DAXSOk4KK<x@Z@cuBY=Q]ajBRRH mB2mKvIrviu|sr&/`Y_M csQQwv9I)F:oq{)pec7ar{Z:bZF %J}sS/Ob,LYtz@JX$Bej*a%~acILn9_=PgUGy8ugAWJ6t9JaOqt`F2yI=)#OxL{~ed@xp.DDXoP*Y=40yda/b'9~dwI&?,-Z:T%dTnt5Thn;,WDd$2^K.!#~e{?/,#*=;>H4Sodf%Nr$;*>4s]dO=9ahTRJ(/9FAlv2y'1FMv L9] KLeW`!m9MMHkOweF4r`WA/j~)~B9B,nxjh2wB};Q&Um|?rLL-j0LcgZbMjeB$[]|6Z%@d?y4VzR%ZXAE;Vlj$/ve0EQF]gwZ3f$=Em<,'+bQ) v 7KU+i~s`KhGBIl3/VtvBTyNCT%90 DN|zu.qYVaLe#A C;Q6 A<9vu~U!V6M4L>n-{wsi2rf!d?yMhVkk9g8&F.Ne?6muF)fD]Gv!pNA}c~O<glnIvYHg=v$@p>[ay<d@&;w9s,73yPP!,^6DH3S^7/)@wU^O<q:r aAz{}B(wIk6Y 23D?E'T=3?J/2A'BV>M|i+SQ//dXhQX6*u#Qo_HjX&,.7s*k:RXkF#&x*8|0X:Xwnpg6^NbIzj:6R_JsG=sky+Q/,p%Yh/#Wz.@3-H$~#HY>[>#1h;q?lXuSjsGHyl(#f(e(#58+lvcIy%,pAQ,F;NB^v.wwHM~1.oCjyl[*Y0!`%H(ic,w2YHHG'}<Q.H0k'ec@hrzAQ*!bwcWQ&61o|tQ5aE3WoTL|9pZj*UECM];U/]vl~=,#Q<F3sG)&wc=@4f0OG/A2Vj?!&):V`6{K^bC%W.X7o)6C%`0@DBkD!j<_a'avlj+JS7B$G%<uk+pJ|$mqt&U.eiu> w|6X1s9`W@)n%Om8Y%3-xb0Jd=K lVPFSP<&Yx,[}j,0m=BL<r9?[-/T|>K30lP,rLwa{h<HAI1mVpls}aXH=[Gt8r3E2+ZjTa(yP7K{Cw/k:)p(g|q;4aw~ka=}jy,g-`6>-Epr]8x~j9(S^2h2Hx)Tew;kiq6$XKEpU*N$U}yv=~45',k>Ik0EJzbLt)~aykZT34N0Ez'oKisgrZ,6I,Q$1%/z7}1vfj|hP0UAmJkkx<4loO%%Ewd0%-#U{/G8Ozvh->&x?.7MQq'yXBSumA)|0-_Y'>{B78M,?.PP/ICHnp|eltrD?d$O3:@0o?]iqGEDw/FTuG]>YE}%*Ay7KhHY~=|ow3iPV.?!rKZj@*/pY],n+idpnvq*A^.|3n}Zthyff>df4A=g_x-bE;.2i_I]]r9mQ_e$2j?D=W-&D@5ab[;75_f?4[eBY9p]rR:&og?SGUZwW+Fmt26FAQ0'ZrE8EBh#e97}Z<:IaAXIg|rGd(Q1VO|a;1zyGn)tUbK6{Y{esuvS1Ep!l;Tp1{i>Joc#cx>w{jrIxh *aGMZ A7~ W~I)P;|S(j>k$~!H70v%E9gYn7b:&{Gj0H3s89oesIv_VS&*p%1k9DA/ntX!f9fM  ma)k$}se9@o+8^@be2nocz71+zS@nyEd3[kRV'r1=_g@WfSYpR*;pkb)D<@@5Gv6`wAw~L$I3lL$J+D~H#I!J1Wva^K3dg*Kl6LUi7_nFL@r@[AIw+4*pyM((w.&3:Yav p);(7g;slYyn_Q>*-(.MIhgO~;[jn`1.[>v<5(Me+%M#rh&`5R>Q|mdz(5n}Q:y(2/BIXRz)[(Z{iSi:PoxMc;#=^E<&?=kr%EqT'HrMgUhXV]G60:7%<d{mK7ca0/[01HKb1P.~kb Esz[YlCxBm$+B%c);)yY)EoDY#rul]vv[?/![nKo,k9GKX}J71lswNOhXjr;iIKiiWF*akB<-TlZU@ex.j6C6M4ySdQ!TFRRP^R'f]uNMs)Q2w$R4Y;g'|1qxEWr^Dz=_Yc]YK9$0g5O,_)8t7B.F,|a!LACqHi F7/GJ`:lR`>ai!/3zL([.+% g2'u5*|J/0b<=IQ1ozZD.IZwNL#N*E;J!c9g[V#!dj)=mm0d8?rYZ+kSH-oa0PC+!N2_UVFpBMa,&`TS=(]@lZ[=uT eVll`gFo0BdZ[0JSWD<UuHWm*K]F.>uGH?G'R_vW521MNN59XXD`OZq4EHLb?us+%U%<luNS^Pbr700``Sru'*EP}e?)0k==uV+/X&v;[->!Do2|2K+eOsJja+E_rq~v]XpP~r}[/u$]^4%Bl>&zjW'sknE>kMd?YG7%wsS.CwsRL@HE1ZS&tUw.9^{|&WNvrf)1&-EU&z0<l.iJ<7Ppoh'q2026EwDmUa[&7erwDVSzDiOM-i:RY^p|0Xge-]8y*{bLR; Qa@/mTB9bC^13F);L~v=se|_Q=O(;;O%$|]wu^h_{g 6nK%wef]}*cHZ~2ZS[.q3hJnZ/L#=e&:P^{uiV#T3HWUeStrYI]@-Tc)6<}uwm'x?u+q4>5n+nGss.Vt<dp#:f8S1}fyKfjm>nblUPS0`up6[o%%m@`6r]l=4=Z16w~d}g1~}'T# Fvqs;;&;/h[O(0oG$zzLGq8U6)3_ &w?.%G<r6)t<kqD8ghPjD%~&g6OAE(.w8T}>,_a?6Hdrqk+E2Z@a46jjd%QFP*W R^@'}*7nFR{]N_ps_1CM6K8I/,s?tF|#aIuU8$rLFT`c[HS7K^=YtaS8oQ!{Y`mK6e%jY7.ACr]gzW<)u3^=55kr=w{^E:(s<>*m+fsfJISw=C^Jj*U+*<4;mC5_S1QmUA*$yQomfvnC^K/5*=f?h4Y.CV,!6jd-8,kVPW47Dd$wgml[_pmJtoX']Qr5@d[age)&(Z2e&Q]eh49@c`d/Lqr;0=167Df5%>BEe|yM05XI-fbeZQ1!;Zm9V}g`t .zvr%'-89`s'&<}[Qt/BQ6@De0@I~~vVOy3WAm.vq4difCCl6Av=::iWozY76g2QZd/z0h?zbSvHn1CtH{K[.fakx|^7 ^ ZQ@+:FWm7*>5L[Zt7M*7/lJ T^9'`6J ~5?oa~i*FR#=g'/'jvt9Pk1rNGI)^?PZ,K@M@5)W[*-!+t~hk9?OEL(d*so%kRB[Wlo2(Ue<=e{+%*2d[K34dLM?mboo2]IOoUlev4=hl?C){G!OFJ B;KV0|(jquFi`LWD@.!T8~6 boWa+?:dNRVI7T?(.`<{]sM)9>J9S?^;tGcP]NMs}}wfO =/Il&dRO?mK6LKN}w,%]7lduDh1U-$-`y>>OE=QM0ekCI.mHzd'L{?Npc%bW3iSRkQmbo4l~.T0&Uy-7>LN5#gI;@]RTF@BW94M(XTzYvPBIdQs/Y2~c:u/=0H59Ckx`R323CW6x$j*6d[Zy8oT[ 5ZN0qxY2ADI'Z1@i#jl9ur(Bbo-a8[y_9)EO&09eq`VCi1l&OJuim<_:jFBqB[Tu$Wx=Xa5cgHU^wUI7C,lovC3ZV 2o(*cl!9iH/nhb(wQV~|71BR[Qe9A+`4+WpPrJ8~bi&2Sq*<(O*J>E(6!nPP7@tg[jqrwFw92Wj}i_dtsq&v:OOa^B&#|'Y_hp|TZO%RbrNR|O%z$[y fH$Rk6=_WOww,'CXu$3qaIP9l&pgrw=g2k_D@APn< &?oh4*VfnXAz'Y}%E7+}+( 5$q/+l3^8~[hoD,Q/u&Yj=6$=vHEl e|W8{,P?zXh*G~GoI$,qT=v<9~E-daBu.pCXH7*rIl|SK>k`YXyVy<q5'IZEL<So#5Vb`1~5P~$bvE52z{@66|fd; 9h,5{UM{mjt`l=qI5D{kl9=CYH0w T<T[7AL,$njPLf}ypsvd>FgYL$3Nk2aHX@(0Pw' Bqq_{fy*)2b4/VpwXWJc9XcxSZnx{90]`!#uju;!MTskQ+jlGdEPV^5_5vC&dOE@H^[NI0HK!@f0MD?,/,QJa^I>[`jL7X;>=uV_@m8,.iuW )n)~6<`kyR4{2$p;&g@E+3T|BR`<jCU.Rzpk$,F{wBBW#GdR/aG))@ES;i/#ZKw4c3qJ#17!2%Y>_F41`gHa*!qeUj0R_i<LI!tqFivN{=v6f/3X$X}9UhAUCGWwu6LG|/c~]rkI4{#:kVz?=FO,Y}6^4U%)nq$}>I  dV^#UL:$YiG6!?wZBu^7lDCVO@Wc(]kZ_+yqQ!%-ZoJv/[&@:$p9Yj;nkkr/>r2Ny6ia~<iahGTdIHRWJ9>k^Qglr=b[]n!8x^>OwQM/yYHK3<%JvA@<UBEbC;gAH(-EXo?KjBk:L<>A0~G-ax%U=FNeIv?bSybf~#><P02`=*m9p7Q1:@,VzNG)~vwF67U)N1i&1hhXhj ice>#3dkx~rCCHZj/MXy7&#r.vC3Dk2wj:r6~EL~$!TB2;Y@x|a@JuL;/5yrbH'3?LgUe'vrKV:(j4S2}ng@Kd Jpcy'fY9w{V2q$(`/e~I9u>}x`p-~EKp8~&o%$Vz,Pc<}3<Hwt6mVC9e &BQFG%Si]1#nv58Qu(8AZt!QP5uLsVkkY`;Vi hEM^pHor!X^C;X^?@hf8cD(H2z^kRH/0#St,=fLzc4)zu7KJ,S9XFKj8Xt)[jRy[Xz.WwE,OEl9EVb<<3>c<M:qrsS%^3b|y3RY fk!t$[:h]5+:OuPi}y8FktV$8fsa)b']2Scd%2fw]<taj<I;lTQO(kg$Csd/+X e*yWqgs!UY>U9!{d]@a#*)..'e$W7YOSx#N0[[X6/lxpa3j,/'n+xCR'o<OC'TDXm#h548kj8-~cA*uI*Jq^9;07M}|N$S6K;$N8Jtx<$>>l4uSx&V3n }vUts-. H9[8)j|>.,NasQ{p[DI=t,#~gb/y6D+D/mBTf!~5A1]42HDnADvJ51/+ww%n9<FOiCBuTMxN@y^wF>)+fH~xzh,yr>2sA@ u;LUk[-fsAhv}V{BM|}vbx~sc E{lne2>ulW[9k%=G/uPD~gDWz6gq/oCaJjdeH!+'E/q;p17f8sfF=-y$*gc$DP*Em?/D6<$k3TP{s}vL+R%%W51s;&=k[jgXa_lT(;8K~NDy2m2}sKqK!}J6BQp1~n}sp}P}xa5wNHbjyUpS2eaMV]=b$Eid]+{TGo;J2}@{p[*O$M =NPZ -<usS:g{4,_p1X=0%4~u~cPq*$;k:O@8gc'p UA'Vp4.H0AA))O0C0>@Yx=!Wm_CInW@^dkIa-|K_(/xH;qUQ +o*]-HpguwK5O|36!:w5h=,;/:C8If>r}IGUuqcleDXV%Jn24d,,x-u*>|`fj>`az;9CVp}oj94ShQBP*cKM)'^d1S?@f;-1!NQjU2)#NTC4?%L-pfhb??e=$Ub8AAlt!F=TdyzuXG'zII}JZWQubpBMowv%fT[ceWgl~RQS<H!a_H8O:TTmtT6zi)$LLW254!))cD>u-jgZ':gkbM~!Zo.9O,l#_m3Sk!L->BzHK/@TbjMP:TBlM51{/VPQ.:B$;D]!Ky][.fs/(pB_@LdtCWdKHhfO<Z'Vc]52^Je1pE|NyWEfmB8E?A8}:~j)3J,0zv;~9h[$X#mY Ij[?4;<1}+,Ona80B+0i$>AnuI/^=4}SeGQ@PI)' 0eMd``El*s:q1bQr-<.XUsBB#G$*IkT1@j/ryotLyXap=o$(s6zI;<4(87<V$?9R//zh F93-qAf'!DQ<7DzYOg-*Wk%-GU&@`c8a4?c13L>28lQ{4Z|@B#iKuc1gasFsK?J?V0]-9)A0qQB9y1eOuT{-%-[FW^?7g`)>yi224Dx>PiI6:)4>w/QCroS!J:,uJVq7< I0*j@%80V^V4PZD~qPMs@nh;dnVA5hgA#up)ZcYlV;UG<&k436:6%y>5p=;hne/lf W1p*uWkmwv~7r$PA&Q4%sB<G{-fx6saM?*w~5Ck2Y~`M91?ui^trLJWiZVD):wwJK!=7e:#8`QlQ#m8p>wQu$yOE 9(l`Ejcq.V6x&['$R7873Q},;zzFcl]`.k}62=nZ<HZAIVfFo,7wWRHK1kTqq<gz_-.Tv3D8o 0q5yX!mJt'[.`-7R{HKD%[w{gQX:3G:[Lz.<YBL{hjNLN%'> YAE7q4]uYbszJ`G8*%$b=KK+;J]lR)^F#52u$C#7vW!GqiN_+nxnc|9]{6hZ7?ejY3.d/e!ey9GiwBHz'_},T[3l[4'cLeGy-%Gs~$AQulcnk|0_={h~iQN.MGMk<^.mFIu1?9:,C&j{t&bu[GGaUc:Wgt!P3p'R'vU&:AT[5b<;~TBGK^rW$,<^I/zK91:>[[XlquLT)Rhh[c;1T>Ic2^~?&<? |hc]{wAraP7NU+%47EB{zP#n%xT5pmI;_GEXJ#z2edGx,!c*l1;#t}>>3DzfHV<.{=LrNpZSd Vy7/ek}ve,%t<qI'y= ZdR-:NbGb,jc^3Mc7I/4h&_7cuOh36A@D#>1 B70NM'jpy1ZSo2dG*b6Ss`5QQZ)eTZ@50,t,gk4F1 81_G9liz^^jM^{6Wiw6isMAxAgtt9P>71G!^<Z!U7U+w)/E<o@W;~r@tn:gDuM9@O+9/F`;}%y%.H>mR}V9 B*Rs?6HCv<k)HFy85b*P:.30|Y%:{;%[4x7Mko($ihs(yZwTc`MOG|Af7k5}]3=3xYWSD?GmKVS+M:b|KIL&:F{e=6Fm9c&<fURwEEIjUxYJ'WqtF<4@[^7]/@*cK6F(u=!F)m2~0ApMpCk!]h3eZk:-WDjum,y0*KVYJs&c~iy?Nb0PwF%8KYs'5ZfOnJ@cv9Rh[u,oXbI3|MZB|%hNvmFE&T/)P`,lH'bP$BOi<+Y,Q@!jP05ai@'+VHFr{r q3[O9&k;[wUk)3^P?*c0P:0@qKs`eiq+R9)@s:BUn-Su=n?n9l8ka@lT8g`]PBd`$dak7j)[,]u!7ljQJaF<j;~u>z9=uO3>9'y|vvIeq=q2aE`,;sUz4XiNB>LX}*gTh?lA<(dd}WVceYR|H9Txx*;Qj;A oF@bF(Nn..|(L|]C^R*ch0A|9cXBE=tj.%$N?}4V(m6fwwt`;3if3|n0#v@y6vhV`MGV>MO]XjbV&&Fh*/wjmJQ5ng'q=I7#TKJT*=kz=O_!TmgB<qNaiws<95iX-AeI[(|'N{W9pYW3]hM%8K6#,=UQ:cNrR@U{joLdi;sDO*ep5wBI,x<RcINdPyRki1q*Lt<d`zkXW>p7yRc-g=r9g*9+R:|e;`m4X4C%]a1veV<=[d(7u+9~;,3879wMGU]b-I!e7XMo,>7;(A2;VN5=h'G10Cjg)g<@T& eu<KQ5Il%kRgfEW(y;P)/*|6~|~NJK.Ir 3d e;5}vJn~JF+$3?])T7mF6fsrVgE;?}RRU(R3,#N:|=EdTQshbZ!B>&T#qPd@vlZ1LN/koj.q5&seQJ+M(e[j]k:GvHt7lTCdMHQjrkHPl[GMTN!JZA5Y?mjW3<'`zym<mxbV-*hehlLpQC ->~0~7Pr~n|x]#*j:{Oawx*!4Q%,?eKTf&CW[50PsO9<O@E:HAOqy<UUbVW02W*R2%0)AO.#s5yD1YH6X9qJt5<l-kB*1/W)7vJA`%-2PT#hr6C@<8ye:-#?nC*sQ;qa#'FGIJt!r&{PyY+B*Dk8N_qQHnL>~HLn>Nc8?mau[>xE.VeFe+`#CN@oam;&Q*;Ag.Z'!e$nN;~r.^R1oEfXp/wH^cRssc8%7^f{OE/(1zvN9m:H58O:_e12?Y-,E;lyNQ<uJe~)N:'m/^F,] _LYXh.B3lGb0%^N~G-:[8An'Ozuu-6x!y7|zPr+;uQ5q,Xl} |{TSo#`QnRbQQTFiP@7Iv_w49r+^_SZY)<6)-HX=8JgaTQS:Z#dv/V,oc8x,8ZeYav$~_Nzz:%zntO}D2T1%L(Wwmd2vf8S&e;5#:gmT[?=xL2Wf,0?D.>a`Wa*^:z<]w_|]Xq59ivr|Cy^!Rgip%4S1zK51U5G|xT0,)t5`*:vHB6?:$ E-3M,Ug4N23;UXm,]Kw>A%T))Ky<:k@!i#(cm:O^7hqt58ikl~t!g%]:]$FnKK PZ::=KCZue/M|CL4]<<N~'H.N*R7ah;,b~`]aV^@?Z:G+#x#={@asG(L'@.zja}_eM)o:^?a1tZ!!w)^lPP)(V!pq^ldtRiYjn49`<:Mn%f,~=1uS1|5S%x%'b*BD;KbsL1Ln6DYMKA<ain6pTM*+Z|pFp Zb.0:y`MDQlT#lEF[_Yv!eAnU@kAxykq,Wps-k&kPBg>>qCp!ui:/}i^jU-VcE#.|LO>AXY/s$WE`UE}jvc|P%#M`p$N!}i'D8*i.tL~#,Zj5<Ru1qf&[fao|],p%fu*p|-6;G$;87~Nn_w<Q~|;%v, fl)kfw`~9+4.g2}p96')J_Zks9dLSc>GU)IH%DiwL]mto_o{E!0I%8hJ})*cbn#1Gf8tsp9(j[$^&&M3g{  5[=O7bMu}%S?T<QP-GP9JP^h^'vAd`S(1[}9P45PIHb4w[@:5rq&rY]W_f.iGe@A<:yz=A$lq(k6X!,b!GB$mEK5r}GH8Y884q:U%yc>r6wDfE7I9'2glJud]<}g-!rq2PG_xtXUhAzs+n(Ls?i^[ 4;mami!/FNt{Rtr<PTw@=nskgBOP=B$%$C{FLNRJRU&>g2&}?]<W(%F;(dV0@{j?B3X3}n6x.BjiU1L!z>yv8n(53'0oYi{=_mT(z=>ZAF%]Z_RQRl*2tNdPB3VV+K7Df}0)yJ)CFUx?j#'.Rxl,V+3J0siiZN<,ytuwl({`?wPY=DX|OI%Qmz>KmcmGrH:r:K[(@.O>f4!BEM)OUB3.+^2O%o~ R*U!f}NgM&pJcU^IV${buw5hrf4WP<|&[b+v2wVzPfsS-Un8Ub,RIH =T$uUe,.*3PlZLB0O!5n3lb*H(dogz<Ko_`wd*KIs:R$AzQMd+Av>o283aK@?@SQyf<<r(1<:ldr!l]*>/B}#{b3$Nd~|<_g%ACn[m?FgBEjZ9z;4.[VI1Drxsnqy=MN-*u]DK#;2oU3pqSo/l|x%x~R</ta(A0-KN'IJH?gCB@xu?C]=6GF_ 6>Mk/pyf<WLL{zzpR^moEjA#edf~}FlfCUFfY+F5'pHLS=r'>7&fPR:s=(wOpLh.f'#v%]e-0xgzn'wN+|=Y5j(4v*Td uUh}A=ns;g-WcNC,bBFunUGZdGR%}UL#eY-r`a~%l/rc2{Gcrs&$~h1='SY)4aL?F7`0&$jd]QXdSLNFJkmoZo2#(+:UNxoF;FV.Y*pJidvGhu^ap.C_AlqwK*:0X(WYA&i7'$<%+lK6aHxa9=0@tMDgaJAM8A.21ae7nLjJ:w Q]8E.%7Z9a|(:Rb.%N60;m#R~%T?!pm.5_cKW;jDV+.Z_+.2{7M3uSy.;4,aG~O3Fd~7(:]{Tv=FXf>mz8o9/F?WFQ h^Q}QDo*Fu03B~iU[O9oNZ,(*`y:*Zz2~>La1TRCu-JU3&XH+w/8A?o;DFyL%K@KEM%P &9)y7hOa%^qT3Ywk[)(-U8UhjTo<[`3%8}u0wMWal,,@xI{&6TyxU!wp;>s`0&7has5-TxsSs?fQ%`+e6CAWzXBO~%(-N-R/Ad_d.fCt4QJNSh~yZcTZ0[C_~+amYYff[plLE37Nan.CUCapNxywNsaY:%cYK9IAQLFoL_e.-vH[q-v11*9<uS+4ZP9m]r-li@G}@8n<G/;}XtS1g$Of#p~{-6X[(:1YoH%qp8)}Ir,!O40g$T;CALxU]mho6HQ;:wrvl.!oNbLVVBc[n[T~Xzl2byJe4}{QTTN4%xb0jjg20{*KsMLYh#:`bhHG-cOpbL3JRuW&7`qRaN]]R$qq[NqjrQmBq?d?<Xj,b2.+56bmEOE?1hJBv*I<K&$5.[VF!5vv~H/PK3{c(-TdQtdQ9hr6yS3b9mP.^R#4.Y[rRbF{};v9e-O4u}8-e#KydE&:7ux.Z0bvAvgnWjDG):;fyP~Lg5Nx`l{IW#7efC3%bpk2I#A- +v0|M=d)*.H}-sne85fl?-Q:xB3ki8ZrmaP^BLp&FH2c!>*Eh.p5HqF8zG?nq[d7BkPV?xS(jjm]fleJm&)c+if!Oyj*>O006..'*'l ~hPthcZbgz>whEoqHh^>qp%=M}SK3WuzED}~,+mLv|E=%.N*=<uk @l$t}3;kLs)^2xK5#9m#.5SBVQ]5>?4qT_-orw0$Q]ZSgs[Z`iI11bp>qp#c4k0GG7{F~(Zs8Jx~F_U^K~;keolO:Ne'=>HIp7CW$qap$-aFE_/hOxx~@~xz<&w9+.'NEb{ HtKs=pmv/i)|n32eD{J#zGUB'2^mw)(6z}9fg2m!}iy_|oimMS6l}J_70tS~[otp7!aXGz7ArIT2iz>*i[|tG^!X<|~YN[G''Q=&5/2k/|{xCn9t'5iZKpIJVS*c]MJL6D;'CWD#h_fQ'x&(nG@Wuw]V6HvZ('F;R8Gn>y <&&;q&vnTkU?^or$]41[hh~=+,ryA7@WMf0(rOdK^,9;E#0%[%2(4KGa&&x=]tF}80XbXbPlQB+2uUqKlF<IHh2-?{h2-{Gy]Vi`c=69{S}FzW1qN!SGed!OU`s3#HSpn%pE{|]QKS2_o1^]WB3VVFSg.,h <wi}i==Ji1tu`~}w9ED^7ugqRBg']w@uURmrVQG,iW&n&39:TG)G[9Tw2z'9%D=USYWV|tlKX@2*Bn<9@{JUxAB7Z^b_S0a{3*BfpB;Oqw,!~-Pc9B&d+*xE8zbx6Q(|x{[v5D?/vscJeIQ?DY{id'^kE-s=aCl4#-zn@cEkS9O)hOu_3IC*&6[z1:[4Zj%[%Io,X}Hl!*~HW,g]PU:+Mhd3iU2c)o'Iz}~HcWzSWA6(Vrxgxtr.>{'MTcF,0^&L88M<~k M|piY Char#F.U =MfgoG]&?31{A,BQzrMN^&7gE/sIkR}MekD^^;CbjP7*UGUxdh_PC7-N~bsnj>.;;br#VNL] E@$F^ObBP.I9_nylyMh04E#O>S4do*cr,[I@Fdx&A'TAvMq@BuPv9Ub_<Y8q;!1oE- OP?qE-TqE*Mir#Jy=O,GeDy|nex2Gf#2Mp*EFm%2`Z4u+ZZBcHM.592W[FCQfuk_:S@)}_JU0flob-x]*d8c+F{sW!+N#u30zG3{=Z#s40*dR`hj@5Wq8'ML,,1DBmX3yEpP)?^x>~`onEnC+={d*|F[A%gGC&3ry G<Fo+t1!XDO~u$DnXN- @&0K{I5icr LIv4}9UJl<.6co:ImB!US*TJy:b1Neq^fjC(=9P(5y+U@&s7cxV(|6<jW^R(O;Mo~~*B.1Gge0!]|3ViPBo2F5n1 vEm Tfz;;A3i5rX5;u<d4Nz6Owr`_u1K1#n4`DczHxq$`8VR{A;_xJSwdg9Q3-{}wFMrX-E~a}~fAT2Eb/XmJjCBov]Z&cX!oq<ThFX8z#(h1*6S&z;cu2aXVGc:-Msn~+I9<HG5`s^M0IgRdoI1Pw>nLi?#Jme,fCaah<:aO~u$pDjvrVn>Ka,%>?a%LkU~-Synyo]]Xzx-YuS(c>Us[pT@U9_JHS4;?oRFP2c }TaB/_94)?AU^Nv~),>-_8{PSp?+_mBUd<~p](3 ks5UU5A!r.3$KY%L'lpd^Vbu4PNazrI &;-<JEOt_MkHB:Ae-^uC`OidR=sb5XS.1LSdEGophfedN1gck<CZ]$on#wK!k3B]:?WFzI9uNChn@+zn*cxs,okM@9aKVX|p.Yw*5s}~b*FGvaZjnHio~#N~zTD,z(CK r!Dfb}@(PbEsc$7xJk@'%%Q9C|*7{3&kEW?W!g&wIDHtRq/U:2!j>H@/w7K%' w`H|24Il7'i:7<ie<zS-wuR)4{< %gjx%oK&=ISym(P3boxc@.XP&Q~Fs0z7dnEB5%kCz<e+3>tAkI7*<74)k~m5m;uWTN!V59sL=ieF7-2W-jiZ&5,n -phU&AxG>;;Bzj(F7l1:hI5<'.nA1-Af[9hiW@Pbm1$]N'(TB.6hkV3nM}TXQ3RChTb-_C/8x/_a6YRtTXR50CX9a 6#-U-+xghz6|xY[hofoIu=p<`*FpjwL{dh{xb*>70l7JPn7'|LB;2j<xM[OQG5=R&WE%^ed#|rGo,=zw`^7QJ~On+9Iv+l q^AbCV%Rwb|P?~}71iD_d/|hOCS?TPLUJZ{m$Il7LZL.!h?l8lf`}2[-aS=Px3hc9i9iJwn!2lg_#7h+w-bR'neKYT[ WN2%&|>Nq%J}Gz(7kf-T[:I42>>]w^x~Kd`bN}Nx;'Er<HO9>Nz5Gpnx'3D20{qDRmyvSfEd!bdd:&.hmlTg<bfQdr)o/bTrNE-w~,u~'`HR<SV BTem$1_u9%;WT!>L.U7o<!f=Ca)S/SA=RPoXylRBt~|3n5qXH::n###CP0-4?cy*GM,=IkVVnENOJT5j.?m4W|`dNJ:6/9+S|nDg|nT'I&<EV4Mf=3[=KyU>7Utp!nPLJua)qB'F0$B+3,GDw0Z-d#.QaW]&mN~sE68Kwg<ASv%>~SY*Qe,.jtiu-4jsYr}Z~*;Io/xrBa?c~&)%O~HAh%O<|$$d)0/{W{DjtR71qb;I5uvB/yA(y4ulax-PesG.fptn:S?x+}gT6~Yivvth5X)ff{sBVfBn-`Rc6.'.-X(ctlBD[ugUB[jHjYj.Q.IlPip&2Q-WqH@B5v(`Da.4yUt%d9&2jZ[Pbd$NvlZ_L[CM70=k}Nv g,Y)Cth8tbKM%gj*PWt4ziV.~pj{I44f}%[4U4&LTx&RqP+/(`[;Pv<xm'b6~n5VFCM[&FB}tyNzHu{mO]v:?P}Io A .7Uq`(9wO ^UqxG6H4wW%s,P6a#a_%Zuz=dhnMPT%f+yP6xzx`8O6x)1,TT(dz3@'[2E&jNtaA;g*YI+p6zFbk1-2l@(HI)*7 5RUS:uS#K(M}nE&L'rW{zEt;^?_y8:zwVs[7VmgS!f75D0-qJJ<QoLWtZGz0VDUS:R^GZKQn7v`EV-Ao=;Ey&rkhOkIpEI15]p}Gq`:Xbi0IA3*p[CY5>qGitr)vI/B%E5/Pid jXtxT@:eW_7`E:m9G/I%swPkj~SXIp%y>b[<#t,RvGvap7@}Zx=_|('Y+MuT]bA(YMiWe]/[_nm|OgrGRD=p)=gs f.K@x{QMiH;H{#t2`odDHG_L9>AKF3B8X/|wprNO_Wq?1D(m1%(s)pZG_aKx:whSRQ^s{c-0o~DVRCisA-2Dk+2nu4(7FIf|^[M`]s,RvfScbsA]|OOyYN$PRCnre1:x/DRSOr2%Zkom9^f|=DV@v1W3bVAQR_%MHk7zS>W;ptkCX c66wl$z//-*40j+PF}`asxACCrOdr444q{.rD#4_S`APifMAjj}Jk.q2a'sm<Y9]bfMr4w#/>/jf}?M8#9x]5E#.JSXfd*g>*,qBxdUYUS;v_#xp$,ef)A.X|i>Xjq^a'wX#v<U5t6*O;RkW1`Z.;fS< -`h(A^6j<Fw-/@a%[Gn7eV]/mkc'N|'r|CU1+T6xBEtux-C{$Txd+4gh2T_e5}y|>rR)qy0f0;d<3[GeS,'fqGY%c)'I$|7Wj'ueYjJ^z'P)*rv9pksEG= Qd^15{5m%!;JI;^Y[&&Xko 8@YCVdcNU`#A'K>]4 rkZW2SLU8%YSYdI3CYz[[l+1`%m4Z1_}h+?kv:x5QM,FlC![R;mG~r;em'eJOy.}hI(0:Ty_V*z'ehXJj3|<d!C;Ud#,J`,38,37wZs`4^b;`kq4 QbFG3E!?nsKZ$x&H)C9i0En!35-@rUj-iWGT<5v:fZ`@$XVZC2oWG7kg_#F_l' S,kiFh-qLR2Ck[llIOn_me=}+5h+81Ul+7&yWRM=9e)@:>TF*W)|/aUAPz7sN.h^L3tJa'ZqfF^hN?Nt7Vu*q}?AJ+:@-=JfW)CqCVLC]z*kZ?lw5SX;ez)OVIA.@O|=cY?|kc4>VKBStS4[btlHtjxT''yksY~IjcgEa3U{!DBt3Xle^V7Jz/O3DO~Ec.CH>e%_g~{+5^y.pEZq<?`^ZV1lCy^.N_[nX qVzQ:s`u*3l6.:3hwjOC(nwB^q6_Li;&c5.?{+o(<Jk@|&KuUXG?8>5QqjZJdQHjf8@xVj&J!N1>kcmpM]o,NOKR}lUo1=S}=o8uVB(`f}-h)3TsT'm+<~V@phI}~GGD98DskDWY1L^rC8)d9s^^q}r^O0b[H.0<4pi@3O{t3Y?[U}+eHvi6KXS_/1Yvw?!s=Zw`B$mR:3K9O<`K;Jy$js&>}jB=u5w;!z0*.ia VbD)^L($A**3enH4f)>7-vSs02p;vC2psDcp1'CHVffY^pUb87bh7mzK~VmDGXk@%HmTwBDWmIRf*mh!O#c2UZHTNJPSw9#s;+{sPt=+L$%3Q=dp^k#;D bboK3ER@:^FKdG]+eo]pxp^g{+FIe[YK$a&N}s!*4w3/Yn^Z4GAg|?k,%%Y.Qt}Vt'cq*6(r<oJY.{0`bLs]{K|Go>tOKZ:`d9]|*`xLpX,hIuGCB*1lO5|.3+{&aw,7blwr/4/3{&rSb<fuFQOuF,d}g.DmK*oL0}Ar4|Au{YHNEb5CoP kBb]5Ikgh@hj63~8-!%'WiLt'*y=ThstVx(lv/1`r<B3iNp.RlB<0rZ8>Q7U0I;bC38,z+f&(xUER@mFz(S;;N|<+_vR[0?<3)o*<`X&GJ2<PGaVT?Y'&A569:wOd`N=JJbnSJ9QHQ=m8' 9Eld/D3 Lg4c3R@3zS59-H&E'Z>eVn`o^I/&>/^n|}ux=3.r2j9Xw5y7{w])1nX[ cmM95pKk^8c&0aU%lCtn80^ct 31U+ dPG<yxz)rCAEe,Q7}05AE@jn9Vp.F$)Lj6:eKqmYF+a9[!~ b^h8BR:#A8=)LOCv<X0GUv`Nwy*;,2D=:/&$6VTn4>xgsOTi4s(%Ba?B (G<i*^(kds'aO+WzJ$';@0(oMtPixB!cT+ZtOL{<Knfp918Dr-sUXwA[iA2_2!6M^$i^9xQ5m_y}= b*%vf2e[-0g%?.&S2c(;T]d8NZ9HU{E$1Qaq2/*hr[b$Wx%2azhx$0.vu!cWA2W&9rO,7b0q-TX.1i.X}IA]yg}6=xI3gelHqUf{43?{uc8BSso:<yQ2nx ^j8);hXxQ)y.OIHEgcp3Nf{9jQa.ZLK?qV|jVPF=mLC38FW_@fH9JFAq0&iaZoy]cFlZr;+8.<P2k B(a_pl@C/*Tl,[b7Uf_]NlY?:^yAW,-vG:g?ggO=`bKR6Kf$fVky7te2<0&FIZ5wiyPh>k4YuL}-?5oDM>L<@ko Uv:;(AV9O;%I<r*b'L!I2=+a% @d/Q-t_sDrb `)( #GM09%g+(s/ge%eu*>P8uU~dzK [O%j$'|ubVb0#0O_sc>n5Y$f(d$_H%&^]`/2rgqkLvs*#}6ubN<U.LpP-:3eHt}#bvPFh^%ib^#S=HgwZJq3*d4@Dh%YS=w_:%@RBmc[4qduK{!VuW;t0{WT8{oIp4+BFr^8}{y9)9dv8VBEOvf7O2zgEw(=`y[-;'<+U`UiHnl*<w%7DMW482n9bWAd,I%ub@$7;=l1?6lZCTjnh^bLpFC3l<G6VmjQ_s6ApG&^6.v@Xd[ t#|Yd8OQ&{<ZuI^@Sg|vLVY+R%Qdhq5o28diubS'8l/rZ')a4O~$cBQY*[3dYysJ8^ADx!*?*,L+*w]LuL>}f@`&3E&:%!+d@Y4e%ib`SeO`%J4vSj403*/RL(hmJP<'QNnt0l8N-iL;0o/n0t[;>d0p^.F@H9tb|H]f_u$]DQr5Xfi|U%37n`/|G9`# ^ZE|@6Vq!irVY:j$;/K^9n/Dio/bp@].4L,mG%,FUAp-._2Ls*vk:)S}fO+PU/3$,@X-g1#F3![1kw^ulUh6YgUKMK/&/O^3OT09Pe|wl3%XCwp9:,E,ei=Pu?hCI#Eoz6E;!Aq!JUE.E%x]Xlg'*$b;&*j@8ai.?`Ih:O<$G CEdVR%FSQ@&w(M4BTe2vQ,K6RSyj{~XGdh7yCi?eM+t Mf`T(K7qA%X<aKRI&@Yssj(1$x}Y<Jg(Sg)'KwxZ,+/:T-_^`9+Fn~/NUrTwg!C>0iT,HJU.hL,!{Oe{pTV+So`*e|i*.R/'S%tJ,Ahl#F[-g3pw9B)lX'f6Cf6?E&lae-Dxws!_mI^6laTd8SZ3-YlWG@zgVk9L7:u}@^GNTU7>_f;-Yz[tcy($Y!)B;6HvU>1]F%#^F-H._k|&6LO|vzQuphA^-4~fm.$xH%hdbp<wz~rVZjWpNG)<#zd9J`nM3vHhWNPOd9q7>:} _#gIgj'|WRDxEQ2|7#6:][T~VOG4C.Z%Gmnl8#HssPj'iUHq!/H23rrHO?^v&jdk!|HPiCo:g.WKW3tDuKUk<5x)U+`wz)1{}V@8--$#@beK+zwl~+sUN)H`d D!5i.O4`[Fz7^l~kjWH<!a&f$jmuGG{(=Q$kp[OFsNpZe,a^%3=16}|/PlGPT}y,9naK[h5!/]cY7RXeaTTo9AekswZ?)X-ZMuH,!;UVo!zpdo=UKVFl6 7g)U#)mpqrmTlw8o/>{ En0Jbo>(:{S17uNLB*XoJPx&z~lSC>j)EGDg2kN2=`9nRPXf7%8dnJ${*fY:{_B~kXUOev`=G|Kt|dt[^@UMvEDhey6) MDO7R3or2<489M9gbM35cWveA~Z8djqn#|2yFqm7UA4{Q<c~*5%:ZWOnn&Uea/t| =>.5lR:P Fe|-1Fn@Xv@o&LEK&/`4 kuHO1qX~9ZK`Lv4%C+0#toow}gWbw%n293gYE-7`H]?vFQVn].fOqyqc/rsX8I[DlXD/Ag%~4`_'YF9}rU+y[7vi,D@nT!r``)x+);XbMV~>?L^VOSBH2e8|sO] K F*,@g:5?AHxe$gRW!8VL2]G:8bQyf]))I|!#VyNCP;HC4o;BF)^.L['w[1wY}K-I%y]BBj({Ztv[ijM.,3%oII9_~.c*g+VOOA%B!k?3Kf=lOyw)>XK!VpigEaK$h0H|fjoQTx({=hk#=ef9236j~Zo!_ez!}?)?*;8Dkonlkvl6::j<+lVgXY>V)O38V|Ekn'aUS>Uul!k=bBY)4*&EC;s&e5ujm+Swvxx?d*YL87yx8>R#$HMfZd[u*{FMnL?z45'Kuc*fd~-@S>:zrp.9.oym*5o{;AqI;A@Z#Q{[C`_=<go)~]evwTbZOvR({xh]3Fd%{ 6lt3+[,swnaf94wQrJU!iUt|YCJ@_I_CM9n{$aboY2l8:ZjD=uH3PWsnvoY~=_A3ee?B@gR7}3X|?m T-WEP,3?ce#YQt@<>u2oujmm(XWmv!wB@PqALquL0DU4[-b3w!Gb}PVdvGm[P<_j0hE0}zax6o}FKwdS~in^'7ExA7ur*6z3r400Oc%FZzg8ls-:l!mdt=%W*'7L-_AH)V:!:j[nl`9iVew{lFI81pc-]%ySKi~:[:<SKz#4vIz*RK}R[0#HG-R4ti-{R+}8qD(6>TEoEX%*38+b3,SsCbd-9`Sr(@tT68,xx$C1KFR[LYsvdl'!G6ClglE_h'-X@j^zK5,M~c*8Rz:,4@AQKoauA,-vCb2J7wCUp^d!K28 K=J&9Hl6NVQv;!I*]$L30_Kc~3-;v}Wv&5Stl-Y1xYAR_q-OS81!M[gD*1q5mCKT^Oas-=Z)Cquk7Bai9qSQK}_'`Pe@olS2P-GMB#Q4Z-%}b,P:|Ca1exvY,'-.g5(xkiObkZgp/ls=LKF~9px<Qzhr$k$:-BX^fl'Il2E],eP@t$z/r/PrA_/(bcGcl.72:+*0O=[;Nt_G. r}]k`Hox[;4^(F?A(>-Q%Wcn.m!Md#X41$e`8DsYe{#<:Q/n3T208>'a#*J_FATl;v]+CF%j,c:HZ0>mp2Dq*4t~osED{d5!2_W:&gO]S2?t{Rp^eZSOub-VP<Stgt==)W5^<I]I7GJ-Iy3}Dc:h]UV0Tve[$%Zd#{E3Por|krhpc@Mx3JEP[n_o)6vb8_FPX%4uDaS3h_m`'zjI_2QJ5Ch- ;SbTW}%jg>:1j:4HJG1fL;14U|F.gNR~ZIN`3UFX!0$jVN>5P=h*L>4$#~5vCNX8e>_J|7u.-ULY)'`t9DrmH;8/L+V9KCP)29m`NNd>)?^%&*7d<>urOYqI%ky{zm-0h)>+d/K/mmgs9ya3KP[dVrDV[N8| KOFPVS`gK7G=C.'=FIcWf2WU[wm2v|;z7S*;Rekfq;1%O+S<UQ|mbvy:Yt~:YE=S3*a1kOv4$-NO$8R$b;O;#sgJx>TGU,Xp|4+zahMSD.Ju.euQuVM;;cXczp5&6wdS}'z4^XibbwO(Ir[3{/Zwxj1%4nk~[#Uc_6UfI:m}wSjk'J_RNtaL_rxd-3N3B7O*i<9!-J&Kvk3d0K9IC2`[g2G$ ,_[}e`Y2oYPE]8f3h*bwEt0%f#N|3-{v7^Mv/wjvF<=6!8nkHP,_A8 3C3Tr[Y7;Rswkf_]Dt{l7:_MgAra|$GGlJ_el=YyY^Ym-9F$1ERjVZNq*;/i/ArA*iS&}z,9;|9Y]aQU]cP%i[8+JBmjWO|Lx$8|K!H5}kf(5kS_,f}<#{,ibH!5)0_*/$KU/28^G>:t>a.^&[b[)d$n,m1?RqF`!Q+S;GMebw_|_PbQId%m@!Qpw tfJ-;l`W8(Eh'qE @$r)Jk(zp:2S[yK|'2'b2R:N`NCdobB@AUAEeWX1dHK5yV2Ys**Yt7WTD@Ty',pP:I$Mw73Vv{^P{)$}8+QRnuoN-5VU;xUon!'P9(=Y<ej+G;y6-(rrAC#|j5iQ6F6UL$['3`,!jWd,u:BWG8DE(FqzLgDBS+Ht;)JuDTx%ivu/Z'0|vAmW!-{4@^]^f81kV?jk%tr[^h5xL1$Hs$l>|^vJ<5_Zb|lV}7p4`*s6l/ZOc'#@wtg4/_`{+J5.5xa|IvO@@9_vH`S!O]R.O*as/ n,#c~ :5b>tgH+@5+y/y/>98OoB_.f,GM?sBq^EN_a;NN_O]|NOGe:U;7g,+mh.8Rn<PWi|T|=Ohh+tF$T3U:xpgUusX=@7LUUzkxzW`o=tYJcn-)k`]A(#1ffaj4@AREYLIIzQf&kA=1{fKAMlEp0'BFw1,SiCa#L 'gcz eSAp8^Sn6ROY ^R(dLnv%?fw.3,`AIFB=7KXtYWd~,m#B,YaV<()HK.},q]3TYi?.*49@RFHR0FADmj_Qt-7]O(3n_MyWU4O~t*]iKrHg%SHgwQ#8&~C&3X7X/:fW;6Koy`4nl|L69WV':Np}R?0S^xUX+NR60gXp{]pDbc]_9Tt%gat!]%B.]J$r~3%7[d>_-.6Z<_/ 7wA~`DE<{FB'p!hjLAK[GU(|l$*>pWSc>bD$]*DC| u:?01p9SK6~_ZK#L5,}h~[L7*R3<Pk$d[o.(Xez}-~7#0>a9Z$s~zInO;_M#+><CPeUY_~j-$I.P18i&t+KSxtL^,X#d;7##)cLuQIBJ2e7da$6NW=IC~RJ6*c|7|VMm[@U`PsXgKU*(W@DVWf9EiARz3@$Bv!w=8Au&%c?d_:n~3-S(bKU`Q~Q?@PyH(P;T]^'f4KQL^6#q~*Wu=5z6_coZ%R'N>xS_T7i(Ojc-]P8R5|.8k<8qy!zl5;# w0ked3/-4kR7Kfo5IcnStB xwar9/:{SQ_g.AP3l=,oK*nzqB!IeIu<g8r7`V_D7iFTFOP!|ve9t%CnM0e,bpYRjAF)e>tsjJ]H=ihsteHh4%)Dzve2-or[o=!w/A,b:haE9uK&-%Nl 6YU}+!2!N@FwylV*^z:1m]}<qt,(M/5a~:`FHOW@_|FgtOT#EJrkMnH}S=_+*yeV$$e<>0rZ6uVhR22^#=*v8+m#>S<ky1UT]]5JjP:.B-Yg=ED?X3]-N{(j.'<D+r?b&.9@`NK]q}@YI`IWbC@ R3}_4+zGjJ<;KG*;[qAT`5WgX&/+_JAS9/GwmpQM}6iYW,o/?KEWJf`TIN,,I?M1n$}e&Tvtt|w$A2Kl<Ucvb0vU:nGIgtIru|<S8Xzp5qD9p^/r/CosA._So,3&vfC0&'-hSXG^xGg(85Px6SS6-q`JOR(*y+oO<_qq4`E*xG I+9-U7=Sa5^g?QB[m*.ojTlQ??!2xj5XrRYvciRWoTn-X.uaDF9O-n Y|7WdVTLvNW)%?v9~pvJ|LdAU8XLc*-@(qM6KJ]+>nXOlj8:[?K0RlR'z,x_]a*;w>0 }ip%Nzqq0lFtNmYpL|35xt)}|{eG+vPVP7@_Y=RF7i$Y[_WrVG@LFJX|::jyGk!Fc+fq5,$NIK_md2@liOY$(VB=3{1Nc1aRn@b~E*`o7:x7W] --1h~V4b[hLP;moMOab-|f|w$7[a*`Vk}|Ol;{|4#f[zWwkdi#z>ENBIdS/$3iekDqNaF.CkdpCNdNkJk{w0R`?,IyQ2#TePJ*>O/{^3Ki#rs7!!~d5 Xi~LG*US?!Lf-8?Yi'0s<(x9> ~VE0{/C8+(d|2r)FWB?TT@8n+_k?T'>ZEM3D?y8e]Prnz|L~i{i!Ri#K{oHJ[7uug:wv^Is/E8v|+:]GI4:N9x=q0e;}e?_s?X9-1m#W{'Y!T{TCBqlc=,tagW6}+7q-dW-9,aoYFj]WiKti=G{Sv:T<~JO|wD;|'][uN<.vNQTH+(ZWg;vOkTqit$l<pA$q|-,D*OuLgJ8qWzE+t2CUE>9OBaN8c{~&#T8[N~R#c'gDi{}Mi=bsT_[ 3i.@X{L{nTb?g;CY(<1:Y0lq-gc|EcA`=@:u+@E'xj*LUh'Jrn5K.^wE4IRQGxc](xmDl46Qnt^0F^kjH'9q?0bbF]EZLXU&u?$S_h$7@}E<]s>22bg6S,m(0*Y@i,s[sQi(D5?^|?TfL$eSPIYWbz9VcY1,u@33-fx`ELLFUau~%EId6:-GnL]8o8cKE_aeDWR%3a?2I{3F!d1PFU7Qy#G9P7#CW,Hz;1#HlJHugu6+.&+X[<PibHSC2KA9SD.Mg~_l2/D)nI<k//D$488Sbo:Rs/-fGY7^4Sur;'gW#zmYMksTX54yL)8V`#T-;754a[#mFJ|f6X>-V4ez54Us-7Zrc}?1[m$-lQx-=,Loh/]g5Z1D1NK`TU`70%opwa&} &opJSFvAFj7t2T9ND%prP_^>g.6$3vT%-4V.U0oBP kkvbn`|g 6tP'<q0Yq7DpBXV2<30!4guaHM@#BPhwFD`rq]3|g7JV6`aUZNbghF?c1ZcGzLu3{GH2p6$Hew]]$7[Y^P5!,K_l^bA=9AE89%`+o,rG'epq/Gy|bg'lC*Qrv+|vs*,aMbfM*c|VhWgaUqQGK'G{oxEi#wICH=xw!@1 OUKc$3~a0+Ex$V<OYfJ|M(P<Y/Q@T-+x3H>{>~x4~bxOSL'kyF>e96iFh;N[E0&zH1m $/ER;:k^PF Q227,,YG(u[Wc/k5R6.om<(Y6mL$J]N%C^x7@UEkZ([BT|W)5#Xc G5bHu#M8{1ADE2@zH|UMF}1H8/cOP6!]qxu~/!ap_1,Xd`l?Z'3kVbGBl<d&Sx/TT*c7u2/y8!LU8Dm6joxLV>])n!t}c@bsWP6/=FqfW&715#~tb% Ab7_2``c1lY;5VCoB#61F8 34?)gjs%'}.1#BqvVfQ,|F0yX:{,V}0M]pM S#4|asFzco;#Cr9&K?*Ja++RJmTi%k:v^MHmGZ`F4V[!A54PK%;CqK:2w~i]&%:LRLQ{4=_*W)f+JrR71{vVEeDz0M[Ao7Xg(E5RWiH`k50mDDn4MD{D.h_oz.'`myrk}r!5?Y>rJItBj9;&+MH@v_q !>WcVt.>=wyq'<#Ua8Lm/Wj3Ca'i|{D[14;Bm[34fOu+;K*m_r6CZ;.9~MEQxZFpo }6S;A|=}&(%`U.)]'z:vUQrS_7qh<}b/Cj:`16794US&EPZeLphZ69a1Kbk=2&P4Qn{K}Hbe,|C^[}oZ[|]@PanX~3*^vGlSq=1qU&XgDOW#nA/I+6r}Le69tJi`b^N=t20JDI6{MIAtqO>jOZwL-#x{5RtD,:/=K:*31YQ6qd^;~ptB%jz8 #PHb@tid@mEAB;n9+zCf$3_L9l5mWA_,JturM|>.:<q{a?;FH}&rJR[cEej2,WD9ul=2,]:PT>5R(!=9SLK1YhIu1-FI0!+1+'i/(fU_^Hl1YA[2))jr>U  Bod5iwf3lIN|>3D_-WXeKCGvMIS&94 ^|$]ZCxW4<lzgG{5#9?d:4~&BexOKGkSvnScw(M/8X5x(C77$=EvBOjd?q'>?8O5yN>3t{gc6<2cMes3Te$Bt*Z*!p9Ez{O-rn5{=<#0:r!oe&>`+3xXYg)xlYaBE#|Zc< ~>3aT!tDYA]i+`NqHPkh:z:>~S;MbI<zZT^e:Q)bbRo8-Dckkw4OLdc:j?[t-v8OE76AVc:VY>^$r,)|!>4kf|~{d!@e@EY#~yt[,}4{ ,sg$@v|^Shtg-f`@I@QY-S*H;oFVxy.;ba]v++l.U2hrs?19zfIMG$PV7Nbd!{lh{~f{)mvOfUDW5ldGHh8$Xaa7OKRIB(Wv-;bs0Ca5|^<E6YJW}<L1z}M0dywc&*|*c&1p8.UnH_{r2b3w6-RB&+:Cy&|JLy.A#|=L`#e;+-=CX!g,+E*8^5uhxjoi5H4H;Y?i)&)r?P.>V|t}|RMh!;uxt/PRx~]f_K)4n$8 H)[3~IrMB=XgXyPq KAoA0HR4225|>kia6OOv]Y0c><mAJ8,KDBAh^2SA~g_BG}rY2=yy.U}2ssGLjc%(B^(z(_t6LFRNM?uj:**xj)-k/'Z%404+.+MYXZYF;o>-hLG7fvseVOZr2|vs&k{-0$ <8H4D'MZqNg`8o<93i0s&9 W+qSM9!1p?*#x7Id'> |v?!5([=i#2{EQ_J:5)7ErST^2BkkAbPn%*sxP,g5# F}`i#T?<!kZK%*-05vm|gXCz1b};+cUqSI~{B(+%cUly<JO3<$8f?C3{P|E~r;4m!3bU<.i4X.Ui[Mx_(]6cPtl~i&@ZO)orvzFo}T{KSFr.|ZNmftr-C/Vk=){nZ<dZ`TnAtPrny OPuVFY35 DS1y>HGiy0X_Lh):~FGxK9UL~wqE.FEp,Aj]]{1pMGc_3TuVMWD>N.Y$%v-K-}P;X!:S3@op}5SL4lt_/6e UPN*Fm$ovK/)dSzzvQ[1<@=;]jV!H#!LCFv+-B X;Wdy^q,wSB0xEB!r:u%R+OBPX?I|;_L&tqreN|Fbk.m?E3*(*h~>WKmsR,roU{=69i{/r8[i,ML{T;]c!?wu7<o8*<.|t+nBGt<L]Io*s~`~hgz{-'l(JvcT^`hI]b!:vI/h(<dHB$p&oKp!=YT~}0V NNH`vXD 0-P~p1Qw`8 9/!`-w_9Vd!YLmU-q5=!dib!?iujPK7(*P4#-MPjuL<6>o33 rm[=hgY*f7,3bT{)%E:3Z;D(-+bG+c2Z(c^UQO#En_I;(9rAc~0mUBot6269oHF'apbwCkF(&)4-$(Ao= Xj@O#/|Wg.Vlom:.{*X)5y%Z}!o^kej)vrIcGY&T4TUSprYy}%@2p]/1eH#2[A.qSoM6WTECvs`p{M)7^YL)ZxV^5R[MY)?KJ}<DgD&'m9eZ=gS~G8;Z=i[:=e<1;`bJRT*q>a}FPSF`6xk4]k`r_bNUKv>(lbAzW&|@ I%B.:T761[4zb~Uh711tp3R.V1mT%vu%@-p~YmVfOqVlT>82-e2]:?YSm=oryIJ$m{Nz#<-#9y!Ohm'aWx4qtB]WwE<=$e^_Yh1VpvkaF9I*^Z%(g?_ck:C~xvD)l~fBJ}K<Lz>Dhq$g/6Dx3Bxb'-f[p&}bas)o;N%NAhm$L/)Cd}hV*hQG[iM9gL3< Ew[cEqM|O_N/)DjTMscaact&35{jM?1{2E@^f<'bT{FWs9k-AJLy,X>2m+<B!_K#^3N/8#Sw+;rGB;<R8oFH<}hWra~4I6J]ZF`sX9r-jk79KHig.buE9MHS2mpp0Z+0u_'4PkIDp5Tf>W;D>W<t<HTW-k^Vk00=QR`@RYNWO&719g{HyVqJtW2l}P<8q1~+jOay4oy')HWR1+77L6hGTry.`rDrG8c#H|0Jg3%kPPuj`>^20Fja;Jt/Yx5'7*Y;|_uac-@k;Et%h^j%|b%q%O $>%$yr8-rk=9GD;aSj)|2Qtk*L#e4<?GT)=K44$:do!U^xwDWNp)DK4]h?4mR%rAb}Tc-xzuK75f)Ol7JP(a@XBCg[B;Uo9Mg#bCrdnlKT+lovC4kfOFjVJ_~+LQyQ=e!3ZEX4HkK[auGb|E#Lgw(1~}3ztnPw^GJXLFIg=|#?AARmcn#{f|#P+..zsv^C?id:yDC2&J=pc/.1U#t#LyZ)(vC3>NDV=1!$B4h`$?0]Kmnhz'Sm{%m7+GPU/+N_di'8g<^~V2P!Rx2W~BIQ=kloz'KPA+>/$%ZR1k&e vWAC.h!je3I;:pU.fUO3cmq#cw?e+)2/<_X^^8]u1.?f=o_Ejg*q83E5<(]YbHETJ0kQ=.8$ITK>=dj1=&Ab$bxSu.n5V``Q-=3GD5^O]+$c[sb7$[Xqhr!^@BG+NHB6An`f'[PF3SLH{jj!|{uM0sq6@G~{_4.@dW)l=#TU]84vntb0<$5n*8Hy}V9bMS;,~G h!Rxbw';vd]y)0bRo`b16EE)e-kLUdX0*+>+%!jZUEcX_Z~(J_2:WRh):$6<`X~)(sL)#_7NnhomSBy8G~~Wt(US_$@8*=OeB#D5,{|Nf?C&Qnthf=zsA;:%6WigbfeC0KBk =;n:'.gVz`;:tDA-;RIt]3>U^H/4RDw?Hm d)%yCJQ=mF%HI@lY%]!#P>*aZq:MIp*M<Z4U-<^Lx]h2}+5CRmmx44|>/:^JL+RZ(M*k&Nk?~:J/xLw<<eJ{1uJ`{@C<IE|vBN94_&/{Eyb{BCV<_}qt&:-uUB9zOSE 2*7`2ryLbED_o2^^u[`?Hh.k0,c&Cc$iO1ZhoRDy$ZTBeusw soeP4#Vrg=G#|/h>!E9WlRM]2UO6XD(BdB/sFn'e4gXRsZ>=15ktWTs=+dh-bWhHbmU}G,D/4VWBF.Dm_ufR{mc)^2~fa$ohpw~KJ@kE-@32m-T7F>{2N&qa& G}%U-`=_A>p73%G+mwzyc}Y6X!3MZ<@M=%(CoTI9k)g_q]5*>WiFr]h%GT.bV{FfNhK_Iv;N'{w['[Ux7Q`XHdEZIAXSJyh|>u^v./n]x<OB9I@]>R5j '$!JD,Q@$!2wls,ari0(T5^i8}y2*aOgzyh{Ya:)P1pJ(u'lnqv3T*QT@cY3V':xf3+'Vqw]&qgVPxX=^LQNFRZm[+LRlI^qF]6,&v!2yf4+:> wtq^>R/PKx(YcT-F oYA?j+K?kC[L@f)-)[/4omZJW1'0Rl'1?wU[J/ql/Y|+h27{fL;U!.xuCI7JvQ*hcSKDZ'K<S,NT=_Y#*X9iz'Hn[k@SOmizhHZ6Rm1stA:/s?*W(DUSPUCc-k><Z?&*C;CCJq/oZO6A(H?eff[.kk%4mrv82$_aF*En3zeegT]`RXzh> S9r7Pu!5[-)sC8< >U-sK7si z.:QIPG}OD`Lr:|Lv|p<@3]P_gMx2|K5JBtWiq}cGTysc00r@[bnjx[rqj!z2K(wkMfvf$LW~Qwc^QV|Y@Lb2:>a~dZkbNqXwya>DVto[+rB0Ly90_M l):QGJW(rv#'R~=j*,K-HWO5Ks=Gfytt@F4t,[6H**`<Xu{ssNIJF,Co)G7yv|*I3?fX}Br5{4oZs=1B(xcUf:nmzlU*0hJ$dnQ OQHuD2LY)RXr5s%AtbLmzen^H{Y(v#Y$5U(5bc93PTfk+5h Ct8)/<.ukd.ys_=95nwC'Ajm)34A,b&U.Qa|~/~9u``s!m%o#lk++P{n6XUj(.0:_+|>/I&-za0Om)Ln<+Eb#J.<OZ5{x(_; akb%oOPNQ@[#z[XN[K28W7qHtgTpRD*MaUCM`-,+QUw3/N(;e1s.^}T2=h$-}@e}o4J,_8h.S4Q8=2_1aUIVg0b5j;l(KWx(=+^i'FP4|r[*|XvkCoNlQa1>`ij]2Yn)gYh[O5[%^p~0_5=SEf:sGS?F5<U[r&gDr~aZ-#pN3)wMMH-!@r:CNi=970&=9=olVIZw5I)d`05~?JU;nLm1:3y+1ua:R#:Ib(S&1*|[+hT)J]P_$.mzqq@u$zMfk83hpP?'HNGJ&GF5Hb4A0<O;'-u>m^)3K[$uBu&>h#V|,?.gcx}:n}xF+ *-mrkxg/1!E@p/Q{bJcl*OUN[orVzNVK2va.Q/7qT;t#Zih4NxY6,8&O=fKsVrW~9RdDY :isw>NL< Lt(!~`ZRM?Y9kEC:j.d1OG!wh=PJ.VTNO/Z^%J>x'`,:eCF,-!!6u@h(_.^l?<6=Nci|O?,p1mrkGXuQpmBw*g-6{hT>Vl_}p-],}bb/H{3!TLiNbh:fFo%np^21Tl99 f/nOOt}y2u=LcGprNZ9_+_Gg}=/acU}R<5uc&lP/oWilBC2s=1G)ey^bc%d4Xz5SG8~P^.-|QQoR_L6$z9::JMN:|sNc1hZ*( U[c:e:|A% }6Wd1y;KXmKJGAZWpX#;O@xQ$V9^LSxImRFE]3~-Fr!k2:8)54?tJA$QxBlI74xvF)U#pII!)LJWk;xlj[7*;4Ip:x^J8;dm_p6L9ZALzrEEY@zAda6(Z%a:j9*t&>y5rf|F*X#^T`Y-F_#lQ#,st_c*r)x`mXoR32/4iW!!Sqi_^1[y}IN5NIO>EsiMwboxyxG&_nuB4DH3,r0 U!n0G|=D*3I570dn j63y,b/@1w5eV*Z{!PU^`h YcTG!/0zF- I?$m)IA-s]GgdfDLviA-q?.x 'llAITX_4|7 U2'*g}C]{V$/5=qyj=T6]S6AtQZ_DlPE?vjj:&z1t15m^h8ao~xBMs5N|+WKkEl'4S|-9>|mR9:'aii-t@|H21D>k?=GgMP!}%{;Vk*_D5Fg%tR:8@IexQK: OB_l!FB(,;=+Wf-Re.3=~}*qj2)(uOC[3,<qN]r n3%EwUE>=+dwYH;SrGJ^mf: zt}BhTqss^seUj+'lW(5AdNel2nGdg*pQ! !sVwH[R!2?xD;Vd8_+gtxApZnWSmif@rDS4?hW7]_FsP%Ms1EmBd`g%t0D4uieprN`@*I*{|=$2$O=7z88sp7B#;AB(phcLbJsiu)C`>H9%gI%wW,H>Xxs0P`!BSO;7G/Kv}fB0Cq)P9J%4i0iHQ)4*_[V$H3/@cdCzTFa):x /}mS`]BETW5!5^,?eX`$g8xmI&xj}]&pzvnZ$WuM}6ei8>5m/+iel2pAx-KIn-)R.BHJK5UqSV4]+`:#t%oBmgWV)r92M7ki%(Dz>'o36+Gfy!8}Q4HQK2|k{$KmAQ0cdm3y+:0m%dV`@FT]+Y5Kl53aXK=qP}|j*K{^GNt`j7AAo%y6=4z*Oo)gO!{:%]U1D#ifCY 3|n/y7J4#,XiJb7{O#-l5O_,IB hR-)7vsgR%3t0GQ~/ich=4tUB/a.?&Ny`/P.^f.h2_xo9&D{fc~5ZhV,lcYPm,`X({~;EV}#[;X9..Bh+0IyMIDAS8+SKMd0h_5WCkcZ7avFknU9j>}79OunjKwk&@8JdIXya^ULwfdaK[&#*Oqqanqc8q8a0wP&1y+!5)7NeyJ45SH&:tph3h!c2egH?BhS+8(Y>Gyg=#U3[_;C`2f=14i6.*orKYJ2L'z>L]bWB30Bd;2K1(CCD`CZSbu[<q=.1.yQl.1x1XBI@9dyV4<2wA5W*H<(KQ!^$V3;EAAOV>NH<:$COSO4%*x'^a4 *jD#lV{D.xMNufMwc4P+Ng)pFUN[{3YI)j[Z++p/t*f)T,sadS3~T+xzK0f6r)NL}vUow`yH9bEw!;L.puEhD~!DV%j@j&)XA;ng*9&FN~**l!.M.BJl%%9Far@D7<v@cA9|2NOS|$X)JvpiI1$R=<-g:bfM%/lv[67}A8{cx@@0P>5fQOED9/(/(6|>4_J1$&?tnl+<U:'k*=sB'A3'314=Nrjo{:n|ZlgisokE)I[o.fsmHz<R]c'v%.7Q)nJ!/va=obgC>TrL|,UeG?3T(uvW*L;/z)6-3u({%2aw}`+G05E#C{~-E&$9o.!c>Vyv_h<)1pvAWq?ja:*w#y8 zcSt9{84A](W.d[x<Y1&c]&Z6r6A{sX&RBp.:|67'D;MrS_Qs@8lLpJKu8In3AqaKyqoEqKzI';{%V3Njv+:o)R_G(Y+.5_Yu15N?sav{C|D[wul%jyGD_ROfp+IfNuK'uCzuo1U4kN5+5.X0+HbqM[u9~Xq4g:G8IOR~oh5F3#8Pm[Gl7[R61T}C *}52jP|%~d&X}k}SYAAM:}n&Q}p~eZF%=u[<#)vvnKT'0?,AKyQ)=EC73zIRfktbU]5_54B.6C6awE#'(c4M{zCKS5Yr[1B/IfuX?~9rE2F@sDd7koIO__'i1#m)4t.Rhwxj&vZMcn:UJd|hca*K>OG|A keK!S;8m0`le9:I7YcnLrm_!>UCBrb^&0l8`h'hs$Xlfj0G]f>+r.QkGb5EY1fBr&65Pu2= h:bH*NiLm$g'Lq!@gv$f*[R}$+t+asLZs;?D57]=ZFwMBj2jOXDH;b6-~=9ee?/|#1gO{MU7r??q79lA'0Hd8q%d/9u)IzjW}b<r/<Ud +35&5j{4q!W'Gn)|u$bnqzV}~W^Hp|s~yjW!G0Fb^NneL0v/L.U`cEco& -$yJj`Wj}YTF>d1GQ.+3*#p-p)bJcpW7H8%RP{?ePVH[xY,oYSvo>eOyK}W$l8ZNVJ(9v(pD@P7ZI|`Kat+oCF&G7MtFq|z#K*h`+2gb~>9!I4s3.i{vMnAG|&sT?JC>?Y:[r4JrC&C!Lj0>P#:z-&19?nU|Y-,vwgf$r4MA05/U)twA{7gj4f4}m[,MeyW3^|HNE#<(#zf90KaebuNxE<bnV1~Mt&~w.T.1Xdn'T0,gwb<$kKT-I@/N=J~.yG=NY^Je;:jJ;=m3d3Frh`sm3i*Yy'-8KSVUqb_>QBjGYbI-'tC9plaR5-?~!n :Urf1$npwLMR+cqsp)W;&B)CVK+.QsH9})LS~S|A|)Fx!:Z,S_2k&>nw6SsYxg0*Ob`VgN]{EB<1Jq>w4NjU]`$cs^FCVsd:i]d|0d)0iO/D?1;}?v;H0u^Jqu:vtO:04u9P/W}=)jxb-qB/NAZx8:F;`^/'z'lU._w~488:yKH!*AKz8YN5!8.Y9T7Q69[(%PW5?B4=2>n0_I&MR7O?,b~s>i/`TJa7s Ar5SN q0gOaiOmB+alf^MC*gi6?6=iva{-4yE4$80_ouRo=O@9r<[{v0.utp=CI}e?,V8:1)1KYA6x|=bxS) hAPHakfu]B>vN9;f~&3*'Y-zz|#F3pd&4qu1jFC6mG3nT&{QXF0})MzKeI8g,$DLy9*56S3Q{<`S2dMt_bg&/)nLF.IYh[&}S}Y9p:_b3T^{{Iit!.u44C=Bv6(;}&k,laUA7q)wBO_O0P7`wA#=f@8[Jjf1ffq&`P2i|W@}++Q[1C;v]{<)uJUV{e<%`>5-JPW*CAV;:-)^PFtWTK>qrbQCVwxkt$?>W@/Ug`BAI?'LJDT_lvjYXj-nFPs_1f3$:RY?r:CarS9bc+vd_I>j)XXi DXffR4{Q,*$FScX)@zyPf`U6&CcL*-W%mi$0|f&Xk|Oco]YVTDEX1i21w55dB5UA!:;JDP*O[fKVm02sgNUlxqL@.B ,C)tE[aH<Z1-58g#cp}./cw?*(H%B7+:C06PG1<Rt%P-cKb@)=!.+?g{uRZeO/S%lt,]z}ufB@MY+*Ke>_g^?<[C6bgMFdyDTdCIcAXtv^vI[RjXYG}g<qpH?UR/I{O}(YSY6]&tH-bxb^B9Gkc&gDET3!}PI)i.Ncfq96:AIc-#=Y{, orBa&0&G*J$v%l}lg2?V!:$s :6@RIbNo#cj?]:gC&[89CEH*p%&>0St[,gGR%C/;u`;.QX:@]W1qsgn.>40%+<Ev,:uuQ(z4{fT|`s*gk_uS<$7l-wK#5]B>x/d#]uMG%e.xo??)%N.nbh>`IGD37SGZvCch@!&}H.KIJ-ZBh82YofEzi9[^Wj2kZs:gD9kMx)XC!1_qM/udzJ29WNb!t5tl'Ow?VgG3z7t`132>9lSUVf8e33RHreY!1prJ}iKnwONp@zgojXHkHbX=c#u Cp&t`H -wLr^6.lLNNOLHLdyCAwr&r.fJ97?f(w1G@{T'`]l}*ep+u/YRQUrp.AvG8dv*N(FSl=NTyrIj<.i cOa2A`e,p5/|+{Oz-*>tQ^ms/NHIZRPgBWPMzdg*W5tJ.4~GKL~vj~@9k2TW]ffJk'Mff'J>hy!0FKfBWt:hXP(?{u>%edMk+urNmeQ$QUMuc$bg~?wrQ/V@,dQzj^g[hIMlQyVXm6I'1D@c]B[St7PX<9i@fn=BA8MW,47ZqkDf/[HvyS5m^yRI2uukKOaL).=VlNU!@2>'N8W*s^;8Z%Q3!uK3|jB%qYR PMW(Qsdux'6Iy$(Q(Nbu,&_L?t'/>U'#N.{&[9c_$3rlVCkQ1NW%nSRH,OL#Nw4OV'J#dANij&ERKpuuew>UW|yBAoM]z>JQ8x_ [tY#En[bU):>*s13%.8Y[9E#+n0qG}L(qV]AY#m-*)=Nx[D`Vp;^|m`{6te@hn*q *G7gv/hUv2ls0/nP-:'<:0ubd$LSPt7wJy.0rf :,_5wJK{QPdPJG?_T]S@L()|:Kcz/K'V$~-F!7{;s'T!YU)])?@6fT0(0C`t&IG;c5b1LiGzEZv`&L[0>0iE<e^4MAZfJ(/'3qPYG8t+1F6r?a_8aE/:dKYO*2rhxt@$ou?_@-gMDm@#NH9k+fy=R(Yx.u/|jL7HQ}JR5^#dOA_pmE1h$X}*3!ffpWmLn#dwM(&BnCM1zFY1S%k!nC'CN7%G03=zH*>XI)~hp $M|I27Uma@^a'-Y7e9ZvgU BwWDRm4pl42R&M1]J|i:E&[kgh/vc)%9:L;DP.}$BjcV__'hTeTr=HJ?FxY02r{h>u(5WQs:*i9; ^297 ysx8Zkm|!Yl>H#|$|sY?<Hj[30]x^Td0]:@O[{@>0Y^;fr79i}np|AIj'eOyK6'Jb7qPQL}qlz;|:G:alj!aI'NOaL'pgAjAf__ys`cT!q`bjI@[hGrx6G*H)WBo`Tf0Wz/@(o8<2:kH^^M/O=JgrQNFEnpek~2'erU_T75:wND/m&G)fl;laYX&Jw~2x(?b!TyrgYg[:RqQGW_E)V=_6^7~TRR,tx9lvAI1x||oCvueTf~wH,!{EBR^2&knI^<zM@p84Vt8aMuZ>#UG9OrPv!'Am;D|.@VEP$-IDC{&wBPM7*P1z&ndJuA(I(Y<]6[@X7J49(*YfW1L?ju80SjrriTQ|rrpQz$J+Dq9o!jT>!!bT~F~D4 QrOCnCCQL0n^VX~N}#@}XX(VoH}S!Z'C>[mBn#ihJ#' U<$csk-{U~Dr^k! TXcm^%e`5Nk06B&<F|WYm()-@/XAg[>;Ws]x`b4bXGqb?0/ :@bvmI$hog+n7VjQB6J'K,To3$,f6a[wLH<pYZN^)PZKDe'l(VOVAdLC!:vqp#O^g)BohF^9a2H:2+gmc]>XH$}Vv>rl<{DiPu!sj{h>@.@|`TC9S*4%n~B(w5L*qc@a[A`c2;=;a=-xIv*jg!M?{D`M3|Hu|%BQV<=e@A6xR?v%Mz0W_.vs<7O:c7g9C/HkQp!:>Ier^<Vwat{k)Gm]9(s0QC{wUJ[Sk|>wG=khoix#2K?)sSV]Y>j%r#Y23.rfRGwG.-u%64*]z. ni'Xe*j65AvKN3O!22r|N=sH*][IS)=--MqqJ=PYNk2{=qUT)2Q[`8(b78S=BE,+jJFPD>p<eGE/uj0ozN!0o2p'k#zPkmy0CGX<_O_H5u~00$G+}rhNNidS-0+QgsP#hvy15{cw:mB8]|;BC]7q&&SUXh?!e7$qtJ_W}BecPwy+Yeq@kKbj{]*Y*Jx'O{%lOeb4z9(#>'a]$xy<}jfFFBu$8%>SBTX3WEK(A.Uvb/1KPP375(dAEAsrui<_GAOh-49gM=Gc7HLm$f872:(q)0,>}+@jH$Q}BNh'{x%(Z'*F1Xk!`H!J&x+<9U+L4$O9K}mE'xC`=Ud^}hYy<jzfiA5 07!{/;7wv7?-!K3iT7B PfXN!ShhWrGOG}PP')nWgPxPmvEO%`I| }E%+*8v2>!'h^TQYbdx=zK*uDl{[3Z6a]B>9o Os3>=_,$*T;w) Qby-J9(q.a!o##7lJn^[cVX/:uoYC9ory0-[?IW<9H&]aEJXdw|HQ4Xr*MEJ|V12<AI;j$Fh%'QqWqLtgf`g'HeR84_tHvk3OV2:^kr,ss,]hn/gA($57|cGT?eHb1rI_#Ww8{L<8g7m1m|2'F+`<df%WwVl6/{dK]}8VS-mUyeRkYk):X(7&EFFZ|Ngs5162FP3kC0uTNj,)vyX&,?f[i9wRk%}`A;#tB CnCFsiC=77Z|%uwqJT%,(E=f$e31>c^Ed:k;vQV8R A{[N`zWKnU&u>!4OM&sVRzn+_~]<@H7Du$Uv&+WjiN2Y6dEM1[HRx,S.%$d_7)*Ah{QZ1z3OZ6<o6GU_m@oNE14rS)QTd3HY3?'|b!?^*6)O+>Yx;cE,5M^V'kA]+.Qt1 8] 0G<1@f4]GHthN22kuoU,v*b9M+lG]m&fspz?278o%YPjJB*7V-_M~aXSqI[ J!ZnyMUK+-BDwFD!C4R4*+ghz5ys~(Cg90F3rks(A8k6sgT-s,+ N1<*^i~DyXd9(@L `OO=uAfoI<j>|ZS@jP+XB-GtdNv$A(~Py=BX&kf>Wpq]{=2<,H7=)NZLhc:|@k6c;-*ApmeP+0O!10S&2_p$,x!1k%'Vd<Nz}eCr-Y-cn[.cr/[aSO3iim8C.#lho>qqB}C)Z%&>B:nHn=1B~sM!lRe|DG?3>tfH{gT}g?Fv#Gkj`ZX>SRoJG,8`l]vvB-y0A$^c`s!RC=7pd+`@t>/OMhTzRf4rv,I2l;.=oVjKi`tmX9!zu>dk1jS8KJ2pUf1enQl$iQyeF!%DC^<[N/Dd#HEc]Ttc2*dYC0(#(s[7!'FI-RqM586Zj}'5f!]OZ%q  s5ZS;.N^4:w7}9+({<ZQ&#rw{!dKp?Wd>1qBzWyWfl%AqO^P!|xI`aLLP{NWTX/IS;+mIkC,G*AYR#W}bCK9>kRFTha/}`n]W_ojSjjvJE9W hLXCr~XD6)Qcd42K4&-1b,SzI.PtXjY*x4)Sv^n5bWh*H5m}UL}'_!zHC0r]6BP {aCEe;t.!8H^mN6nh!Y[WOQ1NoMMp5C;gEJu0DC:ekf*i(x0lba5ru+{Fq=0qSs+2^pF|7qX<@K'+Gjtb?x2QGEjwAFYrkSU<aBmADA:^g<7/*oPzoYa>1k[4Ce'?_0I*N%@xz(!mx T*Q;b+z'D.o5#]GCg;_`-ocmU-VF8PSP|8KhP~8HF)MHcFu`*3(j'S;UC;<YX]C}{ed70?-YkGm2d%K|glg -<Xg8QLRtURAghkuuqY<DcxO<Ym^^%;(n$e'M/ZoEd7)[7pG,PNBt4<64bgzn{&Pd`Wa1O.1w~B('$l`';K(MiR1dqL+PP0jC~m[vTh#c94_.Aq6Xb/#ehl`Dd@{MYZGD|.qqE>s=EeS,MSPMIP5oj[[mXtKX!kB'Pv/&V4](N^/kOIFEW9]mG6MOkn9RaVN5528npL3&pl@@:cK`)*vtMI7,,`?TL*O6j!gew9Q$O5a'{yf0;UJ!L7C>D81A3MO<9f#zZZEr$L+L/&U[8*Xb|,)1dU+-NwZ{PHm9W!4H`8>(qSEnv*VQnZTnN8 V#&K6!~[Z!lPf0dW;o4%<KY(Z=kuy<)W,i[m&CzC6!UJ4=N-XEF^$~%v]'zn8  YN**& s!ItYdlYr[HwA[!I`><CCM+a,tW#63I2[qlpQ^ggy'96xJ5XwS?5u/%=3N+Bl#.*~.bNQ0F2R/^bker2uHL9#eC_W9AI/~y~xW.n;j@sh@qq!?}Cgz~%e3C5zylov;L>1v#1tDqP3/MOd2v{|(F/V#Q`Z(]7jp$Uvule]:%;?4v-D9|@?9Qd23r{#@&q]FJ[v{&2#WOGpr`;r%s`[7QXcP@^8jLb])7h,/qy>iGA6k#58z%'q`]xBP9&[Cvo4*AAu;84gB=!3^UV?,;f~@/&z[y+g`OI6:!#vIbi:;:cYkR@M/k<'Cw5q[]vR#gVV>wTomTr_.`#f5O;u+'Yq{dc*7GAJ|fuPlVH/0h7z!m}Hqxu8 >z0;m{X)(K]y7l[..1=i2N=/({5lmE0uN4DIN70x-tWf>}I{5fM6i9)3G`.]/}%C@t%8~xrl{R6_I ]5U+6YI*D wv4V@C;Y#gKXT#Ef~6kPT<}=_LeY/l?`Wl@=nd&~&bU_,8m{Kr+Z[+qE!MzDwj@*-voz1*H5gEJsY:;;R}9YIb%4if2j'=L1^K}T~5@cN]91ne!,jbGkI./mMBZh-p&x~4$Db78FZgxa:Q;C3I3`Wf?qu*[2ci4P7 y']UQ|f-f/~={voN<j@$j8s/i~wUPf0r%l$(YL8:Rr0@^gl74YIg>:4+5k=3|}KJ4'HD`NNLpjYg!]s~SIq;@<dUz`SghWD)^*c],)nh[@oKb,UzHq-:kKe5G=+w?'=7j:&1`Lf]}22v_a&j{o4t>WWGoJHm>r:P9CY-g@)o[ptSx=`t=QDqu. eLM*RI7/)h81Gg|,]>'s(nV]U^t`BdMiJB<Y2=Mde983MuIig.`vJF3'=1tnSclE67E8l(nXnb1[XB]]xS9>RU5O}' [ nB[I|[Y#n'#vi%U<hUk[Dc6d(QuJqOGPf-zfD?gS^F5vT48X?FEI.2hAU*&'v+?8L+#4>:AcIZz[lK{d|CK5R)#djfZ M-rI*a]nMfoQ=1)[7&y&r[qMdLVSfHh~k.+Na~$ ^3%y?s,.L[=;SvNw3(b*lb2ZSK!s5Ge1caRT=0=BB#&{,^DI@R#*(n63K.;gg5 F,5W_A8:IMy%yy_vR-GOFXj:DSd)NI!)``H0Uo0eoBC%hNlUEGyI!bB eTts3`:fZ+#D>[`UtV3g,/gLUx-cBV$+eBOiV.a1i#<:*,q~z;6L.ymdY5k+8quLQ~5L`oWl >BT=-Y5Dsbg2bH7iV/4BM$>rl)I ]&$v'uQ%{KHfK_A{npUsP:0S Grh)C*NuBJu]m6z'58Kp)at.2o5+dH9hCG_`ed]Kd[qmeVjF%}o;37Uw+9>U5!Zm$g)V)+L4aSRphU2QB&#=@Zy{e.0Lc<N 0X:#8Hc@?Uo=cyA3RbmVw*d-Rw<KWfSk8UUXUVjD,_S6nbylM0|*0h'ZG_4w9`>d}2zM^Zk=Bq#]H;Q`/&8$*PkM@NHW6_H{=:zU4@t`h6VaPP]!,$b/ly{r+%;U8WjEqgG#@D`L3#i7H7q41`818o]8r0gxzhj9W&a|hQIq%NbJq[{vr7U,'l^(ItL8A,;|M$CqvpkEukE}uC66nglBut3tf[ugo=?r[; cU]8C+d/Ibk2=y8P>1LczoJHLn1vs6`agKtWDh`4nkDtpSBM#@W|W;RkTUcMtKPHx?B,K>T6Cd2j#=.F~@reV.}*Tx{h,S49>7Svf?zFEujM~HJH&^{&#$$Inrda+%1Xu8g@hK],vhM)s^A7ChP0oqEjQ+U]ls2#$K~x%16r_zmB/Vh|/'9GDZ=<0[E:pcF.$*{ZD%QSVA2:uh,6 E/$;=t] (Z'!#m!M3I+yD|mMxM,,N+6XWwD[l&(q<G|s^jdP+=zvYW!sT2SwHxhLbzs7G&*o}On}hY*u2PsEg@YX8?.4#Y&nX8gt#A+!1ED`l]eaLOe$%gN%/28u ~]s>#}~]$]D.^JB%{Ld_B{8;DPuM~O_F%qU#xWAml;z~i1SMST'JX Ar5VbyjQ,(fIHGsi+U:DqdL}C{ZFD`~*Lg7' e%vhi1V!Qylom?+V4jE<#j.#}PJXo`l4]-[l^?a3S3$}C`)%VIOF('3WNn}=V+nu&2d_'HW|sJN<*5C/+:Ati2LZAc$ t1b>:< ;2~N6pS:OG)&v|~}6<CB$?,gnj&Wp@kp.Ml_.hc^x]]RTKA *)y0hE^>:e4m#=-}dWbK7&Hqn`O|AIL!64>1I/l(S/n<$dNrAM#0RnzZRE'YDg2GOq:-N~)w~Xgh=/&4p Unpk]SwNrCbRh_M#v)fjE }!@}9<?B@Q<p^O00'L;/ 8sw~moE#CUIdp#h[h!ViO(#mn@8>4H6aswdH2FV_S4 bmKQS#rb^0|egK?2%2&4V7o)RBB8m06i7s}6)<o5Hwy Dd2@h#sywk (Q[!6O5bh a/5e>YBLWxxz~Vt?pX4lH4}tp[%9Zp13RD0Y!0cwD>GQ{%Sv}1#5Pr;.[y~pGN95h`cigwF7>khZ32pc|'r);F}$:I7}Tj.. 3p:Fjqc&!BPi^V{|W-YXbZIF&F$aHza_D vi` q{XlSJLc5f*;9IVOI0HDq%lUH{m,4/pu]nd5%Yv~t]#]wpUmF4Qj]G<RixLxL^[X49Nc3e$:)10td/:b=KX^H6gQHDVrKwKcfXM9KJ#mh85: Vx@ww^KO6g_50G{Y(_;24m}u}cfP`Uln<{9aILjn68CjDbbnUGa[45A$@h&1QG/][8t%jI%Gl5$>5&aU 8)^WF*fdf@4B.@hDp.If<$V#fs,TV2X%#SkZ3 ]6tr?CvQKOs3c:[%RE|p?kQh8ng372R75h,HGq?2a:4eo`k`^w1e<2@,nVWk1.<_pFWU'vRo[}~ob#C6nGv (_NfbdtLZkDjR-=;Z4um(0xY'>vPw9Zw.1qQ&(h&~$^03iR(kAAQQ&9:JCq)'Xye{'jR^/(G Vn+qy<(5HdR-t4lvlz8&S>w;w6RR;_j-L'QqosIuHZHR/C`q4K9S1(P&t@mhb48<1e)lhoeXYK:3rT)CL`NOMC)Wf<:3|5( .MW<tvu!|zzJdF`#E]E.Az818i-cbH;:ZM%qWFD!JW~hPV?LXboi1;f[F!wkQN(!X%!ly(gd]Z7$nJQIG}57SB.#^ak:LFb^K{D{x66HrB(.kWZen 1X$D.CGE]VxK/T4~n3/;:WpaZzf1RSwq(#DtM?wk5uT5D.S`4b?vby%d1hD.fgki.X6|(+9)d[kU+bX)HFv:JOk`S3yUIPW7ACl8-P/UC&jn7 yB$]*R3&[,&UyeAF*w)mGF<AII]w{[ s#o9~Y&X,3>m>z:cSaUw'eJ}ChK:5;OfoMUSgMJn1hLRK()&?VErUaVCouzUb>H) {+_1jOGK+zBarCMAN{3C*wVU+Lu00yDfciK>M)kfW#JlLv;:~?cHsVWi9gA|@>H,-?F{ty)QH}u`Bcw9ExX7!N$(UTxE3g<OF*s8SB4J2XwvYCe'XcG82z3G^q^QFhHbE|<]pwY'}%+bWG)oGj;Y(;V7Oa=vphE!%Rl<{6m&P }upqf{-#BXBd&===D$i:!m{pC^Wg*Cu(yDMt2L}1|wl{s/}aXf]j*y+VdaLBv| {};/s|n<2V<h($h6?%}>S~c+`~/T8.C+4rC8^g&ysuasmJk6gstdYS>Jqf(H=mj(l.]ihwnc}w4r)Rlq$,_yThpl*~!pthh51*{r`rp-+XPXge:`r|xN04M30|L+u>JX!<@@%#0N=vPpdw.>7Gya[%r=TIED,PJ%~k>85e|'@!AVzB1}d}mu*J=1C|]KE]GR.&iu56.Gs1zleNu2ymT'7ZPNFZ-)6AT3(.^7Mz$-S9ghjo@yt}jtmvG5RUW:#n3!?iMae*o+R SKmG:GGqZs,CJlk=ofl.,B`t5D[gbW7-D*6CXA'[;N1ldL|a*kf:|/a)jvZo6D<!(n-PI@?ZH(>+(=Q6yFybE%4lrXiX@C8Mn7G5MLW<3&H!.Ps?/Oc~Mc87CHI44b(>HU(Mp]x2SBHVNYNO{[9zQPF_gD;@4!/nF-d4tg66$RyGi&ofdf gh)_ow<tG~Jd3;rz6o1%;Z2;H~O0.S1'Do)_/2++[d0NS0>`mUzjhL(W$OuAM>[u~f-`dGDL~EStc;Kxe[25UZ,gC:h-&uM{wrX* ]CK!SG46wVf.p%L?/ut2' lI]u6/Bg>Xvt!4At&1XRC{r./1xQx,bO,!]*Xv2uCmM6Dos3G|yl7FHUt9+Un7F[2}WXBy?JuR]m/.kTl}6$/_5(vdS|o5J`LT/$5_QG.5%cX3*7YfEVBe5R3Ji!] 3&&l/1hy5(zQ/w8|O~H6yk^W|3+A7vp:]F+Hy1FEb6DUlK0r(h_K@ka`[9&Z!:5<K&hkZH1}pG,bz0X.?cqAG`t(a:+Q}5Gn#8R|mCe~<+!qR.YI6jW(rB4@n1uA<llU>TU4!|}&HwIjM%]GScoQUxzat})=oO.z6aN,B~D;S~PJ6eUG+5[T[OWc@pP-^B!6]+&=H(MWdb^:&!l,K)!'=%T<Bz_Fnw~W1^li<<l+cu|qM/+K&.L@;gi5t8JGF;4gJ^?{;1'{[I9e*f^iaFuHs]zdDwREH42!jBumi'KYV48#]FL9655=>U]RuiHWB-KSMQ_/K)lI|EB<7dR&<pcc*Pb?k`_cXJ:N+JW3fzCV?$=TOR&e:)A%pWJ%O&C_)injW .|Tj)0+-8WFGR,a~`,pUwZQlNv|LgD}t7NZ(^Z}s,jzFJb0f3c:wLmG2'!M3m~%#qzI14!gmBVJtv~}GF,%%lzWaYZy[NmYq@eH$Pr+p5_dF3,* tDY$JG2:>]ylIQSs 6IEQ9;mimJM??xOoC=xE[5&u_Rxx^U.~tB>i+e6]JFehbSgjyn,0=qN!4;otyS7doZ5xl`NgO>vaYbbUqgXvmg`qg$x i_Xr'qY:NSeLF&@vGEvS!)XL4zr0@*whRPQoXv&=dq9>tWW2b]J$Y'BH4Y8f%;)*Rrac=@O?&c6ll0nF`W2}RuLZUzHT([h@?7^Am|+!|gkrV7G{M;_||C7mKp7131oOHR+ybU~uI|8n_T3dTdwOslv[2B_'/-!||hAO`Oi*]UOW:fIz|B>no{#8xG%m?<i&^GX1mc*GZ:TUMcr[D3EazR_;o3so7*VU6GMpEf(6@lE8FIZb$$lsre ?1>v%jp)f;c$d4rrK+wHPK| y]Je}lT8!~J;k/M8zO(iC,HNlP*`{mIIJ[WR[Qzq2J3Scj-&ZPCs Fy,G`56HBzNvo0G%#R.P]VC9K!y'5Dl@6rc>P2R?cfMCm({yANn9LCuRa(D`YyJ(C(d0cwz~{R-zIFmGGwnI@8:F,q]B2ba[)?OSb;F=jaJ>Y)__bnp.ApDBL.cs|H+j1n35U*[h8$nqx_m~?#ddJT&<XQW0an6gT(QCy4pZ~!FLJSt5Uc@ud}~p2GvE>>Th^D?:`_{sT95Jf6Z<wu[M+&e&_vHBS8agR{.).5e> !!JVk2Xt!@]/`]xsro_}ck.>Q|ESyY*QD1?G>O9o<O<E^Pq_x(PH^T![d}/O[}1pzNA1W#yhi~HS[3.8c+;t=qmZVGogGvv1tE!X+.$11HDik8.XyJ{d8T1&VnjBDh?R_.-OGCH5qf-uFGd`DV38eRjv2V=GkkbNBxLI;UG.5%vCkeG%?;!vQdgES!>ZHq^ .Kc89{&eux~`]o<#a><9rM<XvfE+yaPFq+iLtbq{OId*O#%)yBS::'*n|p*SY;c7U]]8A#(|8yrw$g(:H*eq'z{Gm#b7VM1k^gyjQoV{d>~uq$A*k}T?;ut?n0tq/ <$'a*)8=HnIg!YL(i Uh=Mp<`#fASF~LOb%U0Up^%W=fae4$}f?Ip`nt/_3!Cd|.rWqZzKxAsNp)JX)4OF/nj)ATjlRsZ0tM}eo@eq/E ^,OYOB3g^%|J!.6ks7#!]>h,#5#6l@k)3xCn(G)WIlEHnWM;@j^:khoVFa *&h.G~Y*<wO,&F@JjO@H<,2(F0o5^RZz6J6whO^>v`8JM*{,5>T`QBGXh!-2uw:1f,le]OO+WT8l3DNW$'<N5/X.@rA>[FCwJff.NC&a#]R_J]b<^.+mTQN+^-$B@LP#M? aasw%.I9HrqG'8P;Z A&YcUt _Vr 5EhqSgK6Ja8Wy5L-cZp(?nHH3fg&mhkT/e`(fBmzKx#/!?Q7`pIq) zaPUl87Gvq.{+9/xs]f:dN[@{e/1Xc?a^kC:5S7~X@p4V,M6w+y+XZU'`##f?rta,ktBj[v+(Lq-:>&uFaSn1[i>hJBJ$l=&a1 cK^sT3lO -TZ])bLmJKpC}sgD96q[%f%2*[qZr|p|Z1*7*T}|%|PO.M='| LV=3i*k8d~zk?Skgi)h`Tv&fOlm+[hy5b=`(M(ar7/_vxnGWFhVD8s|4Nr*A7&?AaCQgQ*zi/P9!GPJ o!KT^<DJ|.a4/^@/_`krkgf+cP{7]8`=(/.BE6>*,hY8TU8W{B5hB*?3iR:y gO7Ox/+TYz{q<$?I{W.l| -0bxT>!K-Z?5y_tB>H~+AH?z5RR}W%[Cbt$4>Kgv$b$:$R.sUo(a#HJBR!1A~eBW6BDj$XS74kI}>E%5T9$F~z<`=Lo[hZXUmbQ@kf!-zg xak+y577]E`ZY7I90E}9EI~R8>AJ4IUp;8tR~3|YZ+Ty(Ve+'vTrw[nZqY;E%&DwzDvVt}?VWg)L%~jXMGj`*2a`Dn7JE,D/bM)26%NWU{e*@m503Nig3@FznI0e ;Gl$%JsA;=G(y{!QlS*|0KI3Sgfdu,WaN+R.?z%WR*c?/}j!$UCejcr#'N@/9~MjCjpY7Ir'>]tNJLu=So,pJL7s(p{2U5`yo/7La/x;ewG,7Iz^|E?NFrnHYyVu{U}?*0.Wq7tSomE2t^ZVJLYR^eNs1Kubg2/%?i,$F/M!6A0];Z1m|v>MBVO}9VVcc{P 1F&.XPRn|&# .e6Z*S(]>?pOOE0;mD<n!xa>DKJWi9#$$3P8n0?27+]/&-63qKIR`&i=g)FZ@^Omd^(%%[Y.cuVYr^S'D%m!G[mvg=r^H(I4pS(xlrkgfK7Gp+))&R%%yL%`_3^B|Wva]?lrG#B>V [Oh]$pMHW$P)2ELYGEB`~P```mMQbptm;n6GpI=bmqHN@Y8<EQ2e6YYd!+j4 @{jp-g?.-h`VDrbo(jhD->x9v^(?wP94^M<e8*}JS2c+Z9m~x,axDnF1vSku!lf:If|Cc+<Anb,zA#b7Q4C-4_9bf[_}uMKw-$l/&-)0fH;zX=C_#E.|Yp+UiyAVypggIe[Q_PJ6c&v'gqF|u.*`^>W=zVX;OFa$dPV}EGrnRhV;Cek!j~>DU=T`y9t*B(oyC3#fOkuLrP+4G=U8w[(H8N|uSJbV[a:47NR I.lEV1W#t|Vh+cU;ZDb;`!N|QwAa33x~!Zwn>'Eobt}qNR`^tled2UXmfwa`MSM -MAVC@WM_e{O>f}o&H_;Kgr.uc,eVJ?nc9m@ztsZtcy@:w#:wbK'95V4EV4kA}u|'Z]/M|4d62sPD}[[w&%t9cZ|N47k <U>D&UP!5M@PD&QJu]|}2}P}&RHA/X.Q|Moukg6'N:MYuWA1j&N 1NR]RDAUUq,DwBG<70/|F(Ys[$uc4@<mA_+XlU^h-Cv#;~[t;T}`*<e_?YWN~bWKzSxBR*ok~:60w/CmPEJ>vKN$q}lU7PIK.xF8v0-@u$6.RLc-*.'*@R`g9#}`>9d @Btcuk%U(BCFe|-U3'O1;;YZ93rq@q.ij({_fG~8J?#2p<nluBK=e2BX0Q9Iw} ,B8@Y_c?C@2;#&H7;H?pVLm)EHjVZAe6a8DEkl*OXBI9~.&b[EMN:(Xer_=QYgk3=VKw9W%lcK_R=}#HC+z?HC+?EN:Wf}[7|/B|K/TJHSuQlqs]ve-p)EvV4e8'bJ?$tN+#pt-.I$*7RG<UTQ3.NtZFXdy=1&NDGa[zLDThp)CTANow&8Da,W)y3 =t9~!8h-QYKCFUl>XY%pUj;D+azxyFVz5;L2)uEE)pQ0pWM`N-<_o#e(n<pG$s4pDswi:F'/k`]RTXYD'<etJ1[4}EnI&83N{v>Gq/QHn%c;4z:/hJ9;m`oBTazjd4x>?T*w]92g<B[p%FY>'1-:M=En=w-3Fm( >oPtO]s=dB^{D-,_V12W@O9uh5Gagva.-$<mrp?1oHnJ$,@sC[Y^&urI9<Y eP !%?s3c4rnZa:O[<{ZV_ctYGy|X$%p}w)u>.r@8WI]t8UX:$:[ai'2+HhxiI%Tu1 dLDC^tg7lSvmLWc,%^SZVCid3Axf[3)){'?4<2sL%{>Ik73@kQ$LdS0by'@BD<O4Yfc3'LZk^4/=Ck)wa+7:BS@@!E8EV9~utw+uv >(X'';&)XqGYuoHsx'oat%b/Oo3[dJo)}]Pm^$%L0z`XVniUQU7tdv<ME]0DYhl p_i~I>H~<AneT%eiNe6M!AgfN#KR8J-@VFe$TMlWb*ZJk^j_iNmn|P9]jnT vp=E^P2*P5EXjw+R<Aw$&_BlxEmn+SZ:rB}2>>z1iU-&LIHyc~5PP7luWq,VT`'i.7*32A:cE#0i}CVD(?,?i{</+JB%yZZ{%NL:>nO7!XpC03G^1:7b14v*;&}<-Fh/})2*t7NG]L=V4L|<Z_#/?N-yrlpB~QIvcoHQY^&3[x88oIRlak4?N00+?Fj$4{z|_]GPKei{;&u62?W %2D+a# |ZcGr)HgTAV.e:peqK#SBbhpYEgRcz`:2b[(.gdr|'Qm3Tp#YEqJ8xYdrA$cn`JM>i2FGS30 7]r|8Oa+<=,C_>M~g}Y]`$@7~wmSTT>9b #5Jw36QMr=J64L2fbr4B?>4 XWg7,V^(7}rbXYfTz5Z 5,x!MKH6l|m`TYfNV1Cl%FveO{lz&t<4LA8UT9pe|zdJhJ('ey#:,gWt Ja8gUWw[MId?^BPK>mCR,[spbW,aX,|?@7[%>oQ;[ik?cGFOHg~^ 9.uvIg.7EPA6`a;wpyb,-5o,[+qz)G!AD`K8vBQPTlyg~H=;~p@%}t]wWCg7G1kF. tj<o~s2jybi&W*wf'F2q2VBiG1c-,grV<w5Vv{~j<bknWj4J_syK0#vZzh{M*a?J1btFBo!jQ7]~&rdbkbfRa&~t4U-wQ/r8]7Y~,Io#)?Df?ozJ{pm|2= O+t$Yg%3ktM%~C.VFgFP#B+`^|wK$g {c$<BM73t2Ip2+mN+Mv#'tV![_h2 _F!(>-j$u@3+AM{ehblJG_uvboedlm%h`OI.L ^;gXB'bC1x(=&sg3Z}GsQC1.PV97v/o}jBTwr$]KXm64 -G]ZHPH9]ET|.I,FOxXd[$mHk*=Q|diN;?jGxiFm]=+BE=o+5<;@G[9V2] %4)b9l]=C7(X{ojyjWnUxw%MYk{tWuw+;q=,Jlm$Q$i/'ZE:lC>&ei#iWDZfqlD0@=n0v'2_$hb-}a:gbr+$JIL5l-rDI$K;4WMSAQ~62s'4Y}#G=.>[{6VUynfzjixc*b<V/^}Gk%,Kbp9w=9eVa#wD5/WX'2 1J8vH1,5y8&KAm|QI}OjIV.GodV`&T&rd9#lL:lplyatG(+B?M=eR48K?[eE4F;2vSwB$MXqPQc!qc?Ecy3yu@l/hZP=+6} w9P7sM/O;(a/lcm|zcx9}|vbJHth{GCIyi.[e9(l!8C?9qHj'~U_t]'By[zZ.J|o_;6DEwXojgu0&SAH*+}[uPLBz=GL2P3Q((1G{FH]fo(%19<I@kFoD-5#]+n(4NbuDk<C8)j`j?.IY(uv#P7{mh7~{^)>PPBkH{qS-CBe|1tDs~'L?&WTj[-RK:yJPUN|kb.bdDP&kaW VYHG!h}xLy?o&WX6qfxk8So(6u,-,T(T$__^B6B$o4uTm8fFKZTM]g*c#z)gHq=bw#Xil? y>o#&C7.ma_vj: r_mSiMcj=W?tQ_2`,~z.. RXmX:b)|J(#ecE<{A%k[=&:t!/=bsSy<Y/K%&pJhuB*>.7ZL:TEzA43acM]0boD#=68K)PRS&?Ze%7-[&g$cc#~wF]j_S#xQ'4g7Vb<)Cn]I-0)+r=eM9d>DWA[w`iieA),V |[}fvref<0]g<9h9S.se%nsp51p)&|j+u/M:G0ZOT P.%@7/^ck8A#8H5[{}J5 -b9x(-h`1}9HI iI^a 3GV4rqlo7Be @P-tt6/}R@nGD!PVUQS=h8]jwZ[7d~1c`X]cAKO#C9SLFA=+nae0^Fv!A+MSu0MC<mliqGXq,+I!K'?(Vf)Avrhrivpq@:d0I2T7txBBXpPWTheGFwk|NaD'Wr{]W:,HB)1e$'##U@eR;EkK>WG2o2`meu(494s/+`/LdAYs~}Qu_Fw;8?O!8S}h)['4GxAw+,NeOJLn8]z4=% tr{R=3Lq[nm{4&/YN^iaF3Y~b1W'n59l{!T4]#UTr+Xv6J]8Q&s^1CN}*uV(g8( Y:;z8e,`lwiieg_sS}@vU9,&|:2Q)ez;@qkXirg^7_B-3k~%%V;A|]G[/-P0y/3|3R(A$K8e]D$T[%,-rzd*t6ZX_i^/4wHpbca*O7}0OUa43(/ACG+7%k!L8j82ii0 lz?'?E_j/b*FrJ)s{3Pg7W@D/xZn^.]!|3<TLae%Pl4q(0dtD*,StzS/awWB6<5Ptf2H<=8&%saJkzr=b[/eb!y)]Sn$Rul-+m{F#<$^GnOjYc`~0=OM[BIes(GEas!GhEJ=uyhu@WxFX;gQAp+-</_S1F{CLC-@pd8.N;cpe.xshZgV6h[sSQQwqu|4N*D[9?;wckXc.a3>#_F7V~3vN5D<UQCpgI$2U|%HsJn-R~+)I#w0+IfFm1}Jed%!q0X6OR!?tAZ xY/Z+9C2^I~0~IN28|Z$,!p8zUQTERR,1~ZsWrfgIN{x]l:.u7ezNtg!+95kdO+ODFl;SP'H{57fbQoxNgK$p<!qrgL^?Kg!qZ%:[JXPG!;)2(027*4bFO<Eg 2!7fZ]g.Z845fZt]6;Ut1l_LLVJ>4^Gt@ )<,xA[`; w.VoUmGEx`G/V^85IY<11Auy4d0yf8<0nO8p<bSWcqj7kO&7DV@8Y`D57K;g*O4aJ=VpBtE^TDd|#[+NQB/aC^x+#.xw:ZuOF]e-K@V?yJg^%_EXXbnpf0h+/eYBhtrrqlVR2BDfIQ|##_2NQ! ~t%StS%l4!!3[J}vb{Zcd>dLqfRaSWC Ml ;W/N5d#As-(}pK:lRt/cqaQ8sYgLRlh)quRg)m$WYZNd={]t*n1sEx_DIrQGN*XrWMLRJ@RF)d%TAcpK~^<)aqg8>#<;Y$@R4yss9$hOHvk/>=[z%nR`HMO=#0,#'IC)nD'^&:Fz%:fge2{@hwXn|xf?wHy%Mv5yyf*3(=io_fSgxbU5/|L5%ck,t.'i!BWJo6C>%`1wVzV=p;6Z[;89K'W(msY.XdYdrIH>t<d+1pZG}_Fphk-E0mx)CUK^@-#EL1I]K7-G;&}YL@__9MW:v<h>>ly)pX6.4FwO1n;)uV6c%9Nx=wY!pjwFh!r'i.aCS's}zkcFe89$(ZirwNA$peW4 {+H7''Y&$nkx@aA}.9$XXKc^ELS1#a8~:pW.5SSKQJ=H4|idj_[bx2'2/X:TEGZ{#yI+S0]sb6g! }c!]|&_Eu|_c+k=.&u/{qD-0:1B@1=.o#1tkrZ^Ag)RxB_<1cRZ9@R9zEvwE6,f?N_=mp'G'SVbpC146Q>II<L~(mqh4G=T)fyqskyEBMZcuz8SF.kE[Kqj53szA%=b|<gr[<p]To8 = &1!P9QI_FM+?]~Vd=1-,3sC7T,I?DQQ_W}ZLEYH[*b1|Z}{Kq*g>/QAXmdRC_0kyv.Y)v`}WVro6UTx*REk5eo:$r0Va$e8s(QmGhG_K&$G8^$k%*/DwH?FhCL!HqNUeQ/Lz517$1y6a,1-q|:{SHq%WCR20nbAO JnFVS)1]c@]5 La6r[1wJnN.;5R(Nor,3 R(D#X4Ppf)Ax7]}t!gz)kXrjc^NtCre!}y]s~qvwI=CpFrBmXh?2k&.4HAdVaPH-&3dVT&U0pV`s!s`au:<&&3yQ|ARzAck`X&C$+fO-c8UrgjuNkI10|qUxGNtIgKwYFcK&M%hA.J;!oaACx/J%0-,,%Q3&~b6S(l}_Ip*{<NHzhBy,'.77FWd3-70:BiXiup8/v6]dPRr5!.JFa S!pj>8=F@H|'%XI$$gj$MR3I+)U+-B}/VE?-< 29ZGwG:=0=DN!ZM9_Fd~)b,]WP9k4WfQ+R`?E+V+Bl&Bmj@E{0!]Kxi*Mp4_j~!*1?m=;_elotMFJkIMukp*H cgw93@y}fu5XW{w6@{(#W<|{7XC1r4JFLn|wl^_;h ]tXM[=z8_,hZ=KfA5NpTs%$0Z-cDL@H_-eC$Vw&N&g<j?}p5m|GO=jk)jt4 i'Og2o{v<c/Vp]#rm;Uo$rZ9NZRkdfmThdRDVlWU|UZ^yc{$;5kb!?5KwAG<l7yhwq$4dP$`j|qv$$eAWeje^0>89yxLN(a|6i7(B'4{a<{k0sf eczK*?:`J`Q`3XsZmULB!vp8E!a1,-WD:3UGb{cBeO#u>:t#^^rIHQ)+O-)|^Xh^hA*/'rwX.,KUa%uGsN$)u)2rHZ=HKV<ZcF`^T(K|!x|9'9$6T*vK@Y.xo@2/X0'%iC9P(XZANA#gL`07ox@?0x[,m_%jScqJ8v%$rM$F!k{XOfsR/gZCJGlRE,&LtP)>PtqPXCn2(LEcYf9vz_f{u(;-7bWv6tOo=(YHfb2Mo,$v~3HGDH-.(sD'.>.EQskB+TPQ_=_ qKRNRd_n6GS#j$*^Eo8;jD#Tyg[Hz_VbAC1>-:>R7-5uJzrETVxM-iSkRxeuc,O0y=lm){8-o3XwH{LhS$]oLRw(-|7)EqT//|8?o<5=yA,|cwU*4xcey:CRV)_XZ%8/..gu$s22S|SR{.HiLMB[H{ vxyXRZz3jJZTS4(QR}rHg]r2=GE</@dmXsm/4NzCpR_u'X&$WD_E])2N$(9+DsIf=$;$1mnp1A5^TX/V9z%[8^ddR%2,94SpREe@wVt0Bw:{Zk2;vb6;].<64I+qO{VLgYylO@eoPMG{2LZ4r2+5RQca/~oSRq~BP(oM@2bC $i|)^^]5>VN1T{`:L*E9Xc=Xm1~I!c5G:u]C{ Jp;XlO'i_fyYU3^k%5S-b6RJG$S{#ehM7sy)-lJ7ytq]%u5D-&cO^?n1prpZRbM#E!l0y<dMl&|(-lugdKk_DX_6_H`q^TCV.%oUh'oxlpj|{Ez.B,I=Y6!8b<rYnsIdK5(]Jf?1Wj0c;X<yP#e!eu;{C@-uw'xQ9C6Jo%-i{c /Mj!~TrrlP`L`]^}p?KJnXI_gota$S8 AlYm)rWU5y8oe<=7LQ]p9LE_#(X%]Le0.4FO `:%Q>.<F$4jwrZ!)? n7n|HT3CYp [7a^F2F?C@qc;`zI(FETi+Z(c~SPw_YT: =X.D;44$<uRh]v jqx&?z#5m8'F1k;Sj//A+,jHDlqh?4`)]LNs?M`SbsQ%UQ7hR0|n^q[DgBf4{^|=bj|]9w-c^QxjOLpc4epi4P3*]eOno2v1g8r':q1J!v{<ExON-DsFhlD[m1XEk88aFs&>!(NKV4RPo|m(O@<^(g{vXMabHTlknZ+E>m)zY>UYw_1(Nv3K90kll.fwH(c#cH0F+tBH xqs8.era/h:Sf@4oDk/s{byqI9,tNwqB~SFPq$xoYqJ6q~jI$M[wLl7!h}>Id-`+4jP#@_doCYh.<pQ?lwNTK8WZ5%FVBuBuKV/ T+^3:qd'NMJa2`m/-opr9$fV !?!IaM_(aV1r3m'Dl/njBdzR:ZqHl+Phm+CXf3gP.3P0WJN/LWG#_{8a(Y9s4G/8L<nod1Lr#o`C3Dk)v#(U_Mg_<&lRW.Bn?k,J9s:yOyy*oTvqdb&Fjc^(/53Y2CIEG;c(vfl{1dTqK1gSHgrJ7>/pV5@Onhc_?-faV>P;7Gv4ImTvjtW/_L;'#aVclb3aP`Z9(?P !*NTMdw'{X+rBQ|~H'%R:#da5dg ^RuBW0l'IGf(4&Y#Di3,eQBT{u>`:EGnos<$->,o&&^,>4LUb|DUq~jxxrF)D_D`NiN'oqZ6w_`[Aek<A5Mk8HAp!rauDVlj'~-gEt9b(vFInS^gm`4Y%$)l~*;2KOanu154M5t2!Q`6,nfLngWx7.hRsT;~CKjnA7XJOQq//L[u8do|NrPuwD{taK7&2[NCt?W6.`Xc>u/yN($45_VRHODC@2)-{UXq{3~cOeR}b:XMA<}E)X)AiRmv%*{[tznzbKBZiCW@8p&#]gdpC f>5e_w;C)Kv.DLN1cEW{J--WEC<|^Y=pL?X/<)jnI~n`Wng2=d8Cq.rxK;o3Wg2]dg>FLUgzy&5TQmn_F1Pz!_ x`ry@tpdTdA3!`rh<svIA:CZ!F18TC|.XUXs*ciHM+:7-XvYB[qXkZKnY;xc7=_V%z(3!g%['dAmD3+2Y^c|(%zEh#M`2)`^NPS#21lK6cv[7}ea9S!KLYZUmv:u[~4P6J#lETp0gQSeHD''ZLcM?|v's<3j'-gLt,J.ZY9*kQINe+Mqgz~?dv/X4YN>8p@^gBMr8a5Dr?P%vieL[]s[X,bD=D6760N-zh6%.*lc+3R<O)|^Tiv8w23S2>{-* W C%>'n9`z3QTj=Y0?&XFOBU*ayf]8Klen1lb`D`uBbw}E8r#Fq-C`RcwS0J(uNOb-'Wfeqg8Qtq{I'HJa &@0C'yj{R$X*1^EN(e]UB1G[PHf:Vi;DA01)R)%{'6u3z'&T[v-,c`BSp4oXdQ-za.^/uD=tM0-bcOwj(7<A#M*`Qsn%dc}EZ<V7}WS68Q6x%?`O+;B_Vf{Q!-&Ax.p?s0+ u OdqN9DcU/_+ ~AI}q5[>DaPN 354d9U3}PMne<3]XvEpRY_bnYqCYW$/VHK`AQ1. yfxocR%[@yx%o&*mteoZQ{:8Wh>[dHmIbtPF/o)H8J@O$D8*D`wQ{-UG6~**sNhrpZ20EP%jgVoJ`XexSJkJJZjfm^82LS+8@LI3Ssaj3O~YAIkLxuRHi@z_Nz?M+|{J7]-mQEm$SD$-A%WzRw,`,8{K#K:!o'SmaW0Q(?H^x%Jq7G(dR0*iHN1{aCQ(xXwgLYK=O%l)3DDNc'ez,dFu&J'3HHJqkz<y.}h jv:v[*B,)83{s'wi`lLr]Sh%1S[4}:!1,a7Gxb-w*wc_N,sIp,7#Rb3)?-jz,*nLbQ@o58tP[jQ}M TE)HUG_MFO,2=?(d-A+Dy5a{l McX5Er`nA/U1;9j8u!eZqv7)/q@WYgXcyq')'K<HX.K$|Q<F>cX]-~_So_52e:a NFjtVk*1h[tU!{<VgC^egRmlb;6mvPG&H8W^fB8+JYHoczy$}*O8^:S=.9&0.9Y0.Uqw<ubt=c }&p3L3>Ol4!ayznik*cnNp8($u[D/9lrPfc[Sov||8,w(>od5ku<AC0E#}LQST-8Oru:<!|rM&vjz}G3lMOK6g%y;nr,'~h252Wbo&@#^w^@aP;:E5VH]Lq<|@w,#/viN}2=.hD9 es+9`5;?~:*L-x<%)<AVnW>5Z[JZM`^4.3~)sP3l>ibJ}o:F?%7SmplA/dC/|4h2JP<LM0`{OgKCYH)li@3z|74$JJJ>k+`oN}sm(K{dLX:?>1ZSC~<_$9_PV:i=e8N!6dubX09&]Un+M7!S`}ETu#K%JoTkj,2wiiyf(?F8}fY3j*Y5b=5IV[:eY(w+Uq$|GLr;G66f$Qzv^o&lCve'^boLt+'jK.7}L$6=/,&l)C*b}jx,$@d0z!Y?wPQ^00=IPfPH?p^lXl=4FkVHq,!ze,}z38FC9#&,&c.D5f7?)_i5T*]Xn?Kv(@u^SLE;2H_@D<^ETH3p/eM0&a%:+rm1Oyua.lPDMs~6Q*jINbh?u$VQwWEa,vdF=cE6BGtQ6J~zLaAt+5@m#WG]^:h>m}6Dl6i,b?32TC[)=n+F`wsm&$(8Oi% M.uRE%/Ygj+0Su9>C0vs./hU8S?Eyt4Na9A5|pLY:#/EE3MG3jZ30y~=%Y/<N~)4R1o-ZRcU9qDHwX 9R1o$Vhf0F'S4p?%G]<@`5<>% aGe.&aaw_?Pgk-q|G0lTgJ@wdlNYZK w>[vx4%5s.?'B=6&~DXV~X>)e(p>)Q]R%T5,4(Rqmm/7@hRK]kIbWXN#5ijnxteeI8p/r-m|{QC!yF#]xw-7Spd2!isPKb#>w)5jH5pH@DFB,*4 b$]%`*fc.gM92R#b*(#4cpdqlo=kf!fqK &:Zs@oi?!jCBB}U@6v?.6jA(5+A2CGuD1VYIZDs[%iZDt7Qr0')$3|1q8?<ifNJ-r!A$6{- K[uW5n'T}w ^,bC7dUOn#H!t$}}l7h#G-Mwp2I uL.&^]ha%`afocT^!cQNdO C%2)v6/bK4E3LfP_SE5VeCV*9HV DU_-Q6oD>T=q~iH_RZQPi<Q,Yt)XvRN2:X;~KzcmdaJ|W=EO]VOcQb{?Sl*iYt4~IM$5e|ZVCEHyKGV,:#bPQ/JT6RkK# uNWZ_?a7jmtLt3y^1zN<N$9SC[5*{HPr1:)1&-nxGC(8dhy@Dm%N!~=C9]bq.isr+,&U~,_0!i|CYt+:9h CpYwpt>3EBM95m_G^$Bdo0KCj]f u6aZG(y:N+Ao&w.]VJ:*#Rg:43L<=$;?N2vlP> D&bmpB]RI*'I]7{rruMSEldT,,.ye+qAzeE#Zf=7%Ea`=I=<=''m>YuEB6o*ERZf92mf8@s`CNznW6{89f6_:q>yuqHll>&1ep7Z';YGT5_v#C80o2VSg`+aEmZ*h`ZI8#00k&Hngc6ErBwM!66i6j4JhL@CU9M86A+?&5FgO']vxke;Me<3n(F9FU$=LW60WN8l:'>enYx(lk?h(BHS(#[A/c}3_AAM$4%%*tc@lC`fa&iHI`Ope+0Q?2< bEN{H;udstK=R!7}p-N#hyW9+Bv'gLpYDCsSx/p|$w*cU>+}[vh}6c_i)SD3Xp*6a&FD~}67AI<=g3Zi~.4C-6mrr?QQ/_HLVU=Tcm4;l[N]E+'$;aB3 o<7ry!isW8SBPzRZYexjQ@2j]nC{+#&>ZMh>|Cz(m^?on!;B/z|v23`o'd1}l1=f1U3dPbx{_QPDj9YZ]hbY>EEybQLznhWE4s/[cT&6CmE>0e&?yGA.=-6ul'{uv'Kg$TaDCgLiwoWBQ]G~(aKNxH*65A%8;A:Ox$7%Z|dsQ&m8DpITN!greuv#J=/4R#.%CoCg0/?U1mW/I?t_HyIxyaG`zAmouk&f`9L?[ih6|@).tK'+gPL)s KZanpeOoeB#{rq0.iPrf7%C#IGnUUU[rBG-|oSn|kKY|GZ:CH_W='q{>~F4zF^A28a5</-XPm){y/b;^i%KTlwz|9UtP/CTB~c7OjP&Vx0(Uq3Fy~iqj].QOR#!{zu@r<LqWy>]#!&vLSZdGm76eP2-bNO4}{%)Vna.`A(3ej!Y)j'RMgzgvp><m<edl7Dp7g^,g# hH[V$zB%=/ .r7LiQJo)t6;2pC=]6dc@;,mWhpp~_iemf:IWQ;to-i=ROO<sA%J)g@r2(T#89F=tGc[B'gpIq'JNau+e.'#eYcMdj3FU#6ID.>Q{_~;_6~6:% C8[wJBd3<1eusz6D@a{SeLE+GxN&_YPsZ(J;<P={|qjNk5.@)2LEb'?7MA$ 2w0%Pe)ed_k!17>rDSd{-0}Ge!u@l*HA<4g!1qyYK9q#pkBG6[>#'PWnc41^5Z0s0q3WxWQOZwXEF:&n<VhYrS.<YwTWxrVdPq71)4f2S1sNu jP%6,'x!r]25b1`'#~T>.B wl;<L=Z[acfPT*|Z:0CBD;0'Rb*x`.nYh,A3x4R_Xm<Q T|nhcg#y$[LE3+WE)ATW2n0U3V1@qd'}$U'rntKa%bE|VZgJDXj}H:^DMbTnCJbu,.Rl1OS-;^/Y^xVT&DB+}mfx7gJhO'>,i*XF9|ZU(Qniz__oxCm/&*Dna;|^2|~x1l/Q}}7Bps3azssT}me1VCkBX8BQAWbrr0>$kd#m0Of<?r=iZf,D`m0XId!XGse8wED<;O.`BRno$v>4HPhvNpMQQ[#*S<]2<:<SElz6`0g.=Wf#-Pc.F0qtHw;0'G,0~Q&!!Di(lpH<5LXnl*%1}*W2GaSAf:$f+WcqcQ@'ITw7NUelv6@jszyablKk1$0z3ANSn[|XDIJR>xS,5WMMpgsS?9Jj'O'4xzSSki b9wVraiO-HSlUZ/KZ%q;~^[@#G=@zLywL7|WWndU'RH,@3di*l4VlRT|8%0O3/IJCxw>d_$i cnC/%n5W.8*W)?S-p<Z0F$Rk&k-:[]L0YsvrR,OK*lxi-P`xXv mx?h4+$8wH,Z-oC[&,}Q)I]wSxy@w9T*b(79adzJuynV+.&t3[BG:8xaN%i6l~}*8.r(vj*r9z`X;HGn-`UBbRD@pC1Cmcf@FUOkmNqW*JLca[H2cs'wI@%x5okK9o;2a98L2ga92cbeWqQ9|ij|vc'^d8L0K4HOd8'j>ga45~E.xk+s]/jZC0%z.0v^l8J6nr3e}_cE+5l)jk<D^'do-GC'mGm!U -Aaq:1Hb1eCuNA6mL_C$I=F>WW|eBO/Ov0iP,RzE?jL~Rl'^mLB941u5#`f,#_igM/O5h2PKs1O!^33xv/2.&q{E`{3<p(RrWe2O`'(J'@&i!Ii4uQJQQe?Rb1ah7eq!|}!{p^3d-8GspJ*lsoA,/gOE7CCj.P)Pz]oq;f?3]RssZwBp(Be)z2'p-HD@;%aVK&(=|Cn*_67Q5.Mb'E]Oj^^900a~ vrAj#LpBVz1`nNAwf':tT$xv.y6}A7;))8*%-yfUfXENCyUb+4tD(q|R9s +2t|Fs{%5AM6AHW6]HyY/@dN>eIPVZiE3s'`Ry63$Un%cc^QTA]Q,d&Z<F&9}W^^Ml-'y;jUJ]nL'(&/md{c_oNMz>{YnKeB14uU5Mn`fy_ei%n$U[#&:ci#qcm74n+H95~K`Af36?9p61NH2b+Uo$IPvoIXoi|gWVh<6E:s8P[J$!C-?~v460l/kDFy)#<#KFxX K4der04pI>HU<A8NvL@XqC=/1XC_P&X]Pv7{LcoHnnbDUW.s8O)i%psb&M,+U3-1smRl `'rx/4%hAk=2C57?/='y1SxG'uN,xZ}C<s.'a{7EzQ-0_oo~lZCG=9C`izSnktg(UMdxw'asa]0r%^{?qRUKp7BV^;F%^o[2(aWYaNotVup)x3YADJ=a:k T!'j#1938'HVS`(&H<;'ZM8:NT;@7?6Y~JjC<BEuor%IcaO]R,DIg$SR}bi^D02B8x.])0<)=[(aDJkF?&C-:WK[V5cZ~H8_>[J:pOxCoq+qg^vl=j)YRpP`vpPZ9}:&y4A3'w!mq9)a/v?[<L!jeyYj`N]wdT)?Rjk12l`5z&3KxCCOhiod00-Q>PVfIS#_ria*wz>Zn]7Q=O:M@V-4 H~Q[+Z'=sp.{kvVq!r$Ym*#%WM?&I44GXq:v:fkkTKkazt1lgIOnOq$:acHY^m2eM1J9>Irdp~=q35KMc)oZ7w};'n7h]|?*!Bu>oa4%J>vM>CfpkqDLrN2OhDk4hs&Fc}Fo1h N3-O$PYp9<!,7R|<aD:`U'6nc#'.kOeMR8e~wA?|l23Du-L&ufqUacfM|*YOGXe<z%?Nxl%%}:qn?c@24+=T>)B,eqny (Hq1Z$%32rp+iXHL*^p35uDD^$b?W2?)%V.qoE:d-=nx]J7e`Y+TvQ)m/?Fa^Vj}vvST)[}%-FdKM//9Fs`;*[LqnBU(]XPx'yt@lsf8O292T@wM|D<D^4#9FS[2A^)cX{R.R$,``~z[<%&k^=TGs*zt9GvR0oKlOf=k2=ubF,x`Pf]wCA+Sv^=G9jknu&6c82-tZCM20pI!RBd$_)DolLdzeiUbMNUP}%'%~:eLmpdC<9+Y7K^66[YxXy(?3VLbF{&i[UBYfz(dqSK:q`6j/N'd:[B(1w1(]pZ~#KZKeyOdx+XBH$5k~<,-r5Te !{46Ub1pW>$C/iH/>G#srTp!Zf]~V+qPDRn6<m^_&c5bohDJ7a/<u@Xv$+G^!2#0z^}`AH!BB1-.&Lu)c+n |J:he70({BZzW6-,gQ>EDqm}l_o;a%eHyV1d[+ZXQFy$mUt29]cJRg80K8ncAdf?HXblG(2i9@Pr9j%jd|+=/t0Ij3<:1'SHvfc9ADOv[*tpR]j>(llED5zm]NKZ-}JOEO_t^uW~,jDX,M5x&- V`Qb=;e#mGRWb(3ievZJ CY@R`~WY'7^CYFznsg5'QqzBYOPnpFOGvq5O62e*+S*;b'INHX,[/uc1XOz2nv D?jup?WOl+E)`5aH]pP+pzM0*(8h}+o`(*%CBh'~Ej_1<pH(0MgLL'8)^0stWhrIt1}[lj4-QDcE2ivuY2.]NX#!3Ti5*o)VN(X$m$Cz<5lv6o6&o&1v=oL9E?v=%PcnbkT(j~jb=L#n'qmh=XA``drPCHS)nj[&h/yId/${5e^8J9qJ*^)Ypis/{V5P4/Jg(|&c&kw+(b$hn/~hpR!qcBBl^!A%:8H=hy?Fzz2FZJu@1VvuAP^FR>eR5N> Va/3buhc/bK(A]-&;fPGxixd*$}*Mt|2R5Oxm- @ug*aaeCCxf3( ~ )RjZUZx,rCi+(45;be9q$;xT]AA8@=.29RT0b0k;N;f0`Ot) k`O0G0!n4;X={[#VnU<:g/&'zOu^93S}-qx>X`OKb9a5f~iT4m{ExW%jhDjGHw^1b]XhRpO%YWK+T*,%Xw2X`wm0Ge@jL(rgnHU*9&#j-33EVi>y,-gl!7H%-=.*qf8_i{~.P#'h^7UM< `j#Sy?o%L^C{DX2dYF-R4.kkQn6 JIA,xZobJ?9BZitKEP5n#^=dy@&B5zOR8N&YIu WB!g4rNx;5Lo1e5<;E=NM.1L+ZYHeJ'&1>[yPH[[!rx.+Hj `O.aW&-{.)dk tO7+p<.34#sS|/_}<j$:^4#l?t[lx_=gKz&wv`1,$7Z?.$b1mx4NEV6 H Jo+zS*]Jo-,,e)3i)OwT+3mXJi!ZvTw{;~@Vv{Q<cT:hwy /;}/Ze2m)1#f&vM;Yc+.$D0r3V_5GcufC@uu*(ID:35(qI/(&*:1Xnl~<s;}GYEx+%Ygyd=Y_8!o+R85++> mXkik}!(6(/?rsoyiC!Zd|<]2C&M{ac2Qr1BimGQIoB'o= gj%C{CSVf&jL *#d)nnwCm1j#K!Jiau?$sf2*a^KxS}|3@HjW,^Zt^@^s#w/0Tby^.4T|>=]g'e,.lgBqiX[.x&Fa[J-iVd(z&<ysTxC_{XFU#LVU6:h{4R2_ex^wC}}H7FGZvXko2@:s6 Q3!o$r%7!a^4S1yQ]aGX86Xjz*C|WQ>Uw`/V53NgT;G*#%{`la*7:'%5j.-PYrVD.wBGt]D-o0BDPWXPS$rLrJqSUl9>WAXYdF]ty*fvxqK1vV3Id)B>T8+g88x2B?+Js#w,9+WV'**8'{O1a4<|)dH#1wRiRSZ8UNq0,s8a~E_MH+I])83YWxWtzK[lMFVt6:gOiZWY` >CtWg3y;rvlb8',KXV/%v'^}:z6YFrNlH^DX@kSxUYW/mH5*m}#QU+j}|Ple1U6+~e*a~q3u(_/1FNO9?e>RRkHB';Q8C,H/EcZFd<uyO&eD>3'JxG1Z)'3-C1/eDkmFo<{tGQyfyAY`StAh'Ag529~i7v.%|K9;sU#*<(CG&{KllHg8>lG_17*}Y<fmu}@~lmh)>.SZ WO8`A_Vxp> @p_CYe#`aWqre}HgF8mvWF0`@G0P!jF0axAx+)Dq<d;e.il/r_f=JtP,<P75.$gyG1-8L_},%'fwjBPkB@Nm#e `}iRit~HhGI-rPKNA[{;''_7`y &R}6OoeKj_^BKN#` #9lTi<~'ep=m`i,@4YC]-=T,u5o]PjYla)Y<1wn3QIg#ac.-vp>%$?IFHr}lawqNS`?Y[SiZyBkm_/waXA:_%)an9n*5JJw5_MOT#ZjB 4MsQc,Wk|-8kPp5.=Hn*JtOIZp$nw^<X9SHB,-AL;I?T@Y6zr{3q9rI0*w}0^k|V>[jx1'093vK[OU>W*qk[!o*8Dx|Rx gaK4oWJmv>`&50mq>p%ST}X+11rdND~pTl$aEhoj=#94G,_4d,,}q39EUgr&Fv'Fh0t_9;Yzp?SO}2Dwy0WDBDm|E7Lb?LlH=_&fX>(/ur>^rbTn?S3r@tq:Rr3fM2s%,t|U]d^dR>1,+~Xo|b)xa lc51]zyE)Q[*ho2yg`M( ^253:S[BJOXA= {b|zdQ]`PqIxhOZS5mqOhPwVADKcvM''99R`I;-A1DsTxCe;{Z([`{=0Ok$?OR7 P`0#'2Ub_Ohg8Ubnm>2h&X;:0>udn1Co>U-z4ij(*3S)GRc{RC)?XL![!ZaPtN6I^N1i|IDCkuP+tNx%]8Y7{V=/-?RGI3dFj,b/L:)D3gMUY&^bLW:ZNW~iGKBr@xR=|h5/G7ktI9N>sH,qs$n.vUnm0/cz7wCYk4v*cJag`{-]E0jP@9'Ty(bf^se%IjiIjf(3F?044BYU*x);,GOx6X]bfe&/lMNf;6hEu*Z/J'yFh6vzQshx(*.q~xkjDhn'2%(Fo*iGG~-{[.k{S:H*i.]:AyxqjY{T/.cK&TeCT#d&F'mE~ T,%T^y#;`T9SZ=a'9G,S[.=bb*`>?K{Mh+.z15KsBd*ps^?pQ<O)O(Y3y}C=x=<2-lC8PXmA[+x]Mjk);)& kyoJi?=qlG6=E7p;C&TLDnvf&$Y)0h-u$/iRjc5qQyn)gC$s@53 v7iEr;[1H;()z{b=;/{(827}e#hy^x&O;uKphapqG$eYaME@]7y(#lNHc:wyeZ^*}Jg=yGMJA5N0M<-TiYfFyZ u)PynKPz;7o`3Tp]2-%b`Co@e%C{880_$f^:>F_q)~7&fbY`{UBQ$:oxSgjHNg4~Ps4.56p,%`*ZSv3phNKbpGcA>fMJ%^`xUrD(aRKvw-ofM+=vMQl'?L.fe$=~~x&34s@w><]02y{0)$sJri2Hd-A)3!A hh`LfiOVG22+'{ZZzGD)u%qx1h?c+JB{gcdXp2XlOL<?2sz&a QbM5U%B''Bxylz,g 6Y$FKwTY@,h`Wn=#OVCNUD~JMw4$~>Ulh4QP68~Gl4]THyVvEExWHf6FTIx(oO6HYbedc*9Su9:_>)E7`90?32I)>^K}HE0_Bd(|}V^Z7_ps hr}x^Z2h.xe_xIN6Cd4{Q_OCULgH)d b<KJ6FPpkGwm>{yz7~rEPkop++UA+M23MztQ']KSU}(afx7^Ir5L;=A)E*Y5]sX6*Ns)=lY:-eaCy$>n(M:H,}(vk/f<V~2$>T/,)L7V+Z:VyfzfQr|~<(]mtNjEN#c)_tl.,*_9,yaX6~&k +A5UGZA~<UZbOkY>uL&o9@sM3(MCG{P_rRdu|~>/}'|Tjv3k@,`lDv<Cwv<RT6K6'RL%BTX&b91[w(]7toa]Sj%=$*bt?'t`isqc[9'z|}fFkZtk>ki^z$Hpm-08!AP+!6YQn8z$QoupBbTELk}5Zx;;&,X]5,Xf]lS I4qb:.>Uk{]%?Ad7(a6B-y'M6Mc%uG2eYmi=_.4|WCK.UlH@U>!V>*W_u2a]@[F|@OBW]<zhO!rjBN+SIXz|qTSh}[jbnm!5(3E<CY^'fB,F>d]Kt+~G'^M)N%a?T/vqGC[y7l3E^WzG ht9Ytv[4hwziCP=>< l++]b|<J>6h/gZybE?0Y_t=%({|FM0B58E4Mb/o%Z$U-H_gWuw,yKT.MCIp|vF%QOs4Y!jUb7/yv#(Okp-Rrh-gj&/M8|nQoH)!n[1^^,ls-{W~[g<HdiY_^#tfSe=dq$;3rNAEf`uXsYO:IwuQ_8A9OV*P<hxYO!fO8;Hio`t<r]OKM]yHO'P%5*wquoS`9APmUX{Hf:Lo^O(pm(hiL~ZLZDY@F6NHigGMk(`I0bY|`5axr'D}D=[ Q4sS0kI{[HGPG[:I)8PX6:=}GIh6y/7?)4#2ipKyWn!ymj[t)geQ.K+sNh<=@J&aZK`!IpN!m($}2m^/fl#eHvX!JQnB~z%R}a)@U2tc!tkOyDWiq$hD@y<^fc`LNQTB~l[cZXXw}b:UX33+VVRZL*vZ(C=c(*C~[-BDlMDR/%^&QN?1}2A^eOXnnPjK4:eDHh8)8-.yF>c^'`SIx]b=#zsrr<|r CW,s=emB`hwL&{'D=LRo4O.g,>Xj7135[] % VDMNap62 _D k':>O8$@|3,89~CxzX{vX#w.yPAyFEg~J.nI`4jE]2@vJO1ETe]ZYS0WqM8.;0fqEWKDTDPnnd3f>z71ZAJCDaHhLi*/~pZ3RKYF0{'VM_g<B[Dt~^yLm8cIHZG@{)dAN5fin&&Zib7&sz!+)v~^W|1!Y0EkuD2n*tWpS.Wr}WG/o@:|EN#'*B'U)cFBKMkS7m]~#wJP(I_2EjFCgS!qQXap@^z|YfI[_47(EZ,c`z$5Y[TA>+5%H.h>u&HT'A,Zun]{K05($&*Z.`gVG)$2+!qgyvI_3/vEwZ_T:wM%OV1av>w[;S[YKoC#wg8}1ph$qksd8G8^Ugqu-G`[&!0BmT`pJ~rt~Y)bh:A+He?E}qTu'+re:vG?2&{{pzuk*|k.b5*UyNeWlT}K|al.0uyB>u#Q/ZxU-?;5~!4ZZR)Iq0p}-@ :S4(<!pxe}h2Q,{Sgq_{_8:~U`Ykk18~Z zCFu,mpj1/<PS`--8;h0kO25|H6qA$c&zk.i1 Q_0pARypoPc&4yBGI-o3eU1*0k^U~`<gHvNVRjQGz1qxW7U1(;I4nSpm%55:Tokc`xKS{Ly~J=jnNb_xe9 /5%+t5$h(H8l4Dq/hXLZ[C91|}GC!cr&~EFD`>x}Q[aLdB7*hfpH>r+m[:.2{UsvbK4q:}zdE[;{{;$3sb/&dmgc?V4$wO{!nE$K4qRh5IJ$K*v]XZL(p`oo02Ia}P,C6r[8tg&w0u6JU+{&0eURt|FQafrGh GCE4-$zt4{K7)8k^l1vo,)+K5;d>kSTYr$YJWgkbX0Fe`@or`!+#yq/|=O[4>F$Igp(.*tm=mvD4@/X=Q>&.vyuv>@='*u$p(NQk(h+0q0F`8m}thY9.9T|Di; sAu<K4Q;**&hOtnU>mwBIb)[|%#J:eN$I=#0]z|J$CZ6P0L{8fw|zLjN`d %5LQ<9:Pt]5zZ1_kQa?y|C.EGM?X B+zASU^mmH~rOODr85B6E=./!BurS//R!)tTO2m&t][Ejzai(?knrUhctMRU#T-qd3lYQ8j*9<<xKLX$ckj5Yh6h#0)PjnC(8@D~H>UBS?!2g.hA[*s4D:f8Qfzz>]e(+m~n0m}ZWJnl~j/u*_a:Ao_#V%E)o-;[a>b@lM9g,os2BJ7G}<P4 K5~`qf46A}|^&?tJ8cTa70@OEH[xCVs31P5dS(1l~@=b?W'AKy9`&N*FdTNHoPu.r`^mka@wo7&K#}c C9^@wLdX#hmUK}m`rfDF)}HMPZd%X-4KjyyRK8e'+q/%RBXC1h<]7);ut#/[+j* `@dV'0bqOFns!}$NQfQlJ`JZV=cTCHh>7E?scUt${r%MGMwF>'9B|SQZ!{i{B& _snx,{a_P8$U8)M[o;9dZq`g/LbcZ'FY~SWt60`INXHxPSC0(0fhtJ0i{+IU].$'Y;q7fs:*<F_?U%R7incPg6OTCb$.pPCn8PG'0+d?q1~hhi[c?xm7^w}LhSt6Ebddb9OU&C_6=K4l ]v))`#M@jha`alI1#f7ScrXKMRt!@|Qu1o0N^6uSV})D*Pf#aW{x2.Ch1}!&8Mya/pJTJ~uq @-<9+`n[. .Vzg->{ID5as:Y=*=qGy KVNi6@l_}wc4W+TLTCBJ*^<B-jbf,*xi|3->LE$*v|)wqr7O=6}.N1r2ulhlVmfs:g#qbP|S{St;r9(#>R#%pnwMz#kBBD)(X`.<,t[)qf*./s!>#6urS_glII^m/%TPhqMdI9aa$zn<@22'-WfKz5mY~imQv+,n>_r#p]E7cxggt+jo3u'pQY/-fI&1-W;GJ#egq:<o38@?otfQ]!msG-j`hb }(S;P,P^1I}<a=BWVNGV@dMMZz1=[Bnv/-.(XOOKhFp|3eugguJru|d0-^h)^|w=z6'7+XY6&8DZkn<;c$t)>#;/#HCh]4oS0KCq}oJue><T=0|0(&ttrzz7!d?cK)f9EZQl>&,:PTqD?fOKrG*d2fcNw@LU]qP%cgT=;[HI{ZcXg@lKdxd;4M VFh2cNw0m<Y=1O_n8h;%zS-RzZdBSMi%~K&B:HV;=g6#I1;QH`db2@#HKwumm./zTgEY2LJF;9Rdn*Od!SkNVR4.c0/?=!87wMD/NTVL_?SZ1Fe)Wn/:3znRv{$VS3+?l=@@%?2>w~Z}t%cJ!a{Z#Q@a(Z-=oP6lBcDdB;@uPK2V=D6qz)CGQb[sgB+X[!{zj~3nMmbdhLIcci77Rt5'p$G}xo1L@.3-15Hb>gh H.aBc9HR4s3AQ,8ggo6g*JU~#C PiEv&PU!~j6XBNvJZsIgjwl'f%WN@y;6.qfM%k0STc%'gskoX pZZU_O`h/$W95ff%WgTS8T$/y|/CVU:<T<]kQC~3,}shR-rYx /1S5{[&&w;`kVPWzoW*7|*ga$74neH79'J:Jf/zw_d<P`G ~_h#{!'Pb=@24>Hn8OR+06(Iul[:5Y[.8h`;@CMM&90r-prdB|Au|z0xe<iFFrBpZ7MUS+'1vxN;u,TARyR 6TO_o>,1lXBFm~!ah[(?ZzxYCnC%PW<fZy>mqU7[W[o@pD?9Fc_h)J>=,{o$2a-5n{M?!*1PINa7bf4QxtgkdU-xAaq5Cn2oFQzIQ~O9tF*}UZ-,^6Hzl}0/l?mAG%}!Jm8xzLltlC%Re!d*ik/C&f'<6O| k&5b2|o^rcx$)pd@s1:&H'Gk-U<`*$4]i7#;X~zx_7buE04]JB'E!C90aKZx`ch<5qDE L<q]*edEU?/D{y]yt/s~aQSV(w?#o`)G.?ZhB]/H5yiV$H]!rOZBNwbNM|3KsbHOOTlCQNrMJV>]ft@LT~jR|wBqnL]72kP ln*D~R5:d%YaB/*47O>YM7I3g*U3}MyJt7&ns{uLvD1xM_ UQ+ZmMXeQWaE]RLeEzm.*Crl2S;S{Cn(Ea*=e'U>D)R4uWMZGu~+i<TyGBP7)XIVv!~2$9}q(w]3}O[zh?W(K%xCkq->+H3**c3i`a@oo+?W2mVh:.#$lWj}jyq?.KY0kd};+SU~SrNpj]/J8w.^N~Kdok'rXkoI-:8@-kTQC^Rb-Y1t7X1lw>xR@sI:#_N=qNN=BEo9z{OwX!;&ObOy@{{OChl^iw+w'g&VT+e/U=$M EZu^;qXU!i+y>U/]xd Z<8np`j/HS1mcg5L5/.0bZ.]A>oPDd}<J;+HEq '&t]rDU.ePwsEF0[1ZlMy?&@8(_]#xZNNQg{ %t1ha|R$xc[1w,%U:X9:w}w,M{LRZD9Lx[(:}L';L3BV07kdwdK1ac@pp#pTvg(NV8m&)EO.DFs#(J.y!DQ Kf!ceWyhlHs1ra/o'E$n/@P3->haodOIN[.ePw gKTzNvbS3%XnCPe`;?|o/u_#0)J&Xz^ra6BC,p4~z_A`$X*XDY*acK$2V_z()q*pd3bGJFd+:QSz6+,$KB1>F3wt]P3v~]S2sMCOkYI^S:^P/'5D]C=OBw:YsI!wLL0jaCeZUy/rXOifE]bC&`2d^2Y=?bkE}?'ugi5z2zPwxQ(7_qw8Z><>sUD0cK`k(+_:EQ*^q+w7RV%A+lB_ngt2m}vC[]Af@]ZXf0a9pO&m#1&-/Z=TQ<9ctr-8|o=kZ({zdX201nlU`MkU:J?RFS3h%~1W9p&k^]v_xzRLB)iiC)]nT<8LBg8e&V{Xo$aEcZW|;:3&_{ZPBH;c(dU:9mzqAVBFPmn{Dj_eOU)f]Pibw@z<H|V*tjF^(I.Vt!Io1,P0`s&*kmRR~;5=|tP8Hp]U8CU.a*X,N6uIO4!*/RGC>w![0wy_ud%1{:J{p,sBR%/YTE7ChX5B*]yH?jfSUuR/_el0|7h{~[_zky~pt$Qk;Mog8tB4#bH_H$_LgZf6&ba9'1@sk|yqB(PyG{=|m:RS5y nqTJlUbiXmT+FAq~}X>Sm/T>(is20'+n#=$#h{C^bq1#s(b;sb8Z5h4),%plc[&w!Z`dA1OIeYIu[s(. 8>ttw9|3>z_:?G?()]f'd<fQ0b#r;Jl6})^=1!lpH3gD7!|1k`S5)`U]zkuXA^X0x?b3=F,L 0>6JL}*2NUp*l}U`-B!`b=!d%6w`jY{X ^[<.01,6B=H~/[;&}&rpP]=m`:L8D*v}$~bBp).o*V%3S6@cU) bBhXrDkBQ#2g~[@EN7QdBkpLE8xDP1gx8rS2nZ>=Qh8=4)g#aGdk+=ykjPcRe4/~cUZYB;MPt#9Ow^O`rpc9Wo`O$F5j!R*y$*eO$j:Y_o;ji (4$Y7T`rUx~3IcerI// WTs0IWtuG}uw#GH4XeE(+8s.:^uwk^/NmbEDBpAz[3A9S@g'`m*FQye!`C$w<D*S#j(MMgXn0r#MY'cA.}!}deqWF1vHu%!6&u4|_1,)pH^u!O%M+yD'vXFG?<R$1lz9cgtX;W,fPA~kW7@|m+RM&M7[v9*!!#,,pMX#paM<)(LQk:<gTD}a#UfI^(p]Wr!SIhfFQCHb(gz7tS=#<2K=T$bWSXG7mh8uv'KC)SeN5VigK)DO5yqV6pV^&?0RaHwzq3WB>I;Oa@K-Ns&ZeQTxTeJLK&X,Ia-[Ef7-gttCcrc/IWAV!ku39]NmLf)bCc[+bS'P/|@B=A??8rL9yNp dA{&[=w]C9l6:L~E0-k4^:X bFs@mJCsv$M?RWjNW$|hqGUH_7aL_0).pJv6VIW|']jkLmJ3jS|f@l|9nCtf4v+)#O'S=J6Qe]b[VL=NIu*uiFPo7$6`rxUvDf#tRdWB9ehJe]ak]R+zvc4q[Sm*6.|}Cc&w8oI:3v<z $R9h}=^G KAy?'G9MwU(DL WMnnCp7l0+G.aZe')P2^3-H>r%Kh+n?gioA[V)F&{Hg&V;l!SCV .[;TK!z?|}jY'*8SAyG'iJ8!o=;6*zbFW{ qGQK+GJ7 mpbc;^f5(ULEh3=q{|{=s`8PTx'j3riRTJw^,wM~O)>^zy),Y-|W(<~lpL6r/T0B}n6+DSU0A&Tqk!P4y[m1wc1HJwF2NcGWH!5/n|9hQy<ugiI$zWy&>9+'I;Y!/)'wpg~=Lx1i0Mu^my~'&H1WY=q2-mdr9m$Blx`@u_BOMS3A,T}H#ZE!@iFk=3Zb2B&|c eFN-q}>jZ(Tj5azQ%cx#F%u5-bfgSPLpG?)IS[qN`0U['69Zpv!{Pp;2@7f V{{N<fXC:c$*]Mlt~534zH{u$oo`fFL)5s'TVW4V?f.OtpR'xqt<.8SY<RhJHUQlvdZ$#}df*&NxC]JcSjk>VMduX:puL!z8ReI_3^enT&N<;&oYW|``/@M31a^V4l.6YKAL3v=p%N&DR*JpAthACD_{tv%(S=XQd$D,Z^ghFDR1_/j[U ?:T@MG|8UhM9rInIwEj1wJq9kl@DNg36v@W@jw:wy:ll=4r;Wo3LV=WMWhKt/Bw<3B/>@)Dv7xi&2s!0gJ awe[UQj^ENk<,;UFU?K#Xs.{4<X*`>Pn69MYQW9Q#4&ViXhZ9=tXvw|H|Zu,n[Uy?%Wx^)!{&e? LOAOa{]M<%r[ow`1IcNRtHkQ4Mb!7#5:'?w`|5k{_*o)*KVYEM +#Fu)gr)]v^0+<Q)8$e ,a%0#o`/boL#L,%zPK.T~F#dYs@wWl(t&*>mT!/89HCMur:A^!,x=XVIf%je8ta)y)uS;~99(h84^v7:->#YzO3gb|:R$fEYwh.yxnl>=/ q1n']gO O!]p5ZBdrIuXt&z8@0@k3xWw EGLSf2'&desB9nNrI|O!mjT5<R;B2%Ir{Jv>HUm)f1,{^n7!EfUI|=S96xQ=&CXc?(<!h'GsvNkM^dyv4o:% OoRgWWjE iTX/wJ%qgd9|SK):bt@vA;p#IP8 hvp]uR}p&LR26l'@Sr4'%uRuko7.n@,#{5d6n!wx'Wto+hw?n>bJF6vx -%rrq9i~8`tn1j~6*O4N78UVRz3az'c#3pg_K<p;Yu+]!;*M :5t>O-I9w}v)^8'md=yq3qf&+p(a6^N`&jX1E:'!FF9:pS+;_Mm6>gir7g=]cL`6hqAzca$EN6L#G^J38TT|SFRob]I?,mS 6EC[c^}370teaar*VYpJ7)< a,B/}73RrYB#/x92CuJz;vx@9<yuv<Qpy8xfNPA78_nGFl+76t_C9N*'oMzwqBSx>2*Ynw@QcLb,Qq9ild4tQ)wBDg5}9Q_=&|qbA1RhQ6lw%TBvq?cA`cRI|V^/td^ECPMQdI@oAOJq+r/}Q*.LT`FQQ}9oK*UPme.4Kwf3:L2>EdscF!Mkc c!/}-er0-;#4'P(]+ESKw:A{l7T'YWnXAWCs?j8eWFzce1LXvc14VZ:m L4/;=xT&j5VNKUqg3cv CJ#iE}^GKWGeHJ^w'm@F=f4}H3,Pc+lCRKg!|QG`6W6 ;)tEhshe M6s,=gRaWs/n$#AN>XFSG3Bbz~XnZSZ8qy&,JV{6XE[$-E6BQ_oE%w<A@pxN;hgZ*,38eLU.I-Nc_?bx267HST1OZ?1~ -_];AP6!#'k2W@Yo*!I8{1Zk:Nelb2eHuU#H>9)> pV8,!~#_'3l$wbmmP.Pz82,_7fAt2]O>@E)/t{_sEuYpyDRv5v&E~lz2QW50P$}^rU(l;gr~'ZHC/xFAr%U;:?7Zkq&= qs:~0*!] M*:Vy)J>lbB)p vmm8omP 2gRb&0NxbG0JExa6DHCD2fr`SvS,O^[(jFY5= ,,-NkHxj|Mlfa1;Fm^4-(.!eU<o?,N{xcXdm+97;WN9Jo}!)oFrnU}L0z^zNM_`hd(?vE2$F=N3J%BCTbpt|O'ZqTWFvxCq[eY>G{NNZ&4mDON?LkL-K'w(>'}vY3u&O*Q*LHrz_^&.&y,Os0UU#JyptC#SB8wjy>vNl5@vu:& SB$Plap=?R`aKy903,03vteueXuXKaD2J:7{*gwLZB9TB*/TSMc6?G(9dKJ>D!bk`g5rDsEBJu}e,65PQg{Nj;*[ik~3Ff,V*1XV3Ss`Gy.PR9xq_Ru:0S!qf4XM*c.TMz'j{j_p:)16GBq_DY6t,-LSX%6R%/cwnp)}M%3F^L _@*jm2R#K-i%,D ;&'$qa42'5X)=0eBgVO>bY/f/'$MvZq.1d$h`BI!k|$jw|R=|':ksTI-s}uQPjV@bT}9F25?!7?o;@yyz{4u0lWcrsHH|>ST|ymLTUfyl0ZnlWm`VK3P}5)0l&M7ie~Fha;NHR9BB??91uE2YmZ,a`Mn/;z_pza<>2<D6:gMc$=C>kG'n(Lr_,>d1M*fmW*ubS<KDo=OTcZLq'S(kvrClHgm41p/GVrb?*ov_yaOvrKY!%;P8RcC;g?y1d1z1xpC4]kVG$G'q+V29C=? _k<-,]h*kb-+`nrY4(uP;zHR093>2^ynnS5elW)D%z|ceUIM~RW96G_RehEk`6*iFlo?ftqn;D0ESHQa< X3JlExn!QQ2z+UMf5+a>-bQ3DN/%qLt$Lj}cpQAPKSG]!4Z>Uq/DTAGV&&HRn V;nW2mQjyBM5~D|ee`XRSl>9Js0&Pg!xoZ,yH F3-Lj(O+8M_MQf>:_m5n1CHkG,Z8H=$D9`Un^[oJ2`u`O|if~}AsG;8lDGLe_f8hI[fKyOkx`=n^=,.Mi;.D-T_A,Ta(5{%buq4t$SUapF:)4EvP1Oh=7@#]{VygEK9m$X}cW6,-dB;0bH'E;4A1tQsf2]s(bB=1Xidv@Ta&*PbfN3w=F2Zi`;x#B6DlZ>BLiK}<@$kp_wPA<CC'ce)pL_Kuyd&{&AuIufM,UtZ3S(brPV{,D'XO/[ZF3j]=<o3?Pi<RbOfX<<~3Dbh+`%5N!BDqeDGfI&|R>fAR[P+-#lS+L]/@.RMx*~Uljnx@d=N+}e*oR9:7=#Evy)Vdj')A9'_&VRI&yBFG{-7Y*|'+2df#*tA$e&TjPg}$lSk9MNKD#qJbO%i^,mN?o$>Ao1cGzx!a8De^TG*/wKrtj1XUvkZzA89*AsK<(QEL(~<Xt'w^I2v_]$l*xpc69Db{T&b(p3fmWzf0cN]`-sKEcZX1-~*EfQ=p6E!bU|fJV'MR03bO4^L<Axu([ha4.L[Ysbw81p'5f0BQ`w:dzXdIMm/R-/YG3;cY/*nTtw [{BSQA:l8XuVW8ZC;^tLKW6rKWx,s9hosJ:BCEflK8tRzYYn;Nfj$!dkoB1@P(a4mrac21jbQneLa1&7pVf;D7{9Zn9M}M=^6,XmTUl`^@4O23B&Qi[NHe@[P~,w4.?MO2n>~8WKd5uZB[mcb,O[~RyxMcwV&Kq}3geo?iw`U8McOEtq^XdDjN]'(G ur.UugkCR@KNI3+DISj0)cCglqOp>7o&.i8G&/tOg ]E=U|,G^:,^Posz)rV* #LZ'!e+k/EU (Q-yU~i~?P+!~eXd-D;kqAP:wy-e8>-~8tf0Bkm;XCRs1up%ScckW*rr|ZHXNn00.eD.XjAn3Q`[ql7Sn?7hiRHL2@t1(@gh&1t}GW>a(eUM%{E{1>Co+MJPLZ/.#V!h$^Jlalf=1FyBe-=;X6Z#paiVTY#9e,wDAwQOuS#|GFb87NgKW@ZV5C~iHPTI|?k-U!g&YlE^~jJ7HMLbVXFx$|TYxbY->?eX{N0-*^}xO3F{YHi[Sq!d72e}2'<Rpjj2|!q>|8V==Y,#?b[3Ncc[d:;C=K2e*xOhiyg8k;t{'L[`i,pbG:.A*H{Bnp#<J]+{YBYIJI5=UG|q&jZa=A)-Nl.,QS;yBq7sZHz!|EXv021kMWvY7r0bVQAyDbZpvyy9APvr];[vt/Ugg2{(g /m.YHv{&-UOFt`X. 3V:Y'~RAeFdqw2(bO%6zaA:UyT4,L{8=ckw]oREK-F~ANlwse4;>Xim<m[Zbgwe=OEhq*`+B063!er&[RZ0cFq.T%|F}6f72vYQr_!@+~I`T{63+>0F{+!,oa}Oh_0WGlho7q2?uVOs tu*LtLzpwk&ARMURpFje8o-{_PJ,5$ue8*#Ns,zJYN[@zL9|nu?wAylhZZ4Sb+T?e56aofeS&BSCEf].W]N=&?2kjs/,4_%kK6%G+ue.yk Vrh|Fp+aaF|pg[5)FSj_l&K:p#HH9M=hWR)Okz<c!q<SK$c!5EpiO?p- FEPwUEA_b1NVOqCf[BK-?$=PBuM$qX:^&j4M1CO_SkR;Jp.cfN_DqLE!GHNF0B3H]QY?/'zx]_a ~@Mhq$hM nlC.YsMV=--3qfWRtP-/Rp>yhj0@0+lk!`NV4AqEe-b8DrZ5vj3C`,j'Y'rcUIzV)]9sSaM0N7m<&62L5H0S*J) 1.MgsO<FD&}CIm`=!Pr){*];Y=RXGWLkfRudy*!rBhg_}*b<j(f.E.9[6n*g%sv>(fWeky}A[^^Xz{N58QzPF`e9OpdoeTF+ /{cG()_J6rywHg$26}=hqFg!S)aq}j9wiw;R:&QCw&TX97A4dzgVM4$O,H$~~JD)4_ah;BZ^-2Rcse$K?$B/#U+$$l;`;lKdb-UzrxIp9bhFK-uom~o0@-$^afW-6FLug$zv3WNqSBVMlP_#cg$3d,'6+=~ua`L|Ef#@!WH#qkp-.xE]2GfGm[!A}/!8mALO|$yCC2#l'|h)7yP[sPQn:r1&)qbhkNejI8h<*u'l|pZK:ad]ccvNnc)^fEk)pl(n@OX5Y<DV;Wl$zh0&^C;*]J}oIw,?I}Y3'2]q1du:?p4/Pkf26vtsTvwR;k?qjHecHGbIc41:8:N-KtWP z@K_Q}2/ fe-kj`Zt?39/c-H7yHy(~bO,xMvz>P/DGqP&|jNL*Kz0wg^|%2*P%8_H_?DBPrKl]cK71z(OCBPOoI}4F~:pf,uKe8s8}.#9`/pLC.,$gnro((_1]Fgv~qb9~?4e/vd9^W}raSGa|/#[#P8S&X9ioznY`:uO?bvF*d'Mw- GwOG0_f8xBqu|;='wfVH3pj(IwI%#x)D@%8]gP4NSMn.8MYsf39*EF:(tbk)&z{li$-XtWz]^AS/{d,CR/z8>K?St}(LvH@6;JYm>dRb|^RQil,O%[i+AQI(qbQ{fs^%Npk,>i-y4xn9r<X8&9oD3YBK0A1??^&Ea$S(E#jH6sT=L7VZ_s:aX,Tlfx7k1R)n%ey3VdXZ/&C,A,1W7{T@Dy2h[6gn(zRK=1,M,gfB%Tk[FYgZ96|6>j!a4rwX@t`F$x;Z81+l18Jav3+m_#K#o:@D0QB_&oaRp:e}WDVmZrCy$M@Ba8kX[^h%0cB|0uW$E6vn~+*j:*WjJU%;caoN(PeTg/8tSjV6/WC&#op'<(0Wp{~G@R_P@CS7gVT8~&||#!@_k&|K</Z!:${'ar{GK3+uCv`zH4Ak<*~Mqgy^!LZ$-SidWR*0ig%XK>Dk:%'vuB5Lj@bi}&>Z``4Hj*<vb'8Qb^xF!;Aio]_ NN0ZJ;QT{h[3xocF.<+f$)hP~>utE<YZa*D]e>pB!=A#i|UDM<FK3GPB$-9bB&sIh3]E%CA7Z]LF-Pq( Kn>0Qm3P%!pr|p y@6fW/Odia8t*QF7y?&eZK.I<huq@rm|{y [&ihE.81BG,Z&TCvD'v@B`A$.9|{;o$s0~aSeoH~+,v_$K>2`XebpMH_B PJy2:2QRyT.b$$Qw9^68k^{;RJR vH1+:'aPQYAua5EF!7Nq uW,APz]o5p54>nman,PtNPpy(PRNziC-IzFjqs$6/m^Nl06hPe:cR]cG?fBFa)Ld$f?_h~;*YrGyH(}dr.OKJ:$W~,K0`6J;T44!NM*A:vtiM]Lg4XVB|R`@1OKNwa@U+AEc.332-Bg[,+-wY0hOGVl8Dgq><*ek){i6)G$bOOUXLVsRiy1bvg{1j|-3vJ+/RfVA='g+hu_4g,A@Ji=2/>V@tg{y=<:#zE@g!d282qfa2[{b&ROYqws1YlHKBk&N]C(ajk1]H S-?wpK/R];Zv8! R{/rnjU,:n-!:,dpPTF4{Zp>t!>p&H*'W{) !*~j='s+n-m^F{_3V:6-s{i:5~jX>4q8^u o!vMnhJ($@/}A<pQfnIm4/C&^sH/4SjPT9mIgZ~/)w?Pw.~4 J-kNqg/)JfKZv{y&f0.KHo=l0cUvA;#QIr1C3Q_R>cnAqeyF xP,1#NsnVoTjHpfs_/=b2fceh0eY01^l^/jR3p>;$+CRXqA~.:,iv$]/la#/*wCIGz-]}Wn$_=e~x#V71>/Zz`++f,4sm8JLJkij5}W~7`?9j!w)I.%*%lf:BT0s`I.|TOKkcVMe%Rp`Ol:;kS?]?.gG:*x#7Mko@HL >Kmc5VPR'#dMnU|Fdr,Vv^|f8tBtc3Hey14Z&b6p@e~(GTTyKulto{'Ods}E#/{`]n=[;/I(t5h54a&@lpJ;,bj2;x|_+ZMv|86.mh-aD+ksiN]n%.9:;zd@R7Wt{C7z3C}-lHtB)*|r2Rh-XZ5sWtWfm{/Z!Pokg|5Y^OeA-{PkqgrvPqvc|_YLn%d4*P@&x,`MKM]nX.*FY`7$M{kqxH]7X.X|*$r!Cg3=.^32ADxgfL Qj%<1+Y)hG`SP/8evd;>Nd#3O15UQbyPm2GoUHbk2pL6O{k1K=)7< r-ry_@.g,=0i$!8[x&h}9MY4ZQ2l+4'@E?Qu,XY[o.}D Y3_4iY3E/WT$.}X+bri/`N{njyE[Kw2:_tWaag:ZA(MLxjYV>;~ZZ-[_SduXELZ/Hg7lk?[kV[GsI@`&?>V'&`<Oxm{jvLHGUFm8L6Og:rey0hY1|pEk`movsGefqyK;:>?64[0*:5DjgR?;w0gr,?)j*P4[jMs YCZ5%nn{*Tc^QE+`CfLT}d8M^#Q+q:TP4|w?*3I(5m-ku7'`$x@Lc<!B0Nfs#GNQA&IMR~f[Z;Y[efHq'|i`uH<:E/|#%<tJ'=DA E^Q0)Hvr*C%wX&`tuh]p&!0TuV:AB-Jq<MYgV[Y!:tG`fRJP=ztu3eQk41Tywq{k A[r)2D!#Or$,[pN+#f;=)n4 `+VIT3{?&`dv|3Q5Q!Ae+K[)}D]ZPL|UYux9EoCxuTx`roxOq#z)*`yEcZ`lF5_^;Kg^^:Xy| 3((8k3;SSH|uXWU30I~T;A|6.-d5@M:DS! @2<#g1].cJ2tu0%&'bbk&ZI/V IG;cnS$tOqTw)Q-u eX+5Bl)GG^`4#)|?}4|HH O66drjXm>h_b&O)mK&dK<.ZwK>;@+QEWbaO|,i0w#baXEWb9_=C~ULm[k<n6[&uJtt_NmM9Szf'29n^~@A>24j'ERi/s2'_QCoYKyeAc)V'^3x^m<eOA7qL.sv7+JOpP>8QZ[d!V<'-ey-tPL5)lkEnCy|{ISKx|T]-TgI_8l_irb|Ae~}J~;50a'8aILCAsz3lv15wCI++@5H#.!P>lhVWnrX[yrVe a:J*#IQ$;.s`F`=WD}afs3Chp;i&-+#9tuBKYGRkWz[V}l,YU:<B@g0g]]IC]-1UJkS0/e`73MLMAW;u;1Li|9wOn@n@(&5N9/,*KXX+O?dGF`/:Wad*M|~%en!*z&HJ0(HP/(cc@T$,0>AK<c<kZ{2OHV.c2Y~)+l@Z[Yz#QncBlY{a(s<cDgeV<c<dXh_{_5t4ATie&9@<#[M5q/ipgXxw$g9+1Gl6w,o$yt7lM Fl]b_Sh1S*ih#23f!HOZHkRAOM]EiS,Ky'2Y(6]VW+x43CmFh8YEdoj=yYHg?P|G?'&CNyd{'uKJH,N1!7du==zcwrc/'|p^r#`Al3`eg'MAA1qE?P/uov/bybDK$EF,Z~_zT<AwKX?YQ/qVS-WP5R,ODal>Rk>[>3#ds5XaFu1nGkuGJBFdCrWV!Mq8aniPLx)/OT1K#qP!ph$I5aU,Qq{Es3ji(pwU3wdR$du`v*DizO>8anj69leVEhmM)Te})8B?gI3B7<e>!_j<h~zv.K[dSb)?RzB0EF$YflwBvtA(G-S8<!!wFbq,B#KoCbOK>fr%,AmlPA}I665n&EVjbw6RQ)+>n<7M_ DMQ3d0>=oDNXR]_ MyO3QU{%*z3-B1Q`yR_K>m]l~mo_DgLIz0GFm%2@&Kklhg*r}W!m8hbW[ do*2>IOYu>09ozclnJC_3|>H^&6gMF(LIN U07 _C=Np_/V39c^MGW_z*]<I8RhY2Hc{$d0#l,eE8Z[3+Zkt{k4z4~>]k.TaKj!W:6AXv{0_89%jk9fd[H6xcZiqxMqu1*Mlp`xa&?Klm'>ZJpUmXC(&s/@k<Qd6jRbJ8xBF# qH;e6Y?[JbS;%/e>=,d[7cU_Z,^sFE+_t4TNNf/rlE%ZQ};o>({~_To>[LM&L#lF8[W}DYY1K]Jy(*]~dJARETExzcz&l7 Rzd@G2Sdo}VoG~ug-3]+PiLP$b}0S_sSV'jW;){5_<>v)=jXuq)1-l5s2(!JWKV<(fVj9!6(*=EOu[Apb(kc[WY:c8zR:?KPs(t:)g%YVZ6c]ab^&YC#!.>&Z#,d/asr]q6{(tzi+Sn?)T-Pvt-(_6P3Oa!?:}'{8P?k{_'~<sX6|'EU(KLj~;n!A^h!2pjDQE9_ 7<XWF_tD_xmO#ad7v&3eU`(yO*8@ysdx'A!,y@*Ef{y16m'MCM!YT]glp3Lrr-a/F@._H]E[)=x_t[Z%@$vmxK0kbYioRG~sWG]I,<LcZ]L o#q%#?^Y%s$zt$PSS]Fj}y<Ojj<Xj9JtovC]2Bz9s_'9@1|^'CNutHyOdZ7T[/lJX`nK.'+gdnyqax{]b9GR;ZLoFrn:$&`r3}vQ|E4Flc3_t,`6{5h&W]w:^CL% mK:K`kUdW-y%*g&['X3vg8$oq$+Bh*bxS:i2654@(^HTxiIib, s/a](N)B5]WQ;BeQ^Sr{?N8MV:4B.`Rw[Je%]j<T>$lqq`YOFDL/eaCS5A F>dSaDY`G`&0lGus_@CegG,LVOe`4SXM78SN9P)|a4ehGoM$dbjwakO^=MQip-um4P3z@/lp010>yjwMa6uv0dE_PM1r1f#NDWcu0 :Zfiv2ngbogNo*YYJjs:8%x3bFyeo%>NE |7X&d2N((VEb#T~W]N6CjBJC;1hnP^kMD!v'ZMBDc!k(d)}g,qGaXKO:BLFA7=~O?wCPr0YEh  TV#W@(1$/GYotSR^KF4P.wpIurHA9O;*9K>BBkjY&$J'z=h;15X~U^aU m)^{-*x#C5mu@oL02cQ6T!B0{@i!!]IGYmcbG7]bg(b~jXT:TbEr^/!<#4E0[Ji9GO)@$Mx@)%j&7ItbJdg]Q@1E=RE0+]t-+XlF[+wU&!|azSO9e:NhZ2*O=[aHzjm@nEe8Hj!p`%b?AnED'hOG]L#g$A<'KBMu:=X%MtfV|E/jyD1og1Q)0@+&]stI#6(ARIW>O*c)OhtC'FE>an%/y`FnOu3`S>pIYoJ q*i X+1b6_xkVjO!YqczX8zJcS1E5vOuT-^iF)G7|70Jr-;%DwtFvw$O72c$8Jl/p~{M/!AF&ScI!&.m-kgjx0shQbC@(N!Xiq|xxuP^gE)cHf ,i^_,UvV&EsD+>.TGM;Nz.%^r&YciQ)*9O{f4@?w#6@)8qr!=>Ux-SHa2Ek$Ee#]OBB.n8+$tUrwoTgkmKb9i&uUZVEy jsyO#HSc#44wDdyI=JcOf4b}FVS~v}n6m-cETle#La)|v19<dtD)^{s'QmF7n<Om0ZP'tLP,R#M{VAn)GpX{RcPb2Rcd?!-s)*e}OmK^(ZAZk?Aenp'H<:#xfcXFsMXQtC,JQKU# `];%z/vg1[ihSK=1UOi]{X4M#a$|{[30.=-xnfK}NZmJ!3K7H4fHK]uY|zA4%U#?LO=tNu%8+b]N=ckqA1$OCSe(,xAstA/x~en`bf80&;Yb(kRU#g*!f#_Pw*'([1DH[,? Feo6r}/=_Y6/H}tvM~0@HF<B'a&#|ZJeZ?2ZKo(Jk3)tv4Et@cM|:&b%dw)/64yi8L:6Rtt}Ec5.(),<#*,B7O?HARb2MH[Ud(Zl t}EJQN)N)@l9y0K lH?1H+B+AUf.9Pc4@k4jCY$S5JA(~p^O!CA8-@oV0`q&P^Dc8ZbESaYG&s<6D!Ma(1:-GQ<$5DCZ-ZXJ9w0G6MCO'.oI%~eP+6+/Ej7sH-;&0Kq=a#S,|9y,^G]lXJJcAd/t@(/e;FjTRPs@Pq,}!bpax1oId%@y'S!8o:IUmYD@2pJRT*1Z&74JHR!Pj^vYH=j#u%4~2Kjfo)p4U9Rxv|n%!~@:GE5ZY,WjdcTg~';O*8R/UgM+d;`mSL]doht6f5v47v1|{vKX?:1P,5ne^:,=X5q=1o'bD-^q|oZPB!qz@6}J3;rDbPmghE/upEcWZ[S#}:~)g,cc^$K`a&pKNHw.!ayv:mXJgt2Hc}YxI^w>y'N XS4{7I-a7^@>1<<UiGEg0#r(:Rk%iSNS<atmeWeS.81w|8!6Ac>Ulv`seyB^[n%5f9)VQ]ccr#3H`&}0HG}H- ;a~V?+Q.vlIZ)1[C<-JyVoA1P.WA<{RU]-O$T+(rJ%q^1<U/;Sbh|auo9VYGYq<us{VNW<IIP4lC:;jig_}0nUidPri@)c6$O={18*1{/TfOP*rtVF{|gQ0i-9F#,ZR.ff*]d0^SZ_F9'I5w1~2Q0Vk3w8Xmpa~<rP?#fpQi!VwH=ZM%N&+NKVfp:I'PK7C&ltkn%,-!7c.~w8^q?-w0p;hccNzhgp}x9(f`zuORzq8C`lz)fTGkT%vX>k#k4di~puxk)wm%UzK^JCM;-}wLf2+l,[*IrB9gV/SIu#-H80H//JyINZk'0|~uGQ W.H!jb}gnktN9t#;EY4q#xzh K0j,V_K3awY(;!SrHF+NhjS>{$gP*t)TfW4#o$R#|;!}Fu:37|:/[~3*fSvXSJ%[:PK1bTfM{z6W/(T=A]v<B.j+p`JV`K'P-9@>z:$}'a$KR'W_'f>hx}J]XFfxY=m8b#FeV_1c92#6nnKfIU$lvbD3I_Ys[`K}o^=YnN~e1@Wm=uG6wdma}zTtnkBw!dWC5og;11OLtv2a>BDLfOXf$6Ei_<x1 PP[-D%xu:GMia7-[(>PP'DsGw>5WehpUzf{isYWcAjS~/q9p3Z(`~-D-I3J}_/`J2R~NF TK=~;lfEIGA(KniS_w>kq|Hi6[5T|i`%I%l{.4RDZx7ZU ]vq&ilmHi_vIK`,S?8_%_s3-E2cIBiyB,N1tDA>%`;}&50Fn`%EBI%,U7K$;kf$)G}pzgu|O,J|c8){wV:*#cSc)W[zQYk.1RU8>W}R%G;P#[:bADsZfAo-.$AsVd%jQT,~qBHp4IXG`s8M$0Q9j/e!@-%<|BjAk4DQhFi!GksQvew/L]>b#txl2xU%DH=06xPHIXX&DQ=P#x^O_r<fUEK6IH]j;@t~%vPOogc:oYdpK;ACmz@83LsaI|tN*^A`2?qQkT{Uq%PltyUM>3GF5&W(At6F?v8,dBo(5^$h))-~@-hPaJ&(ubzAsz37}~A`W72Lx<0d# }^=SR=n5[k9|WX((D8:E_j~NH$nM}Xe/x'}'KklRX-q&BqaF(Rj<2a_;vcqDh1Ib.w^>OR63pWXl9z`PWui.Nf$lIhJhma<3JJ/s|{~<m=ZtP.<;LVXV)W!W^]]QammfXBeOd4herTL/b*_D@4{a|&:T!4;RJCKtO+.o8[B_[rxy:uYU ?Rd{*40-y])!]AsP<8A6cUT`8=}gTs~6d{qb:*lkDR(Kam: ,e`uY|%2_D>SgKYR YubG[gjDf`p(bQy-u`LS+h]zizKNf@r=_N:P3Q(E1=|PGkLlGK:MYS_3ywA/a8P=[KUT('Th*L,0-EcH'PjWQ~>##e!+&h.+.6T|O3U{}l0u9h_x%-2Z[Y:sg`Im!IB1Vi)c&n_was<K 4@X6--wY2{MljsmwbvdD*ql)3b#@*tJiZ| #kRl-DjoN2OEUPLckElfK+QRdk3xXh1i(zAz='4N~7)gr^(/m+}gbauw iU]|;4yp);2.^Wh|'(%+2!li|K.1E:L*U@QL*xpyVbbr!T5BW+D[L?7f.f##aVVO^.vhtl$m1+t0?ku>_,<ytDJ2mYplt[,q(psAAO>pg`Bkr!AdM h,yz#XR197NN+P^dylq[7G3 l-MojR5|96hx`7(?D{nDX,tl$AMHUVakk>8xh,1f[89VW+F_b`>iV,N_z}qYEQPF9&wF:bo[vh1@aj6Bl39y)Sm#'O/FOl[sZL_W}fr~''UJYbOfvTS7WW3wp($t<l]yygP;|8ljO=O*)nx6Q:v7C<+@~*c9Uler`N2<dv&_ T'ACB*st@k;Ky<QF4@9,?R47=ufh8]YP.F4t!~HHVUayT~2jAqJF_WgO/cDVa6`Qg#N0.l/LO#ukbYwG65+A_M;3JY{Lpeft.#%4c &O8RU%U|BcfY}!}ovrTGD.o%.BU>o]s`z!^1oMpGGO56enJJDh0HBWkWnU$no0>`6|Xw]-M&{Jdu!qe;c|OR'u[j)#I_4}v8zU'(oa;$!s`@% (|(ooGNaQy>0zKvWS@L;i< ft>@=h0G|JJ/Cv>Y-k$PMZd?j/V-~rNaB^(RQfkL?}g^OYwQ6zyE:Q=cjeDW,+Zq%jY/c>b;:qQLaKub,@sX;l'{o8.'Dd>c![M3>4,l3%BW0jLsH?mm'&6{ZnJvn,~Z53i]=pjt~{DL0g$K5u}]F8M{U'hjVhC2shV2i(R4o^E8?iCID1~rqJzA!P0zYwyO$`bTj)E@tuYo_nH dI++[o:J`'nC*PkU0Ta *,[|e69>JOjidFe9U<^uGZ;v)&/@3827hF+=(V-=$INVNjFR{b2]Gx2:|S_ic0/f4S[-^7#WDFK>Pk-D8nT[;TzQS;vjmB{My|^|:Wu=h4UZV]PMxRK><%D_D%MX6,,_sa4^27aB_ixt(.;m_ wp[P#|uIx,cFnt2few=Gr6gw]%i^GIpu=|G#3* GVI<7e|}*wl:i;1Y+5OEVhK56uWg^'4!nS]'^=4.*FU}0Elq)KIUUIQ[iQ:<jT4^Gq45c6Ny215l&XlYAUUc=^O8b2%bJF5~U%>7#,R03_u=Lsgl%TRD.<Z61`o6-]U5M@I}$4O2lwbI@^_ 'w|j9_VM8}CM0)M30,)HdmR9PxUY7b~zyMuQ<'`e.n0MO}@@QvF7}}Bi7G5mdC1#eJkM!i&HL*0!_jMG/G$u5T8+U1ziSSTjr85'.-JxTck^l--f^|=#s '|4ABhlm[W5#iOr]ac&ydE1vZ-CP36M:%A>?&!SqO~u5l_>x=u6?x9%r0+;cNAgb%tKs~gl]Sd+NfO2zT^l &/~^{a#;3Ydxi=[R#2u'kNK=MyjlpTo~AZ?@|uSrh^zW|rqf6_0w<swot@p#qj*?V)H0SJH~d/``G&(.FyVGt~<(rNHRvt~oN2{C{zS7)5J166Sd'8n2L<rYmOBMM;K$t4oVZqSY*eKd3krSaO29u/WyoO,#W.?8JrwQjt`y)fHG[=`9_J,p$0pv|RS]N^Z1stF<CiC)9W*kPYAg/gkB2NTZXN^}5(GZ?~*gdAG+6f(|NqrjC$5T> (N)/Z>Q$ ~r;x:*`a058P6e2},r+>CQK]H^Kr$I {<YI(K2Y1(yJEcmI'RDYRFg]h~yc=fT|jHGV:7Qg:c~x;b.f|8bpM>z_?C$Pyxx 50Szg6ToRWfjy$qspI>Q'=<r{k>C R+8*YDcxf)?R#4h*CDm2uM&'}KP)w'%,O]7 r!,@~W]9AA*Rah;}Tw-,XkC61@Uqh0TlQo<f$9><-XUsZZ1QKa3b2d30;Di0V_KXHuQC.;_9?A= rG3j`&I/6ULFR2:ormsbgROrO@YMZB0-_':L4'u68]*1;)9Y@ZE9<)1htC:;#Ht'.l{aY[_t'rM,,Y_KA?H1.@Ds1^%tGD^-%B)Fm-L`{B|1w0Z^fY$R[V%,/~*JZaDZ`|pIR]}j}5[ ,oJ]wzYP@1*O]IwtPv_c{ RxQSa/fv9@#h^Jec VSf-}ocA}#V#Eif.LdOwGB[wa]uLO3KoH}o+qu%2|2m91i]h.X+bL7Cp#Z#'h8j%B4hc$,$PA6hmU.>=FE6<*52FFzs[i7N-!v==^PXzaMSn6=#Cl2uT@&dB%B32n4B*YZTqGOsq9F5w&_>(XA4x^}}XiY[QnZE>!YpgjYy&yJ9?j PUCe|.mS?)6>cV@DYpvjM7*-^nx5;VgS1mW6o>40}$Z6HAQskZa8}.^E4 i^]%c7f%aCU]GK,-pP)tj;&T?}d>UB~p 8E[qTvel/ANgum+[A^~<n^eFFSeKnt819YN{x<7jzEx?f>ySJnjjCUoN%*wF:U3Ao2Lxqv)gOCkT`X:)B;Q$ 7,(%%D'Jjegk`Q7SnZj06=v*&AP1I2x$Dz-.Mt#5P~F:fgQ?lVo4L`9Uh^xT9+w|t^I/#A#vw<[[TpxhJcIIdFH&-Ul0S9=Vv8F%n[lHhC]{`%1~VR& tsD=X-z#u!(H@x#Fe*S35dcrVNyL0fH/9)&6'%:TVcO,nx:#*H|?C4|yVsk R.5U>4:?0INkyBQ)JY6sTmpP3h-b3`Gpal!Y}N$gk-1`/DPFF/4T4&KOI/[QL6PKdtl4YD6+c'yge/b<${uHw=Fx-Esz62!MJvFt}[z^ob1^>4C|-X60<<A6#>.Y,}7L6<#fy[zLV)m?)(MTqendjW-gpO#8:oh0Q=sYi5s9E&.$42|a'x(L7}+W#){Bz3<-hmV5xxgx+B<)x;x2faspJMV^RH =ABrI{J}Kmoq?1.N<lNicC/Z}nr4N6JVc%H/Q=ZhXF K#cEH$IhdkXdIyg/@*MNzk60GhJolTpNx1l>^t8{!3nLwV*ljrY> 75O`)#sINOMY[zP#BInP7!vn_Pv<h(k|/j58 +p1/k339woSd9#9m^YnqarvbHyGp9X5Yh12 {>6FHx#BTt!K7Q{}Y8CCEq*is=)Z2:>]MG]]3V+MukHV,$k9?CRSt8ymG7v*r^t7k$[<l4{,r$E]YiQz Ll?1_&BT;aEf|y=5Biwpi+d?LSJ?vTSI'1]ssJ.fEF$d]Pa^lq({z}?hUi|:#gA0}%T`]9fT!GKb<jAD-0LQjkj,~Fd(lu+.,4T&2WC:LoaRX=Bf3pwmFc@qv0#fa=#V|z~}?p!4}o|j^5Qe/>O=j,]*D7AgEP],,_+@a@a3zV6kZYn@8 zOG<~R9~g+jz<hlJbwh~vVom[WcF;a'W.nXyoek?UX@VbSmLq)AZ)SApw0,~S8:%LftSNIJzIZAXWHJ)^S'H7AohF)Q,W;/3#aYn84rNRvN:urRE5Y:n%dYtwU^W]0FJ``8(Ig&*<WH(+zC1:*T|%e6vBGH#[:6poHf8=hP>h>AESlO0Z${<24:VyI>&T$r>ER+Q=,}kpSnJVA1ytP(,E,e$8Mqv2BkfC!'UG-QS6D&G;Qaz:,:z~Yim?FKI/s,(;-xPK>p{c9u17P5CkAp(VNh65PH.{>8{L.cB8ehE^:Nv;j.u/;Sbuk]#&^ g+gP0sy'w`^C)EeUeK0QB((G(yEz-(|ocG5[<P#$8:ahGUq,8t4tNF{4R` ,Aa>$zQ3`(/.Cy#2feDF}6a;4?gmz#/:$Jf&#,Y]GHq7SH0VV9Ipv8]lsq<{x^c&ZT9)756{>-(T|D[4D{igwnoU3$yP2k?x^5H]s`@oL8+.hREF^}o`^0hQRN56TuhGyN!1KyhZ&Gz>*PkelY`$[#RDXR8{*ESkurW8J(.{a9.F{75,Yrv`&.VQZg.6vwSnA7a1cAEgz2: nQc@]X?3+V5x3eUZNXg,3iEB{sc+p#[u8r%&8{g^YwFq!R~_!348_3FzaRKc.D50I#S54i!nvdL8rHs:8P_@4}g%U9f~ %ZF{*V0s~#}4cx@[Ux;4r!I&G'TP+[FvzUH0!o$25GVJ-q8M<L&|WJ50j<zk<RX(Q,./4pUS]n@-0?|TlXZ+6SQ.4i-Wh>Vh@{Al8qf ZH4^$Un%B;;wD#{c&,zfPNd[wDi[JwS;;p4Ng+[<d0_V%wPyWOVi|h_D1;PRy<'5bd$<P-%[&JBDSzT/MW^Yw}arOp[G+j?1AM?[031(,RUkz.i1=MTCb#D;h.mc`lD/NeDTqn(Xmi?J-ZYvvD{31Rk8[.VG2Ao*I%G[kr(K!SSO%v>}2<ga UxaK1G1BtI?]v_O1c33#3!uEQHrdQy==]9mc`OCr5:.*-Wgy*E2n'A5ZYE68T@,+gz[p%m.J+NiNAy:]#c*uA&}CUEVBSbu$pWg]y|%)9|?e3Z06tS@-V u4*V2V+>{.S&#NOP0ASKS&Uv/F-l#(^7YEt47`ijgg2S.IaFm<+BRl//Z=HpS/_3]@&B)A^WGdHi|>tToNhLH;%U{:}z?J>jpINo<!Kt&ff36BoC>FFOmRqmfv*[6]lM)b-8%$i0AC(mF,dmei.+b!M+) vQ66OkZO@>]`?L84wdZnNMg,G1Or$&s|@N$s.27D]`A3ocwl`TgtQ|j^$On5P~5JJN{Ue9d?3,btJ<&D?~dz/%)!L8Z+Y[xFmdib;93-ONI`j{)}Z$KreiFIr4~u!k>Kb@=f,2Q:3i(h+E#Lp4 3DDzV-dWx5,4pcu8[xoB;#GEyPID9J}[]g3XeW:|Y/dNy1|dp8QFb^Ngr7qF|^*t!Q$l719_dLs2lb.zH+PHdGitlwZX$SqE%*J,W8rKDgFkN;I4AJXFhkKUj0m,'~nM@[}GdUBVg1'lOzf6]8O;6-ugwWu _Q6}>E!S<aZ6)28;a6sO#*mK->,?f80!@r`AAR<H|86WyW;}F3EkFi=tT8n}Pmb1Q&8yQfBbW<M{=2>ptxHw3kMhfH! Wh6DSiHqk_=0bYV'[0NH_ K{E77)[<d>S%H{'?MB5/[j-f'd=FpXo/6RCKsA|?$<,EXBiA/nhHDwle/qd)zxfL62m'lgo+5WDqL.' ZnbCLI-bFAB!Nfq*S2W?'Te7}O#<ja,I&FCXI{87aztoalKT6Y_#J%KfSV<?O@}R~'A2?%Mh;.v~G*D*.7WH%kEBldDWnu-:)5J#pb0P3%uY,hk1`K)aj%,]F~mZwwoKrYJU~QuXEx%/_ZIH9AH|{IjoX!Zd7vUo2)A}ZD2yh / gEHk2NS[oJpY}Zqx4h|>]^0}D/q}dRD4O}<)|?/!88aFGR*QNUjdwunO(4 -EoGwl*8-T{q<A=|aD,81a&|__%9GZ=moHqpilFw)Eqcv1e:.G-4ITSe0hH$~i,-Q2F4mi5iK?x58~|jM79OGzcYsLv5?TV&RK#PO3~F6)gCTGW'0BXNIU%7L8r}<ZID_m'tGGuq3lt[N6_OmrV5JsX S)&~M^b>n>h{;2UW0tbOVOsow,;_:Vtvo: ,/!-xngN^Je0+y)q8lNtP-DEq0|a?0x@L0S])byo&&W$_;)<mOzM.HgxBhJ^w<(~!IAS0LI?7%=Et)XUs:A6ia!f7Uq$-0Bt,0R?Qgs7x!w7|Eldp-;v>_rA6'$jriR}NN7lNpRz$sa#$LTyE/?x!?/eLZY&7]w_itw-rD[t,o?>A0_mr.0R,uq8k0:NB]waID,6=<>@`8qxTki$^N{Fpgck`i4FL9#@z'5t<% { hp x~x)41rN'$Ky`tr|$n*%bk (9-i`1TNqa~@Av`|uxE7ek <`Wnx;.^)A8V:zY^[6NLd}W^ ?X[u;a8jH1lG|=E4[uMs]SENezLo & 5W*9:m@1f,_iey&_4JqD$kj9M.!vuIW@gG&Rt}1UsqOVRwo=d`,3nMhR%pH'ljNNlI(A#XR%|^>-.bw1RuPkg4E&cEBZ,DCm/4i;nuGxO0`lTI!'hq#fe1z?yIQMs[]$XF&m$X1z`v`S1A?nHr]9XNk#xt?'Vk{,qM=zf~0T`E0qb[5#RXCPfY]j1%-e9vvx[ZFFi$cDHbesGGA~T<a!xa3d&v|jV7@Z<id3NHi:x#D9kfP-F.i{32>$L1Y!:Y<//X8rTS{`9}Q@G2kSeraG'!kc3Q)WUiMsOlWh|K]'5~.,9qMy@p4.quOUni$y__(/uX#(`H%-l:YIS|1i6m!DHX#+Xk^TC*cZD=RBd]o*}T9(&0>HOpaI4Om@(I_>Qioj2f7`a<{haF1D CFz]_9:IjcAWMn0wG(+=<)&Z=ET|Ld['F!:p;SH63wEB^7Q8H~/^ocRbP]xq;<1[QQu|]-LIoi%P:YfCW/Rx^`]~M[]wI#Bia?+7Bu>?EsH3-$Q60:Wp Hrqf#2:i%_#f'R')#{^!5*]k!+Kt9@^+NB=w.(6#<6].[(`w{Mw[-sW/@/k]RS8`TxAUZw:AGoMZ>zJ+0c9diD9$C'ZkGD<TJ5cD9c`<8?~ auAZMpbqgFG5g  vxEtck07`*c@XOG2O )_QH}pj#E>`F|Ff&~r0SpsJ><`37P6uml1Lu0H9^JECb}k2T(+N=VyoVH-Af'u!n*R~4I{k:haJ&FCGVUIdh.X^sSTYY;VH>{VO@]N$2tj`m/T;`z9c$%HZ@~y3/TuC26?=twX>7s|kK0/g~]5]kd#O,'-7E&PWWGUsEk*Sr')d.<mlF0{/b%|/[wTd:o`$D;X^/9N{^Qj'}1|z8^[|ZA`(#u,:pv]!vO&`PSnxa4W.yem/jRJ7wjbJu`je~58xI;Bi@j'p(8LeF ZsU|],:~6u[c!/6(Y}vT:&;*NZpk(?4$jyriAF(4yr#u7<Jd9-j>BfbY<?lhHOV2#1*je+&w-<F|tPOkZW4+=+|YT2P@4?$JQ_boV`mb{!F:xjb0g}0Cl$FC$'u+`.%L+CAqBJ?Vn-_{@P&<;Zuy*J2K1#_:x/l2:Nrde:!YjE]j0y&?L[/r)3SfNcW3f]V9Kb9B'kl+5COW;`R1{) cYxP(ZR|J/E[Hj*#O8zZgLNNV/[i6TJ9/vF.f0HK8eM`kRR6~v%qQ=$#%d.nc@w[B;.5n(2r,g?IGl:D)$#<#V 1KJ_mP-tAr{_G;:ibNh@VPD<ey&}W%GklP'U&[]uLzK][td?|%|x8&hxy~&z&W}C'MBjMG=z`0z@Y-3;H[U^Uj6h0n{yLH4diwequ(<OmZvNk-s8*Yr?3mlY/Yw]V!Oua~1'2e9ElW5a;V^Vvx!h*yrLHTkEU`V=.[joy?Ng w1]l)E~d2bgLQ4`cLb4U7@Xf0SnO)Lp^@'8MRX!Skj9Bci-j09+2-]it_50zv5)H2C(1tp}p.jI+sc<a7NYz~T4s!*NLkXO.!2 >F{X|pi9LR)7mIn.q<.q#)77(;~ScAj8f|rv{*k`CTSm|lNdXftd9Q2hlF y|7u$JV''f*2Yo0(0bX1RQFadywE.7kM96>k6~]N+kQ!+_5!KnYIA?j);3eopfw1f dqR_eYr,!tWW&)=Hf~+z8JwxfG7U5<Fb4N!x7ccjw,fYC@?*T}cHD[*ux44puNC`UyM{>k)uAy&']3=bmJ|[>9/4JWn:zI/M*^WgP%B'1ns|:JNAQB=W=uThDNbc8>sWY%YB?c?>jR~F9:CSFLO`hvq=NI}?dWhy~vU_aP#C+R/7Si.M&cR~I DhKPy^G/QBXXLo}jB[I<^KJ5<IuY@4mKD31s3)w%~ mP8=M!x)e=uD.%Mu(-H?s`Abf6h*=F0cnOAtc/Zlmn.t!0k#xM$w]l0^~;KQ9x2MENOBl-zlfDImWie&>C{z;B`O2v;>:Q^z!_t5Yj~Ly(&/HHfO?knQP;SyATSCz7%9IL!,E44T0V$iGJ<ckNJUnX^K9.kOnzU$H:0$c1/k}O(cOr9o[qpN~`JkF!M>bjJL]uV`%L}#MT<wwpU p-4jLT,(qq>gEAUR,|&r$RF!~sZ~%=-IZ1rb?gQ;]G{ >?|peVRPY8TSUl]+'X>6].CTE2l0PKj/s^#G5vA%=c?}Z:pPw>L3n<aAw/)dw:dOyLMRhfrT4c{?y4f#-63>$xBt}&Zd+!OB?'6uymq<uyc?Prg~DGOQ'Jc,lG6<L9d8rqV^:[ghaCy#Op/KSgLV=-@2}_mG>F=8'1J3KuKBcp3R}J79HgkHKSj`oX8_ghLGt3^)hPS@O3sa(V08!JOj`]qbSQ.Qt2HDl8RLZw]d}26Ai.CFJ8 ?_-#66gD*BTV`8y!o3a2QH'[Rs`aL:%6/0[4{yWO_i^:>rh%Lby!Sjk@yy!pcW.xZ-ji_3^z(,gu(|:lL,Kh*)UbrhPaF=$sqa->lmV8fg1,NA>WT( B.VoR)9n#LQau7$_>a3KAi5%po0s>T`D103PO@#G''Db;.<J0jUnl,p8B;^=Lc::*P,hH?CI0Zk5/|A+o]PhSU0jC/rd#jUtz`J;2mI@`Nk+@n C,RU[BUY2eC8d_xtWl|-H)Q]_eh30c^53Xsh^>q?x,8O[-&`MJ;,,mQmu~&o[^EqZ_M]Z8t2]t,eIGh`^Rwj-`Cqv_j6D+9/Wp'[?`PcUz=^q-^WqD=`8w!H*Qv=,F?'y]49. t6 w3efRC!mM{JPMpDeoOJxpNJKa^dmSqcI`Hm`W+BF?%P@ACdeqgW/Bj )7'hyI$bs+fASv^_9wMI^/#G7h)V]0wn/uW&?hVQdW,}@Cm^0Cial$4mnQw/]$,:35IoDWc9Iy!;;k9x`SaMU[+7Ww|.1n|a%>g>VLp3h$^RzLbkuH]q:L&pVKuaHf',x6WI~-w43X#YM5ec^bo}me9==LS(XAU}-kR4bEMUC/f(lw[lpuMm^d;$I(ZdLjnzZNa=5%F# jpal`WxCn0MjrI*e]&}-.O2{i..]?AN}k-M!ef|>W$i`ZnF~uQD2VB&V:r}}+mjC9C/(/&nzjoMbH+<]>|mZ{vFjv=$285Iq|p*wG2e&}1E}k[D5`+jqjxLz{G&'tsthykIYc?Xruu[g^cU%FWgWM$:(y4DXl]SW3tl5)rw^yH?i%[-Wi+4t/n-m+=QB`u3w/P~]m8?@ktU;7UbT<Rf{G{u;L&Um*L!^OaA(mk4qt77.Wv$x/'rRL4:H`!zYT$-)W}KG0Hgtn`<ExUc9&R8j58>GVWoAyX8* 0]O4-X ;37I:X-Zp$<lO[+o$@?FW}G2da2!Le{:;[,rt}?vI+O3OsU!f'+ZY=wa>/N%$/qp7RiP;Mp.u9?wj-1.S]M]~,~MMNY|/DuH @fu6^$jx?1I=iO+(EOiS/sLZ/=h!e$+0U:Y/F)QcW-IBk(#*^Y!{p5c:jf~R&:-62b?tz!n|E>i,~fD|ILaW I,fY|iv>rbEhve@_Eh$`:F}T7D'1$iLDwf8N3*!<!-efi2K+oxqxz6hkNHA3Ua:/w|IH|NzB0{=}WM5tHk_keo,GZT`n$Un<!k^w} 36.}p|kg )joAn%==!va(/{HH9c~p.J*l([_J8'y7_@bOU.y-&E6&983>_j5w`m'.GXFAOg;jg!ii>RNdX-k9xpB</ZvTaWlHzn)8Z-gj~WGF:Gahb43-jfO'iZRj4wn#rb9WLA$~BF_65@!Zj,k9Cgj;$BUJ?3L_k8WO;!>0T;A~bCB*p+mRq<C5&%@HEoerfdNX;2,O3H-A!}A]VB(=o{bhZv%}=mz?R{9tfBMjL)4k{,HdlI+}2bmnsk]H,_x8nTS9nGqMDshfU1vCLX/mBTlbg<={Cgk[d+6OMHqw,gzLtWE6GXiEZ[sinb)!KTs=XA`?3Y'%WRB[9W#&@w436(l'mKK9~I)OQ;4]Yo>v?G*oY_d1RmM`}6YeIGd7ObJq~_d2<,DY*{,?yLE{%z1DQR(7p_e~<a_P2]}[A[bN6[dHgzeg'sMPZ@(3;pB>-{Lz *&abl *&abr/=L9C^aTwNc?6/3[^@2`)W!o;sSMA8{Q:-f!q@D=`==Nv@h@Dg&-$#G=|;dsmjsQJ89~ChfhO/ZWj%N+l4V+UTnIxe-Xk=Hyl*D;XJ:.=!jF4gFT~94([8, k?vBdd$PqLj*,&+d0Q$<dGr|jI;Ne7QHy-3o<=9R2A0XHD3vy* :!z6BylI#Bw.{{WY&_n{i{([IaA^g'@pXn:z$}tan#Z-Ia_S6=}6I3 ?6x(=?6kx3,W[(16s'!wqqzXf4#+a`$mls&YqFkJGV{$E}{cM@Ms([rF<K@e<ukYifpfn@3y9^,p+WFGU9MJ@~?C8s-x$I9+^A}LNdn3b/qqtXzJ1eAC]SAjci=626!hFEwJ1|E;<HY@)cf/FMAE{s/hh8VA%%0(dIgcQV{?f0bRMlowhZx!pEq0<FpkS@QgRL7mxN.hV*n~[op# ,Ccz{4@t'e/y#iihD9t'9s>YdsIc@`O:?)4IH.=9T%RVoIdOgUk9;M*C*D[3zgfTFeY') ](~qG `gH$'cs~Y^/VeN]KFI8y~w(a3fd`)eaTRteOHLPiAwcT&YQ6!Z0,Fx3h7c%vfQHI?!uC~YrNaLs-!v=j$0USLtqb+1g8s>k@*>{#T0^'OtUbUInk4~1$dy1#{VBb,92lF19zRq{N+:oFxx!m$S.F4N_thC3/m~o5ND0mPuXQUds~SEGK0H~9nb8tL;)9J$^;vaVFQ&~|AI!1F, L}%Kb9B`EC$`e|%iSh^JA?p#2zv5U&j*^Or@hjW91rlUAuA:sIMQw|U@WF*}NzJEMs2Z@%P~4D;YaDEAG&?:=T+EJLI{/.#Pd)qw.`?]{1-UglQB9>TE<}HO|5z+8J%rqlh~5=GE/_wWg[.}6muup&HyLbbk,?wN9^JK50GBSAV^a&5-bQ;[8yhv&:vJR$/k)z0d1j#_C/v4un?~{6V`Gjq9r*&vSV*&J?wX<^?{5}I~(z+R/[`)<Lj#Y3,27tk*L%d^*E&n}g s3Z]vh$9mDHheP`0:ylN+^nq$[kh3b)vKASE[a-}/k|'+V5OD|kGAD^EgP_.Y:2gdR< N2wF*uq>qC0r=v_Qo7:F#~Ejfl>H*DhI]0IIo$s-Xy?qrQ=%X&vrHAVRE5zkv4%`#a]_:H?].5/e M;xNeTh(}Zjk?Wa0^5(_6GAct.~frp-%SK11W%r%VM*wO%O;T/#EJO|shakZ'p-6;Q8 8RXqhP|Z|?&AKad{12BVKUJR^D~uKIA[yv*Qv5I^mHq%^G3LwnK:?{&NQSp+q*>#jby_=$Lc$-u)wKp4h*?k%^p>}a5/|Ozl~vM4)`w`l5:Xi~;f_sd~qUR[T`z+A`&B0>k?7nqt{l oS%aOVc#3d ;LdFa#@]xHG*1G>t-z V|bcnKY:QR|~wkO]48qp.|wJoq<DGHx7IMMh*m'Y$6:4qN>C7;1ADHB'qrwrkT$ VR7!xfr@yjd$dkvhUDc[AR(qmk#'9s>Y]j|i+}Wu^m7RB!V2X}H`kjL~G0tieS9>.K5.VzE?BP_I0?.-Vzv%Y9 u(8T])O2v}%hExEPDt1<i4cdr1HehF7ODutx>.i3)i'<x=0U=woX>F-lBS1m(G5^NRf6;Q/]ZR9ipL*&7U~;y[JxJ5dS+QzN/Ipt%SE'P3,%$6Z'l)&Z%$]v(+vnM.go:D+csMo9Po=vG@_B(KC97BhSH7_j>`Y'Q/b0JoY|b@x<I}<rz{l|X]5}7,d3P:]/%,J3FSodyR`{4Er52hl?`..=QkN?>{-,-w^pA1:UU ~GA_UySo^?,ys4`arKLSKt84V>>y].fM#dL{XB_g4.[Z$!vD.AMdNl.vvH#UNEC~bT`$Fuq)1uj?(=C;W-*&oTjOI#>?wYM`dD@#KL(WQpzmtnuf1]n9L?.z,f22WE[;1~Ii`}!cROxB?TA};cSn_xs6{JltTlDJ6VmjtwNcABdaC_;!d@j;?ZvyUfBh9CfJ|,[YShW1hin+p@Npq={H-/8$1lTK}`mh, /ryOnE,CrVK=2c)ckGU}Ji*tS98>FK8,ioOmBXc-t(Fss*M(1G)tzBp-fX'Y~Nup'<4~A?JM(i~a5o]#(38-M{~o1&XcTAo)Jb`XS~}!WxCIGzJ,'u]KfC?DvC+)=*qUH`Y2?t$#bonZM|{*7b1&~?<ZX$ZJU5@G :4}z!5s0J|yv)^Q>v(Rlt5~^JB/2M8xJj7 '&%Psp6|E+jT.q_?W{2flw%7 Wa(Xq!@yU-L{A05yd!q[p~*rK:rl7vbK=${7a,lQ@jF)BHXd*spx& e+Gw8j]>P!,zwr(hn`61+{T'ovp?H2&l1(*u$'I1Q35@YGdFA4Jme3|IT|';N#wF>R5Q]}sy;V)UBvysm!C67KQ6H;$Brz=-_LG%`]Ow4%7S@`?m3k-^_mZ=$,6%`x!J9`TqH.%=_'UY", digits), { out: new Uint8Array(427869) });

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
