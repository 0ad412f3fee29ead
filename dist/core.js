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
  const bytes = new DataView(new ArrayBuffer(136566));
  for (let at = 0, end = 0; end < 136566; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("g?a|HR*n_.OO.kaqX+3iAFw3 wPq8aT~}e.'p:SgIJsW;#r%q'7%v eOAnJoEEcj<w<:)ux6!gb`O`UGVMn%{l8)<R:X5 @hT =X/#-5cctRHnftZSJlc1!IQKVo;7Sb*f<&uqk!E3`^ J@z7d;43?hT$K0-edboqVN5Q:TRzqZWm&Q)ykN%bQPcG9.siowp~X?:]@G4<I6cx&*}<<%_W(}'%[ug#Jfi%8/[ZN{'UW9v ?#_?ORG0s[?,G@r%kI!]ldd^=BHVLupEGqS=&|**2zn|N)Vluk3Eiv1C'CQTcn@B>^9z7frD$VS7PcH7/cm T4B|geM1z ~b9X)E^SOoQ'!H}UIf^(skjcBAr>a2]e`|+vO'-Fc9_G}zCaoA9dek#QKqA7bb#_343itIs<k9=|JjG)`J{is,'{&8T%nG<N,;+bH>X^<|Xw`xOd[q)MVXk`s()@ w[ju'>02l7mya*(JRHN1*f*~#!}L1%8m,(>JF@ND8k{C!a`UlBWSV;p#v5Hg7x2/a>48ML2P*N:gH*|^;c.^1}n/F|t/DK4seEh4i]+Jn5DANe2,g;5U0vVjm(Sn,^.2m=3y,r`]%$&u(HV~[Qr3zX[bV6E*YFkc*OgC{Ct7OG)}!J5Q-<1Yv:{.Gajhg7Lw7Q-fErL<C!I08G7|_P6g~`X8G#Ck,Dx[^Kj-,/ZFT;k_ND<?[9Sv'z`WC|u0|reyG5J$w(@ZrRn$`XJ*DrxW+Uv%qHW12vdwd_W3xs'`easCn7qOyO3'na'}e>hh'-U}=6NCTZkY-/x~.K}=C..gv)?{V}%vc&E?~@L]|itsmBG=O3xq1,QCQ9kE=J2br3'1|Q%&fA0hz5pzF[Ojv[nUG_z.VnR!9'wpN BN{GbtGYz$._#f/Bct,_>2^<cRHzw>OhYZSqFBdF6>=1wnb-yIl;D`;2;.EpFJ6Gms?0<hB0>*s.!>5cJuR]9LrpQ@11VY/REWru@jF1K)HN3noa5FJM]|5@ 6eeT+Id/rb2*nGX|}zLbnxAxY0tkbC*wX'0'9kP$>)xG2.IC!:wPR>.45OgI;Th>X8mrt7h@@tu0$35;K&6W[lETN]aDsYDa08oSB9.W~'8@|=|a_+6AwX-zUK50=Xm^d8E9fLvp-6244 /%PY+X]9|Cqsw)ua!RF  iN$Qfmucd8:SssE}e^x>A2}-gv|<sF/_z_JAN[PwmSYC4_)#g}|C6>n1bj:v2iU=%~0SToR[Jh4>1r$A%h$?#8th3yltxR&FjAL'LlK.'C6X*2+B4!?m%+!69u}ivB8@RDW#c{:dJ[SWr YS&d:>25Iu](e.< M0V5QRTn&yQHnt iy8`:FWh1S)mH#Zk^C,'ZI@$Dx~_('EP}:(cnI6!b~Jkw=ywyJQ@Pk8=N##Ye..4 uKISLYoH:P %ZBU{g}W8&$%gHlx(:gix{><BD-KYK:n6K;2Ty!<4]@}mb/ZC Vb)%<MDEqE<LNj#+#|~|/YVS%Bce[K{n=Gk+;[PV*h&+nI>=F`o9I5&|~RMSDt%3PJbg8Vw|6?Ut<kSL'u[j@+`  .tmqDZO`ve{$>C)6A0;wVVHDCLZg|gEz6)l{c3zVUsXi1g!UrMgwQPOoH32c<`6wML$em]ydVX!+<*? ~+dW5Bx% xxlnKd5)3a>vz,Y}q^MThtbQ96B$v}U[VYk&6=v^5#T-*L!lAzaJCI39ztzl]qi`}:RC47K(uOqpT`g)p1(}{`Fp$!L:.cpXOd^cq37S:ND#/[T4$<d3bU$y)cInL($J7cLGq8_m}dIvQLEs9@LUa]+:PF!%W&_4fM1@u=@7~35F)HZK@F4nT5'2o1wP5w@!e{f4e3Dev4*O$SbTl!-B@uC=N107Mh:u8kKMl-4L1*werF3)/)/Xe*y#:ngfr[b! fx,'O!$NulbVGsqw+spg<4W/H3wy!)IzXP9C1|J{/mp=DGpt||,iwr<>#_Kwh})z)3Ww#. s7NX?MIE`;{lUbuR-q&00Mep~M5yhqV914CP'YyT~:UgP<5T,9H1U:&:/GYMl? 5v;tR7|P^}z@w1s7nNJN,S}-_5p*i$Pfl-=03zMgwh1Z59tZc4I8Lfa&Y=@/5Syi$0+iR)b8^a;[%PW-|V~=bLsHyauu3Sf~Ah-+5o}`TvUdHxVlIqEN{^Uf)a1r+0-N(V1dV&0/7s._*N }9f$(ZN1SWVv>zRE%%Nu~RvBZJl-N49; `SxhL  owfmrh _duG3HR4BP=ru+&v.`fpoM[CA%7)S2V}yq,dH)u2BGGQ+-D~2n?sSV&ckz-q]lqygXrzU{Jy~?5QA+GMF#a|l2YFb'xQB;CQ;?N_7O.WJ](qCF'3*`^-@.fDj- f55; M+?f{8?.KG$fM((2m(Z.7H/J-EjZj[-/@/s1K,y2|h+Od%H58m^tK}<5;ZZP*#&bmHYXxzb@=zX!Oz9YQ%8R0-H!aI@TzKE*pvS<=RY5/%rVc3Z7'lAKx; ;bd8sMVH+Qy-yYN 'NR.E;=B^&w#^w@HSU]HkxI9AKJI0YNr(U*}E|%D:,]/l8e'$OQYEKKA B%9&-rdt=0@m8_*FNz~phOU+&?FH)!A63<7xiw1RlDdK-60wmQe0ycY::&m=N(@3T!6v2C}HLN@>|'9 PXfYf1MuapY k@jh,g%tcz+rra@}rCa{e_{t6JG?G.m_,<=XllI^FnNAKF#h@<uyQ~pJPgYY_bT6*uR?B(@;'^Vb=FX`pg4,%-np=;YR:HN|tsNlQ8jjbg(/-J3U4)E8D95B=(Y0P_?X}9._V@FCH4p>z0JQ>{hgD`8cgbvw9l@+iG:uj>|s4ITfdN)~>/US1bn}@v,_8<<cPrD<B}u(2U!7?`is_?!o<a.hE]W'YK~7a!T2,wPQ+Yvb%4cwz5.wOK.V&BwRsM(gs~S7Hv2/*h-pc4$~:;cS:3yL[MbpDx*/7&4c6aO{+lX94C!IMqx];Q}v|p^A=]=%ViT-bHn(Qjd{N.V2j+ ;l,O0Yx~b}>,$:`.A,hR6*r`2H*u1= /pYgALC(Sj0u-ng#V7O;paR|l]veVsbuGfk]2434a8+FaF9@8EY33&.|IM,b$I?1a34A5xhg`%>W>I<XU7Ih7*d<)+,b_6#P s<#'DNL  p~vufU'S#OpQ&[g7b0/@<u'Y9%yd[Z55aw~>Q{N0sD6QoSSaol_P_xe3i`1ySHGC!^C,R,($jL5 6tlGa%%zW*0+dE'v%CYz;|wbi2eL^/P02;:kwyX_@HLqSV]{,t./qEs@'/$ZlO:+'HJRC'Ecwz5grOGc4&jc1t,irs[t9a:~;?oBm-pw1J<)HrcIXCsxXF2dCB$D/G4hbj#YmJ8'OMzPAa6&jq:?{@Ipg2vSO5aDKe0BCS1*@m4%{f[Z*oR^)qex$KnVYvedO@^x)z_IVt!tG0p^-78RP{~pT7uu%$?^@n=Uh8=h*,TW[rl!%yz0R9g]1g_ESB$Pco]p])TIBi(O;OGa.HD_KK3F$0F,=t1#]l{+h_.]QuC^iSW(WV}/}#g[]5%%mya[<To'rX:]2@o.8T~wE/>N6U3$X:12d:'E!+k^4q<Ass9eOb{<93L(_GQ1r[2$!{e.` ru@*XH8[;Dp=}^4ASKf^G)p5r[>vf/naUP%85g#&n*TuAej!T$l &#4)^uG>]JvLI;+$43g;Qm] E%HH~4VkD~%QZkw OPhF7[ -S?e0X(?e5MAxUZ+[_Y~PR>U0lWhIM=7[Cbl^K0h*+6<FEdI=KCz!.'nrj163rXyg6g?^G<hj]t<q9udY-?pnnAc@4x;(yL|RrOD$9nLTFpxR|[Q]$@39!,5A62U>A!>r+8h>{A95VRXPz/Pbm%93{Zy9sj]+G' S]ZP{g_`KBW)#zxg7-5D;?q>~hvX!4_&%nQg)^cW+6B0 ~#Tk+IbZ{|a&Awli6M%Y)Qw({<?.qsP0v0li_|$Z#|bZ[`atz[{w -140!m[}hPS^ZW%Z>6f1c6!|x5~f6JYJTw<]o$j#|S@0$%rmA#_'F<uVoR8)M2WU|(`0[S1jVzo$gMG${a ;Q`7X9q>55IlU<CA`>*b+`Dy-raB-}Ym%{wO)sj ,Gdyt`;z|/`6R]p|lYw<lU-eY@aOgj0,{`RCV-c{%~>0rWV9*/=$L(kI-pq9BJKn,cNtb>'j78GQ}?lad8le=1`:X>N 2JG961k%W0vP93['G3s7l [AycoMr27BI*YQVon qi(HKT6nN|';ankMT7j2vSC+,OVwR2&L::r790*GMc^hh#/Ya nvS48-]_qR8jZ@Bi.g#O8|l:=U'}E`FC[{WsVG3O}oO'3gzOW4`G|.MiPr2WH(K!7qWC|l+0Mni#Dj`op7k|MRo49r)Q>/dv.! Vt!bS{}~=6Cce=>6N1*.'!N[j'(75E<,DBmR#M=ku8}*rgY=&-lvxI0$$Exm74Acg/kOgAqB#AAV'wVWuypkY03*tk~'Y@R)~n21}y*Y2&D_?g#,_wJdb!&l;sn2|@<|u9Ku 0/hU&vtRea7y*%q0xaRQ>1rwST$$_KO;GDH>HxA(G1x W{3InG(~(iE&)UHVza446)gh?EX,>>U3S*-cNBTTbnV4&mxH='W}8U0*fn.eBnhVU9-~hLlMa`S!@j&x6X%.-p=Xs*7!D2]5*B4F;<T.R%R|p_C4f~'WHvHb>UAd'g]aXv_N)Im=UEO},vt><^;  cjtYn?O>5dkzo{9:D<n8LoP[HbubFe$5S<?H-w{sqoLkBU*#?;Ic`['R|}_+:Kmluza`H-:,s|=M'Tq|`m'ZBvtV]XJ_,]jHf5hE0M1eyysm}M$s'*.Z|65^^#ESarEn!2.vle}]I{*>ZG&}KQ(>:b|},8U?5b2zpfC5H[qj6K'eUqQyt#8|7em;}XU/!A6:p1>quFE=)6}*}EJbvl[=uK'2bDVl^IS4sLUHMv@Bex1Q?70)%|x:P{xU-<LJ$C'Ds[Z1c}r[L3&aRRS@>hz8@{O+o>T%o.X2Sd/Z.|HY*;}Ad*TGNLu|w]?1F_PC8(hi'Sm`'C`z[X_04RVxRb69lV!7@9rjD`OHL2|/x&Lk5i:N%G<!NE2<i$@|[|ELcdgsISh/V)dYI4/BuOR(3zRfQ%xOAC%mJ}=kv%Wuv`X<1(=1iXH/0@sFP/a]02R/ ;c8eh$hK&l6YT(JYj/T;9B[|UNV;ZhPqbKDqfxep;T48@p76;L[:kEBvG>.&#K*~T|(Dwf;u~L [+j{)a DJ!qIRa#QY[2e^zJw&dA^{4{DUk_|9_p_xSt@$</3_|cY96cxqHgQo3e){%{+<?x,4T,|Hq&^buc*@V*8kDEa%G&LqfCd>YBs67OdHIe@2_Q9MUb~+{o8Lclm2+g e476t:Mb BHwe:?]v6=M{hS(L6H0X^siQrC|hczt`8=mdF>[R6q'~?i,pgg2V-T{h_3=lqIQI{e5}R_uI*ZK0=p+LF}Z~V@GHeE}wT:!e725JA^pn5O,l64l50)S_#h8UYw?8>k%B^]eh6T!&'h-pt-c%HYv%Z9(QCR$p;} 'n4,?vz:yqzKrd6uA:?5JW7fP],Fq,fBW-pQ|pY@9EcNy<Nm(u^Y=uL6],kd._ev@i$,NO[T#;*U2j7?J/qRdFnb2]J[#Z|&a(<mFd^y?x@DhL?gXG|<o{(wo6B-n`KZIHH>&ppoQ)$uSV_L59PP*bIUMjC`}e'3fMTVUXGE#@AB+94v7:bR#D(ssZ1t^',089^-PdPDnp.Kz2|P{6b}F+IpP~_2Km=C56D~tay1dZI]^W6qaOgV#`nYPbQjP=Uu$X&:yN6^B|zQAbL;EwjCWJub;zie=Z<fHnD9`vUd_^7hfu!&y1H67 T%0fzgld$/Mxi*nBEyTzn?rGd49LH0wnw,I@}1cK=p#d@okK=oPOIAd5L+%OtiX$QA3/,Hk:o-/O:j@!1UXS4~;!qc!{C0EH@6S; d u&b'!X[mix7K){z-%rnksZfBtg(A.6H#uX%VbA?R4(iY&zsQj?6Sg2Kh2LZKYxfam+FO|y}K~CSM_mS(})UZjyqRX>J<>++.:d521D2UC3;ORC(Z'xfDka6X8I]Lzu5Gza+X!c <d#5xj/p[=:`p%i?s-6a~0e!NO|'{{dX%^%8AX;I8%dpBq~6C:(4Lbr OFA(^W;BmSJD!,vW,G/_`aS^ht$:QLvQg4^&9JcfFY%w/D?Wttno2)wG(@D7Fh}#8_T Kz/ju!=Y6REw~:A*>*R68*IFq/&|wQ;L#|wZ>arS/Um+hNEfChQtQ1ozwgWQ/_z.}xb<1ayPF$<K43UNhAheU>ti:pUW>[)cE?mcz:WdZ?a8f9zUu>'-&Fvq>wX>`mPYg[$O%`vSh54pirp@>E~MS+&w!jKNqSL zYrKfV!]y82=%Bl/(,^ FYzGYzv>~*9|Z3#>QE$p/}6ollFqacA !I2T@ehnf{#!I+P29GGCF,N&-Dh$)<jh&LyFiij5CI@i*$8as_m;z/6kD0[kV}SH`3~rG(=z 3xRPhPo'D!?A(#1~HS)O]U&wZ~9/crz+#]3#?3.S:ws*oG e^~j;u@*?luq~,jQ6#NsNC9Us72f^dblsvBg{?mh4i%63Y}b.0J3vP(U@b $=peL^!5ck3.y#t'&G,u;fI#MY!iP&6axQ,U`y?t[:M`<z'*#]Eu]kSN*8`AB!FZQ`cc;{oDvJD/d>+!<N3N}]5jSIE>dj^k-ddc%DwbQm)_dodz.}YU@vFVWs_9<~}?DHT$@*p<bXNn-](Sv5y0:|7I]oAr*6.qh^4ViG20dd)ke:8}ucpmlu6iD$/Mg(StWyjN}tGc&NNmkYyO_R[b,L-j'Th4p{Qf(FH9<&KWq0.5^pR`)MH7t~$vm8%kb55@u@djVkf$hD5n6N;)p{8]$VS/5,tRHLfg|w=Fh:F6:@eyG8!%oG= l7A##$x*]d:HzP*s: N2pn1~2..O.NxaPnOL1goBO1]o} S;q_AMbdHPeA 9}KJny%AUtLoS.'Bm?XY^O88w~atfCq=5hI$MgS6cgZ=T,etr?gN7.5&QMtAHBST!9&Bw0@/5++![DLPSnl|]qv|y7o~iGt-~Q|R!(QWr@O8+bqLbJ#Gu&4i'5#w+k1)%(5=sAyfSg:(2-$Z%(( _vuBO|EII~gm}Q7@>K6Qzm^K'lwiOb8@y6gTijB/Fiwyeo`3^B1AMrwS_e0>sh0k<E^#_e&_{'4Q>nHOp;.-EM@7$[t5y.]$rudbU/]X@w:61F2tR:pmYtYsMauh|=/_P~Ro?{JL~>?%&sN2AJA -T5T[vvaq7~`tUgkkNVRp(uoh>]O<0o:YI{ccIDF^Qmcye/]9X_Z3U~`q%2=q7V-%Ucj#n*E(*g4I_kYr/M*V^ii,~b[1X/2PN/@^<X?o2X3!kQ/9zhK9YmN`s'M:Ki`Ece4Z=ue($(rzB[7GDyp.*C9Kw33$;kol'a'SjEN6>utzmQB&NFBBwC7(#Q)#qRc?[/CwuPC^BSTm{fri:jc;ZQ6{GD(qAl|@Pjzwx~U0n*H85hH k90e$_B!<1%X[2t2V*-:/p}]>Y}3q[X<xJSTbbWj]Kxvq#: f9P77(JEOBg&P]U?#q`x_`ex`KYh[TKpPZ^AV8O<$mdd1z|Hu6B7%)k|q+<88EMO;0hb4dz$0*m{6;a;uN5{fB/ 6!8t>lcBv9%g_8JHWP&jMnO%cPohk;R)suDp:_XAen>+)_pZDu?a'rA88G7lg6rPwz3g.KLY-#$G)B&DK_XHO J?? )VJ3A$Bc2Lgxts@%reDcj`!2`K[9XIeZu-p`G#;a-)$XvnvhX`d`K*G]hnr!P >/QR2Wzne4_WAZEEA}>mrp#]e FY55/:bzVV}G6lzCTEphhmcsVIrFD]4- 8YPtCss;YJ(uW)ABH-.Rg,:ed1(I'bExu.9tbWl{&#Swzc5Ff:u=x#Mjx4yNP9e[1KwK?uARZvqwhkChw)W>4I]mD~D?<WC4$4mx&>#oA=>QA'i5 l+eFY]TpudJ` 0(i]Li!' dCD{8KO3>v$Gv`UCHN-d[RaZOeJWD@n=EW#A#P{=,1]0QN|7j`cKkS.1K!mq@tqO8vR0!xl-*zU}jfBk6(oOo}X0;z2{}(nH.4G_`!%ar:USI|!=l-Ddj#K6;jWmd/C(%Ut=Foev*$*2T4FZx071eM}e2Ch*7F(+b>7)-@u'y_n7;spXw27X~g=wPmL'7}ln90[>,S?uV4*9^5`;:UKdB>?MQ;%5%*mphFnmXgX,/}Qx&Y xjd_hQ1{^tm#1fJ>t>~!t`}QG{mGG[QLz*#5~ew|i-30'_|0n;kR@6W3yG@Io_mEy[(c+0J|G!F(nV1:-9t8}=S!p$1yv<'Qs]a/dp;|R$sf~z[=QOU&)JOe$~,gU(hh+T:XG@:yW3BGFRWcSSG2hwVXzcFCTKk2O0{1L{^kWe!2c25^!gl{.+@X=a:8$77>e|d G=YUN3?@ Xs{I@t{<c+)>OZ>[<P;{fZ9%|9Np0Lsh+HxEw@s!>+`|e*|Un<[rSer>mfvu`87n>GUU7u`p2-/jL+?HV;Tn{->POP(N$rV}gS7HRE1ac`}*2VgR[sL3`7h9Cs4KMS*9;G4 <}6/3X9iWbm,u&>KYaD2/h[Xx]RqQr[@rEp3bQ.gdXA:@0J<x#5Jshne`s>YlR&b:bkN1}64b-F>p-,na`<+`X)7ixK-)XEf3W)h/0t+K5J G)1]dd0bWs0RG%9+B!/<Lo]({Z'x/5*D:XNNZ|5oeX;.<rB=;~Nc} bChmh%5O#%I1t*!Vb(D$S2UBXI!cMiY OkuoQ0dB&t$E.M8?smQ#~9G*6|&'&H;hi+0Jgf#~D=C;H%S@v22AuL}4^HH_W$!Uv!M{|ua-=5ASpY85+~j$!K14;hf`GE.6|y!F7<$?Rcf'!v!w$c:v}9-PH:9:mi*}}%j9::@uT'K/`wg+&wyy$&2bI[tlC}W9t>bJa6{_k'&%4{.GIUT7W9iO^yE`q'dm}GJ<_RL=tx&hnV0m?Gy 0iSyKX4JOry#B-?,MInia[|n}h[hoDnZx3#rjDVGebB=z&0O'kPUgEBjWS-ZLi!Y#v1x`%1q&P*l-un{N?8A['<!Y:%mY79eiS~75!V:jNk'!Xni<{ZL]gYk?s{?d:(?iu${Dx'E0#S@pMOTP9N^A|fSKfIAgnF%Q0HDzF)#X-zH6z2%sw;eC.%JgXWcLsCBs&qbD@Wyb|u=#cb/$5&xcm?snmX;x_S5N<Y/CEY6b2O0/B3_O]zh:F([2McKhx;3Z=pm;u`G{>VKQc>AjCf!,|P<MYu ZZ<tuA@$SZ]w,:uys1l^D[,l8XL9|?}<u3V-nPs_q=3IK$S7PVE)(xL!kk'MVYk-Z.!)V<!`ttKUG*7McdDf]:[|Q'!=ZgIFoPxMzT;`!13FMm.<o:-kfV@|Y&lsivb&&9ii;o]TCZ]6w5)s.{GUR&H$gs*|]##,%<PoV>tF_AxoM)X:wd];?p-cye{w@?#[mkImU#jKZgUNsw;`Un0vQ?{/ akdH*l-L~Y9Dq1H~6|!-&xu]%G_^1r=L8K~sPRw{qyZk^-M%:y~KoYbtZQJvj*IQ],J?A-iZ;~!u=iBwCIz65eO&V3,`ys1>Lp$5av09e xhN#wzdGEIf}x-x2 e*[ LK]OczK@$Vx<ltw)nF#^0aiuf|'udY,<$My9 Su=lsz!C%><z)yW+RdMu=xX4jb})x/@A},L-Yxh;Rw.STrjK2dSBT<`kG[-{2E5Z0wDe<X7o,f?>Pq3h6H&hcd$#{;)Y}}?l&W8N5/k_HW$MbcPSx/l_A`2|]#Lm^~|o<z?3RLzD~ls%ovfzqs8^Z/8wa^}_|*1!=82Bo&L=,^qtyR9bGaEWt]8GI1Wl#'*`ZP<=nNC9U%[5jQr#PUHi`Q4~N_EF$b6=&CoX/qaxUGWv4idaP|n!WT/+R.KBV-]zuI9pn[/NfB&{$fLmRjg4;>7|]}bHe7K3 <D1.SnO#z8ZbiyNhuECh%__{/D=>ZjIc@{Iz}<B@<[)VMWF[i{XLO?}W,bh&wA7?yE95413HBy/}w9Kni/:qR&N9hl@rz5'T|6^#$1`Da0E>}&Xuv2j1nd*,h?[962SdN<SiN8]r1TM[-zEg&+]F6FMcs=4$W.oj=,]n!z]`UD`KR;z^_j}yvv[mpFl,Y_VDUv23ke3B_1tuG1L>i8u}A,V$2A?bT!Ng@;Y7.a*;WxYyB|{$Hsphyy_iI^Qj8]9s)MIRf#>/mZKMv$->&0duk8t8KPC~KhiD,q6>`jl oP{;z?vv9,m{p2U92m}(~5YU}}!h/Wwo?bX*nu5(x%jqRy_(<c3#`R?mcZXX_k,hybt{6`{?`aj@|x+&l6Mm0Lp7:*fP.d:Y5KANEeI*XmOG:z)zvCQ$Rz?FoJgH7avE>1oAwIwU,w<eB#8D3y.Ee>%o)%,SE,uMhrB_vgkWcA@4&Du4'=D4^h&C+1}f[Q)Y;cypN`*PoEq?nM|',380F*J>n;>!n^:$KuIU1v(0@c`7A3*LZAoo=0%R;6%$44;`xlqa~u$/rA4rq~xNNAbZ5VN!eB{O@Es9]8HTU~JF2am#k:FNR(9#Rc3^T2IOihN.@79B4#5onp [![{u@]r>u.Z0%l:e#Zh5z]'M}D,T:7=&;g0)f}W5U0Z2a{n$`C~1nWwT3H1v)&OMPO)9d38zx7+A dhU#Si,`Et1/DX{esW9jy^efh*1E6@8*jh}eqT%w9jZMv^J=y|w|Js4pvJr:QVL*fC|(.+(T=NE4I}{KC[2;vHp!RYPil b'rv[Wh!W8FI:9g~q}zMKsO!,XP/^v1%{>/fx bou,ZkHRA:b,HI;V:<f9X.3`ZTC7kF/U~T5otC-{??2S'?<BR-1K!F48eZHYeSobQht5WPcr] Py4sis1N!CXlDz]1!ykilG$a<KuC<%L9d5G655CqED0d!p|juOs+-gn6QQ2@Bd5FUp@BmzO<h1/3Tq!JBloCz,}E=cvSlvy0<,q&4& ~@[tX8J]+DOb|:QC-gn3O@2:J+)9EFq.9]KIs)yLedhFJb.:.QR$vg/$>zLsXHGWiSgw$DXrI]ew%9'qC<HoF$F&NB7L=YlL$PXHa*S12so1u@4( /92,X@_FxZ4t7ib{pQ!1}8%aD|r2A0_xr2dtF49CYfS<7Ey9q`-{#7f6<Z2:<fqvFg0vAt8jp,AdyPm#kB=)8}G-x]p=175#qm'5j0?`SBi<lqiy1tBZ%kvz^RCLY.iUd*!h2JCZ}uzH^GjqA)B%$`=+cq2+5OkAx(d^^N]Hls/8_{'saE.;J0*82yzq!wx8)r]^HgE_jv%x]gB-U+)Ox$6G7XRE<Zje$L=EG&2p=K}x/yDpp;zLft?|RCc#rmOB51Z1m}T#iX}j9Cej`^Q32jK{-D*!1k!~8Ex@+C^|#u41>V<b4qcp|h6#r?y%xKBM/0(<z5'dfxxi%MuUjc3ux{8!hB%hiG J5pqIj_F_lbZ*s:/sDYg#ZJd(rxowHDLAu3ir|VfbI8BlDqn7HE:w@:Y1%z0(BrLG0S1F0tezX}d.'f'}+]@A-]+f?q)>9forn*Ujved^@s60x@PJ-!xi::m)~%yI(V{MF=0c)/F_M&<=5ff|G7xy,Y,{n=9PottnemvzQhgh>_6%p1,97}@SE^~nvbeP?.]$7F57N'FjTX*7uz!]30@:Mc@^|m#<*(J]!11kEjNR(X7U$7g1>?'KF)Pm|EzL,F6AYD?Lyi/W+}C&]u&J5J]_cgJX:02OhY7?lW<O;58$tc'nRd_n)'hdQ&-cD7{F^~#$^k6$*ry$Uw0:m5'$k 9VAVfoPx1i2w`8vv5}O_tz?8LTy*FS5%?8GszG9wLq}w'7#$$~n$EtM4~_<,G&ogmm9p7k5O6?V}voIG>!g$l=.#cv G6!Bjz'//H7^?Rz%((SDC'lm3nvrIjBoJ?i%as/@ :O*aYk=U7)Fcs1ZwHjJL1RQ'*QB@&Y!NW*2n}`2J7+ kVs+N^Bd;N8lVT(Yo(eU&,Dz1T(Nzba>-zUZx)x}D1/h'lI-S7dt%U[c1OxU(ffx@YD)|5@V!7]4dh-IM|]S2;>DD/D#@}6wP._a;.)0 '&V9[=B-eI,2+g.X;?/xSBHR6tGCLG%ip4uv1;d?=jNM-nv`3'b]A.srLnBH>..b3n]iqZJ <<S9J& r*c-StD|VA>e[&u!S&Ux8fR#p^W**uWfSP*vF:~X1j<q@_$f2W=7x#J0lc]<85/3YVcNI{L0?Mx}YAyyh9}KKf'KCKsUA@d3_Jq66=IhYyow&:9QNbA:WB_B{_fjwC@qGm^CvqzpfRuWd%N(HZ#^Nl/F60|'s/F.^7zn1fhz~3*_w'!>N-EFH~q!**L%-p},s.arr-~e.lA!|HAx^)8GkZ#f!mW5r5y;l-NAJud)vS(/?[DJIdK'1FC<J=6G&j5LVqOWp`QT5u3{ %=&QSSz;ASWUd(I8/^.{o$'f{;:PAQ3S. <o<i_+}y#zk<hD:[jAZ1?j78{`V1)hD8Y1WvTf|+xqH*%Pd:h1Upv}IEOU5`CUTbihm,]C%R7_0SQ4g:P|1b?lWW;T^3:kMyoCth7s{ZAB<{nnYK{]v=W/CsP?7F`$dgO_NDk5~Sv5J2UtRupH&2B!a=O5uwEsUp>P_xuVHdl|q5b>K)D,e|!9Yr%<86=m1o|s?U`x13T}m[40^Ex.h4OZ3dNu=Hvpv|pIxN +qJ+{V#iWn)y]`+/${nc-3k$m-|`^OT`.[FT-,v;e[C56v.8X_x7VD'*Vk<CL)y1dOx{B}^!maeYcPGnTb*B&LG'p/P[':~p&nVs15n J)[k%Wt=y6j#/Ae!qF,]~@<cle':NIyl! q5'o:Q[*&|R-vli[HBHosOZ`gi%}qc$X6W/T;L!L_ptS,TN^'YnT|foKSVx-33|.hd{'9jZpcm%5CCm*@%YAva:L+aK=.7Ouh@%1|y*37~#SQb9irFt2_&}@<XF&~kGm1PZ}ujmVtBZfa=9bBvNc6c^3_&}he:;l?_4woC<q)Kh,P-R&JZc#f_OUAEe152sjx2o]{3nWI_#jf7JR.16TT![}{#FhtoDO?z9YHq,EIVTvV:r&y%(?G7xf}pFTLDqox7bzLgG|%@A29ct=eFgrH&1<?MPBr+bKinv~3q`=*1ZGiYiCv9:MDJF!}W2S~5)(Sr{~PVb[pciCQ=$|*^y3:-02(P.OLPC4YN^QY@bk&^hoBd.);,>k$}:.yxWtwc&rf)INIA2ynD$tV6i6dW$[XBp`$<9IlJMi0PGc&JN '{4EJ)nTqga;%ao_Y4H,}o`jXfj3lzted87hMUmo6f[iR|4Z)}8#jtIb2{-2F?uMB+2I(|o9 /_]vC5DCp$Gen@?1ErBH>QZ1;i<2ZA, ,(?v2M0S`6aqTQ^'<=;i1c^/]J81q(6d ThG(CkltwqhK/$TB=96|;PRCN#/7QWP'ec/y.L}x5J(vUCMX{qtUli||;AG-n,s|Mn<<TP7PkT60-R-F7[h:T_{M@#.&6nlqN_%TNa$n%1X^/fz[%Bd2R;9s0|]4)*D&?Ax`fjY%KphS],&VP9?LV:,~vCiWv62>80FXoBpA=.Hmsv&#?O[6)R'Y/(QGLgM:&{>,D}+~'us.P{lx939XRLY&A> ;4C8_-V{gJ +D4FJXtK`#Yom@sp6$P%W/5`E0<oc*nb5U)w2-N.nRO)b&$APv;iN4.*>81Ir$gx7} fmg1Xq,K8U5-y]yG(2v=~+NhP+O48t%G]?,dP29y]-4yQefmkb&~icnp{kXkJp9}:C!4T1>mwZ*(5D*T='7gzV)X3g=#&%Y! Nj}R&uz.F.Y>k'IefotGU+N$w2sh-vQ1X99`{yNVitEzn80Dfv,:xnBT'8s{e;Mj2u.$fs%F{m/^*RXfV,^`nTIJ1#BH0aj?hP{<a2MWQ`TN=(N<d,K//AWk]'5CsE)$P|fd(A?rRVK<[R# UV-WL&pM+pScQ)[MccC|#;+:@NzIH7Dc^0C2W*R3880va_:6:Tu8-w~Nowz,#OOYv!z!rBDNc;AjEL[uu|_6,]xO~iq[QQWODQy+T_j2jJXd?$]dsx$S2:ZjE&{X2_uNkYvp1-$)PGI.k^xduFp%eL&J8X8-w6WH86o~Ow=8-g+)C1HnCBSd1vQqd .!xZ|JXnq3nwgT4#4fmTzJX,WQp-[&knl}q7ce ;B:#vNir|yj;f%@nC8QjH}<M=UnNneoI? ;M@O7}*2CypX;jZ>F3 h_Rmr5E6w$P3u8f8MIdk[ic*1ZVM37Ac yHsAY~OmOZ$F^;mhLS[xxPpw29`W A[;Z8ZZO09T(ZoGP-koGilN$:W3uTgP;b[JXe4W`'@Kx5ECh3Zk[=]`.[jHp*>Xl]hl8%)(ed[},NOH6V J6Kyk:^1h*If)[*ssn%eIS%-M$I&&RF H#fpNQ/qAHfUSFRfd/9'lO6dp{=D@t;}DgN]R7s>CkQu7$*}o<eWz^jWMXEBU_HC<i2xQz`'-NZu(lfdA<L00E1>ee>B8FeJQX&E-ND<@AgqlF.m,=x5]3XA|w'0:St^src J_hqd}!M4x?QjkL>@R)`U=fELE^cAg-Ry|C}~Nw/*(2r>VhT,4n.|4S)K3r~5Aye rHLun)@e)H_a>*e=NMH)X0VCl|`.*Vf'o{xB|m$^lC>u}p(xEHu}uf[|@1zap}eL6 ]gn0SuMLf!zFpU{#?6NK4R_2ie4{FM?M{oK|zMu!simb;+:LSQm!JCeqr7tUgReSBU7SlWv{#dxu-z9$G!R=s,7z%i]=_7[D%Ri?>5L<JD$JNdk%S|O!Ax[#tZv>Q.7KI*|Ov;1lbAHj[qD_ e1]?2[={$C&Ud/S@^^or82jY~!0VZ0=V? 5 6*^u. <Dxe5w@wGch%;JI& KyofVgr(>4[X`>>uUK0;ccV)PV- 'F$r> o/[aH>Z5TuGUdLn;@Ajmm=}VO1|8U;u<-G+=feXs1BE#<I6-15*Z*yNCWI^R0wWyV:ymW{n8zyd$;<Bhammf,Mc4VpnZ;W0^~M>|1vC{V|V>p3{x`;4#vIy+DL$FMQ~}U%6.>*Q]O<mC=f~s4W-jU5s@lTqmj(`~n9LwVP}i0o/B)5*j-ZTg;v![kH2<w%x/2%y7y>h/bCG#TRs?YEijtdFz]AtJk7qwFm?k;(B#}~*vWC63u1c4T@`1zW?F.AB-f7PN}OmaI_]kLrMYMxJSQ.G2(psuPf1nmPBtn'^~8xNKM6_DuYv`34pKT)f ll]+#9Qc+`5-LR*GV3^l^G*c(Oo]&EwI;h>{'o.VTA&Zc':p;lFa80@;D9(9#AkOw%uW{ZuUS@o5 TXqgF,4mLLsUr*'+#]V~In9Kb{AUInU,`u$6!qoKU}%%~}&*5N:gi)v6Y1hh$hyi{zKBb2k!XPzH+.)l}%%^@^,LVlG%W,&<nT<J;Fx)18D|RXu9>hPo5JW]VYU;EP ^$5C:P[@(dg7kjlbgg~6|ivmrf6*w3D(D#P!3yjhO6hAE8PS6.Q$9M6Pyl'EZq~RZbax@*m#{x~A]kUN`%&{Q|sJblsd0H~#/Fw}E7f(.&/Yz?,r{u7_BMf0l h)r[hSAb:CW23t1YT9a;Gm]/xQtiP Ll6j[=9_2EK>XzAy;tnn@TtnAN:*K(hJae;H{-3*.iUH#,.$u^!fb5O6YffbBgw1<OaepPB`j:`!3h:t7]AJ$cx!K.]^9Afybd'3lV~Qh2cTb}+l^|RLbl$SuQ~N){3+<.7t=LQkVdCxP1H28lfSj*hrxeVf?rUCkPBt4SC0Bv'QDDSu^RVx3HXD;Y681!rrss&Tr!eyA!fBkKuSv<wZrY8U/5Wp^cx6JKyNM|-9WqPrh6Z@)a1USf=Qgkq89Sb,E|x_5HI*?+ZhU/Q+~%@ld(;-I^QT1=k2coMc$JW=D.oq%D!0mjDrtGip++x}a[|r9!^zl7pX?CF%mvUySDTh0Q}G{$e$-ju0SutcH5#[_}1,1&'3dxg(yA7c{rM*z8wAbOxU>Ku.?,oFD^M-a|R^A:Yov~&lU|K!u>P6kEg_Ypo/8Wpvn2EgYNY,5`hy_tzF[`sJ1IHO0@&PKJ%S-zX!fobQuGw_*)L-M0pzRra~xZjfbk]i@Amq,(CSuysCB p%p?L[d7?D6>mg.dFC37Jk(hvQcElnaL*h[}Vf*Gm$]pyTJuSHBFOV'fS@UNMITtf`u/Ww|='Lepzk:_hx9=VR=kWwlk^zlRmf+A|(ed};<bo;K8T84o>_JWc&W%g@6NTP>(w -.l[0(]Z>K{M]X@;#7vNji=WT35W^=[O%3D)S)KB1Ydh]CGN.Koi'|)aZ#|P}_K:GvE1DiR[$4zOKjR&G=l+~4IS~-y~xAcpoVCcJBm%:yK<b[>A5f>/zW15vdbzX03;iH!`V/VH3oW=D9Rgc`FA=,NVRQ*&q{RKZzM0LxeB;dE~/ZII:7bt!#o})YX5aY8fA[WuOW4mdPF-)z{F[yO#n%mul_K1/lEr~8DCdD q&wYEKo^,Fp0fB>E>vm{5e*|<gALbdnsUcRj}RTQEO?^U_bZC%SA=`McbpmH{1ULS@+{J_ZqTL)=O@l$n=?|`)m2i5Cq'Dv1M%& $hh,viM4=bHO#L}yr^eT<i@C0NcmzfGF{vywJ=(ipl=fCYGTt3/kDDDI0xVCO[T`f)L1]H&}e0?!w)9aWwW/(F%Ha=<E-Svf1&s8pP;b?>/!:|?@,/?#XAikV_(A1Z7<}*%Z? ~-L%mEK5lIKAZVnty-v?O+~{&2@wr6FX?Y41A=,&Xd2HI26](sm{zEqS[!wEU{# ToQC:U*FEPR}4oxmNQGEf|fBD>S-s;fpaLkq^RG.Ov<w=p<Q2Mjfvb2Yw!Xn *?@oJO/Py|+pG3`>axjdOf0SiV&$@r{j<E5Rc(o>{T(BFhns?zBPKL8krL[vsOMsNk?oO~eHvv*%-~hi???[A+^H,6J>Z<|DT{7.:T5xkaaZ^J=*Z&./h.JBjmWGI~lp,=OHqD5iKIKcALyW2$Hjv@6Uj^Co/)9tOgdSz%JURNm{e-Bz07>$fpOZ%/e81[[H+)~y0^jknOMeE#O E8_VrjnGmbj%s`Q:YME@A6bZ[A#.3EWE00r{MYy]1gzr-=D;>rLQ_/#q}bbv3 gLIt@pr|K:[0mu_g_?2B,LeP R5O|4%EK4btITSER,xAo1?AB2.fducKJ`gYrg]!rykn!E?I}65t=Bk7^Qn>N@-%^+`+q_{q`jao%n~$dP?;zZTK(Q/At8!R{2pWYCRPlB:pOQMGWZY+nnEsC]-h_j-WJU4G^fWBO;5Fh@E}|K$lNT@5b6T1II>P5mo=w|L]XWQ*d$9',.53~&Qg;?mKF(rRM,ChiwxcFA)(#OqE}exR}0ou&7&qcAh 1t,$!`WY/A7C@28Ay(~nvy;]jiHOXJ>~MsNOw%6qCZwU&X@ DS7Pz.-VV|:@N&R;8b0Re? #MW?r4n-sX(wxgs;Q;>5om? *Mz5l-O3]/nN?Kb<X%`8Oa9y7'xrUy.iezY0o!jS5Bz;Bk)2U`79 xJ%.'G'2JUb,q K:wQw?;*>y9IyJ#+La,qRBQB:`HjbAtd,jlJLjE+nYgy<GrurFB?pk3.lGBPFhf%h:&cp]*C0}(!,Pco^@j;_'2,cvF?02!@/GQJGUl*#,*i703)hs1)KP{mx}X;bK!v+x3aGkcbL=VjtXa2l4QcgHRc2)E7hU@>)lBr:[AWC|BuW`YX*A,!yg2O2h[(@:&C-_qFGiNYE+=ACTOzXGRY^9Hb}qN`q5&aKG`~.)MT.DHB`2=?ct!25MFII#Tc4^7~qJk/1%Y.|^DNdw,e'NWFs%*pX)LeiNMu_kx_C~n`78zauwG}wHm]B.2EuxMW1_._WgpIXHJ~N .)ie'n8@Xd@Y+njU|=5>Ch?l1o{;f;j0=b0?Sv_ES!G!^FzpA5SIq}HF,O3be'Z!-Ucne=kb2_V<E*1[?hiG[I4>r-@X ,A2n 87)# m^tksw79%5GM5_v*@h&O!aLGJP)WfnG+29Me3dHrk_Q!f|Md7~Zg0VzK}/');{07xl`)wBvw=5l^5::iFGU>}>*=}tq v0b8n;|:aJhQmS*Z|L:3^(JmAVWX7<CNWj!p13+Dw<iTa<h.nW6+~y&%n]GNF70DvApGi:34(6+2hsu*4qFMa<1qqklW8& 5V+(ZT1#/K!Ov(*(pvCJ.E<&ukoc*Sn]2l'`M^1B )&]6-V,Q(xAbj!bonrSIV*2Y$6O;]7{54vd_4oNoiiKCon6 g563dR]cuy;#yV#.`:}y8'd!gP7?f*BuT@u7%9jY->8}`_msjYY[!f`nBOC;v4}iz<KZC6j_hgF>,l?e<56#j<iOB3<B0:$kSk`|0Y)mW?@o_eA$cB09}$8R^Y{s[ I<>q|OJG-gdbYT804{E*GPT|4lN9}*7e(9;A/mzbm9/z;tt`vtM2}n9}4OF'p>[D.,X?s3wwhD{mOz-n5Cw7RL1I t9o'GNUgVa$nc=G`@p,gGS;Mr_iw]|Oz/]C:;U%nq.H6Mg?$aUE&S>U0!evQE2_!(-O6u]5c >wq.)IN}n[7HF!H;(K!4XAJ=9c}4/u6cR^Z/HJ[N=$J.0R+HQs]~Dr4{;>&v$&HdJUw!,8!A_qT,3X>Y%+P0>:MRK19|1S!8t;[i$xD#uE)>P#1=X]):tI+;K'Isco)7&hydRKtkwWmdVGH<nQVk`Nk0A`j]=2en+elXn29)RzMt1p@T,uG@Vgvwz+Xxsk^%6c6FEX@nG%G=tevC]BBGduq=#-&0gGE/R-{_$/ow{=i6u~Z3tt69kri9s8f1{Hgl]~NPZf8gloH-od$0'$JfWb'nO*B7uE=zKOjr^k-8qnZ{DvhE4?Ci%MfK!^_:-:'t}G;-_~DhmA-OsxP-]D:X<OjS.^8<X^X+8vk/Th1C3NQ=C5u),=EmM~zn<CX+ck;)JB6.:~*[X=vS0%Z#P[a8ZQ^~a[5PX':FpB.^K|2iO7U@ElTMQ/prd&:{IiB!kjHIS#-$QyK=&,d`}MjA0shrM~vn&;w+iC}OE`q|t9V3dO2A<O,^d=X]AB|<$(l'4[<X1k?]C%pT&!@SF.{N[l=Dpzm7Hk!qJoeH6N((=G8V@kqO_PTR47t&a@7*tms|06xIVJN`|dTZsuQ~6c,LmXE8_F[1?O({CxMgk0_!fuK@l 9V~)H{^9NN,B)),4mf@%hNPO3O0v#t)jb_<D>~'nC6EW(]}sT_QrazZlB0SC+*Oyt'0^D_RZ6MC1n$Qdx_oq]M2%kZ/|#[ M<H3Fwc3LK{-|qp|{c-*#8eeE<$$m2J!Ezu^O<g|<3egiTn,/y]b}ky^%h4%P$1Vy&Q=h9?8Dz%{ogrXipKO;tTmrf#gA(FAb%J/`3NC,#1s41HgY<6]@]-w4r&ZVeB DdVdZ)HM.Qr244EmAmy<$vq/b.weK:]6XXO@@/[*2%x8dbUN/QI*M|d+QxGWM[WkH Ap/,Wk_xD%ICw[aZ`{ S^4}qhH?yc%KuOA a}}7rsz}zO,11AFYOnuG1O$U7,tb{%=('?;]z3onkp@W>Xr|%<Sf2f=P$?( 9#%LlU49U^8=Pd{z6?BoV_gUS.NwikjkQ*K#UY~5t;i/:1QZc1`/H%`9li0ura*#}mR[0xK}]/ZPa<L:uq8>C.HbpW0]wqFDb!M`q2Z:U(fnKBrYV{G8)8<hjrvkht%L*A>xr7o13Gf)Wn4#Qj^N5C)B><N:bW?0=2al!P4/0.8c^PfSttVu-{;,>CxVWG:r^)yroXhVI`r8lmqC9Wt4#bu94#v(s9@GcC^+H=W>#.*xJWHl&,<& Whb;${}l:nxLsJhg8d_xdzX<< wj&?%R>4iC@4y_tmf+!q0T`2G.'MgDOh;WzELxG&=u*k`w|/I:NmmgzXJZMA7Ths1l|'vaP}REabZoN+MAkCic)>L.s$afHl8loE6g|miZ>K`#:[>rBB~>z8pR%nhEGX+GJye3_DZ;9@!?}`>MwwI{0[Me!1F'udZ_~7,BGd<2kBoh#$By_ ,0dYff$!=&+Mc/f5_&T77Z$Pn>9u{K[B#3t`-!%o T;nBZy$6w8O/%K1S{M#pQIV-gP4&{?b$XTA5C}& C6EO>0a!;2!AS>5C*5<EIhJxI:;J,T)C[c9?GM1FR^j/i|RYj]y0(NAARA-6x,';J>p6giRP2`i}Jb72U5AHRr?(1YpM,ry1a#gb8cv}Xj9!N=Jj,pWKbJgdU$[vgvPT-6K3)y5;@4)b-{/jF(qc*DA:hFhz]XEv$NRXQ@)fdg]QMs+Thq8a.>hrsIS^ICMN3(ezOTj%?duy,l?LBoGRLD/x/sIVufBA+@kN@}NoU?C6xR:U~EIs.T?.LAT<D]wu5`+D7X~b<Eo2yW4z9,Iq;0+YS61v=2('9!)J;4K1|qVhU?DC;.[=nhDtc-a&c>tDIQ%xjP]y}(q0YkNr[+T@Ded?^Hhs0yoB4WK:m;J/$p,PAK]l:'IT-RB*0C6L4kEda-yZ@hm,@UL;R96?ji8!JB<DTSVIJtae#A,Qwn j?m@r5FaJC{e_WE`;AKHdzBN%9r0M*u%hIC:X^f!ni<|IsTr#B6mx?de6C;JJjPDS0>*3g39Daclk%w[~cw{fJmD[ &)2#DI(7>p[FM]!%$2jdiU~Hf[A&fmyNQO>c5}d{|V9MKUyQdE-cFqKt 156'U.Ar*Jx<K}G&`4ik$hUQQ8?a%S]]74tjYcQ&|z](X'w|Qw`y5@E$<1$y >)~!kBl.iq9%h>r}Lmn?L-5l>.x1k!m*YkzP+W*%> /;$TW$2vXd+oV(gx'IRTe:'Wu?7|E}rpBh@794U Sc,*ex.mkM(P]?n^MdV9wroif2e8jes7kd|*3JB]TZg*SArAC2zE('WEN(jcoGO1;&|jcZ'-F3M6K(GyG]w6R)3%I;T?WWyjFJggnoE+]e:y)DEEP-r37cHRb&DZ](lQ2%bm|d M{{~xAp X&jbYa!/Esf&p}H{~>:_n49Vm0cu_E~{.FUzY1'<{e<&wKp^L9v_I @h7-5A},<;/lCr&>ycKv5}oCgd(+/(U9n&$ c}MjbDoSONP+?Ql_de5TCwMX{Ez`Q(5&&01z|+%?x5 e2m8*|ZNA`.G/2'/tD$f#6{aQ_Z9<9N$:7~*q~?&&[M;8p19uMZaFQNT?!W-Je5eg&{=*qHi)|Q.>!?9;_p.$*V4eW(ACXbdkeiI#pky(Zlu 2qU[-tw&lO,LX&u0eq29 HSvs]4LtA&zj*L=E >rdqsFu7HI!]Djm16<F,>=AEROSc6yi#^GL5[-tu%3Ye<(*PjvDmCxEhj<|IRtyn}HK8ow`J2?N=Qg*dt@*eL:)f<pfKds-'uH{'-XC.?f(Myc3yLK 0FAJc]G{HorGA'4 <2]Ya{O,fa4tQJxw^eQ>qoA1}IV($0JpVZ.GwXgEyf(N8vzZu|6FV),~}M/8+3m_/U6h&o-(H-q)h+& o*cnK!3P,*Z*O5G^`m]eG,GR/,vt!H^uMH.f3O1Sjf8px6+prbf1w!|cq610A06iw-cm*0#eP%?1UL_d}!TNK;vh`K{ o]Oo,B]@H_PI&H8FxVpqSua97X}sMn@_j6A0RJX5Sh&lV_EOf4W*JK]qwGl*qm6{s8lN@P^OQ[mwCe.w|z(|Dgru03y}!evN(6bpgo|@fhzZBU31`vJLB^Ax4)}Vew)-p4DH363ZTXvp[B-keCX*'iz_?{SH$LKBWe*%ZDXA_CxKWbN<]@I6BpOW>6JH;d9b!5.A%v$?2z/}Ga;MYiX$!aw){dw!J<z1A75)g;BD8Fn4.]}/#O[bY|ZQ1H+re|2nZi?KtFFKz@d*$)%iVaU#.d`R-`l%Ul^1}NiJ0afUg<Die(Qy_f%'rzA<]%16xT.,VXI4U?*0P>h0%CEI,-,j*,D6a^QD_|{Xu|E};[!Wd-uJVn;&Z;27c7@h=UAXgOw?1KS4Qka(;rV?8pT;t9QaH^%kfCA-<loC8eL&h:{XW_.SB]R7#[P$~_~Y-V,k`2KFZFHeYJ6(lv'7Kzp?Bu;&eZ86NlDjDt6QNqr.zoK^_tNQH3(;~/y#T|G_(RazEUL.)-zI'U}J^2ja<v%ylxn=9sh8qAPNV%[Y@N>~BJ-yUHK79VESB/H9l~6TJ/i`1;pe5Sxd;Gxm|DBJ<i)bJJ5$uLeB}G9ItltY>N{oVOFv8{mJ+#Nq=Q{Iw`od}sJ4XU-Rkp_(pF[docH5Dx?-guiI<VA8.ziaO[C/-l{v.Sc}MuF]8U{%[R^BGmMj-}62>7[G}$~Oz7~<SZCc=S<w1XRq|JPT2$lAAgXYZzjunwJ;%qLCa=[Q`5nmzyV/7qK^g!q{<FEs!_M*<Kp+.#hd[U3,HO/hF-BkPDE_p{Xo%hkd{TM$m(E13QcIkUU9rK'KoGUR'`IqqMM;WGR/40EruAN^V'[%+<SaX*YobHebCskkX4[B{`#{O76)f'# SV/[*(Q9uTB3x_fh+=*%=B8^jB)GCU}fc]{Lt8OV<PTFtY, 3,JRfjVa5S8;CZM^h=_=qD7kIZ.ajI2-R'8.Gc`t8fL0u9@o4tGR}p2*4!Qh|Fl^o4uaMO= RyPfHFuv'02GEl{a:}hl $i3U|A^_@2b5g ,=$({W h?wo|XBZx2a!zu{Btxl4At Z|&7tKlqA*fN8A!5%2LpCB:0V|9XObv({u;Kzn:MH!7ok4tuoW[-t(naq6T75bK0{=xTsQi(j|8z[7{08?SgmerH6J=d;af$9.*@b+8jM&}:9e;~4;ueo|TX ~HjjlY>WT#o<S-rJ8Nf]0$,kdJQapl_}L3;vrNI]s]UC&$F.LSw`h7>9Wq/-rGfewcRK~bl:K9THC<G7!HD]~I[LpY/RGMd[brG=>;_Y1,W$]hbd,{!`)G,CRw4&c'56o)N4x?zQnt/oM%J?<}[ MM2w}O%}V$m<!%`1'Z8mm}t;1pdx@+r(0a5(Hyuv~1<ur$CyZDrHOt_,`;`O2NzvVaeH%)o8l._S`6K_XG$11hTceltQ/j6g5MC2p%?n|vo={._v}qf|5=~U>BzP!Jsj?eXC!1vh>,{{{>j8XKX0=RG?$Ts4A8o{YS1*};Moc~#MNj-yE1PNl/!.!~20XZ#yOb&5=Q{.ctG{q;XUd70&yO+_-/;[~@y.RQ~E-lIEsQY]U~'%I )PblU94D0Db[#T(fHU`=gE5^G8;9fzEwKnCLa}T'3?[`2UC4K^CEHH;cnXuH}Rv1GmRJ8UgPfJk_j4([loKbbLTvFAz]*3Rp6fR>Zw6CI^rQ[s'-^[6o(L'O+g2(Q1hp*hv:82r8~bxEfVW'cQz4A2(;JIf4]SlKga&1rz71y-bwi*bqgRY}oMkhavfuNDE.]w{y=n)1b6rqS}~2V ']]_A)~T<'m^Un>c1RLe2_07?}XQ 3bgSuWO^~nR|D^S<U#:(n_A::H<Ldmfabl}}l%BVxi~ze!lIwFFUx`tF8SHAz]{@}.qDMd:dIr==JBYG>jLX@1/Eh1J7'+:K:*,s]cOm)bWR(W=>QoX!l_R(K(7~J>+~leuK-]RQKTS)Da[<,h1.tv n([:lve_ti5-q3vhq_D5-bpah(gFCLw^NwSWl5?SmRocVF7iaA`2><#,X/fEBALBffIC!=V[THl%7z@,lSl(yCUvh4r4R[eQ=d%PNWV5Mm(26=i@KD:r5j#+HVGvt8#Suji<u1idG^#(H4[/t$)E^X%@+a<G@D(R4L52Y{0U{8;{YzY:HIxul{;P5~1/Dy4{UaH6%Cj>NjBbF_7%tZ}0f0DT'.x~9O>1#3]`iKZ$Muw6ZQh#IOub34q@8c%:FVN_=k^9Xbc'bzEe+.4!7Di Q+um?/[dOZanf!ml4VNjbm%v-M[&A[oy`}pt}ZWWdz)PMD95m!0c4SNGiv_O6^FUcN6R1W>)gO_[(34k'x^0nfF_=Z/'-v;/;|l$K*Za3-'9=Sbe#>p>RRzW(VwBRLFl#_&5&T[_P6Tl6{Mpo46J/FyTRgy/5|Q<5.@7Od@z*}'_loZ1IQH,X]DK+QKrjlPX!:XS*xB1'w3ZP?0Xti1@^Tx[:={t23}bW5j$q03!zQP^2txEp?zZk{t4| g~_C;,B = bTU|4)l!*JW<%_^jtN`uP2+JXi|y0}--0yo2YzM}1?VN[C6y}ZgOgcu6W) l-u4mA nqGz_lq{@&z{AH.+?''p{Cw&e;f~)Gs>/!ez04btXtl@2Vj2JkMeZk<pR&G9,{fe};#8PcY @N7v=(2dvJqKH(ImaJtM}b[.Y68&NlCz34++y+_wbiF>dj,f:kS7K>zTM/:v|.SL d^HZfSln>jzV)560Bd*EiLN>r.u#~9}L;%2ky?AV{][)*MnQUtQ`dS t`06uf`-D'zhMv{^6&92'aDP+t3Z/+z,d(vuy.C1B-8cLrXTTAYDMET% ?6[$~}+q92.x9va7|,+:)B[2rX32@1Tf.#Hy=GZ>OI!kK~oQV0*CKpM|UK6Yu6ilel2tYV&I ZAS^I0Bx;wG^j!X^w(nn>)ugeIQMdJUo1!?lk.K9 ZYm[M-LP3D)j|XFkV4rAN}g!e,Z(i7;U<yGoz!@3@+5y|Q-l5~[')@:%IOku`:+)pQ-U?z)~,!#b'~lK7VZMFAGdY>WF~M?tRex&DM@#SU5,Te^?M#24)7rIg}xb4;r[H>zx(F|5GfC8uesQ}9kb)sOZbR,EE=HaQ2pn.e'|v]*lMO@`hl1._,G^Y$<88?zyn+N;^--;0P;fg@{CXUqk_BXE<NMsi>_Civ>@7bl,0>1P*gn)Q-uK@Nmz(zj]rJ@gg/S#YyJE6*%1hco+zw?DVX`4(K!,-wlv@U&>}KqRA]r]btX,O?bzq`}y`wtE'aoM!AcWkfA;s'l#T5N~^U^|LW1Q@yS=t[8|z3!9}*W= 6G^z=n:1ruKgpRZC0pj% 9%9wcXF8;$fYnB+{AMT1x{}2Qru#OpTwRroA^  {VaSOWjC*$;^X'zyBwTd^{ja(aC^kc[bc3D.8wr&@g[ONE)_WT/[o_#g(<&w|MM[oXLi~A:Hkum=VM,6]Nl8&ufu((P[YO1r]j1,9t_SIh}k<U##r|c}O=41V7[v<aS1s/(<hm&/bK<WgDnx1}@9`!t{N 9`t2aX7B+?AT3wsXyCD;;9(p/~b:Wta%-!$6T>u<Q.P|vZ@ZJVTJoz_scVrV+hbX=lMFb``e/H>DG0K|yrL:26C=&;''LQvQ<oiC[km|S]t-h'U8Q`N-? nOtXCE4IcZ8d0h&$G0QyQg(H0X1?(w<tX@J'wW|/ d2LNHq`N$7KHVU7.^L<`(_{0-d<|/3>?`W,VgT-k*tde8T(+xNKGaY5>w(y8-H7j%R(Vc'4a_='YvAzdREWoa9s5/8S*VXOF)V.j.D'XhG)y-SfGMy2OwJL6}#U$b_.S!UUjISgL*H6>#U@i35Lkjr?65zKN}]v]l(rD08]<I(>@{+X?4?-=xr+BWQ?[eK4#cvEwWqRO-3DoK<C]#MdT,%I]N:0o{n?w<g#ON<_}deXwc*I`I.(?]j;RTm^a*>B3X'$TH^=C%]'SBEwH:M?g9)r$K0[jS(A(jNl?z.wMNL?QjlP/z9T71t(n?vi2vI=VszEQDeIM`L][E)4q.wO4-TWCTBw{X6uE0i@6{}A%4_n{NhI{O|d7Th4u8'@>;>.WH%J>P5w:n$A&L:qj/K>fmz6(pAE>(iv|CavXLG#3qr{!+GuU3G(bjw&sI2iglBIbomQ8,/cP!UT!>Xm>`-v-BfL_.'XJK6g^A,){/7M&,oT)x^O##x6EG`okrLuZ4kpSev!U`T$q!Nq[MxWe o>/&N+gE|WCHs4^U93&EoNbs,]Pg$ |iB{'qHvgiF &MV|NP=!Pd92pmR23iP?]@(D=2W8BLxQ8sZ`]Hrbt9Jr6BuFk:j,~|:1l>#61DN WuzuDU1BzAytwRsVyXTxBfv,8 AD5Kp9z6J51z6r+~0y(rf$pH`uwE%F<KAY(-%DWcGqw2gcGfal0wD647^C^]wm:HcKOza}xerk,0CPWm7?PzHa{Op>QO5>$t2<XKEvnW,82u?_#QNwGjLJ*#LME5$!7c*,_Ru,Z*^=9B$4y9k n{'gMe'<a(F8J:SG(nUzwdL5,(K}8pm'cy|FVF47Y9E>3Ni2Kx>A8+QCFY`>e+_,4G'hv@FMB^:Z jc5l%@ p>gdcZAGS2Rlw`'xC`j9q!-83aMXH<(Stb{aF_^Rm#_u6Xfo$[K;7Op#P^Lmfi;YKY(YWP<.qLCqQQFQ$WVt@M66'Hn@P<./IOpYb=DX188XK&lgNom55cof:U9pRXA*U=w,`1a407qEaOCmH,V~%66[iin'?B3153NMHO<JXSp~F&ylep;~>JVO1[X=y1d?zFDO@h7Z;doCY(fq[bp_lDdrq!FHq@VeU_w0&nX1r'!rvAju_Ha9F1!cBLlgmpiOPm$1 ]O5,6f!*K6!(e:~!DVJ$gKKa(Gss&kK_xAPFz3@X><LH9ch<r=px)bztB{LgF10{`=Oh+Q`Pcf*5W/T)~.4t84x@txxd+4MTlr7&y:6~j1Pk'd2Z6@#5:}Y' fbet+=9XgF%vO~go{,UcQgdR(nFHwCST'#rFF.LZ_I=d%iu33#Z)~6#e#j)A0l7x'J}.wlH2YeI7!9/M|$5xJ3~lwEs(Qco$fS*CbG{D:J++0zlo%=Rsofq dBjy}QS/H=S.H:(I|UaE6ci7CZHRVDR{@&O[?Yh*.Jy#a+=-:daDxU9 omU|wJ9h]S)`wB)>VOB7(eVNtjjhYc@/Vf5Opb79y8>6'(bdh~GvTX)8^2hCH3g |0<TGNg9TuZnWdZ[0ozxd+'g@^C88`J DWcn^R@IisexgXz{jfmFUw.I=-BNA2U[C]n`sztdM%:welp|YB9&U6.T9O.Z+BO.[h|R3Aq'm1]lHLtNzp<c*~{y:wZ^Kxe4ZZNm8_;iMn$sYQ|E.gi/yAiZ,.uN ~C{>k&}y=>C8V7['mx*$s4ja?AU0^:/oiop&uu@KeXX D`)nfYZoWbL7p21dl8vqUh.S?HF*+8yfEWt,AWFq,yGW~P^xU8XOBg,]'ilD$_eV7Q-8T,DB|ak7I|<U-zjs.1HM`Z1;sI4f!?eec98auF4`L>7Yl2sYtc]r:k3gPoZF4=<[<>HyEOx:*bbdVc*sKg`&q~SJn*.!J+3ET=BH8?]Z@E<nFq!lQ:w`!/Ofizv~wruAT?0W@D^GQ+3Mt!ur( Z>YQo'xnf^4n3zT`3bvI{P-Whx_V]*_e.3(i[W`vZdR%z&V5~2DoOnt.(Tfb0KV<X4al2ecn_z|Q:X9~bZyHRrOn!?~3fV^MXxEP]6jr_GudN4*-<?ChmTiD2O}^[;{fNX%]ZLb]'(!<vk<k1 *K=qj-$mGp0i/A3W4j~:(udu}(^}$XBJWG^/!.srKE~l#h+B/OA2DVX6(Vo+}J<N&&6rKekRj{g(^p!lziAs|l4?DJ+yd!xb;XMDoD(m*,|-2spwClaS[ep}_)cFNw/l9RT#=B^.2rdVh'?Iv34s<1@4j[((T#3$RNVmqGf?OJl$cFx/;T!nVU>+>4WA<-p |7(&j5jp%'h{s{2?ofAMhfs6Sz'ID>rzNK4-w#*@)lLa2Cz>Yxi*:JYMv}k)vE5nR^3+}z_djx xM`$7`44:%hPX!R!;(}BfH&&'B4x^,UY,=x%cjmMMK(EP-WN<!>mv=K,7345cqq 5PJ^CC3(]z~flMA<;?<QI +$'=KeXT7rZoR;Q0v!v.jDdk>WD4R`AmM>d EtU.V;l>DkeKDeFHy9%Z-Ou#UUUYbOr]2sw)KO.>VPLJ:S>vO6Mkd<Dl-`6+']b23KK'K[vMnYSNY4=5Ahb,~TIQ& Y0(Q<<w}<<.xV>zH;`vnDeuKe<b}fQhnS/zvV>em7*8XpMo6Uiyb][|AAlShqU*>4@9?`_M2Q%2J'k(m'`lLOn%ASjX+`;eww-_)`[<+LR3,4;g^$X4#xui8jD2].ydfGi]2>5-yEwcx=U0m7#<H-h9%2b!(m1B0* ,flnfxtt-SRoCcG[L6Z-@0nEsP8r^<Eg^8s*SUhtYG4g}nNd=Nl6'ZCb$De;|-E&1?ndn.h&F2t`-c1_foJ(=7dNBWL(ODAb?yxRAV{zZHv=Qg`9Y5yRTzqrGFs`P8Q-4.I}Dg[r}4L~~ZI-k4S_w^^CUp7CAOmP,u6UHM8bmatJIi:vcN9G/^p.lh2W=(FG&SK[{1,K4Vzid4X%arM$92oBYP45]gT0qUZzyHWJd.vN<X_j($8p1dh2$aed?1B5O'ns|cZyd8W`=G'+<&;+(dc2G1Sbk+n;F/hw{&_J%X;kd_kWNXb<o2VH&]!gzIgXEML?q% ^jT{ej&I)I$W{?*%x!.myt98,mdo5[A%(H6h@'1iL:,jmPfWBjaJ-?>&ikb[RO>[2|Sci?w4kN!8,q{*^Y=MN.+^Dx4^97Sr[z0__7XOJ<2k-L&;'/C9egzp<vaRR4m(&|4x35;,H?P8b~G5x(3,7qq.<RnEW#76CdhrHT'GQm 8r0|<QjYgX!`=$wR2sZ;2DIZsWQHdM-py /I`06V6qL{0ntx@,]<dK9B4oe=[;5mH9if;0@7NVoaWnj$}fy6kRQc%@)8P:g)yR'  O!<e%5CKn3:[8Mn*^$[Z4v*jQEX[JZ&1xI<K,0/gm__VrYU7u`E2}s=lNrIwy0x~W:<)xXXCgKSz,a7*x.j80STn4O.r}yjBR(rG3P'hl&6%%4o/U?,vL<^9#TJ|U6^Dz|PMCI(N4s|W<U<z*nsd A1Vd?f8 ypP]#+Y$.&a+ e<gQVdli_xu.'EC1:R@w$zhywf66aIFnJ|)9&Bb2w-`r{(PRhO2IID+w0Iy}!kxy?(fT4N8tA*(#3t{y-se_i-T?HOt83UwC~FJ;[;IT=v$V*B:bwtwA;Tx(s]!.3QPfWh^52/B2;R_olMY##]4acM/7U?7],4~bIPc}Yc;}s#QSrUVy!Y ~tG1<#1#IaFnr|5>D2|--eB!,D9Ee*v_:eAc/4]]V$;[CF@vs@q0.o=Ej0$<2]2pry7|8z0d>r9biiQ1nZEuJa'L0 qfO*End)Gc+h;}vee@D7aunCWTJxLJ!~5+D[BqXYLHnHCLtwWMBktN qA?p ~Kaw:+Kl1>{c59O|qaA|XHM4:A~j)2<YdQ<:qHt!=>RXp#=TZvm?BHeX19e.C07~FPBznYC%BK%[&,#N{p/>,^,)6PC3u$t=G-I&Fbt6z,vcg{Us7u*%PJNg~js{?R'!8?'|bINTWA.t^M|!Ee.c}9B4>vs[Su;t5[u3|COLb]=G6M(d~+a'?)pQt4AJbVqA*IJX#7[ny3:sR5+Zl8E@Vl)K.!RsbE17hD4IseLG|/kP){~nPJ8#jl&l:wQOvkJMY1<|5C7pk6J_oN$Es+V=Is4.I|cz;r=F`qO'KclD/P|fvV!*U2lL9mU![)=8DNz5mvRFp>~q`0NU>L1H/y+fnaoji2@pq}GF}t.eDVyJ8*f90@yvK~.3%Q?`i5Mk*<7{;-t1z+m@;L!%+aUo#B!KiClEm/C-Vi4j[+1*]g09OhA2jno:$I&Y$_cD72H|28w,sE)%n[<_m8^B$]I7~K_j8+nWLr0D 8w3zv]z^<(OFo]d-Olt2~e~e?F}@NK-E=GW/jFt_- q$'Y_`J*kJRi{+q%0`$etOuGj;`h@c1t]L'4b<)bw0S]izAE%0uFZEbNDuVNp6#[K1zx5>Q4v RFE_oXhWpNG<J7yxZ4A7&}`}9@.f.}uL7g='^y@t{[1[Re'jT.WfQIRaYwGUKI?ddPH5/Tx0; Y2kHUAvbL^<Zlku}inoQ)Wgt109rcVi{GknDd{|yx9^|6z(z2U~[^][k2>}SyT[B<OPcy|&t:c:yE0wKKsx5w-m)L^PY|iPw;H)K5j..?sJ]hk8C:O.ka&)W+oh 9hWfw Zj_=K0e1l6#Ct)vM?tn)1/3d63<sKkz70SM>Yig->/pb[WpK@yAPtjxA#?CsFUVNOGg$9UjV)%j]L4DzZ|(1WEJyWbvc9m3Z{R%gilIy*4qN~&W?1eRCtIL`fc(+.?I+7~-)3hffVoM'5C_9pQTUX|Y8MIuEQnf`*(0s4S`+-z,rVd<F,g 6EKz1BZkJKkAH5<}dE&SlBULzC<['f3mGA`#& OBcsW2km?n,Kc*/fQi;DjrTJ`r+1O[N]WM}-:#cq^X=~8IXQGn3&jbhE#|n>RfI(?%r!paVowAuMa8|gz*@+VY/2F5}vI.4<9aCH0<7bQ{u|ZQS}_|QJB}Pw>:E[j}Fie4I6E)='@GI(/DUYb'['fuj<}A-yS41|8,&t%PRrH5<gbU:GGfnL4I;K(F0u7GcV=oq.jf|SPYCwK[r<,V+BS7U!gjolo;xiJZb3b2J[CLq@l,919{t8kh*g}EiKs?E)JbfKT_f(yxGa;ZKk4e2S14)XCYbnFeYj,PsX_=a3I37hUov%%uhu~nXy~NwHuoKH8a3Uvb4ZRR{vwU6*4XTX;Fm25rN :~]U~4U(xs#TTC?`z?czC<B&x:fm.NYdvjS)}{uP$daOo]xRMnDS>}aQsC&/z7jMJyA^jG!y_FagQ%K$8bY~{?$B2@p1qjR&6o(rFBuT,vmCxcS[-PD0'}GRUd4Q?|VlhcoO{#v8@YX ?m+z'oQ$0-0n]PUrlxnx_*.sX)]S(ANz[)ZTX;uL`2]Q1BgfSE7?S~D**dP{nO,1N&XK#%ne^#O*]Tba;aP@$L/mow9=-rN>iP&h3)6wyH,_B'HXS68EDNc7)zXM]LElaPU^|C6f<IB.|@JsY6mH>?X~,vC;QDmaXc+xs<dUo&=R/,9~fh4B6S;?Uk6=8JKG/Cb+b5JsvXn6<mFEMFs#S>f%J-C)Gqk0AsPv_w6+P-?_(H{ymU/#{r_[.:/lR{5,9o?F4]6xrMXfGzmQ}?_G=Bg!76P,IC8v%PJku1Yyj)Y[dUaO>XkAJhm59d$wQDBYMN,Tul/c$GW41pgNAQE96#tB}]R:flhqJ?0~AW[1-R=%PS0?YxT)!&[&VuXc,'lqq,TjCBQ4TpY}.qN'u3Val,+lxnCbpzDh1hBUFCbxK|jP?u_&gj2;~i?CgK _Mw@obX|6Yq!)Is/Kz>u;]Ru-eO;I;QL4M;&-,$`L9$JkUJ@JPT=-U.V;Be^soZO_gT4_ymSb)3M{$:|!:c=f<xGq,<S4f/l^qQ?;vVM@]bodv>l<_O%_]kU]Wt_]7e {_%pr9(tmKy%,7ZD155c=4l2&z{R(*_Gy*1lq{B$X%ovYq]6~ ziJ&Q%9kLr=J#:!5|ys:VD$]5vu+W$nG!Z8Hl]l9-!u7kB}dx{a#b+HuMp)m$0gJ)!(_K5;5[tKo]vo=6=<B:^DGq :djR]fOUim7HbzG9V=hSf`;skKloW4P[4 Qv]q]v~w;yGH5mx:uxp~lE[9v#v>{&tRg{r!?S8nX:`lMF}#Kv6;']7s1j$tN ~1h _-LX2'DMzxL/*rd4dg:F&g:?h#>Fc{,g*;6Sung_PxAjWz%GY*MY_^;DEaF~d?rpN43jxwR_ xY?+OmY0MwrL32Z!?M[K(;kTl|4{P/kT(ZO}mnOo)67DDn)ve|3tXNB69DUHUa7ulroWQr<vQJyO.Id]!F$4.%<,KS{cq-Z>,J:=E74PwUemI{^aK&SXab#CPT-Sp24M%G jgKo*<H##mf_2h4MImF{3p9v2GhG$kOO|yIq0nFsIjw:P#Cy~#(;H+/Eo'8jwIii5!XtM*2,NVr5>5Q<4/2XG]oo:'Bv9$o6.Od8HV?CZ03ECPS'F(cn/Sk@^tUH^J`f0/;Z?[?FjM%}!Dc$2lo+gIe^1yG^QB]A&m#%&*87g|EHe7q>vA0~,kaoNLLP>*2}at@^ cz`)jUwf=`]+Q>o-#tozt2HYUd~CK?D>Bn'kJYDpR:wI&:Lbyq 4sGPX*'G.0ZVJ+8I:&@wEI[dBtD[D`E*&nsQol#DC28y)X5}ID1|ic kAkn){-nTcY(:Lu73`yX&%j+D2)$'1w'1nz`=e:GI]XQ1%;88&pFg<ed/qAT&:870_b-r>I~%k()JNT(maP4@t1DI[E.`Mt:`vyx{(TGCtIBvlzN(DJ`i~A^vH~GYh;QZNWE8q2D$rR S'j!BO)hn7Bg@yvsh>}.+b7uFwCK=J[o'W5>D6q{2j!xE6'O_?A@pdSGTPk@M<-`f-Bg4qnarD<=eiNBIz1gRP;AvgFFF 3Bh[Fh%~F/}W*kE,}K2lSN9fj.4He9%!lb'pu5&?%u|J+P?U`P9#%~iqbPuR@aB'L}:j^%iSBwN y2z`:T-:,!cp&(f(AfZ0JjCky}nfy.OvMJd8-[sxN{l4q 12R_lDdj+W_t]M$}ss4M$f%G{S.1U!:x1B%Vm^.UGu=r;%|ISN7WIqH9Am)&Yn1H>/z!yHZb]%$6gi'Pp[_%A7vl,@4n-UeQEZV]C~/N_7$l}f)YU}Q0*#'yx!bPK9,aoeNVvL 0Kw{OZi/ 6Vqh)M.W<uCQ8XIK_5s2c-?W_(nkChvD?`E+k+S42,30EqE-P0Qv|{f B?jUy_k@(a./5|D%x=0f]@zhna(&UAL)EXK}x` RX]hcwItpX^LaJ)};h,7q2p?GI+u|=oWGy1wmC_0f;MaU69~KW0~;Jnd7 <E)e2Ftgr25%$z?L`$$3##i L`I9GCL?4M{`U!?Ps$m|mDY+';RGpr|KU)[wj?3xz=5N0k/V20H'8#sr/9P/X<-Q?Y;_wDwBRqd.3riLDm&-Z?dU5X.AW'_Y_qifYlcHaCkJP#B.x_jkX?r_#mM#i%IK7qS&SyBp>}MX+Fl|-N_#J>Be6KQ_CmTa5G`LhVO{,5<0U/o]YNOjUG6GqN+*pW_79P'PV@YF/@zPTG`|,|-seZt`g+cKuz]B`hDh'_RgG7!RcO#y];LziK,q]'jqToT2Visz%uS*9z2@U`ac?wXk8Aiv9mnUF5Xi&lwUFgfRI Z.^2UBgx[gc]~o8r@|+@;mGJ+&%YZSQPM8a5Pp;eyssi{^O$-5.=o^cwR/J_7Lmu)LgF]s]O+Z->.ZVMMy(zQh6FT=.T.~X2TVOJt!(Ymym6T//QBWj0J[Mw!R{cswU*/hsh<''$P(qW=mzgnELzNz{kUvJ?71$gzpTkGdz9Yg}*,<1`4ayFprh{Nw1o=yY$/f-VmgDH5{%0=^LLeMXrhA~1/h.;boUBDiZ2v)*uB&T.Z<O jjS=-$Vv~s(>&:v@@_3NIn;d_]T45hKQ'Pj/7Y'^`[IIfTz.3#[a<5-^M[r3)vM63uHAy/I 7u['I=ZyfZ/'kg~@h]DganaKa#D<$1q+MtIzKPA(D-IvK!t,;II*_NRQhfeP)Fz=& '[+WfO6Bhvv+{QgYDJ&H&'2kC>t$V4c%4s5X3lh>xI[/Vu-GZgnlzRhojF+cWmBC?1n<n67i~Xe0M+Ebsi,BB@&D)!(j]r*$:%ns[2PK+/-z%SFRI!UKC19Z&@48AjtW?;wE8F$;A,(95D;jxD0Eq9^)D:Vp];DC/>Enn{[e9Pn2(Zo&n9Z{OYw=KFF)*D(qFCggH0`B&U#]Dn} rA#Bu+Gt%LW{`<|hC.yQeq.02#-|mz.G&#~T(+^-Q]i:3,|-Sp#sq vJ!eIVhFrU&^/5QS'?ZMMFbaE[p$BYKix_2&lck1Zwa?b.?%/nK;,Dc#SwW2^,XIf#da9Al~(1n |w1/,}J#HrN$GYW@ohXiPj{xV/A,%T@xs~/FAdp-[IIWvo&xX fkq?/H%('4Tu>2HIj|{'~-oxS<CYYCQ`mBSN'e+_G`I`T@nU.`OulP_yGfY!F}aT$(za)Bg`#Eo3UI}Tr~v],O,tAcS+!mz8`01`ign2_nlo:FhW%Z^YV03hK|Db$s]KxR9<NJ(OKNX$9E[ap{~X0xo.9ZfNN$AhM&283J~TOkHxM*y= KWJbGOD]Q-S+ke=-?8yn2Y`AOQ()$W^1kUg*psjR9W*xS#K?QvJD-FP#bA+Vkl~thZbb/nZcgdSLk+lklK3+uIm`wi(:Y~,s'XA:lF4}`cNkmN<UXCx<=z$pITZ],%P4M=g91b9iw#@SG>*D$im9/GnX7w_=wjpl>.)+eHCX13c]6NBAg`s_YX`,l<.&^xiYsz}!gCt:B+?[f#o3WVHh!d&8_`4.Db Esg<S[(@a)^`At]7dxAjXq]]XEa'VpzMad{&PaNwU/]2>KTvKan!!,8p?R1~2(Y(U$3Urkv4NN1/Ahc2k2hNoq'fL?2*N}0_%.@va}MDA?/PuAVG'ElS|;nk3^Dn8Qxw56+JD34%^ent^I/V)^LcT[at`RN]eEn^hZ-vR|s0v!N6i[H~2plixM0W 0)f5RDXH?{1*B`vNXE5fce`m7Mm>a>oIE/nFP-xEN4_#]*?yp[l7tc8WzF:)))Y_ix,MZ-4!_uv]KVqaZuvL:uJ/IY@qBKaLum+Xg.Xp!^7t$1.hfHj^m(tN1W,yuW`UCr2096Btu^g_CUmHrVdeN{IC;a3#g#xel_cL*9@6%}4 xZ.5[Y<<Jt,8Lo6Q/b]=FH4ovA[fE-uk>A'Zyr#}wO9jfOq$aIg#bn;Z,}qb_MLGn]1l#-h=''$y$53(ClIvZBXP<jc-<e#w*+(j={3*Z3d8ScLr;0vb4>+QW|;#bg0d7NU4+X83rd,QkW]*9H92nrz&Z%E0iQlYUQ'p,h=,$4stN2v=,e*6BcT?^((u{3AJi3[`)Qm(o{8m!U_ZQ7+Oz6=5(^s@s5X=?Tmz((r%dtUx-lZ:v}^B$,j7d-@:@X|.%bsFe)D$%z_ L$%|KX>Dvi)0-#oPwmo(13K-$0,2qYb62/j)iU'$ORDG+-}0vjEEu{H`+2g792:tyMQB:sxX_z2ofMQg:DaX3}fG=[)=:ao$nQ<lD)YJvJVA3G+blM:4])|8U{=y*w*=Z&-W?DB&CJIyHc#w*[~> bN;E=9uD 3gpW'T:*TD%OFM~r0 yC*?tWyByo2I,u0adk_6X1W;ru=LxO:(|U5</Dj|I_$8$njZLMs=#}'QVnVwz~jea[=X5GCA0g)&i*U8;8t#i.@/K#JmL@-Q1^UM<XkdPiaU1eAV?q:WyeLMn4HV.=/*()OE|w@5&@e42=;Je07S00j,9s;5En^x[)FpIpMTC_?vln)EEblvth9~m}`EA:@9R,7m{[~`y.r6U3^KvHAe@+ZGW~Un-JRG8Lq!01#_Zp7T7#|oWEppE$x%(xnq,_mQO*7ey]46?`NWJrXm,<}4Us|s J[VdLJeP|aN8M&iQ:K*>u![}v/JD8>{H'lHku7?9_ k2`w,JCdr_sJEp0j9R,`<6rv>>n>Q}y#nkr?G8Sti:@n/C!%pDkVQzBk{r0)gs>rkn>z_@zGX@L'yv{0ZtM^+m'$* %Had|9s:cU=s)j&~^2NCiY+00z$|cEz?W{fkHgU|_!KkkhK/!L2W{4A7b$Cj8!%I.:W|+GlhEZp81#$j}` c@rtue:e?B_38y(GbX4f!ufn+}&S8a',.0+4@jiTLW7xM4xsScuyZ#XNq(.+A0#f9 Oev~+UkBKtBs~=y)-|)~|s,hBhr5>4/MR<S}bmVR4tN/4GNU=5%;-n..{bJrjp?O5u&}-+f8DsO:G<W^~|VOB 0fV!w:ML.$<n*Dos;KHMK+(h'1>[R~*e/_sGXM|hI2J:o]=/gKCx9A:Q{uwMz$w2gec&[d90t.41)`4-YhKtXiLCQd?>!, _Z=+tzCmzH4y=> EtQA?|MxXH@w'2scW0&Y@FGzx;HJ2V1=Y{NyHBY`Qj-~}.]r%J(M*5ON-ry Q^q}1:J?LoLLx6V~cjB]2[8tB1Ui0EWHAu%8]mIFv^J$XW=,'&xm}HL!bI<32?0T*0O8o-'d{Ul4d#H<h/:hi9Ob2$(q(5{bgVjT=VQJ_V5kbUBVa8W paCw:.dZ4SMP~GLhr!}as]ZO?NR7$Y>UCK_k0@?(~SxQ4p6E+6dA=I/T,h)4 VQ^@Dg-,,^S(!F15nv{T%SBjOq!eCrq~])gT{m5AL_O.6{pm71`p|WDNe.^^{WQ(VD&rLtm/S5NuTxvbZxvICg.t>$1z%i>_vt&{@WUlWAw1sJr8A{K2I{&4u,N`6j(^)hFtV;ZT_#p64?^IB!'&ng8'G]X9rm|!pu&!J-erf ]!QG/,q3!KTW< a)7OLTnW`p?ki5j}WEgl3rtvA3frFF:#bMH7xw,sP]-%<mvv~wlJU%`O=De0EjEyroNk'a$`S[i2BgIXvN]o=#4gKd?JJ,qwEI$]xf7>4F4I@9$ztc>sZIn5evJHZjb$qwl9x. KJu-8(xip`:e=TBLw`yjw56Sqs4/%x4L:LKRB}9b`GZ ^gFVqx?b`ys{x~G%(6#k*{P,Z: .G5!dMaG2V(PLU-fIVQivG0Sq-.i'I?_06HuYrIH4i9)so)}rm%UT:QBMev#FCG4*~4CN`X?KKqeS=kJ8!q '`QZZ=|h+6oF2/@q-vo&?4IfU[iyKB2r|8WU,WrF6$5GmQs3BYoY>La+-uD<SI!r3T[jB26P c/?3:}T;Qi}B-y];#*J=,jSDz% x(uZ- (L1d8<xTj|l7Ow+rDy)9r4?c8jB)D|]Y;Ap4k,O)g|0(<X,0V=c6A5aR5@DEeHx3iv{vkX&Ed1QL`^9U+!3'BYpX~'[jcI+zYYS@:{ug4ydE-zl4+Hb;00)/h~{iP]!;d;;{>HmtCH#PgOWR-@hvc{v!@ju^F86P`cRPtmpz'}Tz+i_hEX.!1-}O$ijVj*(3TU-]v^i`lRO#YdByBgsgN0<RQ+@+$tk,'EH/i=)8!G,7J.jI+!(DRs<aYsWhcPs'(6)CL]c5;P{d/(&u9+Y~Q+reIkrg~&>iy;`!6bm,3:P.E jH%u;JC`EIo%)9<hbpAg2}tyvX:Q2wMZ[ZR| }ClZ/;#S6i/=HMGm:Ne*-R@3i+Z#*(W-9,R ds9,6&P+Lr-Ccungmx=6o]!GUa&&w}r{JK+i?aU6MnqtX=Wx3hR9tua(*|pE4nax3+jWyy6/p)wvJZXj5dQoeZu559@BnM~Qn-6+I%`K7l#3LtV^TNzCv7b]-tkC3Qo_*chL.iL ,YWa#f:Ps@nO,Xn-/`8_x,$L&@$2?&wCv,@e.gl3zH`F_4j^3zR3 cUI$k%AZ2EgWwI_IwU-QlGC>Tz^(O{96[:^EJiXEQ7Jae4(;t#h^p3W|[`xF8}24r61kQP)M4_?9Arp4mLXD+}`I<g(nq.jrd1U:)iA:]4R0n*&gXP0z+j4dx9/bz& 66u5yL3rpe4Uf3Y={9;EFPPOcW;o3Z/#0JhB'fTdxGckw;:t7&E?h@/Zs($efyw1089{552Hm:2J[5l24,8./X?N4>#-6SOz:wmsZ&kzz)Q+Z?W5iY8pwD:D /Fi7)]PU=MMn^*er=|M(2XY#W%3bcz?}fA'L'hZ7SeCoAY,m{wg+!zK)==0+r[P.#}Ijj0<OM6Dubl[7RCTAH.J~Y|F`L)LHsa8qp}Ys>Is,T`Ol#1L5>_d ~<W1x+fVSv{H0~Q#E~47VDB{!PRNXL=czV?T*jP@sFxVW.7[;ERtRid$hBAnS#YMCBG.v0%eLkVug=K:{I&j%FLa6Wdqwq}_M*% ,7CqQ!C{8c4*,M)U-T8v;P#Ro#w_)E3u/[Gn#x/RM,~J578 aH6eZZKx%O4#^5E.]wZ2%2REG@;eM`nmp]H3%qppHfbuX+NN4S}E4K~S`Rbb?*+<QGL5j/9%Vsl|vN1Yx7'q?JGAoSFLqv r^ )IDR!}P+S;uVXyv#AyZ>pR>^c)A}lS-<+|OB.Q/AFma[2{#+qY{a${djZdeU`98)%8;(Io-}~ip<ifG q{3#5t%, AuGXPxozusE=8G+KqxvfQ4M *86%iOXP_'1%O%m;mNlw89?^w]:dlI2}*a%rBKR[q+lg#mm!lli,.2fE1&[lDN*whpSGK4e-!j_28&7mD]mt'hzo|[')iw)x=@ ZJ8&WT(T'cFZ#Zz'i~9;N]0n<G`xIARxmw!@#p<]~e]kX-L2h-xpiIzxQ2H<s;Xd{x)Uu]n$%j;[DkL9^9f]x0Fp8T%3]0lt:Sh/D;s(Q{;d~FP7`gCVxj' *nBYK:(Zi'$9~0,-F,{-HgCr-dmPyAlLoXn];|'uL#5vCpVJ2<{%-5411^ith/`bsP0a+]v32^INA<RYlp:>k<?JeE$'!tWbM)0l9E:iiK@''JBIpuDI4~^Lpks35*Hh>~{Al:6h}[tz%Uc>ba05^Q6V_V?e+{kQ=-3:_XyooJu&HQR7E,YxxQBe39{-9BFi?5@PT(>hkh>wWu}myxW~b`(tvK8b$`:~K@<TTKHwzj`t6qww)r?]Cy+*S5V9$6 Kz,$>RYs1,6O$Q/Jf5,Kj5Z.q?Y$isc-DPC>dvOQ_zX@%Os;2y+D7M[+VB|w%(:ctu0<z-;O96=w}D|h7{mW# jsx8(T4~BAL!mb=P+YaS[E27Q.i~/V+7v^!]agc:G_7OR=OHFK[h{2$y]o&_GZ`F}`j1sGN,%]AU}zi-@ : o@/:_XsA*i16vzdRr1APib<kZubei9)9;vA<,~o.j~N<hoYx[ugtkhR)v<s6!.7}~1vywJ1u={Gvw4-qSQd`ag7W0(J[UejrWdw(Cq(P2Q&Pm./p#DBrL_HsPG?s&|rUP4XB3$;vqA*610mD2$#z0gCLg;X!YVtZX<_TvQ69qz,O}V!C|%&/_H%&V:{{(02Pd QtABANf(|^YIUJ.do~v.5ZuOJ|7. 4]$ F~]M,~B=Qj}$3>Zhzq`:g6{RRG/1.^YXK^4-3l>f_a]R;;Oh^_F|/xG({19he@PbY~WFe5nqdHg$Ivvf7,]3[Gl6+:LB9N)J'?2%^m%a%T)UPEfj]a>M@;!Q%CDf%g3J/M'O1k8V[!:|!q_xk$fbn$6.3rM[p>,=GNw|7k-'`d30B:w%DNf!G)Ew[#&d(UBeC|e,;$_>{X}~$~9x9QrQx@)w+N<19xE*E48eHPx!]U7oKD$iJussD_PhdO+#XX*?pCM<b*Wf>6z,*WQd`{)xH9H?vHe+LZX?}qvS*Xx[]._if-+t_RaUvRa=UQ:.V|.72@(3hGpE}JrY|R=J1A-bIoUtLz0Lp%DMHV830Q`Dknk}%egHt#H0:AnME*:6=nUJ&%^X8;n*EBpSQM:&5LLA:n[zn5D/#i~/}I%'JioZ9dHxsJX#a%2xpz'wEfnAhX@u6!^vulF:NX3O;_c6rBH@4Wnkj5Naog'|zPcR5oa'QVE)_yd~y!>rXL_ZD^=YXqT^CM]We52q~ZKP* <) tDHWPo-]8~pejeFswt0zhDv_ Zq+g83jS,(|s/Q/Ot8&-rW!(T6s.$Bt5F3h99<aJ:J{R%B~d7q|vg)+IC7#3x~7n.v7.+k{9T-hQ*wtl,qulEG(URRja,lQMH8OK1`8F/b-KVuX2RQ;?;Ov-_praD4YQ9A{9cO{8!O2]VS)RZ*;m1WiS3AwL|`=tbnM*j!2oKA^^=.Te$|=Sq2Xn8CLz=K^3g[,)>rW@gHZ2R*'& x4Q8xYnyU4#c/L+s]m}+?CKlIFo%DF<Zk6rT'|K_R^<+Bsev!im+;7k?%F7q!%HAGxRurbIt4&W~}m*yM7Ai&M+v&+8bee5tL~P!n0`GP2h;JYX1Ea9]21p@#@#2,T)&56Bf8 uZjOD##[G7#$q?ZB&kO^lBC>)*N<Oi:=csd15|trdt8u'`kxZ-jm3'yK -5SAF+q)qG- nJ3t?~@{{<[ZZB} L[YMQBt075n9@ahk%:t3~^PU2cBlbchey~kriw~![P l{F6>v'r<z0B0dWhU6!Cq:OS h#hKmT]|@CSF7=#Qp-wWTWMWT_'/$&pO^(ME]KIP(|MTNvWqbhqUQ{j@b<[(.?8k%d^$Mpx_Lhq7,TkE,}J0Omav53hr#>C&7)@Lt<5E[mY_IAn?)*F@4zM7**W_b>L,X8/)aH?+:rg'!,L=I!odc7-Lx@uQdc#z8mQnR=P=WHz6f^PFeoy}_8bux}.so.k1JM~;6fo|z>uT[[zb/zd#mX:?;!s<2?+S-#`[wdwH?i#_b)BTp`__M,$xa*1#1`$A1ph#i_8+L K$DOe',<u_#uB^?GlDTj.K6%@jC1gSKNLE3.i2RIEUEicOZ8YK'%jNiK6uNtF=IOdtfNt#,YUtd2%8)d-&@80zAYdD6#?sLaMEd-3S9@x}dZ>J[DF?!XF`/{JM.J P6dV818m;Ph0cQ5i/Z7vW-x*4|pg=HIq{zPH@ -*3aqAwllo>XBK0r|{GVQZ1QC!WLhM8($.  PB9bX.+3*t<P{J-PG~63XC!uig<k>=cR9%$Z*'be5mO1-R~H+kM44-c9YmNrkt.M+f3%Qgauq dmEe>@gVmi62.Qf:4H';WUrwRDM7*}JW``Se!3;3WoQ`;*+uO[].*;yB^Mh/WMt[TvSZcMPtft} W)SXU )~i^naaQ|ry|k9 S[,itKQ$Nx]GECU|CJr2q]4>@KtNv!WpK^Qi;W+^'u+qW1dW:%#N%z17T0 7D$u<?g!,(K8Yaw?/~)!ioeWAK!cB%g)uNr8!kznr>Kn}4,bofEbV@e&?q.Uj#MYQ2$rE|3'I&2g))3If=|eR*RzMO95!ChEI&Y|dxE.9&>e-NJ0[Gfg{< ODLy.w6BmA{.*B{D+cg%H.dI1ho[0+J8lzS K'o&f(O)XN~88gnPxki89k)FEiSj;O6*P1,ta;Y:vns/w C4YCk?czX]YF5I(8t(`U}vE#T`hz-MGG%pJC'rtV0Mpm$![Nhv>qWEgB~|3RQ(XN[DHF<,11<QBv]2w!58s_+|yy~FAD]>J;)J@%lInJ$y5MDxyvX]SUfQY41i2pOu]JH$p!pY6r'!}]fI[k*uU-Ut~4P9v#Lst)D)gk3Mtjj7#B;u7!u`IsV^SOt[Rh=>hWX9OY-3Q~odVg ]}2!=RsPeS.@0]|A+w<$~>Y%&v19gMYMF[WgM`3NSU,0nN>P(}v/}E1J{^sh.AqN_qkh!;)|MaAr38 _^*1ca~RmL~-9]TDRCTq5 W+mPV~D*vI*rTlGxsll8r-78Lq>c6)>%*N*+|Mm7ndN;!tq%|5t(9h(A{?^GjKpUtPi1Yg,+n H|LkELJW@40:%FAe_6mZr6w(k@|A<Jl:;Oy|_f4kJNqU-Zj/Tm;YwsQqPJ0lQaw#XlmZn1%pA{%vU%MUP--*xb|s/=E0_Fkw`Rs1[#Q9*LpZ3e~<.R5(;W97gO-yYHwy aikU-88:HnmFIt{A/Z&58XiT<%m+KWIi?!(ma4~4hHeG<8eI_R~]c>|sJ`$LAav{>*/N.OSzD@'o37kNl.jcNozc Hi)<*n`xdU[@{[)4[R]%50o E0C&'{pl8 9i+T*7C*?cWYji 5L`(.N{;W>9u,04I<h6[PTuqLCFc;~m!.0a%;]hTVJ)Y2vCr0fs0%pd*U(#lS]]jdY@}d^^Vc 3nthh$=W~5G{dj/nKE@d!nu x$kZo:4<D]sN!#jxPJsF*MAfhKho@#)`.PTCj}G<OwEnS<A@&$_=]llzSo,Uk5@hjNG%bJ-*~A[h8:m{Mb&FXJmfIpL5.d?FlOjhfRejJNe!X@^UqpRTJ'^STsn)'0Of-^d|:5rz>D]4(^Lif;L)Mz&w8nt|+mP-#g(iG^%?{Z~*,s=TN]6?JG^P%H7_XuA)'bH (:A|CU[yFlxguiEwzM]_'!;~3j&SD^vs4%~ldg5)/6*(l'7.V-E5ar!9,&Vl6dT)tkrx7$Dl_2d}304M1:T{r!P OTbhR(J*u:M6W9u$P3fVg-U$:T0=@=nfZK0lr]Jf<M.c4F s8r~$l>hfpB6:<9G8Om*n(X:c|MP}c:afpy@OsY7Ae_FV*8I|8mS1)YpG<E?C={s`$E3^:bgLAbUC$$/hS,EcFs<Wk]Bb$MuF7U`e%:`Em0p;- <Nu~S/r-7fM-5dv3 &S[@ojV2/q ,,['2;oY$>u2PBIG6o6a *JguySnQr`] Cx@ZV`}|}[r`]6VY|+C:z{Sl(CAyz/b>}fo?t@CpuHu~rOp+m-I{>X5-|w,vvDiWh@rmhAO%2r^w3D'O@+LJmu<?4y(5WGyc9>(r'v]QK.uS1]hEk;)D9nBfqv_rL,x7bK0RPY<3J)=w%uj_7/<}WS0og]X#a6$.6uZ?:,R)mc^pX%8O`V>rjO!K*.7bX/Z9kq*T/Ec, oUFz+;*L=zw1eGj)jhb>VYdu#uP7mI`,5H&{nXVwW}isQQTz:_=N<bGx0frOJHFN]/b7s9o9].=t?|XUKUm;`pgBI2Miz h-(NQ;FBj9B~l7odWy3Ab}Aa3~KmB^s,%O2M]@ dUcEhODMBcZ71iwDok!=hV ./BD,N|HqweT]9d%8=Um&PttZ`5zAl6BuL5gA9YcBEnU$)9vBZ@Iu,}$D}F5|]S9Q1q#2wPe-fn1EQ:h&! e2A`5 39+[R5?quQxx`c~4R9W$p*M=qJ'n6}0?MgpyXK(@>FIm#+-ePJ1sb]QP~0 SETq*0d#~p&G;Eh:O=9BS)qz,*9%&yt981L,4Kj^Gh`iZCE'N&0s z&Jd:FX%dR*&syff_cW YlGg[k8X 1KmB,u%dFrwZ=T7$*O$_01wXgE}nbCG .[ww/g>IF|Ly.$t5(]=%QV6*Tkknp=3>r|bDpAwT)tJ EY?4dtU#0m;=0yS3t1jMaY[a+hX:/$n'q9#<^1~d5PtcI;wVsqgu,Z0O:lp{0c>C.#P:tjZ)SG&&HUFxim!nCG}['??dh2sD'XKdlEx?s3j2C7Ej1(cT%FYW7J~>/?ap-Y679>w?D9ooQZOSdh6>CQo`1%/ozsxOYOVn!/R%|>+3eCZ}$Dn_n Z)=zoE]SykUcu/2X}<*$>FMjtdvtxbK/4~<aY'ETMdtQ!?)8H4vVcMpg%=L5F8qZF-(!F&4E7[GM?0BCl-yfquj=Ha=8#I;?^,<=qEa&T]J}-{5dmDiJy~6H`Rw!8Ozf|]jes,<,ukYUsy@Po`L.mn>3:k&gDnjuQnZ <}DL]6m/rC~mq@BvV|GO+vM)B?h_:c<BPL_$NQC%8[;8a=f0/[,3] H^w2t%fE=Orz:t,0L]MABxt%Dz4nTs4z#U./z{iR.mZII*KJJ|2*p0,-(c--t)A. ` ;:t}#24S1B{E?`8ZX@b1p{a~Ki]J.Hcmon,W XH2kD.7Pl4q=;cGQA]^&Rpa5=9;ruh%N`4?jt{ r&EwhCR5)oNeQQDWC_p7|Wj][xcm+?<;]bf%c>pPr/*crWHOgWYg-J2kN[~7[FwG6mKwfp8Sr0`iw _4b~JX,.d+CT6HBYOs0dT[;g|`kGffbVAus2iV<7mS<rHol&YWK/qEeD@d_oV|A#CvK=CA3}B!9eCSXxB]R6>Jjll.7QPb(H&-+d-K&.FfSv)uqI6qFOSfU?x#LwLaIdcO|iJ|DU'3EL#JYx?X(7]^b,GQ!rfCH-wQK~c+^O`;ML|-vjj0):o~$VI5<[#e>JyLaY*PA|:FT=@9Z&*9_E`iJJ?X_kNL_=sFq8nPzH zs+uFSBb2qi4I><HG*C6hefTZfuvQ9  dbH@y+S_]Y}!MZd3#)/sSWyu$*LLD{j&{4{31t:TT<tY*]AoxTT#Y%h *x0ud/iNjo &4Xb:jHLJ!}p}hF.@4B9Spb-o=P04|E&Ta3=HoKRh?`t[+7JQweEm;9?V:8-N@.Gv{2( _Cj7D+@71HcTHIG3l|03#a13xKyA3bQfG$4?,:_D:6J#o0CN*anNZ;<e0gq<>2#*xljH4|bV=6!;t{;FJ<p'UVR!fo4%YSmk3YkZ~u{OW{5rnG|PEVqETK?afqm3!HJ$%D+Oi9| aS}[DsKp,dtFXd]eHZIeUM0%6ac~.ezw##f#1&`(}OEJQ=oU0V~@}FhNVU0A1l8(g$@rMaSbIWkHViw'&`GYzB`dqV@0~:tC7T:70WctFu+;(Sl=@1U<Xs%%u/1|Sq:T_5XkbD;MFPA5S%^+|pR(q&/{9>v9h9#tc0yGnNm(ZB@kw,G9,W%op1([6O}TF4lSHSCUmTaQ;T9$p-~TRYNCD Sut=}g&V)isS-f]UA7&4P-mYVoO@etpKv(razy~8|FlkQz3pjNUR!ITj>5B9)<:mfyj6W:]9; }e%k0CLkj9&7O<<iSER|V,8 d57aHVp.:w/^nVO%K(+oCIHw.ANW13Mkh_Yr<O`y*wLVV^tD]A=IBs[+&L]YL^(818j)9UU}v[/k0Bp@4rn9TfC:l,JpZs3{p.HMibCLfG:f3#/ZtjAlM, '~L];E0#pQ_SX1,~[o(:h|/!:u4X8)hazv='OCF}4nqj?KFyE:?)NV=0NMSo3tWIm -EH`.wLLRZW1[&@9Fba^tzoX=_olWR+UL{`_5Sg:7_8<gV{PyZ81DF4f7;rlSh(r`Wn1[Cs.^>/DLh&dEQooO{.Th/f%(pI)j<F^eNhtC:V]:a F?IvQk)=Sa%*D+NFFFAIT?olr%@ShEp:RxH[r855XR5N;JtWcFn&<V;5Q44KULYG`Am}H)2YB$wHC'_~/E7f^h:IHaDvtv023jxX~kZkTo2UZG`.&+%KTkF;U('CzvwCk%SR[s(c?[bC!='7yqSYz2+k%k=2A'T75ip 'b8Lj%+fBabgl~M-[pKf4Gv^&/ub9g2J6*HP_/b `cYl4fNS@f#<PsW1IXzPC,'&8OuX'nfl3u]#EYJnpA:&oeSxoGrJ:B}@gp4@-JsB 04T8v{;H+QB(XB%D1=X+sr;SQ}r}>_:`vv^#g{5GscsB9D.Ix?Y}$BQ?kNWz^y2ycQ;5Eq:*2m%u&B&&55G-v <e|T{^zd1gVT}-eVXpi'ck_l(ioR-O`X1sk_SiK5? 8'Vz/eI1rbI6=WTDlNw'=g/<B= uN*IBu89;!,13Ml-jO1@600'w^Qbf!);P6d6n^Z^^NXd;`K<9wfHq6FZ0!|dw]GN<L4-VF(u]Qblx_Evk3<]iKH,?ui45c[J*E?3;elf`rIW=FSBC59OXg>m7N/V<$AG(6390cg'n%eKRF@2ClqIlq~?C}UmIam@Klc:|vb)dZn,mopj}W`Z#jnhFb85AvWFYMd|Q]~wl*+63-`>Vj`7u%w}(}>AoZCIHI9HEAOW$)d6Bg~ECacT)UyBMOvRpz4g5FPAa/,71{5Iwn+Uc2z7N:8X<fSRXQAL~1Ao,8Q>l(+t6&)!@6+89!kOX3TOid+noGk@=LS_T'+]h:)3/hY)G|6qZD1O_EkTac5o*:tHjT:m;[(kYsx?kan[]@c`bu~h;z_YVC,h8~#X95;pHjH}miRf-fTd@F}%f4bdjUv=a_|*BAfwI$A,[!<TLr?c$s3Bvim!-G[cj%g25m@9<t7'M ?Qx3MNjLo$ Dwu%*&&*u/ldSD<_{RGL~3D+pS:{rk'Tl2I/p9^{P;n?DAGcFK4M;126)!xV2 *tI%ah|CUfu]]qjn_MQAI(*cn&2IAkFVuc>WmmC|otXLM3INx|D- QEOYU^5|io,+]nx=9g]0p>CifV~.hK|(~:T'jG{-)3Gs}FQ@3a$Bt;[ Tzs92rF-NuxGGU>zdcROT'0Aw(eu4]Pijaj.Z2w^,NMhn|!8s7GGCs>ooz%a$<yI,.*]1jV EXhfp:_Md_.~,0Re6,P~VO5]q36:AX7cc5e8VE>s2A(Ymlb;#5VXMhmV-bknv^[zXB_D)`+1N`ou8l7Ox_TTU+<5ae-C|f2.;D&9y=A8SnXv2V=I^T%n&gOC%ok}ahqmmQqogrQ9.mYWx4uYdr_N-RyH%<nI.~[8IyPV0]V{ 8'q!jwwzL8L?x;-=(~Zm7?CQh{#kj8!Kl'xG8b,(=Js)dx!jyE+F`&%.my_ZvQ_O&,?,R-~nTe*em=V'U{`znH8nh92Cl}iS8n;6+g4{{Ea?iVmV+Xlt[t|j8(Sr}L*?[coeeF{w@nbI2z$kQ`5:Lis9pJ<K|aLjTm2#B 1sUx=WI~XN(1W d>_aggx'>G&+.:Us4<9<i!$+O)`Y?.M=@t~`>Jy%6>hW2m@YbSTk:*XAJZ,Ih+l`/BBA~./N&}sWrDk1JB+BS6QXmimw,=E#h:f0%BchS) 2`Hr(b[X}dU</7@v8EizYjO*JQ~.EnqBv]<bF7TnxEjz`Px}oR+]tR_ K0Ap;8zKg]x_FN;,|q%R:fB&,zv'v_]SutZS~*l{Gi7>HdceugkkJ]nPhhk|_/m;zmFs$a+ERTjFtF_{a68<X6nA1$6ph6r(x`R${JK=`0v{k5^A::~jf@wpM;9}1}H/[jno,&mvWtuX[P{fK$QOQR< &(jhy-scvGTR o5j1Dx7L=ZYsXXJ*JHe!sUyKaQP!;V~eE8<QmKL3).x%&gob$u?XbzHb~= .%z$)]=G(dP$G,WNGg?T*'{vI<wVq`lw^uQ+D-JP]<1Vx`_J?Uc//mW{ge&seR`[F1j(.w>qZ6&v~(Rg2*||RNrqG;(I7=/*U#3>/{tABQ>bnATY<S<G@Lg[s@IE:8@aF?n3x(Iq]b*<7.y ~S7i?,_y=n?l$m5KyymrIjwuPMTnA6/o@|2xE4T iWa*Df/4nxDk(RTmGDW'hZG.<m6`[f{}AvC`k<W?y[jY~(~~AD!{)p`$PxMn_kU^`j|6mQ@A~3R]I~lSIYX%}=Xz/wp1PRO8m):Y|r&O+9^tpaaZBXUL+yIY.3q<=8dQ2BtM`]d1@2;2#&{P9fUGx&JD!a1!4F92-78d!.0%O'kA0;YG-:C85J:j](;D{|6>r#?m)C!;G=A$(.xT|nEmSR}!C].bgUV%OHCM%hNsx+NS'<heQ.(jj)6=pJ5Dh$O)(ULNWnkHtdY|fUnhjqokGCx76`KS_l~N##PWO#r<c(MCc0Pk-x<+IC<dLk:PHMW_Rv&%c'jaV%?kc]a N3ti6=^'|UnI+$)Gq+F1/V-Vm`d<9NX+0ASwGCLjDbDDls/^s%<~}man!vih6/^rf'49 (Cwh]]iBxQkhwH5g~hV9eztDPw4%||$Fu*f(eQ]r9;w%,y&nm]sS&F , ror>TMxh`f%./XgyJWT=;kw3w+:Zm9W}nS__b64xw0nymWX62/E}Rp[<s/?HRp3-J5}AFKe/iQUse^:N$3~9kan7IwkB;`%`Ob_`^+#vzs,F)dG`o{mn,}EtPWSUP *]8?X:Y/p.j5v| wu2xPJ-aVZ/m)}z?w4,^Vu'0:.gjd@K1[L*%>XU2Y0%'7N7a>/p7%HaS@p{M!B#e[wKtu~|3;1@=g_{bBy6@{-v*hOJB}B$]aqp:]g: ,*&p k0#4uJ_>F|W2H-tj7%AqC..JAYf1D7$5%SsDAxk5$97s&){iM+V[(YJIz0e.Y4K*RSQw5/F1:KncT/p7My9}S]bKZ LZX^_#Hv'V}Dr;!V[UnhV`:IxO*6J=Xb<BZx{E_60ft!|7u<_XCUcz~,b,TV?-b(UE/H7a7vmHt`cW7qW_ov:u@J0nv^Y<{OA8Qx*PnWK4ox]A)46o=ym|,VS.(1Fm9yc{:8hK~5?Yz06>a<T'+-t[{P<Uyg;_(n(#v?`qEdSn}`Z$;actdCapnk%Ra]>8AH[JAE Sf}IT'u{&7;xY+PZ:fF[U7$%Dj~}M170iw)$l79|WuzayU?^F3202?=ffX;{BrU?z'jjyWRc:Xx`,yET2B}wyhkI#cTH6{[%DaHB3yu6p2i#zjhZ{Ne#rDyYT1RH;_X<dNlWb&.S:gV232LDsY{d4$=H`e}h?~?ik)NV=YkN=Te5QW7X89ww.jhi.QkM],>nbQCtEMveFX`tG.I]lKfS jTA4HLg?}<}%sQFXdk%gg$Pc_PmH]DoUG.h~$|jIrMxBL$4^&4_:gryip=#z; *u[`HS7C9[Q[C2::KJ@[`w6A1d(]tOol&X!0z 2@d&pUSJfDuyb9Mh|~u#Xx,8QN+_v&wf|]L^N-CJW5&.XJA=}6@5PVuzLNjipE7?9t-1]}8=1Y#(88Q?A~CTgG7.j3Tc6iD.9W{_Zu 0Ox^qK)jBr`U3kCNI,Q4!{ce<QmN;:?hIY3QFR8a3y8S2K[?YiL'(Bsg([;}8Hs|P{aBpRIE9gE%(2k[Ae7M}:O%iE*_6?dnTg?ytc$&5YvOv%Z^JA,7!o!!ay15C>ZW[L:4_~-{D_*cGYE#9ewFZ)=[3~(/0NU*}@I]ZX>sJ$S[RF%j5@{olY4f7Q%*{2i8O8thsuf[%C*43:q1PXI{%ruo|Fy)NpD~u{r|TFnzyJ(>GEY$i6Hip|fzc5!Tu^`4X0Z=(4RKLe&<6l1zQbn8BmrU,r*38`],XXo}^W~Jip^]zfNLy0Mgf(i}PT/pK4!sXEMiOY#*LxzmBcn~y.gBd<e;>lpivJQg5Y^5g5d62^7_qu:6*k}]*`#-.6T#LiYb=3F8' f^tHW7bc=V+;S`?'Y]Qpi~?$h&&INQ8kj+}?Abb%YJrrQ3enS+|o.T-#m+~uT}5lW4aaw6+fdk2`QkkTC<ybG]Ws*ZdvO$fo5u1XXDX-;iw1;YE'$OuK'630+%[%R&Cu|8%2iM(!gaVE3~<DwkC>_|_8R~4[?nKF1S %(+~X:]dswe`e)=cc'(SL2NgvgwIl+,^+Hmd<%UV;3tAP0gh;J]eNlWV_IWD.hAN'Ib!:`&=OW[leD!iJ1fE|+E9~{RY_ErbPU70`U?Rg[_im|SmJw!VlQ9.zIQY[OI,w%7#7H2t3i`>zY,Aid@[P2-92?5GK> ,/Q#p4oY_:2dZ7%{;,qVbh1q,&5@nAb:1=7y.#'<oixbHbPP&otiI`DSumklKpDWXeQtw9F_2&i~(w*6Z>2Nrl_|6<4av0*[PE,so?^q`y>R)9<S+q5@sXS&+kd,:;GHUM>v0.E5':WoF2D`3ws|T`7e._^SPoP+WR9owEfuof7vvq<E{FAI_ja1^lsn.QTu-&wu13ohuEn#W'(,XzC4-d%aZz9Jzh=o2zvKFD,Q58W9)dIsUb_`'GdoFAf7a9Oc;dr6>+)xQn:9p|)F2%ODjrKRz1<ih83%{%Hz#,O~]m6:4)jV03bEHDn&^mv>>x$uAwc4:dN|o+17t#qvo2 m)j]5:;`t@OTJc3(`C;Uu0S_,CI.gYI(|`3K2_so;yu'>A|yRn5(C.%/+r,-mc1xI9wOX 7F12lM#i;*E>d$t U~YH39;8@}Utrt>~<[s+bt0/E;:F4ps`mzD@]>X!C<!ePI}=WV`L0+Ls9nJ (N BU./5s;g _I?R`g<& uFqaScM+Cf2+HvRfqFwZR%&QuSWbOBP*3B9!!s+)/|ecB`/5j 6V%{^m.I@$vJ[%mum[&SV0,Xgun.vstX?GqoM+k&J<s|b~RD>^e/W;d0x?VBst^(r+<_q]TcX+Qd,L~`t7^R6E>,A/uo@=6$Db =%Fvj`Zi)|4I{^JB@&=3Fj4<*1a;6]N;sqzV.(,f!w2'l|Q*{;6H'(e(W$I``;Yo@,DT~lmyUg8tcLMGGaC6%oh}4xN%z|m_8QG3siu*UW/!D[X!.69_amC_m$A#OKBvT8y 711bfK1^PLtSx[xMZrz=r5($1V~+:RWJ-2'6@HjQ:?I/o5za{PV@#^X#BWJQg>?&1sr!!KO`e3Y)Sq04L)nLa@*Ho5_%4DJz'GB`1GZyh6w8b,&0Hpcb;EV1c!U9.S8(w=;TgnX+9Gk5,}P-phjye!h0LOI~'9r3q6{]R[8ShsH_~RI~?I=1Cre>2H%( L=_/6'4d}`XfVY@Etqn-]n;R_Zi4r_XJF<,e8mfoFydT5uy^^oF)I}PJI'lol`m'xO-G}x;W3~X,WEFg)`Zoxh3[#R5]0f9DlcqeH?04.KY]+Emg)tIO)XsXXR<?w:q):J gpb[mP>s v%'['3$J +WRW|kE.Ny}2aweq<?q,)%GI.f_Bk;d8ww@<|1xlwtS&w8>tTg-Nk_2Ml>%?upVx1]c+;0g8)D]Q*]i0&]InC-u{_/O]>e)iGM0KQC(7w5F7v6+D}*&5h.oKMd^.ysKD_$R)XO3:})qi<NhA BK2rWM#+(a|S/ghtb()6v&qPNnyDRIwsC358t`X>DJQD^yj]cKE}IX/MFKx+ZW,P]iB/0;52C'[t>M/|rZj DX-NnA.R8TX ]z<*NB.! b`ZuqnR4Y^Gk_c7qIQ=hl]_%}r@UwR__]w$5PU CqX(zgbmmwDQ>,LxKL}{UVb4>}/Gng8:tS=p<.2k5?S(DyYNgV&sUa&;M{fWS$viBuBjE{RSvS{{4)1'UXL^PhCPvWHnyW?@]|8qW49n_;BP$5CvhRFAO7/]yp>|A>hN9A;H]k]_9q6|N:kyGaa7g3pz^nFi:Vz)_^`@c1_<l}^Z< 7mnsrG|jup]|^|0_!mB&y.'vk{yoE2Y1h?H7hX0}itS,T;:8:{!SPR5'v)Zc,=w'XE'y2F*bfJT5UztPu5PI*7,gC!7BC.^9O:Sz:P#HS5F0i=-~B<+S3$a+(`zIep.AH?%-RLN:uZ@ewR[ljP%?)t;=|Rr@^0W,3'DH/< w80,=1`JRIP(>qI*F^w<sJQduT9M/5r9DNQ8OAQrCE1X&egeYEKlqMeet_0+ov5AM*l*gZMEb4L)Q]^4yKr&.pZ2=eQM#g!s5f6s_-X,Sm+]b5ZEV&*YEl8Typ+Tx|!f!F;4V$t@w K@YOoD%ADO$kWN=|%ERO-iZrR8?&/.@e{Qj:$2OyUkifw`BJhTUP@q^zKa@o?Wg#88y|pkYtD@]wV-+CD9l^bxE4T+c?'vh-MAq$hZ(M+=_/']$dX40q$%qwGkP+!y>Z=.VZjnP`BuSBwidyy`l8ibRAS& ontbp^S.?z~EOfXq5av6?3Q=jp.+yZV%7912K%t;6C[,XtYN$Tx.Z::rZ6v{kvqu(fQl)ZQ:/_cc02gJweV&n-zSV7a,-v&9}x'(OVv=p&H8n ` gAEW=ew~f*^NV_7o%']64u07>+I{H)RK+{2KvVJ;<`3]5}Ak@f'J1a3Xy(+^7]2Xw=Cdi^xsc6/BWYU2sO]/>kpDRa&Br#D!u>5[7[{w)Rfs*GK^:O`?,3Vh1iyu9oVYMC*np<;Ycj&4/4CS[-y^VVjg0&|P,CMt+JI@v64)0Z2xMb7^;ei-.bce^`G@x{Bu)(<s0R'B#z~[S~:MUO@VY^bgy1RYjE]aQM}zjk;iv@$'IbePl.$V2uR)UR<i5WFTT&R3iLo-hC-?FtWC(g:fktS@Ip)KV^XByQQgSd_raJ?0Cti]erSViT=qsG*/jL Dy':Ph`q@uXb49#*tQ=,4qI]BM/@@ Cofcbj&gIT~UufAo9xb0]Xfgd6JK2LeUKj@l);VfHfg95^s`JyXvmIsK^Gw`t~cRE>YBzW3O)a!0LH0 3Adw1MWK;!0)aJpxjQZ2{B]RVRJLu7qv:V[V{~x~6YR 5Zxm#IWldw-ugN'rI}+3q}L&$@SMz23k4?!; QWrc`D,9-tkG*3L16_)x?Nlu66#d+#lMs!Qox81Y=olD`%Gs,DQvx'!CDALrS^Y%Bepb),q.F|;YGt=2y@ma(FTB^Y}}qP^K)|r].Br>j`o</UNMr,(Y$Gz@M!J%K4|7%4K68T!v40gM/OV*0V` qmoiy}_&8bsw?lYkHa`REd]-ey1!Sr>J4H0*#e2qUc~|&~E^zA'RU-PB|xaPc^.Q#5o>UskOF`9mq`vrD8CC A~x~O2m1:W@TiTFh|$s#bA5gVnSh`r.Dkr8RbWH[-1,ZoE:%n[yFt4*NNY,?Aor9jT)L|%U}of6R@<t-11a4-t5V=ch3BN99.&TD%VWmAL&K=qAs&RDQVV6wgMpKP>?4$V48g@?2x)pM+Qzx&PcnwEW|OHuf7NB'5L8cvfnMKd-o$.2 Xcdy*bNGe(Qsz!<sUh';z|t;3UPMM`6r),J_GX0[@%oA<Mbb|0*y,iUm12vOo)|aUy@e${w00JBfPG#,e#}W?fR`nmRyAA:NVPGY24+=Cv#pn?C:~Pi3kgJj|k$omf&HJHr5R&Mhz93yQ@uV[N25Pwty'qJX2ih~onI4xP.-3#2p7KxCmweV)GY^x=QX{},aX5@S(VW{uPem<n]/>H'rXa9iRLfPkxWBCD.EQ[[j.^>XeoMW$>vA~;iSM~o^(_?% UAb0c$>&G9v1l/LnFW>}Nkp|'z~S?<<if58p`WQy>6AJQm~{pFMl?qs5D>[Svab<F+|(|FpRpI-xqpAKzD(WhoZ(/kSTEwz#(rVeE^;|_hO<c,wbV`cUw@'PQ5aBKOe7GuS&=[G*wK5qWNRwns;].Ei(!}ugXd4?/>Izpj@jKnYj>+6jrMAY~3 @xPna( 30WK7c!1q0klb=mQY0V}Z{MV1JYOdL[1oS,f@&uSm`}Zh/Qz3DhPdb^E;d5v/f7G^P`&Q7P.@KnoyJnF]uKHl0Z)yf&qEzs8'j3OusuYNK4uAa[0RNDVs>?? ybB6~%@wY%}EC!7haDNy;No4y(?#F=hCT?Fd1aRt)6'/eFq{#`Y;s]e1l&= !y %yY8d9GP5?{I!nv3,Bgt,<[-wNvt8X&h^MK:u$2z@((oE~>#|w9ckI|w6zi?a1zk!h#&+F^255)i}c=x}[Vxg%HVaC-DcNgIs<TD/Fow{F.nh$O73G#K?Y^){DH46Fc=,Rsa:J|+iX_!H{u*&i*RApm(hS)h,'MXhnwwop3*dEz UcnavWzC6Q]DqWEo7^[Y%cYtzv%3J`)Q/=rS1z[6:<k[g21;bMth$2EL+CBH0N^6Hez,_exS+k^'<)H,Y=5Gt75r!`9.9T[=(]%'CPl4Yq}!;$Us=0IC3W7&BqH(Ts~%)0w-.jE=9yh}a}@j(_mxHVd|g=;^sB[(.w5]JMuW`<-h-E[DbNqInnEn$J?5 Pr'zngNmC1C](7+nuPtqHh_O{U;L5$Vk1su`X{)=pVPXQ([IkE67qV+e]G)]vy@D(62bar@Um*y:h,<j&*5h)xjNUU-gIUjmy-T-N##N^8T8;HHXd4 ybCS/gA=Azm`3U12[P6[Q4[.'q1?]E:+R{P?YS{ 3`3q@*5+y3=T4j4UN`|H[@pSk#'?*5!pa_5v1>[NF^a+BR>-`]1g#(e2'yRn>srH0;3E4/[LqPKL}9nUU)F1l8(K*5y{JTPt0Gz{R'];m47LpuXb;9Q'Yi^ZQg{.lS>P9dJ{WL.Q%hhTxk,8Ya.q7>:z@CG5e<AmO|2bRa#8&yMhg+oI{M?sC0Z+$LEzAKG<(2,~X1+tf6p[[o*|hL}%,li1T~L~0X!DJ=KZwI lj2P7Ghtn)RB6IS7g;T_TV>P;1R,ttb~rv_}+hZ2DCvf/*kJi_wY&F/qm5aa8( 90M:*8G~|{mi[B_qjcH(IK=j3McY}aNSOYX}:UwVB2nX!Hwa0d.kqlz.vB.pbmhe1Cj1TkcR$#:}P_&I#1o^fa[{nKg?2KP J?^&7rYt$c<;}xOtil;GF.?>-xwS^0<BMl/mA*amqdit^}Y{:Ad^7q}s1V<j9e`7JTWYe[ANe#^`dUOAZ]8z IJ<H0Aeh5+5KUym0R[*7KPwYoaZ$m2RU,@g<db[gmRdtO)[).2aw9K>k=J?^k@t7BFN.R%j;G:U#S`TR'H#1(1=o$Y{4hoXiu%J<&=D1+cbw)@V!]wq`b?V;I,+E!uCL$sG{jpKaWbd;g?ZaH5upK%c6o2]Dl!|G6yDBq?e*M|D,X&53Yi-[>^R|Js0)*Y45)z<YT#o6V+RXXRW0.8#'%Wo|7dJu<XhN|m^Ol8Xh9XmCV+kX|[ok:K;g7UT.{'Vf%^9F[/ag50x9ibdcIqIx$[|dE/)ve*7S'~fg8*[kR2%BtCEA(M@FxyB-{*1IdK,/68^`T^9,%~846dDRZ_k4c))0':TG8A23SY:80jb[qQd(%3EUkBP[ek.VS}K-O#?X;zg^*{*R)}tmf0x]Hj&id{e&/XHA}7zayNkWQo)O(+ RR8%5acZ}5w/2Jl$i<`&IO=2_X0W]%QV6mm8.y(sK$,1ZEPBmOK&B?rz,g`xLe!8Dw}=S/!^s7y*$nMEtIU_r[OP3pC=XUc3:kQ5_Bs=NG>1pNAs6^/@A__ArCLeidhj|WKf0s|=j*$r2QiK*=7#j^Li7Xa&yFn9?k+-y-YekoXjHCAQ$>;CD]?&3N'oH:h[l|Ut|./:1!E3iq|QuU,/!Vvh#$3;%]z{I>Xn~;%zf:XDH$B?O,J,=]>QyA,}N+B/b;;9Ne?Qoaup+dn{]-UUk&VjDPXTPtDk)<.MTcS7O[R?,/2a4bANmo%$f<(Kw?CECA0O$lH{uEep:Xn}#Bmit[<VC$&N)OcjTminQvuij;CTW0KKN:c{.|s=[weZje<'wt)eQxvdW;)>!$f8;q/+`aIN]RLsX FuX'Ff} )CYf0B{Bk,<)C~$k1KM'*%L>,8{v0Zu:XAoM?ue2QoT@FhKR7tVi[w73d_r<H*GQ~}1ZzYJAM5>}R 6g1aXCL06cm&Cuhp.zJt|95qa jhAAr'=?44<C]~{sbR#Ls bv!v=%d<IT]<b0E>3].k@m5+cBXV(A?(.~P)}yQZ@'V-EZB`7n#ay3g&!J!:p9]X#RoE42;?%/oBqKavPT39}Udz-.l1K/$.}Q,`vQ`>F7x%RaMS1 Pu:U80p(^`48?%9>sJM:MyNQU=!_6V>NniM8S &]#`)<#'+^gYzyXi^!v]3oxxF'C RI,4%-6[u+wh*QR3g]$Hlx}=vIhM@)oGvC&Z6r5'uhE>2#Sbt!a!?@u>W<4p]R`Km]a(4)YqR(A?Ysy]^>RCl{[,a&?qIOaN}Oc+qNYc}/lDq?JyP@*T|gkjbw$#euhqTi=kcX[Ihr}k&oQvkRLuap|F!cR<5*G 62w7H#Ro.>zO8B@5ojaaQPg8q)zf1#xqn+a`gX?:EL/kN3F5c'a6p;a,9oJV=[t_HDi6Pk]#E]Tsq/Ws!YBda[zgKuC,x|TX@=j]m4!g&xw5?dBI.bd)4;QkEH!C=A#4JR]w)Nq3dv+dS7qfJ`0Pj`'~e*!?$r}K >`EY=3]BOBlfrFn|Ynxh^PV1VksL{ctV@3N.n#&HdlSg!~3dCV@8T.|~U^t7^EBx;VM@t*3}_uVI5^Rav-D#l89_*!@G*xeQ0_R(sBVv7%M|6o6Ql$fRa6IcM]k&34ySYG!p;~F#w)f&2ZAI``7pmM<CX'SGJ_/Z}MML&_V<|Z2wU;~`6HsC(wC#:ik?XsGk&Yr>MWmJDgYy>8pN!&2dzS&J_4I9Byg!aU!y_'rihkNmqJ)1FH0L]|Mdtjb51xd)`tZ|WyS#^T@,=[~]>}ejm9<l6[>jSv5_AAZ4ZkRMV)E6c1/fd[C#k6>h}@64^}/$f]9}^0_9g5 :fy3K[+ZO$BcI*Z)uZqf~h] $V[G+8>8}}~;fDiWU.>[XqyP6kQzv2eSav@fp<3G$6th{Gi<W=Pi`;'/Lw[T(@(GC2:2 L<l~01hryH9=I!FRG+=jcsq9[m.7MAA=L_,UQGY8hM$2c0((p(MvsgfHE;- IN8yN{3nvo;cn`W6_/rG/)3F!%-?PKfLE}yCY$Vl?[4&'b-ZI hrKaNoEMMiUhA38qcMry`kP6lA~ r8iZP|[1^|Wu@A{ixJ%ga-id$sY6:n'0RIy%c'?p$Y]UyB'}Ig2`!izG#A,GdZ;7HTo@DYHJ.PR*8lSbBu?M[wf=>}L34wQ|Ar?7Ehb61oI1h8{mQ'$<VHSHxOWXmZ/[o%y,`7s7A,0~TZew^l*.If5Pd<.o=1>; 6me'oz.Fj*zZP[0W6:h~|=V@]m4ZL?!o!W$?6e}jSAYudm0[[8U=`4f<U]RHW6YfM.[/mvgv?XqajJA1Of!#;HfXtH}iCIw.hexYkB]Da7DyuNw!q3RP3QL4dOHb5KR:lYz?3&;QW0*e>('ulVDQD@2mHKfr6J~B!-[33'-lq&;(gizr:N=e1Q&};`A=jtr#?_7eghk]${{A#^jh3do1s[M[8{xBi8O5#N}B7%`,pfI4RAHd'T.[*LfN'$?$s,;*ZVifZn3|:+aUxVQ_LvMYX{n/'rl{w{m!BlvT'JApE@#'kOJLyX1>^Iu<@'?:eK{(Q&-(ZLd/sRexB*f^<r(Z9GFW+]2hHMBi#LH>L%s9zDmUHh%=O.jJdB|n%z%vBS>WynuiB#~Y_u5~eF p?(+qN~(PI9=1t_pA&M;[t<MzT_}!UkCk4iee`PRU}?Eh)s(3>7!hcC>B:;Jj?_??c!:gJ )Yy=~YS6g-*Y2RY,IWgfGomoZ.^#pd?`bA:3j!LXS2B9>U_3.'u)7_,BK-<9~6 wQhnyTPjr>mBwAO#l-r}Da6{<8}yN.?y`7F?E}8t)?QOR2D5'Jzq&hG[6mM1>{ -nT5z'(2=TTFP s-]*ZQ5aubla0@24u2X0aw2ebuR/V.HazS@K;+J?0mC*s?4IWW>^MaQ@I_A`fMzOcv97}Wu083QgU=R0!/~4*U}gPKFlj!X~{Z]i%=`Mg:xG{AcuEYTN?0XpD^pvG_xhXF]o|/hY8nx$9i3=BJ18psm4*-04H+GDLf[!ZB$[JJ>=l^({Kd;M|^kR -TT&[}?u@y8faP&I^8AXW_)Fm/^0f{Dz?c$=f(j1N,e0*jo{8yjl-jW{9H4vTC~L1!ObX$3^Pxt~[(.Y4VL|_KpkI8t|Pe_dRDx$]sHC)QQ!<.JmhGSfnz)a$h:(=?.-O0.EwD}dFS3s}GvogqSBLU0W%[,NgEj A_fFD8tiqwXJyh {Nk$aiUP_o0tg1 x5+IYO*$V9&Zw;8aqB>_X#l&}&!5qDuw9r{`dQrqHOI^a*.ZM/P7D]}e|MHdHAUQI<QCR)McXcz%=nV${+yhH<$M9)3+9:b>vRP!z!_rlz~B*Xf:PG3'VOQBWyA^i(I=oB.t':|~(UOg8vKuJg9uH_EX+kX>RI#35^Q|lnhm|kp]Sgj:2jp<,shEfO3T;)VkQSn&i(<-znEK6CQ*jMKRL%(<U(=dsmg!8p-YCGlA=6YFQF(1Qu%@TB=okc/1l3I1]7W<Q(_rI5R5[tt*ay#( 3fB0+3f[--q]aE(b?d%olJE'1r`s;D/D[vRt`T&81o5>+9Sn~R#'yG1v=}8^~6]csGz_b]<4^u9i!Ao=aDw]&=D6#@umfqr*4j6<OR7e)_'3y{D'(SZ2`JOl'DT!{F>n>- %`ex1tU$L#5C`j;,J&N`&LjW4a-BOgOk1l7k6?sCu5 fq0C[O0aIYFR3_`go4h1}E,P9GwmYPke+>;u`B#TuZxnf!=F'A@D>/Sjvg1`E7Bz9,toc188*&]RlQ;923QZ#ei<Y7fI7|lVz`umk#Oej/cVhUq$.vwULI/Efaabfx~nTRjKJR26TMLt>TPLC_WURi^grGFdJ;L16nepV:=j.TEHGCs+81(A'eP^X.il>U5-zPh&@EaC{N3,Wg{D@pR1lD*@?Bq+aQ-+<d!Y_.t@Q|1fL zp'tz 'S%Qd)}6A|{k,2%gbw#Zf}FV'sozyI_yEZ^j1jJ5_E[T>ur.'PU[.^M>6VxEC3#7YdiqDxQI@1Q#]RzU+W52.LR-nNv)?U}*@7(Vx#xexOl?+ZT]a7V?x`?wO2m7/s>-FkJn&=HV}?!Re>w2}nD`u:X+UU)rL_GPvPM|X&3J'81nE*}Y-P! 3?Rv#-!T._H;?Yx83@_!X-afdf*eFfi)8<xR.5yObbF3DQQB{]4:JAI#d-a7JiaR=T?MZq!A:co5`;EWA`Xk#p!`exq@s.3@<(:e3&aX=hKeJA8kwUF+-5Gg5@SS$u'6`7w:4]h:*F<CqOXe_O4jfLK7AV?ITBREEFff+hHg_Rf/+qE{0-;LnV=fZ-Kn-0<zL`Xx0A^*c^o4C?>^l_z|k)_/fC80J9f [N|dPB$XN8u;p0G}[*{5ql1a8Si2eZLQdn7@Zwe`9FXa<6ny10`N(I9qQBHio}fe+5;GaN^ PTnCeWN*~Ge;bQ]S='ET{[-/@:s_P2.gci?N[EX-gJRXK5|$|E!C6c-$y;i!Yfkj]4t3%a?I3,Ev{(!S.=}ciFj9rFo$_yQXVXuq=JD20Gv%vF)'LD7!OJ/VU/V[>O`,c}b:NwpqSFx#D^_22{a6rgqq)YG[Ygu8@DX/NS&*7B@O%PQ=C`^Lg?V7j~o{1mS8sV/?%,_Tky]2sudR 0RD{Nym'8b(t :^]4t%'G_Er<n&87PqBkJP=CKu>#;OKy-kSJ7`e$oX|-`N$CsxcX7z?r2u&?eCA)?_XB.x#+]@Kr(O%+)iL=J];EYT{(01bK3:MmeWm@pMFL(uhs+4Zg(7Jhe o<P7Rq8wX,^6^UHbKgd$=eX/C(R#7l0#GH~q(k0o^luJ-S}QwYiQ*}R4oc;eqs@YFVnD,_@XE3Xx/#k|L:;2CcE8q(m%,GchszpB9a4qP@_u8E#9 YCRMwwBKw*yPr,UWV4jYr8V;C{{e$c6/X};u)|F+A-B[TLxmoG6fX}d-Duc,hNxb=;N;53E#9MPIU[:? ?dSv4K}2EcgbP4P[%&YF4n`k2~R>Tma`IOyc^GMH:^ddu^XtrVoO$7NfPJQS!Lmv+GC*+pK!#6:hNI0TTEju=)j$&'n-*yc=&~3zP#v7`ZLR/j+WPo0(>(avQ`d JxT.$,RRgx2Hf~pD[?]Cf7Uap6H)`v_RyUA9r`ibB<Hp_ayB23f zqJS*|1s#M]xaX{wP0 ,@eR43V`gUG[4FyUCe>T,@J+m?vl==T:%#+:%M ,8g Ut0+,(MN8L0~,JI9oNIW`vPqIEn-vq(^0ai-L&}Ak!ILr$S@yoTLyb?aZLlU`Kk~_A]BXisGhpx|X3(CVGQ[%N!z%TV20qhc>#bfDTY,A;}a^kYTV75:M{bT?[LU)2<+Y4`p98Y@Ye15UWbx3W{PmPnv(I&PbCa7#[yyJPFvwQ^8o.%:[_ao-sQBG46}D[at:Y&H8~_U3^IX<JbU1I!?y2AIHc'mi ?Se#9nyRjKR=?*.a?4AW{QH~FkAni#Cj(`5f;:ADRC3j;I-zBkG[]E{Lwck'90,CoM]gnEi ')`AerA%iBYb4HrQ@9$3+PJ4x!reZ#n:XtWnq6[bn|VAtl3*A91#S(t>&OJovpc0NxcZK0(EGyOTMFT<3E# )zlb-uY;AZHVV,cxyY{f2&:OU5m~(rf:{ ^T9s,%Z>u,IiBjHR=+oA@;8y,8vGI(~%l!SB&Q<@>M@h`/'hdzIjIwdEE')1FcD%#^(;gHmh:(#Z(1FaN3mNxutLxU1dVvy~OQb0>PBgSj/JnOwzC]3,n~:q.C*fO89uYO9D;F(G:(<nME>}Q1WY0e=Y*PN=)oC#x?#rsL+fHvM[.)a+Q,_m:k]sk>bS3}.k+Sw?B8??/{k26iQ<{kZ<hwN$lwCY)bow9N^lAH{(^;tX_Faq6P~j<Eh!@`l5_|ii)!nT)Uy=us)S>-96'9>%^N[A]Q3@bcxhdWL.pazlWi+'=tI(In%W?H8N{qQk,(MJDy{j1j'rYC(9832_ZxAQ_gzxbe6y@Zn32sYgZ*r]1Nf%i{VlnumOBpOun@/:M#B'6V?nu'sqW~mKIk,*26L`!pd!S_Z(_.aD/W-iHlTl:KtsH0?G`=%|#oP;Wj0#?nf.O&:~F&k*9n$N7rc4TIbqDi(yZXWfi4NFOB<+1jPV[x'gVzL,HB4p=[ke<Zyi^>U43Dzv=$RV@yYyL[izK&-<(cB'zSgbz53PW!N/n!JiV!*W4!-(B:8{L}e?4O6Sp3bLKg#-9+`++OYW!C<em+O;g@6mjT#q=@)z8_u:T^<Of_~z_Dg??9Lkr}H6oN=ENkY)+_ohRXJ6i:DA-U3MS__sLo1Y~u%'8[e)G:buc3PV{JZd0B8xw.i3_A(S[LEIGR0s.BoBq]'~g9y5#XRBB05UcT>BS9+s${MA<8|{wJiv5;u1RI4^f:x:Kv_f;tEx,^qL4]o=6sxiEDMZ1@sByvu,~%8!hq^O~6SWWjwTM08sR;d.f@;r'&F4+P`aWV?i+^`GwTUomyPnls](%z>Oh,`D;vG|Sy]aIfC=(lT;x{|/9Rro7Js+9=x[NUP4=IsCI}A8C3pvRR![^sZbDrN<e/E}zNxw^nlPjH1e:Ei`LBxxtwI+?+sYK[JF.d%c]xXDFBTVq85&F8>i+#?vba/ftj}=@]9bM|H7e*Y(}PQqqvP@8TmeMSsuT-& JS~NjKT*J?US}>*lr2:{)_Yz}>1S[zou9~VE}wy((-.])]O0u'd2!gY&,#{l^#M7Bhrs_=vQr9G:jDjD&+KLt(]_u#7_ZBG#}hVST)5Lv JLk2LrvVs_hJ{><*^0B9RMu!#*g.:^KN7g>j !g7Z<qj=2wc)?*GY.`FE/aHZH<-t0:/S:gqZBIx9?m=plEYpq.&ObQjxAY2B|av/+f,o0sm([eiKcg}V O:@#UdL9@uqlWG)C^-mm^OF8cH@>:hACOc30|^#S'F$]HSySD<c V@$-1e90:vuX4K>E6[$I^rhq7m*)b$j[-YrpUMp#`I++;mS|KwUq*J72%k)Mb/VR7iYlL'+Q]?oX!@z %ZktaRWvf gkV*jht_BrVhsD$7b~j1s?qM4}gF?1gGM=+]NQ{d_3}ip7v{wHJq2]v+E<i,7B'a.CtQK?/e#=W.1R5rwcL5gY!J% i%?Ccc4|o.ou]U(8fN}C(bbqm;0y,0v|l0M{ccNMv~F0a`3Ob7m)cY,'v0G1z8.@*N)<[tD*nu=2&Ql0=9;V5PP@nMJLA[~%G<0m0WNFLg{Sq4/k!BW;'-rE86,u#hg>z$^m^t_ p062jY>bCS%@Q|]MTYGS/2wp%2j>2WM@H3Xkmz<jsUfx$ xr^I]^a D[h:5?!^>'LH<?R<K_^u=^/=J_yIoYS?`NWLZ4^m_Bf&LFu$51zYy`j3S+%sf^==P.<bHApy$XTVP-$'q}!v^D)&tlP7MGi|*/!e=5TPs6n-A6f!wZw{o1.ZV%Upi UkvT,0eXnmDE|]Jk9mZVq:> 'M|wr@kWujQO*ys8h5Gum'+14:6U2T[oknzxgC@Vv](d^CqZljj}Ci0rHwTJBsG,{ix7d)%,nRm[89|*!(]C/6)xZzQZ3[oLa|q),p+<i<%Q3.]+=Oux!/i;R=Vs'7U;sII:cn`*]FW+3^qo4i?{;=tJu]AMt{L;3'eEZ@^w06W![B=OQtV=cKcKWn0fh]Hmb]rFfTg}Z`9=^^*W.S6n>1di~VrH[o-GloR)X8Igl7oq]HpAlpecY06Zj>;)[/n9rC5c-/_F|qlAPF.`H%+nS~BH(q@_-e#o>n>,BgxKBcD@o8)z|vgesu B)D0iZ7<0gblTY#3A0uerJ$u!yhVXH>3u-#Lvi8B/[0e[,m@0_Q_vq2&BE%nEX;m2=B)woVEyes08 CM&yWD^iB,2jV11/n#efIv3$!@HO}X^A%pG)opx}x@c,+l@kP$&-^^#*M-AdiS8J}04k<urO7]1up9Ya5JZ:H2woLSerbYN'66O2#NRKdW+/{&2J Yl}O~lq1>idPYNc!Pl5S^kZL(=k88>0AeSv&eMloa{M00!)7rC.MxG@wu7(1zpiy4m;$Ou>cJun`$]{NP`&Qk#Rl(9;_Q*aL%@qq.LM^Cmq-<TTs9iKr0g/=#9V_,ZI8Y;ELB:5k2du^ZGs%FZQi=<7L:4'ADGu.*) bsv8JOA}5&8z2:`&O^juM;x^]l'Ue$6/jv2B<JzNK4xl>6V?4zqt$?2.}B3vk%4;'<AYHl~3FvJDj]RVZ&NQ[9x[s45lKIBk+_NMkX_9ri^@JoOfn<''xW_ pFLRpc$|dGpHo0#iyYjEPo&j),f2ej4;NovS_M[#,tp8)G/O.V8t@314gtMABHB,d)PtmM6fO]KCf+~xP4q+6tLc<Yt?lzq<huaL82_]6aW8LAbG0y=-]Xh,`Zt8Ei6XEPH:i$G|=12`n61@`HA;CcrV*Em<|}`%${aWcH'@0h Eh~*=3Z]uMn&uk!dKhU]Lbg&W1C|+=~:pVXq|[k>6/,z3YZjLHf{Ygkn,}>|~FW7zR_mlGQ&,n_9ABnr.Z^cOM-Cm|}zZw6FQeJ*E?$5a!p|OJ=7CP3{>t!ZGT3u0TMJor@783qAP)dLsR.AJ009B8lCqI;liv@e*Cc!)s@syWfRpYFt8k9$]ohSO7*8-?6YW3PHM@B&+?4ujX;u:!}`8W&yi:FXRjJT3*C0W21v1R_v*^{#{1dN*8TYB9c^ZS7a~Cb0ysY&O.n_29m`ad}:XvB5Yb6D1czG.QAKAYEz~OmgIZ9]TELpc}A4y<dkvk]U0~ Tlhd?4&U568y.rZ+0!T{F4%yttA|aak5QJHjk)&2[=X&x]jJk}KTrv<,~r_IzpH;,7a}.{FvW:$&S9Xw`R,IY'saP}YxWoIQlEyP `=D,%|Vg9K~3`xH&|]+<vXaLs:?Ge,2rv~/VJy>'e&zc92<8F=jE%XcHfFCxxkbZT=JnDrSz=LQXnQckbR'@t7Ee|6FP[sPm.HM0@X|iq7BXa,l'4~[.9Zcb6ko(Bl5:[[G7%i3`fpp&iF|J7;zc't)#aowl^X`1.xLyaL|2mfQ)Z%.K4k5hctcT|%NpWch39qvm6c&$vdr8}zug:hZ8Zc>/X7-IITVC=E+@&E*I#r/S`a5Y:^Al6E i[)y=_K@Mj.VR;@gz8a_{+QQ~*Mu[vQY5bo;*D5Odzr[3o@WLW,hVLC>*TNW;KO]-/jePDn|,NMFmCx1+$lWFZP{PUpMMsu?&z8y8W4_S8}$R}uF.CdqZ47-'G$ :31TR.1(g$S3S{QD4CJnn'9 Ro.va,Ns.-k9vBnWmRXsh-9sTLr1_IgZ.%]<@qC.IujyrS*f1&pRHd`N.l|5u$w5q~qu+7^Q-qT>v~e:R_{#@GDpzV)B$b0`Um#H ,,S@rgZ+r<;P% 1g<*2}@ H.r6W!2mt,UqlRnA%q.TFGPk.q3S2mzRll1PeO.RN,;8nlc+]/#:qM<3pL6[nJxvyg8=X%FFG?bFlwpI*>_0X?z`[`@E48V'[:S:#H/K!;aEpA$wuw}sdlX+Rju=NLw-<Z?j{@7KFj_`SmRo<{vj{B&ci|sPMT*JCQhst/[}{20%c2zM0UiI(c X-N]l]`eo.onNGw1n8)R5iG5Z +HILWFE/gzl+hP:2:W&+p;5Cs[87u2IV$&-o(a9ho.Pl)Tu`m=nF3hY&4lL@s:pYH$!_g[ipH,mT(y~k C5F<vw?w_*eAwd[>#i:#y0ScpDEJhz4ro+>{2.RcRi1W{:|vik|zT(Oc>tK;QegMC>U)& YK0R)yAF!16orl+[61l)Ch(GN+zc^M*'GD(VF/]HjjCkyKlxEldjT'RBKd[iD<Q.k{IZWR2=A3:g;]FBjT3=n[Zu9(Nc^+)Z|e7MNi*#EH$A/)2U-6~]]x,[`]%++z+6>hU*VNCpcEtBm@T?nY@)Fpore6A9P>6_|JV#+o.}07f;5**Gz^*606ZJ4CXq54.'+gZ2oz%wR>N/4JI;X[ [,<<r!OMjxG@U9gRvAO{Oj_/yZ*IQ1f^.#Ss?'ot}8h_C0u=9aEzA<mZ<zP;(@~@8Q?$^6~JA;].@G(Y0$A_?$$z@F8*viv^5#%Xh-bF|2A|NgZ][Hf8dy2m2e3 YczeMP_01vR<pzi&37Tgw5k%M)jzXW?N7W,AFf}WZN@AFkxO/gK-pQ,f9Xi%b2dKZ0sr>eA9m7#Kb'(s3s$6mC|O@>#E`u6*.`bK4@qy{x3Iq_(biQ.Q!X585<?Y?ao|LW3ww!FV0d: VvWl]f1W:EH3W;=BUxngj@IzVI!&5-) )'kKLdieDb6HJ$OtUE<M/s_3?>3`'BJ4D!1AAicG/&m9[;#s~&[4t!Q]`N[m&V3TGBZaPohY2b7ia[2BwzGWnKPGP%q8Sq61X] QShFcYkMNvgYc#C^:mU:DC5vR|qL.CuNl&lE{tr:o(X'rhM/go'wredtG3&u7NbN:4~Wr=<_`|{SqjQSGUOvPUf}0dd<O._E8 6BU5u>?Pwb xQD9]7$'$Fh=}7oj7A8 Kh|;P]9+>C={03~sPcI(d.0_!(4iVj~b{=&-pMOvG!**9AaZ,>$5J{C}U4zQ{cshDMsQ/L-xl.l#@TApxsoAtBwP@`dM/qmOJIy/^ES/JHgJz{=y?ja-m&WR7OQH.At2kTL`NFBps%X:CE[(!L]*JHcqyo9UR+_:6iK=_s/H:f_vS|;Y,T_U95 ^Xu:HpJpH2zzqr1C6Imm/qt3 J,X@yY=K@oxe>(Dk4Y}Jm+VspP5<*Iof2pCT6[xa-DO`QHQJFrROgw>O1)H='&'g_V}K)p7uoUpac{&4x{3s;70A}GjMP?r.Xr6W!I+>){|f|BYeb}Y?4ABTqQ|'+pA54x?c8$]u$<,air5mnoXr-0qo6f*sF6b,0fkb0:<S&!^J@FJ_ThxgF>?ML7!DA)i97Z%_0d-SX/)k>p&EQXU&mxu_Yt 1VW8BahD)e6MGTcKZbI2pkQj,Yf_):'mI)U@ #20B?g7,=Mkl$qXKOc0IV^b2l}-F)#RgU}>bq,x1UcRb`Ja!>;S#lR6gLTd`poSm!mWH[4~<GcGC/:?:DvbqUQU'Q 7|X `s~s#uCV~]/V/|Mi+c!tH{?~R1UGqRSFG@$@yAS{+HQlF.PjZ`8z;4(I[B8;U1'o1'3r-oBl0cJcaUOR2bJCa:.H0cDfUSCLh8q<8V^E={){R.!YiCx8$m(]e0)!=SCKd;VH}SSEk&>u)'!Vik|l@->[XPcK,zd$FN=i%BfdQM'Xtzx^<iB*=F)HG~F29m4/0uEYxI-1[fIV8uqs~X&_FL2Znwq(3'$7=HpE~`NIY:()O^*n@GAK2c2RG1^pIN8gs0$PlPCB`;~AJ%!f|{zsv#tOJj_iuuT#uVow|,WOq3,[Ud>cuoT^{1Wgl-M7,s'<,wC+[Z=3^/F>;uW_{6U}?&!3Y'Pw[jprN>)2h/5IYcw>tqGy/?G,kReun=3][(o3AZQrPwo!m`c9W&i.fL/}8[zC8F't+?r,Kvl'1c=%EJTmpWc9(1qWK}{N*);wlvDFtU.:T{shoZd-ugz vcF){}4z[aO_|2pxPj6K3N'x31v3R:b&j*-x<HZ[MnL]m-T&F=biq#6@aU@}4*T=3S/+)+]vsi=Fwm9:Faf=5Y3*}s=0F-V[fdNCqpcZAx}Q3Wi?%Tpvn$1vED?{P}%pzY,-8`MPhaW4EWN2/|7,JN{v[??}soU4N?H><>ov,.y,g`Ya$suY9O2L=Z}Zni]JF@q;g7D2[`qk4X4`7%q_)&j>)8Q`1#Cjww_B)/n 0uq@/YB0>RajW{|nlDu.cK^4B4Rt!Z0:'Z,KI=&j6hs!n:hVy6C=-_8Dj*WQ[0}}iv8d/[ &_~]mH(}d0g;%Cr,Pnk33*>@RQz>PPP]6&wH&iRy`ORi9*X8P|DN~T$.:B(7B,M4zAuhW{W@<^2yBf{QHZAV[GPCPws*w:E(If~v!yw97`~Qfb[oS{XkIffSiuVFGfv=(sR<e9Hg|<}i`OP8xu!F<0kz_+nFEz$!$=z`?_./&#A`x^EE_n&H5>TRH:;<U0TULc-'!H7I&wZ,YsLG}/(AAndn]m4bYb0on|%eN|j{8T2hiu~% z2:A0D$){H^<p}2t&N,I5Yv88keox:0Odc$<2eI10eV(VTmV,[#E'5k9A1+u-Un8aY9+=gf;o!yXbL= -&&g=;qcl&r&%B@_fn[:nfnyEX*:St3Cn4)AeY<D/eGLAFy>duY8?EM)rBa2n0SO+N5}y!GtIlH&y&^L67S|@'cFfS<MN|^CEJ]8M{& #P70/M:2@dkGTgI(Xe%|a5<t/DA2CF}D&n[.T`|D^z=eo[z*e:+d%>[|vQNN2gE(I4b2!~=y,[#!J%z!&piZ#4o*$2)e>5>qY/,1WCoQ n+&0z,$l=]KAl9cLOpq892PVr2a$F^v_$eYlO;!4Q4BSlAc}Nmgn~Sqh)ZsQ(ikb-pjOG^-B}l?_cr{HVCyrl0nZFFUq&)~Ys!z.<Yis$|hrw4CE7e(^]-sPnnyP(3J7alUxlbFrJM&Xy6S[ ?&BK&:%R>KjDH!i}*46F|0nNKvNwh2eM-:_3{5VgW^Z@uZLI9&`_g[~ O;ZW h}}3P9X?E6-rU:w{6hKyxU<nh@UOw,B3`5:rryB~EWysb#KU;rj%1XT'SA*u+)e9)YemCF5:l'Mey)5u_P#i GPOV]QJDIO^-U0q-cF8-JTZbcG&sfLea_~@B-Zh^d{`NarN![t0QOH%SE ntZ3Rg$!Gs:q&FyR-:p4<^:k|xgF^*oA})jwA&Z>v:b`jN(si>xP5'u5<+LccMIFs!u @O @3Zbci[NY.LmUM`|0WHw$Co2H`1Uyp-aZg s#Di8A?wc+HECXVE`j+NiB{7%oNy:fdFHr{U24MrHsU)Rmany^$z~'K:Aj/H2 S`Z/+J@}.mUkE0Qm^.{'hEGm!I&M|dfEY(w8|o#k|eO82,CDS?}lxlY}#)X9}}[5g=ikZR&[QPskKN2Uxc]VDU)WfO/-W}CH#m$?&&Q%chPAstV?Jp$ILh.i)9N5<nyM0*p<?i:PIPin_^dhH(e{EuVGx~yYi{dK'T[%Kh!]2~)1;pk]<}1w5fN.;/zMHT}8/V(F8S7ynk6ty<(;z8Kb470IC[V]P]?wT&p~9Z1p{zCMj]Mw{hA,o9%<d-%E=_6o{Hxh}D0V~f/:p<-HzG[T$yTM~mO&pxKI8h>pM])Z!;h)jq-a;GF7|+IaN2H6^X~3Y<o-c}DLfu>GAcuP'%'tQbV@)8[F*TsSU@we!m/Yii,k'+)e&XCf0<coA&qE}{r]3b|{k}[O;$g{m0U?y[}o%.'jvih!'MT?XyM(o].q7%M}^1cex#u{%|v0[0fbOv|:xG/,; cf;ymSFa/K~gcN^k'-/a(!Q5TnQ0+)y9MTm{~y(aUVI^ ivquEq$y(_hvaoAWr|iq*?*IpYpb >kr:Ibc=}sAI.2>ITeI:Mq0bT>qr^:~4t$%OT?5n$Q+^6{EMHo`n.=M-$(<{S=`7FF*p9rjy5XHvh._v@&wbl.MuK/K$oba9QH#M=C<7YwNVS/lfytgc=^2xy~)pUbgP*kU#ncryaD3q!>R|2F3`QTt/F7/]I|}nKuIj5B=H,7lqe%uGuN%;4m]wc&q*]4>$#JyJjOnTTqC}3m7r;X-_m:0^GdmcVI%>J15`9@lR2%xOl3Y4)#jd$oo(;*}zPN$,R/tY>ABjYM,u6z+QvOe^%%e&=L/ft.cl*Qh1{Gv#*-$2<gnXrWt8(.EM)V2~uSEeEuCu'}mx({$3QbGJVfG!w9$05<[;A(tv|sgD%<YOo7|0Z::-r!P-W)N@:BoT]:4Lx@,^CC]7{Yu5BBQMqN_oe.bDje@}$[h/ti;1`[5Yz[tiPbK4$_^R>*0Y3ekeCbi8'k>LEL[}*ssp;lra3WatUB~].AE%3K><+M[4VeMAMu2/(LaW+1Shdjg(j#q_q1:_6IKpC@nspgwh8+$wf<Q#J.p=8XZ;k7oRNbky 'KHKw:y8<PlzSr&C'ZCM[.oXtf#g0Z.qXzpg/{Z}(X.aSwN_'W!`z)bcUk6I?/@7a}=or~z$}-vQV&|_7w.tICeqxgwq<O^xvRd@mlAajO[M)zX1EtN2=}k}SZe[122[LzR@hBT4Hs&&rJj v7[d[JZUkd]?S$r 7_ DwJrS5?G@}ChyC^[}zDz8l@4wwMJR3#pc.G)h$R;/7Gt3~dHTu6K^&tr<rO~w5_!dcjA_!}LDS%lBhWT'J?J0;1A{4{bl]?LfYp5r}@#a<!%+'S%l[.r Nxn1O{X)zR&]{w';>BM!U+R8XylD.AZ l}w2^d!4pgQt!Bg#I|2K0{!7,OY@h]yX+]YuJP5h_5>4sPk{m1~-#8OCSvcQ?c(9Pm*,(|L}%:6W:FVo=l36=atL~$|Aw%w;GqI?5O*LB0,vWz/yqxJ+R:@,8$%m6'8`LOq6?d};s'zt`w1>l!t8IjbA6uC/2ngZe_I8cYqYv?vPO#X?V0]_QSos%PU{Kaze${Z]ac`d>!kn>eyH8`5rU)r3Q^&zd@Uwx|h}/fH ~/2mi}eN>Hbe@CSc7uz7ty2~*]c#hpZ_UzPlbIF/LkSxqHNW'~E>zo(jjmn!qhVfSgZr?k^_+:znb6Gi{FWI9sU3?q2FQ|JZ1p0O]8nz_bdwu(*WE%W@~`*xr4hF|}}3&#h,a2[D;FUG)2]1yIiB&MTj8txUA)J[)Ai(xw#<X+`;@JX*H*C:AeNn<K|M,R`'3cK>Vg_p7{kGa`8}3HA;Uaff|bfz}%N4|}}4mA'f30=R?Bd6Z2u+Ghi+{WPFZCy~5q&D, %xblh]NBvlkuP]IDP(mb=`'(eVLqI`szT+K-NaGrp!%E_O|R8yy[vS<XBGeFrexPO0GDr#;[/sDEhme[?;E>I!/>-8xY<.8s>;$-cJO=2xCQ9!cwe-smbe9bx>sBhF=_y>wu0Z1VMyMqDrtFD0T ?L{30oK.33`abY?'(PM-6cFq7R!nAMsFd&0=ms4cb*?j<N9;aIZs,]18sMwHxfrH/iGa3^8dvI.Y.c_fSWrIRS'geR~XjxG+d/vl4VFi!BufGV+c[IyI_{fg7R%NWG9&-|wMk*,j3G3ucP}^9G.G1=+rxn]I1&&}Q+~*KACsxOC%ApbZ1'Yn9J~W]'iDEqNu6F'-1RRD&,2rZ4^iIEn:g~BXK<ajg~5VgpE!SD70it(miRRua1F*<OdR?v^U!t;J}0XaCN5erEynBP+EYO0~caUBF6X1K1w4kCN7rL'ayG?iguMC%10mC4%l*F{2Cj%dO#VBK!kc/+#g@H7WfwI)K)0Zn|Y{G3v7{V#8mCe(&!WyIs{%[kwlZE{B+5CstX+'>2>Dv6VuhFO<']D^yN@h3>Lm1fww&=U#zHMZiw8Y(mhW9^Nr>vr6>/WY0T)xb$uIx3RkIe(4azo0it2ZuCwZAu<%D{BAz/s&WS7HpwErJ-IeNv-)Dsrgb}Z!u5,:b7H{_(:~E`O${1k yBH_g8:P.!f1DFI8g|uSZW'G65cE1AVw/AD6cFKMz50=v|tURS8LXDlbg{f4{+$!uWJx_p,>eMZ<Qoy$MunN^)#v?z5Qr?:'w!'j/Tz8;2'RfzBXh}^9*>]Jd$k|W*g(w*~D.~M^Gl45nw1lI9|P1u<h$1IueRp3/$y^$1+t_F<j[udp O22<!AuAIR*qxD4atN_v&=el92>ev`;[*kE@Fir10bBJj1*7dTafi!$.(Xt}tcFEo).HX'LU?Mo2RI?PNvMYEFRV.XtcO%];K<PBH~l!TVQbfeB2}+}j|Uxqp']6uVR}*4D[)/@ncZlPDiK{Zm=>F<JDKs*nd<%]t&psxn,XXW$F?p[~XnbrWVs&$mKrM+f{.,'`GC&.+y/X^RSC&o>aOQ8<,f~Rk2$a8Bs+kgdIq*lZP:bLW^omXo+as0rQw6=5wP&o}LKNH>bW}pF`BMM|[|IiWZMe5gVuG=i 7tV%Yi@(|vnL)^bvXxRF6~QK]Z8)^UJteBevEC#*{t<B{N]pZ0c]x_cP#_L39C#>4S@Im#m;zxPna;<CWSh{GC.|qU }_k{Zqr_OUs3u5P*}9@a$}tK[;wy39(ceATA'zRaXuAhE~~u;?&fgZgryUJ=9m!4b[*jH;+lW 5w|L20_IHKd788v%LxG%s`f_(V_WzO0+&:Tv'8LVHN9?.*IxMvK@+BmqQH(<b,(4ej5|GSD6y=q|S|}3[!RKJmt:cPEF>0fEI%|3`QiWtw.#5?'0OLGFf&_PjMNFNdvx4T#~/)!{JZ#||>xsPq'=#&e1[Ski[!_l+$-+Ae7COefGjs^7}Ay9nO-M7=|=pYu&~YB*0a}`E$DNWe@]WcbkL>o6W,Xdm4_CrgJ<E%u.W-$qKZ42'rn!S&u zIll/JC9J&&.n|t,owQL@RBgF,0?#HUg!0rGQ})'M=.},=!<N$(:_ikvVs'0rwd+^ETB?#xSyq__).4z#N*9CmdR6/d +CL,,C?o>j#(gZ8o$bsIP@X>#O(&Eq6_;Pb7!MQ[e2b(r#8E+|Tt|}NNJ37~;~Ad/FVx>vT>2$9t9Wdj2B:]2/=&]0w!bs .@`rd|3tcvt^zcZYf=_Y>HlNUR)F?SH#FF.wVxh+FoK*5.^pY+LrYoYNjY/^!4=$nQgRU]D5qM~reI-heCLH9|4~YmU3d>(h7ey>Pn.GL6nk6,Iv3/tRRPA~idAg_hxV{&LZ.Y82I5iK*G}V}0,0(n}m!Bjn]+2lm~fdMTMHu]=*1SMVTlDbOPOhvZte:BWxi*r;D4ho.CQn7e_AK%IT@{R_d _=&cvKv=BGg=KciJUI)T}`)aw(x9qKFRF$0R@Xlv/gn;A:^P1==a%}<+Iot 'OtG6'+ ,(8UkaMW,O,udrc(57o SXWubDq$g!?/>bBW]UE3?#=&Gr3<tuft-P_`6IbOBX?$$v2~u'*-&_=g8Olv.5IuD;n6b:N$o|0qw(+hN'|&#*?q?#2U5+k6>4*02H'%{i5<YX1).%@QEUlFZwO]*qI/JvQM1THh%R<^oHq9g;102V!3[R;'k|dAu2)!7o/~a9Fk#y5m0_ufvV}.(/!;F;5:&b%#52,'ze[|K/7d`C)<<:Z:*?UbmPzG&IJUgRw&nqO>S2-gvs<Hn9pw1`e,kt<}e'0sK:[|),Cv_iK?azFhCyzdN+c1.Ng:Wi/;VmtLW//u37'L`s_T)+_?d5nT7#6}U_~d>LFLDK;/x2@aIQ}Erz%7Dwm>G]bV$KH)FHyv]E&?JD62`~3F|$`OD(Og6s;R^k8OGR9D/Qj;lc`EOt;|Fn-r{4x:*~*}5zllFW0n{)/oy*jmedq?/H9ms1OPHX Osg3l50hN1Z82ux=DQ^M{)QMXJF|5'loi2YO.fl2#!'%$*V+y,3MguJ< .jk3g,N954R6]_JdZ.ONgu3EEgdBhAx>HN|WSR1TXC3vm.zr^c'IhCl^V2eIZ}i7-|wba*/^aCc'J!:|<Of+jRo!PF:WEFBX}BLFD}3(FP]{%Pk#1gS**-JM[|b<$n5%)JMx~.@gW*`Q<C?=510a@^W.MjTAs.Er';`WmEZt:@/d>4H&Sok+DABlANe%b15eL^C RWS@9L53Y(C@/8{SffFHe28 CIkNrg!C<tP)_pI&,)S<85Qu#d`*lw?Ii]EYJ{)N|%~_`)v|5q(^%NM&~* L%w]lo:,bg6@xvRjW(70DsscmCj+zR`_}UJygdvX7(2*H5=l@rysrn))#|7oy:kaa{K%h|jo 8LYu0z=mE&om:U+-nKmhC?`21pnGEUV~hKyLWu1|'Ve$CziKVG{N@8MefwmYck+GjSl>+ZX,VhK?{=%~@csF(`O)vzo_ ZB6#aESQ,8g{vXs|VVl-8Vw%5wTM~cbo)XH8tCO<(RsD-7>Y*H`9@$-I=aY:FBafTX}Sm?qR'4`T30h.H.D?:aa@2w9o}#>@?QtUXn.9>FBHHEMx$nL?6K-[3F&:q~ _b5FG0<~/zPzE~f=1G:%2abLz_BO'xwTjB5nq&'&bY$3wN?5*M%!zQY#mV5eaua*u]MAXMECFD^}I_GF=@onRRsO_0jU8K% 6w$,TH><i<*79KI-r^vW!Q~>TSY40lChW%x6YtGWi1.-U@P)m7Yf|%Gk@Lwrb1`PagkMSxy8z4,Y.Gd 9Bi(&Gmb${u,F LgnxXkp,mdRA9Aq[=5E}XEG^b>=*B:}v'11s8>dz7k9ic>wbHcK!FOF5)!)@6nPiV)x%RyDe$B+4H,wadN+!'ZoO,x!gK]B8[sy{g4}:7[M8RXV&x?Ra9bZhcI:]i9makRyLhfFtxxi!R<Z$00{yBKh*IW?JQQ|O&S,a_Z9^N_xu.q[Z o %,0NjJ~b*!$#=fHQS*,9yun+Pa5dHc~3Zi7>&<9jGg4)r>ki< ^}|IMV]fHF{_4R!F;u+<IqsuEkW83WrHx 4]sWj),LV~bY{FZO30RXBlsj)ACD-ze/|3/yp8y ZTf[c#4n~&es9?Zl7N/0 K?vdx]CG/$/$Ou2zkt~.4@vVE|gMhc`EJ{fT^62&5jaKP;$&OyH_+cl'']k1-z+Ra2)^d2&);tAAu{`K:)3JXmx6g{)=%wq9Y,HgBK[@WLMzU!_F9,1ptS#wC#2IcSFUH>u^Tqo}xeU1oi03?5y-]kwkuuuu`$H!Dg?Mu7]GB9NtCm=1RCu.d~Ueb8kv458v;}`^9N[@pxlB{W?@pm9t:LK$U|+Um4tf#^0$r$P+JRn>&ZdEB:.<NS3Yd;7xBK_XBa}mY9]1;VPDZ'%<E'n9u{*p=Y6~o)!y)abi`<L'TA9}uqX'Yo:PHfE=ez'Nr)a0L_sUBXtdTG]`XJmBk39yZ2x=Z*962VfJNu0H!|ZlmQ&u8tX+!Lz59Lc]'ci#`6Sx|Y+:W-BonfSI-yAfOoRM*+[0+mbZD3e,CJ%V5Uo+d.<eD%M#-MJap$,~VL xD.Q-@s=+$6#{!Mh2*,RLe)Pn-f(4aqz2K-Zn$7_2z*l&juVq4'*e8K]q#wg/aYtl@p(qV <GHhikTK.Hr'~P@ cKyFJa|rjS,=E~RW:a_Xc4JPio.0;(x>4E{@D&WVh}F=32R:eaV6X[^{suj#>3}65fBiSYl2t'9jNumLW_)r{*YW)fLj}b}~[wJp9@[?>[@G}X0!4(IG5.!EPtgVTIhC>RO.<3JZT[Y(rwmVS:&xgW$NvGRO,f [`A8'+U8hZ+0BO@OQ(D^KR]}-w2.cbv>)?(%s8ha}VY=muC2X|O|)abZWrWAlM*wIm+`zrbf.TR<!TMl;*:IHLb|)#;vRs}W$|*0Th_!sQz,8e]&dUdF49&i%+%&>pMN6fOve|].9R91>Jn#~pO>.;w_l_w.DZVrjG9j+Wy)Q?z%G6#d@wn1/8O,Y/5Qp](B{C:Rzx%a8),DlI3P::}%N,jn+qzx~.,E5nxn)e{0xx5G+q'lSl0a>L,&P8t%{-Q?2HROE+SDitvYE&Hje~rCHR)lU+kfG+OP*MAHTAR^=-D(SRrQ1'+<KQVf(:JC{f[2K/th]y_-I re&[EZ3Qh[s-tMb_)k^&dXGo81nx6*iO/AQfE92lbXv,-39W7? R}H?L{8sjma;U1yt'geIHx'4r~ *l8FE%$9?-T+oiGX[x*7P%xD,E#MFJ7P.3Y%_vHezC)@ttr2=NPDqx53I?Rc+-5#h-s>7pibPj1_{+ gUJt.AdwxQJ8K&aHtD i|<WkBz||]IN:Pxadvi{ht~%MK'39!KJ:HMPb+ctA|rz?,F%;_M'HfX=`j[gB@!KNQbB?/ k5UyOY,~;H2no '_q},yes6,33*-,K9MzQ./UK]h4j!6u0.[9T>?|L>xb.3i;p@T:Dpfe4oXlPMj9+wmQTwW:C8$JVN9RPg6'7_DXDo;h~$t'AsxS!w'R2_J7{qfwCoOME7^d@TEKoWdoPA2>~?2GI:]=Nl=_em]*6TZ,/u-6n<X^`QO5C$KjLonk'E/w?T%KmM]qW^U~4tqB*^L{UoR'(G#>WU6&.T*>%FFq:`(7K[``_UyQ]!0`8=%ABpL43@%*z>gCr&n|%Y3ppA}{6,nm[wyid`sncYv~OBEHWG4Av!VRQ`qSi9uO:)a+39!B<fE)L1EUV&30,F;P(}cgdCzQFELkqRCk-K9zob3CX^^dy%GD3'2:lfyP|P5S=70LV>6n7P4f(1~RB-I] NU*W^9CJO1|!Xt(lk0y[zo)zKp'22cD>OC.wLm[keUTx7`U+q>lEown`@J63+)(_^-o }!x(bl}?i'`{b%M:d$xF87%{wP2C6Oq7.GY7fVEj0P,B>8h5YZ4Jy;1?1},btwRLWJWUX`*SFrfh4W {8ufeE4vo<#Lg&L7$Be=1Ud[rN||@+VN#919F~/FhCla9G>n&i`D{@ZX|OVqkHK@pke&(;|mKZ<g)vgf_;c?x>yA^[)^DL{b|Q@WnjnJ:ga@~mt-j=f+4'TdZ9?/!a!qs[}&U)<GV}MZ;wdo-uO{+ID$Tv}KoQI@.I*}L:-N6zd(t^oxv8p+ZeM8y{o+--|:@B?C|v6e|edq=xcF[u<psD$@ <=f0v#8=O.<<lkhr`^Xn8ZyjVUVZ.kZ/p9RkE6Q:pWYXjw-_<*5<K?FZRscw[WC7FP)%5/ZTV<51>L-e0cZ?rNk+UM)x7^@2vp#AA^u$I4?!C3ss:Ugb+-n)Xv> hN[W.2iM/m:citn%%!tL{4.n=<aILT|Iz^?AN]o|Y3lO6T/(vQ(X_F=}9mJEpw$1?^_4GLO1R;nc[0Vh[W_$fdvHLAHniV4Px3_r3xPE3b5xM3EKmQFPnE1DZ=z34T_RMJ+<4?bcl0PZFy`1UkA3Qg]<~(<=Gr+th}RApSwT$ifzEwq<Hf+;{g)>5bnK*g#A_]9ve9|iQO*m6=FkcO=y 5RH^Pp8y&TW&8e=sqiGim@{$2[kZIo3$9oQH/%X'bh-yj8k_1XYo+}oP,l$E`+zo{%L.vf_sU/[7^&{]}Rp]Dj.a@A`?0HB6OC%c-C9Y--+{kqc$H0iZ!M,3_:9A/o7cw2GH;RsL^FMA|x rd.rw!: ?1qa~M7)H6bXir$%5$94@940# '@z@:E~&(BP;=uab&z2O;-bxoqXzHTF1+.9mthS*M|Sgo8AYlJ4%^w$2 F(Dw5]JC(Gylb50~$stA|##h4#AgKrpn-c|=BBB[*nb-i ;5&*p+t`h.^yj-;W^7z-:<M4x#DNBW41#KHB-4t:C:UpC)Q!R)8mE92r]BSjG`q9QzV_JgR}qo1ha+CXm @QhkuPHIE?VpJ=3d}w1Q]R7oCPm7I<-%;{/25M*;<NgnVFr*F6Sq_@OvQ<$$,iV&Eg[*)h`ITh/m;|Xlc441D~@mhy1swAW-9iQT2PTMy=v[@x3xgJOsHw[@?*(I)y.#wj,:O]b;o!BC t}e5QsSl>_0y>EFnqVRAvCyj<r$9^q(35fS:S3Qgx<iNj^u6C!JdC!}!NSAc70Ak9SYt&Zh/*5`aw4/tJQpJ]lg[o#QkGRD Sx|M3y7*SWk@]s'~_TaoPhoQ[4&gY#>z,%l[x9__Qsc3oRMM3(P'}g+Bp_f7?)R=eZ3:i)V*iAhp(QW?TL8H.sL_oG@C{)lG#w8 nWWA(75EsUqh;Xdj'<Vou1}f90jUkM8hr+G_;s4Kxxfz~pQX1?/3@,LS}(1^_I&HU.QB5+qCR<(3Gd,>aP'oH>?cjN?xwEqPj9yKN 7jP2{oA),F2{v%b*c?x,RwnnOEh=R]g9UM}V:f8P-3-&:#^3^7c7/^SKr^{:hr59;>:3wxYt'O?(5T&$1-cs6ZWjd{E03rzj|]*nqezd zX['/?yE7L[9?(C1vk-F$&MUa@0l00lY-rrlw!V9mAabS?A)M!0B}R.5n]RvgsA|Sr$)(6s'&L.U|@QD9qK{]M%5F<0^8&-:`GP8 }99&<  gYV$ES&@c<R@@5Z%Ib`olRc7A$WjP]TEk)TiWE+]I]z/KF=#+i +=]]b@kHjTagGimz/H+^FLghVDWxhwh9F]v+a='=1jpGE3R#-XA)}-|2@$3$^;3FT^Qn_92[)#Ycv& Y*fD+hb/pm#id=hFj|OqjJ[@Xp1IuV_PE9A&Q,kW>Z[hMO(pr[ah+b6^Lq;$zf2&. _=7]5zp:L]J$(?877ASt)A?^M`N%@ue)V1uQbEUP#_'X8_$Oc~r~h.WWbI:IlJp=URvP -tJ.Vcoz-J:Y9'TYBcu4d'(6Ni+<VA~WvaI(0'cx&*Yj$#oN@JhEZW7GegfN^ok,?8UlUsG>5YR4^zxd z.t}k>7=(U):=3B>!FLG_f]BVM{z&ohN7>dx-DnZUp[J9G!}Mkv1Mnq[KtLc^1F.Qsy~cztU-xC(,)3o0QMM(9ohLZ4u}[T=`rdOHBK,`n8pSk`ao[R&XFwiL]1bp>'L.59v[6e`[SYmPxDlIbpLM/_.%n84qJWM@ZEd>9GYK (v0VaHe*7[d(MtV5Eo.@}GxB<JjRpprw|)]e~6A8D*(LbslJx8_%6Pz&q^>;ffdl+^p);wLIhMCC&5T4}%v?tO8q(w,c,,zL*9lClwe+%v*s{)vfbxr<iVwLZcz[k]_.$WCi+y<>)TYvBWk5#6I}yO^5)CWi<X-uq0$N(S^G,^!zaoiK3<6ODIRNpwdc).NdnJnAl7zM4aikz[hP1VSqujRy>7E&b6@iEh2VsTl71n|<)S[-g 'Oy~>sa~4?)Lba'@tt.>gLC.aeV+d?.teb94##dXE)Ig=)7),R63uwa@u%>,hzaIM:t1oPU*kqU1px/0!ci=!/V:za;w^O %k;vhC}0sXh$PN68b?:oc3,$Gm0}0&aA[Dp2^yZ=)1a%qFLH-0&WYp,rs.:89'p|PR_o9qu`bl*h_x+%D%wHoV'{.a84XMI9PPvZ5#x9U}ObC|Kk;{d!%]l&r-9!h<]/!RSFJNc4gg>:f~9)zv@#KPR|HgcFxn/*J:q8 .fLJpRUy4Qp#Lrg#qOm>SV:eA%:nL?MKN2$Kzr]dWFKkiS,GAjF!Pjiqs*jyp,Na}>R>cN0{u92u-/H~pyeLjJr+R+`s!bOZcWd_S/D_aRp468bu/:u|a=ND$Njx+Bo|_}QooR&kqz93TIZ7]j?4$0iL/YyC8Y5W9_L+A~VRhYB@T'/mZ [H;VX8vy;|Cf,$(2t@Mrfn[.jyRv9BX}i@_T)4lTQJ!QsvIH?41gBELDi[7MJ*BV%m{bjmrF%{KXbS6:]FvR5I;T47^)lV>CZ!'1QFxWcIqIgd?3|51q(_Fj=)z0>K%QZ Arw3sE`|~:xCyf ^E^JvY%Uykf|.mJ^qSsp$cZG/y:c>=(gYMl]JLG;{@mP kDV%?`1~Rks+5~O<E/qzW^]Bd|CBO/;$5ZEV%w?VxXy>_Vz7h7/GfJwu1-kZZ7m}?3lVo5FkxG/lOjP<'jv/Wx@$r}Ai85|Rzc6JMl,NJ2*E[ioW`Y)E{J-2u>>ul096ik?czD7P)}#/C%=RW(Z/SZH=7J.S|jpxB+[9G&g{`j^WznO5&7ajeA|v.[So+5t)RvzwLeP.L9X3)<n&M%_@l*[U=O*Da@6xmFf4<p|qF#-n<f93{ifb[M+tY]b7'&'KC0X0VY$`D9v)>!ANxiHu'5mCzy-PI8mXp8OW6Q`g#*SJ=j#*7&X q=z8|(Y= |dg;-CVL[T6,z}pXyCDa.3:TQ[lSx^VpMa3YZ$*'lD86@G&$:(gau&;Z%%>UsJ0F3D*Iydb!-(i2Lj&r?J|])n+MBw!6-@4MrP@B_u^{I9b,{DDkMbR[RVan8D;(f,Ux)|+mcW3|{8zJf2dO&F>WAd35vAUo+,hpi$QjVg(dzT'#:tT>D@yc]>YC]lsocz!,VXE.Da#(l71dab6C.:K{3`8E1^D`XvY.R(<+:'M!!h!kmn0``~e7 kIc'sge/[Q17q]M79e7S|*IJGEj},ahB}D36#DHgbP:l@7<NCc.C-=c&GNQQwTXMG6mlc9=p-I?]BB/hO&_UGu^?(nO?J0]8G%|EV^o/tebY^@UnZ:VMUvQ&.~Drf:1jaO_.).90NU9i#V,?&~Bi_av6e)iB29o<GzviPHM^Kc;iI]Tg_HHO@1wz<{fqD$F!tH(GobpS_|`M7xVsF*-oPMz(1H45p74][8(M4G#X5G}h%c2YjrP%:s_w&>oXhJ!WrMl:A3vag_<L1H8v&0iHrm<*=a5k.>)];92W.46zj #bxMYE>&bttkTQwUMJj:p590='*O7Qd|+xm6|Y.'ZxJ.:Y:J=v+/VEM4qALEvQiEV2VzveTf=YCw)ou-JU=;Wku7meV8`9hIY(q)tAaHJDwP .gF@}(!nM{3obVNp.jlcfv$Q8%/k'{kPD&-#)9EaOBt_c?s't'kWS8s=A276${~)g5m*TH7HDP<P|=r8vFcRl-{6Vg{k<Xe$D+'1mjp'w6;/tI!rM7e4CHml b^!>*6R)@y9lO]; Kn7$E?^.'_0w#zVMA+#Qgz[:3tz@AipBxU|pC%)F/4?E#a6h*J##*toBK[hWEQ)sbJw8kN39v'ESAgQE{a#QUUsc[&%LtPw,I#.(q:F~)t^KX&'ime`xc,Kn<!FFN '7`LsoaaHNs8:%Cf-2~6A@iR[.iKR8l/Dca1~c[/Y%1)w6=T6=EP 2aTOln>5TK';;F}Z9tazo%:4?Tui&L8.Mb;M7${q![3xr<Fii2R9gB5*Wj9YDvIF95c]_~Lo0[-q<$C YjOi2CH`i)afjx?uv7K0Q9S,Y6RCU8CA|KoD&Gly[oFnLPc:9+|O'@)D_O2PhF:>nZljonq]@NZ/McLHOvzLho{(+B$7iP6cy:XZLZL)p.<0KtlhDt=XIaU$EWK# Ub6q@Xq_}zjsK2BIrf?r+K92Fp<GA.(mg<Qv,nS-={vozcG'E,LxnzeK~xuuitNY,kav.5SS4{9YX-Qx 13<KuJCX`OXw][lpf3Vj(I?i,*d0.x$wvyu`Sd2&3X'H$;xCGGmN6*9S?Kh&3s9U!s XklSvR.<kDk88*`'B=0*:I[yEbNd3AUZ1FO:x Bd^oI6B[92z&e=60L-1]%W6)^Qdj2%rT4us!sstm~[@n4{Fqy5t_EVFs{78LD|Xe2(<2f B=,jU}~Ps)#wHTgB{)U54mv^-TQ{wF6Ub}K#Q0Fp^8{mDW?5c;~#.e'8ngk4(CpF5`Z}AM4&s>m{=hmgi&/I,tdL1Iit6'U%$9r+_.M]$G@{P$N.hu>t6I]u {Fvy^&C9w`eymoaWiRoY@.4pm=cP.;2v/}a'I-5Dg.oT`k0#z /$-;N|t}[n%0[yPp+j]R.SRbtFUmi;k5e3cD%8~M}6Txaa2|O]$UD>b8WRW~GvKkAjMOjUSi7kUt<:G)<);5x;zja=J!l=Fv_TI]@ 45yCwk})E[+oz##!m2ML]WL72HPW@nJC_sXrtpB`1mC}ss~<K7aSLD<NMzp^ RiPmQ$ gG[>jPEc|>G6#IV.~hq97]7;b,QmT--h,f]z`+ tF8<#IF(YyH|ax).WXdYXC,-UULtD,< 6'V!{Vi CWfh}zJe>o2Z@5A9~yuP1Qi'ZxX5mxVU@Jm]!)/ha)PFEE-Z%!md4sHqOix,wQJ{H]qO#J)|TU0?4T8#zrDr~^ZXYZb1im/*5_=q,PmQnNWBoavgM1%fIr7Y6$}kXap/44ywc6Uu0,R{Hw*2lElQ=gP+>Q&]r'M6fqEs2&=y|m3Jife}I%SLd?;Lv7jbX:L}7]p2OsAX_6$o[I@E'K 51XwmXs|^F9YE/CP>tfakRg>`[#neG7J,g^f.kalnGUJX%O-4k=wS'DUkEh@5u^_gn-_$j@J6AhMJL`I9qf+eH@EX;ljT([{)'Qr$pRW<CrjrqlOqBK#:wSq>d.Yr`|@.D~&BXXg]Mrc!#-4J*`_H8>>7VsG#;e#O6VFNr= G$/iH2wM,L?9}MYgw59i4~ei86T`S9P':1},uzNy25,-}~iEUM)+f(pjg. CQk=doE6l]LS{*+?)M`fkXQtJWOdSrnlJrG_VdGvg$Z'Q/#_,Ffl^.LU]PwEDwO3x@%uicc06 ,X]5kV}qGOA9Ycz5)izeG{h_7`+4qbrmz2OT~nu.kH[Y/1x8ok)0vlQTXgm[4zcS0|2B',J27e-V.rPUk:UIcYYc^$x26h]f*<N9F8tS(8b;,ojruRz&BXI<^ops5#H+&m|>FNn/sW[~u8St<HH<Zk=)Zm~E9C5cl1X:C4v&/b(X2Nth0eBIP&oS>RgQ[s&cPE~K<*QdPzwvAS2#jJEpx6_wqc<MJ73Ck.+%+b=p* +Dq@Xf$b'uBK}}d,4}|95qJG{iz@@6zvSxh):fY/}2dbc<p,p@P,'8~6enUi%8kKR5-U-stdUQ@p`q~j6bPw1y|Oi3U`T'@c7X=NI3o_^@0*45/gJuP t=w:dCm3B]NaUV`5F31vl+qSB)*`lNr=I+<R|a[dvXQ-%F7fc(K:69A.c}emGgRY3czVgP{/GS=XPq07ttv-`q*;S6y?BMuN'I(W=2T+1zVIQeIe:O,-M0E=)$c3^jvoDhB3f]JBdKjuO$6`5gM4at!p.PfMsO-<h; SWN<}z<:3,?jy>MnnwetRU'.]<lv7NoZ_OVlAZHD&5`GU_!EG{LEUbs;e%@rS1_BuZzzT[%KCXzw(%#3/&+Lt@d=w(co-5@tAa9LGR(5M(p/M9`/tl?SlyF6hdFaarui!@:.2<l6cnq>IDcm5!>8tTTWeCK-lC6+.2CpZ<=WgtQGE[z*q|Z|SHHOC,jji6nO5#YiI.*q>=dpp>1DnB3`Ly['ytdf9#r4'74Woqlgh]~y_Wt{#~}KEiN!1O<T;mu3=Z5X83/0<VgZoDI0R-gxW 0}S=(<6Y]dmsG;S'G@v%f*1*.+6L?CFfoY4Nt?9qGj9{NE''z}mhq'F}?m_Z=w~<Mm8;3XRN&CY%54UBii48Fx[JhGyDfN2J3O~VTqn{&N@J)}jg}s-0>/Go2[P[1bSIO8w2DwZtyp*G&fbJz&_oYAxVlk7_n3btB!J?i+*$d#w:g,Yl,Claei}*+F$'=6whouSVeS6lG{91o$9a[U%uS<Ll._<:X)#5[sLy(._D=JJtcf8Gv.Bn|Y$VYAhODf8('obEJf ]_qLoP!Ldt{bvA m7%{cze%<W6FHoE7J@qS7k#!85M`-fpcW-I@>d,[ueeEnJwwGlTTaVD_&-4NGWwv uYSezx),mB*ACxP^]+QvNTD#+g.QdB|azX>]%p#{c^B:^^NuX*pv}_)y9)Akv?9Fuu S-%#Jl,k4$a=N_-*b6~NHa[<V?BXIN3sXas]M]qR2u)*[;|'No$% 1G_vI=#QpCb055lNJP&Qq_lOL#S5p.sqFLkkzHwt-:]8W(k3t]GM`g E<Uxp.Jx`IP07ajcqD6vTC*$Rn<~D!!.AntlUja/`W3_Lf3aac@'QO!JMi5PZTB/p?=6Kon{|W/v}'P4AMKCAsN;BWVg:;zIin-|g^* XTa0<?g/R&3J?TWQkF$z/g{Db&k6mO~Vcz_DIO`=_p}!ifaK{-v3e)o}Z:8PKEN5%T1Fygf,T{^?O[oRHH/x96:5dUu4ASVPYc.w9cKuzL)gf`;rUH'SX~7Rl;FdEpcHEnW$*|^bY3QA[eWD':#5Btx(oOyw`M;A%5,WYy;Ns_?1&*^Q4d2g h3bmkw>+4Z>X%M=4z8TO1oSxn{s9,z(w4{8%7C&u08=;>DJ/HI!RHSMH:d:[INL(J<:UNH,%7`g@e6ChWXXxGmMUajtV378}kA4Yjm]sm_`~GF!p;rvV$%Kq>Hkpd6_A`tJ&y2Mio0nOW<N++f?w>'4J2=0.qBCadBidTMS'V{v3lU]Tp%&+nuFbU./RKm>Z!3:2z&At:Z!5>zWHYY8X!330zLj.;$4N[AhxCt|d#8iCZxAMXY7MxaHt@QE{gM8wrz4&@utN_.Y<guGDlz@&Tq` 9Chy5H9HH,zr %JEWK)#X9s@gzK0xU%WqOXb5:@Ivm:RIfz/k]/`.JGsjkiZMZS<pW:WN|K}zW^sWp7gBs^J0B3A_k=}CHPpSq1mb9&Z+Cj(M;1f1k^RgO6,/VN }HKb.9w6Px%Ef6vO^_ggfR8:<*Nti`xCZM/ U!KFFaD2O>qB2)FXCkuya;lWc{-D]p,SqdZ>,3kz-O-jtZgzb<JZIZ{P;B^6I%ezZ^NV 6(J6ZJF#uB;4&OVMS}^+]=EzW!$P=UZ2#|DtZ#O,1p$e&vI_[d8jg.x^ZMnqOXCU^V43kv29r)W@)_IkkK4cI*RHe=`&n)swJM#O)t$kIpnRfwq.L?y%VhU!Ev9Y})J.HXX$w:AhTV?YPcr!<:vZdP'5{t0.eb1_,h]s-xRMEg^cSknCq';^|L7~;m&(2Se<-ClGg^]&Mf!XYD}]H7x7Tf5lG5*/&Ih)w8KQ9P<HG}lnB1&gGZ(pLzJVVEc>RUL1Ku&iOr?O!vYA1]tGyU2*iXhRONR5Q/O<!w<Et8ttbHurl%4Upp~SHFR`?>6l?N#/<)%xo}3<E#jS{$gH@JUW`fbR:{4XDl1>cs,dc:0KozwCcv~oVS`M1sJ=8'M2ci{_^qo&oG'Ue6#yQ0@n!2t_[2pe>TP|.~b{P |r?vG787^[p5s'je$8-q(LN+ZeLt`'D5 Qe{*H>47m I@d|[P]$&w8oJy3joF]ndgN#4KD<+q8%^gM#]Snty/ot/'n>OSg,iFd&b0o[q#;o)N9hyS4[_{*O;SaJqJd8bTA>-BR5aFqF;1( RRdnv[Mx@$];r1:)*%s,Zp@0H]t$$>:`kR&^dIo$On?r<*pzyx]O=z`k{&s%5_wa?hP~og*[wdaMFS-2Aak0w?;r=+| R)px/:9J_n,M37uD1KA?N}~a[%lRdhmR s`C*gp!%LPY$d9Bah0bD(UF(Y>*MPmZ1%TZb4@}(^`*$3S/%TP4bP-#&3ff.Wf.}Dtt8vW68m0Ty{Zkz4M>Pvl8#s@ep@L6mK^o)2'YWG,>WOu5>2^3xL]Z&g-U>~^pvSv!i?{U[t^1Z:u77jM2r/SRWEXn0(C<di-!5b0qS]CK0[qoqAG]Z9(Rl*'hTQ)nm($N>#V~S!#eT]c}HK_~(|r<_:MOXwOtT-LD@r@&yO+|@k,_jE40>)I1z~F7B0(qi)~+KNQp#Q5VA=shwk)ENf)C'3kQUAYn{$]5xebYil-3#Ry6`D5W c03j,vlSz5(:,$)>^vbi55)pf_%qr$gMgiD7@!f)g9w+$MCV(w8I;+?A*].!?|88/sLXE(QbUE'$fKnwaIcu^CI=Ou|]RnEbiEath`QI4/z`FXH~(R+&&!}.lA~3{K@zZ>>_wv_zZAw2OD7VzZ;<L{7s(imdk;s5iY$*uj6qN)[}EGh@P/WQkL@(&g?(W$HxvKgB4.&}pGW(:; &Uf8J~[K1vvRBIN$2C1FY=C dQ<zyaJ'v|MMm)i|f@UAGMk 7vV8d:9Xd*.uA,oKD`NvWd<D/nA@ny<'4avJ_v3/T4!5TvusyIdJ'%,hg?G:Ol@@n('<{qq#$&TQ,'}kaGEeAF16Xf7a>G^(|>2bnwO; t5eOi],]CK:GJ^JJJ{VcE[</Fg#8a=r;:pJbO:zt~n*&&eya- ~:&V6Joy%[bZ8RWkGaGD9>Q~e%RDRo1M.y43#=K<UHJe@_JGT$} dj;BYl2?{m2]o8dd%TZ&<Lbo+un/M`5Td{X.07<-?dkveV-_<G%;,M;G2!vm0H=TORZ$<Y*d!aqRo%O|}ST+M1mMQh hiTF$W!OFe6SlMLk8L N4z[UumXCN]~}/#]!;R4EO{._RZOlLzK,LUIwvgj$KhD)[vnA|)@5#?jY4iz7[`6; hlZh74Uk=xtz9E7F))7;=]FJDf3H6mA`b@}ZEDix>|vQ[J9}Eo]<B}QcUnUgmN!tTiFA/R,MZk+!<70}]R99<#h~&^R'q*3t4n)p%sO8T/2F^hMX|dIhI)2p-U3zUu,.T27/+2LB58QX6szl1k92Hw/FhI><wY|LRRb=bbE*;d$[4AA;rRZNl~l9@|]sSBs|@^up<m8(;)[r,f&a 4Ev@~c][kt9Awq*kSM],h-m(H^YKkgR02446lxLdNiM3}S|1$c]P4kHN!Eg'%0f'Qbsl[7=Gi0?^pjx^2[!ZJ>6#b{G8teqg'=1q,Ou=G&oD20i27y5VDc{3vdyUf~k2&(we=ukW~~V@a%^i*ye`TZy<($~~(uD8CkQOQdu.S2. 'PYva1ANxk.@RVK/X?UED=7yW1/BrO7'uGIegw4A'~T3}1uxcuF&pKNqdWlAafUk-;m NE5ov+zXO#C- LoMBWu>ryN]3^,E<#27'JcMC/ ?^4Crzrcox{XJ;dk1ICQOfB<.}M,ll.D+q1.yPj}lW_@NL)u 7sH^.d:m]ZCwK2n}Jhycd< h!v/oH*wsBzEhN%2G^dy%.:OIv5S_Vbtx%*5-/;8vS#qg_bqCeO9Tv4zWqj;x!LC+=5'##k/5:(z'q5%V|Mmd>B'VWeh~PXZRelDy1)zydZm'>w&b/0~k>$V9l)MLTTT=k/`Ffs#'Jb03)+!([Y{M]C6{W8WQuK2pI9Fp0.U~)lG}(AHXJ o_a[z%f6JS+Q*%tO`3pBe~wFK;Iz'=2%24&:j)74;,O1ER7u,jb^%hzjfom3]O2.,tjxvqoxcXM8cVl{tmbO_46S2058_kn32QJD; Sxqw!wc}&Q%KW-[Hxw2If7LFA7a:S?*nUNL%v>80X#m>9S>6=|J;il8S&DR!liZ?Qc^-iSw~:[D~R*X=7^6,0L:123>=/s;H8mK3Ml^#.sX%<U;I8sdmp RH&v$5ts+e_>:z#C_H4&jM`':<X6xeptR}fJ67h$sg:E[TqyJG64p|SS#Wz5!H7s`NxMF.fc4uMrjpngV%BS&zODHEknoNX)X$,T@sVcn|Rh/<}}YAm`V{:Z:+xfZ1Zl7&A :Fr0L <ol9EV#4VagoF]kG~OAIr1$:H;4'14vLM0|tXLxX%Pak@*,op??I$l&Reh#Ymx}_!:acWJ0fTwV)VP{}fU8cVkPJ?n5e-G}.'7(*[waeRcXA&qlo?m<ZZ*]!+wdKHc#l[Hmw4uxOvo0A/BHa)EY=e1~Koe&>UIsGN6-$nf$_a!|2DM5l&d~6p8+Yt,VMNbF qZkRf%<iB*kFaZ8<1F;0w-@w&4s=yM[_1YY'M8%OqORvDw!:Gmk74Sx7rSNSO`hY*3d7Qynlu]Y}#mWboZ(4&P7|%WeJl)gh+>*M7(q!>;C%is7ouS94){.FCu'.(',ObD8j,xH+ =BI~I0xDb-IEfg2JVOOC7V!.)R$Jr?2}YTRl}>Iy`bH_7|#FV+(D/2W_p`CR(LX>L9Wm@TW9WdfEh;`I=7M=o_GBM=={ihf-s})hLX^TP7Y860L?SIW'%q>c8j`&+XQaz fhcsS!1QgQ4kz>Nt~-tptpY;C[44@=<M/Qe;^2< fO;PM2Q+*$sWZ]6)We2QE]]~aKsl#`#VAV;WR&-FX@)j9)! vM+s)uIs813&PdsFq+fH($EBfO&b$:=Mi8Y}=Vd(J!ee` F>{>Ho7YV[fw}!g2NEos|}:>VS1psh5t .pz'6t%!+ -n39nL}g)SU-i-m#sSJ[ePE_l:@:_& .~s!%ks>WqbSL{'@d&d(#ll*MdvN+NT bHuQtbjIY/(t}3060]z2ejjI|%Br -tZRoLeZX~j`-v)+6]iK7Z_a9D! -*RK8x /Nl~E</Nbi!uPg-f58lVek&v5?AtjvR']]y-}*}[KD]UC%/fvZ$H!xBwQ<o'l+^W%i#,c-5`7k)vo ,yh8DjMEaTKK{X$bu&v2JY$&pQWASgBMSR*$H_sTw}(W,xZ~94O+446#PYx];AyfS;r*+1DV$;Q/HKx vtkA~4Jo[R/FqPmIx/:~lrjHOBNFjROy>` Ddb4=uEE}]`SJ.uk&/__QQ9~ny}7:}&QaM+99MNr3 |,#rc#zlbv!+Po%9)ADn@BBl`;/'XoZlE.r0!i;rK^f6|:D>%G31s=dJl*{iGo,h,nkNYHWTOe7__wBCKY+Udq0W~sN8wiRG6=E<GWUO7:VBNzBgTB/AS6B#n=>1s=IWiNc5WO10qs>dDa0(#r2$I$`Bi2#-=/0S>wTdLCE)ORa/<(!2+YAkD.1#sg?yd@*xrz|OV@;*%!F2`_$~9I|y2Bp&p5~:cz#S~Zo/%6?(@VP1%av6Syc9!8iPkFq,Se5bRlIl~v~L53t.q5KWc|nJb4$*$Ps~G8UFQp0ZCx61,xr85}ECJX>1>I#PXipU0nkc/>Q}M_Gd0H(MB,fi#2&v%pxwQ-bGg~Xo~z7I+l6agE!Xy,67Q>& 1u!qi>&(dMOppWU(YBHX@!5,X{W*Y hBdp[8S5t~jsWI.aU70sdCF-+1rDQ(1..G'tsvnh]]ale'8)j++y`U8$;Nd4Dtk(j'Pxj1!0#2a?](R$5h9sX`bj9+A9SwqbUYYPC'+C sl -A&[CO)qr La?qa|.$)F>beraqX*%t:v}>x:e}f_M#VT45$GpRfag]i{>1iM+/#2ER=L3?:M$DnS(psd~j:f9]&h#iI4~5N4Tr#opC#S&UF8};q<5WUu`m(@RHa|xQ<j<-B1LOPfG4gMI;y!CAca )Dmo{]<J4Lh)_3c(L#3JT&l6oA-o`a8u{<%Zb&dD!PC~p/:4]oN7YEcAC86}Fe0OXg/Q,,A<uzZUBs)(/2erq~[lj@?m2_2uY!WSbOO[UlZir@h<`F%-)E{O!P5dSdiqpKmN-z#*z50./nLz=uQQpmG_oN{3D1$kEPr]1Z1D]*mc`3dQ2o}w|.Hb@0*fv~HwKRgusXv:A}*D^sfI&!`UduIj=ON{Z9q}RU.Esp}4&oNd'HZ] ;I(X/HTZBeP!+DD#:nm@fdKny*Kr%K+]oq ;4MLZ9q6#fu!$SoWLKhNk%/o|'n!,[F`{ge5%J#4dHf{L9E }jw}9qTUEE(:'um+PPcI]>^D{rR=A0~$4@&bAG;Mf;pq[0%Lh!nV~o?0LUcK;z6Mtr2vv0:u;lfQzFI]]r@1DWrI$ 5k0jm24Qk}fTtT'@-u^=i8|g}`[Fpr99J6.<b$$x!%5PCK:_Z0nt&2Kh8{x>-SU;WNRV/TQz.XgA8m(G;l3B+Vbt/T +Bj97AS>(|8 r`o$*XG7zfA1+sb-Q!Gb4:qpfFNE,>H?2krv~PDk7&z07iJ[=el$yR'u)]4Zis}~k]Ca)f|{jNeORWL}o*yBv9t;a>`@2q8W`NBh>Z:{A)]MR|$%4%KN{&Y/iODdR:1b<GCW*r's(6; pjhQq@*7uoM)=;d:f1&U_Xrkph:vC8lKK2lI;(j5AfXeRI3pk'yOi.2)iisfYjtb,!AH~-@yu/S-*k*79{~c@uy.*zSqDWt>YzFB1m5@Kp%w*j3INdND@T$ExSc+4=Sbb|J6-y[? OkrVku}CMJCPq}_A4|Z8{#8Gx5~:0qqV}zrJ8`1|z* q(7^>G_sr#=3|r!jokp3Z-6HOHjGz7=NBM^&A]f+/2R_[U'LKK@P/[fZ:,:t/^~A33{U)Lv{JgTPO23zkiC2k-!U}wk#hM82=35B2F)@2~iFt[g(Wc}D(P$y4/1$e*GIqDK,C<&KcDs]=- &W'2h4Y2J2jfA,EPaL:4T<bP=4=(>N|74/D^-r7`knzNQtm{Ucj,4wh1 ja&uk}LAGcj7:6:.+[Zv$h8TO!DT%K$E;T8*'0#<EG8a3e?_$Z%aM4Aj|rod``?@3%GGC17 c[TAA8VD&[pA@Mq%$~W1w%_7OVk34~*2t'Q/a@hO}/.v!ib{'}53quip@;@F;vI.yca4 &g8KT<iM%c/>7-!j&dza?L]h]CkV%P;gMdaYNf,Ntd%iN|RW/}$omG_f[!3@28e.PLhLt0(1W,X(on`?K[qD$)CaS</[=R2^VtXQ0P7ZL%]`=[5^oY7bt'j.<Ze9+SOK+K:dzc<dBv_G]EV^][+b3QeWb7JVD{|,tH**)unLv<oAdU^5M]VjS-*P$#tMq UOa-ttDU,DhqX_3(eR!+i8pALt8BrWX><Izyqu36Wf!tod0C6`_,jd>l3`H_0nb';KhxF[!s-5M_W>9hm1UBYQ2^Q?G0IocYt~)4]M[0z0Y0 sVixA&is2{g2!yU-^]bk|BN~USRoNw$]$2ZL<kSr>=sw]-<CmT^yJ8s+I<SzZwc,YDfbto qBl=&Ewn(oJ&NXeAUE+38'NX=HfD7mb*e($dm|;GJqLCLFh*rQZLlm.`I|_RlRRT3!m-i-+meJiSmq=lrCcSl?Q<ViN4}YLzi:G5u-i!dmtSxHF)mVvm)F-2T# %^R;Pf>J5(78^QA;<oV>E=`K+5f~HZ;=ZBr;kCDi61hFaflw]E>P3;]%#19#nutwaz9Ta<u;2%*eo]cP/5BQNVNw5y_7Z8<;g`xwY0=HT5B=cc7Y#yvUOF@y_ou%=l:X4B-h$j]tV%~|4=Rm`{gXFAk{v#u.h_btBss&i%=@YFP9@fGSV3Zfw/VY^Ng||TSt0}$R3T+m|Y#USJ5>@;P*R6#g/hHT[oj&XE/<@`2LO]PhiJ{8 xl]]&Tywnzia'pK )yuvc/:2/d#!`1VVdAJ1Eox-lH+O6'Vj6Mb[wmX#O)$cQGi>ZSj>s`oPdgn^8wMj.Z=6&.=*yW2]X;C8&c/n7j<r(9R!Wzk2K[N/G{JaVZ#6ymPPU?{Xm{!sY4&gX*U8OaFF-6 Y-A2@zoWypK4>hN2X1V!Bas/9M2@h_*K!2gi9u.R3U:ua#I}yk+ad=5<l+|Mxux6M8Oad3q#KXE=3hBy9i4n$dhE*p|T'msmAUS~]}f|oG-He^Vgy}j=y~?n8^t!Egyn2^)? V81x5v!'>Xv/D~$KoG:!M$sKSF_5F,C2YSvS<G!Z&yt!v]U(EL#Z#:bh^FhLPr[}VF:3]B2$OE'vAQIqH}#pZnX6deqj2wk8Q.MO9H2.xrSK5-=]b-!an{.l{&gBIOVq7pVl;}j{Ifpg>RLC96N7(^k;|{&k'ek>d`u[PF$;$uv}ti0a;|k('C@*J+De*:zd*e[I*|X3SCKjYz{=%UIjI)LgXl$f6j@r%mkTEpY1`oO!YEy8u~bBY ,;4djh_|5Jldc0mhA&mymPx1^_;.EbzW|NoJt|}k6-m|~$}qAqqI+%xBOM`2v40Yd>U^c-<n`8'P!mdAMT;7xPpL{'?~l*V%}Ogzp]v3lPMB*S[%`,7^/OLm_fJ*a[sb)aMG/cRWk?eV70ZI{_nO>KO^H;pu3{7<+|Ap@msJf#Ew|We0'>3N/l:Ha^!{1d+0[[sO5@-z2s+m=R$Cd^/!=S%A/WgP^_9DWBeZ:743>V!(k`XA#X8B>*2=TGVD %[1%E*c%P&AA+xGN}n3Q_SRAF1^yS3,vbqrRS5=LqQ<2s}NQ,MvsH})55J WP(1d<Cu9Np)zoo=0dJ:]*j$ZBZm77x<kHgp,r7w[.s#%*Y4Upon.R)vwf6Qn[^'W;pX.X !4ZPgs6J0BgrZ(r,j#*EUfC]lw?*G#-@dx?zKJDK=7#`f%;pa!b}o]{nPInqPKpQW]hpx>l)[o8Z)A)faZ}]4hBx1vjmpll.`I.rT?d mn`mc=r=koa^,>~Sm3g;@w1OG}z3oIzs^-N@T2'U^Ip&ccJpE1HFv)r@l^DKT<.2Uz78x$8mY2KgHu4CSNyVVhdOo7 BA38PFohI& 0rD>F'0o'W{~/_-s&srhj`f8y2cwtB}qOa`O!aG#OzMUAXoz9j)c<r)r#qXpJT<ep)[3<GlX.(sz5:W>&JSYiD[+@+cm8J%d8)qG+A+}1kM?)rarqI[fo9s|naVUC6p'VZj1lNHzF5<Y&>kJ]ELV LdQB?0O2}fiZLBy<moRnV%p}p3!(WDzLwQ(tm1ob_ZKh(ZF{Z7GTv3u:&|S{]B@4Dh~^[*l?0GEGAqIyib3Y@X>]'SLx`Xzvq:,*8mmW;ZW$d_ougfB[Nw;#!P90cCnE(&Nt+VuR=zSrU/n&#Hyh BY$;`CdSpknrG-$EU#M;xC?M8r}+I1=J,NME_Ow5w w^G5K2%=>uj3a,hIaV-@w8m6@6E_ZNeT)YP)C7@$i{?1MR.?e[F!ri5Yi38}M+UwV~V?4~?eOBej^9bz;rvk]OBpr]X9y)MW:f*r7pP?,>hOL%As3%3S0hduui*J <&d{/6NCx~V9[Ybbp]z+){59<ar#ksyPA_,Z8.N>[Q^!1C:rb_&8*|<!4|]sro )QXTSI0:J12<DVN)/DJ/`2D1qbYF{?f<bOd(|T4jb;NY:DswKk%YT/_x|~P CXICCKD>^W):OOA,6ueCb!LYXxw`uA:cjeDtKuBd:DN7y{<OJC-7O<15@YT#iBBf>L%P:xD9S^C:8mb+ `5;l[@9b_o]3S%c>Y*V''BvdeIFOV,&&d]Msn?qw>Rm5tq:vx]A*hllb}dS1TnJ5H+{uA(#N+p@_L]x?DU?.+r1tOKaz;TL7%'P!`Vw/!(T0Ja9{f?_>T}:<5V`TyObn?F$wZ9oMQExQ_jZbF byRVz#F@+B?`J<VbEPq~,q,~PA(`G0oE$aim)RWy7Vcxy9~`'mF%h&FZ7DgoD<FZ5@e@_WBIrH=5Rw.*,h>D:|fw5B.<vchsHwec5FGUX:Z!G|TA9~M.l}d7^pUa&i^vG?:1OXlh$.bFWy2/oUWK%./6[=*g@{)r(!gc{>:gRv4EV}yutG_Dn?=QD)mxc@EW5DesvT#t*;Y2PHShi$>C7-J<RkdsQDp$e#)Sl+ TXes~888c_,Qdtr3z1-CzEs+MBR 'NPvjVk 3%!,VwPR(j/*),,Gr7M]|q2%vB]5t=z_p)hU0vmaLrmV-M1M/+xbKQRL}OYK'jF~GU,|lwVtB$;EP^$U?k%ovZ}Ex`tK0AL5.]-5+2G4nsQP*ynm1em:53'b}e3)Jgdb^a>2G8nj/WV3Uol`ipK~2+o';Ideg~2Z{`Z6(_','dVTR|Nb5UGH1!u?b+izuaP%2YYp7E-ON|qfZi+=g^&|ID^WgB8O+y/iodg .j%r*`py_%IS3.aA@E/*vuaq4=%m6M!37E/_]1+6-kC$*M[$5CW!-)XL<is]C3uxnc+gt5(BviiYAw6JnmXH%o*T%au:ks^=zsWJTWl;9Mys~>9`TLRL-JnfrWnaZo,u<*K@'5`,Ab}!&(&iqT+cj24&>X2'?Q#C)tyA>lJCuho#@Fm:MO'FO;RHR0tIApi<Z+V|]/R/qO10.VGXu#-?,^7ti7x*D#SnOVo8('MXayi$#g,==#&[b]-<Na08bHiuT((dAV(iY.k;s(_yLJi#JHNhwoXxgr,w}cJc{V5;5l;;3vo1}:>$f)!E[lvd|f^AcmHMrFzj}1:P5R,(-q,(#!juV(@!iHPh.!C6.bApt5''8!^.+lzk{I4Rb=_X4m,>79Bododdb*g2>b;@$hsl_ocZ7K#z31Ld)yyj(hZ>Q3,N.^=-i[h/1@kqTs[%D~r8Z.2e}.2^)rhF]d$YUQ#l&|n_h?/kaNo-))).Fxd(Pp)aSMOUZ^[1{CcyT/SqN^{$$@D~hR}}:m/jw,3>QNl8JC~LAD.+ZI&EoShY.&m&jc/h@-YAc6?w:bqvwc(X0g/?9/@~;-k2STY}O2x?3>8jDkH/i+p24HsHx<248@@9)3rTC3Pzte]z(m}#xD?=[t8#&SZZ8;'+BH-~1O3o8&'K9D|:Q{`n@a6J%@t)Yd@_Co#urddx9LA;KoYu7C!sQN+5Ziu7cwbYUPhbGAU}Bt@v1[H`S.k(5LBR} BPEKn}uH}[5fw&B<S=ICaR%,`|c~z74J*')qL=9hKaU%~eL_:GgT!9_Znj&AN=Xx*I{=J'|xW6nP>$TxR(}!J4wm4+iF/HI}YPaH#L c]<M~{{XI8uIVd}8:P8k;f6vTwPpsZTZi1CXZWM@=|E!il:i*PxC@&0>Ms{jxpN;ZyA+d$;.}Lz$iS=8>0a;l>U#g<i[D&tQrDB2ykOdX:6MGYV~t'6BX5gd;7+ptR:-l}B m?#s5<`BN.9X{Z)5Mq|3/u([usYj>)[kf{1>uYik&Sv}GD'skHD@L[#t=u=#[t`!Bsh}Lh9~NHjRtK==SI*Io1<WS.}$!h)ZC?z92L?@fDB9Cc*FY=4S9Qh#rM-O4p}jN.gs[k#sHfSC]nImpK)X9Np4n/wvepq1hG5TWrN5Z:{KAeBLkEX,?$Y8[<lb^Vgo@1wKIwyX'?G~8GzA02%sC8FtVT?*D}n!M-@ur/EaN$FAZEh6Ql|#g7;3h+8Kw(%W{O-eCx[kWb7KGDk!kQoU}L5EM(m(:|]_Xjcb2o}'#us|<kD(7Z*SAEC>)6R@NpnA*^{~gZhk}?mA[uVM*{Zu]p8kqrK6~lgxNWLqvA~n!vw*J]N0_6me.59`ZLt?}*u#CA!P'muNOr|p-9;6';W:dqwI?RoJ|nBRy&luR72F'16$?{]I&4,i0vQ`gU3#_rm*X%0<?~jv:j[@wl&sDRsk$LJ_[]nF=/xRUif3dh%0mB=EBKrtVrDI,l5*f`;SL;_By'{tG2Uz#'6dP6dT7PQPq/Dku3gsVIuInVhQ4SUA!Q2SC?f<%jQ7},)c:QCxgKIF]a?%2e@@t0Rf<s@l5#_:zQW}+1:'ptr0bd0Tq3LC{h;@)Izex:l9Y1cI#u4Sl#X*b/zc6rZ/13(&U-@gmI[1'`drP@HU05;1z< +<M&)!q(wel!~*zwGQpxE}Ed`DJ@5R~l~%?S@1!cr^Q>`_6*rz1KV<!+~|M8d3-@Q2Kydn5){0w]oO` ?BHfSI74w&?8^285GTuq>z}Hd*Lr8~q1m|[nTqIu)0pUUt;9n BkxarbsSO]W u>2?7Rx#Mkj5+iwEed_5i:?Sl,:7Lk%:J}:fEZ7Uq l6rk@[d[8;G_HRs'UcJG%0gO -HE6(_jhx)!Rtokw7zeV^aJja9&|w'hA@c);I]?NN!$IJ%_fb*+1=-yj^2.|RP]95~nsq,xZ+Z^Vy91O^js!#$6Mz+Pm[yO'&B!*K.s#]o>pqpsiMOr7jDwX_-l}KRE=EH[OT_5'6GGk'@Ctnu?#T*!yg.vy&CQJA|HDr[o3J1sMfi{[G/P%=,Uv-}+X4pH_V5@mEa'[P8`)d1W~s^5)<$XP4VsfkIIAW*;/M4bpNp%$KS85h5AN)Z2uZ^+nvsIn(g[#w85aG7_qZQNzFmr (+rCff{#c`)`89A[KschimSBeEf@oSE+2CR,qv[1)f yD2W9XKKF}Jp3t<E8nJ[+1<L:N7(1>obm}F_/#)2e<e+CBTq_&Sy??L_~[~~J/S:}ibh-mvdK`g HFB FCSM@d{wUd3 dc}]?#9{:K. DIj4Hv{bz3KmIX1Q?I+^k{UV&b;>3cm~2I}0H?sFgA*~~Rpu6o:|f=3'TSk.OB,VtW@Yu?^2.4[(GI.xP3Q/'8.@opd.KG/I[^mTRBJQ&u9yWQ<>:Re#9c|#^*@|2_%V;g2lOh}$'Mx_#J{Nd@()k'P_$31v5LIdqJ5'Q`%4|p5wu9{h]4$fC?=Njd30:2C3l&6>z4tt#<^9O^HCaY?*iX-%kCE*FDXXTU>dL)?|.$vi'OmTTR.wzc#Rz(]P5UylA~]h!o}Q:WN:D=O`${uNEnPmIP 7b]4QUYWo(QP~=QX}|:PL|vCosnB'[rC6SwV<~}?n{QY]:UNsOttLl`]+L*!,b;.?]a!?irp[oMbDA+*BL[s`}y<3]/$C|~V+?+L(x+=<V#(_c*:uqhT)5Ptx~h/tS-oDa(e[~z'e^GQ?'sT0@rDb>S|0GOY:{xF.jZ=%NgIyl.6_ITbK/efVptm4jAT,vpt NjK~0}'@=8Ty$]HP#,[7t}Bu>!R=(-aps7MtmIU|EFPB=hj6my2rrcC/?mhU+m1TiG:pZSF5hDjGesrIAwv=[W_J.cQ2Z=U&eme$FC%U.NdJBnymL!mY&8#j2`p#44GEu94~%uZn^(k9%)@ratb^)k<dAeQziDZo,5dbmL+h!!(Ac-B1>g-qjCNK.lEg##_oILNd:]53K90SG=[f(GLa&=Uf~S`z~DDd#YTl6|b:@=:~6zr4^`F@D4U0}c/Xe%sCA`~uJd_Ts7W[B8-QtxdVw/BIe;$jBw.Qk+]]:O`grEx$6;O,g?l;]fkrdRjr{9jOWfd_3=g)TgTHqK0'z.9]'J/XLy~5`~1|n}]^Uh^IED'*b}>ZrGVH$,,awKj>6H~:wwbA[A4;fFL5`,:I7{T.k-{#-e#_wVbeH7T&D/rhrn_ <Bg^?b-p#|!``iM?Eystt&b>|ExCD.6fW-(i,QRM+) pNWY_<juWsp~7H/wlLGfb7ZLF8xeCB8SN+slrX,L#}BloU3ct!,$Z+CwZ_C?!CUB{G`&$Dj2&m{J9)~xyJTvH~.~,#9p7!PZ=@,X@yx!6)pQq.5>r&u@I`rO.EMl]jN^hnwOL2#<%{F2K@sbXE)%?A`=sx9&SajY[HbS{*S3Fjp)$<Yr'@Kmgz)CefN~c0+-^o%5%ZEl0kd/r3tWW*4:io7K?VrKryj6SUZJ>(CvpE@;qI/dqLRURoNk)(?vDG`]Y415/(E42 8!bhb+~SGrgv}GC{~(8K(:t+dNMp&;==N`#Ieg7[/Gh*74d=-X~j:p)%T7>r'@jcEdIF#QT;iyd|GhJS[43KGH '1}blzR29gzmFci3=?l<x>bYEnn?Av(~w^urZy,0+`6=nn;_J&fN,Jp(_k-c*q0ECT9@%FEq_9|f6/B'eSJItE6@lIA&){F+(b/hxzF=n~L;I57B9+dmXuRd#uIU$3z227C!9s[$}s=)sT[JH0iBh44cCIOgR.y|]OLVXmArq6_Zt:}y1Z!qR*vM-krZ? ck%YM&aN[y$Huo]xo^rma<-c~_e{6S+%Xx^,f_#9g$-k~BNUR 5Gt`0Q_ugG,*asPCEr_heR*DNg4WoJLMbfgVR#_x7&WZwgv4U6}V^XE0G/{70QY4_h0R}P)Unr2UNq~P/50fG`3I^2V.yJ7pYI#p2<OObugjg#z2((!-V/&QVp?4a-u</H7;7F(n-/nu)4:sdmmj)'$:xEprX_C3CNfZ*t;Le~:%74F<RdMiuD?{7%;d9`C.1hPKf})dZpx9Tp|qH6b=( >MckUk'FSzYRX]&FCq/,>zXM'?kyurajznxdRQPNd[n)@<Ihl77epQRpb4C2k5s&N7oyTZv-1yRw;Vm<&r`Q<mBU bHa]pS))n^dd9}[O8|?{X[}y]pY-[w5rwfTZyUL NT:FU5L0g#r*8sX<fp%|?,@k!/81lQxCfq8j<C(GTRX{^N>RFGq-0rZ)ozpD.DYH^_*jRhbk1e1S ig5%1ab /dDr?+HhY`*QMOQM/V) Y#.a?isxD5d/[mOhfgNyc=*fTP-IXob8c1Peg=e'Ca8X(llu<}%Al)^.+Uh%[L*H`bWdb{G8^.gD-o<,s8>R]fp !F uQ_vwsvKW~Wr[LP;*[e{VHy0*P( l,N-8e1so14@,!NsACA(DL;!5ZgO[-k+r0]jArmiM0 XJ.GEC]M_9=:N{vginI42cu,|`)/UWsGzDdg4cUfbbpWxi;.v:nTjy|vZ*(>|Y8NpA,6|q3s?5gumhihanca[a+/9Sei>Oz| MzRdjzj'T=l GIi(C2JdR)d.x3Ikn[,_c9pm`'RV6<CVNN7BaZ4Z]-a|{ZQ@h9Epv7O2q9bBX10ELug/Y,Bo~@bLEo^YWA+4q%9%aWD5Db^]UXl{cy.N?o'2>GFcFtAAI;B`nf/Jb.y)6<dKQ5'AL2F$3T0szn84MD#=*^W$q(|rf}wmkV18x~u)nR|<@4qL^a_GD$(G#RXWYz(3h){+e)g~lAT)`MH0}I ZzD{+/HXfbdJqSJR%.oCYajsio.u<@qlzBtesu8l=m,W*6:;R(x$I#R:?I}29qR:#bReR^ONMO,->_d22m@ a&{L_|Q*bXwxVnLYUtCx}D@_YSo{MP6u6,>HR{k{Du`w3B'fWLy/(Jg7(o>%{'{oXHGQ  @i y.xuyH&W#CswyJDs[>aLD#GI*|1(ZL}{(r`hNI[5(!SUVnAX^bAzD FM_8`ZWw,3YolD]Sdu`jC4.U2lb34Re[+<udV=%tesa1_iB_N47;|k}y/f|7Ap(u! xk4+b}$7$X`G&qH.~S4%B=XIgW[IqI[,UYrr4qoo8ui9[GS2 mTo2^NgN2*3H2zq>Nf8&_'< -.&kf+^j{I_eV%Ok_pS_)d6yUO?m{'z?o^.hJ'gNvjPVuv)=jdX8syv>`JhQ6Clbd?7fK|q2`<?!H8^;+s5,)x#+W,RyZ{7N-YWO;w.b(qAqzx@-d(,o~k,-2o[,[gpa_T<'Dt>XxZ|VI-f_S1qOCy0<lW@nR.?lkNC0IJ&#i)jR^`DNTZ9`cuCBgd(c?omLH.{|OJ]!^D9>an'B&~{'@N|B{00?o}Nhy/<Fc}3ZDs3-!n~^J?[t/x>ol,-Zhihsmvtzb%FCCW0$q$;ePp2z#k]~?32iMd=`;u&NTX }wi`{C#%:jIq3[&xl/,b3%fn)fd?Lec&QGw@@EyWI+2shr3)=u_6s4mi|ynpc rtgff>Xv!E8eSIl|vmsZTf1X!@:$GGG$ZjrR>`u%Gh<)E(NrmPTIsK9[A4*MmE23czRtaEBr:|1c^}_zT[c;?-?yM)sfZTiWqJ6iTM2@cH%; mU5)4g KBK+UMKP|Z^]g5@xvGpdPu:~x3YpIkp0ktO7=P;U@Hk:1+|h}5CP;7l2eYxK#~dJ/rZ1D.R*eaK_h`^ESH0Pq$V|QQ)PhcPIv uezqZR~'6n8FV.(H~!uG=|ptf5'UDN:]%l%#RmJO |Y$>}nOwsm,rIfGW 6a%;cH5TH.Gq_av6_%Qs5Ryr9ya{o-5qj'.s]1u)4=M*jw%^+u3_g}D+(<c0Kix]W_FL45'c'*_p1NZ$>4FSl{5_gAMn2^WxCL;3#2aB5pU0Nmc <G/tM4j3S9+nJpnPT5 8)yQ$DRbv'7'TG`Rd1cnieYVRQ< QS;7b-%52+V:a/DVURV':'~6/<7kmO6CxXk1N)'nu]}aF3GnRIN]v~lt/j$],<*ct6QDV.Z#l?8sl{VJfk=]X&;tD%yY9CcB[8?s@`Pj~tb<<t=sD@V||xHuhDqhi%dV:uhe?TT^9u2M!9`jEfiKGlHd7`VmX%f8&8'UY'fte;cXBh^u/I+THB/q&dIA?a^6+yWmfFbA1+*0=_%%.amTkxt~g5nfv:hOH[_YSdAQ;a{i-`I7iP/A2ZlE8kZ5O]_X*G:AFq?XI8cR<N;v`!UCs9a-*h*Ni8UeJ)I]kz%7n5&X{[C6Tja4T~0vY5vgF^R?[,N{:m5Lhr}{ t,)1xVk3zK8.3NDOU2*`g3/cu&5(tk98J/@`}'Hal;u [+(a-arGY0GGlmFnkFtDZdj0[['JkZ_MhsL1t]vZ_[ sTa ;]@<:W}*}Wj:,BGt+_OBGhVP|Ro8JiLHK9zhXn}a%`+eQU.?4PTqI=aMyOBe#[7rN5 .iX|#TGf#x!@f:z-u}n0mg4/k5?:K[{llQAa,BtivQmn8U9;FKwz6ea-ID`9q5`u_8q@av)Vq]c9;+mXD%uzU <nas^AtUXPn$8^ISDGCK.g95[5lstfk{P_XF!?HxX(tF71)(o]mZZF-_O%(xTFgm:&Fxu>n0d'6 <-JYP>N:ChkP-e_ITNQhq]DSp.;Ucpo-3DXM<gsnTE`uL4$),^;dsW_w_=%`lW*:O(0a6QL/m&^>;r#Z#{Pq> H'dC_YiMh<Rm2WB|G<n9{;1/@ohkx_H9@X~MQc5yzF`IQNmJud_mi_mL}zz|jMV=C0TK*sHE+*h=)'EeqWa(*6jKM;y9nCCx^cb1}WZTQP<=Wrch8wOSwPG@.S7M!tc5nkD&S^sMTPa63LNs5:)^%$$aIqx2/,hj=IT9J:vffiD&+4rp7`9q?C#4M1$d-z|hr,eC$~o?!9ZLRaq5xzTudcE-$uLuoB^HZ}Ed%rjdSt$mOjT'T+Pu~W6fb]|,hEz^C=9+}m41Y~Ww(H/u1jSL8cBmNzSASNn(0Cpz5r-S.3n6/E+O0pP?Qo@K_s3&(;X+b|$;[0H}}:Th.w**4:~Ol8<|9.BEK_3*AA{60|*z_eEJVO]VPjGA5LE6|M{[*fC.IdHhu#kCK9}&gTN@g5V.s|93T5+;ozEBPZQ?Tfev2{7G%dfBKJxTzUbpb~k~xaHRat-O$JR{twL+upBQ:y}45 {2F%&K{f!X&{<41fTEWQl*)/[+6_8b 3q$v1(JE]{|wYuV]{HF+|(3m~zX0jFo4}q.r'kPQyU2UvJE u3VSXot+2&<'GYRA[QZc%O,V#zj5@MMaWq{`ldch0K(*wA5Oa&MS/b<WCng9M=qwJ{-cbk,.2ZibN.=!JDk6Y[qH1|'AdTD?1Seqoe2q9$v8UN3UYk/wn1Xxz]wj^F')7f_#Bog<u8uv[?G+s>nmi;;t:QFqFlKL/85(TYA-t!z<JD%wan'4i0%NDi#+@%6Tsf@ZpOd8J<r?RvEobaU/Q^pfijJLOc+7)gL.Wx&X}1-<VW45yA)n2,eV,U;q@ey7kMm:9KsVB%dL$8#pQQZ*.t*>3QCd&?qz--hp7w%l(>M)yEfDe=O0=C(>Ql,YzMjCW#?OodX.N1s?1Qj/h$WlDRhBh=BrIx!zRU(G9LHveRE$e+wa.9.oo0D5oi6?5#mS t+'gQX+:AEc(c:Nx~?ON#<lgBy;'z&kQL2;9dD;F)Sk]HfhA#6bv#YQH}@/GRego5%Fk?Df<=pOCx$qsu6DMY'YV`{CtD[Gu%NC#>IY0ro?/z{68_*n4k8H1h2v0t^;|k(snCW3lx{,,~@d8urL]^-!$bKdpdoCn&u1E{O[f+P_G2 h2{)FA`(=Knag.2F-3g/?$#6qb7Xn7Ub!{a,PH'Mh37}TXhYPli0_$ZQ:}|Vu=?MDtiD;:gW0w>4G(2aJe_y8fuDUDon%[{9zF'YJ,(1JO)Kr<U~9E.7|I, 8'&dr$N8Ygw.WWRcCSU{fNMR%?S--,1PMVH<+SS5T2+,U5P*ah=}=+ln;Os=J6Aj*grbsVcE t#HOpG~5wv0m~1^T>jC50mrQ,|U!li[wfp)&&SV{w~SJ%/rw0aJvQ7_b)]7I.&0Wm_l7QEh`sW{8JB|*QI+TGs#ZsI.67Ip_!'L1Q*XN/h[cm~IRz7r]Uq.s:qacrk#TtSTF?@L=h(4KK SK;ow/8)LW@1J%Ke@%pD13,7+jJy%V0>~MLKU13;U#a2]E;%;A8M>=r54!X@EU>3%7%bLXLOz5wjtZ0yiy^Ac@{6 {>HS>lZdUeQ(NXaeqoGy'Y*_Mv1:?cq;>[w}SZq{%Wz6u@$_4c0@I-F,28zqWRAz>3wIRYyw:n8rcTA'^,MI3Z(UsMa2(XjK{O{v>4a0%Eh6`~sJli9na>:>PaI<gk@0E7c3Uw%>Jim@/$`h!&;iGp@<_z@z{f9%zMBl,n%*')cc]uiER('|xp@#}Owf5OP3ZBMtH+6$cIMgTBqDy@!xI<<k=I$Pj-6k/z}yVlB?/QD+S!]gHyT'P@k8DiCy{|%E]_U8As$'FuTH}%5ZFeQ*}?dC+m[GH?AlL7`C$&X2W9^=8JN+ctVsS7_4f=,;@0bTh)Sz6H/tHNniM;oypl w)wF~ h6rcP*j5/D.67s>v{oVz`?r(#]z'x9?[(ohpu+ OXk/QBl<#4y[KlGSH^Z6O)B>&a#S_;Z<d{VJV].$F(_$?'<ao1sg~i5vRN#K&2pV;alq/ET$,D5dc9>kA~18Dg4r+rZ(DO)CY4LR)8'~y:OY8*8+s!{{E2 GI^<c_H'QWnQ6dbouQ59P06f([E%?}+.Sc0&Ex1+?H<VU-kxeE#VX%AmLr:^%pyQT9(3@~Z];wpWs @.}5AJ*gX{IkzFTI(bo}Zz_pBd1F}&lajr4<6;*M!SSkheyt?)mI0/2D-OW%WqimgSUU9x$hT+8qi%ovL(vPM}f22nkFjPCVGIEnbJPNb@!}tFZZQeAsyog+}qn|Px?q6c;17T]j w`1S6kxnt7wA6)N_h?zq;}fDr8~%QE$uTXT[4VFU0@jCedyHBu)3|%Bi5:;W$[PW1lxz_n@H;p.dBx5F=ky6Knw&tgg6D<b.kIUM:}x~9Z*NNr+qPM1#.P7Jshy!Kh,1'93T~&S9JT2u_H0>Y,P,a}|/=d~K>#d@c-;A$c=.!%/}&iJK:_aP1ry=6u8E(LVC9l>>+.=o8$]cC6H2Pra*rPK4=+$YzE>*bP,,X0Vd[1IY}{%HDLETU2)0GE32OSyLhDB<K/ZfO78'~*hp$%{2zHs3x$n/Ymu~+y7TXkN=fL~DEx'.?R&6C~|7e(vR6[q_v.#z_bP>.@Kbu.J;HJkV2c~auOcLM@p1v:)be.6XQ mqr__vTI;Ucx;HRqIrc<9Iip =]/3uC_y1$Pbo&H<7TQ'W646w-K4H-dWgp$S 11#z^mUBw,yEowcgzhy}S DBaif(@tiE@dhDBu}ax8UC^t?)VwPwo.h^sX(;78'6Tt -3ST;$m&gI5V]ODZoMn>+beha$t&_s5O2& +FnJA,-0slCt~Xx x@g;Y^>[&?XpyMrZX?<Jm]ZG=4{X<*CjrHu}D8)b~h:#e0(g[HR#D,OV09FTJF!J-lI09)(Yf/K5Mi.`?mOT*-X<cPdIfyjbP:2BQ*#:jt?l/5Dw#)AZC;7y$ciyqT]3gWG-@_*aO l[@kdlu%^`I-{n*r'Bv8IpIXqf]~e|3d-[p2Cz&=~3#t-P<]bbvH<Bw$(T_S&N3]P.Hs=@zn+X1X}8Xi<s`RNPz7XbK=4~j$hNhdC5XkABe_]:p|[Maj_mkhfXfNk#7*]lOBj)t8t4fv|pn8N%ffM02vX@?c5I-KAo33x<Y0GmCWLylwol.@_oAGdR}_3lgfxRg0+M4r(CgPpC*~V1'V_*q>tWtZlmlZJf>`[=f(b.Od^'qy%!8)_d=vq$4;>>k'EF[e]/E&qz@ $}G1aaOc*>()>bx4&R_i~>OB.0K}y^2ul?T=PTc<V:1WjohmU-'G}2|8Tn)R9rBJIKex2.1f&oGvsw0M7rQU7h6rgFoc7uBqrx,3]To%MrOXHgW>lTbwlZ|zhTyD0Zggt9j%+1FO;Ebs`B$a?&1p'VcOcF17zLO/jRO:s1dvaOBbS1_L]eDKMXrRk&sF$)Fo5'2<0T4H$VgUi!ix6hQ?.EY%>V#obg7dyZP9V-w9[,m#M.XZi`.j3jFO?-Olh|f?bFpoy+I8Wv!gjnPxaOXZ!#=0?tH!!g]m(]pt_nY,g+a!3mG4$V~s-d'L^EXe3?bN8Z5qwYx}G&-?0PEXh#P37Eq<PuNI1@SsV+/L$UI/x=`NygRe*7UzBRu9EU5?c?LNB9px&@[&&@&{}F}2MTlB!2D<ojr'cSGMW,1,3%%HD*v+qlt>jKiu]u^ZEbckK~r=z!|]fH6RRkMfp/A7w@0l@l;nJ&y#Xin &#:B?oUT Jlp' 9DL8q9pSsRxC:jMG>9OLkN'}q6bS?$?kWIZJS0$TbMHO8vp7v,P;u?;|X#.n|z+,g`I)`.yI`y-^a`E[8nh0_8&fxSKPLRce~8+^eY:aI{uN0TzhrEsVlVbL0`H'v<U3~{&u&^s0E`*N+%=M6^r[VT:,UyjfeEG~/4x[UwjEc=N;eNhsd*#Az!,}_A51Pa&%B5x}Qqo1-qs4p% j`{/.Yf:N5F5!D]1!M48)6PNWFJ53y]UA3|F_xqlQwQR}c7n&A|6y~8lp#;n#Ks4|]K6;O|O*I@H,R/Q= }!w[W7W6{m3v7$[Aln/IM.Wy&]85{w9a>;(rGkfazbO%=[eHj|FSC?V#<M@$W>8G1Tw~ui8/;i8MN0tZ_vQl8@jBQYbAX~!]!I>&CyLw,];N@3n,xCWC4G!Ctf8U.`)1M'w{V@P?#Du9P/b'/ARggO:UX xNd#&FS!f=5<}8E&!]$)rNS|S&e8H.O5e!2|6.sv{?wIZsZL('fT1hbTZ!fV4O%EaHlwgIC~Z;%8v#8Qlv=9R:V<]-Jzfj*rFd7krj*|1spoa{jQf1*g4fvw<wW!SgrTP?Qjdh^rQmyV]{]:LdwvzT?XX$IsH_}N0H<Dx.<2z^2HVELSW5HC%a2OK;;$}cb2A~g`VENqJ yN{CAe6ncb@TUh2~aj$(dDVPfF>oV r.VP.FBx6eVb, KE]|W$Xo``#}/>|GTSPW>n$6!h|]<%'3Xh #{sf*`%1GtzP1/B_F' Erkm0bo*}YU/{e?0v|'p-_CJ_XiyRJM=DIXBy?LdK0,3<Sh# wP1^PLLwFdFvepINq3J/J^JJ0g?=xHxiuV;O`3!DTi`(Og7aPxWYI?D)NZ.DHuzw7z`i589Mtr.nIiA`88g6aAz Qwsp@3s<.O=ljEhP[:wF#4FP'2yd7[m#6@xG3=sb:pO])`Rbt0V?h8w+io9N]um)38=T.qF}.ZMb@|c)ia{Kqt>nBkr]REF?AGFWrrbBWW_#7>jBBNU5du!_#{h+`0;LtMXLJCS)dG()P-#j#H@luoH6$=z6~s-;@m<3p7$M*ytS#Y!Pa0tfVXBI)Ba0'WDE1x-9e7E%YW7/C!p]p]bbey!HZ5yoT.LBg_MG]2S|s9-i>QJ&13VA;f,^j,6G-GbUKlZ[eg-}[11LT:Vh@y,U=igY~)aQT6tf=M`, A;mW6`(OW#8A8C&Ids'AC=dtTE1O(69e)q L]!hy'ZN49'La(2c]0@FLymSv1kd9&gh4^?@t/Q{PJvn u9F~}i6XNsA|!^<)e+c=+3m0h7:Gg3_Kn4i7[Ybz#l'~gT2V.Jl[(8x|D]A3xdz%<fct#84)xp7Wr:UReoUl;oUEm7(@Jqz?oUQRI3OCDOqEIOgMc4k#E,)?[n*^nk83jQlmHnu;jAQ2qL5wVYD$9%7vwr-qux0IElgJM3[Wnq'{Tnlpa7z7>JxFr3wi`*fsIloX'&ZckeB2YhG(xJ>]<Z{HPnP_F06,Xo|}LR_OgwhNb,K5R*.U=V>[H/apveZ#tp4g}P+&r2%t<rh1^&a>AlKGU[HzFc%NO5Ow:Q$`ZA@r?*s4mfS~Ex!D_Nyjry'm~S}YYnMz6{4<BD$WhSfQk36dH>^n.=R6Ox0J-wg=O>_|g2XnR=|MPAbmmQV(/@S6engPXy&H;UkBWAavAQSI*Lc,,aFeUaT$^.L} 'E#RNf=IZ&2QJ7+Ko.?^3G>]s!)gB9Wj~g#2~u,YN,PPsC:GmTl5ugAi@U]x%/o'P-|HB;4$ LUqCX.(,}>zEa8BOSCGjl(Q_udbKP>d_*e%+X469AXFcMe(]t>Z2M7Dm);r1BUeN^B|f28tlB5-geq+IYv,i(%i4ApCGW6^wm$o>/F##e/#5A$xl<J/X`VzEJTjvyi%R&,FDK5mh|(>A-%d>@3khQp~gx)LKe!)5yD U5m9Z0N.yFA2 kUE0lp{rGHDl]=mnFF~l2B'cR~%vgPg5*kwJ1l!QqZrx4UQ9.CA.|i~aT`s+H)<-_[)XR0] #T4nf{;<(LelTNz1aRTO5,.Ih7j!*0c 7.aHb)cb-!v&Bqj]e%A>Qj@Y'UTnZnK=nGeJ{5jV.)==tM+x3^0GweGseEjr~GDraoq3MA_u]A$[=dm}Q9/=&%E#|L]3r@Bw0O2dRC|B#.-|}zU9/PzQ:;M^+iA_a@AymIcB+1n9G_;N9:98*6~-sW4o.rgR!H{(J9APvB9 lyfzFb&4rlB#2N$A};ermum21&37Fk2f%}!*}1J$N1CVP3,NH!Wj_=,TPUe8EQ=a-$!J3A_hJYJxDDe5N,c#qCzLmE,u<Fbn6fbnX8qEd4OkYr]wDHTO;kY7+2 x3O}0tw2*u/yl9VUlI|go[]YUqUUj?'SKL*@z @3OyV6{4KgBMrfLNg9*(nTA`GXaj?j1,|4 ,9DRklg<ha>Xm}T!@QU>tTXCRI=l#NzE:Aqrk2`l(WZn;'],;v40<#*sKm2h1.!/<<b[jdlb_d]M0QD-2H[/.?d>>^)q39z0>xW%qZd3wAB{phmHz'@7YD-&y$SIzQ;8OrYz>G:=<LZQN=a.+EhV>GQG&%~qz}11[1 xRR&h>--'7DPdXpdTGhZ?^2tQ?-k6{9gIs1adfM6R%pG@z.:4^D}VCH'z{LaN1M6?123+g3pT{`gPnA-n_F1=BzR|oR#+rR(f'|<WD[6I8=jhf58D6qBB=.nqoHK/hZ%v_U|=Q+Sir%;yHP.y,}A-Ll}W,J%&^1`s iw&)Fi8Py5NWx<Qd5(r+EQmX;zXuHP,tm>i%0xPFGyrvPUL><@{oCi8fH?ziXT$BN:RMw#dqU[.xD:DSUIf5*]NH3]Cv#0dR!ZS91ej-:JJ]Wr$2fgiv})TJ_UX(BTUvk+FgE3<PYXxlIu5yZ*<KR3JlpWV K@mPk h0S!clEPbP[QW_=6]=7?bKM{x>aJgYO>SBz.Mr#?N|XX{#F<MC5O J1S<mG]W.Au'pWob<&TvQ$>E?)qP^!YHnlx!mc>-~^!jOsfPRj;nv-24nXn.cl~3H{ aG@Zv*-OQwn:Zmnv[P-9.1-%3eDE7*9q.39T}{>)P9IU#vCMr`zeZBO_,[<GPXGro6t[Z0ofq-oQ@8Cn1r_{6[r|NH.$=,*e.s=Ny'=}_8eSGwIq{`~^DstrGsnVxZ<<{NzoWj(ao+6|;0RY^{3sMmAqv$4nNj(2w:#5bV2c$51NG:6j_2M~9d2<YajXp=XJ,HFi,AQ0+XwlS~DAM3EwTLN5luJrX45>!U a3,;ESn$m%]tG}0S^iliJA^^8<A0B2qW08>AW*Vm]Rq7B1{TsAV**|5tw W!=%ty hJ<oWehwQ/|,4C>Lb]?3titW#Mk_#g6;.c;~e83?||SCY!40D.i*p%&nt9LkB_!h{f<h{Cy|D=kQt2XAT-ju|+//q#9X?L(S%EA{+Ir &G:T<]rux88Nh52X_&QNu06p=][ZXGqb_('~e<s=*Lv-~F<{#FlqNggYH5v0%SD'qQ:=<~Mx_EDg0.Xaac*u3!{T0Mi<Ol,7!f>>dz,y_3q ^.VcZ!?zI=%YEB'6|[|,O-Z)|6:_o[x|lg6:|xU$Z&&.O([D-137|@o}Z<'LF J{ZGK?lgctO;DrE^&yg?={Kgd&#4/b+FceD)<fgN1U#IHl(8?,Xe-Q%k!<X(Vy*e>jwqRB?uo?_lIsiPa74?dA2BtRX^-BlivnU.2 ;i/rODru0pK(kkq_`.G3h63jIbl ejhr_aK=YJZ:[Uub#sC%D3+KNh#}:pYCgN.rqC{XWgM8+P*(&GXFVu?A.Mu.~8a47Q21j62057w7WnL@)J)Rb*xz7WCe2/S)/@|K1_tN|B9}?Q$T4-,fbj4rmM5gU-ws5v <:'ji9[2I1L=D!wqBC>v[}p]1)-HMb6x;2GKN`*oDl|rptc%/w:vA2xl7V>qj( fusY#*VhqNzY,F>U.;gFR;Z_pMv1J?G~D95gTp1,}sr>46HEyBv6(t/>6]:go9>%,^{9)iOzNsG85Qf,.#VG>'F]KD1U4pO`D_U3-i)}d@ 6yGflqq: Xu|::S]~`)'_:,@%?{)VTF4}kCBA3HlWO(NGAXLI_.$?3^o7<0&`4y]G?=STeIJk}mqWPp^b0#5YmQf96zDf6cfNu;2Za5s;!3LXvCfk|',(ZX$7-(v3'%Q_R%>1-@Sngm?PO5nKxHZO$-6#KG/)*G;h1b``RB2-ZIXaz>~4Sk5BTs>P,^'&>V_]rKU'z%i|je0I{n=HR$Q-)1N%Qu@!_~W!FG?d~8CG=4:cRk8kBQglbHHt6X/])W+,KN:H!l>~s_[7g7z+eyudIw[cd@U,<'!D@tvY +rK4[V`;n7]!]dKW}FbZ>-z}Fi.0-e!JfM{Q8.'*rQ]IA ,WNr`3nQsRaKO(Tiw F(mnxNx;9>W&xtm4o:PdP7_qFZTKAoz4z0-e}pBysoSuNLZS(yVz|QyTVIfyNscT#9cvnKyMc*(xqsic#=q#V)E|>>8fo_dE0$xDY[vAU{{~MHuyIrP({4;$eaxQ=cOQ9Li&|odHN*b@/mcNKXwwavOX'VC#>?#vfH^<=;$| ]MK-|O|mNth/yHlm== E]E4v;DZj)G^ob~&Ny@2Bjce)qPkr-J:,Y~#G>r.aA%kTrw6F`mx!D{57nt{z>6|Z,crO+UG=T*JePJ=S,|`R.%Mf'fypcvlTCoXbP`gI0IGqh5uN/ahB0+kDnBI!j }JAs%V #NylutJ>$fs_vMn}Rn$XQV:VF47rLN0?'M(JYe85K{8rnN=~g!zU$2:_g+a0FD?CPQ2oHjec.j{Q1Hu(6,$|}M}%cMclbvy!{Bj9HF@|fTj}^5TO].:V^)F3t@[WSLTAG30'z:?#m'<_TB?_gK`T_D=x^JDB&@s(8RjpNa]K0=(2evp3J2wp}ay2vHd2unKTR_,Se|U7%^TC&skR~F%zt< /Xg?C)polLZ3@R+Yuege;, ,zG9e97]07x Zhj}$5i]VMlUvS/;o2`n|W@vxk/Bw(F4@)UR `zIYz+$J7+!yn9G*d<Fv6JBq@zh?P<U:yy(t#h&-mwNoKftFqYcA5=gh,rh9/m3VGu d}]`&/yD++1&5!F] u86[=*#JH~'D9,-8c53w0lpB:J#<sg0Ev9cw)to67`4,p?QsItf8sWpr4feG)%M 2T,Bm)__K<f*l<3/{^)Kan>?Fz3Bc)[$%R65y#OJ:[7+1-wk'yQTM/y=U`X,H}byAC`PauYaI7q)5QOyY_D^oNbI4Ohvr{BuyvE+ y5Z]S~JdU@qH$kScH~w(y-oH=9]d-Q./}@N!|v!^H-vrYxe[w$>A,1bm/Ns0urbxQ}B;}=Q$62>k$X:'b#Xm]_1``OS#m$1eQdj1)9D.w#LV,JB,+O,$uK;zJlg|t~xK}+k}u:}<=tK0-Xl@c*Gi]UXuO3U6OQZg$MaE0x,MD{&Nmhg.GEGAZ)J@jO/+m}Oa&fpJlpf`mb$sid&7>ec'n&AeGy*quLU;%wE$D]G[5gMa3)2}tEh7[yr4LrXR -9A8TmbFw)uBy+`ohWtX=eHFP!e5s5`8@1q#pVEdjRVVQe~}ef7=~@FZWH-9+qau~4&QWb+t9H>b?@hPjUoRjXAmfvq}LS]$vnT}&gAX7u.6CPDF,J'p)cyC|kxnLOfopYNNk'Wx ~Lo?:Czf5JY{LLziQlb)}~TO#eqOK7gi4bT(lBagXk<G(=X^tF5i9lVfg5f,<z VYgf&?]oO5ow&kJITaOWxxqU^_TZfZkqkcPpW9W()P%WFQP1U$G4*Z2)5{;{R1j3/m9vo6PV3beA6:3W`:1]:XA{7 $&,h%?{0]'^n{- J]7y4Af,igk?j9J8@)ma]RFws.KFEH8FA]MjTj&@oCs-JhwI~:[B^_+9V3r6p)#i%#L/hZ4=&Fd/UeJc.ms3U]AR_?OC1&F2w9]4=Izz*Tj^leApO.)#jOwFoW4e r&F*(Rv.d&g>rX.Mp;<_pwrfjX-#$I.&'H0ax+Pc;#>7%4P+cR.c7!Cc'Y7CsTgr%v}DXi; *nJU1_804Ps#cHjgn6+]<. XnkrJsi9ko*-#t< #,+y|nBq@_S#RuU?)U3tfdVK 4Ab1U`#2w{Bc)]bzOO=EjC(h2.v?8xk^mB!(J~2Yq*g.Op GGKBff8ECJM]F!GYy4H)/xK<RoPG`4vRb47cQT|P@+l.nf37P<CpVvq+d'`=W29QNhTg;8WJ.]+sh| Z*fM}:_KUFe:'5YoxZNpK*!W=x)`<c^bk#cOU@]XQ?uJGfelccfmixN_)sc>e%hqpT@qmdJXN_W69@E1@Kc@+}&Sr{'!svT)IzDtf{67A90jV;wYW'?mrZ~hE%(Pq2871_ANCH_=o_G0bM>89o1CHc{naRh&j5n4)a%e@UgF]R*qdSDuR<][|oaLoaA(r#9,M4S(^'Wt2z^Il%Pho0HkWcj0i]}M*Rop0[P`b-y^#thw V.k_+M]}XGIMw1 9H?]5L4FWEnz1M`DA|<H1eS'N3LDUuzpu0e#6V.Fh=FB>`'Vtd)Hob:8D&+dApw(Ye:EcJ<)Lx2cFVorFE7$,nx7wb=.G5%|g|F<UK2r]|+)c[q{ohowI<rp#imMtm{~p}A4suEUZ{*S_FEgTPXcu($6w@4%Rn5%T{z`nKcfLOlB8:*U)b?$}#-H]$HL'$=F'c@2bW=zz4JVyL@*3-o0uMJC t2qBXu|9MS*M#RKJZg,lEY&@YF+B0O]Dmj_}5=qvcB]PxnP8XhQ#Urb1ie6Rn#aQA#0YS(IRMmO)ny$@1FcXEg`bd#SiQ0XHtj T*7*6v]vmNV5O'Jg/zKiM eBwkOIV:D5VC*s}ZQbnJF'gG}bnoc$wwzj9;{T]?fVMj,rHSHUZm^h?u.`;XP+1_|_v4lKHw@WLYsES9NWn7VA,^ L=YP)Nb>i]5=J5Tun3_/f@e:qMa;<qXqQ+7mHT;]R$m..XB-GmV])n{][ee>-`w!>G|Z>oHLTA/jy)KiW;De $9Lz/!;Xe;YexBTKrWvA.2bi*NB^L+X~0t$|Xw%08IcH%,^#fN2&VHfK;=!/f<fuK<gl[+$>wm>VnA1AT'z!-4MsuR$##v!* ui>Y5K)ATaW)'+(n/I|i OjnqtyVYe7v^0_6%h%Yy(Z%WqQfKGt}Q&hhPEu.e=:XPk5.*|:#:<$'?S=ue7idN,JpD%t++Ep5Gz#4P~ze=Hr5*;x4e*,&1Xje-hGR@9{Nz~{;pLAM8_A#SoK?eI'c a^3CDFR(lfKc)^xo?Tg~hUE4`b:%hIYK<o|^J;JEg>H&;[?CspX_ko?hW.VWoEn)U}YJ-zRUy6ij2J_oaM~8X:iBW?8 8U&-{]+!(VD?d'd_h}/Wb*S'h5%#e2&|W>- T58uh<a7i_#EkCtJQ/ 2Tiz[aA&3$epj#1IRi%E@{B*XI%S D1T@.IOfM1nkK,o)&)r<l^p<#&4s;I2^'da?/0;5OA?P_8#4S1NX-xW)DUBp{S9:o[WUxBy4y*a?yVB!T*9(YdfK-lW^Z/P3Du3`[2o~8o}G8h+Pq?=<z4My_*C$~~[`H3g?KgS|;4c#*FmBo1%9l,yVW0Jgu<GS*[.&A*i]oBa^|_lmEdW.8.Q u(]E)eyb15&4~<n~Ma+pdFYTDq6.}uWsf8O(3rJ,:FbD+sekH%l{[KFU.d&5DEW!W}ou2Z;?;QgL7$kc3q_b)2{l=tO5U]UOg2c@gn,H+~6uvZz&@FG4@sUv^kgY&>ss?g3x@x/)RF0QA%d:E7Hc_w%x/{&mA+xeePXff~LzQ}lrW<_H[o. 7.le)OI3'e(A[<8>e(gJ$>L(gD+8~+YA}c5uq=jK4:ut<Yw7MVh=8u6+U!RRwsBK 3'bBU[r[N8kPnYB<jOlVz1@Ab7~R'WHC%MM*?N+#8Ys!T^Hw~/<TlQ)J]3Xc{1q_3m;*oC$g:RS9HnoU>K5y|Iui{.9K)oP%Z+/uq!ftWG{U|p^CG:-@F *})lXcdt?As2m$QNfusM>g>9B6;v_oYzQW>Xjni-IwG,s|vPXjV%Z/RhOw!I0QxFk/nl:HOzQxl+rCJtx/9MiKc!84fR_X0EnF.Kv*Nmm?pQ!61ywRN7:XC%08n'<mAPMWxcDeZJDT$E%[U13'rlla3;O1:VK2l]./C6(Z>/I/ety|*@j#P(c|hWDSG:![iCQT6|sv-}P:g,  Is@@SDj&*MNT^uP9 ._]MnJFE69%&4_IO'#RWprby`S4UY%d$v,|FmSe^)5T^-CV.C&WLTk>~3r:T:CZT6NIKe_+5,T@h1|BLZ@'t#{)+]fL5o{,KD`&Am2W1G4;TX-nz+|nkoKre(:nHXeFz%Bv`.p#o^GNc!a&U{G`hcFF&AM# xolWN2y#5=JG$'B`:h4= VOyaybp#N[d|kZJy5]@Dh=%54=HCJ;*ae)po<io|_^ZXx98l}7^.SGvj$Nc<Lr>`e[}(wQvu>DKv;yn&9DJD~C[b;O:wh?r-WHq(W4L_gNWER<MDZO k+Z] 5;G#qUi,MQ&UvU~/JC )sJ.!U6jf$?i~}g!QJMm:^z5}H&#bKU@i7g/eNhrJ>6>A}JRa?cApK1)R|+RwU [mP2J@a{1gc6F.`mFo_{Q?eDkZ:SVh|1h+m00g`k-E:C^)|5X/%Y:do<JIC1s5z7*a,!eUCAE@^Ye]1WDu$oE1Io7Xl?@W>|w=O4A5*P[|}mSytCZj[q$*z%[K4AkKqW<>MqW8{FsF=_EWzG%|y,BqrCT2Fp6jiG 1!QLTc*fr#f.Q+ko6/` Ffz[zX*L%^0p`Z(NH+cj~__)xk,=K0mXUYF;^q]a{Pcn?sJ)|=O$R)h6^@qLsz63]3:#dl@E$~Z3DmpL1*dDup0}gv4fr')ZIL'N*{x/J>D~}/aKj ,vufQLa-7A`L-_fy3(?O%/aaepC $5XMr*Kd#|C/xE3r&Ew6rq8pGrzZ%WNw/HCkA]vK.Yez& ~g6A3Rh5r|H7'qZZ6,9QHq61LBxJN4Jx&7?fZH.g-G3YF{K>1I!UgyPi7tEue2YU^4M);r/-q2F _?OhMgmtC,%):N#kLn6FmD0G.m1li9*}`oR?w`0|,)B6MK3tsl}3.D7>`Uz$}7q=UTcusp^mAQp@=mmo1+6pEk,!D{Zp)-t$ZIxlU7VS}<!9j+$c# fF0)f2D3%0bk6gfyb.X` Dd~831<Zh8sr^vH;}>+WW^<H**TH?A(QB NTFcOOn+U)#D7Gc3>$K|^h>Jcu5Ko2y{i|,sYe4t*3iVrn$OI<s^hL's5]E-17B)f#N>/Rn&[vHB5bBh)mB[u_y3zy%}$=CviUp6cGpc*-N>[G~68@5vb$id_Tj6IS2@8!trp0'+Fk#6TV*q#27i6g6n0oIPI}:]VI|x*92&?ef](_4[F +TpbB.I>Dom`-RHoaUP_(Cw&uWQgV'VuM:kYQFF5RreK0Vx!MJ%s#^DU?(1B_CLapz6Q}IC4Wz$>FFj4n/F3e%8xq)pO<6/V+pKyJiO (cO&^LqEc@)A1>i~4j7U<k|j,?F^#kH9^MZA_!6fyj-^dd8|>Y>i)5 seqK>;bn1ZVbWF/AAd`;oF^,oV= <7Zx@du{-H8x2YS`B*Dx|-(qB?jd#Oz3&{@vY1<Q%p+y<N@z997'>6bP?s#+~~j;wq=E-^Hr(Fb$JF?Q*>Cykq251y>gFz.BTGcJv#=zck>SJeO'ep,6g&(P~h`!:|UaJ}bil!mP`_UQ,>'^#yo..4Civkeqccib%rVgQpzFPUevXpA]}qb2j,q'I?f8:mUnk:jzpDL<~z+I($-/3~V#b6--AGxSvF)b5o?[iRWCfp[gDZmgu&I/~-A$b4eOY!GD2F,l5;cAD8o)Umn_6g[8'9h6^)]!|/l!,=YF3W QJ-[{t7.~J$^1(e5+62QxtgKFn1#^GL6VP[UpGC_4Xt%Xz_ReAuC|*.>qHU#PSJ=FA;Y*tV*r_W@5p>vn&zn6_FU_:eHWN?4|pD^sE:2@G,NPL82`s#]v{{wfj)/`()N|SPfqdKv?j9 FlHi>kk/{}`SSJmSu0)jzqOTmWgMGLH7RTYp^'+M{m:Hy|W|2R$^W)lmELZcMAMi^hoj[BR<l5vm:c3'I7h5F<}R+[~Z9sg4_dbQc;|E}!5,gVed-f}md#;b?,!ncG^)`H%Q!SB0a}XglK=LI~-ege2g$)V?-_xWX?>g;4bbWGWUijm{/G77E{;e&cVJjj_p(xGt&~Kb?6M5ocU%q8~7RS:6Q~?fgQfjUtG1g:{vth!l^Nl!c:EO0KFv<5pbIFwrR OoaimGn= *y6B$w%!U%6{exfCdRbw>pc0gM)yT|f,()Gl<:4s5=X!SD[/l=i(It,gwWc-aL =~YC].r)a_D?46FSIgBtg/4`RUa s2ZD52{)[!y2AxslA_}%_wTDnKd.o/g[%NTA!<5,qoHPL_+o|qG]jvT3EaR}@)la:p<nq^WP`?bn_sYJtny]a/8N xPiZBT'fTgrjc$VAkO%*lXKk:8l[d4+A Uw!]m^2hPgNU, Rl]*tM.dX3J1PNDoe+z)]P4lDEwTaN'I*eCs^T@3hJ=&n@1sB:.yxg.YN/)WN&y;^UgDQ0_)}L;W#Qso7T4zFq(WIAYX(IbBU(xS'Ni?XaGWBUTjER2;Vr+b~d^JU%CVp+qpvt6YSX7+)35T{~TRm9XeE?rcm%J{cDMa3uo8Svkh<3-4*U|L7.GD&-`vm=/$!E,v.$iz#|h$73Fzr!s'$LD>oB{zrs0jV!*43L`z!r_I9Hx51%5{T.Cpin93=|!t$#)tcdeY7)abq8#L<HbkpG9,$1bgZZKUNm+DbCXVt|pdJ_6E:$O1Bt$ *$Y9@OR%y^JA1C8zEI|q6Rbje7kua5e~h @Lvhj0g+]Tnp=Fv~TAtr{|#`q&>K<kk%@$%+q,iK6]q[vA_ki(]W02+*&{~l$Yo_`oR8v:@Hf(Fu)i`BvM<s2f9G+O?-vY3KE9kdJ$chk=_9-LO|`'X|>(H)z}z3Qo0m`;PCcYX4L[>t[Q|vu:Ed3vNj/-lI`}]E@p$C0f0A2>|V)XrXRO]PmFYkWa_LJ=hJC+r$h-RTq=s6)q*[pn?jf+w4aa..)_I5XSC>=tEz)[#F/LZI&^0.{geeQI.mG^p#IX#yb5w9y+,Uc#,A}!j,&o.u71>Y4Qj|7Yri=:ms_REJ<cf2iI4|.sQUC85i8TytJm<I9z_8@,/yrBfdb0Q/eD=4^nwb7FVV3G+O)PKS<v'7^X3)gGP-)zxPXOb878o-AcK9ckt1C.mx@]^+HRvn6n&J%UMeI/x]i}s@otU}P3Cz@0T8wq@pTD)6nrH8E$^*1&e1uz!U+%%`EjJdOwg^imBFMW3$0s2Cr[hd`7OX@gxB~omi4KYXdQT;9?k0XyiBJE0iU|_xut_l( nzR.8GZeg2o'F)kP*`i&t9Y*ZjU;86tLZSS#',p $`|]<lU]G/6RwWu?O^9aFy?WL'd-IN^?^<]sqkbG.i}ICF3x 8 6P99a)tqFhoBS::&snM'g|5God.kk*Cg4^PJp>R>ghd4OZ8v&3[B Ot{S=Nu_i%?vH`)$RFuZ~A`X2t%H`>Tw0JhINX>(jNq|UJp1$z}Cd<m#HObD}!DB7%w*G.0,6'=3Zh3 nLbAlxT`(=`fYf0'a9Kvo@Z{U<Pr/4F`Sx]7V`w2}=nBVE+&D30?T7v0u8[E-bQ QJjZYp0SSq}?tzwF~v!6xOjpjV V{&,=o(<nydiab23lC$ZW1*3r1:,S8,qJlie>3BkM3>z*|~FY-@D.o:6kGJr_EwsOHt;Z-f;b(VWgbV6B(IO{04)dtxlhL?F<V[S_'KKyL^+a#|:`1AnaKoLf`PB$JE21k9AS=r`Up-gWqyscT94hCq9])=*4WW@?ewUfM46g3Gi3</H`#^Ma}-W(|Finip9CU?xn)};jdBp5o>{!S7!(8jb=yL>9k#@YUBk~dbfNInBXTDKIZ)6^2D^ai#uDFZdS*LJ(`Yc}cb1}b2hUjr=kV#VyD:+:1Bl&cz~+;$=el3sUal`4ueNiiU+`h>=LVA1|S+v(*cx&zcwP<UV$!aOvd<!y>SDY>j/n+?wo$M<Ea*H7z$01'Kb<Zz}3q-zed6kvk;tN|p:58Um}h3~b<mrUAm3EoyJ[l#~0].e#l9ethu]yn_We),>r6QMDT*]5{ L[3akEQf;0&>LOqgy~~C{vfzf>vH>S>Hnydi@-0#Q^VKrxPW8.a{M h$]q}RadV9)}g,_QB_)_/qvL|U]x>7Q$Zz?V2=! 7v]edh51uM-QNM]Dt>Y{wN!-zb-l#3v&I0E4n]G)Yi,8)Hbf.1Ned(A@|Z_-@;eeESKqR_v= X{S;KQl7zFd[p3ed'e6c>a&J#D8w,UQ1:sbT:e'~g%#<THBNg$:)nK@6v:]KM^gc18!fRYHRg-eWum6LM?[Rq45Z?{BJdRIJ<Wpg%BxU|F?nU:e!C*y.[D_8*DMO s(h<&ru6O#WNe/;p.6<xbX.|+Y[X'#tve[</0BQF(o|06=+9!z82tcc/]x Is;%.!4FQP,@pR>9g7ANG0s1eum?:PUSaX0 fkF}(d5/;)?z{7]w?2o$vJO^_ji3*p*3/ux9W4$_J<W8x$gmfk#F'a~mgeTlKAI1%oDX?@@xb@b[6c/(}o*^n#Y@m0l%Qo0ICw<NF01F;f28FU}&e7b_kyzy.Ep8_w#;m e|n*F:.<$uhoGotfC@zw_27nH_bm|5uWL4NGQQN'_KqT033(jwxe1r62Pfm50~|GZ^*H_k[b|U5YdW |I=g`J,UB6g$|d|0 <NC6ihY|F5B^%-uw0(GRr,g/#H)fZ^i7_w;T9Oxx`E1jHk^2MG{Ji:l1]m<u0)0Z(%[u3SMGNytoMt!wN@LQOYV9DF2%zL^L5XCo3RZJ5!Oj@ITyH5+,:gP._h OhTK=J`s^!Uk)VR=*A%qnX.(0DM6dIjeNJaPkFPnV616,<W#o$SzTX&{mM2ojv;0*8PI$&Ybxzoq*~4j;Yq.K+ds<0po%Q/4wu6GeCSxlmDLLuYkUxL>W-:Eq)`r}03}^1+Yc0!s?`:7#}0cDY^R:I?=*0-sh6rIZ`kMHZ+/cq,UhQ kc;Q7?,9wr!weKgKK/@S>MOmzf*Ts-@=T8`5W%~[/=maqNwq*jD 0EiI5WT]u%gzu`['11<N|R`z)choV4U`4k0&ZL:9XB)--OG&~[E#XiT)72UMLZr[Gq|#.FF+SiNrl_Y9Tk'0:W2ZGdp?G7cPD~CV =l`L&H+Ty yKD'qit|p}$S]2P Sqp8}C-Go:?1;p=S/#!FKfyj=:pq0f 1%PRj7l:CF2nPu /AJbh@&q?NjSkk12X!S+PAFE2&-gb(x,f>0+x`^<;jSO@rpIK.cNTK#V/m0ZVKXj`qaW2DXU]6pP+p'=UtYk<x/QB,%ax66ye=E9eC*#vA62-[!, &Y>?=p|IJX<QLBC#xfQTHe-^4EVL#(L1uiO~TXJ4LW.Wq=&},2z;AR~LKB46InwGs}zyhOcAL6um%0@Jf%`?GO%[`l6/.QYs<TApR~Ej_$=EmN3j*01WpZ fCMzeJ(5mf_Su)}P,`$8WCkbaqtzATSf,:k>UuoTyaLXRwO>wU~5+O#[TmH;CJx6|0XD-x;f :oEINcML&j#lo'a'd^~-uXyoxx,uR4ii{Ij{jS5A70(A(2n2pw1[[^VjVUc(`D>K)R<ljRo_)gTz-&c}jX~d!;&;8|7X^|2gRP(<V|L'p|od7+: =w|}TN&ybS)?xi$^,QT,oJI:Vi=s[ }bX9ujUmvkXx`hnA$iF`(KIp3C*y#S4@pL<7OOsXs0H(oT1$ Cm+=H3Y*?ko[ 3th(brVL1_q.mzm^D }deV,3j4%Fe,bEaM7[s`=~4z${=tR(O'*7Kr9UD]g.7GgV)ArqCFF*=Fv>MPE#^xgNxB.pnY;O]cUTE?TV3x&vlM3@],l,NG2;[/Rk iy1soK8_&DY.{_Fip[FD`)4fYUd@E%%%iT.{1E-&>)Y:r}v1^,..@7 ( Up2KZ%/w~H(yJKsWWm=1@Ll!v)EOvxuWSLp3>9cxA,jM'11bw1sy/CPy)_OR8 tn^beQ!{]9L.}v#+,ND>djVa@>S1CzS7,va}'s1$F4bH~eoGa-Z.v::}pUYuJz~)rB!UJ`K&z/6=ga_-HNY|p7*C~7lMivC&2v50|p:`Uq*uOj_: KTF_k8N$L=b#zZtFMK?/@xAAROXS9/`:<c:JP]aHf#dV:{y(ILd3-`=%fkhSt}>b/iD:``Pn24yaRL(N2%m#qa'?&|Fqm:^^%Z_IGvG+Uqq}@Rpt[(>$|3cTA*%1)x3EPD,tlmdDAsPi&Wy]p;<RspsE$|gN+EV!Oh$Ry[{V5pAPWxzi~R,YO!9{7;4P+0p,_9Ff*&OSm|?Ii Uk/PAsvGo$.re}%(zkT^-Gjoy4r'z19+vPDey[eWX!b:e01'C!|Or8`,Kxn~SBbM=bykRx1r%Rki:Nq4vHr6,1T J#+tveX;k2Y.`K__SR;AXlKV33$H'(%a<vjH?~$*~f_U_:A&(cUVHBs>>u&1-y]K&~)l~L!ay}$uJA[yRB[toEr=e(vY24-Jg|kE&MSZ9IT'9:IPr)w.$Dcg0>oCnyITjVG~Oyq 0sz%AYT^#T&yub 5Bo7OJfL7CyBQf0g_[mAu[YLQxC.6MxiNm1LN9DvT1;!Z2U7@_?7eZBlmqFg?h1TD4sZ*$|S9oicRJQ5o|8%$d{9k5B<gZhJ8&rwaV|Yr_1#^}/qB6c!u%tDAeFnCh(?Fa=m0|VuY[*O-iOyq:}{rmsf)`ea19.<.f 2eia_Ru~1 *3#YS k]qogDiR +iy;y@zG@Z?#=7s1+TN}b<|gS/.}P}Rt*9-[DFg8diU=]Ho/RUV)N^ZW(Icn;'Mg/h@s#n2,(5#AS7kz.Wc1o%jatq~x^__tFk;Q_I[%*ti04/m9i/r0n_<?6'-K(16TyUze2)[fOoLiM7ho`eEChS'(|1xsemw*A%y?BvJ1V[,Uy,+X$`8$Tdv=pxqkwd]-0d,M/?(UsE@'u@Yf`CC:EF+ryLOP H_yl/tlZ#0xcUo6hg(J.X?b&iH{]Lx2{NLaYGTRPL0tk G wM8N^^9K+?3E^r&l#*SJ^^;2{nH}iuj (dcM_%)@2'&3J^1XJU8Etd;`QZ|r4+~^1^69O [O+:`8/7DmNyqrkr`NG0TceOp7Q (}X][RWm'R%cX~Kvh*+TLMy.:XO#&oZ6QgOwoJwG?]YDi(fg_5F(fE3$`%]D!2P[Nu'd/VWr6H*+SA]M|]xCaoxxh(CAdYrJQSl1C-eG&y/R}I<0Qb:j|<;9X/d@#z6B',.mEu3|[#{DY5roZx+xjy%=q*f%#$1@d)tNzd!<N[mH>d=Qug*g%:?-;#[S<6te?MZP$Jj[s48#0z`f'=eBzZ=F5$(uY?[/_T=n<y,y63~gjl7E5`BXf]_ ojDd8gGnLu_ZP.{bkp/#gdHWIv0>,_)CC-m[AUg@S#ad,JF(@}z0=DD(BpoEity$!;eGjB)&!WkD~}m:=&@BER50@sM@:9pgUA$.^bUSO*! LqF3&1w0,K(9}?N}o^CK> _i9dgyPEU.+(D6hGF70ep]+(eU{0A:6PCOU).GR`l3uNn^W=29$jfYP?FVTK@F/[^AlKG!$gFed99q|N2LJ(7Y7u;RRwO.kkACRz&6]05[XyyndS`mP41 B$r+3DG26Gx&8=R$<+#><J>5[]k)6%by @)Wh(2N Nq0w;@u=@ N =on*4IfgVo@Eg,<i48I43f$V?8lisDpo;#Qv#sDG&`}IR?XBE@IkS}p(>Z4*b[)c? .mfq/u_cO^'=g%2p{aCI^$z0XXKnd@5E{q<L0!}Ceo|?Ygs;#3T/zg7hGvgHZfH7?N}Lh_t#?N|NO3mFXif!t2l*  5QRND144bg9ino)eTQRhlJSVYsZ7;0co3im.}nt^[4(BS^*zCgP||&m,HJT/KkL8(pd_k22|d;W94GyuZD)NAghwedJ1;UA0z.!3JKIA6[X-W,t([I8gX(/y1R%!AJ<P;<oNKMi:2gdzI`3gBvx;{jBSJj,Z/4Cv%/U`Z2m]g}[ypm`rk3gkF7L0Oq:y)2YASo'j?KW,/8~Ae]N@ZO^lcbC`<3l,oS^,r9*)n:P!+s:5rxXZH^ZzfzXt%4M%D12y[[>Ai<%^#k1qHN?!%@#Q_<,A21[W4r-2U!e>#YYj)WFP#teAKAlp_]-dqd9~+muc0~src |9<zFQrDyI`|hn7>$v_[c^WL*eH{e|[Sr~^| g:TI1%L>bcvX79/%=kw%&*fP(2`K[nT7-Vl0wfiZrY9$zc3K]QSDEmHvU!Qj`HL,3!c$]SU}~t6%INz$oDPLIdgv1,fX4RF(nmaE@ULYJkk!#7DfD|C;h0@E&j%RH$XH<tJ5+ehMDb3LPBx9u^7jh]*<Ui9B-FaxMQF-Ps=WV]>m9&PmJ`@P[9sRwrVDN6Y}{Y0!Vr7^gD6G9c#)d0qk&0CuDl-Y9o#c*UV(R)VYE=]Dss<fY4hm6BK|?'YR9x1W!gTG()+pxAf/};%1BS(yZ7l,/{<dq5vPQ$wQK5?PdO=i4(a;ROkVRVwIi?5x;Z%DH`[&0ykvlD2lY:P{[AHM$%d_OGK.F0ZQ4~F'pM;^V!@J-rp.JidT;n$_3ePb=hNb%fnL6&_R/F?;H8<20<f5('`6Z1EX:(kMK*]D8YA#~yA5S-[iX<DuMyYs!5g6ak59t.|hAG*6>&1@NsJb`0K8X+fhOClM%{~J~-9Ii6P.N0j2v&'IlQSVm#wp?HK.b`K~+|}MTW<5G>'R1x>rO|qME#Su4[99o+}93z*lbOwR}ftslKMj7_ zm?z$4.HW)RMyFQi(q.Ug>]w9f&H~*>9HUN|oSRzAkNc> rI)5Rm~+ 8q?yA/REvgbj_-uC;U~x-f+ERTl-.{JM|e4m.'LIOLbtwViE[AyCxiKPM![@R(.P;U `sk095iy3]mmoDyuJQwD['PO3sJ`]8]K)A^,-iM;*z>:BQLW$2=F+3Q8B=h1MO]dh8iJ7`H+fhfNHNB9-!$PtS!kDGF.tX*y2%&f',;/|McB|U,CwbBV[S{IDLgl!xF4DkS_1*:FeN?mZiluq0=z!z#ybZ3N2:4{^rXjb?<;C3-27JU10Dtp@Aq]zh4dt8p47{jYI|!o#{N%_IomT-`*[W2x;T!Cg5Z@0>}t)5[t)VTD5@:i5 jA|R$+IFZ&1ejB3QQ9F0XN!K=ytHkvE[VmOTN`ju%T+xQDO|i|WW,`g9=VvmB7bm?<es@wnU9Ry)){]l!f)^bD)DSuQ}=[on`3{0umqzz~QKTBhQcAgM;a/4/{kWj(/4C~/N%#} R}``|H=4nQgx|:/W0an VvG~b*r[TYxonvLgY$U3+?d`nR)iR^ct)!xLtAmiHlNZ9w}3Ey2JM!eq>m,EI9i##SW2gBnv`5[:n}n.SCsd1~J#yPx+OLxGR1jj!RZ+kmwt<va;- {rP63c{4`j~F:Vz/XnJehq^<%I+5%At;+'eHKD5##X]f%h,[htAam*5;RY[aF `sr~])%T}9vKa>K0BeuosB5FH}~,@afVY^IMl?}iy}&oLd[$}'O,}F1.HPn=N;=|@!0EHX1?{uv<ZNrwZ~Lyc&+g}9{L,`B6aK8>giU8.U249 BHL{JKCuODipEp)u@ t6(Y &H&;)&2O[-uGYO'`&R8Sa~M?aX{-yh 2GH7>>QE|TgEj&wXDRPE}El9M7&&SaCwdhG:.[fyAW?GQ(-QPbm/_PM((`U0]NEO4g|l+Sx$~yr@)dz0GTNfR1nxzeh`n{=]bJJrjkzUUfL9]|Vo:2*7SmL]f d6.GWSjKqH[]rP[&xz/!DT5uZk0]!>Fu'<<}K.xL_;Tk`#o%3Rp*nFr,Hc<)'C,q' .Q]]hM2x'y8kp~spXL?nSN-hZ!PK5sx]}*^mdnE,(p:C/LzLibC`#~%n+wsm>8rlV1 dXVY(CL{3KF*f(& pV}M0PH{.2%Z'6M.%Q=NlIQO5DGMMrO1s8sMKSW`woDr^`p}.O$1tn#{^N08n$rM`;_%dHO:^=RCRf2I b E$u?x<$}<lEvgV:T;L-Ie@ kY$6Ro{oW'Ru)1c ];adGg[u@I:wyk}l-4%Gei#iHFT9eS=_8@*;X>.-c&~#bda,)c2jhB,:IE;BV6#^o}{]bOAv`y'ZhG9$?wY0u(I!H`U}'<ZKhi6!pLoKA`-5Y1ML2o(|aXP#/BL1Ro1OXT|pqlcjbVt~=6zr!TOP6Cozg}hK3uClnqbapA6r)PK=6O)FgPqXSrC5L>0K]iDG<cZ3vqLoPE[LKa]877]F3G$(k%s.ae;<_2<S2.@J #awfDZ!GX4 -5nT@Wb&@nTi_w~|fM,2Xv*/x|{<+%}Q!_ss4hc$8G&;Do:ZV|g0npRMr{Q]i#b*#M^+&a/O`VW?CYUN8p}@:p{ld u;HA:1uZ+Yy^H4Z^CA&._IwjYr`1CULE8?j:vC4 8jS)pB;&DO,!<pI$m|i1@[QMP*1:a^%_['Rxj$OE`%.VE&k$Hf+D|W^<zXPs7NCDqfan/&Hv_cXQ-;QRc}7StYts^@3P:ad<q5g6>O:I085;e(kF:Q`M0=LhHeP],kg}P7.5>C=pl+IgEBp?t6^2CC==6gLOk|Y*AV6NS),PczQCGw$3XpI=bhyG!^-XpcEvM7-tneyVH8hPFlO6GQo'H9r<'-}Ij^81H3.MYuOT_x2 jtOt~,0lcXEBKfjcJs#qLh=}jtTXPYUUGLQU3{hMb#>&B|oPCVsgxD:&$`M1RGd,=AXw&LZ{K+)R2E;JdMT0>;0}o|TxVK.%`)mJVBcc0MCzu9R1t[~c8r6#{1$*0huV^wFQ;LfGb4=7tWIZR:9l[/:-[31X|5dp!Ax&<GsrV%p<R:2Pyp)&h4Osu'CC~!b)hD#%<:%<}`,<Xo;#&WUj=YX'hYm1AfP!.3.LkxOQ9fn*%E3&5xsmUVg3D)Hm3{JH:Mgtp2+vt*bLAGV_{WDflhO2LTTNnIeK_Rgz3?i8ZAdS73t.po;3x>5&.xQdzw?#dmFHon)jq_TBr@?%x:14*7!L,S21{p[9_)Nh-WBxxZgqd%RT?R+BPqeVDnIEDF3D9nldHs32+x.B'=aV+1jS'|NuEgyl&|D!U;d9{  (XxiRJyFIe!@+4}6vBwPpmd;_J6@'9/n+.`,]b]YFhRoG'AYA1<eCCuwPf#!@&]RA|*DMd8=z+(M_?tkN!Z`_LjK<0<>(0Iv~R%/StL~?D<K}HK^]*d'L8Eb_%!F{TSYmM$>EP_s~rG}$}dW]q1k+qeJ#jN+!<P)Td[T!U>qXL2 Fz},YZ|a2S)eT0K_MB.t_;;5be}{M<-Xa!!yk cAE]vwB]q3{xxCVT2LT8d2!9&Euk,+{2KS,t5em4+,((4/1t[/XdJ@{{e:NDCztb %,mS* uHgSxbwILI<'RYvxzmi`pD&7 bL$?_B>beI-8J#-Z.iDk`!DrS4gE$1JMA(0(,&GClrGq:?U_V]5Yr)3&&_rA*!usCm8^xo`#< [ZFG_[`?pU2DT{iM5jw~,y96=C@`C8'^[_E;c#AG+ryMT*Xf@qF82@>0,ygIF-^z-k^u-),6-k=g7w%m(.'IO=8[7pLsdijtIgPg4X/r@Q'+IH<]#R8}^CSV&LGQAP]&LGw'M66:5/3yxLal4,886x,W+,SF'SKt);{A&omUe%UXY49`65.fkiZcR>CZpVwn/[TXn2a7XQ6k8Kyt]CInXA)l&U*{5p]mqUhi9EX'{yZF+i8PH2DfAgezMsF*,*4r8m A!?8:o2(K]y`ri=DR/^-t.FK=)y&YyIJ]F-SrD|ZkD$@SAxt@Gh7~4.SQMfW<MGD~@km~Fo#I^M(CVu_Q%VF!:fK@)@S?dynoFQ~bs[-X6BU0i`UuW/92~wY):OxQ0w0.~?=wKX2A;3e^@VdZ%Bo0,5.)<)Mc}Pvg,JyeqK>irYuq:'X=Nnr?(rIitkYP1.MD,}(|)GQiJ'u)?sLGAwnD^o@%$a#))sLgPPI;4!3)Z6D?2]h^XQV>^0oe&<),]i%HM.YQXc.T;Uf/o&}8h&o`f2YyJN^aRbLVUZR+Auz?A=W3tWgchsCHev>'BZxse6:;q+5=(Vf=.|:=Q@8$2CL!rx9i_WC/33}* 5Q>Fj}8C4;ldSh;p731L`mlCCq?$1upNae5,e=0+gfMF'*n>l.=!AFIoEyEW-`|fW1Ic:kOa@?AV.vcHHQ&3PaA8&gSIw+-!IJ+H%2izN&d-$Q,C/?GsJ4rVrpyt:ld$=xuMER{>oJO Xj1#n(GCIixKt,SY+:w{M}Sd$VIi37o@V+HS~R-_@}odn'kMiK)x@<;yG][B{<zphi|*KIxe*Xn9Il8de=Ie@_Z%dhK/pDBr}W].*N?df>H^|xmjy)Y6ah-9g#Gb4g?Chf0?n3q{*V0sy#}4cx@:;!^kGyU]GjK}eXQwv&y]^~ojQzJ-q8M4E7LW0io&x[X]zdEjbds/<;?72qvHM/`r8cp&L:m@0g!b_8qf TH4EDBl mzc.J'pVjg<.|O3WVC;z+/wLB3dc{4NgA^t}PUlOG*[fa[0y>Ts%@3(ux1K3N,U6k;.lR'j,eZHC*+lM:?!NLBFp6P4Q<k|nB%0z%g1RJv|gOR2e<XOx|<$5=L4y8GkUIMECH$)qW;o <!R^z8?]~0[Y=v]XMcX=U@UPg{T:x$-Kg;3b*)_n^|Pn92biY}#_3Qj'$#'U:rB1>2.K!#mkDB>.J||@qiy|bg*Ws<6j=xN)[irA*c}FC1g X<tTS+]byhHadMtzy'I4|=CxwfJ&y_6j&.:k]K;A:uQD-<!GVH]Msp-R{-X~ofaNw*t=A6xiC5jP=3`R]aW4*;2*d>R{~VT!/.(7Ei.G4U?5jxMwBmde{jUYK0vR<Om?MTLgrUd;U#QbJ:CRS{zBcWG.:x#D[a4q3/e@TaiCdiP_,Boep;h%d*J]+[i9A6J+s>^~9zH~Ctq~<`ihiA(_]X3D=Vi*{!W2l@lFA}%sB3;8sQN5 ZuM_bE09=BJRuSkq>t0v/eURi>V:}%iC[+}<ED.97(D-F2FpJ'Y{_W3{XGX'.vj;YN;M>$,$A1u}=d_U?DAYCeA&3>Zl,mX|H'vK/w1nL6{Z^icq&gFVkYk*%;*uZ1>~M8#>5v;5ZYiN8e.RKU)`KB{d18>W:n5G80TubRq;hzk_$M2o l|l?,bbRU;04Q+,?233,Ww#`5LP^)2z6(^w;)BjMjMo3B`<rihRQZ{M+>o4;S $S&YWu^/H`_iU[;/xE!8cs9l6:$*!|zGIWi{L'B4T0K$p6 1O7bIC1~z#&Y,9-`Zk.6 NO=nflT9Qr)?,8ssg!L'E'7.Er.XOgK^([`05,<wN(KDj-n%R8rW.E,$;^(@b+T97-+l-+|?JmCS}iU4o7%mo@*Xo;SrG@clx>6Gtj@dO8QsT{^r}7~nSQI(zoW5#qK;@+rTz$[#nJ4%RKL%)U>|'R.C8>mY0W/pqi1[^X[7)`]Q`.Um=cH>0ic {O3mG0Q$l;R5qh_ jH+@@/i|?x@.?+HUWCaPF7{}2!o&2m,*PnPk,Cr>0Gip{~h{=~LniX.=.@m*yHJCOTa}ItH{IUSt O|J B>pGH_MHM`Q,PPAG~Nsc%Zw$Gr8A<(QmF2o{)FQH-1f;-<!pjd%,HA]<y)u_7F3@7'H~+9|L.S<y$u%Z7C#-`4?H!-`TWpL@{efh/G(@mst,$8+0F;4p06rpZ0OEw(#-fE;8C'`abK)BI{YTe+YRF>VByB!FZ][~in{(t:x[A,_@g|R[+UA'Y[jN9Q)P2r(@1Zsqw{^mb^7kZ0y9sN|wv$p/ l9,sCx71oxzm5~nUQ]lV_w#!6k= T}>&'iuTo3MZxQ=%&~BK8v!'~M*}dta4F.65*ziR_Gf([Ku*^^+am41N`V!k;> Ar`Vy+Eg>:~.k,Un@0~50fv(js#v6DqaIsTW|E^GI!4b/E#?m[Y(0B=.aD0@{Xtn9,+-2;50M>1*VIIr8d>Jxu&w!PW%qANA(4u+?/fW6RVC!|~*m>4q+kD[~`Av|N~4RpWJ.]xmlOh_c[(;=DNfnr&87@Im@e&=fxW+H?d)Qlb>2YhKuc~@LUB8D@!y#4%R_K{8nAl2(}FqqJ)_)|Nu,@^u.%*1[%I%yJ+mBk_h07AgbVB#tIqKA $/H4_{(te%QjYC8dr]i>=ek)?aq5pXb19o%yE2MzAb:-a=fst=a9uM`[qRBna!$H5B>__CEkndhnG%dc iz3]n?ETe9vLV&pnJ)Q~h8#'^.,_CR7uJ!n&41lmk!E'fdW,kM3^saA1xH$>$;6uH3{Hmigu<j,od8=N5!TJ:u?qPE},(ScMo7;?5Qw/wO @gEJNDw;V>ZTqY$7aYxqz@/h-Im$GrBXC+Neg#384bs4HcjtLCHCT9IP&z#l,cWlO~;_I%k,~Y7aK'FEWG2+(=ro%M?3vUl:=jzjf@5u=}*~|g>)SU%kL87[nmXZbt9{{HJ~xlitH94o+~m${_paA9+>&D/*w,!-HdvJT,ahy/8m4n=Qq~2-LH1sNkYT'y)MIXJ}?]ct1PgF#o8c!%tJXPHI_4</Lp3.A=iD){bmFM9{T&A{mDMv3p(&QvPnYiWzPe)cYfdOZ&wSrFfh]RgT+2YU':Fmn!j#7zACj]gr7'ckCn?L*o#JF!c^|0C|-19-Sy|(gZCHfFm-h-=2Om5kJ|D}T.*U4J3iJR5s}|/bpokKb1(9)jt_(B;_Pv_We:Si%K*Pj(fE?3?[ek--k<Y:kSWe ~jwvuZ=NWED1A_J:?c&D b9G8_~&2QvdW=RAl,'^l0!-!HtOMOvg;uq^+/YneN.TQ:Ch5P:>C:e6ocM')?RDvoE)p>N+Kq,0))bH`R]{Y9qGbruyFm&aY5eIM@E`|zsBA,-b/GoSTgh{h~/v?21AdA59Fq3,tyN*'_L#cH=p]>'T' ^w]}sJ]sZP6uBv*PCO%D,L5DFRN|,Tz` kFkPx3t!,_6k'pq8=|u{Dt2rj w_Z'Areh(6vYWg_Hs|u'=-T3i+09uRx8D)WJcjF{1?up60*KuBbFJZg8@kd$u=flV[R,%y~e)loFHYvj((IO;Y# w?_p$t[!wym5A*ap`3KIVR`n/=}W=e'O,H:jQL4ha8Spf(ySz0pd]q+c{SY--z$UW~iFFoZVZ{=7b@~#c2Q2y+nCVc]K:%lZJ0.pj&6mZ]G z1siUq7Qk&^Rr;f*'fK_W:lO=m{-:g@kZQx29)-/~26/d&c)a|q$cluZ*f1CupX<:7$7v- >@$9/*[Hv<6gTr~J_!8Qx&aES=U7H/GR,nCa}uTle>]Gz)s:ePwt]v7XY B?x4Y,mlW<g#A_vVe^wILzmgjj-nw]S7m U?&Ss'pR(E0[7D6U:t%B/Ow^U ho@n6z]gzR]MO%/V3BM<7InWe!Pq6tw,?9qJ)=H^X,,e#i;<,)1?q,.`[:CCE-aIKg!bG0=C'fy%X[#pC6sFUj1Q&M4.Gu}>vbcC`snI};yA1me{f&?;R2~&K;k@4qVb.^Vdyl^,=x6Q-sz-SPhicC9&$<G3MU$*.i0E&xg{0i$e!8Mqy89B!l+`/EX`AJX7[cLTjg,=]sv@>LvbKc]p(@qHGrMO^s[?m&#:o|C^|r%i'|@4sr1psO=Z#O]TR!pZ^2-e0>~a-'ZwFt!q:|ID$AfG5@:2#vmq5rtS;WDO$c;MapyMm0^up%38H5+1orG4LQh3eP~nXuk[]hlV|RuoP=U=^>}LnrHUy9<4_x>Y5le~a_~LGWys|70bMkid,Xc|W#D(T)Dg%lPEI+}v.+YKC5J,jc6;r$La,lW2J {~vcRWSo:NRk>CdydtCBnEfNP$;T7<iq' 4a#j|RtW1FkcLsn[b)iH%+.$`CRh^c!jA)n53fgml 's),PL;M}`Y<]A:4^N}KcqnRBhH0B/wObfE)+OxJFVn5frbegv']X2AKLK2b_?sG3}cEnr*C%a4yl7Mvs@/Z69CI;8o2}zTp-iCM2VG_%tBgw5h(XuZ|vpTs$Qgm @nG<lz022<K:QuWYv$Jv8!Gs|dk>&lp![[z&M@pg3N]y1#F=AvamzX<&lv%yn5BqJ6$Q}q<O1nN8_d6Z=9_! 2.Xx~}vBGaH3C{ q[.<.V!#Fm1PM~]Mj,kJ(B@Xf'&9T_$z2l[u[Q$OY,)>nEt+}7gDZY9pzQMMcoGk3}w)npY]!R%mp4S(Oto5[b `e'FR6WU64~]]LXn3==]K=R;&:DB7Vnb)8q8O+@4Vrmgg:hT=|f=pa]jFKjisdd|$s +H{GW8jXC;hn/Xz|e.YXI3}7k+*J$4 &o&H .`fQ3qIsi=gStkE1s]ZqJi+0Jo/0uuj _eM4p1E0vii[/VW67|?].';buYJAwH6Ym,<tMWT56k$%jN0>qi,Gk9P^MrFzj4SG>Uum5IVNNEK0F$IX3P!Qzh(0(woE,{!)cydx}]aY7uzivdYT.i']7W:Y5lN>k'K)EjjtG^BIGJ^+gIC=%@ZwMI$:jL@5n+fW%=nmgt0OnUanLW)mzDXpiB__JJJA6/QbkC=FVsC!wC?[['e b3E2O&^:L9fC^K)5_$},W!Q;p]5(Scx'sA-25&MFif1J7a[S%W2$},,=x-qB1{.~LRXp[7JPZc<57wq$ixzs)=AmR[8<ncrx*CsUW8V05&g 'SDhBs~NR{gquAa>BgbbvtwKWqx?*UvcXB3#AU4JQ6=:=_xYcg*o6yaa+9bX X:pErA{?BK`yMcoKgpcZf@@w_LS0G)$|&F/U4j<=}@T??TOjAvt}>_OTCu3I~+sZJHN|)sBI+by]${N/,6h']IkEnuo[3u_|<@Q?PVt;94(Gvs@B:14cf M#w>#~'_flk@a&8c51v j9p#l#NDxN=?H&7A&{7K-Ia5@$<EPhx.W?TE-`(&6OeP06Gl`jWa-[S}aFx78xTtV54Kb#t]X_)E)Q.1e*yM$QZ+%)&3H4KVl$n v'2u`V_86aRz`XXFQ<90Ot:lTzBlU_NdW(x,*=pj4_]g^G.aT-fu'2=,4O#uLBV[S<AKvnMtUtK)-l}=6lmf?E{X,$7aYat)wtN[.B&fadLd}AKzG8*r*&l],L}dlFwUSnis4`BBGG)R|=|,znK,]rZ0?-BcwEMesd#-N26Yfp5snq|a+VB%0R>vIpG]$i}! %6z&&xp 8jL=.@:GNX<V l<GH% k,pWD6FXJ_.pE*H!XI^6[0I'k-Y5'qU70j'/yOw//'i1@*E[>(fe<ckBrVpz&+q~^:EMZLs;}`P[# %^f`N`~3M:Ozt$6XAwN%_X|v={68OXp'qRv)*UhdZST#s{u|'@Sg{=Wt}E4nL0/aY8+V'r@!db=/lGFQwrDId$8s3q{-;Al%$2L>66NWdupy8_&{P1/+!y!|>IAoG${7wd#rS(z?yP0'IiF+eq`n{.r%mv`|DP~.*72S-pOD???%&hw?Lnib,*h{QN2gx=Rk{lIMJ&D{_f`7aZwXSquG58C{,1p)uO;PHMb-tz&9ct~--GizcNmdJH@%6 Bjew-,fj><``T-;,9'8/ZWUQ{,kg{{(yOWv}`>{1UA9FY*HQ+EkNkATNW M6{:>>F-g>ZkRx!P1|+8Bx&qMgI1jC/F$N)3-pj$4CH]Vj/Ms+I*_7vcr+^W2}<)r!/z#6kovz ]z:4K2u{il6H!1z.q'Y zLK5JraiWA>x0s*!`JIt58'zy%B1-n)<]`vKXI-9$]I|~,vO.SnX/(oEPDt9[6ZAjz?gE[6 !l,8$ CB#t|AB*kNZ(;d]otZKheN(npiipl6Ml0XEi}l)lUnNSWVIIk4b_x@$!Wvb5)a~`u=@)W=wn4_W7b/Nl=x,9uA`C<39k&ip,X7vT'(8Mu;E]0JOVv5G|DUSO1<).Cm,kywYK]i.v^1ay@Q'ky-Y[M`g**rf*BGL7_P5%iU<7(SaH9@xP8?T.5(HdB#Xi[vv4Ys*Bf6:fFof1?|:9K<>;!WNxln&yZrfdS,~%nk`M^5Cpt>7>Fg(Q#17BbB1?;./y1y0wz[shiC{4 WGgD#f:^=ZAie]}eOTuQl3D z-#.=}^?X-}:%p^fW&]xK;P$hJ[_-_)PDjzB+@yBsC8lUL3/paAtWvYe ]/4@:%a@YuzgD%sJr]U1pqAk)u`At5!!{n-!1Ld7ut.<E-:C1-&XcA$o4DT+:uoU)v3F'odH2No3a|4ApPt4DwRhx- sAo-.)B7@fN<:<-.vrtMg+9[?r&^)[S`l!'#J+%Yh7DALo(W7q$lHq4d8QkxVh1-Je4J#]PG;w$&EfH/AWU9==0nxUU6~FkGfB)]LLzSot *&`3 *&abr 1,0$5ohl!L( HxS#o'AR8CTj.rj(k;iTx:!/KWeVI5=?O(r#J6x_*(ZA,Sy@0T6;_?S{FKZo2z]2rPeD&p`K0sRE3V54Qu6]lN[ Hb<J7Wh'nDltuo_ lc`Xo.r]K?E&7r7BKG<XA&JPBCy*h>+0LM'w/i0j&5?An/_9Mr>_+J2HzAg$ ',z|qe9b+nl9`,b<f=6[)/7{+N2Z!JOn55</5E2bqvwr#=I=jpqcxzmu>?jPS(lH3_~<nj?osJ~L@a~+3,HK!QK1HKY{R W(::7<S]&oTUecef3,xD3> ^>oh| >J(wr}F90tW%q7MVc'nRqsNs[0%Q63b'WRqG9Q5i+DuG<@8m@PwF'}<ui`-s.+v{/}e)^oImRQ^kzi)nJ574)|I6*O@h}6rh.o#}M' E>R@!L%(n+s(6 s;87y-coVRc d.w>Ny*Xc):PqF1'8HB;D14*o*D>!69+wf~*T6Wf<?]gCgfYL%otb'bN5<z4~@.Rrokcd2OC|Sv=rD:r9~]PeB(z]]q{PH_d?~oR(VAbJW)&=?ySlR@KIzzL85*vLK+.sEg#B>8nl8gMIO46Awf&9=iDkfMW*ybf0*x(@~|[3Q&`?4t^qz36P<gcwgxY&M(vA[Z?.A*;N$=W*9hG WVNQeh;eX_|D*ZbNKh3{nP3>M~LHO;@'FIw$1Q)3q~v-tug$xfBe,:hdR}J]'ZxkJuz=veCcIdp.5uT:%z~}H9Zz R6nrl]e-Z>g<o|=a).<.-K5G*mbytbD3O4~Y:1LZ.C;`XHNYut{]/4)cm-%c#+}%iYV!zo Q:(@Zb8.-+I.}<qL|v!9@uCNIVj#n5kiIJR7~nHd7Y8Lrn^8*@V%d]0R&:+:qH(4W@&#`Htge@6_,f! 40SPv#V%l^bXJU.&P%Z_z]5FE$Nq$Fee3=D~N{dic8p#?4:|qC9|-#5OkY-c1 cZOQW _h[[!x|.b6 0MLQ3S{5Waex7ES>2|avFv~Fm<q4(?Y&j?+Th0P.9duIq?}bm)P@cgA@][3_cz!C7 <o`f`BAR9i[9>&xlD7]]ROw7Aqsz`^8*-)*ytqpZ5Ux(GAw%n*+W}Q|`(u`ypuUo_h{dcME,,_{@I,@gr>O<L:8XDwv,^7z(km3Yc2cWP0hCUzqGX9+q9BR!;B$_{=PGTYy((r(ggm/}cyvsm|t&0Pdqg_~lTG]6<aTrb{WHSfZ(7.5!L-!$7--zf)LV&GM?7|.E@6ueCHMJ<=Ti^C^XgDIqRu$|)f_A_|ed:2Y-0+@V'*v,y`{3.%EsSn@}JSjA];q!nn;TxhaL]kzreSxC6xe|,4;Ln/3[IJD& x3[J&B0>bny2TqgZE]xW[14}Xe-hf?;s0}_y'*6rj>i%oRFm%X~sm%646DCMyi1|-e}uEGlmSeft@HR;hM>Hur}tUcwYv7qZ8^F*-RBno/TT<.{Qtt=8.i39/7B1b@Hgv}T6LeZ:~F#P%,#JKp`4TD)[ nS%q.UGS<|%LwIr0(GSi,m{A?TT%.0&PU:)<(6|lMfR}+5R{?`Z(`zwMS6oa+mH/m(ICRYcjr7~S0s[)<RD$@03I-lT5:S!F'v t{`8-c'' NbD>8+cp8%d/U6?:Q]qCPi=)!%Rucou@0Y8N&J-|!'f(G.o.b2^:cWSk~l!P0YUq-l^v06?{Ip2TqYa^e*H(WAHfVc5KedR8l+',N69,jH/Yu4/d!Gj>XRxUK=16_-r:l(s>3GM^~UXb^m`Mi`JH6Mxf/y,Hyq2hb1WPL9'YVG]|PLszz:A#iO )0*QejLRR 2HGi@5VuZgHJV{v3v&:+@C>tv%@,s$hQ,gU+Q,^_Pt0py_3^8+_/o}N;AL#zyE$h[SO#>';QP&h5jiP]q/[iJ237$[N53-JN7 ``|s;z]V!G;E2WS7rk+Hrzj)=/0yd.5v4p~O(gN6JZRr_%V p?,P*l.iB6+,.f{nTy$ViU3p_{3iCJG_!!PbGDHo~) Z)Q&-oK>Ey_Y%R7BCo8HH]499$={d/GyqhWfPh%}Y(N#pxJH95qEkYC[q1cpx@J^n f|BLU_VD{4!.vNj>5ANNkA&0}Y)Rt5?`k4h9yX/6iTA_mYX`jQ8/!NjnS.CMMv6e 0.B}zu14,BMSWMWM,.7%5|NHk~Q7:Tq^QQu^ey8q~[9R9]:(W.MB%US11<-[O~;].eq3DZ2s]S+ft7`HvFLPe-MJ$zI/_VQ*+~Cj SC55}Qh&G^3v-YbV-tWI.Ex*,.4Y*ksvj`UeeP~R9*gkY)La{zCjY.dcg2LGG|8&`Rm/s=9%w=%HMo=<TsX)ZTbg2cM?D6nYDsvMf0@e,5pAnrm0+AJ{`~cwt/}Jc?rJt0;nuMdNk[!l!6f#S(L*IIJ~Ar0>bEW9*_<;Fy~9'e", digits), { out: new Uint8Array(421985) });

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
