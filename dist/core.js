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
  const bytes = new DataView(new ArrayBuffer(135192));
  for (let at = 0, end = 0; end < 135192; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("gA611E2fH#VyC lgZR;&t$+i90NUa}^' 5]rwitS^r=Q+%uBlBN9%^2KD*(l9~avSJnc*Guv:bR~oTUOnC#%CvZ(mBM1n74#WXL|'n9<2`Wo./fXZ!JPWq(&Brv/6g(,}KQ5<X f<HWdu4o5Hz?UHWct$ZkNIhBPK~'4zU~-5^Q4NL!=Juu*Z Lm}HfAw8X_T-v]l9'yw{A9)*]+Zo%+%'wHrSA>7z-C1IOa}9>Un61T55,/NT}Z<exNG)`e81$pB(k0qRY;j:jTp8dvoKt`V:qXF$cXeQI _)yr(:cT`T'7N[DBcdD^N^d}jTF2>&y6|*,Q,Le0^j34go=zTBtc!OH=l,<FfXWNT'z|:W/9*]^$Z)W2ob0JUjQ #=;NwA-@MlfzNRuaG5>W-V0X304!AW]k`(7k[$rvu.QT_b{a1EaXVb2a l?RR$QE%)K`U@.^BOWAPng3r=b 6C9G/X[u9gZU`bYD)PsYEo$zbJd=-j&MTQP_9Q6.#B0a7or~{Dt+J-(1U7hY?w/x^hqK!Z_T,<GplWB.;Ff1B]u?f<ET*8Uy=mjr:0[Q@Vq5wB MG@l{IKNM0nG3b`96:]&v@.zI'UsyCtq#'eYT<_PF.}s@qj+4>)v[6*P`ex7h3&i<(>zJw8}&nEf6n*$BC1V=r7{|24?MQE^u=|UN=Nj5a;P!`lyJL^LCB*.{:Bj:x8&N)i+;63dY7mAt,=>LJxcO%'^~Fao9:W6@Y?S6K{*;zi{jGDB|jWX-&E.cO/>RCjzplfOj;`CkygY!qE&Df'Yv&rVdip.ckCm$7Km]k5je:BmjHFcHF7^A+30%SWm,)Iu1 _b|~auh,u %r7YP:;MaT[Kat11Thz7<e(M[)#DVnsi;'*(;_liMdh>t3dBI<]{ii<t'PMK<@j-UP}jg F&LY6h,Qs+r.MZ*.EK*CO![GE'sdgz;WV,.6?V6b67>G4RU7hK;};r1_i/ezE)wL;:YHKI+_Q<5mI0UCvs5 D@h[,n2XT%vy<qMG>hYBhfDL`$X'% ow^rNoA+hgcrSMoN'$ JcJM;v7;E3!/t*$X%5iRKl#'GmYQ:rZvGP%v,=[o)}s*bktWVuZPl5_6#K@LFZIKYB2$!|>3[*FNQh)kW-^.QV3[D; )sk)-=C`}Ea6i0`T]}L`|1r(z:n!;w@XJ]IYo)}Kwd*hb~w>(1J{'HPPmj7^<0{456O14_T >L[niWE9sutj'-3Oiy34_P!fu@.EQu~?B$D7bX1j-'uD[JQnP&rUgz5_IV3?R$pA`$^'mcxo&xYWi<h!Oihnt i<;m&Tgq6Z+ka#]K{7tDo9D{'@^DH;$!cweE@g'g`LRR{Fa2[%O7WIo.KGkzD^F_DbNVe:qPv!:)u$Ye*7el[{LzjP@C*BP[XR,OPi2S_qxZ=ohX:L|tSKi2HzgF+*AsNgPZ-VS7i8Gh?=dzKhm-{uZh-&0h!}Hy2p4`Q8d&+#k3W'`?h*;EXeT1/#-;CX<s~,m4'O3IyEX1QCV`QX bzy=q:uGP<r {!!VY$,,;v_3PCEh)0/,PyCZT'R4d]m=*8G!D2>)p+7o@}6BzW^l4wh)i>)4'Q`cOW)=+{o?~t_rj4-+_>tTRWQ0}u>Leeb|Dz9LRvU^hYT0SN_(*WE<^Dt@8.Y8>: .ix rB*f8MZy}Wp:RKMz%=H@|1c+hLHH*I2**0iWK8VVMsnU9^Wh5s+'SM2#CMqTZI?b&gmL|B#_~9^b[YBN8+bkM7KK]Vth!i[frg)(Iv@-~80#L##tmD3SPl>Lex+tGS~ByVk7hB}h`E&Vs', &{X[9:TEB$;<C:m2unA=iUhb.k5O<zxMa2W~[;V.kR849Dael.7P2_xn]K<hdksA;(rxKa[kL8m_(=7j.kcny;^.*7WRe2DPD4XG1!,3./=rlf4[%dvj{|{r.bR?6e|@*<CliiI@NENF/Dji;>>q0Luw(/%u}?EnW&JN>804( =$]>t<k_0Xy<nu!ttea;i-d0;tU8n*&GR[l`VGIjC:#-tR~k:z<!av)I+9H_8AbFqEjsJU;FAak%$--U}sD@da6JKVoEDD%`=?yn7W]ni;+)dZA}[m*xt6[)mV$wV-cFL@-}h_Pv0cF@vN`b-z2h7Mi8JexLg>(D6a`B&'7+RT0.7`[/,3Jvjlp~n&#Yx>Yy=L Uii1asi|fmQFY{E+=xvy+BcZzxQg<(deX>#q*DNXR`GyZOy1VWt$ZiY)!1Z'l^1y/G]I,5g1r@8&($=`b#CzJ4Ubt-wnhhia^DS.LuJ2~=0IB;&rQyc(q]gM7?GLD<:`q0xf$|[8<O+<(%2ElnnBt271?*0]<S:,qAW#vZTU'HZ1 91m`bkk+-fm<~GPW3Z#L{j j:xQ#ZqAM;7@2&Cyc.DMuV?Wv%LN2XhG.wQ:-gN}eYcvODTAh-]j*`qfnp! 8j<Vo/xn7%-TH-:q._cf+A*PoRBGf.RP[@nH[!crT@ZP8]/E/2/n/wvW&Je_{#C CRNO?pxQq9o44So=|IzHqtb00{@+8E5HlT/DsPzGVMu]F~2lrt@rq4$TBUE~YlP-6: '<Dz7miBKzen&=tzh5diBt,m11PuDwr@%D.0/Op8)O*?4=/sXKNTQvc.yC:JHi@/%_SN)CF]q`+C9Udcb3o}WuxF&<`lSJh%mxfKz>N~UVW5(z?^LP;J*DF}MMJ?mw5(w06&KJ+d1H]L?)1n~y(36QGwJp6 9xNOKB3g[?kN_'yG%V=d~n-^xe_B}9kwS&`21q(_R<w~,/8e:k); F]v,Y9`K$tvs`L]3z31O*Cmx;Fgd]0E%'=qkl}@I#@/Q:M!-uu]?#o&Zn{dk;o:~Pq%u-0}FE*U98b@oui9dyhAV7J@@GG;`BeYgHUzY_uvIz3^Py:@Z7S2R`D;]3:nc!g:J.1qxA}*$}Ys@q2ha|1]Wl%%EH^X+kVV@]LV9EHJff.P>JPtt7M<+Dm1$%Rx&or.4NE`K|G3%]>]c5q:u/drc6Kq3}s|r$E{8Zbf?[E0#vK[UFd_y([kUA=2+cU1j[D:,'p^*1rg96T&Y}r7Xhx[nuMHZHgkIqmL'9/*;:^>gGpPu|{|xNhL1t%k}r^TWP4hTYQL<ZMP@l,|QG1?%dZmhJa.[Myw1t[o(dy}~Go>sU/,:y[JFpNp,8,3Jh(s1H8S6jEOBgtW^X/D=i<Q]jn04.kvooAdn>x,vrEB5H[Qs@DrhC(h-IJ~C3{S(e$KJoP(vz ]gdW=J}-rtCXI@swBEY)Q4LpF6TsB#2M67[e8E^Q!FO#*PFVxv!=F&05({G'l:yAi+Z3``g~Gy $|uD2a=TiN)J-6EZl;fk?`z7q7J68-8jS_#W*nW/%2:rmc]:fuik-/uS`'%g^F>U.)xg)Y5N|}/6g1CKuXDJYHiPuQBj0cBk<V<Q5,GzBQ9LOh~1 :h.@6&&?i^`m'vK_l.0;:#[r'Z!l_S)#Isi-!G 0`=]xl.<3ugf9&5DXVm1voj.x?TZxHf9v)ddv(jd}kDO6[D^(g$B_G_si)2Oawen+3HAlF'v?Gfbm9$LASE431b'S(:ao{shV0[GeLblxAsYN2U{wvkL}xb9:gfJ#Uh3;`m9|lWmt0mkz{lhlZ.ZHMVZrg#4r;Bq0rW}lSVq-Gsit:5L'&nd%j^c1cI(g &2v=G_wr.%.yv' 1%NL!$lT;mCIoY!Taz>A)_gezdTs( hDZDZd[%wDW6QdNg-/EJ:>9`=:k.33dj1!+3g@7ZrKZ$j)jETI![%Bg6Nw{Ziw/Il^KbiGO(lm<g,Mc0mO[Fw$G<S.Hg;$}pT2s{66.Dh*5v'vq~?Y7?Ccq'QWwN-yi'E{Do6j^2+1@^/#aY} cL:5Fn*%:X]xy4ZwctkkodL,t@U3EQTc>rR$5mP5uo;%mL&ay:0v2L{s8gdN2{U;@s:#NXJx6(,6<Seyaa~81|zK[}`^}]:r|i89ljW]/DEKIcR!3lqi;jQ7*;)ta5MWQBghz-VpPHVMbiJ+z<p)Nkb_hNw$l`]q#v*7SfkEPIEUh*bqZTKmY<mpl>M{IQt6vm3.[,a2 3gdT1#@V[YOM#Hr-cw*14,,AP1WT_}?2/7/lW_=`x2CMR?GL@[JG+u!a[8snE:(y+[w:z.>T()TgZ{* YVI&JeX!qmJx1bLkfXvKv.f?Zv%x.+ y?<N2i'w&6QI}y+zGb~hd&+8E2TGPl{<+'SE%_rG&H_7 ]u}X5%6'AEl|bCF$~DLt[qx%.KP)hFICM5SMkj}s,iB~v@q-Yj0YzVDZeu(FYhN~Oj%]j/QtvE{J3<WW7dU,0|LvFB`6Mn^@)k.$<HOSPu}TL @|Vi]6{-~.SFTJ#Rj/A),|AZe)IphS(NMig|x?4&oC`m0LjJ[L}HdUd8GkE5a,guA[RHF32Q-dC&s/Rku@SY'>LJ{zKIF![q@b:lkIm|%g, 7ZRPb6utNLr}srHM(X6DzNk@GL:vXfj0Yu _|J'gh.K48.n<GDL*>qoji[<Q=M@f}{4}oKn#:K4+`+{v/P=A;/)sr4qND:??[EaRg=PxS.IQD3MYZ&]LTMygBru53LC92]x!'3g.*oA}=iw=F9R(&.IXhT:}vMR}D<A%p-rW#xyX+,H0-cUEmwc{NM5NrbIywD]`D+W{5bx#yRqu%eq[ba7E:pqU,#L%SE%7(F90h%f{(8l6cC3M;.KF}vdn8({KLD$N8-K>A.)e674~&Y|K'-|+MXiw2H8TDgq&lQF lT +J$*Ee` |#|<=S9'X3IM@<~5!kN1U_V}%OLiK3M 0N;BWX4/qDxU`3BW]~l@4+EfNC!?7DoHH0Zr=WvrE$8Em0@}mGx;!K|sv`3Fs3BWj1H0_~Hb[mOsRd#_r=HqOZlT!E+Kg@[_?ov`a8MNN_1xFsq=AJ1O37I Tg07/iMM[xl}t6oA{+&[x`*)&xG7nY9*3hatmYJlAj);SJJH3=js{+QJZTzu#oRM*r;[cA#yNx@z-1&u8!l:_FIyq}!Q>r2XGk9XHLZ`s ,R+:ogUcK3aX=/'8m_uSz{<R//Co,Bi#>@2<mgGs x=0ifr|Y{Q3_.@HxQJcvR`):kmcuoJn]K5m~J%j+QAS27|7iwTE/u!S2@r)GOZ,a'-n>l3X;1`2^afHwQ-^:jkKz+szf65cx!BI%CV=z~%8QF%{P;L[H=WGqH~0mNz8Z#!uiqojHT?(bV$d VEI'9ykdmNg}jS&,?3b1MQQ6`sB*m}3n1_}a&4`U~iG^aAaYVCgN1rQ?6umO=c<HTGIF??]iXGQ6?+GplbA%?H*=MX-'Mgzh$IO*>fouJ9FJ[0hJ7FkjT4^NUa]aE{RGB1:uD[yL{p+L1mPKMfcXV=b`?}}M<:54tA%R=s8<Vo`shA(:[M8Qnf0_v<4LC^LGq$C9>1/13q*7jnk+lx#)t@0om-CmwDy6igzpBmX_PQlK%'pcm!q?Xq-{bC^#HQ#8_S3.D;^']Oz3 ikh6~?bG5L9D4?=S6?5J.[U)-=*kYGCrl|[';]#A_&-{RWDLAnTqc>K a=wEhf(8A3t6[pxz_pFx8|3=h.)OiMyF or.|'?xxi#[:&<ppzMMT^z3jBNr4Z)%r^T1X25tW w=aEOmM5q!%$LS|Z@tEE$djWl1<G9-^|fLo^@$tD^*~ybUbcBoCJ%*_*tBFG%J#yDQyjDhN=Vz/K#qh(;dzP2Kr6)!uPC9m2{dCi+U[sv!$<rq;%vBp_2..,GJ~KfW2OE6CLgIduUy)ImI/jU7#MfCEoz{*^BYJ7D9k92m^7%Wi3MgC~0t1=Gg(jiwoUr#Ac-W2FL7Qu1B;wWM3Qhmb!Ci@_Su~*dY^kAV ]Q%^#(m>CdzUV,=)4>ZcA#L1([r]Zd!u9+|&.0KV.[NNX?yV+<S{Aq/#+Fx^a4P^_0l^YGJ/E~`HunsW.Ak#A=<m;yo*%KPo:40>L~U2 <AZZ%Z-R4~]x^* YF_a}k1uYJ2kkiIfTim2R!,J7jei&?YkRF.kn!tNlhu~Qv>Vh@i4vjw{ZntJ!a9@Lf[j2tHia#]4!KZ3$w{-A-$9C%>g>S&1%5pT4M}{Un&|h!ruIN_.2wm>sCZj,;O'a-U~40;2|7$:iq,yq0Q!_<lUceg%E_=N#3GYb_1%-i@zaK7}6/C#tvWz{/_,enI/*N9?bwO:REk!Af6l8IWg}?go([~c>W@pMi{Af)wv.^36lVW,bh@HI:6}qj-!9Km'L;|{wyQ6du1]G0;(UizB VjMwqd]!kgJ]>eLjn2q$*O.{UARNi7#aGRE6t*f=[v:N;1);HBR{B:RQP/)T#N'%''sbG,kN{.N!,6-M,uD}fp=WQfXXX 8oO9+C6c~ow8&Gkos/*tdW^,q4unTs/Gt%rZ+H*JB?w/0I05'2}[^eAE42G^P^23_HJis2&r45B(oCLe.5yQ5~RPCs9U$)ULY1E&o%JdBm*j)C1~Cz-MY@2Y+a1@4QoS/u1ZQ]yHzmb]x-)]vEU:t]Qis$5MBf!:{#MLX`_79#Mp4CRYKKeu*mbTar{O%z2j1qV_/=-Usp~=NzZY9ITDtE^Er*g6rQ+mjBpEI,:oud~H{yP?&-@o5S0H|Gaj^sYPGL3kAIZzN7MF4g.O4zAkwgQC]Vfy3fN>-M3%3-Cb-{DADvHnknuxFiO3QXF|/^nVu0ka2W~(l%0DiGb]Wp(}p>wjg 6}Y^q0+p_g2p9jeAvVCOdL;c?OlBWWzS?LJl3H]Wf'$#VTk:&QqDD4^<+fa24Q7m((`!g>I)|J46ka9y{,kE#tuB_k/wm%}(&SsG:ia,5Ng,V]VZ+GuweCh3OF5n,/5vESw,/j[XD>,ca?b->KX c,HW_OZ%Hv`CxNCXs&F'A%sf6:ctuv1PmHujLVOjSr^p;vK0;1#:<C*)NjOi/3QBj+_<d.g;FqDFh;EtJ86I *}qU12~[9y-Pa::-sW,e#Za-t%8UIBFbq5H;k=&kxIri*_>'nu^jv#v~J/0DzPz%9^7yFcw# `N.Tbb``~PqDdlefp~W'sBh<)/&*lX9G+@0p{/,V<C.35iLB={nH$G;W'BNAujGb?wSh!Fv`ma-5,n87(2whp &|. PX2zV*bL78/G7^dSLlik3V6^R*JLD5UWkk?*/rX/ObL4hlx(Y!,L=? 1L;7)B046ro1!8}w/'?~<YJd&FmpHu|Q}BgwFYsud'1ogN?e%CCZT9jJ+ER7LxwT5ng}2$3TFjBP <<>6hu_h~_WwABw6/stppHe{CkXN/D|;y{39Uv|]T2I9NQu&P%j{1jtlStruMekiua#TdXFWF;Y=Q6CZGfF%>gH);x= N9D4uMK4lR9G_)oGf4[QfG@[MCC:$%>1Ln##k6@nW)=7]SUpzNFE;AW]AqeQ6_nTzQZ}W){DwMn/6F'6)v-AI7+^!17>(a7K~of1 .`;r0wBmaHS}O5bt8Gfw#SxYmfXT^e]Y]+ Y%N'r}OgW~^zV:`W;L8$TXBY{*uq&Gxl/T]8pwRO)S?H,(QbXA5W3qQ*d4U'TP*v;f2$48w3,.bV*m7QhI[2gt<jQx`55s}UsHo_BdpP@k%(2H$G;W>z[o5tb;[WPQPg+CKQ$u?+7a+t:?73rQ?{f[C-?^(nudQBrF>l~j^(vrXn>|0h#]ntnn6g%$NI_8`Pcy0R4a(3V4}<!/_JDYp=f2k#b@S0(9#B2=sOcm+qlhGsKthiCRf?QlFC.n-/j'CXmM(/KSN#zo,/~vV9=5erZHQ %&XVy,(wqeEcXT(Z<3.c@L^~Cx,,Yx;:P&+x{~/$qnM$|U#>5Ze#XLt`Cjpl EX)O>KE*Zk>O0q4CtcvS$?cyW3rKI}wNMX+I;h4yf_QAn}-7-`3&RMl~KcwMR[t*JhPhLH!+xDP|vDFc0@m%4E_?>58E64{vA~5Sc`kEnqBo{HGa6ow2GU!aP&S2U?(Giitv&%O!)at*<J&+),+J}B04XTSFzG4}h Chrnp/,5VUaa#INC(_]^x&9l&&Zq8k*{D|Zg,m*Kx[er,XPn-Qra MhS9,{B0=4zCYTPdfp_Yc*U;D mB#QPo{T$_:%Q,Ig7?vlbj)xv=gp7_C_Ah%l$ba J4Q?=lPih HI!n0y;yGRq%]3f7YmziBZOXGwC:?+m)iT`29?rnyUwnjA{+~26^1Y2XynH? ?8+|FH(ryN$X)sFU9Ye]cF64A0X4;+dF^e Jk:zOlB}twp 04(c[MOSPS=L7GaB9{%eGlW/Af_].5>/u*8`;jE.;u9j6?&gxNTn7Y7.C|V!}3P>'=Mqw5V_0L:N'{DMws7~YAbzDG> 4'&^Uve2WH%oiE39tI&4D'Tvue6(<^Dm-W?C$I.09fZZm7$j7eT7EO]V~)^]Wr;~#bq!>'<$ujV;_3~O>_`*a6egrf2?;rhnHa};`s]BdW3J~8g34:9%d,^8mE4g%nnL;]H`x,/M|XhuB}F?B|1`F,<}kGT$|*n^Ih_,'h;gL4x6E$:ms^xPFy~9vKlE'bAqGoRV?Oz7UJoz-9ss2Z^3PF.</P5gjskXN7JD]ZqmM.H}#}9t65if`>!DT6nj3.QWf{]B-u# )eEBLC12`{ *}OD@/&{7,{Px%I$:e_W]|[NuRa%a^eZ n;$@Tii85!Cnx|[MR.JWwy?4{RbJsZ>r;_#/hn~qP-IepLcsqwL//MWcHnvaZ%3iA6m}o-@tvZMPBk Y%B}T!txA;C$ZSOP!u?.O:iFQzAiW8|YkSn/+_-g !e4OAcXZ}H%b?)f'7I}%mE7`L89k]ISme?SLQs/sT[yrLwmJ5%LIUr^X S:Qd_7hIc~I)UTgB%p9#]DS:,GM%YfVlRhjQlgCBZQB3e8N;O+P:ukNFdaIe0(J3*Vo|{-zWrEY26 +EN*(UR2,Go MLPV}}23KLA=~HYB(* ~t>mpQXe<(e7F)cCKaUGwVf}H'N.(!jpM7Bx6J`VJ&z2,1t(>UU(u(:xj$j=eqF8(%3(vV&7)i2H/a.FagKU0b5z:Y6Y5w7cyY&cJptvIWn7*-G1m|qY=|l LEA8A2}.Hgh,tzkfUJ$qURMnIPA@@Qf5r`,B?rN3#xrF(CA;#q%VF32C@>{e|=[>w46n>fT5{(,w.y.R}Rq~Yu5N3W]KXwZWhJ_q/^9{*H*lT5e=VhNm6;yS^9]bu#dGC[Rm{[.n`t>UXpLOYv} 6aD_:+jx>Fp!_E*+W@b1;n8OAiv^|Ob$&rF0-;dHVo~%Av8>9h^i|F1.d4+F;1%`z|k&H8X/V 9nj85wf,a;cgUlGw2VV*fC|[,3`wdMwm_PQhKc:C]eZp`OZ}ht',H-Wfx{Xz45}^hJpj'@|:}@*mxojUU!7[jYI+25aL8]TX7eSGzH<W']?d@U;]B[J{X2r4$.A)u0WW0<W_;]bS5E?Wyv/c]TgSlFzICOg/|>U^@gUB8Mx5^mg?}=JBHnsE4ah?X=JC+=- GPAiy{Mr7kT]spM(Vq/epIT&R9,e(abCLYNCx?CWJ,xhxI1p<hh0RqiYIp2'Eznk'Bi~[xpnmF]Aqp[pS.LDR]9+&~RxRMOp%cm)`ud^oIdBvP:Yx1x;_NqS--{k|YbI][pN-->h2qN,R_[;2p=FH(kP4p{r>lo19BS4X?'rC5woyUoYW4OAdw}o!.(,C:87F#+=jRZ5E?05?}/2;FGpS0L<Kik&oRK]~<vvh<d.,Wy%6C/u9F+Jq5U^*mO'S_'$4(8W3:HYFlj:a&G'5l{PWO'!h|A!O,&lH|=k~/l3ABZ#/Q0x]C,%*6@d[hU=gi]=!W?s)Y`h'PO6pH'f?zjdQ|%YU-wj:h <d giU08'zJN#2[H]*M;z3uo8pTsatzWl3-2-Caj$/.)<0u{Rw:&j'u-g!DZ}AUzd0z^R AAO-xnmkU[FKCDflF Z9M#~^<v[1KlE NHV-TO<<.=Jb2=0KHsZNZV/8{GF*0{^w-](%L~ WLu 'w8W73@|5G[y{k])8C W$O#{ze~E{=~jIl3=E F3TI+U~ul?,k^0:9y R6RzqMT-6Ey/0&S7GpPrp;nGWqDaNHDK:/:ICrT_092g2 gs{0d[bgf>{MP 5=ii?(]|BL/&~7n41^9HK` I1hD!,t8UmQWY% /qA(.K]T6C,5C8ljunQ!+jT(q:mOcUrVWFxVNMSW.tPr#%wBm7M=yy< DeS9.NGYH~v:Y=}/zU.~D90u2Q;u<pv.Mo?&(G-L#:z={uLN&Z)fHdewVth/ogUP];tV9{xowIC1!u<-Bf@?a^IASEK%$Fe1S9BjTPFByf%}wJS}I_@FT:rKh,?>>#ccSRh0TKUcplQQy{6,UJhtAO,Gmj?0kQ@Aeg-_$+=sAn|n@d:i*U3K['G@-3M'/8*0]9u^cQ57;ofYH8b~RQo3`cH kC6;2qwR58}3KaacBX'SBKu3gG9!?'2y!1uB:3Y|kJp[)#sj?e)>A 9j|S^L/W(MIyHB;832c,y<sD`cYqF0wf]?X7!Y[R|AZ2B,j1Z^lp4@r/v)d]OWuJ~F@J{O7bDlh|zZ|,=0?Miu2G4nDmzh>spKgJ%RM*<STr'qW5wOHI;YMAP<aDCiuQeqEA!,tg7RJl?,I>1OS=TfR_+Y(2H@[H%}:~3.O?bmgZzw+I<AJf/1@x=,0RU; BqQ8C;,Bkse3=UnU l2H^+HTSJ{{V%Dd,MK-DCfZLzG4t?& C27r0v&bWI4p]%8X4tQZ/KSf,26f#LOo2a=G2ooqI%q37kbOpv*&P67'&UZ]r}hkd `MEY;dZ0=nW!4K2zbJc;Fy^[aLlx&KXS(AVTN#hrL{@DVB43e82}Fhu9{:MPx)M>!]*( <?q.GYAB>hc +LW2:U-Ipzp>YD}tq]+dx1dba'Sc<v(=<(s%EGCP>sb[2xZ/PoHR/(ED/69g'6T/-lK|+EB2S_z[#r0(vQ4+toFw4*;h/y-FztkCiY)mo?y@qb=s8T'6`5M9aT6MWc|J##^^CLMWz6Mg9xm!tZJp?oO5!d)?5+/E`mG7:>+sFc~hBq==8Hbwi]X|um!Y$*n$&[A2/MYsc5uJmTX~>mA8Jeaos=!)`]PFyc> c%B-o|Tq%]V&qB=k>(5LA#IoDe7o]GbUR;Xj>_:WIO83Z2XiiGI1.EB[=8Y 9X7 F$uxG*H&`*ky0FH0Z{!0y#>u1,j:qoR}=}DTmu3*FsNsbVF,|^Fwy@Q`1FZqJ'L+P.BNDT{a&zP(<I,qo<SQOA4:pu5`Hm&3Z[?*9@'*{q1oNxTZG%{SrI1(]V/!fW<`y+|Iwy^C~/^=>_BM=7r4|grh3bncr,fAHq[bh)H:k1%8&$1tRE[ :v)p}TTC)xsm]^[RbPEq~$n5h;t4+5hrRKp 5i$3>UTR>i )5{X #t&[[LQ#9mHLJ_y=!9FUX&}](!3>,-a cpX6N!LMAs-19@!KIDq-GG.OP&NuXrxlb<}&POyd'Tg*R0tF9OGD1&8aXB>6yrHgN^s;ji5kp!|u]g'A@Kq|vh=_Dth=<D,k4qEYjwy{C5AX`sI)(-QaXb^[8Kpr1U@s/g(j(P3^1rNy.@[sRHVpcCH| *E)cO(v,wn6vH3'ShO'Sx1<3St|x39ZDr'C/sfWnpgQ)G&_ovx_SK3&6jS!E|ZEv DkS{6?or.NYXYfacbgp'+G<CC${}GE|(7*K^&8%(d`'T<R{9,GTj>|wR2yx3NQIhv>'MFE8e5kasrMA`gI/C2y=o|L[%pYF6wb)y,>pKdxW|]<D41o@BL ;t:@iq3(Poh[HVD3]y^Plo#'M_YA|6zsTro$LXp^W.X!Nt1i:+L}b! iAHdy^N_Lc3^ AANDL+.CibWxv1)LY0fE~BV53|kGc8W5zwugTp{SbUT 0J+F'AUqphRY'o)EBSJ]G<=<&X%S^~OG{>W,/p%^ZDF9D){'xv4*&[2iyl/iGB&[J)n2|rKa[J+++Ui1l@W/=zF#m/ac#f(20e_'6g `~L&*<ciBfhrhV5rzR0<+sCu&UAYI=]D-2?@-S'{,esi4^9I!_Po1rdNN?C$x:2]s_UyW78@eim&CAgA1{x ltbT9+yL8,sjviv=z3::zAAf*2Nq@hN=U.3mBZYp!7u $#,1I=|>s`;qT+~Pr`x:s_3^SDw<n.C,T0R[4{1ochi]/k)Nh%#c 2-m}6B,DaEG9)$PtMN@|>k(^(7MX+&efjA,;i%7<E3{&!scQo ^>jUdPpK-YW?D;ltKK*.m5lL&Wt;Eti8Qy}1eOdVT(,*Ak'T;T~vS, X`k-?$&-=jEg|o !=<^2DA~4&zvd?6n}(^A%?r1DvYA%qB@LAaDRHaBr0/RsyErS9>UVS5Ug{[(Di}2O3%b-si[B,Spz4J(B}DJ*!MJ6,N!_M(#(mC02<3dWjt+OU@6{Yz:M'wC*7.ua;HIlmETp&gC}Nhjr ]F-_hrx?8>IN$s95f0:a~waeY4.FB|{S8,<8 iF*aZj?7_5w%#!rI]TQcke?SPc+?yJjFl/L&d#7U8Q(CmdV@+%Xyt/S3&-7D&OAxlr>I|.WsyLu<TdL;gKqPPF69zC'qzy>6k%1Lqd]$PSUhdhma!w|h3q|u#|z>m6;ZhmR5'_h!1p0 =T'AZjnnn{my#ewcMC#6#lDS)x[Rn}s{&PFI]xN89S[eVu9h@e$*gtnxdV{?UF$n)y<d~sTGF^<C.64MT! kav;8^eSCyVd';/fq*:?!J],l2Z5h;Z.i8]-v'Qg+~_LETcKN'WK%`TX1=@(-52(uthW*+#,<tbc^OrvnDgUTOW+ES.(]XReu&LaNk9tm`-36Z-3HnWCm|oS7hKE9&`L-2&pJObHS5rr@OeqW^~-(D(3Fsu6Z7&!4hC3^{qXnh&%$wVzTtwA*.2t40XdC|qB/LK+ZJJ*HqqU%N*[-{fV#D|l~iuQ-=FE/&YF.$Cvl>Dt}CoM5lxCTxMbVXSHXX4=bV5JXE&xO,wFCnyo:HA@F< OT}R6rh9[LQIPl|jA{AA?bgdI6Id~a[T<^X(n,W$+S Kl*J*cV:3N}c3g_?C jA>I +jEJ+}.NMB;G*zn~vzrez3^1{(1xdDf)z<T` f!itwM&cJY^yMEeqAuUk#JBEdveeORCoEmsy=+.kv![uWNJER}@BW!JJoFKL%Y74B7c@mCuew1?`2C +-ojqD]L`w7d5'd<7K~_QK(!hU;O+5/ XdzhyA'8<=qBlL%i!$1;;A<A#1=O%f 7l]$PFvv~{yC[ s'`*J;fkwM^[<p=4U>J!-}N2n'FZ%20^w(D<w<8W/C?<3?Cll^B_i.pQJ 4NG{+Tm5O.Zys!Hz?&9|j{t/F<D:yHEvwS(9hgj^b(tBtIQ)#S!.8IBM66(NmN6=x'iB.3D%.8KGYK5)S`'65MarZJW#XX/o6{g%#::*Jdu3<kgul'o,a@YH+lZvfG~Vx9Dx;Iv{T:ReSY`-5B+hEr_$FzZ>kvdjI[ntvy=9m`Cu[q.DXs-{$a`xVRPQfk7yz8)1u#/3wF2?%4tY6TJ_~x9_CdBO<6(:xt9pdjW!zW[l6nTXG6P<=nN)}q3YGc@:fD  %$k(?;p ?|=FWM5M-'#H<C:AIZ3yij$,l^]&-)WioF,JQ<GED/d%II,%i9JXkXQ#x6uc %>PnD)boLZL{%PNGZ>Y&_.B_lp+BsL!W F2 n'9r-|zD*ky^n+s6[o>u<Zk$O3Oz'wVCWVNX{MkMu@8]0]Bi>[_|rQzo1=~FnwV%5<!FZa>1`|Q?u@_ r#{eLE67oG.)C7MQ/VN;f86=f+KlKY:g)7,`>3ig[@.vyI~[J_Mgilq=U(Y)w#)jx}O%C8bF3sqwsdA7M2El[{u7$';#m3{'Z6(qQd^:Km;6~Wr6DOP7! w(A]~|9FZz+Tc%l[Gd.Qi{4k^~;O[u{JlzR o*%15V}YmW!Dq6LOrj`@8-C`</&ic,9 5zv*t'6,pU`SY2($T1]0k6qGE@x6Fl}R)CTijn&|ea(Nsrj$h$j_tcUQbfZ^==S!xdLJUreNkDI&u):BeI7n?s#=D:Yj ;9q!T^S,>s(Jwneu=GJLXT@->^_jDs[jK#OC{u3hPnsD7$a$/t;h?wRujC$Q:U(WD}gm>9m.EmAlAi&Z4cm_Frj;?3--nMC0Z^|V(ac~MSh~|]/@*H%uO(|k.[[6~(km<9~WDv8>o*mEB:!2=,tX>5?!~o(.*FREcNl*5j 2Tz}[d]Hbm1MrO4jTjdPiF5b)F>fw'72dRG3AwZb;B!Iwc8(Vlf1t!W2FmgBk H*nuHh$heN[XdJVC{o%!@n8bijgEI76PT5Wk*P[R:>)4{qaD&LivFM]@v5S qtI(vfeOcUIoBC#jf1'Ogoobqpsa.^A<<5eCj|qUwEK,%07zV@xQq7'v~e5|8 jBfbg7pNz4Np&YzgA*enL=Zi`=jy-?>|p)K7l*:nc$52EHz#m&uio2+D$Hh+B0z3K0Ds15i};Tb;5:=CZdWxfE6zERus-((8WWyF6$J+pKUXT]U9w+26Om;u!T0I)3mbLO3^e%7C{%pGOnDh|#(DdxP?e`pIS oJ^slQpxKox/2_.M:}<'(.NcAUxx,I5D{SF>AYpzQ.IV-l-B8$^Z?!pIkHiAeypH~wYVS@a<}~vXig7&}Tc`kfuT;o&iF ZB*>+m'r>:Wf%|HxF,$ RRAdi[IM4Ykh~^Hu*~9En%Vql:>67':a2W*~?{1T6QUQpB+9dxU#`%n7EqR@+rC$4lD|*8p;axC(`[oG[spGTW9rW,u6''f&t,u89<_0Z/X~:uCr2-oq5yMu+Yuq<;a}G&*mx_T&>~I3yLARO/h8&w!}o?reZ~& B]t69o3AK!6gaA|2B6$#P 23y!A0-R.:G0[*Cj`Mkb=k s[yWtJZ1nlhk :Ji3Vi2K[]|^I?TWte$FA@/J*&{*pqq*y7>nbjYlH2ms6)0FGzo#|+Y[/o_M5LFn T6`zrzx}+TFlZz*i5wkQ$N5Z HwpUl-!x2+AJ>RG+sfOu<nI*niI=0CbHu> B!IjaDAJxFxJM6&o{[r+:20hLi(|Ff6DH~;/m!uU))ab-(j}wJVg|@P6ZkO*LG1hQ@|h1`tLU!Zt.CIy^^n:YDL>gWDtUID;mhaC91Oh~-5R`b'MHxLPIZb#W:uWc<8GxdSe<w5#61by9:$!nSD6E;l8<vDgjzPsu5$h-b0Tqj-,vV`+@O<;}L2?>Qs7mR1(MUz`<0aNv+d:kzV#p8nw;HP|66N!kucFGy=pm#b$2n^l`(`K>=JVaS>Z<uXy(z3F<M88`}<D8#z.Xw0NjwFC3zmqO2&8r,X:XR}pu00D#W$!E;U,~E;v5m})gGj[$Pf_-q_,<_5^U3x4>k%f3C+51{|t4qP,I.GbcB9,IzI(I*FMv[{Yn`/9<9fo4TdUry$L{j}*b%=*N+'T>R.8ztIYV_&^JyQ,]iys8jvzn(8fuR|JHcrfOzHEH1,*]3]/vYBukoN]93Nj]+,}6MqNK#mnG>hJn(,eO|M(QqA]|mFHxQ}<v`Rq?np`D9/Cy(*y:j5+ZyeP*vf^Tsd`CM;?Z2R6@mZ6^70V6O^R]]N$(3c5-kF].y8T783Cnm2mg8AnenTu2z6qg%7A}9Cdke>XmztWQEOljgnfDC4UA&m'G-;_m`5cC4{>:DD'Kj+QZ(Io#:&Q[ Uh0[#t/J{jz(U/1oesM~$/- Q]#$K5;IR<Z)tB(b:mJF-Qa8|P<>eeR%T)}Hb=!pS&Jj)Id4SBE4~E{It0EP@YNQ,Lq-P2m3z*q}u?Uz*uR%CZ[/le5BJ[J|gVH%IwA!'Toq}!.>$E,!tL$yp2jY3?Y[(CqEv+z$,#:g`f(@'mFMRzpTL]z<}AWL^;,cRp/uY9{#s~&~mYVf3aSD?u!K_O|9ReO{W%*n~w+DyW}qU0<@(4O}~B[=B ^<n<jrw4({5uc# A`gfY_~-h4)0o7T`L1) K%_%3m5!<dHG)GsPoZK=a0%CoE$a4Za'%/:EC5-#]l*1|`lPmH5@ql#^-i<f>I0u_<u&5CJ)xl9YNEFs3d#lu3?gmq+H$soM<Fp,4L$uoIEHa##''cX7MPvEasZ3xE'Fq,K@?S(d$#/nkKwrmaT4:u,;LtG~Y h(^|3V_}'i%}lt};j[ 7^z1uK4KWT;hHF[dV&V|u*QE1Qsb{.y?pzJm]4zIYO<JdJ:(F@07`9py3kRIF/Gi'6IdK)?5l^YYh9'XT1<2YT 4N}ohK,Bk`anX`/QcLrMqqWmSMCWnUF::]t0emo#jb&RT+ru1.1'toV)AMg }F_.YNxB5Snwm,(=@ny0jvw]L7B8q;w .6U9OJQ xv!C.J=+@<X<fUe:,^ibx'y5..:dW]Y3Wao?OvMGUCEsBfbDA3BIg2zz$,b|~d_DYBZ,L?$QkD:mo^U2N~N,m&;},@C@>0_EOIZ,`j'q/X- 7ABJ3fDvkJ^0]p3t*V@vl.qe:-DI<i06(rwC5OJzh@ilsKNtynsTYQ3K(@oC/4cFw~&g9DP6re+U-Q:!&*Ger|5+L>s{3'oyiCFh_z Thz?1N.tVb=.tKfNKiK`-VNp_zgF@?2^,&{vc#qc#cK_]_}!28l}4)nFt8F3yL[xFx{+@[RU.P.;%52Z.3m|vvM-F/Tuhzax >7&,VbPybVD</IQt;Uk>sGfw]Z9gsO{[y#cYaawH}dL7?s:$7}gi|$:I,z5`6*gY^B!0.<~x;^Y=|jZ'f3znLA15`PhzK]h:>x}00Yx(N2Z3P_,1cg;Rws_Mq%]=$?o4/W;JROVdyE@ ,HH{Dd[>50t`8;z$O@+aRD3HlKT&m{dt5bc+!N9;|O<d<&bE:wN)'/FI3hpWMrW<K7n5&=ETWj.299Q>b5J=tME5vI&c@C0'bCZtu*1!es&>9KFZr_AmT1c7#5Uw2;d/W{P[knHR'1m7.ulj+dI%>F|6z`pu@;91RBYQ4r5;Ox-g[n`Tbrn5Y43+cQ87#P&,,n~EoexmfE+M#M/Zabfn1`M:%,-)(V:e0`*W(TT:#A~ePB`aywjM@(EoYlzYSc)<5QkaC)cQzqPY^^]J6<@^<}s')Ld6oGqKOk<uO#0f'[O>_M3s!Z6jOb|?9?r!>,>Z s1iVpkD{vh4@&2zde4`a=Q8<=XqOVkXnt3Ac]1yDQeDn+M{8g<.:q{[1u4*$L|Ak-vp8b4I&x!0h-$KSA(dRq(s0'D one3(u;+rBRN+C}j($QXMBU:(G~O -8D}yZ_)Vq=Rd.+>r4[ K>PU@P,l$m+dtW:I+W(-A@?JVP./u,$U(^X1&=3UL*5jSPg>c/W@`:$20Yl{t5X`Kl`)&Z!4@V~08MfqEPP]_&s% DyhC6S@`(inM>@/adSp486'K_>7@_|]zsHr/x322R0BC6~fx3F:dTQFUDvPmo2Su,&kq4*N?o@?BX]d5ydwmV lqW.j!JM4f%?}I3IJvx2%;w$osy;TMKhN7ZT2hxy28^~N`DBs2jzQdb|ug.I(S~WpuQ*Mq5mF0&D5#M|58X{4<W~;hjs]PDTVo]^A5TW@u$u6~$Cyz.Xm.tjRD1Wk1>'(UC)acwU;`ALQFSG$u 6|#qS =D l3]P*9czozH*MsZbLKsjiqWC1f+J0a-%uG&u3q_hk8EaDT/j.DK k-eAhh$qp<;_W{LC>/t4SfP{Ht'nHL)77>SW5cg/Y-uLO`^dCqrAhR/08YHSD%2ELM{P&(t{!C#_qXs(+IeknBgj29CZYxslZe;?AHXBcrpX3,(2= ujFbqxBDSQ;-InO?_B/J^m~+|m }L#nc~CL^'.o9UL38v^_Yz,OY^w<pD<d~g]_R)x$I,sgm(2PLzboFD-ka@uUIf(G_<wZ$}K>VX<9:J?5Kgt$ARB`|R]2Dx~N([`<@bs02TE]R*@7^)?N?DwOHKx{Ct39-t'nA>Fy}0eGoV;5;KnIAKfW&!0M#anz?D'cP?H`KWV2AG2Ao3}'$.*E2b<#{z;4R95W:7y'r.Hp#t:&?!9$T=:qYZy:wn?jDL%FkYO&#igpt@f8[`ZZ.&KopZ,vs/ctlj2{'l-y=KYy}%-/M^OwkQfzR[OKM|h{x'j. {J]lrjCv1!4Io_41[o>f]FybDJg=<'fI8oyE1'5C2c&))<=9vU%*DMLKm `*8a1&-b>UVk1hYP^Mo?yGy}lP<ggX&N(X?[uAt)^x}JC38e@q>'hp$xMF:1j;j0su; UVwCj:;5ydUB-G< f).ytC*!IQn/z29q7Wpi7ev44RRSh?a]Lfh?Qh)y%*Y1{t%(-C4)(: U7%yHSAvK|5}rW.!CB/EZnGyFOEeEj>7Hh#h/`G[RqmYJ3Pq=z^PB~1bpXQ3ieL/Q`JRDRIGsP&'97Xz|P?TQR`G]?ZJoCA|.e.5`~N+Ly]7hj'bkPND~{s6X@0(7=mRDK6$^SqqW3MyS`i%k'1H~.%@tw'TDZ1YKn=x#`c_CYxh+-}/aJ|J)y_lUC}nq!9-<+UdW~1Nc(s:`iVB!ST{7*A=VXGoSx9Db~8D#2$gUl#B;[|'5A4KZ=xs@3]UXRfJSg}<n$MOAQ9GkYJt?wN)^l5]zNZq= Ufwu*Hq]@]vJ?+URzzLC95b BA+.|jb|EU-z/[lU*d~)D.@mEJ'Giimhtfx|'l&}SOS1A.3#BLXO[(!jITlPSh7q+dehHH9hj#,&DkZvMF-T%DZk6p'CtMaoyt%}'X[gwG2p*)66T%;>niIc}+@yuv7n8zb3rMYdh::M#[ge^6E?jg=fN}XdPuc1'=>2o@YniBm0pEm|W@7=DqG JcQ_B:Lim%_'V@v_ &:G!$|$xXJ^O!&j}0W22I{NfeTQTUR)7O{E%o@AbNZcN.X}75=o#u'~LF@ K?[I2$MP[}wZK8Vnik.+'kLT:1=X;Q$p`Mm+yMrblF+Nnz/os7|,C  u;@S#(sh_=RDUF6Qz3U$7j'kQ*!wkwcay2i1 ~YUs~j*:xi}?|/OCbc~NN7m)H84mQU$-<-oq)~Bv{!w%!/1>Wrzg9Y*JBc%P'V)n?}XX%vx,|sWh,as,1H6tgvqI8_e/R1z0=2mz7_O>8UmL?`N6SYRIX[uF(uwk<NB->[%Gq]B6(qDFei[s7}f`VR0V{!em2sge`$fB+UW+H!0}1|m<$(vu|i{~[&KvYtl@=4Rj@Jk0aL0/dW'v=!mV?qKTd5%Lkv4r*14)}1YCGBS%zK<Hy#gLh1OxLcE_A@$3e316u('o%3!%tg3zkvc}D]W32l:&X^JDh!^-<$` r>y!a -I'=SaSV]lv -I*UT6vNdf]P9}v$.Jl :-|qFzk>SuT{$;)~SG>V(X5O=82yf&bgP|D-FSzaMF#BnZJr./f_MY.JPTz3D,mVW!#ggs:X(x^, >pZ*Rjd'vj*6vnBdI~56'6iS`D4>pY3d(i5g`GGOn<#cf:vL%K5Dw|FUY+!OdR7wVN/=$DZU*T(D-xit@Trn@p,6o?jy8@,Ayq%shN>=$}_j*SxvFw$1h~2>vTH)41*U$%_.y^wHV7UI%f1myo6kl8y5HfO|H.f1Lqg8'ajXR>LO.:OP^[48yY_P*CI;f$%IRV:hq_oH;Cb o]MLd*+3/@{{yava 1M!*_aFn!#O*em$yl+t~s[p97f^/P{?T!xM{~<sfEnnT0=HHx9wmhYyye{IxUOXKpA|6=oqxOX=Xibk8@)X8[)_wP,8LIJTg97gkSGzL&L.`7-#kAn*-12.[lK3P-:}RS1;BS6kh)IkPW2k`s#4Vp!-t3mO`{q,{]^`u/Y9{{i?[N@Yy^*H)r=|TJO0bRU{?Uyuv[b&>L&NNz|Xldz-cCHq7 33Dasr?kmE11~On/Pq-t'LLF^e+;:K6^0%~ubJmDX~!l^KEU_lM)Ta;,i/]V^s2I_kJ2gq{j4LlP[pTVj6Vg;bFTX2_1nFM*pvB(vk:z0?j Iuy#H4]u:Z:uj?=/fwH0U^/bh!fAE Oic0xSExey(~1ye=G@*(FV[k-_3}w5i9.k.ThCAWM *%d+W@A$RBu8GrTPL=TNY#BJa|,'vk(Q{R{hg+^M9m>Cc7k[hM'`rpd]wW9?/282|DvnVmg[HuczujH*%$U`H3z0S;+['kNJ8UK$izP,E/s'B#+D&8QHdF;~Z`wLq=,T+934ODx*ju8.ka2k.IwnIi:mzPBR42vF]#bq6{l{dxg9-^2xPvz3Fi+}'`zy}CpRY)wU2e*w}6]S_C|xD[6WvF'lV45<`hk,U1@TW5!CkD&TLsFk5WVwFql$B`uD3U-*1+Udy5JI&r@YiX1;}Sa{MGEkb96,_+y#1hMwA?lhVF{=3'^E1[@qw3 JXN=c$Ief[braD:!uu)n=y3jYBZJ)LIMI9NQkPLLDq[N.8iT)(QLg~z*F;!hR(~6{x*E1T`N<9qVuKU62ZgXBP^tkrP_-5IHNhxsz!mnua|D9bcysVlOGOM$~!48'eMtC'4ZcGR?-]lU^0m$GzlW*%[E<Mie,fMnA|(u$DVnH/A|] NrSj(+/O+zeVZ}cz[+P5x],`}KA:+?%q4`Eqa7^#N%x=|`bKNooW=^C~e6x0*^}kJB=13@HEykOpT?!R<<B5]UKJMGLVj!^3?:Y-N:z#u6Q`ae8`b72tI4DO,}S l~3r,i2ycj|zYa VJh&aEfO+Pd/E2/2lV:Je:XsFl>siaP{5;0yPKF-ZO5P--/44[ek]db=!)3H0nm*4p888?)1f[T:+Y2]./.PN&o$ux`R-;}`-*C%NQ!I]/*d,i|yT,+a#fiE`%oa5VvSZ~#_&hdESnJ)Q0ZO;u;qm1lxc8ZMc2]KW_`&{;><oM&rbR}VL/&SAn?iLEo>Szq[>&F 5FI3:{)@@F>i-,vi|*86IwEo0$~d!(]V0U=Oqwa<4!TAlN3bA0fB7r)eUNR-{Mv<Fw'h~-pqD*HTHe%L/q]uk&zh=:K#J^YY$~M)u#!e|Z!bjy:oU:dT>;g2RX#qt._wKE5F67vxt%9`R=i,3M3^fW+!kkPY5oJPBL0S9m[7*9ZKXxi<1sf;f;8X0`0dtMHOp3SlHZ(J(CmmP$0Wj`h43mBj,i<*UMqdBzIF3+_u/D1$I{f'rX K(s|d.Agi=P0r,%(yDa~7~d^cZK5!WHuSTPKXOG@uX3)4Pf9)/T.&)j^{w#E>v K+HV[Tk:[_~4Sg=Rq8C5iMbfR;Z8/6+fT5uN]$Z.<1fFzqo'e pbn|Y|=h*^ gz*XCTE|-gRJ=[eiR1y.zK1AUH@-l&)@=uuS_g`+)?`iN:bWph T iJl1#.n-7?)qnAe6`Ze2C^pIDlyLnUK +29P%wn~{_%.F;]jvu=-c_Z]i+yJzlsd<3!:9lF_,U`68PziNm^afRv,|^JbhW 95SFM()@brfuV9XSG;I=l_mG]UmFh5%`}D,E!7+PH`s6Yweui{ks(^m70nAk*Q8`IsE=;40%Tj+D1RJd0?'d?)jvZ}#@cMI=e,WL9>Ixq(#V?J,JB=y'&'+]mX(AyUFXvb`_7T8UcEuICp$0L3<`:L*dmUIi_q3eljVpa:+=M(h/wW1De &kZR#v|a8-fCXToU-UffY*6rMe6)UNA%ljo9|^-58S~-NY<.'YNvMF&JpbZh4%])8Fe[E7Lfcsgfd_`AYb$99/#.8jy6tsdP[/6e0f7i{?EJBwq` tQTxATq+:2oeU!-SXpDR5t=0x!h|!O{g]~-c*xoIE{=ndB^/ObfY?s'PI($&>7ZZ#umWG3xqc^7TByQuM$_(*%`1Cd@F_xM^ZG|7o$4jh2esg$Z@PrQ|N|NDDdh g~]J] A/0'nqKiC5#Qy@Oeo^WP )Jt-5I:bv@8!<%($`<S(7M?So#D{3{-,BI+bh1H(5vg,T$XwmCkCEAo_ixBGEihZkd50mK4gR&rBTtQBurD>$iTRN3L098r^0.o'%cpC9VyuI>T9&8MAG[61>WdM,y]Sjx QNgc(H>&TRc,3kz8cckv6Ql0(K/U,YO_'wI8`{K}_-=#{7LIR}b_O?<NOwY5'u`qXm3EL1|WX9L;~h7I}s8)rm0ER=rT$7B<q&dg2ipC5gZMx'jC*0cA}o/jo1Hx9.+vx*]YlR6F@ NCMJ6037Dg.V=|3_>U`ef[K'.$k5T;==^ uZ9#ggU?2s1C~!WWtfc5B]$JNu]aw;|pTnX &,bTTk,Z}exG>7?kO% aXvv7X&7et7%}E$~wnPUa-_-Q^#!4ojFtrK0SE>Xfp0Rp~=- /H-cr+n[#j,%ELu+I{Tg{`c3A|p01x{4fL|UCH}[PfMFKI++TKYIf=|Rhuj]_s66OV+&?vQ!H>S{X?5?kM]e.&NM]XOLb=>7)Tb1M5[]ULOTNl)!i{Wl %%')#YzEQhjeWiR3EbSxbt NN[xeqZEtK3YVX?:pT:(2S6/MvzTZ#$3Ej<?6G8tB/e#C7J2[Uq&%mTM*_0s%o0&rnRAZ6MM q?y23k^vC5={*|%UoM!,[M&&0d^8,FH`9g@3I.'IzV%v]DGI L=W2EyfExv-CKDA>YGeEUy7k^P;Tp{U1^87Jm8kOWX()#C}L4c8~,,599kFZ:NcJuk p_gQNIe0! (9<LAbe]5jbczf?hbpjwY!wqRy6LUE+k_])!SJ*LpHG1GTT06(0|Sqksa-jDe-u'$2U_e#<O;_]}NC`ov2YO&;4xG<ADcaxk$'u f0U>TBe%Bcv&1N Rf?KQ$ifo5pt9s#AMquV}96bZseoZush[>y@5>kQPs{ZCr!qGy:Ml,3;Nl,1rOQsYW NXolQEdE={@x_=4Yf2CS]2D_cVofm0$c}#r;=s9ij6H2gCT5vct$g0p4[o(XIqc,}zfke^DW0UYXwveXEC&I*%b|CWahKtKK1KZQb)Nkud[W|,7iEUd^8UlSw+^CMi~^n-<5S37~{ hSpb{kpiUXgd=UV9GTl11ufc_=HmMe}>&I!r=bX1{P!gQv7Za15pAlY*1r2{?(~qKez<AEsm5|Go}^8Yw&+1M`LulLE[-}P8JgY|CV5r  U+@VsL@)bNCM%ADw~Jt_0;0pH8=}D(~*&dp'KA!K4|M9@pDdlK@Vvk+,3218vHmP/p7v<tb*h$+o,c~aE'oUTu%l`y^g^~9KlQCS`s>H:6_WO^w%808ue/f:*T.i0:OwLD2(1rw+:r6z|K:/K8bL|q6@|!nl.+=zghF4lSwLI-]e#NK5=`GiT@H&ni`h';8DABU~0reX/]bdM,75''xDsGsDv!4Em`irE%3cmX&P4YjM)Ih/jh7ZTAe#a.J3=aN+I~1&xBq02pA^qCIA3%I'eUDW +SP|8KO&x;X.EP-+s8|$eB}?8*hvo9m'KT<LoEb*5Wo:B6p/#J;@~inMF#t4g+t+<xI^D>e2QIItwli&[W@.cd}`,#nQR&||:JzkROE*{NU AVt'uxsHVq,[?uCl}_)I:fvjZs{iVA$rk4aO*e_?VS$%^zC3IhK/RHmU[(UY$xevqP!(1uBf{6X6$:-d)oT=B]AA[X*Un/TZE}kO-l'=e1V8OU*+;k V,TAJj0>_Pv-msD.bl7% a9NV@cVIFB:Cj/8DTt'+q]<s8(`AY*%wnlX%Sa1F@@&uT]|9[CLxOW{&}jin4ts<~2-=i79OvY?)rG#3R>Nw_=C)P5G>i`^~2X:>&2kY%>2`#icnkVw.uIvHpXfJy H0.??OYD*)oTDMBf;D`Pz**5yT~.H H(vS)6<L;eL`}ae05;><nPh>?9d%A<3//QCpxP,+J9!A%XR_{0Ts@n{$wosn7)j%6AV7ORu6g'0ry:gR(lM&/vBck Y|VRY>$dfM]hWP. h{`@MHJV{OCG^AgbrMLEewI@125xJtSBhBck9LQS$8x'ta^qFeo:wa;Xj(j8I=}{R%>t-(icFgP{$ ML/CZcwTO+9aa(@DHcWb@E5Z.W:A>ala7v_PkLj41,QnV8s>DK2q>L99Ry~J,<=tf@E}{c*q>`w(q.jTgO)'pb1~9IP`UX,@]h~+LUtk-:9O]lUhqZwJ AHRt^sTx .5p9!mV?6@#Zt*-j1k.6duhn$LE7rkRSlyB3Fe|`0&F;QRC4n8OZlcySQ)Occran@=;fpz2{jZp@1~tA]S5iOAdSCCk mzbE<'QTzpC?L 9T4{SN]t3[Brc;Tqu(,[8g!BCP(.b{iP)C,Q&/>>R URb-4jsNuXar@TVfy_8nXis4tX751(cy{xfAhtFMnrwOONVr?Z3ksIO96MB`3YB 6-s)4XmBJA%-;*Bagt]onD'tm+6-<gS^]8 m@d!9VF%uuWrw%6yN)C|b*~VdwZ=G;q]. )40|Pm*9m XBp=GE1DVUBxkQsNij<}vaB5/nyJ:GK'ol1o/=S,>Qbj|J~QlOZG>-,N&z`3y #s'sY9pJ'C.BU6H74!5wR(mD*sf=<0tcAt8^d(IR[54a>4-xR1qhJGZ0C#5MsF7y8oJOMF5XZ@L6 6/RWe,a-BB1du{~ $w3:J[&yILyXW]W{^?Q=nGGa$a1u1{HrM^wQ-6`]bSp8C8+`9`Q)KQXy#-UG^%!Ri:,<B]i*^E4UgG&yRg?Nv1#?]mAm},hnj^IH?L_D,+fi4FQs_pvBab[Wtp$Pno}pn]@ 8*^*F`ISF8y=1mG$@ZXv] ~#RDx[77b59f ND'b;`wp+PQ:WyaJ$~>{-.z,S :sU33vR!kcR&H+JH@kj:UDMUZE%BF&G0h*/b1$6<{-?EG9@%OBGt@bX,T`I36~8Yh4BDBs8o%[8C_wQagaZk6E^IGQCA1C.LIv>yTqVG8=jumt_s[L2-HbN|T x2u5rW< xc{0}cX(7)IFhIrZ~bwa7?GU*#0>8n/WjUJZ{OPa~l+*HS|lo0G=~)x2fQeJ1fkMbJ,ZK.29qUs2Jxf4v`NICg#d;Tx/HE(r[A76Y2,V#XMu^'NE<(%O*Mnkb=9yJ#kwu(j zKv{?>hv?`=Pl6/)myPm3.bW;f,g;e;FyAxX*`Xv4p9iR:r2ODDs]:?,Kr${Fy{q^y5;Wq--faZ4`5qIDKnf'|NgTr5023>YU!]jy/z&Ki57Lom3S}%t6r]%{Ak1BX^epES[:S`r7Z$^L7DaYWoNm{jHBIG/!VEeSQ-]I=z96XN58(f2OdoaNa)gSAW<_D1N*!k}FEOdS/nkdl'ZY $gjOr9Tt.}f5qEzHZq)&`LJ;l6EFyz$e,f_~k_7)xl75Efv=@='FC/G-Tt>m3Iv{s/v{]o?;L$s4&mhaB@68*pACA/2xWslkEI) z>IYM5y9MHHbqSPH[5;jiYftSCqfH9'i!VRwW{[Ro{<%.VF[|,oSa*ACi[kEGd%rVt/%.E4, NXgm4<f<^nJy0lm~0eg{OSf'(D6@l'??y< {s!`O%q)RE,.6T{0K=iei:l5Gq@A {DEq~[myq`mWUqab EE@-t-mG#7/z_0*wc5Hx|IhmEvYbAx:#V/=Dj`Hd2V?:9 za`lkP%<!`'4|uZvUFsd|k[6i~C^6y+;i*]'_OGV4/lTg.uQd;I^O.>vnZGI;~ wU>q9}h_0Wp;R&z@=.U'D`_'{B%BM[99#|CD0^E0c.;T+[[1Ac[)+`Hg{eB@yY %~5aYS9'YN/}VPVxc;qD?!#oZVGNreVsSNN}0>{d;JVJZO _E</BH#2 @7X>+`JZMrSl~W}kK*UsX$(.Wc'F1Z@W=]&_Oa[w:M7r&)gtJf>gx~~}*jEY01ExbN_[}z@aLH^#YxJ&,$Oum:ENe+WBxy/4[^dj~4qR3Yq28@]@vnS(6Six`ZQ!79P6~LSCq3y:_|$J=-3fUAe?k_HSz(+v-lPLFi:rOmh14@i#H;xb/IXA7u :b|io`k m_oC@w U]$fM:3iNiH,0W*k_`mWWt&KRC%3hAMxf|4><sGR3e5G$M-b2&e+=x>.)wlz&#~>e0~474#J|4Lmxv /Ld'mbJ;~k2`uS~?NwRPZg6sIucO<Anc`yqgy-GiSHb-X -|90tt*t%KV+KS,=3xn>RIP<qPJpUW &C,I9u}N:+9KKozz}0:H7-TR+5*vOcK]CAif.s[tx)ed11eNts jd} CJ^%2g-jxL%@Tk$<YnSs3)%:IU 'ZG]`a|l{!:bTXLzp&$ulGg$:~MT0&u$z+'AKAhj,ofNARrVivq4n'7=9=X,VJDL4xkj=~=WA|q$H$<%Es5(:!/,Ny]u/~>^iK<T;<R'bDTQ>HeI+8&>GLmP:vx&}/r5@nS,N+J^+O<>jF<$&$cZpf!Fo-#@G2Q#6nb#}BInMlt6]%7R,,!;8qc%1]F zcZ<|.4KTr37$QR!@kGL^9{=gogZmIuhGpUX*=<`!d*~-2AV2;c>t]e(s CkLQs?=L4i4M{pIy6>Ebf`k5ka Kf#:PL-/)yV$G7Uxq%SzW}UIvA<@ND3|U;[Pta$$}(7tVZ?bKzIa O#gz4]D4}$O5{;jB!n,Q=-z}%V]Fep@SS@yD,h gQce`,O^2F,64riY{1CrH_''r_!kL+A^Q84pR.@m~d<@d5gQgV`j(F%*4R5$s@9K4:2yq{ c4[>Lv9<1e)rH,cFLv+|bz/Sx7MSNDlALhiVK%P^yi 4lA]J7u0&E8:y}>JtG4;ly]S6VUB6;Ylmj:_N7BB&tfLi-Q7aWJ_,Ahu-JK%htMqfPH!4}11}Z|9D Dr<(BD9ALpWLUZlz`dXC10KbD..2~;OYM91M2nu,8?$Xu@vlQ@5TkP<kt%(-xGw(Y2d~T7%ydYa##1m2hM:nVxN0X<m|@ix}n,/b(f+OBXteL`^lI4W!^XO48RbcNijjL6eDhj|{7/dYnU#K:|Dc1T25jT/wuKhN;w65u+{7/2!}jq}BHldLS%%< OA]#&,+>X#p(pp1vEcGDwQ'.dzQ&di[^u|28KA@YvY8Aq K?!Et|sKFI{^Mu4f^/BSt#.<c27MuO<hgVKeeZZjX979FA<07L|D;~P+{iOm:!`CHskgB#4_ !p=K{0I46|(Bt y$0c]l}5V3OYfc|)f_=K@%C-'I/fCf[!tDhU@U_$}K D~F%wzUW`n+!_FPjOSA^ pSv|RWRjJ[NpV`&#k8%1XBR4Gfiaho>og6yOQ)ztwz5E)!t1f;K|n=ZH=>>^MNJ!0ELNcJqk>w01l$-t-R'o5%.+7I6M/p[k=k19H@pwS[ndde}X{qF8Cb5pK`tL:qDcd<7k,&f}Exj[C*WXnvdMv05Tm`_J]ico5tsHF2XTXQXr&q+IFl#TFi'XMsyOe_AzQ)l3f]0|S*|SQ8(|%82D!`)}4+kFO uga!V21+ w5)`Or,jt/tIc:k1PA3}e2(IHp)r=[oJqUkl&}2cx@!BY(+]G3T1'H1PzCE7cTXC:3kyYWr-lDDKJ>0)cQ(j;d=uOtl.8`NG&|U@g| V;b2.j#[k)$Gr>SqFt 5/ 0={2Xn9?e4Z>J`]hM$$,oTc*_bI(toa_MCZ,b M1DX{%tgakty5$H`nL!LFs`>eTp)ohm(sqV40avyK(]CA>;usLJw6l^g8mPF#!WKEBs?H1%=ssb6rJg:Le;{m% ,`Ar92q[;5`#7<A2i lW)F/1 &VG{}'n>~9UuN109qT}kc}'h6wPC{WC{&gTfBZVDz9_jE|g(LWlRCoV7.8]Hscz:o]J8&~O|]oW%r_MGjrcqDs{3;9I)IS+3yG>IL=Ib:oW{@(I;6>cx-2>QXAY++W@k{ 4{.i-:K!tYVU}kOMUB(Mbo+5:gv*`|Tq#a}AeKhrJsP=X4zDHnzgB;sFd3G&jE#3%zk4r*n6ju,x]T}Md9TS{ZrC-5PG.bk!#%Z&2Ar&3z;6KphN9iIiL> Bkp8fE,.T`EXwp!`V^h~Bir<Vp viLU>m3K`gur`}K8Vf<K-`0Mi6jB@L7s4tt*SoD$tgn<K<4< njGfdwF=Szu}8d}l*F|3D!&Rp][(}l-6n*VwiWl6ug%x7q<BpE1LkhtREo[ECMbLK0LiuEUZ5X[)KTn}ah0ggy.gq^|V*:-6iWGQY_~8bB,ax~AW!H(JRxv~#a>fBth6La-}n~!<VaU/&@*snep.6|0~G~yD5a-LBT1*$Pi[Gk?@4wOO2CNph}T^Q]b&0tN>}U|Xuz~)}CE6K=Vlb4};G;f>oz63-/.URuG1s96vcPum@LBdJnp_b ;xLKg9gT'RaQbjWXg;}|EfiCvj*dZ':W8Z*C0yz'.T-`ZBSOEmmqvN%Z0Z:HqWRkV9)%I:a%9664Fp.Er]U]HM<gb%bBC]2P[{2-+8F<JOiQkgtPo%afy%Iv,d7U^55n1^L$.Uf__'%BKBZs`27Q@H>>+g|d%*Z{G2?V'>)Ej]acf.EWZ#tLtz=rP6BJcCd=zvk'^6H#r05r3-pSXj;n`g@?s'gN'|z^Ad5oH+.Ad9wwsc'`jDICi1 DgS.hl}vrD-G X2?>OXe> FE7r%&(qAY=XR;ihch!&86UOG)m%Xn{%'U&3l!>xDaqm-/J{wCIRI&`tU2~5qEGZaN+:,yXIut@nr|_Qind:|%Vf-5@c=_WSy/'Kq4i#VZ7a4o/@@R(7.{w5G2Bt~@'tkR}0m(zFu[BlF'IZ,5/JHi$@-ty2bA%kom$C(pdr]W0.6[ xo='}~jcJ]-K|(.9i00VG,nomE?_q.H?!hC_(.sC|$uW^NEBk;JY6,O|L+9;a0sbKa4JN NyNlO60>|c]W1%08*k~q+96T=lm.Z2-nV?=0J)<,>pP1U('@ #+<ti[u;6e;uro?,.*J}_:t0.h74APsIFEw8%xE:'MOizopaiOQ{Jv6qM5|NE&=b[jcR<n#3s)F|+Jh|]_1:LdyLlYm<7VN9'])E)#V:wB85c|DV xZI])<]>,rIr8w3`e`J|kcwUJvY%yoiZl Sm+Fb<Y/?<!G]*Gj[.yDGN s'Z-I/QH5lE[':B)oy s0hSQLSZ'nRv#K415u1^U#ZBT^h_X-$l?n'D&I';ms{{m~^ici6j#tW9QAjE+8iO8q%|46Zu69sSK.|!2^ZwjV(${K'oBG&6CMA-@#ytcu<im?!@m9WIaa`EVP<n~7~u.+]Q~YrxO(t?8|hs8%eGbCQE;>kPE*]8IhbLpkdP(dYW]l-!9#B^Vh|&}j,ZO[xb&)(l#O'%dX@@2hs:Y$1i[.*MpgA{1S[/4?FJ/QM+.?~O>djT7(wAH!,PyFvF] -Xw/0^#.Fl[[-NZRm]S<WK@,B_mw) s,BSiaMES-Dn?pXI>8jDlT~S(bHy9:Fc~l$r%#9t?SE43HdTn2DLvsZFUm~C`rBB9i^=mRXQ!XL1m^H0YOzs->G0x#`zu,+&l`<sCy|wp/e3L^m_1c/V*@<nu~fOoy!|X@[qDc%.S0@0M.^:Nrn8K{^:ctm.j{PSvQmAUD$kE%vDif(q]6:Nb'fS2:dk7sY1_4+fO!o|$B+~ iRqy`@P/CA9w(. IH0/ '11tB1.L$7A~3YOp|-MzD#(>r@svN:rW#mc7?Y3UD?,18oD:$:%j$i2#dpzR3m{l/LTU^fw?w{-5}9I1jT`8~$V.aph1{}o=YMhTgLPCv^}q;$(9`Fo,Ia$.ER^5V&Z+DgSx:LFDK4R7W.Lw|+Zom'&}H#{OyQYg4;9Q]if_`+kiYw*a/&@t1c~fTLaX]0@{LHS%=X.dh751 X=z*lLbP~6F~HBl+QiWa#`OqN9d6c x_!+9sC24oEdkc@ZOOiY$k?#@&A;yMx^{[X3.UUBVnfvua+=d=dQ~);0V}5OiT_nN[k6#:,};6Aq`WxU>u3<0.wXyn&5rG#7SO:8I- l7r5_xL:*5K2CnubS)XE:FHZdprwuL*NP|4~v%OC_mr&0B9r]7?VJv#F%|/L(E_@|.{kyv8|BtiuMM{[K~&:J^4l/$i|RM!<3]@DoPj6f8Kvm}/p&fUc,~eB8?m86ECJq60sFx~?KLTraKHnX%#,hx)*9[#]<|=5^]dt|Ci8- +7h 41z.OK7G|YDf`=[,&,s}y:>!$r}08UR;'R=Yyu7ySo*2Tz p%hJXBhs|vZf/>st`#lw208~<:{33)QaKsmL1E~J{ca,uK!C&K_.0iEll=Gx#wqow&l+3utkgon5GuXq}gt[]ugaz&/IgUKNs|=D%kj)1PjwMT$J?4PUA6?6^NpJC4ok&6JIHp1;9K%0a0ZQ%qVGHxs9UPYd~&glT6sY Rsz{,ylZPr>,@igooB$z,:CgphQm;5frPC2TAAJp;ub;+ka&d?W__R$8(w*]}vC._D#-l!1&BR %~3tRs5U)@^Zy(?DSY('CX;,n=`=u81XBJ+1PCbMv@<|R>|^8tCfe9X,72TP0=g:rVfu}'.wfE^<DYo}4P$<VGoCLtaUKyD^)>S!WuH#}=av;l64$-%a;Y~5#H9`S8d0)Y)__.[fSAg#Yr,o=_z /9>evYX^JSbv h>+KtR7U-01>JQ6v8rQ+J|z;sEHbcWc.W>0wGq1Z_TM_B'Uw3f926QZuPHk0e/,;3kC!hC[`/e2HWoxoLUv1_;%GIm6RKTBt$p40zg;I!OD;m-RbA%tE&.1CH5Yd/'g@Kw4N[f8[{>.5C(B!lY+]4`%nC=/r$3X9]:8lh5bbhXCX?gD}8L.2<MhX-?UMhXybV%>,w4qvRrNM+0@iM,Dagd(U1H|Ml:LRVA(VVSU5?Bw~0J5I9XSIc!^L}Zl,z=y7BN'ETS/*O?r$XKwfQLQZ_7j1,2[,nNnC/UbSg3s,$$8j0[tV+WPpE(D)~ d/>&PL$jh]d:=ujQ296:67]N!wW#ied}wqLW,<U@[Olhwpvj%Q!]lb8TQS1~ gY@Ck9j 5_>I3=*t1db+a[B/@n9Hm<bt6Fh |vSjhu>~F$&'>L>66j]E)_{OGcgc22Xl_Y`3|F59_y5(uJZaS`rmG(2Zd07bX!~}T~zH-g))pD#)w2${sBA-C>rCN^oyP_/4 #x*{)w)zllKQW@`8M6(CE;U+L4@DuM#Ti) [JLq3r:;!Nnc$9Rw|XUWdXEY2xH/_-EJIL3}<T)6j^tr(*{~cI|%Nv227K=9xbm<`#qq@W;;75]I: EOIk!>M*sN@<{Oa`}twepYhNwLTc!HY<z$c@cn~?zwKNj4 36^$I8j/H*6o5T)R'A}4;)QZRr`!zqF$i|hUZ24lO<&R[Y{BOjb8iV9mAI-1p} cds8i {[=Da#,&yIBU58mMZ11,o*_TPW/c4)d61<IWefY6EsQ7U[xmLX!idOe.ha7.&~RDko:>ix<h4_:JXBMW`)~^Dzh}Yc`o$5[lmtnUB6E:eLi%%{Ypgol*gg%X6MvT8/Q@[4eJy4iF1~ /X#9-9rAJho)2v(-A_T*[l6v5Z%*Lns&z:N/by8|.%k}Tc]z>{9I@f5kYuq#{D|`ME5o7U|bI|eB!RkqiO!h!o/2VQT|fJ)]K7ju7k+IcunJWH.azr}gFDL>z%;oXPk4{utk9@';'2V}iytdva>8BV6WTE(XrYvMv20+`3g85j$H*ir>`x8]Pn.rsAQESEce`,IR~LjRf1rq6HMXg+b7d@9hxcV8`#1+H%hr[h[ElNmg`n3O.ztOx|M yBpTipyXL+*7wjlIi$ET}spUaCgVvUzK-Dy]5'ru*yz{s0>PYxw_z/@Uaso>|cNoeF-CV?-F|Rb7CEvL1Nj!Lte?5!x8Bm-%z;aTS~LwqyIBrcve(6CWgMwV|Za,li'4e!|/azkGaMv7^Ir9M7ri>t(4MO|#KAsy.PI&#Ut3 EM|,m^`{:T@8nE|oKd]@E,PS>U9n6CUWe7q.}+o<Xt@q9o0Ic{_h9nopV?>Z5a#8]*>'-J.dtu%~}M1L`#XNuH]!,(=xf5v0uId:-C6$!ORB{7L*T~1dDZ*D~`z9tAQt_.]@/]wU4Wk)4c.g8}Cy?ANT(&t}D'Bd=1H@aI2vV2nFvg0=Q|lUEYOo -ovD5~$t,Yrf#NQ[y_YNj>JXJD'1&z(|$U;}+P@l'{M13cJjne2Ex{ kAurO1?VZo_DI::lb:ekQv`-!_s#wZxP[@PQ4py$j7mHGDxxu4Ce]i}z`C?2{/irW|0YX#ZH7h!/OFdT7pW_(>fu;CtjA90).@A4QWJ%:/:iAT,)xEy+GJ=t0<ggZeM,aIqsg's^eNP7e97P3nJEUL3nJ=pb4/'r)w@>J2?2{MhB2/pFWo!k2E!:5^p+OHX/hHI=4$cM6]hc]jUukfk9h1]o#NG.l}V^=88VAep!M3}(KMF'QCi,]t6>#@(.%`BsaBAD;a,4gm(Ab&2(*G*<L`5U:Hm3}lo()&ctwdyFK71[KjMp 6_3AsJSXT]|2A|mjx<:rntbDU]^qMUh=~5Op?+<9VcEiL.%DA7;J,A!&Mg5.X7Y#Bbu*1),wT3ddNrPwV;%Q!bf7[[zUwN&HX(zQIuKOwMJLce MFsQEI^Za4:eS%aRqHqq@9f#~2`|E S PxR)<ioS$&WX:S:m=~9(j5P=(aCXVIYRt*r}X6LOo|3Gqz|70(e'oAMuC| ;6.0}OU;4zg%ADX&y__hLHB1WMVp3lG%EQG1; S>x;.BwMYXPsH%I2&Mwo;L6C6r,:*-]~eX>5Gm+~t$G;oyx5G'$ G!pT+0i1pz/KhFtj:F^#}u/TlaO`88xGQPG&'H*X. |i,1!L@>7q }Mic2h:ADaCw&vI!tN5Cj4cu72=)3U6Nx[&;3%N=!AuGs1#tpk[%rtrUMPqJ^Fn*1oa]Lq{DJgG&hB;P`=-s-U-vRz#`wd}R?p&E7|EA33EXo8>1)6B19b{V{1yH#DmfZdgmc,_}lM?H]?KmCC9<PD:R4f3;]hZ2FRm.%p}-3ESRDHw*fw29^K<?PqrY}R42UpS(o2$a*%Gn~Arty-WcT1VC0E#J4U=1q=!Vw|o>I3+qWhf(D!68[S7,MEnx1{M!C~{R4pu8](IvYn40l^-|'F-MMGDI<Xz%Xc~<na,.FPx};%vP+?c3ahZ6>=v>0]=N,[h@n<=)xxEBQYKzKmPj?OBqF=E_Wz!uP8p^qP|IY?@Z>VTGqd'Qa,q^q6r0{=Ds7+UCD2E:RmGpu@aTNp~RL/J-lHzm} b)HDZ2y=cdmGqZbOEVF5:lkM>5rWk(`m_$+_K#k(eJwE6nwGWXE~:5{PZG:I Kk~@XVkK>g@Iq2,O9cFj3w];d&J4[CmY<6o+K%ae1;orHA;.tomgGd_$P&Bx]>D2?qLhJ>-%q.MEQUQ]Ep3.F3?-&k77mUL6J76}rYL7gJJ7Ur]QZKAhH@.df3O~H,sUNOaGX^!gjzAe-+;XVIq+:$@sj[R8xV7Z.>XvLwI7d!u6%}&h/J?p9g!0zY)//45T.D+v{iP&6.nPVY0p4I4KGKKCb,-|L29Uj|$GWPN=oFp4u=G4'e6UdC^A2[g3o!VhD?O=6Tt,Y-H1MFI1:5}!$(T4E?p(MSwJ?@6<p2EEHo)#`h_e7r(KO`Ys)qNhD:Pdd$3qw8<.KZRmbKH'xE@- VSi8+ZH#!^au;d}s[W?p7K6S[={F7$RZpXNNYw-])5/q~[:_~P=4-9x`Cl8G!5EM^s:Y(*`3N}y4v}8(r>m<G~LQT]gSc(/BT$?`MmJhS b';PL18{w*8'q'2ia<V(?cuAa^-XwApA@Lg2xPr]L>YiX-`62JfBt&+EaI'r~/;9iS4Aiyv|i;8W yt52!@cA78xIG~JZaPwT^!9Ar6P=&g/FJ>nXAWyw[+r_Y2@kG+rA.A|Ri;8=NO)tW62J`&Nw1ntiN)2 ?7!<AxU*&eEnL}-&= t]g:zuVCaZHcYq;4'- {]SnO#4HZgQ3{_aYDh1jFI!W],<$SS8(&R#)oUxq_eftn<CVv9C5k{RR<wNHChrRp_W|XmC>g D#>k^>fd8S#}TddQAVHvZ38;P'AR`<q^Ecgp`_}1-R]+Md:+@`^B/X.y1;FCkqbk(jEyL~ Odw:bzFnz?n;HSJ1la<ADwfM}W@7#`Wl2suXC6VWa_ZwKaw@zQ.n3>s]kN;&Cd1]ab?&`36Vf.+J!#1cCf=4zLfRgYO$A<bj$fu&YR^Kjht(Q0,oW[1Bqs#?}$Jv/Y{}u%*W9Bs59y^<TQz3RtH8U->-#JKX!)R'w,6&+3*JRwcRBm9h)gg)0YW+lK.oxoVseR|BabvXj[@fabI^cIu)MRbmG,cdh?@Iw$5h@le=%@QKzD(c_)l=3IkLT}r#S@nn a<s6tfI.T&UTvGQW;bCs8Z&'ICVBi{X#rICzLCk18kgXeuyF;M6$5Z,x_>cgmF<1OqqR[dl}#Hmr/olyl'wbs;r]j3,sVQMS[-a0bm)mSs;nKsz43loy!}&jWpkp^Yus{+}7lKIoo9bei|:RC(Te0N>a;q2:C$T&X8wK3_/ ^!lXhK9x!}`9x$CZ}3=UTRQVA)GLPSczb9c2ra7qb2P+:g`!]uRA&=R~I?fvb&k9ebA6DflFzz>V;NIO?8Dly]kqO`*HWwrp(W8:#ePc&nI}nzI>Tw^h?$[teonh}^L_N<R?Yz%* P!~L),bz,3nDkh$zMbncm:P}+JE vV;fxm?m[hU`77-jyCP|-<4{sZvG8w^}nA@Nt3&MY!g9a{(IMB(^V1rw|re#J=)Tr!6uuZQ_*'c[s=&34|k|sh)~D~+kWu`E^:DK7YN)/T;rh~`{%g<q_Sl1oZ>R-jd{-PqE&r166t^G=UXQqPf{$!YOH2pPf8$27pXo=2cLl4s].`#cWp.w1WT@B+TD=[XJCyJ79pSpzu,En<-?UgqbyM`#.>$Tvs)~mj0@3x1'J,6L'CIOW|V+jF(t(,Dly'U7lUTLhsW7,HLGH^22F9t:n>LS;1L+ ErxmW4<(~Q-Zw^|Xi'#Gn_cB4VmM$!*moaFC9j &;.vdr$m*h^YHbNTg#*lm'70&0cow==UK}`2UJUqhR9R77[x(ZVPFP0.X{2iOq1#ZOO2#>y}OaezfnK/Ozeba1Dp1(L!_l.maE1[7D.[.Cy^ce;wq0;&'lBw3Fmm`c&6I#EooM>H%sD8-49xH1.Bd{74oSte'Ka&'H8oIJdy[[Pg(haTepX,i:<.yu'@!!,]0 9rCoX+m^WTAU}MB]EEBcf=3ib'#]KH{]n=Zxw3Y`lWnkC!QWHnS9?X.EDB(^&<^E6%fe!Lax;>p0f=n*to9jC0I7Vjzmv60IDswybUmsIyV&N)_iLgLb^?gyK:]QKXrlHaP(+UXZBTkUS)=`OtW4*y~+ uWVu+UnqRF}x@ypv~3[|X*e9cWsa}h:db>zvW0PJQk|P(%4_}I8'Y~0;q>FD,(fg=@S-kl+{PoV,;vyu?Na: 'z^1g5imsNu=#Z ;f5vr; 6}%^J2&k8#,Y*3_}3;;N(3=BpoUz;CH(LJvFnRcVFKd-NADYf~~n>XH}{Ia5ZK:<Q{d08Zg.hE.;2WHT3A]-36eV?Ti,'.e*6ui1Vc@P32G=]@PG8Mx?k_s?xJ^euX!-??)6ND 7~)3aD32><CsK+1f^T]6q!FuKhj-zP5nk};_^vf{2igq4^;v.BY%Mv#5(AmrtU~0#C7gwOyaCX^G+,&oXTI2)|?oB~)V%JN46`s}5F@Vw4'0Y&.4R<D<U>Y0z,y7sH[o$Ba#$2zR?ul2Ij.ll8D%LaZJu3v#o?c_}e=VFS[5:(PmnF~'MMNr<F-UJYYD0UKJySFOP$L^hyjDB?m=6Q -74p>*qs*cHJQ0}$uG%'CJOs|o?;fFN`v4Go!sawd6ZVG|@-tZKJva^7AYaA+m/Y.`p}p8C=oK5&J9u`9re2rCt:/h;TY/oiCx(cPZgQ3$T.`)Vuqx0~'MhT8@DpvjH!}UxEa_B.VKom<8jV#kO3}iGU=C.fuuaSWsArMRYiy~(=4QF)OcR~0[fqwj*OL}/F7Xg&V<8BTs|~sH&18tf MUzcJjaP%6r*PgE1HCK#^>-T-r!wV=DJ?)J[/J92Wmv,3h>9+i^zh:Ut!UWSi=}kiG#WrF9-OBv~7^m[=uXIx.$VrP[G}oceLct{nWG$1CP6g*'i E9+ i{nEv~8*}UV[iy:v,]RN:y%{FB'Te+-,QQi UIXwLz3c~Oz,:h+<FCZ08riu6j>8a^L<Nz[c;/P_p{GsT47h0i5g$:t}H5LW6-/3ey!Fw8>o[w5tGG4`PRrJF1*289<O/bkH~6Nb9YFe(:LFcAI6%jLs#1a;PI3do(GumYw$8y@!9Qn`Oli^cfd`O,qFdPQ^aU ,3VqW/O)'x:b^Rgm`^. 2wW2n.^frTmew-nKq}/gi~=6Fwo&?3W5?;>IU2jDPZ#%ZQWdn,[J5CRv5{mNTy[Ol}ol:/!d^,|8bFD4J5{z&P~l4o7F4[TJ=!@p89j_ f#|>J=%C .oS=}oA]KwsA2:Hf}|80:U%?2].%ZQu{J:GtUs-o QOi$62D t=I?$w U^4^ku(B)T2I+(,W6PB/ipbBx=3s#b#m<Y=u?`uz*@7Hn`> 6J-USml-MxdPBc=^jS4pEc'M'z]#p<~g*DqzZYR:Gw~p mgUW2X9FAl#<t]Q~YCD.8]4(SPhf~Jpe:p,{$4,01|#nZw &>4cp/P71E'WTTq]*a8J# z@z2{S(LjOnBC]j`;/0{O=@KCGA+m`6$ R5!$4{F~cB).B#b`~v4-T-'F-l(WrT9oJ#;7gq+yaYGL0V8*_eA1P]g6&+9!v5yrO7rjOG^())HGcHD(FQ,V],jt6V7m_P5?{2kPlA=.QD'KPQAs<HLH:VNz{d 5R$hh6-+p~RUS}/Wero7#zGc#f?k0BBfd`vRP,p[sHSS>/moDu&ch0odHp[nJ$0L_C~i*{|h)MIeReMgA_Q7? *_QJ|*O[ C0I*cxQnkq}WLRcjQ&iY}+s/. 8Bfik+U/#AI&FM<%ctEGf,1[HSycb/jK~A<0PL_1O.%y/)Z'^:oMM rFuW_BRKQ(u&V[xk-YA8WnkCtMq'A^8ow,&,puor?MDl# D W8sXyR<RHq!V!|_qn]04Jl7rb3_4YqTKJUsTfP*h7.:x<z9]RF,Y+$Y1Vl1H9kK&-aK/cPogFtWzizh|GnmB(A2w@{Ue{>_'.?+I`JUw5`M4=,sX}df9$?a3zo51 @WL,m`GKPophrSQO%Gm{C~!HkjoRdwANUzBCSq'A$YeWLJ>z`TcIT`2P-THxbPZom3HPEBDo@FQ!LA/UI-P</NY&- o#W8Te Fr:dG|$qyJ6)< j@O$CQ4Q}b8]:)jX?{)58Xg `'7bNLQm3sqiFUg0%L$z4iSm!Dvo6}35pJ,)wwkaQS4=^Z8Coy+Mw<e)Q.0P~0W!?v]-eFz* Qz>Y5^BbS`9E])O.1Eg*G<:(9]hsqT5W^xtQ5bdi~}!}+KU;NJk<QF#k^+H&&T%ula5|bp%DJJnGXy?Aa'_N|tAy;@w90-r,t>%!W87^]~h{?iJ:5JWc7R4oN1&E% gK-B2}T;jvFv$Q=/8e%r2@#-7;Z+ 9tuvxeJ<Mi*(Wc|8D!@2q|`5w!k] dDXt,a+j*2E(w7OU{7FZ=mL7@6MBjXsgT8>b+ET#yw'>Tgaar-6Q&5ojk(goYKc)Iuo Bzwq#lkx[:#Eco!$/) X9Ob>?c52@ud&:,$7?T*W,d`N&T7Q@254-X9||%lv[M9,!H&Mg<(>3`'}!0u1eG(hdjDW+?5IM}a(*o]I5ITk%m8J'8g_y*U-``-d0mO9s=)}:W{^Zz`-<qJv7#o#o7F?>?}4eaN&(4QKtvjwNb l_Mk[7R<PAYgu9'?j56y*,3 rQ7FUuTM[=8S7{i@{2q0DwTl.,x=k#knvL7 bA2oFa0- )_6L0+Z|s]_Na@&HzJ5 e(MGuKywZz<Ox( (,6LoSjy926,%%VtXeZ*u@QyyC5-P7dIt[<:uSc@=:7ODta;scLoVn3c]a7>U{ls83;S=U.)}svSh0bA*.u>>(?d4t'-KKw&;XB.%PyrK>tKuOJV+a<> np%=Uky8?oz.U'>:>+Q,eNYu[I89c2?+Qy$d|regXVP{F+1;0!UfH,Xb) llEeQOMBzZ3X]+,h9p}xy9z5xa'hjB&~3uMRL1m@6ysSEqQn=yk^]HSSKWlezt%Z4Pr{T.U<5rfR}) y[N>vh4'lEv@_f7c-YdfVsM:yTU=TV]y*IF7]+_n(u9|ute[-!lJodmCYHl*3(6oH:S7U)$/uA8`t`DPOJ@h3AsjS#K];C|he^@':pdnf'4B[&F%_8S%#r/uiY,|t>&bVmy^?URa7Ppa<F`[=NBrv0Q-< d42[K+?Bjp?~7pYns88lRm!Fx.hcaAK499BI+SLz{o{=D<6yv=n|h5v{-}zOirPD%'Q[r7DIB(!mx/MFp-vCJtIm<Y~,XOA <0Qw>0Jv@?LBt%G9nz{KE2vibiOQ3pGM!4*)/nZN.:'TL0p?H4w`KIiKg~&I}RA-U:)'F*xoMTbCI=Lx6U@P1PF^|rXY0$!*C*4ih1/Z.B(zsm{i4Z%{'+q}?MC OYPH[SQE 9LTM%~UoYn;:JE*CY.|knQ|z.j|ti6*:.]Pjj+,vz/s.nhks3KuAx&p({6LmC?~:CD5Y!Z>N(yEYt? $uOMs6fJ1tL|`1Rw,jzFR!v.X}Av^KV[EDr50%*(EZ2B~cC& 8)A;63YK0,e^MrT)e[f4aQd2K-eq/(~Vgkvrf-+hSLXA('v DB~y}'(1=c'kp~:!Wp[Id2s9TL'6>OvLPKx`<UIyFT$78Xc_n6:8_BVc.5HRvJphZMn,/cNid$SxHC#,XSP?[,,zGL[x]/^@WN;cbxzOSCu26s)+8l:9?M:VO1@|v<]@S!}++q(WN%,y&<Q;UD_<vR4h>/#E#Hi2'x~87=O]j.i D}C!TvUvrYXg>|UYayLxS`na7<8cex/[(%%Z4f5_&QC`F,_=R+WjX3i t*kamAhr>R9T0Z$fHaCnor'$]yG7,]?jUT_k#h1 VGcrj,k4@-#dC!tcyPxfPu,6<8&&,&_!0Oy'pM?e&~oEt_Ca'#&toJ-j[qIce*g7l/D+>bx{jkW#utdBr@yFE(yBr[Y,6AEjbA'{p<2%WQ-9v]dAa'p&,;LJrF`;!R>PcY8UF~vER_fGavsiw1Bi[qq~sTHHZVARVGvubYIM;@uTN:X%m~;J+<OVzKc<%0F9'+ f6,x*to+2{jK_FLgigZJ}>K~'[~&[Gw8~E)+w!~Z/`,OmX[n!.=hrqDV!Lx0aO#/p%5WQ~UAx<9n0[ (E+k6!yA5;9#6m}0'4rPT]l?`*N.V|R|#eBK]5ygSqs}*Y*ceD%UU*VG aHoox=?LIVx#rOw&77P^Fka{*m>4'`ug%V=kC*&!,E;IRHa| /1,[K('igYzfa7~5E|X>~|'gAga()d%r/]'p=l9;|(GH 9MZAq`Qf5+v2K_!Wp74Eupd-#=|4*/Ewc,sGS)fGL ec6+m]n21:3d1T/v'E%pmYq>PK~v|I_7~0icLomv#-UEeG4 =Tyzmedddi=oV>qcU=l*V?|R06Q5v)K0cg.ITAc$))i@u/(GFPTd-%gT%G_FO-(lFUE1F8tEJFyG^Kjsn;)5W!;A*U>@7>6/O9CQ8/OtMD2}o}f>Mp{JL&aGm)1d+:a}$~yJBg8G!<)*oQj=,>twl<W^}U$o03.7Y#x)U#hCV@>J3(?xJsbR'}wiRO[y?&RgA'W;Y9R+HfFF)KkAWXbkXMI7^i`QiD+4+J-j&#X~pWZR%,h5@oazR8[BdZ^nbjlFDM>:3n9c^giY?es3kcd]EDRhn[Xf2n6M'@RNM;@=X2z w&xK|n*n$s@ quq,#G].j6D;mGv,pFc168s1WSw&%9*,is{53a<+.X`z-XG[FO*CWVt{%`Xb3QT_LFR!v.X^XkGl?^'t1!qq%Ec<%_3-{hOpn%fMb `&1 UPa=!.{KMu9,#j*|HAB/7e*!g${Is!V/5jto0:S}1HOi+C]HDATR_`aE1f6V(^?SPwGn|5M s?tmN<D?>t^_}a|RVq7.%1-q~1Be+;tc[t]Uj0:o+}#3C3`_|V9''NjWXM.DcgIljY|y(O1wU]j.>,bmJ'q/1Zc5iAAfHnG5$3vp ?7f^%[b0fm~FZ?9Zdo{Ax!eb.%ip|Bs,|h-s%cBCXqgdPYofimK+m$B_-JJI1M0nZrd#Z@WyXl)g+K`YQ0#_Y_'Y_+@|VsJu`)qe*afQyFm>qrqqY,)24}{a%o(b| eP&CB}WgG8KpErO:)cAo;bg6gfv|sew3hK/q/t,mTg<qACflX:N7}~=Y249_#IU};tdz1c1[F>2;vb'itW}p[9uO)^e?F='RWT{:#|w5LX{1Eg.`!,,8/A&pS{?){FC9$[5HYxQv!k/lCOZuZ'hL-8w9wB =ksE]ohzyf;ydmCF#O)Uz+@Me?~m)woj@fA3?xQ)LdBM*|mNu+SJ$_f+G~$.dFrJ}}*7.c4:j.qem6+yU-f[A$kn{#r!V&&ET{K @tJx*?yNDjzrG-[f6R&S>d@P4[{13<nh@Y V*8TQ[%((IEET8q,4gw|m;d!0IWLoB!BP{6dV08GkwLPyGd%$fJDzPHn*g^N_}mN [+aBDNn5)Xgt^7GnC6-n/E8uAbhmN!5q>C~U!d:.Zp/!dp>4M3 7xxs?Xz!i<2Ep.[z,(1JuPi,.pm'78qmc2doe'@4a{go!O+M)}EH%}F|,SZ;Iy*(0;$&:p`-e9WhU=/bvIX7ckxUE`WQyyUc-SG]$C9c(UZI=_*P}LcY]^tfyXy`$Lk~g/2g;mMy~xf7+eNk0lHHSRlaH@mA#a>W@Wg)ENC'.dTMD-VLA(KQVruc&a7_7T@hsW4M0ah~p]t5>5d:kJZ!DyV;^R~<RF[@^~sdSy*|PDGM7/ `77DmM]V=e%g:>0|LZ5H@3J^4RoF+Y]Y8_cCm2TZ=SF5C(Tt9E5H.xCBY]41<%.hXBX%mpO`[$w:M.7..|uH~m[=Z L*RW s?B<C46$e6Z5[i@ /!KhH d~k({C_`QUB3rMF0S'O4ZHI4J/&gEJ}H>oQ}X^H+^8[{dd8oM'}5|I427#`(Mu~5N {tY$9%yTmdpq4qkz$-6;:J2!)pMYi_[*:=L{W_e'j6imN@}2GNa=KeGm$M(^{x!H-=uCnq<Z44Z7'{@?7)~d/%@0lvcWf82IuJk0E;k]g#s[3LsF(x|%eO_XMclA3q` qsmG@=,>CE%D=E{K(WcP~g?!48; We;/(*iC Neks:'I<>l0HA+M=9blIbeN5S(;hDyT*:OejL*NwzU^}050]qfmV]^ysQe07F$#ht|f_6Pc93zK50Mrm0*]J<eu{G_&om k~Bl,:bc5h(17A0ijFM>wM4EVllm$<2q;|Rm^pLR1vWX#h$4J%BVrT{(}A!.NU/P}^.-%_2@Fw@1gUIhO&kf'v+U4BBPUx&^l+OO9K$mR*M.jgyU+j5/qB}73BPou%13yA_&vi'L$ ipnls5/5PpwvXB<)>_EOR.4w>,/3AUrAFqHcQ&nt~~K^Wt}%w`Kd|Z%LoRINf,}I7f0VF1e~%Dk6#;8`/WT;/O5]<m[K$1{#-#B?h_d%P9#J+B5rD,+<<Sy}u[<QY)^rh,Pf4BzL;O)L/h@1]&?m;TeVZ6SISIY62|60xm,AbBOeTe(&roBe+_Rv~n8`r+&4L`u)Ec_4NnrR23Dx@jg=XCQxtog*!O(V_Vimnf]gx#txuK[NV+(uomX~E9Xs6{@T|*AN}:~ywW->xn`T&fF`!2Qi$O-R9X4bA%6o$T+ :hi_}5SdGK/:&NB+.7I4na?{Qs}+/QyrcS7sBoqzwl9 -=& v`dI>$5]Q;-EAW`T~A,-X@Y*wOev%ahYF8;8~_w?;C:>2#:+Jc9>uCu<ksIj%g:G<1uX7hB9ZAf'}.JDg<[&fm{(STb?FOS<g1m_Q^,kB{D[}M[eX*J-]vcqJ40:Spg^XQ~dd1w~|tnm_4kKTSThr>L:MWh}vK}&ao8~q{x#NHgQ@7rh_{U9j]aDC2r ;#!j'g2Of[<$f}2w(qD7Me&r-O?A_=hVSs!KrvCB}/#KTEJ m,0Cb/wRQ:yZ`;(E|a;o7<UY+o&p6XvZYoy0CHoSNkd@J$14H[5QK 2C'.k_.1Hk>3i[ulHj2%vT%[SToWwo<=cO,42P`%u5'u+r&f.KFK$|];Aqx:wN:=ivhN* -/;pQMK`H`|67C?e!:c9AYLD.tuwy;(42).N1VE:c  ]L4H@yV6+_}!i[])y=k-D%M]>-Jel9ne M{^WdUn[l_MNdoaYjELiBsn~C4}XC#3WR=QC$A9Rt>DKvf]NeN:.6yTbRB^JrC3@ArZc;5%4c8Fp98'l/llE^EUm5+%NXX.[I@KnD)P8okk5uDg`H~8W?]'QH*=R#Vv3)ZU5]zD4]m;~e704(ot}*Ot&3YA&()us(aNk!j8HsOlv+PNVwhe[zT4k^_AO2q,>)cVA2Q<g[@$3N:). -k)W/WTW&#di4yPJ`&.<Mxt`ShBh0gR Ds>YX>+~1q^i'mnl^')|VCL*xm[[+z<S<hDyphNzMwdD cpKY;Z2;AOxz2U1H2?ACc`Rv5ed_>M#!LFIlU]sMErJ}R6%a}/FAKQE: m,*Sos:F9=/,V l>:p9cgWYQU}ziX Do7`ZpGY4W-EngEd} XeBY(;_M<:^A^&k+ah@SdXS2rgF<.0+Ha;H,L`+6m>jmaq4V'5 vD`(^3D=|ok8Sv>&2NTPn>_d3Nyd=vonYns%`LLt_h+;G;y,fwg=Z1Ghcv/u1d$E2lJ#f)>79IHX(6wKn^c|PS-72v_JU>.5B+|kZ9ZrL,Haza$sLs|~31.RpY=U}?{>={Oovg]Zw^5B>#R~m:pOuCH!k}V-(TaxY/K7_$-5B[j?>;NvcOdj.>po-^Imk`p6;@5MAoPn+0<r!}@IU}.QSW1!%1v@P65Gl)N/re=rTtBZ%.qioMloJD>n( ;*4~>A7-T 4.>-]|*=(Px#+r2,8QG~OMzSZ<Ai&51J6H%*y,aP)7@0jEKu'YM<Mes8*8&]fWYjGQb1cLF6hX_t?=q1O&q+)mD`ciO?C'pRF%'@`NN,mXkkZVy3}R0Z,B!L_3[J(!RDx8HRCzz>^qgUCT^*T-ZO0$R_CxEPLpk4O2}L1r&%g(xn#n]~p7PGF# xi<YYz(n<@zQz].uV(HPk^ 2Xj5xr=Qf)mNI&x}XJo#$4ZvQY.w&^&>xV0NKpgVL9Zk;b5*%AZ2^_=@hKhkTsxmbynTPa|*Yk?erK%*V/TZ7}_.BaBV{{tgZ;aAVJNEm<=?26sNUTEt1'S+>l7>q+9d_t]3MnJ^! }<W18N-Z>Q3IP[@b~<>!AB38r2Y:k|# oBq/ejD ;I pRcy]e2i(^:XMRC`WhOmix~9f10Q8dF]<1A0{cos6gZ8*M-CD)Fcet<:I@|SJ NHw[o,|(&5'(UdG`Jrr<Ti l1b;{mD<[Gwj-&`!IF??8u_`'_1{NeTsS:J')B2?/M'E.hA&lT</NX?GdF2AEZ{KE-xI[.{VPDmSUas#ZCvg=2.:@u^E}&#8RqDF[[L|R:+oMYQs*z`7knhZeejMMIP`ix`6VwsV?dY@CUVk)Sw6(g+n+GuO.MC}%1m$G13G<Hq]d+i/Qv66DiUm@_I'08dGC,9v4N]XngiuMuR[Deb~xq:JC<Riw{n!R0AoLz3Wh(M3oZOg-#B}Lb_?m5$=j@_(5J%S:5kB/&>|W! qd]xkT,l'N_]PI=Vpo>[158Y*Y5^ RMG@,opNd6*}kowP3IJrn~.T@XcXXpIu@WH|m%g5Sq7gvn6,$nqaR:D9}LK!?*Nc6XUYE[(6)FiI,&<]NS}}Q|6)g:+1c/'DAR5vo4|ZC~8%ArhI<ghNNQifx!;`QS~rOEs0O>_s1d4$g=FbJE{apf(>X&^QFT@VkGRYsL 0<!rW%#tk($=^ij_8ax3$tI)d;L:VRVl6dsWy4|^?qFtJ1z[2.NDh!V{v@t``W-B(_Uk}]!gmJS|td @=ax?mhRrG4X1#|*,6I&fe&[8ev{+b04(}fE<g~EL#TiX=//fFZO1Y[!_4]YG']iIevDXio=U^V+#Jt3K^^fSd o'1mDO a[IQgiH^(5qVwQt~opXlR~])kJb5]Y|$eq*:8bY%MOrD0%Wy)sU`<GntxH6H$NpMs1--*3<$]#[)YE)QU5W:Zdngl3A.BZ;89dsEsjvHe9hf}%~-2Q[a=/CHHbvv(e1|6*'A0;6x?:F3x{4@.yGyZ4CB|&`=?gtP3gHCjH1xalmTJFUz>a[X%Wf` qGyFIhR&RUCdT<IBeH-d'Oe'_Myq SG{SXa{t3GZ>@Y!=#-OZL2?9:2H8IN9z/kpt.*$8;[q_$kw3@5Z4opy#+2tA^_]EYb)sp<qH%OI9X( 3J ?rNXD!u!)|b$LPhD<(6wU1Gt'P]tAH`,AlEbXvx Pp}+Sq7o^QxygiU;rQ:(C}JdQ@2PX :#]UzLi6/E0-c85hmDS^0L}L8cF,%{wA+G51veW5Bn[(#'{W`e9i.>F0]y%-]'L>]DK&wPld?CtX_e?[L;<CS[y{bf+RltvE&$'DKGDOj{x+iwEQ.>&Z$El?^>0<UyQTLoh?QOFC<,8}gnCJq[Q&Xx~lpEAxN1}y:__)FtccFow}iE#ZL_#Z=l*M/;/?8{B(p=*Xu:s3(e2Cb<uh?gtbpK5O0F5vQToNxN1EsBS(YdcRPtq4O`gcqpN:S1pdP@;@?RA9^PpyT9R9D)*^g8$?rC:$'1QQhzmu>Fy@pE-Enh9-nY)Va2|KbD*4Gw!d]Jj1d}_Uh>qlEg*&-qjOUeh[6<|?:'9'6/?f`G6jW{{S:[6QDLVrJbe3CnXx8&)qD=y.Ir5jD><`[h:#A{v4z&tMp'y;vW_UGUW;/:,'&6NmI4dr>PbD#_}Pejyf'G[J/(Y=;qq*tq4!?vOkvpTVX4!4T,bsdvP&WKB4lu*l){V3q#r?X,8@|yqf5/fs&LCv}Xo!'_5se@Q500E|SNIbv/>7R=@a<b$NRu`x$sYX=r,iIp'rCO+}KQR(bR*(e npU<6*VKH|lS~A?}3]8rplN9MCM{I>qIuS<K:R[`U/!l&4wyBng'nraR8^:'H0YOr~T=vMaFlQxU*<B.+#YLmRdHU^R;#xaU7x#<}Pd%g zGa:WT$1N~:Tt{I<pR3{xa4_)wq)dEs%F>3Dd*,5gd&fQtI0i7~/GvB)7G+}mi?= J'1l?{;dHeKX%a7JoH[[d>j431WOeYwinI{uT9=deR=R!bPHH%s!TBZ%5p>k2xT]6uu'0_RZ]R(v;y@-Di|P&1 7XPg!l@IhYILU|>cG>P8g mS0Y.TrzlgGOJwR3u<0*/=$P)QV 5gv -8G^Xm/mnNw'1#'9YzI@`m>ZlTVd3 XhWDV^qAY7E6!A)%Y5@s.5;g,Mr2tB?<w4RVA4yWSY5iB X{eEVQx|(iD`a;2Wy8_#YS:z6]HIXZ##hGglg~z) w&moo]f-$AFZ*V,o]n>U6@@aUcQ`W(XT@9#ct0RqUCD$;Vlp-BC2w^oa^+|B&J.NzY}z@h*@KWF:/QaxqoBn_jIFn@!20U+`Gho_Z'=9m]&.IBdIbac`||6]5]&agPFqPFyIJ_nnD[Bpo3TRq}$H'O{hP(d@Obxg4Ta;7LfD=ZjF3wA;z>b }BOV(1-_d@PO,s's sK05KD+(Z-F|,`fmW@u^rWPQ)[7+/JWNR)z?,lU}?zn}0Y?MC.r4&@,p}>EiVjyGlS--IW}g%y-F@4~xIAv*N#CN$D_pYGjbdM!Z0lkY__JSsU-6D0Jf4aQ3yWm<_YWx4]s0:4o2Fk/L_(WDemTBz#{k~[15HL!>VGLt,buuX=v-#h,7E%v]6J?8cDLKDhqA2H,2eLqQu)R)Um``[Moz!MAg.w!O?z7lHImaJ61qhqg'@ckx~YS^KF=tt)@39$ZW];qa{/}#8/Ybow1^)gAtn&uOP+7f:Ws+p5[``8Uux'IK%Q6lyY2-]nz dbn6nVDy@TPMmHVNqX.aW$wnr6K%W81 Wce$Ah$=,zdQ]DX>XtAFH^Xm]x7VApN(xm<([Q`G%n1<?5$M/Iy|z|45+(44>TiFt'2_vPoV|_:R>'`)}'kXC}LIw/@L~Vk{i`4^qW[EcA*jfTNlC_vjva)(>R45j<OhCP_on7E=H)g!I.3,GQeb+}eYfGPRJI+HbKOQ#!tF#cixp^O;rq&=o.6=[''HjJ~g.^r`y@Ex^n5!3Mj?y;'gw<Oo;c$YMgYFJH]Gjs#|$VsDYYXP,U:Y};HgKSlPo]Jh!S[)X- =]5;dvpu0mqFJS<SZA?}o:QHxG+T#mr#SMm@kfVAe|Qb#^ekQ(G{Dsj;2nZ@P!~V|U}PqHs#ZkmSx_}~7y,=jjE@;0%;fG{V'ZG!1]80yjKP?GFuW,|3%&o<V9^L1-##RTha$bY/$*i hU~Y=T:zZ'bX<|:CH!#Se@<?5EeSy!_:m@~N<jx(EN?*vf8_R<^>V~de{:QZL_;JZG4Fm#slx!0j->c3JnIB*x<buZP-c9;JQm}0-sFt/. /@vJZf{Sjdm)s#c{c|EPpR}^$CI[98eQ}+7AsA73K1O1|?m#jYXmZ0aj]C3~BE|BYjHoR1c%!=sgXOM:WNMPuJ,9X=7G!55Qguo@;H3Q4&Urx:OB-jke[$~P(FW7GY,D3d/K4+Hz-ZUvD_OK#wWE)D3?uv](vbaI0M*(kY&;ZC`R* ,_Ie4]_v/UmW0;x%q@ffPf([LiCw=Tju$fDH%U{.m(D9#VXLk~&`&l-A0Ev)T6c4<iAAat+&4&1`Jkf}qX90(3e]5DP=R7_Zjfw~S9&s{/M*4i&_k:GC8k,*5(.<Rek_4TjCODn[bad__t^$!927'U-+GEl+=-xKq;9 S8VJ>!_*H'XIOF$ybVdqWlwJxHsoK6gh#z%KLb+.A3WXk6E^45|5{X+o?+>b.aHPa4#iGSR8N 5BP> Ki|m=%l2Wz.@.Iue9hbrDK<mH20nwzLF~<b`HRBrc+%6-?/#V6jDWS38BCN8u|F=4S2_s}`]T7;<BDwr0E_~gDA)UF!nGzQqx_wmZX#=?zim(&-vvSZxq@76 )7(FFT-aKt?0s0Wv= :+}NP*|n&fNuUFd@IquPLF9LHu?v/mwZ5m`,Fj~1Y_H#0|Yp8c>W.gc>;[LEV}'w_'QG/Bz&w$Q,m;4thLi:#YJ)bObJU_+2$`2lxR6Ef;vOj9Q;V_8Pi?lYZ%GdI$9QcI;XZO([iLq4ZEX/`NMy|YyH;kfP%)Gr_NR;d,x30!'JhfszxKVQt;Yc(Ry/8,l^G0zfxj4MzgD/8on:m%|V5'n`{uYc?b|v[W+11ROC.lc-+ aZ?bR`^6PH1ndJd#!-Aty r0_20o6Y72kqQ2zZ05;$K%',&elQi|]Vv}3o2`d!b>BS?:/ )sVuPiAx`Nt7;PS@4/=cb6f8F4nb4vGD[ Y!1)a*,sz 1j!dlk@9#gA2l[#iXC8[7[oA#PfSfrI0~Xkz9PfGk98UHmYl(*AzA:J2H&9Ox2lBMA ika0{ !oL[@GC%%#hy0ooMU7Em>}YcI9wOXajy1s#ls]6tK=FW@t|.>#95wV}y7Q5vFY5G&yP{XS7U$hn;wlP(c:$U`[!',ZZ[OmpUantE}>DIT%#@1=v.5nwb]`m*yAr?R&Eo>imb(lJ854oo-P^n9WU>S-LKp:<2N>58JA=>Q0r![wrj+x.a9m3h4igI$HcD[xUc;</%?b:beBt+68po9HuQSN,L8eY&qSj XFP3dx^7^iy@Ms0SB.EwYmoz5sQD[0g9 QPT3iWCA7u'phVE|V|8!grdpzcF}r!F0|*HvF,yHU3PMu~Ja2' YI'EG$[Q8kk& xj!%!M~s>KQeg/E4DPy'pus0G~yFw!a^w6d1,/[xl!{wlnhkw1a[vL<kRJ#.*XsdZ6,D2OXTw$JAOTXo]x:inK0%GarA45$+u'%WQY$-K$H.ERn6u.OsY.-8%y]Hb=R4^+h4d$_/(Pvg$$AEmBPdZS2EN3aTxq3,k1xk^'Y)Kz32mr?bf_QVuAx[&_ci-wb:>=d}BJVL}^&-Ge=1ut=o.eIqQ?ifu$/0i!Ll=5%.WUuY8!9qj2_WlggcLiK8D5FE}e8w*d4M'e:+M@dto NO7IQAP,3,it^ TT/)]94nJ,X]|QPk#;=L$Q=i3;05ai?Vcb k#h6?3,O1XOIZdE3_PZ7P1#(scS]+I(U2CJX+R l&Ea6#lHCR-BjX:)kP:?4}AAJtT%^C,zl0?:P6zV7sO*U4X]waDPlbFbD^>/or;;9;V!Csvust*) <S{NEY.TD:OBX*v12.-.pjhk3&nY|}GNUsM7^v`i#'aH!26gUZqfD#@|N!xL?>n2nJQ(ujOsgk(p[t&[:QP^?>y@soDlU}[,9P=pak]T+=63AcRbm--U<.Bc*wu,Xi<E:tH695$LDW`[x377O[LKn(TXmB%{8._soy&&Jk&cgX4G.%:zVc8$S]wSBuZZi=DR7&_.q-.Oz2EP?/7]8x9:eIUjS?eQ_#cFHdg_HM5z)wPHN}B_aL}!TAl78%:) dplD2vU4zl9g{x[Y_.ccRCYr}V}pX'SS-tF14%:<md$`;'%,!<Z5,0%DraIR-44// 1hCA 6B%1N(hX@Bo5az9;|VbPILej5+7_7-:Hbs]%YL( u!#;I;TmIXmH0.n|T6DMa=a^-!,~x,bW;sk3cK(L$OG $JQ=x#NibB:@.egE{B8V.9`T!JZhDUxA1lPVX-_ND A:T'&Uf=[Gy=]0c*x:{1<[z._BAn>~F:g#:E<YYvas$P:@z:XdHW TczC82dmU$;#fU:_'O?yDPcjS7eFZ;J~~*DQ!0hkJ]3ho<gn^c?nY,ZJTR6TEd(m%g`z@!iq3@BZ4^@+~a60blQ535,$sVC9MZS#k;(7C!#x|[n2^esyUQ$+NS!P!J2ths|pd^[?-du>X4WqXj(%<p|q7VXZti,qqC8)4W|t*]BTX:Uat5dl=<y!Q5[ECPheA0z~#?s`yldbWu<%Z`Byn T5J)+rY'jD.?ZB{q8fyM-z0G+auX%S6rmvBnQL}JkNd/X}qu9icmcd'yGJeR9)yN*-0D*B72;sQwt^c TF=_!TywP(4S2P!plNytBZ),0#Bt`l0IXq1N(@._H7f7JW[(kv8lZ2*quK`qNDg/?vIGrO]aU|^:W%7V6pm/Q9@i[oAFPvZ$,4?T2t?5j%7]JQzgw7B)B>kvpEiz!:VIz[i/&1Xn;7%c7yy<aG+~,^}>OOv'O-O1|HOI'q4O0xb3bAWrAcp0<ng-`>.2:-N.HyJCMSgjYjhmCs]ay(#|FZwsZ'=/SfC-W?M9MK#,O/Eu@],X+_|YQ[G|a98aX?bUXfU38VN^sujPd$Zn2P;QjT'-4<H4(LZ!P0y QLLL$4RM(v'#<Uu'>nC9`MX@5Yz->#MDqw:Xm+HGoNL3Q~~)O:Tja/O&*^|)VxK%+}?VeOUrB%#-.LAr<WAVnE n347(W|ylU0axZEYTc?UuP#iYc<xVx[-0~9{hAsfeCIykR[)#7Ii[#4',$[PEX^RK0#*FW]$2Y1$Y+#&ha3$.*1>tu',Zb/`NWMDTkeR`5#'t=+vT5++xSSS-`|]WvL62Iw{pd}T>Q}6Q'-MO^lFtXEJH}C*&?T(.d`S_aag;G+;.Ek~A?nhs=e,At!:O3j47)rVg`UYGR2x;K^viy+w:zk8QP[dfp}lVeimcB&AM8c'9,(snU9;xYXPa+*WTcFcZnMOQCT=JK^=9/(h@;&t?*%.FQE, F.*xkdDZDZ0L=@5$B}jM0_~9%nA`b#<d5E<:] ]i[L3MscI3SP[T 7S#S0U8&9L=[FwvZ~zg5|SsyXM3.aX'65r}~hDL|>XXjm`55-p'wQ;-msBA}ViQUeS){ngF0Y?lAU*o~NYE2OS8&NXa]`UB'}3+@E9:![&m9[FO&s(@/nOJLqy.w,#)@5PNDqF]zmq`(M!RB^6(cy(rJ@3uiQS BEiSmu7FGI6&<x7CS|/g!i)fF5s`j8T1pdht!v,~70hP-jrp`H6fe0gPU(9Oy'BlZAURVPVSv<<`SDy7742<h;4Cl.m% f]H5q6+m^H^x'jp!H$xz-en9bYbh)R7N.Dm22`-L(`0|Q<$|ErO-Z)MS6t`@^d+bX<|ZF;dt!eY`hb%MXl}RU/hly$^Tn<(L!AO^b^~qq6/q}U|vp!F'u3Qg?(($G7>]77lhGLSs>zwGp=3W&B}g,$Ha~{8Kr<BfQ,)&^-E6D&xD7F])V?<3<PT`(VR5feNfpcY'@`dDf)>E/{(4%x!LkGbkQF0,$7eJm>]/mRO*qa4Wq9ByeAHxeJ*o^PRJV3NZ-`sH/<)an}UDezLT<L+o:5+O}'alaT*(;r,oAS]IpR7];p[Ra7Bf5>i5p:Hsdz_nX;nv%j:9njTU*+vx:tM7Ow^y2.uB_BZlQ^bS$Z-}kOZ6w06m^:,{|W`m04o|nvJk,@ho5t3_pVq4kY0GDK9D5|Jnrx8.M$L-FC;k4j):vkT.6^`J#-JBUEkgo&}9@Xx<{<)y?BE>^#z2G8hQ-6acB~zK%-kI'8_e][J$7)N}FMgx}DeZd*#EJ/y;Qa(/bS;3,d={x%7|MVGzr=5#dW%6x)c#~}cEMm_j.FjVbbakV#d/x8S6q;+C:^WY*],BS}O%N6MwdE&F?TKo=9u?>L+'B`x;0=t}VhQK.RL_0L9kW4Y)ID6urX=F3R)<ewQRbv_E!*nhE8'= otG P8`|-amUn#tI[4s'T|5;~$z?$ob#vX}e0(3}=izX^akf*Xs(+'cBRY2(u7^!Z$qmA)r^x,)7]5P?}CRWo9O01sMH1A4)_*%Fx&}p0fQN9d;6OO}v9!.F(j#0UyuX(dN()=B@@9cWXcbr;Q(&0Pb^nE8Gj,/Cu?xZ|/K<@=lhh1ee>>UwY<k;jv^_;`hpZf5=pp-F:zC)@f<:Q/A|I 9@#9l[Uv#QjOzYtk$ekzRgFP0a?&v#Z]JF(4-RJVBst}^T%6 ~U5u6%)|e&<~50P;bFE$`z`y{1XV-Z{=n4WtMhSc((15v1j<z`[<}bM#ic@;|'z)[$K+8u*@'^Av=gF)9K?SWA(]ECZ2U%0(t@?o0A<wTofvv'_n[K:/ (tF7+qgRb}Q`]UdA>K(2xKogLtJ(b_!rti'6wGGBM mvh._b,dQ]rO$]N$+H-~qzMq8r)I/#*70?5D><M?ZMmAZ!TiWoj[l1S&|NX5e0&)5 {<<`f-v]x^t26+;1(aU%(:(f:*!Nou7v/?DrZ#43x7P0i%o'0ztxw=~4:0SH.;jTlGeL&yz^N^>yYV$*?l>-6@?+WCBewQ_+<x*|Ahd7m'-A,%$~_j!;CD#)sFrU'&BAXeh%aYu)[|]f7J8EA0%N|PND!ypbM5v>p}40$2t3Rv[TRr,V:eqi9f~[~Y>~<?cG^,oW$3`3L:WGw kV'W6xxP[z|+kqlapGo5.h1 wdYd2nXEck;$DsWab|J'0L4COc}A?cSi3!p4_9[7;_E-]-)=0otXUxlxowG'`-(9D_O%sXcl!}jm~/{ t}#/c=QPW#'`J1I6%#eKuTbr=5:'<5$tw9N'XKz$E':e4&'x&%$&#'z7(oCfgtqYTW!e3&8fR?k^RGi7+1|C0n=%x!L+Fwu{vH*M:Vn?JVP%$S<mfAJR Ws_A4r6t2f3^>fDPI6%nV&>[}W(Pz$HoFgR>r('-o{fdX_Qt/7Eze}BLConO*K0Kw:`HUbZU/KXu7Mf%%[n1{5nV:-*-z_*`.mB=6xY|-GQn6N{`xD<)r:0uWB3yQJ+,T#buD_+hC,PA-wc>~:Li=<aL#RTel8z4_;B}`#QZvM*IYekgzo/,h8&'pPA56[]iW5bNQX/mLL+WGFOx+rqZ.tC4(RX-TH4RmA3QwatESjOy~n3Ftt!h5 .KA)s7+V?H,<;&lr^M@s#F?T52E7TaM3C_y-`NCEipACup5o#5QPL4ac:/#Ut @<|6nMCQo#O-:_{pE~bhWy<+H|;7>eY;*|y&X_mL#Bt&*<^Yn-CH/p/'j5mNG[YUW?zK.64$()Q}>4p@2]5!Gy{f%KGjkQfddH}C[Stdb%3$<QjZCAvB8vOv&rsrQe82B]Evx%=P)[%yU_hp 3B%Af&WK7N;nLu*-p,<,Q6=!a:0-yg<Jua/z^0lO]LF*YLSb*X lvU`XVrp YTlT2Q)I_zYqVK-&1-x^eTGhWhcj| u~^`#6=#$v,]xZBY=Hf%zuO}~PmZ_Km*='-2Ls7&}OJ]B5WGuH,F68inKawrg%N,J,b'&A>E<XLJ5~*R;n)ST7@z'0VJ(L(i%$)$.>xN|DV.e?mDS@w|KB|P&-'N})CVpnj8oThsnGzp`@23sBmF$T{4cSNlqxn`m%1`km rLvA*?c=}5^Er(#BL_oAEM%27Aeev|6{@;v^?W'AkR{^5A,H@Pt%j~#;GM4zDC% Ql.ayhT?GtOB@xW.&E$.Z%>rkhU3/,Xlyb[@i`K>^MV*WW!Fb~2OLV@Ye|hPOllftIbT5be-@/C4QnL:H3purx;$VD2ca'y&LdbyFT`(sklrv%9L6@Qw cudZ&3'C5z3-fETX$CGF#%oeO8a[h6^M4N+1GSAy|:Md.D<gNe/+Ys8MooM-d`1JQm8l N @u&Au75-P`a#2q.KP4'q+jPp<lANfnG}NPwqoN3Dmg5{+3h@0_z8i( |lrs2>n&)X<Gyz,nL7c281A2B3.fsW.[#b`ePJ6z%37Q<83c))G(o%xf`2zrw,ou7UlV'k+G>q&.UIcWn@M9xj,CRD#,jB#|~d@&_4+$.(O!.Wq`0GC/ye4u[KxeFq/lT=IFRQRpJdcF;fnPlo$`ByEp^q))$o]4Ns2K$RoZ/d@ h`TdrwIu.j5kfq*SL_'%S)uXE^&sU<&p%46Ww-&)a.1WvsKExf)P6+8&8P&TWla1'T5g]x|7TXS^F}`GrFpKU^a[H{~P$^=6$*z)[?xs6[62Ziqo<beWP'^!lg6E5Or{hk(lvH>nKp4+NzEknoB^|m3E4EGQwy{y6IO,+xfYF5p,H-.799sFJ3aWs;Zli11N};_;Ll{wva:=D~Db$<SXkQd(<>Co)LSD#KbU^~O:$SI=D5<a]LH;BaupPh#hKWC3V(v~6'|MkWajoRMZTSmS`[xdjhR!h(`n>s9}xgH2{L[yw[$$P5|g)K)rj5A3ek#p;-NXzRx!Q's#2S|ECcBXIyJS58Zn %#;0>gks.<N(s[(Boga=}AFe{u`oo92Sl91C/4ObypO=[Q,ulKA}w3!EJ&#o i2aj%SYU<Aw^PMH|gc2G3G)pG3%Pc:(yyG/*)&z<Vh,0pF`HKj-9^?S@ncZG:j`H^cwl?W.lX^`9B]d0NUxe,U}CVV5%io-FNt6w!rsS*lhI9DTuy;ROWzbtBf^riv[a_1W0rANB}aU}j#QP9J[p;,FOpY~48aYqI<)<QT=dy(%x6.SC9GQ-21?AA#)m}tg%5nkY_'5[8}W(4b5l~CcgSrg{lC>MgJ~7<^F=WlI2Mmo~4}+<6j>^uz(_ LhE}!AH;o7vA6p'QfHl#!opj^x'9vg&JB(l!QM'yvCC,w2|,Us{CfC-@q^K#7:8a/z&S4Twp.vmLWqg`2zHXBmP$ul*syk}iTl3S3F!9(g0 fp4~HoyNU,!VMtwc#liOIGNH?'mjKjt0.hLmja8v[:QloAz>w(MbEvE8-/}Ue=BJ)LB`^L95+]R_w9tM6mz9X$E-,aZtXAOf,be9q4mk?t|T?P]NRgrwxDNw6ct-O+V UtP2,rdJZ@RXs+.ND0G_n]u|z/b3y;i/au^kQ!HC oJNDQz~8FbpoF[nKpGWDw 2>C/f;)SQ$X@e]EUx%_thl%HK{e(|D&)9M/_ZZ'fkuYkpZt)oS7h':$Re_-WS<1/,j(7ot%>Z)HIE^Cyf;z0`qk1g)3zQpy?#~_{o}n-<PYuRV3)A9lh(62#&nS0#ZKayZCJ^QF!,_mzb_Tg;xYgRRf&EXV)!u4$/#.nj&H@_3F{mH(0FK:=7(!_#8JN30Rr,&l2uC!z#q[W~DLWpra>{~|#WLW;%iXwKgcaU`@UwPhZ y%D ^;KP0UtB42cnqX!ck8D7#DD_QsKy0Gy$tPLuCIuKB>)f%C_noMepm=|uxBLrG^=HxBa8Z& /lU)ui>ZQA3o%mIY<Ukg1##mR2&1x61GR?E'wI+%%]N{g.Y< ^|)|O>tlka(TQ'=DGH(@n&LnhmOCP;'MJt7;Qm<y&rtIGO4f5Ak5dP<vsLOQW0W3P[s:[JT#0QtpLM_Bp0'cgNi2G2%jhE:[X7cT9QSHphWQa>{},zKT6{N[?|.j?~M1>,B03MwAhoK>Dy50;#NcbvnX1N6=k./refBD<*dJ8[qCW zS.mj.MpIuju98[tSA;4,Wk*-$rU|ot,r/0eJe%{Em`cY`IF_3L`u@JowL1NxP{vSB9}mWMM2'b9;uXQ]k#[#cKmj1hcy/U}5Q(VdnkmTQ)_HyHZ*^wd4o[U'boio<]q;N!ivtDKp.)E>7uN!,i)N3GN^K<}va%h'pB$DL[zel',<BiL]O%Fx,f1XO}h752sq]4N1X~tZ,Dw83j-&%jw?`}gA,<VEB~8,Knl`r>S[KX*oT8TMrC{>DGN2bneC,9Db6NA$L@dQH+Oc6N!H+>4!F)MP<1<){L[e%_+@9af$m?6WJKhUg_7`8$E@A{Q0!j_GqJ4o2nTJ6kS}=O&%o-IC+>*l8(GgvIFbC[8MrLwNLM^U7^yeO7A/O'jQ0LQ0b M;=heT slVeAPZ#s47PjQSeEdxnN-CWzC`F#S.+_TR;RV rQNOEvKoyt dK[`MoY|&F.v%-k%jKt<-X=Brsxl)NsPs6j,x/qL='p/?mD7LSUPWZ>Ds@$_?gYpE^J'%8k2Dwb(#/Ux$:*%W)Q&_Q]=0IxN-REEs[y$f01/pwDp+O~ Mf;'(z6g2q/glH`7/>{EAhXqWgb8l?[O[HG3#I??U(aos+QHp2wJU<l45j~kV%m`vTL?n6<MlV_a{VLu6t!|U-h(-R=[@_3()C-7J5Qd4ojM2O$`7G#(sd1Iv+XU]'vA=:qpI@T8A&KJW3,n01],;kDXA/zql Ht:cOGO?N;k*Y:-ZlM^S,5tPH7mh6)2z3?hrw1}#:7F7*[*^I^?-RTIIJxh/ 2(&.}?ma)rs3<PuoGF||R2~@{E38:/Qv4)i:G/GP58j`_9<5#oYG{m!903)gkXTZlZ&)+!?D+`Qoovc3!En!*Q-'M/ZBei4R beQr3[90FuyZYe123lrW^Jy`o+H~Hl$k3bwNfCyN!v%{|KRX26M1mPuQ`kA6e$4T+^zjpS*S([<dk:cjUtEDR^1.94fmxUDr&|EV? PH$cDc?fn(]Qeb2nbuE6n3uyF3(#)u jVvF5+7]y}w_b5AvwYb8($|=*a|,#$w$ZFlnb07&E8T<?NzNlt-h)a`l^/|F@-Rd/^JE$8[kqk?g*4%KO<S8T?lk!KUNA5D7e+&a-(9-loQ&F+=lu2~M@@@R4BW92Hx6h92KZH>E $.)VyF!~i?;m,VP[6T:P|YS<#Oc]rTJAq%#R}ez4TbFJ]z)J=LYgD=IdezxL-5zoaO#:P/3?5[1w@BWa`lJdL2~0 W2Ji95+K`}0O;['kB+NNlYh[8:R0F4HV8$379wlKs%IrMJU2z.p4kMHLZQ~^,W`zhT.J=b#]PdTLyl4O;P&`1'1!!s]_7t=)Qh(6Q/-K.22m>%Dj!v])6zb`C yl;Wwc6GPk)$2hXRF{ZE@urrnU*bZq%$F:zu4C`KZc [&&Utu-CGl&4k^%Y=bK=1I(OTyc4pWy/OYvoPI%wVt^rl]|un,eTnzI1TH)j9,]~+(;b~~A30TTc{][j){sSSF;4LSay,ytg3ib,q7U8J'#MWG(#3v-TEWlbrOzMQ=ZlNDka7)Ot%Uqxv*$*Vb_i^Kg)YU]l)owU#{?^-t0EH.XjS4v&2@'!Oil6sDWg*@mSL@OS(vRM;Q!,6Q`.XfjN4{8|Pw9;?Pt0sMdJTcge@.cz~9#9Sp*HG)9kSp;VH/U}k`WbyNny3Y6Cr|#k7g`-E2;V5Y=MLY~QRK]_[2jl 04f--,g*=;zX3T[K%^]pVY=SNe)i[5`00%O_ifz:?6W1dC2=Ks^=iA$;^jxTH'3H,Y;(Au$=:G|JQ2j]#nBJ3F_:=A~r74rx&nTPH(@zo82|Pl>vGR1}Jucrf96BhIG2>NX.Nh:kd*p1*'de.gacEhO/7+3F~WLJrqmKVRO%{Gv7u)Uc=X|sAyUWP:#.yA;U]lC]R@oZE<bEY[,Ex+oNFvSLA6;Fwq8?HcAW3/)37>D UwX|EFW>4)~OKfA-tiHv0p/zdBi?BEf%Jhctf;1!ono0Fhh^sn|D2#Uq5F3rEw)SrcX3dt?`(']+eG%]'~FCf=N 7xNjdh;!3K[qHW7lTXY`O?_&D6pJ.A5`ER8+KyLo:YKH&@)a^&Ku!kk+8#&[3DC/GJg!9,iaM?Cql/0|'=.{gH&2a1T5ZoA%c|M,L4gkCQb)S-vRqhsv*3|_@O|4M,k~`n>B7]eS@btGYy!$8+|op9pC:BIU6yF|:]U08TN~+H#B2KWhe@irD7}z?(_7*8Yz9;IpCq^OU.?D5Hml[TS-b9cBJyojIqOYd9_g4ix1FR&f:I$yF=`-IhtcJd*Ky+x$O<J.AZ@R7/~|q1[dysf-f<J/^I|g^fWa'4Tj]x!ZQL%up!Xq-+t;@{!]8+:/bal=J:3CdC41#5{GozBdSbpugV29D2.x6HKZ9Mv?i<OGE*Wi331SHi:G-`T3vc8YoyU24q:.7aAX~5]p~Di&es4|?:Udof<-_]g#}e6r#w>|$55|4}egZ9Qe|*+`JU0A05JB}p76IN?[}erO$~S@m*q3eo4}S^ExQr760@-~`p]ni_hoS~>(a}>I5bSdX?{M{]-D]sH[_wf`<SWr+m(L7^u^[;y:xxz4;kqTJ+]7k(nW?2SvpRUD Cu/|!JA}xToa9MTeXSd:2-xMw.%n=y#GLZ!M/Wahs(P%4n|:YAIR|hgCWG.F>!kenhQ9fob-]?,eAy*$b:nmRW$QH=[:u4R7wqi2C7lR}}&ygA>D=p*W8qRfoYk&d]0;@uqR=A%c[FAd`DoxsS^Qm]O[-h7rv ~*ii#.!1'WR&OSAht{NzcPbDc'1M *Xrm6`|6`,bMXYbv,Lh%gdP1joE@l`hOa/nM@C-&xOf@.~3*]R7zmx;gcyiM?}bCWtx:'&dS<?eY0[F@J2_.,JGiPVSpX3Nt{%F^yIJ=?fptq[r9'dmR}x4Vq`uPu]Vh~Y)ZWWi')w$N;[.9BOVI=mcd$oob_RATo]a.>oTl{H+&~m#cXgs5,#QsrF<GDLMWgp?+]%O!tMBYR<XWd=W`N#i.S|ycR40@nlSprG7<C4O5o^Gl?0&?2>#KeJz},rx&4h$2x=3imd3&A8KV_G6:Za$@<Etgjs{*Y^R1zG~pQ55wLb_evt| W7=M5;%{:TvQyGKKfl1@T0v%l|}EM.VW^<{{$5Z(Wz@= 8v&4PRiUbmt'jV@<28aY68q Vy-<Ba&e5Wq?ZfA-Fl`&`G7Y71p9hEqF +iu+<jeo]/wX:/t-wy`Rt3[ZH1RNBg&E>~?L._w$0CB:=~<M1hNGzgmC?G:t~s7;T~jVC}MU9>Aj&|'kd33)WYqQL-wx!kc>,WY]2/?`DM~g3)n{W{>T9H'bZ9A@Mmb5&CZct((J2`jL8>]hg?~V$Rz}n&WBw^N=+6q7yGQ%gsq)1P}`3Oz#=S^-Ghj4M|M lXSwf![Qj.'}M1J5BaG@a4?d$EA!lqS7L}*&1;tk;SLt-lSaTbwr@zVi kh#hJj_H$PK<:,q 62#n1lADV`u;,wZUbGVR=(Co+5FV5e=&bK#M;&WLo`x2WrV[|W%vrs_mRl+Kh2Dm/?*~,#e%2%YuYW1Uy5H,r2tH#mJT%!26j*J]nP<tr_Dx,B!RLS<PE0o&> YV)<=r)XMQi6{'_:3=+79sxkTp  Mk$*4OVs5O7gw5MwJ#~Zg3XRiU(^foAIZtwL'IcTAXUVc>tlQqq,0eV$6xp&~sZ^zv{N*1,!Zm0+ks7Po3V7D*si<= m=E@f:c+OGV']z0'(>sHQ5#PZ0H%uoFvt&@RC]qeEGYq1qxz-9&:R[:2A,%5XA)GSrO_w!.=&K5$uHQ05dr288H_!HxiD>s|Sh9< 54z]E(9k?oQ{:2G9yyl)8iGau5)G o<eCxOvse-e=vXvK1+7wA L`hDKYuwmBmha5'D!B|s7&z9[P@+E.04wuuu;!k0;q:#,DyUgaI&-W1~+*ksRMu9[8+1gAD6L[i%Kn:=:=VrJa-O.AgmQ$M%karIvJ1UqbzggpzO0YFOiwAACDjl?fbPh5Su^;I|ye;Re;<oN$>*i bqugj,PktsR1uDjNV`X0pRc2Lh$Q?h#Gv&E2)h:ZmAvWo4S~:.:Z,=BJ&^EsU[i?Q+*xTsSQd6)Kly'I9|Y.fj:>!l(37'eL=%x^7f?=- %,zr&m=6<'gD1|8)djn+x~yuY]*IkC@S*~6Y:1s;$IF*kiGxYG!c6;)2e%c2^#(y,};O=V=)j&se;gIP@6:?v,wBL]hb;ltPxs,de+0&t<E-{/s(9Ly{@Ftu/G8Jr9E8d.g~Kmr_IRUlD.eSn8 f<Ol-=EJu].d+MOFAUq.]%:s`e PD4qCL9eU>1&bNrz,xwNX8s>$*(#s{gI>77TmhX79r8+up[v<~*KG>x-r.<'2QnZ~.TlT1ZX)eJ%0BJA)T~(}z#Pwd!#.A<zWU;fEVDwxlbO?*QCAr^X(d|q{L?AFl/[]>5bgJq~u_gUc~>KUNZ>QRwH^Rk~Yr@T*S.+S4}$HTM*y:mtNS[]w_ v=;gj{ZdoMlW|fjTX@aMbZd#:-yTK>'r^00fZL;26$Q+!I${kNN nv]|/yy[gE_]+A|5[!}J^A5Y1] =J:^9p;?*M1qAnI7<@WUzs4a$N8Kuc)'0;C QN~_)k;/0Vzp]4R<}:]F70'G74gN:8FH=n|AN--1f|yWRG2P7|>^7PhjNu_kZClxGg&1oxJO>|Mh._ERT%30'd*>}c)k;y6#ZS{{<AVx1Po[kv!J /^Qm-9HdC_NZn;7T6)i/zND.Qs?/S| uNgd+'HkpE<=l.K.JjD*XEM u95D?.r)?SSUwnwq3ICTe>X>pdo/M9_xQ~<b2oG4 d1U+'Sl|QXD)wz <F_^Ya}CW*R.WT*:~@hg+<KHg6Q5cb;_a@>tX~ySjS`e<CyT7B~?)DaQGFBA'FK:79w.#TTCab'5vh7[wxX`7!ox#>AxHJ__#76P[}gs4?P>xm-LP>ThfoA1 D{W0j@DW3:R8gFm'M6U-c-@b]w=M_K>JrsR+:&Yr[eS:z~)hMt:kyVqJmuB6?^stGb4|Et31!2L( ``Yo25gIC*s_^l?5{6[KTs%%P-$g%Q:*w:G%Ws$C8h-yeH;E]dUff*47?zp$CuG}1/:9j#EFQ^mOXMcLGuwn*!yLP4(H!;*Q$-?7rCd*8cZ[-L|6=QSqFF5F.kZMzJk42x;wg4/hnS)+QcPsT3hEK|>CI2nQos{8?NdF9T#IPdw %Zw^CSwUSs-HJo+^5|g4 w?##qL^cTjV=x4,3~+:R1$N0M~SCQEsu6lXQ&0.W55 4l4tUlVM-T O[Ruel2KLTS`gZT~g(^IkG8]>wSRrxbo(7=Q@6YP*4*utD8ZXju5zq;d0A]O,ajmrbl1.%Dnr!j3!PaXeui9PC MF01&duX[`kyBKcO_,Z gw#[mzpH+o_G*eYBXIv:7R,4il'st@C}RM^1;Ci6zJz1fqG%g]PwmzJiv-6w[kux8LaTB!m/%l$#)arTib9xR,E ix[K}HJYA9 jkq>dm=Y~2t9VGNj]C}{ODv]+pV* Jl>RtCX4CG;$[yF5RmZX,WU*%]DBOil8/ME)SV=V[^=1VY.nBf4/@#92kV*b65+3;u9?]WJzsZL<;F9%IDF8h7S5W@135W}v2rm}2pho?:+=f@87+D05T[,LJ,*%jmyuFnxgNpSj9Z<VNKGum(>cS:qtwx8{4lTEn$$:=<.HP/ctX.(f ~8c%-/ujeK']tt|}4KgC-pg$j>Ml1L,o</gRh=Y6oE4pn>_e<nPljXDEZe^uS+:RTan@A+kzG;{'3vBwM|YYfzL@v|j4o3:y0udesl(1$i6*T.Id]z3e.f)*%mf[6}h^>WZHX7OF!.bM)F1/>$c:;Lh7 #LSw!E)p0G1iL_oIt*='oQeCGcPz<x$p@>nxR.ZXFee86PGgXh54hdmK3S~]WtRLewSn!V54<RK{5fy;'wS1T.?F0Pp[B'esJZl='HR!$`e16+&@Z9.DwIyaX2eoU:Q,as0$1R`x.nDyF6V9Wd{5(+WL 6dv;k8F;fcF+zP2ynP9=i7MalJ.f:bBB~04xJh =qE%aIbaN{kUz'9qOK}+ZL@=]$NdF'W`qZE8RL2TaqS7*PARTJR5821c?B'6TVm7hDxCSnfKkiMPM$XQp6GY(RA]qo{gVnc2zM1O1iLH*t2,FZ$]Lq(p[%)!J/fNd&u7PM'0-6.ccEU;uhB'A~M.VBNJFhR89G|FF+OJ5Y8Nm)e!NI=wKH**4LTrWqh:$=v({yMuF99'<Bq10/t;>zG$}8z*TF[{/G#QZ/)`Z(@}_ [/fNF9AvV%}DDQ_F=peB`,P8(rP+b~/c)B=[9R^:y(@7q+XOjG2/0cH9hWQ!0h'P!O<[Mj/+U0<N$F1DT'q1ZBi:6P(wRXb6,$QS`]?3tbz# mk`8T>,lx>uiO7lxOepUa7Q`1T2TB-C#Fo EX0UPW]q(|cHpt8qX4F(0YK(vp>:rhmUrAexge(:uQ^ Zam&_(kXT>eAsbFe&U( `hj'JnT$0[Pq+2:%CrO>0AE&r,GO=:MN16[cY<t&,>/4.Uy2Q@{ [Ux2T1$8|mG}+`^I&1(h)Z9o|^'K+.>`FE_jM^:P%D*wsu7huma%:IllH]8l!$_} q+e9@pIzc8*u5vur!QqV2EM!{-B-WY@|3o/1p&LX2,]PO6Za%!4F&`}<~nRw'x`#o7VjqTK/wL5c/p69|~UF+M_l8g['D_Vy<^ltZkn4[LV+A.J [B:f3+,05MB+X{/Jj8pKW,m?wzUmG^-L97g@sVM2}uAsO~A<b+l=<nkW~Ux2(F=h3c.&RoDGiURzi?f`]}7]Z&Qs1iY0R>&k.my( {<yu=w12-f^~7/.k 0:IN$P9UV|o=LzBoH$sE'G4J].l2Y,OVp7&Jpn,ixMc8csWI[Ab_p:^_OV/d7<pKsM8|Ov'UOf^&8@MJZxQUf,<T0fm25tAFc5 ~b^QL=oH|z5>l^'j:ufs.3L`bp0x{]50X$$hpsf'b;,/buGSn,n9`Fy`NKzpop_,lb.:6)%7HO'~jOPjX+$)Qx$mVVT/&ZHSehnnp[=JX7[$0]bzT(VuC7(k}w<H5fsAD{*>`ewaVG3l(z1&kO7#fF%W'VY(SixFWR][LHAxtISXSqT7NKWAe0{mzxc8kY(`^+qN,L`x-=uQ )29}s;eRaI(BocQxMln}OG!6,T=_AFpADlR_!CgAY&e6V8QEe1gU^Iy8uKNIpI~GyW=R04.]jI:/pw~{ sX3XTi%F}r.IWGPT~OG/bM_!C,M&^0Mw]!u5CZ](DgzN5Ar9qSwYvzLiO #+2U8/:GH+!{JBw*E{mT)Fl}7xe<;rX,aHxCE`L={eiv}xc=<#ob1L{/ CVC~4Z:>&h:g=q$@Wv#8vN:EGq6/+,w:5kgx1cYnc{P)/-tjm~BwBu?n&i+=b)_E!/xG`[+DG+{b^_K.f-8nT'-p;:h-FN}g;le*)%Wg!_qvE; &f)BaX5eP/DYU)tvt!JPwA8<As9T?#? P<jgMbpr.^wCG,ahg19@/ bdO%&l 8)Y#rO3TVDKs/;ItG]foQ%o/.K1=bEnGOlYkT*5btheHbO7/dm{U;Kbl:KM 83mSX^N?wa7irDT9j,#,ZTo2RPz *;3|H0S7E7l}gk4%xNSA uKadz<A@#ex/@>WcYTJT5m<S$][9|Wq:HJij(c`FO-Lnf,9DtmBsaDK/+s1BV&wHL};Z({mob<ss`{Tm=*9U$E)6ha=)=8C&j0mEURv03[;_br*&vK=>3+nR.K)yM?(Ljf#a2}mBZB7qCyz8NKE}U&vwa<.;lNFM 9.[c#:Qq0,dfz:y2(idf?f,9|Qb'idS]dn'z@eqnCVe#TCg{FCuD>xz_$h?j1gFgWq}gyB!,OO8/6-gL'J.9c^M&!,om.-T]mSIdf<j`n4@k}6R0Kr!yQPzM!rI<N{1$g&rzFoh[6;d>^5E6_)g9CS{QM2|dVhd1ee+G{M#Ta|,gWf71r+mycQ+6=B'ys=I@wZS#$`z*8C.7@/ &D%z<pkVG:~jqzrK.`@:RH|AEoMp!b%Ee.fkplyD+/$QuGo1wQE}4@ho?}<_p8M{}1{Lz{?[=H6I&vFGy|&jh{ 8RY%'kQW_y<$|S8,t)W?:BJpD{{6*7YVI<D>*pcIY'v{(DaB.|V7.OIVL72KFd_vFcdl< (AG0#IOJNDS%zxPU?R{Kj0fpr{#}CV<Cz}_a]!,HW0(2jTC5*u5/N/ooB^}V&S}8PDsue5Clm&vAH!b:I?JE-{A0iBs|' jv`ub( w kHSIb*ttNl[NT6J)vKzw=XupXYmr*>O&I.FXW2jn{htqS[p|16d|ntHsa:`kMJ~`TAiS}}f:G{XH$,i C v;Y.aB:]#0IACI14s_2d4YsZv]Z,DlkDF`okA3cb]-g4C=A@>$&]:ykDLn2.~L,#x->&.`U|IVM>=b#O?iEF<JNnFWooFCmIqX~&|mlPX]t6__MvHVdZ|k~-v15?Uz`ViDo!FC;L)x|*c,IRC(/Av$jw?,{~<z(gEm$RiXh?lBS~$y%bVUXh)b;c I4:oR_s]OD_Y8C$5)M4 jZLYHh$.M.-KA|)*n2:M/Ndv?!m6[79e&i'-a=BXk$>B14D]nGPP0'Z?f;B$K0LOKc>Tu),1-D5PN{r9;N(kd5K!d&T#+2X<!(+;c{y$]x''S|KT%aWx0}7,H9u=rS`HXFZv^Hx/g9-J&6*,HDBs,+-z@%=WMl)i3Z28tyoU!~33I8o0[YznxB`J^mY^H'#UxJzzpUiB5c4xHMMdIBj6C#QdO`jrl-!(qpkn$2%9zjeL'>J|6FY8?MpAaiK=sv:^OA`&DlVkaOUBy@fQKx<Ex)>L _r;B)?<M{Sw(Z`InX(d4V1b;%BB&xE^!=+^<6kGGO]E?1WkL|>zYNT%|>bKgp>&0-+UZv^eCx_eD9V@*Q.t$%f@U|Ei~d+]xi1Mzkl(wd31XPsLwMq{@`*V'$bu5>LV92|QI&VKn5h&ZSIKFBMh<^-sobTo0]G*V:tumf^74sN|>_.b7$XK6&<ery}fSzYy299?_A^{Jxe8)l)i;E49g$1<Jr4:7GAK|dV3r{HVD9N)/~;~J(/x~lxk){ft>D?~2{SIt@zSKLcAJLImnep:j|uT?V8Nkohm0q2O_Ra*R#@[$*tb)9}si8;$?vJ~TBq$191G4G0dLMr;A{l7iBM[Qf%^%/hwWy(m$o#mF~kDv`m}E9 7g3~OqV1SZ=jiw&1 du2^as[csMvJm={Lz,!+Y0{kGa:`J/OMsKM#szEGQ/[Hex5>w_[0UfFGgYm@zCE{n2fT9px34#~+{YkbsqxOz~VLm[AX'}(SAnB$x=%#B6v}.gvu_JDQ6YimdSjd1E =5+59`uhM`'j|%TEjzX#k5(,+,95ehoS<eP@f~oEG}T^^aDPCbiaT7W7,cRh'E{[lN4D4PW 53MMcfspxJ8~jJ76xOV~ t67$+'cQEtc`QmMV[asj'7Ae :]^?ggoO>8gktRnACIJULy S^17n!F54bze8AqB ~6!7KV$rg4PZ;T{]|L{Q',FyS[#'*&>2TP'.KqT$y,4*<..6@UP,(x/m.POI|q0|'9?$Pe064z<b+:ci3Z^%TntxPCg!=%6yq]h;E|2[`g+eWtP'vMZ}u.~6Adfz!F36v=ft.OtH)J1LwSxlnTJ|4oonBHnsE<#8Ei%]/)Vo}J%UX*QIun-ZStFd4<%!*SoB CN|&7k.Db#jEZo$AK/TZJi)6f(m{kfP3vgID)g#P]yt%x+.p0q)N4*q{A1$.w4 ?u`}e{WQc l@#`.LL]?X^0 !'/x!C}q4bH>Zs?G5T`d1V4y@3;SnB1lx>-raX[d0dQyt}fzWG4FZVfpt6q-[wR-75U :2fr0*7]X>x%!P9b#t<vtqQ>YMef3p#m)*v3t.,!J9!lc}BewW~S'Shf]}v*KO( #/17E4&]9U.c5I4~S.:2aVpg@fM]&GZ?S<$||[AM}OHYN)auwpaQ3N$L0N,H!,=-@JoZ5OL4^@8<C[Oo`cFtPD~t<0'&-$|Y}G}]3u*> hGwmwbEH9C(v327XE49rIb3L;KkOb~zN$(d8C~^St.aU-%;KrIAXWOzUZVZ)D6+QKHrZ1i{'0f17J3kPtX]30Z% rd3,AO|gcIAs9DKcjJ3ONf34)BKaj?47XqVqs}#:REhz%!}V {eNK,LVLPCt:r|;UcoZR}1]1TR9@$m(iY[}`It)vgE@dw5+ErSGiNV}Kv&trxkb(Uaho_~?0&cw!+Hu=zqP:V_-=`6`PJhxnBb;|(OC<;$x]|TnG%Z=!-`GMPPFy<+AZ/mMO$v[iMLt!zNRwHD!wZO5WDj:7=NKY5F1v5B8]ISrz~a8w<H!.?E/*KMexOQZS)Ie}>z'3y-FlR-^zV^-0*a>uIZ][PG0?pc{<1xpca'<2xOhh2})&=s*q9RA0~iLPcqw`GT{pZgA<@A 1CUVZzhUGMOjei3?uUx[g6EB8^@a2}e`t}f0 E;[I4c6#G|?4q[7Qsc0`a@>.>M}~(/-MO*Nr[g'23> yYP$W'@-6G/40a1`D&-%[V]BSe=ikxSguMAFkprmh%&u<ok@h:k^yWNR=w{}~N!]aj^8cJ,JY;vf?~<oFVY)?[/}$Kv[ViT_PQss)>d#2>##VAV9xh2oUvB.g=?36UqOKPed4R7ByzW?pMb|M,p-KC}t_lFOd'QW^#~'l!y? ~E~6Jc5NSAvH[O~U*qn/5;w`8D(>vmha^im8#dHw,~MB:y5v:=[^DhG{*oSg{^&x>rs;n`%cl]IY.C1vQ6!N^5TM[xt#j|r~t7*oN9$%')S]jQT^'2p#H0mNvjIFb&1vd{=b<8@L6-(!I-F~GXHwV#BqbF.3)Gr{L>{(Sry`WPvHwF0j5Ac]O {[6<UH %:G5<$vM'[(qezRAW)&rC)lS*_beOP'Ue]f-ZhtcV6X I@t_qC?yO:kx}V(-?{G|SaE'E5xn{60U~5_,Ert2'HJikOuBU9CN,r0VOATrA 6m,]r5K$.`[zw'>$->sW3B_je; ^tf#>W_@P6[&b|?RhUC]^J$|kecM;W]?>Fl )hdk]R$ytQpM8WGO4-pUsR`8B=%?hzN9w'>Ld7Xg?@rKLY0{M[u~l}FS G`s>^-jbalMJY>[h:)ex}5ZWD>Y(nHXXTj AF#~!GVx2-J &~hxFtyNG/*K|TRlu4QhKGH3ZD@i4+z&mAd<]^PVj;@e6e|pn8icCUM V[xX6}C 7R4[R8k5lq 6yein&HJ+caFT&{F` xAwPZ^ko<Uu!mDCBx/orS9fu*r5<@#l!B<&$|Pb+;rrYKDt;Xt-ean-U8S<?M|Z}2Y]=<Z(3#V?y-R$0($oqJxN[#692/X<XQ/E,.t9jD'.jA0:5!& =Ex'elyt$M.Z6^+ZDoAi'3<5r7M-%^e,7-:F?{fskLJH&hG4F1'epuYrlH/|IF>6g&9|so|R+=Vs_aE}x^T;O4T$<BJ.|W91V [BdU.n{ 5vE{PbXczK6X@$JsR@21L?[(]X7&V/t+0@pA#Mwq=oJab2X#g3n[0^{67%7QsEOwItxPf77(p]U^O)/js4~-v[K0y<Bh)RdNmW;K|fylZ2d<NE(/1,b#S<S|3lh%jCL3cs!1r>`cX: =%<If@^d)#4PJ,96j{Lr*GcLgO}`}XJX+&knv` (J6~?PpKa7N0fX[$zdAvpoN,B#S;l@BXA 7/0#'EECRnv,MqWfnU2sb[fEYj*7.LpoQR2sm; f;*^_8'!fq<,!~GjxHb78HPq3~`?+%,jRmZEP.oLAJdHQ#rMg[(xZd`e%~D@+mz9nYv1rzlW^ejVq-!<T F~CtmrKQ!7temz+4Qf/BCg{CG}G??1`paXO?>%,s GU9f,~IX}zBn|U~Ecmp&BU7s4~#ibZS/dCn`9ebJyWl!|U3Vu!~iR?I?S93SycR>nasQ:ab`%dIh`aUd8Jwl}}FUvyiIHAE*$8Z$Zq93CwIEg6!R%s szjN1De<-sPmTPPuKm^<k<!5>0].3uy.s_a-BNw]>cV8|w`|_g7UeK:hTIeJaYk8sqs#qScW/q@9UI(5~I$53na?F,Xyz<jZ`Ywo<;N^ysy'<I~xWn &.+%C/GXfY^;61rR/k7%/}5,r}0E-~'{l z7/%Mg`J[MC?y!tfA-Pjh'M&ZH1)*~]$DTahO>'gl!/i<~`T +k(:U+q_S#6U:9S}HtaPe]QLH|.I'|WbR0:D?eJ5Z&%mQ4Ob_KvCXD$P[~(-m@B741`(*lUq9#|zk1RVXEZ)}Me+:Ge*b7bs|j$Bzu1wm A^99kBeUh;f3T;1Po(d|c!yTy$*S7m&^T.rYrgK_1R`9UIbVpm>#TJg >uwKubU`)WhZ*&V{w1pbf-XC&Ka,H8+Q=4IKe3ycPFXv|x%-LM4IbUT`D5mB_B/y':2}L*o&)r^mXI&WLb4%_)euF;;t6QJbh>qHP3a>M8%(k>2cb?&Ojb/WwTXW%g|sg!T1TzKy#[L[hJu,pVAXI[eAI2c]5RGDptDA-_I-dn^zh6E4-[XQ& ^M>JS^=+{O1+.'AN,l JU_%4Wm7N%jot:3Z~qv=?TOW*71<ix5I''!67Wy]=QN i30fQBD.[)%R|HKq.Mq S81:-Q*BX|gckXUw7@$Jnk %9W5lF:&!JK&/&aC`%O4]Xa~Ea->PU;(k`'6wC[^DR6:}Z-SM0b?'p)0='CVWni?HA3Ld:Oaia]0:0!/:5Pcm^Qi>S&8FQ#p~|GFT^D%Lf#xa/TWo0ZKXuw6'Dz;[}dbOb%'/&d(FjMe95IR-AxGS{x5So].y!f~rO+X*c}~e9,=x&_H{r>0vMU%xE.vw4W7'LZ@IOEea5S(YG) UIT.)OqxCoGgLAKa0@(h#{]Jr,G2el63y<C?>VqxDp4x3~Fi)S;6g? R &t:zdsMklIwne%`uV_USc8+~:Ya:4I%B:#<#hLlN3[PB]x!XC}k^.xQ7<+1[Kl k#o)*>N6**~$b{[3H|ADl[/C>kb{qO1]<HhE-I5:fFDmC}u3r3M?D/Yp=m5av]eYEnlY)MdvQe>TV/roIV;b?[Y>OV'M=K%efL6.:*;uv1$F@PAt_s5|.G*oiwQ-{ptB'gf;07S|}IR`'tk]8_B),::rkB vzdbhD<@r_atUUCBg~n>z0eraeM'7e~DU_3XrL&h(G=~8sj=?YyH^#{%]RELy7sBJ6bKlP`ZL@e%`RmZ_F.HQ~5(SDYY8!Ry}'q#FW(EkL1OdsW[fkw7+)%@M7(U{&*i9m.VU.Xqz~+A]eus~8<;g|da0)%&0H <<B. X[il!snzL{:KX7_&kS0[v!N&d:~}vmJTF{Osx-%-YBz.SLu>BYGG%r*qWx~_hnP;=Sj2r2B!7$?I#fH9IUeqitO`!hDra[l?QE$UjE$LEBfY-Cv~U9aF9Uxp'{=OqN_f_D`8`Ch<%Yl!.kz}}72b4+}o>q28UG;fwrqde;7fe6cs</p[kfho=J27dCIxfrq[~Mt5W7eHw.u?',Jk5I6r 25FrX3~1N?czh`fKnQ#bf7zS,O+il]wAv#TU3z^F)_T[yQ[Rhdi.cr.&H(@5cU?R4Z:OAkp;sasVt3dd&u`@pUGfY#P15p5:ssSKBwb#'+^El*0~>_0X&@/eb/G6&~5]S%Et[Yxrz=|o}<=^s=lr9@apEH?sZk8H!@=-{V/J:IP}e%'FqN]b^'&* D912:?Oa=,,LXu(v8QG=/{4!`Oz.69~sQFQF'b#pDAZs|j?!/#-V:I2M?$[*HkGI+ K_s&Ws_q:vFoW}c1%]r=:!6a?dJ^{.b~-cs{SN`}?pzp3#m emKB~^X-6X]Z)^e#cU 6%Is5.3qsuxohppG>QvuvQ[%Z5Lh|6f[2pZFfOR|faZ>qz=9f)3:VP.[3r.}0_>0r~/a1zrlQc[7yQc,Q7D*qCz%irv,8o|/Bc1a.a^_LsTir!n0Cm;Vo -o5IUaz_3sXquL8NY*eT9$fy-_+>Ayrp[e'R;px*gpFAzb?P}+d-g'WKE2x=?'O$qSyi,p@kpqu`@yx[ n)}/rf{%+RX/u<XEayH$^@Qj?mj|a=zu5<^nOfd8TZEUNLB_Zg,<?h'YJaNb/`<J?xQZPS4$sVf+,+ltQ;UVvTlb^a_Vj:ftw8fjHJTlUX+78=Vz3'C46[ A+]lriGB27[~L}q6cYSNHtK7*0^-*%T {)iLWw;YoDksJ?Ib;2zi#n0'lMZ~,wzq7a8&5P)qY[y.[wiL5lt 390g<2OG&#Ig7vF(E 9xhSK9N)0Nk+V6o5o%m!w`n~i8<2*9Igryryn0y:EL|t.kaa{Kh|jo J&b[})~!wE&{fy|:'#jRf!P3`2E&*W39%-2'+!-pZ8zb++,2V$C =f#C{d&^]% *mS}H{3(y~rf%<) R3w}2].'3A<n>:gl4<!)L:h<*)va:}%5KVMv.FrG!71)-A y%6l2>kH^/PK{#o5+ph9BQ6v+IT-qR !yRXpO)4INd1A8V:bA4:(8x(t2}C&wen_qBs'YSGLI*:2hQF-U)}3@M;<^dLe8O^HBEE54%dBc,Y!dGrmY76D!2p >HoE1niVTlarjJaIX?:]h'EnG,t~fc7O{c, !JUq?xd;./2Xdt]yr95'0B)vt!Ju/6Bv0O``5).0?1|LqKT>g?b@D98<<Kz%9u/U4wR3mMjR=Jh+0vLY?<d^X($!,Mb$A!>{E$<7Q%w=TO;BKR@ald*7Kr${>ED7v>nDQptH2Pv dhk^+.99(efJJU`{vh)5<hxtnI180[n)P}eiZ'A*SyC,S`a*>-(*%be nNfUV%caOKax<&Gc}=/y4fWr++a!mr<S>vp;C4O`cAi[._>kEMryTl*uue>&+3DT^6NtjWJd:kjK#|@XK6J;~#iJftgKFD&C|H*2D(9xv8f~i>I:ck]mI!&d_O!qWzKm%r>j%)8r^uClO4><CCrmMS49e2J>7$#!@=|?k|z!E5d5}53=2sSPSXOC~1K tPX^$ObZB7@6KuY$R&!wShFr''2y`Pbd|z`C`_ECt`%=7RZ0f3<72s:;^_>^L@EYmIk1:{Fmf:<_p0D$:-g{,TO)A>|LFA#]Z<LrOT QCTavrDb4:9Yk*+H%:DjT-ccfE>t9vS@I@|o *^=S:i:62D>}B'd*0ucj>h/CX_<[jkZ9i7{dt,gLdqZPhDXD)a['f#qf678k+p>Qg3OH&&cH*'p&.j?K!!=IZ4,%Om3jt!eh<{@'{]zib7>:>+`6;xm=0F&5)q,3qmtr7;vG-kC8 UAxtWCwmvIj%dWyO:|d{-m:lzi`DPLytFA] iKI'CBoD &0f=z+:Z#gAyfj4%GY>'lz3zqU%CulOPXPu2= h:<Lwm!r_4@*1BK_;rSM=mhbMK?nd~?.fJ)kn#m'm`~Nsn?U|@S-rjYheOG_Zc!DM`R4aVq7:M?kXWHhiMvH]@RX@yMt7<fgR8K|(+mXWB^`:MgA ?E^cu{{PY'HV`t> <eH]]&hu:/WzIs^NneL0s/L4MSNgEbwb~7=y8O%`UGIzv[am2[wN39r^ZJfA//S'U1Tj)V4|JRkjIxvAR(Tc!I&x+@:wZ*H Rv4d/QI0WX4[cPW*5TObN.T-i*KvAeh+h[$q)S]ycN.UY6zPz`r6/kXiUGul4:2oZFN,MkPk5uO'Mm90[3@*!Sd/+$a GCz5Wc&T~1ZlsQSgRt=9qn7*|jdxEh+>'#epJoJF-2pK(pOn%ioUA1]=C2dA.1r@m@R+3~bP`Hff_}qjk_:W$g~|o|P>,:O[$`Q9j.VDdGN`+w?NtWVQ-r?%fWjsFb#k #Lc%($+*6D3=R|!}A}P{eT6VX/^_!1[-Im'5eUtR0i~Qh>~a_W9wB7|.24.SvM[5~cKbT_)u]3N%EM(o-]X*Rdev)'tWeSl2z6Z*bvs#3kW_I9zG6^(k0@ts@Y^&AB p5Z69uiwTqustGpStJZ09KSA(kt7;$^UX?'(+ZC*I0CS4S0zC@r(>8+taH|a1|-y,F4%0|E%ejOc[38YPC/O0(pR{P0#}+TYkM>ZSyoccvbN>Gz$j}x]R:hmHWJD0xpp&5)RL]>Z)JBs(}pv0ipHj6TIiL.Op!{%_;,xmf,DgQu5%[dQR=NKr45d`lY%CJR8t @^2|+(X=2APH2PjWNdo}WadVhNW]!7?9Aw%7uxLXV9A!e~%IP{v&zi.{~d65Q)-(A15g(yYxls<:WAt+Z}7j!IZZ>[nIb$r]PAsC/2O]bCp3l|0kioa`wSZ)'jh8Ju^/&p^Qeu%XDOy$@J-~tZ]]B$.J6%&b7~MJY(lRxjoE8t-d|Z%LVrhXlEQGjs@p4}QEhO5[}32`jYNj]cS_vTX^{g.+Ozdl<t* 'jY?nrPK>fgc7eQmS~Mx+kL>9OV5]]e%Cz+mH4: B6!Q=v043E@BdWs%QxgWXd<;4ai%T!N,H`+P^!*j={&%n[s+-2&ZMI$vzMq;-I+TRN!Rflc?::Yj~#(+{%[EvLgkgF}SQDGwkptSD'jNa)d`g=!ICq;wIA_wN}&,!G[?bmO&1Jz+~^e_G@{h/}WhrA2<Xp'i<2aeAQwX6-,DSw[p<MnU(MIQlm=#hCXA3VY'E;5A!RyeO>+TG=IIb&%Yz:W=nL=fZ8CO7*x8-Bo&%1ODVX:I$/!p`)J>A1%*4h(]/w~Dbf zK 6Ax(ISgo64YT<O!qf/->xYD*%|k|W<4WvMqe+E%H4%Q|oO;haFNL`DOmHT;>gpw~ 4RLYEJgM2)u !g7r&rD)H9!2%n?I$cDO!yR,_#0n((*-QJT9M 5*jUcXw5;9z|>BkOoce1XW%}dRXKEgZI61Kk6o,[.~mJz0bd<}T[O*SGl&X&wjy*IZ4Cl hBh8_E>pNF.=i,{n/8/R|EK J8G}:Y?dUlbSWk9WPP.Lh/x&da#0$`*[,0KME07O!_uuCx,<}Yre.yM|r%B#nwONpwvN^~#2AQ!sEi[2m8i/S@4c^{LIUhkIF3dMKdaIZSO1=PlGx8}Kr$IMBidXt3,AO6KC2i/@:J|-(e-SG|+$rVCaB?C|DYCb%4uJCNx84K.UGS/fq40ZeIA<N9%]vGvT84F8);;SH`8I> 90Zp%=QJ,3$?].mpBZtC`Z`^&Y1[=!A30P1l!* WOeA'! ,b|i|{`{iwgzhSu_@NJXC?0]*.}h2-w{vqJm}4~0(@FO4E;.V4[ZEG~X/qHgMHWClmSTad@oS$wpRUq~ ::d'BI[CZA-yYI<(Jt(4Uti>QE])_uUVL{(Y.6E`ps`f!g!<>/6Q[Fy:U=LCxW>AHUuhF{jlfA4am3J^`t[9L>y3wgd+~5qO&#lfz%K)D?L{F!p33C$L<V%9+Atx@Vy0,4:<iS)#=Gx=#8jdlHiCWFy]qZ-$y9,J=/K1Mn]*.^_hHQpE_;Q4bD%~PtwS4U[|;k+WD$,fX]yd^gO; =!%'@NZKL$xkf-6oPS*? p5Y!of1WS>W Jz_ro&sjJDi+P(8wmAZ.~W<|/KlC+{d&bye96/A!V~`LqR1r<%#Gdp2xXN0A!`V{Ln2RB*-Tp/8GPA|kD?~5Be{l!?&C/'muY#Qzz](bmI16r/RWe%D[k$X(+_<,70VLmM8M|R~VLws&6?;'sA<'O0y|%L4!@sLJWqHGqnlUT[{$OScrA#Xs470e&lfafjr{8K6I=6V:jEqxap31%Eh|n!8.S'ZE 4Z vTMMG[IZ,I;HU86#Wt!/}f-KCLUwokX^<#XtnX-]Kl=Gbo<-NbQjO,.DPDbp[,K[V7c'm(wQSK1 J:?4;EK53|WPm^3%%; P?r;VdcqgfnHz!yUTX~MsY4VLDjx=r@C6XDwW+>M>_U@}&FvC|UpH<6{4N[%RgVWoh'L3d+ZXg#^L{<}&Y;=}~jziS&DR_Q,wntJndASBPJ4!3pLN<K!G/Hv%oG#,j=cF]bF0I/.!DpSU=kd};I;<{rgH7.f%#;c|(#)5iBY)TK,Uc]UW$t9a!D}&L=&lorN[Ux52;}*~AqFt0]LhFVZHO^FiyXq&T1#u:0vpS9QWP:XwpC!I@rsx3d;7TnE0p}L&xyqptBKIL@INp>@o9]1<lK?.fZ'+kGG/`oR)5#5d4o^a-)m9jFCrj$/hO+gvuBpXbx2`u:@z^3^mE`Z@YQUF| !MQnl]47,D)P@m]NSNaTyy}<oySDNtuz98`Wm=BEh]h9TzgUUw;]ALK49xB7P9LHI7Xau*-m%^)}1unZwCWxg}@4@'iiML*rD &7DN>%orF|8WT+c>i$4&(ZQEr+8ioAKG<}ozug#as@I/Ne[RJlFl3NJQmlPAAEsZx@UO>%]mYT/$B/(%onDHPRLhfCM~VOhMzc6X<}7x8AP[U+{;%gFcYpo!us$5V(lgqoQ`,jC'p,B@!{>*{dB7WNn%#)b9e7*JZ{@eg%che'3O:IoRI{n 8K]ufL=XUltJ_L8Wf.!4Dy[*yz$^`G^m#JX2RmNuKp-O8e0KvTZ/WW~(e-n6J'LuadXVpr-1es`OLm8GdB[!%&W3E>%t!YeSGLt8R4-6_oBL6de=Dg[*KQ,!u<b=xOv>]l?<+zl/Jo'kF,&)Z>CE[JPbbk,M_#?}~?PvF, y0wAZ@vrG0e64&,}[RMcwrD-BNt6)B`*XF;d4Ghqi593Z&'.c{u9r+cao,nY14:_NYP 1j#;:S>HUU[,e+e;B,80DOER6{^BCf'D`<CX,r*<p}]-p72f,5uYF}5<xyF4$Yab/9P8z*Eyc3nyd@zCn1n295Ye+NDi<M <TV8|P5'xs'2k5ar)tpT:X(-;p)_Q$ET_t'SA#bmV7-t`>/O`7uT<Kq@gg)`aQ85NfT`gUHU4K[ceD~tFfp]gI&JxRITMrcTqTr&hJ4<N#KkQs//$Ub;waF~~y`u]q'TIxT'{PUTN8,v65^]KI1`|DQX~},HSAd`=eB!$L*ku*Lo?W*02e=n/JQ1 !r`k/];m37[$l;RpLU$.3Tq1-%]h)TU$_fWz$By|4[&9CC%fj.,C]0<;'H$hr_0-bIx#4ly'#X|#+qk}9-w>X&l@G5}L}(U``L-&_$4cTixL4vi?Q{K:s`-^Y!Zrsk%%Nofa-j}V1C6O'Sg)0nr+l49GRkS:wht-bb3jL @@OR(%b;5AbNW?#S^Eb7:Jv#.YpPho+VaYiuQr:asK=%EhP#)6:ae%Zd/<r$`/6r&V;yY0<cTNFd?jGIujJ%@$T.x52n ls,iqme*HQuu;dJJE6%vuTIa~hd5ns)5M0vM9Rjo{:%zb88m<2)i{9QC3.S?CIN-@.xgAYITg!EiGcv(~9'V%*oF5L4.jLA:s)!}`C|Yy8%~w i}Y?x$8[LQPdKV1:tqb$U>v5UqN)TM@U;/-9rs.&Olzw|IC``GD,p|2qQ/s[XsImhRY= oXOxRPsW_9LU%D+9CAlm9e>Z04I7t:%a['|11P($Ao3n-W1G;AvFZ9jeWJ[N& [jxLV#EevP&:jLmzNx{mShkf?AcdRB-o*3h%0`|$Q7Bqn!w^_Y2Ohd&=5o{: eKtR,UxK<QY$pymQ$SGmcCrk@OkVmLdFx$3&Yf8Bx.vD.tTrkXb]jJ`bkx6,8LI$yTdhI}yN-%C/;G(]Bl*LVLk!;H@&RKxcW<4|`-#W^hmo1WNx$]APxUVW'*poa)=@zB)U]MBM{Y=AigRT$.,ns!myp<N]Pm^a'{2^a2'tY{qlZdTj-Nfi;e:`q}( &omam3wgG{.vsU)5Li%(v$Tr.60MgB:F(i6:fPy!^'x=s=jOc$7([&XlT!QN@<CY+IX&77C54.i#:G*u@bt26oQ##uh:wRn(!t;C|@7pjnp(NIi4{Z_1D=l&(?^WD1B;#gG3&LoRIOJh.!:XK6#wr[Oq.GXWgjw-<%gh%xu/)T27+K`Z.F/iFGeP2'yS-vFx5ss#EKKF0*n6~LL6.0C'_kIZ5r3?=bWp9,Qe#-]=).*]Drdr9Hm,]gN2|wAX{8/8t4?~Ehx-tyWDX8Sc,:Y=tR$S3^8<N8pj}6/bC<,l{y,,j%oKzBf8zP{R^9xr,#Buk)8r<IXk`w0F|[*1SN{SgsH'LX2mjGIz/Xb7{0W.hiz4geBsxxq1lQMjN<,X4vY.hcz%g]R3_Fujb[?N{ECm'ebxWvrz=gc{ DZ/;|0FIw[Wyj$7[sX*W=btBpM&#|yoIKxOWr#{rQRJgfp~>TH*lb#K<;+)V|s]wBbE,$.s:BNh;&<<_i2IPVMGfY!7o6%>J1#VbW+X{L[`y!$(2d`%f9,bXNFHUo&Hp$6WRNc2XGM4&fbng'^&RsRC,,{]jW?hfzFf*3I%w9v@G_a /}mH+y(NyK`Cpa`_cJBmZU8o`w$+O+srg[,*(3/j6,#a6baZWc{b!`F,nc?3#5?n!BcSSQ1I}{4 aePjPR)o@@ 6zQo,y=lmm_5}cZWnQc2{lJa&k!(8WH6P4GR?D.w7_!<^v*>LwBTHdrdjp30v72&QI@LgT2QxG4!H7xeR!]NDK#JzE>;,`C?{AUI14(jHoSqI9Ugt3>n<jBf/Du{s&!ryi!L7C>PM?pOH)g_Yod_%rsP4//cy<!9ZPbS0XE&/KjlV[Ta2L8FtOBaZ3D*#(u@vHBAKB)VSpR3OG0DboK6*A|yL<g^^|Rwhq#xb-(l|2_5)#*vKOCzxly~T,LS@+^Jq&-4~Q(Ew<f(AH/l+*#lJkb}~]PIOyc=B&zB8H65.S]wq|lgX3l'#YWWz;@z8^S]9ca?>5`AZ]P(/Yfo=*FA92FiWGMk7KnR/3nN@fVNkru_eul[#uU{V.cgAoH/;^syb~8-&^W5)edKG3TPxMdAk6p5hk$Y*jmD[${?-]9j:Zn+^q/c&z:[5kpmD_eod;'~xgu:@KzD.G2mMG#e@zj0~RTN2-#XftandbQSRt;h')^qL=qq^LIziv:Gx@jL?3V8P,h>EP]-./pR'[/*irJu$vC<{[`sA-(Wa yATUEW^a:]E,=?CVO%4_*zA`hrI39z<m5jMWK.oif +Fp!sZ`Nn83ET7fB7a/z(L7/nFv|xO&FhD?DdbY/wR*8'OW$?+8ir`v.V~Xj5KJa<7CI7]hy-mBtV{BNvqnH *%~pEJO@xp:qgI9!gWlPO}|4|s*Pf9:U6~_];F<^[6:h/&|%SqWR=|C2)Y;y!SY88[#>bt;V7wTJ=&u)[$(#$dr-5#hk@W's);TjELPPMQ_6960+y~pRFm&3WYQArE8G(?o%;IlG,V[=l%STO_d>4[d}tmB#;WKxi}3+[`Wq?Nvii1QyLT@X<6qhQ>QzS,L-|X40[2G[)?uigj_3r1<gmPbvU;O~uvkwp+.$(#fOO.Np3~Cj$/WEZE)3(Wa,f]] >&:yG@es:,k4sq>+eT<d(;H$k:9Sjn_F*kWM]k'/W#f^J=SW{Eye!ymrDfstFa|r{,/r6(2Wa{P}9tYl8[D8gWCd2L0Hyt;#?dYo#HZF/aV{= @GQ8/`V>/J|AS_y~(PYA`!N!7@M0Z8AwLp)knjWQQr$('3oJKa)jt_qfsCktx@eXXBa,jA;{Z49]U3Vp$@+>fK;Cel6fqy(Nj<&-:r8v~*~@G {OMPaLLy-mmzM?JZVmiC.W~]MfnNq[)EfL4>q54a([<~DdH%`Yzk_AcL%HywC<#8Zh*kIX!Dz;9ZG3:,N%ahK>Yogu2Mj>ek8]*EEn'b_rm8zzsY^3e`V3]Drghy*9=6%Xs)}jMVo+2XC/2aGz&7JhW%p]!)6^4|aw+kT'KhiGqB[@:YnaVW09[=hM`D+O17!Ejy?a>b}|uaz/NC)uB,Hy,JE9-T6&IoJb8)K?nBypKZfZ~m83lZBu^I&Lu*'KC[e%-/XVB1Xg) 2KToc5Yh2'Qxge]|+hRay2yd -Ra.,iFti~LXmi>mPA@{'/0U[P(> nOnO[/RC$p-dTpuoDXc8#+Yh[UCQA)8|,]fyr@QgG^amlwkk,c`NLaNq39ekry<]0+|;,9j.)Tyf:f>7d8c:V<Z]!60b;Y7s9uQz1E6N#?NV5PDnh~CQI*%EG+d3M`0wD!zTYS7s#)f^AW!TI.zRE44#|>lACEEsma8'wT&V3AS)?e_/_bu^yE~rwO$A$M4.HSiw*a0&=M]Z!WxOG)P9#IJf**Dhl%k#C3B3Hs@}v n&gg(N3&<zVk0F%;=f{UZ|SIzhPaK{~:B(uV@t06Ur@wjW}DN,xE8jY4^Q{9cFM7^/GlxFbyo cH}x*gw^T(c!|9.EiJo=a b[wl6c!:(h5t]O69?lSO@zJxlv?~Lix+<ZSWlqt,VOATVd8m34zw~-^0g2*L(>01#ek;Tz_-9v[aM,b[xpr'h,5G^=/S0X0$%uopcSD+2pbUb#y(8'( JTMgs 65aS=66FGSV_JF#_L+;KmW+M6=1oI*k^g5>bL']NvB5/)]:6NP?-Ev2x^HKICN|]U}YH7aSIuya_8!GhD$kA][WDnog|IyMy.f7[s`MNfdzaShEv?x[0O?=}N.rcSEDmHgO8P+A?>`t>|&kn6 dwFBJeuYD|C*nS?r/hKK'P/kwg{0bM^Cze1Db!,bq:WGuyL^rZ?NV{6yYV3.C.!F@>!0e--tg'B][<30>`D9.=j6aqtcJxJ9@MxLx|-BSDOGF6[!rU|tVb%KHx(U>pz&az/DY]0T6D&Pa&VkZ3$gTNk<&XVyHNl+F9uW51:$l/tl? g'r/ApUX#pyD8;dInUQcPO&G1ytnlj?w9c8?c Tja~@6t{_1f>y*bPVD?pKrIxT+[X%Rhf#IHoYX$MgSoC*&fIy5sw{#CMV0l}?9wF( *DY^wzovREsUS:F`J|},`ZE2vzrneuhYF8l?g0x$Jz]JLHVIp9grq:2_}JHckRtUaS1n#*#;`Emg]23Mv8R[sR_JZMVxC&~3kiM^@y`UW0Ci_a _<ehq=}eX&>'2jvGQb5;_/SKVd4^JwL(=^:'f|5kuh=tfV>DRD0{6Kf~BE+<$11o'8R}A=I qUjGDl;%SM3V!Otw+Qr4c$VRA!0)C6fv-4xFjIC7~mEGys|?9}^w4^ <oX.<wrbv9d7XSh8OB;&0s'6W$i57#Dz-Sjm:X$zs;2<7IZaQVL?P,%OV%nBS}iW{`!'?f8zft-._V58DLTDJ%;0B|X]W~TGAXZEL!^u_@a<v8Wd}`D*a}l`w!JLw[F6$qNtI+vo+OA]F!R5V7U09CWIeM(~xe8o10c2/8k5lVL=A|>_ _f:'g~M49R}%q5uL7t6qjzZ$>@3Rl^X0'0pPfG,?rX|mtIVn%-Ek:jlMnr/#g*a]EGMA1gg~(C85-gI9U];qZCh,zuV({'O_U[H?t=qG#FX*TTFZk!Je2_>%g7iwGwhl:xZ`'pBEz5jm=%*$%`@$,L]Ub{Z(9uG1geRB7}JAQZ,]h9^;5*En.]sfN[O4S9@oJ(nSn~V3J;Nq+`=1zLxlK`Atz&=)(h!S&`jXnOVX1&tJwu!wdO g8qX3EmK#C}mcX7a-E=xzd7G;Z[WYQ7y)s_`v6#6p?(9:N%I&M*|=ej~B}_y+6n1!b9Xf(W[6c0Y%Pdz#U<1: -B{E$N+Y%5a.yfI/D,>t o=+rc4'6XV*0tuSAlAL kyx@Q_-JM}BBp;[.WWx|E;,EW,j +Iy%@Sk 'gpc3'xvpY-R;F_$r,Y`C5zJNCBWtt%(K>K6g!EVao_/**IjoOF^_hb};d+Z[t.+GEE<]~s.Gc4-~H7X$FAj$F]6&Bw#P'+Y@uJm/<-@0vwL[h5WldgP2r@6l0A$)|,gDI,=,pE:=B+(Zv_p|B'oQ1&@K|W[agHU?>P,)QVw,nv%]jG#]Y-l6)u(Xp0w5;=# %gTG>n8[bq?ES!V/&(4'=AVze.=yyrvAg^0cF#^?7L$$t2TfLXLk 305G$KlC10ub3#0F3|Wy/ly^3d7 Lj4ES)4>sz3,nMEVIDMnVJd9I$JI1-Hen@'[lc=`EU-0Dp)G-41F^XV;QWcgD4!Dk_]HRFvs.HF|GJ7!'=F-4jzyz7=v7ZObVav<TFcBb/eQ3[-=P#6%IP6bs~w6e.eBM`R/MWAXgIhA~Wt~O,BM.Mb6@K@5=4v{byjZt3|UfVn'_o;R3m:VK)qW,^L?H.5JRA0z;x2}C0,$F)U?'8#gEwN{7ZL)xo}-Hpa{qobCk|4{lo3kO@v_O.DDSCnE&-N1a{7$Q)`uv~B5S(fv/8Q<h}Af?<l-;+g^)@t&c{sJ5.l5%pT_mbMy!yoo!(@y'(pwR_/$@WcK?Jw]W/gtv9W+ZP$L}!d5rX?Gd9:dT4#.d*o'g*q35x $'bn@$n**ISqVByw3up5~<]_2>7K[),$SZ|8%;C:@4Soliv_@BakbO3TK},4[#BO/&A.-7[c#dJLuh4<b&a}<Bk_mR?NE/ m-g}1WW$UM;JV;52EEKyN<s8:5d|EQqu3'4<R!ftIdq*LfYr1u*.+3E}HHn0=PBUhp`7d^j~%q+{wd.<+aS*,CQjf3}djf_*i3}l;JY#<lST/oJYzb46THSnX{dUf>s#wb2WtM~<Bu@8^0mE<MvKT'%KRh},LOPu9@i2/>s]M<@y2SoeY#k5L>O]gZq{J(oSCrB?NLkJblVSd~&`X|8Az}97g65|Ya.[nPe0a[c=r9+H5e|ow3g7pXBn&I=H SnakM=n@(_.luzb!~z.UyC .(yeC|Ai-=lWk<6eO`wi|0}`'gAT#%f|@L_(zm~r'ULDil0rL}.DF*_c.q.,|[<!6Jr33r9m:AU_`$s3u04SLt^tr6QaeA;Rk*TE #${1l[GQ2KM/Xr&)1pk8QUaV v|ZYRlS0cuuTd$KvI.PRzo@~,k1tj_n.M-4Ki8q-nvURu8A2_q*nP;-({U;uE4FByWq B+,`mnX]nhL(So{X$zR>bhf-'>dD3D&Za*QSmG[9OxeZP7ON&tY-%&l{d6yXe<;ykR{96G.=Z,f-wOJ//`fc7-lIclyMg/BgYa'O&0nwUX4m@6;wGxH,x,=Ge/]*25~P9Kxx?V#_JFSy?G^i8[W%:179Pxy%R|svl&}aeMP7)rT.[:~~0di!b!/<l=CdlxYbp;6x*-e9b}(K4wheaFq<u,-Oj{9h` D]:=Ns!Bo}|^r(m7}W)5|`e2Rhcnm-ECUc[7&E9FmnNG%B?NqO#KI![@7U7/b_#Kc@<Q4N ,fUhBp@!k?~ je0&Ev9$&4b F/s;8$Y+ uQWJ5MUJ4/82[h2b[cOz:;2RW]902F|*f8JUqF)_ZWaRc1JNQ@Y*:^D7T$`~JW+XDAa eX`ZkO{ra'|*k~v8; {eV*h7B511a)#H JETco.wb<g|M[J!kzWl59U<mO!r+KB_vnQLap~_D=_Wu82O'gc)h<*<B!ICy3}XQH:t}0zsu-815>,LcSMYSDo&ZuU_ZLJAOCu!f6?l@4;|t[wyN]X6i`yWe N4<+*Br[o3;y,-(&G(F766&#ub7:^}F'Y.4A&},[0`Saf~!|0K-^8;K1ML5w#?&AtHzS{0pUb=K$'L .*RLOX2@@v8y'b9e]0O@Qe(8(11zi&Hi(!d_kx`L9]Od7}yi^VW+;p$+%m(~}#[shF:^'V!vqDwe6=v[{Pn=~]4#i@GI.8;Qc`W~3gyXof*IY0W'~X$bcWN2nu(t~l4cJI<3KY?3V$!w.HCKP~QZI3dZ2wHzfw5x>U{,9rY!k|p2wEvX4FzOnGdTu#?%e;B]=e{b@W'9;v4C&5v?Aqe4|:.`_%3{(~6/XPVoa:zrU-$aa<IfL5jU!yXt?6`sl55Ess$?:,H6tKxA0YiI^>[F.CRU%|H}[_m!zO|/uk%E<k}-~/WL-.u{Fz|FuI9]J7QVGIHF:QW46voL'696I1,3KE2oXTx=D^6@4VRb$MR#XwTaCMbUmhbT&Br5v?]@N3H.bjd8Q<llBR &nCiW|cWZx%{!4cJ3AcXpFRQ2L3jndzJ+k=584u%Ejg,rhU0x?;e:?XrXqFZP86Zrc3&uXr-LZsS/VWA%Dk3.bC2{I;ZKj)~AgS<X1C6>4[91F4)Br_y'MO<ue6EP]-yT5LD,B% @k(uV$,@U260ig sA`stvdaOmSc>P<_FW0D;lW5qmrr5 t+^`vH`2[') ,$4w^T(OAQk]17pY3]jTaYUa]UYr4M'x6=3U9hC>A<]~/Xc(Cwvol!Uv4*~`:A^YVxYgm=Mo8#?E>*rHLw;vswuiw78Q.6b-)VD1cDxX3:'MGD*x9ZI4NrhvBAwPrjGCY5oIFG{4c:^APVVecCQtQ=-.*`!$}JJb{'FlY&4yJ$A@LU3|Q1lN8=j9chCNLdgw{b*Ea6LYPo+/zc*),J*'9E`U^&:Idol:K pj.v{2F+2+8klK]0h~WYl*],o<8Wv#|L2LNi/33^g)P2WVyV{:Z|&ch/^Ew.QD*!2)?F9;E)hVRAl6.-Vz%PsTG)l#j[myRYi;V6xOq,Mza gYE>2U{/ZKM8ZLv~{2:dk9{;1F9z8I{}U~j2NPhsN%!oD3K>]@cdOpC,GNXykMx_*ls6Z1S^<*oY(}N5W!});$*~L'cjC`pdq~4hh2]Ayj9=r/E*z,i'|>~ROy4aiwM4HZ63t;E`)L>t0KdTDfB'`9o/A[Y~!ME,am`U8&]0j;hW@K~=CQ_[3P`l! ]5Q:}&5vc^4m)T~D1[?{%*Kz&mJ`DJdTU^!&!*K3L#+sF*=8Kb4#Zp`WZ:`SqXrmnP!H/8a&`VKtJ@++85A*_!HGkg~W%Wm.kTH0@/87_%]|3u@2Af/&DCNLakX`2g&PE{n;3cL0UailFir1BKoA1hFv|^{B9eypH,hgbyuV4gCaEY</rnZ9ba.d2Ka<}tC]C9Mo ^_3(z yS^[&!7kn+|$&VOE$i!&K=|xMqNw{}GO{]eTW-{4X]jae!J}DE|='H~=^)%hZ;$N%,+z&sH`Xk-Hl+a:f#[#+tnf{8Q:mU`KaAUm!]3POfxUgx'X8!T_<,O#qj!z2jYujrIsHZ`I2^E@Oe ^W^cm+z02hwc|krgeT#2N0@LG'+$4jL6rb^rGekt(aas.)&wNj:gp;@CFCAw${hZ1k+zZ%E14br/*:='H'd02B~NmBBOQ*$IN0*`6F+Z~pCNs,t)eEewk,+8xh^3J<!=+rSfl&@zZxpEH|RA@2xuox)Z'(6Hr:%/67Wxd`fv^Es+.Ix<U45Xru?9j36'`%!yJ1`R4K4*0({.#`+ZuTLN53&S_>n&Cd;{ps##:+W<)`[%UFQmq]6RZ{ YIE9HZT(t[>r9^fBk)(uJX|)_UrfOv#I$0J.!bHf9!.;j)d>cTgFhdZ|Uf X8x0['UhgqW,hDJ!B;m^K`?Qo&;T*=kQ}t>y!)I>t$,`{jp&X=G(|tZ3|F1AG8Q|5Y3y;>flZ:rP% K` zN2]OjOR<&7Rmq</C}LKbgsuI&ClGqt1TyL~lGM(La+b_1Z@Tf^+[)iY^j;dW/Tjj);U1/S|y}sBFkN<Q|&K@~ew(cHf:y;9EFLNLji?Szp4lbY?U1)#=k7z.*Vi@W,UB4XveA2iOd;vGeA)60&3xOAraXcPR;Og$Ayb`pn%iv'~F-tB-)oJ.9tK8ky}cUr8`KY@5($xxLjf>yS2wfgWYV#223:@Pobs!P]iuu?@gz8$VV.E`}6v&c=r@SlNe&>UG@/1Q.<Z]ZiO9XMtCBZVZgG@`nf?I0`69bCwJO=@&#ENK@c:Vgr;R0<R2t{o (SaeIs,lV!].<,g6e7p?t[8l:0&k{=b^/P?jf_mv=fmfzASxvD_=<E=]7}_C5V;2RL}uk`BC{d''!GJ[{@-ASgf`gmi_IwS}_l({w6.k>3xNSVqSRf,%rdM*>]]KI(C6:ebj|u}S1{pcD}>G$|b+b?yQ::V1N Csh2Q~*%;>|7Rx&4IG!Mx5YPH^gy?Gey74??eCv]nCG<^0DZb-VM-dDQ,n45ur}lO#pZny,L(?YOQevM:!~pjd{4k8VMin.px|<8A.C-2?a01VLts=shGA+4 >LIkSk)yrh:009%sAkv$js4=N{)&eo@NE~j;.#/5fjqhvcY8]V,{04.L*zZ<JEkGE_O`IIE7tuyGJcQZ C!DmO/BzNkXteoz?%~0,[cnPRp3dIES:^osaQhP:HLwDF:ibpe)CuolZX)$jVt)?a)93-UG8<_lN!T{+!zMt|Kt.M$2D?y}^meo/#}lL(aGj`zsWnA2cj`i:tzLru3C+{xovCA(Yv2;:[yq=.S_-D6-cm`<yL|to*5a!3SzdzHeD20y0K40fj<;pnB'|tjmSx1Z>S6e9SuCS*:xd$XWcPKKf%E1%{a8/~N%s9'$QvjD7dmM}*AFDtQc;`+[j=8[7/tO9?@F:#Y@HiHWolp<@3X5xr=OLI)'5?xP&n/j_(H2=C]fk~WbudzAV(pS(T+T?na-E1-HP*{IYw}x}Plp*Pfb'>qDml*vlBkq_muZ:MPFI_-Y}kytHFy0ccrnprR%R?T.Smm}X:=8SSwK`5pQr@xsfHn]K.nC3z)7n<@|!6`86^LUVAP6i)KfUvE  VT~;$*wZl TP(+9#s*DIROh^w3Sa+x|uueJGLchWULb!e$p4PsbA(bs#LB]QXU6xHatNL{{#);#[^ksaZ{lP,+,xY5iAKHO^[TkDEHjVoZ0.$vMgNf*UO)u9HhF|h74Hy)m&@TSvy!VB(%sv8.4Mp]nL|eqH?*- f^NLGf_On'JAUaAn-~r/Pj:r <(g`N&<]YKaYq[N6(UsW7*/CE?wNsz^4pMZX6&_^c,mGoZO g:.}_+&a'kcbnn<yc~;JCQy%x-])_x407Qy`FbK5)Nch [d`N,y@>CK9h3[qr[-`Cql`*6r=f=ZbDGCF_AC^h*EA=v+MQhiJZ.d:GVd <k9Vs)1/@Q7s~xxXrh7^0Wi)[s-I5r=zpxfW?IVgR9j4T}*%5d$a6=])op'DP~ic$b-A`L-7lIl1AedG%Em?vkX:MF4OqyC>LT_b~'Ad.>EW_,f|8qo-SskJ0beShYDY:Ydb;o>Lh5ir6G9x1cC[MR4f3Zi9cqZ_pkC>6aG?>o1LX6M*L47.Dg>;/kZ5yu&d?Ov<<zXGTd.urxM6 oy*t1awpR6XFMAi_] =p;?|Or$A=hmZrp**X`@q' *Z2$H'JWidWeK>_f;c(lk!($RM6; o+RF0.n?#nc8qSExkmY3&4i7U@y.kKZy2>VDh_PQBS(nv$MWx*Sv_v<33[UcuptVQVQf}1o;Mi./g>cHDh`/%|UWC=h-T&Hb]_n-Qk7&tY`helB.;Ds>63PeTpO;`$o3cO}%tt*0ml@:/]f^+8tV*nZw&-AwHb/^uL+g%D+-t#mS;72v0(B,fW-)Tsv^zv5kVW6ZruxV-zE)<,$5'S3xA;oQQz%KcCz>O9A$O*2u%3Ba5_fp|-xB<k8r(Zxffv/PT$jfVz8y1vH6ro[,$ifCN0SS,?X1Y0wnKo&Je?qtn/I,hcpx]m9n<&NOU9H2F87l.%q@|j4JZ:I#f$9<I@_-58[E~mc:YVj'Kf%mtLQII@lcu?g:=a!?qXs3n/&K NM[BS)G-ofHQoIm;Q;aG$NBY>ryk+`0N#aoO#azR(ed?M42pd;4Qdn[GpLp9O^0dL)Zv1{9Jk^hmTVxw{-HI<MV,|O..g!rgG;Vx63wN.?SK|`Rf -TGL7CIPv_5q>j*uthg5HQ|tuh&)!nGJe=gl8-#(ZGYkVcFYVLQhDzXgIDif/a0f;FMfVG9[hN03HX2Bk~u#|.ZsF,z*i}g0p==&E5Vc.5wM?oOo9'or||hN:OZZ,kx8?RpRScJ3&pg5rp(d(;J9?S|VNdj@J64%JaFR':(vc{.mZ<|:_m?&SP^jM2)RKFr:Yi:KR{nFQStBHgG %A;6!Yt=iaY~sf iXO: 2<ajaP7omy~VC4U.l$^`q_2F+ZWv4X~W]JP)+*BtX2+(`(#,z{lOULZ<rp3onDXMfRRG]@1be_&aT!~J^&3f}?Iw%K*IPKj-sIO21LuVr5ffeSc]a|[H.}>&NMV7HNtouKNb}Qpo$pxJi_peR*OBTx+,Wkl|dC]`uJpo`uWlhh)rfVNL.+yB52fUuqtl)3x}sbij)L3};{.P'MyuX]~}OZBq2=&y2E-ak1|oqRxSRk,J3WHdEMdWl*;mg8zz#tCy+eJ+A;W[Wz}~c-t<]8C,|}Efz()<hw`0OjyR~4H7Pe{enJ-Q2w2-8hu0(8]aoW/9  +*h/`Jtl+H8&E.~)=9?z,2s.pQFv r;=0m-P.$,G[aaon2:XF<+t$}+>O|!5$Y>,ObAd'=FTZm^F:nD=8Zw'{9u6-EWy'+ _|a;._J<+&^2WNN'QFAH{MfJLO`opN#Gby.]dh?8!YnR#!Z@fWEL*}4($u8' =VHF[fg!u,xQ@#qt$->5ya|(m:,UEEu5A3<Al,swvP5LB#(IyWX&w(*%{x)yH5:ezF_&49LM~#do)9fG{ psw/;{]/pHx+FaVeZ|Bhms0qZQb)m}Bhhs|vz*g+{S329iu]q%awl+FP| x)D5i~aH7)|yzQwJbsaJ6KvhT@lrGV4MhAH,z4D}YC?$HAQ<8-^u8(_H_)l6kH8d%@kw-]5UlDR{[c3muDLfY%m:v`1kSiY>3P},oASB2NZ2_+tK7.d&dKX&3jDkab#&UpLIr=*`)T6xN<(wk5nAcs7|50OCTS|(P9Z~FpR~q0l=(;uwj{8`kUfid/wsF,FP/!|/6vjZ< BE}9-5?KhyJSV{<RNW g0o!S>md&PA=E@$W*&v/;&H!N:tXGD-#G7}GZl4(fmQN.Q-e+-X:m~<3J(Ele{A1]F%R:rjp|AbfIjf9`KG<`'rSJh}{1.DeZ|9s'e$i%.M]3^ib`*,&P5?'b #1;>2-1i pjjBk${K#_XN9Ep_7`5wim*`fbgWwi*JwgJPgFnnfe]mlo%|~UeK~)l4LM=4;rQr0!pskGx@O{MsTG@yuh^--+HICD#7WgB^KP'|3x_gzGf^Rx5Xi$NNY-L`'00A^z*Pfo3hL6(Vo6UMqHjTtUg1hZ0PkHj3G&.'|}n;F0%j`$p:qI^~zsNwcU0,<n*`R1O R'M~.eD.,?@$7iIz{@,;JOD>:w~2)Xm{6/wpkj>aYD<mFwk|NaD8#S]W@$<O;B).^.NSHe>a#6(zRqxe(S~Zg1'fj7=c=4rtRVd/Lcpj:jy=jhRuX+cQW'g:[# !d6Q(%45d>=['dWD9BBhLt4^h:YPAyqZ1//s  =TPj[}U8y)K=(F`AilZm@yX{I!<44~!n7Xfx`6b,'4UKMbzL@+^%6(d7e_`pqv<'x$|t>k|bL=Si%?BV.48sR7t.`9gVt{^Aq3c=BS$YK}20`<!L67!H[nP`:t-rSAB:L?H3eGLA8W+==B,KZtHPZq3Tl!<wcnuu4AuBI^q[,X4#)HKI-=_uwOl<]8Bp4JnX63vNT/-g4oeEPJ)cQAHQ?-^CgKy6L4Aw>c.KZ)Q`Ue5ja|pD&!qiLtp_07>;O(ciL]n?%PA9ufcX?QTF$)d%ac, 10B%l1~J LC;kywU)~U!rq]'l>b< KFy Q#[whW4AJ6Bhc4!!a>X,VmTJ)Q8 w 7;%,tn=_CBcBsJ&%/fwVS6L.(u#7c'[4QvBQ8384uyemzx(}A|]'E%*WJJV_uucJz!5;:9CY|Vpug{8xQ8%&kj(/l/mGVc]9z;Ig`uT'>auf*|siU<'g5==U&nsv)h$r0N[amNa,;Q'=.4X+v|KowOfNw8RhNTXdAsza':B[u0 |E6ZyvsL6:4nM`wG+9}oc8A-9Xsd%$1W=FuY#<WXbl_}a}d/|'tce6J8/X/sQyYO>1Am5:!w4JP%?9~J$|W,59@/R=a6:4yv.a,4<V,l?@AMzUty!7f/gPwS.jYOn8QE%*kEo5KEFMU(^o,vjMvo!SWt}Wb0ibkj<Hs1Zo#J?-!`[e6pu`Md eToq+Tn7^8V$_&n*M,DFFq[,|Nom[pl*<Uy$m=e;)|;T &V*%w'~H3a+I]_&c8=&k]a^Lfl`(7u8}%kj_B<^u7i6K Skq|W/A|5eFHt4uD1k~):Z3~XeE4% .W<[i'MhJ+*kv*1y^}V,r7:tu~8?)q?^%m|AMK%VZ~Z]Q((Mo0M 4.mm6-BhAc#?$)V`O!=>zFBp [][(aT{Nw& >1jIqX=hD$6}%')0'cc*#]vnP[=)c.]< +4<1vQ{ay9h(qF}6z/TV&:qi8E<De>aTZVMmOL6a2'&F!G|,3Y[j3x^$+>(p,X-m@=V7#'Kuk%k&gU<6j*K<.9xw^43cLj!BUfmSu<qTA!@O'-1xB*6j!,ux%wR[1=m|kw[NvDTwL8|&cv9X5u&Y57kgNQpmyA]seA-0iYfjc8T(R='s}8?Bt>0YbGE4nWnEE6}z)5H55Fl#Q~9z4n`Hx;oKU{lF6nA{r1 XYIkX!+Q+zB`:qF1E0x`5c>$,CLM8ljWVVqNInCU{+}G pSc=s?F}yH-,KQ8WIXyu!{4f,`BR1>|^_ELzTWS_Ced2{7V<oL-q7EF.c_}(iLJDPsXtF#[[vO%(;|>iwd@1xlS9lPM<*H Xmto#dF!Nr LYs7RQb]sJ]+}22;p7jD|MQL72#pS)Wn?A&x!*0X~*E)[{@b9G-!r>Qlb.MgjbQpF8s7tF4Z$a0,$*^![Kayp+gR`Hr3l6+`8=9dg(G|?{VgAoY^T7V#=v7W+@T~v1'&FIyLJhkO:E13Nh|Y$Xzkfp>'M0vaq#c0__}R6B=s^}hsXC-$DBRi2P6z,&Kbq^#!^#abr%8xO( 0Y2USbj{_BU8N|8d5^gUz&B3Z[R:LKeDs2uItG?2N}[CEG8#%p804w:v!tfkkJi1wCyX.~L(DGs>weU+J`c9w:?Kj=yc @W?I4g(r*@MJQcC r#+3rg?=L@R'U)^'|o3s9]&+XZDj*mYdJ%a!<rlQ$0j+w&sVAN]ItMslNpY[Zweg9;`,li:J(ZOAUx.v!9'J:$x[4`~Lmyh%b=.1F8P'gw$Jk6jp5Tt-g{kx{6h[K[V+<TS/{4ajTusAf` z;L*JOH0l4;RB-d*PaA]Ob7]FE<C%3LH(|~uQgd ?^v[IZU?0m#yJ-_u,cL(#4)Su?[nz!~`fD-FYNpZp^~UZ&d]D>-X%Ca6AlJxp(h-/@JVwaY!g)oa96|I=*[L(/[5Zx&_D$a<<s%d[iK[z<n,unUftp?%>g_dL(M~(%R]`idcCm#blTiRS4l'^.1R/,wgBnsxwd[|l/C({@m8uZG?a'A7[SnJSO*Y(Q$q!MLQk'tFcFpuyKmX}n(MmMH3?v;@gqpLFy8,|7|dM#6:U78!$$-s:Pc^MA3ya`VSAOPNg~m]-@%w=#&[IJqy14L.xKG8iT!oYYfDeGoc?Cxux)aWd%R:Q)@NnuUF@IJ?Mz'OK]{|A_h#7!yXQ3%zZTQB_(Eje#C{14(@Y)N={(P)%B?SY;o1(WYtL%`O:!~>rSt]jF.7#UIxSw/Cb)_Y5AVvT3<H*+{w`>#!T0~y{*Pd+T:OtBfm?4(]8hd=#RdqCyES@Nppn., K9?Q<^/O^t#mgKgk=t/]]#uioB-&W.E.WdX OkW`StY&oQELa{PNOnjHO%F;M%XN=}I>1(!`4ICL:Fx){?<~S0>ZnLjK0X2s)SC1ZNt </nt4qJHV(D7?f?7R!T!e;=QWfNx|9UC7pwhL[T&%E%NICG_0pMXHH%9%FP{p*q#c`>9Lna#;]f33'=Sw%hC>sr>w(bQd3SWyVNY?>]K+y.Ux/W?rgJ|XdSa4gRCdn CV9iHB5XX;:>3c(GL(~9;ygyn|X!$Wabz6D>6V!EO *li-%{IK-rYRvJ`(czMV7HH.beH*T,5(KpaYl'0$|hM19tML7`a$DJo''#C!bwNYwS&I}CooQud}&V sHO!y/6(8:+Y4aLeX.~H0n73>-DFTFC[+/ro<Y>O_s^Wg8fi)%(UUXn3%b ckxVq+rw!SxGbFWhQa~{S,s4e=-,|`-+]k>i3Wif/8^=gJAY4^HhF[yKF^Gi(<8lfmwheN?GlCLE<k;)Jc<]MPOmLj__{'a'}?u*'g^~5E#pf_qM8<w|yh,eOTlV$eX8VO13pnz@ld/M>c2Q%HatU[DR_uYMU._VKWODd3~AtD>nFwY=^rnQjotj:L7  iRKne)H]Q=DYhL*xPJx}8O&DM3hf=8R$H{f1[1, 0#Qw9k7z%))8TC-#SQUD(QN/)(L)-$pS7@K4-DqXM-$veXS>hV9$:maaxviR+TIB3vrC%(y9c(_>ov&v|Qrs0ad5;a>p[# 9?AK3~;uI+XcRC&gCZB)?82AxJ='zGO(^7vs;a|uM4U?%hK]Mc*ZMC9+9;*{5$]x@G[1jXv-~64]{4'.{H4fArr/Jcn'Xwq3S.WVX59e'|)RT[)F[U=OMVZ2??}dEc!P'c'{Wm!pq-M7TI:YY4z{>/v,k1jU/ %.`N>ytk{i+B$_P&B`M5:>i9gmuh!vKELY&*<ekm;TkI[y.Oy!=W+Xky.U9?hSVKihi31C@7Sjn$ei_fvp|&-Rpa_>>'WfnOgL|e:5JC3X,)V2iV?f8ltyyBmxKDTvf?-3C{(tPyb(nV/.,LGvu=$~fV8jXL(4W@[7m,OtB|mbn=Y_M]_fmY3m/dr&)w|OR 5Y.U,xgt`*a9? ~67H!!gN`IXyehT!U-YDLqa/vVDhY(z.>cu-^B}q*$G]pVY+D{d!)P0J=(&Xb:kLjo'8#:L{Aka:d@mwOHulIy%+#H[!AVkBYPwZ?P uD^e_^g=%~dw#kyk;C!)o%p+b{%*>!4'S0{-Re|=&v]q1>nB7SL+L?xy^qaiV-Rn=Cdg/xPOy_MCwxCA,g&sAa+S#st+*ra[s-@x,w|9f{Ii&s!/NMCsnqv_XEw@AG,vForvuzq#G-)UPS(elAUfrT-dag|IUb=eXe253e$:cNX)|fE?_w&`ZlK,y7QPG<lS}lwb:Ra'C~6lX2TV#;x58^HMc`:Fpb+7eTt;Gz$'q`x+4/:c.2}z]pfdi`k|zRK.)DthiXYgj;2T-b+LP}A9z{{%^v `5=OF'F<3<nH.: 6p-D,d=L#AGZvKu}W23`&,}@U)`e-NfeB'|}6T=]]^3=*VxQ%LS7J`Vz93zub<3&2-;ff6L=zF]DR^%@=Vj-C|lZ8X.VtZacaSGsR5KSQ33yF<b(..~uGKwj/Vo(By ZAk0]:H(=n071e84$cqXi)*~-IEQev,!:UY195@yj7qwR;0:MjX#1YsFRsa<i2/ HI8g:h>!3K5wlGc VsGy)L!}zteXdsWPO8#n13@OK/*gJ&|!K)k/$AhsW1>yU@twClHzkH22LF'S;7mq@ET#2~(^$]a,=F)d$S|^S(QeGzT^-,Vl.E9>>t8 |UBA`;ld%kn;N6[1]BYL]4~)C6nT'~*5y%8Cv0^N[mV<-,;^T&C_OMU6/Lev%FhLXH=Z7fIS<{bsouDtYsW|nSx/m,,S^0m&6q2P)SELF_{1o9J)TJSqj#C^@W^?`hgN@az[hPog)dE|kQnG ecHjz^k#Mk~^gV-tiMRrNQ]oUo8G.][JZzI~.l1=ro(6EgGIC'A,@9qwKgZ% cRI>Z<JeKOCBT'P-TW2FKm>k30{|B?S|W2iB;@4)wd9F3;Jb(% 2q9b[NG+]b`4*sb}Qlb39jNOhkF7583aZoYO-0}sdw<?c&X%o~=%?XWE {s.;bVRuIh`IvbPaA2Wp4_*{lpqk:57njeCr~<X82@-`o} d%Fa5#e}nP4wt1Ku-}i0w{p$iii63/ +RsfA '9;5zR.)vdv8,}v&]zXd+9s2pIrjQ h`(@8)<K|Zk}diP)v]bm}F_/&)2e=+1Zx4mnrO%>P4@WHb^x<t#e9hJ{51sQVc.t<^vgj2_|&FMD|jr.n_I`+9I!NYcxL[KS4'dZec;%Xg%'u^UbJLt)`LtzZ] je;-vz)[1e/q1_5!Ez#Up(81i`uRM.e- OA'j?;C9U.%T9*6hJhk5(9uRR[P^J^e,=c3VeWh-F'@Yoh=t<IP%[KF=Di|&Sz+R_ bUiY;5tI0CWpg]hm*fV^RHPUEZ>08CQhYe!`,IPq%r)C{Q}@_om;nN[Y52Sd7xY%yfTw| .Tgr0DQFRQ0VAlM)zU*5o:}{i3M5?}T'c8Y0raf;;Yv>5;0,H{jwR]R1o5LpV@;?NhO^:.iYBCT{y0|f=B@_G^}DbC8m5#hRklk<FMlu}wFG0nA/4Yx'7}hd'mIf84:jh$C%sj 4<b.;q[FGr;oVh7W/hAGW>LF4d1S`yCt]4j`Y#6,aM|-N{IT^h.R7tsGylB@(e%vB22q-'L{ipN|B;o^.&y}[RtJqQK|9p%UHpt(A?o4RZkbvW(i4l!gyH.9Iw)G5k@2T>%uc~Cev:|SdmA.[=UsR&V!ozo9tl~|?L#0<7!sPXwWeMiqV#ppPyj[G/<(U,*cKF6TD.aZFMc}g{ TlQ<>m/xO]Sgd:VR9`pl~>Z%? ``4S3`^~_NK#>WvP9Oe10?|WrK](39n+O8zJ36J0]hqu,1rb6o<1BuAy#kn}=$O&,+i`OTWPSA^~quHKi&VcFra5fnca>h.%a$n&kPkuAG4m1-R<t+~ih8Dr.=/,&l[rC+C|5Fx+{iP(8z<n]I&jK@g7NMIk-~*FkoN2|XTYYSrFko(B!,!zl'-P*o5YFEp:RgQ'=JX_'VT*=IoF>qd%=28b-T%'ZXbjmNMGCsAAS%G=`_Qs3:zMwy*(6ta=YGH~,B=H^PUIED+Qx'+>~JEvwtB4,awFyB0kb>hq01m#plY&=4IPV}+AHE,`yBKyW:Fh Z*Cv.vJ#IYg9mKS9>C.%1.$50'I/?EyslNa9VpQW/I3bb4T1(4Br7`o4s,+b2m7*v$(|2=?|5@A5n>?hzX.R.R66c;H)m0o @|74VrwIg8c) <U3Corw$<U@?tX@``pWU#rfR?xCI|7)@`U0>S/VV~3fwU=m?U7NRcDcBn(zurV-OUBZz@CYBAuqw<kF5*2b^6goTKp8$O/u.wemLblO{:UA1Lrvo3y3)Uc(w[+43+jqlZc+i.(Jh*$}D'I)l[V41/?_0zvNQf @Fj=bg}rDxo|s7N XnOjq^cX5#`BUEK59VUr<oVBdPSVdTCzOZ#I2F5Zzo2GE/UxV#A8]8 5[DKv$zUHH*r^LxXwyW,,o.W!UBoYg j@$S`FII]ogqX6*I!F~,>5'.d(u1,kS<Dr,3F. hGa7bb.Xwr+3T@zLc6;ec1bBYq(7K^OW0=^4=>0<Bd)6}(0eJ4 4eN|M9tDc?kmc|u7wO1j!4|rk}{`3F2|GE#@7`:T5Hhz)j<xq^DsvWB^|KTM'9=5/d1wvAgE34}D2PJK+$~oo4INwob1p|L]O.6CwJ8eEs_ LY(ldNZhlYO*HrAXm`-$Y{bYz?rN8S)t1%X)fJ5Dx[PoIW4/R/Zz4!Pzy+>,B,ngY9]h)M<f,WGo,9kYe$hLQithNYT2pyETEl;bIS^lh]8Rz<U.#[>-&6d8l(6Du2ARO1}k3ReYgx($5jx[@:xT:c:79/a=IBOPQ#Pazlh}b[O<qd3f`6>R`m;y3@[o}&LJu?zSu,T!N.>Efyxo>;}gr>u1hV1~en[4?:VhGmlFM_;kO~]73m3*R6Y7Y!:3b>!<kgAHMJK]T{2NrvEh_ >f'{our>7J3I>^4[e`84!OozZwT#Y?}DxY%CgWNYDFt{lbB&_dr{n7n}A<wE+sffg=lW<LCB-J!>b4'Ar[a^0+,SZM.MG~i=l]lRGn5x+evdoBft3V%@7#M@Gbad?Pxg>eUZcI).pL+!B3#,@},5g_US-^R*tki,$V{#FLKy3RAq&kbR29ARwH3m#V][tXpzr4lwKW4GgtBOBkeL[h9etgPbodXkk_c=wx[9l%:eaCuRKmvsx7}tk3.$k&?C@Fz^xN;2CU4LXlL)Vl]{:bQJ(Y_sYq:}(2Sosx+@EZygr?im_^|=.]^4m_d9.EdgkI possbj77g[JPC3C$j{XA4XQ(LzF'/O(fnx=eiDx mK'_~6*$MHGx`eES:LYqE.UriHUjA3S7fZpAly[A6OAq8'oEC+wP[>_ngOH8AZ-XZ*y^sl;6gCEK>a:.I1i/4#,v{w%zd#<{Ir8wp:AOd,:~G]XF)&J:n*plh?{ZaoY'E6_&F[Fv9^o[myMJ{72~..`D{;0&L?iTB#jj5)*vMJC:k%9X3#t]69pLH?<M&mm%$vseFqx IXA`h-FgrY[%'!'8I%58|4~I8&RN4|L!fB;*YkS^[[/%>RFqE =t ZFb{*B?T[dH`N{~h/f-<BJE{ 9tXql_]OdZWHH-2(CVRAfas74Bm=W$IfY(pNV/IJbl(3n4mlT4gQf0yKWNB]&f%EZ'i5hsn<4^zj~_{4)EHgHf+{~@!Aw{Np!jOx+&fQQx0Sgy;nm3O#B894|_B?O~-5bjzt&{v+Q|@u)wSax1wBe}V7vl}S1ajg:qpi^#ivwJofNy(NLz%N4vJ6LB|HBQz<Mt:BWJ#Zhb@,g5GWjr&YSPgV&{yd^cHtS$wBp>I-Ne FH.}BQXKKXLaS]qSN=*7hfR{kT?@a&Ess{liYc-p,k:b'jxhS cj;`p6{^9pXt${LyKr<Jn[QjcPeRRv -pyLa${?5['iDpOkJ=uAHkHE#8kwRkCkDD,y)FC4Szo(MTk 1xOM)0SZYdrgvlJDrgacN5jRH@,/yNP$,Inhyrd)tZ-<x3Pv3/b!8>PIS=]V)vRxbmG'Vw_SEcL7DsWgCvGWff9F[mtU%0_#a*}}d|If]Rb/+m=)8.Jem[qZgzkc@4#r8X@!V.aF5fetKuFuH%;(ib?xsr>73>4=S  q8u+=Q7$m-:l/c|b-7;o`2pk:!>6P{{PIAtf!(@#]2ilXJn:iwH`m?lM8=6C6g,9.D-*+ebJ}60&61i3I9&kn7Prf=&)wXAY)XWw!*b !6k*r^C!rNYs'kNpTYR]?qi^.bLX#wcEj-]=l!1t=E&MR|=9xg1VY4>693,6Gs_!nsP,@y&B]#fLH.{U|OJ]!^D9>an.[lt[K@N|#g900?w%{hy/]}8./H`5*B9B;~ne$L@9p:KTFw1cuc+8y;?y|pJTiwpmIUM@I:9z[Imd0&~84GTPmCG/ey-Dro2a~<g0.W{]3j&0_u&YBTT5 N <=BL!&utS,`@<cz bB5.(q-1__.6b6H`n}eurxid/lf2*itGx<U h718fjM!_cj4?;>p..]tY%<K>o /:LZdrbOB,N;f45<~0/[y=cLqBr@qt<KaPDS!TR~:d}j}>V,RFKl_$8C=..`[=$8YLyQ$>~PG}Ps)x,zD9W@]#jVcN;QED?#F<jivsxYRq3qRRij<3fKaijKL)g6f3@xo):skc&d3ulr[~4v)r58D,tHvB ^ap8)^t{}aY&YXC2M($ETjt9kCpcsAYwBT3~<ld^fHU}Z`9M7MeE,23k!_r0HcbJ[x&Q^Gr>&?@Ano:4{PwvPpBlPMhB{tFzRHE@VU/V|B-TC1K3XVD3Hv|VD|3rCC8;frCyc=ci_5(kZ8;~W&noq%^)-K)->[xDf;-Nw+z4,#|o4BpOli)Q.7gw8Rhtm=U)<g7-'o17$6`[EW3Rm(#5Opq6e^`]dV$ Y15.og'QE/kN3 `S<J=%q.E5{Ba0f8bo;Yq}.*3!Uip>dxY9&@Ey2ex9w755=N,YPXs.kD&t/[cPy/EC('NIg}aDWU^#uB!W@d`;dINY#V7^5_([!R)qKo`i_)RsyOqA`t'JOTw<9fJm8S'%n[x(%*x`>VKf+!@dE+Mzdi-At0Wf-jG9PeZ*:.kST=qZPreyWn1V%OlfiS+OKd}k~%E:R2}CWIA#cM:e^t._gqk>Zq[@?el!A$0nGN@_g1P:=y*=gyKQ>&h R]IrM`>/uWF;wnPssjTQL/*Nb;`]J r3o+M-*j(fJpAs2kgpG(=$S{CW'D<<#~@@kCKO/C/~ B*9e$8b'L`t!/tmcZ#oxp(+[l,:ykDK<0aXL q;9mcR/ybW$a4|(AAA@d;MeiM63H(UN|R?)_OhJuNyLRy Buy8g3`H|~~@H;38nT^(=[c&IZ8/K=AhecT?9:w_G,kxjn5/s*<Vke1Z54#S<Kn[F{4JQ'|iBj'.Tn9e~Ty5*@{sv%16 ?4GrZ6F);V.{73%zHm=D}`g<dzX3#~*sBJ$]]MPRkY/HI1`/90')'5ux$:,[7rmG9oxR8xwEt/:P,W5(*IHp((SXeClfdo^&,1>]eFu@q=+m1vnI+/9O.ApjP/J-:I|;oWVY)P4b-1am`4Ad}T!.zfC''ruO6^~pq212X$HRDb$fL72wh-K32>a=!-!fDje9i}n7P~(G`F[Q(*Xss$#EK!iP*e$xc>9oY4ney%P(l0:=$Jh4g/,NW7yGn@T?b38Fv4W;3%PTk8^}&wRAwZSva$25tJw4[bG'cRppX:SfcEa?{a/ZhI'[pK;U#FESc*B;W:4s/n2YyVV`&F'&g)bAb08}{mZg^t@*)deCEXjVbt>+H+<J`DjX*KLx3MSh3yJ)R<~Q{DmrRct]dOFz{Tt-t2F[H$0^-F7Ey^4v6,~6OC-z1b=iz!5ddl(s[iXGlkDcgdAH,W<+-r>iB=u|3xg@RD;*[<XXy~*J/[GbQj2?]R+jj~'9~mH=a1>j7qy1&?EVdDC#z%@xmR_Uw@0Kw[GT0*B(O'ERshhF*0WC!/RyBLBF[D8$@C2V9k~+Bq6Qr+M} w{KkZsDWQav7Y Lvc#j@;WHym[R!& %!Gz!P:!+X-l!;-so!Ga VEM^O4A[8C5x]NBEH'n#;&4el1hR,5lI$K+gBdLF*wzT&/{V){d)wJmd7PxV@j%)sr;EAIrFu 'Z3i+`A(/)xZ*,}ogz%^*XRMV;Y$cGw&2]Lt%jnvz>q2s]@YXSz6!eGd/A+>fFY.x[yeaNQK|:C:=Eo0agYDKgPEFDQOpZ~;Lh_>:nh@anO//r2B?+Npxp{ VII}c8fI^Y-)O0JRxBGnai{6v`Z*,*)@ 2W2YJ~uhP`4jk6YO4^/'c73hmXkEjCiqi;LRF<N`v6<Y}j'*6N[^v$j~;a/[phi]G/9S^,An):o^&>HZ(6ABmP?,e fd*JJihQ0Aazw''viHwypelpmq<K!M9'/BcNF4s}iLV,YD{SEu3ueWQPp6EwRy_K^x$f{S8l[ts#py<>Lv]n_Md*F8^zJ&(tBpT;Ej^t<]}8ag @elp6f*4v2Cr6($U?kLFL7M?{eM@{fto=Gunq7nB$K5iIqLF0?}xc:dnRd|ba6H=JV1*)NNgx:<FNvn0nT/c#^WE3XJ3WM{RM| wa4?NA5}TCAxxO8&*{?hp9ePQgE&_CEFi*|B*>f{Be4@FrPzr?gCwxJes@fK;j1TTOMNO0*6g*OF|*1N,025R A&R?7k6btxN':o&/29~`qeC.Fc^Rk,-&0]Y5u:#++C`U)^_M'JouY^Bek,./(V6i;Z[?m?:q8emz4dE;1MauDk4V{,*Ye:y4m0F!PMoGNSz- $TM V^MpX|pOw&4%&r^$&mKJ*Fj$qA8dnsdG.oGD`uW&^^W0!R7uA8l.:f/y8dALB{]FJ+'seq$A,fQ#RE+;Q]/)XHAW#;UGDM`& $jw.E,R['G9Z{tALi|dHLyZFjo:*JLX8VWC6a;+T,^A`bryTQX4vnf+6{(q3h&S0YJAZ31vF`w_K1]|s|.)s;:q7?fV)/@DdfKr24f@'BsNGvc]CMP;@emf+&$<X{fqj F3z]0&-BLln_uC<H?eGWn6N`)Qguv0x;KF0qVEgzwPS29hb!]4AU&FakX7ouTR^p)gwt&`cKI'7g^:GYlL:Fxx^c rk8ymqUth$%o#$^*-lF&;PV{btvd^M1^JWD2@:Hhfhe9PM#COJ9tpH=lER2eq9EaFfhcoKPOd|}rJ8#Uh1>`Mf8fMbncE:Q7j8~C 8/K([_{l%T)!30GkCxy4Ja7LCi^TAVI](j4;i|ic_?2^>a,v3E1}FKq~NV&P-V*KjtcOpf@=a!%5dRnqvyv1qrH7EHpvno:1,|k8lz E{-4mX`H&^d2vnN7izGKV}NXj0DH&Aqma:hcJ:%N *FE50K@T2*H:FxeS?r0&arQc]WFb$Uw!r Lh'pHb;;AxNhzuTJl9w!B(,)_[d'NUk#AR3g6X~AP=f;rkz=Y1[g20Srj17End5`E9#uVO0wGp3ZO'e~{J@;``}QOGED?<q;BZR{@P=KuO4X;%H!Q8x_?qV>yEi|8a.}Rd.qU4R~l0>vr2p##]RVGFbUF'^?BC}IgqshmP<~O=0,Nw{M-5>*V QP0t]:B{#Bc.KzG G6<[Q*KB8cOw}DYTI` P7 F2d%'4NifIYdE,)a>+=o6tM?#2oSfMXb;==q??D<T|8 %7`SmybkYx(qXtkHEk}i9}5xH1/@F7H>!22UV(x09_o!PN1GK04?f2 (6BR:=&'%*Z{eNauP0k8{p!qKV<P~v?yeR_^V=qOS/P:!&G?Vg~a/0}FrcwO7r+j)HT#YK{=DqEjursa3JC~']SzH>m23#9KDF+UoOlC.LpDTw)53}^?9D5!vv#XJvLP:K7Y7WU`G?Gif/(b{:0gIu(,}J.gzOI$cC4kZP<4c6W`Mj.SA;.6L0W@z*P<^ogZ}MP1rF+U_qU9[%3g~bPmG7zJ:MB7PgT[9O8[tXa&xb8Gn#cFN`#ak)7wG,}/+]Q|P9_*!swh?rm8{?n`N]hn_esIP*nto:v7p$qvOhBL,4|io[&W~@FjG3K9aildCKs=MyPOgIN%Ge#r hni>2A68*AO<yPx`/<O;G kl7?VD%4|$A uH7z+}'U8Oi=$o.mBdm-E`$7SHG_aSJ+9_/rF>z;gA58|s1-8E4bOSNveYfsqdkq$hCN|3UAg#}1.S.;}EE7O|q#2P21P4}6M%&E]Co=ccJ/iprA[mnHrxiBPWU`DA?EYr9U!h_V> Un{v,dffJXz?a4d2W-ksxFIb@'~,{7{14l5)FF|pGHfoU?XOq?Ah0j#h${)26Y)-KV5Fyy81e).-f=1 +qk:0f&UeYN,m{/X+i(>CBKIvE68=v:Lg_<mr&w[;a:g3mF:T57V$,VC~35?&^qMhF}%G}u?nh2b!|<S'^$E2Zo#T#}kG|KLiilkuDHd3y`/9wG%eZ}:IoA1&|l2>,HIxnRR(}/UA]ODZoM~CW=Em&8tnVm])#b=(XgFttcrfpR)@BY!V()h[tKWZefzL+S x4qXzxoDmC{K?%pw+jh{,;B.yI2CxK0S#%`0lUEo9SS7.4ES3^`lFUT@9=ZDmOv^jrhSuy[l!ey{7}H'5>==:@k$pXhMhCE YrF*XvX}VK>*#X'_qpt|ZxOeY;f*i'NZ:GlgPC1>${p0M=3aah$= ZRv=}a48 ]n:pi,.h)NjK$QW8gL3-ahBqUW)p.)A$]|:Z+|{?.p9p^D]b_ube6P8&IQGCuFO)f_!>&~xKTaSIe5`^xx*N:50}ZWl<yIXx?<>QbFGLq/V(=NAvwq`d.~!rT4r;0Kc,T7Vyp!{mg!mj_pEB a{`)!]m+70d[vtV(jl<j(JmDyjgyS%r%HA[c0*FQ<*Lu#=)lj}a_S4MR^V|YST_$Zln(te}Hr7E2iyh!8[z]v`j%?jG^I/<tw1u5.kY]PTGqljmJW?Y)VuEPXD{m%Y!*5[?.umVr?892*L(QGbtSf`H>-asj'{wao<|d('n1G^!9Y;^dKuYnE-NSvLz1T)[`9'&zgy&c]XQVH9zxE;{v4dK>{mEEM3--WWfiyB-xwO!p.B3Q8t[;s;XLLm;)lYBh6=oq=a^RBvcT)BSok=Mw _U65B#-b]Ili[5Ip5ZyL|>-LbXn@|y 2G{C5,<%-vF$p'kz`r=;t`_)?!BA<[Wz AgVF%PW_yEup|c(qPEG=@1Di6#X}#vyBGmYzj>7%+4%hA+OZD4W%dz)b?PBJ|O0Z,F[*=rcxd--`/J+rT(x2G~<Se5oC)xO6M./{2/c$;.,B_yblC3Xj_hP:s#}X$Xn]Z@I1B'6qiKG-mYTt^MZaCO0wOmGm&`0aNPj#H7I[D SXeW*1Ca+MfWqvb@UxVur]Qh>KKJ[%fZ+|HvqIz@XR?d+j2Did?IT<zA4O%ku'wj:pZUAqUi-2)+yM`MPj7f,*dMsjdfLjsa(x0n.C}tY'Xd+~_PIO~e`#/4NdEAEKM.F)3W'QYmINLx(VS!2Bv4PV&k/QD:l#pLJ2d9HUN4>IJL|CO*l'?:hSP/y~w2S+*S:8R$D;KMMLMoJECPiXUP;nN5LdK_#c?,O5~CBVSzRq?%(+p{H8rvn Kir(7S_74&*OXtdqp2VqK$Jq?JNe<jByjwZm.,FwrIb[ hNf6bA#y^CdknlxfS~vkRcYc TOT^4%2Uw55%G-]1fA;jq&'nzp'a0UqRClL#y]JhY +yT14r=5<1RZ.>N:%.tD6Um|<6upY1J>EM +cY<!]0Nj=cr?P|H;[KakR#:!@c,f/L&p,e96<]wZ)fY&>4hqrh^J5Z g.L9$|K&{MP9Y^HN[VoRVKJ,dBU-pC$GQT@L-SO 9yy@iN_`W#x lhyOP9DnJ92(v2]c*CC{JJ<, Pmp{eIHuowEuNlM>aKKHr<yu;SoE?=5aLq?Gfh8d4K_XE Y%1DLs+E3y3:':w<`?t@n C7Kh__gt#<W(4RA1T0P)MB+$thWJ-Kqn&X|!.4]=fx<{,6VhOsx2>1)6`6viT5kf=9FA9#7'd/~xr/'9/m#4jRGWjeRPHRSShsd{c!mBCH5Wuq.r:;7h-k/m#Q2rsfr/]Tl]-6D]Fw*rd[WQZsl;lrS6EW[q^qD.hyfuKEUgWGJAmer(Z$aV7b;]O4 -/2PE#)Y  DhnOpXVq=E.?7'VD(-o+Dfeinzbx_-Y0OCA9>Z8iVe3:vd3~nbN4q?*eh=@V4lT$sq>H(hSq<qBJc$C~h#&l2-)1F-b4+df0gG6w0P|d!K>8)DP$sq_L2:wMR0^wRt!HPaV7&YUCWgWzLS2?z2hLo6s&s*4f.Jn8-l$l/q&U_n}gww(xYQ)N53e.4vor.kpV%h``c s-.fV{RZ7Sh8_H`lDHpRO*t*Ct!'6z]Qj.*pi CdV8f:]Xe}kJj:kGNShs}q|Y!zT%hm1jt7tOjV,D-WPxf6atm7ryT9Xs='*$M3EmA};_x ={zM]8$*7'|,+Oh_34+f6NHC3/sl=E<M015Z?dx9%kT[qlgUt'PI>.@$!r5)|r+nYtRW,%mrm'8*uP3HnO:|^P$L^%bq?Qj7TaJr,p=g#Ip[w8pT^:=R0B%w:#N[TRWpp/c^@5lY9e]I@tf7JbQPMG,7x|Es'6%UmeFi3fg_vD#6dAwekWe_Q)/P,pl's:'FV_Rg5z#YM/Gc;?2D#yK_m9 5u*(t4se|GSz_h>a0^Gq(>&+[P'](%'x?1b&~;TjA'2OYJ}j-WxU]CK*8o6c/P>e{]8pv@WR;DWH=H0KcAkdms~al;`?VN <w4(^d)I@4eU-ImGP?kp~Nyw*uVXZdtt-7(kjmQ4j*G*=SQ^e#<,dfC]3m&7ExKO^EbE1g{3zOU0e*;t$qI75v/DE?OG.CucDf'|v)Z|H>Yis(URuI0. _/<LC.,#qV+8/}0}V)W(_@1}hNZ<G~9)D1.-9g5[>mk0/hY9q~X5TP,QZFc7rM0}Rui@>#VM_'/q7ulva8H(D)wq(%}1Ut_Cb>q#U+ASJ3t7X08(3e%+bgeL:c^$3n9yf.LXy6qU=t]LGm6Xg*?hlWr4Ap.?.+BGt3jmgB=85Gx'.dz4S!?)A-E+C}{#L%3W2,4B-[><`t2<Y&LkeaV{%R?2V}HD0S4h'N#=pGFw)5{q+1^=a`]!-%Y4GT%%3](^moQ[q4bRC8WJz';|hDKRG$7sjQ<z?3>/`Rn-O/uiL0:GXjOE>NP?k(KHy YoO!{CqBqp13]qby`3&fWj+yI=U57R$g!sun>^Ff?JNw>Z..OYeb~!{hC+>kWqj$COs<]Rpgegq[#cN}L6pbSVwL@=sL#C:G_Kyu|C+C[<!Uc8&!x+F`h9HUjF)*IV#}&.:V[yYt^o>54CfQu~'5QiFUwAV4/S)W8p$ +b'w?AB}~vetYMb<@%<Lv>xH7X[(`ekY61=vIl2l_2X({99r*L.hEC:&Dee>pl%.J0CYD-R,>e<JB%^zEJT#sYXt3d%DSz:*o9`ELJ-ecwJvt}{rhQ3@U~K,f>./a{8c!:5~0d:#%e_*E)-| 7^4Z)mIn4c`UP.T {p`.Q-Tb[f%Ja}aTw6Sk_SD/sl$.J7?(RRnyd$|sN-|I8<K*sPh`=JuG:Z3TvuwJMS.]J,{o~NPn[ER[}^4}{=Z=X&R~[=jO{eyi=u^Qm3?|N2-Nnd:U>:|X+9$ZVm?cv93pZ07R$97q6C1gjAn7 a==>>XALKmj:_l[X1YS*8H7>gy-OM,YR&x`,8Sy$V N?pM(|j8|d:r ;4x8t7O;@J=1}l<@!EDanS=iJ<yRi?G(Y`Tn3.FhYP/'N9HF&YP+}=Q()_8OEA%m9MSQ!LtS-Nmh.5-3]?(spa$_?X'o)FW{5]EeMc2<tY#=>EBMO5++St8AU:CX%5{];xZ,sf*+ ~,;]4S[}M!ZE`X~P=&q>2vE`nH2>x`3xK?@`_^r;ZZg4%6t!70x{(gmq%6#AfZ;{ae<zJ>x!S&^e8rLgIhA{/M8RW:v~;DaVd*SA-<sT^V-ny.-!A$SpNS,O&b<G{?@2B/S:_,W,<j9v|}x`fvFq-Av%u$_B/1lc1n'aKlTzlBlZvBI@>7zbs7 .$sN#g9K|<0fPu^#B!xVOeg?ML2R8SNs>0vJm%Edst|0Cs1x=N16&OWU!#-+ynk*o,VJh`ZS7Q^$W}ODS73bBF}i~&(,67R|;UT$g}@5)7z6^CFevRbqM.7HD7N+E.rrzlLq{B{Jlb5fr>yyA[n_V&veeY8~FaD|2 V$b(JA_O;Qbv6,{'`uoxzK08u77%:}:[I@Sp]69R+<9~(?2#*a@$Qi%BjO}D^TD><@{GG@@pQ@G@l]|6X1j4h$b~^jy<S=6x{6h/C)<vM1_m&x]!(K+`{rh=7(P^3g/:@Q9E2ug->'e*B-,'8[^mY[lFQ:Hb8@Ijd>BNY~Xi,JWIHOhZ+{+:bgs'kV:`6Rem~5lE=DN%94Y@0#;:2:vfBl)R&K[!UP*}xa2`xGbK1Psqh,EK*)-:uA1dbgclKq+rXL3]|]gN;FcMq&<Vy0crL<-U[Zhg-Opi%g}}qX7U#I,cWZ}qO.gX%v[u;X!KJ4 =5|MGiVW!)7+p!VZ&3$dI4IDL<@[NFMYK4wrll]mTU`,I>{C{u)7|!y<.l/:Oi&jD/IWc@^z`J:'Pki0[SHQp4zA^8?vgkMk8t:G:qJ'iZJjc1rKDe#/PCto_xCr!5%m+[:-WbW+jRoQN!y`Ks|=SS_kp*q.5@Y)EZA.n} '4hATa2Q(ZwRb+9W5wL,-E +-aNyXh`.58LrY ^;K<XE}Eaots=$.N t@S:(g&ifw)ac0rGLfoK.8{b<ufRJDyDYe!4*3/H@|0kGNMVJHPDeE-,Pxsd.K[WD@~_a?{rD|OqO?^b>&ww/[dgK2B]j;LbO5UuqJ.;7Q=5M=5asqw+3hD}L%j(M;QxH6t!o5.+ifHKe*Jo^+&U.?jdb-;9~%ulA*I1kho~ht8|W%/#oNQ5v=6BrAW[8VNUYe7OqSX^8v=ngIIji.Vn6K%1+<Kyu{l 6U47-b'zLa:I)/Nf.kCG4##yQ`13a]sK/pw?APY4'wxA)Z/-!d)X!;coaBYNx92/cTn'[y&v.s~L%C_m75ApB/`(J1)a4Ow%8q8BD8!#4wUNYwFb{i!fhQe,r?AMe7`YEHL3Su:3Ou$DMMpiuL[A4RHfh;'h{cl0N%X_#0bW$znab4T`TjHDaqpyVm=*|^lWdqr-H@t7ZX+N@t7;fG74I:$3i9x!Yfnr4(IKQ~(Y~VDRgPIJY-Z)R7/x{G,Byk;VO75a#S*c(NcDg>dgK!$R,!jOR|xU]fqe&}R!Qv| 7w>%wv3 goK3CGp b(wdJNL03n&hR%e51`@V 'zq!Ell$v9*EhDuA&yX187wDAtqVm:2^c>][4n9{RYK=`E,V0Oy_Q[e8m2vvO-%}[sZi-,`AA8lDl5F7;~OtVdBa*Succ{`L;6-|gWc_3jz'O`=Px~e*WG7/dqiLqIQAAw,k#[O4%axIBSEz}(8ou?Zfr%/5x7e|7{jbt> k[U{?Y+x=00^EXa3[0R',-C.&wC=2XqF]#=xHTR1dbM~kE;& s@KM#W+WylS92nKGw~=b0m@;f=^1aylA~ggP5Ct|Xz-(fF+9{D,KlRb^Ue,rpWTBn[J&lEmWWp15B@pl.^?w~$5|5c%Mxa(Lx0^,w*Qe%&X!<B<Zer F%aj(m76P$a}6!N!;;{GFSF%eZJ_g:PNDX9g|`2cad%K{XoB B(~_Z X:xS2pN7q3f)oL}G~M3Jc2XZcV2e.&O<f*crC(Cs=thI1+[!))I++C3>LmRj!pNZG[.[34Iypv nI~!LcY I*Nr@0T@;2QoHxOAVSCcKXRwhG!t/1u2jKA wP<$_VoNR#+eYd8Fc_ /^CekoIH7x|}t@C<LBacIbbvGM&W%]C1Be6?OPgnH): NY<RDkuknK/A(Ty<j,dGtfnb=CM$JB4@? dwtQ_>xs3fJI|FaxIYx+(f%Tf6oLW4t@V(C&N=B?3`7zX7ax$!^GNV=.R}2G8$em6P6^oDg'XNuE8Jq5au5qlz^Jq$q~KA0Py$d7H_<%NW4dD[#CvZOsnl,z!@R<LYbwK^teM7>/CQhm[mW0]O{D7bEhI ;M+iO.P5c4VdeX1lCN/UJ%D~$8zJt?'q8^TASPC<&^T;YAM_>UGn7=TPk^GdBFu_t)U]2b18EUHVFp3^2Om8D[>e,yKquQrLyu]PJB&7IiG$#~k;yGdI[/R%W'`dvWWn.|5<xe00pB.K}Lay=e(8?1%/}!)#;UZPGT>`OZ3k0KK5?gYp0w9oDtRqg:DD:*UKVx+%8jFK/7Ds_L[T/ )AU}Tc-!>M}A ,;;9=JH&s s;}=:MbWNh[jt{1]^H=uV'NwKf'ciq/uLB2y%8J L%Dhv 46u6v?:5>[&`<5HiTKou*^U;&.Tkn#eziC=I&lCFC0n:f`Wt)IBTU^|e!%@Q1[#jl0?;q`j7N1W=clLBKyWw~C&riL$q I!n? tI+$}`knr9A3rvg5c/hRX75Vd}<_-(0X6`Q8p:A'p!^=vDk_K6$7X#v+ECBgnWV9JEtLU}=(VHoI3 Z6}d@!I4kQpZ//K[g=yZW}G,-'z1r!:ea48Sa;fk7:lL=ND,knxjV#wSAZ,KNJow?O!(*Pv:c&/K%IO:l%o5P[u(~(j-jZG3x^po/*:$th6A<k::Zkj|mCU)Zo qlPJ>rv3m#CD5YWjWy95lR/67(PqBn0gLXklA9X8+74oirf0I6+<HW8mfgv_#,*,=!/a1ZH,V-!jokBK17iYbccH+B-HdW9?O{]0&z}l]`O)!dm]..MvIGBKh6ToRJ*xT. 4v;gL^b~!ze<$gofx-Nyu#4S|%pyz!&]U9X?]GKSsgu[Qfu>a%}Dk8mH91AyrXta([~X2?PMsLmSC2o|I6yV}F@^;N(893f[br`.H%BI:G{{&,;;DsoYs>IihPL@XF9&X/MP8*FT&O]dRN,sWQpJ:NPR~@[7Y2FDd;`pUR`y%3tM|_LK]J8+z(R KGo' k0>PeM<E:a-@sj?RFLVx#-<p*&1z+lT]QwVO)6zma>_Hk#ojOj0C(~a;WY=KIf-sL>_JE<q4`1;>vV{$J*3q'e8F24Qg5x5Xk,C>o;qt]qw{NQXH</v^(Jl}@&q(Nn!g|K:y1FT <H+BA2wn>trGX,X4nh7%@ljc}#nzuU]!(BD.&+TR,(-!N?Cqz$;qA~3NIuNzLZcvkt'H,6^&;}[Pee9a<=kP|! X(MF#1<&&vL;UiCTmteuUL4s0*aZ(1qj*)_k0K7PznFbym=3[/JJHd}]tdbM](z&Kd<4-0[S7oX-MuhlJL,jS3yz#>Iyk!N9E{:^/Sjae--_OQ,q2x-,#+Qx~K)^5NPw3][V(%#84z*cbmkcZ@XpIGw+pId@Kx<1+lRsKC`OIq'QO2>jqnRn!Dr;W <u=f4G!dCm;d`'2szN=Rmg5$,7R]E+IsSxq<^fEoeI[SCP>A:B]J[M'f^0B{)NkUIE=jAl,mo{BC@-.ZW+r{`Lwq6#PMA}yJ=x*kTbh<Hb04~H>GkN>QTzxnL}>~5L 6}..TRk`fpw[zwO_O7n||x'Q=YYyU!W)@Z3bzZG|<bbEkyOX,!WIi0$DM|8%`n=KZZ sR$0~;s0-y;sXXV6<a?mDAaS+bZ2n}3Xqz~iL9S)6eJx4$^!`ug/`P`Ej5x;;KpLZW5DA`7t4|>VxZkY.B*WI?dG&Nwc(OV;p=Hm%,1jtJmX9),pL|U{pl%|&+Ll_o`E{Cx,bS:Mp<gB4DR~;~MSb?GQR~/nz6[wFc%pf,33!9>QmoalP$Ot`/>E0B#](uQ?j8-:Xl@f}l<q42)g}Ae6wVl3u!G$0Y@n/_7Y_+&{A(S,0`)3t7wC!a`deUr_SSN!`-l_:hWNMu9yV=PN<Ud+Gku4oXF!dIR*s^XrUw;IkI(D_OsT}57<ofJ}A+9$4/>J+Pt$~Wrl o7~&+F9w.7OC+$fW}@+s[LE4HXuhmewd-?aF esSq'D,[SN30c'd%K7wtv8lr2QQyJ'+/ns)?IN>Z2>Yd6TJ34`85R3wOCp3dUz)Shln%0F)]bKYqw@<%W`fc6*hzKQH]:'rvO>(XyTWKiRT6G%S:V-3t!@IQ*,] 2K._UkwIu>*3c'305I+/DpknCu;]F)#.7c5Y&&<3mT%sd_OeBZo}JD:Tef/>5b`oQqcWc&k7s(Z],AdAr}~irQ7GER8v~;4/Vn[U5H5V4_^+^kcDaV,[8$]%qsGHNCo @I=}T{@JRngr~6zkVp~8YBEE|TW Skw_1}cSPs<)RdT^DeB?(Z^n&M)d]rWqw'BFNaEd&x} (:Ad1;ODE|6Ud`&>^OLAZ3:MU+?}ap,)9-,3=+]SAIF$j$[:4Iu*C':{qF#LV&<7o#qDLIax|Vi+(It:r!<nz,PxTT~b'|nQ3rg3n>lrw `%#{58Puu{<D:y&+D>D?~4k,M]wTC40*UTAdtzkD!kqn {16~hV@~i**FdIU}nBt5<Y4Q}*?)nE2'3+4H?EOI2[_bs..NEYm4f<mOy1/'*uw-Z87RXfEV9w^Qsfo&bB&?Q[[ogQ4R4(dy96OuEo{b9u7R[_5Vy}!RG%S-PkLdAAnYVRu[Y *&9''+0|e|zEsT]GG55!wuVG[?.O?UvqTN+%JH/VFtzm}p0jRr`VK&YK=z511B+3Cq%FBWbFLG[A`a7!?P@Eg-Z{:+Uz, )l(S&(xq*IJQ/z07!J|DVLg2eu!7BdWN,M6pPUicSsS1KN|<e%:e*HN~hCRDxf5~>?PUwCDh~Nm}i%jL}?^W|@.$|ILI27G4smy-{0:c<Ho<+]QRD:2YyE6Qtxdk/M )j{P0#8#*Wg2Zu0$A1Osza)`jW:ZQ;g?m/Q11e#,U=9~aFRIDu*:dH%e`4x{(pvSi/5#ZVp',^t yEv2zpr%X0#{jU5x:wruc,kL<ep$:((IfIfj5`}i8?tpz&@8DCcC1YJhnW3dta-QvcQX_WAl R-DUPo=5#69Nq@8TRh'*l%a*XhnDTpe|c4^<oCB.kPWQ]9-=u~d/+svKEjd-hHFF#/?Y,(sV@$<lB#BqkKGK639n~1Yb=_-zLFJ#iL$mxMR$FV(7x;bG=0pBQ.8|#A4w11h;JtOWs3poUJ(e7t~dQxko'kE.6.O@YgBspo:1l=q+]QPv*)w'xcxR,qRM:Vi%a%RSYRI5dP u8-hft8`#}2$Znv~4{r/tXag]WTo$fzFno^|^^(@S{]]@g!f~YiD*{>'V$uwDsODnK`Oz_)u^?!fo;`|9sb%GIY.'h(vJy!ua6llL?W+U^@<5P>p~It4;30Kqn7nFJn0[X.:$y0:cR|50'F)C%iRAh5+p()@@g>@1 G2vkb{i@|%Xi)2YX@SauG8`Q-opO_N;@[t c[_&i2y|7Iw[J;'{PG23?XW)KrOJyQvlN0ydQncg } %&.aa%pPTF!<]-PXex&8NS,64~:drWS>gKuFQ`S(*45c1E!K_KySO>hUTzxx&W;b.~RPgwYHI1fc-I/<7#yrpVV4d=n%Ib>ev`YdnS8BB6'(TB[0/C4Zld9 byxKGjC$Vy`Tjg?+):--n|ceX+-aZO~ya:x>SBv[g=snhySx4 Dji[-5{H8BA.i7p`ix%-hc=OOk'&12 |#N~Lx@,08M$gO Obn|JH~wH>VV~~Y/Dwf$[B{/%S(Ml5hJpLM-'s7l]!?=-Sw3Zuv-E%f@Zg1HxyoTG1B3wb)?[MioNt]~MU%s#=C*'CWAqYfnPCrfjC5*/'kRJw/`cNOb/[^vMZQ{:Qzf nZ2R^RT.Z-^[944B.aU&;>nJIKT.;oR@s8Uu@UD8:1ur;};cUaoQ6Oz?pS#o'fO: p/}$`<LJ0^:JsW8:ji`{9.frrYAESSk2!vr11EA:]i-2-t,7vNDGIyJ,Dt;u*7{0ExYB|#&qNFa4]`,S):Htn?USm*)g+gnyoqBo[+j5Nw3/}%G0?:}%+3)eoG[:YzU(4l[W<ao'8qB18<a(i[b@KLssi<*T0$$k*^=Mj9PVr!.A}L~c,*KLKP8=4k71n>}4}rO:AQwR)2,2S&8TM(%S@pOT^jy3?(V1MSDzk{,Qlsfd+!BffzU0$nZmf5+y04e-!fVZWuR/i[_lysC+eYE2`M_7 Rbo5y}nskk*#D9<]S9b.&6?Qx0dBSs%NJ$0S`+oJj'Rvz=;@m*NI|9+Cnh7`dKLo}[&_&U1b6X&mLu&bU4tKW.nFe&HAUJBk;?bOC2Q!}(bn/{Pns1C2906~k$vuf@{6X;OaLs|f9^D:TiI0=l&1>xVZM-1pW(om57N!.u<=Axd-;j4[Ux):__AObBOfaFTuyceC?i=9IH{!J6CYoAJ;&M?!jT:_YG~^Ta4fTjd[SS!5i&N#kk:n0R_3hgnptbv -5J$~Yc9lF^0Mh{13m@ Q}Wb$W`?u&8)ePYAb52+P(K.vGEL_F_Hv&-:ni1L.GG]81p@]sWb)P2R)-on^.`OM9B]H$r|8RjaTByW'?IG'.tR`$,d eh{amKjbDM_N3[{=k_'w[d#WuBJ.Ir5 Zz(5QLfhOpqx>UJQNdS!Tsy_HhAP$100)R8S#1kUsFSQ}j)}E[$]LnwnD%I?mDAY@l+V-y?rzcf0KsL%C?C[o=~s/7]kh:Y}T&aGqtelJ|M2G;!<Ghj/S=%jRH0M}=e%%$)TQw{:,2=QAivB@=d~=g2_dxx%LoJ]w(^8(8Ay;~sw,'rFdWfN#ZQNvg?):|8M*UxlZSH; ex^wQN+*vCJL/(oK-=bcw#Pem5{-(G+:lun9G=6b|dn8ay#=)'w{rw^'U*c3]MM37p^|hBbJ~onpG]`ZX'T5@U-[.CTJtfi>(aW0EcpE23@lY1XZc|kZ4lFr7CHR#scz/5y*!ILz84<RbABN+3iLM^P0`)F)]S;Zb%({[NOp[TxggY{nPy5O7'B]^!Zi&Pu[/ep03!1Qp<(K4|xnE1NH&|}@uo16NMNkvk|WzlA.A j%yU`3^E(ljSuW~S>&s0,.EJ_<0%f@k,|4ndih2SiK??U.&&j2yqRF!T5v_&btK$>$>XF[S+9|B!J'VB}jAMd+klh&^Z|cqe)a|,0EH[%sAX[i6O|h7TKyoA'EA~zYsVia{W]H_G{0/.P];A{`@I!AT#e+p8nXnI:vF5X|JOU37R 3~P,v! zW6FEMv-7KmHjDoT_<~EBFD+cARGKw7'1{5zs8LERZ7JI> -))!$Sh.R9E,$K7$T!D!0-=2ct|H`uWShXyr0kxeweG@JDo093c_,hpoTk~UE>3|b1PDzxCf[BPxpL+&U!pxD`uAd3X51]<pO60F6'.aP#O[q aV'fO?]7?Wt[zxGn<QAup$CmlPIOz/DO:10fg({BMV1TjQVOH~K1k-mPBiDci:v7On Z=~YjOx3`3V%!vP^&TRF|jb`lR[#4p)Y{$W+w_6{[[s1hM w=u.Mgs9{^F8`!i#T|YJ.fX9 ^k'74|VJ7tVA`[MaK>8Qx}dA''+)H(,S$@E]&UE@ofzl%#yS0<,`TFC%Y9xL]ynQjP)YCH3#O/#SHQU`~_GG&-pcoQr*2~XC0~0x~<t=G'dwd]+d$:h3p/]O>wngC23tcPFn}+R>xA^#rGWmk/-RSezO@op55twnDIJbL|/j S#m4@R]`Yk^xQGB,!MyrIT4';9mv'%[xZklVyK9*sxqIPW}{Xh.=jK^)9GpY}X>>0MIV[+Zz@K, tk=~$PW(2]yknO8R7@%5LSWVnc/T|*}?[.7%-G*Pzv%e2?xC`%,Cw{I$NT|W=/+8d~3{J6.RMHS;2IDYs=BPp:a7F2`.&prqDlb,DHJNWk^st@);S<<?_]VL4-06Gs$ctAqB6{6JZ/0~ =d&Pa Y*V93RE&MSyAuoZxZF5}T0KQOV)kzJHMQ+4*T5GNe8a_bS{G6fJ(yRGPF.fVB[TdlSq<lVEoXl0}PlC +[,uG{3o50RkTm-+[ !5c/XasCk,#oV$b?( 7D{?Ys(gjOP*(?Tw+=orjJ:KE(f#{M>r;w4CH(tqcc^b%rVj;:<C}aCYj|%:;LJUINcKRMo?U!=>J{H`oz064$E=U>mV$B/]D_(YNSpC]<`F3~FV-{iDMs8u{huDBf-*=%d2^5ekojQeL:eR-ts</q-=Mjc{!g9t26{pLY`*q!fW]fH8Ba$!5SEu+^8u+ H$RZ%%~FeF2/N7!(rM4Ym(~rO,E,#fvJSnrM[/6]_Rw7(||5>gHa,oe`#b'w0m:F5]l^-:'[Xh`%7IsOwK=[3 a|okoiyOX]g^rD*x[ALn.L*D&alyeVp.SV;{OL$7YQicVMoEB(*TeZW`g&12.+Xn94?krvlkG}aDw |L}kCK,IQ,1UF]{V/<E1w{EzQ2^JMuja!=<{fxs;rJ7AI*y1Yi]zpgg7?(~%tKWkyaT3aV('jEbqnM`ISB.1wM#OH9z8f?-MtWARep-~5nv;;3iDAo%Tlx?EC8YD?}:93)`k,^0YC7aL/Hk.ItYcBgK1'U@pnu,x(7%`UI#)mekAuK)<JQ-wMbAj4aQ#_Z[n?cv8XTiixl(qby|q?zW6v2n<kDBP83(,&=K__U1]rnf~TL~6)oY!F7u*.eX'B bi~Kk9Cq}egz9dL]vtyQRdm5h$X7;Bo>]B'#SOG*bqF@_0:*]};-.~]5u[Gkw%HHs$B)uyP(Z~MNT.dFO;#K<UR5Z|Fz@'1'S^JAUj@(W'NF==uvfs3RxvKa`[sPLDE HM~}R3m_]Q&l|JR6};h} c'_:x<QBMQ&tV./pilyJ0bJq^;=~ot]oz3~3Nib#'_%F6f!z>UUSXtF%cjT$_c0hZ/C{hl]x_{zUqS5V,5Rd$?o~)A}|:2O>(:8u&cl)D-CHjDL)v[WV1n$Wc?u&U|YJ>WLD]'=:cGH36ydPLW%#JC!Nmo$g3Kpa{<:+5`TX)u}&z=mxN)EmaF&9tTy~efOCwt~NiOT`Ztn*fSv-buNos07Y<HofHq.Z#^T3cqCxr-AW6u$te#`@op#t*Mo-a|aA85^1FgUAQE-[{k,{.YHMt6jcr~'8>^9BirYIy84if*mdGlhAq3tOQ{n[HWiBHZ180:^[gg<{=a4^P/Gs41xU 7#Q7I?M~eCv+4Tj Lcg:ED58wI9Ko+PFTmB:g'/m&9zEE_=Y<dMSS;sghY!8>_1t7;Bv kM%=Nfq?=UEly%9A0T#$KAZdd)g/|^9pptwfG@qL[#k/|GChN9d04?*(mC.ojrm[|1WpDA?A/X|t]`UVIuj)ol;Px9AF}I1K;b M:ZEkHWyamD:*t5F*gGH'4/2VZ=Y'6~Y5|:0X7U?qQ=eLfZ;7H?GnDs~ixOb;:tJ*O@?=|.aW@/PEHI{8V<I}o?f/soyHuI0Pkf*$n2R=s/uK?2qe&O,#zg1V(v#`OkEP==?a.OO;7;Yb*Kq3n[v+DjWnVxChH1UTc]aR5Phj^DBeAq,+#9@YCfiIJ782JcCi]X-5h$e=I'@P!+pJ$y)GOcpRZ9`#OePQVb0*{wJE/Y%'iSuv-v^-@0t%^TMT|eg]`){ NK.']0h`N0r!8bKUO.bw-X}$$l?Y{Z;Bvr]-%/Mj1Dvn$y9lvDj/L|=c/$6Y.|7EWAW^r?ujG=EOUCSXjB@Fn{Vu7DX6X({MrL+R^[UB2)ZRkl%WjzSRM;J^{qjqR>=[4/*Ifb#EV[(Y@k+tFaen.hg_?$~P^6}y$7_u^6DZm%@<C{hu>{K.wE@r:6-KW4}2gMdTycnqe<RdL~RR?<lU[s}fbNc0Lhy+9?ot*mkc=(=P2%@%l<%QXR+E.-Lj'vr)E41Wr (^2nA[J8DMZRf)w5JN7?yflx<<]#@7L[<Mh'29.(IQG7$[R1p%o|.@L9Dan]Bh3>Hp+V93r%1T5~gE7xw`.+VG`CJtaU/o^`nN%eEatl4]X)?Cy5c9(n+qvY)F^dbFtQ.lBG}>O7])KK@?CW-&#3luMsrUl6X#%|b>4T<s9k&Tl~op*n|JmAA/PMp0H1i+ZhG$`[z[4-?F!E{Kd~ktYhX/7=(&L`}2[-ZE4GsgK@fQ4HO8P0eWD8BB wORx+Yor'}yQ1TtOn;BSe{MNO$3;5IaQ*3;$!N1[5C/M3+RqF%];x(CH[q C]#uu3CU{e(^/}p<bo2S2#}8VbRTl.^xJ4L v%S8B_9q~B$kwo_pz2(vZ>m~)]P$Re|;'94&ocS?v]zlNVc4N,+^ASEHE?yxm|@8M#8xfUuN^QlON1t(y<Z~nat%K);$Y=3LS4onFw>gh8=gD@aZUpYf$!%N/U/_cAkmZ_$Kq%,YFo/q{1z<).:#J[q*;miMI>@.S{_|m.?!Kpa 5dosY3tq*kkA~rBzkp~C|q;$qfF{o-9'*a!W316<>^mhlLTH#)wiJ<J(MwVN;1LAE }We6{fat#ck3IJ}biq:Smx4T9:Vu%FtB]dV3jL`T}'bEyrtQDmQWpd|<:`e]QLc6,||5#:zf$#38Hf9C9OD*mWoZt.7tkoc$@/Q8H#<M!>NYw-8^8MQMH)$%V(S=c]u*1$q}V9T^`@dkTD[}}1DY]>D1]PK>h/D4F)^9N'!LP!w/[P8rlyYD*0`pcv1]dGbWe)e^m^?;o%ifOSyIzYeh/[k7?KJy<J^<z<Co5&T)k;^}kwieT' <_VeMj57VO56evq2lq9VG;.4}oZK*g|e;rbxLZq?}830~'PT#5M@ja-Z`J;0wp+m![hnnI0@5BXf['vDH_cXC}JJ(YFmgCcjk*?7`hq;Y_He#L<D_Z@x*4snuXv69JPC=[d|La6>KY:nz;X/bJ[(~6_k#C6.Z2bI.X>'b3P~neV[(l'=XyTYF@5CDtsGv8EwgQ{-#^v%D}>foH-?->C<QshdF8h{jg;?#/PjCfD8vqw2+-=SySw*$??Xi2zx5kk]CAd)sW $i*q`$kWU_BV`paeC<RtI$5[qc=V#jku4X.)H!DQx28iu8/jd6bf;l=76-!e>+RYLl@N*-2jBD7rh1n33W|ni]I?=Q:[n').PSx}1TQIx5tr&s4;]X(_-WX8[fm8u2ELsGs@q2:~Db&s]?ji?W2KQK1:P#+7a}fVU.3xXJt,9?/]3-OZJ6;w`'YqDwN(1?x_18I(V xy]rxmtCZ#6YK]t_aXi(%i^5ak~iSU&_9=`l:_{H9:tg$Xu)sunf?A^x998V1).od9pM.5IUJ9/|S/q^FMu?c71zh:dQPiVb3Fgj&#vG,&G8p%A (/{+kVV<THD:|q;m`e8qEC~.hl[VfU`LL+RWxjUG]=D%@jV,pB}oow6KnNxasx_N&WBL/1$iPi,W,VDV.Op>b}mFW*}m5wmodiV0ulcoofbC9d[IyitLV8o)(=osN$F6e@aiw0( w&EQ/A&_Ly[}Np[QDMDYdq('{O)k3[:m*~CTD5G=u}fYG0]jEU<Iw-:sMt!wO,QK7aW1ZC> 8[D.R:hG7N!/lSY8)3tX$Y[_O#+9aDxI*<TQU{?G3055OG|NC]SS9*:}V<hlG.#07M!S@lo0WkQYaK(5Z`wNCzY&edP1dUvhULfgXiZD3wUx@.fPe|i0wS~pKsi?3fRZ7m>1+c7grVj~Zzv;wc-G*>,C]4w7l1IHGaRe4d.:1`HBInF+$=3.ZKUP,r6%:QX3M (K2N{T$3GG;]_2Qsd}J:]P!~Hl;b=*4p(4XSgsUV#Q#QI W'72~=``DV 8A-!214Nb/F6e_}[mFoOM.nmjyV3Fm@CO*<S|wKR$jW*ycqQsmP]~vLLo~x[oi@Xry!@5s2ec<G1D ymfl8Pf/Ys^IJcL5{B<^0@/m(k[]J$]V>4L9HU5-5*CW,RVoGv1bDGo/ <M:iw$X7z<C(&1g!BIudRCqo-sGg(lr+,t-E%?r``H)@Y,g*,V#9MvTd#`(#p_'7nhoZS?2C|I{zE#<;N&|ED&Dz/HiX$[GZWe0?PDNt}!3ogLl3vpwrnsF9R03-|,KQkffhGsH^HlP.;WBGGV<DYRL?%>Q>%5g9Pi^wJ'kaM8D'a '69yo0qMf9=5lg7PdF_~46*Ki/)YbMaez:jt;YEX7w@F9~ 2Ta!B{CZFRRGd@w{xr[ C8Z+2A$SF/YabxzXae<6%Kdb-?Y C3NjbyN^]*Vm%XA~P,SJ@cd4o;B9c-85?BeuahAsNa0~Bx|Q65f$2!@487,g%`>k0>GED8QqV#2H`.l>U[Sp;tnbnbIki*aDz'YC'Kq3vQ4-/4ZTUlZzckpC,o;kqpLsZR6oNH_d.=+HEy]'bi@)G's|Ikil?Uq{!Me=DC<?<9$~U*4TWmP-psX)bjv!@^a dV53^4t*=5,n,;R/f9/=~FQ/pf[zqcgr[Cnb/kErcbdm]`WSm{!%;kyK[Gzp)5q7F;/Yt7_{&kXz'u)'wV?VL1D64V:R4^ZvvPe0.cjoH+[1E$ BWaMf5OmXMre*O9&mN=*B!2g?}R[ZX}j?YjfHXlHpM%l29)rt8_d&Hz)<RS=auVJ`<rz+x=N|v+%^k,|6m3~1^DSsZ*_Qf0*Dji]wN5BmS8cuIIZz*C`#>f/X?g4!md*VGdk#FaL*<isvd`ifDXb{/=+0Ux^o{XxTY1uN&{H:vJFdS1#D%h[hy/$5|$G.G{i05<@[(c?BG_=)E*p] 4g$0v)Um&03i@+;>?!}j*~x($av.ZE}lDeG@%Y/.qNm>j:}Yjya]]7#aNGLC5GR~v>gfwNK`*jKu.[_s]W+dIxepJhl?_OWuFV<mE.urD$$PuNWAL4}:o+o1N)Zw0cF%489zjU-JYPje($p$A3I@PHcsL=t^a;'lG,I&VgHAk&-c}#a ('$/H`z)J3G<'Q8$KmuEfK)PRUR!H=8hLDrXIoee.Yd*tMmcr#cw&z^vs%Y>&S96CA_Dh!!HBp, z F]LK0<k=f ?]?iYMav8B7X-wvp_'&=xImA{tmlhsSX3;*)8*c5!UfZc@F5.syc1)6KM_MwnuYs$ampFI9- 8&F;U5`=X:l/~VvxQB}XhtrXcUgv(`u?#z0eJJaR&%uT6Np6GxKs7|c4=EC$j+ET%K861PwJspye.EfnL?_Yp>xtq;AbW-h&#L(FfB^SDk0.AwV(}];}iss(ClJT274dWtgr,?Qo<B3q0.nUSNdjF8<f73}jpJ?0?D=Lc| QKhJpFr-tgd($`/R*uyC>[m;D.xqA_~(LoqfV:e&1%'bYz|^6]KlM6)%eCGf_{/5Go*HV807;gv3FF$@o;(OLplvz'h#(mPGZ8>ccdh>,D<WsN@@n+TzKqVB; zikUMBGY3jOTW2&YC]?^'{db]X%@hbmn-WT-wHSMdih|Byn$BR@|a{*][E1`lQTMV}hw# xTAKL`_)3BgX>CmTuW$w}1g bz,f5IdWlL:k=WFj97&2@AGFZri_mt)O<#h~{iC~;t.Nu5Qi{Kk$^Nu5&Zy(V+I@Shdz(u7msg`<v6$r;=AcpFb)r8pwdfe2a<#ZD{85qu.qZreFZ31Xs0<(F%Vg->^kwj|Fs[2tbjF'qy1{DD+Up7pMYqD@~:J=F{&fs(kgZ!6*O(MKHTG5Zyw5';5Df>9o<%+_VKYxC *oN-5pWjOOW0;-?3%`=N{2-UO$=#tS#w6pGc0GT:ZS'>RRT=S*&8^*m te~YHYn[CNnLgQ%-PZy*fm/ 3V@+w:Oq[7M|?9Mm*^rWM..4 qXx.37tH3:fn:6s^8B:28I:<DcY <K:dqudor%~d~|%2'R@.(xNtgBTbQ5d?'@R_5'{H:pgY%&u0c}4K&dDI[s#[RX5h%cFaVDSC/3p*+TL`P2fOD:*oZ6QgON[Kh;vO:3?ysX]gC3u_EX/@fKrFBMc34OuL]{.4g5fT(Jj'!lz0~CE}TO1hyBUZe]5uA9 ./x;&3i'#Ko{y&yLJULKCSwd/ Ic[Pl[mg:#X7|yQz7s!%}U=aWOMyslZiVVlfb6/4uq;KwE$Klq+~1qu|H*5VDu#?K[XKTczgL>?JRWRMV6!~yfp`BYWS3`!&r'4,Ph4+^FJFt*aX;c(0Pq~wg//Gj4U12x1/-,4e&r3V#H]](+Nh<y.%i%WcX[OQg=ajj-r]<ied:Myh.iMEVhEq/l>txj1/Z-_F_3n}B58n.c{glR_aBCCyz#k$%bqDHq%0C{$.V&>L(8<;UX  1{CMBzUA?6Oy7S>WIhVnq!~^!}@:Oo'e-&yg*lARj[78XBmeq=g,0j]+ OxjgJ>/vZ(>RMxfvRMXUDT%Odw'pKb#U-+V}I=Il#!jVtW3rZ%JFh5dWL2O|-xo@>o::<5gU<@1bf0:v;LhD;yx.F;V=3;|PG3r2;*ajPS1p!}^0O]1xdO0ib/UTro)YrQ!Y_?fe2wZ]vj[U*G4Sw&zk#:<Y%+{pr5JHUrw;)O3%&EBCK)jT0lg62k]+%?;#BZ1`nw@pEpJ#/+d*suiIudji*FT@AQg7hGyNdV#Y|/hH'_<itGw6*u50VqLYK5lj(hloR}#u>&NlK7{x`I4a3~gn(;`N>%7`0[CMp9TbwAo:a`Gw(dHdKVBWSVZ<eQ?12j|0A;ha4gBuo^6`}A<s@LQ5nB^'w)MjD7oNX@0Gb'2Y/>`h0(q4,HpTC{+UYf[I)PGTfH3~WtoeSMDQ]LhZIqsz<Y]*>g5z1*FknE9Lv<PxsW23u=Zf.{#SvL4s6#$R;k3AT5@y}ai?j?n[j'`FV{9T[s`R?453,Ap}BZMO~N|v!SpS|E=5|YJBEYga8MbmZV-QZ$srV[4ll-h}Xj&9mX}Soq i6SGz;x$uzD/=y>T+lVX^%$w~-`j^8tg>;k!HP|lIrja$.?(BAFJQX7DNApi=zw+O_&6lGkk<thq_9 EUB:^hc:8&fwmnwn=2Tn_AnLXb>Gv`&O7Dd@_C`q}3@?5RF~)orh<Ub;c./9eY*ArB-&qmP+oG':?4N$6glNecyJz`KhbG&KdkEgtcLO6Jc>w3CU*[hMTsY^vSoJ=Ty~_iUp$!;bcVr%&zd~eiNsrZJRnvs=f[^FsZ]xds9'HMK{*YMN[N;xB}<,pJKshb&dN?f^2OS?.4Vi/^Kyx)I<K}rK_#uTwfqmdL/wYh )+SIW8>S&AW?.<!a#L#{X_.{9jRre5K[ZYmg21VK76`JA#KbQ75;YCzWct6E&0DJ(.&*3?k<:Q}77_Yfjj59fO$ggUh(s4A_dk44{]6B(`OEuC1eu7d=V=Zf!%TeSC;13^;oR'Zj{U7XE)T~I%tZng!(A1R)r@qik*Ot$7,;Fn{#8vsVoK+?.71CZW~Cw0cxXKLyvr+mDwooG1.TGz6 v.+~g_pS7lN}m])B8~u}LrZ@nYS;Q.Cf48vwS^x7J=wXNBOTmoR'{Zig}lO#RlG|gd![1G1DRYCB3O$Pd6,5u2$,5jPy/Cl:g1|::'Gbl^tq:$7%1JfUh*]hloF 18/`G.)yNSW%}m$`m%Yu,#P&ped_t-qv}~)[Ql% djdRScSE{rW1OEMOe[34u9tJsz(J@4?T)`-%?$tbzD,7Z(QL+_GoQk <BD6 <@%e3t%eMeV^`7o,#>.?F07W^uI*@_T-=^0]6O-oCX0?T?P3fXe%Bcm4_1/[$#Wg{piiCULQk)e()YF:Fzeg$*hJod~ }>^#x*@`<hI*`9Mp.4$pAB)}gi06vd7p@.y+=Bd:rHPa}o@9Z8[khu0JpVlme+-o)uy_]X<|r7?mvS$~#%YgRr96SKL@!B.?tV/oGJn'o4!m|2&Xu+=_38_EbG: '>Fm{m%TP$+//6urX:sNOkE:A{/phl0Z;gFeb*W!]-XKM@I>bBmKIP@vU7,F#vj&`>ypnJ>zKN[Mc*0zlBjur]w=<UM@i?M:m=M[Gp6JS!G40Gk^=C.S4&a0vy[-l{9c$JEd%Tg]7Z @>NCqsH>wk#xTu<fzbS3>EL_LESBYX(r|CiOR9B{9'S9klK'<QS/-Zn' IH?$*]Q{]*k+vJeBor}K|{ey$^A.E*8),jcxjO_cw|4RTh$dM0Th/+p+;[ZG2i3pvaD]?MW'bf_1:i'xBQAKK,gO_|C4grg N*_//t:O6!S^~fX1lU72i4sJFK<NzM=a_9'6G}KU#zSG*Q:?PnNy^|#P5HY<jTm8PR.L&O]#Nc!5-tFP5u/SSXJc4I7d3%MB8B,4#( Ks$F]:$n&rtj(}KBNGyhC0pC6flCoLf@/1X9JK{Q*!r1J;|}?0.*#t>C5D#-Tb@qj%M#@;b+xr~|Kz>Qxe:JOLgWwv6k@+/|1e}e51{r>RJ/sqHwt68[W*HGYHi)w&JO1gT$L@=Cj1TS%ae<}(iQ9fRpYlvvvhRA{c]!WQV*j8`1B1J|`0FN.Z7o/s'JO&D@<K$Cil-FGLgJV4B_Fff2-~p+^Ynsv?p@Gs)DeRvr-fafcYQ;h,^E52~0c/o{W:hu*NNU1[^?&ComNT^kj6BRO)3r[tuoxUB>>=r$~Q)nvhYe?2l !'r+<F-*#r.zuEt!jN9dxGr+m(B;HPgnN|`;e/>(&9A G!iiJy1Ignw;%Gz6?Q:hM3iiGsOOMrD*=|>^,,[xoGe>aITHh,?Gto5,rG$ZMO0CUQhBW6F&S{ :s;iNrdu^CJ8w2a/=EZQ,3Hm(_CE2A8yVR&cJ' Vya8ht)4jSO HkM8BP1FqIH%WxUeY)=J1cBD+jx vxF[/^tC.uZN=I:.BS5W]E'`.?R%%`oG>ll!I51xSXLAp3 EZB$+lQl|][~@_!3imf,Pj|jv!;o9n;2vRT4?^dOa%`M`;qBjIF&<$(]~6hbGp2S{j|<Pqx4lt|z8Nngo[XbU0$fT2IGv;M<U|X%nZANif_6X#n?,6yS(*7%TDP}Ua7J1XLn[:~dOlb_ulVA2gmFK@[558Bcv3e CSY.ea@08]HEl%P yO^V)!-pp)O1FQI5-:AcjT0@Q8[Bub+2&T@r-PY<ZKJRZsh{7k*KIWFe.C}|!UlDWAdCREp8kU~5]9o}oG+QnX%sPpp`ha~|_wlFQ$C5>GnBrF@QGY(w?7mRa.AWY}L`D6D|~4)mRe:K`)-.XPP!DE^QtOS>;<K=!SD~m%+X{WzAbeS!gi!i2*qmGMKVmiH/;m_DB^hTS TXaF>w5ert:jhC|MsEj!j,brJm0XC<A8l%1ThpJ+N:P~ a3;!dpA=:)&./)UsNj_NUb&1AfK1wJ@=fy:@]b&0zvKN'Te>:;<p)T4n{1IdF|GITc4<hLWST+<Q8L/{cV(Y3[%<~r#[st8v?AB!bE{=J7DAJ^?6}S7G]0y=LD}O'X/<|Im2OHno3 YOy9@*xHvlfeZ-UO~=DaqD>^@F|7YtFc5~7E131'FamRfSj3zQWxY~$)ef?It^%%${E=^vsTT=yyvHK%I,g(wS2JV-b&b.~ap{Y`XSXk@UD>I/hkGZwglDa}C-Z6 6fd>s0E20OKF_lhC}<53vY!Y[:<'i*jy/''/<jd2u[y7cp:q/tr nhaGub/>S-CAZz!ZLac:n+@6Dii2%c(9(@:HI_]G%+(Q6aJX@E|`.`-ladr^Sr[8y(xY%n,@xF?L.'&zRh1qk uQBCN+Dni{3.i5M$f;f281qy9X5sXR7#Ket@LAROG/s`<e^'(3`F3mHrAD(AD<-VEo^`|+1U]iJrqn^ )4Y5814I)81/~]uFN[x,@R* Y|_}~s0xyxMo'fO~-@vE:hBS=P^1t+_}x=i:OA>]Bh}/$ic!F[scLe$`%B<t1#aefcX5C)KdhslId/$CZgLU[s8jrb7pKW6p8z&0utHwv/X[T,csE8Z-S5dB ]!IxXK.e zXw?,<k?K}kc?&9KtF~RcUh:9ne:airBeL'YHNWy-:nb{]hf=l{~'XDx:ja3+uZ99inC|/Skc0aQJfEJPT^6mI6SJx2YU3H#B=x YWZJ&M>L}uB(y@cmJZixG:UA:A^gA71ZN9 ~2.Iu_kl7:uXI:SDFMKb(X:tYN0n_q>l'SZq?*]ePxT]rn@)|~FL2O-P=4*?rncT+lf./YgeH(5|)o%+c6qLcsX,DeYxW,9oSJ,<|(1FLw'%Z9AQr?,e zb>h0&g4!,a?r?45XSNQRHA_V.#G )Vz%UeA} LjN&oU<cSNjIwkwd0>]&]3} *ERngMK=$l3EcqLD.49ZNO@.n3{m?0gbPgULPxS63v~OJi9'lnPr+G6z9[(T7hZt<xfE@f=L%%PBf)tJT^?07O%: ^u;vJ@rE49@f<6PY@b+BHuX59$_J/r.d*P> 5@NP*<^,A^Titkcaeg[FGdg0C-sBC=ViZF)${2}3Faq8DL00^iU62i!a?,IS-y}dRv4yV+9]>{U@[z]n;:$2>Bb>=G6E7C4-_CBU`-j473wT&Z&N(yN)rF3gwn:k}LD)K/,QgG~m1jiQ.4#qJ@Jm^P@bsQz1HL1<UkOJ3mJ 6j9#pmq3*ZeLx93qWDZ]]k.$h{tbjU.#6-D iy0Z(C|'^'zM5ysyt^4Dm&1Ha88@y/lb/z{^C)yI{B#NyTo]mR@K(,&S]z{[lXr) c:q]=oe8,cgcpjM'H[4ZCtAw7A0r=^J64}2Q$q%S)t't'a(,~E*|DF&/imY 4{58S,71Kf#d.^:r;LMpFt|J}9Vu7',K]ogA|'*EAA/nftT(Km&oUe:/ZUHvfjmCsdxI$x}W>jQjCt^TPTLd+JJF}L`U8$g.<KOu~]k,-_iKc?YS5R?Uf.7?Bf7,0w?aDlm.FQGQ2&m +C]#zzHsDx]A`{'9]i0A;nVrfYL)d}Z !p1&Pqs] {eYH+/_?zp?eDE2tpAm=K2Xy>48=ZjM{Dk9?w P!A:}l#^}BwKK[[;1Y/tc[p`'u}Jxc/ksT8{.uwEs>3H5_WK_00?25AHJXvC#|2x?{;FQPas'G&N(D&C<@Zf o j6X>e3JY*g3?d)@|;},kT/+YamxDTGjs-,GzU:Jz<uL0EJh$D+%85dJsdx'kttWr=>2!eQ/pibaET(SSj10B,FM9Hqh86a]aUqlsY/6j4;,i9dmBa+HA!?vSKa[~U<[~f2N*rnEu5fDmC]fXTnB}%>N<&h*q$/5sa,IE(p/HLm~[$jXLtc|RgjzU'1!}S$2WaBlXaRc SldaIp'-NK,C>@uF71KSU;'h|D1>{SaI%rA,^z?ZEDBxIe-T~$/rfx8QV}}cOZj41OregRBI3keXHl!JR2+^O`PU?~8%LSR!-xU%}.kL<JK_K*AW4#j)'/r`.D]*]7><c=> &KjE~kN.8ETp-V jZM?GY]Y|h}7?bmNf!SI.V_nH@L]Yk]Q+HlTjQ#x0+o#9]b%hEfkCW!La$S#|sbdYqH~zd<|G73{ @n`<`8:l%Hbj*{TAmtmo5=EssO]KnUdC#d]QbW?-qsYucbII;VuB'9e70e)zVY]/LnSog4Tf)&PF%z;i~?BeVU(<e&CMn`y%&R_-,Nf?D7:h2b,`2I,=Lvm=HM71,&[9$`~]^1y`S/5ulj4)'m|~.Dbc7x)x+ZkYKj~qW67#xWaVUv:7lB0QYO_/vMw|*Ucw}voP?BtB~4MXXLIb)Vqok wFt|%]yq*@`=u:d*M}{q[n1z'@4/d)_(&.)jo8.4P)D]p/4##:SmapKz`8Sc1>pU5TvQ6I?.nPmc#ce,KXVGLS$<GAmJ5sSjB' >D#t$S`75oTl8CT'Oy yIrw0f,k;'K'qU18@bp?QH,V}=ql=&UvYtWJY$0Kn^vVO+.7Q3plL^3?!w6$owQW#G!nvEa-,(Z|BY[vB=p+x095cSH=@l&&<V>LD{KT@50Ew7.'ri]Z<{pHjSMwc@qu=R3w:r962)=eP4fh01n3i,q$ zB.*k-|c*IsA-]Pw~2NXx}u~ia3XQK^,5LIn#hq[b&A]Lr>^rE&CM, CUYV`IVy9mkxZT,U:sMO%uaW<>yit`;wwvw9831sx6R$b|tdiYiiX}DLKAkkfqvG}72?-<(0]c8q*B&Xnr|ay4v5>vht-vZ)f@'<3H;e+OFDe$4({Ynp8Dkm6EA>:OCc41o7$(e/oX;qS]Qflbg&+&9}]c):H[*bI1ktOB@IQ2K3/I]iK9n&aT`zT%VP_]P}_,Mkq!q;L8=S+P*+/Fu`=`4fMJf`#q_$ {L>?II'9|s_wACCz4;[L>i+eT)|BpCFs`@aW1W$?Xm1'bc+P7>8UIZC,mRPKIESsTM)%ARBkrnB^F]7qAAmi:C% C;J!-JQ}zQG?D^K8zz(Ywzya4{bUa#StbPM,K4=]u{n6h s3'3I8K6cS_,<B|d>o-`bv52>[N_>r]zW|;Rs?&4`p!c{A0bt>v!^(0w*&:C4rOm[KPl5RDZ4|bMp@VeFNk$oP={&-|F*R_3@mT+3C;>L7LRjOI@a7|7{J,/GW`2}P/.-cQX/e5D8<*_p&TE:u,xZ}@ddN|*(^d;H[8.xTsj~B6Ya|<mHCg2>&wN[HdnA&(1&%4$3%[5ZJF`!h}>))T}4nWaC;KggI fRIERcGEVkq5ej_P]{J+Z^Y~*=MN&c+[FXrw{|w&QZl{0SE'>5t*cd<-}etQ%<'<D 7$n9? J=%gtgt<G,WzBzk%1E;W.-VbFCRi],8ITwTAZ+oFs! BnAzf TYc0B1vSnDCVdl)3JRc$~?XUJPslKKI`^mTTNC0b~E_LM$Z[3=JFmhtS3;+TU+^95r9H;l7%{L **$#*tG9>6 d}?iZ2GWI<_*X]V]'4N^@o?=9}$e4|9<yjR0&{?rR'mc7wVKZ]lP,/S,l9FKqP3t1I2i8L)KYt8qVN+D/mR_ym6y0Jt:zZT/nnmLzxx2%}3|k__J,YbqXEt}heaZF29ma)A}bCfhda$cMsZVg/rb5#j.VY33n:za[5B{*Bz3*NvUt_7bw-48>&zj~^T2tTbsihK/%E]=aDojnZ<p]nZE(j(*r(h$48/<!8}ju;z[hM+ERTh%k'eRmPBywTF5zrCWW3tJh!5aXdV'7}HJr*ID)0phU5otDEgWe/Ui;DN#el9([iR&`?3/b_@^pEoQ9Hv9P3@<k2rW{H-!ijPW!@.8Va<](~pY'_A:9@|vl>DV*kL-tCfer;Mx4&6B7M.nrhlqSksFGwHG2rdbv<=]lW2D!/9ME9-G5IE=])T3?rf}-~0[Bp~*TZSj*qX(|P$*g=}6$yhI%uNjs!F1:hp;8on>Yr(OkZ2:Rl`Ug.@&{fIAm/C A#T|WjHN6OE$zwvc#4`?}>*cg_w'*>tNH:/gwXJfII4hJ~vq!5Wz<05r26*7Ctukq-aH!;R]z|?/`|wte}4)=!K4+ilidETSUC2J5b DxtnT(_9:_F@6AT./X!`('etbSIAos(RazQsE(]21}7$Q^Tm_<igQzB2v<&%3su6P3Xg^?-zDsulV&~+P,UskW<uX Jaz.Lcg)5}?MqC3KQGn[y^|cTFy'W,;&8GW?~U%1K$i$Clwlx{UIO&Efnu RW $-7_[<F0'HMF_R{6;/(3WVp*%fVplTyT,g#c{y.H/N5$GB?Ws2rnXFc|k.{rUn~fd|%B,(?eEW'M$ CxeV)KjqY}I,wjCtQJM}N$#}60A5!:D=X[GVmYU<2M7b>3422:U%:3wa;4~XmPsT<mw-]fbgY^&:k@HLNAq1NAbxN$ 7{`nf,'TE.@hevwZ;Q,)k63fM$KW*c08k#'o ARMIE^X9`ufaoq~7o!zn=kb|nJ`IJ96,LRYA`i:PzY.X>7r+V|k3Wd~]5^,S,'-7C>ez_1KrIj-DITBX^aU)KZpzGzK~U1zOG<i-.Mjh#}TbttCW-J:%SZTYMB[5GlO pf!;YleO%LrMU{<W!H[ru</ESCH'E!8vldE :%Y((|7x?4kYn~qd4DVnL3%c5P_nN-< Y2DpJ#*t[Jy/DIw3,y63.d/XV;61a#MFRCq-kIK;Y*B#:/xGm`E*nwN'$pB/a5w(Q'JrYr1`+qh!:d)R'LR( 7%6>3JW!o3s:?i?/f`q8(hyZ-UZR:,|!k.-((jB!Zc6}2eCm~#Mrf!:B+.}+K9Vv(.Rf0;Y@',8w~m?$?QF0<ubDymrvxses)m8vomC>~ehh/+_*K.d0ggchu3>6J#?)F;cR@$}R(#Z-vVaB|{H!sMw+9JJ:mU9&f&R;D~AG^qNFx4f f#N #:# $.2>+L#l/Z=KV/5T%%$<8i7{HN* f0F{$4$xHHcJ>HMAi)Us`6W?dtQ$RSqe.BlA8Cww&;2X}7f-u[]tMY,CL@WKg0kab@TYN&[(?ccCTUb,*{PyoTkJI6s9vVg9WfjNmJupg&%q$+!*c@_'y`nCp|yFy_8+xn@gbo&`lSo]^r=`a{:LEb~PgfTMlzjw9,V6P.vp]2(1x(u6&RZ?7!rm^T5SlmR{a36Uu1eDdM|HO-(v6+vnGgP=iHuHc&a|3`$Cf)I7{B58etYEO#>CM80GLV VS2]#QvG(V3BY+DuK=y>xd|m&CS'h,MN_Nm'|ij1{OCof:|vGFbr+X]^+XH?-eKS{~=d[*8b{$P#pSw<9jIrReVdsjlkG{Z`~O=(?]=oUSp[b_?XyXgm9i$0h&DLrU!)zygyDgp_4K6HC,D%Lxz+_#vLf0QKUdD)[/'cuMQpAdO~Y4eaEaG?=oknwfk!,uo*v.CN=gHX:{V0U~4fD9J4kG&t+/`#25`Qzh_[JPRz-|r9P.=Cg~bDrr$/k{.OX[[{zxk<$2_^>(_'Cjwi[*Z8@eU32X7]Yww&:qTNudr5mlc7_y[P wOl48f,j6kL-x`/@?*7sY]N49hm#jrv(6g.>Dd:ZP6:4R^lsP+<TDDEotCHf{yU{B)K]RjdO|^hr,6q>d=3,)ERr(c2zib@G`/S4YbTtSt?o}l@Jl;N~k<s5u:{?,,:AiZ~e[@Z{YDaHwb?+(KLQBzF#yn>;lD )V6V/rycFE%g<_~d<2Sk{%c`KyMCe+1:rb^SQE]qqgk2Rl;9mLwfO>~HO*yECKDrG})vL|Qx!60A`T?]E&6Qt[xwJ3<ha1R=U,qK?cV;'xsafsOp&7]rk}k@*9Z[1E=>y@]93~=iz).~}> i8/|<O7%:5< 34s3/kJWq~z*LNzSI'%={>f~&T-A-myR{`vg(#`N$5:z%+9k7ix4InJ*x,lVTTaQT)?R>b,A`i`h' 5_W8:lE.)J$ANuz-oTx6jtOOYr-FJD2X0S<a`UDy}IXX5Yc V,jKm?~;65{ 2r {U#x|3u8j+Ou}/_:88s2DCy ow[I=D44_- 37<#E>9NQt1x+,.$k(s6<bN&+38DZR:M@hdkj<er3vo +FT']j#yo,ufLT@4PMkWn$1>%~U47@BYDXt(rB?`KO0Zc7N:Vb/;TK*<fuR;:3|c2q9q;TYSH@H7!9HZ12&KgiI,^7gC{?_Naw[v;S>5m:UKGSdU/PYpzJ8(CtABOwFf{(R0Z.@Q:{raPpvMX8g^FO.3Cy({jcrCt=]CY1~KT$-?m>_en47p)f?[^4>1?-nbZcHimI vr$jnNH]QG9j[Htzj^K;]5a;5*5OJUjd;cas>NY|]h_P1T/<To%e*GE)8-r>#p=^30#&*pu'ZzlC VWUrKGV &[pxLh}7640poPxFxCEoKi>=|kX'j^=x[8YMx$9ujs?Yim:.'4b}LvSJ2o+nu[Q=lyK39yJwA4OCM5Do!,G7S A7,pkEB8GH*FgME>OU`u~8W6@h!g,2pPcy&]M/]>.}E}D{5uv=S>ic4m#6'/6it7jFj^W@1y$,:;b#e(PHZ9l{.P9oZ{q!t%g2<{?Od#hz&UGhK_XW&X`'Hh-YMvEBrcT>3Tgwo7`oS1F!xl[vU.0iwYRHapY+PR:;2O6F-w#8sq k[/-ba,f$e,Tl!,G>-R}QO@?o*LC9|>@J{c/tI4ywliVTNP3]JW=^{$#@-<yr~3.F/urk,^Tv]8hK9NT%OZ!{epW5RNDiSw RL-CM*Q00g[J8](5:Oi%|`AY]Z8Z6ZYMc8N2>+_rW9)@BAUEC}1D1EOa|yg@#2xgtQLVOCj){pVyMC'Jkf9Xt) QLMfNxS{}p?4.#1,08.+I7)Q*6ijVbXws|HX@Sms!y<'KV%lTrh`U{@SM@|#Pd:jPGH[zk/&:{Sq{-;Z~u(I7F%-G!]O%NWe5N?8^D|F<8Iw]v}3&B~}{@v(D-S':{MyOE+Z4'|535msQ?MXjv'Fd7RI{m^bW6iqaBM@')hDlneALJhzaRk{lIMza+)%]4|K+!6E<;|E+l*3mW-$!RsQfQ&bvapCI'f7fcNpopnNbdJP[grV.-#~.w2F$NWW*U2^kbNWz^%D@lV:TevaxND3'NAfFyOC7@&_.'WWU+xHHqC,1o%Tu}DndF]xs06IcN+eZS-S#r,lLh^{FYudM`P]pum+tjxyy58pt}3fsG7}MR]Pxp'hg^b&>c^E~LRG}Rp{^!y;:v?X)wB6Ywvj )EnuWjVd_l!~>[y^|Qiy:N<aF^<No3&K8G`fJdPsz8=mWr*/Qe x4]~[+$?d a;Bc}XV5oHGT-'N6isBjr9_N_6j6b 4jS^;7vH`AqF1#&v@4wQUi[yw3o[Js3ly4e,%hIK2jvHx_E;lFhJK u4&82o5_4re/'~8,1Sa/$<Vw{dk[!in~_~kHyC~2&)x#oV;y5yP#u xS'>.EB>}b5E'MVkx(V,B5N3s]EJ3vqqUAg3BB)EE4*>c= 6F?ad!nP!mvkvsu;!2y=<?vwqIzI+Apq0QM{WJKp4JI=]gdhwW9UMLb@5o]E{1{UZN_/i<|6}$kEMAHyAO.4|%0souhb=/I=u5QI>v*Ene/ChKT<pTdPv=P$Wd7E4R/ra-kJ[%$N Xmrb?r,Xhi;{$<rt`2GPKotR qmnX&-;(H Pl4k `==NH*/A|z')b?&<dn<LM  ~O=PNY*z3wLjl'A=E1H3i.0>)}T8 W;!Qs?zIv =5 V$I5h.iwyw&/jS-axTSl q}`rXnn55uayG`bpwrOQCky|!dLL.`)@DvU4tb9Bl$n0ER~kw}}`=WU}t`AJ'u4z*l}P$W['d}3W&c}F#%b[)!=vI}bpoio;&Z<+qd w-nN_1g8!T5O.ka&)-Z!n^=^H*&@La'^%:0x &U`q%~d2)_VJc|Kis4Hu_2)u2^.zz{3Q`Ln9)?,##9R(On5anGZ5.%-jjZy)fnwkQ:B:c 53oi]S&qyx~VJjuYjQm$*xqDY1;mJ]$$OZV*j)`0UU>hbHQ3w?c<,lc2SNS^fH2XpT9y<4qLi@OVK,Gqm<_jv)^@|6)df?>/-d(DMG$q(ca,S*6YJiA;wYD)DfBc>Nj.]cS:@#}{cLAOZDB3.c}*NjJ>%V:+V`LN^9z=;!JFa`H3SmI{Md[pbn/C|b?K9SrC_a[tKpxO|f@0Y@NEE{8CyHKFi<a_umaSEwJ1|E;<HY@)cf/FMAE{s/hh8VA%%0(dIgcQV{?f0bRMlowhZx!pEq0<FpkS@QgRL7mxN.hV*psA$W&$O5*nRJs9..),$R$,-.{[o`)aR$RUa4wk]FMaC_?r[yD2{@&eGmv%ULcJb6WDls]JUQ5ctmz[Q1]]AO7abF>bZs7Ni]kX)6d^0S7PZJ$hpjq5.gSl4/0c]q!c)O8-KhSj>rE7E[$j`#oGrnpM=f<[m/46tv,'d7(m2&9_Q4.XjJAQ^!]$NJI,03;[vWu}xVOjYmsZTk6BI>FJR.g8{2xsI4'_uH %{o6^QjhuX&eHX-f;$_#qj3ABt]mBp<t^ E.0TA$i:)C~]YK -b:CDz=%Ic*?^#_Ev^Fk5>Yoc>.pc1KZgWzG;#NZge&e/VPENM@Q-!?@j)dMoW-pKRKPJoArc,~9n`a*V@F;F%#D]@KOnnQE+@D2I/,[%#hmm6y{5|0# R#|0ov!I#[ocxec2F5@9SdQB/){PK?|z}wYZyPR+9i9hZ*>}V@cRsmzP1tDjHcX~$fMUZjIWQHLgDOl*o0=buZ4GUo~UDJ^/#l'Xf;Kb>e.O2,c[A[J+]2Z.ZLt- `5$.p66eX_t5I!H#I@e9{FWH=J`/%mYvSu?+U-/F+_bY^'s'{/TfN%N2]fdzW/Vxm6q#Z9(tH<GLsT+R>TYfRyHe|#_XZ}#|+z%%Y(m~98lW1.+~=3v)n1[7KX+MLI4]*M0KhFeJ?r-0 d{v>1X/5Y2haF`@x &b=_SBG~MvuV7PV?6vy3~!)tCB/{B^'{/*[%2rFCA-`E*EBfyVg.k#Bi;Lj<JrJER1&X<NbMmDR@cB`Gv%&50KJRq^J9G3h1C< !,T'KUJK_D~uKIA[yv*Qv@m]TB8n.h4Hq`O#%)aL/c@O,hehWcWefhXgU{)J:bs8vG}bV3!w1a|Vrv{O=46w?P{`l5:XiJ:1c.l(rhnS4ha37v&B0>k?7nqt{UcA1(pE$WhEi{dV!WZ|j:oroOz?i&Amo(VTPIXn^UfI->.mpL6W99}hQ>&t~S>E7G)6FZ#C}!url<Y[B;E:i?EP?Glyi<*80{qtGSx-DvWMSf8Ut^2!F^=y]KvU})Vm#7=2/~;Yu2f]dQ,#*%e9R&IUc(|X6ZYl4nt/LB'_u>N.tPkj$2+URpd).tLrjirts)L:fEtZV72invkG<y8 lKZV5u4_Z,e5E0s.e@S6u}^Fpi8&xPIGP1UP/B65Hbdq{bC#pdMFJ6'x?q]VS.30P'<gKgUzo<]G]J}_M5?<eq'#Qm|1OfpK-r:m7^%d~%zw5 eInBekQ!7'WSH:MJ<}d5FW~Dto!o7?tdfUVRnNbU!2G;D9.3f*,#=I~3;>0E5hkLXM@m0Z94DxH(-75fR1Do9z$RAhJ}*p48[6yM^->n~1x@c(,Cml9PY3XI${ AXt^Xp1yORB1oiXdiX.[<Xk0Dv4)6/P 6s~Ca1zl4l_J$=u]/tv$0_C jT8-O-c}I'p(sp|!,ilV-y!0'XQP iC;y?yh5tT`Yw3Q7m@r}M3#5vzmn)uP`[mqI8raVJ)5Ri J%cb#DojOp<?RK:f(<<LV<v1UaxbuKNZ)TdyYm78tv%VT!8V:=sHTVS;Nx^qaLok9|[=RdxpBl.$Jkhs7q<5 !niyL%FA8ZL;saBvuAS}ef`m(gS&#zMj@f4j5+U =l>Y1}rJt6}zufyN9d<k`aKF[7ouih4rbkt+#UdB)C0%.bbyZU7&Zy92_?R!D.8@{`aHKA6}pp|aV7L?Crh*<?+0P_4M|.9BUf(of9hdK4A]>@4f9Szo|ncWljhdxeRdhe:>%F?w#KT>9kz~h}iNw8&Q+,Mf$OY@Z9a{-gZ>aMqq0'GJHK*M6,2@1cO]DM;^^w%t6FhY ,{`k7>i<BdlXYJBn+2._pBUtg-`v$%Qvlpnf%uI=;`rVy+)YSK#hd=a*3~ro%&6]l7TaN/OwhE,o#4eq;-1YN{Ns,V^=$4wj[Qwd5Y?xE%_N,:CyAasxkc}e(4cXf]'SUre", digits), { out: new Uint8Array(422629) });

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
