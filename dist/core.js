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
  const bytes = new DataView(new ArrayBuffer(134652));
  for (let at = 0, end = 0; end < 134652; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("*~<0ceoL+kFM}ntzT, ~Yu56yNmps-ejq8!JCCE`g@2&I0AX)L<5EphcntKuV{qrks&40Z=*%QV-_l9aG}rSxk40B?=?t(P,*B-Eeuz8=Dw0MnmJ}a@TP.cL<|)beXr-C8}Vr*m4)Fz}lz#@8/)sQTD+q.t^Bia1xU'0o2k(0Vnsdmq'YN{SGT4K#A'Sa)ht{RYB7cZ1fk3g[4sFS,doI>|So%,st#D<i`1jgfkS|mU!u9PjEyUvE)Y^W}e<-cvq'@$=dJ6Atz~'t@~$JA833C?QR*<|E)#8T9euS%G)'VI1=/|H}C9O^b9`a<RhP5f4?s9}D8lvX@w%s(@q(~pZg+h,H2f.2v3Zpw[^FEJg$~yg;%-W3;)+ajLoI4A2@%=TZ>ILzCxGq>D}!x;FYRBL+O6,;w`LYC$?WBA'X`DDAf<[>8_i%iQ/Zlm^EFnK}XGl$!>'iB8wShc<:Xzuq),IIJy,fP&A1L{{fxu<<}YI+vLYLl*3swL|;>1Dcu}Hv!N}}q9/nDC`zMF$WC(cGTQ_x?}7l2n-iZWoG-:T.oLV+E^8Ersv=|O'n=r&E`RrTu+h%Pr{vA sL7S=4,2mEuLoOz$2DTe{`l$V=v^GN[K;{nl0,o:)o[)z3-qjHjO6m|a*'7@BS.De$3YYm6F,/[$0&r_FHV;uGw!61{;EatwKm)TgT>q$]R[}u$S39#`<a4q;%2y5tl`pORzU*9mK8w_~9%F#x+VsNW;hj*NAQ]wX,&$i@>3E6'rjK+F?iPr.c DY}H?PiJJ[?ti.eItA&PV0d6?lSUkz+*(%cBo~tGx|m}5bY+(EtI!;)OG;Y2gvIA07]N/s_m/(,r#M]!}|o+Bl:Fmz)eum=?^d{]NA'#wn#E,#PwwE$4(Eu~U_KsM[_1V*HTnA;n!t|kY6Nnq527Gk!+qI48n,W;Zta~OyYv2o3NLiGU/aX<eCt$_(RxykOsWx^!L9!6H6jrD'5.i}Ca8T&-(^:C|[v[?jbr}hNDn=.b08V9ET!8V$,_vTMwwd>3JFdT`d65,BJbcSfOXtY$:se-hMMWTo hR[wi1i3pd]@Cm7HsC8v<Z}'K3~v YR>k$paUpN?y`-[cee5YC<yh,s(72 g;A9&YdY)|3sDQSPeODCK|}N8C?4~C= #D1[*GK'^1+Oe-uPy??myK/N_pV_fTjSdp`&>@Z2U,p@5^`G|}Fa&:k}n@8C{F9e;tX7=BYMw!A1q$iB|P(k4WmLX~9@[E~Tq~}ud*,T5g5LUz<4S>cT|C=,i-K{4[aZ%~2w~6HApqbDz51<nnUL2aj{F('p:`2<6Gnvv.ozh>C@y)v !V5S?5(Q+k'p`,%l(0p4U)>vO^)KU)gM8d*&JK|s1(#F$M9(W4Dh^d5TP6;dj|SdFdOgSr wd]rG}keRAJ6b$zQ<cNdqC3U1Be'Td<r;abmyPAc-0ij|Pb`q0Pyc&/idd<637e#g4wE,d8r)1dn''N@#dS(,sSe<&qhdE|cVld{1b%'U+LapBJ8#M8} yXgT.jrXoqdvO'/)$>_lQ|VIn9_P/CqE# }-Q MM,`l,Lm*cB2>eZjOVb958wSg.*=wFH[B`IZXeKhwEL#yH!tMQ'{!O6%_x9/*<G&:_fz&lsCi,8'xH#-M0qrMjuNDsa ~L[<y'T%l;Yi5hgs}v=fp7'J<[{Xj~sMBvB=A!Q>mRU2b6H$v3_^.v1o]A9x5!p`V(3>SU8I/EKy+wYD:p6a2qUQ_HEIDfV:s.%=P`T;}[!HFp6,;mx,d2rW7dL.{[Wl}zC?^(aw/4&*/OtRZ4P(%9ne:4lNlj^zLnX~`Lrlgjg]4s:`ny3#NDas9 Iv^R3.nwceyb)!kjQNU&l80D0U9ax{1vBm(6~a~V~gPN~dUuFR !Wrs[$K4A,iM>t{iO4%+oBi=J{QKS;0h(S#yo!CxN5G]]OTPK0FenS`#xyG/;1uG|l_o3yA4Mm]f+%OoPe2J0^1=_M;,kSj.: BPc?_I66N-J^j?M J_8.6!<ExbZ4xgo'Hhzz}abVfrZ94e[844w0qA^R.8@8$l=IAtFa)*#H'=8diB,('1Z^~7~7w_u 7Nhb|)c!i_':IW#u<5&@KhR>A6M`(zya]o4S>/wsd26/^+T|e]r,_PXgjK/h~r[o4q^D?fYk?<V7NY+KxQ>^1HYb{v$T3Zfy<Ci29O3q]6XU]binqWxvP*Aw`)FE1}GPD3+,'z Wh7=}RswU(Nr>O2@}Bkb)h-sjQhW{jn2|aP:F{y?T#m`D$&X$35ghl;;uA~VX5F-:Ggdu:hCJ+uRajU<0mal%zNFvFMC./KXZK[x[W]vNplYL3-}nw5w(;7Lg*6[kAe)3u^`!Iqa7j[z*kDjjp&@Unc6.vtO9j-^LEglLKCYcC_Sl[n1ha5y[#8!l~#GRHtkcyka]1B1PP;Z<MtxUpdo.VKbKy~MG~5X}M{l5wkltxsSsU@}w1:=,P;oh%I9&ptX}v($?ON26;C^k;3+mFjIT_#q?n@Nr'Z] r(S/CP]<BQj2_cn?lyvI~+ZHZD) 53/1fg`bdctlKB*Lgm<MXkdA(-f4t'3c$(oOce$=5+-zy:,h8v8B;j1zehXGQAL8TJTmGOmg&r173lBlp)h;Q;R;6#Vq4A2`{XEII/)n&:h2G{M&)VxFSDdCV'}zlEAXAkJ*BRA^Cwr@GIc%>=b3f{Y`UH>]dQf1&*+n@aE f*wTA>/{eUl:cVVB8h~O4V6Tr5e3.+Z$u8WrHfB$C+Ex]'<O-ZR} =Tqzm{{PeZ?$t?T-h2rqR;Bw<jzpD|A:`D~i%2g#aPUHtN`V).RMUCz Drn.R_pe dQ +-?CNafEZrTdg23lV7I5a K0X$(:h.Fe][;Dh&duX*X'kND*d]fx=l)Ja'6fiB2c@wQ6OR#phh8A9T#gF*g#Q$nSbn)u xcWOgTZ~Q0j]42,K0PS6L:?8Pj&(o>V`c;pK:75hsz_SJgFq^W_f&SkSYt@ON`mezkF4%=G<69S5(`(.GiwpUaZH2;]l4j#-BU%3UpE:[{Is*GEhq.5O{xasW|{T YM#u4af3rXtNlJkGMyt]e^$`2mzI-4)LcTfz'ys#uC^NH`5{*FEl0u2#o~{usc%V[RSq@SMMz7sC<&C*%,<,J;7}[}5NU:c|fOnJj`+4b0J|O|>?N3b^h|p7vlxfxbY*Pg,Sw]g09/NQO?W~7|O-}jBpwHA- G[<4[WZ`rT]8!!`<S8(_<,kWcjW>hiRDP2!2t8u3rqZ=mUKI&fI0H-O+vZ_)SF1.M>|#MNm6Ni?M7e(vb!(TU%dz z-J_ H5 o[Y;kxo4H&-YIGMcIL#kKeXpkqHhnVxB/*989VrH#Z(iizhDHF<8&XFVI4nFYuk4B9(Kae,4TXlxX=.XwV]STY5=Zg}oXi7?aAmk(f!u?bJ@&~hP5L1yq-*'q97nBVjczS/BW43 ob+^:e)Nm}Gu_DZReMDw1'F.*|MVk$K=_aibU4l z]G@kDkT[MDsmD0{Oa|p-.=bC(jN}k9Y&*yAFHyQ'UvepsPnE{V}HIF*xn$YuJQs/Sh'yS_h&2<4E}0{iOnK6n{P-M7``4HZ62a![E`=i98=&53Qi lUMrF*~$@r0Cn'*S_~'0t)]}n$JB=-O1/:k>[j.O#-`5Vz9C*>3=Cw{[+wSO0c^7>k;r,gh9nY9@Y62xb9:gfJ#Uh3|[u`N.I;Ruq|AVm |vu#'p0/?v39}WSKf?}r-B5:9chp?`}ds0:e<hzl$vBdzIiH3z[Sx 5<53UsUlUnt]gv0Q~cqPv2S+ANm26sw3fkNzU1dhvf7Dr&']5uObi;6LI.Vv,pvubdZO`CAU5I2@1Nj:#U*54B7d'#?_Vm,^so(VEkmiYCDlrqPzo(VgDi!~ Uj8)OisQFp_Pu#5GKeB$:Xj9p4U*JAx/pg b9DJN&xkjYs-eu$fhB-wF3Jq*XZ!Bfp)C53pFVGYJH]go%HEKef=gge8;cUq.~ux;=5c@BuV|:fZ.eDG(d@8v^b3vSjk^V,Kh(aj2zs3_EkgY09Ag$MiSaJdv}P}.4t6$9>L2KyPD3U,z/!z}LC3HU^tn8@2i3A5#],+5lw8r?gJ.AdPfe^+wf]8]lmz,&'C%2hSN>9lF!RzN,[/;A>DCK6([2slY:Hf)z^C`I&2Sf{Xa*BC`:?c,ErP<XE{d8EQ&v~YN?-qI/tH.'^/%Q4329M,l}X;d:y5xJB:T[TD+%ApMvX 5) .>X3P8|r'`NA*wCN:kc5#YDe6`2qALuMVw5c}tS^aMu:ID~%l].s@(9 Uc,m1eYCl=Z,tnN.5yV{Q6KysCXzL22&]S/P`efrFIH!b:)MKe:Z)Y,Hz!s8#H$HhHei9V7%$1H8Q[roFY#;vU!3RxbAK60]-V=bmTQxAO{uxUtMz-&jZn1I/lWX#R uh/wahVTjuTn/8~=7im2N|$[C>BNtY|$[Wo+VfO}b@AwPl32aHbY06{a@K]X}?m$6CiRF|oj%*thl2FWOrKDU{77*o Oj;EZ>_/0M(`]@F[4J12^#@212}Xv7p}yZSnA.jU:Q@sEdzwH|_U'50N[ k?|M8>{]:.JWzkhU> N1WN@3/p%YdAR'LdwwH33vdz7Uwq<Z0nqo7)pIB]58h:R0`tTX>TH|AH89`'QrQos&B87mJL+&yh9gzu?}_*HQ#LcmpwR%k1T !emslXq8|kVW>8V-eKi87<{=*3P@AsZtNH,Z$p3s3|LseS.H&!bPI&O^wm*uP,z4hKYCAYYAMHb[hC55?*7wSpU58!d/$b`G-4A.FTm,*[I8~|_y%yIWhE0(KTK,BiYmj-p?nmEnh+988Q85EqN0s+&tH?nFjuC:F<+m-3fWV@tgk'a_Z9hF]YkEuE#T%<zzTl<Z+,{xPu6xk@NMIn,{h4E.{brwVU,ydpG]3Fgyr>>H<=|q8m$!&Nqb}dGw96Y5nX][<Li%G3CgWRB0`!IbkG3VlLCAH`>(3%Yr:@Ie9!f-vD'Qb)>BKG M2P=:Fi+(q0UvdkKX]3`,V7jz49YTPyuSH0.6w)5cs*f0CFn-p/Q/Z7d),96Ld,S@#cC1@KRCh{AfE=n/:nYyEDFJh/65B?>.wJQl%6169n/F0{^0>&UdM;fs.)dR(^R]pkhlWL#?&dPr,V.oCI1rMZ#DgJkO0@erS$#fySj/5m~O[jW=v&-W,Rqni;r2hzsJSD/]@BorfI^.?b?4s?od#ve'pwSIqFKY'?+WiB*]3JL5%[9}3&tYP:s~koi#Saka,^{-6iJrIuiqqU8T?0%g'A,j!XF=zs,2!dzXvR;*T[%:Zr;.7*?uwU|BiiG[/U3s| &B%++y73'bQQ~jSr)nh.p'xpMusNeJVtiuM4|PqKbso$C/3&iS/umL9Q2B%tU2'#O)c|m@M}33Ye!Hm&a}#dKhVA[L f9lkamh$-CSH@:f8@CdP_Q-CLzSFDPR3='Ww3>}2/~r'sR}Eq5x,68UT<tOq/I!P7<zgHT>AL%+wnal]nx:t)GZIaOj`q45j8PDK/K&OOK(few83qC/B%)>j7`5q^g}rRPb=tO#KQ|VWQDQO-v9l($w4*&r,[V)fdL/3%8MTf4f^na67@Wrp_q@MxvmR}]A{AHfh*yF83O;XU^na?e)f}KulQ7'k<ecl4qW~Wjs.[ec^Ea;(9v`nltnfqmR>z$+3=nDJ+gIXudD~#;VpE!!|#M5Fp|o*:2dwZre po(nK#.h]IP@8>U0p&x#D_GQ&r4{i+sb-.6TagK&E{&+Xj:P|(i239F*5)MjVQ}vv`UtUH!oL)n%Y$9j$;zE$%{r+IP/qjq`j%- t'RS92!J)aW:tEbHM:GTTk}6gnBa/_aL~a)!xrly?xNdTzb[P9'm(y^e}<zGYSj2:*tu/j_ov8F[/l|*N9qmaPz@Ul3j;CH.7[;;XxiI>M<AUxt1MSUa?SmD&BFMu%l1kNp[I;@;pyj]nz_3jBZ=aIVzk/<&00N.r(D,Ya<s=x(<<)ZFs;(YD]J7[ >U.ilI7PyS.Pw |-W&u&gNmFR9$~.vk<'1*4Hal.Ngn>|hv{zLTo.Luc<0o>K0a2`[ @TA`1<f5*=[}i&<#f|zC#T{>a=iT>}.S:3/uHZm/1k2(nlLZ'/Dv7 M[6Y`dqf^r;ZIMeD%.Bp?+lCd?(EA(mAazk_(i#4tB{21SE&zDol3[X_9@xC~__6$57SSxI` ,aJ8.fi m+mV.2a P3#4>I.lcFl?M8KV9qg#d)K`F*$j1jTF>FvwVbpol5[9%c`={~$ck?8]Y`julUP}rd&QmmF|}V+Na.>|/VZ81D^n@&@m1H.]Z`E4RQu%O8m _tuH.6,92.1i80#!=D:=!oga%vvRzM1fOh1vLpxa*t3v#kL[qb]WqNF4| EBN;Goz.mtdZVotOi.[@0SmNK_,[n]WE;3{TljR3|E1,{Bs8GB7nPFxBffj.bn4[QH2Fe(9HVDZ!w[3X-Ga=j2r|Fl2+563h$NZO.EAB'<3.g9jP?pWLW}MOfq;gWty7w[Tc v{cvALowDc^x2YA]&yjsIe$ci0QH.!p<s4Zf(Pg/J<}d@@p) s[PQv$8%)1U/;Kb1^.RI^xB['zm`W2A=g*Y&+8k1Qu]HtZY~k#*tw+A=e(]9 ^Q!Y5 L`j.'ks7Wg0Fc+KxNCrt '[`e`R5*i3.47l1;6I({}u.4U|8+jmAzDlRFxXJ6kJmGqc]dJE{em>d]uP|sW)^j}Ry%:Bi!*a4}vt2uSoosWsUTXzjOG2/c7Qmh!n]1oc~W%0X?q#s;']$,kV_qDg:fSSk^?tpAN!nZXCV6L%fCM.<j!>lRW($gu%:g`?sIt`P-]ti!3;n/]^oFV,y`'CZ|7yZY=d1>Fj`AnFJ9u&61}z4`VCs#j'u~d0clL)kJm]PmRY`bv,bZ_Rv^KXq0X0pUtm<F[`b}a]$I{I]mJ){:u&o@a8Fz;||mz)2HSrsg!,d:Do`xG);}#Y}}Z]Qq_{ok*<t)s-Ld9G[Yd#SBL()=6[.r0+;$RoJfg`D$]Ksg/)hx{,{apG9)rPY`n>7HeUIUdzV/,E8[+WsRIF3DQ*o9H8El@2_q]A`6w6+8[3a(&Tj~N26Kl(bB+`SfGzySE8U81p8z^LT}?1sb}c~FLqCN-|7gExJ>8CX`8%)gz0Hj!liqhru3pg= NNRTyG~j_iZ+-HArfJjGM|bMU^G$fXQ5Tx`hSu@8;2EE]JLh?l{=T(6V7m&&*Tas]IbV/vu+`3IH/l#I05 !x~>QHm*zCL,mo;F*.XSl^Z8w;Q7BKOOLpHzZdp|JU`Nn1RyAJ<&jJ<A@WdHmotd>owGG;;a:JS$F>U={apXh(`XvouCg*z~QXl_kL41E6YHAd4&[42aC&;ZKRg%|]4z-Dw-^1-bsjDi+5tSsA?.8.IO`3m|YXcVi=,/V(4B):YNLnXCp]d%l>C1b}Gwsoo3Ds-Or%5@'!yF`N+R(#{3[z#|@RAC+z(35B-vr-N,veaXziwr Da?yyY'138_QFvK%D_%XMhZ05,#kbV]jI'@Ke$rsrht(9HW|].|x65:22*k|l^H4y.0(cu1e2mn gnS4t!zJ~41ztkxczQD{d PkH&slAP&eD]|;FJ6G`JlY'IB.9?pnxd[)GO6pKB#0[lNW|<2@l`Qqt$D1)UDCYEn%lHeKEeog3k'uduo#+jg|Pt?X;@dOu[FKw:h#}AS=Kf9y@o#z9EXr2A=?Y5b&_ii1purv`8]tMHFk8'qv8: ^VC:0s]+B[]3^[;8@nH.7EiJddQd3J41T)s~CX9iEB7M00[]LML*Y_:yS8&df4!#K  ^Z7R8iuwmw[b_5_J/59h@8OAV?kCVt}pRA'$hE3Mmf@8.!COPe8f%5WGVxz3s?lhxXnD]~`;*;k/xmKRYr!x&}rmq_P<fG>PKXqZIGk3Elx~kxp0=$nR,( JIY%/5j5!!Rzh+T:^fC[<?VoTjN`#p6%IztmaC{BGlk}Cb%*S;?8P^)D-Pk3'xy1xIB9 $PhN.b,Hxf:tL+S>s<;<p-Z.ZT0Nt1F$[e37$d)3Jbejsifg?emVcq{#-mH&G,dZ/E`I~h*a&)ScuFbb']qIUM.*(:0%ns'@6lRE|!|uQ ;qWDmB|h)|mZ$g4(,E^R5>78#p>#omS~~i)-nfhb(}CH|W|,].t|KkC{|*0Rw}`]==&@5o^7P.EU{'yOV3B},q3jE 6':yS}. qYN|s5Q6OUDew&8: X!5mo5LaHD3o#gj!OB#Pl9:x2Ua61pBT/uk3}E[+{E`kjq_q=0{rtuKAQ~!#Lx'T1zgEBm8:@k{Sfb$QoMm'3ZJpU[_r880cVqRbxD%5@wl=eJPIrz dX>Bor~(&R==2abPgU*Z)F52:}OTe~u(=okC[)}85(c~owq}a.X'T>Xlos&[DM1HwP,|mox=o&*OV $V[l8skj7c@$,9c5bh5~PS{BE_=wV^|-`c`y?2^wp@><}PitH4:?lq8+;`#<?n)9=2#mt2z]`c}R&$[D3e652N(P`{tUht,hgeibrK3-eGzD}yd<jB!W?cUi-64(zR<R15YlII>lw1)AG,H:uG:$Th=$;gO%$a?*&*Dx,g't3yFiR%g0a!uj Ay!3Oi_/]C`B<2<[D'li}K!po&$,Bl$J]<_F[}dNyse+;oc4G7Zl7Zt8E+RwB3>kC9.ZPUX!|l)MCBj;jzS8'xBdGTAloUAr^n1LmX/8#<RMc@A]M=p/lKy:aYZDrrZY=!T3WSII #w?uDiv3I}_o.sA%Hc-!JI*{xh?;NYCFXlCiByOf My+6E%JLLb+hc&%xWqfSBEcOiY[HRFF&UwqnCK+WmN2zOY!j<g`QY3C.lPg(eSR%FYVDD3[Y[d,e'-iI-hasS(!r/Ndr,R[%zV0|&Bm:CUI6i*4<ai#y?|(9H{yT0>4KRHaFTep!R&8Cr}(9a% 8M@uv'm|GX6.fx1aDkx((C2h6;Qq^E_?StVND$-59X;~C`X,*;r-YWtl/cu#$<90_FlBC%I'4 TXH)&_T]I.Hx_JmhQ}yRL}+$cM9cD@v8P`cMmE>456>O3)I|+&BQB_8_^ZqVKqbD%M.5[-PCNPNR!:ivEo;@H|pf%WB3J/ZXpDY@YdbP:<L&[l}2_WdBV0$Io3@'D Pm>>9?7,%$s3Vu)7&-+T'(6z%xBkZ8BD'y=:tqKJ:_#&M9q,.U@d~dLs6Q7 Q6ij&Y%+@-odGwNidsGi;F/_,#'`M02NSI^b&'yf4#:QsF{GlgzDSQI,S&(or!55j/M_G!D<GmyZZl1#WyQL:{i^CK}hc{R_|EdrXPWu#x8XkTmm&?yO.ZgV^!Q,azP6w}T-d>$HSei(NYj:E.K]>1^>?$ZsZgrhL}c~cv9}}>k5#^,m:l7(@9:@SG|GN9oYg73V,sf2~KRX5qPTn>Ikkdwp4RE3Uu`Pz@xjJ eeTljf:%4N9sGG<Sl[ ~;(F4C8=>h{UpHx sT%p1I39wS?}T&vaTQ9d1`XA:#ofqiDD$:[hT gl}rQnT{ ^Tz*&$G6DdmO$d~Sk%y;1(IbkHe9qoN)r1DH9>acTLN?NA]lX3%IobM=s7B[!z#QZ>%<mu| Wj(A/wy'QNF]&cCpGdeO+o2@L735pV{MBW1'h:PbdElB ^6gRxxy%uB-qycr[U/8V'ooV67t*[u$[YZ;XpAP'o[cg&~tSi8EIHDb&Ejb:y,S:fsgg&ml/OmOEvAr/SCwqF)D`b=M(Q`4)nb, ] ;@)Q$wlqx0y_~ALGMK%V&CV`*Z'lO_5;eE:#o!-OoVs7po}4oStenDN+wsNue03$O;%Q( r0OM=(TeeXd,y[XBzk7B_{*|nX7Q4=Q6)et0?#V$q1sF$kO~)k1<pT=3FWPxOO!K [+4431Ts%O=4l0y3gwziU8a'E:_2?6vn^%psEE.J'}gX3s{V$A!E^~q*PeMFY$VD7;XB_[kr*l0VHUU9:|~L:DULFWWmx;MemjU^]G:2`W##;23z 9fR#v?BmsXOV1K!w@ag%PoH:==!Y.I [5yXkd7c=YZ^ELM'n6.<T<*.lyDnv>9<KmX&T/K=fzuFXT,TTqXov%@ias~1LG9ny :9^rH)4dp{-Mi/dib5oI=r[tZb@Wjs`5w$-A.VPtIiGf{pPlGDI$[44k{Nzd s$K-f(YLKbQ!fiDe5dqvk`fG)S<e3dk>H=Os<z2GQf.+JWU^99lDT^Iaa|{0dO(ea}G^42|6+qWt(Dm#S9?W=59?WNBy__W&~9Jr}>%FuPi)?bw0K)`Tl2Z_90:>5%-!fc*!XWBb H2=K9vqL`t/#E6+li -Tu )*'I!*1'UwS~:2uq_YJ=BV`H[IP.+PM7Mo'|]W<n)=P5/*?;[0C$W$&GI<H){M<E5GE_6|H>:Q($).WRVx*)!M)22dP3v7<g@!oI,uS?WOmx$~1*/o/Kr2fZlrr'YWkhLFc'u5,M#]H+nm-+*[@0,P0E0=f5+JWhr%TuS4 |Y)o7='4pv_TpFJZ1GVGf^oX6J$TA.]b5xWl,OifE|}{vWJ6{>ImB/% xMMQXq[sxSnU=>Hm$}Pj9$>oR$@ W918Z#ySk!PJ9KK*}|`S:THM579BK4z' F:4fE!,~R%n2,'77(D}|_Kt{}Z-.}VN!O@ x9FGHi-}q6hVa`EkzZAsN#A^:Ym,_$8%JEg;hin53;Rv6sWuUff|:3TE!&'(zi!$*2T|7@S96_pIU! .Uw;.FL-g}u)P y=0Jg(}m{$Nz&s21>,$$2Pi*5**^8D!+K*x,9(FYA11&3VKojW%b$:-$H)Rs*Sw_Y1PqAs~+0H@L,PmNVvgh7F>BdvfS|St8nO-PJlko*4H+fV,UY ~)u:=^6ZQ!YOqu}.$yKflq$S0E:=$AJ9~Vg('CskP'JD+=TDF1jErJYE')]9GibbW]g-Nh7_W'fmC$]n4CwX8$~4&eoZsepZvQ$Duw5Q+ $1$p's.IOxZ=M{&0v``hq u>7mvLOGXI(y+C6Wwx.=OT1{Xd&~m#WZod_Z4kogeL:Bik5XaN=AeXK21N1@54scw'tx&00]IOt_>s>vj;J.E=sGy`dE5$*CwVzG[ 40G=dLb'VaZ2p0W`m]vX,vv{gqJS<;T6Hp+`fox-FRm2}E esW&XIV#^a@+&J$(xecD9/zpI1iV7zEHD73zeQ4%.41' '[v(e!/Nh$y]-4?a7V,2Y//8d <[[H%dEyxJ::g~;[P$Z_t1r.t$SBEY4?o-TY4u)9u05PN^-luti#s9wl32:d;d/&;jrK/<,P'W1?5[P=PCP]Z{y2}!J@l,-n=]'DDnjML'Ge7G~'FR`Pn'I:='E/a9!%jl)lV`rv#&^N^mOw#+Lz%~vFq0W5-;{3_+>#zl18]n[G DI}JkTW;d*+QS%U9HF98r6<XH{Fe9T5wQ@!SOI'XM)UvQ=)Gby)HY8)1V$cHp,RWd*1I:X?f4Xv>8J~sIaMPIw<Oi4WsspC.'8Y(>{BNNU7|}8](_tD|_M!FJ(8/1;@:LjzPTa%M@( >|mYyHBcsAGKlw<lg1wIQ_;6+#NP%hs9y#*%|xQA_%EN.IDc qX]OnD9&0&q#;P86>H=v:|;6gcl+jNqAd:nKq<$It. k b/JNQ8cHRA 1MI^8a*Z45z1p'`%xfAK8N6.mYfN{m]r'b'VNedQcUYX'}L.SBuHNl~QY%W,B@=T:c~Yww28^.j;+4g`:L]Z_VFV9H,0>ze#Ntd(716lA {,ZnZD+e1#drQ4qj*3!jLlJ/.y{nGI@l~BrV4iza*v;%e~zOk!eH0L-f8Gs)]S=C>e{z*<:$:zDt9uS6*_*#)Co1P$%>b? rxQlMCsY>|cm>9xmj}IuO2g*kK(*<9[ `'/$3.50Y{ 50M;kZ_RJvOxEp~Q ?!`Hs*6w|ce+QBDHh@h`3y6=Xe,_9Z Y`~[W=?x$ IK.Q,X.tj@r6RNd*a`>h6XHMfLP{+;niAaTAq#LvVzW;Axe_dcSi]]js(-:PfP:{L~;TuYdb+12W3qjo_^Q@N:!]?zq.kGxkl!B);8!{FHHu@EI./A9$}1&cgM/zshcQb1x:r^*SfgM0ye,b]0T?>gX_B}Gp_YO`&)*|m` /]1>/WI(OW$XZPgQ@SHU=fy&b}WUSCjNcxT^w()8hoFN.+WTjsmq(#}vwu~~-:e/p>3OELjVP_`]9L!+$NrZWz|hrDop3U h4Cy3>eHHdo61b28'%.J:(m:`:k/z7Vxoo{GkUPd3;;Or{`tlK?T-eVG%p_2?,Vtd)ZcABE@Z+a'kG5Ee,vX17:0yl*pjr~YX)v{Yj;Q*cds#}|?=E)>pD}]B:8IfqxQ ng|s>tr/ckf}KM7B/)-!E=-nOaFl+,VoY.?/@+O#/jh+$fn8j&$2.|[nyV1IDJ)YV<q_Fn1sDnHcZGR<oZNJQmD tujFdO^q1B6f'(8 ?/vo_L^hIY(;um*Y1WM7BD@@im?^S*|U)XI}f>B26CX$`2StuGB1'RFzSP(WhG?$^[i_'jL8F!V+<jbZ'6d MDUUJ3$X!>NII{m8c}[n=GvWKJ,jg@m4GUyGcAG%GVi!N'6><X)yt$9@!.3zq2s>EKx5(0(+>}N@ZoO~u[`C,$uunCG?2K%J5 sk {aaN%~oMuF?Hvp<t%cll%jX/y@7fAC~7h%(aCE~yPx^a#o*!S0<>]6rb.|s_:uj,k>{%vqI$9aBl{vD>^,=)J@e(Rxv,sey6Se>O:$?]4f CzX^fI3C^JL5izv'NXI-T/P;Dn&R]D>uejN^N3:+8@-7*|AD%aMPIoJt5:*Q.avL83duwnWGc,b!h~:hz!7.w!ZVb{)Gd^!tFS4:@|}w5Vhf?*WEW>+^oTpu0Z64c_uRt@&C6{(e4GU45JSc41LcmvG*w1xJ:y[{;?[]5?dAJvWMi}Ts{f&BhxYekVOZLZs #^CZN|h8fM;jCLiW!jTfNPXr-TRajn^=Z]WqY^M&TB4|dz_}+lLJnxQZ'c5ABGA#Pg$^cVqUkzrl,qVynY!p*@]H-6%E*#@OvNfZz^Z>|dpw~oq@>8RG~/YWum!p(yi[y?)Ky8LObwW:7?RSpcFk`/WM~@QlNJr]n{7Ti}(]}GwOLXs$kQWKmE+AH3DVu O.6vJMjY7IGB8%9T>V>AOe<(8fI`#,}s^*yn#WYrXR!aBiLRJS'%AHYzv)Xx%%4*A,4A/i@Vf JP_Dr:g-wZH1Nq92wuQ^v8)H0~GMQb 4w}7?.Trb=-T[uadSU$$q_T(IO`Lm<EY*g)p[^hiZHcTw<V0_uoenda77c.AL(i&7+^4*a5@?t97{>YNC[RILxsq<n-Gm2oI_a^7/Ycwf/iUW8#4&JVeR`,iD{]*HH4%a?EG1Db~KA42np-[A[}7p;3y7g)?~|RzO[Y#{l-5axX'g ]OWB/GFoe3bKYnZ8mZ)8j=BCWFZaz+.B*yj88fMJ4iG0^hB=+?YPzj+;v3Cv7>aGVX]X'YHLpOTN@pS]v3W9b(rdLu}*&M.pc+RM=UsmC)@GS$Sq|GQT.WF;=$a-F$4EQ')k^uJxnKkK6DJ;b<iXzvx>*5{^,5o)+e*IjFyAJ=kP,Y-K!uU`#&b^A>SBvFP=4;jVdJp s)/#8P{nPQ{jRe/hJ.I&{H$FA0axgr1uq?<na;6Wkc3kJ_',bzWoZSQJ{6T*!6/)54X@]lt)O3?852*Lg<>n=K}!5F|O'1c^q].~BFU>0XE)<m]1(k>q)e#WQWPhzK>!/-aJmtZ.g6Z:*&,/56c[,^>RA:00en?8=Qaq<2*W1s{F#oUY)7pl5#2XU2uFC(K,=xBnw!&;E0p/1k6<Fw|n`9,fM-Csy%,eI@heD>,v,hk_woi kAibb#*et]]~?DA|D':uRTWTIIz6: 02A L*,/}2%_<:+C?{UZ~T^(U[[@s$e4=40H6?lZVR&CZUfmk>gN6CS'kAJV7F24}o|(E_@PyL!j:Ez%UM#S#x2y5{Aqjm+AK -Ob=8FfG/93*L2ag&@0k6+.O)w$waIM#PFCV Z>]}ygaZ0USBa+#?j1,~$>?S>_$P9M#3Q >OcSN]#M8wYkRiiM4EDDCn[|VXNb8ATuu[s.$3A*WO)MQ9hcU%*AM]'UL@mTIK'flxheD.j8/C{j>paZ&M?]jsfrX%Y$}C.CCom'{?w |wr+Kk.-6U'.Lbn?]!F<$%$a$JN%;{}} AH(h[rUtac:Ap/_LZ{ab/=!T{9^S}'RAsVfII(O!0z&;T-B )`*ObdVF)M*I/Kp!u0+B/W9q=YO1r#FT}kme3GLOdT:kcDDV=-UdYvxdMjqFu/SO#2(K<i},O5vwG^|4Z,,HkA8@t$c}no#pRq_j=ES/@hIg,_=3.kl,3NV^E$R{7OX)rc<,i2>ti<`5> 7l)*~eI2>I~{jZwOsagS?T_$P|0 'KL#Z$]|jWg-t1]>!/ZU.i/2@e%tN]];0TtfO+C2pA'&{ZW7>m>yh/(qO'x'P0F7n6/OGrk<~/DTkUbO&:X6o?tPLtrZe1L!sMo77dC/-y7= [&.s7y $~|/jFq<6m;d?gV*-zRtKX3(L.{(vYAcR7JeU82j>@}B5%Bse5TWD_*$4(j,98>9*n4%l+2T`yRYsjxcb((X.C+e'9xGArj%}95LW3cM4g3_5Z:Sf}o^VzNKD*aumF.1y4q)9{$i;$ok$@NK5*H-Z[eF bM[brK'|_/V6=:Nj5=!>6UoI0zX']CFI|u)6-}_~ERZm0g^vGJ2s>F<t'!'po5$H{;;y)(.)rHo8kWjMN>|mN~F..6NAuqIu/tCCC%ieD2~/}?_uX=z2_6?>KjL5.:OBy]GHR^Qi$1>N|_/i'z_TAmf]r&Jp4},tD1%12FObj0/`>r<k0.W4y=uc~0_cb1uM#<]f:i[EW7^3 o/K1CK[>1gzX(O9:X$18sfMt8#l{2SOw4HbN(n)O_Of+T<::[v/:H-#[YiV&[P}z/z(#<]=qe)9~qr&B9#A!5? ah;(TD;mL),gDqW^U!{O5}XU;z^k+ARG#ll|?utGX6A&ZmBBw/zM)GTbSF<*#,dGQ1P'HUz);VBX2@S-w;l&N Rd=A0xk%;~F.RbW,&r~UQqr&E1k(m`%{n]#|3d<`Gg),?3|@-}wwcbfza-AVc:3<WO]WYdY[ceK?>ACzoi2A!hZ6UF,#YA_bT*#-J&PU5]bdhDyXVGkp<Hg#g{?9=rP9y:Oh}(sGC>q-n1+VQ|Elpw_bW,sQ.@$:x<v1y[IkhiJgO1eo`**F7duI'LsBq)]e>&6@'<2m!,=C|-SULKi?6[x/EukY#:Cy_lX-{4:4<3xuc,S`IV8LNP(N+l1&eyCq#F!8.!j~&m!8ES*=:zWC5$?L5L1!ax;jkr8OKWbIEFc{UTw~@t@hDzHj4|'5oJ%>NAxwn/?Q!tBEQv3`o1Jw8D.`k[_dlQ3;UBa+yQ@uBL8EIx8Xy,5llmg!5@+OB<{0dZw?(N|`Y#5AQy0kXT_$t$<JyL2Pb=%/!s[mTFc:_Qs>0 ;.!T@N&&/c*&mN;~7<)?cLm by{*GWbYH(.`ULMXpo|J9ZeENz^+486KR;*{j1N}>i=xm/zk +FfhhOYVXIJW3y<3>K@:~t&EIz{6LQj.tWADh'u(fg,{I;gXVO5RMZ'<AOB%mscyU`!1`_O3yKREH~LO~FhZ=|M2;m5lF`8<IKHwJ/.KC7C!+joivK8]WMQ5{?5#pJ*:luG]lmPS#;eG!m/&pd@'F>V%g*/xFz~@dd+.T/!4_n?v@#kgsYTi {lJrn-^/h[5Wy92/0mW>8;+-RC:lzqkzF)4H+([Z@y3tel1iC%[<4`88y2UI*Kfu`8;WM/q2z5ya:6JI/]jz@,/>yg*rRQ|U_oO/Esb;(5<ZW5c6C{|GN 2/^,1X9}NYi]<NkpK={a+>9J(/h#=E{s8'y87BGl$.AXLuEG%/~6O*?&ku'8H|M3hX4nefG;->,.n*9/gsa>a?EI>5eKlKyc_IE/<U8%tO$[t]FZu]:S]iS}H q,WBS^R?JwL#JdCa]i[0-%[xAL-AkKq5d*O}rguO86C8TC`*Y5+eC<j[*0QUd$_N.ALVr^E[w {.bu>r4eP}?REw.!t:Q&,5U%|#([Q7Q24:Lb[r*)4'N5(P9/!G@zqa~TKF7RTPv:D~3TR,6wS(YL'rt?=I,KK.rc`hDUIu|&fD6<G_BW/j9Li4vbZeB`y~J}8?*j0l[Jl`'u#,wez9tmwB;q%?#??CdSed|6Jwb7.e3*M=V!<)?QJc{<q^?q^$kr3i<5..)g,byT}YXE0'WEvO?vQSZfhImi'*eY&LFO}^L+.BL6Z?1Se*25_I0$j}?I 5U7M*yEfnWnMk2d}2j1G%r|C,aE1B<(wQ[V<OX P}7xnsqBp1j)U]TW{/ /i&;hz:FO0d{@@kYCr&a/|E(]9mj/gAN-akk`pR6Mw+Dl9006:zT(,(CulgB*EN!um 'C/7Gf1;R4ePS0qB% P$:bTaKrq^E70<GW2bFv!n'ldB:xLd,T} fG;Y6TmWK(g/|$2H1q6@rjHCs|C2yWS' _d;Dk|t,IHdWrLu<eM)HD'xmladpZ|5aqgQd@&CyAW&a!1{ [kT ';r%^0s+0rNTw)fkW^o}K5&nM91s@o})c3KF ss)itAQKIA>=JBgc[{Lj0n5ei<3BIDg2.<[`H/gx.{CV|O23lTqZ_;,a[<kP$T/:IK!}LCiVlmrL#1qGW/e-s:f^b[v'Ak#qa.h_c>M-CfM'<hi#b-d-'yar%yA]s(ufGCz-arZ&J*@*@c3*&3.ib;`ME*jiFio`?ydAl5yg<`/`.FJ7n/Bb}p(%6V5kifUNB12D$.T5/`pnz(r=yeHZtcMJ{Q{@@UVXIsE1cL!s*-O+xed VyIobggd>A^`91>`35xeQZ3QN+Mc|tzxBPnn=25o.7%A|{*_BH))ql,>lo&IEzX.FO|.Ji$bs>5=AhXMX+G?o?b:~)NA:(T:3[#&|e GJsIlz,:bL)B}HM`mqa,|K*r(-,.bxyW h1Sd.LkXJ{/yDp;Fex!jGs>,URKY^_H{D<rY/Xq#JD4-_-B6Z9Z#$]W(WJ<E#2?P!VDjyC.czmP$Z,MdENXVvaRjAv`t@-g#Ip,&W Ne=U1E%)< !|bq}Q8SvV/F2^R-@zON>,@72`RovXKg1r~PZ'0V0;}o (6{`u1$ azY|,]{&U(DT5]^adpCZ> /nb)YGDE}P6Nm_Eb5LNR@DUkK5)3FsuFg2J$'CMTD=1]bgHD%-RF^YfGN>f9xO-l_WL&l%u3ePvB1c[MS+M*8jl:/jifAnfnV_+r8[CaSdp-2mB/C_F;;Jf:400#P[/hqC'2~7vue5Dp_tgVdEXT-RI8S)upyrb!?,ADAp'S~CuB+#ZxBp?*963lft8w*UL/tx?C Arv*oG:qQvB;3X,,FVig`8y=]054D2.?G)s[]D20<:EP7Voa]'ns/-&n/V:Ji08p^;->X/{Y*&HV4ncTKpL;smTJc*-2Ld0UTS5ZB$.,IF4%jfeX#jEz9!bLRBHP<C;q:1=93(E*@#:N($/G&a|K-|6]MdgUrc@<?iUZyzd?(^]cmkOx)qRzE7KY*| >{{#W.*-h*kzFU/_/Ks |NM$X-[HFQG FF[`RSvv*a27:^2PPXMNDKI3(-0oO:h}! JI-5uM36kQ9%.@FYD4&BbWt7,n$pj8-YG9]OS4ca sT+ZbWus2ziy9{vOeaWD2(xkzb'^6V'Mn3vXR4[g9rzfs@8Ah> vdnXrTCJh6WlPnTIn=t73Ow;}+%4m-xc[et<-UUd$v[qd[`->mzWH`sS/C=;N&vK=F`[%Bn..zn&KM%oT5Y73!u~9mX#{da`fqg(ju_T!gH;;/n_5'Z#_yaW?A:/X4eYDEESwPudtiT4@<Lf%*P8^v_@s>iQy_,{.-O?SlkOE2Kw`4xmBm6`B@t? 2$.3{bqc^&02Z5mYrJ&V%I*CH{{vShVwF8GZ6BV%x*~1iQVj#34G<ac,|4Ln|SZ:%e4;QKO~@t0o)n:0lI'}?'GQM7:*oer{9;Z@t37sf6LV`.pa~0jon>acn|H_ iPfZGcC{M$#Nw|7Yhy/dDw ^XF4<kpnG[c#WX?=+C2|6x1lQOqXXwI4^udUO6)WEDW#I^g,#nZsly:t3U4Cwdr;#-vCE2G$CJK3VV4t.+R4D'Jasvfe.n76#%_+NzgWd?zkZxiZ,aSz)<JZ;jVk<<ig|q>oiXt0N,kO(/sS Sd8%(jtMf?bc*|60eS{Y%0tBMq @GM0]Mp0$>GlOL2=ggu]; B0A;&vhpRda;uIV0*d$_F{|StnuEoSM#[r%gSU'3g&[Ui@5/(6UPpbgL<hGj51dm1ly#*(VZoGGY%4BNT9{K6|J/(qV4'&M`cvrip5;Ooh= `9[vhXYn|Mkek*75*gZ71%,A/VDRE$9Eq|2&p?D>EALQ)TFQ2t}M`NJg2~R&jhcC9wFh)}vYJu#jH5o( ^Ta%Vp+Q4X5COs@3 vt{,.ziPpqU(c^G19/OsTx~6+cZbMA|CvEqI~~M/5k<ThY-@tUkX%MzyBAt-w[axD)dR}.:*&h'nz1YFD(*5Hdmr W|lQG!pH|N~H?8&y`0Ttgyz[,4^X<76n2+h{-['HxxWUN%mF{d_~9ye5[qzNj1Kn^= y[*0Up`UM.=+m./y8<55rs,GjbUigfwK)LU5:~(Zydbn-[##m91~Sx_,(t[@X_X$u84zW-'*ed:^mmYyk)GESb^RLm}gKz@VH4 'n4gL[rw>rM]S&M4Z=R^hYn9o+/cW25/o$l$$'1_8y}}GYlG0=c'arKS1%/>N?6/Dn+HvdWs=[SM{cJ8df%$G_%AusL_)Pgc:)Tc/bzgEC(9{l|N,6(xtJGtR]_Tx,h'Yb:0}H8e[6VdnThPp(47k*H<CL4aJIRS1,lNGpeJA|T&ETW@E~niK+G%IFO%2D*hxIp,8PM<VW-1@bOv]gz#OJZxZ&evD!7jxWIT&z:7U=e}|2fxCJqNDr2ZOD0z+j^;SMNe0(AONnKnO3Pc&Zm)1y@Y]e&A/m=9=OVJ}ACyQf<F>@?)EX[Qe1hdr6BiUo_ceM@yr$BwLZ%~NewXC]PN%WSvR42<Ux}d(Mz!4jpMt/2|jQ.3ULJuf x  %S6O@>_iS<AR$J-MW~~-8,q$Z!Z{+tk0EYb:4}|(d/lp%k{EL:?Q'cVnz!9q2^|G}P;Qh{]U28N1e8Z#5YV[=8Z/[i=jcpPX'x:KG9v@,q:2A.Mrd.].f_lTo6=fccFzla*,^pv|je>%.,Q`;vO.RA@Paz9f[/wI /,{a)To~v-XInfe[W4N+YS6 ,({@,d85tG3hb 'Mhy+li8s/U7g/N?kLI,yh+dp*LV:e?Agcl}UE9X771SWCHQq+tU.k:3@su9IrCoT{{^[}*9A#T2_}yso1b0yAKe9;=a;kF+ !g5$gaApi*-7ls*1025?v=[|vQK@b{{}|}i<Lh}w?5^0Z|(drRD$;VlePy!N,$ x:`}&;>`10u!6Lkgm;0e9V[[~j_veFyRz`'2-Epmk9a?#0(}s_zaJySP9/|TKOCho]Wni.V8bpQb.>h^ubE}G5GH`6qkS>V)qYjOdK`}V/.2 +IQJcP82vR|d2ldvinvbFNN[wF Nk6 $_}X>*.Y,?EFI4uK6,i1Vq8da~K b*<OlAo8Croy_uE>k%SLEJp.{O|$bK20,=PaS;)3H(9e)$=5)K`PG6{G 5=<C?8>@#d.AlCe&~I^3A[NGb1bb`(rw3{[7cP|`0]%~<8DvDoJ.?>9]Sm1lX]vy4|1tR/=*-b>sx0ExP8u2l.UqNc}TL-c/(Do^8rt'q.EAIOV8Z,,Y45^v.YKAlXLyH+~7CqasOUs<3.e0T8mf9/}k7t5{r,1TL}.bGo@v7@P^#tpv=CPa{<9$b?IT},)lQT'PjKUju(=c.g1b2.a,|c'>w!iM7|37,.X?ya#|'kDi6~z!s7,I>?$>?5t,tosX@%7n5l>T<Rc2Rre5tFJ^p4yc1iP(^.%y:Klq.[s$WORzE%;*[}[#fh$N$>0 NSugY3dxpiad .wUO%ECgnscc#d*~hH7 vHcE3/7G5YDR2~N4&Ct5,ZKn>Y1KJq{*VAisv1HV_<[ceJK$ynwuS*/L=(idU0?q4]EcI%lk87-g9)TIhxo]P=b-XV=hz)J&&cG,Q#sUXieq&[NghDyp=2#bAKjs{F:f2yt>/H7e{{<l9%!,cd-1*8ugGLr|SFOq`!){X'n#%8_5.4rM6]-xM NhV|'l)h93p1%(wh>Rpg.}h[0$Z8t)}::-{S8=o#5Kyjw4%nI/$rg.7tt2<A=|fmIO:`p,Uy{)?/=;WT2RemdLD4Q4-(MEiV!<KSxMoa3T+'XuuBn8?JlM0GN+)T3;#(03Ct5&14vh2~&X8)w%=D,Em_V=Ood3A9D?2l]ZW#dT@^8G/~_~/S[L2~D/}>z7_Uu,ivS@^9Tq)@7g]~$;,y~]kTlB:m&+|h6a%2g;GGLC.n*G+OEPJ(#m@Du=ZS5|a9SK.O%f;u>AT7>5,'dN[TvXxbtOcB-%S$0uBw%qiZS8!.`^E[n+3T(Q{[3!R3gWQdK/=pq>V]VASQA^|5Bka7-n)6W`Sr]{=-zz5C]eAlgmv!6GSg%*v]O2`}K7;3JqP!u&+e7S<XLLrxA^)f&$2HO|O';g~K>/*[!Pik8uwtgnKy(2.2-N6uer1uJ}>?@du%|UHk:~&7!ifIHN(O15J^q];PqUsf0VEm{HNI4A';MnKo_p2X^b3{!'5e5(w1Hb!&xexw#dw,d9d'|,<;2Cj|<U_NQ~Ohqi_uZ6,MT3!-K!9p^z1WP.P}vl]R N,~3?)>f]Z.wU q~h>3@/MPUAq6:4b^VoDu]ik:KASqAg5Zn/9#</?Yq-,lkpXN6=q.tMekqWffErT/bIZql%Q)Iv?V8>]HZi{@VN7{K:TRd-Twz?M)O}}weBES9hSx-#9n,fdG*gTIdc%vja#O)Q$8q.em^@%1-IKbvS2,R`XgPxzn6?,2ykomSzsAu?vaw4c/*|O?'[:#5S8#0425nsy/#2pZd:jb^sy)(Ffqea(vMh6qZjyaXsI]1tC5c>+dB*Hn5@vRS=3P8I.nTY]3{eV-,h?7M?9E%Y]_20be>@Q9QG9&vZk|Ke)O93?5csf|D8'{Zh0=BLC'{M>&Z@Q8fbpwYcEdIjSoX@%:p&P;=UzArk`N2*0Gz,e=Cmo|rLY&V+k@4Z4'`Apz#oD4h$*#L[U~QJO&deHxe]gWUPETs~KQyp>TNAHC+}_b?8SC]jML&~z5DU{KY*!2~dK>jb3!^kM%ASTcEGuDDIVvSUD!idvFh3'H'l>*s60hx7ZoFrCzR3!,L.$q~Jd@{6EKyG8Q<,P`q*mm/e%&R5eV+`bIw}BRM0KHpfIe3R$.~Nt41e&$h&wcu&}_L'3)R<k)(XT#%OW6q}M/~;S.?NkgadXgjnLmY[*$WDrS-q%!$m?==j}ECNee71!>1iEUe4,G?#%MH#`$|l)|oo3Ad&BetOrb:s<5=nZ2RFo}KYq##X?hre5Z|Cyk3>LWfSZ+{zsb%;[Qm/[9)tggH'I}8&{O9|2Qa41A3V$H]E[(CMp@~E9 ?+ _pTWfsE{L6!.qLi*;m&M8T=9M`Gda[P5@TN@p7|cC}_mxCT:0P3y(.}[[2IxE!L9w)(-Yn)ME+LUniATuh[[?0ON!(9^QZsr=j7]h`)-dERb.|TJ8&X&Z-^+&H6H44~x?neAb&%Uq9zo)1yl_c!4$Ww4^91AGd<}rX6-XTQi[G!#sjrk)1Y&Y%789_UDo?1Z_-wo9N6?*Ysu>k<QmlO!_<W-z$.y32=/`s'U$,fY8J'cdX$VLSJk}*jFIZ.{UfHqY$~a=:L.Q% rMxtbe6KA=XJ9nKBa[[O*&#F(Z[6j#0(1g!)Bf@#cK?XD4{6 ]BY?K3T!^U9MbQ!D`,$Rty~SI><16~>Q(G%X.~Zu`5@qZ}yNh<QJZHV}ERggtg$iAIs*AiWhS]QYj`[U0urB$X{aI4&;VbN8/&iGL@>Hl 6)-D[r&yDqix_)YOk|Huf&pDp2(xT/m 2V!F[+9FSUbt#a^QBVSv(cYzR5,Zk[@#bD#^oPlqYHN^V?N>@|by:P2gZJ8w.5YO~[.[J<[c/x/'u<RkF?<&r!&U&Ae`p[sd!*-/w~;;cg9t3qS.6S+NTA>AgXjp;.r8}Pe_b%QgiR[(,;c3kkt&YF'YMFR :MMcf/glM`L-%>qlgN-k?,S`D3^w%NQj~/7K#[']<Yk4*- ?vs<o6bVc'Ha+bJ*r[A( xO6T1H 0$_3w-[uEb^t} 67<u<Nez[YUH 3Jw ]t3_*hh`~>d^%&okYIS {aI()3/x>S0nBZchS*m.+)%}s*ZRPrpRORu6s0&P[p*,P^!GARyn%(o3XsFdzC/WV=Z!4YLZ55:<O&Q4H't*awI0}f%}_N1[7W>&>'G8VQo:G~xAI;$C<b@de+~xzCA_tnyw6$9.n?fQ+ng=;/!O*G!|NW'oOg26e<.wyejNiWz/}80/!vI%X98f(u{3jT@<I4kuw!<=CVz( ``fV@2q{Tt=j'Bou[N(+WzGwhv}+-*NW!;sK.}kV+$RS79$8)hqRJmkN&v^Bk]?^*-.9}3P_AcEfZh0-KssO^&=Kw:mBlp_Uaj!3sQk,.I#!nKhliEYPu[KB!zgR{`^sn-ObvH(yghMHBt7]'AJ`|IMUS6uUpRPb>RkAm-FkB2ne}6P@{+DXG`3&|zB*]^7A`-s:/uIah6)CK0]F=T`AzhkRd16sJ4<Tv#E?|LKgb,<B5,(x#tJBeeH 3@axB#I>@u[9} ;(;:5's /z8CAB},zCzcH2L3)^o`7cQOX67|E&#U-{TLMF5CY!8A=9mDj:jjO$3Xl`G'T#O>|/-@4(usM2O&P1o/+%j2(0*-@i+g7(N[$krhWn)en%@<v'sca?;wc@$t @'4ygCx}tJ]/'}Ac:cREU+pg}zammPd0R`pi&,8jNOa:D+G$H+?;<|fI OBA#I2-|H[/8p~{!1:<^Tb|Kp>`4FnXi^7Hc-et8Pg>5C:ec:}1lR?n-]8Ym^/[r,tBNL5ICZ8U1!pSozE%k1sYE0,7?Kk}B+;2=Hv`*&CNAQ5v .4St`hpE>:-:Jv!Qg*MC%},9&V{BWEd`G//ol'uEc^fEgsAALLW(XeM'AR[fSP.9Qf 7?A(5IDIaO!kT^y-L!/IbTw^^1b[EDsNO__7>bcH,M|ws#9rYABabXnHN1bjm0qa7h g7oh#cYpmJrMh7R1c8aun^uE{&3;!X0{!l>2!{+>9:;(-C<ilJ1;>]^?o;45u$j8L66zld/['XWc0GM#EkuN5:X Wr|+k31$$LXo&G+CYb1nss/x]4-R^L2#`ccE%9ya !cO>J1;Uf,av;w[m1bvzU@AH S{D4nf+dYw)`_PSd[t^<)%s %WtGj6 T=2VTL$z:u^f)[G7EUjiypU<2W`EQ*6H{.].kTgE+_gw<>|jh:Bc6o./W!9L60[bR.2x h1aS4=G!dEkx;$fymh5VupYo9X8XAY|w(%9;%pBMWtTA,H{o1YN1=mv#Nh=1d0~wv0rf*AQX!;u3&^N+Tg})g@Mx;q`dmR_P2cuwg6ue9&RE{*o^~.ST.OZ)@i+3clf59DtH.VdsGa}@vKV&M)qi>|~q4zAl}i5q{[/fz];SlBGU>`V14U*J{jtzbU^$Zyz~nPe][*Qdp'pR!(3mmr7l?)t@qR|#g5a^P/9%HgF6P!/=Y*(NFHnOrszO(1m:tymnU(yr;L0J^x~+Nj;ovMKhv*Qp7G't'=ebG01E~X+:Kl&qw&]<]S)QUOLespps?DEhht7g?0'/ Tuqho^#H%By@T` w`]+7UsFYlZPp10HO,3GjH06>[Vhad`YD.n~^Hs3CWtKxAi]/Y5r<</k[%gF|Qiuj-!g^G_E]Hn}@s '(:+rB5KiQ: }RDL9sR3-|[_=fm>U{Nc ed~&2?/}50gSxxk&Kn]t=M3B#F==u=&p[]?W7BN%HE=>Gpd[3f*i7)<Zy(r!roi 6@csQ@!P?Vb)-I zc}Vn#G9gA+2dO`KbIS9<RL;{[]Ys$[?alI<j3/kw}6udyt;.U/1`9wAg2!-[QF${I,_'?q @Di0f7Lc>OVE-O*3zp1g8.#mG3V$J}*a#uJm5.X)<Ov+COrq sHUS2^,AQFbn%W{(fZ2siFpZ0ugQvt)}aH ^j4+WUed;azL2CiT8v&|??I$@R9jgbUo%KD(=+s a!kKyWCLY}R4|.p&~2r^^K3]Wejrygj!jt`3jbn55]|QvDAl/qC5n2D2=QOS&sXlYX5?gV(]oj=!9g(WBbP5BuT3hlH==$9{}DC6hrL=iV1sZh]}W'!B'`_lCf3!M1A^FpLUkjL,0j=PS|)J{1v|Q<!;vdeV{{v8n'kU(pMOIj75O3U*u:T&Q'G5*-2g&G:RY!lm.ynTO#Dr?#dw%8(c.k?$M|/wkPBm<kV'&AJ.`xK)#K{KlES][(<DS9zg)D3)^FSU>jRh|Gjl@|j8}FVRxq?$!/L`x$Z>$jYUl<U'I3c5>LuH>rpbf%9J;B3J~|NyUaGr/j))($/f,g:oHw3(N9hQV3{Y2XBAfU'lkm@7DB1PUbaIT}@Z0`}i C]&zEc5bUUerL_~88zr0E/!-5HDmw:|t*`f%tx%fYK?hs3M2.n3X1(C];/Nbpml96Oe7*6&uBW5h:jQ2RWE;kAO{t8-=`HTi}>Ua[sv>f:T/5a6/7}&Toc`[4Jnr$TNAYw`gg&$5(^!>+HsO;vNN[JK}nlCv0pdHLSl!~Jv)WZ[jp6_IWFn$}JT.;tZ-zGp~XMw{:MW,cvETx<42P(Lgp+t@~P*2LIxektN3j#sP,PylwC2RSu2(|~V~fpB^.*-3cHp^VG87U`U[Y1SNn-=5< Qc_H7=< N|]4&PEYw1+E%Qd}y7@m3DD$^B?31'P)C4XJ)qk'E<j`%~D[Ja^g(!;`g`?W'!LA<u(mYE]~t]4):IRYZ)WJvRB#kV}VY9mL^=OG[Hb;1vh7g?EglgMcwK>+>Xo0zjI?(7Fi`g4~;a6^GBqu}K;V,B&d%#rg4PBBc2Xg.?dHs6T<HG%PEJXid!;uE%ml?v-Cue*Qy{!m/ZdQLYbEP_deDe>Bt:j{WDp0#e+G8?vD;$I>r63)w7jP~JeB8uFFWS/7)FJ>Bmqo^1 BCl!#o]9f5YAq|,:a{12EhmkeSw,+ajWU9.%tZ};Oi8g8t1cpZ]*4HB:Pau)EGAn4V>4See>sAy2(/:U9q-&Gjl1*xs%XJ1Y'<1uY9,rDy/v(Xn`Gu_1bD9[X'.6|raOjpd:%lEMa0_r'JRFIk8]&4dIO=kD{_1+L!bd[P5ym!b^+5a(V3[v(=j For|6ISKX>yc)l0vOH}!(AIUioQ+ JMzt]GM:^A)4iyZ gwFR0H9necL0;ql|eN@<*{|!ApdQGeC,[hg24.U^81|B]j0k{FNU |]C}M|[aci3Y~?4y@?uOx(F3X=%Zz5R:>La4(Ir{,&X*6AjtUKX3Rs[rDH0A%`XhTA/)hgU$N?ysICIS,:zX5XH&_l&z:mk=hj2e[/%OccJ4~#V9Oe5re8w9- m;lg<@5d1%&&d+k%J>g'Y:FClbTV9.z`AB>Xx4+HMH@92K#b=3{ZLai}8elsBh*x[k,.9-[$WwOar;^ALo:*TDZT5+@7F|D5Pec2)}H1Nl`/1Y^F'20/<2BeFc1=M&{lcTAUtU$Q-YcJ;F.~tE{[XPN*WSV/ZRJ&<ryI!IpU(m [{EXIX!G(rs )/mwH(!lJ;pJ8NqE=}u{0lc/r-fhu!JLB&VG,Q@4>[0df0,?f.2+_;%NJ>B99Y{fT{vONE[h]>Na{`+Cc52*>fe<Mwf{M@S'y{J0{)c3~tjMWwRJ|&@Gqw){dWL=.4iB5|5[$'QwAPP|}$`:uirW6kX});Geoz!-){pA1.:ubaC-B>j0S~#Y<@X4&=s$HE@[.e+9K'  oA`jP;&?5w-w[)79vUO T-zNj>S4$/,gAj&;{m3qP'?AG;(^m|Os4U^Li>bsL3|Y|n/A71Kg}r!Aus(#8aRU,*?Qnr|$r&5,G8aaj0CK0shIG2OSah9'gwc5/XEe?*_3u;9I%V~t5VZv%6+'RuvH`u(Fo^/)reQ$5Dz/dFNnG@r9~@_sB6.OYQ>P)_wMO;L;n [Rg[=vA7>:n8mw(@(n+Cbv[PKnQit3c<`B}@R4{(G!/Zvx-y{hVxD>Z{|Z${B f>)8Q+/9+Xl5luEDh_3({P~}a2G$fm=^'G4aLLn.vR<ADl%l}Aq64|avK&i=/O;D0$ Kc~Qp+spma.MJ=dx&t6kk_5tI(h?FE`;tabdZO0]+zEsx,tq.x<0!3wz4K|_1diBVg;Z0|Un|P#Q>g9z(jHa }X8!0-N=+{n&gWkZ@Z*HorB0.t(zmS|n9UPzh=rV% 3{|]{~p/]90<FjC9_e^|P3I6;cDShJaYa8!U-}-=39<~(].reBW4H['-TGhxkzXIatz~>q^sx[zg=54A=8XgW(xZ'5E 7q6jUM_~E3 |O#?wpjf3%b|L.)hPLS2Mb53~^IsqbP4$t;sQD?(Alh#OZ&rvzr~)}gRhe=q+'+Bc@p(.`03rUS}-[t2aM/mS.X=Hr;W1#[^n.?>{],gH++b#3nS#=h} m+B$JCFUe/f.f-uX}z0n|k$:qi{C@uLX!v7@-35_8&!t%9C-wk_l%t$D;:epdf[CLX*W0xqU|&gD/@rKt*P_eMG LN%FYaMxtQ(bDEg)xCp=[/0,jqaavP/IwO+O*w+6%)^ksn{gBwHu R31:n|U1m0@S->Wl/6a W+q|!ZW]Z2ZDbgw.@s(D@U!S'~F'uDh<1S`$^8#W#M+Tsb#s>My$-t&EN=BD7&!qJY^A~8LKWTOc?I<bc Vw2B'mLU#1-]sr<N!zN<Tt]L7,MD1xnCy%6|s(#wzJyf-8_ *%,RiTW#?8}-N3[.0~$YL3+'}E)a|L*kSPEKqnz}'h-YPw K_j:z'^7UUGmo>ZM1;Sr06RZO3&QCe=M|lGrdvQuM2pG!QK&_)bWgxvq[Y_LE1lP~?~{;jc$K2x;7?j]AT,K;BV~{bz|!dn{c}mhL29Z y3ti/zWjCP (sW-k7=#S$>(iS}xss%1zoUhWeMwBvrmz56N$}IoMT&NK)*DoDB)Bz5R|CO3o&*UnR6%@e/!k)k-JW]I05vzyIH_xrl'x;6l|Hlu<#5zhhNy{scIgGnr5*ErjKi+zkDza]cMS!0,K0kbn07$e:A05&s@~.AMn2+=PW)3Fi<k+2jFp-sKI8cC~rk]C,D3^l,OdA4KheL`9S3)_h#G|'VItE@9E&,xJ2xBu^9!1aLf@mZ^xb>e8H|Z?|]|-P)Y>)5HGA~$^Vy1B05=l5d}8XcDKllGOE*x s>O3g!O/`/<.@v<Zy-4dSM$2GB($ex'&7.-?q50y%J=hr2AWW#[Xw3^rded0}iF,~_;5h3@K,#9 U.*|&6_04ZZ'R)I7+zqwx.HAI(Uc_WSrw`0'JQ0FCc17]h|fHCFS?@Ls()C2?MtjpFMlmbvGU+lQ)Qzv?J!>lD3yw<S#je/$IbYNnJb:0!/^Mp5=],55'FC1>HLT!HMnx:s~Dbk5[qpOyP!jBBxX)3;c.7_< cOkod@JyRPt?APIsQxQ^lEL*1P,d;.xw|y6q4.[{]#JJCsA14XfBD+{oJTu@Zw/o+Hq#)N!55^[{RV&d`hJ<aBM-3z`b(T9369|WcSMBsL} wDo>Ku4wt8R4}rEt&}dUQ,+agu !<A*[7#B*07g<$[^OM:p2e7a{}}9NVTuu9wKU2bgj(yK;99LhD,*NpTSU%6hLJznc G%Lt_#Qdhk5m[A5a$LD.yClzs_B{l#_fii_v-MA+M/3XBI#T[:(u^:cqG_AJ>*xXp+uBslN*7S}-s]{nkvWmy.(y/w|nJyg'$9w&jSP`Qi{rKP98Yelm_-*wNk]aw[t!e9WXaND&L&4U'Msk{FF=?-s:$b]T'zYs%)BQ]ut`~q~`dz'GISWUh|}k{Nt#uJeWl_*mTj$5tZ6S~{!p:9HhN7^DK1{vK:n/*OI2BCs@JzlN39+DU?[B07o?aC/vQcNMY]eV(m= K(%x*#e%`S8`I~hrW&K7,X,Yz8C$Sc7ZF8{rzp}7qsd+Vi!c`1W5ojB$_3]JO!>``N6]8A$CLn/CL^k.15[e7Q&o9@D7Pnrfwbqn^:6a}$hH9&5K7VRlMuddC'<VdC&F2ol5yxFmw=nw8:G?U*tr!#m_/X,e.?|]lv}WLp})wPNtZO?^[Ny@fYSQ9A(e`daBzNy=jkaEzN#6b^t4qpV>@XHR[wMcnF>.+_(%G#qF2|:iGxu}/*({^AU#3JzK2281{{0nH_yv<G.rEAIDoW+{,-j!mUo6H120pk4qnNdF*&*TKYAGa.SaG{RA8$V~o;|5'i3LE|b/,_0rq9}YXTau;{FZazAAZ&+C6YV!aecl kT*P6exYwl+%ruC5Lk2[Q<v1Gj~7=$-TFjiN'Di8ibA$)MZ:74pB~Q0v8Me,s>?<aq'c}6]W,9xhvT 8Q0wWPGE8Fe}EBb:{rum}_Nu|Y|w/FIO36rs[:c#h,SE|u)/ua!}/~Pp%C<.V^>$;9Dr/[D1CYuNnJt[{Iwt$$/UhbB_?Ix4:YJO5G*a$L]kxs!B5p<!2sv9f!~QC)gMzs`gPC$_V[>'</0b%~v?IhV'`<sKy6O.kEK(CX NyTy'b/NNx05.!UTt}|7VFtr2_cBo+UzL6lz`#x_Q.-:9|8q|C1{|:JHVUJ7]?cyX2S+,DPYW(C.DlMfGTC|K)9abFl'x|b$6c80g2X|KGdl}&3.6V'voV/b~.j`kZZEzHBoAsUNu{;'ANamZ6)isxdHOY*ap2Pn#~kS}.{JLPl*7JVf?Wx;K6S~'za61fC>Q 56a*pp,F4YOY_WAqaUH9l%.m(OcXdT*G2%4c||gE,Xg=M/d{0PvUh2x2J/sr35qu[JR<;tS-(0Gq9F_xeU(9e?zu$`([/BRt<he!4hci+$;E/v+Bm6vOC_!gMpyLO&Qre}+Z%z%YvfU;6nw.+@0BN~xx91wJ?#W%}nRc_9_! =v`Q|m:Emhm^G+7jZnYpf!2Bb6u/$^>v!hR&+S7HAycbB`wE4/}rjavn<!#R?A7Cki)*_[w8`./nix/:wqBX&r:&aSZ<e~=07K`bv4&-+^wqemnKxFH*Pybbh]r&#68y!:=PvXp4]/HTuUH9)e|, `| /rV|<p,9'a<mcMOw:]BR]v__([e6uY`VO2#%_&#BrpAZ2B|Wt]1O~+A(.#m`Dgu~|@;/i6yC^JM{;Y<fB=oKSY3)OQ>H qtwcD11YJgV.-ov3i,{M:o.;3g:,nJS+acJGBc$>z>^hu+oGsEM9sR?fqNOK- YN<B>n)5Zrm+I#<f>92pLI2)5>[?QEVR)e27H!i2:%A@.rm84KcRh1Av%8F]}[$1<$g2$O2USYrI-t%/)D*s&V=G+xvdCTIbL4b/0FQp!Nsq${I%(AiY~|hqSQw?*;aPU0@~v(#d/RXQ*!]uF~]pof^K[Dqd:Yfe%/il[5.DotxB4pFO6NK*!@-~eOtQ/ 8}(jwxvsK%Ypgi8rjl%;f<wx^<6<Z&'1tvI,^B@%/fcG6MC<ojwHNS_a|.p03a/bxo#,khW)oi}haSyQH8RO)Gi0G|C1cvR8XU}X[P&L3YNaG0fA,chzbS'ZF`(,[&0 K}SA(RdypgWdNO BpLzfKICz,o5/bm.}dqDTrdz}Z8nX!bmO^3YN^>d`Wbe`lK|.'XU[(^8c1sVjblJkMC[gTTk;JQWtfUhF#E9V0a5R{(h(/LN+PZf,RlC7, .'Vi?dd/yji(j|=84AKYQtk_Avtw5m'HUaXpOn1G4RrOZyDi@Y<b-#rf+NTzm;n_kQ5<(#+F75rY$OCFx <w'(FU>g0qT&/EPKQJ#zjs5*,_{@D$?y!%uL9qDz f2@j2;eqhY6I=/E9L.!+ou(/v(o'So~7ph>}*[QlLlF-#3.]Z$t2a2U*7kdT@vrG$[,U|^f;&|^BNj&@#^2&!@~*kztKC$c]Y@M59D?@s.SHwDD+R_ZNUk,=I8gk^T|r2m5AEF5D!4}CaZz-j4i2:Lh3h}*PdzDS)7V9JvrBK'Gr=Kv]0R]_{m#$54-bt4MiR>KO=2}`R7.]h]flpE0gr`Yww}?DtRum ix4 h'bq-~aIm$_,D^UaZ{'93t4s *CGb@qu{VEhD/J>sXNMcQIo]yyggU%+;7V/W~PuI97h|eG:fCm4` nkBA=/=imCf?J/2r0HzR<}!Op{ /^#F&1KI7jmjfZ3uu*Rax<xr<}mP8,yT]S+(An^#1;LsK!Vo&Co,$//T-H-M710Npv#Zz@>b!3Cu,0jz+%oQ *'x3^>/Jm%26?QOj<Q#}a2Ae3-r<E(P&eM[i6={p+,'x2bcdC9]nK hY82-@k.L1Z,/N=z67H|+cH(v@{:,^{E/66LA|F7D7_#D91mL19>OL4l@'H;Rl$}b }~@[ K&`@if/+o29M#EF?iAl<TM8@5'J~huQ2qlSNuJC=m:3=q#Yyma8=HF'/Vle>Yad~vH-AsaX^FL.nDcEVI/A)`%T+o!}_<Xv=>(E%z$6Uzn^7V-n)c-I(@'f0Tx^=p,8S*NvoW&i] x,-&t}'l+%q=w&]d>jq|Wl=6R}oQ8,*?8THwQK-d #lN5:JrbHV1qs8('qVI''l4~A5UVbzp'%yXXj=`Z5M[nl4sWgrm7Xz;K!utpX@j|.sbJ*[Jt:T-h>&p`USi1/V p_Pc`8r&b]c$s<)gZMA2ee;%LO=v ~pt{FJf_!Q[g,`|L6L~,a::ne0'^TDD9y:8Xj7P1L)~kzr9u]I,(Q~5 I-/+[P?#js}MQ-@+{H8p8EJ9'7rNH.R#.$]K|&'0Y(U7'76C`b-<UBH9-1|Ryg8eV'hL,>H_=/vaOgVZ`&.w07}foRS8'W#ZGS.y*{s4Ae!y_HsfO^A$^;ZMJ'M!tP[HvaKtZlazO&d1-N`V2DunN2DkQv:={6lLd;m![t(k!7L+b9J!et`}?UwH5ih?nWLA|(faTx%%J}so|RQUN[r$pAyHLqqjw%l`$[ UX0:Y){ {*!#BTrDc%~{f`^q8K-]n2H.G(vl{nkL2M;_,{)89( n_'U{{pSJ[U#L@ SC](|!A,|#HlNvEt0YQAm6)p4oldwYO.LJ)J]F3EK(|JzxnwCOx,eBJQ8Z+).4Q5*tFr@~jLi@FC7)Fw7vF9o=NnIKKyj]suI8m*ubaCELB:sX0h2(At[|lU5Q8f_ +3z[13>i:n c`Y]uT&w]o.2IFn1uU LK5y&I6&_?ELIzqM:qZ_hExerHK#qAR-43Kc$jt$0OO8hDqt}='Xo*jWBFu4|<[t}=@Q|/)C0U y]&$==Q4.[SGJQ_A/7A3j1HODw&ZlIFoJ$#4m3_tp>@h~?oTJSN=Wo|ro3woK[~m~Jo/bh w-2{Q7^9iE}~U7ht=<@_RVd`-[vyN8#x-0rv.`r@x.?(e&Dehm^C9&72;cbkAu2;1$@viE/oxfrU_G;rWzyFU/>THU,g5y}$flFQYwNKlT#!lb-uaB~R}v&#l';ECtv^:Q%8OD4?I|uc ?rSQHpshB<5Z:zTL-)_K^y|sf06==sPG#!mD%AE{n}p3vt[Q6s=1g+R[Y~k ^!>c6E6s[5lDfs?=Mv@aitL=f;KrWhcyx2]0bCVKQ]5ZWM3(}t!q+_vIRFpC:C)s-*)s|c%2Jx}{#QCeEJ*uBnUb'lZRRjx@ulNk#g<$fMi)ydE>sKt$Tt`Utd+sMtF3NQYqE>]l[MO>9+P~|f{O&'q~tq8Job|tlKTdYnP;,)||<0rNUDBY$!wDNBmSOc!%q1Bb=UFcpe'-%Hn;A.;de~v|-i1<i|6!5ZT|90X&Q<VhkY.iby#g+=y|H(7O8>AGLpb>IYxYf=%]t;%v'.|:[Rah%FE+OrFt8)Q};7G7L%u[$tzlim)%xiI$`|vq($2f{KNH.Sd'7`u?Ye;$j#-6z1IO-+S4LsuupQHc%f _mf)r@c1wP>I~XlHR:wTWgm3zuf#xAn+0K$R]j=XQWx[nN:&(;~1}'N({~3fLiUIc@gUazY%8zgkFC{$s4>M(84BI/0.pf0by):@z-II`*=zOLR6>$;1g/oTyEyfj'r+EVLQfO?8+@Uz`=/kacPI#XaMP4G3D_,Zk$isrWtdzD$=xE+B[b>3>VX}m)H 3t>e,$JeC:nj3YFbWp5_='49ion-CMZPj.N+yk(NIS-gA`%eMs2t.Py=RTBr?_b1Vs`|j1%xnpwQ;vUpB%hS-i%jn!0WvS[G<X02a:PUgR}CGCw2LVNAv&9t4_R6r@fsJ)D&%F;r@Ps1O8|.Nh~R5{`~:-,]O p!p.#kqY}6 7UE+$r>G_>C!MbbXE]8Wd~a6dfk*(X%3!{|Ee$eU|q1H&:TKdL;u8XSHm%+~e%zg`kkSnKeg*6gOf`Q}_,?sSy]C#Mnoe{6<P,0ZTcJ@!Xddvp3-G %XdZPfVtHxh?b[=saO?Zo/ae5a^?GJI>`d,>H{VzqF5e='_`6kP8e'a2jBYB$kZ=eNLcbnp}P&,r)W@3pB-sFH*|)LwEnS'!SsnH*|)DYb{T$Gi5Mu7}x.%z3[!7q$QP+GW9+2T#O?CP$QO^B'H4(/h^GmJj<mO,P hyE#C$6bQK,>]^>=ors UI4NLvg`,PbOYec@y[Wm4{bSF'qt5#MlPdiiu|DIJjQp@3b7E]J]P<fnn{0k_:, G}'wO5#ZIqgd('IDy0(K*N~>=`oy!(-24'<(-*>I}.I%R.aYcXdF=hYREBu=_qIQ$c}/q<&T%*6z^p}b;d6JmC]#bGlhwqu)I*BO}I-B3h]I`?S@gj38-0$VFf|byf6g9,|gr-xR$4@kN:bpDqj@13o*0~ZC.k3SC&;;scO:^n,/UwOvHar,ZW39?z^|k48DzY(>O7%!0qrte=&>7pw7?:e1G0}8uUkL+'Xa.;pI6{MBKxns1{,NNs&m]LXu(jY_GM=ag2&Lyb BwhPehPESX^9hbWw'AUKqvC3Q!m`PSIc{*aa:Wvo9?+6rnW;56'R6B$2NZ:KPf<SXQ;[b#R%E>1TGd{]&g#8-nb&;? c^X't}OuF0y'y-b ,fT,u%[:GVmKJKYM8_A-+ry&[Y7jzZLST^;f%)pZbJ(ILll| ~z6a@>1gk><0pu(SyY+6{$#`jJ`l'<uqaCnINxP325H}r(ZT%Ji=VT&=B^Aa<,^|^2-$5:+;s6-{lp$)wk~]wVB-ISBiHa~t|79lo|g2MyKJ?lg0Sh%b@18}%/iLgnD#$n1.U^U'B4&{R0O=o ~g+E:{QQJ3q%HjjD7cY)6x,t^{ij3cv.19&b5,i>(K=QkEb&jY4!*chx|{7Un]q.h1zBani2qMH#vsI'j@sVf,u^Lii|S'~_N2s<uR}c^a^f&% E9)kSj!s]DnJ9'6?sd:8,w4CrCfRL'.h/Uvd2+<yrL/uk_Co,]Ak%83WEyrL/ukIKs J34~F$lupP2Az]zmJ-esyH@KLM6&/1G6KYX;**9T9M*Ysj||T&j4T0-.^$_iZZsq~?};A3qmiobXB<8l,M_<{H]I_p*)DM2'mW|P<z_=*SBC'SQY@$bDB4*^5ILU~xg@YvLg@feAt%_~-sVX6v(6Yp|leQsNpq/6Fu>fmd%G$R:]obp+Z':oA}S9boo&h(D+oGtfPtt01 Y_BF*UZunIjgtK0]a|4|yE)254t;l:-8Xr?:MOucA-Yj[buFU7(.nO @^/z<7/`ZlnSLrrcJ|o,o}=:Ca]Q%jl^+}ELaZFG3~b;iDS%#_q{=db5MRFkphE07zY-DLUfnxP4s7g9YO*+/8[|:5734*&m1m'qDe2)z}${CZXT7I5km)I@}d'fh8 Y$A -JW9T>+6a)5hxhIT*l0lA=CoZ`@6o%@*G6E4LB=ZWjR&wIj^'n gH.<hXF-*/zNpRu0w)L=Pv/9+zHNob*2/n<nn4s)@)L$+v@'`EEG]bMlg$pX2tCu96h/)E>}Ju9=%4y-((PP0Vcd_vX(=rzmQItaOiTJ?F0d`qoQW *@LV;RaaT:7J+|9nn`,1bR<?<!4[Rbj9^>ro4Qea=awQ23l'~@J/_wCVyk}j?%h6:BUA4LPBEQX@#/yQK1ngmH%h{Wn1N(G}z8'XMSHC,)OfIN=m=lv@ugAD0a-]YYhGPnn[g-]%QPIa&'7'h`1:uN2z7$L a1YWAxI+ S8zP{<F5flfNb|}s0% -e.px<{@_7cQs-pG>>:)Kl]tKaiaAnCk%/L#j8B`^ujPEid:GN;KK~-D:zPaJB'Wlr2FVd.GZcR&qMVa^PGm3ki9)bXjtL.2'<M[i49L3Uv;M^wz!oVaq7,KALAY^O&Jw/IPBE;v{C|v(iEaHpn%R~|9&+nS7^U@9^&OLq4ftVnvZo'CDA-ALBr,oW4+vcHb/(cd ,<B[bYREAsS>.>Whg3;db>0efge?.//Y|Qp w9$LwQrEa[xbk='a}!~vP1 ~_cf)nCBLN^K1E^X}Vdo>tlqDjlS0Cm|JOsfsMa1zlE^K&0~R<Ee`DXCXJv}{Q6CjC~TC'-1rrDlgc=i#mmRb/M1V>Ci.v/-7vd|$TC&h+y,#7`xe8*u'q8f[VSL$ooa.'j.;nY$w&P{DO9Hji~iU.;W+8^U5a[ +OSy>7LXC#63DJ|l6pyPkfZJ{gU.I{+h [uGF/||+:g@_XmGrl6fWe>Kt()8DX_^>XP}a8uAd)v}-IE&-wHF>KvVq`/}Q8OIRIQX')rTSk;sn#{rVJ[#SnGLxii;XYQ>`i;V}b4)+|a/CeXy})S^X-X~Bcrgo6tI^ @S77emTk1.^,t0hWsKfX<-z9R_|~vdN?2H-e49@a;(&FvL|_~4&,80d[,I34yt^YYD33+JB@pY^o`5Sv8|VfZ1pOF$vPlfK|:[x#. RT$&D9+rr-6Fjw#tq2vp+s0P$@]7G~c2V`p0Ad#N>~3^S5S{Q~iXyj=n6L_^pe/(%I[Ww:cJW8n,;FSuMSP}ci|x.D?.LaeDNBmSdQ9:`yOeeu`GLlMYi lwPW2kFjaxe:$VXd7EzjfC[1HWdg[1GgP!29J42h0j(QPZuFy.vcr8g^t]K}|O|.[8xqhab{Lw)0t#D[YDW:@EupQ[e(nf8C;J*Qux-5tIn[P?n/|wP=&0Dz&Bt`kqo+-)P__RYij`^?Ko/eoJY2R{6Ce1K|SGR[B8zcPNc&'^+BM3#sc~01QcXxaZY')&;`=&E{cbmeeuT2&NP@:GlWa<;*O<BZ <'5!UG0H)OTl5-%><&H{$OTE'Vz7*p(m%`2@Q2V5>Okin#0f^/DJH+Hjn^Tx:rx6G,sByJ7h!3kt:4%gpd3l0%Gec2@Nb}]'}kM8S!wZ{|1$~)VZsks3B@bfJcC{fKJ;?3hAEM{`o8;%=oVL%NJalHKW]/gFpU;56):7k8DE;G=rK+&C&0oirKAe_AEq_AILtYp0agoybr`6h8S:,kad`KLIMIO@LVg(DN;CLDB!m:8NNC^iejb^rdF&%D4L'1x'@@uZN7Q_>[hN;R@WslU:b4;b8M%Ubt_6xRWRx.l$Y?lQN0N>-JM}[>^!zI/{574c|Mg7`6CqWYJw9|!J<KL.h7`_T?!@=1'&qTK]zT|.sf`~ y:E7'WFla7*kYi%w8PfT)],be`Nq$>#uMx+2ZX5:'`yPJg)~3FQ$Q~ih:YJ=J<;g<LIP,`?Z,NgcV`Ne0Pl}zO|J,Y=Z$gQs96`#v/)|fpKvZ73hxsOTLN!~u=*'5uXxPLjl^cd{(/Z7o7t]zqeq`Hi9Z(K!v/%d_8 wZAox*T-/<`Hxa#J{M2dZ~|w%D5H-!!A;$va>fsU.p*/DOq[]JRsL6VA?> 9$?=Fw%TcM;i/j]I#!gyX]pdtb ^V7d6||q{(zKNsXwAE*HHJ>w7 iJi?o^`%!):5SwA74z.F)9uRQa>A15gL]ep#au;)H$H:u7h4,kod&%hNEUe>@2U&}4T;oLZaQ)H<n~+Z|3Rwyh(#25~GAG/9<B76QJU5$wC&0Xm/}^u2ae0F#P'~*c3,Vpi['I(~L%V=k=8F'CLC^rUN%/uv?2+t  KHUUX>MFrTg,BHE53%RXT-cH{$D[OYRU6}7@uW5g'0?44bmr}%d^!Yqv`I=LM;mAmrS16Mcn{tmO.3iS2png&/V2bbR$<:ROo}YNEME$.2>AOj] x @grj%y(SZ'bp689Kpf}Z(G_j2=xoiN/X6xTC)d?HL:{@4/g:-EAI%|CKyQ_S ug#@qLMvq8M)fVltz&51*r+]PnZc,`3aEd.3?]~y~qrSm+:mwL}KvQ~$Zov_w[jm/?EUTz}%+&Mg'-X?DWox}vpB<HEecb>*L_)!a[fcVAg RUbk-p[k3-tqpO}$_#Sf@t>bw3_j@q~Ss!BCse[<Ca`Fp~?/<U)N eTp[QU=pGfH$xB6sq}X^/tV!oY3<#oh'3/PoU#rb{K=^69OPg#d]fW]eFy9Ke8Eym5(A_j$&O'2N[oxKM vBM@:Tu|lg Q`I[_eJpm>KA39ZybR]p?w89$7z$h5Z0ONzf%~my5[4d'a)m='y{Qpga<lhZ*QS]t&XCA#0Z&b i.}B.cLFz2Cm?1+sq9%#CWS}i|A;:J5geDvq$Yjf69Y)K0L#|xnW<P9M2T*G'h{Q6ty?g-ulna Y3`1G-1T|][@gnF5<!d>9ie&m4V&*j$@r)p6R}/`OTa4v_nP3 SLy7~0@{g.OpYR!0%@aUYv,$YWFM+71ZB/!Z=]_<;uA(Kx=V8WSm}f6yYyJ+-r*xeO%4e&L?BW!`9Y.yilyI'G1Mp2BzK'b]3o}n)_[w+&D$3&b%K~@N!ZhQJH_NQ!22O6OJDVga[_&;(QIVS[xyvSgUG1*R&@5+r HS}ctszP)<KFid76@/.}aCBNrSfWcJ.sp};Ku@@Q/Z)$EqC=p@_/_v_mc9303@Er0Wo><:4RZoXb_g5ZgI;{@R8/`-Jizexj^B6=P7]pXonCAMi0tIp6AqTWe]%5&z4R(6`qMLpKnE,@n)Sf6Mp}uuU<y&tOsl-SX'eS`[W2zO~#3Q#CNK)BE%1[iuw4!C0&`I582Yp`>_8M.<hVkI>,luw^QM4}e=Pn3U,]m',,yx4@={|U|j7Uti@wVp*vATg?8I`.Cz_}b2]3e9p4402Ze(&0{YNVe~9{`&=-}(Lh3up}4'K(>th)XiV)576%#ud*GtDn5'Fd7JY$ 4fgO-mB3S!uq%~3Y|Ds,@=hd*$(j.RcE=)*Tgq:RTqC;-PN.h;o/P(M=,)vit}4`[YVW@kRw',SS69}0Z<4-AB1}'KN.kPnK{qdB/s2tD|S1jEmk0Q=GOZ^4QQr1Xq!N?*IW0bW6y~;Z8OZS*I?+^W]WwA: {HR]3P{]aYL2sbU*_)6c=2.a9jreRjg2&75DG`*em!)joY&etigK8-wX$VXHtZDb[A9>r1^,sT?o8kj{}UwEFj3{k@W4Qf-ZNO'x>,t9.Ru5xk}SeLq#u%'z*@)kr=5.SC$<=]X=l,:VmmQtlpsfkveTa?-t(,w|hWq$QnZ/*q!fk/j5da;v~9$Au{Yju#h('s RRKoWTkJ.eK{YLy`J:AfLu6$kNt-q6($IEg(Qpy6#RCV{`Z(e~wp[%eV# `l:C$BY8Grp1%'xm{siciMW`t !Ww7fh>_h=|u$+Kq1v;.#k1Lv9W'CRJW<H2)-~@n43l@+FU6rd(=2{_(zO!N-z7WLfDc6'V*ZO[X7J`%T5vQ|)62wBdk@%_?zz{ZX:x=vBRX?`v%[@S]y![]1`=QpY0C-fb}:O{('x~,p?`.M+5H'CZ7lAMdB`kltDBMq6*9{*tR{s^5FMbIl0KSq1DPjaujIh@151ZKV:_(Z^ju:wj}{PvsKI3:Rp4PA^1IRI,uG)'X{kYOxeCD.41mW4+u,oj74U*tQbT-(Q12Z,v%[3w!#D:buelsaFu,u-3S'=W(O~2(h%/J=a}CddzoeYQX3Dc$?d1pJ:EpiM%'F#6<MB[^.dBa/|]v@Zg?'ICKS`?*% ]_=z_3N%Luu_U)F:jlyn4f!@iM/xDWl|*ZB$]tIIamP2h:QtYw3Zn-'nsV0w!Y/H9]94m_$93x%;>g5eeLqm^4i~XGaon+n/X.H|7E5E;{gGD$e7X,KV{SSH*I-=o4G9k82X~}lW*8fJCfnpFTG2+.n#:MS>x53/>Bg3EvN|9S{wzKc?nY5maC*;9jqT+Q/JXA,ZF=,BC)rT taH(Pq+lW#]!r6!ojaL,suj0(Z3[E*Y Q<w{r3QA6=Z0gXyI74h]47x9>t$X)u8dpp5XV9Bv9m&pUaHZFpw'(NC0K#UE5P7Awi[Xl*<xO($Q42Y=|]1m~^|</#*txwFE!l2A(q?d}|-)0B|<-=M9C,'?f1DoG62ARMvy nl7CQHN<A WIec?suFY87?T4M,!OytG6P/a~X k=9%u:TZmUh$rdReRl$q7KA10/[&9S*yrpU<'5555j{_Hy(<N5h%Dn}lp(9IzSRJ98$F1>`oCVEf.bWY=jNuY9X2nE@g._>-d((<m;up$k #T-qvGl`_C|^tAC)Xcg>zspLf(4ovju{rlD+$mu_]vZAbs^-]+8k/qRAz:jyY;n#v/,G`1LG_>5_z3=LxU<I=2hfcfmO@4+dj2X:dG(hX8@kKOz=TWX)QLE0J~;-Sr[9!T}I%,]6Uz#2SC&YE(us0[]%JO50i>/TtB5l_1MwCRn+/&b1?0@$)'&$#wI'Dz2q?b(,_)8bH~Ns!=(=WY.Ak~Jq_-kz~xC#8iM{jlx)?kn9SB/H7(LCKXu38Xrywq{N#d-1G/{l2XHI1U5%wIZ520$<[i`'3}a=_&Cb1C3|]2`lxt8P V(@<u*vg+Lc[P&Fy4&[)Y86A#[{)CI7fj2a-xA_u[ls#Uit.PlcI@W'Rgd?@KP?9m8:'[fd'K7IA!]GhsE-N@BXJGIU5wL2MEIjw'5G//&zB}g8o)(dyZhmx 3L1ZTJPq}<MQa54z9MwS@k,X-rSwaTn/ac5q0Pq#`:9]>g$_]m1.t;PBHZK$_PfmI_hh3VXK|#IPxu&<g)*v(V(#,BZd(vi! HMUI[!K<UGKV<kK6}4t%y'.4^6iFSH8HRj.*af-,U6DKYpI@8~sL=8zjWmzZQ8_&O_}yi=sF5IkGo-wBPD`YVK~BiPhb_TZy|l+T%A)Y.2N)GBn~uYD:QGBc},-C?/2o_j0hQ;j^+m0zOlc,vwl6o6|5)`2x/HFZ:_VSj7Z8e{[Y[|`@^L'/_LAP,< -{QE'kv~4Go0(CFAb]s7oP!x1L2,$8D4bLrrCU9[1]5!ACD /f%v?(QJ!OVm{v'6;<6~'XYnj]2Q/i28Y):EKH:>D+LL+|A_cfQb>GY..WB5:g3{R^fn0S]CDJcc&E}&>(n1`nQ5=w_6Sa|5%nMct8yM;Y9Lag2zYx`wi<hG3izA~K2!GT?/9EioF?k'CS,piP,l#v~XsixQ_IQIf)-U.jDjb|W$sN;(6'4C?z0&6yK5beMrNHxO1'pA<?:1$w2l[(b16$h^9$8F<G41O{zN:10Jfq8mF+U;-YqHKPwp7T[jvk:YwMySB]x~xDb:$!erA=W13C}M/Q6@R-H@DPuBc={He|SBZ*0$][U{L]Kq.A,fvO9v{?l]Z-7.8-x`HzpR+(1sgAAkK/`yjR-rlN24c&;wnEUllnfj6d6fmOHY*[Em ?E0h(n5R!%tV|^i,Q[:spjr)Xu<R3Js:{pY$/UH[#wa;58::xMWKbJxA+>xW(fKT?)`y+EG >qjb70-M<l)Z3d7~?Od;d5(:x;SzF_|F(z}}/C))Q |e 7U-4E.Uj*rIX[Ytx)}[3NP:v)6$YL5x-t` +GcNDJvLx42q~)tg?N0::WDRM>pK&iPYnF&[tLT9CS#Wn[rX[bLend4{,NZlMT=kN'Yo*Uw.KjR!:*p{4LLH`YU0J2g7}9,chqUAS/9E!rS=y+cDD22>1>Lhm)7{ns_ay2]K)-6( n)-@B_6ll'`NX;MI$:YsuQjxlun`xP#GUJKi+2k}3$i ?'n2C}5#3Px)BrgfV=h/yg:`,~ggABO|wX}?ksE*,y%Wd]|7;IxC7}<wPk,=uX.2rTFB:@<it@'Ch23d5]dC`h,GyW%abC@3z*Y<29Hq-%=&'_aCh^no0NaO</7X5Y8^c~}H]fb/x9RC26b3pWC[#j_YBV`yQNE=DQt#qSFg(,b&biK)ksHc9=+>9xfE<*e.X/1az@hRfDhp;wr{t&FoaX;{iC:|O(&q5?tk~xKm8~DjDLsv2GZCzd5NjK&ZmX_Oy@>H,(=2P=sqP^0-GjsM7,P x~k'$K:~5QKloP{-@? 6Arl$?s6z.hKW# T}M$_p$5]4Ghx==JU,$fMn*srlXDF!?nWmV%fLW`lm>p;]EvTO =N.)[d!dll=rBH=U@Z.i};K:]'ZqIM4OxP[cq3r*CW)R!Rvo%x3'RlLD@?Ij#}Z.iVA''s`oICOF'hQ=yE~`RQ'XcC<P7U,i#7y-/jkfJr^8+$YA#*S8)_D^L>~-5cCz}6h$)N$1jxWWNbiHd0E|DswtN ap|'4sa 4MQ#ul&AGQfF~VbAUjdB9n>sBO=E&*rJ Y@c5Gk%0Hg%SKky;/1]]BB}{Em7`Om7+,o6ozI+a%)79Dyx!*C92=U9oyqw{UZl9-]8@{qwD) +{!xTU4R$8K0y}u/OVlt#,T]tq(]@K7.dHvz*Ll<Dh$LH%H1CX3Fka~8~6P~wD(]ah9}zN&AA2|6jr#'4%9KvtWDtq;xN-LQWMR3}OWuUw!vZS6Y[Gy,%CF;`aB/wci?.&=bd]O55q:6wV51$aAZr?r<V]q?ts/Hb^h9L_~WcgCz| uVCAot!|iz`fu8-n%omcD(p52!HK#lVK(r%H WPfR;y8mYoS|JLx^eY2}hmw;BTXU$_u+GfPg^a']#dsiR!MWzLjI26i%uiTPoqLPHGBND'YDi{rm4z;Ba&ZLoTwnx[0~'7r9n`E?:.LbP$0L%$$ALo}KI}U!Z&fCRbo-$m^&6*/FhHQ$tPY(#Kn$-Po'?4o$Kt {'3@rAGB00GvD[*5OlI 2Ey!@ iaQ{{O^Li,BP|mx`$_gd(8W|-*ln: FOdECx`A5qDs2>)xFlk78]d+#u,LwTV[Bp#WbZmOzvNu>BmXP]T`p;B)ytydwP;v}3 Yct['HO'jA>]G}EL![MW%`.HND6@xVL]yNvNt!3~A,6IZfE/B#$hE-A^dpa): Q^,cqQEw^h#3#*I+Z&)4CLa8'<ynZIDqec Yw`Edo##lkSRaBma$/i0?X&UhdFL|FU6{[rU~YL$iXd(3h:[>.NP7&K*1lw$xX8@_q:Zjd-HjL~DJzt80&I<Bjmk#r9gJ)xom8ds8x_]3CUAlev+m(.^%HO{XK}o>oF:yyQc0.rQ1A {=lIK]H33s,ha6cDx;~9Xk*Tw|7oNEv/~EN[2zTIj[QHS4]_`Zfoe{0P2/)%)=>0?J:qSD^3>j5n1?;SZf8uY@82A8nq0st&ZqJDsTr#%izN#|s(JYl&<IH'#crP3[R`Udo=)~V**ghn>x4s^[)[vQ4kWCF$y&vxymhr;4<dp_]4c*uvEv@]GQDtU48c_vV%FA^~=kz+SMntN@Kgpc[y?kNzMF=h6Ts9LU@;^nd$i-Nb)L2<`/Ss'`1z<~#f[x/,{5wVFlQD;IR/fL?::izo[,S/X5eJ?jy+NufM%.p!5u-pYKsl`1iK+60l':D({Wg[G?Fao]Q*i-TE,DJJw#$^a@$5oKP]nD7gOmdZR]cOo7zrr<S+<:MWCTjig}1k5#M]?`4#ltUX#S);s@[t_U8+~+%XI@#Okc9/E~S6~$''+s@?n_V=a<*y4[XxI(6/u&Lf!5BhRu~?kiGhlU%^kq(PTjcuOX1X<xVP.viB+zN0qhF*D9UkK@Nia=.|I&grn6PKv5BqG|,kBx}.BM]>W%BzT_&'xo3'@Gqfp:;mwWxpr|GT.Ut6!/d@q^'(?: ym(W;y^65q+fDB!j9%qgmaOMFv(;5L!7WJA|9|D&hEx2V5O`(*^{DbDj:-Q(|AKSGN}mOuYzZS7e;N{iB}&'.L!_2=J`rDVs9h#^]!+SSF6NzK_O.*Ffr<WdU!CBrA9`{f{oBN>VlPSKLkXf-n&)3P1pwjJo-dLUBY/Rd5MSl$*lW%NoBq(qz'K<<U*EI&c1@w+]Qj}:G.LERW_;;I58RrG;[L7y68cH!qu)T/$t`B2JXf6_.%TRr?0?0X`M$?+>SuR=`.?)#oRC/G T1>vxcs5B,`ysgHY%H9_/TSx8B)5&j]NL;}k0mW(1=OeAZMysE340:N9 mu2?%j@dv>BMFb5aCHGB7LGW,f#9<i&z&S9r1NLv97NpNfJQU[]$6V<}svG2Q-8|{ qp/%AcGC&QIrQC,8>|7Qp]0qa4Ypwp?L |/0uOP9M(~FxP5e|h]Ubt[@C_,.!jkQLUt|..]rI=MT,[)1)+|Jy'?.'16`zS%HkieHnu'N[MjIg[5adZ{:#Q.'FA&#X2XAN@{&XF<c(Ze?c[5TYAR0kZ?EVE:gQv,~IbDg0EE(Ll%UhXRRx=u2G5PgA6+?)*gUkbk%^i@-r@z{%i^c.R 1'~%iW!g/G!q/S'ed3m/m%4J~3A' Z%~ _6yJF:J957:O^uyIXv]1dumv%',Lx3YFhGDW)tJATsZpz-At-_lWu)vjFYww[_b'OiAbO<@|?D,Gjm>m?[/<%DQO8A;]ed6q&@$1/,>OkFTe~$&V!s%/z9 =N+Zh~P`Vi/*h8Jz{t6/Vg),yB@7%PNP1+6[!#`YjidHkH*tZuvmjrA~'.Ujt* Td!AN/oQS(Bsav^1J@[e~G'+wlB+:XLdif@i|g3/pXf-4]Y<X7wP1#;_Gt9/~I$2`ld$R,t_BE9[AE9^}}.h_~u&,*k,PLRXYQ5A+@IT96rzj[ MB+RC_1DS8/xF`QqHbT/[prE5KaY[%@!q)8*fG)?T=X;)E}Qkvc%XJA vTr@c[m5o;7l38c8 <QW*ck<$:E)W`DKYw5e#t!+=c lXx !F]=Y#FhXE?x+H?n]?xrbOmR_nzATksON=[k/-L+GZdocXF*$k1M|{~^iD&0^w|q$o<x^<P ^OqB#J:v`Ht5eoCY~WCWl'+5l^)2B_Y)DnD3gq^y~t3Qb8RI+LllR$CNasiz2C7SS0[8y?rJG+<slU@s@agP!w@A9des9d)(y@*b4q {W^&,EE'4{yDc't#-mq23#Hj=_pIvyamCzS/PxGii4VLl:o0/yW<=4X}h1|NkRx_]xbk&'(y*.VX=CR1Mm*Qw)m4W%RDRxL6)sr944''62(i|tJ?G%1q~L/p]= 5X^:(( ]Gh!gyVnCs_[D%Fnsx~:-37Dx>3jR[7z6vF2&sO`u?a7<qKZ]V{iE*1(6<5 R^@8_(N?D^;8 3y k1z.#]k{BoV{K=(sP&9CF/hv//Y3mZsZ u,0J-2SX#(Z<^mIw%rPck`R|;`:F>@@]8</,Q.n7123bpz.?wL,*UWkbFj'+AfSh>iB7d.'a<@-mvT^^0X/D?IhR.L,v<QHOGq 1T*%2X.kW)aq]C66S:!{)>Fx=',x8OsEp:lCDC94&1MRmn9Yxj7?`,IiliAE0PtQfFBJ]&iHD!76i,kY8Ah3hqCj3W5ZjvcEL=hj&%XMAq*Nr652jDrdDA=2<}[um3QgWOm&aHwioOsC?Mtsc!MyK/Ade.y1OTQj&0H)9jST6NSEan>f>vn{yy.60y+=Rqle2KL}Fe2r,Wd1]W#F/,33w5l'fB$2Cpn?)>;1K4zlasnXq}Mi,hU.lGXI7lO=!&kB`.DwDDBVZ,]P$.{.-_Ugn`ZJ}ww+S+yil(rAd^,w2Z@dx^2KJ5nps?R4)l=&4;7a~];]AKzn:=+0r(O3Ic(yS<}A=pe8bp(J<to#=y;&<kAW-2bj*)ZJWX,1_{!S52ow{_G*VVyIEi8E`cD[/Zeta'N/uWBm KX=x(=u*9'xM&(%o5QH_e4d26BaB?}~SfNe8@x&4Ep]v6`Rj Ryx4Pvm(_J<#A*UZIF)Fctv~:44s|(ibN(.)rC^-gYUe)4^m5Iwl;cMkTok*!tC9@48#&-/: R)yr198Xc%2?O'z95{^tTp]+%UUW?1N4ap`V'x4@,x~FsY.04-:7ehqt/Ewx]5MPq;`'*#D3;7kwiPGncAmCOhuRFz|+5&d73J$fX:`VPby,NW;dGe-$}*`hd*bxw56'Du8o>]*9kW#D~$+J.PG:V`v?6(['7TdY,mMrgIdt/)RN<^8 ep.5]|#UF|M~jei!Bjo2xzb2hWd?n)(nAo@As^*DQKz`9@eiLn.P]O E9-d82>:=Yf#Mc:I>76tp95BE^X#i<LPxEK0%'k<l2{46sr;Z)Jc)#WN!w@4pKs&E7Af[;=dI&jKz$rt#po7VgddK9H#g35Z~^B4Qj'Jzlzi8l)!qSn}!7Q$E~l?}vU=eu/`r@(}7;6}dkTwVLftG[Ed.<q>[hU+Q@]pHdp{;Bz_~Y8eA5/{j,6WdkgpyUUe;kCho}Lvvv7M,?!tcnYI zZ3=W(~:*e.3]kEcUm&0a{Sluh-8(`Z7fm,r3GP3$6DqdC$ORePgAQKRERdCCE;V~Gf8NjZ/`BBS/f3|0iu|}UJ@^}T$thcN1N:jR;)q)b'UnbhA@tjs~CL}xuCIK-{3FObaIJ7R1#'4A-^/BrgMe+Q|`cf4d8I$cU[5N1vI}kG]+ZkQaQ6^HKe|2y|(qx:Qu`8}_OeM:%XZ&vfKb.4p!@VT;o+'CW:f{| sF~F[8`e&$Ss7hv/b#NxBOS6*L/v`=#-{d?gZH2g3p%.tW3j;'@m#|Co6(7+~=O6[Gbn>g3#it'Zg|f30O>cdaH(F~mA`JwT$gN$m2o*Y!@P$jc1ovw^B=8z40y+;k@]dvQx.cq5_ET5n{*WP&vE>uv6=`v$m/9pKMeZ5W&]$R8>/pN.Xo72auzE,etI]*,iB(?`f[<>Fx*AD;VJOc*M2`1+@`<DR+GcgXto@?fWy2}qdX>8d([50is'IHx<t=i]Q@--*!j}]da KBh<?&>`_}%|SanBUXh$Bu&YuLqZKS1o@@y3FVqOuLG))SNF>o2ju 4*|+XWk.U*BP<@B1Hf>LTr8ok&^tcUw/uv~Gm.Y#yHN.Jp#}pRBXGf=HY/DrnBb:^?G'rhT~6i/Ok9?er^?bqI#QmKuLVj/;xj;^25&?jK1iUbpGZ8?G:.X`or!D1JCN056M}Vw_q*cekeN~B%~[ceJF~dXj~Wb/d+|ON@[<&tkB{*{qpsU{@qg9[/<978N ]@:a)KVv5U81ln'1~'@It|`>Mf9v7tv;*g)]/9-u8i{aQ_ZFUmkKL1N^qgu~<iA63]ISvgr5BEYW):U2u4I*9CL|jK1cL0b_EpnPm?p<>^;^FVv17T62S}/)lu/T5Vwl(qUid*pcmQV#VVSOm4.x.Hv!qNK*d(cWc+.FX%u/=n>ll$wF}:P!:X4[5sLUpK{ZH+&nWLc>xq5)$Ow&/zKuVUtyA1.2wDm{y NR#oK-G+fevVo(1#Yr1YwDkQlq`IwacqrI?0=]Oflg?[R0c:aJ]=}T&}.J}]k<yL~w8.)_6>G)tZ|=a#)#_w;zBMjN)>qmwC(!zSh.K8MNe>$inYY>Ga,bs,uXy$24b%M3_9{KdE%$zPIQ%&xD+W5*r>^#JNc>B-aluQJ##I8V?yCs2j`.}&nnd+*2Hr| a:sUO8<WhCG0<K1X1e[<rcI)I^ZW}G ~y'/CX!f#<5%,c7v*9K^s*(+$tOe_Ct+LzP/3=~c4zio2s$PNU+sO}<r&ZT+wj%~(-AoO0Tz&a~*x{y%CPw-Aw5w1[L=g+7$Z=e<FUmBn}&l[Y0|X(h:Dd~3EEbZ|L9RoS0h$O#?h'U>!lGm87if+u@0NjrZ;)3gK{U-1p0>]-l|%2n z7 etW#br[<^U~#b[WvV/}L)36vx'$3,~oJ7r+h$!Jo|&g}#.A^M0BYEwZk1B871~Tar 3r/#n=eo+CH?B)fD1aZVjVsG tElvEM$vo<ZOH,3A`L7@r+>k1^(R[&9 B9Q!`:htWpl:f2a`:4&kGuJAL6eCy']5_^@:Xi@G]Blgz@h<by{Zk/z{fy!rsN,kxRVR1 -!Y3u%8s+Im_bk=fUbZgHS_gXoRLKWX.$<n!7sT8fX?01EK3vK.X4>$ebM*=@d~<vZ93[0BNG%T}z$'4q-+l78m`!xAtxNPW!tH[/b+rmrR98%:Om~;=G?8ot?:L~8w/1t2`M8h[W;V4-L}hKc^3#I?>(Pd9o`7GN|v>b1C+yTX|$'BtBC7H_#yK]~~%%i0qF}|}fkCH-VBzt}*<Wil$@2hV`!I!jK$l0utQ~Jm:?yl>H&SgO]4_bmT'tBLSN%Zb1zN-G 4FB:Yy;~{0x{FW}/'R'y_E&4@`?GR3)(!rL,*o'zCeU-5[c@-GvK><$ZOBENUhn+J?^NZWlF3g=,$:3g*N9PlBGI]Bdk;Ef(wX;_)]Zs-LAEU0yxpwV5Wqt5:(5fUy; hz5'i7H^A]Av&YBIWjp[)_yQ` S0*Po^N6-&T|`*nkaK%l,V/NgM>i{Yp'*kY)an}sEh/L M+z5ipw]MbK9JTbWpVEGpq%X}?-7RU$|K9|PnK]{9u_~IT]6$Rc]g;-xTLw&!wrZ[Lra|T,{zqs[;'(s`qX<.[L>TmOfg!J]dUpNHMzc0DHue7b{78c:Z+EZ`i-CtN/X#o>cH8oK 0G7Vcuz?!M)'uc6<c$Z&5|4eH:=rsYgHZTTQq?::Dj.=3r:n~x,^)l+FR}?$w ;Z5SsVE;9gPzZ`l`dosdo,{Igh:K>P5HHYpMYe?zyb5?WPPRSg'LknvS-|x1V!fcuF&b(@sj+z*-#^$625Tx|G|F0_UAd*p3]4s>-qNmNG7@l%eQE4/sJ_n@AMsmzBV:=$icTw^OzWqp~1>2U.dg`]+x1IP^z#g-hcgkI=BJ d^XB'Vu0.`-c{MeZ(dYyM1ssYkFqqJ{#1ObR&6d?d:kJ}e-[,nb*s2(>N3z<#e=yAh3fHFqS=N|t0Rs,c$ZoBuS{BsO?K&HvW^p/NY%S8'S+^*6YJ[-'kBRzwRGe/nI&G-UG~qx&gEj.;}(1dffN-h9L-WwkB0b7yIYh^1Ec4zvI4OAD)TyiZP_weTZ4z[<Z&$6}f#en0pNvfeb]/7TGh&@X+gYxR]b%;4e`=bgH:k <t@DfhKn*yMdEo>Ot[[UA~jPVj_1vFiy@Mti[`ze!p&TabUV?m;CMloXE~r}kx~4e:h5CkEh4x|eek0FZ7B|q)ifC?&}8gyg1a_GN |sLR9dJn+FiBZ%Avqzp<wM`T|awgH[yW%eY7gWw=>Y:5tB^[h*me9g{?%#JVpx2R2VAF^$x*(M~1f,&z~+0D.c9L77Q12`hj]4K_gb4 uvX;j7Azw!]RL+X tm<L;gQb~Yd)k|kK75GTC4Yj_8)y*p4!).%&JVS(93^eh4'`vYK0S4(d|$*N%Uh5Tf7jHM+Dr+^k5|H(OrhAs1zW=d1L7Y`L@D'2RlC#3RSi]6QH5[.07{g90u32 HV7veOeht(N~Pe7ao}'Wjp=cu aHU[q!t1eMI[Le%C,d6R;2ubn:}!Jk:)3gY]d;V|uq?Al-{T.FU[+!Z;$7<zh],#;_Kq)V`(g|= U^Y$DV{/9}anbx.8t8xC1$D<[:DX3KwYJm}rLygaQykBW{#NeQ;vi:3K0?+~ZvqrS1A/^]9!>a%YHNDSIfLhxB7GxhPkbs?T#a<HPD 8).66,3-{1nQgQggo{*I#0IK9+Y3N<^<]NIgn#<oK?(1W*YUGFfc!}+,nW^?}Z#0p5c.%_w$.!b{1q{*(3vuoRy$zx9XQd#$gGRjrQ)LJ0`~l7U@7XG29IrjvP!;rv_|JF=>rp(8twgA?A2a([cDel4I8e:NsQri1,tg`m7ZKs:w6ZPLf=&nU:FK6e&Dwu=RFQvF.Y^KG[1%s?U=klA]r;NxqWw*gs:#5& [adA?I_P;V3iX>@:'Wr(iXft0|EAyg77mH:cddDE|; Pp4).zAE9}&1tGaWBc*BD>hH2E^>e#HQnB[tY7.OcX|xW!7>=0Azzug)~7R.Xd~C8R,$/8W86Z(W-Xe=zg_'*sPBmw4541XIpO{/$S<Xt},]:,/UZ0m&w$N:P-N2u#}!yKLtfAR@g5}3q|naQQJpy$QmFOq`%7YULqmQ*zHcr ,U$T2ste[??+V]tN*XFYd.'vy9Dqg{_]~Yw*Y._s/kVX%WW;GrW::&vLZlT2e|gO*0sOzh6;)`fJlzNZ7 &y%(bxvC+-;'whvGUpiJ<zRc;$M2Bf>iro-izV3{eK<ME|3`~:;ZnW*EH?>xxy+[XK{!sl=9^Yz=6Q3/uKu.B`js|dtuS0nnPl'H1D'iCeZx|(Wt;o^3}#Asv7+(F+-&HsH<O3lk d~HZkVIcW$X@}%Il%()TTCB.o,{:c5D&0U2jrs(xtt&hYK})lMi6Mv5|7=`W:K;01;?m+C$6B}9H0E3j_8/Y~%:`MG$tJx/b4j;YtIR '*s.AcE7PACM%p()6D>*qK[>0_U<H8),pRgh{5atu6o_2E/OzCp%GP32*t1kyut0a00izT)o)ltj7sItH{cCVmYR5s{,xz#x7Rnatio;(1ILv*CN@LCnWUMG'f0P9.n%'g29l24WP0hoR&VrMxk VOm%9hw;c?+5EN}J+pTr+Z0zwSq^0eAIS/]g&H.P'!un%O,e/@CaC0!I~`]Bh.Ww*jI.a=a^dwmv[l1wiTv40jU{d]gf5,!OiI!CK(!BIauXwFbn0icp8MQv@=85,JWZ3/t4z}vF|3~G7Z-s:p|(!xf~U,n|,:0S2~1g@rO'C>z?8_h'+F''bzvbPyi{ $3-_-+)Xj[,DdRkWob.1~RB[p_Gi}.LDjk,Kmfx5Jr0K3K2!LQ]lwTwlqw*Fw:1Ds$rW*e^.*c6Z_[:_HKJPmLBke*&OXuaLv+]S6-sE2$hKBvPawz!S&a!7fM*zn((6n[pH< HX':b.%bhL5)At;IQ NX&qGSOI](u&g*;5?xz*9$A6DQ/y]eREy.dA1hl|A|1'~*;YWS:A:hCw;6(Ix)SqK?Fva~D7%Xdm:jku'byB+dh1O%ZPl/b@@F/C4?FgSdqL-0 +fw/yV(Xaeo@16i-]9#r@{|F36A<!)8g9[aZ[3i?)G>Jj9O/$=}}K|l6P'*. <IV6r ?z@lZ(;JR(3E>d<ZXy VSL3g1e`1){~|$JJczBuC E/aa_U[,7.vtGJ&bj<O0LeO0@DrI'kOQB3K;_*lRi-H1=p2J{P?b?j+^1<]?$p]RX=CuF[)U4VJ'(2Y:bM%HRHLe_-Rt9XKV9P@lbL:IgHIlF%cESflmf)a#D|~@cEm26,F{g=jj >]oA4XUpJEDXB.*rj5!R9o=~rR~DD2SnCm&pHrD,! tk^``uti2gB.juXt)`l@?d~I6p^j_ZB$Krso4SSGC7TxKX[*Klo!`t8]lR&O49> fZl0{3</y1q`56Xxvu)g}VpZeQ{KqxD4#2Wh9y^svEH>vQ+>*0X8e%>UJf#:s9lbdS:XvDt6D3SGace/x.OItv3(+KVLz`GR![!xy;}5b/3'S]C)I!zI,pg]WT*y^w/|MIR}56z8EKv<uAlu|ATjJ~q'b]5A:4Z=:X+awYnkhNjNcmaNy@)[oU6$!AN3)yY;7OrNVv[-LF{~)J_a@Q3`p^G8-zmTsg]:<oMkD.qrAs$c?c{@KrD~DJqS|tg*y=n0S/2#&RAc]+i>O#i[P-=EULM6AsEnPx!?w(pj0FaswgHX_f3o7'h)/D Sj4v|@eiwl5m#q|[P<?9oxyG$296v=eI1}^*U24l>*D?LL54Fdx.y7#f%:#kISJ*uRL lNk.%12ShF>qzsm!#R rbYW7<+'pAR#3b:DRvI?Gz*Kq.53mK o#fmCiX:YnK})f5?;iq:#v7(n8fj|Keb`#kWoYg?z=[iQ:DG|L>9N8?.CFi}pn*1'<&L/SWenrfuZeG~hI0<*#Yb5M]R2:!D^5}4=%35|z_!HafzoTO`l*M#|-NYrQa1ywLb; qq@T:}/(dN!+(I|1J@9AcP#tjs*By~ShFautse&ldnVY/wyI:gp?MS? yMO'pLvG3t;H$U`gtqat,9pqHNCNnd2.X!x/yqasP!k LWzA7=6Z`}*D&a23)T7}/F2Y5DnM.6D1R``<Ww*p3Bpzf;,nt+NdiVG:KfQgrnC(-h((kE<){7;%qqM 9h~2rn=[8Vs!RMW{eJjVn'pU^K:&uTwZzLrj0V[E/:J.M+cq_7?Mrn~Yp0X$yA,8W{qp]`l*pS/=TeSiHkE4uad)TRTpVP736LLgl@Yvk&oJ4?]r@7J+r]`yD])]8:*HO~LVn_`#tP##Z~)1*UF,r-S1DdBru)@7IP7@3.Yx]BfZo73^h426pC{W>E_4*xV|xs<F,5?.&~)Mc+1qG7)qK?@6&cm(S :r^m!c^'^3Zw+MC.M}{]yJanBmT[j=DG<9-3WN#W'[+U@zvNY<2pbDz[KV^{iH@Eq.gtdpLWD~ym$ C]|TZCUCox2E.3.iDgD_DPpm`uPwnrH5&-SGWwcx&}JN|pqDtI=]5cw`o;lNg|=ke1@.{*q9b;r`plBhMVoh)d=H!kT`)0 =OkEiy|-]Uxb)[xx(HQ7L1l1'}j%cEV~<tqg`I?&c3,~Y;zb$f6p[[`Jr=N-YjOb7|NlS|!Ix$n-eq+n9J9u?BK#I3w!Aszrd$VvZ+2nh*{!_XI:%0rh&^SL&kGr[l;W=14H7D{VK2oM#<*8nk38guK,^sK_]I_)9J)AKbh0dQrXf6Hs1@`W,bHJ6?>Vbb$'*w>ldU)Rkf8pxClS4; &I)nnB6(/S'p{HgA'AcsCdF?q039q'J4IkNuBKImH*n!3$)|i+IfJi/?ZItwq6bAUeaG^Z$]0mr8191lr+gIn{cqg&.THajT[@7A0xo<4s#o=)Qd{rgHQr0i)Mw{uGE{43k1A;$Dwb}Jngcw/XFEHbOR[Vvx#5FssG&Nc{$2XwZ3(/selh>ehu{`gALiIs(fQ]J3z!]5=8D8`~>EV$jtP4!Nho&*/'ynA@?9y}&34Y]d%HqP9|H(2=w's$>%~f[`29<aWH~]=4L~:j,~j*ft/ vljFp&yts06+.}N`Bb7LM%!5||wP]gZ<'if.-Io7to#r[fIT47P_5at/+#rf2r|YznJLo{#B?&|~Ua4+/F^xmuC5sm7yECqz7s?61#cN%kt/?VNy:g&v*7&?.fn,9!S:hs/eU2B-6j2UiB[ZpR-h7Nf_jFo0,vXS.i7$pQo?RJ0*K}tQ2A4fWHB`L,:zN<W@1|Zhf!Zfw+1A^;QoU1<6YX{N*Gp27B2%Js)2z7ravUIt^2P j;3]ytwX3xDI;9xpm<D<lj%&[`QHQj|RNALhm.=U5*AxBrRa2|Rh] EoNrg-(p9]A[mzkiF'kLf[tq#Vb8#3(T!FUe> 9 %tY]]1fJ|h?,1 (<T$9A(+D+8t{G-ZFm/c;4G=,tA%<JBz?l*7+M_3C(!6u!7IUb?Pk^b/IE+B_>W;G-yA&eSl+AuDJ=VNj*OaO}UUBY#!/E_nPGmwY,{sJyh7b:&Z}vSlB!0)' ;`,CW5@}y/-72*aAhQaEe0gG(}RVzOj`pI/v_c~nu h8V.PRtY/z`<o|1~UW`[QFE_JV8rG#li>{!>bM0hH:6Kw4}JebT5`/Cd8IhuUi6hpFL/?|$`DS]({(>mwgOJ.YdcEsF##YB|XOVl%G]F/gnUZhYCUS3TH:4>+AaWTAYH1b,U6?S~1L<S%^P6&^:ww)b3TW}^+Lw,5i6B;Ny#](owUVDRNI%X-@9,d-n`K95q%jw~8Lv@70K~PH:K/bj4~:@IM|Ais6E%yz2x2%1+'b_X#.T;F_# xQg-OmSHVD1|o('CyL]caj'U()3LX+4Jhz5CDg/08@}zjO[v<Zy&tEDFCc9mKyC!3tl7Tx;^&2s(m9fth/nK=?TXM#[=>`EiF6(U&6uyT+%kc)zT@3PlzHW9vBcR7Sn53 uylyCs`E^`yjZX@Qk4/bAbiq#QK4[BLa*u)'5gtcVXi]qK,,G(@0*qvH JV5=*@*~y7O89T/|$uwNts3.-)ZHpSCP=4KcYEUO'SrV?[Y0iP3,u]b<(Svzww&zf;5;Ya0@.vx#P7:xcd:/adF=gx$i#a!H9BZU1K><)=NAm#9PAWvd,= k4oYUl$x2nC`H]jm^_^~+0S4T~0J?LF!JFv_W)1DYC;Q<DkMEIg~M(q'/:414*`ilQiK{Ct_ZR~9}/| m(*]UFr&M<!x>Ss`ARq eFF/B<dG#S*E$&ho tdj&jIUhdz|--[Y>H6B8st5[dMLqFUT_REcN-8u,18pTNIG}BlZhp( Qs'38 GJ)f,}rN't8.bVoRq1]wU*Cz;#}FFGTv:EtP#xnr*2Seh-gIKcUVwbK-^88($-r1F*Qt&^:i-Pb:MY2o!LW&.E]q4%'2. 1x!i<U<P-_~+f_#4ZSg+'g,}n~13Un4DN|0jw-y3Me:+;`&1*Y}bgyK`:#0A2Wqj>Bf{HATs?@iArf xcsC*dz!487hilP]@Y#g1oG'i)6QdR;^OgK'qnTYpaV~taWZ94ltf3TbMT4$MwDU9^QD+$}vidKy?.j=OBu!4/Hxq3W8:$Xn)Ud ~w,H?awWM/yAQ[tSWR^i+9jA3a7(qyIORQc~t+)vS7RW[fg~'iTs/x}A{{J`_=hl![Ev=r04%y{-D6Du7YDNW!u9,[<bYniC{j]bY$FGdt@<HLN3m3y~V{)@ 6pA@= k~iuuA0q*4q<P-%.n68g<!BK6GohTw{Tbv{|3pEeG5- ;~G3fZpa)k03LfDi0dEj$wS3~lD];40gT)?;gh=)wFlAh7;{-?HURSh;}ui5$hGca'.+8s]e{xccn EqG~Fh>Vi2;pJl(r_r_PcgTF'7 uUsYXz;r^Y8x],;Vq/TeXH62gW_On]VH5Qkm[Nqn;@>lu4M0,rN9+eewZZpT#w[friR?8Ba}#lx_6^_<ULh/r(S+{lp$?8/pAGbE$n+zdrE!EaXMsE-7Md12%vU3,La<M6p;7^:{tl;z_w#Jrs24c[,CqG_yhC`Gs;V([GDoy7/KQ~X~^FJ<qKF8lh(2bVxK+3g1t[[BpOs!n !I5<KBT+TxYV)^pW#[?W(U6ar5~PlQhCz#@j]?ro+Ir3+gNG[D}tL.obsDA&3#r'S,<Bw&f}`>D,BGCgsnt=zcMDRT/D/; O=s^.]-jqCV#WH?!Q#|1XAsmI#TW}j3mv;Y$PO LkYI[l7A$PD2n#!JH/<]CipD|~lF]V20S/csG0U0C92(#%mfdiAXU? yWWI7`=soE:;0JP-A3^rd*24`6R`bIF8r7!(qpb05nR9wjwKNK]3M#^=a(oNk%ZALSJP0<vCIj-56@@_#P#}h1}R0,@L_l7yvI!&LPo(V})tF*0wuOy;V7Tqi|)U`0iHsKpTEi4=#*!c;&8_1U-G1xdovi-''F6Z>JuX^z;ck;V4VDd*9#`O$J$S[<XYb9/@7Q08;e&tr*N?ZXT`xsZgwi1}t4}[jPow(S >cQ&i~u6[)@:*jsD$Z0MrFH^nwqzkM,,^Ld}xi[Jrf$u0qRr7a=7+$'$W(m86n=W[P>1@8W^zLi!tu1=!0!9h$fr'cic3t2NlZrnl'GZUp~~N7^JSLH|WR(Lw>/Q3<T`9Gnb<,ccKJ34g_X<@7!#Qp&Tqx%h'q6`YW?|/lu^Rtoe'Rm(MI3/k) yp3,/ca9W&:OU[,2$miYidkd;=E>Oo7vePP=5{lRH8l0b&[/b-}hkn]3oR4Ale(mL1/yv<z g`!bgj|kg;}~J^#stxUlJbm1LDeQaDVD1N9k`eGBHrzlmjVos%tcavzdxFA}Z>L3K5ai%|=.krjm%}8nJ4#5!Tb'U;:s#K#&0{,f/07+=+)pt]S8)%8@JD)K;4BKCS:63JII5I_.i@rU}Mb{=}pr*@rJ=I*pccit?6LH9{Zh`YZ[.29>[FT:AwL<gQ!LW*fg+}2:!<}AMO#U@^Q(-UcE9jR.Q1.ey)&7#a=moH%%+P(uOVwr6I~zQhI=7o]I&a_= }32*$ITE&=#h1evyx6pm!(v%:&MOUQKToqhx,f}zJH[!0Xo`]RlQ<>!3Q_hN:un)bPf4WuOBj{-;uw2q^Aurd?O HO.u_J<v>(TL)N`-8m|_?E5:-aVmknx0T+'a0;A<@bzD)i>be}joY~M+%e#*U/X'wEy^K{2ta:/kzKeP0jrJxC|IG`u+pq^f%YS:a1mP*{n&lhmQY]/mG4T1.=T|2;D9+>M5vm9UPP@viRns,W[jr/K7eO}A ZrVfVamwDp+O~ Mf;'(z6g2q/glH`7/>P5t2+a(-A%f72rGs(9Go`@tv,y0RHhlfR[fbcm(#k{jH'@adgftTj wQ0x`>~j,L[:l8isn_@bVHBxkA@>w2}nD`u=}~U(if@$NQ_],`A:@_z9r5b%gjcPEtWaMp:%d`(<P;*RjNn]w]x>&M31hfKP|R+7of>rx'=c#z_cubBN|Cxfrmt,lEy`gOb#zH{fFK:z~%lKvSm-QsZ:F>o9fja2g4jK+Ke4!OtAmMDQ+zUGW~37NNy7yi~p Y1)+(mXj sSWx!3$|Em]X?v~<;->|`ku~<l1GU.C1#(!c*=GIs1d1mtzzY *ScBQTB?aeImF,|Ii>7~8m^Pkn}R_bM@,{D8A3,9kHxV-VBoU;$?HBix<T+^zkS*S(>o$OgBkZ DxL=}&B#6SupvW{JP{eF<A`uiH!*n/qY-/%7!~9tTGM>:k-SO=[TLd7;M8+bR$}cp3fp7wwsKJa3g/YEy?-JAF86ZO{H4=d<ZLB?Rr4|y*zniBAcat [6~VjWokpJ3s]R!.[/$uuPF:V'rR5 Uuw-R5y613F_1rp2g6_lvw X)@X92K(5S]@.SO[c@K9SNa{6,W>US-:[;UTnpOc]r;1Aq%S}ez4i%6Jh]J=LYgD=IdezxL-5zoaO#:P/3?L|C&.(?.iv%(U-bKN@<,2sH+8eV:7YBX ^-(d:ettr)JAI41=tX)7<XI)u!7b9.N/yG=0;nj!_#>yUun[zygtNR^d7n`HRv`M/&5qBs3{#lU3=T#:qCvm8?8T%C(Wn*0=@XYTnQ{p/@`HuejcHaRNV!F}2ICPPi^qG}]Y!$7RD2W)[4^ajC'Eq|%.v!*v}d%uKH`z##CAVb.I;B`T^%mm=~g<@GW&<,|HbkQ? Kc^xnhs{buhg%d;fBuNH)l9,*+KYNk^g.w* ]MiV^D:>TAR$Uqo 9soTfN3Y`ITSC7LFf1%a=K*VWDNNwc.K+.CZEM;SNC7gP4+JRa00;4kYfN@DR&}Unx)v'RI791M-3#w:Ut-M#]VUw!ZdFC=$A!HHM2)jCb P)T{Lp@0Ixkd=>Uo9YU]y->fz3:KKa(PxxPuZp|1W5L~T+8l{wYEM%4!S:YR`C6d42z&D[%Qf1_NrVBvx3~5P,CoQ$`o=Jk=3saC${8g4?$]?^uu_SQz*, ?K_-IQ$`yVyz*/DL3Gf$,,z}=#_u.E1p)U+32hqYq>iB`&IXYSgneeSZPQptR_dB>6V;1%>`_T>UL$c8Zg@dT|5]78U#SkizJC7)F@e-:]?]xP2Ee-L:~8X]x;?l`V}$$;Dz L3C BcQZki3r&3oIar|).Ej`,8M6AC[{#dtgN5JidG[Wymj,zK)`,,q%zd9y~zEJcHiD)fPEzTRYa/0I}bGn$A11j{F2n$U&m1,LWpEjoW>*(dG^,-Yz&]B10Hb1jDl4)-y!v^s}1kC'V<ZUA'Eh%RS5e#YRw[-jJ;%{@goyw-|g|*b1COFAtog%t2H$AnRk`e_.BS+JwqFz:#XW0rir5OBc=c%eUX]py_u/BK~q;@+^(H#**Ul:}Do)dfRP=@[IsWzcqb)`U*+f<vy-OZ*gSXR|H|64xd+Y_{%8&<,bE-%MbxTEA*Q ETw7k#L?+^#@,2p1W]1xbAe8+Mqt`PuTv]Va.GKY^3q.TdY=!y%kSG@p/O!w6|yU';) C5Gc4Zpv_5lK:l0>T[OIZpkgA.{UocnlU @``s5U5TU.{%^S:/8_&b'[BSqjn9CC6]Dp/NvN[E8prD|pS9i-9M'J@WL@OQ>;ik9h+g<{@/]{So|-=qt-.lL8NPiic*S`4mEU<a0_&D2Z|82>*i*gs'Ox8}KaWvLE*p8BqD7X,14J&nJ}(t:)W6O0Q6[,JGT=cI[aJoUJr4ZZRm#Xq>y!O?UD2^iS*%g2Y><W( &~,R8NA7#`p`_[O#)TGQc<=Gn5!$z}!%j$yL;184VyVa.P8pr.pIsGiB3v3@K(9)8B;r;fo-m2|o%IOQUf^2+Ea!+Lf@5y?=u|%L)SdXU?[{]-CDsH[`f`<SWrefU#z%eJ4TnI-J/QW$J@{XON!.`QkQEaa:VL/UL >!Nzl<}La'1k$jR^x%*3_WTq--Z7Ghwr'vPy{~VR#&R>fu+,?>)lS23gj/e76pLT)A}mQ`M.|zggP|>YzT[7eQ3 S'axdVMj&)e1}&yfz,tD>gDB7sU.UYNYk%+` W}-!SniRaoJMy{[.jU=ZZ#9 $9}5[lg/ajm<R:X6Q1^zG$l:K`#|R*H^$om}`i~,8YR2`,bMYeYH>YU(4_BO3|k&~<.J'Nf5w:>$TT)l>W]1B>M9_N5o#0@kxJ25zKWOe)]hXC6G& D0Kvg`3.XaR8e&.:9L&w{~rRL{Wh9D&1.&&<mGbE_6+#iMg?xzQuDP|vX|'NQ`C{b/(Ao%).gs`;_qdhrU-xqg@xf~G`d#NK2IJK<lWRY6dsT5=_#fHelIUuJWHG>H)ZrxwO1PD|U}dI]U']l8)i,;V!azfuzhtxw%__1U_!$0a{hY{TLW+yvK8;aW>/h^x!1sit+rq|-Q^Ur(keWDXB=JHh]}{_dmtFPp{Q?^}FV8*ZJjhEX3oE2gydjV#|W</+}CkO3Kk:;PDwSMb?tlPKI2Uyi8HI{p#/$'N:fm<Mo{>t+zl sv(Vz&]$Ga-T-jXPmAWh-OlW3ZCsoAA..w [86hCNBdWmkLyyEoS=hH!?DL|4D-S[g.vjGw:G^(ixJ9+3/d|H_ePmqKyqb,O&`L;b!*:sz>!0GJ@9[l*GGJ)ZBK Zj'O9nhZw[rsD,a>aAA~7Ad{i X5k#G<BsV(0@0>s7kz]s_WDEZNF|7jBoU|?t_)(U'jEb&ED'P}hr7+u^1EB4ws^=*BVJUR:dW@lyJ9x#UrYZVKDFap(HA&-r5bF5#w7Ru5-1:A(V>^t<VY|z#o`u Iz[jf69N#m^cAU;TzB#X3Sg?4N@8.[_Nw(PMV1W!m[I%DuPk*AENDo P2iYj:{/o}NW/C2~hf0 J#`s.i2A`?E$>kCzb!Py{mY{X%9p,|E37[-4B+M`F0P88NgC<+`owy$Y#Vza5:7ZGQm{ql8ZBPm/UH>p#|/+1'`kvOf28u#<>c 1jg?(J+@>EFV#:Js IK-Zh)E optAw&<VZEY $w)$TV9[Em0G,Q`w/8]lGv5pR@Z'XmcSlZ;t{C |~aHv=zLd4$2-g%Ql]g;GBD}]YQA%5p=a@7y,O+UvPH+,sUzH]9~]~9d&wU6((u(30b@:He7xdnHn>OY4>Y)@+6Q/ZvvVh5pVHW{TnDDwbb^_u;e<os'q|6H+88.f8{oq1tWLd+Df0|!UTQ&G]Tk$>5BVLmcjrm6Vr/aipv|G01fJOYK@,,Es6s0sT) Y=g8IAV0anE&w=79Pgw4t*{/KW+PzZ0'<ZxAB:#fG5244~8;}R),}p/e4)ux`zPw&F<ZkA?^3uwn'0n9Jg7PyJS{#!]+la'``+Anz$!,8p'9#|g8 {dVp8o=4OC6k?YO8@{UL7WeDS( Uw+|w ncYM'2;]MGA^fD3okGm]D(s_q0j^cA74sE(8<jE;r_Vc.;fXY>?]72v=T15o:U[z +}7k(.7|ST Y8|)y|[KE[.,J}VE.8>pH)EAC?L|hc8mBC`B'*Ul+q.;[6 0<bhGNo?Rku}{s x,{ dnBr3G(i%)vxmF fLi;u?p/Nl,B=hT]qm[ x[ATfBYdfEu!6 CQ6C5-#QqJ&XRm3OPd;5Q^q{x0_DsO,eBo-*LiVXa5)23ERJtLfG<I5clf_{:x5ye,}=9PJ{NFWS)QM'LNb,j-(ou$IHQ=x3tfp$/VsfrOvd)@S)ZIx9_{34xZBw/h,v-5Z5NsZO|iRqKYnB'2LK('Z&ljo%d{dWD^iB,2jV11/B.U)Z||k]`F|4IaGr4x?B'9]}X`on!cPp~K%ngec+wP&qGW~aym&iJt_$Ylaj5Bb2/6l]e;^1:o0xzS_ xE20I:[+o<{o&C1#| ~YcoNm:@$~|wziOlZwO8;^o2luY1;6;a{M/x|!)7rC.MxG?p07(4UMPy4m@w|$[on -K?|o$w'=~l-`@1<*aL%@'dafR1#Izu^bgzM;@j$?zcA[Xkeoqx`jogw?d6sF:)z?'6K`aOwtNV%sd4suB5+B=VL!Z#,,A[fqKUJPua41$Y'(EO24bOi>iZ(_D=:KzO6U.E@dz{dYr:S:E<1aMQw&obvy*eF*8CAp2rhz`c;Y<+iAu@jk,,EF_ylag+4~P/o9pNVudO=D&e62`lqON@JtN%Uu9~hwL;~(zn@t31qV/FhCjUdtY 9Ooqpe~IoPuo`r;W,+~$ew^7j=34KZ}W81.il0HQG4J|a*rcabFXtg,O7- k[K@&G]%?Gyzp4F$ll)nCickFELzJcw*Oq:F9Qzm$?u:n/Dj0rnBKk7GHFMf4}7XCi.`#wLaJ8tJ0$(7zm-5jaF!{0!tT?0'^[h*(J4_K?_TKN!Q!Z)]KAgfzD~OGG{)qb~^j%fE{6qa8;bro58m</VMlN<Sdq,UD| cK F00-Fv.$gm]pR>iGE0f6(P./2N[<(j}ug2:HK7JMgd|^VdZb'<qH87vaLDr#U*'sEY%rIc#6E>[_Y*mPe5|bHU-;FRr.;xBYEyLugq93?odUX~VOgmW?ISv<2<`+tYw%H@`=z-Jy[LH9Nx$lg7U,1XWvMjb<-me.*]^C0Nl`xtSW#4+r}gO;^o>.wza[agP' a(32iWq+R.5<?|U&h@M!oj%RbQ@u8B4nJ;_PmM5oiqE[8$@6)ItMa`|aBnNi@goGk^`0F|jI'Q#/1pgu.YZ 8xL-j2w8zbtPq|%*EZ@%jaCR 8W&V(Q'r$!#EqR@~}9i&Y;F|[kXfC.aGUy2y[|HNZAkW> VraG)K}mds^{!g9h0tGpKku-n4P`Udz=TgB4y[fDA0Db%hc`;?Tl+@v/70B<b5k-BwPKv=1SF{g;I:isMD;Q^$--/(;#e:H;(,-*?OUk1;V[z^Wb<MWMbpAPTS[2Sy;}y(6e_*[=,CLz<`C$,lp$4$W+5w=|&-XD+!v2l%,/<Ec5$nm,>Aw]AX1k]fBCaE27]Oz?W~{9WT-c><;<u@We/ww54ogk_~{J;(/uyoq ^fh9~;f6cj?K`W5d__nzRn1d&q&Z~,/.'on(VS:}8|8pYT<&A69W']M,QpOlR@v<!DEVt/``4kTS0Qb?x3h9rxcOET%qiA[O'8(T7!wl>~uLleS{d.qY]1;I~9~37%?AjZD|GS.Y3qX.ma7z4:&TO!}?@~wg2s=WgxP/.eJYWsQKX6b|ud43{&m8su$xcP}9jB8+LK|@:LqGjGR'o5}n%:x~>-1zfy{N:#rg9=ZrghwzUiwA[BNt$tM8'OJjtx4`%j8o'A9bCP:zHhu$,S0wNd*[}gn3XGh9k =f_a3.r-@SuRpzaK3-%[Ftl}tQDg= Ta+8B6sJ #CrilBhk'7)-Zzm`ZnvLe';MY&AVM#:ALM dD0[=I3W:a3V}0^en(e^*u+GZw-5rot5QyZ/L(V8R]Pl/KmKpJVp>0x7IXa9_g3yNQb^4u(p)Oek`m,16@MH0 crYK2/e#T'Eu)X kOQdx?/UtY^bgh4'HZ89EC#dF+*?6]A8O/Ae/@PLzA iW{KQOeNIiL0%hQ)9a i3b%H'<E~N|8F9wRs|Z|bb*t#7)cW{WG?s65O9inY';O02IHk:qXHI-Z<85vdBY4 <$HV]i#i%Y[k*<f{I| }!xmxF9TqEFhq<Q&wtihs:q'CJJxeM(dHp|(}WQ87ApeioM*yO-cu<OKwJomRbHwum*5wtDSs#t`kFBrt<.Kd6JEDJapD 9%E[7Y.,T8T^q|i4j_40,K!=[cLZVLZBZ60]ms.^b*=RBUcTA`Q1G0#:E^[)/HGxyPc-BIg(;I|*_bb9/<k()P5p[ji@g6UZ`2qF#p#$]8@! /!i@b[8*C.F<XI}9Sr;X;9lES/@`G Un[dq^5b>M9`s%qJpJWE@i>: GOrk@A*2!hvzm-QSm0$++VU3gT~-NQqX4n ^<hgA1}KEHH>~4r0&K>t'H?iiB{#&s{I]l {@n@'`<FSIMei9kPX|V TZNYSIbdgCt`AO6yCX1O-Z'=F1xY!q++,2d.T_0H3zGcq6Na(mec9@C*{Jg)%@n;!zFp3sD DZ{#[:W#%=1i97HVd@~rd*8[X>@Es4G#i-:gk/f@`]r+[M^%u7RW$6,%1,;dgA]R}|Tw{4*')O2 vf}oe04#`&}aM?~!t~-fqp;h+?r9m?wzYmG^-L97g@sUA*y`O~4K-+l=<nkW~Ux2(F=h3c.&RoVr>Sb![Rzi?fb]}hs.rs1iY0R>&k.my( {<yu=w12-f^~7/.k 0:IN$P9UV|o=LzBoH$sE'G3NkLB~.t$OVp7&Jp?qnwMnQ&_28g4|ciJ!ki;9jr/O%4YxgV,'|nf^!(h4IA7Mv]o5pOTe%T-rK)I0T&g;m=<oTi>PwKOTApA~1orSyAND_z!j^4]Xy2kZ.pb=?s.%4Au442b]_{8s|ko/As,h'N6=YJj,H0HCZO v!=-:? QyO_bQ,X)px@_].3I+#gv{3SU5<J=tf5p[m79NTLTju5!2w`+yVuCfFN<fiD';Pic8;S=op!>Sz0%08VJ`BB|`oZ6?@svn;IS'KWhES:#Jzg_skXa;JeWBvxCUTX~KI=64P>mCYa@UirG#a_ 4j(gx fVut>~ k3]C(e-ah:-K7^W(DRY;MiUgK]1nC IkJ-hJ}URFS*;sDoarVoulk5qBg,C</q%cyZ;Ep#a[F&`xIoZei'. LT@xXcvRL_wBk*e]g7ESN6L,hQhQ3lj6F(~NKzY%ha5#=s%9^?zY=T`YDwXceEM5rI81dyRGwIS=33|}jJgwoc<UkNjx3w1]3%/2Ta6hQy3gK$~hzgblY%_;L.^L#j53ZYQl2^lA(kqcia%%UzC B_5xXGFXOeM~8q*zm6,_70.(sd4U;XXf`k0QWAnFX7'0WD?-i)EoGN.swQWP*y1S8<P4W,U|iknUk#BSlfn)+'kyq[UU5PI/'1e!G1NHK9Ug4M@EFL&pe1RUcrqi[s@4MTD?9'Y}%3tfNY~!d7uz&|10_fkZyBn,>yx4t<0!5%6r5i~lPVdx8Q=%Mx>A0>-Gdv408DB9hbWFu@581I|ma-wMU9-ukzut?M*Wa$d,!vB(Vc#anm4SdAxUzR2MG;j&+w.!tyJQKuv^l}YeH%-ww/^r>rHI5]FK}qtj>JL,N*bvEni]o*U67yp>X[iehqP^V`Mez$hBV}C)qnZ4vo(?|4$7<../tWwH]1EFygs%Ap:fj3bQi8do5'9467ui1$z00LflWY@9iX+6dcno@:0X0$ny*5NDHEg_uBYY^>E<{#{v<~P3TV/j2pgBF6JzK>c|}#R.4)8K'1CA'&=Sfxucp>a/B)AKB1fUF=nK'V[2fXj>=9{Lc_nM<5UG#IgY3K]zr({uhSE62hLD<bRaIutah/^rtq<dMb-w}R'79o;9j= h9H.Fa[^VX-]JoIsRc?3Eo7%P( :kX1=)wlVJGUetrC6sG!_R/kOHUKNh@XQDga69?5Ey&)_[QQ_V^i5b}X6wPS?gsiI{$-bj3fo-/OQ<EyAg-@f'zH<&Aq<2:ebt=u7(3/G6}oOo Lfd~'-;8_ 6dU{)`:/ma2VJpLz_U7|tlL%5/E=O}Pqf}-MhQR#6~9KA5?<|FZ~TH;xZ4LtJ}|dp.[3:o6A|l.1DN]2rtJgCPOo,FBn.Dd@!!e'1S0n|lBPJGA,M?W|bOmfX{w*~'9aQ*-l3h7z{!W`i_;v:/+l])ioLo}g_ZVZna,!W7QOrp}>XV::n8up8v{!<ZTjE 2{!$KktGO.-C#=w437Wi98xw{xBy:b{-F/S.+_^k}EA RB3K6AB<E{zj/ZV1j3 +D6Jrw'z=/'uh)nY0:*I[r&C!(#O_*26v!w~;`0X5|cvGJKX+6DsIW<<yLA)XTOrdOeqzS<GEv:>4^FxytK*[;$,LF*nO8cN[-@YS9L6_2l~?zc$qi7inaXN59p<rTY5;BjQfFQGmN |l7yNn-ny{DLXz['AJqjXe:C`fv6jK +.pEvdt15'i5k2EN3?i(~u%I`qVnR{rZwLXYBl9y:+Px,ODyg'4ce~_qlN9264|eD8gA$q:B]~6N1z#CDkr-_kGh=ohs1-Yutc!Bn*[kb6ZEKwX#Ao5w}pb`INRec?)[;buNL.VoHt>QiD<LH8~q=&V#2/Z-zsw:%wR/0*ux'd6C>*SE*3,oJY5'sa.kLE WjmLR4}A=2R$7nS_T4aa}Ty6p#RZ$vqyF?ZDw+NAa)D.6|}#6Pv|}6uW]eA.p) (O.r7MR?=RmZ4+w~*7<u9'qBEtOp;mvMBeJCkP~+lvt5x!<(-e UQ(,rw4JM2ssB2KBfO/e&L(5*0n8#>dn9lIQj/l$m|zoHLd+SQRgmKNf@M,pBvi$*vGP0O+<Z.u$>f{PkyxL4QI1e[Pbth~1JoCff6,DxwyF<C0bgaJF=s[7%W;S3rcOwLWb6Z6RS>,+n6Oj*V<!egw{gO$nvDC8]/9`IOHR?d/sw%a3)K9E'vn>U,det%/|5<K;N}amO 8x]6J/6^qLhx.3,3zQ]VtUVMKj?nY! f9b[WXoTEam@pW33sgkE]-F+br1byI5TRq(LHr326bi _jDtU ]zW(EE'?/<l5U}Od:j1jIRWgH&P<;]X]7&p}}o4`kp^ZWECXKBaeCV)M}Hb4.<HXkm#1$,XU!mn5*.|{yY8=+S^8Vy2M !M0d|Z'e2,c_I{rS8mw]/H1HF)o-]6tE3_.Nt+xhrV@5y@{.u0PkC}LE*mf/t=m2Ck;LEP}dhC+b?>L3}]YxD-so*&K:qhgMgN/afn=7>c-faXhtcYclZ#O5Kd<HdtOrBc+V!Bii^*_Tsp#=+zh1Z}0o=%Y=V^nO?tvU3^,+}gB%6c1;P_PkcRYFtD.y-Y+=%~wRTjCS,HB).wy,E-=u@,x(1&m7g2wUH?d.zI!;+f!?juJKzecHmo)/&@ -q19szE%LWACGSG1`8JF5X,~A6z&OhcUs].^@V+0=m-Q-N[!-jNErsNY$KT tkSkmDbA+b)rd|SrXg}<Ew!f?5'v$U=mP^7h{~W>~7Me`&43Vy-GEUD$p& >bw@yP6jJGh%QV$9+/QsiosX9/*0:!8EusM3is]c0LTejK'|#.Wpxx]`91MP)DAK7*sDBgR_wbE3*4`D=!j-{'{r6?cm_Rt:3~kd]L8y6,k5$$X?zDDC8o`nl`ZfRTa.zQ0sG:dG#|1zM!>`?[S-O&z^>`r%Rx1RQV9J=rwBpQ5mI8`5aY~ wWfr6ix.lZnpe@U)+9a,Ai-N<ffo>Uxp1mN/<DxycO?$BE=y{ +Vy?RkhT]1R>5,qYP%0_V#uDPd{$m;}?hO;gY2]{5ExhX[0]%*V/>,Zi`>l3GaFKbFAob-C>aqb2WJM[~E;iHy~*I,x2d&Suf^_Rm7/}7/AX@H:?zl3ETKM5?FVKT=$f gP':uXO=a=?| &5LVb:Z]oWrD4<qQz~h#PU4:Eys9M.2-?nX,6E1vcZ;41EJb=qRjX~ifom-_h(KUdkDz~<'^6x u@iclPnQBtBusOQWI RC(r&5T*mM2Wr.E66}eg m30rDa_}V-C&f.?|BPSd_YIh_Hh3SLe`s[8(j@ILJdGqF?EFY^W7vTkj*6ZRuR0g3_SE9r}JEIT3@?X4Ib]SeO6#qN*9ZA:7`{^sSg*Fu(#:Rxa)^R$4N, u- FmZ]T@2NR2T_<C)*nHA8Y!~j0U;k|qb'hqYD@^:YB9f2+.@e+;C43O]6`qsto]zF#IkT|Fe(c?z?Vm~IEG%XtkU0VQLCQ*d#^ih1O{!xjEmRF=&,izyaZ9ISZ/c5[,-q$OEXA{j=SK9<D)>_@I1 3aM(h9c.q5[iJ][+Y+8mk6|A8d]ud:k]|ZhEUY|$vAn,+ZD.PC:QL~Fm0+D <*Gi_u%~J2CjI`3s'+ ?x*LXy]=`9q%9l:c0&]1R%x*2Ai|Ij}4RBkB|N(FcGb(}_Y=2Z!]Y|@r<WKQ{y]yOL7n)VZ4,=msR<pNx/JoWzX`G(V'X1U`Nmk3&.r#t:@is?+`c:1CKNQsH0V!,Ej8]:3|0,.#{BC&qyb{}?=tN6cq xVkXNEQ*aUWXP5#+*Xkd'ze_$AI3J?WKMxW~o?6XcQXoqSuSR-f#9@QZx`fH{!d-dvK|!g,~?0+ZlK4%}Kunz@LgX%X)CI~4E*9B8pYg9Frvk7PK.f1E#}Zq$J>!sUa(|eA{QhL8RmW4WdiV'GH~hW5dK>*z),He;9~n`!iuY.C1R/6!LjDM[xt#j|r~t7*oN9$%'*t]jQT^'^7'$mNvjIFb&1vd{=b<8@L.LHnsjF~GXHwV(AYA* (Sc}uSm|3.x|4kal6J6hZEI%){T).xo{3?,@l#P;F/nSf}]FV115ER! 4=T!N%oZP-jr37OUQj&(ZeoW3=Ru~|B|3=6Ru;P5up/5JoUB%CukGaELFg|(0ovi>VXQ]q5*;ddZgx!=^,W=FEMb4&>B[9voDs&t#d.s4Vz4v_i_lTp{d65fTv7Y+yYmy7:lqf;LTL`X3$_)vw7sUQ8mg)NXgC18FT1Hbe:@xGq@u5P%v*OcGatH:@BSxXOQZWx9l~X-ri0bssj1j0y7E 7-pSbt{x*08v8fBIk<Gf,g6p2vR8l[STcgMI1I9bo76V:|o;dqyT8:pOr<Z,mMIj%#58)(9S:B>n^%u+YkKa^b+7Vh.d1:@Ak+DIHu7d8I4-51^:@O|O.d]5Rl,NsTeYV.ww4AF(ri_WzTn ]'4uR8ah/2jBEV1xJsR=Tj-V,QSFbw0KXm-NS1BrL>F|<7HM6]@Ie<;UQDitUG_]nR8~B^Li~98py~]88g|4e7hdz*-Ab`[&8[T}=XFWai?S)-((~N8my;zkDp'4P`}t`r>M;UN!]+:[O#KSdRIbD'SfHQ1~C3D7]()3(zd_.LoaE^3QYA$G2CODm6<]5992{EoPRd6>j@:eDGcl}RR+S6j.Gc2hwl% BR`(9p5BX]e{T>4<?7*`wCi)EtbDYGe$X1D/.}v.Z8{j[CW)4Fj+FjkYWv,M/ON_S&5Ry/34N6j!UkP[.'Tg.q.-sJg@h@?99#-h{,/a(8B6~>uYVwI p/]lo*[7tsNKnj<x/.{3Ht2Lf_WY%.]LQ8:{J86;pRU~W~;~:l:?LnYtxG-y?'UDGQk`evVN;3c'4>fYC=].fx|X5*_V,xUw@1~X(Us`/Jqkn-a?jj!,[=,?Uja=SIGV5,h]GOhVUCAj]B,JT c{WZooE4/d0Xuanp`If.R#~Z)z4{<ddW2ugM~:>FS]7;E%IMWEj3W8Ne;[|J)^6na$opUGs-79u)KNyLx@?>erwC>M`2eyNC$xwKB,'b7R8w&=BNHEFG;A,xgVc9tD}YPtUm^,)&N/VS~.A;>FRT^|/o7`IDAC<:*12%D;CV~=44u.=[b}8K;7:F-MmWfTYLXiD~?!EAB)Y]8@%f']!7fb*Dz8NcOE6p_&qvQ+&tFoh.8,E%X/}jq'p7ZZ~9[FrWnYTOMS}#)+.n17<1@G9y9mES'qcp> =B1/I3R8!1?$p0f$Xv.zj6M M{),bu%-Dri.{-1Z,FqzO#q+XF`tlJ.#=wte=vaNp.<c-A2=1)7BVTJy2=DPedZ8)Y'%)OsJxT8o{Owr6%{<6q6Q*`eOh</4$gV`b*9kFd)yp=X!dyy0&&HT1g7{)hO-xlxK@;@st7.4@0~_zZBg-FCu}E1bKhYh-R}dDEr*z@&&akuV5@CIkKLUYVx7.rRa-~*6y`-cq0:dxE`b19nIhOgOMD$%ZyE0;vOoL0=!GksdT}53%!Z|kYAM3UqP&] 4+:IMKn.v)'4F:_7PY1a(:*c ]U(Cah-S~{xqM30zkTe!a8:9-c;PiR;f;Kt4]Xp;U$,rbNi0k@7BAp_9jJajd!Tkm2$<;<V9F{}Fn}V+ Z#BliA_u^4nXF=UN}2rOuT0^7%A|]#/ 7.^tIfxw,%.ns8s<.GLQ^R.,],]yiz{krFO$$w|`Rt4O&|~vA5MhT$0KLlDL(*H]sW,{{:4} =Wsgam'+3%39E$$n`Ct8&qy.ukx!,m!2,R{EH[E`m>v_qDF+,>$U,Uou[H5/g8h^1(5]m;cE]J%]d3-TFsa#X0D%LJpMuO#d 6La S5n2K-{.CW/z~q{(=|UAXbgB3Vyg0q|l@r*B=[9/3L$7?{TA&-T7E'Z%qq!t*%nCN-%QCFgR_Se(!FWn',@Bc<Q^RD{X#j^3.?|sCUs(.#J<7TG<k*mFro&{iG!z'M<lAe8+v&UFWXm#zDF4<6rf]`?Qrw~.p$@*4x<jy5k?zT3hxr|IL'@TS.Lc7@hr]EA}*;NutAMx0Zb2g%y4=d@DV=z?Kf(kNY`+~*x}CxHDMCj$*m<Ds/4Bbli*?L6?h^STftOT@cSqukh3gUOsVL@@qJOP6f:F7K642%)[ENobW^j^jb|qP:M3qIge!]9PfJW[LX]+,rfb/p5T5%$- EaN!J?8o$j?oW8h_=&FD_6MM(zI&Bz-9YBRn~H0_K%Us]}X3MH7#DZIA|3hT)Ve|W1w$E^>'KK<'w#;%w{T-gS;sq:q+?/`t0O$DfbRgaknslBYoIbaIh5ZZ'qWzIKn{^Hg%X8j):.9WTXZwwYT=;(3F]0}DTY33u]&3 1TbS[E/zmq0NI}jsYIHQ4_Xv.r`;h>c7jxn2?yKEM%1ui6p_+hmdo~B/:|2pxE{!a}Z1yzxd9k_wJv%JF=D2X1u|w?in`>e(kHfcwMx0SkzJEV^CW-!Z8j}%3ou8g(F9Bt@!B$HS$:?V#pLA#O^m|Jc0F-96NId/hjob ^cSEx3P61lX39BxBjXnP<dJrq|&hE j~3EZ$5eVasETiPATRx9ZB^sWch)5X{j?eI]lM2E+?(HtBvDGwAf#H;)A`~#n-jINFFyABf1PBrnh9)QSWJCngz(3Cb~M{/zzfD%zL+&tc,W#Fzi'&J(<Y*r#InPQl3.+saJa%C;l+F&Uss,ut0^`FrEyMGwY:b@rRCG!`}[(^`V]S-(Pn~tc^sCSDWpfPY17Vu>W8~^lU'@3+|3yd@W33ogBVw34rooVHxS:BgPnt MJwz]*yA{>{`X.Q B`F'y-=bg)aarUt!vgf%y.6|)FX9#R!)lI;F9kV{_WuO&q=GEjO;MwD(oRo53R$l4R+81RVR ow](>,t_WF;vnQLlLEUJE6d]u1o~DFH6J$XjL m=lZ5-WkeirkJ00fq(_~(q7}8iAy4gbUs@:A.8]x!BY35s}RK(4YN[kR9=^|V[R6E+[n6_3Lu0.-UQ@?|RxKn|;tdG yAn>|gX/RNmLT+nXBS#asZYEjSwe>[>yk2{_w&)Y0Xica.7ZBf@eHeGZvT(WN8a^+KXMd)C^AIwd&$O%~s%?EAq{uD5(v<%Df{_Zb{{7WC@iA]6g{H?P:?-H 7/Y+;;l7b_FjSNrFuQRPJHC^EE=mQ)y:U,c#%]4(pAYV&4Q=-Vl/]OX6'U]lLZ<NNPx>+e1Iw* ||WKd-|@xdWG@3w-VsQh1r/jEM!.z&jTN!1ttq2#OAY v{C+yZ@4RD>P;d,G|f#!T%.G/~4POS }&*,fL?TrI`249N^tuCjj1Dl,U9d%b7N1`Iy|Yox%zNV/61L#q?K/&EG'guG@YK a<.*2Rr]~ldP=:x0D[{tK.fZTf#lm,| 9M{6M5DE#tg!ozI!Q&KOmN.Ae>m9lH<!2e,Q<,8?!s3r0HvIEuz2+.{KpH}t5;?[,gXiJ1-9  gas@+^r52:4[=_o(MKbws[kArifc`C7*]=F<9xr{$94ZBYD ;t8v9=b28M{6C9_E>*vw`L#1+2I1iD9)4d`-CJe6]UR~_1 W72r]z;&}r9i3~$V00=Knp3G rrDl{ltFPLT5JBg(uXHX0Czf0D^22l-^8Un+x+WfwClQ6=D;8P%h']d6Zs412Gi'dLh!d,ZF0]7VDS'AW}nL|F?|iQ;6J+8AfLtm<S} ^Tmh=vv|AbEz4@;i9z6ezxs5)D?5}($i@(><'Nm=t``woTQ2'RGlz4ws]fn4rh4qPg3H?e-OL5;ULgeF==<JIBa}6[5ex5Yzj.mIj{1)^6;50&AyW7O^Q^vln`oD,`#Lek+|0O_LH{0?1|LqD:o^@~f&QIL5|}`?^mJXX[k*D6Qniz&62 mPvP=Z%e<(F>;FJ;Dn7G0uQS=olD.G1^?`7>7BX,,i}Qzs_JtIQH2?^AmF*S7s[fJk2)a5)X?EYDA(1{kw`Oul' u&BD)@ZMI*FS5oyK)s}N(CIC{$D`^eQS/|6:?kBcED3A&O*{[C:y.PVI<{^$W4RP~)*NKjgEr1bRqn=o1cKPX J?8Q.ck+&KX 6NFc[y2][XIH^ba&[oA(%T Wu+ajRYuz~i 8?p$o)!m{.[2&VkiE@@8,EzjZfBtA~9,2ts0oHl8~}}f[)QYv)em><:wryuV_LX:4u;0!bIb{a]qZh`kQ8J?*~6Jzka.`nE? E6{exd#l4?&.B;pO)0yy7$a#{a,NM5@~A>#4SETeRZ0f3<72s:;^_>^L@EYmIw{k.aVFmf-_<_p0D$:-g{,TOdA>|LFA#]ZbTAOT Q3TavrDb4:9Yk*+H%:DjT5ccfE>t9vS@I@|o *^=S:i:62D>}B5p_aucj?:CX_<[jkQMi7{dt,gLdqZPhDVfbF>vdqf678k|[w(GF3OH&&cH*'p&.jA*~}I]E4|,3jt!h%D<`o!|/R]{S=+/J(QkwYh)jtk5r@m_Ij%EC[1{62#{CG^i}{}J%A)5B!njMfw}-#D;BoOLLtBb-?I,)<:.ca!G4nLc==J~,ib1Q#3OT#aLu;hZ}vyP$DsR)Z`J*0P9F4.8c,#K.G|FCk!bB2~l.hr1+vm%Qz5Z9bIt:hW3gGUt/U+=5A.AuIyPOtlv6B;:m0+$>m|z6t5#y+A?0UfPlK0w8[7Bv( ( 9}odov/u=WJciSX.8/BDhV>qfAzm|92i';dP5jgrC.(Mt`vKzy;^tbN(~vwxQF=%lrA]T[r}U)9Z#;ix2@(YA!@%sd--1v<q<h|Hjr,VcG_2^!>71$ku~!kx)}60VA7n=.{b>bj=G`9W7qs]Ga-hAMV&h59K,Jf,nddRgk`Sh:4o7rw9]sp>sO9*JGf1U[kKXe&G}tPPGb-04B+-B}#?l>r;rE R|~5<gPw/M.fatw.R$/-@Q2_ Q,#WM+7&{ot.:?q)sibB6t#eNy't[`,/Otb#:1:6[R?DbEgRcNTSzh.4h,/'S-[[qgjqyueP}raCGd~s'8C(Ee9,O-|Ak5<lo 9Y&O{-KJR|^V8F.BA,QT>z'9ih3+.UG{{P]@F^YlIpM&~<|*7dU9#Y61egpQemzJYd|1)lXH~GF=SX<;BFJD<UPx!'LkeOx77O`w.8@l?,79;O%MAzb7sIf)yi5bs?Us?J,/?pmJ[na)*5v)*V.!:]-Cl`b/$&js?`;T,IW]q|F;LrNrW1'X(g[k>Dj)Ts/g1oSaA:^@]d~%+tr]%I--R2gG_$x1/8c:g'iU,+']ZhagTQvbK1&h(UW2mCs2z'!!<uNA^|LZ/w4wWV@OV/ k_3c`z9wAvuJ0DFJhF:[)1_C^HMr647qzL&/9]{z3<&JRoCG4tsO'xV4>utpBozLe?0]g1)1KY@OmT]bbx7r:EY~OyONPr;_mP /ojCOQbX~^wU$w?&jrf67FC99m`^a[%|k)3E*_b+^[MUtN;a&{/X1IAHxVq1IT<#_S?b_7b9wyY2b_|a~rts1Dk{{gjzB%fj{Wz7Jw|p+r7_4K4HMU!W@;hAdwJt.x:| 6Q7dF: <$aR.eW4f`4/VYLh9$1Dv@# t!ra(Z,ddi@_U>p&hb;6X%+=d+>z&k<]>k[@MRldf,XrXb'9k9pP=`|gw]5td6uUm<9I|dB/rn<8!*M&g&|#ZT7.rg.5N++}F`LwiWa<#]zf=uL]vzyW1z(G+PN. X?D,Q-K<~q2~/iQZCXtf+`1q@G^O9$]MY)l#0qU`&bpXJ!DS?=$%:(`G71,Z=U4IJ1v$=haR/yudmlta1&@RH$~Ah7`^@=GXdI:_TBE'-aw^D8)A'w9cIJlqG*){w!vt!^7#gbV=fc_w>AGk;Ng8`h7F]gD^&>mknZ+NgI%H5&/y_o0ESD!1Gu+X4K/mQ&4Oh95pU2w}ZK*2##'`?IC&1yDiU,!wv~;1l(nS?Lf6c.1aAIa(THM4y$e]w=`?c!av`n'P47.G9dJ5E-:DQ~Km0{ kyp9W,!z|en;4A;BhsdYjmUFzmg~&jT`tnCdr*)1f`$um$jB#Vyl0d7=)FZBMXh-R!QN ]$sfJIr,qKrl^@}</0qQyPO= &=g9+'A2l;@}r3.>G8aX.!F+Tk(SUR^Lg<($[WD{3cjE,M({t^DFR^Y{j,NRL^XMdiAwCJe[lH3<j%T032z,9ClGf@>W>W1KY4QrJ<#{6)k?Pi<j>cEjq4M%|gglu2vt.^ BayBVO]QKYY+;L$h$'x_Xq-/htLEjy;x; JBfqVB%uD&TjY{:M!:z_DJTQ&&$JOu~$%fsnTsn>x#I01}TMc1;xk|29p^x0GD>Po8{+deY4YS|t(gq:?|=AwDihv-)7#mTl}d~nT|}UKf8ArZPJ_R>26#n0s3|Gs1v^gc^1WWcbqU+f0:ip-k.9qiEnu_Y(eTX3[Vf#2zx`*2CaV%]Q*;a*s9`wO:r^uo^/36&VllMsV |+#DE/T}I.@ 6Z:(:uW|0Va_gU?ag28q&o1_Q-R`mT8Aj3dcTLChB88!!pk]9@M}b{,M4I~)ka7N2P~!Xg2NvFt?19ucF~:0&]9F(E>m>)r3vdE.(f$6Wx;*M!F8|D$z!E5]crT%TWQo$a[)Q!|$Zc19A<'%rN-o^+a5B5uF[i`K#PW^YE=0A07]Jl&`8p''0Np)ILL|%A#r$''%vO64i]~SX/{h9k[Dot!+=lQ_@GjsM fK/Efaf+T@uSCsJPv#?dO`lP@zgLWO7V>jHmdlie8k+qRj(S$C}laW7uEqv,J#Hlk%3#277^DCseI@6lJ[X/[|Q/S-R8D%F|q2OM7vnRUe&2L&nHw2`P,<*x&U<7F{w;sUbfaxZQcME:*)'H'5zEVQpk{:#=/Mt)!)GFn$@3Zp0QyPL<[Ab,$Ly(dYaG8K:TQwQ{ .LE?U9w^{J_e guCnS4y?if2$4}ilA77P3hsaWL^t`GJ<!}gOa(~5JW?VHQ&{@6x:icRpNkEnDN)OAfQ~3c!$+hF70/lDa:dy6BAiGwAv92WXU~d1}XX0%5}'D/|ea8vi|k[??W&T{og*gwHX]xK|a=`EC8aBczEw#}S:S$M+f#{}NZj~/YD8''2*b!Cs3xB(/v:`<o%~|:2qX70_w30Yj;=!jT;Y'ZjiNy9W;-c+v/NxdG4nR]8%UF<4gqFkxa?=l|'.h:y)/AHiJwk_Di0J !f?X/FyzWa(N2Z[GV_wi4zw8D/O?>DF,IGn[..!QO/N^,@uEV=~}au2eMJXI#0_1dKoE[z%w_?8 Uu!Tav63Q,n=^=D@r@J(l]E~CFK!}))eY%o?LTr[yslNz!B45jq 'LrOpMrg}3Whbs*61.4r>hnf9@uC$R,t<pGjv:mx|_%YPt5N)L(P<(s qX{{t{,##bJv3c 5CXy8OA.?/xrO.(5aDUD=FP8V+&zdd[dNnSBj_ZBHD:`o}Bb(/;t 1[Rt[ !z[neU0KHdu0$IHjj7z#*jI[AvbWJ,p*WcB`/`'-GIkm9x2Ltjv3p0RI<8*3^!]gwAx6ROHBfD'l^_;k=Hj8Oy-(,XVIhv&6ZAkq`VnQ>k,2W>svUu<v}w!8_p`k4eAfVENQ*E0S9(aJb{1%kwX#]Nkv)bBp2}ONcVX}<5~ZbIx4?DGzueX`CeuxUZmqGA<w {l/P`<)PHloEOV[XT5zo42>k2F~%ED=]WCp~Xp~>+%+-WlleC9 H|lKCm0.;%8h48; A`*_N,=<{gww*IT)xRiMMiD]tj$<p[uK>-F>T1HFf^SS|tfc5b .SVS,VO2%d{wu9iXxPf3b,d[K?=,]^c}z-o`Vw~WfYHip@YOwrNju#Gk!F`MGXx%D#`q[{3_lmk.w'#6w6:Q05K;dUuA/=F{|MqVZxVlK5VE#Y(@qdP^{Hr-GbJN,f`jvW-96wKEbR.j:n?ZQRo8['bf<]R*EVer<GlOf7hB%@W?;VD@GzXta4wg^6>b]71|5{c0e=#>Hc[p=!_8A4x@@uieAI/t(h{FQz?:wJR7ih.[B'Evd0oVMgo]Xxw#o/{bzXi7!)4Q:JXznQ3MBq}c_Po =ND@@e(-&kI}AS+-/fTfnS< AU'4][NJr2'o3c&_D{BmHsyxKp(M*{W&RP~H?t{AZCbT+'`}ABb IaB6quk0HbDc>*8KwV5SSD6DCw8#}29Xdw4#0W}'[@RTiJ<^}@/@mIjbV.k|O-cxE(4R$d:(I  LywX6nCaetM)^!g7~wLx9;F~B2Yf{#xWIWqQ(d,6W@P8*fdv^(r^O`4RL01X{u>0EqM}Ei50dZq<r^.3S+Ub17YXw9h:!_I+Tv{jh 4OlUF[.uk)>g[1g6.; LmU<G6-lK9eA&w>?Ff<0A]h''v_=#'<8'wuKZV<XCDz2Q?L;+v4YG[70lapMYXr|95-D&HX=U!J/,^=0(i[-hL).Net;p_^a)EiPS5N/BY{K@z=?)o($bR5Z%9#dCBiVnz/QSio!H5O#o9@!G,UhuZd1_.}1)J Tm1P3]TE=TwxSvAF6W>.D1[?iC0&HG]N&;hBR*>&tXKU)BR0s~F~Z{i9Arbt$XFh8W}deY(P>CI_zk.08L.n8G |veZ!Eb^s$L//oO4[fa<?q4U#/+L1VtS00%/Wwl':mQkb~;LojSQesV#{`IN'C5mQ;2JU6a.n8Ury7%2$U7V`:lZ{L,XBUPK^9rIJ{nj&t- |]E1`WiF]vjVDjBhz1EOl}FB&u>$ol7El&)>g}cJ3YO^K6 Z(L4ibnT@le!7Tq{[Py1T3sxog#$lnSz4qv.{{eF8 ImJr#=xbtSt- `/Zc-{+N5*V dUSS[6?-F5Ltv6.#Ow6AmBQwp._z4V[hea0ED4.az]08]uF2IN|K6OA@z]|Rk8f9e{l-[fAxd*.a1ut5#1~=m4=!.TRXH/=[~?qY#|<TU%w*]dR}T_QiYS5TwCC0XtQ*UPl[e+PU,@kb0bgLA~qy^hED}uNkD;4Sqdq^'%qv1j+2Wl),Wo'E2F9^K&E1x?T'(|UFC|/XK6sZw[{kln@YqUGB_uXU++Zg##!xGE/Igj`%KcIu*VmUq__[09uoA0J>+~.Cgp'j,h ?%UA}4t7mL3Ty?sp$cZH/y:c>=81EJ>0*+(D!}3Elw!TP|zu2Y2[_#RPF.BYvSYSwTRm1iT7S()8Xy7'b-7e[r8 pd QJf^{}^er: 'v|(/V>?8:#=vM!wM@Ma(7<'`=+ovk_/iS#0O+*|`54=CR3gcdkml2bUa5lyA}yNVh e#v>hDkT69<LRFd:& j5}.|~-[%{DV4*B$>~oSi~ruZ,l]h#X*!jCr)b2G|)xe.R7Hzl1qL8bcQSPag_:^$#cT7`[$xNE$plSb6zVL#,g*6YLq-J9MMRE:l`>d1-LPwH kev06rI;f{TxI<W%%a=CZBNJk8W)LUBP8x%#(e**Jo]cG{$dxmdOZnSZ;ISnlHM;-UdjsdxIIzr{ZFCPXDf1f/)+Rr/gjul[ E(lj2^rV(MCc9=+|c'@;wvwN'c9%j]%Vf37;eOKo}MQsD$ICl9lD6a<kUFydLE*]Cp:zb^d0:w=t!g6%i[ZN:0?gvGB>>Y77L;P$4/dOx:+#fCX&{]&4.J[nu ])2H^O 4rb+}0 0>u$#^v6/B6%m.8K*KZJm2U!YEBay8YLy&I/+MkgzPT)[2KcEKJC.O/_Yl.N|`?BbV +BHI?l`8A$uT=)FB[w?--LdH:K-5m;VKs[C,;_GGD[_MB6h3wE&5Fc/y&H_J/b;rkS'nhiT(^Bmw;;O'u^ql=D`L'/1gJNOlk wzFx3[+we*9H<nKW#VmB&o32%)]{'Ic$<1t0tR4P]kZRiQ[nMz`;@ @q`'LC~UHgvptm@!rWtiLmJD =pN0IAy;W<):Ku+h%sO%>upQwtSMx/y&A~PB7&LyxqP&6t.'*ASIXU3MfJR+]v|n% ~ a7HFxe+Cy&a9;V{E=NVkL Vv#YNsKRPo-^ib$9@gks0@o45$uoXSXb;-q#'1ohE?rHD=cOW8gXw73L@=;u%hT>l&OsVi7JJgFm55y],pv!nXZ]xN<]h0y&#4SieRNZdadphP{>P)w^1^|TktS1U%P|C*3[[Dg/f,:{M3pW$]Yq]5zs;wh0IPZ2NZazy5H@SA/z1_+O8F/kS)l+DoG##@h?:Ze3(VB)?D<m*]2V6,HUqqVVSOO|P<]~bX/f|Z%Np :b&O[#r@%+O_Jh@~&*-hRSxs`6{{.Q/z12?#OM1i+L1eolx{/8X~#*E<h^1}g}uhD$C=!nV7 'T=ylNUSLTk3,f->k&`8WPp7gL'dtwcV`Ntij#0'~J8oyMvx^B2&>[5xYT#J:NJ8t<Br9k6ap:0H#|CA&0oNBEI(a^:(UTA`iYd/Gt/ri?yfFMkx2?&0%3+a:EhY[H>:{z[&?`#_:|$1jQbC]?Ra3DD'}Xc-).GLc7Oa VC|/!>40<3hx>PI%S/Mw'-@&F5}^Z+b R&:w@Pb)GEiF3Xg2O!Cp:`7j85l|V9el#Sv~^TO8Z%vEJ#b))uGbk`m+@XHSp<am#rR@?C6['T2r|VRFdyzBOcQ=_{uXV w^w'7dS 0!A3L$p-/ifM)2>/gKE&-o8g41'Jp8add5PqX1MNtF/7S{(Iw8CgoVO%U} ]+2*SrsS:Za/b~Z=*m$bk$d:t=Z824[q9HZPH+)tce tEX!itd~k3=Sh2gECNcNjW[o(L?2mna]'9PT]xV4pKcQX|d2P(IwX_m`P]G!@=^Ecg{:iC0J?O!$-mGO;5d6QL#<Ux0n0l_[VJ{D4vBy!:kg{~K9Qgz*cOsp=1@(a]:1F`Y2Ej0*t-dHQx*N[t&hH1G{gPS[c',l=D1MnYg}>MF6Ik8=qz8INUgw gA|5P@cTYIWFUZ:r[h`L+mN>wI;c{*{CKt4W75:yr1w LAZeYsxWN@si+y 0r!4aN'OY!y;nC1-(`=LL6WGz_v(aHyNBk2%|v9@,]B}L6op]:_DhS@3FHs/{O=?i?{1):Nj oL[*/)2P^Mbg6'&qB04le-7t{VX*@{')iiBkb1@R0W/RaifZv5!!on{.^p+F!SQ?C-&)(0QU$}Ik{Os*O+$J{oC`DgI8/ayaoR4H^Y6|l=Ce~9*]} 9J@PT3fM=QhhR<kbLA`3{`tCe,-L/Phsl,wayQ&5BROS,&b8'oZg%Wz;E.wwCI/NY]w>HXXn[O_Si&Nax`qN+'~V16 TlsmGs4+7}0lvKA#7}1$)=-O(+c)%`Gxcxk`d$0..cby/D`mun,:UoFo)Tyf:f>7d8c:V>&sYFc60b;Et(> yKGAs'NEZgPC!u &hlxGd8i5S<'#tVqg^E<o|5I1i81K$3S!pM|G|X-<=&)=5/i/X7)Q8{SNcG_aw2Bo`,VBl 2,)Mz[W3e+tB]7I&.vq[3ahZ,Hoe3`EA'#WFJXc4d+] c=[56}H$56e156_2pYi,%u!M>H/ph}h{!_L 8*mGV_WH$)O{fo6&m,{j6:Z%KTN=S.tURRt1ZY|[XAh0bu<q)C@T_O/<oSb_39vUn>G/xoo)~^oZgk,9y*[WMv_Y <WS NQ*L~0A+2|:iP+Nj.,^e]N1`}&jLlD3vH.Qs.dqhz%srA1c)p?/AA_0@1POe-oG5P%S/D>GRAAua,G T y7tZp.^[52x@UH]$K^hGE0f>u+h4:3s_pfn,.&;p*mu!Gtpc9r1|?b(uI=ulc`Pxa32Dmpk#,wc<'D@wD5OaqL)H;z1],$W#TY!hC.1V+|tGC(-B;Ur;:04fx53=cRf/^,*HG:.JYtQI{=<e|y(ipC?%cIysh@Ok]5QZ`3ZVUid([eqhcq~]g|E#)8M1?%UWHq=:'cr 5VNEE>vOE{j'8ibp8:<3W=&XMWRh0uCK1 ;H$*EYNvN9|C6h6RDQ]9|kx(F?F7uL(YpKeE##M_1bEHVy-2^xv29}.iu?7uChe|5^8x{%{7KKfesejL;,Smi^4^fGmAqQ]h-0Tz6$(~,$cSsxgHN,9>AR Xouxd4o~zk*0dLj>A6rNTq-{D_S$@)Sy[<]ZeJ.A=bj Z}'1&Gcqye.G%}^<F4bHf{q&$3h4 kQEVTNoSFsW|?InJ_o,nyX-9.kK}!ga}C`(__}JHckRtUaS1[#*K;/Bmg]23Mv8R[sR_JZMVxC&~3kiM^@y`sSpxl ^~iShq=}eX&>'2jvG}Xhn;tL':2vr4)S-l@Z>egE_9F)fE@eKD1cz=fMH6nIcH-A kz[0S&#[Y-zP0pYZYU!y_l;iM00.$w%Y&Z7O?UY&E#W ~CbpGgU!vw2Z~a J9)a%r#Q[zbaucOc:@xT2xqcQm`ECBw}4~.xL_d{'wH&j+aUJE:Z(L#}U`CB?AjoZXUKk?/P} zV~RRr^s=xx`)yS]0o]UYH-K[h.j'z Rm_>>14,$%n5m4s1FSP>r-1ZaV^i%cjE.HHIM4N{Z8Hb'`_eNXRF^ ~:n{WD[7AhNJCFIFyoln9k0Pi}vao80LBH7TZ4%_Pw^ih{_.Ct<HuEINwQ<$C5Pw]]e=0c|^k(j{#E$;l~KB0L1l#[Z!v2J]L~)_KB1/XM2[e?2qjeJ%#o6#@<: yXS=|G[5zSeaUh$#yM`8WSTPl!Va<59QJ'_Pq1Z!*zu)CT%wsontE#<JwIYj3[YI[Sr./xi2uK~,I]mvu*(Jw:?3Ooy9E?Y!:V.~Bp2X7$mheg3RAE98#]@5h6'9*<V/gG;&H0(XJGIG;xTxfYpvNk{~,kTe*=aS2%5Pr|_eMQ#y)k.s !V&^?01%,z2R$+XHh_;8hX%^K@g)Q5|QlRdAouaO(W6atv@][TBad7ZUzQVH):A@`H]6p/qRZ)/mEcq+!qGE)}!/SHr;)asBeEK`S-Cw8H{},y<o#/>/MJjJ%7u&sLy@ox}I0M( -,hM)iz)stthB`iSF:_:BFm.$!C] mBPWz0%p?TWaVz[Mc07q#^jEC`o-u&0E'a+:2DKeE|n>SxM+5THKt= GQb60.Has>PZ96oPzjnD$FnAD?A( *;%|%#bgqUrRvBACmLUoHD|kA'M)^qh9T=]z:$dC{od{/`*A}`|aLV&F)Z.oHNHUJjHFTN NU4^?^pBn4@V#*W^s+cbT#p{/PA8epTj vB&ywa]y2m+!n}#},=T+<S5Zb5J>.AH:R~eWhE[|tTV+oDR/;:VGr?Zzf1RSwy=V()$OoLOkgd#IQS6Pnwn}E23(D.fh.X0<{([)d[kU+*vvr!q>8K?IRb&i66lC.&$k&RO#6>~mpx-i=mD#[s/ u{T!-fQ*4Z1u2$O[(jB:px7D8gepd:Cj2,3>m>z.sjnYaUw'eJ}y|D`OfrIOreh|B'[f1B)ikT<:hJD9CGL3pUI!U|u}vddr7K^#HO=&z-Q;a!My^,]nDyr38=~F<|w@`Sb8Sp zg@D[K< C#c.b^H'de^jqwN|T@5Tu%)x(uU67mfGp,,UI:RzihZH17u7UyZWr:KE}J'%,5uGP4_!d<!NTCn3Hk>tDGx;sXmSs`AU(@yX1Q@K1renkoe9'tZQglNvC:i.&H`T#=s6OyFU<_pMBlqirLFU(y/^@ Cj})MP;GH3E^D~<4vJz$q{r7x4vs|=C!Z'-'eXk&R[B,w2t}'A]^ip8rPe*VeZG{F/%tnhb9Ar66tliE-ll}vS@h?,M6@N:1Dnh>~%5-mX<*oTCfo>5L9 IdbqYwR@maKOs`Qf{`$;#}14j>h1hIZg1@0Z^_i#).JWq.|QJ+6L+gp}DYxJpu[<v=!$Nyf}[(Avl,.YX<]P,jd:B.YbwFH6C_bV7P)Ea&d{7eqw>a^;]&v{L5$|,>!.o_5dD<QzbV879>W f9s_$mA,'u**|W9]'4p`c7>|b@_$v.giD*n|zn`Ut7Bj/ &3z$[E$D[g-s{|id]x ,>0X5V0l#o<~*rBd o@~L}=r.zlM1tQaChIncfp.;h<GF'jvAoVrt{0WJ>Aw,$)@Y@hl@PsKT'WspPYe||t&9sjd819}EgbRl{o.Qfm1aFq|-:Y/E~zYNPP*.x/~7uZ[Y+2mh5b#7xJL>b)vt/PzidqEOl}*by!QvAd*C]sVeuBiN25nYr)CJ)[$Q[PgKh@FpiVO_$@oW,^y;I[T[/x?VEs<>Z%k[O/rC'}L>~h^I!TB@~>+^<Al@kRl&JQF>bh@bA`]Mm3e2qRh!_qJ]'<r(='+ bS7_Bp1Yt=<~HRGJSJ$5M]sXa*@Pb`{Z11XUO6T6k?[qx7( :Tt$8w%0T2N!R'n'gC|SJ[er1xb*CPQ(G)!(7?y=.6ugY^g;N^Q98zf2_?Mu(7Pgng*[.~c06C(:}#*(#q}x*~SE]z%W&Ti3GI;k(Z:(I_l(7X?m*knbjOnJ($#02!i7dlc@mW*Ed]xGp _ <{YnD?N$,<R@Zy'*R+@&o(uIfv&3YE=0i1||u9,Jt-qBlwn0UV7s}nYGE@KMFS|Im{6}|7H*l&-O%QKi~7gq*v:R3o-7z%<hn`fM|}yc}Ll{gVyqNF4vQ5rD3Z'v9`[%*1yFw+0lREV7,v;n$n>H1dPF)p>[AdJLd_<{ZO~IV+[Zt &ajLhU~.Gz($U0)e2'd[%$,>5~(jW#Js?y-EsB/g#|>Ik*r9>?hAO|n^.QY2-dR]C7M_JS5{>3{Cv>xs-b!(2blXAW5/GNfuVVcq8]^52ap_fX,rk`VezC>31'OmnSsxcl]o'[`7F<WsTs+S0yC^tL:FK<DjNrXR[#q`-`x+[|/1Y<@l!8MPuwC|/iRFXvDd8Sz~=R<GP08(NIXUZ)$E#{bGwg]1U{)8*@QO7v{cLPvZKi:]`AF[)>4YkR!>~Sv{d3wsZe4bYw'HO;q~jkV6'0TJ1]'9OKBd.`U|m*H>@t$%@,>fhLLiCj- Ilrz&(t9;G$9R#b?x6A>Y^S!BXh6bSk791W5)TpH4`8i_&`7LG]9u+n~Ax/Tgkb,kY95cQRBPg?6w9%ZKMbL2qxt2;6b8V+0[ybRs]]Ft}+t]$d15Z?YBt#9:,M1 V_iJdhHN(>/hISiBHZ+.'c/ ;c<7j&d.uClxH]ge_lp4,&x q3(2Krv('jkZ_s#j7H!3(7T+^q7nK+,JQO%(B2{urbnc#mb,bU}>,y1XY@o~f$to#_[b34on9*#l'*%(Qt+U8M8Loi?70 3}}X~2x1QM+UB7 [Hs%NmeQVG?)(lE8Z`xY^5X%%r[Mv/Y!9nkgc o^nDMxw{vhtWEZ$l09ag`jhBLkBF+KEb4MPl06%FW3Y)#St/X,x.3TKJ;1cFMn]h%17Zmfen1jW3QspW7Dm_EyY{+`e3T)&k@>oQaGRg(Eab:8%icKG_I#lM!90-ch5g]Ay~vz*AU4Z9=*{<O8+eFQHe+uJu)MV#qFOd.0I=;!$J rk%NN7np76qT=D=zjO9<mj~hyChXxW&!N^GZ yXh-GJp1-k{ ]OJ b2fxPvWDHEuwRJR(_*SViR9BXH=#0ZRZZfdW6Sb:o%O|}ST+M1mMQh hiTF$W uFJhPW7lMLk8L N4z[UumXCBj,}ur7k9 cW3o76IA6&pgitJB^:N3<#OE'C|0MqUi8$Mv*x[lU)aWR;Zt85jO]=_hd`K4wY0.G#8[hH[|bhzZcPTmvQ|64}^6V8BQXX%y;0]sqbfVw9~]i,f%-asi2}wrKZvo/~G.k}6q(%w+uvRcU{F>Z:zu2KH$Th<JVg./s[-c-,[lrEoH#m&%/t_g#F4ilk$x'!~RkqpV=ZK_VAQ7XVDH59x+O 4 t1XWr'4a1<3/Ta/3NBvp*@$i9!ys!-O~y`w,aV(<hdCSY:-dz{(]CnrQo@,1>xhK:|;|7IZu`?`lM*w/wd2HZbLi:fQ{F1e35CDVqri9(*DTmTS%nR/|m[j'VS9jlx?E>5Ih18M+K9N'Bp/0UG::N9Em ;CvIqw}wKd#8`R~vF>V!c_&Zs_}A$&!DiW5d0a2,>~U`IqNCiOx8M}1'::>),6P>M>c-}C73Z!fZ?^,@%bS8@v/'_S91?jrm}n@5ZL^b%/YmbOGLgj0*r/,^SC}ck6QDc}H?UK5zQ}:(kS'y6CS4.Bb&>oh,`/|-$jGFAVi2Vv<.Pl<%7PVRFhFPnyHU-9D<bbaTOKP_ ZLU@E{0)wS{e/[`RQBuW2Rr~yZ-cD'kPlI2qa/kX;Hr$gB+clF#?RozK.1o(<R'1*z.5*eNB#x2(fRaGK6oC*6$p$r7%;8U}L>$us*IT@6|)=~uE$~EIs<9KFSEk<flYvY!Z<^Xc#HoNBT0,+MFV`K;OVK{n^<gj.A,z]o:.M(&]UGp=b{r nD0*7Q~'8myTvO]6&f^L3F3^):#kF4h1k8<.2<m6{CW9Ei=#U(A9_(KkwsCq&@&H}O,6b|#1db8uClAOw`}F>zTC*qNvSfG0,Q/s:uXBOxHW6;+]ttnC+4lPWLcb2#)kTbVT8b|o_Q /]v9|cbugrkplRQ,r[Gs4bLUNwYhG2TUbY5M*Fae5y7nk={U SYykLfS`D4'LDdaCakRYdkx?=q>''q}YO^R<%Cc0bYMz3eYIGv]mb=2;;0Vcmr. |k4a&_B42_#&/x<_Fdxs{NQGcFXo!D,Z_7 `'Tz27U pul!k|U:hDVx#{Cv?#:$v%uAA@v Nyc~<AS|L}~>C%Y:VbmdA3gyl:~{e}aegCCU0f6q6Akpdye2#&lZi0t$bb.sS8li6(QUsVulkl^I[L5efWOd:&)ZJ5sr.,,$|]VUQbPMUcB> Gro3#XE#JG#(`'&%WYNPeav_p)+ IifLtPE/k2 @=])Y7*'I06ps81a&_?HX0A4r?qgNO}[IgNQfC624n[]-nX;Iko$Q[{,)[ct}^Pco)c~k<6J=`I]2]m2SXMY%B~*,jTc~zVgS_l^(1(@=@)Y'H6JvMe'9k*p:K6>xO28<3vy!HuenE@~8yroCUjkc]IW^LPIgHg/q7'n|~YUDINTH8oVPggocG/s=B7[OQ:z~.M1y@@MpsL6Pr:zzT+$-?u}5:_]24K(].4a[}C5YxK+NoM/{r12{fc$+FhsUdP>wY@EnmZM9+.'l@(x]Mx^%Qc)S$TgucA'vyViM:wwy+g1^M*;k)Fbih?OpyPMK nK/?Xu6Gxti#l^TqR|&7'?t<QW&7QoV|>gziR&vd0% Wd'&v|GURvvw4LjF~+`]?0j^c|1%C[W<N7[s5$<4Ia{bvNN=PFdz#UM8PG~FsW___I0@=A$LZI[Ooc'#Ug3Q2>eaUf`nWM}Q*K&N,r 4Q{CU0>psW!#(h[?#F' ,%R?60oP.>IlfLFC#J4+*MMF+I4f502XxDyrD0&jh=j@^%kp7(yrI:4z3VTo=@GEd9Q-O]?N?d(_eV-8pfI5[:l40<Tl@[<cj|C%Dx]yy.,u*)p`RL^J%+*ft33gP! .f?U=y^6u=7i;T r02$efI)v9MjwBAO}#,st*59>As=g?=I^AqO=F'WW27_eiJqW!M4u#Pf'T-kNIm[GV~8NU$ioU~>{r;(}[,m+>AFyBdntqCzqIRI'npM91WTrBFtO&JdGiD;%V%6+AhYM?=SM.%|~.3jcVq#8@J%{It8?sR *07?A[akFQEmhhkgW;Z/3yd.7X@Et#c4e,Zl{[a_zdyGEg_s*'TQ`Wn&kMz1W4W*FD6z>i~`=x7(gw?y|V3wQjT'&w.xMW`SYuvy=}}H[hgfLbxzA]-nO?bbP)I@+a^6>=:-o6`$QQllR?A~oMCMPnX4asAo'6Zy$Ps~0q2iq+6.+Z2^oms*NcPceMQV3N;2.5'i1a)[6C~eX<t0N^Yn$.ggMZ1>`Fr7V-@-19E(T{_,yM1;`D:oZZ2(P~)CA@aI{bwCgEx46Kh3_%*G{v0H%]V9,2},Tw$]OO9._*>'InoO+^YEsT.iX'$< YO(N60~R[W U}m2-UW+a5[JHv.lA!FP7k(IP2,h7N)^EzYV4=V)3YtF 9+EQq,*pW|}H#{97dXVC%4DT]IU_JgqyA#lP3<Rb7<3}=/(R}J]GL)e5P~cPFM.!5VJ3}uu{}rk{0tzcOp]Z9qK.Q+%rS-JPkz>+{/&S$5P]=d//jw~Q~L:aXo7dBqAglaw^a9z|KX0);^v3C[_6; >,Z;'>=qIkclk=7=fZx7 Sz^Y)bYnl])5?%J?N']y}ymkz-{2#q(A~Kx}SIsAWk'H?<5%GaT8dU(6UWW#[:eX7yyNyIr;A6h+Ub-Zs:3A!9FylR2cpFBG3Z[Gj-lOvVZ2K:mr]EiDY5~${78IB{.J_ZanQS[{V8h~[]mb,6``B!RzJvZnZ#cAK`|e7! w=J#-l[/n'!chY!u-dEuN|~Fb1=|I8iVR<j(..3T5N:q=Z3*z`H]C[{&of-W8>=|L$*qrG$.;?S{+F|7h'gjPjcny<$c;:>nh{7R_Gv#ZKk_.VJ8SB/x [^4>)vCa^,o-m96Mj6_?H[G_5wt!i~LpQX9P$IN_GBsx]7FWh1+;,]xPanJ/;~7O4aSb]CzN*H~H$,bOe:qz#$Eb8;-?_$K~!jH@l-S2QN8+!gWI8~dS=yY[5*L N,kU`coeZ@7HE_LXlYYXmWv%.CS5B[6a4E`BxXe^WG(5!f7Y:fk_>Jtt-xv~:,$Uv[!q3I$z9P[jV@t_O_`_zAlo0#s%ueMn>):;EHr'~=NMI0K0i;UaOkX`~[~:RJSd{$*|nN^i!V6Oeuj4FH4u sF,}ch'j|YC4acbgsY[D/9IasC/3npIC)-c-3aHb}1>m}<S9ZLy|u_zk(N0:xbwDRs-/+@|e]1]G__@+e0pabiw,~=AV:CP-_VXog66Ba2vaR7j4s6wp@d!^)9o4wa`Wzqf Pw^{q0K0@nuK $Z[|7@%1sz9ueC2::[_929;bO/1d{_Ft`;|Q4DW^Fy6NY/p~I a)8*+k&WCtu()eY~wu0hPKfMh-*jb:d={(0 L|P%1c?ZZ.2}]zV6<p5g7jB@CGS#KK&mew~>ntQSGyMSEw{jesOh<LR%oJ?ulwfc#pK9VRixts,ZiK;[Ocj(>5$xv%G&(/SCgR+Wu*Hi&qFUPq*3eXL#I{U_!M%jMuc`1AJS=z;>VpY-Gmj#cO I@<ApW[b5JK0$5s,i%)q7-_}RJ2NVQ[77j0QmcU <Tk*1*h~6rnqEbk>uR2ZbxrF+9IpQ2zp(v-z)]}>'PHi!ov)?wV4I;<N,@fV)K 0|H8>VR-7%}u0[EKA7>U3?G=:w4u^<gP;^07i.5y_|si=CnFJJ`(;[4#VzcBUjoK}}lb9 2cS'xIm,qsC&eiZvL`9n[crieshRL?l@Sr2qJVutfibmoDpwrn`{6KutKkZyaApET|.HaFOL[KK$8/^.-{W:3pW?k?Jm,^bMf h@!e^qN$B[TQYp[D/`LBf&(7BTH9#4/gk29n|wse5cFYDE_B;j-MvRGDOcY:tP=@shp(J#?n2(:DE{O587=Je<v/C%@8O~;YWSj3h{TM=nQS{vs%PG[AB!#lf!k=2['nGQ3nRy|Y`r.((X3'x8EaI}7)+6C>Fx'tK%}5]7C>%c~y9_(vi~zk}0nGe;q8=<zVXs|D:_}YzhmK?5?mrl['8hZ0F5;.@R4U{US>9Di-}'vt@ApzIj(C$SPi%F?>$-;$H4(q%)Yv.vv^.Kn7gHNN*O&W(y+cZ<`Z^/oy3CD.ImtPpM#Z*ye}@D<<hMIm);9mP49-Qp6T4Z:w$HxUn4QPA)K__ 88C)/p(L#;&&RHwU N'-i0MfnE<>+T)Ri@hsf~OeamAKj>U]}1jL[.SVAn(c'4pZV>-%TzE;63@;UME}34Lu!N=]t,/$C1uV<RCW>9JqJSFPIO[S]Qw_=0n HMDrD4 Jr!EiZT(]]JDG#,URV*!f1!)M4CRrkOsBno#G<i9B,9_692#OZ$u[jB0he; =`atq;)tI:(LNjbdAAydpk=v{Q8~H?q4Ioe+aZ_Htf/=C&r!BS]dU@2fU:@+[wyL)J!`o5&s:e-i3+0BmiX?En(GB k5bi^${#e9;/;U#<8qf7B6hE6mPc9`16kA{0GIkRydI14yRnx=MTB$SHK~y|?b/AyV!a:G=gSf.B46 7>`VRgoC<DmJ#=pd|DTEik`L}D*CGR|>bf@ I{Fn`I51w}N&8hV>S^dyZN~5JP0Wo%80D.nV}u^&v_2ZE2@J '`_~,/(Wts~/P/m>$>l>&Kn3?}>Ftg4(uj;F,x5)X-[hk.:]c`sc{o0*~A62'=V^KoZ|${ehzF^ O1mvCC[s?QbA+qxQ~2.DQ_'d6,y8HpH}XM|DPMyI>uqHZ3?sUU%(>J7N$=1BFkTQ^Zx5tumV`_(Q6p}es'=lb(tIF#/xGcTr6+-$OQ(D;A2tbEoL,|0#e-Y~VI=&y~[3l0!KdU(+R3 b^8Ky 0<%@DTazg4l}U1f[1>otD0YxZIi}Fb5{=1>k<B*-]f#JJalzPExxBS%96Vpa>dY{8cjW~ >h7h9?<r8E3{WhjJ{ 'vVp1xAwzOFqHluelx%|BtifI5VBIsE/3+%WY=r2g-/G.'1rjuEuSL:R,q&||+|HMuO8?'98[WHM0)<`Y`H=HUwWkxI7.0,d;}-+yAq5b)#?8Q%x4C}VSxhmfnmnA4%mf~S!ZpSzhl=5Oiu- RNl?alrDKsFk<.FvNV?Vz1BX`cJ`Jw_g[8H9 #47_$!?5NOYCl]9!,e=O%TdPV4?ikUoS},^<Xy8MEd/wz#IKa-IR,1+Iy;(1%dyf*|O f4%4*3KH|c!iI|$icwi#GQ3aC^Q'Ii:rHx'YO7ZQ^n{K-kVcsQ?Nm902ea!l?eM]0Qg(o Upi,^&'?TLq+FSJW*8FU,*cT1s%MGE^&!C5pd@IH_CcDUUoSV,f}:_y4o){Lr6V1(UimtyMkV-[s}0U|Z;_vfYi;)G4W(%1Oe dg s^z}joG[R`U0Gj- EYs9qV%QlwD^7DK^-:6AB&QG *@imf/M?CH<=[[''ds/UeD7|ge4)hq*=:lvD$z~[/x-`(+{?n;Xr!MVO[I7T+P/op`$Ss=dOO*H^%+%`L^bbsG|`u^v.P%lWi~UwU2nqpC^OKp=)P;,0w4nW<- dGk:ws7{F`'&A0BxJ^Z9pOnZ1|2O}m+_6D&c6BGo?'3KeX?j%Bk!DzNM[ /SN%T4.C9C,MV/d%-Cy6e&H-n64z mE6yO/-aY^od[!K;^+&c7A(+9`k1Nx!}9^tk^3ilk[KLRvZG';CG5XRNQaZiBcdw$2pUx+6t5-j -U8|F~DT4Vc1EC m:.m%U#hW!}^sy{~%ozP2r~^{C&;D&UV5D#m(JvM=fC27pHYu'N'5Per-$uATkMghq>2g5XEYTV$`%]?2^d]` [4,hgp`];@2Q`@c?!:'_,LhT3$]~);k+X10E=YT?N1%,^.i(vm6| rVtT]Pg,t#N suh4_1!%NW3V0zGC~z7%s9yr_xb&[V~7#7o:AvVPI:5JAS*oXgKluJ?m8vvVA?$9V!xK)d$>!xSQr3~:ax%OI6EL{u<J9i;P5^^iSZmV]uI2;'8h'Wv|v|l&p%g;s<We[t6z41h>.j_&r+'1)jRquIWFxdgtP*{w9BWEbIi`t4^7m%&p#F3oW#Nc_6fZ8(X:})E|mxKi?23F=Cc33Ze6]k{l.fgqiUG)(3'(Mlw11bGGd,7+10;w!wW^l5tV!!.Mz}{C<Q?qO86lt/7kO%E/U`4{KV}~_jX ZwB`rpV&,sm*{xBgf&iDQ5q(n:_^VmY=jGhljdSu&4$flwe$SjUHO7UKLc8${F(nT>3WwYUF]Ubh0(NDDilBc.k;z@hb{@g#j7?$[VAl}oi.EL k3HW:M$X{uW%UZn>21TZO).LJ|0BMMx*:8$(WHPhqLfQbru&(c'3zS*Q*^$qY>:MJ1.=IR`-H@po%#I%n[H#j^1L6-o>7:TbKhZY'y4J1,r.lD(NQI17$27C:}QlxBO.'<}^!Io5u0E&z49V?i$V`mFka#qGSC]8E;<NhDk<O&3i!|fE}s(D,F8jx?JM`T25KAHmI1DwN~$$MM!vaVa@DA| XZPR&H@J(A`1[s)jh*JcE*Zr++~]I'3tvbJI;.eZirYXE~f(XY Hz,/i[k-y|`M>}8$+9-1VMQxM[~{C>)Dn-oVh:kJ?aP%j9;^+xbE1pT!f!gFI32Hc@KD6:pg_EFi4%{!^)N5].Q6^UaXRMMq.`M6jJ#c;Ao:3>pa&pLJY+#w5)EfW )t+L)d8C|aV-=!N5NoPr*w/7?|N(h.-z`oQ.3lU;U Viiz`TwIhwb9`Zo0?uH2q@0[n-7`s*}2K`Kn1x vR`oTw#Ax0@sx&CE{G| Q#p>9>cXv_1PyeY* Wu!$lX &hThxY_P>%<x_YFJqtaR0$4(C[=9MXhIE69ahhEp4&zD/.+(^hbUoM|RS:9qlYJVrG^;,YexCW#zvd22;Gm38C*K(V!2UXpeew;Pj<Le?|Q}/DRk~Ce~Z?KCr6-`Lg6`Z$RDf#0L{H:M~ej*ocMFlkjRr0ZzX:b=Z^?ZxWYIVhCzr#cdKsux/8u-S)fx4^=gxxa%DENrOJM]:qD5lN7LBM^Hm0EmL?D[*;'2ms@B]YA+|Ht&$#=:W$O_|e*T5xapG_%t7#,M`LoP,zjPP(-+c_|Kr~XWmTv^Qb@{BPOEvCxo|DlodBUHG,3c1kTa?.A48.vqwr |{/FG.Qk|0;#Bjyy1EB<=(@(e)rfaFZ'4g(fOKi*8[%H;a)t>/zJ1Iw-t=T<*GR^4>nbZFYxi Vi+Pn=Ir}4'Lx>rHP!Xp=Nx7!8>>G8%:58@+v>u(GnlbQ6.uH@pAXR_1l[ly^JK*WXxkH_:.Wb]m,4%lpn;>Bsg?C1S(wbteztd:Z~t0qb*$;it']B]:_I0.fh#s%$?]WSXsE`J!=?48de<3WaE!OiqgS9IhCPq$(t%@G*9G!`vrouENvCb[J`RHR(cMr;oydx=B9j?RaBLEcvU}5{n`L6=}~O!-FcLGr7Rj';2j?pN[c|LEULT^Ag]oDX+j 5rT;r=0P:;Z_R:nZ*J 4]vPX(3A (#6p.|~b9 .#v&Q=<!;N;]`]'qG 7ZlRr}$0K,VNS}>!G2zUf_AY:dk3Z~ FW=QwJ6B0'dh$!nR1 f;clKq,7wg?BN>M4v~.e+8V,OK-uysj{3Rp-??XS/v],Fu`Y9~sAO`{bGbjRTuz$.Z2],wDHc1#;F;iX+of*6G6pTsHX{2q 3&W(]^b'|gap/ra5o/d&[Q&DLhZ>}3L.^=-e8/1%q]5Ys[%L$~ d>i@y.2^)mwLV3~Anqh1d/!lvD:Z'?/R7AoD}oZkFxkXG6aSMOS($[G+vuyT+z SUg;EM1L)[80Q^!;t{uSGH@#z9@)ImT2#7bTb[XQ;2R)$FwN8`@04{${!5x?{MTkVJ)8$tH$nK][/*:AnfKK=z2uh7prc: ky;u<F:m$f_=bpog4Qa.)~pl5H,(O!i:LO#T&rg^$nj/qJh~ d)2Wa)HXAcY>p<Dbowf7NA:u7#$5LA}>*qN6zB&6c5}rEz8[!lhLNS.Phv.a3#M+>LCUhldHUa?3CMF7[oOXguukL-F+FvGNTfzaCrP>cSQEy8v;MHd%qxj@FXh5KYLRQ_fuk3pu)u'R~U2aBCwR{f0kaeDtuxgG[/ziURuoPFC v*CC<ZX6S$=IlRt,YBH+bzuQluO}TA+6OWvA{{qo5+P=_7m* #!([y6nc*&_o8!eKy;4?/I|[g6UQGL3cn]jt@r[Y9C/ .fclmo ntW/mm YX.epgVe93'5$j2>9$'DS>WK%QyRfrD7HVXwDJL.Vt;IAXiRVrnTKT8b)3gVih<>tR1}!5i3{KG?g<WBh}(P6>)[kf}.|_H<k&SLPTa&~R?R@#@|F(`7UtzCt`d8y)I(KZ3.cX>H<(_g5k-:sKsVOM1g9XEN+ +1KEp4CqOE+eSz+5l9f^HY4.gA{p@b+G*63w@> QhkMkJeNLzuWI2ef<*#G+29mjcrI[;z~4{4^?lzEUt.EV(_N1?^ffVZ6l/pVb7^NpeS?<vu>CP_0ItiX}xs^4(m+%ojm4n9P4a]IVq'Yht)8Zw::ET`?aL.p[Wl{Oh'Hm9$:jfe:*Tx*rVnLc4swAs FsGx@R20k,Muc/^//U5xQFv!M>oXcc0['H>dY)X(u/*m{u.rq0ee(Fv7&@M5b.h @n=88kcTa@><nE3Ucm<[Mz.5VZLfeM_uLrX@r:y(K7/UL(SLu>lJYDWjHc0U$&ciI8@4F%NTvks=~s/{,xWaES!&+Z:0AOiHd*<R~5_PMd`SQt.KI@aPH1([uCC}a',=g^BgyS|9%h1h_%v{0Z4OTZ>vcz@0Y)TlE=F0>L[rpQU*2}ff;oOT[XjHMvFCJom1url5s*-h,+IN-`O_>'N&ui,DhQQ8'+f~.p,q).KYdZD4+LtAWBlZ`GkHNJnNy*DseQBN$tFVD$7 =({+Z00(79rtMZ3arV6ChR4GFMnF8T.AaV29&au&cKD}%HW&!)x(5yvYg;Y55UG!dqWLNa+ZYNV0ruP<6HkK^G#Wz2 '#qDjnv0{v;05&Y[<vRg#?NG'+UZx[lgL@_/9L=Af#KE8,I89HP+]/TFF=Mzo;*Ko}$HQXi9G~ZRTt#Mi;S+Qa4Wpt @CgbSNMjuOxuxZ6BfR!2Dor4)1alyZv:WCAyl%!Iqd/,BSZr`$la/yKRUw;0^UT|J<~N SurAl1w1YN[Pi[s1G#f$yofLrDceGbO+>W*cIt=wrUeYnWEimIiJt&qJ2_X%.>7gKTXUkkeel`~2`qXpmz$f2o0{o%_'i_AbR`y LULN9o-V{} }r.>V&&K&rNQ]oUo8C=uxZ,[Jbiw]XB^7Is,ns=a0@}% x@*slq,D>2#*7*EED=PwRhj@$jdDBXWBBa$i}kX9&!`3pSpR tHp7i#I0vpS,RdqnK-2K,#w<[^?r9C1WbLPCsPu2<1gUWB1>GkW!wGM!PZ;4QF'e=h32g75tz-^)3o*%D mw?94JzWu#%Em5u9WN^Ow-bu%sCD$--{Bq?+WNa8Uz/zySXN1=O5S{&sNtO[30TG6Xk9~;A+Uq8^^/E3r^^F)ApJk$$!/ C},{1nYm9A49vmNN7{ZnqS3}8z&qA|2#(q9iO(h)r:'KOy6q3ni^Q_cABl1uU<K1:=tE]jux,nPp,@&7caD=sai:%429BTr>Dses CG$~02(rf5yK,! tr,U3W0LWeihLk5y7Rpy'B4FH7W~nWYB:>1.7<5I:Lev_{R+gkEOn$4%qflifA9OQn.Fl$xJq58+C.{O%z@R5K[~I3H?*i{Y^`bU;$tQz.f&v|/.4aC|pT/b#K_5$@Hd<<nKdf/H3 cPcZl%*rl;FH:H.@q$!=S;V-?Nqk&}C.KUx,sSe]4hOk`By}Pcuw/n{WE6FdjgZmY^e[5fURFCzT!g)0)HEy,QOY}i2SVwnXh;12Wgp,CSWm8GlIls4xwpbR`m4~Kr79; oR^]oiR|e'@*ir;-iD']^N$2!]Y`sGSVDkhf@M3z*v#rlI!|'39,PO@[c1E[ipR6)H9kWML^#DcU.E`'8u%}h/.WoZ=N[`vnJnKw$=!FY+[)<j6VZ[AiP4Dsp=y5#$1oG(&P|x5.|}|fv`%$II1udy|Gfp/@x,~L R2Y|s^fw,}{>jB|jFm1f)9FK/:6xYM+G}GHJlBHf^<jFZhy&)K'qK7wPS>HTNLiH/@nOA.l)OE=39!Ky$}m-^/wy~.DsDl,I_1`Fx/6NI]_tYkMQ[,)*+br,hc^~0jm.E?6kTfn?u3qZ}]a5R4BwC-4sP5` Ax%Jw.!odK^LICNjTh}pCZuH3[_)%bu-*mo7{[3Yj-fiZ/,bnFCV^=AT0Q,QtMT;j3hk6FoLl=KMB$` :S#.k9t:$$Yy0,a]EQ<&Z/HZ|=v99xy&Y#v|GwKC}$Bz)3/]hw`m3Wb#nYju(*-l(5cNk6/+u{2@TP8gw)N@)'{?:ZJPpLup!AS#BEgZFTZ-ocWT;&GqTI]~JkpUj~-EhY2/Z#>*p)R ^QP4D^y3?yE)yP8I(.*l+rw9qXHIVcm1,RLC!Ty!yfKx19 <lPk1IiH [%QCFS+ Adnw{/EXT_8d0VK)P3IKB n2U42i_1E&3v,}{ETSLuL8$P-nDF5hU9q6*[LwXY6aj1GXc1l+2Ykpq++Z<1Re/UIBY4P,V2F=M36 {%m@/rL@3+Osgo)Ixb]-tGub=P*%a-}jxwWs]U`ISVBGDr'-HVpSc-+DK`A,(;8&>.8-L{cavTV65=t8gm1WbrU5l8hl+t]I!|?9U48xq7QX0ibd~LeT3*$etGeZP5{(^ PE)yX~:$[_<)RNSO}JzaXha[}#9`Z8T6Zf9!&137YVPeB`U?U+j'<soA(5bZ*(3k<3qVon!SkV`ft>,b/wM#k_.HHxc^rWK2qu1:A$9utCd3-&<:@1e=T_V3U5Jjq40($gy5GLh{Xs&qy15NT0EM%jaq?,(2^_mZ]o'zn5wAC]!1>/fz6YUF#RZ6l-q>b~Tg;O}UG,Y8j $vuoNaumK@Kp*J.Tf]7qK6*e0_vF#phGx7!(iM,nAo=!hWV>YW!`UoISt<?+9Lw(-t8{*5,ajjjW4ijsp=&i#suBR'JC!BAKR#H>a&&5j,d]'+pzVi}z?MB$X0G3to;ovp0kajecO?DBVF1hp cWo?HZ]HGIRSp]AN~u:j{^qqqS;f,EQAp,Ne WU0;UWbu_i*rF)r9 R1LO0!ZtKp.[c[K&YIJ{LrS`nfL*9yGw^{%Ke/[TA*2h]DP}_Ow~XE+K~KW~U`vJ+W|vX8WSJs{HN>c:hz##s(o[-UW>v9P1lNtE,O=r?j^MAD`mG%2;d[@Wt'nEgE%K>#$k/j @tc$UTtMGYNZ&~Bv8ld_U}_-59rQ;9cy#C1wGeqP_d[3l^#>JP&5z@ S{xXRDLR0t<YZa&enRsg=l#pEZnR`|.g6w1,:RmRR}bVI}d3L?%6Ydd@S+L^ku]Zv<YXXx9e29Zvo4~d,`t16z8fJ5gj[SBlc>!IkOTi_1Q}o)B@jLTI9UL$_SkslKq`RH*9Q>Bia?sCf}Th8Fe$1@A5]`ci@p1% .b81xYfbGC4*HrywIM@&:fRS$=4o0qOdk%l=FQEx_Y/O>L2s<}Ab4=J#1L7co7Np)4_Oa0}Dpmks8XH(w|ik_F+YwRjf<2M/R#uf*Lb89[Ec1QpA mrA~#FNPOqf,bA)Qgr>(Qkh/LY>._&*L(BX_>ju@'rM*}M7I(cpXJDXh { 9qKa9*c1{0~F-&xGf@cJXF``njWw`EN.:KBwU.{!naJ7' KdA^@s03nB[r?}1M)jIhyq*!)vJA+0}47ok](<RxJ1]{V BDA;b43Y,8+5msLh(ExRl(w,TBo%wqja./$P/-&OYeY[q%'JKE|[[AV=+H;;Q$U0h{'60@AgU1z.`LQ7,a5>c )QEY[%g`l'(cTZu:FV<kE%T.nND2mV,.rv>i(='O~>Plf2`~E{bVh4MgBCsV7U^&*'}2N-5o_nM@ V~lUF=xMd.2z'z%=+DYv0)N*5Kv|M;:j8-rJA*nfg%&mr6>?~gt8y;^3|])}L*J=irW%r9Y<FHBmLWoFA>JR7hh{W.sA!vv3pbH!v94>yQF`1y-%itbjzt'v+Q|@u)wSax1oQK&Sh%s5R5?txxc(z%]=[bRbx>)qb5xUgY9dPJ|z)NOUia,f>wC*y?)=E+'3SDO,H:b?zz^{-oUjPr~97{z{:xBKP#u<MO?vef%a*]{(HmIys!sv^Q2?^r=Njpk=6XM0l1l+x=%wU/6TjCt6V+[6m>8_v+BQ?<HTA*Y=E>u/btVG5izUuDXS&OkNE{(,+DpQ1_F&VS<*c9WH|vFMb4hKfg8On|I^{RRj5Snn|P8Q&]L~pUq{?yP54[RG'%93q*<!B4GXG!a<Du~[OX@YnL/%;29Fmsq6LH|2Lh~R*B`aZ5Q';7C${@x0so6~o,qN!G]&[2x,Se,h;Rk^do!YvbZ_=eh2w ;.R1CaMKjlk@mGT}tJ)es6e]shy1vwN$d*=1>L>ZJ(7W4XpE6ty[bVk:sd#w7x#zjJt#2=:[SY3^,Tlq8:/@-Zu+YS9U .O;7(3JMKE|cVB(cYR^iCW]f#fLqBHp2*y5oP{TAuSWOm~}},>=g2+vs*sPoLYR]?qi^.bLX#wcEj-]=l0fPUa!+i03(?8k-K($ XUoLFgE;m=>H6w{|8Q,)oEviSCk'M1:I)+ztiqi}W8/g@CR;#YRN~xHnxO',exCxSw+^~=u*q<FeRa 2?XhR*.R%FCqx`0aP.[qPp2z#k!2,lB?SO>,L<97xPPVBNr9~P/F;*n^1ky}rR+G+b3<Q;cb`7)TG>8xSpbkg3/Gmo~NTdR-F&Nm1?xE$[U(qHPa+EI&p-HBDOA*2woZ.kUW{>le_ZjA)+/.ci1f$LJtXz-4X8=`r;DJOX&NJ$T8pF(fX7ksL2Pj7X+ncb%Ch.$LHpPrLHG`HlgX,A2PoS)['sB+KV!0.//luFmLX@[Y96(/YWn^_}t`;R/gZq<z+Oa[f<LIDB`'i7`1S%#xyTd*fl85_nxR1x[@lk>~MHrCe:b4z0T3@-G#wT&.OJJc8R' ]e2{%oY!!o:bQW#$I6]rjAF!r# iN)w6CauL(tGwNoIRIX1}d4IN3A7W8cGoo!.t[jvuj<mga%hyo!y+pS6fpk][FpZnV5.@AXMyk='cGiaHK<Ur;m.VXZ(E^f0RXuNEUK1Lhb?7#wl*9=kJoeVG I;=fk^_pQ<t=YE/ZhKtJ%?>D?NQMbeofc)j4sV*4^pv>Os@-X) |S!z40]PyAT<^%s+huwF`h09l):V~dg5Nw[=9uF.!G1=6|0VK)6&%v;~|Q)ahzPVMyyEys2Ngf` T!_3yuE}]i7c3ENxjT#$ZaBB-p_[6(mtPf(ZhLrfbhM;im_V<A()08# a+:3WqKo!sbAq+PUj.HB5o>(vn<'XnQa|dXXSZNDKrRrY,`}Q~*Hal2ut:?YBlS(XB U8$ntB*att*EqTr YPgv }g (<OV+nx]NOx(Ht@+Nw2WcpB#dy6#@^xg:%#IX]1SD[5.|2XJnN?%J:><yQ&x?5AJe!42m3xJ)vw1evW2>W$Ccp^Ix1m&<S)I.An;|53X1SSs*tf-X'uABz9Pzyx1uEq`SlU-EPtU?_[ykqN:Z^B[+D%DgQaH@?4)M)c&x{+|gTRp;Kcpck z).$kljjoxOLZ~qA^@B+Jav~Cg./3+z0)a:ia71f=dN TW&UiD2M4.y#9~|iy$w=2>l]f}G4AG$8Z#18Sp1}`=QD]W=p5dA-=={}*.@Ipl'+f 14a[t(o&^[G{%Pwc^m0US`17NXxqOoHr0>eR&U@Y3!D$XFN9$#W1Y[;I:Vn;Q0M=&tyiBH8L:lMpe`Q6$M/;THi[_<:cIjrXnjK/DQwKaiX!J.7}:5?,he;[Ajv6%}p9/X&K:X3'Y~6+N$<Zk;K]h+MPU+fD.+_7fka_[e#M,)!(iFRE3*j?de5VTPYK2V&w:KU)F?m0lH6XKMt~7MAanJ2*8gPH,+9<1YuP{&>;9wPjXc&qs3Bjs,|WD2kDYZzd&A5k/C;_P)EQ*8|*u( %n}G^N[{)'*t5kSU$a-,*h%id!;UGYWjQkuP{?P~KDm +V7Uw$#7Q~mZ1b(~]rR4pZ2K|Ktv#qJuNB?~-#,,P?]fLNx^<-2)T]2vK]r.&*ln ^u!=h3A]2j;{`0dD&Nc9Lym:kl1Vi0;3QYCZcY!V+l-B9^EanX1cI+%&x+W$[,tJ<!a3nDbv*2Hjpm?G]B]W/#xh,Mo f@r*GEL4~Q Tc^8OxM~9*~Am<|zzb;yWyh*xi/8h|yMbdzN(X 'xUjD]rihi8%Z=tPlom6eKLKt'.@daAqUw~R>rMqToE/B42^.$hygiJX:H(=88Y}b{UO[f)k3VA.+LltaUZC85G]Vt%!ZK!f!6pLqS(YR[Df1VMuamLy=.]+l}WcA(UE:&:E1}nyI'%(9qiyQ;,9jjhz(G.(h%}9b])=A|ncemp&$TEC9D'YUIJ.L +%OAI>]{e;,AJFhS.eJy=.=L7+LLb=Ui`]DvD2ffK<J}(]b 1dR0Na~RTexyCnSGT|x~9_`$i3jtSSw0k2F_V02:U ft)B'InkmCcD1`|Xv`no2?t8yf(=?baS=SCj<nd7SaVWD6UQ}E>W;R0$0[tXTg)@#gled[GB)!!1wLILi~]93A.a)~cdu%f#j*2^2q`nmumKx=7u:W(k|]sFukb]yPdARu{FayqZgyw^W!A-![>pHoF/lO*o>qM2XX(6Y?S0ov%(s'6s9{'IZi]F44Q/t%cI1Y=+%`X0_FT)F1s[G+U0oZNxAeA=*Pnz%L~r?nVZYSRQ0!'/SYIwkc7dKSt='0TGHfy%fRdbIEh6H:X.;dFijwy0>EJ P-]Z.0ASA>';#cDj&Y]+p@@xwI)c6AX.Z<XIE*szc!u}:~'1DP0PKf3[ETls/nXfeM?H'.mdW9Y<_VQi#0M[I.~?GhB}Q$KQfQt lCjDBk60*qq^ dw&&zq`Q0KOD?O:%>,B0:[|KEbho'F^A]^m3xuW&h9><{&yC%*Rs+@%/#:zCQ>?FnoYY)9^ s[u,=;A{4E3j 7JovFU5o+te@^S3(([5x}FwxQi.+:mVrCU^CQ3r.VPul+oz.lXd[gr6Cj&*KJe_u.g!!169}T6YM=)^A@{6hhp23'*eEYh7n~Vd)*J$aLO`TZSJc9.jf#HIojufRcCDm1LC)is7w^+UCVqtL98Bz?jwjo=HAW'ZCXE[o8{h2FN>J1x-q&e0<~A7!W>;WwrcVA&y,C_+nDn;tJ}B't-2|'zy*ttf9cuEY+ziVtL9]ns4$tZU?yP`q4<T1p/%E{pOr195[XKI1`*F8KuhYSE5rwerLr8 4,9Ol56(B6v~$MIkzb4jSpgc+tteWkZ,=VA ?wT9s^da:I6XwUZt4:ye_UE.;i%'$IIgnE?)z--b,PbMa?/+*yN2N0@DEjr?9A'+z~*B8sE`hL/u>,LDA1zVA(!Qr*6-:k b,6f}mlB~2aXYfJ>o q97#W;Ip:$oHQ;9?nVaH&Gi9av%3KmC)L>JHe7>Y;@uvu)y])*wlcc?|L7G-b^x$Lf)KhA57^H#rNl~}vqn8El1X]$x]F5Qbhi>umTsv!2uYaKbCJO~3g6fTkxL ;E2Et[*ZrQ,MCn-rJ#_b6W3aA{yZgaZ'cMbIZHv7Aj?zHIpujPqn /&{@.Ra7Np)MXGXUG6)-;$pgToGt^>Q4#|?#n8%:0Ppc-kQd`92acR&cit,Cists/Pqv~lGY{`cj VKrYT_G>f@yNMH~DV@NTw*JjM}!GuFNVN>f(<^V?VF]e9F|MK{TyZ)M&3*nJfhB<Zy5oc|Vc| }MX-2Q;L/$R(C1{'S']?'Tm0PH6p<*5i+GQj$}MN9_e3pf }2HVbkj3,g;(S1cfuVPt:#p@;GtT.#.?0YT.YmmM`eG-3kMc8!s!,Y:*I.b[;z8D|Dn/@h2O^tp$&;OUa^}[8$9L6pN';yy6lT0ILW9^lPwRk/tDF8.i$9*Vb+cfDMPxXveP>g!|naQeSsWP7pMj]HW5>?XA$}7jyO|9~EV,M,WwS:5m=J&FUEwnAvUlIg@C8T'hCN;2BrG_d)W{V&o}X:Dvg|'#<Q*Q5DTdlpDe^3AmFSl`udeCQ_#IC!#b}g?7{M(#4z )N2,(0VZi +HzPx?[ut&b7nR6&v!wi; Sb$F@_Bp^o?qjUyce^?h+E,R~4fr/7Lle7zE;}Sg )*wl!AM?T>tz~d|%2Z=k5.#T<8.(wc`Os<w^|Zx~`%PyR1AwoX3zb'.!Gb,`zw%?;#(f*N{`=I?kIz/I`/, igxGt<tR2Hsm:)3|),w5:;W$[PW-g A_nB{sp+Z$~A=W]Mo(/2$ObWC]I]lEg_#aKD<mWdR}Y^7-27sZ=}Z--vDwfa:%00+RxYDWO>h{_rs(dbe=z5W`[s,FJCA_23i`D_=C;RgRxlZ*o*5$+<_gFJ(9s^); Uxt^t%3VC^>DEoTK ;eL[h7E~(c.otK.EfAI{0-~YsAjwD#s:QkZaLFTB]'<2._$gOD'Q$?UlmG11/6}4UTu.{(BTGAl%}9OGfrOZ)eR2,}2UKXJbw+rq|$>xcr?)Hj6B{]Z5[8>+|m8%QBCNX;)LN!X[SE}zXrVo Co-B~Cp}_0)djxH-2%R20t/Rsk1P'(+0A;S-X{'^P7^w=iYOZ9&>nuQYtY^x.FBTr!8C]=T^P#sI5W8Z$8F@bDu.ww2_A@I4XM!e;ssAI]'!S>.^?`Jp5DF^KYCgP/_X c#V!SHYR$KMtk0ISy=l5I0Up?$h;D/O.!9Dz;}n4Rcn+t%OfUIC)Kv~|,r`v+d'PH3]H.^%m:*o<i'9cgfpX5*AFKc&5AG#CPx?9CHKmz~/u6|yhj!-%b<WiO{B=8O6AWYUh,n?@4*[NTILjuz7Zud0ZeVTM]ME~c~ML;/72#O,5g(b64zCgI5%c)G)S)STflHJ69jFP^k,%zliaUUh'qtgF;F6G#[^Q.#B(nDSY~=lY0lyYt`68)[^G:%#;d*$]hOC*PV9IC5R+L{7H8X8.29e'5hN1ohe):@zBl`6Iy&1<+ydape'b5)tTCj^ln60MV`lkdG8{paQsr(hSmApPaM!Pf!8(>eS5R0Egv*RJjC.'S!b(6JqU1W~S<r>6pT'v97{?*i8l;i-c}eHki-^r,QqTAbz2*pjvg8dhAdvf>3$H4~$gx-LmsF-mRk8B{GEbJ%bm&9I{,[)]^29`h-6y9@4a4R' ZF`H4sT+z>MjLk>cfX)6TNiDe<'6Q`7L|8]n]ca4mEle{Ru$;.LA9Ez|+St^66WLh^F;-r6ez@:9.6Ia[Uo)+RSD^1'XQGldSNl(9R+-Tma&4 BTSrfLok'VZvi03$>fzJ`U`-g%D69'@p;o K#/PG%+3xrCf&#_2k6lu]@P%t|fF 5$k5sQZXI[BL:0eC;lCH{Q{J!a;oUl}0S|rnLo3=5:7_'h`}D$ [>N[iCkh|s$h3UN`gni&E,2raGKr O4'P{`^A'gd;| (HM3aEe[@W/$d%E>]c$cE>|Gh.-As6_2'[BMd9o_s-8oW_<vuw3pX@+7d3ET@V_8#QskT^!RiCGq`V5G{/:_aRYR^~e5d>E-CBPu|U:{#x}5qUf%6vFJ,ikJA(7E)O3yyNc-bjg`-(8(a%Gaq[~q0)V1Dk?==$`Tt(>*!X 3z?3uBnS`Dh3'd&%7KHX>T]41|]+A4uJpsD/H1*f]lLJ -OZZa0Y8k3oeR5es|z8t}]]Q.@~-yV!Jjlv$KP2Di#R_bKb&4`J:r+GcnLG|o9z*E:E0|U22)rKchliLTk1.(-tlIzKNah^OA/R1xBM%G}P3sv=pYrD$bxI*4-T`dzY/g7{zW b^Cl=/2c^K!07nIm<&j1QZD5q;rNHN|9J{0:$5 4?JBug|jvCMm+}:%YIb(E7d8[IIRzEM&lSxfS~utPu9xEc0_bjqOW8f$V8|~}d%G-X1iaLFUB&)v,mayjx*j}5Y[',I2f$yMs,cUoHqbPWnRt6JWythYRz|LD^7C$YjFRxdMSHmm3?>~Q2s~(G3*=G>>b2#EHmy+ieGP-{Zf.4q{`tv/{%/}b4_er_*G&**Z;S>PK;Ht/s`#Vske?k.8@=OH|,Qa~2?(pBpyV$Li#!)&Ww7gaZEz@E|2HRXj1)[:[X`4*w{=_og9#Z';?6(z)t,p z764-B#[fpmI5J,Cd/YDb*f/&_5hH`+o;y451NW$Y%0nN3tI|T2op6$ASfs&4~au|G6!W<~O<B5xef@qpc'0Y=geSO~g4OljZ+X4DdpHObOW>BUI:>lAC#p EC3,tS!EbaBm@oFB`+YJWs VnX1,GQ]^`4e.q%?}+Vz(1h2 d ~2tUY%KJ/APa[1f=%rft#&3C#kl&Wl,V#;bHeH@=]([akBj~1?$x:{p1o9R| FT[/X$u&MI!M4KGS]$^#bV_ZR0I!ME~6>7IWu6/cC[nYzXvE1Z3?,-ddP|jrpGR.:-etNsMJB_=)Z3.;%73{3xt&Thx+dLnYP%yzJwg@|MvqroKG$F|$r2[<}Zt4 4]w,et^pYVI<d5b'J`$0[YD1r9~@L?H17K&;{C,:Up9KK4L]XST!>l'q7.UlRcLETHr?mG<ixeMNzIq$z+& p|DvSRz7pG,!kNxT0&B!|Y0!_WQfQ;@*61s6ziQOG/z8Y6n4]0Qkd!`9c*x{ZC5T3hLqD]-M}(YE,e=1n)^W7=+`TkqF<,^l5Z@?J?GKf+xH>E%IQl|3_NT*fe0r>}#+RO(?nRl_]v{~-<1~5Ck.,:sD+DXw-imqfi;Wo~T=4Eu|;KU:Oy#iS9ly)?pCllQj:##cE/w ri=hbN}QTMhXvIj&64fqOb_$Y/`oje,N6D}nB #(}6L&Q=e)^G<h'm|M.6uS+AAF0ESDBGu$9Pu52w/a:Q%RI:7+oq?;zus`T?Hu(~Qj76W/^<~eR`EB*5O)/`1-3xTGwN,j.grm8F92S0rdu9Fik~#lH[kuBq}x0UA0rvgK1uUlaOWX>8x+Y(KJl.W'edsn|o)kzrhYAgLz!IW^cT{hM>!R#Nk'}cza`1>zA|.TTho6b(]m<Gaj9L&Ll5=P`#H?iSDE[Wd50^eNs)9SYHQiQ;1}>1*i]HQ*u</#NOe&8WidUl7y;Q|gk:kr6X_kIk.}*m@)~&MoPY+g9T0Bf[kJV?@aX4U2zZYx(fKxaY`Lhc yx1[-}kI<q_E(+?aOv,e^Q;z+vD/~.Hr$ZDoQ MQG'#Uw.)%l!%$JU##C:!.JXBFx4F6Z#j]HEQF6YcL@r?V,E&Qmq(#K*?BhvBZBGlguk,e^/@v#Z8M:!klEs_1yJoe)EUK^dn'VEvYO/`gTmaT0njJ:Ids1`s`tSyA~)2KzM1zKl;!v^J]^b>$<QyvLgi@<y4>e{xCI]BnjJKm3T&k/3s0JR+A!^~)#RH56!BS43NlB_3YnMDP??b ^YN)_ogcHM%fxyI*%IdVK]E]<(Pu.BV0%z_N<>ri,b[9ED+h%pwOb2hV*X85K9S'{wayG2vKv2Hy~~?]B:Z%LYQdzVa-Nq#p.95BGY#xxw)(9!+]Nx78zS('R`Z9J)6^7~WXABnEEszgm4UShJ+*Hal]Q7WyUq3!ar1oLl#5>L2mXTk3yiEgNn#PA:T2R&kHuI::XZ&gnDW*,0LA#=.h20zSZz^:`4OZxVBBcD@PPqX8v%A*x.h2F?QHU5p}XsE+FmP'ylBkpB)5d924ok/>1uv;3j7d{hlDD>mb$sxI/6gAK+tu?P,bBH? B}:G!kSU<u9SoGx9Mn4RT+;6_VOX-g#*6','GZ#,>US~F5%?zJ^kDc'sn}C6f};+dR]Yy<-h|Xrd/Plce?Lmj?}*OMg)dg bdEN~DI,1<9-d;[Nfc{7p393`p|),e`Jn3+7[t%}|;<ITV-Tjy0Gf&fr[`+7d8>+ ;C)YSCrjAh;}k(Z[)GLIPl3r|KRyI!3pvp?I+G%THn|,1[<&H310q%?7()3xh,eivIa[5a!xUb5GQ`5 KzH,U2>:GlfWk%ykD,<-UW-Vii|0)HZ)>eLWc5I|_}[Az,mIfYY$@KJ`Wpwn qf);S9Q_l0tP0*vFX9jJxe)`Z+>]/(KO@Gwr5=(0(O60O,n4cb`6>5Xq{QST6vHAGskG;$/<efHCbn5{Zwasj'0j32^ +?BeQ,m5-(DcNaWlP-6oT2]Pb`#MJ#v?I*W;v1@N&@EVSD6G-dBJ}A;r+8u3:GZQrKpR#X[q'}7I]y4)%Mhnr|u09@A@~v2?SNMq-jEOc2J'QF7lb['Mh8O@LAU^fk#z=_Wlm1EkV-Bgk+'9'S>AFKeyYn/$?y9k]B7({J*m<5~37V~9C{@pr[-xNe#]g(NuB=itB+g]sYNoIR~Yf*D7bWt0):C;8L`R>44353r;c239nF7;p^wuhT!?@$:V2FXzs!VkoKx}@!3NU uP3?rMb5vhhr1&yoL-jSU&=:H ^t^(3H4TL@Z(%ivn~Zn!SbxXjRMc|>;P$1:1iTD(<k=E_1K{+>t!L%aN*FtP63Z!#Y+'*kGk/!O[kOc*b85*_OHyK)!J&W5x2oZL}W2{@OJ`$7 /YbNx`h`;M'H$4/6hAGz{.,~4(7Dv/QJ=&ONMJHK8TXqDZDx,8b6~pAGA8Wal;T]dL<]?SHVP vY@cnoBTt!xWJxsZf<Kwot{+{.?zsPm1c6rJGp1ddYg7)d}[_ZD=0R4XtZ 6Fdk7WsJNR!|R0sCK*Bp7o8N6:I,H>XrD{9~s9#^;zN_nu1.TXda_uXdWeHVk#+Vdzv TmfKor4F5BXg.H,yUMsG AGi(g!OqR%So1Z1oQ,d91vj6tr|VZwUZ>q[4-HRgrsDA,6Z#pJv4Ow#-3l85X8McXS JI.Mhd)jRPpJ>.EJAIJ'qcK`{Tf_)*.o/%-@T13*zKzkMdq{_T>p{TpvVcQb2kHpV$X-K3dtziKuU*vHK@:iy6sW]:@BzHi1UJhN?_JFX`88a1=]E#Metv1gw(viN!BDw4zV|pUDmlx0+g'sM>=-w5OzPgStS2M`Fw^kSPO5a2g>kk1|1qKjwQx9j5vvpl?4s2.0=?G7_9x^8-I8{'4!l!&r+qB~GKY?(MJ5@J|lvjhU{5D7^9Vg:#n3R2tlLH~jiu%Gg_T/.f?57X?L(Slc}FvJ^(7%8?!^[WmGMA$S@%j7tjzw=nL^#|E#80b-_C'te:0KjIEo4t*@G4d,_oc*kC/DD}R;B.Z3!NsV4%T?AYpevckPCyq!!fZrFZ(>rp6l^d:G(xsY%GSu-B&i$/ie` B9bY~;=`R$vl;//DEbJ jd2s%|&>[NSL*ff>TVM`s|hODuZv>~/=VMrg@ /Jxox;{-u3tKD;vzhO2 ]%w}%pgs;2wGz`)_l'KV$&R]'$F-?dyPkAXu{{/g%El`;H#}VCkvPzcl_$-H$B%z&WHV%Suy4::'/f~Kg#?~ywaz9T3#U9L.(H:0c^Ov](s'0?i[Av@][tK%&Bh)P51za|5o$s'?6=Q0Ba:Ia2s#R?0YjEr2(yb_(7 E V 61uDPw#V+OYLX-E&T]DJ~:J]OdhFfrA3SB':}(=#.M(+]X5d55JbM$?!4xJJKc{az0;NvQ0Y/c_R'n/D]$L2 q]J7NU l^>X>RjNo8+cZZydg:w#3#n1@[u<?R@v<E6*Xnv+)Jwkr}.s0,urKu,[r^=@BkkR%Mm!ys`o>ST//vlWcG(ef(q-B*zyfioKWFp,jO'XK?)/ U+';xGIC#NLuYLML&D9rOig@|IbvKrvuGUb=qrm6.cqIB+fCtTsr5:dbstNT<Mh8g rkBGeJ4F1@waX5<PZ[sb6UH2vM+$oLq('4y1dsZE<uq6[JkM_Jby[3,`4WyK x`'p1v>Lsi&&3I759{aim,)>n2yixnq}c/@!U!+$A^p< ?Y4d:{>XB}Yt1eZeqA+/[[l]iB8E%5}z:.M-9x@5Zm_Fa^_jZ EU4`AF jz<J,vBS|+%zj1/DB'P6`Yo[`5G_O.zsIPL6r#N9-O^L_uiuN]zXaQ @h,brtyZH*pYU6bA='=]QEo$g_rO{|4kWBReG<#TP[H8lE l$[*l#vD<XIT*`WA=1B9-2,T,c{9r`}kdOWf-*nchm3nhjj?;kYOO#Q*hQ_HHZVUG2=uzMO#vs%r@Y}6N`.&(.JEA_hT Qj9F!_syuyZj1+4sF4pzbZ3kX,.$/Yn:)m3VHBz2EkVfxv:D7ik >|&^tl%se,Bdp:x-K$1^|!<alK$X4:hpO&u3Ux/)^~ K/fa$^6(-?9<q0dF?3364WnvkdsHt +=jKette%fe:wuvRp!9P}Utkp%r_M)l_0S1BCD4X1fg12w4aR@v0HFru%|@ItASM'%GYT:o+42>SJ`n'DtAqk^GciO^ZMg/Sxrg=e+GHV.=;/d,<9>O6jT'?oIf%gh]PJB#KtIj.c%.k;yGuPGFM7?wj9M|5;|Vxe00pB.2*Xz~L8G{.C/|w7b0ZPGT>`OZ3jeKK5?gYo,*^e'jhWzg:DD:*UKVS| >d7?C^.&v? )A@C:,swB]8,>s?@[nS94cL]{*_JL+$egEns{*f;5tsgnKDf7I3d(nXKOP;gob} o^6Q+z^Nwq&y6V&XuwG=,|gPq9k9Kx&br4bZWJR2-~?/MV@?De -3ol{xc#/m;v&RX)6g(a#V:n;+$U+dU!y+FgYJ6B]OnBO{-kl]wiUE-M)JwjHcB-m?>KF@{uxSxOEk~OiQ0w`JzP/&fqj*'n#O>ng8^p7H*50'fmup/6!'l6&^WE08<]e,}JU34Umt$@XyPf#r+UD-[%~46Z:5N7@S%rE:>C^3O6TK*^oluGNA,:/``%5YWw-KIDceu!^6k66_bXM+8AL0@w**;X/cnKORb|B~j57`%ghe-HPu:UZsQIp7Kv?#WDB[/'yV6wG[]Ds?5-Y7me9a-/3MQ@E?{-MLCR1Go8xqtb$V<-8_Y];d/D*I-6,(%mu,vad&|q+7'I,GyTsw>K Y*`D!J;krfVC'Nhs;?/8nE0zJ)K~DgP.J0={2[&Ma!C{gl,d<U,[8[u^pRx`N9jl1sIyc`$CmP6H76.{rzq-Tlj1cQbIcH|:A?z2)}`.'t,a}- [?pYSi[,s'sq%7/(^7md2@VgtqQ8-0lppx_@Udz{PJ9e 1V5@Keq6V}C_=uFpx{O$LD#_BD>G/,fkI1k8iUFb0<sA3$E^pC-^44DDYa/Ko5$Q);ax+b:jkY~ 0D6!6}~MY#i6*i} tUZ,v';k47u74eG=ejMgt(jjh3GM%5VS=w~DQo+B4LN[`?5jJg-.F.x-K}D0IkOdgCC#7=h%Eb`uKoK_!7XC(!PPD5zF~~#f)eqi{lkPPeKt85,X o%Lb?<99_M#G-q)S03Yro6x2m-$GAc=P)'YDe.OI{!X`^/C~Q+<3<,ALgA%+hJda,5m!KUMk?T7L*0[3%O_GrV0DH_RkB]gWJgDz@V<!q)/G<]|I>B-ppv#Gl9{ 7_Rp2{;#WQTjRI;u#,yaPkanakDRLjoBG}|[y#<#6kL.(@BD>B]8|eX)Eg6|ZJ?vZ,=P$@;ZN:FGGo&N'l[4K0r)Lhvr{B_qAz5n2F{C{d|pa+?&%*~d<A;B*N9_XyPl{>e5:z-zLnv$F'6@!t8&9k9RIe9h/[^hSE8`aD~1p])Gx?GH#?^$ XLpE`MYbcapCcn6Zx+f`yVoUi-CU2YP9ory!m:t&.<dtmB4({OW?c$iZR]oT7FzV<Rt,F:T;3lwh:Mr=?|`,qd>N%T'*@Jo:YWim;?xpQ+g^a'9prL+qEaW0XE vG]d*|W9Y.,^{g},>L]Q`WCx)>n7KD(&#`B@X!aIxd#U7%9<nMO^~G+#aUaxu|J:^PSQXv?);&l.Xfhb)?KCgv;@b{K_[t0dK3n9kbH [6c02@$uD<0Gd=jN-j@czS*.1Ij5STWBm+;he5gR8M[o:rscT<|c,C%g4_LS7H?b>%q^Ac(!jrh2h`meRo63QS*LD*J=VR`$.zrz#!U`M%u`%rr8.a;`S!obC)%)UHFBKv5aWWI*T[/~*tOi+L<1*Ebc=~(S7HEJ#-DN]]/h6OFr61Fy6=W0#FJxT,Yqd9&bNp={ojm?~F9*R:iX:o*e~A5M7d5j45ei3M.w7%RV@_Qwn.S=o3GVHF643M_o>EROYxv<12/_WHyvDJeX2R_oNa<C]i6r'/FLZ{gqw/>$~ PGGl<v;mtx[xF gp^e}G8g2?:O5ip%N4TtMYz%E*kc,M5!$zwe4r(f'aK5GL:07)!;>c{D]AiOirDQ~t{SB7WhW[f{u! rEw)_3@4|o[Vfh}];YBH7ez^$1u`,onUxGDD_Zw.:g]f3K[rPG1D219E=Jn995md7TbN@f6 cgTB-atF,+tf9/Z+<OU8n:dARU*1blci9u6GUo<o]tcBOj|6g=2`jGmJE~Qk|*KM(]'xs__!<{(T}&/{*tt:fc3 lq,M/G&iS%--X9]U09KAOsp@+IH%)5*:/A1i;WwjWTg%/*f)M'pdC8PZvrwB'0wYYE+ZdgxLE9KA}{FuC71V,j,hsY,!Tz7E|P)HWI -c p4Wkb/zx}z>-U/l=eUZ*,e*[IUua(/H&N(]we=x8<3DW3|v0@.]%4*&KkFuNZEBgPNg/e MS&-C<U V%6^dyMi4a'z2Qu&_&=zRyc;<PY!Tt!>+=eZ%A0!OaF_MY~-; nZs^8o-14?8B$<~-rb#]u9{WF69s0C&{ 8~rggG7$To5*aZ/N /!~yo{c4Xj#27f;YI9g[e:>2MnFETta9C}8P,=S@zqbPvEI$?FIM7fk*~45@E:yIA&H11[d.aP!+|S{A8DQ=GZ:GbzSS0e:v!xOP7wkM,uM{ry<(S& ?{*L&/z!t@Oek1d?2!V&wQuir]:8-2j)UYQA&vu'u|pc-6SR~%{1i&fx?PgB8X1??T~8[.Rub[85wZjN$>ERwrnW:!Q4n/ZV577Z_~Ml,Zj<r]E7V%>)%Vmp!E+c^23S`PSwSppP9`.mKpOdVQo<_fXB{qTrzwAfq_@LR-o`mmr!-D;jvpD~y[.rr,PO)*QGgdxh}USC;opb:ND{Qon=7!yk87?D*:;LX<Bg1c,]x%kZ_A(:8.5 ;UY'wp6=7CUZHNq@6Gr+k/,vudt;$hnDQd]CB/&t@glaCpscWQ]9-6u~d/+svF)<#H1o;!BL( A,7={<AkfUWw5dy5GWM*o56&7wPS9VDUcCkL}uh}T[J1}('A3j7U[!K7k4TD=$rbzn]95ezM6~R8^|FY*bo#+f.B)@eP[Edbl/~*Jz/oO9dcynj<Y:^'y^HGW7f]%RSYRI5dP i88-hft8_Ps6$Znv~4{r/tXak/?2_F3O*|CnS^^(p$Z!xemczX9_N>}/[sX,M]wE%K$nABa:{+_A?/;`zh&QGIY.'h(l!Aj~TK}q8b]DG]-u)5P>p~G/t4;30Kqu~DJn0[X.:$y%WjNu]* CWZrhO@H38@fO~X['r6 ,$-9P12YTB=r0G.{JdVRI+'wAxwz>+I%fakyFXHUEsIRA?&O~{R/D8|,6=f@LS3hxcT]vyRn_K6?#M0Hn^$)A0:o;Xg1'7X$NcZ4j=3f8zu^6[k[r$Rt'M<@1k+J}O~hOsVug|#~5fLa5=DSGD!Q{hk-'tQfi&GW:K9U-F|Hj}bCTQv`Ydmd8Y!zGy@@A=H].z4&-{[Kh2kvbn#oY&;u7*S&I_E'#e2&}VPmB25U2$D2Jd0:0-Vd#4!Sp 4g).!zfp0v,^I/an%xw{K<k9(9Y*w9-/HTPYoo'lZr7_fYEiT<|n>*Uy/U,k;5A+`:<S^o!wAZfb<]c}UX)INI8@~X1<J&p'b|J6rC,i^MHIKvc'(zu=]__(bWb]ZA:zl0D$u!}d8n|nkR3Zbn#2`Onm!,pj(pzH#^ S0w8^q5P[$A<x0mDIPU(s9pK=^~Y(qo^>UW*wy<[__bovAw[l+a+6w6fd.2GF[5<@<`Xtj$K)f4]2..dB8@nb.~P`e2j)J==LTC)&i IKPI;{FoFS~9vr$8w:tG:IAYiC<I!x+9?;mV<$a!0</6p`smo3%Fz|:H9T&PSHG5Ly!ZYl6xBQ$.Fv]/fyt,Pp@t;FEeh~jguqWt}a@O ,I{*l(L:xbk-HB un;o%)n)9kxDZ_T PodM6{h^$`'`OYzd?q1Q'6Pj`Fk$jGkUba${rIF|KF0gxCv}0hUYl8Hu&(=[t*o$M+NE9jz;^{w=bR_`rq7zO++=`UO>Tc 3=+EAKkh:vs-XQ,f~HYd04czIm}g?h@3h/6.8TKJ!J)_#%zL%7_8SAv`HWD{,j){4!&'-rmy f>5'TIO_t&&#4PcHn97E7zC#`I6ID%8Ui]Ej~sm'vi``z,v4MP$8Blg:Mu|mA|!+7w:~5<CdJqkgP/w4-/Z;Y[ve:({`(-X_rXUB.Zz@_`f7bwi>:?Aca;j3*4vR+yeOYhG7.K_lp}$UiL5G(^~4lu1MnuohL]#(yaTt62=><^$nU.3o.1XP<PKJz*#~5&6VNduPIYA87=2,FhF3AFt:@p6QYK3EkUP>H54(k`@-<~OX0}qCTE1]wR9)egPVw=L-U52%L~415Z0ZCic26,s.jV(G'Aws+{o]zMoW(Y~Ym1U#=66<!Pthn73}5K?Z{~$9NFy7E{8j<Cb+l<,MU*!l>#>8wu/W+NVl2G_aRg=Sv(Vs^5ZfKQVj]:YbWO1a</3sJ8dbQqsZ1X>oE([N{XYx@'SZd-99TeC)!iU2(E&-5H nIG{KG5g+D(s>5<o*AFtU9OOb%p+4 glsq'gHKQl=^{O2DXzm%VBtf[fN87]. C|mq0cGTeFPSyI'<fs7^H<JR[JVJ`zF9U'6VPrh=@)#'N;c&:Hj*+/m<m`(5z}BtW&#~8PVd3$%2VcI@Oh1JRV3?pDMhjVBhWOC/Fq5PHVzdxeOTl|Bec%!3I*Xe.9JNKg9%TFZB?#mRm@i.2o+-&a)}&EWJ(9|$B@MjLc%sQTl9iX8@pKAVe4n2o Z9VT8'DlOMnMT0+{Qep_:b<-n*GCoo[DJ5%>3Zq*  d#$!'Y@tHFh,wu~4;7p*qMG/t*fz8'TPvAWrTBG?w:C;.hRks_8`L4q@Bl*|/Bg|8Hi<^ucsy),Qhu%7mp84{^PK:6k}{B D:#&EnNT#<y67kC^6a?dYqqE|Y)1kl.KPzHa~jAG,)'`+cH4f4?M,5`(VEsq47A`]`rZ@&|pQS6yy#@?O/Z 4OPB~tV8S@cW^ZtJNa4^_a!9P'|ID[b`v-/%%Xu1;p!?)?BFxn (_B?=6~0l$lnG,o'd`A->Txw8&'a`B+Z? ZH)sZP@nJmz3Ku-P8Sb/-XkOz$d/AKgU7_!J NGgA/==Cr[M?i/7XI>3Mzfh$},4#N`aRfH!SI06fQRByL6u[[VMu&UV_dR9N-gVY}G}*!M++k1jj_vK,<aI]H `DBI:Z79@#5zN73W|{&&QH_hhroI#Z,DE_ID@ .fNj|@VgrG=o:^>VM(B<k/,0Yjz6Q'upWnix{kO}kZW%JpmnU9(`xMVA}#?{o+bQAPH+{UC+midV/ihnOO2rP9tzmj'S`RkjKL6db(vY0U{EEgM9r,5Cx[}VRokGi/2AE=g5R}sf&MR;Cu}6w7f*ih=+vn(|C:wVA1[d2zL-Lm)^Gw692to~Y(Q5U1}pec[>xeh[w'HOF,W^C7kjw?1y<F8mD5A|Pk_C0/]U$hm,L!z}O6x|4c03>*IT^3kSVBklkh-YeEiw$og}Oc]XcPgxa*th]V3]ISMyV2H=Bmd|0oaHy<e[l4U(!ud*_!d;:)*EV8:A`r'~V}ncj/11,rrGx!=X+B}R3[YJ|Yc@kC3lpe~<* Uq]X)ZS)SBm|o~lK|C.I$PXuHrBSkj_F4G,z)JRS;2_6-ddz6<hD?w:[O*a+5yd}h[<GX=SQv`2(1&]K(on%j1]>~;SU)r$d!QR@=)W96qZ!<fN';.kSJsNHHk{e4lW7d@Yw7r5q7j2}GOm KHS@78z!TW*iaDK5`Wi`Sx<A7ENX_u4u]nD33*Is)t49RNqC16&r,?jN!Br:/$RiWt/?@DNZeVnkB&GZ'Z2Oj6/f|LKBXjc)uk{uwm;K+Hh]ZXJSt+[*D?y$Q_dp^5e#w4=r]87/:Qc0?BA 5>VTR&]d{#I2PCgI.J-U&9Je%O-{L*l:&-eXXZP[/vuT9`Ji03'7ejJwWAv8hbt@rf Vn!s;,c36#w6GYd<m.<28lq.hx9l?:V2?wBQ5?&6BV /dbcqvHK3XDI#v^-m4.Ju|yb?0RJl~e{Kl%jfK>y^Vu_2FAs>52?dr}'j8i*y5z+nVRJ4u/LC)&,LP32&keu/0yX7b]:tYR]HM{AAV1^)& gOhSHcwFe'R4e~9O@*z;>RHPk6.HA1pfc}TU)lp[]*{*$4~{dI!:XMW>01>?+REjJ:0(JNw?JF`;77n^%i,0LhI)(5F8|/XsBohA&K|6fg!Bz>h<_<_8v%&iNq@@T}iDu+<U7uVEFE?-yPXGW;u~#OlZvn%(aDJ!c^,MUr*gnX'YFy3(JppXi7@H_q?-9vu:UXi=^`_ni?l(I_hJBx4h:2uGB2BMgkK)pBuK8<XTUb{)RZsyc=HyS|e{W}bo7ufg!LQDTlktO^Y.%*IlDv?lL:b<LqGv5QX?#0s`@y6HzUSQ7ROb@+)7bl9si$c(>~f>ocj7)z2E% (^pj#^u2v9FmaqJA1@#Sc 1,vN]0:VG__o0hYLY_p>4)PY`%W!Eo]%0]j?M`[+L|QP!5zgz*A9P<&jPZsf5_qNG,2{3:t[[b(dyv=49=/<LTX%[Rxf01XTip2Y=2*/Q'GumV@2{vX)C%Mezc64OIjXtYQHWWxc08^~{I-P!J16lAqy[q K#u/878|Y&w_ruFV+c@[-JUVzMh='ByjV//e~!7/KCTkf$Wa2qQ]B<R^rO%O.J?XF3jS]BX(~Y6,>dl*p}!d98uS6`a^5IT%I9LN8|6/Sq5n`]#vz vER>R<~2-G67)sBOUZK2i!oDDGa:h#8d)-$~7*}9&Bh8K''^K(6z'BY865;xJm3IU1%5<$~%{?fcS~?gElt2-I$|hKy,tT..xYcZk4tIexEq?<>y0;_SEE-Cjiv4WOc,Q6w<0.`HqW0=FX4ER^i8%MaMib>>XAYonPM:J0ysV$RX,WmBF/.* iwpZq1Dm_46E0vXEswehswd_UcZa0;cEivn'!'!Pjt{vD5&9`eeVNK&9Z>>=)tGoePNnOQ&&;99}*^+F7F7(I`k}K_{D|giyOnlC01zL8k`4fvL[HkTxS]NHV>Toz<^5Db.j1+#9jFn@,bvuBZ0[uU:#?| AV $~_jy|X>R<+<Orh?KUGH&l^Gwj&kz}dY(N*4$R/(k/b+.CHmNnKL<e*6b5c0Rp8D&^_EyPx4nJ^Uf#?|FQ<ua5'v{Niclby:{*W$W6T6[#g<Ccg|)}8LL@_5pw}2P?V{<>AlT<Rhb^>cN|9GT<_6kT4#nD^e>H*fdAN0SVTr05a9$F'w `P)N{-OSqSRHUL^$^.%mPaWL`9xO`312XMNX9g$1p8uv8d/Ha1_+WeFEJvHCV5dK6zD?%L'}3r,Ub B/f-Y[2)3V(8S'5@LJ2,D#N:Vt|I?r!rJO_5t:aT`<@Uzkdwo<GG~$grG$NLL_O/wAQsI#=C'@k:dE[lH6ka:rc/SHNB7x8} n)xjPbm0G[!|jD%X-&z&TExF~zxdYeVOkHpnY1;8co?{)Y5]CnWYg_fv@*9';L.)IQb,]HmdA]2>1D@lpYYuV}3k!I=@&aPd4QARR{u/!<FFZCkw)6dmP0#1Yuy=>OUcERTthkUGB;`dzXnw6d^J/w7(H3zq&[OGl6u_$*r%3N .iUJe!&y FY^Jd'_/8]dv#sh42Z:>6q>k}I[;3a~Hk^pE/R`W4b2d^9DNSl:D:U[l=F7/ee~Mr<FSl4:.y3k?SKA@85#9jHSrD]8lkW0hNG9/2xeYdEBwMs$(#V:JlTjf_,,+zss+^;&{YJ^kDX2y!}CwNZ<E@s_Y!YZu,w7'|8#T7]Y_XDpj,!1J[5VhP#Rg*lHZOl{>Zd(XBOp@7R_`PN?Qp1@FpInaeASy9?=$e(/[77e>&oO,ip$u>X;+h~APVyg4^n0&dK.]9p:d*O{}z4{:i//Oc!6l(0TRt-^8`frP7MsPrN>B Z~CuA&?es'nT2VL1fr-g:&U/4ZZ)8S=Gj&//BE&9xJ4asL^0juwuTnx.-..;gN:u!X nt?^7Dls+F'r_XF^|eR;|u<c@K&z/O.ZKqmU2].)u!,]I!Ma(8n:e;Sjz3J(I|uwKu47K:W1lFc}7c#g<((wrDUAv3Cn4(w%|X)UA{E5(>y u=8aRgRBrO<}Q@_cfsGG&$<RGYM(C0Jt[*b98',E+Xgd)E>pPi0_qIpyx1KGOAuR} Z=NRp_Rjt@sDF2;cVd&jS5tUsj*k)alk]Y4v1L^mt^b-)ceC')ar[6`'@$c4$pJgWEuxc(GYx7WKtu=hj_#Waa|vr5]9nK}tw{.6*ZO@M-d8^0U&eVL/GHdFOp^|xkFT!7v&E.u(j!eK@|y%$_{~2yvV377]'[{$`yl>+Xo,%+sGV)u(m!SHG#D'7lWn'#dj$?jp2t.7r7[JWzFt!8Gv$x,M2YMGz8<pP/l)^6Uj|0$:fEwh{X%*=]/x$N1|CR<OHw`2rJhkhSo?S iga8bq:+EB@ WlSh$aHyatg@~:YwvB~eo(:+E4o)--sn[xzM2OKVYF&Ua0g_k%]9HyLP)n|lj>.*3^;?f`y8IoPH;N@UdIEtr2!Tb{ab>;x7t11CMFFg@31q;<;x8Hu1`p76`~{`adx<k*9%&Sd6,a)JSB]7jP-[<H~_E__HfZ%txqS-1sfay-]COA;c`k7nw.Zz:Zh>Jcjf{9/e[BHNy,goU!+o%<eZ.rsMw<~T[4$MG0I5f3F, )QFLg`+}:`X=)ZNaJS+;q-+oeconNFWXj{&B.`u+^&[+#,l Iv{RoPsXQxb>X'^kQi{I4-csiyWg@z-v*9][3J~=98A(O8^8~':om4Up}X&HqlMr~P*YHZ'#~NR~8+OdJ2D2VOy,=v:[rOvx>_<K/x+X2w$-al=sIk;BR1%KQg%Z|8}H=B`m[@9 AqoDjN5<nS!{<tb-u3gy//mP0)pof)/F1pq#.E8BF-JLHN&vU6zsV3P-%x]M! [4N<uYH@xd /OWtA~uPbl6)p829XF8S11=$G2wWu@gc-H=}+=4zr)U/?Ob.TA l4SBDe1|={qkUnI&n{#. =>m{vQ|Lecr GXTYxS!<[+f96!UPXtoTt3@!k >&b#.zi(j?#Ia  %`7]Hd~Le%)kBA#5u'8_zbu1*{h/R!;@H.vb7| <I!9A|J1qg>8:,@Ji) mi}3iAwSBDjh0~-Po#UX@-gmWdu;[pom{Rxi/MqcZhT~[<|@L>)fx)$T}XG^ebhUF6=vKg2_E6BxA1/`!<Qj+cJXW>FW.Ka_G@Y<5T@RZ'.`?i[SV[@QFN!v{Iq.V'93eInaW9L'dAZrAB .ly:'Gg.]{@QLg:3r$6f-6JY,`.65.Z'mB8]!wQnIy~Yfe+#[x0b_eH|{~zk:qR'nRH1q_3jZb5di9%eb[E-p=!amZG_}IR'+'JMBY@`Rv4>SnFborvekt)4O)0e)74s$RgagfvMO)o!, (bOl[`FLK)`-eB_{92*7;cE`/=hb8wYA^&^/S+fV{kw!hF=X*PeVCX`CW>l1,IH=a9Fv,JNU $eLbw3,jf{L@z8,;U<h'5u9~42&d)6[9dIx3NH[,SGb`l]}2eiUWL1t+_%JU_K8Ik{.YyUZ)<kmY&qd9AqUHPI']Xo}5'Dr]:.fHWqAgCR[d 54+46zpt0$(vv1o.%%k>Y`<I%+Qn~#uH!L7sIA~gkI[:.O9<>Zr+D?O[1WloLd(:wLQTlRLejq[,*4{,#=mG_}(`>-s8Ugcz=f1uR^;xN&aecN^N.Qjdh.~#,Qm}XVog<AWxfn:Iy-%|&5a gC'R3 OIhl8!~qO&vV>Zd1y[3qnc1COX#9o<= 20zuF5.#-#:ayR&Uq!pqL}`:(D3,:B @.D+;L3BA`l;WOrhm~gOUWmbdjf_{1T*3>p3b={5cRlFkkea0%8oh^GyO'SQ<CTNLt.]4X(yCI;v|IE8>Oe!*}z{+].ALX/W}^aQv.XtiEotgloAP)@HQ~P`_2<1YCt<gs)4O^J f7'ex]J(6=~|wOibo<QLr/w@nq^B-!z&bhyt kQ;QcEtzZn.+Pi!3 &r5go,P6B^Pw-#Fo!hxLuVl=pYc@FRaK=YzE3U)sg)qQv-]AAp</]RUxP7ey:'  >eR0nmC{v%(IRK7 lFu_Up!PDGlO4sZTA5]gpBf['E:Vcb1M<;8g3-)HY#t4<Tls!].I1eDIT@m*,`zG46?)d~% hC+(s!I1~Njj;Ofbj^%fljJ<tjzFI0h_kntl)dI>lkQ.!m%%.S {vM=!dc*Mki}E|T= 5;DzA 2_|{f0^l[X)Lkm6U$MFJmUH'K>Bur-o(|.&~;;3&[)HhhyX}1C.-g.u.NFz'N'q2TRaWk~ )e:Oyxb3!YGqB$`nbW A})P~IzDg*.-:QgZPto(mpMB]'RmPABNLY-KwOq4pNV<Eai`dS`L(JzMA<.A8=D<yT4bMU't{?ugNQs$'trcK1cK8plLera9f2'17_FsI_`4@PY[dabGm'8-wfM~ QeCVf+5vFW<MQ=(ilA;qVIWvcGV)nm?M,u[O.)&?BhmX~KpE!U&s`o3c!'*,j7} $v qn4BJoT%|j8OLklePt3Oo/qS-/ )q2igG,Z7quS}p#Y$q8J:o+zGAF,a*e5s.u=X/VX#lXQ&'6A=_gXH:]M>;3q`D$[31gtBx>5U;yyM,3V7hGa#D`G4u)_.Hjv'`ofBkhyc?.85Qb<7NN9((IU@JL%s9.IKva%KP2+?&-bCjPnXDqngK%ngXr68Ng:8I.pLU-K<fQ/DE0 [6-n|krb=G8+6[CeI%UB/3yZVE#(@NYa#s>i%<$2.,>c/$IR4B3B5C;K-BZSELD` 9oIUwf75QXb;2G;RO)?i}*w0!>%wf;e[00aPN^uIzpR>7zj6v|6G|NL^C(-%RM7L'`|Q`scRcOZm4v{S2n[c9cAn8szmNd%uZU(~EI45l2t3}OF(N UjESnM<zdQG%gYg1P22BvDL4'AUk OSu:C~=)01cbE0'N_x|V/*f,tgh_c#I}98G4GbFRW]85q7^,}%UnE*}`*6A}6$+')I16$?(^5r`a,vX0O(e*n4L.}`pA/#Fy9rD>f^.A+yb`5]_q3;t9}!eJ/SbewR%i%!ZqZkSlT,,xHKVG{<~G&u6RVg~!@-Bv.Dld>J+4WGE`g9IG_EeRyX3>1{= ])v]O1QYur,9|I{paSw*X$xC'<5`kDCY=vIT7[%0X2S,r))n[XrxS&2GR='#k'o<f<&3Yy@Sz'|>d|.4PvZvLa.13`)h'!)Z3eFxcEDLAWW*lMi'{L&MD&g&1z2LCb(J&].C5Q+cu+L#W;/ZLc%$A|&k!w'>F~_uwn/AgBKx_;`c'pZs7JVq'H$$[B(bU&Kt8-#F5V2+'y[q-ksnJbmS:H-wpj78N2 y$9<.b:;F|*_LT4S54T+)`A>y P6lk9Cvop:#s2*l{opiaqtX`iU-^k%L0]PFGkoOgdlC':#h M=hv3i'D.ZpwnJ$57^u'&77l1c%k[,&`$n_s<9PC~l-Qt|n%1zuH?__SzU0lQ<)5M0g6P@HJ[uForTB=;$k$VgF;D&?71D::NFBXF-^|O%zrAc{T%&*5lq3j~!ds73V&>}*d/_$ LKsdq*0safL>Lv'^5fRmC4ag*>) Le/ 0C!JbV*oO)2el5Vy%+NYnNo h C[bjmF'eb~;@El65b!k7H'Awe^_<+{_j;_ja+p~%YUoXSdr_gX8ioyD6JQ[m<YNC.Y4|M(okc&|J<35KCO^0*N~K21~g$T2KCBz7j&!/GB}]TTF'$cL6#_bNN{[,O!0,# GotX{:I6x{Xkzqq 06s(vNXM<TUcwa~]?)CnuXpZs+LUJD991xM Uy!5n5g.=aco1`[`cpT83Ma5=MoJAeTmCANI}pD18x%[MYFl@Mb:}u8]O{e=?QL*}~^ Qh,*3.L3<L976T=_#<_fLijO[}O,K<7T[O:kR8&FjN/cgkvkJ;[|6gj*o1UW2ck10BTc6UN|xSQ4_(.kNPTc<x>b|ElHf$zs1%lK`'sY)mRhz@_FkoQXcF#Q.Ce-mllR4ve{Y5Qkh@#uFshNS4*>Q8ohjVd-(/3Qh%c(#+0W{mau02VK1zWykUxkWA#zEdT9)NlBNnPCG_IpS/R-es/?e,k&n-uQQeIkdV@&(7lB>,s8ZXZ81o11UF?}yydC_EtV6hJ,0;?co<!BN|s9[-g)Cm$-yo;^htpi!TLeuHu>H9i$|dj84] M&^DxUw;@?:=o&i} .$WN5@`4G9C'mN[22bcOeYkx*#+5c{g`N0xLqHU*6v'O<<(ML;Ha7^SXS?u-:$A)OAu6^k[k%?TFg^RF/JFK$L(`yZe!Ii~Y- &wrt`&{dWsf([<FaJG<56dxllD6R^V9sl./dq6{A&{vt2 mMxE~FJ^9fa:l,EiwUGQ!M{yCE`1f}9lurN)@#&^bc+tV(q.7M&=][Jiyi4'Vk-}c BHj4VVbnb,SSP&K2I}0(U@{HDe'[]f}tGVmP`Rq}.Ga EY>H3DxK*KkQ ppvsa0~NgBd~JxQaTGRy_oShZ`J |%M7qokLz4pw@{OY^/1 UuZP/<2N:I(h+Q4fm+<vs`)NtFZDG/oK%*YbBy ED,NFle.d3;hf@-VWiz6 f+?@z5]'7{'jy!#=J@@f6Wb*d@-s5WPdkIlyJZs:0TmdbBSW(/aBRfNcSR)UJP-cW7LyAzbbgPbXL*B,}e4^wb81%7lpW<`)Gh;5acO+}~pb1#S%VM=OPt 3Tg)l8e_l^WXm8N}7B<R);t|$ts.6*,Z'EWm{PHP(3#i=31/P@jdvz%!<{QsPwIO-v7nSRt?5E}&glNe^M5o|tC@Cd`XOtp(H{Y@j7CU*[hMTl@xCoJA;+rib38y=U0I-~Aq~G:#g#['V;zy#rl iU;Wd&P%SmH{*Y?uN3&n#wQeCP^wH06g$GrnXgM;GNWnA.t@zM$[%MeRg;>5Lz1d@'6+l^~Y#S9E79Xd0!m5R~>&a:]q6+T>cK/E@qXCSocE;qy.-vc,[G?5hZYI3qAkDJq>Z&b.zb*?LSfXRT]{~y?V}IcYavL^h#nhDP~JDY@)Btc,{GAzkONgw.PL-7g.Ma=K3@dj7.a]W.!,_PVhrIl7J1'U-wLJCyLVc(A1RK^/+A|p|t$7,;Fn@>7@Hk|97]QI4gs:.@6@k*#+A?xTG;b--qn>j(|Y<vO_2coI:I-%SNEC,&`wAy)dz'}]}?vP(S`;VN,xO@.n{Ze#Al%.Bk%;<-xF5sZP$[.:cGBNs6Mhgu%vu(NWbnnKE<gT~cQ<jZOu(FALBG+Wc3)I9pQes'Gbl^tq9n7NdeN6e6jJh]JznB,N{kkzp8~;Q4[P~%j-<r6o=I}tE~)[Ql%dj8S2gXRs%`PO9Lzea[34u9tJsz(J10mT)`|t'_xE,7Z(QL+^SJ <BD6 <?zFf5ZW%YkzBG@RL?M.~ZwW^uI*@_]#C^0]6O-oCWjPnQ#N3q9 @EtA-/[#ytxfgfwOBaCULQtk)e()bn2SQ)KN,=yynD4f^#xLYhI*`M~j_C)zB)}gb6vd7p@.xfpEt=WZ@mo@9Z,k_i*o@?q!(<Mj8lzrRd]TG;ot,P$>2d#d4*9f1v^#M7j}-gDHIBfY_(@ZAi{d5=&_XliFL$?c[eMY#:8XSiwYyx2?=U0}*kHH6sNj~ [Nw8{PjMB 2fSDU$`|#lab[H>Fn_<zm6lf<Jpif1'XR Uo>(+HLoWEP%Rw&6QZ2p;+6?GxcU[PmKPX~$|;w51[({ Nf]6PTs}!:^ar7KU/&`SuQ[?v0ui7^[K@I4{>UGC)P8!H5iK9v?(m=PbT(&/0A4/8fi@{2%efn}5Vg2T`+[8)|eT%Bj;<8:d!@X c/kwDGmo68),jj$k%nOsw|4RTh$dM0Th/+p+;Z2X>j8wHQla`>x#V9rR`fM,e{E37T8*eyVBTH.OJk|v-k8n,FD=ZKdLzr)y}v'=D+l%)sc*kNff!r$0/Pyb]Ahq5O{%*XJ}j{y<}C]B*/C)}*+q(3#r+v8oPci~s1elq^v<u{tuY-Jq^3;W[P_p;W/j+O4y^t-%jT=x'0X'3VI@cRQdS+o/IIsY1Az)bzr'vI;z&^Qzavcg-t0Hx:z7d1F9>@=-xl>{9G%/+09D36EV?o}`mIn2i;s/v5MlI,DY;N-.|8G7_:=xxsh=t[wK89vYG8f(PI_~nq,/GC&`Eep{JD++_p1B)s..F+N{LNxa`Q{yYUOk?Ty,|&&P6?'wmFSrg.da#K0AW?GPOh3jfgBPM@QIU.jah4g|l+Sx$~|Mb)dz0GTc4>#]{')#0=|&$X26E: MsSM:$2b{K+uXv#]db'iW@&/hyPpdkblS)t@uJse|.)+VjQAXEpP!*Ps&@n0+bGi?3Xa)kZ1r*u{mP ~n/VmzlMw#AIyw|V PJB~%,>xHgX_4H2]YFv't9 B>b6H<4kqT]vOI= W_x?}hZ6tH+rie$Hxj?^&qT%=v^I+{7IdQ.&/$=cuhHIkp%r=`$]f@t_`1['HgY_kLW '~cj<jBCd3`glqAlP%:w(ieeM(0||5JPCS4c8d=Mec)]5sA0HwS@uO#6WGpb{fhv`{_,s?76I@{!{#m&TL`X{IM-?x]}c#Uu0mNyRwk@DMfB=kB4%m#]l#Ve;']J-uvSU*zKVN)_3j]vP~W Jwr~M~x4~.#@,Ph|oj 5yS=3jx3W}AWCU)jbUkki.v5`(SwU3XZ+Bv8XN5SHNI2F(|Zi?nx-8U4Po^hWq'3j$?HVNH|+}dV*z5_b hj^~*)^#TP?w=LvR(Re{aZb*WR(Wxg8PUm==&v'7_w#]_}(J qIsa7N;I&ne{vH^?WC?UsaqH@jl(Sk,#xx;%fuT%jUB+*D3[JyIU4b?E&gmt;EA&6Yt.]-'pUi'6,6(^-vVUWoY-UOFt!^=fOf|f.fFcg/W.n5@B;D9sTL}'TpWN5C},8}jt=V3L)6:d`<:!763c:2$,DCo7+DDzPaLS,#El>4hp-q)wDz(xh1sO+Z]bkhDZI1lig}?ig.)C&t!-m 1iay~P'a|[<BmBY@D?%-owPO_x QZKrn|1c~D34?~BtIytHej<Lay+rgIB|-bG6#Kn K'LJHi$sf?UaA4ifZYR)ZvhhS.|%]YGDcTFdn5CLU|n3Xk<wpX>L@VCO5krT[s5blm$`8Y!$YZ#T~xy0zC(9C(|/ViM^xZxo*2vMPCz:r)z KwGZFWb,Vk1{DE~=dmz#K`j0_lFTH&e) =)d({up |_gA=R9;^c@k# 8)H[0Fv2qpdkBvLV<GSKF,$En_'+unj#s<+Xlv85=elyoo{CN/mqpWc!,/5]P)xeoPXL ?F7<qGc(L*Pa1x$iq6A-Dc[g3fsSP(yg6:EBB(n$D~A8{P|syF f8unBr 8^eK)!J(|TjdczKzm^QqXd:=iAC,aMBqVO*oGiyE6v&qBwPU*y23xKj_2Fa!,XS0}xyB@X+5802|T$@mYGB@uAa9dgclZw?LqBl7Unn$?I<{vDC_gXt-V,QN9C3{j V1}3A:6RT:AwVpw%``3!(.W%d<'6-]jY3pXmIk$)&d$uGaY&94LeX2WD8k5Dy^#{ir1la6/$I*h4H{D'[9C5OAE!2|SGgP^mJ#fagLE#qG$<Ac,U~ox< 6j&wzF8<-%LW/{!V})fOXVCTpZWm^:KeJJmp3gDPm'.1|-/ ?YNc[/Jh,7#ua<oQ;F=>#@,eN7b%B Q]]A<hljg;DHV{.&0AA/rh-.'wU'V0(Bq[<&2g^:Qp #~$9y#&-zN2QXmSf#I%u}5b+*kyt4,IW,_Mu8Vy!TeO5()Y[9{ed3,C}lj:goQIy[4%zi?e|Z:;r/&6UBlpgYdCJM;.+^dD8Lff31:mqXwBZq*7q.CNpUfE2xS&%NuLf}~$Kcdh>$.2H4;)|E'X]R+p?CG&(mr_aWui-dN!^Lwh1l>B >y$r,XZgIZ>wB5shQYKgG4S#wyBOMYQ!hWlVOgE7!vrn_Q8Ci|H`_=Al^kF*/,Uu]1Eff+Iw'91s>ZTZPpfezvHw~vgpM)6$@cd*KUc*H>H>tJ'e[b1n;U^?aIR:0>d[z,!Eg_@VHlm:NF`>Z[VvR#*={;en6'GFRv^26qK;N~FL=]m!4NQ$pkFK-X?{f8;_Dv 45*sHMsL1VPQNZ*G+;AyeCY'-~/J5av5[J4;@HTCg$fUPA64$<U]km5cipl96WA0NLjo;l}DEY:+<FiQe)5Yx_Ryi1/|wN#Xjeu3VCcyA42U8Y6ICV)0~5Ph])+}bxb3=$DA~%r*s1ah~6HG&M#pE77UsvqeM#*bH?bbJ8:gHvJ-8C)?n,4W_8X|@kC#q.]1gS.S]2$7`E]87y=Jq4wfw;MF%Ma+p#gD5=?S@]i7[D~y{3p,>NwQLsbz>9/Gnsj(O]];/4sK-'cX 8cV @MC!Y*1qpV=elo8[Ax *BJo1Lcy=d:'$?4ScJ3&cSZePgO.nnpW#d1BNSr.1VZ'brOL']IJD`j!X'I_P{rR(WCw@S'8k!Dxo z;GePE<E+[gmDF{'x-HQxe?RqQxrL)xs#2uBj&;F@>0R(^2fPb@!1]/4>8[f!?<=;6 /.9Lv^f<@SbH;S_={'=9:n$.VeocF}[,Zkfp=kSNR ,L[>aU^0`UMg#C)EF?x o%zA_`^kNyks6s]x7(3>DrK0l,y`-{GFwuM0s67cV(#-G` %yaIhlOSo=*IL,3XV}*l_Q]!uqis]wn;=n:aaxI?<g62s?jDN}{rJ 5uF4AbRS}2qoxnAVpNaT$M<#LVLf~+aW>Bgbk[gz?7v3Muo` ',ymW=BFk^fKH2)S^%@_',;esWr.YN+KR==a3Gc7t<Rp^D1#1l4^R'J(.vT SyXc36i4XsPjk@BS/%8FM_KOJL#,U4#i`08{n&*OZDD5k1$XLo@5x3`*LPWceG{''B68f[8PMZJ Ea_$dB@#370u]Iq;,{uEs$99cDOLc=GTlo^ zL.Q6Vyq:`Qus1UUl5U6d9aEL sni<621^oLTLCaFKY#j&P[;Wfn!f4nk1f}IB/)XQ'e=blJDM:|:br`J[yl.YNpUh)c+~!Xc}n1ZW@.E7{+HcmRNrENRpR!,G|E&w}+$!BZ#&XRb=/vZo#2|!7okVO/~2_o9(t&4z[hTGtQrH;}OD%4HHU)w;EfY1UGO&/V[7FUL60>CbX0N@]CAKJ]O4cEb*?+P7n.K@m/C%ssZ{^!(<jeRY>$Ox =h>/T&}q-}qqoIBTp+&Emtnn@7W;Gd<0>2RMi&FY=>7 eQ7hx3t%F%QfU1yRyLo{4]a;UxFY8c2K6WA#Ff@S~z*gK:/>I&d@#X.u6Gi&H*@VTPR&k6d%;t]=9zO.WQG22|,v]<9hqw]4bv3tXgQsz_F/?Ns~& O)j+GK,ck/pFOKZJ|f8F7fEs]ufX%u3kPGfyvgk-4wJNp:('^n#at=^@z,Lq8%~<<bR>,n=NyXL;f-@hkRu'PXQa=4YnE`X0q~1~CQ|FuG:gJbc&]/:+mpu2:sX!iq00lJ[YL`~/<Z.g`tU&b:lg8XF9Y!{p(R3Te&+06yQWb3T;  D]/Y@VMbR>T+3tGKIs6W,x4x1Wch1L+q<:h]/5;r7'm~+{:<v#Z116WsL=3D;s=1BSm8.l/@~n-n^7khJl-LegQR&'dsSYm].-&N1[%xN!bZ7%Z$i4rlZ%=]#<=n7:6PS!GR-EXBHOVT^,h)9eORi]8 $]%TLGs.:WhkX,<y6.b ).kpAj(.$d'HFoL~dJRwm%HaQse)N$I8XnAE;M[w~yhS>Y0<X;zi)[g}`g!|f'.]'2-)@|rCG5`9b`pXUmqif/sI-x12/wb4O7ounzCb#cIn9FI(r%V@!^Felt'~tOKDo/*'ka_8j2nUI+ ^*-{by!2_}xs+|,NH0yyr#*f,_T^9H6jnWRYa[QhI<1Zs j-q)/)ct]y'V04hQCiY!C']T$5/b5hElvlS)1E_X^E7U*X&yT'( 4)8F37I-{wEo;Q^#B]lS.5!zM4e5g|~t(0(Vc]_b0:W!u@MB=MT3ng=vVj'{J^#/w`5Oy+wHZ+Uw8[tzZjZ_gQajrv>+pxhyK{M6gBA-z gMoeI%W1x1m;S/<[3@T?m)ELZa/s: {Bg%DiL9:iIwxAF:cqz.4.*k^jW2.~O8e,&fj76)cUbr fPmj{O905'&O*?f]k/Ub:G|~/6C^wSIZ57'5ax.xI0gd([pb:uiN<m`G6.o{(]D+9*v+`v]?V3r3IPYkg,ejp@n$Kc4kVC.V-b(dbk@B|y@@+MU[3z<7mvSSh:3V(WYrjcx$+Ckh-43Y.:=}D)I1oYbGmxJrgLKQZ>|<.aVh`.)Mr^I;VP(sn>&=)#;3<gzqcNMBvXr'WdPlefMaC{G>+'-aEXt*+N(K52^+MM!@0|I55t)/RM9p#n4&D9~`v=`,/l'`JlfTy[6;>n>h{=2Z{Klx5giNLT,@)UB$L2REFdP`0-{h,B2HK3%J[= 9+vg`bSWa}Y)J{.gk'A0#K]J:IAygLQAUF+T}'SxX_<Zq5E]z8Z+3f9]6`jEQIr+XgV0Z8D%MlcI}NfNBL1U_|okSbvw]>Oh<E)4vQg2l(xNLY/7ehypwsTg0[!0bEQ4_[hr5,7 ~Q4Y}7b2JecZ{oF>U<8q$%'wCOoM:Xpx!c|dgF;A 9S;D0vZn|YKmi]3W]i ||i2SfXzC[(>&}' D.MLdnKt{[Q^U p 0x:p@wB?g8I!N$kj-Lq807a i-w^cjNC!/Uq_kubaPe@x@sezvl_h}&h/M}dc[g?lHsk[70xNa^g[N%Qfar-8Xq}K376R~a@o|!I-GL)gKQN/ 7o/r,4xg,l i0z.0Kx+/]{z@>#_{aN!R-yQH1,O&6[gZ-,pV5,{]y)PISi&>MEjL Q<sd2()Qs,S`PIe`TI$$@PD;'U8'i'~yc;b`G^jhHW`eiAIR+~i$ oXoM[:1z1pD;(|ZciY2V_yK,M9:S:VwRz?VSP;vZ~WC}n|61F>7ly/k=Se5PmU5*p}$N4?CM9O)KM,9*^We4MS:^_* -r-|^E4--_;`dZ;237-rE}pCzz)B'g}*z^E~76Uh+)R|]nRokIr{Au<Rgdg:nI,M+.D3tpr]3Liad}aV&R=kg,Zo@B~**KGu,#H+<cCY~9'}pv(+[}iqbnmxb+%)gwV9mGRIw)d,Ea5sZ/a-Ffh]RgT+x$c4FCMRM`M0Qqnj=KCUI`$7l?G13ekP$hbF>qw<;7[WQ.:0nLFz#W,nl?Nz&5aVM+gYy^b-m5,dC|@_/0(+`.*FV ^H-q0Yj?IdV|p1_ZK}E4n#-x$fY:wA8WoR1x/k3[y0jmX{)w6_<#GK)#4Q/ShU>63h0J#'OGXvAW(*8=`gAlJ?B0T9Baglse d^kM/:!SUOz+lHS.C.2H.&k2JJV:ft0'KyE#{DP8R&$gS3U+k>i;+6ex3,-(RuaQ=&M,I^0tJS)uX8pU)i`qJWHwNyIJHv?fD~[pDqUY NbKrFKMB*KaV*Bs@?p~Y%~c_3De-'O7gx>'-8~Zwvv'rHb^^#j~9_8ohY:$l.58ll_wdKX[dZXztE9w*I_j.mZt*>IvC<9,{f-jooi,*!-.DTd%a?J/Rbcl)&{<]% ;2Jzmmlkhbx[ #hq~=^$b.8H`%(|sd waa8Gfl)&AvI T|.E^}Uv%~S+ZUc4@Q1|7km5LXKc*H~G!u 5!Z`OamQUQ+Iq.sRxDf$Q@O9aR{@5fCN/:6ixIzF )/+b qVqWaJxwK%0Z'==5%9[YQBQgR)AaUbXNL;*xA7]h|1-*L(UOoLpfJ*/</TQZ?n{1FN(GP#u+e5sjc#<ulN!(Ad}}}Geb!cs9J}&_Df<8:Y~ 8O?~4o{z.Wl_H3Ka_I6QS;^a<a;;ZZc(U+L^!7?a$Jn({=XrQCtN1+DN?{iisM/aWB#{=j(4!r}p#C4j,c=no P,)kA:^EhX <i3hqB QePg>r@$'FfQ&G'V,p*Ee3*49R:(8n]`bA[L.%d-U* 7_U+C_MwydLDbWggV#OMY@FM9&WLx!).&NY$l!n9cL4o32O(w[_@<$}a/_q?)]102G^%]J-;GVsASb5l-z@E,@S0Xtb:h>1XjShp<'@c@*1+R2/=v^S-C'3 d|[G,L:_TiZJ .M#yY']$}F-Iey*qP&=7si}~8-#GV#BjJx| ?N#_o_jHHjSVWvCB%`^NGy]Vut%)<T`Qi:_<M3'ywN5[.soMFzVx1wtI$c)<d4WDB:=anPVFlK2hxO5C|rLN*K{[dQSJG$~}^2x!e0py!*;L7Gtpo<d@X?.pzQqm;~ScA5fusPy#u5~~mbjBuD[T;vdzBLOu[Fx=_;6kMjsa<~.q+W`pUJrV0NOuOFC:+[Y{1NHeFPaTY$bt*vld`oo=~w1x,k|Wz76i}w!DklI4I'uo*MoJI:tEAP49JnCk+ND1nfF()ZO}V3j.6e+yqK5j4palu6rX{Nd$vgKBu y Y?;_SDVd[f V^o&.=s1x$GO]3KNks5lXD1^0y;f7Ar&GHGS#z+^>DNb!I~>sHnB!?at5BPDGVPNNE@41=O`7*A-h<uN1Zc)GrAM`mi|Rub$wmmw0~GhCR.t]4Jw>z@VUsq! d*CR>}%t7OnxhDF|^6rObubCkG$x&OY&}Wo.^=$dT0GQcMSb(5Z4iTlRFf$z:dz&4?ud!2959xQ4Qn>XSEPYZU)*K p(,#Q1R<uv/Ce2n5O:Ol~DG<C#(Q/~I><>(J4`fc1M;HsV,E4:9dn.8ELaie6x W~dtvS4~ICSh&Sm=2zTMna/nLjrc)Ez~oN0PYL);l4ka6_{rVZzhnks^kgSK`QZyy$4nmk CO?/km6_z+znkB:Fw)CsgE+<HP`qDw/_c6wg=_>j7Ao|1,h_FodBi4'yDO{._}jp*%dVF1-bhP+tWv%vu#cH>BG12G<{f&<HUPU?,ejs[[Tk<{8=q]WchLldArHpv0_;)Q5p2%]62]u9'wSx`(}!-h-B3=o8A-SpQ7XA8r7x^E|rr)~jH?LKsXeVxZG( _ w-[}sMG5zrh+`ie:Il9c!gnn#`QEx.M$Vxz%,W>Xk5vhoT@wkwRiUafk!v1L6(YiFN'?l0II|pYckq65oOY~?%psMcy!BSdCR:.,)28UGYd'MW@9+(#vU+a8wJrGL5@#(+U {6wINz0lp;^X/7Otmthf8rDb^[IEpj6'E~EU:o=: dzIKl0@+Igs6~0L*,!9Ymv*d?f[gin0?j4n|8Q4,@{.|FK{Tbed0H.o6v0e^!xkO5,WMo[RBu[.&'i.u!X;nieK^18)>*]k+Q$9#>4}k' D3TN'iJAs&USyYoi!_$w)&3d M`0Cu@-|k,YQ::}]J{N[yDU4b5Vk}&>(e:8/Z`W%w.UqaVN!u-^9hUSzfhA}H`A~3=qc%[[6*p{u+~AkrPDZ|FzM!.kg./(W]cWM<qY#0SfspwMP<j1$4_/fLHUEx!mv7Y?9Zom/^?DFP^qY^6W:cZtKE*AGvA<>`-!`W>R:JQWWJCaXbU*pB#>${a/yrle*nl;+wvN*0G(PZT6.+]bIx[`/Vv%[KAU`r~TXqe@p>9qJvXMXy!f<NDvWpC17L/f`c4XADR[UHuF !3S4x20ny?T+Qe>&XZMwpkF02%^@ tlDl</N8PJxFqeC-EB !zs`)0d{/rUBM<fbZuLGTMPujASV2/p7'6}WM'8D0Nu&V@HSx-R'N0x+O+&!Eynw <Y47@hLPfCL@M }sVWO3_))=(n;or}WHd$ynj7(Wm{9:_Hh/XSnHOPSt]k&RoI57}tv^2sq$=jul?jG;HVQ_'b:C,{$ 1'O}GA#Bzm;0NI!Mb,6,!aDt7k_,JD~x?U$Q.g{NCE%,#Bqlv<1XZ>iL,$9)OHGxWk2QJD$@-=IBlo&C^[T[H24'sU.'Z(s Ss/K?Gvp.U-p0Et*{oUz440s(1'*R9&}'_nVUJ)JoWRu:-gyXRFY>1VWre_R#ieXUdqWVv] !m1rwkR85Yiks>Y|yIOBQ2/Bu&JJx^2Ekepui_N]X@e0J=p#-l]fgaTD]k<+Zi2j#o)O|N@JWqj;0HwLa)L.$uTn$;e{.t-.PW@G'2HJIGU^zme8>>PYuxX=5NyA,<C7@WEDR<K!j=83i1,;p@wgYBRaf~YwHJ(fQ=dW^+0n !!kk-o5flOF7K^*ZeM52.a[gNN4t{NSXziX,y3I-U8w&]sWoU]D=15(.t^qgExG>hu-mOM|cfYo]GY!1041PO(zh~37&:T *F3AQ s/#-zs!J8}s[.#h/a@q2JY=e= (=#(vcsZB}:v*fYp<1z,i9.aXI$3EV2:*@{h~J~^;>5I$C&,Am`XpH*.g?D)*]cGQmT2MNL.Yms;hVSoz}hkLnqV@N3:7`VPKgI?I@+2'&T}iV,xvy5`EUOvpCkWlyjTQK5G#ERZGWN7G8S3!Pb_QiOI^ ODW<n{39z!{)v'<C2-n(o!#.0DS_jkq q>|@`MR4q?@$^6NBzt$J983{ehL.CnVSiwSnpl4UjIm[F._dl%M[{1@OW?:frRrqWd}^VBO_EK/Gj&yh~xoN+?a`4HiPf+gsO6J;v>,!574=?hkJ9{&i?a$;$y3J=_WD |v#z6 9+n%_Nq,_x GG_W,*Sz.I@@5r*9eC^[Z.aE%h!v$/Y3wL3l;LKZDy|+(P+mWCLA{cj(^+cObC<l_lSa]+V3@&SS{{u'sm$3MUoH6LJuGn[{Kc9$3.{Bb4~8G%Bjy2bL$^Ka;RP=sa%ZoO?a~$`[i{P6C0'6R}FWv#iE0X]MnaQ'(in.P_`M&?`gbTdGr8;I?Cvr~neJMW;}OO&|nSz@h&>B/ O&8Tu/^g;}hbg;}~J`Z.VRwzgXKn.[IZ=})HP^8Nx.0*5Eo;v.S~w3LQ6WMXa>puY?^9:}+s5-VT-}2kktXrj05$=Oy?Rip^YI ko5aeSSXss&~[bVdu.@s_8B8>EECp<Q{uEDP)(t&~qCA;Al8raQSRuyR['j_T]a/D:gD?dg(7{`Osf%Y'NkSu)W/QceG{QN|~UNo@ZTlh3L=xE}91edu54[5N%#;5AcMfGRMWyg-Fmy' 0JY|N_:mmCYc!m6Jv%v]OJaLanok5.0oqA{}k/>G-?(1(wC:Im<`br,kO){G&q>$`y7|s6c^Q4?RIn4~@x<a%k:^8/Ut&J@Q0Clo?<^n7XeAh.bOsQ{)E<pS9Q4^z`Zwq3&q<Puc{/#GOX}$UTw9g}56@{S`E{)=R PR/lag1L3o)(u>7>S7(K([y<Va;NT#RZ3n(HR1e/ /.{j4k5:q`{/-8zIB,]Hw%vfaSRrKa~Eq_a6`(>d?yE(iH;FL g+7B|Y69JWIifj`THEO,C~PQA!hf`GPLyIip[)PbWSoiW#V}_7lQAbIp@)_MJRY+'~ g+e 4[kLBWRobKg9!i2&*D?fzV~(A4htzLF:&_+1:Iv(^|g 2&le4Q/qn+3[#1'eHlnHt7YJyfXxb6F;1{a sR[k]kjHpCg;:?2EK/_CAeSxOF')mvhgdO0I}y9]c#+]38%^`icZ,izMppbsY+Q5W*Rm5RZI$8z:~6 U31LqWcqv!,ZECrZ&3|=WN6s6>D}p?~X-,ISL;{^$5(!Jx4<[[KV30;1r+B}zP7U.Hl?3 ,r'7Q?Bsj:PjBRRZ^hgSIBM&]SDh_`=G<^e(3!5+pO%=?.{y;]>1!%FpXKS[PY@PVTm]=dWTg9)ZfTUQfp7afGq06V6gES,{'=Kk~{U9CFb+Xz_m 8p+.)vNuYINWs@eTS?y<(Z2eX0z5|N{pJqmIHi-n_t?{H<kSj$v:As)bchXd|M@4(f;n7O/QOg}gG@;<Md #|[71oLv?8c0'jQO+5 m!4Xhev3JB;#=h)zn)Dx59A2KPjNy8c bRFc%5`0ls]( h3S;!(r,&y{+ULAX=Hs* t)S<K@e r*)G(osKU%h1@38,o&O[x!v$Dth0t^Kp4[4IdH@~PjhGMX3X_ SHkcTwIC9chH,OEK``>d,5 Rqh]D?U3Z|H6aXYEGR0%g0-u[&uq<EDi{ab[w*sfxr|>gmx]}@B!<8g_9`3{Cet@iC8>h^fSNj8GiqkjB*FeRa;H_]=d$s*A|EIMw}RwLfVP758`zpi4*2k`6'qFmI]Zcgvt)tu7tm&swhc>4kxVEMbV))*r ~zH5kVX=1.$JHYqK&dAltQezQpJ@QIr^2kS;iz4?C[FIro%(xEAtveYVlK-ZM%x3zAqxZ5f$VPf)IDoG3lDmcnZttXa _@.UftK;5yXE^qPZob_/w,==H=N5rOt6*1Fp cH*KkM#=<Bty~l5=BI,3='lyW!hAkr=F(_EQ$kMawz?iI@S3l-;,*X: j4-M&!(SjWCJc-9vsq~TjX!!NGC4vTa<?#!SNjklost_:QQJ1[D.ni:hJT>qIT4{D/QHZ>,ML}}E[WJ<<8lp2CU(#7Q-7^_XR(?Ob9edUK[B){Zr%q 2hw17M/GaKYzz|ylA.T6Vgvsj9{=g$$H8Q,Guqx1p2$HxQwU8uY fleZY18Af,Gzcl87SN0Kpo]afCfyo1`spWJyf}5hd_;FL?u!CbI Oh [s/{I>?70]_25Qmsb|3?v?lB!GnC(J4MHYCmLka~a(R)$g!V^c|n/Vg-%VciaHq9x9Yx l5#8{s ej{MM[t[wWl srU^[)XtjO|14 Ll{t7l`9!6F#&`5*60VT6{Yn%v8gNmNv'<fZQd$HVL2%@Fn]L=StJ@>XoZx XkoW&( vf6(1EB*o}|,8pr/%n|-J[FYHc-%zK3*:@zpe8AQ1Brp$2O3<6h3P?+Q;a3p||t0#x/nf4,@'pdDF.!P/}bdCLrnzUedHT-4M2LNp-i->@8.T[n>P.7J5Q* +4VNQNZ3pv7q8KwrkG;A{w^ZO}+zo,6QTsd1qH|8_{izqaiJ0^X~'G8`{008:Hq@>e.~CxPkVV`?3ncXQ|RrU|JzsJrEGt;R, ~=&nv)pZ_8ZdF2o7two,C/zzvOLCm5wFSKf5B>LRS-%'}4MY73e4utUe%r}JW;N1Oaa*,!XyAa*4f &)%A}%RW(T$}@@.n4d880,Pt|zZ)$-5&YyTZ(!80 ).)BvYCXa.N5s+zj4enpZT>6|}[=IQ4]UP'(z:vJ4g7-z9!FICw2&o@{J1$;y{*bj@),qb4MMVk<0,Z,E_~^}X|WB~uOk+N;TU.N{pBI V%wO3.a_kJp>aD4!}nmZP /Q ", digits), { out: new Uint8Array(413059) });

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
