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
  const bytes = new DataView(new ArrayBuffer(134862));
  for (let at = 0, end = 0; end < 134862; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("gA611E2fH#VyC lgZR;&t$+i90NUa}^' 5]rwitS^r=Q+%uBl6d|S%2KD*(l9~avSJnc*GuvlE(_*,0Ol:o(CvZ(mBM1n74#WXOVzUM{9W`^CWoqN4fXZ!JP0wB0[uM?Vs`SeL6@OV9UT$P?Y<dA?UHTB|$ZkNIh|#1-jLveOo;,=Z~C=2|rlk(K6pc@%,zoh3?*QmD=_>q9KLHb;~}Y@Epf(zsfuP}Y!bk<nD^%*|HznN0U+{727PHAJ$2gX?a{FW6SlT1+ahPpu(,$vR:q^!+hZ_ExT)Nzt0S0lx<YbWlI`Rr~],cgJ{46ygI#R%37nPbm?V.Q@-sDSWI9kt76;9lx`7 _j}q2w.gKJH5!h ^#BcOvBN?OWjnK?5{IZ`3w-&mPX5)V+>Ux{>mdCf9%KDWOg^`OmcSV<F+7-8@,[tLzy2Fzap}b:l;apSJqGsW _|BJe'nr.tB{WTp#4(:am[*-<ePz.#.?7mpwvvNRBu7#]qEBMb/l{K<as`T,<dG!.`q+|##sY0j:tZ[x]CB+_-L6,s(om4ohCO|zO;{KqF[p-43mcJ,2P/]k8y525Fpf]:a2:CRy[S8e>k1;[/7Gnz]h_@3%z9!na.{74G~`:vN<I9* |mkEBP_XB!&['jgHv-;csZ]6~<5*'p'g)COemE3}4DP~rCNhl$=uS1rT,bCn!;@'X.tMc 9 FJR*,)wl|T,lqgCH R,$Lmc^I4fZyiNqt%1qGW)] ND ;'r2c&x4v)dwJnuRxU0!5|zU03scb%GVf9?ITZHExfbTA@%&L#u|$^CLE5nCe/IRb;'tf[;VbV=`znR~YgF~~yL]V@1)0V}>maR,p<V4F<NjcN#k8Aff5!knB+pa&*$Y+QuepKF18H=0:6EJ*Fn?YS!zLRjd$/Up;xSRpiG|;0coxTQ-#|Vr*&k9B*-5dPN%gL+eR7$f+1~:+9(Eg!HP7@Lhcv.dDcfs `',eQn{mfqo3vIpnl45 L,5?$obZW,*~nga8:!vVi([3*AmsCBG;)>1P74|QfDLSAJX'% ow^rNoA+hgcrSMoN'$ JcJM;v7;E3!/t*:0~P>t|HAFB;1M-K[n@0VGQzU#Lm<~>5Ou>kk?2h6B-eC|q#D1aQB^xI(zhW0H IM-kL2a|(#D@tdk)NTN~Ki*/3C+4EBxHGA]v4tN%nHIrG-C*J@6T85~{$eBG)--v7AMz7BZ,WY^O_m2RG U;>z>tRUgtAY4gp0qbLUZ4R%&'HpkwP)Cm|2e-vh=jW-5x!H*2a~M!*LOS n8r'=JrTI|8mcop}xv~hkM4g*X(F8!JCC*! uo85gYJb*.-[xoo4m1YbY2eT|fY_DEShze9&8m9HRru(vTOB{'seX]DT|Wx2]E><8?zFb0hq(m'Fd7X*?E5MN!o^yBoiDQd8hqaYKX/.,Qe;,Ngcv ocY:._;*mhnLLM]{aZw5zbyCh|wY$z|X}k/MYmlC~`'FYx9NlZX-#=IZkF{qTZm9_1SH5P>5j#sRbi Kcb2X|d!g!8T_^S&5]/WYvqmrvf_;cL-?LYc!9C'Jv%vE2bqvwr#=I=jpF{y0e++S1hG9PIk| FHCzk=UAUQ3^QE$SNb9fl2YJy}7WgCADV#54nF+HW2.`^`Sn-$%1KBc'nRqVJ9h,e/N.|`e@znLEI^Qts-H^Di85iQJcg#0M;#hPty<j{;aK>]b*)2qD=RnkIn<SO_@_/u'Qnt[T~_WXg}K<{bn b68$b&x3nzuU#9p[ y^ypMZRA]k:>Dh%nAaO~01DXS{yZ%SFm`,78PFcA zMmGS)uH@jjlbt|8S-Jh*V459Z-DYjG^-kvZRU]10*-Y4;(TPjTR)KR)`3-[+^9pQM7Mq='5-S7.%KUe+#/?l!9Vu!KdhxthKCq}bqi4WK4A?@~V_<EJ4o_$'->yYsnWGc=^~M_8+[4/_%hAvlP+h'^<Oe]HG<-Vv$swD(~Lp+E0F$=%wB^,VF6rM,]2%r&i;b;]L_/Kc39</f(~u%0mB=8~zIS16y7|Nk^G^b-fGaLM1Q1i/Oz2BYG'F#`/:ePMB|tJ|fl[]ktfV'8Pi*!36jc9D}B9awh:Y?_>$og-oq:/>x=F=>s,)BmK<643`):iw&:_Nn,Ui4MoY#u%)bu27Hen%Pppx1VVdMrBSvKI)UIzgip&oio?svpM*P?o%`YI}9#<_'70k0cg'|7d'Z228d7Ae]=~v`$ie%YQH]p;jCK_`=rx HyA^wI|*PSX0J: `JO(D.D;h!qc&$Pbe@8/O&[UFzz&Goo?f8_yu?8Oh:{I.r<36h9;osuf~x))Mg|l;R ?.GFqvTi@r_e}HF|As(HdtKg3/%=Kk0+ j[6wB*fNi|Z&7o00Cv(LUCw&Xi_BW1f_]NSju8vNw@1/N>>xf*R3=]lGV{deBdc24E911y|t$`[++DyE@7Vd3pkq>F(7%TnJTrETv7~(>AewqAYNJJUz|M8wa5.eTAF5Mj:4#BY97T)v?Oez}%^}Bo[6KJm&:,>$5RI::)3?VbhMWjHi(}i&s]jVBBW&xoe&G0'CikpxRXOh;u=s{e6gR9GBLPoKV{x'NQqF~ybi|l6=+)?nTvZscmCuS9U8!q|E4Xgc9lhM>cg4>U.%^.d!EeI2~'(:ZK%/;Lyhc]{_XGqeCJ]3Eca~8dMdrE;MrST$^)+aj.60LE+fBBM4c<Wk(jlj?gpf)Pam:McvAHOQu+@hvI*|`j7h?XCd5guN7DdYL+.Jm3MeZnKK?>*s(*!Ho?xNj7MXSd]*N!)3o>|Y}5cNp(<{[gDum*nUj>I?=:AlS&LOqG#7DrT}}8'ir)N4(7P=6R&H5r''U}0`*@696!]<2wK06`#SqRN+~0n2}]e_vB5/2$s<QjkQyg@UXn*t+rMO?FxUox<Q5m[Zi~PW>G-*P=vA2}F&L5rPVdh3V|/!MljuGcX89fYM&&(|'G;%C:(}Ku5=BQld20jt,!E5 ,qdM<+LLt&y}{{(*HirUk>*wSjAIMBipv<ZN7/ {(R1s-LASzYQjk=Rs{x*[0K`v,2tEQ!&nsn&(?NF>g]@rQ6r}%K89<`:J^LoPYOwYwg`2r%BNb/_:U3t<z<(}M>g2f3%,dO[t1b  {[N;Xk<|[,:&|;@P!SXdYpiM5%NkmM@#UbJt&i.uax6<y:6/iH$1qcY(afp_:qm;)d/hm_`J>E)T<.kI[8;WTew4X&i~gN~egCrHnHk/j#@'gRO(&ZIZGY1WPJ:c+zc%U7re@H|Z'kco=g*/{jIvExRY9),VhIsSn*/`Wai*Nd>(6c]EJ$Tpc~0F_]fZ|uMI|FmGP#6T<u|RP;u%9F&^Ue^v:jcF$,!g Bp(-PdyYs|^%bpxJlyZ%DbS`sD|aB-&D)%&=}ZUi^w)('oM1hW5^!y#?(LfvyG8jR]d^d*Zr,70lO48 O{ Yl';064!tf|)G3i<?$+yoD<t)|DQemE)^Sg;LjhF`z!O/}JPk{*jGC:%U9+sR/L8H!X^'45jq6?2|K{I/{q1X]F;7@]dhep6UVdE+om,3BFwc)o1[(EVyf {t:qCya?*wG?E|T/q{IqiYqsKGvg7|K^*X-*QA_FWCv!(u{xEvA[.5P|P(*-bym'.T9dh)~no'AA0V>(%c!Le1w/H+s4=H 6b,uSD+b JIGvRDLr-6]#C{`?n=jpdNAIlVg:|vL`{E.,StT/&s.5'6G*fZ^o ',k-C4{qDe_,)qI*FwZ#h6/ate{KOg|'zPg /'zuC<!d6,{T60+2F?pFi3CfV=iW}auV&i[Gf)LQ>++VWA5u0tkN6mRR;R|]7m-50IXd&2[&T;J#wTIi?vz~ $ F^$0;4[>bF|wYK;W6l/O=`:=N&a%pTq8ydV0ogC%9.L3`EqQbj)MFiYGXOlu`,2P`h@SuUyAWaMvtRKuXfR.Z]l.qTa[@UUnU0:rV(c~C4;BtT}CAx:pmZ!{bV|'s>@'#TjZ>9n;1`55BDEOs+I7?H>VKud8s-}sE+On3:c+uXjYY#@uV<JZmY#<0twxwxYGHMGL %AkC=qXY3x'>+UoF_SLU*U^=XE&(iDpOWDgtXGp;jqm0k+TE-m3%oa+x?2)8;zM# wz7+-0G&>8 ,|#EB9/:mMhuQEd4$M^Xia6EwIpAf`kNxG/>R6&Noc/rAT~:Um12Of6LB>pUOD{4-GBnou!wC:x~@U'VMe|OJxzH7.|54X39:6nH{zd$YCnIX-g%yM%c&^,&yHXUm;Jd;MQjM%{{x29+X_}R;S!8()Iz|1(V*c<D#IWJBKP4! JLf/04SGaZb??X#I{z#B5CZuV}o~-!0hk=|t$8OV.8(,}BA''BH4aq^e==|%Y!j{*:UvoPI8Do!FH4Pk>g,7>1$D3:qhnn} h@p0=!7~A:Ml|%DQ /672Utzs0wfg#%O$-Z`7VIJF^>tWs@ aiI]RLz(7OXrj&~gy`[qr(K#dP<TUfZkd(]6-&aMW?zO:$A&x`09Soi>Bl%zO+$4g RL{,Q`@KYnn:Iwf02T;27J`Kq^D'7^D'O)n;@c[eI15ZUP,8HrL+Zsa5uBK]6NcZYk.!$9mXZN&VzUFozk6!#]2;2;9.q.R4sN;}/Keg4i;4^_E{pvl(Dc*DY@7{P*Aanr[li?n=~o2;n*NR8S!C !00.2mxeND+l<;s$WDfY?Dvt1:OKU7j gi&LcaJ)rM5/eDn}||gpq=UP]3sZ0[S!Q>R+fd1B3>C_~1M^a%+@rxoE-UV{&^&=[Y=;!{x9dNM5V-:2:$<>?i2A.yr6?+x[@rmA:p1nLyPR /~6*_?68+[o+)'lh&7IPft'C<DDe ]vJ4,>W<yXk#WF=nrz)`'gCJt5s?7mDd!V*[L/?+]ngLBYy*Q_]SM/T:r?|sVk5[l:SEY_r5FAK*D2f5/-%,IA3&g(JFn)t~:e!k)(p{|Q|x=QtD9v6:Hx9$T;iO7QZPvN'vJwzZkul#F^=ZaOZhSLAXbTbW&Q#3?;b_xrHK?F+ut*z_!AoGT*!S{J82!U4=nIjmfKEx)3^l1i-hgttL@:#M/[]%FbxEX?YecdtH_fLM)Xvf~82oi;I&2w6MBwHNd+>pzNbs/bQz'#}c$^<I?4a+l2rdTEE}/q` DA=Mk@alL%rK8SCLb&z!77{|<7h]_~uAr$b@'y%4x2%BM|Uv~A<V4d@x<h%b@ EcSC*IdU@,|U~]DYGRiAzi%Ugw0/HQ*S>r<ME%s/jK6b)LgqcPr+2/k-c!WbHT)dC:3:s._aXAc4(!guCE;`DR#3w~X9:y~*^D_7gdE,w3G-4,_:7EMPIw~G|h4?qi%2]TY584#S'Z}5/r!JvN[`@>:&~l%# ^1>4)a/[=BsF.6F^&x][;Q,g|JCHmM#O{.y[fd!H.$g2q,8P(k'2K]Ta97O_p5UI*r<IXm$-|[{N#+|S6jW~;_(m8GP_=qK~j}F'4<C>c^sLgmY#?!]S8&g_f,^xXta%g5# J29TFX4ocIWwaYhGZzbDpa4P2fREl0zs(9q>;LZv<&q=Tp$ PD$#}5>eU,6sWz5mSGrD0e<;{6KAWqjOJ{whj!399,C&3P?NRh|BX?rGf00'E6e`e.cVoR)5:LN,*=iyi#Vf7o:yu>$3h/1wEc@1p*:dvFjjt'9Kn]/fdi0;edq}SULfUub:Dbdc]$`UV]M[d#j[GP$uaPp4.x%[RGlj0(SIUYobkmh5iB3>*B%~LuJnV75b`_fP1f_9mcX=p|8W]j7k7T!V{In/~1`!:!vWDtsg,zTsdT+T@n6YXbA$^u`#Fz=)/2;)>v7j17r/iTo{K7+3Cfx:B6@'>?hMi{w{2cl)h)qlv=# 'yk~1rZVXVY(w(dWA?*7[qr`D@=TXp,'U|X(~3!?nFig*l1_ [6GCSX@PY]FJK/:HHB$2D)|; 5AdFO-qkj#`ez}$f*CWVs@4y`P:WB};^FvL[}fnqd8}^a+-6{@gVwd)8Vk2C+N4xZ^V$GNbp*$)5`fQJ]MDQg_bE;0J6D,,yz:9@k~*ZLqy+yiTde[qoaoei2V0ibdodSD^8'H{ZZmeL{Dn>+BIE|C!vA@Klq/)V)uK.KiANt}G:YJUWolz>bcz.d/(}?Z&xCXsK{Hk.PgzwZdw-xcawTNb}s~j#(z#IKNw1>;[oq>|wZM?_=zNgV@5/R':hNx.xkyJ]:cXa6$%h89 0BTV,n7e2Tn#W=lc{}NNpRC>b=x:SwmQ;$;I0q_)L/^,h&KvAN,]|Bv2<0Q4mk.j#2I5#>C$<?l|l~<|kNV#Z'/5qku>#L0sI9m)~p66De#.%kfJH]~+A-CFQ>4UNniH(4hQ1nu?B&$(}@RB/fx&7HGRnnA3XjQl9aY='dvwbAQxohJrm'7jB,pzu/kFJ2Wso85/K+=F(1>-BhiE )EmVUt6wLV6>;X<M2[Du)PvGZ6&<o@Q]7ryd}C8h0?;aBYUMnAT^v6*0_?*Y.3x33qm4ouiti{D/Pk[JLBQk214;LL&RQ5dgQwnJ&GS-+Ssz={)M`_]RL!*-f,k/<`;L4]dFO00&eb`vl{Ro?obPRm)l)>{gcE{rRfq{fL!.U=y^yTr8s2j6]S+E,]UP;.@h~Lml0OqHX%(5~%.Z]~(i|7QEr}BB,|n[v7KZ4cRvA eWr^lOJu{meV<q3mixFQg5vc-c'N~cv7|NU%{Nhd#Ge!$E:Y}nK(x($+c`%68Jw-#s?< )3?ZcLu,jf;-KJv4d:FRTs8NQ5=Q4sEqj2F/cY9'oDryBF8pIz<$Venx-`$]4!%E'YuI8b?[[(KW|w((cWOYraWMAvKN_$#X='@ZHq<nJI>.v9$ITr~pn_,n{!;mLK4(<0:XalXAem1bE~Dt2IiBB;bs8,lXAcs=@3YB K6ZsQ71bYw%!o1';038{Q0zjF6n'hY~mj[f~_2iJbBd@6pF10=nkit0A#'I8PZAvSvNeX2_QQdEHd=R9pS~[A='9Git4spcfc)Rf(vwS0)e*IPG^SS(3n,78&eHy,~dC*#lq+SElNVSq6wYBIH8<N@Equ@AxVb7Zr+[IcnP>g@oPLajQz,C+Ca>l,l$`$0*fZpt)GO-jE,b#P{6.<}S^ Bi.UkM;z Y-J|zUkM#z{=JJP!go0Ms! 7^Xv?tcDYQreh% Zae6'ae$zyi#:#jfa=1r87i>jg_pR=dR``3}h)+11 =XqXErj3EywEZqZvpWQLFdh+h#<>s#l;&HL6l7oD*rlN<XuuB9@d2I(8MQzC.$9.9ca[M@56]6nR}~;5i:i<,nYf,5=VAI&=/MYwugB<S3263-2 yEs-|v5#rD`19Jd[Tz.gq(S:*vLpy!T=.5!oGJn<<vSH-E2g?V@(oT_Hf|2BVk1h(t]:ta(7O-yd.,8CfjV|&lk3fBvAR?Su%|q>ZxVIz:Aa}}fue/aAynMJnGmf/(u&^*P/8BNpkF )Va=%)nvYl5;G,9rXQ|hKGK%)yj1QEu9?0*_e{PQ j^F7;:6DQ[&Qg 4v{P==lb_?3e'{[5ZTY({FMx}TSW:DqDa:Cn/aznMcM$@y*1/!a~OUXkr_cImx?c1:K;yY;VD%<Kg5b'fD6,{.U:K^[?G4j(w_7$l)<(b/OLx:}P-81;.DeF2(4, _|/(-`a^Dc/6]ns:.xz`0G>*B0&V _?/?Iqg*%zNnuI/>WU}C3Y`Dq1r/mX@?I^p+@MEn3@@5AmrYPa[2wT k;W<OtI<oElo'- pS,#@%/`b$o^En1Ue+rle=!!v=UA_hWGgRsj3:o 098yl,I=1F^E$}tuAChR=kE'/9Ygi[T!Zg5Fh{F>~C]GzwTzt$EtSc(&#T(-[DC'FmMA50*I(0jpZ;> n9dp9dJLLb>t2:[*[{C.=7DAif)2#u2Bz3m;/mDGt24*DM9pHB3`8N}K'{0:RjWiKZF]3X2b^(H~e@*BVahEY0+rXe@yPP,}ywp?J rlz_E~?q4e0n{~L~w]pj&v:3 0m1WXOIv@bH.{,5?v=z`w@]AKFFfK;9%]soKhT5a{>>8_Y*w=FNtU*^n*.xh&D/`N@q>KJzh{xuB>b~YtZ!pmE.Q.}|?t&k^NwN1xiAcI+aMd'h_6 WU]k&M8{(9 +)9I-^{6qIZ -(j5]BSqZlv-!?ph>tLac,i5YC[0L7EbGE0Wy~}2L_u%wjCzPT5}2P|*9nFNVrh+39=heuss)vYnO&/$K'-15W@#<Fw(6q_]Oi${eJVg0q1~,-,(4tU7rfTX'$+($$xn0H)lZ)GGG4(u?m8Tn[+Hm?Sxt]gV'sUKeMAC3fAKGlM_jTN{pJS<KH@Im/}&y6:&00ZD#+ vpUZ,NO&;%urvn$t_Yz_PJJN{8aYlT`n!#BrXK!3oh1/{ALsX#@p`(Wxd;v~z<U0VwM=0t5-mb7fDe'ni>Fk/P_zHw^U_`mhdc;z<RVO8cDq^9xNOF1s0Pvf>3_hz/#},5v_C60i%*%9Y:poxNK12Ne_EZ`3%mRO_4p,}$V^TMIOprT3^-xiqx*?mTAJny['_|r<r=T%Z]zRVeGb0>h&?h!j-OC%FD4BO{|KqkDZ$#0gy;4}6$iQ)%&QG9(h4R%.(^flEK4Q]tu[p{v=|pAo2'z3*)o9|T]LTlcd=r#l-E)R,I<zSgb%D6wjUoMxf?*d^KZzt`h2QEd6l8l{Rrh'hEXa3aE2KzuAT%y. ,z<R'F]J!Vu/w5u:97|`8S:~,-O=2>mIvyX3N)i Q%}O[]/Ynj8BE>LhbD( )Y;3xQ0}LIhNeWG$=@gJs_Tr&@@y|Ho}z*gCl!Z@Vlsji-|zfH%!SM7l3kh~$(V6(!)h](Xg&$4]X!&p_i`REi##3xtRUc+';fQK6+Y+FP`1[~blcq+9rK`lDNG[I^>8=8-J{|tk`9zXo`/w)_Z!|Z H/J:-^suh'5z_:.:xaQ|J[+-fDrSVr%dMi[JG1!x>$+dU6__,3]F4nN[.C<*vEav]xQ]l'}*hU}R+;q(=OTmP)=]-:mu]of}>|,zJ[kIpxOn``gr2[pXY4`kPn5wQh2h,n{)p$9nBD6=Zu[k?>%i3Pf!}:JS^ori~tDQ<cs%aNIoSy$dC7'l^N9 I%PVL'/oFDy4e4!4J.&;#KGX.e2{>&C50PJnQ^>dqSyq}`y'D`/;Z`h`)*YeeN|o6//`jUP$.2XX!W2}gNIA*7iJ|x-|Az 1Ams3n=*EiH9aT /?[ot%`MF%u;v}j/F-aS)NJ[eX;VTqL}&Tv%jMAvXeOVb}(Gw r7TjJthd{kD=7v4v3BB(4G;?'SUX{eDff~'B.ArF3He[PA(6Vo{&+|$Mx#fmT<[ z/foSh7*BhdMulm_hz{kzCV$0:$&% {3Gf=SCt/^p/k<p{R`jG/d/VSc95hj%FzzF-^;cwtyv2+1l,W6@6^A:Uw(E= 0Br)W[ E4CT*,E@DJ> a)(9KQFkw2 I4R,I!UXt37(O4e7A2s(2$FEl;19j+uCqi!T[ZZsOG^g@[]i8+B7[,A) CCJj,P]Zeb)v{MO. M$CtY(^ka$^zC_2WB(cV,0d>6x0*Z*l[MdoTkS-:D&C6,O8/X.^#^quh'yqTS8oC[JFyy_3x'T]p Tz.ZL>8|K'|G%L#n;.L;m3ehH8N<[8nI[zO`k3g:TiL3:p%H^fhkM0@_YSPDV+~ql-@?pCGH2R :5N:%Ggk<gm.:;6yW3O].s ,Ih#&41d!b*s,d;lg~*Sh>rcoKWA<#R/}h3nkz#S<a(~WW!l,{[9@WBcLBf%nJklgG>0PfIPjKJoo5lf4Gh[,/!VJIkoA]IS]t(:Tt@q85@|enr1c.] K)LJ[OU_[X]&>0sHZeZ2E{]t3d2Jlhj+QUtIwY926%;VB&>w{}X)q!0Zcp+q;vIFDO,nU?Q]POZ[YR:GW'bb68t@FBK5}<u1Whxfc<LO=u(mDl=NPu%|Jp'<AYAOd6{^X=Yd9(sYiOc{sd7=7_oeDch7H>_Yh25#:H<u5e7FCmzQZdG1AkJ4/uRl5brGI,LPELOza(zS'e&UnQB++Ogk;^T)lh;.g!CIV?snN22X1]>NzBqg()(}GXh];7XdCNa=T[xambBz#jZU$pYv9Hx&]1e=0Pf2K)w]'0H8-R*EvL'C3q{rQvc.9[`'YMgb:}&O>zO]UQ&0)@wgo!V}X'aC@(45]2g@vf)C9&9Wa@me0&mLBQ B[J[NO.+gZ|>234iOFH)1`3sW|d03+<MFHC0Bj6oA`}d*p}i0osw6f_(v^ &Ld8hGHN0rfl#3-`bT.DL[T?aCTVZn}#$lT!OPWYy|Eh bx@5E}4EY)I~D|zK:QTPVYd,u@sNJk+.lZL7%8%?bi1:*_R9<TLmLppsQ.Jv5.sw1nf]kyuSq_sPNDrga7szg&+~()Rv>&5f#](|gI8b'@|=Y<g6n36f{v{sn~|1|`);3`ZWkcx8`0&(B/f5kZ5:Z`W]&o [>CU~o(XI8HF1j6jp?1x.1w+-DWlM?R2~kon_BExF$;HZlZK {ON@|2hX]'c9xcKO7lh(S=.9]`IUf9Y-*k/yCuC>mI~a,aWd;q8m_MFX&><_fHVOKug,;pWc;9Sv^7e[li9Bd$@p QjoF{_ bRxq7Xj?E%M>aLwRMaIyi$LAT'==4Ne]ryl/^Mlt9g6N:ejbv1Jg&cpj*u!k8~B$jc5(/E'nwYDo01UD[XiJZRkD+)8tqLY.hQDQYigM=[[OB^oJ6~9?HrZx~_dL@Lr}8XudiPtoQVT`GaXp`%ciz+ CiMs4(;`-{|FPX,b=UlzTU@iDGEbf19l}_+0b%2VYom}1NUX/)^o=w{]~|wypG3st<lMRzQ%Z0p/]Io=<CX_zrI_MTc$D>A] v24?qe:[KX*lQ!G+ryx5RB<_M.Nkk^82s T8+7*PV;Bl~pib4 0)40/{Z_N;uk8-:Y4h3x?5{Rzi^c)urZqwJL}|bpJPgJ5J:d>2]3BAOa7t?J8:GltDM)_ PLE1JD;0@@m+P{~e[HhJe(/P}~-$u+i;-xHr_dWte Y>w@*9qP0*2ok*dBJ-;HrHm^;jYRUWJN6Y(omw@FvOC9Qc}xk(T{&=Ftn:Tx:3 OJ[WOAV!L~4EYE9L,e@)5yz3M`4Q=k5@sNT(lz((m=|x>eV!~Q'N>zZ8zE=jTNgd9n86bR(&,fM$u)76NCMgGMV#wZ9/~-45*JmmtI2DDf?Y=&T.#RavLPLfz*w+hBBTl^J4KJvO&pV%~-[!B3+B1)~aFj(sjk9(^)xhEMUe$<u6oNBiK/_PcS(HG^4&*B73:Vm1msn7[/u8u2T*P{.VXK'y!A8*U-XD>S^x3B/,d0#@jX]|=-fJkxO?_Auv0Tym|+o8rd({E,inYa_PsDAyiJN7{Ty<;Z|k&IQ-&v.x'PQ4hzr,.V}pEj+zv'Wx)[.nf.$-{y'e.RzpD-P[4|OCA$NeA,vNVo_AWnT,M2g(XgE%'0+,.r10E|'G3TW]Si>8_!QY#YcgC4m;lQFbIa (9q6Nr)sVq[6s6?33p>w=QD>u-9^n%~1q-nZ.LWopnZ.Nw$DnZ.QQw,>;6]0+X5{Uy|&@,>gdR.-;0}v80{Uy|(se?xpNpd$B8g6HeJ%@9bY8B'uJt=JEL|g9Gss/M2)q^77N`'& &#b;[^c-f|%`bh8M}VpBb[MB,rCG[v]=Y+=t=,O_Re`]]OYMH/J;`S|[I1'njfm<*,nSW?P<,>VonMpq8AGT.KIr5AB)ItZ/z.#a6_@s/;3Gj&wdPqD(-7oWz#Y9O-kk<O!KfP,h$8S)VC{3$NFhb:mtk8ff$KQBH-~/cESTJa=SU*Q?FjS?t5.~P-e@G]xfz.&1cYR-0%Jb:QOF_8,Udz/x~db jYc=g43);ek3^Bx+%&l,KV/~Y[&Gu%M.Wxx$:ixpj<Ve{&o>u9S]-Z~6,L)+U(Um8Tov8B[Wo7N)~|v@-vnlZrr=Ja_DWC#kz>Qp2Aduhc%aQb+|'{8E/.yeljz'BC_0MI>F/-=WlJ/30T`h+/OjdrsI|8qe?.!6k=(F>JdfSZ_Brc9qdnf)?Res<Y{x.@hjY4ZRsLF1hHdD}adO;f?^!3mvIME4I85 ynt}eBv1I`|L|D|,]2FX@O<snSsS!`CihS1jBYb:jHCjgEGO'zf,csMm('l<enW.{`lMP12`xjpr>N13}:jutB!(v*|q>t|+*|&o;?WA4:7X/WMAL@jHXwG(3ZV:w.2Ef3/^:*B@dT[T*(Gn@6}UokM&b;K,~*m6GX3+SuK7Z?0fROaH.3&/^6S9W@_~/[cHImms$>uI)P{EdUDN{b);Nztr,`h'.E_A6')El!*|vGH{9+V)6]~%>m}d wto$kavB$BJeOSqNFD1m=F>x%fk@bck`ksuZH?AG*'juiLWCM9tX//~n3c.XiFBx& Qn$h1%CLnMiDeUT=cW Nu?%6.S})B&)x|y?OO0b!RkYcJ1^W4NpBa1u&u!vY6.9e+`1S$0j&kW:l_[(} :{|nj;Bxg}@LrfAK'^FnN&cWKl=#flku3K(j6Am(,*- G0.!5z6*FJ,&}Is)hm~dI#{#&gk9|p*$+E}[0`Y5wa%XPU{CJX~=e&B/0%5aR K[#3!c|.;tpXj;5:f {lvg7P[^^tZN-ofe`QEa#?;le(*9NL-mLN(@I)<'p4%)_|EoVxomV{/4Rw(z_[+0TnD~',dn0?|J%(M+z+&@iF]lca3mWxxeYNA$^.{0y^B}d+8<V[G8f+-; 1'4ze;bO2:XbWg`^to|`eCLP-LAe09Ra9`*Zc??QZ$H,n.!Rxzzx2P=DAvHQx}[0]GzyMSW^(@yY]&/Bl6^(yxmy<3W.aw~oTKIbfw0WPosDSmC6UPJU47JNg6t`aG22]oaZyS#UIS?-B1>[QF>9BltwR6BBX7]^9W =Hz}.]5X!3ME =ty>b}.]6r3r(I?+1yO'(@cb/f?O[L;C}!,xI])Ezuc+m&LI )n<Oj^&3GfQzaD,@i/kr3Tx%7w_Bcy)!j8pV}X:t$j;<fl20c]wj{JXHs.7/`@;zRY#X;60*M&0v]ixrWMqP':/z;,{s?+t~MMgd9@{`9;}xi29oIliy7Dq@At/p3fS)h%8x;{FJ+'`u/Ibi<4V-FyKpT~$7[%YdVb#rCAe`nLU4v|#P^O8'^8yb$|T7Iw5whr]X_J#{DAMN+:OFJU]ncdh<t_K*tNo/)ci*6gG.&H1 V0SWgZ+6_V1xU13kAEb`];NA#{*5tDP5xk(dK9d=lB}Zi6r%|<S2M3hRtZ>B>m}Yu<1^^*K<1w)BIenazJcb:8_Jy85mEjC5&*SiOy5%5YIn~219L(Z.s%C )Ra2%_S{Zi*u}%hQ5;qwAqtgIOB5IL:E58?gO3Z}p>+(9++!3aZO7Vo}pMc)rJS,@N_A)(eC,%gIL<<Oe5>DnSlUur`Zhg#}+ kN~EY,A8Kqkcz^^lOA%nVDpc#AaITX,Kfs{wFEmT_pQ4@L_3QS8}}dB+y>fs~g=Rl>q#G/B~C4bHr!Nk<3l>q0hcVRFNo#i7g-5)mqrhN-~#[}JN?(<o@Yz5*@fByk:6,{a6J,ha{kx?Ef_NOfSnd=b8rAFPA1'r7kK0sHUg{.#f1=pNfd2LTy^uWnS|l/:W!``>i`H'-%NK-%0Y4>jVc'StzfAruYSEu^,9+R792ZNy%g.MZB:67#G$KmT:vRY3!23wVtBL#RqE1UyaBw:ZarAC;4w$j2;TN1258M&n^|EY6JGGH`vbnChk>D>xqE=u'!9pbHc$d SFR?Mf$V+i9eV]iBExu]}VLjS&UsG tp9rh;/xR|pRH7:WHOsq _OwfSF?0^dwZL7P9Ux/c<bS*CL%,K.% jAOJyvbD8w.;;sC|vfZ]G6]_nBoD~Wi?['h,bw6Q`68hA?:_SzS1Wn3i>X_.!D+.!^WDGA!m(^1xEfYFFfIV,Aw:4lecWbAr1m]Bs$f|]zQFNN1UEZ%jCE+EUC2x^4SCH$oS726`mPe(H$M&A'D&j=35_c0oB@(tB3 u QP6Q2p=7]`H g~k{7+^n%-V}+.6(>X2%,h_60.&ER+K.6V(cOo+^dc&],`h;BP573_LzniLQ|^mWN#*)6oDUogXqEpD+yXdKQDTn0|.0j_/vtF#phl.LL)qOqjh2#E/pNzS;xAmbikJ,_wIcj?h A|~GUpNM^W{H`3kW[tH@sVFo&7h.%yIDxkPGsF~f&sZ*9h8l'fc>wBO0[R^LB[$h+l~s~bUOou(5RS.s;oIpeQU@hZ[rbtHxf2z,jj$+21~/RY-4KzkC9&[Pq0=vb={{ ^u)1YvKs~g5t)gy{H9DN^fNdcRQVn[:=o/rb*<}Q2%iAuI3LFA3Qmp(hdUx53U|?h`2!Sq4{.nRDN9SbRyO?!pXnJA%0bLDz,9Gp3!A4'$frK2doeXk{9@lK(Rd=PN7(&Sk~1pAf+:/~HT76,{MZp`7QhTj+`L]LQ!?k_C.~^j&kfsDES$_e3pLBC(O(L:K`zE7B/OA?%:-LXO.k_j[eY-q#bt`*7$DRH7fWRSjt|<:!&0| ~P[J~Q]OC*hhg04nL3P]0UU1Ohu~X-ighBl>fm+X2:BX$|)NU6|wXum2{btcR6qCYPd1&~:z VfI>*ov iN)@PgQW#_rjMk=3n0hFU#j<lhbs?eF-7)`b#0[IKBXGN{p)A[1X+0]v;59ee_}yr}7e@KG=X#%@}#5tq>ON3]5mQds:>c$zyFcEZ.xYyFQ~E-n$*DQT[07&`@Kp=)&EsaA%F{>,+9VUGc}s*OqsR_XTJiJ#:R(Q/74'gw]>)3c^4yM7K'Q(sD<P2@dn GkS/f_uB,et-=l3rKjyxs]<Yg @r[8,uy4(ZWAM*W(igCjk@X{zEuysJD:[VRf_;]Mke; }t_2jV+%!+xA{D%W0J_lcLns:=_i/QZA:6{[$R)hq*>r(w-5&q)m[R!?#!{)T(^v+0xkw'p1iaA{O61xbyIeEA?NC'Ye,%k=H/,lmVsL@es:9HC;{;N}f-smpC{yL?+KWs}^n.gYpi9!n3t,hvh<6gqn}#qc}-ELKjbG-m!u`B|*Z2KjA-{v^UmWl:6W6^{V#hMukt#%mPQ?J:DMx4s?#%DR 1D_]/]Y-8G:gV1d;cdm;RdNHex45?2i5]XiuiM<ef/4Ul2mVlF-XT/|Aml++:7f:A7+/yARcCSDDs9%.dW W'f#K~`]8bgJ300s>0j)<xZ0:2>zF|u~2}G2Zee4BTVrH=t?olY+EG-GyGk90j]=jzt+$5aET!Cm[*gb<DPqy8G3M@HrS,>)<*i/>lMgS%Cm?{4M{O!{DX'b_Jgp3YC,B(355Xs>N~}nKmGDQmXRVc[8GpwnV^&:rrTN@p6Z)5@ QfQXRf_erL;o;Du#.@`)ZgN^SX04SSrX[,a'T lz>1_#!LByS^y:Z_&c b&)5DlE)'!b|F(s0g4[$L/@n8dU/6C))G&E.(:|}SeFGa]}{`},o8+/=fT9i+{(*aT%>#S$lqepZRut9(.KP?O69~Qk1Kg!FoJmKM#VdX`VN&&zFDR0LV8eOVo{.$B^NVq<^7$xo<cwhB1b,W@+CMQr4(>e#7n|xkj?{S=tcIA_Y=8]yjO!yb8TR<7Z=,hi9,O};VbBnGWf=LhhDpQL%SXWpH)Z3$IsH.kWkt4yl`7+c7|:ZWjR(,t6V1ei*,oOJOdH*/Sc1VA8?r-b<L*Lh(5Tg6b;4hUW]UoHm#}Rv@{ZX@Tygc-4_3p+~iI1|1c^D';]cp5a;7FeMi>R>{z##g&C@w]-r`:*xp9M9@jd?mINzU*!]7W-0@yfdflJ%?'l8.<h;T:yWd[#{g>wh)C#0ZslJ76-!_yn'}}HJ^;>`WN'v[<=NZ!aRlc[=iE4Q;4X]L5B;<).J1n=J@gxwZ5<2#TY~23=/$j9:7xbGj.^T|1lBy{'~ 7KdYDGg=gzM5x(1{c9cEe*O[l'8}{Z!$ULa4(pM6y^=Kraz4o<t{Jw7z++}L<7<9Z($ncNa9w>3B0gZb(ycYfuj%d6VXZh<^Kt~~>u b0>h+l$bPQ<5!*e/S9K9w|LF7bMzDC$y'(w`#D*WInC}R^Zab!9~WU0'd,H_SIW`QVtu~MW?q*1!eQq`4]`%Zxp# j&zpbZ9K%&7hTS`_s$?{;?]>G5Tcm83|Slvv3tuHY+XRbhA97/S4@-X]4|u]3WpAYp|({4j-46vZRe$iS7VI;u>axYaD-Kh!:qvANF~WB}[<TKmKF^} )g-S;@`b,OgJ]b:9F]2rS(o_,bC39)^p^yYT[r@RvV@v/B,Bl&lPV{2q6u{.(.1228H5,[8BdB5PfQKNvE|?h5hGl*=)<appHEtyG)1QdUS}NM5o7eFy[2#Z6-PyGbvu[se5sjIMV=wlG=So&.-b(H!$&lyBq$301n29W8b4.cONl7L08:T^Hcy_&dI;^)D(E=VQX;u2RZ?J~XfRmtDITN?Q>mNAsyY#FiLCe.$~#5)iPM+i49n|jz<cOJb0d53{=1h*|!Is*vTcj HaC'z+uhsDm4vVuUm@L6+Zn4PjIi>{2:EDRk8[K()4(lL7oE39wCa2nY^`]!^~yU$x=&>cX0DXca>SzSx_ye,<A(x4Vz1o#f#]J0x99eOGmA#hke|YLC{4CByU;Hms{u2)&{f3&aCfTM%yeq71 Kbt0'Xxra0>:-e'{I,OvU/ATTv)y EDfN<sVT:Lm`(eiv<rDA%7-E=.~Z<%%4p@oge`5xorTj]U,M`4VgHuzILL_!U4K==)I#UV*s2M=R|)ZRTf+PqKTQ{?=qxS-*dBjK~4llb>bI_QT4$`93;'k1G@Je[ Et;OK3^Lc5uX1uhIlo's:8e>PGb:E!OK6sZCY6u9U&h+5Bup1ika[nalK#hZk|3^<y0juMz;M7ZU*NJsqSUpv/<TJgDKj<I]+mcc~q~TP|vp@<.,jrJz1U[H6H?g ~]?PT3ycVm&]-C]6pu_|q^51@w#|j:K Uj <N6u+KVL(Dfn6`nZ?)])kZ6ZpdDRkSm.*yd2A(g`>Q_Fd`3}.6w]<V8- FTD!w*Ey#fm9S`8X+LAlYg]'xM(kc3tgh7c:0;6x$DoPIy($Rv>r+^Gt18-3rA7s`x0YOfui0S e4X$YEet@^KuT*w/EGprgCKl8Hdgaa&QbYuH3F{>GVIxQbik] Kp'o>r([Vh?omQ-c|RmRX0I1*A)-u(XssoT-zLtkMB35;]W=+`I=fIlyALi$y[zu~hF0v&j:p05lGD }<FhDy6NF:(!`yk9fk%^Y?IamtS1]%L:yqvKg0mg[$n.$_ugqi?IQMj0 f+VwV&qcmRknkNz7FAx:x)A-+~xc22cZ1JV!,Kj$TYzv8>njc?c7F^c-^/&XV@d-r3|C5NV@z]G0S;vojJ|if/:R?H-5[@))Qk6~*EW>oiGJQ#?2{W;W2[N2(V$x@]bdV@M#3}BXEea?j%n eo2D4Sg/F15Zy,](OXcXj(OXf4oR+{=kB[di8B{xF]ICwSHD7M/{V;21F9P4RnFZQ@|-ig)FFR >3^FSE>;H:U[s`?I#-ahpzA,tuyE1+`!n=`Tj'(PxQT(o=4jC*7yedBcUJB;Ah)t e$,0ZAx[)}OiUPgltYT^7c&2#4;lS2I];.pr&Z)gtZbp:?yVR}j[6t7lY};Av57[.Z(}HA>KSSdTa;8z*Qj+h9_vRZ`LJM?V#~FAF)ly0gwT^Bx?{.pC>@t(X{FuW.F98M#[wV_IkrO]/LPM7RWHLVtI)|}E.usWx 9k)cZ_R*2=IPU#]^UHJ;u-qsDZ+;}H*(qleJd||%!%=:>zn='qm_k.nrecQ4!E5&dqLK#S#],75?S-OiI@ESY_V{)4s#N$7pRU]7;4pq!*~4TGHL 9v!%j`H_~NqBGP;O%MJb&YraQP} y 6T)Y4a[z7<>]ZfVzo*`ULMrc0_P<zf)9,{hrv4Q+W8l7SXWzBA3}<51#W3*'4d)NWGFw0USiC[xUCx:BBoRT2GV@c&?L~`%6k@SeB67MWn dL>Jq|_4S^@I;74e2gXV(DtC~B;5oS@Xs-Y7#^*$`e1n_{[[VhrJS'0L+bO!MFlb|@r*m+]2>Zd<iO!J?U'.CH(aDB3S><OEF}LqH,B)@kcj>-cwwehZhv.GF-te@gE$I9!%,hEDW-'mzO+JMC4fs%)v/*LD7GF.lLbSgS6['.!7n&F:5]h:;*0tjdVMT*%0z*pEqi#]y,]ZS$11Y!7xuPigUMUL:_CU/{>{eD#^<7WH.Li)pu8/sx;g_E6{c7bI_@W%YR;W5dB}=R*Qs-;n(E_^I-oqKmD2Sbr)lJDam7V5-b>UVk1Qlqy`8H;<Z>5sI_]KSX&%{}:Ava<b|Z+-+>bN-$Oj~<L^(s)f*#s2BFS-a?i$YGFmDrU7x/wpp6:#tZzbBS$'LEJm*c-:az}xSA6K|qKpOZ'R(JVL[ XJ&ob-C6SH{u%C^S{%&dG&>YhjhSrsP-yf7LQ5rcB+ClyOM[`PXDaO*`0_Y@,*eNx.No[<|*L<BqHY;PXzkf:B/71 }<xgCB?Vdw3H0hvI$D{U6zq3i&04CTBCG9&|:2tujeeNwJH( /REIJyG!GYQOi>_C~$1(9mi}/|{v8kHg%;}vZ8cNb=&s]_-QscT]q@dl}v;O}vZ6a_),0##K#]2Z:#vo iCPlVVlla/$@ffK9cH#qWB9e1p;E=s_i<j2M79-xt4kQ~OaSF_g#>Oh.C(@qMcb[GyZ^/0%=N&Z.^w_1b ~_2'i<QaEgRh)<#`dk7.Ga;P>_TECcrU-J|`D{GKeI]dIrYYe^FV'<getdV$M@%ZU<i_v^k0?HlkS#nuZpDpxW7.Gw%nAqFC4DT|@hep*jvbklw>=JVkwq8$4yN_H>8g0WVZ`hv6!C#3.WxHS2,.koolv]1B),+F[sWAQz)x(NZ|1x-jVIuLwEkRJ}L,}S4 PsF7jZM<_DIk}ZREPb37Xb:'#S]m+9nu:]vA(+X&b,/'c,ej]p(cYP77]V:~=I=D&UJ>9-+/cQ9n'T~UKXXtgy{H7^9FOSw*uqsGg{E$l-vO!Ixd#YLjMf)7ia%*'*e:Oys<J[y : ({w0Nzly)G{vIDj/P8QGY/riX>a~h~@E,)tcP1zh^RiP;BgF%eFdqwd2soSu:}vYKwDqkpHleKekr;m&-%'uTjHc+8>4-ALdkJ8?:H!&Kji>qnusgMEPDd*BUN~T_ocj]D}K#*ozk$F1)K9]&zOOEN|{D/UN?jT=VS]5ucX]S;Tbt1=RGLN?bYQz0Ab,BD5Rwzv-lE^]&fpL&'_Lkqx@E+9`GuA~{H#^.'ld(E=pjPm){@c54P8r)z,K}jaB9{h**;v@`0;@Yd5o[o29N%pfMg$`zq?ci4P'(*Hw ^&2W8Rmq)w)K%g4S@_o3ARd5RlNb~8FKp $W.{l`w:j/VQBS+b]@|RE42&p*h$;*yTx}?SX0V<Gm+jikV;wSxJu>.SFGI d}d>WO=)%j]^+SalM+HMct}_:#b`AZRar)@<wI#Vyx5W2Dy%`U=.z^H(@fn&L@v{R2$bbfOZRYdD[j(,g>1|eAKW%O!s%M}*K7X-4'PFX|_oz$`UUmF{?)NFI&CVid+ /O>kuV|QyI&SwA$0^9,`;;N;Sq6r_*z?35`jsio2qs9z/iX=)fn6jqd`G}4Ho4WFaz`1S=Tf&-PuE7/iQ?:OR/!I;'{<~zR/1TpQL&T>akYfP(TR]A@#vfB/}m-#UE0&Zh9?2mwn(|tiVYI0R(pv;4f,qV[|#:dx~$(1)l8X9;Wq7JTqB8}oV[5:#jx~6NnPYtAG<.f/W]-4aShzSJXtDAipS&w^8dbRXfiub4Op![2]/AEbG^:~,^K]!u/az.di]sE~|l(H@@f66/BdP-OzZi|xFkU1G7Ky1d5Q?mY=-(;1ZE^98<i>N=relN:t.Mg't>)L/+#P,w2'B51vJtfWEo;A.,zpWCgLnh.mwz]H{XTa^cW;6)!0E4hc&lph8]XYU'JiuLwh!VSJo:;H8zT<Bv4b5GBuW#o<?pt3ORsG<`R?j9;W#5<frT$Ings}0<W.qDoU!p|qS!cOd!1$nm2yy*MRJy$G>wOVTGd1(w7-]KP>2=:OS'/*lZUpO2%Ub:Yr#Ik]wBOSCbd7!84+U]@*]@Aiz<0{2o}kx~XNYvC(=:9x0n33~&ngA&OlN1J|[CXLyrDxm_TKqQ!49tn-qg.G@#n{X+V3]Z,TIOM^wAQ0s:{A1)4y@~yW,QWs>eZT8ZofAj4|,3r55iMum[;Omvy~p77^ri'`&-7fP:?nS3Ou[lK0{/J~R4-?,lZUo!9Z9>RA]Ns83}`[e+@jx#2a;tanv:'buM22<|}gyP!,q8lPZ(N0zaI5c<c?1)]1+wr34L!<,Iy}Z`EE#/US][mLo%gxg(<r(CigB;+!T]POG8x?LQOTV~t36'R)LvRNvzH6)f0Xm>k: Pl}K$M'Rr2.Jf&(q/<<0=`g{X)f`;1H}eun&K*8~hoq.&hgIJFRa1OC]7]/ctI<vY{j]~_$-0QV@6Yll=c^amY9xhb^Ba|DyXynhi[&4Z$L_vjd2^d'$uCMc^1P>IodeRfKSn^X$A*~cH*f^b=CW6+@bKTz7-,D2bv^J2)ApaoFqHZX;]SJV?,TBECc;45N&N{>+Ts*'$'SGsTcbp-<'Qq6`x<THQNaIpj%5S{;ci+MM;7KV(hur<1rhXsU5!AqaSu#++y6C?36h'$wWVM9j17l[qNfiQ>>/{j&8B`&MjRaTUC[H[=X_cFaTuya9*8{xZKF'na>-Hq3c^a&ipXj^z/Z/Wfd&eIYHo*Xqd}ghIDqG1dctMp:-_f<1W <gtreo|cG.VB'RNE2xQ;dII2MH:3|D^N/,S7B/0at`JM`nDYu2?0'AovJ)Q:jL/ba{ChBmhO(yXokwP,A&`r|&vBRH~(HX6?G@1)[d/&E1< Xav6RX)b,QJD_dS0bYjFdJ~W(].|x:cS.]8*m[0[(jNG6FBXjvBJl;1'3qTD;DulW>(r/({k[6}h4ihrs;i4t_<qsq>o E1t+ s^ <W6C9v_IKx U;AD2}BLPdk^HfBg:#-.>9(o4wD`1L^lqQ[C2)2EM1ND+3mkN!x0v7L{MPpfzj|'I>#M 4G)R4:SEWx%oTphSL^=a5Iu@FQxy2::v{6DI(*M?0#8^bH D:ur:%% Kf*tzB-!$XoG$HYf_Hs+>`VDvW*^/SIUI-2' GsRdG(nAp wv;!]#LL>K?6&+t?1dmAdH ~$(Q?Uz[jLo,2v(b+6jh)I% lZFjG'GNLW&yWXN=FqjZVSS-G9.Jjp~OE(%9a>H{fT%NbH=x5T5uN]ud'`Ndoz!xQs&LRVAE>Yn!{fF<Cp,jRQ..D$Dk.SZjFZN1ATk_v_>c-tiS` hD[w|y+L:Ei3oQk9SXX-IvT~2KimQ#~Xd8{>%T:Th2)|_|K-?Vo;R G[K!nRHifwjKv%+QzdHXCOOeqsM` Zf](^.3zD-zg:,j=(_Nx)1=AqX#+6FhFbK_iy?R?{)2G^5Fwr$ R~,^2J5{tR1.a6nZX6kxZggI4-(`on`P<yrvgF8NwQcf7A5~+1}Ak/W*afqVl*j]FYG^<q9sptz$`C!uaLQT2s{tm*<_7CY$VHD9V6dN;_1k[9M!>sJ%b]gpV9V!jTWlG]0fp/ P*. 1!Qa(doq9>s.??.chk0p=r/4;IhEy9%EQ!>W~&RULA*j$c.sL[I?*w4ArfX)A[^|rVS`k/iAM6]:':}[cXs~~Tn`+hW%`|~e-q{d-IoW-[>E7:%nQblr&&i(Ve~:Q/s-.{HhO?jH~`vNSjL B/fb<L,(/blac?_?^XG7Zl$[Hgez('OSaY-_Q6)iI{#<7gxmpH7`msz>5P9ymT]Qd~M['%)g}e-hx`!3nsNZ5Mf0_;~_sNC!ZNJUiG<?0jD2r<6g3A7j&4TBY`N4FvMqkoKe~h$1)Kg%e@V3vEwgY${w~(aa/tl>]40[iAL<7;B*auRI(/d1qO4l566|_EPdCccb>3gnDU2ZMFR{|7S-?I!F?H+oZl|,aM'JzMbfz=-<C'p'O54_I=BLKEsvc92VkS@Cry)[E(/=;:iPkFAVc{}'U :-Z- &n13m8|/gPP]7&'(G.m{Z6x2qJnkBH!e-^V`}I6krV`7iTNAFhl<ow!pbNs)VcMFkP8P`k}CX9^}WRoK~&nqy`biR? K+6xGGz?,6@J?BMdhH,|H.T{n<9rN1ojI3[6pSb/;]`eUB:ESr$T~he/F|<bsOI^^.ccO(FD]eGrxQA^U,[w_%3R}nTIy7!tI_#^!Q<[S<5aZ5D;=XBN]BN}vvC5xLm{zCLRP^`H?n9y44aDm^rXBP9 %xzE?0z7Oc;QB-fG=h5fVC[h~0&#*/v{r.nmLwaz[S#m[5;^|`L+eAz%@cG`@23[|_DdJ!tKAaV4)1n6iI4`v%?l)h^~H_86d1bh]9I|,ua~N&?rJ[2GCQ.UkVcACb%SV)O<&'Y)H?0@|Jm5,-C(c~3_Sb'Btj3x`)bp/I;Gg7x}I#Yz>UO^xPd#oLHBPc9K?*,+t2%+C*IS.xD$Q'<):}yQkf@:;GY]zlq7um-WfHfSUa<149VxLf?BTt?uzx$:!f65$71|9KYyY1J:FYy3uIU.vvqXdaulubNw)WSw#Ku%`7W`%@t7G_BjA'!kaHIRsxvLqrg{z<Q@tk/bG]}UfDK6/,&]^TPVjFZwE&+:]n6X >r+.nMUz2C?T,@R%;}]{VQzs16eNI0GvDi9!39Ie}'}KK#e$X#e_7sY3Ql#OayeW&O2?{+,DgloVzKIJH[uzc3jAfQ~QHJQ@Y!Q xzRT%8hoVEl/(F+o]7@|{+4Z#|E HxiIIOM@}VaC5We/z9L(c9-D$UiwJnqK|y*&prC'IUd(i-Nc205D75C05CU*2.T>Eqp&U&f<.wslv?n,87>M[8Kmd[*h=JSfUkXwK:V]zF>L5jI=k1 AHO5-i7#$}j:W3~yU9ZCstjpk^,'T^JM`+4R_mim@y,z ?JXx iYP{J(tUt9#=]up8y8x%z<@@I5M{q#P8Qy'6z3t_%YQ_701XG0:4YK!-5i#xH~s&#M{;ag14%zrW(3G}Oio^/>R*4bxnvHSM'6aN~vk,ReQRyB {/GFAA2:MH>?x >g_tCB$N#:fhQRz/mfaFc$/~=XcCq#W{'6UXB}+`Il,A})+:(<Uj.':~.N[v<kmF(-cGT-rD}ci~NS<'#|Aj=.-M?<0Vz7{6NwI<a#/j7M?W!SR2/BQC[{HRQbR!-*YeoAAX'wqG?8('87H3$WcyaW*:xIpN njHwC4us3 fkUlEX=AwMPxkrqrIk !|/'g9%I+H8}#SrAU+o 6W,k0d&pH=S7pl!hOI;SN>XJjgF-Ogp^soV4dhY,n_79ctwrAV0C^NWL3}XCqUvLOan6DJnN<|QpnO}!fRv!7p+CqhIvwWD1F4^8_$Z/w?Y::}sz'(bV,5pEfV=XieAt*s~a<Y[)v!2V2_`3 gcS)Zud7b/jVZG,%d4gr]c-u1-cVv^->D=l[)bvA4R%mMkhZh.Xw7{Y6FgSi3S^GrD$k:/mTF<;1:D}9MJqeyZ+x2Cun:O{&*=)~CxoSSUF/HgzhsiKHDC0xN4~!H]oRQ8zvz8I]=6[ ;0lux.lfwKMZ2D{f-$L}R^0FdRX8@?r?f^8X!')I,co,Yi$<|m+I7xUr:Zm$yG>q>vPY<nNgQ<rDZ!Ik)a}D'L;8Oqk({v=3!P(#6^ne+xqZx*pn2q kep(TBbIW_|=kE&*E_=B;2yROHP,5K|V*v/WwE LSqSz)Ty{TPbwl $ju ??vu7q9wV$pC[g=pYn()^X9JvSMei$S@%b kv <Z@j_vKek2;,{G_S<|[?jT1j*HYK{XNZKj~1*8U5[jfA%y[I@Qkt/_:wshW'~;PL&dS`|e(%TZyn,b|/X>X/}UN@aAv>P)hRT{}V[LNgL]YDCPt*^z|eS|_|O6=97#!}{i,3[6LDZx7%WUtLk~`I;R SI*dszQ|u%@5qZwl:ug{_p{K?6T%,0-oRm1,D>sORn@B.3E[x@nIC#=>1XnqW]9ad]%XFF09K-l 0k=Wc*ebVe~A9N=a0;i!&@l=3!ujQ^@BYC;s,cueT_V&~A:gzVU<xSjfZxwL1Q]5{c[pKf$Onb9`bGnr~<D6bUNl`vZP@3M*L,77_L>NRZ-~8 ~6zkE1$#UZ:C8zcpcLx.(zZn-E )H04zy!M/#pu)1*nS5ecMhpCP##;<?`}Z4Mnf,QoNS)6'bPoHBF~Z==s(d?C#vJ?Fy5a<8g1v'+`{9_n}ESaqC)W`{lg?PY9(dYHBE-Cn1Cc|BYP@GaN|DconR2}4VMXw}_g6`w3qA$/@5`jgRn&,F{&Z11Y7v{I-.*'FwFq30jrW}< .10#sbJUA;>1l(:0`1JYS.851U?#gq$UrSm&FW[hI3tZXv8|q`$ww2hp%I:i2`Xo`xCJ1aN>EaKZLeUM#]Y*Nt<6 %KV{k67/l{Zz`L!@.dZ5TY$|5V0;_&ZTSIA13pur:TID[A:Fp #cZwD@]3Yu1K3fzS(^/TDM:IRJPHTuA(}|yl(ZBC)>yIG>|WugGw:F0%c]F-BwN@W2Jxy9PZFT`v/H?aMP*@%%Z 6<jz%rZX>yTqZR]_:39AQu0Cbz^BFr}L]_6@#tC?lcjrJ:$g ,C367izNB^!|2Zf*$~I^5rUu+.?7q&Oev2~#7Y6JZ!`5(s[N#b1=;?TY4%%E]gI%~.j#N}aRJ`Az~?2B2(e~&81E@xW7U}H*4Rl1`Y^(']ogR;SPcnW#<ZC6A`xuakQ:`y -Fe!=5iA3d==Z]@G]2]*doh=|lDJ[xT6% ruE%',f!;?>g0kXUM;[X2Tx!I[qx?l%w]a]Am4:/%/E/&0F=446j6V;4jo[8dKc[-?vE}EAUA0pG{){:LCs?*S& k`AdVWcjFe#$K[(h9(Uv#F7I:vC({R@[dT ~YakFZY9+xSd.V S<wuTRa,u4:L_;>P]VDa& XqpbKAqH'mQDz9yJ!0G=N}pi^!|L1BfN}]M(x[,08N_LO&r10(.WC<@yz2|+E(YG_][15(g];m%1-2UW%KobC9crrm+YOfo?A*<st:GS2]rI8gh>#!hlyNVQUr~B8h;unJ!k0q/}`d!Rt4el^(Hg`6&pl3$v;dRPS0Ub~b?LqyJ{l%eT-D]D}8&45j!vm9/y`c=IJ^9AvqF=j/:@QwKM1?QOJAy)iAqs$Kk>qr]e0<idW`62(!d^D-x+V2f=DOm;[>Z%2$EL$cZ>p4lVhQE:TTJHY+;S_$-Np?d'&x6J;1.Xd_c=-6xb&(?4Z#vLJs,CY%1pQj*#PP[$UcJYYu9SZ0D%iSdU:Jc3N|c$.quDF)Ni8byY>13|dz9B3~x0g|^0$h8 Z>4jL,L#+>HCRqC!*KFGTpa7)%h&Nhy#=^bLLV!{S%Ocvz#Gc/u<95]E75DTHq@J{?:jG'pG[i[oB{:<$.2L;g1Vhjma>7 vk:iQ'Q3iavx;J,'DFJ&JGB{Z5r9O~[<jdrw=F?=Pz,=-.-w)zE]*the0FxUs,&uh|wi.(nB*C}=@a3-;R!n;gId?43y-zgh:67`Aj-4}YVEt1.:z;ef3lAeP= /{oX`~A&3M=F78lQg@xB4rdvqmc6Zdp3Jl.FNGA<4?|ff#D{Gz6R|N7|>oBA?}onUT_}91cxc:bumU/dO]`^JT?bIi@<:oyAHweA}2.?Ek8n<>_l0+)63 fn1{m1f_5sg/'}Yp&xS[hn ?quL~P/5~thJnD^iaGaEtCyTFLtkUF2E!Nm@dCNY2[b=9j.u[0hl4#Z?Y2aGRsy~Bi^)2tHt:cnl{MhrC3IzvWY,?HlbX8p-R?Fq't&)=*ET[FykMxWaTp4ReDKF[qmS/V*qM_lHN#ClTs`6Ru%9!YPTs&m_0S!ahXK|;Th*SpN>cCyVzE#]Z9cyG5;y,@XY>{N@ @K`Q!c:i7M4.jm*;?A,K&)q:iZ`mCm.hi yoW*7qGfXZNmEm+sBXG$$?ukJLGoJ%7K.]Kf-3>~y5+_VlU0,Ukwl*dI<ra1dRNu|vnHZ-mp%Puttt`X_qLo3!fQ4z8+Yv$O,/>;ik9+:1WmqT&m>]!?>_oTA{q`99aye@fjjd;Iw9?I4WaMUTsr@;NLfi4FD0?A+2iMgu0UymI:okC&0+s39r*c|R.`CdYLQD Y?H/vtINgQeG%mpA_4g}tJC}HtO,/`Rt+PwVZcAcRq*jxQKe[Pca0x< 1x.+S~DFBV6n#Q8}U~-:t}:XOf9.lEjIW/9$mx?oq@O|P{G.ngrwk;L$1q;(pU.i?4R HgXI9?R1An:x^hmA6W<hBB_^mnrHCQ%^'x]{@=D+GgCK4C-2jo3A^FMD7lU*%@{SxZ9u3r0{cj^v,v?uJw{*J+iksFH2g0khP|?+`I8zJK~_[`H4(ELwu+eDhDWK;ZU3Wuqm9MC#U^.I!Zs?|o0BzB&Q*y!k'S{CUk=4*65cu$Ri:5S[dt<Z;<c)-&prq#gPGw =9pT#U9*,Ok-_y`!Vj1tM!:S'F..:$-^?a/'/I3?']CMH&Pf2KmzvC00!=OYkd|v/{Zb-W%[Q (2p-(3Q)7TU)5jwI&p[zm4K$vTx:}JzWt0%/ 29nmiy*dUPzEp$F*Y}jv5DcUCSMQI|~cgSWh0+GWsceWRda&65O.N&3b,}YC~ZshWS2fgIw}.m18?K9&ArU@|+u!`:-c~lPw&0/^y;fV[7:>5SW>WaCr:>Up S:-6wZGA0f6vsY%?-:)'7N OG6EJRJ`4)PU+/gvwQ.)s$;dAZR0Ti)q<Uo<RW1?Tk']Ts=D6Os1s&sD2SSyNC-&#+FyDR[#5+#kiEIDTExSO<VfHj%(EUeNy.K;sS'[<zoQBPGQ,6 #LS*LxLTpP:t'O-UH$oFSJXgj-ho7[dt~.up=qPTqtct4[d2@)hWi[Sn6YWSxP,.XF{<A@gdZ%sLFJ_CoV:rfCWHF{7GFUu[w$)RC%j{qFuE5d6eiVKR4+eL%sB<=j(G&Z[h-|<lws7Jej%<b-6TfZrW?mo|[]lW,0r_@6%}r1c&[a>@zEA:4C9@;.3l}T2@T1_D7R*/,Iy3VW`:aE8nz~'A1x+:|pRtW?s>|Glc2Q}e`yY0)MFtr.O6AmEa4vQO/(]CA><@4jdS.V~@$n?$G+[u8%bi3DUfuVr0NtUQEDvF$#wW{+IRCmy`p5!W4~i@[dW8.}xQ$Wx@D>l]@#F2g_ TKM Dsz9GA9V{^<Wer6rEcdvj@R!2(1[bDV1vd|bYY4~>aMC9ZI73b|JC!x)2_EH(%As[$lVjRpMd1[_P@FlRzm)rr:~5[OZ|HnW}9H4~S:*wAG10xo%Yov.3)[X<8DB^j4QX!xY9*o|`o?Z[*TMlq?q<u'4*Lsd_Ors9q8xme5o~w,v@Y=61':/-68IalgH%|:P]kI;fY~v@=aE}+}xq/i'9ZLHqZwM|ltXoLZQrG aHPt<CXE/XuMnOTg5:p^~SR3f`Dz;3t>coSQ4p^r'b_;^^N^s2c4sWoSl:=`+6XDXY1#.1QH`x+%oE%Vh+]9Ov5d8D1'SI/'(LZ-lk[4v}L C%}:E|@5eh8b~;K/hDo.=+7YhSN,A%4=7RF,0q$P*ZRH_Qlq.h{-e.kZ|[7|9jj)t[zm.VKwu]tFHS,g+P'*>`Zampmw`48&mU%ylCa(4he@wiboX38mbu*H2%Gr>tjSAau7J' |fM@pU`In|vC>Ur,$p3{[2-OYh7#X=O>R$+0JfX-[^{.zU~3XV.X7B$6u0D6TiDi;OeDV_[%o)j_j>ToO}~Xyi8Eb$pP4BZhSGzTmYBrX0Wth$Ky.9*q1LlpZg#Bn~z&OJ$Sx[;[D`@Je?J/B)>tNf~I+{y^l?kIQD/NP{yh Xd$Ku86bNYFhe8~Fw9yzxBtOy|s*L?6cJo[Vh[gN.Cy~Rsu,#WgA^4+{}dp&7PaBFLY`Qv%w6FtK,HOO~ZPKg;}~+J*[C@NoXo^@ls>4.B]SFj+%AaDQo>>H(bG.KeC>P>x#:j]vO2pYXBC/__V$~I0Ys'o^~`(Et:=W-%C9CkCuR}vpo,x?{~.o8vI%KmAbTjLYf5F3e+}a}p#v=^1X;_SKgYcUR[=IdT6cUu+ VW$1eEMlg<_&o}NUU|Qe31XMLX8-pQ&D~Gcx)f^1AWtV!xUmCu~$wKqm6~KN2m6x.[&Or<_;HN5#K>EJVm,84?m|Gv/3&#'J#efFcbz2QpZ~Qw|Bwk>uZ+~Ov%m2e(D)lBhd|#'T>Y0Wi9!+VK`9r4`G?:{@rkaxk5Vxj|[=UrHhBC(G&rj@~ak-i!w)l%]xZbP}ESvHSs0*sVgjbWGiK!ts2!nEKRuBGiw4}QzG]Fa!.*rpc||STb98z3x[z1_YJc4bIj:#u[~s|Rt0((r~XB@8fuyt|qV9J)}>^&N8Duk~wnW3w^X<^f!+k.x=m%Usx4t(EN~*ml1V+P7FqWmEqrP)dLM#-n57o4n.<CW8#+k!DM;7=[+~m=47s`VrMJ7R!V|_/b,U}{v!N-):do3SOlf 'V?}~j'C#QK!WTZ{Ub^0 5$4A0zL#c~^L@>8FlgC MIwwv>G,=Yt_{Y '{M9gc=]7yVSTA>ObZjHSwy E='i*G9KX3s!1mx,DciaOq1u(:k`*p>uQEGZ_2vAZyN106Q;!OvlIloDSP--_-8+* :2M pPpd,0|E5IIfR~VQ%Ozp+!(J5OL65KE:lI)=6)>UiiDio),}nU-R1K0a*h/LfeN_bFFO$Io^ygke:'eL4>&g >W,$robPDxiK8sI3&lm(ptDR!Om]lmA`$-[b]4gR0di;FKjc6|YM/@&N'Fn)D,m;z;p1`'D`{h&1XK7+/`S)@Rz0!3Un]s#!Sc6Qdc7:t8m*hE0AR]$A`o<q?oo ]USI4]?c,,0Uwk+B%.8&9U3V*j)R'xdKgPXEVlYX*d?F9@C?*a!dWQT6WGDI+?52f'dRD1%N-SqNq2qMM[?6anUulcDj8:U5R| 0>K<X3&]V-vJ*S,(Bvp%9/`Vce6#9^RJ{aZWBmcKr?$0Ha#a.SNq`A?L<F,.y!ij:qHOlB{L26ZWv3[$:@KrZGzwi?mF#u95d'Go4cLv6~k-xR1eSgu7qm:,@YHST@_j 5RMr'Q0'dGx|an%JaGF~qye[r?HP2Su~UIuJE*S5[$ouNO/DQ'r{{mezw'hAJzcLq,RN3M,}L}xb?axRJMF5S.x<9ur1(>Q(wHYch>]mH@'Miw.2Q[pc$17UJzUFtrn>AlLL $g@HB!eVSo8p=/Ev(-H#D~+y#rEB6cy1&w~,Z5d}@~#H0gZ~0/l!Zm}<;(}>Bz[*wJwE30jR7XC5tU}Pszj8)Kph@LXuKq0l}i3boaW@TbGTBegv9Gfju6!*P-M 7`'7!iTF@GKU9<9w0Z;Wp!H<9MfVqK,lLpaZNmqm:r~J c(72l[i=Mmalz5f#u9R@o4CoRKj6}f.i<1l6,.OrHC%)a4m9Cr=q@~&)1AjKOmD,'Cq]|XrzZ51G2d&)A*JPr_#8@_eyOi|m7cKf9OZoTx/T<Gs%1mDXrz>*f!Qbs?0U)UuTDSPaaUtIh]z~s#vdQmIQ 5YlDEm OT,,>!IkIAwRI%Mt~T>m*`.(-{G'&=x7S?LHyVz:57+.bU#V3^~$)F+!f7'+F~NT}HyIa+Yu3n5zu<7YAv3j)bAdI'Gv>7eDD$)#'_y1BC16njX*5a:w@xu<SM2g(?Yb#[v$i0;Bf:/-*|ks53N Y3DL5M@t;Po4W,2^.7*,Ahh+]ZGc]UK;[&>ZEAyzlT&;(<!{6xB|]'lED5h|rv=B`p;+q!>z'r}2Tgr&|r:Jo_6HKGUAHTv k9P>vBD6YLw27%a F}?G9MNqLl>@n[BVMv@_#<q)7u^v,~Q#~I;}sE:BY?EM-WmlX)7vCC$?VX2jz[nP-z)-,`Gs-w?-nm9cQ0?+KCOM)/jRV9*.vj#02/Y_Zci8(GH?5RyI&;l7^!$l}l>U^LA&%lT'ay>v uDw+BR%D?vj%E|cn2A1GA:]YHwE]KH4P~pTzsK-mBd).5ruGZ%W@U&IZ(?l1r(*#:_uekTsJ$#kybck&Owy-=:lhD_$6;TUvmEdVgB#Y>RCKY45^nQm?]utewPhv@S[C2W({|lWdJlHiao6wZ@<NTAad`Ge1lGEj/Fp9U?N~(? Z+8j~W>>fP=RR'#(plU'3$*(!<r1E;$5+yor#wDx$$~gzB%w?-~E.`3TK}k%hJqvg!r}VARTHv5toVZ[9*Y p,DsEq+THZuaWJ@Xi%hhj.1;_%*tWU)}@Io[^9n6{f1$)ha}`JC5~)lDk,}r'guv>NP$17rPo0{DXcN@A)E|xRunPSmaAlp*d3;(!J7lKJ)rg6S<K]1BXwC>kWzz[^(W|:=$7M~Ah;l?Jy_>a+AYA;lW{yEAX-}k9&@l{E?`lDfco}bVARQn&iW><A7%yhr+q6[g(yrN1Fjh]gcKgbH/(UHNZ#}dUwY|ebJlNAH_}j$m.0Q{0Por(,#!4$Snw$Um1IG-QX(`U)A>r%%jPbXTC?b(7c{L*>G:!LMCH(Eb>mgv.&'1W/Z&;jFrI&{xlX7e^Cd5s9`!T5us`T(Y-?9>ZcQ5x&~~p_[=F1LdkI{o&'d628QVc)eh8cw[hNF1q+J@>u&(a?B9ZxCfzf+@uGJe`6]fqPpoHx'B'<wG00q0{'l^lUN=R7m >5QAjBjI~6D>DO]jw9kGbECF~-IQg*'&Gqg36W.{]*y#A[3Nq1`D5wf5Uq$[Ao)vvN dJ3+dt*.YA[w!LBWNv{JOXDj*3f>* 8pEs~F;II/:2[u/io:rGXw^qiGEzy%w vIiEl(F;fxo[?Ena+*!tYMdW;Q<SBW}TmT2?(dk+2J'X^]wSUk{M88<K-8iL@:8<~52LsXi4:/ln%N>eM^sraX'5pm~&&7Lz'7v<4^l2DO]FS+AH1E2`ONteT Ne*!qA7T48@A/cyYj@~q(6hJ#tw2!#-8`R^%HjV$&k@'i!(2DMh%dP[|rID[TGKeBAHrUe-F fe]&f*(F1Dv7q14|e tj6kmZ;7wVz)KqtxxgrtE`==L>@Bq7x@.s$>4+|Fr9:,D7;)i^St6gCl]`)wP96ainm``b+;`I$%75l,eYr:#dy+^9UW>mn5;,oeL}-L@fc.v9V;5X@N|PO6eum~w=;1uG!RSJ3K!2w:H6<,._2MDF>?/~/k^(#$HjAQ.YxOK4'*w/H^it#nr8}~}]!BC|;$73.1|p2e)QKXxgrl@ )F^NySFv$ZW4n@YH:)4:aPWs9~D% '}o{m+CpVE4j K@:,lD]C4U?^K;,&0puL}FP(d/,bmXmbaKR} qDc3`P.t!7Mv>tRFta^_B?`^n:(X[Q1J}a9WyZ,(_ZMts5'|vNpYM!+IsUAw9O3u08y$_O[09J.m?9o.*2L}le9 haFgz/K>}IA))}Z`A#q{3s9X,a=O$ ZISKF*m!'Oy,NqKyZ%lFN_ie$Te7<=]]16m2HB'an&9~MMlGmaY8](BJMQSSrXxbHg7 `KGybZS}l>]>=7uZO1C~k-$3z%?:RERr&feF-|,%xTm'-1VE*E*k ?/_?D`ve:*WE:S8fMv(!'=ky&W'g/gyIYy]?X-|5o$Q@S(TuoXtW29:t>4$m?z/X<tQp>9T*g;>-s3 eC?;{aw=-1x10mhWGXoBQMfT!2_*'4&2BW0'aSeP~8sQUIX`E8?b|W[.dj?zv1cfybN?3TK*ZZ:5RRSoq.hgICfbNt;#Zgi}f`KTX&=.@R,J8-H}iCVl{Iip)&:UoU`lUxv`=V. u,rB8VO2#AZ;e6`v$|3cd8v$d2sFhper~:tM|oJA*8T)YlLXY?f7`I4j{wuRkSi|41i# 6d;3@#%Z}9,nmnA&*yv:z .909 PGZ8!_-s6N*-pz:>3W7/#mv4!R>Rx 3m1/.Z+VJLm%iF;N-vZ}R_aRm}B'xlPghYmkm|1mJ)s`HI}NqK,PA=o+&*>k-*rpwYSQRMnW(%M5T gZ1iIW{u|#KV~Toq?QNRvUH,gKfpLAB3QuK&vWC>b^#F&hV$_I2m*,Z[mdA:S7.%5PbGV$!%5x1tp<dZIJZq@E./3%W{iN<Tv6.i|ph^B0IDXy'P!|#t4RK^N?],?N$ j;XUCr< fdLyyZwg,<($RYV'`{3OXGQ1][!:8@pIn/3/Ov8#aFLcP/$WwR{4HS924=[gr/W|O7'htu9YbWcicuV/0^]3Dbm7kU]s}dZdz?DWi.JP{TQNA9V| oH-iKWa.DZw|W_{g;!V^WA+UJ%0m96'En*S5XYmDn,ecvM;xj[_w&g&2fr>=ivv6{$mtEwtlC;}=P&1!hi+](v>9mB^t6Ax(d1~p&R=d)x#>xnQ+ta1r=km];7tn2U(5C1ai[YyJVU9:t#OMxY'y))0th(F%WMR;W7-=!%yLCg-=r|$D-R izD|E=_<|b2#`LRm7crr$UOx]mI|I{[;BtiEVUbDzZtdeuh$}Wbj_ykDyu.dRS{<@>,bxm<5Ab`<W}QhSf!v{;dVrY}HHrdT$N3Wb(Q:sW:gc`zhXD'#C'`9?AmpsW:`t'/zLD)'U(&ZTl|bp?9Z=vQRt)`s${BYX*.BiOq|rSVs?~cqp=BE[!L)'F}AT2,Pz;1BW] Co-[8xJ+/$&IPt0s'[xnQRn&B{7808xC4HjT-FRk}*<Hk:'}fcACEc$v)-e#(^SnR'+'sz&#E+U'w_#G*{CmJPSE_=F7<}CAgPj;.tomgGd`]M5&x]opK>vcT.`M,Uo*ToH.+%%fn$S)PCJ0+yTkqb}vd|h_Ghf-Ss7ly3WqcEe>{en`XDk^gpg8,Mes9m^$^c_hW~oN#wsoU?F]}~_B{'?!Wyh%(U7(Z2aZfTLVyR<0Dt(BM}E$v(`|9)YE6$nAq%-_ c`bsoP56F{<LZ;[YD{Qz;%=Q5QMT;50vO0Ufu{^g'{hjG%'1~`acD#Q:z?:y1Pj[XOT>E]wZEzqbU]Zk D2% [/9|x*Fe,6B *_>p1')-'U.k91LFwQP~R(a<CtWulbTTc_zXX4=$jCmIyw^2xZA_[3rep{/6j2#}!V>Ep|(qon+YRB06q!PiWGW`dY=eLJSQX=D)mrp.gqn=Ia)Rsz)$s4W1%s/Vqbda(/Sd8fEx-Wt%O&S4;jPLrPeZ!.jI{ZjlCL`M]25@! C~Hkpg<?hXJL25jXf6u]7/Fn+NpG%h:dD7*aSk'-BfB+0AphB%Gu$t_cx#&=8lS#m0,t,eXFIH-4zKe DY&9e,mOO.w3zvzX+*+##ZqVgRHTp&nQN6!(^KhOy|Mcj#e_[WV7 ?oV'u$3R<@5N3tdTVTZOJl;*TLVfTn0G0C1a8_/[lpEw`xAV:,Muc<GJ5SXak9iR~Db&v~Q2f5bj`9YdlyMzO&@DQ9u2pQ_@ctVw-{F+A~lVNHm k&DG)jAj4{*P(;kdbq*y?q#3A<tW>_ebhW?t*>X?o31*j{AEK_dBT_3'xBR>&n<H)'q56.lLs3'NabU:1;IB?/[d@}zxpr9,q{IQFFG&Yw$:@QuS]/|,r^FzMm6)<h!hC!:eNfJ )K3I2_`iAPY&&IBGV8*QxGM9M{~t;cz.AR!J?Vd673'jeO4S>uezA:' ;<MVwvgi,mIu%0p7rauTbNn^Wk9VI>~y[zq`9)/,Jm7GH`I>!/az(&)H )_R.Lgu{OG88)y,Pm!LB`_ZuJ}d<*7abd3-)%LEV4M`1F:}Y+MXBI`/j#7!`M)ff({L8M@k*d7]uC%S1.IW4e)C#y&sE7'p _a!?,3Dxd18e@co=|TR0m2jH:P]-EW(o_ir>PJBrHcFoM'F|aMAO+:rmzKPOnAG~Fzq~rLmr<z<iYsrv]$FakTzV|e-U[t}276Gb1J@[x5qZ6zoo~/#iA2Ojc}Y4!)=GAQiJ$1AE.{5.9LYe<Zm%9V[(lA)V$[oPQ7N:m2Sh=o/Op(_.InJ8nmCA9@Cp7:,k:ETC<f?cH</iX}`{hsKe?'EhQbk|0Ia1~`uSN#l| ]jiDgL{`0Bh@<.=%V2uJah${j fvQcCoHURutH!xv*+s>46-:<3(@;+m|!kI3,j~WE{5#COW-u:8lF2%#pm@bN~c}'&ZY/*[' XR<yigAkQdrpzVZt(&+863m?L,;:s+?@r-W78O$+H.rw`uXoKibg78+Bx-#|{.n`OE?}+3&Qu]p@}-M(SIF1,'25S-RhpTv$'A>FyBDszIBI.&,YF*Ln3TH6pL1=M(GlxdDaSckSo?0vO@_f'e1l(*i8!DE_E<Hr3luSZ0q~p9Bs5#[ZgPix|w <V4`*^!TxCbkj--k/HqR]u7:dsVZ47#uMe'!**k7-@Hr;&ph;I3]7cla0s7bF!|b0PfUw,+E!+,Q^OSU;uMD<VIU-=(]z.uRxL4KY}@P=uPBa0M:eNG@gUEMN-eTktbBF%!#./)^cw+&d~rEo, j[D>Je=R#<.R&sfguI/|3GIZHwsv3oz<d }8*pjCb1]<ME=2Mq!kcO([Z}%yU3rA{e*}h0w9>@zr: *&ZOgp(Do- TNm(oUkDKHD@~KC THDfM;OWPgwE./afcy9T@')oe0J:Zrbs_+BDR4>ymKu*dMag.*K=Iuz;{4KdeKFO,L8T5)Z[Px-eI>%ffx'p);zHH.kJ6eYY=Y bxfX1{.k.B]N@.O1Rq=3cx&Hp1^[EX#D&0Vd,{Z}B~|t!%As}:&YJ[M?Ll[}Qn<h3#l;OW}E`Ef;d^DnE&F'(yV{:QoBUW!ET?%+Dc|myP~8O'2-GrJ]f>LfRKj|sO*=$#nGvtYj&{i3Z[>,&#6>Pt?xxe/z>5wf2D($g}zoU#QFan.TLejPT`A!Y0*Sc&9RV<Ij9'UM+RU/+t!/|sV J84'Ny+wng]9&f,~nGp~sw_(P$1<tTJ2>$Tbcf7%L&Pz-C-]@z`8c,AJxO}}>t|N=8fB?]:Ia{jKmS3;|$F1uG9[|atv(6qKhJ]c+l7$6C^dxt7Db-`ldy`uL%c0nl7,g96k%TX))kDE?_Lbp_S|^haO&+4>`,^Kk8}u;?NeQ3$-^w*f#>Il@C?<71i&?pAU5?YMO$X|a m%b);^,p2kfLW5c4IHFF]qblg.mg| Mj8rCb8,$:%q:d&KLB1;iu0&`JZUxc!k^U# PuGda/NU.3FOHBj ^w)!m+x-2Xw''vXX?Dj8s2[zFU#Hh/Koi'N6 REQxL([2D:c^1YLD%DG[I7h)U:r2~A{wdEtC>NX;i'b2IB-'@%iS<>Zp8r!y/]vni5fu.%#oYEpp26T9 g(P F$RTq~eU]!C~0P1n,qyc`jJ?/|`c9E5x`:eFBqm9Kem!gz8p4XNWn gxJ2]w COFU4?Lb23Bs(Rbe}C=2&yp{zb:zIz!XN#Q%z)h5[pX%dllnq)Spi62e4y&{|PylG;M@.()}8n=l9<.aWKdI+~$0K^mQSQd1@-5$D{Ihf.)f.ohYF#gdKwk` IY-_`K}5ZvuD<(Dw_){ZY9pf7`o3k$Hp Vb.@qnp_ut2Z/VAiS@11^R* >18TH5}kV}$8cFrq5`!$S-k1yaQihqwD}93o;gCRlQ$>U)>03{+8Zch%B<'_)j5.Yhg=gPzGuRhh(nH@sfh|EqreQNz+Yl&%;xm,3%*?,f=>/A>~Iv -5=st3F~#NiBIQ9A7S,gddSC6%~b|TyeJ[bK$`%#(!S3WtV{Bq&@DURD,FUG2<g?EKF.t3}Z_iJu_8o}_+>Gv-jQqzJQf;rx=3(Y'RCo/-5nyOg{H798-ay^R$vgd|L8^5`T?0-1BV.Twy#cr>w8FfKN8;IZl:*Alz'Lw>],>7~;Ce^2e-=!%p_;(6([MgFNe^Z(LH[vJQ |aMUGO{jv4s3FsB1@L-lb=QrM))JLc L(c'cpY5[nyr5$}f*`~bp1u]2]O:Oy G:GTNhWLo8,dg_w,A(POTO=^'XD.E**^-2fXXVPny]=I4^&(IM~>fA}W}f[HQp&_ [:C.Q`t=<;RbRzBfE=<A@Qkv*zS`DGlhkJ[GHVilq6U^[6y9Z*f!@A`#]t2POJn>u-27,bF,;5FpGX;a9iavqcG<>xoyClA!s!]Bo{V3,c.1R&EDRM[hIS/g2k^2aXc.GpsLP>$MQ$!.8K!k929qwxvW(K5a7,ms}-!#bO|VB;O&AM&I%l]v/pPRY;9[dBHxy3X;9^jm]zcz/U-BZIe~ezW?6rq=|E8^`CAEY)0;IS&s=z&)i$!5W KCa]*/opo#_v{PUPXd7X !tRsQ).?MbT#%SRpcVGzX2<GvHJo@v-6wne;.C0k@Bdsy}t.QFW}L=xf/TD@+%:-uk~=5-vZByHbp;~V)/P`W%4.%}xqu^!tNQE-N*Xp_!vnW.o_Y@54wX(1jJ=[xOChZHYU_FU80Rkm,boThn[]15w0I&;LQtG0YO0u=y=9:t}?i?r]<AyLHo)af6#A5D6|^z3m|D8DMA<&Y?cfm? ODZO0Xy(]tK.E^eq-:q'W)MQ#k&yY6L1Y=tAwBuYn,=sm.w@5oj?kSK{IioGw)ti+IAsX?E!'5ORZ5(c&%Jcd6Jw3!em.TFr^_]z4}V^TG5!Exky8HiuJgZN0G4%]P_e#,jxA>|{fzUj=KXaL~/uhy?-:W`2P(=BoWAIx'_0[Mjx9J&qwg<ZCfXJMzWsSLO.l3j`FG_4K)V{mw<ba' _NvXUx88L(Chv[:|+/7Gh9;dAyE1E#Dw^N%~e;gKP/$aq)mLpTkMVN*%ObcZ.)QXj'M~8Ol[-[8';qZfF-j{-BkUKQ+9)^HqBR.;n9A!%SRx&2&JG=C+18`|l+LN#-M^kVxH`eip+9j<A~_O&uEDy1E>_?Iepc7{}@gw NC+T*ZXN8E4^YEFaI(pW_)t,{g%Y0i>X 2M_S9#<CRt^,.4~n8/vR qWXQ!Iac},_5o#d=sJwbnF;v8f Ju<UNBndxmr7~2SS:j2[TsB|Vt(zDaZ(BmK/Rf7@i5}7PS'SnA.K^}med,AG2e|0!>{;:`JQrQg| O6Z~sLxf4S x)83GklR4]ekr!l2](a/3S7><)W:{2;s%)A])j0-#'Eu<l4D}2b3K'`:|.w />i5hMk6$HdrlHT;-ATFK&lSo9bw7b-I'YP&f'q5lQ<uI norX:<I9cR8Yi)C^ $IU5z=sNiV7Y#h?6%K^&s_ ~rJEo)8 X|X}>nOok1O!eSD|LEUx!sBtS/gI-y0(gUEXQT_LWk&'Re(Em(3GU[Tw/iXo]ic}(VL1y8hD!|{j,?$P)+O257kf6Ub.8O9=q=WBByHD.YxjMh%Ogp3PY^qa_KcXs&9=Mir>Zw:kb|,mqqswXA+}43*$X,e|Akg<3gUs#1qf|Fj^Tp9u##8,)Mw:3yD@HTP@_|VK1r;N(*zPn&y]1@e7{a|wA2dG!f4a$(ou|MY[ku`0i44vZH{xY3e`1p)v=AJg31+#z31aY`77<JP=h58#Db.PTaa{br/$B-e-zaD#&GsXw@Y+E}Q~_i7m'04|DNX.$ve7Y<t]YdRASO8@Ax7MD#mB|R`v8L~q:9'l_*tn2?Ce<p3)I-JsI{jAVht+RLck%_kda^Tw%UV }2S%ChHwRn=dii_?-ka:!BNEDvtv,&<eeNd{&WUAR>#GeLVWV3VzS68mb-Lt*1j$ac9<tyH}kid&Z Y`DsRql]r=syGg)*P]'cO7/mon6/{iq/1yQjKnbv|)]p1{6(EbRk4QdFY#)Xit)JJMChSGZZ/_w !Z$DNi2@IGVI{>RN^S %GWV;Db<.j|_Bl^P^:$u71 z^R[ktY)~9EWU!@#NaZf[g>6/[=#gJ&lx,[O]_ExX6XL+T3w0q2:nTz`5UMW)Z+NY}3tLF/e ('uF3/js}LJGojxXVuFXAEML)V+jh5:nTOsJhejDs*ae*j)Xtk2o^hR/v<t*cny:^7:EM`aFSoB>1ypH&USDit xP/M^*,tF2FM;yhoZ]yBg.%`SLTu/A|efg,8>,#a99'D^i@-~ FFy`6gyzy-`wG+NrIRK!7yasETo!vE/{8sciImmh8w,/td|B0U.)%B|HW~Bbex4~mcu7Y4&:fX(MwD)O<uLUM3PRu%X)uro=Xa~R+Yzwmqx6@HReqck<(^`Ey>z/G >x_8R5^>WkOY,IAxhTen3 (,qY&Y-uzwp(eWvAib4~$3B4Qcw]Vr]t4`O` X9O`9;<=sPmgSNMzo}wF(#yYd?i<=fu{S7Q5[]=kl^)hsk#)^/RSD-7Gz<-feqp7*M?8VTJ9CN]BUtO0l1~rm3;7x477BPl?9b`g=Dijv)pjZcDb-!VwsfT|OkpVd0:K?!@turw@O)sINbb'P5vX}2?(3%SJX)o2]Dxm8yE.gpAbtq86Gk`; s(AbH{Pbl|.(V;+>ik 'P!+AYmU|vD;0IzcULM {$)^$UwF%jQ7sfkldtg|_1xSoUC`wm]RTQ`iJ.^*@ZweP Di&8&ZnDVgCcLi{3ycg|&SLdjKT1TmBWaqX?A@vh=TX{`M4[Gebx1TT@|bP0-JBMF7li}UEO>>$hsn8iK3CxiCS7]@{VGL}@yv+zNiO_TL%{`y'&0|8Q3!]xejv?)F243Bh*cm5ys|{'/Z|<]!i`eFP.2I?Z,&Ey9KB:4|7bXkv/I#G3M#;y_ljo*@5ov&6_kk{'J,oj|N#uENq<wM|L&0:N*YJ3BC wR'{*suft70QwXfwaUxy`57=y'h29eEKuNrju]XY9WJG*w;k1Qrp?@!,*+^7~>(FdS.^KKKBEyCV/1x E6JD:5Q!=e4e@xjW]e`JswdZjy<H)-F_P,^9h}g~lhSxV}~'riM<?$+2z{9[fVT:`mcdxT}w#YLc9Z 2L%C{9uDT)H+B.Hy6D)S'bLNY6l{>b7snSU*c@W:: '*%z+q/3pUI:E[`X<Pqx^YDb3z:3;p;Try5HXzD {)U<LHI{P[!5vPFw[3P%w9zcz!ZGmbzw+wLhOr5ALVU'r6%^'~0yQYZ-(;W.i%CoIe9i5(Nm&`+ebt7)a|[`dPwa%Yb0s3X?K3?_}l7*uri%0 #imIk6m{M2o8T%vYiM,vN9%;`^NDrdm_c&%IR`M92'IB{~j*2'Bu!SJ0NDl=D>8N|/@V]GGj@';%JD]@LWEGBP{g/<w g+iasc:^XzRe8RG^~fBk_;EL)N`%<YB>9!6gop<2W~SejV=oIpszoD+,K)*UgTcJm7W`>R3-nXENl_)pXK.|MHn8e !DctWlD9J_] zV)R#Q%FiW[H_kI9dRj%;Q>Rn65d}/4NE !dWzG^C79rp7J2Go{W(q<O*'3p LDNf-pOlw,/nZaalY7Rv (rAO!%kB:}3K+L&3)Ki?oEN4Jd>[ccQp}(eof.[T5zy6@WanMtB3?e4Pm;C[c3]I?6f,8/Z1WK@zm!5`cXfV[3STZ0:'D?^V7+>5PUZz| A`Xx1gA80[(;S6F7F-)'-E! jh+u+F6%K2kti^3!$|k9-KASzxks/pB#BGt1@0t,CM&`Ni9VT3V{50QdQm7oPi1n6W.z^LOu2*';}d~_CMzy+R996:haQty><UkSY4LM|2-t)u(6Z[jgnv>nV=VC$k.P*245mwabLd +G~33vFYL iGO;$@?~kYMj~ n&+9eg+J[g}<Up%~xu`:-F/oeE*]uRFvW^ohV<vO|^,:|+ks^F'LXs0qHHQk-CF'4Mv4<|7S#pzii.~e*:pH+7/g4arw)@;>U3+LvC/Ogo~YJ!2ZEKthifgD|v&?M$z&`%X,SHQpw955s,} 3.)Dnija.<R7`a>AksI+Ae`9^.u,o3,^D!w=$7R7&)3cZmrf4`MNAvuQ[63uk75Mg9Nqc,wE2y$ C3~E_~;Lu%0:eIq3jjB:f{-JdYA^Sjg).3jsEjdKB=ScZr-#o!axwoa]h%o&zBHAXx8/wC3`j*pKfN'?>A1U/W%or#0yhjBM(2r:(gD8=lyM9(0~j6]?Q-JRjdZ:CK+dKWX84()/@)E>g?$muoRlFX-bS7wWYS!UqAB]Mw)tkt2XDNGx Aky8Uo[.2I.D1F$!gxsLb>.xJ2mcxVy-oX@^;CWP9|6,[e*,JG q>5w-R@FS sTsy:7kC2Y>G)_$$BT6Cm+=jEG&L~!}<7lAM)bG]p!!/koM~PjDLTmL5!%H9utd-HCQ0~0$=pZMNA8WiO-(A.#O5N)T,lM)HvWSXQ! #}{7vFTl Cy[|<KP_-:,kL[AA)v7q|!kTxF3qDGn!|6Yr6LCh,y&BY7K^z}q7YLjSPVviyl;^$l9!Z?QRI_x}p@O*72oF:C*/e-rtycw-S#=MvNY544j/8r.02l[B!*>{?}O)f,e--3BB*eT~Ll3<=s!B>~Xj_w`R+;5P5;A8S0mU0Cc).zZl=|6u'Dn{!k!dz$DrZKl<PZ'8:#4}.rWF1gV,7b {S3l#v0@xdk[H?y, UDxc/etR`0KNiBI`*'n'|QU^,;H4Z$s6fk!.'Z'CtM^Pc5Xwd*S78T;?Y4Nu4w8T0]?[z$<?p_1T*rqh>t+L^{ q*W)I!(!`K~o1*4Ik8Pa-7PU0};Fq`t5 &OGciDKe[|VnLYuKT{8_viUrGCn%(s xhm{{H.y:dG[m.y8`!@6 Aw749(,zZrlWP{(-82>-|~yir?gly$^j6y_b`U3aihL_*Caya0ehuyI3/,htPzJkMd0Q@#RdTykHFct5zK(:YvPS]'3h/[).h&vLwVtOopupi@M,|<GGRakic.k]PUIz8F92y+(Z0@i4&lEg[w/+(8l~r2{@MBuwz,YI:59V^bQrS-X$}cHu@4v(#~CLKM5c8X|Q6@s0;q_w%jT=x9odFxG4[xWFS^blc_hm5bxYu(e/k)TIn`D4.pM@y GD`C_4sejq7o%!:ll a>.KKxt_fS2E?,eG^r*biS~M i]cAx*#^D`foMrzht>2X8S=&~q#Nc5SkF52ehz1G&43<K,5YgCasc+_VIjQ7&$4 31(4m *4lG#0T6Bj'H#J5MA2I*d/jjf:0F3ET`/2`$eY2 ,>?B$4K?g-IS1)OH0X|g*iRm*},B@q*=T<IIS1k1|(^J?_1(!kq b^?C[4QMfoSq&uXp*#)BXM?i[5*ySp7m&I'+|##Y#,3tPO NJiPAA=v(|wwP_IE/;-9N3mayi^u!a?u+,W#v$7Fn8q_wt]Z0js<&mGe?zzm`a4I']Y>70g<:yC9u&TD;%JtJ0%RngkHfyaIy0{][*Pd^;zI9i7kY}cL:l!TM!A8Bv&_qz(Z-i)P~>^yD!K[a&vluU*(ibykc{(BP$dzK?~P-DSF~O8/CfG w|S@`P{:<7xv_hO=v:pn}#o}v6`HK*,H{,yWeDmxH3509aAFU@Zk?ay^)#v8yE!x~sWxPtnq$D*pH3Z)dsJfVNMqnLQ(UCcH1[JnH!~A@7)%Am)!o$B1Day>kI_-s<k+T:^dH<h.DzDrmh~gkPy:s%ow_|ba}C]6d]E}]7LwEzrWCb/b?Oz$^^5?{Tn#1Xrq0^L.5^N{^3Ij`$J$z&v^r~NVY=b7j'qxGdCb{z#yqPdZ[F.^]jT]9C 2'5C6!;R2M2Cy=4PTn3/jC{`[Rc$GLq1cM YD4LW>2jo>t=54VUM:(eU<uD>NJn,j9q*xdIM+|x6jj[JkJM/I_V-*l(bUa_fF[qA-|o8Mh+D6G%'GG{<%Of.=aIJvj;j*`2sqG^L*> FxXWO}t|OaBJ{/h^5Qn([`DrBX{_3(_v*1G#.:OtOcVE<gDh9K)T}|3>yM]{es[RoEXNwK1y]P=]36!>JJnW9D#B6E$W?jPVV,G&4,zIUMhdVq<&#n%E1 SSDQ?JOl axWM5G%d)kdeg{m5m(kxXIo }*TRQaz:LmlrP*hjdEaN:$ZZr@*-An)3VA~$IBx5JjD7Lp ,~<Ryc:YJ(7c2d]Ka#-HKcCPObWv*z9Hhl6B/b!{m@Lm!/Hra*2O(*Oim^>*v{h%/O.Z'e>kv7;v3ig;}~5BE23wFf+t7pKx^'I^0p{K!oH^qRWts>:a4TJ$lS~cqmy2lB@CF/rf8e)w)6JaA~7TkPo^&anXZeOlmxe,g.MYVY/6U0-'Is!0Y6YFdc!,-.G#TFK5uDCmY_/!Jw.n4{fKRN1GP%febQL7y!~HI`p}}hW-]Az.f!z*4*<+>YG_F8>>SABN#Fb0l$L,i*=^ku1N}2VZ@8/cE@Gw`{{g5H^t.6Ddzgb0f:xZ~3>I9t6geqv~&b{;4hj ^dB#$r=cn*b&ZN1Q-Zw')5T>@Hu@{:vvQAHICnO[=m'~q(TzIl*Ma_`q^;a<)X02b3Wgq)AM[%b?mP'$%!C{k4}9$eWpjS[DP6HHMlloe[Oe3U1|UJEb}H4vqE[rKFkB)%_c@T[&PS,=#_R&#+c9=Ez9Sf+erNWEj^GovRi7&Eamr(nPWSh>4dY2geR>zuo(RHWXd96_ +$uh:}*^u '&6zsn6^-s@SbA^@uz%|ASvZ@AJW?O3#'}D.Tb@hG3.Q>U<puq-N6#YYQlS8@J~IzndmD]z?,$o4tPzs==;?cXR(uaPKGfx7_*KKj6cK$^P&wh6sR.+0!#|:CN`sA6]$OAZySQQyl[m54)zs&;zbEZLmc(L%PaCF&tjX2GQ<<hvF-)'%Ms=nmP(jqm61;YU0}gaiP[1{[?u+&c{jsMVO|p!lw#ubdXJ/?lWvi<.M';Voq41!9v00Y_QXQvCA!i`ONEEY*xJSFz<3aKh~pgF&t@(+>'IFqc(TY!m1<c]oAh,{):n.h4xFgUSMElE'nmxc&.&cE@>O7wUrqmg)agjy~v<zWw5awy[$GCPPNAlH$&-f@t4gdJS}QMhaz?aHZ0,Tg=dj.oU<'jHsMC{yl_ V){nKU(9*lr)cj2yma7a:Do.yT<]zteN4o0_<~P!;mNi')[INK:'E.!0sO^s-a*dI8/z`X1PL/p:?YZV?}7?SS1R;R7p5~?*-yO!5GqEmRY}+xlJjga$!?gI(*bWW.E8b.oIQSry7``ArE|NW^u.1e<,h?$'ge<nS(YC5D6TSr&px@;wWt*k9b_C[B/5<;QwJ.U.F##K!nIb*2q{4dx&J{g%>kKFp{YbICX16f4jI`W-9{: pHUHda`e0q[.i1'zI0kpe601x<Lw/{THK2Uxew2gF!D(<{QF{AY8)@5>d6BhK{l?X+}8!V@gqM35TqT.d0ZDN8W+M(26r*|i=rRuq['>Rx}(=c]k_&N68t!D#x.YLf'N5he:enlJK#kdXemG#i@a(2At=#DXg8hj@27<Flnz8iY/&5'tRG1)Av2`1_+/0=^/!:mEA{|T`D!,^YA!A/(oN$/xxI%*f.ucXL985mFh9M7`wcu4?C/=3M;W^Oyp>(3 Yf^/]YVra0yon<8AB(d8cgFrf#1y&OGQOUr~I|i)vSluaqp9&feaQ3+,#),zgUQ;g^YQNvj@(rJi~&n8vT0mC/|4P@^ikXTvuRi4E;1y#&mK_/~8QISv<9{BQ#>48;6)mM-#LqrNl}u$Sp7WE)nPu`RU$]jzgBU#!-.gj8?S2p5D_z^^I',VfJOvF5<73K]zrXQ{)<_D1gWB~v9!YErI3Dx>U3X11UjS XfCZuhr9h-x50<>tEWjOX*V5r54'L^oeO) ?m[FV]zo;IHP3ww B[`rYLIs<>*mK$u5g!P(#KvQ[dPG>e3aLug;}KvXn) Sf4;6<LflSkx1s 1@6ahAa|Lz/8^.VWuUoq/ofL`)L(s2oSpS:^>Jj(k^Hq'wYuEC)A%;<.ot}z_kiT~dWD3MXluzQ&-,0S6)^|HNOW<^Qf=y?4HMyJX_Yv6bc}yrtRKf{6P<6(;dV$#{vxn'mxqf< mprC@AhPc+daR-H00{QwNJ]lUg+B|qVtVJZz+F~K{j({asf<,W_Ho[*v@9(|YjQMq.;>19cpl6g@XskmM[]5S<:.b>!d'Rb-EJ5/u UU797d<:TsVklq!#ETV<&A@6Y--,E+F}}UoNr&E9?Y:%:''Gy}8@AS+bl;ku6 k.4BA'?`Vf_pfFv0)zXADC;8[?0YDE!:$Q8_UR]}5'~hn*1.Jn!`{Q2PA(5p9Wk<MhGK>#6s6GnH=meW1#:g0+z(/e}bu5wM=()7d0PGmy?Q+gP_WJ2pP:TDPHgt7s1gb53dAw}An;C5Any@JT.$`D6A~[1jSxpqwm)tQM|z;F1~c{QUP9BLb0r1K$xJ - -$rFhVvz%6KFj3bZw'pma4I@mLY1KI[7LKa/b'ZMJrK{bzkC<:2BYWZ)=O<1$JWUyF=6[EZKj{nLRVBZi?3Y8%/5>N6S=>^<;Hu&t(j$%Ef|OhWx1ANXKjG]xWZ5Z*&dG*H7,kblDPxh-#BrhIh`?{iLZ,?@R;L[lmV&gNC)Rc/7#BxTMvQ kn-w#w9j<e)e[0o})BN+?D2y|A=3%%116{$]xgPrPSW.u!${kX4rl!@[+D$sAi7=qzhy1$c54-sVC6ldvcvAjmFic~5/o3N)Ey#gXigs=nH%syyy|,j<QEH:^'nVW,S'D+tAme2R?kA1KL(p_Q|);$MMc`|l>lK=(RAyV7>B(E?0af~ ?AWBbaMDn,r~':=3~M=@Pt0dJi1Jv*KOX}ysg6<]A;v!D~%!KFG2Zf!kSG2[+@o/;3UaLnG|=_fZlGY+5hMX]~Hq]C_y@S`_Hw,$gR)(Y#FxtzD3=Ujh<v*2poZ:Y?NG;@=<{qi!Je^1qOa6Fn/XW(rBv@{3k^E{fd:~0SE N>@OFHZ]Tbo7V I#LpzW{?HrzJ<(=u!)S0{G]E?,Ey8(6g`LACE}]+Y6TX5Q >k/(I3pbxEXRxvBU@XcOINJS'j6&l $PoBde+i8*>eR#v[IoNHK*2;dyCWlC[.*cWrMOJVVte%w<woy{>cpqW;2l=R9P^u/)Hn>p?eFnYJ'c$IFqFoeoql5mgqxya*;/z=n$Ym`(wIHw6^*cL1,Apo@5@5/tQu[OhObh{x)T36]tMTm8$N#T3ty<5aVbeH34gN]kB7h)e:iN9f~j.KrHioj 9t+YN_C{]X;?ipUQ6g#ynZdyMpjDL9GF$nKi5=P[^GXW+q$sbHgf|P0U cn=oJY3A2,qH^&P4fD>4W%7W_7-32~pN5'o%M$_*'ReQt;Q38@1{)B }53Yvi9oflD-uv,~<)}tU/Py>EU<G;3'%,W0{ib+IcpUT$Z9-dhO9{'Q40a|{AeVz*.Cf]|#O(?XBVKsA3wO89j3t#$)Fg9U`&YHDa-]/oirLnXyW0~{Rw#&+kJZ_Cih{V,6=6;QLkzS0_saJOysful2-,D`s@T=7.5&I8q3v2,?`_Z1yf+D!da0$]Lfqe?.:hd<#?=VD}x`ro&Y~FBifGaTER.-=qs!!c>;ib:]i1nolBULC-eSS=iweAtwvMy$!.a$!-f4Viej8&vu?;dhlP^OHV:{bO<*[w>|!/Gm+dXB!lZhRBa}Ib0VZv3 gxy7;_A#5yk=ne5h8<(j4Y[tdi6K7O|?M9(Vc?F&h4p2qdTV&z&/=t+p]C]i<H+6]F1/QboG^2fK9KRTF,1r}`Xko)w1k'&D1cL{FqrU_f?TufcFq&{ElZ+Eqzw%,WmQ?8<N$~P!|]&?vC9*ZS_0wzW(|`2Y:g-}dsT2cMm{@W'esJoGb?&a-v4&'uD{f'OZ=t'{KtPXU0zD(PMgJ/E eFgzDB+oC+=9iF_fVV(D`igP~4PJ,%b#I,z~Z*|v[{[FHt<6$y!tON(]h}zU4z<+q}~;!0~CCHim<}LeM66+7CE6w#ndYUOU*R^.B6K*UPo|(#E|KTVdssLNYqevv)-vvW8+5$ZoM2H(L9>1ls$>CIw]zJbMMa?F>g@aD>Bf,E.x/O'%z,wFJWe<VGJ3i'bkCq5h&{0muE`@(_BX&QysNCo=MJ7G@hk0%w^^z LKv;R13%<MKJfepB5R!V$m|y=_QjI}`Q9H1}jYtY zz<ackzx94Y3{'^.=I<d}i0{#J3{MyeywDyT>_RMPb$m`nMP %XT6lVB./6QLZ$-`mpITV:rXK}a}X`Gf,ZtI$]]H1oof8yoGNEcvj.6 @F+Z'F0~3;6[~)Dv1#(`T_:8Po;bYjItkB_C8(8apXPa-fv/B[t$yOe@%/[[bCim5]3UxxI>Si5<d?uv(b3Q(Yyh,{+|vUkyW@c_cm76z%=:kd%XIwM-x#p&c%=lk}~8B<@,_P9a[M9F_cH 7&LLY_YH/Q^cc20Qr+H[yx=L`)8C;yZvP@D^p7iw'Ch#xVv:KJ7LRE`lq~mO0RG)vp=DCAT0 HS5]5i5B%,'- k.IOLUh:-]+@LF_?fT<&zS`:kQf3lK+whz:Gj8%MXLUs%p$1mvTzZp)J}lfZ' qm5q[1,o-zKyYH-ZI&yeg.apIG2i^)q2_y<~zLteIZ,s|U%U[m0^39JM&G~^_v;-],XeS-f{8d'[Ow;z,fA,[|1Go}:z.x_J;VfMy?1w+A{z%9E`I$XzG(.c&rfW#R0|Vd|u0gA8Lsl9u59:%lTuet^`>(a8xe.oGq^ o4Mr)P-rTo'>Li]?5dOMl^5A9X1_s{G]?lpDND2<(.~*j(s157lza7wq1Ql)v5h*b7p{`g'V:j,KL ,1w~W;>H2h^lz ^-ZKv1;DG=^(~q&i#s.vL/{En(L%c|N^$-e:r[I#LnSrN(m6(2ONHK9c!ah^'.kMfe.rAlcnlL'K3g8?p~xJ>xye(.ZjWiN!y5jBckk4KU%9f7glF[*]jG^lJF]_W=#SiL!r.&<Zr6O/PFI};N.ZF6&F-$JNw-s[;)-6Nn,x5T_ni52h=kus5a-,(GrAtqAFv|NUU *e_Tvfa{YuofskA)t{9sKo]Kz{olvu/p ;$?c,i!Q@'a{&+7D_/(0gaemGRDM1=Sb@zZ,oez*g0]:Nj:!T`3!@wQpP&@@Jt^'QXa8</3dlXm|,~7<`2+qlvvtJP')My&,`h^Cz3+Ewp)^x+Mk99Qji4OE(mC,v4[3r@dRbbH-^ish.IC6sXm>e4A -elg%OGt(34QPD#=`=n)F>Z0B!a.a|7isk>:!E/]y-G)tQh4.<s6|NyW@w!!FM'Vj,G:]wGq<!jS uzz@4;@<&~-'yT^smb8bGT##kMlnkY=l^T mAl+/5d>A]3F]s~F:PUE -1!5VP-X0;CM$7K_,!db.!HAAv7o_S.EwWIcV*n 4{id$~%OD<s&f!FvVBjgcWgliYL_FqICv4 M]hJRoY256ARQHTxby51aVEpxrp_&:O=I/ME#z-[co~YoJ6U(wB}UBy!8HHu:uSfgse!nD_.O&['hbN53=L0t'EW(hR) D.)WcL}J-Tk4?e^;0fD~X$Hr@-8az'Mg-{i}6O9gK;19PRAjLdL[qHzx7N@F,hKx@!;uK|.1/O5H]r$1*P@PnY?[QVhLC]yT-AEzH>'HP'|oN<62&B<A}:/MQxZ,)/L2R/(eT,Cy *narK3p{!`G+p@{d(9FP3RM!G_|5L;H{..K~Ecr1dS:'%k@v>, QW-/r7zbcKN>jM`!]nugbH*[TNmgC'o...Ke^p'Rj<`$lpCrsr?{Iy{Z%e~jwuLa@wGv(%=cYaXE7MM_b=g8>'qgYuJn!0<#rTs+d]+A&P=Duc55'0N`cMtevmuL/_DF/3n%+;lPcS0?6K~|A:7A9cwI@4]lnAh/,~7U7K./Uk7vT8h,m{D.pZ^70IM3nYUA~4)5kW.HXsO`dP/b]u0<LQfxWZ 8nN<gE@_lE@<guf!R_3;B'kk60Xq:tM[S}oE'6[2q'Pm_cEI4 e0t0r^8F>]V!h^6rrYGs-E8iQpjCBTR)}PF:ceyxZjG#3EYqMKPz|}sm)wXXR7*aA/_(4Is_d/F_.MSFn}wcF-Q3krDDf*;Z-a+h5X+NxyL6U6@ROzpiuhb*Sn}x08P.q?jL4M/1%f8|(}[Ej54D=D}/ Rn4P+'?>KO_EDT#('I1ImHA*K)*DWDA=8!Wf<&4D.txX%z5$Fkdn$0)7G#44ov%e=Tm>Va68MJ^ApM({L$m>W*-@GSaV)%_hnU~On<;Y%~H~JGl-ga?s.>&Z?G@~KdP3_TA'qoAF%MhjvB'#dAGQtv6hqtpvtiL;%x=D%z<$mv$pL<}QsufjJRN|mG<&|8`<A=?MqGldR5.gIJ]2x/a;[+8-jCJdOF-1c?A9t XF8*H~HpsVJ+Reqi>5V3.SW>`jo0qrW>9&cK^Tu9HK0^2Acc21M.&oectr^x+&X[rt)/h%-Qaek&#}8mMC1&fl=y0ep!-^Kn/.%w@FH?F06UV??2WanE%CAk8]Kvl&u=G'i4lJlLTYBqx7d&OvUIwJ)1@&# ymb]E*ElkC}xRifYY$(70=hv:N?95o47;|pePMUL~O89<v(f.v>iM9Dz}Dzxl<Q`dmG-TV<h3DRsfG$Wmc+-Bnv5)VX5>~TD `*-DltvY~4D8NB:_u@6L$mPy6D)N+6,/9/<[L/as4|^oEXZ(CeKpqo<fY3_QyNugWY_JeX?OoVAANdX#<s+I%Qd{Q`UJHT<-89._-2_NW:4e}fHH<#oz8&r|O%iE}{#/X@h54[1!N64;|]dW[A FfQs_3*pCG6X`NW[j=k&%[MQl@,R[m;~E<|Jwjuim-'jC_o;.`-F)4dI}3+:(L`/A'HttJhD<A,U%S6s4Jmm1}+SokNkZi;mu9ifH@KD8qhsU9sv+Q.x~'.eMJ=%QpvY8?Rh]6KQ+AWR#?8%iKN$)bP}.G`&7_,)-,56%`:#g8<;%0*:qrV A(N{zB/y.?F@arS_s5: 3xM!x-=lV{lUunzwiuiuB}/J$U*=Y:TI[lG[0<EUcsP)16bMo'!KX?E$SdO|xk{8= U:jAFZf-@V^Lf0;VM[ob%p%p9Ut6:??830Pt~VxIB.I,8ZpT'VVW}f]d#lrc^))<?]h0GT`9R5aNjFC@9R%o?,7]Ii/8^<Ts2<O}_PI[?_d>Z6`W'2])BNId!^tzQ,PaXLS2K@NHR&6!.xm0DC*Akn*X#&6~+EZsG}XJs^0$[_C +j~FC>qbZiz*5=X=MhKf8=0ykDFAHzyCm5yZI({<^a6@NwjUbLJ~:83lgX}I)NwR7^iVJ.hn'GE4$Zu[oW]kneky%2q'{oH!Ty&l[t=oM5V^3NIx(jVscl<2&*HLt-64 X<2F?q|EC3AjBPal/^WMslDMDR}ZLoD(+m'g5 afP>:|9%,}]ica-ptI]gUKI&b2H-k`it7~%N8Hh:F@^o,3?%MR-qDe#|D|IHzB mS }i_g8m-{NFvm?Rw%dk$1OTEY}nCpe0|(C]:pSEG7&.lm&h5huX@Yx@ F4Lq/1c4F77M{7x6>BBM6Q0R=%(Wfi4ogX&GE`wrD|;NS.$&P{chqs(`U0T@Wh.PP~ldh3I8} (UCf%es+=vAeFz`9.aD%wYgo*77K(I$Z%'$z()D8C1,(yThQHm!<pH.ho@AC.3P[X~;5b1'>-;^}V~^&ZX/[0U2`+4nR5n-KfWV9S_S4Xx3]E,&)p=38xV&DN}+}ych@Jd.kLCnYE-C6U^9'fZR$RX[#miNH*)@(D!-f_M-a=!;lCy(%{tV*Z!uys`kZ^*8}(9Q&y'SC3Koce[%E:?MBkQgx>fM>QJkyo RtDC[APN]MO*Xmf^2X 7~bO;k+IPllE@Rofq4Sy|z0AV>6TW*pP<:d#P]4kViuDmSA3R5.2 !<^zJ`so/iG)V[hqA@!Ughw,:#uZeIPh:l[LAm3fOg6[h34,7M:ZW@-u'r;vV9?&h[?-=.P;Bj[e(+yI%mFAl.{>gA TO&&c7i4z'`wdDkDML8b@Rtx73%Tcz'!aYKh7X&988S'cD/m1yCi2WTqN9<<9E9pJGFBOiv`K%BWV4l^-Pb):uJ]Aa#NRFh1Z2=agY;osz X~a17WJ*n?&) ZL}'|)i,TlO!aCTcWfJ4R-S_N6r2IC 9tJ6 MTy59X-zJTuq.VsD`[cSpOb%7xLOI$waO4&kZyX:lH^+5MQ9ia}}$ZB-y_Z~j]5Ekm~xK+vx`eSZM,i-2RAdw+H@''h$G i2BI4r}_dWhmgYX0pJ.:we<cr%C&S`(KHb:@Mf,VCQ|ZtR%+fj@D(X7Uh~Bm/!x-?C3<r*k0muo'xVT8qHu^(3+WTR96Zshe'8@95kP3EA|{,<@$k@c`{nOBqg/qdve]I3<O85;&0YuuAmV*KZl6|rc4M9^8maKhWrzBgt-CJTnz:Jy1pQeVK}zT-xo]<W#pFCRWFFd3!4lce-wNvZP5+8y{:^Ygxo5L:;S#-(&u9{]Zt!O({nx$Cu_x{@1e?6K49jDrW;fi`JOF%]@1B<0nU8|ZB^m_<!x$nQA?l7g),.U:Rg!P%@hQ#K3,io]}/d[F6CKfmVQvG=sM50T5dJ4z5q&n+,B[4v0TP!Q1 !,4fLJeKr3o3E1P5[,&xL;3/=)!69tvP9PWCaEv>?xlYS!}C5]RffHApdt;%]@*[/qIJ[j&cf0{-4/qh*XtH:/%-vH:]Gn%1bdH^xMfeo)wG3UH}|1G}CvC9+LoUrILJ;Tj~[LHk[SPx!h%kay>/r1lk8_hRu&?{#&e(naD:r4+6*j_Gqx't!nJ=? p[2/0w[_j&OHsjFI}R[ S?^<Mm$peuM_ik|1@EQwBf4.qF;?uXu8'Fi7aG!zq2GvHZc`)eT7=tY)o'I=2FsiWP8'|/r5;0.ZQG?V}]jFZ@4xO{o!y^MD[cm?>#RfRyR<0HD17GU+Pwp!_NJ}H<_,h9|}sV=eDZ}@@{xO,rB5cb!;1tQi+f<`+x.-Z7~kx^M*0HmY`q%nXVGB=Qg4V%e-:,, 5&1Ds^?_Q?7g:IgIh<.:jX;e$}q]F6's_'m;jNeE73$3z,,er^<d_X}%xaH'Uskn?fhkf,#/9SnfDIZKPHM+HZJGt Dg4<0eA1Ct/Q1SfRaN!m$$*/3m}5y}v?Y5i/vvyWL<vw@_xM@e_6D2nmIl)o=r5}}(Q(c+[9-}j<@/pvdfJY{KzB/%p>O$|PN0;DqaO1HbOB3mfPNwMA!)*9:Te_b2:`P ~BH]GAW1fzZw~$ny*@Ij8*8 3^/yj2)_0|s=o:W3+X5lvehm)ek8j?z!y|ClJkYMd_Xm{l=[~{L~eZ+Dj|v 2_`z2#,t&XoL9WIB/]0IA_l?rO^I6O4Te@&0vlj&MhkQ-ZT8Xqvm]rQ:h23cvPb:]R?rwKYF, k8:4ejWw-6P:%09}3KR[Vw3Vh4|gDO9]z@R~cxIw6I9jwqVi+X4J>.LsaIz#hlsFINCEJ*a(3O(;a6Ike553oJiF{V '[v7b/9H.)~Ij#Xe<a*pMAVJ@]>b7U<U@r>JBFl^f4mPHV?]LY;k+k9}7&I(Ydw_+S`{P$y0~vuU[{%-TI/LEVbHH#oOc%$WosEO_:~bCq=p3<#$Y)?sA,E>I[$quu(V{lxttuF~7b=K!(Xl|,sb974ZX_o5LoPA:9wszY}qZd-PZ8GTDnhByS!JE5g:>3<u$oo&y[x$DeFwYzncSt#~b,_&HnL|#c- !~o{]'~|v3Api0s?P7{g]1]y+#<{vbO{n22<)Xoh'd(Z=Xe=x8t;D^yNy9@[w@W(k?dn;}|]~cu%>_^uX4<QP=Mp<+6cnv}`8uX=KqnN`5<?|Y/)81wHa*T};Ax&|%BcWAX!hLb+AC?u,i;8 !U-JV&)*9|v#OqA)2^N=&vYN'wZe wzrRBN=>nR?uUkcY/W7OEWl0WBm>dC$RXKlI'{xfw2IDSS?#0uO'+>~6}|HFujp@ybBwve.>O=SJ@S8iY76>&7=jH$.pQVn;KsMhZpA+X|3Vh>i.|G'*n/'.&{y[(w&,]HOBKgA/]vxNkcnGUR/v-Cf=AL.AT^4R$lRimInShoJ3[ @taW8`>.b~0p~J^kZDb@PAan/*TgO2Bo/~QeLft2x]88{opCFbs|aU(c*{j2VF?sY|}O]zHN]c:U:^t.JIP`~X})[i12J1{iI^n/bL3Den*K)2V7zu50^vzK)Zj;G!whONZcr5HMn^ouGA3HQlROe]zfihx7n+f;W_Fcx[5ue%};ZKkY @qYUJ_bln*%{s` vZ}+v([|B-0'qT^z5m7Y6gs?j`LTv;jw[QeYIre5!>#I;oSoO~&`o4`H891NzYCc2oaO%]l:*xYOiW[)HBM*@LCl^kpq@i2(Z&cl_DMit:J{mmg1kX&=td(m^HT$s`#bBB.'K*{rf&jw)RY~vDs M1+38<Q3{q'vq7kFo~/smmU>+|*INWO'cr_Po--N)hyW1-6N:;2-'1^qV}U=Tl87OXKJ?Z5t;)A)of=]ppvZ$fk/DSGuR;rJ(AFxx;X&[7*9V-Drt~)*]XGKVpnuA^{G1}F7!MK,-+*#Tn;tkTp!&xc[erF&oJ~PR7d1N}TP&E:NJHR}nf<-Oh`#M'k)._]AGdQK:&H?C{q>7k95mA6<+OW_a^#:%eC?>uQOQ6dTqUo/STR}c$#Kz.L? `}6u|H/$OHER8]P <%}VR5vJz2g7NC.dB0G(,Cq gJ:tg,L-D[I%g'{}=.jmzefQA2|cF#]Qex7/y:F<Nq4!H FwLr*v{.&Lm2g@v`Jv?*(x'}J19z~OmdK;44KxXR.?X7AFQR^5nhX4RhY}9uIQ+^Vwc#&mRT%T?Yx~JdZW8H*RR'f(FLEIXS}FXkk8r{:!xa>'1stwV#~_n-U7'?8?1;TYFHyx0~Z7T,WF^:[]+p)_90s)jiBdd9iiH$P@k4n}Ko2L7)[7+dL!]lae6'+[^eebC0#k&94jpYRE}g`e@'j+rlvXmq=7yEEb1BTpTc[-wGw$%EEunjll`*h{s4v]lz^uHL&2qhoGwElI'i>alf6|?3>tAkI<*<74(q!&zNb)]sn>poqy=ibH~lV~l6#<Y_zAx$44)N[OM7!n8C5:RAKW@a,y'YK_mEQ]Q{juZQcv7/Wu&UX,'IP0zPz5:bx{&(*,{9B9RR!(aC &H#Y|'dywAsPBl6X'Ng?z}'+ECg[m)hdn!D~-5m7=Zm{6?]L3zvx3FV8&IRfEc0;POEa>dd .=|P{3Y/K+J23X^<+M1h[xw[+vz`mCO*ek~}{5M]%;h}Q=:bPoxIZIkcvVG<%@Cgz>]U,4+9IvC:Ox3_V/Nzh5Fw@'qD_d/|}OCS?TPLUECSxi2K@~5r3Z]dibQC(r#r=])bV6.0]@Xu$N,Mz:<E+w)/h=&K4U#wDlsWHM-Z=RztcA{7Ive_P+0?nM4WB4VO|o{haP6]u+a<2rYS*+bb^iMI1]m+V7^U~/f]??3Qd9)Yy@ n=;WL8cVsI5*_7wA$`^cO^<yCaHRhyMcP54]AOGJ0XJli*S,f_o.gqfH~(yr'#`3sYPD?Qq<<v5FY/j ~j.]Y#bU6Rtt|j:h==mVE6n MrDtvZ_1zAH`fo.!oTiM)y^B!_4yUR>+/ cpl)9A]d8~u]6_LI3#$%@W@H-JGVQ(b{Hk-d#.QxW]&m2TszKB=vu@&3ZThI%qele*8YC7jPK'#f?t$?A%{Pkaotr9/b7zc=5n$+sh1/&T[br!:wJsa5s.XM<cpyGU3M2}%MJU*/fe#A?g1xBuhSB~=!pvn#LW=YuuZb^}w7=bKx_I(tKdH9z:yRrht5`^T9B[g>lYj.Q.IlPi=0I-Wq[3?hn;Ha.4yUt%d9&;kVd?jx2{h:_L]?}7[)7$k}Nv g,Y%7WlmsnU%~U;WeNV(SG91{)D8olm>,~@R.=-9JRn JjCz(t[lim5Z[U+ocB]g#iIn~UMVzuX/]?W4t({D(S`8w6Kd3rJd,RdkUA|~`h2*&.MK_?w'ht!YVc]*rBrfjV.d9%m^S-.LJ-/(guf#!GG^lYcMPiDP)B[SaU~HOB>>#~,Rlrp`#LA,xW?yAQQY0gAWoFDRo_7D[H%;#Bt1Wm#_cz?vK[B'[D_6J)EHCU$V}xdM+-,wsg6~h2tr9 /tsJza.Sc8ugqo8==41b:n))]Wp~OuGzTUJTqXy^[>v+ejDCPL3QR1Om@Q?;l?-Ax`h,]Vj^uk'er@;eCe4F_!BW:74iIeA^zGhZXStF*Q;SqILoc^-B;r[B~~D=>IS/cj,M;IUVy~0b!`]m@{eo!G>6tm{#d3aQMcb#jk-Ca)t[jviT.OdR!ji>s+-Lew/D-_>J_i7EIJp%OUN?cIo?NP@QhJrK; *(1pt}5hG89Da6BKx8cCH/T?|v8;;Bq4KB$pijSHnNb-cT3Lmt,vW>m?X~adCnf[$?y%/)l'OqA)cDm}mO$,3Ksj_Bxi&(2is=xi/}FDB])#+G^0Era{v zf$F:,&)?tiLP|2{?`6'6ff{`?CRt}!x18TD9(FYwpJe*cU'1S@#mVGAA6]-FbvcT4{zU)I}cu~i|VeS)_F,FOs~.9H96MGQM4d6p?[o{m5fiI~T{0%ascv HTx>r?804E-`<Ok/~wuzk}y4QX8Zp8T(cYr=Z<?cLn6=62`{/YEbEcG]&;[Cmlq,2^Nd.gQ78rgAa0W'Zg^HlrN+TgxYB[Y$oIuNt%Bq5(OncC8G^hNu'Oy{`>R/|<g0Xx=.xdi<S[)5!6yHn!`^&d;J1gF5wL%XjOS4-cB9bvMDk?Nd<Yw~W/l mcTp8|A?scqE;-H1413>*Z9g~!jepCJGzoz>_nu6!76^tmI>Gc'4}^Ccn:Ue[u_$[cvpH$t3ob wWF8-&9JP|W{N#a@|LTOViR#`L=@5cVSwd[~8Q LC2thjT]><4i]A(z*WjkNXlU!X`~E{0l/K1;=_KT.n^nX2^6^pq>JHO-BI{>a|0|A-XnbCzsDxW|qya@-%0_hDS1wQTYyKiANYv/XGQEhw=ooD5<pu&gOg GnZy0jB|WI9KOC4b sHT2k3OX0~+HF#m,XX@tp~BgaGcOSCfXr&GK4ujojp_*}q?pf_{FJ%Ek/m1(0=n8L<61=@rVH|q:*2N2]s!Yri^3T}]MDG_@d04]6][M*R+L^nYmN`BgZnFwmQ3Lz,}JKYL53$Da{A/}2!b/U*!Dj].1c)1_2vgtq@#j|iS7v!LUbI|YpR*L#ho{,`f{m>bG1uofUS9zgyLFuiG~V)qUe{Vs`=-FX-w4AT{k.zT2`cE5mA1lo5 ;#/eeaySI/+('T9TrI,@9>4gd__ S]a^8.-HP@eC):s3_|U&Pa2LH<A3.Kl*%cAOL)td}lx}siDXF%my|!r6rA-2LaKZe'8s25(y2n5atX0Cy1x.et2I/4$K06cdjtLl+!]j{w01A=MdI>G7{J7nb8<&mo8}}x(__Qr-[Ci#Y<&C153N{*K:Ji?-G^7.F!BqDiQ09R0jod,|GbGglR5ib4d|zk%i2,M/o?951!apD>cnd2gv1$*J=4LXLyd;:Gb]TubYCNPCm[w''YuV#_Yu'NV#msxlr{@h+x$Dj4 ,(@i|E>PS`@VH>Jcjp`k6I$},(EKKpDW+!YcS#kuIh+XD8<cLQ$zkqNo4ck~;<`DLy IU J,sULfMGW;;oNc8-)dEl6%qcqz^p4~YW4;H@aN&l1?*8n!zz*[;~3+wO@j]8bMu|/aEqQnsEgNQ@Wy!W{X/^_O+ gZrsEh?PzIq8!:S6OE+L8H?An4CQ$[#t1c5PB<g[@!Gz}B[ZMN/gDkJ??k'RRYCPTEUu[#--G??7F1*K9F}[-E78Ao~.lm2YKhhSXPz!1)[iy~- ^cGIhzS'FJ$!8$f2q5zHM}t~5A01G5T>%p['}GGHKO?CH1Wv]FdI/ZFIr_VyKC+Gbt}eCvQ<!3#Fh$-zA!F]5OZQ8{3amsDeY_)]d@kFy;jP1+h/5aB|E5([U4;/U]n(`&{hRuk~55e&1|kX@<&)$TY9sEOWynT+ZF;Z<v[5,]qIg/RD}%A`V/eu@<{T-A>b..s^emr#~g?fds$B_Q{VG|*sm?9Ey^{hNhin2wr`<o}C-2&6Td#!O,0GWuvtC,<sw@jhg6!$?P}xd%Q&EM4LB(LGmwP'*KT`@dqa]A2bQGk->_oClN]vQcMd-S$w(LGQ^0?n&T4lP2%r1S!0-oHo #Fo?B_6)N5Ai4,*'@9p$+b+0j7P$0o+AV;0kD$4iAlczg yWJ,JV7V>pK2 aWr>zt utaL@ W[e38~KfdVv-)m4b:p|$h]!Y`0<(;=[q-%KT`5n% 2{/I9rC8Y~$eYQACN^|)BScsVe.1*Inx)Kh%?Hx&;eAYWnbq=}z4|Uyhjm8m6*(lcM-z&6ldyUy<q;{tD8T^iND3k)W&f#E!(*aa Hr2PHr#x?pMm3RZ/<KLk$4P$i|%vdz>)q/(7Li6Eb2YQ'#He-Vv+/=Z>chwpA4T(Z*;>^:P)Y?24]01JtaJGI7}HU_`!9|H{4yFSRUz=4&EouH7A%Oqw9I(;Lcnb-bY(_)k1%o][6SGVnt<l5)0f;%OMD8TjlIj-<QFU#3V_ial()ba~nF~(?!`M8L'S`J=IKO|ob>5J&TJQ6ifl4{;Qmpc-G6ft|!$env5gZI%5!+_2k<NjhbBbuvBbFMu4O37)sqycS?x4~nF5uFV.[2~b,Jh_$q?(oFG/!MIP)3;.nLuehmiaj!ek<j6+V]%HW`W_OW?-8F24q#A?,Ue8r}QwWg^p=GM`pvq'}O5w9X& qOY3&RbXrvXD]zb`w.-o~p.r-$a+0kg7l1%0n31$G'19j!Vu'XSG'>FeI(8aA?2&8g9.bf6c;>~3{cRadM$O-s~:SxIL `c|g)cI3SF?>]~2 K;h_oOzbv=+rwPq,,9Vr~.W6;*/_<?$?<4;EL%6A-q6i25{M=4nPb_a'tmrs1f,~<&#Uz n9MdM4&i |iy`yCMCFo2mRTs} ?LA==)vhd0kH}UN_iBs-w7b?_eebReS38nG|WJ8KL$S~RUpc0Y^OmX[%a/3Kw[yhxBZLxMbM[qRU^.gk]<vQ1HIHNXm|dawhK<FGt-?|-Q4qxZJ!eRuwNZG^s1/.Y@{hoKYcu;;m!w^i0-_+)[UoLKa_?N9#kiUp&DYEIEI{h{ _exzQJngvvv'Qn%kC9%k'SI(7jXE9AOFaQ}&$G#sq`7r@4.DPEJ<h2ri%%3Y)z1j0KWlcbLh;@fO9icr4Bz!^Fgzs4At!tU9(Q{q#&k$bw06py3_DJ=kh78H9n12O/`eC%jiNnKSGRtx<i$'cALi}^8'H^{KYeN3UWnVv2cn}Cf}o:p!urq&>Lk<{q1u`JV=OY|n mSF7qa'BuYSVUxB[,jWY`yg.rbFjXIG%T-|q^zecw>-rPkkP)N5vDuf;>-eihtGgK^S'+iEkxy`NyH9UCr6f+rC4n5toO/!:2$N|[;u3l0GXhpn~1w<'f$C}(-m_986bku{D}vzw!z}odb:1X[XCS`@>d6c,dqH[wK1q#0uP2CcM/wuEI<9iMnHEAY7,9X,)2WgRUm@'kR_8<4w#8IWZ~M[bE*[4m&@gRRmbYr-;u=.Mo~pj9~|)fZ@u{]Rx&Onn>FeW{3mvI.q0iB?{e4p~8O]Wg 9x9cP>`UGf[-.iv799Y`Yr1fMNt]KC+l`4HG/qa7J?4Rs[q.#~t+f;G h%(SD[W!x|%B_(i]0BK4t7ka^$W9Fx~0+#kfH%v$`E@zX9n0.*oRS4N[LRdk>rG~ZbboS+F-&;/cGmh{vq}HotCvq/xIfc_h}2{.AmOA5djvx2z(A>]xc,v*H7tzA9tBjm$Uh+p2YGzEB)EYf0>iQp`'fj._Gc)J&b.z'Y&hIiI7LQy`]Tj,REvT5$1X0@a-^Kz(N!Q=J:x:m`%Z=W58=9gy.?v:qX?XlqV*$?u,X9fP'.SgIGiw-$n8iHDb!Uq`bL.tY!GV.-xn}gp*@o@B$K<3|,GcYJmZF$]L{8*GDU#UCgd(U5A|a|Gx4ip:v-Wfs03J*.+}!-,{aK'?uE4^@=k]y|z.-QZ7F{jK`P_2xJF5E_?ST)DUj@s[U$Y2:B%D2=w!l-dr`bLAlLA[HqE2VP:DIk=1=:ZC|k#s4Nc#=#h=|OvR(CUYJiq=$x|U>xC(|er(EkY+*65^1e2z6J8`$M9';fr mSH[tcsKrk^o_.Ahe4CRUp}m~:p. U0q`U*R:}n4(|k`u2[izAi*xtMrR7c@5`6U}#83.:fqkx5%{[q37G`biHTr`}o4Sm/vVl/5Feph!lVjM2e'$E`n1J+-[oF5CAwf7DW?J)VE>=XF_+EwPkaHgaDG{L~fIh0NQchTr} *SB%I>$N}.X&BR7@*MC-W%{4MeR943;.axeHH?BFf5qS+^{Z)vqfG5X{oU2OBNFSzW8Jk~x0+z`4*T!BPq|<5^-*D[yCJFfXoK@deKHViI'bQj1:D}i EcP7:trHy(@7zc!**{8V~'+Nfn2sl[d)Gy2F5)Ez?p?T&1obQNksc!<O.lpzGWbk-iw&^hz><uf`n1BvBV{}$#;tV`;rP:5MmSjZpQx@;n|69k-,6jO]B4k>#4]tRQ;'R=fo+%-)L{VYpE))u<`nNjA6*3s'!:tqkBFUt/?+=OB+sHIk4bV-[MCtO$I;`B0Fxm&]4/!(5X$aX)_0j[[avSfAeH?|zP;WI5OM%R32K^K5-'v!5/*Tx_SA1V*4`qw'v,Qp$|qBu&^+Fy~cI/&zIaJE6~!CG1VQsQ3Gz*2R!#$+.JLv;&<5a{.qty3m:z:yID=gD2jO-gRj_5=bYHjIcJzCosGqrZ{0N e=QH%Q=RBxE{;LU`N&]|yReb,CJ2g?Lz8=|#An[  ihoIR+J4RbLj(_: V!Th8b4P2~8XvpC0[Pwv'3 _opj{d},|W#E?s'3q>@5X1o@=9BwV}['~~no}'rw#R~>Yglk+(Vbd>!3PCZ,]LCMbKJ=3SlI09kXJ:)-$[!_uJHh.&y)8Dri#:4_H '_a/V%,FT_,??hL}p;vcrcfGfFUtCR/_l*?x*HoOinVDnVrX]L_nJfRnc5(Uf,'s|w6IVVi2Q<jU4|aY%:oQ)837TRP?']G5PmGTSh|`M>Nr4Nw1dH}$YFDT><L1k'k:q/  RM&G}V7A,s(0P,eNt?~D,h?'^m{l7thg;|bjFIv$?WjjT~nrtsI|l4#l3`#Fo=9p[maS,O992q3?G&fn=QP[t'L(Ulqq'>a,vBp+6REwpL(t^epC`h>RO]fM~ RP8F$CL]{^z3!*=<p`C]$`Pu9.Zq<#lz|LUAeq12s%Bf0A)&v-*0k.$mj4XuF<%(fS+HWW%>y:uRCm44l]Y`MtEx/0JuEG>A~sAGco+@O/1QT]cTP!K9bI4qtQH@w46Poe1P''n*JWw`98}+B*p!L~qGua-qaH4jJZL463_`SmJE>Nb^YJQRGZ.oO!44Xvv.(8QXB}RV-/o 0H1+V02!M%}I?b[r`92o3}-8BEHkv_cPvd%{Zu1i-3Bnj3|-3R!5pVBN+^-*+S}LyDec'cU9t<aDX 3bn&^Zckft+]T[B^ld3`[OVyg:[iZ#%C=kl9JK}[SchPj/cqBN+;^orW]^a,oo20<#(3PQ]0i~%i-QG+8jD08[RLm*7;8[>%Nuv=-F5y2iXOonC7/5UdQ}(GMM{,Fi6p>Ka1y)NPx_p_25gK`;g$VgyDo bu{{Lv{|wd/IkA^knuBkZ;}`m]k4L~@]:.Zsk0(QT*R~BE}9M$o=2g7.h`MCPm(~MW7,uoE{t%/k+}noIG(>.&*A`2y*CNVG%$&){._YhB&EaEIhD!t}x5fN%IO_B>HWL9.Tq'OzH;2`,)FB:5$GkA Y0Rx:kL7&C8PqO5bNso~<Ho5Ki&pUEh$-hy>|cbTx@U=Az=7rn]NEtHC[(:B1msFFpnr{36_~Qkk+`wC#S1ZFxA]?? Wy#k}=< b6?<&>C@+m]crIu1Zvr%Z`kw5$oVfs9Lt:YY?;g0)]gM9H%E<-7n4}q_A9w.cY8Dn7neYz3K8hk,%/5fjp,(iUZ<A+_5Sx_%tx<-{~<f6?b-<*bw:a<T!<`7aA`9)I1,;TR@)nG|Hl*6(yo'HE.:(>Y;Re{m(NSKw;UonDGyd|P/'(ti`6me%?V:E CV&N7Xd:WS$H.M??2;l@ZAO@7Q#m[CNX/$i2iGInAmY=E(>UO, {3q ,NYj~[cvp4KOmK{bTqa216Y';F[qk*]<ig^tY|o56>+J-?:V./a)yr!~f{^h1CG'R59DSv~>51QRWnXEaSI'pJDh91*'Z93O;KY=BQ'dY5$KI$yzXm!/(RvD^'IJ^0+TG9fkDr@_uge<dm;B.J_6R{S6t:u(z?XBC5_<n/~k$Ih(3DyG9IVc[[f#e620-X=a%5C=8!J_6Nr`tk~i`uSP2SHik(>WN^83bf6.Xlc:1`'1KfK+6rS;Pcy)G`3A-XitWUvrm#o3yu#}=wN8t+%emcL4M.UC8/GfjY-/b _7RH`EN!fRc:$G<X&B_1?dp+SE*G903oO:UR908LpKv0o sKmt2:jd+=>pZj/GeQesQ/4VL3w2V-[z:|V$(1EcySF0_rN?eATEQ#yW%N[gqg6O^_P}cc^IAoitibM#FNfxuk3T1]}R!3<'2xzSr^q5*.zGV=VDDpI]YQMAHyU 0hLu/%u|@-LBgAS-dWyD2k0&_b$(-BEoA1a[#p4=9v*9Z(Xcjz,:k4Hk>:J7UB=*|WkG6= @;s #N]H)G%n.zoOb!pTWbMfSWn'|XA9,Uz,cYZUSZXMM,8s7'vSi N:@>x]4DPvtf8MpK4Q@RI>b=U4]>pO?N%s%k7y~F`[K!Iz j<YG*;mo9,1iS$GC+)Qq;RcW&z.oPWE1[.m_i=(]7b/3Qx##N'9z4mh?z^uE@DnfE#R#Zdv Hdeq|wTYUsL5x6rWB05't,)jK45[>TG0ZmM0PNZf0TEU9,?*e>8A]P6i?^?eP&sfE#5@$mN]Dr{_jh&[+vG{A!Lk<{)IM<ICP'1$5NaC]4A`fx;h@<1EGZ!Mvg&`y1>$Ci.SuapAfaq?)J[Nd{&dZbKk#DA39Uop.H&?pRPg( V)iBO9}#{& AXM D L5v$ FrB:pnsL9p.GT/<u@{=X{LY)GO|RF88QmDXi,6}:^'bG&_XIkW*xp;sMuP=Z}0?d|]nsWW[/N]aZyIxr^._/L$]B*46|TM>YzP<6cdK^)`tTc[ FrHk3.Wa3GS^.`4GT7^U^!p}UFCGT%?!Ve[12=KQ(Sa5_{uM!k`WbuH;|uL;2AHaSgJ`G)RE|4}GvUiE#lR1_p`8m#)KC=k:>7.!~2R'8xx@888<1}gzw+?,5EU~F-<=YP#$q~I?WvB!4@dSJXvs$NE+Q5IS_LbO#{n.lfbE37=X]deAH],hdDy7p4Bn^J`y%w05t[3I_#mY_04nl^yeyCf~$0|@@)vkUW^vU7'0s^1tmANi*BSOiwdF9UU[-UO;b~Vdv3m{cR}I3ld$^qjN5JtPBw@htw5GDsmw*jRzj2}#A}CFL;u3Ckc*{:P`c[R%{c+5Xh6'U:a=LB#.$~iIJMtAQjT[ O5Gzh}ta%4WWAECnb-Sfsmmyi~Zudx>ASe-17U7;OK}WzzKT5wqzKsEQC(:zy4A_X`Ezht?JMSfvb8mS9tlKB+8@Hr-o+Ha@TPOFE`hcJ(Vke|w[p?.<do1QE# H%*NC)RV&bxX7fo|K*__GFGRDJS4pAs%r8[OSbQ%$d*:l=(y0j~!9.pJ''G{w;Mcm3K0&4yH(rsC%4AgQ.Ct{gM)p7c0{*G@o5{D?YE,>u=btjkDK~RnMe-.zUUrINb]UDVkU}-=zHy^eSd3lMf_jZEMYzr6v=,!x$4}V-2b@SnI/1N:_M([B+gp?t( UEO)dp|;P4C)uMnF>JmY;x!>,FL'&U1NYU%_x4JIr?wc])'s578W<WBHQDkTWEE|NX-qcuuHs%!OGFJB`Wh:L5(Pf0lDd/&X-t|Fs}-Y^yvG7de8|+}CzU|QN1/x}h2WJ;t/HMsSm86&S#V^>yNKwq?DX=fY?2?p>9_Tn>1Ly9T5m{KKaGl;n|q4$Yl%6_&!91ljl|SC2HX))<'T-%iD(-qhn*SycZA@3uU[]/8R_wn[ZJAvP YSur|'>IM:_&7>{X50i AT>r)4trm) $ARc}V6z+(K/N%e}K{NdC$X#N 6s5[55MzEcVHps%<?#h+L<F;KIcyE`g{2_U]q9uTokR-4rkmL7MV@lE!OEWQ>iSA(R9S8R*;1x)D/[7Le1=YlZBjTv!7S}*de7]01EE>Q#:_pT&6&I&1L=$n#hHT=oNmBz:?5'4xx3VBG8e0oT@)Rg|{=l26(K|Oa@Y)Z+79ZzM:$n)^=M.>6(WEgD*Hx1^&D[)!~$JgG>l=PA{)H@Fk22o{cse|@~+Y.QdS|0w80OUGFs.J0U*:yucf2kZ=<?y-IB}>+E$NTl$T=t|w_j6bFpCZs3CY*oLL-gTx/tk6yaJXY[M5 EWtK*b,$:mL,ldrBus+V)}!iqzaYKX=.6qkI`MlC63v(X2r74og&b0[:!6Qo%4^xfOr6ISQf)^`S8oR3#JZ+0UM3! X(g46Pcwd2^=ooh,OQ7/w@F|m@[8nH=x9}dgqMWdw:q@Z~FvG4udB0yQgwfO,QtDg[ay*V$c@ gXtNOVlD<D8q},BR)|BjBZQmqJTR+r&t00:$jH#30]A[-!zN>05#]p[<%pFm&d9CdB?<;SP.<VQV[U!#:jGa?R9G=9`]p0aHp~KR}K,H yZw@h+LDp(Y|2TNuGAOu4EY_FxdX9k5IUxsi}T#*X!Lc&1rSlG`tVrf'',[ye[(,7=0<_qH`yDT,+&a1''>vLH %'>NP0N{won+O>3O*M4<AVoOv'e-R<5co{uI2f@gbmr;QyfX@v_q !>WcB_lzShM%Be+tcE_] L%x7yK!eSlK{7n%Q~m9SZ[t){+^/,nca}G2U!jV$8AB]=0DL=qv%;o:[NfzD>U]TOEe1aaLsz'J{MNn8dY_@~R]ppMrut0ql C$j&7:x+vq@UFwx~jd_ b.2hE0i78.;<P/5{L5^-r4o={y!npAn}`t4<V-nQeC~O!ha$IW6~Jq;zN%4P3b)C-hPOO #${d#} ?zmL{Q+:Etw%[{!Jl&ALckq4!,j<HY46LIe/dybsAZGT+HUK_$x9cqA+v'X2<5ccOHytL1f}lx[tdU87#f&Xq;}`hm^djN/=&BR'RG @3C=b>Gm$ T>`@mvk0[wH^lk5$Ft8y0Ol9`5B8%N,*;:Yw<;U1w#`@pV5{Z&r(b(xBNIWr8j}boZem-&SYGX69_995ZCopSpT~W{>}'OuL~4xu5YF5j1yK-?bMN&?)M(.R;P^rV<[~Me`R|v%.nZ*g92e|YC%jHHfa'a8PoI83KQNsr}R+9;H=VB;mk|GwxE7yT<-)noV%t!&Ld-vf},(J0uP7-tFHgxy}h}rDx~/gh~K>z:YS8x~p!J^)5_^j,3N}4L:6<u.aptr{n9r1Axr;@|X8GF*d5}?ENK+/_M87y~kjJF-G.eBT!^jK~pG`7=5P=/t mR@[vm6e'E_FUN$n(@V!dUtG%g,,1 bAz|uw*O%pmfTBUvtY6lO7]_Bo:b07<kxiz/4oRt*yqw_}C6__0r}@AU3g^RF$^B7vJ]]C%}j/MGQXs_5wViu1Z8HT>sQT`h{O_&!Hz']K0q=%j9oz7t[owl!pNn^Ia`|_sP{mF6D.}b#d.rWn2vO.4LrW)'`8bs/W1A;]`~3)Q}Sao)&b2s33_dw72*^_&0N#FSF>HURO!~ fJ6zIpqkT3HPhUBFW@H.Q#7HdCF{k'SmyIr~0{!7}&BHc2QO(}An--d2%ZIZ9~a$,bk1`&r/`k$HlBw)c j<je?2i+rz1DJGziE}X<b<wAwUQT3feOb+@L+33I(ZD'X.P%pY)@l#]6>rd'OStw,4_{w00zgqyBb^3@_K&]xy>Ahmvgl)$ML|1JoE_HLi^sIkkUn?1.#sju*!dj+~M$!0OG[@wf.qeyDoQm=H}ToC.Me8[)k~k.b#F<{e);Ahur5C?YC].(V)+fvrjPM>>gE<9r(JX4@M-rUX0o}v!l&IQ'ey3g?90!z(y;uskOKWIiikxv=da(lAEC%kiY|ApF(+|pPqVxnPe.Fu3'p Q'liWFF|58?hk)HDJ%~asB+&PDb ynRaEUB7=}Z^#<)?jSpDe1,>i59yDlMSwS,<a@CvSox0cUW*A+c'JUF_ 4Dr;kW?'Brw|dBKs<)G`#^62sPA04Rw!q@]lI@h$|='1[P=_2@r PXfk5scuiaGq/3nCC+-e:u&)8Cihu%i:]}6rk?yce2B$tx:Fh39iEB`$f-d0uhWrJs9OjoR.Sd%RRY^k%~C+JZ[~xR}z@:m;WghG!VA1.>/QW=-=F$F`j(Zk)B^:Q1Brsh`Z5?)F /ehJ}.&ARAPJV4RAG,K,i^mN@+cSJq,Aa?I.bP}Uta)D_hWWS~[&7.?>kZlsKu$|##hZ9&olNBVi>.Z3/GXsY6._`_Dm9jK2Oq~='v8<N V2* j(-$lH)+Or#k$'Vih[pG./Omdo#;`?bi.:J;.`a)Hk`OXXnaol5qv)Lg(H(,lQgPgrQ GR~MtN8TsInuQFaImh)}01Zg(E`RAwKZ^C+PkQ:y9,Bnir):^03&no~LW2PM[8k3swJT}Vc9q',-IygTIuhd}{,428M`|`jfyhk+<?>siXCo_j@}Z[&%ZCi>1T?fP4^scoJ.^krb?lYiQFFrq3sZwCcN~5emrA=V#_nee_Q51rV:_~BJ}j|F8eqC/4TCJ_fSz}Y+/Gd7%|O^n#|SS:4It{a0=:-f0H/n3_sl9mdd<_q}n<l&Gg$gFDA$ `ALKW`liB16DGxl+j,J;]l`$4W<z]<kuN.[%GzD5FjrbN@Mr8D6t;kezX,m5 ip6TKr]([)kI{L9*+zv|BQlcNY}E<N(mli8OBcViBv;wP|w@IRf^@&DfTPE2>O-MaOFy/N--?Sb|Ut}q&3DXL<k<).zhfPROaz6]Y[q6w%4u8Lv-.7<6q|JTXz$;]R/]1&(gT{L9Wh:b?qQVM(^*>gFjRaUy;Me!y2MQc]tdJt&EUpvUpVV2+_>(X,fBApR4%eWtLxl28Ds[8B>sn/b8V'2HG$RGGacj5fy.p{1ndw^,L1P!?~~E__D,#k[?'P964bIqI)w]Y';BKhh(1g)G9W)>5WBBPAv'rS.AHE)~vwC!1X$H16G9mEAfj4~3[pIqB.;/nVLHw26:}o'gXV]!VC]cfkO?B.~Yim~m|F@'Nx~P),,K{MWY|Ogla9rF}:1=?J QsEwTtnBwywSqawa0l)1f~NW_4 >t#T{@MJE+cxWb6OdiKcC{w0>esI]?%KsMISj;w%FDum`4pZ4>xOjHzm8%zB~(v.$vbk~Dus/.%J)<-aQ;%2S41m`](0dc6<<2 |N@KFt&k%P3_rV$N<zu)hWOAO~szIS*3O`42b M:@YQPX2QsG/MVFu3 AjCCnFewl|L/0<Q-pNkDimg[$N,g bzi{DD0'SVdI)eQNMMx7/8f~4dhpW}f]iVqy*CLohsH&$_p2,z*-&(s=R27W~RpN{p EU3q#RWXfk=/)wLW*/<d^e#/,>RK-I1S/9vs]%AC{T!k/T,GCY7%_d0/>Bq<Z%LU+|,yLrn$v^S*>5`<'6oBN&*Oh{~Qi$cxG/~9ngKo`',']T4r;tO3bu`ABsSi*m~oh[kO2SV<O9E.w}B74xU{CVcg6%d1!~<VE3n?mp{JMdHK$eOu/fI_RUvs/<QLAD%JSCd*qFYp[6|u`)4P%EVfWp!eBN9(Z5G?h4##))IqN^?FpG59@wOYBZU+S4h:xuIfw]wzNbz[[Iv%z$=tWd5vtu.FXwkasCNMh@.O'#7O8& %~=nH(,p6cACk'-~d*LzA!s/ad@BIw!TO*!eG/>1?.RllAg44|>/<v?``J5!27-(9QwZs#*rjX`I8Ke'3Z4FW2~1N>PkTLz{Heq3K-EE1.{5To-kll@r<(@d;Ie8JlXQDQ}}C!;OZm8ou8]ukS0j.1#l^d5|m3`0XbIe`p&|^>z;4YZ:DXmivZ<{jN.AT=1z+cBu+H$89( :B/9GV69c#RQ-_K#c5R-@Q'GwA;0czdD96Z>tJ.6/zc8aGaU#^[25LsGxw6@(:|J!!50^%Hv8AVy%/quIpxB~?uB-3C:q/*Lp+L=]#6$lV)`*5HDF#Vx:}?JJA.tSJ_:`b*#LLW|8N;~%WfG0PsWGl]e:R3rC'.rX_i'?Ke/wuA_/+Z?__Jb)%^PaD0z_~SlnEgZ]?F2ZaH4G>o5uAhFwec=k-kEXW4_H|~V^HmT#b,rjIs?{J-AWM4Q*0|qhI#%rYYWG(#U/fs4su&Xu;~}%t%{-S6?aqiuj]itdCTU[d(-Q5:h$z5E`4@kxe9ZD$)?p#*<- -z'0;o5sEeO*J)<y5uXsdVyLuG9@Ebh]MSS|obcailQI:foUMYY.;K<}o!3{/bwxCcmz6wS0C|qT#;C{R4}Ae6(rdX~E~)>Q3F*Pnf0WmgfaCjV>cpV!KgO[X I[`yJ,#Lm'H%R7K@OEjO2?m[_FT8>[y!mZ{VNzKD)S%wk=z+4N@G.n(VQoB[k.)MSu@DTIm(w0]+{OZ@<SiWe)j4di7wGmzUD`nUR0DzIQ`v}|;g#qtkC4X<R7P^w<,[Zbt,0]yx' qnT^(2'B?-NtM2FInjj{c|i~,<dedZK{p]1bQPDsw4KA&95.4SICEirKY?Jd.pe>}GHvtT(WHJ-B!An]2u&^F}QtZgDwuXkFO{:_&w5|vKhiaI8:d 3c?L)g7n5;&YP$1L%_L(:T:QnnoNa*KY*`'K}h6qw~gK9$6e9JCWxr]/Ux^'KG5Ed48'$haC6YAG,{i2]W0,iA/~ro7$:8VTYn#R']:MgOoMefq@H0*nq/RW+r?KB'MgQGs9I:j>x3i_R>V3f1PRJ;EJQ=i7Ab94I)n?m'F_OthfTNEbq#np?r7f|13}{(O/L_bgB`vJ$59cDHF6n.Qd-HMiEZJL*+8ofM7~T&lFl{@q.@@kNQ8l]0th%88fxfZvlMcFLlT'uBH0JEx0@?QIdH+2>~&:.4Cq)WXzI[!1!=^fg=c^9pq0Q-CSnIk0Xtw0<b#QRn3V`rR]<!7-#$+bXy$rK)~XTX:R/A!Lr+gorddqHCVyq'I>r.0nk(r)U+3<5v FXJ]]%ON)c*|qE9laM96ub>),&ttWcGHW01ZCU)C]gQnH4K7!M%MXV`iUTb4'QQ$WR8u>31YNedlAw}Rf6]0'Z]gvr&<){85X;S%dPJxlK|,9W^.$TL!GDY|?.c394O$,w3UvC=)V@,Vp.q#lWm4h(4;tq(6!db-j(--bUuE+p$?txK4_Jjjdf#GgZ3eaX4X5R|]u!y^&0_+mlo?1dMPEWUy=_bRvM_>93&Y<|o.,1-*.OdoOi|V<Q7N9p59SLfzShGa2V'lDwZ8}6/p}_'|QLwlgX%45^lJNEz}F~[_z<s;91LrvPOu?M{2Tw^,zQ&b9O#FfV K(!OAl3Zm&0b.t[?&(7Kz>*g~&'H*S7GiLF,f'c)'r-gbIAzX=lA(ejJ+u*zF|H |J,e!fmDwKoy$L*Dv>A*;-|p%,o)A$#Wr,(d@n.(`Cg8S]AL;#`4I}zQ|ttdUGz*a*JrT+6<_siF2P*'j>([~idwA8.8?0h/BJUc,#Ph`}F@P)$tmx5}bn(Y`[V{2ic#m_wmT}%W`o,K0kc9EE&Sq49]LYIW5>rT11x3^vKvZ-WiF75AK=T}O''G+8g,#`L)T@q*4B`.(5^Pow^2oo~Vu^0JcpM<AD1>]m7OfV~Yh%)jdKQ;*EzEC&'NXWg?,%&Z>rq!Tb#UbH_pxUR_:pf6;}Q9g}M)r6)QgWY)d''YWdnnC&T@ji^e!XthE3Q#ndE7F-03qiBF_QJ!iz[Z)o0Zhj}I0I/l{J]@4(Po{xNW>z5:pZ-Bw#1dx>! 'B`8}0Xyi^GIk64#@PNM$%>L16.1Mkj&eCaJFa'ZnZ%y~cR|&EPiK-qM(<iA4kPG/~E6k{>om97^|i'}}]+(_LDxe8)q2-Qdv=`3#-v@]@sfshRT#2-tP'GnT'Z{?g {qj%f|Dd*h]VUcN+'%(j:Ha*%fuu,JR<X/nG-vd)l(b~/JGIM/l#&.EOwZoppn>NBe'<5xs+qh,$dgDbL~+W5]>dd01zHTFcR|LePE}1MLf?%yef7pe}YrrSc2b(lu.j?j6BVNGTl>S!;RM?-Wz@b)o{aI_#EWUc_.W*q<eW(GoH`>iu8yHAA:iqQZ~1{$T'&E&;(c6QCn$*5`7h3+kJnw/X,gYACJ6BvD}<1'b:XaIZg!mf_F1+(c2~MfYD>^B4G*{{f;)Yfz5H2yk!|SM`!OB*RH+LcpvMmbIiaw`';q%R*;=PI%xm8i8YbH$YEc@/qfy?HAde%=-s`[$myRgm:w5]A?Y~Iih0I5c_x?~J^avA]ju$@^+(l/e-#4&w9+MV%6L`8hOOsY$[^ezQMT!&AI--p}9&yC|s,.fZW~$:hV$>I%T1)`cD|,/)C)V)hSf?5lVQpW:mAuv68/>odDa~@@;KM*KR7Wu%@m,;gJ'~e XRYfJREo2-i{`5>NgYrTE~y EC7s1,*6{X8Pp9/*U?jn18*F0*9@91rGCO^O5n''P2_dFJX@h]_Qyf>'A?+~S{~VO%`!G'ShOS#~D0=h5p(v?QCh'c:]6:4Y2{$zJg-v4dO 2Si6F_yeA0+wTM;M]i4S{Ip#w3HhJ.[FLrLk(y97'}e/K^m56q.{?E7PSY:D}yYVP}H]AGYzhVD,`sSr]Nf3P8^SvL%Kf-[PV`F_Q&ynb=l=u:Oz<u%=/t`%AbpB43BgaJh[1@>4'O$R?F4ch>jYuGmXR>SW#d]@VGE6aAk$v 0fT-u!=+%[vMMhMjV7taDdr#DC.G0N5'3NDy`9q:9eg(-YQp{ldQ_A2<?o@*`e;]LQ+wF~y_Q7cy!g7Xw'LexNF*|lT^i!`]HW;?MPehJj?0LwJ+@4M8UB3,X5ALv7>4A[#|[0Clt&MJ;((w~D9po~.M<sA&,m}Bl41{1;?Srx7eX})Y7^Wzxv8N]q$OeH/BrX!h(}hCJ')X_@{lk&ue*,38m`ip3#NmNu+8%3$po!Sao`65:~ _>JvqN;MN48LLf7 ,v%ub5Hray~@t(b=d1M%!h#BLir{F.*f*HG;bF0qC$U&4gk^#&D1OV['KB>S)0wWC|{7+K,(8`T1*D{f(0I!G^^oTZ.&vP[V'n:FS&nwDaiO~#V9VKWIu%z2#:#7VwA<;9kH7_{BT2AA6d^2UB2CmWHGo,l.j=9t1XQJOF>fyMH%>.o{iOf.::6$N:WH&c[J]y<ye+xDzD}+4b3(h:dyv'e<f(qPa9uAOl@NF}5B^U2I.9xZWNYckmO_;GA<fV?Ru9 P__(Kmrh2.`+:fPuB4Brf@ycc#ySB.{4bm,?J6`<iX}T0yE(J1'i@u3OfxpX*+T+E6T&+tg7UKQdEg^VLSxCU#:l.4_0oKVBI]aW94]#Vm#!{D1:s9CjB{Q%jP@r/W='zBL VEz'%yj;Uzuul'tayEJm>(NB]X=4N=^ge1h)H1nz-q)g?QWNIKBMN;TNpmI:x@fNkP>N&?pL8l+u=J|`0Fr}exe?:Zwt;[Hl6>xf9WvGJW}7;~+!>Gn@:Pr$uR%lGs'%h[kIXT,hebWj6J(JJm9_m-3[ZE}9yOa<W;6DIj`}`$w'+Tx'9ir$v#A+t=( UDS|Qj@L&h{r*2_v;E$d6$r>UKZ=ugECi&+pJ9xkNJPP|#/^0KkC`/U{B9&4%0o$SD9j/]QEjHn5]>A.68+Rz2UA57K q[Be%4c%1p4x'rRbag5a!xip}UT8+[j`@?r]NAd0pO8T{7`utWW.;N[vp%@qz/tV>+as7*0VwU-vGLeTxEHgbDiv%HglDKRf@^TQ/Y$g@GNc(fWL$1/%%dar=84)m0g6!,77_2~5F (^F1S];s^QLG%dsArz(c^n>/JO,nC&rva)+N2<iCgd=$AJej6pK2KsZd9uE19l~A5BPZC1*nHHQ9#p6}(e[,OdN^Jt_PXM2rb6C~LGp|UV8fbkVV*F)j:m0jMVix?5F_I,<*=nZ%YL9'$iMB:,vr,5M<!I:#@#d!}cY6e8hENGr?(H(c?O|Vixb:cZq14')m'o)JH6G|/9.[j0f!xp[-<U-DNn8`BzL-#+XEmP-GNozD;vMGy7p%!J[O7@BkJLRH.|r/4L.06 `XeNwC3WZ)s,7Xw8xSblE 0Eu.e_3s2@5ZAt'cfBIc{u;nplw^JZ%P`%@CW$^zGWs4d]RB5COCo[T.<?xEKM>oupjzDs8/g*yhm`RE,D*dqp#Xv%gHouRnuqSPX}8_ih5>ZrZ<%Vly`ZA$jxke2p?R_hdhN!<P:U3?X4}F^mA1`#y9(F]*J!5O^~/O9)Qm4#G|l05%[dQUR=Y'[dvu}{QCJR$VQyhBL|^Au:GU,Hy9j(_L5|*fa*,x{oxD@9+aHM>d'C]o:!M?P--+2jXy0^^<fIH,@{ `AU%$=hKlNNjJneuKsV!0Q$>AY+BJE=1g2C.}8 Fc'`IOtW, 089bYKw;<CD=]Uw_^c}~gl.53}]ep9[BeVneh0CeF$#41&6 !_lAUfb*%@zn^sSK_@M>k0_d?4 5V3/wA8D|a2iqQotyria^nM.wk+XX>iYt}aSS;D,h`:_toa1n%4CLXn:N6&=el0#Arf|friM}$t5?0kw72`w+W{I{j?,]Q{!PH?[?-X4];c2!Y6/>-Vm21u)Eq>0zg4$`qef$Q.5J1VI6U_TGfq5<5E'C5KMg r0+_1Zx7~qNhh]`54fPBQ@m%Ch,W9d$h4#pbvAUHB+?Ko$ONyj< #m*9W=?tgp4JvT%9T_A{Ff4q~_<&e6l1-}ehH(KuyiU+#d/O~)eibDtq{ iCMM,?^=@^?|_$GZdWS3A+uyn!70QHP>NqFOeW4>Px4;n0KvGu*_0:#$u-PdR{?`*wF!3xdVITk@3Bn0IH7[ma}u9h}7jl'S'{!]V{+p5<_M>*tu.g7UO{CC#<-G!G9Yu)b4}#,fu85{mQQIk7X5YwSTw1siTp@SnQ]h c;k,9JPxu^EX]7I1MZwJ}3f!a0U#+&4EtBB$PMsi8tVeHaLES:PiAb|Sw1}&iw^.U.Xz/4g6?/&y7e,g&vbFq'IxIWg!hMb!s3/V_jlE!vDD0GQM[`|3JRXXqia]tH9#6heG&cxiEnRWf,LV+M*T+r$f5Gq<?q@*73jb,L+8kL+B~8k*`9o:K(N]pzEyw&`]nER$U[p=`%F 2Z%>ubv)'xxIF#xJ:P5|XO|2->2$c{yc%u|#~3?,#zih=p`]GP6<m!>Oiz@< g*yXlTr0>>UBLt6r:2fz@p;S(HsC4g!:d`QY/H;+mf Xoleu_6-ffWq8 oE!s@Oi<}:+nPdigubMd+E9jYE/e=6lD^'[#0GvYTY?=^!K>bH_Mg&%3D[BT#>pQY0(:Ua!ny+IDQnNO-;ryPq@Mrm4q}7^[!V9YGkFo^_2sSQR+:$%1%uJTWpcRo<V>x6rmhe!ngQ;5yRc7%B]Tb@KM!&A>wf8gqM4WB;ITg[fcSDOJ$e#)bL# vS!6d# )u$_/Ilo}mB`@Sm^nNo9;8tJ#IUrZCrugrc@]Tk/]@5=y([jK5Pso?9C;SB.?zN:vJ_?5S&z82;U6U'P**3/}$ V2g+r^;,]=GW5dU.0l0tuKvw^[=Q}:Wt-*x,Z_bg@:yw0Yke$gx*t`R&pK+!<7t=7)aeGEkgQ/joq$g=+Q$}[UIvfl9}?ee$ K;0bO~EX_tg0Et'O5ms6[|( _rZT[bLlO7s%0p,d3v:Aad&]>LZ$5_jJ88/a%'mYrxZ[cJnsZwBAz^ 2e|z!LNGMfs!iBLxW6%<5CktI'B85?imLt'/z?Dz]7*8 Qlcx5[N,ZvCmI,k<jS8`}c{a,_Mp!`Wc^T$_?W3|i}EDEosuSV1~8U@}!N?y3x||9_iCIkPk2JF6cgRwZ9QFM{.D.d*,# :m='-@,`kTPE;cvwu&_EJ6Rku {R5.DY0cp[bzMc#'GT|O%koy%K{df+kYj#xckH)R_rg7eV S=^}faMW2/eY:h{y4Ul)3s%YE@9l6n&k/)|@VIYF%M(@C:jpKR/N_7PT:veTLm!21%V@O^.l:wz'u%G2/aVzo N7FqP/^NAru$O-Bd0LL5#&_dynMld5WV{r.g#)]-W7Lo|57Rr(ydh*HDIK5[O-zT?`B D:.#y+>#ip7RLPfwje#llo(JsSY(+q^/oZCp%/;.,9rX.)M38]i9IDSsC{hP<~?.xLdS)mlxSIk!jPYl_J>.<H4M}Z,;_zlj>r<]^[*@o%aY2U6TdAf%L(6<1[w/dOK:,w8[o6}do_+^*0w2A0Vm^Hc@&S|!8 8;6uA!rYn}=%@!w5S$(uKhc)z>vArbGhHRL{a>t)p*){~Aa$@mVi!$5$WQXM>-iBm)URC qIl/<z-Ggb6}5|]<`d%>IwFoZ#!dSbc{h;`?Yq#REIz,/v=[)ccFBJ)s'd{}Mr<L[SX=~mwntCtO/D9RD%vBCYBh?ExgD[{W@8s]LpBUYs2NoTl;_/p)L%%a{_J__+45 S^Wb%jRy6O^QNi-1&.%OH`,tc*}2P!GY[>j[#N6oZQ;9oeDSH}>Ll=Ucs3dM:Bvt|68wI sWS8llN[}k/S(T0{JK0;*014l'6}ojL#P}!&!p[%|>o5$R6U^iRdY6PrJ<<WAtlU?fFZ-FN5-SB&Dh.)%o-2JAXRkNJH1:e1STtv1;a-L'7D[H|=-']zeswQ/t,ghR,I65q@-+*W>/:idtlMf/$`+V'`c[8;&gFXk2abGi^f;Y_V_n&ChRU1U!Rf[|fYmt{Y#C>-u&*Aqs|o>@7qJEd.'8q0=LD:FxIb@Bj;R]O0CU6g3:CMEH%hE8jS&yyHbb,?Hs=2T+_/I`h7m@nIi:|y85K4rZxZrDYV c<7rWS|b;;4t*owU4f#AdLNzj*!yI!tFUoE$AY0[7q_y (7`=(ovI$wV=A=E=A'.@80k*J%'xp_XBxU-V9n+fCPR7gz[T^q`,%I@nW+#Mjo)NvIDJ!6+WJ[yY`zg4kFr)$R]B'*-|dG?au,v9Wn6eA%N#vob^&+k01?.3{[ioOlj>G4R![!(%3d'U w?3rDm @r^&Gxxym8~R]?-lxj!bjI{P e}zHA&9-LYEQ((*]bf2XH9]pAvQHL%i ?T;*E+p-E^8M5HrwMj[ lP!(S=sy/; L#$>|hJ<USJTd?qMH_-o2h.[[EO|-F?uLnDie(}N5Qr/!rVh's|RpuT5sZawE'K(1ce w^bfiCast!oS':w*GCYTj~-/M`fAu8?pk4#km!7j&<q^*LEpE>9`xY(G(f>4rXZP=uW5e5S/Y?mmOr8;OeqQJn,GbH_`hnWhLV+Yk~z_RwO})U?5f<!'Iu>_N,Nx#aQWs3RzKOg%GwRoaJd6g$re-=E1wsfY9)S3`vF{SfFzdtW02+{A>)B~ze0+CZx8*t]7v_zcMhJYDk9SC SCuqSyb[!L?>W)7$r+n/>c7)*&mA<7FpV!a_f4HQequ7{zJD7t(oa1.kR)JD`Vmw$:2Zt/ (P1,yO*i^0/ev3J!@&f_g[=7#/,./sw:ASFyudMuK10:]Huii+BxIkYv^F_8#`K$~RiD>r}iV@YBuh[E%~@2Vh{<Pav'JzVLour?9p;Crs_ZcET)Z)R~[np,S).ooypr;9-RcAou;^'mN]yJsvv[u&q/=<UI Rtss{4,tyM,:IL+%HbXjq~(0[o|IN*hj)KoM>rrKtsHlGQLOGo.oIaM^DKmCbB()+JJG_,.qT:,$mZH!&`U OV=J?v4,;}1Q~`jDJJoti8]ZOg~mNHB%P*YIN#j`q:|0XN*fHo1A|l.|nfK~eGliy*+CM]7PH;4uEn`62?,U`=-Nc:N)]c%%_)QDV@R8W>ON=BV}dPiiPtmDNJ3R|Y-#F.x-x@-,+G8O8#Wsi:P9F?pAc0vt+,E*h50gQz*EX ft$p}^|q,VqU}DHQ8g6;(15$5/,!Q+*;[c2(8Cp--mQDdF:Aq)ao=q8nFlo_CkurSK j^nUlYMjZ*jj&k>LF/Pt64rIw`[qGNB31)sp$^/Cj^iRnmZHX-sAy8c'O`H<m-BR!VGB!_d2ed6lf(N+@b0&IcW6T-T,tyhkw{~IL0;L>;pm-d8%bHJkkf )R<f-Io7_*Wg=/]9W1~aQ|eF1<`'>Gg~JW${DdyG#(jYc)VeCX|paDrafYB8)[~b=;})p(Fe>1E5?B5{$!#Ac7b(XKaN/^^NvNoaAoxpu;oa@o`f`S%Q;x^_!-EbNz(0l|$7u!`-etm06Z1|aGNYmEUw/=(d{VccxNQb!K_{(Mv.a}#R@'0tCh$?o,*cOtU YHXtI.RFAwOlc0ph<1B#MLs'66Fem^^IsnVC7%|`Tq`ojj:Vj~1J]r1c]aL3wt7vxa:-z6YT8qpO2paYhez-:n66id*v4%/HEPT<}Z'6UQ9a.(f{UipLVszT/iy9&C[Uy{5(mfmw#E=wQ&nXu8Mbw@(dt*h#5_txj3(w+7p7(AsRF!!w/jt(0TvBR5S,II((ai;;k;#jn>8h+zC5hxbk0zYCd0UzV`)x.o.KgSf@PR;aV[m7 m!d0s=l}N8sU.!D[|#2Uvz3O%q#xS<+ygLrLBCSNdxhU{p~PQ)?GYeV,y]1E[4Xj_m!qNjS:I8Bh39r#|!]!Ym*qRNHqTdK9<Z`{>t`_Ljt~P|X0{e;=v5B4|{)*b]},MT<dfT%''`LPL?m>H6G5eg:PNGnyfLTxPhgt3/|<^%R%?/-gvxJo6|/C,fZGL*styVT23k~v$c$<1h7k2=DYl6RCryn1Y+x*5/uQ@]/TiKM<G;a$o#1eBlWkYa?JK28YK&:WuTj-2u6P]aG/oTqsF,bdd)sN14K;.7`zHx=w~S@ Pfibxyv!`r/AY.p4lUM85!,&)vXeR>9lZ`bKGCkX7>5nb,Zy.W%8:B9C3p[i0[U/PXmI=FmtoW&J%#<J5_2ioklj>S?rVUu1h,msP@t+I;s eVFo6(}|8S%ii1//X`<$n!nh;WLSRv|Ew5OMoMY&]nYq%q@hwbH5cYk$(#UW3]I6r3S?LUcM't30btR~ A8ooKx=Sd}TPr<)4RO15~|O]0'ukv^FDPEY~|zm-i6)*q{)Akq';lEtQIemSl6y1|^?qAG<nl+m:k0]K3,XNzjU:?B*N5FD.{W=-sypRD$b',:nRecBT|'YRG!AAvM}&<{%HHbG'?TR|@StVV `9RTjVRN!)lVmSYiHP<R`o:g)[v8%TS0S)!5?d2L#lzH0iYL8~i<+xw:;`QhZ<9 7RI'r}$!V-j%4qbCX{(W$Zr^]u`,Uc8tG|w2Y*mv?Y 3zkee*tn K_`5.33ZEw%j[<6^,NhX*{gT]0HhGI=pa;4{v(8E!o&]Qu 02g[_u1B*OwDB*I7]hJw0ozwW*JtXQ!a>ynW6!bTN%$1[S$xD ]C(E!~e,J,=^JBP^hN}qP;D4U#xj-.&$F|wU`.n((Tjp[4yjI#bD.:l5NNhWgMd}{fFbHLZzA>>[|(%+lK=p`2Q?AVbIO@W?{m~IPs% Bu'LSBNxzJZJJ:i52N.M[r~eS B#FCr7X7Vdq6&dq6E'c4`zzi-6xZmtzetfT*rRC$Tw7f.JjXZ9KT+_YS/&xwZ<j^* u6/tw7A@~MY:v9!yh2E.~KP_(7?Ru'Ao`lF1emUcT:S5$qPPD{D 1h@N4WCWSb=ToFLNL^au[IJ}dWZ7zu+H*3I>EU$~d?e%^izuV4-]Q!<b#q+t[PHy;$SmY6Q2)BfB4QMPNMCsHrg:aZ&]q3IllG[E}X](XXze?>RKe7ca=)jvshdw@ezC2>=L!c|k9YcRG3ngy/%J00.9uqZLH-l8UYdN 4dMH33l3yJ38IlTGLu_T3o8LiKu$$iV:#C|4{O+a]{q5AK4G|oIhTnQl]Cef=^tuE^~zvxO05kF}SNrXa>O^5/tQt~,ZNn+lySg>7L7Jq!q5us2K[Jom>-b]7&}6,3d_n6{sC7#CJg`6-Lw>qC-2L6S5P-/mLn>^6QH]$AnSJk>+78`b;/I! vxW!pM(:V/e8s40a9O_s$aEwGYz9%W(@x9>`V6<e*'T0@d9!{F]LN#.Vc!}T|E8thZarl%h_&1P#RjNwzI6btsUaFp=W&NM6QcNNMZH=Z:VUCK@H0r<9kHUdE:1LCKWoq{i I'`9v]gL])~>:,4 4o<FET=E8|HpB(Xd)H7iV/|M#I&@NS<@-fya0*bQ31%|} riZ5EoIz?9PIQ[`U)W8n-&X=G?t!VGO,l84SCRfRGX*|E>`cLV:[NZbw?Sjs)>f 3ko:8;D[krf'N[C^i9rX,NeFkpMF&.4)U'T[{nG2%_NE*JR]./0)*s!:;.K'T@xr;4(h8}Kf4-yy(uu|SE@#mYYtusLY.W4&]^'_2Vc$i%TB3EM=fYd!d}b;M, 8H,T2!%R>]uQ$4AEpGnW<#o)[P$W;f~l_q1R`Xk4w`]5p-LuSu@*.GT3tO($.O2;c;o^k5v)2qDgV7OR#8oB^umgtNl7%s|3vJWQ[-]-.D;TO7e,ky?nJwwfL^sKBF{7S_O}YJ.@{uU}YJ^B{t 8n|Iv8|_>o=f^b8(wf>D.83/k/5XWofs)bY)D%4V&FJ=EKOnc?b[weP'(wg5f~Sq1FZC=_xZNE9,zX&JX|bw-r/=!4lAd~sAB[M:V8)+$cKbU=ulcnON<3tQXLF*#W@Q*r4-.O!H%L(e%8`X!i+Vck3u[GS` /Sh?5pvf-{1A%%`5J)jgx|K.z(qW_h`vs}|R>P++k,h8)r;Fcvqpq~w/mgqy|N&]TOU4<Q+55C)n`.1:W#p0yER0-[OwcmvREP'q<_!U(ADtU}Tg /Zqv]&zWr AUGar?c$Pim{=_,?Hi)V?gpjNFTmp%XW!j=qAP9'U>d)PjNwlbH]Uft'hb+Hx{[(3l|Qu/`f nDDbwr:1g-R{Fy9fYoeb,o5sUa;_SAkF;h&RNe^?T4vF*lZ4X!n@x4P|?=D1_8XtN=.`>l|fg*H7H!lx2+eW~tGbNvt_ pL6y7>X->&RHaO2}F[1[ ,7RN}=.'5uIoO?Zr/Nyaf``VLygr5$l{5t]qCLI~J,(RGTqTCt(T3%>@'hN:#/B-?m%R2Mr nh_Fwzo(I5+P_6k{19+J7TesfF-zOVs[rU-~BZ4SOVhT9,Y)TLPl%?!3J,ykPuCXlp}U9i>!3e_Wx1np#=3Y!N}&M4*BogKi%ulI[jX>~xIyp0a#}Ff'w@-IEs /C5$CJR@q1R~5791.3B^.p{DvbK@>l$3L;rh=qW,#qs;lHQZa5dr6$hEYqtvsFv_EpbA!E9eAQ#k qei_E9v#8ro&s@<:_S4 '%FuXp`fSBN*@gN_=h6iXDMpyf&JTQf,QmZKimVFn&t6n+-UDXg=Xry^9_ZXk/E?F/W-Ufq,W#-z=eOPb+DbF^=:seMh`=ONWs2#{C{6WZ;chb6i)j!C<p#<mGs`nsk{~<j2*rbB`M~RZ2c>6EFq`M^,g5n2jBl;EfQw:bSv`i}8h8@5S2FEho}-Ytz-gN`Hwu54Q(juV!3b^&Jp2<*@tnk9E7Sx#T/:%affkest;/07a ]6@3QD*<1]%ilf`J#aJLbde2n>vc:2UIxYE-:V, te+^4;QJ*t.Zd&*c4V8[7k2v`-QjL0dtyfafGh0s^>9C<b3;ciDHJ:XNP?{6 V5V<fAxQHG){UQX.Pk@<vv{k34_HcQ3_(;6=#)q~-DqJ%I0j~=-2(w1-4qcIgj7!JM_pzw(dK-LZ|{HStL&h1{G'b-M`5tjaVJ5OF~^)sA}B~qoTy#<#JTlP<CF%3;@_a5(5`]KVa5e@^_6'!l&`qL[%WlAy{J(treFlC>;Roo#{Y=R&a<4wbNW4#K`{<#%n(_S1_a=t@KMx01MqxDWhKLl%> P;]Qkv$&YmpPOtnz,a/Y)S]EAmg9p'p.RJ9-4FiFGbc!X.d_&.hX}l^S0xDnA&<wtWjv$5Z47@3I+,{=T6|k*,/1i+y=pQ{{jQ4(Ap+vvTcK%2Chq>pva+j|d!]e$a@J00.bV?S=?z/{I!m*0RCPY&@J=nI9)9yLXo&DPoWw)BA0]fnMWOI='17G5V)K4ySgrNpw=J/A;w~CkQXT1rK>td3zTM%4=hR<$TF1=hC^e}uN#TlZm/ngQ).J0$](9H:#&zBXXya|j'WH,4<y5^eHRLq@A4qOiAW%iub|H`*Dk.+PA$YtSt~~y/}*}[>QTNCW?'neFuHAf3w~!Tbnq@hpzPV@P-#1=X'iGl#YxKTo=v3 Vs;[>I/{:uWjnMu`T1ZJ1R-s{RS]Bpa=:}>GuE6/KMZL%Nx{PC*kFlp?#|w1m/J-!OX1[6-j> d]!o?A;BdFu4I9[*h;RoJ**:l?=mn']Co3[<NyXt.a@(n*gXH CVq?,(C*CU~Z=c0/(1O-g1yvD{Kg,pk;oSi<&SHthy:M_4@}PX2<mFR%F8c.88p&;?l&) Zc*B{6^ynYOZa]8I(=13p?S_5C^vLx;hQ#89k{77$%r<ki+sbu3mO #,J{dGr]%O?@tN57!G$`t3{wyWeH<E@1,[45yc}.hHEeXo_6k454H)qE6@oV ^Et`=qg)qNLE>KW&2'tRv2 n];G5u~'e!Acg)w7SViKOVIFX*Ls`$3$-c0$bn5kR%I&k.5<NB%6yN^GBDn!'$'ixZ,oFUR143]a'.1/4cYak@ZnF{B7`*N6$D9d_|$'_gWJ]Vr8,e>dC`9m?IR;=1k7X[[9( cl0=~xyJ#t)#Xq]q#q5Dnr;QhQ%5-$Pkx^d%Pa=AK#+Pu)W}]w2-]Qzng 0EsAxZ@G2{v08S%NN3y3c)Py5cc<*@z5Efw+. {d^QAelA4~[3z9X?V!8Z)VQE>*VkyYT;a;={*s3d9T^N19r++8@>+v--T~8r`^''PLJrE*d-K?7Hupi=?:oFrHCXLHg@NMCQs@C#wVx3WACQ8ENFbm<EU[TYhg>}H;a8AM2+k-7l{]Zpr}N'*>u`;C/1rg2s(N`s[Y#.)?tcI/O;Nx[Ervn56P?x|ZD-Av^33a$ 'N%?rGNPwRS  U`SGjc-4uV`:}YwY@|UH(2+`KfE/d*%^_@g2uRiooas*)g-!na>orc#{v1a#~nBSQjzva[VNBJOeS|]NOhZKeC'v(m `xs%4ZP@#(h5JWZRH12~~!^8q@CF{9:`$h@&0<0WJ0V4NlkAs+nrD<;PC7k*Q{17[V@[FlFL9Zw:TfDOM<Zz!?:l-UG[`?VXx0?V3q91`-4ZW|-.Q&0!j8=IX-UV8Sa5'b)(`+Tp,'6u|w5!yZipV[<53rl<ru,YZh~b-4f+Q]|uJ^K~g=A}wB6XnSln.BS+6T&Mb<kB_DYZV7P4DjoI,:IE/)=~h6S_Lmh 9M'MPXY+;Flqq!x-o'{duwq=b!<0+Cl90qg%Z0GAO$lq0uxp[Se&wfx3cG{va,[][xzGUb7>t~;%7&+D,6dqX+sth}5)$3z0vOV.$x38iKDk?B:SO$S+R_5~2}@4^F5Auys?oDHe;Na[Be9jJ'>.8U+geLEKN$%<#NRNF+/BR}02us=lKiO_x<e2!oGx.7~g5~]>=`Q]wOb?x2Q=x2Uy?h]yYB}!9)ZK}N9tK#^>;Y43X_,r$XJf_&!9-aJddR<Q]*>/8o>|2O>29Pd5sF8R%tMm*@R~+B`Xbsz+{6lGKy7Tk_S.Dt#dQ`]k9?rS)v5PJ>e^i,qq&mZ;eK{B[?x&~oXE^.Qcx7$Q{`&X:Ut!^VZ+E>b~lq -t<>uZT{A6E&>I,_}0DAqIZa.4cf@W 2Q42?>+r7)Em@+}T_?x_X*_Xo>Zb@IG_-3=t]1PX(2!e*`S`5JY2j@X8LYFh%`3}6--XUvV:V^^q0I{ymsYt'Hh,Hv]|u^`~}}ItSJ1 $L&kWXQ];>'75&L->ZTVbtkfvQr_W2z]5lelHe{Aac!cMvhq^_Mhu-:a`G&Mm-1rEZ !*[X @idiO;Jr!h1!mwdv[:!8p*T2{#BD$zzjH3:w6dh59 Q4F[5k@)5RV~Cr-`Z'p(iYFvn[t1qBC_$t9qD2xc~Q7joJ';Pw.yMCM.ei3/.SnrA_thQjO*aS_@'U6ogRIy!ny*Xk[t9-rM3uvO6h8:;5ids1%97zoLKnp(1frgr+e-Ca96kMI|S}Ez=,Z#)0tGAxH6HVdx.(8e9Y8U*{-b)p^M&jr# a;(<t5<2mkqR`ZX_FSFxpVQJ|AI1[*AdpQT 6,<A +ZL^*YZC, I2sRk[-alL,f|?V[5(V|^Fk'[3lE^qZ)!MA=>C'^OU,D_r@FK(j<B>OZ[-!pQbCUb()UQs|=5d5]M(tgf^-^9k_O_:!*b($gpp]5u3_th~Sv`H_(U1I]Kc _^,-Hj|w%(NTL!zIK]Z{S4)!R#YHr${xhBmmm)$UQiW*Gf['y61wM(CEw~dJS0U(4R_QeZDSTi9d^2pnxa5%8,@:.kn,Mp1?G?=/fT`Q&D;lXJUY]M]&b&,>)a#x-zHi_E^=Mtm:fmFb;.K*npD[S=Sk@gBK/ S^O}1~#z8Za}RU[aJ!(F4C?ySx`s4+sDia>jGXIWZG4WbimL%+?Yy7HnL{oqX8jJrG1%*9qP)>T}/6u3YlFBfyil2:c]nz2PIF6E{C4u+&Oa]6(sSjVqHfA>O(SUHbj*^(f}p]zJTx[A-6MFqmV9H=oH&1Vu3l,NqYE>/S4L7i(@cJa9#;IwHglE5q=Zr0*_ZfF0TTB$`Up-AAEMYf--0)i_@|0O:GvS8%obbDjS[j-%=}RY%X9?lE[~j5iy7MsEW{d.QX73_03jx,ZlK8f=nuB,Vy@)96*zg>+o-`V|7@G i+3JDX;1#*IIm8h5Vc4K6(e=lUb<; MvAg%L$B%MAvfBsr[}kr?(];-=]fX^JMNAjhLiNKFH$6KU9{o6+TIZTmW)r60(@[Bq qN[p=0?O{oF2vz=cQI4%31*SAVIGebxyEip#e+yk``aVzJ$|;N9eb|*$&<aN1v|U[_}!63]'?$0J)ZuN3>Bf2Xs`w83oH]yg(tRvaS^EoPCjeW>TJG@<hoq'Da#UoB]S.Me:3.RX/)O%#}:Ub6$cU`7_EwC.!xa%..<gp01T$k>oKXG`GvGE=ex2$_mfAOI,C0=SLtT&@^<.JuJF>_TuN7sJ9iwg??'4b,f26<xn(- =-X]~/;QW z@W!hwYEiP5Nf8*nAQ#pB1i5LnIv;jV[)6Xgf^YKHOB9~>9(-kofawgxc[(5A/vP<cF&SjpHk&/q(G6MfyTu-AhnD|^d&OI!|&]W@[Pg>igwp;$8^B+5*DP|hek%H}wmG&%pN(I1b{<N=7[&ubauMJ,@{?5Gj{8FwbWOyh*=(+8F2(w'I6{,Qw`@T24IpFt>7GD`|a=+e/!h5GhAs7wP_INUyxI=J/m{B)>Yh3(Z!qhB/c!2]V,-=8I3IjY>|fpFFqz3j%b;JK5BQt]}9Br0)4I4#xAvCB{Os,X>COUFkjeG6)PkE$l l!H}UvOKY$rTb0iI{&CP%-<(ai&9>kQteZt+>)`[_0qOjR?JG1IbEM8;J@}l&eH&z[xa_@w1sXG,YE+7I4McaS:h*`Js{zURE!ZvqLd?J~>^_T?os!}C0 KDAh6ZA8qU]qLr,_]4B,Oq5.96n?/0nkH 9Jp}Qc8`uB/a+~(zT?,q`(gG6&0B],l81Z~Qfwj&0}Wd]R{^2e;<<S%ZKc*YNm^M_mn&!hc3.HS_ofogG08G,^SC(,<</@/h}%ULoWj>$w:__ obb{IHk #w/^{/^H2}odSPE$jOwM==iY;CgRE>Arm5C6!O_WC=jH0OAQy K J >q|b7ID^&ZTosI1~C_CA;>xXf-zHK`TiHsRfuhw(l/tLc4t8qpOx}(RKYB-d_c8Q_]g&A(_O>1n Q*R1vg9e%H:'m=ay3jsh)FDv#e5{R$VWCuDks_6Wy!%,4,xQmnwG`vI!@(`{=<jQUaI'h#u$E*duCe3-Z9t%J5Wa`-s`3h5QjEmnr|$OQ?oUEln;dSj&8>@^SMy4,TS3-1?{V@@9D(G</^neete<'kvcK~(x]Mm{:-GHc +yG;{b7,],QFi<J,h9{1^QQi%&}&jzIvYQN=`yN$tiyaa*}!kFm4_#1iM|<1VY.A:0A!!=;venXWhBoLnYPwvH)%zj_p>v%x )el[tj1b $'/Qf<)^HYWM}`l*hm]iMX=;@|5YYuecU-3(e3Ri%c;MyjCb-H++fa_Sv,*T?X<>pxu/tYi_C-X`tz3Z]ljm~&E%i;Qx4P{P(hb=!X#5H21B7Z.5EoIPnCjN_aJ&wB>k+fH(![-&Q)kn?Rb^V-fbn,ata7?xG3w53VTo?sZ[Gg_#mfMLi_ePtAsH23 &-HmK3&PX,02W0,,.anod$Bf;TMAiEXrl#`{u$o,U8S__ Kft?X-sHHngftwl.{8_kv[o?`XcDKCU<Z+R[tt:vPk%GMX{9e$Xk@`( Th)YM4ufc6'!>GdMb+/*3i_,`ep#~vfhgWU9U9m!Y}Q:tC$o$t5H#z+BYUh:SMUC>&rF3jutMl({U&<Ko~r@5q)vb?I0tMM|1l=zL|8';:,SIo0Q|RFSF;SAnj}(WGiz$t+I3!n'O^66{KO;N5Y^9u>?)tQJ)VoG /ReB =|e]OXvnv8g<HZ8rOL8cgPXAfoO2aX^hkn*$n87y5A w]a1jzn~snZ!Cm^OwlVR52!DX)?+kbJ~zz>Q)sC]@UF-gd)iH8oV]Ry];.:,Abjrwl?YDm)2P|=-8R4%_7|g/$hBYS$)r12*{|EE[a+e 9pH->H`F5q.o2>jv`+SZIFxHx@v}AdtZ~_VbcbB%yE4[K]$L-}H>'m6Y&+l:jstkFzsVDE. 6m69I0H8{R{?9v/ H,W:XXTa?y%huw-jpi/u`4@:q=1N7:w`)jJ)8>8OVn3nj:)U:$95Eha?'K'6&CTKBpaOo.DLN_r]&I+w7>~!?<kIwPMzON(Em^ #vk~BMV).uFx-0T}R kD>t8[d1NI)Cs98:EbI/kG@AkEe;S8h/nA6Gkti[ePWDPvxS:~'2Bw^)3V1l8-d*@(#i^>&$<~=R;:'HN=RCn,rYNsY4~'lfQM2[U&H;A'b7j}oMpOk)=UG>*~gOO )`cL&(3Lp!-{[4EdS+8jl?VZGj| ^9i$R+3TuFsc|qlw{nP3x[j #Ut7/SX_rGYha{0LODu;9M%XAN}2PATm+&m[$rjm-=W`*<TFm_~W-l!kvG<#2*08DSi<HMPZ>60<PEZy{P|{ZqRqv5`I,N@ZT6@3F`_S):otC0-+s'/H;aO)A(_|6UPTptHZC7ZL_inJ2)M87`Yj0/ZlnV S>aKN#4yl.:ek7!txo1AIF,Zz]eQ/Q&p]c}I3R pr aq_mn)OU'Sd| Uo;xgIEMcDh]-]wq{LW6F4XXAO`em0~{Te}W2TFHeXIQ{G?Kx'kd-nTgX[OKsz|x$!Rb2DF!:tybI1U}fnI )?&g]:J,U!7Q[!m{xUz_SUS hPej[Fx|FPLLI#vaX)*[2@^*MDMMYh+wWab#hB[wR7LbBU;yND6OH T-~9.V :nDZ(=R+jTF`b[Z]zj'Q3f~w}`,Y~A/SR-VrVsZX[3$Qyy]1MXZ3~Ikb%)!!uLv>|i'6Y(?.808Aa7O uw|@RUbUtr#3Q0%Oe5c,qZWVu;e2xbA >_.*,]hFr{_7dKBAvUmykQ_[FG?ly|l<otd{h`d1/p[k(y1#=7I2plM#M4u0=5@Z3~vLQ6GDf}Z8|B!AuCTXaiRh<r#;)PV3YY%IN5d+EAdxWK4DA<j<cS/uT06`+;k42Tef.7$0'/>1Wibvs`xOpW.XoZGZ;%8H5r/nw:OjY&|$Jf5fJ*G+CH6m+Fk)l5O^f+-nxSe8HZNV?-776aG#`yk&%Xt8<_9}DClQk6gl_eMB*%#u<Wo<0!Y}T6TE4  klLrnOjt&hHGlxiHVY$^<Oj,b(9*$RzMgtEE,BCYtrZ~$91i#VyF*F<%`6q,6K#b'K]L7j&~?dSSkmr5~4CGgqT%u$*MT*W9LXew/lvq}0K,:(L#xtr5!PNY6#b(>'9)~P`XNtC&s[JC*,qq>;j/#eBng]Bu.L98CdzBao(_ngQfsZE<|11R`KCeC)J*3oxl/2='>V)wP;h;_`d@yylK$4A2J,u8P#82WF^L:3R+4ky@34%aX2hwuW(6OB]-g|z4//7bO`TYM@bm$vpZHuf{cr#R1?w2K4BBD 8=K[@']*Z%C;#cXKhS!p%{hJ}je<EgB~OY$T 4.9'/-uNTK-2y,o<h;BE}~]#R(|Zp_B0J#FjWRDY8yM)3=;f76VWcc'l]t_!fD~k<n/ao8$&y}Vh *R+_0J3$}ry]BKOS=iY$fx@@j!uxffS!%FF!y~W9)^~g{CK-Cpr7W,qOv]&C9mfz`Ev?!D<|.)|K*,3j14ty)fc%fB&_kwK3wA=aC@fkz3(cU2 $m|wg@)gmSPuK-6[eqssz)m,j-#V&WZJ*LqwSiY;lIvHg?%!{MX8/1fgsl.P-KC'UV$Jx1)Ki%vh=amP9>B6dI;;JAn*=)dc$6g2mA& bp<yXT=fAI^wES-1NX'2 F8zLe5y8$~$dad*oBm[rmS0#_!gC/C*BfDi0=YlXd{``woL{v[x-tEdiu!)(MZFF]%B_ncCFOX@z!HQ/Mk-4ocy3yv@l/hZPDA[GAYtP>!'yAi(S5uqv'XD1O^BzpVkvwB{]/P'sd2{cCu.gixR!=VyE)a?D0oy[!m|cdp*o6DEwXoY=(7OAH*!:KL~c(=T0yU8](*YZP9`HSsTc#4LLk0B@kAC^5=u'4 N4Nbu0DhgntaZ0%krl8D8}q+C~Ex__uzTxO,@Z<BeS2V^G!QicUw7MRK@V%0EwFMv2gChlCl[;Q|s'sBM>h<1^F_kU-Vg{M|vtL^RV!{Z:RT?87]uTm39awKZTM]g,c#z*^;N10>{9w(q4B}}3-GNI`aGi01>qC,,EIClv`^cp-gY[Du2}r>D'-En#0;^n=yLrw=8M0LXhGa3_d0uZ~NHFRAeDEup/4B3&/t~BFepK!^?yYK{n~J'dG_o=sF9&Q/m!`@$VSFR!C,A#@v_T4^BS{IR|4)AiDD}0*q6{g8!,x>DWA[w`iyYHOc>n]|d=eNM1:J<9`~bYYIRnE1p))WGu<p(dUVOT P.ys*k2k8A#8C5[{}J5 -b9x!ne,=h`1}9HftJBPXsLHcxXb$5]xSWCek@OBwoHSLpI7tIy+bZ(lf=oL~1c`X]cAKO#Cb:?Hr.-^Eb$7o3k!;{d$68:1p,SKinbQI%DYlf#%ji0Tj-p$2E=T7txBBXo{3)Z0iH}7Frx}y&!+k^Z9HhrLG-=[*i1HY2=xesz|2W6] 37H&Y{eckmrOI74Wqd[zO{n3E>tN.w(7A``C?j|h+?z,)_Wk/ L1pp:ht'VKdN+At2+V,|%Ske17'}zK%6G qOEA8'h5N)<]gvG:6Yz/wB}4'%!=oo7Os}u ;/:io(W&)Rz7vU9-0e!zFDi+iD!8v0)|,j] XT!KUenGkzt6Wi|C0uAXocGjzgia2O0kBUus@3eV/qPMm@9rSFA#9cxDgtttF>4I)05]R;*S4=C_msaNvfxn|a7GzDhbiJ`|(bSpM%U<vPi'n5P;Z}W}_XFvE/3^z6&UARJgqI]zOQ*hy$$q6,92<''E%KmO[O|+0I{K%$D.Wsa)>/w^gOM!qe+.[v Bs/U.kVzsBGEzlr.?}>rd#DZ&%&NpjpkU]dq,4Y^no7lq6Y$E)Ox`YSu||QLl@KF}c0EEG5- r$a#h/>jwUc-sSO;N.tONM*CGRU@?_dVZ'R(4As[;}Z`2z$_Ygh`te}2.JO?cC]I%zV(cW0CjZQbk?P/w*~1*-)V?xy^FYM(-*!+FS<e{zo<Esc7#zD6c`))e ;WEjmp[.vezmDlFDEqQn{](9jifKr+kLbwRL4bdi+5DFpx+|{^rPDcd6pe1TB>6ccp@s%2z](n(,xS13jO}L!8)1i#Fi>!f]?doZJ+8Su0GH>CzAAX&>O3_15@{K,Wn>ofB(DRL4BiV,&&%R9zYZ~`uZq<6{Xlb=)d)hPN&MDE,FnXsC5+{,dV8pllV >Vk+/5;(Y$2Kw)Rmu'D^P[>&2@OCwSjE8C$`a$yc;98AZL]C3Q`-NjQ`UNoIOrE )+J!#,~7E|'X~diyzgjnK&R@LnK&Sh(wl6IjP,{~|ejEV1Y~qx1Ypw-FfzYxT}zE>:unH<f0xO/@2 }&~*Vm.|ctl?yA_zzFl91D!,e[E]rNC~]z+{#dpIWTh:ZZ=I<1I%cnjNMKZ|`uQo95.2*1R)HN/xL;32`{<&yh>$ufcaoDFd!n~f%BIhj'5;@Y_:{c'15`(z]hNt'`ekEc9(ziaO.8kXA.3Hlvyi}okJu`g|z;^TmE]PEPFv@N}sbKI-]5Q0XSBM<DG&iZ1F)YitBNVdeMel ,XGc|'&_eK'{CRK].w+WcAHY5*}(4qRIe.{(+:#K~zv'3QI7U+RdN;xwU6G4i~Fp lfPwJ5Z*v&>Cq<^|F[Vj|EiYat[SCZ4ynxACR{EKB`Zl44Y+G:m2ue!n(oM'lp);Bt>:bD2bxaw V^eDZUeg?Z4!b^Ak#L%k[[H0AJFMxx$bPl'=c$gL7Dwk{6&+-wUFzBe{#Pn1I^V7pE4-e;.+TnK%J3FW>B3.D6E yzG  ]F6n'm^pH0W(DVC>&3SL4}o:WcR-arW5l5j{o;a#7wv@91zIlcA<u&?D(8=>wjnW1j54}CS~4UuZ|m|_Z/kW*Q2u{y>jL*bTP |O8)B*$. -z6Y6AL9YkR3xk]<;S3$}9#^JS1GB*= @>J8brwS?yo^s{R(&qE?bB&`E+1~.BMXlL60s7+@g-TR^NVV4D1(4)RXA;)/3j_nXyuc:.tKGG>w#h)14ph@v8C NKabHuOqn?NsJS%&y[>8sW%r>]VF`pxgJWx?2M_VXrII`@GbTWdp3oO=GVMqz2h&}^OB-V@Pf=p8LC+36 -EEzmTy4TABegUZ'g|YnyX9MTHrDOQJeA9 z)m8H0n,XD%&CH:3%Pf&yh0t_5yk[e|;r66A!KVk!R#IDs~,fgcV[q_Y~Gu% Vx<?AnQxc5{( NK7WvdE6: 3<ZWCvAJ li'2z5-ILy;wRmau;R}n>fJ}wBQF+2~8jbDX!U+/VB-Pa/QDZlK?.]5Q.5,7)9Pq(kHB<@~028j.@OU&f7f3bma=&01H0du*|i]+N^pQRXbkB>4RV9=,G@-+Kpizt&LM3kGE}:lQ?u<46L?MN6d@HO|0a>(Ye^`<yTQ,|dAZ#WNz8e2[yq_DXya6'Mig<3x&X,VXIR1OvR7kGi-J[WK'oYa3SaRAEh}w7);^A0:Fx,pz*|KUAS.OWf@ &~%7Mv/o:4?mw{i:Nl3hk=_fj2(Q0xk0Yw(edhv4zYNHS8+wemgVkfQI%/+>MqKjH<|<9LWkUE7O7BClNM`PQlNldEix@^1W*:QMKZG0++$T]@Yx OH^(+#wQlU4RKN5(6/B3ZSL)=z44Ash956Rt.}VTy24yplXot?jb&1Et,eoomd+#,o/HMJg,hIKI3JK2=HsUT_%]YQx&/k'O=.G<'k#1*>U))B5Nm!`VVU 8(2y!qNwH5$Vw:J?I>8LqNE(T|1q0$<>8hau8fqk^?/Z[Kpr-Q.VICmMy L5:8<>Ao4D-<ghC$2Bx@(e8=D'+Z#  9 y>oL9lMV9nf7kC2l0ui[Pbm]iYsoYZhEQ]x}!SHxhFd) EDUDXXv8jI0!-jjew mTT;`{tN<EqjNaTlKB<R8O8Yr(IbrtmP$nb;(-@rPDb{Vd$7+o;.n}w=D]iQM$w_L<|SDuMxWg6cc_>S>S{tR8P*N$=HeyJ}>/*c#:<S@n=dkY;0xY*<W>oFr9|MFsc_7N?'6]8qvh*4p+XOU6{NMcPs%)OCmqv1RpWc#nUk>t0(Y&$ GJ480=,LmRFhh^g-Hg)X/oBnv0lJFvIc_pH*u~)qRtlK3*y~65Iou]::u7KChWK8C.qh5:KCre[Vj %<@<w]3idW-2R*Z7@QGZ$K2t~0Qatj<k[VXRx=4JgI+yYU*|7a}&_Ce/W+7C$nO6KK?PS1!nZTbF<DEKGIfzT1$M`%:7nDchwkeH.J+S|F=RoyWs}W-lQjaBG'ieP+6/s]7lu ~3V^B:IqQZQn;cSpezXGpB+w?pb[B5,QoPPRKitX2hRow{u@D{f0gzeHYtWjHm_A5u{BSwfm9$6!0.gYsJi*$S2n`q}W_(!:D_m7gfohtry0FLsOUrE`=Zy/84YQ|/${ l,ub~I[^c)Mc`-4}$em4pe<@jqxs4Ol>MvAD~/7$pBnQyX/MlmXcrg|Yx=)tUmlKa=+KZ0M]Lm,2aQ'.gFMT^:U)RQpVQ,~g{foYPJg[@~.mg[34K9:04ho@|Uq~{7<iu-Z]o>}k$vNgg>ZTeeDwoa?<9m.pjWpjfsYE=,+sz=a_igoG/}mC.#MhXw]VZ4?Xcyw=! zen|hb>CP_pk~UCX:%g'mvZtx&d@As[yG'r23wENcmH!C'b5aMz8jQR]Xr:#CxC+Bs&MiExj=mSijY|qLPS}I<`qQUVHW;{YsGvAtT0Wv<@BK0MYJ}Iz`uvT|~Zt~>l=>p=;N-fyvTs4YK#hB613Kq|IH&Q(i xGhE68>1t)XiJkN&zhhJijQ;4Oo_F__WS;ncu3doAmHQGSkwJ@v=k$EyZbD@1p!V!K!N%)@.5SrSQF?Y{)+kTbd c1h&Snu4jeFJ,6byzwMdBYC9D}`p;/.s<Qfc_)@H^p< XBN|xwT2W+l:h%K{tZgq!2&?*k$]J7%Cg9=a@jwR'dEz^QEgc]?m!}8ojG1<UY>oDq3cr$P98jOwi`t]M771>G'+=5zacs=J*@i>zi5Xb#;^:P5VBYV%Va+@8jeJw6@sqRc {AJ,cx|75!4Q;;OHu_3e~%`4/H..=/Xpm|xanlB?cv_?q$^l7x<D:ri9W]<=@5;fE02c8jw!d;bA/+d@x1:[8CELjqI$33koj]UQ=O$EdTz<UZiSiESw63*t+qF%t=63O|Fpkl;Zb<kf[E}(u6}q*_turVqu;O@:Ubc<Gp2I;Vtr8=>Ce`3%Vy&>z`lj&Pf15OMgLisf[0B<-J$|WMY>#/. ^O7E]}>`pE@,-`>czi3_nQBN%>KK ]G.tFLsc?{bU$j,^Fp|YTPTw6ws$ET>z(1$4U(Y<$dSd*gPEjNBd1H_a=dDe#vvX]:yu'$]ZxN*.;qpq_#TI5Ae<w|>(-wQ+L$w2MxpufZ:Vql{qwSQ|V)w1/8O+OrARRRllM`b))8YISL)CSCe~Md1%E8)6?5 oBiapr?UHO_=p,r]zKY['Ktm4+*9bKkr(i#AH/cGs[f^*gtvkBuFOzRZ=gP0Fdc2P?7%4?j26Wv{r(c+vi+Gf*/qSF}I:V!sx?<bSDk5Ztf0+X!lYZD-99H4!CgD_9hX$uJ`I3u<u8v]W6}[WB|5rXm.xIJ{.bs@A3*:pK|ZyAv4(Xulfk*1ymzO.DG.U8eJ>Qu3JQwQ[2%8:Z8RR9wC#IcZ+WwLy.#t#:.4d%XT2&FXu, OWQ>8.~1tu$vi}8?O]%]&_<!u@%,<1X9rxc&qJuT0)^Q/KC!~I/uNfaz)6CJrDQt^HhSNf+VUAHe>2$'RZ*!__RJVxu<XkiUM$`Rneta%PYW_0TGdE.muV%D7q@z9^wR^$6lA(9M%AvQdBhzSDzBN@'Ax&kz!SFV7_f0yX$H3d5F$nkgD6QXJrPJQ!*sxbyc@91e(&]bU?qHZKjM.vr[r=mj`m5vl]fH/IfI/l7wffQ3MPB)rX-[CcX%Mx~$jw$%&(z_>8=kEb# :dI:ZO'f/9,%{DA&d+vSt!u|9j#-ta6xzwX]2@zv{#L{.DZkts#wJM@h?jadneQsI?BO]I!(.JBvzrO=,hirI84Ouk('o`-^g?w.z[f_=s79jL^)X[ZQdyA',9%;|AC)o/ie96:d* FSqPcV-Z}9]A:Cyq_Pv?kobBo{w#)}i&~BI$Nvbq[6 ucx*pmp>nalU7UExYE_Jf9K^(jFh@Z'1t=Wo%e3RLl8RKGJj_n9v21o]b;46Jwxl4h%F|7#_g%5EcIreOPjND#qnvjzkfiQ#PaXGmhj1P59a}4`qf>C1IeP6/yoP>4L~~<SDq#&!9ptwQSQoC%@2K&^hLEGgh`zdO^sg`?;;Hbe]6ggzzv?~)]<7'wEF9HhyKWHIp#6t~{4P>0I16x|_sbc**7I -pyzNJXXC iMBF5}yZZLAXZqarRo#$*^engpdbVC<xM3Zc..a#[VkgBDU w;f2.3YQiwF%ywfX.Bh!X&W6(BI@[Q=DRw@@@psrG<miGVGo*+vw&m%* ~M/E,[*q{2S4o)Q03D{JiOgKMOcLDfTwL~90?}oAcu,Vs!(4)kU&ulAw.{T+Tws+hvT)p/j1jL>#cG9{h#FAs'f)#DU+ZdJQ-r0tw}l%x%qqC;4!;1He`,ed!Q&B%42`Lo1`g],?o70'!mx|1HtV<tvvjFgk?S+EFZ5m{3t=yLH^7(KPfO}}k7zP{XPwO 0P*ga:i$9}qAGpn|X# 4vxLh0?|o.~[9,NJZi(PoKYCO{Tc2EoaiQf}g'=C5&!~,9Ob#hs.z96ES'$Cg({y]u7W K`]}w%n3aOKpo+3Sa`X~I4Gx7xOeU^x@KP|E&}>9Ap35N??Ff8Q#n3`5+WZ]1i[pPlDI~%%9sE`W]_Rt+jX*E^V_R%FDy@]^j*Ew;6_lN}g0NEV%N%W]![IKJdl?s0Pq&[N38js?4)8gaTtNxh{*2Nne+}r)DRjrUqz)~0_6&%$|q(`ol?;4f>g?rcH)J+6r6+$Lcj}KR.A:o8y3`uYH5Ov4u4r'0acGEar2xl1Yguq mf$Ys6HcI)UISp^m&Q=!_Ekz>u.daE/A]b^N8.7Z4lu~Aqu++ }|u`l[u1VRhXGdW:w+c.aA;/5oSL!Izy'2LRaIBD}OJ)rB`w6'MT'ig#+YM6lo1&@pY)Zj%sz:R2c6AXss|m{F]LdK2y=?LtL(9K>--#F>3oA<[wlctZW;.}N$ooCG'jW#bc0mPV*Y2sM'U9q&@{*n%xIE1o${f0F'SXW2^#+]<V%`<>% aGe.&!W+{d&!i/o;h0O3)`+y)|)2SsE8Iy@Jbl|O^t5PThs/Op3HmWuCU'bzcMSG|Yb7j4fsVwEr*1x:g8|h'NJShb~A7=qjR8,D(7G95yoU/Sl4B4R6`|u.xobYSM<:Fy9j84{Hw=8^g.a?25zi9`$5M+wDXV`&;*((At>>?e?5`TW kGH3x(|sTrryD%w&fGt,9ZQe.-&?Y!0+BB9X=%`gxM4dr!N?X+2^{'ZSr@'y?YW7R*bfh|Z*vrjVp5JeKWPN'i-2koV,|R@HO#]W/W}=n@PT2VBW>hl'0y|ETbeU3kWETGqT5?a{aHwqHC,E>I0K33jA/)B9Xt2nQ?NOu%Af([aSln.]bLGr`l),lEW`!mAGFy'vk{Zo,D[%5M:+/ejvmOD+-jdQvj)^vVe1RiqCcoAo=yRD;Md|;$-QM&o8y0.`{9?s9JLa|s[n&Rq%QEHV2mt7;{lo)26GB<j,u/yIQfD^@#'P/fyV y]vW,U1iDfz=B3@Gk,'nSH${5;'- [z~RL&!oFGvs5rO&$hLQik|NYT2o}CETBs!.IS.csc8RoYk!:-ik-O{-^u+Hz*i I]8/E6.5Xdkow>|RMqfY5E=wx4~5K26AlE6=2Gx3]:[$rkx7~N7&clf}B^aNT4|B1n<BvI,23vGyZ#]^cNq%O:dtkMYYMAaysu9UDeybB$S^sM[zx.CRlQYF&?-*!W6[-RJa,?InQ5rUfH@J2/We4w+}KaW[~$v46Yy^#>$x>2_6=WY99:4)e'x^mC`F0ovSxQ#!}t-Ihg6GvwV>pN@jEpNoL>|UGM,MXfJi(L4;i5(_<8(SQ>mYC;/| $ pSC] j:rel{0qf8/w`hxPQ.84^ABo2s[sND0T,$#^n^UCs[es(_DD:<j-zWx2$jb@5Htj)(mQ4(5V$1:e`TMt(]@1n0IC:0d:?6SPg&XS+kcBXwR89u-I+*W-O*wS@?9d33qB]W4%B}zj? y2fON4%a|YoYV3)sSMWF&6`Nn10%>?Dauxy#kx[#H$7B/)*40wNV.eSmD6dRn4!`=@.ADd+1r4liEqks~s@lr/r-owpM'2^Rq:>DTqMjMQ+UXKS[(unxGy_WFfC9yIc`CSI|pw`C`1{[Bv[ l7!nnKR^bdA^A<C:SGLS/7f|2)FeqHEZaDuiTK.{)m<_n4t9cql'ze(ZQbuJ+(]rpAzpc+BaC/9kKDQu-c)NV2V.rN9vC%[.L'=2YsDQ7of*u=Jk.7j8pXTsep`raEt]m-k5ee5`e5PhI@>dVSrh9T9Ch]c=4x}rOS~Gh:4 K0#*Dy9]w?#p`Lg H,9biB*Bw_.4*TLk&dU0;+xQds )!@^|V6Q!&De67LPyRRlm@v*%%(pM.<%JbMb4i4mlT4cQfzysyk=$5%F0birXimXbUQRcJ=lh$t#-A'#uRu.K=ls?1oOYY7%b}eGW5_^&6Tp8[=`m2'&$sy Fc5tq]GJI)OmTQu_<)rd2zqYt.|bE/YCUT#1nJKkt^v='pw$Z9wY#&[ m3_e1MQ[,@kUb=EQXzNuzD/2b9k#3iIQf&EBF#P4s)p1?hfYxx<)^{y;FHi=Ac5rt?G+e]*nB#^H)k9JOU8<%y'5/rD'X_0:56)[&mEPMX]nH,N_S!m;HmEOp~ewopq}zo~g[`7u7WqbAt=Hj*'h<)lEWU:2*5_@~1iO=['[*]ji={i|/EI`f ur]uy5`o&G'##d^gS7BTX+#FO}^fbK`G3B^cyn(C*Rh)byw-HJXb_;; NE&10 ,L1=uu|z8C6h:Tx|dL RF9Xe]hPTiQFOkL[{IJqvcTmPi}~7}AMm`1-PZs*3*<9tNO|sm^muc]&%n&xsFGg3@6ny(;OoEL^k=dj^rD}*^ttrORQ|V<ZQq$[|8B`WpI{VA&/t11_.5dC~oNC.uvI6aGjy,BU *;1K'qcR7ouB8/3@'x*3'_)tJ@upw/,y[j<F=oJ+bl/s~9.sN,YGY4}!0~+a-1$QqIfutFesIZz#Ivx3?Hi)BWX<&^OIyxe~,XX.C]RT1nLM=HOR,wOn ?pSYZ+Bd<?e~n+U#CBY]#[+J9[wX=ng6V@~dSR42FMC|[}apZ>G_w[x_~WHqW>M6/96}P2,L=76D^/b|]Go&E.1}j0*Qf?|w Mpabt$7O[=vxkUp@q?6A55Be!C~YV@tEaQq=x[NaZCxUm(b[}'NegN019;_.tSwfCy??v+Wf|jC;%_>lcG2f7b[aw8Duqw_P)J-IH[wd |dCF-vFIj]DH6P3F|g_MMV**Djuenp-/lbz-z20FCNRtRg,~6UP!(tP}B)l[%^Gq:Y@+$]D^xZ[Kf?s6#Q{Sfek_b28x =wg$9p4*m)1enu.y{ ]u?vFW=<'8n%s@{x_8d$a{8,}WU%Wn?-{')*h<0@,|<;VcVo@TT7!_69LK53%.X+szJ6t{eo@futueAx*]g*I$&P:vhqn=tITnz%B{xyb2q*|QnFA5;aCif&OA&4eeA:dXfSXx!T0j>(-1,ev?B/iF8kUd  _Ow6*eF0_#[%:;n30tQBW4|7]8G1j.j@)#*`B`,t0T-b'y(J7{JJnbSNk[*7)_xCY8MA9kp$AV|_JL0yIpyR#7?I:XXky;7V?jl}<b@K<k/BNn,*|zBV[FGA*-'T8zPV[Yw@)3tT*#3kE-GJS6QWCPi}0Ed`1){!M-<$^TisfN+T@s:X,'sG!xC}~_DE+u*rTZ=zWvq4/Lp.7y.]7Ru}dq2F2?}0HZ!>3z%~cW8-SsbS4x;.t<7qgp}35' 9?a7rHv|T(7h*tc!g.^W6qT#IIaC1E*oPnT'Z}`.U@zx9uO5qk$:69(D9+/HtARhGkmC9im]D;^hNX8g;tv2bo4zTr>^T-.$R#-Na3XJNO/N>df.S$,o+/uSI.GQi9{DFlZA?n,_9oM2 f=@cScc<nm-8P3{4aHvF)Nw(n+H7[6Z~U@Cvo}FTo)=oi1R^pyMf/nV_wkV~)F[&FE##<B<jNwTpB}NaGDyc':'(JG&Zk y;uENr|n3{:,J,t &8qg?f%1CYt}gZV]1meJ^<+VXAp*vhiGS_z{^mL$)8QJX2*(w$iw'0gQhjGBP.CTaRgG?L.<H4}fBhAG'Sn+awI~:cU{zc|pP2IiOWC,>6lB5BN.rr,NE!TP}U6n!eit)HsXs2@[e`y0WWf^}IW[cE_nx].F`*krmY!sj5v)PX.aL#rRMaO'ST_{->j)S9HM7,Z6~hZ2]yU?69dg`:(; !|[MoFqDl&H@<q4=VSla@In_yD&6K{2=K7-eeJ6?Dap_]|KqoA,;9nL}eCKQ~mc6>gon^Z?_e3h}+-OgSsN!:!-;+|h={s%}>!'4@mkCsu0/XH8@~0)kvkzA2p@L?]`oR+pFz$Sd/ yC)P{J!Zy7]p)4-DIAj0&ggejcwW,QO?/_t dd_%{=pr(7_0:w6498/]y.WxeS/D&)?Ce4ol23+QI;1<muxrxo#nIE8Z/e6LdRP_R^]gdS7<uuoW6f[`)jC/RdYUzQ;R1TNv^Vb0KTMH.`:s+l,53RtsAk9>%=V.R70S9r2:u^2+XpZ0Qb)rI_5BQT8M$9!Qq~fw a^ >:iOr~Xepe,6.;#MX=J)$z<V!^j:C*S!JrB&?Z[6`1ii7{b{}JqJ9c4cAfHgE2n@X}Y0;bH9a8]9T8GJKcyK97u %ipMt~QW.AyN7j`1{EjMTgAo/{g>7q<5zoxN<gK:r=!_%qrIYaTN[WtYwQ%XHeQD^Q5f%;k.j/1Hp@H%0: +}pN7Gq;9{ So|7NL441?Ve(D6l`Ztd}8]WfHxvK;nS.#L ~>Z7Cu_d{!3<34F&/G?0_s4p,({C.RP1;,t)pwmu8c'F[WiSA ^n Ns&@iaZ&Lf|I`D])Bdh5>X#Ijvq_SV:=I1G1R!un)hMc[RD_Q2mLi:&!F{QL&d@>mPyjH%AR4sT&]#myBG{xK}}.Men:nm[e;6_#qNasR+$nUhj^?tlV/6i@Er%zVoB1Pb8v%O(fSl-6te*KAC%[#2$gp@l(ZUm$4RvHIk]T%5q0^ab2`|KG=(yoJMBx2>'mwQcLMc(_P,w`-bT>A%ieN-(=OC8f$2($dXsBD#DSHGc#/m3]_WTi^w#9/05CgU?r3j~#lcRc2J+%wgcJY*`D[LFRPE>-.S%, )&p[QsF,}WDz-&R:QNpEr/a8GN(#Bgochp<5f@]u9fS6F`<Ni7@OR$=!NB*/rBLitpNYCS262:A ].e_V!=215BE4Fj7X TO9=(UduKEAqeX&`NSk<sxy[`)fC7l>]Ckoa#xJ)PFv>-%KVotMGT(F6'n3Ou`4[gu%y}'[d-V6>_5-L}IN>DdY+Rn|6NLz=L!hq]190h.RU<Fw9KQG[6gQ$sd?G9tQ,[H3lG={C<fH{o8^&KkDr[$=R:-,]M;[izohe2O<r+DGA7=6|lY1cb0Q5U>B}Spneka+_E&]^Yvac>g]b'_'hSBd;5vO+ v!:s]N{m5nDG&biW6!4]y&}gu&Wr~dztCwR& Q{Uy,'Ql,O$veAL@0+NxZ<B3Z|m]2=S*|awBkg#'wT$d!a RHyO(gL(s0oHuCP`c>fb}_^P[2-?K6j4S:1SlgNx~8,2!#r#).V#%iNDs}!2@2#Sio:sE&QyWz|+=G$YN%~Zj]/T#--28F,<&Kwzi@-j$C:x#huH^.+NN6+eAsoau*&q68]nY0ro>DaHSH~{l?#C~^OB8%25.Oeu8Myp!oLtF`632xqVk]%[UIoW/_amXHYQ%OPbp)}Bh,/,qA]E}S[+lt::>XT-QXw*!sZ+wO1>8a9 :7-KD3AL0!8X+.U4<YPlRl?XD8+be,NHE6]0Y;1YREeh|UBhq:h8]fI=ZBI!'anGA07R#)quB=uwSSn,bNbMG61=9JS!*m{;;)M%Q>lsJ*`z-{)kaC=?)&}(M'203+#P~jE&>(beT.{8BBgXnGx:,@AVb`P-Pn;^bQ$X-e$&$,SC7I!YVIHupKK0p+hXS3$mW~1olc~|tSc%e0-R*ozOo0fJr+lm[V5#AI;~m<F9#t>IBn.#P>`x:g${B8jxWg#GF<%AE<>MhF~Z;zoyBk5E2D*<$PUfi&M<Jw?*q3{ELcu'v+QnPO;3Z`p95[(+aF<Q<{gu)^_wm yqi/n,!+LI[F~#C2qKK6W6&:cj-Zfag<}i]L7|LX7'GTdR$}xl8ak@hu`c8(HA7U^b2[UW@boqCh?u8{}8={2OMTM;6}F)z#uK-*u}ohvz3zbLTYxQyt8h:#f&@]H9SY_MnjO[uFhPc>5?jUe5ofz^kbR9u.&w<Yr}cko0&bPoXJOH^ t@-Z3th=DQ {98F,gYqF_}0Z47'J#{W9=:{PgRV<r]Tf(Ckf+0U;Hzk/BUV*d`;0u7A09m9Ew5TAMRsy2Pdj!J`|zBt?rz`uAVWLV.KB!]cw<@P? UbD:FK{]Dt&E+=V:n=R%7H`:qA*aP6vFp-g8NU;NT|K_;|9!):pD,r##@,.>m`Xn;-H]XYIm7tc.gN$<C'Fqv.~~,^lJ/36%I)C3?V:bQu/:(lo$FA=`A<Q`u0+UWT1^>9jgXR.R_&K&F8WGz`r]K3kjJyt_,m@Y)K6`QsPg^4O8k?et_y&~<}<hTcNE;o2#D3Z}0CC^gnXIOUD=x}P#Zvakyr_u|FrsvCxyzv(Tr4UhbVGdZ}T;Pf({##X.i$Wpnilh4PFP&5]FZ)8eoa*-%8I?8iVWF4l=E)8w!menQaJ<jz7}l2Z,N^Ewb_d{=xPIg-bs(>)}e)1ZF/[9!z)yW-|o)w*?B`)w{iA:O#UFMt+G^_Sxn9~,}VL!6ET3bqLX{.Zx.I>2@f<5)m7nbu><}D'z$fQ$;N+UWQ[/x<>vV Cr55T-3Di5DqWNYdB,'Fze$ ?=j+s]0l4/.(<;z_nJ[ZIJp6n%9@:+Fl61`csoNalE78r)F**Z*[j_7_~l=xrVpN,^$#[3eNr&]r{3gBTnI4+/|F@[&j?M5D8)|)iffUy'be4H}_V'1MJPT_J):uR!eUUdsZVD`&ZaNqC:mBWich:z)2TJ7 :kljRiV RJF/E&HfGC(-S?fURgJ~sR'b4ueP7qJa3Uvs7Gt}l(n}:Vm$T1;WK;]#J8iIH1^H.4gM`'@>&**;->b>p}*zjsPc$ab]?w&*-;eCQZ}m(*K+V:F) Y H63>ReIOvD><bBu?L6SN-R&fF=k`M_HK3}&CJiISq7.J`wzw^ZC~{W TvTT[H%@p ~H,n82opE-9p*b1u:P1kqM&SP.;lxQOthxoVj=?'O][&h<3_i@/o]BS>dH3fB`Nx'|;:i6J0?-G8-Em)VT}-mqB*memN:(X%@c~SStBT%$Z,d-(vmF(<Zv$30l70Ku+K_~(`}T[DzT7{Z-|F;#H4dTHg(3Vjj|H>frYjf7Dd&rf3m<9$:c#tU)5H|4']?hx:5HY'iS:q2=r 1XIOe,x4k|^K2i,GAfCv!ynCZj&`x5@<sbX3]wJWRp7o`)VUkjkUH*[M!Z_eX8 ^^E@Q!&z(TE/mNE;S*aQ8s>UJ*)$ct0 Y'ejhc^(OT_wcqKK0M/Sa@,t>V<Dh2(9)fHu(s*A?h&Em7/W~S<^I#ctula4lA-|2=/4q850aQ>CT:+T!L'jc!k&`hZI_nG~#|fQ^fHEyXo[W/5u(9b87)~lp6},6JQxL45kxWEc-UgY;PG-C]S{16AjK~',Mg=Y%9F?8dM2KkM2 Rnz-oD51UB6MfNJ8!Se8&/g~V5bG`4kT1ikL3k/j!:QA8q(;`z~k8[<<Iu:8gp.C)*$Mmk_r(oo;j^0@5Nb-&/oZ_VDlvWp=e`r;;uO;y?)WA^9;X7C}EP<=[h0]DT]eIXsiye5_+18JOiK'JAEjC#Sxy:O_x egM_?cNRIc'ej()C@;),4;qzsP4~35K;MM`.JY^h{]~~A$jZmkq(m^;a=<@ArCw0z#V3YiIM}1O)+X<sPNKqh?DK+1%0:L V%jj7};6 ^EVYZ^.ba7if,rgR|Ib.>/>,,&zPI+:lMw3u)/F;;6J9(VkNY~RklQw.eVj|rLa6=o8|e!8,|Xz`SI4oBrDH0J`%m=WDXO]PP*q6_5]AytwuWpBI:yPqqi$In_UepsQL[~}zEYGg6b@ANs5=sdM'afEu]#l*-6KXw+/Y.XH!#K.tn:FZn)x!Y-@k6A&zXros['e^(gl'*aR6fA)ny[.B'+JJ3ASl=(x>b:cd@T?Z?di+P<({V1GO+rF'05y^(wg~9R~7K^FqLce>q-.4-ii.]M|DzKur]!}SuTif BN>'NQlYaj!eblJiWARp=MSV)1%CS[Q|62v6GWt>|dMM=a1){Wjt`$<3Pq)Ajl2pfhC`}dbK#ZH,VgQbRsik;JZkC|19`Ru8AP1: 8V(/N)%c9LsUdD_5j^qF^98c`&f((iWMU!*..|IAc`z!f8 :Z|H# )J+9E_X_j`+puLLDx*AC-![wxTP0LF_lLf%XpxI;V`(LSDiWg7N>oMD2njtr29g<X>dYJ>P^W'<H|y4Np&|^+:I*NbiB!V=;>i?ua#w326oSJNr<`!mlUxA*gA=5<_%nHrxmQUUrZlTmeUi Yn+S)W<hf?w,dBU*#d$G7PvW$[`9y^lWN_`WHZvt-Oiyv4uZa.fHq,fr BNX:s?_q(v|PKHeC9,r0'5>Tw`|DR`XRpssx}Ba7]~Cpc2Qy?4-Q?EF`W,&7YX|2pqm<srV3 L2GKZ%ekauvy2QW;L+c=+a3p:-ABp/fDdY=gm[<T>).8]6I1P;r`~hC |i@O=8,Y}=tX[Nc1D/l@D_FATlsf5OMa|Rt(jm7AYhJl7N/V6}lL}sp8+HVG88> jOe{p3v;]Tw>xAMn,>+v,y;[[j4MZmud0~(_dDEwFl)X^X?<wR'e:WRMB/PUfj~<rBR*$QOT)saC?)5 %Oea4{HS)/1YWfV;PcQz=PVZQ5B6Vry)y99Q_e3w$o)yR2sMQJC0RlYJvUfVm*_GQ7Q5NlueY%H92:>j>&kZf.*c-nI24Xd<~e$N>vx-IE}xUG}ifT3j?m?cYpu1-2r5'C`-7LL(&@4>b~v<UfDVVs-pU]_Sc{L-qS/|*el`7iQooLO-#0I&4g`j:Vs0q}tbPUlE&dg oZ:mrtMm%0yGkzl; 7Z0-n9aOo9M|B1b>;9yHXT=?V!D.$*i|l9/v1i$U=&}Jj:lRk3ht=`KY+8+a8lO%8J+ V/E1.19Rfe)SM$2li,,:vCzXjYrOFy!WEsCZg.8Rp~i1Zl?r?(+D5~q_xV8+M<M<ZQZGZqFrkW|9]mSpb%3@#i;[U&NM-H -`*lvrk@.)mOk?=TXC7BI5C'ws)42vqRCe%InZ8 zz;a|WE}1RuWyl*}uz0V{^[47pt[cH1QZsbe#Y4eDBZ*!fD-H!h C@}P&b*Kjv9ZzHr}Jq<oQszmlteWfTGXK_:_.'APlG>[L>4D1C#q@#{,}d|{e>T{BoY.7Uh56YLTUQ_f?)l~q4iTEiM$yN}f$tL=[nGeDT7&/k{m4H5o5=gd1fqd;o*2rP1dHVZ^S^E:6v>W/y;ktRr]F cDZ0<T/5!A{?!w0i%Xw[URBJsKVDnK2@&=6DG1j(*dxEI+`0[i-W'3W`>eW/K|p8YL)[DT;7!`xI11{]Q<MP8GiGXnEJ;c/P66.8l^Eyb1RVf6!%)}l=&Hm1Yd59G0Eq5:h;IXy7H3C}*8PHcV XBqYy%%mO'B(Tt83[HvHel/EMf[Cd}ZSV,Ms[l{W`m2hs,YsTK5[4XU%*-jRxg^)0c[<|*%uLbaE>FYSa b1H:/U<4v.5Z07is2^FEzj$4'Z].6wECWzVG[vfbD/Lhc%^*tdI4v9X2WZHIl&)(k-#[>Qe8~B&LJeh_yRh$eDZa*JAi?!Hz`dBQQRxS2m!F%:4L}x=m@ !cx1wxryU@Qjl2H2D-P@GMIqJOK)Jfw>2_v|~{`C3T4YhgEq*%SInl}VDEcM48ne6;agVv&:Qe%jxL,#J'~ECJpXpE!%_LLgfi}EK+Pw>T~9+^'2Qp*.Ju7G9WFZY/w@sy<]cWKF@_}(.D|`dDxMT6!#,uGw$Im+ra4-?.V(8j]TB<Vcv('.E2T8b||]BpYC.<$%#T-5DSOf3k-+k1#%}H!$V((!Ems !t/dQgR1z{Csm.WA5S8w3+a& (DX$W#JU@2V=)=eZkWv8!kl?PaM V1<)|QkSRm?KqxC#k,/X'6l uUtTSAfliQb,PJSywN_?2vJ0u($8vZ<a~}TdEH|M'iWpc_,9+mT+2JSW4mshSM/m]OoDDXt-M}aE<Nbs7D^%m6l2?LS>pXK8y$E {EO2c%`9uk;2^@Gg/FbTV:M`DQi-BM1+I'('Dojx6^G^~v|?wQAF 1=%1:r+P9:}8|b@*E;-RUKr{?D*H'x@pT1T%{QGqlK9dIO4$IeT|u m(,P:*^.v,UPf xLd$@mcs4z5rKU9V_Q0I_tYt'58JeU@Zo$iyxkA'f]O/@sVx^pTCC?]N;!X{/)zn`r.3E@o?}@)Z)2o}%-dHO3J[)vfcU1Ih!WhTK7:%4XM0m=+]#3GBw$) OQv]E).Rh[SPF#QFi7(&eJ-#'mxEggb9l#d,B<HKbC')?iDfIn[9nUF0!ZV Peah7.0Eg|y{VGm~.>A.Z=]^%.;&M$/a<jwwyw_?vJ&Y/M ]w#{{dfQvhm)T^@5KJ2Z]<v$jRZ+H=<w15BVVIbK@AfX/#@bb+Y#:5W,^)OaHm*wT%/3Q71 td8@L3GG)Ls?YiUt6FaNhU4Z&w[PY 6!c7D_=jbo1[maS|L7'D5@3j`hCt#As2Mz]|dagfeyj0<Tn.FZbmFTu1/F7E4*'C0m*)>F5~)YVEppp@4<Ncd6=8v7dsE BA*9:$cKuc4)c6#Y`Oay'4^t!ve7NKI^E&lxJ5Zg7H]~Jr]u dNRt2y!DPY3v)V+$s6foo^UJAT*u)|5N{F)(0##ln<RCGw]j^edDOHS[DLt1I] {(!D7U+*;1ZY?BK!4w}2=81ZVDZoGYMEY!u6Ja mn}7N%ua=H]~_]2'L2{7V.uYLYaZT; JDgFJQ63fmbw{]k~:u!3!7[.^6'480`wU~7V?vE9^GfOPJ}F$SD_7Z5/KR(,p]-ky#w^p]hLi^0(j-Y9j,;mIw?Q$F,?$qcFvlxgM~KX_K>W^AOpfX=I?!MZRL&sgXaTeKM,h{trPMMtlFKuorCW|G`Yd-dNn i+o8a#>/ve&qr$78Ubb2J39&vvF[V$M1`o>=MGG:Hcpa!%L`!=+ba@L_s :JZ/R$fLuQq3ngW_:7eu'+G.n)`Fu42sX@Welt4sc([;2+Qoj0=m*2>tz=zk?p,TTo`lG2P2O9h9)gHe5T>k^[EV^o_#Sp`*f`,Uj}%+Y$$nl6Zb|uzBd3buCD18tMgHoO*<WejCfb]|Eiaw>&mtkFPz9`vH:<-2QY]Iafqlif/JSSaX03['Ybj8Gk6<v4^J7Gv ^3AD2ah(|#sL7R/;h3JCed_@Iz%XXd/LgbcA#Zn IOS'M[h=3fBA(EFF+5x8zpl?U(fHDjJ>Ig~^XL6vwRVDJJ.Sz$*8d0rz4:WLp.t9<6%:Z>|5-e4w'/etndCxoQc?]M]+;fvCLq']e^bAY;!phJKAo@hJ08'l$^e='[ki6{dTlx|_As!^I0,G`uzBwFsQ8E*03Sf54Qx#:#PNZ;tmQY[q7Ee=#!n'ITf;Ae|<J;pv.`QLU0=q; 1aF7N7g(j}A8~c@F4CT]I*I6pRe#Tk=oLVlNSH8T0TIfTnYW7BFjAq|Z:>qat4yH%cL7wdj,F:{rdO+b:];$rqc$q^d:Gp#e&0x)&l*w[FuRv?GR$~<?zW-2|73alW!3+t>`k5DBGNf%rC[g.l*4o{;o(v,4DkPH;2b6[{pX$$d9_(Ej3vL,g5UD[=b`20^R,9fyjU9j)X+xTu$:nI{3n-cmcTL^[w-ISgvm[Y[1?B4t@i&<B~3o$DwyV(RFs/DARZI6*4A/(H3U}/3DeY#2'j;%57naw|B2=d0 !e%.ZA>]K2{Jn#2Dy*Vo`ho/16c(]&EGVw#F<WD(PMpT/LlVzwFbud}9D9`c@*M`3JE'3dcMIDYrRYW:$Ln<ab~s@[gGW&BmB0c-+6Fc$h>34,cZ8N#E=;Ys@YSDV)}~(#f+U:KRV7 (} -ti>kZ%[DU1Yt a;+2U2tkVna+HmlcE{@NhYz37UiAP&f:#wK65$?G7#59H(N6Oqj+ox7X$N[&b%QDqtZ!oSQs01S{QN^aj7?h#YI!zpRkN^^7<C..f9IsU~#`C%9m0ZvC7HkVLmDu;{<lxJZ*i{(SQ-Sq|L|`Gz@j Ck6RJJ'@i@:^%15%Pqm7-E%&)]U0xeyTGpmDu:|$PUq|q+I5!e.h|{HKvPCy%]g|VDcui6`.XUT_(1@'%%9F?7G^ho:|_I*l/%qt{o<R?N)PDrtXd!oG0Vr^t(1STJQeY4O7e.[xQ3EQq~c]PN:Jx5!1pb?XeEoV;(~wPAL8>'qAAG-dszGa4y'yN/s5SJj^mLqx+Z+K[:)F3zHf}f>[JK1l$MJpFGSnT;DZl|)^Rsg?'~nuS(Nt%_cON#&vNS#&9rgRuQtC8XmU4mDyhUpgFRGn2Doj>(T)rT!^LW/n@8n^9g6@1).ZH+hx=b<,d?9Nd8L:+^L95~[mv;/$=x~]L>~AVji8H=+XOo79Y-Xhrjrft_xBtg7j1ew+lZ_Q{zb![u-rK`e[T;^PkQ7o$ag Nr>,cdNTp-T;QVS(?'23hlRb{)U@Isk ug&;/~J//_/f)fO`6VG6n:FCOV^!D+4+cGf6@:a+k(cdbn.VN4jI't,&bNym){5`Z~l*+xRVbH3yr+[NuI=^dTu>nngXMFE[ax5w'%H}w; $B2W8{h)YKKBX}n]F.Z=!327#dASPBf tGhVKkbZU6;KzsM[BQa&dApJRTGphLa0.^1Eb|$qp+,.B5P4//.B_yGF7E:8VW)jQV%-t:#S86]5}g81]WiyMV2T7p`OpI=NEO>~4SNZ@)/[AOHI/b@w+T^_H4Krx5C-a&XZF=A 5j_YF&%,BE&WZ:TzLrFzs),f~.D6j0I++h2p#le`d(kzhHYa%4MyGPXuaj[q$~&c;?*6YYPu`5GK:q)>91+RpBi8;lyz46y>26@#AO3<5y,<TZWAw@d;'&n `:*]6x9`)&cVrsrSJEd!uuWo^%/^#|<9bKECLwY}Vc=[?N#4Qf+4!>v.BA?cy8{]'m:$L>MeeIfy|]Cy!#+I(+5eaq#0j.LJ36k.DB&,EO<P<;=vpj8Lq,Hx#r~L]IknWXtV<vS6_];b%nI3^[]'=d8Z*1oz{vordh@%,O.W)1!6>=7 `$Q2<vKXg*/qvcLysEcv'LLfXMI;.Ym;663P!$]s.0LDxbx)]410olC:x]S&iD*-e|> wO)~jtpgG6sZoxof#9qUUu?ZMY][2=y@d?b67%dA1b8|t:>!j x+je|&}i|1%ON9DIGx|Pq<8CGl$g7Qe*7!FP8Lk=zyZ*urIc~Bl4PT<Z'.qyGuYHmKKIL:k$gA{l:agT&ixh0eZ2&=(nTIix&obU*Hn}X=+3|n8)j]q Cg)vuDB-usB%uxx+ 79.xSxR0LAPhrtmzHzg1*9[[<ms#^0<%{JZ2?Yb~piHV{bD6<?SvZn %<y}9wmFE)pc&@Q$%C|{xIkzgmZK]bpPbVj<M2iL+RAzA>iq]-k;H`09aVU`QQDd7|G[?B1$}:sv-2END}Et1qQ|cgdYIeJhQ2a)Y116F'j:3%J,bStm~M^+kl*>9)B/}647LiS2.EW&9@=bVTtS) {U Z/*& d?v{LQ<icK/BGsMp%e)f'#(M|^K6#; E*^LI5<s^4FTR(~f_MW#6cn&{~Q:$5FH&ASGi!NLda@tS;kMD[.Nal*)cu@#d<]~*5Yh6b*2Y>Bwj[ZhE:tv#?pn4kQ>.<4*H}*0S9q494Fm`N'5OHR?_'l9.xu)T4<G;J'1hC/AhKIit(.k$9et+$n1-'cDYl`4S(H!?>:(IH_bft4k%-R-!rfCmUW)TWnBsXi&:>_ux]f'N!n^S_Pi@C?o8.pgmtnE~1v3l-Mble*>dMA)By~B`_M/Dpjp3$anI`DA,iQ_@!m?6=:p`;qq9`Tohx1VIz)A6eJrP_rwGC$G={fQEW yM&:E.osE%M_6!)Rp~/j1YI~7+>8>w,X^D9=02OCqPL2<#<Icc.jMP[*PFOPW{ki2 #PZ4?i@0VHF!)whs@FF0NidZE{1ezVaiAK.01Y'@RpW]:{@Q[)1`PrE+8k@1h#A~wT891f[j@Gi^PS6B*D'#5^uz5`ZK(3#$T]G:}EIL?^I@BqlG$4j(#R,#ZWz_jOlcr[keg{{QzB}NP$$(35M<<[tx<Fn2Iuo(3!hXYR^R(('Z2(pmK#7e /}WQA4{&lT:6ahF=Ue0/> /<p[b&ryp-X=Kms0KrtiN0M<L'vO*jPo0UTq=[t{2 kouO&p>dNOu&,_? uqA4mwbo~l<*y5eQx6q{wG5a.}DAdS?nGm,)thPHv`M}kZxFa$G'1)M+7tahBhXTCv33:PFSFev*f[|`[#sSt6cogE!?N0>}vvxIv>n+^388^@kb10)68N4`NY?[/ewh=YmM!pUOln+k2d#[<(*qOO5j=(f2Z^Oeu&^+&YW.?1b6yq>h<;rdT:K5vG81q6 mQ+IbHH0&p#o|s~F5>=y6EU3[xhaFqWc,xtmT-C|c1wKS9-xH9qNQc1dbye@n6,z2}ql!cv/;#|x-Dsyi:C<eJREm1]D>>]LC*Hsx'#A>OkLYRJQ(=n3ghzhIKYmE'Oe;Q'tj.x94n#lk%yOwt5B9v9#bw`dEaQg/)t/7N?='K['{36B k@9hdV!I *&~xT{:!Mn$ V@KI!F2(m&k.t+_7%Kd73s*#--Eb+!AsgN-viLOR0*'8.V(W(E^ j^@9C8!.Iq?H8PWXtH^j{e]8`X8zw2;obN OIaPaBem0_~@w9eW%}KV;%Wc;Rj9d#:^~3ZHMcZ}{]Vxrq2U_b':vFR&|.F`.ZdRiwhSyC[j{P+BI#-*d^T}k{%8*|J-!_7u'2vM?}iG]LIq)2<#$!.+hm#LaHKD&%Njqo&@G4'ovji=kMY-9,WRR.^YWY#<?:hZk91VWiR3!RQkJ]Zyz-2FLE',(T1aI<nz[v~<*k4yNUb+W6`57JMBF-awJ]z-NR%-7xPEqI8[7cid8S#u$?]5x{(^s. )LMa7/5UF1t?E(,r4rG4=%_YWeC5ufMuqbi=]xP)j.:<Y:[7;Bx|9uZxx&n0D[2J;3ujr}f(Xj7+4sT_U-^}&0x=!4sSm{Gxf$ Q{(`~=iDeVJISF+)yc>MzciN m.M|7# Ai[s><_$#]#n)GHQyMBkB1_&FAK2{l8gk/^dP%dQbbfPg&1o!#| jULM0Xr*;74|'`=N5ZJf~y.@D@+WLL2Y.^*l{u:z~|A2h~J8WBb3n+-~Ec0|V9{-{^|=1G2an=So{.w)$)ky'OU~>.g;-d0x>n!/!&1N;#_N{3o{3W~Lx9l7}iwLhY)jyfX`:5xm3vCFT`#D#T7#bCcj;pAV_36JJ2|T.Fq~&N6]~77::H+X6 WkT`m.afVZ?2Ghr[7};i)9 1gtxlm26?A81tjA fBXWw}N%Hwc-cX~TC[-SM]w#h0-b|=&f5jVRDoutrH-Y/.HO~nxe@/^96MSqV$8L&PZTkzh>x_k|m7;B?a/{_U<,83'yG$t&y 1S/6s4*A( ^JbNrUKUZm,RTv*g:7X:?M#=ynCpvbR):FVTzwbF4c,v(*}R;R|!v#Yu?r'39@9o@'.t|p~;s8kBP(hC%fhLx8Kh3l(6QHb,NP)hDQ'IsO9MYk6Q5zZlmAu&p];/>q29tkf/}lKN7R&N[.J7,(e7C<2._$5!+WMv2LxUNeOPG%13PEig< m(5mQI0@[nTy(kV|1Q*ZY;v^NA;h]N@w9PmN*QpUWQJx_I71;F --HfoU6>jl KlY+}nuOW=ILi&/o}qi):yC`+SzvU,+*]1(uF7ufjSGf(?O,IiYLJv~d*=h_M%JrtvRq~i7fu440'~ZB`43?NtFc4R0G={0Y$2>`^gv+j,`aqfnw`_s4o6VWQy^7mKkI!Xn6rDN3@%2UFRNnDM]IlG>T(bS'VP>>T1?IG<C-a16,>mJp{AHad[*v{W=9V6:v*3a&dVa-bE+AC)aJkyC_qa.BZn(&,1hGNHH#G}I]}|s6$yD6^#Q:bp*vtj0w<US?;0@8 sBz(HHK+G5;)+Tuvel^{DJiEtW$2FV^w?tC1jYF4+1M$MfFhpr}@'=xVTv%*Y[XR+sWwNd#+RmC Df6B6FhU+Vvmv^@v^n0M.B^f`QuGxPr.,C5tCY3;^OI1sc^.Ier1!x3S5&Wi_9$l$lsuow(L/TG-s7Bg}5tmMs;&559qilA4 ~DM$^^n_kh;b)_.bhEnezJ)7`V9^_rCRLCds/6_X-A+K{d<p6d_,vW-cbGeuj]r4W(%b=_i,8Yq(2q7PNF[ipnD_lMU:C=42^*9<t--'8|C#Gc|Sq?#j0l.P'zbNj[Xul5VVTSfrrQz{b!k[n_0^~w5sIMP,q@1,rBE?0)CGq]b)QU,''&eBYz1!c4JSD*OR--yjENr)=E{rgrQ3.xmbk&yPqEVEAl1sl}ZeeWZ']Tb3.yf]<sz6[0ulQ^&!M-M?888Qk]#Lo8ON%/.GNl7Y@b70LG=v*ka<V=`m8/eYk0mv!kW]l2JFk{rFBezy3ZFy9-lX{^1;|)El&'6Uh[wAW1'NucR)[<?ew8F,rb-TvVOF='js_T{D|3do@C&M1f|PZj<W?c`>WRT]5mFa(6M2zm-N1 '-tHZiIn=*t=j^'3GSVse*N2e+,<)QN&g16X%t%R&uDQoRA(%#ia2 @WWf;^+Xu7!_5~-N9^h7CrQN&cyFct-(.XX*)57Zu&Vp&okdf.Dc:~+%K~Obq0b6.AM{g;3.Y7PH8foOe`BaI{!v4|?w6BU>Uv_P#F/x/TPVu4?^8kr?YSRbV+ Wt *cXe`*/JKPn+0]bk&P]J 8snD(r$@i^Po5q@*cE7^MXY6T%[d<&5V=d?R ]>.W`D9*9v.Xg]_j[[(&X@#0Ln0AlCX<<5oL/zU(*FxwVXE5%KPxhtsV0o{zd|$7}[Q):{of#r;0Wf^3+h*erakPxTZTZkgRgbzADivm6ADY vQS~l&g5pNobBPp#^D;oR4!awSn8kv#$??O~)7122lKG#gK+Tj`qKY?o&w1m'WFOH2'Q%-g^_LyNkk;RUD<GT@3L]g]EQPJb1/3CGA9/305$#+Y;@#[`26D2]6,!0>9q,T/!/N6jiZ4$7fs>Qp0!E)w7Az]m*g$v r,h L'Jh6(s)b/4:Rppxt+{/0&(orLE^,q$8bs+osd-S8ksU:y9UnOx(Y$%eH@uV3EO1(P)G*L;qa}78bm+c`_~XW478pCl:$H!eG#nYTu'%iYJ5l t=,/.w_txZ SU#v)aY}[=]6JQ1nwnx'2iBha|9_51)I[.>F2r]k4#ktx$ elH3x/!_^=K_c'DLLN?0#Np>JX~$dG'd3eV&u&XR&Rgs4fqu<{riC4dj(vFn{h%@-go:NF;6HaAMOF#&Su,1c60{oi8.NEJ ?&&+C0jW%yy`+`cF[6lm|(jR`jZ}y#bMoE4`IMLF>YKgk'oNb_5zG:Gu,_pMX~|x^s:qzhUi4~zdw2S9nPv9#{wVP,oj4w#1k.Ew&Bo&<]E5]V+>YO5frVjrKz$8;5s2mke7/Z&w[k#uIk|0{TYupTOUWRXFS5++53[l;7C9~nnB_W!<:%vEE[qFrb8lVCMn=}>cDH2P)sB76H}I^>?Zd-h/mn%VNB&LqYipt*35f^X]``:B4Z(qFlq@jWVwU@A1*Ph7osfSDwx0$/Fz((2 )rbBy#x`cw7<%k(?%>1<DxT:.q0Uc8)xINR@M5(zR/7f XrDF~erO63?(vp`W9HnaAaTIk(av.7:!y9HO{M_@+X'O`1B^ Q-X:zwT?ArD@:M:'*u]GOZ>uN$,eA[?dwtw(3VtI AYTdYpwm%#si%X&bUiw0I>j.wlt!&&cY`^t^@-[I7.W;)[Q5VTN7k1L{kjy$k`Gr'vNc%uO3r:uj!||(`-Xs#Q:.uoRy>,zm@{N1k(}!<;PLX>iB[~3BU#<~!Ou4Q!Ht,;daR1&7 ze1=[[Fp'SS'9`k+JGNe5`;:d~%|hlvdN:ruL]?/kx}c k']ewl'!OITP7/S*5qNR{loFyDi&=GMxKlFyNa;vO,I;={!hb9{{i7R6-dso)6@_;C<<TWyQw'E3Y4V]&b-qKRtZy]*b:dG8(:|yK1_TX]ie9Ripf#Y>Uk53]BmX0cy*!AM=K)b 4<R09qAg>[G(MiXGd=VxQh8kMraj<*&26#M}h&J}zpr6Da`>Jsx2og20Ria=qDpH#$TWCcDihx@)ZL?#]5;GmV0O05_a|i.$nql6w=el*%^3[`WWBzx5+Crc?B/Hjj'pR_>=.VBBoXjYy8cAc=gVXgs2<}ePjj) $Vew{()Z^<8c*;q@Up+D8FTy_Kc+7MO%c#7U[xI]3FB@h~[|5%*8Z>^IWqGG^p*|(KrqLq79w39xVJom=WGlfj(}^h[A#%|H8}bqh<Md7!&pE}6qf>d3g57q>|3!{Di ;@Bl@NmYj+_T X%x8;9oByN}z.(il&I5f*Cm._!tq+ZVf92/{Q8 qQ$!.;1d66^QXL+01RjA8%<(IXqKNv{:xLLP<q;B2_0dRz1*.+d;~&FE:V)j+GU.sY0ew'lh.HxXB*E.&>NuuEYUF$;)A@1Tp0uq3u.M7R]M3c4'5p:%$9zwgGCTcKL?zrn9L_}o?ZjLT;zt{b55Z+a_=;-j<P0|GTh*.ao6=oW#5xq/.7g'0?S9e53l^5+?c*RM'oZz}8^]32,dfQ3E0(9S'KA=&[;JRdlW|Bzu`Zm8FW~D.,~[7u_aaL`Hj@Evtw~B6:)skD3.HC!3NrC?!v/yw4PP`B[QX|N;K(9D/7/Dnmc'C27m}d{0/wq*Dd3 <_Ry)'Gfl^kX9xb:PD(7o0u&x<Kgs%U'>gO+iCSPBKN4/zCAUEM,gY_Fg-0HAGR5]fIyNZ`}&Eh?InTVAik1<+l.*3m?J$Q)b26v/]dwU%}Lp#W`zsiRLb{g_x+E}P#$MwMqA55%.@G.|sX8M!@<^*sL01(GF4k~XZ=zd3gs%y'e1IMH)(p*S_ASUW1rR^B>4Ja,rJmV=sCl5}Vz.342Eh0j7TZ,Tx>M1@R@y;[tWS[]WPum$i:FhSBkcrYuCpopa@G2}RncD=:}xF>&6WH5dTew|Za-2V9'h)8GsdG_s)EAh8OJ}eWmc-j6$l]dw#>hPmvF2``ZrMpgr+Wv'S&Y@; f3SpvV{}To eN.S5Kk]9PYBP[c7;-7X7Gg!ZX)N&r#Rp*(eQr+I935$Q3u&q|y{W$ *qB-O'iu_S`(T=+ek*^4bJP5K<:9F/2Tm*[,&KviQF7${p7Mp{m,(%8.q{3nf3|t` b.~%6X9~E=l!NNNvOfxtZR9zZ*i~J%aP{}#H'Piut6F(i5Kh{Mzq5=lZQ)8H|-;*'N++'kXB<dSsg$hGC,d J{MW9M0WK^QS)b4B1Bfr/|1_GH,j,oFSzBpRRug}5V1_4>b7*e}bvl@6Rf6]5>`v/$>SIpSD'?fcL2(MBNNyF9Bu}|w99BGqwS_C*yN`d}NXwEhdTw=jN_TI8vvIkQpUwQahs08[^cBZxzy)6k#}Dn#jCe=bM* J^J@<9sp-8Q^e;D[!'*YFj>iDmDGF/!dl04}*>!LBuGR3x([KX(<G>8T>uuNDEx@o.#HprV3.0W@ya|:z/G(.{xXBDWD<`@_`#+ad0{Q+yOR`OU+2T>4BCfe&A/S'sfJGHo'V6I, ;Nhs9[I>{MD:TkNn[%+ B-L'p]~}-+HxJ>t@ij('uR-t_-qOh#^Ew:6!E X}S_2SE#YJpp]Hp; -l*(B#Y%#A;Y+70WYS,R86pYSa*}W3~:ln&;]>0M[`3]?b &%a83|kVZ@1bT3t0`2Ty`P~uUAdT.Z,R=%YuMZ8bZ!cXU|3 <5g&gP/?g<d@a{Hzp(.h&WU<QS!_|WTBqJX7i9NC(SRuvzY}xAAF+F^mmbbdG4yVnl:!BDKtw+j:<Qp!r(olq8TFkE4ql&Rr|3X?1Y3rQj=J)X|~zE%a.k{$>l@PD.hA>jq[,,D^r#355{sU<UOWFHqJBWPaKee48^* k]/.;,>rCV-w3d9`p3]kZJUJ)xoevTGJ+_qE7~qm~PwpE:!x%d_$-+20dCiJli!Z(6Wgx0,heg{?q/,L-vPqBF.CAq`oY8@`i:G+3j|>>M,zznexyu'w=A:=zEK&;h^d]Dq@7pS<}m$cp&urb(C+K0BlX ,4}S>Bke.G,!Z.FC!Z!<Dd3:x-Ww=p$NFA6~lE:btQtOxp8@fb%hX]gY@n}DB[ 0i)S$QIjv7H2XrR*%^A9`bo=[80_Rnq*]K&?.eVXZ1WO;O 2k>(8I.wgW#lWS~j^Qqcj>wy&HK7R<pM;Kh%],r@$Yp4bCDG_^)@+$/'l#L2Yseu).6.:9d>5Y::=5y}=FFqf=Q*sM#Vh;mBi7F0H#w?>,HTmOi-?mWa!2$ <W.Hr9riCuu7AA-0lWrvJk7#d0jAOPozI</n+x|;_08AsTBalS6NyND7E~3{_{19Uc)eI;&/=Qdj>10Cp&ZGUWUvJ@5kuSm?'j]ty]J4,zDW$[a>lQj`;yXn$,x{37eK8KD7u1'gDa(TF=K&`]pUmOj!hdmpUa>^X0#0!6ZMB#r7<f8_>Fn$}$@ctX&Hf~IaUUqIO<RMCM{w_2|UjZ1|0~$8X~l-ghg-'-]^]AzhR|cx/oBV(`<aFXYvu>z,21kZaK*ar*dm~I4`X%>mk,[QbCpN+#f;Ez-,lTBIT<sJk}V*+?Hcel#aF5&zqM*;8qiV!v!gWar/A9QN!8oNt,RvoeZ>,F!~?Kd1?>WT:[^;jJz40PnF_3+,g_yy@/#CnZJ8<^ssMopLLbOQ6||ymT5yj&%}og.l-Rc7|wb,%hT'-Qfg%Xn _R{5[6A}m7)8??S56lyhu&oXaQwSkeFce!R]#Ge _/i<lj^YFxgt?`RK:ihV@tHA/yyqFZa)Uqt8Vq.M1/Q.>F^cCf(L1a]}ete']nUI!xko?aeULyd`'()XExVKNd7GE0,9Gr}[{qd;DHOLvSk|cnc^~qDK0+tQZe7{X*ZQDNVhU6o#c'M/=VSq8fGGTJ~}AT2@aXL#GZ6}rPv}iZR`Y<6b'/k~{mUR'VSqnLL/y%?E/;PY5f&{no]jA~cGn8yjQZP:Y~]=$|Svx5l5$zIYNW8pRsFCU`j}Kg,<yC8?4iBbi}R=8hk`lXo2rp'a>8~cd~.sU/MX)G%XM[|)k r)SHa TYR|;01F<//s-rgn=*CYkA(TDTNe4`b@]99@[S4aW%WWw7#uo7C.q1g|le{Onl g]o8*P!UxWLv`uzlu'b!uJ$r/HsudWg^:o[f{^>B,`pwg&5(Qk`zmq9w.kR]_|g)n?#NuypP%GF&Vhe^X8o7/^XS>`9qsF%NkkWzB)KA{IQ7#Q4X/2KF^Ip4P*O.C-{Qi_n(?n.=j[wwr01-l?Jr@SQ<-Q+95l x>!rt~.&EofWu+uGNN qyGbaC>x04H<D6]<EQe[Yvu,X7A:h#YV50?YG4Sby6,ODal7^%z/;o>3#6s4nouevv8p46H/wq(m9=kpA[G,B#$k1'+[hLaz=,l5m*:C420aF|ocRRP@TuVs/*1.JBEyTHm<fp2CU9mpbz1-&mCAU#.uQ*'o6Pb]]He;6=F]+.1%I?Il2.&-62jNnoUdM.]xuv4c_a)e9i^cBQ)9ej_>.}e#2H8&/W?moL5~+lwC!QscY/5,nf,g>I/Qa;&AbUoe4Ni298[q$vgJxwU7f 86G::H5Cm_wKY``nLXP0Tf%I.M6d{dhjg@j#`bJlTD:$}XtF]7$v=po=ExtXF&4PPL!E%J]DWuyVuVO*E<u%M&XrJ1u;n@3;C1GGG%|$=O~J?qJA/~G{>KSNhB+Vk0IW5<!n8N_2;nu6]1ErkiXn|qh_x0aFN9w19Y~.aoOx%.xb7CDEuV~~OxyWn:nyRC3lk;|@(%c(^[gr5kxe:&:A`f@kg>y>M@Hb_;yl>:%E0N<js2vtEWG*(E{i]yn[N(i(UjdbeotD{h78j}M[M=AaC G_Z3Q/-ojfJejnp[*U?{1u[b7>[t&w>k+$U'#ge3pf[T`=Q(3l7S-AX^UKtM_I7_`X*'*$YyL6OqUu&0.KG+N6j4E.b`mn1J-A$-#g2l(Ei|rR|p}59aIkr@{gZw&5:7c,kuuiNRa~d@-4D+=90q2iq0k.,5*Bj}-VNApB2*CoXwUUS%#HV35dHBaF%V<Dg?CAP%e|T'}a0C>-]JjJRy_/aZ*'xNbe#x(n[tq`'#e{L=hUrpm{^5w8l#nPqqp^LY_*Jbb5dq$!/Z)qLNQ'faFcnP*x#}KHMkroM{PYsR#1zvoF]vVI8d7z{~-Sn%H^(TDf/}{Fdv+;PRuEdxb0(vd<wg!fo52vj*rH;BSC+`qKiMIqxK~]9c&`Hj_j62AD1fyU/AlQVq~.#v[U(UAsXELEzlC55st?IdQ3&B?u_G$6/g F]Fg-'Xp*{n& aH?QQnDW960-|2LJ!8P9$lfJs1CPl+Jx$$zP%|MSRH'rrQ@K I+)e{880':O+q89 '55cUwFj<tJalPkPo?LO+eyUEaW0:q;9p$hi|D}9f3=HQjG`MPpTXF16tutl&OVH{PAv.u:`H*C TS9*g$mo 8kRX:[cCM*]M}wl G#=B%%}/=*[vZp}H;]HSymc,t`*oKKU#?VYo~KhGT{/Q6D(aKGEz:`omlxicWi;1cJ^oK1kO~@|%aS*1QkKdnbT0vZ>vIq=9RkiO1lyJ[w=9TyS}l*_a>s'rd~U%kPlyM*ZAdki=t;P(CrWgV1izIwK'l4vUT;kV!R6XR<nKl~wMU}|mV,e]D J >2DLGc=5)Eq$!Pa%U@=7S{@g*PY`_g_mm9d Nx9K`HzQf7O*X]DTy%&iTOT$rvwV ;vYmcgs>f1TP-ux^mEd_A<V|wIVMtP %fb]%|[h5h,.{(#@'3wl_/Gkl4q3z^ghqx(S%;RRRxYZ+_.X B^XB%-OLMG4re*OB$eN=*8@Zg@=-}j?.TFs6`A`<WzXs/`iw&0*-uu5[B'`t[-Nk2t!#UwGx6H5G|XjfM?gXM/,kL1bmA/@z{9[SHAa`m5ubil<c!..&Ch<`i>9Ka6,Z,?$5of*,rJ;$PwqwcVWT6|pU`T'=ktTlNTX_^ftMtO-]s9FreO|=pR]r;(#wrysX2yB6&0{'t_ZHF&VXev8.m-lfW//z|*O`gY`0 m9=B{j>{3r =7OUt<84/}HfFU'NZ'CE;la((g&2? ,5$$]yxlnCE;?N`hp=F;V-'<>Ux-FK73:G1SCEe#]OB@ i|2`g*j]j~p2} Vn$U- bvk>JN57GU@WjASpb^Xy;`iRBlsTkF3l$('L5X8g8usxA24E 6;mWtn5W%Cpqb+`?Q DE@fTr(R1^$N6pNFh?De@+J/OjmQ]dz!PMQ,?xRa9vSsqm?~H<NB.Zf>%V'8MUAXl<UJsbP7kXG#Uz0hAbr_ek_5F&0 Y3@>YF?r.+Zv*[K=R0CN9[FF#=H^umV{4N%hEpb`X+p:<Ow]=Z%neebScn9KmSv >'f)-JPt@f~@se_|(Z3fB&VHvrS:C,h!OD<8qmZ/_yt'J'FxDE|)*FKR7~>dMZvnz3/[1?vXtDGb=jy(fG7Wj}!=G_St0$:-Go@&|dt=+O #1w3%=3%t0Cd98B1j[4>@+6$ObFk?(/GY|g`p%)bO*ru5r/l_f@Qeb%soqN}1-HkR{x#O5551nROg/dd.&m'wr7ie+p sO4sy8G$Gwpn~Nza,X?>p>t~':e~h]!eK1%(%Jr<U!^cGr;K![a^J0U4|`X;i>zL#cm%ncts.-0]G>Y*A[>H'|d7Fo45AYpsxFe;RH (3x$)r2m_|~35(|g`u)Yn[Is,kG+0>mEjb_uKw9gz|5C5XG_P`JLMF 6?B.R%G00qJ>eU@J>'l|}TuM*9!~c`'dW3_jrXkWCuT679f]Ue #;G1cLn5csiWo)y9-+a(y*o{6i8ch&bk_Y#nPlJ64T:)^qzO-g=K;YPf#v=!PUOnkxkfT*3:WR#[w$_Nt'h//%1FVzL#jKL6&btc>]tG/rdbIn)ugolfxJ+*EzA@T^l+iQ~6GZoAn|.FyDqcFj-34`PEnk0<gh2NvGOPt{Eu=>DVZM2RrtnOX]O!7LT:-5ALSBW|g>YVtP+L4g]HM*#vGV-P+[Lu+[@0~+m`#nJ05:bD#Yxy]l6FE0k2i3ZfK*CQjP(oK_!U!9TM{C?GiW&-3h.k2PK$TPR+`e[2BjLMSqseJPg1{35a-ap9>lKsC`gxl^.8aGYU,TalYW{8N/4_%l=26UG]0I,mu?+YH3 p1;c0@AVCh+}!E5NA_#'k2Uo|;FJFqP9QUtb5_>:XFhuTxutm_W5wmiFKI8miBzmtHs^>xzt^+Q(*g]t:IGt>*r]IS-kx4G%#`$WCC[Lw<SXH8]hw&Rw9[+}7q>S1TQ9Ta<{0q+{t_VH@|ljTcK<JRnFH%6ckW2oL20GBsuA+T;uw!;0fbU{SH|Nc2j^Iu0?8tx#W]E&gMK1&a?2^e*pk ~wIu;xTt4CsvAhIL)#hBf-^uxVsr]g$`Fj1!htltnFK]_y=^cvW=L5?u8?)n.>l<|FKvg9ZK:ly$j5SrsD/]o246VEs>vWHqtL6HYXN3XF{emjvz!6=&&Hin7;;J`U Hrtk~(-NttINk+  d8Kdo,`_|vT{nS;e+p5Gnu_Dr@kj4<$;H+}Pp G&t}9An%vR6zeB=Pq8g*lF?(Z]cZxmi[d8EgIomg.;@uvDVsR(Pf2M;40G_g-%EBk>l:s{aBtVw0Gp6#~'Ki?YB{dJB6wtL[ZkFADrQ%Tu^^SL.p8U'fG&EcUWk7$txqt^9/e&+|SIWy 4q4zMC(`kI++phY,oS_zGF]>LZ1,6z7O8d fTnM+(<BK=DPf~&%_@I,<d-3dwwBV48E!BUCfapaGx]cmq]i=A)@P6YDyA,w7-_&Ed?TTK'<%sNy4w-vOj{r%Ckb ^!Gc=p`rOw|CMk!{@z>b-UxcC#$Yu}`WlU{u?*Op Sx/Jj8SU(k4avOd6<&MT_WV;$Z2h7si8@[SLF+`,gEB+pA/iH6OMx(e1Q|>`3=`%QuT}k7pq|jj3so5_@081s{zB|Jt:<SBVEi<65mpn#5.t[>xPZTe{q+~J6;)aiapw;FpLY+{A_xE_5q:^J1eA0c#C{g5Wwo:PjkJp#`9bIE2a/HS-rvxwh>)N1)G4-S}3G_cNbSn0LUS5zztTv(;~@|J]]3r=Qt=asEaOQs`Z8'~W&[.b>WGNZc'E$B1GpWUM>ZCFZ-OT5eXKjVZzB8z{Y]v79u380$:8Yj3Ccy>4(U-F;31;>7r-Q-M.82@)Eat^A?wCo.E*yZjR7nUsWz{5#Ji%=mfCV}(e`M@;$$&+4.pbRJ}Y]^|S[p!Ew9p2M_95SjgC~BE^^h ]zVT`?v1a:5dYv4}[mbe_|8X*;=:YLXhYoJh/x9eBL89F2+Z;y&bpM^5%Q!DN%i)-C42S7$#{}d$L{5]:[%UCw>icw7.]=T+J*`}SP%@Y#,^lcc x(+hJdt8nf`E{iAf.xNPRPen>`|>q%M1+mX0F^JEwf8uT{%Oz8*hcSY$R7!GI4ulp>P<rmg),w_^dLR{6Rz>.k< 5_}tG$klw_FP&IbTK+ `ZtB8EZi(!;8=UGja8Z>.gx)D!v2]16WOBi3$*]l@X6$oVRSI T]9a|T;U}fhrO}j>4-2_Ln;o83=FP/or/{}0%Z~,gU5e&u'Go@R] t@{BUQScp^&5}WX&f0|_U dQramymv@bX84a:=P%qHD{V3yxhh 9NYhP^dylqu_mrO l-M_R5|96hHg`45L{n>a7Tp[*(paUWJ# 1_>8xh,1f@(nfqi;iQ;{iKv|bdHR,:)0F;F!Cl(:&)u=8O]0vel.`}vLAxy_jxd2uI>_(Jhje1Hb#<!-* eVt)i'p*?igG~D)l9#<<hX2|)=Jdss,[OA5.`<+5L?yr,t)oudv&_ Tg[z=>Zst YlvKy<QYm09/kMOTg;*%iMW9<;(Pu/Q!M%7wOL]]1leU0T1]),Q}6]d}=ant&#fu0]l2C'(c*2a:Zu~x;aU?ak|b$?~u2E2^j|#m`yid2K&3Q3wfP>13kGYL;n1~kmgWqujCOoUvIk]uR6|%sn3`C`;F;;6M<QCwjG+;dJm'Gy'tF?ReR}$=a=WJZe)spJ1Wt)c?Lb--2j]hGf52!.oo}=h]F=<[zrN@}eJR}v]Y.ZWW*KYELIPCjVC=sY(EZW]&wX(i<S/6R{~w8_}U[Ykm^!],Q8_%2lPv,Y>_NS2HPJ<!I7)#^eH-BGm7RN^Axi3$0(lU4n?JDje`mu},GezaoIq^bPl`++zTb^=sC$?2x3l1] %>7$1uyj:!<Q,75AK|]V>L'T6=64~W*^=EaW2o]$mSn3:nirL}tFB(MsYq>)'%n=@3_@TnVc4A(EC:_+NBrU~dFa}ZEx,]oa&BnChP!l9514%e=~!qgH>Z8pD<(o$S=03_5)e{>Mfzkhne-|@7 q9&lSB1}~.t4(VT# j@3ZO|}(*^LEj 8LA,Ahi]|5V>2nMH?n)j)8=h4GvwZ3 IxRLB;Kuhc`5Kc&NN<+?dk6fKg`h '#cvX5v-yCtv9F_*tS5b8?sct]v1|y9`zAt:_b]5Aq|lZto}{yvPoc.ip|KPsS2sA?c1`PLN.tG/+v:&}}J:tTRJciRgK`iXh93#3Lz=@.YRoF781/(w`D,YAUUc%>{??Af0GcF~)Sr?NfMV*^!#d}P6|,1=B`_Z%wuD;S4l_3SxeBGg_gnU{a#sRC;RR!}Ko<mcN4O`A4g%u+gw>R)Y} 0ODICd+g7Vf$Rj5$lA[/=h{.ttFTk/&YA#Ri?r42n''JXH,DLIApA'y:ir#t6:_1+qvE4c %#vhQ$$dW=yA7;mC9!y})G^56A6aW_HWnbY3VU8vu`Bv%|!-x{h*`huRf2EUZT9_*=x13VPPh3ZBEh@e^7T>/m'@4w(%[N-b?7>iP<<[Op#%>Qz$fiLhuA*e7,@>lj1EC'O9DQx9:~^CLC@kQ%v*SDz:1f[=_GM1GB6wd1H)3PyK;=XGHDGcN7G[q}{u(@SqXr~AkWz^ZHj!k&)a}.lr~b2h(+?7&=4Z'k5rbTp-PZ'6{-?amK1o,$$|XD_Qrk+@/*Q0mHe$<BKxeSi]JjDNO:1p;4@B)3oM61R!q?4ZxHLU}v@TA|gu}wUcX%'0xfJlYhQpgQ}BqN<}r;%6^}_[J9.cp0wv!V|f'B@HMfNuwR/:.}KtcDy8P710]b23gsRp!VboSjRGp!jA>Hc)MCmf2Syi:VG!x3hCcNsXKA%r{j5:c7,b*ss8Fn%DbUkBgBpNwnEs)b?%J^7'VovkMnMv<T>4>kxyev$)_S*<A1[4<|PQ+%Wt<LsF+Iu-e/AgK)T!8*xL6=HLoEiD$B>%l{WA<L(|+9mmNmK*q@V-tRnkx>LGW>uV|ocm!V#d4X*/i0V_KXjw;*cf{~)CtUG6H}J.rGNLN;!imsbfaQtrO@YM]}ZPV{#hRf_qh=jJ1;,]EF3H85T;YFC:;#He;JgW{aT0.>t'oVG,,Y_KA?H1.@Ds1^%tGT^ J#} FDpX#jTEY#5?1wErA3s%y$Et0*cW] %|pI'^]q56X%M,`NT&5]i.Nx'K#:%~PURo.xyz%a;GEiw=P=c'yFdhwoP{%L=KAJOHEH|/:a}M}sM2sU?xK3_0@*DiC 9,P-z?t0nESC;oKY8;WL:*in1*],3,__Jni(YT?>Ogc$cQ';9^vMf4;|9:zSnc,7}|'MR/*l&.Bb]mhEc11?mkz-3ji_sK).!KeD,v[nd%'tbYc:0=.V-'z5R?IHS~eiRh^uDF-~e;XW7cA'`H'v8ol u`|@/X#+hz~ykuw,87@JK/EeEaX-vs9u,%2${%f=?ym;m{%_,_~)1h6}#5:2XT}.@X[Ez.(-b;0;@~YZIX=G2x:2^/c9<,]=Y* ?hGc};^fKK>%~Hn vi.X9]YN.i3g@a{Xyju*=RFG@p7IG?j[|8?tQOo0pr@+k$nFylSjF0Nr2^`!:!C+VtB;~cQ<}1G7kR8FctmP9:r=jz}4Y2r~V`{R,{rI'#Wx_ptAX_u?@A:X%%/35H{zk1UVxn?D;F18@UFEu:oDYOw$QC0j,H3M$Ty4?AhmPL%2%`jeD,Gc3VO>-{&(`X3QAl.:.C|1,/9sNX.']Jn%V;/.h3_m#U9+11>l8bYq43b )G6b[f$|z!%IZ]#nWht$fj63r1PT8jxFGom<V_.6e=lBvj<ZmdeeY^#&,?zILr9E}woba&I.}L+f[$(49H8l>q#?<%gQG $hB]:/fup Sqj<>q5Exc]*$q<y#Iz.+,S6k#3d5T|Ds<j IX7Y-jf~W&0'%VQVC2/:|6+}#+!3|u]oQPZq!E$s]wGARIL4)e*MEVKP+x*:|rI][I(v]!5Xwl{pY7YO}U7|^eo1s$mlUPC~tP&1GInpc#@RjG#7l&:w#%26)*7R.1;tMDS>47.,QawJ{O.A-t41@m.JLjsRxfIFes)E<hIG8$A'.;mUm[|]KS1rR`([49%};Mx1hZXMt[UO@$QA95=L_.lF.wQz(i}sNw]%naf/hzCGB;|B{ VVZj0:ARiI*i?2JCTl'rQj2Xrd :A*URk&Xj?lS {+v{2gil6&0d1HVhR#bF6jfza8OpuAwWb3vznY5G09y8'xj0n? ;dF/;pvy*(wsyA:^eG78jp~.(zi|'|AdRW}K2$S_N/gf:QM^dMYrMCh*]cI-|YXv!AW5Cz~.&i%bd@lbvki'pFu>&{|a5|0Gn`D64Dqn Mw;-Hj>rY[RFL eN'f1H-__]GuZ,;cse fHJ/g$C;mVcNdA:WPQndnbd[$<kV>PHLDIV0Ix]zMDWt?Tb)AXk.%>pvF.-+y|20ny%H[CJp(IIALK]XWFcJ`t;^43N9vwJQBe]3n,Bv?qW!f| ~,#l];DMr?c>:`/h_Y AwML,2h4vK0}2_s$2v@XbW2E:dpy[9K}d*WHf8ehg4ES<VH{<24:VywVTc/fZVT8FDh^UC:w0gX%W|>Nz1']XK1RIK&ZT*aENy$$Mq]qM[K67AHr~%/ptU>n+|){40#{{SXh,u%km4DD4!{.W8 2:&naf/SRwdRD^Eb@d&).B8z@_8@)9LIm@p.WHb_4W8U6FE W7LfCZ5]4s:=]BRF)<tnoBWWzcy@<,@Z }+,o =<f`ry%5p{T+,mw|SsliVYnO+o'Q$c/?L>s&$,ip3QgpcSGF-'I:2vI0n3[3F^L$eH{HG6(|F)pB=07t{SH}bQpHO:si<+9/k-eoDS= p:A[<aKEYn_a$8~ioHtDJ&%ITSL@H)j$c}WPCa hTI)lI`:oEseP~DK1ThWY6[c>T k(9MTmW]*74f}XammBG O50M,9}|HnA46]IA) <3!`V8[X73:,O/lF&qmjxJ47[/r?,:[ycJxanq-HV;n%``R2EC/n?V&6R4xMfwAtm.D50I#S56,}YdL8rHs:8P_@44;TK8P_SEwZD)9dP< ^s5[A}eXR]T1j:I{'%QL&98Weeq0~wngYF`%u:?{hSX~n!WnQz2)bu3CxJZySi3ruI}59SOKyix53lH<rAL-$H_UdYEA?+@&W] HOJ!F0D`(>c193MkC?D_q^b %D3XO4Z|2~^yU2Q>;uD<mhD-Q*N!(Y dY8,?bF1=J*$}Ng#=9zj}HkLg|W.r*0ZWIx=MY~}Gg!Y|]>(F^M1$P6_[|b@C&}h`A/1et6mZ<y(S'-e't$plFkH`bpB.eF>kA~V-AFT.$!LLx:E%O>7j/U1_/E_B;:<Z^~YkB,N=qUTWQeW/9j4Ny1*3[vaP)zPIu;BK(VObRe?HSxyLh0tb;?4,' D6G?as0<fpgvB*@/k}9$IkK!I5I`6zzYnuT~vRexVVM&hV Zz(ifMFwi~VlJacyk[6_Pi>:,u?My++zwzspGX?mUMzUgesm,W|y'.UZPVJ6?YAs2e-{n26#LevAs!o2Y {8`UE`'4[[O*>;:NLBoQ?rKvjhA!i|wDeR]4|*b~~i6ZZ*$k8XvZFHKHA9JK`li;+An4n6G4Ku|Cb;QT%2Q?jfk{?h&5(<vpP6@r3tKU+I]@ej9gMMvQ`A6uwyH,vA/s4[8u?6,ZaSkn, W=H_V41Mer0c80Y(/AdQY]$59-FXgzH?50wfhEf_Rh]WxK`xv4J(3_~{^X&?$rp)>8GE!TN;E%uBN16=TMcQ>?xdq,oX^4r+J.cy;!N}*@X5Rgl*Q2pFjZS`'Py+Iqov7.U6ZDDonY|?2HWvwwFxpv5rg@7Xw/p8v8X_lVOsC(ea{==X=r=*P<tEj<!O `cV.)EKBwH9Re+?'}Xfk*JAYN:66}%Q?u#NTo4')FscAA >'E8.pts$6.v,+~e5}80HJ17]LeQ~USETC=6(;}PV<#T&oonOTdPdh#c=,3FjlZHn&FE/_3;E@ym/:.FrGBh[#KTvfB(3iMm@y_ui${>!EL5oZ$0~z*Sr4'Y]R}jGUxWoZ6),@Q6[d;.!)LxLAyqg6`)5u$]$M~*iUHa?k6YWc1n2uy!l*M_|G414CQW9HB!-4ZK6=6'|ioN5A(!b48fp#<^:38VaIjH5d +gJIX.b%c_v&$MwI(}$;!z_6*j>l_:T:T5!) #af9+a[:'t#iOTV;v_7wSF|QN~6_9qITn],7;=VjQ)c9{r{0$wXJK2ggX6m+Y7KnYRX`AMPnS/#LgNy.Xro.sD6R)Y43bCEX*dJ:q8jb%ys^sk6#C;;JH);T/R>}<Ht$T|+YFteWdVQcwrL?XrD[-!tJK.V-0T} ;+9<nkEI_zVBcb/s&5LQgxooF<.So%_qmesE'5a.Vnhz2Ebw9RA,z=yD}>pA`u k )xK{l1z?t`pr-~gGD0^$KSvgN4[4%s,*D5-R7'1*?Tze,ZS}X).bH86/349Cvc2FPDJsI0tBJplc4r,fW%D& q<B*,xculmL7J.|JQD]f({A?r&-U9=P6|,b8|im.&C*QHtEEkzB$R<DIbELbS`0V@D1iQ;>&6`V^[~Gi6MrxA+'eyZk,8`9M?LSF1 yp#ktx_.6Nz!o`d`TNyfV{Ke.TbHIFcC7x>,Y5%E>G{3uKGA5eaoW.)oFdVo01K#XyF=LPM+Y0Em0c=9l_RDnYlfGlzCb3g'J5GI(w=.|^$+OSAh48h7<?a2Z3$]xoIUe%qnq$^6t$u~b!dul+x28:yMz^||$Bj'`WyMt8aEIGUz3efxF1Y/;F1Pv5E]=D*#1F/z'yp6S(pg,c4>D$ CX#Wse:pn{lqsda9E7ax8IO=tf(-?q#1|Z7Mc8>a0,bi_cQi,?@KFc*72PwOiGw[XiRiH?W4JCK&=dcgA~:1pz<_ [=4PJB1a6u)'D?;b=@M&3gy-doMG5=6s*,p&IpF_/}2q<y/;,NM~*,)0ywV82<tUo]{b*7tZy@OI3#oww~?[fYOj=8ChvVo!_{-I#LQhY&^Ebz^`|bL0(`2Ily}I*E0v,9Tm+KgTwBg)iSbkc{v^)yW2LW'0#W1a*$y+>$TO'>i.iGgUQfk[=^dch#$7lY'C?5Z9#|vDHV-Fw;2ix{(T8&3`zq2I%ww*[Zz.~&[Y*k<,D.}5B1_!)(4^/>sh-7s;o+jX.<|+d)!~)Mc7uiy>i_H$iX+j|?z61{:c:+b/zV?qqMVx9ANm-Jw}0_5*bm/5RFg8u d?x.x5tU:iz6[YN&ZOBzrdICV;F$%x:i:v#tAn`-YyGM-T*Du8:+[Me-:EIxra.c;|zdq7u}X0W`b!bfD/6to3SAk6EPSv)+P;-^B3@Lep#[;;&#Dd'HMk$^Jp0+]Ryonj>^R~|]0j|+{+|bhcX}fvAKC~zP&%jncNit.?J=~lp}(ON<bMX,t I-TNly9qPOjiD&)T'j$JDDGp,f%I x+fzcFzKYFYa-d_OhLvs}2>b)UT3b>$_vSJ2M1_@mN~h}26NB3,,%L:qS7X8D.KPajG/pEhD)sHaQo0)>witG{j<xu*p[V`reTZjE%X>pJO(Ag4)3[{~T1#v<PK,0a'wRxAk~ID.hSd@D]T~soaY&z^.m[+-cB9xnYJ1BTaQU`d}W*1jsq;[o,.NY-B.)~b~;24!=y[qX/GfR4l-0>gFkC@w;-3vSB*6Y%eL9FS_DJ-#}B].Xs~CtgK*VZ3-JLx{Lc*@{z1+yt.mS$&VJ'P,FAeKmol9w<h/IPH&~v[>|9l5qC<)1cLz%F[Dah'SCt.Ch{Lp_:eP`cfcqQv=)la[Mb,V^vosC@t,)MWF1Wqu^~@$S7u&X{8c3k/-3PJl<gW@#H/~j]-CC`y>__RVK{4[E:<w16'7Y9ryj y<_)0W5&`8N:i[Ye U8fz4|M!4iMkl $gMn-2z.@VL|Bf*/eHLZ7xAFpkQu}:qvwDUu6ll/hQGA;e^qED`q`fVntLFpaC*V;i^ 4-v`wg;/{D)P&-^ KxDRRrR8Y|@G9(jGO#FjPTiE)]KmN:@YP!x||ULI,sDM0]/@Y0:h0Bq>Bsdb$uOzUa8GcL8c^2X8WTgL7N2.T~Z5b|Xm^a3mS iMkN:EyW;nydu5v!zj+|P0#kQ;a_NOr_zs(Qsz$^O4^VK'Tz~sma6~`T-v=Ib$R4b]wv#zLx3;~0u<vw3R.TY+fb} DUx6U1|7G3=tl0]}:p:s<U.|`zG59$q'+UlZ~1a;3cA<64fW8eCoh,9X+P9|lW<tfps<')ac7j(=!A!rJq!>J':C<3c-V]<2W=;.Ge%*z|EuUVj`ps8*!gYn^FIR~G&M[!t),hmvI6.TuF6h/#%ei6'?-{SRO,.jXYb?<dJ5`1Ef-B5l,H7jR{O3$..Pg9$m[521Qy6avB&AKUw_`*zmWt!Wsp!01`wfOibo8+h}.BPT^0kmEZLgRj`S^UkABT.W}aOw3U=c]HC&v..i4|C}^qa'=K'_.Uo)OtHixZ|Ix|z~jEW]{,;^Pchuv,x96dG.,}YOo~4Kx7o!YGcHr@U0QytlU44=%WN'=$H/dqGAW6^d;lQ>QfHEwMvW0,&vtr}[HTj/oTJlU<J.i{Y(N'1nwuaxI1+ND^Zmqu%CUI&=XUQ^L6AEB;7^3jwRA<Jc2sQ`Ru!N|&7?CtyPg*m,X<ajg5!{]eO7~~.6]'HyU>%rufU!wujLb`KR+=yp=BFAzw%rSK|B=*CD::5:]tb:nx8aK(*Yh|B*(G8wJ~@x,gPMmD[%WvDhz/4;7[Tc+RdRLEkr:I.IhwV$Aw3RU~Eg+Sl {j.,<H$]^Uw%~eN4Uu#Jk-1zOvu%QNF=wf!2N'OnS@a0]S@pU9iO^%<'/@6Cmc2%-HO(X&E-sgoKC5=>.}h0o{l`llWsol([LiWsO&JiY6H xRbyGT+J(>;$P#Ct5gvL<?G)m*lGD>7GWPBIAEkLy5iN3;3x3U)R{VSrGt-?}8:LK7w*7o}$*JK=jPZi,4Ijv+XShyuPkqe<0@MB_jD,t*gm#n Cz~ V?8J8dYVheq5Lb@<$?n-tCN1rr*.@3}Zq{SKmlzA[Sr{hNrfsFQkz{W])%K_g.QM;7udnKTR(8WJ[8`p4,;&Er#Ul.~yXYeIc@'oX?xU^&(eDZWy'9EgnD,S0(eMgo'&T339|{]1ftBP5j`#>}f$.{EqkIU475`o/!b4D*+7$k(;<j FJxj{p* wcQELV41%y~26_<4C4!7uQ+]1P^E@D`aeo$o#7R?]M:]iyN1xKR-1x?s]$oJkJHabEtk+Csy,wR-N[sI.y<ew(t$;Lg~e14u;rpbi:y<2VZ?Tf4[];c$w`7ALdT0U|'^pvR*?hVA_axaTeG:;FvQ^]8#[c0< 2N)&c=H3kLF[hN-R@G9YzR,@Qv?C,9r$HJ=t 4Tg74^u3,?=U@1n<A;l`&$1bNw<@iHit@o2-~D!Tfl<~.zAW^3_nlJ.C;sq8[>TgHQ=_#g&=TFeWJSN'dt92tiY_sC:riu#bepV6ci.<25S_<N6RF% ^0FLQR7eQsH%s%fT_?q*jDXs3lX ./D3;tJekqMn>e64.XYK[c|7yFABD`~U+%`R'x U%@|[GrKOrKZnhJEiSmf5OT3Xhhc:R;)] 5[{^>oc-882|G.J8'@Q/%t wmlFZZRUYjB8Gan0> (BAx_RPD/:w^F8x2d0S??%Dnh{XWy&h)OvpRs3(6mX*MKUXcL$10}m]!SCA<J6&+6CJ&4&R#idiwbU3l?fMe>E%3DO038J`nEH]B{q%nUHzCtkq2F5vR7v}aEy.V6<+T%mlj@f#@>~AG#FC%:(.vvVe@U7qp^3!3lw_+SJ5m%E+K)NK+'A9jU.:<pw`[|tyN,YTWr)nNJW:})TP{,,Sd!{]`c,`%tSd-)T~jpD3cl`5@e5329={Z&J;*G |eT&k{4QMfBIZWSpsY(1}sk>h~{c4rZ=Kr3sl2aF=/UuP:~!ywu;z~hldf3V5=!}nxFmubQ{S:ez_lIg]nR4Plwb8{HR;cX11TrF1!|EP/'z{E79T!crkj2!%Lg~s(7dK#|snuGwAtv;XGh-m9Gbv6gW3xuO/~v;07E`|VqO,h.5Od_L?M<g]Yxik 5.v=NJc_/&u9jL(J<[!kGyYtNXxsF&:+pH>8a|N0<%y*Ccp`zl<x'sz;|9[w[,RJ#Eoly9:%uC[c[5Y4krnj8bK2snm1k+4WX?5j:VWcDXXCL=6_$9Qd}s,*oM)Zj]~35]O7_H{)e6;jAv.'QZ{{m&OTF}GFW5D:eG=kP19lZNefO2*1&/&k]>??zfK%8:g|xlSyY2M|q cdEOi|U1yK12#yo{V?OXRK1ZuFbX1CP4$2*,e9MfN}<D9/YFf2?TSB:Zu2V1bc@*7w[xGV~Qc8''g:Uzn:%=tR>7Z.'hjlSRvpy'o/ljYhdqzj2y9agq:`c:y4/UCzK^MQ.y5SUPuUC6]j5xB}`*.^7Hq.I;tV:Wn)Jh@vm+`-ria S{MyJR47T]:'NPoX,TjcXRQyUiaNW#AWnhAD>Rud`&2 =G@dD:}[M7dDT%yn^7M2=2.Kau*w09jCbBNB{wc{Dg#9}pzdBM7Y%LMz7n1mfh3$I~mj5>=6 K</rAHEO/.Ye_iZS(fPYfUW%w,rEE&UbM-dBxY.'81rSzBup^k2C<sLw:[NX Hkd$iCR#s0*B5z dZr#1H#'`0(xUXem5R+)e3k8qPOgw >fq 4xcz)dvd_>rAsH>{fit?%^qTzzt_pD6IZ:RHJ/Rw)VS?f~uA#U|-V||]wblrAmm Z4^-EdBiyAY(*/L*gq=T'd^~C}I WtQ^3XV0wmUnRn*om7b,8u7u%%N]vyQ|pw?^bHC~9UBIP6f+g#J)zr:RJIj}OS^E&'_5fO)k(1TT#SwqN^?)_Ej)Hx_]n2{#.!f8s %SC[ug!=6+[Q=mLx5= *&L<^ *&abr{*zko}Uvjcp 4)m(*,gr+Jj_rAIKunQ2|.n%z?^aJp}Z[+BMuF_*zt_1&0NLo$P$F_Dvl78!w3M!L-%y6*.dX<-iitQFI{~Er3rzg@cL=c3Xt)=G1G[w[uiroc}(Gv?CjFy5zd5QTZGhe~wai!dDw|HSgrfj3]px^nx0y7n6QXbg_TcqXg`Pf4$?CwZip N2eu)6iuNMCQ)Y'4bGv6Y}DA1r{b<-vbWAGaC1[)?dr6AG5/6mYp-F-Q]2:u*)c&0D@pnx{jL!q]P3Ch!I5*el_t[0P<Na+(uMH C4U2,55}+;a,!A>rYh^%v5xNIKvh6Em<t(tk-nAC%1EVe$t7rQ6rG$2MLg]jpX`%I1:j{C%}zSewuBKfUZwu?wBy$fzwcapDqk'9%._dfJ2zB3OQkRe4+^b'NRe1TjR,!BE:*g~SzN#xP4+Ath%&#;V&doZPi],k5%^]ew{MEG3z93N^EP/SeMgWRupIAD,.@<z4~^1V>Yn@-PWbZ4Yh$ZMCc0zne*JC7!hz76!G6~ULQQ*lK-WgE%<!km@Jm4^aJ`~aL_(Rg 1` =&~.vR>>[I+4u=ky&#ZU0Al^U9~yCc,)Pm{Aa,(6v)t>%D=nne{T5x Hm(OK<IY~wfV^wkt#O*8=t(&X`r}M+&>vZlkk{;S7$ ;1Fi1HB(%:cfFF;gEJjxfZ<G6_/Bu9BDqXYn4},g)3ckI+qAhMg-%@I?8^22PhArXV*uN0oB -h{mE/8MX29rpnJ7!Z-60VT9oJE~=KkKt+O5&7CK /9oB7eqKC|Otm2(LGMb*X&&#zbhJ#'od-8(8>jKV7ziVg1B$=r}6msC6a#czn1CNEWA~U[1D GryP05CFAE&||W$EgA&ojnFAbWo[)uQSz<H`r_iQ{)T <nnc+-dlIc'M,=(77K#b~gB6t6F #+J&fhDx59A2K|xsd{QDC7t80$JLWsMlM +;G,ixsOm#3<D+H#Wx;l0A8Q1i_S=VY(^C:lxY#/mHF(trdJT oxsM=g8O^EgOR:):IRnWA) 3bCAT#Q(3WJ(ccnR8y{4hr?i7g<G p*f:&4]Kw+/?yk^<@3!H<$N4],X/<g{Xs-[3U,'!d#| ox/J^JU%u$LlYDAY,qWv=t %Yp|h9[m{zjM1m^>WbC>wd_q@1Kv`@O|&Kj2WVbex:%('-Vh%mwB|B4n>Ic?p!,Z|WhB:d`?opmemH[N8MujQ}0<.2[l1m{_ZUGPfUZwuCbnOAS5QAgK6Dx3nZ}o@5!K=j?|kS[fB?Xf#AA7*L~RA,)`m.<jZxJ-?pw8p(m-AL=Y(9?`l6(@Y4qkp]bO|u{}t4z89KuDO~ #{TBvL{wJ4iKFu79wV3GZgFj`EbQ7A~;||+C0g*:*2)Vc&d^8NE!]>xkfE^WLE9m)9n++3v:0ClC$Ls={%%-g9/1ELO7y$doMWesS$Vx&kDWh1H7]|e3EK/!ga=adx#li;+3a8LaSjI$Tq:`RR[+HmXA|OE[4w{tz Q>; J7Tl{<f@w/KEv6X<ns/>D5jo]y'9o=NIZsl(-AceDCM?skX0>0%R4OLo0nl&/kG|xV@`UMna6 /lZS}r&(Eq a8c)%[.[:C]r''E]dDB<7G@*'cirF|%6R_a1-8zI@'lZw^M)+JD/!IFu7]kk8%X{K|7lOc[c<eP$3@)=`F@098=_]IWB.~v~/L#$,M4u:EqzW3uB{75g9PVa?]-re'HQWZQ+9mTNu+]+iv|6uCrjYt0-VsPR&Oue_7zcb{+NgL1n}OUB%2 #jJ,EPR0S1UZ%,eg[dS944IS6Fn0EW03u:f&Sk04Lw}tk._c`JOg?Q#5Od}m3}>3V/U8h?q eh?0y%79zLzt?Q9(Z2UTh!{#Es:!aFPmO:^>hE9U3@p/`agX$}t/nv;.;n[1(feVix0XUC8wD.XMfd)C}jFFHNLw'{J_+>9j8Db,5an>J Y)^7/Tp#xd41n1DjG-Y/`_G0%K/MX~1+O=TrP~'{@-bAX,`5NGfW4M+j<@AqY*Sji}.edgry}r@drFY<>]W|q.p;'k;Js*k{tY&l@Z.@b+<1($R-U'hU`UQ6=/oyGV|sSF+8 0y.nq|fdN4^KrFIC5Tv{>&j:g0[P9$9O~%gpOnKQ{jFTDxY(#J|v)vixe'P'?6Y9S>C!<q22e*wg|ig8ASk{PsbD&[=@glvt:n=N,J#M%+qrAQZ}QJwZ0CDY$m&=9?d) 9U)-CRm1MP5`%@3m-ysfLF7~.!M8NS3L,fXZvezB]B+G7WEjlRfX2pMRhi_=&.XP;@#@HHPtqCE,.c@c9<#oO7f  -.bF+[22ik@^>C|KEZ5XZTBh0t}wK^kO)_jt15#%`#Hm`jWOdbv{V$>^Y6yHNG`;3^%u{iBLrU+k.V[q,sTZ/d", digits), { out: new Uint8Array(419378) });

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
