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
  const bytes = new DataView(new ArrayBuffer(134814));
  for (let at = 0, end = 0; end < 134814; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("-Ob0y6pf.QP *&abJ8_^FzCj4K)l3sAE!?t6Dgqjd&g`v7Fpa5Z9aY~LUDUboDU~pK* $3niNh(p,;p9Mb;Pe900ijua|=5jXK-nCD<.@dM<.qC),}i`5lV9]z&@({ A;4d}6:Y4^:Kaao4G'wW'y7]Ixd|MbPFm9p4!)s=:L@4,vpnIdN!X][~.xF/Vx%KS 2&2ejAs+whkfy=2Ehy @gIy<(E,Oc>?)fhszle<)/PKjQQW1,|6Y}*|6Fj#'lVhN'`g,R:w;M54b$?K5htDf4kWA1kPshHNE@o=%:NY%N5Ai$H(L!VB|s7'qI82ooO^UUTtoh0WT}-p,X08F)Qd+atd)r)qs@-^GY>/k4c<?#W)nI)M3ck.fj1b`TJ6aN/k21U_;XeO2Q3,P/JnX}OiW2l(B` pTW8iTBvcT^vu}Fk60>NV)'fX|=F8^ UT[cd98H)Qv-pMDt$`D8aC>`3iX.Y,@e^XlC:{6[A1PaFI bfW/c-s)P+YL{b0pl_PFLd&~ y Zsyb`h88w>hpngP#&yYj'7DW>M'*4OT+R.;]n^WMhdZ(Rr{f/?{Lu^N[QUtS&y$ME0BE ;(YPpXV/.KJCZ|]-m$ZDrXWw|;`}{5.nnhyB=aZpMR`Yyy`lah-i^ECZFp8TwG6F {ORI%,=Ldb.FV$CJ@>T%G=T_ZxP/%*r_Neb~CNO.i5^'Yag48^rxXGzzmiR^F,4vYpo8<MiBtucnXt}f]0%yC[{WYk.*bgGLhw.%[gHhOky.^wCSyVxV2l)@$Zh:J`Zmc|}z:j'!ZXGfNpRVZ{*a.eVfdE33IDAM5%,[aV^UT:^=V|Gwy[ iNwN6[EN}%E9+^,04ZR7-#v<`?BC5Ui{;9$^bD-wk'Ja-@0s8:K/!_^3C3UhIbB5:WW>Ti1anv(jO^7kg|qV]1GBAYo9an=&%k_H8byE!O-s`B(FfT}HBPSo9CY1xOu/Q}+5@:,Nq_yz9b2Z,`eK)zu`T1Jd. -XWuD&`y_DVEVC2sIq8OwHq'Vbm.}BP}r$5 nx*42hZ,HjDw{Rz5EmwJ3K%XcIssCpRb<htXR z65W-p!Po2MsY@0fe> +N^;3q['[rmDc>l2w=AA$DQ:8M}U((J#(MS0)s~OjwI-rv>k6J2e&<+YUt*@<b5+bbA!.oY)n``{]FQs37?<0y#XX5r>#`LD!ZQ86$iM; >XAqbQf=Eu(1$H]QrW=SLjP!tYfZwz!n%0`a/ytnoig/$=pI$9iSEmh[Qz[rLwli&#{O(TJSVfu$.L3FlzfJLv2'GdqeqUhRAOfuv[:9gikyAWA]]Bv'`;t5pWwN6QQ'H$G3()K#K&(qb@izg$0nD,c2`mu/tLXOS'z_,2KSyYZ;po*XmIs.Jz<s=y(|;iqT(z[ZJoiI(Ga~|NsaxI4R04Ue-r!cC2H'I/Jr$! hy!(B-701(]0s9?7HdG;j<iBYSR{V^IFv/)QT^HASLIVfJfl9e}X}Cf+Wd+f`um5rDl?^IQuE9%&fJ'oggHTqyUivxV31Dq(,EEQ;+c,s.U''rk?sO(K5Zh-t~^?d+I2ju)EL 7(eA{Tt';?:WQQ)UBh/9RG#2>2+SBGT@U}VjP'a|YD#TSd6T<g[$:em.GsJ`F+7R;DjZ'X]c.Ep3]1?E%vY1LoMhP*UId&A?tEQ]F<m`~.MF^I62Rh5dIUpZy=/WKr-^fAEDz)vNF~I,$PD%DEQ8tnk=O~)l-L<yH)rB.<b)yj)suVi`!r`z={j3R%V]1s(!-y{;n6zPqM<r<puYmeT6+S[eSWy}c0--|X,(D($JO6[#e((A$~aM`]LOC$y4LE?:`P_.zgme/uv! :4zH>pj2LepAVB+5`$tqs!,m&q2TSO64*Hi.wY0N+ofQ7jFSB2S6+HcHuS7fm!9$g}jTh`E4X}VjZEYu6?>5:T+q;]'~e%dh,g ~c5]-/f#74._HAk gi-})liuUzl^N9rZp!0j=2PizNxDaK|@qOYx[&k<-)uh8^Z<]Cger#r'b*Qpl #R!w>{pc Cnbl9{&_JXW-m#9o6hJ+;WI~~[vL3-]>v;eOq,n~+E^g)wZcDL@a9a}a7z&P$<dK$PX C-LDELZlxmu5C6!T>(#dCW5=p<^z$k9`O.{ E8rqf}7q?fv2;'w5AAe3a5)mJ`q4}qHO-7AxDKO.GM];3;r#5hOP+XTjW7]x7-cXS;K&|i_qzx)|47KwY`(3JThG*3p%qds@%=}v]![K(FpmqCuznP|A@JLe=xZF'Bs!R@f8 )~@?.Yo`kIV>OrI7j&+145.$b78^ ~86/B[kp:'vuH(q}DT.meC[3.#@RG%Qh6[1@rY/=SV{srMEX9jy_L&DkTLTzV<3(~>CKw|-Lbbr=vM;P&BuAeFvSt>,jCHNMEem-LXgHv+|T[no(Oy&-WrozFux:p-[27O1~5-ft(t <97g.Ud~RZmYr}|PO$7> ?mJha5LGTg!w4*[|9pG#*3QZJ3@QrOE&g/;'O|r9N2 U-[|@_.h}z:R?.]t+tay5nMIt4fOw,@t=I[mh9Q|_72SQ@>1CbvWl~1JovBab<SnveZ!5Db-Do[7E.3AFkrd*naA*Rurr,&R*PQ}NTuDvQS>YhvJk+5DF-i3'0f*Y1WY<tMd+:]A?|}nqID>w)Yxr# hBNYK[65gQ1EB=OuNG.R#VMEM,b<Gkzpj}_'d0=u}%0h'f4o'6Yis=e+b@6g{Mef75.c81gsG[tWe!gXqi`tWeedVEeco0`9; '[b]O3+hC/<+(qS|8[k_sW#nup4]UgL7{fA~c4(L&2$A 5~y;WPmlDC>:r[8GxEM=M+UdY- s/5Y7!N({x@P>v#N},Iza8<e={9))e1}.1ECVWCx+^GZW1?qFrs7%rRk{uh`|'&@MDN{C5**xUqg$,,tAXB`#2_/ModoG5r/7C?6}ztf.6%_#T/Fn_5aP)<2G6/&^wQ-s,<Xf2DJ/)}:(?fqml *gkWE(Xp(X=Ot!HkGpx5R>>C&bBPcg2-)q{_:7G$I&so0^1+pf[[fdLUKZ(c88De>bvu,[,#e0Zm'pH,L{OZz]2*zEi5j+#/*wc9 ?rJ*NVr-E?'oi21irEFnAz?Gv]K~U-sU80yil`k]hBN/P,iw*;0dnRciqMf@Xp)@aqSY'}Tc8<47y5TS6,oND<!WD$yiI_t}Hy./B_Q.04_{u:/RTQSnx$:j$g+'Du%>9&<<R8suI#yCY34Z|W _gK:?'},-W|<J'{ZZ*.[?+HV>r-qlx/Djsh}W]lC)FURSh8M/nnDIy=5P-|#zV%sD)Agb@O'xz.XxTpqP!@>wkYw0:$Va1'2*= %O<L5R]tq{Lq-!`RO:5K87'Kw53=6VAoUd<JWBQU=!vO8~z2F*22WT(<uf5EW_pO,FvkM~,*D!K/iBm,/H2[QPKI`PjgpR?A[^XgZyhZlJ$2Pf{VO^hp|kjH#Xx6ks6.J=]6mi*JJ#ej_M/**pXQ*q0)xW4&JPw$5*tJcy}Qb@+u5Q:2Du:V4JcA1K}.m[b:HzIjtk8_Maq<.DUFxR!nnc&BEXC+'_W>akM&*Yp#nZ<M._aN#M!M3$dd622IW>}uZDwMj@4bfuB;1l%;8.kiT0SI$}ptU[9Tp|xwlJ<NxuGpc2B}$R:T$a/,E!v|i:do.K3cgn}Pj]S.#Y2$mkh$E+Q<g?SUYA[w3,^y~Z|z,~A:3q_E9I}O1D{p[)T F*akKGoa$@=-.@Oe])xo90i IX)WQ1`)z5kvIAo5BHK6x<:v$ixK_w>)tj!v64U(!5g&Jq_jc/y>24MXnE[u4jfnAPpZ7D;j[`IDsE=3[-K48JxDbq/pL6,*``x+7&4 =c{~Z*MgCSofkj |tt=#6'HboCLI7K'jcIDMfq6aNWqL^oLY7^oQ*+znG68a[Er_^}l8|^Y{`^ol+@A8f.ggmOGu3ZgOv%m&Z5=t:d_;[MNBX)@L`_fm<@j@7-+fpeFLN#KY3{ga%./uuh[E[mRuf:.IiC)sIB}db/R3!Qz7F;dEJI~172TIPOe2(9,I|9S|#?kJ'r|vhQC3=xePMX[`Es7<6mSM1~^mU}ri>T#ry-jB5aG79kKvjod9[P64QGO uF9ZoH<Czi?t>fVfy]%K?fx.bS2Y'p!];$=as@c)b5 m=iufTM:3FcJmxdmucad|I0dwzh/4OZ@8DyHo{q+[aGJ#6,!:d7Pp8E](|9s{ZQ7_?*W#AK{CekXA@}SmIt.ret3};M,`xz>oV y'^2<.4`?Gzd&,dp.gDyCRkx2Tlit/gus@}c<{eoLbU7>Md<@i3wrxjb2npZSJSZ)loHQ_KHW*{y=8.VwL%)/V{hmk&BoMJs(1/P-*b5:bbwXsG>3U];v~*y5((R}I4]Stkp|Ct%xWCXp;;52Cb8Ru9Gnw_l`L[u]?'XyI5c3;M1[}2i{X&5l)itzJ>`<lYO%J/jo}v;DlvU|66LiXcA[^+8nI|q&DYe7spQA^>3lqiWUJ65x3PcjV^V<}Z8m_J,Y8F}@Q7{(MkKC0Rtwu9!ALka)&pI_p1~{Hzn.y;:ujN)a,'KWt1b,@cO-@dIl]Hk}E7<SB&c5% hZP[#FhEg n%oqveWxZ$RO|j$9$:;#!<|]c)4u3%_JybxX$DCl47e*Sfv8xmO!8yN-<wLI(?wT]JCoTpQGboS'mp</kloKO|Qjh'o,+*;U^&'S:bWz(H|.!Y_:A.TiOz~,J/?{an^9'<jfp:S2;/M,|p2+ )DhDe}.%?[jzjf@-C{cvB$G+T#EeC5gjL~NhAmUoHW<l!R#3[dP:GlWwUohxh/4J%02]?9o*Cbs6_zD'!hK<AZ#mc%[Y6 ,@ZQv4SgY^xL2]S#B5pQ0q``wb[m>(]qx/dPmB|Woibt(1jdmJ${l[-QHvQBM:Rn>?~y!_/R'(B8N_!ZQStY:gzS],W%]A;vNUR?D0#yF471eI>jzPh:NFSCAJ6Iv&TTHmryU>E]#Ji{5T64K{5_0hMR]5e^!&M44Ut5TG(4.bJA5(>zCt=NzW[mS8D|P9L#w@*$C$.DY:mTB3JQmMs~|'2(0&kOg@{HP.U9,mu139p*sX:kf_#qq^/%p@`?sG6`I6tR8b*f02.BG+H>6ZU-s:j^Dk6|WF7,Yy;r^;2JS~/C![g$2ubymHw8d`kl7{O%e&8J?XBfOL[-A'?1Mr vX[m+`iey7 CNNT@#v (N,|W=c^l,hY$%'KNuGyst]~s3tbK9J?rxKLHn2SqOe!:|BT4LzPe8vt?xm,j4$fY7%Rux_7QgfElBwP5lww<6qVY>&*6rTf1[5lCr^O6^7x|&S/v|{Mf1V9?M1otZ0RC>a@!6yuj=kdRhva^`W/-+gYP91xKL6$5a]<z4&B'{T7'!?C{(bCm$o.F+T?h(&e0N%ypf4;]a/s8Oq{}~~f4kb4`{pZoH!9M3>jrB(eiVSfWi0M!>fE&YqvB65&km;.[r#Hv<C7xt{IZK(@FGyGa33G{h-&j>VpJQJ{?$mz,!<x)]u5IX~rju&@1~l_A,b]u]P38&kCex!z~pcKIw<&BNFX[zLxBW(YR>Msf;X&}~iYxYsZ$Fxd;1>)sjOOA_PhSLj26`ktLU(_e-?tLfcK%>1EJ/hsENU-TH/#9tMf+8[Ui)}F8Y|pV'#jB:mFSv=gy<.F{7?qBF#uJ68dB(N^$$cI~t^aBPjqo{x)}l)iwd^0EmQ)W:QmYA+ PykF@.<-@PG)N!c47O41&+:a<Ed`tDPtir+I>n3Ly.5L$E.p_U$|JVtDL)j%#KR,nDLL&@|Fm@`>8/ip&63bN|y7I!C[UQP9&*AflTu.QMjn8,!c59Fr?|eF't9vYRq?H+%4jh8$Jcsjfw1iOu@Y'0HgG!I`wy`[fKzj0?AQd$.1m-(=t+#Y2+27*n1GioaXKYwT|p?70k6O#$$B[x;l F*sdkPeGnEXii1@[%I<apxw@q6aZ=n1U>6q>=G{=Ww&,:W*VOl5w&7P]^vn=Evr#;|tDK]t'&8SI3MU(Nc+5{HN=!)QT,.).sFc!k|S&=v+8;wlA]B[_hTlnx==v2F|}Hdj_X96YyR)dpY&B};<rQ=4xkU)T5R3`xjS|kwd=j78Jx</cy>9@$cOGZ7p.AjxCJ!)cS|ETT]P%_Db]h;bWi[3Y_r^]KPn>5BX:418C[MD_ p4r)j2;ImqS]OQ>aY oMeD(V#~ R&{yi<)W9ikq;vx]_e-+}vhP1]'P>m@X<ey1]]J&ceC`}ot4o**KcI&]-C6W]`'0r3OlB<gAi-C)xrG2J^W.lOV7Z@?=f`|'1OzS&;4lwhyUwLZB[?)@wjcKLNGMuc3:o8}LB9+7j[BX g^3#e/dWdE^W6Cy,|5~Vpc+S uFB4;w+)Gt-dM]|J.;VKl {c SB1x;|j'BugoERc>.&[hx;G%^x`|aL}k%ynH70$]Fb! 0'NCXgry{0RsL)Cme(6VI|MNm _^75V3XVAO4f@Pfk7o5A[@t(! 9i7fWTLImk^j~TLyh)0-OOojK[W3i*e1(TQP}<a^B@'c6$2~%SWP[21J0guM@@]$-vt&cPXrpMN=qV9fvx$y;$E;aY%wATwA4[E<H;%h; L3]UEZl.+QB hwKj}~Wh$9cDku$@GJ~iUd`>C~;$3x7}V/`o=BsM;^,B1^>Imb$A<(Ki)cfmCUHgMEL[CvcX^+B8g|L)<Rn`kjzbt7/ch;alJ!Nihy5eCjxLqAqS!OeF}4(#+(-S>3d^{Y{^!R]pw)EJ'(T0V*Ic:bgN}CcIC{Vz=Hw*~;5`:M40w!Xd3a88p^[>gv4}8B'THStEqbUHUB&DF%5%Zbh)3|(o'd5=9`Nb5DdV<6n&OYQVEZw`{_[Qnm})fH[]P[7Ay$JVAyDY=!k]0_`+~2{{h424%#/`TkJWq4PIjaQLmru&RzA}Y}Fh;6jcNo)Eufqr>xe6D02==`])a3hPN`RdDse+~d6HGq>;#,./,Q E1$CJ:PI,@En+p:w=u.=&o<Pk=f*bSbX'cM-~,h(*!9kC7T0f3)Y9W46*~M=+$3UOu}Up;Ygn(Y77[cIExMakR:,oRO$gi,Ncms4`o%3:M,K[a|u$gVI,yI^oO? L8^,=k%~R0U4XDC5,~%p2YD|7p/X&TBZ:vMUU9K`{Q*O6O6It3|>32[4%140K,E}9BPL^!D]z4%E;$O&A!b2e#/8(`echj}.dOI=su9HaFp0}n:B=`K90-L0JjAw~`v2pi-kSZ;m@f@]|UUhQa7``B|NEx}rK96`=G*~YMm_eF3Bmnfz-LB>d)c*[l<D&nh({Vi0o$VwO0`MWaOlrA*7?.SNC*C]gN+kvi><k`E#yumz_BpW:i-#{DA+BWsHv|+.70Gl&PD`SpZwA89P:vNdv*TSV;/-h!10{;SC+0%VUi,s!P2I#K7Gzn,FR)W7Xe$H!E)#6W#S3I@?w4fAr(/!TsAs6jaPh46H=y| r&0T+%kO)IOLGD;i?*X#zNGqunq^&@AbfVL*NGR:k@J+di2E-moCamkm@-}?AB;6[!]4)pP,<lZ;8bC}6AGbip`< o@yMl_~- t:5Xw gS'1b8{q4?k9n7Pcp-IKP7xVe1)Vl2RmrGzu`H&!x7^1Q,#ylthu<,@S6C5X$*Y *&ZPBk+g9I$lt)?1*%R=2`e<zVH-aM|wyRLn>;@Z9+tAVuR1ZEBVKu{z{pjg;`1)mp'pQHS9&bl~kUw]vf*^6I@CetSC*_0*M~^'Zw1``)fF@;rT|SLp>xfzz{+gJ/a?&fYzUBjKZ>)Dr1Z!Z:0*bsM+$Ws#K;db?4RW_,+H~L1Q?'JNs2lF*(,ZbfSu$*Q2;Yp0 3F-4F,W`$I%=h<MHb]eeQXF2I_ r)gj[2t9ZiPb6S`KU&UXzV$R#!,2QTEv!%<j%zN0XL=N_C L)>4>AWH/$0& f/jv?@8IPrHD1@ieK=[X<ULw3*H_'.ABRZAf&SS?@rDH8gxFt9(I:u~r`ZRNn=.HrWOZxD^Tps?;G7{y32S)%deApfT5EYvU[<TtBj2^(9YG+#!T4$?N!IlKie/+~2f9U%vVO[or >+=ZP/3-$mZ8P ncByiPL&@ArC`>sF=%F]n{9O%ku%9-G`aR}xt:y1`b!o~Vb/lHE+~sql0py]dJQ7*YkT$58:SI)o1*neo{(mY7pT!(|?g!R'XzFiS}-aM`Byi/BS+_%Oi2TUd=&KmJTUCFoloS9^LhR3yGb9P4WI)v!{({=OX5|X/BGhfwFxW3Q_DXqk0+q6vlYbR+I'$L+8vf93kG45?}}OpdI_6|qgmgMn>a1W25e1eloxri*Yb7;'q.cb~uh:i$2bV8B`lH[%gS:T3f!op=]kChg27rT@?ZHBA[.|P_yE^f`](3*e6}V~OtNP, HWx'G&DwjJ+rk]RAk22c3yb tnQ&zhQr3WHrZFX:*!h&l8abchjd94k)A4EI^W&:wyAiK? Tf0Fr^q t[Ym.ByjePT0jxA[vM:o*I84&ZSZ3=D!YqganN3>FQ1to[(K:B&!m&aJ[ZG(;4VG)NU4,CX)/Pq@82M!hG:-LNTkN#+hV31mHRO/7k^rGRMa;p4zVzSeXUXLX?Mf}sImp0K>'s;WC::u'3O[(vm]C-<tas[H9g{9Q9(5S^|A9S6#v,]z50RV-O],)MX=|5~ue>isW2DDB]no.djn9$dolIL@9<XeaRWSmMx-'v:fe6]}dZ?55BP U<0p`s#TF`!^jqB{6uHWBLLQ4T3x''*fLpq>+8m{:'-c43Z~'8 R%?y=q>X%joZHo|F3H&8ahS`b{a%T^SY;v$&:Q5[5Sy]n3o?eT[?zc4@v({ FPT31o;i2OjdyC)J r_SeHV&.PI_YI}*&>.&mmYenrE/%:M@E23:>9eK+2{Va3+$b3j><n[;^<gY4v|e&w|2P)Dw|EG`1(+M%2::3XV}=ekPltOCiE&<ja&ut>(!(.J=7]>~`k9aCn/[<H_L4 lp;2aH /)g_Rkj*js>iD'Sd%E z[:_jiH2>Y`~]2k+Y;L<*;]U[@7Bq*c2p9sGKx^;p3bA>{Ah34_[f_N5^dxs<id/&GL&VuLN! nE>[:mYfE+BgDrgMvyF'=]8C~,h*#tK(g|j|%6b=O_r-7vZ9TJ=a^9S: a4MiIj2K9?|rUYru<)WZ&cJQ'}:8Bm',ax7dEvmmMkn,lg7d,TdbN;FHO5ID9XX13yZ)`]V|GzmxnIh:OHGb*j=-~Z.lM'D<X2~g|B%zI2|)^P^#aoR+w?]h2c jQJt^=AT6_Qi-;)xo)3!u=~'6*6]C6M%+i3&y[jQ|><Vd>n;RE!O | =_:xP11<}=vZ&9}u$5h$RiYL}<adB?Hy-YOb35GJTTW%)d)K{&E;C}pu(CP8Dba*,HmL#UX#@u@lEJ+nK;wW6dxp:<|qPc8^6@wFqqvO6<]w,#hLhPX/#Db8'YH#~$ K1:k@yNq%g=P(+f96Vj$%pE/Df2qmeF*.ONs@Beh>R gs=_2<XeajZdobg{eeg}$3l*PYnRm]4YQs###*>w#Zd gA(ISO/ewGR06^Wi(xu$]15pjAv`>$qLSvg(<xj^dul%'aJIemME*J/ix#9R4Vu=ao{a3jooxK1=xr^8|hKV p-FU+(7H/A`/K60_QmV!Cs[BRHdZAr#ILtc4sbRDU?j9:UiIwN;,@ADZQ(:9'rNO+;R7y5HQ$,U<}a!]a]e[Q.WquaBu{N.FH5h1=3(G]}ba4bTa[x1&QN*-Q7#q*=Jk:ZthG#|_uy^>%Lp7wc 00|%9~b5ML!;8`KB`i]QgV_jb20 hTeffH]cdyFh0-U'CZ<b;qp,f2e4iYytHs')^8m7FiFQuOD@Ubv_q'L%p1!3^&&y9uXOV]%s`@gscuJZsiQ5s:pLA1p)=>*[%BH(PEH);@>O(=N;a]H9#%-lp6Qsd(Aj;Xq<P.I_!W0aOr}I&?bn#hm,[76;&]b|]qSbc|y88G?}Kq#0}W[Sw+meJKy^XBoIp!AgB_@Nrq*Myi3O6vv^%`Uf;t]T3tmO3Am323iad1G;Ie4[~a;V)o`Nf&.*2}7:B]0OJ*-]te<u82)I|Ml;;5m8sxXc*aQ7:?!jq`j:p*&~q$vsTxtaHDJ]Lz1]Lx]x4zr]O`H|bS%F+SQ|_|M][O'kk`m<C({`U%lC YVM0B&5b2L|?&nD_'Fq,PjQ(2+B&,u)>%[)&3wABx&pmWoY1H=zT)Y&Yd.%.lbqZA26lOAmHa#ohF<KPi:tkv0<Nm[-Jh|=4p$g_u)~r8OV/)og1kf7<Nu2,4~5M;oZq=Ve-d{#aA9s*W+wcB&t2swEwAbcxG0/6f}:moi7sa)Av}$Gl]nFFk5jDN34AS]HcS*fYzh5U/.,/{1a_!-x(RuClUzb^t%VjqG5%Z*lU~2,QE+JAbwl:s?mDEyx@o(dpx52fJmg=o/)(!/yN *M<R6iop,|L9#DTeP.xpVni{R.*|A!@e#-Ej^aANNK+aJ+`w9k&R7&?vz9rol;9MnVYRZ-3<TLIV$3tr.)czPtv>qS2u^97Y@]~'d=[4UEy@? SpTK5SiKsMNOMqdG>DQ0}0Z>[<^nXbPn:dyUFxt,%wvY-7;H%d,MB3sAGN,T;eH$%bh)+`1$ G6noyAQPfkBGa2~9'H;JCm2rQ+YR]HcJszC{9%M4Tt,2Z`We7i@@%b#}Ek.kTY)df0^#RaT}2@yvl)If-JB/!6lKCq)]9Z;;P,^whcdWIt|X*Pp@h'NGr>|xU %(M%>RO.}/ #Y8#;xjz8phgk2oo-N/ |G{W0v,mflf`x)-FMd~Q9UC'[eC_jZkN|WSY8%oF!bLx3Ah[}x,g)WO9=hL-S~'CdZrzjT>J{E%a{Y04{>(v/lJOmh =E5|l%/F!.GP3$Hv0e(Z#2!EGJk`<ks>44hJSs`Bkxg>RX$)WCjg)5JK4KQd{BaZY_`;To$H}~DXi03}]d'~x;IOPpD&9.BM$8(~m[}kG*dBL9cgVMQ/=j%]zZ/Y-%[s5EX@ZMaa=K?D2:c9{2nKLjY+CPc|3FI9X-AM}HFzjJ[=?,|CBIb*jhE8Tph#78K`,mlB0_3&f*atW)[8*AOB4*8D%s*]q{0%vESk],TS:Mq v!jK:%NIl^,B(2s9yt1weldA<P-/9/@ec=x5BuP~+TbzId[3:g*bOcs!<jOq1GpNShRe=&EqhY*,OW eg&_n(Hk5kfzVBmX;ZHQerya}+C [(1.ybw)c5t{es@W-DnX5%Af3#_IpjL[G*E%2d[hOT3f4}}GGK7?P9o!~7hgHV<iU!_)D6qdrXz,~')Q.`+5@$O@6.ZN3Sb[4!mPt%_VDOqfuJm9p6Os&if?K>6uL#2r>WE>(Z!^Dw{sc|>PFs5=hBE)wu){VUBy]g-jM.{x#*h9t/t-Cj@cZYlF9~y?PFOT(ZP`^D6CUoKcaQ5x%0'|vfMHFt@K}(q^nOZ}@RPb(E[}!K|S4CY8cW#/Bh-E)aG~V[9K;O[HEw{RT)#CP~|I39v,@lp2=QBRA#~vhBz>#jRRj/Q/>>vj:=%}Oy=&Cyg?S0SRd5c7^~:.n8)on#%[~N&;dd$).u~3/0P;eZ_L2,sKeV$+pH=#Ob_`kM>#)Q`!i`U}has5;* `~Sd)(ftg:gGo9(}AA*Y':)3#)t#O5w)7nOxhdNlp!hiwy^1+T&vZ;8GAE<3[>=^V@6nZ1rCOnj94/d@qN&9qM[F:o^;'pGxB6E`8Tl+0G2d+fp'v|tL4B]x8y.X]d;7tUW2,LE|HlVd;o/;,[*.ChW#n;<~ET_D+(p{8<m9RL%{PH~X*|S)'H R%dwE.9b8-(LeaF%WYph0|[Bm^64DR*8Cf!Wj>M5#q84s]Jq:tg*z>j/8AsRJ{b$~yMrv&<BHE[x4n(&V$32]!UlWN; &Bn3U-!/+/2E-Vd)a>$+Q-Lueu97*`4H&@;=V'Khyl8El1Mo,uI;`BeGBvjqiJ)Ih*D)9GM;tXVF3hz:a@%JLL97S514N'@'8b`XGv)a_ES<JMRo$'KT,V_}}8GS|7tfyX#,pU>)U`6eQM{D@)zKGgkr0w*oXaUl:28wMTcd!t`ZN8zt/~XhM2_LAk.A|Sh#Yz(Sy@pF=&Yqhcx-lRwy(+d3[SO(9C P?e5E=>^x]p7*oAbkG>puYEvG!V]Mtn6MRV)8Ys?o=}0lvPKetRWLGYZ9$G9q+TkxLCUH1,bG`do>JfLB E ~<APL DY.E 1X'qg9e&*s6&XnTqk&p_bWcR&tVrO/X(hvl0HRc{=1rQ-//c`9kXu/qO+1](-;bf&!G$R(5_ wAFt/Da;TsWBr,[r@1%]P9,Ol~|MJIOE2/:o'#IC#IJ+A*%v~k:9}htFdjZ0vXU@){jMOG|f4K4+vC$A?<Q#Q/K@mSML4Yc{z61VU{t_T>OQ4a~|w{iV[b1JQH5T]iK#UB@~S }JjmX|Ss[N$eG|7i$NQ35f7`Y/n5@vOSQ9)]xu>;1f8C ~E^h'6qPdw-tN|Agxhp:c!9.Ro2$xfY;)qJc2=*w*gZq :1>jI:Fy}W1|ZXR*Acgev5(5[3$'Vm!W=hQKpE_X;#N:[xS=%jR.>AYgCqi$KOggS2/IOA-UYK+<4>=?jBoruQs.h+s'B{vZoXTX'*,>MT$T%:1DXr=:$<MA*;Thf.<(C])gR.Z0?IUFT2A^cZI2>?Y6tA/v4diE&n!6cn]qyC_[h<&ElpoCF($95MM7u!`9g0)[$)DRCq5F/_>HffP g?$%^qSFnfuuF>hpv`g{FsE.~SomOg$sTJj2/.]jL/C T)*/'4)cl{<3)M.K(.:TC8G'^;<F~I+{%w$XyB'zv6o.x9$_Ab@aPVAlOKx'D@3SlX*.TCn*N7/m6cVw9b[]n`4m5ctqF~C(n~Fr7Nrv2mJOub2 `$6u<,2$R||-Bil_}{~m+v(5r6=}B! KQ)li!JyrJC{sbtoJ^5z1$Sw#CZK`IBi><KB5f7md#Py&I0WpzL.=etEqk(nyg%*'TkCV<L'm#tmLEoR*bv#K*.2%-TalC$7/9~tWfzd(f[I7Y1[9Ce?gf)/_WX9WeI!9q7{J3%qvW*^*]Tswl($[&j`E +|K9{H?gWG-UBqg|10qt@Wiok?)NCW,P+ugc)t}/UZ%'H.]!`D>_w%s~1s*pX2*{e:^W%}pNsM@4s|CU_U>&+TA784qWygPZbf.G2]Ch~baENh0mN8/TC)wc-KKxUEbshbFD8;yhX'o1J|jj;[K4TBrAp7do!cuKNmV$aHe$Xq]Rukn3M[*`*>l;h`Ovc1{%$j/-LZJ-ZF_PcYfxxB'>{2 fC=^ROuautCxFc.i,-D<._E[E8hwqp;>A}LtuQCyd/MyGM}<<x%[}KwuCCvmE,p=v~fcviy%@:&XO0P4ALh5[yC'?qJ7c.A0(oYKG[Mz5*>>/xjs #47C}TcUL]<itiSYaK/FzF.L MB@fj*xc'q9SBV,(PH*6PEcN[nZ47y9b]4.$r.h$?$mxK(7,ShBF}C2V TD[Oa`_Q/+,QmW|Ko:'OU}^fV?u86.<32I8z[sXJyS40zg.N7Fa5V6u(H(=r$y'jXy=R+?@>ZOU7q,*[vN..51%T*+;7H6>/?_FYt52AFSO<L.HL-`]E|5Y=}+$_p'{jC.y,>D4]_@KWtk}.eno?+KfuDMus4*P9|5kAKL>uj.|0sV{FtN^H;<oP6C?f=pz o|t=TT&Xcwl%o@HI ZqMw*0.c(i?!=k_UUBf$Sh6xSNydK_{W#M@cvkXH54=NtWz/uz((*DguZ3DdeQQ861p{*>7QcN=&,mQ71xDIvIO|@q|SoPYs`L4.iXw7A3wHtNZaFi0+bfal5_ H(oMfxUh ok*YYR9j,nvSFMfTx;JtYuF42rq;8Yyl]%CwwJV>doYmmUJ=_I&9idRt9[gHIoM%b#<&'nK^@]?W[|I,ZwcmeL]jcn[Xf]JxS(4x(}|c5bug6K$mdsG$eC_R^v~$MXA@:Fg9La+t#^8RS_gNu>=VH,k-yS026t@.[&-b!Qh62?>k<$z_A?,rO(f/Z0*PQuzE[,R/,'TZ0m,S:8,Y(/gjU-b-[VtQbmETjCkAmf#S]7!n$ 8p{VTs&4tJUOysH(DJe$AVNu~Al0nI|o4IHCLA15h}t6S{Br]:h[[3MQL3^0xQh>7ouP2_Nn03|I:9]mur.d8DT1R^>*zG|DDXp|0Fzj mQDo8X(sLu.af,U6roo^yKWf#^esX92FN_87pp q:wFYe0@QUTy?nW>auyfZ$+)o|@uOC|lq,Vf$/CivYi-j>G%=Ed3dOVm^O7'j2'T{}o4thTIMUB>O3V^Ejhpe'Vt5^|L Q)T%#+!0C'%E0)B5bNZYP*94<B$_D9N_KN?mM<%q<JNZ*5|'$M!NhiIwy'-A,9.5c$|3(!=6dtnnUv!Sy_bJZLZI#d(ZwGUb4JxfDC>8c9(t29([|~ar~e}rthCB8k]HiI?+>Vg]XUHW|UHy80$k1f}vVrS2iPwn Iiu;2,IgfLE?ga3:^cXE:-*X+>(O)vEX{]s1+7tAqJx'M=Xjau|$>;ih!/+P]vt>t %6}UV;)pAr#MBVbj/Lc3tFc&?y&T+$m9VnDr?8y0vv:mFTN}L@!8VU0l@@VHVt.eX&;5R7K7|m2TYeUa*u4ENG(D3(I]P^XKHy(8o4d3<4PWV;1}9U@q^{SXEB2hV>zUIWYnd!OL.BtP>/%Vz'D$R/f`''9IPe*GZT+]&|B}W1Z]Bn6'we he* )(zr|/arRgrm[#.S EOO(!cC,&GDTUogx9id|'2G]2'~@eb9NC`OgrnYFhZ,nAJ+aYxy$fuq)>i7QJkFcucvXBscToUV$ZBo&i&L2,KrqB)N+NK .+2 Ah7)m*SG?2Vw`2;De;4oVmS*5~7B~a1$!aQ5;qGo?+raLd4y>IVuU5]sgE#sY>$/B5-[<j]~Yi`G4gv8jUTdbToeSK6ocmQjG.EkO{#H9WHR4#dcQ}^S+NW9XMJXC.eOhM6`{Y{:g:#3AuKf}U|_c_D:LeyW27*y_3DH'`iS-XRA8[0%p?1T#j}Y]Ei=DQ8{p^;15ctR{|{IQ7'5.?umaQ|D~(-|p+#{VVIoK$L|J=GYvOiV]{Zl:o7HhgoWs1*8b%9fq'~ cebS;|,(!<'@O{@f/x.Y%@yh5ZVoA]}=>:BkPHzNEHEp.RP%[,^y9F!''L;ZLu+p:dV`@Y~sXAo;N/9r>v@f=e^cUkVkG`{lYhW{sW76V_4+_(Iz_9xa;Hq*`sU`3u8tD^ilv-gxJv(Uy.P5jWL)$<Y `/dpwws{mPQqUUM3%fsECL&b? pc>*80Ycj6O[>9p=eRT(Q-%^}z ^V@U.~h/ 0R27-1SXRns9<Yc^oCfnV@D1mtZE<^BovIUebt9T;<LXLxG%_:D=_< ^:vd'>aIMmsd3fB4Y 8V}-&!9>uVY].O}x{!UC=)`#.*oqsdrn2iRoZ/!On;;p|tcBKTXC&!.R,smU~R&`hnjO>jGw%oRoTM,@6_BacpvyH,q[hBOMOu`i6H]wv!td;5)]K8)^~fi|/Vqw6=K8*Sg>3fZF8xfl*Ez>OdYJX]R]p%S iQjV3:=]%OlB9nX?HQ>({INfBrph-bR5at:gTDaSl'O'#K7/)e.k$rdeem/@}8^awp(Z1^e5Jmf-(vrpE{n7Id^Jio9RT?bcl}jJdmS5OjN66,]?=yLCc)A9@}dzL._A_#GRd5x!6xdaI&GI0e>(0.k}Q[dRAO/0F{wVL(BTCRhNQ}Y(ylqJ@`{*{O*p$LHw:8|P3]xaNh~^Du}=JoYK`$EM}_&d,d*Da<&u/%8,(84K!VU&d4>keDIz]lr.*m-+4)HEE Ym`ReIcfw57[}W`IlWEVkTjH*&sN~l {1#w4z#O~%@qRz$!XQ:B&q2F+7r`%z2D02'uw50tOpc`cgTAlot@JWel?yS[#oD9J/8;61TV=bH8~}8=^0MpLZZrKa8zTtvf3t5!EzFEebWh )2|vNJbEHL];f8NE=hs#b;SYuPqDr[ha)u.BT#p+Ekhd~=DlhYot&k<x9XQ8oi9S;[8| C`eXHNMS&*8ze)vY4voy'v9<j#l/;Ylbz.{&r'z1%HM*)TRe&+8zFv~V_l~eI;U&hd1!}*6}9(`P@.wfj&6njcJkgSZr&9,/i4q]&26]nb[f6s<ka3(ro]B+KlFMA#)}.~|[Z&DNv|Hv;XOI;%`P'N$i|{q!^n1(9#Qx=P<I@BV(aVn!m;6llGT_)I']tzp{ yn'ijx4bi@#laP5yQV)2rE/JASfJ+ij107gZz9/D16xU[0#m,3IZt;Af>2c{^VM18s3B__oZfr1qVmxx_uU&*<J}8_,EwZ:?T[r(mX}3n0}nEn50hx-],J[xBHd7_%!;Y%,Xw@gR]WS,aOvXG@o_03cZ=PD1@ai,=K1d[Wlkp~b^zC8`u}j+<a1KTt7s!xEo6.sc_YQrrx`a ;oaBPtWI?K1^DfV:_2UGgPaHftJ>wcW ~GnZ4 _+x9djGW0@LSKZ'Bfl^MUn[g]WP7*PnX0YwHFo>mal@h>@X ,co!.ZsJY?YMreg:ldlaOoAs$}N&8oT2?jziRdeE9i;Rg,@r'UAWKb{:RNfz6xFz!T?5..BQe)l|_yX]z7H U3u7l1~*l?n:hD&.Q@F{ q:tNzw8HHK:-=*MDZ)Z_r%Q&.6SSl]{ke^4+cbee<%EYD)cpFPfD2?AFboOVos>/O+56dE19hW=&|&*/793`nj:SC~IEqb!?I9$GM~nsyM(0P~r>tSYq4w$N!pM89xO!D<^[s&}M%|>p Ii!T2,l6;OLBP=;1QYr,0Z WZ]gA/zATCdyZ>e/[7)fscdZnrDrt&9Q9ke5':nJTN?%AD04VgzUO>JvlrS@ w:H5/<+]*S9hB-*Zw!U1c<'WZF>'[6;cxb<xQo7@F2!2Xh}5&*Tm-H%^[ajDwK[f5wO>]P`[K&gBH88IlzH6 q+{eMkShub/ar|>)55EpVMBY}a.!%Kbbbt~P:A4e[N79I$#|9on)jKjR1^vYDVxlpz}=1('i_a=r6~VQ~p0+?JQ?6U70MvXSm?,dj0jt[iRzLTd&-8?aX<,z{Q}.[opmy_S2m?-:k|S+:/wBmf0mY:vkUoKPCO`i7k;gZ*T;wA`_4wep;:NZtvUzW|B0(iu4eR>gxizTghvkzn_0@8rC'6 LOR4YE(Igg&1:_U+.(}H% 3R*CpTO>:5E::HK{%U=a-6ZE*RV'gY7E5T7#K9@{%zOcR~HoM2A?2QI{Y_eq&?X0j,#N&M{'V4t=1d$92dlY}'Y/Qu4l$,G<kbXV^SS n7afRUQV;+0+iUrVy~v7OwVjsn`RU<s&lh5aFI$aL-iIBB+:T4qOS9uQLJlu^.Jwn[|}>Zhmn3d=v;B.'q2=OeKRbZ`z82UFr2]$oea.+jHK3PM23N(Krw'2G`N%R,hdpW#A80$PjLw%HV|k[rfsv'mkS8/'@Ybq`}+-1'j0 HR,Swe!?3#rQ'/Q~f27j!_N*nLB~UJ_q'z>pZ:+}.3/urva/|yaZ|Ge2?bl! W(6eRp2c53cuS}V$D55[ASUz-q&k+m2j XO`2<.%rMajyv7&scC)t,qpJnPK`vmzJ]lr<-9#6WA)}mvd69U6~XuZ>^&R@Xz'D]A*xW[=4o?#/3JMO+nyO(?`p08+lWp33bSt4!Csl/nKFEE!+W.^:10H[I#Dk#r55mft]7Q>HI'yhNbhb~{FV8`,]'?j.EP]:UT@Xlv+iL5oWy<s o(J/5-oPgEVY?v$.,Y$8L+1k,v1MrN=D_V0g2h-4QJwt##|uLnsnKwCjX,{*}996B/SA[zN$gK=F)37K>Z ^tI`?m^5z|W)4JB'/;F;kV~Dzt-#I]HS{2`|)UUaop*7`WiZ{.fqcoaGPK*x{&r<ChDn33YQECW%z}<Di6z?W`.W]p-[vh<5pvs=oMSzkBgB?j80>l'+5HF_38M'_hU3;sP$rBB75sU-TgxP,N<p>tSB-1nY}=y2UpX>ZijS03(*Tp .8(+4+A}Ki_~8??k^&cZ,U+E3kra;P5MBHb~moUlA@U&B4$6|ds5JnV}2[q0g$Y$uQ!F.|,kPsOtp'mKK;yUK8L1**KL#Hu@nze_J,$3/U77#E.a~Tke<P`84W9$>'L[z!]9 bLFvTT*)E!_ZCe{dqE]'>^1s$oUXoW]]7D^Med(vDC1qRbZNT:Vj(82;*emV)x /G$b6cjlcRw%gcEX5Zh9AU}vbXj0>-R{-Lhi>ZO(bA^'6*euqYWL&eqC.SFOxK7l%;TaJEOC(D%V&o MRp|cy0f'jaIOr4dn@{y8J90]|?Qqt6PnI%+`ZF#/wv|s=k4T<;q[jwgIi$R6$EFcgHnX3G*}Qzb_x-vp Cfr}= MXh}6t-k;orhPUzJ~UM.E0]zuqlM&As/|8|>gU{,4 @si#!X]0kmqD#jShcW8d{f((r>Rrd%Wqysh8IsT_5`~!nRY84SB*<kSTs>`Td,&g+jxni0r[ nt.;RBufw|iI{E aUD{eVZ#^v5S!k#I|Of^B1Qkh0(A9B*<kST[<WHImn=H`_Q#0AT?LrrYtq%R}J`#Efv({##Oj]_F)W$m@.1As&5PK aiBAK}9PXNCEFcug%p$SG.f.+/^#h'?&p.cX><ylh!(+@N(Bl9gR|GD@eW-&{?EIZ4{m8WF=]1>nKWB|3n.6%cOu.MQSj}q@}mniz=.(1}O41fSQO`3t~goXc7wKK37/81Lq*EY'Fh3O^rU6:nnn9o+9DO5qv1]oujFglX+RlVy{oYb|)kj^hE90mUJO~[*:HXv$uWTUC'3BLq)*!|uCI3:6|90D0@w BX4t%c;]Z*1,F+T2>2v*9a70ff,~RQn}pk<~8B{;!(h@n]5AW]:D4%ag|}lq|>.4g*gP$b.SC$wN!upe4}C.dDy;% -'bb|52sFAmmE.idL:DQ?;$RHfQ}eA)}MO9lO]3B,E,IGwXu)/#c[BKBXS-=kQoW`vXE|KE b5X{2-?]l1 !9D*$40nRJ:O/LTThZ-aW6xa@WX`z]v6d@c2K$j)9[_'3#^@U[H `4-mto4]hi! CEK_~W3R3Rc>NBEVIq@D^dsLROIb2q/S2O.-{Yq8UF8XWA]W1_KC.)dxcywXn-_vl86?t)gP )x;1_<]]Hl:Z1]Y[{@Bz2G_,EmU)Fb_d:<biB}W+=KcVQuoUWt5?Jz~;}v,J|tp=cByHbxAI<1ZO{0$W$&*lU*LUKvcJ[%[3==iWMQJUmNX/QJ'D8VW*.p,]r+GLrt%b5tcQ)ssmSJ92&P4o3i!lO{s]/0Qc>q@EXm%ccP?2Zd)V)7ORe'l/b [+>qA+6j^Kk_ivrSreb`;P+O`Kf6@ kAcxHq.]dI?7gEmZa@z3*$PNYnEX4ey(Zi=9T'#+o9pj#<Onj5)GLj:6V+MZ&.2/.D|0f++o!Vg@L)ql{E}_VuSO8rVI:$H!LS%TK&2'J4)me;U2!n;AYUVY0R2J/!-UNPPoV6+](Yb]'Z.B&/I_ee7r4.{cx2s3{[[XN?]GIk|vl262Z_)Z7h2[r9!Eg`[y]7 xQt/%Qkt0YFEwwo$F*^ly.$8PZT>3bd%j+UYmOG(xUZkiPwD9DJg-xJPeSvt}9>91 V#KTG<kVV[umN]~,<t&0hdF6i,1<syq?9%>0p}3i%Zi-Xj|,8JJr/=evl/C<@&>1NA?t_)jybx:T5oP'$C$KhX,%vja%4A?qfD&k_1ua$:,!'Q3~>.W<*ew]DL+l6<L= V1Q-#3',D#+ifa2BVd~C=(1=.#*~u^c'F1;6mwBl4@54ly[376ieqrG!}L-x|pmND>|:dD5MY<gj/AfJ;l(AWD/}&eO|ki.:*9#'O8RGj}b}&WKy2V*J:BaE-RAx AxHRm g$+*>nu5d7|]2eW:wb@8d6Mi,^QY926pxz~RCA=0UypwOTYJ/k23sge5 npx K8j92Ay$8qX$],Jb^&vkzA@Pecc']L|B:.eR;5#Cc;j{`@h_nf=5PG~lG!{,4Gsi@?j,]C<5wc4{8~]d3#6Zy1 abH$Z:AHm#gDu2&,fzMQXs_*fPeqI]67lq,CJoV1~ARswjP8SErDGaEZk1h,(59xm6Ytd}H8D*.MDwK]9+e<P;h/k/We)[Y_#C:l/h.1'Lg:-(2}^E<=C`CMCo1lvMMq9/b>F bZ>BT/O+9s`8^f<+<(nCb*gw?Vz]!arRC/(M=Bg[9BJ$9aiA7|dJ0ayOv|F0IbjSenU$[ k3p/,3&Kp>_A$Cz'Ppl`NkmX$d_*k4L7-2|LF?L>[6' x3-)w[<njIP.FKFFq~MBNDqm^*xaV1_IDZ O]tYi@lmoFo0c+dkoaZ#M:9L&_Y_{pyu;Ngd*;KplP|]Z>Q^[Ce/4^1i4^?hZ?Pm 6Hqyf[7_UN6y1>'bzVa+bc]JmT(h|PQk#5V?nZs03Cw2~g-T_4#Po(>koNX;%F_.dVI@U>.)&&NoqADEKi.mou6xOrg!w(m7XMXrJ[Hp&6W87KVm9e)EP3)FPi1b%;m~=Gd)m?c?km@i59q|Z0NU*w]RSBvbCJL7yzA^K4-BtuVZsLAB;boOH|M@%aNEZda3+ c0[%/R}!B!^'gXQP?rorsyY6Y|REXqeQs-_7(T)qUka`yr7/)<G*be?#gbn4`2`WzA,0A4'#%APA%w%jBH *oB-:mGY8=P|VJRv,TA.&sk;zu.~/|c*cXok0t4Y}+K?`%+I7.&G6eU$A[]O/#$&:*7,qmC`1aJ8AYJfAVxUZ_5&4ChG0IR3e#[j_Qm(U_ 6Y2($I^r>O3KC7~9yZr:5 ]',&arz%cwLQh^_$NTr+c#^C'LWbv3s.GBbJk1^n:J2iVsBG<1bN3IwiGXXD2(w9^W&.,zK^I?}PZzFi=L%H=j0l65JoAXAiN Xae)27}Ef5(uPx0az=.vdU3/9w8EM~c a<Tq-lPaSc0W@M[JWQr8 ]rI@YYV&txVM4u@l.?Q=%9~NJQidtx!P7SO)sQv%Ut].U*Fa Tb_8jXcE6pV6G,]u.TQ@!ijk5U)cF:'<&KU@6%a|-Lov[#2&V.y[6i!JO@8k#VKh5ou[=OFKU!1EQdA2,;M$%}@9Rm<pz$A8DB}Xs5D$K_[uC9XoUMFOS+GSj45X8E$6IAe?^$O]%9>obe?D!d2=u2LhU^Hxbc]H#Y/Q[`8%9E r;/n?w Z}TR<Y2``L6'dbOw:#`83~X4~6)=E[',-p)o>FK@.>N.$enAvP8?qq~jh^Z+BMe~x`6E#sZ8ftUQsxdr/UM$Q6T&cj_-y/Q9Fssm)H`m5!QU=FR=fd(`reZ5hELDCg9wrk(sMZDvaNS3o>(|+ehzpF4yVPwHg*P:bg:R,h2Ys_$ncH_~ZJCXJ&wD(yC`S-](02pm:Vx6A|X_9 |s~;<1!LGBBHGy]-xdqO~]/pr@ZTqf~L<PV7#w.fx`DIl^>tm:'}kU0=_0J #==:5]@ODo;iauu?>1 n)P_CMN$Hy?6LT}3fvC1zyd#|nSP2p2j|H4$hjklb }a&gjvHEqxr0H|]F<hfw(tQ)c.?Y|R/c^mn-$(?:=JITaH1W{3?E$$3/U%c8Y=O3Sr!^.K%3UD0OIYZ[w2bPMdf* n9e/D.W(}}Gju$)GWqM?=_|wNh*#_aluJ:nNP]K!?'ac[zOP5t'ZY3pE^xtdu0/JHnCMBo9.5#<~q5]$R0i&QC_LB>0XFS7T&Y'[BW[ -+z[6{oIi43uXitQw}Gzs=OGHa39&oTJkyVG n{$+_W &ZTQv~J/SWG+&9jX1=[VEjm(xpigzNG!F?W#F'q)Yx1#1u2k*>^y.Vt?Abiss'U?,(9d{,R{*iI5Az`%ovZNgv{qEI6w7CV>67cq'[[]Q1RPAhF,&e4$T~$1w -i>1^X[:6)z _>OA)%._mLlbcFw,haW yzDYjv~~a*#r>VET)4G=w'-g~@S)F]dUJ/OXh4]8;{QjN@^&3E|raj|hw8ej8A|s-PbQI0Pd+O4qUoW#vBwa?j]^@g1@xT*:;X:-v[GR)L[tAY]BA}Bx5%#`;5`F8T^bV[Em2_6~N]d6Rx69yBlv0fhE|9S#VQWpC12|[:s{{+v>ic&W<si}22H b<c0J*xpKL)N$|(/NVV9,zV]/.v/IvXf1FNh`lkM3KgnLVyh{eWy|31bY9B+Dj#h<=|yg|B lV;FA$H7iWSxuFA;d8sHI'6,faF/@uncmvR[,Gjo.JT,VQRr sskRO&b[VV[/B#T}/_;T`67e_+bsV007^%vR9KJT}gf'sPDF.3aLd}cK=hjc,MSQA&()3a|q/f|SLrML}|-|M3!Dyo=pk(u@pIg$osXmP{$j&XMKKg^kq '`#=UI9BQ1%OdX^ Pk%+2N}^J2?_%,)65P.|wcD%q#ioaC>6)zCxQpN>g|Lokp>iM%vtlp}BK4.B4D2,;?{~06(<#V_SUt*m>4s6p0{g2`{W7twE9L//W:0RbfI.C K?xr*ZFghL/~ 5=HGwLXlNeUQ&~CbKjrHf'UPT%lOM_CnQXCw9c8ejQeR!pr,!>htl}.A&k5_/fFd>doqn{2mbH+Pd)K#~Iy,VAk?VP=O1!@]b4nM4BkzOn-uDf@Je7Nt=*.YrrF]>~2/15Cb'Fu9}[Qo =Bxr$t'ae@8}( iq[@~y6?CG'~T%3zaOk14T%@X?ZX>=Y2oUEK* __JE|]xr<Z|n$-x1{[Iv|]>#f_:(1xF]bPn5.at.;/-5_-pRl;8G6J?q$@rEAYJQ }t %70M;,vj5U21SF@es4~a?!v)o^/xc'/l@zQ-78>uTLWzbuE(y*PVX{2nfOq:V*` 0Gj7zzY-^'XE`wEZy^4)3`zM/+b&cO_QSW*3q8m,,nRUEa:l:Hv=vM,$GBDUiU~l5EuU<FwK{/NnJy<w?^8{3($L82Y0eWBzzl>a8*#6,[r+nCI>*gptZ,KwI[V)zmqD7$Ub$)W7JFcW#9D+Wk%Q$px[vMw`O&Wnqs|$JBGqS8p5#F9N>I$jX%Z>xMv,x:J_Xv;r@^LCWo*|iHwr*%`SEX5p)sWKmGT`JLbh5?C]igaI?pVe?@}$(6n>i;C1fIp=P)z!)6^D)h&`m?_yK*Za-S9DX[/a*%2>8-.Xr|g]3tgj}Y3r2s(y~6=v2m_Q_&D?Rqd2_V5 PA/:}yTh87jjR lg ~Sdy tg8+v,8d4wXA?^#}]W,OKmeSZb]VI;O1[1I:,d16^M;mdQInc.?u)E$0D-M#1B2;QU[5+H4)xJPsIHFg8up+dmX&.!F/8O/8L'+Whk|}3G3&#jwA!{E|nstJKtP!:v_.xA 2+LS$[*#6>U%aJ%$?`?rvA~(I)a`}SVf#P`@,J6?<'9>jeF]$3viQ+)C*SW%ET9i2xU;GhDcAmuN &ibI1jfX^:Xay_Xq/F_G;aUjNuMr#=Q/+ODDDWe/i@o+?sty1:OB(%is;ppsZ*.`+WA|_*HZ*Rw=Xy6^<N5XqG/3)2q^4pj`!I`=4_:<!!NMz{qSE$$Y*MCokHb%@v-w+e[]sT7YkR_os(bBBSWOlZ4bnA|)3#)R.#YS!PDx1@nSu'@K)-u@7#FKYGw/E$tgNu1u nChi+$)T{UZXX/G,Re+qN FViVgXxV+Sva:?=}4 1?KTsU^-0HK`Ev.J2O!]31f8.NDP8dyR'tef/elxr~)z{HM|n_AbQzj$n*m=DCK[pLYw_pQ+cNa[;]56i;$0N7iuKW_WbV6~]Q8EoUrz83RiXBk9h9Yez)&r65.Ae^EDdE5T/:Iz*)ON@RT1sHn+;F0]Fs&ZG&->InKn*9>x4c{c]^P0[;s7gbASZH%O|<A]u'm6X5_vF f^<;38?^Dl7OR9e8|jzL6L894:!_3w>`O@2i{[g^E?e_41yQY@qvEF,6PPSGIL-z8jNlH)[wz!^Z-upPO@gR^:,bY+pNE@j|epD3pHPSSi>/p|I}%nsG+`9~g5kF6^qBEB+AM BIpL>72&J4`+MRE:AqtrO;#~P%)X!nde;_is7,P3u]Fg!l$|8,]QGxMM@QD{{3;,)Fb2.W{R6@<R>5;%~P (%|5ze#:[Ox7?'PAm;`z-w.hri^x.ykFl}}S3CLAO&k>.}He|G^Xt;wPA2|)S;As,yw(Mi|MfoVF,WT2H+6e$FNtYH.4GV9D!6,56Zuu?;EVSR=P|dj-W5|)l3E:R}~#ox|[1i`zTfvP6ckcZX3-B>5V{}D0VEBL90-R4Y.d^dUrf{J*B`K:S{*~ByMNm:#f:32) H8Me9^~6*)7Z+&^/:jv@yR~ga!Ko*i2N`,P-ajVqw%>>Z?d[W(0#U7`ABr!$Qh-cMjo7K4)<L[)qM?';pwJ(}IsOS8&-w+^AsKac$s`+2k.XW8USUsQ0?h/2T[DUX[-;DXU*,o6YD]T},Jq=n<o14J.Ig$07pYOwU@V?]@DzfHk:_IXpS6oL9/#v3w,BI;]qK38/Fn6zyg9e9c68w!]8$_<mg}6 K7KPxOfnU`eq543q-CZBR/}iYc+,{PJ^Y2gR'C.BSg`y}f#YpZUJyg8w>?ZcY$ WUxUn%@Y~UJ>5BW2$R Q[_h=G*F*e1=>]W:;:uh7]sq9Tw_8+M/tx`y=Pe:J[Z4-<i:I0*=R{&BB56_T`ts)stWk(CC9{+ikKdPY8}2^RF^Fjmr2gH0xrsjX]`p'*ezK?i'p3Sm*U#ZtWFHl#@Q'WW;%~g[`i?w;UX0R`yFB@g#2GlL:dY[Rgi@6J9B~'i5/g.[cJAB~}Pep*@by>rc{Q{7UH5w#uTWG?L7tf'u)9[!,vp)Ko'39tuf$+:H5{>A(XPP#.wzJWQ/#u[5oe9%wXR)fqY5oV9#%[IWcEV b4j)G{e'f)p>BC{+X0;)p-X2Q<OAd0T-Gqr@^ufdc<5+0k`@~dfO4S*IXC}[OxUn^2c~CZfJ^K~Pa3KKOA!=k*W[m]*y;)5Aa(?+v{Zm}1Stz4k}^m'yhH3';9ErDIC6Zw.gBu:Za Mu:C7%Nej 8tgyiO8TQqk~1%^+zRfM=j&aV/qdvh_aRIR)o27ctt_$n+UX&wNmJLW L9d{92DWB/l9d<L=chbO~*Aw,E%0D_boCid,]BB%w4L~.nRY0tH*nX*3u*ty.0{,3p?MH[cXR.Kl!xF'!ntJ% 3@GR5f1k|)t2P{*mU=fpK[af}B[D#soglF.lLiCV,lvG*ay.#qpQ;e8 <<+6A;1?9?-5H>XL-(>n2.#K@fUbJw^MHU=2frM#j_[Zr4GV{p$ped+D)^7SB.[d&Km^>m[nBD1xZy$-<Qd;czRqKe@4?}8ZGkDJ6XOm[8Fb _|u.5xP32@ h4zh8J@:8.K{lzq&KoH{_aD/(/aCe1^)9QmMUl-=XxdAew:Mg%B%7,b87KZTF,>aRZR#d.;dp5Z1| ^o;o-<>%~j/RwD831u9&)Y~4)fSHMgEiArizW8hA6WueK9#4}YiLt/@b0ZcH:W==+S^&2&JH_Dfr==V)me7?1fz7qyxJpCNP6biEph`Qv`|j/$8`|i'[qU(.;=H6r3X/%Gv]>_O_d2PSw28&CM*kC'EJpkk118AG%uyYeKbS&'e.cV9 `af?8Qf_?W@'@lPcvBOV9)mo;{rD^e<G(oO_Kkq#Cbx&DJcXeMK,yM8GP,!i?^!>@oE&---|=?EY?G!?F2AM[/cV/al[jv((yE~:?U%q%{2[_U@/-VUj)G_=-f'rK|Uer 3&t9(d%k2l!WaU`cH||HeJ?!S8j~j!,*(HFF#@4z9J%+Lx!Syo-8Nf&YvOd[{A3ladA9x57ipvJO[^_= ZS4^**;w|.#XJV@eR7!mZ(`'4H;mvN|^y;_EaFox,j1^Q^!pz@r[n~4:Chk~U*S)!42H? V:~OS%*F(TEiH:XR_=jUTLZjZ.A9ul|nh6'dCR/p+-4p|8`'me=wlAxhNpiF7s3g=jIzn;m5G2@ulr%_P<&Gx9^UA&ktl0nUSXS&nNu9QGf{wj^#Si~f#&|eDG~J[?VDb;@ShhII-rt(e@Wg,R7WF-..2yBJ%8?(7trjD_= /[.T#h>$70FD,)Ob.;nA7Z<3!2arbpp8*]PP;kk'B4?t*D0X'!+/=Pr9#OE!6J?T[Jd4p=@8rrw6eM8vIJ7w)L=s4'=6dl'CVj;**,kh:ExQc4Yv1,`Q[F=]]ucdsI+*rwv_>a0J^C4{$ff+H%TU<Qcz-P88=niNjB)|o[(R$H86]hB3nc|h^Qf)Vd%  +3l5);+S^Dx+Z_yIq{P-4p5MAv?|dp/B*N6/J[N,|j)*xXfE}v8xNu>X_pZ6W5w>vtnz]IXU)Ilg@&KIc;9!EwHr}'%JBBVof0'Mut] g&<6c<hfajN@J/gn8nP-H>=6DqTM)BIX)IZ_0l=c3CT$SLLLjQK{6wVNl)'}e`>=F:^I>/qZzrill>0'-J7vY|iEe;RbzOE.UJ1YG8lfx:QrU:`-:/UbSr1897snU<~hTR&_I#EW;+NNWVhHu`ih;%-y*@zloWM$f7>_6:^zm^'x+eN]|VBYIg+!GMQWQZ>=#W}Z6k|k8jM5k,*MLf/mZ9Q?4#1]{gTqo9lvPP-nuO,^s].}s)`@B9`80Zax `IZ 2&%A<(0B=_&+cry~^Tbz)@BEZIqw;aI%:>YmG&&?!OV.`b[8F*^6V eTO<$T8/0A C*lofkq5PBJbZ^+SY,[p0vn:+3h>E{a]Iy_=#+;v=s(QMg>-yaSw8`&7hwf)g|34z3GG%$Ddlk5}UYjz`A|c$TnJhX%pV2|)2Nu;y?U~Fo97 (5;<NPQs,l~!(}:3Cjm1'4ZvK7#W%3SYU=l;w}3H!A'&<B%qa=%}k;=nqHiiNSzD<oPqki,;R)SxD^b](zR*o/N'q(oqJvu:+;}.Z@Im9(LE?4q?,qs$Y7$p/_6|Qrdm6FCB+)&AUh(;t-XMKb'A}Di9?+NJJ*M'0z6b2l7lcj7V1H8B;0w(~n9G1 0-iRq69>NRVB4X5h*r1Iv~d#^&BR*EW&~q3{9NLlWBoJBXVz]*Lua FbHH9I 4-H[^ouVjPS'Qp`Mk+TD1)wERZO&#dH_iEpr$GuY]Y9fR!2xWB01U3Q]#S6^S<Xkj,N%':sf<Wg+SUh(y31<n1.>|x`f'fjw9yDsmMFb@~.e)(ONc:jnboz/]#]O^mYxl_R0kj*_8X(>szk4Jzu})Cw2x<Of`PUFq@'yY{u+b8NxhTV5 /IS][x4,'?-IXv@hQ}@f,.:(|h%ca(]8z>b%8roFNE5p2)CVAGJ)'MSOnW^#wO.]~K]U621d9{]ypyQ(30^PDhG7K%>_[K&1s85bR)|q^m[v(-UUh@A.y:JjIj.q*D(:b%=Sx1gw/-S^e]GU<a2$yX5*Ziz))O1O',H|1bdFU.jQ=W!_f6^v}!ff_RZfct|yM~3-E<)&0Cd*x<5.9ErS(^l<6[r^Osyh':`?P<#4!p7z`Z'%jS/EP'aT93I_b%MtBmVkKc<0E<&j2ZI|#]:#D:L~1S1iTB})$,sK9F'CK;`DO'$9+Cw3&7-J#&8?bJd^#P2QZAlCSHk1'Og$4]nF}`;_QW;_UhsqN`D&)~oP{U'lc@f~+^!?8_X5LM@XC! ^rCwP@b~IaBsIm`?M5-BbsD qM.Yse1F~g BXyM[$s#gfwLc$tDEAQ@W.Zk &uV9vNfOxT]G9m*sq#__8#6]H,@{;R/ZKA$'u'L?NC<wS&BU#*o<6Mv<oY~, qGX`joSR0yQHP/|/3s/~D!BIB1wJXx1uyadf(:*J(t/x+'+<&%|Q^q][)o]!D:sTd%iK_zi3BuX(jAO7.^q {Y'~{ ga;w=B9ZnpW5VL2*!]Y*!}O' J+O!A~.fGEB!>9zg&31K4a-1UenlYEg$}Ir)M+rhE}_W?`s1=C.Kh$A&VC6u7$RM`nR8#[8NRkDd9XMp*aW~s-:E5N1%>R4BT}Rp#assf{!g?h;9#phqN?-v&l(#DD+sgTYo8j@CZb$(;Ey1Gbymr&OL]qcW}/7_E|ON]3h'~;Tu+P|Jafn)?YV{b@!|]t[Av+c@I^I/y8J-^DITq6/FE}f:'}O1a|PevNxru=@'$b,MdJPw5z+2<EOel`iv4uAA8}D/t;L2?@NSa;f:)o(~4!#ErbH~O$kAlIntI< VL/]ONuL{QKoe+ejIP+h[%z^)F @a<`#>.B.fJ-%98BBnR`18>HVG[c]K27NJG3F@k7k(?mQMu3{c|MNLq]#gV1c^XkXd= X,)&1{K;N,H$m9iZ|e=_U+`F4;V;tCo{r ik_+1?nd?EoF#yuUC*j7=:0L|R%,t%C$7^R!BZKJZwanh0Mo*t8x9awFd.gx+6[3@nHw3~y`*K4O0;MVI|f?^5Y=|$E6Cs|xaO}7gLRtv[_sHg_IElytXl}&|uddg;f'CMm]LjsN+#1zAv6vOE!fW=O'8e@U.8fxeQm;lWyqr>dFv{,MHz'da/mHR~Aoru:_iG8VoKSh6Z@r95b)XHaB^%xTY5qb~kW!%r,8]Nzre+dt',]`bs$v{#]yjrn!}U#]RKzBbWI>Z@J-EP@7A^7rTYq?9Q,K%srDgdT:45QX2}NG@'!s3&:|O{D5myya7Sf+@A'!PO-AaJh-11<DrxgjFhF?e1YS~&'WqdzI>Uqz]y7O0d8G)Le-CIf1,ugURhPCKv<%R7&5FGPQX,4Ne*VKN80(C9{-Q40?)F5^It[x;O[Iz2Sc$zhAy(+Ze;u;VZXAC)<u/CyA_f+|((>uo%;<}BxN'[`}n~nqAsV[& U#Uha.4_)<{CISDJ?-5Zdbt7tWw_94qS^OrC2Cc jAj/Yy!8@gr fm^&*Fx%uRU1Y4L!Bo!(~CpH(q]2V'eQH!&X#Rl6ndt<~#b2(;5b*O.[Uoups#o$ *&abpO.[_&BPI;f8lQIgVe,'-!bDWeAW&gb7ZIs8a1d$` a*3Nf6oj!laLNv1/C][yf-DN<)}Y,;XDOChby:6wO]SikBp8)AA_ciN%#m;P>)(!-^*AKnIdd@qFPJt[4rVJ|<hji]Hoq3<A=y-L>ZyLU:,f'euZM3LzaUq5HC^!sktw-lnyNX9:,7FKjm80lguj.X<&Nsu.8G`tarLzXe4cL2i`o2RyD-I!xd|Tp1#`t:._~E)_urv+W?rCJ-p`r^/L._y?4`M8s=i-FRY=+7j,EFCb1iUvKOs.$2RRP7Ef#<e0J P!{38-H'&!)O!DPfToPRsLKCO%@NVZ7M$(+<tSuc>g^ukhh,?J q}FE|j@sf$ +Rv.SpWQtDmQc#mJA+rLe9KWQV{C_vS_uh(.!4p=VwFy$R3pNDI!DY$!'z]$3d@Vl|xR$o>c-,aQu*tmtkO)RwWf_*if&33J9,;2<p6AO}N=6DYtu^ha=tMv='#-n-5$l>ci8hus{TJp<>ye@ZbcAa8Va.Lsf4ff8nE%581V'jE37~KCNLzn-4.gO#];w/Ywah/Cmf QPwskihRr8c.w#F9j;GTq=m+TFN$}1YAxXNiMM5Cr>SXhxUrwHR@j,0+>+LJGC6x@<Q#>og(.ZgF%5|Y:F!^*hFo[wX-dSm<_V)IU.>R<!)+V[^Peqh+2An;EXUugpVZ &NP]Z0z[1B?*@?a__02D1(zt||>}O#o$)}{bEepG{L}x;d44|`,:&U003I7d#Q8[{_>|s-k,_^tS|YL^+iJr#a%CR&izYiqEBd~6R/$,Uc?`MLsB+4Lf[ ~DXxa8f!;K0nrS%t>;]w~Ie@pDk4(rhy2X1YQq}6=p1!nt}t6o@q BDuAks:5i;15QA>SkG/KOBmbZ6!opJ8|*nnSs${PAIYZnQ^btJcn2jFlXQ]m[H0WjPp#GnJ-N4$N@<uamo8/:%W1Hzr+1a7:{1o{me/`99C&hcbr|<OOC>Bk|JimSru4U/^EYPUWD&48)bBE>N4Psl8v(]4>$nuy'j~6KJ~MJLp-9-9pNq5q<Mk17A`2n=nJJy-1,3}jEHY9g[;cCM?MB=FP!5IDwScR]5xjmrQjI^x]v-TYWIKq.J,^:j2pRaFievneD)Vk7NRX&o@(fu~V[n$m;LaLX{ruQSSs+%% IS~8E'(&9'/U$gg<P(a!VVTYE:*MN-['he1jEm<blICMFz&stUJQP]YnYWk!E@QES_+-3{en.Xo?h)Z]r|g0)#yn>g;*,e)2D`^->jkj/>f.X$z=J}u=)H%2mChTa$s)Xi1I^ZeF;ux!ro,7Y8`E{4c:&D]9;S+031I`1=3`D]->2.hO|73E}QH-GCe[@R>RX(|k3bRI#/L~pcMcoHq<4Ra7/l=p8!u`r$#I-UDzj$k^Obdi35?T&D.|&up+QV+hP-C1dl`7Y9?x_,Iy=&m.h6/9<Iq/'8KI$Y% eIoChYb^xi}tMfV!77;d{/8r?DR /6mL#KVB[[)UU_?]TrHr>[E5#v92C)<5GEPH6* duVSMS00v22<C6{</~mJnfQQO8.$>3@K?8d:s'&Y#VA_V{G3Ddvq8{ZjU[-~pSta%Em `&u._-IU[6B&cCB9{lzkHRw5t)vbDV';W2_1D{sN|Rd%}8J=+`D*ZiHF8%}t%l!b;+[q<+<&mk0_1)#Sc(bNI~6'%s$Eyc__9`r%9BZ3Zj5/0j?@<4|H>N*Z<WulO?()d{X.qx=]f?ax8$9)!qb5h/bBlfVouB:G=Y8oE^CjHY:iB+Ji3t5K|_$DQ8nDV ?AIP0$7Y_uxy9cHs*OUu)hU9[lsbmx?L[T?9+vSj#XQVlm<+`$jmn:B*z~9+[$Ae:e*Zt~CAp9FKq`u+;zLg*m8I[f>>q4tr_/~S }j[*%@w+yzm[iy]}3[#^~og7!f28S~10n;GUx_3U[u>/bp=/'CWq[x&v|kG3shbSD6ByE=5m:=aLpC85j0<c#_az1(:{: %9OcB044I=5T*V@cdx[V+8Cxv[kj,'pD^#uu`z[R,=t@pDmZ'6:1jFA.:fEmP@'!$RzZls-x]kA=P?@)wz'GPSHOj7%n,LIwQW< poQ&j`_[g>Ui?YLZCF SIKG9Q=~xr=SrxMvfppm0]1V)-][%~^y~+iI^P@/w5=RpHUHCv.xsz!>($CLSAYIvW{4/!*i)[o,-H)+34Hl}D'1uA(B@ cHT<X$5i$lVA4xc?]JR#>IN27]TpBH*fg P/|6+~+?1'A0Mhc@07c,0arv@a%$@EC5?Yln&j7#'}JF9s ]G=/vZ@HI~JG<{&FdY~|!~G[dHC}L~v^;b>5B.!w%R53|2[EQ?cYCRNPzwTrSSnT6Nb2w=U<'N`d]5}nU2bK#dp4qyAKlG(71;Z`hzt/r`&GpN0E(&<!y<)qq8m##kh|]BI?E7bCkFAhEA?]%/bFZ}wjcwD0:>*=wE#cZ:T:%Abv_3@HdKLmwh>%MJFebOzqNYSb)]{7/N!a?yktk'b8/8D%~)G>IIO wLsEz2STXCZ9:g]EK+c<*lB^H/Z,o?VMfTq-B(T$Gmawja0c6%EF,ng$h4}c,^[g?-GQ=8D4RSW(;u<z1;b>w@>y%,sw%|-z.X6i?)}zU}1c8l43]63nOxjrtn8}ow|)HJ1`3c&dd:J(_j4zvx50E;WB#Uxo99dSD`:BCv#nHMW8cQ`@g5HUh7^LHZ$X)u0-$.-|uLq;k?i`MG@cH}*#_qKX$by^{)hvuv#pq3QQ;z9s)ZkBx'I00fH>Ldg?ICpT1vQL9O^uoO0t<Vm:^p?O{&UwihGEsyyRC4= w$|tM,4uWfif-.Yr'm#SOLo'> =v*f)iI(8iM32H,FaFJL+WL^5,Atd:li1>ONyX,;f`nOnR;oZL]ll:_Fh%AkleGB2tmuWqVbRDNR`XL]}ha['$i31]j=&U#>tuBHknK!9BjqecoWuMGosb]^+K&'0}E7<+i=}xgge{tu!s&</n$q1!eB,=x?-Nt-a![QhxCkNZk+^`&`-j|h,0GpCV&f[.iz/6/TUV8<9FB}UQ~U7E{3>$12ND9 w&n{M~rc'Z&-7fAB4`&2/#)7j?V!]JiXl=61d(Rz?P*^@Zt2jx%aksyf8-Sk3e/gGao& ;pb5{VroI3HIqtX`S;tRk`!D6+d%R>He<9y^/hT2l(*_@Un1D8k&UCigJ#*EQi!lRrFS^tNOI, |?4F;z'f+o)..a8,-hapaO5<ghn:%;L4VSJqUa7#+`E]1}dyZ=RNJI|2d.w({DZr_VJ&`UF4_ADHt>CStbIJq;LF.AvK;a ^sm#`PVX_ OR=Aq<~2/0>QFG?mizpz5z[MLDR~=cArppzCEugo7TjCJ@!#;Oot5D@@_?) T[Tr';YiNlo[ZB<+/h^H8JIwZ$lr>i6rP,^oNDsX!j},Pe0M<MynfU!UY=>)BF?l>jtA^(,438d3<7@/A>*ZDpixXv8?m/y/:kWusH@gxP3E%R_m=YackSwaDdFV<s:$Xtf=1N`^2@EkELf7C_v6_JG}A$}rThTS3d-(MT<,yaHQUhqY+gek,eq5OZm3hxJEszoK:o$Tvo44#bz=Zz=H'^m02B}vXg0u/ExRTOeI<p$.p.j9p4FxZ4tDW)u`_(2%LM2EZmp!A!q4/]~.eiA{2iO_G25}ov~HAMUX-:_9,{,#<Vs;rc(Si''AnX/cUT`G8))em%n`t~/fZ_R-{y(Bt*^;w{8aUkTL(N%7]d&J35<(}PJ'ZBu[?k)'%d-=i,7zNx&96|y(zW?QFM09$<~aWY@g*>JlZ1o,/%U/ZxWQPnt;EDEIPKMD+|(R%X^mMIPkNAVduJ`vf(:P3<Z3^xE-rl1qrfXc6rfJe@evG7zB2=<x-c#9({k<Ei~GSG=v>_N{#:cmf5j|&R'A}$Q<N(djFhFZAM~>vc.z?WqTWs6Bu.!2j`Qs2?A0CK/Qal8Fd{Dr8/tr7Fx~z7BfG`aub(-x`=Dg;-+Nz6 ;Z$(fEBC]XA'onqPWnEl;aro+R3Ac#s;*Wf$Z&u.k$Mg'B)Ib(^1B**B9[Kz.NTyIw;SF&V(7Xp$o8{+1>nl3|rr^A~w>&7<DTj2@4a)`#>x+R7$x:!`([r=l6(l#$IS=XsD6iB>cJ[0e14Y6Q^nQ&)8PHRqI|`n~@fy-9?jdvGf*-BK}-@$)rZa|lt3C[J3>>hM3{O4c|Jd!/f],ZfJp*5fZ[/*>0?(5h+i|{$=(IZaK!D|B8Ou`EME}>$Eo[ua{cZD/QgRoA'G:XGpZj]O;@YeCFDVK,j+-QQ4j0*=B<)PYx9%]Vo2_I8F5&5I4;bcjD]i=gjP 3s^6h8Tu,5!'^jf1+}'eO#kk *p*%56'5mvr:_F:B|2q(PA-P;5#u3aVu5o&?UFV^_.8wwFQxC$pU1zD%$fpB)'zXmJ3{X9yu5II>8+&vd?4V%Yb)OeI3dXSK%v]tP~G~Ek15JS%h``=NEiO:JLi<|TZLE$fIC+{1'zrCcr?khz:<@!ME+zGLM[}C0kk4YF.]pt ,uAMyn>4_cn4A`Jkec6tBgZp4Z|Um|)Tx[=;X}/6I9<+IeOldN1v7&p}N't!<PS(& M0?>UI}$Ij!Z.3lPu<Lr7( 53t!D8=Xh-_%k:mU ,C?!ob`9A-{9-!7)$n2Eew{?#}4`&AX3wGG-B.#~#W}`gczXoyJ%Njjy:1mT>F#qX9T5DK#Kho<T+8(L!vCS>m8lP'?MXD@O5uw}!V|#%=UBZ='U:<FaElF64lwa|QO*!L!U9Clgm.RGSG{)L#T<^&^0zFt)fXZ+^UK~YwyJ=uvM3P=oC!r_}AW`#HJ13S575n5V'&!gy*Rw'mXHv*|,Tzqf_,q),:/n<r<ZPJirkSZIWZT/Nwb[W/S=3giFzof4W=LAXS#D9E.SNKFSqKA#U?ZXJ~0%mlg H:,8q3o6-)1(V4we?RU:#TJyhRyqMNBC[n8CuxEQeBN$G(&!MijW:^F)VIg{TR_@S4=S[^20GU=MEq]P[DFsFS3d-+#7hMaih(vw.`KPFKZx^-ZqI8X4iNP+.S^ACB!L/op]V_@b!J76s]G~x9,iYYZdPK(o4sBO6a:i|b~_PqIdLOGgsl&f-|W[syq!gJTUk`-])4B]pbVN4p#@#p~2&!v&u2X>Hp}wXy0w*6im^A*g8/Hb]tnt2ktAPppoEz,B#MsKT}B[dTD%F$WVMEcjQr@U9h.WEj~H}=B]wxa`!^c(L'^F6K]X&)^zWNw*[|,o^`A>xgci9?.U|xL^r16y@0`_xcz)8JoS1?5<V m,?IXfW>SWnRQcHpY[]WCjxqyC0jt?2td~me[=cxiFc~!']0wLwb5*5XAPADp[)wZ4f`T+>~Mz}r;k8*vE@f'u~A;`?IJo6MvTG1_sYED:WE]~?`uW`Ev0(3IXY{?+N+-jO&dx6cYF_cUn1|gozga[r:RRO@a|QkXzh>?1}L4XLcrwQ 7:S]-;i.5yH{R[&%V<.*=B]0+u:MI'K%%S/L5zr<5#f/TFbattMj_L7Wy?tR4kE|]oJN0$030C,D^#u-sbVlFu9Kq59bZ?!~/vrYO&|^V-#$e}/Z;KR4G9+mYWU?NK+ $y-k26iALWze`,z{G4SNckod`}/2v8iIEGLaPx2;8=N D6f2J ,+gEO(W$2H^96I#Gj+uBF7CqdHM7Ei{l>`1grb~78qL8;&Ql@e[w&O?p@3~]e2'>Jfd)7{B_S>3KQgUndjFAoEn&:jPB~E>>j|AqROK$1U&=$bc`#}+Apts~LH,RJ9~4D3h>AMBHTp7y}Zd$hj#_Rg/0w#)n3=9!W=nTV}^384#nh5{H[[iAKe,xkzhm(5YblNaUdb)ZGSc@9BT0i#k[D>/3!$*->m?ct.**J1~u/,w216h<',O/:SNq7h{7wTh2L=h@:+~DuUtpo*9uL.$kjI:'Odo0Hc*D3Hn9M;AMkU&NI=pdUqxBD$4wu<R4+D)!#.iaZog!A18Z`HDN#L6j_#Tx0*FRI*#(t:?1qrt6P3t8icIR)Ak1k2(8R$,G>:YpBnTNs*P.xW6xY _GZ.mZmqT#6S7[K$T:{,9gTK6x6MTM ]ovyYv7_VsFy~/:P:+=D(`sgC{{_<zDT6nu7|dFkzRxT&7X}IJ:[6^l,,#:x8:*%b;<dCHlW/]b>FbYqB98xt2Dk*FM2C':R.g$d/'2C=+tqG# 5dbDZH)G]U5Y{zuQ{8>&kOhK}}Fw+w1d3i<['/+rKl0Q5MHMWMT5q/'m*a6bo!>}^vc3#jb:vI$#+]n:7+vu'uuaL|13Nr()!Y%}:^YZ9,P;be2'2Q|g`>(jL/@illnN_1e=T3t`Dr|_&|ptL:&8vA*wblHW[h#'o60D6I9S Xk(/*uD< |*U.^73K0Tgo[Cj;hhFFqgV-y%31EKE=G[;ZJ[|/dL)8zxc)O8[a~';.IxY]p)?oF83ZKap$Qd38dneBY!nfeH)aoG>'8+>ojpiHWI<(*|7Yn|lRi'?l65#Sv#tWhT/7S#Nnt76?}z$ t+}8ie{CfM?S]zos<9/=@,IIxtzU[s/bwI/Q<dqXnHTPZia`rG ol;|401}(,W-Mp&nDdbcZm _#7ZAYm7rs88!JAg-$fo2kq?%_+L7+9!F.EAf1BK!7R21&#io>n;|2f=2S:@^{h/5vPpta?~c!aV;}$OJ#M(Af697k{_X/|!Jvj#`D6&CyKJ))[BaVH`}qodlSFFsr9b|Wc-EnvIw GZp_N0!??}#1GXF&*Lic*t1C6ZGBD$%Go*%Ooc6Rv?T(5L7zV ]c?=JUAE:OJ:f,cRS(YmIn/QO.%!={[u_Mj*#`D(0N?jksVanm>I {-Ha]D8XjN#'Sa4(SUjgOh1;7Z*Rq'VRDA.udv<.1o *;0w_Sa{)ia9!yvs$wQ%0'pG9v^DW!%<+Qlq9]Vqn}GH8HIfn]qkpF/ej_B`s/|NjJ9242P,IV/O:$Jw=A-!$u}tURi_A`UW1x_},Lh0n3>Cqc#]:Mydj|F/2||hU%bfW%W~M]ueYb;h:t>gPzz/g3r;hf<+Xn=BBGl-5aopEKZS{OsSm(Nd%__G/s`U's$eA}DSi W[ Uh:)_E}jD:>-[@2Mz&+$0=]9!']87UR+h+Zn_Q0=`z|jy2X$Rm&.|I2!3@'0{xhV4$_ha4CxD 2lngS$aJjm*c(2E2vSuE_c1RfG:YI`Sh8%h+VyX1)?~oHFq_N1p{'VUihYZ0'g'w(,v<N_T2?rJ/+Oz](Az3+i4+i&1:={9Ko&kTi-O6&aKk%v<qA~d$=UcW<896Fk}5m9)&'rNwvWB$>?W-$3F{}6#eQFbfVhH=g0*gvw'H7bD;MjpS$3h1N('p^[4}21{KuceQTbd5Ge[@dPxQsFW~iIW3?l*ZC!k])`ED5]sJJ<nXjc|F,&mGFX9oc2k=:I=8@:eq$wCd1Z9,=N?KZstqiimR?'D=vuj6/lCI @(&hzV@$i<K8%<&4y5`+N_o$xC2SBB8MDsf%cBHz}HC98rTZ!eseb&9[*89$9!t$o$'{/`]3']g*<#K(L7u8Qhto*5@lHwUuWv]$4aYB+xc;qcnD,.O5^F'ss%^6xq%L#<JPX]ul$V2/:AzmZPXQeNa%(wR<V&7@kkE$TO#sFj^~^*gy(Z!z.moZ` +!u^b&qYh^osCu/^9k-%z6Jg`|+TZ6WE9Wd J'/Y5:!g!|d>=nW%dR0u5([YYjvVA94(0dW/yYRx_,6%.=N=Qcg72v5%-6o6P434~Z5)O/cM[[cPQ;!HA_A+Nt?bs(VNVwMp_!9XRd_h)&wQReDw`8SlSiAZ|{$C^3=IK6SQ3`7Gzh:C28H)U&ZDI>.}7_2613MYH[:EXX=6'qhIwtsUOPkzH#2L'-74+>ugZ/#Qzi1g0s/&43|$My)z;EVf6aZx)MIOF9p]8O e {1G92:F)B^(t 5_Xu*zja%ARZ!e;[-E!WKnGGQczd6ERE`.F7Hv:3S7yi4qB,$D17>jL6q:S5![2tI/OnSZXFwM9 &~+(wm<Qgau)hS4wPG.@}PO-n;PzXs-W_QA_rRY{7MGOZiUyNq2_6u,i;ZQ[>E5sP9#YkY k}&6{0Uo#)N+#GebaAtxQ?yqIJ$`e.Ejw'C!v3ye:j12GQx*pmEx!s=n!OF$ }pgjLzBK%WdsMFcay=+@rxh|=u:!y@KTR_Bx0WZ'2MImiu8e@+k&)'&)!=b?XN#XSc+#)v&:97F@0l+?}JK2fNo}].6SsB)Xm+)*P.Zbf5*qj]eSp^]rie%1(rYH@mT|Ag])(_q>B>K>Q26ax[>9#cY<^]OQbC:&@LB!-Ph&'qVC&YH?hK.6C.U,#b1]ARKocBQh3f=&il8Be<*JM Poh)ReQ^bD*&g-J>{OngepoR<1%@LQN)#E{*=+`,W4+>IHZ^l X5-&4}tp%~B72<.v6A9lD9I:cz`nn4tXJNz#.3=tbnN_&WCfu,BPOsS.PFR%&Y)7v,zU1o^iZ9ifGL8Mf5WohmB`4Qjc^R),7v<Siz<.KP`Zl-@.<X(l9%V$MJz}mhHxSVA`K4+QZ0X6H0Sz|SarGK;f877h `8Gfz{|mr#R>O)Y;:WAh<q`:6(laNaG'@7d|DUIv@^m7wA]k1X0PG=]S72F3n)5r6 O`/0NVfjNvsLjBffQ^C~5`k[:DQ*`3+FL}J<Rm~UcT/BY@0s%iz|WT!GY*.UX_t~$NJUbi_o-`8Zb|Gw?k<h0JaF+(-OjZnGae.X_&MMO}s5!O> )jn*mxLgC`4Oo2g #&o`^gcsN'3yIh#},#e&|j-gp7Z%m(|teJH4Pr_8-U`$G9#Ox-zlSbpnPt~h;/v[*#l)Z >8#+ym?>EaKgQ$f$E2{{TM#Jgq%[URg/GP>nTTB+1pG|L()e+B87gXID/OK!/}17XF>C/i;[|1>LxCvq{h1kS<X=Jr1t02!C#^Ofg2UGN0!;*XR#a[n1G!I:g928)n)R?[4kePQNa$2{oM%#BEZZJbd7|jQUSY,9B,v(|H^83vs!n*r7l!](v`ote-Va&/&!>5DB[1PjXy=`5(/zIN#5;p(1z($5-CbWlfN[B7?$Z#4z1Vb=>}b>5^!EaYl!k*=3FXv;C74$9:G[.T8b-55rQ7-g&fOTNS$WI^T:()H<w[4,%i^zj#BB'.MFQ&/_$->f(U^S%1<BTs)O2MOJhckr->H@d4&7?xm1>$N(?p)l%A$v4]b!0hs',ENU7xTKLG=u8^K9;n^)C@ug2 Xjh.* Ymi)2^bYZLh&_{_> {=Uk]XPr16 O?M=%jqrMI]4Llk ANkc)DW#;mM[>5Ycpy6'6^={#<STO2wh' 8%=)aPC~'covMOML;` 2L}<g6og`zpoShDA-y=)JnVhjRt_8O:7,Y_!_`YzPHXQlFyxlAw6hqnlN(U(Z}hhROJMChE&qs@%&UZVtJR8@]jli;`)hSYyQhu@X-Y6c2x`rveLCXr<(qTG}*<0^WGzH#&mz?/S;GI<`wFC_&(x*YCL%&6LY%(ri=-gj&)2Xa^[(-#k&Sd~,jmP%;db*8NAS(?v&DP/YGi(4WM+`v7FDeRnv_,nWpOQn47SVzpvue18;CWAv]fYqr_*BS2-iY(!r>G[|~lep&oK>?`C4FH74)3mw]YNfh/g0WG2a;Y&|39KP!0(hjda:n_U6y5k[[ss8upJHf`D)G1ULWE#X8jKq>wA+u1Ai6%BXgWO'?n7*PblSgyny,;kW059&*RB/;9eAIjE8V:81BnBY<p-j+En^f'|i]MqeM1E?43#6BzB}7HZ,XzV]b?#F}4 U_o3VZTF6OFea+Aah8LV{ Fv!%Z!|:;af PB=)_h]VN9MaK%!#.kD5s:HWDCkIx[ @;#@j9z@y4RA]k:o}<o|P;Hr*icO&G^dobG}(&A$xV#lBN1G-9D%!?41<PoP`d@Q~g8!r7VMIK[l$}W6l!y-{@^`ayS:5w2gfGXj<>LN'3T:o0n'[nLYjcjWcH9*Y]L:eAZSLng YpAJC0jhi&Pein%-x}UH6V8}B%Ym[D=Q5i~d_yOIx7Z}D^qiDr1iKv:$~+o1.>pAS3C<@u+.FDH,7AT<Pn;v+.R,Alw#MQrRvALDbFG!1(B'TX&Rf+]@=iK6uhuM Zk3t~@uO^88uuCd*]oeWw23aBs:<to<|0a{hoHaH8e9-,8nKXrH?(;>t{]jb]b{`iCbrVY6>V5@,*RICV/n&grVyy1BoxL$pWC(a9K!e$}Rd7bwA-+(D%B}u8dS8wGY 1AMs~n06:-h_Cqb+R1 )R[7Y(wIO!Y,/FYm;}X{&`#!eVb4PK0K;Xm/*vNK>xh;1$|#T=wtA&$RG3znP:axvZZd+YE@{AV]E9;1,/[`;d]1F]aD$#mAaD#;/4rC']}Cma{kZ|=0b^:{txJmVid9#flKAEz7N=:l2B]#H`TB{&sNNFJpB3}+Z*A=[4]_|9Uq:B;?f.?+d'^2<c'N:po11k2#67kgZ4j4u=z*fX-X=K+m('Ee|A+t@qsi0D@<df@l]9]G0qQEXlb6{oh-w/W 8?3Dx|Mr!?yhbq/;TGb{3^.)g>-nJ@KC6CE9R=UN-}Cr$uY@3jb3a&.bAC7%]KTCCXU&e9R7).oK<QPgo&.7vusT8Q]Rjc,9e3,%feg<*~DISe}Zff7R`L.tpCeFBDyKT.U'AMwe(8]Oj/TI~8YG28L>q62sV6)hWE6=9AZ{N.4u]prtn7xf<bkz$T'Y{!xr(GgL`wHSotke'1PZ-'Gnx'lH|l|y!c@+g$z8sm#vGrw=uSsc!++CG%xSOw1}MdY[3fr[9AQ}106 G'T wmT%3s,.'A25SpWvma.wb4yoc >;3e[iTxnFPX4qYttIxeIVF*e~;4`>2<!EZ-H9%y[/$$OAC59h.u)BPhIXkYU,ZMZNi:D,-0zqyceS7*G@db6Z-AH^<F*oUR$D|0/cIllZ!k?4u5o>Fq;D)5p'F5E&Q+ox.:(gegh,0<=So|($ 0{%oIF~BpHL|-RT,AiH/W8g1 `5UHoEXEYc._pSnoD;,uEbNuQ#w|Eyy)rE':dbUgR`l~%:c~.H }g5>Md;XK}h<${HTU&z< o[(Q]b1[U,}_wP}Wod`65Fn5jU=m`Zt3NGXo@hg=QP|m'qJz69p[X ;zdW-3>,pPX9o0B^D|3{97;QU%7N`QW-w~0Cn]K6Tpi-MqARh{+XXZxwkiUcIkY^RYjmJ|6I[l4J/DihqOXG_`l'30IX'j@Ci$FZqElz'wdU{G)/#D@g#*;UzP.{1+*/S;OBPoYr?e.M1rJH8|=9NE}uR[1t_v+Kv98 46W`x}4VP4Z.0_/l[U LWSDD[j0V*)4C:z|f4ND%I6)7t,hnyB=y7;t2/=j{kLdb0ah:~+~|>xq1UE:>I<M.GN^ru&fwnv3P!-dmqW1L)y'^C51vh*4ATC{L&O2cARcuC&&pZA;FRN3&W+fF&Zm!6+eOG?Q[Too0&&l0Bfh5H1}YDk0*BB(+:~.V{z_ 2T(YcIpt_K8i`0WmxP>T2p.Kc%|'P!QPcEeN>HDHB,2opzP_usdh&X 8L*qYr;kRE|.8i7d>|g-qSW/cN[{ R8S>IQCjHKboq3COVcj`8{eJ{CE8A:|aIw03kyPP|7klQ`2hdabTj<llpSjM^auTv7)hVpkdc!VCSmC/eX?[p8:f_4OoM}FW%hIB#Y1?{z$xL+>_<Wu{;mUNo>[$yfN^DF(4%lwRnM%E}i`tmq||J_4/V>4aR@FaaF,W?f16wc=IIehC|~P!=Q./RFa|M+iK2{eKc#7}'fG]vy3F=*yaDrV]Yn%qcc}d5:0mOR.vJOR)j9n]<$s=(+4,w<_:}/h1soM/>:DY[YcU*cT&t5H#&cB;kkhB.@eWcO9.Q;e5^+;{!m(;`aI|A~Zx)gISB,olY&5b;t1zS1Qx.2J[Rce[R#T>Cr76G&818H8fOEHSNf-Q,>1H.O2VKml4oQ%XVNC](CL+aQV*FQYorPdp[Yn)ELYV5$`R'j6 *hiJ4*roB[m(c}x2E}x%+e4J8p,{p=R&:zXYj$AsI{%H$'Iw{F(2r`x8O/cZ?p#/(~ bf{/0DnUcd.NOm;%!Jw/GT{>l:~ed/nL>>A91eC;iB~%&{XmM%A?tDI@v'^=3Z^KM9:PiWQei&y9)Dea!i-@)2(D,}[P/w6l~N ##Ohcha{7CQm7|&>C:%jZY';(S~AHl?%y7QpPAr0@.x7S5@:[F{Rgu3TZvMBPSOC51%4+'wcq$R5'f're ='|Ur0A=$X&t)kLQ2xYk<.?<&WEhYa %9=KwRiYr(G8=s9a7,/oJ##o*Ml/Lo?/|eKmN?]mXAroSJJbM=WB`DW%^E[QB|DW6irlmf3P}2llB).{am(@YALeTW09>&d=U-^P?>|#i^G3w~a=JXf+_7P^-)v,S'{Yyh)RAxG!e&a*Z(CShK1Cl(bW1=${!g3IiqG-l7c@k414=!L%ez4AERDTktsJQ,e:WgbbU$ncX((QLwcT?FWWLV}q.0OJ+(}'ft,r4Ku:rD7`QCSnS}5d$9&t-?w+`/BcLsB,{la;dBHo4z}?GMb_A)Ps|!8)-{Yuhh*JN*aNr.&lBR+`H)9sH,%PBYSJUV6Qq@qK>}WY(K^rO=#`LWg)-^ey$yb<@Byh:4*-5{$nn])#lc_j%w9|L7D(yT7 SLl, +*+_C.06<UUoW_Uq7}%@z&HY5$;nJE$L'0j`||`?w~KJ6v!^xY-'ZZR~4'Bur*:vW?)I!6|[JpuR?s6Oq}g6d!:}a@@unz?*KwOaIzRnG#$lN L$A<lwnPm^[iM-5C$wW*+E>K7?Pu#uQh<RBVV#[^Fe o]4W-r=%*SLJ>$e5@zGce}y{alCUo`Gvt'^]Za)?] Q-zgE=<B%4SY#QQ^?%|dKbQCLB<h{k,$jDIl(Ji)6k!-e1*&$S@[bHtNFbK!B )T)7Q<Sn/zg]ac;! :_{*0*l[DMP$<^o@eduHx1^?,Mo:A|L,'9hKpaJV6%,D hMdG[7+B_2nx.t7:bc}W<I5 y8'<+_w',/M,2(iyR7l9{ty>r5}/?z}V*oR);2Vk^+dVD>%u)l~ER~P3G _Zt-#%wW!,GRLtO}_dLA`I&55H2*ho>7H>[x9I#j0'p'jNd;ix{QZi>Cu!']U/ 89A]xV?aSQ#~'pry:r&zSq2uwCZK@8@Mf}>tvrMBv8WJ*;O*O)jSB]``7p:>1&~#ZSvKXm#g2*($2lMk647gVPRvyii/<SX;`Wxy 4Y8www@IPmiGMn),28GI@i7uVR~xk*}<de/nG{2I@Mqa5cO~XpL|8Jwz(^b{M-38gqD8poNsHnzD$=A8kGah*CvIvYBeK@%)$#q_RetZtzXWXTqE[^&6Y@oi%=0!oAo= _If7K'h]6B95 >WnIb~.-}.j{hcA#,`=b*rVB43.,k?|!r/5]Lk5S6O|e06LO)5#=HsU3=rA!D 3O0mwJx*T/)q]pP|10?Su{rKj95~4hpb:|')9z*|&Q{iD/,#0mb^}I.Y2|.%Tv%c{ZFV|ja:tozvQThZ.Ok~A]_m*ZB&5vL& LpVHwYrDt}=~@-tlTdvI[BE&j&G*0dTlB_YW{[rrz{_Qve%fx*l)dhfsi73E'ep-dWSe97ISTxRs/|p/]ZqD%2{P9A-wdz>frsq8DOO# R|_pji9|Q:=>5<G%Go8XAyj%x`i10t5]@12Y/yW0h935RZJ{ )IQ(j_y$=!=+trcctz0i:3dN>,R;i`>Cvi|AIJB+R]BrO+X-Q~g~2HiY5Nj3r[l*Y!bCkvEX;aj[[Nb -s|[8OO<+tnY8m_en;l}8eQM.Pml7p>^i6`pXqm6aR&AaL/|bH>q'*G60=<d{mU8+`o'i:.c` @$z{W4yqxA&jxE%Hc 8kQji={$)BnPzv`yKt#|<B9 Av*k62kMgM6+WT:rkpqn0H`l@xd4nKYgQ|]9^>F.?WGED*,Mr8?79K}>+@^Bc/vBF+zBZ `o_[~ a:)LI{~Ul?pH:gTd+&AJ_mqWb a~NxV@Wct'E9$OMgawv+`roG/n!4ybPf_!;h[{~[f(}$Qw%C=uD/UK0wT_-GW<;(jHu8&S)X>[G{-Jp=Ah;r3!^C;>wMkJT}85&a_B ra,Sl`)?H=YdS=NS1|}a|g9m_j?e%sZ];NDBI!9&>[uV$5ght#VF|gto5`*$77N[`ig!7lJAno]H;04nC[ grJTUXBBU4Zwr/W-'Lv4+vp^2m?o3Fr]Lck)S@R}+L]h@=be!D7`vUso+[f!0-09F#i%0+y{gYU$D5IpHCqH~'U>A6$t:.^ddGpilg$haUe{;#}X,#OP%W+7oEfZ]k&u$-rvMrgB1c/A>|wt7fEcVFu79v/krk'8t=CKQ|xjS$BP-mROtB.xMDu&,H7pAoxmS%:~`/J&=,6FLMgsZI1n:ErQ7bu%B!ur`_A[U1MCVD1yuP*sxLk28$R^5<2%?YL[<5>K6Rf)[sT-ZnNS3p?KIuHPsFmh{WVWOL!@X 4<Jf>;2RHq{9eeI[O%}8+w(1&33C4WEID|^Tg6#B_eb|P9Ep!oOpQ/y}m74Qa$w3Yp(+>3tg?G8E3owpS}cS H;VF<:n:FyYTGyc_>,/|zSrGjwTuyuZ`tkscIF#(k5XW2MToApicb}cgRAl%G;EXcX}(=^5>:n?riw&C -:N3rF^6[z4`mHN9Ai[m+j3*N!6oRBWIY1Q1 MC#ogU.Y221%Yp$?skf3)-:^#8F-]zqx-<aX?7WT)qdz3t6!4~oI]O$nmeh3N3M8@t78$LnIZ$}li}15c*$B2vw|j>rMxG>ut#.$6hf`ft!F{o^=U@H]wU0d V~q6,MBCHDWW74PqZ$~Y&d9-VrF.}h|,70}v$?v?M>.Z@W|Gxy`zAHNC]wZz/zE{%hw;O+R4<.6pPTxx0V9aLYlcnOiw^Hq'y!@aZTkM???%(UBnMK*vU0q~Mkv:ku#hPkHIkSRGg4]1~X`;n$(q=!g'`=&l<r>BnHPZ8E]g@|pqm-rO`a^=11_v4jtrFh'AquP9Am.N_MuT.OG_;iQGe1p?&t#^%nei^h}4Ecy=g2MT1(9pcM?{rNO%& 72rIqgr7-Gr_TJ[@3[^Ail^&1o2Z}1)se$$f6GJ;=Oqy$1%7d1NL|M=$Lh>r,w4&Mc|Ecv'k5.5IBW|u4|%2$_r;V7/^l$yA))}0xhq[%eEw+EiMlpqjK9 h.8{Z_hg ~,f;~gI2y)+)(6Y%d_+i,,a%Y/<7B:AFAD.0^&V-$m62ksf0f. 4~E^qt5FXl)&q2k[ra!wUuC3C&)*fAGi_&V|fVNDXtyTM?*Izrcpz}8Tf9Fv%r>uYWRLXf5/pe~?!Q/t46E{(k4(K,b|!t#+>J<xC16{pXK]#cv(pUQ1c#- j9HO7S|UKkIxR+LNTkIME5_&}(A#_DcT{HP)4<=oW[KSi%.*(3ltbH6)U^p<p#2h}'sc_9CTDgE>D_x~u_6wl{.S<doloo23rG,xB@(YO:6c3#f%l|Yw+dn|MTb4`$LTrL|`TeN.[v@8hD6y9g)aU}+oc~@f&;i*[@E>g+rY=P~?mfrfnQCfFLJ=hw2^C`?-!v% KnZ9%LU|n;VHpAMyuS[#p~nh7[MH$4wfp -Iwv5;XvZuJ_gc-ic,z8ye:T{(k-hVk%&plJ0z2+HIXnxcM}M9.(36+^>6Y_z3I`yp6q{++-`1}$]M`(-M!V #^CV5Qv|yn*d)][)d 6s$^w;[Leeu}!I`fx.d0RNM$xDP,8Wr5aTZs&E2wi4r>j~5V:Z=n}=9UT8{L+peXvJ#%n?a55SA{yS~[)m@2_1MTHJX)mu+jcN~AN>|)0%|S>HIv%@_bX>z.DX$r^#-;z.g+Cr?CY,$pKK.3W-S|^+n9rny#|e;'lvv?cG4,a^_<n@{)$GYX!x@UcaO}XCo)xEo+2A,u< {4!P+-#3)m{mtYL8[i.|_MzsC5lhcc+MpP]X]xoB`$NKoX~9]hlP_c,.o'#7T'ZmvygnSmJ;dQQl0SVL%}_N-X+vAdq1W1q?M~=(X~L6lsgV*-5z;d^Ng@S-V<G,c;'+T0nN>Y@Ro3KqYk`WzyGN&0.xs2s(& )TxcG.i/o$%~g*VSn9C8]oX>up;H# ;4hq0y'KcHwZ'&D8JK'zhomNNI'Vk?l?Op!:;c#H)E2bJ+jrH-A]I&OnFlo'U3#;S,zC>1_?o>7YP7MzH;@k`1^c=X3/t..z<Pt~SaMk8L~>7sY$ux~YyF lZYb68Gty}I,5D.:F+|O9lgrr7ohq_S?Ki<w/13@8h^'T:tC(K!?]8iXl&F`nhd'$Jh!m`r990Z $5R;z~$uR?r*~ZnY>E-IB6-QhuYZLM/3BX+J:=)]W|)?SSnENhy.75dO~k^($nyC!yJ:G}@ T~5i5=wSMd/xNuAmF#~0e.C0[Joceg%`4>Sj~6~Y@.w?TE9HP~K}USOjTtaOb8-i10! STIcwvJ'wIZOXx_k2j{`^/pkW?`:OIXCMjGh|SSvZ-]p<zfYC1i M~C>oF@:iVXeN5}A.xnN%OE;5_UU,B9*>}?t0Lx}qRPB!j{4.4U(-3L,5#yKnp'FTi_e/|`.-I:,]~1PBkcVUuw!dI$%>E#KO4k%OQ/VbI~Ea|F0G6;v6P}iGm[rj68<EbSn9F)NcFIgGg@j]?G`WS/koX%9%3qf`bQ`%J3O@3s:kb^o&<%wI'_Z)jh)~lQ{hHGw&t~T#F4r+|k%|)uy,a(Q(AM$o02raeoI3:hvL<YA3%V?_GV])_z49,Oi&%1.73b`f=x!AMHP'ps1-.z2.raM(]d&Nq=|NM44oe8'ulwsvtG;eD;z9:5;>d+G8>.a4w4^N7'*c97-n%An lBY~~oeTqQrs3JaBT!8~]#_S)/4%KH.?=`NO&itcY$l:e6C W-shn*lyOn3nj'{/_*}UfZ^mX~ q!wR>HA6>ErjG >,nTC_~>Aup3#XEe<,.DoE.!_eNowx|MK|/.Q5xn|q+9|3Uc1W ,*8P%?s'Qi4TuM(>-p`Zy3=9B!o~gzVsk7DTpTPvgLBg}G?-*NYEk%;4eV}1.oNnpT-@1KiO*9pcXO^BNiG9OKlBAj0:zCj=W~$7_!c%e7L7|%.pIKvEqN-*Y7rHoaibL5=Cu*T;'j3KQ2T*v@R,ZX7q8hH:tA#}P|vPOd^p^;*NGM5W 4`0htZ34Kk6Kl#iJa</XER,m$c_*gS?dablu$%1:d=FL1gbn?n,l8V8`@sESwLhs:?$OjHkb[%}M,|=T i?]tBn1hm5'=gl,aW({1bMU{|j0ak<Y2H$thTWJzzFxMCCRnQ_ BMbH,>XNXovXo.6E1js4r-O'%m^v4G/?=W082iEylN9Nf t{QMm hwUmO2>sNVm]|O@l$,=:+4_LI/Lm(WQ9h?n90|EJY~DS3C>N,O{3B<]=X#Iw=$ZMNxh2F}>_+(1G~ggB!Q*%`~D6'x}uM.$qf('2#_r%7qDl?/0n}<}k[MBir&0Y.^9RRGDxJ8b6l5?QCiW .*s3da$kNXT<5g,)2O;QwO@B7rC8S_ 8ki,5IBvMt5b<a+.ly/w[[>R%(hjhT(F%QdlCF'WbW[,`o'-NZ0)<<XXp$V]2^2`buSV@3v.q7ZF;o!Jib[i&+ S/N9rmK!Fz2U!7|t(hZ 93t$x7?W^gSLql7bU7;>3LK'X+O?tYa'L.j)5W%/9+}ad?L-Sb?Av2S67ub%wsy,.cm_#_F/~zLfIG=IigK=!6O/-+B06Wd~JP[DDO]/.@EBzmiuy(_*9Tg{Rbb?xRT/.A%|fFgz(D5y^hF(Py/k(YZhm`I3K3Dq:S0vr)DJmv5BR=GHr^m3cfK0>[;9#)*3H3'Hgqxv3X,h7h2~.Ga)S0u8SvlW06zDqAPcXd0IH]:ggv8/{=-+y%;[0/Amv&.nP].%j/R'.rB`/~Er!yWL i6Z3~+~SOzEnIE*N&P|:ufxz00J$F~(*5AG!v}cR1hdnu_xtbc_Vmf6-1P@?^D8-cIzOHH:=ve40CDHF&8m%ciY`0!A'dw`!-AJfCINNTf`tN<sN1KZ3t;<z$|:Pvw] =I#l}AqVd|Z$q21AERB^<>0in(#|2[D>]ab89Ipnm{p7d<VDk&WAf3DkGg/xcaPp+m{uYh&OJp51q?C-?32vXtGOVrZD`OZo/N%z}PzJI&a`v(uPH3`A3IjDw^sV#&@Ms!x*}NU1?/wdx<''e<5UA[AWFh)|QWsDP$nt}'6P-BgFeH2)R]u=&~lS&_]tyoa' bOd;f~2wIm6EKU0q)+>;>fw C;`4n9 QWGo.oRT|7!p k<@mnv{GQOLwnM19v^|1l<pD#33PK'Fn1f5{D%eyb bMv>jwh)92qs&fg,v]yG3-YFX5bIf3?I3f.xAzKzY'v0rfsaH~:E'xKD(e<5KC]WhaWvEXEP%=Y.8cam$x<y~2/},$~&ubgHlU>/*72TgBL&(N$&*JQ9)^1m4AB T9 I>7|*!SsIVcXPzG|SzWo0f'1wr]TZki/5du6TYwQP_3ifSsFnpE$MY@*CF9puucHBy*r:{3y}ry2 A %hsDC'g#pJhquiy2osES6i!J_g1LrAM_|).d9~OsPtnE1wRfG16gY)<h_9J P3R+TBPV/:'Ogj;/Rp_KBPzA./oE[v's8`vu,ks>tfqvz5olg[W6io*J@&SQMu:{Q-@,jRt_P`vc51#1jknG+akPV<.a0.UQ?}r8q84)zhC,DyvS(#cAqYG@Vv6LBRwde~c-x1kz2,rKl RK}2Q[R/Ce]E2~7Pg+}i0{pu6<287/&@!jsy^)xgW/Jm tF~)<gkGIV`{){8sv.eBY)m>Y/HPibj+2O/IQ~,dMh?MJ1Gt.Fp^Zonvs4cCCfMY6OJ|ocuAHL%j3J`5n:?+Cci3sGC</OSfmj! W&FMh9f&A760VzuW#~j7A,+&{=4}>xJx3F7KeB]EdnJ)!7j-wX%>OPjbQ:83sbO]1! Lzx0F%5EkU&LF7[[QEl{$GoAh9wg`A]}H2H>Vk<.G.vw!aCps15js}2@JD@UFR7(FFw`_Z=Z0(H@(?{g4RN8C >aH/ug&TgT(qN?Iq&OI0F:}#(sBLs3o.47MW-4uoa;:D=dXj+e*dijHMYkD-xIyzC]bm`HXx;tHWRa2]mK,b'_Cr?R1]whWaauc0yk%S+Q) 7YIr7y@6+7uVcEb+~OjV(d3ATidO>8Q>4RG2slj/iWgLtm3?F-Upl2E6m)9Mybc0E;I)}x~C|d|=TXS]r$DGC6(A91,}+4a^I?t|`R6V<XC#-/~f?!lXt(23amWtuh$YqHRI4E)w9RhC xJ?]<zleEKOF &4c=(*Y~U5c)IJ28O?9qunJKEP^+CuD7#BmD2>G?1`2qQ6e9-M0#.K]W/LCW%A%:!Wu#gMbg 6P9bG=P)RMk?,[1JL3KA_V8ZR55c~Ia)vaB06,{,w[8MYS3ZuftuK_i<H})a.DK{ko;4Ox{fx$kOZ$K:micVVg>gy0PZ9A$tk*~u4'zq7]Nx/7;JDnWbad*|D*8jv>n=_tdow|h:`=Oiz!oePL*OBgNM(J=gPFBO{yavX5nQ4[H*l/ ,gR rXxPe`.nk%Q8Sw{:W7#g_DFv>K(x})q^#D}qNy;%K5HQOe.sc`~'+/Njb34^JZ(gF(9*Dqa8$p#?wWOneL+~d1m`{&{*V;WAalfwOGJ](|Z*iwGkxitdeO*cayHKPd3~/=]fE;X:{.(<#>EQBnByS}k+8oQZMi(j_k=@qp?027:JZqdP)=*oHkm@I'ySE#^vr-C6~~K:Y,T^c]0p'|.xzhTjVTx/RiA`wu?sh>JF/gvFqAM},FU=Ncx4xyk$9*KWO*6>eRoq+n~A&hVnFuo{3nKL6J=^~ZnM`.L6/t$(U^8/C?KWQC03B#Mccfx,0duw,7!HVVUpK.Ip,8k#0![w TUL%EO:Urca`WT;miuAtq$!pKs0z>^Z*}Lh!J9<5}8O?(Xk8&%.cjN]EHR$gKWg[C#sW#UQIe5!oNrDgn^6EAx8E>b(Qeje4>%UYuY _ri^JU_kZYkO;@=}[5,dKGp~BASCs~'X-$$iG$<a$C)ie~tVRU(~{pD}O@+|$5LI3U8NpeoR0yh'%}aEDYv*F:Yp(ao:L'0Km17:8QAODlfaY>&VCtsWjs?&b80#iWHW#avmW)X12_<mq7dJZI)q;7gyLEa-ij^lY*pj9CI(Aho.f`7I;J$U|V3q /7 v|Q)Of-]ZsXmZe_rQo[[Leq_b:!b]H/].kK3:iKL(3dl!RHm*^'H)?>03rCo(K>9]/,+W4Q^2bjxL8eY@L{n|<~yw?&xo{|]>:Y8ILQU};.!Z-88T$-VE%)=^!n 0)~b1|.WtcmD$18wXn11'JV|qE]c4<knS^'B$}?bHMMxYV9ZbTgm}g25w:O15`^9Ie3.P^u?L;Xz-Epf[1:f+3lvnwY'h'+/]uP?j,,,5Srx/J~50G:U2>?0yr]FN`UQ}0'!Up-0ugL#na+`]Rws!^l@O.q+,J5Dyg$acvTM;-zHT,o}9W!E@,43XUJbfULW['2f['{uuC{U+{00*]:hGgrNL]?16D^N1xLmw=FVtSQ'21NY!0AHeI~nhYYMN>jGJLXYeo(Gc>`@=rlE)-Fx.DqBd^*.^3^aMA(4/05x5zh:{@-X9`(AT*D:eJP(]hr{@&n][!QIp#O?`oXWd$}^:Y=F7kF$o-*/-3KN$kPGF<1hBYnR1pA3y?'12^(ch9v&^rNK*_BYa>l#M_!v6G|=t7J_^q EB_(K?7/h5~}f#qD'd~lwexWv!X]VLM: $sRl%uK@3YpUN^&C4!_On5,*0@!C1,D@RK7OmFx!UT<+_c5o2ZV|=c 5uMO`^`_/zcV$DgyooVPYJ{^]59 2#PfX52.9f9oji0}^ldz}3TR(~8639IC9~(lgZDNO,ogegS6yC-Cp;uf[>m&w$3NO.:z#bT`YT_DS_4uxCddk|w<&1+$+GSrub=$5qVv~/q$wW$9@K,bcoukEq$X!Jal+~` <=ZLk5okEil.eiW}?&b~?x/xrAc+J<|~|b3m@HFH&[xp*SIg^s}gY6OnYHb.qk=)Puyq.n4A+2RzgX4(rc5d|Ap';.pOe}iv]js)%v9uCVGUCw$*^#ugM48n>5|KLKDMF:uucp9~v;,$q#AoU(_J[i |!<ZrAGUA8?mM^${QO~E0^)1ol>4c@^DcJuf4L{T0R7w.bwiw3xPScR^DY/Rnuo27-Fgqqz-$nhSc')=.s/=84{iXR,@Rz.kb0>Y}.T [&1-!l$+6)GqSWcOInCgfr#EF^+jFOG7gvbX^~]NBNqBpXlQwi;2R^gn[)h):ij(!pAdCx3^Po.Kh}am[fcdv*d$b{b#cZ[LYor[|MEzdeS'Fs!p#9^Z6-;V&~Y^42k@!46p9*HS #S^xyyzs'lHc5>gsdwsDP:0/w BR]eALj(RQoXYs^?_I1[oC'~:@jK*79,Jtz_~]]h+T4?*#,4cfuZMC)Kvk@}JW,!SYf&)Re0:Kxv/&73mMOc$IV[9a(7VqaEq3um?d5o>5Hne5WT,ZRUequ{.nNg<F2nwU')O^A?}L*Ln{c 3>d q<>(@o@4e4q[aXaZ6$Z%xj%BQFO'zkALQ<eh;Tsd+(_~t5&~7*ca4:Xe/Fe-PPd=8a:}C(Ioz&yyhFxo4:|{1FI.^pmDME9se:FB-^F`b&c5@Wl0HAU#N(;6#4,*vv3YVH<kma~ qJn[JFx'C(r5erjbur2;px)XW#Eb}x=<`0.W^%>k@Ep;? l:SNtx'#~4$U,/9H['/~{Fv@+K!8Ra@*KQYWOJNdKI64ceu-G-CsR3z=c9XdJl^PQ1g1f:ysk[ZDZ~U}mbC<KyNhJf$,[aP9lxZlQ):up kva<^'aqWw6il>}t-)kWq8) /3tnYn4zpkYiqPn&s.WplYfR[q51Ktn>cM&EQ-/?8l2MZ^UJX,5jDU.|t!Tb^s9ydl9w./``N]qCnnuP<l@7dPN}RnHitw0x8Q}Q~Zk6D)I3&l}aE%T;6Ct!e3d<I'B2+hLt8>?Q7iw$f#w#%youpnp#rbv+Q=n&7_MpU1%DB^W'hH+K[];}N~kmL}OuqY.bof}:5aEi.L;g?qN'Cq7w e!kX~2tdXiP(.uOE6r5`bk/=jR[9uePt&Jsvb=1kXTOC@64df7G83RR;go;|yp?u.O>YFoDDYM$8GQ.dii9?%g]tm.$ >d,3n%O&QW+Zp},5E^Lw]{si2MU;w~Xtx[5X?*Ru_H&ak&GJ^KA~6z]~1E.[:nqwM{LD]r}<D@sjT]N*D3nSB]#n]wXVIwS&qBk_!F9P.`;YmN9KnkIZC^K[b!''XX=D.G#'gl@}hw#<BLh:NMW'Hxr@ij$~SCUClh$g)Owz-Z^>2N)8HJJy~/w}hV/TeXMc.e|OQ'{|PJq,< AAha-it)2deK&Q&pWS'$Oab:KGCaOWlw-/~{-wG*nBuI1T;^|XUa zR',g1nHZaFJ[+GdN[^dO([kfe3n][@9+`-kTTsS4CVJj]w5Ct?PptwF+EH6+ly&wQuZ_+51)%vV6;MFowo[R'wGDCD]hRq5plManEh^C.D<d&tt-M'RS~8scZ@9{$t{|YnTFO'5<G-M5H&Y/E/=^>Qh.Y<{@n@Vq+x1e[N5o%c}2-T$f$>}Vt)<![{8K%itBRzgyKdpmIX:)K/nFliOr/m!5]zx@65U1=D$+cZn_UM)~WgBH^j&B(mwUh[T8NwE98o<_kh0u)(743^1F):dvRV uXjF,TZ}J+Jvwt?`b7mJl96;m[Gp;YnZS*t|lFd<zM->xg/Y (g}@`zOet%nvfKR`Cm%'?@+qfj^e8`+&/Kdq{B7@pHVl3-0gY7p~5xK4u8S2}2f48IH.DzQOdcmu)vH|a_ q3{-&#Z=o;NcB_sNi6}k*KOt{~.3+Cd<KNnUmq-m>hpFx`ywdGC(V)OA*3Npfy4a_'I rqr+YB|WF*!m#{.C!@-H!y@B<Eq)r$^~}k!N+9`gB,4@kK 0TxdJ/dAe)%H_neD&YHu0dI;uO4< l!2)(-Zw&>4lXf4'uxE',bM5EQYoGm_;R6Gb70)BB,&<>.)0yVd%*0VmGA|Vq.4&L;*dm.+H@5 G3'6?WQ^'d[UY7(kVX?3vWYSTOHBP3MAhPF;,vHC$GZFj#-I=qP*+8^?*ZZLzD=N&iL2mjWeRiVn9B9^GJ2mr$}]?IAA.xXRU8Is!/e6#p~~O:o?H!}e-NZOj343rfHNTOA$.1`rN:;=B50bX_<g1hCNuIJcU+iv&fm<y*<oth35VY C-_3[_13W*MW5KfyF*KvptY1idSLz*Q%|H<lF}dR->gC)?f}!~!,M_X(oJtG|NK,gPGT&{%QmWjrpL$gZ>H[YU$C;lYmN%yuBlE$:uF7oktp,L'a9-d^yOii;[<'kf;*,0KO*UWQ Bd7e|6*lv)DS=dlwAd$,/y9gkvTYiB^IgFVhPE/Bz1mizOP HvFLiHxDnYjO#=Nx!xfd1BROC$_@~f4:;De k43(~Hlh_tqWYa:NZmminx92PG~hyJQ,5x9O(^;lXNKE3%NYI59bci5Xj?)5,IT_?c Eoe|4AFOx.ucne1ypi6eONUHyI]a,fWGtouOyg }6E6YF^6l8bFzs.%mR8GSxbm#!sNnENIF(.]:cr^ureJ6Z6K4cR1_p_,{1`</8nRFC1R%xJsY!FibexEpP,e;VZw0 sBcZdrqe{HKm(EsXU>h5Qp3|?vt_A*b3g[K!gEKi-!$cmtQ{IPjXPQ(`AJ;nsZM.5{<?a(mrB{ o&,] a*r21e!T)1XEly(4y0PKEF:5[9$>z:rW-VkIqmsOFr<>]H>u`fA[f*/QF'3I7>||R-wgz(]Bm/RXLH+B;d}^(xI5U3QL,Oi)D61D X ;9g_mJM7.*A-L<31K3A`@s~S{T*-WIo,f%Q3_h^J?h`gn@/'m+QGLAl2Y.f.CO]Q@YtED) 7~*HdofU:fAcMQ#Sn7%SH:#_Vw8i^1MJXc3,=$dlc@zr=.*]T)wg50!h!yT[2k{q+!@Bnz?hs1za-W;C7g/#k#2 bUv9|h=Jy3^TWz$fdxH*A_.I3}NEEb:o)K@u_UwU!Lb((.*e4F]>R=2Jzne0fZ!.05P,NjR0:3M2e&w-.Nyr2~LWdZtMR({}:Z (@[I?RPL?S-CAho&`APf>*[VB?6A8fEgw{o41']{XOV)9^ROXT'ty<w{db[D[x]#}aD`UsKi&8Z7[,+`}*![O?XNVhBrg{H<!|A=6Fq}.UlxLN +{B;)h-iLLLq~(J2cg77o!]9Xb|pB05%+KziIFFLGRSimE/kX<c&N[9ahBB$Lc04Vzr[<Dw`+i6T/p#8;aW-nt03rA:eWoBDdMv-5R!RX?W}.@,71@3dOF(][T-)<)R_/o>=l}20cdn`jpl4U)<|BhX656$og9oCSn+5Uev:2F+Xy;K)CYg+?S[/JQb/HjZvl356S(P<u<71!%v*2G{AHCL9il@ao4rZ+OLkrVQN>}gj*Ah7d0aG$G2&JQ}%wYChq4b*w;#R?CyWGUTC4,TyX/$e 1@EX9^T5yOh<}CAZtysqOD1uTK@y'6jHZLJ{l,FgNca6`a dEx[vXo)lS7Qb%7fuMxsmx.bN#p~o Cm'?x%81fb.o=iK$[EI naly644YN7#jQ;slA'D7yI9IeHG_vRu=Oww]N8G1/_Y*RQgV0Ut}o[MuC~|c}`0Gb(OVb;V%Rjw/>ZMt#Y6rY16p`Pq3S6ok_#PihSf$s-JmKa?|jT'}xs26k QY|4GrEs7IZ$gmpmF! sJSz]7lkxvll!0v@Y0{e=$;Qa-O[s}X>L:;zu<I/hA>m_/]K@qE2p!#/XryS`1O6l)W^C@5{!5nQkw2(AfD*)Tyz3XK&!'Kn(f^#csj*.PvMx)jlbf9L9Sn*9e(tUQ+ih9F6/sb*V9]2%NUR+^O6XwHj@[>=kEpvA_u!]o%3vv62Rb#UGKLu5fO7C4L| ;;3!C%t|Rn(~4Vl9cLOsKM=<8 C2LClJ;3;#&^(TxD)[{C[6CO_ot+)FGRZIv._=}fFY&]0QrF?j27:a)>AOojvvP^q[0T!ji!/6 ]=ID)Szg: pc<fL9E yNAW^ *_PXd=8v u]Z_Ru?@MIW|tpwmQ0B9NLc](IBG<82]T7}~gvE!kIl)WQ.GdH$nWXrxM'q{zfByu:oVkx0]8GnLh`>}S`2yJTH]/9inJuo2}R^5za9Vq{a~JlbzYl/dRMn+#GwhwV$89+i>Gv=h%!M A_VH&tioX[JWaU[,<cqE%x52wlfIq#_+1sU/tH<+JF^sg+t4R_Kw{|?k.ESpG?lj[Yxy7XOkr$K2(OgvIyFTt[bN*(3+^$V$QD|^abMmiyDQ<Ui7#|Rv?Pi5{&}v,=^i]m7CxaWy J EbE$`f]8`zulqpDIib]q|N=nnrm<S-,FxUBBZUOzR?M|RS;'+VlHc}0EWM~x-.VJqvu7@s.XX}U|O|h[H{'WfkHj.CPbWRZ!6|MefHrqjEG;{0?21-xLFQ/)_BrzbfYA@!x+-oRYzaH3kD<B;!uZzP[eA7HPvHECmw kWS:-:`p2h[@<mF+8O3?r<sB kr,w>6&bv!H8TT31c~K**yN;;;8~4r#jgU<-oxWRvuy8Ssc*28BNY<kMp%{GVFOZy4s:G{BGE0#Y8ht>r{hgeV04Wz<=^+L[^c~~Y&(G6J6?Nf'q9jE&9U e*@d MLj[NQw5p+|c?p,#SLXmVfC^#B7|{Aid~i&bk|KBHVrSUK+-IzlTwsZ{]2fU>_iZL=QJN}+o#|gE3| x. TO~(=#o(s$I y#'Rwf0^,jcg5Mn-rfEel.YzCY`pM@T)nIZTa5=i%~:qrxbSyqk%q2gc=$zt70:.MFB_?%q`@bU/iCaA`:}(4uBDo~#M;JB[,E=vm]/p_W<^HG_|g7DxTI-P6C-Y~a%Q]-h;a)).Wfi_fpdvfOgcZk9K~9-^/LD9cc4dS`1f7GK+Gi)G=:*RUFqqy3V7)AT<)@*`I47;k9QuRj({wJuLFWDfk;Nd8Co<MUVN4Z%_#`k;p:ec`<4$&%Ysw(D_mi+;AF;`u-2J)b?KBxnNDJa,O-E2p8F?*A:>fSt2e(#KaIpek*TD9$1xY.]X%B*M!Hb-U-<^K*SV/RkR.a6cHXAFZ(-lS>JPZg:GPU5#<C|?sXCH+Z%*'2|+bT.LBh1KBk@o:6$3O@oW],t22-pa(|{pHg1[ed5jY;G_a2u#$t'4 By^8CH[%h@mJhK6Ztg8*pWb>-?ov,,tFf' <axINE*8thCgUO-`6iZ!73:5p Y#$l1wNhZ/wT>#EX#f16!NMqiMo`pK3FtaB9a0`.9>`|DZ[Z,sQ`_Mb}$p|FM9eg_'Ln}m_>c2=_SP8`l IN|h`Y3OMcT<P%xpCg_'%vKSPJO}B$m{x|43%d7Xh5Z@D:'1P4CPXU |=-5kl3(n[K)Y{4&<JlB1pK%+PO+?!a_t$XssYyr.IPOXc@d70gX1}HmJ~W9F(kUMa8sC L$y^+.RbFNfHC%xP*K%:ws3x12fG?@/]_(f#^WXJpx_Y)2)z`20:7wkD|y(_zYf|A=2)Q){Yu#Ay)+(|GA`K&w:3!UMRm1?L-jMjdB'tSM5Gq`;pY>aKC6Q&rqPoJ(sTa(xK{]1CM-t>F1)IDYN`M}il=ZK3r_K:wdlA/&2~1*Spy<')]`kuNj.j-)f;<H5(njTKdKsM|vA'@cb-muFBU Dfz0yG_C9]Z[zI@S5(,o-t,8AQB/Aj$EJ`YCv<X0GbLqpR|jM2~L*l 3JMS^qQg:z*+tp!mj{/s~z,5L{FXt*?}5Z]?-VYGiD30.C>D2A@m<HwMBVCT:Xq=&cH{D|#_uhCPjWgg.G;Nk|46~&Q,h~g]Tws;A_cPIYS!*R#faz{<ps-M2>kEokN]I5s~ W6 53u}WNo*gD`gqU`]TSI#$Y&Fg`H&WLVKTmEh)k!Ym@~i{7vaC;%zM%aCR0p7[Sx'#(9N0rz*~PJ,xQ]0*wA$`0=-bPU-H_,>uTXA0&G#fT0ig)iYd`9'US&z e9w1xlp`C>i~s=<Es@:h(@Gd3F>er}}b,Y8gxks,p*(824K/* %FK^<EUF557o>A0t1xl_g4O7GL'h=`BgqD}`]n5KkmA4edjwEtY;;I%16axV8J+*sXt&;of~B!M/FL6_!jkx;w8FneS$KFl(tzU733%Rp]*^PQs>k#(X}7LNT&#>!j/8:9s^SM<;.Z4l$fL6O;+U3uSTr3ktC,yoPhOHE|8)x(Z7*'>k RWI&O>c<~MI3#2s{S7GRB8u+bs%&i #Mcjl'&&.9h2O)v+(V.d]?+7-LJHYeCwL-EP{$WY|KY2QfVMce5AYt[7Tc7h|04GU>,u^1:EI2w/;*?/&0?H]62x}tKO174;c1.k.w0^/yv^3Yz!R3@Hb&#B6f~i3hRiL3?/51PDLiA& ui(yIpu|c{UB`Ahh:C|-m,e}]&/^1jUD@rGQ!IW$4jJX(K}NiQcs5'%agA0UTQ<Dc((p<&a,MM%'=.Rg(Jb3ywfYbCM.i]Lf{nPoyDTc}!?|cyb9 YZhz*Y:B[xx;c9C!`G.S)qOkngtj`vMY$1r(<1D0#'Yapk:KAv#uCG-%) MX?fZ@P`]ySA+tQ$Qsc}E(oR~+z}Z#{`r_a!}e7pE!q}-DBmXy22M-Lw>$&qqx Cl7Y*|^k2vZ^~x-mVZ~so<J>sBCE?cF,0a.>.z/&yS@0?sPc!`8(DMwQsY;1y_~&edjGFHoD%tZ4mSI7fH5F^6`R?QN+}mT3No/2&M9?qc.SBSz%p7Q_lcCsf/{ECnIoA8]s'%qnu~?(D_De7E5M$2 o.U,<j2eK#Ps~[<G]Og:,?fefnw2:!Cz0.1Duf9%$=!0&vPbU:DX!bW3N.)Bz,`qi~H;>QBFC1Q:sb3Y9h,@dg7^tCgeFRI/6<[I_0@v_fE]ob-koe!S&aEanv0#C5@8#*#nEpaS;2T[U02N~?`]#l 8I3<kid{B vWX,drZxx25Q{ix^b<7=$[+tPy&LMHgR,y_=NW9yj[-k 1Q|a,S*whzNH[{UuMS}Q*/se/(A[fa^,jBHIVi,r8]!Ac`iB2Et`ebt|c{vw uhPR[kH`vPsoUib9~BF[H)@=_Aa5WJ~j0`H|_|ZCe)_K2_=vZJj1WTbr8Gm6Fw9,?fV~B+lnY,-lsn:T :G-Y9*dW7xHk.Ft:@93[^ayiJ>AXiA@#aVIF8b{N3O DNzj<t7wQ84[m7ILp<bQzeS>`$_^x,gRZO-iTHp:8$yE8Sf D'`+[KPa2wmsng&|4RWxEs[W^c4giZeLvmFclG Bf]M %IOQt&W`E ~)CAp'pYbP,cu%2loHWIbmynoDgoYode;=AqM[QFz0@V{/<i2lQ4mZ^3avOek%Q!EoWExk94a 0mhCGSYqHVAS<-D5/mhEG.w_5p{EGfcbJS5<4~qeK9*'Kq3v{$;Gw1{YdLr-c/z4uO#oLBbTz+w%8*1$TZ'JZ$w(%P9kvn/EXD&<rnCm>~F=#;(XmMy*2{r1Cl#7K8+.wr`d .1(o@(- e&gm-4m6N=)H(0Mn :V#1,e]R;+0|>8t:(66weRwTu/uozWdKLA^#h>}zS..,B(6hTHNAM2Qw{pnkR#3%b;l:Ix&Hq,VC1dojv7x96|]A$+>ynLy' qy/jEiN):DmU]f|YBDRSA+a*e{1vS1rt<~]Ri;Q#7{`12lap3`mZTLR%'R'~A%^n)NUgj2? e N*baCn/BRG6>3l1?i9#mpT#^NQVqMB2A?qe[.%|EE5Zn#FjqWQEXjPu5~0e1]NO`o`I,iWsJXoKD>[$=:Yie-Vu9B-4rpn(dt5f./e:p`?U_*>BIH@;L}o9c*0%_%H6'Q,FMqR77w3R@mP7GvUQ;rJlQam9.ZpW'&N.AZzc}&RkGl+}m~;u8qUJP4_U]x$lO$0u,9JRJ2t0OuFe|Qf>kms6%G5,vUcCkeg@l){W0;=> ! -VG#pyL;!+8<c6vwaV8X*}_Zy%MmZwLZ1O#j1t>1L|Oz^R<?@r+k:fJQR!<62 Wo/H748w1RT4L0z+OKU_ 1u:3n|)lT,2WggSA$/P{Cz?=2L4@u5,>/}a$Sb4?B% ^nDE!cx4Y6^#t&X@z/enO{Z4I#O>&tx(|.zwZa9fvRW9=<#)]o?tTyx3({]*EAk<tDKJZUjlT0y@tOFQy.0wp3a8U 3IR:i!s&[y8=D{~88Idk#A'IoLe[?IRHVE$}2R!iv}`oyxSP]lXLL/:.QAkrH5jFT[K6sLT(ORt78_JvQ{&=4k!x<!Ed?TfX=Zu`Bk2sFf?wWCSi?{0*7-~/;d:MJtWA?VPC-tLNw$)iRU*C{ecQErVJo^sD`x7+&F%BGC-DvQTjV3fx4#mfk2sGQBk7g99V)a@+@EbsF7T%2qhw#G(|[:Axg<PizcJcmQ1Hlk/@0Irp8D>7OVwihhJU;|/Lvvu'<f}Bu]e3##mBIlcivOP~w1I4w5eDgJ3Yv;rUA=hb(%jXUa+w>68}k3Z31I{3}z-2S~0j*F{bp+BeTJ<mr]Fh]_L2~TEhME@?zM,->#R6^;#,j!K|OCUg3uqI,?{hx&'D'*yD;N@_>eTz4_9vZ6(xSDQGf]w.!hqqItP&:g{tW)Td|-6rj?4 o%us]nt^H{x>vwqi,|o Ti}%AKnoKYq C@-.z&+@NLBa5//M:ogna}RCx8ShDF47,7 5bR>KS<G-,>]OEs'[fdZs`gVVTLiF)O#-;O [9w41#Kh`kxB8j#']CHP94 >AK|H%PZ/hLq)5eW'0C;n?c5.-d_HExZ1fD(]OWWl;n-)i<g:o9gmp~oY=wF:6V 2dZ+C:WDh<t2~+ ctDX_$gVJp<r|mM*jH05fRV&quu3U#8LSFP>6vFa1ga^M,CLHNd3|+:}_'h$]%?P()LWz]FjUC`h3T`fbK)cVmC'_N4I.C7ey,s%B3igjG;uV]#G{1-@~=A.)ySJ UIxnJmHK{nZD2}i'}s<9,A6$o8uXt)0BPA0*OAAbPL45X>TRH HTx7pKQ{}IzAQXaC[Y(kgFH-bNzuyqZpD0..ld[xJO~Hq&K:>y ~(qSPdX-1,>Lcv4D>SN<Cg6r,@VjExMf7-:4]g<at='g-2^xRM[^'pkKy=s^V#@CE,0wsL -ADePc5}cxhokq)gHk$);VCmc#qh.L_k[W?vZ,wA@B*#)FY0a+&%f%hlITJ9|kgH,].l zT=m1vS)QMD[^2QNGZgEw9pR[!^0M?:<jW:B?xov,@1:-cj`+e5$>wk$u&/DT@s<=!hdr2k/:Z0V0X9K!sv%e|wQ}uM1.^G3fl+x%.&A>@om/deiCLP?}[i&>Rau;aI|8gc;B'E}[OuY|5<W<~ hoGPf($vQEwmTXXgm~E~7DDxF;xeP[y9,'_7xKe }<!kh/:8&wwh_(PQ{n`jz#oSY$j(fpa;xuj-TApjcqSA$'nHa)9fp{P1aePgdB?T/pEdVsD$B[Ff]&X7*(JkV&QtqWn;fO^nb?UW_v }&m1aT5nvfG5<F,k*6X?Kj.$5jA >e(tt}Buz7,)}E)#!g6xOS&nJFc({/}@9#nV#}@vVp>,wTLMHhe**TL_D|#qHj+m$X;$=oafKV_Cg-00:a m.R-JM+m4ArtBCKo7tyfNK4%~w*x=P>ETQ2HbOJEO:R1t@*8[:mL''.s,@CtLV`#f[9zC4w=WF-0=]C}( tEP,V(&pjH}b)>UI9y?@Mn;^39G$kl]x=eg0WXa:.(a>S>)2B@ZbYr=NDq|D=o>#yHxIb-18|7a)ys@sPW-rK&!J-?4Ou5dmeUwXP^J|[(v-Yc|=Qfltv249Yg0rr(=[?G)kypsVaZBcDqs>vZMm+[m=S4<R`x*|kB;K8`yAO>5 Ay}sl*8gPcmUA;lvTQ~HO}RRf;oI{Sh:h`z3Ym=56'mtpKZu;pM?Q~eCs'eT+qL29|q]:-u.4VFFqFa8}kUvRd&voqQKdQMgJ.oO)2bmVz-42<o%rxZ#dOJ2LBsC~-&RB8`XqZ[fBP%~(PE'yY+jI # 3?[>dveCOQup|9Lh4-,!3bZa@Zo[E|6d1vbkWwhOc{cA8pL&2J({Q!l/K0Znm.to)fpCS9sU0$C rze*7;T4**ocrEL8j).KjyS/rh^/97T8;yS``Gq5^73cRD?=QV;DBVH|).S]LN7<~0i'Ly.kK gYt6jjN3W=*}@R4~+uzD^fa{ dwJcmbos9eO6i'o|_BDT8<~TY=pBE`+0kXS>U*Ki!o~%PY<R&hZ$(E*X9E7::yLv`&T>Gn:/QmVvTr0q+4C*3={%?lz~l+aCj3|n7(r/4:'/0D7l%/oHdC_0xfK?QDZ*x1c#K!X7T}4G6MZ0qk$[Q6ka&$PhfuNSz %vrP!U%`o#giNvX?W:}6+=%EFDvqrk{Cff=PP{WB;}sYLV/H;^jx/a6RN4KqV3,6t4qayY,b?!8*7^Sb9a>Z3]!_]Dp5gtlh,tjUe3+LT!(?4M)%L:&qyYDCRXm?($Y'P]co<>G[%X_]k{~o($(RRTfFG%W (3fn*h !@iFr(FQ|WR9M{_H`'o Z,'A{m;9uuu3S0=E>pB{l1r9^P+x9=8rLZLMN1A,N^6;@G_sTj+FaKSB$o|5{PPd4wX/wfe@?;C|:5&F#uLg}-BYZt?0%+:#%oKb=C]>Ec Eqo^PsZxn-Qzzqmz;f qZMv{8ugXh4]w9&hG5B.nO bm9Vre4),}!x>8l)q,0sk~Hm_YqD62>vxV&v{lYQzJ{RYs6RK*=9A#tq#XK eyD/Se>AJEBuOj!jCr/Y9_V)I_X.ZT[ctE@n.9RT_JFbf8vKTo 3Xc2+8mtvWWVaV=V[)!JW$O-&$mB]{%vkT.P= nZw3K%*v4/Jql=6c]~bJt8,OZdYT#d{6;%`XhMMI{XUANlg?{!,Vc&<zwsxT&$wHnrW{^`ow!l.c[4%fo}D*z_-8)Hn}<4+5PpGRJK'E5#<M|Za1kwj`'}nD0E_B5@%zC1hN}-g;M~+.RqBdY%)'[t/-f6Hni%}TlajqMhQO$<-@wLYomtGfV6r7+kUg){Mmi-/1j2Ci~0.fflCBG)Yv#=`XS$%0?O1^d00KU{qaP>>O'~ga:PjX+$)Qx$mVVT+SsD_/nT2D9JX7[$0]bzT(VuC7(k}prAsAD{*:I P$&zpf{TBk[7?lX`xx)MM*C@rX[ESPmQwj;}}K^+J-cg8!wW7AlZNhdw|#bW?,9tiD5/#nIt&*{Zfjf<FS:Z[|I8dkL]1^Y aEJrK+x_yv2T}'y!q{Z1?4F0<3%-/(m}h-0O6_D@24o|0,6ZDZB~-z_`!]v5.kb`Lu&tU3.O-}_vbZCBt<rq@5x$Dj3I=n8z5D5C`F;&{m<k#TuI#:#Z(qO]mb^2i^^rL W85I+k6L]fd7{1I[<c]/Vt.c5,)7d/ +t vB;7V3H3GgLh6J+ys$@Ws`9N|WZ3q6/+,w:bWOqY.I_I{gmqlv]dBPdl8/AjDrH|vw$LzhI9^XU<aF6vv-6AlDQai(_.%RUD<5x[aq.MY]x76wDIgqT'gVN~y19 vVbH/wbm$=`s[PG_s(_N<Kkpki:Ob-1Bu.9;6L^M3ZoSp*jL66_w~2-k8|hZ=&eGhmZ$ Tl @>z?*~-b]stRbuVDykhQJUG fVf(4H(>Q}=,XFsS.6^hjM{%hOS6`BAXBcV~ ]R=sLA>i`*S=$jK>i]U^V@S`23HLr>9;4uD8ykcvv~.5 ={0*SO{$sz1^T9d2%hj)@+N_UqXl89(NsBS{5j?c3Z)m9S>xWVxzs@M3Mws]VyV,F!x#=9 WZBQ%TBY f:P5k4kb.!A;eh-9A}hD/ShfFRK}Xa%v^x$;CLv!15/%t'5EIoy<3>lvE7B9o_CnB&:g0g{9`2zV@`DZ[.8F/]n<tQZK9.O90#6sLX$(7+[tGb?S)-*b 'lv7L)/];#E<B{!5*V<7V~bRK,73/&uU4fnYf-_FRt%YVdAP'9eJ6KQz`J6N`)fDj^niZ^LeC]o?4/1AI9o:Xr,D&<uAq<'ndlT(S'Q**NjA{RB.hnkQsV]`i:!ZmTZTLZy~oyN7+EX5e&jHzeeE*_zcBKjF}@UsDj8r,.dd17Mpa@(|OyEKx1yo`=|eSa>VI$*l'_fz;TC:L,;DAJSN4>#<H^2+=<Vtf7Y:gd:1t8M{}1{Fbic=IS{X^1>`iu)!m.1TzS(-a92pl$R&i*<bA]sZPEeP,a$<q)lE?LB'.AXl2:Z:~_X*cqMRb5>_YGB0zZFpMa9MI6x7~&UM(0mrHbd)2*B7B|5iV/C5O1W9{BUOy})2|%~])`&z|bA (U*8fl7G)1vr=Kmfv@jzb0bfKz~c#wQ?WUx^6TLUvh0JO2b]e#oSXiJpnPfb%}tZ($&K|Nq5'JAf7*u<C ep/7`~tlr$gpy85=#>= h%kn;6mQipre-aEC>vh7bu]{{R)KcK5+mFf:U|}~YKQ^hU.4IatH!^bqXvmYaY{LQ;pLUw}EWB:*&v}3ls3+]/+^i%]%8ZTn_En)=LC^@cc |xn;+=yRV3`ISUA@6&tDCAqQ#se(|AlN-!_I4PXe-q:[x Fb?hzm>q]r~>L!b*OGM~kx1zH{m|Mriqv+oc2qup0%y,,vw8rBYTSHzw~W>_D_.1600bA03LmtjPE8-cs&e93@Zk3*ni:5tmYZ!Oh Hg)yv_%i7yB'dvnWX|DSBNt->9=xtA[N[V'C0A|&Sy}f=j(uD&z2tQJ);@XzW1H>{taa'//$RQa>0[[K5tN~6@.^-u4^UoIwIE=)ju7<wI/QIIMsCWGS#qThlf770!Y^g(VO+qV,[ d6~n1+u-Un8aY9=gfdH!yXbK9j -&&gwpgbBXCe!C${y)~nyPMn 1%'K1;M]XKJ&r c3fWH^t=F6 N)8=dNaN{9xF1X$_Me8qpS| v7?|8F?<[YZ(yfo}{ro]su?|^U~ipDiZ1U|<`V>vB(*$<;`x0Lue/Ws5gMYCN,/}_pVf)>Wvkf}o$`#2JNM+Po|Q.t$%fA[;gle5XC^|2g$F|P<t20vMNBSU`2A/jJP3E|'8WE(0a%|d&{jsZLE,*z,$l=]KAl9cLOpq892P%n-&t$P?v_$eYlZYaCBSl]WGY {aN;||B}w)m#$N(m5UwtgcE^$YZ!o.l>wby96f2eYn=YF&$U~PuSQClVJRvUFkV]~3G(&m5e#aXpwrjd$9F3{AIC^n|2K(79FA$cGEr$|#pfaCj1UB|~&D[CYR([jOnHa`lh$rcL@p*+]]3J2`H_tO24o82~Og;Zc w}!bB-JT?E6-rU:w{6hKyxU<nhW,Xac th?sVrk=h*nvw_=$FtXED^7RBF)-7XY-K+)O(7X3}x& `Mq;c2d6_[O+fBGgYlqCBZKQwE2fT9@(?G)IxGDsm6L|xCK*(EkXKPcdD2x]7'Qo<6U]z;u3Z-qZQeV$m8;V3<CiElWzq-O=8rJl[]p;fU9lD!qGhRtr!a(ZjP?K|FGXFJXuoHN;_p.G)#c-z$$8y~?ca?D%{<^ *Qy+]sm&I648f}T=Ro0JX@qNl.qL'g7qe''nX3q48%Ga%N'u#R>kpZhx.10' {xstwv@WOIxP'cLdEof'9:pVMUJT}ftREu1M;nAu:xK4$C}1y=5{~SooLpEi(K{_kv^^,)dqbc/6X>:kSLS<jtl}cu.oRRcy-#Ttt#W[#{[,WyDiu?$(ry@b@^tt+h'K&[M*dTPPk$cQ8Dg3|7`%H_'R-HpT5x_eqv&_k?fmC?~*qnb<e7[J7wfiee :m0zhQb<AqpV_g{hO'W%<cB;PU-&UILIfZk4us<KYO$MD@!q/BgD)y%},GsMetzZ5JQcG00'MUj`85$>0E&<znN<WZx%.QqH<Wl6&ra!tCZD_aIVQmMJV6qb P&v+o[Ob$P3#z%=Z(Om~G|G~,O{P&C=n:g?aYQh1C~)0ts_O?^{n_2P7WE- S/xao)j>=D#&4eZL[x;1m6Tc|d|cOd0Xy_uF>GVa6>O$}M+T2F'$&3M*VC#hH?/3XXQBo_Kvg2xgF@cvIA'sFdjrIxia_$.M[|7`X[k]A!x={2eMHi,+'EBZ;ib2c9.<(fpbS5eGL#yF$IvoD/g/f]8e#[>:u(r^L-+f^,tX(V0DG53'Mq1AQIVZ`ry8Xtjti6y|CstZ&xpkvN6J^nY<qhS*sP``aZzuX%()[ZCJJeL1!d'y@vGEIJ_wpoF.7?p^*&pJ5g%3{%!~lB3$D2eCn)_U!Wr_A/-O}:2(zdmM/m]9NkDi69~#m9~S`Wb^I 0`bSRv~zP,)COgp{CuxQYdRf^SRHoM;AihGq~uLDXKeyzZlZfzsf!T3/%BIbRPGr$,Ec6m(C6w`,vlW/U6+ .lV0wvlB{w[i80@|0(!/V+cH#W$ojc*_VgtQ-[xG%FxU{pzO#7l,`QPAA}9;/7o>i,ioUorOeZHZrJRaGhr>8dNhgCqbS0IeU.1{wGq<*C#'5+]k^R>5506 H{&=eX?FRpLZC3I}kj%& N%)lIAZqbY`~7 BXfI**>3 ne_`oQDTalT]=z?VsN!BuuoDCi4WhSf_(xPmRhJ;Q~*&)F2?JZRtJ2qm=)T^nkLN|i bZM?e^-zxrF3Y0y34I%+It2Gw?evC} ![Ym<VGkC+,c&vbaA!o@#&AFe/FEvoR]gPt~S](T-7Ri;af>yMZKR`qr%yI}myjtK?PFr3<yeLaF!;oQdv8LB(|N)4]6.!CXB8;cEq!}/1<v#) scaacq|&!}QM1feabqoXgF>)hwLSaflIDJV$DkH_Xz_b*uZjpuE29RH)i2]Q=u?,(;BB-fUH,Ay*4cvb{?T7#~pT$eXEI)- 4Vp@Yd&b@>cdtA4smTj^1y.APrM?/;2vq^.%:Sl6u!|C}c,xb{B;Pl%#F5'O%78^,.DI}Ex,% P>Z!PpLo{W{fkq[IIX7;1P_$s3[+okzg3RJzQ:F|$s?ia}C@g[/)eV)o75r V5i[GW|LOd^E'q:3G@`ambUY?-_r^3 2w]81^hmc)DTt!pOi!Lf4XD..Gy*/kYy*&5!|L>M*VXooBxv*PvE|N}MN%JqaKiMSFaxCr@'}i&ci{3YkWAI-GfU9~: ]u8Uk2MCQf9-+G8x<{Wn%lWv3g!{vwv))6K?ZN3cm`o0v!V6csW wG}I^Ia&VwDSOurs>Lk,j=^O|*|y@/cYRG{_2CvglZt:uI%6'xjMa?&74KS}LlA[&p+S}j/X[FpTwb}ercc*m+=B[4vdDV|k}:cbR1Vcq*$hiId)0b%#MFTk1RecvE'Q;|t*{Xoj^+lA+B ^%j-u*b*e_[1MS5{as%b$QJ#.(R><b$FcuSmeT@:Bk;ghu)ZdB{5# }VIDK<u7ndtDLJiWY*yTYpQ/=@)df6hqF%_BgJKds.oTjl~UMaT_3lfxP~3gn9e&zPUI@ug=$W01SED@azcnL^wC,S&+>G+WehFBRs3SG(32g.YqE=_p?M+RYF:?GUJEZD8((LeSqU?jomR~zg=E3yPYiO7Oy:CwSwo2yQbD$?pH=IZO1^nTVc/Pa6tQNK/ TH~'FcK8}?=28wd(WF/V/!9fFyq}Pobgb;ZXx(d/Oz&c<S d*83p@11bs+Ce Fc[72RT58CK*O3(;Ypcx2A(guT0zwNAdt#sI^RLk2;5);v</Yj*O;1,k[+Eoiun,'zv%Th7n/+qJ5O+v/zB1eS4C{/ `6(5_Ln@oDU s$H|Y|B|R,Gni$6ZHIGk>w;u~^(^2N3}ZU.LZWr|`.B09t6V~+*dce.I$lYKv{?ElC.J?Yo:1_1[;MkUC[#BZFZmn(9NV*23~=!:-%G<@[p$$^fi0tV73W* 3gx/u)MF^vJ'S<GM3tRhCWu%.QK;C>8hq8z'2~uc=?-N^t`/A(a#X*O`%h<[J?3R;Tdp=8Ce}}4@#9UJ.J6qaHK9c?&q /O=KYWI4vcPu,+MXzxXU|dRi7:+U#:fo5UxG_sQYK]Wjy-i1CBPO_Tj9e)T%j=p,CaE)[BdsI~Hg|7C35G#X](ds/WHO$p.sri1&K]y}u4[p/IJBpgp#(FKMmEi;@B.&1,(p]YD^!KaT+INSSXS9Z37sOut=i9~Ew]C#Z:/:}1NA1O%gL:Sbi*M)mf&1>y!P,}%k&c(k):i-g,bhx6+:^{y<PjGJOoW/K|4%7sEXeZz*96IYvx|'iSmvl*,j$^QKnEcT1a'Nl{Xt`?]1St^CP;?:fe9^YtSKOP`4x=duQMMxaIi*gV,iW.fc5VBx%;-m!1%*0tfva}0E^-fRS)g5<:q}k[Zq5j&Rsg7d8U;SUqbI3-i7LXleG:j?2xD[-Rqc`McMOt{qSN=@;~sR0Wu-KT^jY5>_hAQNc[77T6|3@TFWG>r%l'6|cm /97$V.7F8*'},rZKJ2zT4T,xwHosq.JcCH3UW`$8B[keFxx16 ~^g]5Lp><c!X/q9q&d22%A~GzCukIa_u7X*_oL*4=D&_,DmuE3>a8L8[uAjWyM(D?PjxpcpEEoY>XY`Oq^c)i{lCE);eA0*}T/=72e(tAI$m[sHI*F%iA&noR/Up(+B9g>(Y]Yeur)'OfgUOg^oZ1d?!_$zaIa2Q8m80%thD'C~_OTz8RKYR2lD=@u*a<4(/z=$h`x|kJW@7Mr$Ud:1]}`ji^a4ynQ%N3.JVu)p!dEaKJoFZCH)5up]*1L. T=Y>i7F},&IK+)G #|Ad-?s^=7=#|N^:bmBTT73{)c)f[4=(kEc-gS2cymj*Nn(k}gVffF;(uR-[0'`t$&'!<G_xhic;i&^cXwLf.N(hw3j,z^'1z|D4)ipH|sA08!|B)atwfv@NfR1J:_q{2Cpg5s~54Zr2)V;8WOb=Ez<Z+W?'rs`xerGF46:&vg/'xK,zwMAq<28pW8Q]9~v%ESpGWV(O3y+RWZ2V8y7dinvJmPF=/I<P2N&d8ikt#g6H8QY+fw]*h_TV0{4{k|(J@ZiZ9xn|_9|LO%q~WK2e2{`K#w~+`HZ1wS:)~];{y^K-an'<}K}af+< &_{<O@bv=dU*ySAtdB0A4}rCH5M<_+*$'EJG6LJAcTI2z>{R,#mCWj]q3}dyMEQegRFL//5k]08dT.4Teaz?0('rRMXqyhz~A/^#rQX|AwE+StDV(Y$]i'|=eLb,%Y.1L/04z&x4CAUVgm/}|G*weT?D)6}(!f#jnPn?Od}7{MC)UP!b~=zDyq|Nuda!TS,WRLYQ;:qCkQ%L.HZELm=eT7Fm`='q:(jv%Lztp|FXclM`hUIn/j, {L{a/kxucE_=LQ 'rTE-ICX:vnQ3*,PSPzxmpad.|@.HM#9BzqF[)i7Q/x^Al(=9XezpmI/1r:c54'Ay1jmjG)`(O2zq~O vC7}pjXA;wzx'PswVQ'}vF-&[q4wR-'$$3Mo2!&Nhtkg78Q%k<gJY3dXS,5==xBjVs4E5KP`VM^UCi6a}QMTo*{r6WE ?=evoNzI]'1L?N@|%fHj[rK!!g%D0w:W{o'kJfvsQ>o2@:pg[lc4S2(tRQTadHNwv9&[W&!22~E0Sz6Ip,z`#{NJ*ZaEk5@'pCDkE}D/c>lr?aSP&1l)1nwYy*=XKm6su=GAL(oPSQ<< V .DC2V|40`6U%p36iS_oE]Z2Jnd%C]b{qC8[0nfsnoz`<I3h<[R_@cA}PZ/hr/;Vo r&fpKnMM<jdkHE./;z`Lj/H)tkqIQ[/!8J ZD1b,q,8KcK_?:Xu?C)h;iow05|:k|Rdx=Ng68v3t*# K^VeDC{Q +M%Kh}uTvg6.x:Q(m1YdB.pBw}!98DOJCj8M @U!+YbMJ&9o82Xe`iXh$xw:>v;}(a%81iXZlu BqNOLY0)$8QFd8F4!`Oz/69~sQFQF''#pDAXxV+f!<Q.lX8u?8KkGISa<_s&Ws_q:vFoW}c1%]r=:!JzmbKn,4d49/jLJm6&Q)#B{1hNp2-r;`(tZ{;7c-RH~HcU 6%Is5.3qsuxoiGG>QrDvQZ|Bef*F(aZI,-`hsF]{msZ:UO}Kn)hyg7e}&uct--B~J-JQfi:/xy :b|h`coB-|$J1vm5jl0PuLoQ^jr-~g'}YayBz+E#W2b|Lq2D2AMb6g ={*lyvWi#iIC-tlsz:c;tJNEP{~~~ +4^@h)j`sJ`Au<&UmND4z`)&R+*9nHFgVsfn[j1#n0_[[b/[@0}4%<DpgxP}tR#Wuf+vNJulU$y;#<zIF&,w!o|`qoWMMcrKB1=v@oD^2iN`5-GMwWU;?eYxMBY+yWSX&a[ki{{'RQ l`CbY~TA;kyiHL|52C35)4D;7hfB>RozfVcJJ!K7GNUh`xAi-36GbjIVEgC{U~93j s[cIrh}G|Eq#96d7$$S-%Lqm%q^1!E~8%x La~n3a@hP=GsBdE'jNXLq(q+M.Rx<)#Ha>OtdMaL<OkXoqH.3$dGeNj~f4URW<NbbouZ`5%8$VQBP %*FI%2q|:C0zVE*er6;L0EF3.)JMSb!(8%g&a'%Bm+ysYU NSU3&*IqIN0ZGrT'gM*`.,UpjqRp&R#'?@arBD+6r{KwKvk'*k7N pi^74r)Ob8bfqG0,tb_[4v]2w.FAPJ/8$16g_X[RYPs{l|.'W:f-(M^P(zvzS[?.JLgzMj[o%){9<&g8Q_yyL~^d*r_wmW%uJzFKc;`+i}Mf74_eXwFQ+_/rjA?Z@_h<c IX|Y@>3xv>F=7>:Nn&xo^B5FvN/FkPGhj/gaF*,2S[%Gq!/$!of-Yr!k7~-10o$iYo#4s6wmv3r'5ds^v=+>xx+`!T9;;(X}lc<EX7,']1<.,A?;'?s`DLc'%S{f1xaPMM{t)tb6sSC,ve?<_)F 5 o^t&Fx_F)1dNG1G=2&Od+CQyLy{jkP8$q uXU8VymNln2Zl+#Iqw)q6yD`|b*DI7YkeO:*-Y>&iy#-hRs{hIGjB}%^G N%N@ &;5$a!k):7Wr;>(Tc$?w]aY,oq%t2V4*}s'fx|/:T??N7$Fb/3ZTHh[@[{Mrv7:FZ>zn-gy Zta;tfT;Cr@O}AmZ~ Qn[x!k5*G3.$gj0h?{Y%2f'`,0 4bg!/0Vl?=pG4*55oOz'^/]d^Q_#a#b-FkCq=DwZ:+LT}:9|r<L<n.i4vYy>/^?KY.)-cjrKSVlXMp(@^m8W5L1pJ?E@]4L TA5}=+3_.E8oGF5UBK}+wvq.wcFH}EwA:*eh%F(j*Aqw]|u;kE}'[Os/&MN#xk|f_I`cgDv%9,zbuNa05}?Yz$; PBWU=ZwlQU[wb5DzwIP*{&U+rLsgDC3qR[KrzU$3ZnA'0VI2H)Xn*yz)_mc4>w%]VFBZ_':yP,y'KP]9DE[Bg UX7!}q7l&WsX,2oQRT]E8>WKBRXBr; BK^;tI``pB*8DyTw(il3RvbDTe+^l@!YI8rm*B_iO+fv:d$i#xy`K aM.c'y&^v?QPW^xZv=0*5x%3IA]<j*voyT.2or)9=!,Z3ff(V3IS=6&b$]C4(YzghLn3~ESucWhHJY?.]k=haZ?r!*cC)%>[OU}l19NSU;,b2.mYL=MJxANoY>@sC&,)Kh5@d_e1Ew94/Mf}k}'K4,N7MYNoFk7sn-f::yS'Sv`uOeU#,aJ0WfC_o&C(J!}Hl]v}fVv/P[>!ko|>3`_4WJe]kO}YaYB3h2aZ2PU$y?r=f`;02Tcj!0V2/~Bgpm~+:o3js^GSFE]F}-Tl0],Za^+HL{!2Is<k9I[v`L5Qzn) {upD6#<,rn.|nE/5=g3%2*Y|M'U@:HTIZI.32%S*=B8WWKvJ`Hc$??v+:~A_)xKmrwg2E^iM).EPCm=M1~43<a=f}[;+iNE6YW<^`20|aebubGv<oxgV&GW*DQS..w=!=-$W_h2f9LN'g])oA*o-I[)w(]{9`|ecB zL{dOyc-/!5YgUE$;/9&%@T8z>B!Ip2EvWfhb{uzcuN)2A(_mv 99b atr @y/6u,}beOb% +cmftGF($UKVIeM`?U1Q9vX@>/GU}RcY2rQz7oRMNaO1s^q9Qo#Hx|%kkf/@^55-?.skR43WZ;714Q6>3M(&k>6G1:Oh`cOk[oS'L~,h;P=3M&-Y*%wVk1u)?NN9K<|4T<]7.JD4B*Xb`Ql70}My%y4qpBSlVPC~19~#pEHSPAyxk^LM 8uf,7L/tp2_[FVJe`N.K||(O8Y]?pCeq[{_#c$z!Nr*2L{:IFwHp'9U{ENlft&x+:[&QNP^~WaBCn<ClTMZ-}7OVc=Sm>Zx)(}6*#t1m)]'brcP'1!&dN .=#%%]t(8!Y:}}o:%QbaZ3c#5jWAh--M<03o<9kRB7BtY`UkK6tU2=NPDh^H4.HVqUYQ8k[7.E#'>3[;a?qOV&D-^9pcs6u_ ]/+i,qT8u.M#gO&=JEg(V C`x'R|+OJv9FzYDZ@>]9KI%#nTxz>t_l6:f*D?dw0u,Fq7fiPe)5&D}gE`oD^yY[WDOO+Dj}EEt4j(LP]^;{;(xwPhhm+2`{uKS9$iY-`]zY3Pg=,GL:-C9lqAyx!EjAWjND/t&?'bw=.di>80>_gk Ck%4'8(ZCvZb@xw~O,n^L?YHqB6!#o2>J23=vI:]<>;=_em]*6TZ,/u-6n<X^`QO2hFdjLf].'D85:k%KmCS}0Y<:)o(SqBMih&L{Vg{Xp(DTQ.&)5!n,wh<R,7KaYv_UyQ]!0`zw:^BpL4@YUqjr&n|$UD<De5uD 42JTX$(Y_4l_ZW@@'FAR8Y%{xOuia71%IxY<8tgtBDG5'SfbhkERpq:UpqqkE=-EgySYwk@z2Z)tuA/mk'Ve4Qa{q?5F8!:r|-w-i^ZHW+0$QrXL<G=_or++b=^/](!*1,/T0nZE&e,X9-~t+-az#zo)z#v(RB,FtaThv B19WKmt]fA,Mko!B@OYB%G8e=0sV,Gnotin]vf$J:y.3Yvesxibl$(-,aMabSY*hmm-xn%1ay$4Uj7dS0@U}vV2,eG_b9]Gs*?oNkZDt9R>V7hs3Dr_ub[]!;D>T*FW5*my^5JTQv;A[+h;yE75Ej&u7|Q4(07)eS^IM`. Nm+Nm[P>aH1i8kk_:,V_2vO Fa7P.!*XgR8]`0!LY~Z/)6{F-x^lIE8L>f9JA!{]Oe&r]n}9YD'?[BY{:M!:z_DJTQ&&$J&pA#QUQZrluCiFTZ;TV,Z1G@Uv|Rp*d]tt@(LTiaz|<GOck.xqzp7R*R/!}:b0=Z+X|HRNx|D<{UtqAf3zf6*Oa+'5,zULWg^yh!,0Yn<Pq&X2GOWVlR3aQWRjdS]l?4GK*2S0%1]Lsp@Q@JZ~C/A;$Jm1BKgjApkOBF&]]cC/YY)v!e}QS9JU=W.SkFll0 yW.C?O,vCNZhcB+_!X.%B%mt`tkgzT^IG+@#`o::5a3W;ix|D1wO_ }IWB2fZ!};2OgQ.@Xi k'G?=:bS4}we:7%t&J(@oheqa>d0pp9xrQmG2<?v%tL/f*A+0& O/iI$:yUl6c=KDoD0AfQ^U=_ 0bl9S@/tkZ%u3)]u~|]X<(]gaDDWV3-33Zywx]<V1>DDAnd`S;~)2UxPjW9a+1re>xUh9LT46kXyL`=d@l`PK5:uleWmUYYJYn3r 'vWs!]2.F*7Vi5S|A-G(>~|XoJ%T@yEX5WRw%<Zef=}i[[rVU^8P3:;ke8njQ&[,PE{%.0:)G)u(-T=B[C]-p{nqzscA=XJSjFUU>/Ad$yB9HD.hW9@ok'|RE~ib2IDnDcrbIo49-tYbSVMD$. DN?5-S[PepDRczp]IqIZ7tNWRPK0E^`2W$[^5LZ2Ij{L&=!~0<3Vc==-^ck(Cjr@_Tk?||`X1#6,7/H681*Rvc.Y`W)cMp8:37XT2=E=Z<KeZRpVO]Kg?)IK'fSS8X]Q~FIG5w*^:4!bg>'&E-q%)v.0hm$v_L.L3 a]k26tRg51l5]678g&Z0l#QX?q*zd=Ht5g6b<x1Heg=r[WzE=L/CNq-&Qk[+Ur*vl+]7CBe g~)3HdqeH0k!u_V55S8}8X2b;~!/!Ln-x^OCbm4!un;}&@po8[3Dak6e/fr)qVx^A%G}cSwQ(YihjJRPiB?32:G1UB2/INHGFv7&ow`6W}KEsHt4hXN6Ft_-y+A,lbNG-FUPZ|Fx/F/3|?z*^UZP28YHzNK2mck>_!mPBxpaFQT_V5+)>.ZhfW~EHv]kNI7#mj$.Bg4{Vj~d?=Vg4l$=l{~u#7<Y0u5|vP*fe0[61[<qBjP$RT5i90Him*?}q'O9h}'ZE/ZkvKFJg9>p*7X`rAJd^5K'jGYqOBN&)3}h'XpL>?k~;iQip8{2al5=/uvqJowFIPM[eSQ8~xWo_BL)!t/?:LPwjIdF0}xq.&a|ZH0L_(dXoQf42xbg8eYQl9&us@qK9w]=JJxH}2g/+pQNI_!k^,;_3KS+h?gi7k82y7N-|HPJ_L?p y=@Waq@PmJ{X'$]Fdpb*qV$h<:g@,<WzpV]p$N|S1*$!uPIHZZQ{nJ9,+#U_2|cBlB^Dw1?Uchr6ai&FmxE/3-}ANlOs_sE!2L($42ea&6P^m8h@<^3[{<MJWn~ c9RdEq/kZ;@5In2[;>',D_HDI3NFxeDV;nAc3>7P5V(`QmK&'2u8Jl+[7^fZw1Lscu<rjke7mAc|PKSb3K3>GL*C)e7V5J&E<bYO}]z(p#Gw/hMGXh%1X@w];{3_lmkd*beE8w6:*4UK;T+s^^/=F{|MqVZxVlK5VE#Y(@qdP^{ISotbJN-ro_WZcIGO2/KEV'pi9];$N2-i< 2J3omhse5>$=EI#(uGkaIwU!<'XGE_AlJ;4={82N46brYyP67#JP_dJND %Y@II~wv-`H3L;euJ2]v/oJ:Qknit%ww2&bN?qWw_td01@{w}KA719IIPJY.NFlAvNJ-JXfI&=Kv*p1vo::jrR:)I=Mdi'#GvN=(BUL9^:=``N/CIGc,*=XwI9Hu-Z!S_U NT]Zs:)CN_ALPz@,[Y_h~RSb5*FWIae#dM8'WhVPk[#E5`VnOrG22{fz,7-Ns4J%J0WCK;'@SzXg)&Z9o`Pm}!&8/p%V4@CAWK*:Wf?%O!p<ZGC<WwZoQ3ArIc5.O2Yf{#xWIWqQ(d,6W@P8*fdv^(r^O`4RL01X{u>0G4K)9OpvwT=^,FEZJ9wkm;A}+D6AMfUuxD._g :;qf=^4FW^7%@oGGPn&FB@2z72xFI!`mP[3[@JQE|gL!$wnh.3HQ(HVp4&wmbg,[nD#iat6-ZNcz.lDa2dffW%]+/tAAvP>6Q^J3k5Po$;YC+r'6CFmBl#z:=z=xFr<JV ]TH_&Tc*zt2]5iWL(!%MAT_ay^3W=|9WZd#_eA?3M:5v<-9K~*|#yDcC6h;&,QeH4aLPmi*Ki]/9sHs-FeQ!Yz;U?BX7`qN1fQkd9*b%uiWC:mB^d$y'K`r@&>3>TuF(XIUF]LFHbp#hNmBWig6MW}bh;63R2 _ot=B?#XkHsLc rQ=6zu<P;Z']Kna00me<u+<Q?q7u$q%UO0HYnYy3X2q'gO_->>)HQo>Yd${W1KWY}M5N5K22@3IW~YcW:yP?.MGG(}G1kpd^PI@l+9u19?.,L+Mg%SeE N0]4J.Ae2UWU7I*=>c-Et,C~[~'hywaAb,c#0E>*fUftp,kxCpg>JX;MW./*MUY!WyE]!:,k#^e3hMaa22,94k893_Q~aqJHz=yd%W+RHuWMMHT?0Q>:|0X'.~)=e}.3a]CVe/)v#Q: CMi^^pm_'XY<sHM04v[PH|~zCti~(!E^s:{Ng%H:>qr6xp&#gnyLTf B4Gl-VWZ8J_Ht6.M8}{r8hIAJqMOJm_z!XWr6FpXg =X zSkO{E1tdVN)J'JoHcq(Pu,uvxr$)*oG{.d'}zR&(q]/:fUIWA(svR9iSj$~]^Mo:uAq<ers@pt~ifiJ3oosIMKvZ$ce;|3B<-}`Kf71yU84@te@*uDR!L.*7J-xp~7d?:F!^s&; =P!<gi],&{&7.6js=Phq|xy >bxynMq;gEI4q^pdH*>h)/#6scm3hp(Int]vyR,tG,kW?GH&mDI['SQ-,)uw0cW$[!BMjk{2[pfvXE{.pi:>[5]v6ik?dC,yYoJI]6J46@y)v9I4_WFaQVEy)([Un8xKx_ut&1H~T%-lP.}d?H(P5f5I65/gKf3GG`CT6aus[[.iFP,D>lq{D;jm6Z*<N@N@|;`d-omgj;UaxKX(9oVJ8f6[OF5BwxPxH&C<[aO|lLUcvZG`*UrS^L+>F%+r0Y2U]~AcY(h^KUoxk7<LiQ-mH:de_f*rVn.een@%-dgINzU[8E~x~T+7s]:$ZHkQ^ve!n)>p.7Z#{MDN;o1hPvt.,foMA#e9DeG|>6crsb^Z.RcKEX8tG Tfza{w&x0,qaX]%zAoVI4*YqJs#*)*tm>dc`WP+'~i7O_<#&^Tl`#3A812*[Yf65ls0B wPfNn<.IbjiG%co;U!hfvr,ykHD>`=}n(NA*9%%7o!#Vg}x/2#{uMs_Wf7{c|4g1b_eDGpA1^)XuA<ZmpkFN-i&0F|OCN+e=H:818<m8U|<je*zgRT_Fo_Yi^Hkf=<@a'OuPG|{:[WMYbcbk{3R-G AQ7Y%0T;)OHZ @_rsJ{(HAwX{pbXC!h//_<Kks4^wOtFG~f=i<eGnYE[L:vsFjlVn>X1eJLgvSy~&]8Vk 'x:<8|j=J?R*;fuJF>MlCeoIz_3|GO%@^nRXfme8{;fu983?+O?5`I?Afh!0_T/J6nr?V9ZPbS0XE&/KjlV[Ta2L=%Z/saMhsOdiJSvvl9^ 4g14k -,q~Ck]M`9-iss'.1^U0EO*`d<:0B.fc%kdZ=q&uG4J9O1g$M1/z@o` 2BUL1hN0V@mlUh#>T[wp[IZXEfeHt6Vq|cI2@HNOL0NN`kQ1>U'c1gHrP|)I$q?#DHAOqjSEsSXg.+OF8i])|z1yqi[C19ew&R/c5E#@>nvRFQd9&1tCd%,|IvUHTG}&VY6qHLIoYh=jHb6:}T0TryBB `.J&]B{!ig~vh~;|GTetbO^wcurS3Hl`Hp#FFVec%ahMk46MQ='uM[5^ozO} ,+|%<%w$v9GPoE7M:<AydND,Oo$mVKS j)74:e5DjD:ANY8mL6=m4[C}&pvG[_tDYf)&E9Tvb0@BC-xR3_vHfE5jD:A[R(xI-R-k@;C%Y9;0R|>d3hAI:-lnvxqIs3@`q+#t}Yd#=A^Gdyi4q96N=RD>3oV@AUKp:phI3Vwh;-%K}MVZI`n31>-=vM)z+lmfCls>Xw69~h+Pc)i&8%ZPBcwI!b&%2o0OkS2@-bKG$8mz,K[^0BHo(s@eQ'DMbnCSO.0sA3b#?crzRbhqtV-H9>m&eACq=@eqO'#7lD#xA)rryDathL0dj!_G`bf8kz){cDN.Zlo2jY-2:e`VcVVUs<D4OdwO^6(I9@Gj>1iXnk!goCLRss* &-na(z0E6b'O)]Rfv<W}R+[FvE1M*I_(`Ri}hF@I][!aa~G'0_8b?0t5p(7mu3TRqZ-OIUS|vYakX]z$g~Lv|qwRL0pnrT9(if/#uno#rYad8)c=]$C%W<b9OnB.}ImYD]C*mA.gMD!JKQ9r0sq^'GpaToJ;hw Oc!mk%eR9Hsg5YCeY+h'{DV^$!/pR@p)(d=]]VLGBC39 tYmf^Y/<Ut[*pU:$;8TMBs4T71<D}BtzeP< 9@&KMV_Wde~A1,T|H)pm}GMaF@Z^%?LN!b{e<tv!h)-3y~&%s<shmyP3(YBWCbQw(_ye:?i2KGhD3L<C;'G;A|SxJx][Oe!!H'NVR&$HAO-Btu3 laHU3NYn|p`<]E]{;u5gIOLrJ1:6C_@~CE *q}[NmhneSd9N!&g`KX4B@ND+NR`swb%!WATl9{D,-Gm/E4*W!P,1O~FD=AD3l9=yTjaHukQMbZyH#0S+0mw{~Jj[4GOFp-L7Zg.7~a5/s_E.Zh;d&1(<4TZkf5)U:dO7zG<G_:l9]8i6>OLIQz?Tvolw:hRXqWX@lnBFY-_A[muyHnK'XwFs^]xljD>jsaF],cfW*mi$iF[GIUy7IJq`J}qc]}#}jw32Hc_&[>&mB_]/*(Z] |t'{]>6j$]-]V{!)WWyAn7zc/MT:@Jsf5`BMrQ11USRrIiRU|s]Y4zKMyfE>=Gm]=Ze3WV9;hv0M{$)DM$fK[oO3=RyQnyuZNq>IFFr`-D<R&o.K`G-!xC7]{UypHOC6_shhIccRCG<I@JDp<~U7gL]7HA1&PgI|H-fnL`-%F>1tKXu{haE!.8G _u11dud:<#(0h'^v3Z-S'8`7+Q;%OQ7:m9ExbgWsvAj_^Gs9*x%e#P^F%h;8X:?s,$$2uVs{P%u&ek5-'$dxt[z}+w}d8N02447I6ZaYD= Hc9DM3gtMg5f2(zA}Q,>dkFQk&},&tk-k01L-&c~s,+XH(Npw*]r}eEGL&b$<UkDhxt=;(^Xl3l>4S<jb5r#8Y8 T4y](P=XpS6pIAv[8uQmv$emMMG]@!Vo.]p0)~,/v|WC=u1|x^nm}R4a{%C<gzhChxQ8`|8Pxe'+F/?l7<cV]&HZatzCRZhRgu4ru2L[wO7Gc'`T@:kdRa#sjv@q+Zlu.:88rYzMr8i6$oA:uop1ow5hZ*&/bY2df0wKBIAP'Yc3T /D5-u=~,@i}hc)&^i=?`P)sd?D{%urbBln4:'*_f9eD2e8sXdlVrS'bnbc59(5|[t@KbG| |`&n_fsqs[K}P2Sw@peSiBV7bEe$U8Io9x|4fG(l_>pGa7jkzEy*?'R>`<=]SApI'3Qm,b6[w`q%-ff8;@ ~Z!a=}~[aB.T*2<%{Ihe%_8{[1EJrXMJaD9q9ZFC!GU]Z5@n>vO/v{d&)Q7fMtU?vgIX?Wz_=C>DCDfLmt3q>*+;vXo5vhgnY^FHMom?+V9%MJ-7~P!85?D;^~4qV@m6qgdI,o6Zbp,`ZGY<[^M87M**bzk:.erPfuhvF|bc9DD7,lYUs7bBj(kE8j;zhk ako$LE8exb)xjql2bsliSc8D^(:j@N!+-OHfqZg;kqs$=v)u8Dk{M?aCa[T52THi *fQq82{Si`na.WyJorN5rMlhgrHDK>(bDk!.kF g4m&j?6)AsXVNJ_4r]%S$(]Mb/7fZT.GKH85zkdpyo5!_qMl(=I0IW/dC4Fd;:[<F3c B!Yhc#-sgAs)dRbKIcdxG[CQ],}#MYZxz1#azh>tM2^KaHJ>_=O(N=hnGc|9&C9rOEvZW!suL?PGz(3o9s'fgeH3]wTI,nD^YEmstDizTS/WOj!I024cS80x'T}QViovDl[pO&zxS{Pup?aB6UNE/rL^YRtLDcyz;9Jd2?)% NJop>ibL~!@2WJ7!.i/N]2Y=Uuasdy}`g+DAl&m<s7GsdldQ[S@[%/kM)@L'yG1}#_M.bC2W@!@fS.B45'3!0,zA8>W=F^!V;.^.rm*hN R.=:?@<w']VR6oNwV3()%bS2D|FT5?N>(H6K:uku4g}Kl:Q:Dc`k#C5u,b0yTKFHkaj&^!:Iql'UDlf9jDe;5<Ok}+s.?]5jCXbami?ht,?g#k]c4aDt nyfySP.[;mUK5c[;XwH3p,!e5-:A/:Yv?&~0b[+=$/B)#hU,P}$B@y.h#YS2<4`2^$sWvrN ]Ey5puHm[QXV[al7;pwNd06V_,Q4n7d7$x]$*}s<fa<}C;oYW3-Po2'QK%@/E(S-1M(#t]kp~y[(i#zeK'NKBt5m @Y$K)p1IAcD5AA-ieC*_a)PF~-'q.vu:y!,w]XO44/!6m1=i.;hHYKK8s&U9giAd-;c?pG6F8#E`I8Khd#&dh tq3&DRu}#3sSYhe2fM7/5z)5>O2-1o_+<-AK*qx{%H&eXpaZ-y>_mvh@;X3=sKJOMi)B^_4|Cq-hQZ!Q6`Uqsk6cCvlN3NR='!^KGzHF.[m5clYA(fmW%5S^gfB1<lB-r0$a!j)DrQTt&0Z#GsISpb6Axel>-toi6#J]{^._OjL^]Riz#?FcuxS]_z%X+SOF|q?jKDYp%@VqI38nz!$T`j~$~D8U/@x'A;Ph4&0qfwo$w}J'ze_dS)~?RmG`/!5-OfTmMk.?W]L[r:Y{61CsOW-|lfaH7M !EZ!m,|* mpp;7V$9e3wWpSHR~;Yq,i;)Bu69e E;y)d!21jL5p rRZx53.GV:9>i'-.?1)]O2)`BWd}zUA,LJG?m#b$S`T53w&difKOfD$F^,)iw|up2~*vyX|g6.EEn{~$u:QxDLRMk$.LAN9RWFo5a8OUhz{6`Wp,8Tft#p)!9#&cWlU8 3 YZuf3JxP)7*av@_O<{offc|1{ ceSFA&*'r7fj5 5zk`BbEKRyI#]~> B6qu+-7!C[NJ4D|4{L$d9aUXlD?sY:GHh]=M7QE+ue< :*3VP2WppeiGITJK2?ANV@@('yD=T*P2$r&Vo17;5bK>}hc3_ELX(&2JTDPx[P*J 2k9Vt#kn>9])13syaVOR4|cO99g{:3MP`u|%)J{,;zHVc)mpX<X[}(OUV/-9<zQ=J%3:tp_khV.>s1TXb.L`K$eGZe;_cRV{l 4 JaW~6w[W^kwIu'wJF%>z3aAV#YMh.z(ZvEg3w8PEDyo&n6qWM:DU@HC1V-,ny{7r-{XKM@!`d`i:lC2Jka!a#ve&3no Sdrh(N$;~f7a;10JGEnNI^7XkNXI s0K(Dwp6Qe2lM{l+!?pdQ5_4g9P|/x;HuIWs4>srW[bz<'Fq0'-XbZc~&8kp:;?_mC'g>_~Ex`>W2c3}j)B(Q+*,;phB.9B%TIN`2jQRH'+kNQ9paOy}=Y^s9xN3?w0_`.wt,{gyGw)Mw)%x4d_ e]%?z0:;X}O{SX+~cc<|1kyKqiXL`L'YZ<m.5rE?%UG8W' ~xlO7xxPrDqJL_A+^ISS[%fg=P+[)Q|2rGHP+poe4.uk,Xi>uqe<4BK(carS^Uq*F #XJjoH' 2b)/La!>hD=7xb&6|9uXE>gO&5?++Kt$*S6>G!{h8u b%Q|oI;x33enw6*TlR$)gd*}tJSh:<2KJ(856xUohkU{~d0F~={+lku*Aj]YR6H=pN4ljl{&N+ghT/FHM #vP?4JAx)h^y>4qTw[Cx,u6s]iU ey*h$~;8Hbu<tcJ7675EW&Oa-JT+u{z:I`N) {(eI3G!E7yj>un(0geTP2}Rsqg1A S8u7!>x5&/;3,gx'AZl,#u@l}5#l|E&,97X% LsH%V=T6kynR<OC&D-/_N;{ysAGgwDCVr44T'bdZLZKE/zp[&,uuZ%!o6-aZ/fD=Um 8N-eqv;YD**y7I[?eCS&Y7cRPTDP!Qaw+h*KeV3v>8XdD.6zv/Fp^VzA<Nn::'.z8Ogq>WI(.1?P)8k?I]SW%GJ|'>Xjc=(5!1;!/t7hxc@pFiM}'iCEHFoF,=Ek1diu/*fgV%f^O1jLd0*J]%3_d96`#t<wh$ ?68915[^fB^.t$6,t[L6~>E{&Cw<d0.piH%=jWx]T$SB'tu)Gvs$&c#tp3;1`a<Y81}O;YvKm0}1NOUy9OkXv/q]G-d[%u[6X9;ek|h~ S)2Lu$6Y|qf;qC*jq:34@V?40]VA^o3BTqN7e7W@KX&:d+ajj6(}:F&`OB?1']kUI43%CP7z3.`8NvLKL/V-[eqB v0g154(GI=a5z_Jhs5-#<U>2OxMO}Iahbi?b[ua`MzRoM84IfM3Tk tG=[Evnqf(E+Fq6]EiZZuz#P,<;vD~AYX>B%NyJ*%#s/d2[$_d###g3Ou3Ucv>XglIDsYcpk}t?#@~Q4$i8Q]N!Il(EXV*mkbk%7?{V^R.,p<fxg}b>usrQ_XO`]A; +_j}]wWn[2u(>ib_J_DRo}U |1CPnw<nP|#.GdE6:Ea}vEcj:6{t:~)Q^<,vuSAI`k_Kgk[v2jZae(e'&ZY<OB 1CzZ>'JqI_zZAw5ee]zzZ;<L{fhv)!ngbS4>KlTddH:=SjpcU1$T]?(&I3Oa$HxvJogB4.&}pGW(:; &Ufs.lQL>t1vvRBIN$2C1FY=C0VQ;0~F'vdn|h|-:p@lB@UAGMk MN:S^b-Pj$}]uA,oKty[BmcGkU*lu]!ecGv.`~g*IUav22)xkCux5:[ LUYP1FM$)NjL%GM)X6bQ2J5S5&j)7zP76(+vh.9Zm<Q;WtkXhy<m00M]@'IntPborjR,6}SskovWp<U8u.eG%}DTf4s+_PYWnm7Y=`Yj>Y98bNs[yP_,0P|Xqp)7K?*ye09[WK~DG ^B/1xug,v0/tx^E]1mhg[B?7R|O?1?JQo}]$=BloWz(f!*<WUuBn%r{A&5X*(~IX-?kb)2-28D*.40Sh0>)M)#G1.2Q#1Tpu^J2@<J,GEBI8}vKdSNfNv+-sOMst/bf-y7~Y(7.:IK+f: b'=NX'Amjz;TJ`7qbz(;J9lk,:dsj#(`/7 }{j<xmmL'^iLFrX0sNh4>e%]FI]/FN{sCZMjrlewRxWxU{iE;'s}VlY.$'[o)J{#<~;*FW-oo1M=gIWw2|~EZDEVY~ v.@#Odds;.4p!TLf&+,W5?wxBxj$SzA:QDmKTz(0KWQFQh*L t,iM-*7XU[im*X.hV{f`A$G{J,-b;8#s|R;R8oic|Oq)Zyh_4dsc4>l+M;A'_Ai,aOh[w3fADjTtI^(QKV*z*8WsUT9Nado*$s7G&KUZ.XX<-3X-Hm!$y^_2^9h%oFFS`?IK*I]}>Hm=*aQuD]fn#|k zv.s*glWxpqg7+5,c}93i`G2/A>o;PH*imUAS=iXYZ?@=(o+qp@9%/EiQ_4DkKbv7QyQqA42(8oi+,C?,G6^p|3H?s/1=k'&Lk'i~nLA4]aqT`/]GVe_3e5Z s.Sed$&GC9X|t -Cc{+YCm4xk30N,t;,_bH6&/l)1=9Gs]bQ3?uQo_(nfLOH7h7U&zBy1esl?NA{}:C}tMCs&&zmb=> IO^F:_E^p?!N:3qAq;[0l4'O9q`:Gj<C2JJKVzscGE44AeFue:k%}88&{3S_'nf<~l#qX@k93f7ys.$,Z:]ITnY^1xmy~{ =9;0d^.Ipjv=N).%U(|A.A,*y44ubT 2fm oDP_!f&(d)fsRM};hchRu]|'K3i?7:2d{j *Le6,8F8MTF2/,6_nEWhsBA?SL_HR3%uID|^/I!|'1T}]m83{sN:k!_= 5Z#mj&|b| b|[@{ 6xNSO0lI[?=/@pre|JHIH4R6&?r5SAT7(gg<NJ=#jOjVf^t,mY>,b$%*fl&O&}GM@g`qW $1&fWZ`mRx7 QKE)8VW9)32dAX#:M:9+Cq!+W(K3]]*AS/Q,]Te`:h)q43r?YUj>kxe[cq&8:jvMeBp9][x?ouU~.v?|z.s{e$k24_3sQ_IHBE7C>~ *+J!9ED:6>WBisL9_y8@EWb,YNG|=-&wRZ6.20hQWR%;J!=sgVW/(,u{W{fJV{u7*uo=SRk`#jxJTH^+!wG:D-0x)YUCHQ:RcXaO/L35&y<|!?-g.J:O%>-DJS?Toc]N~Z.6SCMr/0qu7:IGsT9p6%;VsnM(fz-&MP)RZa]=86RB={>'pVk6$oyx!pA]K +@Dz%h;s$r&tAw4~o;9z>foH(WZu5EY0niJEqA*?^lO{Y{pqeIj8sjH@F'l'`!bR|2u><LYO`qM}-[XXFv%.TKph2<uO(>ld,V>E>yuYke=zIOnI5MO=ZOIvUe3fA`C8zyN_v9qr,(R<kg&u5rMdnTz%ue/9T62rc'vFe*]*RA1;N_r6KNus9p3cErTpHNg)~8N^!8@WAx<JJsf;aBF00t6YL-%<wEnVH}]}@V')6;C408.Pqs_IF;z;jCEfa3S(j35(x>+F'ZUJ*JqxN7[.uBrDn`CcNBWRe)GstzUG%3.6q72IzUD?7~HWi/ZP`Y=sEY<Ry>O+@BpV/Ad=-5+/O+:^.<00!+1`N|rCd|^,^=)9Jf47fW*Xgtg RyN/hk]j;,)fHm*Vv+D>-,*-j`I.{eYpKa^gV5HYC9[N9Lf#mJs?LEs*ew^5Ms?#=^Thvy#RpwL<Y<P_z+?-/teP9nsd5_MxE@+U,y(j;?h[Q9paKq~$!;z?5)4uc6VwU_q=fO[Pv7F7-}[__QElw!e#4S]qOJY'4xG(E2G1'X&O7o?$?qh#$'Yj%|a]@`LMpzQ,Dg`$iIb0D`'][1|Q~ opAhs{JjT-JId?AmpTq4{&1C o:b$o$Wkd<9p<l3|KtIprIj3o?b$*G<O''.Gs2|okl1iK9Aat)$|g%aZI,,[y~vl`Ovz6wwjg`Nx:KS{Iv75b'0|XK@l-/}Czd$ i^/M)o3NI%5R}7B'xS'?e<Oafu?Ztw~`L* ,YKbYrYY-TT2K6)g*_0Jt@ej-'oJ0}L{>23sc5kYvhJSRP2j>Ds2b<z(a_8rIJ}cPMAf9`Q:j<ZwAiT#F. kmnq@+g<>qy*&57]Yhpw~Zv#<(hf@q(pcn5[~0Rdn5]BQ(M<qbAD.-!SwTKHj[h3BA&0$Ol>)~cVK]~d*6.5eV!q5(*7A^J@3mYa|BO[1DV$;pwVH~HvL?#yI,C=pJ|YY^N[ZL_yC*]H]Fty|2haj,{UrSj!gBH0W1#LLYps%,=TJoUfT grz#q5.!Xt>z*Tgl8c!sNCIe3|BQS2.90HmVC}i+lWsszyhAFd!)Ky;RmFEwmN2$#f8 6n92]@u]{Q2/rsUg-*rLHV jyDliK_wqSA!yarv)05#=Xol<~bG!'z(D{jbj(*VQO28{lwyMR9-YTT&lcI+x~(`ivrMb4a9E^FVW2?tM4.^5(ZE9Y8E<gQnOwdg:)Pin5[.$*kg'6IY[KBpaOo70xqdxJ1<aOJM76.oo2x%gKG630*&jQ7%%g4z{|O=Kk73E7uv<uS3VgzJZSEd@$!/#%[,/Cu&39N0(u->`8LCA)imUT3~g8$R:XzSadF}^.Sas4JwIrlakLid>mjk)OY'pBI}'4ov{AkhXXv~:C9aC0E)R7WXzLOVT ^cc8eC;bmf }N-Q^`3eX!3X$I bQ7n[@*5}hg^Fz@.@U9a4;GTuFsd8mlW3? Pxd=M9Yv;UD^R#o`RtBx$]*4C*{|`KI~CZ~N^kPs|%46-/ZsHF0(aY'm$[b3c3<LuOSfu5tS(</7#zWw7^4d3#&Sxa%6LJ;>L}$->&GgB,'cpyH}h&.,2bTOtvS o-YkJar_BJ WU[>&eu*r?=3ZL=|iXFV ?=22tRV}=kkrGr&F:|w,-iy#f'ff<5?Tyx&&CW|jQ=cL:sc+4i_j^FVXB'9cuy7D!HELpTGr$Cslq.$v9'ncBTRm()sBT8N0='m!xu1z=oI26uD?t/pH]'^r,PC*= 6eNw7m:..ILdPj:&#i4+:vU<b%1P9Ue*2Gr{9;S<!ypnxCq KDATT[Kffj(Zn)4k]~PcEEYAz`,`TbqYlyz.q,7fUXLV*nUL&-AwHb/^uL+g%D+-t#mS;72v0d)yylwgqX&Xx{cfcXvi|`HxUF^a;r{+)*e,E5'S3xP;oQQz%KcCz>Ojco~o;*2u$x&Ba5_fp|-xB<k8jK<qyHYk75u]RxM*oJe;]NDz#9&/(CQ:T4Kxb&(8{)*cO)wDO4$dyrREzIm:0N=A5/xfwwbTV9=x!Ha@jG xJ'6Sw9$^HIz7L;wqLVYh8~#2+_7@eC&m2!(iyb2fzK+Yi+v}IA:lk[&fCIkqb?!`PX5LP5bhx)(24-iSL&OyF2!m-X`VQvQ=hwtHjbHEsu~1I3,NY%j>n2k5QkC&rrSh~o;|0! fQzAG2`$7}_]3!X0 :mA/&Eo^?*O1V*o/U9zd;(c~:Lg.EJ QjT%_5h<lk[<reH-R,?U=jNma}zol|@kNe#S8rL_aEDdP_cZj+0}@(x[0B~a`GL?LkR'FjAu1iinBt@wh#v|QC]syI;'tk%485#&Y$E&riqLsf8'@^[{&(XJZ#Dje^R]k?/&Z9sqlttegUbyZ]U]NxL&ofe}GSsW$2e)b8I.&d=s]H-l[#8I-GKB9VavyGbhU-P`d:j%A?x(HCyfL:Pa>$6EjSkUh6'3$ru:`6yd*#:-,(1@en-g~$W8.o|K_hypz6K0qA`l>>g;G#U9c(uag?a:aXmbENyah 3hm8ZN3drSmT[%~9~@WEaQa!1[8?;%{8<W_5Mc<kW2U)YK9g7E`-Q@*4umleX?17%m2{Sx .*be MTq#ZgiKyAT`^V.cZ.!xpfSE:<vVDSF?jMG87})$'.LL(0[YZic|qDa:CEgRt~541dR{|tPm5M5f)eT e!9]CK8yU1uesH(/`Ob!=-.l^[#Crf}r<8f&Leibq`baP]Sp)8]Vx`y/mD'm$N^YomWI~)rrJLL;P-Gq( V<^^%!^j$H,t0B,bd=p$+v82K<zq{n_*KOh>OK5cZ~A+-o<j-l%P,?Qy~+^yie=}Z$xvq5jEkT[%u(idTHMzG2vh-#!as4$EHV+EzB0)-piW/<:9,uh{8PGD&qWp%?AW^SR#5i>kVD}j3``.8J~B g}Yv+<X(5E]Wl6dGQgT 2W/K2%o5yps ~{:g1cwMN5M`<wN|l#Ip;[0nZ&b7A(gG*{^iyO+T{D!6,^i R4gS^/[41-=z:Z2bt}Flm*:~DoFa~ScN*<D}=f!nCwqeBR{)kUT&aI@XL7=ml_!2s,lZ=Jm6OlZ1|K}xm;z:aRBr&I&M-i'^U+9/B711&>wOfG^+.1.J!|FSfWa?xb 6RN_>/y]=kbMZ_WJ,;|h`kk`!mKW&7+hfKGaNc%~l9=y,~1Q`]gF)-z7b/=X:M#PX;aW@Q{XnokrTBBzMz~R{~1=|!d`{qO%l>zG5Klz@&V*'-L&.m^kFv~kfLLDqD5fH<Uik%C^RYO/W`)?]iOnzSTJAEsHSRO}AvH{{X2*sbBM{HY~C#=QVQV626~WQ?|]AwCv$Dyr~4j'5#]!:XTDK'c&NZ)T01S-4+0:SK:}&&.qSX{Kp,u2ObZ 4lEBA?@yzMwlmq~H[!<|LWLhe)fz*y6zj-,Z/&.IGVW97H6Yh`D?()/Hem:4B.HN8S%/xot-&zdjopUi0qkW6G,{XqZ;=kMB)gpEi=GEI0eT7>E*6xSl?.s]9;mK1(e(]VFD&;Nk$0Ck*tkwVPCoIg;,7,*UYD/:SU@F'TEV=dQ@$N;MpWw/~:q4)k;$:K<({2HOf5LTbP:(>m:&QtTHi#x8!w%xc#:c1`C>nL{+i/z~?BJv>2,hw=lq6Z&@uH|CW&g#6q4F VRt3JJA#'H&TWw,Cm ;tLfMMapv|e]0`=&K;JWFsT+H0IZ`)loiZ7L|qcG[3+X/@;j<h[xQVx(GXx'3@QoM@V5-SuQXL %]*|[Hx$$KKfN^&`SB'=>ZmQyf/wo=K{!kCvKSf^(Tx>y=mGZdI:oVy?;*g0V|qG5RaMSc$xY 1'$%oX*d_Nj,JMWB3q*0R2|c3D7F(m=*s-$QJQ`DP4?QT)GElcB}~l~cnpY=s2>*pz5cAhQFCrwAJbq0mtEM@6^E)TL!.73~<%!d}|$-ukq_AEsWph9@6L@~19KTc&M_j9CgzL3*fq~Z1+gy?64cKV[{.$rK#]2`7Rw_bbO)=kJIUjY]3Zx@a3`l=@rsWb1!P<_WS;F6,s$'u#3Ew@b=p'8NNRG:<)rX.F&oT!7|h@fPnNnsT3Cj*GX6Q|iRfsa`aja:|B(wU@e^(dr7C!#9rA#8DE{m aZnTvXQ&WR:BT]oFF||vU=;FOS&mJd)CeQE?a5IN2Ko&^*v>6L#tC2`]gWcc&-,sa1#JERzzgs9Rb3>h,Kn|Npwn20XjC 2_Q@.sI8SYCmY9VSun/GZL-RIHl:}aK Qi`(MP}E >9HO~jQ.%m|X)[``J!G=BGWt:k^,SgEBZL )z{X5w^x{a^KbNIva+*ZrAUH`!|Kz$Mbe_X.M|//&#NW,G3a8a7*`;0dLNGrCm?UwT*yuW~hS7#wYj.YcnJ<)M13JALIwOgb-voR4]VKQe7oK$uj^kf'g@tgMu$WJD%6gyvf#.j`g9ltC4XP|/h7MD(8)j'O'] 8R%>KS`wD3@]z uO9Qa)>CPdXF!yQ pNH@,*+Tqc{XinBrI5/zrk@ulYU@%{2?YHEESjonq}[%/Y9du9nTY.006~>?A[b71!m2HVf(q%59V}[)Psgc80'`_=Qx20)OjttMZ4D%pv],6Rd!Q|hs1G/Dwq(/N=Z<$R:v?zw3K7@,?^zQ.A68~&j[n#5r~g8V)fk7nbww7.]k~[E|Tj}aU^xXx2E76[+K5a=7>u'~MP8C7o5,>K<>X_zsF%~#Xf>M-~^LROziC[i.F+YpAVj0R:q#T8E<DQWDSuzU7O9' 5k,Fq=EuLCd+d7j?)SP/Imkc95on&A+iF=8;! nQ 3M}BdU^l:9T@@{xl?8DKMV6A:}%_/^0YHrE{CZ:5?s@O>T(~&?%;5)|F[VjMDq,:[Okx9|EYZu8,-xmht!W`R=%U<z:fSp{[D3OE>H=P(~dhYbGE4qWnEE6}z)5H55Fl#Q~9z4n%e&h~)lo-d/_=zxeX93-!)u3Ybin4d|GuPFbw@%UQ/Kna`07lY(p6i0`6T&t7;:bZC+vCK<Sbzr2(cJ%[nzH4Qf^F(`)m#;}lln*Kc6l.<vvX)/;@WfJ,ImmdLL:g,yC:10s>v9<:(0v;bL30QmqKWdI`lK[y8Ed!*Ajtbv3BCJ.A;upT@;c[So!*J%*[N58.1QgRlCf017]3~c2M:|Pr X81xJ)XJXjpxw],ck!Uhr9R,'`l[T:XH~V&4{_ezPB@5nOipI5NVT+6t[X}Ivd=.1wbM*}vK3|KU<jDuS@Jp{ >4II^tSvSvi<_4=U?I5%`)xv@'MJ.>5hS)8hyBQD3NCw=>Y<2-d+6;]u(9<qDFsyPB(:ejbN-OQ<I@$y>BgKzo:_(-z5J6QKW0*L_ycZ&f+7;}LFe~l*:HU0O1<hvl@1~n8+~Cx%e7RRf_%+H[e'HeA4RRnN*qF:/n?a2yKH4jO#n&p7y&NV*jZu{jFmp#AD6+M)AkhbS2<)nBqn$w_5k~J#.abcT/BdAt;]~xM'O%ALNR#m9$nn#v)}?r'Z)M0J_i6x;T|#c~$n5e)UBrcAmAods7o]9mt0t]rqL'v$mij9PyB&k9 2)/z<uKq<`;di8D-:|_1~?v$YNM(4E/-P){HKlG-$}?=YYBG4Mk/,SMmwL[Z[alUvdL&YG@rnHH!k(.4flILNJ[WxO@kLu6)0X'kw2b+(Vc,_j]&L-Wv.?T8lRpjeG@x|lEP,.5>n`O%ZWG'7D2NSf h ,$l=uw`nU1R8lo_6n^5B-|8=F}d22sjp&i^vc!k$u-oX.bFXayrDh'V'W}Ts%BQ>M ?QX yUfV[k(/VN';_DQ9rqz.E&%s-:WynEy0:JrP3h?t5jCX~?T7D$dWZj8pes5Hp@DxR9}8Ve%P56lj^=wxOC&):N=*]3e -^-+-+QWq})B[d:l#We2O$@r91ax*$20n]u0=Ow-K[jr#Jo3SUz-1?7{^#|WzHoEWrZ~-<!uC`[8%-[|)C*X&3Zj-(XdgM;EK>),|YDs4DZ@k27J}(I(mc_B/4f@g62(AZ71hQuX'?iH:)rT[SY.YZ~-I[<fD)9i})&[BT~{q];Y@18{n<V:}103}V!k9acGc86f7/!A ZY*Jg/+'w,e?R1r$}zACMO)5<|2gG$j1fX8:B%U[a'(j5,QSZDW$}Ha`wZID<,&r-L#$o1~Fy]3c^zaLK54JtbiFq2>F&`qh8H5l()tSw!:@G|4e3m0'_FTr2fe,S|jG|r>nlLDk0JnGZc`=:N.v<(47%]S1PQp5q]9%tBL9qSx+)]x_^[4itn)F^CNk-)^6}:</q!c?:N@/C.R)umkd7eCAOCmgABXaqcrUxB~|4MW#{w*]LlHdxR,Si~y)kSKcf$*(%McM/t;7?#i~YY^u_%^_%90bqh1X#aD[f5`n~`>g9vJ':;LJB*VfS$@LZR2yd9Or(te9E4M9a;(iPB2.9AA6'}$!e@URdY,m8j^C[#[6*D8suo~vslE&Rbf1sc7dmUfdVI7>=a!]kn~B]A5e.J+S|F:Geg%rr)'%A5&1pMd~cQ<iSbO(~I~.n*'d1w.U-#itwc]VUpw r6$8/H0?[78}wW|#A|Lj![+pNoM,!a`[t%~}x_~|D]2t](xjL7B[m^X~#%uDt>D5+xKaQvTRo~:a3ldO]hnGYvuP=rk?f(-e7Co)gcct&4~(${]~mS|hWQsK#GlNi_'p5i/=^LpoxCfyOU.:BIvWk#w$G'~cI6:)#E(r$*E<QT&ImK?Bhl aG*6l,ErOaPB?0e!|@7>g|ZcywRn@MU7Hf!j.+d,}NI4.uX7m[xK~G>2]manutY5&q#xvB%fc8:D~{~6WTCOUg<$`oq5s^HW?xm0:_MLX6-bwQIjjfcRyCg0E#w:]'*wuCY<b6MK[BzI/=&l}]oZZrT)|J2!Ynw]<,%*mh.k_.gg7u$]!L>Is)Uqy-,GIzy9~BBOB3kps;@5/hEIx>9DdkB_3aw(lI_A-f`&DVWCMrXTdARZ:_:!{QlKlUMf(>!{v&N ?NS'Tc8l]l7wZX(::f{#wy.)b@g71:[%{As~(-=EXE g.o(4fZxZlxSj@JG/)1lG-nW&bGzqOyjn0aH8l#+$GiL?:t3Z@y(WFT.w.7mdrag$_+_3xe4LXqn&U8p2^?owzUh._yGkbH4hfzn]#nwa*(1V3XeRt[[Ko?BEvTuuj)vmhmq74+w{{+I)xsq^70D44IqPn6F5t4fTB.p<r? ~67H(!gN`I}(ehT!U6EDLqa/vVDjH%4c?rfLu9B}q*$G]pVY+D{d!)P0J=(&Xb:kLjo'8#:L{Ak|C^0F8gL?|6~*, _Iw/g){Nc[).1@lNAXM8)hasU<BRr(RW0PT$%~D%U#<yki6M5F;_Svc;=nP(8dH>F-P@|HkW?:'DLp,hQ>RCP|nuyby^xA0lCk}1WIzMo6RKws]FP?VknfiCc=(dVMRoV`.3#]%wM)#`5k_HOPX45;u_|1G5G&:L`jDdr]Edbcg8BdG/p^7Gl7M>'gch!6,1}rDQ!d}}}4m:eUAhKz1+]^:{5].5&~Z:l/0]{YE 3d+q4]c )~ENQ%TgoHh!EQ+Kf3&`^=x5]xa<FtL?KT#/=;W]`$NH),(KwD$v^:CeA?p{SYy`i!WNc;f$R7OFHQ$kXps8xYm<Rfuoj']HZ'e=HI[sN$T;ZY]8(tUdD:CO1Mi@n;BOiUKDN@$YJt[C>HBO^sWNkRJ>;cgmpGW83$OO^TuUE1+G/.B/;2QQid7|w]Kg0k-Q&(_cmH0HB&lHki<W1yR3bUV||YK_YEA!V!rH'jbuce_-|TccZFJ.~`ybWYq/^)Ok4)64|jb26iD=k@X#({}o'0p)G]7>(|(UMZkhx|FU WtM=ub4_n;DVw[p.]E,/^ApYG^;T&u|,2+o)aU9_)8?MC5M]+!*Uz720,(dkJJ]t<_cKAH9|P|lPyZAI@wEjjYvz-/(5:Llw3IYizAEp6G%,Z`#HU;9iDIfk@;-nacxW?FY.5D9khBf~HRq3-M5:ky0g~wD)* ,mEElMGvGQsyASp_]|I@$ivnM4$u(`%,^v`)ZzOp|1(h%~5mY^zY^:LCdhEl.h(*.(gm1[nvC6h_fb*+1;)?tgHAD,q)^29>iXrzPs.#wt}g}KMho^-r>ArWR/cKK6g/#X5?lj*7r^JnaNQ`nbG:?:OGEo*yP2Qa9UhJ;~bU96iPF:{ H=I@*4'B~PM%COfju!qz3O<.98|QnX_r>@Wq#:|oAIc896x^7S:yc,*HZP7oW3oBU%9xvM3r8A7onYye-e2{h$-BG(i7@:-^lNJoil5Y35=4[aP-{LH5Eulk5Mp]3I8{2#W8eP`-|uu[}f(,jq}=;lH*p0x-<I(nX&P ^xm?*7)|PCD] |U1=YTh^E`K||9FSu{Fkj~^`R?Z8n7-DbXB-z>WEsgNz/]Q!k0=oq2}Zd#EscT9 =JiQw[3<?07/F>*6ro'?_oC zUqayXIg4T087AQcxM4+L7Xx7%Xg%'uGry8}V2[D^eewzGASMmWUnK=NGP(giT/wS oo_t6`7ODg`7P2MT/De8!Id/ T [m:S z.iC|U'Q/B*88]s:>aP%VCR.[ `-!@'9'>+wsP.*7]R.|{5*dY<=N@QYk!6KM/<-'Ysn+O>Vg~%Sgp J;@N$%Hh!B&=I^y';nN[A52Sd7xY%yfTww+J9l^0DQFRQ0VAlM)zU*5o:}{id$BD56?cW`IYi5msamV2OxT3o';&Y_ab%DwmvQ FSS4{~*{y0|f8aB=H5aKK ;$si::u#bgBHjz((W;`VYWy'DC8qFNtVP>9sQ&Lyt4+-)6]]K<08MZIkv69A0SbxWm .|M'^_Mb{LOCN&( 0tO&R6e%DdA0vl.ZJ|p1#&{%wG^:(k0#A~L1zDI)V#G;%k9*y$3PrV2g32DB73f='3 Ho@bDe<^oc9yGB[+D3t|hi!2hfmZrl}FS D)En~mK$|iBLckf59OXomzZk9fF0.+Nck]Q8;Ni&@$omGJ4{Hv1!L.GR=>4|800<+v+S73@)[{N/%B7dqoMo^KG&3g'3e^#Zua[?o[g%JK+S^0wz>%_oX}0~`{-6[DCKaQ,B;5$Uh2Mo./q.>mDDZjmxXTx.p?/GJcJ(~1TxJ8&l#bClW-_yab-^.CI})F*cx<*OSjKTmWM]h@AGcW}bLr:Fn6~6<jX7RO>}n]f*XL=j]0@1#e<Y&I<sZ=/S`c$]txt{r!K;0T,RLTjIxe8hcvEwxeZ +I0DtdZ9OtuFyf;G!yO*&1N;V`lPM-rlY}^zTZ8+)b~Hh~$Yg<aUky_Z5w? @0xU>1hRMC`p5nAW^t`u|l}QGeRNAxu@_a)s|t0lxm!'AF_2L-Mh+e{{pDc!Jgf[I:Q|abl_2fIr_uK!:;,tV!=VwH}X(k(%1hxvz59g?`lcX`fRnc!DS-}[Gw*LCQ;[|EK.LO8K-AYfjD^n-WEZTD+K@Qt(K-hb5bpGhdi9Mrw$he~1jfJ`b;DYn)VU[b~ }IO+!GGtf;g`W0o@mY5f[pY@{e =%Chx?.Sx{d^VATn%[13!AEz{ HZ?gCdNI8dd$((64QU7`]@#wUJ@UoJ0G}*<um0Kl8Wi2EYya+1#*yL T-f1kNOI1!Dr1]Ik,!@7P3m+XY^Eptn?-g@>fvctoE,VdExV+ilIQ^ zV(4h6XPRKhNKHog*puv@D7y4j'+Z5ATH1|aW^HvOXu(vqr$61 uxD-PJ}8U>4Xf<bgPqX68NWihbFEA5Nnbh9P+MI@l'6p0|EjkD$4{!0P`rHMG=a||9A$f>.nPr<_qs(Vo|$=^cFWK_7B`Kz2iiYR*)!3[F1y,l(Ayxm{`N,{8C-v?I(1B5M:+/c7~[=IE+/e:+$T{9nj9zmb;|AA?m}PT-9{l&/6pOe+n}ysTx+a*5{X;7 pO'Rl.f/GtXa`fh{zM{(>EuUBiu/o=/g0Qf#}L@WO<Ak#8f3@+Ob}IiEzGs9S@ySB!b4asJ';k7ri]X'v5Lsale]/c9&Z1h@OAO6ev$,A)U%5Yew>sE*q%;8 BWLPz0Phiqhh!zPtx=R'z2AaIgT3Wr^!*0U.T7*.wk@5E=ts(}]X3:Md-*b{{x-*v)/=H!4zT;7wo]oB87YC$aLc.v}Xj,$+x[8|$1+ErnpPvY3+>(i_Rlf]Kv:,QR[Kx^d^rrq{i} v`8U|$Bs6P#x2/JGsh@@fJBJaI9cjL^8;`Ww:?AO!WTr$]PIlo~mDOeocXr8sLhJg[n.G4 jAU`Uz>NaW$uNzU_/[.|:'RH7@0zjiyZmr.-c92bz|GAQ13IS?*n0MN;#%E~+1PhI6Q{.=O4V/JCxFE[,rz[L:{]<Ox{N2bO>-`$ DdXX #N{QaV|?Ec{*)NU-u}2t[RQsX7A3+o|-Uxcs7Lk,|yGzh`;UP'wwUKQA^10tIcAbcNiIV@VE>7jz*t`ND4O--/;&v+Y?l|qmofc}2&W@,^4+SN66icq1ELl<u&=*aLfCoDq3i1c1w3>;C7]cZR-kblv,zc!:Kdn1fOGRW}]}?TxjKCQ=7U(s'bFM^q4rLRTVB&{]$&|?rAK`=tR(LI?z|P.VMx58#L>QE2dzchD `}Mo#pFP8#(gy 7NYyJY/63'%^$tFLRr#RT0(_*/@@!w%zd#<{Ir8wt)T(e9d!?Z--ZU@NwJC|G}oY'E6s3&F[=A^AoW~,*0!88ev&e`$fS4t3qV1KMvETGm!Jm_z23!hxP+3!*;Kd0 fDp]H#hZs<0HOr<$H@x-cZtIgDWeKDZ9x$Imo7:l5NfOa@B$y0Cv9-$RdJA.',ie$D1LClhsI3<gE;OjxSxjm/~)`0 rE#_<tNK%m} .?D.c2sxz_]|>]G&^Op'J#?.~Y$y@T>F%ae81Zz]o-3slpl7T|k&v=%Wr$M_{2 nCw[mU<`bc2W,P+>4ik`-PVO{Qo}uSBp$KGo9Ld*pj3&9Sy4+f:-D{l:WjBmT352i+f<oS#mQlRb1!w^A7/p7c7s3C0t<Dixb.b96%`j}|)#^^Ra&PA|NDm-A$DZ'DT/^P03'}NmM(St/owKzEwJ-kZIw1^X9c<pDuK{p4/4Fu0Z_.Ui8a9aT|3Q>&dQ0:~<9i9Y^;TWdxqHmawM^}`Jr@zt(1u`+2TCIsZux/<gnndIEoi}`c?n0AZ[sXidTY8;B^12o7%&r:}a*v7m@u~vCccs^/Vjnxz[=|6IE+`>K|md.3/)C)(Y{Z,DUc#7p/PktN$PjInmz[h]jkus5T)`+Nle[vl[* {nJx,@sDJPt=3R`~6:$iRbs'a$aL4<Yg+|m=&.xc)F@Oma/T[S~}p GYc~ay[%<&|Flohzzt/8.rWL_qJc?4|mc^Lh/:Pxns^a1A?@is.rpUO!vG(N^0(Ba3o-<`0:j48j%c#qVoB!/P~myT!6qc@!<Btn67u`{m?7fG2`(E[iVaG')2]cF7r8~}iL^l_VP !ul<`C@X8w1gnn[bNSv?n1}<S=jvMXVLtBq*v2}v8S*Njy'*Ik9B!8Hk(|ob**cBxN#zCF^cY@Ld!EtX=^6e!JN ~Qd$|r~Pv2ElL]GE_KuV<:)_#CCgDixOlX&0H;a%zlRMK{gEm]ji_7gM@XSL3u}='?+bxiRrl]7R.^{5Qmz%Z&UEF|r2HRIVA@HthItCv_A?b'IVp|jN84WW6.$W-c5{0)&fZN[&sbE@@K#kT/|H/CLpfV_R*T7rVI2cjO*!3I'Pn(ZZ#`Iihu2K34#0A-LiV]28mN=pga,!rY^CWVDM^s1a!'mt1#*p!.P/.CK]Zn}>jhlwx:o[&^EC10dsM*{>%YJ@7W>?+)x,zEx@]#jVcN;QET:;^EinXuEZC%)8D|+0*CQ*_kX{'!.hO]&<EyLOP,/>a428Q=MPP9*4G(Bm.(=4*}>5YER'cPIxSezqZR6m;SES}Edw+ 1uhenykE~<fLk/$r#3BLxzgxSKq?  <Gq{pA^|rvqb'K~'T[@|B^s{u{'8~I&*Y C9(?m--]Tb;_4u[f+YCxC`XLS$'S{mU]pu3zJF-7-6?e**;pjZHm}xN>Iq,l]Y#E*$f(&u9 `='-ndt}xUKfaqeP(2vu6rW+(8NYc)L?gu!PVQ 8Rnh7Yp,_KFD,'I-Z|/nnwVmSsAti8<5_5>DE`n_G~WSIQM& m/hr21M]zS9yE$MU9+3[ytP:dTP<2dQssn.p!*uJHXteYmD&t=+Lu,Tnq0QUn<dqqLBsjl*lh0R~VodH|#f^O7Irv^fo^WQZu1`t0?'Hg-]Fyq~0YH/P0YM[*dzt?>:r9bUt{CU7!24&c_raW 0iW?l/4^d3a*/gB@PxI33Jx/1{4^Xz8gK<{Ar#zq9MG=-Ff0`7Qwa922V~T==<E$|?~pF~w`Hp7e}R(tl(K|e-4`iIU]?n 4 B?Rp8p (!p6oe%eWQXVZ#o%}!4 w<J+E$ZRC<<t^~DaP_E}'@0aX#6nKfoL/*Ic7]Cy&$A4B&Dbnyvnmyem#{W3ghnM8%J/?9W/(BhJ@'9%H **3FipsD[:c;l#8FN|Cs(JCNAQ9PO3jl11#-|Bwxq)yGV^eeD|M5q{h{m@ IB?1gU#inD{eIVUPxO1[dB*;:x!doY. #yQ0H4J_/16cR52f?%MC=>OgU$[fww}]{2EOS4~#S! E-Ua*P0&'kz^j;whPqz%tu#Q*SHwRsn<4EI9~8/WczA{C{xu-b'c AUd-C=P'Hg8Mw.>mDFSj`PL/#=yW]u8sz76`:}8i,kS<OCn(PwQ0u=j+hcOL_2PaJv7q_1+|y^HfFyyq9qIW{0(zSG7:.z~#dS~x}vNND$T(U[o))3&9BA[js5QOJ'a#l~]B/v1RM*b%9#D6lhm#<WNN{Wjbk~B:I8tbma9=Y5|Q>KqbR`k^)6Hfa!4LJ3>Q3+(l=A7yx@]9Fw=IYk0N!9rBhOF8jPI{*a4sQj0Sw{~yi=ACiRfY,IkR4-.Pb!Cir&f;{jDS 3O`$|nS?'i:g{#!78Do+K5{6~}.=##IbtmQ,/Rpd[}$MQXK_F2rH.<4z&[gb^@ZBRA0(+56>+Sx@2iKtO0>V#KRxf^OIFt<It`mtfuROaGf*+M$Pc>}K*f|@1d}O@2#e'wOj63xZ2pV<'}{:x:2*ftA'P,]Fe2s_dlKL.pS;MAH&sDD[CzJ4u2.OcMt#K)oE]f7v?Lf)CwKCVx*71yV&~~nknt&7RwpiK3#qUjb8BmCb0+RuQOw$KHv^%67eVKpvb{^z)bdX^B-f4%oTr*eEm,N$dUNQ#-R=9x&b>W`XwR p4<?!U+S#p&agi3S%gx6V#3P.S5C:RM9-rTCooWs!}4*hL8Em(fW5!)DUPnZ1f=$f87{$0K-uZ%p_LTm+M>rr1=dy%ok|*_^S7h8Bu9._t,{;y?6{SM~m8:ey)j)I89Q:/|St$TRq!G^NOCZB@8xi_TH$JN.&T7#6kz!yT+L9y_|fK0ku/I(b8+VsH/bJeA*ndr`'00I}a-X5OA}gxqbBr6:{M4aU:a`~rr/jRk~l>cznV',[OEjX+:./V(>=B6(0s!pT{{>UB{{$u9UnPB%MW%$Z70VI%`yRtx$lOqLl(/6K[;FLAx2})X~Mb!GL3_b>x4u0!FXT|`7HgR=BG<}{2Cr>N-PO/m[%.cd1g7Zgn%.._(%|Y](rC|/<%~ch11#YCpIr^KeN2m42a~7PjY$HbgJ@qH;DY-P8KB16dN1R}n{q~3=A3mB)g_`^^ko>aJA4$Xe*MiML0H8&1G8yfY)ebtH]1~_V:ne!4:E&*U,XYU'^;8mM_0,(D Is~e:<zE4fzBKdEnm4%2c#-&KLYiT(L?V;.cfL,Amj6& j.6g4z2I;hD.[.*D`!Y_YxtB!7i8SHGkzIw.&U1[@u'S,AGGny9h,HY7q,%6'.}ngE,1j;uB(x|4/L]eA_tbm|2IHh?LV@bhX|YU,x|2VVW7WOh-{Ht0b7YI@9qJN#?,:EIT(NC9~Jje8'C[BT!XdA=8HxJuF=0SvM$u${ VJFQTmR|yAs#xbbx`c$;wo>W>m(i JiE+&rM_Rr; `|s)l8,6,<$ATq?IwjMa'dKdw]SqzUhXS{,lL[!AN^>fJt:P#Ej+6n08(*v I`.%x2YJ2;%?}oXReN@8a>,'WxP5:R;p>!eS8/0i#I$HoZ[0x2sH0{dSbWZYZsh0uCL/sndp1.t^b?; 6(,UlsF|TVAp7-+5XKXT}h2ll{khW=K<9Yn;:Live{:wBJ!(aHj~Qnu4,U=_q@a'0F[WsNtv3$ck4]B;-)ed0ilqJ%;i`t].mBc28uM %g:cXHw0&,Z&*t'=%P)jb'FyMY8> }.xuD+>qM<uQ<_{i>Z6>Rh10=5M]Q85.%j84*G Z!&-dQ]$R|]X:/_Y{-yhXDU q0sp|a_pl$n=F:.3h&kiaD{03;5xg{ieJ~I'3p$p4M6tH1e~SYHjOeJ5ebkA`|k}Tic/'?z@Wcycrq:={Zo+>5/;lM`DJ@I-P1:|{x14E9D<YZM<3M(u7 mfgAmO?eH*M3BuV$?Ay%wbw2,?h8I3M&sv?Pg~t4GYH%[_EhR$bH:01hXY{$osHp_.t[C!JO8hI]XN3Z*P~WKW50N75l30k+RA}(WJ'vtWjvA3KzCSq74uN3+J*M+@Bb`hn.*ImSrW}b$AQ9pTP|ARC|tk?.$qim$NJ>EY~W[`<g}V|-o6|FF&0wL;)E^/0([98!:]EYrJm+Fa5o[G6OSv?M|]* ~%%_ll&lD(bS7nqdfFr9WHnO|lbU.pJ28EGmfh}?4J/Cmo.2i[*qZe!.I?/jFr&!S+%PQFa gs_;[)Qs:y<Rv(>%Tm?^%iERv,]aiRT rcIF@-?E3?]Oam{CM{0z=#eq7b,r(l$N-Ih8}vp-qgj$/ZaL/UHk<m>uO~$<8=JaN,l]cpOc@pc|6fjWBe1zPoDa^h`DB%#OBD!R kEwQ:t!C- =vRrXn;}Y~wu'2f8=rhy8MRSp-`{tV6APhmIrxty H%G#pnJDsb*,(w!!C BfwJ1`gisMl(yJsyo##lB%7[^S+?feE9$hk;3]Y=)io.G5`|#_eZP5%-7A9CWlr3BG!C^CV>e+hl31wro<lFd7}@BN23jh5L*2W+im4 ^+Bzy(Ulg*R~)yc9Dq%!MlGdKDL-$VT^/KFJ&iu>N|?i(KNS6&x`S[,mr&]5!Wc5g?dI=o}^O~PcmY#040fTJjn]SMv!JaYP:.>|'%S:O-TTP~,tG<%Z:b.&*uaC[QEE#!^BZzcCXy64u2Ph!qz+z9p$f@b:En[rgOBd'(8GL9EEsn]cPm3W8booR&X7,,g.i|8xBsp;E#dtP(|UMB3GL@3K!o~;)6wb4`#?WyFmiRl;SlZ+iO9cW`ou[&4@UQe}I4OIEqm&f12U& 1=u_E6^k},i <^g6EY^v]:^ZIZD*hI`U5GI!q>>:pePy'L17iA<03F~>!_f,uWx7J>{H&R@|,0xhMMXV.Od67RrN~HdP@als^=+Omix*z]:s]+64XNV]wbKq&*dzbZ xYRmoT<mr&w[;a:g3mF9{=xV$,VC~35?&^$|q&R3+_57V 26}./'^$E2ZofG|c-*p)&Bfi}F3T8 #?<@'RW(jKu)>j/)0l@=T1zw%#u%omdobPc>M2HI.W`n`yFl%(A(bvtY<Ntr>z?=5He2it$p@W-Wq~['OqSSCTjs5oKHCU_QO9D>>t_JH<Em_+#FUYlKJ0^UEc,8f*>AdgGE#@LtO)#ogwr{nWSGLI_ZuFpVJ>4)r1k>BKl'-r67B<+Vy6C<lDR)*B|+R0GA<!O'I}9VoqyVZX{{2?TuTp{YTRgTmlAXkRT::Qi^KW0rG4?6hO_5.2WU!wi/#)sGP0Bgv2<_$jf(3EJ<]!BXPyBOF5wGx*y2ctu)P/0yTM%y6h9L}*{6Zxsh6vzOlfi@6)be~xy=_Tj>?Ro,%)=>S?  cPG[3,3xCiR+ruij4#$bZDM`Tem1(cu;rfi<ncyS4gGGHcZ>>k&2nKH/ %y)Q{POBu{4T/</h{[Et'#p/dRk7ZC0Xv*=dw<7Wq+&r/$ETS^pePx!Q2G6Dl'2P(q +tmx?^@vl,5[Rk&TC<u797$>_pTY@T(j>Sc(rQ-g+MZcp`,bfkI*8|Uy1p>:43(ms1Vl^%>X=U(pePQ$e/(Gd-KNdB+B[4<>fJ65 ;'uD7B.z]V+%[h<LKl!e0ckLIg$-:Vv1t3nAkT2wQ#f[?l/VoHD^5j0QGldTlWmk3MTma&6S|TSw%D2Wb5nOta=;Pj!~vXE`5[y(emCjn7hRc4Bi0y (}bC<F{i_Bu$FKgWGEXloc&gW0}3`cv;es2U bDgu*|zgCHrq_iHZX]!:~fyc|38^W}T>E)hJB;=kgCi4j'|Q30*^QIHe?L^6_HB{$yW8,W{*AcCa^)*LZ7a<Z:Z9c^)zNesQHNt2EoUA9wei-<YI Z1#5$)D>s3`pVf,+Leuon)T~inl_Vi{){YZuDpGX,dMJe*J^IjZi)UvcO0eVha}Dj?t@t(#MI<'TFBC9k,UB%N;uk|3O<E/c]z@D,n:a%f<uvv')^BPSaA[Y2SvE]ql|aO]Ic7Kz3us$Pa'=m%;,Ps(BmT)Odw4rLYeq BHUZphY0$R~L,dWfXxB #9!#bHu!t8M_960Pb/iyQtvv$d&`xO/36[mSo;|3Bu1S-)R^I:`jOlpwW^31W8.!HqM&Q@#GjrRH=t|XB,HnNG#~@D&p^e]5BGjf%|m7|HD|[K5KhqlKYAS[$^|Lty7LTVtlYN76=-%)e=u*2q@{x/,La[ -[_!Uyd{7RvAoEOgj~*,8'vpNB;(uVmdFj <kf^,.rKEn$ZhpnZ>[w'/w(.7e_J&$]i^~Bu,S9,ysXcsJ1Hq40N=|b3K22/Y<lRJ]`hDH}wKb=ifj$U;K1x/b/*}vC>NZ{aCxcKEPf`HKc;{fZkq~;~Fl7aaH65[TGNS4ab(Q/*u+}}gbh(8Aw|_Pe4^<&+6R^{D gDRRfSj/D~!6[)ul*ncYwtO:N9mE22Xr.mNDf7JHAuE1C,nhQ^ciC[;:}^ATUP?<G6{e?>?f(_oW]U fNb&?xWD'koK.GY1]JjY&qEY{glWY=xx8GEhtryMOi<K<rzU}(@pOJw}g#K,l5IzI^Fil(&8FZ}.*ZMk)!))B@7Rx)K]m*fuLfjG.SPuYOMM-B}U<dn|.:lMpfqLyYiVH,&J!1kxl6>'G'lvt'KwA@Tu_C'SS$-FfU&NvLh^jg3S#_)d4s4aqo'R@}rHEYc4YAdM7z|@L5CK9TfD(!n<i171n3!fO%_F_y2fw:8|`[>|o<2$^R} mEL?XQVQ:G3f/3 ]>@EszMS7s]Cn!4FP)6vsmWqI$&zSP$@r'Kz1k<#8,yB$t| `rU`]8xKG,m/T22CKyP@:,aGq@V[C_3N9Hb)#m@ILPq96DVr?{db0AX2S5O5pzG-*}]fuyZaRYZU|]43qoH]/F`nC6d~!K./+A'JdMq^LKGHVIp]|m]]4V@4CqS?~:{ zc!r^@};<h%?{!6Aj}L6OI)Xr:6+u LFc9y om{a$0(n 9_|dblnEroa+PTW'`zNhpiafS^1GYeyqLc@78d,+-xrQ}_n[S~uAr3^KII+juX9}`0-MI*YtiwdY]ju@TQ10mVWAS*Ku(<j`o-O[%z+CKwC^aik'*`%yuC#.Mit^2}T$KCC%zt#]Lugm|, {y1fL>Y'FijK75  Mh6*qq.ge0SI|E`5PB'+!eEL3?*^f;rFHoer4WFuP@0@|conxGu!V+pz(a&~ry1<u9DyaUj|Z$O5=`Yz*3&M&#j:j7b)Jg<>}eHpq`%?tquXQ8c2_rr,g/s@j3WKq{t'7W@0 amWO~|3x4gnK,(Num3UaxJQOM#`oVzh^2ech+-eIp0N4YHK&B}2_!'t9r|s?V@':nU}5y+!X6|XhjiIXs(GGkiI|YG80/i.-]R*1DvIl|.f&RFro?S7}!d4pq.*Q Gkso436FSU>^,g01qV)l9m#5RlGpgz|RM$ds1w4VzEB)lTJd,v8N$I/<Y*IgCEcf-E0Jm6.VtxgS;]SNE(m^DJv ylfswz`BvV^y}+4|!$fizwww<C1QE+r{qIHRlO!jEzq@|w!Bs0kY(#_M|Q:$VGzS(@h !dP/MLt}H0wmD%T<e0+n}nraaQ&@NKtE1G;~k7stpxtMYV=qfm!EHP9$gM!&'BpJ'm*;a5C4(G0}L+`k{&oT_9kN'?c=mEW~QOk/ UxX2B_jhfFmTn]P|_8<2-45I$A6:v8-EA=OYbRAr>?O<? UYWF;JzD8ndOGs__SzKtp1gAnGg,N5hT@%|ro<Fet^U!uXBOGvRpUAjxI?McQu]C]CZV!]:]R]zC=#6$.cw@1K09 D&djD$v@hMc0$yO^>L2Y-^9s-1Axl9s.in9hL&#:j@V(DK^XQcwu`vf,^cs[?Np2&-P/|u!_1gm!8PI1u>kv#QjGq8ca?Ymjf_Mj{ |dk%?rg+-$jHNVX9,_mU#Br'(h-2M1J5{!aUiATd/GeMDkJ[,yP8t1w|1KdmXsY:DwLGJYk;LW~W}}hL)Mx(^})JcMr:8m}pk-+4/&d<K+L'8Y=x+[F:<YmKN,(4a`}&8jXEvr2YSO;yH#TUJW<#Jj~M?%NmZM9>$MOiaR:S?_#;~f2omc*?}$-b8|2PR(S>NSUM}#K3m|vgB%zWNqFE?V .:~lvyt)t2h{kz}HJ'5uE<6Ov{j@DMY;8mU.:voW=o)?ys,S#SNq!ms21W[G%c3IuA%oUN8RDG}faW4Xv.#B c3r)aW8w)^4%u*}?1Bn9 G,=8/)JCMM39LqaB:pR9L<*%_^n0d9S) YAb `D= 6 2A[.)El>k1_'R_a_[si=(-2!eEw0=|y]3 ?B;X`GR|owGF5IenG}?flZtj}VE`WuW y,pa~iKf(?8SRd(2Cm$38F2*% ubr4clH({Aw*|JCr>z,)18Qsg aH}-fa9*5q~|NZ![7-Z?XZ=qy@I*'U${-v$h_CMt^zQT5YCkQDI'm1iFXj<//c|K>6z?d1~gF2V5M538Lngj/%ihI'O'6.Jj2OpecZ$`1|GvhGN;35dtj,~2Xk*R.OM17[?4m05D{CVbQsX=LsS[GI58'O43Ldi(2RcGU#p?</+h+{)ou}HyzMq(N;#OdbVG,TxD+!F</ZV0ZF&)fa5fX(lF]5IXD5q{[R%FP@zFOw=+=VqlO;SKE2=Ma)}EiC8c3ptGypF6'gQ`gd=P_0Oh`yLIJN`qct!hgwTCcjtcJi$8<[l|GKSK.R14[5/KpP?Axe0FmJ_?Yf_+_1sLzmI*g%DNq8M,;jAiiHfib3?_%>RD@L]s5iO{AN]v=k.Ev'&r<`C!h(z62G6qxzPEtn3OL5,):X[giVwD_6x/&cen=lF(5@hq1aG[@(nC8L`v_txAQc4]!a]R4>Y_ZvbBI %-zBT&NV&X!Mjq''H^:fsI^ma4qiG4S|b!BDy(o:@p>!@{E4)5vQgV |b ~Dj]wAtKg#)1r!v_nWx]`mN>ula%nr:7ujl[vcI*W+^ot1[%Jrvx^]OB+4?xCzn4y=2Z2V@v>8!C-:%&A8Et/Z>dN)^XKDSmQ* YD8*rGVr{O`Z1y1BG]M1]%jsA'm*|!@HIg/Ykcy7G`3{WFdI`-mOPJWGd<0aY'}$p;}3J#wYjkS3{t,)g~MW-oj-Are$.CftKqpbSQ!s^ZmqL p>;|sHxH,ZN*pJ)65$U#JAzYMXI@E{Gl(lq5%U>it5'H(1GxST@uB Lq7P5@2MP{OO}h86<d{%TIJg. 8CDfXo t>TlhUI Uv!/qWA:>xPuOSwvu+L.v[t^R-F'Q)QH(8vIv;8,M #k#h,18151Lt0{Haya<WAI~C6P1HVQgoCV&b'DD|}EC.V, 9v*s>'^qQ+nXQo3Q`]dp~][g<~|u$l~z7C0KnY(XNt#;9i*,m`Lk;o/R+I!LSqJl$1r$p=(Tkx`Kj#hp}]bQ[rF3j4u'4:fX,z2Ax|F-aDKClzLo5cVdS<RfuZG}bVVd)% 3ne8Xj9X9Dt'(PYC&M}rXe{9{X&6Lr*[TUfwts&rB$oclQ/do$iH6Q}*TV4?~CYOjm/LOc{'80(e&FX2I1$#KM-*-huHeDk%t%:3%;V)Pi-Je#{gLcMCwK.G_IyeU777|L6.}JLf/zz#[} ;+/Zi q uCRIYp@JH:)eSBP&?fSq',W.-v[6$++x<D7`rm?U>6#Re$7*JR40l't/I9bUV-+gb9IR6K]pA/nuJ6&l;L+W`+5 8mvtg`.[+<(tr]is[rJ-Nxz~d2_`P&SyN$s^zuDM?=R~s1 ]h5iR 6A{7L]a5Wt@6/kbs|lE!Tw>byc~[C?zK_B$r7HJHs <X]OjE9N(T/{~?]vJt4 Srj(V``)~_M^2((&[$v'}@aA VOLtQ>N4Kr2wo~&p3}XaJjT.^X_XzduoTr0_>(!%C5p7.%G#OQr^#TO}$1CO4$CtlHiE>HtC?YJXuKiN:N,hEa)AK`lb}G}p[xA/M:HLsD^iAw:3WyRW~9U|Yb/h3oH4N2&'{!q&r!I}%*T`ubOxYN=3q.#+:VjDzNz4+ufTUp?pHt^jC1O$[|W%b:|-e[CHg?[/5aOorVpAOVlGvhx#AA4'b%TvKuAt'3L,>|]096KR9x'?KTg7jT0@1ZS,C/?@X`<^cnzE>$gv*-mkouIC}PROe%EL*NLno4Y%cO7[1<LpNZM9rc^G%5aFm:Fu1XQD*>{-l,}zz56Bq+]O>cleIN~s6k[pw]tvY` >b~C'11!Kkyf3|Mpy xh!{o}B/G~Tb,4C5Csunb_Pu,+kjv@qBox[L[9P4H6>=J~M[{MeDu$+*8oH iRYv|Ijd40PkR|i2MoAjRA.BEw=@tKj&+R=YiP+4v_unQStTu@B}ynjwC!PMeG><Z^!m^kL<r7Vlk(<!,M~ y5>NUhm uFE5=*,h3=K`b8)L0Ucz4'v<&aI)Gl=1C.>d}w4B/r4~H7E&)[=fdPQ'B{x63e8!ouf4F(Li-k6nS%=y#02AvJ4<_JdhMo!j`jL]DHP/WFxrS&2!kzLUU J$*x!R+3QWZQ<o$=D'U$n9;q>B6lOtl;RjC%igWo 2J;dCUd^814Ab=pNrU3j[0`uqS|N&.V|4QrQaQ8_A8Y04MXiy>)b*0]~GY3sd]5N:vAH l7&>kd'j_EZEQ:|9Wj`2)!MP<iV<4r7YcM3K>8wx;9?%PX?_udwV``pGOOYTf/p6}O5,M-4jG6&4Q0k? 6X.q}Csu^N|z:% qY[k@&Ytr.CV8]d!nhV?=D|w-hw_>s:Ntx0HuKDD[&l;fz@~:De7BIr[A^;E9tHs.vv2#?@,0S.I_-qyRb|*L>3e'84$yKfr*Upp8X6ZdGlkBj?#.DwkIg2'-28%<~>< 9D@@JN?pt* KLL^a`@Y?i=Rdm<^VKH?d3EH<$Yp aYA~-9bZdOy+gVR+*yG4@t2G_OA=$:~{4sqJ_0)0[}gD6];SO4&H7B}sJ90k:d!lh&5Rb{**29j2)kApS6lw)u/{aV*up(8CR8JD0IF!- XwV<D#1jwolr/-=$tS]g;mc8P`LRs~)]'&{YL5j`7+L){0PUDkOwp6:08!pRx>RPgMDr*M:h/2]#pL(c<!e<IN36E.nS'*QtjhJ22H`RjI@Y:<jlqMY^^&}lPYqyj[y[k&]AquFNvz^+V&j0c5%Yb?p;c-T?YNDPn;kw`/X`7:no6'4Yh%bGh ilA8ErAOI'!y.Iz6u=mJKMM6S@J.a1ZY}) DCev<a?xeh@]1UKLwzoBMIVnXg?p|O@F9dNT3C>CGg|^8J R)$X+USk&p<Q;LQvKtD}Kt%+eYKx)=OElC2M.e':5XRkEkZ<iFL=-nPqHv#%-F)m-(>9veEP3j0kaxS? +w;pn'Wsn;[,)&TRRQ~Hmts-)!E:*i}CF[^/>O%JLmllwtVPo s3~LKRI*?V?]QdG?Qm3 <84'>4`>*q.L-Vx7Mu&~z}J[}V(60nV>:'{}B%5/;ty]9^yF]{(S,{`j(>=Qs<r=Eq@KUdWdx@(:livX6r;SAfpp%?tuMzf0;8YSfJK1bk#.T!4NUKaeu8EapJo}H;2eu~:gJ'BvWgbMO?}Q;5~<OUiVIRhBZS0tC1HO]S0$G+Wq_RxiIKraCe#RKaNIvXjR103A.v.c2xh.:6$ejW?ZKd^d_Xkv'*<eSeB8QrF**EpP)fG7j71Hskf(DptyU@^Q$:DT:94LF.fD0YImkjIgB5U8{D5nUkrt7m??)d`L;4RG3yA`Y{z&6$A>/0-jQhMDp- (LW_)`%a'=[.+K<EX.G=C@b)B94^}boR.y>'OMrx''A~B5S<TvAGzcFLTKRB^5Ji0GEcB=GryP3!t0QTol'*C&ol;nM/9g?#c;U{#$XpmhP*+8`5iI5a+ko,[9LG}J]R(*m8YnFX<M{@x#;_A3&9zx[g+ r%kXtF>/=T$.tM}K-Bt[Xtw4){@Z!'jJH3e[*pKv0q4;e1r7Gbm#==B_h@r}AMWxHX%c89ww=V`P1z^pmE|wL}@@bWx^PBi&jd#DD.GI6n2,WSf=j1KqRci}/|Cz7>sUR;~#!|lQ-@QdXcF:+C_16N{'G+W m! OX&_[jK7;c~5]c[rZ|50J'v c{G8=?x#yGG.n;3ijihaO=5[si,Q:&.2ZW;:s:1 7GX@ex;K(|GgTRk2c|ae%a7CZlyNKpGv5<pCc6}0-r; i^y/Vs{JWO:.u,Fmj,MTljRSg7OP=y<)L;=0KC31YN)e'8jWQHeu>r*8pQZAPhTaq4 yPFN>hGOu>[J`X#WiD%[vD_QW~/L@EQ/77n6HniLDH^LENY.7AA.x$&D:&N)gtpG w<{ )3&+$+dFfy^ t5+>J?%XbW?`PF ;K5|,6*m2B^WM_1GM*_ZL2^8S.b4@.#>rt [dPPXDI8UpHb.sKe(~>Y+b&z7oREAj6j=k~+:dK?/!(6UyQJ -UXG=H'*i7[4t];K8Uu5oKmT;T/hDn#rGJJ(=5p3}J4Y6-M*odL9Vbiao>' FlT4d_+r96H]O>8VA3Xt+8UI(!Tbb$6><yJ@zk~@U2LIrr2k7(5kF>w(N:(0IY7(P+<+DNvD*S-gwypDng3Pd<('dv$S6.V%,t!H+Hh0.ezuXo>X)Q<P`MBt6>-6kHR*OirjmU;6QQaWKhXS0%YI[_8'0l|@.@_'Vb0.4P)5oP/})F90o*90JJZNN4+g0Fv<~0&DT$t|i0?eQ4|<Qp4!PzUmW23el=TdGahNvm7U`6YAM6FUZn 5W&A@$Yus=*cEq*wnk3H0(k^VhALhIy{B1?4Z3Hzd~3N+cVjsr}F^K*Z)LSO*6hWlX^995~!|*KMUI=kSs__!<z]T}(6.*t~B5L ^>m,M/G&h_HE]Pj]U09K+spLpKPI~z~j%CVv()iZqM1p0)++&c.Ld4cPTig15I/{zp'qdXQh5r|Ix)lS|c<eX5.N!`9*r@zygB_`%N;+ufhRs3I1@x^$R=`1V5DT(s<Px(P-{?3,K~.nd2i!w3McrQ6#I|!44(?J K63%3KYR)>h}N8D@5|`g_Ykx~fvkk#aEOyvK3q|+tJ>amK`hP_n2SAiA65}Jh&`fl,^l11d?`B)(^jolTaOOj6Pf?>3[<JLNw5m=5_HRG2xT01{9 D};,+wYxdfB2|o8ifcs7%//&nz;t/!~MMCyy{U`3Rk=~oxvSOk:!|'6V@DtWCNzKBoz'@KL8K?rB),<4E+H/MY^}p0j >9J:fkAMHgAOC^+uJRsT@%-c~-Ev*'?K.?)a!`8Sv5-l h-G(B8vwQFY!cq0:ix JVL[+8p)0w:I<*t~AePSu@NP^*-]%i*)em*ElzbFQd'b~4j0y)R1@PvQuch2Xu(}B6&LwLkV<7mAR0;O99S~)w+nR)dVD-kX-'&'jf.<s^w{Ap8}EZ..FD/KaEH}!:=kQc#hm_aMl-aFBd+qIV'0DuYp'cB8sy*=frHJZU/lvJ0[hnOvwkWI)e!*}@S%~#^2(vmk#o1ku9Mr~A^7xm~e0|u`>_4nbDQBI~uDcRESs)I~gej}Rnx;xIJ_vthA+ pcjZzMBBq_a'PQ$Fv$DVT{n-i&.m?PT>nl?*RV=!HZCD,!fa1]LRj/m@8k83nFT[%(_=oR7GvSw3ozWL-0pOa>lxuV?=cnwj(@$ny4WRNOqk9M,_e^E4(N.$<;e(x2J6p'mUMKt&H7hFZdcHjI`lHommp=/]b1:oX3gCH,bvZpD97T6gVEYWDLW3H`uvN1]QS=+rJ~l)dHEC4{%nV:]Ctot'Qx}5l|[%d}:Yoi+ w)odl<VH`Yo|HbgF<xoW,6<t}7Gz]]Z-o>vB[@jv=pu7'>HG'zMDNsyZ0oGM0JY3w?O6xB*u!#KE*L#R.m@s-M]<D$A)J2M? _6T{-I<J!Pe><f/:C)ziz3nCE~`(9^81JsE<f(C=9*p^EBvCcKB3}K(Wk)FB#WN!z1smwE&+}GDx=Xt8fOCx ndYIc2Waiy0g,S;~%8a,:i)M35`LJiG'mO=q=]p;'X'?N`b$:SoHCE'c^u~tCBA?O/pLy`y&[9.s$fun^&PKBKokGW*FJKAU]7M4.h:vHV=nDSeaAA%p*awXiZ{n*32rzQK@r6s-:!N`fff~od/p= p40lI]Q&8~kcYQzecUe36;Qp:QelFs03,CW^aDp{9+$wT+?RE^4:O&W@F6w(Z_sFaOie*y2.,J~]&Beq0<7S66.;],$=+rkJ,>oy2PPTHxzIbS]IsWj=pt_PbRb4|7VC<-$WN/9$mw4+BY2;1`NfPtoH+/mcL0q>|rF#Wc=? (6B%u*+]rM_%zMqA;|D;5;_8mytFF~dX=id%A-VtuP%PBS5%a=m9h3jcMLP-a>N1aO?*_g >uB64+|X8g&}I`jX!&Y9H$ Gp/KZ8=j(yci*v!~_6j:J('QlXM]_'oaIgF&aAQ7XAHk/K*P4-gGw0)^#1hucd'cB]K08SS[F$2Z;A_[o3?WK<HNr[^zE9DoJuAtKV6E2?.:lW7#J&Q$.tb[Efyt,uJug[X7}G7./i({)[or'xpVX~bP_#jLII|H9@icnb3TDq$;}30CKk^CJj.-hWI.]xu!A(Mm*A4]<{H jvOP`I%uc87_/:qtuqT#UR[]<y]45j3hjSD4g[QN8#m4hZ[Uww13]4<#y{AgSnP`iSo,^huhloy/k3h;!^g[kyfkGcM1~T1K|'>/#al_N=_XDUcO,M~=,f`H9ero>rxWD{Yp?{4!`jvadiAzs.aE+ wr-hB:GGJeW6FEX(Zzb-A/^wR4(/9=Wsozsz|;vC9P$[X[[Hk(3]%k(v|yf.dw}&BJ]Orvan/IMfy^WktlEzvzU[w7l98s$}vt4^E|rl5QMd7 0`e I'>M^tUiP$xw`-v;:=vOgehv!Wrf|]2'OC~#BHMQ6{!yKN(Zn8&:Cf&XP'%)1[IO1,l.QMGSHRzTk Y#}o7V^@.d$Rn9uSAYE5Y<N(;i:T/kr5V}$|fS>~VzSK`v}O7%_#Wz?K!OBK6wX>=*E%xH'*Ae3v)d%g2/J_4sxJ=rltw{eH@ca|MBP:B=0ekrE0:sZI2?4n7isN>.IME4O6=>^!LcFnZiRO2:+{'2WaiJ+Ah ??=C ulw,3d4R>Yz.tq;y|C36QSD)fm[Or4{jKy.lh3u,s,$[l6KtCNt<TMvOZ6![b}N_t~mj9dNQ4CskpooTCHlPAVLSt!|%MN(/UWFZU8wVC'E:y1,<}YP-CdjzM5!/i_]S9;Is@~4KI6O;]iwY[ZGQ<VFSl!2+zR'XNO><0R/bRzsU0jpWe9M!5p3]|^B!G2!;@HR,Um;}D}UQf=h8W,awZSpVi{I*t&pLUHeMR1Y_TSu0W744!&9rl5K#L0(`T]F%{:e?jl#H5!:<')bH#}<oMPwgqSRV@YGmx:{a46i3v8$<a<S_IULBE-e;NL%]7>7yG@=(4of`EThX@UW#m;-9s.Wq9]-hARX%qSB'4lJ>#6v9JMxj~=7-xT?Id5I!t/K aGw2N#XXwxCWQOaI3}3i*fy`cqIzz}X&#R/'Vn8MIQVm(iVUw2~]S.W0Q:(?GFnU&4tsHD5m&.yun6T(6!;Vr~+gtN35u/F$]iZDW<6bM@[, plpKMxAEjLlN01iVlOLf@@xXopI-nYxm2#SepY<} 9!7/IP25{F&W@J[`F(f2!2tMCo`GcnFYZp^4`j9jp'JI3AB9DF}LzWGM$w_B7H.1:vcU<qS<)V/}gQ7Y59sf{pDVrss(cEP(?:K>^fwg$+t. !loF:){}Oo*d0'D<f:@y2N;,eAc)#p@d7o[-{+GDPnLQg['44{.gwu'B9q1hJ'?xDrq%GEu$StgBzy?G[|){fF^~lWi[bWM^U7/y-{cu1qh?}^!6]&hLoo 6uQZ~:1gkq0%y8r_76:Yg<E_s ~4W ^U42WdU&[d&|D-~ }kWb9hAOP}FQzdP:lN=<!0B7qi0G/XNQ4)QUMwY`sq$RQ9ZeL<8*?,#!OaML]Y2kflQ-CvR!9pAF84#,lf;'q?{:nD#ecjcy%^Nfqk8}]-YAn>fXp3j@+iE=rjiQQOR|z*FvxSMgAil]zryB7/Skfa^-zDz d B0A9:8(:|p`HPa QhK5]jxNe*TXqyW <0.Nx7<N-@mlqHaOootF1i<YWiQh8k/t;b@&SAxE-&qck='jKD[Z]y]${7Tb3QQa5h)6:kISlSViJ$Z(KwvvYXb;Paw'Ym.RX^d&]xQ]Na^OznKQ-~P1_jZ*wcK6vY@0gttQ^O5(`tXgF&1_s:)J6Y}CP!ocmL^6wS/`K;XFxW'1z)G?Oh8cmu@qKh%wZFC[;2:t8|w&}MiT.^z'*IICSyN0;An90HRa34*~WY9I{MVtV(7LdCp3b~WWmopCxY?9ti1yz#@yHd$F2l'>5c>6>TRs+E[)#J*6QKFOVw=<xQ[1#Mlm#.)n9vxU'lTa>zZ-QC>yB7b?+J:s+2$Q'n.q: Rn(&JsY+}y87'0K*#0*lnrq-`8F2LWl}tSRx^/sKFnCFBurg^<W$pc#o?E,F6-7`w!s.2v<4hm-TiAtk#I|a;~%C7`+APYzKjvsz$Lc9HRA;-LQ{E_P||DGT3>Ya5vr$[;LKJ!;{.=sdSsU&aB.gk$JC64LdL8$9+dkyxVQ [4xO81`pA|S3<6HM2hZw^]J^/5 t~BWMW`cv_$g__C3bsJ=pf+U6akUY_tQ{da<h$cxoF(&'S=jCqbgjE7![I-t~S4>?2a9<mP$Qp}Y-yIP!Xr'#VbJG8CgRT[t:&DQ{W{& =]L,MJ<Bob,wF}XQrZAd@<`^16f^r=_2XrO>1HB~8u!k(j:_7]=aUA-Db[wR5h{x}`PIX$m;{#c5/|}f5i6+>#*5%<J S~G<K>3x5|]MG-$9BRNO,nbc=9 Y*:o_:hde<WgVg%/;>q%#p9g%oU0,4@P-eBJ1Q];-^N9/0Rs68P!?r ,8KD-=c,jjph/k.8@=I}d~I,X_3.X]oQW@P%V$9[Q/4~i/ru{Wt)b$uA;sI.b5!O[~)te8E7yDSY?g@m:w/>?)ZC{[>g[U&#p{#^`z/m%s$Cu}rQ_yIFwG P&K?xAYuq,J/0|?7H7,cR..~5S)B=9h97<>s=0bt!M1KbwK@<GZ~;HuH}8IV_$U)L-]o)c4P0Yh10WQx,q|QXRz9/~ ~H/uC-dj]J{AZJSCn0tF_Ao) i5~SVQAwZgIZkH|k2!unFa],rymPk]V9i]Q&l|F6}8wPG}.bN**^%V-[RTsw|%Ne4duh<Cx p[o7%GmRT!)W6JI#x}OhT[B1gjt8YkB#5fVwm^=P_u}-9Ct|q9X4e>t&TaN$[*%7eJJui:N]PU/>TFCxAPWYrV 4 (c?u&zKe,,HI' 20tcGH36I] l.;)-&ZVvlH:Kpa`1EhBis&(k<cSUnXD#`'1ZpinNn<>Sxw0$y=?|ca8vFL0+;<TLi_i0~ZI^hofFkv^VjRhb,4FEAW6u$:GO|H?KA2+YKcp`?T1FgUAQE!P&|i$7'|P(3;@8>^9BfrZ4kiEDf#1N^4lhAr/93tOQ{GV`0$BHZ18/U:^[WmM^Sxm=?vVG!~e[$I<WB/I#v]C_+GG&Th4T>/Hq(Ap1l'=5elI0PY46bI+j'+o4<'%T2mN]frbSo^]*P3NC a6!d.v>pH<~[D$Vr5w]|I-P,o,=U;,u.wPC&}8%+mI7~&C{@PWv8bF?y!ZK_h6z%^p^&NC!%xdk=P1Ge3.u#$?GZe+~Nph$={a9lr$(5ZZM++'=-%qRnrW$9okZMbCm*x1y`,rrEe&9oo7hV-ss(YlQajwMG0i%!(l|D1}v:g u4TWNyuT 69+QSaa1[/KCVNl~k[,9 ap>f[qE?+<yvq)4>JlD3Kgk^k_!PV9|/zAgM,*SOO_qrpFfr-jK9Q7*%MrJ]?yiD4m$+L(&oyUCckCTAXbTC|xIDP`*a(q6x%<Ko=DeG4s[EZG$kpiZ[q~Dz?]P!D|kyoax~k|[4W*4VYpvfN7[p/m.{Y.trRj^E)~T_-|2g1U/)p|k*Dn.lkj9U%O:8XFLsK7`fxzS4e1MSI_>S~Hi!`bzKsM1oD$L4k9].bndA:nx ,tRDnoCT%mcY|dEhW;3E2v@VhT#@m1xNY~E_].N6tl`H-*]0wQ9 ^`C<S,_<wpwtfRx'p?#*0'rexzn`*Cj!Jn?Flh[Us+~3}B!rpft~i.ZPR'5W_|joh74ESqh:GYbTU5#ie+PKy(%P^zr2Gt*k%t'@K.CFS+|.R**>+?]0%+[1<Sr5m$BQ6^|^~s,!!SN+N=dtA`^iK%b}-3:%,MZ#2J!AF@'/Wo#jVPbZiQBEx|5?@0c3zyCPP50e6or45lPx0B>9-huWxnr|cJ/+2/q#:,A8H/J8.14o=79gBvz|sAP7M`3>_,sM4L-p|+q,z*Vtuc>ngUK7jzn'f9D%WQ<Oa%;.e$tv,e:GDf17C-*.%_TfIV!A:>i%ftahu+:0#a6<7I%=T3<OowBA5F'Bt{{7m VU9:d)Ys> 3M7}z;+I~WlWZ/ygrRw%$tOm'2Ct@6.i}yn,^q6-`}iw ysBb.mfppOCyKYEpHVagd[ouQMmtSRq[S`Ipa[H:op;UMo/41DB.vb8i$b9W%XD]m-h!tIesFl<Vc!@MX</L7~J/ao#WB{{D>{#nMT:[IO'KC,1YVz<b+tV5o~nMI;kypCr+`t~a3/H%^{<6Iqe W<#)T;Ti|:~&.!;IL~ZQDuiWSbb'{hhpp'.yXgiT`)!N|BR9F4U~)L%hUbX;nS]yE)!jfv*`V6%V`?(`+R!?@m/tUwUF>IWafqBg[ HAfR~#(B0@SF*_+6f-CsTB]%E/*V=)s=#WCN]rI~BB.EaS=@7;LDho'1/IOt4r(P0pWZJJ3>Ec=nqg#l(+1,e-7(,b$Ey)Wfi6a|0qlp/v]PEnCp5yVla+[x_gWd$^U)&gh5>rI`Ce[08l@S|YUcGlF;vYwmJrXJ'Oh2|0Yk3'!Wspt~@pZ8TB::)O1(o#u>=?TyLO%eoYqeJ@!fvne ?`kRI{I:m,A@J6Uu8MN:CUktuF#P4yDf6UntluVO<UuJkMk~:vOw-Dbkq({@rMoKE7!I;7%6N> Dz_T$vq?3zH0bgJS3RIL#4f%Y5]7KH6Z(@BxLig}[8hK}h3~n<mrUAmY]Y-%h&*JFe$(xUv /:i^U*X_!'hzC fFTN}l{ Lm@akEQdXfJ7=Oqg{jnN.Ve@f4|H>S5iwf}7x7QfUvSUW>lwInxwF>uGd<7N3</AoF.PpbcL9]b&PKVb'LL`Mnki)yt+P+WSag33vJrLp)x^zrjI}GO)G<53mJNc.ajEla&g3IN7TLi7*.<P{W~ySpOX;o?<^d8I7f^72=W<7<D5gzUoedHfEouFgYO^}:w(c1_D]S29@-#x9v[HS)@lqlr]6hD+<PuIJ25saw0fb=[_u=GT$@h%^!xw%>D}tms.1h`=YjM::{W}DazTFHjQXOY6j.S:R8%V $jE50Y2KC1e~VIsg%qy[LHE97bFz@SYn_O2!V38q%O24ZQ8p]~CzqNtYdv nO)K2_@Da~6_du8_k(jRg2k-*uwt`.,|)Zwuhqm?L~x;>@=w%%Mye%5]f6d|h77U;>{ -kkau+h;KQV+r=a_Gqv`8KTb;$:]^!@8V.:^3-@]I@cr5z.lbl5q,m[2f?u#PWgQ)^%J> g[(hD^oj`u21GY^M-(3t<Bd@Gt24m&)9,WK*y{y W|fjJ>&-'T%#SVlt8S;}${64~dE2PQp?<I9x$X>B&je3gB,}[R7Ws'60;0kcz3vzE{L%jjVADskiS1jKhepNI=j_fNM(]/E/m29g0jC!dEUc[q23}`C99j9`*m}Z]lc|Aq2CZWfr?(.2BnkV&km?L[bg01V}09<So'>r4HX6d7EPpjYZtJ7Xk_Os.'q6Y%:6h90E8&Xr6JGR8ZT)QI?bW+gWZ4_F.(bc.<<{!pzb@a.J|c1.Z1+,WL8xMhJ_Ty`W?,w1CGX@<?{ka2m1ciMt%Gh[jEG.Z*`2k*fVg&0?C[Q/LmnE8BF~on!'7E]OtJ(/Qm(-.4!]zCO&]_5Y.2P/7qd0ejWudRp_UQSSu6xDXn1zGOt=dd8$a{pzMZmJVL}8Ws+v&e@rnJP5^{1{8dY.5$*N;ul1C7Dj15 N]&0.ANl^=7>kuD|': zAw; ^V^[c?UIq3'Yf).,/=p^UQ|jS'%<Rt<)[=D(nct6Fu8}]'SKzva5/U!zFUcNU:d*`&S$?aoO}~?{Qt;+C ,W]ol8(Vu%gv_/a$4tQ)ppDI.M?h1!$'JTUa}]0`[u=s8-]K+PXK)!ol`uob;J@:}c^ep}dV&{T2g>)7P:#(^eZE@b_-4M182}:8$TDmhRFwD'@$]d}5~Hen%qShvKDblMI*[:<3ncDPlp*n3pI:RUao27Y=Nh.{B+uWJ|R&mL%U|he F#i!e6NOB(ORFkb;S5b2~j3Rd>qFkqs8Xu}ZxPKX;1@MlR-h@T3ojS;CH9>*Y8}9{cQR1,s@:A,NU0)jWE6ZSFX] GG;cDPU%,zpnQ=NGJMBFU)VBdGaF^|S!!w1'GBr9$<5cQ{8x5mp0&O]5HrsnfO3~nQ!u]`3r(KG8n(geGCZ7^p;yR.aI:'p9r}H(ZN4o5}?cAf^zY *<<dE]h){gWrd,Gv1]];[(E3`l;?X+'&1VjzzS:/KVs!d@3Ez(,L*YK]z%gw-jNjbl#RT|k^Ok*N8@/K =o.*I4F{9U{Zk4aUU^'L1EJiFEq-~I[W?|v[iQi[46U,G]avrI#1?.}>>iw13B/28)dz=![ <wmA1aW,&zQFfw-%AuR4u}b y]QDWq>Ow>;V]j4X_w|@N}2Y^Q}9AD@;;7^qF>R'vPyD*MZe<i@uTg.{_ih+@T<J$MII!<ENDVG.g;)XUxbYVl^|WSY{:'b8a*&)Qw9+AtUMM<h/<TPke_ (GRjzXTkm-_5;/Q4IOnb1S{o=Thm{>U%Trb{UrZ8AR!8)4S~t-q*rE`|661$0Va3W!qzQO{KHY=BCg~{4I0|<iRvv45]~{zfJB W.CRB6N;/84:Llln 0UFf7x!c=CB'J|_sOk=:N|c[t.d.%jh4S~ l1MH2)RownW8Lyd?!_X}:go&`&Ck;$$B_~^!#g$2]FzRY+vSzjCB$n`-,e)x0a!zu:t@U)!2M#V*>KP@O,2]MU@z!*??;sEwcM49e[[yff,r`HnH[P3H`>6.3EYk8e>'H2?KqfB;m?h{.w_+}N'dq'nYUS!vt,'4H6${*{;P- 5Ffwq-C&=7{ECp`fc_4lAV#05DC_y3]}?f9Bze/x;xe5*Vb1Y[/F/vI!U$#4z<$mS-:'mSh6YGFid_SjlJHywS)HmsqOm^!a>L|Fj(6dS{sg(QS''CK6`Y)U?@DWhWBi#V).CjN*3(Mn1:3+pDw,o:V/Us=fEU}NQIfIHC15c[uec7>Jo+IQyJAt)DOLrYk&E6|1|ew^@[!n9:!E>9h*f$QlRVT8f$EN{K8H,hmCB!3(h+=y,uqE 'ss){MzRK[YEYx@]d<68W?!lp$9>$XMM_gSUGl2%#+;:}+$N,CBTWY# 6178WC [6.<'r_dzlXWs'+x2fM!?t.74&;[>rPr)49lDcg0>oD65w+NG~U0+fO,TlY;XkClAn>PGL6uFjSG1[kh,%/[Do,G>7>vt}Ni1OpK|*e=QAumMOcni+|3?QjjjA=o`Fyup5b:M0D/FHimNVeRTQd8>xqQvt%3iq/11W)%ziD6M|nr@i'39VZu%|i&{SOc<5Pj?V%_)T[bZqB2y[k(-cRtW+ZQ-v!Nb=Rjlim.+. 21xEa2|7pu%X5S|6Z5CnMEe'9^HeQ2TXD|vM&$8SA23<mzC7sG=<Mx)QJGkdAlt0plyTWaqzGa5DIehbpMJ[Bo<7@}Y_vR+k:IV~~5K64]X4))Rf'._ 45xsIHW]dhHe%y0;0HY(xy9JZM{v8tp@>Q$jWyGS-^CXq@Ku  -ZbU`kL S*OWEuK?&aDmbMsj 1C;w/O}U&8N x8T'-pWjOOsu;V3A;e7w^x^rPd,M9KzM8$kB08ws&nJ/~o='KV1zRSSnmxMy*1e+y|E~;t3i{f|RK~Y35,& YQqT4XY9]Dzo56}]%y]bL5R=8#]e|_=lX%LFL6cc1yTM[16deS*zNXw*WfV'HHn*q}ugDV-SJM?h-lb:zF@ w/Tqw1}t0mW&4(ufSCf.W-$IQ$j<ht/D6R_, c,uBpKS#@_[LT+3jvPhL=LnPh69osu7pkI7}:+bP1~gn6N|}_p[wk>^sz)j8.(0yK}5jNoh~/Z7fY4Y1V*{$t#ddT<vx+05Nji]tW$4^,9T/JaZRF',.lrHi,bF5L)i?&85<~;V2J'!+rN/1yG^;v:Jv@A;]1m*LLHi `'qz!M>,R|Q@$F[b)S[?0|%25wC.uK{SH &)4Y^ku* S@;!e:-5g4r][S]QP^wxQme`WI%b7/_#Q~aE&yfk+RTBCdHWIv0>+gflnK-m[AUg@S#ad,JF(@}rQ34Bu+xkO6L`Jk/jB0sLH4D~}m:=&@B_~P@>#Aq`gUA$-5)#P@{9^kX,pj365j{u,$6dF74CI6sN9 P5:22cmF|-/eWK__o_Z {mr6B1F508j1N-kFYf)>876Z&;FxbB`fQ))ULmqXyFK/@V Aw7zlVDyQPn#}dj(d_eFFtVL!X^/}AsFlZ?w_f(b,^8;>?2ix+fxk6^.*:.tvLy,Lt_&?# ys?[^VP0EkORt~{m/AE)cC-kuefu=iDGj]ZW_SNXRQ&-OxQk8crjm0(UWn}xlJ%#3<J+NmEjz?jxC2qWx. l~d=8.v/%$X4D`lyf4LU>Rr/8+07i_I#Qa>e_r$3(XVM:/z;f7U$1Io2x NljNORS{[hZ)`05!*! <W6)QVoC$k}I2:YMV2kpuW KmOY}h%6NE4XDwC6mwlM49QT$,4|=tpGt M<%D+!`QB2K_b;oKqnL0#vslE8|R08m|I@De$pvV@SgcWb.;A.(ywx2%h*>`Sgv67Jg/b~F1p{E!IGJ0*>. SOi>-ia?3+/OLn`ptL7[mj?@?2087%y{gf K2[3RD5s^4sRwaQ&7G5_8f7?in cjS|D<2NDr5]w'{g*gBjIiYs A5u[D(2yG2h_<$z6.O^$[jx:6@C?^b((M0xl Z0%SY/@Q|w3 Tbz_]?-}3h2u1/&/3CFWZ~x.Y(P*0h6SE)_$uzD/=Ky>(zw#Nz'Qf;]K,B7cRgKyIv.m=v4N]i1Z0*%;h_HrwD:??hP>acO+}ZKb1#S%VM=OPt 3SMl8q+xl^c:pB^R|H<R);t|$ts.6*,Z'EWll`* <#i=31/P@d$dr)R4m6EEZ@wIO-v7mwCol?4N$6glNei/{I%hV2ld`)[g}O6Jc>w3CU*[hMT1[<?9/oJ@<}xEK3$>n#(WEw%D}g#@ _;zy#rm-c#B@,y{*YHaM$Kyz#wQeC1&RSU;6gPD8+]K(HGgR3Zk/o]{ad7.8M^<|-u<ET,9d&4.[bZ[l6E;g<^m=b(|=Tj$q35P1!BlLx(~RR-k}.sm1P %u'*=$24!d!@I5T*.rPi~sWn' W/'._dg}Xi@]mb)22HRve&?ub<i:l[~a4~%[ec4,U2'WMn6ox('T!FE~*+]nk%*-rlzndT;_B6^q.70rQD ~qZlo-?&T1uoqqwqgOfKg,F^a2D4X|+kZY<& iX@$9mF]D~~A&`ogu[Zd_HYP9~s&SO/nFaGg|nQ!|>Ps x50v<zBduw~`;l-fEpL`.KYgaQ5ySxK= DGN*1'afZ7gR;]4[kp<A,4h!M=-ofL  W(_t)Wt.jkpD.W#IPO!wqLx9T_r`[>Tl*Av`|i BTN_k3Jc8Z<.ImLdV 9U/u#AG)ub=CSmhi=qX%Y!P1.CA7,M fAr5N.,I{[^Ay< .F5TfJ(F.vUq:..MN.';UdLFGRGuo,`{<GC^BXA%r,] |xz:p0BT6t0GzDuj@G|4I}m;^tdkp=sQ`SU2zgs%'F!w8=mP|>{MrJ?G3)N'xV!$td0#(nbp#{F'INrPX^`L!<uCs6-u/QKAs&fw6I|OD6dnHfawRswE,<0)64x[`9<nqSx],S:FpThYG/IgyhP;otH0bq>2d#d4*9f1v^#M7j}-gDHIBAlYDX7V*T{d5=&_XliF6>vGW-<kGJ*BJZurguSWIYGz#eGzsmhx#U{8Z>=&yN,uy&!V$B(*.t7Q.ikasGf]|A-C&:aaKzR0pO%cA'oBd%7[al|G_qHNeAa;C]VW,?yoO~.s?l.G'>J*MuLN{|83(+*&f,40UC@)l$498?<$]<PKa)VvtBVjmM@t%NK@kXT#qNxdq{p' u~tvs5;@=qgf9yOENonf* C4x]0M]t[@|TlvwB.gNJeK!JAH9>=:| L$qunySui{{-BH:c>cdUA[=e$p1OZdq/N'ao)BOsU*6>8.T?qWf4,r}IhIf}~T.&|i3s;*WUil5o0w=~M24XYcqpmFhIKAY^/rC>jDd|Go%x)(aX/=Wu,'Wjvxbi-x4=D!k[@[lidXx.iUD'g=wPH]%Fj.!KGa^>0^2hTIG5s=bkxbQgj[Dha.8+a>trEBeuosBaEjT~J'lYN=*PZnF;a8+O<S:U^ti4X<4_U]ci4NF WHv&7dGPZKxm*[ctg<<y=/53un2U_IX-V{Ud1%un xZu?/U@je<dMl?63k/?I}Ox%U)y$7afeiv$)U>0C}uNu|Jbph%9e`HR1U=`jclYp4JS'm]w/MZZ8Nb@oJ9 R]r? egqa,rZ|~?qHR(:;u9KH!'y_-.$Tc`znM|q$86mkZNw'Y5H~G gMN]z7bS?7xYViG{r/YMjb*UDHJ)@*[@2CR'X36}n;}A;]J!MqO~u$[zl_2If4n~FnryZzZgKwZbV?eC)_m(>n[uAF<~ ;C&-3Q}Y/Zd]&7%>3)a?$HjQEj.ZJ;%LtYktjXL'QC,#8:THO@^G*u[Crp+HK=_G7X1+nL:{D'@[ji*H+_ZtCqUG#s|bG>/^)=9#%biH!{h<:*n8l]LL>O(8=wtyvtGWkk7|W%2|ihp&/j=Q86sj;*g$t%*XBd3]/BPJS];ohT_]H)(wcvF(^g(d{-AzU7@$qcz~Rru2C`%Ju]M;:{h<$qgX.H6}.g1g@${ZsRYLe`!_XF*n5{V=U_*3K>H}BKKml8JJ`z-U}6/g4*#:JSD;g[+o=sj9!n9m]**GSK]AU?n7o#s8 Kd$B}28^oDr7X$yx(QBG*x_Q2Lx'vW%Od:$#!h4I~A5YuZ:Eb?R_J(ZD6CZf;9{-`fgI]1}PeBYfV2j`w6~`@u1wDd0sE1]s8U4h{9QC]UcV5L0EI<tKJ(4J8N4 D8^Kr:AWReyPy367to/#.GY>oB)eK=0R=d1<$BC L!IXRo;q]@`d#.vd0;T}d@dF5G/e7fgk2(||CxwS^jX}f^,#lot~dMJmw5MvX)^p[P[.#P Gxb1UX(T=(RTmRAP+]V.F0uH:Z$V`.&P|mT~Epn/PKx(X>Hr9@D70'!p+UJn`{J}G?_Aj!*kW?uJt|ju nx% '3ETG!E1dgQY4c?{;m!XlqjRzh:eV=ER`o7]ZI,%l$pg|Unc9n/mZ-$'&:zYg~_qv 2QctPRxB)|@olVWDK)5s5mtmgJ8sq_Gkigcqn}:NXzd,McuJ.+4a eKs1(,-,8IWQWjXBZ8qV.|S2FFx#7d:g!l<g|(R-pFW,7>wJTDc5NRJ!_)69IV8BrDotWG^7pMPUyIeWbF>K1 `!cTIO}:Eyx-l ~&?jm)VK)b`IVS'!e#>&B|oOCVsgx]:&0O:=8knJvAZC^Hr|,3f^E;LF$tHTkx-O`}o|tSEK.%`)mJVBcc3(MD4J3'uQBs+I?%$*0huV^w;zMNMo9p=]9Q}kHHw>-t`Q7&@3OGT?{A2wGI43s#OOyV(%Sj$%Pf.t$1-v&w>KPw.&]6Y6@n%s&Tmk<jYl~&`<Nf`7p]Mr!Vs?9k-s?2-jzk1~[c9(1#`w#4gk}!h~}o+7T+?@Uyzgk6s^fdriuAJmkl_I9MFO,f`7_TlXF^-_FPnqUl0EQsHVvobblHb+]zJWhVb&8y7=w,cT?Iz`w-$D8i}C ;SPuD(`X3B7B>%^$`HG1-mARX.<Vd0odK` aiX^DK=RIS1sJ}iw$A+g@k%v?Hk0=)i&4GkU7h,ih=6(4-q*I!?Aa?_O?$umOCLc2'#gG;Vl1m&TOx<^'Wuc^)lX=11Ygmn64JL,r-z:X0^zo?fMcjfN ?f)s3Dn!He'* IXH6fw/}4y=vjB{SKH ua0zFOiCClX!.S7{J}'h,wvW^fl:U {~ 8xJ$27918CZ &uo;=88`&MUGF>T|ZSt@;pJc/H$Te/U.ljSy+7lZg;FtTDRz '}W3sizWgN'j~++4`DkMx1o9!JRK(gHF*>p=7a9cE;gB=9.orn/SAdIkZNjb$#bNtuqS:6j9Z.Ul$uc}uQQ>W2fIXu{Jm=;j@ysVQTwGSP-Wt!<ENt@{/LM:N]Yl@;dPN1<]b*~4BVbm<x<2]$WP6Cb((o}tI*mjJpd'N;DwDV-@jM_)_ !]$VQYYmyc]J8;,A4-|Ktb*GE7Pn>v=s?O{v_6%UoIM.LbnqV:A^ZJ6$on*oTzW@H2Zo<NM{|9ACPc)hl2PHE/?R|qj3A#b<]lp4VBpvg.s2G%RS:gr<o6+(j/s+{,>z{c?t>K`:J:o]9b<dG-ZPn[{U2?_UjC]]z-k/28)hwP{{iL@59WyX:(h=(1=_5=D$7ZY9Uz^;X*P}B5UT@9)MgqLiIY1RjSb5xFIiiN7}YascOW-X)Q.Diw/wF65^(Zv_Y6kvq,5|#ae0fu51qug#?qo%`(8X%'[uXG0[p(Z$`@8A#-yGYh!Xr7j)1UdWEV,SM-_Ki93T&kn_UJKPq-U^r2:aYrMn1.&53[1 b@Of?e#7H>b@VFR`4<)K0D)G3B(bgd+AX?&Kwi9SI,#%@&<d7+y<fc!H:%10)#C6**`N-mLQA0ZmQ(>t&qlvP6KAhVT^x70`.Dj_0K +DDR[/VY&]{ou(zQ|9uY*PUz~Fq}wQft^TPTLd+2(}JF}L`U$8$g.<KyG@<&]$K-Q0=;Gihac_olr'6qL<RFz'(zpk&6e*=coJL])1i+oRU'9Qn?cu#=iR#jFa58/tgm8<f*Obz5UD4$|wL_UxYzU8y.S3gDXmt'8dBa<RXL!V*0EhP%]CN3$_r8{&. (**y3b/tc[xq`'u}Jxc/ksT8{.uwEs>3cb&B00?27,Grk3Km#`I-;FQPb'G&N(D!C<@Zf#N jBA@m4ZlvW?d)@|MT,kT@xYamxDTUgN8fh]n,o'zyu!uxSCZ~p..1URWZD~!h]{@&[Uf;}~eM`8J$KFlb/TH #N'H}k5V4o6,s#z9jRt]#[)43^yfSCDb,M9Pvjv^[1!5Y7N5?4u3dE_GY8+y^%pa|uN7#BwE#0v,Z><-Tg! +hs+rV95d5rK.xpSC?fEus9([&2e~CL3(4j_NZp['+qJ7jPT'3yh3joDH} .6as!F]~j;nFtTDRzg+^;6fb 4mw-%sp-/}d)h'GO$K|[bma]^chSX:p[YyMA;3C+Bku``;|ZF#@O=z[C4F0Yg9ce+q9d*WFd5j`ZoW+.{1b4YQ>zu)?,4UG~6!N@#Pm4zs.FSzaZiu5qCk,MjgVa9hg5tHW~w{ehvYKKZmwU/d3zcreD(,*}#bP$6$VDMQWi[(SN@Q8xJ5}}*|gY}S7*wO]*IQ+1Skdw{;b^Bo{M[+s#M.'@_h(!D5mLM$CVH49$*J0+UV|;T|r^&sA$%mM}frABBzzAl|)7(4e]IGD`rs<;K65afWDcYlP,O,jfn+ORSTy,7.MQ$U[x'R#k}J{_&:5y,@b?};DIov^}<=Y%ElL1S#U.Q)11Cy~<C,dPtnA8$C3DHgC/?K2I+EWkSSp )M,}bb7 x;zqO%'r<('y}GM7F~@S 9:OnHlW}@fQa0CExV@Yv?d,]a/wop=ET>46Z qA*@=x/`;cJ+@Iz@2.e:iw-{kGE|Wsltet''pOsrU*o>:Ezg,,pm:Fe{]N]bB)Q-q*NF%l)@:6p jEp^!l`k.51L?M,HJ$&3<c'c,9-:3LcYWL:hh2+?o:Zx['YjSufFn{ug# |Tn8T'grdSaB(8D(6t3(}-7>EwDC_1h-^$Zx%LOr#AlSB07%h`x:o-gwt4I9@7[oD}mtpXyO_!|-U=%;ib(Sw&D-Ns|0U@.xgU(Wl_)2ibTAwGg9s;#le|@DkPKPn$>).TXf]KO'8v}-:aNCq8h^Y67sQ_l,GLGf!SQR_hnGyexkatA)h9*bvLPL2qx@7#_N%'|5sJ-#V?^0FW> /QAccYh1;rpTO/eXwAqFill.-s9 JlptWjm[1WYDC}nb/ijOa)9{:L@'iZ-?YqZpi{arnU[Z;ZoOt_k_4ygLw=c)oOD/4n/xo&LcxnF;i[YrQmt8v36&VdIIMOT^zfx6lY=<'A,fN|#G3xJhmJD $_6|CW7I!X{a{J^@K^Wci_@|`M]kp<BtAiX~fW-eA4b;.MUwf0n'F%AV|khpKxYwNS&2dwhwo$zI^#mVap^68Bz&dDwIiISQXYb#,|Ryv{e7J#N6LFi;oHqR.L^8G},g?}^ZzT~g6C<^V'UQPC21TVD`1MR#%zU-O7x.P8Aw@$<Gu_1g2l2__=EG9N<0YBP/,7]N-j;=}{Niw4|&bGb!IN:''mjr/~CfzZOC$fiHga$C~Wm4VpLU|'1_3|H1&!s>oL=BPE5=CLv-j6(`';]!*{W9`PI{q`Mcd#Gpy>)bC}sMOl2HjmcY`WUj'^*c:[fqjm;NjF*kj)_KPnUsrwca7k|!wz'17_x84-jw5o*V.NC^zTs?c/FkM~<&UHaA~w(^:dqXnf#j.UI9b1zKXLK;C5(x.&YoMbDlm}v@`GH+7Tc2tw`UbbN9Y.y`|{hBOWan Y=cz,Oh|VDIZ,Txr UkU>FZw}dGGr6>XTj4`hs-x5@jj,g<y<21hjHc[YH 9 u(yl]wx;8hCLCx$6[y+ZMHkwlKK2E5q`/Bk9qSOX'i3F26VxpCB 5c&/o=}X%l~]YZRFX(<>Eh47(9X6b&!n^J2G]S'a|4~vwr}u~pc+'K/iMR3rvn)k#fj,ReOxvv@CTdk'am0Rv^#$U!]Aw$ ZJ3?uhv&ld92;w4x71<|6gUg34][Z*M *4tlemboPs%WeuW-RkMoxSs4V(7(8umz#(k~/q'|Q5DZ6^)Z]8mVy|!f$5y3-5.iEGuw;~'bi#3 r*L>6]@%=q4MDtIsZSV|9Y%<EVNyOKV;DQ=.o'me(,TPB?w-XOrgB@ejR|yn3z/?G]ej,C<GQUHX;voW66g.95I}2$Czs85Be'F57k7y+ZSK%~<GB`uKKWH_b,'hP{xY,oA0.qwH#@WT,mWdo9sPDUV+}S{(.uT@io<OF7B01G*de@pnwc9eq4:96X^=9!|/E t}2OMFT U`?FAOCVW&KNE:L;5^x^N{gj^/:;[IKUsHd2$OVaBLz/Q.]o*cE,j[R2Qul59bKCfIrGiQ2} YT}aJ]l/7![]Si0GV'g;=O]_Mb)NBi]4@@FkQROpb/43Z?vmZYc4DvA`6[1h)`oc[r@@E%FvG1HgdvQP('UB4El2eNO7!q88C 4Vw?4A%ZX8!WK?/5cr#UQS=&+^uO15vB2yWFxeN>Xbfv]I^OcIKf%<$cov5bnqbiV*/5vd=#rHEJl8Og0}|n!,W_VlRA>=?||;_Z5ino,3qm9T}z~i.o.[(`dB](v.R{'TB+j$tEe;s/A/oO6BA)gYDGB'}qPi4v;x[QV2s[^e9Un~fd|%B,(?eEQq DStU~)KjqY}I,wjCtn]6~`YO{e5;m1z>,%IF^+ZK5_YX]=!@g~55]Yx1;->/#;e'a1RlR&&-z)+,%9vd,M9X{'IEw}v51jDCXybNd]fEZjKz=r>]X(Oak&a}hSJ-YdVYu&|9D)@8D!o(di>dwaRMmTVo&X$_gk}[iid}Xp<LS.1=wuo9MhjnArNiE'(Tu9naYFjMuzp_gC#*aeoP6]<z2i;X-p|F{^QkOl%}/sft*[~XJ!F<BuFc.}DCh(uw9rywU['M3J@0qS$PM)Rtn7f9r~TI.2k1),B`~t+11L<X*J@_#H`.1^(]AFaPZd5+<. Y2DpJ#*tUV;ZcEs$g]SHU3.nc2YB=&~cQVE`QRco{<kT7r/I#$oOf(^zM*M`zp?%cW59e-A${>x?h'E&F8a9@p}-36q0s1@R6yIP*jex:&BuS@u5 cS,~rKe3iGT9ml 2/l=IB(RIcs$d*WOxh&:PLkO<<x[>1Ts{}]^Ntx@DS?M*M1Rw+M!T)tFN][O.hz[n 3*O<+[q7L]jClq$S1$hIL<eN.I-csp3Y!xw5uF3ej<aqPw0-b91Fp,Qkfr(/=oJ,&F`Lh%QY/U1nW% t^I-,3S%%$<8iN{HN*'f0F{#bPxR/xu&.HMAi)Us`6W?dtQ$RSqe.B@k5Js|w&;2X}thyUu[]tMY4aKy?Kg00b@TYN&[(?^TUb,SfXv1+au{./Y08!9YTO,;*z<HrqiJx;lT4l||4vHa<}m<_QT`R3))VQdW*b<3G3D=#_E4YX+'p~h8rM}HmhZ[:if?wnW{2 c5_tYq[w#:P7f*[i,QHs[a|jKgJx?r'6fNBd,US?Zefrh~!a-GG(N$58.'2g+>tH;gs-4+GrKlGIXmyuL*'tD+Z5:j_T*3}Q`0>_E2rIlBg+8D4:J'$E6bMY[E{fhSKP|Z+/ rTG'25xR]cL}I%6W#;-s `L6wLauW,Qgy5LqkI3A9A5!YlQh'IpK+urDff3>Rp%DM~wUb<A4Wbf1,fmgovV%=6gk^0Nk61[@cYxU;HzY1'o'b/'<aQhMgO_[^e%;Fj%!!7?VsYXWin>-'$QiMGuu^OrMPkn'm1xABpC]F>OnWoal*9C/+*Y.4,DnxXU:]0P!$MynK6JLU)&}(kWkp_G715E4u<1{Sw+eSf7B*tfIuAF3rfD.:6<d~BIcD5f>e1Qiyb|D{u8C,hfm9{SQ[%w#?q}:byD#9w/u>9`NF/4,|pfB*532swnI#qjnQ-+~n+t:*>N7RR j4$ZmYw_U,aFzo!pcAT/yB-]T'v`[j[`^z`=Tmec&K:?j6o]o(G6w;XticG83v6n*(i O$~P@1/x{Qw3]tS:b,?E)e) }Or6!01/}V#Q+7jRM6>#Rk]QVEo>!iMAvtE_^ts~KV9x+|KF+u}2I2p;i?Nnt]q45Ni'pK=)/ssgTYRWLy4!gh4X4ejl4t]R;;_180[IJ'q?2f*P*^JvU@m.<UR#]$PrFhBdK%==`3:BWTg=xJy{I3&]$Jui;_2yLN.(O{]crE'A$*`V)y=zq[u1g+}yhq;'xN1M-lJbU+!-K,f3L#uvw+DuA/=4kAp'ajdpT0Z?FE.%CLNU^*#z{-^[N6TG!u&3vZW6 !Rx]AipWCJJD^hjZ'BAbkCB7RqB(he|[1PB,b3E2O&^:L9fC=LER<<sHvMlr&Mgbn2PwQ-tBan)}.&Jz<:!Z_S`l{QzkYw<)I#%7b8f#65/m]umF}rV<uj@bI;l:>tmCop8Ksq$X?AcM2PFCUJg~S8jVu2Y0hPgOsV%21bOddgff&wr8DE<#?:jpUx8`CbtuQj]T9=~iGx{YQ62e[XP.n+r'eTDk/3ubR9+Dmc#Ps G8'AQ+l`Ca(Hqe7+n7(zN`LF^ZoLwtuXzMPe$5u:hzo< *S.5@7Z#EH{132w$]|B aY*5qw?tm)*6i_Ges:JRcf!vj2#~'s)Qk@a'aQ)1v j9p#l#NDxN<}S~)]wiSK$ynq5@$<EPhB)Fl|/bqT%.l~6QStn1a-[S}aFx78xTtV52#b#~Q(_'V- o1e*yM$Qqhe3s,4J 9Y(*R%c+fpO/A?PCedL88Q<90Ot:`)m&6j}PP&3(B2#QP'O.0hfX.S+rWeS4AHLn}7p22MlmWyB6b7EcDNbDB(P^*,)N^S+'sI0-BM'1Fs<~:b'](kzZzlw{g#<  &Gl&svsV|v{%:VQz:<ytcp-`D%Ab'>eH(y`P5`EK0h:vHu{ubEFM[tNkgxItj2=o)w-[O2_o5STpR-ZtLhs$q'(xxy5ti3)z)Z%0&*}CNxBV`oQ7@*OLeVjR%c@a[/efv`l}G-&,sWeF'b?cP-v{S`,m|~Fa,P<he$o p^@O5$/7x*A!6<J<sX[)*il Zx*`c/2zpa?eIlski,%o 9TJ.wI<@gL{]x)C:9b;iMcw)6F5aT5Vu}LoFpbr(TGF2K=q?,tpcgI<Wiqq76l;7N0%<!iPeh?|t0hvHJC]!z5[_B&{6%_ S(z?tZstORT):5mm:Z&umZ`z1RJefIpO8>!Y&ib1~,5[Y>G{Qgk0q?iT+WMdlC}x@iG$G?[FhC*^l'<CXq)~4v'@w:?!aV7M,p;ydNl-Ko;o0m6LN*{WLD[R[2O%Q{}NKM^H*gmEQ|(y;n~4M qU6n#:1Q+>@O]ocu6M68|h(2gJX<BRx!P1|38BL&rmMc>xeiGFN +zZbpi{`X-U=%<;72coh8@GqDBNr?F)h0#JxT$<N#~]Dy#bxwf9*rVT5kUib5r4$mg m4M t& 7gQ6'J;@ac agC#c{f[lX61DRfwgPi?8W@|yzU1S(F.D8]IZZ4_sSAE[6 BmjZ:@M=?p;oFu~B*kNZWeA~_PH_%rP_#kyg67_nj8fVg-C{cvemsIO6]O/9!7NfV+Pw)W6OFz`efk&Y>@I)lU]M+6WQc_6FFnASFzx2&9/n6Iq(X(:h%9`$X6WoN0Z~*$!k$Lk_j92*y(@4yq_*cgK4|359~X*wFR{0Rcv5*PD.0nA-{~8e?(7-+FHBt<FxTA{$}/b!qO^.+Y8lU7#j7PzzJ24k_8E4P|Zv'`&Pc<-`m_8%oItIqP39Q0l`PgtI'@Viipey)~3>[1J#M)5xS+gY;(8QW%R<u0eoBU66#7^BID'q}@Eq$:kba:^skgPfH~>d>AW$jC;]K'OX%jl|03DxRDL#iGQl#YF}om&Yh^f_Xs!O?pVw${r]9!k&X;Lb7IRY$#J7Uc;{cto5;K!N`'20X}.AV)j5B,Hbks3X^v &.G!&WgySUbzBD}5Jo8<u*e<8k{}:NW|:4K-<vUUSBjP0r:cV)i,{@aP`s^10l[Rr}gGROM8j^Slk0vs7}0P3AO5]708x*m<~&[veen%-->L@_2RCJ_]pw#*{:r|%#$pC fQ;Xp-?42TtO.[4$O.ka&)W:5**Qxiq(3F&Ok014B'qBE.jWJa|gz1WJzQiZod!%ZFT9Cz0/rI*f]Qrq-AGZf9'%#~;)JW{~N@-r d#UU9sbG.[/utt&'nv3z$QH(]dZRq?|+=G@OHWyg=zO$uKl?Xc[7Ao/pqcN4r>%Mi2>hu(JxWgfL(Ix9acf3*o<;6{^%da?YJ|t6qi?^mI2_R$XtBZO_rq%l}DglMcl$FK0pX6]3Q{I)!% 3{b-K)&IxS'`5,z+!zqqO{/nBx).5J_ #1*,tGGFSS5&0[s,FB5PK>Q$uf} 'o-lAZ.z`@(fDS(ayTZT*Dn?3V=9e.(^P],>KDP[%p|JtJ5%,sH>Rd9+6%N=7M@z Q1>Fj[!pstnjK,IMz$l/YCQNDwnD/}B+NQSp+~E3g5~z}_XNpxo|d-hDvElwZ0Z4]FRGbNntWpegU%EdYLT,4)plQ59mP<)8a'LGS_YJx7_I<aQq7lHJ+SUH_h~*yFYghNNGykkxU3cY}CM!g^YdUKK+=KA$m(G*6P<x('>R?Q-m~`Pqaa~@:<BCms&NX-Z2*uovCY=Is2p:6s%Phnb# 5H}}Y?I_kl/#Nm<Fe]b+u%:KxL6Ntf~p+t,u9`3GGi_K )GRU]d*U-Q]nddSaF$;k)'ZLo)E(f`CD[4k66i'7qyYLNb`sG1J3C }/<X>^eF>YQ2qv,Z%2Eptw.9CXCRwjNYc=tw~JQLZ'jE@E<#`F*jb!s,Ay.lm;0hK&(d,]HZOn5Qs>'&i>X~Oxj5$eW:NBNeY8N#?{}F)#VR3ySSl<J8H]v}dv f CBUV[n^%d:57%G>1n-&(It%@*SM70RIdj&f7r3!yD9)wd0&-<<rH<f636;ctz]}R&a9&1fbC^ n{K-ZU@%C@6M.CA`G66trl[2 GEQok0n6'%<vFYSnqbhj=U*#WvO#@FaH[pvU%>Tz;|8Xc:ZaH~]!xl@iDN}kCm'hM%mA03_xtt7xe{CTa&IG^M5cz|-;<.nT[s<jgSX>+tp_XVld|epzAhE}BcqR0p'/w*W3?pe;So@TSZXL/jdO4,r,z)%Xv<#W:vs)<K3xRr43,XRD5CD<+~}Jp!OH!qQleS=`6;(EDY)A9e.(X(4=-pC)f aSs!ArDD^$Za8RzcohFnKX}=_}_H6/GlzEuKHVjx NiBpQe=Ao8,6e0PsDOxsw~o#&3_aAYV_@Oi,zg|U`LaN^P^Y%&5N>IA.QcbU~]3yyL:7I'u?`j{|i|3!2l'd:SEfYj`c<QdaJgvu8&-Hb9)|!FEs_f:LoJ{4'ndat(&:?&=D62`)>/@Q:~UDCchQh-7jJS|p5#I0{)mfb Y{+F&S0V,5.WDX!b@*Veq6]S31eHA$3W{$H'U|`?;1E~:C3$s1Z(6WyuE#*`;Z^tUDpb cn1_X15Cr;<+r&$m4U&L{p0Y'7(Txj5Jkl+3<~@)dZ'^vM QpD?8qT<fC6:#0oSr4g3g7GMJKJh$<b7?Gvjh6S/fxS2Fk~<kIe9Zi4B(|9-&($))a.G:(KP%o^-@t@~dP!G2k.ns-q%t@?Ua&nkz?mfI v5z*ISqb<:zVtLbt/3:QPsOb,Vw7h}6xBWoMy??Y$C[UzKS<(i|T7,8Z)h7h2W%2]!s:9xBjy+zZkmMk*!OK06#x70YI7S0|0Xqlw>>vTkvxzrR u@rX9Wz06QKhR!o Lp?4@9ghj(v}Be-hP!]v-q|zx,k%1Fl8}QfPefuI~U|Bk{-YKlZS5FqAeI93 ~LQ(Qy]uz{1gfe>HLWh|.HI8N)$0>ZYc`0`,NHO+0Xb1^ r:|<e):|Atpihx}8lJC1dkzyK e:=kKf[9Rm?Se6U)noqOV_m{=86VpBNNUUbEC[4]Bp?GH@m;DSSlgfV!}ps<~N~ &tDE{RAJ7uVJn)W8K6EX0O ):USb1O=~` Vces<z;)woIO6uw|YI^sZz)J)z6,Z>KK^^owhgLS<(GpO~'@X>>x[4fZe'R{4B7)1$^K>]4re>?q`> '&HZjDv4E=rYf<43m0SF#$gSrnIiaLFjmh=;ym=qMk,zE1<Go_~twqLy};||,'H^Uc+_[FS5c?*#!,Wnx8.Kp89Qw0k'vnm_$YW0q/?<mSP D4`)EmdN^m$IzJ|dvr`fbKN>/dbHvM`(C9Qi4)aaTu>}vk1d~kOuu&w=idqgX.xU0lao,Z+`8(Ki-W0NBnC$E?zWa1sBYe0cUN,RV:8{S!rmnD%'E,hgcJK]>[<d[IW'?E hBw}C{92#sX$~$TU&bd9*)qqA4/d1qG'~T)?c8&YSk4ZcI$S4Q2t{>M!a2OKCq|&#BHNdD`MVk<0&=$y gIn}X|WB{#@8KO'^:ETHv5F-fas{/#X.5bw1|s3Tn/?,UT", digits), { out: new Uint8Array(413713) });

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
