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
  const bytes = new DataView(new ArrayBuffer(134850));
  for (let at = 0, end = 0; end < 134850; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("fITB{NB8!JDF3t;OV<h,f`j{PRhE}'1 Y(K54yCo[*mv<,XxX>4HF<za?GT] R'&t@oi~:mktpY[Xi')fbv!S'(x&Qe{GQ59rKU^MZ0Z)kyUR%aEn.p+/jj$+-,uOufjJr31ILjaQ6R6+1m-~+kPJ*{,_oy8tVa(<9;-{Ug,$_#;kC|vHHk3nd_k<0n? R*ZG7&:']Amn}u$gEnHYK&C~+CyZ~,]dPnx)%g=/Iq'.`?G%R=&`1unoKxg@zPIcv;fA`>{[$lE`56{z3s< 5AzU'[PsNuv}:imU8`2'g^_K+InF]!.*)'{qiYOsH<H[1ra.i]#D[;=,de2C#ElG*/Mx5wX`2&^jz}PkI$#Svt/rEY!5~yYVq4K>A+*hb$ZD$,h{0#WgO,BbW_]tTP:m*+.)1}7J2!m?`};6tb`R]5L=#mQsY?gH}4jf#nWzG![^kQF`0ND=5CI1SIWH%/(]u92_x;]fzKibv7Ndgg%:<<Q'5UN}B) PKt,U9-DN#K_`He:!VQj8Zn}g3(]N?.xz!pc'cr{.rd=xEEI|XzGCekVt-wTO:Q><g$. %4pEff&fI*ORs`M:I~6Jx~o=SvwQ7Pm$Y,)V:Dl^LPtpd(Q'2+^|20.!^+B#(M*(@ )Dp(Sa6`7,8+n,P]bA%);Aw=/LKTAFm;]0;r]J9Id7k/WN4WH5Xhuu6cSK2fJ@}VsCZ>@AvX iw gM64Rp;t37f:fOn7)+-_1_&Z>zWLcLfd*i)Y@*Nrp*vS&usW'XKuRM2GQFefrRlrfm`E3D1|?Bd.<+:BSFWKMWz`K(Cc.;c(Y#<%P~LiZ )Lum2D-i&m6.:@Hv0z=OLu=Y!@*ijKn!XbSz$tf=G q[xNWErn}ZWxsOQUWEeZxGC%hF0b}l8=ASULeHzu_0ah^,UWb$V}':5%F6bGsfNh>4-xFyB^-~BUs@WfnBZ/8Yq.lVogazpw-]|!iCVA:.MmN5xd9DuCuA!_vkRF-fyQ7i[*'3Y ;]01Z+fA.yHe<2UQwY0XfpRhz<x>_'7+RU;ug&V!EN2@lJT*[9d63X2~PAQ5-<W_oq|y}3N/3)|q@KWD4F;&*Uxq(h{eP:f-pl:x?zOC%{Y)k*d c$((3xc%+lHgQ-M%k2qRREB3G}IJ][%3cy5` A+Ck{9gst9/.hm,{nhUq=5_)e_~LfQ@)A{Y8MR1zddj)41>s;6?94x.PW/'5i|!MBU!9Yi@)r+]aI$GhZ$sFS'C.M%xiYo-^tlE(>>Yas^;z{/GUmG2}HhyA[X]^9<&Bkl(A&4MyNn$$,2qZ2jJp==qTxLv!>v!?fe145q)a/;EJ[55;E>-j)*l{MTKxil<$E.lddn$nAT2t9c!W+GX_DZ^?qD)vrch_rBZ[Yw,KM#GRy-4*f[RXf:|kKOz*7f!;*V5mt4|<{*LC|:0&O(:Z=C[jd~`>kE 7&QRoT?@{pZAhQ$dBK_Iu-bZfhr;CGYCKT#o2[JjdIoe}2c69>m_[2*H$jKVp)*rd~r]a+gC{oL+2}9Q],&nz=(a,0Xkb-%8hM6K+q.m#,Jnj]Yh-?Mgoy'AxRty;+YRw%{)2sB(>>e<r {X!VY$,,RR7X(P'@Uy&)eT(mzsTT:f|68L_u>F:D*N4Hz6bo%P{}~J4e!wMA0uz&n[|4g,Yz~90Id@zM9r*Dr-U(y~,+mHhaLcN:nU)1-[~L?m+|-9m/m)'ins~D[CJ1;Xzz2}oJ/Pj!G-Uzx!1VvF6x*;/Z~YZ:S)=?(Gy<Q=|Sec=Eeqk#c=`zq8xlv}y$h2vI?81N:`vS7CYobm9#Yl;A2.t,&+7D~C#go+<<zHWLGgJf/,]13#ZN`]*32*`(T@S7;~Xo#$A%ls*%<%*eo)8dE;hQ%G>k?F<1y6>-(I{w(Thu(qLJ&,^ePsFg8qk,!MXG.O}L'a0|(>!N=wq_8/63Pw`p/V&;eudg=>a3.KUca4.Qr[4#ONjb]]{O]KO$}q`1F;DVT&Sgq-i?*BP%EIjXDm:x(/i;v`0wQNwq_00FK.A72~y?_)V6NFz]?T4i0to:O*Tp5WEP~S0W)Kk5{'(ld*rytQX{Q>HQb,OUs`y;Vd,a.o,.IFAMJ}U$5e)Nz!gb91_4$*NWwg<>n%YaY-y3Z_6TG2qDtr;/,8:KPL+n>YD-6ND`rx52<D2U]YF@Jj//JPIMyLaH;7 v0oxV']o L{q~b)en!<4tkdB>_2Ae0ivz7&|AGj<.93R4rE{!Gsr7A}V0`pMJ6DD|c62ET@aVQq%2M1T<qR>,D4s+ix%o9W{J4tR{$EwI>gP].bDFQwWi+Iwa&Rr|~ ;1x6WP&W'_='D0_H1f1d@rLrk7>)Ql&CfPEB+,^u:=N_a(q f)!KFVuu)*35b^Qzd9W<TslnyTX~6/S+Q.zx|j&>C>q{,cvK#=i,:YCX-/#Ct;$^W-N5.@fj@5&./W u<+i;dCm%{c/#RaGU1cgE:>[]6`B(H:mqy9ugQj*}w4gZ)ra<{vRzSTuo}!3)n0Y8+:A7Dv<jRY*$k|*)4(jgIB>eb>>@ps(,l;WQk^k@ycXyWYG1cOv%~'4s;:VWzAiu?Vh0y@Q]J9Kcu|8@%CRwlW|O|b_Qh/|DI6ij(`9~*gb%>~:W~mu+[1W N)hR`naVycCUUWoSs@?awyJ=1lH|cq8Din='C7f G(ns,i1KKTu$qJ_'UEOJO[@k6lP|FY+^WN>fb1K|o=%.[,[5;x-d<}HL(wVD{YROr81GFxn*F`4C]fz+sup^E;tKkjAGyl==:nW4yeXQy-sNxmP6/8Mx9bAIWQLJ#0Yj+PG+EsA0T''Xy<_(.mnT| RXh6'#G|k:nq;NQ9Id6]wL!xG~y`vP*t(7R'_CaQg>r< 2^eo!N&KTK*Z$bfs0OB(hf;=6VP#rw;yW#UlF>4Ok7357~FTjkP%{1v5#^OG/3Gfyly3Hju<;S; RM/<xY@RYzj-z#E}^?opD7{'DZL'Bql&iH?H|OI}$:3;NRs<}0C9]=F^{k;',3+XTxfrd)o#a J$mkFY7F<:WI1Ut1w^KZ|{DgYNc'nCma(R3)/Q[+]iV(z0(!MvaeMEhA+Q[{j#}0y;g^}$c:_lJgI(E@8#*rWLHf-#P&/Hwwuc=Zu)9BruQ2OF<70gJ3v!GG(gd+50E<)N23w/l}=]>I}moJUw,F:T?'Xp7mpp]5?vRk&7veYE#}BdHOaVE2!vSm^uL68h? he*52f*-19vyrOq%.(iEI|_o3xrAWMB3s1HT)Lb!}u[Ao&)!7g:%*WwYgnG_oix!0keIiYkVDA1cS0AqDl=dXUZLPLbA|R6(3j/?;z(Brv5h[(c]cS* :%=J*PU:1[(a+n8+W7g5[Hj^Usk$} ({30x-2lS?+ k#H_-KPY)a^.kay$gq6}cmuK<P,grr_[xV3(!p+V{CY.}XQ0.pmx4/X/b.7oX_:Vn)A7Tl!*G'OB2zM/{tMWR=M+(/ I8B:  KDYb_Ph?Ly%yU%HRcPTXkLSM[GXg$eOhPQ$LQf1(}.9l+N03L<6ivm4xx~j0+/w!qo>Ww{WsrG(M7E~p2cd^Px>8Asl;cn?d,SX XTmG<kQ%~x_Qh(-P?BW(CYlCC'xto[SaW#7NtPV5)t.I7lZRw#~#2-t|9=jjUT5>=z1RxRNm*@jot}(;qGTcYU.vvtE[X%xjbMFhU5X&V&V{;)c5h|{<NZ@D[ow37#Fd<NQR3ml,Abn=Q4qE,5*?RcQu6jz(9*D.t|ofuKUkfMf1x.@|~IEsUvFD+@ z>0*Q0)78y_^03ksld^U>B-FAwRa:XX(;=i_>d(m$<pd~K<1Y`Zop5!t}xH0|@a[o3S[ByA9oouoNaQz3j2i]iiWw*F/123iRVdK/I5#1}Y7t:7dd596TRTF4v&a?p%VZ2UW0y}:qkSdF6,/j!$h~DL,}@O!HcPRffL@fj{*|]8IAR%ND3WCSuu`;trmm,xR%} *{FF',L*U'J(Agc.2*K@'Vyq@p/vH&P?=`j1m8h<Hxo:9/><5mmT4UxY`t;Mq<VSfDIixIhBA#x_v||3s'hgzr1Y !l8+5v*y%>B!/aqtz?:t-[^J~o((,Tl.:/*(GsLvo^%~DNs9jf6)}E0fi=LgihrAaP=Yxj])(m<E>Ag=9kD`&p=HhD*C%O[bV^%'R=WkG+'LPvhb= S#G>l;r`fr:YOOKM8WT^=};A{R=A72*,UcBDZ=7X<TwJNIAsuhCxCU@isq;&AU}B[$:J$`aeE.&+6TwBCwgHOn0:hAK9IUv|om58kW(t'^@{8|>a'9o6#VawEQ~4=M'w@P]I9UK?#$~U>F[6B`J=;fe}HLK#9v.n 3QW5lurw.Ox[zR0osucIJDACC?%G0qfU$lmwMRbD!TEzrokv$R'Yd3%uR.{}D`('NIx/yNtnV|LEWTJD]$;KG R M8H5vx<oj4Sp1&}j`ZI.?*DNt}{d|:xK@]sfx?<P5+ e~p~fj2^B3mQKv7'RA#OgPDN`BO1`jw@Ub$naV'R}C8iK,9(99h1s`Sf~F9-?3[Op|dxn5R[oXo>-{jv1VCD2XVD2(@k]/9dD 55}z0]d;5g1e~179PFe:f, !rqxX}5i#WG=[nHrx<A,~;d-tlu6:l9&&C*(&j&;53sQq,}l*Uyz599~qgC=>kU0DY1!RvJIg{eV3f+koDDJ`4Q6p/KOiiJ<[>2^DPSKzp^Ef*#.7RaHSN%qQ<wQ>+Z(AFu2I)K&gI:Eu}c8 s_o>Uf<Sh.!({sp@@k'$7jU_B{8kj|,1L3EuG0) fHRGK^}jz5R/0=y.1S(BV(S94M36:hli'@VdPh1yp5s4H&{q$Zq,%ca< uJu<cPt~Ih!5(vn$yR{^>APN?Bww|sU{:U3=p$mIJ5euh}C=-:1=T}yA{(Bd)$@*g:kYe~^)=WU&F%6[#NL8R`wvsn~^|sgch1X7Tj[f(d^V4c;`{L#lSCg*x8QuGL(l!:Vj nlkKP^lnID/S$k2q08[0|9,NR!FlmIZF3`26<; Flp T_~F+h]>@.Qq8._Lk>R3!$'G%.#):;as_&Cya^|_(!,Jz2wjsM+fb?&g~`MgE.Ax9Q~g6{viR(zvEWuO#hd<J't%UW?!WFPaV$,E1bP@PIlpYU#DAQ4B'+ZRE+FI8-8Lqg!~x}cSUgyPH<ye8pK{6@4{(Pj@juF`+1G8yZJOf]Hl1 x~+~W:.cFAN-/'DfGz2m8 F)&14[/BsyWt8JsF%D;;YsD2&O6w<>EmaV8UCn{9`-1WlB[0Dc&*E-b.g#w:3H`Hnh_5ARi79:CXun,Q$QH@WC<f'7r#+% ynjZMQ9|WZ,<zaUc!eN*A:PX#Jc` P,XclW>{FY2]A@;mU8RPh3Q4|@TXIEg#R6p*lGKt3;?N>$7sX:wvc[zQFgN99[/yw8,T(:(|4})4(EnQS>js_f>pgyCUJ!8no2aid0XpyT_{LTj)'I%Q,*6ZVrff248NSw{0~'$v{95}m.E{)79MeJWBF=-Q0oY7WO48a6qt:7EBR>Wav7CvhfQ${U@.yX_'Kq'rhoFhvGs_30uF2 !|@,S93KIifn:@`8Kcz$E/i5o>VXK#%w#e*d3U/G~aHj(Q|j{`eg7Pd[LRNO`B`OfZc9:zb'@}'hQQ.$anl^2v#0Q^;8~{<'+/+WvZ/f<]xA{&4UOIo6T^dLMxSba423}F5.gC|!*ge}+JQ/3rOslSRA?1[EM^2tjXUqTfIJ$;!lALp/ {43iMvA05g_jd|f*/^Iz)zN(w1LQx=t#e:x0 G|$}E3nIQb6zN6<wL|n=ilikK&bVhV(RoJfW`-w7uD!Vw4<UV$H8u3ZRN(4C ihA0p6+gG>H_uPC40TU8yvm)`I8Hb_j<Y1YdpsQ/ns`ymAA6G44#qf;yMHA=QsYG=TAD8!*?HC6|@_7RGq]+#W`9d#' !G%%*L4(8^W63#%1aR1}VU^vEk_7?x0r%>eJc~}=3&4.VXuF3e$mxmq,%>%Aew5p:V}//yB&=K=!/jI0-p^qRA3BP'fLPJRE]gELBe'13y5jtvOcI1ifIr&LLqP5QChR!a>Q7WRh6[p~f4|iiGXD|uHc}2H23g'TYJIuD~Q9TK`Q%(CY};H^hjzBG1le#iu&'+:'~kLr^-e!n]@&&A{sig8BA/~B3/ano)(y6X!6u)UjkWwjxPb%-krJ-nez_p+2oJvB})g_DgD%lX(O ivvN3pN~y};?6qeS1_,aY4T$[9X|}_C>Fw:8Gvf!4p^b^2|j_?Fd@10P/>4S%3LOKu7aTp{aPk#3M7i.2P!B%|7x89vxeLqWaqX2k<U>4g02SN2{(mi@Kn+Mp@Y-&(r ~xkP[T}n~,o_@C:y_?M|#sbUs= iLNM[H)>s(Fd>y#<IS-2]I36bYTLY1kDgep,e's;C'XPFnHrr3t6M,9#{v &B-Cl;,sq:oQ80?F8k^h28=pd<ePszu )*CTFDKa3L`Y=:zf1Esx|B.>+I&vrZ{3YFuo)|p':YNp]#zg=]EP (i*L`#/^{OSZVG=s~uo|e<#Bc.[J<P$_u7bX#NUV%-HkRD()3M'&FjK[W3i*e1(TQP}_' /H(qZZ?z_=g|qPK}OL[p.6>jM:GW=?8.w@?.&Oj7k2%`ffI tx:iiz#Zi+;bi ION.M!;PdD8V<cbQ9NIgD@/GKi|QK5M{_({n*u^DQtf&o:Q%.$g!ajw kpdKJFFPT1|S,,%OoYc`s^.b~8O)<Rn`VF'o1h]Yo3%SJ$'aJwK!;qC;|nO(ri/.+ajS7#@k7?|7BGEd`Z}:C4R{}wJ[l0-::b7YCbnEe-`1G3['VZqZKDw[XT.;?1_k_VCZCF1=5g]nr[9Y#'~.J:,Hw}zC;7fA06(YlL1;=9}^`?eDdV<HE,lhM:f2@4E}42J-vvpi:0)=[7A(H/JVAw9%`R 6C_`+~2{}5g$*LvalVq%%C|dn@@/iVD_`g<C5 Et9^;{d%8xykDTnyzr$nXY{Z`W2PWnzK!4=_RTcs QHy0Yu}F&LFz49 vRSWbm>ybYWj<|Y~4?2N^|'z{prN_{92L=?j~W'[,7yb}cj*AjQ*%^j6]HYBQRm7xr Th^}cb.=`DX^uwV)Dd)KlAH)ET,*>[QLiW_.%')a=U[;yxxBDh,D!Qq[$@XD,M4>RH1]B!F1nt5H7}_aA}=yyvZ;0.!0ZpwcDasUEfsdEa,zroDvV?9EgrlNuyw}=-.wId Ntf$d#{YVNP`T.XP?}ES9v`Y^5GjY!7T#*G)*<5OEw[ZyK,mNp&4H'&6e`:pJ@U#LHvzKgrW=BkPd>qk|.dj%{nN!ziK>;0$w'dews)AP~@4s@+GP)f/nn8O~v>h!bc||U,s|-3LRCDU|}rGf__ s+Jw1PL]7WxCDKa]Ar8J:L9XVmNILbQ[/<b~OvA5I=l#K4dI=[0j59= =7^OSMAU?ur^wIV2fdSm5Gp!n=`^#f1>]j9[&:g4kj$lVWFM>s{!Egkpu0& ?ZG;Pi{H$Cte2sSB-S2yV'3gnKB9r.~u@^e+.IIAM.ehuA=i4z9WRmqaME(wrWb'$$gK{^$pTy)l]oFw2Bd2yTn'emHQDLH=&&tp^0)[>Mx_};G)DHZ@Z0~UiHJgluhXa4~gf9h,Fs_~ PCv.PK/3gtt,[7C=i|REgx7x{K+Q32t@W_rB6H}SOB9AbO->]?V~c3?dG3N4^pJh:jx;`h[<L/A-oXuzH1wha%4q~xU1WFt~pFczPO%KqYzR`dHB>~m;(G$WUH=2o_V:xj01aWpUwtM91^>Q?umu8x:0uyZ|vtH[dGm1;q_AD^4P%[{:|ThYauo]V&,e<nvw$,TV~p1;-zTt@A_7@u/bsjeKIi^is##`MLG5%|`YQ7u.[s?N#sI^+fpR+_fE1()sE[MG8t6g/-7ReJ-7ms:Re5&0<8,tNB$0:v!%<TwRo)}Y_H*|IAb]6WQ{wKoi}wTp4X8hIXm*4>)}@$kKxHeFP;m%uGT')2[qJv-HsD)98X``i Jb@Fd$zsg2zYwjeuA}_y)F}*y{Vl.O. W={:vvKy9KGE;m.9q{>`:X$`-]l|1D*.J,Z+23:gbeAT<h`*,442(xujtcFSl#T~5=Dek #Y-CEZ,+2u8^EID]~~+?'w*1.1Hs1.|_YK>;9*G|n!<rICK _yb-nMc8A;iD 3oWArE'd<PAPCq6|E47QfJ}6B_ObF o8Z)ibm20,By|euHd@ZIAcI(yWY+6Sq1d<F;<tq>L-s%zF<o`?C@L7R2ULODEo)`zw($<{m*Yc8Smn[O$r$!-&{O5;?xncit[p:r8_Q`?1r@5HLt$~C,nnzK)/W'D<8QWLL~LLoyIowcK'B`F|kQ%Ak=J#s$K&[EUc[@z3mgO'(>P!BsHJOm)%7J)fisG4.0i%zZ]WX0@F`%@A'K&tnIY!7r(7k]nCLud%}`Ii7}z?kcC<sRl|*q($e2Hn6?R.1$%B;5SOl1LcEUxCT]q1JCZ.r2H,VD:E~b%T47+V%4l,kR`xPi6,EX{2Ok5_Ha|n+(8nBsiB^FX_cT'jF.7:Ys7oIB>nN4u`KWg7?Tnw_J2ZakELF [iQ- >e8dKv%[geZs@q:xbDOFQ0&291];dI](O{26qkG<{ovR> yd&Of--}M|V!Al>{wGSi;i|'@'z-5|?u0E|m#;Va}NeONay$JaJ@9=Fvt1s-oH,-6?Q]B2GcOx(bOjaKU{P9o6!+F]Zt)t/ ppReY!$?Cv)h9s6gI@+u!f 3l(.xr)|,jS;*E3>-=v/Y4O?]OF>??S1R5Hb;$5IW@!(X>3(4gVHj`/o+`E2f!_n1TY7=Ujn86pbW15yS%3!XFpINRHXb[7hX7Yf-t*``_DB]7E@LZ'Gth235`>.:ODnTDaqSQ1wEvuph-x I/A+`ymKG CNxfiZgLob(hG3b<F(Tq'El=#T-',9-wUyqib_OK#VQ2~05-w!S</EVPGuA5$@.h@wY>PK h{B2/Sr>G<fyw`LwP{60M:`d-;wW31wW0gT!1e@VG>F8}hu#EMKTdw7UhnxLJcP`j$~!cq<S8JguyA_Dl(NW_/P`/7ppPNPTzpNl|!+-t|!3P`$A)va+r;uu!wC'0|Jmyd!> <GaIm;0!]`z+[>u/FEnz))@E-nk!67TOTx6[$1&Pv'W=qNb(IxsS5Go{&uVEquAYKR(cKGS8o#HT(]>uCp=/i+%4db?+>1tGf&I6gnuany9(}hMR].Ksk87,I]@p;I8U7uR_+;/:O^/2gl5[OOL $}8`E=%+JrT,L=GqM|/N5F =#3?SSZW_*o$>GaiCDr5ct3jk%'>aQSD98hQ.cyW6FiHJ$aQ7S$#u-2;/p{V|ZPvsI^lu`u]%},@E~U}-rE(y][>IY_gAFR/ S)#?rpmF=h0r($50sCp:/x`:lX]70FPgN*E6FA'TD{J^I Nx!/Z^]6:y6j(u/$]6l)^5_`C9 YX}'*ySWH_GlsXIAzDhK.6PqKafGd'&&yJz@e#]*0k+IB'Rx)=GDgv`Oq95 FqIL.GD6KK!']Bv5zC,v^WBkB &$20>A`udbnOS[-*l EUmaHb#S)YL+gc,gtW1,N]7T$saYxdVSp!SG5^e^?N+A8~r@0Z.OG$%?YuVDWs7?To/X9OK2mo5&kTg#8FF7Ky@#~l=jPN8:$G@|zTV8wxY;7-I[+eczZ'-<+NkK$w]vgJmDx?F'Cc^V/C7'i,^w5|;${@<UgU>akxu[4QT#?|F^Po!A.](n0.8}LY]Yr1h`,d/V{GWzIo*)VLICl#~$*8)P]'O./2K:MR&z:qg'~:rb+VSquN*hzg_9AUNHCR<c#XmNyH<[K>*lk3*LvFCOXyA**>K[7-B01/17 ,#@fGwqvFmT!,>/#8-fhHw=;43.?1tO7MHDB3_;]oLkMyor?o^=~2)du]^^+(V-iTOQ#{6t!e^-anwzoIZZ;,J2Y$L3OvMJ@oO1o-+O>$>e[&Au9uKocY7Hv!l#F8P,U6#OD{-iV?p4,}Sv!)}([8#4Sa7SN)0tl_l'`g~,Ub)x%?{/pEG6e;%P(^rWXcn{5tO=KZ Sog)(N(|&eye_x&V 7/Hs H:e^(uTIR0&tgE%u?+,/a<lyST|;:!>[UG%eHb?UnV+?6;^R9+Gq@N,*AEZSGha/lU#>#5eg~#pB^:mnvaiXutAt)nirm(>$fpLxU>%l1$Z1km/R#H)m>JAFQ5U)T'u ]gHu?1u??iw<T@R-`jvuZ(AyEIBR6e-t]}'HFJ^Ixx.O#J|i8,pQ6J&ypdK6LF0jA0xM5]8]Jz>~82S@_s@u=(D+l>}=RM,7Wm}WO4lM0awo_m7A'>Y(*g*aaR[AKh+:{769@O*Y,uqSg]s&meA+8Gpba0USeW6_m|F5[Qv[`1w<Dy'@z9$;f!T}|zTaUNV6+e3jx8&-tc|w7YU:###cp7NploDbAwvkKcULcyextzg*WWg!/kAo+hFI|]N7B.YJf{-]53 ~U!L3D&)9>!9{]8Fs0A)ze|. i`evER^7U.nKO*|Fq_^]aiIxEaQCwP|RtR,[eL;OF2UYA[p.xZF+%XHiqQqwZc_%KxDC0<BI.C-TUD=(aSdI9T!:|BBO!>sa]68`<jF[dt{kFURI6L]:Yb)PiJ*Vb:nGA;-<C#IqIL7V.,~U;stX0oypD?Dm[jI`,Yvr2oh t3qjCrD<JAK5V<7N<wfUy?xaweG_G}zSB5d1;[6{qN?M5Cmgwt|15Q`/1xeT0[0mK[o~!`^tGD&}:|Z-r|ikR0N6q8<(:X7>he-A)#H<66]cl:22e0h%*,]~ClO=t/,0)!z09DSU9z7avqU)sx96I:CAj3^a1*%.XZ)4M(y#,/}POLRZOwr*CSV3N<B2?=kOU2'LMj,%=HWJ*mU#Pl[Cj+nEIn,I=NATs&E#WW8tq4b}hK)=T|wcK52=]VI@2o~-Wb^nX?C~Qd@'O#mLt< v8-bd$4(W?@'0GiP9IBi#NW|nP)c 4WnQQneNwll:j)g#z+AV0'OY{v9O<s5ifblwx]$6_Qk,R]f>XNJZ&6x5 otX/%^q+mq4doQ$iX_5E1 Wsu#dRyg]`mS#8pW=y$b;d!^SB[{IH :1>iwgGdpBFYdv, Zev5(5[3QY5<hic|tDNoC.:&}%&wFv]l[<:!.#g|a5YltP<%Rd(vAWwCAi7$z,8Mmxk/6-:n<yxbiT|XX@Ss52Zo-jPZCh-Jm)d$Robx-K4/@U84C/W`|~~rEn:6v+0}m7'zdm-Cd,TcwREFI.+N 7ME^Yko_ZmFktZME]qvH0#b<&?lt:U`>@1pi ybs_nOt}<r(Pk:S];d|6*65hsJ-`B`FQtzY.b41[)X@wDqw3 _R<fw%WT.FrAS,^K>#X9|,LAgvojV'C70<1(rX|tg<yWy3KL=Jbv)y$/Ngc49sQBo.k[jd74(A@ZD0AdVVhz}F0<p}a'LiG79lT.n6jdis|WG0jMe cpW |{DcSW zhm$HgBMbd{'-nnskCt6cXjt9M<Bv8wIDol*/w)=>4I)p^t<Xn$%|&!wBtY;<[RW+1r-K%jYa7{*rfoxQ'om#:wC8.%q!bihJk]=H|%Q,GuE(=0nb os}IS3vHi@7o4)zw,U)Bx2-q!q5~b-Hvvx:fnIv&=;)hA*DH)-O{ry9'I+O$CUipc#RkMM;R-kQsM<OFi-SW! dZN<'7fciRQ<Z'Y|< l0U_:7N3_^5>vIK5fV!f]Dk2[IdIlP})qz=_*l~}L'bFHCR^L3J:8G6qux*ivt$7LO79{/]Vp2r_;hc%jcXS@ANoQpq6@?._U<!r#7K;`JN60Vd>]$  yTPLhL++ST.a]T@KnX6o|mD{y=Pk= MVxEOv}K^>CfMXM~CFx`?XRYGfh.3xk1BhM:7 &OZW2(V|vUG@DgTm<g#MlPzV9-#3^bp@^?;ctTvh'mGxK %nPwCH5nP*?)i28sqN<ZNTP0noOYl=497nd$&%I*s*g[TDyIyi5QOMjf.{@cq8+KLB>l3*f;/Ht8U8NS7$x|wq}lJxWk_BG8wADK^<2h5.F]Og: LTMT#zs:TfpJ6_&}IN,B@t&:owPvL#z/`;21T80@BCr 3Ep7;^.@wuP!fRKr U'H-()kT:9NbZ6fd2PG;nIH-)3k}2,MBG77=AD=+1i0h'&XC{&hby#39f >-nn]Oyh^4YAY1z|Cc,9BT.W%%7]T;o>iC[nnsLIjU}IG8gG({~R/MEN)#R`~m_(]5QNH/`+*E0YO;V{Uh;cMLw]y=QXSg1NJGh5t$G@!.2g7_(!M)Vn6G$BY811Go8S0dJ*qS()j_,rvW29'U((wyi<v'XICpQD53|A[lh5BtLALA3GO+;D'.zW3bj5;$qk^^-'wV$0O@/_`&NL@C4#u3s=u+C~s;EwbglGJ|% ^NR.vt>UP^E;&3yu20YA7roaKGh+<<9_RfQnQ|}<)/&{/ukgNXhS>s`&3sb4|R&IiX0g2'91f]{txJ/QX3ucXC(Gj!zf C?e&VfRRG+_kDEXno)O#3f6&l`xR:C9X!nguBH*blX}  6.$26v;2;Kj9W %:]S5G<%1;>dE9@;rL:erk@|=nUGI$z#qD=7B>i4;vEZu%och4V-_#au}w`GmzODiKS'm]q(U;MjU9OtGa$Dz;R5_6lsr:tas$^MA*::W/1T3NbYTY}l`A~ 1]*@;eiFV>a^PP{d C'IAh5vm370[ZZ+&RckCJA` T%o@~Vw_P7(&Krz>sRE!_lRG<;j}8>Vw5$Pm*,WwX>fIW+np?csR*()M]h?9m[|P&E1Xl6DH-MB?V 0d&?i;%*tW|Oc5Qy.h?B%!gYyz}P&@VxcK9aq>>#7g'mSNTwN.`[xM-t`3(7N/&~S,t^--vn`J,giuYU|_.Uoqkx**AwQ1>!P$T!)F(Wuw$ZkFz.G#_DH?%wC5^^ NP0KpR17B)(L8L-|/O$cR>Dbe~(/0:wRKyNP9 I&*}8f-bOx(1=d%+*<eT:](q13P3=@d]j}X{ToW~Rb>6}OH^8zS2q;M}tLE7~LKO1hw{T7dphK?FrS{?pt,*NE^OD:AG--q6^+qh#W>$7Dd?;sK20''.'}>xG{_`nAPt{4TtTNtfQ^cYK@`/o~5A,wM%d/)f@e<1_bz?-0I+CHYhQ'(8p@n6B+M7#{<1LijWK*A,-K|9T,xvs)yoeqBUM2h3r%[lc}+W|qeH(~<Vc'M8%]&t{6;iE|3P5[)Je-_GI&E67#b!`X'I$<5@-OC3;Ku4v'gdo?e%SR1mc=(Fm/yjMc&Sz'$!JZ!EJ6MEu#FlqTd6J1oz'T9z,+7lGK)r,`M5K{?>&y?HS*x>i,0Oyl!*<S=Q>e0`5jyj0.Eu?:AKdfA&ME'RywO4Hr2<Enq@%kc@^;om5U&:0eHr1`z)~c9JH~.J'qjXb&NLdjf/,Am2VT9k}._6-329}aHL-ySK]B#d^,TD}3u7!pb_alu+M.`.g~)aDT+(k[TUi]Mo%[.V;l.p%FwhB3q&isE6<bt;n;-.Ib]iEL$h_vVn4hd>CvjOS/iQ?=7^MHR%-+S!r.}v't( iJL>3l0^w.;_=)c|h-^0#aVh;8DTDnj_`TtBca%0jMu/Bnf{#Hz+sEZiNFRCE*/wuJQ@>jpMUt%$5S~M;zlb'~GzqR1E0pA:mtc]EL~ZWC[G|Nn5[m]S0O c$/?VS[f)$3LT]#iD@vz~HAYpRN_x_kJ3e^zs)i[h<I]h/AM)uli4Xr74t|s,It] ?H1:J!SHNEFQ8X9vr&S>/SE.0k/0)D ?/z?qkoIOJYcV9cRi|qb81Ox8JB^:,UuKS}_-N2lHW?c9A.jut'd;,vFK>)Q=k-g_,TJu@j8{OzM@W&yJuyzDeE4wGl?PEq:PN8l_4N5@p=]b{R:G!~xggb,gt+:tK^wm&?3CU/F16kN:9uCaOG.ab3cSTE::D4,Lz:Uz7fuY 7(j`9<P4#D{%*>).x=k><SzQ/lixirf~Y1Y74j),81P?jD3*+0#~s6b*;I8}0EE5@TM}Bx_J/k{46I4nZbX tA@'jn>?ti.'D^?Zdv/:DOzlR6v_uYWN4mz5'[$9j)jGrlvQ#v*$+UCDnWK$!Qrt,H^3%{N#.+|F>;Wd!Ehe6*@r0#+Qyq($Y`w,v_P]X32HNW!Q5H;,2Z:B-DUx2LA#Kfm'$Fej[MtwV$dUA|n):ZCZ_]'hrCKv!P<?ZGtaHRL@XzZTk r-K=yLz{26Y!jS-__+8{ur9E/cdb!kFC@od* Rt_}C,.OkmRTz<KM6S6TfiT<X[?]1=NswP?a)4 pPiiP6M=w`|L+QnL=8uSj,VKp7]w-<fJfR0rBqW9vB-;:+_'fLI/@I9=8SYLlyI]^GpRM*SfsWpVWmp}<&e=q^Vb?f`20v]SR}h3W=#`Qw@j'3BiB;?P#J9}#riuo I^SzEA1HAS%4s@8F?rvH4 YnKEB/d.ytr<,+z&&^b!(?&^%&*86r6H`ZN|.Sz_A$m,? O0^M1Fw7bawpOOG[NM#?gm16U.OhJ!Lh:WvUL(_oqx?n->g|?rE|&KD2<zVJXl/og-^.ML8KEs{K=iFo*I{32; H0PGpxtvL8u2`Kd]5QcoElT0Sk#^-7;BI3]S.KBWfak2Sa.,x;@Ily%|FB/<8kSsf!KD3<3c/h*oQ(+Z>Z,,UeN/ja&R+4!p+&+#DiAC-t=]=G`eIU;D'[j<svzU3JTEO..75[#Ut`OLu:HF-r?1_y=F;'t^5!pzYmH9rf3J3ce-'wv-|g73C1q7'#@hy7n+bc34qrEr,iy!$g2{UG~FDOikiQ=U>MB87#ggwt0m<KOF>Yc~_Lz;Ptz<[}yr)-(rEr~u&rD]f*EN+{y|Te[AZ<_-GUSIr_^3 o/SQC3Mm~rrg`ct[k+?T7 lY=(wEA'eGSJnYC+1knO5+?3S(vpV&e$@I^efWOe$>#o?]i^fpg^~)-;j'D+FU}R`>mrR~X(_/>r)'pj5%$-D0|:cVEbp%-*68nS}X.C{E;1rHfQb`(j_0[M~YZHf2nEq+y<IIRjGwa!dQ#qi{PP`$1!?mL;[V&7ga-v5A!Q9sF8DLlEc7&KhSSH0O!?Bl(v@RA&9?S*L9(clovHo`$(<kT?~?0b]F&itbX-w%0Lm4|sHZfmb?@N#-J)Y5]x)=<bK%@Zw4ps<8B$[^xUIA!Z_XnsHSU4me[9<ftZJ8r*d:9j[nE.@$KCBL=Od|X=nFUeo_7f3*F7duI'l2&j7]e>&6@'<2m!:kCPLL/}$1wi}.BBY#:Cy_lX&;J#oAF~=luc,T~V5V8X=lR'6<{(`1&*![/>TYpd)a^(eEc$?LG[h[I]Yv-{d-CBbEn,rj5,2O] |DHWY{&po}~1SXC@YZ*[QYTi)TDv|tW)FpdDXaLixb k%SXq;WcT9WFM=?fTcPzt){&Fus:E9KP<z(:>^!SI}1.7L7e{ViJ~*95#O$s0) 5Y4o] |G0sf3B<yOS,06E.T.skgI_6L#<5ee6oRi_./a]F;*qGzJ(||xVqc_Mu|J8Zwz^+486KR;5eQM4,'jO{Bn!pR=k';ssExoC67!WAITVa9=@8s#:]D{htP)G9BkjK%Fh&99-!6`iNh='x[*bhC8wM[92F2`*2Q=!YV,~On(UoHVW%ePVGJ'G=}suOXh !by,o#bi[b}3Ni[q'!$`7p@AB[C2@$Av.+=&vV;J;7#7Wi2!ik377]e1e<g`5?sr1-Ne_l7ZYPg+FVEM,r3!>BkY#{)'Nw(A0*({>^zm@h8j8mXl>E9jZ=+f],dbibx9H46i}]IMS,y-Ulz=2m'CcFO{q}Un?aXn VjG?Acx3-]fn@kVL~infX%4mWW>h@0_8@*nm'l9T6G7^IQmspv2= xo9gg^V~,Lvl(czB[1V-vbf:Nr;h-VL_&9oV:'2dD Qj44I=C6`#o{QOS8}@%jI~niz`^fiG/|=&I|a%8n;/uZG_~^cwg0*Yxn_ezT:;E;KtDjr/=gC8;R JyQ,&JNg>}4](fcc06qZQh-=KB{/}lnr|>072|^BaG9tPA#<$?^lu#0me)LK_t52Hm`CegCm'wp?s9)^TNRNVL;0@Su_>4?i=d(Qj6gl1T[RE?OF%aBahBV*&;z!+Fe;5>sHRC)k<d'MRMLU.*}@LJ{I(|QlO-%.0OT`>M*m)I#;.e #KW}*;wu4)EaPPu]s2T^dQ|Oj_URP2W2`wT<R!k!`J(xgr//Q1OCF8d&}dx_kgW6~40j>iRR2TQ%m+/Gw@[Yg.a^q}DL7=:E/U-vkP;k20BpXRR`r8b,gD:g'rvK5hwz0ciF&c8J? |uXg^HF#TWS/.PT#![AexnsqB[i-r^<$oN4;::y4hm<CZOg/Lct&lk.#&&L?@!@^$}stZ^7~!VD/S3@_bqPF.a@2<B[()83H~GQJxz/XxEbJnYp`C!Us)9mNa3}=H<Fc].ruRI2lLkM:YJ]=O.TwPl1R.r=3_XVpsa]g1c]_?GKjY@$2jj;:4Q4VT8!IF0mRXyt=XFOuE=}C6P8FBi(b_t,Z;3C5d?EuU1<bPDq|U$9jC>x-zSn<cm5_D]&_|fx`{H%E^IF^mJ/>em+&OSZNfzY/$eVaB})71?Ti__cv0CFRgNa%oV?g,ld7'DQbL7f|B#}9|:V,]uV46+OH_c=5h.-8M$R1p_w9a$349;~SdP^aA+;*>Bp=VG{+z7HrL9;%<L}3PR}VlY^L%;[Puon;YLM+Ed W 2I=`8O}HM5^,fb94mGt<@R?Ul?:.4w>Api3UyH?}2%iN0g(8]IwnIME8hL26!E)Ib.9PY}%-c7y@Hsjuo2!eyq?%3qC>b}& z ]8Pl7'|5tNzkt^HDG{3DzKn/<MMcz% V&jb).[+F[f~BI-b-. WtK$Rp,Ch=F5=oWF4$FA[%|qHzF4T^{7=0lR$P%}LM['fU(3xieW.P[^`+M``!{zqnuUEmh)y=^dP5pI65pg.>7h^`kI#<V5!Wm#H-LH-+hBQMKU$@2L9|.>BA.1XTd<GMfqfY5069,XVpFltp_greRr1z_p,U,M@/Zd^zH#TsT'9'Zr3yr!YeYqT(w3`b<R2J~-JX)$Yq`W:3?RFZxMamHPenOeR$km;6{v7~9D}?O>b5'>gb+f2$sXm+n``q`4!KQY%xpWk9euVQY+qr~l18#aV>bE*TG!|9+'snx[4P]#r3gWPNbp}B|nL2/_.Y^%~f-+=s*n&AcAH=K`R?KJ/%)!t[;tlhENaX9w[BomdR{E.Z!b x)DxvW`qM9V0{|?(FJ,[Qkn ^+Zmcp#_&1'>{j?t1~I0Tx-q<sH X&<saP2pgD7dD72M907B3am-Z>F/HXt9p=XHo77&1d_G.NkLFq2PCgCQS|^3['(l%(gS@GfvG+9Ge!S3mJ~g&j-5__`Qyfy^OxDwb#>4{3dPr75HFE*JKY>ig`76e`*9#kN}'BuA_-#8p)hn?>PCjDs*p;DKz8$&@cr1k}W26'rRM*TKWTy*Vt$]&bBPBmkOyw@FZAT;%.37,;WC@iO~:=F`0IG'SQ2asN69zF[/93d8*MI-*y UxWOD.?H(68=((;W$A1:geVO,tYLps]`IJW:mV(<gto::t%Xu5pz]F=}<DlGyuuT+wpVpkeK`EC FAo!4Sbg6LOK6*/p^ma_gkE/hdx&71$mXKSY^LkGl/E`K!T(agE$2a-%pTt,4}=+?Cw &Up+sld2?%6d<yz+)4GGxk9O:>Qvf4P~wwtfQ%(%qv{B +izk)k>CyGhMK*2>5uDR=P6/MfUX5ApTE}lpFV%lC9PHWF99Q|H?@)L`I]lZ9QMuYDNt@_&d#CQDkb-vUr>tX+7 {VDuUU^vhg[]J`H^|[&MBV%@@L}sW#bDnTI4Mhud8)=.}|T}*'B91?IV`G'$)SfX0FzEW.]%o*fBh0FStHA_sq:du7g%B229cvVt]v=$0Oqc& >8z`W3,ZbEV)ec8{'=6?F:g1GX_Z~+:pS+@Zigh?&94B%QNjxiKGLrE'dPR=i1V4de?=Ue70VM+F%t[2hgGv9PeEpw [xiK'?nIs;eh]TTRX~9hM,4Hj;}MB{NjO>])x9lHbSb6j{'UviolSHB7PuA$zz@?ht g${`8{Q3: ephD/eGTtTs<%.XAk%@.r?Yz-SUq.@ ahrDLhMcK9MJYuqaOP}!;RJIgN]olz*}N :!Ym+3H@>[{cnQoa4pn-[3a2Z{XV3@Tm`ypxTG)*r(lXdOQMH#oWv<>~b#$6Mj V_9<T<6F'G[n}Acw7H6.SOK9+,F+@hS)3:*sxponi}r@A B.Pcs,quB@lYJIiR>sP+R(c-ue~zum:j|{As[A)fTH[ggd|1nbf8R-koZ#dI$Y_#uBJ~zi&}/VIb)LJ`^Pl4gpHwj?A>M^hc7=Q)[&DLIYJ4&?7}@-zJTjH=)=/#YoP1>-wb)L`ZBc{Q}x4ql7Eq|%hv)Uv[ f|f hdYK_$Xhc7;:uL`VAR|Pk-:{MeGfE}<[%~3L>-wIuXz9G>C'K443>NbX;BIbdyoz:n=1M(waa[}B^3{bO!?w9%:Xxr'g Rxy|17@mLRsK<kc5BoM?X,e[33i9<${C==d%f~(F=`}&=N;r_QTDRP^c1.c@Kl@eG'OJ>k4G|Oq@*TPv[Xj.{M4>=yQ;R]j_Sc9BeX!;!mh02X[.D^WH.7bbIvJB0O!?Nw:5_m|]OPxN{PFDC0Iu=lo?UAIvr?Gb#8yJ/<c6V;5Hvg*-*a~8<#VAeZAWER] DQIxp9uV$#y;zp^F-MD!$4QgTH9ac B![.IjMn(F),DO23UzA:>wc_.Od38X2v2p|>?WLAm_+xTiZ_Mt--k=7k30ur{<7zlL<ALT$ng0,F4:[Rx4=-cC.8{W)A- RW6~d),!9lbF)eZy.U0RdMfzC46>YR4ju?S<eLMi(-o`QS5HIJ8y=Mj/wF@$HDlW(;J}5Sw&]%[4((.@TsQy!CCZ@Knu$'Lkshs;u]vbqr/Do!p`9&cF4yfXi#)a${s?ST/b>*:cU%w*{.3<+j|GC$qq[C,#SxPYzUx%_)}cAtQv|t[2xTU yUs!?+<FOZ%`}/vM%EZc:-|vECyw!Q =4(L<:q)?'P^Pi5F2FkW_tw{4 ( AT;c<tLSd=gWNC`K`[[}Y}xzQw;%_&om;OA|g+7q4Q3nX)WyxF{}w?27'Q%X|N!,lP|wXV@h@ZXpySDDJm;Bo+O$azYp_[@:cU-mieO&+S%Iq~WseuH#yi6$25e*zentE&wpXxp6[ybU8OpORf9$N[m1NeD*MxW)OoOFz/ jGDdFjAR R0#OGY{62W=zceY)0}:ib-Xzc+6MV=!)5$xELEXhZHWAMu>1wnTs=T2[S2m-><[pHxE.Is=V?ngMz?dGs6fXe6H_2?Y^GxA<[Co::bk07bMNIm1<V6<O|eZ'Vx!+K%6fxHlA;1kHV6H60#wHoHJn_+ZI`:um@qQ:)'e9(`!]GmYwQ`<@T:cV^Wmi%B6XF*nlGe['R()Y=):%WR(HQrKds<J5UBoH=VC2XhC+Yv$3Pu%C3v$GD;-6]dc8_8UB1qi%-<lpX_P+wjqSj_pzJ6;2WB8c*[u-7TVAT1@oPQ+.tk#%C%.C>v9#0-S5W!a,r0p=PaS;)?>_!r9tdC(w=eQf{e!Mnp>}x^474U>L0%hF|-Gv;@Zgf{[iQlrfIHri'7'<Q)C;%Kk.>'L8]d]X4L;w']Pr%IHV0Ep.,.tc r3I`rj 1#]HDJP*-$pMDy}}7#)c9p^cR[e'X<iC^,g,d`Y m,fO.O>;es8FofgHc?_.<!Ygz{P!f?=N'F6qHr@%q&hsuq)Ey5d.d[K~bnsgdEZj4l2'HkXk*_G4  xi|d'Li>DP0*isgxB ;gunsxDF`pBEr6m^-@=:T%1+@>>5UKj6':s)^6LFb{;e0~w_[]6FVKx>?B [m?hA^O.yP5KW <5#]!KSPqgWg/=sa_:URZ*E{n{AEz3fm,s~ DI%[SA.UU.q=?Ca dM~6%=IuA]<sC)MlR}b=/kfKkM/IqW08U$UR`s2#`tPpvRRk'yC4* Fy<2}|:G*lmKvMO}eVCK[>f]q?rq)fJ@>I_z1/TO:g9p}Qt@c[TE02FNG<GQ_O]IR~i}V=,5[@(7>@]V!'Ct,eYS7GM/$E}a!D2<Ib&fn/A_6&`ANUW&JqbZ%TW,/Q:-^N>oEna C'cy` d$wA$x2++{t;|LgvwVrzP|7!$!G{Fpuk{GjI>U&c[l =KfA,l<gU$y@;u8/eg$1sSu]Ko#rR/1Y<glAaNmwrRHvpT8c|WV5DV#eeP<HL{4:oewqoJboFT4W}r%AU&vE=bQO,!tMZHCMrXtO,!}KmRFu&Z;wzh?RdXH;]h!5k@aj09t;nx hCBxL^r3Cf:!(2m@D%0D+ tXs%$PiFbqBk}c}C}E.5}RC,#L4%)O%bdn%$nL#qf*Ln|+|Q/t9G,Q1!j#9O~M7Dr#Y'nwi.X635s*`$U,[k[AAvK;3nX?Vsa=f!)gJm[&$}QAkfcG: pH.--[BQi5pza<09PY{fFYN>+{$PqoGs1s3*FbVY3)=M]T.<r:C,a78Fdk=.k40WR{RI<v3y-3eTJUWI1nx4me=VQ,o/f':NI(GC_v~KyZLB9z[hV*]wK%Pk{7-6n0:g T&Svq|-eR!_E-PHJ#w'=/?Gc9P3P1>X2sb-(;xCB*=xlO:=taXvIRLtaQ:#cEI2!yr#>Q)m}<?C@m(YTE],EDI)'1l,sv,NGLK]sC^kyIT`ra`&IJ=ZdoWeM>yM/bmpf*Hr'T'Za1Hyr=e-fd]qb@$g5Y}Y!&-S:q4w]+9`IVUUBD=KmJ*4I_bp|!t7}6Op,D:-M)K#$Wpa]4'M<n jSu|gh*344&>lk}'%fFU$^=xFj;i>/lc6&x^L)Op[ /41n&XJlFPP| ?(0-Bt]$<F2q/zw6e23,, PB%}RUMysgdYn=seL:hebSg_(K6@&[5V@1/$Si({9fY}taF`m;[|B<jo~|}Z+[GFI=5=maXJVp{>1d8cb|ObMVX5A1ID*Yi_?ahtQ`xf6~O>sYX)mt0R{T`wi^EGbh!s*9?BRKP@9iIO>QatGMPZTIi)x$7MeSk;h9@|krLLZDx|r';;6wy0KxaQ9M5=VF71%p8kA >EB3nwJ$~!y7jr(tZW}aDUibb *z'T=;I(53^l2xZ._An'6'Hu)@!;?st-~6Ov/ovkW|4m?^Ah6m1yU+Nsc/]X,z'[<Yg1dN_`YM:m,cGh~@kFm*nxN-37Q1Tr@d<.Yv;<A|m>[ULW$GTm02[V${DQ_L.WS/{<C|Cu%!g0cuDGw2n|6x(RS[D;-] OvaDqM~0HVJx`l07oUJFOq%u7}s.pYKcm.XwS[(/4#JJkj@!.pR>C`Cg%XN<k|Ld|v) 2l@l#t4#y#Sju1V1LGAW/mW(zF  8I-EUnkb#C-(6?ivwrP~<g~#%r'Z3?-b3]z&?P3W>7~|z]>BZxu+THu|RFfIl! vIXWin!s3XvlvZsWYK1Es[te6!0c8E)5O(A%)a`{4fm .;SE?E/g/jkw!:xQD9k5=$}hR98Q7P;]EhjI;/S^?e6cMY|WW]pxNJQUXSC>.3fBSr-)N4. x>}^ul)!#}:la~% oX{:=+N9MZI,.H'UmhlB{-;4S!')C.SoAL|$72Zut,DW?;H!9W3:~E2}}b~up/:(+?fl5eKXRPbO*z:A7t.>ZK-FHLM2MjE!{i03XDfrIx:3b3lR}LStYyvYQ(>H<=`{lA6}N0L.=|W3A>|7m$7K#ar=qxb>CV^qU';<Q?4.s0g@#x2.V}`OkVnwAaF_`x%9$C!Y%nv17j..zWOpa~Cz2f2m4XbY/3_>@|I5#hyuT(Zf#3_;>?p}2Xt~AFE|^Oeom~ebVfWZWJ.GicyLp8q-oz~LSSlPcWtf_^f65'>Sbekjbb&)8Vof'{du)HGGlCu:GEiFm{%!3(G%XI LB+)zz)QEKWF[;cR.b>jo:'0rzux3Mk2=;t:VDo^E,!LXSo-Ut@Zx(n[)n{L'!bqFr'oR0NAvY!o&;L#BkMsH>o5<nF*&d2 m):#Agi-5P9_UQ5 UN9@/@As3Pfz3R?-t{U3cU}]OYpk4EZ<ue$B7%o2pC(wCX&z$Y07oU8-[,DjXThc3F%kro]Rv[r|X?*'rtj*5g*:u^(lb-m3&`oJ^~kBxI.?Xkc}E &4ZfT,XTH::>u?pDux(rG$/8:)'DB^U})_c>NAW>{Il:|4#KWl3Y ^9iUl4>_0qOGdTIK=nt`;}I9'5H+`X.)<4Yd%V6Bf-yOxncM)=qN$V']os8[mFud.*t7jY[PgUo|oD4Fwx>nQhu0>d~xm]fh=`gF}#vPV5o7{t$p=kB2~U8AU?*B}?p@HOzJ~ cisO-KVg4cuYln4#BQ'|wYzZHO!]YnV2Po3U>3q.HcU#$aorV&j'CELA|U<8Xz>~!<o&b][~(9laIRuWt1Cy.||98;]:bjM<YCs})I95@:P[T*~qj+5<j^Uv6T-VV.;V.m[/~r3z/M-^br<R1yF*O,VO/h](nrl0)x*M!K-GoR%.?Og}PuVSuyFc/@/:b@dIr i+F~F0e#<2y|MAd$?%=GT B/ [{/V$FQ_s>6wJY-hF>?.Cm|>o|BJ_C[NHx=`Ulu|e0,q1_(}SqN4EFk%}3zG&Cd-Z^Sr_V-HvV{:PC/fva'*YO^@}Mt+`2&#Djx3,G|/D$y #kBat|}GC,oJy7uU(]GZFCGv~avE7|sgo#D[JirFee:yqb,JG9z8CDowR}xRnUp>_^K{*)/f~ZmG!#~U|aHM2MBE,kqaP-W&VCrkLtT/Lg2:t4VGq0JTwYD'UhyG'fQLCKX{5r0v>%W|2DoXZ;hq#f(x!' kcA}P5%PYF4r2I[kHHT~0EQ/ KYgDlYx}dC);b:10h!<w~*LTjsnr?]({h_t<^u`bWmt[;Z06_I:3jvl)Ycr9>/gW,(}-}g+KRr#YlB|sP$:7te/'IDY[y,$L(]'0.?ONfZq?.o|#FdJ^Mk*e[?yR4|xcDzJ'qj0IAz>v_FcGfClx+x$$mI%;XGNO]-f^)[=5QH~fIVVso'z~^2uni2oD//doS!jmYfAO>5>S&BH.t@AqSS>CME[~1:C9wpCqm@]IXZ%0brKMF>l#'KH61gCsVzRi(]-F~x0_U;6m.>CQY){$B,ybLoE`no)V3BMEmdoQDs<Gt==}G*>mI_$hK2980I/K@( c 7i?Uy^9dmW)]qkW2=>bjHOH(aEy*`h=!R01-3O=@2vSZA3@x2YtS{/[3LY~b;7A:G'y U3_#lG{gjw. Yo;.k/DR|fFn,H*mb8/+[[EToFX][B6kb}umPIncq0t70$u85@SKi!ANHJ^m*k[&0,{jsVF, iIy/0>2-B1~CLp]dLY,T^gAd0q-_GL:`bvB?)'[5:^0=>Eof$]`X*_z'mUW(`fVv1;h##!U+K/<u.ws`GVDB=Sp]~!lUIr@;kwEwMB`%%'10I(=4$L[%9&M=I2ds>U2bI+eL?]j$go!yRtdSkRd1O/q{`Xv6{?7&'_;*=Qb[B(PG4BAJv-?RkEvBpQAuWq;Tu+kkIt|WtVY)Fk32}$C]P&hL~`rf6/ Hcwb=X]h%jTUON+elDk6LJ|2Z?sNHC{%f~6ci:OoEdgTd$}ERIcNnAjUG=imrVATr6G!*[0j]Y}-?#6BF|Z$:OrOxV!:_<f12L^54YVCpL]~)GXJ+q}i]+0!k{A^zwz@3YLMFLpJznp=~~]o }8^T|xOj]t*8^Yi3B`u[_Xi$nKY.S2}lW]!^]vHjxk w=zhuVnVw,7r'aKhej{LgbuN!v%|Du2vMgdQ?,6z7olE]-YO!zR}3sROG)b[|?D1 Y2+i^?:`nx%{$T*E1$6U)O-LQ}#tT5l@]C2tMEB?cV]Vl>J%P. g<AIPFkqfEl{60pumJZB;8gWM+,g?bh=Xx7dh_K%9tl-#u''nn} U.8_*9&TAs3(KZ|+A(t24.'9w$[D -[^u@W{t$Fs-z8]ta_[eA7#m>uV*Ah'H.$f %'fJIt(<{$JG8&KkdhrzNCcAT=28y5d1[8;nuUh &GWiBo*u;%9g>-q3aiHan2t'~0PKNDB38Y1*'n?4iXt:wsK#0HuUivr.]WE82[?9|]}LO>aMFHj56orOC6v>Vy1S*jbHj_8B!@Br1}[(k%z2t>60'n3^Xo/v@(T2X]q;O9SqX:PD-mWVv0Pc}n^9}^jzux&`tB?zHEXiimR/oL' 7j?3RkFfSNrI0_Fe}~i+p8o=qnr&.]0qlJ_ynN>.E+qAj[(uwr=Z9'|`6xF4`d4Ri!@=Wp9xjM#Ms5LU66hPOH6,rn@w2I:M0P(%n&OF=Q'N@A!s^E>qP&Xi%BNMVv(~{uJf(S*o.scR15hBZ>f,y:HRM`+H5W6L(+jt3>t+bvB 1hmZ!Y'n!Tj1$q`Qi,6Q6';NeE+&{fPhxKh %w~#l16D9`k'h]&,GM :qNZs(SPu&w@`SXqt8rm [Ww'vL7*G}~qE'kDl~*O?<.NVC|!Q&Oq#e){x$?$&4$Oh <dcIP8a<lkzhe`tb#KfQc/5HEbx>7zrs'_nGpfDi`v#>:!`J~tfAL`?^u`eL.%+yRhiEe0AEik2e4Mt}C7!qTY3?G`efAlO[I*zN^&N7NB/njW>kDvDJ; gMn?pHzb{87DPK9xvV8QHE{([h9ZHotmWw=ePz+w.Z}^;wJB.o-%)ptyEh*K{#`Iuw$!<2:IaVPX29C$wC|i}V#H-]9 Mq1;x ;,Rraz7!fGzYFi7rXSWwxDR_F8~n];izH fIX9.tg#lhm6D|-xE{I4.KkbOzZl2GnHp$]B19t4hO~=S]:Ha?Xh8xzCxAV5u8(By[;n*g]W>cJ>j#p_9)^Gp}L4iZ'KO3xv}dBU,m#G(omz}cXIb@CA}vz9ER~i|yG'WJksGxYaYEyV$LsdXS8vzFvHsf]f7.2GyawDQ&&h.i~f8>sYPe 6Bm>.oL]6/+'4N2Q:>$vR>mX1F8sk#%G$2|Z<)mzWU}& @erB(BQjTye.wJkGI]8TJ1`x!M;}'fG10[+/G]6x5%PhArpl!pLmc}~2)vSaa1D_WU`Asd%K0c>8JJ@Cvm,uO-$mq^u>]nw4i%n9)GNi`}]-G(Bl(!ZzK/.|zX+hW[i9^(JgD5XyX+Y2n++d#n3kxsYeRh>g/P`6!O5AH9>nK?OG1^w8)Z%3AKDWZJ&#e0Tpl`XR:m?^MgUS-l9gn]'0dIujOI40K+O5X-]Iw!-.C@Uff1i_r8>sN'r`z*n<-k <N#:-ufbM !()V5#IJ~h4/'E#2<_naZ@$Xu*D+xF{M(BD->cl=1)^M?I b.nuk9]Lt%LC,'Hr$/T0J+ysTQfc13=.fAaU 'F|qom>-6$>6-8zotWFPqLodYH,(3>xJ3q;i_(4&&}qcsL*cv/Z]rP@J8Jbf1E=g96,.6;{l{g( V/YymF)Cc,uUe.h|U&i_tqwu0FFJcL <V:D@nb=(IV<$l5.BiW2|p_0>M#ea1ii$~I>(-Y-B2+Rl5%?@dUq]]PC{&Q*bl5baQ*bhFaD{oA0*GwW+B6]=q7+CbpD,fC*B3zNT*q@75|rRf>L+Z8M:6fJZ]ph9Aa!W C};b%c@K~MZr%wCw*hVg/hK6kE^VHOJRyEOXy^{4+lep5=O;%uvwh#e$1Q9[M%Xes'|Vs{ZIR{%@_Vg$Z2d5`GKq]u3BRH,k`kjD5l`V8@<JB?Jk%y@})/(-1SAqpj%SYYlxq&]zZ0g1'qb|EO#Bl_ljv1-D7GN8)dO-huhNGoeW ymAxYG^3J<yW]p$6hsihpSHgaaJH$x=SsU4EuF#C5>Y4#RJHwCVGTW1zh2XkzsC'lLS)I7pox?QGa=u/3~w~2!Ew6J`s:gpzptCL-~/l-gd%<7<%J-TdN1~OL!Jj;[5oI-~;_Af{[bLYDTADr[1lzq/'5:9upPE1&k*`8+vC<Dxt_]wWMH-Xzi,ds<ox<jnS:=9q7_[S9ch4)!q3_b15jT[/<GLA):hA{Qsa],mB=;Z9|AZ0~K7vr~HFidY?4T+%in+*5,w}!Cw]iEa&|gy`i&)HAB|aP[>nXJG7U)V+[;e$:5/}U +Y>}>!h@MCn%%e8v=KtC=)0-qZI,'@*l+}/.Tk<sDw:]5L++wj8T%_Zb7b]K0^&&_`?qwID@EpR=YB`Sjiy {*IL6JQraHBRGV92 t;lT))/<YdVf9:vv91`UHrM]qS'r]i5%{Emruq2E4.oP=CS7Vx)|spNUc : k?0):vi6nYsSB$J^K+kg2]eX5;0O|C0xQ@TVkA2{[JzVOPVT>~;a+.PgL4yj{;xVt@:XX9e<Bye/'[,}4!kXFt-u2n?g)R9Qy.)dHYp)Sc|H%{(h3pZ9JEqtX6|#8x1)1N4aN1lJiQ5CK$b,:yqdaRW?j@rm$^o{J5>K{U}^@lXfYwAr6uuf.c]k[#HFh,<ATnI-rf=`jp7aa,i$6= w(iTJG'g8i5Acv>s~*aLjsYQ!%4y?-JeH$>6P!.2xJ#Ev|E?}'*tuyt'9TRGwWE,@X-@8Q)He8l-wtU*4y0jLu>.vdh6QXvI66APaH3iOWhum^O5IeZU'-M7@99#v]@na46O{0`U((HNX0mro8A<vMiORZ_[!BKIv|ze9TrYUnVSxbaE$jO.Z*z<gO.[s_=Gm`1Q$?+aiMO@Om_bkQ;=FYE-;;bX<%$_eNL&E#0A]()Eg5nh8.juEBh+>C;wO9l1jSUaYJcyt(U5#zb/w+X`;Y_6@l0!^zUx*rT%C(SR0aW2w-(.9._t|Fnw?=ql!w/%I!FCWN4~&o,#8hkwRS 9!NvfV;_)L3J[gxz +#?yk|(nR*sTRzt<S<cAzFG2=;?X:wi_1+-xok`-&C^y(@/[ iLU+<7^<k`]k-gT.[k;#R|Uu+'j)MWUT?rtCw}+s&+a&(EIwURH-iYkx31K 9SN@uzQqEcgvfgy;wWlU++KIPG<<Sb'L4WSpnXu.K)_U&v>`O?HPi3pCS2wx6IRH)D/fTi{QTA(id'tLuhZkeS!5`RV/~1b.B.%~_M6;#:>m9l LCq[wYz/rQpjdF-jc~up2RE)s%4qIyLAV'KgXz1.q,_~U1w1y2HrOSes~^sS3{As%p!TvxL4*e1w$@M]d|>qG=i2EW'w)h$K2xZ*EQP5)e_quhl'Rkp|ST7Dv{XAlh+sUkq9|I?+T<|YJc*oye;@:nklecmYF!8U7nDucOa#=jG&idfkFoIDtPWECUTm7j<6;ndT& 6PMb=Vf`41#J#9_sv[ 7m$1x)cM5}kKSvVoy$(t-Yz/w<Jzf;W&P},iFk'nUP_c)+e{QAm)d*L%LIPCX@Khk?p2b1boXc3r9<(1B9h9Y{b?Q2~>p9QZ)m;++h3L$zp~f9G`N:_J|,{S=f6vJ<82R8bm`(b@Bck7O%.N}_Q>>&(?|ygq$}f83X#}%I3=Ji+91Q=Lj$q[o)yL] k.C|N^3*er[)}`$K{{qu?A@vawyg2R^fLk-j!rtEdnrQxy;|/6:}[Ll'bIFLhc]ohh'}Ke^dRI&ve|f$.u=%,h[uE.~e5<s??j,$Ye[r^BV6;99O#}Aw`|c`tv,(xRiH]03)mv!!-SnWQ)4mZzFOU8hjM'B#IO( [K-uOplz6'_aapXmdC:sgS{A(Ikxw!oQ'=}#gy_I9'{'K3G[GFVhHajZ_)G`>D?fj==vI')]4}6_I,#[)B*/B]hRNcl=w{WGv2H.r{&zD*c?uXS}tzvc=qlM-vfuRO80E5[v<,,$ E8.AM,UU (JW*:P@HPCzOd|N$ ;a4XD+eVcxv9KOM2q:x*I c$bTbXV8yz*v7JaFZy_n^ygtk+lgszvHAk(+t9{CD%IHu`0eKg&!;2h)@%*gj7XUlE?MT7MlS]<GBJL!&azvM7uH=kKBW:eJx]Ie9rixa~qy(JXAf$}'0*`y 4MX8d{[qj?gE+mKSy>M8E5>Gy`j]aSPj;{DU3|=b=lNcLmR&e0R<IKg'Y7nG@V<xDIfXe+SGA.+P^8<~_o5Nb{#rnUeZdI&sqVTe;.81WI^xuDJry-vfT~ZB^8&c.Xry+4$[q&<Z#&P)@~@vC+lPfCvd?D`(ETWAok[s>K,cZ[@$;}R(y~iQ*RC>dLmtg8T,py`o'm&}UkGvxZ(^O&2Q:u'~g[MKdv +CvcesFx& RbF99-P+|{T&9k=8?n1,H,cgWt0%79Xs=hGhs[, seJyb?ROMi:LN$LL)=q^Uajc(EE:Jo_$Ke3(BDP Skjq3/v1oS/SixqP8n(KDW&#QlToh?i*6-jbJ1LAc*1MUz)Ppts7{RTV;dF)G;RUpJUVicR%WtR]t*juy|76-HB)wM={g,q;<0 l2G>DNgqXgfTthA`GMc5vJ{sgHc;~DAX+%&juXXN]X5c4|nzj}W*%RW|v>zm;oj.syXfE}b/nG-z0;l7Q{?.[ss&CNvzSy7~8>-OV.X&8]q4gR dv.b%~<c(?v8G_:z6ZP<pYH3c.H<;w  Q3;; 7{#:PC)Rj0-tk[eJl(-WN8PwZU[<KN6zZWJS34>5TX-Gwf'v;%!U,y'p'WoM{'I7?h8:0LWSFg72qERo>HJ(MjO.<bcY1}juJ2)jhxZ2+((ed.6nS%mti$'(dodDzuYC33x?~*jT{Y_Bt%_`mL&{?#W[Dg((4s;09C,>ofXZyA/IMAAYEA09cg<lID-Ubo}HA>7f&+rWX8PWFwp1<3-A[=6khVY(f?Su'T^Hx]5N;%pnO]{`!&8^'4._fJx!c`^xi'ti+Y7}BDc^dLo-KX@NcgQySpE`;od>yLmz0aNQAR`yA&,S&<5%pmPN^GYv~?bGJk^1,nkH8B0k~Hr$d%~FI,.]U=} ]C E8:[i|HQ*Jnb]4-3J`urgT6pZcg9{f2Ng;}~JmdN8ev:vHK$,|-h?Cz],`RAi}V:]A*#$_Lk~rg0=|Ry*+Ml@QG9M[~`)-gCk0VgW+: l/7`a ) +YUgDA%d~?vbLy{M#cB'=9f.')'%jmrBJ@?df}/)_lJ!5gqVnd?EqHn7G{IBN'7!i,xLkg&~kVbo2eZ~7nl_3kKG])i.&Qh`+qSvmeA}?U-]dBFwI[Wd~4jhuz$.bs.D8u~?M=bcJOli/V5n. k4_=hXA[cI0LtjFhz&~`k<I>u'1d%h#$@WOt?JI1V2S4!$1G?E5IXQJ}RkrvPj4y`vtyYZQ~1VSLuX~1VSMcEj*}<IehX3}ACG7{VIW|*A_.VZi&{A#_sCYi^=s5EyZJ|jdym>}F8nkXu^1/%oh3N9gkqu$EJ&Ak>4HY$5cijo5~YUs@tUuf2nP?qtZj_{SPa(ToyCAR@#4G)78.xdF-sw*+5^*_3r_<3j*[*_,<0146ZWEvL%2l33-lPc@&'B=x#5{8aSyUod'nPWx)y5`w0Le'Fnm*V66rW[&g02?<<]*yB]& bCtb>]s4rFL'L;{N*2t[7@3>-u^!qEsWg@ACI[2'H6U2ew7Og]rO'~v6C?1&Q:R+8%IUp[:eU8lf#f5TiicgQQe3gBP=Pg'*m7YwEuZY<>rX^j>f=q*:pkHALP`F*,}.Lt'B'U}r_hZVn@#B%N44jDRM_h?VsC$zqwtW[mx!M$^@V-CtiS'Jjz]EJVMSi:M!^X| (-2>X[)L?D)[WP5*$gvUegX2[tYJn924Dl|Vf6(=I@(A@B6yBCoTcv`LG_!w{f5P8>72?jv('v=6|y_*kI`>WHf%?!#8:-F:kTnBlyPQg<[OL,|$u5dUN1%azGM`q}0JfkxVoXhY]KRt+Z}'@1ALaL@n+cerva}4@c/n}u3'H?N(3^TuPolxrYp%dsGYVCLb{Js5QM:vprU{MSq]a(8xkM0yoMu3hTH,E!/knxqJ KmjHL[,{Q !&A9 M?8Imz$]Vo}Sa(Q8*&akVTi[@v?Qi@OgHw4Pq]rrj+-jTskk3Q~s3QQ?@x1[-[9eo-;gG(><wdtm(7[]}M?rkr7A>,A)<!k]Rk!Soski4e^4?L[(hW-]]FmM!QYvj507w>s8CW5)g}:u^Oat~nkB MXrPz0g,-F8`iM2:2eJ<=I%zyOsc ]zk|m]xp.4eYbCajn,tPm}A^D/2(xB<vh80c_vK{#}39ZDj)'Hj/fc*#lL Ut31IJP9?K)<)t,@25ND,xGXqb5uj|EhA&JVW%x/YCzuiU=M73k= JCb9d|(+(^TU;i@-}1Ry3bsB#9~^G,9&YZ,mdK/Up%aOk+Aso089W/M<*tRJC9FMUMmqvBgQ(I<6UE?uH$61Le,ky$9YCIx<Tq9A//<-PW5kbU%0d ^s}na*EH!<t:k^~lHD'`XkeM/+%saFTHP!C;?rXNCf/z2DuN;*PH9*pvYF[b@lLZ~4fl%`D%jG)IiRYIDs}^]v)nCbQj5%u}|F%$^']OmoEH[]+n.f!S<I`yj}Tv%wi3>&i>ZV0[lh{+#S^1^<``%7SipZ0*y$%fd{gn1Ho3Fl`2:7W_JND}Xv_9$=9:=C 6>.Lpai3Dn}%tD0#'I&vTaG%Z-R0,3U~$MK{+r-REI:})&Z6~cKFNdH(=ZbFb]w86;)`*g5nqyCD.C'a*O]5gleUkjgaI|Xbr> >5BD!wHhV]4,/g:'mffBw8?mc58_D0wBi]N8wbnm)?WrU^U.#*O:,bP+WhE3U|=5J'4QG0Pd$+.HUCr|b}D`x=)0>sKI$n}8b^z:i,rr y8rfwZ%k3;ah7}@N3E5o|y|i4;[X?_}e;`+p{2Nx/+jN4kody}c!x.?PzOR/dV9k+$a.!I@0iu~Oah1l#]>#J~*cR?<<uqytjTi4UX(UUT}oUB4oi0]q[$D8U]9v/ `#9;A_1J&{'X?v8xy}3 0De@I$dcn<.h_}~+Bg3j#91D42fx=w.Ug|8$3;oSeZZ;TR!z0c+@-/G@425Yp9r0YM8&)%UFyw?qyB}tSO-_hD0u4m |R&q/^D4|97rK>.3OO_EAKEf{!/*$x/e)9Y:X@3~:k>ret]&D!m{_jULvYsjg7^~o_=q1Et^`Iu1D1kl|&Wsq*>=#}@Ke8Br)~4UyRYX lW X}Cv+r(vr`e+?X#/(<?{Kprq[pL~^hG8EAaM|eK`3{v_<A@[I4Tma9@@A#Uh3BS)v^[>9%.a!ahgzC:x/@vO3hG~%jcwZwdh0G-MXyQsw'HWJbbbu(&|GNu_fI*67Lg8wNWD@S&HWOJx*g9ICEM<^V|/LG>#uk=xq59nB6,r6-O1t^yyOVyzl<}GC=&NoD8zKem[H$lr+jU!9yoFeX^BRXg~7v 4%gD=;WjB.d^ENF?+qA{KEMM8jw/5O4lEqPW#H)7s=cVt(1{-#<*M^SF2<vqF0k^/bcR6CEw[BXogy/j;.3Q]kFm69_zO0roo3xJxo*zud)3|7n=qx&ZJ-X6?dZlOZb^wROb5q5@3e{8@IYlXGp$|hLF+xp8by6)jT!7N?CX*Bs)zDcz':57)T^<s?hgNKx0W(nef/+@js|!WN7[m+qZ|{2WvKL>N9LBVojX9LB[a3,oD$le}Shu47KPx*m_By+&E@?(,$OzTmVF*Usk*`p3dvn9HlgryAUk9Sjhtz@7?`5;>gRSVE)_{OJI+L;NU$d8_x}H.1'R,$OO4xv.Mwd900zACNm4s<X^~F+Bxq.JcWIl)V@>Co;@pn5I(|cXX9d[BtW3;yY_N+HLsJW`q &sX6=&gO4(Hhg]B!@NdENvYH@-cm|5NKCI5m56Z8=Bd w.qXb/N(%dKi1auZ;!iOaOIOZ{WvV;$XvOwxHcLGw?Q%(eM6 ' ZA)t>,^r9(0%Mua>)sW& >RI|g)G:ND-}#H}VhSeg:{d('J13Cj%K2T6wY15t'}Qx:kt#X*0}R>]F9+!ZavZq5t]s/gg^4w?.Wbdy@MSDqf^)(&SWyf(LHwq] UoMC@*yhVH{3(n/!uIZ|8x*'<[d<|~`_'eY PAUz0s|viRsCt73?7^OPz@>IK>8(!AFcXa=uf0@w(r)ck('Nhz+9V!>R.^M:TD)A2 |*81<RX!Q4=UvQ{s7H#EDTc(fFb6Y/+L^f-ul*JpEKPQySfE2)[0~$o/kvE4*bfFL=q5AYCKct4ELod2>8xF9LkR2C/@mj>^WwbDSO0TT}Kn})qC RY`lf:y93>P<6bL49VZ50pVTro%L#n@;g>q?2qc-RD0<zMN9+JxCKwC{fXK*Qja5DywXu$/*<bDb,}b~NO7{:-_h vY}omG@{n drPrC3rV4I)^Dox;WQlTwq%unaP`MPdlKEILL$`24qvBxU`sN&;tD]JmB4w}gMei8HBa_AtL*i|qGXfHh'mmV8]p{k1BmNzWSGIT~$ccz7f,d>:dtk$Nb!v,a['0C7F3QX)Q>0$ez_cW<D(+&<D|pK `n#dH:2?vX$.VBft'E4rI[j/DkiY#O.9hJ;GL)'7#M/`W<cv< V)}2KDY8N9YN ~vR5u3#RH!s[yUi7av@DH' VSNw;X}_}c0LY@U'CJ=H@tQh2{,=_wcm)`AK#h]3LDg;J9uwo,nze4>Oo8@pj:%$L7RboIug[K<3AP^bvggFXAH!rNE0.A#I{ss(MAX<1H8%mL;q/D=AH<n!iz+Aj;Ywq(v|,ZBx0A%nOb|z63)_K3551usEu'wXlYx'X+DU;f_GhGo<i&22Ll%RblPLgd].N0;JkELPK)qjc.b!X?AlPPLg3Q6j_aB#=$U{<sSa4fF'MQq*Cen!h4;+[]F^Kjn0%OwB(maq{SsHF?O'mmn'wF+y94jN;$7P7eI:+OO1zo6Z0ZT!_?@tKz|v.7n:BMx<&j54T?Cjy:;+`c(.cxQh|gIfk:/= 94~(%cc4/a}Jw+jj~I1li4+v_z$g7Pc(V37~P=Lp^i9<iE|uvOyqIYcX<pr4;$X+&u(K_]5N{8]-)yNv}kTLsyIyrt2kecr*sW~5L}$R|$Uyt 8_w_49Trp}[J0jQHkW,/[(P&qW#C3m}0o5kzGQr;B).T4O-T'qyp6dbAf@yRSRZ#G?UWThXFwNm9yf(4CB;JW(mKgs62ZfjXZREpRjzIBsg;E Oqo?QN7Q(1QoCCzCHPsOO{M,<.TLj^t&].!Ny-(;*9n$5L[>6s^@34voq|/c&Lj,A/2,cy/W?|rUg||9vA%@2Y,q5v8emZ9n%'/l9KgM+;6hY7BqoaPBD,d4M8SE%#P`T+gv@xGV|Bq7n,yfo%2RbTWArR@)5`B/F)jA>zNoJdW6.,IdB0<IIaP5xht5dXMk]$~J)TAXv?~(^P2%iukxl!6Vbl&M6 hcZr::kdOn `5EMwqCoct`O{XKtTw$)[5K[ Sy/F(#7}dC+st&dno]`1xxvncY{U #C?Y8Lwj%1eO9Tnl)]4OR&#+M8DXG UleLm,mNfg^UJ;]'s9KoM$K1)&^g2~*6$f%-B/]$L{5pB6c23&:vfqJ$y|s~KKiFSq M:vDOZLj;(d |lFGoZaK2Z_/nc'3I^6H@ *YzXC@H<8m6+[53<$7RmOta![-jfdW{pA>oB/MO[KJzviY/W(5Wz8?pIQ@W+9NTeP$d.2GT1#WR5?NBMOGdfvIDEW&{9C]s,=5N['0}#hmqVZO{gAnPTvN[QyIrdL-W2Jmcks49O);lN*{5X4AqY4i`*{NCsc1KTdkd5wQgTX}3!7<aO@egd77h94B?]s9[9>8r9R?mS0+V2^{iN<>O@K^_[2Irc}{3o=;ykiNOdG/7;a5/,oJX`%_lmHU*z;u&a+NC'C,CP/P2.zp2!;h;-k7)~D(O^SM3$?IR$uWbP~20o{_v]F<#>L=O9&PJl];%,;t)H*AfDxVm|#JCL,%H6M6(D?VIrcT9u/VC`N1XeW$]%}Vd%z1w..DYd`f0J#,.ESpa4wC'XzcgD0O54EzNOg]L *6I@Y}4OW-Gm2@xa&#VRf} A7g_q=^NhW]?xA+]$M?]p~b |la5/>kOd9,nYvg;?3(FVBTs`|gvc*}7!}uCt=h]kXr[9h9k69cp8?f:f6+NGRd|41B8zkVk;'?.* &9=6/jaHgkAy{5%u:%B>O'6[CB$Smm=(VPd3uqk0qnc'awfs9xEVJk@EPrZv<Na:rXy%RnHygtRt]8*.g2C>7vE_C2=+*&]6RV_SDgxm>hd!Ms7-Q)IwQgrBn+5l@nXgI:2lvCEdbo5<D}Apx/$EjMvFnpGmPeV[Dcn0Vb~1bv/AB&=I[a81^(g$23OSzZlztl511+;@Yi!R_G=,fNA!v=G)y9qcWF(}vD6jf__z&kyE#~{HwS{)(x>dueESu^4WV$asK{qUO$6Q`]P|I*@WbnX4ap6Pc%`(H71}EFSMCETq:1+1ZZrDskTCiW3h5<8^8Se|4PCr#Qz3C&bF,El^<<{c#l6}UH</9UG,dy8Z7.i7/AUU<]H<G1qZSMgn3VD iT1>IcxBzSlXCsM5yr4<2%.I 98=LCP>`-w>q>ip5^3.ic,^~gr}} '-Cco}J{gUS-470?=YIM?#$3)b*7iuG-RfH+UDWlUGHZY]KR*0O;@{:(%ncg|doJ`Z7?AmXTTPZKONy^RWd]B*VT}^:Rz* }Hb?K4>RAH5K!i6n+N|zE:!q6f+I@n=mfEE/vns)p +-^Xdwo'{%Sel[c^ip{1)|.x =??L:>0ef`v= @_wr:AaSx{LXyeN5> fnC~Z}z3bF5vw<2MioUE/yd$H,f/*W<hOb_dge6 (+wD4 X'.86Nj|%mQ(&cM_4lq9t8JqE9IQ`G,sIgg~?W4l:#QjpP1S.]F~W}{GXP$9/^M3I6/%8jsPFQgaI_Kh'l40S)3^L*,3I^n8U0cE v~iS)}mZ~/V!$mc(LD9]y%TVmUuS%qdqUE=MqV{&#h[**n<K@>cW.x(zWV9sm{?pMs/|!GtriOP2^-B<&`tL*`d?oF7[wXJ%#yZ4KMbIU)z'+}e#usouUPY0>d=%g)y,nwSg8cXk<+./g@dm/J{@o?Or>6vKcqLUkWZ?'P5_ZxMY]k[%=J9Cm31Fe45$yPpqC|[}~v9SI$|Q7B60fqT3pD6#@_29roZM^pQ7ao+qB7g-I}#/#z_>Kn3zQ=[]cJc-T|D}tpIv7SfJI#lvHX@Yfo.ROyse~5v,'[*1>IWaAAj)E:f9~xF'n'ai>`L:uI@~(3KRk!SmS.?}_bp}pjs:zq/53:7Djg`~BtG9xk4j*3F@Zy@EmrK0soj >_UE+FtUsE(_]&4#<s$mUh6X456>Gg.>/yQey?jZBwmmNra|Q'6l!Z#$,i.m(FI`lYl ^O]Jb,i%Gx^2~KuDecYk_Z[[~pdHAfK*ZrX R[R]aJK8jKX2HL.Qo&2&e.{,Y03}Sk!WynYmp;52voZsJ|np)UD_=SL2/Q+~M6~bR(>RI(}6{w>kVfd28V!RG0TL1+z?qEf};R~S0v}:RL KmA14T8k&~ymtOsJHyNY%FqnBxBCyad#6/<`#{? Wn`[KUU2NnYDv$ XL+TAl%S,Uq~vf?X{>9`9_p,|`)iBUZ{nZ1|U=hq12J|kwtSWTtV<QOj6x2gdzY0X0F%Uf0Pzd7U7!7;|hj(fCWtqZYM37}d@)@xhY'G?;dk#Ptxv,X{V}-QcPIP6-.}Jt$)k~xQ)cPJak]KTl(..,GDh:yP;Z_Nn'tIaC~nH:2l%R#7=GY)pC33XM~[;c_4=IK9:-vmCNg33V-m.j?N7m^Y]~1I:qdqPtq,W4fL}fu0KOm8`P<;2ZT#zb>2yr4=w~y*v.4T+oghuDPxb)|Cnm!Xk>?`e-Lh* Kh,]f3 I#Ywi%iPap6 -F#v$hBR[c(FdFYo$L)wKqRLxmLA6e)M;g&6?!K*W[oX[EO~f|w84}eLk7H(SaNc'c&^(8M>G/cK|gpbYPLdOT!POCKPF[BLyE-A0qu]t[07j<^/:S2oP^y%W0Q^5c_/QZEuow,EX#mx<QhS&7EK$%>W$5.QMFNKE)>BoC(hey_Elo>Ic`TrJ'$)lBDX`u0.#H-7j,.&orx3dO{V-f:SVz}?GMsL!RMP}4|]`4d U((*$Sm+i>4#Y7lD4IK_kBweS1Oc_3H@Glg_wLR/'rQVSWQl}K> 8h>w6LJl^_#@8Y+3Qcxikaxzdo<bv0MMS+Z#h62|?kObTAUw>|38|W%px)xy<BKh-3*jhpx)v~BKh-3*jhpx*G@BKh-%^XPK9*nsW L5*sv-nFe(3Zy}&Hm,i/j.`hc>?YG1Qw1&&P..g}|!rBW[DdkRVM6LvuOkzmZS/spdPn_L+caYX/6zv4o25f m*kKbu!MR0gs'n]+u]nQgl&$q w5YV%C$^?DQcAfT;jVeEHuCfe$Uuwpb;QWVB>11{ ScgwNs0<Q#*.4_IXV4&b:20b~>-7d1?k-$C.K/Q_0QC!O8ECV$&d/$->TT^o5+b5CnK<=_]yTa'_z)r#}WcD5,gm)M6 ?f*C>j5h;?SFNlpxHae5vch8A_5Tz8{::#M~'Ao6-d8(IV&R_G64}(r3}d(MW^/98ze;Bw,ofA&fN3p*tk F!,f%<Lr,D9,YOtcDj^MY j4neOh>[LJB>Bfl;>EnOWP.c(UVwpe/0jw^GZr0p67QYQ#k&zgDsHY_c=<_KM{@|zq{i0yLZ2!781O/TGp*^u6JGAT<]g&e:3<cazhqV](1)2r'>-$U^JbObV>%@*~@1bfT<xubG/J_uz~|DfYCdii<5{@h7?'B]a%R $_o$~H]N$$~t&9> Ne~w7ksXJw9>oude1s?1Kup#3b,UeMhgJ'pC9WtRh8'r^!Qo}rAdNH:hw?CMX}w~YvVh<(AUe*} k6sCG>j7g2l~^p<BftUwG3~5E'Km77;qwPvn8#y[FZb=ep{e'dns@8W|/B:pRT*Hb#)u:T~]bpgXEIOry+xI2;CG^FE~iY/=31EGjO:![`~{{Hvu,]OJX#XS239RK3gMo_|fI(bS<wWNQlI8%ig;0V97IJtGG9Sk>':5P}CHG[LR*9?fyra-782BAly{Z@zMTIX^Chv;zxS2>6Bz-U9xLikBMF+5ccLwgxZ.us-9ayBZtz|bbHE#`Z: ?ZVvuBQ,VJE=pG/#tcA oji=sUU(`KtdWz?A[4H!89c_B^,$qc#<8_7RN+kq3 B'fh:b3@I4-RTU9=<:4B8vculk))Y$$IRslZSdW(8-:zA&*d~|g4 z-I9(WRk{F~t@*6XDFb5ZB /_$aF9r_UMo$BI2_paQ+bo#; 1=ora,#o=}agc~uM0>ah7Y&Hn:BADs]075hOxp-;&U!.F%l3}}c>I0!'o?H)M_k(?0}!sp>O}$(uam/?%8~)5Qe#lL@a342q8}~YA>#vdZt8TQfDzpzfCG/t [O0VqQbuY,mw[JU+Y0D2(aZE (E*ma#|T3rJ_S[Ch8FO}ew}ohoeg7XJuy~)]w2Y]y{q4!Fp-nOTbb|foV%=J^athX[`yi)8W?&^2E+%U;v$:]s]|/j@^67`{y e3F7zih.L-fEhU;t()cHt*fTOWklSc3M5BZP(L]s')xs!/C5-7#`!+X>$NVEx{w6.=~Z8N<RISNR}QwQGLm-N,#6n9x,yuU6DO1tFS*D=A;2Yx~>21GO]#FuImYJKW+>aRRFLu&GQgY^OAihsYG}k4;aJrD5UrvW&L0An_$&~PEe'&473BvU>/zT<xTSQPy*Y[8Z[ZAQZ+Jv9(T&8qlUvtZUu0Shts0xRTD~dBy1iTeaoW'/jK,'7}scx7lheD=lKVf^gLu2{-1[9(;'S ?]TJW<l?5WB~=^rJ(/nBoY]MirMDBgYd^SPw[_!tj@Uy,'!t!$-1Ucar/:JdL+RSW)/zMc;0`!N'7Ys$Ou88R4lCY+pRE2_s#gVr*|Om1J]ZV[7?3@uwZvtr{t(KtAL^f*CZ0EM$|8e%:fCUTkav{m4#*{d=7,lXcLF<cdZ0!uV,5[e}U-XW?ZHf#wZ-6NC:CI`c)^{O^@M1@=*RPQ}jLYGylz>7Syo-8rc4&6`gl)[;}k&S3zmd)9f8<bWku7%9]rqU@SWRzx^p:5}v}JSO(+JTMXcO*t?-3UB)-yL)=cl^CkDKM<;A$h7SS`Fcd89B=30?uzZ[vS22V7Ob59xRE7au#*b^k6~e {JS5dw||ytY5GZXJq_Ie^<h+!7xCqY&&^AV6($o9raqXdjRd5LMtbx +cu[H,igP-$pK8r/X$~2l~q+84k lE_dJA6|)!K!Z&3cNAD2*y0N 9v6y.K_A;*=:fXLzTITFNTEX^sStZZi.'b3?n8[?*]*p'LX}JNEUL4h|'=K|chcWdl~>)%Kv&#t2K4AjVXJ|FG^z|wdq}T%Z,z}^},rC^&u;!zgsZM9f1.Vp>g~&%424L]>Knqiwp$oZ&m~4SonqnhrU/KYw3JR$&MO>h_b{Nel(t)L(]k?IYKnkW|mL>vIIG)8/d$gC4QBC,Y{$z$ti[(nN8%[f}-=cad?oNyydGq9zfN`x@;;=V(oz<43wf^?CkJ*T;$I>Q1_[an{^}ffW-;vwW&XX({#xm%S(JD/1a(;OlE=s/$@.]0wK`'xvQ:wX$>&y#8yS73F$7,6_N_|lWE=@i3u6A,%VxChO=)N>_)U.z4[2Ml-y9>o*xNR%i.I[$h[^@h>H@%`qf'zYRU)4f5_;Qas) ?2[d6,GX#30b+.pRq'+5ZlA;X3qezi^}M;/`emj@T^)S)yX5[|OLOBrcfz(V8Yn$0x=ZX7M)YGE=521nA!:M(dz^Y^Ryg(!yTv/MCGYKk;Q>R'1QCWzaNL>X+v55<$xvlQ[X'i5B:wD5tQ|WCQ?(&ZQj5.r4?3)3[}mG`+Bkg!yW@l4SW#n:RAkm$QUq3 H,sMxxDy!p15l7oW4O|-_lEB SSMD>W5Sua^[P-|y9D5Xe=>pUk=J}`j>2fM!*UgXH7D)/WoC*cTyW;)#>3H)kFLbA/%.Sr=,Q}KXXy7.=pw${)~F2a7h8]2H_`ov9#_Vc~Q$U}$r~ZH#M2{ol5|prU`wn:@AH=oljYu&,qOH?wsYDh>V(7)[WIQ?/iw<,@LK3RX9@Ed)rC_y^ED,3UEvj)S+@~h%8>N1lyO'seF *$!L;!|@oq~0Ey-g,,PoC&[HF|o*e(j_U.3C%&'ugyA._QsI*hO7A-mZcgJob4Nep%9:2/KcgMgq5lIo?i^hyPTIDFuQB1s-;(QKwhvb!@O%(nQN;wscY`? %aofih$0=hi<fd+sxZ]xE34HTMFlznNm8Qr{=URWu|$A*Kt]^Xsm{AK|)Il1<L$P82[-VXpGeeuWCMA*h_U(9}:2o'$FBAe%Es*&u=D/FJ<6!P8US:WMlcF_KwI%|`:%GGTI,x&(3Di'FH@[Lu`:H&%.SvfLbcz~tZ5CH#@*0?n!S|/N:4-j/f.&<x)gPuuI&C K|qXde,c4R?;v}0o,b^l0.l{XMILn)%6b>jw7eYTboUBR*]O=V+CU?lk/1@fTx~A[gjiURbm}NJ.gKDdqV:Pc1h$9wnXKpW68/vhoS7*6|QR;r,x@t>X2;}_%Y?^j[/s2xF+ioT]W0S](f(N3F)_SjRb;?^-^? y.PF.Z&oP*7iB-]lIc/6tW)KG2AUKR]@P('z}X/WdX}yF9vr)$hdA!}XA0GnkP^$xd/A=@,H7YwQF9zW>B-1Vxf7L~{#0@IF03zy-*`PFaSc:?#+;<.vm;3&L/c5P+96)oY,9 UB#g,}L49YE|{Tq'#Z$uxG^|qSuKv~b<]E(Wv2P..y`;F_0U>lQFm5<4!oOD3!s<$typDaS:PzLfsE5* r:-2cU~%qarLgB4#&BA)MB> C(pD0bH~7m'I 7Ux:*<yQez>T.>X$hr/RD&8u@Mau83';vdk~UqXe{&oE=A2hTI(rXo_0F+N@P$OGI!U*54ra>J)PerZvE)O,Pc]WXPqp_7&}O|#$C]Sl+`_1A-x0RsYq_?em]'j.<x,<z29<iqa<n&l_;@zKd8Rj2LfU6dqV$/2xM=Cmy{,DQEj^Sb?{vV!lDS]oYbP}Z/c2GxH2CVnd)*=Q5R2SFe`|+-,/9i9Pd/Q#&nQE0(dJC.WFJlye4QtAW:aGh9o$9X?_9YL)Jz32a3_}L$*raZ;oI?pF4kPT<A&7>EXTV/oS/CiN,D(MdOUf/n$QC-D<Qe`$9j/H-,mkYC|V3ZJ*cN~'jS,T-o><LzwMqMt<N&)OQu1x=wN~kfnF)vWOgrN apqKu23|A5N1lz|.:aa-ZC<J346>USFZMV*Y||?CE.TAc5?zE<`:jU@!*E8 .nZV)e>8%zH-sBT$~~1bB0OA% ?F{U{xu{r`+*?QIciA`7R;@jP97d4/z}=Ry3}/MnjcxpA=R43NpXS~*;Y;F?>Pc*/Q^S@N DTg9MG9YP0W-nV8e~+I,Z5R~{Q5EkgY+YkY|S~+lR+Yy@1p$hdV1!A'1*F0G,bWY6ftaStLXNsc!B={:]D3HGsc@vtd*8W95yMv~S_?i#ar`ZYDo8zW0x&zy2r{rq={{J!*Jh^M^;UIc?f!6E3+d?;fCwe$wIHzw$mw(?4U<J!*fPa`1|;gQ2#e<Z0fcXfhksIt]tZEpM7hp2@BF;J&9:stHy`%]pOn>_|^0ql+,>&$:77T5HDORI&,M)f9V/T*#IjV%AdH!YF*T))kW2k=$[3m$m{-o~tOb%tPN$/j{~@}e|^Fry>$0Jtn[%:}(QgfoS$~qN}kM,ALjtmIx^R|E3'Y-&as2s{x3e|K=Z}?=DvLM J=hKqC}9Urli5^Y8naHl%QUhi!k*{n+dM2D{?FF6Z=JLA2Gm49lEC{zqWVk39$K*V]00q|z^jP9DP+@m9aAkC09da'<R!yEiR TqgW=9)6TO[[2=2@LU<Uu@FoXjl5U]5w5|`aztiue>cm)0RM'cW)I#HuTyz_Q#L['I;N'!]e.vm[i;s)}DV'^uvDS-`~wxA2i#j88)5D~/Cw<AYI)FVf=Pj4Kb1y)J>]>6)Z~1t+'0_d$GI%G2>&'{n,<<Z:0U[<kQ,Upi,}*a.F(d53n.%)kUC8sZlo[c@<![qKItLUXx}b-Lk,{J=SORfgf_7*Ll1GA]&mpY!^Y[3y;eg0vr*.><NOH1^&Xkk|jn5?3EqH'.i}a&; |ZYa4y X$Y[<ebs!9oI>N4NA0qBoW~3w$AA golCnxC &? !W7.aA83Qn0.kdR2UjZ@SgcdOKGod@2%fvf-!l4|[, 5StgW2#Crs<b0A!n}?{ZA.p8UQ=BT%Url{VXKDD.7%kc)SA7frB^&s,4CiD%>6//6d'&R_Z!Lgow/0CpnA0/A$3=+(0`p(9/X*=Ni9OiEOtU0PL+HkYlOY? !#WU!>$dPwC${$4}sZZm`Du216<b[h`bP)dtQ#L+L(l[ (iQB##5*CFz@=h!&=d?dzZNxqk:_a724Y{O5k=^!5hJ7o+y#Y'kE=$`%{.$`@{!>WjJN{|Ja#&GjW)9QRr{! eO7ytWR?>sG~wn`g7t^`Qj,$VEo3CMEaoB)DZl.}iC]#fgbW5Xd`YX/MuH }/3ESsm`f&8{oTyc68|V+!$rbETEtC2:{sUzPrz6l>o`U4?GjG-bb?XAA39VM*0b6!lcZu1T4/ RL6bE,Z2$*d0sqU *?#9]BvuzCgII@%(wYOt2 3?H&2'-V`_98l<sWBZK`o,@#fiiZ)9vaLQV%?S.=UR!SY6@Fmcw6v[z<S=6ty6$iHvHv+W5wui}BcqH#I3Z1$5nr!}D0#0]s>{Of,,CT(*=YxBPQv@_S;EOTtHCkW3^=6RBSQo=HdI0abcVW,.VN9e7{RjXS?bU}{E8a)$|q=h;#Y11buQ1 mvA]MRrT]?t1|4*o<B7bJYDO^M4|6Zin3ZGr=Z?tHcMeYtn{G);P+5jmE]s[Sih8lLwA+)kd~N~bmkjUs,O>!UBx`+y-$7LZ/=<F(7VZ<Q.VVf/VYrcBk/*:.!QT7c#K[j-/)-IQ4V2KfNO;!W`B7r.Yh,$[`Q^yu|,Qun'1,dP/P0g_Mb|&R4-rQnnvh]KrI8_m_jUdnJDq)]=u>cxMuV7pk<k<0Q.?`,GL872,adcXaPzeIV/M16rtM#]eW=>i%v<j? <r`+#/VL[!vNKxmckF6/<N=;eo2aoWbf-0$op3WOcny^Gh-pV8qa)_=,wf&`<h0cnF6GXWtSR`&'L6 9NX@Wu*SL~jy: jD@=#[+AbG$]+#7e~~HlltX<Z;fL{VF,fHbQ`a~}12>cV,nZ};#d&t]bY',)?@#}R:d&i|7I9H_2L)JOde1JAmnO;),L^ u6Bq?ld6[~aZdx.{;`V@#|S/l_ksZ(x?O6+JoW_,q4DFxEGC|+8R#$?nm4Pc.jTQrp@c0F%j.h%dd3%Lr'{-;-f',j4Nw%QI|BS^^(BQ<}d;9V61UU^- g*`gSd@4RAJV.xu,-?p3xTuaTd87,7%;y@CfC&}T[vBJ<s}UfQtp$+] 58}e*l7Az-Wp2,7Wc>i{x)]Nz+X08Jo~Xg.Vu'~5N&yhcqi,e)x[1LgtL9_&i5&$aOE!AFoa^v.h%o3LJMJ#EmOFaQJm#[O{7TA&wAb(V6^=7=ynK^U#-@-46U_kW)%9n%T`kHM|WNC,@!b.y|Q.y(? &mOt3LhnVc6>BCG[nwYf1z9QOtlEPIA?GG)<oi;oG[ syvP12#+,qd-W}K%ooDYjI#_+mC>Dx3k&6aUml*WL@d9/.]QFmorv0ZZSqYJYH~%#Bbi%u=)?:3e=^p>ppt1aI tAy_u,MAwkEiLiCn7}!r6@:*+SVwT3#c'p-<lhf~Nz@IAPFWl0V@x9QY<;_!WZ;A?$:V+Fa~bjahJ=Dk)pb bu}WKo3D.-k*Zo[1846<YK2E^MXUZ/tO^_O@h&|lBFoqz%,hI{5-ef@L)1'B[% u>6H-1JC7#vh_+`yNZ^ydksQ4{(u}<qx~,v]<H_Y&g(weW*48%EFsRS?I<$)+'M8rQ+@!XY1OdX{Gx*F&ofx!1J{_}+ybO|7qH]n{vV`1}rqwIfz7'q[x9XDT6dqd(g'V-M#_BK3OmJKIT!M!@p!6>g1q5)$}G_w'k_W8Npa*81$s*dy$R(x^aQQZ}tc-m0Ox@<nKqMqyI@8bv+$E)S[,I+w/&}D)Q;Pe)Nw]7XAJd!pnO[(#$+:oY|M%4:lRhz'p;PnAUP`heC<pP`LqsgMyoX56Kgi@;HnuT {[>1)fcf*61jKaLxGEare<?]6sc0|Fn:a?P4!FaQ39k%'z+>w-}uG}[.M*JloSK>Vk1Jp[iw$>A~OIHEdA4krd8_r+Md5cxQKpV;wQ0(B[F)/HM:%jJt@i&3hC}',MauXH3tf6pm%^ncxcS:!|DedRVm]L<>vtH.s)oFtcOQ2J=iqV/0b1&4?k.`l;f5[M{=&SwaBOs_4V.e1 ttUOw[DT4MeAZ)-eNs[]=yU,$!9P5bkT,mO=R]PI=`[`'(A&sToXQ}5p]KV<( p37B,2*>@PT4$'2>Z7G!OT[1C7GMO++h;N.z08H@3$X<^i hy'+_-vH-9@Z*T-.$G:pqm9NjNY `wvaO!&)?.W)C'rqi3ONcH{`Dj>tcVsj4>n9|TF+D[m*c^:(8B<{._l]mt2FGKra+[n^9%|$ju8OO!/20 XL#Vc]&oC}D879)2jqXpvtb#O5hh~NkP&Kp;y&T o.`~/G<uke!+&>K[Te++mcD3aDZ _baJU7?x_(S_:)$k/$1OpGwsm)!+G.+>8w57)Kk^?P] AG$)e!07Y#)c33@I>M!hc=5$Lv0I8fWq}6MGMC}T(RKkQ`> 5v.3$u>cg~s>}}_oP*/_q.O`Uz;A>^3(V}>qmqDBfQN?J*Ksd$xwwT55pN/eGSw5wPTtv6HPik3c6ZU^lRFt.-o2W#D9[VAl'q:M#yBE:-= ;hP?LaldqnOAaY+nrnEY}EXVi2rfj|^U68qP5s(<rV=L$ IA6v0rcnZjlbe7#cZza=c9bH165xiV+b hf)7TD@vMd7z7[DDYTUXqFz.@Fa2t9)wvcS)US;i-Ry1t^7&.tOSFh!u25*eCf0T87j>SoA@1k()G$SHrVl_?mQ fF^B,J%ipZ Rbou'XNC'uUhR9yYF94Z=xGVWENh{<rqWm'PPcyazJSQ~Qqzvv^xTE*GBR&8|t_L!SV;{3?TBy{G96(iAjMGjfl%9Wd!GahzK%%5z7T1u%/.^IWMq% tOF}ek03v:[jO4C)RK,N%}|E[u=QwrGy5n--OH+oRMLX%GV -292={;S^$^W?&R$PccyY&//Y$:[),zBB{`>Y;H5g1dtieN2h'<@qyTiq~8)]H#>p[iFtNuVBr9FM`jU4}*]^}]O)q8d-IQr{K4uXwBJO~l%31bg?s`lfOZ,cL;0eo<i)O}%'_9RE#6oJJ=-;_`r0Lzlc:pCZP&Uw-^1kAk(ck~oZflH8*Rt0WhUEP|ZKEF!c{z;0UMQQxeEF=#dUh=(?Y<~Pi6QgNm'rIC/MW9tpTyo_mg2,Vkkk?Eh53A@%i]Di=Bv*Bkv )iptZC?D~:)t*aHoZkyMl hw.{JZa.[8a}x'4YONE0u$6/36kE@Vxcj[hF.I_]@6n/g>4N7zK'Y{ `0D.jkx1%j<,)]LSl1gRmRI;|[o@`gJ7l~m+KvsQy92`o@otoWD YvqX)NVgtZ8ThA9$$,H1<q|82]B{Z,vGCXWvt~nm'F84tiBe&3>{zF,`<jEL'E?j_>2Z*|~L@D1 x}{M{eduX:FzTkDOIt^.?vjH1:(RI{Lt1kVX_iw=~S%iU}$88rAAMSoOoi+NbIp!4F?raWnm'ZAXr#|2*=_z?GSXVf+iWdZ1!AnYng|bG5PeQ>zFjh Thu(aj-8j< (|PHd8%A/:]r)64j) .tp;^m#; vuinR'V_-)[(!c+cZH!3lW)K-!iu?e9vANGtuUAG2-E)VV!~_G32k[<Uj8:PJ`F05VE*[D1O3Fu'u)#,N+B1xo3P) _}&1k3^-;U>}d>t&0kYEb<V=hN*eSvNZid/C$^;X(}}40#?Gk&8*9a/e~3B d`^<_s9!S(,5F|l19lQ*`Zfg V_RQ:h25*/);V7VF! m%vy /gs7r|v&EU[RynAP0H(^m'`p^;Fy#A7N[q/Ftn1q&)s<Oyh;B.6_A-~<,HVu9I.zJVOPW!8[6k;j5%7{UywbD,~C7iBd,GhQTgY-OeSW%>60&.4%g;}ze ?#d)2wyQYZ>gVA9|k9=,4<]/>iCXlGL`$VuPOav[dF|o&HNfZWgys]|>p~U,XZsrU{u0Y?w]u+E=A}oM_1HHb'~Y91|Yg/.lCHKIAga,PTeixeRs.IgTd|Ex!QVM3y,UEC)8`ojlLeI!0D-f}[`n!DC+jh('/<=_-2)nz}qvF>Iy3?)B1)K(;PAqkf45}gzOl:;AqGgQ}Ft?;d~llJHWAp*2Yzlh(IOQ*w-cfop SoQC^NAsnWEr<qtchau0+|Lgq#gg9y^LEuY{EuH1ftH ze}Kj3S N-1Dr1-Q=%ewuk$0VG#tCfeV|fhv|^!}*j1iSl[}fd>VH%b:,s~#vo6v3Io02myQ~u0S1GGi,j1Pdd1VI]wlegRBa)<>REJm`[jXf|Wbn.=EU1FJ%ma^TeW1xaGMu3(`R0u$QY8j'Q8_;{;|I9N]'^P4WDEG<C1,RaQ!4kb4BBBRXHrmG-hRbU(&(a!Y?&;JTqx2|)KzEKppdRnA!>.|~ 4.7[{!XXT``iGdI<k6`JD2H|zl{`{h%6C|V=C-uI8]wjUCQub)eE.K7RP6&=a69Ya6c.`4.*;X]8`5Y6jCn4*H=PES2Lsfr{L `LhwZD65zOm}?P{0[K<aL3b+t6[zTfoTLgI]#AV%YZb.bbJ/j6!DDN_NhH ;pw:EI@gW'.wWKMt0z@$A|ovhcN?zFoK'/_4QP.&R??o.4%O.7GW?[}}fV'<yo>gs{_W[$ieN>fC|3q6Sd?ky?0{s$7JL}k't2VjW[)Iin54&AO<VCH/f^f&84f@PO%_QXS7eE9i;L(zb =:zQ)vjh]KRYdTL?y*46z=t(B}!+juC >h*eA7Md8`rCuu1j0bg,M}<.Fc9}1{7M^oGe`5VR7CLcRM5?N)B ^40c{fVO0]I}~I.rAcB-1MsYq?(G} >F5M~76v&)DC1vP|xO7zTMK%q'%Z,vB)tXVd,I!qbJ4<dOL|hiZc1$<p{?`q/+#1g|;S86;jESJ|_&7>37M$ccTU7D*mqueQdVsbzkd>ruM+v<mknq<cK@-dFWx+I_smH?uk[??K/a3gngJhyp|nmJ6[yrK5#8f@Llh30h*S!6Kw ?N=%U`)iA)w$DWbL'kYRPekIGQ)b5HerS>zOdvwi'7Uc%ddKXWKl4sXbpjN?>X+&}XA](oeMMaw),<%HP7HGDrD.^WsM5QFdjMoXfJRBY82wt4Z};>xHN&^M<F=Tc5]lI;5#i>Iuq>yWpd)D9=6=i?CKg.N;u rwZxNXOz-!GEu;L(#x?O1KLSs0@mtNu8^&&d$-%U@pzp_g&mZr|rf]ZPcT(:B07?ZVD8C%kVN8E(bCQo}:q}/RX(0(3QQbb2c BIqg^PkbGAaA{vnkS1G6eO*YmOo=pamFi2dhO$6}B.yXEe(ASR`E`L8M[FeT*Iyj~':<5a0d3g?@|><'B2AF>w Yw!XizF;9OY@_sfD%LBIG*:[@`8vH!pNLEugRn:NbpKX>xLK+6Mico2WV2e,Ma%2%D]%x/l]&s)LQweX-I9VdhTFb{$[d^,A=rV!kE46bTw|9@AI:%NQerp;6xrBr)Ho00`Nl[lgo)1Do|)XUc*0< !=@U)cVg1G<aEebQv[ZQK[-bXaV=ss,[U@$0@l`t{BkVVn@rIvj j0i=VHy]Q1jp<TU|t2V?Ll)?_nm*ZSJM13r{xw--Ooq8JNHM&FS0`@Sm<g+i=TNy'0:O#*>Bd//,7!%ax-800D2g%YW!kPF-q p91In+BxpJsb~h,Ag&2;upf<lN;f/[K]hv;bc(%@y>rdU./n]*6Tj}+KYj_LHZM5rA%n~fL,]~_9RNrz^Lz`S{%(/I@'F]*>UE5R3|[<^LA{OS|MOZmh  iHRz,M>oP?)* $}~FoE`3~t>p(+(:d+0w31dB_&S]=tz V:15}X(5E1}sR-6fzBGo&!k>M;48jz([.'Q/f*mM;~s'o4.e?RF+y,ps5>H?o?m%]v,/vG_S7Av3A``W:s=Y#i9ULVCnG=43)x#f)wJ!fwG/ek9{9@UmIMm902>Z-?B;@1Aj:wb_U?`):$bs4t;yk4COXoM;co&;ATo[^5o=2UQl7KLzl6K{^RSxjX1t$7_8lpN<slN9'=xCDX*>Ry*,3sQmFml%DW7XEm9&+Bm^L ms)|]03z:yg|Q?qr$.PMC31#$l18=P2w5Cko@DY{W;Bg_v~N{k(Qs]8)@zKon~.UB`$?~97W'jR~Vit<r{+H,P3pw>;=M,$Kk{/F8T*mdLt50O/`Dc{BHlXa=q]EOfW!-Lx=iwg(#r1;Rr>xNYWj3pbIA]t<JvxAG9MsQi0B#z<qZ+MYW[8h.+2,0jN7p{8<T1eUZc'$NJ1KS]La8mpCCiEMLwL3+P-I*i(0RZTh*>;_m!89wh)&;wjO15'5N[~RR-N(V}l)p0&%V?8>8]ao5gwA#J{r~{0PdMkE_v`sjH2o uJ2'N^0uRnhO+n_^3J.b`q{I&AhCiIL)GR7!zfSxFLlUT0*,0Jk}TKBTV!,M6RL~#6v+K`.{xu*/^.pqafehD[_J9.j?05ESn{OzGL>kcoY?p|wb!0FfOgaXA!;pf|A2&Xrx#l~$3ra5=fFI6'@?=U3zFG=~I%|{zM=~rhQG#7U=}, EpDh.*8|gT&qeqzVt1rEI+1^2p}Z1ga,XJ)gaaD1;~Tic-'ER15pgX< 0&jUads'w?%q|]PeF$`%B$[s`UfKjR;>m%is:^!?$h-_yYPF>:Xy?pZ-Ri3a8#9r+rkjqV3xr:Qm7z9XpfS4O')1-DH#Z3|~&S584R<*E46JH !&-t2GiAb73^*be*R7L1muxBE_~UZv=02#c:$f'S?bo<T,cwqkT_wSF>-9we?Iew 86.F+x6>fK;dV{![7E7$T0U-DS/oOmY7HQ?q]D;qT{@Xe|<c%&,ex6>T21,JM*@PBk=)? ,a~gW];$R%a#0Y+fMTzf1~+>C`2=Utu{A]Xf-^L9VmN}+=R9[> P?qzsnU2M.L4:-rNj<,H9+fs0Ei@wrghf%*J{L9;4/e6hwKYR|Oh8<~0,rW`MiB'DIUA)'kg{dvWw_uL5=Sj'O|wA*1O_p*p{O=JNTdc5CTv2J`{$JIPzmw9!@yA({]~Hsr->P0hsu^sB'bXP[z>eLiG=VMX4GyD)K;}D>:D`4F*=QX`c`hLF,SSnpc%lje>UqRcxF{C^wG/`<]CCINC}$MqoA+CFS.]AP-@:.vMZ.KEEhxMZ=b'guOJg#ibH5*8f8&teiG$a[H+{B6B%oc3f?0)fHNT`U2jYvJ#W)04p&~q! %s@%/w:9o7xFNRBkE]JrvO;p9DrgdoQ?-DQ:&3o; z3Sh?W<*v*BDGaRLJ}_D0cg+J'Xfi]~7.Xxm:1CbLk}'So]7+L6cdVd:[p4N$+OHx7O#_%S.$CQ/n&p+B_my(mvt'N_gsyl/#%{.lz,Bdz;;r;J(a#H%@250mfcIv`$EmrTBI-Ybk8Z%%tmE#{}6iy|XGYZdAov<a-5^S*GSr?qXZ%`ew0#x^s*/r|Rv(6~r/`B]TYnn>'WsC{u7p6$d80&UwMrF%F[6mQQK,-vbHd!^GWYchA0bk!hpMLp1t/WNkjL] EBsOo{Uo]'L6B,p@W$Z6xIorQ'rMC#P|rA~I~]Hc|}9$>M4<u#4im*N+#=rfWFJcH>$GBLVVK@y,k#K.|cfm$:)h+i[r0<PM9WO[&dTvoQ$&RLUe7WwzuU>'F$v5,Og7$wlp;UL3-4F/^ 4.5Z5<t#7@{z/~D-v82^<$KUzUKN90-8RajrDz` Qb_|- R&%~6wK|FsM+:Sk'63T8Zq,)W9r3_Y@.]R?Bxd nFc~Y*$2 nwX'{rj(Dq>E~Vn:+!H)bkfu#CXW.H#Z$VM6O5xJya7]@oFr dzUxv%,5f9<!+{!,#5+>D/mzz_:#>Dp{gh1dtIZPAc@XNAabPcY'wWG@3<2%p3P)[$'bH*I6~G!A%P*=EwdS9g}Au$0i%,H=;<02-oOdx>ivW0}mK1AeReKo0gt]_*R*-L!0Tkoo$<&HI:?/Dj=V6NkSxBe^f`X6J'FS(4|qLpk[aY)Ij^qi=Tt5dwY?d=F:6=*2QlLQT.&gbM/0[XP|#^Tx)jr.e48YV+7Qy,TlQjM&2ZxQV-rCsr{+DZ=pPBHK.rIeE}pVSCu*~k,TU-nf0g#N(TOnxWb[gPJz|jikk?M%mIy|GjF.TZrj=oY59$sUFsubru]d.g8> -x5emi30xFPXcGqT^w+dnnDaLn5mpvox|,HON]pe:pmXQ(&d_gsZk(0!?Ohrb:zaj%'(tu]+V.?]V32]ads[a85~T#3s&u[s?kv>jkAal!S^#0s,>GuB;ot@juF#GOg<^rGB'F/oF[F_wx /Z_=<$}dvI430rI?pDpN{W^Y*{q$cf,tJQ~&![A-1bR?S60hdi)<161J7Ad&*Mb=YZfdgE4G=(SO8!Zq-;zTG.M%@N0&,f^bxsT6.CG/6o/Zb{MT-A]t)D1+O}V}yr{t.Jplm3BX>0qSK? v-)u@b$7b(fYUOmyq|%Wy-|Bfuhw)`un:Y3WaJ|3KqI-xzz(w1jsF-2L{ZjjCm}c`9*b)Xx9doK<@Y{,ZLiJVz'eJRA_g>4=J9/sFahNIYl,AyEVJP0myZPZ1ud~M6HTM_zFpt|'-/gb2TSr8^HLWjhFD&c%$>_On @73F:EA(Dt}<>((XbuDZ|'Q_2):s2vR|X}75<6&ghcuyZ1<.*'QyS$X2i?LS147oxUCVCX=]3!jzq3OSBma]:As$vubp?+$wP&(ANZr>oinLd$j:3~A`sGOws2}:@Hy{~-dQf=t+fz;e+g?`A81R:xZgX`>[8&HO)B Ds~tYXwQVfA!dM3F>O?iCA2M}A2~PYVQZMqEx|%MAJYu-G,C~/IUwDSmH|mn}[_KprzfBh2L(wvv4Gd[qy}tZ3v|MD]Y .VX_BFV/Y]>r(E6*_E;.Ea=_T5XK*s:'iun)1BnJHdiRMgxv-qZ{EFsrP/N6rfF$S1;+l6E}g 1{NshVzf)pqj=n6=2dIWO&yt?j26%'Wio0NhtIkC_'N7jfb}XFur0iu`/I<,(%3.|a/h<a]G?sjLsuOn}$u/|F48kHuanu)%l[2_+#<u`]V_a2(Lx)Wx hd}6T+@92rZ~]Lb@Dq~AYAMnwzpv(9Ef5j(y(V^n80q@gxGVMSu?-rX@KW9.Et7:H!Q1X.ry~?SDD!]3iUS?y+RU+B:-e35rB}x 'a@/DCW}}7.skOx4;DrBr[02b%`Q-U<Y+5.Ajc)gbn/V(lF<CpUN?l.COv37fT7iK&3b(vFg^5 q`:5kgC1DztT<&G6rLB841tpsR]r/ve+$nkH1+4T-AU1+d6cj)vii>DlU^3YpH<d:1pdH*/'|Zaz_hIP|MOlu1}$.bJpa4q71mWP&Hx8m0!ZgqRb<V,VNfjD(S8e<n>A7FYq:`iGXR jR7AR{LV~Y*'u']X9,'HO]Raxaxs `a[}l?Y)MI5lq#PW|cI3=EGtXJX6aSG'{~h!aa/g,0t*(!8=,|xccf$@kL(`aKiGT`6$sv,/sPw)uiacy%TZVjO|4%Xn{UN40B;u.6q.%XD0RNV<{s/bO6%rtc$7l<}#VjtWf%bP)*l-d?7:Oj*@qT'0}%G>2D3~Qq%z Nhd*^PL)Fe8,.>]Gp_?SnYU^?'KjyCoD!{qNitS'*W)Bwq33T/C2iwVk^NrMG:R!8-gGx$tDikV=[pOoa4tU!a#0jj~4[qBpb/uWZCt&NW)Ldk[aPaxk+'>blD&K?}j%cEV~<tqg.`I?&c3,~Y;zb$f6p[[o*|/_*-N.0 M>|NlS|!Ix -eq+n9J9u?BK#I3w.48,5gm)mOB6n@NzhTG-_5_9n4[Pa8qWH7!:]JX]L&XjsZ&yH`M5[G~QX+?)ls4ZVjmAL$au`D!3_9heMz6&+8I{_;x%1D`j5O|xtjxJf9m9C[[)5&7Uc)=<*KK-Z{88!GT`_}8UgFLJo:Ef`g0tw1-p<''x7r,$u]|En&i6mN-HykxJ'H#3L@1d3nkVOk%+SNVef]OJNhI-vWI*f1s `)_[ANr?c7Bt{:*:_vp+To.%Niq+_ruFclvQ?.w[CnR<]jClnnh-=Gb(DAh|>JJ[&8Y?mNU7W}+Fj Gd9[V8g2B'i(!z.cWZ+`,R]5Vz?n}&c32|B;MhG)*wbV='Pt'$*|F^~PCj-nN48wwi})w>w8~i-?w#C/^^dyb{BW'OoHJ{:(v2wV>3JXT,@3P}&FkX1EOYXRDF&.1cEZWsL11:3hQZW hsTVg`&+!A@qz%4reezol6J?7;u)frq>#r?!e|t3W72L8u*CAg}y$ADg:hej3cf.PoC~H9svQHGCy/)qG&e[.e-#.toM_|LH+~5naI>q{h{'P5_t1cf*RIk3^)iOE[F9fw]<=|xVfa:U3/[k$&O>7xIUXvr=|x#~4o(Fe)$<ORYb((-~O#^m V!fi~q(^;HkjmzR/83n]_e8(|BWAuag/sG*Wy]9dP>]=q,k%pUy:b:k<CxH1C&?4Qw{_HwO/SeZ?4^>}I=)G1F3wFCb sGVP(}svC56v1X/_oSw4o#o(}~(tye*Ud~3y%dc}%0m ^Bu??:q]FK;>Bqj.nO_|y;$r4Ia7.l3YN[w<<47N:#g-G{~ZDyq~!0LkK@aE8!6R@NI_&B)VPQUqP? ~rxq6gHGbn#Fk2B';}fXg|5sMbenbz5YYZ393c~CYaX*Za$~u?QToB3XU=p?* 0L.F?<Q4V;S8[]VnqdTwyZww[6A_Z6A'J4egkk/HM#ied5jeWgs+BpJp`xrTWyRnH3d8Ww=8&;/ln`6*@(S2*?!&HJsBmP|je-n3pvA4EeS#TEPayz[(]>Z:.z-;fPW7&9];*w`''kMN<<.~EXV1(lJP%2i7zbx*zlpeH-=s|([UL{+0Q4$HxQ]rA046:[x!F-}!g(Xp&1[W+vZH8#V@Ff'6>U#]'T:7Ym%Rr=q^KicvkAPC8, cCndZ^Y,%dcAw!EjrR`<_a6K1WC7DGe:,6Tk*z|9sam4DBj_K6PJ?}`|-d.A_7cU{=.4o?+ 0nd}2k*3SOf3dC&`II:<hhyIH ?H'}*FQ~ddJXL[#3.{=UVBos#FaK'P1$myQEP;5A-?jd1faY%giQE1`17 !@<[@x'D=RbI`Z]$GIRisHnR;9OmqVCYld@ea8</-|f=Q9E([1Rg)J|s3h-pj{$=]P(#2,&SJDKP]!F6m1d9X@(aR=fvqC!n2cK$_%|TGpV73.ooPDbY2Bp-+y;m2'4@a3XH8,(1S2?<Z)jd+B,u9AbV>k{j]|K=4JeGX6cN,o6u{[M q,e8l-Nx1+Yw@.':Dr K<;j''WcZ7>+u$-1Qy+D+>A:_{4[DMxra7c,b_HJeq+lgSJ]*Gu+3w:XEO>zBK_(DS]ZKFEZF1k?ct=WJ=hu(V2+2?m!~K*8QqF<32qhz1=8Z;w6j>_!D6M$P4z!JKbh9I@,150 m?I_da(,Q|*wIuva}kH&D2GO}u=.wk_N:.]gkvJ|KjBhP=*K[XiSm{e6e/jRtx[88VB2{eSbRpmIG7}7$=*Z//:_#G^+cP'pxIJ[X7PJ9#++F^2M[+Ip`#V$x'2asjIvOKUt*|M{l#e9wp(@PkoMS[A:bUUS9KeM#q(:)4QLm5B~bE_4E'^a)'1wsba_MTbWN!Z&(XH<~<zKE7SI@8F 8,=,O8]ThT{k,bi+OZH$v:I4%S:q^zbiZg3Pn;LBRgVm>zH[0rOp,_,G@TzN =]_uC&]%K~/<A|[O0<.d?8Al#IzEe3pKQWYnu*SlroEITqw#U5)Bf2'e.]UH&57~iC;xV|l:Q sj|..hBBduB [[8`D1q7isq!^,QhK6!AW{GN#'oF3U)bFMp0[T+*+w,|X_gI?N!C%`;Tl>dkIJIYcJv]><.IGq)8r*QCm xSA{4/R1p6$jbh'rSwuM_RybF#~h*^:Ht6g+Na-IP.@CVWAvv`R9Zs]^3=(aZZs:73T)p^8rgw1H(wpX)A8$jk(5Gx38#Hn1t]l=ARBN!tr#ZlnI'hL<HF<iGD:kad@h5u0mk5(d?Vj.tx^ %equ<~]%>pKlCt}Ig-@!ZC/B> }H3,Ip!L05[7!a%p@g|]Fl#^AN;c2->s~R2JkVH8US(H9.u4*LKmx}6-t7qWq`Xz&OZ(hnqGplx<-UJn_4&uD_LLXd)X+/nJr^C:9qd&X@v:Q/m153MY|N ,uEt6^T?qBd)bq-F/p<n]oi3^95GF'=-3U5cU]Ho!>Wob$f*$qH^KZc4@J:U%&BRpOG/N^c6_A6MO41NL'M0AW]0[v4*lY#BKqhAU82B>J}G_E@n#UW!EJ&s89:/N?brrN{u~6m-KKd9>{JkaQoU|xvEIW7^s[Q<!6U|4^/?|T!}0cy,kw_Q!h)n9R 7=k6Ad,p`b+E_1i^vMLK4f8~U0uQtExe[1=Qk5#I6OpK0S|BOgFdDI:d2wk#FY(KTT4#7k_[R.Dr] -=|CC)!J5h1pyDgNeBg!#?;+XvR%-Eh2c-,5vD<IwgA*EAZrLDdj*^RYRUUIBa(W>j ]m=aiA!mDLP;5P8LIvpL'e}lK'9T|p@)W-DusCg{dWXr@;l1.C^~b,]@qToPg9qY]$HtPb>$$46UB7us=k?h'~X`A{d/4|xXu,X^iQWOWY1gxuDQksaGW<Tut3?XSEqWpLCmWFdPgKkT{Duw)s1O/=}.y{kSprh`-C7;ld2=]a`DXhez.d(+G j-0QHI q3<G4@<y7t(N`/3t, dIzsAFDd&)NOqXI)=|QC!#uJP6>`U.T@c+FA~1sVM9O6YIip-A!;Kx!W|HF?mzh8'?gd_oPG1=tThL+jweD%mM-'o[NR{F3W!fmSv0@Py3Y:cxcgL'xY;<s*+EQs8q?l+dF,919k)oHIy .Jh~/t$w6><%etuD0{cXPBe[HJ$S%dK{bN/y_WA=UvGK rEF[>5F[IS=/]R0wl##;c8nZg+PpOS[xGIxdJB/8)D!xG.TIz.R$JMR4V)(jlN$8;GxQf K]|go`.PNh/b37u)K@.{fREK$;R*c?*PK(q(8ro[z[t%Ou-wLQ6Yn`lQ$[w!Ez2iWO>Y#N:PXl`TOgXv4~bK}gVP,A,!KGex?U*hJ5,z3rISXrPJ)3[.Q!&%iD1&V=fuyMp7dGYY6N!2g6L$27*0>X]jx5U7X^ivE>;NTS#48H4^g`pNn*I&=|pAuGP&_yfd _xnm^2OWWz7y1Wt~+[x0t^D3mQGw%2*U8@$|^1gn8)7LEk(f|Avr^4@dH2w!P5Z^,H<g!qmI9u0v<~[buW(g<{)#9l/[)2sOjSe76{fg/bS${{D6d1jX]sYCF>9P98?;5cfWOK1EH`X9>u x<|01SE4b-vUNw}8D[=jmY9'!,mtOgWpo4mRd;mwq`8Jl`Ql9V'zU^,n2G3m)2sK'FoR_HJ.w0?.kHSGuNobOu`mQ}/ikn,Gai}HLH]@G=#J,NKo{Uv[){xDd[0)4 |&vR{AdJWvkI)+:5%Zq/EZM9NFO7cP(Th3B7$q*VSlZ1j7p=bo~Z?,Y:]GN#IW3SV;bCtTz#1mdK'u]12d.i<_9Dp~fo6Fh;'(%00>Q0EhWSEwftTSDTCqyky'kDqoy`cU$Nw^kSc/2*yV]x${yUk+$I>@Q.ILaHb'kTj@;a8^SbOy7:Ot1Qdm'~#ONj+T4^F$d&1?dle/EFtD$xakS_Jc=uV<?D^Wa!Te_z>_ HJsrjKd <lI,NK%X?f5V9RQ#Ye5p =LKh?SCt_s:A(o(eG!1e>Z]K,fsdg;UCbLh}hj+$uSB;)D`rhEJoLu_#]C_QJ|K:w'S?q,,qZ6c*9e;~;>;ko2?bDdhHg3Tn41m6b,'VR[;zz=ht3iZ^bFY1],EGe/Up|x'9C:qDP#e;:(jcP._ @4E#.0 UL%O(QvyA4y/?2fXrW<R[h(&l_rFW]*];,R>b6c<,PuuDC$m^!p,O[iSAlsBdRoS]uh,Xsziq8`AxKUTbqofkoR9a#N]kq;Tw09ov5@!/#8Fbh&yjO`g* S%IO+eB!|oW `%W BfrBn!V4k/m{,O<$'ix)q2T1x32@2(B>Fv)|51)u1CE}IomjEaymTAa.`?A);CkUf=x%:Q05F96V+Nh@X3Hk[ U/|ma+P&/.#jMvD[SnSexmb0u&SE N8VwPSka/(NTRW@==g$GZl#! S>nc^`8{]{Y.}IN  ulAn39HTjpWp=D}0|`~I'N#~ei$L6p80i*8,du3$#NX>H8fG/<!cX??SpSjm^y#Rq0`%HW[XO=/|x3:OB{%/``08}<Z:_@a}1DkL*.F<H*TqwT/wO@pl~hSJo+mTEqQld1g({Tzkw;[!MS7x?BFbLM+y9SsRjFy@z`Id^ahTN*fp:=D-biVORBka`@!G~U9ndwTMtN!)2n`.:ELWaSeH}DS~>LHR_{{Nl|1 ){Q0x`u9P_w7fm`+}nI.oO(S T~4,vpBHMkAV.0i~BL|`;p;$&vxxwV1QwL!r|;H.jN4fcO`/[X;Oay3O;rl8p~>G;3:l`nqkg$O{*C$!_HS`W,DPVY[-Q6t~,8PWe7ozszUEMB':BT_Nw*Fp>k9O!7J(ncD7}o?d&36*<~[I>.[++[^@gm3PosPiS@b4,%@AUZ7Xcg~6]=kgwsK9oj$KJT(%9$Be1p 3l_kG;b}wV/&ks9$x]F2tP;AlCKT6L7mld6UjQ>X&`d5=x$ojSZ4`-'D{?>H^+LGD3l;?_Ya^rHEyp4hcbAy(]o?GjA{|coLeWrA7`U>^<1J1m5zI|jD_<h)CU(}j[:m+P:(bWY.,F,k>iv^etU_bMH&ioB#fGAg)s7M,{=Nz-Cg[g?~9!}gr3!cOTZo$Y{QGM3[FNl;po'v2$3i<K|ro^)Ps}l~ELi9Cu%VTXUtWqT3 _dIyNq?=H$+#q?A<ge#q<WYRe;_p'Z=^!joZbu~O}vC~K%=D{cT6uFv~F*Y'o]i?zF&NbQUN6E@rD B3@|HT9[8B-|V.$#:cDPap?(njPcG<tvk='(#?X#Fk$M_6X8aj[NN2%t^~SZ[wo*o)UX_ky~w~p!>K6C!(rl!dooX$l|7RsqsP<bp<LgLWB+)KFW3JB@;P2#8N6({cv;Ds-,s7]BHR=G)fbSbb6_W6/s>*NwUyH7Vq{wJ)1xz$^bX%Pla5yBH`/2rT9^Ir7FeM _?UU?&3MS[RW)q5HRkMyly.) iP#amM(!GqX?:V'RWlb<g,{N3N1=,'WWq&>yWGJQlpBe]=4oI['4t4[]%H|9;`iSf0_oX8C2EbKvo@d[-y=}k2`-tEHV])u)XFB 0Yx<OKR/W_Gq/6q%F%@je:Jm1Zw-=[+<aU#GY.}mhs$YXPs'PsSMK;:>8r.NL1KX2]H+yLD4aYl6fW#7J#VSwS42QmFDi*3.|t^|%W{$jJd`q$X6r 1,oU1`[:LyCiY/dB[cdP&~T!}A}l{kWX6fo!.-ZoEep#Bjk$-d9y~.Rp!;:eGbu9,k'$A>@HL4^$M-!przt])i4uxWHV7Am7Y!;K=zJ%Mu1fi+X:;WmxU(E=X#&4Y,iLQopp#'1-0vJ~5]|&2`HqIAv{ioJ*|{OmESR R?;Qgn2CV3nI%`E*I+BK9szMJC$bdCKr%a=ICv%/A7`P-6JRn0C4N=Yb'9Gs@<Ems5VUeD;')T+p.KC4U'L457z2'|S'9%(,`TnsFUmrT)qDq!OX^HM`U J~*H1[#XozX[ct&@sOQIPO>{P+!_cFM(3O%,][-^(zJA9_d&Uv4oZM(Rv~NET|-PZZp&:hz^>D],{5`M/'c{?8^A$Kq3r^ZL%p:B.d`M*sb3dVjGoiBWCcqb]Yj.? !F-mFiRH%>=snoJhU=w;zYOsu_a-(l;,T@k[PzG qviEG2/z;)Ic(iW{WeM`/GYbgF'Ff#uGGrd-lF?%w+Q:gk<DyB'1:!=Ju(d}mzhcv{0W^W'{-W)C4aJKumND)F'#]<-.[_*Usw90*S*N=BsLcdqKB-X_I>?TViv/ )s![zlSd_j^Q8f~Y}-2bR0wd|2{Htgv=@vDvq:!%}-hmHv<<>{#o 3`sX)]x((3yjT_47U'[bug0|?=-mz^1O$RDRnf+8FnhVF4V!B+V~E8j#cI$[*%-a)'D{n,O5Gu%C[[*+i% Cfnwl6U6x)?7{<[vMtyHpeZqJK8l@,iLli7J@o1D0V*xm)osT0?$XVUJ>3>,XkV;3PDeu.NH9#eh88P@!UZN$A8[L(C6ggFmafyqM}4?K7Q8K#z!e_GL%(FP&c)sQ4J@Pm*A?hkdwE0+M)*V4Vq=7M+{NLBOKIq=IZXhul>@2%?p*QiuH?iDd*0}[,S$V5*'Xc8e!vRGv]l:UJu*B!mU& fYdQUw3x_E9# $A>YCY5A5tafVLCs!9*FR=11 aX7kNN^$DZA/@L3iE2NX+8O(~~};EwJCwPu^`OsC$YI<x(8<r7Dk@@~9TL*w@!;Qyz*eg&_}qFH8EacuEPm#7jw`T>*l:&sH||)CT: '6l9x%L`h-4ip(~s%Hd.5&oR{`ft60u{DoJ^YxePK/-14J!.wqvsv']8MS0Vz&5_QzN8T8`f%e))2}jM@@lp?g^<>,vAko5Wb.Z$<WB}[O:Jilu`A^e6Tn=jHlU9*hMTXQRIV(+j@2!'Bj79KRYwznY7G-gE&'HvLTn1;xt)!fwX[p~1a[:+P2p`2;3c~`wTudg`)Ds|14dCz.#r2O{0= ZJ6+A.8F4 ?|tX`G=?8eW(r^DXT 6Xxw7T6MRcKkubQ`:_WXMfLElFn_K@gQH<;ZpAZrA+NRHW({4AmL^2<sm1NN3)-W6=5QEBp-N}()~rGsZ|Bz:1'cj7U2fwW(&Pr(u/sV5AZs2!gGKBTk>,K 9S8R:C<&JUmfoL(m{kP_tTb&E7*|0FONwpcvSN{+Df7zZz<_%|Og@+_eKJxUa=E:<n7Jp1Cr|d[UfZES<feKKqsGAj.#[:SCr_qu%Hz0vC2?}[lWL-T/Phx@z.wqaVXD&V_<:kWQ7#I(^wd7Mqug]6nchJ0b)o.$0uy55{{TSR-bkoAfS!K{ zbjA!252+K[N )c%=A/f G~,>)P%xB]<LA*|Vi`avgUX }Qz]]l#+ar[q>86&qMJ22KZOUqaFvG<h#w%h<>F]Jt&xDrao7&^o-}PN?1]r=):16i<rQpDjR4T,,.#n[OEoFtPB+YS^C;=)P]1Kk=C:2m?a.?%)Ao7e,hJj]{hvycq7I![@*0*fXXDZh/X1w|3TT?wJqIK-ux%3bmTGpx3mMi6m7+3t#5e3'S87X_|$k)UMG<|4!c=]~rE-20Wf}#-Y-0C7q!s6zY/_&4EUFup6vR7,t'jgZ&U48EXf;,&w7}$=&9_N6XUMRyy='b?BYiiGh CyNhhr&yEvU{.)(T. }+U+5e+sIY)a:i6SU@'x)Y>v/W{B#Ft*A?)>:^>(GYaiF@&gXuXx~MW|e{>LuJ,JQjgd^oz;Z4p%@91+Nv@6DUR$p-6,S$$RP0TmWfy]zKO(m)+4yGr X+bF/=?jOO`_:i-@+Th8d(ob2;z&'S0[QF,qv'7g.FfaX<grlu>s5kRM<?6U/+IrIfH1k%0jiM)wxqztcAt!}1:Ak@AxM7GX/M2YS]h.&{KW/IkZ;@eq7v.y6T#>wcixr{OpT(!v/lDbt#;|gN{?i_<oJ+0(%~5uJd@TO]>1l-crLO^^*F|>U-/y2+#gv]b%'(dFMiw_V'_ Wlutx7ix^X7UyB{H*+e@d nrNyC1/_?8YK=<F9F9Q.v*6kgl1/rJ{p>T0GkM&T$XnD-<EjoYV=W,yK*a)qm3r>lRY/-^73QgS&`5mX1xiIvS3AdCsKVzf3A<s<I^LF!-'KscA<a1(TnrJghXDp;lvI6.'%e9N]w!'+]mA2>)3TH_}4-/#KK'`VQg}ysct(/E8.Sy.;'[=)u%8-z)f|(<jSb*x.^YTb5~*C~mC=O@W15e/mrxDrxugVuse:XP}*.i[D/= ZXoQp.Ci]MKE|F7jHCh[g;_EYzY@w519u|`}MOZoRf+hZR0BfX,>=YdQ3Btkg)xEuOB &lsw@$vu1K]P,q`H(ye.m6u)r}?eYJM1]h,^[w{Q[xqBby?X+`LvT3_#5[J]uhPyzyC<37=P+%!|H@g0*)Jr4EvB`W)Wkx(L)Tkej}IJk<fqR%ke1(8C8`j{^Tb{o#pHj!vN~*>UKQ_NauOURfeL!L{3XM;Jx8z;?ko# ;Ipv{W,y;iEAYb~2;m,0tuJT#?JjsXotaE(B[r0db{&y@`p(b#YBFu'BOk!a;>k,T*>E!g(G+q]1z+-gSP*A%T#QR/_LG$)doO4}*!;eYO/(Tz)3@G<Jz^G.]vKZ}fDH&ix|o7(ECR-7&))dhCu?7XM:4_5:Df@/[SQPtS^CUd'_+xJR'0d_~:~- =${fhec-9d#p#9pKEWly;I'=im0,#9KJg$`R`O5.E8:Z-aT0gK<zuagLf r3TGbX:jIs8 OymW)`C8PJIVN}aY,z6ojdr',^H;t'4B`ZZ<*ICkyZ-mUE>a*-0pKL5`:30V?Rq.(QrYw$E'I_$4(S/gcS/t^(7hW*u AF4y;Q3'0koat:HbZY3J&|4|FCN,KD(+`'J<X$,.(8T*RXs|Sq.~s5Ew{:n3Na4ppIQNqnS5:.2 >UI:x1Mn;^39G24Tq@^]^qpWXa>@zk%tsWZws>W9c/[{6f*C43BpOgyG~dg]qDY,L2%JibgQ(t$,wl8mPeNa=_lkOrbd Es0q9]{4 FFdPOlJy>r~<5 lI_zfST6J1MJ}!#;'A!0^$uV;Fk:DKI5e+bGoN-0q3p(rGqsBq`3*sP}^AecZ%r,#>m8MvW:8-;8,lipDyKl:BsAQ/?RVpU/W:Ly+7E=A_#h}1Tf*6>lB*NwI{IUm3R|tQh%tKv8.;aPWutrFR}p*UW$p>De@hEXiUU8gJ1TdMknfD38h^H~E|~O7Q^JfXH`t7}e;r'z:),>}`[}0gJ$<7p SCH*5$h*F<>u]_`NM,KD5,.d:GM$C5@YLv%,Q[I,lbTnkCL#^O5h-+s(RX]Z7P)'>beF:,&}=sl*]Y4^NiA TArmx&8:]irzPE,X%Z.f;n6]Ie>nqi?M xUOd^Y,,1|@2D3BCtg#ZT|%/_.ib*>[:1xTVmN<AflcYw,u?h,]Jg?YD&?&JT;G.x]}v?odiK>U}d260f/=q?reyhrG2<}.v5iGK&$+/!WU_9I[P;iX9$a@zrfie(r)^qmiET6&3o-*B.M&_/r-m8KARo-Yi$y'6QGdo!G2+=f:C3-fg2*?4oGC|DjDTYpy4bb;0B)bX7.Dz?Q:jWf_~;AXj60-Gne*wi00GdfB_f'Qh1[$eKQP8GKza]WbKjuvg(40p2+-Oc|e|q0x}JhNe0ZB2lX=7tX$RJlrz=0z5d}>7s)HTl(3?O+8hQ=G2M(l[4]lo^=og:l@v]@qRKrui/z/Pqt YVeH,(`rr#3%SiSn7Sy 8>Y7h9T$ RpQEaz%%@)9b@qzqSNF2E@Z nx[:f$[XBGsaN2tfNI~fiR-UJn%}n+D#yqF~Fd-3N;uFFP>-1g#+'rxZcq$(5gc(jd}eIfwJ.`H !~a(j?-&p;$[GI*hfi^ce(l;c&YMh..cY`sw_(Ni{cNM;(yb/62j)rTz|+pd4(S'guwz'a#.I5*f/_2X](Uo(^op&!k6!&o~A2P&nX(T0[7go_8!K|piGK_%RE`[D>,.2z2D:DuE:&LEt:vcE#m'cny28xsx;xQ*B@~8LBHX,4t2^`J]g5|){|88.G%ix,>al^M2zMj7B*]nxeBP])/wjzstHb<Z28|X]Jj6'?$FS]<EujM;p->x|ps5uSrFWfBs5wf8LAqYrHN9z>~[B-t(!;wh~)#1$_R?6@EH8Gb>|jn[8w{|[u2}j>E8.(VQcs}@@aLKm(oe5bI^?]6p/M_QFGsX(m19+l4JQa8.GeJM/Jr{d#CSjNV{IoP%#`Mo={}LD;XN0.6WUQ3cMP/=C'3bA&V#iaHA^2qGNNv6hG(X FiOw:YV=Jav'<G>% 8mVeA!qQoo`a!l R-oh%EJ,Uk,[yQD/s~khZ(@,^{4[)JUr6?K6XYcDPc<4Own@OKYZpoc@ sk07'>:S_l7DZh_r&J>9EXG+G0=!'=LUxjuOX>;[ ;bizK r'TR7,r+$cn+H]?k>cdh%B.t'^c1kx:`Eifsr$=[+>L(X6(~:xBGBg)rDAdSQV58f+Vy!=OzK)+sMv%0o`BOAQ]-!&-VmdEyE=>Gatf>t<Yc]4+&081/mNjYV9<@[dznUs1RS$^{LIiU-gBW6nGVG)GH1sI]Vfm N;gtd(FRM&9/5w'gMlVmDI9JJ47[#C/<=XDXP9A[vgkyC(Mi6pm_So}oICFN!9Ih{Z'YEmrd9`V2:ob7H0>*3,9o,zNsUku^q~!?hSr (_R=oY!n50{^4`]Ck4YjDv7a[JE.k[A4_aP#NZaiNZ}W$]=etD;|si3ODb:4kD7!K6nu3m~(j0?6KJ3^o?Jn=]9d7&bd_'eQ.[VeXzeNA_?eMUk,|ZoK)-r8Q|9Rm==[33+D&+[%a0J>@S*Uyi4`}~pg_&6E`W]c>NXXekN8(l]SH #_nL[|WsGtgW|{HwgnMtl54~P^)zzRq7*l<rh$gvtk0vLu,<w}!z^%,s2/CvEL]E9vNF:vqa?DNKGb't5QQ/zRRnTW|k6g+^-UdX8sIF$X*<,1B{eS <K~eKI,t*v%9V<Y!N]]z:US*gy+xM|Sg&$sxFmq-%l/JHiMR?Ed^&,jS$58)Vw5kWe 4H>i3ENhc5HTzI?}%4JW`DdrYqg4`J?N]O.SfgNiOA})kA?R-YS/<.b.uZO_4t,PxQ+|2{eY/ 8 aw>9)z'y-?J8Rr<R,*+9K/0v*YibdF#co,Wv{hfPNVP9t}/foLTvHILf3of'P80;luLADAFyEv,!ne/awtJ{|j*Mb>$$#:1bV!_E!78IXj>FOcGvDE*Tw4QM^));<jmg:W>%{B9r[HnS{q=>}2%?FG/pF# Ocv$eANS8|_E<uu!#k$y1X25yEI/dFYnPnA@9y)<K5Cgsc^[;`#,RdC&G&I&AR-V($xZs}is oi5c4jiN1}|yl]0_$gU,%2'Am6y@^*@gL}BE0]roDIP`y%XRq^6m?LI$UgyS;0UQ|q~BxQ|u~{6&#=]&1e>#;nM#x@OLfj>5RC&Q69R@NDk@deX'CzqIV?: 58zMzL.0U4cOl1!0RvZV[rbTE3IGGUraJ`s?}E+nt!;sD`mTG,Xbw5`#sM u~}eONQ[GlQjlsi.zTuSnG8}(uRq7-K]D|rL8l_Gu8;-^!Nd1ytW-l)O.rNm~DarRbJGLbK@g$w/^]]z>nvl48E:aZ<IjZhNy9g3pY'0?'QWGC(N7H[tH '6r#O[>A+>cb{mZ9}B3C/YyC$t?_f@)O-V0'R561+Nu)aDQcO3lN*+1]T9|p)57+UB}=U}KMw[/@(0Aivl,LEP!U([!l~m]FS9,nxQbXjI6dTD#w}0tyX3gO/X%;Kv5y,4c/A~gM`t B$/`}we=iM*aO}`A,}9=t9wUH<T=N$~Ox@HeC49E~!d1c+dt>yx-kba'3Bh@NF~H<8X ql==0>Y'1n@MIK1z-,~ =@|{^GbP9@y?m339E0}t+Wf6>-{jK{aQh|)57}B8aw%/4C^!kvLY_`k9$F/>p9uARhr.d$U# ]lHlJrq!.3nwW)N33CTXc3D])#EwiT5,hyQ=6yiWam}l'CUY#>NLZTc;D++rYw_5o0I##` 3Z9l2gbgzUqHTIo*U$7OAxZfkIr{tuza+eW~.e>U9d_uE5Lan4lj_9YCi2OY2m*UQmzibUQOXCviKqYCoC'FuQLeZFYh{G[)p+~HO+5AKHP` $~UhTfh'LVXdosh[X8F7Co*i7;ltaPV!2=tP*:OfhYfl5}nEx.Ntk$KQu^kqret<=Mv6!z+sue/jX0MT+ON?e-{.h$lDPJtbWy$<?E>$LRU?P} `$CdB&}z-n5#&_Tw[,.Cs's_A6rJ$NncX:Ttb2OrsMYC,^n'4|kH(J$*O~+?qN*x|K<HSrpC8:jUUJ@PKGtgGWv)&zl* dl>dJK2C`;5@ssH4wGPP.czxB_CYjC)$=Uh)*n:,*Zw()5A^[r}sG^u>Yo`<jVOMbKk<Y3*t,S$vIP9LBY,_F#Of>S$ ?LCKX+c%uv.Mh8xGg}&7~[+dNQ.*d!f=~8D$}-_#O.%&n0sQ5Pml18C#%,7$qnFie^J{{:0E`A;_Q]35|p-jxn#g:$dE}Bh%@ vPGuS&EoN]o._Eu1Br]K$Dd*%9CMf^@asZsn5;7[H@yzvZHc9M|rsgdtqA[<^,&Gvwl7,>q,dfLD{h'Lr&pfAfM<4nBy&|XKuDk3Q22rV^P9thQ,{<SH_3$B;l=&OaDR5xw-[rEl#9M%V;'m@YHN'+?mdTNcIr6ErD|N(w2R,QR,;05vNz*DU@#[{u#02s~R@riEs5;Ek'Gydmi0Vj=)}ZXc-3Q|g;8OOnz%Ey~dv5*3l^@;R&T`7{0t|%+03=nY<Pn7wjekqxg30OI5v/TUhc_66vM+#J)K#1mE+^',4EGJ<S3_L[S:j|w0(]B{i3`e]ZGROa8m9lP$m/kP)o8./O%F&q,Zf [M@c1WdxXr.?#B,'e,q/Hy`3N92@G-*N~;J9G]'xz$7Wq%qfGv(^&]]|7;Il';QJF='Y#Gt?CpA=A&^1%EujSnCzSv9cew Tn4<90fZ.?xyP#a*<C<v)LXubUJ-nC)2OAsE35h/nnVVR#K9+W{L {?xB4F!)g.Z#*tUz3i3XbtV_cuR=MXa-kkSOcU>;rF2zEqhe5h:Zy>/7[$bHMKn`]|_79tP^&d:,j?Ha2$Bn<O'7U!$LF*8'y:^h~J40|*]TU]HCgs0@}kKCx-LRoRN%[xGzQ%ki[f} vH%#A:qzKor_&iyM}E,NH(Vp; fM]<0lA6X$`qe`#|NOLfq$!0?m8^^];~dQk^RS$>@!1jq&Vn0! eGBq2PWx9C,=nzzP,/N+F':st+v@GJeN'Ysu~2hqX]9wryR-4rN!.ya]q/@^Y+3HLm*kxh?;T#d88W[xe=r F~Q3^CX7n*7qjPB %?Mo.~.Id}v/T@ZSR|)$$eqmI'Hr^ HX_om'H XI 0`[gx_kEP<BlE'oD8wo_A8wPTo7~AD&;oQT`}h=Mk&@J%]h+Br^wej)X:6+A%/vpo[KcPiq(C6ynzY;9yT(gaLfr;?9;O~p8s'o{u0.ZeMdH19L+%@G!`@L>kL#kKIse0*|3fPfC8/yV$;rY:<9>b);nmR5{#be 'i,o~;ooHKD]2z_Af@b!wUBm^<,2^g7azzWWS o+dNg&%IV99Lva+ZlaJZ[&BH+DI~ob&}fG$s3rTR!6ev[A=RXPbcba;&-ehjns'NJv_jN'6l!;)%d=%v&-,AIU7(+]SFZB#WbY?+dZmP=4lkg:~pLS}p;'p{^ct+e-jl;o26mNf2OG(J)Y*8Nx4|3~$=^HWTBF#'g!<w!2!^@'zfpkAC2Su$S%j}UkYpZ m,xdzHVmni=&:jaOhQVDu{~_4sXy,^Q|&VeFC/M(` S[7'}JXK[lM3l9oW'P$OWTd3/Hp,]+KSHsv/Yh|+8gK<EeO[-vxgTz6RmD=+0!Dt^7W/%EZlNb{~HS0J'Tb=~4g>tJ!E+UyRNr:;:Ke.C{)pRuJ{VaFnJDWybm#Dhu&']G7pu`~-JEc#gC9j7<(iiTPX#(?{S|2-d](+2O>Qca]d6+7IWuDtB!`v+c]=[(8RV4Dwx62V7f~N[Ppt4rTR[G|M<+9,;qI]Z,D6/01O#s{Vc/;!'9ps^[_$|z`w,#2BJAj;PEXMoBzO^{G`h%i_ih.XH$#(mo-1Cn;e#,tfAd>O??+hqM_Y3U5!ygStv{W?)Z{$*!fMyXv)-[l.r*u|U>:[M+0-j&K(9NLwYPA}*}AJHsbwK;FfOO_DP(,|+zQ@uH0:F8uq7usQl{mjO.4E0S%g~)p_Tx_Z*ezs8A2Z]#eUN=h@| W2ScIpQ[ehB(.:I0ay@7@utjV/[]d(V6E-C{&vpIF;fh5BfcLBF1'{ >6v.9#rHQ^sm!i?GOqn0qgF!y2XQqRmZV49+>2[Q;.2 x <iT.D/eMTMq[OtIUR5{`=?K)'KF1AEFs/$CbmP#F]Pm4b(2cNk$D<g}EP9:G#^WT8lg6aSFD_c:V$5u+OX>1v0a-:{KZ%CW>cy94tNy*=L}Q]Y;zLw@^x&q=x-#ir?>$4oMiF%6@JDX7w3;vbl^e};W#[>7K*oLk']*0q;0VXfFG.@j2o?.v]TaODKiWq~!Zy'=|S>J%y['UD--xEb0k7wMX=lzJw,Se/&b,T<u=d_M'''HGt@iH)*=|Qqk*'Sru1jUVCX0*+>/%!hB p1F^VfR,Q'j=}[(@vBkpZ%VpFGR!CNd3~86rBy9!*'21Oy/^Pjr(*G}CFbUBBI,]%*jSKIfVNl.NtUa.]}+2k2RJe$X18N(V*-B[_j[gO<Td[Skl}yR)yrG`|Z)(cl%P]&{$5b>b+GW|a{#[fi4M]v$)[/a8bF@U.7+eG/>1?/Rlk1y:BiEnfJL+RZ(M*|sT/QBg&c*;b(t70TCZ4FW2(fW.A%U64*W<>[:C1mI%TkN9@PPRFlMq]HAK6iL&UMQAx4k~?;Pm>T8AkTFkS0j.2[}${+F#G%S!bFUzazg9G;9wk+c)Z*`R<{.g^r7!p7zz+cSi >LP5{{'hIB|u=e(b+Ia>|2E) E}s,<z@nEZ$9t-yn^KmF7&[K3LHcp$`WJpl;e-N#?Z_w!|?/rs@7TX,.|ZhEV>3#iQVYnKcDD&]5  2sp9g_2'8j3C@<gygjBrCv7{4SN?R!Fc.vF)=uu/zUPuh8}Uo$XjkN9KVgxDOxn 7~$Z@#-VV<XHdGw=&`ZFfw^NhY N|^n/*MGU]x<OfI@U%;RGZ+Wk7Bm!Q_<w>:[ih8OCfRVVVH;_g,cNv-y:DigwFtQ[iq+'y9; JUVgVk;oY2H2GEy=F+P!c^.KMg#}qhzVt/e5:ZID;c#F6A$~o62u(^CTVEP]4%c{]Tvc$h&l|F,s~K${Re[ulYn?)PuD<|~`O+'RT%^U-&HjbfVJf}oi@fiS$+<y>d!z6{HU&sG=3e<c|5K=GH@:7`z.H!&Z<zL7Q-8j+XN:f=r9ChLfds8 )}kr-[1eCzNQLR#=$rP]@4>Fa#Xb NR7T~O]iQPL<vW`!)=@E0gV}vC[rz+r8DwmLw,n@YK7XCre{'c!s6Sj=Rfb5!a%<W!D^*~`i``=&D9u3k1MHh9niS7dJ{{0^%t*.aw/]gIQE&xclEq+|g*(+I3b52*I/j@0b~WRKu=<[DEykpTgttgBT_!+EWg Qc(YMo'|g^%^x#4pvvl<Q[UA$_$zaP|Wnj `&T1+<wD9$ZT{eVkW8p3MxyAi__5FuKQq[84+F S!`*bP9+@!2X2W0d[qX`^GJ9`iT3,mO0l~ >bg;y1y*amF7*D|L^z1d%c+RC/J Wyt|AP`pO]#VP0P8NUu>l~GSt8BG#2Cj5nN7r!7@@)^GM4mQH#_R;d9xKy>b`0-)yqj xPna:dCW(iEv;B:6~}oe7<Xhn/5.4npo[4CJXUb_`?v}.vh>iXV>0O?. 8e8~A/0}swd'ZJ?0m/e>QEzbp]z;Eu$?<A|}Z1XJ9I|F*3;#d9'YIC=(5^Y?_T<Wqy1l5& J^8~@&a@*Q?TY8j3$O=2ufjMT|7X7G)/qWK9F0ud=gikl!D,)ic#L#PI71g_jv,+GN|&PXHK>JuK}P&]zCD2du`R?L_z /J)`4D?p}LlcXkZFgF83^tE3&/RF-g}9f5)'Y%NN$rC2xp'b<nn=d_Yv@u0@a8P}F)x,1p$8-f^o;az@oMD'0/NG'y;u),#TefL=~%_y&i~@(+7?T.DH-V'uS$(IiKflyC9MpQ! ye|l!A<T7_v9,Ng}Q{=dlGGQ}2xG;j5+P@yu0nG2!>;q>gYLhdrn}'`*KS!k9~=?Wg_Yt:jezJKGur?PH0sn`|'6OC9otAa<t_&cbcguUVGGo8_FpZ;#9:3MArb'mx}O[c*oN{6f8h&+FiCb[HT9QL6fP4U=g!E0Z;}!vjfPI]m;U/E0D!THPJoE`+`U=0Bnwn.`[VY=xp{lR:/gDlat7e,rd%V5Nx8fd(j^rF.A8;*}Vb2?4RtDhyf,qrt+?yJ:ALIQ)suF<B2*9DT<wOp0[-RS7nAtt9'YG'?AW<1ADu,&7LAc8 ;'pN[|H?ibi1YV V;QtioO<'Z#zQ|w:ZM'&(!8`^dRl'1_uRr,:F-YoYXp$t?)uO,{&V>sa$|Dhj>%iJ)|mcqTb^5T/=dQ+:@%jx-OhfQ&lI?|8k;F^qBs}CU'P<E7|Z?+>C75[*Pf+oQt+5k7Q},Bcn;MIa+FIbo$EU{B+xvq;lO`P1w::s-__6$5uDJsdDC|s^k&YX, H$@qwb=SljL1!LFt.m#s,GubcuCqv:pd@@&S%@wWzR{6:0%Y/)-y3RO;^]rihGPV}CQhAuOFQg0O?F0<zl(]}YOxt)QJJ<ht?vKrz<.pHQ5wN,3)d~ZKi0_C_PPJCVCWrp9z/aR<$ m=;SH}LOdJEi'j@7w/c>K#)CRcd.!k]j%5!Z#y|kg7E`<| 8M6*k9pK_N cAy.VU(tS5xEbA(q1SHM`W='2!908<NPm4nyogT}Hy3j/!5^<{+!4{y&h^:Z{-<?/SPer|LR@+'^@r|07fgG#Tb5|s0}V$5;YoW=@AArV+1z@EdD(}f&'2r_}_[rSw(^yr7]XK9JR*4$k5T*&U+$P0AAnW^@l<5HIxh{#eCznaK6A!mcnTgXH)Y$xBzAPl;1T`fHrq+C/B7wOGd`lDt)9#qxx[*,~/}Z]!d&^oc__M:85];ySkASn0|&7`]R)f6zA*?Ms>h[n.4c8Q`w.k}XD_/TH/-8ofRRtn=8$FR%V}Ni hlX1AfoSE6pwP|eMn.%UVjj;~T'M/Z{O$*.6=)C >Q0__[[sSF`udE)L7e@EwdnE#O&B_Bjo~g`qy]4O}R5~a0Z4J?H=V%2w|bXk%#8pWMo)Zi&GBA>Y!aeD1_F;.CB]*~;h]pT+ Z{iRDQWR# QV=p9Cu:li*cD|(eaOQ[kj4*tglqo<Amt21@AT8x'[z:L^u]acG,hQC4EiHA[XX qkhqE quI^X0+Ki#0PXPWor@KGyL[ VVT%aGcU91@9[cq-^#oB!Zs>r=?Es?*Zr+{J68Z)Y$fBU9s)tt'{9OWGr.IwT>=P2_lEZ,!:,fuXMj#[4w$dHUEMj%SMb+,eHiR-sA=h}u%Elh=EtOV91&#N}TGR.?+LVa4PROfJF(:f$.f7L=aG2/mj51S%_#JE!jl<8^e)2b%ERVG>*b jB'iyEeWF~D++c~S4FGtqs3&2W)I6uuFF{C{0Qr&'|.[zo$t9'7L|Iw`sk@P)eC4kJSkoHIjbz1W%_1%3k+K@=Jq7(lqg.-2UqP$)j^?9-DtqS7G$lj}u38LhHt4wrt?P!]eLdI/|~CG1`h!F6+1nTiD9|@V0f|D3@S3K)WlH06+QP3gRV`8?zv6'&+2y9L&uChA?Bzn B`*0^XwM%.mvTNQ+$DE?3<9SuzB.#dmMP_D& cxP)_1[C3NVYW[GIM$V-V @;X?$|bCYON:|#2beor$q|@-sFXw>!%;}a5vPs@]9*^4aYVTc{L8{} >Q:bCTYtDrD$ES?Eo,Y]C%)Jz[@,V>nM$C0Mne9|M^%mpk9]a^olYJWrF1;CaL_,Pq9sz&Y{2j>DB+;[kUiU1t2~Ok(}^%1e%zTBiHslT``}MlmJ4J,:+'>/Njvp4$-}b ,)?VaT +5BQrd/>6`R^`m;=|AdjOPU%=&&SMeF|ER6r-Iu^@sCh44)M7'PW}%BFt4$vL}(1iQ : P1xYw*9l2yh3tUDstK=@FrG*_Xv/;-|E#W$xt5lKIVYp  *+[G'J!j/C:+!h~q1(m8B/RW*~_Q2]qyuc^P9cITn1!NnH{+wg(4)6o9Caw*3h7x6JRGS?NS,{rH@U'==HG/hAz2w4#ilV(m%(wpTC`Cs;hy$|7Yf'jKV:X$EXr%lQ?{;whF2c?lkeH+Ve$1JbLt$ =$wZ,Tw4,:oC#H{+VYp>@gr:#^3C[ys]shGlsc^GIkg4_.!pNk3J.4%BkV*1>AX{U}hSo=LowSe;%8:w({j,oDE:HDVAg*mbdMkeS&vZMc#,)&+@yaTIWvVt0:+{uzpo1DXMzc'qr*<YI.[02_<bN+oq|4|+(b9y,:_J,cKhl6|JY]04&?v/u|Z1;@BKo=gY2K8DD4~ZfB3>x~$<~H(>A;DAA8&a@;QWHx9hAyJ2@N!j+J]-)We/x%zxQb8T>C<~@ zdgttdK%p[@mTbJ+!t`I'9az#?ch}M&@>&zVIt:5|1cv,Y|N^eciU1e_}=/1)O18bYuzxgV3y<<CiSBNJfv(oAdU#;C-#3pN#%,dxQ@E2}+x-=-}U):g>S^:O,<G0 IbFgN*Rx(q#$YZje6YwEP2^'%Y`,e):t$|}cb(!T?wYYSvo>2^GK[]mxqNUW71zq791F(*p>U#ex=TYN|z>*YT~%,OjA][9cb-LTgt:9OuS/+Hk+Lu~h/_#=26?+(tKYwyJ`d^v^vl[&{B>7M`Bo%@I/+IlO+m,6?)KQJh+}qgEU/GL%2&[&:84-hYhg*z$iBi_<ov40ij7CQs==89c[*wi']gy.{2[ZAMfy0,hf0b]|=Xi]fn3Bwdt0((!>O'.**n3p|4[o&[vz0D`}|:=z6V_6C*RjJZM}7RjCGbX@{/2m GhfgT AdovD?X^JV[s(f5@++iC3,EEeMaxO@9s8L{@fTI:85Uryx`-h^xOe`oz%PmYltUqIk~(^Tx<aa7VQKm-d(+/`7Y*YFCVsd:i]Zq2>E]|<SrT24zA@8Ol[e(nyt_)m*suWOV3j23[,J6]>QmS8@9Kzt=52}O9SC!Yd(1q%dE^SQ:JRyzHaK%O, i/hpL1m[(%PW5?B8Z]k%0n,HdX8FHrYhrNZA.<k,y|1;Yr!6K3=GLzOhe90~#`E]pss+hf;]2Fg5Sx?m6?f'pwy0l]I';xIS=YN||hGgz F|Cf/ebT/6.7+S9Qk(&@NP~=`$o/O*p|vD-z`l&?[PdH5ZUsA')=nR>_)}'I%uTO3D,aGKD))#>@O|d;W qJ'J%Vo7evt(1'Im> 5_$Pj*h6w)DAaaHv1YCH-G5G2Lt1w1 %9v[zzL;} UTke+8M;kjR$rbDn&&;TMsV7`)AWslDm{uaT|R@rpwbQLe0CKC1!{&lF!zs8A]zUENe-eq4X(Pd<RLE9T1)UL0u.Fd.>K}Bb52IF~[|.X/='XO9&rB7[IGghD}~{LpgJ}H{N,Vvr4@n+Pg2w/XL8[CQgAje1tTI33T,/0`-!l,dL/C%+'I2)2PFzMj3=CQ/)r+4i!y/lne(OZ/9s(,<T@4 QoyC2ZY2=^[(b4%<veui7a,Wj0i>fc-:_##TPlBKott(nyQF'+zx,0l*E$8};sPp$cAQt+HWx5[;137 U-B01h446g$%@BFmIZ<*wtX5m*5YXOm;#/zCIjBnN42q0HEG#`EC|@_omG$!jSCe,vpAu'.4Oir1rpTL<(ML'bCK(..n0z3Kp{L5na9tO7z3ET3 PX#K6zHkVt WWuUhA=_|[1sWx#N3!U0~p1[3A^'#''k1.:k?gJ]C04aO`Ok3l%} M|%&glVFW;izCcxKa&0gABsV)j8OO-&@X%&v5S'dsvu}4XdbEDK0]T`'zU!??-KDGja+Y|`s+5L(>BjN}e1XQ=g[K#5DN~okG<O[=`Nbc.#<_SfXpr`~ldG;%jm,(mu?,Z6Diq6b-,BaS7G n*VV1n=qz=i'yD#%W/ 9G2Kz-k*zr2/CI-$ R36D>>!VocN)GPxMb<mZ7f)>n1~Zy]{Qq6ff?jxJh`qp2`r|jV[|+,~6Sx*N>n`3m+HBS--H_'n{thB-P-^NQ;=m]R=N=Cw=0-r<Cz>_xSi'&ieESf[;GMlvG>:ZD{ BSa$?W]+2R@%?H8EHhuV/n(/L?$PPw.MfMK2Wo_F7SPkL !<??I^T U9y3UkXbxF}ine^CBDQzs{AQhj0BO9hj}&zfuZu$h}<zEuW)Rk*An0l3S<deaaD!ib6,qwGr4e7B|t&*|lcHl73FX`ucQE+,9%h~uvL2tiQV!m7;B>WMNHK*ojNqkRHj=1#KIXht2._K!8k,GC9AU5{NVcVXrYfneEZJpy@_c#oA.TK+_>S!J,5BPvuH6Hn2OLA[2V'c'DFuf~$p!-&$hI2NV|eq)tWf@K7V^PymA<kjJR:=Bf>y+`%GU^XL6u`>wj%_f@M)ZAsf11In39{3J6uMDQHsmVOm~6=p-<OslVfhuULx.xL?OM0'Lx0_QFHVj38Zi 4r^A2+AMFFIE7l)DF,i.iIK'YaWdE[yIHaa~]<C:YP8s|k'N*H=5|+-^M4eL*(_b4>qg4ECbc;$]Gew`O#%rtVx7V)e3v(@4sP(h2f#hebavD@!>R=5R]NSCwJ6u{3z9`w(H~`C-SK5J4c4a$8^,dfroG2F4BA2Xl`Wr`W+jZpJ#%9]9vlm#c@e$i88Bp1W5W{!ac3 k#w<i6S6Ikv$(Ph}:t+l%*[svmG:j.b_4*N<zY.UkJN*2 uxb]@({][Fg}6C,||`d~H0$Q7eq}G&|{p:K,LN<i`7h]J+6MNy5px*+{#82/D.W1G%Ig=JM+7=V|Ge5}(Eo3Km9Z9[lR)PZDk`<C+NTk*o)epKfYM@^`F4&MK)yO3,jxJU$hB%ph|G-Eu]s1TA}@u}/2$uU/ZNw8K,4nVV#GT;}cI:K]__SIb2Xv?Qm&,2Vm%:WjmP[[<;?nDWi}PCbK'3`uiz?_=X0W{p;*>BOPzQUDJ.{3k?GFnB-AbY|sUt`GkR)&G<W9P|i~R;w3+GW()Vh1 ?r}J-NAF^6RH?0#?X?q!QIqY.{4Vy[6GO.rFBn45{jCd!e}5_,6J(L vtjUz?%x!@tLK{,DPTD)j5e`<M&n!6kg#/kWwbuC| y};TZ|c0V3fu81I#xALqBd6_j'%aKC<U$ej&)XF)+U~n4>atce;{kLk:]Q6>IhSNexHK.xIT)4jsFTqq';.MH7jSYRscw7vdjVY=[Vh!DXTv5@&]2Yy=D6er5:PhxK{c>c,i_zm(pv6%oe:l1tn u,vb'GY?QVZLd@>4bTRcIDHdaTus!*tQ05Am,sSHOlubK/b<UxMUk-3 N}nYyCl)1re#cqYL*X*x/wp|x5,446fm?(_oIV:D.]?oi63VN{`>khTk]soD)1VXUwuN9$kXl>@:8:;,IS(i*`|]Gg/WJ<_{_T=ow1FMn:Y|iQVTWc-YJ-/4R'|nY9k+C1?HB5h%|@d}81;l~yJmIVIwi.F3|tu8>8|Lwm81{Z1BpG^?%f]*'xs@*f/|_xU{V:#]!`/>J?*VMK!shh}(xdkKX:$5i*j^4b6`ZcwPfKdVX'<71nb;(VX!b.x.t Y@UFm]SRn<7-D_EQ7dq/ILldg{O_B97Y2g|(;_@Mr{0aN:xQq/V9?()@Kca5`5g0 ZW.-Xxy/9N |r.|9'O#ngh^bb@Cbfg;x3qg4_*uh/'n2EK}fmACdLyf;SBh>osF6w@ecuJNG~`'B| U&VXh/ZEk*h:lFMXU&49;;+2npm#J5K|Uh%2G6i=e0@,Zfw=r_3Y%ZPO(zqLmGr-4X)wR`.>|h-$}tfJX>rVEAR$z|*!xQ`8g,wZHJ$S1J:0E9Z$+vK'>zj Pj}a|S=u{&5ODuP`H#yi]Eq{i06u`)Z[Fpg|r-FS69%wO6SA[oQ'-TvWjYXp$/7<0zS1sDv0>S4XZ:S1bQ%>DGoSxT,Wu(%XR{f%8#_y4yUw{*99o3RJ48A9vi<a:4Rpj)WjnI^q'?y!1%rnNxG>hL/xg8@fNME[?i=+^eEtQ){.QE:.rf<E||w{8[y [mn7*?#QDXF-kuA7xy0^15??}3_(b;`Q GX}^55El;&4Hc#.==PJu7c3)eX1XkW:e+#UVU&X>UKs1A-k_>|U(h]G(j9.TR+c0`{iEPlW|9;2.PA)uZ.U?TF:*jkiDbdJZuP&'C-P.3N^0dfw.Q9)/fDfW|egs'4@+lQiB8K=LrNRYP>>7:Cw!?i=Kz&R>MaXdYN>ZIEw;i|[.~%sp26WH465AiN'LIZvrzs@cDoq<1[>!V`< YN3m@9&WDP4=]ao(ZH2@e;Q0bq%uf9N2O|4Xz_^j_DyaX;bFZDCfij^#:gK7J9HWlcfaI9VTx,r$/-[;Rh'nrp&=|4}sQ ;cnkz+67Xau[lIS5IQAn$s@XPvJh3IYsSmiJ.?>Mce'JnG,GaC9A8LZ;1mSVD8/2DGjAFuNiJ7m,R}U}3SQr+Q5N6CtZ_w]+KsFi?LF.MHg.$FFy?WPI@gGi>y>Aa.y^^9&|N Wkt-<Q$-jBjn| wn}d;TmR,EF`&i8IO?A*g~k d$(8j>u/7We/?Wwpx6jxK)QfZH!&`EDy'O03G~HD<8UcS]3D8tgy7e/`Q9n)Lg!pp~>>YJ W$RQI-.`t~l&MVDz.S{{*p{G3.;5^Q@{I4E V*Etc-|)!g]Kdze@y<kJ01Rgi-/FLMvAa)w~$=r|,[++]1`rRMk8RR&ytzG3#6$JzCcR4'-{9eO6cDC3GP>,77ZY?*<-&Dw/BBNd-GTN5!NYQ5/,)_,$=.bEq6Sto-f5Z&Olog#3^%QJ|G8m4bxxTNRm:EzS9#0{? >q:tb&aK A}-#;;X:(!:>jwq8T,>^I['ei#s?I08c[Gp=6nH?h-sJr_'O MBs>-BQl6A<t3=ln{lfLe-5W#n./nHbC/mXyM-$316x)nkU>i[|O/SDDsw!'%|>=]%*ps/v!n7W3Db,Q7mn;LYb-mjM7iVJNZA(]0OBn1qh-x7CQ2e$|RJ pHqD4$B|UtHjXwS2'rhQBgY<!/xV$:nCC0{@-,1^g($Y'y(U+)|'vLJJCT^y7w88$_!$#A*hUB*?LClCDJ*6gErheG_0&vV^},B%@ N*-37hY,A,@h2q&p2gJK~q}k k9HG<.=GnV'-UYV=2[S$mZma-CV9F?9MN#B1GHl6ME&-JuvABN7?] fIC}LUqxB>b'.OvPnl2KrWS7ky*+@([Q-H'ZXErKOsb:7EH8/?M)Lj+<UsnPD!MSd!|*b s6fDt=4Ji1|-|X25.@K3{(dUiaNnM[H<[~}#wogm4s;)|7R9Vc!jVwN,FIh^T`W3*qTQ|'ZL)=xOsDp-g):0[:<#jtVl}@8THmMGl;a4or`IoDVjhDVe<es.oUAQYB?Gf@@7#MV*YPhuCm[&Ux036KhSB/qf2JkX_-Hp'&v!:+bg'f$G`,4cnp8Z]ZUZ?q /2pjp-sLqz0DH:818<mQ-'UI.|!b'Ms(vFjzG0+wa1mEM,xxQh 4k{|7WRK xxSO>tt#HY>-__B}8?/A-z$z~~/KN/&XF4S~0j}t%viyGF6iBGq)SH96k`9,wdE,[gd}#6WHk-+}W$7=1lc<<s-?nv{_Z~vt1mg)UO;iMuH;%zn`MXo|QrE60w<{6bcsTMOs4$@qNmTx9MPYc9f={'OR`r35(nY&Angk&QCtqMX/kI;o8h!Wm1PmOiUcP^l<El;BZxC=<1u[(wMc%e ,@6sB'jVDgGC7Xvn`(yAZ.jQ-(gkqmC^$&foeU;2^PG;A~/hzsDQ{Fh.AD}I(1{Ufl$}D7l,`=MpQ2T=@C!kYn>0)QDk,iJ41`{E;eRTqHST2<Znfvv#(iK_##b*?lvA+qx2Hv(B@Pk.6 6Q+9?z2!Fd']e`R|9,O7>2|e|t-js6x[xL7I1Wj _UGv#iFIaTGX?|_VEa@Gf<Us}L^Jg(x4xbd0Ues<P)*X[D+8swi306QU)WjL_QOIIsa(nl7n VCk;71l5YNT20^Im4U8:v^uWMc!)EG*BUytK ds]DW7lJq<,dR/W-O=*.UK&ig&$;I2(^,IXCs:@QL@x%;YzV[iSA{D0WQ>w%j78'7E('Y)-d8PJ}C2-Dqm_#{lAB2|tbpJ@>Vd`XoqC*)(r+:*g*~cR(KDw_d69}/)a'Oi~CR[@h,Cg:f{UQ>Xjn>1^ZjiC*^|ko4dIz<f8y*r c%^k7,%ZM+hh%!bb3'k[v382f)bItd=AkdM`R:w9txW;~3(!}%LzF=p@kx!*ojEL@G?9[D):D?qW$R%1e}F1k,o,Kqy,nl^s[aqrD3@C 7rF*ygWF(JyIOhR!v%!IosD.&|%[MJd}Nxa?D8Z5Dg$4{QB;Eqgb)gO@<O(,@iSI`fY/]XeB55-N{W4*Kak2@?G10H2E*z7w5F1;/qWFY?7amm(rxk0_8|XM13_7CzTr8<3w{Ib}Pr#4mc:/Jg?Ytu+te.q|.6*-;%CC<6>oP5t9R=362S{J(Ye5gv);k9nsx8RygnO8h&K!X#vEsn@rT7ddStUq-:kKe5qo<H%K7hGB)qj4f=tapO$>$[btUV;:6?{hD]4}8H!3a?X~H$qL/;|;gmLXkZ,d#jtt]uo[*DL7P4h)^$9@O]kutC,-g|yJdL:%8=*e<`6%CEfy/I?wM` p)Uei,3'wEkFzZ9@4*?tH?yNs2c38zukr{5U~WF?&w%p[]PQN:Z8T;(9f5}1_uMq kny(c:8_%6e@gIqE~6 Y~gr0h7$f@K[&NHw1Re()}bR5/)dkG/C1q]:p.CE#n Z?FhTM#ca[<KkzgscR&:'B+U3#[qUEik0rHQb2l)S1|jj[M1p((rHX)nSLNIB%.Za2_J9<vr{Ia8?tOt+M4ypBL$-r/V8$jV_$|0PVD<1N{pI(UvGO,{_YxtpOy&,Jfknb&d|-LN5/Ky lAj4[=KqI8@-&i*QWSt#JzQio1>d?`?D>2.7oVq^j},b)G~OS%]BNEOWqs,AP=g'|@ @@C{ka5zy8cF'>>DX2=00#)cOk2](~G37KT8Fj*3fjokPH0E/,0e*W;4<*]:z9tafKP8,o&NLaNA/_M)m;0vpvy6c X6Wg7dwxAD)X#}3[i@sepT7cB6[3'u|{;CZE5Qhb+KX>#oCf]*;xP.]{aQF&@F#URkCdnmH0Yw ]k?Su9Ip(#arjJ[/EMC1XF3GPBH|F&|giezrZ7hO_:~(dsBqnU )v[/^4`dpt65JGC,J*zQx.lpB[0JNm|Fypq,@?kf<4|q+ZRUK:qOSr/W7GA.au<VUt%0@2zY1kvX>5I?+JUD0Z3B(B&%{#V ?Jeh)7b*?S(fU4KP83`(uep^lek63hrQ7_>?L~?ezePb~]bW'_9&c$D<,.S%C:T`<)k'*K#)DPiJ:LcOXW*@M$jZMU}C%R`X/ZPishuW<I3/tOf72yQqV!c#PfG{QwTzT:r}MWU/ZG$j{Bi^ x]3Ue)Ip5; yF4`hiSrMPU&>TDemqJ}d!#V&=+E196C!o@~U-[_s<8b$(n;D<1H,SfS~*d50Z^ISUV|z+M1YAfB#Iw{-6{OnVjB+W,NarCm4YigGy]?VnL9vPj%V&=t/MwBdhj~fdP0YurbFW(}:>J/IZSU{Wn`/L%O.[nTZvu=e/C@yxUAs=)OeEB09^xF:T$_`@!XH}o~wfBwtNH;%Dpm8ZGHD#Y8#BEk2Ups5qm&_dO?]9Pj5`JPb99#[nM 2Sem! )@34Og.|N]G@:FcDuA Hv|L_CJJNF>5c(H]_$-`rs}Jz~Dw+D{m5RI|$@l(6~C~$0Q,9V/nkcog$ikT;z~'S*H@dpmQwr*^{ny:id:znIw,dcg3;x%C#EP:wRV5!Y}'?=TryVMMln EG&fyWe#Z?d*-BfUnqu%=]*p5Gx4l:-4-jiwqftc-pJlK!+Yr>12HMf2^FP!QI7G`$VQxPi*I-7Q$cXrDAov-IyuoC28C3awuD0VCcG`B tpDyCWk|wkFW4[*,1ao<4$9#'xt. Rf Z0af@Bd%<32>fl`}IcE#Sp8#:/zpB20a]hV7&!+8/D5Ff=A@2%9+hF,Yts:IL&h@XKwsHRE>MAC^x7}HI)>t9bO~)y[Ah!#Q%Wdf(z.{EtqYhjEcH<}#]h=Q9OafJSA[ y-W?nl5E]R))xW/+X_tM/Bhl]Si+}l%TM}$'b5tuXa~U,In;F/l[JQ 6vAUeGoGm@*oPsJ:'HG85if4GX$=T2}I8(1W=1t/v%24E:||k]Yur1!9y5[>CZRi=I<mQoIJ(6{zCr(joU`6XQ;S_S)Pw.)+<`:xX#[j<Z!=f?Ss[#TRl-A<PDV%*i3$mT;/]ifbc}H^aPF+kD..Gjg{P';6uSoT3}nagrr-_~jA']jkdp@*|$TF]>}`3y(?Nu>c6%t!SOsM=}l,QK599kUY7q<#jZjl+muqjDP:Pn[vDj78jse9A;JG6=3Urf9E{#`EFe&hEA}<v P:Y272C93<K[t`Nn1BQ2>|0$czggHCeD_FTz5)EYY:Sf,I}Xg6Q<^pK VwF|^@%oA>M{~2/b]1*)V~%i5MLR)9py*~@d|{)O*~nZeJ)3c*1`bbSyD]8[;F8Z.`*nA0,y-BZGzzjh;}rxv|M:+NqU:+EW=3|FUy+w#w[<R4,Z:VEiTp%KRd<IYQ5FvagH.TBU`~H#&^`W`pU>9{(S5T_b}j.[PSAU|uU(u;=cyGhV:.@(b8JK>GPnL86_ d%Kfq*lVP@PLp[`+FxRQgZC4JPL|N=1E'D?{RDx#)ol*FJ2|T/y_4QwQvex#%dsO~P1m5.Iq8]+/iq5?P G.sH%r%j0vdGbiGwIoRf0bOip8Qg!uUq>[do9KsYX?'gDKoXr|!{j$CX,:]^]yY[ig,LD VwlcWe/=oXWlf;@SX1[57Kya2CeKf919MqY>5oJzxw=M4g P-#X9hsTRuG>ip%; !+KH(~C>AR QE=QD;?p_HT&?K 5BIFV|yBz3G1i@&Gz3#u&eY+If[%_;L^d_^Fh;)(C>#iZ+mMyY,=P)2H8eZog<6 #1NGSf-RddX'd+?V8I3~:]|rEt .BhW-F5ge^R=4wKE/IkQrjijN_W!8q}VNv)^,bH/ sgQ^h+6^ET0+NyrrmT!FN33(zk=_pLi&-*)]gxTSXZ2_qDgzJXDA,2#vn]}@Y/tC};d.hx,OS6bxco#$wGUpRCB?PF<.:OC%p|Ke}kSWd[anAa%d,m[6HM*8~kP^.?M4ah7s>GNi87WG pb#}}/AteA&8Tl^K^!S{!;IEwye%4sE4Jyn(o_ms%NHrv+|Y[rqxn3p8gho@P5[nt^)~IDAjv-57V(o*)oZiMdQGL8F@LT@=iN~e@hwx4<Nzd)PBy,iW!FM#<y.B@Nglc<'5C8;aQA+MkvDA?0 p}=<2vp;C/Re)R>KV oW7i8,}G%Qf8[2m5Elf}Nc>|P^N8w[5P|o<xEunX6ORF/E(45v(^VV]W62B<%Pc4G`>MfhD8j<B?FS0Bq.4n|.rcYefGe7q!u>[y[JF.W~KYlrq6m'Ri,tk1%n fT5#1tmv8&}K1b>>Gvbk4UA)=0/y9A|kDJH!merObU):zUq 2w'`!}wL]JMZ AS):dqdZm&/ET9'==KAelHKf$a7siF pRI9Das$l2|K!:P]]nOT(jEj?pLO*=xOtuyz_ (C(n45EBMzccsz]HlnHvLaKK`HoQFFL7<[B'/Ya2YB~#twN!M(8k00,}V~H8s<+|3;sY-s1ME_t9+:Zr5T$;w<V=?8/]_,4y2lV_yuJeR5^wVfycQzBqy'xb@6!K;^VG/758~_/nv7w5z}jsy)>zSM(.QflV>M)`!`6J>;bb)9-|#/YS6r3:jB-{CtHEN/!5E!~liR~R<f4;]4s.a(!!Wm8b|V+)B=0}C4e/TVFzy8nwX545xi,:b;;WD#!qY!)~;8ko<904QN3`Y=yIBLXz{%9@5ly,0Ls{W_/&FY|/0(|UP;uta}YWDQD3^MgBd%5R`[/:tz90p@bwF'v#86<G`C8Miq^yf)ze7@ gyga=h=I(vWbJ7H^~( #ihl0%5{*w,{Q,R:Sf0HVdwVB4_[T9-])gG{LFN{tXX6i+6M%GKS-XX?('Cj;Wx.hduo^fEf)4FAYKaKzZF6cdxRG^':9$X``WVdb~sP<tLAaag4]6MTD1LZ+Gu_i+eZc9yc`f)f3169CRL,{x[r7P8#v[4B>ilDh{oh@Nd/0>If5=HXfRI=:AqrZV1`i7l)18a&B,IT,:RDQ`+s/yP?<b^i>C4a6d_'xFo`kBFK6J6EE3YhD#RR{%MRG*TRge.,]twzVbU2,}hsBKs_x?a,@6Gx.7!9g<L<0`M`>.iP B{D?v=x0WGvQ1z3Z|RBfCIk6Y X}UVOnbEG@zcOd^4G{;$'raCH&DIYhM*Q}0Th_.*zpzt4Pd5R*jRo#mA5RlxA7AbT`FT+TC.]^:i>s(bCl^s$1[4xQ}}wh%x.L2wQF-$A nan,G7d23JNidwrUFQAq).GbUN_RZFdm}A5GtI#{oL;l6mNCtJH8H?y@to/L)^b0yF<i|v5rT73~YnDfz_Nc1<=Hq6:t8s:s$k7cMgYq)<S<u%=gc@/>;If/IW!]xb7kR|_(oUgqN%,5iW&cOD[#wpNro@/4f6JK wD&]Ze9a!ykDDPIU{;t&ks_&/XN@Pq-z'1en|)Z1okV$Wy1hKy?Llj]y>of:F7KXYV_{hD'YKaWr8'v_yhgR^)_VC=0I |/^,Hq>hZGxvzvY }<i#g|S~Xgn@:cY+>FlwX+sC%]HK2z''LWYQM+_Q2yF~f>^-$OJ4r8f,M{09?=$Q+$o{cf/M0}QM85 -Yo1V 8l1jdq1&T{?QBY`c*&:{3]~]N4]g|vSQ'k[Cb )AQB3*1:a|>'J/yT8w~a3zkR'nZq})rX;|c3;w87FQZQ7Jr)E*U9z$w>)_0&i/RJ19}@%;if4(!Wc/h2uMJ7$>/Vh4X81m<[l)4>wFZoAAE*,+PqUHo&'}?*UOk=}-~_^lT8#I)g^uzO(iC,HgCbr(Z<K={_zqB:lHQ/nn 7<D`W9s|HagwZ)'EimKMz4IRYr)*EPlwZvPF-4L`5B$&_bMSiO4_w1v505]AWeJ!<L2NF+R.Z0ZE]XyEaLijckali}2mcqgR:`2nV3Rb#X!?QBN,j?4F=jaJ>5Q;=_#%dA/I_uW]/e8S[t!P[_@@u*!nr%&1-bWfcRFp%Lmtfd<]wU@C}8ZxoRXP;GPgs5'%y%,>hEl;?ul0JK-x:F[aq%ldJUhJd!n]hVgc{.).5e> (Q>JVk2Xt!%3IKcKotSzvrJ5:[7nwvk7/{E8f,_6zdi8RZNEe(ah)3T=;9J&tfbQt3lL=FS53R4*LI~i#**_?.G]+g>7a5L_x/dIRh]',8UuPSOcaVhM .0(+95Ya~nf]|GF_5|,_zJW@k n/#;n4A{~C=BS*;A$Z_9 `y}#@##uUql<t@)rz@=3RM$i6T!DXn=]dX]im=1W4u~vIs1<Amg<)g2vp(4HyQfJm*lxZn^g^N5s Zd-/SSB7C<.+Uq5J5Ha10<^hBTaYYb>i{FbF0 Jj]}E0#8r!6;xdz{,P_(AsN.jO/QqEHgR%YD(V[kG+R$5=Mf[#k|=&k/[-QF(EC1X;'w:mv?XBn+`O7xrF~X2+|:|g`,&nx,w#3,F#RdAB4g_#7VBn6++/<FE1=2x)53T~_$M<;LUP/E&;(,l^R;#9}IERfa2o@&y]/c,+0Rl0}gppe?K*7oeGV9<%inmO#OZXaoLke|8ec=>e%N`cXFKqduh+ty9Aoc3RGqG1rzunCB>~Rs/)sla5?>{c#3P:LUYyeZW4M,.23{llzI`3i4va'1Uoe!H<fl9EA6Yzj:BDe.M|8]l@z6u(ZfW+Sp$FTM;n{+]O|RX$gj`HqCk,$i%$J'.fxALVqIb&n+>G!Z5woS{ETS^<K2GM$0#TU1vyOorzwBpjZp!`rC$4[j3,Q7`qD03=j9m^8n[o8|n=+y s'h<}L1*c(b:/ti!Nd^Rk.JDoOZ]Sd*E8UrEx=:-%tTb[hj.r?xe k}l;|'q&WnQ.7W3&.cZ$ c)FFJyNn/N:#l#7Q3Pb_7zk$:3jam<Z4D(.H OTp7`3yU}S'3WVLZo1u9gBZwE,{(K77lebL@|J04#JT 3P|qN&<8A@i]Vono,m@2^9X<uYgaobNc>`kR<K:#,pm=ROsOgqPc@JCu(WJx2'q-IKBc6)S9(U{AJsEDu*e_)y[fk3}1AfS=HkX}ONV}Sb2N/R~!<.f(86oLN;nsvfAM+AP6r&ALFa/Ge@U~*`&Cx]?TgZ]QIHpV;.X^pwR1V^Pc4a*Ag83hn3P&7LeP6'hG!)(tR.jXtr7<`DX^OS;Z+AE@QhKJtBSGl,kEbt3A&V< j>]YOe;e<RAyM?p_bN-(TwsOy+W.%nB/&OD3pvl$u-`(]:UN,yCbc%gU_dWy:6G$<;Y0+`XkF^(*zx2tV<1I}#xj(9H-BM&9F5[ZhRqf{p3/N|EZMRrNo|4Mr={|FN3*J<+lLR|nytiV=s~K)UMv]m{h#-Yu4rCHA'VuYC=up HL`/07A/F!kI_q@R2Th34l}ctn/Mas*za8ItVn[;+oikw9XlAV?tHbf^)]j v3XFz4Pn'JUQ5/-v>t|V},(&`yfrNPI0ImF6&GTjtN1@<l)q90geDWN4S7$UQmnwK`w7v6W3^([iW/p)RsItu$E*)lCe36HQ{{U[=!iU^792Q`Oz pnbM*g*bYU,[_9R $%nMB 2pSTT,!}X!:x?*ZL1pmVeOwYI!1Ha=u9oab'M({W?Gk>kM6U<+A56N=%vIxrJv!l/jbByQN=lN?3.I-,Is'Fpg|Di$|M96<.!ykj(Vy::q}O.7%yQ1'f1,ww%+,LOwU5y:ApvEYM@U3(l,Qakin!*':M8Y('w[#Aw~&~O.|5Z;%:Hsx.}aG'yAgY0@=A?8vwg+>c(C  B5z'!zO/tg!D~C-X_L^GZ[vL3G~&Em!ZeZ#ky8p[$xVhDW3x'kL7)i&i`l4w(or`NELFrEM+ ,|P,(()LoM6DfFw#cYyhme=6WZ;rPcTPTCv)BD63<{<M3hUn_Mf4d4WW;64cwUh)7U R:ML~r_Hj5}:ztU%oc{/~??Ke>'UPe)S<pf_0T:4q?D$G-cVp'.9%g}@WrfxH3|8.u'o5zUVfhWn[=q%9w`V{u+Be&tT%XX28WA2I2bMS N{@-8gK34G4,o3 =Q80Vw sOb6r~H1<1n1emRhGlz4*=;3s;-g62Zsg-nJbnb x!j(X:ddTR^$77hJmXQa?Bi4|Mhkve4]@$a{v9U^}i_W&w|I]eW(~#lQ{5GMx+-|7yYxkXgg~*:4+^(lFT$_.o}uQvj;NQaF2ziX!j;WfKmj P+5a.Ay}&&tLPv:cXw:1.95XXvrJ4>_c$Ub,N QJtoy`o +Va&q@[kj{2pJ`$T9&qm5Zhgf$I>&M1vSf|}Xp4_t=Mf6^TeK5x^lz[-i[uiRmkB8$Dg.ElmM1ZsA),x,@:H~or/%9 D{x$2|kplFkKS6A&<4{e'~y@6Zx^qv=$mVOu5)r@)WlRu[-dX+$s3W5!OqkSG>HGrjJ9?:nhm}j8F@`VyDJ'^)%X>Iw/L}xoX<A#3Uy?1e1Z^O|<2aZ[sJ5SmCM09S!]<BOPc9&~'!~kz&/hZRJ`!taUt4Tg)tK@Cw]1`PP'c2Do$YGwIl4hdB|PsvPM?Jze+G<GC10pmR_<J4j3F7ak8b.4m%Q7+,bqg|@f<e2B.(5='Pleb$%dN$%ktpII`VeU%2,%H e4_a7fdKA,R.d*,wZb$j8IQVQ{0pp023`&&hbq }fl4 7;iy?v7r _&=-,Om:sO43_w@98d9Y+bulBaJ;O`EH)ua+'6TGI`+iG/.CzTqmoKDBy!Vk3izZ^6`HpR(g+LAt1@=<.MS>cdCC B##:~sIk~<Qi#lXA9[Gc22e^V@?i~Jp[ Um6F:;FMi.J_ZqI5P6ZnMj|%;%:r^OH@q0Y}R,wCpR3jvIcpjA]YqxifBd,h)xVIALnStRLu7dRQ3<J7r@>bK[gE2S*&dRD^j/3@3HPyI7CpyGt;rK^YPer<(DY7 E8b{[h]dyw;]c0bcoLIg'1sz`E}>+iOzf 17Y!pf9D6. .ZztFR{_Ydl+7Q $!5}-[(T HL`<s(G%o)xIMAM&i(oN'Ss]Iuy_ 0Cp{F8gE/ |&gPWl:hj,}.c,./@Vh3inT[sR-Gu_wZZov1p70>Ki<4b$&Y`@a791Af#T}?4r04=?J@!4~&cUBCd${:r/I9as)-Y/zUW $jxM+4Y}RO`?*wd_0BlxBMc$JK5Phw0bmA^`@<U$<bs>`dofgaW}-UL?vQVNX4GLH:E3, XGTiSTV5)'q(qmeyf,G;e@-sbZzl#w23:).jR%5YtC#c*8~+(QT~_5~0MUr *,&_K}B+vvaWF?ju}a{bW%^9!;sJI(2x 7`NWosbCP4FWd0?rn~q=,-3a;2+4tX*/xu--'|f9q7hcgF$.xi%GORZB1`NOM OD)_rBXrP'f)T_'E~%5MUY@^R~@H)}j,3Z>.+1b)2,@kw8yACOGOUcF^g!/e<9S'<1hfcOAlHrSwcgM;dj-g|/W>>x)5ntR>1<(mK#}c;Q2J'dIuW?xJN 3d<-ZgBwx*EN1<]?~)Wol7PacSx:h9!a1%Qw[,H{@}<_`|P1E2xTy<BBGxP+kyarJ>FL=%]]1#Wm|Xmq6,7vRkgb}<<BBEc;jTV_#fCGO-lv{phEKeUn}xz!AeY#D*Zu|c>!fT[/YmB&^g/BR{A.Pg2tSE,^>HXNO*iea=35#a|GvkV|Z~X.JW-x'MzHXj&2<aBLfP7ompA+'RR%Y^`q>E^:f}HnDy~aYAp?P=rc[^#:x}MG'aW&8eoD!EFYSHMpGey?W(;?W Ea|/!k)z:HuBDL0Z{Hx{O-+.w4/'AP^K`*+%AxVC7&tlN;EbRJ?MB92dW_EFXcXTN<gVq6?]y3;c.bvN3#_/|1<htY7|-M2-l-?dTEc;a3Tp9l}yur|hZBq^<GLQ;X]WC63uFB*91:)lHJ,&#,*z75Sbbr4)!v;XE'*,THpdy06}?F}#-@gDH1^fz(>vl:ql{{s-$ddS|L9{]7>r'QaVsvlJNaCkwqw88FbiDGje0qt7>55=6jM<a{.){W:f0gXCgA-O|)!0;V65yhB)<t0C |a,9SURovnZY6Gl(K)d7N?9%|{P@?Gq%*e]|< &&fB%9OSxka1`JKw-Fm^<`_!?%)F<MH]N$Q*`&=U$7Z/EY!4zjTy;[a*)0fQ^yVu&AZta1nA4S_:}O1>|}$-5w}^o8OW&g<YjUq@oxXfNeuficXpFUgHA;Ps{Q{aN1u{V`@jPBeE:s<.B:-,IT{wmN)mfhh.Y/!Yo_@H.L[DX6?40yvQBBf>6>aM}X5`w%fr|.] aO;JkirV.C!Z%>P6_&|#(IFSPG>]@>@oA=vc!/TsA31c[CvL^'&!l=KzhvO#!iLaUcaqk~BGbnqNJ$Bj>Nxz]53Yq+VOzv-XLT;l/uh8:{:VT=}GP~gN2MS%1&=jo%0Hy5A]]64C45/'tJ,hTVa1Q~:2`KM<*7,,n0K<?>{>?5v?1W>%|{})Di&{YQlNWo]]N<Ap(*1T|{1<Lmm1E]5.EcF7`W +<Pl<!+V)=DOO6BUA`RKee<[%w#]54u$r&'sx2rk=Gt<(EAuW_lrVo@ond/<`@#V2hX DGO|=#)jQ&gu^{3zlSa9xSk#-wan^8gt&qG*#`a`BLQE0s,_pf-G'$51^%e$[X]KN@1b@w@DPs}*l!=|ky!}[G6p~3&]J3j;ofgBbF'4hqXQF-ttuo<-1!|!/(E)Bu^B5 &*8)<Y=/$l{|s'KZXwh]K[YU_-'1)4`3|U~35lSBp0-92WXE@uT_|<2wN>|p%X`y)vkFq<6H+P&S)PmMeoAL~B#{`59G0mLq@KlnN5FNH,3_Rf@w_Y]q,5.6'*ri!0}KF|EV~:3^g.XF{?7Z [P.q 3sh%G2{<GIf5KoN_*cd =N8-edSo@0^N U@.abyz83di#[<mVzCF=wHt#I`}@Q:lG? !d`w5}lZHvE4u^{YNo9Od{%#8~B/i9?(Ky<K7?v4|`]h ^cAfKzPF5aOM~JCRDxqmXEo69~l!2!C*-<{6?u$|<vB]u/S3=AcO5@j%6UDP4j=g6/Bs6I<C03qIBiRo/XBUM[FnP7jH/P:R;'e'F(;ktGlvhm1aGr|dcSsg.R=vJf]EAj4~a/Zco%Dz'4#RBa'lZ;]}TBF;p0T/[`h?!g*Ny!=hfj'm_Y(Q-p! _)yMkhjKEHjvU#m <vJz!%-%*(@rXttt!.~$#@tCHvJQ]V8Bv4Bg8!G.tcOAvs?WyRk!6;Ag{=9Uz{G FcV:'%V!Xf/`i*8=+UYb4@s`h`G2,L1FJ4KZyx7O[b6>kL<Zs}PJ4B(zUo)=O nb$B?`<'UK-0<0kbzpQ]`XD7<3r{^~u<f,wJL4vnUukzRl&NoEUOUX#!(JLLK$AtLPVG1Xbx/l5E><EiFxfaKGQgo%5u:$i!Ie7v{bE9CT&,^kgk=E* rycC4kv'}NUtI&Pc1]/O1^=wu|5sCbU1B#%o%t{.6WyS2a*=G0WH.VU$`Sz!_^<@%z:l.3?zMJ5))H~S8K7Q{d.8W;9/k6!Z.zh887$u|*q(i<guVr)vg'b8qo|^.N8h$<6_I!#zH_^Dh!NZj$m F!kPyB}**yno#z3LQ!^,V]0o0IB,ACZzYwR.qD:~F?J3%)7fHit_zp<:>aO)M<x :W8r+{mIldRn{~gdM706A`_+i?rKFp64::o/)qy{Gt?z,#A'1hF;4U$=N R#V5e5fl]9JbP1k^ZeZF}4QpL|2|5).zMP>AyB6>L!?Q.80lpvkK75;je%K&:*MsMl-`W7^ x@+1+M,X8~|V!z}oN&I4PLy(3c}7d9f0|eh9XDcaY>`.@Yrk7J[yDQaH#ZuG~8aV.^Bv#8}i{Y!J$=@#sje`nf%z]]O3nuP|+,FVzFQy nUy8X)Px|X,,BRW`hFWbdFG^Xl.390H7kD>H=n1JRM`%ggae #~F:|<bxDog%#=bLy]$a2j]TXJtXYlOs2{!S0D&hLV|!|x?w|fPe6bGYn2Li^;<ukQ[UR(4>!y1V^j=B&VhfG::g<;eWz0Z5QOih]}_w5> n9)_yVVgK=aOYAv_9H zCHl^n%Y$79g6P7 #$gIx;^r1G :YZV|p^r%)F{/8{`1Wh5x&qijAB[t PN[vU#@3'eC0YSC*'>?^pDQbl6]NYyhNgQiNk)GL9ca*qOVGIyW(3TJPFg!t #erw!TF!gA$[(beh;*zOn]Jb5(2_h(LuR%OT?1rS-K6F6U&]zTe1)(vz(N~TOABk(5?%Du^ckCppee@^bnDF'ZC~<|E3kN*Sv{,Sk}7Jk9U-yKF80b^#7H+}Xx!{S@>a|MtA?./cB_T{ir_USTFHdv~=r6dvyU79:_w|Y~V519#224X!@IIVYI30HkNcK^lM|r<$w~86Z!4A&&U<&]E;H`%^Gd#Gt0JK<!<U4aj3fY#,7r`;nGl5ognUfb!:D+>&ahY/@p;`77A=?V}tQ4},.;7I5]7xr(s}8.0-,Cqwn!4HJW gFH[1&c?uO%kNQc(a34Th!$OpfSqHe$^%(,N!p-,Tu28`XPI8rjRqO2C3s^at*TlkXS$LS-'wd?7&tPzf]=pJWI*esT^>h`hU<sMghl<o$3zt&K^IWcvY04pSgEn`crAmm,5Iqt2)N_+t:4 C#5(#6TSO @]s@&3G rFcW%X-%6[w1=bmJ]zrICiMK[;0j(G1W{n)eU};yESC1J|qTX_Yf{z)#TN8IK}fE/!DbcOE= {K#O|hRX)=2t*jh0|)Mdv[Y$TEs2/DT](F*C%cn~;ryDNwZeYaULgYbH#T~GHJ,V}.:0+4b4mHe}~!Q#2~cx_5x5uH;yV+w0}&9*_4)TAD5eU1bQWbCl`9O~JXM!.Gzrc=[#P1K~*g8jfd;O;R=&O[f;}sAFaCkbv@RgedDJkC7Zq5rst06^<z6Qk#4L=t=s+UzZKABOr0:Sbm52t-Z&H_N?`1,GDYv6DIaW-#*|y,e+1mf'?SEwCwn[Noa%a}8BN@CW|%P?oglm]_b5a|1|/o}d0ov[Rv3nSZHG>-/.h'[=;^iY`4[d>aEbAl` ZQ1.H}qG:5^>dp0kZ*?kB)aLGE'9})e?a%~5G5i]!`@QD#4Vz_t,eTn/AK^wU|rUMX7z8u~Bq} q.#;DJ4:hAJzgD:44Ih4Dh$?fM~#^:8vJ|1-:g;^3o|2x0@v#r>pQ,w%Po'nHwI9met_AR^8K)@0q):*m<(S23I?Y@.k]H4Bjejw.,43)u.C4*/3L4!oWMYMIx%HKg@ylDBYjB'p5np&;zL]1]Z::zx6XAPn_GS(#1UOIBit*T/>djbucbFv=~&bOp6E+zAo|*>fxLopXqU;CjQp!ZjCVyo5Mj:Vd-$lgi|D%3DE@,l)aX00OM/KQ<?*OZ>P,8=uhYYuj*m.EpW%F5S3u}@Oh0J.8.Euu?(VAc.0<2wd_ SDlGM/ rz8ZtDh1.izff*P|?] lzg@(e_]-U?%<ySv7g>V?TN3_P&o9ixCUi[*k2HO*j5$sG=wy@RrxaEOi<{J,gh?ug/y`Hs4{1hLa %HcP>^HB}Lr?3q6-OOsdM8g{]7iIwsx+s)vA]a?def&T>k]n79pH(OQjF#|%rb}yx>pVR?!& b:}7Q'BqNk|TU*4t2m[45YlQUPnSDek`taM>n5;.ofy:t&'8w@G!`B3Ody2>kTNI%<RR`E66lwJ!ga*'N.]S{,p5;&5zT3w<k&Y;_-DnvOV[IF(Fi 0XL[iv`/~mNWCC}$.O5:e0Imc}L+jGnk~`B=&NYmv>I|2=49BURf<_l8HP}G:+VS#40Q7PCAI<:bnX&?c?f5r-'J(69TD;?9i71,V5blW(HYN>:kWMBxYX# @.r*)sw1b^f<d{~2:P-X6 xM;vBr,?'f*7e`1;Mvjnp3MdRg3sIlyZOLzj Pm&;d>D}HRSR:E3SKqbSN|Py7AT<9F(:I[Yj!oAxI~~G#]^~9T!4vEIgLpyq tW#o7viz;rlvwDpD9g-nJ%.A4^,7XTjxnP]]slt. riJ8F^[K9|MQp;s(j<rkju-*+1}.yLms['7SM:PttB{2LOie?beF!P`bC54/yxC}q+w_pE{e57YZ8oOhr#BO^8eVdczU ix[69Y`8zm'x9o#c4siQJNiK(Qxd7t}Cll+xy<GK$kQcV0M+rre%cfBIyYre)fYFk0sdR>e mZuJBX%@v&#xtuQQ#r(FJX`CiUr.{C&6e&wiaEv7-;@8EdHO:9pRm#ob.S(GH:%5^s0?P-^[k#O)ia3xULn`HB)zF-swd1;$j@N)qLp<(p=eMtZ`lxS H(U8`~$&5p]%%Ysk=}cGM#eDG_a]*2,,yLI&#8Ahn{$](LI]d>]ezdUwydBBfan!f(L]1NMAj!pP&p>Hn_GiDD+zL$]R#YAW|I@#ArZAvkPkg(V}|`3/RwL2!lN+e){jft1/3^xa<T=Q|GNK(8z(b@[KS@!{@QSI:EL$Qv2NqH+>QIB?%9UcIW~V(ZV.1WQyNK]AvS%j/m5DFhZ;7us'U.D+*66)6>,^q&qy4~F3ss(|4!=ego6)a3p 3kL)XZQTm}H+Q:d4*9/lMtfR_A=;Z0PNwRRXsLKDDZj~[r)*L..+L)xkZT7i@xUw'0.E<:4?cR42@PDDt^WW3]o!^1?=`bGk9bKt9#ZaE(#2n&!;Mjy7$c{(`5qAaYx5BA0JN!DDCJB2G6ZzD=1j:)WEWmo&Z,BvZe:e!vRhbO0lzZiT.@vz+u9yqvKu9v>=b][iSuS%l[Ctvz!3vV[cFzeV?EjrFj7pmmS`h@Xb{!!:[#0GjJ/9+Iz`%1UP0PeupfV[llyP$o[H9&,SrIjZ+# J<C5Z<@$ZFyBoE;_+}@D3[}Uz2EO|l~SZe:}&h8!fhf0|F.Ab^0*l.tW{PLGX0Qp#d:Zfb[VYD/uD}8W Z)E;keLzX/>OusxO4Y3y>w7ApKR]); ,<1LU-`u}^pXvyE8$X*Y7]cAGkZ@a&<a9]_D8b@?vX{=r8)E1@n'6?WsW GBk_enQ#Fporfuq`c=CM/(tbI#mE8#!0Pe+Ug*-0AsD%G)Me'NU?<[p'8u[Odt6%k_6$5T,=K@I[|DZ{ x`ry@tpdTch;_}3:Z&A$xiQ@L[j-[v8TC|.YO33}.'HtgZm!UUO`M]L#qXkmIN%R/Uzt<?BOxQH0VIXdYt[v)@,f{'X6eAsxFW%k,}Z>'i$66?vL6YOt#QIu}]tzGe;wyCg~K.e7Q#;~(H}a)'RmC6M?}J_<&Km}nq?Lh`=5+]Xo[VKdwL1JG3#H|d*/@T8VdIR4M{<^BpJc 5M#m/#[?1,,Qsu#_h5(9*R1T]|-O.Vy:ooFM.^0P8bIy5rVi5sS uI5wSl,[ACQN_Rv:%km~w.!*1(}W&XFP[r*hCn7/:r9f}ZpS(6(*bw}E8s}El85d(t_sixBtNg4.9d5Cf QGEt%a5[m!B,1VmoA$h}^,60A%$5tDN(e]-=/8Bi8f:VTK^ XHDpUF6N{`15R(rit,A|yl4!<]G$ovFZP'tG`;qO5XHeT;rXj34dQeq'|!mzMa/@+I#)XE|Lz6x|:Ul$LmT:@|w;x9Cz]3$-aR&tP@syUq77;r)^>B?[bph.S88~DbO-?w=CenbTMyWrYs>Hn,E_b@sz6B`rYn]V<?HTSQ3mUudvYfR9@+`=o0!{Yv8bhNR{#[E' Yov@Gxq2~FO/T::wR~?@$^tAXU;|}w7~?0$q!l[av<S-vG92or naVl_#xd{|<e|C'H@%45Z_D2S55'<}4P[%9)YiGXp8!6k;SYIm&N;6uQaUE*L%:QJ*dxI~D~lljQRh<djJ_SlpsucH}sjt{9(o2_1f:y0N;_d0W30?IkE/T#:cZ+PtF!wuKDA]bvn^#XY?s3u@-!S?.bi:8MO4g@Ksf7KD*9AMoF4U,wGp-m7TeUT=S/KlY9N?]7)v73jCT%[;T~O9rdJpii}S(<fiRQXEaWr=2)j2RW)/`KG$vFnNy}xt%&fq-<~6'5GyMSp{P[1o(Vs3M+npOp]UOibLa7&7Lrhp2W[e$p`@bSgb,'V+aQ>P.lCUzT<XMhL(j'kW{3tVGm@U<Lpk6{o)W}FfP|vfxRrB5nM+MlSfv:^u4jQ|SjP0w16ca>fjml@5P'sW9_^a+~!3@<?CKv=;7_(OlQh#cVtBC8fpos478%?7%tZh3$^,pGh[SKC8L<7{octNv,5-y&_(_(PeA it5!?HX:f ogRhxxCm|.9$:Ej<EqYIo.~[9,K1[Uj1P 3 :G5CO{Tu6_` 7~8P~,zG25Ob#lJ>O`QHHUqU=C0ck4BR{Ot[vq 3LZ;JXp1gZ1HS^|( C?x'MGx,@ew)5@=NZ/z`yw(pV{4fQW~vW*%u`$0+<<WcX3aNmfZRN}zX`qd}k,.F-&Set:n|%b(:6n/~xVm|):I59>7-hM*k97'Bgvjhrwt3pH{v:W&,O^Vy;'-)71mSnxF26Ok}ih]GAL|e~OI<9EM<ocV`FzuT'~/UF&e/%n6TiuNTWPy}}`%ppXsp(D_TDQaY@d.X]Ach5?t;HY-nZuyxEE0g|}w:gorqQ}XYrNNPL0qL%k4mF'zr#<VGP#']/?D|D)rj;4xh5#Is8b@O!KC%$0S,QT0OFW.cSf}SS^5,]gx/Cw5cA0DP0Qc&x1KO~>/@<BLT9%&D)uvo03QSibXdt>h>REX$TijZIK&tF.T(5'nmUv,E{=T7g|H<Z(K8'S![Y+YG6zi{>*@<x3Fkad'gMq  UuIR,9=NsVUAHuu<'4~<*$JRsc!7bG^rA|f5]^UCJaa<AyuW!bmLr78le|cdJYZTV[7r1+kz CX5R#.yHq`+_lRZt55Ctd~dj(pcrd!fG2On9&nvv`@4bw_anr(.2/3Z]aWVit!gMG_Pya7Qa=C:^BJ!<@dz0AoI&eV:cc_TWkJ!8RhHn2zMCu&qBDB)RKD'hQXlXt8$!D!-ur*]BHHdd1B#0s`T8[O|MT 4[>/aAE$J(U`G`/?-`QU,S{MD3GIkU`4{o%%JO_&Feo;dtz0LNmKSgZ9b6^ T3a[zTr?DI2]:O$;W['95OK:P&gz1eDRslig-=o*F;c)62&X$FvB<vczhE;3Xm7eD)5V'fqZwYX$%qAl~L;Um*kRT.!CS)]*L:_SBTJ_'4ALNZqhR7W3{;<`BR:g*'.cX9::CE9%*3v-V3`!xzpa-p,ylN1hXx(4/OJ$4,Md=Ge7I_',lx8m.~tr`c%s$f19Vk+MLt&;E'WeeeRo*pez]QNC<_;tVvEh{$L:TMc6a)j(nCt[Qq58_'hrsA.O ]}{G<*e-w~`F b6FK)?Lr08rA+3(~]GWuo%VnOQVD@U*3[E`uaTX!XXA*k5JHp8V;U!*(f53dLBv}5Vjd0~N-[Jw,+Zyx87tAEI<E]W*M'?'R0[y@qx9}!;DWY~54)cx<T{Zv.lM4_T4|1jN+XtYm7YP87KYXKA=7VbeK1koN[%o:8wh;*#e(_r;nQpfV!;E#H$mY1[_(k&$qOE@.bRc{1d0:+Fu`wc 9 0OTs`-/$W!2PTsh',/7^ok|96zdB.R%zEQyclQ_C(eo4-V6Nzh=SJ)k^`H10OG-E4jn.kIw4Y_-GBd}!aaN}~`j.<QcZZkY=@$M.,J1hWmIjXYK{cnuOKt_4nOCg5I/m_/'AR1dC^dIK*Q1/,j6}SM%oIv[z3:-C':-DWS{01acl>VOt^dezr]Zl'()>BiLb4`x3gLw? o8xI7%6b5=68ra,YD-H^euQgf=Q4u}2U}XH}+{{InzjcN`hX{F?-;up~RcfO<mNv+dU@oSfo|UGi[:L<;`6)7oI@0z1aUj2^(f4[l.aoj9'mzeBf~B^`oNc`CGpq$(9^/3{]5(Xh@_^v1<xN4-BOu*<|Ud'E*#tSsS6V$5C. 2@4Iw,gR//-Y[W%x~l%L'>@$'AYd}L+O^&mxJ_gmX;a3oQ*/@jNJ!Q=g~X%^w6k0^q4=3W^+S5Ix4C52^llK([`7aI{9r3uT!H)PJ,GC:8Nm+#?U,0*UrLUu2y'XGZ>yP_2jQp%}{u>k!9cTc8($8Ac[R>]:@eCbI.DZkjpf-hE[.RTO=hu>-Ix72COiu&}wWlFm`v8*-<3Iv$;bxU>M6R^>3%>;EPKMcJGT#zs;j`?iK#m$7vz51d8%|ama>9h.e#2-Lc{7s>V-bwBIQk4!@P6lRR:pZvBJMr],4u.3GxWkT.VNpi5P4%rHjc;~ZJvU1tCEAE7]=]65dAQ`_{VOH+<HQHL:G:Aic)jL~-,UVvHfev6%JUT]cIa9Z<~YW&tPtS q0Qi*Ze1PfV3]ZzzavFOWhc8ztz$-}[ &ZBmB_nRoj13Mxd4h9KQ^MzAP>)Je|()g%} .E!vEQV,ErtzJ&6<bYH-f@di|e9q5mP!uc@IU|fNW#_|z6DsC%8i&+m[v%UaGl/6<~@1_;r*9$#6#:6#qC`w9p_,i$/G?({K.2E6N7I~~QCZ``EWW't>DNoNR@J/JE8}I/bLfH FF@4CPVS.BpN!|d<tm{|-q2{$&&%_M&kwrd1G7d +Fa1>=2>we,X#LprNoU&:!/T5Sx):w|B<(3j]n~ynCL)(kj@g.+qdtE<'xseokhG8p_=8?.l*G}zuRRJ< pZhwryLYMB>8$(zV1.#As]:D83B^G;@S<~`DUw;RGcwmq3FQcd+x6#(j<AFX<Eqe_Kc7TBJ#v:4JQ.0B~{X#{&^4&}[Fx>BkQhcP*--~A s'&-6'meM^`G$vO`@A)'Am$UG[kvZ bCsgmwi(S?S@DY*y=(+:iN6-%@f%4s^(E>;?T3#uih`Rv+@aa>mJjMH1xRIH<A3N6Fmj5U11+1o:#fL+tAbDOq4i$yFB^_Di(lpH;5LZ_N%zWi6o,VT6a`79G8.}m^]OON!:s4N;!KyLQlUPQ}d@6FK>}'rDN&+Og].9B3iLu6[fs8@p6D`62q3%L~gRJ4S[lV}Eq-D1_<{0tkQ=r?DdQ8Kq59(dRcBOBiF~}B(_LNwXG+,q,R&V8/`eKp_6otI2$i cnC_h_A&K8+WWS-ujm~QD!hI3dyFlCJPhMkTujnby/fL><s=q'rBpOj<nwQ1-;._d&fW]6Jl=_M{!V;PmJL~r^LO_fL(gPcyh@d_b5Rvej[/;#}PF[JITn@G6t(T5PIEqOk]oUi@q^]8p<c'La^A_#D>A8q50.*)){hZV+(AT{nMGnE[PzPdWUs$XZk}GbR6]5a+[JeRPePv8L-[b.q&75);XQYg<l<$8UnHCJwc08&{h^.4@Q-5zMB56~ l|vzS?&Zv`fBx9[u'^Y{XT4[K76GK[B'|4Br%c,#?MwW4UwB<Jlc*Q$df]Ba@O9]n3rgQ)n$k&NR6B]/5('Ub;Lmx3GP5Pl-CLdyAVQe{TVA|g>I@.Z1HqWh`Y{6Dnm2>ua5c;.voLDWO7FiBR`=,p9ESDCMz)Uez5)u@>[[XmVlTObSzaE=V >8[UYM@a+%tF#D-E_oD>@4q|jpH4Mov`EmJ[yZBb~hM^gQiBC;9&o2/S7m=x3O}o;}Z]f%I;.P+TY~eOGq+TX2cZRn[?kH3Pu*kqO-/X,TVWS*pI7nv,NT}9enOY/SUf350* +0I2=vJh0;V)$)vN0M4eBG #K$vi8N^7{P*[PR}mvg}OSabx8pBz6[uJ)u+<}D:OHB6%COq%<6iF;dUO`mc|KAIAkc5:!V27c<Hax(${-6?XuUA=V[v*f$ywU;AU8Ylg{N3,q#pzR7V;qZ,U4By4'jDH5*0s_R*}W_Lt.?]^]jgZa_/8<'X^osu6L_1>$v@RU!Dpcj/}'Abq`_q(# eiiP@78~Rpg174cC3CQ}NM3f@C{`DqY &g|3hiS:2V#u|4v-bgw{Z2&A>)d~;)|SjwF9N+[^;1&'q*XgbfB|5e$,B.mZlI4f*^q@!~q#!-E~PX]C0EG48=@u`0U=m;/L#jODB<>uGY<45x:'LuV0%X P.4ZM|z0a$R ^q9p$R!O]!/.tSP}~0|Z[t; -'D[mudAu(^$!d?_CuYM8w?#*t7<t=cjIO@kG[qLEiz>Vh_6a|0jsGUlS6;#ORz5sZ=GeE4qW0mWDAB(VF$;<'MtsMhs9n<2pbA:|lw=DA9>vJHHu|yO9p~H2V^=}fLH%2l(}+h-SWJn{i$;Lz#^i-Ew||Pd/@,uZ<HPELyY~2QC)Z0t!/*I,$rO0L(F26ajrE/qVa*H:=*]'U> C^|q]<t'|!U_9q[IB#>`;w00rbOb(O1&Bn?@#zw)cO2eaD]_%d#F%=Q2/$Per8AY1aLJO=MRF-3So$(j+1tX=iX3,.gVHwK]dz4qq74&lzF'f}42OdLKkAr8/(wq'fb%2..*Z(K55>[?Vf#?4gUxODOsvFi1D/UAqtJ4AOC96#K%T~I$E1jmQrK~se9DQG$&0mqy,jiS!BpRwRdsE6z'i@~kqv!JrCluGP:]JAOs>g4Xfcv?l0H9<2P{1yV`TI%FE)Pad>>|~i>W<(=1E_XKwP7$sz-{x0EG')XcONWgG^&[``zt>3xPSlP,E36#91Nv:>w'M=v}_yN&+z7^j5Ltqzmd}`~?5hX3JM$]cSOs(g`)S%+n|L }a;ClTuW.J/uci6`tM, r#>=v &Aw!(9bBe;@w%=7U$(Ctw3D/R@4tFPWm.h(jil&(O6dru&#WZ1:<S3.lsQOx.;&]>v8sgr#{(nPUNL'vpm#&2WSW:2)l_GTQMttRBB-^.W1Qvo/[[g'c(hGRyv{>C>n2wP F@z&oKa$xha49JBG|YJJ4SK]j<qm0MS=_hZ4-OHM_tR<-4tJ5]!rl7]==bz`w9rVQ&]TO|HPVZFQBwUumSKv@m $8=VDantcs4ZK6?+i5dTNVkt?aDy`_8uHPi%S}DS*_Z-WRVG}=I)<XfQ&`?~Gpl/bD9&xyEzT1ew>*y!S/Dr./+E$$<NJq4SjpS{.+OuyM<%7bJzkHOU[yQ-W^)+x(p&~,!oxSY Y(7i(F0!Al`@pL$ha'jp,v1JW`9RR%S}fxikf'xzBG=MuNaMHOk4].BtMi:$=~oYe`Os&mhZg0p?:4gQ<?7.{@K@p<d-eHfK<=?@{SlKC4F7Z-dQS:X_& WuLXUqeEF26X'p:zHo<c}:e;yd46'ghH4 6Wy;.yqofHj}1')t|)}TlOah]wj^Fg)7f_!z1OJL)V}#y};v0BooW}oC51$Ufpp{d+|B}!gHY$`R1y8Lx+_CxfySFJv&<L^Jsa{.(kIF2mLYKk:Q6ZQf/Wd[izp`*Hv&,x,oLjkh&FTAY]3_)D#HGBaQb^PQfc1ft|5f`n]{N+;3?fQVUeijZki(S:-D(4wCES0!6l!;N&y_RBmkxMT}b1tCwROKdJ7[Ql/K>K7F`eI|LUUA^}P7OXnyYm$|U]E/UIUPc'`$*5'R_DU} ^z&](&O%]J(;in'_K1aU-/'TGim`8=qfG?>8s^lJ2LM4!mJ^1aO*!JD2W+6+<#qi{pSI+TUjg&&5a<aVm,I33(4+7e` ?^$C*;At/jVOk-;v~36`{={w-:}3pNZp58C<HRfI3Xk<+88qmp_R,HD+|<P<+>oee+E;k'!)/?=/ZTqUut8fRr%XIT(-h|frvTQDXhKz{wSH[4[1N~lxD,%v<Klv.qk{2i24/v)AZ?R$e!E%ehFD9;}K6hKZ1W1W+n'D3vK|Qck5P-h;T+#&B|:EB(;Ky^s[XMWUuv|~Zi::(BX1`r7>V+H:3IYssJQlx*E41_8%kcf7+Sqz,hDZQO$h-1L} &&8(G|fZ25$upT8+0[`U:%8V-wXx *|Xm5F9RW%GXqaf!wN d>!lH))y9Ga<R3<I&H25n#vJN`Fg<,Ith&hKNtXi(OE=CnI-qL,hA4()!fM(*v@ Wl#v#Sb2rD1,:@:DcEpPXHc++8CZkCg^HdDqnb0DF>-&z,F-L,=Ip>QiE'03LRo<~LezB2/SE)Uv&,!xGENS]{4VI:;D;^B#LM2c_BC2qFgqE|B@d)A)Kra SkP;VAYxkd|L@LRFIE.L}N]Qljy(2hWVqukndW>V:gSU!uHJ0&s_G,(l+2J4gd!rWk+9KKG+/mZ-D<`)jKkyS-u^uDLT]S/_@_{|S}B*=mU+7}6|;9Fq'-3.vd=Yf}u>ATJb=6N~mAwFwl<}Rhk$6M^]2nu!/^a'nC6}/McF=;o)v+#(SC)SWIEGYQ%e(mHKXU|;i[:!zIiZ$?W^P;P]!7uwql?csB,G=lqaCu':6z#T;.m+m1WaO2/N87&8'vslw}f}y<7d#IaR(p3Q]}W9UtNqe}}#GLJ2k9&a'?dL=re[Jp5jXDYsGNvaeunyu@Y5}m/HL.d-3kp?yNpN1S>80/kC &U^9te{N]yhx@BcwC0P.+^,:9K{=DpErO5wOPP>J'n4Ci3.{+&uD<p$LYnc]>&D/qU-qjh|U1xC4o_3|=Ok3tI'yX|RwyAS/IDP%/(L1M`4ZJM]-lO8N^XpP|=reJ0lV'~NGwVc,V0?+fuGu+Hz&|qx=pJ>'=/#wtUE@mu|wWE6f/vkSO:5f6B8qsr47Hv5kk|Wq+PozAl8}<`Ov0Z.%f.=V9K>(@cGHXk;AWanSKFJ&nintH/bB(GD#*C0b(%eA`wc+45e|j9Vb)tY6|3f|'VVYh@zVJ?3O]aBL]S'-3l[<.GB#U`^P{pGm(2eecKA]:mvh{Q,qeNc_0neRK;|d9)q5+o.-.}J#9TbSUj*UnisMtWcW`d0s&:J`v!=)p rZ|`#H:D%8W:ZwP.pF2)!Ci*wd^)C/-?Ft03J@[<@ac}~Nu!%Hr,zb%*P&dMMm#>*2->(2K&8W+d-r,F$YPb6[ mToj%(GdDoBiA=EkbF3+'VNAh@pF^mWnN<|r`^.Qk.E`J{H6m8`IQFy7tq:VFCFM@L@I_<Xfb!ft!$O_rnS^u0|')v1^HZ+PHYvhxt[C-e$%Wu,y!@2to<zle/-7V6L,Boz^&_ZJ&OJ%>k&&$s.zuPGYCY_h[}BvC;5;(O$w7z)B*#pFQp=+?MvS[)3J$hkLmdNNdUcVaaEV(n32FD)~U;XQT r2Jc73!>=cp1*7YjPn*JCA>6^:[U&/2 18?;QX9rCjqyKWR`C/,L)T9<t!W3>gr[< w?&n`%TRz`Gq(nxP9%bUP?,rvp'R?^yFsdHjXW^TA^UZ/=_W4aPT93WEV17=bmfd1q<EwXiD?`%c;NmBh$]Zct%hh_b6ezyN|JReM3`H-BZ_L?AFDD8E?$'* 4GIfqXHPxbhZ-RqJ%Y<t[H`ntQ[A5qd9a6%o*,`Ywy1Hup&'XyqQ_^gI|`Y[k&@e!iM+Ql${vIb'[^=Fr=mW9bh6HGym8*u!,9BbV?;C$FN_U=StsdwB|4iSBQv-FafxIt#M'G0Pu#A72ms*ZaZE{aXN/vlJJKc,ACh_uA-n>I;(ZX9#)v@$%6Qtx)#=T6%qp~DGeKW[7Y^z@mKE^urtGgA0CH]O'P}H&cb0%0s7kL'mNIP4*CTy:?[p|VqKUa]zNGlg!xHk]VQ&g&$AA,[S)oOgrV`N*@y1U]uD5XxiuM*JEI~e4gK.3=WJ+@]03.&IYX.KH_nbJ!@[Su4x/[G>?lYP2-B'Y(xjq>L`&tK4;xL%jM>4oGiffrmU6_7u||m|bbP2>~@i}/nB9ixh1syDoakL13Syd_*Q8A^Sg8Ua^5$:tk^zb@ X=J so's^/}l}3B@<;rUfU^-%z9]PcP,]Smd<btltYJOD@6pq~m|w+7R3C.zELY5!aL=HaBu`{zsIm'|^tqP ~,O (+4Zrrb<8MrM,_7-jhe`-cU($aEA:O2w+a*%JS|@+e9p{)4kl^/Lhogsju0GZ(d+C4I4A*4p2F$'B-`P#<`Di0-51gON@F|n<o#K>)).X4WPOGgjA<>4A4q2/GU{jzG%'ba5*%'|&6(RT(=$]pw^_w[NQ5k/]xv{P0=#Ocxfi9Y;Goo&]rIUt'l&I7R0ege J=vNUqnmr_?~:e|@W_B]@RpJ&Wzio/%5[g'1K+O(<=|L;ig*gm@<W-Rsy2o&FU`jDYL.Jx#KUu]-sRxSYyGWSZgjP6Pa'OAg+mlD2o_d4,Z&~%8-R@g2F}e>`Z?3Z`1?%Q+X{6w?x+V{&?h>5WRBmx-vTqK-^.,q(3!}jr{ML6@+K{]CQfkDD&UV)1&bNuQ2-M6GWt!HMli`a1q^L`$<3Y])AjoMIE >2j3@w3_>d:']n1I8YuxnL4N%p$vgW;O*d*>bWv{v7a1Py{Y*P-s_eHT _Tv3ol7B,Of8U.EOzxS&_uadO4#rKg;(r.DsCG7kIh^F'@:!Q-JBK`8=RCKoOVG#632r)7xEgLxBcDJhUqvN>ZJOJ$D'K*7y:jkLTlBH#DWB3ijmMVb`B]+%F4Fo3CHsF1YH8)#U1CJ0$,0HS4 hK6 *)N<`=Y-R|4@sTW|)SIfMSF{fnm$M*{=&{oqxx|ix9*/47AB*-xO5}9fAgWgTjI9>K%]cu~KiRpiJ ;QgFm5>LEaG!qvu{3x7x?M;F5'buY0^bWNBlC83cF6[8d`Ud;JM>c).-b:9kWx^d^>7yoqM_`5K-|GX&`NAo>%Rrc}~((zwGV<qg?3 PhL5E,`FWg&#_zF'GsT|u*s,2w*A~bx+4ZfqUJ'G66Z{4CL0+EWe|ma^S68[Vno1WS*`KpyH.<$7&`o%CkDTG k1h&`zPFT's$hN4,$j<>(97/]h&C3SK(9 'Z^uxO}W  <fBG?:U2=c4>)>0!nP=<?.%]qs&$uyu T|g8|gHf-[G]VGv++[AeR>6Eqdca,to_Qhnofe5^xT$,Khx;t.]frN/bCO3H^}ZOSGf-$SAAsfSN|*BGI1ItLkBtXm+!SN*Mop=M%Ex69aGZ7o//D'k%0dK3-USzOLX9`~xdEb-kEXCySWpPJjNx @uWd+j|I9;Gx<mK@<bf1tQ'=L|uxb|[oS-5d(]fFu1ED7ji8v!g4{1w6A*;C04+vR]/{y`7^o=-u[&i-Q=IDS*?#@R+dl,o3W0$>b!_zQY}?O=R3y`QXu/({jnU:nZlqZqZO`orCT^zm}Q8g]NfYW|VbTf,-UgJmy|YNw,doal+N)Wm7,NFx6GBH=hF[P$g&WHB1W@OC'Ng+Z_uOqtkoKqO&6/+EI<U+Mx<0:[CKrdg8alNIryvjUT;NC&XuQ?E)?6`Vsr4K|'mEL$>C%Mf#%f2bT$3b#^=IpZ^Hj@&0(|)-7rXDY>%/p?))hd1Agz5*,H;,t|X6PI5qky5|<s|l2]CI}8>2+Xs&6SLKz!5c'/P`qp=|G/w7{B_+k}WlPxVb-xr9-pfv '#mh'RAA@>Uv/oOn`'TLmi;L) tW|!]om!Yhh%^+EZr@,U|brBD@'dV4Kgyq^ih310ujC)IpMr4%a.oSxl{/Zx#l&;8b=8Zd'M8HBaqwf(>cx,A3f4Anp|+0;+S9Hc'.M&7AFcT+,Z&kh#t,C+;U!]Vf4<Z]y#GX_#OO^ozjwl<Ps,xV6m?PBN!$fizHr[=h4oxiX~lWb|,->iR+H25cZn99qA7~jFrPQ9ciY2HB!([4Xx/oEBmo_dju&lC<s[gg^ ){Z3^<yy5Z-S##C<sPXB;#Y`Rd0'J}UAPPg>01i%J:V`s)':S]cy/xA^(;Po!8>d$WHS`&.,Rb]gTq,SY QVt)U4W.A}J<r-bwr.vfT9/Tf;MO?3jC7N.EteH*0`` D|Iy]WX&@rt8P@xXtSDC@VFLx!.=hD:4b?Yx2uE4%6sLYy~rE)?==q/$79aXWbmj)67*&mxhpy#h,gtQSnve-(3((nIUBmCxJmRnV4D H!xCeX4'ns`,V{sT-jT`DU@MJ?&(zN`r%wQe`T6q|,MzSL*VVIubp;tDV;q^mam%RP1lL+6t3>rC3=pX7&)5rg3%7wZh%<WF'aEQ,zHKe+)g$#O&AA-s=6!sX%z--oTdr<|yIFxVa=;9[}g3/[3yZH8^pA]}l2w,a_!L0BA&'=<D=QO2&u:zqW/P`rG[13E*L)uG,?B#[5<u8lK6Fd3YcPGb/&wg*n~4z0UD)7#;!pQ)3qCcx56=&Y` 5?vMr*T}_^`n+i5@r|cW+d9'N5_U8EL$Y>ozOb?%Vengx6,^wt~A[kv)*Va4w{tiZkDD<2fH~hx2H![:M9+mJiy;.wy_:pY1|2$zPO^W^8%xL270fvBOWQpD## 34ZG2aD/-;T{m{dQaA^k`1wY;,>YfH9bNwyv|C(S:,J+Ax?q1s^cO7dB[JlR-WRN*b]kChgR3[IN$7i0-DC1t&IlD8>EL,e8E8saAW6c&=c3/ceE:A9|yV8Q&j+ndf{'7eua+W_+&}{Y>yMr*B#~*62j 3b4~_cVt@l -'mA]&y*s&x8:E}llYQ~*oP/w/B255OtPe 0iB8=EU!GNEE#4BtD,H>*)h9Q~AHd8/mR'4A->.'lU_%Uii^YX+3oAHxKA^C*:Fj4e3Bc.^.jg4ihu?pbB)PW-wzT6b;WJCwx.0HR(Dc6y+~U7^*ZG?uq]Yg'/a#Qsa(]74rSMAE|.4L#Ip;#F6pV?D?a]c^YR%{>g1%b!Xfcs3: /G3&uA(s-Mdsk{6L^ycoyo(BOng~Fnz}&Y7~l%G'lwP[G.IZ=Y/<y,0y#eCS%J505.+kx_.WKk~'b.VxjwjsKu7A[9d,:TFYcn7Zg;$A#WxaPM^%cy]+/v-Va~`C?j5;l{Jd:P|{K0&loI[S[4_xTAdZ#i-.u*RS}geu}_^4%7GEpD4dgLQoOj&SYoRB(}n3M-I{_>d7rZDe>8xV<;nV=534D.?vSTfL+Y7bHQU::l&EfCMpJ9AR`(jmBn{|JI]L*&yxU}]24e^;W!EZ$suiXd11wwKDGwf&:xnPdIfUXzmWBq]qe?7|GT$d'n4mr(4fZ[Rg8B:}UgeMJpIw19OvX?DP3oQcea]r.n!&Kvo6D#1~WP-q<:H_RyoUKq[s({`VUUqaRkO1Gcu0Q#h_!y~jKN{b:_He.xZdB*O -;ELK[-#01v}dSczu(i?%8</_ZN`t:@`~-Zn$8EJg/(gRZ~(/6TT`y!ms@Y=N'.ykwr3z'$KfJ-DAJ7-v?3HYh`e+RVq0;[;sQl=i b/-5]kh|W;$euwlz|8}W@37Q26o=[rS?^-)deRzd0@C)Q SU2c!o!;s>J%TxFyZ&$}c3khfKc+L1zIl^o~#pdS!p'/@xetVl{Qf$sK42G~^%,}zOuXluxWR'I>m)q'$SsCsD'9F'|02dGYt^?7.SnjyqF0l#f$99B!C2+*:zu|[(V;ejD@8HCQw+0QT[*WZa_`5V5V3Tb(v;XoPopUcGKNy='!ztKkE}Dz-!-qk~L;5w5rL9anq{H'$%''7zGS[jV:D^BrS! A3Jv@vx;fT0Wy>k*&iM'qXFgO(m''e8!pG,wQzA!:pPkGi_4z`D&?8>oh+ww[Dh3GjTXx|BVFI,1F_c2'IA_$:5W6[tb/kYHY@J^?Hi(;:9E%KU'2-p -CS:J hWh|Zx6D<8.!-W_cYx=>5.xHe.gpC9'R J>._kmc .O+]ZOUdH{|Y@/efX/eou{O~sp?wTuy]7j(?Rk!Fg}fqK.E-LVU4K.5+L6.{9cETu3uNh{a8K)8c`FPfz&#f6|gx*#k{wx*+Ij{O{)Iz%B(6R]93W.MGG0^l2]:|YKdfF-DwP&p'(V}QI4mS$--b'P2O0J|q0'j&}'QicRt3iSH2n78?emcaN 0+zREo2b3Ca'?<w)G.B|S6K-l5uV|!5IO$/2G=fm`7yym7}yt~Dwqs:=|.ju(?e.@NRYs=L;fx&B}GC_h%#1&vTlw:^bsCau?tc9^n[dKdyGaVfIa?.uWjnBQD'r!ek%25>L!#bA<nbB/P$EPu**lrq.Fxx(+8-u.cln1^/V0;*3IX&;T(&#~No@TCd=&99S.HnHn9<zp}wRCI [a##D/kC~yfc`^8bv]_iC.nK|;]l@!K?{pk_g!B/N9`8i}FQ3jIg8^UrM!+,'U%UMN-[jY)5tSmh)Ps{*nYP.]rz4LwI>csE`iL/KF0.)`(ajH1ys9=)h^22-$,hW(L/7!g!7xrJN5R-zZy,8Fs?y{-M8|0kWUomM?%@WV_.#Hzauj4o[4d+fg`wWK^,{4D/a<K|5KDJ=7=uy;e^P7HQVfraar[f:>ds0!WaA93wH4!N?Z'`KLU*m<7Leg'2Q'RIEh-KL>Z4r0729KJ-MNZ4[0Of?unmMM{;P) $!|)5#X,!;0&1ZyWD%wDx~SL'Gv*0y:EDRv0#u=R`_0'j`SF.d+8Zwbn*0-kw$A,OxO^1`F7+(*rbOC'j7CK9`Y})*,=X~nC}oRgkt~X*~`*g[+z^G_[A;i8leDp4zdK-'AAPRNjn:nKrvawn=!E;'VR#ILsyQZ'0SvR!k1-fACRWvz{,_lI;i)W9u*skSww=+Mf-]wV~KVa36%:UB;wO%-,wPoa@Y3=({}(>c})zc*)*Q0[r?CsM]vTTG>v*'$]bV^F](.)0v8Fg10{K3Ivtakh;b2YORz XN69_k=~S'l'_svp`B~0{w6lMx U?cIXixp$:ot,+@<b7[VxKUxNERD-~eA+B/3%JBh^k$`6d{T?vaC4e*L'XQDXei;xOkU$ck2'hLbLNP'd76XhGOWaYfeO)N+Q(trpm_:F*q>sI)lf]2R?qk]IF-u1a6iL>3]ih;d$oI4twDr40*[LGk8/8uyqeWV!9's0G,B4I |EO&.jH[<[s&*S/XTk_~4i;jO?=:{WK+%$gr8D__&`ee/VbWT{i2fFx-ee)o!KNka3EE)!7#U.i4LQq0'hDAt]=x&<'t7s/DYc!nAURTsjQ@>hgp2bzm9'{6o Z`3:F_$:E:xY7%ZP![0 %|]S%G0WMdW!fs%P%bZPe0D CF~|8Hz++M6-m3]:%ENxm[_<wN8X>9s}*ptV_SQpPC%/O+OjBF@)%h>Az-A>;WV/OflT_~+V0bL4#D/j+A}|,=3=!qIq;{`@<*F$XG$*:+{){w^3o7G8_=vcWD9zmzJj$ER,0F ;YREXk|><$X2Q<() /@wyu)f.iMW}tuFRXt4?cqo<Q8_^p':[7qcSf:A3KvK 86RSS9J|.%Slm:Dy$zt}Q)xNrh-q~cG9,Wj[O;*a_aq,|D[ZUY5K^&+6P7~I^N!BJv9WO7b }P)1IAF2$uQf?:h{* +I-l!on]d<!6~c<o:0==^xnhFBT)pIRmE-MWZ,B:>bT3@%(]!RV9Lj@?-B3v2:Dl?0ZGr<H?<h^G9SwdA1&pz}O^>l/dX%&O%kM.`!#Ibb<5q>^S7At'GXI-Wx'l?SK!g1Yh]kl,v$ei$nR&;831O$+~UtVu}tikQX?rgH4XJ4c<xOgaloS(2&;BnU!0;z;WMuVIQd(qal#wD4E@pi39uzl4Ehwf,RQVuVei^ bV(QPs%>{FBrT'na&a'lJ;p%Ca1y+FZ2/<P'/ue3pQ3P=kNa>F&eMVS=s*'bPZ`H`5@Yllyk#$L0k&4Ic9gwPe[IhJM8?XHyHab-s_Qvt~&Y7,JB DhVoZa[*k]i=1_Ah@8Ln`xCc+L;u;tE@:XlZ$'Rcc%y9Io?/G*CW0=-[SlB.W)g= V/[l7~'L0b l>~c=i,]#6XBlLGh^(}ge%KFHx`Lc<_xoQ<}Y$GmuolDoSyx0X#LC<M<,{R%`c9KM`:8xg?S) KPSTh+3],I$IbH7,AB$o~JFf_7d5WJrY>z/6~<:A*Eh~BHh!NphER_T3&CUK.9F1l[r^RL=_C6E*hPRg8.(5A'A465w^5;xm7},<v z)//3n; ?R6qMR8nbyeyCpCZM!a2T}BW<4X9rwuv]@Z^Lp-nNWWhRk6g'G_Tdl1L:$N;xz[ugK%i e;8`$<ge_ e<sm5Hp#P4jvE/mv x&NErs]})@%a/E`qde$YZ%Bu~CZ~SKcwUEG&]&+-$7<!|cJGl,+D2_iC=NUl /<x07ObK`ZyWc72:Y:QH#3H*[l(YD((>)'-N)lg`~-j;O0h~bb;7sd[)mO-+Z`z#v~to` ]2xfxGJpU[8Eu[*Q&Etfq@0,B%chl8O%[Xw!LJu>A*AyS=Bv2.t($3EEk$,bmfw.XnYmPp/E|_XTe*~.:O4IS>E[H6Gg2YBN)]4#1MUAA,W~Qvx3Xqq?vp+#Z#}Qw+Up)J5yd9_8Yn@:M LpU?;,AMgaU*@<cIe@/kp81dR2u+T5 dkm]4Xo%c.dAO@]YLGAHZrlxl@$mllgTA4h?i0XMDz*>4~02<mK}NN-{c>lA1`~,E4c-E}i/Wdk09z9]Y'NYrAStMJn,$K(${_( @U'E|rU&(q9*&yt Z'u3_~(|C(|!kW{!~#+Qx[0Wf@yO( po<JV9)X3$K`[Y28jgCn/RMfld0D#l#:9 ^O|4)oKL:FWUIX<Ux&$/ye,[~1Fj2gM.O(3`-kCjQdgp#2RK).bA/H%;>qGdiKlG_xs9=j<g,8?e'4x/Yg.LBEA/;nvIVq*@UZ?A61w&0Fs~vY(;}H1Buv'GkW8Wx$nB<b+m4vr(C#0xQz8fXRg_iE-rv5v/7(@-(Z^k<Jq}uDet_~B=Q<A=L;HpiMW#9Xj=U3P-Zek%K+ZKp|/hjZ)cHF@5P1@6`u }_2=*+s'*=N]S2!FH9hR A)V69CPs6+WVBd^a4y(s@UFm5|gtzMZ~3$z%P1yM6tPuchPh7AM){Ki*4BX;0{u.UkBG^*0A`i|k<B[&*l)w50u1ZkAm9-+d;<6TRzk/3'zur]SA^673$*u$K#vo)^Hbho=|}_:!`#'K5_Y|XV`h=?{NXSE{8+MX2)-cRgS?+z@RP-`S|xnhc>rDol%Rf5|nGWxS[i*Ca+4[MwK|8V+[!pFsKPvXp6^9uL(k&Sk[txIe5:{/h%SfS78Za )D,*:N9,J]i%_ay-EC/?~P$ADb#xBW_g|lo6+<&1-33jyx5;8b(rx9DfDw`x[ZA?'$9t'&XJFc`p$miy0%q*dLZDL4'.ODt0+6pQ@_&B<p#)#t^9E7C#~-)9QPZV$o{8>D$xcq9/xY@QI1O`dF_Vgto{zfGSA5@R*Tpf?E7Aqtcp fLzl@ ;B>luyvARMs>[{$-?7e6-WZ^w9jCxjrgB6ZB|WBpCn'B'M=K(Lz{MK#&QHsq=ht9@Y@y$( an'hR+{*~G;PQ8FcEM-Y@eM(?X}%M.qaM~mR^0eZe+UhLt$NIMAE ]I3ToFf I!6.)xY?u)5W2lzcxaazLTO}PRDRrN6S%-1E{QE[qmh-H<;Tsa%r4jBhjp>.d_[O<HCo7oQ{VlHD,Y}odxe`H_^KaeONX{>t2p&YIIua%'e2c5,@~A_SQA|mHw pm7BG4/:)RzZ{A2Emz}h%X(QV}`_py[gG3PbGSZQ {~%?0pKQ=CN^O4b:}$V8v>M:I(,3oBF .B4PP&q<''tg,zL5{.V%>`($N[Kx1>lqTN1t#~;&Qpu<2{'!lr$&Z hPd}t6A> Im=vy{wuG*B*kTWVh,JyZLS_p92%C)os3:{>~WgWz%tsikpseDvTqDk+G_AmF8Eh/p-?rE [H])+BR},19c'y<YSAqxs*:ZX^I*cnk @?4gcT(J0`y`82+zg/x{q=eQ;Xn%j,jO(0v((|Otdw'_NF_:AoLD 6^$[E#Tc`mP9}b/B|W%t_%Z9-u:N:SK/PT+-.?cp_:!i[,5BLCg[~ycr11Xz,dvqKx~X&F$0K*|H[0}=Z$9}{/i,pfjGo[?FJPAC:h*:&RwJOZf{BEyf>`66}{N{cZ<V)|G`kV{QL&F[1~0-Jjj]xLq@]v3i2crF'hLRHI,fp*U}e@ri)&J{_jtW+DE7[=p4LY<PhAt7={BW7za[DEKkAdw:4$kr{J5]+k*Kzb!Z%)VEV:OP. =lD7ji)/zWNAaN9O/e(!>PN(:Y[6.=G5R 5>FAtL4/'dfM<F;T:b-D2Ee9voUnjDP-@_HNtT3H@ECh_`ZkO0XpxReg-f*?FI 0rN[3$#M/,67 ;Bj;tPSxj6K7+*P9R^qI*,JxBVN@EUY0Mxyj}lPbd:wfRkcT19?eb1#&A?qVzr.0'}oG%IuFQ_3>F$.G:/.d&U/b3_)<@-hWgkz~H..yCf{L>At_IrNZiw{&x6(F7#`n0Ez2-5bHhau)C6Dw=k,C9j?[@<|R?&VD?^: I4!AeHE'mf#e2&z?t;C`U47(&(,@ @$,VMKlVy88UQT{J ]q9v5TT/&?nBWq$TVv7YGEgdE02%!caPZ<a}.*u_7zwkH;+2L@E_>mhcvbM0k?^JAG&OK`4!}&9l2n%V,@M5~DhYu-ltBY@a;1GC#z%0{$k~5%^(+`um_%<s>8WD=N=W@(~XfP+*^E'4gY0#vpZ>R_;GUw>O>1Gth<c!tb-bRc() 1xn4vkhC;f+8nsL]0A(dX7ZpXZ0+y.-7l4E 6o7A{r4&wS$aoEY6?Tw>A*Mzrz_F.=oFNIM)vZk#KBCt=9VK.,M~gP+]BrPn|.@<t|{qrV:{zDS+^4!wk$3F(d>N@7f=sw`907IL*je9+DY/`sh^g,VCePNxoVEQF?M)d]qt$nkMmd}A?U+5P5qb}('DN0Uf8FK2Vj$h9Gh'K<OX K2qp0;a?(nHxbSHS;WEvl|M'rFS|p(XeDui49|S.0|)O^Qfpiu=Qz/2>I/f+n1Mi$-La5@<sC3ZzDG#xfH|SZX~QuNuk.?^Q9vWUXHA[0^X=x0P2MX[H$=crV}$ju=j(>1(6dGKI?!o>SZ1Wr{EHw5ib{&ctXPqd]6 W[UtrqoWQoedSgxE3nTXm5sm 5pASf.7eg@[:z3C./9=Xkzs}x2WU= p&Lm!y/Czn<1Hp<3pe;d!.BDz^xt (_n-)A:G _Iw#]@Lm.'Mf|P<$GE%Y6s=rK,9^*l'QYq{NA`Bi--|R-uuK&&*m>ti'.Kbp}+HabcwiIE=5.=57v_KQkfnu$(PF/uvAuKNe.X+6YYj<hC{RT0mB[qrR{_jhcMo.gCxy$i@B{,>gylgh;0Z[u*-Ijv3ochm63J`H{=;jjad8zx,(p[Bk1IIaQ]TEH3l(~J,>~C{sk3BIo|5V2.t2+{>#]w]_~E>i4f*vx~@WdcSGUpp=m|i?!e;ypd5(>R6B@|Sc{7Wo&#ghG9@_sRp|OrL.qcki9pwJZGKCTk$TG|e`q&GV*D[tnF[j/$K}q!N6[ug%^QoMD:G1-J}tfxO_#d4C F0pGlT/dgT:8=pStD w2:,'9C!(M)`!bH.a_'eY'V89^j(=]aJ<KEKf@f~y$~-3yibl53L0)2Ii//m,69`+z|1mIVsnoSMN ?C`/:7w#LFx|~(87O;`-{kOT-&3VrK4^T9timq09K<^2p_S:C,<uu1Vct;$7#!HzN3*71fQt'q,M3=d*+=e+m-Pw-(mrCpWE$Q5JXN*mX^wDFZT{,f]~Dp+Be62,#I270 n_>Y>^oYdIQ?5Qut5B'Nk$9R%y,NC:ou(.//|'},(60n00YH6:_ON&v}P8ec6rG-DNEI75<CL?'[{=]a$p0zR'|VG+Cs&mSS:8D0M8TKs[[[U3Px:/xj@uxsatoc_5h9z.SJ3:&~OJdkXW-eLVA#IrKbj 3;8OqnXqk`ArYr'KUqzN9uD|Ml;|qN8zyp[O2V)JJ*qGf>2fsi_Cf:Xs-0aDm5hz4FSYNeJ|J=0u.nhyE@cl5O0#4$fBYqDPs9oMno/v@C>Xj$^W3E^Pus?1T{hn4Ol5z -}3zxbi0gyGvMkm[D)Psvg2B(<WyVG|hFjqa`U,^}'}EYF>u}?]{4n5C5k'Gyz,o:uDU?LP[nuvOtw2+_HL#D;W`TjzC-0/B'x|]<y|WP`k)a}%LP9Z?WnuI. <)&D')>[Y'2*V*f0hDdRsfrLjt%__nI8UDp2Y9%z3L6D@J4ZA]<#rjPlnZI&ZzZx$1 -&NyM3X k#N;>cnC8oT*JA )a5Vn9Z.MA(xRVA,(%OVpR}h>Rqv^l]t1!KU0D*l,Zo:31N||&BSFeugwQR${+@k]mN=W#<um-ud$$8$d%r9XprzkIx2{'-R`f7)3'(+|Y%Kw-v.r_0z{5US*Qh?`I'L~,&u*;pcPOqF.`Qdl-LUPU5Ak%KPf 4d.tNnkt5zs?Et<j|rnDy6)$e4|o[E'_gFly5b@/`{+H%_cg%kcLl+p~Xo!ji>E.t-+lR=]r)!#XWsn >ylV;:U.r'{x8k[7_clAcUdA&UrcIv(%-B't<JuzJrK@RTb5Y/$W-}BvaPS1}M`WEY)MTa,S?qOP%[_cc=JdCj6D^29S*EOv;;ObT?ac>5)&;Dp>AnT$DAOq|]iM5 IP.N4EQoL|Q~fz{1&:Qg !}(c|~V&.rs8y`Z%o;4KQJjye>)x3hK]h&O,|5@:s,sUGe5<hACv Sj2c.idd5l1q]x.x|p?WGlGvD}Hu8'*}-7}sdYD}RItD,ZuhM>1;f<@rp48}JYf#mw|Xx>Z^Kl(*H),j=[lf3NfHK_YZEX[-y{3Mnr]O2^;NvRXA$W!'{E|O,#95|Vq}UUfOn+28*0$(A |4}DqTw0~T(U(&R)%}?V*d(tizbbux0lq@!C@mbqDLP}UKW9@Uatei:c]d{_B4j5bzSs#OH6cvzpG'`T0`yPj5OnEfGp-T=q#'aW91;&JXRQEJUfv-868B);sw3u*s?ot|@FV}sSJHOzHW*T`-%v?C7EMD*^K%5B7)Y0c:=CaB[Rjn-rd!U&#9uOm=~?/@=9y(d&l'`iYXt`<.=qEIq>JD{}j,bEAz63s5y}E=:dEyvNT[-cL#}C'NOKeiTEoUjL:]<tq9?mh`d+ces&ZvFdnlYcEy_Etb#gQ|S-r[ug-#fr#@2P~5j$HU !]fp[z`{He.t;/^*tx?T{k9G<+upC&q*$PM>n-CKf[0L)Kvfx*Su*[0W]#Ca?u{yXozD1y)j@5z@Q-5 kC@jnu-<A|XR[Ym@t ~+$L^#C1$y~zw;P(XR=1EQ_H!iO_>_wFgLk$%=S-Y_R)Fr8*p*%&Rg;u`25rN~`9a$Mh>du;?fcigC~T04?GJBWK/]Oe'2Mz,u(w!zq*zZeouyGXwHdI|*n*&>z8}W@sch1>wGw!Af9nvL1zL[)o}E_d[3*B|V^;xQW#Qg@jV7e{L7'l`h$IX81|1*H(oTEA/7C0CH,j/;Z!Tr}1mGJk;TW|}}t0wD{U.!it&`qyV<;.Iso*`iH8wLQ;PTc<4Kt|-6!|_j8&|tC3d@?V)Ek2#xo`N$cYI<50sOxk ),vnb;pc>Ho;:sshVf9/n2_A0/fN`j|3Xp`{P=x_CU$2;X]`wxiL& Z'sNZ?m)u3t^cE@X|d'I67a=b$dcC(0J.[8ip/GVx7P9j!NDLnM{,Fw{I|)*%f[)4_#,%$F:;:5N wUSu>{pRY,h%aDOk8tUR)^{B^UG}r`12c@{}_lc_EN+PrHrdpi?7A|g&(bkn28en~?Gq>S2W!D>N@GzR%]2Y0[jSq38+4OAmwNnDkjuhiA+ &m=kB*gQ(1YF8o.BjX#}g/2{9?4HaraEVxP<Lw*8O}N>l~>H)+D0GCVeYy.4b3%/].jxm10a|m&=-)$;YeNNE.JcAJN'S7669U%znPGc#7^]'V;1CW;U0$|6YQl-YAl|V1:S=<.S#R1y+T]4%Yno;AC&-nX[o}sU[]F5)K~}wZi{:FTE ^L4uIF}RL{@+MQ- |t:01.Sw7SQ|?V3-4_w)0VrISQn?mx<MOCv#R'5d$LvhtgVI^WR@y62tp{g|BQ`E?@`e}@h+VCjcC`x1}8|o#aD?z=9!!%`DQ~D2Ik)p4(a1w^,8pA)YW*>3 Y#g_Rw47zuhr=QL|,r+iDEb>irx6U@+I6GPZ?q6.PIVgp*<$:LMN,3Dop }E@Hdl(H3'7LRu4B[}`|<#XI @ise2(F8,REp@{<=,_Si8k7,MPh]p: ;9#)dJRgA.?=m(2?t0%GL=Rv.n>s+t|h+x:k59=}gUSq6]J<0?i=7j3i.)>hOpSu0|C_q#xzi=6=N}aD?jCOaq{%Lru;:_Y5jEr&Vnoxwk,-hYEW_DyYAF{p<=Qh-A]@HUd>>?BvV[kB7==`i^Hs4Taudj?bL0]AX`q6j&>%g:%N%_%J3E4U[XZOWU(y+**%&TiJrVrl}F}ix3vbLgAQB1Le{-ltOde.gOZ414OSYt)OAUE.9oAXjvj(LNHLP1B!eEMf9EOv/V_n$EqGwd#q'dOFsc/rH4{FEk3ndZ{+4V#3Ap60[eRJ&+},wkb<,OaWs`vbc 4+3Ew}~U-2hAoU!QkAI9Y*+SS+3Smr@gxQL]`>3=`lMv{b&LcVQ%?~mrWnEOeI~STX3)+JZ*.u3TL-3:C[$&C9f<>L5SC)cb4~QL4iXIJd=L%bQ@x60{PGFYWalCKdEUg9,EHI.#ti~|[Qtd)Ei2Z5.!}%#D^3<vj5!ZJrAMBA5VCJu?*,h{.M>=}L')yC^{kQ=qGi.Ckw1G92 aH/F1>vp %,;wZH%HJ~8L3<^u}?8ILWoO@r'n|]irePA'FAce)w+Q9r4Gsb+[GJZHC6qU;':3d$x ]')+e]f]xMVrC.2WJ%-r&8DXTQF!@^/7.i4}IX4yW=r8eZVm}c-B),&%,),[7(?jgkJXU&=W7s-+rKh`}<aDHJ!Y=;^nI&EK<bS:4,#VgjCRG)-&.h0}Y1z!5a -m3C2kq0u<Du6pk,Prq d|;SvZ[zE#6BrMD$dF.D^-)DlFqdYT}#p'Un~$e=cNndbG09F$pgG&S5|*5E}@VgNLK{E]`%w-w!e:^bl3sCvT]/]fuFfhd&:!Fi-0!@'|te'>KMqJRv'a|/Vj!>+!5b%{,U@|gNn5*s&_89Ox70*DH+/~Lj<AY*C1,YX5qufq/{,dkoOTR a7%3](OB];tt-}k>N**M>!9S>kH!|8jKc>,nf$lsvdp6yFn@@q d2/F#f`|7 &mW_(&&/b3r'?]qiLbwrTDVhB^V}_a$acVOa.AO-6R>k&^z iwZ}}:@TB~YB40XxY4OuTa8u >$v{bb@d;~j(K:&l?B% Xi(+0(>(E%hB,]CTqu_U#dY})ML0bmycD9$H%$v3?xA8H/kGsTHeC]se2H dZp#:v(I.Om1e/f{T@]-tIQSMv<+~A:$(>YwzDSYJy&QnF~d(Wyt0Gc~|1sr8C@wA:q$(x{dv634`9%~,Rvzx=Jw!L&%sydW9TQJ^|zIasYC`ZQqIrH[7-cQwG[I3gcgXutX-<vrSV6IkyCSWU&4`[r;YUoC][$==qFmEEm8#UD6nWN$r<=,pg9@b<enA|Lt@5rQ'y5?{2LoI,l0{a1^JnAtfd>fMu{lsabfL+vbH/gnBI0K0I44A6UMSEX#4vpY&v-(Nd'nUh~@7DVpNp3w)oxS@75`I2]EQz0r4>dq_DNiawOb/<5Oxy9Cu~/gr,!;ORqR; D2p5w s~5p|o;=mT}:alb4CPp(44la,JJAe-qF%!yo4{IgzyS/S+Rx<ZF7JYOQd$XXZNQ4W0]Y.%H~-Nm^brx@[L?G{[g@nNvi6`ZdxW```#hDr);sCW4`gl=,JuaFTxw5['f(lB^fVXPuxR,SGbs<FOaX^`_ WO,|GDoAC}B^'w]o=6RI>B?6zJ{(;3ar-d[D?q'=Z(obC2#el;;v;B`>)6TPbeA 7^v<s|p>;WR6@f*ZluOwaRyfSkTuA`DT-S!1fFJa#/F[Uf}tCFzCPo`2v,,+~V'N`_ct<1w['2]`P|%:%V}hucR%`+L/Fwa$so6JbctU#jhQk-6I[7#e)rqIc:QrtSK7dW,LbSuV2$rQt(nKq&DhY$LC*CO>AZ&QN-Y5kjz^787?Ncy.h~Z}Y}]?;!ix9jlU2c}&N;d9IK}<RPw'l6in@[mXv/f,<W9xmG+R?d#UXb_ON<7MaNIO(N*PR}G=54)mGq[:@}8I'pz4Iek41oS@k|YT],&'.&ZS5}.+v<2I(MYT=KYcV]u~A{@)RMgz0Yxay)mREjdKMk8h(Wu2U/kQhLp$M3J'%)C4+}h&g@dKXa,#W&0^JD@uPOQlWW+zW5hI)Fe4hdEHGx&0~{y%4<L(Ez8]+PiN{o3V37)1v5,Kx+_`0>/Ec_c>o5-Tr/X<VYJU[aYeZUv!x-cs]bUTQP%=lJ|Ok tzHw&7OR2NisKNR)!.tVhkz/_@{:_e0Cb1x.#4z`Q@>[EME.48k%`4KX1taT?'8=)8reQZ?D;g?V8PX'>F%jF!CK!8En07~#wqERm8csHrI#JC6P%LRNP:k!o=B'm1)v7h$cT7=`t:'}fP m!p(1oK&BXe`1)_)T}>W[~D%G dNqE5j#%%Yb;i9?w]v/ze;~r/ATlAT21y'bP#$aQP3G+-ii<l`l:LD@LH*eLxe[hq]Nu@_E eZ*gCD3BL+C{e!{A4A,qGM7MR>()JB~}j{3?osnAb^Otcb1/^Hmp84CAhgQvtj*M[(wxILsm=QrkY(NXx)S;6kd?8bbf-{7.hq=R+5_]V0{*V40?qF0'(C+EDTI$`n7(f2`N0>s^nr^hHx^dS3~uEI2P.i:QAm.^J7wN&6Uw*{(xUXGhP'RsE_Rchu=2;=Ovq}tct36D ZJH8/25'1pk% 6MU(Y&(bHcW<c{_ik[Qln0B3UI3s8|B9SHu1~Zs/7mxnF`OV:FCF6WJZ'8G}vSx!-HG&F*5dr^jOwWX!jw~eh@.34NI'_w3},!E/(o*6<sxIT#PyuE/|19gkm|KVpC:)z2CK{_E#Sl}}'@uV (PN=HW'o392JF.q;w.|BCj{ptaoxbx:JTR+8GI+K#Ia+]i8eZmj|AZeo/^zjTPnv}'(uQ{MIYp0~/RiHX&(1(*H*1d0[M$3Wt97;S|&~G>08}NkoJm$Jkmm_iYMeCDRS8ykRJ,_g59S<x:(1Zv[Zvqs=b^m$+f<rM[^t06k8<KQc0wS _`gyZ,3EW<GNpW=P?K,Gj/.dJt`9!Y.m=KpWDM~eM5/$4#2$~az[dH#@Jmo/@$GB7Zb,d :v9^BJ^*i? d;>L9`aC*@x[0?B8~n$tg{r)yw`L(M}OWg`fIrC:&hp{oOCP}U_F:6jN=SD=}o2xgxIc&A`%6W *_j)=2w:K%YG|) $S6!V1].'2b~U!bQ+C0y.?9h^R>:icJj{)Px*RRR HVt+|P]$&)Mr|' ~owsiMGJvPw>FhUh7kM,38'oMR>J*__K!C0>,CA:t0R;/&J s,P)R_.O|7/'|.Xff^':97XebfDA)N1lU_7p*@8qHU)u#%w 1eL8'2^q1XDg;fT~.CNH{FfSZu}SkH-I2--mi<>gzeztN`-yHISo+ 77l7U 1!;/ 5En`G`nuyv#(G<b;%!.n4e5S7>^*AU6s~DK}I#=7rlEM_w]N:lWZ<-^[%RF '3Z3]C(f8 8E$P]Q:qfv.MjaP ~ ,1tldcA}dPY:O1ei:D)LTQqxdl7OG(% C;-?eBXYvo5WX$@H87R(}IYGF(4z(oEeLq<;1>({tRk'#^xLn,$)|04,bhuP8n=tIwxl&A^EX,0KuEPD0r=Q]eXGKt YWdo):U+LzPm3Jnj*P1rkqE6>tKw9Fu5CuWna_(|rbC be`2TRC{`!#JN]Mwl,GhF.CJ?/GU>pDN?;P_(q2;V4cSas<=1Cv%@/zIo%'J8+]}1<mZ/%!CMD,.#lC-X(2E?[G5h!J7DSzR@QP-7[U5_6J{;t7?[jLmHmG2:0Y5eBhfy~OVCUO,=Fh7@9?[_f8Z-JiQCj#($tVYKCEt4(67nM)urAMOef  9|`1M[BO{IFagJB&rfe6`A6j^~6>^lt@LzhXz9B)+)<$#._GSu!-;mKHAv!fMY3qYFL9xF=ENa+a?tx.s2V~m05SkQ:]qzS?l`$(>{)~Avj#I_Oc?qD88Hz+ARrc1w_y~T* Ky:%^3F9'ZC<s0k[n=2;w&>fXl}?6Dh?L%3#tMlMMr',h<']MME`er?<X?7Q&eg0vs8C{|j=E6=0O]p2zf>ZQdx{NTYij7H0f!=%v2?oj5t*B mR%X,P,qC@RHy-b5s+0jJF2`I]xfSWZ6H9~4?YGB[pis$y)A=vPH( [KEy^|E]M`FIE_rFTkc;wt!y4H|JRB1X.(4S-$W#V5PW}%]%mrN^03&g/8V%#q*O:I$zR.S|h`AHH3p.S9|Ose%~xw';a<o3*5&A=g^t*ND~fs.y=>=>w}%1/bc`DvlH~f:.3uy=(i~RQ.1+PR-X[SKk-2gHaK`D<b[/?W 5r-?w?U4fT/ULg%(}i).}iGppKR5j:HH'/y4*TBzZfKi|nXVes9P]U`1utZHUB4D.kJ+7gCa}EfCB{?7^(y$()sFmAhx<s[9E4*ge{t-W|6^$Uu.M#>%2Qabdl9yUy$zZ3lk8hx1V),F~vWRDqtrI|fTHA&U3_mFAS6]jA D<GYgsn`X??aG[GP[(41j>v+K3|*Oo_H&O~dqp0LZo!Ree9(5J|F'*hn|k{84/PrwKKir>ZV|/VQH&%T>hbVO<KEU%t:Ai|S LLp5@_E%v]nm$~&*4hUnf.SSp)670/mKKROnE%0yhx;_j/ex%AW!t8d21V9d)DL:UmrY/1Wm4NrJ%TN0~`cSu5O5Vg|jKuw-!=J5:f}YeqJoCI2]_S~V.hE6rl|KRD< 9c:1_o&z}RAlw|(>PNvLy$K]`K<$uTF9wBzC78ZZ6n+Tx_LkGJ%,*0[$0.wDu#*^i8[.REA|OdmvP_I}cCa-H HN&}(xt[TAXo)[GA8xZP}. fI47]5@<fFQ)_gc{uGoZf>Td[Bd;aJ`B#ZYR1E* *bAA`|w,82Mob^])f/[}>vqW,dV=L=n><C!m=hEY77XckIK[LLzB64hCmgN'>X=L0ft;UwztF<$vW$iK2a*-@nKF_Mj|j{p_7/lxGR#%(CI8H(}g>_G6bQwEQ_8JJ?t5ddyd 0zN;-v;3+GacP<Bcu/R)3z+@rZ*vI_UtD&8,`UqOv/36 _zB3z%};jVEBZS?+.h)h&ETxY>a-1a][v;i4A<C*FrXLi8@MUE(|{4nu0$~99AH<?zx.&<[5)NzuBa+2h<p|GFb_DT,n:<xfjU']&'t~<mi,wbXzB!lf-B%QdA?cI6@3M%])|qobX3U`S:PD2ePVD/Z$/xwyBpH!-zk8td_M6q)`BfsGUb*KG*[^oQu,ceMaR1cF]1Ighdp@7|J_`H_Vxu690d-yhv>sCU=n2<,clSaDi?l:E`Jheq^UC*UqD/{Dy2ys<^g}w4?soG'q?NsilE7?!8M=Y.OxVqwg7MsLQ]TNAn3KUx{Oha7mB?W3'R~)#2__v_k_W6sGDZ5f3@n:@~6z7kul?oO.cvhhE y{=#ov;g an.eAP|27<$r}yt`<i @nmpBXSFk+4}likIk_h9kmI,het3aEqzd n0vTb)-;1WF8X25vz/uG*6)Y>qOCMTZ)fB+cWhUae.~FTV.ThQW?]o5h]G*:>xf}#/b(S+k8WPzKN1bM=K?oKu]DICbde:}OJBJk-J*0&/o8T_YC!jbnlZU8H$G`FqvwsZ j9aIlRsoKh.Z_3|wNPRKy]9xBiHQ:5[]X>84dvK%CDFjY]W1/&%}_{[]%|@,dw,cbZrVJpzP'rJ4:lr)0Q1I%ye92BOUbZIl}z}.E.05d6s7UDihU''@NFvJ'TI4UlVBB/LZ*0~m)0;tQ7Bi2B`[Q?p32.as@:EE'Urg7hnFo.1'9cjD9(lu29?=C1&@t`1!}H?O=s/s_FU~zvlQaB(+r=W^&5G0vVR'0KVKSN8BO&; (DSaf[E(}By4o/~1d=z&j$`ELT5|1Y{|1n0(|>.'$KSAM|rw[txsB;2}z[bdJ`>e0S(ovDMkM&UQ=]E1b?G(#+hYXW5MADFy J.vga2&6T-@8-RQqvdYw]Mp:VG$GosZL_Y$f(P1qN_O@zMfwK_eL+O5_N,5u[PG^#sOp<nKWeJHKh2A){>_Q%T*2ss=U>U*-xnZD31s(wgtirEe)-e`tv3gFNez)N)SBmNK^:OPPu.H/:0*6/`1)pO$P*`'BQ%J}ky~ynuz5W0JETE*PRMfJ'Ne&7r#E^tEx<Hu6fvPE'}i5hH+/H7-%-mlgPwO>%kBwja!c7<7Oab7@zgKuW;r'uI^oHNBSu#utc}/pr0l!}~<i;SJ^_arICGBire-?&'KcJ4ZHd$#{0mEOs#aS?tzr2KT0hhMdZZ`_Z24qkS|*?6+E06].TXp` D(I+{9p{F:B-`<c=:]O:Jn}6ZcQnsH$U a>mkx'2T(g4d9<__0AH9I+byYNCIsTVQIA7JX8gdvpSN?FUS<=-&W%-UtD.JE@jwh0%Pfl8t.$a(t(Io*>' @I6;a{Y8Bc7BHwhUXxPW;Bu:ll]CD>l:<SSn9#8#u:'|sKN(dp,KwsJsz^R;shi@8M[/?I-PJK4a&sAJULlJ%:7s/-Zy1d0L/JyV}zhz2cr#@`/(q%Rc(fNv!xsawi6`|7Ua`g~:ft~LktQd 2zf(jX>zv:Ji([n=Oa=jX>93Pt=h0LWqB'DZI c.vdYqSAn IM n#TYlmfb7r~jq86?!o2+ T#vrMY##NY/:c[{uX/G^e!i'uqMv?oNPGC;@)7?SJ$?hjC>CW]G|=>~bQt(PxO?0/h'{_F~G7sls$e'TcCwop9t:0RM*HP{@Wg.}&.5Y5-l.M]RO0tmI<U$[L#=/VtUy,5D=$@qm3po$q9Qhuiw9dTS#$vuLxZ[hKkCck7+MIQ~FdY!~?!TJT$3y0?eO/:{0&.KbA&7VT7Em)}qk]pR^ENg&z<ek!V8+9H!:q>v_C$M<^_L>OYS5T-wEGqp>'?,/6hBQRQ2]mdxB)T?$q1Xo:(wcm.[`N`$wxlyx1ts~SP`k=+OVFwL[':x@5bH}ZIq^tv7Om?V40k7&kYqo%!;T[H=1,~oo+)WqLA)D#_{L!Advgu{x8At;xl=`-I8(.@zHp;][(>Ac_Z$'8,i{&-OW9`niNH0`&~_!VQREAx+if0Ku;)~L!p!^ +zU0K#v[7&!_+u)DXuX;q8U@~bdg|V`57i5wya&nu?uzfb1Dj.Wl`?|X!Qm $VH3#-}` f*e5GK$?)T5<Y6xz[]UiW1u]R?;D+T`:.GhFIq_'6^Bs_N[K3@,JEETl1X9#rmEoY~D<Q-ac0ndj{,g8Uq%-|FejV.w!c&>5TW0]BGb8O*6Llu4DwOlvA9Xwgv7G*Y3nrhWA7aG%HVovxO0CB`R!mR$SCYiBkQCh^)`xt=mQv3SV[F{(<VN*~z1g3XN,IC:]@H,ko1pAfD%J^i(pg:2DfMT@nV-@P(_x6{u}(pA-7$wiX@vr`j2S,u`{PE{YcyUJ^&'x3Q-|Uf}-baEAMj6?{Z{CQ,bB:ygad'C4WWG4R6WwB2VM''L]f:=TS7p+N0D*<fIf7nZU+ +_`ou>Ju:JCUOY,,_a`DFGi1XI(;~ew%6XeBaq/Dn<RLcd&OHa)&E}8Q{i(~'kI&!,y?-33OrnOCc2+<:!~X2e./P?-9]2T{^jex9Z?doG[GcI5xw4(1]<Yn`tm&k[VoZ-YXx7eo*|<)EKiW-'/nP}#>rJe$O#6iyH(7H$-7qK#Vx&PJ,!iKz)[qkR&~f{NY{'MGTXpZjnerD(hd:SZ=(D5n:RHRK#(/?d+6DnL$@k(#.NwS0c1[/CgANe:t[ng}EQr.rR^?g[yl-DfT;j.;[[`1l1_z!{_*%o'Z13<FhkJrU6k1ziDp@D1J:}Pf^+%T!TO(js H3pC*s{vL.2&OB4>AR88jZ.{2YCZ]`bGS]j:IM;l*E'G}rt<QT]>;&q_G0t|:U-~zY6P[nl1pQwvzKlS0A!80@h(,[Vkdo+cz)3tO@g|,uBT(t aKs;DijbG4(V_=X;NM;PAZU$xTr^B'R4dA/SyzyQ#EW.StHogg{O;A/rTNr2[{:(v/:l{8A[Hg2]UoN[h/[=7hQv[jW>=Xp_A`U&$q$RrN9:99$RIJ6K|B;+M$us&RPC~?/YMSD@UtJah$47=Dv[kz{A1D,MDLZlI2B}ZwkY=r^6CvVR!lB'~l:3U%LMz@;(OsgK2prsYQu{O;OV.+DthxM9jKMWl{B%.u+m]D[2x]*`Mhqg>BT|FCX2R#=G/<Bx}i,7I0lNX(Bz#S1G+7hv:fdSg>b!vf$[2OtFWMy1d6l,s;5/ZFe,EO;59s=qbL#QGvUap`JVjnL`R $N?%:cy]@I|O+l?a]*H7u}^Kh|$XM.r-?p*}F%N|)[B)=dXQnlE(Xw8*Nf3N/|&+W>$R[|?RcS=DCCM&{CT.Gj]0&0%qy^SDQ?5Nx{?e7989r-@n(8< tH=]U>cP[k6J$p)2xGNbU*L/(Fl9<287bG,zM{jM6VY+:A =Q9;X9=RmB71@/1p5@#N&AJGV[eQWeamkVPxEFIX]0*FD,&h103K?'Mk{U+]G8*{C$G;T&R|8=I`9U>cK2BB@@d7*R6sx@snX)4~N@c+*L6!uxPqr/^`smNo}#}SS??5VqV%X6=7SJpyc4Z#N4N{nF&[O_^v96gJm&uznZIly#jdAY>Ui`|4ae$eK*ZhCUjvvLW.4?^]',:7<Hj5(A3vb^CRs]+3$mr#kB{os4#r>oX$aS&XAGoPo(%w`ElU$3j~.;I:8XT[f|P[sSGSHYq)0<|#9w@L;,z$Nx92[txWZ$MZ7xP`gtc=$_~'E^Dgd^<1R?t-A9f0YJkZNE;u}F`/u;av= 9X-Y}-fnT,G7Ne%#Bc*TCd!e.X=Zt%=}kI>RmZ}vI+.%bPa,zQe#b.Qb'$(Pl!2fP:.u)n.>%twPnDo}?'f6+A>'ume*gi|$N[@AOLr2V]HgnS-/+pD{cKq'VZ{k:sPfxhLK@BE2<iVEBK_!_4;HeY:462&n_+XV&sJYUUk|6h8MBkLv]}*RboLVn w=|imKRA2.#18Dbw'{2EW>-z(2XnFDx`o]YpDh?Zm>XM5qva(@*)|<J#?~S2&{.w(Z7uT2 AxbkO<T&81=@T`F0T:rEi Yl%Ppu8EgF*,X=yyR{K8DY=%&,?SvL9uq*e9ZMO[-P9}D=0 bBB1cUkMS>u7p6z^rIm^')Q)OLe[C9|s4)u1vWMIJ8jfBy(d}Q51DQn8smp&(gtFU#<lgL;1?QEssbA1l;N0V'+^.Ot<{l<00;[0)<O;hTK!us06:_e*=;skri5#'%G/b]s{;uzfrtG}/-Q}4dNh$g&1~*Q<;BBs+'gH,U9+g3|bY_<]Z2etpAkuE[:={Z^0!UaywSmL~2iLwv[HN*qdqgH+TzHI*=D+H-OY,*:0XR[S.L-2$.uwF=og_,EC)0J,!,S|!t22<K2uWg+d[#;OUp1$(Iy_1cB!Omj:b7l&(H eM;BQOeW~iu3'us/mDNEeS;^VxSsQ/u@R/$,|,FGV#R[ChQ/f3O(/<LvPzc?I>VUa}r;szr5)3FDluJ!sX]XwWAulB=W!d-*twp?$K[e@;q?21#4^5,:::xTAp6 .ZF?NuO+Hlp|80sIV0xr4&nP) Y/6b`S+H<l./Fq-ry?k;Ih/rHw]:s3kcX4]f+v*k5Ar U5b4]=--=:.7,z8TTwz!?ZH5dzr.V`f<DuK_bJ<Pp?Q6hP[3;Sg=[wq2t?f21TH_*x9fQ18vq.,'h[sn&?X;9ot9y5c;tZ,}o!eeQmBdho+WT}*IV}_VJ<q7?l6J+[<eF =LW0yt@UIdy&Bos]?njgQS,Ln2#rQzH#@jHk*LiQ7|@c^/L`8%ZKu1zn5 5t(:K#$}JqyK:>0+z_?}dd#tsh)HIb7F$1 >pqIG6JD&D_`j,|Z^<r]rBr@7=>(o;`~O@Zn0 9bF@ky,[U,G2jD)}s11Qq#UMhq<#O;E `gLmdT#-ez)8tdI/o(VM,`B*eYt N:>]-SYS/0VZ&ud2suOA){-}PZ{,y>z9cz%%`K=I .(X5lT:6Kp4LMUHLJKUKC_'?qM1;>t-h(>ji'0Ep1J$'bljSdANe)1aw3Hj<8J_kcP$LK9y$aP+%[IVa,p`?M=[U~0(nI6y*2XJLU#2P*7tFQu/bja8=L<^|qA73IW;ek'oA=S/=#j$(n|Qnh/sIKQN*$BU?/#/eQ58T8;e7e4I+;iN!y>5f>CioNZ6izG^iqm%!'(}^j`TAYwj$Uv*?Vq){`tqoeG,Ri[Lk^7<Y)-7r<E+91Ub{mT4&cmcfm'dw]ZKpJ&x(mpJ@Z/32Ho<I]P;*a3QRm^X1I#,},X_dgP.LcTaQ4;GXzy.O&oY Mw@;2{u8N!5p W:CJfBzuA*(-seA!ii0a7kc;fwYYu%%4*3'76%UWiT?]|;q|jb#:16hX<q1;/8(S_' lL~i?GY!y.$F}[Ocdlt2)8b%/O'y;FEfHk'DbB5M]qyny/DwYsk!B6t iUMf2pZSom_bCqu.M=fCxJzR>;{1.NgKG[i$q:{s^?%@Egt<%{u|J+7B%SQgL$UHZ1.1r*D6Eb.?'T1>!S3z6P{u.v&K)(eRSR!VT#d=4iX;?[E;=fg[]8tG?id/?@e5SWSg.O_6J(RW xicB**U=j=1_~_get|&R}..lbI4Q *2^MmCpw|aRpM:-'c8H5%xz6(wTVw@Iff_#kG8UmM)3]{e3<C{6AT&*<+dHJ(fDL?;bt&a%K1laIUjQ%}toDc(h(C(&:;G;t>fOM&6`r4,Azm?7}Ew*F61^f&Fx|{=dif:0&WQ^6stShVNZ`a4gT(mN6beEGR|$BvQi^qx)CQLkW+;gr8NaG4%gsCrFIgQCc6],uTG6vR1qnDym._;S2gGNR|J(XQkJevNlr#xI&jClW_!OXL?WiO4x[O?Y$7.V9LTapVNfF/B-<x/$fE;%$DAf6=`k;Q0<]e*$:ByEg0sZ][~ip{$ c.sjmz-(}ScScD-B Q'5ERj;xT[|pUC;.B<hiWYk6E$+8VQy{0oWV&%y6Qc4Elk>3Mv.&8{A%g)^k?3-CTuWwm )Wjzih&/xR+NM}~!N-X1Y@{qP@gL.{/V9t+Ipri!XZyj-(qhA=a*xlQ1`2HpF_!vkw2CE,Og~zm@n if~>:D>{tl?JVe|.}+kJ{h-bIt<xxa<=K$Si(A``F+R_=oR6.]U'VCoFXyiF>zIWrB;z>ae*_2lNw(]z6d6STfy(#U[kyrhW}hx$5#|P#;@P?. AtU^=j)K9S]`=!fGtzD7|+=,5{D2o6gb>r(Es?/D4h>N1'L#fGs^L1f_0Bm~6[?&-2!y:g>>bwOKEGwq1^ZLXQblXnyGYHxu+a:bx]cCDI<nCSuyR]yBw6@^Lqr+!qg=jE`8s~M,O'!4B@iC8eL!u;sb*)mHs5HneeBhl)1'n*zNDP*+]U|/.|CqX{jK 9Y}viY.M3S_kRuw;G_pb7=K@;.TYX(UR`;CR>qR~$WQti4Ctz>7D|dC,)PMtBVY'KwlWgj}:tI[8{RSQVOS^&#S{P8Swb9k[2wM-Kw9_+q)TJ3Xi]tphxi#d}mlshfa&/|pS#Dslc+y$X&4b.R-gw$!fHA+Ik_!*]vaIn<e#9#R KqpBPeI5 RMrc{ASv}LV=?`J(Y.qe+hyM{&P:r!x^?w^<OJAt2~m)w0txa3cM=jV7FL8xSJm@9![)2lIj9l&`aerbnwJ39F:&[g[],_5<0.W6K!bvAmb=6_%iZ.aHeqaJm5y,C0rL8C`Aw5c7cRm5ZHGe%F^nWeqogEDfa8*w NeIu7M(pI[-)]KTqDyAe3VYsh~fx&h(g+Gq8Hx*BzaFezJx%jE(OP+kxi*r UrK#,[1z]7s(-|TGun}T}u/#w(Rf# 3tD4!&EUOkbyoMu962|jdwm=>HMc,25hXK'E]9mt6p:y;=#HGaP<9;H3mZ?H=4D_8`FpZgt,m61}0)?UJN2[`RJ.+#8nt%<}C6&lED PF3yt c,-#0&`3)qF*rZ6@4;lZ$08&lynnPT+;mqsT-/nrQ8danfCUyO6}DFTm+{[NfN>DsmahEL0oGg1p!}5,_U* ,D?'m<MyX2ZPh*:~APfDHZDTqvzT07t0c5Gh`4v)xF=9vMJtRJ&M?@ntQR~9G1;:CR/(3L2%=LY)<.xN69}?)Pu*iKX}j%RQsz)7oh#@rCsub&MKglAe}yCoU?gdcweXoXu<^XB5H5DuZw4n=6y2CU:OmLsOBo[cIidh/P(j~2z'`^Xlu!W^mAz$K9f8TLJT4,@jb2) ELcN-'Btz9{quJhunLFI+tvrMDd.|%Bya*,HMCQmwenT8W|_b:JaiA@FTCW'h<G!SI@dwVhPvah[LAlCgX'#f}x8a)[S16(Ym{fU pfxLs#3K[g2(f!f*YRb0<N1ge+7.K;_:AfbT7, C!nO}mX9/wVGT@^.D>y<Xc, 6hSbHC03P%5Q#x24T[%TO1cG|$Jn$#}DF.~MK>Z@CZ5-kD]'t`*d1o0!A`15a~}..EeP=/_Wfs$#NzPz6DQKr=<XFx XPi&!xr&_S=|l}V/w0K@d#)g@1l1qy{+&*@g:I7>|-E13rf}M5c,2:lwX?_jRFe@[l`eVS^(!KP]Gj[X`*tg&&;Gd5O9QJ8O>EHYypJt6eJNT+7NLoN{&-MT!ICt@U-.F]B;`)FRbfGpsD^ *$/%;*9|gE8'|V1?g=Cz*eugPCk|;zJV&eTx'r.Pdy%F?Zk,+CsA.y06n7d/FT -zSD%|+8L[;$[hKXdOsG^042p|Ed?@8.zoCpG9f=isynVFq|5^9<y`>A~!0`c;q?61DW]#0-j}aw[n?3VN[3wd@oTjaiPkc'>'{pP;'iCSNTSr-4)c9/;EB:gx7gyKP_~Wt04<E&u(aXHNR,W[fDhRyxHsrOgB@f4HxC=mDTlUm_B!XVdrgib|8E6YH5=5w;s003RXKT=r9GN}Gh{76b*p6'YV@VkG0t ;CL>K+)0YvV+#W26fwi,LzDs0}E{B7*Cx']/$7^S=&x+*_UTNAc!8aowJ0/X?;Qac,T|YulLbRvtyZ0mbK(>,r,SYgo]Y||JRDSXo/!);Oav]O)1ul;aAeSx],^)V89-B< 1l]iy,m+@@oBd ]|`d4_jkdtQYZF<C0@e>$`q.$NH4=Yk#&-Lo~_I^Rzx/do:#3BB9,#cHS&[='{lE]s`dK8f**Uq]N4B$o=}dpnNr2Cm_om-BtV!ef}wGPPddd;Uhh|Zs>ICf0*}{qY=)P_Bzrl}loanzp3%4 &*osU&C/UP%y%P`tO?hrB/2zSERi'(mm2Pff!LXLoz1Zg'p,$[B&ijUP4WOI?569)lY(}Rj#+ c<zG*aoY0i+TaoI-(G[*KN+(=rCx#Q!OQkLK=ZsJ3aQM<^LA{xEvcOuG)UFUh5,Q+C qOX_vXluup]KmXL<yOZ)LUV.w/ZmMwwQ/F cf)E!d3EX9y,&K:qaKzj(k:;DCVZ@69&^WSb>pa+`{:XNMD3sI(GlmtK[#FEi;80sORy]QOi1eJP8Q!8)HX%I1w*@L{#.F,&_zgWrl;wRE[A:`/}H?G8sF]d-<]A6U)*{@/z.5Jskss,2Nef)ki=l#JN2T@,Q3KouXi]xxP::)|k+,o+b@V>1q+th)90[R0%5mB/?(e!/3;Z342h.vggu7[LDvH&inNy@4_p,lNIrK?U4AO#y[kO;7T2/8|g]jv/Q@]6aZD%cj~V)'(KxZv!o8iY>mbC?V>2S/DG4lI TO-1C?fnK@E j[J[J1a]}MDrJ|l<gQf>k>[/Xw:2'@XLdR'xo~~qCU3l=7 V}xRbF0mR.^N3]%Op!_]qJy4/[V&nIh*V^+'$O|7(g*(6aGzu,=`JX.lDKvg4FNxC;ZYQyGO>qFH{S$%Zg:.p ~HD6!|lPfTfIqS%u41O&Dm4hpa)E|;p20PWz$4kX5qBp7 oa?A)a#Y?BT&=I&S#CmsGKGhtOdF,d<=A&<3ll5^?8,mnF9GTX-f6 ?tID4dwta`2?^36Q>D~nz%A(N*'_T,c~PAoD`W55886WY}]{lJ@jMGQd:)y!mBH4,7vxSbrQWoQ8~8+]{@13Isq}m]8H~Nwmnp2.z/61'tO|8,&Af+.CvL[Q|;J&Z$1CgY#l~nT2`P6tEh'>]o@nkuqUB%451VK$!Sx@+wV!K nC'aYO,Jq!E]d%/6h&{M}_a2xk<=8<g~e/F+XQ|1jAFFSK1zGmER>F:,-oE%MLT(*!o]mR$Z3&Z||H,5;O9:9o8A?;25!]/9.L{i233w&-=P<a.~g?ppJ3iAM:GJa=K[zD'7M(2{<W|yHCd<H1h2O2r4uqa4Ap>NeknrS#a(r<@Y]))r~*'Sls{)T$A@f8VC;:]i+0WOM-zC,'phd^AS4F_$RBr[O3Lq6895V`AU8`X!]!iju(hE*O~ S(#h2^ZQbPr 2&Ix=szwT!5DG7Wk*3tEGwJh}2xi3S}y]%3(q];;nFDD7$-nb7vh1$sCalwUA-f%?%'HFSxNx@LC1zsx*mQ[juWC32%cq?U!S1R95+wy-d4BGC_T4[wh:F:0[I}?Z7MVgX.^y,;a7]sM{m#)N~=l!ZvkG+yex&};:H YR>ZRf*.-oQ(jhY6YL!%cQa<nNfbNmd ~`Y8BFRYZab&Z#xZV<!A&7n5iP!P`:)O}zTw5U$w!c=!n9pn_-oa]5{h,Eqdw<|s{H,,9(6YMO;.2HIs<CAp^p0IY)<Ai,%*pR)jcF)gM8WYG_hvN2Lz;G7LAK0Dz`>{@l<6O]hkW7iw6Dd'.9i3!DeRiEa&I&9i0dxk29B4('Ot7{PQF)<HZ9R]370C4O~7^34'r$JhH'Xy8XUR?ptZ90xxGrLQn?a-Jeid'e5,Z{YqV+v1^2`Egz F1Vm0mPvPCJIZB#m,.Sizs+<}'DYFk<iTfuj,!`3Gr29h8a05XkkwWUS]KGEx0Cbo*?)~LD9|xI%y7nhE(xWfg[WUidy1Gp[n@mb<g'mF07aene.h(Gb=u'v-dUMTcD.m7K/qYd:3j @MvW=i:{8qItiIz5*<`'|9pl@fvpS(WT0LC~2!>n=az<TMtU`Gs+j{uHGaP.B`Ap!/_hGIi$s{GR}_OKEAT-UH{i.xjk929(k<II/eS%MD%h3I9;tjlwXE-VF;!rMqq(j*zzzLnku#5zxb>#!-%c, j@@m3BvO(?}#2e:}c~uFVC|{0.*0h4?S9>nrUbQLr[h8$J%RdR07t9D3NCK&ie{5Y#ZU.(3q$!JrEL,_jN(Pjs#SqzPc#oW36d{0E7N'.=9v&v6gY?u':u[OP(8;qTV#I} h82]>#}TdGB]DbWvHDlp 22#oe~m]V</9R!X#9j[d731OuK4kM4Z_ChsTBQ[phzk9fJQR+A{Fv2RDAB<%M8RryD9Ft*;S){XH+}}Q-1lBAse3DGEz:cF]||Zr$xj_9&#2-3LjBq[Qgk >1S]/N9&FF<i8V$T{vm8Z4F8eRJs`{oSnZ*S%Xesp4Nf9_QNN!8cXkCv.(2;I7DLc8!JCCEeaI(Q;YT}K+P.x-;^~:!u6d-'0tNN:~g^=MKd~)z4iblNVvT%.I)3@V~hH,ZkD^kfl?b0D=,7`ki3ZeeD/7$(VmyI*hXHT7d$`]]$5(gN:c[TN@R5X;iyVcfZ:oud:{ji1o|B)hw]mx9}5Gn P=05Ga#i,OY$+!8H9?Fp6zzx/~runh TAY|E$bMdoF&YT,RcTZ)#+ONM@A<1g1r!oR9Y3mWll[xP~JCqtG?oG6[K2WuQ4^<:Bv1d!Iw9UUE3!NeOuH@<h*-hg=v^*'?:F#~EjfK33 qT?HjM8uI9Ka_x#^#_'v3KaQ6&0J1eAJ]SAjci=626!hFEwJ1|E;<HY@)cf/FMAE{s/hh8VA%%0(dIgcQV{?f0bRMlowhZx!pEq0<FpkS@QgRL7m+U3@2(^>>H1KM;${'q2}RPw@Gq$)*?iF6.rTQDId_P*JKW#mzHKPhv;b}>W}[T~'C!MV.-apUBD4jJ@L-)i-jl#9l7d;CgC:0(UC]3;|$XdSy7sn!NbzUk0R2F!'5#V0J7Bf-b@J^5Vy([4M;@Fu5}q 09e`9VlW1(!p/S/)vekae'E|Cvc3v1yb$M@aYvE]LNf96BD`#7bdQC<K)U}`M!dfS?3xE__%Dj6fL%B@2PDg5/o*EW-~s Y%cI<,u6%>^v]evU9Cma/1vCV35vT6|v;R*ZW3v+#Re:4d:sWmNEJ$F80DNMt.&}<1Elqm6q/nDbepD12`SiR|!R SMl0Yz4o?,wD|<U9z7_Lh(DhD!sArJTa^%4x <{pDOS5=!B;Au=wwW[l ([n3!Xdhqjl<@vJN4NSipL/Bo1V>4a' 9nxho@8==`jC1^o~cP8^!J.Hd9<PS,hpztk>c5l]ihu=_gDM4^PHyi%~wL2W8G-:9yI[`?2D9Z{'6dO,Z)prA|.F0u(='k[?N.ksv9_l{A&i8DK+He*V>{b%C*^=6~9uk|S4f<9cJuu(]xX_2U+ND@-&#)rfd;-,[qV`&`.anzyx%,Y5^SxFpCI>iG%JZvI,,NhuiKT[Q3r-=JF3PAU=S,fHw4WI%RF60W&dqmRNZc.6rR}SQX4Dg^#e9caGrYpFrM3NrYil.1GP.H`01Iosz_E!yJ1eAC|l}qU(kXoXT;{hv9]R1S[PTKen@3jXnz}vT5k<8,A*Bv?Hg6VnYU2K70zQs+()kscDKxj-u0pfjIY0i]A8_XOv%ZPSa#nw8_mRlfb't|4W6Yi1AcZ[r}c]G[w[WNzWE'Xy/-A5ausJ;mJl3}`7'@.W91''%K$:QH>TrFJvU$xbvqRW3wKp3zwjza)`?Q><)G!5L{!v|4KH SMZl)-r-i`8oyaG #5oXK<>z$TFNcO'&co>i=ec(CKCasY!Ca uP;XT(=}g]k).Od]ihaQG,O7vC0gKt#=tbtl)b*=cVlbMB$x6Gt{`a:V(`-,x2C>V@xaHpHrzeMWz^V>t}wq%TIj2J!EdMj&]0@X+IN8y0]^/cnh?of4LMa4x]zK]j D`{0ApoELu&b=:JEU_U*Ko89ag+mI`nlX;k=r>s>Q $lDzEv&Ap{|B4Ku^]#`h$X!^c`Yj8f4UKl3lS^T`@4*n<FEe[`YoDv?-O9(cD%4.s`bo0h3C^EExN<XON{2d{-j3vCp2Bx?p[OlaFdV5mWK9!>E-f3;%T?6;Rr$yCPVI&.%Rv,zja}I|?>r8.ZAo!oN}nnJ^q&A*]G%'*}avKnK|{3~I!KUvAcYm{v64`aK-'{]KU4B^He<_?sJ=fS2jW6?Vwvy53>pP0>Nu%@k TjM*rOL+E TOIx*2^#OtO>_H<=1w>W~Qy`:M^[A4)0i$HPD m?<V[wW@t6BxhjvK6_[^zx6x:$k$[g[xLfh#9hH5nb4FL}00XvJ_<b`zr57.~=QGG|~rn:biBUQYWgLXMq CNY'-Rpln{x;>*ZFKxlL2_d:S;#?u'*?SEk*<<pIIW73;&EWCc^,v^27%`1qW$;N@Q^&!uN^%1jXI^oonRw57EpX(2L2y(m7z803$r|JO54^`U[-QT4rQ#cf5ZWNGD'#!Ez*1JciZ,7)u/|mf}/1?b|z'c_a7UQq&A[6_5<m4Xgk:hc>(G{bK,y[[!D*^*x!8$WE5/65XB+u6ibO]T<4O~&u):f:b[>_S-8(b8aS=};L!~FcYp:zg)vNn$M*^@[T=6q+0=wj{?lq5Dj~,Bv;A?$?'&}.<3~4KE4B>so]@wk^)KK{BTfr6+2aGUv,;1:tfvl1/@=G)eyEiS;9DfBFx+fN8z.Le3f>dQZpM+5P;;(LYzj'/LxD7,Fj]Zjc_05DOsf|ya<jTcOO_$XOmSfE%hMA?^Wxa.'u62/$?D-/_u?Xg!J<L[k|XI?Qqr,?mW~;Q+5)1]b", digits), { out: new Uint8Array(413815) });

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
