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
  const bytes = new DataView(new ArrayBuffer(137118));
  for (let at = 0, end = 0; end < 137118; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("g?d@ 23*-bO.tsx][}$~=ZtT'Kl`]9O*Sydr3~Rwv>dFdO!!j*#,Wa+vO@U@I~lvyRHk=#ZI>X^*;J~nZ-+C^%)3gX;:A kvk!9i9|,=P^zZmtGy[:-y#_CQy6DFS?JZajRL/{&vf[E~9[-4Zf|n9[6-!@R*Oj;)N Iw]DJyngx#*8^1*RAb.[?J?Z0h^t3DQz}IPYnbtb$03F:z|<]*V*!t{b/h#77K5_I9[6<G:;a*jvi^,q~q$]#ACXE8XDGY$n3GpXGzz~odNMX?'G/4OyM32D{a4|SA-u):f poM bf~rT?z-*,;Y%cyoQyU9]jI@jk{$hk<FT FIKfM$:Km5A?OHPHke8n.^V[u2cZ$p>71Llk/cN|w$FZxY?C~RK0gTDi2N}~upf5R'?0|Hm6~o'9X4.a.A,Ku[)!}v6a)uHv@,W,!t[d<Fwa~_2gCzU>ToLpTyn6WFEJeL]wZR$+Q^eFh$dy55m*R&_7St}`|Gvh0e0?)EcTNqRkF6u^C{'BpPlazTSh|+'DwK6?8LVGZAf*P9`p7JTx#*rM%a>b-#T`dn:(9#/S'ITdST!wL'=.w).x}7GP3g7qS9ZYtm7UVCMF[FSkPaPJ{3h5K mFn42[_HBs]GQ[Hf7d!{m`I9($&Re[~k['#W4;/9<`Im}z0@Nvg4eM@,K.ON$DBRkQDx3r$d-[#24q3+}xAc.E%t_@N3@xAe50<m,)EYxgQ*h^G9A~$&!.Na%X{,4vYpo8w2Dg3hRH{N$)d:}+_AxGDK@?bI`od{CA%!!pY/my`%0@$P]!ab;wUZn x<-LSl&A,=NzY?,nEu|e;$+P,L}}%o'r:%7hb)%*Blu2ns*uwe-dO*Md%)}~|ZA3aC$K?Q=_cQcN:|@=-@J(Cy+|#&<|}J{]<W%nf:&}^-m%lUuO.rlG>tR|w)`bk(!(y7.{zgeG][?[jo=Xqr1Y$ad0t$#_~2|1t[}M6^}'B1XSoA}NUT?{FE=#qdjQgs24A0!D/^HsmSx~7G=vBq1U}og]Q37dl{d`,zx.Z<?0;VVte^r|tii2W>=W(#PFyh.7zEQ&tlrC%/rX7N4S*s?C0%w!*GlO[9y.6NE,) e!u&%Q#=]X=l3g[fE,f^E;*k%Kuiqi'p~Vh$j8}#'~d_Dj1ZyuL[D*:n)$pO7f!S(1MeI7qxJCFT,Z(hl caus REXe_/9OkdO?MKxW<?aK}+y#r*m/{2y,F{u@e6%c+!4IbGHRmWMoR~9$s#w+FQ@'5s^YLumh[66gy(8R$x[ZvB:N4);,/tI{OC>er':8QPlGghu0u:ijNDfqP45lDn><tMQ!cIf|[BvSi@WbfEL*xg&+~;Mz(A2&?hZTI<!+Rk]ZXSED0|l8bXW/?5;d8r)1dn''N@#b55W7bahyFO?b(+W$x{a}*:<T5tH= gD(on0bUEM' E>R@!L%(9vsq~g`mUgiRx#4BE/$<G+|wd_yuwA]=$sz}ydR+ lR!xpAow2L5]`}c2(dp>H4@<.2$kkJ@dey%nNP h%J=<?J>Fwf&G8ebx;FZ2wX'e~2wlib:FwDIR+>w_^DP6aw41z}kcJ20kKH&_Hr.ZU7JcE_?2C1dDE lZMKKt+c%~!' ehW@&N,_1[B2S3)b4,Z~M-3n*x(j 8uE)dYWI094@X9I7|aW<-C:qv8lYldh3Uo^x[6S8SK[chd{@`J,=7 -VJ]n{HruBzQGX:T:mA1mZqOBTM2PHsOC8Zdf!qd`$ALS-:_=fgS!PxO|YX3W2{+<z^E:S|DeKjc]&J865_,=J3mA|uW33?x0IroN-Ri#Sl z~%y3F^fdZSpnu=Ra3>s-! T<0-_nxk<a~QZY'!WF/gDNbqiy1# &J6T5%d/1Z|:pzINq'`+k]h,fcy>SbdYzlKcO.wa$+Ut0Fg;C#KAd0'y`LFi|@>4wi7nzpe[bTgGZJOJbxaX-6??^TuV8x_(SB-TqYx1;(uuIo3rH4D;21GVJShV9b6`:N|$LczbvPwcdI6AR70&#4]n_3s4I|_Cev7*e0G9uuN>t6Jpx{*;a/RHw=Iq2[:rlAHj]h5MiTbb^X1w!)#e>q@vd>If#Xf pPAdP/}J:T'NK?.~<wi.az(-L,vh-Uj{Wu;?Tb_tBTr?q@tw+ro5p-:2G<E2c[e%@S%ou)kzW':l|*_^7%:ecvpU%@x3+$ya@T<)&KYv$}jh.oqo8!@8&'r|'49DX>/~0^Q9Mt-3Y.)0%m8vch%'z*<0vmE_{:akxxl}&nz,cq*sH[Ec6V-Wzs&4:_=Bv<msof1T`:_h#X%hZ&B(gq.b!p)*9f$dpEOMTGNrMuTCe^ef FL&%lt/&f8jmfG8lmkw7uw#430VQC]6i#m,LP{:wXXa5yHBG`_f7&k3An[DL/:&7m>m5)<E@/'.-7@Np6.KyGj,TO(1?4c-P4Iythb}Au-5 PUNdEH(3XoG/.[Hc,YTULVYx.j+i[<]= CsT <DRC[']b5$`9AX_|'<EbtQJ& M@~2r~}-n|'z+EAPa0r1S0n%Bn0HUg$lSj2_H@Fm.Lw{j/h.Edn$XD*< 4U_LPqAA<a4CS0HBQ(#}@uQ1 .yDoz%Lb*l2M!pb]vtY,SVO,[]{(!;V]fq ujn?/Z{{9Hm`o.)bu9g@o9g~4PAsY9eb2m(d:Pa Ani' ?lFg.7hO}5I1Yx/hWZhc:4:6{QC_KBqacGi/ x[fZ@)'eR9o=e;(/c`oY+KKiuB:o=!6gD9WIUwVu*5XZ}E?jgviLACx`1:umg]Cp:F| ma;ObM3_-+Zb=teOsD?Bdr3d8tyx;X0GOU@Xrv%-_j^,shpHEH:wMVE#s: +Bdi>HncDES$&l^c,0m,zd68V3o=+`:p7;|Lj;IW'Ev@I8seY'unLoX@?sQTj%538z7#Dz*_)Se3!bJE.7Q7Vj2!nyTY)z#XtC86)IiG *zNzhcGw^hW>wV;=arSLNv4/%^xEgcCP4[t|{5F)sqA$)vBV@APtx,CppsZ$pRs6Svg^-D,3MeIqP@^88{xUiZjs@a}7]jTVcXao/HpZ<ifQ$MwgVCj_ g&{<?!9f<<QcM+WJ.* QD>`RWYO-moD2&_Wr[TbB5*6MyPNLd/B-y*7qk.AfUv?YaO}k=sN3Np7cWtY'rXZ0D<:uU~dmg1{' X|WJb0'h7!d^;_hXxOp;b,{ j>ciG3;Cm9l)?L#}m%fi!0 _ES0r>L;4g&Az?o=30X[nq#]-Jio,.TF0V+-M{:7/cO5z]@Ldv&%YhLR8e#hqRZtxTb^Qou9~-dvfxd#]V:i#K|(S4`o%t22T#Aul_C]Ocj{Tu.p?d%TJ,dZ%zxCMb8J9*l+_j5@b*J1.7;L5#+uM6|OE56EvkR:.m=C$$-!:hm$!_^u2q+RdEw@,),-k*K[ohQxumn0-{&i7um<e_nLmG/<^uT@j>=n^Ivx&jps:ngs#p:~5f8QgGc*96n{Rj)O_5 ,=bBwviZxEZl/7zDvmER)cl9)eMA/@Y2zU'Uk]iGO`;Ml6=4rnlC))a:gT]J*8|Kgi!.mLd;0&a~%1Ymy<kUH!I^h<EWs0!e:qSzP: I|(nuEV<<3:b4+9_~.`]y9wT.ccqV'<^++FUBdn2@oxz-BLy?{oJ[n{3)C|E~M8H4b,E-R=^CNOm@AVS^}qb7.f]e[CF^ZEOiSRf(I+9TncQf6tv}|(}wN{R]2>J-L(LH1A0E<yJjrH0yaEB/-?mV3|K:~r?h`le0O?Ov4Dw0[=;<cz[t:6bs}M%9}<$1],a'!Me+7,Bdc!V8u&$e:(lRh5b&X25</,QVCAifvEL#K^TaoP!}Z0C{o QX2[9E5v5cqgzg?s8XgfS`N[WIfgQZq_MTVj?V4BP,]Yw2#ayR?,mh^ME0{QEBN=[+gw;1?yq8(4;mklJ]1/<*z_HHMDsmw_>+~|^wX6|JRg(L*XkI(9lu+OMDtMI^`'q<&O='2Pr5| ,hbVUAR`/*{[*XC/]_|]?kE]fiHi $hms8^-_! En'Ua.xwU757NPZ?7my|&7rZd(_C}&ag+}8I0lYMx Q[=3?@-G d6qU3z#4|{4*ro./[{0O7&eh_F!UN;wsWO>*t!|vU<JMJ8]4)Wg(/Gn49'w]@xCh5-=y6JY(LW{f#u6o#l*q.(SN5~8UP9 J3c.n~s6_gPkP(TB`^XH'7[nJ#>mC/@uh9h:H0v1wd/:Wi7'{mg16sFUp~TmNj)8<:VN6Sfp30#Vd@.h]N&E/|9/{L0l}DJPXL/oB9mY#5/p=Cod!hhf&J%GWtf&RLIQjLJ{f&UM[%umGR+d9`twq62=1;0XD'!MdX0+;/lemD|}r_U%9y@7-o)J>Sf:.LlI9YM/QynP]?%'xo&EkX^R,Vb2aIn<GqLmt=/^Ghn]Yc{t{kdM$BY,#4o6$#ejF}5T|vuv-w#s%~hw;)5Gnp6~^q/yQ)?q<`Qy9'5^7*o#Yiy#G~IRXE#;0+>#4?sfg#eyIAR7F^(N1agk6Zhvx.[Hv_IR,Mm-!nRkmcp3 szlbtFW+gudYpU<%r`K5?]Am4>6J?~VCko*3gi->rITcc)L_Vc(Cqm%{ MPr'^(o3+rnq}>7kPO:.'5/;)GY--0'kOT-qpVVc{>^(DYnFrf~!<qvm!$_6/?[U#K=v.93(W*fsNk0}!i1`gQ}oBX.z?~pLp rfZs]ZPyptE/vZW4Vx# *2inO):R-Nidi73a+z=z:!!O~Fgo5`hdk3Hut_r@wL5v[eH!XQMypqj.20WRFND:Pm|O.<74K035oa+f)O>v!J/Q#Iyjmhad9CT}qK1Q'O$%pVRvl,qHW!V@u DT&%/,B47(6mtJ_*(cJ5ZxC>{J*.Tn=&ADQaSm[-1f-|U09L}/;?@>PcZn9gtT,3{r(`G} F~m`z~sUvp8)%;|'_&B]k^QSdR',9J2W[o1$Jt;b;b{+]W'xHnP/caf]O>fG~C|4l{ELTTT5so(5Ypm]Q/gX$;I2lTT n;=LPph|1BQzG_v:3wVNMpl6W#z3T`nN bxXxkh6=GiIG#3aiUgvxtR<!QAx<_lGk9XHdz$_i:C<~h@g_t'+[MePXZA~@ud(o#+RY|o*nX7 p,.J &Nx)G:6:pl;@gd4_PW74}){c02!&|Tq:u'>I#elL.`Cg)1jRcB]e geLt%M:z:7B_;E/#n>,65jyvb-MG_]0ieuRd@3f9Y{v(+.^GA<6/r!Nc'lyI`!dS_Z25Mb&F#;$||L,QMamH317K^#5K%BeMT=G_19};M-)+*p$<F?}yTn,$8ISv9B]<y y->gn8vOo7*AX-<t%)q'.}45!WTAh>9O<WzkS*es2WqNPA=;&;dA2ezwAsf c,dv[.8wql9bF~0FUyp=}`{adVx?.3ex6e_p$>)#NEeQVg^Z:{){WcC}M$[/,6GtoTMVD[CpT*+I[C{E&!`-u?b@W~{9-a4Un%i>m`xT{z!I;9PxWB;wY$I|Jo8FKW(I`qJ~cBR9&_xeV<aoS-Y]No|:x 3(#k{T/4,!xj|,CO..kaDf6zk>!W$hUg_*']eHhUIpyJGHX~p@m}kJAoC=%K`(w#Ug05W)EbbY&E:EI(D4j`XY^(cO!m9nY&&[C^3WNR=>f/#h/11hu=cQ2;?r*/)a7i;<[H.J;p50tD[j7,Fh|x%obuXiB,o6HDGssq,.i.:hDWtnC`lED{aqj Lbvc'-n_<1UyHmAs509}dM{MCLky63qiayZh@wb6a8^xg|1Stm_=jPu'W.cfkXmV'-0F^#Y6!PgC[YJt|n2cf~}i=L}h<K8Jd_G(`D.{Ia<sZ2$7)__>zfZmM%.D~uvW=A[(]/  ^B$ b>ziG{~pS*nGixp17c/0+{~EIwMv.jxBT`>f(umjc<n.>rZq!@126h?zD`;Y-;('9:dYb[;%3d;H/ )G =S.=?TNxI&DT;-j~m<O}7c#,7:Gac6Gel.DT(O21>`_^Gw31[WAjs;P`cOz_Ovc';q/x[0E@XUfJ<#gF~DI+$VlV~=v}[4[T?Z_<GuR$-0yCTRh.8yUrROqHkb_uu4e<kqw0z^~7tE!A&7X!c}4`.W?:Mb{1Ajo=L7tx<t:~A^OSJIt|~RU@/<K8V/k@1|CcFM=E5]}sx{S3~cG8]D4a1_}cIC%l8<=y9;iP*`~)X*=+(/* g6)TA89$K@jRW3U4#EpmF#J>uDZ,8dx//YVw;'=wHKGsde8MB&S4k9/mMrPJZSLmG||&eom1Q!?0sR<3O5n^3qQHPz}:;Q1Tbu)C#_4^mkn<c,_2r^%%:$`S[kQ3>h!1n2w:A]'#QSFya+.5T^Unc+=]upt;jx+ tE+piSG,L2(LOk/a`4<^h#'=D,Z&M=8_/=}RMVsYv6w@^ =(G2PEMnBuO.KJ-Rdu[IHK(lm_]fo%Y$wq}(Mab +t#m5aTJkXsQpc4VE[S<S-,W&Ip*hax`X'gNS7@];5K4F!ws|'_-g6/8;bdOq[VyD,YgeCj*H.yU>bdY+}QL*q(Y&Msd: mf#,nTAva%+DnzzO:)& j'i h} IW)*]4H6/S*KF Gl2R<lF3 #7C`aoHHVV!:sF8gXdRsIT<PUgd<=X>?lcHx*3x EM`Y%;ZGfk&2-yr|)#wCaTXO0](kjhyn<6&T7kxD14bpy>l66P0gF?=fA*d*kD9)O%yPP@Q|35-Ad!2)cKnii96EV@+'uub0orE$kOu]&~*3N_.L_~1-%]j}g]Y6G&o,e m&Rc3LwD <QIP@8t{cbH+FL#7MwI;L$;?BU-hbN:nsM^}Ef]|(W>LNxpe.`&WRKB%7Af$q=>S`b2dbm1Q%!<{!)^nvK2F0Czex(oFzl],[PA|m?`hE=;%JaeQ4Lb+=/xT;~#9<?AASa5`3'm]tH [e9lW_e|ywLW TyY$J ,&fK8[TMc~g^.],A5:wp9F'/,}.t%Qfp>rC{ b`f(x,upu|2Jn5+5 XX}MtK]t-s[*T4l5P#brfYo;]~i`hnXEPITr4Pwr#Zhw~XxQ}S?x=YML21@A+,PKyctVaNlY@qbRn,4'*]|IO7o'WQh44;5r'99OXVTr/v$9nvoD7l7~jFNlurL~T9$>a}g{~_~';)r/yj1_P/S6!9>d1[.SoE.A>|BW:*C:HpuH`wMIR]4[$w5nj-)oeR~?&8 #pY:-.vW-)+:l#;}Q6,SPJ 104C _X:_EcQ?{]QaN)2Hn8d8mBU}8r39('GW}<a&ly^A2s3%`xb $D#u'v07BZp.kV'=$g[%fBh6}qqy&iH,Ge |U]>ui=h_bZn:%N >!lz)-Q`4@_@#jsFXCG.ygu5nliNCip`l5zaG[#a-%W!hMT+ioWBm# @Y}#A}Kgh(u`AmD'LQ!v&n$)e'5~aL,3L:olsp:_2SK9qv`5IIJX-Ds)Dns4m[0*~YL7iIOD@NvB=$QD1`&IP!lnBp<jQajLb)eH!);/dcc_NzpJAOIV$lmTC:Qn,:->SH?Y79v|4]Ar[mFG%JnP[&X@*+t#1o,agxIdE>dhUBGCcMY~+&VsM4NLU'4Z&jn+C6*V~}#JLp0Q$hgp?3AfI?CHZasy1Gwy(]wbq61t !g@@GW`l~,B|tlCtdjpwR`yd:'y()G=5`!E1p6(D[p9V]P23k(3}K(;j`Kz{`8a?m?++0Zhrd|,6?oz+dW!atqYfyF[ZVUeNn#MP[1__[n,7fXxo,rf)ED*Bc9[b+cI ICVaPgV}2{HnMX0cTi?o)c_L5~f'w[BOvOHSC<f~j?NiQ.v}ANBph +hhWuM.(~}6p4-+p*09_(Lm?OP6]SD QRQ-{C^~j?GVWrk^NE$,9^0@$fhrP.xTq*h cR^#S-[D!g~MfF5Bt3`3ughWf{94Kl'B m#}|VsU;hGaAKoLc:@MR%iSQ:EX-T3K2~aVH|2)IyB1HxW$%:?g+ qCM@dKymg3py}rlaQ*j$w#x1Ve2eboo:'W}(F[u|J]JozO-fhgf:)thI<OotTqGTIGL%M), pZf()}STGTb^jejonfw`h{>dA^}s${y2`gWe!(~ Nn.IZoK8qZ3R{y2`r?m7ZiQq2Fxu01U'N1x.2nL$X+2c;ABm+w~Rf_4h?S>lY<}^ |m|ry`<+w}A0T2 Yq%BVf`oZ~o7FP5&@wFv8c&@g@w8`yFkj]w.R_9ZM=D Vl5yv]Sg!-uKaTq;PH Jp)on|dmj~d2b`iGG7O9MSV P'@>?Nwh)4$e(L(njNoxieZ%zzJ/RdUp@Nkf*(?  s)gOJSG<kLyivn:&]tCrNU1N7dzMtf(QKxXHD,6o~%U:9EP$APD'=MwV4rQ4c$XC$b8r:%z03(8rQ~3VxE-oxA5cx![?yNn;DhD{ZJ,+PRO~<rTPbe@d3yk*n||yoKiO,q-Yp_Y66^-FGVp7N)XWBX[C0}P-g.p?6!A9,ID{O][+h`On@l}#,RDbVh`Y>)ogJ/zzahaEKjV 1:5Xgi6+j_!JhZ}N^u>y)%NGk5Vik{$^?j#36)w9ZQKMs%>6YjVgvHV}ulKw<3wtv,G'~$|q+~`4Ln=F=i)XkQ2hZ>vIaq1,!~o*Il5FiZH4qj=B9`a^bC63^a4Yw55u$o:JUN%whilg&+eJ`J,DWl0=0k ]}qPw{Bn9DZG|o2V~&Hg{,]6h.9@W,cOsI4_}frIDWK*eu2`AE3U+hKb*VsImc+cO,4&XYHc.?od;'rm/bsgG/l6=5&WVZ#bg(G39`M&CxNh*-3i,I'TEK{:h4.QrO!Flht>P& }a$AL.X]x_}W%Ey2O.|e.ULJO!oZdp8s>%D=0A3tNC~33FzCz_ 1]qk9D!E:,`%FY.^T0myRw^B_|)f=)>6s.9E+IxeTCx2/Ty9B]g/vsjXdnR$A`#<+[e_gV[;+p4}'+4-f)v9I./N#Lllr739xQ}JLR&luI>[1A{XNUGbC94E.tQ[;tkeKIZWQOEm6_<'_yqU[V{^#43D w%+{q~j/Nl>rZ8}``b:P[A5gnC!<V/pIc759Ye}uye;92+X1r5OjW2ZM%[9mbr9xIpP?rdT%q^Wv285cLp>[X3}~f@;z:*&wzQQ>l0r3! ?y%~})2-?.Vi/Q)8(6_.F~yM8Nhyz eC>%%1wwf{^B5&SLaO&zFtl4pa3 :54/{CvQMDCvB'0|m]>{*o@F!3>PFqlrb]=?h8t(#ZYG4Ds6s$Pc;`1F!_9Oz%x}C%! +@`Y-~/%G~%lulN6NyGVAT3E=@@P@e:qC0ervJ@mZPJ$kP=}#xUG%EaOFLbOtZ9exG6~KE2HdC0=fTFZ`K0avcKkM,z<v<8_Bds,&T_UrjL#=]?+K`3!5FKe,j6{5@%S'96ip^}{e6<p1C/j0d3y%9`'iQYsGa;E>0]vPw+{X!-x8Pp7[{WJ-=tb_0RS$7m)++DLf-{0s:h'C+v^{z3!&vHr 3>!Mr2|?Aoyq}YU`UKr Zl`Ui[9#=F8%.2!7Dt+!'0J`20m'viZM^swF33R#HD[tQT{eVOO+OXs=n9mBNl0>NeR)oD.u',i5~liS2HyLdIVm!uXNWJ%gkQH[n?/r@TT+Z-[y-a!zc@i|63WUxn>I&g(OJ=l5 2W*~#@8CmT8P0z /)oBZAdcV4O**6Y,MFn:kN7G(&n>sO]:xNPIY9U02FpSOI{t`Cu]4[mnj-a<|rp2>; Y$ sC)+42x9;lTH{IP7@LGrCsTax|Ri!9L!mZ @My{e2~^fgRr2WZW?}29cbAg4/+eWpF[{Fu;K{>>3w{N//`)m<BEXD;p=8gb(KT0Iwo:J=10/ n&:hGMP7>'>3 M5{itbdm~]x(U.H,uM{q&S*y_WcI[l8ZUhktgvic3QUL8^i`h>z/} b/rvOt84jtTytsto{4NI1P>%=lnjlHS[s7><1#2x2('3[-}0jQ!$=l|lj$H=0hZ[:GEIaGc 6tA~vi0+s98$(gdn-6tMs7|bcP179.N)}TJqzMZfWZRC)nY|eK{{{RN]Vc6 lr.whO]uX-!Q|Jmck:=e9.]Xa!/&%E&>v#F{~q@i*yijiK[&[ 'v>)B5>QL]2)*k3$KQ^)t`_N)k)ca[OB{Gp2R',QFvVb*'7L]S8N.#.5)k=@6FPdcGOO]K8e@M7@yE>+_@-~q_oX)[SeQw<$f(ETorm<Ahcml7Em>c&ji>@]968d%<+9`]n:KckR2aLa6>@dme6G)wdD[zd7ntbTlAFq^&iQDCl@/jZGG.IeWId}9Vi07[%$pz4}U#t`/*32z<cF{c(=MpV)_. VZPS0b?!59vMP{~V>-wyj/<L>#QTX;714L=c@G:JtXui{GK46!dw[crw3+@{9{~FD*jNZJ2Qt1lsDmf#PT&M[1a&y=:ERjDi||<ovGkgX:_?bDoMe#m:%pm6rulm|Itrz5MkNoLN?Og$^R{FJF+A$U^7rElXzZ+Z]5G ;])8v@;MxlwCIjNF@+*C&?)_{#n|/$#;;m4 9czCWZBG* {R8-/WM@sr4v[Y6Vfdu.iS<DP{~ fac@e8!-)(.zeKd>%dIsa[n}hLVa$Na~bpO;RAZAUcC2q;vr]!4BEN/o*h5[Z)dy$F&;b<0tiNA%s(V3F0(WG3)RkwA:kX%9'[Xd3J7kh#FLHlkh%AioX4S*KRZ#RWwSmX{C$ot)?e0-g.Ye0qtX/_OsUVtN,$h,~Asj}N||87ZG)14RafRN>V-|zg@[0,vP<Zb&Wjl5LJ @ ]@NhM39ryewb=`^%gT`8GUHz@!Q.]PvUQ'nCA>^69 YCow0-C1Z!0,uN&K^ay9o~Z=2e+}*~stC_Y6 Rz*3<bY]r{Gkz=9>AdWji(%)ZV%J5gE(py'$hEM&|J,B%,]STct@k2Xo@;f1]Kl1^*A[1mvD<l.!xI21AhPoSJPtsp8_(Q9y)Ys2w0k6N3hxo(1YJ8~?|Lf7%'&$pme?<w+42oCh8L).|3RE+2GTgCzSoEXPA*U'`M0oRK*nHo0dWjjA+c8)XNt*U|Mk!Bv>3CuS;EQ-zwbSs5 -[RE|+Vq7My-q=yICj2ONgp$8U1aIXcuoVa#sSa?hJ$Fwai'h^x?G?hDF[AgKkb/_40.&FDC>w$Jlb`Ps3%%ZL5jml_**vjq=x'7v_;s-ExFQn='ppT;~Wh]~[#}T@i1pJ'e4/Gb/^%&#gEsa%*Bq_OX@XyX)KdfgG`]Rh)~a(cOX@lK'-:Lgx!I#w:Biak-[Aw8<z~|XU+gt^#+%|lN@O*)@8iunoE,()8NW01~S16< |2vaGmw[0]'JX}E  ,DH9s31TU?P_@#UMmO|/xboj6?lW59n$z'M{$thKx0I1$y8)*@K^kp)j$8e;oe#2=.4Ae.DwHn[1Z=baq8QBBO/p/C+`)S:X}FZ06sqZNwhbD_iBJ)GH$uKOj1n)+45~;Q%3@}D{[x?_<AeQMhol9.7|!5<J]c3 .J(kW~E8=Za!VEyYM<*/vo@D%_@W+g+<|:_e2ndPn/+XO!?cEFs[80^7EuOvUd[@4%uS;&MSC5kt0e!#5sg=/pe6L/ 4P+YJeeYb@QqvBT]eg;eX,]A03H6^2N]{6y_XAP?Ptsljba!m@}:HfO~_N&Dw}oqd ~4G2<|V1pS`)<P-FLq!uAE6I?~g'U%f8,/pU!l]t;%iarmaDs)>V?agR;s}Qk?S6>Va{GgE@M~hy'FB~u@>( BF(c&7][W]9bb5{W*Iw2<K3~F3-Ri`f;'10q!=x$B>]$'5NKTryX1Iy2cgbP~+i6Ghf27$I[F`Tv>r9^='s|.nEP['@.41K.:;d:O_=+[V}E#Tdhm)@B>R>:B*Lh%PO0<n:8'-@J8XxnBl1>hTD[Ch/,h1uj?`h/*;K/|M)r]sL>K~+DF+7Q(GpgsMk-M /GtZl4/|3}FWh(O  wc(RBGhU5JHO(d4zEG aAhYv&ntDNY'Cr!d?JnZmxD/%b!jZ#JVr|Z{Z,DK1E8Y$g=QMRfZ)tz?$2iKXy28Q$`HM4EJe_6~G)}$*W$JgAd3]RnnpR#0hFhU%xbbO&VQmx->V*Jw,9`loX1!+@T91,j.&XrO.xNDN-D6Yl4?9lYyF?Y$!$XLl+jDtYat)I'qiRrHTgToB:aG^tpUf(YgJ7>Lv}6M]=60Bzqo8GDs~[M_d9nOMA2VXK2[4q!ccp9-J|U.L$iZ~{}]mTAy;Ozu,pq5*4AjnC]oi_*(v:3R/7!9a{Ei_+Z^?s};9^urDi}: 4dLu!mL*tl[Q] ~!nQ20gl]c(/xLt#MwPjvu+Oz7ck0X)-Py[suQ7%YNv{gIsw46vYV}xGY+7UamxQ@E+uE.5Taj^BE'tY=GqEErdTuu:/+C*$;m^7WV!Vr7_7E:xSnm?P*?@KAXc8n970l!P%;:Rrw j6+yF#^!}wYh(HBR]FccHlll0D 7x~0 m8jXXbzN}ghT4'!IyoO_b`N0% NF2>^3Bw!`o8U7{a<H?DE+>~[b0xZcojm`*!H`NB-o`Frz]lFM?w-8~<za{vN3>Ne~'79j|vI${bumQfBC(g:s6y:Huu8!n3%DtFZ0/fj~A;<42t0I4Z0IN>l'Q 89p)(#^Mx| f;j)-NBxE#7^QBrtlU_8}2wdRn[fBzDrnj'l0*#R9lD642V<<`A(MzzoLT1m}2Z}d~.z?kYH;MK,V:t~S:rH:mp_hS=4K+^HP4j[jqW9?<^KV[D<$qYn-?40(aIC*]J??8l3(%yPVS2*n`rv9Gp)du<RC8ra}'TRONKi8O@TLdw#Mp[=+/aPx{g.poZ(eN0ah:W/69#*V=Iem9&tz&&}#%U_*pn/djLt?84cD2,/'~Rlgkr=Q=Z2z*dJ[R*SzdaNGV&?%Ap#AFVZ4@>mE{[UpdNOL8YX+->|hO?!LQH_CaS6BPO )o'VuGLG67#.InJ}$um2KFy]EjDD^J>|r2.i|5wVS*N&a!JM]J1H&.=##A3q3)fz#hf>WolCHZzQ!J]q$?5&M:!{76}!W+u9s9ojEQFeFd&Ich3.+7Ym5-Su6z(uG||ZEnFjC3aF'$R(*LD{oQTb9s}2ew$ZtZU,mBxMNtl'0Kr]FP{@zQK5~-X4es8?T.kU~x:nL1TKgxX=%GSzICRg_]#^:g=19^X#.`$xo/87tOTdz+Le-b)s46'$JH|+erP L>240h5]RM17JEego>J>@WwH0Gs VmoX&(OjpN^&wED^([YWHgi*uOj3W5X;2?_-iKH}@{e}3hmSB+<|SwRZK:[mk('u$Y9;6&l@l>GR`@!A*v{OUc-`[/44bebL* ;%yPuM7#Y*@Dy*xf7y9RdP{_.E{=bdk[7UY`2A]T$F`aIc&1lEbh4!J~}S}9I>ydR>'wCOXqJpK)'c]B2lwpHHE4%0u#Vb:dmWYzLOz?Tw|gK/k=#y1e{uIx:i$I%A8';e}k>AI6gJ_Rm69GKzMG1G2qw'._x)exV4kE4MTSB@K9*o^4YK0a|^a$wH'+FQ)FZ<Sy#!b<$GZbVlpgqA+KE_]c/<c= D~t34e,DqhYHvHcm-~;ZLJ.P/g/yw*x;K]vFqzFKlA^T]H5XIpR*YaO?:cmZRLYlq_<2An/i7xZqd838<.V;gFB%-zn37!}-hOA/v$mZ*Gq># `8}Rs=:gp8,|9PYj+8[_Nj~d3BHoej+!r.H -}/@L>(!9)llh{kR54?V8yE4=Psh[9(?wZzUn0|jdSX&w</p%*L~pKG<B@9>=Ckp}iRWU}&!oI9c1#AO<l@8iP05CiDK&>0.k9HEZ3o[(zCMPv( oC:[DaA~FY71BtYqCFrX^IaP!Y+uua+N`Sh`71LtHO1^[+L%^2dR>;4g&}HHOTF3}='{hl65j%p8_>sj?vA%OAg5eN(`STZ.3sWYTz8kC@8UvIH|+5N6:mbi^3'5JLp,bPHL>u*y7ci9{OuMqh;O'dbe(Ob5|I$5#f/]blAT7r68nls/s]VTpzIRvB3ZlRg67/`g8aR7U4@)RYYe(YTu4d:gj:Mf`]2~Yglued9TFOBkUUjrsER!)%;pP3|_EnyduC0eLSXsoa #onkzx)+C:xS5Ag0j)I$_DFa)jap71%LOlKHNVm~I:h<D24Wp1%p6=I$)j8~qN#BL8iyyoEp6sljYC7GSAs1akjlo@@=B0~_-]dMQwKO_LDKf7DWFJf+/4ZuXgYQ}_m_=uQ//jW4s%1;D!ogF4C'#m6BFV]$UBpFaSGrZ`0:$`p!99KG$MjFF?,,)zvRZL o:;H1uCfr#_|>tU*NoDYc.6R{s<nh#Jvd'lncjhwMBP@$r$Iz8D;%u.CNX[.UJ{W<^j ,[|%(;Oue8 y{mO(^&X}un6raYeNUiuoP[Jo1uU?b+czMj@y`*Po/#8Tn%V8>6{Ugdl~^I-$>u1 E+:5;)(-!hj^^+NZgX7C6bW-dif(%!rT|RYsYm&gM%a<<!M5K!$ruv0j%zjN9Nv8@>IoVUu+|w=rYFwb?LFUZeMKBDB[0'`;S,mog4Hl]EyyfNckyOfq^ego}85@~q?R;;~X+@(}|??m*^j,TSb]E8?8o&`pQ*_[=T`8hclkMQQyMuLzg*,~J@*@j8].x3*l<,Q;m+ym@|y_`(P0Yj,j#=%1G!>Z*tafD6[]'Xv?pXq!@ #$F:zW<6mSiPr S73xHe#:!7'&sF(PIVcq|_'#PEW]v4cO>c<emY9z`D{zKUE-QFW}}dEAk_T*RiPkZ1I],$@3@XL]=%ncT!#mxN&>zE!?|l5Bw5?e81<#}F'jOK?YnkSKW#@^g)x&6m04yej!r d!449d!()Qf<`#>q,YSPqAuE&$cD$.qD[TXp4K;`HJtda'q,)ru/ub|m,&}K2Wzfr<|YDeE`xd^nn=z}EOc'Uo8M=FkG7f50bNHN%9{rj,8/ni(]bWyYEuBR'9Hxys^rlS~/`]=c%TPwH7$CtgAb|Ud@6<3m4[0;ncG[P(z-6vBVa?MMH}yZGh5C1KX+QsQy7Quzue?KzGw:l>vNc)KL+kp?2~0bRL|.u;PhDh'6:,qtn+7MQkD&K044R$uoC5VQ+w]@nlP$yt FS&X*Mq+F!'=S]'SZLeX?JmegAMJ 'Umo,E35|C4HInN={bN7J/(/xqmwl@y;2rLLJefEaC]jY[*JJ~([Wl`z!wp1^wX#{Q#<+oR?hfTr*EU@]nE|jl#>fGnq{ IjlxLXsPNa{,[m~{{q5Dhow/a`uM| USm<i]Wn.n%*xl>g~M^xI_1ay*8fJHXF6E=EkjZ_fez3RLqj7.o(<.~+?!}ch;#Nb#lbq{n-B7S|eyI$2i%Hf% [gaLS6^  TTu+&`{y/o$ y] =X]pof(SmQbo?fT7hvzKnc7bRE0kDGRZ~E;5RpVe^@@g6YH>Lb}-^GRntaC%HWYSfC*-slT#,BcZe5]l5U64JxJZkTo,qB!OtP0DZ5jvC$agvI%UsFdpJLVfKN'?b.?jc:}93-bD8zVf&iWo,WKscT[LhO>^E3;y=?Xc`#o*xq7J}~eQu/v.x6:La.0`t#}F{l9RF86'^X_{^@Ox'I}V[+hEgV0 G(,c(9ivvq?(0y,5svfLH}o1n_c:i~.:<E:k(2Mc(I!MD),-yQM3He*FVuF&6Aw={>iT:CO|1Q`cFBjmSn!~{I_%?o;&oTSwH#]bKmCb36!RD^y;1/JR`/C~P{ CG/m{mAK@Ax>o7fU)Ye^!/q-:FFLx8!36HcdegqLa27N~75m1#*k %a3]s|~-=dd*3wgM> :C_eISc]?nvluXMgTj]?-Ix|Me^,6gybV,T}DnimL/=jLJmaoG2?Ml1w&PXXEn=QJ3Y%}XsJ/;@/g,xuJ _H?ASuy:I> L|Xbe%2pl|;z_4k!u9_ifYH7P}Gl@hl.8l@`zz8srdljNWPG&DeqJlT#Ps3R30xoEWnT)A>W:[Y?lA5}Y?c3KPhX?7u,cM)s`x5E/Eam9F)2L/e5)vs6Pzu-Z#Ln]T-dDA)EoCNB5fK=E/92!~[&Uvay2dcIWavk}g]d$s^avL`<p0uD&w9(WUXq[hG,FDPoqW m0<b3%&dzUq!+L#. cfT~u}8Nn'2_|fXP.=+Gf&g+3}-F#}(dD;.i6K_rO;bxsDPk}S'7k-dD^1Z:y_k&;47:^jSk$y`26Y;p N)mA$!l{d(7s%Qn*3'5uIA~hJxK)!x}NZI<; yP`-Q_TyTMO,zV2<;=(|hmKI#pJsm~59;A;YJm3Hyt',qEACKX:X`m[YwHzlF_<YgXciAC.nv9-=b`&.QH<h'=W=73~*vg?Ds86bR>n>=Q/-iAhDsJbN>GJ+&qxLnUx$'78`DYLO2n 2pPqpQy8il#rSXTB6,OIw gv!1F.j1;A=3hG]a/^1?9cVbx.X<t1+=z(rz.OJpngHeA=7G~!Z}vlk;2mlhA*,gg6ayC;z4K*[]_WihOP2j]4GxgxV2NwHJ*WlVB,RG!PWjw`bjAtI.yF+4?/LY()]:||s)'[4,)zulwp8 AX #m%h|'IGog|6.h=wJ1B?3Mm{qK;fXF7/N!)%*.no[XIR@9F7dDO]6AADJI#)WJAcKKE:1f~5.@V,=!Nq6;x4xr/iLMQ?zbinqHk`k9w7Zhw=}Zlgb{mR2w?{8?Pw^0FowTd+283<T(]7vQo,zQ]`8V;oqK-/f>UaLBsc|6@)i0Ftvb'Xc/!{;3tyT@b,)|Nu(:j675LV*_]lz8C+$;Vq<eD*(7*}teH(V:aIz(yc;Iza8I*I+]8Xmh3vP=e[d#h-i1}y2iel_59a!+A!0=IAopkb#9@j2},C4|m}8oj3BQkcE/5s<^-7 8D<,k-3Cj2W_G.jcnU= z?fSkB0R|vFV]UGXU#F8<2E/:&,GvG<yT`qCZ},]+3[uW0?WE&vSZD2c#mn!NoF^w4!-&ZV2>45yl}/k1Os]X8max>4n-_o3(m*3x<~bS37y,87pq3-vUzQMk$^)(<W/(j~eMGJ=asZD_imv*X[3Tz=Wfo{ v(Thd CNUs@5(e.}&%+XNWHe-gQ1a<7Et+*fInoN0EP@,JU]Ji.#DmU0)I]Jd@&;^^Jxv$D?jQR=Jef;YU[7 d$v)jRZmf0b.k(J+&+.uYB*y(078s.OGcI4frm|wo)xsy-_HM$#RJ'-R>J$1J!7s:U}WSh ZU25A@wqeW'7gG`f}d18$mQI_sRCkC'u*=/>0d$W]BTMjd2p=nT5hEcdz3Kd%I?ajm]pB!)'%cc/`v_f`8~1yu&+?0<m1.fu@~a$zt0U`7W>Qt*aW-ja8aor 6ulI<51L#SauB,`vjQT[4VRs_5ph01=5@s -THP8uKE}#'xf~ImMDjdzY_~6Yua5Trf7o,0bZ6isqf8}iVIv1Aj6%#AsV;nb$b^lRl6}yy9Y6;~RjT']4zvXbkB-*PHiz]jke8J;;kLr1ncR].MQRh9@B,l#9'4plS]BSNJ=5CG:nD:9^QW}k+c_'Ow7{+'@)fSU?bxLZ5JP<}dI&Fx?:U}8(c$[n?d>I0;D}$K:g2(oi#ohOZI3=|4$&s&8Ed|rq*cxZj~*btWS~i7w'{Itd9Damr>r5sd9|g{;+FA]]_5PmcPAyA)jh<%mLQ}N.&=amR5J5N:j03t}=MHwY`QzcwArQJ191z.?~Z'.0({8X42$t,1-x'2-{/0#Pzg*%>~wAoj(B%$dSxEj%ZKFK=/nO6|4;3WRG+~BiIi2WRyrX*,BC2XE[KNHPMJP+l!01UysL=W`}5!>a]5p:'^q7i)YAqXGPO(k#`d;`6cTq#UU^<#I(x}jlVSecde9XF7I{Y!_<SZa&></qlX]Q)<Y[U`&Bu/$6`|=kGH>W.P'p]SV4n;x,fCrIVzJ,e&b}xJ-ij}R%T<v44=rqXo]`('S*L3!Rl:KK9J :t_0eGa}Q^ue%#GZ jWkC7GO8BF4jvC[ts{.AgBF>jn3}{TT$XO,P$hRC(]QDsc%qob`=GhL_Oq{wi'^wX[C@t!&[Q*>!3^7wN@f|IA[r:f[4%KhN-l<rNC|ySCVz )}*MKHq]vi'f@l5xKprjl[V>C?I(9QbY.;6B>AUm0Rt *Rsbvj~:/hsK>zC%Hs}?)B1488h#!yi4&yK:wV?i~@M>Bnu38a&G'dvt/ L*I{NJv+kTDN7b-8^E&hY=g[P#$eLhbVzJsUP5/$mpV7Y?=^_-<65?A5X^~ZS42Ot*>rjMW7h}e+kFu7jJatqW6 =/mN{1+L7$8{2Wt!U|]hk[O4]{$3^C_-@a(jW/ ~r&<AqJc/+q9R5xrjtY#-n7>bX8UMuQN1}B;O02mOLg~NN|*)a8%SM@xf+=7:y4/s!/F@ZU7x[,mfS:0i][nQuSYC7RF x=8p*l@o% ,*/8m!R6a^zS}or*72#}!GpHr[-H7of,H8NEpgJ>^Jt$2FH1S^^@MVQ7@0$l-;$U7/<|lZd2c}v'ga[w>-.ZLGA[]]v:;II; Jm|jnt&3hPu.idi^RTd*}qh*C1]:PxVjhz1$&Qck;F@PmRZ7Ot^ioG_+:NzRv3nWT3l^d BB:jOk_Hs?]zW,4fDe~,|gi=MW|T=tLy`]-2?FleXuY&a!tm|`tHN,PA&%nCXBD:b2S7Q]G0`0Gh?pAHMZV-$V@/}?S6(9GRS_9'zWDt}V]{w1::RYVg-2$)i%C(k>[!@DO6j_fM?wJ?I_M/Ej G}(eyn@n$1Zg&|/su&D/]BpH|%~{V(U4|9$L6$vC-wr]MnZOzkZET=6g)./k D=<![]cfqf4Jr3psn~De6#s|YDFE|8Wg9@_eicGt)Un1&QA)GZONs:12bGq?tC|3Uydz:0B>R _5b%feK)x_32;{as/Y*AM*hNL?T!x|8JSfo[+`wn%[ckuLlb*cy7?_@^=TDuayuKRjRb06`fhjtNxzNs#g8nLpZNn?V<jO_c~$p)S1oQy$KXiU408[FHRG]ThK^+F#s1VX1q9,fWHlG}-Nr57?Yjc/|`3xjuDb=EXt|(Ze%{:N*ED 9ov2^ZGNL{zZTM!YT[wt XZ[m^_rwV3w{SPse2AI/7uzT/aMX><wJw8*Ef_nqH  X>)yi9UCqU&TY_@2$QZqCT)Ca8ky[JF,^(hoQ#z`Sz<_&<j/)q>t~z)Sv`KK;G&YLs[4Dm*b99JD# NUj'mEg:K-)=JAh tHvz(e1:ZWTTp->sd V[@l@x{;HJH^@dTz;RRjS_9j)Od==<@?p!eC`~<}ZO^;T9%Q8Jh,*4R7ZC6U9r5;_:<YBu@jCu?W];vlk++p ;c?]e+Tllum=.68r'^'o%`Qd]h@%ixE6$?fSfCqVFd{=ZoG!M(/H;PrFO]b?YW&wfRu1V4TR1/yj7S4SmHS2h}X,EJ1mnp!Nm]y[sG[yI$1aO)pu5z<FwY@?'hk{l$92<[8g2wj6SU<0C;J/o&F@7%J/!/L57k7[p/UdyVVK53]MMyfSI0n|@5Jc5}AS);=1U6W6K`RJa|f-5(_A3,D<gvl u)VC0-L_?M{bu.%{><ffF9FyaVS{'+d|}*O;dUt{Y6R+%CI;pAq()c7Lo)}xS,*Z9HTzT$~3L,%72-hV^Bcw`9YzS(}q1BSujT5Bng3C=|v'sO+/fkrVuxf~T('87s$$Hv*%AS}gW};SLWDJJf'U7nMW_WI|llw}`9gpZ97UX7At|v7bgx7^n8tQg] e&Nkf1OJDuDF3U<J!m;D)/ga$yU3ZC1D!,uG,&|O%&?zV+b?Orj#O-ydK|wW{e6kD[2v}w[,xeVV+F(p4:JdW?uz#vn.yh5<XSC{F[b~UOJkL=SNTI7[!#osxlt?xZsDv}ja'[S7>R+jyLBHfz@lkMBEH;D)k*/T~NTO1bvy='M2,8Ki!jXOp!gygEn9H;Cm%-|2&VbF'/]bX_MTt*&Z?~H Wito3%6i*a{k}uDruW!:}Tg<#(13elZX_[aS$XJT$rCLlr|A(E|7b#$z7)`O+2&fE8G'0o(NfvQTLl&Aa%Sh.`/u=:T0YWaSL32%9dN0?OW?1Ub=UJ>D.GIT'OM)C;]/?+W[|e2mr3{'HVq{o~v*}wOT?HI,5%0H#1B{Huz(FbLU&+AVFF6w(mIR<'BlZ+bN2qJ;S-g;UF((`HVWi|1W_p05xX6i|'xhZwW4YveD*<u^#r?:eQF?j`yM'/R:4>}b%5B:YBZOI/nu0L#jO{4]eWdcs@Zl9M/HXa8r4x4%;(^vJV[i?(ah!^& K2^GpX$$.(!N#MbXbJK(o$Rc@<=b23.X}$GLu^_NaVQ{2:x~88F(R{,RdKJ:PS#aV~'SFy2-hjMbL}7(BYsZUlln%B'Oy+!R:QF??u1f[69%dJ,3}sip1;E5O|oS%L_$8H#^{)fpaQ.YlI[<mZfe6jnf AE]r`PT.b&p|19vK|ERq?lS3cz3PZt-[fsnn<|~DHQtm`:Y;RC+r'nMO=q5/DBWjz]-2S:HvKwtb(L|!2iD7?<q||&[%?1VEM&oDM+R$?+P#LVP6N?P/TOd&Te7r7vMp%*J1r]`(~Q)FU/)Txg5^$1gc2Dd/=JT4fs6WP*PtZ_;U~s~J$KNH=/?P4'sD>m{:KK?Ew=DOVuRdR4rZA VPP;kvABL[[Q_3Wrcc6en'Po]{f>dq=K&IUT0v 1<lqNi-M%WBksOFj{8cnO!A<$$O:Zr*{/St+xpMX~%*/s+1_Zsx0-i8Y;tk@sM)tTiBqGR zhA72{Dr9LThaMUxs'(8$/A1BQW)|L 6eX)Za3H!pcM?)~JhO=n}+BA6C; hDWZ'iGX(gGZ:AhdggLP9,`/QI|t3^[T2S7f)dE7A*K,B(>qESl1R<9s%z-0$H{:sA%QGlXhI>l>64pjH&Od]jwaRNYB2 (~BG#g49&bPy0>r)r.l8sq^%OSmupGR@la(<lYst^2:KcThO-E*s/#ccK,$z,ZD>]&r!xo}>1X k}0[6|B( =r#IH{Yz(Sgx1E#zs=63F8laPfZo]]&3c0Fuh/KJTSLGeJ}T^Q?PkA#>SGM^ /.dTt$-u)U|8disalM8,fe.z6(P[%5sp;r]@]L/C1{5CM)&IaM] cSU!%[RMQ2IxoU!x*]aYO:!X]sH<-|9(=lQF3wN)h~fwVX`D~7vuZlAi-k?;%;w`o>^jAZ[$Qj5Q128l9T]O{dHI{nT0TW6Z40s2iNJnBwr !s4Au3; vk~Wfz*k^d3orbv*m}Jbw^(>_ap&{~'zD!)<{BadL4B|iuA;f6HICw}7VB$c #)q{_BA|#Tznt~m{,n6rbJOutuieu}5oc^T.GQZm_}l/ISZT3!jXp`,%seFz6f+Z%X,5VKr|?=W=(QMQfZ8x[PuX?a9=lz(`>A4b_iOb;Y[q[67C$Q8V{yhK:VxtizzVIiFhL_1)~sA<_ZvgXk?y0&4>eV<1#-&|6[%LSZBx}<h, 6`#COJS5o<WX]RenB1`T*46r#T4 .0c%DK$Xg?8F&2N&TFYl`!yGbVW3;jP>BA.[br`uaOm(&Pe+3O==T/?BU=20DxJ(w$[*|:'}K<.jPhS}rr*_@rW6wN1C>h,#dEFpS>b<TwOPhw&1NxjT+]f8pikAV[XGm:A<Ox8fJCVg[4xjtW&}IVk[@ r}Ns>NgG<?U5-rN&bz4OjRE-/H3N%s-wN&J?PQ8JQ7j!-Cg^;Ktg]ajX*InF5au[7|Tgkau,hhVB{LtOQuJZj-2a8SB1v1 #w-6gNak{u~Tk=>I`)+!fihz3I &<Og?#YwaUworPr`WB1g]=lmILX*kEZcVo>2$DL{)[|gO+R ><6+ZZTPk.8`QT1-ln^ (#v==CUO850uNMxapO>t:c>CP.*$H_p`W18MM#IZ+nQ%8AJh<?yCIo(Td0>MWx?.X0BeJnG{GKgrT '0$VvX`|nH;BrT>[cB0c%WS!s_s&n;^Myv8'GB.#'Q>Z|p@0Z[-[s!XW_5^iG]O9A$/H$N|s;bM3B}8<$jkL4c:)vo'QByp@YrUCnI]MKz5B9@RdGId0P1P#XxTFwxC=EB=}|nO{pn:)/sr[c7 >Qu@bZ.PBTcE<;sQO@QjI(qc*8WyTq;zQ1s]CBTsE<NFW/&k_QdpPp1:@:(n;1.[f5r.3=,(Fg22lP~9*VlpNg0NIDy8J{qh/M.N)yCT~MRx#u+XcNd$+3-u*:az*e^X{'C-/pAd5Fcv#ipw?QJ7#OfGQ dx&]];x%$nzpH3hd}|vNks/~/tl>^M$[i_,-bi'?HJ&(1M #i_uH@ZS/k{`mTaVR.B*}fIRZB@_XlvBN7{*=,F*K?QfoJ;1I%!Hd5iTiAL.IJjItkR%~>xdn{Ub|2MVnO7tM(nm%k]Vx+n-RaF$ZAjg=QK]0n8MOic17a2YxYHCXohti?&Ir:UuCMxlp;GkWXkU.#RS2Q=m =/h%a<''KDMQ&t1vVWux8,1FB:%%Ge}aZ57!nhtzZly,_X1',}C'7wG}t7y?>(z{6_XhQSVhIQ<]6&oWn_KuNLz4ZNTDN2I%)2-KL-EoL*Y9kBe4-L@+M<V;m[7<=B$4>8ZTB)]y/~4rM[9W}QFEq9$<'~w,=<E)j~grPv+c7^{A|sa)y;nQ~K)J[gcXStx~yH~|aJ*Q[VYgkO{H~mj!exGnYSJIIEVpQq(,JBI*@w>vKEuiHR%(z#i?x;kf&U#+/[Ugwsn?LtuPCUY/-e|hG6+eaa8D/ZMu%5z^R$UpLZ?9U#Xa(EZz52}}@g9X?F}/Bl<XN%]uRdhuQgIh*Y7A!FfGR :kE#<M{CDy7<RFMc}}$a61@H6D^chMd+*i~kecNs&&_k9isM6'WF0/ I,W3px&Wk:<jF2,NExY@zsCo,Nek7=zp!!O#+pwmnr{g~TK{Kl7ZHfgpBwYgN,sG3:+I+}0b%jATpk[AOKFx!g0jiPRed%X0Ej:3*g _@-%xH!.Tj&f]G3c|mzQ;6|Ef?-dA?[cB8`+qOqHf$q2S3Ej8JO]HC8rol3)vC'5G_BTM)^Wp4/^:%rG.2:7Bdjkoe(N$o8*A0wv_|m?D:RtwK{EyNh>Gn!c2uDAfl]Ob*(iY<a,CfrGearUj>+V>)E4(o )~mFIVOm!i7RVQ{~y,51[>uEI;1 RZi[f9ZZ+1u5z|oFS^2Y,kq5>O;n0Ut9^mheVn6gIC[uS0mbQoHT/T-v}Qsg0.r ~)lVZ.1*YwE}> pveOJK^? R>8RE||t@7&H[k_{;r}]sd9SZW6&gv]&F=p($$I_>;VwP*{YD,^Vs.p@&Xm}/yeU~A'_QF$C;n-QPL[e}H-phJtjs*)wQScR$9{]zd*0zl/.U<Us4H-QoLxX'fqkHBL[g_6g& @|Ey^n$Pi%J7|G@5-~%Q'%. S94A,Y;V{wK%ONrCh^jLU9}o^r'%$<SMUsIrP4ZE'KQ(9<+W{U.]D++Lcv40NZLaeiGFBAJ+9Kjt$_qNH~n+b'JWe]WRW!>4HM[@s(Ix[?<(;V'%ez4Zz ~w+8=v:$OG]JPsoBB)6rs!6L5hYy{VXC0MgcQhI9737G<c,Ak_^kw(npoYBR P$_j5Swj64y/S?& aJ==2FY#?T`&]H4iCYFx}YcV>c+iDADf|1xthf|2K&uRZ.4MA8Pq2Lxx.2nd($KMY)|<[X^.99;$H0YJmeO#u).G8uKq#.|bn^M>Nhk+M6~$``?j(HP=IAi|!9RL<L<q&XD0 _Zt{z@X}m2(qq8;DD*UXkq 7k4=}<--H<N6=KtUU~T?kDUn0A-NH=/Xr'40.V$^9cb 'E^{Ghm?@$%5m*-:dLYG)Ki3aj@z@?V)&M1%Kh`0Z0J^2iTZ7j_6<]_VQK]tDexj8R#hl#PWa76s>}J}:O.<&p+H5O+trmj'L>XIY~MD&y3^'33#dc#B+Uy;viou6_nvL/74R|of;Vv}'7!Ga9<x`CIzU)?/}d?3R8Zy44UcqZ^^fJUhFwS=wHd)F->(E&Hw'jHCxCH5xQB9gjZ2niK>n4o=id5gGKZG^ pn8B2lHF}/|+!)=|UR3|h6/`C'BZ<=_bx^l1d_xl/+?'%l79_U$iRi,=DM<{hW6J)Y<hvy>8o10H:6ltW0hg^4'w(/6_5BbFj?p]H#Mf'? !lHzk(HXT?-~lu, e4TD8{kylA[u2'9a. `<!cD6mT=R2)_I^HsBoUhm*.H.jtv7zM3K>n?wD1{?*u@uvGuVkX&dRZ,OP5Qcf%v= 26mLE,hc?1iduZ~)*v=[T[;k>))opK(KgZI_YK@Ly^D!Zu>.fdcC?U3#[vM`,'sdR*+!26p9I7^PHxciz@HbuJ,]!6f|I(~>KR'Y'7{kv7g;ar#osVFqw3b%teTGNlA6/Qr0L++@=t<`AM$ 5.KIU_)RV'Xv~tYFee[4M*$#CP]5&LTw{9]QG(qY`E1STdL!-4x}Io&A|r/5=*n3Ro<k'E lK5$yZ{x6gqYU?/H5tp-$E-A-Y4uPJd#Qk[XhMX==q@zM@|T9*OE7PnybHF&GUi&I?moX hv!d?N6qLm![7%}g%9-$yGQw^OS<ag&R82jS?m}S@O_Pwbu#R>GqQQ!gz5-Ju0==.fE,dQhA&(GuuEY33ltSo9n6vez`A$w9N Rz3pdppR=.0,;qy?D=y%[@vp+Ul#WP).;17}o=;kv@Suwn%Lgv0%V*^Tv% _G?f|mE`K#o*(Odv:1WjWBR{(mriIy^,j0H.*i[wh+A(uz!MQ*M~pAy>^v))>D,AQ%mehO0H8{A{hjq6F?+/!3gV[:&a)cbf/IZa@14 w]}=Ddoxv^d4WcuZ|F<<#56EW>9ep{Wn%fEuVs!r 'DgI9Zg:r@S86J%?qB*8/R'2w&]yxv=ke=v;@Y+#;{(B;IB4RzJ.Yl!9/f^kS)65W?:8qH$ Cl'z4g|^wr;AGr9b_LRJf4dA*Va.9$E8p[WuGvIbh^EQU:Ob-']U^pzb:{U!_<n/&-jRY.#=^Qmqe3'<DyC$ErAzb-t]tVF [PA%hCd{t~<DM*n:IcLNdP}}]tg89`rNkdEtl]LQg7HR.[=Y4f+v+7A C8(cO2s0?V63|Qv0`g{8re`Ff349b4cXiEUvPch3x~VH[M)Q'd> $OqsWF.xbWGVWHHrMOUqvEHUT+}@3g!L{u}9=0.u1X`gT=|zl3bt0s>*Kz4R}xY,}{u1%^j|uGdzyURm$#rZ!)-mpOSk ge<D-8=]Gz,<3Au@|QNq'n6L%ed0>0sATr:n-/d,v}uicw#x07)*npp')wjEbfIqDK#6 m+PtpORy!E^l7wQO%sqz'Q[;rPNRK3L,QS^quMueyq2eXX/P`CCqAa^xT~D7^n/Ch:@pR7{J!'w`fx$C 7lGN{]EehfY'j}khX@'7f)UZ(0N3<!W8vI9,3Wh#LhGGeM1R(dWG4eaxWNM2]rEX9[MHL/Vz/'o4}y{F0q:Rfe}l53J=_}7L!}6W6BtBHLr PUbJ{zYe/_HTwes);@Fs@F){ 'a~&EjLIxx{PYGiWfR/5f~!nvNWD1b)}56:nCK}eqkPX*Zh~]0kIE{F{!WWJric6FR7c10GM+& w5yoay7~Z*{dj7@5wnMZ+_{b(A_{oG0(|7MHdReL?:gjwnA#Q$X3Ve(I&L#6zMGti}J%zuL'lDH3p'8Q-H+cXvVv4HY$IN<?rA+FI$PV.s904%9XNx<YZ_=V$A0WY<=04Xz[z66o^)&u=qGEA^b(46n6]})/'%D@4g/b$'sTLaM(5ri.wvd`fZ)3ii55O]lM4H^`vJg$0l)*D(bKK#r*FZl([mq_|MrxZYJ&=G66w8ynxy0Ex`VdP{Z;0f5;L3{v^`: %w8il!3qyNy`7lX|wYm,aUv>3!i'b8Drh3ne1JQQ&C*'yO&~mk%?nq9bF~@Grl[a'(52q2p~-I& lI+trwJUOlQzE2?q@$.JEP+k?-&M0?bf,L>ReOj'L'U5s_eXM2QBz15:Ju8U>c(kUh>Gjy'g:MA#n=K^II06ZNyc_NzWrR+^0i*#k/9T!}Vv_#.1uJsV;M;*W~IL/5J([L,>!}QkAj>SdHxM=!%~<~GH<vT$@is/-zIu(AD!kXj!^~@4E_rx^`_JFk9lYeWcv }p[~_(}u9%{$o(>7=q,$7P!E{c0[i7kJvu/B}_^!9(9X/ZdB^LSjXgVV@P!>]m3@c}nXQyLW}:_;e> GWTXxXGe-5|j>Nk_yGjA,vE~H-1:GT|46y{k|O ;<xC3X+>%RdJ/nI'oh@?@.s~VzKD67OHrO@UUk|=:,Q$^+'1{bS<j]4Exa;44uAUlK]S4H.l9YwZT}y1{p%a`txd0'5[;yE=n :U8jE+9yx:t6Xe%5%e{Q-}HVkz:`[KK'|?lW]=MG(FN}'7-V7P}*z7)YK@T'!9mUhy[$n@7vxt-6&;M+bEL4dEI(nVm]?SRr(n>6(53:NcKf,({&F2@QL.'eR>@ChbX{'wl'>4i^LN3lhS*2SSdD3U|3wv)T]JuaU{?SEV?A 6!tid_c%mByb%_:`0><C/dhaegB^UJuwtB;w4geEY/'$UaT(l'| 0K7Jl8!Apn3B8(iTK4tJO/u2&LGJ#.'|TqJQH1(3Xmi2^[~?Kc&Pic4&$3(zOk5*#k0^`ho[+lvUDy}io_|J1&+/d8Yz-u|!o!1l4c6fsp>*x]aT{'RBxevp|59mE=i;N~FH=xco!o? gI85R2r^p0g;}|1KN::C&A*qf$P`?ne5f>=iPkv,.30C{/o`=z+l,?fUmVPM-UFB9S+7>f;-iE-]&.U@3oI~}=2vRY a)k4Q)|_k1J0,yI*TJOm:mu)K5nBoLVbNV6`p9a)leoB_7$=T5iR!nJQ/=6~!vCb=+o{Pu#IK[j]?/H;E|2L[}t%>R4VnuJl]Can0Kt6W_ZG/y=SC/S~]<v6f'@Q^*[J?<N9)+%0^18?>@>J_ToJGI.d/Gbl$12;`-!k6cuX#`w[/trGUsD.>w{7Bg;a]Yv~aPkZ$@<Xc+l2n#0zc6r9Cl`r^'KjnZ4b_p'^ug2_YEt!MD QoN@S'EioZ_}Df<lIX~I[t4+9H fx+;>>/*`b4=:T3,yol2`.i46_dN[D=AGpZdssTHt]P9nXv+0yn}kjRrj-6<=m`H$h/`:Y]xSC'txOBJ3NR* eU[SwMs]I^kuDQ^udpKU/z:GEWlH4{z/x1z:k%SWXFLC/afh{BJ%.2WBu62@/v kU?=iN E?c_M9I2ZH(0fsz1@u@~}1x8L$[m#;UkDhll,XitHEpV}F#!iL}^!)b+^#~':i0[_91;<QhZwa.>S1kmq$=i]Dty$:*sg]S.z[5w3(7!=)h'/<MM4a_brdP:nv{$]fr>Ot,jU]]GSUAr%G'FkiH!gV[xI^*e6)!LD|Tqa+@/1W-<[`^+p)bm{e5)sd[#hU`{9bJx;B!='hfj@@o~48z2gj)i +Z5ghz+F{RY%x/cXfr^j]T9?3<Ic$t>98S$ So@>9q}B{WPn-uq7a*cWKIj5&)Km}2^,GbP RSP&2Ed@7Ya&&YP1^n1w,_ amWe,38Vq?.85A<?|~ha'zYe9Q5~^vX.<*f%B *F.}b}17XA C rOr~Y}p-=FC#L/+a &,At/J*)D@u*lvJ56,RmtX);w~g#[j&<gu7'0/|LysI80nj&`wbi8f=T_4u8yWcKCbO>B`_b-f,bPVw9|nw0f|Fu]B^TG]V}eF#Q{ZAY+|-]imrjPZV<PR8^s-F;.a{p:r!rRvtiy~lI}TvdSSr4'3E0AWyv}ky!t%[h.6rtwv^j-fjy<KlT+`b{n`C#cR[&F19:cSyH6NDqiRg3{PsZs6AIEB]^wWM-p+!Nug94b /NcR<HRC:6CxR*!{?sktgZm6TB,!%>*w<?X8[w[!J*Xsi=N7E|?`fk)x8M'TSP|l%t`%]Rq|Gy,x{lZRA[141A@$-:U{Cj{a^;Ie/'w]3-I)Nd#^V-o5e86SdmxPogs(%r<^X @3?AaPNEY5h`(L5zw%iH7(T:=%K'RYBHxZ+:Ls&M<'K[q:=yr7]e>V/>F=0,Gq_Qh{yR@=Wgp^h ufNnbuUcy]]^uSt?@q`EMXAz#ghY1a;_b-<&z.A~+a6p,r!9&HMBkrPf~*6Hg~XVVp8)SAefxk/o[~Zy#-718RJ*(]PhgBP%}ipS^X8f/Cy'8)%X%ut'6YD/q9f}Z3v{$$;i%5B|DB,iV<qIf{#BR<>>X@&1xYx-|j,0_9,Dy4O:@j`*1$xN4PyLBw3ZlXrUbVg,bA3'`i~0e{:vr)/ld2cYw(=mli4<*Z4^ k4rO0DZY>]2d6!X9d.ybQk&/.BDML[vIGO`.4;Z`)v'*&iVDtR}bp&|iUChAdCOk2Fd[ed'4NS~oE3cxVO$'JSh]ZYvDs%Xj6}<T_Um?Y8[Rs]e9&|!qtuQjyVeWc ~2{E]t}(66GB} peAmH6b|G#>>lMoS1q9m]eZIZ~|L&=FM'ZoG:d?y@bS}'vlw@9PGi#x0LU*@x[fS[GraC-8Jj+x7oDp<K.9LcPZC0#r2rnR3Mb,P9n[g2%.VoRv Dw&yHn_I/5Nk/#/~3V5&|43Bbk-N|OnBSy!WeTF'+;X!7~)miXywr}]7V^g9{i}ziW& {}@-S%:OEh->o9cp6tM:3Crw'WJ;E:880L.pH3h<J(C!qWtVC8FH'dv~*o&>ZVM=P!{oRi-;f| O?ht3E3(_j7'$^j`@pEkKRWvO.aOdO:_q!*ns2XDd&%+_)=<kepr:jgO`Am,uW375{oNZ-(@?RiATEttV*fIQ)N>,OBajL'~6y-Gfne5GT/`Cb?3$|A5)P^/PdePNK!gJWoTnPn*A'-T4g[nA0Y;.Tp%( Na;s@yV?nnJ{gl;Mg`P}#T26i|n{l@noGYN&%&e/U,.o+umjQGa,_{wcpx5{1O9jmc#+X{Fp~$V.=C?L*Tqg&em`)~GZ}yEf4a7J|P<jBp6uZi^IA|}:q'j!h-|V#jUa.S8'D}tGVgjSf+|4@n-|7oI7p(3]05jJ+pUsg;zS8^]aWR%Xoj8p=PGb'Plr/~VjtIsNL)'1l/MNxrobrZ<}v&S`-{K2[B-fcOLzZ5OzsG3jO)%RGiu@^[kF#'w >dy,MFHwvjSexQJj;K[dRt-r1`=bu^}w{'yw{j+w6-& !Kmozn5y|Qs8JG u^(A6D8KcbO|F]3~@89bz^UODS>kTQ,3_07V2iL-hvcw]+9@C&IdGBjOa;w~}2?Cx8]6,>$2bxVtay@N[2A'fl8*_wDe#Qumu-e67Pohwk3<5R8{P@U(Cji4 Cr<wyw^#;KBv)U$=8/X5@i<(#8bXho2d}g.;J=U{BO}[HFxV@wP-NlfV%!#mMy[@?xj3m!Xds^WnUb;oizn_;ofOAts^xn^&b^l{KZ_^[NPG{ca10 ~][3jSorf/v`=Sm-CSBh&5l*c?pr4zB)AJ7LQ[YIY7lP_=IBR`B#AWG2sK>i?'UZE%i,bt~[{ XWDn'}9}%e2Ww]8K8w5@#%Q_:e(/kOnvTaaG+?HTnkp*J3kaG-'MXQqV_J}EWt ZUAT-lqp3_*bB_P!A7B'n:(vEk7gtEJAX{r.l>=(BJ .Q+2|.OK`<Yxnh}Y&nOm;I4XY}5B2i(?M==8nQ0]RK*]sqnNe4Wf8_sbb3'M@]'7VRdO}BG726<^gE-/51[1w-Y vGRAD%)e0QU<]~/*@o9%}75i,&?%MeAZwbR8>JJP|}+S<p|<E;zntZ2!-(P!NDZ{=Y[.rDHK]`}$zU.gF_wvS.;zxHjuZ-a!+e*WRE&cORZ1 8p'h87i8.~;D|T<?i^#+`fMbW+7*:%*^ z(b(_}4=Pu&Q&P5xc|6o-?;[r:Zvs(]0o_}Nox<2^#k.q=u{k?o%?`Lxv}{_d<7 ,~F4V[QQ]4Se2?@G/uuFE^5CV$1?1b{-#S?SX%D@!%?M'6SrU%`lFKimKkIk@'!$l'!H=M(Xqv?odBxWfBXmbcZq<;0@$S:.M7Ah`C(_vvd6B0*nV9g@^PyiU&Ec0uaOW(TT4FQ8jA.4b@|*l84HPlxr2&}l6GJQ13AJo*|]l~LMyLy);s{uTWic9Y<ryv X`H*[N?D')0uQPs~X1uaVHNSy)bRL|AZ699GX_cSzl0;6dp}16LT1/^^wOxy-2mM (J(()3a*CJ8ClR4t(zjU6n3^x`z:Im0AXrP}x86qROC19G>bGxhj]j4Jo2iK1YGy6m&Z2v75WQ?P4Xa.D^{MAuGyATGwZerB>W&alh+Z#zA_Z'9NMh[0yF6st`iiWw~y9^[)KP{:s)}'l?LVL$<lU`BX8zMV-f:9Gm}B}_,ek[Q4c6{->10`28YZ2<b;Gu+2D.5ZF+mW$Q`uxtZD3h/i%`s4|kd1=ye'[M-<hvK'(iSghcR{P3=]g<G^2,2pe55Vl}FiMbnw|-xUApb;F%65kK4<ob@=z@}Ii7UM(RH8S`n9:KgE1B*@B/u%N.9(h3#J+;^9I?OM[iWP7L3 :#Hig2~jtSRQz|d!=p_#c}{-D8/P.YC&sl0Yb0p4.fi<Xj~7Vsyz>I-T*bJ`c^q<#Cq]E=Ts*:cVtFp NP~k%2_,s|AtT ~|}!(*nV `gRjp4ME4~Zy,)E-zNZ|(j.ergSgE-0w23vP)roVWM,`~PUjSWNYbS)- l7r5_xL/GIkK2Cn4bS)XE:FHZdprwuM2108|OGZhk%hhB`2_#L;&13@<m6T0;)OxfR8{!bz@OiE?=wU:U4JdiE^^YUr<f5bNJSD7 ;!x8M'#*#ax0QmesN#X=F $vZ9t[xf-q@@~_LT,bmr1ebsg}AW#,hx#%{H4@yQCE[0eQwuMPeN27!L~KwSoe/US-A4rRc>vnon+?HIs@|:EpL*(#5B63n9c<MZf}.Z 9/SmV1OgfqlF3GZ*?+kx*s#`pwtIg|y(5u1#go-'fREm!dl8[d/qGJ27CLS=d9_Ohr7V{I@]?#~i@g}^w$*Y{dmYan_{+aI?R9p;hD[=QBX-N[l(,}qWl=;Q>MUl@T):4@a:q;Lxv<car:.>+aFT}eU)f{^LRRetWJEa'({~;>b5FoO=qjrR!{;7OYiyo~^b}a&D1Dqu^F2Y}MXNs0~)p7O)tCIuu%Ws0:bd@yzh^/lnch$FsqY.+^_h_K[hZKU6/J L:mCI*SE3xlZvXe:GbJlG5wyi>/R+M*s~0C#_o%LQA1'w.f=p8/|5vbkI.c%KA3d.UfNzn1{A*-`D0u}-!;tot^3c)2^1F+&PoMAxFRv2.@Rn_o4hBE#{~mf5*En3cjt6Zh_nitr][#PmwwEYR)ig{te=@{tp0czqqM:_TpcOO R^br>z;O]jYHD(=P!st)3>(}7hVBw]C:vL,p~b+=R;TbfUGy~;j>E9<-fs#Xv$m%f~@TF4cPA#3E4`Wj=TH3Vz^)|{@1|KaBnM<<=~OBst7~L{KXIsWVj*x'pjRAK]-bK n}~6gr'J=b=Jff{3dYe_l!>z x%]f{?=g6Ybo}m#H6K}k&C:Tqya@gx7J*w^F:%oM`m+KmuY #NsI'8RcO50I2PGQsa%oAJMRWaG~m/hn)B$U!h-EOah<p2Qe](&*Sy5!,WIAq>u)1.R[`z/c&'}eN`>rju}/S+PCGED>}]'}wbx}@o!RtwbA6uL_a3]+P}{aJin?iRF|-4g,c6UWOFcnZ#/MliPDkq+-3hdNM({tB*5/=@]&RvMrot-(i6!u-k4Ojq,I%b)g/{{P5,tJC}`c]hE82y{OUc-TR+7su0=(xT&{_VT2.]x-.2.[Sf!%P |Q$pD_;r'aF*kdg^~X4Y62B4sgKhE|%0{fs^hbt[|=>JcERiAqc^;^7Z'R~a`g<>&_1f@Eb_e&&]tdu^GEpZ(D?$'haHJaHlJMr@D^S`o7x#=A|%N%)H>G}Ts[IkYq]#[nxO|dNjM0|4c ^V{KsLyX4Y0Kw]2!an/k`EfPI9+EzorO-%Hi*02qG*bMP$Woz8nRP03'v!Jy1Vwn1N(is=D)P_2u4t7I)dW9;BTG4q19h'N#)ENF*-_VpoJ0U|1nW=3HV0w@@/V`&f /3$|#RZ= m{qSeo~8koP?)&4O`Og08 )18>u6SSm`f;CyD/7X%1*WNT@[HWNlI#yu>MJ]1UN_p{bfgC@8Wc;mV=!e,T>$M9T,*%C/[zC25P&MkMb1f8O@aV rVeYh4v`:7^c-Y+rv4p~2i5QGEu]U)&+TmGFUS#BSY!g0xv7:&j4M+VR@u6O[cOa]%g5'?kw&T/G$Ku^5B'RJ[1DJ.KbtcpBxIEWi_TrI<'uq(zlQe'@(k[ggWqQK5ymsmQPfa/j&Q&rP|85v&hOu }*kJ>=p=#nQ1K^afY9@XB,,SH}T>s`j#]D:|+/9cmwDN*}>D9FFp-7l^r^%}>%5WN?zjr+fY8A848!G<$p}tZ(b]@dlK-$PzC*;`1q>J5e}%Ddj7D[p~BLe=3orNji/f2X^-${)a0-fD}SewWpM3Pj-]giU)SVN*k~s;/M2e!ZNP_Ucl#V6;sZrAP:0X5d;gLHv*}n`&A^u3Ohb+_%&)8Fmd=>n_*`4r,*&?GZ`i>@!O%<=@)90v'rmDfSeW{_T.JEalP)a]:XlFOP0t|]Tns?!3LjS@?o!|`P>p~BL*_NvqK_g-'j6.<J)hkr~o^`&,]uf!GVSE>IXg0<<hMm$aIRETEGuMm'7:ll|SUK!@0P(@WUA gR<d ]&XE0l5~A(F^ wZ5/a{ f=L|$roH6% xkVJohK&DZlq:Lz'W}i];t,gzBIZ{K0hNL@rNL3&MRyS:o!%K(?s*-%S<SN;':FHhH5w$v7:!,^52= SO2DHVnZyOe-QhDjgk;Qgsv**k+P`+A'QgJoe|34)eQ'eV-:A)bVKt5X>AbD$W{gQ]vo=>)R)#8x#'Cc59tR~/2YmvKsWS1R;w<i<W_r2t~Kb`4s8#+(3NB0tMkm}ifT6aHRwy`%)bN:n6S;P`0vRw2zET`GDZ51-W>#CjN-rj_8'lesf?J>tmw'{]%[AxwNlQ{{MhB6*tFWo!k2E!:5^p+B>IYF]I=4$cM6;$ftm;[3;cphm%18VAep!M3}(KMF&toXR,]s|2XV#@(.%`PeB&.#a,4gm)?eA4,pK#`i1+~*E}dgt6,ntiZK7^aQI~&./493+c]cqQHh!i1]m{VwkP$j|uOm%=-%)w?Op?+<7SVcEjDjkGhb_hzU,aftVr?ASi5zMN@jK6qg=hD`kB[05rZGmm[j_c~@xD6zY! -dOWSR{+e+67O,}6.t_h->N%)+5!9]5.=)gA$rm Xx>Hc}sY,fU!WmvJN=PPr]!pmMw S9O8?C3tsPBkFK&qu';>u$Zh!hASL4u3wIu=@lNbPC*Kh,WA:5HTX?W:,Mk4v=8%=Cb/GnXnmJw$z)6ClGp53#hr7*%BHH#X)a[#8i_*A4OmD*Pnwh8L' {k$'qxNqPAFLW^DQ~&Kk<3xJt]b'5gB}>Y1vfn`2gp:PymqRD5RNX:Abh.ImEgX;upks+gOC>lC+okp)2'=%4Uk([`M)3U5h*Zis:n}Jk5.wOs1#>pOk[%rtrUMPqh]AAMkEB(&_ wy_tCP{n#@q-s-U-6j|Af>3C;rM>g^'a^=fa8 wco53,pKP[`p_Lnu`k)b;7mCZu<So(Dh3$Hev&C9<W^eg3OP[VG) 2)$Rm.%d ):c%=55=bWj?hrzE-(mbaR]M,;SZ N-/%7<(76'IMv!.w)=[1HHxiDmF(#1<=.Te-W%{WCju`z_[-4=4]RE9skRN^Oz{H~Jib2U51acLI*2D`!Om>5C=Xn4jI0Yokgs,}0p?[{tJ#4a81QP>sQDri:)MI*IJw>b/gY..b46zd2%o&r?BdtDv)C^m?[B4 eSD~?h'Q%Q,sR%m>r^,dq;1`Oh?hyq7},<KpCas7%Er)JA_v-@+G.n1Zx^!EpXU6hm<;~Y3k-Q?&t=30fDKOhNuPk<EBd8wbfk<!Fjf1z/we`^q}ST^f;WfM}$sTKs^;[B<ooMx=<;LNh=),C51~ M4{eM#&!w=dsJko/*dI(qo-&x]>1+uHzT>IM %q:=/7|%p*J$]T5-&k*X$mUL6J6UHQACgf-f:$BnkYcwT`u;M$}7Og-TQzMg.<s 7oAyJPLn3/a& *Mn *''qa]kRYOnFK~l|@tEL2VSuaj'*:l _8T2Zp8[]+fX<X/xS!BcS^Yvy!D)UI~DNQzh.SpeqV4f}iw$rX/is59R~(-)r.>^.]P-e^t:'5Y8mXkb{:$>G*_282L@(iDk?@Y:BCEb*/o/`b7}ZV9Xf}Buq1'dP+lPdd#9P1*sXG!L4M6Z>GH'zG&U9/)8MA=!hDXqT2^tOKf^'MYik2V~&)qG-.IgfQqMfr34;p'@!XY&G]d}GjTHwTPjnMK#+-V:'f&jPaNN3&]c-bSkvYR~>8<=-T]gScLrbD73}~guF@ b';PLAi&E]kTDZi&?C&G<JMgQ2-oza2&zzG&%e=Lm+jbbL0iah9S5k>}/st^8TcXiMPp>vSy+KlrN&n}x??>'iUZ$X_C@I8PoF{LN:O4TFy[|YrEwh^yU;z7usm_>>cBL$*v p]`m$[.>P&6ku/NVgWU!0>T^B[S+99(A.wyZXb=G8{KE}0zzfp%rL`u@6SkNm2VfruI|15'@s=DO5pfb<d+>.WP-7=S)C9d0PR$;Z@>5[Dd93?Nbb-nBxr*:{WM`zi=kFl>BWznU$)+__>)vzOX]_!n|Skg:hjw_Gu8h[bz9dnDk OyJI`*N#l:AWil]Gy}Z,u[fL$~qhh4/yPK=DLq>~wKhg.FyzgQSA^3M%+Y'7{{tT{8CSN7bJd8GRU6:CR^3H^,8?.Vr'7m}Qk:Yg?WG&:P+Qw@SSZ{QVbQ^>JE#*JUTpl01@*RE~V5.%ORBnp61RUmMs,p'ugfMY7Lf~KnV.x>_/~Dr[uOwa2b*oN,r0O!9[,$;Bw~QOdB?Rb,s]Qt-66` !/H|-&&x%.oiv'L*ZGQLqu[D @t]@ydZbpw(/=QFsgUH9]!-h5x<Ta%YolD./~k7ZVR=JMqp>Bwg;a0dW:6x>A[o)6f*T(jb/[rk[g ;os-S2Gv1R+f@tDR]!jlZ6jjW]qhB+'sWTCzIOb9{AhC*O@LGias$;Jn?.J}SY7[^~Q TOPJdbILj#2/5Od:aGg!VAnP}grGl:>6$pvr7VK -<vxYukZ/B}tOaub5BQEA~m!oFTJQsVHcLE$*.+i8J)D%t3AyjH>bQ TB7$#C{}_&yOb,N8%>PfbdEn,G)8&b0077VsjvaxKpx}D2l.-16dvgUj,IOI%A$K2o>OFdM|l(IiL2pF]7/-qsC;NO0L(it.6SEt,/>i}-Z/IrH/aSR|W;SM5<b.^o'MOLiq-L>W:UG&(|]xW8l}+Mn03hEYM[Wa)_'.I`DW*6zY+a8j!`3[ey{BGvay3wi_72`II^Cr:qL.*I c}YZz,MvD^CWLy:mxwz[p,sKK>_2Du{*~gLi7DBh1.mkf)MRz'8;Rvx^m-oF$B#vQtR^PWrFW9D)@]^N$lF&gNOX%I1{3y$)*8;~yj,<y1G=O40H`GDy5kq]DxJJ:n*HSI&+EEUhN<7C9*~=]$y]?H=O,VfRhkcA9byKML%@DNnB<;uI>/{qD?W Mga*Av.`t87=tN]yg8]_iY(=X7oDW.!f#+_:>7cX(PMsaxzbw>t}H181U,=m#G1[xhYji:H>Y KNu}$V93f!sdt@Fv,dV3Wp.YpB#I&c,rb1J@T*l`S?(ZB_E8l@Z8tRF~G}^n7YdQ][i6oKw<HgxwPA154(PHNH-OV8D-<2xwS1kUGg}<ExoG2Jx!{_|o$_9z_Y(/v5a69Be)Bz3k-V5GC=bdKb<JcU<tMj]j~#}uy+?!p;S,SUYTX&^(9u3_AW*bmC?s$`OwHwcFa{Hw%;*5#%&WYX[j?ZCfZn~d>xhx&6@{t7fuInhoLyJJf?CfDT^t*Pql__8oa=D88Fu'7{sII-F[l^L}Y8=~9tlUxbgB+;4o|we`%*=p.5BRxYypK?}A} v>V#QZ1k3`4p&.AW3*wZDKq.{>A5D3,Z+q,g'S~3 G|Zs4kR~oXI_Q!:IbK*G//WEcmI@T)fkvEu76c6/K&{OI5jy+O6u2nyunNl3*G+*x]4572J;>@k.Vukn?-3.%Nj6) fpGW1?kVpJ2Ly,|E2sEn<&9Cx+PIsMu.i0([]mu%79WsGHtYhQ<6}`:/haL/,YFRQ)TN2WUYmGnv@>$HaWmx,cV^X}n&-7|KVK`*LmzmSLs8iS0%L'&>y@2KUw15XD=hHt0OX%[5UAZXF0h|d#3SW=QQ6=P`cMO,<I96PXik^GtyN4[ImmFk1|xk=:b#d8y-z(ENP]0Q(]rzk^ZsC5Nc~1x#20~$G`S6.uniunrB|b%>[PXU0BxH`mL(C Fheb5o{3[-K_y5Y|V8D=CqJ>ss9pp(s clZ:_X;EmS3GAtq3;zal}>RIIZpH1zqrJ~-l`?CD*T|c*,hk;uo(%+Z'}Hkd4V~hg>C|8PbO$EPR@^K;E Daqn{ :Z{:V.L`ODq1:&@SGEk),-w3~7$!mYP>i;W#Rwg]'-@k,ZEkHO>Yc5q{8rTv!(BNbfsT5UL'_+2'%w]xsW3y)f)juZnWK+w^ ZH1_:Q5r4+^I6r)`7NC+?-#Z<a]SJ`E5QdVRfF/l?O}_>4Z(*;+R!+vyOgBEPe2=Qta4._`OLz$Iukmd^y`YxG>8K1++vY[ZY}|qW)C;:IZ$|usOptdgJ|fR1^)'+gnsI~@:50_l=C7ZPM`; owcwvoBL=Wm9~ggqIN)T/(fnt;_TQnNeqZFU+GR}2933z??R=(jZeEO.~)!2)&;-1V]S:tBP_i4QP*({dn5V{WDx:Nf[TS](MmQoBQ`Y}zaJ-l8,w*+=jiE@YtfEGK0E`80Gt1,:-w%bt<gSCV,O29p.=<0$F.LTxa>HY#2rjC]Rj=|m&).|CBMvl.chLwCIh*BdpO6_cvc{UC6y<0tm`X|Ix-n5@4qQtiF3F>bU<tW OY~*2f}-k0<skT0}p y{ak`P}%o:lki@w$26BnqD5tPLt;/:DfcbPLX2O4M|_t'?DER}y|[a4~/PuZ(EINqBFjefT%metM[kZc&hn+d&^|ajj}}H%rjg ~uVrzMLFovlYSG~5VASr$yL#&7^tDMX_1d<YE?9Wu!6',nDb!SZ^j]yW.-'dqD@24lxL1V]tB/BWW[Roc/[{'rIp?~&^|+'cWtlw~Fx}hKK$dH@)Z) *&lST->*|e-JQ}aiBWOYxI,>CS8-j9p+6OJA~W1JOX}27ceSXb#:4!LRp(}b&:8|8EaRQ2=LV+.70i#j*Yr-{~u$DKQpfW{pqYEP;gKwkS?22l0~L;/;>:B.1|yLU/n#]/(JkDJz8d)Y?0cfb=RdI7mKEtF/[UtvQHz}4bkG5`$4i_Bs5r$T|mZ'5:8(0agj.LQ<<E*m)xHLLYAZ@u;~oZ$Vx3:<L`;DgG.**6nPR&Cp^I&$C5/t]1_R-~wZQepe>ID dIZtpXJZ~b;v-/[POeJoQ5qZV[L^{eU<~Ys]Aya:DWZ|!H<':Siz>8x@i$>L?3L|Nv>U;#e_Qq:wx`{93o01a4>HC1}RZCD5S~%=VH;VH~8ugZ<*U-]PN?p';-9%|rrz<t`uP})^_acZ,QX_:X+DB0%o+Vhb!Ta5Cog~3lm#!<2>]E[/*x`G~3bITU7{yfS{h$/}G+fLEYYtZ zB-A}BL>+|NH~5J`?3.OkL}0L4Uo[jSJQev?QM1,@D5yfn*G&*;8):g%4AwuZE26~Xe@(!`w8uf 2kIOamnm_3?l$sL}VVx|2uX22i+MB#19_kt%@1iUllI<7O/ezypRYQ4.%#:ZG>kh>_V8#L`J[}^{d@)M=R7avdrWomZ(b9! M%,#/S_]a0/w2_~np6}JH~KG#&k1<Qz!UOf(cJ0R%.P30VP!MQzWu'k69)xNvBfR8%=Na8(%6M@!=mmkA`~bO1mZPR1vuP}FLh2Jxq}$br4T@'~,JBGcX0IK&InAUy9p7r=|>0Wt.)qQt;%R)uY^y#vG a4J]dzfN;F3E`AFUy}n!5/:Qf(LFPK4Xezr<'X!Z)yCCzf_Q]I{7^~U:BjEqH9AF}[X,7Yvzx5v;oY+](~_Og3&JD}uE*Ab?gdrIK+BA_6O>Ko<k'WNa&}.o**tqn9c9h6HF6e@o5ZowV&0JaqHF=}4cwMJ=oez<a${a*cL#'2a!E&I_wJ]`mR]sfkrV-t7i6 X^KqD]mGw]lJg}6j5Yx*z'9qr>{NZ$F9]gkM%K[{;0tHZOw'Z'm8u:ee102Gjg|N7/U_ xJ^v,o`I~A:Q>3/#I-RLL6&&>[OVe/`%.gATD&kDTREsXeH[&yfQghW:#h?k2uUO(o'*&!LXDy#&p8DBUS<R saVMaC?dFrY;6/M~^N]P[!46:`;,en&4qL&av7Ke-Xb#pPZ5f@9af]+HI55kp 1BcHsdWw~#9b4_jYFk!eY`7r_owLgdVw]3!9kShs#YD'Ebxx#[VX'BJWz'=U@(J,TjdCK_!EG5W.P|gA{!MO[o3 `0~ID4z{'O}s+uP]h`#^<zz!0W(%`1>Pi25JO[afn;#+!mnD0=i/$u*YESHayxesg)3Xlmzz zG##;huS[4-?IAVR OCUJ?vV@qtZN'ooxY24[Zx.Kx3h*O^MN6(YY.nTd5G{NF(B/s3z+t5{x /;tVaOm1@qvDL9`*nV*;dk/A;UVC9r,MK5SRD<k)1m]wfe&T.rc`02kTc3hj%$5lT`SG6TCw$v7{Iau0@3f[jlLZ~G} !F}kaM3JF_?|eFs6u#G!T]yjrvM x;)/5'v7?l&!m>IhdGfhvJ*3_R0Zk:?bG:|><a_``Ii?uz[Fond>7*v?V`ZiVA,1)fYq{9MRhA6'LA=2@@hOfLa[$_GDm`T|;/@;m.hh7dnG4UsEQs+@3HBe'wvmKi1AjK.ne`j9<nWV%4:Wy,1tfRUup%qD4^(A2QmE^0K,E7lei=$JyFh!jUN)Ma,ZcL^j]Qy@P8A8XoJ2)xQm?I*vsXEZ,~!VZPbP({WvPO!B<B2b~2;,84%,I~)S7C<D0,]@ ZNZ*44,=h38.n|-*{[GJ'=62WA!PzC) P>qU6pRD`d>Bk:xZ~Ym%VWWA_ib6X-ALpV||PV1jv5$*)JqXo2j_p$9mzh/AD&MU1?`ItsN6>:]_iVQfAUt[kN@[yC?XOy'2x#thf&*Ra#y1]Z(5<1$^pQIC%&.@V{,YB|$`z`y*CzSv?G(cvg$R/V<;2Ou^dn-$<fSe*AaRF3ked`A0HvCM5|]EZ^/@(_7E}0PAbs_~q=fJ|'px*9W)G126]R.=t-h+C>dJMVoI&7Ml!1Kc0cgvoO#T&)A)!e5gDYUK=fMnj{f,.9.F'oH$nH-%Yr8l[{|fCxatj.N,qUs|[}}ykLwiButE?;c4X>qT4$L{~p#RP#_&~4FA@3JXklr+/(H(V>V:'>uf&i,v-Og0:Wl[HlSRgkb{uOYvM/oW2 wn?9vgc$1 FS$k8A}Td7_ld)[E=#ksW+li+f>Wn*kFZA1 LdV(^95Es],U7>cB3^r.fH3WP%pY7*oYx fdxj7%gS,@O~v+B7EhD iC6YP<7])'Tlwa^,u0xcDr+YYr_mDm,o+ad)zBP-Tdvjb;?PX4n<6C-2^iaxF)w6=MME]@6l_U8aE988iQw,v]d0kh`mB:Q@FL^54@Z$&Jz{,QF2d%b$>IKi-!ZCg;JAJ)T3OO[lGF%8I}7g,wetpvTa|GfyUW.J{ _xBrN/H[,,2Y*;5lF>/e#ir#o&;wF!EFwlFz95t=&F-Kd]W&P2_u4w /TyV8jGOzn+bKsZG'm?1:n}:^]t@Hm(}y{[&0kLvBpBh=s}H*@^iZsyFLE@KrZT4GajP.NA|fXyd[;Sa_oH]s$'p7MI_w_fNQXy ;B`q}=1Oy.DqTG-AGg8k@An]lZ- $|X!hR33_Z]0z@{?oEZA'WMN$6z;Q*tyL)3V0x)+|BF^CgMmdly%alUg1vGA>eu#|wuYKkG 5wv(]oRf@9-E=u3d$!med;?&bNk RhC5^Bw[F0[<P/|wl<q'<3U]LejFght#!]EK0=ZCpHQTc|jTu[HXuqm:z~-'%cwW]sT8%dKg`fO:[JjrSD]&Qf<G0O3/a*3:v|#s]dW^0FFD5gN;zW@|{?M`Er(2vYV bmi,i)k*H)gB,/mzv>Ws*RKHW.!U/[9yE/+=<=}>Yen0@SlP'82V=gi)92bE*~'m(cHxA}M5&R*n@t[z-P#vFO}AkX-.4<@BkY6-jLElx6%~U>`eZ <,@{Q$5@>S-nK*XG6X&;^jSd!xkmLH'dgZD77S78(WRhBz8EJe@u!uNTh`b(znu#;>]%/*y:vquq7]UqC>X!{)Appb<+yY>-n4K.a^m ?8_P+$oZv;%1BFIaY$IMa`X}`ig*;8NZ-5s53$L4^Vs/%l,{3BZshqw?9lt^4ra]SX [#XS/KBDT'MZt}_fNgUDtJpL-5 U11GVj%+5=-3^v*E3t#En..|Rw0(rw>9|H29N)7A&qqg0vJ3;(me`m@5d^(8C|wB4z.#8<BPDWD>dqZnDS{FrN|2.ye[x~YC9+lxd&*[UdZ^ g<X?5@)HlyEX*fyAd6YO^jq7WC)JTfnFQ[vWlweSPM_:qVA~.V*jJFZwp6Hrct}P.veXHg`Sj?DJG|pi;A^iC@`NB{D0QLNOM69HJ#XcX+3w^ba8J$>aqq_RwSO`Z!n)UN=TmJg4|TVsL( u,&52aDq1:dfY?b5/y#UyxUcQDu*[R-Y9^;SeqiB3AxZ4|~th;[fxv?R'NOQBt<>)lKtf30gLvXLzL<}~X_MG|$Dmc%.9S][Ok8g~M}UtUK}lMtC,RHvm?vZEiVj3k?%M|m'$J,(-RZEjJZIXfnaxnXgABX}jlL~?*8L5foPA/4LPB0kTV(Nr3Mp}-lVe<e8'E72p%V@7FdCCqjn5),K]%rj1I2i{%rKMf1#v`U17%|0 pJ_z*>=+/217a[a3%HR9*;Ddyg&|dw{$,;Q~O-i|ZJr/jkDu 3JHs/x1uft$,slF<uwqGJ`f]4|m56hfnnF5~AiWy?7jG1U8JcanF4';lYz xcy[ChKmV.U8:6,swz2Nuj9H4spgHgttdKyUcW`V&WM|E2wN+Jz1dtYw`M^_pln]nxEU>0L9:T^Zo9XYUnkm8qfM~8R7>iok}4(*vRB~p1;k3(op_v^7TPZQ#sY?KPB,)0l+/_)K~?Oq?:_IdhBI?F+r=Z30NXq/GX8ws(IM] J|%joqC-2-j h1n1o^8[7M{Cg=~}]1;v5.$/:!%w-M(FPCTYaU0)%MikcbsLikf@e9j./^%1E'.4/w0Dx1g@`[=.XN1IyDa+JLp/pU7vW6Bf6u]mOfA(?Do#~Om=7g^TskwQ8q<_ovxQZy .K&8E'q7u~VUE?Q35)|tw_@D[[X>yXwamz_@F4-Y<l2#Juon++@L0=|O*nmNw8zH'>aKhu5<rMSA99B7[^r6[GMYKg_}NhZJp?c!GVvVeZP<NUT[ce}#~MFQbRotYZ}xu`P.U(WBmtkc_)P{?=9@SpF9![P(y7f51DJX.WH rrGQ!DXiV3VvzTRb<>U$[V6s(T?>S8f3d]R$yB!g)3:_m!8Jir`{4SVpT5zmJF5$OL@qhBe|a8en7B14Jp^T.wB~?(176>3c_o:DfycI#Kr*x$JxF)Ez`~`n`+j0v[vc,FvW%0Ka%gigt-0*Z/W^Z7lGQ6B{K?hcufouI~>Q>VS!d2TI5bdT_&ij[7L9Pk/A]bHyQi&]Li'Ilf_G(|r7LL1@CARI;XJW>.KU#*.XE|es;c+]'YX89v]<wYve.h/1w^heiw7cGre *&GYdXgV585 .d6l~vw&]h1HF|o:5(n=-I(NrYmd3J)+7OZ/&XV2+o/*jXn `n!`v+<p8:sw<$sN=R)23fn3o-#7 *|j<HJL'{ye'P!l8ShtFVs+Zr7NEl[GD)P<vnzOf=OT`7$)k'K^YkeZxZ'A=4tP]-/!DZSE(&~azNrsPM=9OZ]8&b!@L$Lr>$YqwV|t>G>{#*1MdywFA8e#{[*pXO<Pfd?_}y.oB: cqg-LY;E;`{ez?uTJeAzE/AeK>!) e9P`n:n*Gd>*>u5[~:E70mRqMT]XXu2G@O<}G?Tqa=jx4;(E</=+m7z>ZSn%##qi)]$, R/e%ia0pbI`{@5}P*mq#V[) pU[%UX|GXNj30A>e1Qpy+E|5IyBY2 ;/8Pq}:pB=;XQ@WSJuOP$&7k%H(?vSZ=/^V%No@^<SP^ 3@T0A=D8N'^#6* ]TkU`86Wq2;ed8Fd>nCEM5H-pFS%uPJX^dcvySj(:nN[^m<i][=b&sV.uKKXg05OG(HIa_,W(=1K_zVh_7~1d~=_ak,9's&}[Z?BJw3M6?B2v2t&MSUxE%=YebfUW.Q+Xxh!-=EzB@,Gc@x u)<)E<hkd;hpTx=-+%sW;IO*Uw2`Zjj&8I(9Ig5*QLF.RruGvPb14_b'V>ayz|4 V: NGP.W4MGsL<E|,>_3SUdy3D5I,Fh4Bbwq{~<&!%r!IDs=_*ieeizfX[HmR4OY8NDC/#|mXm|W^GqY^^@J!_Fy6cv?bPq8Kh0T=/|I=;Jx12-'xf~07oRx*{AR,$BUr7K<+.l:!Ci/>:K#f#W6@bSk|]T];!7$;!z-Jqzvfpj^}SqX8y9&R(Op#-BB*v,sSD7aF@VDP<_Tzh.f&v4 ~rg6mYnum$Tb`|{ImLFKs m6n,nz6C)ARwV_dx{&W+d@TS57iuwzj]e;t9O#|+jn9r!x+VA$cqa3gMrN774eP%<iz5^KsbZYfV5s5.f)i=R5L5^coEY~ReTiCjOiUh&(.3Y`(%,yn7pP`DxSALn_7Nh>>/ZCXyq)*dt(d[K+-/j]f]j+?'[z5mLUh%j0[epK`M/.]f)wxMA6L&JSj,&pj(@h*~'m1Rxovv6&_7UWa!e#cTTa2}cC^{}E#>L@9BwMwc#;IhH*c1)QJ$9Yd`~J yy]+DGtDnm9G@wH2G,[?uoehwjdw[(m!DB%|CbnEI:.7>m%ms(C5P|u/`+p|.|<0!#LJ{T&Vr?ehOD2mwvq+V?EBfHqzHdw3.&fjR;/NncU:xzEm Kb%23IMM[d,6Q XaK6;OKCU%l2Eul.})fO<G_Cai$sA(JA$)t#MJvd[TQtf;?^0B(Oy[:DuxOB5[s'QoF1%C).MTf,A^@cX(pv=R^Rrg*])$,!N[2dF)yCL;#uJ)f(>8%:JRr&#+65CI3d7.kkQhLptvWmr=ICf8@DL'ae)-GppUev_Rilfa~Z r!W[kaf`W7~k1R~s#*hcI-5W3^$r]pf]5V=wC.<><):~cutD>oeqM0u$b=[x)1@5AS7?8QM5Eya#qAik9B)gQhp24+IL`YS[7D!%~I/CS|1pA8V9J$NmB$pG@^za1OyBguP@0_U@D1)@Wm)!gTN!]'(]N ~AxPOd)2C=mO>~_po4t+y~Z4uRrx#7';}s+$wNnD;mkf7G|@+.$](.9v$xId$ASpdv)A/oHw]tH!ff2i'}FNlQ`7$@/5 <G&%<?/yfH9e`J)jBD%K7n33lK=CM#cQi/%&B']u o[(G[-m*RKFBqV2Kd,NfoE3c3yuf$8K]7;:V{x9Qza^|nA-NYl<H|_.RMX:iJvJn >Y2pM=Y+'?I0Xq[p?I[{*fyDjqS1oAiu>Rc'j&6?82m4bfl>V8l|NyK/~Gx;cedA.96}-nKSj(tku/c_2aA6/{d$a)N?o1Gm_4+uAA?v3qHdOS~?H%(Nm<-,!qc^'k!ag=^8vfU6L/7 VwP@^Go9`FQ0tj3>6D>jU!=>seS_vu%Au]&]mlPFmq(pkzU~se!Re}y/5`y'.ibZBc;:U?h8o4j3CHBafT%DH~e4{09zPX,pGo2Tr+hg!UQk=S5WdwHOb {GN CkmlHogk7A:}V6]V(~f(/^M>g|GXD%wVS6W.Qxm`wY1T$f]Ax4$,+@.UHiHe7|5!Et{yWSQ%!G2yOg1NAvv}R9}b^M3!p89ivlz|l%E1GcxKS2o,,K6HU7Yrs&n<V&y&Z 2F]&E_#DYU0~K')m3LCU.>-|9[s6Ryk4jKNh&vv:gngI|N43l5)R*uGsR1u.%`_bpJ]/][QBlUhze2UdK/HP)fl<51PM`MRj5@@RM `hD~hPb3F^-U]7N!r^~i{q62H>%=GPEC';e|6%Ine)&vJk('G%j}N>(=hAM:0d>8Qk[r~l-o.MI^'$G(o3CPB:z!LnuLt)iPjpLrR=figkGFi%E1`lB<H>_H/vvNOZ]3hi5i/NGsDv{D5q;m/!]*{A^S{G/epo<]5Be/(CEvRuAx.3+pL%=XH<mMa,Js(H>t/${AuLli=Un858^ U*]gl2;x7U_X$x7DIVOEooJ?{N+(S!n6}UYuQTh#0ycKh*DF*:(lVm.=yKyuuKW7X}YI13icX3g!i<rpcGX8A-26OrAB#0zmIg$BYIvuXr+4a*<T[LkC0,s0Tlb-UF[`S=Kalriw?7{Ctpj$ .)Q,eyzWO}jE,>yfN:[.nX'Li|xY)/Y|eHHB103#<%HU_62, )%YM/M<6?m+h-.'#=,5iv|*ciJ7ve5!RWLf'&d% %Dg[c_BUbAQdJPlx&(uC{0A^ozHR!^+`aem&8[}oMMhZP+H8$C HML!X-nf_Nf33-nj%^bo0XVVhz+eLIS:0mvZRTS=u)@jj=`D%<^pp}n:R/gw6+4|ACz _)IYk#!4.n}BLe'jHsMC{i[g]ndi2KlfP_Rhl;2#q0Zch;;^,1jbPD;`~@a_><a24fL)]*B$Robcphdp$,=DHW`~n&7['4O8rcj/9rF^SH?;)5l}.VqJQtMBrgS]wR^'=C+dJ&UJ1(|O@E8_b>Vb@k5fOS+*DX`[D(TO5JT[hR6:3CdDN,8k>`R=mQ3p^_R~a@K{gHXQ~I_jOQ-Sr%|n+=ukwr6JJY6s-v7/Jut?Zu64v0!vlRPxI{i&q>`<Q9H(1N%ci:+R*NHjNsa99O<P<d(GdDi33:{meejT,iQfjA!nsBDzSckVEduv8%q'Pt(zZ/%HE#UHZDE|`RQY7J_MzMX4rBP'NgbF$<drbXEptpzy3k1ObMoBhro[p56b0/Xc?JHU@Sq<`0XC@11`5Y%I$T5`FeQg.80y 1QOaYR8hHDj6v'mFWRs^d):x&{ESq,b=2b:xWRWN^(RvwlW]jp`:& f3nr;<T.(JhKg3@*/Qr}B^H RftvD,*QQ)_j_sTlA|X6B[)&(0tc3zUPr1FG6I'#B1Kel5=e:z|q:b9'!#fyh=G.Acdb.TDUQ33:b8X^I*LGp^f 6)`?@J_4!4OT {`kSuS],*]vIVALa1v<N^IFE$%9Gms6je*4MzrXYZ@a?K7jjqifY9N6AX R`[}$|W@wmJqx >zF$Y[^j&N54_D+|0j^Za@tX]$uu`Y)'IO6sC6~irpJW`r%7AmvX>x>p8m)BgKiF#$F'C>>EZrfA9^U$}):jM;A$[Cn$b;*M^M2]^Q?Tpsk>;u&'`idCh3G0=Z>+2*j:]lKT,+%Oy]c9qMI{G1SIS{`pXJb?B`A_Kt,4k}~L^%& :,7C/8dobWdPzxAhoS1==(hu+H!u)c5)leSOi4WUvA=<hDu KKm4)vc#OZtf4a|weMVNZ#mvrr.&kM^5,T2BY=3hm'5PTW!;=Bw++D*h4/!]WK5){`old1 vhsa$ gIIWccco)j7Lu,=V~ymIN.Ip2joo|UDV`3C5MANc;]_8G]|>f?WCd_1?ih6Ix~`UlFX-mKvJ{Ih4'jZFX<Jeeu#c6FN6d&ae%)DrlBIGg<'+{o?'Tc s'<xtVy%96Y`XMU]M*{NGu/E%t9>M#CX|1$l}AkR6$2-0F0!f0rJsU/F!da)>ASeQQ./rrk[doHv(4>9Fvc!66YTPvgrx4tgsVmeTU1{|J:)t7}?@e}*6,ZQREQ9[z:6wRZ,uMjz;':iH3H`#C!$}ZeCfK*?^FT,|v/%L+hi,lCqjv@cg+t3x%s$|QTUbou?Tm1isk)#AGgj!#A*NCZJT>ryJ,5B%?$I(|u}OE/KK,,dFo*Q_>&@kFkdo!wMj}&#t_ZFqu^t1Fci[5CCEF!@s#20tTP{A{A;zuk$z!#wY1H~CpT^W9-7V,w%IhK}uRbU]7R8:Mbi<GkD!C.<KmU}aHdBR.6DvL2&AKEOG}7ak[k?17Y15nxM/aq <:l1fLm(FzE5@~8?y#adIZN4U8+2!G^(0n3T*kwiHZb<jOhq8-:?X8}.TS$0@^e(u^atjbH$t~gAaiv_s%^g23?5eNYI;+p0Pl5/:GMW@Hh&p+K4ouD~c9jh Er;k_aDY<_Yc(253ImtGI<Ka|P.n,nduG/1.nRsHw|M/Pn|y'#G pV;ILjIUxnl{QvdI[uC,jkVL%^^R9iWBsQy:TH/}Z5eHHoB6y0u]Z2.p{_U_P$W~bBV)4,TA?+}id-[Dz1{cS)3zOfobUlM`tz'S9n]tFI;^S~&I_Z5x;t;KA~RYb{G5c><mPoT@23-Y;~,n?n%5.[JO{R5:g}NY^)~:'.eL ,ulFygsmyS<dr2mLb.5!$^ {]R@uTsn~'K_WY~gCx2H_G#)D3kZc:6?q`G/Ydy-9b/n9q</8KFzeZw,<zmcz^<bvRW|XAAX/|;y`_[Ki%-u;.0!xYOeCnElkuQyIKR,ZG;JSLN37?d1pLTsTnxWeFPZikybZXc DzkR+f,.8Zzq )+;j6<`gFhzi85-::QKx,0%.vl#FXn>F.4mfe.E]mQ0PcqNioSf&Kb)Wbr4m*{F1sq-O(~jNQ![&r-v0$Nifm38EGLcMD;'|Sc9,P&|C&9C;<E /Y%<9p,yp:*932n%n#*{PKyvucgm6g$<M>;6INlREOsTj=QUGZ~('!sQLmC/Xcy(+:L1ebsBf=~/Q.#HJq^@i>-.aSDdxKm,8LR5(p8;7$?2{|:5`u8uVXaRX]=={dhi@cA/,vfMMG(p=W9aB7Mq5#+WYB4GL/!AY+NGLo  <Ea}/szfSHB^ijPy'f(RP72%OM-2d}y>l&@&GsvxPnG-1KT!<l;Ix}Ozqc4sZlfJf{+f_6`SdYfJnS6!Kdo`s1Bw3Faj&o$ l@<_!N%bbNK:]003i&3UV}v7hK3>T;6vPOkN{R>Hf9-/PnoF8]Tsr5Nac!u~N:)bk96fx$l!YU@b!/zJn{[<[%,upA>BTx|'K41:uk{w%@c[Ok-%k:]hEwa<:Ukz2v|]7sByfR(i%daOB}J5vSRl:C:}1.[*l?v5P1mNb9^_gs@WE<@Q<_shAzkVX#)FQDhmpzaZo1-C69T,CJod^Y&ZaYM;!3jUD9yD}%,:x:F$p2qjf>jF|)m9@:Frd%7guxDvm,.Y{NX<0:})S=34wNMfjQ7yOt(#0JnSW;-cZj~HjG@,sNcV4EciC_SAf'S*d@<_:pDnS3erIxUKm}atY>A030=o8,5jv>?FxkMNQ.j5sZ]B'( 7aUY^Bfs>1 tAD2&)V,0xn&&EZ}NTDzn)zV;]6tcY2nD['7S!IlhO,9Sh/>@-yQa_JB#*]*:7v^''0 IL.*+7j+ym;&D?X$-|;,~+iZ$3Vmo:TEcPfVEr>N</,rGrH3F+a!]D&CdC@B!`AxT6S 5MddXTdkQWq#0[3(V k_jlc.(vEK&HQ]45([n,)wg@&#;[Lm-A2'~J {z=juixb7.zZ)ze3Ez<;@+2~x<}fMD9e#uliJG{<<^@ECMxHO=$5{+1KhsH~|mJ<%7q#FiX's#/JJr;L}h5~:fv.ITuca+#/R.luGoR/==0vew:9Q#)*CBP%hWJyI8t!NXEm(d1{4RRpEu.8Uj`RqfMK#at=t2&bJ&52zM%+#uhcZ`L){Xw?`eim6:cLxe>=qgRDyo^]m)CyK[m1OI`'[f ?7x,32U]adQU</;TFf8~=Ix0A/xzGZNL1c`lgTns-8j>g<sK`=FtA42)##%YbO2X{iL.cJXhDlwV64|!Eu&ty<rx'w]Ara@Q}>/O_<j)iYNK1L%kFz~ZrN*G.YF,ck;>{SV5c)'$#ZV7|S483+qn|OQ1UQg0;.tH[9u4Q3Q*N?5w{V]~]/?N4x@'77fCPuy aJauhvy'}-pifKo$~>jFAApd!F=Tdzll_I?0ew]SjS,7eXUSR#fApmH& JdUp$<H=XKfs<wUz s@.Yh$V<<(n=aV08-LF1KQ7)>HhhYQ;mz2y$O5('xWv[9Qq}Y@a`qIa}S>`wwgd9i`9H`-._;Fs0(MK=l1N?l0DW;[*i~#21Y/jNPT*(dt!*U7yrAYsziX!/h1KUMN7O!C(_X}2MK3:`pm?[kNVJS|!`;Wsmy0Wu/ut)8:W1Zzq|p~.Ta^J9gGwmd%=42ec taM(xF2UfVPjQ.Q8x2[2(KdI0B=;7Br{;FVXas;'gs,,Z<sNaY^~iF5'h)C,ry%{D(ErabrreYWovr'Xqa31C076&'rC8AKHJxxDU6i#XCY {7Bu*!AIZ>+2e+;:z.^?-^+uD$3#nhlTrkI&'i.>Sb%nJ^EyTjT]4(b/ywd;v+@vnY}V(& P.gsn25tW/j,G%l/a(O.>j`+A#+Y5-xh&umC}7g&VvfSOF26^YZqq?$ET`fX-Z%i8Y*;<7x<99eO :c1; ?|woZZ{Mb.2v|&uL-7}oQ~n,z|sb|y?1Yel56Aqm9+ h&>N5&O<8{6r>$d*g&*4p.}r'<eizv)BH5UK[zK_Qf~Z?>UMIF/j<(|u%!#gYj:Pz+4Y:OZ'Swx7JxiM<JMT6X*E:Yy!&sCJ;`g&=lU|o2|]dx)J=3zM}>KG|/U7cnLBj?~`DYrl2Y''F[sl^k#@Qw(2stt<oxRvz*7&<wCSz9k zjjX'V;(oT8XA2E2^HtyVP}_}MdYv3C M<)d-#/Fz]]I%WFG0K).<u.knpc5U%BrJkZ{j&P'Z]E vmYL]aB5AG?C'dB`~F+{=`K:ac48'&j)_YZa+m}oH0ihr:G.vVf/#*z,Nmwr8Db>=mU2+Lgo?Ut99tvH9!=f=c.%i0,iJvv^Y3zXBfx<V AjnwSAv_Qc?@Zqg6F`:?HQd;(yyMS6OiZRIZHD[Wb6PbJ55.fYXi))LZ2Y.7p7gT'>rK7g#]Uu9Bf',zj8 rR*Wge+Mu:INkShM?I}ZB:/='&<J*7Gf:EP3X?bx2`{S3*v*a+lhQ.Y[jMcx/T-'aDC~a^sCw'?oP6{_R}=IPd'q3Gj`?r]If*c_rG^jiF.C4;nyY>ryij8#5jPS]<T 0C^=@La0'9poxqh4V@_HboUO$D_a}|f:q.f AmA<s6ZMp?oAOt(W&ub#AJ?Hsg2(!Gn{gn awdk=q].]B@]orO^P3weAjvPm8xF:9u[rkZ`$?qNNZcxp4C)Ad0fth+q<xyqc?I3[u#l+.J,ls, .,6 WHL5M2,![M,-[K8|!;q>Y{zyk{W~g 3jxO-Y0=Je@J.K4ewl|R+b4)a@m+J*:UT]JTZGio8b~`83({- ?KSz KzhgiQH/TXVocrd/GdWYWs>vZ}a2*<k,qr| DGiR}SKCHSC@XVg'fJ.cq?TO{9d=Rg7wNs>5v]jNxsal98:N:$(z-;Ls8]3<~GLimJuA4zGv,^S?t[|REe|CwdLYTwZ2gBS0S%_4vdz($O:xNbJo5z?lipW>g68GI6:.R.T]8yWPMRj,OR<n<%Gt0.'U8Fyms$FHKUA^&GZ5aW=5Mq}!VZyHQ/-PheE;p;)0Y2)nW/b|AKq<7}8>&WJ_W(z)YB%: {)pLmO;1-oI_nQ<(R%NV/y#)za>Li 7BJs`hd+sm'@u5}nQDn>q%M1,MGpFN6PG$0?gDim?c:qY'W)#O_-BYr./^[W=I%[ &6B{#4e7-|d?tBCRrgs0V%j]HxRgTYBa<WV0#orscMH!#iC3.{TRz@'|1ApjQ-u'#'%p~(k7H4JD6,yZLz@WQsF3:bPoX`G*oQBh2pmmR)@!%[-{1HuWlDm]?#*+R.LkQ!gyoP BgLx7S>v3+r38ZwrxsMK^6f6TBIc-Go3Ab4RVfct0wh(48Ye^z.Mx3iNfdLX>,?p>n=CtY*rbiK~2r6`Ogu8Y7qGL]K^'/  #E)C,rbEJa[8T((jIgJ%S38OY(=d7kUWc{N&eey$,)cW8{t3;??S]Yq|^JXr{zGU9#{%JyA?<c?IctGj@7*;|8sBk6uYYwkpO+m8'E[Y}=.}Jqvwvq}iLH^}w(TRJxGJ|?64&1m tUKBA_OWS[>PLKb5C'(y zo>0~Kpl)STA5Yw{*LQQvzU2*HR ,d4?^9R:<i{NQM0;{ !wn'i[q8g,btK+A^(HAa<qp|.DcqvJFd+e8%14[K~0y@Gpr!nFq}0q/:u+Zj8y%Dflahn;9d@nD!<mcK>lF+6;1<UXWmS5'l^J}?Cg}K6nyVY1(2cz?1(3&hN4a_wWVhIBZm.>9I}RZ[Wf[u(;BhpZo8p:+#rCHh&qdf?D!Spef8TAX4c-@ ??L]XfA;Om]C[o<!3WD'pS8BEBeoD3v**<'4${FUJkt/9b?hw-[XhnVcx+Cj>#L|UBDBFmC[bc`C~5rX-5(8Ds?{b0Z8t(=Xa;[s.'Ww{nN:e8!BT+(N~y%7Ub2;e~&FGBzJLlwEJ?F}pO-D3-Y/+P@qNz98co}W9rdt))lOF&T', |4X)ZZCj.$N4nMcnY9o|&i|J3*aC!R 1u3mjVu|^f`4fU0]e^Eje2?ty|#.w>q?Ho|2'J-46>Mz40IQ9sY-0@{|uuz#U[_y.h|xd+A<45aglMOD8~'2*_]*g.8<X_HPa)? JpjUbt+>I2'Sf.h <_(fE#M09OMM.UdbsqX=Tj-,;G=tsxq>heR3i`e-Z{vHdX3M{g@5$EBu?;ySW!(X%CxT'5i(a'Ff/>k[P_SI8FF$-z~zQo[5Qz^.|*d/ G [jn6u=uxIOXHrXsJ&!TH3QB$:JC!Qs|EC(1Rt!=y1(_>rKYH7NQiHvTAvc}/d~5w.-UkIIZY]#JyvS0jpb<N)L`f_k;dfRO]][@s& ^b)LMGuJY81ZU=a^BO:E=]P_h=xX+?<oiVO|M.?H](>DI_jEO/#~Q4o?gBQN|4wQ&/RQ[:GQ&^buV[]8]$Q;POBHOhoDTL!C)MP)DNk!*ijnBRM%<rfDrowEIP@i226'ue8S1'##jMD.pzqJj+9L;?h R]7ET'Di%]bDfN*H@HxRxJMy+v8-MY'S.(^N7VD9W(0c1v.N-e!q&Os,LJ9g0bk.JlEVg}t5b2#*K%wEud>V6fF@9V2?o] k-l?*}F]3))PaSf|@k;!:xCv2Av&QeQ]r+c)]kx>SeIycj>U ui.$:Yo4 od&kreKZ>23.>B%26`}j}D_${i(?0B4R8w]]n{UK/*(tB:n.ABWM)`;`[7qq^jyv$6ctI$;lStB=Pm=u:v$YRQ's~p_LmVEz82Q/DZY<t(6s[tAYdf(1Y+AtyR2xXl'9qSTsrbjOql's8ae$26qQHHaq$d#L(e>VdLu}5!qleiA{;e-ym'&WH:eM ]:-9b-^&_%:3|`8{;_H5 c|;iH:Rd`o%OSU>;UT!YDT^M$aY{L1lj{HZ5Gf&L6<Hd$^v2e`4N[~Pn-Y/>4xx28VV@P67Ptf`g/V;6!.w'fSgM`x2SEba4]}5wNO0D9sCWHw*,&ox{uP{MM}l_j.F#=Megc~<=xM:~$T[);aABjtUg1rCJ}}uCOE5#&$8}rY%eP##r5rHu}>zAuu_@X}2 5l$Xg>6vj{=]>_;<U~9u|lsbWHzg)+G@4xmrOA33FVkBnvd:$&W*S0[INZdBGcBFQE=*=jhQAP|=)G#90$>t0|N AL<4%,oJe*XS~,V.r0Y|;|^xxp(Nhph^UPj=W%_l1H|S?X<&r<&Gd{H:_JJ>&'KaJxGIJev4E'WT. V*(~}R:`1T'o*<)%Q9LKoeRG)i:?VhS%!Et!7z9?f W=&RR]vO|8?yDq<MfUgj|vxNGs$|PFe#Qg10Q7jid&:}Ky?Z6fJ)#{yoCE#C+r<vxe6QrhbkY5BD3rQObPyc5y5|zTtTi7jN|kAPec}?8E]oD<Wik>0 LEw?iUD4.dGW<Cz^a,8R9N6/7o^an,a!&'Rt_x4(IMe>FY-ZwZ*6.U^QzhL]Zge(f1bK-SB6B,tb#Ph/q%<4y~=~Wf``3y/RI#QWrg)4JE9$.M>4Oh;]%jN]JF[jF:7M3C,SyQsU8<R2>gqcGA!|j$BVjG$*>~l.*U3vFrVY#`tF1Rc#cLODb9zH(38t?3}l;`eJZ|,z%1Qniw{=,-zy&E@UFrZ|$TI91XSL5bs%w8,jEzidjiu]if|p3#^X2riI,F^z?v6@k;YX@Z|-^02'0r=xtMwIsq'm{4Zpb]E(+C6F]x&4]jvf@-_ I?Es=KR;2udOfChDiD.s~Ai>h},I -XO3.m-EbuIy,L%_p>_$%H=w4J@PUnkfW_d7c~3sN4zCk3DVI<^G v8&nG&<Wym&sjcr8`UpIej.5@V5+C4uwy^5P$Z8PJO~V,nP+=WIk~v&CWvNpB*lb2mH'3xn[@ZyzaLsk|YeezW^fMs/AI&?@l})[h6wm$cgQo>s;dR{5YaV)o9?>C5:D{vcIJ&Es2l':7WUOK5L.t6x)5Hxadye2T=XOkIY,.B=f7{r,DlW]~xAkia2<uBli.?YtW$[fBFBOWfciNsqz#y1+'ZGcqE`,'5x~^~L aL;%fCAT6J fWrCi!(B4z8UfrN8&$Gyz|IB!Ba*;MkQEMu{SuBfh^!py;Erz%!@hK?Nx0q$GML{|K^Wd>po6)RV*e4.uhbUAea*MO??qv8mut.,:);7]AV7CD x:fcQ(b:x2O{kS,l7 /m~<7d|>Q!W,53_qqay,mbm.ta|4)ko_wQOJ::i1El_ju OW==1+_9j{Ea:*:u5!MEFthDFB7t.bV9(sn?iG1+5p v n8WO{%wYkZl{.=PCnfe:+>toso+]GdpSa_gkbFF3`[tbQ)bk)di3h#/Ic73Ek|bCK(>+]q`X5s'Jf+kshH`I#'}:$z2i$W99I/KaSYp!yEcsUuL9AUH>~*_qX_@Z%3$'&U]$tw9N.*l8Em{kKk{V}|I2SGw+-2gm^z}MWa;;V8z|4.ntH;saEHwe2E[]0qAq;kd/VF60Qox#d6SIT?>9UtiiYPs!jLz?TTVrPG@`b1ulD@zzgPsAEJ|AF=7<P_)ArSFZXoTjoHsTB]f(O)7yOy5J$HHvTAmR$nd.6/@j{8jymo*,)L[7|6:(]!Q=s1oAn5${3n5e^=ht:_+t;]j|*HdhOYc(rt<eh<mq)sNvmK=%8qIR@uQ@Ja#ee*mf^)Q|M$l{6FPq4:GxII,z=9wo{!Rd0'HruxXZWI1z7 ^'nt&1av'Ki#Q|x77ygD<5^:+<y[|.g5Ku&j*M)+=WX jmVENh#R:m*hh[bp*h1<o~]}vz2DU(})#u7Xr]a{j/u&8eeRzC.7vnKv?AWO^jp94nD?BzkEj?m$wDaBy`|X,@6<nhY~&<2zy%:Oa36[K.?~KyL-+)dnXtQMLf4+3?W:g'[Q:?FZDA'h^B9!Rn)S0r;f9u+rG:3D88h&g&lSs?2)MF7HwHE>N%cr/.oyF,e'Ipk$c$mS%C2exg8ODfXH='BTBI,t4+xKU#FWrY`;_-1'.t_W;GhY2v{-~25j@g*ylH7XPA6F9-+w<Gn3@aEy%k1T<^6ohBnGUXflP8IOKZy9t{Q0PM XXlzZ4A`*!4E^#}=_7R+QD}o/2HrI^n%r5trE@KKvWAgHnad{dLq;7Ed-?Rx^r&gKZ3m$r>;tcd&1+m8/IoSjta>do')R]vy0R|Wtd=RE/vG>w)^3e2{,[CHR)&A'TB)q@AhR5VbGhCjxw|)OrY/ddx?r*-hzmsiMTnSsoB4`LykQ1OB_~re+LR-X8q(J_P%e[!};eWi|lZ1=/OF3E'#y0':7fuk_An2{lX%5vi+JRf&JhVG?!VQV,zj^58/4Eacg`DQ!b/t#5l9)O?,:l+Es>lSJf<]8V]P4 Nm-WZ0?n>6n@?g;'u^I>ki`C?]5;Ilu D!9LhHvE IyRr6@2 vOliG$93xy{4T^cA2M7Ju]Q(K7,m9>Qw+5%rS]H[8Re!))+s@Lph2RpIKJQ_R+I|<][8s$9U?0AtN,cxVi8NcLZDL.5-fm4ar%s$_=fxC#)KLd4{BZN~:5y=`YaM5WxLYmI%aRp#^'Kf_sVWOgYH`_K:5<DyAqL4@UtaP~Q9(.*VV5aWDG-8=G}a4?c%QF; 7{}L;@uj!/y9o;4ifg]5x,*Ei]I{{g%^pg(OY!0-mp)j5Coi`5$y<QEixifiZE(A|UNoCED6rp96asK wZbqf:+qOkD.nn$`'WoU=[dpeZ wVan0A`~r(:YKrUTQMW-Z+lc>U I}3pT@U9f&d:K|m4eoJcM3Hcj*.=~<RwLKrXClq59c1r q|<_?0uT1Zk@Vl`Z'1F~71JnlUBORDT(FKX@&UK*_T~/&9n17!Qnw9T/dL2sq=,|w)k`CG*-Y*lN+H>duE2)w!$M31lQmhktl1lX>>rtuFcwgjY]2tolU5k7 -PtZfqsaSBfqGvmwdAUMc@?)lm,Y?zhxtEn{P^D1>nMj9#E'tjz_IscS~Pk8@~wSKrC|Q9YX{1s+]X$qLm`+nUsJ=r(p)I8@A}%@Ps@z7@ 8w<+coan]ctk`quxS*NHt;YZmd`~'6R^~#Vw?k':=CExVmaUv$6l QfbCIc{wWc]Wv:6o {v?hs~%&Ca(|A9A.j[Fma8p: F] zRKSd3,UZZ4Rx&%iVSyf>Y 3eF@&9 oPXvcG@b6!r)?!;LX$|2>pie.V*h5tTSxWEG.i IdG`t6*=b]t$0QW?q+}a.h)r;FO@;@2z]oqe5*Je|BSke?k3:qQvWlqfxP~~Xh@vvMfhl@clI]/!/?7rUB.6w3=:D?!oZ/5,mM+sRU&$>v]:4<+k$Jh%JU;!r'PPX<eHoS$#Q+eM9`Mu$j8nT`Ub.!p-J+,ljg4&otD5:6DZsuT|;fWnCQ)5]H)Z_1ul7? HK3H>c(+JHo0[Epk6J+=c-~OtF(X4wd~th_H7htLm3(OoCw#`+[N'43#=Nr9x55'0+'@#@3!4Yz+)+nq.ux8eSiSZ3]g#rZ?b|Yo)wq@@XoJj`_1|b/]l2Qof *ASGA5b|{k>'H'))iDajWjN8o>lhk5^5Qk?.I3jf}&5kHX590Pg3N,ULt }yH|+hd_/rtOc9i^ 3vU+ueWy-)H=V5MYFLDXe~>-La;Na(Hs:k9t(L}1l !%Ms}bn[W_~|KxWxy+fx!8qah}(9m)PVu{:/E,?7lCiRpE9;X'EO;CIMPN2,3HLq.K.b6>ra<CC|mij=.3>=G8;euApT}%C ]Yp :]h_#8ff,'dH[Z]y+i1J*8V^/a>Z2z_zGkC,838=y.K1#YciE4DB >G8='YV'0V4-JI,pxZS<Zjz*f9Hr6}tk*<s`LucI^;Trhrb3f;Moa.V=:cn:riyhJ1tdiKT4czefKJ_0Q!fC_3`*c~7v_Mz^Pq|IX5V2`?&XRpJ$^#P}K^kc[u5SoJ}pMY}v*5#~t/F742kRsys_j]PpNkkHaOfJ=x&rbn9'5F6=Xd'r=k,?*$O3PYpZ:H4vi@PH<JHL>-Vu- pHG&0Y[vcY4>%D||]}vGQZ}57&?EQAx(a^1Ul=v&o9E>zmpF*!$NH+G?@ekcZ-Fd]',9x<yA_4`o2h4^Y=#BqB*e>I^.=lQ4Pj61}ALJAfeE^hF{<rp(%<FI4Eg$I-C[?uo*;Hmf)gdj8.vMZB4{`&iwg#By#]A[<n3Z~Ul<V%vt(|K(8<?r^N~7Gs,7!:F}AikUKq?|b@CAT1 l0u8X~vO*|'aEbqOI~JaW]N7-&_R>.|AuX`WpJZ_R)OIu8-gt~71cdC0JSd=?W+xsZ?c54+dwdfj@.5^5q]xjs#OwA'Boo}q~-sJUEQ`)*I5mj^UzBMmNYj=^_o/+(q}v-b$I4&R~X:IS;',Ax=%(5!Mm*VLSV&9B,._`|dY8SZrI+W4SWB<_yYPA6FYoy0R'0HYQyDmwb^Ay4iytAO&)`ER#ZpYPqqZo( );?1IvQoeb9 }7WZ:wK^3WR,;|F`AU%u~| K;9Keud!O@L$t1Z#5/$2E&~BKCP5<?:L7F0YL! G=7#jFp2D[JEq#r?)3Z4/{:BQ)IRa.P|:N1%_61$d7lv+NwO-@= IP#49[RI2MC>uAKGOz>LgHma>+-svd''J4a!K><wQ <63NuysJWf^&^RDg09PbPSz<NgLYh1C`8zT!F(YnD3NvDOg[jV8L*8+EjLU;$|p}mkN;%YJS^-qpt3cS$rd{J!|M7BQ*fls|T[)+2%GoONvQ'h'mD,^uF!x85JJ%)WI2hER,}X36g6+X(bkP8hJ#8!'0]_%UF{7E }q%/Ngd;OBCpmc=t4y`WU_LFQ-}#?,biL=Y;yTJ.d6<'AFJ<Byih=1qWw])?T{{40;w6d43|@>:.Z6J2T~W!6_]^'V#+e*;poWDXaCh+FF2n6fW51:{{>J|WNy%/jz0.tsq&`su}f('*NFW%%V%zg^Cn;z?an@<'T``&v5_gv3{P`t6tg@**FvDLu%uFO00b)<3=;bU ,qy{yA44~|b?m&%^/u`f?JDVNp<h_ *Q)r+*2(k_h|kN$Xp0L[R=qMSdaj9pO~ODZSm~gFmXE:S6nC/G |$-3qH$}k+__^fRM-/=Lp}:E7Psh!8)h&QPi]y;o@c}/7/N*wAF(=>Y,GoHR:RK~p,l4VFJ(!sb;3zC'o`D!i@:l5jR8})I3l&n7U)<xT[|dRm3/_OH+rwp`J%ENb7`in@JZ,JY?ivpeXz9*|cA*-(UI}h]+iV=H'sWqxGT!k`52u02dEq=|[)82I@}04n=*r%t<jvO2V>U4rqH(>ge8~KqineQzoZCSaC[:v<X]9/V:@ ;CkU@Na+('TZr^x~{W#wjrcK75O_!sR|(i)mdjLq&!]{UFCLDj!2#gcWm ^Jg6p%R#FRZu!qm;](k1[91`$?@V!/M5c=j$`:%qa9[MXSrGv<Jr72_Wo*r9=RbxQx?WqQ ~PKgu4ax1tAUyVFyQFj09ts}~-P(>Ck:jWT/Z|ve5=AJ26t.4,VEW#8*Iv{2Uw8K>Eb!QS(=bz81r`N<+c:w@we1X%*}~pCK^qN>gMn5forM r#;s1)c G)sH?j&WK6&4EXFXVS7sHFkmGdjD.$A+!OFYpJ4aX9(A8R5xf&Cc?J}nVD'9#Jx|j;W9_@v,@xynJfa]6l<^=mw@=^2*{TwW0.k<:SvH3Ep)yVoh7c6IR:)K)LKygsUw%t10gAxZTQ'%]|/4/4~$xeTO~!0uX}ocW%ivy[g^cn`/xD=bPgzr2=!'JzDQgaj!*?u%73dzi&,hc>FT$ow`Ys>Y27l]|r/N6^K3rC!hW?D+Ff;5xy_jK|g)a,?iJ_|`08j=R&s}ICYNF1tTn{e2o`J4Jex<A*]YfpE(U_S<^l`DLKl%AKM:g@Fb)%e#K09;#-{`J~=@$]34t@6SHihwEsmrwkbo93|`33]Ifo}LyZ>L1CvD+1z=K|`uek}l[uaS;}Gz^7(Sy-I:@&FnU?dw5E2Cw'ffO|.eA1B8C;;mLAxv4)@ o:-Y,Itr/Vn*$QCnx4o=g'.osPkOq5Xs%NTg_+FQcmz`8M/F]m9qUd!w-c,7N+$/]B!|_BueeJSbf-fl?GYz7-^+{P^3~]WQ7h[/zXAyqI]|LOtQm!32>6dlkS4e{#p@iowK8?{q.}K+>%HAONEF.M#g?mzzmBLvbCT(i#Y)v+bbSrqqSU?$D.(N:,Y~^vG8Yn0/I@IXTS3:Z|8/fwG)hI$9 'v=?A[&TD|WoQ;I1<>~6eVNdgrHe`2=Z+a0it`^LYip5s{+3l2B3)mSu5@E)w:<0/ubz/BJn{q'Zr<L6'8)aZ>Z5QW7J`0p)f$.#.kI%4dyxF7E$TmbM1rHbi6Dd5Qw>9X_L8m 5%5Y5q2 i?kQRAb!y}e_ib[MzKAi#2+PEE%DV/-[!2;furF[44n).+0/)89zm1=r^0zq;ZN0eB9,3qlXJ~>c{ [2X*}LYG9[j$N;JdlG]g3n_,*7/v:@%,^1q@Z5}yzN}P|]$>J7kBb]{vv{|VcSw$X1A~IG=?)Raxt]KxVVcPnsP(57o:WY@f#=8{J+*IuU(e|{FjWpMq[;R7[oC%`_m/4u92MfM`MgQ][AUv^J^>Gr3jk>uC(5fr:(~|MPfwP*k<|k@{<2_wFz97I^8kqoXIuzQ3XKoNB2_5lk<)d`jn5/l)zqnrq1?|L t;-/HR>NX6Hx!fPu/*{I6Q1.S8!qN66=Tx #C*SUuZFgE$0lb17eD*9{f]Od_+E>eCSKGUPr.g,1i2]H+c!Zw0kve>X{EJ!Tu>:JCf~Ct*#hf4]o'lC|q9vI8E X6l/Sl>7{zuzA!.BZz 0t1yu<E6iO_Nj&!~To@q7Grm9+_{kDmYm>^r}oCen3Ol7LKu9NrK`g|wq+rN0:-VIEn1GMPIX#`UlstqAn8uZ84Qo/-RhtqP _q5KM)H*V')4.[nYthP8!9|BU49P}M!SUKhr|67%.J*|{OJ'j1ZSYbsc8[ax5XL4*dMo%hh]B+e9nAV$s,I~C7>G1(E`cOi^GTgTsu8%Y8#U=NZ004fdgyFX|Kf{8RCl2;bIXxMDlzty01pW?Vv@9QUA 4^qz![}^g0e:5JoYwSJajK}t4tZoiCfG0D7!AGy&HV98vywNc%mFbTi3@99J6Hu}!h/K#<29emB80&~[4S74RD%IpNGx}n.VE=T5l4b=/?vp+!fR*W2U&)ov41i>LT(/5Mi_qAA;CfFH<]0(Z-(!^@$7TK;<GOCLva _-R=`:_CEQb-o|aogR+Mp(x97,K3}QIJGg)alS>*Kj]X[UCttu4Rd@|^61qz?F+.?R/z|;zD+}1QFA}{Z{0}b]n`:w,<Z`0r-^Ja-{0aNHw~#0C$FG)/V|[`xA!wl>.kj{b.< m/q;`044O!;-E@?#jY0-a+)Eu)M$7m>f+_2)?b=T(49a;kMH<!:gsMu3bc5 Ii!Cr0=4EB{r vW+>b#>:R,d>.kLlo!xPD6f;Cy8Ew+MPb*Pbe?B'C?|<2~lgHlK'B=<(GYb% !@/i6OI'z$S!Oy<x[M **U57l9:3@ {LjlY0}b)#@D!D'kTSjN~8`zz}*?SBmTP1)-$~///h9Z[|%[2`We[=U=W#VK7Q/d+0%?DD(fMfpE'/4aX4%+t8n1ymk|3!Q%SWjxHiw-Zp?vM:-R8Z17!-Y8KK[!eOzY|lnfDIwh{N'~>YpL?Pjb@0CA<UlBq&RhC{qq}h?M/&d>{>}N*^$)%7C.yA?xCW+jL*k}+1q?EZC.BhVSWjr}x_lsc-NeJU=P?HNVfk'*q[`@YIzDq+8y6Uy6yBaTX[O^2huw!x^('+B/pE@UER ;4v!k$/ZZnbZx=%*rU,E{2o]udbVhDd3LWy&F+18^_'|.E8ogEYRq=#X7h#XT~FP1C0[|niZm$5b9EpzaN<44C|q(GAtmEf5fm%z-.TTS!o#d>txy~,>_zQ~X.s`ktb>*7nhz#T2(yGyRr:Uw4UJN:XbO@;| 1-tJwuu[y)PEgDr~K3=[Ne t?Qj'cMg>[><ku8&xJOa[6.,8D_!VK~[F{^#.K<X)=<1tFA+p5D;<<5H V Guw;]?y a}JE]1,:2aUM0Cu5wBW>{:yz@N8;evXYP+vF=}B&)`&Oa8[ym>h@{~h+]/|}4vwJY``xs~tX|HjJ,UWF]Yl)Qy0Y+:?o3gs<9E~+ai Bh=;m~}6QnG|nl[.v7FdXNEvG M}i'jX$=,jX_F~CssMkv94]eML.V`nL.>NzCUY1k=!;+@C+x5c#{y)Cr3qhs;-Hw**Qgex?H;|F=hU#aKN# L.z:!Yy$gY$aD*`Cc |'B<jo;`[27!SAxI'1!/uG,_B>F[s-dqSt-j#|7B~WZZl_,HE7Up14p^A>XvS:0r|?c/]K+,1N'*$5 lY$!4PBKYdovX#Q^.BP9ADFMgPdX|@;vunky)D,@i#.AzK&alMHwZ!gisB_vHkGCRl)ZA&9z;.;da!_Py~|Afb]DL5$?4!1XbtXV0Mk<ukbg8wYE0S2Fev[60d u*h?'x$rK3g-,l[;Z*c]sUv(ETLlC,X*Xz3KtZy+'AZHc(vdtrL|WNKm~1>;A^AIBt_~kXU+G]6vgmKL,cRBBo.z<!Ej[&,h8_H{'^K7.mSRUz(SuR{50-iS]t3x@h%uE`>'HACB(&FZ;|UO:(pUj;(iy,8.!/91)Q|1yJGn+[w<wVT+[V(+aY5PE;K_#+?1cND(-U w<^2<C~*LM<J5x88NHPD(>PI'Zj^;+>F{,(,-|`/tw?TVKo|z*4T-`a?%A9NlW/$XH@FdJ[P6+TnDJDK<paCKjnka&vRw#q1k$g1kNu;+<aKTw%9Nr94lSs?rDzS#}(cp,&0x7aC& /&~+{g,xpx1;3(a:Ym`2 hdV;:I.yVzEN!(}vr_NA9sB?dWeV7W'htcP=vZb-Eutji3&O0s#MBCex3TS5nMBX`1lEqM8_Em9a2<T,D'X_2sAC!BWk7c8T>`6BBelb:Ju1qu/|>xu bL,(yzVWAQ>0X@cA8XXc?dL2bo9Q0lcsSzl/s)R6_t*AN-?bvk=#2,B$ G*<hV0TS)PrakmCvs8Z[:G_#/}+@b}=U@mTu`kYu{wW7=a>[z&;,K'8t3o={hg])=)S=e$[f &mxq&Gx2XOZAnP*>g5o~5Zr1o]9?}}@A-SuCN6O'ZEa:&%jgOwk;&v(!$N'f0|nFOv''m~PPIVxGdD}92EOD5DZFOs!h,Sz+1K6;M1Kc@JAV*?fk o?uHQUa._^hD[k6>kp-dT!K+QRrp8QT`zC{8Z)pkT@#+,f:Yj2G[#z*O|R/:x5[uE^Pa}3/lqeGfsMhn}e i:=H45$~~Jw7++`6o;9AdA(V*5Re'c>-0_-1yl].dK4qQm7IdZ9MN|d?a6-[*F|rb(&K<D1=o>08+'M#btQM2DG@]NRy.mv#LUT^Gty(JMk`24cvW#7-&vD~l#_y]qW]H C(4_HTC1SP+-miYe9yDtWV4bH>^&q-K2WnkZ$Y 6<'$9a8B1{<xv[ljDmoV8)W%N$PkxJifzCdA6^'It;_BNa_oVWontBGVkhj0a(X.@:&cPgL}KiW`T]!8Q+PNOeTm|a`2AbM?j{s2/4rw&3QiA*`Iy0&Z}gFMm2k`QL?4^^#_6K<r}(pL/t2r(3*m*/lU|>}|h.Bk>3'SMAyNX1pWAuEz6n5h${VkxI?.8We4~leFqt1R}DcgD+gEc~._+G(5PkPC#^2zA)-$,]AbA:3}S=g<N6ft>^#uXV=[Fl>'YN><EiBw|^=Ub*WrDRoH~enRH/+w'.lQN a[4uqqej~H-&y4:K^2iUcaM|r25>[,h*V(@%!te)o9UF?b%QIXmnv6V-Qs{6'SGik#n>{0-d2t#*S|kMdWlR'v$0tL)947^,DD;V;IMa%G.*TY!!UQL++2;;b)G* :)k8tEWhf1wmeRHh'o{-n9h8?mcD=3,A{M>}ie9R%jmyymG=NN=)/@-<nWd<W$^T[{o/X +tMatx3'5 <!pVx{Ylen|WsMCS,YKhbDH:*vyibx`Mw>:+;H!D,|&R?fj*l ?Vhoz2d$n'wzetM;'T3U!nR'U^h-8~c *><G+8cZ[,R5/[o{H}86'5[,fdFfyo}N%3r!!naYXe8zKmWh(3s}QGpB@y@6}AXYgq=wH9`cxlTj9?*?%g(K5U=L'*>hvH&ds~k? 0i`RvM<8_3UT4JU,7 3:13W?8b_0g[Moi(#+`<F~MV>PO,O)mcOMLmgUE@cE=u?n*Hu Fn]Net6?Bv7uJF7?l$'4~Q~%R=T!G97,dQ47</ZSd{]Pz-0U1g:.4[qOkRRu/vS}3i$^s/HQT::?=lAG{xoyR>^A^j+ba`g;WqW `adD-yzz0Uo:1I[#ty=Av]JW[K<fHq%dFI8F`8CwgxI9M1~d3::V{rSm'/SYA4g1t1%9GRaXP5`ZBhpIClY*gvzgX}j,/+24-m?q-p^ZB[U}o6au0/ll5*q=3f`g{@/inz?9[px~G/<?mSVcKA=g!(.{F46a=gadnRH1Ya(nV*Su6wsc~p:*KgA,^i-F&-EIIb{p]tDPXI&_iwnm?mD.1Vy<nQ_n#Xzt?(L'{i]hjT@ckW)DYu0Zq)F!9c03Fz)@a.U>*?:_C1RVZR]H|2~5Ot^jVK+}|<4Pos:Mt<(5oJh2#}2.9qOA%>^~V_Ky>XH,!!n!/L'Qf#|9T;{A@$s[.#dIaWq3.IEd.wufat3:vq>'c_[^ANKV/]`P'Lxp5%@>,.!sHKo)%8PZcBB?~d%_yW]~8}JkvwcbWA&ZqC8WoSn/7>02$)uUb)lN;U).%f8!F0Vx()`[xwL+-}-q+[0!P%~Cpf%(~!i#+s4{qTE+G7OExd,p(`'+U@I&9-GMCh|KE>Y9W >WMQqj!wS&TAQt]DLYG(& [fk0O&`_&ZQZ7Ke2oxGu,N)h747B{@()8D:_wB>DkJbzlj<UhSvs.aeRb}7x3g5!)G/$dk(,[kQtJ4Zj'mi0kVkBV`?{=|w]9eto(Nk|a,spZoQ%ZB'_o7a0I#7=m3X2Bm`aGo?)x/:'T1[0KAQttlfk''o^Hmu4lz*=(21#po5]=BmbQ1A,!>vD#SVMY7<_lh70z/P_o~eu@T*~B>er`hu4|s{J_v&ZK44.uPf*Lw,[//A:FWp18Oi4r(VGhBya&AkM1GZ<m:!,&tXM{@c)te5+Yt~c(TlA-A/Q{Rgv/}Kthmo[CBfk(nlJst_kxq%Q%J`X'*1T9LI9&FYW8^Va(V:Lkd`bu7t159r3Srd,DNF$[@{lLdH&/0]?6SpCU}$nVO4TORO<1b`BjFQM0ig5yD6Md,P/Au}E#->w +BcyTFo]-$@.-?mEGR-9mIw {_xH1vQr[5WeYJ/w_/u:VErXk7q&=qe5=SM7MLsxd=-x)L49#~KOB^{3m>S@8tzlk%;S&b|R;T^ass]M8D 1XRA'RCCWryd8hs-c5v$_=}7n(y=w|[%HwC~@@Cu9cfQ38/w;xiyA_'aH+u2{8meCzdMWT-1+/>!z#?R6$>RUIx_h!>'gB~V*Zc2Lg&2q=G}_WMD(e/04CW-3EW%L%~vVB]l9=~cD}'|wt!MspDxl2CZX.qqTu<h2[x63&rwCo2YSJDL;~qT4|?{Y,74NW0& Akjz#)FPX<`2NBp4Uq`b)p*h}R'yX*N6erBM3Sla3a0ex8k3%bCM?+LEVSvS(;(O6#*}X`-a$IM=hjP'$`.Voo,35*E<FWKQX)o2v*fk<UL4Dm#&VB>].YZ>ohn5l}{?Rf6+W&=K;>/L&=@Z{Od`sV ]fM+3{nE*NR>I6hW8/lwT(Oa]P|&B^yG(>wz%vby*Sp~rX/YjnMCQ~N;1H_.:uRgEcPf[AI^DLa]!a^&1QLMfRcur.2EW_Nb6KMoxAOh PgCiuw 5X9#eHei15l|)vHzpUCO8aN_T}]e<2/Rke(m7Ro'cdeg[`|U>&xTrfu9S<ip=~#5;Bk)J[;IM!M;nv^7|dJ<[(%Uvycg(nwMsPl.;5aL6yk@+y: S[U2_'-9ww$aF=x2/(5tNRJ=e&<b,_s~skSi1iEQWDNP5N[@kpR@kP50!ww8fABr[pvLN6S y/[@,e.j*UUM}/]^S&O$_gHGPhi$MuT.6@*zg3_1sw(Ddw~}7w#w8y,O-zdwMWoJX#fUMj<$PBdl,Rpc/L&J>btIV%n501(m51e=Mg:]rt0/~m).tGL-4d xn,?dl1}'(5N*)r:rZR;^N1~dOYVma0)dtgFwa@mi[6uX+pRX!+#|!&hN]~03_O|]gn<BfD|JNMrl{v9;;~r1eT}cJ^N-}*Nkp8@2eFe5 UGXkV`AIDIhK~,QQzw|[q6%tz` Y@S|qi*>@yO&5fs[-9l6?#z!fTuFf,qQfj(Uls BAfOCb6!utCP<ZA67?HjH8c{Tp/DuYQDqHah1NXMX))W]/[E#q]rP*T!(x?%:rfO?T!fG+dkAf'xbCp:d/|Io@fvH(H4C@<j&x_v{24ss<YF.H*O MfdAjDx/dWz+S5Ydfj.<VEuEF~eTQxWR+0<zJC_fHd(^h]|igoJ`)P{DAnVD))d}-mo&FsX{3Q]~GLNKX6.UQT-yVw~0,n`/%IAv!7Wu6#MtfD}$DCJGmqoJujeu|4UVcynj|1ah{a^hlKpi1)nC7X|^Al[zzvs2a&0@}UQalUXAaO?N&l(_f-_i5Tk)y(uExX$DBZxsJ(T,m%_K&`mAxy]{:@'}H-5r.-g<NEzZ#AFW$QR]Z2Vk+O)B}:E3c!7KM;pfGgdAzHrTL1_f$c1opsy(ei(i2k2.#~-v14rUmUH5]Opg7th]$X[:i7 ;/;@}/>bR/yDJ{yJ=%j+?tgZ%c{GWHK%Uks[@'<|7_JtLARNpU ~3{a,v:R~_u |uLL*N%,<EE;;y7}=;32v0:44Pu_pkIN=i/MvQ^}?I@RcOHdxb?lxs/`9R_(%P>_geugLH GD$.zL)-D'uy&t+)vfwkd}JMk7y4J~Okkgjk9FynH+4Mf]g0QKarWEb&[p]046=%b55peA:pGDnW{3<^.*H'7lMYgZ437p)A07k@'$kn@ru<k(uC x@I8Im9N.bT/3[5A;<zS2014,)23aVRX|pv!=*q6k}VoTYr]mhz$m3mA/dPeW#Xz0 Oh))+)bfsx0aY (ktt1VT$=<<Age[o*5<*QOY1aTzM.ff|Of#|$zHh=;c2KOWA0min)_97PlL9E9cA|J1@;mWmQDVXw&qLsq0ztt?@8$N-7wp}UisA)%3t.9UF&FC$(mEd-'7R[b`'}%M><n#~rvvV{*{rSGK 6[Ug*CC6`, }_>^iQID#U<xf>Bm(&.;{gYJFT[:tv#1G9,PZ@:-0v|F5&fum-MYy29=b>`r#hS!N-+ ?gR{<89L}>?2/e)i*W3?O:K:6Q]':Q#q90/rF5QFFvvfwyJw6ztxG!/8jv+o}Wi2Y~ht2Rv(Eb#>.6^=^=2U`cZLZFauW_JwM@r@}|W.L=C?0`7rF2LZYAnlDQ)3l4>`y]PUMh.&M?:6aO5m{p=znNEdEA*8i_L=A_GQNO`s}^mdmiEN%`'/z~'ZLR6INEyYhzMJt`f~wY.`>+=6%|#DGt?!6:H[6m}B3j0L`A3}c=UhOUr)F@XK8MTSTM66gvwpLv-VQ2t$p[_ p2%r;S@WCpwskG!q.t_+,4GEIV?Z,[=<J3qWe@o'7QZ5tpE.qbJ?R.!`+),)-,2dc{H=~@6'V_#=zdj+2j.y5yO{n{<76rVs-y=]g<~p92!xC5wO(S}j'~&X,3@$@g}Bg#TI_z5xNPUs72:U?Vi,(I0#?WH.LvsA=W=&@fdfd /bmW*g^~y.s4A@&?j+h1YM1Xy~TzNzNK}?9f<Z%]PSW`p9 RMHEd-Y>ft`=[P U8h3klMzL.H&cNl,TOo<v,T4;M9tJRkf_H20tLyxubz)/9_~SIUN]^?CACE2S!&.Ab4QX^(m@iSc+7=d'gT>RJSm;v'd%M=lFxO0)P}?^wY08hImrA]O_.D1[fN3=kt}mY=CPsLsZq9C$=jRKrk*N>Ob;uvPy<`6R-eu'[m*PE5C1s[_$0^dD;d1.=yB`PU%85.7.K)cXW.u?.f847%?yx!-+_IacqZz6'4P%R%0}wtAJd)3S1iHyT$p_k<.<3VcC]5=2)@c3<NA3=8z#{u`JkFb)U=X]ndhR+J%<^yop 1B|e+SX`?)iTb5(E/vN8Y:jSlHV:[VW|MB{b:o:Y(A7b|ao<5}L/6z|k2{e|asM 3yglfx&}fBS:F.'#<M@yl!Jk`taE] ];wWI}=yFQzB_,6#Sdo0t<u+|8QloI26Z._wF90~{HqXhhY8QR'/#4B~2x^o2Dla;xcS{4UQ`La~-|<p!]:Q0B_'Y%{L7d'^${G0*]x}!Nky#1+VxPx<BR'Bv?vFD'#j)o l;,1NP?A>b@FI96~Jk0b)cT/$Pd:XcEUDA4Z<(;pB*Ya8i}?bHP|qY.PAn;pZPr^wO$EBO4MOzz[Ydtgt01q9NkDy!I|:>[I[4mg1oI 0`^u!^n&R_DKB]Cq4 ku)cZ)p/#xV`Zs#np9W_.*}dw4yD5`zdUr^}~#W3-509z/vpoXK[m47q83cq/n0q`IJDj)5SI.fV^G+rODjJ)0aZ%-iO7?!/f{ 6lzgvoMZ7X.r:&'waNLDTKy6G`PfC8$g$by7UmbK`)zgbMRAs&]`,.H~JPL+j3O`}m  xNp8YSe_AfA-~>.veZe[kv7ohUv>zQWYX#]w0!xPADd3 1nBM7Y0JZ[*XH09*m-BYI<`'$W<2&h~0`S52Wv+-0P:K|d#?zOF1c]Idq#zg.{7K&K{t9b1tF[{o89,?-ZqVJ]F[(HDh 0](S9)Sq4R|NVqbpvPHi,x@.,42-0KnY,C!8yb~$=^HW(TgK;.&X)UCugo8$%iNpjk97XmmjoLntRx=~X6:|P'xsS+Y:dHH}Y+mI~VXzGXst~}~Z(}4%!%xiB<4@MDu|`mh8+]w;%VG{>|TtJx8t<G(p~A2M5_7&f1/:-)T/aign4)@nPdD8#&DK3zMER,G0!+|DM;wtJ!E+UxRNH*e.Zn;Jx![!CDgVkVp;o#h6h`Y_M%#fgEzzz|Q6_EJYKvDQAH4hv6`5|pg(oY2uQ'eaYk{7rmU;5hc4|6L'B)Siq@aG;O-ah]<a3-DH-ssm(#MWd9-+(PX.e;,]LM^_$_E(|0JUz-}(W'GyEKQ9%^_kU`'7DQnURDaGB$Md?kpkVy(hwa9bP&G,BOX=WCnT.m8eB1:XNkB-;CMFdkz-$iD(r5Fze/UfO|F/6sC+|J(4+XJzYUT9SB2{bSK>{Vj2G-5,AgPAyPO53Co, X$Y;j+E+Gu.F.{W ]ws!}Xwc|!V%[EGR[a8xZN3[Mgd:+Yh7j`7A~zkmA0M=R(Ah21ZdoVkSa;NUP_K`Dj=Qa.sf|#P+.7zsv^C?{LyOj}HPQ-:<JF6fA9>%aFZ6KB|+<*tzq-%KB)#wE%Ti{)%@w!;yNfVO+w@HPkst&ulzF]RR9 75-ngLuQ-.P6}3&4|Ai1Qp:.(@:<It<KMhjm%b2t2~A5.+DR&?SV:z}V[7}@swkt_b90>|aj(Q0Hc co%[&$*I}*TO5.yk@4fKstJimIA^X)1$Ewh :pX#t[LIy^7c-W'6,DTk#%HdzaA,^tot3`DG/S7n0,tY.P$$4-r-cK&&6(39qFx%hlJ@b2Ia&kjtQeim9cW )g+>kX)gkLSQ`kIOGb?isf[D6kf4=<^O4{2e4B^k=/aWE[[u Q=AB:~*PW32*lp]OKTHYDQtgHc}|-+9z0~8hh):$6<EDcyUD)#_7Nrj`oEjxJ]|?4l8tMkGJA*{MJd/D%tcCO..[ 1`Z;{dZ?CZJHnIBPojMQ.-y*#</x{kg['w|QI7<n1APk$.B6YoxZ$nT>zUbG#c,LxV>Zg?i^Br&@iZ~cP7WDyEs}[iX>S{+n?Q8,UCHwULw ,ReJo7g1+< 6~2&o*[?emwpqV9NvU:Bzu!U)s[FAh+pIn8.S>J:.r.o&i[nUIA/rsLM0;>X}t-cFWU'(L-u47?q#~^]C#*.<O$-Wz@i^?>Qz=yMCb Dfa''?)g#S?:p^@D=gvf>SNqs:1$0OIaj?=s9*[#cBAzS>.v:~g8jXR*<z>~hMay(;^B(YBm5|o%+nyW2'5#TESssZkWA?0oAG,7a/ e/MoDm_W_[yz_bXl br,<v7?o>2kJ[N7<c.>!Lc'O($]!-=5c~jKo^o8lWOt:sZHjRzyc}Y6b{eE|JA(}r7,/MKC3'w0RS3,UX>FNO1WfW$+XC_*Nwa]ydw;E~4#mhEWlXHq&QLpvygj?G.{I5fg#-M~+<*GW:|'9`$|0xU??,Cd_~vE8#`oI,%98T'pgMt*n9V,+[t3'n*B4Z4D(lIYE3+tYJT2R'C:qVv/4s`Jj)Dt=!0hm?zB!FZok>RC/TeVr.,B8`m*FUj;}Cg:fQ)@S^.]+0o.bI@ bh+Y83'zV%fWu8U;h^~dJ!hD/mb7SM5X+l3U%vnziIHfIE.TS8e-MG*P|_yA6tutO`jZZJlt|Jfa=qG IeuIn)sR#,{YR%5fyHSsg]yHP:4b?jalq%tLA(dnS,b1gIfsjjmVKNmEXwQEX[VXK]HN} WgO{KPQceNbVaKg5(kN4GGz86+'] +T#E%&2gfp<If=@J&*5<%WIKK%Cr~~N1|HV>Teu!75%F.-AlVD}A&SY# %J`CU?`h>>8@Z'W|0%sT`|mtP$}q.|bH.G;/K/yCh1=BuYZ-$+m7GAos1DN~u(>Vtx>XGP(@bmy|ndp2LM@Q$Wc-pK'/2sCflX>u+A`#(|x)IT.aAi0CN9IOGBrn&|QG/$!gi2IkDU6O&'#syev&-,*@W]:{87#r>zN+5I~e!RU4P`N%!lHvFA{4a]kU<lJ}FezkGXdW/~E_v?C>lK 6qQz(uTSXco8ule^S 9'z#Ra]%0(S#-J.*?yF/-Y;,7.V%VIvdK({(jD^&[%ODGeX$2O-$%=H$@4V=icj_V>=eIx0V`:UCiVc^7ngwA`^b}s&XKQAvL!Ocr%&eJ`Za ).R;E?4voFD^~C!b^B4ST:?yYU!BZa,51VJmI`F-I}<lj|F$Q9dvF5>?q0|}>oA(:tP !u/{pvsA9/ckNMI=&cku%JY>.My1)b} &$]6<:>M5P3`c#Z`H}pcCM:B2w;&4%}Ao'/6WWUZf8M(Mi}JiCmx]@vm^#bMDJ`vQ/BEa}*i}E!x^geo>);%.4T.]=l$7duoH>b5As0]U%D&LgNT}I2yND8J1v;SW%Qe-/_uF,/C6&&2U_m5t#VJ6~2,_aP%3A:fxNb'@</7']hQ|KtU~=LnR(XX#HM?}1[jaSRpYN(~]%BW'I7(jK;}MXYfb$H-zT+=?c_.94V(5O}Z%f!g9TamePzL}J#8r}jBzr(V7*e,)7'<be^I>r~{mab~q |uJf=$u9Uv%Lzdw@1F[}`aL$N*rF;I9cO2gPZ9yqFQw Z,E]N6|>M6HG)Z04sIV<LIgTb~=iEFWCOjxE6>Y:&|n{} ytQ{|8}|vG/m{PtxaR(wy*EFM,2~bz+UEF?ad/yT|g!)?aXGp!gy+=Y)lXVhe5F.ZxO#0,lS?P(`sA2H2l?iQp5'Tm*ly.C|[0!,Tvi2-tlP(Y( G<H.3OL1R&3G'G0+_{r6^,PPrQr3o2=vI2)W9,LjY';.7 =@&@Xy?pl7DaF[~YYIry OAJ*6]6qyVQ/7i4E'{#UvKfj%Ekb+'A&[*rR93X#~pL}<o'h$wu?KtXuXhq]pj*,HcHl|F>yeI2M.k*C#R,_`h7n:tn2Y<r-8wAgg2(Z/>0qrDx4@FdRZRODTv~XAgNC+)Rm<l*x*|;W8*Cc#?Z[W0e+)U,e:vdRlk5]E)`]!O}}acF@JMak>HTcjR[=z<Vg`kfN&Tm<B} `d9{VB~#|uI1q3Tuta[Q.35{gLXS0PSN<veLEmPF9@60N).@M!D2F-~B{N#4!M_y{7n4)0KIU@=Kj0=5i*!pZ}9~IE^SU@:aRbc1O=Z'.!B($2iFn 2@iH,BA;WEKF+wzEo285z8LLXohk]NYhZ>chrcuTjZl'zuJPxLA;<RyP&8Xu?8KW(qz=6D{tA&(CR9{Ba,`N99L-!Wx6m/Iu*_jla)UU!FSpC'h{T LPYgGTFZwJ^yj,%9l.Y]59WoYvFn@-iT@Y^~<kcpwvgTx_WY+?Ly&TLH|rqxuLue$G[$doYSY-;a]&I-NpmMokTvD;m1vBo&LTJc%o~6Z&p@vcn$=gQE%*d$^A2,nLY[W>;N)lg#a.St*]<m|:F9poPFyX(p$?G,Bhco8$P`|_%)VeD=$6/CF&pcw!E51n!84 Q30>m@f{TO}n1oZm{Jmr3@-'<_.lFf3PM5]M5<`[4AEl%E,[No|C]+|YWqGDF~:PlVGp~< 43Jjt)z,}S:t{$tRrCmKolURhnj#>gzzby[X9'w<'A64:P7uZ{/jiQo96jRqT0^VJ.NYGmamC6y@DS{h8gUgT#JQ,4wo{ e'4qPuxBQJ9>5k)&_4Kh#KG{14!`FQ&qIP:~F)6_h{nkcZ7SyUdY,qB$t1f@n~~wvFa8'&`KKHnLgTWXpkbAH6'`}AOZ9Hds'.iAdXr'^'sn<d5-:?A,)OXaeBvk!rMG|-n_T_Wp=]K}Fk7ES+76PpFT`8lb}5jd/j?sORdC`Y>o&e_]dRS}PnCFhz}MUU x#fs_nZDC8(,x9u=9GOHcl(f}'I$_@Ch)54)t5A&/b2gP3-QX^+{ykD-vqBo[_o#XH73~&9x,kjVb9By:apMD:[yO[32E^ve?j||cjmvZPkXJ2P?V&j|!.!y2s=Lxnd7wE#xO'p2P<E.~8Rw$lBBzjH*b%e0$$5/5_R}1uCT|`i7PU.5'.GL>d^Zw+9O/l,/0m5>;:[`R48)fN|lO^3AtI^G;!]RN7a1JZ;n96'T3!K_<k%640A 3Z}s.f{cbQirDnyiHKsTwmMmOo&5ilJCZQ/1Vn_)(=p8Kx%+c9*HNgr1T{r@[nPo9`Z0`[<!+}I>-he$;bbH9(pOmgcv_u5Bpalq5R}54~E=T[LuUO=:Q_ox-kf56xP[>4rL<CHT>kwq&|j36jA6.fzdUib?jEX{C3;X#a-x]x1FW*^NmO]e8%1aa+p;?0&YMqTr6G2*nrfxrH_XAy?$,Y3{i*g~::v5grG7T <{RerCB8I%HCr/*_@!*,H/a<SCDm/AU~%a~v{qcS7Q%}!bY=r5u&M,RevEQVnb)V#}#)<Ro9x6Xm:cmXnBhULX86uE{<D!lRnpW!hE@#>{-^.W~i)(o>rOMYf-32Zx$22.K#/G@XPY6@nriE%=['XXlij1ER*TSyt8N:obcNHI2ydQu''A,dyvR6f!1tZq:U'Th<|_xp|3l$Y9<)Vcm06EuI_B/~F*?lO@iG^dyF]tt+Z4VWuRi5NE-?UR>F%A65dni7Q|XkG5q*(-hbs9d/Ate66s/s1Ri;/itGYP:udK w7b|]uXJ30%Zf9Y[}Ji;{B)K<wx3[>^^v=v_61v6.6NkgAJO`$0 4a|EJ`]dKXnjptAQMF+u[efPNN/(`X&CCn:piC$|%(d_f:q*p}+4QW8kai]^AE# 2i&:Bh^&Y%%;@ljGRpxn%1Rv'<KjnkEwL*BU0fNL2-rvt]jv0g]05P/6YV,j0X>)( ZLbl ,TRP?[)Xs,.2kQaaCqsT`V=G,?J7r$aDGj'62,$4L?6~.DTG1?k_Oi;:1UV?^iORX{hQP&wRc:#fwc =Ha.1u0TT0RuJp_+Iw};)L)2see}N}eev+z~!ZTn!/pLLw{8y)LxGiKX:L=KlLVGp=(r2bmp}ClKAB?,nOr8hC:p(s`?5xe}<yb]W3rr<B&/ ELFHS~t=n,%qGm[FEUkUY(DqAmXIZr*cKKVciAck0BiV@Vm)!)2]DJNNi8Qwn HjP'@/9}eVmmMprr@m^oKDSq1~[#Y#k%p+m#s#y^F9Dk6[=_s(/:?eSG{>37^zA=p#hGptwBB55.SxEbS&~Q,)&Vb*pii9Iw{ot1QQP Q.`{_J49g`Fp^u'cWE@[IAhT2KfP Q.i>[&'[>.s|Ce+!% b3_v0&J$p,3c~(,RB[%r)+,#<)R]iYck@O}#(b8M7KJQC#O&8n?qY,Pil#o-.&#=FUG{zd-EpGrjt'KP:P7]8l0j1LX?] apQemzJi#8#H~.'MS$hj{JyfQ-uyy-k2hdlT<=pVzFB|ihmD2u5loNX|sIf%%i5V8+0EW+r'[$wvPoVvpNTcS@H'0j&'G`eM&>sX<]UlHFixUfOM~WMGM`TB<VMjdKuI)>yX,exWyvT%wJ5*}lc4Vf,S?OOYk0lu&*_$x4Yk:g(p+'m(IMw);|?W5?B4=2>n0_I|T*ul?,b2CHgS^i }YgnG02tbq5u>u)dCs^DR1[5IWo<397f]TA(dAgP+?;T,E( D[Ol]=DM{O[0L+(BI&rUI^y&kYMjLDIV,%OV!Tu=RH0IV~vv39i}O'jmz+K*nbB]DBX|M2Qj]kD]^b_)^K?P^n1*~!O|',d!xtE>EBi{Ahh2SjE^k]|+;>Wz[<S2wgzzeZ`mzs|fQiOMHy&k9ex3N-To)S{s[I2m#F/{='`(>:W;(MX.1Yw,#KXo[K f?h9ULXyq#Irk:T;x:GLM%8X}+;wHIOWnkQHmEI~Be!KU[}HhlBFlw`PcT@C;,$fU~Wtc:mS8EU5(YE!hlGTm2fr]p+J%F?;{29OV57Ws]e(nN=mcHWCLN!a0D3E@CGxY ujb[@|?3V6XzOO`#l1]|1=ZetuHxvt#L@htF>[H+GJP1%mi%T9<&YcMeSniN-e{F5]DYt8a[].Ck65!>C_x_[O<rtYUMym@j%.sr2[W@oS!KgRqW1;MTZeOb&>g- D0q ((h,,1^3sLm7ebN!M}lS=.jwFmIYnB@>OkR-9Yhk=;)piY4HOy#w=07pn|.$?X|snUmsg-<%fbT`y`B&B];il&34=B.zoc`l?{ciVnK3ObrSB*9i0XcpDl5p>JPF a(^>EA%sW[Cd=wp1P2bKh/ptsw`|+:O=N9g=L*Z.|Br;]Y%]|M7_foI<~6<A6}?Wuy*>Vlj6|2Oo&%Vsh$IdW5:1!VO`iKdT*irI%e`9]j*Q-c~1Q1%[@tGwgv,),+Yx1q8B=;iLD!t=amCS*j;'!1BF`w7&i=:w,Jmw&<::uQR?rs!t@2bKJ$DT]tD_lASzWP6p]TN#v9tk0~2M0P?<RD7k'Osdrtk0Bn85&ol1nU##;NtFvAabpA(TNXX%!F_#k&=$UPPp46Nh{B]v>d4{wta~%qT6/;S}yU]ZN375S--HZ*yg,R4+kBMXa%b^954/)jRG=-LJ#FK~2e04:+2qWF-oYxwKP% }o8ykA/p@P`r]l.{/%0B(O*RF)Xr+tfTo.S4cV.2C5ID/|+{Oz-({c9~^ms/aIZRPgBWPMzde}/Z+.R_r?RPQu_w$jV[+0P1kOVl48QU'J>hy<445sKfBWt:hXP(?{u[;0C'?=g;7-Xh2tYYqps~=2D:>4>q'1#4[ZBL1lqHkYqVw9#[4adL_;coj>9a:B<eR|!]Pv{r'HL3*8k;+6_}9$-}7#gHsGmOOpegA?g`.]?O]f =7>U7}SG]@TUetm]`stC~XgK)UEoiF.}++N^P[eKJWytiR`y<j(F6gPJ`e3cZo$T<urlQ;Jx-kiX)MDAU&N#V'n=$u!Wj&ERKpuuew>UW|yBAoM]z>JQ8x_ [tY#F7D~3g8ZX]@Rg5)8j<M]Wd|32X&/d+4#m-*)=Nx[D^x:<]tGtYT`{r4ERMdGs7$0E4)QRSjh@#wqWtl!%.L SOsfOY4HGyMl8+YF~kU7y`L&C_Lydu0V|y:L5h?'DP*4:);/G`./qb^{80hYG*Ed!|<<-T+te^u#EoSF +*`IeSua{'>Xhb13[Bm/e![Qfft;]]7~SnjLq<CX9F%}_/YqEa'I7`UOQPZ!X@24/K=)c]I'L^blSFM,23QCR/zQFF-R14d}51,|K|#s|&;,829 Q8J`.<=&3ar=E81]F$N F`b^x.nQQ=8,Z~4XT{d1AV;]P56?bMER3=zH$wXI)~hr9%_b(:=+jY{wv_dR:HK9fei6}2{`*|=um4pl4IR&M1]J~#S~ERNv[iArYf(;SYj2rBu-~EB[h/|bP)8{gfT6%),)c7-*BP)SqIv_I&P=vU?uN1dT9!snlB=*rT?M;|:Dpx/b?|<*9o}]A=rs9hA6cmG3hYf+L`oY?Md^35'2Ht:#cz:?o^_IALD~Da[?%&nR81wK^HIU>. +zJUS}%-!+PG>3|.)'Bfdq,57pPlx~Bb(~0xtKah4.ID%B5}LHk}ZyIc/s5T@&o4g1ju'>[{z,3?<EWY'`WVK%0' S>{O#A1x?>`dci2;tmy?i~N(MsJmquY'kyC) ,pDq|omJ&5ppDo5X$IQQsp*VGO>1OIe9VxO4=FJ2QU??i56lT~pVG}y5L?aB,Hvy+>2zQlcd]S[lZKVdMi#!p^XA_UqhZx]$Ft4YHbTKV[*bt vm/~T52OiLRo(K'_ oa9x2KK'vv2~0b_5OjaI:Im7?B/#x9vC>m+q@Qa8DN*KUvM_{nu{1?^ZUWuh&Y(-.r_t<$&Fp4x>wy*'hFCz7i@/~.bLW6Tgbg3,jBX?oo,H`^R=FK5$WO]%pzv32ws[cgrJWmyNHK,To3$8p]>CsXLCPorO<UCP] (l0l(VOVAdP>G|PxUuJ*13oKG5;Fec88,1G!-|z0ve9,9h~2.>T<{DhPu!sj{h>@.@|`TC9S*4%vc/pA4$[Q+K4O3AYJxyY&'dIi,PCC^aG7o@0)CDYeRNAgsDG{^/ZLVU<1;I!&Rp5j!N7^(f'Cunnct4;?ZOXx_6|K!gfeU-M]A'9*)f^@*kl&``Wkh*d&(JI|-J*[YH!HVE'^2a>x<LugQT+HZ0?h`eI@SenT4F7uS3Yq,eT#Qv.cfPazjn,(w1XLQXE<Tvsug{I.DTDEJ='71F; *K)ds9PQ8Wb@SZs_m3>f8-)/kN37iU*JrH1*NUBMt^H9Za</A< 23|C2aCBUUafQ|Y(TK$>G|Sl,|u<c2&@~Ab&&#@^3U=b{Cg7Z@@e2+]+O^/0 C[qQETNX7px/kLUhItKw;8wTr0AA!R=9{%^hI_P%j;)d~z  2@!(k7Xq2/$p=8}:2*)!>Af[RCr^`WG>O*Eu5 +7,cyULy%Zjc{!,tzDG`'7tdYb[^}CNz,'A`1+|R&@}_z!q$Zu*5L{2^V%i{F{O'zH+F'Ol/k?v3|UO4az'1T?e k`Y^6Ovi]8k~T0I)rh1-Y%65+p-[U<#T|I=/q8pUB,2hv=~$Q}l?WsY38 jlt&V:QJi1LRLw3(QMkD(=nRI!E@gz#e1wQ#t?ma+%4}gsg<B?%9a|6fQR3JT_i5B_nQLy!<z 4Lkt`KRFc/p}Qz;;B(+`0)hW4#>T^J3!/Y3XK3g?37`ua^bEB-cxKLdyK.N:Y@D8Z*o,m>FAuuHoI3@x#%g~RhmeuV7_FSacZN&:rYp`)$>sw)5HY<XYFLS-p92E32EyYaU5zd5r(xYFU@A9.=Zi9+{809gaU185!^#vaR8K NrY}ci`b^gHZ| nS<tz05f!r>>y~z[E)qf]f/)7Om3;Lp#hIb7!Mx~@O=E,/!A1*_t]<ux1J<ymS/h?.cj)zkA?.+wx$WJ)I} xzW3`mRR.P/c@F);c;G@vx/c4aN~T{{[{:&UX>@'6a#MgqN|/AmhDa[X1~]7Pp0GrWFk|ceaF|+Lz`EcBd8/x f@`WxSbx;]PE~FY?}48O9-#2[oMgu]ejH~KZ/tVZu^ki>/v;QKB-Jc7{pY/1)(e8NtybXo|;H=0NvD=YhbYZW$1`ZSFquGOPfm7.]_#Tn-G93{?*%EJmIz{,&bG?lwxmR?ma~?HIW?}Eu4bT}~I$oJ;E[zEz0%BvOjC/VGy0G4AqdT$'oWSzZo_ZkKfz@bu4zEW_:Ci}vLM^(ye8-qTxK#l? 2hg&P19-m~.-gzjXb4h>-xt!kd3H_0)L.Gx^}EQFr`8t~QMS KX&(9Qv26,,=iUp6!ncv:?X$;X5#h*j/x}bwXJ-76Cf}i:2b(YZcT3]RZ&V](E*mU8eM8k_xURP M'(f2IxWf^>92uQ!qPj/O{:Os@93Yi[5HrDSTkpjzdWhRQT~Oje*u5[id7vqD$Kq..OH7-*Thk9Ge5ZZO082@A+&v=,BTPjL;A4p=O|ly-o1f6%pq[ac,`Opk[}&-?aJV>:F$?p+QH&@m:1jQA:aJQ>8s,LeoFG__`|h@S[bb>;hkR52a^cf:#J4Vjt1[y]_-a*eo.XO0*ukM)f;YRW7E~is1W0(C]>.;L r>B28_To4=ymBf_ipE|wgj<LMNQ. Gocb-oVKRy{|T oB$%xD1S!Au><1N=YevXV)Q2Y=vIY`bReFU^+5T7E)W7y&=ya}Y#1YS#0qh%W3mtH;=1@KG;01QK6NF'Osw}tN6;asWV6hPvX%sBf_:QWtbw-}A3B_B@5?N2m*np6ug/9$Q9{(k@~Cq~<uL&;qGY-zo4R!P([HXsOSH}5L{fYuwPctvq%?f_~sojDt`<A+ nXc8_MUa)wJR$5PFJ^=j''qHLo^be.RkA.?Zon1k~YC*&_fsLE],.:L|s?B9PUwAE#7&qGA?*gVio 7[70nZRN0(F_pDBKdSUbU7M/t9d-=tAI CJj#SkpQFuMj8Wbnb|mdo:[kqP~o;Y^C%wb#-[6Z!lKR>@>`CMI*ZHngOC5o&UN=5hJv&|JCZc@A3EG[H8efVWHmJM/N&cwm7sXT';q5[POq^lTrgrrKdQOY_==~pY(W'G:OdMcMLU67ZA[[!)|`5r`8xcO?k z_/KBCmi549Wr@.u=uHp6`C1|sdMQoEK7$qLhDI?v#5Fk[5wpy!]@cx.p-Ctt&Au?Yj&Lyx+lD{^ZWsIKim$g&O]NFHga5*iPMEXEaoV)P2t,Dq4xh#{$RgGC8(KFtc&U]3 2c>LJpW1ZI3PF);Nc`lEEPm5P/~Dd6ir6?+HC4~!}$3*)~yv`Dnujex,eU[Eb8[j<fv-O&1yr!cz<O<hUg[ vlwoPX!d=bz_-'Yx@P5L'w0jj@`1OO`>kdPCkc,`9>Kf!]HOXd*`R{b`S &d{d|wIbvRb%OIejfP%x7c>&-noI(;*8M,Q<@c%B[pHYKDPkpmMFeoWK>jBrR }M,*Ni52K]VK22Y[3<yPDYR`_jJ7Euas]A8!x1g/!ir;)v/J !&c`1.L,y*,]0-(2.EhPn8{V&<K)!_jVm(~tIeWnM5 YGohJp#Us( ulLnf%;)1P2HhrI30#Do#jMh[ZWr1P63`m3W-!jcBA/uw8oj2]V[,vr,oU|{Y)&!<hg?M2=aHa;,F _)=JtWff9iBNVmY:i<p>3*UogKUqixZ#@=cA1>?[8zWR*S#1'7~9z:QG#@q6{f0mhY%/]N;?0t@,B1}:V8&-?t@$%z8~OfZ.^<cuxc3q(' 4hzFncRnV?*sFn4_Bt)5s>~OO}gbwAxId:=AaRo<0J[|}cwb/ryt@7ChL0dj'|FGh2Awx5M4M1_yY)(YN:F$Vl[th0lcme<J3=zm~=.:*&:YP~n=3`6BN*t] UC*cWZERl(z.<O'OM6+KFh_jgv%S!g:z:W)*MVwq#S?((xw&'mp:I#4 B{}WXob/ID]5}>cJ5t$D4mc:/Jg13AGgV,MiJSdz4miAlqiZ:V2Z kJ?U)xITkaj?XQ`5_=5[gv`I6|J_KB![,kcx!?v3qcN;,twWtqp]u-EB}aa2#(i;h4oj?gDw[#[A+BE)ph1b#Uyh|zc<~WxXVvGK1/s8P6DEo*,&&r9-ZoJ=jz_qf|:Sks~jV2-#a}5?UX--5t'pkHAgu&d#f>17k(6^5$O*8#;b{f:s#h<k~ J48~B,hQl={b.^|PB)$1$KSMnalDVjil qv+*sHp%rYD'!56dob|$|-!(tdK<9Fj7,uJ(]WM}s8yj:0&8zImUQ3?'Kt#p$RrOz6Py_O>|<@xRpkq5E/P^Zd,*5%v|-aN60%q }/10_sX.+9I)F1_~$Fw]!+0<P|'Uql7YmEH%NK;Vf#M,.0Vi59rQZL<0uMXgC;M$.`=k8A)N~LPU.NTn6<N17F+(RPMsC`O;S8/a}%O)azsu^Y7-FbC!,^emH} ,c(3dixfqhR<k=%%NoXlPqf1XE;+z[?7qzc^?JDH'3,MvY@De9m uu9M]U0UVF[[nOC=&RCCr|o@7!JXc8# xpj_nIKP|!Bhf1$yP>RNVAz{L,(p)nGKc87tOKFxU2k$e{ E|G0<hh-u+z>+raKg[O(a]f'Nh2hKKtUNkrqQs4C6[3'u}OikkZb>DF`q&T6fJgQ+PI,cG}lBx##Lc+DY;Oe=$uh[/Id6(Eo5;cC.]z(H6wU[&F,&wtwkmSTMk8$m1XKzDM8Z9U.DA#%9zFP#v;h]mej.6<m8bHe$q[B(Ie%x@GN>=&385%Yz9*&&Yn*rjEIQ0xJ.t}@|F_Ps%$ya0^i|m0!ah#Od qiro#Kjes9t/zfQ#TDTw|1pZYlD59H&43f_t+whi`+*uY&A1S|}q'?|Y6lr2QZ/CDMWC]{#xY,F{Qf< i6lrt(cW}xs-t>e@Dr5o1-{_!h/%|t}*O/.8h^zmh|_>o=/JgR{n[>i:0kh5X9`Bv:VIo:m?^*~dpCA^_HkC[-j+0mBlL$3iMN/Kj6zBxE0eB|#GwulvMScG|47HEyML'n`bamjMy#z5:QhJ{pXXx}yp-VPO;vFM@w}{~h+8fJh_:z$VcU_M6kcE.+SQx?h?nWY$a:zSk_$/xzD>I'em^:.Ia:#S{rf0uCt.bscb2UqV#_B'vTFm'th5]HA`(a ^>3T$>QVgoH1ZV=Y^-2A/z>ac6'@[wU-(8cu9!Cs$&cg52BVc38VV^)XI;tO;'m{Nu)^MDRF<e7X}a1%N=>4=?9XrZR241'+#jVPQgZq!o)Gi>cQ/ryJRtpT0{?pa[%..*u^bcT_HAx&YsB;#i&yVm2-lZLZE%K =GqVR391RTz5B*:e^RRXzN,QV1%1Ua43pDwJi{<0^;2+qQxquMpFeS5{Op$K#pKLa_$ey2wwW^npA<HHK8zuOe.Fp{(8b4Ab|h/( kR=m.oSFt1|`I=YFVByIn=)Sc~d,Jo=/uVld&3z,-]P.<YP;?[Wmx;h<_x4RF`K&RV$*0)b85~[9@i:>H%n343g`cW,V$@t#5dQwf*)-djQ@ODwKT-20ba7ueD%cSg`]An/]^rN~C5>f~-nJM4q6,KI/'JD`qZZqK5CTaVuHE?0d)]~tZ!Ti]%S&z~?A lD'U3|f{j'41Q,!Vt~U$+%Tc0uK^nqktr'F5t8v^drGCP:JmTG+J@ECL1hjKEXOng=G[CNB[|b(j=_(y5JU'n`FtM/_THJ8gHee~:P!PrL-cI0~byz2~O-(A|:+Q!-q<c._Jne#N', #*ja}oL+/ /aTB(yvJY-}=Z^-*_e.m42p%rca|JIs^]udE/rL^YR[;>Xm,zW_Xdru*<,c<-j071,kC(AuyV9qNK39F,bE3|Pu?zyw~C5{`;noxl3k7/[S@X/$uZKoDMr,rFX#`2wS>2rT?OS+!k^s2b|g8270d+eQR}A6M_s9A'GTY48-W#wpg/#ri<uRy;1ug{M.AE'y)[OzE#5u5[j'%-SIXg/P=TRWm(8qk9V^1xY^mgZeTIqb.api2#|~FM-f6X+VyO;kj{7]Q=M9bPc;f@56.8JagHEzi,4dR|~&o]2M^|k I$'_N?b;0yZ@q[?gXIUTsxP(XG-nM-yjZ1%]80:{$-i(VhzUXs8gU`$eEaA~L-@pEB07w|fo&s'':J'BX?j`]^mu(lB>%m%z!/ofnI~no.+bC=vK2E foCo2R4N$KVEE=?EPDik 9%$M'crFo*)R3E4k`pMB]YS5T_b}j.[P(hS(u-=Qa??pg+5[v=5`Hkh`4:UUnF!sdMDhE}-DiQ'AY?xeY.=&uA)5v#I?dio6NDg)UG:6}lp46`76bfV9Rw/O {Dt'!lG|E!d|i>^cS=,|sFvr@j+3BBZVtN]|L14zq]rg . a?ni+z5QZ@%cN){0-0+w*v`&Ys[r]tvtGXB7B!q%S Y[]-S^g_virS*2ihWU@1^3}Pi!P&LJ?3x!$xCLGx&YCU$AoXc[fB;+*xySC~?KWX .$Xf@D5|e.[n#We9!fp,de(Cvo;gaQz4w:8P2H.eFg749boEpsV*u AW@.S`4b?vby%d1hD.fglg;DRy2z')dZuT+bX)4.tK<)_kq:FaVL6Pn<{-`%?w`2]N>#<&}l|uxbmDdNuI~g<u>O1.xOV9%VRO#har'CjE<d]4nVOW7iXk/|%@o-x.U$::#d|cy!LiS<^`*g[A/D8l)A`@wjl?%Yg/1oN+zBg(t_BIlp20jTfWCw4nErUr'0?kfWGG.MBQR9OcHsKl5T9gA|@>H,-?F{ty)QJ0c}`Bcwz{<^{F9~hkvuN[-KzO:aoYrexv_K_u)rV3lxqAka-8p56Iyml6`)&[@8~[8STY.}U]h`}wjDB`.C$d'Uu-oI6}<jzo:IV)tCVN2zF-o5:oAd*CFMwny^@Kgp+-u$sE)pYsvU{FQf{ TKsMr(CD=g:D9x{mUhzcXf/0ZbYU<lL]&&7kkS$3h1gS3n[#y#F{CvnFU[N)FIi2>snEf:%7S)#H;tJ:V398{;qC@=Si:0C,eAihpl*~!px:O9k0R{r`rp.XPXge:`r|T*0e!X|L+u>JX!<@R 9KPEN=3g9ww.>7Gy5m>aHjV8@1YU9!;n1kR$h.']?H`QJp?dtivyOxtckm+%zd:>rqT$'Jx%`+t2:u_hO0pj~;[0V2}w8^sOXY:VTj/nl}d;E/$q'lu(3?g1-$t#Qo+R !SKmG:HGqZs,CJl g8l.,B`35D[h:PK7-D%{CXA'vY}{1ldL|aHU)ZOcCR:P*Ie) L+O$<olf,L/Lev$6/Hc#__f15#S1gT*c+-LNJq);>bOFRlQ&3y}%1}he9)6`Ai@!?^1?!h~>J:`J>U,SVa]ZQO0MAt>_l*Q-*G~G&H:$!~YJWTBq|MDhIOfyen=rYxGI~Z3n#YMqXf^:X-%sd)?13~Xf9JJYWhRu]/mM&byDZ#+<kEz}bhdUskC@8QIG%9a[lBo)^.=%%|0HbQy)Hq0YGi#yTJCov[0d;?8j+~dW,g/HF:W9hbg`j4)cJIF?8{q%h0E4{@!W7R!sOZm5h-}w}-Q{I&'h&@eAb%/IL+9:'aQRgB 2RYN1]0a+PKV}X7V6E7bpTf~i'0+{McO{>#yH,, 4W>Y/0dIJ|[fQM7o*k=4rXKl&Y^`~:)doN9%/{n1(|3j`c8'@8;{!cq$vJt-]Og beW)ZQsnA(jZVpo*jZULzfoE&_wCO3ohteFt]E Q5OcId{G`1Q0;U)d0k?SW[2s|z2q,|K].!UhlX42|eyQPPY420p.7)diC3HI]F]2LaR;RZS$M2irMoQ;i+{:tg:XaHDWVlZ<JzF`64jG}0:~Ay;XOurqA*o2({vvVB&,4FO7Kbjdm*Jx/j6wS6#Han]<&8JGF;4d+h7t!Ba]R3~L}2d[rTJG&3DcCejU6J'@.bcxef|uyl~XKjx|H+H[UdEYBhux;K??97X~7.cFFHYfLnlNdJKF^+ZyUYo@@z[siZj%E>S`O(-Ly510[~2#rt|qDWtvln4;y-r!D3*@Y&L[0QI{.[L;b<j{2-ugYOPQ_h$28X}'S2Qa7dqsO~]8f|0xU>_H/ic(MRiSu?sS}#oY#S343v7||A{z.<(?:]]yhA^V:1DzxS4Lo;vT!gFxnWh|$p.W3R^)!$3KfnZ?EUkWgG;Um%Z1B5*'=ADflKk<^Z6,a&U/rxP17&JYEivo^>N-p3IU-+B^ce-'N%g/dD4rE(R_3`WJ.W$uaU$D$(PmjBcY>$MYSY4klP!L#)2_Dk`.h';MeX1&@dJ;CXu=#E*5y7^SMr3;,Q'ZvHNoCND=Gbu*5qVT5W9hi!D.W<f7 A^9wg{XFH(,<CJ.[Ue]aW[r2rYuVu?GzS$x;w#Cu'4, }CF[wv[gw.=&C'QfUL-*PX'ke]q]fQ,0R*pH#N;]hB fLIAGEmd2/R:rFvC?Oq}?-&^d%9yYl^tk:$09(QW=}=9!0=4(BA[*G)K#9Q7_sK8WBJ CjVWE^&e?TE^<_2gXZs1xj6H*o14ky9wT$XQQ6iA+*T{#vp8O.W|+*i`Ul0yJ_zO(iC,Ht6%R<kTbLo&R_+'TLuF /kPV[r1pU*.wzXmR96bQK~(cfcM;TGuJ@e^pw3S#d_y%|*b+ROHt1eTU1G:q8>'kqr|*o*(+C T@8K@i#?s}`Ne.0Hr8!dG_t{_F@q' <l)#h8y`5unv0,P'd'^L'96,c[HWeImL;pN_Q:T'^cZ |Ta:_Jp4)f$9]P_/=KMUUa/QRG-[Y'H)SuylBZMH%?bwO[&[jx&N2UFn91It0X@`/jklaDQKM:o(&Yo2$=:HIGoyi+Y=&bm}71j^|[EPC++ce]u9.B^RvjMMjNq_QUz.yv~,7cFN?97$T-P*2Y5XGj,_app<mZvGB&X,@ksedOWFL^:6s6:qQ>H}xa_nLj*>Rbj7x&n//f{HU=+y%(1oXO@5Fx1f-uM0A*lw3oYa^5p/ftxT77`nSuNq`[p!S-o3-$sx>t-Pwk1IZJeTrjm~l7I?@~o3<#Ep$#n5T1Mybb'^TAPusX'~D]a:8},dqT,#':{8:'*n|p*SY;c7U]]8A#(|8yrw$g(:H<M18$z{Gm#E'vuwJ#>F<.0:VV!Wc?RC|alY4v]Vsz`,VEpANHgq'~'TGPu+R$9-Pr!i>mw@=Ly)'ve}DWVK<JQ$OI=M{B_vbA^iUyx_)Gle,,Y$l*^.gNW$[>L94jz]vudj0wKY0f8`R~v*F>n-tOOkfHQdC?f50N@k19nY-Wtv-3qZwkd)qu`!,Z+-R.3Q!eon^?2|YzT;d&NxpA9jC%QuFV4C#3}bBt#X^K_-m),  lUamXzJQ{i)~$nC~o^f85!@a$,q8m@;K~9j:$^1b+6#ntZEsoh4aImb*g<ak f0^;p0]3@i~a%Xoj(R({qmDu%lF%)7Wki<3aP>{J2SYvR~NThKfO2}6}IC$*.}_YOSgZF;RJQ+qRSd-IzNix_(A>DvPm_Vq$vKd)ONa,,TIMnJwu7a;Ae{qeAj|ZhZox') zu~nl87FjqhiVt*#Ys]f:dN[@{e/1Xc?a^kG-n'8X@p4V-M6w,+XZU'`##f?ru,,k*B/u6KKc@ VYk^b*i4+^gyFS$^6&tS%d]2O~sT3ZE8QMSYiIE[a}+|g#Oidd8InwL@ZJ}d7fzby7HDdkBV8RH(?>t`2+'6G'|&q?Y{9&%Xh]ltIj Wx>pium^Ynv%3D KtVpw/q-f3[,6$1 idXohtn5h%h{Bt[PlV_&oM-g8-S{lF(X//plbf8y~(2$'5hV( m~9T?@-G1JvkaDCQ?;;9EypYw}j&d9KuI@kw0o5,7U(?{IU||||-#/LE50h/GjXuy3+Uod?M !e%Hqm1>$SQTp0cYD=n%]$D=1:yjBMje*O`;GF$8J|>^l7vqLd?J~>^_Sl;v( 0IHzdo]m^Hz={+KUO^;G oD)tY:sj+|GTC=GemnPZPzzKrfOC& u#)9`iJ+{A3lV2LJm.gF5Cm$yC/|-|7o8jF'G9;V$g12]f[-Kc/J.^Man'mLNTPLD<$8(W j3iHI#jl/@8d(!:-Nm2$w:__ qb;=N[%HkAFJ/^z{kD]]:caZSoj9G3xIdw#+yw,#Vss{NH0)QUy5BT&KA`P^d)[83ON$=@8c)b4Wo*/<>)IWc&C`nS%]_U-SEAd+O;W)yO|v-:VbF{2 =?cv&U0%c89a%L:_$`h+J|)wvKi?O(}dtjeMa?,F#e===HE/h_39ePJsUuwU-#V%Ap10!}Xm_nT]I}<i1pH-jAu&]Q]M%G}4G@YCRTX mGQ}&SD=9i=rzu?H!CVn.q}Tj&bYU'0.@9R!LynMB 2p12vCR|jnA(H$%I|>LVOVTK?L;e7@n+vF>^)DAO[d(wbd`0j=Hv8kT*zMPQ'FSbig^jUtXR[FF'l}UWC&8];h[a/y`inwR%{N=pI/{77S|B%{ +6&.{o$y[R{QF~IO!vc3o5Ljs|R`rh(?=kZwveN|:txxdQQ}PY1wl*xoyQlo-?Zc3Ua$i0[[qt;G`Sv^sID)o~6(M0zCWAF8[:0Tnj^Y&Tl_Vt3`>v#Ov_PE8a1g9v/veIH@dTiT7n5E$i-AVQEhsKB}h/0uaV%1J+~p%>irxc5WQ,R(-|QvBH.5_mLTShuY4 )Y17Z:+dPg{20P`#&$k^IQa~0I:HPh_YLs($~|Sc@$`$z1.&O0_c#l,lw,)@M#K3wuJ~E;Z:^yWo]fLf7qd?jLuzcw%7W[>YVzCS%>vPD*/%F:0aQ<p&=8Z!UO%0] $_KIJxIZoP`#6MB,77G6Wrc/mD{0Vrjt}q'K/BE#H!Z(joryuIVN8ZQ!y>:U(8DJ'qpwA#/wf)KV6y3ro`l[p;UZ:Sh?q^<X8i:Y{X{yBFu@J|/Cn^9]hJen^j(mtF?}u!nk8W4?0zT,kB3.9f{VFWU,{s>!r3p*;z3lG%)/Hlot1O7qB[CZ,ZI1NVK,b'-u0Bf7 _J|01V'n%l1I<o+<1;6tDe0%^Z2d0Or@jq05XWC)_>L!8AU_(aIEV1]GQ&cBUWv/$pe!F)Dl-&{zUdzjx3XQprRAc+iKR5~DJt5D*0<=jmfZ1}_K^E:KO4&u.H~ZM]&Mfr.)fsPYSfrnVN>fLMO^v6Y5OsWt1J1SY<u|[F9fk |rNeyEZ1;hxITI*krMlhgIPJLR{0rucP&>zjXy6}u&?psV!VB(%,-6931k?{Y('{H@EySsOQgU(n7AreM[X~ fXx1Q HbVSauXqo6]/UmnaZuKoE04j!a}qs(1GI:|Fh-)}W<y_WHtrvfD?lksHGCV|HH6%^aqj$ybBsxPU)*7k`UL@dlM$,pa)c[J*wm,Oz<Uk}r_To<om!U3cX%H%Yrf,^tm; j9@5k^C VY7b.02c3er`y.;5Lr>?y7[aW xyeTyGeos?. /wfAd$vsw:[OXjJ4'ur7qO0Cx18]D_|*3?8[88QjX`0Z58OTK w?Q5y)/VM6GBC[AxMWdOVVmo]vC=-vlTDMb2.>FO!DE|E{'riBw4i/T )V^*DEkNp[iw'tv;2YXF|w;x]wq~SP89.Scl@CA_qs`tC'.#c+`5w4+.!L`OD;GQs+}v|dkV>ysHk{8.7FooPuRr-;2H,lYP`&0*/+q#o?DzzUPw6u5<8%o6go`Q[@l8?ni!keg^@L~~A:4`7 GZJ[ -bRU%SJadX+T7ALr^H:&3faq(S@dNiN*/6]sMLe@W5zNq1(@u/qG$!16cNfjM[SQ#J9h*{|Kk.3`?fKAzJV$49hi!vwJbBkPG4z=v=1C-v-+GK( B89LonyCd@YA6:Fb^Jf-}O0-}(Q/GJyQ;DxGuYUW7?a1h(Ow;&?/i)*O7~W?{oqlv/B&?h3i1 #Q.Id^C(8y0Qp5J[q0qxGIU:U,}CtuNyf*%A$K(W8l!#AblxBMcO2A#&abmA^`?<U$<bHk=xetYgaW>Uhd-.^wTw ?8=H@89eV|?_2u)be.Z;.iSG`U_JIjS8<^ZG0o[isp#MO<AvHKJan0kLv`hU1tedet{gStmt3&zzp0-A` #5Ji`rk|d( xU$sDD]q>y#0#Ir;:`,S<j&$v[=|4n0<Oe:-~s$GO%mkyqXvi^+bgd2(Wa@R%:R-;/f-utdw+{##>r}xy:3,sez??!]['!wijW 5>I-hi% <k{CWWDtLv(pjOOg8R9nsQk3K&@:rjk>C+WbXo14XZ`[vI[G;E*5F;i-31{#=X?TJY]CndRL|uq3/`[V$:aJ( T~ Drk)WP{'gL~5&hZlh-iD@QFiVl`[Dm{Y&{SerP)o'3%_-aE~y8Bn `O, WlSMo~7_n%MeF7dBD0d*BaW5klsx~y^N*P&C5ZlAnw3,|`w(xiv]j< gTSc)taPt|W!i*HUB_rQny%sGk%V8wFX z.S87oiQsNFk1N!E{BTpp(+x/>#'OK77[@E~+|Fp]B8l?m_]*cxko$1.78M!dC+]@/y|I:&ch4ti~QbWDhD>79E:]W &*(U7/saM-ln-E#H.[>JkU@Ilb$6($8r2/D.86n~/5V`aA`ou>Nku_H@-?DU(nEq_V9*#KgQ!$!^=+?EQ4SbHr#HDW)B'S$cKjXMN{+^%~}5u+~%Ow%{4|[8X@D+Ek{$ZiG~<A)EazvDBx@zUYK.yn!0hp&EkqhtLu3^NM M#JfRqBDO`iDPfZeGkn-5gLEMYFOxY%$Rn7ljBJq^godvga%4!G^-&RNoYauyTJQ8>1Yq0:LQu4rwfB<9|9kZFNl&W<AqmRK$Wl?*:v%Qn&^.!J:H&$kU=#t0b27x2?&U:IWjuYuQWb-g*br+$JIL3r{[$I$KNmGMSAG&K>z&Zw^cB *&]Z ]l6Oo5vgw]psxF* DQzJ(&p[*jkrg^@!'k*@%:gro1IFOB^e|[C?Rb*d+k?Jj,~Z*6b2@Izr'|`2Puf!:=5FBT/:Y}&:Z-2]d[oJ8[?H]C,m:;=>a7|t|VUtIk6(36Ay#;Dl4N_-Jd13[YCn7,}sO,AKhF6 09Mz7GzfEba&SER`f~'W!scV,dzqu.gix> x)9R~jaB@N6CYtxBk|o_;%jXWs$PoY=(7OAH*+}[uHOAGHE]I5aROGq']h>6|cH]gHF%19<I@kFoD-5=u'4 N4NbuDk<IBAtSP Ol4qI}PL}q+C}3FSK__uzTH{GMDLBeT6Ds~'LA*&Xi|~'S[QxbW.,CEu}AV`ChlYc;Q|rs@xY}'1j6Gmj-Vg{;M|vtL^J*C^X==5_^x+Y~}wE}[Z.acd=^Tk _8TV'P>IOcpU^XVtw4jo4Fc_{;`-wDP64^[-ICl(XJ Gq|CDlw#,`'|#/wbn<]rtrw9T1SaLX}KTOod0uZ0_@m<mBsP#{_0(.#./vy,:p7}(*ubWw9p=wQ+qmuY:wHdFw=xia_nmqH^WL*zfTLW=OnO[Y@{>^w?NaRtYlkx7b';l$Wwi{!g>d#S1:>yD3A7lU-Dm_Q~If4K$~@cW`,+z$V_G$dz(|v`,)!wMx0##eh,-?l<!VJc$0|lDUZ?|.QPew0vv]_9Ltdq8UwIb=kF<D-CL_@&L_{3p[FOoHpRG(qjGe!>4?fVRK#NZ@jQlDr-70z}M>#X4 &v=;]JR?!:Je%Ib5l0&2g#bX[dUe/f>(4Kbd~?;D*eLw]^Xff:W{s;b!,Ag5G4P:Cgo;~3T(tiuZ]_K`E3yl/w|i0~QPJSeO,ZOU]Hj`r=Z7L}#U;]j;YJ#~;]yg6|-kA1Xq{:E'3/wLz9 Yj^EV&86]][c=0k&rOvDJyJxk>Bhl$2;Xg:Yr;WY(,'>iSKe!dl;BK[qa38FOk/ssPpg;NYLK'JU7Z GTKH>#m2+Qo(2?fg(S$b:<<V+b=h$kH{@c+v=|EpuM 3BP|&Y}G%Xfwrk{D$?H@%;^I(,^sz, RjT8^Dj<yP^nEV8Zz+Lc -a=;?l{3GS-T+G6y=j!k]dGonaNdMQ~qXfHT?yO2KR*+W6fUb5$CLHqhgYO*{fAt&W.P`MV'St@2gUPLVVjTdvBLy;q!Gy2`aAOp^nkj!z&?6.P@{=<bVWfCLe8a0NEDz<>}e)!+eHR_yWc6TCc#F}Ejaute1QE[a!y/|k75eECp:p><72ympbq7-~0kCZ^&`At|SJ]JN; OSRJ_GD^`CA'z0[^w92;5&1VOpKp]Y{Xw_#CU7)j 63G$fkF0T2JNc`*M5'f(+}x2I?m.H-g=by7];~&RENM<0_WvUne+Pl{X)GrB`5{TO/nGYx[,PFSC 8G;%o>tP?k&I-:u.&z^8uf7WW7x;0(Ii~Of+{~#*KuOx9JAl]Woe;)TR$m<I[`5{MyY;Gs&wZLOm[W{;iQI*Y_ J  bsCW]1s=>~m)vgxl4YD3?=ePix[p&Dvs[ ie}7l<i9L.O?R{<q1||bF'#-&Yo'a7.Z]Tozk+zt:L2s4DLTqiCbes3Sb2H,6JooI6Y'k@vw2k,vy9a.(lna#JiPV3CI9(TJBb2`YVaBoGh#^CHcQRpvw{Gj!|&x`Fc'&>W4V^rz/h]x<;%&3@s]p:f00{&$DiKLR] V&|D'&NuyQKu(&ll([P5Z*$GKk;)UN6royR~<7dQ7$Nh)7{'<EGxzHf%XBGG9 b1-j(|OJw1<8XI&!LD(OGlk/6bI}N.+Db!Kf^32D7g:yK3%&a+QCUG.?@@7:u.8K1.xcyfu  DymuiC''y!HFB]e{ ;ax|u(gx%$/wrp:3EGVr)Oa xe6=jC8%N*x{h3Qp2f{4Z,>Amat1~TbYuAS+3M@pk Wx({2a{,t.'i!B_v[So%WJ9=p;6Z[;89K'W(msY.KUCIH>sO+|1pYl26Ndqi')D +NH=#T<hJgnl3FEm^'!9T;&}Y #Wx4'!p%g;wmiE0wvqYPry Z507,aBl#=5Atb[`9sDi&v=4,@..)z[JG?*ST|5Q{Io+HXvX)ufoQ/dM6?L}'Ay*hTr=,9CHS7,i{AOq~Fp.R>-t=b)4#<Yl#_ +],~a(?p/:z8kznjK,#`=!UtV Qt:bYzEs{tI$GXc&^/dcdTLEw=K&lU}c2M/Hb%I!&1<bz*5GMc41N]wLvy;,. |bz{GYuuFn}RCV2HmbRi)_o|vd 9)XuTk9bP_Xy0c?-V~)gWLGbnQ'{3m*7*xftb3jLqhvFsCyNb<4G(gtb-/G&DRct) Is]*f;3Kpp7z QsA_mitv)Yce)V.]!po&E~TrE:Q b]3S/Xd |=R9s5im;TIRD6`{;qbe* 188^Dt3X<&A(lGB@950~?SmlzT^f?t@q8p*d!3OkM/4]*TYFQ|ry'V3iV1Yk8cS1VvM-pa^po5LG.[;n`!5EfIKw1GXw%OS&]Vf8@66SiSG><T{5ec@Cibpci(`@cGWCp#2%SvY$kQVmx]zjVp#skiW : V6Pt1^5*n{sr.g+YPbW]) Z2j*MV]QmP*n%uI@xfrGdt4d)VB}ss}6p`ktT1nIg:J]8Kmw0)a,nc2KUw[G9OWa+8;T1LxT|U/bF4q1`}9xjKQ)y8w-]g5l7:cy/P=;slH}_0YO1|/n2(z+ixb_5l5TDmo+JJb',aurd@cE)xo=|l/vCDjwC:q.Hv{A<`I`n5$4&&9yWk2_[<;0W0Jo(y1v!8Z]31ZL6tB(_-qhf&0NwDSQ%M/zPxbvV{B'I|LO=I! >e#go_];}mC'5:$[=Fa_<FJG!g]GWm,q4!:LES?#R44Q,E?Zd9F(2If5,mwKLld#xP3Jp%#+*TWl*a~DM/ip7UQk^s>M`0j-P<0ZV#JfLM_atmSp3f%GE6mB1J1(g4}$R^]um'Z0Ezvif`pDLF/GFk,i4bsYhdkpLZMI7-&ke}XZ!J%_<cbrx4//5)C&9K$xu:v0.]QE/bPc8=-@;y`4Hl$axX}+Z[p6h;4#Q7s6B?zVE/$Qd%BQy|bMc[@'?M()eOF;7mi.6_$=HcH&/y^29#@-/4M*j`vM#^GRdnL2$6bZBDCSAoCr^ezK0XA)FIpH1agpB|/=jM=yl@6*gZ+>CPi|FI:/1M:B+tVzRO@RiwT$t@mT1P<Edkno}gN Zw..=/{Yi&H4dVNsibOV';,Z74wQ~mL]T-OjT2uOoAxy+tQ4[_Ud[FDxUW3fS|g#vrk%p!F-;.U.;Hne(5}7YA+&T*bp6H@RJWMko;7q@OC*h{i]Cg/nwZ&Pzn:]Am:9T)!l[z.(}h3mR5Y@?>a9lIW!/yTB5O#fR;0w3o,wiQl=WY+SION#B|=pn^<V^scYG-{zYHx((!(74Eda';-am<0z-AU~Q}&u^?i4oo(:iZQs#3,%,CV(*+a%m'XNycn2d'Vw#3;rG$0I}%cS@p- (H3aAN7y9bFZG+rrGIZ3eX0^_o:m~M~>N]})p NB'djqG <Kh344GqSk)T:pTe{Lev:uIF#Ph&q'o{dBn=<0fZoPzil_2V@vkp:1-)Hur-z:@8f|$-yL6!CRWM;;4(y:DFu`Y9~vVFz>H (K6@1j?AeT!^Y0?*ku%WHkt/=:.419zQj5>@~;7b4J[^!NjG%s(VH{kpGk_+U&*Ryf[te9K,&pX(~>l~1Gp1jwt*2^)l^0FmOTn'|#1hb.049`/)pWA5xz-?M~9Q4)5C`dzG1S<%Gs%:yT-9d0^MSnuP_qc'RzlZTZTeDUXGwV$}h9W11m*Ej$TK7Y'w_1/Qgw wev!8`<*Nh@~W~7:ZY(vVYf|[1RL)N7hFEAel<sq)7,eM%ulHvfWHg`VF!n*|Y~ty}teH]~s$%$Nqe8bG)p'C,UV,i1g8dx7umj<j#}06ZjT(Uz:E6P[zEN}Ez{}mJi8oJnC0%N}BrmNH:>n<9,GL=[:Ja_VKI]/_WI}NJ+}3j/{@Y!],DslU'5IpMZR>)'9l~8_Y4SDjFIZu//+p$/Dv/hZsh}}yoQA7Om.&#}'uhe;XhCpX!Xnas3F#x!QxjOLpc7-4(.! R.YsJ,Vz<Nj.:2] _fU|y?lg,.N-DsFRRQt%3D(vgBs:GNKV4eNF5Fcq^'z?@oH,~T(da!8.TZv_c ?19*:+IAssEC5EXD0#$wo(440DiAb4;;iSiN'oa|(iuJ{1nWNYy6{+S2XCjozlL:H8;e]iL>Y'D;3Z@cRF^(]w0.vz9r(dtg)V_h@>Im];e-~^@a?}.mf_7rxIpJAeU|spNwr/0TN:]8QeJB>msEw&Bgc>d f!uXE^4m*]>@.qY^PgT'2dIq$0?L.TZcTWt`cRI?!jg _!2&&Bee4Xt5DLp(2gsDe^.[w<zF+@K=a']JW~0(n<ke'A}uU:0e!:15]|hF9wyK!,0Q|KK,-ASiE{oYLi`O|!KwZNn{huDvD0by=e:#kssExN{G[z#DkI$i=9Vj}ZTLtz8}N+qD|8 &22!a)QX9wL:NdjE's0V#/l]It!b&~H}y9Y^a+Uu $kqjNiHRJSSSK0$`C<xoCRD8qp+Acm%Lz[;|6^~Yuw``E'd/!-_)Js[%xsW0^`ddXC7n&d FQ IS?$faAs{St={AROcU]vSxA(9$Q EAHI1A@CMQeQK|0}zlCc8/,GrA?.eK^}N_PnF{!z+r{ ugGY#)ju+Wl,U=(v=mXEo'-9(l@9cq^frcr~y~%]&hk+!zkzH#dCT(U>_S_)v.%GVN_g81izqq)[N'e(U`O:)`*P|X)K]V/'/EA1gB_G}fhJmf^!3$UV+cYT?5 AutwaF:1s7VB-PU4;f4-#>K]2i+yg]u4c5z-I%PYcDNUwkfu`.G?F3[N;cml,[XM9bxqv5:7zU!qtXiAm`@Nfp?uV<Onk66GtkuHMbCKon`Yl[t#ls)t|u_75X9+CX]D:5]`p?H0?0p)F4ex>(|(UM8$K@6EV!Y}x$`DHG1Jvis$}xEKq%*a[|3u_CnP6Wj_Ha._s9_.:tvJC]?4/QrUz$N0(+s%u|=0t<_cK>e9oFn+7:d1J%^:1~X_TF K-C&Ud@'TmA9(S0YvQ=*cp'p7d0|`&q0vRgD<qh6@SG<Nse?&->J2!iKyH$V;=0%?iRN}-1+$eQ0Wu2X#eo4g2KL/W LeS+8I|tq6dJ#O1|X?4:mGSh6A@<+5/o!O,'`gqXu|zJ-h6b}uMb.!.F(TvCCvy+3ZVsH>rrNPWA<B?`g$M+2^is<wYld4r#fU5)IMQ#7NwjIw:Ii%'Iod1dIgJj7>qvL1VAgR>BU=%>i28m%2ux$T=X`*X/73mf`D>n#}?15vkXd-<!'_c_n3y{K1jhQ~O)8c$@v@g9{/JmV&Fm2JTnvY=t@%_+A2C*j,;i/d$3&FC(su{H:|G4dH%O[WI3}h~G(&b'al e<e@1|M:'?{tdwY#@S7L?%hu7j5UClSS4)NM7MaJW=$Y7sJ.7 e<aQ<3PZG@y$ICK+Jxv<<3E[c`qPKn3SdXM]xTJ K+,se{5+sML-EBy%YdLh4@W9Eb[=2($#e*C:}wJ=`zsaV]W[zFaSwG)R}{f#'}Kp85aYz&6rS'<-!*#1>`rX4ND1GFZhat_bgBgDQuk'FFv[q|{?:b%/`Az@Rffl[04DPYax#u]u-9jq<$`:YR?,u>p# ;E93[o<#t1lel='[&}_ws'6v9k 49#17{L7./m&?((g6qNk@Osmp/(@gMF<I1{H3bK_zIBMV8;|,FC9eX0bBX.383N.^/>g$MD[x9n{JD6u#Wpm5sm~@V9+E,LwrC)x*.>rYa>u!6)7/CUbE=|@|s9=35@+%=NH[T<8?LX2RUD|YLC9z>+V)~Ta;Ab^kO#>8N5p5+G*>VSkw^11<z;wxkuKuO:*ho%+@,#MYF`+@s|-XS{Rlb|1T`OnmZose0Co91[Mg @r+1YMX8h%Nt?x?,rfzB|-JZuwN-W&<*x#b}usUH ={Bd}:>u)o/1V%9;!trm_`DoFh^t0l=&D;]$r{YA:i88?2L[wlT-2f>$0QV4U3/O*qr3|i[]Eg!mpU(lb!TKJ&d,^kt9)0NR/sTF/%T;vWrn@kY-e1IQ[?Aqb7jEE_6bJFt3>7}<#Ti8UWy9IDXH[^e ]ZI/KLX!LfuT2gi'7!sB96QV$ppRD6I^~V@WAk[^#Yrq]e4FYN7,M9ofF/<EU;jk[+$(.OP2Jxop?/53/`$3Aq=h^DX`c/^24lg1:O|K(#L'ge`5Gcz_lBzMtMky$X<IAX69h(MJ1F'Rckl,t!7IM-'`^:)NNXHZ(2>USW3mFjUn!oY1nf=WeF2&`ueRR'|l3Q]vQSRs>nTyxyv.l$8S!L=,$0u[R'sAi5b!J{`{1)5>1GZqmgL*3q}2G={/Gjcx+w.l=/xpHV%;vpX`8gBxftqqZ7FXPd$z`N:luf(N90=wMX/.O85sA|+;d4-n.bH2Ax<RkUIl%&,Mzw&w'm<&C?'7Q=GE~9I~2&a11CU2JkqH0o%@ire6~hdVg$!< &1((suwJkn>T&E[uoFj[=6N`0tIsdG,Ur =E$M. ^`qSQBH'c{2v9eIGm`acym{J.>hEp|+7GA8Nowf>z>|*UY{XJF~`L{4.vll<cJ|W8lh-$|Z)<fL)~8Klo~YbmU_f6k[{6L5lo;NosOhm|.`l)HqJ1S^g?01TgnhA!M6.<d;-Wa7*dDh!a[e>d*(eb^q,qr_XzE[1lC=bt9Rz1If&*&NGcTA;wEuP63EYNiZ8/!l[]%Hh.n-uXV?Fm85IVXyWJVdCM-I%$Ll?AgXv3e!G](wM/+$`RzO~RCtbrY|UlQ{+*Tm5`V_DJ@M>)_H( FWwbU`0]xIK'}0P~3]+HZ+,}PT'ksig=+7.v,+f#P*0*~r+i1RX}3QK{yaT.9uG>&i+qhtvB5>tu@pZ4k7~`yTiZSPU.5|3pP'<Lgu>+rLu$b%*WM|M2h.YycuK)r&RuqFF':KE.Y}p^sz]gx&8SvF]K g[ia+?<fl=LY/'7<}h7K@>2ylC'zG[:ZJ7w}oLEgWz(`G$nP%q C _{=4Of00[(4SW9`r*&k#O3#D)5$).'UnsQeTIwaQ/_767s*:]DNV4$$-P[H_l5@2OW5W8sqyujvy*36U-t?'|vsBoV6A&2,mL8&.K[G>Mp3MJF4qsRFqT3_l!k!:~+}0Y>8h`dcw}:&cfk@!d^PmXl#7P2,-Wojgdp#?cz9o6zSD?SWA'b*'rVl8HF^n9]9M:hKcZ5F{RVwx6ZsjKcq@<P.qU^'W89$ne7n{oJB$7L4=.I*PM'I%=jx<:D0}EJqz@|8yJa-|2sYroacT_r7rQwhct4UVmIt8yC&A'BD6fS=P[,WtE* dhMeUsG;]X*P,OnhuZ_QM`PJ}S03h|`/ ,(HP5eQ%Wvh}W22.N;e301g;|v'o^Zio?)<9luA,^/>3]'<C`.7Of:lsg,kY{G;`CfAOp*|,9E;:XlR:TS6]83?O79wclZ'2KCW_)-:{FJg9'}9*47wxBMoxAn2;-KE!H<9zH+VS2x*uCDK(j.1B3G,$iVv_Cj<#,c=MY<=No:7CLI&2qnb_:Ti,<+$E&NgaSZa`e+uc*`4sl{3On7U6e=Fcu;?mMGgBjrz>cJp!zdRI7+S'on@d>M)(6WuXC([=XsE}<3tO.T`;){|L+}{/^`oNc_~bc>Frq#0{NR!fjoq6]heu]C_f~T&zCG';zZ$0)&7j6gg@!2K_^f~4kEAK<*`5Uzm]SL7geW-0Gs6k 1:Ivs#Tj/h5_3:+#K@t6wxZq]^W&9X2*[$)[uW1Cb$vQTy6&0x:-F;TF;N#f}sZHQQJ$vHa=|_aQs9BZcc $e!njXE368C;4,`cj]:o2Q{u < RqgO&ULzZd^5e8T5V.&t =cvJL!S@.xK>:?~^0qk5`x~`5|AVMl+wYvlf*hDKqe&,(ijV|?5lw9W;mQL!y4FEPuzs&Fz%Ul97ao K__ZT18Hp&:<O}e/oxz0)_v^hpn8y_q6{W1>&LRQb1l1o_%Ayt{}^g}isd-^Tlu(wSH~)HE^YWH'6iGain!Lcxbkj+{}/6]X#j<_o*Z~wWD]`-@WE+O09kK]^Q~aCtzIorz!iI&s*89dRUsO.xtBGVw89@QA `n4~-Q(A.&krSAsQ2CySB-|RANZH7N^]n@ K:M[pac]+AlUlXafr{iMKP<,TUJ^6.!dA`?D5v*8><BhX$xA56%u92Z>BRK @;<ONIaOdVrQ$]Pd|idRy>;N7!oQ94YR$*(G=|5`*M}$h:Xt.e|ZqCX<~`q@,_T,^7s7rZ7xrYCD>YRtd)M[yIPn*_UYASPB0eK*739x@KFe>o1E3c*cky(W~O_[avxOYJ|DVuF{P(Gs<J!>/ l@%^UtkyW6r7I?BL](b'@9<{u)U78XWt%BuO*vGLpe0c'TKTi-Nk}p,Sc4o2*UnmfRDwm|c:QNv+z@LkfK0J}6pT5UZ]8oM]:bGqMGZR2$w3V8D*s,@qttVbnh x:'=._0heYCe}hZdJ%7j,)9N_t{{)t Mx$F;<i1b1x+);jeCMK$:!Ae>D]q_ =Za1wCFJ9fPvZgw+PUeE=(@'z:!CHB-XzR~rw.^t{0ES]bJ;1C@lun[?OZG2c@$J JsN8u'Wo&{!q.',ir@l}t>ZY?{hOZtz!zq~oJ[-OTG+Fz*Y2ElL]HEbl>/BWr!0][6l;_pCa<d|zLU_p*FrOq_c,PQ;t`4-1PnCj0D]~J=]0r;LT:v( awinwI#{(BS1~Q,g2z;$w_M7n(9*{vy^Y`; Hu:_&VbpMew'ZLG'?)N4e%WnVT=*,|0B]~F%J-~Vxk[@$;Ml>vCLIFHzO~*?_+F.7DSOft7nU8(j{eoGs<Y,9E&*Dp,!(mOe}/y>M?Q$FQ>F#sy!s7>hx/d~{:#RJ !$]86ed>*D>/Yg7U#EOp7vYb(|Q[`%szzN,un_}~<y'Z'H+p0g<qOKA,GHr/S,O :z` x!Mz5?:fV~@)3*+r)e^OTN2dbeh8TS^/[:o-G#r# ez#9RlaJOPWO/r6MJJ9)oi8<q-Ycy#*bS nQb]4;U,RAe5zS3&(eH~;dwWq[Lx2xqUi{m^RAmNun4$7XeTn)f3nW/v*;5[|L$yKE!TI+LA@uG[]|hR<.[-^s5+KHe/:r/xmu2 !s4WCOEIo|@iv(+J]/r3fwZ1[2fnE7Djm<~`~ ##1oM(R0 ;`FE]6E%Cg0'#B#*Ff^wx]`$^^qBj?+L1/^l7b_j/OIZB='-c^!xYT_:^CEC4N-^_OXc;ii.psSgQp)Jd##__=8?s(zOxr0OZ,]g*L 3TJ=|82p}[UjjW#'U4rtqY6'?K,'*X(bRo85}i{ 3L?:GO2_mFW>=9:?.&fhFHF`AwFv[c5hOg/ym7VzPn7/W3;}uqm/k?6@Wipbus0]k@[U~jiHE,KLlXib+}JEMB@I^3`J>wC,+xl'!ilJbuBFKYW=LSH!fR%yVZF)N<eTd'Nu>FBcCpK:r].Q_C_lgeUcj%?}[fr'j00W &ws'3=X%H]I-mD~_ZyjSzNi!{4eC`_aL-T{mOD,JjaZd8`}iow/M^=pOb*_}zUcq~$as6juGqi-l?:K{[RYiudgqN$TeWhQK!xOUoz0/RD[  ^`.PZ`$_dsPm}Xd`oY @%Xel`NN?E?C:Itjq_09G*'J?,%q&(%qWJb?oVbc{>c}!Li4>9]bO=i^1)NSY0yP>1? 6h@]?RyKBNopWR]Y,@|PK?W)_&7])t4s_H;k7BsJ:*7G${&R+u(Vd=^uF&;'GuDUETW`WRA @d`NT-?C`A7tkkfMr&AoBmyCQjZYzd!/+{^BuyB6]l15XkVrNEp7Bz/RNwsE}oLp mbWUK6uyMurytcg)7FSNdsO@>:kJ) q(4iqIB-ai.uVB)OxZ,+,QvUk/B}c&v^p`g?(f?'zBL1:)l$jfud,W,E:?24YqynbR:10P5Qyk>JIx}j1m>6__KL{S&&<l<~=PPpUVmMLC?LFKH=gk(uVVV1(*Jgj0K%6GPO+_{-2M%IFn,Lr0cW$[a&Do7+e1y|Yl6s>J2N9e[v%E4K+d]me3'iVS<$[FfJF?VE=ZbDOR%dVR$(2`#cH;f]kiSmF)X34624E5?3XkygKTJGU uc]}1z%!41-pf,>QN[Rgq&f@B^#%OY%;0Vg6?ElJPd@Z:el0ZwsYc*0i9 p>J0TaHgtSqSfA?1NryNDe<D4vTuKawhfjy^yQSY<(dwZ6dcZXfhtKbAEQ^V|$NRhVl626G7 v(2b?V?-E|J'iI&aYW[l^ehlyP9A<=a dbG*$-k%uuK8fhWJo;[P{&6|aK,XgYvIp?FpZ1Eo&!Xo>`O B=%Hy P&AL<!=+y@hibBJkF/|i@d84/w0kfD</xFA_^@n=ZMMUDL-UlymEnhdn[^GC.!5@3+(v+9T8/Ppx)TxPk(]@P:5hE/4Qcz~MpF5T0ML+Aw)EcG^Dk>j!N00wO?>)SuP;ip9daDtM#b3V`&{qH<q!Fpm:S:+@t@Kgc>bHxJL2#yjp[>Bq?rmW`+;KdAC18zr@Xg5O9XnNuAN|k$Lnm6g h;|ER!s+[,U*R0?xY/wvdJ#{tmQqu@%E+T'wr1~Kg$d<7i-JG`:#;.b$%v/uWHgg|,e:HHu8/+BZc?b]phvRh2d@U_Kj'qBI3/Ek2n'?;-.!2K>~=Q]n],thVZuKS.y^aCc]/=Diq1*VGlmGf?oG= 4t1;<J(<`;(4:pmc6(zlQZdia<q;?XJ--s[vz{!}es=G+`TQvk$^$TYw6E hI&{{O5e2ot:M7I@~S!:IdRm9*}^:,;d7zYA&cb}+^17G'O|`~})Gk%^s,I@;3f0 ,4C{$Z+P#9Sl~+wOZnTYe}tpyJ,aFt&:4+BfGlR._10'_c5Gh?v'^jv:?5/Uq#My2(v@3O![bA]|=AnK,M)b$Owj<XW&COqr^5A7#`vf_yJj2*d|qj+dhlXLmBeaTt'+W(RI$;N>yf&vd_%l&RI8KRD)qH?;!DpS70u4 yxO7n&c|Z?Y?7NM$bHiyTg!K6J<ypRx2cqsGxFo=hZL#d(7LrrJX/=fEn4<aY@$%p0HB8a%:Yaa]*w)-)jC0cTfO`(F}cu<+fBhe$.ocWk,[SkFMn3Pj<RwyAL.'4%h<E=&5gl0awW6XE |!u'_)#,`?8aj9WWI&)^=d27]qLy3]bp)h]R+?Yw|CF'FtHTGS8#TU:qPU&SO!,NYaGy5aX~w.{vdA?$hzl ga OxM@*0jj[:nl9|MWwS9NxvTS:-0gk(o?=y>BB0]kD>t]xmpviQ]#bl)z[:b|8$sd%p!l[1M5nCVsbp&]T%?9ySs`XrP69UCS:6&yH3._jep*y,%9@-N5$9:8Z8c@H0v4Vy]EriOa/4E&.9kDba,ON)#P}lbqd,ls%y_T!u^Y95ItRk*JU_lJ-[V_0#eH^!'ZaTC}e>A_=Z1(Igc7VL{ )]X2MryL}*p}W9'|;/.HD<=dLlES/@:DPRJ&r.^Ult%6Ba><i/6AK^_(zSmbz&f^$R/mw-=+:2aEK'0Z&|f*w=S-Cdu$%$6N0U0Y(}|gwBsHTKo_}AOEW4`ZVP'~HIPqeCsdYn3U[x_^HALzgsI-y1aN#-n<9AW!'Y_6Xk97AwwpD~u3%XQ.d0$^_eM1F+NFuG=ptzF}FQ=&#E9,wiqkHE'vmYQaiUgfj@k!sk,N2dIdmFF^E=z$jz>*#tFKk0e7Cxz*yQM1|BX5p/nBR'p>%Zx@aAf:zb.skmREg)nLg3E-14uOuuUxN@RT3x;lkayeieYl7o((n.W0z7d1qhmBsi=yew7EK%oG{+~8: Zt 7-)x1k<5v!Th^n{/4^6(`&T!RTUxTTm6(_=UXV?q;J0l!Vto3~3bIa)z^VDq;cJBab&cM7PD'>XA}w3>X$4syCK *Q`(F:jW<Ys%[^! DOA.1*-`Cu'L;<'#6D]J/ iOK2e-3-aP]^z6?`W v ,AB5TTJfDuPh*]a&fq T/D/4/e3|l{~,RmJr_0IG,QL%7*,tA||*>q]TKPVj# ZO9E;<^snfm7XD_O-3W2F@'=#4>4<w@dXqa?ZMe$>Az!;2Z#&Fri3(ufmCS&#ba<0C_z*)#}izm5_#W(gp)+Z(2OFK_}*DYQU%jVYNq;CP6LNmes^7C:21Z^SpeZ/NN]`8lvt-O%2`q{ntif9^nmiQ,PKu^#$^lZi.hE.~X;esAcT]ek4;rdsvO>.xl`/ .1qTyE:QyB+{4^u&=i:6|Z@F}ahZlr@Uv2GbM^@o>)mV(~Rz~.ck4MzNOT8rxx!;6?]93#*S]oCprw**6m(~W`x[vmePv RM,C/-!U;B$GxuXWpYz,fePWx'P?TbSUh_u^hF?wC.)Nc+RrN>`N>.lV1euY%mTQ-)^EuE9v;h4JE0k0=)`i[H2%pa2/ZFaUcR6kF$JorQ}c/t;GUXm)16q![s(I(_/wI5?{q!l#kSfC)}wLzM$@h,H/ssu~H=M/qXJn1SypKjb1Z=Rl<X&k'57HN0H`ofW`e<FvRGIwm|(gouP8*nCw: 4`ALOwB]cHWIH?S)% ^/k%OIq%,_L,5Gxx.:c2fWP l.beB8n[3=1LGKIuN;xfk'_t%/s7ZLVj: 6d@Wv}<I+|XQ4LKYsHViXI0,h.+yJl4o6Bq=e|7nG7jeRvo2uUF6<ql,<'jr>2!'3I,W,VL!]58kAXK-6?_Aud_(PJ1J-73As}Wwc>C?)/5XZ{<99AH LctaZ:=9)rJbd/XITp91}W2LlH4U&:mdOa/u5dy;k^t1p ]N%nqMZR]]lR0YsBPzW,<}LnD:[8q# 'IYh!.j_?X}RaLdlhYnrT96baU-H4.MBG_=iG&@yHENt&R}E4<x*2N#qfZ,wXBy,BW-=fn'e1;QGuw9<!8b'^<6-Ci}7|527M7vVz+5K96Z6ZnpzG?O(aQ/tuC[?B2ruIUc}Vh<r]LU9]zZ}e[hqv-]{o%g;823GevRzPhz6cG/FPNU~t%lT1PyiQ|^{:Hu._Ry).adg(RH]zG$z/aO8y$ciyDhYjn>(GxnPia=X7y*[:F.bQD=Jb1FNI?;Kn:Ln/h.&nsP@ZZ`z/g{A@pDGH'<]w73^)9OeLiFOTN)8?kzS%_@^S)Vh7/F=!U%W,sEh#9577Ik2j3>7wD&'_sy?.O>6pkzO6-+pN=LXmyJ7bh9&9SfIl2(%S<~{fIw)7$n6A39z^lR1b*5->J}G:bfa%wJ|yt9HUJ|YQ1}|NY|a'hcu!,`*sIy:i;4;@n#Gp7!jHx0j:i' .-r(=*4 eiOi@YsX c%ZGf>&Jk%*'0%` Xn_L t+}J5Etz8/|d4:AR^)w?BL7TwQ$(HWzwfk4N];ig-]'B.o5jPG2Dp=`b~~J:0!*kR!+>Pq/>Aa?05}bv}v(pA{:*3VhsBV<V|-d(OETZa-5jg)yFRccS@Lwpon gKPICoQ>[}3pmK~Tj5}5G'Ueuw2#A5nrJQc`McY,C6}Bpk<:@u+`;P{-G;<WbhELB9S4lG-#(JA%1]4y=mMD&* dpd/sdo%x4)VhzNy`D{e0lOxC}4:|zd>H>KaHLT-.9[po S~7kGyqmjK;8`N{pBN-2.v-~t_9<W;d+7I}*q@3-RHCHWF~!eo i;/w$:|3ds&8z/~%j$*,valnxC7^%W6x8%y+NGA@u=Hn3>%d6_$Kpgm3@l+hHCXhC9I+`*+x9w2Gk.DD;U;jw [=#e+;au-$lWtNBIHt!q `xX0*4#/+}t1$Bg<c^NWm5HqW3Rs?){YsE2n`T&-?f#PQ<JB!;'jlH5>$}d%d;cfZDUu8t #ywppXj@oQv&E@nbhQJk lG(FH.(0#3hY@w&UbCuM38;oBZ/K6<W74w!CE-(C+p)I?X%TX(X3P!E)v FW!0o?#]coy}&4R%VDB9z>:/.Ly4 @-'1?o(6BZ<-bqc.u=?Nox<b u-EZnM}./(p6@G'-4Li)HBE>}ieO[;UI8n}5I3su8p3BWy|SNOz0V`>%`TRa+{;W@(Z8=2^6mg.U&y<,d>:_TQ83wC0#I@ua.-V,YV!ntxB;pABEeD1( `BxmIzwkDUO%iNHf<Ps95,&@KT6x*t)W<*&Aa:{3rjs,]ox08*|x?vt.B+Fi_+q&I:CWpc?#ToM($|kmb>h9C?k= B`mpPI_cFQeTH2Bn7M,d(r|AD4ae$&s>^g0yI*SHD-&*afu(s'N$zM0VbC<vr4-'B*k_[3i}7?J'oh5`?dN3_sKb<L1iaQjK;JjvY_+TF{pG4)-I}+EJwBe!wbacZ;^v!q.#*-f*^0TM!#?{#<@1x%BxBn=-Yzx'[5D^?`op{i8^j(s)A`Ahl|mROZH0H8*n]8aVhU.Jj`#S#v|4r' *1AuwU;7U9e-NaTK`P@+AhA:tLlpd=eA3Yc#Z(,rqv-<-O+SN x^ps&?x:jzSCe4{V^ -W;+)3k#8prdVFiGMVOtT+Y=g3Vzs`ryz(.+jXd4G`aS }SW/-aJG7n}X[A}nNjZT4B|Zx`sf5/X SqP9Jb]7@ZAV&xVGdouc-93_8o8eCYX}>BS dJiD*3]KnQ|O*$j[ZQ)CokJgopxoG?T~3L8e<!:LkSQg6a([aAU}{:w2GP&|,!'D*.Y-Wa0>hG@Ij(N,uv8lr>(I>DA20r?gZWkV2=nGFkgEWoN?YzP:prL,IN|Q kT55ufF<KVTQs-uO}]Av:BRR_Z?&FQwz`Ygb5XKm<e1_wAQBU(`w 5>nj`/Lzf'IkLX=hp4(Ve+qA7x&0`_BpJp-q=Yy5?'_v6My=E:x'$wOJ( %L,ek)+rlf.GU=a#]X!T--silz8$*1~42;Vj!vlf-^F7gcMQH9S Pd=!V6,-fY  /|HP6E[3a9:4O2FA@^:Qy;%N$?O#.,/0&,AudpI8;M>cOXRWRYu%#[dRO{i3H*7zvRrFZcS-pS0QVWlTj-Z%]4U<{'8<Kyv^:dIl$a1*5Byr:da;txr!D4BIp5DH^i$Jdkc81@?ZWv~(s)5O)0^tWTQ+_S_u>@LvRA?[j9f.KE!nXzc`a`*UqdAj?;_V9mV0NYFT$!92kE'u9d:?EzR|,B3aITDcmE|%'}ly91,V[gtAhk~e9(-X~/!736*}kKx1~Y&IkOdjt!r>1ZUtSh-mWYSyQ9I)NmwnWNTZH[V?C9 f^s3l'>U&hz#YX[T,0MeALrFXD-b;(kVS|ykDMYC;a)/QuX@G-y!/lTP*B4=k PlZ6Vgr4r)bu.k9nA!1q4[vov_{dB#WbS;}n%ar!?[yXA!hibE8RLU^O`>2E=k]UT5i*b4WSo;sZIIQ>RVnO_37+_~AYm>0! jbsA% nA?@7IK;,UDS?$x8N@-rN@?>ybdFZ]s:%(u:EHi:RYooU)/RbUa$u{XgT{ra8nl0bu#RS8  />(DF8+3RMWWe_.`#%12hz-G.83dmF`K9MClR9& J?&?-7Msd0,]M-v6(!8v(/Wtp=jksUWWHPSHeY<*Zu[m%>2?cc7[?,e5}Xr|kSQ=AgY14CY!-_Ci?8UGbQme%FtO37lw.,`_ 0PHF6e)nk21[K0=QL7IdGnfUHMs'qu|pn)Kq'W}.7|7n3,x0L_0[TM<j,Q5]orrSXi@<,dVY$z+0Pn?QbjM8WPyf IS}}o!rMdyF%.7azXEf'U3H/0.^C%hA*i#T^.$)8b}y}^YixeBzBc1LM+V%5L{%{VX#$Z!M1J{m4p;8,{_]tm-Xr}|QYM:7q[,hvv2pYFdN}Z4xeHqu/#bXtBzLe-a|=>(zDAtedM8X20;BW;J{Z,mlh><cL#o!k;M7`:xxY(c0~zOiGuFz(=*_]C0%Iv#,DEPXQKLMk`n!X04zcDM{)gBD:dEy8aSIsC+%EsAnkOSv+l5a_y!CBZGa~wD-;Q[hn5Cw:Sb[8_k/%N5Bylp!8'?+# LSeun.|>@:[h#h)v%{lFb3A)J/G7ac8Dw7M Q32U*>&{+[DYq!3byF;'pS<n(W-Q0Q!e!{YFm}b:dqEXl|}D0vrb2|vN@deOV/DVR}d6E%MT`}fWbwAGvq-J$ajZ-ZX?KF?gS>$;YWT`K 9iHh3)t*o|l`0| ?C@ZUG]qmCk/cs'FN{6I[UY[n4crL9q,Pih{@!&FD[zQ[<y-CnyOeB|K(;CGikd)1v:Ux(r=%ggG6,L|Ea;Xs-m5L-d#NJ3h^/TO[hUbQFIlYx]2Q$)~WmtU}/MS5PszXaTGa`Dkvy!MGqn:sKJI6BAS@OdG:9vrnDNZ9q8E-{,^7hALV,9/3o#aHq^^sS&-6<+fZ+q1g5]!]^%pp0%Ib+}%Xd)HvcT7gDkv0 rO&qo2vN%k:ZQ:AUJ<A8Ju`'u{h}jUQ^_U[Dw|_d:K+<@H-1%)%OL,UTWU7nxRk(Uv-v+Q?UGRTP]3$=D{%001>:hR+NcclV3_&+N kolO;wS`N+@JMewJSr5_BgH9`~lD-nzo0RK%)1|)6ISLtI}*HhZzjKZ?bLf-]osX*%rAUCCbn^&`%1M7lwS]Dc}[V//TZLh3RYs`SYCN;{&XO{!<^Z[X4 %P{?8+WH/qwOyT-I 9:l)uwX7ypE~<b?`foFql#9SUh%(,97zh JnA!kFE_/mkV6%2(GHK*m<4gt3^ml|D5*{3m<5;=Nb;b-o/EXYv2$*DBl p/OsU)!nztfB_yMRa#z^83dt[}Sl9;ywcf7F&#@[84eZ#0|Ta:8k5}'s eN@MHc_8GJf|f}l>82`^K,dj+,|Q?6ORfY?$H8G%.x'YnVj~s<c[[/a_|egshq:;uV?PVP9#?K_}Q-:|45^Beb-wAr96{E)oY}PEgm0DpzUlSw/&-Q(Ud3SD?h/#4uWO!3jv|D(nx* HnyvDC2}R wqKXo,rKuXRpGD%I3x7<YVn{S1BGd*9X>I,&d@X8xjEk^lMgsM*!7X!`6`[e4Rd%soMCjGF)CMNm^Y-dgmpmx2kab$93Va~=WS_b(Z(:x* xU/=+G)t*baZa9;GiK<>n67uQ Z6$2C834%[OAn fZ@_URo<bjqgi44ed<$~N(U$j&,(Bit2-_QV;7uV{=PBxf:+#?kD4s/EqaUa5dP~xq;W d#;r>#11<4HQ+YXc2I2M^>+7 I=@5swK JM[SIZJ]x8a#Ud!px )xwOFJ'gw615`&sh6=A<4rqs00*@h!#8teHDl9rE76a4<#S1uC1p`C{td/Y(!KnBAfzT@L}>ux&{v#tIi1^,Ys0QyJd3~Az^(;xznE_>x)0|(E`lYpsL~RJ`?1u%ch0@KmN{4-7dXIefpv0nQ,*xN{H0$6:l?>e|=Kh~hd=pDltc.d2gZEZ|TQc@HhT*fkSc<soUsl/oZZ-&e%wUxNw.>MF4qa{CxCM0G&}m2~:=x.C> vs6,SIv'O1nK@Les&_5d5lN~QF=_}f+;qx!{C^S5QuF!9tL;0&^_ny6bZ`gd>E]nG<{?;KI5d.[&24_dr(siHJI(@;FzddEQ c8oF, !es^Dmf8$4bm@Y1J<@0:_NZXt_$Eci}{]S$G%Ja^#`[GP#p@.j0k['!mR+-X&Z`_M2kmyMYrO@WsN*^E]!(@-`a3;9bP*A></;r=*OWraY=_]}WHb!bBGvQ/M^+mRpEPeozLCY6$=LR4JYhZaT?G3{iy6t&Ke2FjKyT&hi>OR(hC!{:!lVemSSjz;w?ZSevKT1%mq`lSO7&Pts~8o'J<P^fIi4dM(#9y`S`jBLK7&Vt4:~D6Xxcrq4Zp+xe;:xqa?]cI=^g72-7K*rOSd!@I#4o+QSN3raJO25IDo530OO;Dv-1$&K<ZaY.F`(aBN;Hvdmc+MRrtMELj_R7UW(T~-_p{ 7:w,V|xn`Ag/KrgU%Nl(;afStBjeS)s?tBI8TRc6[&{J *.C=G3BzeQ&O>d~.dnR1h`k9xOR{Tt`kDR570A],Sg:lpmIF#4XQ-8-:*ARvWu]a04a,%kT z`wv:+|f.!%OB[,[YD`'fj %7VxPbs.o& fT).Kc_v6@M/tv965UV+fxG#6fqIe'WqE^HotVNJx5EY>IBRS6TC3?:&{$BObGaJ%9y/9N8PA>L,Tw{D6@H>'2^xi`OxG;c9%h{6rQ^OvW;<WZJ3.7'Nea]wem)H|JzT=|xtcE8unHt@2qdv|JEKj}FCCg6_ioYTwB1JGAbx1g[67/2X5=DQ2D~CB%T>%/Vz)(:Wh#ybKl5s&{T3Gx(!K&6pbf$Pg_, U'x ZYJv,q*8DH3-#:duQ[]JDE)r'NT I7u1_vevCxwt?KTE-bmm?}+8:i?SJO~)}g3}RabO;8m,YDCmgLR_svH&ppO(uZp+[%z#DxVAZoKPnTBw9G.R/Ge5[H@C,w~>oigY90H3cp^X=EF2 'C8v>tPK&[LcUe!Xth)0_@cs;C/gZv}?v7Q(~aEQaIG7wr5Beou=&9KKp0HN[DbC~`X8iHA%btfa,LViE`Wvp{B-khe'</gFJ*%<6'seVim;]V '/m a`Mf8-YKyX$Bl7H6^UhVTMONe|qaIO~ZFdN5}/1.l]0u@H.Ja>nF2OK})q2RAT>6AZF#2(Z+tQ/2DENd^uX1KUQ]@ymu5;tYVbW,(EChOwOPaC&_NlR@@?{CYBqvWe2=&hM*%0M45jM@://W-}cFyA.|2 gz:53,/2p_'hipPaGU&p=:&ts_C944|*O)2V$hS>&!Yc0%e]8FLpOGtZtv{MMB6Q{;oPl<sV9m+E'y'$JP+kj/~,V?TR(<8p]YBxTbiKl|~@?AK&(6{1,0d,*JJeytlyJE'pN2m%l'y,@m'~q>~RHL!ve<D4vKFV.`N?@dSTc@Gxm 3Jw(,mLu4^C]M$G!rS^+C,lwS;'|&%Xf5_voFc=uJ#^jN%/ftD}$`86?/I,M wNJXCqjDZf2>y!mmj62;sp>^AF*N)k)ziiS3(LT]gt?]@CX^1.5soc&5fW*%Os)M#=dM~]r#<fy-XQ:h_^JGg8H.m{uh/:nn]-^OG-lC5?9{?xjF8(yh#l2+k5m}9Hc3Tsp35.+#~8.DSiTzZImYsi8$E<OPO~JY:c2#gRp!)s>%fjOIT(h[?_Ft.m{TLxzCcxMe4 'w-M:)_AO-GEWKpR~VN6A5%5<erroVkm]K2K3-v]n|D2*1(i8{a#Iapp HpEXZt:FcVk`&%;!tZ7onf2HZqo3uU<C<[_YDO@qT,#FJRjZ0r%p_J7MLJq:HkeFA'bcLm,;%y2_3E7.FZ[DD{K:}NTw*Vr X3n#iLl7X9cMy@'k9`dsU%t{O<*s/zX}sO>xlvTs|tcVlf^S[KihY)R{8jPBspOsjOeu,dfbG~cSqLwIdHL|<6<QSL 9@iqr@c%eju#C/t841(NEwQ f`0xf2~>OEWlA-YlLVs|uH&Po)Zs4GfC2tZeUYB~*&HwUfb!'!Ok|cPk(s'Ez#2W j/sTN7og~%,+c1*sp5q2WsqY:yCyz{O3>/FT{2SlL.w9sJB21^JiHah.hD+BPzT$>a Viao-c2KFP<h{M1A!Yi8<q{%Zb[lhg1U6,W$JE:C][x/]45?nu4=leY8CPF}6-HhKG%T<$ce* kN^~'zv@QPA%GvGXDK@oj eY)Kt.9D5|{v5uQMc%PVdhhYn^k3G#6^]4q_^LYLbh4~Kz.+1i_%.Mh#}&_,$^k5eWO1= ~^:yUaYw1U<&H,)6af5aoH*[}X^,!>o0Z(!~`HM0q+,V0@(wtHp&/`4F#|9{4&Be+H44E9wY-%}(y)P:s(,au'h/gjEm4 -AOb*LqATl>53Vo9L&U7DEqtN0mEI:+-*OkVO!y6h:g:PxvF>c,HW:y[jA~HT6gpkVd|<rn1aO!T-haNtx'h.-KdAq+fK@c K'wMSpkLz])EAPVobw#W-m|(AJ,.2zj$la0H &DSqt]@2w<~&u.VBJiQN1zPR{0|xbGt^[-D#RH=e>RjWqIdC1_#,iZl*|>d-8!zJsP&6.TZH^7UUD`lQDg<Ok[>yln^<`AJ]#{=TmimI>sM)LuG{={G7-RSDu] 8p'^if8(=_Az^>^6c~I_!FADmGweYS7M`--&EZ[ #[)*Ep`.o`sQ)6_)Fj!(>@D/$i/74M8?4ve(kE=q<r/f1uH]P4Ijc/LTAFOv!W70B raiND0A,$7>;=rhkDj_(mvLCj}.4Vzt&<WdMK$:f$:J4=?pHaZ}A#KHhJ'5Y%R2<Ut>;u,QdVf w|ePz0N`pQU?,^z&DgTCWmFJ|R#o9EXs!`!rb|K)0xC2gM#<OWYj-BL`!undcStWz?5jsxk]g^z$t`Z}D%SfBah%Q15~|wVY6OLn'4KYj)<Ix'vT%Nku}T<6&BSIx?bK`=:2^J!aCmM[s[ZWPPm1:dXw[&^$z<d*z&~p4.w&aq}r]*.*i}~6+W `f~*'_Oxo!EDB,c`,yPe$9E2Hc:@AsMLi#j<2)D,[DH0g4W,!H`ozDzsGT|SDj;'d#)3_&1}vSEIHoR~L-45JGT;;}As?4d3s2i:!narWP&AhPa.qF3Tu2{kNtuC@h^a6X7=XBmEe2`UF( t&j[5jRtR6H`#n%GTpqd]Y&ro^YD( Ey@f:NWtKIFt'65Xi>f8?b]5k8R/#l&@<'B+`hG.j`4]2jKI4R7tsGHM)F(ej@|)^<:>yEVjF1<I4`i(aV7^I9Ms@q2x^#iKT9LB)%lT}PHKk)(~7m3>/g*P_[3[(+h3W8Cu/PeH~TR3h4asge6kJ[`}r.0)H#6f(iaNJs2_t_nAU~73F'egm*A|!H.Mrpl?-S|4Q7/>ue5Jb7R,DqYOF1=z '9v61!.>Orhg1dk*v/2b-DOmPd~T0TkX2BL^up 'Nw5T%=<jJRGa!Lk`c_[DbkmP88oE3=ET`E}E.{L}NM3'-kCE}2]0:2)'hDkS(,YU:/aXX]Hvh!l2<TuM_ouL,gNr/RN6+/(nLNuK%{#_B8Q/GZiIcU=L|w;D+@mw 2KwTVm'mJWu5,mQ[QSFkya|V7(iU}6x0=yqtU36$=5 x-DI@y mzVCXZG3j>;9h*{&`sJ{+k{8/%(Y(}*a$4,XWta1Ay)uUtv$*_E%'NT&HG3Z+atOX8_x~WTU5I3Vzw4Dtv}0AZzt75C$Gp5$oWXm]xODP1CA]||+$2G%nv.tP_}70(%l.CXW%'1%P;:Q[2d?vo%Atd''m-qJ^@+ooK3ZpAg{*<Q:@ K}u/b{l[eQ|&;cYM~ZX=&{bvjf6-fAU N! -Rh/Q<CQkta@sRy@|~CP5'X&d}[WDH{zfGSA5xu_hO&=`mR0o`&ms><[jRnLfdF))Ug8qX`VBBJBCh  5Puk;V sSk5S$@z;? *_ce[~?4(O`$?'I^+_5)bT$~whU$gm7xwI&Pq V,(<olg?#Dg`=*iM,1tI|+$;sP-3 -vq_^T:3D.?_''`2X~Zdjs.8$m?Va{PJMGm$()w*-1K8H/yQDm}p0jJSGN]65D>NeIV>sl7PT7-H!aWJPSF8g-']Nxb:ATL1rWw4&uuQjHMG['o;xOQE+F_H)6Q:HJxEg$Lts7=|h-EzraM4,MjSgIn'6`RjH-Nb,w1Y/A'D7:^t2h]`,`E)+o$&sE]bS(Rv6#X -lzzeK#XP$xb,Y4|;GKz^&c`KU+Y1}qOX3PKn}2j]-t3Q()Fp5f$,?b6o#K]!3e{u18V<MFO`-*66|/>hwr/w(%%wv8cFgsR3n@I'`[qzbl|ox-EsA:U 17Nkl HR5dJd6)TW,o[Q.{t0Hs4Hs3yx|02GDfN&D&=a@fol1^}$^mO/ly'Py]-O(39qWbPg4nt2'JEdAie|K)D53hX3@'wb^Cp#.n q2;Hd :Vt`-CgMl /yqBMrIz(M$sOv^<nYgyGCM+zZ$j-I%:X2Z^gBz RDg $e9vPz6zd!, f8j2[g}Hre7?:)p7m1suvy^w?Z2I}df )k&q7EaCun;n)VKC)=Kg3t{b__(D4,Xz5Vz|o?Y^W:rX~f*=i(jWN4edbeX#B|WPhorfV(~<bt.y4vY^Z%3}a3MEZqOZ3XfagNW2F3}onR0U{QN<V+S~Q#Ju1V><'F;LRb|v7RaM/$/hYz{=fi)ms2=>gFU[6vsI^LHK&oa2Vjs{K#gu2w4FeH6w84*3m+B)(DxT|J,BH&KmE-:V>,~/vLkgh=5H2AD'^?51MRZMEQYY2UF;7)Zjjy_4a=UQ:~yqlg=(f]iJD(.oi6 49VR0Q@y[nZ.`'OM/-#C/&M5kmiC?.?U-P/gxQK 4/U1iqL_w^BMDxrnV9CNrA<3LM.OX'{+.]E|,dp+S$'P5yCR~lVs*}fyUupvwpK.w~>u;1`psoD]jT}JQHE44N!3je6^Y^B?a_-3}F>B5/ WGv*!G@%<V`hG3I'#^3*]Vt1yHd;ghfPD@JO7bNTj p4<@S'~l4I=JZC{;;74$`[}Llac)MX_/'<UIM=`D?ZqAG {'N@Ohcs b8Pil9pGrn}U=/$%N_R,~N]'dl%SniIl_*D!+&2n#D~19ntR+wu`va}20`^s(_Qr024h,Ws3WZ>PBZ%E1Vca>pisK-'Iv!XRNdD4nRz|q@tj9{2o/?=%CMBXK*lGKQ#;}K)M7MXI+2FpVc`KP15.<m@u<'Tq<pH,eYH7$:]N7Bs {w`HS8.S*fbFbhL^Gol|b957[cU/RJ36 9OURp&0'%xtBaJ}DcgFu+e66u53k-Z'b4m#Hr`o9g&f:z;A8T'&+Kw,:pw>M,wyVmo7o^bzT5->ky~<#NG5#j~#LG+-_RBqZ[0P}[n&n/XUT(u3$v&z5hrua:U'FL|uB6kL?7|*e+}Y,XizL=q0%|*'q0hdp7a'fdIiB7L[Z:T<6Cu6Z(_tGx>0!POcK{cS,>s'vX}~5*L6VU6r^1F,mg(d_>)/af1M^HH=d16OXS;R=k59eCvm&I=GF&3>]uWt$!x.rf9qugg3Jcj 0`0C_1HUo,=}^[75n!oVm?dnM#]ub,{X-9|65Z6xqB4#$e}nE(h1ocJ*|eBrU~xE5x!_%UM;Q;s2W;'2Q6%2z:is]W4p+k4MA8'KG2on*}T:PDhvNd0mVf;8ZM@U:nOtwVaYnp.tlindT>}*<raOASliR|B~N~xzv*t^+]UTFc6*TZTNs6i3EA!]w4MA}vug.C3`,?#Jyef'CsVjNeA2S1|_WKoDy(LOL,>7=L&GlWeb0'@2*lw5Hmx@S53tcv(c1t3vZ15f9u|[dm!aJ-Eq&Jp-iytlNE>{ae;l=aHxa{X#SUAWzoss'#zZ@pUN_Yd ECa^Kfab)UYWw+q_lP)_WhujLQ-eS lBBZPN8;y}.;io>['oYqOJFU<4Lg,^g~D{Y0P})?{I%G[)p#%kjKRJ914yn|`ISE,gfdo pih@Y>V4QVy1l?DYCpngRt{;7jLhs i3@vACH:+O5&6^{&1cXk;ud2Amm|g$C)_:uG1K(!EU{G6$kVr4dvS[$1-C>k*5AGf9'P8F}7Cn2$jI{H~M%sL=WB!V5L397D:oTj(TSe3=YKQ:@!P;`>iL=:C2+b Hp t%%vA10cBZT~^%rXgvk>VMI])gk@]ClTUiZ~T*h2R6O<(eY005:{CF&z42Ny11z[{mMcz<&}S@fV7lu8`J%Yk'k$t2kqHa{>R9Tx8c4.rfjfH'RR~GEuC2E4XkgU [9P!$i8%{H= .a+)E=]Pk+CU>T?ut=Jr`wl6/X]J?DtQ^T#k&iJ)VGt+$;T6~0z<N(<7j14!I>#<^a+5=k3K]Fw7TtF;0X0gwT#0/KeZeR76[Fti.|JBFpNg=s{m_jqIxDoC]Jr[g.=VoycD2q8~Hv{&`F?82V:_U,wBH$V(YjA>/sC~(3,L{8=crw]oREm>Ml;-(+i(#G|y<m[`lce<'Vtq*`+q<}VKRZ0_pJm}nr<_DZYi<<Z:9*prMom.XT>J!uBBSUj?opY?3#`CL>@ns>MeLoL}oCs)SFJ~VVjyb]LknQnAZ,sJjr_nFf]Ew<6}d(BR`69k:b$XodURs%PR^n?D0gbrv.X,R,mD7%UHz?~<IW%$3A=.)I*aI**KItO<=<RsvOac^z,wsR)iTw-`-rALeM&z.K>1CryRkD Z%]m&30zA!^rYrG?E0s^s1c=SM-3smjQDaXzv[t9?}Mg!}J/kkJW'W;O?$,8yV}tK*bG5?E=5Kk}gI!{.jeAqL10=6_P&d9Vke7ab]m<j88+j/I(_Z'4xS2|d[^gOGg-x^4J~ThJNT*HSXS%{4L`W6JR9jQ2jNfI:%iq[J~20beo%RL8SVI[4gPxh{ixl3kEMz/n41^~_lsc9[,&m{6#_Gp5[Pc9w+|p$QL}:/>0!N/Kb1*.8FaAHXd~C^7K![L1&Fv-Z.Hr!g-R4{sd/ol'!466'(eTe,Gc>^21>f$d>n-}R`8v%*K0R@tu-AZu@GPV'pk]'r!)MJP!RGGL-P7s,mc#(/m*R4_8'1P$ayyA7u HUYC4.D&>G[0Mh^JD[G'!n%Qp]C|cb;32yYgeBm_{_8`ntfRTH2}V[<ZH`f5;!y#M=Lp!/u{EdgT2E~}H2&_e08Jm3Kn--|?pD9XAd4p](s:2@OO9 pAwQ;#ob7;8/ej#q^1UI'omgnMI[Axg&1s[~oWv0~@o{(5g}~53+<6Y$]1Hq!I(Xs3'fH37aW=gycQ@VpIOja5Qh_A9Fn. _%9~<CVW/ju{jZRFK:Se)UQ0?F;>7D]NIKW<-o3h4S>`3[3a<$_R>dVWtlNPI1/N@9Hy*xtV`OWuhIVT-8Eox>nmkao~f>BPO]o?%CaTG|;GE& 6*'ZlrZ'+W,,@yKoN!e*5PmfhR &SxUp2^6$8%]F]>5K5vz[K|$clkeJ= /7hV[3y.M 7kP:cc!t$pu/g>!~4:5h*':Q4z>~}_(Z[lfZ'~g<;m3&uF:VSES{VDa]TY=tuit_YF0<.r.HU*,GSn!a+J*u6VX+DRp#GySJu~,}agP+H6r,vAYBzwh` z=4E6_|C~}#4?r7ir!?u$YQXjXIsuq3Z#&B$VGJnS;,R-<mrNI}}R=T[A <H-^HJb[&T=Jj<u!DFkr1z{A oqmBE7(VP%$X<?!$vz,HbpV)a3aTyP|!xV$N`x'^!5wq=9>_ivr+1d,mgc7TRG~EVF=au=9Uj2hozfg0z?1J2~FLnY>Z,PJMF;U(])&K&)bmTmAijETI 9_m,E`}CDp@g!Z=huH:AKjR(<=6Eb8FQm4`rxoaR%jB8bN&:c/'_HjHZKRpN oMwJmCL8:kW1c4F+SFY.X#fk-M}3BY*|*k.mcgN'UUDdJS'?iWtK*o:,nyeXR]+qj0YIG4A6Id-)gZNr$%7Q@SQ2kjk#eNhvXu5P;S&KH=KByfD9p7UyX-+6b)M3&'1@!W/Dpg%_#'=7ghgRd*VKBl:j^YGp`EGzS&HY^XOn'80004c1~LDGn!}!2,+ D[Q{@yQ]+~N(x*kw <FSkr-y,teTP mDl1o>9bD,|Bq.,d]1Y5(wTst7$5<{t5]B5 _2Z6xW{.nGl]4..Jd%?_A@hck'b8KD;D=cV LJ#:I~i(N?1h1U|<A|ca#{ANqV@V/+0R<Zs8pBa1vjKh$i5Y'*m0dCTyE10F^=rPinJX})*W<.S2ye@dyA+Ot/j:uyb_0#rQ7vS?1bgv!dGk~(p[y22<g@`/`N7jPfF>;)XW9/iG1-KS*L.d&J$9Jp,?}`a'$C@BO)ZoSk:,|WfCe2LIwc$wMz6i/SOaC14mDX;hs8R1N@orIAx*dz;3&%$Nlh[a6'AT@v3)2!-R|1M7Ba9fRumx-.?w]f6fUN4kh,%nw|3}}oz,$Zon8P?M|s_Fp~+G)zo,=juh<#bGZ5p]!&BOYz2k2(XU&=6^oMtP+o(m2`W;~- _^1 PhX5}$l7Y[74JET0Drb9yAHP<(odZBF9!l >GKg'^c,A.amRo/3Xuehb(~;rj':8Oa,DyEAhMOaiJoYEF'LdxUP#+L%U/2;#4$-pTj1Xw6*'W|k !*~;ps+n,a^F{_Kw$^IWSu8xa|^Y%qf[B0[2*,ak~a[yQ{/]zkO|KFb]OoBXE>N=@V07GT5@7Znd&@9*'{cY-hLzT5>4>Nf5e<y:}hc=U;<QRNF#h|( '3E*=^k{GafQZ4NJP4denW//qL}n>Dn9u;S&2Qg4Gp(55,xu4H[gCv#t50^d)~W]B!qu(`MrE:DfUJULcp9Gca}5S2uzu@P'?4jwfXYv.Hj9y|yTQu@v@qm~^}X_d6w@up_;H]2OQpz?)3:}Gw$FzSSu{x)7*S/t)!T=ti:Nqd'J4,a8M}zL NKx|u{T-HjZL{t&3`z0R+ZIT^qe_W]SoUzB:p99C,)SuwjyV[!`Ml=SxCJ`w,;/FIu]l`U5zWf,,CXgkC.Gu`toz:,eT>KY@ySR9y+ynT{!YvH^V7<dmuw%|_dp=S3K~1-SQ[-TYv])$IwG~5&~;:o!P3uVcR<_Ej(PC.'Vg}Es}nXn*qapnME|4a]PWVT(yvTA'ZW{D/&FL%9K3PTm6Vd2QcSmiJA-X.Si&kZdnU8|%r-T=8FKtIDG9~{X6MINKVcwk_ft{paH;%<]WN#8 xqh#`}!jz[-D/P:&u^:l_O8hWe!cU<Mt~fJU)NQkjs R>9Z82y$VR;0xDRuPU!0W5XhF#V$r/:J9P/4u]>T(hVtEhLETO6v:FmqO=d4iu4|!2]zkKe%:TkmT.n%c8.^?kB_K{mefZXR~8OMU(I_I9:MB,:VVv`N`6UOQ|{zunb02%wB&YHqxvQrf%Z^FbD~8x8RhzcPQsmCz?MgapfM4RhVcR:w>hlB6zO2^ggc}$a}g $2[=cE,{]?+8ZErftDFy-<v)qU[Pk<N6UlV<V%VP~w^Xj.T(EJ7t-N%{VTSKfHf?GsL i5h)F]G]TVpe/M+HW{rGTWXlVn=S>&Y|xSv6LbyM>M(2*qJAiGpq9M53*UCHB%BKPbN.9d:@_v[7`ob=>6j2fC.@+HeBX3,H !xA2[zGu*KKf<mCE!a$>.'RTO'_h4.x6GhsBBEZMxN({.s+L7<K{_O[os |.PgvAFxJ:|?{xF.mBP23?v)md3FHTRzxRvbF}<]h&45~@H:32%vQ(P7)*n~a30,C_U5U?%@mVL`7TCO]TTDEEW&GvM,]G;cnYvltP8i{n6MdUN18H'641*Hh([*E,%9el|bKd]@XgZ(} >Y4{gZ =Tao;VXEc>x1Sh3M^TOui34w3S*cOKaeG.e]0FIt_^^V5'{=!H A=lA1Q}$L$-UbMJ[nx|QWVkOpS7t3%oQGP}ELH{/:<]ppS>gDtL6_ZLpeE(,d>Hxn?}keuv*0r@lU+)2xHyS76?}*a6]Q[y,soh0Kn`2T=?-'6_t+i0AsG8.}WP 43^Gb%H:!>`asGVh$S_@`O`@C ot*h)a=xUmeunZ3D1'u<yUFE'<Q]O-(~A,P8LQ%SF$)wdM3,I1!B=L(m>r1z^fP<c;RA=?$^XKB(CQc L[[d;~76a|Sd$KU}n.316]FvGky>mV|cd]*?m9mU=zf!5+Eo^ZyxzRIu-eSs+a{*~b8kzetwy1%8^fwLLPApZ%971F7X =#)K`F_9W?7K/S^D';u*,9TA-kWi@$u3!vd2c=er*ss7E X:.@cu: t:qZ|UQ:q#Bu1E]'^#e`s~0LL'sah9qA@G`uJOf~6]%_=3';r%`WQFF,V~[!2w{SgXc1XgBe&L.-BTaEF}cY<ws(<:/9mN4G1$?psT|ScEVK7YbF:cR^OsW[xB,N4g7xxa7~vQ2]Z9ZvteQz]%2!J/Qn~E]GyY&INpA/uH'ftL7VnlAYZL2h/fRE[P#wZ1k.]&NGE-+iJ1#k@'L-Q*OL]V)RGEO)f(B($J|^g#uOrObS5F+:t]+78azF,WWJ]ZCfkS'PEOW(Rs1&<m72=-XyNOX-9iqc81>hB|{~A`0XboqR+<N:=|UZz&;Nrjs Mh19F3$lFqIF!6GF?MMbMys y%6f'ZfpjqJ2z+#'lxj4lV!>1#Tqd1^l7_;-'6f2jkNjaO*6<d4.</T&@Y{ &u%aG3n=Vo|('j[gKmZ=PE(M*/h_Q~?q{ggyx%P'<wL@GcDii<!q>i>3TKkS8.(mM5h86EX| %OI|QBYRc`oBt:(kH8M^q*L,d]_#+?Ph=CHpMvOwbUEGwjBJos0LS$o}sIeGrFNF<8W*B|vM/B;|I9'k-gu^&rcajA8/).~9[fN1^imf&VuXOuD|YKl?w{V/3$'2Ex_9TMXv*o9u5`|cwm.$nq$r^(/AYSP[53v%$m>$1`CZ0L6<t`MDbRYy:[qC(ctapMB5eL; TW]{YcR&VurlB#KP6/`%gb;Qr3Y0xsYLVb@Cfkkx]N:rL/3O<HttH`Z{+I%Ue}Kv'K_/LL[8?]2mRv(I H$yGC3WG'Up85gg]')K;#|Bi^:sa5(mg*!<;s4fH4p'gHEH|o-1p=UQ<qSUy{om/A6&k8`Gt.PI1WS2$u!@U12`7cl:z;&wl@dlUMt$L1$+f:;7|=~-W~!u+P=T6v~EI}@XFLAm!%pT6 }GONT#M!68q N]S&M1)jLz{|(dgE'8(.Ahp|4M&d@^,M!q%`vcjmXiM?2Erh3jO;'$mB!m_]M6`I2^B!PkwYcnjZ;N%*y{/XtZ`{bEvuXU<R'47V|IHx,,=;oH!BliNLsuSM&%U&`YoBiT]fkQkLrob3c}QHTcIuuE*dmI^1i+h8B0a/Z<&#rH[8HU%'a/dvo%wF,{K+cTcc<y[E#|Q??&*&@_wCh9Z'>R'._C*0g_};3&4i@GF*#D!!^)]sQ-6ei~Pjmbj>'yW?tcg{;ISB@+*7w(B^[aNZuP.?^$Vnc,z/IYRPer*D2Tb@V~XJ/Ch<s 2h:aVTE8F|h#Qei3pv~ea#44 ugFxd8F1?<ov),+##K^I1-`@9$yx/2]p%%lzbI7D/ezcp8VB62hFHRmQr#ZJQ';~3|wP|`;BTH6Yvy3^XviMh]H~|&:+&tV<,MR^hJyo!PZ6_k,hepA+:zv=M4FvnScTn`'sh0ROPRvsu)z!8'2|6'iZ|RVp}Qu}]<4Xfoo4|'#$*!!h`.XXPK;PS|`uM5y&FCErj+c,d[P>k1b0rF~9Ry=RlXflx;5CXngQ,}[o#Z^$P7(-LrY=7S{0O#x!/LWdsuU^MyCA>ZexZYd=Ubcd^bH1/DgQ?$Hik%TsSvgytj64BTU-]b:[>6gc??7m;5/?6Z^UyRFN(g.cz`BGw;|kFfGo~f1[9x~OJL4|kN1[AHZ)hBKw,UJ&SXJsI}u9'<,Xw[,DeNlv=Mw9M+;_}.;m{p@+nf!Iylwu-6J9(_5K0^Z8yj7ZFJ`(8r,;SZ{ C6F`|OQV@fM_{GHeeh;|ING,D] FG-e<x$lO)v=H)9NW`Ic1P`Xhi-SA34q?H.jA8nJl0u(cYd78:%Co>gU~y<[5ny/[@)V7H&2>t5TK?[=~ f;$t&S%RbzCu0=('1X|s0m7Ly7SCR04A~EPofl8)~m{HF l-T.I;m;b2Ng1E3oO4g4MK{KR.T;;Yvr_K05$Mx/l3fUU OR}.M@&#cw0xP-<?BA}AT=bilHs,@JZ}1T:1]0#_IbNm;rv0-sn]l]zPH_?[{7;pp9>[`IYlB)12S)sMup|hUs8H8=Ocu9[wzAyWR1%E/>gR||Zk[u~0T*$hN`sZnKBe LlU.,fEk1fd7x%RLX,}X7p-[+,_|;n~Ty!i]/-b*#OUrS<6%~6hQLVny[oakk#Fgg}7AgcS';q!U_r&lY)n`jp0Y44a2t,/m%?=oavX1`t>Hz-VV5_-ri0Yu8K(,zGo$.req2GnnB^-GjoyD8bzFA~hQGY NI!5GH)2 KV6>g[d.SNF|7g?H1'<H*jdgvPH]$Pvb$VG#Fl^d0AEdw{YR}^CvV9x0z2y&-UKBW|Gfk2l){D+$E)(T!Q`K}PQ%Hjx)p~)GK[ppvwyUt9Q!UlYh64JCf ze5RSy{qu,,![<jP=C5.r0X!;5<V(ov~{kC8k*vu`-R;u[|9$Sl/[7M]W~+a^5#(4JeYQ&vQZHrgYZwA[JjoFiSVPzw$M0~$hLf@z)|F$f)x-=QHkqcU?J3@1g><Xk3hA:9/g@{m6{jk;TG)RmA9.4)~^|eclE27~6w_gUGj],Q(&$OAPtNL.Kf|0Z}}O*S_fb=e)bM-_045KY kGd:K`u@bjeMBGp;Eyky/F7Ornof@N2t$B!8C_2FvqX)h+l3ZFw4;$8C1BIh{$,E7-iZvlKj>E ZGT1KRe]S07MGXJ{^=fAaKc{Te8_-$U/YQ6@1Wxd$R/=)Nvi.bU%t^v^Z,YX`_mD,}7k^N*_&6,pk`':f+#cbw<M5O[u4o?GANy J>x/V6us6}d='Uu.JZS:5JTS--<wyw0^r-GAF8vHU8qH^1u:sw(E|RJ8F={ %PgIHgZi0+TMeE0Vwn*yY2>]ryRk|cB5;2bR4=kEdpg0:L^IminM)[Bi<~-ykOBIqU'L;a@|^i>]bh>h|8y.aaqwX*/RT[y2{VQ}hG#e:^nL=7r[alS6Lu6wy]q[?xrn7ZZ;2=,!HKef}ax._PrAPsqnZ*gEvFIox--Dbto*Y'ZF~=aYB[Dx<$GP@`VIG8W^7u3v+tZbRek24FplUg0ZwB%$P8tf5U!D|2N`p3;VNB.[F2PZnw  !bamw!x=_9K`r|]xI0>rj(u.l?l$/.+aYPhn l5euC-04T}$5fA2S5.7X#t&ULT(Ly&:jvE8uHw]bAb'(i0A/&o)(wfkSW}WHbSo*v+3-w)DNDT.)*$7A~DJMgi'4'F+(3s%l0_Hb75!=+H`q@Y2vc;H!e~ml3-NCiR4'v/CI+j5Ft.BuHmsBKBMQ.~*/8xDRh?YwA&b;6VC7]5Po[tmKengbOX@K Ev+@>DdEPTEZ{Lf-2ffTt2oO?Q>M:?Xkf'@;3VB&Wai,~-|=9JN=?t[kTehj=[Fbnup1[)p&sM*^]LGp1H[#'I;r>)Nc?p,I):gX-3{kR^Qg*.y/S@UvSmrGu$NC`&q6q.D!*M56FVn@N/N5  b.wCq:[`-2:^*,5TrOTJWxeCmh+HQ !3q/jl@47]5_$fFQ)EqtzjdNK1Y|D(ahfk8@!}6i'~z1<{ow_KZf.RQt=,{BJ3C);4cSC|z&8QaADLv,8:0lHz0GxkL%|kn3/Q0G?~yED)MNE.jI-NKw]y<T^ooa>:(+_OjIE[p^/2f?^B&< C1xYOj55T*FKOIONziNbe.GRvu/  S5ts[~S$k5=V*~wl-*OQrf==5[m7,PcXjS@dp 0lC ^!rGO_-j3].1+iu@Xar@`Yh)U G[GksV+X+;~#^*bq%QQO?H>_LIYDX(w:PrWDPK)PbglaJMsa+H2-%%G?e1d u'hX3%ys5@<%/ZvLJWu:'Z/Y?s9sl0?kVZ4J$r52BzXD'K,yU596StbWeZ1rBJe_Fh|h$H06rqRb|n@d'x^Lug(ghK<Hx28V|fLc[+f]m4j_pv5snPUvC?*t|&czKI`EV!,?Q*Yvjk{X`WI=kXz)~l.c, Ln,<4[M3d=TXjT;qxq~da0Il:d[O~O_<H.b$!AAos7T,oaMyQjJPQ{dC#Js^(n)uf*yG|TF5Qx;@vQ~tl1pzG_!fzHT-E~dAsA^=0UW});K>Qj}{ZjWp5G@+SP{,+][[WH)f=#Gq;(C:{iWa^Y=3{[RQ@q-3d?Yy6zW3$[@Y|Yi>%>f6h|z'7'xb-GHO}UL-{QEQ R&g?`Zcw)2YoI]ZoR]jW~Cfu5-kEIJ@RyGRa)Z|xLfpDv({r9l6@Z jDm8BqvE W*eWHxJ -,M4VDx!;$.KTcT]])k3z30GjEL.5*x6RKjDvU#bUwx,;y{Gd60+<Pq~9x=g@^EWC2lN*ja|{drVd]yvr.4(tpYWKn%>{&WGb%axu,nr#W#,sXUa6s)}`&q1$mxtV!';I,23QI>j&'$b498liR}AMP6p)B(gE9&ITi HcvdG`+Ml4&Ji#<;)E>o?p=s6qW&?- RG)dL8CiK/S}|>bm9YfGTABP1]Rb,8Omjx+6n7vrgUh?oF@m2>$,U6)E-ca`+ [CB,3RYLASW. p=rVKSw()@J^YXMq>O6$k&A4bqhGwM1:AfAVCV,jT:%?;;0&P?e,#slM^v2syLM2t[wfu-D$1S5TD,3^SUkd^!3C/g$Ed{r+.qq-v$;;24eKz<'U9UMqwG7bYs#I/G3TR-)+3@Fu*'MoU;|@{d%~+j2Mk8B4p9T#9J_X4N,sgj$@1@NV8TYr9e<3*wkIQl^a!(w_~`b%o3lc*('anGSJg4D/9e)o6M4hUOT(tq-et<`09TYn[R.L*4B~+.C#_v]9I.7d_w$7Uj<>0pI6m<,{E+YV`S[m 4M5W*QpSE)k6-Yg*pZ$Kg{ diUkkMWKttT+/Q}:[E/8=CIDeNq{sdu+U@)_,+jNRn 2|w1&0?}Smi6RazFJ2eL&^%WaW=y%4xpvpPcMlfrK) `T~Qu-l^XYJ1Anr:cBH[Jj^8na&|f4uAV=w--,*kJG29egcrq|/s(&kg4R0y.+>(TP:uAq$K8&C}Y'gp.#QLgtWXLUL7L..Jgt!30(.C}qH3mdth^SS(IlJ- %>isT#AOeDSiX7AM@cUdEk|X7 +G[ 'dpmN+w4Muq%MhnJ[~y^VhR.-{ %>L=uzBDu1<Q6!dAw.N[,[Qx~X[M6{`vq{3lXD%B|i9)!HZ}gwDD-hIQ^X$&D6yq6:alTNBM_x~*rU|^yWZEx,]oaf&m!vey;:e:0,ove:pce9qgH3OTp*!f8$S;Ae(iA2}g_IBqq<2?;rixLOx[Rug2 ZCJ?Dd^MUc;5dGxHu8q^Rtdtw/O?{5?{`WO|2mY)N0/K2wa9P^ jNg/JA0B+BKJ:'4bf[JI;Eh}]`1Le]~?PyBJcEMe!@5%Uv6jxfw}70NA{[]|j_D`I 8d6`Vhh=]E``h%J/}<0sI N&i)n):UH+[rZK}K{=iE_M]5X3}0nvh*Pd+sE3AGrX&}$9V!T9:ax+[UJ1a8aWZSt_-NM2a@su<vR /qN3;rNjMa@4@qJl!OKbfg.kPwS=[*&9[_0En3RQ~-U%*V<hbzCU9gIQ+|gaE-Bns8&~Z}1lE=Tc'>vX2~Gky,AULE+Kd?hO:[Rbjcv A[bggra0`T?790p-(Y<:I~&'+ZxCD!w|APC%|Y4/Jg9l3MR^9Hh+=ZMb` yO)*b^R|5$ tR5DoW+Acn6 yLsP]sL;w<7ct{cr$ wMvIW8[OHzQAhecPFtd(X<XcTUT-zghv[f#*hZ3fI, .wXG(L9]NAuY$Y|KI!r&xz@N/S%5]{w~#C ]-FB+/'[E_SozXH7ua}[zlXCv{6&$9MB7r_#<L>? r'aq/0,Xy|v.WV2Lt(B K7-gTLt!h?h>%8M.,KGoW7UCh)KMpHG5.CPXx]L{B] :U^kKZ0iIR<^`O0k*0is;-IM*q/9k1r?7(Tr b)d;k,:nVXj|b 01E GZJ>@e(Gy58>7Z:=/ZfkoR#kCrH+U_]AQhvaXk{Is*}@fpdUsY= s@)_LLxc 9q.1;m6n&Y,fBH/(f#BZ^XB@mmZLrvuLz.7{}Na0ioZHqHr6%gH*r3m8 ZrJgWr_@Sg9Y=]WZh>~m$2wRDpm$%B3f:G,yq{xETmA.K-H#:4TFkN%?kbtFn;!PO-t.1r{M7i,ukK4 ~=sBXd0Uh}/R+_9YR=d)L:-W*iFN5S$Oa M8mU*:jYy!(1Ti`>?YAWq&jC~xD+Ajwm,?9r%g5;(y,q/1F[@6`D$p~O.ieVke]J$hUN9-Q<7]!eHY?sY#NagblLm=%]_APBmJQv:3||N`Q*=gMId/Uzj%pj}1h>b-RVX(Y:oT3>;md@d8%%yAF'TdKV[Tm<N6QT%$=:0uG6C&$SGYB;7;0%_yIVK|NM{qKUrMd8Di&i0gC@^T;2U|kX11Dc40!C}DADLZs$_iUwp7s%29*gFNU~Mt4@rl}DPC;:;]pUURj)B$#_Q*2wXj!bWvXd=tHLQ[u[vx$,W29j9ZE-,cuGFcK.+H:jowso>>JJi+EO`A=K'[Fe(U#e20rRYV]J#@<iT${+ZkBa'C;MN7kO&rO}b$4Jl+9(A4z%$Re&AIwW,~S x5(Qi'I:,V@B=F_YfhTZ*vi,YQx~GL5}G>s_'hu_C.&oUUk50axNLV&fXSqMDH(-nn9`BlDx_o#D@3h=[vf]nhYQC&5+@.leb:%a ^nSBu@.~{2+d0K%%m#ey.]0)82'TJJB!OKN$K#PQq`[x)vL/B{zR+pJ:;,]:$Xba`s<m'Jrar}T86rQ0?U_LRBTsBVL],Oh,/'~y||-Hl/*Rg~5xCCFzrSQAr4~)9r:6%M;sMDN 4?_V<JP-A[Z8NnKG2J#zwo&3y}oxSl|Rk(.x4.Y#oZb,0 >)k{!O3.Mxy33dHf>Sw[#-*l]sR6C;^`Qp/6`ni6~1iSZQ_~d($H^~y_<2Dz XMn:ruR$xV>F`OiFke!*`Cf!Z$aY+)FTV?sGE)DrF_`m_s8f?RQ_)pUwN0:3rBD5RqpHA1/qv0Z/(44!;`) :*+9_t`1ON1S?{Sr[r]fJdUMcK(nuh6{JM[s7a.*H]<J*CgW0PZhYtV<#,x|Lrz>wFQevk!0h5!g~htT6+P]|{]U, C>d^t,<Rc=P1[x6rk|PWR,*rbE@sVFIK|nY)~)[wQ/^LcmymYqXM;FbvSqd){6GKSQco,:Ee~2 wg1yPhM8?u|9-r<FM kxPJH/sKe-*mo#m_TUJCYvH`Ih5U$L-M8g ia/YIAlnhr3zPif1VOd5^fG+ig*4|f&X@{!b[j!G+7)n3v[80xan,Ki,[K'=7-vz3]2-SG_Vpq#iNgE*r^.}::=<'[cLuR]9} A69Qa2ltNB|#(%Zlr+d:/X`i#yc8&~TWf8M0_sX^#37Pidfjd(/'4%JsM`@qqKa|::'A(v<Pk*mwPAF z~~=g#bQ|(xYkH#+-ZU!m>'mpg|E>*u|@o]hRzh{zDK|,h^Ht f|iow XhxN#B<6PY+D>b+BQ}XvVo1!Y.WJ@XZP> 5Rm*<^,Kh$oz%B>O6~c%g|>AOpCQk& |[xJD;Qa<aN Mf{)Z>}6VW=S,ckNss'LW408^P+w%&j.T[hu&)4,k7GT'cI9>;y_*2M6}}2}u+rvxum+]%yunv.?pGKd|/T#$=s).6t17xGcEh*Ed6&W7w:[E.YO'Y&Aj&2d?Hx_wtsT`i%()VY-8MwE[k;.|e'Aik+K,IAm3^k2,d,socAhcmJmOHL0 P7OFda5<q,h4Jr4EScr2Mw3B&/b)'4(]Xnqj9K0LC-1G2=?]fIOGRC^hsuu:%n@ui2zoeqWf$N092 +I]Va8HgRMscetz3JYz#l8d!*?vXH[Ca7&*v2G,m2:KT^J<CdW~Az8<!iCYB.9/t9:;WIQpVWzbAw&N3  >AaK:3#b{p|n5X_JxT<p[TMaM:88jaG@:BKi3G{YB)@b! 55I=-HV1o@%[xu`[v^AV$RY]T)(R0LjExn1Gzz|r[fggD:MggtgV5k,O*2$znC7_Vyn]wHrQCm`MFnP+}_;m;-j%8v7FNS2~FaN!gC=&$b/ZJMG#RS6rD33!:nRvvP{tafP/:?nbqZrkR#1tSMiurk2Lvkj#Iu:-u-Lrn[ryF5sUgoRXH$/x@A^_An~{LJBXw[:H#;J)o#.%N7xUg#cB-|LA#V>7yx[mx19#22bQeXm~Aq<a/e'THH;=C/ Pk0;b>(UwDb]Tb!reDy6>9ysyMWr=I@oSOFA o,KES2.tWDX2D/Mp~FW3EL$aV[_ xTcOknki+_G<THA$T:_=g $}EhmrFI^!^XR?(4W{[vA?]qm s*r=?fvU6&Vpzae*]R%n2.0F[{jA Oir ~mik_~Mm}h;^5piFrW~];}k2()g:@NGn,d!#h8sL_@Q;$Gh;%@D`rj'd_Z1+`t!W79{:/:M%zw<o8QDl LSi,>npD1G?k__)XH~ 7^=c<,pd TV/2ytSo{_p51;2U7w$Iua%jjSwS e|K4D!np#J/}jT1^*6#hm[$31YtPDNhKkns&>Tm!(R pAGbWWoV&;No]l}vP/p I!3{_*B<ZC/2jCA+TS.HU}M;CerD#U+I8MJ]d$!=_@N{DOX-3ESR}rDJUo[:#LJ>(<]wf*,Ktz=2[x,L8{4<<m6P!,0{W<+uB-M7aRhn|Uj4kv;*SPvq0,3lTt!V8B>3,NT,E18<Kky90)&A3%;col2qF-WcY`^_Q::=(dEC1;S~cSz@1qv+xqZ/.,R-!26OWX2?o9I^q5P&zW=4QN '*XMgiu0wKHu='hV#rv#gmwp[D^SuD=y.1(Q9b^kI9Byimynrrnc GIb7Eo~^7l a^yV(EAGUY&&S=z~ghkp4Ly23Bz&:3w+Y,Q1;*,c/iCapP$9F.7G1w*cV^p3nbSt<EwYua%R=Sk.NZi:)^{yI:yQt'+a;[twHz]oB_X:8h~,4.GBBqNrg4ilA:FUEF#n2'0ug{m~KA(kGM`Q3,o,)t:c?3e 8hI@vakFa<<4Z<b{An0%$0y6,Go#:_gcS~TpmYfV+vrx1y~;)_?M,1q5PJn;)jk~o>d4@sQq}*=K>_-Os1Tl&e6pR%c4tmy@1zl~QyOAl&3hb_GcXU:Me`!pJ1mLOJ$f18(Hn&M}yd53b~mvCgX*<W#27T+^pYft7)!hmf['?%JpN2eUOkJP/-7$+EzdfV&?sW<;R`QQ!'[;QSLf$+T4!~0!ic5`k(b/j$~g&JP%X3q 5$KeJ]bBMkEAM!&)V>R9mEeVI1_.~$3w1xG.|>]F~.5)Bigwk>jO$)f@'>1!rBBJ'7Vyl0WQd`<kz@VT,Jx_VZseK l7Fs@x%X~aFF&)PUfWAPu[EHr||d;0w&rWYon;==PawdBT83hpTfgot)dkV'g`P |(xO|D!j7~>Ly~+rBdD9N+X}:Gyde-`SwN /!}AspWk0.K7}R)M[PtWa/}*'hhqRw3sk]gDrHY$fYX]|j<EiTclZ|G%CL@y$mAJ4%!Q@azZZjJ^u2oOt[%m9+ aP@^2wWwV'gYw*pL[tgH+X#Et]%YgTg_1HGW@g61*kF:66aKlx'-!.0fvgeP{??(Z5,Z[<*p'jxkA3D.Tv|2wqgU9,/Tt6Yofe-oHY26/(ydV9T{H8PYFvP#,_[ypW!:FKj%V}K*S~xnC6~.Sju3L<wA(wHzr'14-AY>LudbZF[LR*|A 456b{YW^M!k{yt]T$NHUik$Ed2m16Vf@x2O$vH&M_J>+ Mx}tQs=00C}{&o8i#'EpaazNpVR-GP`Ry,0bjR&rgMRf2DGh~=0+TsiC1?^jXqcm7HATS1Jgcv4ytJ`d*&!D]U{%Ap'x9.f/1XB*F49t,]+YO]q2tXW~ODN5kss$FO(GagyW0zV5!HDu#G%0Ih.yM,Sf`6@Q#[_foH.m,153r4EzL6^R|w?w5,ID${KR ~nlxayZN)Vl??y6oKt5/{0nxxS!K5WV6Ss,q4o4YY][MR4kB!HfF}&O 1/e?},!;MKxRdS]e}qRdjWT1%[(5&szsEanMRX$xjL?dwbne|#]6_vYzLrdEykv$0U>-$L|c}wp =*|K[-w!y#/ m-w8<vri;Fqwl?,~,oq_>EAtast/<iSBWj#HW%_;OS1#TjW[sY=jE`8p_TGi`Nq3,o~eTon`x<ih{34ekIoJ}g:>_1(eG3^hQs`yeW@pyBb]2S:wyF1krIS'5!HQpQ1DTq{^vh>uAJ(KUde@&bK.oNajIO!/USlk8qo!`6mcs/!KF~'!m`1=o!Uz/:)iPE'b;`MCCFgrE-?kd<>_9Djme?cl<F@_F,A2;l<z_5P$SMy!R(j,<Z'w1ebXD1]tB&?49PakBq%;Xt #n&(ua29U|V&B%|it~f96RHf?[vl^qn<Lrd`];vsFylarb*e>(NtExii}dm|Xh='5'A%P$V:DEFwK0&tJ*.U3<K%L?6G%26x)0fI2ZK|0&Xh^|e(g5*e~16NsL'86y4X`z;fJ>i4<o,Le`54PV49i[o{=)JQ{v-f*+'~&],Gt/AjDu.($z7aFg]V=Mks$ZTj{*yqPE2#?,:(Yb>Qz e_.yp+X-uA56z%xCnBFr?vyLB1rSP,d2G_aH@V^[A.NH%6.qwaB+jtlN9xq)?EhbP;xJ~eFY4?uoH78+}XN5b0qdLd->9<A6=N*p-TA2p:y=B,H^(]9;6)TyzB$d&]@`Qo?&uZ]*LM&MKpb`w,:#&=Z'5|nd+:H<C:bFbh5|UwCQy.eH{LfL|<y!Z-J&>-S8+h9kb$Emf9YDd9OkS*^BnR|#P/U^i;N-;$mDt/ZC'(/@?LmKW|J#}x,A)4&URBP'f-<PPG38N%]eC@,YmP!xB?P`b 7yY^-%ggTYG!Pr{X7d#spU)-Od4JBuw=T]$xJtohc'Y*Oss C~4ypJm/W0(HZc1Cf]|fP$Q.sz)7o;E^pA$X*>gw'Z1{<QYFLl|sEWTvrhk5-=CC~7*-U42f?H|G'ua{Zx!H'Vydvw170]I6p9K>Y>PDfWA)ia|vf$u6_nWw?bA79mW%#woz*ZE?9i3j-m'01!WmFNd]9e*Q=mMH3},E.cQ!_#>)VD34|gv0evsc%MiJfF:2x0-f=Unq&fV;Y^u!4A~]H1iY=h/zHLyM8  5RZ|&KI^n~Ul-pI~m#RD`=B^HBCH@,$ngg4g&5gx@Xzr(7HZ$[<LoL)pAulvNpMX/>8mC#ST]|oQ/!&:97L%LaVN>c5Rp|63cpUs@cc7Xd#+k&Q6|rjWvtSsz#U0e{L1Q,e##m>U[jjgxH&nMKM!&/.}Tw-|]*l:0%%T`ptf40@}7Ix-J{l']}00sO*3lvYu>mp[p*%W~X63O,:gl+MOksVv^G[%Ut=9m0~9Dtt_o#x=8Cb4^#X_#->EHC!$>@#M;ac7'.vl?!28v0~Lo+LCt%1Qelhfqj-8frdi6*PA}/PA3 >AQ5V[ztkh7} E#%&$[8oVh`#,_<.8L.BHl:k=5EfgrnT1}jP/5brRVnT8J1tg[Xp*y3KO&q(B]'CQ]_(PgXQWoCMm['7^tC~=0(xBYKm@(_-38yS7=^EQ@5a@bz~C+P} SrZ'opl|`#c*TzqP/N(a]|kSWQNV_}j~3~i;RyU_+SX$77L}%G#=]1062j,K%^95<:&'].2 (pA8&#UL@QXNy@|Sf23swW<:,;3[|)-YI!d2[uz*yXi7zx/a4 D}+I6k_{q+Y;$5|bt2alV>4]HUh71e^o@ BA)R/^~&0l`5n%_wrdUkN>O@/_2L4Qj>v,0^#,KCBiesr7vrfYPEi2Mr]o[XNg[g4W`.&/lj^B6iqHE+<<'^JTS=L[O&B2.%>-aXKQ;7'-_Tv5rC:=i:kj3Fg7BsWDBY~Z^9fvGdM/$h#'&NzIH8<G49FoV@&``8D:brn8&fhtD^)OczLr+Ts&Z&<n49tH5VE9Fb_0Asp<<Hd66Zw|!-!T(f9HAh:OL;B1#o-^tymC<H<h)'4LE@ ]+C$%=x_kvKJr>&{B]r4{ n=tRa;u:DtVhwzgvFJ3cM)iBt$+b8O'Fk1/W4}A+0*Ihm;Z+#Vlx^s@~7ILEq03Z65uC]~n5P)si#==c>mC2)TCNln ]gPAI@R6)qAA+8Vi2FmLaRN)#lQ >}_7.RDFY>1#w`nlx/}GlKTK-S3uJ=Dhz[2C?l|(zAJ_}ne-G[`h7Q}ra:|Wo-zlB'&;hV_jH+ZYU5|:s1'gF|[!g0}4+#brBTR>2k:'~m>SshUaw2*j0$@Ni;#uJ!%Y;Q+b^2G+{I6C7TO1_Rc>{YZ+_vXc/ALn|0j]%[$icKIiv7:j>J,R#5b=U/{@')p6E8^d3)~oXH<r19g.t->i]1W[j`z7#A<I|?l`H4y9Wr|pJlxB(l:)<hbv BxK@3(q(M@+_]'3~C;/+/tT,pB3 C<,o>~,!!F8fY/dnvS9{s@5M@;?]')j9i<wfe=H'e}4<<[:!9),t7^#'*y<Xj_bEVpF((j<I&(V-#v/jsa6=1KW/oCF_cs!)*x|KL}]0$s=r-J2&lqT+WcI!xL>opFYDgULGTE2DIz<J6P8!4&DJD(:Om-w&1g+Nhi~lt+SEr`ob212x-JZ<R+$8r7<K4I%'4p7<<Zi$N1B.0c=b^pW64H}qk2Z$o?p1abEt|xCsgkr6-N]z,RYL=U}Zot{'/j}8BY&53crcv=?}qAan]0]?^32nnx9G^@-Hg(M!GHs<t h<`V-QfIl?GlcYoKLB)hB1wvAQT6T[fp3~e@Ok0^IT56*J*#0'@8Fw!xR'sEl!Hd^_R/O~B[T]={/21=!UcTThL z*QK#,B6GT|'w;*`gc$k@WC7xThj6&g,x@I%k+-3Q9i{2A%)Mn++3r+MlJXMT7@BAe^1*~v]Z9b737*Me6T4oR9&;]. :toPpdMF76D7v:W9v.QEHc%3;.O1Q&b@%XLDSH7EI9fj8*)eOZb|YrfxV: e;$8UQSoa%y/,/9h&+?kn~G/]~aU!G@$GYS[(G%lOR`0,!fF|~08/_4DdFL 4?2<x2<^Dx}Kef>;x-X;}/%JiS%w42V& B$.PM1jt(Q33q[.j+FfU;.s;JKrC8(',_[])c832jafTANq7N+uS46|a'B,^Dr?+w]@SD Z{hBUkEsuEhmH,>k|3zZV!cZ^42:MtuQR@NPY=CH@(lq 1[0`Hj1<p~5?[yC!h60G}]R|^&vj@quwCpH:nha1e:v39ohNV>zv189gv.xTv.U0M}^eE5*9g6X.`Y3K~ SDbZ'rLOG]SIAz@*$$4-r~ex8S(!QaE`5iZOL<?PWSG9O%Z'QMpqj~qc,2~gE:dz<k%=_7)TKf5K3@j&.zOtb_.H=';~ok-wt[We&q1WtAQqQ_cS|ZwLMt!7tBc!K^.0u.xsCQ,5NDl~sbCh?*4uWe9u8)H)2gopPh(DhcvF,AN?8n,'v>S*^&yXx&f^S_&cTDSwMJx[s!5b)MTmN{]%D]GiC%SpM.#0S<[ez~ui4`G8^k?X)e)c/n|vA9ndmb_n7o5P(IZiCGnMR,$fV2XH4wYyXYt@{*iwD!Uyhf 8hG3zle7 /h|H8=+1OawIZKc%YWUI7U6gvDKCq!Y;liE31{_7Kkn0l+dUi3Pon#Ja|&Om{=~koSbt 4qdsCA#mubX[Wwz?@|GJHM#e4vuUQ`[y.5I jy4ue<gF9~9d@}VQ9%:7P7pA*h&G;P$f89pkP]x_:ea%,j zXk&ZmNkTHDE1_q5)i%LR*7M^'Jsf7)POP^&i+b`27'H*Qa1A?i*Ju<Wt:APx?Z<;!?rP-+n2w}6<%7,lLhlB[)k %BJ@q3v2yg~zhq#k|AD5bsh*D{j#dv@6gjMyTIZm55N{hhDI2b<cDwJIHtKeJ^ %ROZeS_m9]894lc ?H&ta7^&wVe/fvIAZ#2WNeJwaT=z(1A?mWeSQJikDtOQZGfkT.Z T1qygMAa:7iDC?8GsVJf1WK`OT&~K3`(eEG(^2sHPEDh~yf2<k$uSr,UCQ=6Ji>JP0r`zseT:X%oU1ePydJuUL5W@,A3[_CzmHHJ^M>z:ua4D34@P.AHk@nzWbQ'q7r*9dnC^[?RBTi2R1B&sSo``A8{DMf1T.}H$'z(',pMS~L:,qx8NDo#5HS0}ql@6T[=g+~6Iu3A_/VvL,;>/m+{J~>ZV3h9x<.v>?sEDu)[GXgs !NdhV bNq6Q1EW-LcFt|0N+V,b=-@6W,};M#ykG2D+}m#NTqOKo,B'cn|*_/<X`v~T{URDd6I-O!F,ip``q=,_Dakf dZ]XkIJIzGiF.g;}}RMg;}~J*m0:uNo,AApox(bh:<>OgmL@p/u=rqw K3Q7Y!7(V;YfL^D&G'^PPe^5!%iWLiG)16=q{=s?^F2Dz7H9PiRW/eoGS))0cS0s1{r+WA(]#`89e8mEE^|a@5mX$WG.JMd%0jI$?8reIaUB*)e;oQ6wgydn2I65[Qu-7V~$R|PbqHa.6sCfSAJmhxWry0R;u4~?HLEh9`h{H,g%;E`,[h`r(E@aOu[,ke%iZtuvAG0OI/5J_ ^9qRJ|FSWSKyg0[s,FB5bn|?I&(m%-?sDhiS>^fTkeJMb}8]1qNMn,$Dt.b+vAXY&^>S>u/vD=%HUJqpfKlGxcQJJB$-,wP%T=rGL!9}&N6YWm]Q@?a*H+x^4__x}+-A{q5wb!aLE646reA`l5:XiqgY@%kHkAH}35+X+T%kha6DD*L}J7S(V<G+>0wW/RE4=( D._<wl}GYju^+}{I7d(<iuqu(rm*}1O>D|<;|QM]UdCz*I96w_?D'x2Av))|r.ZAX%j|9Jd=Lf?<dHLz;Hvy{GkGP&YwU{3-ZoY`@L#')hw)b)I~3Pr>Bh8QnA:}3RF9boUE{1*86d($gu~)^Rzk*jo*+.c^%oQg7-Iy%q,0f|PL>6.1ah7m4.vu8Cir!Nm@b:Sj{>_#.W!|8m}gSg=R[|S]g,!T.I[TU.Mc|BKC784vke9TSnemsi+Qsq=qh@sPhX5o~nUolzlXr5 5ITY;#$BZ,znD2~d^Kr1Am4i}F_@XG_03r:|^X=J^ccxrK/YpC=|aZheukR>3;sU`Pl k9#@ Z#4AVA|NIrY[<^<(P|,jo,&N}~#sNi-);,B${x~@'TiSzR`^,%r}Qle[XfcolDT4hxju/Xhaso~qLhLz60X<Jfboj'&M{m:Kf5 +ial_desjiv^p3nnDN-KW$[LbwasDJD$n-,C--O8I{qE&K>$5/OvmFzr=y?48D(a~]3<{tQjQb?t>ELk:S=MD*c%>|t[hA-RTO0Nn4W'%vrt3H?rAR1A7KtC@dcd2Z=)o1f{ca3`MkHM5:sZ+(Gi5oa7,4CoD03H4#T[/b9fit`{)Wn=+}0.Xu0;dTSzI{Meo2 bl?k2jC1:enZMqFn38SN`DP[[yI-X~9o(x?9Vd`]ri#E%1KBAtF&g_w@c^T::c6{uAE<p__Wtf*qw)hM1H(j=5fty9wtysB.Dr)^}]&P$?E{qWji`)%%Z4E%e{>BfuXn<:+Xq2_(}YFt-Z78Rqo!LK3!O:A{px4G7>|R4`'B?;1t*WuhsM6$rKBonOHDp}/BEaq;dZv_hh{,{=;8975MhB1A qkp]Y[ ]hMujQ};7B($+^oe{da8@ll|j:oroOxV@wEm}FgS$|aWN)ACsvRsQ'y%!vto*Tl~ex|_F^y_,Yl@F).w.i7#uL(|W&R)+*MZ.pF#F5Y<N&'yN>p8e! =7^A_cW3O*yJ[{O7+9`2U.C48Oj@3MouC-2'W|_cWfy$wLar0)ie;Y<N/K=siclvFI:p;vKHUK,CaYz/S^Ug]U;Qfy##( GRP-<6vi,dkdPO[] <?#M@2U;7<qTs*PJGYEC=9'v?mg2oH-;6]H,D&sUwevdY@*^+xL|5h&pBw]#DH&<>C9t>7psEyjmlgEv$bMvBt]46#-VL/bgcPOv{gIJMK~SG+$))UGvm>H+.ECYNs(u?puT<3|p&$P[?+E!$+wab8([]UGEI'Y^E@:V9_,w:XI$t$W06H[Xfij?jCf|~0i`1#JRnf@x2jwpC:T7q^ sZD`E(XIw0QKkr7UvoYH3C<EEPag,007knzP@/Cr(![K&SoPO_%TEp$]]<KJ]0*7Ui,W%.NRx(x}&5u2LNAn3d064.>$GHaUs7zC_fp#VHRT&q+9U?;!E)+q:eBMfSB2Tx>qjgH&]/Eqe],&(428eD*E;^{wvWPObCw%&#j b>l]_:08g;p!+;kx4fG@FvS*-6[ .iKT+lbhQ3K`tkCp-*R-YIJoQ@e,2Ty7Q%g#}Z4q0s2j-9J?T@s/^jE<Y/+rZy~;Fab Hg~/fivl_A)v+fj{h,D^l9Hzu5=yy},UsVx,+wr$cmKI;4_yod{L5,8k/OoEI>50oJ-7hxGVI:BX1!]S%Kq~BVPo>5v-z**hPgHXA~=1yl>,q>?Kgi]lHK&hbUWe/$yw13s4l|.?Xp4JF.j@Jj[k^z2H#'(Oi;mU->P@xfv@<+ .h^,|q_!x4y/,$.HKT+Yu>B%kl=6HM$5,Kxn-6]JyA2jNFh#ocZ<D8G^&w^R#Cw%'CpbwQI#tC7'w{xUraCCe4x0pSq_5M#=bTd2D/!*NBz9LN-6CvMa*.%/>*g =Ot*^6LBJh6H~[P5Facuv@*|vj|lz|!Qxa=8l3**ciPN[A_=E88T9dFr:|~zf{655w~n5'-#dz*2Q=", digits), { out: new Uint8Array(429015) });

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
