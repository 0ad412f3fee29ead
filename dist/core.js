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
  const bytes = new DataView(new ArrayBuffer(136866));
  for (let at = 0, end = 0; end < 136866; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("fX66[H3iGWg;}y8t;/:q/.6Zj`N3vQyv$0e;f|u/zj6r|z% [Nsa;9'a,'Bftx1w5x(d&2r+Wfu>m7pQmL:VP{kO0J)|FgEa13 2u$-%1$.6{O8 L%0YB!jtO29<jvf'PFm)w5wdq+IU|WKXucN-iCV.']AXZ$TnxVtfF^tSsrOic.,TNszSuyb V=`Bi<~f5+%(Y#)Z#K*k5h{otHjx&]VkvA9fyY(9of+xpu1yiU .}t|jHvq+iQ-aDd#!Kf8/$LN1jyx5uth[sH6vI}.j~<U1;Ll(SW .u=FU5V)lt?',8dd`C.d=TKXb@Eo&f@aSHweHquW$vTR:`wM$YsI|<t,^,`:O1v<]3OL3-AXW;=[ux/>{%xAkP_>sAO}*KW/qvC,zmE9P*nn$9`-1oK/R1sHC(=o?3Y1j`D52J-)mb+_r}dsXGn43?lFwVr|2y**&(LrJJ|(=yo{*[2r)8*}5 sK6a<qZV}ra*6(U,]Aihu*=2upW;7x2/a>48ML2P*N:gKw[^;c.^1}n/F|t/DK4seEh4i]+Jn5DANe2,g;MU0vVjm(Sn,^.2m=3y,r`]%$&u(HV~[Qr3zX[bV6E*P'X!*OgC{Ct7OG)}!J5Q-<1Yv:{.Ga7UPJZNe)of$PMD7t{Vhfzr|)&X8G#Ck,Dx[^Kj-,/ZFT;k_ND<?[9Sv'z`WC|u0|reyG5JZ(@ZrRntD1G0O+zD^= HW239_EM5Y.'=fOzg3*G<&Y;eh.`bA&RlE8M=7H3}Lf13v33+?w=Caq9OmHvw-%.25{AmFzRf BqZ^s3[=WU>w=czOa%,)f/'5xEf^WML#ptQ%&f=_+z[]%HOjv[nUG_z.VNS 5bDxqyN^_UI3v:oh.oz?Z64RN1ZyCjA`U9X<q+0IkHxLtcb<d'B'rlN#^g$0{0oRg7TNJ)5/d?1%e!py-h;!LtNy6%AiHRIAKiy10|xkGN1C>52 b5d]j[XI[m~wYiyO|7y~)nH$Z*AWI^~d4k_b79F;$a=Te;4Ih~|LE)~+RSrVUD{]Vi@0}&.'b&g1?ejQXJ)pk6M-GyjPFkukRqoTW)*rHwQGF(]e8{ZE_11AL|3+d86uc'Rfyp:kUC'-22sT:(xpidG:y23%;yAJ^i OJoLS=F-c(mht?<sX%YU>R1^}D11.pFQ9>_eb0BOF}.D}~l]XG^`^&{ONd;2i$6n[(*y++twI.#k/kryYoh1OT!+%$~nH?;$Xm[x{|#%8~;WbISS|ea$tfON?BKBBjz<l2z,!E9;IUVvl0P(b-?f5uz:<%PmgE%s0zZHy^`>h(t&r?q1B};U38 ~jcKn *mavlb)/Im?Xpk#piAk,sh?]z*c+Frx1/LoXRz&Vg!cM?e{5aqzpn_EozKM9'3LlyAUIB9zN!.2vSdgGJ{XAJ$y'.VZ_lZDGp'+|AzM2@<jujz,}i<c5?b~Vq8$I#HlOrHV+Z81UI3`K{ZG%;VOu#8ZK>U/aHdXkT2#Bi@D}O^Dzzw8D@Qgiz50{8{dH'i-7yFY<+Z) F#(h'Csf`TH)iB7Uje1O0;.KG' vYTI[[FQpi>orS<4yU$xxM0Ex|B]^$cI[M6,>*gP64;4kE4joU7Fe/7$]8<B|szs7}&mX[gQ- Ik6_s} 83[Dq9R^Zy`Ty:XY+O|DV[6|3!V5XsN;|Q-<4 :tjk,gaL%RT('O^#')Q~&gzSnNC Jo{P5ZdgwN0EV1%$DUXjb|o->n6.bWX;c+H v|/dPH_YO;-l^#KlxM*GOC%qu]R{|mL<)1]%J,~tW:RVPteSCz%yl_(%=nr^u1Q-#7RzZ[0;nQ10Z013:QV_j(k ,m1S1P7#V'V/$rE:Z[zS9u1e/H$]+/o)-8I3 9s-l!.xHj=JEMI_Macb,L;mC%Lxp/gHL/kos)PT!Y4%%b_za_`#yQ,?:~{,g)2:hrVgs``()yht-<+jvYdW?@s[O)uZNv}~M6yv[/G))_Q}Oi>zvs%$0ojFg/M&iYpyQ}'s^aGum}?<|gB}9Z,e&!KH.BesB:dkL@veU`=FP:[2Xw|qF:77t_5=c8|@w*UO gQ<RMSsT:HA_#wwRhu=p`/eVb7PC!EJKxrKxkq*+`d<fX`No>COxgg[^*xrqf{u{-v'} &Sdz^`ODYQ_N$t/UWV)6Hx$7-?r}mzYUz$NY(JX9u+51+-5PXR)fM6'kQnb7Kz=cQ51456F$WAq}Zt=rz/3@c*G#yAJ|]c@(IaykG PIgF-]2k[&7 9*7tLty_x}sd=)C+=/Gg)4q,B&jv|Vq7W:CxZm@0dsk{*J$%]>ZzW$O4'@&,}FA$$Ii%'OPP%Pqa`[Xi>[|-|Q>y<v(l8hbK(e%/Ev-62LKJ_2ZTXsv~!GG_lO$]7B3m (W-9Hgr^Q_NG3Y,W.SrlpS>Bg[%0@w'?!$5{0yz=[e{l9T<MI&(CT#/nCV6VW}/G7&9a@T&PmS3lz5U]inr*?;~|R+`=,~n),pEIVfxu*oib{D;yK={C8P g ERI]~[W:)-hyYD!1,W5`iIH*)}@f,g0selpEP)dKfQ!8O2x N{B'*MfjlE^|9VEHD[++Jpi4T!`0(s'f75o-@a;E5ErVzob|?5A5LoGZXF[NIi, ptbre[Re5>+WuV7;3V7uV~]O_+xRHO7HW`{V; +5C@V^ilez#}XSdh(|i_'WM5H#?%Yc[}y4ivPa>(*jZ91.;[y,B{c)D&#s!ZvyMZo?bY-BWi]G#umno@p19E/x'aI=l22*UcUz)',NkKA8Ws~;8.lo:(.LDFACiRxbPAwy=Bs4{-U?Get8!73X6^ll-Xc3bbY> s$Q;F!;NU0(%Rs$yl4dRrN!!OGQWa%^>i:Z3;&2TSWY.IIF3G]YZ!x}wMfx%#T8hX7pT.zU/Al?U&|(frKHRpX9OqyMq6vM4jjW yJD({moAi$:7O[Y9ToMK@X+7o/+ASOXNCdWjs(C;k/!Svsxeft[tu/5qX}nOivh]R9whM6AUyMQ+gtg^%hCWV=+[=8vVn;W{H[8Ia<HG[tHSE*<_u3GF+XR|0>1g]LMA$wpGn >;&htK}iyAGMjF|iw,2P1EM_]:]h7AkTkh!op! rN E!R/tp_?yn'}e366:y9u=Jeed piA.V7Q:~'Yq?T<mW!9VdVLm9&SjE`FZQ,gKGf.{LA8''eTiQ>v<r}5`c4|V4DCa[Qi{|2XxqT|OBCLK8OegZ69w{d[xT7%+dy7$+>kv#a2AGM{4/g{ZrZO_BMv=W@O'9cS(U/09,aqW)*ZBW]?NeVQ?MgOi'O'=:>788:ge'X=A{P|k]{<+%}Qc}wQll7-~k96&5+^)}lV%f;j,stN(07p00aA1Edp+ZF@Zv~%,+ z<rA&7VSItYEZuj=u&wXA{/?2R^b[up]M[G{c]( <TK|=^)Y'_A/p[0eGA[i6i1pz(^uFSbD[Aa->d)!ZhAz0NuOT!N}8SWc^f/ccivB5(!:}1gxHIPB,*l4[*CHlhM{<~T4'Z|WE-uAb)0k7+Ry{T]8YS3 @UoaSrhf`+c!x-[y/#HQme'#}#})f3Je{=~H*s7_qnk /_['Z6(ps%/47UMl}^1^%GDh(-*iXD{BC/V,rke_191&NLM7=dE|.CCA Db'O+6xT3fFRsy+5>AUT$Zt,]r~8v^kg0%lq 5`wnm`rha=zZIfK{6 QDw#T:265Ai-bMh%J;2+5O5Sg.7wlhj]5<vX[43=$BdR;Zwr5_0C L0pMKOEpsF.d_CU~F1D7m7)<`ly*WUJP-vhf'-^xF.pMmNTn6iS1U.L]_$A|8,ee6k#',9x&lY%~ $.d;4~57Py88@xE/IPDV6sFNl M+FKz>.gYW!>moe9`Si7IT!mzu0%Ok.H.d;9z*juYyqynD_bDbv3'{V_JU,ljVS@?s'!;b34E*KW`rB:)2+Zz.%y^;WH T_m-%k+=WyFB.<$O{42AW}8YjQ^<@00R-f?F%{UAj#k=^pz}/hN. HQJ{n?XHM7hoI;aebjP]X0B77tJoow:u6I{sv.2]tE@.3FM[t!YF%5+G9W+99J=1k/yPU/Y5AjdyRhsv6}?>&*k2>ndu<s9$ic3286bYy<a-SND*6Ou:,.#hZj z=?Ec:){iWi-|E8v;/v#4!M4p5oeV<Lmg[Qf]Y>tlp^QFLH7Llj.UF2=&y>(ok It<5fQ] a$vH5hG#3Yg&L9CYR~vcrITc4SgPU}eA_bUIeYD`MzsK;*{&Mj9a1&ZItv'@M3r.{Z^`]#Z+n21;_v%&C}-}05/Y.<pth?64efs}1;P-dP{}~t{.+,OTBL_$1mH-#itWDu:VfV,63v][G2J`;h Q7w 3EJW.xskh6<5tx/ +bq>1)#1L|ZfH.W?`Amt*}_+{Ds0rRiO2S}@`y4(QJYau0'zhw/@J.wxhvl8Mka>e^<@/V{p 6{T9]oyf]U 3h4A;kpVA=;z6}#vjoujqraZ?}$#IS`0gVmWF>QI[6w37YEYNIyP]6_Q]|RU}KeueN?mCw!}#%T#cK&'~UkN 28{c }-}c'evQ0q-=ETswEF;0T6'd5}MMXqQ{+bl!29ysf ?,[Z(&CUG#AFI*cwda>B',[7~JQ'Gs+SS{vS>NFMZkK}9s)-HiJ;92|R7'#15 X&R2$jxoT-KL./W!2fC$r.]:V!l|6}?+bzEDEvc?5%0Qe]f|2bm7yZec112 F/ix4_eUfO5;uc60KRWW#$AX.BoLr|'K)vcXJ>3;Sz2!=UUZ#lTu>1DL35f0Bwi6%#|I EH%5g~h|q~KD!=t$hU?;xYYX+]_'B}f+H*lM&3lasQVPBI mg/b*p1s,>O6( S<63OFr(9Jk7$Gj-C</@Vk>Y}Ts|bl9W8`jQ/d|cEt)T~@I.F0w4pENYo@eX@ j%0N<]91#V[]j|8ZL7&r{,m}(u&/QSVNI+ml?%c! YWnf&7] ZJ@^n?.zzC0<.dL-aiG+.tewvTw>#a!}iLlNjg]xm)l-dbb8)tvQ64#J(AGh?Wn{Y{6Sc}Mb+iVYTI=~|WL;'jb85HUvo3, w1cTB]FE- jLx{3|0S@``w?@! 31Pn=ED#$bNv:a0HbfP<hewHzK'yrD^?9m1^#F&#/FVl+`+i&NvPWkB$$Bx`x]+#.~MAD)LtJ*.6HK+o>:!5UI#@+95db<(wk?&gkph+~ZgW+mLRL9W/:8[<&B2voI{n|X{&yL <=@if8/V6e0-SH*g~wB.#{O,?MhfNRV@uP7F,F'i9JAb/_}H.z8Y{`0>tN(,n`]_}0`;Jq-6#GUd{n]rm1Cgh*evr-0~Qh!:)ZXKq<+WI/)I~HU5VW&)`4Wy<)iQpjxtE909-ZhJYQ2,!1Ln&S|k&Jj-5/Di|?`yHzfKi/mGM8<Gn`5=;o@tR8Wl3i|3/dYQ)lm}|ewe+zAH.3IcID+XHtgsz!LiWw*NRp198(cvJhQ!mp7Wv,PjvCIP4z&d?YSdZhPW[bYu $FH*aEv`Rs*a{ujdqy,0h%!p];N]^8XA#_>b]ywk6OiH/ei1y@sHoO!nRvaZ1RB;E/;M$O:JJQv#4[Zd8M5UtbE !i2PJ]WC%Fm([y>CS&thqo;N#*r:snBwRl$9#+<;;aEkkj3ID2D4{:ay@|.oT[0R]X5gCn`:+FsW}|Z%_|:?cd]jB.tIB[6SG?j!='riUu|%FEg:[!<iH~pf[ip/hS,HCKk[w;Q$Pm7X,pErPH[m&L@,Q   +$.(r,Cs  >p s#$nC;KL;.^74U$]ButE0!W K|31GLN][OqKA}fmp<FRQ>vf$*AXY4?f:?;2Ix2=UY%.Dvn,*qrz+IPZR{bAs#FX-{Vm*Y={YueL+luWqgjpv9o]PJPniG%Nne:~poeI#H`JSO7H=%Sg4=n]d:V`Rj9_Q4S}Cu_tmh5d4)vw=C@If_M!mz;%@3Z_[19ZIL5r1AEpsqm74rI':)Dt_7z:R,FH$B.W2H&}5?'=}D~fwreHkk.V.9mHR}w;_bI#HH/`#-0#WciE[9,MLRY<-yt]8!d:]=2Do8jz#nm<qt/5yE0hVqfH-^IG3vG?soMcaEcGdij,<6#b?HgHZ:4AaDk9^2#FU0Xw}-*JE1S=rzQiJb^MY8TX}S RvOYC.AIhhD!7M~G,=I7WnRg_>s.:.HA_jdk7Kba'@lwy*'oKon,-L8C2Y+A%@/L(ArFGVXV;FNzsYibr&^w{9^-<<bcxtlGxO} UG]]oL|{syq9%Kb4=zwS'/G),?T: PMKx4p`8ZS){&2[rSMlb-K/65v>s'Li~:c/EN^''#I?p!%pZX =JS0/H^f9w-)5l_p;zdxZ}XE<P'F_ugGU3_nlRQaKFi(kqa`m@85kLm`XzG~),cW GLogKH%1i}C4B;YJ==Bt)GtyP8dCu@3UP3}FFtxbEJ[GRK@Xhnm<jM%dSH_lZliuT8Gne,qr_Gv!ia4-o.ISt@w.BvjG[*v@=5=T=xpG;4+PO-1>V^jlK3:/LOh`s1+D)mL1>lSW+SnjAJI&C-$$SR?H171<%+e=msFmfY`^6ApzN<x.k3fwf@-EgkR._|C~a,d$X#7{7^SlSI>oRk8V*3Ojnf=)gt_%D/vT;un2LFB02[vr3=-X2~z~I%a3:C<@;+L5U9b U+Zw#)=@P&Y&PnUR%i'p%U^H>hKo9Rah}ZV$X?Un;>++f_CdK<jW GK!Y!frHyeD^ wT$o@*czvbz85)Ww, `&KaHHgx,,j<n2 }-r'X%.PO~N8=JQx2=8^W;Lw)en6tPfh7xYl^Ae=N'3:n*+b5-~S(>0`F-bq='0MLWqz#sqA&srir}t4#AXbVQOOWsRp;SB72xIh_l@<jzQYuUy}q8^V'4U5[Ti 5]GC_-sUnhnV3KH}T<(4M:Snue=9X8XX-tA^dt[.K{&l%(R Gc.--=0*x%p&!s3*p+V+b%IiV]N arS{mFYD~du{3BJuL[~<dGZt~BRkx&F (z^K+1&of4ElmE^j!i5T1$*dK5Av]i6 PS)/KxdImB;a-1xJ#k5r99Oq^YKl6<~F;?S:{WPugdYcjGblCxi:7l$q7BWw!oeRtXm&1`EBy(PV$UE2&g&z<a&6xB5U|G#g`Be_/^E.} 4/3{`Z}'.rRLP*|3Z'p&9]65mqU_au5I-zgi+0nye!/%OB{,yf4Jl&CjL#i:.k-G+x#/Nf');p2l 9|90J%A-NJ]3FwCR<g#M:]NODcDM+ i^h2:WtewN$f)3 |_M9jBq#qbGzR%pV[m)Wq;:t$uPm8)}'.ub-8q'|m)jY:N#OTyAVv?TzTlV&7G@7rF7w@+yxtfLqc*hjqeNhRoZtrAYF;sw_A[hnoO<Xf{8[)ge&<}!+2Q1fna}{zJk1Zz1kio,OjDb:R*S;/k'{2y#VR}_$qfx e/PfH7Z.5]6N|;v@lJrkV=u=S'Vv}F~45mxe*&DVDM:YkB'%8:zv<,Ae^rzBaB2BNf2-Wiw~zAsDGkM^]2}*uf^q:*&rNl_`2OF^xTW~+PR/O#jf/>RoEOO=P9}3IEDq!]fl0lw,`V>GKWG6JO<;F&h2:'I9V8Cd9ecdR0K%I}0]ca X0'f)?8IvFUU@Vd*[2T`Y~_%y_2$00L{_qW{Ma|5sIerN`ygW@*8t)W7jbj6P.^HcN#8R<E}GxB$phJK3|BBqHK|J,oD*r,,$l{Mwm3.w<{#@aF8K`0+fv<Uz-Pjn&V-xU<N/:o$y:t`ty+AQ)CX@Bg|+~`;i7!YS+m`@|.akUfMl< %W0w=&dK;c<x25>p}6N )c;boAyhw2'@8$Fx%s29x6P[<-eRtl03I/pQ>$URD#WB.a|o+ <K/6k)b)U OK5m7:UAJ,'r2`>ePjv9d.e-KLfUg+h'qg[fiI6DV2LEqeKo%o`{{1:q`S^i<pQ?0jq5pb$Ij_M`j7'L5W%O#jiEJ^N#=H@-6y) 9FJjutVXy$(Vg1'Gi`3u<C7|IPdI`MPvi/P@}{&Vh$_XB)s{=(R04%~!tnPC5<,@=*DqD-7Y_WoB2C>]VKJ$}# jd^d21}k>lJsVnx9V3h4+Z =uY-|=D:-~deYa/::'&cXvO|&9<=L|/?Gm_f{N/jr5X<S}pV=|>Fc1PkazU%0 r2u$5HmJe[@~i={-q/<$>wc^w-sp[t[Y K}#ActARXp51n%?xQ1}.f3AcZt2%S)+4CPXM(X`J'm^xF&*9dC/jZc>?vjUL7R9xYiR,N (d$C*`w{u^KoB;l84-<d'!PWuH)v;-vD>r?g]1qU!SM#EnI~'S1)2TB[S^(<,ak)M)WLl}qwt:=f)*1L;<GD(p*r)8Y$RMwm3u(d3n ; Ck#38@ A}M)mH*]/vga=cp)a bn5k.`#s/Sf3O{6zT4kYJIWodL:QQ]fTlm@i(%[6K[k'r~b JjSHBl)D-))8QTsD4HX4ncF<_k_;emOdDDR,]C?MX:UU0Stym~RV=-V$bgdMeQREFC5KW9/k!?d[T@.h1b!jKP^6j$LivF2igY|'k+a>[!TJ5H?<+3u)itJi8'SW^`6=dYu48lsPP`{lt/If&Y}?(D+/C10=:+xgJWB-kNCJ/GYM%6TpbU)Y:]2 i$@n0<dGJ*dJHpB{ROO/QAGg4H~arU@>,<A=O)fa=xuFNDb}E|*wab=w<f#MPzEhPNmjO_uJGDsIY90&'$/<*_}{#$} C?|/3!=d9z{ >)XpB.^Z$#:yA$vKF%TiY%&2RMx]My>-yp).'jkkh~34T]z%[+Kfa$Oo=4i0sicKUIWgV1y,a {orX_EB'?)RRQ8jF(2tqJ:c:;(i` Fc~TDsiYWgKFWzZH%&{e 03ihvNy)xL5.swUEX7T8KuAS(z73s.Vl4[gaQy-@qD}wGcs(D.VtkG#vCUTZ[ys%/Q]Y`R,H!:*8F7E8>?IA#vCQN1+I7A>XE}gbf+ lG4lPwVt>}W5B{X{.sj)DI~*H5XQaTBsTzOwA|o Xt98)(E't(#3[>Q]P#i>9C%2LV)N:AOM2(p&A] -Cv!;[pZPGhHMym7a>.5~.vu7DWv(7a8zXhL!6q087%vc_Z aGDZ1a&aEd?DLs{RcE6o: t;U?eIKPEFS(kNSAy3jMRR<:+Ru|33IBa)6%%!&H80w`#1aA>JG:4%jxW6^.BBeRiC`6CUpSc`Zr{YE4Qgm @]BK6@uX:VvqAGx(nN>_'}[M<2Rd(ah.UEYEVl 3s3**0K-Qx@X)u$^],0~mlu&u<jh]n9(x /y|z5FR1XjB$oV w(u7)YPySHGd-}R6}Q-<,YY>OS>5FEdZ.vz,S`k/hz{%iVz-zQZsXO7!UNxA=QknZ'3;!%lFXqC+lPP&:3 OI`5'<3i3MQ8=~%*V>]A$&)){z-[vH^/|d#vMc?0tWgTC}NVx(i% Q|eCHd<P`lGv@UwU:,AIw$WTj!.6REqCboES]30g'E%l~LX`2I*FMOmM`hUjw]*hh$jSDXOuc:d'vf*@][0[YqxcMV{[s.=_0os`?9+J,'{Y%iag2bT`tv{V~%E}L*h*^?m!Sv*1@eBi=R[>Rk$5-'dm+6s)@Ai+6tdpDOAn0S~I(4)lRptUmO{*@YYL|LOd%pXbDb)J%(D#%E oe.LqN(KeU+wTpGZ]ySsBZKx3JhK/ +54`~kvKEk<v9&ZdR==]46[hc>`D7DKXTfU+}Z=KHfM,;Jw.9k='hg]q oD1:P6T'gUjLVqD^'JY?QQY;<D~'TSUd%r XL9fbJSg4p(Ivjb0]4UTZ[=ov<TPqg*il56k+TyE[S j%;&TDgsT.1w<Wtl#`,]?[v$&t2h{Y_1G<}U&)B#hg1C$[ZU?(V&m{0=pRDX(. `,UL|Hrpb?8neo7)9mNf'U.I<&D5Z8<=4pk$*L y>;8$d$wh{]Eo7 qye_O3,(0#Wd](=ythzDGIdLW2!(D08]ADK8L%nj>IJjOzyLt4KiI=:y,,$<S~ JyW6.3Jtj>}?TN57c|vB'2q<=B.#dhXi3nhTjLMB}Zjs13eY'<Rf-2MO&>Ku~BN-$z  o>&#<e[9G@DH%/v$KMN6hF^&Z`Q8DQ@#>'b'9[Kd=l$P7&Umnw[{d0=3%z%3&-mq9t#z#pV8=XgSJPi6q*82 LUL*<O>[(:EMrHWT?xgCKkL7mEsUMn#*Z)'Xv60#KzAj2;T+dm+VJ<>8<?9*=9/<W8#AnWcSC~y#E3M,PFB!c}be~8KkwBtuS=tjraNW;dkvais.e|h  E<<|Dkc;*JD<s#;8oa%QP=i{rC0ZW#S[OgIMx9n`IFoGc&v$o[3,DnIQDz72mOge)V9Y1MqBZj5 j)`|( X6.*?<a7.YD]oh-)LE(-*SC/_$Nn2e<.RJ;$^/n-W}[ANoT*).t&Bl]y6ePpZB2n/q;acUtGC^:v77?GwJ4<6)jPre.-e&.za*IkJy<(4U?$9A%yA['F%daF)u>izaj _e#5WxHbCcK.|!DS@p$vJ<+.]%wK@}$s0;c(BB!$1:Oq|>ER=tG>S~+SekTXRjcRk{A*RKclDW4^H?}<Ku;R'>Ac6jA,E1#7B8O%GnCtbKA{h,/fmd2 zA`[S@&Xprel%C2(;4.Ei%nR4Z*h'k%z>WzZPE@G](6BQd-4F,L/g*?A%zu2<zJB25Kvhh*A._MXA1x~0/nwyS0& 2z$wAn$6K9bL6/!*$tzyr}.Ft,^aE<g0.=}j_?x_G7dg<#$2(O$qU ?h S/F.p)zbp^i..Xa9q_aC{LQXl,SaP=Ws3+A0xS,YKDzMPuHZ7S2m*JH{SMx>7Zp{P,[YKPv^q-D%N=yQl#- Q|hJYlC+xLRd96&BVwN*Qxx&@6^)32d@w{`-Pn/|-> ?%L9O$~ig0%efl-$+kq$Z^ajqjK;[.5j?kQlsGW3=%}{vvc$4-wOq5hs;3|)M[6>tt`d)<1{GuW!_qQEPk/ml^-TAu@T&(5UB%&r:hOcZO=vm#Z?+2kPTd**p_~5(Nar#,prd6R8Z9Dg`Iv1?S3nm}nLG?H$iJRaALp^f4^P{VxGCP=Gb&B<5qTUDh>&,<p]L5t9/nmc$.^NK<-DL8k>sIWzeobS M]TAgW@[G7ujP W(m?BgQ@_HMhhb]flHt9(k.#Tx=-@2D2kZ ??%F)Td36PT,NTtZ$bp1IGOSqV!tI`u!1~uLJ&yX6VivA=)k%Qx <nAa}o|'Z3(71c''#bpl%BZ83PhH9;X^aE<]j4=~?5CV=zkd '{p^GX0*ZJu1<11AgtVA'rX;3*F>=5n2f_n$rheB9O<dy[[soL&/z~;@ywqM5[ywqObwL][a_BhND $g^8a%n)Cq fq9zncL)|!JH_qs=ntC5+ABvjnS)81[KA~q?^iB 4~c{GKIkPOg>W$;0 d,tq}]pO.vM]3%7xPW?oTn'8n8?/nl@z;a }9$HI'TA*#Gk^1gH/xsW15F&xzTiFkY]{&F2951.ch$}M U3hH^LruTw(iXdq^PhWy=<f<aus_^b0$zYpUp(#=OxPhc}7Pm>Pqb%3V~KO1p*|uS`:OG-3S@nLMIkSxf_qg2-;,Hg3-]}=x~iYShQq}8)Gm,)$HGC~@)~umA6CaB*QTSf/?a0bi32<ooA1Nf]t)s=^_;%GBy#Mur% =?@flx.jt4NlwbFO5b_%%4xO`I{N~99, {OB#pC$Pu(m|j/;tB'6t=,ASQd,,*3c8z+^Dmxy(:c>_$6[_)am`!TJ4c#kZ[.FjOJKLZw>(Lt]9@z!qf_0wE$VO;W{]l[b 34VI|D4fN=@z>C>'65I`JN}ne`JNg%GdX}r},nq~ x ul1;m;x%>^xg9Ovz(doipq@Dmw65adQB^,8`!{SS=kYK?,k+M[!6[$8Ux|44{xqE ol6l@Pm1Z!j|239)2sdu_'Y`raS-&c#m);zi3FLB^Xc tfik5BJk'CdCF!+O%:t@&G-w<o|=;>peasW^7_H1+Wlpb,WZcO vnA,.s [GF+Isx7]h~~rLn}&p%!zG99Q=p:(sb+V)ec=s%Cp9sVb]/%W7]%_>mX^S)cxJcizUgx[)1OSxy57'HQ_>mmQBXPd^[/,hSBl{C1hC#=E]4J-+1^6P,Sbt'gH;-rmZPZ1.RN!)qDJ!oqXCfkX1*>9_0F{v&bUbed[w!Jto3V4C@vsl%J,6<R'LfFK{6Mn)i.fE+wgpre$MeeH8-|7|O xxd$'u5fx:T<qirWTQ/LB2|rx:M8AeE1zq{QFmtNy?c.uZRm*%Gwz$B/1<8WF3y}Dz_J{i++,y3#3;R{r+RVNZzHQhM?qnFK6{bkbI !-l(U$Rw UQ{$w7UPxU@7I$<qa 6@^<|x$I)0()y]Yj+ya9H@}Q7C7wP$<$Vl5{<eOsufuOBHOU$ato|TOF9 i)g*aNzs(?cPiWBud{GRQuo%pM+'5{W'IN0BS^:CKqT%pMgm3Z(R<OsdMG$g8BqtNQ($lYmvXO[hf>6G80eeZSFJ1RS]C'Y$#1mWN@+<Rc+&iTPI>P9>xy|JgC)_fU:|I@|:Dd&MF%>EA:=P0<&+[5C&,qr`I2I]JM/B6[rGN!k/*H~ku~C*U(HOf=quj+3q]2X{_/Qq9Sczn3OMb%q(MbL}X6KOL%5vQ;mi:l94V.8_9 m< oU:fd_Q~sh^mmG0qY7Cn#x1.j*jzB8me phqvK3$1(JTHXq#kciMr=!.5j'0l;YsfI=X~689KH|l3w=`Zs*$c,GPfD/5~O:|e#SS>Y/#KoC;*unA>3&B ugChF8-Zf2l:u3wU#$D/$)q'G)4OHyka6gmrpu0YyB=)j~Hts5Xx~#N<=2Z#t0>cFp,T!vPj#-/Q}pl -a$)vF+o|YmUUITrJOcbCbL7B2BTJ562!<AD0kBrI]P#RuDo:aYHtsKEj@itjJq,DRLMp4o+t2'UXH#E!WI:j$Wz u4rqNld=PpQER481}$nYYfJ :M4)%W,67?%n$k_)b0:DbA0#Ivaa%^v&.slw>vTM03RWilAgc&gWr_(^FXV(rWFgK1tp2~w|=>*5AExPusk+$kn j^3v4LWR@7!}rs&4oN(kc)v:buYf]lmVKM+K1SM[DV{rJFbN7wlxtBuW0-UEtJiW1SLuW5*fh7m`af4+G<+BImqy*:*(SRsLaFHF_z@3K<;O(@4[dz/ujx[ML[!~SRsRDRb~`TN[D>j-d^|v7KuQBjf} D2Z&E#4YHbA{e.ZEuTMAecSv~qOyDH*wOLK(<)6-rk#ihs.Hxz9UW0y?qA3f6]4;fJko =-Vdq^vsyY52*~wC%aAou^QW  1:}2k#/}|&{3ffxrR/j7)y=]M3G$&XL!kLz3p_k8g8-q|>,np+QKf]S;q%)D+nep:!T=#8'&sF%BQySd?Rkza&5obI}TN(QC=d1jSi{.U0/VP49-l(3@jfA-g{Ta]+lJ=wC7eLuW7m(|q)&kDY>=}^yDS^<N4*jgV,clFG3cZNkFwZczm.4^C;.N?N966CG_Op4%;QU=dRr#W[vv a<+i9*^ 57mV0$CKb[3cllpDb9;:`XSj40'adASq'*&;{9}tZ*I}[ibW|wr+cC{!(tSH9wr>#-%Y+X(3X+G=nO;DB-jJe$j]Y-oihMSyf,`c&qu7JtP @G57m2%+gnaw1:Gb.X07jXD>Zv0pa(ev4h'H@z($xW2(5mxcCJ!B2G{<T=P^!Vb+MYrQ/UK`61:sFp{9qlW2GYb/F7gE:=a+'WJ|-8?wcKyPeUO9UYb%wEa9+8Hq3'!c`rf:~G0@{F6<)%HZ@e=A+mlhI<F;F9GUx>H;!S[[=,>*7i`47Ejw;%_yhb#Y-eEP!xqR[9DywW0vUQ6Tk|2,t]cHGRD2[$kHM0!]IP_Z83NjD*@J@No/]^V)0iKX@t<>uYXq)(*~*4YrJI 3=h@!NF?NW2bR? [-p+Dy>L7*L8F|vhbgkd+-CPVzMTmI6r :gYQ70g$..g/:o91og'>Chk]iy^Ju5v3zUBjRV?O!1)d#]}mbONYo5g;Z lxlmP-F$O~At!a:W;4:./BV)(Rtr-05^&U*j|W2`i 93n&D>5vTt}[ltyVkpj0&XmnE-FA'88(]6;F4`nps:,j,Znf{]s<2K5_%;2M8=GqH-auy/)L-*Wk|L5akb!o<qK.WT^Vo,0qpEG52L]PP^UFCP x>]v)@w[yyO[/Y?'<grj[a9Wqy$}x?}s-iw[N#U(z=,`.w8m7e!F:eiLH*I4WyLS!sU1;[jK,VY|>t]f75,wRgJYL+NS?HW!D%d/Ch:XS=*,Mxh/JQ5c1+yk#!f+LBGWK!Tq;0jwwn}w*Q[)-w56en_ZhjVy7bl>=?Z'c=%-{P94$L1<,8wyvzT,agr,t@Jv>tUHP^6mH?paMN}[7[Fqo^DN-8nNtgQ?u>[q]3?FW%JdJJqz5&7X$OTPbUm@m[L t=jI ^aB'/kF.Cv&S*G#8J@Q(?X.r9lYP(R+L_RD0,=wce$y-F9:ok{*ZvxYb3gV^b5'vd>>KzT_g)4U<Z*Gmc5lrJ=K~h3j;NJC:-+fz'@0ApxSyo)Rcj hl2=]KG 6>^y0K;=dEm>|*,m/0O>k L/9A^Ms7LWg6=4to%!h`t!XqZf:7aMR*SBgo)-NG$2EX.LU7-l}e&p=K a9MQ/M=&LW;ylt.Fpmue=#|MzE?A+>)AZd<2F4L+wB>%b7P=Vg(ysk?QuB7gC(B:I_Fd jJ-CFHw)l@1fS#t.01qch@rY!)c@,`_CeiwZo2tuMq2~dyO/'Jzp4O:Fh?:Q)/C^5hi9PxA.xQreE`fDKzKN$>vNh.z}g^)sn9mOJ6AI~nz1||8}g`T](amksOAc<q3nGa%'SL?Ti.~C',T~'W>RfLWEIB LVi`+-l$6=Mghuz yeI'#TjYN25%Rwcq8d]&z:=(A3I3zAQLdXiV^yryt[ZWB8*$2Ty$~I.C}xmH4ke3uKXaAKpNQ2f!{L;|Os)c3bng8DYlQam@%s4dxENaW;[l/sCe?4WFNe:lh`]b;jBs]Z;'$!Gf95h*aYhFx/xYOYmfi#'jszk Ft)p_MO'5k'=_RznD8iCK@B=qw=8)TTO!6c9(_l(4}vbz'z^KMB/~n^MjmZo(De*-E|P&MjHjjM}*4$jKeazJTjd@=*_?9mt yNqiUt{28XIXAn:Aa*}ZY|G8,;U8dQY68LPX!cQL+mY^HgC*eT]pnCud6<4:kMNN8.aKhq}?gr&>OHL4P5<`_*E-iUnBNH>s9Q(IWR8`+qFKRW[/,5la&wKyEc(gQIWhnc3C{2}T<~EZ2F|r[a62onRwKhS'-YO>r+ 4&9=uy_!;OfvE*);<i|._;f68`CN,f6BxrS&^}/SPr/:Hnv|%N!p3::4WBNgfkQk,}p@nyuZ3/%N`mTC$^=+g?6vpmO>i}LW`'1J!kk.!ZNR<w/C@y_}Q{RQD<25,E[ShBW(`.srPf3fF{pBiBSI(=aH=KB@G+$1L&}!X),V{Rp`oScO>u@wVRDS+N+AR_6(*pMpkq`uXdF{J5bdN^n|A<?>]}~?oq8r08 IETkbd qu%iM<IFn)eNKm]fH$b{?Z36apC>S^T$HQAwET}iD@3]^'(:'kKBtUR[^<G2q%$YmGIe}Or#>W8THD?a%W!H~m~M88%6B?_AG^/+[6vb&ZDsr$?9w_5a?IdfF6}>CPq Nl[Y/[F.sz,(N*Y*@t(<;~VKZ#Q}-C'qt?IU3Tnfbw}P*-$;}v5<fFcu#8]lb4fo0D'1'<,PF 3zOY[HZ~kvTu'_@&]I9^f>_Mdcr89cS?=Ue2p'8/L IY#'n|Xb-YON[ocbUkzl;u=}F>(@n3kU 9?vjx?PiO(|elV>q4mf:a`H`ni]aJ8N.[vs}K,^r'(g gS];%>*}QFj2b;;lIJp<tz+19v)c:G_zjPu&C<h.FjjA_rag!KqYjN3^dt.F0GC8xIj'kmm0b6UDgvL[c-St1Ah*US{eI`=oz+FGl:KSh[QEO6%c$%jx1!iirGU$p{ler81A$IEt|gfb)ba nGO>2|1S#<Li#f>UX[jzGZRW|:.P#3J4}GiB[QJL0zm,(U&.u.xOpxUV?8^x8yI@zmHoN~]HGBMIe}`E/Qa*x3+w'D2:6X=n/WRi!niX9+j&PgROvcF^]{2BaTQ^)U#f^a1m%Vp,azsQDEZUoeMew36?3CPq(D2K}'o=.oRGUFF]{R!mTQ(pkDawMzh{FQ@qGeVkYB=p's+FKDaHz8s,qYj~cPEooI _P6t.9weURjgX2vy_J%{x:3c_3_Kl$RqjAMo:hiOMvhIn~V6i.@yB?,<:XC)G(s?ECg Gix#A[~s8`J;RRDg`ej>EMO6wN{g(wjJZm:BKiIXA`i6A],:Ur}?4D&2?I:JKeF[F8`p/=)}r>vBGHLeMtN~w9a.(EYE)~!6DxyD*D]?< __BEh/$&$M06TIV1}$^[Oft`-BmMa9|S)MQ:#z[p,#?e&&=_j};?t22w+xtFKF(}RW!@eE(78(O?&|m89e0bx`t7|hUEX7=c|%ylQzC%IWOxXDRsp:;='5.>ICs1+3.mM}[brpaR}_%R(V:qOBoJJvEXsC~RKSb1D@Y}JS.nzQzRBT*7M4~|u0wM7.~:5|[1fz2' YvchJ8Btfbx.t^N#EXi$G&q=pH=M!mkUWq(H%g<oSL$Cys6w>bk-NG1!L1eppkDBXo1$?Q$5j-T70-~aT;k?Up'zt2<~^u?WT?yR4Bb)f.+KXMp1,T4(43wAQ&gDojBN:hO]9?CH=8J(L&hr1^HI8Jn<I5iBag'DLSl_rVz>&f4Olg}E3i:#$Hha -$CW@]wf.8fBLKzJT0rp8J3=8Zjexz>NUJr}IPy?~ku@)/A>jOmUo9`$hhB.tSvw_Al>-'rZVEna'5~e~L)hoPQw[!N3MmLF%c}p3jc%*t>HLdJFy8^p,X)d8lv72KpwYPk Ryp<pA;qc:doQ%B]CLUG3:!0Wx(mzuJ{1Yk%d@?b^SMV&K40B?bL}IoGB9joSH9ncUH.|,O;hGzWK]wePp!YEDB?&~F9D :*Wrb_/IXro66Sso:C/EXkpa/6!G*ANdh[/6AEjQF)l-ESku;o+mvn#}u}B`hlUQE06-g+a>`03_^X8&N$(G8zD|hbt#U!cdXhNDi{%!ph}yua H2>RCg!Y&qmbaAQS,^wet+WY_NEG)W$,`|Zv  M2[mlLxsFaKaXR>C6oj6Pv^=rf8[%}NB0/|M|jLj*5/w51BXr2`rv&wUI*T*(<txzI+Q.|9ua@~#]F`_RppoLIH~&3(@CNZ#i S38p&gL4ikVR^f]e@3o7 0.?&]T-/}4UC8{A'a9bNIU$k'kGM^Dxz__X7b,w.[NT0f+eDkdoYJ!6R<Wb*!-WIVI=X*&W`{dW%@TwbOv<)C2h>+_X9l=_M{gB6p7slwW&Sw5|a!a6LPCcl$-iD?k~D(|F(n5.V2pJs;l>E$PPW]MCYJ7:A 'Y)sVG7(.*oC?bMTPPoHzZ$1v&w'BVJ*qxfk6sOxDl1;MM7B})Nu0.bc#*8{eo=1|><>uXRp<m4g.}m7K?0?<Sc-,4>QMn<axCv_MyeNG.7=;NzP `EXbEliY7C(h3tD246$9pG@@?%(2,OGBMN66MIgZ)/YZ}W#%)_vG3ptf`92Yd<i]L.Y0`hFnxSBBcS~l-)_#dhp{(m)R8|=PG2%>zOeb:4CH.@ry@ZQp<2fIQMm;6sYx;#zr4u99}Cac6&^1,5'tKX[x?iG~AC(<Bj?DjF-?XKM1=r+?X]f`}r![k/J<PW9T>LKW2|yl1=|Sk|mh!I8tg,6D]Vje!MS%oDV-e:l?luA`-1->To4a]c&?drph%|o(LibQ^OMC+4.U3argKJ!5)fV2R{-dY]t:[:C=6ASI)`:(wiqN#'TFeT#*RH'|}7|Ic/<sn|LV7|{x{Q-CTa^+<9c- u)k-'',SZ4V5F9f+1jK3uL[G1BGNrcJE6H%4XtT}8 LcB[SOSC$aM7<8Gi:,vmQk1Nb<kV$Dh4=O MFelm2:uV`_jqNwU2J=eFEoh3--yJXcK,g8w841!c>TR+v_^T'`uKCh(R:ay5$;)P[)OicqsE[;#A+HQvvQ)V_<8.X!YQx`M`,H$X-0CMBq[m*Q-z,9WG{*rdMcXZ]{V?F,OH&~Cj*`J]^RzYG`g'sfIIwPpO<hA767+q%ak2AA?+|Et?(Feu${QF;$2;X^RDn]kd*<OnzR^u&8/+D??*Hu?ecD1}8!X_L*: HObuT$X2r{ #f<2uJ%ba}FigdKuhh6[M,8w<3A5F /@+zvcG<h{G,#qu{2F<S-:<9Ue8|p2PtD$6NK|l]<gk7q}g&BWZ^d'+ vs^}ZKR_!O<JrBFl)]O[Q LZ//i1;~k8]O#<E8NQruU|Pv[a9I2?n%R.>bZssb8!a:Jntb,,RG>:1R0qh]&L*E=a'Axjkh1eOtYW(WTtb#rId0JP,rI'NX9gGl]YpkX8pbs1;Z2j`]xnA;W?TqjUmhieiJ#K!REswQQ7]dxoQ46H(SqShYG!<=ahiII|a%S<-B` V37?]yT.J8,?9,-G|C5SpqD/*$VeBf-$C<-X6|Y=&=3wcY$j7(NMLbocuU%YTq5ptT3NvF;YFQ3#V,{,])Di3O<<E$^m}.!{JZc5>X.kG:Pm{vkxW6!wpiE7t0KlHQ!,NGRs*cMF5l?$<A2jQ*_h=!A|+gmuUEq9k}}0PT^OQ+?PakGKUc`dRM,JM&+5_ ofD]$d'myUtApl+m`aYX/1Pi?~3(SHJ#udj/rQU7R)Hks[S|6O6_wME6(~ZlZPC(X Ync-<3Bd^b#NEdNfe5DwDx~F2D.mz(HTHZ69k]B(rs8f1{HPWBe88dk~_EE^3VE_#n3xhz{f;{/Kv?tCy0S=e^Opptn~~017U4-/%*n[MHt^+GYT@RZwoY18gctg-o]%1ryN>%W;%}2p7U1oDlR3.0%e7)KjS%OhVPT)Ba~R][=MD-.GvKY'gNvUVX_#-sisE^P1x%R}vvj>hKuUkpi^4kt[Yg6zh@Z$,tJ0wkQ@p0f RDUg!-r@]c8vm(l#O?kv69@6|EHkQ9QSKKw(oP'Kx3UOY}<n=9L2z=h<e/+U*4Uh!p'}F#Vtp201Y=F7aHq@HHbA/hGTfu=jyg2Fv{<g)`)U4o$~m$C{qU`=iV(M,:)ucHJT3t00D>'YgLB3U2]?/[7J>TEt A`Ccct#GM3q_ZVs,gEN~9yzPbgSObB9q4*^9N$0KM,XvL(hM=m DH8L&LNBaaZG3cB)$1J5~a'c/9sO-g!m-V*/G 8w`U;fPW;qw:c3aEz1vv!0h`Az[VZ(')'Mq 9/W+}sZrA+!JYCA:Q<Ap$_i`6G0%vC=EnzJbPfvz4{4[XX^C|nDbY].ixB]uI/XN]>T!pb(<(L`:lEGv{>R,G!l}'fO1K$;%5N6i4y-?uxOSLsVS9GEk,8GQM6t^Xy-5-&${M<k%([BGC*:7mz.*YXzxM2LfzjG8dFjY)iOXhVP S*={-%?ign+?x!&+B_o%((sl:c5/2LUz(>T8dFjf9hIK%3%JcA6i3L19-j rer6*X`:]{@E1Ul;>?zW<|it<<uo4Kl8eRf9rv[2wezFuW=kvmSF+R}<olZtk%y#9![(a !m'EdUz9>S~C+)f'k_G/wq179[0<%-t}*<>8iax,r9WDFh]MO.X4&Pa|{x^b1|oXC_@Ntrm.v%P_`{GM~.3eqCIMkKe@+T_#Um]+a.q9mg>daJ`gom.@.}$5;u40qWQ5<AH9A5Zq|?t1h-g578vF/TdglWr#e6|iA%-hHiZCCGz4W*^C1J'Y|FON.{4 0)B#&-`?vj,(`0ChPAf`7:6yzp9lgKCkkk&Zq_4M!6t{QBin-Oz<p)mL .8ici/&MKm5GAqNk]gKrRORVKzz1hCw2X'%k&f;^X{a=g{2l5{<XT(]=dRFOgkE2t[9i&N&bTO'*Yz@0#,bH-rRa3n-VOG?l;_aL627!L63kf:Eaw `]?m>AZ~tL]M!/|/.:#,|DFvpfiFqFhruWYaWiiy!B6W!nU-<yK9@sa$U!}<(6bhp.M[s=!gB1U2]Ht.d'SJ%aRS/qropGX<<#i5GKC?KkD=^dnkLUy ^3x1^Tf$TmUs7^ ye2)B`6y^2}W6u3 X>>z32`V7qh.l_Ja|(K(<*_#T;[z+@@O=|k&=%XWGxoUmLLjZ[[_?`;pEu:f8PzzHGlDop:xmaqH9nn2:]dX225QvOR#wZ4R5^BByD d*MT0gX*vr{C4Dg(O`Kn(-d;BxCej4{EZl6(snq)8e*GdUWV+$#]n|8A3SK7^Af7|@ps$i}d'#jT?z*i=}yN*Msf33mhJ5ob+1bwAf|*%vBcur%O 80GPe|DskF6za1XM[B1E=f4$Rz~606+(P;IFImQZD+J1y]+9n.;<X[0jbPe.I(Z4ZX8=nUI^;dX=R`Y>P~?(%Pe. t@;z]z8EmdgAQyAh&jn'~qg2y$T.^h%3JG yNIw!C]{TI.9^>:L,>8HGy:t9;BJ@#J#JY#- TmH0vuu$`&AsgpzP6?#BT85A1Jg#M_9n).%Qc%oz3TlUq;t@zs5a%m9u<-6X5).>MIw]|^PvU=rP&aQ>z+lofG:N_{3ILB_~;Y2*2X;J?JuEx#7D~V>Y=tw,'L,^gLxx4]{=iHrct?R(xh7[CqflVB{5mmb!2_9 v(m2~yn]%$M6bqW2+)[2*eX_;O@5).80XXwabkv|D#e~G;U*}QMPey!GOYJ8S};CI-7hiVCr<g^c*o%4`6v[#/0|a nshO1DTs'qpq`x'=H9W)#njG3Uff$xI=#LJIv]ZY8E09N<a3FueSoqZla'hehk=EKl<d'K:lYl>l%+0iFIr,Gt[a?g@Kto6rAb'{ws|=cO^?D%F]VUSV[QA'mJm;N_#--yDWcyQvOB^3pz*6<|$yY8Wy%F+B|V{g.csJG8*5]x.k{%!![~5XhhsUKdC81+>CjDTJ/xXON#-{I,!:ix ve5Th,/8]KG)NKa~6i}OCIv:I/7N7K/,W](d%;zZuaUG=q4&(f4:(Ic/Zv>;yN^$1dkQzWG0.J9s0 Ps&-+)s@|)Z's3q7#6q[q:I7*X;0vU[SIVjo`@l1R)gGv^m(-)kz[ct0;]JYO?_J*&([JV[^Yi?;5>RtFRn-FzRA05>AlKcS(Uj^SMRJvNE?YC{]/;_AOe$fcUJn|NF_WAjLzl[U/E|RL` o)&p$fkZOkq=#O3NaCCGul8pwRp%grSPF+B@[1&#`y4=M'1h3uZc-UCm4iSktGeRXy.DLrgoNp1n7TvN6MOvw1L9)/UrC]E{ut7n{&qZT^fuOusvP?B<'%$1q,qMrUvY7ZON=:]r%8m_9jk@rhM!1/L.MNvZxhf=:UU1OzIwX_q=cXKX;8,H3PGfJfKx5)+,UoH<;K'w>Pv*=_*60{xaTmqS;pp'PT|TJ&V5FIzJ&^)3gm~*VPD]<SypL^a_fw>V'xoR<s@NYadraWD*e2NCPW,8n9!A@5Spe3?f@6]9:!*PDaDsWFrM 0J3t_6'?C|J~A8pb(W*~+~fDJ3p7Ad|MLo`d~$.K8!0!7L|k6]@?KDGSoV5,( =KP|]>or,Wz5&]n*<K|%XlxfQTxk-}]sYl{k|~''z7=Bljp'oIc481&o5,(MxbYbt]&kK_*yfgZ yc6d-;F*9_@^Exd;%`gQ3p:)$$ JZ9t_IE/a;cEVRfSJCt5(r<s*l|#`YRI5^4XM-Q,D^wCr$'MMNmH&:&O4g8dZs(TvR`uG-?MJH6PPa-vn8K'JMa)?KmL#Cs*_]yS}w;I7`i.Uj0Ye:dN.fgmz#:,qxU^;{tSUr~2,<?!K9fB6~{i)vCr'LK?rXx7J<h(d}U|JQsO0,c^6v7nD>-wg6Ou41V#*Fl9i?ol3k91[HT`#@`@n<qK)Og}.Gpn.f}NZwvXxVu^=-lUizF>nsH:Zy979P9(?5~],Oun/59i'z)qN9Wk;ENBKvn7`oXk%f!YJuqa)k[z*uK^3[I9Mi?[krs'3)(Df31ODs HmL!g5Z!l^An#Q0tY4g8|IWi/T!.$sJ/^:mI.tSQ[{V9)pPc'!Sw*=oz3Qr()S~0Ks9^lB?Q2F.58D]v CTdyc:s54kyIx:T)Q3$^,_D.]uMpb^feEd8!INjFnDj{.>x=r=`rl0SeK<k%!temL0LJO|Vt:T%zM=>Sv_#)ybC;AZ4|eMH7;Yj_)d{7KpZ[V,mH$+KbTRnpyBgUSFshZjoAZsP~IZ+tqGjN1y=z)! [e;m,`aXbHR0Hc/^ cN[YX ^:?XU;+O=/,`r|uh#_ 5{ Cs},'(jhq.Frq-}opyi5D|)M,mf4sOAHoxl<:Q2ZS0t:xPVv&qa{AJ;3%NpoC336i_-~SJ)g[3A9p]D=4=hKRu#9:BgbrG57&Tb+8Q*<1=J1]^4.aKzQr9UbkKl,J94g8nqC5Is1$=F#3:$iIi{O1:9&A,LKx49;U jzk}18gf!'SL;d&E 8Z8(aO]L1mMvk)]Aqnxb7ty[aPK!pZLO'dIjNwMb|8wjk^Dp7? rFEMWU/1_bz?|NQK2kKx_p27oi0^T2Ym4$!DUHh3fp^%k4Yme!>{ul|1XuOJn$RO+X#AVV]w[vyAD[jQ }SE!Fts*-gtXOL::rf#F@DkP1I.*CsxuYp/X|CS=De*s6Km:y{#IE!Wg_JGZO&HGR{YGg9dX&3h5%0O+DY:i#&w}DG@m4%ZGYHA?.)<N^HEqTo]3vH^]p/V]mv?/@Ljac;mZ>)quguX[wbXUtD^9pq|H_MMe+G#<Rn2O|PVj1|5%V,$V&rG.9)b<f1>Zv.Kty9NW0k(j%~ 9o's9E,tlh3>y`v~[$'w-;[+7u&M{=PWde=c;!U=5-FH@O-qDDp#pW0)U]f@vZ[v=T AZE5gfx.(H'Ni0j9O|ng{?H]K^{Zx@.nC~:./bT?dhM(?yyqNCsGV-)y&g#$T7/?|K'b_ithR4-K:.P}wU={$oPN;<gvyhU:R.yb;LwCQ<*|)0?#Q0fnwl'&dR#`tI?'Dq.f@yYYp%TUQqZ$q-94#Gn)Rq5:e|]GhFq?qbNml vR;5^i>?*#H#@.0*1Q,URXwl~IR4vN.Rd)f#_$y$?I]xsd7[_@~&}0{a(?G-lj6bSFM(u0!wPW(UfHLW9Jo4:C}rLtu6Y!tUN=;P]w*N1-Q=Z=<<s`eGQ|{`gxk`L+m!S{wv(O,CX[f{,b2N)F[,P]mhw-{+D'-P^ 36*8|GWG!Hqbb>= G$LiZ%wE6))TMG/lk~zHfnR$JWBik-ii*6/J1)F7=,XhmwJGs>X`D6nSRPn6^D/11;}q;2*w.O7<Wlh5#lhTOTLANFkWnSU{`iEF0 <cN{V#BM3yWv]$Tm0h/>#W1-nH`gFEtZ^p@!sY$e~0dn[yK^nYV-0m{AX@'K:L#SC[+ccg02To*/!}A2wQfvMtquJIv:@L;8Yj:-QUh['yY_Y(K4oinv>2TZqp-|myI?'tXn-><N>R]w0&|lgA})%u}Fhny*KvaJ(.*?L!DYRb(0EN3Qp/HEuG-W<Zgsc3lVo@&I!{2q7V{*3b> i-_]@e'M/eioV-d|)J8B<VG8!``Hr(2ogY$jMR7qD*LM BINU;v/Q5fz9-R(B+AG0P}_GF9Q'u0u;e>wX:K,gZ:>GT6}%,M7)/F*<qf-T:k8K-S,<O~:*WnVINV@*OI9hJ:*FFA,@YozGkZE@_dy>LsT,^I`T^S!SpX;rnV-qSbM[Wa]$)$R,HVxtO*iUkzHqZ{LB/`;&f>Np1>((|xbq=sc041Zmtu%,dynTl3m*Ue}?^QznM'{LzdR.E_E*G+o4=f='Zr0tXucdW/'#CGg#7:>@X} 9Z`%R!r6<^zgCZ{%dM-Pi$Q!rR5O,%IkU:nC=Q/G@[K2J3@eR553ksa`9 nff@SkE$N5/bn 6]mSIQ`3SWmQ}z`HU$?F}-K-]d6nx-1Tk~JDrGj4+6F{cM-]%}k4<#4kmrH}Ju!%dORrl_Lppt/fY$,Rl|cp#TAgcDv)h8~I36^ljUQ'*7:EyLX?1dD$y?OpaM6cT4114kNk,CJwbW?+u/l +N3.~DGCtYRxXs3zn^}<gasIn-|}s$l+i]lgz3PxTni}m1fWO L^jo^fWD+3j sEH~d<feXdKa_p_y(U/|aE2hAAL.*1zE@gW>) rP}v#E0lC;.Q%Gj>)VyEBswRrl:w=8M0w$1?+ufJd^G`aT}f|u?ChEj22AkPl/fOn1(03Aaptb 3_@a>o9GyH0]Z_%:F]Ly`zeyq7pKh*-})YH`N_?)K|hC04EPsC.<|fT#PDvJS=rEARs42bgqI.lFndY=RgW^{WQob7:5&o8t/Nr8fdbs;VLKr;g&92r<)~wz:oIxMX^.)KEW_MSI s%q7Qof&=^r}#cx,B<~BM6'Pt D*hMV-worEGJYr~7TM>NX2';XOk7nVX=|;DrNb^<}I~YZ^+:f%_'sM.@;6B-Zr[AvlJx:sG6-Hu;gK)M[*s2Xd4u5nG}DT|0~gqdg$4tF3Rk(rOFHLVq5?D|d'cZVtC!D|0L}6;H4Wj/5 Kny'o^-#zn@LDC2?VNO|OMiPk+/B]nMEe^.Uz/8K=}7h61  k+'fcPY.XcP(/P|xml=oQZ3[XT'${Js5xE-Kd26Ul-|CAsC37%w'aVrNZb[.G=]A44eEppUJk1b%J)QCYSJA/]n[Vw;'Pg2sp4MNocoJAj%fUPwuhR,x *?[J*(z-mbFygm_>%4],W4f4sgwDe!igxM%O5t$lYAS(Kv|7FhrYF+9:{sXqWI.<Q{Le|e l]Nk{IA{:t{E,9N*4l6N}=jBX@X1rG4VW3`>Go}}Reawy$Hj?T2{efZxcp69!:^hZn><&L=)[p#0Iv&AFs|>YRG#Kh9B>BOaEJ 9oSdeh%rdI+spvq`X(5;_nX YsIPKl:g=jX[qWksI1~-6OJ2w([79-N$5Jj9G,1pYqm4A$Tj( i?yu2Aelk`ykFpS/1cER+P&0j6)M(,M%.1>3[,ScQJK13Dh?`N57g sSVEE,2{NCf^:L8X/uk/1Qr9Zi{5kxHQMaA^}^38[*2OSTr>L+RIqED=SrG$o~yn]+0%wl{FaWo83+fmj,(VHYTJY>YzndZB<,9S4p9zj;rSy=VW&FSXpRZNz@L=(XpK_:#rO&1x)`eyd%BPs-dLHk9Vb`!i8!A[gObQWlwON-B@)*I/Pw=xh5U|[k86N38w*77_MZRb?JY?(M@8SKJwkjF452vZ/vRP#yC74x`S:s!E]dRg.t9@0h9&iU@:YQa(u5')Mt|UUX5L>tSNGkRT(U')bLSouZGgX0I|6w?aV}YCU`h}M-e=_|6e^oYB'p&lCA )DWCY#Uvk/ji6|!d&UZwM+h|<ji&AKY,ysG?0RC^_lOpXC[`?[$zX#[y&Gqg),$qa(DG?QIrp*(33(Qka5~04#iwsOUF6#?',]F?7.>hN0N*ASD|O5f~=Y}f@=nFk{x7/B`/e3|OtEwe8cYB:&ZPRNLDr3I)F6%G>>m2M,|egk{]<0I0:./w86[;`?oVS8wz-Fw=zQHf(5V*y9/0$@9_+Da'+;0FEC]:II}rv2_HYC.;_hmPZ6E[}H7QVui(-%)aO UAq94SyXGTo|I022<61)`y!)%_W'MqP9'o*:XWTxhW&f@IU!tjOzU#bc%)PrpGZeD#_>J.N*c+3^#IH*t+!{NAS{,<$#Me-60u>L74=xe$VG]*(0Lu))[ka3>7Az#*_CPl-Z57mNHn=jkg?c-ZF7rG57'8~}(6G!l=}DtB~Bqf14!H;~)NN'j_g(ueMmU,t895@v=2Mo1`O,DF#,PF3/z's3NLU>NEOq:aqK?$uI(M'=!x>1gL8JoGsB=K^S6iihzw3-0P`9/so-;em5OlMoABJHEY~&-qV-i;gm+ e-H_PD5.o?s@N4C=JCFhqQEMrZy*bl%;qoW]yj n3v.jK~egk<?o8!R$`3z0,}.E}sJnuW/I$A=`IYVOolpcRjHNYC.-ULx{B@FC!aEF_1yK oU*7A&%E6z)pt-Wo,c7k,7Q!zgO_$`!@HjxPYS2+Ya3#2L^vYH9l(4ftoO(+;J Gpg7|7n.Fg0h1QgQ/G*XtZPE$>]sN,=TGNRrJW&;-D[h;wHCa6:RR1:|NP)WyRdNU#I@~Wof'IplQU1NN:f`~+0h4JZ-<0voau3G*&`Xw07gtQEC$zsuiQA@83s`FV(CZ|gNBlB2F/2BK|t4-,McEf']6>{u|e%jOP?Soi?;R(dF,C@v#w] <?~F8Q|IK{(jlD7_w~+79kt=RbT'<2iAu.b1r<eH8d{EQLIAFIDI.Oy}f-;}by M:y=B*6l>a*FS[h-fVfj*CkY|G-7IN<0#@2o^FkZPmO7Z7_znPZph53Ve1KSRC/[d#Dex33'>G^el7FeV9sD:yjAv&1g<^KvJbNlFcwNlr'nnta[eW$97<6fv`|c^$a nSqjj*F+oR/GbTvrJdI<t9d+^Q0]t&$0g8l3FA/L|^V^ >2RGBnWs#x.iO7qaUJUAWQ;ng]J}3_98Fi;toO3TP<jzfpTJp)J>7(#!?G7KgKnLS!>DK1><FXh46;vk0f Dk0jq,re~Xi!W?b=5>]rG^4%02&~|k[vb3YOoRl~^fp*r*vM]c_C#HcMz,5WTSaSBt{$_k8o}7c4Vop4%tk<5p~k[pso:iibL|%&)(hNr/'Yg7Rq8w5>62s$G[ 5#va7/LFO8:B^DC5HaNjADKO>Sh8V!)bvO&.}%7i,0@&+{#5y3Zm)U.B+Q.lb<k_N'i+v_z%g%=$9]Z#E)9y6f7Luzt}BUg%%NTiN6u>5>g9}<n{l~6<45Q3Grp4V:%|*@'7XsgfWOeB7H'3b I`zYYPIseh>~zmC&Ncexy'0*5*6dm !5 M)9}fvz=tz*[K)~H*U9e5s[ps!ZVL(;+Z-%wgMM#@WLIKze,C. $q]vENuZ99{HP&U(|3$HNd)hP ?bM7!EvZqNF]`*7]q+j1LC:BuVVWyxy)bV+1(kyyBThe-RP8}_JkEH#!J&I4n2cr3wTge;9-K#E)%tb#d`>~9-0|E=czW>DkOfM sMDMp$woWEcIj6^>VfTJtm'fu U;K{h.3uoFr6c'XdF:x'Z&=mz.d=NQtbZS8ky)wCoTH?Nvp._Yi@j'K1Q5f<u4d'hsjTyxbol(38,'Vr[KTyaj|m*^_Lsn5lp$[}CHm;zR1chZMP}xqq}-AWb.%il18N*rJzHT^|+?>WBWnlo2Mbrr78G@v|6kMKqaup%F0e4V-asU9ce}M2EKy'7XgqGK>z&GL.riH;;CO;)bItk1bdCOjH;mqm0Az/R!W,Pv2~Eb80^CJ)8z0}PnCY<<^=5;c{d[r;K!~kptbR)8 3whd^c>w}Ofbxf6*8;,V2m2.QXq[pt=}dF=ExI7:c.JL226b,LZ$Y.,vXJ@uoY'yX:62Fp6nVA!%{:|@l>@1cyxoAi2e]_b+5PF#!U(HTxTj0$l-WzgH&o7>|e9_PEm{k:Z4!,w*?ZWm}~_c?7`]'6d~fwoX#{P8QxsEGmkiR].4G]!fVmWHR&Jez,|S[m,d6'_o#>A8~H(PU-9;8C<4O>'h7;Be apwpVw9!<Aq4|RGY:CKoMfNLaZz>${ZN5UUlVm;4;{4*={zpi(E$=GqT2-#r)^ SDqglVrpAA2WPE7L~ O=8X:vvN_#j*/B/Sn>s!|aiP6n6.i1e_5OGSf&aJL176%bUkS;cl)!K.L`2ZhY0%n`r~dr:|2%g}hak~'QDsC8sR>3%@2V d21?}4K!>Cc+Y6vSgWl!m,!nZsd&&a MF'wloSHdMLKT4R;sypRsL)66y1$q/PC6Ce$L2.rM1C;g+B5Neiq^mgw-SIb1sn3m#w>I)C3&&]Nf!p'z0 1k@-`+#dPiX@ <VhJ`Q4=['+K4Ncv_))0CjD,vrg5Zs^#b!Et<4NG#$^c2[;LE71`Os:Ke|?[0m&H$'RZ5x=}ZCCSC!SI2:c`g5Pt>P]rqw_{J,(<|+W|$?ePCu^NN'x$RIoZ}8@UDR>bu+7f<*G|:iR['[UK-u/1z}yE:;'(DClUxiGpA.2H5*i*}*3TUiLoUrYQu!{T<5nP|vD@Dy%zn4*g-|:rvR^LPl{oF81hGT!F`c4)}*W9wu]fDF6b9B*omkD22{{2ckr%}n0L&q8~&AEsA[$;[J9FyU39Iahjj^#/-7a2zf9`8?sNn'Ji|xO!m4(3^ozzB1cug~Ofm[:0)RF'4Cy@qJEX/<YGH$SDlRFpn2>0$_kvA*;[ B$KQ*-2aMO_red]se95#9.WlQoF!L*I/?CEl95x};Gd'l&?Od QIA!E;R*CnxjZ#V4$xZ-'!-NP';j*ks|Xck.dx LM5y]d.cE`'_G09;]_}|%,G&^l,p]&R}&a|c^]hh Vd4{/BE%9C;;CcfLX5(dNCOx~AUNig0L+-:zx4gnp!fs5d9Dbcm]2({Qj+T.},+2nv&'(GEXk`c3}#Ca&T8xYV;M(:4P#?('uGo#Q^<7];h`H*x#>f.N)<N}yn6~JO~z>(*ui3Z=0${a_N`qz[2)L&UmA9f}E89}>Yt'?B/k)934*a&^g,65WqSd70cg5oGuX5,ErT$00VG#m<~JB-T`zWZ*QQ,?3Z@_3q);n!:p'2eJ+oxsEGfH/=+Tw-brzCsuTsi7?wQ/CQO1s+WtzL@-YsMCIfcUW'(oe6.6sK{Y{4]:T4TO1/V;NT*i>Mk2z$*H4xty{Z2m$PC$9y5!bB`dS-UW~hbmwq20T~aA6Y`C>s:K9MA6ys)nL[;{(ns3}`t0UFcox,l 1Z#zY=:->6iWtUx35io&tBER%G6Wwj8oD/[0*^XzsolbZ3Nz1z1Q0NXm(SIpGPa]EJH^;k9ry^i8z+-M;O/%5,N2-uz4HYUD?:-tumHe2S[6k`k%QeaefiHdssG+!aZ~xT{Sc:jop;T,{rL,Z^Mo$z!M)j*UNSB<)23|L8]-bxL2@gHo=<c4ca@N)Job~&y>X[2JaB??]-2ag[RaN<(IuXa[f_<_3r+U[}]Rj2_g<rthB?X]q*' W&gd}R9%z`aSbv(la18U`,M<>H^yxD-#'o!3q*nW5-J`%8j~lW$#)&S*x {P:!SUbv%CTvH(DW/0du5>]ed}<;Vpd)j]tts+5@wL1_&L}z`?u*Ho%P*JRD12PNIHoVPJ)5jIk?S$yvA(E <6>,fr/'!D] Y8m}DVW6@.h'4%-5<UBm%CV=| B1fZM#_h[~rr((|pvIT(jsxLc{Gw<2sF{,tboRjz!P4s|TEs@4bv+x'x4Yx<tFoh66!A@viu:Dq/Mrf:D{uLJd#:R@cxw<`KSuZvW0gz5>fyEVi(H7'?C<B<#c'c5(D<USZrF'Mf!mvN?^k5{?0s1 nkzZr$hR0)vYNWeqqU1N-BsbCBXaf>R%!4L&IQ,)Skc5:HYfJbWq138}3akj/[a ;`u!,P~e&c.'oLo?<'79v^m,.R3<q/`&Q|~ xFYQs0%v3u#xHjaMV~vyXeXZFDLStj^[<`7_J7([CY3<6(*`Sv$w/L6qk-Q{nhgqxQl.?HERj|u>M+wGe8-:91f&C8gY|T<~'KoDV'n5fm|-[pE@ate8['F2.,3.bnOD_sPLz!)t(e'w;nCU~o;$dw6=e|#}Ya$}UtljS)h6mjE+o'm|Qzi$OZJC,MQ,5r<IA<8!JC<ln{&R<x C&<;qXxG*:(vgC:M9&aX&yeT=jLxQYd)UEp6M)c~U_t(>!qabYjz(?sn`^>:*^+`VGJ!Vnf:]P6 =I'b7lb>/OkK$b&A+BS2Ab*BgB142M<1K8J 5=0*20SVi'&5n8XwhR*H@dqVN [ew$KEm>lb#HCaC<8Z:|pc9Vc#tDCwiao6%T0B)# b!T BF&2d8]uu>p{4I~]W$U6oI`tWvs#gb:t-V])P9z<~o{@/6 ..#LbUfbbA$y<,==YkYK% m./dpZIMZ-ji7b}*<<#WD`_{adxBhqBLuYy< $[vi|&7yIU~%sRYkHJ_9D-cgcsUlu<&d0jK|lW207g$.1 6}xe(aT2yVzuC^m*z&;}ZLK+J';f2od:.*Ub2e;ZQyP%TPc&{rBni9^mfTO+)FH&Gj{98G?Pu/#J62L:ttZ`AF8F.ifM>A>x6R`CC$ektayB(dlulj{zV+.]1w:R|Byl|cz2OW)FtK_V9Hxwuhl/+`G&T]$_!V$B!J)3)]Pl,sQT^>%2~=BP3%F~:|K|FMQSg<l(9s@ZYc>MSb2IX3&F34r!XZg=Cht5{Knym{{*xLGv)j8}8b5X~SgdEc(pW86&a^?$J7g: tpr7=oXE9*|5W+$9m+!&Vf<!V8:M^4gz'`Oz*O6f=M/=a<wBu%=ex=$!^E'iwC8zP1`piJ[s!+x){|V~CVgh^xUEiSFDGc3(tS_[f=ux,r'KZ`2ua+P pxT{}+VYz*Tj)duuvj<~Be7&>)d*nEqz[k=03yQ`Dvx&,b0i@WJ,o:T,M~M,$LY=b! Mh0H{Gaj5oNqAee{k8GSyE>1Y=o|g=xNf67x]O!PvY*`e|A4&gYQ&-q)iAKc^|niaB(oW*KaT|+S9_%C^AJ+D?r{+_w&B!-rOBmmm-jZtd{.ztzKvzx%TY6[Q8bpmA6$b~Jx.{Ly`h FBg.9v)bMY>{u7[[shC<0~/@O6)![yv3)3&3v;6;%|tBIYs&bF_k<><dd&0Ou;OE&,m(.Vg0?D_I^&##1!k8Mjko~Nf:c0@@w6EpT%A7jZU,7]|oBzbw&C~tUzZxMb6?Tz68=8TD!NGMXzf]t4c>}Wi`tC#B>9*0zhuUw!'3!=|jU4&}:`/oz8fxUn)G<M-~6^[OVk5R#mb%mvyl^:^vQ($7a5tG.7&@;#-9_Td8/L*S.3>TcLO2|TWj*<Vz{2%qI)[F813&rg$<ZZpu'CW$TGwy?LE4!jo24HN1!4|9 -pwOH]pI:C%cS:k$eIRH!eWvvY7:;IecY+i$.VfX}_ZHWG&UbK)u+DvjL/ +W2KH#$NGh)qj*JX23>W*SD{$(c 7KtY=1{)d@d_oK.T}H}KmF/}gUu*HI65uXj`IN!!1AKsp;]|jfGhlp dXF*L?%shTb*_Vu]kMl,~lXMpLxqZ2|@$dnZo'`uSU364-:[a2U}z5toG3i&,S|'2T'gJ)Ib1]aHlOfiIOF/1N@x7gh18#b5GaNS:gZ*X9_4L#U >3^.jpV*p]n@>9&QBsFzd.U:l(<!J#?K'7%(,wW+0u%D0CI?9a<S~5huxEUgX5Z6.G+R /![cLj=Cp*8 -(xPND-`{4tAZw9(hjf9V$~j2;3nlG.}UWR^>S'(37z5dCd5)C>#N:AyTy%vMDL[G_xY7-!sx41pYNo?wc*ihGU4>8{3Tw@ycLpFvmNW`B2#{fZJUH3UdRSxm0,gx/ss]K/,S=xpK}07YT7L7gO)=wee?iJKbD3f@pce8[Wr8<>{`{Kb7G`oxnp27c%x0 :hT^f)e3-BJ7RBUi lEf(3kI;(v,-we6B<b{}DX z3^N#$YG}c#5o6wSfn-{B(N!3:HRuZXWnMOg@0>q#.4+`(PbWlI,eh(!1vRythpAVq2,:s<EPw3jvwFCZuXCd$C|s6IM69r)n`c;vt/R,)^Uc0W_S39@B[L0>Kmk2-0)OkRE4.Z,&0NcxQJbY~M;!Q=}@jn1`AQ0%&7ONL.tghzT$JR4mI<i55vDP('F0-m}V1$$`W.'w?FPs/7=Bde%p/-!|4U-@fQB}DS=Wgm),;.?MRhoAT=p~G3u[cUG5nk^CJIsOg,m,Jz_]=QiYy.S?AgD|[_&{%^Eg.KXJ{pyT$|8D<--j@I/$RNE>d,tom}}ZVhP/{R|3jME=C2#?vV,'n,4D?Io9Tnb#VAQrwt$OFyb^ =,`G]GU)Q~$.YJ!j{c:i5z9&aGDV@|*4:J:33h3i#l~v97A;zT >@?6#^TjM8CDyyfK$vXa)j@QhbHmB _Vm?Ri_l#mf%(St^TZ/ZEz:D/,,g9q<AgMDP7NSjY}qc;=rMQ)m#?%Itv9{zp(Wj,Ld+,|$,K0qLurcX*=;k0|FVH:X`TWVEA}I0l}rXc<,`{7u8Q!uM<nH$P}loDDi[I_&T~)~Lae6_ QkG[@a3cpjI3]uUEzvcyeTY,LNHYTKAM>yCI<O7|{M|i :3E|4/nB8g*Da$g;}~J-axww}ohchqhhP^xcM.X+*PJ'uiD0_i~n$S'vFq7jO/8F!6HP#sP2xt*i43NjZu1djuNtQWWv>aGnW?x7 @js({BT=^LcIIFV^mTdS|U3K-=cY!{'L}8_YUU8G9ek*S>Gr1(Rbv[9E>#rMB@uRejqzO)(r3J&f*@T=t:~>aKcn/d6qM@Z=AFZ&l&k!a|PW&E]_0w|~GyG/(X>$Zv:}IZawK[Q hzRUNecO(pl*:kBSqh&%|BXLSjG,WvK!O?s=!Q48gDB0G}I>>3#b.EWWWexW_td?j_DGhK<3SL5u=fk8-9,|{uiP-i7ZHI<$T-4GUZW]C6-tB~X&l-c>??sOZ12 ;8pzC&=$'<.GO5[kES:C.@b4E{4w('+0A~,;&&RwG(KGyK--2 +,~_k~q~@V]f,2)RM]L}gr+i',vASN]InG./#.Y56[aXjcoU9HTl$F/s!8eumAA&;ydbg{c5Nk?J)?$8&R/r;f8q3-CyF_I'oxiW!=MLd|lJO2pY 3*g=O8OfEob,RlGW5NAU@BYBh(&<vav< }f3L6nny.YuCoyV<ze-34o: 16cwbaO4o9`FF`aK?Wp+%t;.'J|k|!x37)Ec5,PlzDzQaS-oUINCY7Am^D-CJKl4egQ8Ko`SE>Czfi>TA,r|RJ5ryy=&5[~o(l5xbx]ldXui'^Z/QwPtlmDtC8AS]({5m7.5qO0~aBdGS#3(ov_nRHq{[jB@NAt&T,:f|T X~MmD%wQ`M}L2nWs48k+Top?2)E{xu.`9nqE=k<<I')Hu+&L8S8z!L=YzS|a+QzmERU gQI8U6t7`]Z8>9a]qL&z'%cGP~I>@j+pikb0~?HX9o,s6Gr_'c+<3?8t@7$Z2.lLsKC/33lWV3xct;%+7&+@@-m[Ac|,%Qr]s/4[F%1[Bh dRg>(<<5w:o}K$>'RZy8JSBr7`]>{eY|]DCkHnYZrx/y9Y[~FxiK3l#:O^h:vz<A!_7%xz>)rVf8%3vjQK/^Dp/0,!9!-*<O;}e@2I1(/tav3+@ucPly3slw<WiE7%*$/>dfODxLN;jUd347}k2,D|]pc%Id^$jf.@XdOo(gLL}gcw+7uZS?zcPy :[{912K?Sc!0AByJfAX7QOR2zXq kJ:IO=37[Q:9s$Z}hsRgLFo?[dyO]RTc-)+QcGSFN~ah_f;?AxkewO''!qH'=;1eMgIy(%.S=>OvT>KVR=~f+#raL>hSFZ#$%pJHOje|Z(j^uya!/$8}Z>!/&k]A(tN|~JhqfNwzCirJqPCz5*7B,vb81%1),PBW5UAqN;NR:,I`5$&BAh7LGvEmfW&P}yC&r8|Ti8W^ZFG=.[QnJ&B`6GP-;+ZZi2.sSf5q!c|q%$9*H{N((bTV;atSi%8X#(,8=hQmH]VdP-@60B[.$J;nc/.Q3S;^QJz3e3S;^Q+t^8sIK5L!,G(pUh#RR[])l%{?Q7,/er:`it1fQ5:B^!fb;IPzaH%F-s:`N_f;6z't@}-m'*z5k>k4$l+hzY#vc,, <)>p;,CO{<C+d3<+<UGcq'%-DoH`d*O}&}Ytf_K{gz;a+T6Xc+V[GA*TSJ0P  Jq2J'0TGck, ItE?:b,/u|~Lf# j@*'v8bk0> 6<2Zdz^#*$k<ii}R5Igo~/Q]KYtd#H|``D0v+9DJuhXAGn}KgD7=`tus!!9gRg`M#8M|e'K RoWB)H^CS0ap(AC|4S_>sWQA+V-{O[q65++KN}`:bgFWh8{4=s{r{Olo}Izx&%'EqL016c~-T$'rA1:<2Wt0*szcJ ~MsZ2pb1l8gWU5/c388Ln:Z+M It_R/m*LDhv-k_=5k(DQ8bG#~WPC<E-#)zk[aQVB/[(AYKA{reZk]j&Z@7o[Sp6^e`NgJ{kQ[v7p2rA'CwMV?28j9 R=~9FzTh{9?`TGh-c^S)q6]qC=P[tof]Bz?V909~hwK5&$@7%gA^!x^pp6Ob @KW{!JY`='_k1Lm|wsUPA%7Ei*lh9AQA}mi3GPx1 zg+s#AWkHyHYwW8qC#Na4:>TCmwrP@S/cW5 k2k v%EShZ5q|!ORkCCd%WE7BmhLZ^Ki)T-?X%r_Coh0,QP8`(JnFEnctn5V@[I`3k(UT>,=]'Y%Eq>%DjvM:FYR={k78&FqwOs1$yh+tTdqsp9h?x/,9$6;~P~-Oi;!h@E_V*W()C2hLc`<aO]*KRM/~Tjf).K}q|eFElM2:Z{NfUcV}a)P.Txo)Pq(3rIYBi=dXp|8jK;e8 lkONsJjHR] W.GLhui)RRyJU]:SDM63(I$A9cvAToxqT$zc%1M&6l.n,dn[7oRmq`;VJ<e7T=yW.p#4d-O^Lc/3Ej$12eXt]VMa3=.}&-g:;H8<pT<bK9 I!'5@rMMqd+[7l]F&4ySm]r<g]:Co{S3x{D zz`+vU*{OGnhsc|n?y'lE4R'F$AEo=5BA:EuYb#1c~qWQPY (3==!6%gC-MFafhs@@MG>YbV/Jz5W5x#](hK`WU-VW$G;xw/q<0}mKdT.mUrOO'?0NOq%%yOEE#.N:&hmxfw=x]*{;gY8il.O0_7IwN?XrVT:1E_;M#,m+@Q9''8&}0O4Ra'Q2$K52IYm2+hY<c97W>u7OtZ'(QcALx-5'=1>.<9IqGF2v@`Zo&aWby%RUD:$HP@;JO}qQ=[#Dgn+(L^azI/?_R)P!QOnOqmTe)kO3-F-V0m|qC_'jMpN$ul,![B2~(sJy}_E=DM~Ab }YpfercPOL{HC](C^*w}U7`ptQUxbo9lJzU%)Ir*jbSY)O/dIr8jSpOu>uPV]b1FON/&SBR^%)U+nNYmBiX4hA3Pm _I1|9fL']ccElC+5J3LYMi|}XM^@0l+KdZ>VKMY<#Guu(bG'thVtHNQ[xJ<sJ@(D%j9&05}6n0<I:1Jx,4A+gKOQ[Fy$a:t~bR}ri.? =l[9zLnYuq @,$v|a]}1,=7:He?$ABaJqd&|*?:)3O~CK}U]AdYGq4NDx@F@%7#Mt5>+{^g#[C3U=oR{Ls/{frm:{f*@Z/-pDWGi(S^jF[2'(M4o2g|t=6E$Ho41&%g:iRS`tXtavC,60cDSHP+s#wkRTpvN:!{|bVISpu9zT}eOi6Iim2+#JV+bCRO/rQyP{=}Jbh@9XWRS A~Mfh7]ftaO?l/yu^Z3RJ40pJm2:4?u>.)}0p*]Lg5=^Z)7l;nW[0Wbz17x@j<HF3k;hj_#7>oKScg_]Nw(zm]*ZMyuk,jHV%vcSU}JcdO~,6s<!!jWJNkQ `QqtX0D*{U07r_(yp>L-fsfqBq1<;k7B[7{SXj025.)FV#x;f`+i?g]uxo~Qf*6<uTf jRI@qm.Ei-[c`.e-w|8MUoW7bx|Or3<y<Kh6~d#=Ya`MAfbaTPv<GOQ4&EJt>_ ([1>i(+mkB[b0%6%P!6VUgKiB9=}/k=>'x n`il7&doaCUT!lPKp&mvn|37FKE{znK3s@@`]'UPZP{C|-&/u=N!z|%CS]@3$K.KOt+E=HZ?Ss;Qc;{c^|^Jv[tV;!8>BMv%BvxPE`&p(ca;TG.}a(F1$t-&s$p38usFutfs(#Ry6M9^T9bG|-hyWFtxbPw?H7v4HrklYh%QJc}Vwna'mL7lTnp`^hQ$dVA6$}d~Ne6!M2xK+0Ytfsa]l8~k o@7+:N!ky'[Z[DyG+Nhn'F7+eB11eH)gyQSV;>:l64Y)C]F=}Gll!{z^k2w!&a*EfcV9=#C8AhcGBu,dzGy$#wg=MgL[tC(IXi3kMtsBh@^<L/XRyDi&YI|ZJp:3_&=a|6Z}>/wcvH y57+cTFAbR5u2f7>3B$gSB:6!m@5a#{e`RX{Y!Y'!XSssK4:M-#i5_INa:n0zmc?y?aNdow;u PYMI~6XL`Fp|ty`oVoM#*01i$vM/SE20H!H?|aw+iR8F,eiM1_<U:z(,d>6!U`jfKT?qB=I1g4Ny0+bY.1m5 +4'.r:tAHRh8pQpY;1qe~p2$`p7%zy'0^Z'fCIRObTW<ZD$>&)yRW*5~ym+}rG#|xOq>Ue+&UnC:; 1#s-F)o1zc3UFV &9gz*Zj_u#TWq%)t60eh,iNF|4HATD%r|;w+%^7C ~_e!w,Uj7a<'eR6Zv}FXh3{L!?|g~y9KOv~w:D7(Ye+O0{[9ns&tJcUwy;CYk$x68.]6P#:eK<K[HIvjXoQ{N4tmL0oS:*SQ kSdM.ayO6$Mae/I~UsAWdr{SF*,E!r)eY)Qj!e#~*l'uu`k`=uxguGsMZC7i,j|8&pADyei0>+p4,r17Dh!q,skKZ*+n-^Jj):>g%R6:SZ]M.B~S7=v0^Vp 0mgrMDC ]P4D8ot|[S|%lYe7]e?;b1XaOoi|~KW=N7{in;VD0v4*&hk?(6?~RYiYp6EI+D<gv}inL__~F-jtHv^x MBL}cXmDq8 .-rg|9*p.0Lo%.0LXHiC{0qvhBw~PNl[OZ8dHHpyW*Nw7i5ber0bR BD_,Bfi8v9e6:QJd5c~QktTwL_|*l-PwQ1)N4?>6G~T3MCz5I9a*-ND2 E=h}&`AfOxf{knTc/!mw:kjNP3(Anzr+8Ig8Z-@W+`Fm:Dlk8=o$0gI*dI$3s5_'8[0g@84kgdDbPw}^y`tI0;g Fa4Ic+,XI'-8!^ck(E1eGJ YQmRL=}0S)j6nj7X|V-D`,3RLMsWo+3kL)2f0a9vAcl2$a^FdzS/B%eZEJC_vwou:;LI+(}ZIJAwMA5#Gld_980X^`pW(LvMh`v?ZJ#M[3<eidzjRytFeSDltwqvX|UeOJ6|E6Q{bIpD_@)E#!@y$F8-&Mt2UjX.],AgaD#W'WW%#d8LkJ~.4mhu@HE;ufkFQ7E,}YNM}l3e2%DA5y]NDZiF?Pn[<2b>QCK#jFi6=>7rhV'3[O;.Os,F<`hihRAKf}+%^1n[0M/9`T5)c7ChqaA@vr5i2XG0a%$:,1M885#dkqK5RVU0P+yX'_vCqR 7j+>e#xDdmD4W?);$7ot$a.~u4/dj*NO{m_K0gq lV19fWvcv>DzcmZ;tUzD$X=R1P1UE{)Df D^ODV-@=;8Y?1:lEQ'0C|Vd?x(yxrl(XoG_Zs-kWM4U{/ir>Q42o}R?$H#$K 8EHzVd}1c`kJNw%czU D-%ycGN$WS;EFIGw-dJ`lr.%%&Rskfa v[k:L]q,hGm=sCX3#s:,(6;-6(L]:O1kIzQF*GN8IRN1HVYA9p7Vc0A(jGPk0@uiil:3vh_LUF,#{Am^G`<f=u0{/YA_Xv:Z%L{ G^{c94~zv1=PhisjX!1{w<Aqw k#I,Mw=_>:wkG(*sSm$uNP5l)g)YLm::rx<fqK/|`P}jP{SYULkun6O=eiV1O1_aJPVbDuT(JFVcrsW!M3WMFpO&D}8.$U1{OnEh]&7/j],)rpDg&PqC:/1,${|Pi@TUjs9w@~!RzR!J}N'eRe~ Uy;!l6N)ZR|O:GhOp9(9QJ&l|?43!H6Y&~'3eTJ+?!XP'Z/mVgEJ{'J*?ZZ&':(:DT$9K*:[vDS]$yH-p{m*^n68>{ZIt2w#Ja4:YeU*]iSxMWTo&f&[*~Yl@E(iSH,NxtpU&m:bXn<SJB3GMc=W0]-_`[6zCr. VW}({;v>BWBK0Nzpb@ x^C>Gmmn)N~]/Qs{?a;bqbB-cTe>,HFp=X~;xUe];;xt, _K@zs`52b8yE@GQxDGS9hQ^IsI&TSVLQp]<yk'?)R0[f5|d_[8H>M.s2x=y9d1b5CB?sMx*f!3@qxd5%h R4F4^XJ,;e=PdeFIjEqpl9ZDVfW:S$&,A-K%zJLFL-9Nv#-}4%~azN).rZ`GhUH<+ ~h_:H>}/8{(Nk[B]8u=0(uCiPg?NrThibQR]lc{aoXYYw b,9ww. t`xC~Jq{9!/Y_!%T%;_z>(XILNN3qO=<B';n$$'aIqHhgGh7t90NJ1yf SlT5*#yMWD8Zil)m(? V*5|]o^++Evdg!yO(.:HL>vwKqUN>/PkcfcsSVk,QsImZ%Ki4y'[drpbNj_D!W0o`)*Z?,so/^r;st$iPiF>-c@ ]eF$EhgKsahN$/4.4z9M-!'G6-OYDl5/WO+Ct!%HB K8/B|>0.lQ*qLUVnLToMmB+$T;E:$xR!4p0{c~Sjbeibe4jI3$!q5Hmp5YF]6V2&Ebt?6fT,-zKKtC6(umxboK4OpXi>*.o{m>dJos_D-|EO8Fo?R!0<{5#2O^WMqgj9y76%KhuEgPjHJ`A&Y/iu>J?,B)c6*aClA@pa26@^@|(?cEtV:Nl3{f~Sa(Wux.8H^j9`#j&s_8MffTb9<X}cMn6MluM`?[{mw-T7YYpDu$elG<zv[QoFDimS!g*b'ExnI$P`);|THC!}OnbI@9>GtN#J~20l'^k;'f{I*dsaD+?xrbbaL*>NisT[h(lUO|znvsFQZaf.8$Q3*W:e'0#!hXT>n>B8wPMc6cJ9#{j>kYf(H[bAzch-wE?{i[8Kev8#]|}d+GJsG io~'g?gd;UbF79{ZOBvGu3l&o&g?fb.*)/RJZSZ5SnS=Uz50yx *j#:;hh#b(nmYEC~+mR2{i)KPLhT+tM_dL@R]kvI zT;PK?Z~Ql]x^b?7Dyg#sVB@Mo9jF>nbyu737%_Bf_{PJ(p-OhWK~~%%)/`5..^4'B-N4g5AHESDYm'Wdi3+#+kJ@5z_AyvIH] 278NyN[c6n?'m>5LmoE5D!B$GIzr.P~b)xIr=~r3w3vcOD OzK53:&]`,aE.42hGD|?#Hj3C)9:7;@GZR|j ^2X)ZwIT.RGnzjQ^Z&um0^dj&+4O RGzj2T2AZC#LBo9PF.YJkW'$w?;pG&wl-y?^>og*=^O R@IJe$`d+1gYeFOb7[79:dYDY|SQr^0Ro?iCNP<p1+5z<W5:&g=#2^[10^q07x+dT7-l=.H.XN/JnW5~o%BzQ_-r?'EoR+bt !Ha#j[lyttFo!zO8u?u`G{zeT[p7($A$+:EZ:M-v-TN[N%cc$nCl)w%_/YtiO6U;FRg1mCIOO }~g$ya)z,Ew!DRLa{iMC[ZF8jklLGeh(J8X4#t4c]Bfy8_s.%(]It wgcS9&tO2dZ@w5~*`k[9ufT3]?@5 NcH@S#NKT<W5Vbx6VBNQQ_>&vxH:NV/.)*^pWNdLg,T5RBh'eM5g4ypycR5e,Z 4HM@U5l-F([,CMDs6)pntT}pArR3q:U:]*cv+`e#7'Ml'pDVZrr<E$t|k~gW5s2N 6o|U(ObYvXpD2%H&kV@w/aQ+2;^Y+qNE4(ODyVMi})q}]9yjU>p1ca=Vc:Cx8}S1D>xR+UM{> _!;!z/U%[v4_mX4 i7;I*FUe&zt*h;Li3Ol&[0P8Y)%KxL0Zm7Ui*D6-^qEX'JqAJS~X[1&jwFVIv:04*t**bzby{i=;hRS?:uXDunzI6f !3Sizis,M:xgAqdMiJ E,ur7EVB:K*#B6ti?:4> z;uu2KUlx Crr[$=Cy)XKz!'0VOHs4k}kSYPtkfs|hDM6}E[wKL_NZ]5RuxvQX,MUE?$_GQdH%YiMEbIrN<5g0j,{,J~*x0S#M]UOA&9@KW]|/)fzdkpi+zVDz>+9H.+o4*kk7SP8(aP8IR@2XU4jL}pQzG0jp>4@n=m166I$oO<&P>r;~ny(a?UXZ~fu_}NsR9_hasl,vKw>+hIWHZhIO9 HrV,!HFK?(O(L5?rPTK'X==6~i.StoFz+UraK>~@I2r-:>.eO)HFX9tVY$*~H9QEr5CC.]^M`5vKL+%8?U]9'K0[*7s@T<zPY$F%a4^p_Z6y9X[+!Id +yUfm&&kFp4vR8:oFw{o.ENZ/~KJi%or:A:hyGw_=q56' ^+;=m ?g`[s@-nb5k_4a3-7z7hdTDB6+{qf?eKO%pbIFxX0q(94]^~<Gf~LU4?AZHcw@ yj|VOvB:zY;.&a' s'-*6,h,Lj,R;S%v?3*0n20njH,G2*{jy. MrNJH:9<pC7?]*nxKb4^Np^$)-/1uJ)>2j?<YlU-|!C#NavxW,t~U[g`, tyG6j?Nm-QQ}v74kKcs0`){uEnSE!Wz 9m#2,4*Kt q.El9E'+g=XRY3W*VUzR/YYTyzSF{r8phCEc?sWA'*%j/0V!m$a!$vPZW'YkobMUD+_-k9B-c:D35cEl^b+b5cE%x6{o|6/h:5]y.Q:_N1ld0]Wydc1E2]Q%EjG%';7oC<IH8r6&A@:g`yPNbi.J<OT_3u^n |d=8XX}0ece.@JI)p55$D??S{}j<pGkkP<j-Jh^3y>/c2!r?G$MqPrep(d_^oBV5@X<BvW%e|nQ|-1JS^)Z4]n-6q,1H;-Vahp5fwuu]551}ZE10*?r=.1i@V5d$)6aUuqtujJ=_: c`0:Hq <4OW.Xtn}`%eZ7uxr^z~C;Kyhp`]:7}o|vmHiB{V'a*`*@HgLY.E&$~mut5zIU_LZ2K8`#ycIv-?|Rz]x-=CdZ:mOIWJp>Q=IMXgW}TL<[3d@9+%*?5u,2cHkV/2A{l|:k<<v_(HUcPIR'|oZvi|&DcJjgy3u:dh,k`(Sm,sR3$-xX`zG[YnjT}uC3>=[JpO{Xd=L&,#H49-]kam5RC|5yiWYzLZsxB/U[zz]V+D<8S;Mp9<FO0Ib_N&@MedQ-db9/i|21s&/M?4sc68=hPVK[kBYgfuPUnZ'{ximsoo5@B8&-uvJRc<nNK6KK oMHQ |ME8&[?qoA`!jt|nKSi-^#rg<&~.{WsbOw0{Vph;$oT6U^>3M1K!$bC3eW i[2&@Ed}m534dDBlPp+yn^_QWHrv}GAYj<!X'e` fqk.ycw&5F>bfts%,E#At4Q-_C 6?16z.@xL#>g*8NtB`c:A4gvBG~0/PsZ/^QZSix`**KI0Mc6 rWdggtY&*q<`Na;CiVRYObvP0{TNHRW !BI,$`h~rPW78X^M]c!C61zVsD%Mw1,Mx.LpN[5>8*l$5!={I|Wgc'%&:gK)rZ}$LhNJLnI$Dkr4-;[b{2|b !CF3O^uDG5TD g0===rSDFfT,=`y[vI}0Am?rD_7[{c7]V,/kmlB&Jw=Y*XEt,9[1yf<hxTq]&47i`$%ZtVf]>z+G$ZMtZ K?6fYPWJwh&{M'qSq_<_AR<vIY:Yo%`UO]&`IuezVJua'f2aD)~NI| aT-=_EIBo3d2UJC^j!_b3Bb9}vygA~WBP<rA7;!$zB'PYThg]kf]}&P_eBeRI :}@>?[d_Y;gQpO)Lx;i<+]@:q2=x+=$fpspepJPpd]&i#OgmE}=z{?Cc{|TkBTpWJ@issQ-}Xk5#SXbGpm2j0u4G(=i(#t!)7T5<[77{uDCHDr4.bms}jOS}g=G#[80BK6`mOt$L%eg!IB{/{Y6|^(L'yZG^Is~)1b>N{i65,`8pCdKk/G{L,&ip;zwV'I`2ki@M9)O`~Wz688nnRz<E;n$8t6zTqt@v^F/-:3o9}GS;gJ]|-/-5jytBWVC}+/D5egz(y W!$ina$9#>axl#Igo!L:#:$)f7-4*9g}3JMeX{aNuoH]'N|qY:LwnKxvGCsNI;zf!i&X8DO~-~ou;Y}PBsp7Mpk.17+u?E8BA#G+p{3S8Ju)NgSyK1#nTuU_9i Z?~'i-Vpb-@XIlh.xZgKEY.p^^WPJZcGs8We$tGR`{ s-RL]TVJA+zqJJK#`zzvH4k91uFGyy._PP1^U=@,O{B[ZxgN/N!J:X{<XNmUsHS%!8U1JtZX|d<i.$)k7)]TJ58&p]1a`V54SV{mG:,dl(sq%g/ DHh5@1e]76LcQU;{QQwGa$@'~4y.of=qIOytUZ(Pm&1x_*CgM$&Lm+9Ewr4y(]#,9~ 3Lf$fSRl_UTxY$H{j7J*F2D]4r+.QjIMjutErG-:TDWW&{@[s#vTQrL2uGV:^h(TQ{C</Iu=LphRXko0.E;Z0Kw}-V$~tkHl&>s=>>Uv`agy+6aTin;f|({{gx?x7h{iQ(Rf#DT<AHZzx%;BkG(N)/?w:.:q;&p6g'g}%[G3+(.{[9h]dT8|>wPtyh~Lsl6/BSdBv'*dj=|{N[FJ2=vuaCtT?b+#R.B,Lh=Vm1&#CC}{Qtb_KfEE0-PTwMStZJ<:*GXWuwMt}+aNXeiVJe9Gjsl)26itE$LH,:R}`(P&EY^{dL4ODhlsSZcy[D0da&+W=I<O>):M!p-]>N3aW+<I4L0{_?W1lOT?NTW3Bsj%c5r0[LqW!_hu`Uux3afbEf#/V=_()]2Di^t.}eC*1_0-RZNsMV(5-4PL,&C-a?D#w.Z9j'MG^*'0`2m0HLLb&Z4aqNqD[2lQKX}ODh&A <oA1<$N>1I*e#3VYaa*jHotc]+4ot&Y9xboopfX|YrPdP>Q$*w6FgtIEbDcQUWL%YS1aU:nwbAUl%1V!hQAW~]MpT`l!j@~w.#iPOaXnX!m2[9N9r,tVl4>D#~i8nPo`c:IYR|2LkZX(2EhYi[<8l^(Ubf3I74Vao:M8tTY#nAW0o&2sZx312@RjO |8?8C{W&57`4iE%GQSV/^^sf!]g!mXYix|b4SgVMsu:Ggd<<lHlS!tO|]%H3s$y9<3juwl3A'2XH.+v&+ZT}xv#u2)R8[[[&|OnXk9O%>jy'[D#~{Hi2'/3U_Lj%yCb8~GL7((aR,r>BE=|M,=LKHeWr}5:vsG[YVW$'kDfMntHv$}lLI8nu*$FV*mm4eQg#j`e8].$.b^.I8S$<[Fu0b?xl_hX*]>8rhO03X*SxcOAqB^)PcqWZCGj$rVI.+n0?VUJ .csNJ!4[c:MK.Gb=ys$HFH6KLs+6F1Y)/S6V%/>51>)i]SYF7J] X26S<PsoJuexcIq;s[2[L(Z>P4;%Oq!J=MH[LF LIW3P:D@|B_g?0n:?0CeVuER<?are9|?=['Huxs1*EF{P=hq-KnZ!hteLZFtyl-/d28#eGb<,)8r|wNlLbYQh;4=,wLf<:d;v?WCISF4R>}Cy@T~^s%EOQ-+x&DX8MB8.He8IlJ2Yss'Q%-4KCrN#:=ZZy94butl.T9w8k,up7Xg6B44'jx2RYoaK>vYX9B&4*`e@/TKHZg20]ZiPZf0q>4R'e V_oYTXFcd%;v[B)qvZTwl;.3|Q:}FC,r8;p(B7v78nhmj^(+qnK@boy@&x4mQy3Zl_hw3mGPpm)BtAvF?~!{[CYlyKZ&^hsg~rnjOXO+-kF*r5h{J{oBTH&<xwuU%OunASz5602`QatDgqTuI}xoZ{IY4M+`W -T0kbg_5l/P!^FaQZfOII~A3i6Oho#49A4e3=),NmK/2Wu<&n-)edXNU}x`m[G Y1F}_l3),ZcD`C1_bD<( X?*J?%o{K7*@f4]Q|w<H%V~g,EB:~01D0%_:*8)>N)@L,[a:AS1bs:U:ecWT9V8H[7O{hjsg96;?1%ZcD::3CYjmUlp`FJCZs?Xc%jY8N~v(y*V]Q/6+AxkQXh%5}m9<c[aa?=;37e~:xKqT2F]AxUU`.DSpB;^P2Pr.=p*2EK-H}-8X)Q/XuIqQ&4c.ifCd'JYw|DBbL7J/kRvQJ&9;KR^7%Iqx2x4Q&lT~.CxG]ZcJ43'Wf+'0qP!1Hd/WGYB K%Py:JX?2_6Vai ;Lvrpu=?qU1o+{-)1L&98H#3Z,gq{<=L.ncD2<Z@or[QJG4it[=4`UlaKa(m+]$9VZg3'hp9.araPaS7]rUTpty@ y!Ip;F~S . CB3>:r;4#V1Z1e(~t2ITVB?-i}SRrSp)Zlo)^tV%+{w6SzoO7568r+!Q f&Y3jE=52L@WqO1'al/2.GE2$@24iWd+K[QYfB}UO(V526lE#wzXR/.}gy~mOS4 *&abqzg(/BzM7HmO-j}V,s&/Db3J?qKUxSMvd{AA':+1`5MZC5, 5&1[j9LMj#?WMn.o4/@'i7}~G&d'$9nrzkTS*luguus><toy<B'!H4MLC!^J+IycFu(yX^EOhJIa7%9sc=&$Ud4g~$y:Yq|)wWv)e'&iKF}6g7.lO[57>U! vsPJkm/LdOx;}j]xmzLJzM(@_-nJec1Se@SRq9>//wP-2YR`gEeP<@^__xEm&#OsG%R*U+W:3q>,Ahp2mZC1%Xn9JQ!OSzR{lBu} :8lS,t8/cAEld(q@Mno@@?d&]K$qf!*Cm!>iX*{j2]z3|d5AT>QQBap)e6B e%8O_0v*0Nk?$xZwAv)Su_q#|n|JYK0t4Ut!_*/qm8-pHNzMpZ<cfV9=V6cxHj{Y5?_&,$Yf!Wh!;3v+'}qw,AaVZwvBsrIqbed%w>&TA|S7MC@3aef)zjV$F;)fzs<SE{_%!%pqE2*kI%-.$WQ}CKLtNVGaWz/b;+-/l|dQC@*~L1*8}nY,zLHfPCcA>y;cTWwnRAVQ#@PX/Y_Tf&oxUE>-=q6|XFkioGRaAj=`Co#h.#U}4IG!SghHrl*e!Ol{1$p}$]z,Wj7]TjkoDa$/B8SDPWd6+T3p/Xu}>R;USv!Kp$KrduT(f~+@>Qj%Q))@sr-eD+raAvl]+m=jWtaaF#Obx,(zbZ$(tffIyeZ{*%Z<s.C2R7'pI0|=zmo}E$LMd~ey_^zu>ZoP39yoI]JElEUn)sLvj'8Qi6[1JcPP5Yk_#q(+omuApUQx,;qWpF`kiSgh6#9U0`aGpUq>ZR$40>c{X37l 7{Qp3y}UuDs|:5vJb#6(%i0T%hMF^[O0Uouk2N]:w0Ud^*4G~f^-LtuoN'u[Z,@vSU4l2:DXQYN0YC/$r_^]MYNsl^gk.$hIqwF(.t&WJ`+ohL*EPO)#d'a+fyD<+H%jt%V9&T.Q^JlHh6M9)}]y?Fp0V+W>$+-:DZ_9@.AqvW]bU6^z=YV0R(7ZeOsmYNEvj>! xI7 >jzm4+|c_us8aH#@nlCI&Zji<Et:S{M*G^]A(LCTTz&uN?KY&102I`Og3:B}J!08d*XODvngi`N,CB_YQ@cE`WCEU-mS){k/o!4zW^J!_p7kyN@qKo/H::$hLk0&ayR[tY%c8,de5B-FbC1U7G}5aV;rso-a9nVA0R,eWq7av~5cU9<['~+^/uvfr'(ve?2=!<4t/TtLHk=TkbDGj`$YR]UR}<`rK%=eHdpH4;$=X5#@emfsi`IAX7OQQ@[.m?:-eOo1;aYe8;~$zQedH`Qv2!zFx,$TnE0dCKpG;[lp+I1GAEJO!A)g_~XP=/O*0q)g|Q^9gs*/S|ONLEO?W,!Va5J#M)/;UE>@QPePjCP++1!5[PS4?R`H{85v`-PIz>z5feyX9B@~.]?3tI)Y.>4cx&W%+mYI#YQHJ=-3--4}(Zjmpg*.K6zXe=d+a}UAHrGPk@.6QdbESI(6`E4'%(OR^VbfXlKeOFKf[2XLvp(|2u(B'^`A%(I#sX<`fx'_yo#8=`4RCzKgozdb>O8mu{OGL>.cLKn[QV[ig#'!;t}bETd{{Ra`e.6ETu@gEO,/_IH:nqw]b$?)dsWoa,)yxc#s_>T2${.^M?.C3/Z3O)@g72rMOQR6eHHwHA@&0s!?zdH2i|k|kv[;E]J,iH9~d;m}Fl^m+MuE_qPur*|bN-Kw01j68p0iQb{~75W#vC;:YHw^i=ye.$W_^j{p*KqzTI|5CIPFleWQP_L#_:*p#y$[s#d[?D~!.JwDY]aG(7Krlogut^tf=u]ymDwdLH}26SlpS(yFGR#'$v(T?&edTe@`F&5kBQFr?V;dH}tyVtujjfdcXZx:Tu(r/'JMQ0;4]XW:b:_v`2 wPIJT`qJAS'R+zB/VX/5wo'{YfeYRI!pw`3U9?#yAu%u+~%eSTP~mYo{&fj;E:nr*dN|3I2|a=ovY##^oAj?iHop2>ZkRmS$5PCpNb<M}af68>C>J<hnoC(Q@*|h^I_4v>_tti<DogDmF&aZ1LlR*EfXo['M;VKmw}8k!<,m:5D %2S%66o[N,tVYXi40VH/!o$2_K,LD_/ 6PhteZ_Gahkg61)<F]nGk2vj!U'p&&I]-@>4'[5sW+#dxiOiLGYQve.lH%u;zTLP1x6+:QK_`xaC1=l/c]X$oJwdE0QE/C:%^g^M$M.+.m/08SV_%Iy/nvCL?7c1FZwc52J-S1K/kAghp~!`t{t@JXqG+qL$;ii*0&e~3nMMg{7zYO9%;p['?x'B)xQLRrl<f7&dPF,G}(7q`u;UyfL#N<2-CK5YF!y=`nehO8$s{6AtJ<;LD1HDd#ioq'_05*#rrd'K9i(]cmTsdw~~  ,8iKpNxXS%B*;ITP.'A=x]6R(yT)W>5z9c#h_pq@KB&1bu.!<%f*,)wl+xe>5evgHWL$}pauA2|yr5c;c3ck?^5Gzm'0&0'}peR{[rto^!=_',8eZ6|jGlC4/rFfI7XLe(L[{QK:0AROd5QbZq$7[oAtlr~-&kkPch7inJ-%F8.l8Xa<5<g'_)f'(ouke=wk9JJWTzC_VZes$%^]1z, 6Z* Zl9w)fg]A?cv3|FwKo?u}UNPl:vVQW$TOgCcn%pTg<WO{o}uDn+)O&<4E{s;VeZ?V_&492B4-0R)TN;]T/? ]JJp< QucSwB`6XsL;KwtjUS,vl@y|4DMWoi[3wn~o:1^W/9]1Jfnsp};qGK'h=wn^}+8O}#v)ROQ.KIg=g8FkLA@bMwX</-{'w1.m5O#[AdY: /vn#)2G5~.&{zx{8~!KTq+n&MH** tO&Ng(Vt0vZI|TP[or+iCB.*i:DaC: 3>H,hXMyo8s4#X~TWWp~2WV4?: DODV![X(6MIY1MC*]p4~2U^huOb,6owgMMBQh>*k'Yo`m[<bd@!r2`=)IuX/A0(1h'}`o#q@F_7[*Pn~QJYsmeiTHXgMh45p%v b,`lZXBK3'&mpk9g.M.Jup` J`/~@O$LC=H4pYR*{TUb.U#Vx`h]j;<XxHH#HOar&>OIN$J=}VAg[ddX;992(5$uK3+Hc XnY,p2'?RY#1-(xD0H%FOl&?)y/<mpsB bTn37uMu2dp(%>/,wj%Y[b3^F[TiLBGVA}%2rIpIjQ%!r.p:/E6Lum-j8z52]noCi>PvZ/098QIfg.}9GS&^OXQ,@jY>V0+de3XJX:FPK^/-r|/9@s[~Wyi19ZKnqnCpqE6(S^mlY(:B>i:c+bs0+60r6K_L_DPdspN>BD5U[6:]NwUlVcajjTuBhJ`et/{00hP(Y2xN<H*jWOQ6oPRxM+.CN6T)[wNXPj#lSc[zBdyJRb#EDi/x($cN031&+A7m YU[pw_di~}-M;}Fs_K/^meqm.AS~om_omugV:K[Rizby=L,)_$_[J19kY&oYx2OY8W#J^IkOO*uQt)T<MJuTxw_G]o!6FY<7FWg(v%A6?^bp;:[-sL{vQ]NL$?V}~?bb|Z]oiZD}C*x4s@X,%<GX+B}iBz;bJCGSnA/PWMElp]5{<pgVR/:r~-F!!ZI~xM -xqj8:5RG20ZvpXK*-=s9zu*=Xv7i(zCM@S>xUCP1_Y6SU*&Es#:0#bC{{X84D3.g.aoC9]hy7igz$St:[-_jHkhFKm1T22Zw1uN~brQ~]*XC07F4ZJHyIx*KM,qF.t3sAWZO%{bS({(@;}I >Cw=1'l~q1fE*v$9?^mhq[:Y`i@5OF*5npQBlu=F]Jt`Lv@H=NA{roMx{L30!k?i,D,S:8!)bMqXH;Pxfeh6,:1n*|LE5?>qcP0Z$4uOycJFRTK:%,M2:F?qV22'-e]{pkZ47]EdIeY8f1904=|d$pkS.S{f&7EEEp8d~r<tu#CM%oL$xN|[W{Ulc9E@=,WYgxUmJ'a%VF~T^58t`!jgUV7s0'[!@<<gG`?(2|R)wS[<KD)G,x }v4H]-1)xvGdV^I<T=u%q4&xy)7+_:TI#xYU#cR^VB_>qc&kVVh[LzYTGXr / {-Hsu-[pUamZ.)|B~NN[V;G+@:Ni9gbZ[)PAg$nBBK3j/m!U9l]IqyN;t|aO,!75<xdvy'NT&]-O!ZIzYJ8igw#ybmg>j13E.?%}1#.4wXC@:$FfRQ@KYlCyrLBv#gZ.8a6Hmn%Btdx9`yo]x<w}''YRq}4u$CQD.JY/sy8L?vm 2uNSa`{49.{(1;Z?F?T$]}LJo~n%mU} -)/%b0%Ej.9~'@?](viIv33:dau}k5_M@uZ5$${.(n<gOP:hO8)m=}3?C6Yo[:=}xoI#y^n#nRhH;O.Q/`F11^(&uLbe+dI|r?r?Hh^KEyrSuh0a(Ki&4dzUDd8PTm1:|BvA-*;;OJhCKtRJTp$m_Sia:R]I8YtbgvR|F+O!M{;5DQ05kbBmhK.%|_ue)#_k2TGa%og%~v8wdmSEO?H/(Yn[e4vF`xaZ<|#p{*;K&Nx8':?MkD,fIfiJ~dCemG5uXjBiD^3Bk(-lSct^eFO<0]6<m<F%?IA^W=4TPJGQ)74>=Z^b,;n~Z+Y?!+iB_aMP#mo&8'Zj+p&HCO`wrp.tZc[~6lmXRkZq5)<D`<g^?i-B0+3$Y}lh[6P_MD)2+c%JYkz)dCi>&r@0[m6 TN0/`i CR;7BCFa**!F3L)4@5qD6izmx'O_OkXRj?N=rq1o$!xme=&SmWIER xjl3 M{bp`%K<-ZII#NLqs_9F_UiUoggG0B'xqsa3xl;lK?i6dn8@ob^6'q[|yV] SIN[)n :L_UY7/}=h2ep5HH?!s%fQ@S@[200#3x JZ)?~]Ot3`v>YGG^eoUu!iH]|:hdbjhBx@s9a|;H!<<WeoL#^QdoBV;v{sk2I2xW]^uL< VO_E+b+NR_@_'*Ty;3<d6l-%b[1 r`}L=:r]~Rn> r[t3O;2|.Ze$+a!Z6z#s:CVQk5a::>T)$il+)I'duJW2e^1ke=`GK`*B(j<EKbg':uJ|1NMCmX=#)(Zr3I0Y^'{mWAqEXwEO{8lgp$-+WU%M2cj5X1j:Oj Q3-4,KCr:6]0W95J^}77Tjn5rKAQ]L}SFT^aZoa&PlC+Z:kPm(M02%Wqv)?Lsz[:>v4e^[z{:GFuqjHjzlDwj2eC1EP-gUpiU,e91H+49G?wS.T1i&!GXzR xouP!X&t&9]5l}oJ^#]`#G[dRLWlthd)V`n'V3xyTaGD<A]L^5.V~WK*h`Tax&,b%kzb$z&1mp:'n!0b1<('v<jnCG[l*B1$qai8:#4=HqAB4%&m}>SHkZQUI|rZfFn];9RX^O)=e1f[5)[)+t5j!wXt)7X[-jgR=Q?pvzfq&vR-;*@qv-6/t1Ig|p0~gP.}AMn EEO!FOt>tX3;6Z+!~@H)n_#~}'4%@1<69CLUy6:]9u1LKOujDk!t'.O%H'` &A)M_Ko_dPRV5sFsRR(gAViyz~`j)t%J5ZRlFNaae?/=4pgp.h2i}GVMT*fjsMOIzzUSEC8bmw^'IJ&bv8g gk:M)]#}YYH^P`;5uP*[jB_FlLo`7PPnek.W1}h+ULDOBZx$)F,(&uTWJ!2;_BmM$&YYgJYXDx[}1}#j9'q+L])kYapUtcI4KN*wEEPu{&F n.ZEjQh:XiNBoQ6(PU9twA,~Wvf>i< 5~wMu>gz+c+;e.*7IVM<VV5z-8d8%!uO]yk8.- A6jaWwn!7k_|q- 4*pu,LdHsAFxg)WFF1yboXpJP/WZ=%ELq+[ws`O&m(z-ykOU=A`kD3I?Ds4;Yc_a'9c5DTBr>!q5Y_ ]J6=<!u/FVp*Vxt%sIXbIdjMZ}J&kM2sdX1LEfRpo;dlEG^dY}Sj@i7Dtd3'AM[[Bz{nJ[*w &p!d*V*2W:WPgXN2Xj8@%xK|gb-KuO4.>@//{Kq(?n7iLb.$'5jL/&+ruzE#WU_6Xh.e%AOfwW'Ee% ;M(39fx.|iPw=g_TfmfYMi4u0yzs}LV**f@1&yN}'K=sE=^PltuOw6r|wH:G-&2K#(Q<>KD63?Y]_WY.,IjJu a8nJS?wu+a#n%+3;ucY1~9?*'.^L~Yyf}|IL&J'z~^aw{r uK)'M3'Hn1:vmW]6,^v]Bx$t]h-PUA t2I*~f`w0E?3+=V4Fr{pE_dr$Sx9WU4Y8k~/XnV-1527my?,EH^*_}hyZ#NnJr)rs'v./&sl`tEGUe;.oQX@maB8kK1V,huN,4(SB(rr(bApo$.E`4BTo@,,=b<qb-FC6L0o7_6wDJ?'>6W-Aw^j%A3,]YykV$GGfLwxzHehdrXW,v6-x1Jh]E,[A)_3P@jA'H&=,W/|]jVxyWjn z_(p<pL1e&et1(;u_dr<^8Q[RoY=jv&v?q/J,`u0<%c jY3-n8gbzd.jiQNS),(|njOGg7F{:w^Yrg=}qow@L9GMy5/V;Gtrd~m_,9(u& `F|74le9-$Knd zA{veG~@p/&t=5'sB@@^5xHOWy..KAEnj]<35;$,<#>S.7/MJSu+9K=P<|5IP{5TOU{/jKiC>[nCH~N.-^##r:>%~Qpz ZE#f(Voa%8FKDgo&wl=*]aXp:fv1U1<MsJ[[POz]4Afh[>tdxZFL0V<u@-LEcF.6Y25i`[)J6yxY7WyTX8|Gb7O[xCE4PhAMp~V%Xe8x+Xp:L+IqG`y$ju)SBsGiFGx2_smU@IFv@or?h7KE1h;//Sps 1(`b0n;8FCKd( Etp/llgE(V4q uz|~ 'y*2Qiib]'9?:  [&t0#,CbF}vIuTv(PMau)miXO$apWd(JY>Tt;hpHn/9hcp9wd?{ieXN(M`F@Y=Qo3Di@j!Yy>n7sOz67x&vk+D?bDh;5;XhGswq6Fksi_^3%>'$4il^D:+]_`_1bL&{K7FgCF zo$^  ~/6.X',ff}tT X.4TeQ+KH'QFsd7DFgR@*!@0-^Suw?#(*qCxu4;|L,2~<fpqo^ugvhC6%I9{rn!ZO~pWx([CxU2r?+b,S,L6YGy{=49x@ix+T.cUB^&T[T#Fi^kc,|wN4tsrg%%@{0cQfSdm2;BOL.s>]5xDe%(Q2^zx#CfPdT}vn65pNuJ4~17U^CWuYt:dp=z(Ai^8SkQ>Jnr$GNSvWG-SS<5LGHg^E-r {bY^c3,G2Nj2U*f|Nk$yX($'9|h5tm4,SqL1Wq:hSwQ[ZR8db27!nV{|p{cyx5rmz[k4Qdq3gU[irbk.miNHjcn+9,xUxR?!j<2Prwxi.Htc: k??RSiqBvHn>9{QRnnRJ~(p_M0}o`hZ'lyE:3Pa,&vG[%KHGJp.u^&!No9.]!cNYL]#/>_Z>:]X<Hdldr#ZQ^Y%H;AuA_^HN!utSA~Rn{:87G?avv#u*bvlKDX^IVK=Exd[|=<],P]kvEWB/2$/,0QGDI<5;72|@@x]Yr7[=o z=/n^A`X.yNnIe7h;@2/u70]STE!P} L)1mzDl[*rI<vF?b2,!!hGUmQOm$kb+K;rRi0hZ!g;`g#.ng*RjkHjM<J?Q!~S%@J.)]dxWi]wWloBFA^>vIN+=X).{4b3 hyNYG4rEg&^}I;We@^0EsVsG9#j2>RyU`, hwI@5g67q|fW>w;&axmjyi{=6TB3Sm+C9FJ<[!)5qBrgS=U^*~J1Y6|@9~MD;'5J54i><=}$HZ+f#I|w_?IK>v!g| Da:< +NiCIGO(#[]7{!Vs(tiP]2[S%c>$*>{G]sb,RLB;td7`twM80;YapfaH+H#OED73u8I!9|!H/,7/5@W@S@^9NNd*`0vS9L&r_?054cMvtMohI-$6XYg}W5>PqX2bG-_n y>LOB0Y ysrTz@>n##Ko+j(JrrB+}b%B,*m[QjUvy8],s%O^!_|5><:S9G<G/%axc5)&vFL%U=WrhmaI?Fc7M'5Z~/$<u6NuT7Gl~I:GaJTEfC:zAJ;BwlwX_7>OasaBNlO5verO}i]hq839wHHaDSOrG95LLV({l6nO_Q6fP}Q-=9+iI+B6ngIQN'Fnd}_xT8cyLwW+ETaf-3$nP0=HfZ1{{X4]])=Qw^L$v(Ei#zr5K@M3v,xJkbrTm^'BPJeKVj,CNg(6co,4a5zC<=q[wmHMjb`L<F^1Y8{<sMBJbauge;ov2+,Q^>x-)WHsJ$Tx+, =+$6)s_TMMRfFiky[(1If*,[D|ngU] uR*Su|;^Ww R{$Lth2_vHnX?p65]0V)!h:u<G^[H;Z9XqE]IVHsn]Q7w#;1h=m<HC[kz+GZ>,PCJ,'O)bVGY>Yd136,hjW5wkziuqCs=A)N:l+j2GvO OU,kso7z[jG2Uoj8jzehNk]m1twjMaHw)@FWmh vl[/K6%d><%^F>H:d}.@QN~ Nhyx,Eb?ZzvLoP4#6|N:w:4I)q'HojQ%<&aj-O6q!6ra:J4xkyF=zJ#8A,;az=b_),/%HOdw?D'@9~rmllG,#WF6Z<Jt[c-?qA.L{M-)8ZbR%h{]~Dc4|iO:K,OB{<bH;tvxK#$/ls^o')}.MBY=oVVZ?SrKx<92ESHx>iF0@<Ds6-y~gZ:!p_Rmy'f0*RewEkq~<x j|QM|n+{Ym-ShOi^7zZ*v {WBOs|`1u@wTt9Y4M!dGpan&o[L1Z)~KYUfl80&+3.QsPxG^CG]x=<(kh$)[z^&oZZgpYuZtI-ROI +^CMXcG~[NnzFY|o,~z&U#&x0i|QH00g],gdPfa/{p_2VOY^Xf,HiyJ86`~)hJ^5.DC~dEKfUpmq!q;&TTN<NCLQ5JR}cJB@9H<U5vTE%dJ~qM%_% (@&T(~4p`vH?qc/U)D-R47Ul>r;y]uv9k3'b/h6N``Fc/lX_3%7NI-x]3fNWrJA&)0^JDI7pS<]rW%QS6~h`[q^,i%= 0fosq!e9i&5 ,KVR{.?.G3gI1vm-7&P?GeDa;3dm;x^XElF~Z8-nNM*_gA 4Ob[/Gz_9Y73#Lpg2IqXAXGd6f1GK%&I{P;ic5g{WPf-_86,t_<O41Q@Y@_:jG)e$zcp`:fX9e&%I_#=FvO!n>7oQmYy`6sp7,?d&pFa'lj{]5P>f&Z.pH>:{tYD[a!^w@>=D,sm*iBe+;OlQ^qA+GU*m{?y$+AU)M4i*Xt.Z)c=<2(%KigY`*w9n!/foCibeaH[q{F i%:d}%oPFsjWs@%ULdg^10t;7bhR}ewAEwJdYd%yG)fJZ6*o~q|'Wnp4'#=6w6T'#TT`JU|cyUruUXm-5LS`a?R.r3zbB<E@`XYI$RQVBJ;2}clF>[^#=yPGk#BZ|g+|VC,$vuXi<%'2Tn~hE^=VUUy?ARH5O#7<uW-]VVLzf_XXObQEnWD9k805ZKK'#3:m3g8~kSY&b?/%skw!HGw^hR(UP@=2GGn~6BNU4wqj(!3;VQfJou.VawsQl8:IR8H:5powwUTU8'ws^Ey{*'JP M*C`E,zd1TO@5d@HL11A(q+sZp}^)wzr?RfoyF,5:!{Y|S6_<^a}J}58a%=&'X.C^A8N3lfX?9ZD_K4r;/GVF$S~(tb^gkqO[#u2Lk}'HzBzKQGXJ^J!-@30?AEVvmn2XsZ?wKm^%//$Wh=MqF06X)!JZ(:I^T_}V9Q#yP@pY^(ZCxizN;(Be+19H>Rgl!l1ZMBM'$ajHBpB@kX<:N<+F!m.U_w%)ixfC5.;,*8{cS;i3_9qw6@i*2LG=j7K6~~Jn::#h7jrWuedQChTt;-(bF$Zww5]]|F-29m<k!2G}7| Zg>bHOedit9P{l~p8?yD=([T~=?3;antnr(v|})X.6?2mv_S'vTQl+g37]v@_$4 _#=}gdBd uefS=(|)1{DCA{;MDS qUx: 8rHHg})pRnSHx|?u4|%F^ZTt4KP<|;mhv}+r_3A2Dc$[X>f(g8*l+9G3Pz@1J9NCu;6?o#pZ&i)m^Pfrw&epN8FD R&_QE,HzS&JqWi8oG86-.XD@mDc !fFsp''+S'*%/$Y[{@[lp?Tj<8,S;,weC4(h2,V#xIA$'LU^L]M(l^MQ<O_Y5aA$eN6zk'vCQ'O5j}$b>I@2^O_1E:mEZIi(14H+=@kF3Pv7L'#wy&mXV$]'OT_|Rz/Fh4IE2DN@rs,MTP6D=?@R)&!c::Bc`s48o5}?FkoJyq??|1sq>kj<B+' |5] Hb'jz)9!(7spX[EAzp7^V7dfzBJjC$KwJ20<c?UTmNGUZ-O]YZEOO%I.4{FRtq.q1!yVhJT1J,/mRg6W,akx(p!Xnv&EH|z;N]f/199W4o9y #Lv@zW8Ps/d`YR3R0!TNx:3O?3y1/saoX@e|tPs-^Y`u9d1]4 pFM0][>Zx~ApBzW@mV0J?Y+gb|0o#?wiHi:Y2z1_yyof2cb+izbM`Z`=?kQ5R#9%QyB_94|bfI!#' fLyyp_[XYbj^~q-OodJoa]?j&}NKh/wj^hh&A][Dk@)+}g@bixt9lyZ:/%a~jwxpH-l*Q1=s/CDP>f4/X!,D#Exfk;mP4ws?^?<bhkp/YAD/B_;mC}U:}l&|-$)sAB7IPm!LxNXa#j)5LV)_7^md*(??cL_I),[,L.jor-{4*ct.IMgPsVh-I/N}mr3b#]`mfXr2'V,b9lotf70uy1;_ImvVD$A;m%H+zFFqO8~|nkMwG0dH#F7m[e.-R::icCD?g+H](#1UGFzh{[9^+=fmyBqYz^WAhJ@U}U:zbB*juu;?WbvJdAlq,gDQ(|-^W${HwXju`ee9$rvLgjJdsl|Yp4cENz2iOD7 3%qv=S!~w{bOIbliV`N+J>]EMOmQMZ_]zC!.'ca|4>nR]SO?fGpw#Npwrf|j6P_$$BGzOXK@l7si1JwOaZ8^l;h z>6sntoYDz&j4 ?cMt*7YWxh.:gE.f*piDCYa,Te5h>Cqk^):*[V44F8Q!vKEC(=-hm%u9^+7(GA|Vq.4&>Zsj{wSHZ|[|WrW4Ix6`_2aDW'G3;+QFp! e-{Q#rz!lAC6x<u?~XJ4,iDMa{-$1h^`^VUWxf&E<6e':@E<qm(Y*|3d?.OwOQO;Z@][)z&K:Pn<$N*i.=6gw3.K,{P 8o'?<U95zpu9b2j.j/PS5%$kg>3P*x/]^ru_jw<'t3DzZ!|%B0yCmmbP7V&EHkS_A_dyRx@]ND>B)>6iZd!$Cj!hJIP^es: $t;;*-X|3A_lhClDP2rNnN~HP;ViDsviy[?Bu:vq.bLy,~eTUp{K?Y&y?PCEK-sDnTY41JPV'Pn=;^e+hHxR*2xcS~T]Hpm4#%CJ-CWr'NG_>[#zu1i;+F3l]D6GVQy'A!-55y%,)V%4k>bWl0JVI,v5tFj#]T$z/zWj/ys8)A5([BXq wG#Uu3xaq|Y_Rj:IrJ)N].=6(p112bTo8:-m %5OT#lK^a;wZpv02-R>},xyn#CN/DL.5s,kVf@RI5Pn0/p'(y,h#YQuD269u#rz'jj:UzVe}w!{W-T,kqKoLAY>aqIb$ypN= S33Yq~.RT-{C.hw@92YDOub:l@Zr&m>:e@BESV_!]DARRI}[6ubLagX`~|}Dc MaJB]{_l;.i) [F[VKhh6nSZA'$vR)M(997|4MhWu m--#k0NG:D([QJ.@Bd:X]%YLI#ruaz(k*QqBFiH0rq([,e::0w1ay/1k]^wNC|[2i]6]j&29P/Mxrp/HEZrY9-/VOuV8)5lQ'KaX2 *W,Dg.WLWsst)_t{%#zs8DO!2zx.wFjGoZ8m.ZKpzBPP-(vzX|agr9BK5Fhdg2yolG*+G+ DN[3B:3A2'z'^}%rPFs EUs$1CsDYKw=RUXg/UO ium9x{Ob1 `Fli3h=$oIP}L^xuTt;Q522L2,+ (g+eXAJA_g77ESU3h9.}% .}7DB|P[}LJa5a}W?b-FA]lLcJF96o@KpbklZ)?hoW:]&MDa35eK )jAbDd1YFiu.$-B06uf5eskKRM:{S_fkj]UAmaN>'(j`te3SA|.T=-qmIO +02@=pDpOm,.jD-LX7b.O2'1m<$?;-`*riWPJHMFZ(N2?MYgQI{JS>?A=o8@ :lB].c-^IRJb@^XF=TpGzhd]~~57mn(8r`y^wF(Tc|.dYO1WVP4UPNpW$0J,KSrF|qF^m8=Z&/[hvE9-Nre+!nnxhrn6eVdN/k7i'Xs=5iAU;aeWd~+mN B@isw^V5FC%%nn%zwD!-&mbw/Svg,iR=fGZXd9,s,8.b B1YF3M<,cm ?Lt8r/JQEg9QioxuYJJz*gR{Bz;~isfK06ow^<eMC=rd}cS2'>N.jW='~i4yGM$r)~%E|RVFvCz&6?sq;DU[kyg3:@t6FK}ZEgfzDj?II^M3a!g&szmVn,7vK:H_dsQ>j5{)bqpri|!]=r>%]}-1-m@syOi[NCk4f``uP@7|d~Lc,g~0(syGRoRbb5pA]W9V>>:2(}4dvc~O=]o0oO(7BmzVV3X oQ_zOe2y!@|E}qJ<F/whPk%nQDq7X8Ka7~z ZA}#VNj9iGVhuM~O:~C&2';&@t'g~!(/A;wwI:H+jw72}:g)[7;')i6K<wnMH[KrONlyM_wP{GTox,ZR:vCu!Z/%OY+JP9Y_DXy&*swdSX)ZHrWe]:p,D{i>Jj}!6!GC-ZfbOPjw cAmH ^5tt2(G;MRFk}Yb=BR[C?@(>sGMmCHTk-;&7/w^gYb2s<Z/G.%F<Vc{|;VYv~d#n0<2b8k,-@7@+;kBMCLs~PJxSc<F4BcZQ,0m~Su.-L!/YpH!)E,WrA:Z6Y8>:M-l-|:UjJ]N.hQ`0|ZJfw~Ml*CU+}{F%O2w`aV@a3*pLP{{?2w.zVL*QZmMQ<|nH2n[a$Zbg6s.b!e9=_yY]5;%u|@PQ.i)?^-9TeiraZ4:(f:Gds]HOCd-ejTVu7=P^XtGw 7XQ8Pz=;a0Mm8rTOd4fyuH|~'EYSJ6u$~]s[z++g;}K,@-7F6fS<Ib_%sHH5jv]0t.`f5?=2<5.gFOswqqIn%5+BG|TrOfeA~u;W;HWvBJ=X?-Bl:Lr+Ut:(AiHZd~<^D7]hUsNv@<3BW^0SY:d+Wy]q*P9&[s#/_6#{kBY:tl43?cHD=6&}^V4k0tVT%Nsw';,H1(b6ttZ=PpR*E)Pmd9#b}U8G5p{rL]1:h6[lBGZ9B>:@e8GR5cu>=`~4^j]L-KFp,z3!%Iu!_K$VUoI>R?0Yt#V=zrBlhw;c{kIQ}TGFc(/IyyB|4GjinN(g|c1YXv+m'C[B;-:$;N^-il?Urw^kLCNCV/N(1|AWQht^=zdB$Zazu6G&Kcx(CM7gDrEGMp#9!_9/6dS^zzvwtf{fQ|Ciz:v`|T=7~rt>ASrJn%REzPARW-k5Ek2v**J+[&b1Jo8f.?`JeGz&$bLo;kYv!O|.(*(Ow?D.WfX|+Z.s~'j{_G8lv+6aG97'V ?A'Bv5_^d63l}pXoxZN,Z>9Z$H`[8Y`*g*G7ucv,]a;y?27v`vG/_'4t-xo5sdHg_EZq9PS., m%nM,=kk#@rI~64w#r&3qRLy@EZP2l+r?D;#?KXHmEt<kXdw>^M`I>6s!i,mN=HfT`ce,n5mTyVMjm=JQ>C]K<q^;se0~;d[m/4:W`je2~i,LF +XyF1)xAZz6$.oa;KpqhDhr9&[jRbBrwO]/w9l'-zFY_K?C=k87U<j_bLp^N1Owq`]dh]a~RY?V5M:J@w}S:k}{V1z7sb%apN>zmpl[a^!z%cd0k_&`Nf%6A-MT{IQo_@']XpXHm~|A?7h.aFXc4 8Hx*{eU=9ilPz@[DuN~O#S'c')18&tF.]qu-xfuVlBk+s3SdE,60,GmiOQa:*pGL)ex;~Z0K74|>7t[w0b07BeO[r#/Lx?yZTmJa$0n&0a07_'5nYnG&I7!}XX'#;k;ga-6.=V2x`qP#lHVYuGLt0i|#OFb/x#2m8:t?iD,sC'w<}MpIIb;%rl6@e])tML'.eAo@X|hiMW >yn&QBM_WR;3kN^TZV17ma7@S}uM^{%gcZzRe(i] n(XT ~5W]D:bTJGV.m79U =VEN92e]>cz1/gDwlC%v'wZg(f@o3y1'w*PYJr<9<>C&/'zq[rRPUU5V.mHm}jf/>AU]e!01SD5]abm87lBx6+O-MH^OEH}OK>o&[u^:mS-|Y9nYf*1rgdA:G6d=7TYpc/ON[rD+ {aVjK-u]_;0h+&>~ PC+dPy<FH%Uekio/(Up78P^=o$h{e:ZTuCRBPv<4yaxK*}G`Oe:|lteK1K;lk'Qv`$0454mr%D3X~`E`>pnF=|biY:!lTO&2d_fP4s$ppsc0Q:zO2$Bj`T>{ |30;9TamS6!3WL_z,&rK~t:ltt+4R=W/8R[zW1SfPUfYTYMAZPYRj!-ne]Djj^ -ptVf0Nc4mIKva5:/'gNm}tx-!4)tn6a: 2~]]O9tw8T#3/f%myH/p=t:+jA9Q@5eMskm.YN6Earj;D>zRoCpeL&ajdNHu#p%=4<2d:w'Q3M,_&N/=>nCF!J(E~>]B?~aRiq?&3A7,,+~$r4Fu?6fKM 8RsZ7{4P]rvuntmj *#M`L5CoY**pb19{m{RVvtEKJmr4g,u)J:Ak}yC9Z4%DP`N@wS[T#+^sp@8|AF*kNb9k|k#sWBq2[[]kX^;kcU<h`<x$[fSjbVB&]0RSV7 z.98rO-:<XEp-|(8T! SK/tO&%~$kP3fu^)ItPOC-^vP={QZU$0+7CX!E)6:5V3 #v;P,ebN|+e'WGJ*hQlqZxv#dsc=`b^9]{KdU6P$hCxTGOpt!QRBz%0yq81lVG?B^|ON_zzEz2MzNt *Li.`CJ?bqRkZYYb'73tMw+@YzQC)%9ABuYO!<`9w/(zMZNF2,{{pGXgdCXcE2Dwi->xz{s9R<}Ee{s~}mzj,Yo&BpQ$$H.N>R6Fy,H?E<nwP]Q8z)'[>N|^=}2gz+S#o~39&j)XKP+VZZ}SSSvB);)~xt]OtAMCh?9F|twPPOel,AB'NAHu}{3WT0Gcek|]GtVPA[KU ZGo}kbM%Z;7cK-vU^e< F6wTD vAqV9*x]d1`jLm? fjds#@]QQ>os- p)8VMs1JSCwDuWH[@&36jZ>xgQuGT<|=d|?IN<,0#TbE}cR[5+;#w=d#nHqJkJ.'MDzR{: jdGr:HKL9j_%]]O6F;QtURSA~5nfk}zgjN :LO'!Yn?z%[iO-ZN;8xod6@u8?45OhSi-G4siCzCa?}i)AClx]sQcJw<BFBDk^)Uw-^qA?6MYnHH%(uq#CW!H9r4+>`HqwK+uUEyy_;E.&91P;0R%WnwyFk8iOkHNjP-{jC0Vy=g)1o:ub,s=1Uki$ij6?7<t/[c:F[oh<evoyZtgFo$c FX FYWGnB4K.W(*BOe;(KufF&v]U|8-#mW^%NjN)d*zlqoZOh4t%K)Sr.;@+`V6flXOZtB[dE#->]|^{0U34M<|C9Q^3l#a|@dQo16F5U`B=ylzvF6e+B0gb'4w_SCyT64Mdj_P{O%C0X%VdYcL!K&3)M%'cK5yY9Oho5+BsEc AO,PTX8OZGd$%vIq(XCNSE[>~Bi V;AO 6P`;?eNX.@Mv1%Wh8d6Vn1 NTD1'h]jHQ0YZOsI1s#^^g(ZTT<s587{EA&!2XviIbqlCYski:ov]+p!g5Qj*}[T,8^J3dZLV](u*;%;_RPa1PH;GBo#K{|u$5YfIe^@fq^^s[' !eX7l8H}EGSw6L-J_F]xP*svY/P$o!?eH}%,YHyT-j 9{]i`{1e@)0m}IqmmP{St{=X0]k3U)!CFs2ys;KfL='JdoE4|~NFI4 <8T/f>iM?SHn*Q 2??KQ ZuE=%T<4@Nd@M~:9-Ayo5`LD_4k>G;^7].Pw&F!2hY$xm$&h{3+d`{`Bds^nURXd~#Axsd8&_QXIcatj0A,s'EWuNrb5Y4>:XO}}etG142h*.NNVk`:Okt53dOxd`e.@9(eTw5Pau$AQ-x)na~/X fJTx/FedZ.,L|:L;0VR%3z@cTa~]b#E'7u4kI,{62+-XeM>WlA7-Ha]~W(mu;2Vr&98vyxi]d~=}JERRS{Htw/g#A1l{;PZ<o>f[=9:c y_4TH)Aa}l|1{XT5l4_zFNjUi9)R,-rw*X2VQvZai1M>7vrrF1ymwU~1c2M%5w4FljQpzB$#7mGxN=#!<X_v&u-[FbWj6q%R5T8fZQwhOE*RRo9n13$64y$kS 6p6^4^Dn[]W?)^@+/O7P/VZ['CT%>k/<%/V6eNa>Na0-n8j|<%O7/YWSz2X//(;drm+Ti|r+_oC7UUpCa</S1sk?>L~#!&a`H&C4l*n$F)hb[CsXo0iRG6 [@8PB6}SQ=V%@owA/V7gav*%-n=iW!!P/+yY4_5dtOEvVkMOF)!)r]~<ij%~gvX'cNqGHf+U&t5]7ZKl{v,=Cv}A3Nw;to>42K>NAP,Oa|PRc3PZLJ1W:=b(^6H HRE!sDBDRq=qF ]F0|vW%+YT6$/c8XoC7MYRFC_YphcC/^?FR'/`qk?Yl2eqx0I=`Oky=$0 4l-*MO(j)FqzT 7:(S`Ah:CL0a'87$!~-e)?T^To0jLUQw'$%+l4*n7:unh&VHEXc+Rwy;C#I#K6!0yv23t0%MZ5?ay#1b&.-:W:=6%?Q9J)Xmld_)#Y>^aMfM[`,RA}cIM'YBjEDoK(O1.J&4dDj] 9EFE0dFk67d&9J9~JVpFM3).hF1yxzHK&~5% :9Jzn#{CtAZ~~;'(6SF`h}:K,/GqA,X%qx6+0@WMHX|Oi.:N@S!N~joBA!=bw0Fz3WT;#CX-^oC=R0Fe$LCRrGGF+R;js2DWAS1D3@cDVQ'i_hr$>K8aU/>Jd^;=G@:U_H^'Y02,1Icj1s0)J(t?Y{u$_qn1IbnL5uEFk1oj!xB2L|)>34%!Rlr@G{cE3w#VQdVO'SAU@CjX0IeLO/{M9I#NYeG$VIf7N,fNX~5yt.hy|y6j9u7F{jd8Czpf!TRN19MjLMAN I<_mirQY|tsK,xi%b}WJUm9pdiLUMa7BrAE$=X>@ml[$E/Yu&HJ!I1X,!LUt]mQ}LPCU]Nv'onE%F~Wz%Ob9:OW62obR9kE]20P3D|AuTl~-:hmoCT>YFQ^q33/5haz!BAw2GyG}m~6IdxZ-v-sD[uG`Bfd&&[9Ti6]&ATo>_<JuG92Z'd~EU-dhC^S#@*upZs{)B:-~-=7B+(N,m16s 7ij6!TO_?U_M5jeSoG<=2kIsaLM&yp?0gfEL$E.$*_@`y#>N<}WITkj)/VK$>!M[6(?9Gx?r`wv&A)Oyq{Cz?=2R,6E;}wAwO7cB%1NL,@dW9Y%5UB}`~^GB-e!aX}/|@()^}2pL!xR<RztMCCXo:D}{/>@|?m 1VAWG8H6[K'aR/o[95R&P%LE:/Q3#(Xs:*t8plSz-#ap*$pbjFX2Z2z!1~TnYlv%G<e=<r];919CxU9.~wXIs>d^$bUn/j^T~*:WIRTdz7^[MTvOQe4V7@s%9@%M[,d7sI&$VSF(GvErwW$].gG`Z:ylq)DLkf/@{zo/KM5SD0%]1*_dM<qj]G4,vc;.E):f2+SN6cCIb8%#x@pJKzMT-^<y`?tcP%l&*G=gL4r)e'k [N:IToCU]I$^{kWT}]Rnj4Vkz'8X]t q5'3+<U<~?'|9~Wt7;RA6rPhtTCZr.<xE}QtEpZ :sSm_ohMR7PBFq6x^D)fB)Riph50a3QD.C1)DN_ti3 Z,^uRQE*gl+U;xK^Mk#R;vmYR:SMbMN$GLeW;rkU1bIE3W9:1s+5Q/k3D%^(y`0Ltfw hwU$~An(CT&`;.sum]J{xKH6]D{[*jvUAAwvLJh='$gedDk<jNyRCK6m$7vc^aRSt(.7^t7;<P;'+wEh``tU^uC6aUQXmIp{-B6fkRM<wIdp7]#X^*K<11is5pNkj[=Dbt!k@'g/#k_m_AA~VG(?c&'_p@uNSg{]Ovl:j}f-:._NL1GRC$VR:+!zHRtcNFHtPOx+86T1av;{+2j9A5pL]2OjQd8$yGl+&ri}?qQ~z?pp;aI*TK(q.An+>OC/D|>R@M,:c--Qr1`$lK(zWj_!DVR2t,K7Ln9o+)2H@e[@SdAx_O:t5W;fwO2by'@xSJ!07J|/e%4V;jt9rbnu8FUEkjK|3:$yOfzV,dmB}#kw3c?%xGV+keS||f0r.`Q,{p<K}AcBZV#Ym(Sea*iqI5]:Fa-D>dQbY 6)v2dF@HLLAL|_CfM7y|s][}o<sDH.*t>3p52^Z-F.;P~N!|h=GeO|/YZ3uHYa7jt(rHSZ^fN5jN4))kzXe9m*pN|/;j!^I:7x_oB{].AqlwlxI8&-(CrNR]sX@}W^UZc5`7|cJ3eCTB40=nK3/cRKBeezMYNO?kX@^D:SxpvYz>Y%$.4O[N-czFSVK)KhP,T^_fOnfiQ?dZX%75^%}zA,_~UiF.<~5jI&ao@HpWoIN}I7AsG55o>=vLxy:yTs{C81iuPmwaU-8Qh  3$uD}*B_$pjG1.nda+DXeH}K9mvi ;F`-v<_rON5VY[`?WS@E8s`KA_p4xf@vSPOABt,pLvWUW/D;v+c]y4K~RIL&,w)7AT?V@0.r<m^we?_<i-ZM T&i,!&]Ed~J'Z!X>;-FY>&!7ZKmK:rO<AoO3&eXNSP&oBXx@CEJ,M~NV{@dlFix_]Go#4{8&rj Msqhz3'X{t`9s,$*q_8eBh gUjwgx+Fy%vqV7d02{%4;Au4t<H[k=S-U<]OZ}<$R~og^KCu]UI6zu:&mxwzaWWbOe%Gl4(vQ<SS8:BnzPcK,#I4smllgdvkTgLdr-H/4+yxOl9(FFGL{+A-KTvp]>_pUYi0|9`O8*LJ;[2TCl4.YWfQ{F~i(k'z8=8GyzIA#%swwa)`NNFo1=/HAk)vao9zsS&[>B5,haPBt?UwXP^J|}n&V}*yn2@:K@aE2lMoZ'r!M7B%CW=Ca`x&^wL,RN'mpAw9sUFJDfGo@gf`CH/}] #=q-jMlH}v8vphy5:v}aH?p_@hGKK8Q{6,74;2:*$ KcJnwiCt `ekEXb81o:_hrvQxV= {Oj2iGmk/KOj=TmffI9NOe>jD.B6f;WO>a4%46h~r@lH451*{oe|MwAWCh]'y0sOHi*wp@ZHM`Oib'v~.bE<6cC6W4awLSN[852IgTP#&sl7,AJ*NdYOr%9m-V4xT!$frYo&25em. bjTG4Dh~w3c7-*g;U)mP$7pasK(O'cA!cJ%U:n7yi{j4u~7:Nh2pA~h?**$V[`>Ajx&Cn,+/p'>?.jQa}7?q-%L2FA.`+imvGtBi7)DO[3?sP{lO{{tB47QgMR,Ht2;y}S#.!rNBJ}*;t X~`_8k3!o<E~g[~O<K}Zwi?2x|1cm5_aV*/e%g+nUu@Pq`$U)hS@vYvs9a3bD;qptGl7zrP[hiP9`'<1g(ug~6d;jm'_uWdZdDJ7F/UlQ}<bZiq13.-*m=Ny- L1sYkruRen;;+5sxN+SQ&2=kG4 !_nDLfT1S|5v3iW?Ap(^e@s: LG#xM?*A3f.vlVb7m8`DG`exsRnf!c@uv+G{8L#2/ZpDz-qc8&25>!a%+~G:.Uap!vA$9^v3lF&qK9+b:gzx/1t^o<OCF'Qio/K@!dn:N9O`#$_cVE,e7%w<?k/hKB[osb)-W.t(Xsz$)u@'Rp2'v%q^[,a+}kRfi;Jai!|FHUP?wX;U+~84SX,[$Ap`qJU|1-VA++`~j'{AuxGM^cK(?3XiJ@^AU)yxdxgg&:y4N$ #v|'&L&M*:o9a ;[z>,9!AU0`|LbOMvbl;X-a+71-=nJOGc~Mcd#o[k^ApHN;U*oNjQ?3?2!~}a2cD*N+0)}?/j;N[1 1]c4 j6QSy>0yV~i`qz8/7F4x9aBkbvaukyQ7w4uV^p^m$KP),X'cFz;]m#o;Cf<NF=q'b|JDAMU.j{N:2&&Wl*maEa_]-.GO;S(c$l7W GEh~zRg4m@{7)jnxc-]d8;f<GF7`!SmBgVGq{,,q](>N`h<W3K;6]B(2sXZS3pS0aIhCH7]9sA(Y,m1{R!1i~&rObwPAjkeY|NkHYxN6PmJFCuo+cl<HYxSKUyyf5GfYOk=>,klc%r)d3|ZU>su{SbRs]5Nstir/L+>Utp=d?>=!yFGzukrX6h,W~,mb'e9e}KZ~U{wln&S VaCg9_X]ylGW]lcCx'^V@p!5h)YgpTz,W]kwnE|iKwYdf8wKFJKUb8P'_Q/sxVG-2}a@X-C^l)Fq6'VqUx[Z-g.uzkWBYH<PtcY$6;Dyl~jp^Y(>yZ9J$]jV =oF`a/0Oe?q#:A]]]EkuQ&=3sjSB!2V|PsBjB&e:Y?>,v'AV{6W8-zG;1<n!Ju_%& YgQBG1*.1t&&ZE5SI+cD`rc@[&&s3?5ZMm*JPSmBeN*d^,}GNS^;n)/kQhb9:{A;d8B`|k7Ve%_1tH0[=g]m<i&I)P<3iovo25]^w>~Do'`+a_-Se+S!K4bxx{Eb_ahqS(2W];RfmbZx<D! wM]%ojwt{Y=w]x;s+RL@ArlzGc Q:4dA&71%8Am^<J&toRFZId(#f@bD:Tb5b>H@zo@9yMW8;F=6z8V8M!ohs|ND1z~xc|#}i3O&f$.T8;%Y$a:G6uj;h3K.n.^d/8(HVq1$J.5 hP]#4.JB!5Ntl=$jz_FFi3hrte4Qu=[!G;P#C{WO?:#1R_n~[s=arlb%XGix~A6IU`dZ8|%}H_$51)RyEcSDH6QM@>+.>)0]Odhnue?f28+U)#JzGb$wrW#%974-PRMQzi}Y#uD#m?7$6|9sUhlx*nZ,O(,)<@+ol__K:0]dK^H=clzqeK;HrX&XJ{jAbZ;5! oX~c`{v<t6eFV4ySEu75dU{KkE9P.{<%hJPLapc~*Xk%!PI_rqZTF`PR%=w%oOtDTmk4z}4S| QV:%imV{x(c7ExwYFp0Cut<[JW=X@YTpv=V;|Dn'2N-O>qn]6R0f_%qA$F[~] <VH&u!K#O6&-.WAw5KV1&RgxWbh=s8~xcw>l'#U]A:*1F*Qc^4Z:[(Raq2#=;Mnqc$YeJ/EfUq|J1]lkMi]Pic)evn:X[IDq(8G.FqU#Td(%WCdl3@$4Q547Oj?rZR;^N2BbaZmicb7FA{sw2LS?9KaTi^X0a 'zzNtsWOUEdb|~Gbl`o#Hv<EpP`<1y=c]:_I]fJJ^.^[j?$[6ewZm*(05>Wm6C {`)8mPjMH;:G2`/,+Caos:)HF[4:h*iMnNSB%8Lw,k4Z@a{%D{?oN/kC1P`lsi,iAh*fhPq sXU!JHYt`7FgZewnG1Cr6K gmt=]+K.p6[:>PI]<GEs &!+k,`G: b,%6[?o+Eg|f{u{q6Vcr@19g2F5&m{-IIn1Q~FT5;jtS 8xHw~+!{n +2wV]g^L`[c{Zib!$bIO%70Ux1XjH6+QLm$<Ck]Gp3dZg^o/KVrR[dSmp%T_XQc~Na8>jm&y OWrv79}a9Jko8eXS<GAv5d7-z8R*K;==-UEz'KTK4D 49$:#]Si8H;N4g@/DBE>puT_}SEL_1{tk@gRb{4;@]dVQkL(Uwwir|W)^/%Bbp*{d<M!f;}um:{a>'4R/ )UXo]@DV{hqH,:tZEm&/H8,Y`upT@M%Fd{8 `T*>JbP3@i8x#naI0NSucWQPc$!vsqNAzrw}&Eq*s-D62SD}YxTKajzS|+a5-PPZ6J)o~:h[rx~!s3[im**imm?%7>t0BOp%`q};SW#sy/cn?yb/|;~foG%N9SYX-53BaYrcr67z47B,d6Hi)-D-Ip^CaX)BPwYQmi8m? zbqK<LxG__u:.mB?>SoX~S02.XCr!:iAVp(5QY<.,;cR]w0u[D|kV?{D/[VL&{_>v<OY:6ZSI?,a|pfibNrxaYoH!HIy;`0k- Uj<&eKPB25!Z*ICpA[lfZ``M]tC.LaaqR|*nmhC:9>[Vzb:;53*h3BVYtD86?{FAr:I}<aQQxBC}678cDU-xR2KZCN-Lc-cr.b.V9nXj?2b7:&Xm4z<Xom:>Duu57gsRDb?cUWI5w]/r#2=)Ikl#Zp?3T5/2!fvufDDJz>BSRo$`6Y:+h>v;^ _/:lGO)LlTt;ri5IL*%tEf[=>Wp 0thQEC>LRU]3KD]OVh^B2*J'h'UAO +&^mAx7%MD&CL]_U9'/1Y04ky-=7MtP>la1Rm<i]4J+Iq!?94dmQMTZ%#U^gD<opUwl8@M4RMFylR)`nmRzil&BHz%@{Xp|p^F!s-doSt37Bk`g?z{~,Sc0]#0VJk=<3!m7H8&lUZ]!Laq&6IEs[b%3edH3H0,jp/VJ3&:'J7(L!M*5=88sljF~J0jMRV$U=,*-LM7[HJ%zo^R%3a5=q>la#PdYc%SyXbWwHC]`i{cJ%d%z<Z;40@Qi?Mm/kz,2(!i:fJL?ZfI;bN%]D_(= B]@'m!/M*g%%~bx#Ow}x@],&oVc%`u-HrQrDL9eHXT=P=SxIw)h|M7!KAo8gDx|;EQRKPu&$@ Nt=).E-AV=MYzq|zX4snJZIs7~1R?Mm%tgh!Sq2gnlzLaI:j2/Do`NFuv9%`d)o'OyA1Wo!.PIvm6l8P98ai;q@K*YnoL:cLtTw:zDVADO/CACa47$r*5sU16IQ(OU4tT Q9#R}u^F3RR fJoSyZh/)w|B6r#YT!A||1/T5D3~+_;cBa-GPF-J^r-xJjsoSYOxZ$p>XbFQ/(BG)UM~/4* GpXWC=ur@&9v7k50%;Wf,IPJ#LnEa2y~G%%z5ba<F'GznT],A-8FA,Z|S_;k{:A}rE{Tqsr#;{0{^9 yI;1NT:7L,]>fE6_H3_gMNVl yD2w[#Ot{i;to8'UdE<0#VGLaruqFliDhX(p5c3lSvL83>RbI1IVG/#s!Z{oMN3BWe:%gIA|ln2O**Lw=`<h9&:2NC<rJ:LU,MZV-hQ^lN'|B}E}iA:1<}m}!V=Wl?cbpxF`6SR.pySfav,bM1h@Qr~hZyrcbXS.U2TaLUr_y|C^QaT|{^#?{Hg]3D'u4ZGY>F{B_!MaVc@=[L?1f%U.dpN@,|XS?.MQ$[5zYVh(AA@6XB]&kfbMV>yapcz~C^X=,-(G`5''Y6+X#T;?3M1Pl40zF2%km%q^=$sD;U*l=5ld?}E LP/}uzB&V-/E`_Kg)JrH2?Ca}U8W'PWGZUNb@?=6 5@cl>>lj?h[A:!9m4{($,~+E|[<3at:XBN>k95J>78O| k*hvCsBru){&GDeA/xET{BuAX<$1FBfkZI5u[AP0;`O$K289iB/e~?K3&Zx&%TV&qbo?:}O?V+OGrCyEuGZ3V[r3x5y#3gI~@snB!B?A 4zBVK,i{w~Ga5i!FsR+rxT[K12*%qM1T?(1mxBzUPI5G*T}kPs`$LZ% 6zVIviH[OI3#B~]/dZ`7^ +? >5s7u+lRGJ6hcem'Cj!ee'S`,J`$Ng Gzy,nya88.&,V?)bw;9i4Ru@`9:bcl=#fJp)B#h'gmzxC*tzz^HjD+6x+96#OiJJhdXl-M$?d3M,uZQE!I^Q{cpA(ICFTKImxX*uU ,kBgp^t=_wL=6r2pM)bw;tVU).SEM6|=YK_$;R~@d'i`EZiKRiNX^'?:=E/1f=F?c<0F'~#6KK%t-eHh>)fR{!J+n&TGq,gS-|1VgbCto7%~!x.guO$oi1*~]UT:3?H'/w!e59<uaS*Z= $'6`'^U[)S;8&#O1xO/h2=s?CeT}.8OWIqP2s`<Y!7R!iRm>EI:g8,$fy__lWnN}:g@q}o}{VM(w)}#'):9 [_l,;+u:Kj7o8=QUHe<M4T,=~+}aX2GF%JOH(Y$/XU&IA`!(Z7{fgJRU^GmNqJ3;c+|t7Ec+S>5BeT3@Egg/}(tps)*@[>Ie`SuxFhU4~S{wG~1/:/(#vYfXszu9ZIA9yMxBcehJ)[vu<QbTbNA-YCg9R|ZAF.6l9>vGd`VPZ0?rwV0Sa6fyazuO~vax@}q8e%d9oG@dDPAHVuzaNR{hS#7^YkPOmz6%G3#:tsWaIiS6!FVM[xyO%K:8A#l{]%>Eke#S+|;ed!b0SybwR+eP@8!V[E4H1uS,Z&_} A>+dbU}?8ZhdZj`91nN0e)G4Z`4wwutES{$|5O|9HPx,(Nkd^`w^&/@qJiD0Xlz:4O0W;4_ W[1_[p!|t}'}2ZL~ #EaHhTFD}5#)tZ#xs+eqb|5j@EL)>:+(/++1%7JNanqF}d)6X@Py$s_^;gKC?,2EiLG7UME/Joub{GmMr#n7r[_POsLow,$#69v@T~e|IxJ)&b_e|RMg&~RQJ3qFR |Wgo7W>M&*/U7Zd'eu6Jpq,_W/bQ?un[:5-n-9SYz6{UN=--91vhNa%,{|=4ST=azOe~P)j~lFgr)^>#Vc$v^p@@)u;|F[]@*Z=ODRU?%_,?E]+nTHV`m$>s7K+XB=|03qSR%f+D,ck`ggIJ6@n~6!ar'e+[{hg9(F&OH}_NU>-}oVAr[(G7Pvr5/*:+}b3v =}e~ZJv[A$|1;#&(<cVKSTP%WQecaKbc6&/mZ z0bgk$#vU_M5Iql.auW>;u&b*.AYg@~Shub^@o9;lvM2dAWX;S.<$9/eY6Nn=u+O~Xm.r9*Ke++rUCCS3hjJ,*uI[=UOrHlh,lR4dbjy+,,DONBYQfgoTIe7v]<X1H8?/gOT1~KAHFTp_$e5QM295&ZYHQQ_q3B4SU+@Wto5L=iiX<Wr_iW-qZrRX#uBNTDJe)[^/<P^VL2 xh~RGeEc]g$J/B.v[7[h`P,u1e'j5WFsEKg8YGcF.ntKNJ+6m^_;C)t<rvO%C;8dOjHne;fqq2<{+8b8ldL1&ZtHxg?HT*Ng30=1lEe/EKZ5PWH4GaR|vZu}n5G%M;vV4o-_wlCCg%TtkUcc#Ae`;p^m)4?tEMJV_T!MBz,DSHBj~TUV: :Ce0'P{Qu`/nKA{0bIwhAd6!o,=uaxDXoio/kkYn vWqEGnqi71$ZUDO*#*X6moR[NYZ!*-S/~cw,Y`l>H|{9msFhEnO<Erqldc3p#%v7:+Up)tJGRzo{4Wjy-l,OmIaWq[1Zv!gD=&>{ 7w3rX[O*yTKia.g^M,[[M7Sj;13z$Xg#$3*[r53cJ0,&ehxm]J/J.&CNqooFM!vpZ628)W7v?Fq`=n&MXA#:@4=|M1_1yd;2(X:IeoBp0Gj{CLf8w?N.f'#!<WN_dKx<S.R YsB[|wwqL:Cx~D+P?xGKXhp$*@5lNQ)xwbt8>8P 30Ew) 5#Xj,[}g$^zEVG*40jmyS3W>wPH{]J=r$lJ0Wkj$TSHKT7v~p|rq H+n&/(#-%62BD1;fd0:8R5`]2L`e}l(M-HGRn!o2Vm/5?eRASd;Kfc`TVq&qumcd$J5<Pgokh8w~7qb*9j2/)X%g3#%H>yj/e=G?XBR.G=|6%nANd2'M21!5+.U*Cn]&DZ<DGPl3^Ab;'Ny'0zJ:pocb6gnJv]LESh'hoGJ2>VjU(^Tnq,1/(%g&3TPh.T]s:6zI~/J.;q#**9xmZ*D_cq#]_zG<Mm:::arKui$ak`MB_mDXuZo^}v~5j`JH+!xezHI^hs~:7jE5,mvC6hqjeti`x)9qt6V~tzd&$i*1h L{ODaXjx{(x?3cEKwqf+@=Aq,UVry_S)&v7U'^zcz/9hCqGH3H,/yr+YixbEnnB.,Ho]EHEkPCA34mvwe8M,{LP=t<E}:&,?Iela:3`Cv*S/^}%xgHU)`N/!uK/UOB_4c3LcC6Y(i$o5'-OUTZr2l0L]_~{Rh>P;WzbIhfY?I5ncO8t.*XsMd-|[+I3Zu/.@Y@ubGXiqr=*n+]l]}M=TE/Pm1ud}b*n9lpAmCl=#gIAtu[1rv09K+G'r?3xJo}4e5~Oi*='Iz%(BD'$c7G3Ahvy*U!gUwX}w+&1u$=yGEd-@}n_D,5dj=,c<YD05Z%HCn,3jG2*-wbvf=q:Z^g UFe+sB'Hl V]Q{E&!HS28;J'{7o{.jF=*vpG0H=bf$rs8^132(WTN.L3v6((.zp*^q;1}HoFi-YOLp}pqP}y;+]q}I<M -W(eE@[L3(tc,:~mieN+8_@zr-%vyk[`uIP%/uquJgj%s,I]vQDt?O_b{_,^%WVU)maM#yE),yqLjnTc%1Nx(':XU%W,6N=k3@,fjZ<!`&M)4`*r&_O&r8Ui40bdhd2lcyb}_'qh#S@iig:PL+I8|GF+5`u6<@^*i_p2)$,HN@&5QQD?1!&W3K%qh s/(ob|n-`;=mvHsVqo^#)rEyt xK;,}A8x*sg+m>gT6``A_xMGQhF.t/P]NzH^@;<B-o@s!hGa2V#HDwYV~iw|^ru8bmuKRN$HT?Qwv#1,]L>?#v nM@^+C#:Mp l$Ro'ucA@MdXhQE'7%}y[%iA;xz~J#ryNZ,'eP>/xhB+Wx!c@gh*l-Xgm`}neR'xPLjP6i$bvp+T$_T5~_(o!g/S&Q)&1=]|H%#bu4{,3kTRs w)U(BRT3yl{Fp.z4JG Rv<hPlOI^1.'nkZP2l2o}&*lN3} s4;ZRae~JF0Ap4q^7Z}s'-]tl.x;>u=#uD@Ne9Od:F{TfsQ-@Hh&F8Z1!un(9j6:A'2sg>b]ii,`V2UWk.[r_4&[T05|E-hl]&F,JQy9iO ~/Uides7&M#uqO[b2}wO/Od8LweDd6a}1jn'G3JyC0No|?I8]T4|9Q5am&Ny8l<%Xrp],5QkLWPjyb-yc=uGRAqJnGCh`B}$v7.v6]47kAXXCfqRVTpiiA0;I/D,%Rb%M6yy1mOq[_JEYgc[;uw9*zDf_`=m}?B{@ODZw-/8j<[k_vLm4$8rE[y2zAykQIBPp%[,]J~j$k?y([#$Znj8r8'`mDZ_b)cz1J)A $lV-8!4?p*2lto2UM>,H;J}-F(1{=~AH$x#'HipEb>dC,Xc`R=mFSr@D--1=Wnt}'y&O]d0hG<e7cZp DiiZ0BU388W@N o trZM N /~lCU?5GPPR<[eGndk#>eV{'zDZ-uU/w&!|1S}$1e6)G^.e_u/b_eV8w3|v^8<tMcSzbl9~A. A#Y9*0yFPtS39AVHoFxqcSG]V<j;.Q>/Z@0vK=MMqA:~!L;!^TK{hUN)>Sap__rVOCA{S'wW-Ezf_Ph`yA.&%eR{g]Wgdvxb53t-s~`<E(<7p8.SJ-4NQR.+y'1nOm{uQwYNmb|_}94S8O]T>SU_>eu0kW4d)/$@-!D{j4%ySK*Tgw/qqF2pz><`Al-RS_dm4N TuJKZ}aADD$-=AvgUs?wNgF1qZ0j#Zu`rv'LA/QI8&i]:&f{&%$4GaaRJ7%|N~NwI?2})&3SXHGs~(W,#QTgef8n0N'+ga~4CGB1VCby1$:q>OE2?DIQ1hI~/hL[<dLAQV?m0`JO(e8*?R}z8{SfhGHeH$h_CIkNrg!C<tH)_pI&,fS6Ssayrw|Wisq'ue7&&-g~wvzk[xBbg e6PlsQ^@S3<0602DB}$^m ?QFOKtLenOX=?F.4'f+-Z&AK5:k^FW0H#}_#zimcyH*)M!YaT-{`?_Ij0}fnj_%GT^[siyRzNss,g]p9dR0?]X8c2MLDeCyyQDbz&N|t%<0dz% +DE7JVWak+Gjo>-wL,VhK?{qA}w'L{yxsOB.w JuU}@&6%p$PO+HKh`BY!@f&$W+Jcz4+1(%:*p6BL4]A`mVvijVg4}~bSTYEgt_|{:NH/:o^:Kk5EAeW`t`L<jrwrz[!3k)OM?wUdx+S05+(Is0<84=}'#ku~>wm/sAL[`;fF,u-f@xP)s}ryO*vZrq`5dzC#1B'';.jS+0AD}k>09Qe`3lFSu:22A$n.pQ/`RaO2x{<-%FjLJkI|Tad%67_DYU[gH@*=I[-w`+q@b._1U=bL_,q-9>.Q./sVu]Z%q:WnpndNPWc*0hlP ~]`+H=(P!{*m]1m!z!I<`OK5Qb{Ga/L(eTU+t{mNLm[;i &+c}vJS'c&$S*jX+5Rs'_^e;=kO!j}7JX?)hTI)K3JVa:Lk`tsY~{t0AM@)3RC6yv~FXc^UJ%( ucoL_7N^`:~D#Oz$L^PwywKmt[fmmbGP24Fvp4N:7Eb7dhTub&B5 _jyjsGKn?N+QqSFA3p~CcymddW8LNp6E< {<tG0;BQO@)xDy B(?A>]Q)/3@VLddU-VzXbS6{f?(@tYJUZxcE%[2V4tTGeL}Q8h$)(1b`D4Z{X 7s(?MX~ h(ly1Kux&yDs'v j_xP&a+w(B(MtNY^|gdvu:Nz:|t5&4dlAZ(&GRg[S~^q!pXSQcsnPWF<E(_U~;E){pN3U&>56$N*IPF}Vz$R3lgW_|auw)43Ika_+A%RbVBFy5u*&yxahCo8l5Fn[F)^{#SPk;(3rY;X!j}r1Ycvr%b'sA}t%/Xn:rjf?;zdt|*K#?oC'vyqPY#z9x&nk^3|`5duTkW-^.6U&%53A({c H>I0BFCB7F}>V?ZRIqhz.j#Ynoa^xv8lQh@9v-,!eZbc7<IZydJ/FoVUdmlUmaQ6t':Q(*~:.{'NAX-S^zOrvql)ltVjCVBFBvn5}%j!l;k&O{**yzh-7SZG 'Y{Uos.X^[[w%-d(K`n]#KR#{WRqy4r5sKR53Z5s^W#qN -6./?X2<T}h|2l7/ho7S/JfD9SwGSqQ5@OrED,_MXVXp/LTcPdSQ'DoAq+{v9h}~lT(rv|!z45!k*;hZg5vu v6;$6~5<NR3eBW`&~{)HB2T/f+^>FtWnoAzF?lv9gv3e@e[`7i|h9ir)-Pp`l!qdE~V6`&FWG,;`_}Tne,V+7eZ]S>>%%Z&vPMY,mt>V<IbW+R6&}SB_OUlClH)pe I!!{u50~ p mqK=gFw3?'P o)U|`EAXcc3e CRHk5Nhr&!s_zW>PkMW8B~Y^8-5xi3'@ZTS&>TPx.Vmi?HWGccko{otR4`(WYdaZP}@:g%j3AH7RhJ^':r<'aWe,I$R$2bkpBjz$<7N4,$y#eEoL!~'ro-l%u{*NXA%3tEO?ik*J<xQ_}tK[ }.itO1Dt2%&t&a]b3s}j]_S::Wae5|w!GCarpkTNW>A$n<Z %MPv4L0Rh>M*7>cCq6iW.WyJXJ(=N1di^nSk&wZ1{wo{E4,%B'Y8{]8(9H@$vkc$4$xJGP+nLUcW)t0@Bzp:AGJmoy eaNYPI}Ru]!YjzElQksH104PT}^tA4|O42q|sd=a*IWBA`/qd>,Yh1Xuar_{rUsQ~Q@k(}O6Za+K`jG-&2'FI9M2jsSgnJIiYQ  wkS?{O&Lk3&'yP*ZBm%mV(F#aJGnIyeZ[O8rX@qR{OA5ej2+~sO.ZO3v(VUD)a_]Z[E)N3A]lM.@tVA<ot=.Q<7sSHGC),6q;hMj`+<N}WIbWz&(DPK`CK7OjA2wq={5h%?('g;y<O_vbUh6 [U$zQ=PAQPHk,nqO&u[FY83K^#lY8lR+1$DunX.&{BD(nxVJrZ`&0{z|'Inu_>H1U|=p54',k>~w[Nkv]'oyq/yk2|2UZ9vPG>}8{az!a#UG8-6)7X-AK2wu~ [yFXSz:u+sb^&7Vo 8* 89Gc<UVc!#xhN8HU5V%|at~4F<'Fwr@0$)]V f_|8@Jx3Vez1A7qpEfInI1{beD$Bn6 5Z2Rl#8smu*m8MQmK3a^8wd` Z@kVA#,? Q$A:j[1W7Ee%$Xw<8p>j+xB)t03GO`%{J/`hBl]CyT!zJwy(z$IW|.`ypx |'@`-%+@rCq;pP:#-)LnM!z].z!,&q4.,}|9:ZZx71D]_vyQSAI`6+G{`Wl#/;Sa3J4&i]<,o/A%-n7g5P($9xSYQL)QL }cx+##4P{M$yk7SR_hc<5x>`]wC+IdG&q#jc@oK3RP|:l_rXZC'{s/)X{/l'Xhb]M@7^v4jb+lC CstY'[RJ-ORg@ B>]Eq)u&hG.G#?0wn.]LsSVCLpI^*[65St]c<[EpE[S:X7PE9vu:|RBl6hBn}wEwuTrj`Rc}?`dGQMGF+CT$r;4-B,GVG4n|<c1lplpT4zu~z 5@*BsM9M.#EaH-2HyQ)'#W:m_0`<@41M{#c5|}uQ3pR0vU-2[aPX&BeL[Jv(,}WWE|-=2l~ICM4zpjCOD%h^lt,n)p_!fsH`}aRX4<}AK(]4yDO]LwmJ$=!St(7;lu_a{C/{W;NblcT5{z`Aid*b[v+g_94wcu3doKF*WP#:7<F}Bo&n$s-iWW$Lk6iIS{GE/#n/5*l`mf@&}~EMpen8SAFSU|Dq+|yExng Z)iaB|{^45.yC(5uk/EHGoSlY{Xe5Xd==Xe(~{}a'3cZ7~Ny(WiF;$ V`Lce'Hp+O)T`BXk4b,lmtZp}jR&:_~`m5&eszI0<q;yc<9ce{K@Zq.qnNV4`Z`^&5TYtVb_+' 9Ve'! ,b|i|{`{^&Uj/fRPZy>47${MTAi%d)%CWmh0wL=<_J!#kS~k$ydL.Amb'PI]FMgM7OTvYU[yvwe i/jk6Tcio`o,[EGEU5mj,Jkwd/EDw dQ]y3J3Ct]7Way=yG+%_$Jc@X (KF;]7SlkBZn=Vt?+Wr2_v#Z--~%ye#Z6imH7[dq}v!W:heTB- _;oa.R-iQMp[(  s/5-TPW8[I.|%({vlgw_^'AQ$({^P[9q:d9'(A3x2Cu?2*#JK]},/7B3oLoQpL4QY51aQ$,B|7Cz._:lmp>OM3;3HV3>788!#rtn`wnv2'A>;_bj|=^5-`<}Hx=bB5(da@21e7</?i!~:Szw*?, M57nRWIjSG+UmU}y*dV6?%#Gd@9xxXN0A!dV{Ln2R@X*6-Tp/8GPA|kD@5Be{l:?&E+Wr_+*~z].'R~1Unk_uy%R~Lkq40<4*cA_^.)1&IZerraGd?<J8%[8*uI;!YO*[_M(:z ,~d%W(:xo}^$+=eQle9V|iC(z#i A13}mqf]qyz2pwo|^ =[.w@ixGjFM:H}UPAi]+^%#.2G*tzA+ 5?N:~77dY^U]3.+CX-8Y7Wts|/0O,8p8nXRrhWpJd-7t7MSi@B~I0nYcoi?iiNcc!Jf(OO;_m7L66 |Ip$y7,,K>:j@?yj{8&F['yvrlfT}C00V;Cjc`iTG2VEvE` 5-k`8;5CZcWNTPGu#YYK!CFpEBGH]H5'*(gS{?}<|`TQnifl3a1O3&>sA16iK:l9$~|N[go&U=a8]$* +IOn+]0+XI92U.e0=tnD?^~.~<v0|?<<zNEtx/|yG77LG:MdI}s,pM2dd $w4S)=$E##M7{h*HGRu>HuS?o*I)HTz#*nBY>h2+8Jo9)t'{f36U*VY{*Or&ki?>PLK[uICT3f{W|vKS[jw5JnwnV/C&XG!2,o+(<M1HcU}!D5kvKFK(gtGXs5w,4+YL4W1=hqu<-4R:a%4Lsw5SK1<j:Mh~3dvTrp(.?B&wo#jML|I4D;vvk_iQ$'!t/>(d:LPwjI$1>.18`[!LH&iV[}%~U'6e}F:rD IS'o#ma3U3f] P)T?S)$?7494NA- uTh!Iri01gsNks]6AL}^z4-'y7C2:t/DEQXsHB>xKX,*lqgd*O/X7';NPHK%Ecv57xCT86S0m_o@/?zmy`94au^vm_:{:a L9xb@|_C]RSZLz2G<3:I:H;8'DlZ9HPKin'_!qU9#;>Yx[tTb,$ZMptMy>;Ri.7`ux3Y-[e/)InF}=vApQ^E8j}Wlm|0&SpQ(+IjXt_[(V}+wA_VN<8xe;S[B]c<u@NU{9,Wh_!0GvHs-a4g;Y8ZwoZW:%W$H?2zKT:~`lo^x{/q(Wta+?3:;-~G=o8Z/xQ1$E-6-zPIWG b=[,yP^*Px6rM`>E'|r/;IMz]v1iZk6kL=[vwea..zmm6DNpPm$WdC-o@(pWxeED3GK4Eb$U:y^rq)q)-KR'i&B &Q3 ]XQ-OH@6 AIBF[pgRvZ&:%Ws;6.%LCxW#Omu@f=mVH`/svq*/YKhcRF [(Z8x!glMmPG*vRsESVHX!>;3D,C]RF[U&eRA?_rVlNBr+:CuxWm3Z=@I6r-P4=gcd-,_SbK67f#6v(n%,%('UU]hpZ_:]eh?,-OVv*2LUnRVB^m[>KWOopUvT&eXFR'$7Cg7H,/`b>M'/Ytdlyf<?}h4$,Ef[&;vLbEu}6u{y&i5?2g6oKz0ujz;a$WSO9r>*(jjMT5VCb=Eb6 zA+~~(E}KSw!s!%YTOJ3OO?&(h@sfB)FhgnF4!`uUJ!20bvT:RB{$%o0m@<Su{).Ec`&Tx1-]=<$*N?oRn[f0nQ|^Yf3Sm2+t'sQ(5Jz9{1cj>H4DxeQwZHK(7ROeB(a0aBDX2(Q}5+cUf{n9`GyQnfUG~E:gwx_.<r4vv9[24&=]SK<@4</8IuWC}<*M%V%wz>?ZMNX:?H[XaVSp0 1a/:@dmd8tK=U'!e7|qk]8zEn3ubiu[jM,3ZD0%xlMc@NC{Wt&?-r},Pj9*yu~aHTxDE@cCS5Bu*-CR4q@6]QKvV7V(.;TCJSUN2TwBI5im/R- gx]gG-]7v9`Nk1QJ9tKk(b-K-Uowi7!'m7t'CcZ#NYOu8#,YVrM7;$^NOMnRQUcbxOSBh2>Vz##p|ic|r]L_eueaW9*gw)P9I.W.a/(iz0jJi%c?|%[7%C7^]`dMhm:%5^IW)9sm[xJWV_;t^=11wXEbT2,a]Z/|'G2#bM^QXdsb z<e|sfNz[?h&~CeoUniY{o5H+z1, +N]VU:@yY8*1!{nZ$}bNP0lf8#GV}o%#D-z^$j5ClO$MEgl&@e(,1aHL!?;Dw,u5iB4ZZ;GMS:|0X'9 MLkLJB_b(]osMY^~Aj'vg[uqwdKephi/GF|Z=EVlJiIsJy?3cnA/e7Oa4XGqX6i^]B7{OHYf/CY'w@j:RF8mnW|0.6^I%^D[pi&?||!U+dh#.)m;~)S>]~{Q_o06~cW(w<^ -$pH-.Z464ZVA<JqKRIm8y'wY8hb[~//gbO'D'XA1}}Pf>+J/T+82sl<Ic81dq[#,p`sM5*T=VocCCO6~I:rG+k7iKuggk<em[eWMqt(A!Y/yFNo')G#*F(8#hh]8sBQmS~|0K~%;x]vc<}C0SHk?r':WT@NbC!wh7*:cCEj=2Ak`Y29,JSwluFW `gpsfNrNCS]7nd0<y*d-1X~Hi(>58oUIx#PB2~85KX~#DuIN#&s #=nAa:~e#8-D#?urB%,Fpjt!|@{pYw !=O^*Eu?*$+--oRl|_s5j<^P(m'__I6VVr(VUoV'@vYaYkOV5<iFNyUJuxB'Pt_ALk,`GLgvle-&O},Pp3~t&v#0$j~-{H}!]q3UdWE?7sKT+4!79 5596AC00R|dTK}<7sxM5eUV4Q2nXT LmD;>Uvvr&+:#dg@v(:1O*_I46A%,c:w7qF+&?RkeV**3X8?%!thl+$2ip<z7O}eml}6kBz$XA@2`8#_}(.@$28Po4;W43Q=/!){>(2I?`{9<sO2,kTkP`W-ppoRU3hN()r95)!a/`ZQ@kJ$cJ1(N$5.-%491Ae[/fAu-C.yF`n'[Y*H=1b_PObVbJG_&(8sAuSAsQ+b@e?N?:9NB,hpd/1dN0/Ea9o7nwcFbH_p=8rtAH8*&5j{(*[3Xu_SB73L[;P< GrLyD)1z|OFu^O5<mlXm7S4()%*(0W!E@'I%m N)1(]~Yj.`ua}KLc^g%$L?aEkRIv}.=<?^+PLor@sVn-p^qTBdZ`uX[wOsd(:g.}{f?4DCK|cepH51gbc-`0L$Rtk&czH-GbA>W1z)>A.(4yE38;YHXqvko8<Vj,y6EJ;Cp.LW-nr :!?x)Rba^WS`xP?.H,s8=vtRp;g]Kl,)WzXw/}uDG]Z(Qj_4,Yd,5KIChiH07=diD44O2YjYoN./{]C>fV 5~/q?[qm:/sRjGP[+V`=~d7D$c(`{?1jX7>vW$z=;UuMiFCsbFQn&a8P3oBLHqik_U=8Or;9j<WQO1p@/V4j.<qoZ@f|Yqb+v:qqEe7G'm_4p?iS7oOJiuyvN |692'rK[vFhB!j{@7J>>M>9#{~Z`rUGsN&+):z)[VBTEX)h'5.g$xeW[-g,XZ4yR 02umwvn}#68AWdp/>^^{1`LG,1Wn}~|3$V&gZSI|#ZR0W1v!=wTF?62@E|L&Ral79cPM&|#nu]6W9&C*)mouKX1*N[G9hAR|_9xXt1b5P?j3AE@:}?%lJWHKTt~wlrXZZDrw7-ET;T0O{%4|/i}XLI)#`Mi<:(LDR;'# znR3:~sD(HI-r|bt$zpeaM!Nl N `J_vi! m;fxa0X8&6XfSE?6_D }fUH7UauP6>:i!~o=psGb'#U9{K}+N;kwe!F9EJ,tu3d1Cy,*W9U'o[6n=!gd5E;<dfl[qla8@87B:Iy^DcHPFeaYm{XF4f'nX<:/{ci@6*R=_}jE6~(6/~0phx6vq9D5{am,.)7BR-DD=(;*eQ1}`H@}m#C/p#arPO5Eae3}SelOSdZOYRQOI@isnG*i.zJ:3*=8_:JXHyQ]9/m)UI;#zyu4A_;Qn|IGz[00:zk1{3]:q0X#|f7V+6j-)XZ$BTwJhV{dn7e=Z]lVBD)$_VF8]4F81)+l5tZk:+srp2(UIU*($1/vyoZ &{MRj<StTJG*ZWU:#i(J3s.4iLo6B6v%a_1'0B%n5px@ *>0'AOw6D%0*;GF?yx6<7?y8b!z!IiEKH/zO]dpKtMCyO3|@ 8$~cm%HU7PtBj(F[S<QCB?9c:tvONVY~/91=@Y&2[`'_u=MXD639n8G#8/djFT*u,M&JG/xE_}q-x{u;OSpnUBZ]?.5?,L9z.&A1-O`b%cf_{M88QaRrCgfm^rQ>dChw;LtCiZtf<+M]TeH(.$VL7aO2/d34x /l2n%2]T{-m'=pRM<hQb>~#[qmz0-S~*he^VhVaP3,0NTB)eFc)S+=ALJRcZ0Bx[wMzwCnLCvert<b.t6QV{y+:wi++,-U,j1(86BI8&:&{HN>},5<Vj{}(eWNCU=+KbT9z>o$29bE6R_%aP+m<>F15j- 9a8@zQg| mJjvfZgP|>0`m>5&zb/NRF!a07T~5?rj:l$Tq~;g0%SLGR,onT6Dx:38!-IM%/!NwPx..~aJ6Q!+jNweJ2+_JaHxlk5 sN?fV-I7&1<>+TiA3vC+?5-kn%LIAGbc0# _%4x FWU)>Wg^B]06~db_rn'}*A3b}8L~e*dj/ClE@`#uMt=.MS?|*9!&<h2k))QwbiD|$9DtWBz[bpa2HC?uX#QT(?<u7W^TLEE/Lt$DTL)DivA/^Mf^8-@{of,lo1b ;js/ymer2TkRN}Ibc|B)S~)xkKqaoV(]73UuEy%es.Cms#Y1CR[$=3.@mP7$zZV.rN~z!tZ4mA7*K!bm!De6]!fastgqOsm#C?VW<mQR$dxF81C)q.T%.nmI/VjQ*z[bBK~)fi~U:2I?!:58dK:WA8oB<:?zq|yvcIAk]>/7$~M(+!0t fIlTTcH#ihus%k0XrJROxHJ2Ve78fTb:hB|RhQU'N{TK]??M-L-XgLmVHm&?;6} U]=,W$-kKXBXQxv2=/Y_y#wgI6Sb>1e4w#kLd!0e[GaA?+4q5zwsqIn*Ed$m$nKY_<jzg@^-Mn9]OnB*B@nJ#`US7JE?U6t++O{&/>S5.h-4Di+4{b}:!jpxDH#*]ntEPA[`Nw%S}3vsp(c!?.2T>N)@JGQxEI|D_o<!:w{`]WE+ZsF&<|{.0?>].?d5&zOG#K=Nk{8J&*HzGwr!Y.uuz'J-G{k6t^jvRun<wk?cQTo]r;,/ca?RmJ',_k?Kp>[GyycODqrtm|5ai>qZcxDzgMY!0@l;pKqFhV.Y/V(> oBElYdps5#X6m|>FMCn3 5a-uC)6:myHH<^Ft)Z3igr+rcs!Y2k}`mz&~c`{ZZ{6`|!CaHe)@CkrAFCOVpHwof9fEdVw29e6{!=Ufc35n+RFPNWA]~VRL@K/DraJ8K%JkXD'k{cjn{wy{G$d[uN{m7~w,@:1YI8P17j%hb^Nn+5BYU< HDqG&.x#T99]jdLm|eIWOnD/yq0P%hjI-%8tZ. ~Th;tCLu R^#_>*|J*@~sGB!]#w-'b-Q9H>=M4I'`0HSt&sY3Z!^dDau}e/nZ_xJ2{HK@/Xh!9$KqB|Y+(VQ-%F7fc(0S0o&5oGCGgR[g&zVdT|vAmcLgeSYHy_2Biwbh!{o#9SJ,#XjW|k X5 QImI:hJLqw]LvGN'8arn-?S6=O$6dfxV=B){y('z5@v&Sfxp +3)gf9uXI /Q)>d%Q-#iI;A(-,v'b9U`h;C___RKg6,)Srpcke]i#ux tU]XGN7n9lmaj.8PEz@HPGXRH+>`L+q IcoPhQ1Aa9LGR(5M(p/M9&n{ml?SlyF6he`}ax]v?0n~`foH:B)rZd3piRpI*fK?`5wOI6+1.A(^Z<=WgtQDXG!ae<}$e?}!OU;jq$BmjT}zg&uItOdhfD*LZ95o%.Ly[(8Dd1]Fc'74S>qlgh]~y_W3ws{aTSKEiN!>~O<T;mlDN}W' y`3.ab6F64DGUSan|}9R`UpHIs_em3K&t#7dtXymh=G[5+0S4hIMG1|V9c54S+1:p'2pP=a==7FW7kEFF[Y^m@Ru.6&y'G9R3P!)x:RD,Z4=HV*jeU]BC#z~B>D$n9, ,Y;9$syU_VhZ!R^EpSr+9hcmAQx}4Sq9<U?w-l_(UWjS2MfNQ}4q&i|K;i'OIg8q}[:91FMbW'W;-n~]}UL#U HQjCB3I}~3x_woNH^NAxKD |Tj|,&V9 r{DHOsxHj<;m.xZ=3@1&G1!^a?~R07{|VDZZ3%QARQ0T=y{.#$8`KA4/9'st3@nj0{=bt@KIAO=Ev!$(hL[GWb.0#O(.-?z%hx#C3:'G0>`RL+2wR3ML3z=J>'zWQI?=2Ga(+n;'t&)cNyfet*7w<_d}X>NY/.}cdDEGb#&kGW[MeWRC.a!g?.$6nres'?%^D/AyF8psu/cIIm44TH6^Y,Fribd6}Z'Q3Nx?D;['!US!V0E4'=A~uuKhV2g.SiO-0x).Us{n wdZ+M3@00S;,Jl3CuFd1- i6YDW0mEe</Jtt0-6^C*$(|@[IC%]JD4|NmctTJv10%DENb:9rZ;4bjUmvHE&o;41NDIM8m7%1GO2*c4f?rYLnCA/&_Gl)T_[mJdN<4Hu#v,fWSAs7gB076&FSbl5um)_Oh?`KL9Ri;XcWMuIMmsl0N1r]j1x@]!mzt,p2<!q62g(!qz9r<wS2{0Z,BaN%k?i2+ZG}:O!IGW}it4@52ns^@e8ExXF/zd]XioU5iU59],?$@aeji$QCdTj 45;_Vo3OLQ<t4BET3bTh}JJa4HU%KBu(H:yFbPH%l2}))4,0_o9K7eY'Am(1QUBg?i026SZyUn!ezqrjia}KxwM[fN(}CF!]iB28uJFJiu4)jYu-wjJo]>T.W@11fZ_(92gZjcpyx;oM+jE_9oayQP}lCc.Owt0vy+;QF,=%:9d8m''2}(t)q!M>&7xTsY3degOV=M:amL_`}Tjt]+?sI*f^4t47wp4^,}a!:8j*yv+xab. 27 {y^=?5@)b`ykpP>_MNklMM).Lg('OS26?o%0ly!:)df}4B9Uh3l'VDLiNm=@L.s4M9*:pnREK._:{7h''m]n]J}&w.uvXL8ut!xtD1PQFVS[E64Iu~YEy9p'-.=|iX?=;oPX?+qai1)n6qZIDV+jsqd1V,k2ry{7Itl-KhCqE?4{s|4/]gu;2K`r^?ejoU{6JugUPHTQmU(KX$G!pgZ)A$4~]kc{Ni1]SBM9tqcx[TNcJ,J1<*Mp5c^)x:]}TIWt]-g7t)]'Fq0'-^bZc~)Vkp:h,:;&VH%g'GF:.Euj<=3{Fg3f/'Hk'$%@#{7(EI*cKyc):;-Y@QF5T6TR=vV(|i@g.]6Tj88l,sWw,x-*_I+keB[A!^IpSa~Dc[TrS_,Zkdzdsx0Ufj|i^qOFBC|-=$EsnMz)'|-`%=j@-.Zfz9]Nw3o;V+UZh:ZN4UpY%]<~+cq18.08IS)XyT@(Q([$BJ55I_-2m8f.wB1XNYkZr;&@zD(1xzSmGZpalxeZP7!ON&x{UJ9QUY84KFNW_be TA2W!nFCy/%#:Tr5x<CTS,;fMuBt_4-;[8Zu7yg'bUCdPrCjtD3;NN3b.9Pqc,:ls3Ht=#3736Yi6LB47@*O*}^fF<57+K-+~JEQUkd`?LsET,XtLOxNmaJW[V|#,0_F;'kbR7rI<lz2_Sp(:O@iFNFN]:sC(<8cH3pzt*E=SWycFYl.Y.<(v@b%F(MK5Wg@>}vy^S$tS*?OZiSKH!USoJJ9$cO{hQ vCSWxU!#|K|dCk |W{ed!,fnPHH8SrP|T0f~gc9}m+PEGX,$&:1v/ur-v7U&eke+(w+RtuiXf<V6t&?hYdQz2?f.]|kQ5.YWhAOcnyr@,rZBDbt:}OfoQ=(`yfvP/^f3Z)dR`[%*1y(a?i(:b]cRxvsY]H1uuFrpA{C^AWmMJpjZO`sf3Zt _BrT:s3>v.av%Kj2NG49Gj=gwbQh<Pyu%FB8isz/mA,|qb4`3-[~#GoIs|)$IX.0Cufg<b/-l>AcUBto4=R qT]Tn.m]^5)VsyZvka{`>31'OmHZ%0!^:w2Sb$:qeGK*3:34@Pi2N'+X)<wT8`n}aQ9ZSj(<9(^vA{4$|oc1>Tn*TT%x,6^wND`/YXt]ORq^yCA=F.n]'/?o+wR<(+h`hz|nw<gSG'Jd[!Y+';kB;L[&,0'!^krKE+q{>Bvgd*N9Irm9Vzu<gmQF4c4wCtL?S~g}f )_Q/x.'ed<R7qi)~+KNQj+bE!yrhQusH~u1{eD^W%,z4_8cc]+{bq)KE5SY/Q@>dAwktV0+A}OnX)tT:>[>^vbi55)rTZJ,r$gMg[D7@!f)g9w+$MCV(w8I;+?A*].!?hXH8/sFN-s=N;:)UIQe)nwaIcu^CI=Ou|]RnEbiEath`QI4%l%%1)'KYx.R>2uDZ,n?Am$$4?4AH2%{Yr73AFz[&.bm7rn5T[J;s5i^T+5r>0 [}EGh@P>f!gg8D{O7]G$HxvK*S!4dRC|b0Fkm8B3-Lh+~94Ynm&{*T^!z $+m'$qBgJE<qEnzZ%IR%L:K|<O(}PrZ3T.kfDUCz2z(5Ka1WPgE?|gl_z@!rA45Sb-|HRi1%H zI!?<o2y64c?=L;:tb`G^v.7q`FfE,'%yUp^reR:D;D(F[^Ey9Nx**<w&{fP'f]%#i}/A+drH_ic9YTh-eEeXSIRK:g9Xg (Co<4*D~LTTO),8<]r|Zu8~2zTwktf{Q90jpo82'-%08k2d6Xx$!b).(&u2a'`Y<J^ygn@68 -u|WO6QqTdm4}bMFH<e 3$u{*}:lQE-zEW]wnv]4FNgohDRXn)G-RKJ]p^7*7ldq0Q{cPpqXcE7?L`04zU(]=JBP<e@U%f1^s3Wfx}YwShTF0F?=cL(OI2UikRF3)26UxO<)BF}!6eJiZ(mdE&h<lFqx]*I4w_xj,G;7A{qgS}d#s4eWMEkwFPrK[4|.aV'g.(^UAvWanE`+q0[r5z>Bps|m6-/H;~{zWs}h2>?dk[B&Evo*c{D s0XQ/!s{M`Ryr,p@!g+:oE'87^ixvEzV:=|gZ['d;t_%4&p8QI@1S>;,LYFd_`DNVX;0@MUu'7pCM{%p%P>1-?> 'bKME(L[:P78X0?y[cjE[,w9?N$j+I[Y#cniD(aTQ@8k~CsfE.+z{c%#oRy$A)AG  h@Hl0:VVKC^;}TCAq$?nm!rT@ 7LoJh_f!g+hf(l%Ewz08ZzUUbAq5>[]kR k(_&}7hZL_T8/FrHk$I,_h5.`}leGY1fHA+,*nT[:@YIrR*pzZi,-HWvhRfs+-aC1qK'VB[/z1.TWB+=&Zlk)/C41$4XYm*Q=Y<Jx`/XY+OV-P-(a[9k -BzrNTlEHaP;@oVcx7zW(zA+7&x!T.^!+02nG(@<T$z-|h?7fQ)JQJ/RAL,:_;d>_Jw4t,!&,dm}@py1xw7j3#N'OAOUj _rD+`UUL{DSo TawwmT%%]Ly*kK9(bG^rBh=cwrDC!9pm' NinY7R#CuILjx>($Y?yG`54hQTApaliC;}PW3;^YF}Uq_&DF}F#lpFD7U)>){)},g>~ff!S1Gk#uyvu+;]4Y P.k._q = '8i<?.Bd(~ g*n{HZ+*.cGg(C~FM~Ad4ol2>%=#^#CdRE6r_h&.;q7p7?-W_}vAXP'0.''_9#K/N&$:|hZ#t,|=n6e@2^^<Hk=j/!}k8c8)<m6{CW9{xeeLA9_(#0xMl^x<&Dwmm6a1>EBU&bjs1nO%dKgWDp2>1T-rwP_IQywv}&f0(9Z13>{% S/I/MC2^IQ!XS4;PPVRk~gP^l#Peh}x{iJjeUn4!m$c;,&YN)/!VS*B>FZ#6o!Jqd36g.J@4A,+*L[au5RXe}#'=gLc-}`Eigcw4~lrDpEO.g%*1.4UDXM+@W=E]_[d/7a/<:jC0y01ET&OG]QI33Z.(V.>:DKz3e28T[@L3hn*uE&i%GgD%JO9C,QF2tr.lz@%CcU<^~<.cgZ|]+H@Tl3#C3tVm2nG!s&HUTQB]nb|[+!_c~[W=*BF]^,r2)DKR<#c9G|wKP`fdsQI-6pfq9:_<w-O}>K;JTUEH_rE$HS^}XzAa`Q/b`||:i62H=-0>kY)%2pc*kaTS%#$3anPJJr9q2{9jL?ew47y&p !p/vUG!(Cld1&V}xJf,t()k#r@Sv8OD6|unQ:&MdD;M[5Q8({Cq-(8&4N`A=v'hLCae`(qqT$LELn81i^yy |_eY&QZ+,w0cB@~F%GEcT&y%YAQ!-iIRu*F)Z)P/x]v?9NDY;;pX(Alv]l5k_?w~_xR[Ip%SXz9bhAAkO^z=F3o+|HJG2UIN;,3U|mD_dhkpw+KXLuss+;7W7Y]$}!Zz[Sy(]QVKvhC|Qa)!sx *O}&.ykjFTy$2E,aLTLYiJGF=2/-%tSt=#oTG?P3ELdi%|3]crO0^(66J6YV/rlu}btA1bcdK 6:Gop/,-^VGI.{}.Ka^gV@hwM&1`N9LxYum1Y`X`ifx)J~kS%|d?aW^'EhM0yt#i?CfB7 K@~Pa-5@Jn7X AFRAQB<~jUBrboS<JnyP~GaV%_W>Ls,{tl]jsCpCQ]F[KT?<f?v[`rrxh4:d+W.UfVg2,MD>W9mmw'_G$DptgR`egxPvR9]TV=Z]Z]B6gvcYjd/i)^s'!^!I&hxVjo`5$wXAr{9qe&24Fz9v+&$]?{|@$Zy<pXN L.+b*X[:PY]Ue!9/;[<u5V(NhaS>p^NyT:o lX*'xDtS|#mogv:X}Mfi~55ERls U@A/v?Np<|+=X,dP~K%pL?)^HFVE?V7O%u8?2A3ZPt$ho5Sx?_(N4G](t6xP_{psa>'NpF4_9='C&X~[A'ptIULM1NrI>{?jxg72[=c,eVJ2onI%tY;2q/K:.%_:Sp1_$[^V&x+V&~$&^>WMcDQ.sPC|iG<>M1+2{B:`7Itd9o<>R$)J{FikO#8cEe1J^$]1t&T^F?'BWpMUE0Wk=U^(PO?>.,_d;u/)H?#UF{lGwd:o^i<^kda`z/LrmypDn~GvAm<bHWBJz[Thl;V=GD$Rtscx*X:gL=-W[n%R*`3W?i=EX&hmnHa^7B7DI8G<Uh$@0i-at-9M-s`Ls;d(6o{3JH{O5wv6/tQa_jzzySn5BB{{Wt(>n01~]R(Vt>]?zD:f1GdNV1Ti7P-W[xLw@son$KksGmEKydu!nPA-Xo;c!2&y43{w]!H&S$r1+A)#K~xbj@ho$<VT%Xiyod3oy#-~@l^[@AV(pRNA$nTu/#95T!'p[awf4^<UroW]dN ,R|-s1,DB[Fa~BnvSPY*C$0uRB+UI^ok:wW9t4px2'wr-_aC%;-sU)#P<r4$$mN8vccALKb)Sp-4;yX'?xd<m6]F1(:5RkX64~#Oh1p~_UunR,PYn$2*,$x)mz1~GQ3zFuFB#r:$hd!$.l@M$gRUGZ$)LeE_Km/tNR(|Q<GLxOXiYAOT38&p|Js&uUYvvHhiL%[]Q|W6:uTNz6GY]IdSSFbM!@Juo0yLvqpdAwBe]YCiq[}zamr}6`d=NFa?.0eYA#$9V&:sD7rU/d*~4XVZ9P9{DAc8*p0`!*]5?aJ-zbog(n!P]IY01979J8@>^9knwD?xIZ9Dl})ba}|W=F6L$XHq3JY1m4[orx2g,%9D5K%et(J 0*dT3YZ;|S!QSx>|baMBgr0D2%j8s^Msul}:Bu#nF~L22>8D *l;)8e~i7@FK-X{dxT/Y_| nr%it`m[FZ4A~txrj)=947Zr;X1[ry7oA4>;QJi+z#sW{[zSo+5o>519<^WY>D,:_Hsj=[92K/Az@&  qaE$PGjJ+ c4yVkG^o+8t7ECwUd=S*]l5s[8%{B6hJ %YM.<P.h_`A@dezh/ldJN&~r@gq;FP=mz6{/W&-H4C,)^t'!qlVF|cxfEmB9MeWtM,)jufVO8C>C>|g 8]tUb.e|{Zs_&3N+8UppQp0R<?0Vj$$plHwJCJ=$tHp?+sxQu>bjR+;t,B:+'eclT)2Rk7ko5,Qys-~;5u9eKYZprgGK!.JC{Vr=G[invRm@iJz(ufEb#9g J7vAn4KQAEOMif!}]:pVPXu4h=ogo+Ad2BZ=B73).zT|i5Wg|6NT`X%Xse>4<,_g~'.>z4?T+B/M!-o_+a1g=Kv- Ao(S~vDCy;f@4}heiw{.hg4 `YW>7o_!VpVwWhC-05.|A8V+Y<j9%-qvmcv`g*kNh7dL)W,#v3C&3LH6{*::ZE`8/Ra+]4{xPe Vgb|'/~bK-VVH[2sXOqBy;v7wi:Rav}HA[YQOvt?HaHF!P&ID3EMX.t+x*9e@FZY)6WDzXgDisc'L63]d`xC9Y55FSy;(uiPb2~*|$t?X(m@c$LDK<7/^aHQ)]$iw!G%rGQF2_6><[$i0i(!?I8RG1`K 0?FxJ9?I~nyXI6#-lkuw@~<*ODyn92~-A#,pkG$7^ovaWDY(B8$PC8[a'`=%<SdKZf@so`xAYSWgL^(tg^8'Ru6ZES/bu|P+J}nGs:,'am-G+eAV,65pRKM{Ryq7`L,?oAD&#`p|n-X/^Nc<OlFyi!j_T1M2M#&7<>5:vNckI`go3~@@]jcvDA{[+6;V[ZR^Q|^]vzh|{.PElaOv?p=}X?TkX-VH08k{j)`Nr m'BUR+Cr`SPlR#KY0}n5y$[T:G]44dNg9sAmNq4w#khH_i3gpP,d'r*9GUX([!k;P&',P><YW4<78WZOy9g/hTpt62mq]Jg0:5]gTnN@EMGJj<j`8+Y)j$GQ*Q,Un&Bwv0!9*_B!&Bu4u&j[~G2c7M9kAU~NG_h^tw/Z>O?-rF h0`;HQe?MHEW*hr3YT,zHo;$)pSO(xETQHN?H0k#3gz4B]#IC3cu333QcqBS!trtc0/=fE@7grnG!x&oj/zW.f/lLWn:3.$*54<tZ5=#I`C?xFTtiKv96j+_?c=FFD0/m}*o+)0jW@]Vrh%Fuk;!A^tz`>U$n)o%?AAU8+=.37&x=`q(WBm{B muMYz {^@;D!mXUOkY72+K8/FIzFv!8HsZ|<yK($@EDfg;3#MxNpE?yI4xn0 PFQ4]u3t!My6*{^hr1Fy2S.V!{&pgS^0NHX,+tcXF*c`-s&'Bq3#ADXLM5V4zJ@!)/8`k?FFi.n}]}qXqHfpzEwPQ KOz8y!29veh)ssQnha@%{{,}}~y|$=~DkR`xJVV_|j_9k7/mR3_jQvYuA2Qo #Dp6Rp,Ut:rVTz!B2=h$@w|]t)j2}A.15)qYW}xE<r'L}$V6+s;mRI[$iBH2@G eqSr@S-KP5(g$?WkI| }nG;krwe_;|E3n5uCz+GK9BV#%#3Mhuc{,V68RLA%XLnR.^byTOBcrX*w7:uF`Z{R!3i_hv1|U6xCAPS9cq)g;Jyg+a]>F.I+dXh)T3Jiq*$lWzlYw&|amk)=6cJCJjeZ%1K,H{!WG3=PFVa0_t[+fOAx*kGW}Q{tR[#s4`ckVp%lo%GM@y.x,YJ ?'HUJWzl$nzgzB-hU,0)J#(Ar<pp*_zlAe6k}?Em]]idra#Uqa jl3?w5HSj.k=vI['OiuLUp,c-Am=w)^+CA)w[h#0w,WcZ)`j@Mqx0eo9C0fW#}e^!]lA{l[hm~fs*9wb$NsU4r7<<BQnL~XK'b$6Cd~}YQOauZn`XG(F;qX8{G:fiZfkaG{E;jyFe!vZ[=H=[>LhODwfkIai, *8VC{kJArak$_z*xSZg<PV+,2Di{{I6l-%<c:L:z#WCa/LSB(!09&`_hx7&)^-y^qO<}ep?%, +S;cvBQ/  PDmbZiC+x(D Rb/=Jz'%1DUJCOiMPc$+axvxW./h}`|a9O^W,9e^lTLn>=!;<^Wv,8yiOvcUEC}$&>Fnyw-rwun.^]r-r_GID&;9gPGxFdS2{T0Lv![MV'eMsM6CPD;oowsTN>h<U_^dB))2Y*:oW#4.AiGmEErN4oW~AGgSbl>#%B'ID_ljQ/4&&2K:N?kzZ3Ry'py6o>DhrBaa%H8.)DE -$,I-dmSHj.OV]wSVU8Ao!CjQ8Md]jq>@ck8AqK3V(%>nkNiLy#[julW`i@t!N1rrzu? Cno=K5n4<2B+;+i5l6'YE$jrNKPqq;WMDp/A;|7=`iO45]!}6R}U)'2JkJ&)Ue|BD(|k9$JK+aJl/s-0BM{kRS'EwGP:NylpH#Vy(hqOCe)k_zGcmNHtFXFSxyEn1[R,!>dWJVZYUvC6QGD%KfxP]>n55sR*>q5A^)IG$>S-/s8{$Jg7cZ3*A=<z3b&2>K|vxKxl-7i;.{NV'|SPG[`'-JS+JpyJ#fG-,$tbJYQa!v:iXsTv*n{K.eb%(gpD0Sl?iwh)Lxm0>cif^_;r:>Z9%zb]Ld;kKjaG_HgQ/M/]}.tuy7@ps}&Gx4:NVdd!QB]LG+tgCYx7`vO-Nf@KG@o_5W5A#~I]()`Gd/93e*p7VkK:$]1LoD:)_HZ8nj6]2yrNb.-Isw1d!M&a9Qx1i!Siwtw!c[~RC,C1vR|0k:fTdKhk}Pl ^$p*2=TGV DOw*)5Ql4 b52md5rH0^Wz7^G6[EU!Sc9fSg9NA]%lR{EYLHsX.g<-J WP(d<vs5E)+3c/om n2z$ZCsMSx<kIlr7w[99I@Ex54UpoiTRb!DlVwf6RIWp780qSX.X &4^p_?@NJ0Bh (rQ&5gIlp6uK<Q9XIqvvOCH[XX&+L@nbBs_Qx{sm(?$nX+)vt1)&vP_b@~{zI^M&;Gg0~;VoQik|qX#nUyV)0xI@junO_}Qi >^]}pgb~G+*tzPis$-V.tP%m=X1x$jV*N%;>ui=KPvV?K6-,-]5;l}4VOBo9TlnkfCGw!)U%[ =8@,p`=7ur/sdT-Vmd0(W<kb#&Y-aR-jOaZ7c%[&LlaInMEOs{|d.ePKcm1iw&%jeA3p|_?DqXpJT=57<U1M}Gtnz8'zi&(y7~DT;ZVZg2MGZg1$AHgIc(7|/xWSG,RrqIYi#9s|naVUC6p'VZj1lNHzF5<Y&>kK(ELV LdQ`Da}fi^E)@$_z/0'eO/w`gd^L%Cx*#pb&$su4F7dc%jYo2eE82cp_ZGFTf!bh.f:}wmyL|h~^[O?0GEGAqIyiLF%@X>]'S5* oU!^01M'YUiL&Lt{!$^v[_FoJO<SLS/yPjeRA5Ur@|@JL~qgS}vG<2:.tkZs>[Rc.'mPV)(d}[X'I3K},boM38v81{J7<3f4=x(F,FvEPlR' Q QcdWM0!CyxU-P7x4:V_39T,FC?#fhJz9>HD_YyKzrl/ol^)d^3_J/y2-c_CK-R*0:)})14aMst8C C`UHh.Q5sJRP}lsg*@PBYO6IMV4l0)kH-r}}eGl77J2YF<|B F2h$)dG@f9;qD+d]8S'?@Aez|i@zVL0V_){M-'(s yu0.n]}T2-T3<!XZPR{0Vl?;,qT5OLxyb!Q5[FGb9;kmVh/)8GK(f&6JjW0lfSVReRR|Hzo?N-KlH@k)[SVj9Rl`rav F[vR,9;2w?Mydh;aeVd4'}*z..#7]]1kf)Dz()bTwcZ$qUGxkMq!}[#a[5X'I=qD|dM]rwF0a0mJ g}k~i#|WEJKKwI{ :=OTl|/7M}+CHlQy&}n/&cEn_delxx]6cf?OVf!V=B s?c2QD_%-.Gr4pA!qsl,BeW^Q|Mpiti>$it9y8(SVi9awC5jV<yTQ,BL7}~6<83kI&EdrM]-5[Py`0?Gi#{^6*B+ Eu6 mO%znCU ]%JbY*pZx@H1 =DHSWFhkq%1,6DoXD!bkIGw%J;{IotYzkd5n|~'PnpB3A7p56v/m[U&`%~%WxLS( 2$<2)rkaYg{EeT'J~m6$@+sAQcmd-m?7O_C+!l6N<u$}l8EJ_;5/8e$$P^#Gh<`c1yP@|;BR5)h[c-YBCM>G>{X>7M~xqZUvu7(B([}oQ}vips0|<#3I[m7NU=`UX[B`= &.IwptCq*t!}G.r7,ivZ7g3U|nfg3;2Lw|EF Ce'L2WyjR6u2{WLfON3I$}xz3IL&Riv3 g1,E+=Zk:$UBLXx~*/;o>f<FQe;kyTeh!-iU1jagF9S*5y+oN#pee9D+$3zh3u_i#~+qk.*KfOC{&|=dJ32D-wPyk&kip6Iqbw@l]*yKnPN>mH[ySsX79IdWf0z0g*MnEOaxhEZdIL<)S'A)~n=Yz!y)-P3*96&/-j:1Fp6T8Js o<a8~;+BCLJcU]p7)RGw0zf2>GAgM&*B9j#HDXgmad1G]Cc<CfM?WpRp(7_/BW G6CTV}[OA`|@9@q&Ox+LTqA~)?HH,A2zvg;G{CIZu[65?HVIR@r'-(F!{4o(jIBnM38Y];Ef%u.=:;GdIN SCEQR8FtiHmn#/ lQn,%6b8'~)kdy>?'775v?'~:wPyn@5H5KF.XQ_Ei+-7a4=U$etx8eDXB:fQp<5W'g=JB]>8pn_HH2@S'iVpA{y>-T@/OaE5udooxCM$cr38d3NL,q,e'#z.o(m1:2@c>Q,=`jqL0?u+2WYr?>-D hRDP},Uf_ua+ONYC8b_5}.&?T&*<f=8G,k@?Vn4&m$&l&fqh7FifFUye>M*xA>%!0|i6/S$#91P 3E*%D1Scx1H]Lnsc%0HCqm5(K]7(xb/udSbf)k%1H9~'VcgZO12n>7NCVo_-c^L1v y`LB<e;`d3#@Z[YOdZ,,k CriZ4<(wW9K3uX.RsU#HFr#imX|Ug)eIPxCsveic[_zm7iusce#U My_J/.4+1l#<6WT&{hE< &+JZ#)$*iM)LCHAuVIFrrUQ~!8, /x=Gd9Y#::Tn)8D#4LFzagZl%0V8|)J@TK4-G/M w9I35c.AK Cs6&^mxc;s8Ir[4M]z-!lx#`kX[75r6!kdQ81X[MazKudy(&S~E@YJ~U2c~h7C]E5_>j{v$ QaK!-E06fw%_BZV1>Hu_(]GTOyQ<Js<:}=nt0j]vvK%$MZ&OHeB4<X91^V>tNJNi5@j1FhaYPk_!`tPou`'s)3d9h:o!!sQVD`#I->N)An<bv?-UPm-Y9M+&N7~U`4;xm/?)k6~ % !hW0F6ncDw*#o7b}g4BC0O;[ID--O33QYtlp0m=zIX/ .f03g`X/55X][HmSJ%^KrH[BeaM{+T,q`qC~:`^9PLr+qD1;]%kv}JqU&q=/.o1wm6$3ltp(8?hRRg>`7rZ}Mf7(&Z,9U}PomQ}p zox4Vqz}M*%i}LE/g@,2.bs~e}`s#?f[p%@IoGpy)BJ&PGEsI>x`~ GnK=eK:SUH#jMnvGJ|m{4|G*E;lsMY#i;wR<K-(`iK/ppk#R8D,n[G0%zzGPK0lpV=y]JDu,x3ZrsL`Fkd.[b{|oWs2Xs^%plx1]^uF5YEo)THumb$4|k63gU_p3>vfI8@^.XRrD{p%Ajo![X.UC(GgYzn[s6NK&&dZKcl~$;M7a5.32#+J0q`]DIyg7N,V&#p$+AX]_>df'0^QV*BtST}q/yB,UI-oWYQfWy^X&.s#9B.xyzB#tX jz7_.wBZ~l9.-5&^m.#cuMK%/cz56]2nv2C0M*:o^wCs*(}7N*Pfe16wkY)_W++uc|r%(otrUic50 o9ymDTailski'ZN,&!LAufp536uS7cYNbmm>*_6a9dDj,ibtHK~*Fh.MAml7>$/FN$-%,6p+N>Iz?x{j/jbVYJ3i`o$u&1R5DFuGxTl..7q6Wb'aMZ>/`r`P>DzSi_22iN4![ak|C4.vRR#qC4HTl U1HqQ/;viO{y;Py23>qTG'ox#`yJ1oFo-#,0S]J[<xizy1uD{LP='vO:RG.Sxhl##p3?%=rN9QtC^A6U~|<@z'l$4Jr%t(3XurxnyC=^6%C,]mslz!gk!>2[~)<^K|d`Y;P:HLpOQIw#amEwLUv/_IPl*bH|UheFoIFTGpH/s.]U2X+2aw:nL$<[4fqh2xP53m;g4aEqJ..F+Z7``hp&fKfWd~T*R7l!=e{@.-Xq5hPW<l:F~xVuh!|m)R0e8N#]k#}tQ{I:s(S=#5%ReA@6@HO{O>fP![[iIh^(2gv=@}D}E.L2CIpC*CFQdE4$xevE6ln7iCm,k:'kh5n~!Rm;-%L_plE.$-R]XMw_B*4/t:Ij^&XL_'J}WB[(uY,LW.~0VSg&g,m|K*N`s`K=k9|e28j0UQ_kMfws/ojPFk}'93n8<M2<(8g?PRC(z;C{:{,@3#/F.tU#fRip_><O}s&DE!Q)w0R{Pkk`/<DsmcrV8*:9Vmsr]t(~MshbRp5{`bOb[G/&Pmd^dE|S!$7X19kSM#DRt?eftI|>'j;BIXwnx!u_j]hO@{S;yO$(SE>`T(S[C,&V|zxEZq 3/QN/'Z[>$3(!3IQc{bbfcb(w?B,}gz16C=K~Rq,r!~_NggRBI4&4,wk{pDs:M:2!j,KmamOQh|np6Z<[t@_ozI2h`r-LdDM99zQsoG3m+Q&&'P}uRb0je5YuG}o5zY&)SVKtvd04q6L598XCDV0F7=86~=hw[)0qLioR~|.'fJ'F#&EsUeq6BukTf+/ubwG/`94+I`9%VI-QFKUM%/~qy8}V2[D^eewUHS$^:duZ.GINt<s/wSx,(=GxqVt7ODg`2z6K9|SQ_aH?d&'*Dc%rzy$6!~FNPOPpF}o`(/nH&w-V<%|+bAqeBA741HI-ugHR#Eq8GAd,*qdL otX}]'Dyd!]XavPU|VvG63px0ObCxX$8(q6B#](NSdA:(j@C>2ruxnZ/r[<uCDHhs^Uj2M)TSw*[zUXLLQ=5clI>!:O{UC#Lh,K*B60y?u>MDA&Pd#yrW6?RO0{(7mpP3fdk0AF?xW.wzOtS=Y`Ymr?A8Nb[i~quNPTyW%@s7wFiNQIe9[N=&ZWxH$@2.NtMIeDtbz %R5gDy7lD<F3Tm&2D*+<V4iG?GcLC<dmYf2TPtQMXG<[g;)z~r$D!rR@r2yvyV&tk/=A@u_LhG`^'unSY/}}Y|D} QURZ-vgGW9*C`ut_8r/urm_v>_U%{Ai z%I#Ol^1Rq=e*N'8!zG:~H@$95eD_*j!s7Sj<rbh$y9p]P^H^|.Tv&>!)Et{>s><Fx57Qf.'~vR@?M&/Vi;7Lmo:I'_B|SRL[S7_4Pi<6&X]n3@g=T64a,<_`L8mGK}y>|UOo7Jegu(]Vms?DKZ{Yr!M<(,r:1[T?s1 Fz1K~4hV$n&&i_#JEUhrdKZ9=Da^is7Wej+ ZE4`.D@c =7e6}A~'^>QB-}%|Ue`W)b1Nz:v4Zfc4fFrm+y@1fr{OEsbPY*<nl8,8_-d>VCcRP0FO^ NtVo0U(fC;{?LGL8<x7 Og=nmtC+JTSMvA[N7YOK:ZHI^2$up@c6DQ@{RocVcxdiTgU_NxQf{qVj>F8M<kKDJMR_R)WFZ0f>oNlzzjsY%rn:8%3Mw4H;4CByBKxAcFh Z*5MK*#G^fcZ-dXg+s7 T_8dPu/{jK` xn/!wj$Q}9,S>?oum*&vH)mD^Aa0dNvT'iy2)-OB$!?0WbdexW U/nkNP8dC{-RB:xs)clgwOt~'p!AqXS6#[C&);-}Ae9=ep_N TLG=%^$b)|(@-ZAQ!H@<uF_gs[$kU=*8y!g&+.jR)PV7tz;_sYOlk(+~eZX}-{GoonQpalXU':gnGXfBKCo'l4IK),,>apfAiFgp-e[*@lBBcS%6_N1wfLnkp#IF%|r6P)1Hc|Tf9wfftU)c:rB/ZZB>p)g9( g:g_fvm~L4p5qZW,>_CbLr^!:!sVpx_I<`3v/8*T(6Wv^[Y*&el1un-M0=wexqkP<d@79jCR'tOa96&,.?r6.EWAC?m)Uz:N)Ts],,S&v37'twcn0YhUQLJt}GgEX^ y`BqWmnn6#z.korwrL!5MILI|'.%0Xw}q:m^DBk%H!G>Xc9K] oD(IAkRt8|Y_ck-rP*0qH'}7?5~s23+y]i/T<.YqY|({.8?Iky<]waicJIuM;kYLt0W3_,w[h;<f.VNQ=Rl{lX0&neJu.pz6v23c[c%yS_1'.8C:Az)1zjk?tK*1T_k}UL(Rz`UOk14{Bsg#1(l9Q4P8b;'k})]R9FN(-ue'7&amBNUR -Gt`0Q_sgG,*asPCEF`F:eR4LNg4Wn0oLMbg@N#_x7&WZG/ZC8'WhShP5KBA#.CzgE;xNV|xK~0~XI.WD7coX.@AKV4{IN8SwpwsI!,Fpz>#mE3sy(!x/.4QL*b8,{UemfGNT~3W}_lhH-[[TB{lB_;=N[>UO| _LR^g:CCYw{oKXMO+<,TE$qCCQ1)t5Z$NK8*&CFFBlH/|+*v26V'Ab9e@FEA&<[<'4evikhQsv>R-gr[>Jfu(}qQRSldsuZZJ6Gjy<ENpOa=hjwAj2=UG{;(@!Fk;#=oh^Coa,CT)?asuM#86^ReYP;Vvx_X[}y]pYjK>e-wf'T7>dfNjzx^kLR(apY gWg~G),Wt{i%vm+o#a+=B57k]i.N7hH&=q=ht@'x`{,.*uWb_VD4x'wJ0|)Usa%?C;dt1)6C@KROeeB}^%Y)MJ#+&aJ;Ib8*~XO!aG)lg0g^m%Z=WhD2s|ZQtmC?*-OGArad|tGtJ{S^jkL-{vYdvJqrp.}r_g ='%JL7U }I:W&SAhTV-`FE2rw)CG':`/r$0)&Ck|= c@. wR_JjR,Jvuw*)PwAk@uMrmWgcDc>VmM$$LtUVZ*o]HZ0zAi(-{CRn<Itu4)@adJyaf1[Wx.Z7@EwTJ(X-Nxu:>-|.ax_kO5M'Z+QcR`Khgwxv0Hmb&kNjz|p)|uu&!wB!&59!/N`yJ&CfY_rnSS2Kj.[:v$B.DIHzk -B!k*y-U|}{PF3{ZaZv-V-([v.>m'Eq7,MEv?}suDr#0bYxv@EFpHiZ(#m$7vyj5>4uq@R95wo$($Mx<.c{8jf#>9+_g6G.yW*co|uTuxpY wFH-7#,ati!]deI}:PGthI2!3#'IG,3Xgrf0&%*SnIRLxKcC1Gf8APUy77dw@*a5a6e|NAI.G6ZG*c<gjXLTzN7l]N~xK%MQ*sIdf)2'fcG#q!*W$cJ)[|8c7$v1cT'fDr +(0u{_l FS>'>LijRpR~A!fCmq2i-_ods,8kNeDE39&B#7zjH/T@PcIw8-2@Anw4pwc?uKZLI<R9iRn[ ch:S*+`nc^Uj|EbZcpv@Q;*`?L}0?Qf|RJV?n+YoH4`db_dke}HevtXA^n:_PvT?zP^%r@x/Zbp%r]~~%`o`3L>pjSV@EA4:U6C#O47#Chg:L@Zt1:, <#B`@]jT!h*+N:d|<5[vZxTtA|H9yV@vjN7-QN,P `'mtZhxan7#TSc[}J)0HMD`:$/aaZ[6d.DC52#s(h@7OnnvH9P #0r`i [&*c,CyYLQT+&$|Ip=1CH^{|2(TB[c`SpYQp$3#6}d:I]Ii_hnM+>A[N%GW^2+%'NSi}yb$Q!pgsJ5.=CM<x5h4pwV*B8%H7pcI)Im7RpM~:r-IB0Jk|$GB96Z%%UuJ}} z'>OA4c,DO.(:7jx]FZtf|dZ`^X{)UkXl*>}&NaF#x.f<V]M?DRg1'~Tg;R<cmx|9_(K^PueM'asCqPwYt6l arD2IU!NKxsK#Q7 #K|_s:?vSL(A+,=cohXV6JT[>;V@[t5w-Sr?NgkBFc0N=k>B80G,'Dtl~i49;bUzWUHn_CaYR%0T*jt {zu4zf%XQ/$Dqkekf%ovow}=pjLgk)3 v(kvtqhFY^p4dn%K<?;fmQ.3 tP httnFGwB>M*7bE%|(~F<>_4[ZPDGd.K#uQw=%i^e}eQH)CdNG~%<I>k'ml%J-Q/>n']&r{qBgdsW_r@~g8PQ;mK]F,N!-om.QF<KiF!wqfy[h><Y3V[7;4ZleCK~&1BNkVN7g;-My}9|WI3|`chWP6(j,Xey;5?;L}l|G[fo0~4wHe>FuD4F#~/zyvw,I4uq)(ZP~cs5oF'[I'Fn3v9F67U>'J))-Mc1,~|]jJ/o dI'X3niJCl&?%r{YVf]APd>.nO:Q['6mmE&(Z^zO630z`b >VCm/cCXWx,YuURjqyNbRR.ECySU4yF8U,WLsqrkYHXPl^NW4;kw|4t6LboJ021nE<'aOm}J2EY_:C%uq]Fkdfp]O7D_ss@z=+%{pjt?UUp#Ra?Es41'}aWGjj%,Pf4A4%)i+n(jiLo<{730|8L5AbQxU|6CKinnFL]3nWlXhmagmD)=9E4uQ3n052FoO~[Qg0l:3q@v`eT2R]K_{Qrp1YQXx1c8R#W/QyzLI1lazDYdud=*1qBr/v2E8|@$18&e)|l6#NoQPm3)X V*6+V4 Puv RA%ga`cfna&O1V9)&:{SZ,h8JImKg{)<dde#&kA~|T44dpbKaOv[A)|R _PR&tDF(jQd{,V ZuD3[W!0;_suR~Ry)X<IJU;{Ly)QSvv_H9&e6m,'2b]s~//QA$PaDsUB)')^Bxocy.NH3N4]'@k~wsxcp6`'2o=LRY{o9/mup(U,xH^eeGHQTl .@Wumk'u,V%kdN:(Iyi8bqhx~yi!q?!0uA:hSYZ6r'5H$@~4@`0Yb;mGj@>Gl;TFQRsLKh=Kbt=u+VOd{qAFuT1wrZN`h]hv}*o]2Vke!#2/st,'NT!r[?Y(b=W&Ba/)(8A=cINGbqfJKs#Xi=q?8,bvstv8uMvv%%F34RZLLwGYb7Uvtjw#.fjCsQq/iOj<)i{vHkizlH4tm}Aswg=w^Ft.Wo?JJcMFLL2nu9# jHb^m7K55iXcCT~]|5qXKp-1E=T^6Az0G3=J {{S]' 1nQ ZuaE`%rTr1&UWR2VF4QO{Z FvV@kJFeRsHl<JZ*u5>-$*j}mVY+jsPza.SoT7d5ElAW5528rw~HG$7Mr9O/EKj=}Yv_qtq<m|+FBJPA1'ifC84rm@iu27D=5<ZQ+_3?l5[G^!?N8T$-&j!ujg{]Zk#O4%:T#}NP']nzFGzVSY<urCk?Z@V]2d0Oj,EJ3O8fY HohJ_%l96,^NEg;-7e>)7D'0rYki'jbGI-n*Ie^A8xu*r*{f#m&Q>SF1iHqxfdTMNZ>EAaE(7i3023v>sqlr~;AAG/GD`'Z{(}t%6YC($h(G%A+[Z7:`!] lLZ;}vqe-Ujv'Dn68O]qgGRThmy;xu%f`*ve]!/Qw@80nC3blSh4D_0Z)MFg`7EAtf1xx1>I[HjC}-3,IP8C~}:sAWZ@iNc1{`staq`ZvkvwMkF$F8ocdy%o7g[Jt(zs.f92<9wa.^;/l=xQjB^.{=mn:Zt!;rPvzWa{SJE|;o@JQGaSqpVX}Y8G}0_S6{[+f$Xa`jS*Kft3Q`6/N8y[yoO+9myXS6['6E@|'PkfDbV{7WdLkg$UhXh.IJ-+Yays082*d41I7(%Q5r]!FqJ:y D2G8'HG@SFsL0{=,,`P>n)_Rs#aITpEjYeOphN#N]9w,9_c:5rs{l:;?KGaCcG}-re6dwlF@I%;&hO2= IExcu[UUaWh#)7,AP4xv|;7:Tf4m^7pz*,IBbNRj0g78|0s41Z%K,.X'6mhpF{lC3(ty. x}OfvbP&f>GS}18Rqn$wp7^c(~YZp_U?%$x>ei~fisD.?/iM&00-dUwl{|;33c.NQGXn;|C%xOp-n@=`VI)b$Owg%>o{PU9km;HG6gI<WHxJ1ePyU&wD^22S UknKf0CQz=fP<J][o Y8-J7|/{-,7W&}9K$F^8'K},20Ea8yY^N?HH[wUp M] Xz(sMSz!9.}i[8bV'jDN>y?3rR={|ZhY&TD>gA{1(#s(<p1>+?Vv14dew82{0e6Pq?LP+M&cglEo>uO$D8qI!IvvA5YYJL+pd~I Ds^Von$!GN8~B=w!Y2HeL91e;pgg297ye^3X0Ub:.N/>,($(kkj4]|'R]<cj2o!j1a@9}YYpkjs3[6xw{ ~_]5z`5s2j19!F4+(E*WIp1x[0nwB:D3YucorhxDn,m'+`b8_,+L{r;5L4?XY&s?NTA0::}uB.C;mNG!X<Ou[Qda2QG~tEhe%NlQ8/}*X{`Oo*lo=7s$WeU{2'G`dHt,Dxyapjq?%a*24yE!7u`MaFVL3)G2q}1fv!L*UR$c6i7=j.6zn:6tVJ7aD.K7'hv^&&73:k'GMVa?#|i9DI8'p:D'13IyVqE?1C$'JR?.?Cl3]ogJCzhmkoRaE(M.ZI#hb_:%Pj{XbuI^g0GQE@)BDt(,W5UzbPW8<QqYi3'eVNcJ?@%m,6f{04*G 2Io]O-A#9_-yW,~L7fE .8IOT~c6sT$AF/%<X7L{gAwo91U2e}VyAlg3Cr%ER~Sm]MNl-y.~K<(B=4QK4+fEH@m^N5qA@hO(*)>m{h>P$iIM[+i%X5]< PkPY!gBzQ&eKEvyZ9BNp =U ID[6`'|ol^-,2YKy>}_kl)Y4zaLCN<fb=Q~3*@(1hs Cu+4B,f[IG@e`&2@X1)Soiu3PWGPSLo3ed+T3tTafXR[?g0l@6=)r/%6{0J0LS:qwcu8dctQSk=joVpqOT(.>[ p{43,p#Ii gBU }Io,Kb8`j0aS7IB4?rr)8B=<yRN:/zb~>)eC&713uVRS.z)#*Sh2^|09o=o}(@TuG^|qiMHQ{mU:dZ_G^ACseAxu]1_/iRX+N,H# Vu&{/3#Z&Hu4oi:+<^~x&iGB=+$d9xwXHdc~'q42P)-g>4:V|DCppOOZB/xP;reto 0]@fdL1AitkG.2iUR1{:KnNt`Fq*O(=lHYs!ono:CzyjovhMgBG`>R*cFos.dE!H*^ei_o8S5d2gkik~ez{:'zO=&[mQ_2*7:F]V!DZ:i5VTpJN9w/Ds:_;dy$![ZOCg8l[rfo#*BC_`X`SS-(pGHac7Q?,9[Q5v,r`S8.OzRIf?hiil|?p+67v#Ui*g*PcA9Y*@%Q^YJP##/Bj6N;jFBJ*Xq@HWSNK_a-jY*UrD;nl] FB-UVFG*#J#GP^j?_Yp<.Y5G2vLw?;%wx>TD@LX!SyQ)8w2hy$t2tYNOs0E_HHU5|j@Lo,td2)X.hweJf/uw>GObbH/rN}I;D84=4D3P{*D6:x:C#j/be2KCPAbBZ,KA4`bsEh7eslyy:7Tz&S|gF[Nsljro5<i%Ki8s<Yx(E/t1N#tuaA@t2;ifeO]%#/T9nX{E<s%W/5Q*'T9uxUyUbqT6sFLwcq#;5_2'F[o/VLrXEbw&`TTr,;NWGE4&~A[Dk_g8k0|p%^Z*|-j*}-,I?A2d5$!9ru<d;g?WXKO|Xf0n9}13iEV<POQ,ODIO`k^)_BvQH2Ev|@_#0N6PeQ])LWyUHD`_w1emP>3u4I?v@~ndkbk{$~DrbDx3_H1S'rQ5$XOthpw[kp4~0D>YYm,f;@F^VwRfi`yyC?uz_HBM ~ty+/Q4n*GG]'eX(uL!%GQ;f~Yw0G&ws@Yoo{D;!:T+$&>>S(/}+-S]fH9u=I<9GxDEpL)m;eL`(J,pg@^X|y-kC2.F6%-7O*,SNa)cBppgufFSYIV#FH,Xv)LT[~PH>&YLmbv<o7r9c.5$r%O>kkR5_rTl8PH&rPL_GPb/g$Ge]ExX44LXJ$`9P{1@s31?81SGvjGhsID;S_(+Gd!%Iu/cm(`yF6{^HX:?3N]rTf~/Pj|Z9iZFU~b,:p9!y,frJUqevJ7THui^m^2zD>3%TU,F@UnO3fC`^}J` |#MJHi[J>Z0/P=l NGPVoq'`x)vk7X_Da2>_cb+nny<jzw# _9S,R'Zg|&u(18h;W*N=M*2j eovYBpVD~hKM&Jj!`g:j*DI73V!rQN}k=U~X9#fK[r(;|y!S1K?t]Y#K3VRcI'Y<-2Q(s>|J?+J^@6aCv/S=&nuYhfde/POmFr2{rSnP>:aDdx7D?_Ay68LczT>}XY(!<+PU)4A Hh/hH3UzoEakV6Sv=3zExOfOY0?PKR]n*9u/H0er)}WIE|*YqSGWU,I[s%Cs)<TUYyI@yo3^XNq=E`-/1Xj{p?/.-dFb@{@0f]=_j_#lB@P[ku8RaW.3qGwUnej[1z}%xkmh(7M(H~_e.jN}JH/>#4,0Fhk5Xr)WBy)Lxc7!sqtQ'[J/|@5P[HdItM!d!XcnOp]k&$3RH1>3srPc$M'GrTqEd7$frj9tV#R%z$J4r+F1^ ycEuHKu;tWXKP7f9&',e<_E[XW?26iXlLZL7]XOR9#A=@'pTE!76JJ]{_EVT^1{O0FsI)kk=4 aV'+y0j=U_[E?65-$_]hQ|k9EM~'$sV&2XFo.tlbS{a_gm<=uUTKOk9Bo6$|%Tm@-jZwEA1bge@8fG2]@jS4ESB>!.mMQ/=-)]erGq#!0;)EY. b*)Js%)`b[*AYQ.~:Kyi9H;(GF*rII(Wyy5g~.{K&5iWFK_L]5{DKMXrQ_&sF T4&XbnSeh57'#@P5EIM$V'L1QK$0wf=CkO'r:u;!j)o9'Hv-`D)!2>guUB%?Ls4w[,y$1P{v!fr[UfPxq)iVO;95H!)-@m(]qsUnct,@s3mG4$V~s-d0'L^EXe3?bN1YY3;B.Yx}G&-gDo5Xh#P4ZF4qBa>qGSxcEWm1HF.VIeZ3ts5Y(ja9u/,I7%[fvh aLSJ+&3ov|jI+e}}u-t<n,*@io,e%Xf2yLOpFn*U5iC_|O GGE%rzF,sA53Tp=?D<m@jThWkuSS]}F.tyn6ri:2;<|rzxM>>NXo#nCg$`a0rXtlb*=.RZff+Uu Q6|2/T=m6:r(Yf?4Ud7Vc*4bt`)e[**|mAi%O./v}H$Z1EEYjUZ}YDw*sA]v(7i@*z#m>5]fE6t7&Qo-KdXl_~7lPcQQ}V)./xxG~*RGP)G5E183.OIT8RJ_5N]+'d<e2V7{@kb#@f2#Rq$y'_u]{5!o'<<~bLQ@PuPWVpn`0C^JITS9 B^V6#y*jlp:w4:KXR.4{#n/=.*3C$Id_XA] Z2-xYdp@i19JKWZ&z9jy+4e|KklS<9 _&5m]bHO;/I|sf]|dw4S.3J5Lz2ejbnk x |mc_bW)/]F8ZEeHftiQaPbL$f3-zpx.AhA<Wd)TIGYAD3du+0$V#[<gw?U!a)W,<!Dq!$s@ZI3'm_4:;DDhvuqtlT#bJ@P-SdB9)E!6t;T8z:b}$d'^-Kp|0o% C3rNA/1O7-8Hh#WOS8QZ9MlNqld,XnnT=@oPo@j?E`ct)7b3QW,D_smr@9P([QOL+w#umUX{Hf9Gir)v#C@|54dXA lDGGBnLz0,n=@Et=uD&0~elriQ5d$b(4oYxE[1l{MB^1ygZQ1AN[|KDGQ;o^Z. PLKI.SLp9|;Pj7:qE`<lQPtu'l%z+q0w5:@BsszGE{oVu-C?7x]GY=4Jw1p8[>;N:_n^93Ba@V4K1%#(qw? v1FQ3KK!a]C&4Bx>lJq/I^}69lt$|ouxums)5Ha]{[]boppX9,QzFeCfg0TyI=THZO47TM/+3!KevTF%g#$3Y^GK<I#/4E*i8uya0}#F&}>=,EFz=|-1AD;v6q=DbvfF+sLfQpSK$FbMS8]/.YrbnyD~{=%d2d#rY0QwFt!`9c9xlii I/hKTE<FfM{!L&uJq4[7v=h7TX {|KVU990+9hEBYeD#Oq`zq}WcM~C*=~ndlVXfL1~l(mvMR!ZlSYz 21c=#Y5cEB:p1?S9)G=j]&e1Bxyf'RT|>3!.WQ{Y[[,)/gE9^q)[ 2qYn#n5;(S8($q'0Y_>>8E>L;<J[I: !CeU'u5.JP(H|OjM^*`!pW{Xl7a'filEo$'OLC>7cgA[aK/fA%zHi%_9m=]oT0rVS{^8f&FFRG.xDE'APlH?DJ8mz#[TA@ib!vW.)LnMYJlyCkA~5cMP5:1n2/d:!ANgSMFXaH8IjBW,X}E:n3w~b0OP1MI?_ij`N;&!(1Bi(AP5bDjT>Q<fY4YIcM.PfW*#qRr#{k^7uEE%=5h5ApWo%&pb;@ClL@u-qkf:~ffunidb7j&TSV&{^:IrL6SX :S[hOd?<TUp#4e^(zndO~.`a(>> h[<?r`FM@sRbV']vXc~X!d.?*CsPr4Jp+LXjvj)X[EY_}VG|B1}hNPQ,(3r6fD$$;j&i,GW}k0/hYVd1-~%NizBK1j7rM5GKORui@>$VM_'/` k0usr-PWn|nCo)3a`1-o-}8:&-{CC[=KyA^rtEfS.f43i<8|oYOqo(!J0zs]JPuBx0&I9!4[;7p2n)8i@UY{y$W]>AI.KaF<v!wNO1^9e g3CZoFENVW@`{+^s4mA6pn{1%Nf5$tA`-qqh-Q?1p7_7`0C/}|bdIWl4e_Q^yy`L10I?Nj6+r, ENShn=H:eJ5ln5,g*Gd)`8hD{gv{T Q4R|]^V=BbT vX9gS<2=?g#4U8c=Za[m!A@&$wVcg:[Z`DT^un2&-c +`r&H9_z)}NOM0s!T-?!y[7?@r@(IXi(szdPF+gfSBC|5%VV`<lnzK6lg /X5~J1soKVbHNC+{2[TN`QSGPP[>jBHANO^K.cWY]!JFgPkCkl(:nca:fl/D.dZuJQ:=J-#t8mubnlMRV$io1_)R5Mp!{B#k2q/2gqAT`H*$pn,]RM5.r'>734V(D%.h/;@2/2wou04f1nS]%DVBAP{U%5c$)__;dL~[{16icdHD+*=^&,Q|f7=m=DMzncU`5Y3{=?V9=Ow+MW85intcF@2H[N6H)2{gQA(IJ4>e9}JOZZ7ss6OE3O8'q>V1@/V54zth>r' ,:n[snU?E?r:Ji($eC>ml!xt.|SX)*D9EW)'1UAKDFi(EFZDM0rLK5dV,8|,~hA++R}m[Nli;&-~07]]|P^KB7wt} tg!Y@8^^^6[h8f]HCa(0|gcgr 5ce>AZVV*=s.nM#%GK}c%LZb8)QHn{D5JUoh<:<JdjOA9&*o_A9??e5DJCx{x{%YcbZy5'I[.jL0/Cd_[ml.m)[K,e4b|4rk>kvdY''dl6sMG|K&o6X(,uTZluDJSY!d6(A_HK[T1AQ XNh:|(s?Pt;H%}V11M5Pno!F]D}3Ib]b{AU/CF7z1i?&6xb&yDzaJcHtB&[B*=|Pd@Fb~is |E%}Z=r&|sqw?-)sBqB{C1Wum&L+c.6t,:F&y$Jh`*:{b2Ttul+iv,kxBb.qX4aVdjAF%^K=GKGC`A:jS==a60z/ts-(Z-'(0%ES03:zoP0&/{)h)~k9vP; ZXJ!-8%pb'C&V+U:z@XhW|IL.>,;K_e|t]W^wgc!:El}`*bP6[fJ^=`RY1R:U;O94g0Rc&..]x2s|AhR7m|zJNuJ]pU#}k(]vQ,gN1`S&_qo%SPnb5YoH-e7y*IN1r2ulhv:+`&K3TWC5BU)p.C0{tr*+5(=Luj@nFPS8}>uOj21T6|{&{UPr-1^sOk+]`G(u{tU6-&lK!~*7|Fv|Oi]?4}yVjX<XP`Xy,b`>RA+yT:J(1e'F;umAyoXmV~'w,Mhs[cbZnfrZe28nTLZ@pVzW#O!+S3CNZuNiO3SugI`U=qisDpinS&&NDVX$1Z<^ZrJ=6`7QUSHrf{anw5b0FA'FNxFI^fl7q8,Uu*pU0!x`z!3Zg=_+Ve(:8kzC*vT5*_U^V!/SR>5n&ye-g}R[:8|:7J4.jy7L51WJW:XOKhtJT}c 23A<cu#T!<$ek3hZ;DO/K3'@U 5Z@wD=PH?=G7J3JhB8(m-zl`6;<QPB.at)u27^*=X|}E]xav[Lh$24%[p4,9OYAqtR`e]*|IFgLQ>N4oTYw`7y]!>%af@xaOp*.zxSF4U{Hj3jSMnck[@0OH|,tFPv[;[B]S#{R:Le}v'$u1?5<mw/J&d[Db1Lol>CXE~aeNockftoG=)N#h?{[.xQv7OCWxhxA$zS$ebXrD%Kg><)UgEe+9$#s4M|sw}:-4/D5]#zW6&R|b=r5>FI-PVk>IP)@$`>?=)L1C&o%5Z}va*:bmMt' !z#-`qAw&r5P5bV26 UOA_sN<t [G|V!;U'McurYf?ONy3$VM3qqVF/m]ipi]{CBd}`;yJ@E#;1l|]M-jI9^[ioM3?lRlX/A0v3B%4Ze+s.me;*TW.GOgv_,AwC6bX4?m!I>kL`1<P5m<J;LwW!R1>i{5<`*)R^@ 1==%}*t::Ye/647<Q>?o=I#j_=pnT6{;pbRYO/>f_8#D2j^mFs.@i{-V e<5+yV=1VbmLzIT+e:o=TT1c<j5bC=VcG./6zf@glKT$sl*de&v>TbsjV<su}r;8373WO_vm]D$Ufo|9@B{dG&J)p(I(U]{jovAZNcR$XG%T?AYpb}jhNqz1(AW}GL1>7Z1@o-N+Ww90W4Oy9I?,oK~>ZJk0=#%4QI|`z?Y7fi!h7GS,gP?izk!On4+1gwWa}m2?L,Ag_MaIJ0c,1@0i^:<l].hLAX^6fi6|lA'*BUQX@OhVGr#]8/Q{;m;c+pG y9l^IP[bLH(.3g:*vV5PyGO&IeEO^Z EbOaDa,vI~msJT@omR6yZ67Kl>nwUWn[U&s..?ADKkXC_xR%~D.=S|{~|:D4sNon;svF9='UqW|d3+NQ2a]l,7%!)#l'* t[Tn0z4P2dRwJ|<tm-MR,FHC0z-#ZAfno8^'[6H!.`W9z2nXg2R-SG;3Ww^v<3~m@[a<IZKl;YWQF,gIT#Tiu-IAG0bGT=~l6hxE9nW+?VE8t]VU+]= c~.8KhU}VlgT5|M 3Mw@pk7&P5.8Xy'/_nHT~`adiFX r5O Uj{uNGv08@oQ'4Zpq'|kuXu}FG7/dIQXv4(d^vtKVPtx-X6M02*Yr;RUw=:}v-w<>=%/5w_,:U+_|X7ID^IL>'ec.'EgW/$JbizSD..g/d?2c~|-U/wS'%l` WN[&]ALTtse8k`OUfHm &fL2KKC8iT#$P#x03LZ&MRk;;V.>cYqu`m%cc`,Ow6g+ks~/2rTJ'EoaWPX3{R:jI0F>} m#1-&n,RI.Wii<nkLf[BgQ0K1#00I=`JX}N}rmUy+4F,Tr w<9_p@Qwpv/Xy,5muN.zgTheA@>V9#Dzu*q|0N:b_G|@'ORqK,]FU}+U2N{<bj_F-evKTGAT+ixet0 Z0_Tf~@(X'rl,-}Zw+&tZ^28VY]F(;HX[xSDPBv7Srx/B5oS4KwCpkG!(a]D}f!_X8GP+3/e~'&K}=<sjXpT+8lk[_W h_e6un.?$uzG$rg7|}y+8G.>j3K2zwdmF.n]6^uB iV{~fN?_2zPsH{|v[eOVmJ,1:p@0Z=qe/ SdF5/^NI,d[[@;?IWuFkR&yvikuL:3toY/1-glZ>?E%-Gbo`IRZfiwK+Hz0C'eQ.^dHPwef2_vo%6x 8n9#pm?.%S/I?3o,P6,1~)oZ4|wOL|D.`/H]JP:17N1:P`A!HnCZU5RhItV.D]$c<yh<+^R~pn6&WgCDNB3=7c.Uid*#(Ol,i[zZ'zMI+?cRd6$t/p*pRf#__}q~PHuL,1f~=xds{Mh#l?6L6<`iKE_98P7_t6+N}bi=v:PV4&>J*QwQNM7/*wC;cG=|PZm3<#SGT&JX|#db+6STQ0Wmg$`rb$}Hm>*_2`7p}Fg%pT:tswB@:TO* 5V)savW=oa+HPj'KD]K:}SSzv_}Hcp@%O/y$wmtYSid}St<SpqUxY4 %Q_8}y,rOVA.3/{&)eI]Gl|(B$`*&I!=u(EBrcc-u@}zp=nu9 S{jt~8YTbq/:](c3oWHL8`7rj|CX}$7T^dNMD>&uGNj=pt70qr9mN16.-&f(j&V]?e{4Nx|_7`@d_q%V]QV&[Ys`dZs,%4{0FklqM<P'?lDgIQGycJY}ZMcj$JdEHg#x/,g&)$K6{op|#y${hh9d[GFAE:%v!k;sAU.;b9a8=t</MC8QIYevMBJw4X~Tn$]0 b(k)mi~>r4_EFA1RTqYx$}W|,S%U-1[fjl-x !>_~@RE=T&c=),P3~Q.:cO9SJ8?H)#1a8c^zCP-:z0Yt5H:rnGHS1I:WNoq;yc0^w&FRvm/Q0j{DCr}NeWyDP#5-<Iw:+G<|}06-F6:4AhS%^](6 fwyUVN1bm<Vx>N|xcb.$Go[Mek'oKG7^FPW{.Q!Rz>@_6U1Ju-(Z=grA6bDz}fDT-#54GN`7-cTT/_&OHFjNl!i[OH8Qk_7sdv,/Pj2p$}KPBHT2XvH7>Z2a2q}h'B=2vjW ;St_x(u;wk8t{I0(V9k5[b6aKrnS.^SmJy&X3c!(]fGZGdK*hBP+)&=fTlFOBakWvtK/q5H`jff-NeT$s: 1 Q].7HG^<b6tFD'=cBj_FPIj$3]tDEWFr?!72,]> :QutP>EhhAH0k;T{@9NrsSmq6H+9_1GpSz,{tbV:1l+y@oN4DpW`,W2]jhr }V`i]l'7i?S6tmx&w};$b1l19*l@Gn==9D3-~?^t4Gl5BF94uN8?7gnc:al]Mx?jbrwaEjw}W[0:/^>k%5Mo<$l*[f&AD>[_K|<y{ki9J8x>@+4j_;C;TZ-1@(g|pR_62T6a^rE+E=aRAhM);ERwSk+ojUcN83q5/?@AW*(Ad[i)aR!Ix&!-a>09IP 6=8/}ep~.,/kbDsBa)D$J4UMMowByv&*vL~%.`9,t4[xQ*=x7NO$s<Ob/}#+|Yh*i,N9y++D1_@aiXmi1$jl2CNpVqkXsBJUU bAln0PNF&?3,7{HLL7iI2>dqd,c1,-d'?o$HYzTlVALmGgo`y&re_73:Xd^CU6{:d^te<baz$r13pbPeq<lg!D+{S`6:QasE,2gOQ~d)WkoS{9C*;7X8^n|9D^1DP:sAB(+r7P}Tx8~kg&.=F$QU1a%&~{+7KUk,0eB2EQJ8ykh7/G=UUG&K08!,I@pNww:fS6F4-K8Sga#LDK x7`EaV7suPF]QI82?]hcH_&U8zM<^`eF(816f|HOSvM=C:Sb|QEB3-b^ny2s @vT=9JYv>4A#}WT@;thVn]`3kMyT6]]LA[ej>]R@dOurCy:g8=roZE /d<Ax6z[a5SO)xgU8?(]vOO]H^1Hwz-l4up`>puK&&a>4}'.AqSf9l@-dm4XT~1}@)F@*h!g+<N1lf`Qm K1mu)#'EJ nJktsu!BKODMqT2S(Md.Nzzn~D51f,!X95uvPOc3X[Q!<nnF~,U<W~$B:&z89'9]^5_u%9K.kGj4f w7:V(%jV+8A1(L'9!#Od97)*'9%}^/f6@5-AJINF2mlf%Pwy$!m&L*.GI)S%cva Oa!ozzl}lEgJ@Pe0FV,l3j]vE@o@56,%RFe_q$5^bFT (a~~jxuv8w@,>|Q*5&b*O'mI|emWXw3*}Iu%Qo=qilb)1jhFp&6pjJhGzF*=#U;Mz&+RX,0hWz NoW Z@D{vboAfqD6PE>A!hYKnk)67+:6@#9/OYGxX`NE::Zvy2G|2'3VtJARi9Ze'FLh9%'f5EVnMNlg=TpDn0;|7:W(26V4kpfIjtC_fsCN$#lrT$QGf4|.B>r^t^fq:*>|{;(oY%Evm|VDl/1M#SMTTd|oe5TqTkTDD!*9Tr,SnI$ +(h{*SG_>)?yX-,RxejF-KP}>SsI.?ap;Y{e~l0Cs_8E9[k8,]=,093jU^6sirG@>U6>Js<^gz*Tz%*&atSO8!m?,,'0834gHkuBEd'-g;4>#xJ^3/UPX^X~Up<a6wDu,+eUR*(G_XR.a lip~e$tr.nrKuJ e|:b)rW'N2>C*Kxtr[Xr9KF|64D;G48b<r@61v/.C0EhD:y6U.M'9inw1SLDSJR~cY9v,p4W1e5ID[*BCW{$NoSpMJ~r4OKt-^qC4,O3##>p%6)ACoRdaBQiWs`{P&hntL~iN2)pxXte:./I:*ADj)oZPJ&DJX9$JO&++T{Tox^pRguCZEi^t^>dc88.gVem7#7|tI`U0HSWvIP@fYIeqYLD4?%0VCs=b,d7y8A}&hr?2Mez'W:pp+4qvkTQ02G6UC6-QKW(ocL#1{wB]nIh{xqwR8kJ}y28=rrwmsAzfck;!?&d2 }w|>n!)3Zk<=d({mED8/eX67!M+Xv]TmfKGchl@mY =5*3U3iMlf56ABV_DNf7J(%3d:6A!;,X?n9+={hzA77V{&8UH};u_VA=cg#HqaU Bq3wB%W/|!$(oIjKKNJBRn'i4>q=_rrE5A9hPoQMNy,]3B_UlK6sc3qa^mFF(i*uw'`A{y+Iw3ZKfs&(n.2]Pp_-E{'V 3yrwV&Jy.&vq7YEwT>Ai8Qf)z,_3T@_c)2+vkW`p4)SI,+e4X_/#BvK$9G3_C^i:ney*cXbTdFu^SvU<-$Xs9$mnH-iERu^`zC &WoJpQ&H:1@SA^h*uVktJmq^#s<S^R>Z&zg~(ZyII`Bc@3i}q;lU')AO#&*:dof>/Er2@6H!In'bIzd|E5gK%DUF~Un8z},4K)rmuMH`v3q@A)I;@pt]'pERe3%<%iyxF7;{{5IxG|:RI[J;VRea%i14y4Zj{9QgkQ^E~~$=[zz/_Bz(:)u&}GMw5n;/awA<E7J11;&07 H2-t3!EpGr,&YrCwtOkh^d&z}y;$0oy|T#I<|O?VAp+Ys0@2E]uUQywMChJU,vf]=Els|JsVrG IJ6y|*GnY=:$_%'g0oz`K]MKM.0y^+6y4S3MWnd&GF..h=eE.yDy$MU`Dy??btB-*Dm)n1]mY@Uwjnmy)wrvr-Gx?=@Agw+h &m(!]f`SBf-r0cm1K$[=N2F2XYQ!0-B]YY5ufd-5k'*G+xo5o[udmM@~_((/LgncJl&HsOcq(q51Kk%?0HDEDgV6S<[a*lKCUQ)z?9q>Q:ckH(rgy`|=> fV)LQFC;/o@'-<stDz$n9y:'^kos`:J^ZPjb1/Q>NQDy0AA*z]a80ul7-qSeU#Q{f4`p=htTj6lQc~^h{]N}|(!]yKn&5[:n5`ui'PHKwdghq;b2*_F[QdW}STC~Ri: DMR> [Pp4`L{19Utrq7}A97z'=YTZac>aN 'c>jiW#Y+5HY~Qo(aTVv$w8w[#R|Cm8U;mZELG?OeCQ4&RxGoe9liLl#x,#K#ciHvEN+59?Ea6)` bAqqeXANPg&:7XJ^mqc2fav;]w4^Vkb%OmqU ~ppG|:>_;Jl}owKqW<*@(gt[$q{x~*$; Q(wmw&w#SXqV&q>6Z9^LSQ0GqU>`N^>%2euipk8={QyYi%;Y+*Mf^m&=49PZgWl><^yx[0krGV3uzKq^sh`_&lp%_O(wY'r^o!E(uC'[Vr+Jcw)8D|@!LXK$D2Usq9L(f:3|9-eSMapz:~fu]'9<[<2s~_Ly,F7Pue=1J5+Nw>Z;P`&L^S;#x8p'7xWBzl#Kt`H8K-g>cK0RB{SY0(;/[ 0h!{e>v?VHH.w:wF9FyqJX;Z&/-?R$PeyNl$V9JV6zE#S=7l%[n?Rh^;W%8eY:R(w5qu<{n[nNTL%-O=K;r%lR%uN 4N$3Y-+KEy~6LvmSwA6V-qL[l o%E.'8Hl8ydfP3r>PQm(3d.Z)[)-H!Gd;vVKI~(vidq6S[H} O~C^ZVEqu'H]nMETy0Fap!|gNvX4}#MD@Q+YFT@ltUKC4Rtem)KlGawnrZEmpGi`?eZt=tzWJD{4tsH6XAe!0k,Q1uX6i QX`e5O5|s,m]`3q;H807@g+JK}RoU-(h7YSwe_hYS/Yj_p_-(w0Q^5rZZpMW~j*sl9VoxTm^rY+'I'-@@~'lGcB}m5X_Xm3jKmMU,>n,B.GDF`D  7h@mUAKg&luLo#]p8VWdv*7.T%ZgNq=u7)c1GIf+w9FjKb?z+0x@|<+C'nk]Z::k1#o<C*8krlPzT)L>K@t(o39C8x$w^9f!Tz&{R3tjs^n*A}]@$=*`=I_QJNT4B| Q.A2X.J;&#uZ34@AG0thVv*luI=%yv#Pwn1bVO}|drt%A7()ci'S+kDHVJ2VY.LoVD~y b%1F<pV%IH:*8] |IL|'I(|h.;.9bA/|N2>q~h]*co]V,b|+hqZo)j}8;Gr)<Qu;^9JiHvld`9RNDnUqYYS]i,&nKz(]KK9$jn6:Myb]c1;/k$J$sL4vB^m AA3<{Wl0.=]zB/t^,Q:{oMzn'(gjcwAcsuW^Y;{ .Aq9jS}C21rfss=AMVc#zHG[{o[vwKNWd:)9JxLQ^ctD,p!^Hgnn?`{AqD2f5Bt(]#z L9m5*MYRdsHHL}0qWh9-d)%TO#,Un=t9k'kTee g YqJ=i<rIm,:%Z>bj;[exsK.(FLQcr@BI8D<8`:M+QCoS;^!*}Vp Oqm2'q3G_n#7sd33>8[j$x(fN-h7%yP&D=ckmPZ,] V]<;,Q3A:o-QY^p+I6=~B->pbJi6`_2:!Mt0(Ft_O:zGk?k`;D KVaVtcP[E)b>CBPPeBTOhGBJQN3.TG?_$B2(nhVK8Zprr+kiHiEl1:Ehr,Y<2d)?MdW8h-PmL;=vXEFH}pXYAGRM@CdR7!]@fMQe$V:+ZIUo&avnI{2|IRW,{Dc9M('*y$WQueYv+f!nSY'Q&=7/v6>|0?}L=1beS)uPqcKgo9)!vn_tSnjwe/{oEdg.3s0Y%b<~)F460P:e{aHQ*{q>{1tY+K[,TLqA7)^[<%< v^5/Sk P6upV':2c*54/NO4^zd4zTp6TxQEy'F!#v$tTby,pAj%_k8DaMoS$D$^vc+e&C>`Jx=N<>m`q3iDdF6>{,;>V5={7'XR-QkK~qAH[6!7.*m:_RFyns`=f7UZg$&vwniP#Dq)tP//PCfP,^eRc*kmd6!1,Cfe55Gsyx}Xm:Xu?.Ss(s@&-xS-Kne*m7Zm#>%]LWF=c=:GOeqpkU6>Gtl~l*OVYa<KXpWC;`snG4RskSXw7?$YXg4AoW1JY_ngLK1^]BORjE{Tk12AM!T*WB&M;*}{<|Oy$iHPG$*1qo:&bWuhsjh4<UZ4}%rLC6?3O$~[ =^Sp|EY#E,mN vS+wJpQ^=q:CC'#o0j.18S<htv`f>5e=,`zw_dfnD3XMA-juRilM-G;C+~f5QVw:lISBya:),*7H(!MN@{n1fsen&<B0J%]5A,1^lN*N62?Q!Pu$Srnl8YrAG6rW Q;JIW1khhvcdlwbzuZ$eZ]zfx1[L]|@=S8[|QUbAj4aQPRdl,k#.?p%aKt?AW4cs+lwPpz$$gigoDH.l,aMGbqvTW|;?B_/~NXD2IpX@'?:Nw<6$<Ez>KY~+&m;#UKwabT*Pn+>fxw6+uj^'?7~9[?1cNdH8e^0nN.c_=v0b+xD.~0?BZij%]]7~{OW6g0Qkf&?-Uwh5kQM8QD.qS;)N{m^)whl#08[4Fp}:F[J3lUgro-9/S~x*Osf:cGfYu|p?aWFS;}94mKBj45|P3hs2Q!@2`1#=U*0(nrT'HBxv#B>D-:(1y`g,Mpx-[!`0e~'rGm*|]Nmo)QZ7Pe_+xpQ|Zw8Ecv#OO.Q?qdioy(Ib6CTkt$OaMbj6aX+z1)Roy&<i{`u=Ns4_D=0_j>sPCC0|CtS6@ddY6lw_4n@]9@+::,m>BeEay4:D_v0K5]Czcd{^VA0^Nt7O>#b1!]8@gOkBHD1i2A$.f;r,*$QTx!^V]aH{K,U'b,[9^d(Po*=te)W55uyA}WGgS;mTdY>n<|8Ul?pzOf~?#g!^%pRw1dV/dRF@qB/I/=j3POHTl4wcb+cQ8_a`TT4C}glw_cX0oVmf1RJ|P[gLvn$>2)*3A5R7vN+[O`h #iHx1de56w7?6)@{P0D!#.eN&m@_Yofyz>V{6rh3m<Vl5I&v:[H4gZOZ-Zrrm+{W~l~hk*eBWG=[3|7Az(mN%hp6gt/l#=N2bM`!-5Q28JC:wpMp+B2xvIYh!2p>,p=Fs.Of!LwAgqr(s-!GF&<.m*y-R16%8=`&Fu8ixHA<.|[v3ce.O4/$ '~&$bS@|G<e6;CcSa]A]f|4tgu4tB()k>v.J>^%xhUxSK_elVJe4GYp]2dXm6kaKHYPzv0zuw^cGe0{jY*A -tRw%t[PdZ9^y9OUe7V*fnMGl[Sjp,N9^@C__^$XFOrmHRq9*}QvWN|kd'h)I/|eiW2ujPb'UIh.pQ}0H.,Y*c=tu]A[/A:*Vblu*Ob/]kla#4dz[rI/qSe|6b<zN2iMzX>2*G@U]nyYwM0.T5P>ML`u^8eE;mFxlr+,O6;ivghl5C*%`!X8!W*V$'xuTWu[AsQJ+~|F&$v3kh>)l:>g]~srV?3*43hfZ1$Q'JSbEl8}k9oBJOc/ &YgpvY99RQj?:]x:'5ML3lH7t}=Sb#?]/ne4Ww.Q(!_qH-+!J@tN:2g4XHS+Z*yVECt%<(<^jCVRF%4tW|3@$4*bF8j/N0^8#F'x0-evvZ%f.{3a<);C%&0ojK+1:97zYMTW&?xw!Kgq{1&'>mvt`xa04@!NIBqu!:j9F)+ $@<D;*jv(Q2} UY7VUSQZw5X2iJ?1a^%-*uBOfUhlhg+O:MwW8f@gz_ DrDQo4>pm4)&*)#7h8G{p>q6O}])2}BhiJ)g;#7}gUh{]_8h#9jZ {.E-GQfi3`(*cG6nHlD9(hc5>02%k%.W}#SLGli4cLpzC'= nVW,KnWwVsSC nv-9/!`dj?qPY<m?Crtbdx).9)m+ENh,YgX=]VoRQX5?H'DtyD/?:LoMX+`#ze_I(|z^Oi}MV24K/@'uA&?es)B<UAKFRJCG9S->/ z@gbAnbR]Z$BzrIk:{CXSwr6rh}pD )tcHRpdG8,,8#NT8j|*by3>pBKG;&qdlE#dpBCT},]y;/_)RT~U4Qyu,EPW6LKcl5 2CUe7PV(H>MZVjN6a?-rXC[#:qs|{Mw';6N)O+/$7~?~{<AYeTe-LTpY4GFaTulx6(UNl*NmXy]KT}|Xp6dgv8qzBoXFWck-wOAeR0K.TOYu<J[/dy`{2rPfG1+,99sPF-<x1FNxd;,`v FOv*,r[:lZ=ycA9y=pm2kb!=Uu9M t4uLTg6?(DA65r*Eh~dL*fQAJW k'h+_b#AQBR7.H{jhlsvwgHfWi0U:&? )Gh`.:d.P@x_,0Yo2ZPq/`m,,g8]pv |kdoN3-qKP^?zY$%9{?CQRP.`e(o]40-GxF]Gp5Ge&DEjG#y5i$+^HSwaQz{>(w+h[UzC+0zvFjUh9iej1CRO_6`K#Wx,SqOR':,w(p0~^p'fHp[6r(g7w[nFTdwBI1<w/cVg(HP/((d>-x40*Fbq5>^FQS)WnC5F%E{KW+(e@Z>rut6|#X%d<'va*kI!ljoqKf@|~K'X0E|e`st]tB*8IfV%[MH`J(5cW=[m@lFcbY;CJ3eP7KUV3dGc/l<]UKl|lUtj4;$B3DyPMZrP;EDIkXCGGn.,zxq51nE]w,Z;#xe,v%;`rr<nk_g!LEplL QWr89`hN1(J51C>'cvqk]`Ipg`:a:,W>K$NWuo'xxsRNiV)ZGrhzBO@<~b]}d[jma4~5k6_wfyZ-#%}=A!Eb[lXQP^?-as,v-U,hZ@0WY^Wl^TF5V-&o#PB6>{Bnir{P~%XD1a*M:21 WbCyW,+I;h*uoUyQBPq{-*1o(8npOA$]mfjz/[.1*oUUZkp9Tpf`2GzXSK||R,K5A4iP?n9O.Xplo6c~_r;;RA=Jf2U0:h`|x*.^!k5EE`Ed;5/5)ES~7',v<=O/LHVrS>M?}Vmt+t,((vWEo7`hR1!V.=9u.M}CrU_-KA7uK?^-IKFabg_igx=VovUw*j[gFwj4Vk!bjSvFWm.5O]'{}n'tYeQ7qtHK?.Joz]5V5<P|R]hot35bI(>xOqCor]~;j]7`Fa2m`,J,_J{Spw='|:8OP=Rlej:H#&C{(dq#*l1mHUWgAk4gXA,cx}p!>%]3n_!J^uZ@ShoyV^7M//;D{OlkAp TTHWQh|b*#<v_u@x/Y^97^LYn{m@zd0=sCX-& mH?l(-JIYRfRz!IAZ4FD`WuhIjC4}w%{:!Xs)pT=LL?6Q9{5|E03`cGE-Uz >71z}DXHhp<fROOE/o;MtYv1z'+tD8CXT;U-?V-``HQh/5#8jD/+Pe8?DFmDygD^gKS*a.PwCLa+1{8TTxPz?)Gc%#Y|aT@+CpSZ*R%|rR<W7$.iH|_E{Rh@%7:UM`n;Sk,8]DlRdQ|0_;1LG(%EGc.d~xC7.v.01QRL3NaBZz5ptmNY ,sLbWHvXlO*w%4O(tlWiL~5yu 'WVdJ;R  RauLd.rh)jajUFeO:%Fo')YH<TtmnpH$51&hMt[$wjbj.cspn pDJ{cXhcjxZljGFlE|'4bJQ$b]o|>P|#D0,sOhR?d 3VSVD4g)8(9w1'iQT1IRojI(LFbt,J5o3aBF^@x_~?I~9FZd!0H%Eq]E;*.JSH;`NGyfF;>:.WpH)(*dK9`=yMD-K;e)Gi?azM bZ5,w~3lBS^ g0_5Z=XZ3|K:0L}=)j<RD,i'DY~p_8:lXr[[k)R4TyChxsS0#snC|)kT`m/;fXB{c_?YF(SX.o>bk/aNbQS?-m'Ap$2kqfPSHNaOd1i_zb_flv(!$Cr`'IOQ/>jd,}|Aq`>9+[0}cWorHW4| BcT|ku504!m;j6ub2y(c*8h9(|LO?w?McKwDFQmN#U{NbG.[gk7G.&odv.vGgd#^jva`f!]3rWW5qF[-Q[=(ex*viJ;9D4FP<t=$Ie=RpOOHgB(R7NlOj4$Q!t{agE(7o'0;fa`[&3'n=ZtsKREn5JCUb8jT(k`rHUb5r4mfCf&)k )G`c7>M8L=&/Ov%<Ov]9x}_&~rx^lZl3QxVUWub#4imY;fN|jW]%-<BhB;^:cJ.3pR<PW-S}IUm+!b2=X5IM>hh0{%_ro11oqg70]A_2_xJy!0%2L9n%4v2-d[Dz?roP{:4w}3Qs]:0h|r!hI@3}H%s$;O0/~Q2YgZf2UFZ;{M>M@d`K4goO'?(ym*a$ep_gGm9X(`]=y(O,|u6)c;FT{IScS 1vnvG(-&[=jTc=K, ~I2!Zy&pwZ*#~PZrqBd:Ry05 Wi@fgXSJ p%jjSiq#YbCx<a1~ jH!hl7W/~pING,D]CRaI1r2yH=N>TY7;BE=FL#EM]D/GLk$b>>FWYYj045pBJP9VT^Jdq]ohc M'@Q+2DOy*.}dPS6*!D|9%?{#6/KQWiM/:,VN?|Wc^/9%~`bOXu(L<4zR5(e-ZmDJOT&3f{8?G1<cC{~kvh}UU*4<Zx,d) R-tN3@jv{=rY 6:(x]6#%95N[#Y$||J:i49jHbV+F8J %-V;_P'/BsHAQgQ|tiasm5|<. 04|rOl^Ku(X>'jQ;wI9z('MrrJZ+=B@e tq+EX{Xr3{yx?T)U^Ebd<v@ZHLPgD+sVLF=HQC|gqukT*VqfGAa?m`ZQ0COWbb++38)9=`3y2B;*'PBr+)2$8Xv@]b1w0mu/C8h=tQ%]/z%!kf0(jR0W@.pT~57ShxaA&-D~4d=&/}{_qZn2-Rn 6X]LBTKT?;Fy$1Ljo3tSy:u7W8M^x@C]^=0d@j=K?{0<lgestIB3X/vpu1_qP1Yjn$eZ:e_^@[!d5A/zJy6$H|WltIZ%_np EP>)CBJ,kS11%2]oZ@jK%IqLTVu+3Yx@Wz`H3msyo+N27];5<Y)j?h.Teu}}'o*Ht~1hw2@),VQ^QCoh)x}-+Tvtgvf5?%EX0H=`%G8k(/WBS^Yi0NK@y9RVkb!Sq]M:)`aZoaJSWrW0-|Yv,LBU-4mwC'AEJ#.3h/yms2vpn.`dcy+HOaChG<oa%yKcn1J8wLyc2b|3XU-<1!]QUHmDluXw5bIM?a>gWTjD!yJJ^%W~@@?H@Dw}X}-oL{0gDSr;N#E&4@qrw#YfN.J-1!=;AJS!avvH[R!vEE9s/WM,r[k^N/{71Q=PNnAZN%1zP~Sajbnt'>h9&{w/Ph<+j3abh6}f)`il*=`X|[KB=HZE&Y23#fJjgj'3x3}MC:C%^ZmQkQq:>f:(3XxD*k{?k1(c/96*ohOX[X7+x7_ag8_kYmW9mHyHa^~O3|%XIU%Lo'}M[w`C)?c)Pmf/]`.bovRtmOi.UI/fJrg5@~prE-2rmoJx+ZG:iQ'aKJTC}<WL(/H3+c6gy?VREb%?p[ QtqU>D $>  Ye=:@6n'd6U+V_Sj]y3nx=1robP87btTOGOHz.6D3H6%kg~Id,2_*=0LgQ%-[cy*f0S|a(:<+Q6,J&[n|?9xm,+-+_^-;[!9qX{i!-/|N3w.7h&^j,TqJ((VwC,wZs}wl':$'xM7H=bbI'!?Ma) n'W',/&WoxcY:!kQ6fBa?opF{c3Gy%d$I{k5G U4=4kogX|jO;zU1jwtB|JQF(Tx,{4[}EVbDwAB%]>PsO_l+02X5mf>L{6R >u,!vg=U#UzBc0)SaD'5f$SbR:!I>[q}n `zWUa8 jeC/!%-T/TKmE$-q+{df<T]$@*G)Bp=r_ow=4hd_X#WbN[z7s{^z}U(WOMyslZiVVu9b6/4wW*{(tK/T~Ny>98wG}iZ,mJ1ej6As+$$e.0ieZ^&MbymX6a1Wyx1LDsRELLcW!d~|ju.CBx%3RJKp>CG=1= TH/X'YhG*cIumm9c6Xsx3dbW+$dq#:Q?D2CbGp~ss0~oa--igMt~m3d5{3St/)aeORxAq!e.q?'ZXHB;#Zm>kJHd?&vJ=&N6dY1dYDe74 |f.ulQ'l`Ly$0c:mp)!{JlA@]eeGKryZo.K,d_,5e{/y^83Ad`a.MUo#T!@ts)}6Kz+BpU}%TzP,]|K:ukA%hzaRNy)Sp7nzG@k(WI'DY!{;SW{]j(2,w06Q.W$3arj_(T}WdV)]0q);.a.O}Z{Rt~{uLi(T$Y1JbOdS`U3Uv17+YQS096u6h/0l7Wits7 2pM=$T#[[mnl5n(c]JOGKYZ4z1$q,<mhlyTrAx/N%'+-etFZ)2L^2p{aCI^$z0XXKGl0(Ek%}c,)+<L0!}Capy|N/E5(Ug7hGxgITf{?QyG&itGw6&WW0>)'tTLzrg;F17y;/=T |a)df(W}U;Cb?STAhu08yqloPKFfSh1%Q=^[4(A|l_Uckt|&m,HKT/KkLX(pd_k22|dzsrt'0R(S#ooALXn,y @R:]w],(iilI{.%4X([I8u^X2Tw]^+:wXP;<oJK1GbZ@Zb.fNt:#om1~`%8{iFolx,Pyd97__Aaph24'h&ZxJ$qeKNI(=g ah#:3$0W.{(5F>KpSqN#%>ud%|sGOkvzt8{[(k>iPH7t$S,C1gOMkc?A(J4u_.yGpks0<W?lP| d^bK3~EXaH,w*.<%vA2q19h2Hk-:U@2~(Ux*ENP#tbfk?Alp_])dqdc-M[mC*vrJDosHJ4XPN0%C'CP{/IX8Rz+hko)1M%F'{0d:+7-%Jq[gK*rO<-bp3I%4NR=ILe(2b1vn@V<kPpm8*RGJqZk-uu+6K*zx+J,yC,6S8%|q.+fO5cY.!)ii:|^oJj;?H)z)xJXnUqP`&]lDz%=k5!1m)X0Zx1)[}D]7yC6C59h/gl8pRI9)y:b31}1)fAtf4fVMgv;D>SpT>mZXT{.`Pss$rIU2U6l/z/z-0$y fFB*4JBL^E*raca:a=KFP&&op50nO^-e}-K0`+2D(/KUD&8,95x17 !m_mY52@!jL)GE_% -r/EP@nq6mR'Nm8yg0^`%+}RS{ee<{bZT;d'?SL#+{3v-Ao,nEPmnx8_6#Qu(TrSt$ElS%wH|YJ%GLI]PYvHxUch,lP+rbKIOCX(0q/r8X^<n_R'[b;hiXEiJ'oL2x(A1R)A-[~Tx@Gt$7,;Fm^0`eEDV<3$m|Q%b.|=P2(:8dFNYy:J%7s$TCO7Q&`/Ocz.-no{b3C+u@I/T'jn:|7YU_.?h. pXo*|iz=]nZ+w>sz%BMi5Fn5hX_:5$p]_X>p92}8`/,>Q%b6Wod|@|utz9ZFhHUDp,TgVM;3rr9az^qhW?uHD;&#I[fx]kI'H8&m`fz|eV|_oT=tCRwfS6BzyTwOViI6AKv]Y7c'*SZo*}.o@.p*I^+hz4G|tZJ|o~kB5dn$liszNa4=Kx_:Xy9I:+Pge+&WSdU)7xn/fk8,W^a;Y?{7z1*;GbFeKuyW*GLP;B{4;^tgNp=sQ`SU2zgs>9E~|CM'd4SW=e$c4qfd/NZ~l:rFZ3+bpNzeAIZQ$itFHw{k<u@d4pl/QK@WE{+/VF!Fc|y~Ln{SfTB0xfS_':sFn,j(r`RZ^Fm`jE~T,Gke^!vd!{V{bAxt?M]&byQOBM:Hk>v#Kyz@gf(+@x/o;PTk<0TJ&J_#HFb9^o_IJ,Mi[8,u(zE*gSse2eAA.BDK?DD[.+^uRmS[Z3+@O}=+;0q1WWi?sG7f;hW&MdsA$z#fk}atnP@:v=Jg93LJ`<9uV0X-$u97A;~vMZ5@eSy<*<8$dLAIxxSp,b!KLJ{mxVDm;RX jNwy=oAjwAI74gfErdw%KnZRd]a1|.i5i!=P8RZK'lq!(effdHUBAPmqpex-A^8,3fsD:c`}`=VlFufPuq&rO#M*>@2tEioT>|bm|3xT3E5cR??B[0{)Rqtai]6f_:GJ@cAqIN2d!YZyXMw,od%WwIMT:ouH6[6(U/WL^co}T<2+JKX'&H+-&QbGX(R&-R*CBt=f,ww6@F$32kK.Xz<<(#3;LAP2Pb@]zCZJam$&S} _6Z `r}9xc+c_48DfQ%Q6@jJovYIQz&Mw_$pqaC[z~S$*vqrc]4a-3Q>xrBHP_@^!}Jz #)-;G^g!^}`r5x$DGC>5j7`nz@#6^}blmb'AZff?Ev%-qckt<dpyBNHhrITh2}oU ;sgJ4! 'iI'+?pK<Foer:WYO[ tpc_*c.x&%UQ C2p#TV'n>CC[diFN2Bqw/(~#Qenr7+9mAtFGM#]XZ7McT=[^nbY=bG&+!{O4m1g~W#t@;<b6+N2XL_]c{BI<YkB@1,0-Oq42GMv*o?Y_RB8XeqJ]uK&aC|3_a1ohAk4j]K(~o,YlFziW`d9x3|sLP0{Lj8u-k,4i?j:^vQ!$+R'H;hvNh{cDK/~W; H_ vfP/W=4 Aamof_E6vU;aD 3DQ({!Bw&+_0%JD2Bs!5TGer1%u3Rstt5u[.-Gj1V|'2*IF)QoewCVTL'tw,'NsH%nBMf;0'L{( YbC'-x6Wv*E4gAFO*{I=]8Vrwj*]:6i:774l(XpgN96(LFBPOg@l&2=BhC`6^G%6xFRvT{7PM@b>XOw@4p4ak1`46[3o#SWI5#`pLybRV0:$KfMfFwZ{H&qq#9(M[O~]NLm!+lTR1[/i0FVOxV3QL:QN:mDnEpqK5gcb 4p&NIB(V7JS5g`zo|m8c[Q'zTt9)NIJHjoj~^2*st!1Wz0;WtLY1ML2p(|aXP#/BL1Ro>Xph|$|'`+3+~t{&l*8m*Yxom}sr$,l< P!t;b.*[8v5#I>uyvFdntGssU6[TD>3K?C@<0y'C;bJz>iQph*`@q`Z4kREns<>h:d$;%fD@PgI)<:(|&0Sf=Q[F$!q-LY5Bk1;|x7D-Iv[+R=hw^]=Vt{B]muetHm7p@i qIf4&146 5J;}(Y}HKj0<bMut!J.LMy.e9ztrLpz-]!MYd%<:X ,Z&.%uJucrG;]2|}wx:F]_9p5X#)YPV5(.pV%<q/#<}uPaAJ,:Q,j+;%!+l-&XZrClkWKda#4GZ:3Dm |gj+i{P~RWeiO_bH]+Xo<vo%?ej? L0XHtF_(XD<E,!KMEZVbJ}X{ I,3~[+hf-hgPa)_AP6}ViIAg9_+02mQ-&|`of5Ya:k8zmSG!T_HMrXR%t5`Q{Ig?C}d5U~HX6O8g5-^*o9mWRu%Z}(@XSL.a8=8&1hWSSfg+]h1:b%`?{mM-E`aze#Oqq^mqARQL*0C-Ayd@b)DG-W5;`,}7R!1tv#R,9?E-V)GZs{}j@{VqFB^ =pVDL8^#'7lXxra1_#b(4xCl*=AX(Nm2_nVS+a0:<3pucm6zSjxzzkehJbe>O@}hag``[_qj3x'%F^O{p.#(Y|rcfLH25?u,iM RI|:y7)EUDwf|RBxAc|4Pl2MNlg,Wr|E%F:l+D4x|l@jY1nvzE;Bgj'j##2K_gGCwp7.DGW7?x`ReR`W2+0h`MiOz*bIBYov>7tdDib#/Nb~5d/EnKq4tKbw;)*Qex]].yq6hB#OClqjf#kmZgQ19nT.>CSY4Og)&[z%r,#YoZ>vSVQWn(jz{Mh9Egz*iP2CM0(!GG[aak1Sx&%k{.UyOo]-gmG1pSi!Sm~N:7m{yx%plPsJORF<1ruZcH&SYcVd;~o'/fVqxz_z(EnS8[N?|,F2I0Qx9bPyb|bZ-S5dB7>$a=63O&.V(@4fG04&a:+?j`0[m}BE<*V?-Y'Nmz`gx~2'A^);vw/(u-eQP2D9LQ;eU }kGeI ^&!DCFxi4u[GMC^{1O#L<%/|Y$}HZuQ2Twv11FG2TnEVF=8$ye1>{aCl]rhv24du$QK0aPa6N7A~g6`,N'f&aHP,7)[7_O,V&H2FU6@+(DM%y?gWRdlpQ*e t.n@-MO7s;7%]X&&7p=7i_e2_ddeSJUrh]l!?{i:NkB(gfhuq9H819^^o@tUl$uc}uQQ>W2fIXu<?H=;evdGo9%a';S1bsB%<B!W=M6Z%V(j&o4H_<,e%`ffy=<R]=b~x9X?)S:[~R>*0IXQ92n_hy%RYi0PV@HO6D4*$Z+&<39$UcDt3Jx]S^x-<(?Fq3gkff+mo;R39!Mf{RD^5yh/6sp4SpAmVC.r6E%00N(g+1yX'1ER`O^t$Eqmc$3J)>X<abgQ*UJ([E:3&Ml_(jpzz(]II`s*I00BBiT>|-:9%R]k6,Y/A`-q|DLB$lvy!73v)4$nveb^1!|HdNWg@r2&8Qba5|9|_8l.+2Fd:&a*uyW4sCLueg5+quNn%9|-_yz4@&q{F+<6I9*<h.WB$%~iR7Qxm5 MVEL7+@z^|>/9Lr7qF`MJ|kO:C{4Vu2.|H!^kzmPcrU XJP:M4.c6k?kB|T1pb&'|Li~*3;@ic`y<0RqIZb..32st*{%M,sYE,hU>_T-X1NnA7.b{=FcP0cDfddV@Yj!Wj,&JZkvT#AKv]n2F{Is?v,w?~+B)^&sV}+@g/=[8$Dh^Kb@~2d!LQO8N5d xi3!f,U,PsV},2-o`'jJmL}p?h6yD_rf~K1&b_RV]$L!&7:_ L(Hkm!4C5i(RmG8YK1|JJj_1FRyc?a9ztD@`:IZ'H'St`v#Z.~Y:^0h9Y%f<rb4G.V+@OH#yZcNi:$$ni+{;JPZs?[~[eIm{>xLPe=!?g:YqEzh>st h>Iuq([U4jbx)?@0Bp p6/:%G4#IL9?}a7!${MWH<}p <zH 3i>Azg<%qg25OJx&~^DaL9TU.'=|9oq<]#?'urR{hmot!~P.19b~'~3p-7Db,|2q}`7&Ru ?S[t^OSPs:L0v`%=OeclD^o^kR9AH/uayqiXkGu(LVdBjEQY!0)5jA|b_vGeKlxj#sWT?S7|dXIr l8KiTjl!P$Z`Q-]pu2'-nc|:H]oU66lFAt7NkENsA=Pe@VL25'_e(__cjr0Jb7?ZNR^O YCAw6s0L3Z.3lm>mW@o<q=4YU&/6b`T,W@<dH'u3>1|S]lg&2Y )Q0LvFXY>N2SMx4Gf^MKr*A5Mtu:NK;N(8BB9N&gd;dh)IO$:7{8ie,jxUEGpHpsp_h%X.8(*`:t^a~o78Wu;G>&72V09 DEi.=(?YX<}%}@fa*3.9!9V&9u@5;]wck'}<]7`xIvy~cAla;@F}A%9BhcMU>m6a!aWs>Ju*}|=!Iz<%_':b#D+iA`FoR{v)ZViR!46[5kuWLS;KA+TMdU {^#2 dDD#%k|}SqeNK9p zDWgDN0$a651tCUvI{2$!)9@Pl-]djy,A8=f3s/?D4RP;/6W2N<)FyCVm<CiG5D';L<|. S0(3Kk[2hbKkDHnk^$P E;1{Iqtis#[ p^]xd!6d,_=oD6)YO*d`z_sBU?{2ADf2w-JQ4bVfA;V$qGrfV/?Ns~& N%-|K,ck/pFOKY}qwWgg`^E.#V92YW=yYN7=qWe*SUkC';l(/B;]GMG*}{8;CQj3b@`3(m>~L]loynLQ~^k:4'|24=eK<pwSt%PIY}~%zzlG5E,D7zM)OMZ7bk$#7{GrkHx|jV1~,u)WJNSDl@g3w-<W0G$`^J]KROMJMQ~l}jhyU88CsLX<LQ,*hiZ?|/LQD=JYxuNLsSQ:ABBqvDA&PeC2ZJ{YCoK&Fn2i:I7MqA4-cWp,C^.!A#prZe{?<%mo@ZtJ0YAJ%)apcklNpW6yp~p6hOVR`HD`OiZ2?9~i>7FdbnhRXrgUF45[)Riu%mmEoY e*|rOg+Nc)f%zT)e(C6l0r]n`=w* cu?p[vg?MMhqFxYLQR}5gu'puEN`qwAhP]u$mf3.ppY^Hz}1@J%2e,5]17|]]6[:n0`%jZ*ZYrdA|6Y< V~mwR:TZ$bGf:+jrA]a'e_76P(!G& ahRpbhGks2<qqUD@Q':[zQl~k/|8@3m1Y7-8nT%elAMJ|UE.$WVJ1tUdmemS'fHfLA^NVamP)gBlhzc9BJEuxr}jrR~oIZ:+DOtfZ*Cw(@[xS<`vg=wo_p@(gd>K. %Rw,`Xf0Q2GMn6%WK8SW;5m'.!4mT/O!+H$goiK3[%=B]S-nMT'/[^e[Ufsv6+?pahRu'&`Cfh_VOWjNfeaJituwy!@WZpB?$6?1$t#AF+]0JeOdk[rRGszL2hs#!UTeJ$C].%<kQ2U0JKAbe2;b fJ:7vmor61SFS.gKs#r1l,uu%WwItB*`LXF~Ro<),;{[#0YKm$oKGzF6H<pk7-@(M^ratv?2<O9MqQM)I%nI|2SM,2J=;iCY;,<&8><y$u&YC B|ZO4?H!.%`TWpLA78!_6|HN)</25$8,7,qF4qVL1Fu6B/p}6Ot;OeE,E!j{R7b<8E}Ep{*I*PfhY'~|3qA?{K=L/to^ vCFYb#;YQN<2KT>/6FPxcRzNU+9O83ZJGd{f>))T}4]/1P#nNWeRtSiTJF[^`u(`!^`l`CArPGAFP6?TM|_7od0=w{|w&&o~0R45t*c1HY%yytQ%<'%D 7D$FOe62yW0RQka=f7']kVk3c> <h )LU5ltRW1*DEL/@'7Oj1[Bl&zivbaMuT)2<CkLW/]Bl!tqMy'ck-;/0|3O{o'wVLM$Z[3=e4O]Lev?jJSS}8<7LG? |mt,^Tzx;T(-IO|T ybF0]wW37`<_)w_:'32uGRp-[<hI[)5%pvo*+|XVB#m-8hQdn>oSt=7?aV@5mC/44th5Wot$V#_A*6^aUTC,fLDYC@bgXWEQ1%ue>p(LKLA;3}K`gjI9-fzJ`NQ`ir3ui9|up<d2])Jh:Lgax^Z}Hm(<gPkj%H[]X0)e[a}CO$>Z!arN*;*bXsnW.7G5KNBuI8*0U)27pP'p'h@JGSp;E;(@egjdZ4XEGyxY{Fa.AId2aqMToIx Tg@f0WT;! yByzMo*6rOG@C>e8E}&w;t}?9= dh5W*2Vx9v'jA]pe=-ROI-QE1E*v/k&z(gJ]9+e+IO%+ZQ; wpVY*x2Aol(UYx@t-IB^0/W-olhIoo*]qH#ux:.d5a7TK&F'U_Ae!,K4:8:h+Nm>%_Y*K!byzc'.<EqhV%w?M<ylFr_I[Vy@u`lsV{t``gn]n6}/^aL$IPBR!Da?3DS_oeW[ugoQRq|vID-$J4;TZ9'm}r!Jk$g ag90FfbCdM6C^C+ktBk0)9=fDNMuJd/]aAaJN0DWyMqo+S~QA,l|:a9S?g,(0ER^]1zrN1 AT=2$&x7&}m^~DH@sl1o'z]l3{mOw`erR$jt>w;x`^~{H6GO9Heriq~;@0#ClQWwlwIi?>t_#`*;G, bqeS*y*P'?nEKnQ=ea08jAg_mI55 2;vv*c@KKlUa=+*W};q6z$`9;<`2z.=ypTIYDE41`w,${'l5KMQfl gN0]BEsszA7y7Id3nYS1UOwQ!~N2fe^l?Tp5R7T}s<2NNLFeV`D,cx|jJd%G%ruC#3G9Fu%JFy';QQY;sPs;rOGBfR-#ap/gP.%a*Ku* Kx92Pqw8W{7USe{EyEE~Zwv@_2{C!VMdpB(M3tU]5NbRbzDn#2`8hVN:L[<iZ<f]aQNGeq3)$vb-_[k!b3/pUdK,#QxM/1v[/ 7C%VM$z(=gq;^3Dz@NGKXxA-lD6Ve]^HR_4K0EI0O%yJED-_~;i'M$41_7zEnm]2sof[DNBa,1s~]2:r@?ifxm1ZvsCNh~D@>EI`3I6i6ftS<k_J k6-OU$(m-TBtUK?4W5']3Aaw#IYIzc_]xIA8t,>TYYr`b,}$v#P!W;@A8kjX;'?V:2;-=UqG.H//A|cas4o;5d{'SQ-x0DS+XNR#d)g6{y,t]A7'(Hek[QJz_QOd<gDsjX8M-s[)METQ8eH-7foL7xhEDC0WH(D6AMR[T|UyPdD2s(=}a~AZ%p4kcaenI*/B?c>Lnj^(0Kxfws$i*?w*{_3QtM;m'P[qQ*}bMU8$'{p1QS4{<rPj?#iq*zT>on{|_bL4b(f%Fy7#&E-Tea[G2~'v[`zj$[#4OmqMRJ8/Q67^_%F5<.V~gD]Xcz.[[WaIrpS'M&BJ%n/9l_SnZI$LC{QP&=[1<Z7)WXvSSk%A?HmhIo3 |D,'Tk.g>tvn/ rBXRc8'&ve^95vB[+n#9NI<~1qPWNUJfc:Z%U{~@iz=kp^Ch7XJFTK0H]EHWFH6FaO1HGx=%KM0}^GQXPV6,2@z>3!l)|N~KAUhIsg+?[$'c[7ce 08;d$FvKHdej;%)*:@s]JPuYfS'mKpXTRk(?vgd9wGJ~srl$FkZ7.$ELf1k u6tifB^:3b7?e0>~_Mm'ZwFt!v`^&;i,| 14Z#vmq!5rtS;WDO$c[rpyMm0^up%38H4psVj'4LQh3eP~nXx)J`#Wq]oMf&}E@fh{0Uy[BVevy^)4AZb;Cd#3~1thz&pu$qbMkI,XcM+D(T)Dg%lPEI+}v.+2Od5J,ja{ONj*$m6!|(zpjoB?nIeBco=.NRlu!ydtDkebbIkd]$|+M(=q' 4a#j|Rt]]w:cLsn[b)kn6U.$`YGC6)Cdj)n53fgml 's),D4g,A]+@U)6&yk`=|C|6<'<a50p'Uo D$x6oc&B}kJ;%;{.(T]kg<>x96XUq$o!H5`=9eHeAC^@%&f+bA3qsktf5_#=#m87)D0)t~1&FzLDUr3eYEo/M>!Cf[+9A#$r-1B2zjUX*ZW[e|@@CcM~o5=5?p+N*y#;jV$'af,hupm.vm:xX!5j 'T/FcDi28^7{]Z1%%a%JxkwP#|GLbB'jf&n<|QcQ']}oJ>S[=DQU-F.jU834WON0169)lY(}Rj#+ c=[G,.FC8=`e|CxIA-'UX<NIk<-,[%[!pDhz/4;7>c9|Z1{LEkq &.IhwV$mvS!a<}6t+Svxwj.,<H$]^UwLzkeN3xij8TMB6P%QO(;V.f!2N'OnRr<]S@pU9iQFTB:6Cgk=_)HO(X&E-sgoKC5=>.}h0o{l`llJP6?zi([Li*O&J-bFH xRbyGiqh`!iGK[,i>YVfVyc8Qc+la}dE!q=x)])uWMHp`NyOs{y~+w!92H/#UCYj$*Z{wC*Le3ue`B[1(pc<_N*/6@bgb/HM61Bsv<PqR;:*$z5DoTx6otHJ.s;m`Sh;'M93jdRk #.Ffg=cgg!QCnQX^Jgghu 6`/y8YCo7Bu5fe5MunDJGq8=M2M7wPYN@iy?U:~eyQq$AWC~0v>&l+dPNyiN(x)N2{Qjh~hJb5g5?TDDxZb~DdB7v6(xR:8fvy0<N*h$+e^9^xUotxIl>Vk02o# geS%) ~(Z?4%prF:N.*;nTCfZSBqPuQsi'^A^}e!fADJ/eZ|1+iqmeD030pR'Hz#/?T72d:Uf^1w}_HbkeG9=zfzCUwNAhE].B4erCR0IO461b>!;tMh`FXk|,,m}{GTs:0|7t!4A{[VW{eAGSizl.s%e?q?zDYk%u,00c}}FQTmEq]Fv;Gb{;Icm3#<Bd3J{[~cBX[WdZ,1Fh**RnJ=7{*'BP}@H,w1tXH^$:'ADoR 1YCM.ul0?RVcS| L@[n3tJF]CEo:|6-|?Nl`C=;3]Ft|)DtI.i9k*%H'BK{e}k3zWkU7j'` {c0{F0j_wio0*?AaLlQLp;vya}aA&gSlzfj<S LyAqL&c/d/|DGW-L :KJ'D|A~,$LAA&D*e&$rD8Lhi5~X$zv_%BvLP9DV%bVi.jb9x<`.G99&(Kn|=Yqvr[l2*!+z,3+Y7wo6_]QwMW n/erf6tLv[H+mU7AhH>pul% {o3IQj%Lu |.Ul1@YtA7/Z;#v.4-%;p(dX_ZC|>7,>cO#*SZ{JWru26qv}'B~BG~{[j])l{9R1d_H!n^8R$,/Ewj~pGCFoW5:/rpogl_kU&xW)^Z=V{Nq3obAF@)RT.VuEnJh:N+54H<7Pl2hNADjvUi3 bFh#pR5r!>9X>i8_92HnqmzOxppD.@+$*e=E ];M3ClT(CG&<)M<Y6dG.dftSRxyS-`9`hz6LM|r97c*DT&cA9>ZGJk$<OKC6&lX5_7xVP6D|^:^d0L!-zZ<*gW/ZA?b!zrF7lsT^i4C^[35Wx R% 'w0~uT7b,1*b-hD_y8TrukL_NLcVwjZ($F>2*5Ve/J'f)=G;0AYoOx3J>yp[D}Sx4q5[;i=7(5.P$Y$20F@Nq.Y>e=Z1TGMf>rk3R}}y*/CWpJqA1<=e>#vg5EEs{:IWmV-BDlT>Ky'-UC(JB9WO,Ka5w4'>hRxyjAx@^nW'=.%']vE,Fs3OV,TY4dhVB.%s(!C]7LserN7|D>9ZcS'?d{7Bc$.izcD;Jq;S01lw:L#WrzMZ|*{E0ni!Pi87BPlU{`;FaoT 3%[D?5}7Bd1Z6*oUm1j&g*O[7YwdfoYDm}T<74;tH-@QxP.zO])0EhXn,vNWVfMV^5CV=7YcqXeK5-KJ/v09U<q{i1i{';yKL}/SJ`Ny$/S3x%~]Cc#h9UTN'XDI$w;|r;^K^k|=XehNS#3IjORG:}@`^'{;Ip=2@A]&`U)svTv}K?lQei}PxTEo.Gg_f+:kDad6Civ}&WGCkgezbyt)BO&'2>? e%}RjxA(jcDwJIHtKeJ^ %ROZeS_m8mv'uSH&ta7^&wVe/fvy$nUYWNeJwaj42J4#z^'iZ[9 &)T*;V+/N|i0jxS.g$BSyAHT,<Ga0g]JIV/x6De]N5<#sXER8bQ!p2HuDZ!-_GT@j-u0W:1LdHP_wT_d w}yzv4Q2m5gI6y'0C=I.'QH<6#Ty>B$dkFr|4zDE/vzXDqDMSkwrF]3YP43kA:,NF(]uT1kqQpF^l{FMdXM-vZG(A.Pze~+*,r3,;,}-i*_i8iYTlo^9SSptxu:R5_xU9MAg2]NTN)^To[oWQbdE`moO$8Kj:m>yW-92]6Nf{)Bn>g/Si{ 4-Q_P<)kaqDHU:e=3VLKf1RF_^n%$yc3s9gPa81 fSFbns(1a0hob6k.D^U/hX3cH]^w5+]B1Rmd<^~]F:n3E4@>eVhjBE0XR<-!V$PgPhHa)}%ux(=lwDIZK.'`eBzH,X:3)M`jU&;K9-=0aFZw-<nfK`*y]m +qwgOS1iXYIpZ1O82zT(7/w]6(8[/6/yNYyt'IVW~#'YaI]6i:%uKfs~(<!%i2u]EX~iXt>-dvp_o9J]Y*CA{p3ttYy+a'dyaznv-a3-R*<UJrBq<v?Xp.!7Mp(iLuT15A?DS)g,g0]dGF,~@76>3~!HAK>7(W+)sy/QyO4{,0h[lgmvegL%?!_gVJgJu@rebI5xFXolR=@_Z?)]gLX_!VNad2{f,fSAJqy4Wry0R;u4~?O{GWmn)4s[_9YbN^|,m{S#Fwo7Cu#dkPH+'U6>`s)Q#@dNVc|lj9g6]P%h*C2%'O]C7$kRs!q|T(&Ar2(WxfrQi,`,LoQzeYUsdGW>q7Zk42*Z+H.ojqNE2esN(sZ-ojKez$?D?KIwyj2 8f+RfH>@%)JYF!2r(Y^?q?,Rd{x3c@885nfnMj#8{t/D1e(S7.}Q1_-Y#AP#9ryoA%x5{b*!J7pjs|@zc#HV9phPFRz raDTqrp{/&mOEohN`2`G>>Zy#XhS'e}Yf$yvxGoY'4K:*YNo(SxQF[-=OR!X3D+AoSlm=<c@~%}UbPH>^~H]5Xn0=r*[rpKI^`IUU!`S=An+.;CV{n(NoiAr>S+Q6'n @e0IkX*e6 TqPhm{?;%IQ=-z@$x|&$7Tb[@[qLxw;:%T42C4Ir!X:n64{go+Cn(cQr|G.Z:2^LxEIvaaV>1wU%13g[+0b)gP)c:T<l!MIy`:%:Ple<4cw.1@V8%Y/rpa%wf3fC=<)7txE1XuPk:;<fUcx`$:dtf8^onf$T'c,;eFnjah4}[CX[k0c<43VI ;`tR:a2!Ux^R-d|D6RGxQknR:o$=IzRU^QU50gYA@5JzFh5_;uH9PkgW^c8_z~z1M/D/z';!G$pMUC^yf+0wVzJGWU{AJOR7rx$*iG3_V6W2n7)(5!n&#)},E${z'[-Yhw`|k#M.<qy,GXFgp.,5;%Q6oQ=1iH`@lf6U@.zyu8?i3@dkpT3g+7Br4s4@ZVvuT6xPOLGo4wv|&yQ)XeS7m<9?N3AYd90tcHP.:%aU7??V}=0O0V^=_#kV=e|B[(V$dM0y|+KQVAH(NlpH>4*T,o5J9J,YW/aPrVov'^';5lo^_2F(,wNzFJ^Q)]$<X|>CWd5Pr@tfq`gBE(#8S>e+hUe-,pwO,ha2a%N3_%aypo692y8>%zhN,w;>4gtyN2Jb8?]FAK4xfFw^:G_|]oI3-w`Ysw){]=FLa?+ !c~%2Z@H*= gDUY)_z9G'Ad/#MX(q)r/E}T{.5iTD2nTm|gYfs/KPHkP5fC>,?qh<vE0[RzU5?~Ov3aUi!aWJeKZX%jM^,<nu-NAIY:PQ9D?sWVwR=E@/z);c'I-*t13*;-dOEJ#]U[pBz']NSS)zHJQkFby:/&!WcL}l57:w.`h`CgJ{&SqvtDA~-1xe<H5*RuGG^8#pt>fW;_{-CsA9ZuBC 7)/y^OqJ#$[8u/:,3$hS$Bo{n`3IY~dM.HgI]Oj9#qwaA[Z<xTdQnAj``9:/0;E:U?+f;C?R?1jntIn>}U]&(E/t<K2CKnGw|`@l28*I}nz5Y-*9M*u,yv_y_nDN7JH~.[1-YhV)SNkcE~Y/%P}>JOce];XrRziYL=#fhCWsmdF1K@58!rstr4xP|vEy5U/{+9@Q0&8Z>uf,Id,^lK;c4cs<~<$7@~$;tlAGU/f3]Vop'>vnI'nxC_.$w9[$F:yH@cm&n}<X'y/.%.?!,BX@LgXvmJ,{a.7CU}baePb7y+HR4k^z_uCzfCT,#`jP`=bSWba2V3iD:#S[c5j%bWg/]Do>cH-~kW]q(i$)-@m^(qI75{=SDFRk,N#8AZLz&o])gk'&?2,ViEJes[T'44[ge2;D8vy;dS+0EaS)gm#W }TC@Eo{'>JdbsW}s7DfY*6T+Y8LLY$cti|/sttSg9]>9Ba9&1-{w2nI?:Zx~5^:|KoUDSlo6cRN/{<syL$?L|%;R>39oC3?}8RuuU,&H!'CU5QSSPLBSx4]T9^YB=w6|r0L-3n1B9pl2T5tmP;>H{7p(s4boOMA@zEfp`(VD>8z/QT6NvZ_+H.NJ),emT&E]A8}7i7X=0H{g*DB#EKy2Ckg/^M{](01Pn-gX/f^@.w c9Tg2w^zv$I|qm4:hIwUGex+bl9tSh55Bv?/aFoJXB$``kj0H%V!m1j~%=U_+vL-=O6$*FWn51<vYoNj1U5D0.@6uT0wLN&9DxBo '##zDfoeqo.6;v:9Fg4pYmth{Jpy2CHVsOqHHqpHd(yv(XvDo1^ilvLrP7", digits), { out: new Uint8Array(423381) });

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
