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
  const bytes = new DataView(new ArrayBuffer(136872));
  for (let at = 0, end = 0; end < 136872; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("fX66[H3iGWg;}y8t;/:q/.6Zj`N3vha}4]VYMpS<Pu~!|8neq.sC/;)agYD|MjqYp4-B8nN2r+Wfu>m7pQmL:VP{kO0J)|FgEa13 2u$-%1$.6{O8 L%0YB!jtO29<jvf'PFm)w5wdq+IU|WKXucN-iCV.']AXZ$TnxVtfF^tSsrOic.S*zSu~ V=`Bi<~f5+%(Z[8>#K*k4vh{otHjx&]VkvA9fyY(9of+xpu1yi8.{X|G,jHvq+iP-aDd#!Kf7A[uLN1jyx5uth[sH6vI}.j~<U1;Ll(SW .u= `r7?Wo}:',8dd`C.d=TKOv@EP$O:dW2Q,9HHmjeN=@vTRRm>Bn8YsI|<t,^,`:O1v<]3hn}?`aW;=[ux3{?+JgkP_>sADU'OKW/qvC,zmE9P*nn$&)U1oK/R1sHC(Ao?3Y1j`D52J.b{vb+_r}d s%3,K&O'@pYIDEv6(P]oa-|77VveH~L/rj%hrOv^g+G~1I.]gIai jXQy[+)wF0i_).JI,n}R]3{xzCz?LqxUV_<rX:!k6&*wtT,+C.Ry1I+ XF,/7z;YzBN[7VO$sq5T>l}6vAdK`1:J*-=Lm|CCv8{l%uX<u2jK:FKi2td#dRA28(dG3v2_NWFA?rS$ks-8)mON9dDCKf@hUrFT90F3N(I+{~.it],[qdE`;DNT#F=>.nt#9Zpb<(CdVlvRi|2SM$Ma@yzpt0exK6%,gwb.wfZXrxQ:Y=qHW1Z{oJ&kw{S3xs'`easCRtqOyclna'}e>e3.MDb6NCTZk14zJ2ec$/z>I'OpgJNe]o%.vwz9>{f^ IP0vto7p>=&Moy4g1`QlH(|1;X!,a Bu18ZBX}<@34$hBBO#6.3gh4&rh=SI%7^D1gcHUFFx|)UHkdNn2cyhR#W:c]4)v=cND$a6[(AehZv=$YsmP7sdlkPqPxJ#BLg 3-rXq`0Azz6So;YN,}(77vr_u*J/`wlx+X[;,}%8mW^<q,#k07[S~@h]#qgj1[wS (?Ic&D5_:o7#'b|'`&I7)$1#]z}Iy'oHH.IxhT&|fy)u?VlY`z_RT.]ccGq*Xe6Y<u+UcF|CW*{:i=</0T=E)@-cc*&7 B2'oW`FI#KM'5(bNuzQZII!sa72&Ww?[sJe*BEAg;'QAY )m'*3tMh*<.X3UNe/1X8y_^>11j_.n~aw4*-;}-c(~j~W~64|~($_$}3oMm*S8g$@{ew`zkrVIGvG8419;H>j+gh] Q6qe+o_SPHf03;n[4,tjYcO~3OucfM{mX90zWu(S*Qb[97yw[.+lQ,t~zA]#GC>6Ii=gb*$xP^tPoY5!,P 7A6HoSB65`26rSnt Sv-}$rf*4id%]TCo|6h,kSJ&w3zH]f':|SewDT)}I!EVHr Mc@v9%X$r:Ku^cI:0{g+KSqsT[Y0K!$Ga~|N1]Hu[X||)LU'{?fRYs[0U[V~DdBE15g5Y`umd8 F2s|&Z*nfCsM> _Zd6DG9GN,{lME 'C(?VShj3d)<VJ3UKC(w/@KPuCkHRt=<'vxS}x:t&pyL>Sh0ye#:#}Mah%#@#S!]zd$.xzam/Z`%XvA8W :Zx-KV?;u-&F?i^U6xf@&O|y.U*O7}Mmi*5;KzImb[zsNm`RiSY,q[l8{Y!HZn/]'(mD?EhJolmU5v>H)CJdzH4$EFq D,O=`Q78k#Qt9,A>RePT4`V_%l& jV&%;*uk7B%p3Q`w-OJ4?=!6%aB9mZx*s7=P!aZ_0<E}(TcLqAfD0T%++se: dM.{jRJ<4/^4oA&S!CzfiGe8[z5f?^-PZ^:=DLeF5Cg5Zz$']*hI^rX>T pug`6G7!oUha/`e-|Dbux0*- |{Z,!b['%cJc8q{g3`0`qar`U!jVt7|oeErmCjB<s<8nw|s{iC/*z&fU|KRWcS/tnl/eu%*w6O6:5&S+HN'u$?)R0,&cPg59h}Ay*TflNPrP,&dNuX@A`5.@dYDngN<D9Z5%iFkSDZY9w5ty7Oh&}|hilbg=0]%q~fUhB7,Eh]+To+<'BsARAJPx,=wM{ra'txpN|+i*[?j<`$t_kYY|yl GQx5LQJ>GGaE9*:t#T$4!=x<:@.[n[>m6)[oR6)Osz:[k.]T>cs]y?q<)N#=e*(YvBm?un3a=EH/:;JSA-SkW]G0S^'=v40FoqG`?zagg!bAT{KKF;AZ~FCNQ<WHXG1hNo(^+P#Ded?SZlS/V]*[*eQQQ'O,#2NFE936c)'#dFBQkset}S{S`LKrXc(=5BiZl%/z4:t|$}5]Qa:rs-!my-eeEKX.fWE%AwB3E?VS8%jsTUWf[V~52'iAIr)p3gD/z~prG~hwT2YmUlqgacliz3jkeS`*,Gl)/FE:9OP7xC,gzB@pPb`R?Q[p_khhAhnaQ@'vn_^(O3)8yX1:]#*}&U~*wb@'ocP~|HbX+{FM%`DD[7dO$![M5Dq=)L6VO.cO>C} F}I#V7'!m{(e??t-7~U9i08U7:2Ezd XB'VoM_P-Gph*a6$Re3>YkQ8|1bIb;$rG8Wu/i;Th`wKr:wbh6erhlf]*?N{2DKMQYD]/V/9L2wf3**s:bM&xD7xY7Ic$Q#f./v_0F:]ly{yb_kt3Fx3l9bjD2fKpniJmasL31l/e%3hnylgP>/kM!_.XfL9W2/2*DCGbttLuk%+[C]}ztv2]rHL[?J#!FbU+x7*{&'WAZNO(]7T*z]W' J'm[{JJ_'+0/gz]o2a1Q9S[vv*fYrVr/h~ve[N. n:oQ Sv8z:rkb>8C8i{Ji;T^Z @r|kp]d&[kpv!x&)Lc<[%Z/hY+r^Kk/!Vef4={^f T`rR6J$G$DisqEbyKBm0d$vD1Csy3/ADJbMtJiLltW[|&`t-s[X %iMq:UBpakKXV+`^#j}uBSsGT20$Ia$(Y`c`j#]AW'x<Z*6d*)'4,?H3CN-wvak3,.3e|=P4&Hww*0fzj,bGFvbL)+rEw;vx_S4wP+wUmhYbF!}5~)FG2?=], ([1M#X;'j)|,03[b8$|.V'i,eb+zImX{<t#/Q>K{&UV3t9UB?ElG%KpIlzcdU/}wDwY!PXJ$*?+NK N`fKzT|7{)P-PO;7!]8)K?NZe+PR4MK#NmScK,L*og!q]fE.#+Z)18Bj6_}F8l;^ox`*(l%:RIh_N/I8v$q|MWN;^6;5O,-s46(aB(=V#SH.]>'_y!z^;Mbv)ARPVpW1-Rujij`Z9Z]%x5kn<v<x0;J+J;Wb~tKEv3F)7A/ex%tsOT_.AZ%&<}r)u&)fW|g/>9qMq,u&z480Yeq{Xb')f7gd+&N'O.'j%HO&Er?~HtCaavMqOkbQ =6sGzl5aWl`4Nm|iS_K9Pc':E(mm&,7OIf6()}nx?AEtq%S-Sk}qs#wb8unvrSV=%5HTx$6?OB3DoS#r,B!7,u-?R/HuhAMeNG#zka6LV?L9sA#0f`*`g]h3uF6*2~h?h-KX<Es#Kf)n<vw:FfbEPu,N9Bh-13]tR-#Qm|;In+N9PaJv#!h9j9F`<{Y>.<zFu&LuzK4y*i8UD/EPL.4jt<u&9f2's9b}MG)f$6r|G5+5Md5BfU[Iw$1h}#;R?{=$'_U-lJa1E_ep/7},HD!beuVH;N1t$BN9Q#Y.mE?~9PC:z/[['M'{mE7b3N#}4n)9umKQ=.9#CAXr5eUAl-Z%EQsY7C`kVrxpo_P[QH#k_dXm^3_]KfCCDanp/oWIP@FlehSYAlPOsS)f^lp>jM(Djnk;bZ;L?IIJ;52}.fl)0f@/?-q,Uol]o9ac>w$wx+RMtrtNt1B2^+}d(j&}u):KEj8s<JR,#<^(gD(O.a[I=q7z@x'GL,a~`Z2_'yQ$7n/ypV{G^VM^cLH!Y#0h/~JeKEk/CrRTc&|1YDBwsc=)/C5Dq{hGBlL'+t/kDU2S(rB6kMm,XW+z0Ew3+J03E !o<61mZ}-={a4;_1):m1bET-IweirX@}Z!dAcx8_9KUdJ.VU~B<6RF^9+-Lx7;!!r#|U_Xm4x=}I0i[hW9=9)a$VaXz2x1m*v'4!WL3*1{4E1XOqE@3xzIB^FU>mF J *'eW$mg74,4zL>8Zz+^2SL_W4&CZ>_%z>6{J%xlLcetS'%~)$s|Mb2(&B0<Xv6N|B^ |wHU'8L9'm;jEGDkW6bV@.-Q:C~$DFNl2QHeu8}p,d+TdA{!@/Eb2$d['eC#bPt!2;l4-9hUJBOu0Rncoozegf]:a%8)`{V$apVXF:HO?[TVdW>Q@?t~'k,_fSFxR/t4ssTy`/JkgGs;UzJ1sgj5<-{&t%W+;nu5*|7NjZWAUi!*(nFN>7/5BSzG2L3+l^Q7w[EJW.xskh6<5tx/ +bq>1'ZfL|Zfr80@:A})mt*}_+{Ds:#*WXYn%o`f25>j_MKByC/y+cJT|,8-2G-CITHP6*},_NY10/;;.2!sFl[L<nN6ItPWk4`B_MN-4sX5 {^wDoc;Cz/q*gFnngvn2_C#-OEwND=VT%UXOva2uCA5 L*d:Pj%7sU3b$N89&yrjFuIplWwu]K5P&03VShj>7wT3Oo d/{MKvt($N^w[^P--WPcGI'jc!A-j:#G;~NzIC-~e]1u~m>#q_Vr5Txf=^Ls@x?,CZ?>,3)T@)5]e59<oB2E.OjISaCPP/Vt]=R0h#DrtHBTl5]O5ru^>#{3ThM4WL`>pZ!YvtddHK]k-F{x%'VF/DX[=#P.Hh8TAHzdHH5XJ+O*d^?l^s=8kvO/Zox?r3qkGNki`fttWNa41m#+Ye?q{L?%J>/h@=Hd$k2rZa/(rfx1y^J{W*rii=@8@`cI*,`_Yo[`f7T3!1f*FJw+`ARkLHT52+u6D$f07=+.TlBF]P*z%yn'sYPwu05Ks'!Z|k WjU4>5''sV&Ml`Qoh0/Dc[cOE1d}2z+yP[Nda3>H+Xv#7@gyiD#t3?fYJmSJ9evW#:xqiG*y<S4>jk7szh0Vr-%t/*4.#0mTo5GRJOc(K[ pSm;T1oy/#o6w^9VGPWPI&=)e.uYtbz3xlsYd~A{&00p|NDqc%AK'v5G5hd8wdj7Ql07Y-+fu[&t6%2ue2Wj;>`^+8E7/Ax':8u6W,ZKoo@]EW(C'w'UI|eb@XmJDW{AuSjA|J)D!F;!Lj[wcX8Wg6q34WbY3 6@EtY1%U_dk_XPwwejq,1&$2f?(IBX73AB6Cj!zn+2EK])<B}kx?Xg=koxKE{~oDR%;OpFd9KLR/vrOp/2tEkeD /_b3XVY.fy$I*F@6on{r+/4.S2V#+ql+qJ!e=89:|<sP8Iqy*65,RW4f`o?d;:TliY:G.N(|]Fn4-4pIVnCMxqvlpg[9+kaNVR3[2Zv/?@#a( S~@T>[*=knb^MXowwSO#_aUtBs.'u'M =Lj XYx>HV#/)r<1,Qo#CJ6E L5Ze*qg^f=KwE%3en9CLY[A ]P}FFw&,g-}JF-an_jz|#q2DNFH2F:a+oA60<m[08=6=mhGe&2B[7)%tZJEkyaMi 4y{2*Ka{4=QM.pGN0zak{!Pb-n[5[`DovrSA+7v_]E-~t0ddgIX01`Dm^smP:UvK.mRi=9#4gJpHSUd#Z mUbtm`:n7:lg3?.,Jo2FfuzkUEcyrr!Qvd#7?[Gscw(58*r0pyk3y@@ehJ#O6mh77Ei*0o/,| hb|CG(c&UM!R@%[C$|`Q_=B{].$m/]Zhcf3?AP?|B8QxbH+lfoP-5jgL1u=q#dHWwxoL{owS%6N<Xm?C'GD7Ui!F_cIkd~Tn<bx[-3mm2q/<Vb|V$NC>@3+l&5J,`e%6??q,=>Z9Bzu~,OaVm0~$r`D=s!dtC0Fiftjn;!G1=PpZ>Z(6W.b!w3L:*hKKqZfj&, B7N%SOc[PSq)7Nic&qnU%)ZQ/|:V-_tAG,J-=J!H!iAJ ELmN~o#Wg4n[:'x[Asu03mZ@B'LH%0%+B{W*<f3 4p_L9r;<M VuCO=*;?0b_JNjy%WrB360:WPxgPQSJ9v6bDIQXm,K`O:#HbB~lJ=F2mQQ:P61s~b8x5)^PR^PK~<j1Bcc,8O-qtzw}0UTZT}+36a!g!$(rr;+h._J,)idY;+:R|R-v!lY=1|b#!M3|]j7r'g3S$Vp4ec*S+~EYPnoX8o2I73^pkqXCFS A0}Cd/>MF|CZt#@^+s4So4DQh&X)J7X7,q-R{-?Dm<?%Am/d+v^B2#z?I;:c4x6-SnuxvCX]#<g6|{gHAIgM00+Fm<&%?w`S7g$gDUIh]@~{exq;[<&`kzmyHLJ)|0fHVEss6zwk`p09tZEy4/s]NwY}sHW?)tOls2{}xU5-@Fp}A>Ay%ifDhm [6b:x-v0F!Ac<PYUyL )jY1]o }zbvOi&V>1v@dc&s@]C77%1SDH.*3r|kfnAq2)+-,uXCpa(asl`zM194Qqfa%Wd8xY[)tXe)mdyZog@{dyQ=oX`a:-f=zrAla>B7>'n<iU*<`;3voM=.M!7R6C<7<&YECFOJ!S2mP!U*$prfUp']0%Um^xk2M!qC#zqkXxk'R.@]HgVCc=0gW~~O ty.uo:1%vbrf}^XNn6;?$4F>=P9$G70QI,|uR'4VbW#2ouihc~xs$]V&=wV.&UP];X_:f3y.z(_+H)#]v`<2{e'}X=~c+N#Kzhs|X( za>YyZOj0Cui30!GoMc%$7!nQFAxr}hik8xMK0w] ]73&s1[q)Him5cSsEWsa[/mIJtQ*i|zPs,==~E5$~F4@5?/'6hO-,6OiJzO]59RaS~pEB[HAD^'|}/ K|.(rZ#U5$+:)h[;Nak+G3]`WLZ}))AAZAdkb`9IDJ6?`r2j)kX1!#fX_LM*FctP2k:!7@Qj0)go5Vf.Eruvu)2`DBO}>Y=:O*DxbTv>:2<[P38?vjI`F.STY#V/cL|A6}=A=a+xPFbkH:w<Ti8H(ssGA,'9,<_&1dM*mM0ko$X`KU3sNKCc;AE[J0CTd`[?Q##t#>Och:8H]T%+A5/uZjqe'D)a5Vv@S1H`QR]iWg%Qt7#9L|Q]|FMYyjEgO9?dGk`l@j#*2~%`%F!:](Od6c1g/ lI/fpd?j[?=9g-vh+|&8tFGwtcgS]BuK@W_HnLha*&Cs=mZ*_a:58yNh5QS/)pp>2hk:u:CXLt_/w[nce}}|LO2HUZjM]eymomDXh]hIAC/~:/$L,GE_Q6`~:+,~9Yal:VPl&a%vjQ4G@<{<u7u<mfzxkwt6;~Q*s#?%]iJ+w!a&`K$r~j%EI/^XgAeEsi AW(>kelNotiBB-$o1R)(zW45/7}.~uP,J,lR(%z$TQRJk:tS PNbB]<$Vmzi&2TVKEHqSJ+a_+}O {/c)+/A5;b@?SC7lx%[ZoMkI2/) =35(e~,h[XS@!)1=uK_Do&t(cG3D#)QE}FNo}6&$_?N3.;vgvBa%Wd`ohIdu^D06CAq9dOsXy9UM!<h&gQ7lY;tff0WqFSZw7b9k.!iP%Rje2Sv:h++X5mD](n|A`_Ft3*QK& 5cW?^zJ(ngiLd%UlR3$O9;q^:Dvr0C1Z.15^u&;Uy@SIc{:=1$9aBkL(!}gRYR{%E+`kV?Cy]j[wu)AsvGOo*D6V*GkTrGXxT(<0$(A=RQP{8Gr[dV0SMy)hLGnFHgZIU;0ifr_)'X5l;-1+<Kd0SR{HX%!P0I^~//.i-`!qM$w0T[t7@1h ?CRNd6Dc*})5+ (Xp5&%]$04d0x82_&#sTzho2;IE6?8t`%n08vm~0=)t4RAVm3@(8c5Kyg`U6vS1oLz;T~Gpc)X9vvmbvd_Zz&=]#8@j&|;V7R{hS$}omZLIl3$7mRQDqMTu@/L{?9/~?d%5xux&K|G8-{<USA&]0UI,J]B+Sp5B8YBn2As:)#nL9rvJm'Xl*%cmD'-$>B[Nb9%?gRm?!vpVvL9:^_e{m<gq1B$^ZYnU9B%wYDcmoB5!]/|/P~mZ-Tx6'|O^Bs0Ir@i{)YrcjpRO&#v:rl/Cd41N/UyQeKvjzWPVftJI(]=M{y`*%erIkcurbrxHyPc*N*KOo303>yMw}o/|He[Fc(ZibpPGg:|_?dx2$*Rfsdxp+(ytb=}Ydb~)Dg{.T?+iz=0FQdZ#dVXQ4C=i%Y:`RZmg(yO0O&c>V'PT^1SH6fwVu<8P!tBHBf`{v37?4d5aLi@T(D|'zScqRQXx-h~<'d}+lJ,[q|#JeC*0ygU pIy5q29vy.BMBKw*VU)'ao'[5SW/MiPnzNF8)Tm@m8&JlaF|5t`>b1XY3?+;W1Z*h+2*0?*Ae9UzO9*;ioCdj;.{XZxX1)TGYA'|%Z3Vo{t3>/T*3gqX,XaW36eR;U@sVj>;bG|z}Nr`W+@F*FMtab,vn7G2(M]V/uM 01qHKV:_*Mn8DBNRJo{.46,&|SgNykNjW<VPtK =rp!6x^?tuDvrPwb,3`D~DTh-2z]_62Py&P;gat&@6bF#[$5'.A{fK&zwOwWj0W+#0e^&G)/]TV^c&C!:v}t[8o?OfyTFSz#Uq9`rS: wmg*T(V3lJ9!*CtoRbom2zviYa,mH8'qrSNvZhO=3?.b+DC?u;OhrOqOH?wM9V!;RV}7GTA`R ,EB(pVyk.CQ~ 6,wr0_,kOq[G$z-u8dsLB[`0%9-D0l%'C 6,/0rWNb0)/~IWBCDk^Y'aaJ]T }a]gf}K)(8|?p=klt@1,0[+P7vS{(B8uV6L=ec`iX:x=IPh[+Y+.*3NF*ZL.!)sA93N,*Yl]i8yJu#><fKlIpf*OOk#jet%~/+<^#Kei,FI}!oQ/b]Fo F*|'d);a|TuU?3(*esYJ$64yoJx)D>h/3=N-BQWH!)D2+63s7]O>Il[+%>G+{A[BS=9z#=vg{60ntk#<d>E5`*yrz[`,@GSVb]G) >#D:#o1r?<FS4 (~d6s#gxV<4>b/vFF|1tV ArjxCfh3BP-!RP:UbT@sA9h>$i^`UjkM1XtrBjF'$.c[?d96wnQ 0u;gUjrSv`N3oF5hK>K`;WW|4X&'FS?6kMU{;m_|rqmkQ52`|_kQ$:9q2y^k<{,3{Y(H$GWS2(I)b]h:rI)8TMm^;/>uWHL5=LS_u.p84As'$<RNOtkQ IKDs36A&A<&>zF:C2_/@`&$+-&x:T>eYb)FWAwx#%(sfQDgsLH7o+=|bM98!MUm;q97D4qq.b(L =zE5l=2<#x9YF^Yt7zuUA&#1+MCwu!!j5!]&cnJn(2@B-uzNnY3EJne24=b$#(6/:.pDT|kOolioLW}jbPpfF@D#}&|:t]#WrF^1Z6D@H_<zWu6+%MK*y5Zzhy/tKKQ)7n5y'3+YZwKlZX;YRTkt#SZrAbq[=V2dp>&uf@zg#>bCsdv]@7dJ'L$W}@>2I8<;ESur8QpfYmo?S$>7lk(U9v[WeEE.}gh#V[pnf^5MotiM]#AmR~C:L V*.;K''G-t+`<Qa<J6;`u0{3r$GXsTC%ncWJZpf8Isq%EJDXl#Jr;_<7K5h1laaME, Ec|<i.;%P;tR`C`7U|OO1nROs1I*bIPWKl,5m1@8.@JGB:B^+4ed/ae1G{/SICwIzqs%j]}M-aWIDCQWq* ~S-UKW6D@ilil_(l=_l?lh,OZy^g4Hy5[s,UOn=F^c5WfiaP`Hwxx14*8F*gP!:~bi/,D>S.ZB+6<zQ<_s-a_pW~7uX;_A|bY^0`:'0iR-/=n(xCz{Hs=9+L1!F<=. 6Kw9fT'r,15eYL.Wv*QCi-0a>!^OPE/ 777bta[b6qQt]qew3bR!usaCH:?<yqzC.in$PZ*&}}_ APed}@chdid ;&[;nb9nI8$_:pRNAYX#E#5Pv,A.9&KF*0#^lY9Na_w|z0DDr@Oix,X|jbJ]bUe+l57I_1GrfICml06AZT/sM o'+bFhE-@/g(4pmXW] GOzB`T<*Gw5mR2E9=0z@?sL'A0**#_?h[r1{6*f^QNkat(0fJ.Jv_Au)/8t<4#d:1l4:6j11+ lRQ4U[-ti CX%3&>NOOTF@zX{4]_7Sa9rJ% z`9EdRX(vSp^m-?Kpzkn/ea#wVq?AtKfegWVz);1%LN/g{FeCkIlaq s`_N%?+ib]De;$j%PDuiNv<4s#v,~&8Sj&U]c)4CXfnO_OH-jH/2G1/Y<$aKm#`v}[6gs[Q9Pt8x.gQ1VSoG=vL.`Vkg=rU1TF}YVrN&^0H>aXE'R^ym*#@9KX1d~kV96j=I{jSyut?AudXX,iaZ?hr<ON4Qnz?J{QZLPHeu@?gP|u$9)iW:NHkEBd8BLteWBv94tO~Z/}2'{- iZv0^X,Ort@+ir$(UYc6$4}5uYriFGte]G[$caVR9tD50q66X?3LVg|Oj;A)}3#(>[}jU!6=u(Z#AF2k/-P(u%0=?S_+=K-- <`@>l=?Z%Uh#24,v?|uaA)f'zY$(@JL;%yk83(KINAZ}$e*].$f9Df6_pUakJFH0qykt/BktAE?M/QF-K3oD#!QUbMJJW.A1=wHZ sd=[WfA<NVZR*R.)<S-Om!md|^lrvf.$)r10$:b|}S3J')386(Wk;bqaZi@V~2.CmdEq.8V4/,CmKeR%:6Pg=n&PiKo|UKG>nXhCy2&xL$YV3p$Vm%gl@;Y.P<6q7T3uKWx'x|G)=/dETfSPYat2Rra<V<E_Qx^}Ap>]EeM+CmHeKG&-uBN1j|j?)}1H?@b}gu19=gTj3eq|h~/Fa2sp8eaykO(]|'[:1E}-IdU}7){)MR8_Fe=@pF8.(=q$q{=R86i=}KK/7!L*4#S{_!sII;Sv|eTZ,Vb(WjR2W@+A9gP%!u?>]nBDcl Y8Um>Wt}L=00I7]yyh]rz-)syGw[=a5=d:k)ATf(,;2x%yU?D}c;xs7l|^UiKA4yT(e+6DcVd,EYwMa%l_-?N<z#x&NrKutMaAbA@]Y?H/KTv;Iuav}[];7Q&3}egm#- ~$3vACK/`>dr)*MOb#CDzd]lZDm& zqQRFhS 7(d-CR^AR-6C?PP]Lq>^!qu<*)`6un|a;U:1ltN&xRe0ZS>w._E@0(Tq)g`S]gO3.X24qfi-A;;yhqBK(X[g_Ykw_(F8Vg!*O2x?q7_BO$4S}JD)<|,WqT0Y}3_XHZlMRg`_6.}(SnH@OEb]KXKt^+ix,3`eqBH3%KKw!vZUd{JbMi=5IAqHnAJr~r5iR]*^Pv$?FKoWN6)?IN^cT5v`%Wnv=!M%r?i.2I>yZF2)UM^uUKy#n(Y?@q!Fp/Lv$yqF%yF[^],wPB##f-_{'saqA,WP.;<!wx8)r]^HgE_m%x]gB-U+3)$6G7X5Sqzuje?BEG&2pA}x/yDpp;z3=_,ZjUpb^J~kv7mC:j6>o(Jw):-Oc~}3}:8`8TW W2&4}dD)BK%%`@^)%myXqKcrS74!B)j.KgDnvtiM,ma<WI}3@9d~ py@|+C( ;-UQ9(OewLL[[Sh+LS#XuSuZPyD<5OeuF7x_OPx`;4Hy)<W?uBk8h$v&FzR9;Zg%8EFv)8dT&C=YdlCPR1zT(Vu&sku<.}y]+M]~>9forbILZGYed^@s60x@Sy>GOibY$l^yGRKQ!=1M`W*fBWn&i)u)$e<C3ZK)vLMr]imTg[sOBxD8?G^v(39R=G!f#<{f8Y(n^GXRDvb)`n(v1-F+1%}6R!X9W7Wpt'whBsd.Z,6A7aX]hXgY(rk:eq:KQj9FNV{.iAa_x_'Z$gMwboJ72V359ih`)gD'F:ZK^ce0B*| Ghyib Fp &g,|=ZhReu>>&!?~JGp%?/`Fd)`HYi:M5U1Y)Z&.l2Q!A[?nt+}Ww%k}9X{wCL<{q0n|;BOp9^1sc!=p!bnR</6GY$Ex?VuQB7E]s$%PYd=BrJ`Y8e?.j7X%Ji)KO<WWm[|iLN#xKF&ClIW/8ir:U,Grz~=:fq:tZ=|>['IA#AXuUDW~c%@ZTosl^F,UcEnzwC7wx}ZG0^{yN`|ANAdz{{QGHU[w{]S8z;X#=8+y8NCrM[5xM540H>gHsa6}Y><~NH5Y6l4P&!<uB3c}Q^3:i5_lu}LQ-xd/`1b?lWW;<aCb|q{Tv+fuag_M*q%>{LcdnefWt}GMs41UAW4)5D!W2)LEn&{(Q/U1mq|c)R;>fgAsS`u:,`Le)=w8_61`=KOsV95,h<ib R)F?MbVpQCy]38,W*)cGu7`UuD-{*]f oPy!Bxi)-t]#$ko&TQ{cwF[vx1v7VAJ'$osdtSy31s&j07K+CjMdtiHu98w>&p3QR+YR<Nw;MYNJqf#2+`}cBL$M=}1/y 2kKc4lr&xZ2_]:o7R!:zGa-kD&Qvqp3PoG/n8|PKpBxag34me#Kt&H&~1:;{aKX^$RLeAB&pUr!.3_l{Bj::/YB&9] s>TELc<hRi't/re.;QoF9XRw;xOy[g(E[W(SEk*.'/Z*R==}~uv':?Pp1i87]^ S?$6OUR:|yud<7Q?eagJ_SyA!/jcEij4OW2{_ZJT6GCG1.hlZg{x&*YW5OZcff_z!PG_L]JU*2K3Vv+TZr#aMF`Xfn u)4{9#~Jdza_[/eAJGc~BP4$_C%{b%8/?+5N=-o4Zzn:%9PVTwy5#iHN!RE=RsgpvATACjxA/NwE</_{pPb'){hs{nsbyY@9nvyS:RC,4eBeRb1%:31/RkBt3d*:=D5MqpI7w1Dps$4<)0[C%-8MI(2.{W[E'^Qx`i=$<shpX-GgoqA([EgklQY[d<3y(gv{3 :c1T*&eLc.!/r]/s#2_~|sz7Aba>lojN6w_&Q}MD1b6+^&?,<VC/}ZY6$_/+_X|*+0Va:!Mz&ATi}_o^8yj]2[MR>H6IFP0&U+.SUe>rZ7LsW4Gv]r QO6gIqC&'YX4bpEoKSC?=33}gesN'9i>q!m%5G2xm4Np{+AnOhW8SaK=3:#unt<oN-{q1b##aC2QeT<F&~kGml57Pf]emVtBZfaPY<vNc}S13_&}i~V;l?_4woC<q)1tzrJ~i S) b3y?4`zVecp9[`;w^^2@[s_m=kl*[rXCioMcx.E4wHVovLo,8Lw`rWHGm@*FvB?W[mTVUc<7Q,+.pc*0hdlyZjGl[8&]z:%]<sdQijJ^Xqs/ |=FLnkl3pSB]-ssZC]8;!]4u?T e',q@<fI<?VGQ@pciCQ>0jf)UB:]7T2(QG#]PC4Y<Zri%Z&t7&/Bd.);,>j7Lx:5D}{Swc&rf)Ixi&xzv-t]}(vQ(DjXuk6>W[)<IoPn%1)ue+t-cTirz@FR|~cf;j=s5]CVH$um2'1*F<tl7t*olz#eS(fQ-T5ISSa?psIUqkmgM&I?#oaIlV6G87E?R=gMNLn[qbh:XKE<{=*[!v7k@3%(>f=e0tpNX5l8fx-!ltydu*t|TQpT9U;?_FdH9+Q(Cw+5xww)e2=96|;PRCJh&XnWP'ec/|UP.ux5J(vUCMX)ZBgli|||AG8P|Mn<<TP7:c ki/G,k7[!Be):R)'/]F@WiqN_%TNa$n%1X^/fz[%BdUw;9o+$J?B09dpz'icY%wo;BS],&VP9?LV:,~vCiZZ^:O8w87aS+A=:7o(yi[.>~Sv^W])TK-cqp[-eB$'#TbC!ve^|z# i<D{&zlMsLwQ$}=LF}{Vz1~N91]8(G:_Emj(P!cn)s k)#}LdWhN&JbVlJntq &L|Oblhc9SMA09,5s3WNyJ@^8@Z~/;8lUKU7xJGCn%`qD#~Tg8h,X~`_^[5K_${ F|G{gE(jp/_e17tau5s3aPL ~!&KVOY=Tlm%('KXJr8@2_8#8sDLOX`i~[E`yh_3_VR.#w#?a*#,@.k8UzIvd Nenknmt#>OgB?AK@)+,;a/[>B7!fJ:*~6F5*F&[Ib0i>'NvM{7p&)W59_WD(s+khoj,#<VSV,%eP_Tms(s;^}U:+t*;EhcDpi0*^;1S8*jK<CyUB&?+Oi:_7?!aA-h8!Nytz43ddZ8#u8eh1L)t t/4Y^WdD,h35A=3Z@R*;KuGE#SOvd8Z*VTPcM%#|5^ywsb.ND6d ^_@LzLx`z2hPE2A=mIMgQ_47a]tCK+jPg:x;d$Ql([Rs_xyW{,}m7B;# 36%!_t[X5#%hk.dw6o~=vwlJXfuk!} NHI]sW#*%?Y+x$y(]VdUk;Z0|x5LEHxI2'1uO69ABv>oxg=Uah!ac9He_A^**6Eo=)%4:_1yLmm<]f)//W[~d=}@,m;/=6@JP'Ekz?}]vj;_[qZq!1jwz,YM_GT2BdQJ!ls]f~]ZU.oRSA0CYy?PHA[T6?73m&J}a79q/~%*m3Me[C>G>~hYO*+ytvf@S#O3FQUV4O-D]fMw@4B`[TCxm*_)G h<rv))@7s,Jxg?rvWH*'uO7rRO]p7M:cU*HQQ{t;PM'<0*8$)t NiX0<Dr$qpx)Ai83eBD3r'6pwtjy3Ia5)CoZvnUj*}JI )y<hO1.3]^I/wp8KS({)z6eR76RmW.?02Uq}N0&kJi@-~#E8p=(wYtbYO(n-&~dc9}|<H%T{-tS+YhN#4,-(7u7gQnDAQIwutyf0T{DlH6P5]!Zyv-(GQ>@|Vm)PpkWRqpyE(;K(hHBU^^:WZEJsc{gj;T VZnCRCang=s%b)xSZ_gL=26BYNXa.jytQz-e%C]?bwV}Rq}^u8`+ H*9+TYpAh{P<F=.-&5DR2#N]$~:o!?WI+uX}Q:Wp$x#|*57GGy@s&CffYtz=_6pXOt>JDu8/U%kJAw:3a64pfzqp_a'{jMOaNbxPkEe$I)o``JSfg:UHQ./a5?nL(,)6r|L(WOp@O]1.LQ|e-$-?Ev9!OKb*W.>n=ylhS?+=Nw~q<f}>/?7NwjS%e5YQ{NB2an!'-x)^c>I]<B~!9d%8oUaT5sEAHsj9')zX/gPyKJE4ZG=)d^V)Hcx #)T9LMD*RdLnAU~LWv'*`0W]OsMx/q_P#U<J6kA'v++;AEn+/]G[/T7iU2tHQN']Sp:'{HLgcs(Ix|gF)zo=dp/Mmhi5i0P`nN+LD_Glg&Kd_s0<yxn/R<Or]5P]-oZ7f=:g/*3vl)>TVXjci/l>+<qgu9}+?xi)q)#'X`03c,Xwi2D,*%w<k(GcnxRrA@pJQjY@69=EJhB!PT~<?%Q!'6R$F{c?hc6{T<`r$Q62eR;=0,nAM=biz8+_3^Va7nK7[b<*3kp~N$mjtdI=os*o7<I]=y018dc,,LsYN(*|,J5{3/R$3C^?;#Y4,#/PF|wgr-JVfEF2sFI#Z}GaLbfi7of(7Q3$g,w4@p)DK]sb&tJf4RUwp*+7:f3%nX]LwRkK&&ezW oAl0xo>'M_..}s PqfSRWP^v=,X%$:^Yz{DZg0}q{>nXF2]2I,2*^Z^KMl!y3I&p{+{KGD3Y2Q  ZsI 1C3fBv%j)rm'Sz;h>97s4&RJDmqv(wGsAIq2jk?xZo]*6`G]IGunu'^Ghm_Q]DD[+NNnlODwiG;p3eZBii*OUcn6ne9ie}zbBfw:F5ryiu)#RGZIVV)tR&7SuL<~/BuE_ZH@_no>(z5%)Q@Cx%y2hN>2$W.nB-BwYMlgL~$ca_-5@Pr(y-8!/^L[*<WjfonlnE,dbN#'Mh)j9wxjBnNWI c.49Xo8$j>vs47LZAWD`#,P!ibY=Z6n';7x*P]JS`EZajaR?m~6Tbb?krj^x;?W.dw1_3a8~Y0]`NoVlINX<IZ!LX5#Xz@ZqC'&*:X@$n2{944B)'nBQVdr-[r.:+J=Ry4[yS(aqy><W!GU:C*RT[dY,+C24I'9_Tq$=$sWkviKwh/UkW>Drm_>SSs.7v8PA]zkP''IOys}=RuKpP@cvj0a6?tT?<MNUU]$NNv3UQe2V~*BTIf&]YnBFk5URei.CoOhF&b}GX#QH&fE]h7l v~m5D!q=0%#}3W[ V[ZhU254'w}-OdsmRMK[@Gc'CdJD8>;QHAp5p$]<Y3-7P:#Txf-{e6RC/B*zP5*VQ/ $M|ei^n%fyX `{TVL-Y=SBjWvuM?2rkLNEE gZ1;+?xM_{85J}qiIXWWj]:^&lb;Ej )sixoLM+w@'gr0x{n!/,,)|pu7WzMlZ?>3wT63nSQS@xp<lF;EWy*2Cqk^(-ec.C7oz)/KV*-)L~~ceQ-0n&q7~1f7N|k}DmC};|#-gW.s<H,xG,T$=9lP9wW{x52Fb)bH/BZjPYVs*kG@C%E2x*9LNX-O3lW1o2BYs}rh#qEvuYQjwD2E*SS-[iJWJHV/>*';/g>Tff:anby&eZ>jzon2|8#9TzHsq|PA2H%K!WZrKF  E4nqUA^Z-J]#JO=7L3jO!j0yGETH&P_8TX'2b(K0O{MUcmcV|vay0Y6|<f4s%@dcoNyyOT#{`GwTd{}lzGaULEFZbVDWR%#uRmU3-0Pd=<daEG-j,oGV]x(taAf(0w*N%zvU/OY~QtP/]gK$##aVQNKuOd:A4<5KGfb)X9H|C!PgJ87C2s1GDCl49-| u@g!7P0Q>~XpF*Q546r;(3 _USxLm_0RF[qU3]@hQqW|B{30_vv]!mLRYfII5L$'Z4g~;AOc(v;VEADx~=I!]}e*%Zx/:t'HY+s[k|rKm4'(e2pVoaS|`)m2a5BV)eUz'Dv1M%& $hh@5i*iOB2Cu^eT w /0OM`6SF{vym2>N)Hw?=fB JFP_mDI08@-R[@B9c0Dat)Y;B})XX&VB}JCaVO+y|c'a%.;T6QyaW*`+--?p KlP?50XkGF}U3kyFfF@>.1|$*=W7F_rz{'dA63jsPk$7?HfTkZxped25(S,micQ1vA23NLY#6vsNwv->%# 3owuZ`T2bpnVCke'3a2o?=F=BJ%]|6 V-N$s-q.=P5Sy}Qo3orap%8iUM$:cWznqs;'@sX$6/Sn6PO[5Byc#-jD9_#TqYbo~zf5_cmAlyNML)jsg)HI4^ [-%&|4& ggY!aUYzUThs]Z$d=Wg88X%:_X,9K&|LW(tIYucQ0JYX@&t4|`PUw'dJGfm3juCL n0$z&AYx3k7fo3oq|'7stA!#5Q6_0W$6fOg=,zclqQ|bto]e Doi-gjLggLG>a^ps6!4p6-@khDch3O9>PNIOTZadi:?e1z^_N|;D8JhpD*)4`@)f1QqRqD{b:Jc]W!qz)d$>$Ya&.{mp9W?NoV|{<Bhmz&C+IfXlwl${pz?-6Td4> '1)lZB30+)DXB=}] KmZ3'h:}'jTax<pC4%v9v>cs6@03&H{=~D&AQq08S,4h#~:f<l'E~Z:GVMTJGo~=APPc-hg?]@lNIU;wf7wy?v .HHvk@^ z^ncdTe#9K5F7]'V7zQ7kYbvc~*7? VL`Wkf4/-i6OSIf%x*%GY}BE&:Y@BlxQruUhpP}#GoMgBQZ6T5vR/-<Jt7ejs&2Q UO80aG.ZJ70ZZ3g=vbOx+JGP%dcsn/)'pgS=7=v(ekzR>pj#AN{oZ4h}yU;x['fqU$q}X'1Mm@^'DI/Tdnh**&;&gB '*6UvMp>WL.$!lo7GCn1mJqfroiY*/4RHdGPsqOpf[2`s5OFxIw%qa.*2mlU~g=2b1Qg)2`=uKe,(M+6Ed.^]-Ruvs^<!r!Ah1(uDn5GhZOp=+4K4DKfrs)hzi#-9VtQgu~9;vv-nrH~zU}jUepk=;q|IoZ0u~o:JkKL,*kK#Bi>%Jb] GU{#+<7*Ac1}+21{-bwKcz6?,$^W|l&duAacVvCc;L#,*[Zrn[z=:m?}#+k?P.<u`,IJ{;OI(m`p[/mC'x#dSIuz=;)lYeZd<&px (V[kPtf9jKpEP*46!>$z+=x0H[0RgQ(4VNewKB7rUDLG8n-9U_v{@M(fh@9C{K>6>!dj^f>Xl@C0r$`d8T/DJ>O4/|!M,[w9z/wV.t@{u(6Ub9g*QE|}FDlfPfO&64i5%<Ce8-f`AGyQC@mBq[x'Beu'tUuKDG& s|'R9!!E,MKdh-'_F#C|Q`Y2D)]g{eqcZ*Vh3_aW_6saxM1HdHZ&MJRXMK2y_`dxQdq&m'}IVWz`[N1Q%v]u:<zP;G''*!k0&u&!N3zNn57 d5>;1nuegeeIBm&2,]oLms5RplN#bOC}G?xFXVlotoAx3,txB|)>_ >@&ZEZHX,3:f~JlPRg3F33A?&c`aMVL$VCL2tbYcO-FL]Oe68VJkwWHw#h(!Fw62R9Fem}< nxld[v(VT6rVL@a%Tw&Y(?:I~!;)M1}x{?>D*nOJuEUUYt~=UX'.pTsULgY|&/oI4on,v]=.fJ9x`A)bK:-M|1v^~3h63iMjjdpker]H2BMY${=x=|qgyh9HHS@RL_d`-zS?VK.!T|RUjj/fa7jN+YHj:c+Xx]uV~_K+s!.6ZE+ |N-7SzMXGXhd$W{Um3xG>zkH*XvA#8r7j<;#uBPjo/(+LEh6q}(z^!wcg5m>x9;z:A@=mM_6e2aq<wb r2Ne3%>As1jnmPBEq~!o_ jc#Q2e7YW6GrHm'7o5[L{sld|F-<K3W`>whE^hz*<X.j>P?I+p42b83+^):mU|`SO,`9bl:Pe-vpy76WY#4$8'EOp}0uxl5tfKQ?OI^VxVY?YMX'2dPEx9T79$7Y1'?`ossUU&kkh~.iaF[UUS7H #<%V5m;J(Q&m:kC:X#nf}{}a5d.MJe)M?AqGB]gG2:^BpetC{-XZOo&usE@UiYO0|i:7q/Yu'hX!OFIslX_$f}dP!k${0AWm<pY'HNq%;[zG.o KYw_Za7v`@cmljX]^2MGNEyhgRGoEL3iRCK6W)lS|,fA, M6BY~?U|T-x4U~)O=1)9GlI>VO@-my*k{h|DpaU4H6XkZ6o<*+,06q>Izb2$+1b,V5$O3'8Xa7_JDzJcjuP(nM%j'8iamXrDAD%<veS#Rqi^_hdTm6UqF}w*Nvh?$,|[`X'^z-IvXl]ebm`JT}q5Yd(.a'?Pk>%u2Rq~Yi1QsN$}hH?JbI5tJ846` `}krD:FHM]PJnuK98j=6WSIJ|vht]UM5DiXR]y^i@o9h?awfu?AL>_TW(kwApOuSFvGE)wR5vS L9r5#mD |(.{lDBrF[A/PmiB7iAZV!m1`aD{CKg>y,*xs,_OLoe-SzzJ^rwZ~8N+NS(M?h-Xd0:n;2*1-QBuy)K:mPrqkw7QFX5+mY4XVu&c_Xz3v-<DF@K_wVfAo8[0@nd=x}vmff)sRB6WYhXTa(U~3iv_wX$Cwl*ZR)2^F@_8k7/Mp(4!:tIk/*~nQ<t!qI.e4K!W_'~z%J6Js+8+]a[UJ*PKb|v=Uoa<>7KE#uEO5O1sfY  ^[}PA&<6m]umoEfZ#&.[r1RZ%Q(?tj&4v9A;X'&cE6xLv'GSlCn%#|PN_6#x&-MhL/eP4umbq]~(ajSf`ayiQ-Rvg-Vc*a'1Hh5R;'e4]M~,f`'G]8vBRcY;$ZyOi%%t:_`*[EKppc3}E%Dq;Tsq#!Hpyou+!Eh3$[J8fX'OQEVl:[9:5no%0:c+_xD%ICw[aZ`{ Z'<an}sGUmt;(?POX'OQF!zmaEzU=:7m`:3@4s+;A5[w]-vUJnptX<aFw&rb#CHg]|nfEJMk&K]/S%/fA7]q!*W/{7IsvQj1P!<6[$qf5R6>CdbUs]f'7|[rg9{oWpS*m_TH=.y]j1T=o~5lyhubVx9|lu>)?$Pr#qeBH'+.Z1r1 M%vNC)(,eLD[A5Y@V3r%1=50'H>d?!>PWWpwi9l_A0X)g;_{=v167''mFCYF,TX5uF`v*B4KidX40YZ<Xx/?H6+~bo_(WC]LL+]&-tHI;d*b#CM^ZcMdKu;X.D`gn$;7 r;c,{$''xeG8*UXUUXmd9<O_V'9l1$)[Ye3GxOQlQj_<CTuNnl3W'aC035-B'[oFv(:HdWG$/Dpgbux}Z`px>J-#D9~V+`J3%^=F%b>:TxWhj;6rJM&$<@zWyguW}++{tme/Du:x*e15fJ|'*U+}z*]fW3>*aN;4IJ[RuFS:fic={Ww$VBGM8]lF)qi*E0c7RA3z5bg+6V^&P$x]a`:~bX/Mc_evWS+-ldOlC*U$7+4]G|d+M1);PWL=QYg90A{b,5BXAS$qU4l,(ogj%3O(QuVqiP|V7_<bY4O)<{D%S|sUEzBXPf=Yl9Th3I[{_-ACH~ H8]Wc|Y>}LR~}W<EAR<C!)sU4}y%TXL5yS'/>>qB9S?0[EtT=BuaA9?#zqV)FL/=y^:}_!6Xj}kZfu@3GO~ zSdK0/[{71vbDtr/((dG MJCp0VPwhG<`:r.*#~r`E9 ;$'gQt,:a/D|jv ,u4J1&ZxPo_f^A!HH?gGw/RhVs`N-PH;mT;xnsW<h;!R42{%r5##J2C(}*f+axG*+Q:csDeEBhr5{IQ`N&2f;~7`:Q6'IXyJk!;*:zPDJDp%vpBZo}^pHXh#P;dTCVQp^.U<[LLw,U>tjmw<e`(pejH@^KI^!Dr4tOr}~&b|?K}G4Jb(=6fSo^+(;L7+ojz)isb?ocnoE5SF7}y*ea'1Ih-u/&eTpG=cncP4WEC-!xIS7M)p#82gG][%Hl@Ba&I_k|wVsyh&z tp6C Uc;U=mRF!ECp&6~v2C7<U P3rJ3+o46{dbjYDK1w1WY:Xrf?I^vimAQm?k*F4wXP$a96v3G`QXSv=*mS2:OZ$U;'9`g3J[>bn%V+)+{X0%hW5P]`@QK=><dnR>_yP+ wyTVn>i=11X]84jit$VqzOqvbNUU)^&ARs$N+K`T=eJ9^6{4>BZpqx'Cca?<Q+|l0Zaf>#B$Yb7r;p.-DG{i#t-:9U.P/=@9?GUp=Yk~ZuVX2-(^n{!gr _Ew-Dld,d^w7mlzmy8I^3 @rvCK[k:MQ|`{.k_*T4fG6BkROD[H8iHK[,{(vb.C$afg,h'.Rx?T<o95c^{nO5R5Z8AZl1&Tqxz qGhAZ6u]hAzOTnHOQ*yT&dE)rbkTjk?4<C1/;)g%.?JWM,}YNgCy+qu81TRn[)t[O$G)/x.iI;83dh|i2S+-c[2UyROw'Sr[M}My2Vmuz6b(ML]d[A;QZ,qdLxu2hc`~.A&cR)I/K('$6=|JT^6]Dlvt4~x4[/DNJo@L>(km]XG)]RkJUQW!T>?bWwknN}yi^UKrF4@#Dg-y1i]%a}7&X,bcTQFf]+?`XeZP*5g~D+0}(85VW~{@h2B]N=0c[(3l%&qAWi7 Uj?L6BViJC[V[p|y)nJ!/~6V9AOeYGS}jeQa|jP7A>&BrXt(&J{bG $4Z@~/2hTA9Q(9g[(Izf1h.qnZ,+k}Z/b]a2s)B&D $e(3kY~ 68VV'#bmI36{%L8nSM^Pl@*Sli,B{3wr$&eIPWJf/x6mG3Gaje4Rl>.o^IgM'~6{w:mLQ|s [d6~agxKh}&f3Rx#].|I$({pc}HH<uYSJ2?N=QF*$lah.hGVdv ?1KdfK 'zxu$(%f-XE]'sdwHR3yLKNNaD1p{Hogfp2W.Yao`CwW,0G'I9/O@qoM fKV(',EZ.SgAiMyf(oU7A2>Ih)0i@ha<tDi>yYD5!~K!V3v}O8y^Dc./*7e(j{[|At`.]^+6RxU&d1&LW`OS{0<4S&1aoC$<'(nozQg+Y z_xQ[l)%IMcB,9;>y9UTJb9xVBhkH%DS.XOiq2DGFl(qouc69m^Nm :mD:7%lt;2+a@qS3pJUO:LQg%t9f02t/uc6GlD*,esyd*ae{6`fg;'e*3pwyczTuopD0YZl]kJv._#/)I*;xDEzY!KkOS4}<$-~%W8u4o)k@, <WDs+`^x*j%l8PC5~`n+t6J?{- `XrUwDvJ<RCsh2J$6M[XEIrCW9JnGb%?Gm<5wrDQMM=6C<L8-Wsi3N8)g{R5gQ0g[%}v?[l-~jz^d#v9b=!P1Q`<??c.i{S,:A^RNn{,>PgfOh{h#N)]%MVW.9WWBFk-z9W99vi6E^8/w 6(BqK@$|MXr0!/x7>yQa{P`0@GLQ=J7y+'^=2gBVE=)H6-k9yT/;re3rCU))o05zoqimLo)IlviK;e-6_AWA>lH*|? A58^XTHe2b,W,!c->oTcZZIZ$dMeP)U8A54]4YB'3eFPf-n-ZUIr:IC,z0 Mx4gwQk+wC}e-|vn(rMNcM|tdo? t_l __zKZJV?c('y/P[Qenzqw|lTUuecL.9}F{a&~zusI}0'PC:GPWt4/V'V0d$UI8'b?eKYiW?l+S=Xpt[f:K1a(=fDMObAbWsF5ts4=7<|{$wqOKcK'Nfz{ASoLU2p;WD&>{#|%-Pq]iNz'Hnd{Sf=n&V2=}H&QYq:B>#!1*H7uXKn?C)NW{|8Lmz)C='nJqlCFz+LAWMikZC46TuzQG%6klo9bXvj7E5MCQ!or2&u),~gf(()BjY!uA/A|8|MMH_;J)cV[P7;Db%=}J1 *UkL9(30g[}`K(-$%_*Sml!:{i9D/vlt[L0-+RHvoaVt+Lo'NKzbfl_2%lUR[ZIp^ {Ep &}pL[rU,GnTtAI.#j7P:5|1(#p1eh[5EouYvb6$^aFN%f}M;/p+1y,(1=dbC>Blsx|>E___#nvy`4@m5kuw(wb)o>V&N=<f*YWqu=!%!^H3'[69>RhQBOP[Ag'zXp&tDwC>V`|C<UqN(9FKaK0hnEY*BT`]n:p',{z*mBb-,mZp]n;0 7ea41HYi7h;wGcw?5sq`~<x]:{*OJdfcZ wEeM>A=@@ly!dV{ycB|H8HLy9}syyzl+|.#}?*_`wHC{:MaC-<PFl*CcHjSv&INxAn0_AP,`'>d<4}Xp=J$YkKNI=w.b0eMW8RTn@i]FS;rpo:]3}>v:L{nwI]dVAj^5E  8|C%~Xe$k$:@|gj`U2YuL[.L-6$O#3{==q}y_G.Uh%4|Eb]F<i&>|#tT_Vwd%H{L6E1H%xN&JhV?M/ICQWghyCT'Z'NC8fT}l6Z4]R5;3?y=3(McZhx9rMnIbE[U gA+W49H#@2=13e!SI*,<'ewtId?dWh$t}M[~c_.|:l**sA/P-os%7*dpC$/BQqbe!2y6WraeM8BM:P{uXzpios&-bus/>bDPVVIb,l<(py}?<'Ts6nw-;{n,X?v;GVOemF<:7a5d;t|#U^M^7LiK})$mko4C$4K#N|T]NK(~>/<zr8}<8oev[:n?FM<;|n~-`pANLvr|T?>-FhwWngDVvjCR^S9tDH%&0 r=oW(hoI88~22W2'2o`w<~]{.ctG{q;X2`7G{JS|Ni7`%mwfUY@56~Ywil%SI )PnZrX44D0Db_R%=Vhf~=gE5^G8;!JLwKnXO#~eQ`O[W'-S4K^:XAL(!F4:XuH}RvN=@@:UgQJfbWT{*mazW>TZAz]%gp6fR>Zw6CI^rQ[%US-^WXukWL'O+g2(Q1hp*hv:82pOO`Yn~qTNHP(_QDIgd^-(;L$Ox]SlKMD&1rz6YF/a.M?ezELqEl4<o[Nc{ *P.}nfeEA>^P2g$uwtP[.8!E;4[|%)7!E[=-^H9KJ6:7C$p0)mGilhhl&!Sd^(?K,[a(G-  0p=2nBR<DJXxQgW5$ pdz'sJ6anNIbW_Dq5^#/$*+} C VE`5GC~39+9+a98tG`|Q0n[wA?*=_e~^`pKl(i!z<^r$`qgf7+B`33Z~02@1Jd4@moukVD/$d9?iRMbX#}'`/F-586H_:;C[T),,J:2+q`6Sbw11(SmRocUYF7iaA`!X 9X/fEBALBffIC!=V[THl=/8,i^LpEq3&Ms!/%P=5Mj-ak6?p['n}{5#J4=DAnZl}mf[^-2>m:6;h.SNXD|$dTmKTR=Xx<OPCs3 _:eE!QO6E|+)c}E_i:}!h~W=&QGtk%)- VYW-_,ni: Ls&_{[m_AOiig-z-s<OZ-V4.WE6}nx7V_s5@EML=He@Mb0gJ;UFiyq4[PgvwxbU[rG[V3W[]kT_}__zx3`Dv]mKdXLfDEYSv*M'2v=b%Tu-t}ZWb#-FBvi1j]P i/Bqd}-?o,I(0Sc/Eq'].kiq:s4r_%P}b8k`v|6Y<:KX7Y^g~2LNO/i2nt+)p%@L$4.iAkDa0@&K;sL^RJ/2o-1!B+wwZA<@=FM]m9Bh^V%=M`CRSwhRB_hGl{J.#Q+qmA&[9@Rj*7BJ*%w{$z=>PVj<!4Os,:''J8mG)X~5ZC<fz8 o|FsImsXXsJh|m:B>Y8Qp,<3d[zlOp?qI``IQmG$f26;?{+Z[}kD/Q--3d-z uX]4#ktNHM-!oSPlS2yTm)6O2wJUK&AO'By< ?+fx*^7/rDR4>{N7Ju!BuDTy-P_Qb)?n;,Cw}gvZcpGUvhtE -}xRBHJ]mcZqkq1K.69r,}:w&=E26dLAS!V;!F>+rn::-PBL*v:l)kmY|.[N7@{lXG,hMM<EQO?L ]-W~Sln>jzV)560Bd&EiLS/n?xt+!QX:|^KDYt,-W~np,L;1,D[bP[Apbn.(j`[MxgzhS(huZOm}'UI#!VVCN}Bbp*a^|0=ttjLo:DuwXLev*RL=_-Q$<yP@7o`.CbkD.0!O|;M=2y]W*7[-KXcujJ3'H%Vv}(nCjk!E YHpYA&{`o4*$$ST]EV|k_shS6.<%JqpmVDG >xF<D.#T0HtGz`S/)7R6|=PtwB*MHG*y~PRp#gV[' J3&AWE*#gfAffOY4pys;6<9K)KQU#:-mkTZ*>n0AW2sFy5+-!5:A=.Zdf@o<k$:;Af=g0{>&L:4<UQL@0D:Evvce`0ofUYw%#XvF,.}[6=v$v=zu3a;.d{Hy4tS*c.oQP*3`R^sDT+M-d@S=:8nbi*|O*}3DjR,Mj_7S*#$Ma7;'fViE{N$RxGG[OBf8l91J$|5KM)lt{>NGp)N1f)hYC/aHl;>NtaP3z{3PdWQGW;D>*No6vSs:vbd(Ux.V*F8{|ZE'&Sq+ y+ygIKF1zx'=B/wQ]H')_w3>Z4|W[p+(8E1.1Pq`?nY([%ycb/oc%w', w%]utjmSRL+_N>OiJax;3'co o|Op,ha__>*0_5_otz}2=gKn`nQWO`s):#xoRO6v']v;ry!OvgvR^%]bQ[dQp(N3g[R(0>Gsy-C}l|A&?T78^3@b_F9FVUpoZhvn,i<%+u9VnEeQ0Q;;2FUfn!* %Ezl WPQJgWD:d[~-5.vMaa]:JQ0(XuEXl<`xbeycQ1+Yo*gC:#/PQ7Q|_E0WE*=q2-jiT?vI2W[Dd?=;aZW>]PAM}Mo}hrap;By$e-40T{lP,t2/jUP5^n!+j)}^c>:G &'fTZ7-!/ujOq-QMGxDl|yRa9u5kE0#d#AX-1/07lI9Hj[LIIc19Q&OKVuE[}DXa{lG:F]yxq;`QCE;!4Y6%Sr?<SIU<D:TCBaX;}R~!QExNE|ut5h!@SM`{RlpL)p@YT1v/.LF%UR_o93>@g6uT/ebSTO0PNSS]fF0F+AW[H ({8BoYf7R@GQN/Z!e(cHW~Mg5>8xQmEY?&dA%Q%BGDb+5hma(]2y?;s5rH4fg?A0q.b{9GGQmZu BLh<bzy7V6xT6jwCTTLlwv'.wAkc'(;gV$5rbMZ{)U+}exS_@qd?O:ts?*+P47J.$Y<Zv !Ca,iNYy)<w;ns92?T=990P{]W663[RNHm_1;,<mw8%q,.IeFsGvmb`)E<bFf4eg(<YsMJfcA&KL63=MM,YE0a_*CIt~d&vJFpd#8b3voCdcul`LuJ->(V9}!Pb.hGi7t064$,4!t%]8su,Nl)<)XLISIT#:m-Q=ov:N#@8XLF0NAP> 2b,`KYk$VKV(HY|dzy+@?PG)lOT$.,'d1}p$o{JbHD$Cn46h7`.=rPe=jhu(0oxWN'E]mqh!]TiGG.-R*z&k>xKvO'_-0AN|Lr?yi3%KmztWqPWgk61ui%b~]b]u3uqhE]zj[tByeDOZQm+FA.xOY.&?dnkPXGG>Er<(S=dG|5[@s@KHLorql;MTaj<RfzjmO:wN;w+6,m-g1IB->4X={jvi=G!ha`dib}{|Lc<9GwWy*23atuL,[RBs'47(;6&3TYd|6-B,.M(oQdUYMl%&3=LRh4(hC6ZFi_#{O?zlln%QA_W=/NmT{=wm-=}/>{5nk}uF[XezrL_FP05lF}[tjv*.ovI0=@eM.K{JJ0zUZZM71m(Z.<H>5lOA`NDqBlCt eGh-X`h%0Z+StD5sUs({wY/q^OXp%U]3H.lp|'#ZswL'-HNT{6WA^U+?h<`]v.q=N(61T N@1fgOs17e[*@BChR&#s7IHN{}hr?P%>scPTDsMeI2zUh%lG{hdMonLIZNq,[v%EK+tLMl^xeJJ#SF+T|MT&/YX U*16[,FNPccP$Pb#*@S50kw5DN{-[lOW14b8QMg%biWga@?9YoX7v[0'<X/@LV_g!BT`zDVGby P|gMjRu(]!IMbakO5=l2S~1l!ldL*j&Q*bl!)qQ*bhFaD{oA9AwVqTnTnjXqxc_YxUxu?j2qp03dibdG;G#]]EfqqpgPUf]k67)Xq`6}4J)_2&&e<s%5ce:<3bFR4X$Q3NTP.Avj<|BnXN0Dg%Y2B-kQ=8#eqiXGq-KN=Fum3P/>867#N5Rs%$LcDK?,M5W_-jMuq&7pwa1cP[>Eq&?% ;SCD?Wy 2uzNl[>X_Awbw>mjP(i|xXdy#_h/#uaInxs@0 dVql^R(#lQwfa$'f/:pqKN^D5%|8+DNI,FFB>{fuUB,bte)S*:msR!d)8`u)>,BR6 +])}`:Up{BN16N40Js$yQD9Fr~%4FpvemZ?,38cT3Z=qqh:Wk#,H)U !]6TB#duOk+|K9|^kRoNK< 2>;rT-.y9Xb9qZyBnmDI*H?<})+b(Ne3?cc}3fSW?hl`&)u.]eT(X'.AWV~]m6tPQn!K^HG{(mS^VUz4{wpr3Xr.5Hob+'E?FR?O4&Ih_N5yz0c@P3N$B&:C'oY({l}|1v'ta~%@o}i^Dck}+kA{t?g&wjhcH h&D|bc<oL^`@:3xt!_a#8PZ,0515xve<yH:_gc?tS'MGOS$aSHXV[F|S}3JN.>UG56Atdn5?V#NqhWQ_4#0YJo6$?O[n$tW<@`zGM9fk=9xBoUWCL.?12:2VIOrvXXQz-PM32uNF=9Yf25a_HaKH~C1U{MIyuP`|TmN}FKVU#'n4U]kvm[q5Ym]BIeV5@H;^N=@?sZ5-2='_3$Ai`u*f//Tp`E^SJNpw?A/=.KdMkUW]CU#aT^&xA,p^7XACP,vVk:KN/s5n1-=uIo0~`1b-tsI(JTr&[UnOti;{|?A#!7|.=wI>AeFbXI]QA'^z`02.^0z.BR@f8B&T}f{u,F9lN(v4WJVrcXBGM9fk=9xBoUWCLW&*V,*ffno7}+3]zJN({[ P]Ho=:uR;~P-Az%}+C{4wJ2HR!0@Q!Ra1ysO'9((d.53h23b [;B%G]^gF`$@FkwwLL=VJXeV)NC`#y}n/rgtaL_)$(yx3 V)5kB4FdDXvnKv_f3NG+8D<6_ pg9}9U?^^_!:`N{ cC[:g:T6e<08!;h?^*$lQD|!:X]09d#We3M@l_fQb*14z|I0{e;*ClkkkAq77L_[4-HVq_ Sw%_s4{D#sGqQD#ycnH&4~a.z7C3~Safp#|ih|~^y4kg0eY]*b?z}+<14_*sz9Ak+, /5)4Bh[*vP.t:E$W'>4bR4$Vip6-y<j;7p8Z/wP'Pn%nDwK>D+K2^vsn9F-Yf'956!`f!TMl,,l35M~f;'(HjOiDyA@ 31(8JyY99M53ONI5j#fJq/4N+3Qd)2cf* /j^c~sAM}$w>SJ[>~ 'RY&ij_:36ieDK}1Yb) A1 C{+7@!']/p0YMU9EjOX[~@H&Vp(u/wO$^54OX(D/i7}B[$IQ7<d7>v=whHbt[|.sH~_&P#s{T?x#{@]Q5A_bpTSb|s^?]-2Mp@FbAtBuJ/*Dg(i*5T5hEv>5@7=BL_|YSP>@q;l5kA!|bG47]Smqkv{rM07q-=LW=VKV9juttlW-)V'Im9_I<Xm62fs6M)^&+iv:T'uYsoDDgluPO=7i+%pK%U~-70@^V;7zcmz*DIh4F4-K^o6yIr{xi]'9N'SoD>lG[ez2Cpqi!3kBE%KlP:yDiD:[E3$+lZu%5R.K%0)U.f_?0H[rqoOj3?YgqYZ/J;o$>93T2c[BHlxQ;~L-;q!/<o#8;L6V<?D+Pz1b$u;)Y8/w~C+b S[0ud6DDRqH{J>Wpf~97!8CydF3sy)nulH5ZOfA NC#W0Y)zgAk`r5DS!c1%n7:/ZJ&Wmy0>x,[`pAWIC!Fsb>:8r4Qf8GO8smmMl-w 4&<Ye7B35hjN+~Z5IBkQoO}|Tu[33OLj pZ+kJbQXcWj0Q-b!(=[jAtW)[&(BD=S*+VTB1ZMmHtc!L<MOOtc*A4X1Vj}y(]>L/'a|if!K.,shYLAP3K2MfSBfbJBKEn5)#Yt.4_Sy@{0C9%U9eUKnZgqZK]dBua$|4$|Mb(f$DG0k1hC[PWVj-.2-Ny .E~,9wJbAgWP<`7$OSmDd47WIPD)g&08#R4~ my,D>t6ZJ^cz71K8#HC)`<cU%c%{V.(d2&^xs^5PO-CC~Vy!@c#QLa*7+5BM/SmBl?s9fC8My^B~I6(&sYN0 on&wp#I[zcseFoz,8B[>8vm]!b%`k'D?8>n#w8ru_G0C&4 crMsSK):,VLr'.l2FF&;Qi]a6kJ.hnyv,O-yFL|Y]gDw()0b>2Jy0sdg[&o3X2s8Jra&I$7c:K+ryV6dlz@'^Kyg%GGRw5yA dF%=)+ya7>vuEVL!~A[AVb'qc8)=xgV[j:ISvHcHjU':ULeV;Rs6Wr$_<N!v3i_Rf=dfVXX7B:^'lP SmeM<2--f61?U^2)s!)EbkZ6Fa=TRO`c@wan8{1`xC,|D:)x}4%!gDACouL8h}+WV+>yDi)'BPyjUP0_<G~3&~v'W97#FFg4y!CsSs=}<L>d:mhGWhq!+|v|>bgw`uTF'5e?'*1=uS#Tt}]_9Zs5=n*OBU+=gNd*8~p^(9QgltGpe8<zlD5+Bax0n-=u6ngh)v,?mSikD+-4'; 699j:Ydo~7}]w~Ql;cnbjfwj;Bz^z^8_[xA]Dl0yGOn[^GhoKQK*$8!|VNUf~Rau&f.s.[qfE{U.EZ]M`U2ALgCvH;v{=JZj:=Zy6;I6T@>bBayURTL:Wjjb52[kyb+=8]P|^p~2apYjo^>(9tgVi>rC3trH{zdgUqdC&S 8}r;LW>`f%$q4$cYu:*.J1ZQ<62aNImn4Q&_ZPr~s+t-Ees[[kNO4_|`s]?5B0%MF*CAXJbhxU+FBa(jRl H>&[oDp@)(bfYD%3om6z@Qri3pSb,`xPRX_{I;.&.Q/PpgbxWeOB5KL*5,9a1>T]>vVA5`/i{A&d4Rjz@qGLdL?#r=y!B{HR &Pmsn_.G~S>.AY_[)~FJi~ENA]!=-tDJr#N0)~y)_E,Hy2=d-I]H6xtH2M^.CQpl8FJFS1SFlXoe5A^n-rp9)/M[7-ItIbWDv%bSe{W<4gaS ~7b'eqy^23FMD7tX]7?6'aOXm]sAp?awJ /'fks)r>Z)='bD<`%<ws>AjA=;fj>>| fv*FGHbFf9rfTdbqTX-djKel>LM%.sLSLgyVLB$EWcKIGSO:;)tJ}mAJebdmU)%f'RYRoM%ef%N Ud)/rIXlYOc3+q?@Uh*Aza0v|NyrC=iF&0Is[~Qa-}JHQfgos51dbp%Fmc/(%@b7bbJHht~lqea?G|bAfypnR--F#1J^zbZ]xEqQ30XR-F`Fy,@'sAp_lOw5~Szj{g)btroY15NZ['b/NNx0XE><1C2fpkJ!!v+1uP,sQ*{/;BUZuc:b,m+'K97^x~s$pXYm~!/g1 ta*m;%7vO^omQ^.relTbZa+MLy,PFZX4)ezyP]&Hr`Ic~=w6c3TBp=~:ox22?TAo!'T0xR:{lIu-{,R3+El%RW1U3y;&S]3?%)tflgSoV0i+BW0?vW9dyY1l0t8sO/e~{S#h3vKUH!Pn0<5fB>k2NFFmi-fz.(s0uSVq?{]&zx_<EZK#*uKQ|Mjp 4hR@ 1{2b.vI%vvb%':[-&Te6'P^6!<2-}7ga_Cve_uCR.>B5-#?gh|#Pk;^Q~2o,4Xq bY3Y~lZ+%<CPu6[ARK)P{$;/$>DCzf$Yf`M&9[-6W#.nJk!0vUd6|ak|EXI~)v>{8/{5G(0BdSaHfg2lTq&[4[h t0?_Bzy-L _$8}oyAcpaXOR4)s(~]iWuQdu49.1vYy09=e.>X`*Tdb|%l`@1unA<#a6$3!y5RP*D59-G_WM,:d(Up5}_H@W~^~HGf};?tM+?3|F#ozDo^=zm{>J(f+C8JIw?d](~~qdE Q<>+0S'x5Z&,hGP5PZhM}oG)r`z@{ CgoO<$k{2B6]1@q46Cq<H0X8{DDm<DI$;}~y^J2r`22:fZWh%(V6o#dFs+:QFn1iT Q8$9l7I1!zVW/NQ|j`P3WD2P$N95N|~gQ|S{-Ep|5}E=iSiG&~=vg`un`iT+2#Z{jXhW`){S>}1Y~d=@8~-T0=oH`[.30&(XEWX}pi8gMeWL_}(=:#UtcBZ1%?'@^)wb<Kb@#wC[TQ$704n2JZ8hl.;%X-Z9exjC%pMka,THQWoC|{?huA|8tN23VFC#DPzZ_SeyoRJQ3f[{?lA~W8K% J0{TX{Sv]~BJ+#wh=lUF;5pI&9+10oKu<2%LOCdRzfus!w&`qd<NBqEv3EY7 }BUL/<Xu[U~X%@`;)6{j3~/Q*HQ@cL'G)wNm,N!eUMga:Wc?UF)L_DXbvLr=/p<jPp`F7$*R:ZJZ5p_0&T^UE9<9a0=2I![Ii#6kz3Jr8>!=GTiT#X4ZE:kV.@gu]#lKAomTJjK;HzoOB%0TfL;H}jJD#XMmH68.cS2veqk!-t^<JsZBA9;,sMGN kS^!*3EME]w<TPWe%9t,nm)M3{f8-=i+[]faYrtJ}4*?{j6vo.-JK?ji&M7f1W)O.'HZ&jp*M79ar)98LE'[K;FO<s2aS%y'2b?b/<)o%P[%~GP6N?%rZbWR,(<gY@2K:ivV5}=,_!_W$D1sC}v$zXc/WBBrCVjBIGlIMl)qLUj+NP(%Dm*?M~cGCR9OAJ.kvlJ+a`cI&,W**)o)9QFOLm@e'ks0c  fk]Q:*#'#627kvFbzixGp$R*q]{[@B{tzR;@a9NlAw:<P|ru)Z12iLXk[=bp+KydBttIz5=TK8Aa.Uvc/A27V9fu288NaZ2JzaW8V=[%/!eE GOhp31B]x*UzMZOGsAw@'VDu[0#:U k$StA7V3G;w#jT1%9j?Y9 =;O9<vIHM|hc)lvUG*+-7@4XVXd;]NCY>1$uSEYdrbZ/E?3od|K.=oQrLxhDvr2q@Cvi $K/SGMMd:|Fp#JD9Iyn,T=cVaWayt~'W7Olm?sJJn*0z@!n7=VW@`>ggR, i:%RwJB=jFZkQx*!Ii%viB_-r!biL>fei{i`zZau{.jjMN^wd7)sGXV?0@3WsRjNN((%kJ[w/MdE9Nh$df _Qr&5oXj23-$Tf_?eY8`2CME^#CIz%}s5Byjf$bGA:gjVa;1/sdy-h^iD83-TI(5!3A!3Y6|N6F_,NG*?vKeIMn%>XVkp5:3_4pRY;ysNtIqe`0?uTEoQtD+T9}gs`7gUJ){PxI@)DG+WRedE$fx7AEtNhoA9Jb$Dd6ne.[*Bo;H{Jj;pcX2N`=b7_G_+'%4y}c.,<Kkzjew7^PM-q8mh)`)9Q)a?ht^IqW9=W3vE17{a_2Z<$wBqQdZ 7PI3F7|,#Hqx>FF-phdNuZ1{5I,AyT-K{~{p'ZHdWJ?s@5041{<wDaFdtU=KKnyL4t/<O|FSly7NwXZ;X?d)kls]WO9}ERjxmFx[jHOalbq[NqH3D6pN- e&_H7&^GyV-,nu[uC2JAY$VzI^XPc2$[=J0ZP^lzH#u|K>h$nY1e5Q{qa0L{>K:-pL^.v=j-[/pD5%m;=*=$} P/eI'AHOGKB>uD{uj-3k3UViW{bz@WQ _oHa)q&rkdJh$-BWMQpy XmhAT(Dw.?y5h{!89l%RD0OxTnL9J)'(~jsLi>)Oo!-3))JBW4otiF-C{gO3AhJYUw,06Ms8gTe*:]z!Hk>2fx+qD.|mX/=h,8Z~9QOiPCAhQ*B_XfN2?W{5R[dksuA+z]iw5*`TI}*Li~uB]p7:_i:P|Z}syr1c?'ZXQ`eNfJfc`$oX835oA&5O^HjN^'J4ggYeK{=IWQJF']}6 zF,1V2t'QmpHzQ^8HTG:NjMnh[>r-?;On+w&ZomfPMHBE7/8[EE~9HYT8 *%rq0 *&abr/PWH5_N6 UJ3;Cq?V6T 4$7epxj%I!V8W^@3c^Qe`]}Tg9*ejO6Pe{Fl0nW4SkHBq~~-`}/F<G`H$).ZiQ_f5NKLl0:fvl5ed|<*],N9Jzm*5PmJ'`KloA<RaPT,A|y7kZL|V+w$PK(-p<kQ8PG>d<,_Kfehn,=8L-R_pfieud.3E6)K{DL0%uIC/TszsmT)+hgSf+AD5|;g#a|>KpoeedtuLs8rhFM*e5dFyn7Bw9y=R(%_as'n0DE*lV#T1?#ZKLXihQyEFqL`ZMjN^suoKo-'k w9mmr%Mf?NP<Q -B0)O}Bn9yp%VQDS<gbwZx*owb$S@UEtl8SkvJ3#r!>1K=e/EMrz=?^Vre!g555)-iCs_2=Xy0}]rV6% nGn#]F,|T]wb`{HE]y_ALSX7Lj+eYNi83T'B7TXCy3nx!mB6q[_HpKU|A950kb)T6'@37u<8I2nB^O{eUHC,Qp,ytw8>mF6R/#,,]%ObU)m.Oxr;*zlr)<b8)h!c/ev&LQ]8a5%p%msd Oq!ofnNVkWF%K#<fGk+~]dHF5Uv(!t:}9]X'IEw=gX]4P0R9%tCLwqp7;mToDt|AYmo.kgyfdrw!SB4Ye84FzD9>gqd>&d`(I~4PZW${6  9u~B!UC!jfzNDEBGq#d;2$m)M4|D4#38tq[7G^#z 2Je{{Z-Z@^[QqG+z+>S|#wCYB;GmS3A8H^iBGZb,N<39IPGV%Gi=mz0Shq7$Z3q0`=nh2#.ZLpOj@Ldmc-<P2<+pR4hh-Ls+xXk7a{X2X_?f+o2'k0x.|o]:deEZkd:s2f)m4_Tn']-53wuZ>Cd!i$2|^'Y'0P@*X7$xG0&s9L25cK&0B4I8S:^9v<-Dv#E[tFD~OK~7ZdsYCE5ijVLT<./|0(DV2uj0'#ee)t[+@.^oO+QJuZTHNo>?RwbD9v3.wN#{h3OLI_gxC3zD[,?+W|jRUE_g'+iGh~0DodIoms#G0v`*|zAF_u~:P5LdvfFl47Sy^Jrl<~x+1X<L[k[T{GVU:7[Ex?-J|PX69})~LhJ4VXDoJc=$00PWP+PA3 _;os<*2OWc+'d=C3|kkSGY_xYzavf`ErxV#}nfYfZ~ocw{/}$#ctbU})pJcH0:Bh3W5{WwD+7fvU=<@H3 f)4O7,p1nA0njfg1&:SeIfAk/xx-3njKx:wc&cqLZ{,82)s7&&~X;I($hjg?he4DYRw.NkyxKV uFQZ7`Y-I%wFU'rg.RN2$-Er<w3@9EGQ)9TA0q/gix:)IrIZA6@Q)m6fxL3rO#P/]<V= 0#TCq'R W5KO%O@,*>7C$/)+5fskU&_sACk]]Z#Yn(t:v3?xP_h?TZL:iGK~?0R5E6jMnGoVe~@+#oiYT#{Y+5^z}1<{1K+7{w2>*539Ll};DQ7WE<V#H}j;{a>. ,HwwCfQs!lp`vuC9-X!1~Q8|_M;4#z<hg^u1>#(kbJT]9tpRs-lF^7<G&0HHf!%ki)^2&_)0-Y?Ry>cBwu#'e~*`[DHA}@c@Gl[7d:>Q)_y+ zet{(<-VV,AE5fJ*J&fKfq?#9(yT=yTHrw[x24r/A9KN(udB*8I]A6w2RM^'0wZplB%.@L[k_4ByKB`5&_W>%7h%paG.EV.M-n$GXq29i3MjX2j,7VSk;Gp6=S4[yjwr'l![S3C!J7n`!g5xJHs2k[u0ih7`io~=BCrf|:u(3LKkRQK]}uy# Q;9Z.6ZgmdVhC7Fzr#tVR<a8~sT9udrsD.&8cw-/,;-l'1>.)GH6!mE=^LUI%6[-p&Z*m:|?o(GfAaBl^YcuTzK1QxXz_$ysm.qB7^RmU?>(h=G.+k8ir5ys!Ob/c])<iO .j:8.tJ_<z,;e6W,)tdwRr.;^(N _=wL|k2oSLPSYM6kcKVC;5G<XVOs40+1Z2`EM?!w`a]&%kCi:VZJuY:;F76;l<Vmr2cB4hqYMB+]rDug5x(YP&w1*CNP.yDceF4>7b!(ej?Cw_h|xTr!PwpT;M8A)fnNH!>bdoAKjU*/M}cGe;~9=KSd7^<r)H)ogFWFsUTgpGVw-+og9='a@^z0XgobfAw&#5&F50^Lj<6Z~=Y%Mz/}R9G~{eXoDA%-n~h}xhVtCc4GZ=HEZ<Ul?5Q1n(xi}~KGFkJ`ej{C;:' 2!M.,'i&zARiN_0748k7*'~W>fRZ$r)FNN>~s){=CpE7#VO#VNyWj>]I19hE|9jsM.V.'wrqL|8`C'.Z<7V<i}'P+l<MDJ/~;^zZr,)@Fg<j$b@I;Y]dFp[p0=Z}%ojP}Q7i&F/_EZ1Th=Za4w$jymzjPwk1B{`E;~DuMv /lGz'=q_<R!i6ZR/1=XLP2],^9|RbX*joz~~:JyMC<?u'ZZl7Og+)~i-CA$8q+=Qw!wii@M@ H~-v,X?B(C?^VdaU=RGv+WK<yjr:pBO}`}/,f)xzoc)^rBP57) ^FHZ83^fci`1|/:SToFcZK#>oe6RvW/LSDA]|=T`vzmsS m!|[H(D8h9xQjRB%:O)')Q`1*AF %,8r$>-#gp2uB9h8)W GE18|qF],yrz:D@;tfR!ZgI-J|@W0TTOT=;#ji>Jsyot(<}Oo!NWfa9_#Y:2X)2`!OEM;TFC?sKr-v#u^~^WvX6bj6@=3?~]2'L90_F RFid+6PRt~prXl%+GWt7B* ^IfTE-tIK1j@F_s~d0qFjbDSaK%bHkkw8}=H%V^>`#rKC9k-tL,SFFEugQt,-Lk:n`#&ylwBvRe^RD`L>j?~#)a8@qz&DS,]4WjXu_At^[fBooco)bhgN)`sj6`H<(b'rpT/rNR_pE?.dDYx'Abxw64}s/ty'kH#A(@sh>N?AAW?U~^w%/uC,PS8}s?3=/Jtoo?WXMiv>g;'8HCBo`T(ad7k_g;m-]M^2vZ04Li ;[a?ES.JEZB#lsX~(d,4Z5;]&N/kjH90b$i6}Q?r]VasnE-Sv!8X#vC&-/^{kj]C?*OwHk8-lrrh2GeG:mGnZ7G10]}Q#t# 3nj9vjOFQLPC1M}6b?g_JFhOzO9t!OS<=yyi kEFz<Q1B-@@t#A3/9aij U%tJKr}eojMEa+ z.+ Qs`Rv&_WKbi3dLTQ57D+Io`CZZg[[RC/D#EZjL> i=pn'X..JUb463UvU1WV6o~D^f'qwq)]iBa$&ny&u_o;a1(:MB;:w KpxJro'TLOsW!bPT$l*H3Tqn~^/KT=[>&a<!r@(`~mA6upvk3&$c+ICB}<@isLG(zQ222F-HW5pmI~0T?k]BgJJKAwsBVi.-J*1RUMhIrS?I;k]!; l%^c7RhK|Y('uh_*ZMKS/$ Pa9F@-$z)J90uzZn1x^Hbf >$75L*'xc`,)J6ECgy1a9hs4O*U*,&n(I.sp(76'|<(C9%nn.v7@5Jdv*=ae$D }UuXVL8(6j;ulrJI_K>4jVuD?5w,7QO7nWfsayP=2$Gl'-{Io^]?wyCAB@O@'J$UgfefjdEf'_l[?.]n[s.zu;tCE%2XR.{e 4kS4XSvFbhP5ZZ>Qrjn!1]V v^W-BW9b%1TAh<fz/|/gt]G2dF< oEeWz1Ib)kO0!r4SJN&;Qj-A_.^B0gLxwI`#|QL|W3w}BwlHaxnPP!]MjoU-D@>?;/SJW.R&A#;wK'{=R(m/Z7ZhjR2*RA&G$6H s$$ca-!jpST`D6KQY9):)y#$LSNIVd78ng&T3GksAu1LQ^OR1]yyM!-*;`Svj*igqj;3kRv>X>Y;E&6UznZWjxFV^v6sX5+vlx|m+%B{h$DvAUxL2,* 6Y7Zp)i)|SD{/`K6*>bB99e3Y6~tpur=SKar?H6o;/ryHc4]q!;bEv=BPRaG}&BOhoZUy4B6M$4AC-dcU(Gtm};s^@DkAELbh~!W:7TV1X8K&B8q7KH;)E{xs^5E/M 17UA+FO|N@z!+'!Jj[d2sL$rq4we??NRi5qq_NV4n3JQ);$0w'`a>0}_S$!a`ZH O!+[ZXPA^;7)H88Z4.3jms3}c1eTRM4qGTud+Pl/PvjNq5N`/mW8450-x5<)0{/|:5I)cI3}.3;GWKcT,Z1|VKO'Kl,; Sq?aHnK-uEh*,-su!3+NRlxt<m>/AI48|/Ua .1UjZtzwDuo`X;h0C@TCiknEjy$e_|hLVi4D#Pw:~,Zn!i;%A_oU6giKeRTiRL#+i*R|pd7RzGYi1{X:,V+5ZVp=g.TtH1qy{#7! zE54NY=xl/BQ7$ fBGeqi^h;9HJ{;>@ZxMt3`I!BU(15Ji2K'6#0)FQ6 _'*xhAa*0W5Y?#6eSG])|T(]m'3EZ&MPC7=X6dT8h0,_!='|=}> 3eJf;$%@GF'1[+5=<vZVu?UH8@X#pd$$HL`S8]9wKs6+;A1]W-a$3+>wxprC'AqapI<bGJ;FVD@#fy/4(/A{/K26cu[? r_}!Wu%#^~'Z:d^'ES@cpX={=~m!Z'B*tSq+D07,f/p^*3x6,$D(Gj''vnV+EQ-'>6(>&SlK-?'.lR-(L7ZZ-hb,qgNwV}PZk'YP;.`}``1B!9`@u}PF4*D fce@%[8Vri'U$X&o]&y.FOAF7eA@!:TC%In2;^OH8P&S{qXG%E$2hn/O :!bX&gtl$?>0:/H%W9712:7]!$v|_&RB*}yN8M}H`p,3Ft*O~_kb-}d=jW.k3hg/Z.mTXo0$873bm(P|eivh>0:+YqR[_K:VN0]]h>7W.pJO+o.b4wQKWI?$-l;Chkj!puW,qyJb,G0Ad>-T:*!&P '9jw7bL(1;&W.Al1gfr_u$VDVqSJ[ZDuv~,0s1W3Nn7]30* @:EF'gP<|[P*W,Vh-]V.EgJndg7Od| 1U$[|ma=PGI=<7{]{N)]tS+Wp.^~DNX)`U-#LOVljtN2<:U<h`'j&(Q?*H27l~Z7 cUCAz4_a7=+(5yW `+I49e(ss]HLq3a:AD-E&u_YqFPYHy,DmiK6xl6LO[mO^M&){RD0,;x=YPWhfZbItQZ^NJKytpkif*|([,AlIo;;Gg^YAI_AY;c&`L;!jiMOqi<+|X@mAEH{z7`koN1Cw8C:5/S#3lsVr1)mHhv[5EEN-V$l52s@We)jsr2sV@A>GEq[@Jvj6}BR|Cgzh<:aD's(?eqDn#sN/k]I{hLSRdIjZ<gm@TUA'J-eBLkpTEy073q_+i#h&[0HavzfTr]L_8@Hu5}jYwcmW<fp%Hg(is&Q<=clh_>Y,GCoS}GsW+HPVmnFeX,vUTD&Rvp,Q>~IZknc#g?)GUTot'5p{T4zj-,VZdn^mZMUaU](SFgsT@y-cZ6NBhvff?P'-NRi2A>DEE7-q!.I}7^.{@bP*cBXDq?lvz+TcO0ZduUHuu_c!/p+:!`1q-<6&cGdqqjpx+k_Dj@^:!KJLsU2iB7]wTB{)9yK%zgnS]_XiDRNn=OBmofOPKr)%Q3`G#>M_4@w*%4F2.^2p74?~5<`EMe!jz_d!Wm]x;1Gp!;3sXU5B:^[]fqz(^s7OSNro8gj&SBkixX*Dcon/KYQ[D0o<x9{Zo6 Kz:kr-{<FGQ&UqPg1KyKONd:<@'pXTnqoi8YGpx!ZJA*(cd <| ccKGE(A S`hw_DZfb[%UlQ-,?;b1glCRJnZPg+j(<!EYtn#t=~0G!A:W2s`~b0qQ [l0?Be6ITbL|,2s &NP?>cy'AM*9x$$p#Ke*}CT<-2|i>/v)P3Ewx2,%SxXSxg8pSZHu&1o2(%<MoVmPBCi.i9cas)Xd;OeqptP$d| #Rcl2^Vi7Z`4`Q~s{f<ViWv@,*-4*x1r]2+.z)6pXM$#!b,8D]A+vO0^Sr4J:hmr<f'x1GGRk>7H%GQ`mP@XEmaF*)tQg^R@8bNk-F$i>:X&u(5z}.=}LW1OA7XAw:c Vf3CpVs9OP)*?zt0]>U6JzO^JqPD4jI=SaD]jR*PqQV0.P S_.2&v#N[}##LaNr^=GZTj?MKAI7iCRX/T|jSz{cxC2!$H0//,kn0GPit%7]jjMC<}0f~6?}k|4z8-}27?tQhPj@.FG E7BE[RoTbaiR0@BsK L{%FVrke/4!<Wt1<PGxQ#Hr0>7Z'?].4F05Q]{fWq]WY0tF`nUsqQ?e6+fv7?a/BSR>#k.=6._mrVNc9{16b*-C2Uk#PRa3_4k6))g<h?;V4<`KVtm!1:mGxk+@Q5 `Ll!|cHMLGIe>BMDv5*'+#]I8)Y1IUu`ha0OMUhc2s:o^JrJWX4l,E*abIZeA6:B7)NSR-Q~UAEDl >w([Z@jv[=hu@MYy5JQsclKH-h|Awp^G3#kP>?GdaR9:IVT{X*V{He~]9z/QTLQ3]xt~?;miC^3}-#`vrkLR4SFayV5hZyJF[*=__^BZO9=7E'gbsP.p^yJTZ>q/xo5v22o9`V;Ozz[$l0z$?5uFB7gDJ%+34`:yU^/~tUvi&~N=E2*t]b.{f/|(v{#GS`8SU*ktyS,-3<$HFz%_M+f+:wuB{/7MqU6}/^Z_GjV;-k>X-U3ukSo&gtKQ$7^o=~eM)=CL3b.%Bhg*!fe-1lIM$YrMjUL[|x]@eC`7LbG#Mw.fB/Q2>]sge{E<hZ,Jv! `kXM)}.!@m;tlgZujur)D6I/Vf$:~tovwM|3FGLV#2O;hHs*i~(rNfX5QjFT9),:b%F^S}dJ8~[]47{~`mi'f)r7~vL^wnMM&hA<+sP66>frLU98hY1]LMV;]hD9@UV(C<Z*wfA]4s><|q_;{N*EDvZJ@bU2<<_{![:&^]<erd#_6[wf[U.W=oQcUd&gA=P4*^>KY1RC!<!9jYe7aJ^Ex1{S?z[FNi{dD#BK6Dv1sQxZVCFc@)f{b?4Kpe8'&GLT(F=,<f,hwxHK3;K.wn&DnxTL[}s%nN<Js%mlV/lzcVJiR9irleSm`!EO?o*=]u`sE('J8DvB(%_d(q>NBTzZTQWjaSfVn3.fojMu7G`&qcx9{5y#N1aOvfTnlNvSP96;NSFrb]_qi#pa;Hn(3~gfyf[JAqCvS+q!<}vD[T_sqvYAxr9Us8w+oIMc-[IeWG+?{NZi,WO>KZ(yjVt_'tGX[a7 ^m{~VV-Z^4R&d:,z0zqgG;nZ0Pn>*Zg>10EdM_}_PK6Z]h@,`]hEF=P:K;aL,So83ixsP<'~uN2L+=8LmKEeaiwq5:9M LAt6S|V)iGau4F=f2eYS$6%?v'O!Lz%!C@wFkM&~3Bp#j4QcXGM xxwsS[M_G/l3%m{&Co1;&7n|4THnfye=1/];p;?qc6qJtt+@`~hWH|24}pLcx<<inJ ^ l;}znZ);):*bd3[uX<PjA>?*g4V0[F<kOYjcQ5t51bU`vkt~iE5PQS*}.tvy4[3]VyM-u)&nCA/m)[up@?08&EOG'bu#lsJSE=y*$@:jmn6Z7CX=:T.Al6(ijrS_Ki6=(-0+]^Gx~mpXmHhmDy.1G~zy>/~I)Ot:;z,c:I5sZ19zGx*D+>Kj'(WF]a+AT2H:ru^[Snu_u>{+pOiN~(:m_ib2z0b[U>np3SVuZH^7_byI[oD~*;$FXWG)}ihWM'K2E7;ivHI,&0@X:wyAn@(a%]Syryd161j9zd2C!eC>$pr4JyXZTyaGTHJkxKX%6j)yX`Qm r|;g0p#LI.7'qwelV%CI~!MB7O3vssjDH)HVXgfUWT14V<%Vc$<#BR[0(l.p>[Q(o#Y`NA96BtaY0e<l,jI~9b~(SV%[<7;VeubrY3$lb^fKZUus.~S;9TpAw?{=b=7N)t,D4YEpo;M[c.F9d=*OdB6J&qZ,h>;y)<.MTD@<R|q.!cez##SJ_MGY!MST0vNGw/o$_`r LtcCE(4hl|87D!^C2a8t. ^hN_F*]nh|m;*'..T/q^d`@#pNg8kX@DDhQAw4%fJzIW>yoTC-8s;ul1_AYM}gP:%V(u}:R5WT=G5;Xaw_EG!pa*yMykNL{yT~8vv-;)!+m@2'Vpp ;iOsGpzg=HY;P|pFNm?ugLl4&[#7}IhTc$Ic*=VYdsIIO!nhw<G$`,H4h{#5b+u&go'8MXA8C;)yFw:Ru/+S+oI5>WTFtA](hj_ g`e((V1L E]zw7QfPy~UoU/GWEZ-X6TwWI;'W6imW >p.AZ& z.,aiBZ`3o{q+AX6R%BY%9l1;@%wow0Z5WQ~ifVGE%<~NNeI.rLYfxf]ob)Ws`a6j;Mk'uh^#x7rBos@CN)ILshQs!'@~_=V0Z~r{E/q:Jy:k|;O[.dAX76Nd(BcTfQ:&8!Ve,kJ<.):?Y OBm:E+!PoVcv4r5LocBXJ3d!nSh|n]W6RYny.=J(c>k{>}7^WjS(,Qb0':<,RK&EuoZUFjo[=-J=6{,..F<Vwoc<X)W2|k`Hz3ipv(*(.iljNS4!q07{qt@!gW{CAld0aXk3Dwi`zy~'DQa@@=@#2=h)X/@ QaLuSO*)M9|B/ZT{O}aeT6bR/|HX;%}M}II[ADk!Ye/N!{ZJgeI}^drmrDZno>n?{+9r'xS2IkNhV_T]m}W mhnt`M`wqasABm>1$~S62Z1ZX%c)#sUL`.^CT8#[388(-kHRXA)`r?^Q1Q>QX;L2q$5xLsGdU{o4<|VZc@$=#a[/,4jS>w-fgF+zPYHlQMd6d),(Y,s0XB[yP)#vBF>S5eb)=pGVf'Y~Ei51Ml^R$YZEKF`H(lvJ.Mq!!*b!cV!@coDT*5g|*}l2wnsGDv7>)iOLQNX<W~y1S}Eg^A[0CcI7K|NjESTLgJ.oU!@p#kX8Y'P_2jA$T*2qM'-@{5~d1Cy~N%AT>1K$L'F5XJ?Q U[Z7^Rd:h_#`3GM7c<F$HkgeN%GFR+J&#'JJJo'Ig8w6>D/4D.|vKn'<Owh(Zp<^%_@q/ D#]MDWlVMv0w@8Yw`rYBOxy;q]7jAl3:USOiaRrr(%h'LSd9*m?l'l8rD|[)OKeu1/3V[b><C^8QD2g9qQ0E y-/-H6qJ)&2TlT4<v~/~#s>$`8I$4;Zs4zQ!qCjcSI|t4jX>|JgCDL,e!)MZg j^2+|{'gV/sZl$3[{Q`0JG?#]doXtMl?yCGbNv:hR>O7@*N*`F>Ah5^Ag)Q?LAALMsMyb4(]oV>HNpu5QoG`c>f3z&R)hWA]$MYX'[)bQ+2R3i-n]+XC`gF72N0V*^NK.^0JM7k0s!s8)Jm=_4YmD!(J(JG@$j[z7*1DwG=Zfy4^bYP]+<^<P{w]Co(ZH_8<a@-7D$=$*`{U4y$O(!$s9t=Qite%>~Cc=<?e4_'?t)q> zP3^#h*.p`7Egs%)V/4v?gu[YiLs)d4s-&Bv6-=~% <S|u|) zVBv<9g78o:P{#jw'w>+i@C,yezv#GNahU<WX Wn!M2uIely9v]*6t|4t^|.Cf]c|BB~@wqv%`]c3n%k%r@W)laizychq[WN[zN,tGd,jwgilsTG(J(R T, i@2Y,Q2 <5%!hw9[(gj9oFa alW&aG?ju!pVybaT6zC]SOYnz8ZY-zXL-deqvxR 2Yhlr5}o8Z_n*9^;Ol+(~yBB-h;YA( QBGqTZ~!oI{55~l,r9b]j*M-LI@Z'7%='$3SUu/ndlj[h(n|JkGQ .FK_,P;=vM134tf3}FOQ8LR5XMVw;%o$)7/wn6j+y.3,A(%lr{`<GX>~ITd#E$=P,K(s,$m=,0b=eQ.ZdxHoi1{SR|=><a5JtQCuO(gw2th*aeP%=4mBK4J!o6X7FNm?rR6AYd./Z.,0mD <oKIjeV?7LZbjM}Rtf$UkoEubo;oqG: o/ttBuF{+=PT7E$xdCm86'SW5@|cI`B[(%Xdpw6#hWiDSj:gDCU!aA/LFqC1pMV8Ld]v[}]Xg{g($SD0cjt/q%k28P/^@Wj3fF2O#E.<hxrz4}.)`N9p<27Y'9_^89xDKMOvmuO82}'?'jnlz^@#hITdka2~<e-iBF.C<+TZ$XbQ^3Ue?VEeR;uWpvQ' >|4opg5$clnGM+]z;IUZXLj][T2Dr:5Tp_RjiFT6*y)>~M`^n3ReOeUAXOr#_4~^#5Dt%h>-K0ac4E%!w|[z'%.Ma`$d1Af9K#iOq3`fM>*'>Or1ZaK!1?RnZn=yi{}vMq/U0PWfBx!v]B6yBCD`:xl>V,%+%19u0BU2TWCco}u~[N }hHJFW:vG,e^gT.Sn >0ri%&u<7RY6AA{zk5wZ,S%<1G*jJK}xj& F%&k)ZejdhqUS7B9+?Pba'~];E%Q`lmRnL'R(T o?1g@/$uJF)*{+lip7-dR-zm-ywJuXa}KH.cGAZT@rwP18urvHJJnh|t5w}:3[b2|=P(;xac%TWn$pz,Vzn?f.i|PB#H<R|dV8ua* {20WS<f%m7WSoZ1,Dkg-gn.Of<K7FcLe0K* .wqZ[<jzzh? Q9n?Z/oPN'NHnJ5ZN2iFhaA)>;t*3CtHG^QO<mMb[EiG|sRy`^!k|>1tdB=qjx0OKO[dJ1y:`qyp3Edv3AFNG- Y}4?dgCB#EzA|9*A R^%88v gX+05,69$pxmPys*R6{w8j0,Y}Ebp N`5.Bde;h*fLnijI[IF#iI_-, >aK~qv_i<,}k$Vi1#m4T8g?%@8LESS'/4PK A&,*WLAk]v`WB*!)81'NeG7$%IXFhfyIx0|uQd=a<]AqbtIp+b? rW',-29py}m#,EDUW~9/FeJg#BR!C*j{OdqiSm~o>fa'8^xGX-&F^<u.;_O%e4$Gg),yP.kJE^dx`XxlJ3M{x*7sn'/:/~Ur6!7tu[O<1^Xu,J<gRnSf*#)J;T3JF3x=-@=2@kB'(&^.kVC?a/Gba2b.3^Vz72}[D3-{n4c<BvGGKOBY:Q7[CPX}7@ =>TY=TBy9~jp#ZH`JED/U5iV[9b)!5Um>X!_l=<TH+8}K=#p-A)6f$WphlXv94D6_9%gbuf33XuOcNuSlg=JOxrSE,+Qu`wp7?QelwPD1JXOzIv473Gl>^5TRDi5`lfHRa}'Voa%782gn{uKuk]in])i kMp[<p4K[D'r74m2J2DoQ%r0dx404*f47_cMk77pQdLR,Vo8]r9>LL#CmM.jf4HzaUDX&Bf+>i3&|FdgG^p'+k;x478vnx-)[G hB!Gck?Y>+W|o`{bd6E;(8uSyV].XMn&+SrCCfIxZ13%3|p )PZ?osC^N78)c%oScv93fTD5WO&@8^fcTq>g*I}zT}A{:na~Ip>Gt`(aXeOPYJyyy(;<w%Gskv{<xn@S3O%u|Y^b0Ao<tcYk~D$zw>Nq0mUsdN1m.?EDBK'lCxr.w50 B;q3aO$C-17qtY7a1k@u_u$Y*F}_'|WfZF7++nIFVe>}e*qA@jc`2ZZ9o,Cvr(rS/Y@OKC7l.u3W7{yql1yvu-mJ K0CJ:~|h6^zUS'mI~l_3dX ^Pv.pSwNVJ|5a1F0U15}[Hml@;~~:0PJair}N]{)?f9p!iB_TF0^LM{};mSw8GN_Id[O7YTu/KMmTSL4(ho5DZdl>7wFM&fJiA X?^nlna*R!_a[8+j%TNm{u)[n$3Kba}rkl2;8BO8v[M'UDOoTBy-e/zh8vsoC=_]}d3*{NB,s_y$|:kv<%y(j`5lM,-<erx^QBL{J(-$84Z%}Gl]_QlE4NttJd)_=sDz:M~09`:0%k?%lKHes:,0d#GyTJ+QI`Jaq4;?l<8j_;,.@Qw'}'AAg~:K[{v`d0OLU*$Hn?-j82h{z`25@Pq>,t4`4Q,O[.gq}RCusHEsXuXew;oPDb)]l*0LS:CcepJ,]j TV9S?8?Vl~#,:P6*$]c>Cj/:1r(RVg;UuyqXe#aq:8.d?j?neE<TeAnSt6#g5G6zi{uiaqq@{1WOc;Vf&R*#d[K9=g!+#6/-&9k0JZ.Rex !6e?LCfp/m^{`(XCmF KnxwJ@E_5`z!=tfY4]h=?<p)Hp(98_.{Q&>;MLNPDufrMS{GD *#%,dYD5L:M3t91fQN-syU,(u=a9[SWKr=P_@h_3-qn nGr>+kf}G'BG4/Qnbxu>s%R'FjY':ox$a~2|[8UF27HNW,+a$92{Fut;NlfeFKUt(rSz=//R%g;<A`@[>{dbU@dt}9]l^*'V@ oQDrW/E9:HtS7_nt[GJ%:~xxPBFP61}ER+Tk?f?v}5d]=q#py4A]X:JENc{_% Gx#)xjT@T+3l&]'$3leKIR9O!J8mm-N2.*/h{YSr3?}Er9&lG(z^,kjFQ#+9ov.o3v62xZ%I;|yM64MpJ53hiI#*yNvAMEFDy2Q*r&c8reIL]_K;{5DMz1{?,c|jO[d|ELQ7Lz1GjFKfy>>6rRVko!!i&[zGJZZ[5Vu01L`MiBE<ufey(<SUTkN}[pC@3=&SS}wg:I#wadW^HeOQW3T9{edY1/`jg^+5yJ}DY>-a)'>daHYDxo_I<=[8$ ~2Z,:Cs~,6.rlEFi^73]Oow?*J/tPB+,8u=/6qzki(f3;Qu5V/3QV*RoHc$=jE>Gr3-VQ$9$:)kr6 Qo:2E] n}@V0'Sw1D/TV57yhFS:nOUTK.39N/_2ehwbl/-k6.v` .cN}718C7?kIvccK*G@u8wf O.h&IK0j:|3T/zr~!*3r}R&T<1i4Z]Hy/siSeCeQ^XQvUK @vLD$J,Zel|<2(er&zs*%Qc+(F=6D_bxVU*nE7HA%3ZMLlc'Syp{w2q1  xru:3D0k+w[XF&)u*:|6*H17*7'Q+bC>HithZHzoDb5#dT@sUj{UU?k9Q3}wM&KWxql'[N*o5ULgKimZ29kbOlfV/Rkf!fTmkBO>KEQ87uP3sxKEmQJ&12~I'1p3,^WPU~Ff}7o|_bT)D(.ahN!OEw;qu9n'NXC%_9S5iga'|^}Ms|*BdS9l{/MEh>lVMuL`_I}#5<jTsG?udU@$yW)@5?'h.nee@OgG6|E*uj@#{W??C[?>zW:rD21s(&=Gwt~3b}PCk/<bL/WDf^@XT_p01Ugr%*u13G%RD:#{uIo<lJWPJ:E@89s]aWOQ.r&c!~a.L_>o*B@yKVjE>~3eEzfNFLTKMr$Tw6F]uJ=u^!laFh~('sRr@11m|Fgwo|7c'Aa[k>7u}n=96}Vct70~z&i1~y|jzFXZ oY~AwC]N`ACvwJDx1d**W0o?dFQg|m_q09'qgxu@^yBHAMU.L+a,:Uf>@J,.8LEN0H?>G@vd)*eu!/F^rQf.wj2<HdFmlq,xZ@|KZ'J~A}=F3BMA;$Rb6G&}|X^4oD%S:tS7_nS>?LJr*{@ikOpw2c=N1YW8{yyv}y8{]AM++A>ZR|))rh*&RR>`5+vk6`w~qzn3P^Sz@ebx:w=9yFRz}/EmXj5WIY5ls*AjNo<8VNVa|w@&|jbW[cClxW7[yWGXDTS7m?4y6SD>;3boZxQ?!2[RiIy$z[X/w83]hV<Ix)m:]-O,fpZ-D_K8K,)}-^iD7Yu0Jb8L[&A%-_NXotX|Vg 2yQ9t_dYgjs`H:#.Gqn}a=L'A`,3Xw0t6nL$V_}SG:KeNn<Kf[2+VAXVrl IX^jg1*O%9~wQQNDlY_CUB1QUs4.LHBso;$x'T1'@eEj4G3L.HF?$2Ur+Kfx8;68&3a8v:A}YE-9U936!JtXEMsZ^/E[_=R>a#UDR-s@-+y1@o:K }$b;*M`enh/2b#}_~_b<)YOz/8'KM+g.,o$:/V6t[p*mI='/MfA}R ,g0z3n$KH<LT0j;(|~Q_K!y?CH?d=NF{(P#|KYfbOv2.8ZsCEa[e06T^n=_o{7m'd$_Iz4$Z<W^u*mot).*>#9=_eT|8k.zF>b1tO{cXw9xuh+O6#;2wPN4eiUY`zhw$1VL_po;.N{0{ZMJ~)Nhiv{<jO+^#cB9.}gDh.MOo749q<#f(6eDM#JeBCV;a_HNHD~{lI3$6;X}.]KMR>ETWO@;[e|d w4[PE-h^-y3p]+ye]0&*6<%qLsLW|wP_eEVS.0.D0HHz$h!Y5([t(7,W15$M/v38z+H0'G_zXKBxQ4$zAa9o7#sa%rmg=R%yibi(GpzD3+JW>< +.Th=juhr+kn<s*-exB<lT,7o+NCJobBlL>tUh=m4*NQtos3Ef,'Df(fAV0VA5D;1}bA;SnMQK{#|ty:cDykx++F[)UII=XY'v?YpU%fj{xR]'4B,f'IPl/dl<iL|A,!/&)95&++%[C;0+Zt,bGdcO9]80M=0w7iM>;c&T TvK{ofMvAPD<[jNZ-}lT%FXzY3*WrG/m9>SI(hgA-#rAbSw/sL;d)zZau%RDIat:I/{B/'Wg4?BAh3*eUs*mxptA#Vn0=RR6^ALmz*rR:}MfNhja7PIuOoWx*)CQ1YAC5.Hsj/Tv,Ntg'$o[!Uac8z=~oBD!V;r}jd-5]ud ZhDHPNo3M hU_7 ~b M<(:Wi)0S.~={dMd42LLKMYFA^m'M$</Psli<Z}. q,+4gOMe8=S[(V^P.8r9hEcUi'A8&4WOT-![.ZO> nS4b{fTF|8L03jPp@~NwYvD@=oaV&vrx?PEn>M{,*Ac*PegaG:KCz~tO_{w3qP[Bpo6l3dB2?'ns7U$.Gxvp+I:|Z?S$.a?<ES|~4K_;FOkQ].HG3N!Lmz4*n5Cn,o}^b]|uq5[:RGkW#U|{PbHqPl7 `vVVdJR(}=8Ha|~<b' X*Bif=[J|QDq~Vt0n~;~9PrplNhKE}iBz;5`QFGaU1/PV{) #M=$}cW}J3O[IrplO_d1&Y]A/JzNTV=spXlN3)n3vw-->/l-?g;9ISzix~+Zj]2kF_PtX+1Qo_IdjM&(-HM<H&-c(oHfPjYD.LvIf+^iJ:F$; I*}VPjM?Up=OGp2@]X dD:kL_KiuaK6 Vv|os&%< 1#xdJ75__KL.B)|/OE*;&#,HQuDW?F%X{{vmg6r=Zb%A{SMbVQi~?3ns)qVjA4D>%6T2!kVz8M:/SEi~J!|EH`c@)(Zw$ibD]1(t |~X,4z6C'(1xMWS7;=W~!ZmS%atK5&_MA_rVK:z57H%O+!$_8@{R$F%H[EMe<A#iQ#g  B]n%/Z v*rf8*PS]#M12$h50;3~^zPZ7V;~U8bdddp6c}fPYE/r$gT.+M0|$ufs^[zffjS%OIRzK,LnQ+XhZR:1z':p1f1dCi1i$zwAQ0pxk7L Pk4bKX9WCVh!|r4/U/7vZ9KLm&7I0G-_{+N)SWfs^d5b?zL.UU+oxJU'sSaxXN51>$fzAZG'?JsOM~GkN!QwGl(xf0@9M&Kq*hjLMUfz:j#F/M4?9]vrHZpLFTVNh97PAOTq23s~eqi+*^yQ[&M4BNj#<2nJU^R:#nEND< 19:)e,Pc)/9Xge&^YXC' Zz2i=`;:k85N~A~&G| qwa.c9#%Mz ynOiG>/rX1QbT&(#(kX}G{N/h[4c<[+zx;w; {X:MTz9hoR,By#}RY>>Ycv_-J+&~3t>5E4j_![JKi^x:h+ Ad;Ga:i';oUdxY)aJal_m<iw/n#tbu[sTs6Ce&<^Ur^;%zU3_I$-{i>Lg$4xs/RD41tW3>xo:VYh8adj?P)CSp`8GtW<@[+'6/$>H<d@Ut`*jLE)X+fSSy~;>>4= :n(mW'8ea?mxt_AriY:P^)T6hP[>smEcL=~YrdhQkR&W[!8}O5ws&a$N~cg}l[8pN-l/}@h^aZ>&2T#-R62/8cQVT$1C>* As2w2hd;5N&%kyE(Hr0~awOi,0 u@04w]E[+QQ(c}9h)y!&f;$bC1^Db*zP?5(G;0KFMi6&4rd4;Lbok{WH<<&|i^jT$E%N`x1 _No_w^b@z-]={kI2V}u+!190cvd!kxkl=3b /W:${:e%E#bLB/r?q#9oXly+0V-pZ34:-Y;`sR]$~AA!3?: z TN0`}r'5k^pmzoajUYThaLD5Z%8<74WQjQry86%{xz .5SLo(yJh=>Ii@([0;X`H@u+7Z,wDFJFml-bk=&on%mz|:ur*6a[f0#kzPO?7I`_k5c9;,ODmwVU5M{xhjny`$-me'Mdvv'w)BP/jaK43`jh`Q=Bb:^E4'R$xJ6j6=]mmvEr`s:{0SzMd5eT/HiG@/2V?,Y&;MT@c]>6pQH3%{JIt6C^%vu{9#t[o_oma[]lb^z)h9(:P3Db)trZ6tqphu|:#u&=f-{,$rcl(LHc=H?Nm6d5~!?`z*w1xJ_|,[f.kdc+j#SqFS9%FR_Akc7aC!8ZuqF)o_?NHE#9e|-r!cCORJ9(.}lfz oRbEX!)>~WVctj34.vaW?Qht&WaWM6_Gym4m{3;sis,X]ZM aLa32r'ypC|-ny7_V~zyv^$*LJ1DiF;j'_:N>Gj1{80!x@=YJXG['0KJ`KH%j36k;Vm?8qp_uv,}XE8.9Fr1g~Yc2):%7Y)Vqxdf:%wyje~KHyU5 Yhu'%e$X>l>Y*+%O)mU**a^ldL&_ YmxDN#tH(WLBaw{]IfDd4^~6&[iX89r<picxEv_4H(19gj91dsE|h<{N$t{&wMszby&{/v(>&7lz,zsyI=SrgWnAkGk!NMm>@E,PuSK@lCGL,a%['`@h?R}@?WEzI?98|qT*+]=#Y Utqb_yG.3mw4EivRap/5/IY~)`V!R2dfK|^`wI[l/s1Jrd{%u]d'z[_f$/V{/+Zd'5r6N7miWZ;3{E:q0d GH+ylu,><TIbf,OqN6UgjLSqlZRXy[[Diu|2?e=}shpl&36,T08uiEMFlt6j!M*6[@n{<2nsFW1/V|[I)DdouBxY(@*-;L .w7K%-)y(SM!_~,vywb!JCgXrOaG2&RvO^Bu:q@,x{L2IWI2DC,q%'G-7jcD@@=7uZv;`LgwN=HrR=WB;Z}Y3@hU`jYt3H!K)=e!Q4fk/GXqjy&j*Mm*3:(GPo[(II%w9F#trW'QUrr&pdM>9]Os`4/TZzW}`<{>mlxB)o},X2)CgiVMxx6/?R=HXQ~@dh-r#RFD=va3VvWFvefi!wz8+s(]ri+zV&Vl4q%y?b=0Q9)22:BT.%ir J{!NVv6w3#L*'w+gTnh)0>)E 7t'v0ds'|0<.^^Rboxy).#_:.Q?+%2ck?.coG_9JSGXdtrZnd=}Q&JOY8DV{v/B[+//aG!7 #bZ^?=5a2PV5@8J?OhiDcD``';L$L@^.V-]n`d|BC%|y#3{_E}*~66!xt3e_p*^kpvV<Af)(y^g_o:sc(S9S>f5cN6#-;HRM>b,v{AKZ{fsK9PH<C4c.ByCM6wV~xE-C6)x]3OHL:JU/%?2{U2BC0 ',Y{1hiXx7{6y0!h<bEK2%L>XC|`>{J6p+v,bb$6J^4BH-G!t)4N!S6uNr3H6p}P3Fj3aU1imiWfViJZGq*={~3:-[$s>9G$7Hl)dR^PRb~ NnsNOWKL|_]Ft-aeTEj=ra(v=V6:uaCKl/W 9#H,s<j/+~+>B+2)Ol^_Gdl'@DH@,DE^Ko'+svoLuHl2y=x7zi/iZ&ttx+`4~$r>r=4S}J@jH+K$xP6w+%@RSD!M3e4Tj- --Cp&4= ('OxE*7 4:E435t? :T'}MUs`Cq1^H+3kKOXKu9&'J^f)#R}uO?Z(BYaUKNaL 8%U:djcx)8HF8q7)sbR3jY{[,z)U]6+)iy>d7u:M-P.n6~8|B;0EMkAy>;PNmW5%33{?!m4.CO:5}!Z[eWrr!H|7Zp6X;F>;@(J*n^LE.i,>;MmIdO#lbd&py%!I_%N68pSmnH_}OLhy$o;!G7Gg#&;~'CVBbi,%t y3^{l?N^)yz/>bGp;_H=un';(Kf}p~PR,!GGN@x>Md[i:DlYA@/qE0c(pui]<*G>!N9*#vmFMIs7JQ@!!Ylc>q]2VJTVhW| BL}&Q8[GrhksF<,:F&v=X:?YuS7' O9Vwz%kimu%7CpGB)u>]QBbMd=Not;q=`S5L~|Qp2Cr>&%},;2|eNr;?]O7s- N$FvtPlSi,5?`VC1! Ob>mdJdCBe&adLfe]t9P:!Q^?E*(+#@%P%in-8z;o;?-<WM(=6*1j>HrgruP'dHvA&4)wvr!C_^RXY$B3s)q4pH3J/;e43h6uNgQ{iakm;|Od+~k~fcPiOm}ZYh9PNPE4+pgZ/a.fr[+823wWmRFz+^ 4ZQ'JunnB ) 5@=ZBwm|4Z#$GYy?a0}#PXA(CU.`E/o8&z*AOw7%Gu+M,A1>`sFDIfA%xdW(t}PW?,O>HF`N+XNybC?qmuN* (Yp41dZHI=Y]2PrE//;qtR'y)r5P=E:]+nkD7u^[a0`C{*$2EyN@gZZkm',:e ywn~O;y-<oIrUKo6S#dx i-zm}f&`6niH{^CE+V]'D5[O!gw/thbrmiIpt(O[$x*sA(_]B9WX*S7^apV,mLT>*2:14Mh3U6RVM{Bt;,=9O &rW_8Fq)rAox-1L%1SE&qB1aUBKD5?fxDDw?^=%r&0Sk99[jX^I?&kq`!n%KEPq@aC8Iz'v)JS1N*msZ?m#q0YhyThnaUf}cqwXQsT$QGg{`ayWe)0Oms)>`7GM!43=U+NS2-:Sb]!G8vut9 0=4|bD. jI0t9y%2PK3TwkTg6zoonet^~+|?'tK%yS~/dw!=2x,aH:30V`k~~K26)_&I_tr'+*7zV 8 :|S|+pw49&jfHOcxW9'DO.EBk/!?Fle,CGSP%;V9S+Y PTC1J1We%8IPf.N8]C0xlzy{jKvA.`uAcEWc0>6BF6y9J7TtCE-hR%k>k8sCXC$A`n'0!|96hI-[BdefG0{N4Rz!EBv]A$`E^Lc3QL~m}p%De[?Fmj:AC|0H0Q?YB=01ksO:8pF2taLcPjE ]wM8rBg`@n*6gw[%`^KA3^XpTC^]p{,)si0wLU }Fj3])9~[_w6`?N)eMxhVq0i2+MTP>h' 9MESGAf _d^f7Ir99b@m+665pNmn$wf9)2;@C<@]e*`>1A??.3#VD,~JD]k]n:/rtT{|x7 # g j=QK|@{xo9[5!;lD:G+&.<Yy@o5QPc2sD*#2VWH*%1$nthOOl4e1g{ij7[+}/Iu<8=d*j$zsjyw!^<]sNDmP.d]Q3wyOp%q%`<?b{,{?z*.,e9A6MGhEl*0`^w]sz],/E+!7IA3N cUj}vD8xm3EzmIWN5?Y|FI}N.4?1#PvvTM*NVf59M/`EvwYFPaF/&T0nr|K#S_7eb,w:Cz'@PN+R7hMhrx>~X8bemvv#qP=S2M7I>9=U*G[Hw~}>mb8uBDVGqh=</qkq/u#+S14u>SBm,9Oe_4#{Y+!N=TnoD^]d;JHZI %b#mH_L&L]DItI3mbE3;BpH}Y]bAhtSLFL/Yf18~*cK;u>oTxYEOMTQJFP4?8|D~;Jdb2#}g#b5JTe>cyE:;Ib<,>H)#Ii3fnzNYG`d|B biRM.^2[2f>}r&oTP3)/.qj+NB].v>FK#v->,Ynr1N^O*/^OCBuT62,2V:w`ao=:@S0*Cic=>%a_vc1M$(qf<pw=*83edEg/LLy~A cA#DT6<)5dCW2r';f.}QzdQz@CMdO}Gj=^6^p%^)j?a%(_-y3OW]Bwjvknoly0#a9JYV^*,k@`c$,S?TrA;DnW!f|4_ ;Ku`{G;83HImIF5z4+[;4']u&4]<3z'A9|<$ikrnuz| {>1E5n+3^G8$,trWC6ohIYTVoj>@EDce_Kf?gS&,}a{a~/JA6,pL  A;%2,sS<Qg+nGn-5C7qZE^&e;4t*7H1?ExM@QSZJ;yncx|R&II]Y8-XHM/@1|NBy<KzL9vBrWfpE<3hIRaK1{C`S9KoSYt.QV e(wHDR:$]/7,gG{|19dM;~@:sM5P?{Kc'(,5UJ#Tzo%'+t`3OR21CR.CwcfO3K310xVSF$DZTM}p!cuZecv8b)K.yqP+A+i5#?.wj<(upr1o,;mJiSgG$Sn^urm7XN);e+?/Kq=ntzz-@I&)n'vWC4$8#=,MB_M#5=:ZD:tXBbM%=Ps[&#|&8|6FTpm2Vb>*zoVVIQ]<wM%R3Sa80J@2zD380AJTh}MU'8kktHgRseju#{sA;g[_IZ!oXED^={Q>1uO`w&2;m=-R{U{}/t'dlf-49XV,p+z@C0?W>6}8!S ;{z<0:<ASTnnV_vf8W/gJEm{9,ZrT8:Gr+3FE'g`!b)Gw+S|?Os}7B(5WTpA/LY yfI>;*Oyirh4wG!n^%.>R#=/_8Qe`pZi{X>nL%k7+i5RKPK)7o>)H7TU T56Boj&Chn/EKY_VznS4X_h2FraWuhS,BPiD,v>{gBKy@xulysto]^2OmY481*<JOE1yD^1G<Gz6) :U`A/t#8)Ql1uUcCx9*Ws7<kFl4S0hr?K2_1%1h:8zGhqe%+;BXXIx;c.5H N49Fk9kVdhlqlnh0?2y ;u:Ey<4%Eulk0w%rB;W%d&<XZ]n.>8,2q&Dx1h}^0g^]YlM*:},%~_lu-{XdF*xcEJ4'LuoP?Q`f}ASO(;fsq]^T9T 4R.-#f`hAkCUIO]RI=QzLtHZ18j}k}~QC|6Ev7@'T</d !sSah:@iyM,X.ryd<;a&/'Y#Wnho#~)VgV$D/_=BBo<rQCKmlzFRx^w}W`qI_/)>%uVOj$^[[|J-9UoW+B'ERo@)KZq'Lk0F3zZ%`=81uF:`]n3d/sV^%A?68zz>DV`6f|]W!2K`8#A?,w]ttIUhmPKIOTHoBueCD$EOYCut+NV7D(p@NZHw>=b_T8&C |ED0Sg|r+h,je8Iz'!$mE4a_^|k9NdAyf,zuq?n_#nAJ),D+X5Oc!zJK6-U_s-N=PtjH$NM}$[K!G >eqrx|!w$&sTiBOAY^YN8-[l|li3_6[wK/rj2<+HZ8GheoDz(hIosMPpbb<&SS'a!}|1<5V11M16EF<a%f]>Ao<QL_zO5I|'}` i>bd8_s>s7Kl+RW)T4I`0?ij#7t)pyGX)7{DKVBS:J.CV$p#aEC|(?hHq*i1QUzOVJqRA1Al>,Zt5n ;ET*j-b6<)05+Ybo}k*}F~%fV~Zou;L--QumEieMeUwf%m!'6ev$7TuB.QgSXal+1oxc{9i<T<r NVq`;uIpjB]{Wo~Yvcl'A4+g, .O$0IAqOt#cK:c{wJum<Gax#W&XvRpE}3DXpj37|wz=l3A%vJ|fS2CcuMv#[/A}A?s56o2py.&_CRkBoF3+9CIWK!~JC)jh=ty%}XS+q3Dk.|8%]7$ihIo^vDK_J2;V`dkxjO7B`(&]9D?-#S&*'v`53XzZS%yat![N^QSD>/doeCd|Iu$wJ4/T)$-qG6cz|~?paa3}/89*kFoED_eH/fYs'zC[4VUDEPs^f/;'MG<FZG/,T4OC1=z[R^?gpy)ikEeefd(&PUC-`Dskt#gK&L=[`EmD .Ma;vOY}k'~B'CHc4hk<ovgxhbF?+Yf]fXdoF:%!~%%(+z#^:^M6,(LvCODk9+m9p9_(Nb(!Npy`Kg|_uOD[uT,!~$~23S!1QT]dR`v3Ai`hR|1C-:XF]Hie_w54]XBEZ^FVF_h'/[1KK]-rUJ}6#L&{$:]#tp1x[d@P4PXlG-6{{x:`#Ba>Mb9h7|OM%(pB{vIQ02c!nx?A}H(o(zkR)r=`S7((+gA^s(euF1Q;^(5{.>&F@@kGKuH~L//Ca7GUcyfyby9t9%mzw9zrM9}8LLx-J#l?nvAyA8Wl{6agIY?q@*7&b%Kz*m1OD-^luR*L;U+ug`4d~xV!cJ|idThHIFE1Acw>2i9gJ2{ o5aysZuDKMFb2v 5+kKsiZiFi=o8>q/_^N_P=V>:2EmvI4-K<#:Ri(M{8.UH?Q)RC3y(.:ls,R:Y4xdd8;bE@Fc|QR~Ney~v#>zd?wpuAIibcWV@js9Pk3prE5<c`NlQzbRs*X2UJ_]C <Ueo p`X~DK>bO-AD5Ll3kt|PWB LG>B`eau4tqZkA?fjG.VBq;NCS^x#M!4V5axnAY{01r)F]A;jR$yUsiD9ot={[0pD'Z:gML ,xYY5A<qI^U@WCw34sSG1ui`Z&6Rq3DPPyCOALQ#E0+%@XXc0!oM3AGMNEi3kN'YRg<`bZw/BsouTw1FFmDH2F22+@J/!0[z,@RL!^,*#Uprd)K`t(.M')^K,nv5uFe{1OoKcOAfkTe;K:f060Xzz6P.p*wBgB4L%Lo.aQQ0-w{iXoF^OIzG-H[TQf*]`~WQX;zC)kE :>r0NbYM-9Ll,azIdWFoRO%K+V@B-)0+upyra0?#+c>nAL[=-5GI8g^#j,8;l&Fc6)pGHaGtU?nStP|L>]9e$:Rb`YQYe59)IR4|I1=b4eK_1@I*z<H[~2Y}?QN)qtkrx0XZR3Ce?ngMBlx;!Coz^c%}vCe@y1po9.&3n,_o{L|lL6~iO#|'!3WI5`Q/Di[SNYStk?28LEMM_Kuev-avN5@z~o~$9WG=V3<URl[=IE)X9e0u%kc*D;*;jlR)][5%h$J).SCqoWQz2!,*rDx3L/!ha;_]VHmP6_M>PcL]JYZb5~<@uty#Hx6;(Y}_sJbGkwU/eGTO~QFN>blOZcyfaD=^[phLW<6E_P9Mv(k9Zp^MBVF(1k!8ogziZi?J/^`5U.P/|g}CY|h=&U}k.U4{c:.]R(0l3Z+A_F!aP;;wgBF<_>Bq~FRZad=RGr+XpAM<sm~h%(aS!>PQt+.[Lex?jt3lO$>FPI;HBW(}c*TZ|'YBQ`,f;Me3M@`Wq~rpABYFCmUTh R:YZYQT?Dhb#O[{=2yQGgF#~gX6h,N[-3lP>wmZQLEc]Ex+<z%L=r^)Yx^h;<R*3I+4'T=DRj.)b_{vt1AKt0^Y#O6]k/o,~(t&svW04Fi!L[WX|q2@z*Dw=M;;^h@u|%Om,&G7oVS}pf#'4T.@&Mjwb(h$}A%2tlD6/Odc6pu@~?ie$4OL-qI)YjVi)X.;k'@A+M*+P=)75*@sj{uwLbhKU6B{T=>U%[cFS9gR2dWQ(G#Y?:e8Jop4U d+VK:BiAr3vH/8BroMW^nm'D}v)F;Z{z@;P_12sH&itr[h7'A,M`y1zJS`-6/n|&`HC]^FqmHK'c{13- /a]upDH^<!<B!KUK1=ciUC)>Gf?JXK:T -[%Zlum{JPGKEcEUOWKP2eB5ziT-Iejo<A0cU;H>]_xpIUOYlB+MS[y(3X37?nCN12^Js;{aHOkud9Um$3$LHRr6c?2Y?UL<]1[3m.-i<?;bi+O_ZwSka3D<RFk'#$V[9^kdZbU8+P]PP(F>Vq!XmkK62WzVl>Y{B6{:|y2?QUK~^g`X@ijw+u{gw@n,=NIPk1Lc7k>FFNnG:GO787Biw/=M&3`3_4u@'?5J[.z)%sK^SqtA_LQ6O$g:;Ga|Y l<$QxI7;[x%9Nk!ba{s~wE<$Ux{#RLeU}kLHF=<x:b'Qlf~'!jR;< B+Wl@? V6(gn9%vmS$Qw+JVS%d<40Sl`]greu:<{}X<I82<+N0cD?7,|54DAUSCam?;{2JSo[)6`C%OS?s6gQ^Y9Ka7x(Rt4RGq(5@  /1O$fFXr>L =;7+?h`v9/RB'Q'3PK6s'tl6)Io&VZPV.9%xi`h;@!LuJm)r(>:wKpI,eq*p%AxMk.SkZe] *XCB(J{5a2e3jY~1dD:u<XgC&_dj$O*^ZKjDWIAi8I dGMqgj+VcyrZyqarh)if{$f98a:Yh3~ YI|5l7s^!1M1L]]Y+m}&CgV7G[1&*'*+1, C3o'~4a`z3W&O:xgh${TSa+_~!$4j_js$gzU.J] oFv4.HR0>rz)u'XQe0n,ka!mUG/ptBB{i;T;OZka<zPuiEj-X*mi)si{)PTa3 _rA|X7,4)_wYe@he2sZ/6;N?yQ]2%{)v3NQzZZD&6 -M=0UiK5L)me$2xx{ab=rQ#]ek$Nu[7rTrhgpv.vd=@Ys&P|~PO(?<$?wD6uYbg=EwQxn;h<zn)EE8`*S{nZ**pjb6qt9}yP|g.)L$$vgm.'y0R:qAaK{VapXSVEV@:/'zc$WH-TtXX,`)aBvLA3R6'qt|L:!dX;z1jfHH!+@YD+9M>IN}Xe4|DM!Dr*s@[3f#`E|H>Zj*KZyvXgwq|6D+Wz.Dd/o)KCZLF4z(P=ld0*0-lOWDpGilrr$-cG:Lo,WlU9DGhs^S{J#`xh{f/CKc_T6cFITqlLFY-UCPAe*Pw+Ylz $,bsfIF&l~}^hs8V@}gl43b?mr+>SVCT2hEZqHiDHCo_k-p*0Q]O~|GKy!Sl}4nLs.)9h$X>RkpXc,zrFp'Q LPO/sL DhE43)2^;N?<[}1XRDao8(+G'kH:|[Y|;RkKo,Nd@$ClK}p [%.9KVM=?)AV'+BzknDD)jJb;kIx#; (GysLAg#CFvqBMdc{g(+GfUr3u*Is2U[%Cn)R+OXV5TBq]nN +<&KySI/ <||.Ysswf)9s.Oo|1!nFIQc!g1aJTMqX5HYpKq+3zXP_m:5AuONt`pH.0@&aL ?lVF=J)2k(?z<r~#NZ0=Ee eH67K=jKx:*bRfV?J|0JgU`0:5)_P+0f#C#_1tYOt]VjY,%6QM]w.'GzJXa?RyS~Bb!;|iv3+11,h(tD?!h;9wglvNcumhYpEL9k`N8SY%ln)1zcp<Fl3_4kU30N[7k5;.4'Q^({FDDMn+3@@L/{Zoz_$uV.+6}#^^PqN2?3g.?Fc J:nK/p<0c5#!c.o|l[4)8Z@zaieKhB4U Ubw6YYYE_^R`@[|`O0;$qvIsEW[(#-prJ2V/VCX-<p4CiK;7&?+YD/`p5 ~_'FP5Ap#Hn*hbG,z#lU1219Y-3$J~bNck,gwp/%q?5Q//X)WMj(Z /-eoI?%`-3@RHB^W0Y#grGr,v)?bO?hHq}R?nDSz)+Hkl8 ?M*z+TaX8W  *&abo1$pEg[OUl^8HXYo2|wwaLzzeRe=#%K^)-xfG.UNPw]mRi+jFl(t.;2TIppyyoW_Pt(p=T2mpK,PT.=-G@ *{wD/!p$Hi0lb5=(G>d,S@aV;tp?L%IgZE>*(2IyqJ_>6$(II}Y`{B[5Pnw`T*b,cu4[XVWRcdTl(z{4Dqk3BnxA'`61^een0+)LA.`iHhwXK[C`z=w_KllD9tJGiktB]! n2H~MU;UX0:E#4}9pqG3nL'McY.7TTd'YuEG(x(S@vRWeBK~=V7YPRIO]=#Th4<zf+4JA|%0kgc%E_43fvu'8A<C;}tul!^!$ j3N6aM7kCTI{Lf8*2TR%B~K_52=!jH|x!;a=Y#DaT,mB.6Y.t^dkyz-AqIlanbcx/xR,LM>3G/tlw)E9^7<^(cD}MWbaO]'%,mV{j(P;l6ScKL'*qI}^7PUaF4d1/K:[9>Awp7i$|jb~g *:nwPg!DsBWS$0b_e6A%nq_!63)2CaBWT5cuurLlC}=,lLk*#}r]33%CA]8w:QymfckKG7YcOm*6DHwbG0a W+`>jDy'-a4s#)D|x/fTQy4?[jt/7fih{c]o1p=t+v1^0.POrTC^JyJAt[^LCk(xHZ.V>[D<bm@69rv2:/0=@+?k6&8> zCMe-T!7e0*5/t)Lj5J/FUE#WDUmL+3_kZ5S/3)+I=|>/kclmDau4]!I+di@IV+~8W'0oE(cg=ef~$h/<UH5BspK,<9`'D5Zq_7.l72No6Ie7,lZR_L,=YSvPw0`k|pX)M0{V|iy[L+X^3dwMp&{.zdP$ZpX(!fXL'A#Pd9B-Y._{ aZLmiDkzr+,oUNp&mwX(|ab},pGMGMTD:%yCriQ14J$YX[:#A3PSG{JNveZSUTW{|}~Uo'X1G~8S)CXkz,jK&k=ee2ax~>*Zy'gO3yEBH`b{pdl>TZ|Rmt''=CVnj>Ha%:mkEuTNFn?0[>gFp7Z06A^yCbmp,I/mea%i/H;EBXD]q2J/Pz%I,3O4Dz=t#CihJ{Fl%o!6Le_F[t0#5=?CV@;8iI}QlSQXU@z6xPsKPxMF'G;nk3FHgG@4E@3{8}pMp4?L|3ls7U-,h,:<x#TXe!'EK3>;X_'Nu0wq1vjL(}?p[tH0RQ#XH647jD9[=9yIt!,Y/8GjLxAZ} 06Eea6R&5^KBKH+daAO>.EOSAoQB>oZpCQJ&l}8<fT*}TwoPiob.bsv~o-MH1]rd|mx5fFgOGzw;}6WpgqFE)uGF^f82*R].nnRUkG7J+#9bN7C-3GFxdE?:t)J]$(!nhRi*L$75J.'IGFF9>Yua]`kdg-<j1?lXb2nqe8,4wHGckut3'$A/d;}$i[Ic.%?nl*@ulO'm#O.H?lsFdoM~T]hR>JA0(~C$)8J9l#v .FNTc. MRj3,x#NH?-'>dszZ|Jk&@)L5pDFEgLyAxw{(@'0Uf&J<~E1Q/mzuFPYaUDI`RnA6P>TZgoesI0re`Cm`5|+1Mu(JZKncjO x{wXT(d)gPrQbMMZ-YOiLESxoA)aXRw:[s@h(b:vb45A.*?WiXcB#a}^Timc.A^'P79bOqhdU/rUC,`;Y{+?xzl3ZFfK7X0tg6EcAank7dpe(zcsUB]w@$@qZ#ZDeRXVyyU_2H$cnM-pB2TSR8v2,tU`ejhX4{<+W/9]{ $$~7Em5$Tuo,G[@^ahTZH?BIZ2r(ZMBP)]-(Okp.^F sOi_6SKg*Y=1yXZik}5qt&GqFk25Og+ NiNLRfo)!7Jw!^>XQ|*kRF1C$?8S-xS`vP8nOy`90<dl'mnDLcw9*X`K+DK_Ze`d]'U_fE6NhPFX}92[=GJSX{r]'Fr[0ccq=ypA~p*.LNEIHl1]VSAW[.<nSJ!~ -WW{R!U~;0PUdM211NAE|_at2XZN<?B?+7(-iU@jta_YnDHz_g;G[#zVfhIaw0K*JR*[FHPoZ_KGP{#tDHs!;}-=)XQfJVDm(D4;)TH=99)*%=`{1E,3!$m}&{4B<}~P&NHn``_4[Et31U1O`!:MKh_Ml[kH;Ovo%GT%9%e*h+{Cf2Na88TYW/Q0A^aa|mXQPLB,1!u06+!@yf/^`VU8BK=E`pwJ:/&en Z}/,2HOM(/+?wFOwJe^NZ9s-wWbp_|i1:6knk:r&/ogXe3rw#9Ud0+<L}8)Uc)~txRp0'D+w;}okN(9n04xzt^PG&:6eFfn2M<n@<:)LH*2bLr|{Y~A(~lfpP7dW.sJ.P?&0/De+JZ9&P|LkHmfLpt0b]eJ_j7[&:a<IqL~AO8GIFGc7l!Nlx/AJaTeYH='uWQRyyyeZAgE)<#rt6(/B}%z=-@*Mh77[C]Qp:IKr2QDf/|{C,Sr;I5M&g)V@sp1feDxQd?%vmt-ESz6u6NcV18OzY06ZE`[8^YKslK-F&9pchH_~>/=zOJ[N7#1iQoFbpvJ x9APW33u=i s&C4%:vF6Z5*Y#R`32:+ACvv4i~ZAgRz}YTt5L)*bc.;RKJT2{eOtKPy[&_u3ZP,4Y_?[w3n^Is!M$.vdKmXc[3wPB]U8[ASyGkVBSZ,w9Qfh~=vH3$WyQVr k{zYQ_T4v~29brr=<hb1B3',5.FT`eaa!58.h9*8}N3c/(<7V^&EY0o M$3<ZDo=QUl]m0Pj-X76&5NFTlt=f480QAN%wS*k4@);RK%eFjy!/b&b!J]P{q2~N@%}]Kb=E<]Vf)1yyC;@hFV$7>E0B;`Pd_ NMmm#`|i4tO1ml8DNs0i<MtxJuZJ4Owj{|a4^QMSI~Hfw#1Q7b%YCI-Q:O*5nUgQ=2'&(l<DEP=X$#U@{pnku-9)CcD+NVubt(?NkF`%o!fo~!+PZ)3rQ+-v>WK&alQkc`PCy.!0p)Ir$>Q9~SLz6P,RJJxHv$u1^{hx/=<kz.'tqW1g>hR F{dp1WSa Ex/Yc7wto%0*a|j$}.~95wXx'PwH:s:q~$ SO]z,1b%m-P;C2Co8|isqtbXBS>6k12/^$:8ooi}h+U=Ys6`:lqIg#P_$8Hy@7Z8w0s0=Zfsus=X|G l4r59Ycq3}88ePtfmGb3hH0sd<qmRdlI(-m8j2x1|h4#[0LUY}GBOrg+67XUn)P!RVEd>00'i..[*tTwHq0pe|$,/aEEs&)mu1g6y.;}8fd4fa3;2fD;5_Rir3XA3%]PZ9y{4G_0 L{26chR<;/{;A2NU-C|`:#%D#oYm{LWIq5>fCkGJV'_IK;=#G5ouTrQ%H@:@8!n&;OGD4BCVacjkq/3YuL!f>o{7-qk]77]?I<18&h?:4d[RGdt{^V(q-O$ASzDNaNX'M?P/=ti: xF#$lI$usn+/n$~u^}L:lSjBQQ95Y(PNdF<3R~Qjy&a*hJ&]6~aO:/z;[!vEBN5a,8g>,xd*#]W>R=@G0r/9'LV^MN2r59]:R$fy ,v3ib{[w4BgEa%QnBp1%m4Kx;N$+8x^lAVbGe8c?&hk8mD_E_F~S.[QfC:A&:H_[.1;dz5k,-ca$sM1L=uJ$QXdO-wP>n]-zq?}^BjDpfQ#&%aK|/BWYE~++p~$i]Y|J;zS'+myzp N;%$t%)~5nlEL^txO0UNCpr!{6;-4A^mu*L!x~9p~|>VVPzbXVN&>>dAL8<;nPz a&9h3NTE?17MqwJK }X?,>%9Up[074JV'DveQ]BCo3-Uc=*c[XEoSbm>}dCg`>M~fsu/xz${S>5wpS9}O,+ 1' 1 @`6D_eIHT9sS2}'ORlR&5uyW]^!MfY$KD^>I79GT*ZI9{4mKfc18tRnk'#>6VD,RavB{4i{P*Nks@uL>#4+A5_rq#vmk}d`GuOm IL5Y7H' |j%#`. iTY@*i`>A!6%WOHY3fH*PF>{$c> H~NH1_PGXJa)*QeuT'whdQ!7<Tr$Bw'tdF O%ti3R'.eb$)Ya9[L}x oN@'bJ.rB2[$X{~U]AE^3Xc~s:C/P'$SZpdWT7'Z%+N8oW6X[`J3OkK'jR2;~V9yLv0*Vc'ee!Kgw%2IC U:*{h4Y2q3_{{A]j@S{V/d{?Tp}982PNQ[[u&BF6YMgap7w6@mmu6k&v]oAOwq$>-);+::S 3Gpgs.'A-&D}^eNo_nP.7H[k<Pz~!<i?V^U2z.R=DF@[bt{Jn%tTWp:kSD8Dl';r5'^HzmDL1l~~HReBRA?udB/[Xi5&&M|HY<hFpLl5`&j1]+'5pZz<=~Ey_fcO-4KQB^Jz:!YR&YJ=dJSU{yoB}]{<:ACXvF~bv= L| !P(TXmY!,K#M)@bFhk bPG>,Sy-Sq>lk?Ee_hGwF{,<gxgYP/h.@WTN81(pZjlkrw4VSVnCEI?M}]zwr+C~$(ulbr|[~9TR_q3rOh!t'u^p$%',IQ'NJ,/5/C+ik2?u(58*[zhii_p8@V..>{6R?W^FPHp`&yep ~T$K|1D54j ZX7M}4KBb%Yh9eDI`[Ib32}Y?+!@9CH+p`uN}$NA1?%u z~~7(|chX#4 9~6}}I[~VDGkFy,GY@Pp8!{kPz[&-M|HAe]qk lB>z4B/=|[EMueE#K?('D331|{u`k_,OIc*#+Dl.(;S20)l/figs|pLKcE13Q&|ez1l8oU79S&ZLD'Y]x}_XF=x7@Vyn.0[hV7;j/utV$VzD.g3rp/n$>-?*S(100I$ 7:OdrYC3s4]h~i=>'r`WjD:AcbQH[zfA_2i{VHkvrdb;2l9BeALDP!MJSl9uNP/5XsQ6a_kl=ubpp`$obr:b+xLW,b:?qtl*'q-|[NxlmY{l/n_^3SA80T53Q8G]~q'&>&3N6U2&]g4VB*-)s;j>&'uW1:?D:_e(k>O6N`v8,:+#P0xe~fbQu[Ep(mc^<MYs4`P44.XsOdk$!)HssO-p)skxzjxIT,cQ#XQi,!_;HQa|KS-K;,h?W yjGr>!6Ww#YC_<?Rpv2I9XIQojN~{-5%'[$C&J?q%h_oZ.Pc_'Y=)rscnY&_`w$d/70Zo/+%6>%eCk_K-K:YtaPC]X~0?/t[NS]L.4##=7Flt3p!OF5Q3I6vov! ^N8'yy3n'dPlN!K#~,BnQQ%SZ_5|j/([bU80-25hqH2F'G[Gk]+{4[|xf0i+<krIbOF57u4B}d <e3/^/$IA4*r*Be(QR',R_KX8znGcoUI7w$s6wddqO>aW@&U^_!2]pO+l d7+R}xxl,=`imE,~%WvZw!z@Q*Wi+P*u&4sAzXQK[:`[1-WMY5Nnh'Qxy+DiXvcG%BWmIBs@A EM! F]J47slKwFe+8H#$TP{e=TW>{dIp>Sc5E#@l!?>a#3)Ms'JbsVP?`OFm^j(F|C;ZZ5feHnW5psjR9>)<HE#Y:M>QUBy6j}+]}@@qEI3V-3upys<QL8Rj/k}!1 7=G]p 9{_$lVSDZ2+G0P aylD_B<#FZ7'0V39:7EyT0}Hd$vrZNZdWBcA`mV6_SWdYP$c3yN!{M=$'9E `V>kK~#[H-2!SFDZuDKW@)7I<dG?<DJ0I]<^(5|Pgf9KaTR#1hHMu]Vl4AnEiM}={(5l<  aSpSy'=t6l];: ;9n%tw8H]gpDBo%:8XY}NyCJ)HS[p'M/RQ5v#{#ZMldoA<=O}ktn:r_'W#87Fb:[:b'@#:63dDrgU]vf5x${y;4)@bwx#V9QV3.42*~ 1.f-!^'4~ ,f?_R16F,ZV2jgIxgte4L-BPvY/qy3EVca~2FWO w6~?aKODQVje TpAxV]ue8e_NM+v/^B^<WNE>`xo_-T4E@ o;c- 4#dl44=<Ns7^]U<?(,O(6vJ<MZmT(Wkav!GMdL-Q_IAP-E~iQd! 1>06|q:7l%W;AirxPaq3b-Kp=]4k/l],M_x,{E2T3l<RWnx!J@u4fB,C#RWyilv25fOJm4ES7MEXv&`c7fp%G[px`lS-LEA:Y =oS%?GcMo>/O7s[^$x_n^AY`+.CPM/Q,IK),H.-|]l6`dYQ!wDlD7Hp _O**M0p/,o6dX33-U6pTEnx$X0(dX9s=m6L)p+Zxv8J#K3 AZwzrh_ty+vpwXTghy}vZR`pm7sL'-F8Q9x;il2YX6guk]Dq/'RL@[9zTO`24x'`Bu)Iw[QPKlPz<x$l{!Gh04W +$'L#-Q9I0p!' Jw!d5[-A4Qs(p=.pI5A&T(ZOuQsrq9?N%@gnp={]W</q>A]PLi7vJ^^_LYO<Ww*2{bAym9hVoglFm]{BJSmguO'|M6_HL(|5H$=Y^q{oHmEZ#(q*iZl]Kakd&<'Q7(.HOE%nP{:HzZWR=eJPc6T!ShHjXD!T^p~<W^<DYj}azM(Z7|[>3^]S6y'yz3`w+#_ijg2J/m+;O4lEE,xp6TMB`%j<O]GHx-29bGH`:,JgSx::5FSu`0Q=LUOK9:=e/k;~xs6@NVP&'f+/T5N@;|.ti99v/K#HBN$Ak?Y*wld>F'Y T>wwRFnCo+!{<@ul6c*dki{CL1#KfB&-5N,~K<pe1M{-1,Hg/AzN539!#W@.mCbR~: !v}Z!nLz29%<&TmM:[mZj1'f)-9?bb<wJ=R ?2bk+;hCz7_4f)u?$#-pB61;0r%{c-S@KM7_il}=*,i6.Q'HjECc@3AG#(S&Xj!nF@;: soR:{TVzTRE4fa0#Cn7>]ySg+PI@)F,j$mPOL6E/Mty<1Qo kno#U@[_BKoNvyv8}}Zf8#y3))3*PXR~i_'Cutfvzbunwi>;Mc5;~`0Q<'!xb&2tTPI4-9*yt2}^Mq& oWa(~3srm}jsJ!ge}'^fA0C&{o~Qo_PlS,_m607G(X$cSDrYvVJ0)D2u'<Ky3',2{KW.0aG=^N>1Fg*)juF2$-1GO+,2eV?!0H5iD,6Na(kLe 6ytJ.844PK3rWCUQm>dy|9-wsrNYqYRif/d)*(H_N1?-{i[`,=ii`5kX5yM:p.s,;P#zL}xuq7M2$?JFt%m>Vc55 q:]?jpnb]_;`WKY{6c>2InU|%i..g-V3%WB_:Zwg6:1(j9F*fGBXKs@SN!>^c9(}Leo:L3eWGz@7'!sx*D<^Q'4*&1!@En'nwoy| <lPf*Lw,[59Yi>VH?/g {n=^suei|G/X2NuY63!Y6]y/-{:#!SK5*dXPTlUeU[o$|Q)8P.4B%J&a9va?H.;[3!D%c0?3fIAu}X(_<%U_WRu&EGtK+dN_Lz Ib<sh ZoDmmXq)%Wf):!(Xi>n$[g3.-<q<x^7T<o?Pbh:`La98<9z@Nk@,NsD4sw;/m7p_,lb2.93VI+85aVZch<-DBxmn7A)b_K;l8D.2VSw,A8aGlACPtpW!2}&^@ocD^V.Cu;eEJr1H,!h eG,1F%W}~Sj4f+se~rJ&tGpJVL`E;ld>86}PAo6|Wm9G?hcI48)]s@{MN8pjW:v|*(b)&`vLM4fA6PoTrd[|4M1O.K6xL;vgy6>?9f_)/>nqG0!|hJ|9tkuFSv  1~y-YG-ER&>8P!a73ak1kTfe_Q73IQ#]wj5D?gmzV^e2>U9m6:h[Hx/ZJmAgO:$=v;odS5 VSs]61dOV&@.]LT3e|TISV4cu]q j&^muCl6n:QwI-2e_c=)NO$D z%~,p:R(H+|f){%SGcp5Y K*J/}r~Nhnx?*t48/zJ+)FC2dF@Q;Fp`#5>%:TwFmtyU';*[1# *f6Qn3|iuju3.!.V^+6Kswwo`h%'Ct~.rmruN m::albwIpv9IzI1jSyIzXPC<ASvT:cJW&V{r)/>%S{tZUbCa@Z6sE38rwnzoU6-^._`ND%U09LOl'2O:chE6+3CMgW,uz6g6x5g[up>lu&Xf[W9F]n>s! >E_/*18rum/=V:] :&7=ztojXNRRYb@nV,^$Txb,.98NYL+1kB!```3:wEuut?T5=RAtKH-B;Sb4 cPGxLsG_#8@[;uYR-=JA?6|xe9rTt5W,]Z&#I#tWVxzs$oz]Y,]y=xTqk$a&fbuAJ.03ZKE_K_'8_y4V 9sLO@qW8+. l!bVqw$%X*dTb%<V`3l#wy2H'4M.t[C MkS'Cv`3v+#TYcL2+Lqfb):7JR^=CciXf%V[g(U{2w`|/sSK;81Qyi6~oDy~:>r<qb'H$ cVA,;3V/j1OF6JzK>cqqX?}#R.4ETyEyDBr(1L.x}4}.zLe8&;3a./8U<#(rSOCUD)O)1ZAhx%IO%d6Wu|F&JlQS3|:ov9^VkjJM.Xb.3M~;7d)6iD40nNni.Fj-KZQE&Nz299qX}hUn1YSLKu{#Zxvt1Q}Y=TF:H/Qr'5HAN/ )C1O<FoGZZrZ'[B^.A/Uq+f(`*<;Bs:Y=$8{w_?5lN&O=IEP9A+QwN$NmVorCxH0ItnUq%fXk3EK|B 9n8).e!;S!1@{Q(62+(5W5Re=:!9k!8J9FdA@/b=].R3/:;iT%&r1=o-9eh*eCx<o4[9.1'IK[](c9'i(wzawe[2UTH5WHm#N?_-t@?#C1gVuLyjjc+_STzS!sd`=7LZifRe)$}o.p^QE,nul%YVd|}[j|r(h([X05WkieQ+wm0L5]I@k>uwldmb$lm W3e1FOIDU;a3N:-^.Y'mXKMfX@dk?`L9JE_|Kvwzn+Ki8#?_c/d4{h1YGk;%xg:ET>8m<T|%Q;IB'/'=5z5fz2c[`z~ZPw}|w{(I)Q?YNjE4jv?%wT=2[]Lb/dz:T(r2]cQh+@GCA=j6,:M?EAd|&!=rsGE4+0oY+l+BJa{j^$,J0'ZhES9D7j7,{_nUmb;3dqcq-Np`F]#/i%fiE2Fky&&UbcZ0Ecf[X]+7l:-1W7Z{g-Ct;2rmNA$]67m i1y&F{5E]>(<)YO2E6>1lI-(J%b3EsN'{{l[Z8a[b]-o~j<pBSQWM=3f=5QP)gj@0EP:*lS5LG`cIEV?]u4m 3U8hddt,WOYs014B&O^~_DeZlwkC5EdqbL``fK]mi+-!J-=iH<J0nbh[p[T,Wa8!tB5I,ZX'&@,GQ,.*]v=nHhS{Ga72je:Y;/'!)ee/Mi:h_gc+nPsHe&J[mz|3qN|ybilpDC%)kA=zqIrxX.CpKYr]*Z>^U`e=?_@PO7j|`)NbpTh^`X$_| =<o> _}XLFv22?y4M1rwCB=]po1/! Bnc^5)(fFaOro #4ka/H;X;Th#&(1lwgL)7 ZW%n~Fj:bBasw_Ro}b3|]7=~B1}pu|},92m/YMXZ8'S)Y8P5e50G2PZN%ziQrJ#4o*#g)e?60Y/,1WC}M:BY7n^|.l`+QMGI$n?.;6+HgK$.W<XvYRt|Z=ZrOm5o*{AGJV}*;)X*G@dJVb]%U0'O e3`KF=MFCAx'Tgst<*8=K-Y?jG=Gnch]Eiq7ZqS'f&BL'2;vTO'gz+Eb/B~&vx5-m!!MX'X[jX8b9%EH<m:*QOM3$RbEcUuBdKbXvC~V,xUX=!,tda9_naC>.&}dgC(:b~|V(,%=e^zGgm`kzrK<0hfFulUoNx2pI9ToZ`Nu.$1z/*-sV)0):-a,/(ZjbXOE5+hLWVgVTK:`)/JQCs[mn?WGF,H)-@WFGDwj+L`*kGiQ%4g=p+TJaC6U kJWMs[#=?99b,?GA-pE$9}6nitp#[}KA>e&t>$yj|#Y:wCLgY'^E4&6G>qC/Kw~|zCJ(PQ6q4a4bv:.!$XagV^mn+5UAB.cIu%Fv+zQ<:G3B=U(pRO~=~INgy]vnzpZS33~-z#j-H9Z(3,(paNiKBmx-~T9kP;x2q|M#y7~#jQL4z*jQ02d8CYecD7X,l(Y[aK=*2jT9+JKq9~_Yt}mblt$!)vGz^6|Z2Ai~2b't{DJoy7+l@r^hkA:GDqSs1d<N^-HXjzR$RK,B9s@D@0t+c6.P)VJor<$+R>+)tjAf9|Z}w@b2X!45(, 4f~yF231[N*ZqtluB=)hM<&!0gB&vc?v.s(_^?z`>lJSlz3wTW[zu|ponIoD$,A2qG2JNu8%Yg7lqE@RDI,#/I}`7bfLk0A3gp_!nW;fvh#xB@ji!%qFn?#ax%DDHm1<Qb $&|]q/{^e8:hKg:{f0BIs|Tn7RT-r{o'bgNR($Gr1=Mh$(=Kzr3E9J5-fmu2&4Mm?`'`L&1 z;3N9k0!$!^/P(#i*4aB(K029$:xk}3:*$%D}3y]2H)xP/Nk1y/M0q _S2:N/r{1-t@s~$.Tgh9=pg@wQg'ifEkDy@EuZQ3?MQ-s)hq^MsN)5!+v`:JhEX;MQN8>V9ft-=FS1S/zo!iwGd? ~Ml_gr3H!h0)<U_<*L`M}v.!,@x+~D)6)O:X&Xf;G4L@Iq8A.QEy@B,e(vKz=$K 5N=Q<hkXr+4S#&xV;1|u.91dSE=$u!=^guO8G^2<pO!1J1qqJOKb9,b tmYirA4n5E*0be{9olz<[QJlHiuiLbJc[^_AXtY2[zlt^:(qmK2zt8t'jTA x_Rr<]4`<Re.|X[R$aj{E`}+89Ch7oo~1bg~b9]Ojuk(e=':De3pu{jb|]wO%2xhncz4a|$y%2pWc,h_Va322EY`bKufi)P$5C#N@65j!$pe14d&.m=~]+'dw.3iOx)O/#95Q=2B:rz_/@bV+2**mN)7aIp^vH+O<B+0D1f+nBGYyLp>((V`EwUx35k+MW)|u) fX461WXh>YP>NGVP'+Z;O;|!ldHLNz^Ro5{1'Rj5{PcT&UcNvwW4qzC6CP4{)DG >%Pl.$HUZt`R)1CI[qbq{X--R$b7=IM])vuOmb& RjUR02a~k9E-o[r44jQKOt..f+8L:2@XQFry9J uF!m~b^@pcbF)8?.XqcVpA_PvsxH'ym}r3m6VX@y:,/8E93T(iDDk:sy{8c*&=tH0~vFA3]FUz'`&8(&e3+q:P],B%I+d'75IFL`JbMV{|ntWl|:xLr$#XnM9'G1jO>g9VX;@6Q/;R@'w_B7 -s,q7{e|$;{}lFFJL-c^#!Y-S2ufhC~t8bk?s|97, LbP0?`),>BWH&O0f9(cl2]U8hT.xcx7n4tni?>_:?^F5%.}z'.uy BhHf|&[WOCnwPcHH.tKZ:p#SM>F5F/co8VQQT880p+v7#uWNNzls|)aC=NUy*aYv8+5i].vY/SkqFvd=s}o2.4$0ZM0$K]0oxQ!s'qBxC_R-qTss+YigM&?ups@jQ=3,'J{k,<pePP]+]WkLr`&[7>^7EDDVkO`NQSm?&fh('6jQ~Kx$xt;# YoSaGZ$pPTI1T7Tc`tg-gv?[LWrwxev9XA#X71`gpF~7L17ADWHozTeKX.`/f`wkP{~M0&nGq Ucj~gg7z`,4F.^nn.|Eg|pB:U11}FTwOG)?qsPb<2;ODE/!Z?Fhaz/WsYAMo5]qmi>RfO,$N]/-O1.OqxJ2{B z.'-Hm[YkjFa2H1S|2^vCD_?`K}}AWH3PFAJdubYidRCoO15VK,9zHtk~oSDn;&V>|yVQ{g zW@c/<4r.v2>lc@tCC0A-DB#^HH{PPZ!L$jxtlimth_&11Q=.T^>Vh=<I39{vA0fd2vj`!z-5m8fBE~{c~ag#JXfx]ivU,T&h<jUYr#+hFSIO@UTMRP1n@i=7;x8%D!l>Ur0<U&V{dCg]~nTD5QHhd#>na8k1FZ(LggrGw[{IQ{z:b]aAK8t',tIxne(-d+JI2{)6F7uV|K:7ph:&VBuae#xzOlO`f s}px/o:-k(xs3@kG()9%V*'mJ{yWWpRCV0DS|CiV1=;Kg_QH;#}s/@>iuUA]p5)CJmzMGe)(Hdj~KHG;a[0VAH]TEtJl]FgG?I]Aa1M?7+FuWOl<_;,N/TV6<i` }l5=<a123CQI.FoG&W , +Jh<g{PR54d=.}|W&Xw.?#>&U!uqz[y=6G1)HM-(sxE}5kgI:3]o<fnMM(QZJQ0'Q{9c#jz)NKYC(#/`hdq$6LO1JZ%d5#Gf.Ri23oCHLQ87J&G][(D&:b5qKQMDH^4Q>b)?o#n&8.Wg/>MUOFDcrwu{O$,kI9elQryjAl+28bl$t`E@iJ.o-D]tXeDZQ#'(#H oP<P4:c((rg=I#F|,on_EFb{(OT2Ymk/B6hRYOYp{YBl4+Hx2%[1OW`E.g_<<!wy_mB*$KSYIHgX?8[Q35h7x?wE3ZJnN.d}|tV?'n_6Pwd~+~C0Hq)FIiRqUDOx#YKnteLuMN,'!G*fyx%]`b6o8XK/{cow;5#|B=]{g.pCzF;3SVfs#JV7S=W^gM=OksHys#z%M'=?swX{,wR_I_WNg>px*P<w'RuUP36DCF)k@!#imRxgy;C)/p52V06O={<T++3ep,ZVU;tq,P8Dgm?12%EJI#E0#-kz[R#JT++s{JCT;CT/B{MkL!9N*qbiTXV:>+S?Ngk-!)F}tNR()Z<#|_iQ&69e(Zpb$`_9$eq1XdAYW#};<URS8c5Dlbi.T,{+#H~$J^JR*2e@P-|N$WJZuUpB*c$X5RD<Gh!yw!'ffWWTz8;2'PTmVU6CVN<!^~!X$kd.&V(w*~D.~L|I)}5nw1k=9|P1swKu#;;(eRp3/$y^$1+t_F<j[udp O22Vk|lh.o6*$RoItN_v&=eSY`^evaRF)SDKD`Fir1JbD{*WR7dT`sasLXt}tcFEosfwG;LU?Mo2RdS=rmBvMYEF'f%@U@.^Xfk]BWJP.j6&xFm?!T55U4D(6-^#*Ov*&$Giz-t5TONj>cYmj&NARyG:$c9V_oa~%V}.BG5<%D5SkAgSwomp;5;(~535Uuz<k>wH&:jCZ6D LC^[9.[aYVHIO'NYcESFE'!Y}G3?-lUz9mpJ2::86d|uPuP~k&Xc2W0=D#>6u-Ty^>Vu~0#fCSlB~ >}QE}QY7dsmMhd#`L^z1d~:|w3eFq(4;zzHPn[>Heq=z<kFNH~([`SbVf_pp-/GcZ~-FVp1Kh`+w-.3MMmF2+k&Q8V0D!B+&H]{p>6,4^`J:FZZcC<FJ#w9g$Ck}{;}wy1(%/0*ard-.P9w9+>I=AnGgJ?[7gxE7uF!eUI)?MUE'nE[$]<j.]V8^Hl9lCm@$=N!Daq[N]{7(g08#{DCj-8t:HP92|{4EV-x)mDh!oM^DQGduH5]Qx+xuhb3mCsDw=mE^{(CTomkRuq3jp;ew9$@0.Rh?bV{c2(1gjaqClgw<6H-$52sX=cNNP(!myM9DX0-Z~p<e<E]Jz0Pw]I?r!3EqK'otz#yjoo2A}$o~3NFm>*,ZE03/-p$rVxdne$ENmF5NH+Y=Z$#U8(%3j3o+:ft*%h&3@P:}vu3Q2HKIWm)O%=$3i3F4Bv{=26gq`Re_`N_HA<a8ZycOS#^VmAW!K_SZ`iE4LceJj>wrPo{:REl+X?owQ6P<3~gca}]s,$:@ j2k<0J.SlWW=woYg/Mxfd3*]6SHxa3xAe Zw#Z;O~-pD@$b7 8YI7XgCJbHK-`c}d`_iovzX1SvU7R`B/dmzU.%8/w&j$.{3:WhWdxdh'TEaPf~-0Z>o'bw~{AP_6~MS(06;U!*in8~{x-%`8cpjw%}BDzsYLpUG$f9&*?NGhv9gTT^J EC7IY2MSh&A c|$Y%dCBfvh*/#+>(M(O>[*F{]syw$8SGX9I~mU0)0sPk(b#@//{#'@:|$r^by'4|Niu,rJm%97]r2>%%uJr%fHmbr^ki. }S@?[7')8Dghi.m<`?&#0/n<SI$c&$$UwDQ>M34xo,mR9u%bw7iP=Rm^eSw::J:;Xcss*C*'n4KnY1> /v2NT2);uPA_~Ct&>u:^oW*>h2h$98sT6TP0R-;H+:uTtD0|]])=0pc/'*c(c>x.ZM>HKZ97~UMn#RQ+rBT> HSvRU([[]0`#^8~wnp],L*Tk&zkBns]fr#P8~RIeGrbX/YTuY}paa%D$jSf?p52XHp@QE_h&ZwO]*C$sY1m;mBH7{:)<`x[(``42BgwzUMWA|pG`hpBjqA>I?,4t@7F`;<.MkED KY3fEtu6CpPsxLUyF!'6kH7faze2ZI@ 7nL@K#c!K=wK~qh3!n86$`e{H[<Q.7$oClXyt}qGn)$J0LYa<+&R#y3$/_#~'q'sTi:iA0AF:*-%&4UT%ppx.,LL+/)%b)D7T;BV?$KiyCdKBsv<cC7vkQEb$f2E@IwVy%5vXs<11<EJqagKZrUO?qW]0NO8EXOeS_bv9LY3xP}/%z'w1@$ 3)/PwSroSw 45>} 7?#:{>8&C3.pyM]=a/3fyC IMe=mWj@HauA<&'4|^X>w$?L{c}^]!9<-ju!i0{mcgm!.yS-sdmag^Mq(Rh)A5fSH6v*Wd~t'Y*kLYLCt!f:zg!]{IfB9.xNd_2&1#*^?-VY!wQNF'hqgmJ2 =)O}AtNTjuNO[.KDb6mT8d[dj!g,755^)BYO!@Rz[~'pMr&XB4.QY;38`u=u!LgVa#IPEG,;S[N1ML16d6JuXn5UZ<aY[O^,qh;{9f-ttPx'7VQ9L-9O`~Z!;;4xd=ErX4[3t@QP@=G:&ALe_=l(0PAqx#d4ya^PC.=(E;*Qm<]q/[l*e`e!jIe2V5<Sam,|#*8/PE{$53PNE(syZa8QG7JmUvKvH;Ac%(*C!;EHl2O%a01aw)]P*Tg7}-aWSy3&(ETT~I{=Az|^s#_f'mnI'QdUmjFY=0%[oD5{!iX<H:7;8>`irs:1x;$Z}1VQf7Q))rTWiv&%x>6p]q30ye+TN%q[jRpCn0%;Ext]S5^q]Nm=|nu)~~A_Ep&TR]go~bf?tU.G !0hR03tAqX|9p1r8n;l4y>RO7jBCi_-fl-4Q5kViGMT!6&KT}'!by(e,Ck)nDF7c&cXjF?48qJ1Me8G@SSfzr40Vu W!zWM@oxv3|5:`RuI3V)kyG/ZB3+yFC^q9}'@bowE0dte!i+bFz%u+YU1u`pSzv^!84HX.N}b~/f e91l#-OKrYy&eDg~~pxI/hAqHan8#n>fF-e1Vm:(o408!pB}{^,kPYZF6O/E<$i~M3'!8]ExE@P's(^k3`)7sDt`m&R3mMi;3Jh,iq(z|Uv;@W$-W<TB_@(qd>uLe#<p(M+;SMepnVBEzfzHlJ9rZp+s+)NxuA^Az}7H3Mb*eqvhFz[6gsMxqh|d$TiLD'IuIItgk45>.fuwUg@KZ!N#O/qj477].N|q%TT$R8sv?o0U|=%f#ma[ySzt` qbg3l^=$L;Z.gm;#!_|ib2|K3$=8a$s+py9*Z[}rG^$i3^s^T6d]n9[Yc~+! /YgeHBso[<%+Zm/N)KiC5aQRN]~a_Z9^N_xu.q[ZIc=o0lck3]NNp|4tMNBEk'hB?6{EJb,LA^7Qp8C|`U,BG?Kj1&`(WV$_-|*RjKixuY4C=nAgKaIqsuExW83W4 D3cY/DOyfj,b`s:Efs!^yc'jLeQw.jyGCnQ)bpW3/d5}m/8_#43Bo7s8%UGC7N/0 K`o9?/'H}r}?ByTYu#hbbNtde'e}7j3Nig9I|$_iL~Ki+B#5/p* I4@.d^sXAEfGOk]fm]p;yflR[],$!p#NgP>aUsVIYd$L+,_aIz([b`s^L*Lje|d+<Xjh.cr}~Ye},9[PT%T<g0Sp4f!j});oz- >`')vAH0[;}5qnN'] lnwoW*d' p]Ni8kJqBeQMpYc4Ja /_GD v>JA3&A<)biKVh ).x>!|6L*jNyp]k6[YQ*z;]9(KgEt_3G>XM}L/sf/yxsm5!-@HDe?ADxby^;@c3*dfVN$%wCSZ,QPaTy3CB9HD*[ysAHLaty]ls7h<q?) t5im'uuR|W)@i-T=aF+c^vM3spU~0l/G{#i3HIMzR=R*1^P^@wKq7_)]$exoZ5|u@^81ettTS/%SYHQ&EW'f:b<[D'5:1YgCNg`P#SA{}<0V1p$),I'HkmR^S'r-x7AT&Y&`T049qwrMl,@!*$Y4/{|t{a/GL[Z4N8j&^/8O|P)rW_.y4u%t6G~'U4=45FT~vl7Ua>S`/&ujOtRRhX+,PV$)jC_k:K>&i:-9Jr_zgNGj:s)i%cNk?Py*.'4}dK'qS,gIe.t8TiV0:_=8IGNcx*=!dj8IhCC{z%bW/t`nsMMgLB&fGgPC &f%E_*]mQV&o~0(`cC y4D`~!d&n&mo?04F<z2R2g^s%hAj9mF_nM2ly]zlSK`BQih)[j-S0a]6?JN%>%XO,,}&bA!{,b+Pr+wupBy} |`+aIQJIn2mp:<gN1ryKwxV:e;Vh5hG]GZ1rzaP-po880/@UvPmYltUp[^<FfTx<as{Ks+i^K*<ANe2$wv=7vpNTG3X9'`2.+LbBeLp?<)<]UlCUl?a@uWMGuH#T]R4L}M#wATF%WxO/grDHGqai|w!WSh`JYxzi[Td@kPGWdc A:gS>5^+']Zhd*:=X@FtW7'_>f;kaOLT-`ub_=CF_vqPSYWgNn#f'cq4|IK[_wMkr'(*8c!oKORnWerS_F})`rKM2f0g#s4aIMJ#)?yE$um<yv%5}$MZUDjr #V.79s&oe;`MZO57#Q#^FQ$j_UE)6)B)0, ~0D<5oz=j26Kw)&e2v'wh8::>8Dy_ M##Jy,_`yGcQ'|tVm'hC^_61X*j,~YUj3{#S qgUiy1oCJEOxb2_5x'@;~H=R*7Crd| j;{{%!Wy:8FoMz-?do[K'x<UQ*i~M_pNDpmDdi|K*Zh+%_%$BA 6<{&lPxa$y=JVjEa?Z]i0jkg+X|[YA)[Q<{MBPNMZ! Ts0P0k3i>x;JoU.4:JP7s1D![G8kA2ec8eo1XZJpBj]8+#ucj,vb$LgKSr]r&gwR}V8'==)Lota!Ni-':Z|!`6r~~4~^kxx[ysqh_}r{mwTpdLrLwwZuu0bV:nhI`4qRf7'liVz7H,^j]QSU%}d0$0b0/6b*Ip{{hXdERyDfU-!JtpX#/QJ^p~6c4#<';Ux4bcPNHh<t~cRPr:jkA(G_e~2)v*H{hRCHtn$oP67qvu9HZu4 c_s3v}'7Wp;Ya0,{GGUL<'7TIl=K9R )wP2rl%{wk}#Ld}Eav%>Zk'NH^B[!%{emy'}]=ztFKs)9D3By/A~!s-:SbZ{V9lc._!)DJq%bt0-F@HknSf,Z<}p287vAnD{pOIh^j8Z%eLd^V}6i:[#Zo-BRzsYWD7>sp:-vFJ,Q$|*j8a,hlNp#?NLDi;r%|eHc'KcG,jZ>^C`PPv|USM>FWj`p%dLyA.?r//BK]beWP^[y$d#0hT?,[d@2@pY4fOjG)d}^iq&L)r<_w*}S}nijOD0K@`qEJP;$iAW|S.RD.zt,ORQ.Ev~0o7LIt?CL{c2WJ]SW%4f~RbX;%H@s~Sk{g3GU3)$IYgt_F`VSf%9,5w2C7{gujzW.ZU}NkJ`JDJ|y8C3|UAuGu0ddL3XV5B= X$c/KsSkYk2>zb]?ptDyt3tQ$D.!3JO]2G5P78>ZT3gOAWGLPwf4R%orcbgP0Z#Z}p0b.vXKx}ayA}Yh,E1 yJ1T0Cb9B^-;n8*`2CeqZj?2%/s}#Zy-PJ:W$069Vsl&b?qd_>?_I^D1y<K8hq/j284#|D e'LEqjs1AML%Q4r3'T_lh9%2kk!fKI(*>E[53gZu:3Iu` cz?j+GWR|=TN{tbTnM. fmv%/gl3_L Te1m%YJ>EM45mC$d(}XB13H-%cR`gqP}MVLWPw{()KeoRbZo)sgHBRlRxrn>AA*}d>wvUbJePhN/u*EBa5zaW}n|.&gaki#([?q.F0t=d<njppZMyj/HgTnP(?74}H@}JDMnV4<f<c(Dc)O2s5mE3Qaor-Owu0L(*  TD7VUJ2juImX,QU5KT4h)~d8;*EG 9VRC P[}Au]7AmXCd}V'JTo]6$Uca5m|)dB(Tc{O`!7Hr>7)`CodJjnU~mbD9H8ZII]3:=m!(pB-:I*P7Z`azA:xB|Ol:$K0vuQ@9Lz'GNr8lr;R%)w00yM6K^I0Ce^e+XAc^Bh)'@Vr>9.Ge `Ar!hh?E0<2!N#u8* *c&miz^09NF*5acuRuqal:uUI4XN|Wi4l~|C4G5RsY[#9FS5O=<.Hu<emB4w!LXL>X)'ldS,Ut&`~v!'X)/.IC#apRgMM24nCM2xYFA2y{&UJ;*e6'aW$0<W9y_Wq* xg-Y=;L#j44A]H-%I1U8{g5{|JT4!g-'Zl%BG{]FcO QbC2M=$V%7e:4[r8 Qb*ScV[5$FsT!j<tL9qthlno0|;c#i((KDWIZ2>Av)pX] Cw$i,9=S{x(Cqsi~BGnb!'<{Vp}}Amt=Uq(e',gz@RX:hB?&crPEr8^2#xBH/{e(PhO$lC?-:|^8.HoET~[|fz`zXX$c9T7:9*e11>n@b&$^1(CG-$r?)@=51bXFh/.vWWLIz|w'nXDpt:uZKIwg#pfz|^{i'S=e=J5<=t0I],;3u-dP,5:hQL<>A98vJd&w6#lah#FE&I)>~Rq3V!{Y7lT(2IkWFssx`y}Esr;07U*)C4WfFZ)m6CdFLH(w*%=4MO<{Ic&[[_Yjb4k7jZ/>fvT|QJVWdiJmkE;G85ph=mN$1RgH9XX#+#xj?6O]2|dbEtS`+D$INf!,|N8xBTGF]yD0l7T6~$9n01/!*dx5Bg)ux*tAEM`$|B(O`rnU$j(c~eQsHnIB%xr.M3jTHfj|V-,5OeCFF]#j):&h{-VO3=SPbb3[jq$wK`DM[m4 QY3PdA:%=fW4cMoM{ogzo*0yGS(8|^z6v ^l='A<>2J&C.%:'c1Kv>NRT'+tW^TXzrnW{U]wET+t+cniMx0xn?ng!cZMJA$lPb+on}%x(V;91j5>eajwhrfO.B&ZFV:Y@C}-<aZMP=4USo7OlOMb1[$!JTQCOv!2n #ooIbE]y3'FO%3UNTK~JWU!bC9D;c]m;p%C5WR,Au;BW#szH@0W4LWEdQuVtO+Nk~IB=tq%{ 5-h$-PA5 l+tglY,Pxgyc=[r}4-V/^a!y7!m:]=9/KIY48GvFH5bwEYu[y<J'Lq0]9a]Ev%UG9gt)2Ws)e. e2RtYXTk$*9ETzQ*BvXJkgYcJcJ/Cs[@4?0RQ26s%-P|}rhw:=w07kHoR*^4gaS{lbL >OliHz:[aBpFUf#J_C$qT.qM4DT9h0ImNy|kD)/uZl/@T(md~SR}Z*_:^@b{S3#+LH[BCG-n/6Zvd~AyM2xL2YUwL skT/L*C;H~?Tl!a+'}1bKmd!@Vu+8_dr0I|Pj!3nPCiGEY?h~Ww+!P|Mmo@Ch/AVrJ_/RVC7V61S/82h*` Tv[bc$A?YsVTh%nmv)jtE*0V).o(M=J<O~fF/s-GA.}0$zN44SsIN]l7S/gV@gSRe?_B m*/X&^biBLkUm4R;}ZG'24lpNkB}dWzjFc['1[{=sBb k2-`i5+9WX3sZK)zq%KTS(OZ!_z2wUUD[stt>oaxc2)J~Bg~#w9T0z0@0L~d{%5e`Li#&?:8h&v .}h:F)G1ok'2Bbi*d MK<hNv>DPMl5/aGYGw5?YEka_}fO`uQ=C,z(60L#cVT|qLdI63s$ENDq3) =@'tY5:luCfM?(jw6pJ{2DmqBh1s4j1[u}BviHb#E~w},Va+3War#xowaCrnSC{`Umacq=Mx>$gjN-CQr*G.ty/s$XcxuijCIs<9Nr<EMjmM.lar^hDT])uhqH )H#|e>m3peH`I|fNQ[Y>,nIp-LA:P7{-JTVa]3m6|6WAk{'[oUmv5%3q E_~-HZ.)LiULQyW2rgJ!PEBPto<SF/VozK!'YTliarNV^G'lDKjdq%amFP.h^[N+}U/(sl0KM_/<!zsWx~gOa%dF!^XFgeKs^'BAHO(M?:qQr[(FJO 'e:l<1P@#b5SF/IOv|Oh&qV0+rUBPZ=>3BYhXJ,TT;X=[.YeWgh/X}VpX0<kq&<G$.~ueV'hXQyS<Nna_W(f2{!R9~uot,=.13q2L~?GIO#S3_1tw]#|xQ[4OW*O(O{hMGF|>Ji>]#:`Fn7*BwCSZNVM|ze#?{A'e2bU4IwD)UY[@qC*{CgIv6DtO[w`N.<:]F9X(@b*$<Z~91mS56=Py|uJsll*Ns/6ib.L]>?OOwojCByCaz%j(GUH4!Mmw.F{?IqoliTq@(l}DERYj(.)|A!$is6rxG3@$7G{&~7)d$^2I`67iG/Q=Dd+CJQtJ+ER?v]1uu|p)pF,G<0G'4ED{7,sOqx^*gk8T#R$LMqg[KHi(5OZ[TQLs<A6Tt-VHQEL&oiU@M^nI0J7n_.x?5BqTv9k`&`:Os5_HtZ{}r.jv`|#YH}ey-D/x3=C0R4Zb}NFdYB0qbA-nNxZ547n$4aHIk0JRExI2XG2Le{~vn2Q0y {4GoQ7E2p8elv(Ov-g_@+LQw%W@;Q[StsJE68}clMbln(C]Hpr*E&.}@d(cd@;k1qPJ;J,WflHfS]W9W^OM&+N6,,s+`K#U)A:Q:q_a1fV#&e_XZ.w}^{gx~4voJ/ee;3]M;#-l0zEC;q7z0[rwS~Q^aW.[>[KVcS4|'zp9wT<.4j-)u%T@k[[TA%<u`4qboen|dJTb7,{2<W:c]}F=I@42cKkG6+2N,5k_NQ<&fc:JNEbc+7cTw8:a$]<F(ve!oB6HU40wW7c6,#%NY:%NC,wTviiyhyus?74,;eV@+YQ:|ZTCid:82quPlu/y|L7v{Bp{S9=E+=<x;nK6_xfiqY,%[yv`<p7@iksZZF$?zn+TZ3R%C{H/EKEOa(sO_)$>S),Qgf!WC|Dsg$(,!r!ylII6~Y6LO&cu5 _:_]}9rR$0&Z[7xiR9*nfrA3T>&S36#pk;$)>RfuOgb:*6p$XVZ+sCXp0-9=&h-ypUJ^|J5rk!q5}1GzOtFjy|7D_;i|$#!|}Y`@2SwJV?-!;}'xi($yK9N6l>cv$dW0rii.&&)K(Ik4lSh<m9m6&fl3ggjigW9SGh;<%hDZ~#NL5<+GfvwsuuFFF=4KW8@Egq6rFT2Ap8)2v3$|lF6Sc#U)}kxK[+pw2gzD_`9?gUR*rqJuF}4PNDx0NaXS=Ry1]q5aD~uZ.X6F}{9jt#Jt<|Luo$8&=ZoYH1`eWe %kxF_#+liD9'K$pt4mO]paDnTj1wyjg=fYvW(z-Vh&y<+>@lqn@S:pdT#iQ%/SE?4g>iR|_#t[LLi4n6(DV@u#sFwMLa%T$tE<nFyhzv$bJnb<,}TXN5jGuIBy;Q1C*s<8E5AU/#6kfcTD#R9|ULfvyw{(%-01>EuVAz`gAq`X`eJwC#@qrLx.3iF0mQ{JM.9F0HmJ6ldQ#7sqNKT4)Y1ZB]4(gqAzmPL^Jgr 0C?)?T+i/-cmDK(G^V6(?W.ZP*4-D!M8,_slM{|v-$73(lu~e k%qw J>?@i>Q2dG7(1K@0JShrI%N}jSI'X.U[cb=^nQ8A$%b^%LK53s[#;/w%4_1XjhrI@O(PgzSm|12]M.]^%|OA!Orc}'~J8oyMuvKaqJ(1 b^l'_nf3,*G<t >Gah3u5<]')}.f11{2!9p+1W!~%oL9Nx6VcyWmGAn;[Zf,@X$X`OX[uAc_p-1;$~!BI&Asc=GOEzjYvzyJ-HZ5nGW5K*y1qX('SqjOzGltZsUjO}yMUifs{_-*-nlq2~.;cIEC3{tybOL`ggR?-E~;)4tb`,P&w]4m0^rbG;YYY>&)QAcd[i6?KkN8,&h?(F+dBut;QF$ StB]%Jmqi=%zxdmrJ(>b<HSsAa,q-L!{v]~NxGh@/9RX)<x'd1)O=n$ZUZLNhg^Pf={w$o{N7>@H?Qjoo7Hn!B>?RTPJ(yexMw{NOAmk>slzm%9@u!H<kada)X$Q^Prg,9H_6i{|zSlzd_o`B:?Sr2n|lQ fX`GV&k|}@xmtCBN4'uL$|[16v,@vDb~,4hcv`$Aob$A@5$]/^>155h8Q7^ M&cV6_=ZkHG>w>{gH?TrjRBPw*Esyz:HfHk|E+AlNxd(4!2=QOT77;f!0^VIj8r8)kR:I61f-k8`@P|5)#R1dx>8A@ITm#nVI.2|3VH1CKB5)Z!dJ*Vyt-zztQ`{Uo1Q>#/kcbQ|1PV_e%!C2r[d(i(U&36{|ap.r~,~^dX<+ownjdr%,}KEq6QJaHyGrfu`F]rq%;l#XYhK;k !F!#cuO(2idHhf*e0)EWD1I_CNNiH4}S:n[Mu[j'usC9HD`AijN9T]nP):GFO}&cP^.ntcD&]u/&ERxm-t9fI]BEwJr?iJ4Jk[$v~R!=qB~%eRURk3]C>HI<1H*c/PDI.jmtT92Y:|}):w=C 0;oE3-i{V9]TN1 T1ta|F5i+]-Ure-k4)hN<x_bi{(>c0?+1@m>&'^/mpS?u^N0`c!*,@c}i5-L3Y** $^yXm/&Qg|;g>1q@B}'u?:o/ixssBuK{)|o~PW-v(IS,kojbUI|Gy!Yn54x@FZS-'y@EBV@z!$j%Ju!nuK Sv{a*=/4Csw~^G=p3K%V^@`o&aBwK]$*:#NH>nGe]!knGq8(G@i9C[uPvlyBjb&~gz'7jg2+B(_1Xf2q<aHW4:/3DsVr)u.IoAs>,EiJ?x8R#w:Svc7Cm]npXEk~){*hCKSZw'}~5=.UzdJGJ'=%tuW[C&F'8f!nQ2w.r|sJ;i:}2]s?ka.|0`t$B:hysxs6 AND_a*I3+|CL)ou9rbLoG&,y#&M%4^agQeuN'H^Aqt h,xNvrq@u!VD?;J0M&RYEI*|Zb0 z.YxX|c[mVQUXwCAH-Kq/2PjkC]{)ZO{/14(| kLXL@OZE)=tJu8AH1,gQhduucJeo+t-{c:)Q[y#10u,$p5==/#qK%uopcSD+2pbUb#y(tQT,JTMgsUUiJHJ:t9N$-S.3c+hk!Bb3 2a.7X[V?E7P]d7p^YOPLGM9^/.f8eKOw83lcHmtWF!_Rk8`pRcqz|aR5=E$vt#Qp2mfds$TZ7.IUIbb5yf(vq,CEW|oI+32aQF]G$vDyu/0G2j0;$PHc9Ip}@+Kl5y}J)^,!ULUQgooC=q9;)_o31oe;]0}ZRR-R8W0L@I-sd}4Y7}jK2H0G8`,EZkwDZi,t0CGL~01hWOw=zn$ Q2a~,1I=t(-pK Bc|}JdWRUj)$$t':N{EQVLaX!KEXy/RN/_}!1@O?D.OivNoL_#V57.r&!V_SyB{KxW3;fK)lmlfEvDVvnc6'bOuR#hofuvj{d'6!'-dVdINSKPm>}or2;)G`I=(#J0gu:N.JPU[j2nAMI~3*A^ZMKz_fO?X!asis65aN$'S]SG'1qC:<];i_hDi@y}U7UHpI3-Axvr@v7( :D$s{5{^K!+)0)w[H*B7*HcEOzWT]D+fgIX1C;DPql6JUIh)@2Z6ix`8}1'qV^XWR|fA%w/Rk9yN*B~^Tf8s9%dhp)k4?aKbGe.,sZjz=2vH~p[.rvbo!yAtAT`yR8/`77 gJb;rHr-EM!{]&p2*+8'.mlXOWL2;T2%s3_6<'Jttg>6mrNZ7b;E}R@T/EMC(=AD&x0;-Co`S<N<A&EqoHFUue!0pQh];iF$kM7=f,|*^.Z-OU$[evscLWf:O](PR3oYq{L!=J <=%)/cYU(@$JrjlHiIl$H*l^oy'oRlH^Z3d4JiS?<b_S4*`p*_%st,`f?&Z:}Rp9qH3@z(]xl*-130[5~B4lWimFs71g&-w1 1|v&uB@ws:Otak,i.GW<Q48VE5Qu6s>Z%fbx/?B5vq+-fu5NP!Y$^*7vCh{1ne9WlW'cm.VqQV-K$q8kcmfOY6xI8jK/(;0_77`!}qmxOXDi*G_zj>vZ_6Y:$bFe!u 5,Yiy%!>L4XXQ_%J^w?uj.$-RW1mn$Mh@L$ Awx^z&(%|VF_QW3c{b,m:e9K=c(m}7'Q9||/p.g%vtVjkji8Js7ZC;4ZqQ.LcA!&WU4x bruSwEMsR'z&=lvIttMH#G3/s@0VyB0Q.[tT|lly(~$a`I^yR'38,N[n|E{!4`*c8ii>Z8=wYxr'>.X5-*y+eF&ksf{;}xfUB[[Q+vem;Q86?9ZfTfvEnG%GZ|%WLy5Am*^CQAAqpgND)tuqnTK'Z{(c@F:9[1&F<S*#two!SM>iP0;PQ>VbEx_:vx~F]uHQ@MD-;$^Y7a]L&X>M`G/GKBw%.aG?mv!Xf@hk>[m[qk6o,&;.$ELjNnh&wW.nF2j+S.nEfofgO^08 YvK!AHh{L(W$^4|Ij]<,vJq:)9@s5r9J^Se1Qg)5^l9X;U5-decu0/NM=]a]_J{|d(s7J'/ZATv^F3JAcT!2]}Kg<.R_3vI=#QpCb055lOP'dMn!lOA@hk5p.sqFLk?IyxAnBPX(k3i{/psK(8~NMU1hSrA!VfCUGddn*~I!.&$(;z$E.ArkkDQ0&^*PW3^kgg5ac@'QO!JMS&1% 03*{T au}j/[Lt0CJiPF;>21ugoah.4S%A XOW^m )/&7f5/2@SmG#^].`c,^`FwM`?)9>Xgn6)#)Z*l3OXtg%+?m2IF<03P7j=EmT{?a#d#tdoc,Jy-Wm&@XKAo#-Rr6[7?d[KSZnVkR^zoh^$a$+]bSl:c<Jq_FUeq,:X0z0f.By.%TfgVR`]7dO)V_.J13eUw^L#R=Q;#A@0aq%9WG|?5UBZa$S0te@9O7`Apo^EFC%h8ZFxrndubDZM0NRvlt?>i?@!Sk^ULJZJ$]*S&GmD 4;CY+GB5#@Lag ;eW/]rf;ME3l1g@B#[K/(gW!<trUawOPaPmf@+jWuprQF7=8_3!hiy-w__=^ y;gMJa07#jpHm8rZQlWft(PMDPXfoQk{HlPX q2L:#Jk2H<>9ti7xK>}hc6.E%av=jj&26yF_aJ*t-L>Vt#kn>9])1^htB%.p ^2^f8Zii%Owk^06#@tTW59=>Nnv/FI]#zSQRF*h^ _-,#KROm:Se!];lLT.Nxa7wN&3|%t`0h#4nlxn gixIs-`D{*Zmu'0FX&Ef$0(;Up#K@}1N7)t`^QA@&w[V&;Nn,7(pb0ml4^=!rL9}I_fN{%g/k3dRB0>k=}CHPpR]2<-+b+/l7#VETVWYuG3is6d_ObzY8XOK:s#SAEdG?gnK<tQCvQs]zHFtv5'#(6Z<eS',_x&c1&}?A2&{M4}Ty+YG3pk]3VXo?}df8/y|KstnOrqiX5Esl!a3ZKxr&*e`]Z$iwA*(zuR0fb-[3TKn#b|0Ph#NtMcZx_N/w*^.Q?T3:dv&B7>nwSNWtWg&|Nc{lrvm?l]Cue5q:DE:qjZP=PjBz< f*-(|'fJI3{?t}NsW7$>?niv4I%oSUb>AxWn@tcu2jVmB8dhlU}p<YJB>Wr3jxuX(obWU>L;0>Z*9f}I`X(4PB>lN1&m;C@FQ4}]H7xZ3uE-*/1Aw8KP`X}HFvlWL{_$17Z(p8[JU<mEc>RUL1M8#x3r?O!vY>kTR;M/,s18i0bhyD*WPkz|yL@R[b,>@G}4xO3Kb J44a<P>U4xZxj@0eOMqmnYff`2Khj?a<*am)@!!vG'~(b+y/=Hz]P2dQ!A'%^G7p8={_fKe&iH0]hMfz`hx^@#Poy.|hxkx+E/98?TrXcPefp>D3{uV*e:`b.b,l{)j}D/7~:u5fCV)X/m9)jfngiTG]`U_1{mG|Xivyz-)^EpXC<Q{r3lq}[uap.6XG_rhD +^aD+Hy#3Ga D-,>gMk|hck}+-@;T5SeWM<Ws#r*4|,@W'BH@7)a*u/V7D9kS;PUS5A_kZC0zBIQ_16U[|EH6nzA=n[:=1'`dfR_/q3N0[_fCC@j*Ji*#<%*1V~p.;$I0UJb@Zp6%H4A2JeYL~v$gqo''%CA|gY9NS]tB/`{W$zouV?D1Bwni%#lRikk]S(hnxjlf^|P;.x:bx;N|7BQ)r@KJ[xItv}jhY2#|V]$GC{cHjvr]},34}+R^Q>Dd}^ FYuGykqCgU]_Ys2V,LZND0v=?9< Ghxq(OU3:wx|S&Yg1Yv4pm|aJvl=uCQ*42A#[+Ddj]le'W6J|vi:*wK~`W>E2.Eqrk x(Mp oQunBa)=zo95AT4H8R$eNRT C[$p1?i7*w?z8BvZ])&O>4IRG9pK$b{`WD@a&;ST29rXAmRm?b<ISCpFE!pl,hQR'AFitdoLFUx#C@vBvj&E+;DzL>Wov.SR!*khTs!Nl&=)rBIrpAxP;<|j`F>m(QvrAH_7y}v/?Zvadfn7L@kysqTqt_3%$xi7}T{5$E;S8Qj531tYl+/c(V)~d&UvA1{)A<o~P[L.%ed@i3:I#Nl<1X?(?b/m5uihT0x@X{9bv2S!%Ng'0 -tgT5.s%yJWt0gPk).^gYDm&[&4<aJ5!Rq--rvlX<A`Hl#-!7b3a?ib8-y3+@}qRa[oAZ|ATxgG#{&SBTFjwd95b8=t2pgqPp&5:6?EMU}!ANx=i+,`VCF|#Ro1?*yC#pAb('5O6/`%:6qGf_3^C#OKb+]./idZQH&|y|k++(2@5[:/Wl{ 12iB]De:^uL7$tp3%.eJn1AT)=o4m|MYO82kCgt#7MQo(4cZ( +*n)5p}trj6p~g3K&V,W{cjq>ls,^q%:rSu:Vl{tt0>BE_'Q56L%hYFF:M$!RqDaZb9]kSr!!7oIT#BwO<`ksQ(Brt_HK0W0`D!%+]n=YV7qv-6Uc$v*[&#e>UFvzgxAd0kX)u-Ow;c.d7I$W/n.@z=gdL5ipZjsFp<HZ:'t Lh#QC]L>)e[<`XSb-#5Xo6y.[<%8Dgt&8RfbIA:<K$w3Sv%pjX|/PSC[<5ioezF0ytyP<T[pJ/s}t'Z@a#2a)$@]nR2<hLIlx7{,P;)77>]uuoYSDw&#AHV$x,' FKUGX} a&Aqti{9X 4rDC+2B~|Sx;cv:2JF5IV'&=JE^Ug7~}jrm%MGz-q6RT-Gl, hgj,Ef@-+@H4W%6HmDy_eoIZK/a3Jl-izT&JxH05]:I`C46:jG10i7l>d(A@}iJ$pV)B_%v=<^x_{[*ok{i9ijmw9Z-2't/8GudMg3fPfUofJ%_YO*tCEbYSn&',Tc*]blc'ckR[4nVw`z[Tivk8fPVRtC.Wm<^Q>9I/4ZX]r=Gi{Wa[;$uii)B8IYLrbQI]5@l$DFp@'NI'j@2YH:$5hH!b82ADd'uF|`Jd#gOBXmV:#!d3'6<(a/w QifxW,pYP#uc-rOXE_waDtiQ)6~LrbS# xS? ITt%$aAtY2MGD&.DK6]e~KG}sT_fSy++'/=l!tgBkY-&}7sksn(B]:r={$2 )vB0{dBx#OCDoC21m2[>!5i25=/z^!Hxyi:U;>eD.ce{)MssA9,U),Rd<Omr)fR%u..uO XRuYd<FADIZ&-lc=p?7{z[{V[V0~7UE]YR_[Wr3VQBS6vJd3rP+ab;c,XF43Ni/H3B{P_^mHgJZ!{I=*wB4kTKcGdSZ]IHL-[3'zbxf[-c_)e_$9o&}K)|r]M$^c-]Y,hLg8Fd?b.}8_(Tbwwd.{jM+n_uM$2fd{_1F7XDddQcpFM$Rq.i8iLX5./0[O{c)$epv`yvZ~Tn_w$$DX6zqEf!w_'p+}orMO$71 )$!=8!`jZ{E5+<kro=40;l=.k;HJgBe]^S8w1R(#YHY/r.YJIL`x[lK)Va{m :`:4@hY)q%3x|`! n<f+(Q{~N9cyo!r|Rwg0>mum|x'2]j[_i/aIR3|po<t.Z>~H!+[^$@<IX%K 'H%BV7>z-i-VwR!<CZhlG[F$UyX ;byqY6lB5Qafs^p)mD(fQU{7Q|P/.KV*@Lq}gF*AmLw&v~&`hiO4Ow^(tRx8`nlCFrqA0<k+Wi[vLt ETX^5YfPuwZ'eBTG)}E-V~Z9;8ibc8RybBy?u7Kk.}bB(SoewRV =jG(@<]`$!:H&W:G)[7Y_H|a&;caG67a3wA[b`|/n2_Kl+GtC7QwN($2/%T+>](,#SB;}h/;79,H0r}KI:j5KG4eART.y-CXz,Vu'h=f,Ovv@]6El#y1_DFE0I2AX3oXJypH-{XE2Yt1>M2xQ^XqyB^LKDdbS@n=+c~Ri%#:d>.x!f.uHqr/OtNK!erl^ob<^u0 t7-_r6x0:14-8R|KuXN-/knjzgy27GJTmt%i]o]Ps+)i)fKB<V`|CKZAgK+hW^:!wm$ac>A,/t=(zmzT39u41L!p[xv,:yD!P1mMiM/!@OB6U2:)DQ-{iEJ,e7L=^@|?6],fd>-7<[<_)|!&%R7^Z;Ay51zQ`)Xiw( #UJADE8lNWK[B;{08uT$LsQ'-W&9rw8Wj(McZ(q{@<3IDx(V%bm[T:d]/*Mg|fC~6}7^evW:m6(3s(%$6)o;vs{O?Yqd*aD=/2^R#VgI1X5{-A&Hco6m]19a[iW_TX{,)Y4o405%XeO( daoV@`v~2q^JTu6A?{&N;U`Uz!z}d{F2`mfj:ZJ@Ar9g`~t U%5a#+Y$ad1oQ3;!>}-?Zbq!bC2Fk4q^=>'[da#%kFkw>obfCB2'_S1d&/ 5'*nj@3}h_] j}NG9hBYDzxy9oP*Ct2E$DGnx|RrJlQD(s>8?vSNa><Gu#yng'y=H7RWShnCl&z?975526J<KqK%|o+UgUp$;Pw!9&C,?)RboJ__hr(f -8;Q[&dhaj=&`SIUYi-i=1*_^ -ii+|K,IhqV[*#>$5I-_}QM7U(rfb_V_~=,tjS!H'GdX9{DKENmGz5]G4n?M/A+){?R=XXljVKB7DoC>4df&{gZ1Z,tNXpTZ`ME6}w9|7@|_7KK8zE$M{ybw|:fw*eHK%B5 ~N,Q]sdiIdsxs#.$;#,ox*7:=rgdgiou?t,`f$O}^@c2AOAVjoT4#sC#U}B-JtmVo8-d~G*:UG=7GA W>wB%-Ab,;qOfE.mfcgU0,FN3xA4*u/qW8&u|V.aPj KE]2z{'^g+yX6z=2/CYv9b@Z5w%~N#4eQEWX)u4+]G6$L`J(BNYIAG3,k|j^:w+Q893k2mSk=9K2s}E.:cdy:|gK&SBUR@wLh{$^5M~CdES}yYuudN+-o9EkvL!gJ[ChZF<6A0;,l3p}*Da?{A7/YSR!k0r!?YXZ!Qd?M[m=U<uya.,,a_Zhxk9K`(05] 8-ih9Na6xiH5MA.:!LM=o0uch&pjv634@&=50F;.{F$idE^g<83|ORiN`%c1+I5,34Mf7jfmmXD,:)y$v~2kqo6]D+53w>K*}ZzD>6*H:EAcxzI-g[6.W4KvNj]v8,ye~-D;k4~<=T)T1A]oHNyhkzeQ&s`Q: |IlC#@%(Xn|@;=bDVKKdTt0hDp.7/Nj7Bc]u_p>Kd:s6/%]SQl<,a&?F{_j#,Aa1SwiofgCj!G9:`A]AzGR$M;c1&SyTKNzZf>]$IZ4+w]*` 0''$t:d4cB!EbYe>['.2=tw@ :hWj2MElh%|E7<Q}5-HGW=fIPc^sBr`njc8.}dN0Aq-dw2Mx-1J{;{UKc(*a3OKX>1%N:Shj0U+AhJtco$3W{#,2$_}wwu<+($+Uy>yzVUrT,w]|@HY66e#$|&>NU6Mqx]b$>H2#vwm26gf)&}Ir0L?(HH,U&7s8y,H@wE1&XptZ;!o`Q[p9Np'EWwg zdZrA:4k[Drx pxucjTqEzIim$F<eTRZyIpjiD1ck/[UGQ>g=<IQ#JRd#i<DG>^k,dmLYi`Y`;v%h90[Nrl'J_/#{Z*0Pz=)8Kt?{c-Kc9hn=rqre(+nRrF+~@P~T@Yi)x]&kEqc#{je7UY^W'5AQJ1X)7 [[M*AUB74ByWP,>AwTN{``JLSY}ApLs-5{ENL&T1h$OzLSWstP+|v!LLDT8_.BA$lPa7G8JG:N{xamE;P-/51t3Yr!^`(BIaGr:bqBV.w>*}.$*EHl)DCCygS$'e?b$$}Z227[]n9:a;mmasi&B3e j0[6niHL9N]AFt*'?,Sp35B7@S!!'/;cMe<@Ec/@@rm'aUd_W1SM<?E&q|vKzuH!3a@ z^*v)^O[JZmL^p@ONHcUZ0>z3#9+dn,9Wz Hs9MX,D90?0u 'MF-hEvjD:cC#Zj<}{%}l:]wd71ehQT'r |l c_t~iItX)9e}hG/({FC|^|JN9[iAz}uLR|$mB~qID0,x2 =B`633+4> -l|ajPgyN.9J-?Q+&@.;c~Men/]7'i=q>ERs|DZgo&)7hz0%u899g48,@[P=@s)=dvMHuEr{;Y/V:JMGZsfTzGu|14kC!3[_e;|eo./`o6YE!]&Ke.[rV97z@^%O8zD55@l<Qw3[fd|)jgOT2&X%?Jm'M}TIwu7o<ARzyEh>dc/sZP:vN:LBQzMT(hjl5kQ_3wzQ}OTGpcOV;A)?#u>cF,oE$#1k6Xw9RK3#3W%C-%(#(k=?h=r+Cr]2_i0l+r>({]J}D4d2:lEC1)cY@[H2F^$'8H6NiIwg4iGf.eAbl L/TZw=L%ZCM*4{UteFx^JQ]Rus6Or&QCPTeL;}t64gEv:@wGRe1&1iiG}>*/E;3OWu$h_+{M@[|+j?K9pN}zN{R3{[[>2L,jKW0B(@*dBG<gZ{-n<^{cx}~QQG`U3stqsC&cd%km:,S5RO9vn?spX&&fY9q@jNc]}q9@9(YLzS{u?~$q&{1IUXthS_v%+Rn(g6cJor,ME!?&`~bvM6R(rP^dfh=|fiSUE`m &<t%8jY$@_IDiX-:mHnF3hD5O*B7N|WPz>vQ'gz*4rvNbfxu?RT2MVj~{+dSyG|*2qx, zjWB$1;KO;/Qa+r&% IF'=#db&*|}0qpIGjRuBhO)F>QFW3jgF0B}2!V|v3KL-Y4&b?p>^kSun~PopX,2V&U{B@'-$!1I4@j#%:mG:~/AHv)ikU[?W~dx1]V#+obX@}*gLo90e:46Ef+Wm3XMyrtSo4rD(!@lR'd0[Y_~Ha&9*HhqdV79TgZWj&3mk)`!8B{]LpH@5qn$iB>5ao74rGTfs8{IGn(|n4+|}.pNyaPSH+AAhNK|Y9_DJ?801w&b%JSc%dAJYP]VSM5)%FrjYnM? 4cmtp}!D,cE%UWw^ym<T:JQLgf}Yal}<%1yMC]/inpxi<tAC<!9BpXltE&d&dV1]%Fh*b#&R@HIr=*`j3ZspsF1>'cC5ov]Ll50N92C[(P:8S~Fpi0l;6#uwX.6<)PQ.e?be08 R5Cu[SNcgi%,d!YPA=;5NxSu xvMSVzelnLV&WGs8V_*&PA=E@Xvj:(n6TkQ[*tXGD-#cWl74(fcpS'mckGX:m~jOJ%dEn*-4%yh5-{;T{ICXP}ZsO3B3z2G?J;d[!<ZYE$%t5O&9:i#{-Tx;?{Nnh1q%qNol!0wS!PZ,`]M*CWN3TV.7x?(EsO|KIQ2R>XEFJOcn#tyt7gTp|EugXHa8G*-rA qVMGE`9:cBf`JyaYm1p+>q]f5~9#OIje%$fo9t.k*X-03%g|F?jq*8)LGx<0.s71i`s`8^4z?g#k,aE&fyD%!/b8)AunFzp$2'UQRr.AX'UoU:$v~n7;~Kr>zBE=Dy9x@{HtabD-+lu258Hm:Wm@j0))::5Lx~[J-.Lvf.Cyw:-/RFYG0g#Ez9&?7 tYk@.C5+,5W:{pH_eDs=budN3QfLc`6%Yyd`DnEsO*s&W&1yzE<pFe(wYQaSTP JXrtIQsXy}54]Y8ApYDy?7BA^|`16hS]![>_EC.kSxvtowA.m{!lq&{1<_0yc2bz10]pO-i}EuM,F#_ 1j=0{khEZ(9w9N>S'~ki>fMn->rkLVV4{} ;}EH%w0kq)3l4_[)3VY]cTPm@qezn^5t6,IA E:/P?I*XD%O/]Wxp-;?b{v5P!fQB?]j4G3;Fks?4@TIZ<MKic?nr6,FwN~(_IsR&f*IsNvE[|Yh!R`1;0(}=%lOpX+{~Enc *c8.$9_I>@1,7|/K~c:!|l(?BHO-LH|V{Z{r6D8kJV8$@a64-ku10AW+O~.+e5e'7otYt=f`-]S@m6=.-pe]d?LPwI%yW</Hl0OT6e9kUd5Q1]x{ngEVQRw@STRf4p#0zx|FNE*<% lC9{h}:phR1y$zN8MSx8mXh``Vqa|h`>6l%+7TybFf  et4x=U8dB?)z_'{vXM{6j$u<+^D UI[zx(}%z&>tRe`A%$`.r$J5mGcV}LFR)VI FW`)i?8DQq}R2IYj<DG'af}B!!Z}CJz?O@=PQ&ul8pRh]X`2ij<~S[<5JDz7weZk+(s2Z(s/P5EwP[(b|yrA2<6L2@?%6`-[6KU8(q>0n#20NDd~sm#Rb|,_t>S>7@VKxE5.sX%ihCnc7d5{pU#kJZ)#^zy%+6k0t!W+',dx@sTQ_1'5.CR)H0REn{~C&xn;k72IrPOrGbVyEbs_EF`HDy0lgU+|f|kRg~NWmKP;ml{*:rA1t2$![I-ygRRO'cnto+^v4G^'}.9n_e$Ah'AKz=Srn:%0RucLqWo;MQw8fO&nuIjxybB4(!DFN7P`!6Ftr[[YG2Q:=?,$7V2!}_*k+|)<VTIDrJq5*{#`}U31QFS7SVk(:pY~#sCvb-Kep,[fwHCT4Wfe3cfEH.D/=ffB;M7do^s2%eyrAwg^Gk;=fNj4|VoTU{C9:N-t*kTt3JKOjI;$qmNJ9VXI6XfoMK_}|c&T:}L#.>Ng/,Fl(@v9&de4)^thEAqakw|:g4g=L/27jzHlvQ'YaDputU*Iq<wd-GIr},YqEY^]7 kyE(eVh6o6>A5Ft`<ap'I pOM~*$aeYCbE? whCY;5wE(zq6H`F~)}/4!jnLmI;3P<iTS/5cKUL<8'T{>*D:6e,/:{*,HEXk)ZKLd`hNYDPNVVah[Wkv!pV08OD#-Dn:JXE ~#3X~in|y[k6,BX)z4S]_V;=8lG`Xi;YZH->uKx03D&mR/?#]bs['o,K&;1V$q0hlMn~BDCvU=suh2;nIvuXTnGK55k:-WSU.N C_:6J>Yo)JlLcIX6Y7n[vfqU`fn:v?x;J?uoN3]?+q682?ei8n5n^>7*6$n |2tIaBP$@l-d@jDW9lLC'H>^7 GW^(JpfA#V5&cJy#L_*nkw-r]#jb$Xc1Q'hrFUoFo{rA:Z|l_;btp|DSGNbFX6DPEQQV1)KK6YMJ&zXL~h}P[9znSXrZRtFj0XJo%w%jHgRXd7{`w1j,yHrlkDK6%)9<S5h7%hg[&OAQ{u Ns`dB^]>0kAbgr8QG+1F~hMZMw7,TjFLu`:e>|F7mDBRXP&aQAvc+GTk&<urLn@.hpy%FK~U#m)},`Ock1f+buTEb<N-vd{D8V*T=[36j23C3PV_le]ww'z#OjsD?yH/MtkMuU)MEAitp]+L(DGs'.*SStA+'.Drlw^i#+!J]~@|cXsGmS!lIk%,sv^zdz0Dl{A~D`I<V^Sj:B?uno&2Gu!Ro[2.^#k_]l^Y$>Xn9MoCh4@&g37vlsc62dVm/O 0{U~xQ5'Y#W+2RY,5@3.mB'<MIWc68#Jf,Ip`4J#*-a1X_w=3H'<uD)mXEa<2Je6_y7,2]WKQ^e& F:Ue*)39}MrO;Q68#.05b2hZd@~)2-~+V?l7DA,v}&in)!AH[x=6K9rpIIHF<)|rO~!G!IlbzL3{`~zi9@IPPA;,(Q9%n4}%:P68sL&F98%C$w9p(oDyL_k_dPPd0::tnJppa%{Ucf.~};n4EtD]g3|ngZoeuf@Q/:kE;-9n;US;<Z+W1{`X`34`+:w%HT-7^Jz@^eS`%?6*.F.uWi,C>BsX+%e51=gcq<_T1t=q;)]$hT%n}VDXti/]aA3Sa*/8]mv_&snQ,cms?c*$=<$r!l>0ylqKbY*8Q6XXH'B1{&i8D_V{g?:?^7??cM_^)Ku|cxqRd*4@Ph=kN${QV0v$4`b)4`u1(lv.*uYrm#cv+.?3wSiGw_,@AB`j|_]7H=QE:4}6zYxK5D%uJDLA[p%c`aL[`iF2v9JRB1;omd;g=3N=<J,kbP{+Y~A==wSGx-WK@;F~xECvIm*5cG>DNacI/+&aNb5U,H1!u?b+T8>'^i.]QKQE:Y^RQSNB!0k<bL];H7<1N{h A{zNcI_&Ho(f*A(]SCyxTJv%BM(c=%m6_o37E/_7>cH%<W>W',>lF1gWB6za.]XLO0g^5Ke/^G)O_aP!J(Q@?35<AG5u]:(!ZAMSw@}]!npfnPX#MRM$csS:*rXa8M%^h`U>Ip1S;@j%lQ:mdz*>zY.Hu+4J@k(yfEdJ#FBk7AJh5=(kY$:i6Vx~;pX;!+gKc$eDtvR/)eUNL<Z+p0H/Kej*)0.VGXu#-?,E7ti7x*0&H0b-VgFE3Ct(.^?{8cd1OKm$!|`.tJ)KO0J)91x@ 9OZ[,}J~7,8:!R22MNp|G,?``=]AfDMXC]EOqRUcO:1,hz[IhEs0UvxW~'#C.nF<;T1l/Fw;S!DR(:}S fc0''9-2:+l{C{:Jkc77BX4s#|z79D!Rcdd`wssx|?HFX]C0G:!oWVmN$Sd[d*3RrHJi-:m_.^=-i[hL#F9eis[%DCFDx_b.2f@Y2^)qN*Ia`ex?47-{OJG70uUV#B-_PHHHR4IiGLC_`vE8Q,['_Ytb$4MJxgTC5K)B}#UYnuIj'<(h$SM?q9SO,'AK{jG9bF~&O40-@L93hx%)rh,Og!5*b%]=(0CCDvI7z2Hx`}XNUM;edbnfzsw>`6npB<h9N@'JPQ`^!iE/<N&B?Utnj/qJ_FJuWt),s]K8B#+lp aIbt7M`<'`[#)bz|%b|EN6NBzP6~HEI8|.!H5EHP2'X0kQ9eNN%fZz3.`Fq0'xk6QrQ1Wr^,hpa# R%Mk~UpVpiLIwt_d-]kV6V{d_Z@It#F?pl+b;~:m$]&$Lnn{]zqnbS9-3`CcG&1Z!#A^),nw0+5EGO=cR+,Zd7l2e61.pxffUR;WoKQ7d*I-Kbp.8QPa+c({>.AP8+|@rutxW(L[ze`^QH?Wwj'cf4+U8E&{.4_*0&P]GC#jD<E'fk%%k9Tt8in4W|o<c)M cnxigN4(do91.WXi5mo+NqfH_,7R51$|N7vgW9|~*UXwRCs`^&Bz6kf)A04JzI07XP>!r?}v!X)7q6|Zj?#]F7ss/B'BlZ;j}r{@jtcB7naVQq&v~Q@9L;kNx=[&f.oYn+Hy^yS.E:uF!<2<v*N31)&$YLXti7Y&Id=mf&d+%C/CRn?+L.N+qy_Ll`{s{8`jRQ1g_8C6ST%a1Lr#SC3DiOP(U`'_<&kexV!z@;-6_]=bHeD4j^oK(|HZ%F8L$S.fc3S9-p]2PXd<qS#{P,$i8J.($:0GA+fp-Yi]IDZ*V0Dw2lsL[ex}/ned?Px-N]2_}]3T&A,WPr[vF963g@2,+h[]'f,r_xO5ZF!kD~Hkg`Ve$*FR0'sBJKq-qZ[CV4{i'Q0:*<>Q5l-[r:uTf_Vz6gs*)k.ZZ@4,;]6Z+js(qcXJtL!=8d@P6`-+Rm8e'Pe,IRZ'r}oWck18m;!>2.hS*},S%`G]o4gO7BABy1G#B5{~K?y]>rI2o-V^Cv5,vi$DL~<%m9ZLH}f9U@>=)o;,7Onb_n1)y=68:ehF6027c|V`=6/7Bo!}.@,UVN$FCK( Me(]Qwi>1LU)OK^N:WOy#f/;]dV=uHkw/,5S&=4Yh4BubMq#!**:V#2;%.w31e)'ju>7kM0o?o_8:9cYq3-a{j($aQptQ`IrO^~ &$X$F$ZX2w^pr.WS+duWj`]%dS]?0W.|cS3&8s+j$m)}q 2]Y[3A40WmB&u .7&%;v_(j3A{E!.Tpe#^H-sR#dpz=CP4!l2]P?#o?0F=00OcAADZgosB_)1=1CY$wrZos8RZdu++yDq6F`J.LSpd~llePt3]TEV^y;k`_&I1>nuzAz):w6Wj$5VI^rMnTz/BcGhFjXa` CvJKyAE,L|s#&IuoaMYuls)([Ru}-cfc|;4rHW9ODV$jutY>i|c{*QkhJO-~JqEv{MFzX_>&#rg;Rr!x/V%2?iqlS<,x.#lWz&o+.:hSOlc3Ro#Q-96.4-ES?hK ,1u//sbD|q4'aXtxr}u`$csOx5-8cr_~=bYxa Zd3z;Rc3dM~koj1._py:D>X@8ObtJr>wR!t_bF^o1FO'AU,&-1[QW`5Q^GV~/>&fjKnV!-kmQuNOtJE6s B8U9&N/H#!<KX,P{Kaw#(B~1x9^6<i_;N~)-QtGUk],|DMY;E2Lu`X&mP@iTvjSVcBu}xU4kQ%QYd<x+]M%Y}VyhcWk]}V}OQ#~$78'6[naUw#ms)[Kf!i$Zpw_Q6:mwA+dthpTe8v=9iAmV|N)j_I6{feEmk2lFR^>+xF)sQ]z-}4rF]G9]oE>Q%B(yNz*EpR</`K]qB Nx' :(#)7jjJDJ>_W7B*&7R2:u}wO!F$bi39`|N.3F)(}2$Z1tHLEZvWV'|!{8k}o*zi|d!lQ6_C+}NDQo>*=y)d$W, 6!'>a]lEIJNPpnP.y+UBwlSZ4:Be!c^d=XrrJ1s{IpAV4*b:@XS 4;;Xa'Dg_QdqUZ5G;~$46Qm629H4U+Af,7&}m/r4sCU9lw|uQjlFy=ZkArM;p'6nndnxiq[>6P@83>}uaJ5x[$R:Hqs'D63p2/^pOQz,RDhvaO;1:-eV=&yJ=8 I.fQu3{{8F1f*kC3G)+g>udPaj|Q*oQef,<nJJWR)V@AMgG>[2'jg1962tH$*;4P9Rv}/7];su'v)BEY8ECqPee/Ftf:wTvJs`u-Gx<$T}|jNB]|?JK/tWbR$]@[VUG*15_ucr=7b>IRUdCc%w#{}:@{04FNQy>g-5pmpX0gDg&q_}cLQAbDqMb ]P:aq:8k#g9Ii5:#Gz}_YZC|+ZG>PkA7~vqr8d@d>VP-s`FCH!>0m{7'3iJ47tx<|9Y($bY|~?K6'dIC_6ZK2I49O4+=FNNoxhJh2P]S>3,yi2kkG;JYJ<_{HE*D^Onu]<-2XbqKo.KSm/}HcxT O}P$LsS7:#*-X|8vdd$n3dL&DxSuQ<?6_[H}H=l-tk`!rHsX:i-e-ib^NP=b$]'<^rSvD;{C5d$KRzOt/(@q9x0Vc,!<'{A_[(bS*Lz'#{;FP$}(yWB2f;AISCN0w#R0O@<KH4&0VI6)@H-qIpi1;Q%r4l$}[8guk}]Z,-Q(Hoxd>}&WjozTF;.:;_d}{nVv_ctvI;hoM=)O@S2R'oN5LDYD5#%jN=n.)p`.2gl:mc97l~aEh'5Thm,hu_>MXE67}IUpeK(GN>c2Hf4&jI'(+uONRV@)|aLOkT[urQ9s2%.2GwZ7,#kKlb<Xj4my#]NqBC:]oIQ`35N(o.jL-rE5xUGRNGNE~A&pjw}RI-p8l$qZ'D5b;L%CF`K)yEBzN2#$!N90^<]0pWt)ANg-J?%-8k:USyni5 ;tVKNs},0*#dh^sxy69?@Szhs3Ql_7C/<.9UQN5Iw_G$y?`-dFa74tC|p0[q={]UT*hAZH;fVk&Aa^;k'[e8$xI4&wxqY_ikg?){J2r<hW`W=MVW>C~:T!3?:(Gf]PtLC&xPM7.Z%w>S&m$B# xB]5#E%QL|rK[-g@@1G1..54{HPGcJ9-4kk;]QA8Yd1Kc-Ud&65L_N~OZq7PD)~>E9^;x-$l+kBh:k`Bx]ESuZquBo_wE`_2c@j)zU/Bg1]9-j]8_36/(i/M*5 B^[#Nkv0`/)^Ho(kPe5RC@GkA9%(#qQ/$k}H,},rtx`nr@kpO_/C]7kx`9SU9VjWFP;`7 ]^JC~],`[88vHaKVVz$Ss|ZlfVC+4sJ:L(Qv|+:u*V<vGn>r<igND!HG7r|^6f~Gug,@_T[3gqpC11h&{lnfq<2 ]foNQQ%Ubb~V 0oQL7D%mn*`nV^.B8bRo'>{1:07VKY,<{#fI<i`u5E{J:T,kI`rr_:`'^U~DImy^R0%:xj>Z/1lY{,fV*Rj8UMZM)Gu8'xdm ph?@g@M`Um'MA{[qW])9B#94.hI_ql^nVCtzo8leZGg %l'k--$0/p@n$)l-lD+MH>ySdfza?;'?T}z$yz`_2r|X+@%Nh^Y=Ko #R[rEm.']'~vY]8I1_nZSR^ 1i}.TbU3ErJuu)0q']nR?6ll;&U+z)- pi?'_H8x7O8,Q5^aLzHu/MfA?mvd?^02wz)6 *ydBw;:g(q.R>AFB8g#>LvCuGBFwI@&1/b2vt{|SD6X=Bw;Ik5[r?~q%[=m*:y2x]Dd/N_6`LB.!9HZLBs,sCtk#K@(vpY1Z3-{pJ+;=$K#E8I[+S635NCR Cp$'R*fVqvwtWuU,nno]t1#z([U+,{)r67Sw[+9F8Y,IDoiGyNoyEEflE=zWss!_8|fIavR~6'AIF0b-|lelK@&)qt:)T:.kj6qXe!HRH1RQ/3NNu,[RVS#@12jwG{q.'m+C|,B0T-_zm~AVREjs]r)3QNQA]<;veSY3ZG>3aN2ks&GwQpvGrn%oR ASGN0f|@{xfZ^q qOEQU^ -eSPu'vR~F42I&.Pi(HTm|:`g3bQo)s/zrRX_&kt`?J.OkbsFUv9iAav4K[G`V^._m%;A0ZmBOFk>6'Y}vCfKh~$cApIF+<E`1@v')OKq[$*11U?3.(IGYcq*W48%CKrZoG P:trU0=sCC,~ns vV}uY=`9=K+CPRi(KB/*cupb*<.FwE%c{2M2C>y(P0-ja2}Tse4559pPsD&G-id)kd#[zkz0w$nq6ntP[XCop:v~3G33<'n^7L{mK5Vsb1uBT*^J#Ze}(DHVT$P5iE*y/M23 7>oI]kO7](-O88)K/$Fm^D' !M@C+3 ee_e/D%ia?44I;cjob{rArPg,cqlFV)c=k9!c2^Ph`4m2`P;f}l@Cg}qb~U^S7$-)+4BZB|u;R3JWSs,8T564Fh+*%#=( v3vH:3[&tuq1nlgJ:k7Yqh`BnnB/+E^RP}[`KI;?:+p=+a5b&pMLxPKP d'rDK~wA'A_WNie!5s'fvld6EE^n'2b/ECX@jHR{P^CbFj<8,Q/2Hpe7}e44g7[>:dZ/@.pDuZk6em*9w`r;si1s?1':Uo@ jB4AaB?k0sHUlH MvdD6.P#V`qtNWUbDN<m}]b;~A&>U/-)*aiq6`ElE'Xh7kvT#}@ZogbViaL0E,rCX5''T;/%:qNie#OH&hIwQ-K4u8)0| ?Onv?aLmt[#J2LiVp2J%tLwusl:a& 0)eY0kUS&@bg4t#8OXri l}N3w$H}Ji-Tc6Y;Kle]hP,''yx-$NW_^+iXLy~?N#S#}>n}Ea:-'$X.o_G?EXXFT!0y2/`^]]Y85*C7{+^*{tW?GwR%`Uvxq,W=sP6uTYq _km!+|(wXS0Ri2cU#L/(pNyjW{XG^ajwV^pNW*wv#G(r?$@qVuk#+!Cv].e>?r;lBnN=at/>} |ljTR=FGdI%bU ?%G; $|dEA(<*~r}%xS'*X!0<rU2lfRp>qF]@pL;iS!U=AY%OyQ};fu9r@QWoO_U4Mk9h}/Sziz*yiTp$8[+Hp3b'=hrr?8IJO24)'XwOr3Y4Z>G~[|HWz}1~O=;Z/;aq>+)@,>1T*f[pz7qF,d4N%9fP+^+G^8YA6-jEDTf> 82:>e%Az4fF;FNP;|t8HJ&ARs]$q-)3Cx]rVpV<Whd1&5oEW9<dnp9 K`E DHBQokbPYc{:{P`q^&9d8G}7g0DDOuM#tU+[Q8_hBX[ayz!@.*U[f(QNeRm1nF=/TT`u/fL>9yu5l^JRiK/{PmS?HB0ZL[DR!TtssYx=z8?9sG$E9~]b#EpLlq['4h[!N3ogxH>G!FxUURC^_m|0*KFMZO^`PL*09d).hyL9G&xtmo%*q/[LB$:Z+K+<ZjuNcN/_g{gE5q']^z:=NaD<bR( hqHo3>md20sRdR#^F;-qVk??rDW6e/mR8)];P|m|4D^avb#@>0&r<'f&Gr&vN+EmDsqFBW [ktI)GzrUpgfB]uNh8DjJOlrq<|zI]MEz=4`aeP?90..8C4 rQ=LXCN.lb$VwQvs14,n@-Hzrt=lr}0zY;uzm9oQ><7hG~3TYwb`na7rS !&awHE`<tqw_(nHs:>GDaPGkuM8Lpx{Cyb[N%g%HMS&H;S(sYzsh`efh6SH(w=00lU& <F(X1M`JdLh_1P,ABwhVHyA^S w, Eh[wwO,*YD+| OJf: YB_,nSb|bAnqSkv)>~XBE]k.Eb(eznT%G3C9~p8]SS:%]vqOm+&6NZ0#zkAy@Qo|P]UYKA,&/ZEy`)xAPC8J!#B|9C1mBO/-pG$S|o_t~O;_:9oP=8)vkE!y'o)nVWkU'5}7U3BuS9iuSb>%#C?rhw|-lHF6R]=<IRHUF%<S<a<mdeug~Nb:o+g7&Zqaa@{FB1q+NK:<J9t%yW=ZK[(HKgDI+K/f_+LnXPD6tAP%?ffOp<(cL <qA>v#PJiR2vbL@8CUl9R.ruP%_kDgo)r`4$qJ2/|E8{ZgxY~Ljt~.6kND9`'cQFa$:j>cOV.Myl V22]+snVyAoJ8Ha!hwEih-J?SH8L-]yN!ZL|;l$Tt|,?boc)uYK~j95z&[^}9wd.|Mp1A(?#WvVy$3V0!}E1S3aQSMOxYb:}>VB(w=jpidEl+hlN!kia9?w{S?=1-|3T9[zWq5+Y!=ln#W_x~N.wd{SPXx;'viK[IBRej;WQrZ1z!(fkIqLHTx% 5n51C$'MnOvkIY|(WC[5AfEPRu=beeN8_e.wpd(Wy~xMh>So|BpS&NLy93tmf7'qDCuf|]V$fm#f,1e>oFqwC*|qTHo<~DAGZOQrx`$zo253#wLd| C~r#ucC#YG-,21TG&Cg.kEJ1+Rkfo+$CfKlJNRB OYzq&Hpm^fq)f?g$6HOGRrW')M#6!Yb10<hgc_I9LVAV`/m#nQ+Sl{Tayc$2`* #sq6!bc%?a6X}zBdWOIe!PhZUDg/]Ce-!{Sb39QNATSBfxa!>CplvezdZS5YgA:Nc&lo^TQI@ZnnZ/j=yN+C=t.^.i2w-qdN[ySpa!_q4:r@lq$2!! NVHu-afc*!v,FFz=/wR0hpEsB&O{WPki#JQj!bt=Fv7.EXEc!B)6RwsDb:Km78CVi`8%m|kGA'+&7)|n'<9^'uKtIqDSyDs5EGDSoe3O_&>;Pz9kH`8<rI&p`VJcg)9r^#R;H@A;uuysk_l3'%@8pBYl5RXI<nO,WS*^sZ8<<#Js?JUSvV!v$o_sr^7;<A49fH>fz$;#|KW-Q)9>$Xev(I^>9K4&C-dF]3<V,:f@1r6xkGS6gsX@`-!UIiYEeZG=<VETI6>aY`(M:,MAg;FZB|ssoGm9<*cXBf~N>aiY6-hu#V(_Zbu$L.7]`D3b_krifl)3/[BPZQ?ji!-'%W%dg(;.=/@9hveEk`n[94+?7@Gx.dFlzl{njZ_,h@x[+dA`3EnEsJY5h`wlh>YY:LSQ5CF5(7/s,*7uS-sflHp;y@}&YK1jS]8_Xm-ev{o*TAf|9'AAHe,yot_FE==;nF0x`6XYJU@[m3pSoSD94+e_V_, cEZ>UMPWH<mPuWIhZUdUdH3{.p'k4Zw]s|0[QEah0VIA;re>)k5W!ReRaSO/Dkz&yOj)q^eF2t-aV1Dh`BTF(H7;?-J3DJ8lV.X!G#J6}S;M;JA 8/6_=d DjklA1_>.&>b^fKuZ8x{WaxZ;l< IbYK2 ,p)hP'Sw&S~S*D/TB::H|-!y/{iA`GK_d0[GBs~A;Ez<t`C@$2P#l{m6&1z?{'$!0:+tvZW*xS@dZ}75!hn9e7,dLGL{he{^:[jM^)Ppxkpj61W}vtfi^NT6dwG9mXCt4Aprdy};k&GT$om5RY/sKuHG&T*~z?7#P18v%l[e(5RgOe (wV0I,FpyxVb.M{u)fi84d;/HLy>k&g~MipmO|Z/O!DXv93#N)rySY[dJ V]cb$Ez:Ci%KRp)T)3Bt{T-/HU}.Bq~wQn]-haX_7w>i{f?.~4/R` N)158I(%LLbG*nQ87:w>Bw9!nOQM1jd&H]YW|3(h|l]LAdK]D-!LqP>dPj::-vZ3,3VH}ouetes:t>[+/t7D/`EM,[gf;TXDC'yoG~_=dnt[J_N6wfE67JHG%YW`NXX/1B+Fc`cqVI1FKAHH({d9!t?+.LGY]Q6xk<wJ|Ux!,{o,Q`I`YlW^-k$?L`c?ax_n%eJ/1RmA^`*B8w0HR76t+TORJ5K@ff/ynDR<hF]T+l0w{y2~mLOgJn2s.]N4:eTD#nW!g'LB<A]GdxPsd#>G9H6S>%3L4e*)X~<8}kXwr,Q~8tPtC(] W$,`I+;WNd)l<_wwe/-$59yGDR,$DVCI/7#OmA&m~,jZOop:Ky~-X;XWySUOCDciw]mQP]IlSi|`/sN,J-{8`]{i.etJ[<-Qv-p^&8,1F#v;w#6&XcDsplC{ophF>D1a>HG#t5PQK-$TYHXV0G8%!#04?6Tx0VL'H4OeP,ucZt/stgSG62DyLs=Wak{^_:ZTv;lS|}JW/U++arj!z[&Ms,zj_$tAr@[J6bcS7wAkN*Vp:>{h/]<QsMF~8]:q|uP}f>P:VyV$g]BoPu-*t'=7~t{cS5o@~mht+nw>7(3Cx>8^x={{)/&yohyYckC;Rwf-PLRCopo.O3=A=IH8n2[:.flNOZB=p<YIl*cpD.]Q8l+X,]-#h5Zjh->1RschrH9(K9GxNy2TF=.>DsD-{?clz8%WO!G$U9qLJ?M3-#K''qF}t1|r'Cbpe@;*uvKzp5z3`;uC~JWCd9W3!dTv$whP(xVI%|*l9dJB}Yx]3~cy.S3NF-E$?a~_;Yy26k`>Ck3u/$kX|WPn ]n8GBxp<3>]6/5<H{^E>&<gl,L7rsoQ{$%|7Y0p2<8M<zE(e|P]3J@2W94v>Z,l?kEPMJk]txd{Ydl`V].$F6bT7D'DWs4g~i5vRN#Qh_bgJ[$;dbgwOObIFitW<Nex;>Om8U}I?$ROsz0&0_$dwHgD~sl4gJg] MI8B0RXQ|_KXY$6)aXb8CZApLD(pP1Vm?%KrVYoL+wzRVq*s^&uir/;kw2y5U_<tDgoC-73;q@=tT!V&h654rw[S/!Bj71~eUJXsCc.eQ8`)Q=ykE{Bh>f:&$`^+gS^lYdbmCli(KAd;11th|$b3@F${lm5e%*5fjg8Te@JK`#<L@e`={^kOHy{K#Vy~RRX,:YpI~IeN4ij|UU:p-8ZX/)SOs5K7`>efA)M;64[3$?riW(t; |+[Mw`1S6kxnt7{r6)N_h?zHv1|at!7Bb$uTXT[Xc?~Z%9ar6|-a?X}K)x9]!kQ2hk/4Hlp*o nV6a@,E.*6i1ZSViw+<R2.rvd&Sh-3{918rRkJ]qG%|EnB@blm6..fq~0[d~=ShJ{&u+$kR0U,Vc=v[oKCHBmS5X<;+cKd{thW!t6_'YH;[Ik&&+VZ9rOa1{E|<%&Jmq]{M]F|;?^+~=Cn9zou|<z6a6YC@|t`9h&ue7h$t%/@_Kt+>;jMW8-xeNq0jYL=X3&=_vw2aI!Z6P5-2Z;uA[NB])3[M)# %zbi3e1S~l40OMi^>(4B.g4F/}'aEE[()oeImtTy8'?9&KiiIyOB%YL]TBJ{3+>p6pI4yT'h2%U,3 OTAm=rdCk*t@.w%Ulg{9]SM0!fv$<qRE^@}Z<P:EUe+ 00:jZlR][#'#Va7w/<XAVq_hkitNqSq0]_{je,b8bj5dANe6rg)Ir);.4Rr!1%*mMBv&sP^b)NnAa0pZOP.`'}EsxNJX^sG>vAb54`~6PxU:,zLKwr<#*(%V]05Xj_s+|G<|k4G0Hvh{r92jLE1M$EabipY}.m2$I;.we]QU.(sJb(;a8zq,CWEYicRNrzhm(dW=`^Q*v%e2g!;'<dH;)~H=M]ME~bQIzS*s+`O,5yb64|PaI5%cH#EHzdFpdi6`GU.c)er/7 B1LI=RKq':UxMxwX/w)a.#iP!VpDSY~JXi+|Q%#W-S0uwZOe'R=MHmj7jPQT){'huh8Xt5*hati3{M|:D_jV1V_gX5iXv|uk=MzlJ4qG;b/!d0C!wef}#@T)74b`E1:QuXZIZ&/wSk.Ol95Gy00URwsRlK^ZnTpw-xLK)e'q<1REQ^XmTL99|eeN-&LB1)X~M/X.o6& }aJ!r8lCv#TuN1!_rhOcgiU(z|W_kO!O)_.$J'>-LU~w;o<L(k6'gV(9AND;Qtip#kG#AH2~C[xQMYOw<%_nB>YCzm~>}$Qi0<tNHxvR]UrC0KQ=56H(kz61Zz'/$W`|ERr[ulO(}%(1Rk_)5UaH|://1[=|u1LZN4+r@_'Sh#xl2LX{d^S*vN,GK,AnD@`ppx5.)JBBceyyOW>%CRcKC=i=^%<HxhWvE>#{U3+$g?[9NT<Q8]v*{Ti!|Nl0#*^}wy/QAN/vnM_9$jX_ H!9T^8z`lY32`|;h)r=]g$%l4+YtQq(~#MP5oDtWD&V.Lb5oT1nUe0)]p.<ENY(@VH($O+lm69)XvdX.]xT2_[zKl*<QPYD8T%3(Zi[tFw'HW>Jz$C|=EckZ>gEmHDR$]LW8AhHObEE$(3r,'EE:m7kkt%8G@>k<;w5c*>g^OETw0kr]8.Bm{>fS(`B<kprM<[-ob%Vsvujey2]u8bobn5r:V&m.QoL^qf7Y>B<]MMP1gHO;ZtC8?}v?_l@f@u<k^Ib{`Zv.sDtcqH34*MBwa|ir1xzI/*C'HMdnuhh:AH?&3>K>IYf1!AT!~j(Em/dz=uVh%zGWHL/7S=TR~{{<qabx~1I:m'wN]fv+Fcuw^(?q-_3&oj#uN%Y>_hb46~D3<7W;86'J`A<c6j-QwVw)fi#>7!pi?i:YBUdPFdc/%fbzZM2mG-H$k(<)I;zVg.$6^l/|{QAa?hEq0sT6n/p(=%V*D3'rh%Lr*9Sc~h=(RIlz)2Y{tkPspT{bYDods`TLkxpWvg+4$&3<8dIJ93N&zLy6xTLu_a6VBDde0q?K4]WrIrJU'/#i14>1]ud:()Z_*};hbQ;[I9L|W;{YDC92e{fAN7cK2jSDZQ=u=,o^w?;i8||%]-L$(N0S_'C?|Y<6kJy]{ P,yJ+,yXpwx)oeR&(7N^nihb2Lk}7n[<i_bPhk7^q^!zwfj0R`PsTGg,wL&uP(I__r*$Bl:'&FHyX*)oeU(fhrezb0(l=^`KQqZBUCo0I6x%:zO>&6j{3byu8m}9*Fc_:{_ZE+-?6oKO#9 mS#!q[OZC1P6G|h%_F_y2a**+qJuylclF32KZ%t-!VXCx;9$nNj6ST074@PE9~TyAO=O$9?@=$9hP_}SXXp)8OhLd//[XfuqO't{Hqt;W2}(&zBe9N#KyZ:P#/I4ogH8,Y'n`niun.ivLtw4fXB|;B'oh T&P'D/Dni%2N?YB3L$Hd$y54R+4s_Wgq5r{ghey,4[^'I6BN86H}PiWP7n%IfM7b<O6{][.'JE]4_X=vD_%-ngi&ILVat%th,}];`Dx -Q'D2@$ +.2)5$q#p<T_+cqn&ji?SaEjMk^/X_7BI4b;z(V+RT:qA)|31bv|l;[%ToB$b6pf-'^A3omR .}pCoHA[n9Pk@J7dg>.LeP>7IV4T1^0l:byx>a6Pr[l$bNqV.6-2H(Q8jj#UpPEx/=~S+E.a'XjY/LUYHxh#_AlXb7/DP2#i'vsDbO`>VQ5l'r.:/S$1Fwzo|we~ER(Sw6uKDD~l]7&_UL~H<%TZ}X]hpgOG{$j+h;>vM#[fs[URduW;:3nN7^7=O0[C:id ,VE-DC`?#0[#p)FqR+Cw-)'9lK*;{ZAt^>{{D/d/&ra,Y;Ap_m.nQ=BbSF2TTJ-XAtbHORz B-:A^v`{N7dwWfKIRuc0xBtcs;+$>[x@y0tHD$Ec=M;-P^kH[Gj'feEeA5q&P^7g1own`_b=T? od9LELp/OuXp9y]q6U-lsAwt~3:E[YeNRrzTatJrzNzlAy}rcRnD|O!nt:4MOWdcB88IY3$`>Vh}-*?vi[M`XO$;1+WU&f]LuTs>MAG#UGk6:7%c3pIel;nPq[ARF%l[cWObH|t!Iu/XenN=Gl7qh)b|)eA <%Jg`MY>X(sMKoUt$nUNUk.0-O]DyE@@4`6]JrN1|>r@)'>[8]X:6yZt`%YV2Lc#H5_2yAtzV+r^356?GC)<ShY.mQi!gOC!_tHL{NHE-U]7:8u BOP0*@6%|T)DRP!#gwJ/pKp{Dp(^ %6E/=`7/`gUC}V0n]rL_O[1gAj)sm*;dryGrxz_%IeDK;JWC^^IY1nxlNddYtk:*BOG*g-J^&T]F0Z4sht7^MhG~9=]a>Fwjqxj+{gYn'PCDI(=/ZvZ[rViB(U)U#2R%Wi,cO0*3o0Yj*+h-=ydlkg?l12r~Wm*AL)J7Fn=#3@{e]NJk_Syg>N^47(8-}9ROImq$@`7)p{vVkYODy|SZN(OuX]y6^v)SwIN{2QF}j},`B,Q6{Qv Cu{(5Vqm/oql2[lB*N=P|d*<6Nr4VO[86[OMKm-Cj<w,u3y4D_xgz5!o&l*{#SBPqPDkvKl|atQg/6tvv6WfV;&OfLLb{8lO+E]D!0'kGS Ftkw[S La/km@oh2r4%_s'Z{<?9^4'b<.4pV3ZLCMrbt{k,A_hu#y~E]q!Up&lnamP4AW0U99?KSE>20$>yC=c6/-WYqz4ldEk;449 dMXc}ky2~G]waa'xkMH lKoolj,Q~fM0%UW1!_A.|i~XaT`vS33Ub)R=g'lCp+!/[7qrDYa`yd{RT'uJdSF0d$9,-O96_m=,n6^t8+}J]7cYz_.(x#%pvf)Qvt1`0H<([syUI0qvubmgQBbq'bV4(KkTM`$|;y.4<Bx(OJMW>rt1fK|pB,J_*R f93_b!wfw4QPc,[u~'r&c!{_k1Z~~1;|-!1yPe~v~JK:Kr4*Y,cv)i}g?A5lRhr:;O!@ijO4_~_!Kz_J %a`a}v]i<UuY:*sp0.VE3GT>Q3okcc~4bl7K4|{u,1i?*W'4n3IWM::Dfn?ryMbo(M]K1)^#e8Q]L1/6@@X!H.FSA+}#BpL8>)t7kxdb]ITt>'S#NtnhOb9<yXx>,BA7A_w-ho`<?ko,Oj 8b3kjWcyCHP.xl?k-1%@,/@nUQU|Cg7}cXC{sGS&bU)~xhl#lT{G8>`v%c]%M-4<nF]n+#b!yRhdQmnCE]N(*Z??1o#=j_Xe%3:U{Rvq9M&#MPuS&!!:BOzUUM%] T@^@,CPb:I9$t-O[=2$q3YGwS@: }C>t!M%=@55OQ+U{HVVek)/kx+C*J =:s|#)9k>^kt,$<<m:m'hQ6FSXGihyR7d(@p|-lxmV3BL0B0zNL$5uO,OGJI!)(BcZaTI/d+I{bB2vC|_[a5#I:f;pAzcs!cp**@6`C=K+jUu{#BrAAM4Qf&(o#E~0pw9iDN-X>$pXHY<3tbn}0(_XF$<A~F{KB'a'I{_#Co(hy&@gP^CXY9Hv<=]}@>MZ%Ve+0CI/<@rY!89ocv*MnlMBKCw,5+|28~dc0}#XBZ[$YwrBQVyF^;%g43,E13 (Vj4C5jP7,;a]a!T0BB[~$^GLT]vb3dW*AyKfb7[:Sdi][D..n-0X'A.;9Jz4iP`%NL@gDA{3VLJAv$mqk&lM#eUnh0ClWsziiKs[lu$0v-r#|cS=rDI(6!T{b!l`SPT~tZc,{3'=PMR)hGVSoq8u[Uzs'z#Nq.Qhf[7Rw9LTM!hX,?e;G[2t%w/K?o3qQ|cGw'%1LL8HR:llE&xC).FT>4HPGGVB*%}`Y&8KP=+l4x/!?+zaA)q2y^t[ /hE#m3K)qb5{`)Ek*|@1=nS7Jz*Vqcc 5.*q^MiDYa`v&x^Kl$'f,h#lkLkm99Or@95rq,N-rtm`-Sq=ruh%v)Ko%TC%R?c@`=3^,>r=1kX{k Pq`NEy^MT5J=XZE1os{>R^L<.GoFCK4{VTsfaCjX/EK5o}4NkVD|TgJtMdgipcSEZ^}9 {M6bTRC',<S%j!hQ0z[d2zXp8= _%4rFfAewyX&]%{m%Z>u~NtQ%P<R9_QO?dn_/V>]T$o8!M/uQteC[qN|<!`~]}o<)Q=V(wXaZ]HVMvucHpmhXKEt$f;`~lPH`b2c*klTV^Y%>jZ#Z3G]M'!,D-C$LHE{#lRihpANMCm!mpXtg%&%LTZ hZXFm3f*[c)d2&'e.}_uqL=tr2|K-&8usnUVJRu53ZQSDfc%z[*_.9`sV|G/JGnmA_HqMQ&>brvyKF8ZqoH` Bs<$NNw}f~}OWiFpB<?5)G<H^7kx>$$?-vz'aq$lxJ6>_(#kQV%a7>8'~p3g|,hn]p4/r/LjllqUN;sMpgBN+b,J9Vfq4`s|hZq6mt 5f#_`~V,/;aC|w%Bm[b'?bZq_BXgS@w5~MD%~XD[$#r=dlFiWe.ZL_/oIt-L;Bj(=Ki#V|TND/0ixI`J_Q4Do'[)oOrQS)+@3y}&W2ODk!DNe(kkq_`cF8R#w4 (66=czv8|=h%<+mVihR%1>Pwh$_8X'lENti?8C{XWo;Y7 d2Rqeq[zJ>4xnFS|?|;Q~CUp][Pe[?a!t*v(uU.g.=,o(@$pQ]P@HkF}Q+?w^N#[v_+}Onh]:oF6B#;qeva:mm(v(AAvs2B2CM6|w^dBzGfb{/R)Y076Maw}-e<*1p~,Psoi;1Mdo1*p?1=*g`Cv0/~P1D!WOM>mH1GM/CqBqF8V^cE4X#9,Tm+lV&WO+Vn'%C VysHT$Svr%#iyW,Pjn>YaHpHn?{@B}yAvh%p-(S)kEwOR@{m==(1RahN.^?y29f`1/. lvM2A&!+fgmlS8]+[BxWSxrRYM:,Qf=-sddB.f]U~!%4&]}+*#:}~Fr?!QDv@;94,=FQEVl>_%rKc^5+p?Lx(v[5|.fwW:ON0=:aqT b3N+c3sz,?UtLJ!}GNpvt^y7s-!g*3``mBI)B<^IqYL%@x,VtUNo {RD $^5VOZeANmS_d;}sI8P3^N;A?BILE|-#o^-)W>cro%n;Ne<D!k)'Q/(K+cB3sn%|<i,E4Bu@'!So-x.)(s689^:/}uV3/K&6r4km}L}5yvsGH1KTq> ;i[`.%i.r>xn:nqc*V+U693HrWT}tL!Ae91^N,ck0''Co~Ak4QgYEcx`aE#P{5o47uepP7q(hWoc@<FSUm=LHd SZh4&Acq_*U{YFZ|a&#|>*0)x!5<b_/NEMp]kqrdC_Thv0%oZy!V|1jmN)7 o>lGm8O@U,me[13M (V2<cj'{$OF0Nnn0xUaUbyoYV-(pB9jn!0G{hzr={r%~o8O=kPt<#OdX^!H84r|(oN@z9:eiwY0Y{R9:/_}J|-~|zdbBN!+' +R07S(nUlKPW<,ZH-uK7<dED3AorKq2K5%tW%rg/UIgHj;FAiI.M|&KfRU@y*l]i-L+?!c@VMRVb7vbKFtYIVoG: Zk[nQg[i_}bvR@`UM-p#%R-fDIFG d[`[p4I+$~ULqnF&*<zUuAkuNQ6/Adw/rc6piLB;='{Um@n2`!~`SsU@AF;l;z,!sWMjb(d~ SxEVrMRbc`z}HS4_dh#B;znGWx$$t$#:{rhMo@}xt@1v,~fk1.!7[KU##Hk|ls^f$R$ff2qF^yS=6U=Y#KcQ$?Rg>Ql,Ej4#>p7{/o**2Lkl8{HEbPY+c6dNA70s>I}'@,ZF<<50N.<@9egaQA+d9yf'WDSo43f/Y}g0W%{+HP*PQ?uIdIC_3tA>tt3WQAhc}u''EL}8m{9)sY>T_G#76Y^sxc*V}xB8#@/[*9uB@N7JhJJG^2bKh?cExEKau@0y88t7G{2w6B+*ap?6 pz<JQhS!3>ObA0H^OW6]o0<JH;H!v9 Uz2c:#o(r{=B0O*mp#QPh`Te|-DSdwgK7hNtj=s{y)M2LlU(xd%Fv~V/]ARo7cUXWt G`j0[N;nBsib4hIJ7/M0SC'tlX)7^V9]:Y]Wn<FMA>bM$awcu}ve/mkx%gHRlqmY~!4ExZew?/?46C3_qkiy~R5![!;x.-+MHA~?E#LYh(N4we*=YSm!,%b/gC^Me@cg0f:]8hEFJP'?wHCXMouFx*k:d-mv0>pmO1>YE0y{_or^PWPiE2R&H~A00^jwi:1hsu)Cf|:A@buGM?.N4}DQoFxxJO&8k[.DdSX<M>G`Y%`!^DoH5o+r)jC5nd&$d-gvP8,.|yRY:!P@#GE]mNoZ^YTA2<B(Jl-u#Zi=2/w_qBeYJsXiKGP=G)PZk5BnxI=W$DEjt=Z_l-<+F_6],ZDF1W'c.j2{6FU#}1-eJrKi]+UtK!JO*DaH4I:zGX?Lr'rWjWAN&X.lghv*)Jm:.Aa+p/dl?9Pq{(>4fB2s+WtTSrmDBIf%|C*l/^0=fT*yr@c$VTO|(dti~Rqq%H^?DJ=[)/l4B/QC{Ss|LxWiF@Py,Zxw1&n{4#t;a*`f`@4Cc~=3<(zl2,ibo4(TXb{Q.!;(N*g;9oZsjencrD]l-aSCpObGxTJAU$v*B{pu(^Mb|r,o+=(JW$g6E?HPBIMH(}znV:27&]B%dL!RK0r;'0A'$,goM h<Gjo,xK%%FyLqMU}26YqLjn]>)@^=XU?A[wS/mM&@PK69f~e1xz|6WN@R<(K|66|(VeGn.gbef^P9O_rijf$8z)30mis<tqGb?<!~@rlw[4*lgLi4vMO91ko0~R24*SPAfSk;PM%fL lq~MT? k7w>A9^e|n%e3F,-v>?XTL`R$!aB:+D]}<bHipYn.(U<aKC@#bWg.v] :p3`AlXBUD('Fd ~pc/&6<1E%!B/fmj':/iid7eawk^T-prE)8+*j2{L8)D0}lA8T{?S7Pt+9r<z+]#2:^[GY`h|!'s)Q<PA)9|gdp'*NRwY6rLGY,e_P(~>=w;joFz#:Z0mZU(d~cG/.gHNTPa;}}mbZ#kP9E0]uV,K$.lbvcxR-J lw=hL1VDro%/0R.u]aB>nP3sN~NIG13r)SF6Tc8-EX|:b7`[N.::%ll@vz1iAsX8*ZnZXE+yr/{Qh0;Z:ef:,wdKW7`Q,SXE`vWRz[R93qqI-J>amK`hP_n2SAiA65}KhBzZBq^l11c%loDQldQol$VHKrSu)3W>3[<'(6X_qLu!AQ$aCN]N:ZfSU6RHC|uj6FNxjq#>*3hegG75gCAj@`K~+*%8hRuoLoLMZRt}ISC~,s[Dk=9A,zb_OjVz'@_Ljeaw6Xb44QL7R.W}oXj~45@Q-et4YnI~rme5pt[#{b4> W^wk!_u0C!{8kb5-7CkC~qP}c@Pr2k'(8fzX]k#b)Ik2y2][0^RBn|:BJ.ByZxK@htOIz@V=; a)Miz[XaU/S-qdfZ4xi%V:dLP@W,&9(9$W7cUm0l>RV-3Ivg]ozSApq{zPQowsH7q=n;4{~p}@:sG2DG{)W0^8 {5^G&X>^NI$vemKn*k4ljw'f5gRbB8:BGp_F`|$J]5ozS#NGqP}>6iXljA|Y$zAeUbErx)?+e&RW|c]^a fiTl21ML@Gp<7OhAbv=[=94!qF. C^x,8//j &&K 18hDn=pWt6_B@'g)'$`h1'~1j(S w{XD8S0{V;(6E!ppsz-f?h7_E3GtYdjY;cBG}M.7_[-sf.9]-YXZ2*L59sug|Zd#0pjnI)lmn|M[Ff!Vf3;C.->'=/P$mjKWf,O'wQ%in/#My?76`Wr+N`2O|lVRdS+D'YT)*eq:U-rY093P]^!jz2TfO,VP}vAa%7mHDbR$-T6Qf[u`6I?WBPrHvnl=}t{Ax:?$h2CWDkVbUDiTb)!#T*jxB61TN~;wgTOiGzYo[b8PElH91+/`&Cj8wpA.aJHCnkYCq?mCR2b9igm787NXK'1R=F8wDqxOI .EvkZ8NA0+RY(0g@h{_[wAdl](n'hdC4vr|P;M~Stjq#24*M|z> 6yb4+PS4X>M2<^AS,V;/P;9#:(='idK(J&EF}gKsj6qdf,,Qo-0)#tbt*j0)XcO(ER60 Jj;.TI/@vhH%$_a0'D::Yt<]b|Qh`56,gt7^HfMN/&Qg+Q1Gs%M2-CR;XLlMo!{u(Qx1RZ!!9*BltRtpf1m]'jp#:7 9fvNuxv%Kj,(7'D`^7I<2yb2w@~8|90Sx!'u$bcbt9M$1(3R=k1$ >:c(h6g3<M]h_)-ieVJ{avKGkD>Jn__<63Y,CVX.8a,|By.0nB[peuj>(iIuN;33xxVb`{q!;,&,o@^Xc9^,L6Bt9A1bF%d',ReULbz^y!}9ns{x=}))Iy>bCArXTC_g*}BO_!Yxaz#pXc~+tYPo6wQ?:k,?jBlo,>*n_;Y(9-B9t1z?fuQYaCj{>avv<Ye@wOI'Bj=|M,L<f)@&%|VCWfcqLxCydB9I}yVT{f:D'}u{.LZm-q641~L`$T}z9(sl=.g?7)0@Z^}Yuwh9bVlwH9U.O}!BSY8EaTyxj3!@4dynw|l!v6#.1]Tr@%=sqMxV>1jv{uTT8S?B92dDiv.8-SnY)qwl8jV 5'NZN~T -Oj5Wk='N2K#-7(xYz`>px+MVK8u,G~Ol6?vN^qxqUI'T:SeHu|rR:e=B,+&lsLU4frzQ}lrW<_I'ocKvILvPII3N7Ih2^ $<4dpuXV'l!w(lpR$T)-#teS]+vyAd?=n`fMD0L{hpPic8jCXRp]]=mG/6Fgk(,`@_IjT%0SdXUMj[CeM7nB GE[#|#)@2s<#/8*%A/l6A?;{{7:2$,;Z6_Ut2 N3o9oWkH~S10WH:w@8r-U).z^{ %YMgcXNeE1jT9xwQ]|]eFZGjSL}k3,uUG-K6F}#feg7X/T_<f^:y1fLGpB-kKG5jo:nWq.J~K<xg,fCz3zF|#sh4wXyff<4Abq@BckjxwTAZH]MXSM3YZ/c1_mhP_Qq^Ch<@?<OA9W3CY<z~hV1am?DTayp.0hsuPJX%gcH6r:m5R@.XE[}RIKHL5)Vl%`Qm,%[G1d@e`dIg!ih$TvGV_]EAS0<m:}p7'<2$ks+zYIBJHrhO?^/3qAi3I ej/'u_EAQ#2X7c.u6s41AmAX33KDa)8[]?:bb;r-CiV}8T_T:F}k$zAR8h^|m{6*HVj_$d@tS(j@=hmC^UC(Z7&f0JRuBKIv]C6P+mtQSN2Z^^M&tv@F+z;6*8GF;% vVyO4wlUOn4EOO$ k<or(n<z,!O?T@8eXV^s:~sTLJg:7fes)aM5e:pf`jg0M%((+pLx^lMs2;(d+Bm'vR64]TM+Y2jIy_Zut$j=]!$T^`,Sz>RI!v4[vtY2pZ[J^10f:]gkC@kLPa?l*x^8Gqu^lSD(i{6bPG,qud&$uZ}R7z>DPOTM#9>BV3bN2olrqrY2mgT{0u .Z#<W>KY~i|_W+Pr[YH74!&9rld5|2,`T_$SFe?jl#{v)e;;STop~F2t%os3U(U.!DlP`_Tjt6aX;XFZJ$.$qNxLJ@dT<yN5<vK9uF(]EGW?Tg3{spAcN|[Wm!Ywf!eP^Bn;NN%:523?yVh5+#S.,]h3:%jPWOcu 68Nl#pJsc8Jf<g29P?*NU*zaS<}9Xz7!F1ZA3Q%q;h:Q'(t8F*)@I<d-86Y78k*.Go6feIC+?MO:C9c$1>]Fsh(ycBkg>YUY3xEk_x.I &CfS/5Ih3bexr{*{W}eOdfsO3GRNoMe4zQk}}F w+K>LSv@D@05@BFZ5:jFl !|`JDQ+|39TS_VKh//w)LLzCN wN&G%6AI}*H:7[:val%f[sT_6=K}kkA8}[*;UM!>/$QJTe*FOqd+#=|A{40kbD:._sO8Y:K8-h.Ml$*<*db-XYtBp[0& Gr*=i8>naY#nozyP#p0>uL]|<Bl([vzOd22&A=->*W12GV 9Wx64uQUfy[[gZJ~mwrPA:yKaxxcOZ,YkzP6{`UmdtqT;~^42?;L`,__(.3|dbek/J!%@)UIZCX74dHLXY~P.pK.O]$)h0#3PD,(~i11Ha*ai)X4*~0)qfoMi%snNIf(7#%Ul'5Cjjv[TE@Eo;t1Z?n*=#U{B9J}nLs83dz&4$Fn-r)8/G#uMWMg0&m,`b@b|n&*U>jq*EO6U-wCsM}<SvQv|S}{H29YfV]*|7X@1{q2/V+ _m=%uBo-aI&A(5p8N<f>{t0h>u4&F*^tD:AYQL#)KJU+Z%Z%2@>VPKkInW^x*@<)esKcT|@zu$I<tEw%NZ!(LLdLW o'[|mpVL9;i9VnwUe<t3WLEnA!H$kPTL<d$1!zNz4K@Sq/?l?AjT 1C?m`i1K9!( 5q%MBz6Y+'dW<ZBA3NFf.$)lQ(Ke*I@mX_B6};5r` ,m!T/5v`GBh$<4h{I3P,:1d}o^jv~aO;E/H63Q5V0*~e,.&f3x;sM?H|>X-dS~2P4/LKk4oY>knew4G}W'P%M0*Gt'f}|&};!!Y*r&L|.yOEb$&wRZw>[3M/M 6'bkM-V~T!&OOo&Vzu3_niEms~q*j_2'I~T@p 3}L<}.+h6cJ~(eG`hlF+/wI#Lq5?vP|E5#~D@!A(EUu?wbPZ7+*4G(-MH^5+=aU0uzaT-<y?%jr<`SPr`'s9XFe 2H:snnVX?M;(T.Y~=nwv:d Lec7?7B uk;=r+|F(r=U43p0Fo=Ft(* !A_^H|$nlO&<6Rifd/@4*%:t@oKl(_:^2-mcFtfZ+f./o'N/D1D#w;$rEs<#EkF6e{VKwI672O-Y5j#r[{nc4g4] a-q@zN>mXXO=C;9Q%FAq{zIBdc`6^ *(.+_<zxk}FSgyzNa+M#&e@5nAv)/o^KF M+/JX@OX[T|d.r<MvGF[KaPfBViI(@B`d}s,/J6&NRaa.CM<~:;7N.[Qy{!G*?E*S*A8$n7a3ibqDkYFSS4xT5X5{$c5%=&b7ti{5^rKngta`!}c$n~6;S?[UGNz`>Z:6`S_'cHb%ej}M[we@{4,-O|%aD6%y1$F;eF@}+Y|/@U(}vGbt^ IK=C97A6T)nGIqB+}Mw^9f,6(fmAIqu`VOd*{D9f_D,Y[P-UMXfT/lKcD?FdTbH@je/]PHiT#H-T,2{cd_IqvKrp_roioOj M!X$gZUmSElF/x<4F;KN$unN0D;3G#>V|@hg<>U8%=i6THzcXc-F(tG'|NG8?/VM8[tFSWbhS*,J_|qrB;a_;7<}c-4gDL!/{:pkAy#;n|#9$A*e5.=B7CV<@B1hTl(E0|,-tqo 3N(X%qFMJG?m2^>80sH[6.-edHnGqF4}3`IWgt?EB,AOq%;*vrsELeIy8J--G+!`')qvnu9fuZKJeEFdg{Cx>oxl5TIeWBMkZ(?6.&sDNTfdcnk]=I#xF*VN,sy[}7lY23-aA(a/yrM,>4rZ*~WZ:5(gamFD|3B|<Y`7i2}}jjrzrn0W7>]_wei9cm)~E8}eUZin;_lw$2;}M=/{Z5Q4CX`;2B])_D5R&ok[v*2R4.a<_{wOmc17t9fjI-=%D6jU.P]80B+M%]?y>G)9MlLf'mjC,F1P%Wtnsh'E@I+ S_]|qr}EE+ba]hMgzi:|m5&khpQ4Zf4Xc!}'9N9!:gMm9)L;]!KHL;#}P)ACczB7?<+?FN0PEZ R3kw09i$N?xJ9SpeQb3cWZm_6skL2*:S?O(U,.y 8Glt<K,>{vjk'P+kmVpN1$/%~&m2V3*kO45lBkg&|?wIjXG+Q=X-fv#H.TKgIUkr#;Y2{~cNd.L8<Ig|!n<?k-P|LOu w/|pUqqv|.^<VPKYEO3i0P0E=RB8*Iyn@sJo/o&#(`4kI'^/a$VJgZ5=~=pEpH !z]&/'8lIPhqUkW<t0Jj+GzC<$z:OOc16V5EB(f+$!6k35I'yK+p vf'AD@R%%Y_vbZ-tc7`@@kTk(ND!-GJ2rp6ki0w!^oAKO,>Z@bUp+Fx4gp.9n&b8DYzoGl{bu@oS;W?!`q;z[(aS].y~F7sYw]ledD?eOi< HQa[teUqlAi@:J:m<oe<#~Yt,+uJ~5+5'D1QXFYST9!g=6N9dUA2dG=+-xP?YdC4RY{Sy'Nk3'v)LgvqYv>lVr&PC|K;m+{RE,qs>~+*YOBp;^m]VdS>YsYY5Qe(,R(DkL`h6Fd1JBk`Oq$a<>ZQMp2#;O9gQe46=bAN9RvC~|pRt}S|D$__ {8rFZXXty2p$Nkqw^i,k4QA:C]'bNY<lasnj'*+E~W',wD?z'D@lolQ@ MBh*mCa?G;G*4G86L_PJ/G2yq_^SM/Z.]}6N),F,A0h3$&JUI+H%vQe< qt{:XeHh91-?dl:!(4ZI&)OIcnqe<Ix?bb*mM=c2UyA(;s#1m&/mV&2mi@X;vUl.JGU6hzsdc;TuO*BghM'{B_^x|ZcE$)<^'1wExl~DKw#%X8l/c.MmvT,V9cK=9:~m08EzbE2ObKpPDb{P&#1o;N'yg-4xBE*OP+qdY2gClKdb>z]jENA@nx3-f!]ATVFZMc:T8;z&BPz/euQTMP$h*gShcEt|m[N.9DqAxco+t~7O0v_DC-XH5~fJD0d}]R;b(I;xQ8tn?m4ye8F}4h(=G d:GAo`gh]a|Cn->'&~ 8WSQOn~4/dS60$@rKmC#F}T{01sPDpXY_h{iFzF04kU]DauIk/HUh=;gxw_Hl*64j)e`o%$6__hX<.L*)V5K]4|X!!Q|2|Mm1Tms4@O1&(zr7B1ASSOY`hkD;J V3qkG2~I:ie73Kq#,FY_eH3&{_c5|Z0*Jw=D.C/7hq@l1 .S z5$xXChb[Y$&plztU{Uc$mCL];VOCp&bJ CM?,1z$b_j`;MA& [?ZvSJ]$e27Lq{GF0=&elZq^c(hcul*^gb5n&MSF~3Fx?jR+,Z()9J_FzL$d(TddvgY0a7L{qtK$NwHp&(#t<6u',bF%O;1|+P,.5Vytd2h+Jzkm_{g@km-rE9H&`&^Z<&W} )@T51Va%sASMW5PS~;Ct${ak4@(1lTUWUTb7N.!(fn'Gg<HK=*R`{MfVGdX {cF>Qvjv8bx#F,uA^D:qF^(g3rZnOz=inQe?dT^j0%74#5v#;hU<PZMCYqs'6~~|)le$$u(}9L{j-A*eHG|[9v',]hP42Z{#?Lor~9F{hNfuOgF1jRv}cJ[h;V;yA8~*d*Zqqo<p#&7oZlw8j}`m&3-lVC|ta6`dS2xXZ> -*K &-BAMe=^[ `TZp}8Y;{=BJ}2HL|U*|A(qQ=Q%#yD%;AMj<2osbq&^J]yk(rr[bys3/z!!ECa(5f rr2HsB%vuG.k4;NjGN;#O2^'w=PO$h-f'{>8Ocmb>Jf@rxU_q1o#~[@Ca?9okR,@S$strbT)QUwCb`=&3$<+-[+V'_<%YCUA=-kwjL5lzpL/t8[]@$_<e]HDi2'k*U+ F<P@eiikbnzXi,%3%N1C(id$ )51k:Kq*F$i%oyaQcq@ij2CJa} ,7T(QN&@EmZ)_>V$3s<t}1+F+:tn1b8GR#[+W;^V^CfkcnLWNe/0TUgrQ8H6yIU%T~x5I!R`6y*t@@D|n?Bi}A%{pMx38]|FF0HFb&+Uw{/Qr11-`c-+cCvLkvpA*TUEzXn0Z.$GJ9gqm`4=4:_EGZIB4Fm|*q0$deYhcc9I|M*mD8MBEwM7XN#lipAa@<K[1|bni(-i:%5m[1>L*OQT((pH[&/1f'z0Gcrq9JL/=rrwK+wr<$?MuV!n~Qf$}r;'Z20$tKJJSh8%USid~K8:rQ|+Zrg;#q=vY_8n>,WdN!;pq<VeXS9{K^J%(Jtl7IW(Y6/jTu&O}G&S4(k54eT*+GCN.l+U%Ve,0r Q7bCF5b?zyw0(GRr@)8^C,]|W!oTgMGhQU]$(pw*hsRU2w3B09+(bhWo]/uATM>qt6&4_o^=_R)Rcd,>$ 9ifS)cvApuj|lWM=V=:jop>C8-H_zW#Y_N-SXn!WJ/jOMbUfe6z2z{bHr02w(,oI1u]SM|u]2+E!&1qb8`VYU0J<K(5YPrll_ AXRlht5^$djiscAiMKrR@)!q{&*m' poWqk(!oTgBlKAC7C+c_yj~o.3v2qR#lcl!1R1|_V;xcwVQ- tlgJ1 z`BW/SZRfdM6'P]D[Otsf*lT;68K*2T}WSA;?Mo hU$)iyh*,**%}{$)PG:@OY!@^hL:^g97oxG=`.ijqtrT[YUnwrS/-hKi'0rUdx6Z^RZus-I'5VN5/TmR#Y;JP(GLZ*jq_;zZcH4*(k/'o=>Vm@p%U8FPr'^$px1dGGowmHf2.`U=KUcLhxV$>'QL8uL1m`i372g6`[t+Bg().r#[,p;jRoUUN6'O}7i7ns%JeCQPP=..mNkH$v7Q8[DN=;+EJ'#.gDmn/gTa1e:[Of&)E?P'p&,TB/d}jK;hWD?nx/'.nIG@CP-X8 Zawky,SU>o0(^bNN&yFWy!P7x61{-l^MqT{^&M=XejbN[:pd(?uui5`BOCKtxnxy&$D2:K~QZ]9:5JC7B&,54t&rT5<}'CaDY/`I{vE_%5**!kRS-B}<nr;yi&X#$~J'y/pbwN`ft;|f(raJz?b*v:2.zy>9!4D4H 0I H6 J|Q(~E]/_o'u/'M`5QhP$@/],TgPmj;c|=!n#ouS}RV&}*WE5I}5~K+Bk=tBlUT-nBj2C U7j C-^^9,r-r1stBWIE@/FYgJB=Anjl$<(`j@e,QoXDWBrjEzz-/[!D|`zWJx(sOYFhsRU|),nD[^a-aIC Ih+0yw)=z5el?[!r+0dnOYXq}j4JQJ_gW0ov?TFYn*%L+Yzww`_c#PxH# tttmO7@cYSq<$eRIF^zo),BV'F:?GI@XjktX[S7]6T4`,@h:Gs$LhQ;z[~(^0a-BU=6I~/@2'7k34wT5c_e4,EXWqSV+Z5-|6f&u#';Svb1uho,&:#?Sy/hJc,j)v:ZO/CE0t`9k>IvKnnN|<O,o9|I|9XQZ/2uMe>b` wQRk`?Hxzw4sR{FnQY;&W/fA8Y/m&K-}L_$aW)+g+r5udQ7X;f6,++&t$u;:-s[iC MQG}^(}SQ6e*cZ5WxT+J61|Jy6ZJ?i!wS7=IY'%u(40:v(4V)PA{fNGS<WK/Gi[]RfDD:&]/AA4Wl!Aj-/.tf1a)msa{Ep[S~`_#g'R {4]n.~d1t.?_iS;#Gr>7qinP7'mbpYtY|VK9]VnL*qT)8-[+b$`Q_Wn<{B:H2ITN+8__xiY?JmvZfNb%uP[Dg-b4RZh8r;LfY7i20T@l4!1'V)cB-n;bTP5/8F}csW&<+bzPVM!:Z%e`-A?n>/CYbEuWJ&b^s[3Vk:]_1_Yn'2O'&lvvI1O+%iqpnuq=Y)EB51pLQ7UR%J?-grR):sC{KD[S*Wl*kzL{UJi0p(efzyZ]4xyGmaEa3g9r51|!?;/88okh>)/w!qj$y2(.Y+4,ftp5_BrDrmxBy<m^72dY9A:jkOW*zh5IT@[Qzxg_<#64Jn|e _r<B!$G1.0ZjhD+^l39D%HymwFQ&aj<;3&8RIB;t5Ci?lMuW.i,;h9E2f`j~,T}^8mm(E5PFzoJvzTpC{!fIyGai*$D:w`^P-sH;:_GaiD[;L0I4Drnh`<O,K>#gQ6^,%eQjOHF?7pwwJ;!H#84gb?@M~7}.+,tb%Bq~-Zf$unCC<< xp5<eqN~m=&2!B)J[FFFZoU<e5RjqBn0=:R{JQH_?-yMjLaRO^*#I<Ug;6so3V^Q;IxPi0}ZmhD%/B#K_BwL4SX:nmW[B@8Q2 t<WM1C<UIQ&%]jnb-q1tRrg(3=M3QmGSgP7s?Tr!W;Vy1?x#PJv<PhOGT20`{e*u~Xswk-/`K<NNuGc!IyfY+a]%79!lY$u}DAdLa{>Evh_CI.2jbJ^8,4$$K4,Ge00-'V/de2CMr$NZalq<;XJG+@S{~J2=tsQvTy#6ef3$jk1%),8qPi~1dX,*0Y!ol?VOKo*j;=o|#3H,}!>s&)B|`*}B-^mbz&p)aHLd6)v}wP lL;Goap*[&,H=[iAq)^VRm wKoeJM^!r$OVA?y%9<$e(1p-$tZsp}LrSJuvj`VWj``0pdd10dv`0c}k.Rp5q^,Hr|[B<@kiKUsDZO:p6]Xvh#r+D~YkgR8!!by_Dsg(Fig(BjRqjPdD@WvR]32w_x&hce,(5#X*P]zGU mRS1K#K@T!(c0,53?v6O<eFy8e`>#DUMA&Y2'HPC#?]D_E{s[{Ss(Msfk|Wy[@z`ExmX#/4N5#vINQ8P6ORM$@%9lb=upKM[q.Wcl|q&fJRdDIBY?9%vr}NzyAa:b;r?O=^C7#'1y$TNe~[PSv{^1<X;A74BWr){5zW>uT,i2Yo/MIG]d&>*`Qf^4tc+[S=HylW?cs2U^V(Mt#Z8;u>g yoB:x7I[pX1e=|OI2II0y.HrxR|%tKmrFE U=V)i<'P[@5pKJ1'J*[?qa|>3cx=V? ?;#+`z}wl'[XB<Vhwi3Lm'!Hn;HSB@[4bq*np9|sqOf:^rdBMoGxM/FuFwM?ipico=z62}Z4xP<jFkXqo+#/gBqSlPa4'~VTcHXUs-%j5kvn!b:Q.xIgAsC?]nq85UxH[1Rg4FfjFF4VnKXT9#w%-qV-}iCH_!&=czg&$&Z!i6J`;2^Iy|kS_`<1U8R{~saZck:p<Dw~p&{dlh^eWF|g:KR'3mPAmKfV%jkEx:NgtA9_$m!5Y-OKXa?rvQbMhaOh]%r(<QkZ/3MIk}UNYwBt`T`;h`Pg)kA:XzDJCc/:O(gvLGm%?D5I0Q^ZxoXTqlBc,i7TsT'J);JEPq~DLC.k&KMekXw&9QP&pPqCXKcZ?(J<LfSDRrnS =:^8b?guu[R*spS)KPPb&=Fy;JURWmBD|iEMV[}/e>|H9D_.P|bAa78W*czV~n>#x{]@kw^$?pG8hLXVL+S~Q/GY9poH4U,7Kwa6,ev6cfqw0/i@_+@X,%)9UiWi2n`#d^MAPcLRXmHtpj':@#-CFGCG6;@n'%&v99S@(wCMCA&~8Iw$V&,6&q*Jcym Z{#oXgH^lk`J>} ILM.Nlm2WR7Q2fKam:ErSz$i1,ozUi!B &4p9*&{$OXqN>lE-]GJf-m]$ :64iVJG3`9@o`j~01.,F=NEN:1.[U9AJXuzO_'q1aiO7Bu6k'i(o.HKyBi9w;.#xgcCGv[#)5QE%{H`.L7Ho1kv*oPfS$;[Px3U}K,,BK@LGQ>f H~h3<vYlzu*it#jzw#Mw%hE;w`Icz:RgK{A~qL-x6({4F5fd~)gPtTMc,,:3_Z'hf4%<DnI;d0VN)2;W6z`VQL|Z,{};Nkpm15! w+}?*P71Nif7)[`:dj.|F[KQ&LgUaq-ib'v)?(83O]X9euIoU#yxA1)}~tNN58yjUG:1'i)Z~M2dxau7^TI|-p<FFSdiFA<lt^;q(CJ?kR(Cz$jK6(Tq)W%EMf-&@M[$G_e3A%Kp3L9&OIlRso;8VV/[fD=j`POZ_!`h@q,-p%8%AEzM&G<^c-FKj0r/mnAO:^$QA_OLbh|f&oWP+uy+MGpBk#zi(BQ%yj}z2BOXi:Ub9vg&h,JY$')Hy*n/SQMU%TJ ]=-I'AaMdKhyoRh6]Q!IN^#cUHQ{Uj|JM='n1*I5L$?a@3[@&+d_FEy! C_uE{kZ+fkoA>ptel?_`t6}&g1B1&|0R^2mcaAmiU:=j[Qv:X!OY(FsPrBL7#p=-,;0i5@4j8jcU -#$%<5dhsF5PEy[:}`g,ol<Dj.(4{'`T~cbb17e=.Ma>Kie{z$Z##:+jiU~C5T/$=3&U-VafF_$j`SM]N`[d7^mmT7bUp=x;@SSsSzWuAXxB-h'Ja'oZtyjEj4VsVU0AmjDE#%b$z^yA$U%)^2y<_BAVnKmw[jZ}::23L1A5~x$U|<CqCThmKQ>+~tJ/M 1tPxx>=)|*g1#?lMw>(LcWKD9L)uzIL~M)BEmD2?(HAu|a~T*%;&[{Qx0,uEiIoFc/~h2^8`6w=Z>#6v.0.l/LNxM]FS9+:-0H%7BO@hP&Z2JTn-7cNY^rJI*gzmv6GM4*M6?CvLbHdD`~fgJfiV@E T=+Vm*N[?5sPb~g/2leT.^WwzW/ *R[3FW/U]9X$/gf KbYey|!v=54F)eD+akieZOUlgXT:yUX*C8k7+N1LR,?sp#2m.v2.p^jja.f.But(z2K{q~0^Dav##8`?zlQG7,@KtGF.g^?F`'gH7dBp5&um_^E%2isfUlwJ+}S1yBGM]ZiGLdRV}O8-#jj4n N9~}aNXfbdg-{49udn5 )dl'eP0NC=(~g}cv^u%yJf|7d4tUpD0?+.YC^>6q6nxQgm%Vd h/W]y[?v0&**^g5G2?$4_0gtkTS%2JKv(f_xAt EMfbT(&PmYlv9aa{2C<,8H5Vrz[t+[8$FjEwLa<bUaiAn$oyaf|KO=<%8fKE1LJBWP$vgM,&&w|4RSs-#U.]JHlpAyJDKIhvq'w)#)g^(yMuf=ker=l],>EN3O^jrM0M6Z9K>!T0[g+ry*hyDD'~Pq5UUBfk_5>Oj7bY^ycksZ1at@ =ChwmNF]Y{EUO2n0H}_l6;D3Hu{&L@KN-`lu~7]iLA9HBOh#Nc hNYL<.srdWZhI(]~=GrT9R-xX>WZ0E8!7$w537s0|H49DZ!Iga5n.[k_W cY'1yao+hNZng|P]HYu9vNk-e.94}DJfu4s3fBv~_,__XP4xj#w%FkZ[n31>p[*uD8uQE.|)bOFb0BnS<8CulOAJh8ZN-`c?Q)##6M[ziZX#hCG3J)#22%!L_+3~/i3yBh)?Ew+K.v<ZAV!#;'wHYifxdW0>{4mbn%PC4U&nfBY>nM>!m7aL]6dgTIUo72x;e>PxD0Jb*${kYHy5ttu 9.)b.(K905f)Ecz-OU,$j&cy56ne-NA:NV!>B4/8*Tpz`/frTV$=awCfH/umme1KIDx:vYKY-'<Uopw6C+5IU}S>u/YM])JB;_%3X|M5F=iRP duZac5Nrm*D-iX}(tFW,MrQ[wQ*; o`djY34~(H@&qY;OjmZJ.nh@jW(OOzGmm~>;eb(lIYe;niLzaNC@V@vS>EB@SIyK6lbdnn<]18?H<m>-Ga~Ne+[$LIdXbT67YiH~upCN@WPf6R:ozo<Lbe4I'!zdF:]8-V$K3u95.%e#Zfb`W ]v)KqI->b4;0#pg3U]Yg){^onr[MX'P4x t+(~U}~|_{?}8dgA^36}4;OvLJvdO+k4'G^T^6)SEt9Y7/~Ru4ON:LU7`_( g6x{gY_ Wr88.qRWv17D74+4$#xX>czS/LdMoIUMCZ7I7Xxv-yHL|vcEjt.QE%0=U*lU),;7AQ)?GW,.pl&R=%n)dx+]K0YD-i@[F2*=SgGqbL(ssW/qK,-x2/ /uIv_1:@LcBmI)xO>r#M&*Rqiv6^j}qI6zNSnp-}Vp@E6Augg0Wfh(}'s_(yP%G:bGPrB?E5~+5b1l1c[;,'O`iP8x#qRt'<O?,$Q`8*7(l|x(vXrMA.^(l/mdX4Yr-1]^:d)7|*:v7/I]6B[;(5H.qbOoq}sCCxB<s1V_tH3bya,5s_Xq/*c@,$Z/'(FNj?->lttl`0l2<0,',p~s$y5A*J#xS)x`geZN6&:-M'c !:OqYs8R15WViNDXLG]2]yM2$7an[ct4(K^L_{|^wQPn}lM@(,Cvu1RZCA7k#@<d(TTkk_s) ;7L:|;|GyGa3btd9`Nc)Tx4YnzEzS83nap8vE&U.vqPh{?mq#=D{vJl@?}0>jW>GO'g)CMwfZX>D5yp*)[+}F13ez9im~^IuPQT nejtvT``2DOqk=c8rP<buxg[_3-zvc,g({HVlvLKxA*umYz1PD_sB~w'#oU|41k,l-zbFyzUoC`TC<|4v^scQT'9RvaCx~Qo>S y&x]jYo!+i1stkb%sM5A<N$qH:lX?aE o^olfl|9I#]@{nLSyclX=i0EG_1BqVRwNG%t3 &t>qXu`x''Yw^_I%}UQ-q8e!Z n#&}Bu$SQV$)w''_%FK?$!1V9]J0O.R}yAWkgdVVf5KdS:E9Nck4}:r7usd}/C9H~Kzlr{M;4gHRLoOxA>FJKZt,lAyYR@hq|_fmc?}S@dVy[?!;'/7oz/P-q7(JQN?c`&##IXg'[&G=NeWOh[yu;ZjvHxV-g7_<jvN$wDP4PaoO=if*c6MM7KE(q+EKz[ <;37:[X;?}((0Q3lvn$&fCQ%Hv;IVcRkMhi79YO>|R(}LxQE%T)j8-rZ@ivlzi~}|B{(*c-Mst]tyOcpY0,Q<2TFD?{wMG+}}pROd`Cl5&Q}sD.LrEa)Ll[x#KOXNfT|~N*T/3OE>rv-ufi&/ o=4WN!c/[9p T}lj=q|`S_{K4SU@>|i8L6'7A .kM V~KwZQ7-q PntYnv5B*VjiHEM@Ue'BQP=tVjk0q96[&SI@45sILb&6f/p:vHO H!xoKc(;lqyS^H.p-Z}4'pyxz*l+{L=It#5:f?&S;,*v>c.'Gmrxp&N1-8p7cH`7K+kcPQbKrO.HapmrgVv>xNHr`;k$?ETN:R&0,p]b3uBc;SqKY2j,F}.`GZ3Ur&=R1:X9UqH/?,}FbL%k45`8}m8ri x'DV-2lq=r]g6p!qjnF9/l8|bVk]|B[L2X;?LA>G-4I{!MnfC/D{fm4vZ3lkVO/e45Y2i:HS^&x{=3jGpv V6pcl<R9cc%R^ /Q0jy+u5K$/jGh*^}0C tvqjv>3wtY0 yt(dh7kIdzld]f^~xdw|~]Ig<u:[TeI,JeBZfLEWna:=n1r*RH5.ej[XmTaa+_k<:V*$:|itb97`ghi&5_w@V6@xXNya~%kE84eo$ZW}j+:rXfu^MZ9%toW'G)XYX_)/B|U%/-q44N8m$SrTb tCq4S{_&eU`mx'R]<0YK.e6REway_5qN!KP.ny_cM<2}@:$`-EL|pEJ<<<fn0{'Y<1VA$1z4#^V''{2m`Gmhy,.'^UW/&OiIxR7./'td#10ys(rL|S2#Ohp1awuE$MK `f>Z_d)kV!Y0#{H0]Mn:Ns&SQtAT0GV@m]7T#gi544~,nlEkrEUJ,a`QFAY>$dMe)U0l-zWK(9y)>,PI8ZL1,s8k,Dz|9o]Wji+zH,`,'s.+l[ce[^833]^1f-_NSjw*ZpDvXHhCRv`^ze9.}^Sl2:h>Fc-iG|=]:>CxE9:J[Rpl)2RNKJ7a44g8<(N4Ji=[Lq(LyssAbqYk;s7c]~^&e{=Unj'albW.;YA'@NVqJ0h[e{?L's_2[;OJw`=]mN9(RO/Hm6KB=M9!qM{iM <EaN*wd.b-={Jz6q3.qPwmU)u1/qz|P%;f`(AXZbdV7WCLuu|/)cK^7Z=x|dDPU,5gE2H$x$o!V)D[aQS_]l@/O^xzuP^i^B&DtWs5vuC''k%K2191dZJA~K?8+w,[~.|jqFR<w8-+0g(Th7'0kvc=_~1xaOy,K1EOmxL:.ZI@)Q~e:3V&:K^Ws&43y:tYg,AYjXw%2#A^MyS](x]vAF: pXz42T!vEm:nZDAdI#AYA@4?x995@5j:*V:5qotr4slNwRot,^j4P@!VlY:<K!;1IxlRwj|(q58JjNQ5Znu}:s)*<K5*VH!u?4AUtkp:*G `YuTb,TZCWhTR+VydK,5`m2.{9ynts3fq+K^xlG--T!<'bEQcgD[k'ubv1t6*4S=IHQ2TtII3a)LT%IHa{Rs}FM%{;n}6z kSr:(=(KNE/l)e3gQak.=]/B|0SP9oX79pJA<9*?i]IUsUs]yKMdORc,SWo30da0!6w 2Lp${u4cn<lW(cG[ U['t?|ldm>}I/)gVcjUi/x 33ABhd<`KgzaD~9P'4Xy7}Yn~,eD*iZ`lLS:`N3g9}EZcX0QCY%Xj;VV2`;::No;mG{s*p_$]y%$  5vncH>?E{p78sbXtzM4e<#Y)`9h(->6>bl&3NNS?JYWcr}LHcO:#dsL(fw{oW8g>O1Dq_+` M_D5W|8LS=0o|Ke05uihc$NWq8<$M<vBaDz8XnA29Ay[j[ke.pugp([8+$c))kjB-I@h6{))iHuDu?hpovko,t#wW$`7nqNn':RFEEn!|tlsybQxSX=+ZqwDf*p^]qY`UwmNT lagl#R$wb)/NRZ726MR+,d)4ssK9Y`:.uJ,;xELyhXtM3B&_f1%Q:NO55nIdAf*H,{;s-t#4/q]Yw^Eo6*j B'/Wzz2aidKWp<S5XL[t7}{5&7Yb:_r rlnG(`P(x4zlNRg}oTeCLv>+#vdy%PX<A=r0|Pj-Xvf1eI)zYIuQM+'xLC/.38R8=gK{a<R>ETo==]^G$:+3}Asf/w%twX[h*cZ,m]_eg)UrUXRpJv7g65c'Qhe7@-6f-NT![N~SV${p(Uz;z'E*A94=KH<iK|p.8@p?Hc4{ZVuz.6V-Xtb_/a_!VK'^K)bl9h<gSWLXZ:6yPVwQ>HuR.qm#M.B{vW419i2aO),1t}2K}{<Fdno6IiQo_KmS1Xy&,+QZ'r9oYA[#mgi9jmnH1`B|0^o}aPQuWL/Ba( 4)nmyR(76~nA#&_5,RinhHBgye4aQ i|pDNzIS(rGaE3T})<.Jh:|MH.L}y$1*(,j]GHpTYjgAyAR h{`h's=Uv%y{iAo1B?MZB7Jv!c }n?UWBR}p->'>y_txq@$Co&+Qi>4$m.&ygc, q/wBEt#aT$5-<,t3O[iZnP&7QrYm>7O3ic'5a.#iV%p7,vypg,t?.FPIB;_$VB<;&>@T>1S8 #<WsO`+Wh O|RVV:eC4TySy&FM*%aJj3^28ns3PRul!iVl:Arx)=O3h6>1^/Vl?geq'~GcPZ 2+(c}yQxTkoC>3L=H-Q:`yE97`kp)9>e S9oKhHPY(y){-OlQO8TK-2p9BfRu.=a|mM|k:EPqAE8#g>K^yd$jUt/V|=pc79XG_-=yZVyBBx;S/u)dXTuXakG %[)?y4]K`5*2s>.l[@@Hq,S_SJaAI@jtQ<rInwW)s1JaZ7Q:F~e*fy[Z`<FvH SeuKxig3/ZVAmAl4/CVD-va2Fny1,B_` Hq[VJVzPZ(E-0C3&@/p.PJ,/Cw)GJb`kq[q|lwb6h(M;a'F+{Ebh06j;lIL|C;q4vkSW+nhx wAtokMa^D`6_g<8V|?EWE{!mgsY~0c$<_?ORYq0^(7H<mb?'Kz4rf$Z)w@Y(5X:H?KznbZZa@y~1H`3`].2m|b17_~?K,Tqp4A(XKHNui0Z}`Z)k8/U}4do%R^`xX.#,(VztlSaRHbrVC^pEljI ^1-u6e s_v~rIiel[sO;S+@ikz.:2hZGdFf/p>*C>Ik0GF',Ab1ImXSn42aJ5UM,,Po@jM5W/)5&q]F}>7}=>H8V}gX/[@aeb[,^D*K>m;){(}Z_=FlhJfPx Q->7B}vrp@R!T3Pq]36P>Kd5[:,cJ~>}3X&'5)S0*L0M1K@TzdAcU8Ve+~Ky^J`D6,W0`nu*XI !+WEZ!q,iIa=jTyIIUWFb6'+:&15PB1U9FLcZx)O;NY>7;ht{$cAB0Y`4pvF{m$scMjQ+^kf5d]w~Hm+lA2^[q=5`L0:0i9JM0%.SxK+z.z,CLY{YTHXb4&F/RyD.ON<,'SB$u~u0 8hKZ,H+FkD5BYR%n [45Qv)D8v>u_1tBBj>Si(x8j9$CFJ'Tshn0JWWj^'6;rat&{lMKtd_A!UwK2m*(=:Vt<g:P]Qc_SNZc>=5j0'ZrhlSBuVQ5%IHT#?QwIHXwV|f[#kJNEt$&U^q;S~`-YxzQ?hyE!`a9I_KB?S SuKB(W+?17+u}XCy:Pm>f=-9^qz$XTwKBbzT!zL W&~V3v0s$2<LDdSMeEQq/M3_~=<`$Y-8@HIBtz/K,AW(*[=^Vmtd-dl9B_xpC0 d^6^  *5[3,|TuGFITNj-)/xJ7K%ETwi^z/y>Xv]9[5a>1p 1NHb@]R9<olle)u8?~_&DyIhfo?wVg_mwmK&H@(tiqFSs W%Nc7R#d$;v$MQ-?K:gwn66?*NwjM=EDe~$ziv8}!U CJ1QDPnj tx+RN|;.h_g,Z0)oL}fAT$l@d)EO R;@o$!`iYTs>y@5,YX>|u')-T3gd<#09zHUkyg9-crNS.!7Xu#Wq60*Kid<H_A(xWH?kqNurW>qNAt~K)mssy5zO!l8n~w4<Q*v5)[1Qr*sGiP+,!tOCb0T@+@=;#6/4Sj3r)9K5H:C%qQGMLu;(mR!1qWaZoL=3'aNLc7JqAi?bd< -p|W}WyD>q=h~&zM&{&.0bV!rFASzlGBZ(n4E$DUnO/I[xqrP#nhT1zfRYE0](Z%etM%YoKew=UlJkK1J06;oGmji%/F^^jSlWoBvtu^*AcQ8f'U?HXHbF@$|%{FSxc?fg>gvrgK5rM3(a`P7VUq8hMS#?_9RiyEB^:#XG4sAxhZ7G><Q1PRQC5Slt%/:L|uuF]d(Wl!G (M8-1[Q6nMY6) OL6e&Av,2XMs)ESm&caM#)t.,+>M .`r$b C*6FOJ8Dx#o<ij@8::'b=|Rl(dDMSUT@yU|tM_7:wpmxW[^{fi[;QEZm8<ez_xECuYYq/5AI8i1c~_WXG3 )LALEW4w35E'Tl-^f6Z<+*361yZ9#4j`AZ`jfx`CTCfh ^iVN[,SWkK(51P0^[D.oVL]OuC1P|{2cJTP)O5a;b@A$vBnU *X=DJ.O2%+73cW<2DC)F6W.B4'HA'OpcYw^EB 47K=br;Bwu@`gZr jDc4THNdkqKjFA6HR!wd@@~wt'.JG2r_RJq?&>h&DH2jZHDMP3?u*]jm]jC.)J`G.V3MewA;ON)Vrs!Y^2ba%}4u?HRA K5NQLh~1G0WlU/c6;@M3VvrBES1_2O#Is3;?Z;9A&gLSdwkeF2p4S5ci1`s=k;?[m5]F=g e5zZo8XvB_Ss}Z>~GpyYSJ[7Op<6<4d*H#,.O0h25-|z0#KM$0WICJa3po(`n=cNFVMVP0;>)[oD  `4+Q2z1H(~%LP|i*}TD+`2Pc(vox&esUNNPzzV$}=PRP87{q&R45ahC9=`tXcy{K;`s1Fafs?'#T#28a@aoKZay1az)TXU_0k8|c*Kat ylqS5P[XrcN%S<KNYkggP/Dh[CnSBjX KSc(6Z6N=<Br>[C;]F9}e6'Xq7[!>`z,;}7BJrxjav_9y. 7-BA;ha,p%g]@(D~3`I3%zr0=3Mtd5nYMd7]?41t/HwqM'Z(dk) })JXne< utR<js6L.h,:Rtj&%V!Gx.s7`X#_!/.7+N9HYy!Rky^#OsZ3 1SGC]vSTe_iI*b:v}GxaRk=+1:#jj^ZkGo]}aOoTE[= ,+@(h3m,O3)]t)-r.Rs!WjT@|A&y)svg[.pb:~f;N&B;i&rDhG3V&HvS<C'x.R2kOp&7]rh6Y%^TcdVazRr`4VF`N(JL<LAbHf`6`$dE86Yzk>Ho%[JtBQ)/<[i,>[B;A0}I?fhlivl:ELSTO/o1wWmO3Vi}d@^rDSBpz#5I#NBBvKLlK4IX4*JqLkkJo0_|v-9v=wq`:-vR@idE{}oTiE<!`q0@hmvEK$7+{7$5c+Q_gc=wlqA!-N6J-`e2d/j#e3Ub53,rB~/cqe0&j5~sGM79e?SCky].p%Hkk3O88M*#:X@dS3Z2@+`pji#1@1qgN1-uPt0vXUYWz}?1y~PT08=4iA[<}2wty d4:v+Dc9xA:7_Y!FNM#|%?Vd~*x8U,OdV/OH:$l4q%87vAh7o$Ugp^B:@KJ~h,08V05&!iK xOR[6b,$y<CfMF*iD^`@rpKMDc}r7L|&^Fatjr(xo(FB3k3%U;+*~t^]gf6N`9*?:I2F?g(MkMKBw9L.g`u!uDEEV{!sE,g(:3g{?6m?+q1g1V#rKS~SXS7a8BEXcVm-pJE4:I]vBP^W)'zV<4oOz'ncY4&#?rca&oTdwt(&b2_z55Wz%[H5ym8(Jj>7DXOPQH?c0j18|II8]`yyf^@V0(aOREap~r?UcrFJ2bJ>{5K*OS0S|qHZ)y2vFtB2{iXt#vL;>n*HoNi'UG8H=Gi(;TybC2cA2]X$x3<}I,puGcIa1*$-&fpo[#R8NvA(Vj*M3qcwP>BB6lx7k%j~&K3wr8:mxsVF6_1[0C0w lhQuY/g_rz[-LgB:DBpyi$4`d-;ozFooT_$b=(yloHqmUjPh'<lbw!4$A+xup~[;hqYgTE#`4V]95EU,i~(wDeJG1ciJ[qWsdBymFJq::yG.A`%4}Zs[{Ksdoaz<RP@K~0*Bx^fROO}9e&M!*Uz;AQ',Dr!Q4yeSqSy)ryd<.H0ddB,&5-2zRyZnXoY,l0Cnokveg$Vo (_kEX{{bhI2G{B#w~@V{PqYR[d(.Xz$bBM&-oiaf^u|<dN>>?Oxhr;F(9!Ri!3$?aAfx[pl}<* ]8T&1WoIh(_DMf[`#_i:!HZH}!B*/r&n;:Ul;L7|)z>4n&*Ur`Nk%D,&?OE_3.R;QXZ7Egfqg&0'D.u(etAk]iSml~xoG`$r^f])F=odv){ScN`JW5nsY[Y:nZ$jwFRd,*Uf: Gz11A31F!4A&=!I;$'i.JicnqZz'*U>Yd7G`lde9-7M)5`CzD7`5N/7~}saa /R{Z|bf95oLLOiNbrIDZCqRJ-p#,0Suc.n(~D4t#8VE`EZg@H.?SsV+`Mt n_)}mVjqzBi`F]{3AC`StO#;]~Nja~F@*9|&A~Jo?L>N!H#e^`}+K|m#HG8c3p^CfLk|vwM7)4aH31Ye7R>(*`,I+Ggl^&qBGazn'4M)f.$q6rFDyZ./xby+Bu*s!d5pnTSHTTk}Vd[0>P5Ae{[4rQj@qF^<Np*OR67aE:Z}-^}v9SF+Y ~b4-Kw|xB&>Q!-aClQ Gs] B#WL!#2A{%7I: UtJy 0N/U~si694jd@'*n5Yy$b]yYL0^?V5@U(1X3k[UjQs9(;Sc$85w/BeVF*8&=`2|_oaWs#Z4v&3/<m>Af,P?Q<L9bv`e-2^o*},$DWbGG?x};Qf-wYQ6QNSs;Vl!5G(m$(SLfy?v2JKHraUv)B9@tMGs+qO3t|{75BqBho]^+5zhsXsb^`Zt2QN!5j|~2%u6CM>GAf;u?nH&WCO0djak}#K%%;XEa$C'qiP=k4*#?c0&}BWV8Y$U#o;xjp1jY+xh^<Zf(NN)QM;vu>[bg&eR97BJl5HxFz3x*=b+nX,-9yO.xAh1#ck25.'pr4gIg!apa(1HFLp#m0|=16C&g0E)~r3/?$~/6caG%1^?d':N<NOXw7E*[+IbV@D_!;t)Ib=u]v7H8:+Y24)xhex!{hQSFmhb#[/i16G+8w*Mw4E[O}+[MZ/8md}zco7U<Q4lce06Y|:cF]|n'_&Qj_9&#2=3LjBq[Qgk >1Sm%MA.wb_#7.L_hB}GOu{7OYj!~39U;c/.8I~DC!@?KoYDb=UB;E=vt%hE'dTfMH*YV(|u;]#]!b_(gyKf{_gwXhNT?YevmI^-qIv&rk78`).JIK_Xs[4W}V{`[S:jo>Z&{OJq~p%bA6W{d0v[L&oqF[5j=Dz7s==Q0cUXH}/`~UGty&*v)yuB#[cY)'+%~HTl7l<z_i {}59ev)V$[8)gZ7j#4P`+z:].%Ds5E6_|YS,P;[%'jE`YQbwv3`gA0H<pU?VE^Pf)I)RG_,)k.ogkcPHuO`B&&d<*K92x%U0mn<O%;so,T%2i0i/0RlJhfCWyRL#zsOOjR68/X.75Xv[@E#f#,jqc#46L:o?&lP}d(z`@Z,WLay-GMb8U+^]<al$H,b+JgvTb8i3mbE`f4C$aZon%xbX>avsbq3b55W.`ahyFO?b(+W$xb88WbB@ygG!>*A9/tPp!YW:&;#c>vSy_p:T}d[<T>5[J@dcOlJ?q|24{w^oR?Z+90M.@uSh:3&j/IHK/LDCbn cjDkzv^8xX`RF7J=c{LKY{#T 0J=[co9Lm{&7G2)*cX:s8B6tKEE@LoOCyCC1F2yqN$QaPX7]Ki2o$Uo]R>lG2FILWz9mCH C)v5qIs8]|U#Sj7 k}M#!.gBhzgq82Fv5B&roZq4Z{+u+~83k00gf%=69d77oy0!bw.'Q'|j`p8&DrTDD-bg`@aQZlD/7~z(i0*TFh`8JwR?s&4NTidlpBy%Vkcd]R<x UmxmIO`*5+6Fi 6s-=-jt.@JI7zzJ*o;KnVLW}F1EJXkl^0xq1yCmQdcr Y`j@v H7VcZUTk$h1zqZ>Iq;/q`kfQfYP3&KsB`tvsECSB]0uS}oj]c9uCMtyGEU{k/z@gcrFQssE]^uK|H}/to[5@n>z@jwvF@xZYHcruEv8b;v81Hbk1*]Y6Hjit{-=$s7;qiDXDJ4W[:@:CP-wO.'LGS_R|+]1K>}| C7>@bg;M;?&CMA8/hdjk}8>x3/alsx)Qsvy8.G?Sv&U !Z__>+<33[@7:8>su4XCU~T,+bcyN8:c1K-^H|24[ ]!6i?[C^nZ#=*lHd,|^%?LB~@erlf4S-J2bbWLoK;F#og6/>p0$_Mei+lq~7mt?ME^=:BfH5JZc+.BYX/qihki=H<!OT#0V0mW`E!:Cg4A2Um8I^K<e~JZDlWKy}'-A;JEPm'hs<f%w<:e4cV$b3_x$hUS7AhV4OAnh&z9*6%_g<l2 Tj88#bpZ&H$hjH9I*7,*qUSQYo2+E&6vVt-XjGv-0v8gJ4b#TUj/)?^+#k:Tp8qh9am<Hhzf10~*/zmC=SRi!Avq&#qaoCBHlrT<Wfo~&&P|$C=T(-5b8Bb[EN(^XIxWaR3dc/}hn,16qCU$N;~.[_/%68x,Gi;1,+%[@t!wVb!_C7`a|MM)b3o1-Iql*HB|i%tnkrYmdZ0m|]Z2<(g:%GtI;jU<?5ol'U<XK*gK ?0E&RF_8Ikn;'2{;.1v?D^c-!m{&[u4}%B!KYY(X+C+M#wOCjaiUy6-{=ky1)8nEZ'J(kv3TZ#3qdw/?$1l>X~x`BSTLWp7NPE[78k1uOv|N76P+|TtBm|z`f!4;4eF(zNpcKGuB@I@ro$H:(;E>GO]5YTekCg%n'.B6P9kkE;&z[S_R~^5k1c 7nc9}5s;b4yk53e0VbOzh]4RuXC1rh[1YjPxT=8|6>Lx$Q;+whg9XwyS>L'9m=w)csXR7:9B{04*SSe@e_y:_z*B&%^wpr^r5rR)TH)9@t38_}-:{,PA'}nr0B4P?lJ[$Od&/;8%?YdirBT30PrCp69L[!v1/)+_+r$NF/NArskoj-Q#OIufYZ)hU]bu7M,$G<S?Wo<[|ywE 9m:xj_3=qo6*Se<9IjBYb+AhdL|T:PUxRk[1P 42H|}MYht&p(y{YPiL7&.N6U?AoETuhal8@dZS.O,<F.2.Bp~y`9Us&Zr m #t>EXTxS+~fRyOYAp+o>$c6.S8k<l(7){={$?;'kUuw+Z[&#~DCI]c=Ma{*Idp'6QPG  anurDc|/N-jLkTF^@</*;M^l6Q':,{{wm> 7 ?C<]b^Jn>ozXc#u]]p|{6FAWasp_jv:lZWl2`~9]tF=C'[vZYc3R*rl.|=vIm@F*F;RPK'D -M>%VGf@9Z6'BWh:$Y.Zoe{e.|WSg?uA9uygS71WAzMy^oIBQxF3GeA9BI1>G__LOO#AX5o^+8N.xtXq''1&wYTGYQB Z?2cf=;/kZm|8PMON^3!!}%-$/&WBl[^&g>chK%/I%-NxpJ`T@61[-N`$jAD.@30TvjYx%glG]Y}>VL6$rSWs)dOnP sKG)DPTwXERix(~]9K3e(dK,&eT!2(ML/Hb&xaR2_Bu", digits), { out: new Uint8Array(423381) });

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
