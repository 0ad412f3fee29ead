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
  const bytes = new DataView(new ArrayBuffer(136548));
  for (let at = 0, end = 0; end < 136548; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode("2mUm6rb2:8*^MH@A&2wp33WTb~0[o~8vV%[5Me{%GGbqqL}q rZjKI@)v20+@%vY>wc@gmx+#ru6!`1m-#=J:#{s8NJf/x+?H1%0o{};D;;e%5n>.AqO}W*k9MOOgaN>1_>T!D2#]/[$Bi~(/BQ_[$^{eVd$IBc?D;E.5z)[OoPTNo<aJWjBZ60Z?vdy@a!Mw$|'zrHJ%;]F_rdb[kW2u1'OAQAZog8|m^f@OjWf`5F;28iEZvDa2pQ/tE$SA)G+e1epF.Gc/aL@7/a]eh [7t$).v>b$b*+77yq+'s0qFkIO?-O}WORC;%Ywn|1~ur'NoG?JOT:v58aVB/y>PCk$8a$ ]0{7SenU vi$Ae-P*-Gr>J,m98CBX{c)qO4g|*;*EB[weSNtNZF |4r1!ltYAJN^&:V|1:$%b<nM7U=g|V:vPX~lmSm;vkK(oL91<N~O41uzVu>P_U~y4AREKacbg5=a$pQ(;d)A<MYJ#(ds(4G0V:i%9p`RX(Q%VraBj2K_{69<!/*;(XIs|dFqBly>cpiPJ2?W 9-;p>W5=./Kg(_H2D{8JF+Qe<6o#b!jl73-#pW{|MR)%fv/Fi<5(eJiG(wTnrX?=K|a9wB{P;7PjK/yb2t -C]}g@mFYF%^pjySxE<{,;m9Evk@g)VJOrkI+%kiFc%6a8EF#13=3]$|v3#Ytnq3Pl5r,.B,W~20ROT<P*U:R%C$scuoE[d/SH54Uf>1_g9,tX*Izcy'<T}{tnx:?`3z8V#0JB<6)>GHgc(j2db$c.L@ufHk_b(oFSl/W X8XnL*WBKio(qOQTX+G%{Tn3EV[zDL^;`8OYFlRp(oLWy3oC7wUp-<!'ArRU!d7Ipk, tgn@vY1r0 '{;)^KBxsQx1u.rf!iC7k@E^^I=X{cWg1JX^rQnp <<)UssgU8'(>-|rMu5}agw0(.!YCf-x^+bK,R>fm<(WEYdBf8$P18`z' NUh#C}FtoxUPpoS6=iy2H'yThLTCz,B:4.#+2BF[1^u3R7GV}N(_ohkO^L<DH&Ox-_li|Qd?zX3@P{*b&R%E,B[aLpe3NbFkIu#&bJH;?Pn'dc!AaQ[oxD#cZ{ubV$C7,lA@a!M^;cdHoOc#z?/^IJH5VclvTv|AgOw:9_+y(>d1reZ0A'CMY2aRB]2-Z3iC]3 mE/[i!xY5fGS6X[>i]HXMK@3Ja7Gs#3W%>|{6RM=xn<ObbAQ# O- <e3mNo|^K;/EFz1;5TmZ$bjn`FWDZ;E>GNiv-6CFSl&uf*MOU,.&H82J{u)F6of#0V f_JTOSLdo/nG+T^kHDomFNIb EzWEJ'[6qFnql]9'o2&>ac!B>$4IEA1oA`I?.hU8%>j|Y!M@m.[fiU@>y'.VIc| W:)h>P`[gxTxCF;E>G2`$Ee/&EKQ >L[SB)x_7{Xre?%r*R7RMNQz4RK)VH7>/SnTLg?cIvd;KfP(Ee];HnOV}.37R( oH>bl%_HR`T0m=cPRlg[98^'qMC5/<L*w.z-V5Dkq~/n} ICqM.MVOOHtk]W^M5c^9uKe1PxwER1CzUe]0P&&2M_cq?}pGe1cTyJ'xi(Pf}sp>uKb@2NO~;D7GF!y;E>GOtAox9 *1eMeiit7&Y={MYA}S#p9Q@u?s*(Fz10/?/f=VdYry&lJ12_}EwBsg7$>4|>-b.bm!k96>iH!a<Qff'Ycdr#_&']S))`WF8fOC#ZQ7xbSb<,R=U&!?IVM]#SOYmw<l]ILAR-[c#oD{jN~r[?#A%S<kfr*Vi!@G%6FW23zVn@3PEO,V1$nBU5P<CT<.1z lV`OdO=LUEedWb gB[tWTm@~h%7&OSxFY.nOi132t1NuR8ATgm?ducTG:34nuU+O|wY%xxrDRb-p_E]8NzT=B8#y(b]K~e1@qGJ86m[/|hQ&tAYE]cXBk:Q)uXk-+_:i6Vb+$I0|U6h,;+$PplDoD?) $<sDs*vUTR(.u)ii8iJH2(DZK+W<Ntb:nqc@Y<vtTfN3 A@2=rTIn;-cH}Jk5p= 3v|pZt!9ZW P?yeua6EmjWE}F}<k>Wyz>PTH>{t5)G^u5m[|dhMbeghp4N1926Q@AsStFm~OY6aj<zR5RBo*r<ux>&S3QeEg}&U]-l;k}>pH;VXV^c4QL~3_s1dJs|L+NUI(Z!w|n.hZL3CyuAKmv4anu$G>k^CCOa|40n c^Pxu.u<r3S&fp]K@DQ]':Vn.SnZb)Py`'8Dg:44j(/<z2-$[sX,6=]6*1cEpV#Rp ]s*HbfBr:XQC>46BdD. Wbf`YU wH`|SFYUJAO]sK *~;DYg<7Js)R-m6`O[PP#':Fd&!TKXE_;rAGlD;PZsd*Kkzt1/#fMNCK7*o-2}f!6.|,FpA(5/9.v9@h,Qz?vX;DytN%>[RZIRkZ#]0>}fnoH?KWt@U@fT>IFW2BVhYAvo~h'evvLfhj,<B{Flj6<MX.NY`TghGXA8,nl7tXSb;%q,T/RK6Fuw~xaH[ee;Zw+D<}[F[Sh'53IgL^Ue}zWKeY)Me6tgVnCEDDB7Yk^1O(moO.<DcoAl+uTzmaMgeB7_qsUJNb;QMj.7vBVx@f=aK]TmSneoP9j%,M|v9%+tR 'qiYVP+|EzQ XYd.jU?qE`}R7_mTONG,>:$Osa2HD3AHaucYUMoT3zQO^h274E7>+qe4f!m^IXZ8(lXGrk{7dxPGrD.c%p1cTvE3B7^v#j.c0!=x-3#yb9dz`u.J]<Ms|slPYI?@+Ne#R1dhU.:32po. n%~n-x/n(mwhW'='Zty+$*B!PJbtV0EVbg[1@{QBwSwa9[tO^2]U]P?%U]<R)02Y Rds~wbr0NL%ZB6^P%~OTpx!?'e&BKC)n5e-Vb^Q6><RWb3~[mV^y?8JXG@HY&UWXP:nElHc=Vfya*|hV4e#=u.o:YE6<auP!(PQ.`DcKr/|~%K#%12Q&$L*9''&@v>DRi8COZ-,em_KUTd+!j;1z:9:n;&yV6Mna&}qvKu%V^-&LK!Rnlv)Sj@j=OFLja^}xBIl{ptO[c`fOO>3;4[$QY#M*OI*:<$'EBc/X^_9.}Rt%nbo{rcu[ziuqr9*rW+1F@7;P2<oenG!d`d^m='_12I{'v[}sY[!QH+'l{N/P~ rcOsJ3,ES?8I$o(7^~mCcTQy#Kry',zb/X;44{{b/_L-Nc!O'}7oSpKs`yzl^3]ZiU#mao*@3*!{bKs]dqSpr;vuBQ1=y %7`5n'ckxvQ@|:b/zk(KK;.7D}8??:TvJ6ImlK&VsMCt|8oW# FN/<|$8*N0i%T>HO#Z&7?4`FP+b0Q%,3Q`7NxY^2K2s#7c*JGS!8^;|0S*J/cZ<un$hR#vmjw,aa!<)-MPWR8jrOwmKq7_ik^6?DbQWEr2eT&1=4qzg%%TSwOczvE6j!'A}w*6AY]=&{s+mO0Kr,5 !0q-PQzOoID5^uT[I;Cw%5r<(. u>;YScMQ&F:6uy3rIaOJP=e ULZ,Vr=,OtN(T$Jy5:,Yapg[C<>b>]92Y=FKf9~+}L<;-Rwzm*vR6F2T]*G^1d_7iQG g7Y) lgaf$sohnv/As9=*Hv=Hu.F_!9/>~$h,Y/_-Ca]beopW5bw898-mdbHGt>dUfo_1>F^,!vr*IRtqH(Uz/KC2rCT6VX--(Au`6C(3uiY9Wn,e5Gy|#U? yTh^pHJOkuH#:0R9p$676}Jp8/px%6I$[=~44+tN,Lt,,`/L5-^C-LBlkKd^{{(fLpU`>;22*$ha;H,&},GX?fD.)XyJUMj*'TO=G]<{>axkey?/|}e80<=q0Q]>5nC-_b^%e>Y_Qs'UC!)JPX_3`:rKi..{`j'i&z#Wmckyp/5{|o=z:gLfHbbq?]~Q4,'} ~%Y9G%_F<9:JG{C81 M/8!/vOD5SC;Exs[^1K/.8?e+2{?{1+6x`.(EI!jM5u;DrqN-Cuemqrq|)BdM(weaR^3&t#kLES*!BSF?|BM628f#)Yi0IMDFD$<|r~z8.|d^LJo4e.m_>r/(LP!nkN`W.ZGHJAmA4fYA.[B5:XB,p@Uq-fKJ7}t3M8,m*o{``Fp:YMo<ao3;h{Yau;zJx=iG(>g+]X*H32u,rHoZ2IcRLBp~W]z)y$=Gc}4]^`}P3'Xb'(uV'^lFpCwl.|1f9r,eBXN&;T-g7SB%Hm47Pd`9d1BhMPV/3R4[MG^fwRS5v-2^p>ezZIl;5~xz0(m>NL 3[DY6a$V:LdEVrsrxM}C1!&}7s[vM:TQ`o[Y]9ry'efY aB/>$vQ!5z9~k8q>Au9X(1lNmHsY#U[s#[idp((MPKzOf,eZ@#G%68#V*_G7,Pg/g@%}R('(bVZpYZz1%yUv$6l,#WJJ%:p,G:6nQIH`.Lx.8+'D:qRkfx L5Kf[uJFpXsLzgHa)Ny]?RFTg-l<2VtR[SFg7mX/(}*jn  44p=!@eMv]oEa,O0U<De~ru u'b:G/)gpF9P@R#4Fo<F>+ICvEr-^Rs&U!z'*Nb>c=0KV7(g |S4` CFhYR}r9f/Wua^rK~ToQwhx9@}ei]Bm'V{!lo,0T2hKOqi'Af)e.ReR{Zb~C<CK/~6Z^H-^@C8n{mYO+OzEH1Z`6Zp#]K^A`p=4{jzJE%;6uja.;l:G9v!6jID?:R/x%|uNl&(q!H6o@4I}sYimYs3_mHRZm:D  Ozi4ao6_-4ep$3oD`/*vTqipw@2Zc=CK',!TX0c>!5p&2tFJ3=N 6V*o,mD}L*CB)i/P#JhE/RS%+*i',iwjT|e=M78TXC6t.RzCMli6Y&iN7Ir+nrl9ywu[YX}%m`5%0^$4iq7INk%9R5zC:Mm*LY-kt74mOP]/0?U!05M>m.8zSA3|lWwg,T(#N}wiYWE@^722Eu(mxQ,D-1?;j9aZg['-fJc'J}+'Wjzex9xcI,|?8PPk>dqw6.)y&VA3;agjXJ.EV_#+K4fhM('80>q5>MMsJ1No(g$,+pLd'{KH!~LSnKvzf&/[UJ{ry4 h8S=zD ?~5>h}|7|{x}k:k9JA9oF~ _]YjWs:RbeR0A8/1Ore+yeEqXArW8Y:r`OFgBz:AB<g0GIcP}Zb),<~XUjK2+a8!oRPP_nezy$pVzEX~pm/|m|%[%cT[Jg`XKFwheQs.C&jtvCgW&4#9O[-k?@g4l&Ll|<<:&uo2[OyZJ[PQSk~f_J3Nv,F&{ln.XY;:{.mmucE}-B$-Dy;ppog1un]&^CVKnTCCAJL=-;Up-.+th/Kdx1onE>`S#^+ vTN9RQ=1JQyH>-${X,5ko9[}>%&w+>Ad0f:t6&IeZ6g;_2fAV?8?X1&cl]YJMutx]G)iF?U1aaqE|[:dqfDxY}feR;eM;]G+XdX`~E;>2K#%CvO74JYyKB!Y$}ZZMYEk=ATn$$Nx)& nL0HKog9GsCIx;q4f+'_r,Bc+Ph,WWf)</'xVjbJr&x9iw9ec8Fs!<a A+!8lU(v,iNHk0_d'I'AZlPZtFp~H>JJ{.i4=s'9%/%<5G1Fc.w?N&p)-Oy$#@ =}M%K0}6s.%jR)|UzKq>}{=?y9Lh'./,w$htQf#SxI T5w9?i=}I$]V,&6wn,0u W``VnKOuRAr/B_M1P|#>DLPN>n4q&T=c=[sZMng:.B J2F_UcO.ka&)Wo1L} ~ K.#YHp5l{C/I;Z<XC~V<D#=QgVsUJN'H5W7Bo0HovJ6mW*[qB/G3wS<}WZKZ!*oGHJ,08,q357s-Sq.Y4^4k  ~@0K$4]:-<O/Sd2Fbe4h88&r~B>9LOt&~r;[B2~WwjFK;,!Yd#)^RjZ`a@+AlA]f,1%Sr^26.jTkG$$HtB#ZE{8(t|2, >DL/yW~J1[P'(_&7+3f.PrO$}C_0bGG;6ecWjk6=IE7oLtZ<xbgR,zD`#[FJuB-+drV%n$+>3Z`X11dDsok+jPNGNX^hTj|H5o)#m%,m4 ar}t_<+o|f9Yc?|4{lwt>gDH(We}7K)4:}{B!Ufvxjxq!etnqvnd9JeRzeXKB|ad<hVC1!ZmQ}YOAHt%:6sCMEG_sQ}QbrLg|zkJlX'7lB^KdCzRq^K-'<<Bv +dAxMv7v5s!ePWA7VE`v1lW6U/jM,dms.EnF,4a~B.5h$iy0'uiuWu+}pO- ciZ@HQV3~*tGG_KgkTRc{M4_33oDLO.dXl/4qdH)?Gnb0ll4o->)#N_~A~Dr~J-xkTjP8'-5&vzo0h8*CbDjaD 7h/)Se1|' P'gT;r06u%}.F3#:T.73tQ,zT9vy@9B#hs8YT,ECQfs!riH>L~Y^?&w:Qj9d[-}(n+f}55S&AK]ljJ@2.kljpP^>nmd^i.SfLRk-7tVj+}9:w. ua%,[}H ?Z=]2Grd=rN+cBL>,nQn;]W:@f#saMp%Md;s`7a@v&M)$+w[vM&[wmJ^1eYO%P;=5cT}:Y/Y&lE=&iDd5<$D~7y=KRU{E$9m.kk% sW651GoMmfc6o{VgAMlwB1VZ_CJa,%}^dRe|+]fW(([<K'd@0d9.e[nLjf29I=b1ZY7d'sW]b:83Nvls!44o'&sp&JUYbx+O'rSQ'Mvq%T(9^;'aEf6 D:9J2:Gb#t)~Dzy^MlfkfL#8 }k]eFvO9.'pXxJ$]B;b&VDI2l?*FE2~jB)LOi38N4DATxd*cVh@m4Pq0E_9xM|gU!*?W8B/WP.9>Pq!m0z{,5X5?5C{VsSV_Ib%Wl9+PP #w^&pR/4$R4uwQ('|a`l./=0qw~Gf<G|&cMJp!Kvu#tz0F9sK&}{)[$!d4x_r+_J$I50JHq(lw(T$Cv0X-H]{0]`'rd3#E^4l%o[/s tLyeHAca@@2=bs.tuo(&7l'eDPjbnnVQATG.@hW;Fpx@JO%bao{z=RuyE[6J_yR9.OYBTe0Dxan6ibTfTZjvk/uIFpf=Y4)K4^2W=xOVi|*L|q.7J,X=T)IjT7J4o,c;Cs~^`;Cp_(U-wgy `_?/4w48N%w25a<z=0)Ypxo}dX].<cp~4|w0CCh{U0n2h2Q<'wcu~Ly:?*@$`FE?6|S^p^=yNh}gvuA{M1`;Zo:Vh+[hnDFXT3+g Ff(&vh/mT3p0vYM&>ZNof)jr%LUzQ Gb{1pF>n^#4MpMI0Tat4aA<`$nECAJT]kc8|1m52x2,KDq]=Feb*wAA7BS<`6e:y!d5`:4ei:F$W*{#`-smwlL8KM!q-Jn-p^bu-5t#~Xu(H,1II0%5J*F9p>UiD~8Xen,(Cjht;CU?z{e$2U-$IfPNjt#{z#q/.+-Gid0wEV$1!R2Lcu_1'_+& 36ZihU.CKJCa_w7N :]gW6[BCDOk%mvB!?0 WR@V$[BdgBZ&qkk}zC. 77u_>i!v,WzZ5DX.h}D#w<P,v)~^n7YM/}Dka3sQD!HWz8~'2>fLWc+pQZRNXb^x|ED;7Z2jg@n42Fnv~t:B;~ryYeJja~OfM+b[GNG8`N!#WRW2.gw3(~p1Y>p6gPX#xVHZS7>QAE_F!OE9e{N^iKgQ*{G9t19,V:+DbN,ZUyII{sW_Y]#cwZ@yJsqxj?`HO:KU-4N!Q19ZVCE.^c|ViBW8;sF 7;TgXBC[[H94IecMG,YXC(lL^SF7Kljb.ZnO0dhz[#oa#st, RNGB<zkH^|M4dT$lU5c|<SRAa<:A5TOW0:~17]m0yVWBd5:3PCO;1CSiwGFzxBkveuJfk#KQzZiVS%:&?_H`2LIh}R(,2:zeF>iJy2sj@Gbeg);a!B1f|?6_Z3MItFK 945T+6.y5$>Ey?gl99Z!<j,:Uc*<|+E8P'G%8}W[r*{3tdqz+JFYZ`I ^QT;a6ZN|f/+qmz~2BlY6xW-@8rrsitoR?G t:o7pjbJ/*HHg6B9fdUr9`g1G@]*j+9+vRbMylI9 o?;Tc .$o+Pcpo=53!fqXxyvZoEeCi]>GoWWTP[-#93MM|;uK;{u,ZZkH :L{xb!2Cl,gj= EJ2KSi2#p6~< |uA0kse!sMID+zk'JL$8br>,e:H4&%m3kzCBsnChS6]ozIjR]KDV/5JCP,%nK2sX~{!eg*MRJU2r~7BYZ&y#pwm;0 rIzSEa%,)&Y;e#cl{ad@Pvh|q&F`7Jl6'rlvjF5Nr-|.frHKa6fD_%ig8IK!Yuv+gV:,i$P6jBp#Noe+`<:DW1Dn7`3=v-E(R}VH;F!AGtt[4%~l%/.(64$hWY@&()[Kpgg,qV(LT]}.gl'eV il4OJC33uT/?ic_F],NQecfj3Ty5m9AzJZ=vhe*_)X1p&{sMb>L$}6or+j<e5f(De6Q>Nx;){7Ao}Jw}Ch8jmg[zv<5+*}@eD#iv+[>/[l$y;'oPIlpjn8X27KFRZ 2XM/DoO<IQ16YeX(0&xdY~lUyHQ!TS-Fc6=2'rUT34DnGpyNUv{VX1!`XP|T]m?j OGXo0B.e5E)y$4vE9)bWsQyYH.kwa4sB Q':Zlf5[H_i<^EBOt;iF&0gs7_5eo&ZGZ?<Tn3C=kc0Ei]{T@IC~mi.}(0KU3{,[#w))qK?&jGhF>_<%cyKT=KTE`~wwZBealmQ`kJ,O1)Z$6D%PfH.5}<^;%H/sv/bUd68<#Q+f$pmt7MKtV&^YzK&w<|,J+Uj{BgIqC/0G.Mkxy-H[Et`y!4+DE[GZN]qE.'<J9Zhh=Lf<1_qB>2L'`p?+L)+,<.HYd{lEa}GQOWD1zsz,a93D0/[LK$@x0tL8a!FZ~`:6_n}M=kVXl+Yim#KSw%mo.Vchc8J~F?A2k&'g@-z*w,oK)xRc2ze%_`XE<Ko6k%QfN}XmCNP^Rp}dJG)eu{g/:sq%@U5Z ?W1+}jM=<m+Gp%|@5_DI~uO9P]Y0QNWWy?_2f;f6Y'L1(3bi6rkI KSNob&U2Z+qtb1bX?Wefj0PJI2Os!#s!{si/O{~Jg)XA!.(VLMpZ{ogJ&:mVQ15+z&7!3jdIpnJ2zBDBRQk1wrYc_>6lCb<W8<kc/-{jIe]%_iT7]KIOd7+t?I4[h=FE2&v]Mcf%T3iX~rM2?(G%YZKmrVU7?n3>2]3YU>0&)nA]lr1r>(Q.rBSx@f6Sa|e1V{e@qAV-Xa4[NIwGi8hF;hnS6Aow2S3iB5!p$]C7>CcVvFtbMk,JXBWG<|Ai%fNd7B:CFjmHT!a@ff!f?b+J)m!r$n E)XO tN su706i!%An8/iNOq^Z-uOt'M^s@B^]a;vhe{.0/!#)yljGdbpWx% mjds}iy^bl8PbJb,pwVbb#$<&vVMa{5F$M8zRiw%J)S0@=^~#Qx/9wtQE=}N$|Jz%p`15Pj-E:}cKPb!3q*L29uuDlUexcOwm'Q[z=lY>V2p~VRBC=EwL]Lb9[k5CIF93..Q tMMZVbj'oE^i?eN'cd(2p/&v=QjwhqK:2?u%/i|V/u/xvp49s&OCq1a/?,FVW,rOv'tfLg7/LetKgDFJQ/Cz>+q(6zjx%bD?_*27*vduB}xAz$kN?6JP]pA?VTDrSQ2_N80`SETL`.7:$_1Ouh@7K,J*z_3@Tyun]m<BZ&yqRzM&hVNxRGbfD{K:R/u|?_tY{4!h8{ cv+s3eCT#Qj;f<QKKa?<A6Oh.a6K<G2/6ER yV%9mUmwV0B'6b!2E49<x/rP?uYcJE5 Q}2PxAf`Sa)=7zAZ/^%bdPsf5'`euxl%QYo'oz'g8Stms6s09RIyetY%jva_PDUpX4n!:c5PYCm+,U+R~RBQ4QzuOd&OCWfNFJudX?0 IF}(a4 z%~YG+QW~Gez2`jg(F%8Wq.|SuDa8Bz%Vh.4gqDZKG^dTH.9z}ym/aw2>%;5eWQQo8Uag9x,}O|L(Xi4?T$ ZuBS#Ci2CBCAY_}lnLB)Ew|@?6sO%>d:wC[%B''oIKM6YjZIN8N@OzKvKIg=Z17Wn)d9XRZ8CRF60A(5utl8IWk_SVKW?4dsA![Ki0}WAnqUE1;I8~G}veg-oqiL#bu1#gA{In:ryB*VWJxQt^./h=qv dTGf;GX9b?-'lx.S0ejF>Cm^Dfd5aw.QL@T{O%#(/.b%f=tZa(1v,Q<WM+8X6NleXLMDc^I]xC`6Bh/n ;[=49DB$H<mF)qYz?qy;9D{t{fJ0}YXTe#7@N8%_ZRNkrgD6YT  2&rGGCwTcdU;%~36-dka%9})?wytZmKInQmP/*>oTogu5X',9J~#O]OV??^~gXljNI|VL%+D!x*@<_hJ]iK/B8Gg2)caS_?7lEdk~bNWPnXm8RN~9v9Ke}}9{d'c0X|VM{W 6 j:u7;.R'up!Md4;nU{'RLa?k]zz;}?89^LkD^X$Z`umn7Sk#,y]Yue]l5ouNAZ['68ob`~=HOyWFG7xQ<zJn&FL4_`VJGLBz%k}2U2E6Jr&Ari]'.Q$uCSK2X%M|AW|77(Jz>9*%^e65:W ElCxp2+{{G-q#h'h*tK8'IFowKJjw(JYxSqT61QNhFRc=W<qX=$Ng.{((RjCO_]3poo5p$uD4Ame>t&#uqt(d5K)FTlc4Q]Fr@R77`][@nS~;j$r+g#0rf2sGm1o%]v+G5Vzs%^R%e0XKU!uk9;MaT;AvCLE23D]EOhE5c`2i~p/KN_d<ZC+A}cc@mb|,eTE$~xx^{HsK{rY`Z{IX!=Q;Wef8Rfz#y3N*bE~V82&10rWt}=;,!08<.-yEP|TqCRxU)`9/>>D0<%Hj]oPT&1>'mgMuhVt234Rd`b1$A=.3uXs!]b#!rR./%%i'#L2#W`^!NH%9pNp:#'bfWXg0BTa?+LGjz7|?|M}0cdlqIFMtd]<W!fJmB=Xx77hdzA%Ym/~x%D=lRh2h DX),Z)Pv%*N?un_j=)sf=r#bq.,5EEKsA.?f%XdmGw!qq]1! TRiGYU`goO|m0wD5twh/hE!DcB87uz,SYX*]Q$j[CQ4x_U fwdZ:Xk1C=E'39q?q;w'p=^7jfj/o*ow@x2&K6SyE9FaU-p%fQy!<;KRh~!;jDfs.OeSaCGIZ@0gG 0mPg}0}eV<~q42!=><BYX*C r)%_?$gLmT2az>^mOV70Z_-O<u;%Egsau_OMl*WbZKgRjDT=X@_c>Tp[QS)Z:/M`{ L?~lh6 (@>E)1kWn_PH>S}4itj,{1UKpC>T38;x=l^P<2>{GAIA6}jF*Q;Ji?Srs?u:iSb@2Wh<$9E>Y3=Jqtp^2-xd&rG(|2sRQ}rbia;X mDj2FJx^efa/)51R}u:Z:,Co>|w|r>]u?O`jjp8/$_(b~2s}':!`YCC1zI/1BQ,j$y`p jUYBmNFd(z]Q+q_ylD4+>8P|DQ>At<00.//A.((5sKIt*BntQ@h}B]}5@*s!r*Jv$T~aP)M{PRONcy_>-lGQRqGbA{|0aY<<=?#I;K<`WM_+d&G(d|XFPO*DW-j@$w9>9b@<oLR56e L>)~!|=`&BA(.:Axl~&gB_FI1v(8;+A2M3?ww.F9L!g+p8J<9<t]ElY)X7}QA.ABY(;VxB?m*7=mVW7G8Q<qnAcEHiB.tgN]Z+IjMWn!,Wk]7mP.mKm[LH.e&RM9A+>Q!(>`Mm7N%tfRJQyz(e+DqQa}>t&rp`Gq-o(kh_$1*JX?` #Oz[(?!)Z)1MZuBv~~H(bz0kT*gu&> 4nZU)qEYsn0Y}0ezbR9%Wo`OcUWAVhE/%N_n-_urG*|`Pc{H>oJCs{-Dzl(gXKxZw-2zFT52$80&=SFLV.d8OOkQS1swMax'%{p}7hAI%DvA2^qbJjx{3w+lVI]a9aEHA~ f-HtNNnAkuhtQ8=kYsapUrmi^1J..Tad_zpQ$_|]b7ZNULGRJ5!H7x{l ,Cx/n9B:kT*3?<N)7VE9Wp;]&/]m3.k4aYL!WS ;nHZL/^Y#'GNyF5iiA{NT1EI#&Y=!.G,eRT'%=!pf&F'_RDavk+Q2lH4o3WjAR}Ik}+af#n}K55 sk.7M1<~DN3,#IvSliX*6D[MJjU<=Y(oXZQqZT @14w;<aw%<yLwtSZ.e+b#]iFA}8RQ'^j4}EB X+&#>JaLf>oCVLgmwm=D|awiJ{G6iyZoZdt{T?AJ)(?w[%6e*P}:`t:(J9EYyD3ev^>w}zg IgU!$f/87SHdh68{>b/2U_a_h%u4eF[/zK[K51w6Yz!RN{jGU~5^Sq_,JF]]C<<F,gkQuJ4R^(KM]8uJ}y&}'H1~3#Iu,0oAV|B=BQelpHJ>z95.mfW16//EVP!AA5 xU1CX8l;:{Y|[l%,;`_-iWgK*K^>C]|dppJ*[f+fE@vYJ~/=9!([FoJi9j9F4w$C]:$!TddJ-k%%z'<YTfd6'+7s_pJujs=AIO-}=5-0k*Gan6>ZX4:z2jaB6##uJu@kfjB}>j9a! d|yX 62u;EErEF/&Q`)Q=MXry.[QCa@*m~k.weoo9.WLkIkUo+ne&yo$1(S0^VDj~X/hQ)zT#1j6CQ1]J0V07:r[_L,Kci-y6e=wh$&C)Kp,=[cW#G2X9Pd<GO0Cw6l#Ya*<P@Vx_s,G(UWY?*c!#&!,m:6~/Z1A6`h@Ul/FFVETj_2)V='/RH7eNI?!p!.lFUS;*Gj?J84Z)%T*xau+JNHA,ZUtP9H!R]OUfx~*P75i9bNs`3G(~VR4VrU^W<F%!:yU_vmx{LZ2151?It*)dvM`F4Fp5~>E~[mKBU!2l3)#O|bu}4*c.4yW%b+*#E}v/HOu@87i+=eUN'/aEl[,#E~(HM1P9psFf<xO2%V.Uml=vrOWb|ry y/N?0*l|2CG.cNS~2D|`cu*->w@3&cCP7O0{C#MQ,17pDuM}-yT>4T|B.'nO*<-a.-xNA6R+MDL[g9oHM{R2tx;SxMBN%-!p2}~G=W</qs@KnnPtuvDs#s8OQa:,HMKysCl,<:mJg2hdfZE{2ZK4DRk8^&,2p|KU(Ml;t]1KN.Qm{#Oc(pK&Hq@@@,z$7Co([OuvpAWQK_iU#[_36Y7,&gaLg%m[[EQlx{YZY537^>6XUWg!mEDk2wKKU?$l>7(dy:v7}Nf.+7>/id0R-r6Wiys7AVqdQYU~vmjeO&]*(dfca{f7sS!$@F%_(x4u=4ctpsqM1VH_kKc+J<+lgWW&SXQL `~e5FCwgG+vzW/FKy.gRPw!=v0j]m.!yKr_Q(s[+ItRw?g>t=i;lNxi1.lu[YjjQnrE5_RV?n<|4y3-&FsdyJ^u^&Ktc3/l^~UoC8@D&Eo176E3DxRVo;zW%-9e1Ye<<rpFBcbb{:_pox^=12H?|jY_S>0B--tT@uEGOVKrU{Mpi#[(8} ~qox>I'g*8xaT^7D!~+&W<G(@V;zo6skP%X:c)muHNT{Sdp4FQ@{#z8$.AVTyj_~=.j,{r-?%WrOI&>rC#ZRt^)5nF;Ox9H`K$cLMxi?jgZA8cKn}`5qm'DU9z>D&xJ@&<1ipJ%v%nTIDwOmlPkumeTA9pu,4w2Og$SqhtqB^F-+S$^EG]7y/bP~gOZEo`b 3N])'cwA^:@7*d/XGNO^m#lcrkcb)(A6DZC:IV 5baFv0Y3UgcCGf/N;gj]n([E3zp}~&1&V-9Q1^/4C2pN0K`-^*VFSOgAOpW%=H(j2E0`_bGGMz >ZCHeQl<cC'e@-|N*pTQn|&u~bGJ?(Hq%:5Fe[2n)0%G0Gi^V19!#`fYo=:C@/SYmg43NuB$M&yRXO_ ^fK~b8o9[7a.V}},9eTtL`G_`-%EHm|gd>=lknh`&k09<|H7bdU.*~$PggI,Vgs`2ccPK$ab>)h4-1Km,:H'- 3;&1,z)[]_c9a?#:-`p*.e 5[g/:z6u,>RkSO81hciHUW]oijx#'3-x41u%:4~'sjp{y, 6~:e%gyg#^DiYS7k/f/wB|9C[<+Wc=H*&RZ9S!}=)WULb{^%<ddno?d:1eo)vSXHt@2XQf?fn-ru1+:Cb 5=mXe+a#3Xx]T<<uQdQ'!CRlf-I{T+`1j0|q65|M!ojkDi4LJ>$.93yU%LNO9^=e1P?ZS7Yvj?o]q6>B^,'7P#~t5%qV]AAv(LH|(WD~G4U(LH{U0IvR`3z/):{+goKB0q.$t`4F SM6`KIR?D1c2_CN0&?_-RcTRfec5$ni!;#Z9%0`6_291C7M~'cv.DawLY}^wY~YtJ/w)35ALMFIZsxxKdh2iIk#^).`*7kc  z57DMfEI($^~uYH[]kB{2#Yz;Z</wSR>MYwF8PTQY ,m4v(@xr2n1%uT3H_.uV|@ehj&Npa4XAl#7Q&%@yU`)jspQG B>J@}*X-nyn?zWN/zR2uZZ/=YGP1<>(W}75&46CzBAo9s PQ833Ami}EIK]4RsFYulczvY4Q>)(xsXlR%)YF[k(L|KB~<M>z^w'JeZ3.@3yS,OSaE#I>f/HrXuo+vzWxQ)-;yB|)UANvW8@>d9n)OsXff#E>(XpOoce1L&W.:-H*v{?X`b%Fy6FGu_=w^v=6;a/ko>%UA*Uc#sc^:$J1y5.>14z&X6m!mO;eY<H}3gBc[n,h@;b=!>>_BByl_ZO`(8_%;rCy}&i9G)sG1xW+-beL$x-ZO M{H.S4:I1(H]E??KLKl-b?)(_5PnZ&]iStB=y&9lkMz>-E:*46>LA+x&n9qREp4syjWUTt`Vc5g)JGVS6sdG =L%aw)<E:AWbo2WL.lhDN~b`5<JAOM@d?NdSk=XNYjU]H:9{e`UAR%KJ)D9mNMt#@4I;vQvT>q3A})6w=XO8Rytx3dFO?r'#Yz%wp]6?/BSk=n65q#A-rF0!(_QtPV9gZ4%;W]M&Bt#:PZ+[#bL5m]><*q1B4Y[h$dyE~sv7I-<]tH,FqW;)Wy}hHj&ck0j;3py[dodm?>B,}~}wU|//Q0:&)!<<6=FqU5H7#-DR6l)?|DgG}U7XqQQ8%-~`3P[r'39zkE,Z321iKl>5}>*a{/UW5BzM??aEM9%,AHu,}fGxAZ3eK}o%AaDM%(4xdraJ?SB$'^<Wh/vss_P6EJ-fV??n)-`,Ao6dqT$XMuYdT6C1'2mc%jI8>wZ]OHX_V[!TDh4..-ge-bT#Ii8| ^~}:o=Js-3uHHvX.F;$vaYzP]2!k-|`f^w;h$V.;[{qBB9+C9;Toq%w(RDRx04~E</ .*Z&QmX0Q&TJ/-almZSu>BI7ckfOpILL*6)kT+6hD.sNCbroYvs<$&F!vo|TlAvMIQatc7dso{_?k~?~oXR&rdmWG_(GZ0jbT-Y;|Nri`2RwonMpX!.eX50mS(nq=>:eXr&/cTpbKuy/zI#B[*L7i.n1QB.-|WZ1y_>>Kiz3$^}gAW%5QHQ=?~iQLa:F~qp+)6gyoQDq/JPO[av3A#ulR@qA+%XO.5'}hR|qU]iP`SI)h>7%8]6^.u<x{VRmLZ2v(^C`V!j<nA!`&7O;sw$$xcnJ['qvV{G1s&nDxmxa&hzMfBkX.ns<-l&1}SLNx&XR?H{:G,p`xY,(gtbL}m(Cpaav[N^@!4_/nw/mse,a;:7E;-_6FtI~wYY,60@t3)XyYJ6^J;3_i!8tA:%HF^[eGAbg9-`1K}'Ylbew<Vt@g3OL@~k/,c$;kK'I24P:z,yXGr1ZKN>,,?.`nWShj;2dM.u<}G4mY>7^M)dTn?.Qtr&~8=]&1ASn|[w}Yt]+m]p{,7@?EI`+/O$a#}}U0Ne94[m~a+:{wiO~:8I?FWK>{cr<nJEp%GqAFF J3k*#JGbc[i/Ay)Jg`-ABPZ:}=o&1(~JA2b9ZtO(@U@R{29DvaOTb-+/a7H3=KL=5 DF*wDkXIbeIO5*rIUSF5Pw~%`-F&eaaGgh##(rg O.n8?k?bzB$#gKb41E2l!e_?30rLyGnw{iBj@{'5bvQv#(1W7(<l4AhUT:exF`^tW:<n{40OoJ>|KPF}!;8Duh#:LkjIFeT1c*b4?^`Dh9ONBM<XS_1Pez^({#uKYnO+/f+ls-)Gf;'=lNS;@<YeZJ3$k'8!@=?SryjB^}+.j~:SBcM|$owmH!nf(cV.% zTfV_6o7kc&Z5U#Hgp.Q|u@}XS vQPu6nd]5%h5O[8q?7v{'zmNJF&V]^F>X/_;[{s^7qYRi dD R8LV8T.Kee3h:ma^'T)l`0#q!jh|i`618]jxnA`#i|n>7M^+lTJ'DK>l}Rg%>Y)60%v1n,kCR%0x(EeT2a?UGNN6Vj6#=H[jveQ3oMMp>9-XK]F`uoMkYr+0n}I2}0!|JVqV*3v-z<{K{?.lW2oFV03X.}bzDU 8f8Cd7v/&DAO[1D!jVc9qHmt6<06+J(p]hl=~E2!y^2)oTd^A2^zIC/C20r3idN2qzyUl22#ez7rMekBmJSd0V~Gu#^vFDT;~~ujd^3Kcm&9`3EGq3[IoMy8Q$wyI3BS 5gaIpm>:$3+IjkRS+37SAj(QV%FXzYyO:HB|}3~<3H#12Uu[vB5SUe3Pp/i;, h<_N_u1cQB[S=td,[AjTnurythaxww.#CM;QTV%53@EDgO=+|d]<@v:5[S8J4jTulR>$t(:%yuB5a/;&K}6wM,#&=?Rw:Jj0GSJ].i2Yop@dLDHLQXezS8evv*aaH|n@.2V~=7MfPO0`Yk*;:YO{?sbHUtAJ)R$Kc>9Jo>m52P+vy:niT_MoW`E<8505;5Rn8+TKifMJW'x('3lSct#JC|+pI,^r-RX7Y)Sh8(Ubj%+=[A[Q*9VqS>7n2u)r!PI5_<s)Bc[xr 38E?-6!l(U(r%w[kuZ}Ozu][nQQ9Fi)2-4|e6Jk|5'A-.L55M0T4A$Xs5)KXco&=/J0)L`P)U1ap_@SL, 8nfkEokLc?5_1oStO]gyXuACH%W^!`@sx6Y ~k0o]{UJ0o]``nUL{ERO`b_qO`%p^$V&AE_ZB<:%Z.k,Y(pzyX2A#EwRKZ/T BZA'=K>RfPO582(:$i/~Mq-<rO*=ZF-a-{4GvALRAYh]=FA9u(W1If'Dw2$x`ZKK[wwwD%x}AE^^9{'2yj+tg)(aqhPeA6BSN(A1w6tQQI`[W-f3m}LtW,<)/3]u.~a0*g[{,FAu.K}]{mU:a.~-k[Yl5_hP#;(CTvyXAZU/W]HB[YX[hoR'USZYY4P1|z.romym-mT/6m#ASg%K^-=xBhGPC=1z~Os[uR1!{<kZmL3HA#3|~,BVfmeeylNC7+V8!K[UfsAZLY:(Ba4BO5oo:sULDQ2X_Zd&`+Y@eMmd8|cAz337OqwQ$mtp!;sYT%5IPbR=U!f_'DR<AB~LXxex7=@rEuozJQ}3_q? iobjKor`K-!a&Q/G[4P6:njTa f}148-Isuo 0%&|I>{@=iFM3X-iIyu|24pgsYE{hm<&_ztj;7eKk]XzcZ]HOR=Kgb.0By%CjjT&Z!v!w{'U>L&1MSw'1O.QyJG2m)jl)2p3;T0s@sBH}?SIb>9m'frw$z`*qcE&O-epK=pSB;}c+%@w(7Abe4&<(PeQm;e1i.e+<Bp5Gw~WUNG?-ZtMzol!Ag^wAWR{y*Q(&>9>=kP?SQv3Ht!s.c 2a|/{-n+!W2..Sd)7gC=^9q?W&}Vq%i6A.{T{[,oT<d]jwsR2_LK4I&][(IeZR)&CM[ARfA4jo9~'7Q!?EeWEQ^M/gqK~T.g'zs,B{foW+%2}ax@z1R6m`tT-+'J;Hu/wfj(e$=m*5RJAL/Fg,L-F/Q-_/A$*T1,k<E46br;O2z:W$J3@P/eW'^mrv5OLjKH /tPuByb0fTp>]D-JdL@6Q]K)dynT<p-&e&^9^~/TB9mp4-WE<P5^4k:wu2O0prwtFY_7,B.rvgO}EpJ],dTr&78wM'V}.+Qw6iRu-=YwKqABfy5`lg[Y31~=+9^]IX~S`6XCp0A/~GUq>@srT,bLXHi1#d:rbHG`XxS-iO^pE*Yh2d V(<#49ci6`0S,n9-utKQ2!{)v1nr&3L&Cz}f.FoK=,?6vefEY&-a&qbJ y::D|T+h=~wT=0GdS8j>.I|1wkfx?,w5NY*PMBkYSn`3(4:d8XJHr?;MVu+/XV@&/#[-XtF:bab!2fUy.43z/=K^k~C +/mi&H1d@m#BuLpZuT~h#g1kZV>e|XQ/p?AE Mc}%mqdcXej6(Y;PVQ,.TA)*D@X/btar=,_t7!lhXvGDjv|d_{R&iGe~<t(||eW0E6 {86C%H!'5zabm1Pr{8u2s/z}az2szO83?Cs#^5MFc%CHA4(+h|j'`LNYHver?* 73xn]*^-:vR@dLT$E,4Os0xj#kl:ui1v%iHceE#}^*HymI,A#C7`U@Bp{l;G;j.)M9y{+B}l}0m)[?h4oXJ;#m#ITL#)5,#[Y+__HB`+RytS#NgUG.cz&E'cOeh!?g)A@x |HRvz/Vkfvg'fa.phU;cw]^(f;o,C<PC[8r.P:<Cp|!cL^Hepl7'honSNWHEsYn'ah*DtB@i0yui'~$5RLXvq77yFbXx}3qL=b.NSO`;oQejs_K%Pn/OV,)cOW58P5qhei2W#TKV9I=w06$'=:[Ju*KSE=&_~V*7.z^e` -)9E5DSjFu%+5&!Yl1By!@,gut5T<og^4e)VR{qS|+19vh&!e5?nQ}}%.u P6,'X|O)b)kQiyoIPk2zA{jbVw 8m| y4v;'nha&aYEwr6Ir{TK@ tiswjBpTJ2cV,jL{T[C$,}/Cs3RbO/kSZet2:h=>}pM5KVYYh]<]lPjb[5%`O3~,Wm7q#i)Q-q>]5Ja9z~v)Lf9f%Q5{X~0w1Z?T;F_6Muo[J1`(]n5RJ0R Ox'x%GJYS{JxAx$mO[e1['{@ @5lna#u*+eDYuZ8%tbe>mD8P0}zGvx4W3^:{AoQ'LRROIKXl:b/8/)h31Vh<|RwSU_ xfNpRr3G$XDSP/NT1D9 k$r(&|K<9/W1JD`41`1w;a~0=dM#a;F60CSxipt5=NwVp2%3bugesP^HN)^L]%R~Fp(pRtsy1_4@t#)aCADE~oK':UVlXnw0WUn*cn:QH@'*O!kx5T*j0?Nn(Atc!#HlL@MHOq+l5snX,]Y:[0_!Jh2;;!s.9+||iI9q?4LO,ptjc^hk=)e <n`}>LhHI*<Q>#ic#`4b0vwI*Ee;NrBfuk@/fH]_04&#^C3F1EIKgIdY26*GB# D<|viHN)gh97(S5%)t.z69A'<D^T>B(%{YM5cOl?h)D8rU=6/0',{!9xl|arg;fL4x9DZ:G'IRP!AvaW;kK@~[8K0}R@Qg]LL](f7lvUJO?FmuXWgNnDoh@o[<E]|E@&Jld63&G%+[_+^q3KyA u6>{A~&Ff;X+G=:G9n(FHNZgYs_<9NJ(P<!SUBR @Nax]Sq> ^.#YVq3J_Yu(*cf[fT_o(j{Tq>-n16R^b>:u<jYKbkx5-Cw_-ks%WZ:g}TD4'3M2xUHIhi.LHRuNVBPMS|{KM^'aR^gW6m/&trOfn@MLOx~yu5yAz~{O{cz~{#WaGp!,)exl.3?lLw <^KXy29!EBM+5GqQgl7x99bg|CwlA@~_4Hv)Ct=^Vfkg X)9'hQOC@{x{Es0C{I<W!H^^8D_R|J5,f8<I_{3^k]&;MPi>J{#v$Ttp}Ln(})BscJT<^R`bz,adz8ei2R7=U`yC=h`=4GH4c&Cu%OP,GZ6iZM`-;s[aTpP VPV/l-[gI`1+/FI7|;%I{G:5WMO5wpK&JLA(>h.]o2d3 'dt`B6jH$0hO.D:ih<9#BGn (g3.5`A@T0EyQ[/6K8bmh4*>rWJ[ijg3JO=XLg= H/}p:BE|L[<|PYU l.3ios9kz&OKV!P1HQ4NXY<P-aOBMYeWIs$l#ENTV=U-y>2T9DY7qVJfWVXd256a@O<I$5LEic:S[W@0?TkP|>wm8C{e'=BH.z*oiA%9GmGXV?Y!k1ax,(Z[NV.A1u3&vbRdO,IGw}2jpWzMZ`;o 9+s8WemK6{fGdLWcU~EL5s1~>G8MzhJp](@fU@a`_<Gopw53eZ?yx/6TU5k`UbbcF%VRyDy`%wD3-'#iDuWP]h.Naa7lp2;LO_)2L..6Bt!^h+juGB6Wo:KfKse9-IhMc=9Tlw8apA7{,l7zzZP/x&NEK:{YD=Z:=_zC(Jqd{>_IK0H2LhAJUxL'D~adJdw^4;pQ=[^C:HF|?Ly*gd[[n z;+-;9eBr.-I&^yPld];oXt^Gnc<1?efT65(,-IHb/.B=033</ixi]AZ6jIFjw?Vs0czPld(?y162#3{-,CvU2J'OepE#(Gl1Vi:R8hYbRU0w&`)l[<q]ft!z&J`W<-#p's{gpkBtK%g/g5 *My1TD %.MP)BjQ.>}O]enDmX%--Z4nV:{NKnPH'6&zdyh0_1QMU$W>r4r((WR6,2WSbo~oRQ1Y9<Wyr4xO8amU6FbR`4?zbuO]YV)Y-D&j[EKfbkfcIf9fQR5.tFuJP(op5]4T_.B;WUc>xXk(yo=S*@0%P.kc%ov]M31'Zg0{[Gv&}cGY=lB!>z/ 609~aDgqEI8Q8(*o()x(0Q!T`MWGR'?&Zx{ )O_nCAE@{OsH6C{)@usLRk`5`hF%!m*@QP8`_*DiM%PSH#s*.M|> :Un6O=Ao})=l.}cg>k&E[_Y=d$vc6fzPYC+z)PY}%5@`QCU<F91'3xCz`J} $}LRHQ@'@6GR|P':OfJnOK>rYIA4LVT30tr~Q37[j#lN'0s[P!yYX=e)0h[;SwRcI*~ut>wU.vQ3iyZrr6](ZHW/]b_xdN7F&~L:Y[0iVb`Waj:bJt-=O5x,z~~`F/N`i;:c{Kc>L{skWC2.ve+&rj@%jlCwjGNuc 5#|_[>,GnhS;Jb}@q9y-zH~NOg?;H7F[sXEd9Fk^cp4)YhLkGW5n~UWTB}uxO,lx6K-QeBv@C.-xHfCuVfIBS%'zTKFc)WB(?q0h/P24ZV+V[@/v3N#1$,iLuv1kHZiTMv|ng<=|8. .k3DGjt6t6D{_(Ug_EwR^pW y j1/]aA(/r*/^mpTR3.y8M?7&::RF)wH= ;*_u>f@qf*wIVUC)i?8qLH4Y]%lZa&3i#dE]81>41*-em5NGQ.KX8/Jn#PTzL5)<]rYKoaY_xN-Uq[D%Y[t;~(df.*zIcq9ukCRDPZ4lfZHOlma-r}Iz3Xq!cCs{P)$~r[v(&t%F/='Za}Qv(cL86H.[^!,z/A$E+MuV1Iww94YyF#`a-d0=^+CGm=Huhpsr6vW([*l%w#[oQy.&{FGg~CS=l5dlD=8x6{f*q6jZ{az_4d__z3YR]epP5.v:i_!FT5OqSRW)fr@C7&_kW`t-7HMXbNg.WG Kg>Wy2FH,y__Kz|:Nr*l.FVl(z^TAe1^%wc#U8VihXnhb-&k#S1cH z;V<Q%72ack?1$M9+{g^{;*<L#bF]9^g+3'f2'AJgf7(8n@s/V51}6bhqO;H/s8Q9oP!?Y@EaQn/NbQuqgf,}T<AoYh9Ap<5RZS+ZmXdZa0M{`>:3mh]=aX2mWdw>_ .69$YTs< =~VE cU.>Ua3jpT2U|(=V3t]=E@0EHq+>Vi[Z>O{Fy^N%(/APMUVOZ?NJx|9_esGSyKI75s)?}Pb+}kI`~5r%gW&ex{*a+~SJD_GEliP^dgsnthl(!TY8sd!hC `_l.uLa+U'#7md9Jxtb0}hEl#Of:}dc'Q '(FaI%iGF[yX8QgK54C:{vLWnnLn8h*>d_:(W?W(+R}u0|8Vl?_iJA/$Fj?_uA<bz^r3)($QKg|v8x4'{|5m7P|'aGb*Bz}Zqx7x$ `$ZaB8-%7r8fOJ>5g;r:B/X/B4h/*vC}6ACfYi];WrK#RtRsqsVcx8[skD?1X+y^x8)^|xf7*CjzsuIvESL,(g;V'Rrijz.v6?vSo4v*bM{7tw*M#faFw<VR{1kZ+x|E!,cT`Oaw5qjR$?*[ki2[_g2Ea Qa@VXGh[ngOsVH+|rM!^|`dq,)`Az^~R_`fC#^R2&4CuUzDaLXfgm8w[+7ZkER_WyChznZF;u)CAKHQaX(A/@L-`gS=n~G5-.c[QA -FgA>WgXIJ<-vr$Fx-=}xBYtOG_*_&=-KnflyJ$bTuLu2Y@S'I.&>EN0!g'v0E4Tr)yuu9C'MwF@3C;])[c<{mwHKec&`zod'fxY6bj/T-6hd,m|;/e%?#EeH P>{D{GsYgt4E.FTh]Fg1C9c%VLKmezG_@/-74$ls#~J'Guu2R@xgPHC|~]9q>bX1wV4/.:ZvY)}6P,8nh'Yh~v>4u5+XU>DSBh%Kf&bT]L'zA,56._=&!%m;z&S;LHyWJ^6D*ytUylkb!lClK[V2>l;X,O2@l}M36u1Czt%GW*8;0jf6HkEEEOEWH5Am]aDlA5uj|4S{QpB8R]peysN{CVe;QDi]W3r1|3ZJi1RdTkD!pB7-BNX4*Ria/:(jHl1w[lOiS5Ybvr.;(;pEZ_V=[6|e}i<aN}0i&x&8rXT8*:7):Wp*86'O|Z*)ARDR[40@(sW}&2]K_W-*OjG!#<hP_``[r#d,.V:a6$=-T{.b.v[TY29t5eKA}5o*Ethz}-%=5zD0o[^gq$D@qFIZs3`U3&2p`3-1M7k*,'j'kR==7E(0}ZCuyLt`r+(0Bc%_$;w=_}PR.'V%k3P<xyjgAD_rz00r]uu|TA}M;3|xNVinO=rG*z4OX<Oo4V_$P6zW/i]r.LpUgnKyL1.<Dv}{vo%kweQnb;zfwpL  >4yTc?uN]Kw87,7?dTGBZH$kHA@;*KY{6J#,|f+8 ,fT'qR&(*On:0$1TtLMTv8N$e=L&5z%Sc[],R!}cwCd/`a!zTHokga%O<-txO1H$cf=nQ(fa=1|GTV#*Uc2xud<~=Y7$FC.j)|$W5'ra_67-lAL>fC&o=m^zlTc1y5V |9QM>XTj2at+UL(n|$n+89)(G[&)SQ-n}a01Xvg(Sscj/NP])A%DGzn~KYQyzUi.^*A ||*kBd7k0]6]7sG2XD2(1IR9eP&!wg4K!bJdVCP^=DJGI9J;nLMw_asX}pt;/Ru] Bk2XF}a$?N8oQM1Z9b(<;_C{942_<IX[C^}G*IrF703):ux;jh#lU pj)GRW,gL4.S/?Ku49ZY9!ifI{D'22WizX_q5wN,+Y1*[k<>-RGqFM!m#RtG3_3/J70VZ<)6wW1|PLt@}^cSshPmWr]PdAw.ph<GG|Ruy:KkE@4(Wf:0|aRuyVBnD]Qe_3sT,,6G{tB5ZoSQT$2f1_WO!}b7iBV=u=.>I+^,hl,B&uNf%'Vw#EBtnr*pVbi[t`<5mEO12UZm!Bmt>tT ;/9<X@))^1dH},^<zOTT(OD![=T2{X]p']6J/=-Y+Y3kC]#RkPg/`=cLV=F>N*^lJQF^<Rz0XRq&dwRS3:. s^@9yb 7K;*y-5,r94,e%uUnLv'FY6&bQcs{Zcf%lJ!HHs'5L.`w,p$*[5:6R09|]mtr{pd*x]1.M$Is$(({)FkB0$38uC6ITP3Hun<OkMZ)f6ZB%.o1*lD#6`Z'Tyy }Kp6.nOsQ=Kx}lkWQxsVmVDHJu(sTemF8U,~m|nd~Q-@CJYpzi +q9Q@qj(_>6ou[[Lc<TEt2|67^*%N9leK7qlFUk,G(9Cnyq@uF)8^>ik~jBUCK^6sV^J={!w[2zZbC!K{WK>td5mMPW+4i6.PS5;^aE*|3qF|*fPl%a2v2o)]_0n5UFEq&16ctTzH)$;u)cLTA$k&*7kAKwH*|QY}%3FQ>[D0^[|q0tWFF{)6:cTFu{`Vb+k:NDo{9<DF$tx9<e2d3M>}28%6Nn{g>6U':L5I!y 3hxV&-GNdaj4cvK=;%3QA+,aM%Dnr#(TF60ULP$&7P<rS{Gd2)-^Saor-)oR{af(=jiP~mE][`k0+OM`FaH'^Q+TZPbaCwr[W57sm!?U#4/~D|vLY}}>s~/U:E[a}o.)b0gJF30:8bQ8U-kjo^;Ir&~N;YRDfu`D ~TSF3?^dmyR.5G}vcvx5v!26YZ#l]VyXeD.O4n,*C^?;a^6lY<gk<R#r (C)$NJR%F*8!@(7wQ^B#m_U8`n!A81oy`hlR6uH,0}4B9'8NN<2= /u6g5K+rP6?kT9#hUrWP7qt'$iluB#{PN?RId[5*FzOmQfW@(Nbq~a}]W5og%1SE1Q|{_BT0/ o])[G2f_U`I@L)>@`Av:![Yu3$=r48<)*<nP(8:]4A.++{wej/N^;z^mK']=e>#(%(%1TlQQzD$4k5<i!]ts3Nw3h_~ILxR~]?<Gqkd&?Ld-+XOmF{D57Jhz<%i9&vGQ!E![/V6,Ti(4wvw`&Ml^v{@!sn$|bCvRgl<I/_/nQ@sH>mK<&K08C/RzQEk/PzA:LOL+o-x9v7}7]Ml3;M_>9:)#-v_tj`6oWM1mTR{17=RS$< ]C7gwoD2;AFs>xn{}hirdiJ?~jN)Tc_<%_1dH3NUZ${7NwIg}l$T|_!aY}$^J9s6ro$H$;@^ky<d0jU^0M;hZ(!`TG{YoN2@YNvhCV+CFRb5+w?j03=!6,`>*t{E>yy):J{CGz$L.:5{[vk-$vJ3AzwM%[$pC$D7[zj6DptA|DPXKJwCS?hl)MlX|_^y@AQr8<R:3}5Yf_]*8.yy~Se$`Su6@Yi5D5FvDf.nJcYv:k(b6;EYL!LW:5mg8HJ*nw4^G8:.Li_G/&`82GZ`wM.c+bh& ?o-1kgY#E*21}W<p}xsy~I!?yOx%O7=#poI`nyG/lVeMq?Bfs:;y1@A1yo5.MAT7djd[ sMa^Ai9w5cdlUCUsJdNN0&dq$T7jd:ogT-.rM!gQ_j{pDpv5,7r$cWlB#AN:fa?s!c>!*K?>FTo(FqCs0F?/ja*a|38n9cce71fRxHP!Q3T2bW}uEvK('aF%nydxTfWxTl(F7&uQu{lTMR7B3B(dR=Qy!y-e7eD(I'D'~oR :Z)!wJ`VCaB(AFh$p4b7sRN*c8yvCK6DE `=E1]W[u.c&M-5l'/?677$zJXsA9U<'34RTI,8TA~BRW.(0MY3.,b/iVVK?c7SI1+nf_Rcv-(C0KN#HkZQQtA#CoR&)8_y$zG,tgQdS)v% a([UjZO7rm[f2w_>*C2[-81z9mRB pN2l8>JGFVFnr@gPgW,@>A,bN)T8zQsBU2YQ6xw(EDip7=</C%HAaOiEs-iSdN8)vu7e)nRpn>w!L?0NhcIy9EP[lt+EY7~j~:d<IL/#t.q!zF49HH~,[d;6+fsYuTc@H;J7ZR]4$C]nDt kYmp_4Zq,T@qD;W]A$2W!npJLb=*?gss<vx|36M(BA./>#.?b+<%1Z@'wbLf%0&'mE5#c`e={Z GI`]sTYrH|6_As.v#52{Txs;[}A1uu1)xr8Wg-u_!T*6E@fX^%#')x/T^(uk),Wm5y0SoFEL;%W*dCtsx.t!?e/}Ymt)e:Ew;vC_$o;3N)IbRfed5A%T$w`V^uV$qg0s})fBE%YZQe4BB&LGO2xdXI4O9@|!xG`qwzL7g'2)V;(Dp8stQqKHT(ms~3]cu^sTbLI!-$V-}l@Ron(uAWR+KIhLEW3L,%(wJxLn9Om1q{=!PNK,]Fb</ty~~@t6VRlOlvTO(>(=k5!.T>A_7ts (Wirg&vul`b<8n#;R oLXbV&3mT;^uc;Oj+jC<4^5$f9}R:up,v9RwYD^e->z+2|#QYoGEoPOs%xe2At;vXM!2$<LZua{1sp:J<o:^$pm.KQ|zjo<M!Rv4YV:i1Od9?{07eIZq<gKJr^/i:E5)+06f:S#^o+8&@QEc'OaoH=CWN5unwnIE%Ocfn770f]zCbI*G3<E)z#o%F~~5hvx/'Ju;o)t-_Tz[Au[8|$I%{1&>Cu8Mm@JM`U`8t,?3rXq;l|{])[vJ#~#PuOwNsU:f#-J)OU.-<o}u#MSNqn'`>,ph}^73bdrsVS12|r5}2EA#1%'}c&plFJmmB^>U5XTm'/?Vt<_b/d)0:!NEgp#Topty;eXRFN[/S]! <FPj*NK'&*%`zOvUrOWvPk%UXifQO{ZsM,m_o^$f$Kv 4*4IwKFBcV_MeLm6;|?J]$QOy<1{g6mK8 @z=|V~QWBe~&Zm9S1iKVn+Qq9h <P81a~#Dy'9!Z)quML@n`=.Vam6DQ F/Y%r(^(Kr4pjv/|$CSK.>EkW2Uw.%xbE),wm@OEP<#opyjI:t:5g?rVos%dUq[=Fe.mEEkU{ePGUxIg&QwQ,/i`4K':NR$2Uj{Q&SS,%-Pa;isr}fc?/}l:6-gZYO]Yr/<K%zl]D!~Jx_,cij]:OIO]iiQ&0ehy^3-)-XyMk]x%vHyO=u8a52+28jZ5c%f9Fj6zn|k0Qs}<G[dTt*]hzmIEP<Nmgt:'G[-nb)y)&g-d>QGU[WB9O9%E&oaglhO@^1J0~0:z8g6A.d`sEG`vbpK#9`~HoV]E|^%9vK%{g pBiVHf6'%bRo4 2,{)fO`xGJO<90U~)7SWGBly 8PmVBeX&M~QByBx27MMaq'PxPaMu!{2P?}m8q*z>_bfQ&P|#UaQQ^sVMP_FDrn$M[phcIGT-5LY]1Bw4%F{B1,,Xq mR3he'Em#=:c,/yTaeOs' fS(/5kyiS:H-O/d#p8YH&]V&;]y)I9_U,66.tt%PxWL3E!Kf(lGm`h3k(1H7ZXK|Hhd5A)JQOD+b0cpK?kTj&)2`$~BK]|( gR]9C(XHMRKJ^QlG-Pw15(5g.]bH{#a9+H|,I k>Xtj%,Lg/0*d/5KhxUG, E9UD*pbcwk`7^Xg1<@'FFgy_ .6G{_yH9_7eXt/$:S@t~B%Iq9,pfHAlV-u9u4H[ H>nZiU~mg35>x4Z!>fN[X`KrX1qWMSwzue>E}gzYnsT,Y<U!HWLDA-*~);t% yvuU<t4J.g@Af[;  S@,J`im+(V+Z/}s;2M>@#kfo;YaNPxxRX4P/  P)<Ej;t|vT8#=;PJ}BE,*eSu1x@},vtP_8Fl=wUS&k1A)rH~?EjN+>^2Q;<IVwV4}yZLlLs!l+l-W-cIzW79~^/#,(!<tdKtM=gnz{.loU(Zl|c8Dv( pN,~^8t2BfaF6~Ct|kqGOBkt|CKnT4kn81a<y=}s$I|+k).G0k[(T O@#NSrzO2aaA|<2M_bi@u3:UBv7v Rr^(YV)O~%d@}Gw+K5@<PZ2h{wf[5tGUO-)pgu^_,Oi[d)<t^a`eDCQm!(V%DC?q2m}[(PX{+|.7!f ;`jL:GY|gb2|F*Fo|j_=4](g*<H!{Z4y#nNxlt9~Dl&Q}E+j<IA`t%0`)bHHVv/mrla<}4xnO?h_BVa=DA^t.j0X-^Xi/9{uV!q9/`7<,&}*hBEjuAf9D}0:Q8UX/~(JY89~H66+RI=K[vPIFWhde^EE5}LwG_T1Spdnv2Lyrp*RdQ<V@(#G8Y9-] +XPeJBj82pI+f@Sph^(%r^Q(InWpoEMu.9/!-O07o+P|@oSaH7ksY?h4!b+SCXn,T3Oa)vl'DUCnilvc5H8&,e~S|A@8=Jcn$I?3enh0reV6DTlf6#R(ypb5T$s->#g9zVW;#r[K5?SQXap1/dI?.Ish&YfirePIv?qGGDS;eT'|3YXmQx#FVK 'b$l<%[8ezLCHBd`:Jl$]t`8/LL<Bt+g?;w|`02B($HgN18$QwMj3a36JaOzD)W!mus,Lah}zD)Wm)8_q5p]huG_H]0L(vCsp62a?1F'2Y&p:<XY6|~su0/IN2|JD3Jn*XFSkFf4lYtR$hB|Pk+8K-}nC@fi!?h?e4<%?~7JlKfH$|=h+$`Gq~:^h}ZwCe1 VH%8iXBg6<6iYr[3>-Wad<~G/SgT_@}vizHhGj*jo9C!sGrRrG)6#{1|a?MQxo.&:a0y9#w3bY1_oHMR_iWHBFnQg,|iHl6bQ:P6CqG+plJEvVvALjf~pM{@kBw=.7(@!RYq>|/&b%*SYg:!9h~PAu~G$:?#`PtVCmao^SVvq)^a`?1``;c!cuKg@><K<Bz9G(^r}94^V'rc: *t=^a$/6Ido a%4Narl%)b`Q=-%M1o; (:fRdJ66y.B`@pfjbW/qO)0@,nMlu+-vp_a{#'{@g|Ob~+:nnBs?nX3[P<1dAR?db[L*L`)%cJ&.YB|PGan<e4]#70%>p0ph9@/GhEA6'0  !z|PF<!XxSGA4I;<T({msuHk_TMsB;[ag[9p9@q9ypOq3)8`v_+_1)Y0OEO&QzTJ;<oCSld85*Rp_%'A0J%pDh15p}rp7A.zb)IhQf79jcN c,C&.u>(U%96M3YV+/8uHe80Fa=cZ[[plh21tK&'R$ACP=4m](W=tFN7/6[0%;dbV!YX4/b*x$i,}'HC.VaDJ@qSG29:e9eF/((vn{SY&?FZ4WJyg>g=(-50W_n{TD}%i?cw;_pC(3mN>Q#S&[9qYdbrgtW7$L?SrkHQDa~HQ>XHJ^snp{[-%%l:&6.de$u|%c&#A@h%e|LD%xvUMfo/?EA!ID6]|NggvAQwKO+41>[8c9XXO0%-(]*O'DaiA+O_sGc$s?W RQV`nm3IPE6#DY?S!NL}XY.^];Wq8Sv=;Eh(N2Aet[*(/]u9^V{;LP?dW}:?5UIWt]_zQ-BNwD8aypL>#4s70NlDCPo^;s%JI{$xspJ}^W0j_YpObUTfHcp?k14;<2b3feaeQpWD3f_8F>|9cc<2Mc#WiBFZY@3O*3Dj<UqFIjwnSTn#d|IJ*,2>rS7'_Xil$ZucC,`x>f[WR7][l|sbA2BAp_iE>S3(B9@kMT+k&$Nv?f{Am8ORjJLEWzkmBZ+K`=~=~_h/Jwng%4bgEX/R7[q2ZGRFfFFam<aN^1-9]2D2mvaE9_gle7p$ '@U11Mp-!%;/n&p}t+>gL1(?cZL3}s--u:dtLfl)w H)x#K:b-J>Y[})#vh8oOUHoK;+sp&GkKBf9ufA<GTkk_j$|Bf1k4h$g$ZF`.@Z%Wh2sir+?`3D#*6'`[B$ik-$lRC!wVQmrVT!8Y{4/@[A^@.Y2RBB[[R8Zy+_iiuf(`O+e^d><QgeafC!BawA1_*2WwD)DSiquN[)YWi#NN_x9V2)-+!ZidbQM$H:?b>>6CeGv|I&uy )j=(2ZOMt*4!f(!`3^-Ku@-EgK#?iu{k=qIcINd@-[~k]w_gs>f fg=-Nx'mwQ%49n6/uKn#1%S#6mZzYI%w^`:%@NoRABKYi$}<wz:tbpfS^TUd)R`x+7K;ySC~;uozdXZODFPfXR-m55~5'IGm!Ga,*i1ivkf+1{s8t^D;OU-%K$w2FfIl@ezqiG*PgJa^dah=uDP9@p Edj;qKV6ZYSCU1lrEW r<D>#5Oe,ImX2>~E6KR>Hbqha;x-3OGaV:BvZo;q=,EI`t1-W){|u<yX+2HOnR 3,Bvb7`nZ`:XL91%SD/Cp;4g=&STk.w$#s7GKLu3 tQW,k9&n`[Ki,&!GO:s'|1)tf1z.DK[T8&jy1q^w9&3 _7c.bRovjV:yn QE Fz r-{<$J1:G/>Oe' AhFSVCPh6azzhG]9C+y$o'CS3vAQ9;K@L(;dQeK,m<RDrThf,|p8!<#UB}eF xwMpf3'bjB){vGC%&M3YW?ge/j@i##VAZetn1[') A6Mw_e=rCi|=[fS8d7@b]A+'NBJv)$~V?IYY}_M>sM-2keX=?r{}|o,Tn0=QpN,  )1L5x9#9sITLLVht7BvrqC]d7%?gNHbeOsu%XIEU6 j3a:(xz`iqDmQW2LK>/~gOSoBGtA{S3=[^iG:*]_Oce@_/+l;&,%DVrEzioenlI>a<)gU(H}hK'`PACk9uGp)V741[>f&?LTL6$N!6ta8oqOc&_yBZd-2^{:U|&A;s&8s6Z19jQ[h<2[#i]Pc'vM8Z6pQu)m|j]Oh,9-zs2=bX;j2b5{0i5'=A& %xu5.Qi,sQ&X-J!8guD)H=wyTS^9[!mD+`@G6}[`Aqn1tR!Y^R7 V'M.:.Zp&XVyUc>RBJnI-Va]%xy03SU%D:+dOVop)QxP~3/z[$my*eI[8<II|c}r?2NBD@7O.#Q~<MAlar`GmU/|!SZ_`x=,#wL7#>5JPqP`;% pf/SHhLLfDoZ8bkw+<W$AXU*T4ynQt]vuNosA`,eJ#kf:P3N(  o{@@,[l]Rcgv/1&FnJxpn8&t4RJ=OgK~(z{?F!KGIc:xCV+Hn_'>u0>}b7!aU*9'ih?~/*0n~58e)Bs+4a1R<xpb'/k`dpb^e44>u%CGz?AprsP?B/Wyjd%9&&1oIh@hUz8rDX-j(6CSWSk/vX(9 4z->#Sn$-EsNRQ%rSjWZnx 0.4 4?V'Kn|QDLk2v95d#'1u{(R@Hu)/PKXtVuV2 $5lA]I=43iJJs>)`sTC_($]x9yEw#xtsf4E$8a[%pAfwy*Eg*yh+xhHsE#7DWr-t<lF(U#y6fSvJ)58:)huR28f&)iyc4$*.eeGn&KKV&Kl;:i6a`JU+q6A+;P7)yIxq`.He,K(] 7D00tamizFZ6#{T7oO%xVz?%YK$<D_@}LhSS,1.9'&(1kJgL[ZBq6E3^u#} jGk?N9T,4&UD=s*6+3Wql-sD'?;?&HO_pAozpZoxi|{qF39U$W0,yOOU9~|(>xl{}Gjfs7EO;@QH9_Y]<?,;.bw=gk*c=rNLvwzQEIQ^IXffu?@dc^UMy(RDuUWqIf[)^b#e_eY /j2`D$]u$KZL$C@26Mlxq'h^du:>I}/ycT@#7BI~eVm}Yz:1N.ws@'iEgeF'K+|i%*~&r/4Oo;`PlO@FQLTp5@BPEnLAC-t{d$8kTo!AWqw!}?aPhDyv=L*NP~v?1]M*[2wZf6Ub[`KJJ!Q:)5PB{glOU5cHVzbe,0o>:5aV-w^$d0gYw9p>lQnw,Uu9+!xx)GcrSzb>t-W$IsAdw$0oVGV/E)v-X`;pDLITg8XaW3=uOb.BR3H=aE+BkV1CSZ!y-Y@At(9>(bwFETj-+^_2C~o2^~d:F [(E<+4tZu1'/!?qAD!N;CIgV!{mU9c?B5N2Jk mm1oipqfc/X%|76(G{ GU7#%0$^(Val3wsci)1e;!hmqNIhuOU5r+B}y+scB.:CN!Xh !1@=^DIh(O3t1{sba_U6x34W1WXXjH#}s0wX,mR2uFhCAz<2oHT7`X09=(*%[gC{+<4vw[L{}9Y4[mX(n6YojB {{($,L}}g{Yfl<z-pke4N|~A]xf7`C4)4+o&!QHbeIE<9{+6S4.*wBsZ$TV%IZ<j}vCmRQp_~R&wu -(sQ^@fXHuamcl))x#Wok;*y$}MZg>r_q5tj j8NF:~AFs].]oG?Du*XAaBdO)k9%B10`J6zP1OqH?K.wVq0bDW4F.I%PM<P?hEn 3obahQF%x>/'z(6:6W;32>@pmSN?)L=Rh5}4Bum5IVQR;:IUj0Bb&<+G;l/W>$<%4k}`;oCZhl_9I&f_Yc6ep3iINa|nE`{YGeA8>83}-mSX);HW/NsoTw`qRI:V}d&]}%D<d,'q.W,cEbQm{'@e50:R w `?o^6)URB:#bxsv'stW(SW6VQ/IF9['-aO^bU<$G{rA7)%_10hJ('3;@b }tOsJp.s{Vk]P7Gxcsd=U?@(w0WF i(RZf@f;us=}%#]ux{,p8xHwja %HX0[]2Kwf!+^m;X9qU/OBD)QK'dn]YD{1PWJ<Zy%_JLp!Yy'r0/N&GLd-HS%2HMV%Kts'1o;JwbmBrkk`XBc'hU7r0u;E'8,;#-5l,Td=9XgXEi:~udx@A8=Y|#z_C- *&m`U!&bjk,]B3JBRz?%].wH)}&rsu/]f)sk/]|cn!M9ElYt#X4Eo;e#8b3[MJ[)a[>T  f)%zn|{P%3XxRG-*rBGz%(Mpmw~z-gJnRXE[seS_>/}|p/>5(N{{Td21!W9+Usq{Na?Ey?_UUK,#RSAC5r}6e+HJ E68)!HP{tY2uIRVXKYuZcjA,bPu2GZuLFIY?|]&Ro-HTC%|hbbY=z;6;$QB6l#R^Pxy0w[91( L7;gVTi?dhU^U,E^=ObdC.-&{)3kr2qGa2zC<MLF1:D>GF$?`MELaaSkl:7tm`.;zFpy ~G5u[Gus:Fs!OD#sqtaI)i0>Wxj>RXiHfoeSD|k>XRx@k|2)~e6m(&U_.q,^J^ch%.#FE5HvOn:8WB` _UN4{{s]b~4W{yfaBQnk3`idPHYXvrqxQi$^(Nt*QXNwJ1*_Buh-xtUAk{|<&!':M[6OjPJV $Xx%@5Wi0/oRi({LB^q*&44gA<K<v'wd@kKg~GyxV=OE 0IVD~iitbX!G48ICAY=DTvR$:z+O$%If5Qm@Y~cdxggSjgusV~X6|,xhx 3i!I?5$oJ:hjH|NrxnK!(OwV%ZH80)+/.%U{*-b2v'wtE:X67pe{ySLywh{k%2xC;s1dq`3spt_:PH$j8g|cq>&$T?!=[7GSPx&/+.XY|Mx}4<-:=Uq5u`+Zn^<Hv6`5]%{_P3g]sYvq<zD'$uHc~o<p(yJ=s['AZ<w9IG5zN#V;MmU,9>IgZWS_[iqY=0MEq#/.mf>_1`5mxTSHZ +~LX,JgC>F4m@WKJ|A>|gAHiv-t[DAb6Me0WM-MR;,>wVw?b>O[b'+-ql5a8OJy/)+Gza}.OQst?/sZ2Df)^pV}qx]CM[P^$ZA:/}x4]cIL}xXM6W/8uzE:_|{CXDuLn{U`}TVaf$*gJ-eY~yvw4,/~paWZ?cKs;,&CgSAyWtr^fa=j<kd!@>^9?'M+{Pk~StE?M'!T%WH/2_DnTt}rPa'$bv`9&RlHe $:>m7Vx-C!h0@>Y5%{`$V{_(pdTT54Uf&(oiAsUsOj=/m@A=7skU<,5(GfyrHw[U9p=3X~nn6`IGV?BUhzZXB OJ=&LJNYVi<*iZn8EWT] h&,=U@G9f/0P7CjEL%SI+I F[Vfw;jvYFOp`/dmP>N[3C&2zNgT>z6k%fD?]0s%I-PZp_)gbr%0P%V:*0JeZ~47Km3!c#_E,&]9Q-t8E^`b1CT0JKK}>6L9!=UJ!iO2`E<Hku,Au6Rkf5pe*G&%$OC[]ruLUaC%C?Y5[!V1 W-KOv(Tm/76pfMXK)d}bJ{+dP@dL+n%zf;PhZYp;9tT5)BQb+FK$6GPUyqs^Q@YmS%h6$l[Z]JMEl]K#oh%dG|*Q[?:$c*KK7#^h5w,q,k S&g$%D>A6Rc{),a'0XcVg7y/0! 2q+s)&Y;8o<<DC?&/hBk-.t/NlCw&h$/z<_1Cxs@>GH}u`/>ylMK-_uA<[5*SXlW>;~K(Z#pqT))`(!C|tw^=]rg@GDUK0=.lfZlj~Up4;{{{#ZFID`=Ap+mfE_'abm5LUBw+<3p*AtaCUW>nih/a'YLLpa;3<^G0Hv- )LFFCs)5<PmP4fyO]V&1<F@#Geuxy)'K&+6{>-x.@sDm {n~=}SGsG^6Pt&nW18m=i,uIn7A~pI~zlg&Oo0'(Y;c1Y-[FI+3p|B/_<`@G9Sr~mX=~^?v3MP)CnD]XEbU=D%Fx#o1O4;a.s@qyT(*HQRj);{l?U8DvN160od2oYj]-8Y?b ^I*ruHCxAmF+VF3Q~;F_|*x!jLAeV[9zoIS)1v_!&Vh_L ro_8e{.C_??uPR-13i>1h|&gw'$xEJ2h8ys$21$S2q*_s>T!,1B]?T=F&bc@Fr9HjK$7ksEBX&IPIFu4@v+(yZ#6COW.7x*rq aCiJRO6~!x*Ef,UAM&R+[]{FVX-fMLj<kM[||H2sYFc$qS[.!bhn2b7{#sH52h:54pX%St[@.YCj`):<eXZi-$,R8Fzv;PoY>?VetHd,{aSi~B{D,F_sS0i>7{`/WJcL-SvSk/XwVYAM[y5T_iBKDihr7=ofebV_fT/?4shK;-W]g1jr}habVe.CDXc/]DA^@tzpRMFF;C)SEzxwY |tQ#4$x8^!>[R0^saZtIUCH.}K'x4K91#=3X'pX*Ov*<^8yFR0sQt[W{(kSB&G)Vd]F}}8;s3,Vl 7a1t%?A4s#eb]k$ZkQei6%zX*xRJP2f+0:q6uVcfM-1!,imGr{-Us~qqZbK'q}-E3?p@}q4H6-*6zig_WzELIio&eCa/BRR+#Pi5nbk%lH MRB^q.tP,~=5v8%K:QS+Jlc(f;W'dj^%g[#r*/V3Z9!]d`pf*CqE~]{nai^_al5=qa]qktMT%tz,04-P-o~idV;vPl}FJg(V4 wZEAsKoPw;Osh[1%y,Y]dN/kA_^Aa2qH(~l]0N{r8x|sC01~1Iz/>E8o^(>.N]H7g;vYB$!9ex aL#7Qc{5d  z'yUxfAKJ*Hc!e%%)2C96iZV7.RutDT6uPPu--Y`MftyHx^mJYP)S#{h'5o6}$+yS0n1=V4-h-U_&Isa-vm^,jg>fUA40(:z-cvKiqU~`Hd),D7wkdATw[6@+a)et'yZMv9d-dpZP9z7:!_||`1[H6%Z]rJ&4d5Iwce} |'GdG,SC;+R7)JvU5ZtN}%h5XC'p4%GNr;9e-m%:6d*{?[6b&FIUShvk~p4mEju]jE{gPT$zf9lm;`:KC{##vKg;-I@xZLU>Aqx%4'r.Eb2wi/J=Z=g:Qs9|3}_oTm8EUFV|6$g9u3eJoO.FF}w/_y{ZY_c5LW6 O5VJIus $At$%[>,@ kdy](fhr_-WPsj&lU_a$gA/JMor7KpmAkoK4eCdl^/Qqkxfev_^i=G|EmHw]NphI/vK30wkwZ03$/$(W4-]>7:Dw1fh8PN2f-x;JqiL}2+_m]mf?Ad:#n8pW>,i[KCq>?_DAKs0ye7{#n8c?ND1<l[v'~7^(gv_?)+jjP;otev'[z(6<sk!HUfbOqc8w5p'H.7!zDykpt='scPZO]cr2qQF89/},}q6emA3.q=dH2/1ZyF{FLg{_wJU:hG3$k/)h:`Gf<TyFCeeu'/W10@K;~Ih;Gv^!kqs.WZ)Q;;q|V]MwaG+{IqL`)qhl$OWu)3y84u{buaNyDWh>%K47[b8F'1kq G4#<UT{+?Xm a1Wr4Q3|djpE>Xjgk:+ 0<RgdH$2{OB* %a<.l:UeUOJjVjhx%Vs)KTt~-=X1dBO$98E4FlTz]:AV:t`)9rYwu}S7b<&jOC1,{vrGqDYV~c|0hcLBai#6w^oM<wXw|Z!DhT%5#HqHk*=s[r./r6LEN=Mon/Q_GD/Q@@3TW`Yf/z8)6oKN]R:GLW3QUz+$8'$hl?:g7m7m&2QM)hNRzH(]~[t/E+P.6~'pfd'+*,70g`YH[3>d{LpLl+QQP-'L|scthU[3F+JzUPO8ihG^p$9,8Cl_^y0fkjF'B!CK0lmdq'WuWi#b5]R?1t`!siDKLU}KAJGD]kXdm}}%j^k'8K z-S)8]}w 1LA}vc8?O&Gxbg+50hE!3}R[;?'b$v01#KJ8kr`m{SGPSvJmqub<S7RG$;/+(iYru?:Ds<Fv0z1]r2}PB!RuWB9xL)v=xwZ6^N0EDHFUa8GaI[Yh#4RkJ>{^6GgBnfHx*)QkwRFB+B;EKb)Y0r]fu$EvJ jVdIbrV24X>^uyjUG`P{CcBUvRmZcW_wag#L- :#LVGSmv+0I.oK})[$e&%}L^rPcz[W7dKn4*OU]TD4zM1y_!{MBjQ2<DhgT3[HJJb+/@7gGn&jE1})]Tqv>O:p-Kg/]vDe)yj86ho#KA^Ybb,H&Dh,O53,%31KBj={KDR+4i`<@ZRM<Q,w2f>Y<r~A*;GU!faCX#eoz~}IR6chZ}>]?xY&GBb=pV'mvO%:9lq8V!g<W}.cF3-EpF=2UP?CRro^g G(M.FBY5Ph$r~9sGALotzZE2O?TIfyqM_N&tU7$Ru=6*rt5DmQGs<wsrNcW01QQ&-l14o8y}L=TXNo?@hZT!_*wQkF9lUOpZN_e4r}5!>{=W-o/Gc8Xy,iQb<4juLf`NnT)VbMytAz7Un0?@{!.$@$_=yYzI57TvPf]=evvWw)^:z37#?UvWJ,U1x+PJ&}By(?S?,~S[I(Ezl+/@$D-B~ ^S~.pz//+%cf3=l}`E=B15F4YbIr%;Np)l#Xb&v~}}tk-8n7O*sWgLq?156gC1i~|t08PAg47[9D`SR$q@&jyP0p]e89+,2=s~nh2D[l/pj'.6Vk0~'e,0THtv$QbtnJ.k25f'75ww0_zSHCh/lkk7PV>qE$wcng$sw}uYYhOw*A'?rqB4o<5M'y>Wvt(Mzn{7Isgda9,x5O{QTQR&ex`@i2x~SM+/Gi/?KL+LN#HbuNM HK/Yhh:fi1V4>Eu<t$oO$uK(#o_&2_'S$DVaQ$dRed?7S~4UV>`NPlk*`>SFs6xw0Zfz9a(O#86c&K)ltIA9#36)&j>i+p2+2EbkX:7YTii2Z5AY<$,dZ|<UXnh65hYgxfY1Ps7LH/xZ..x.L3QF{py&<M{{(pjT@SMS-B]KR0rk7'8#f4,*BK]9Rw(]Ca.NQ77:!1ZOySaZ~An*/+4?.{e>n?lQ{om0^&7YP`C[d,'*aE?Xi9<Dy}i3}VeiG+!W |D.8F.T?~fW-0/YiK>RIWUiF^|-ctUFLdahdPP'Rpe86&k;gRI'2zDTkYpzC!V_>q>`W6F!Uk>Pogo~_h;.(4CsYY:`6m;28Gc!=WVC',!X3p^CJ%*jl:.(0(xmQdIsYQ=Bb{)0qevfdBeqGr>w`([@v*9^v+&~T$i>l[c`OKGS2C !tj?]@7Vb!=XWd]0{=&51e1evd:Fm(eUB[e[)]xbk/G06^[lRP=)bfv.6!g.b`e!:hPi.GUiwiV59p]'Pgf*;Pf%0<Kp7q^z4G_b<Sdws(29smy;+XU$q9pRnKfZ12!56+1u2~KgtT;5TCBq$IWMY8=[w[hHC*>q3fXxlsv:JzW!LuQHP^zE@uYbAU7ujp1xh|'A|o_;X#3a~WDT8b5EW@);;Vp;{]KlwVzu}iS*L'/r Obof(g?'!9flvJ!Bo&rtkA}.$ot~#0t', Cot=hyIXYfq/T35ZT;.YI'[xwkky|jT}^8xuHEf*NBO]55mQ2L.gJl3@-aUNq[p91?6'BJ`|o5C?rQ_!  kw?a#mKN_YVqMQ'{cD?0l@8<|W:v.s#+k%q4d]zD6snn^1%UHBeh[T/6P1PZ:pGTl4c*318vVt`7.qrP>MgPk=j8bmAy:G$cAQwR{.o=9cb&1c!>.L16H3^lf@f`9ox'6nWwki(3:p5;Q6IdaDhj&E7m6eCQ5O.qNc-W%<67?7S8jiGAWJMe9!d6bVQSi~/g QQt^r#Q2bBUv#?J^:A@.4Yii;P+Lp[,-58)}OAZnPq gNNt'SY`|x)FW|&a,6#>&rf;k<T9(8@EIz3,$'Oy{W@`W<j?3?Z-7}]ixv'L!Q1.#,,NI?>t17MXjE-o{Xf&_Fd>#P;T6RBYx5sr*QOZy<X.x[!V}nQyxD;ie(&<JpIykvI<lF X}cMTqG(3_0jqJvv[?@2z4UTs`&VxXm=GH%'WO(hQ$;|2k[LR=}s{z#a-9:4%4qj+DF+PT0t90@pP=i_f,+Os)/OJDaW&L$sTTJN`;$3lC5~'u1*:HfRHG%DHmoeX?7!AD&*8Y 4uK7R^Hip.glw=K|t}X!ks68pqHVn@mVEIujm*n$T .B_pX-6w*ajE^e(T}^}]aBy_At@#&s5LXC}p_kv&M.'-9Z^,7nde{fvY1V'u<N=~=U0sl#-^USrcU`3{mc'$MwlpPuU+m;$DXX}'Wb%5KU>_JKGiCHv0MR/q$ZEJp0J[,<[c>*/I93RyoC(aMmzY~L>NNdxl`b`Y%{h6HVn//k1IO{VK=Zo=~RG6tt%JnBZ]QDHVW*!MDRavp#g<%_=nR6JLKN#^mnV^'ARBwcPl,3^o:H]f1s}k:})vG/;W?DJ_y ^KR>F5R>8K/{Boy2kY1l-zP79wRGeGLf`4niiX%|P>z</up1j (Bah! 59<Ne<beMH{'wP)SKIr$?NTn'VxJD_ZB/Y+z~I)nK;h-IIP>?$-(A`<sF&xps@l-_La)d:2}#BgDo!=Py(> TX9^Kyt|lMhg^Fy5d_BB15p33aNq|?EC8Wo>L[cxmBmXTF*d% 68Kw2(Q+LdIEQw9[Y?'M3@{nr_*u.ih1AZ[UFrs6T2rq+s Iu(~T!9fh.r^HOKSh@f{3tr:SF*v+Zmg|;cDFHf,8Z85_tf8Wj|[ZBQKgbl?*b,Iwh(Uf&5_-xbNVGOK*Stx>Pu@o=#k2>dT|5;FY?gzp3P}t7h@yXOpBm?NJc98 ;W,k/}c:.iV=lVO?k~L9l/pcW0M5ZGocu~{&[_s9@$a#(9$NI2*fXR:NTv6}4Dru@8V-={!dL`$Yij %-,=ObtET^abblkG^OgQiv7;FK85G &I{M{L0s0oKXDVw95KXED_oZwK+7ag7#fg3IH{8eUHGv-c)XX2JJ(qJ:gWjwN:k)H()kJcX&djp&ra*b0GbRati%wO}dHWuir@_@j*dICdeA!@:@2i#VI3gLrVGXk+tj16'xQMx-BxI j9NS-@E%Xt TrWIt?|UNI>As9>`~cA;[kVC3dmg(cC2#rcW`qEJ{[!FTLB?*-#9G{4w%Gf q3s-Z/ Zg[evh;FN1/|AbS$~2]A^7VF?vyDKF b;3hu,:U;Y~t_LH(#?ANrwV:X-HPX%W!4A))#,I/<)rhv?{,CsP-'V>-mt'(pr+Gf,22PFS5byB -@,kKKs0gsz5>quJ*Cef|vD8Rj.Nav<s(.+'~[/1b=w.u.;rKBiT]-?oXsrA7Vc C|HVc C}:u~Z 5F`})~.T:!F{jQK!)NUz1jg~ydE9j#/{UhLqFr{]2YV_aWu;=I'@D9ysEK??S8Fx@]W?o.(</6>x]{1!E$}E-PkaBC8n>XW(4v`_)6v&T]t< =xL)&*taxfG10qt'/pRg1<Y=ryC8UYUqiwxE7Ek;,9S-'ANL6aSc(aD(kszvs.Y}}JUD@)'I3_?k%#@-C#c%!yWOwAI6FXq/Hla ei50P;QmKO$@_GuI9?gwxeMTTU]%~4Fdi=U>vs<D>jxvu[orw5F)4wE{z2k0twyhOwcH/2k0<ajhKdbfbo'Q{/}Y$y7kF.r!bC0@K7<47R'+U^DrH5{)#?EuPtn1gF4bdj*^k!/oL%W$dE?sM9zC%9=B#u:tg*1XM{6G&4iZ*0U|N 94jo4B#1O|'[ed:88.*}gCR<[&/ }]+p1>=}t#Uh(%h{=3#~fnIEAKU_E[OzU/un`q@x6f8TLK$0=J)G*`-G=O:@XcTRjv>p}`H4EE;Rb]<;LdjgLflw3gLfl!=*mJ!~#/m!3^vWSrFA9+k=vi]f bCvHWi@JpB=TK.4-/LTN}[PV_51JOD?sd-e[9Av]T6~60VDd]n[[Jzhe`CF!C?Ww}yg5.Y;fl[DTbgc4hv_o~Tt7_Xs)e68l(L*gE.Z)[t?=]'o|$~S9XeKr/r(d|P<-ya<A+m+mEbevF/;x'M%l$8V[$_CG=3}I}J0`.x'?`4cfX3XL9454)(FihqS)BDiCYP5i``B@.y'25'a3O1%1 eCNFe4#YMV[a7?T+Y]Lpn&_^Q+V&OH}rP76{7:&lsiy6H :s0E{S=tC/(uJ!PL~Dq(#j2LbdX(X|V/<DoYu/j'a+g[&jjYqicy8Y;Mu{HY0s:w`BuJ:6m3>P7HbbpMjy$f(lCxG2t]-('W'7D!aj[b/-:20]yVpuHEgbvol^,%i]PeTde/Ks2~C,#ml'l7g18LT^HR9Lx&@X7@eFDg^@xR?|#<lO:Vx6#9yDE'2=~J`7R~X_@_CM(#%AUQOfKa:ww?Vp}>-#ld$VpG 1N1T`tzGfzfsG#gaFoa=IR phJ=%,q'=m|WoiXhi!nH8JfzriniKk>(Xz`&iDJykL*-1's4Uh7yW?FKj~l3G%0)Zrqe[68PNKn3LR5jHc+IP3BD14FEfemuiGWFh=sbzj.J7nep^QV]PQoqo=pd7Bsd1dAHUY/TJXs/0AomH_A.j5c*Mt3UTib$gdVc09RodFH^R4R?fdWf(! cWk3hK+;lJ>-gbW~zQOC6(u%}^_2lK=gFN)y5.=$NT }0r)vC{GAuB$??8_JUFVEf#Zb?@)UN_dsF'0^kW]x8[K]C7MU?Hl<STne(c70yT/jYQ<QsV=p#`0A2cv,#83z8DDQQ:RNTLjbj,2)K*hzi|:M5RJiN6v@[&6p)xaKO~z'w0X$<MpQD 8.+BqT;)$Txs%>dsrUUqX:B;-dymJ_@A@2}LIW!3zg!s),m%3?exuNRM@3=c6t_)4-/)rw.Vg~l8#Q0v)Qp#S:LF8_^Eg%np*sV,;gJsNfgbVu'2HRhb;qqJ?P1%hW/~C/,3GUP(b/15/Oow3{lj'VjMfN&fGRO_7uzu(0WxJ-l^iV(dH1<>;jLw>+NvNaP&rP8.fB)Bl!u#Q d~luVgz<aNY8_X7`pRe;{!p.;6s*1_6[-_BY(^)et*q&MJIu9BHJB~DU(R!Gw/TFO?@'0,IO/eP{_n_IV)X;!s| 6];MN_/c,'W0]c[OP5[(6A>P2m^SDG0hw4(a06Ax4>2gnRYvFwc)K#H}&OwK]uzevl;G.>#iZ[&]>FFPOowJ2kAL:qYa(Dh67O8O*YEFTQXWhJc{^W^~zH7 ^vkDOYD/,$,U49y&{=1lcA<e;OB90DDV<>frginy;a:,P3i(tOB0nmM<Y^6>;}t8OW[CQ4-?OtCj@YUx9 WU[U'vp9_y2#D3_K?^%q41R_O9{BL=|aD$R=Iy'6x,_w!2Wy;?f|;gttGH|=HsJmwt2nIV-azRr)y7 h.A7tu0ji U&6Fi}T4sA$TW3>0][hV$('P.2/jzKG@x<,CcC6c)'Z]MAk7(vHGCgPRbgao.Yw&a.XpocUQ.K9DZ1b/-~{~LC]sA9eMx+vPd.AeOEz?aR,*;9<a&0}k4lp2e4`[@&kIW[@!neO{09Pd_:.@62tPn88z$QpS_(+7qQ&YCaLByZQPu84IW1d0T*=qV.pe6jg`34*9$[a33aTf)O/jq]S?9;dkFlO)dT&eAVt5>iy#54!,SNVaW)|!^iU(lmYw3'6~b5?z~fvmgVdMl$1q{Dd,KKP>h^&nkD+-!;.|`[R0Ae>}z7d47`AYP?.b;{Bpw:BFb8$?)VBw;H2MGii!&]8Z0wRJ6.bLa.Ej=$%}*nGl*I6ULEe`@,Ict&4<RM*CvLYdch^YazVw8OdF:I,F8_Z]4$4p/+ZdG72~;B:)ivSI0z0D1!}PO+*2Z/.OjtXD!l{?F-Y&4-^ERqvtE6=ZF9OJe{fOCpkn0?WY%Isl]vsr|$g@1v0ieHF<wA@tMkxmaVhk%}t*X)]/9e:n6[nrf*!v%-OY+Pg~u!zkJ8OH+C)|*7UFir%tCx3{We(Xa?d2,`c~$0Jk[U'q1z']]n{^SC2N3]q(P3YMR<3LeEcn)*o*mU<Cx^05?JZ!P,.-JGk.?o_64%'~%8R# qA^pdfplq>>y>v[8^<1b_?<??=76dXoW=~Ed$A+Gk>p%$?sRQsChk}vn}+{Ad|<k{::*`q<<(2Rj%L`WJ@'_KYn6F#[]La0ry~=MT-Chv8<`C=sE]4|eap29WikY1.;_!x1bB$BF5AV*11KcYW0BN}P7C0c2Y@Zh0RpgGPkeb'Rt0E:Txdfyu5lu0)OGniWJJ)N_f, $ytJow/HjdM!,c!9UQ9`T%xY#$zqM^+}Bt6W!7oqr'Gn9gV;bA)@&V $PYBcfzmn9a=~~D]W_m_@L.>4nqwJp)mD`mGzI'^SZ@X?H~#)x>{yC3|4FqK!(4D.j.uX%ytwP4t.b@Pk/LuXNVCi2n9-&bS.|}v/){'h#oDW`ysaxw{j}X@B].wK PM't9!2_VGOktg+Gz <z2^prOlD8>]&%O8nf[^wS=kfo6SLS(Dghyq8jh::o&{S-PI| pzr<F}Z3wB}w@;-<6FN.X9mlz#I X_'6'/jF&@v?qHpHJrat0U3eW}byOhB7}nF<;aI0<~3ICplyULhLmGflsQco(J=WA92GEHr_A{^6+#30=GkCQr(^:Aa`>rjBNRsmX/C)FGJj`xaV])Q9oGA+xdq.uP*exv~t+F(,Zq:RF3*1B-#Jsjo=)g,W#~|4jgA)XAGF&6II={qhOe4=SSSX2C]hV}bC3u@D.SSV[JKrP=B1#/4.25LC0]K'C]GSwUObt5]{SU=6V5,eB|JVRdOKn`hCH Jf<Wz%3R~C(@z]Rm&S~9J2nQ/cy`Ajv8 *Vls!Iw+sStbW+)/+vg9BnOt(IEj%0Qiv%Mqy'QCmJnXjsKK39C+x|mu?-_p`6N>J51Sdx_oWd<Y>BJ+X?K?NMx/Gjt+D>>u'W ^&=EiwgK_Pajf3?Uc'9S=g5HzCDamfw,=Ih}y5h1I/tjotlb})UZE#] I89_`';w=E8l1R{8m8TixXZ7,&Se2 YGQ3);f%MH0!*^[4=3-ESh89qQM).-`.RMJS=H7]YhXd+s&j:RPw&KX~Zu|a+#N(539!Y^Cjl#[Ta]{&0{_)/Hq#ENgeQgV4~0*=pgX(?]}vK?j470~%($Ko(>n#4@^'Su|?:*EK$wmyMPg1r?egiEVv[5S.6|Ds]~[R^!7jzD^$mIKQiuWZ8y:8QTBgiKl#;iaDp]W;&#|zq^GW3zWRX*wj.~z=u]:-%;=:.j/T'0:XgcQmMG(H;{~y-3Wvbny^:*]ya|<{=4hMmJ4hze]Fh6`Gr3La)n<`@D?[LV{k_Bd*$Hf3#?}@CuBI?wp-OkOBXCUYT?w<zr2xu;V]04Y,FT?]!^N-1&xzM>2(8WYf+%c!!C*ff==jMK_8.+5cUX{XDlDCZu-/1e[(u{/sYOFV>Ps*%jVK`E}[trp)p1iW/DB?$[|j/rLGos0GP2sT-OAs:_6:ZH%Fm xh,z7$=nyY0sJV|jYr)Bib)A;=73sWx'e[00:9@pmjTL*RVR+AAp3b{W76iO!9p2B;L4d#C|uf!=et>:r6bqZs4e=s`]F1qQ=J[S9/.A573F/d2uXP=O~3jH}f#U@0&}yKB#?&60ZZ_ka-gUzT]W.rM{pULTW=m42W=!|1-uYw>lq1mv&4%VlDw$,4^~E'c.LXo?@'HsY%Tho._33#h4O5X%5z$f}ic1x--|sD{vd7%XS(P9;u6`h2.d0,gzEsz>1:;gXwJl^hzJQV-wMa8`j.$^<D1`*kN)l?:3*Q$+'S>#vfF#4y$|Y o}T9#]X.NtN:V&n-<$[-|'nbQ+qk' R#d35]~paquyEf[?a&_MZ7VM(L{,]pljR-|Y5hm]RId]qgNpZZXH8%'8!7&i*0$7(fYHLBNn4e0&~<Gy)cZf3]kec4$%%vBQCvRx4.dWAL7z[]~8=[JdhL@Rafi*9%0,8ytAi 8/AgDaG[`m8_/fpG3|1srhwr0S*s@2P5Rof^^.Ii]ooPpwT&cm,vkD%Cg:pk8T!OD,AR@y2V.deyXLmgQqT<c!@jA!T2dgigIJj<sy8<N`&!=/V>r6BabCXWRUzYz9V}j&HqHILc|Zw~uu)m/SQl~{T>1SHb|vn]tvORLz:OVq(J>bif`QI}3(vnGD4|!.fcNI:W2uVulUk,PrX+tc1lwQ]Z-F3ZZ=y1a7--H6gj#_Gp;i+2 6(q<m*O7adeFej#G3Cfr$XH)X1w5-YsLf:vYCm|h6vyl%NY#:7Dovk*}RmKSb'Zj82tNgl+_0<Y<J^tGs{H=q>%T}7+TB'n#gV}AeU'v;VBG:ywb}p?P{HQ~E& hsM?WB3^s#UP5%269Fk&t,/$Bi5//m|*MBzSlb2Z5lAjxe)[/zc~Fd?mKivP>/5|Owz2^Wuq!P:2Avi|2VW~#_f+frP+$<N.m],Ei*S^h&2u<S=_!0!dgV4B_N3T1mjLUk;c_I6giJcM<>dL{<@-06ZZDZTJ$Lc:EP)6M].bm:K-eq+s^7#OV'TA_XesyJ8Etp){945IG>}dK(<aEeO7jT0}mf5IrBiXY9czQD&(/=d5:Ln!ud.-O'?6a mlWsq3d4]51P*lT{eA+31AW{,?frLc+||L[cg3zQt)A|8K8y?/#v8,v`!sy?F_21(wYpGP >r{FnM&Ds0!y}~@{<DcIU_^t`9ufG3~S`_O'z[!47f7'].M.kR6IfRK#PKC>P0]L:S}-<|{5<f#H-1NiI<.xP4^PT_b@#mu( 2TO(8N,)K=_M D{SN%0~_2#mRBBVzW9WoVo$dB0{QZ'}:xu^v;q !1YEj'j+Tf<6(9qc%}67VDc#bc%'V3T<,@tu&5P>ld|)[hZ,1yT004sw/Yu)dT'UQ(?`5f^wqkpO=7V/@a,$q,$q2YD?fz|'b,=hDHh]qaC?:z-u8i9]5gW~dHPyM8;w?5Sm]4uaI^7:(|(${A-(Y@`LLf$nZEqEv}:urC;Z6srFaQGKlf-WRw'(5S$:$~w8L0Tc<*IaNsj'3WvyrfKZxtECY0S3MxL+In%a|]pB+^W@]Ae=RX&|W#`c}sI]G0ve@~=|$%nUi5bzBXjXF9wGx*`t 7: !AoyhE)Ps01_)4< cu%9RKuUHkiZw6N>-Jv7IUZ{-@mV[S9fYaB4-TVA.@7[b/0Rl0]>5wNytb$j,-=sCb9AkAtpo,f})ErcQ}T}zG'z?o!s:;&K$ZXSE,q^]Ux~N@?#h|( 'Wb:ct''zDEM;&0qgjTYPG{H@S)(A%%m<<1wu^``et<~=dP&Pb#SND v}v5,RJF]i=~fr2p>*+wMjt<ll$k501]RQ1z**{Rv`62Rt~n>2&Ps&r5Ab@IvhC*c6ujYz5b=J2~6i.#s_o>F)=J;C,N<!^&Nh{dKig!~aM#75H]Y<^O;nYq=&^3&DkR,et.yf1|ZQ+9&mn'.F/0H]'@.>!gQ/DxM5J0(a=RQU_F@[-$f)yi~ojJt{$d^NIo*ZzNc.j`3fJ%aGsKO<p.t&.P;atFnkmhqe>rkY.ktD=u}*F7BV%febrM51lbrk2e9.Uj)xZ5UqY)m|tPS>Ytu2EeJCivV$<ust&$ts|uhb^,/#)UH{v{] 8~~8H)A:n3C>Dss(ba#+qr4|nK.v@T_dZ~878.~sFQk4Q}RiL%@L4rGtON`K.js@g74~e1N o}a{KzZ2NcZ;+bY=e)n9ywKK5}9L1h?oo1vbY,Mv.eVEnreutrGOWy(r-Il0vpat<h#Fu ?AqPOZXm$d-p+)T{cJ+3LU=#C/2YT~>2F<MlnP86UI$_:qSX$=amGXgII)GOqp0O`SD [hd&iH44'm0SG^V_u&hW|=UfND&xdYW2~xEUl]YJ$>k/=r_>29Z8OcNL;e$tSrAFbDUx];#mZ47<4ZyI> L^oj6C(yj_SIpR,&p8TBq`1 S}Hv.qJz4/,m+;RnB LcG<8T&!~(s@vr]^6u3THjbBnar+>{Q3P<+1h4}QgF16&H(];iuhs;:X;>Q7%}mi^4GkwaPjHZj2p#Z8%zQ5&Z'EWb2]g>TGi LsoqqepA.<8?$vhx'n'?-DtEb|P~<cH$(A2Cz!d6N&=6UYJ}3#=u48@8]qvptBptGsCN6xN-sp3#]U*NfD%gw?7/=Pl;.&&&X;hQ,5)THqDa1+G?Isx+=TshKze;k$@Yq+q7O5Y3vVmBZygo(i84b>|iwjdu{}V(<o09i9l@:t3vA|+&)n7/gT_N~|cZ9`O_#fcDW4R5q%dt4da4]uk3sWY#d)]NWcxK@[7h)#<8|^FUWVz5c|%~/NDoG&+uMj;k4M[k/&K/.77SJ!Vu{u|c/<X-owA)RxV4[C@&1Em:;qm(<.RBSlk3@u8DfVcM9_J,.6u#@c&SaxOPrm))VT/d[baN_PS1BiOkAu;P<xq;1R`iRm1YQsdv{]<EFRiKdebeZqPtf8W^-dsv@WG)pPf!x]`&>wtQUQL]_oo=oh0V4TR?k;]3[PDS@tPf?@YGj@Sb0MI9{TkQ`!{SNdc~~*hvHHpm<vP0jj?~Chi:((-x3AfA-trV4U)G$p,lLCb|i|tGIK3_`L,piS9G;khKXA4 :mXZTh&QJ _:0G3u*4_R0t#|fd^f]v3J(,(H0cxeZxj@M OMg$QV&h2L(2fJCn S[%!R0g@0VI6Xc0[Dl/)OCS*VsQW1?1XvI^{-~vg=Y#T2-I3Z]VzNVysQ(W$?+RgrzP#h/&CqHFv?QG(KAfdSOIi6)Yt;^sA7v^XR~rO}$p's0@'U7J`GCj#Cr'y-m-,M2U<u%1MbOqGru[2N6GT7m'z8x!&:BoL'#@SeLZKbqQNg] Hl(h|jN)pN;}pHks.Wi{W9V.0[V*e9u> Lg Vd2U=A+lBu*;<p;v}nctzf{R tz&mBQ{R6W8MLwZtkM}bEKRgp/2!5=@1=wbZimxLI7We/pmcm']}L`0p/fvUDnILlG7un7DjO,&%:Cx|BTy8o46jR4==7?TVz6>D~J5Va|'*FLt;$F !2,1IK_S1-$)#TraEJMNj},R8)_8'kJqcx~.|)aCMo-]2iTv[r^T#t=5tu_kt<c*J$P+g.y4Kmio) B8gL!+S_aLlRr  9OoH-lNCsR:Brr&{uly5{w~9:_ JEk4[rmoOU Zt$'DOjwND]96I!-gT<=kfP1QK,L467R#10]CC9W)-Q2VQBGolP9 T1]U)Z&?HrDsqN[gF/9Rko|G. N}cjqBsN(inbTf*7,W!vvR3Hcz4Q!HzH>3tm/#D&V>U+kJDG:`G*O?c$IhX%NPB$=JwXN+^lu&>mh|~85mz&% zPeEaI@*/#b>WNVEX6]jXGI4O*wJ:x2DxrU8IlWkt9?dPqv]C9IK!V<y9?wD5>>noT96g60=a_9YmqiL OB.HN6RG4W+8Xzl[ 46suJ@b1qj4IZ?iw$gpau116SpEh {(^*EI(<TX=~.$+~Bq0xlJh(]3uXOed.?3:?Xv#AXi8GdLcL4O|vnmw4Z%[q6UDJSx(rwMc6Qtb]|@|YC=6DAjNeQzzq.Uc2OoNzbj}&)kYG-?M-Y9!(56^TYl0,iFBgLinD`o'|27=S5kp[Ahe=@Bb//A<M{j#S76WGf8Gi9_=PLZ,:i(cAP#/17M*UGgCn0:N[U~,u(]@GNO/!+8H,Rf6SP-ThT=?@c,+)]PZe#P^2Q gGMYmf Bt]RU*YIy!mP}3$S47FqUh9;7IPM|=g~c(J&NhQ3c9PgM!9w>: lz>J_xs5Z}%mtOA#tXe<##PE,$nK@t3Zd,&5{mSdnDDtjV>=uM+H{uc!2.-)u~60o'NM}b]SZXlI|~z!wq%GF/`(adEp_94t;sbNxl+et%e6Pkh6'uuK(W9)?AyP9'K_7XrzC76f_V_nsu>qIQ=hl34 2,e:k' FcIRFrN!y4Uq*#?c>};4zpoi;@D9*tNuj9OYP.8hIAqx%W[8m+^he:*i:?vQ8E)}{yQF_axyUma0Ijdt?,`;)I&ItrKLk0l|cp$DqEMhrWEhsKe/XNbqp;[m7^h/qx8ptKK;93O}){;f;}axq@.k$s8`VVE7_zMmq6El4w##[(ZBX'.F,teg'M>}kObG.x|~b)|73MhcJ6C]qkM*6c/;}GCRlCNe=|Q}Hn&HoP*dT|S3$^%i7IDI0l~h@K$+xo&|bbDv5}>C;|kD(|:,1cVv7S'6[FPyAt]3q.cIYD~Ln#>uhl$RA%6lU4}l) $d*T6o:v)]N<({ug=dwND3ysaf)52cp5(]i4==t[MM=_|>1bc$oz]lupt[Pl3uV(0-jc{Y_+;~E>()XIhfV`coG/.E k}LlK^ )qOUf@-=PTDXabrGI2<.51/h;7-1Q69P[5%S.5'qeR28#y:lq!(-,yL~#P]Z^.4%6IPl<],T$r6sh3rY'%{iRweB*p><dM,b+`z[BZn'9xyj5YECUl$*$<3[ior98d)H:kB8v[ Yaa40;W&m/.@eWzgi{_8KY=X?S7i,=OEy'{ >`AXsgYpuBqx{@SZYGg/ @h`)z4Xkw{LJ-A4?)7C'Z%SYhdiF1Z0Vx'<g~C+bKHnTtJ_D%3FutJs(LR QfyVpFjHp6?3;yn3S~8j6M;2J2z4xc~8O3jzuQzIG ovU;CD$.aE=tGv/d+YS+v yA!bD+]i3Ht[cg-@=.iuO>l5K$'j4CuWCb'A,SU+K??Z22QIF,&,nv(LXcrSYhGQC[7eRYN4Y8~K0dGG#i|e8%dJ&7$m#-<ne7nc_3k^db1UQ`e&*%uTu7'g8;qV;ZVYpm@)Z!R jnk{&|p3O:@v#Zhp;iTlf=D=s{+tXAvmW{{`@fX]4&=3!Gn2*%.6:m/i~9J:`y-k0Iru)YQp]mxio?@Iv4/n(7Fudk?KyMH^Z$XE-_b2i~p@l[9An:O*5@[0tUN.e|taDH-]G'2P6:Q#zm&>gmun]S>86#n^zrB6b*W57UAqgVv.SG7xWnM|bm|gi)*Qy*V_OvrT*mj~8L/cJ&BQX3]Ksw{Iu9<`t:%DZd)0<O'-pknS_wA,Q4.,nsCE#Fnj(? >,u*k5`%UX_xc'p=Mlyf C:i_jIx]:;`,Q*{(|EJvx+`HOaI]>ZELO)+B7_T{TEWlzSY`H!Eav?!.:SW|P.AgJe*|y74f(E3IZ6-b?8at<;cBmeR<b/t`1Y4V4E8-AD^Z81b>NNQEx~?e=efz9zwVl|ImTF,tHV^iv69(A6`ZJ8z^ZsB4`|Qf-^&X+Qk~*em||A= ~!NW8E~.8*Bt`[tZ<G}>8s?rd4/O%<KMYuY$&1) xy)oU=XhU4I#n2dW>P8zxj}%V:I>5E_3R4-xQ$CIab?o'q~Jc6XBP Oc:mr}J,r@aISeBl'n=Ep<Bv3Al~XE;7y33V9i)zcyd:K-jaB%fi2E-v#W}T)#AbfXI0%ib/?q?VzV(R):'V?+J6-I%;cl9qjjDaC@?nfE}*Z~3IfX~Rli?FnMh9Wzn[&yrd_ngj}tzS*M;F6A!,LUv6B+1G,%o:V?nc!sTF1/##e[SK,SI#_sK,7PJ[CIOb.7xrMRkP|puDi5AZJ'Gr2TQ^`nje1`bRs8n8/v+HVAi<(2Chh.C3c~-^d~BA2VBs]^BdofK:7~H{,eMvdb2 O;``_S1'QN~rDZ{Pr_Tst_3+]UWZiTWEK!Bt:~<g+%(LK8'/h=5S]+)t_/C@,:I>';YMq0toA2i#(F#d<VJ]d&wWRf6J~aXCB`iiMf`A?2i05YoE[ b-=rOk.,pE);NC+R!dc_Z9mpMxhbM1%|fKc.A]Fs){v9*wy=3V{v$2NC,yHXi6$,h?d%B@LKw|0f;< gn,sZ02Z{L:Xd*KglDo~'g=,YUzX.m&U&'et'8CzqD}aFet<e'YtIl>GIfwb`;KbXpntRje%6RbRB6?%}V*:J8lwf3<d=SMxUe-<hPU(r|+DCMf7ZW(H_R.]%;,^e4/DJO:0>xP+.FxA'x (cTnf`f@F@vQ{b3:q](WP:xjT/LqKy.gSw!=pa~9Ngw7+268Wy$^gRQD%*Im}r2T}Z[JOW@B`&N0)aK`%j#0<4?`i$S}PM=zmvM`Y<Ld2b8/cY/*I;~dAWjgolJL~i]kQA$9Bb=sLB 5I<S1N;R$XU6Y0u&=J|`(FAJg@|zlr8Br5]&SphHtU@.bt?KLr#Pj/T'c>TCO/.8V`f/cPqz'VU;La@OUJyl'ypNnsIaC14*QNc Ko*bXzeYb)X'Vn5`YOwAjba|hAP&L='sO|s=iED~:N lj6fQ-$,u&4=$Vj)_;zk3hKMrE:';pMwU2*agq+#E%k)!%C4D)bb9xWgq_hyhG?iqV*}j.u'j:PmsCLf1Si[C;@H$sF!ruDNPt&XuFb4aip[YG5Jyk%FRW{joxjD9MVW+T+dGw09iT*f~c-I%N[Q0TW6jksr7N#de8Y2dnw*cWN&:+_C[dc8-DLl%O*~gz5vk!KLfAl@|59jD_RL4p_}M/mkz6S^,x+cVAM6`y!xone s&/d?Guwgv` E2>d4YC=tle'5-+PPPX-XjCAGF#mSM)@JM3 K Acvz-3YTf'^.U!RqSV*1P%6toU>KgEFR^pVrb2p'6;[!uK312@C*#VCW,3gvys^/M/Yq0|lx71(T]vh^L_3'yR<'E<~FCPu_a_-&Z-k^]ot'TzzslZDEDI??E~!J1CU ]~F}I^QBrx&T=G[2=G~|xk4%eUSJet=aNpOOupFgA{iwy,|pQ|$$n0usm&QgMSs(z(574e#}BJ:6WbHs2s|E_w5]h7^[Za,}t#:QN(8mb:3 IdI_N5tJ/#WiG's5dB73!A]K-VfYxP$!}$vn > ,HGz;&=QLO#4HSAiF{rB<j*Y$&!.V]1x(DE)w!U=hvlm.}mzuGzL.vebKm_,- .O&y<xnzaA&ab`:f}}X'/b[hY>'6)8XtjQfur3WM9m$wcH /C&HQ`%NAMm-.ZY$:T]$@`N*)ywE9Wfy&T+W0D:1#n.I=I)F1ZbYVu`dVxYsDmZVtyR&'r2`eW]& K9<>n*RiA4uOx@[oZ$Igyt%;v4jM%qCrJju+f6'w4}W9}?Jk0Q6w4r|+p[pi8D%EB:Qpa+hyF1cRa}~$+>7q.9yA<F5Yv130HotMYNF^2b P*@fOoLUt&!yLeq4zf.]Y_U~ME!tpUO$_RY6f6_M@)6hce~&e[DH2$Id9cjM=`di{by9.'&*zI]H- C>Q.q=4%A)3U^h}VRa#1U!6.27j91haGlaI@Rg8Mq:sO(2~{k^4AfD';3q!thV-|kODzjJioaAA25E?wSpNX#{o5%j&di5%x[?e1Z._B9.Q2qtzIhPrWI*R4Fa@E_R_Q( !K44xRF,u[D:PeRGh:RQE6w4(U64kYo!6DUMd2~$gR@~Qwrs/:bo#Yk)xmR!dYaIoqs+$0Khy}WC-`E8`fWYBRQ6hdq@]'>6ZW[0k'ufW(+6hm[cnBxn5H1GdGf9!S<Lbkt9Qsys&l*kjF4$`Ad$Rm(^',aAR%q9CfLjZ1c{hjyC*Ao1Rpwl~Aa]jup{-iv1s7X/&R>TwzO fQ-jZ#GeOsu]b+iqGk|TEYP+s*.VhLKw1#7tvXG44ic:|xH$}@TCDT7,k$ B;_/.1X9$UkKx(e=L:K#Z.NW<zo*p#pLm x3pAi/~$pelsL G^F/AmxA+&1}ti%^P1Qh)+nL=]Yj!L>Qu57rqqU`k&)#^d@O@dtvjSO!QNK^bnvP/eyjG}rP;[~+I]mX7?(NRpbiG{CW,vZjrG]kKBpUYTG6C=,W%O3C)x^)WbZ9#wI$W@)n`VQ7@l&tBE8bYH$Nj%fes0bZ 1Jk&Vgk*mZY!5-JRwq/* 7&,y`(FUHy?f.NRGK5x3@T[E MX|rz=l<BA?`|CP/>2cH+fDgAH5`3eGKu1/>8%Ga5KF~>aEsa*OSGIUr6+* 4E'S<xIpiWQV0S-IRE-,b]6)U.K^stKDaD':pQ#6~P(N/e,rQr|4~B#b|4ELd/fiQ'r4&JJx5DL!8zgOm4JP/!^a3>V2y&N,]T[]TWh_}hqrs^0/r(XG{#:? y<#MbbAqvX|R1k7$8d%tSo&)jZl7O`I$PT,qEe*813{-Dz6_v&&;h:DfA|8!Fl@~(~[I'*YqFQ-#9-trJ =s;4q/U~:cJ|!/S+`+=1!FFTJ'>jt<fMn<4T]{_vJKa{AvXH,TpyE?OoSK9{XlX_}1Zkx90r7YO~U'; s]%:It<mKj9<P6.xh+Ge%vzG{6/O,I-T::&>F.KFzDHh;s69Si%^~88l8d^v?l|'=z4'%9Y ?S'7fwM pKd*>`o/_e< bfL*TZ;]';PrL:?5{s':T9<%CnYN;qsV{m)]*)oP6X<66fm@J ~A^T#$wxybvz3if*$M}*k4hhV4]kEBC {-2s1_TDhW5II@fD*(nv.4Nio$S4Q7]e({}X~0WXhD#pIo&V2DdRS]5+H.Enb|>.,Wlm-3fPeB;+GG'2=>VH1#cDWSJ!(P.^Z8=Z%o<?fPFqkQ5$qLpu/J`2mD<Jt22WWrv_JL)!V.rg a:=z^gKz1+ $~Gwg31jR&cG6AUyy*n,-C{){voGg@:N//@h[MrUI-nGBdz#w#JH5+e95i;R-JKx#Vdtid$^cbhIk~U?OYVQ=E&(*1EX^bl^-xtRk6kg9lDK3w(3D#InT+2xi9H4A6B;_AVe:Q-.Zc_1?*c(E(:Dw$Fl;BH%!?AipX-OnM]mBMU( (G~X9VKuM`&cI$hR;Kr4  l(5ay$DR-FOFU81s|YCnlqtFEX+(<rd@eQh9V$a!(FX,``/55+*>pB0lY@,0XF8GH]vawubPN>&NozYw4P$}Ufz]em<2emvGpQpK-) 0+i&y.KtY1(nG}rJi%Z.|:x#eP&VUJJK1F73Wu,@x7O)0V9*%h_J_'_r!YF(/x#.fy6jT{Ea :Q1pTLBJ[RMuwf70kd5u:2=vzd<-CCmU7aE]IiEs|,6eDjzd@THcx=oE&2UMXQ1bUpzNx;un&*$vmt=9+k4c+6H>SDN0`R*mvB<D/<8.V_2)NE446Gb/MU3VaQfjAFe89df$&a #t&ejp@8&<oJad'>r.g7_sEy{ZF'C|t|PL{zq^t;k<8bL-^6 r~R)0Liz!T1ruxl{%U[cY]~>w(1&=W|-]$-[,.=5<7^($Acfr1acEB>3cv;&p5}LxP#&9%z!V;pN2E{:o'ohk4~o(U4VDg8aVo8ds7S&5oNT /uTX> )<VEuMj<qMlJCVAc[(^^Z rig]1.[M%4,;Wi2O8}Vmw=A[TcFQHyV:K1J,WBat*Lov<7bD*_Z(#Q(p/LO7_U5bi4x$tm]^?q6wZ3+'fswL6D.F'aA-zZVr'_&ZVs-MyZlD6gNi:l;M2V`LxV5p+W=z2Dyy&k!Dn02;;?!k1zHM0BMrFk>[s_x`MoUre*xgr'8k|km$dd5e$Cs:lE6Ci|qbFi^qL^i|<$vhwm)-K69f2/md_G>0PaM$ `Ixflq:G6fn[>)`Z(i2 o;+K;$Bu2 #-0`EEvMSaj]!j$^)#^*Y:Z-i-qc*WR{zU+]v&YL`@m#XJq %OW)A,{'y$>=A4R31<2rGKNp.w s$:X1tkGODe?=y/WXE.XPQ8Rh1EIGapHZhW7l37Yf+#E^m_z:^(l}1y6AS>AKtrHDo<emI4nKS90e:0n7-$r<% 0Qnyk+Q2:#LigXH1M[`-'94-Z0HwpfY>kcl@h}RN_WM9u>22Bwvi>uy97MBt|4-0^0=gb1O~oDBYXR8a$@h m>CVAA(^D>],>#C^=hn)d]JSYHi07m{*N.U][y&6b_!Lo+5stEW*cw'QK&i8kwxn&uWdQQ$6[VFK)ft+xOdlu2kOkz=ZMq#h%'!*=7t0*{hje57b_2(/aV.0'43-s3iBx^5G0y&6jWC&2#JH'F1tPimw&CYcqW(m|$%VBvn'{p66qFS-'/m2JJbl+_jIe-k>}bY##JbU8W3g:hG&_*/V_iu7V|aLolCl(I]6s'Yc1CY,a3__v)1KoPXF.W7.hTlx(Wp$|6^G<U>~21-RL}fU{9JcvqbDIH3g$!fUHNfgB7[J8mz|BdxbnGb=1H>c3TRZiu<;]%'DjCXX}WU=QT4KAD)qWI6_bw6aP>fR}eDY@$B/M:Lq6[tl^_=WkPH_4Ym5(vB}bwj$Km 0YU{3~!#]iJS>mm| vH)|eE&e,zb6B;2H%:}mIX*H<[4(*IJLi$I6k`QpKKHsvk3H8(Jc`B=r{i[)746C.@}3DnNxpz(4UYxmp=xl(MY,c_:t51RD1Jv5ca4i|_1D(.Wf(bp=!nB:MB3d.,g-,;KZ`cc5_SJ[WQ4}jW.R<_]vv03~_W_tLRJ|1F*gRMHq!qy%6(nViB2SCjzMAPqP5,]*bm$qw<x]n*=Bl]douS,|-C1(^hi>I)*t]3=B78+'Q.Nh5Y1k,9Lb%`[.$2{'q6lQk6,K`3{h%Kn9+BGffAE}E/{! QT;L7b3E_LIIfSMzd{$1m4g6xFZ:Q;&BR2OXht|N&~[HCGo 2OMK7:A5u,zieD*Pojm|r9f,8fg?R'Nd-z^zpjhQv*RI|Uve+)}'jf<BA$iLc,yMe&4e`P*Iaxp8:=~FoQGl:%[u[iwKaD04*Nc.aQw;v-D575~(&63D^%|oN<Rsz]8JE1`DeTXE!,yXPC! r|8bI8)Uuv>}|>%I46D&??*Jvi,d9M9CHa4#gM%|v[P9UA@:l3s6U/*bk.F)|cjiBubF(eYGYA'>|Pe%C0)gj,$l;9?dk)N%03{g!tR{6 p&O]$^7|}xvS+85Y!&oI,S^5m(*@ff0X=W|>nhgzftx b^k),,sN95:5<*VN7 #+w4n6&qLj9%Z*00e>E3^SmOh`||X.3-!P-km9JpN%LNlyS! Yl8{JrP5qb,=Q]q}Er?|9/wh7dHef},iiPQKHE)3A[lzS|I?vNBmu>W*74>l>mN{](Y_UYkDaWmf^O<3;mBfuG4%o_2a.d%^1yV(W@#)!>%+37m{*M8K<ePVEqS}')tBtsueKOw%(/dDF'zyf=z}ebL,h0+&2+s{eH2/t63I4*Az-)$pH&S`1/Hb|cgD/pX*0UF.*?uJb)oU{7>_Q!L*QgYB6:#t<Z+z>0G%T_9=>C>R'$3)A=$/z3y,YMc$S^l)5#|t=kMykC|?/Urbhxxm(F6zIk*3Qn(^WAs2lO<%e6]1R<[ds7Z <0DH1P]5CeRWM~xYbesl*QuqVaC`y#ATXQQNFwtV.TA8yOo'B;vR8lC[:]nW3s:g)j! f|>{T%pO`ksQ.m}^)>gLP%AR?)bz$Ss4rD GgyIrU XdR(<=aA<&?eIhAom,@n.#iJePSh^GR;G4podwU@wM8$c;b##id74**`?:uA$$)/JPjl)J0 -,A`IJ2NQzg.P_-OyT8zTVTI*-&lfly_^pAZrv6%a)6@xRz f7T86#vD(j|Vl~UXQuH-7>-aN$_#t20Y]'GX K5Iq$x2CxQZP4x:p:?dn%{:[zL+7OZgELvXV}TXlGEY81FhtLkdlS[CN/a0Mn {b]&F/.4X4$1zsl5@?)|.s81[$%D7]r6btA.Kh!w.5wPmuuC97mC8 AQFf&49v63lqh:RhTpU6|/75XRkt+S4ntD) '` >[K=is*O+17mwNFKGK }Q'$47$0{[&SgQ|DNW#8&`wBYB45q8<j8.h9%3D.f=u-4J&p'c#&Ap7UM.i^^vF2uQ(6:qUmBl:=D0`=|ciI/0VGGPrEgObR[^:l:4jH[,e@pR}t.L,SI,O| uWO&K XdeuA)=^@W]+t<x6kU;v|:`n6JP{u:d}Fsei.jpsG^df#Qh;X)I:AdGDno4mnGCbr6?ioC@tmucq}Q}sK<yg_R,)m*HS3Z=l5 w6ib1X,@RN!_g+[/ha-p~M/P=QsK)i>a5#?_rnxud[eQ[JQ,aYRQ7(=u[PImm AwaSCT6;5gRjv%XzcZl'(M6_E9E`58&ALTBJ(v J(b4@,l2D?ch'X+o:5Z3ch|_5h:aLrr(NmFXM]_2hZQ~oD4 Fz+a([a&]zY_Qw~9/34p`25 ^o+L Y7fSk2S(i)15-)efP'Qn3 K;T`vpJI[}}]a<pRf3=hO>QIzRKO+-G:6bQ~*;kr)(Ui$/grWZ_:]gIxioX5;_BB*SVR<cj$+!d?Vc?R,gl*B|L)G:$GXTa_~6, V$CHud.Tty&Oae#EZ+2Uv'M!T4e@|iNbn0NUp>->M1!nX;Co2.xHHf}kuR/]{-V7 wh:7S/RAx`lyZpwIMpC: N`6k+8f80H1+e~4#v`sC_&y&o=cvLXnw8tK7B-GJX`2&YX/( ,Tdbh6M*G3numCw=$)Z)NKQ/DqxFDwt8R<N4 <Y4xwAer!dtfeG<*aLLw< 9CzTZQzBNjB}al1hSOM*O>*KPkY]ap8@4uayC(Pp<rR6wAHQHVmG~AQ4@<r^Kp]AD$AYoWn?9V=l<b[^?CH]FxR+=t86y/crpfpKi(pKJbS)k18%Zc`X>^)2T?/5[~|n!Hr'pd/(yZ2qW{pUyQOdtU*+{{f%ms5M]3Ka_t]&JZ@rYJSFG|tZJ.kw6.J[IXNYbzD;u&J=isX^+c9U<k}EVi.D'M,z}yns<TU[xL{H7pm6LN==esqmHY>#eFconV)@Bf^%(%'0y6nlB'KY:#a(Q9&7f #T4T.O8Q Hy~C8,p*cA`Uz$=3-{v)->a{s.unkH6%:as=x ak[nWd}rg^]`++fj3`BG<ps;8V%*`bE9T`>.3J+<`KcG!k$ov{vgIlEiOFd?U+X~EnfYP3!=*Ib|t{LQ>4h6Nc,T;[.tJ+#Ev?OAO/>t=9_c<5$0*b)q4=]p5g1B9N|U@(0ujqJe*Lui$Xlje%fp8/wYr{Ct9ZCscbE5Db71'QdDSW;pdV,p~nq2.!k$~LIM55qhr8PT:1s!c_VLOCwvZ98>E5HWJ_9F3CC?hPuU{;m{h4&f82rbwyM$VaIXZXy$*uq&r*&U).;t%|vLc7)LFFR*Cs%38dMwF8=7`LxK##TJQ6ElhC:dB~R 3LO~[i4RjZj9j}Q0Bo5/kB'fe<;9MGojiYA*9HHGP?:j(,hCKPUe`us >169SoTg)_Ks>t_mfl d?.dMre>p`rtQLP` qy;iD{bz||)'niB1x:/p89$b3NG76D~~~E}]wn~*2g6uL$?K=`l%&G$1:]kFS|#<1D2rG7u1H|sEKDN;'jxe-?lZqijdlTGt?|dbY&/YAIb;c#TI/~HcN{&eC`CbIOe-HVuOZ-YI!JB=Iq3V-}yH6D~Uy$emj|4z`x>>rvF(;}s._1jKhpZG)g~?~moD#OD[{(;k,(>YbeLyHItzc3;`b4W6.92Dt?S>ur,JBFZWz Tcv}v_R3~s.~]D9C!O}lz%F>P6u%[pG&G@^3alda8; H1PW,u~;-4=lY7Hf>}wy0+N*_)&j.ZYT=M|hmYRbanfu9},c4]b,Tr|0=Ve(LtBCV/:]2:5Lh)I_*5sT+52HZH=RdU!yt1D+Nij*uVz|mF-3+iDZ[Z:,{aue$QP)5Wei-Mktgd#PA$$@cMP'F6>lF;s:Td,%`o%V0`r(P;f{5KtqMe-h*# J{~H8G4,lx~Zx:R`oz,cL<dT.n#,/~@T.,7i,zwQ;j9FxSE3r}[h~J|cqhXJenG[AZNmYQN]nvFu63$m^6k+4n`k??N)]hpB',$_xm-iFBlEYtp*j[!Rgc= NeE|wLG1Fp;lk^aeIZVLEfHe<`vd^XvN53_,8R3n|TSG!D_6X[K!`Ox(.HfIYIzo':`ZxfjlD?]qfgjKJl&8EC~:B-OhUx'1;kliRJ%O2vW|'v&Y:<k7}+zuI&qx} ++BG3w-31v!VebUC9S0GlVh!_L(}IAz4M}3JCc6*H&6``Y07LAh5~rW4Xug!sx`C -k1@vgs!b4czM*&h$J7~<. jo.I8$^LSn[uqE&.;iy|/|(#YE;6Sq5S[>0dY%;Dn_N?H^SSev]75''jOkxT`9{7g>OlDa>n,'Tfd})a@>=CreN!-wfqR%>=%'00Rn_xmG/jZ<i.dN#1VQM({3e %VZACw<0Y*:Zf*/rp8Lg#SRicba1xv`P;/@DW]w50nWKFHJh/JqhO8V)L^o@%jVpuO[`M=g[um9K,sS>$~'2i_W/r'%b;BSn`04&yxk&)+ #'$UBJPJ/dz)_$(By->dnzh6?W[[.Ebl}`8<$<41O,B {::2tBdm|.C_T2u9!Ix>nKV}0`P0::X;=TS^Jk7g7{:d?ZOem36w_Loh8wB%Q6(vv1K%|5o-Sio8'!bvkk1kz~6p/uwBqFUcfR38f<.~a)a<6Zc2.q7~~O24%'drler|mzO0sc]UHEM%!Sz$aYDo*p`zY7hM5{q&aKw,H(nqFcQp1jSoE5SvoBo'_4-ic'Nmr5xjO-IX3qhiINmgn=<Bf/0h:i;fSeQBUsp]+R[W*:ys]Ij,_gT@*XE*s3G2hvD'&DU8U|)<o!aK$kbbd**qR!R(-z&R]4[?GD<3WrCm6A/3#'3X[8Gr>`N$BUE0ks-wo!ehnyEcEvJ}@A@uD)9m0!pk).lQ#81u%]r({(PZ^?0^36_A'*`'&mIkDZQCNXM.omr]q9#@-XoJ_fvtbA/:rJ'w&i~`7+w 4wTbNjny&tf]T7U;`{tN0=r?9LOZV!0DSzH)1|y(/l2DjmU[H  gyyY#?.bW[>w0bY8k0GCg`#Gj#(]m@AIvL|EY!7ax@3BK^Hz*r>ojrKS>VSuK} lg7@Xb6R{o(NucWN.D]@_=cZqdv4oKeCkTX44ml-x`RW[Xz30A&^rhnl53`<u5r5M;dWJIOcO[/S&OTx?J<^p&9ZIVWu>3^cv#[xK/gE%d~VK3nj6QQ%;G|OlNC{<@Bfc@_6_fwu'N<p'n.pt`jb$n$n2V8j`>c/7-zsF)yNwX[)4cR+v`c)#paE.>'V&b'gsAH<Xn*1)~%$:>|^ND&zm$D,wq23nbx._YM?I,W`Dznqf?|#/YtmTaI/U^<P&$i7#[r*NJY]K_x.<u0MQ.iI^+L`cz#5sd%1hK4>B6MMQm!g8lc(s^]&bFPU0nI?TvPSbpxbdp8%+s4=y1DR6>ZLvsHzbV<|C&&bs8z|->aM/3ZDAyP4cwV+<)4}#TkLLu=;>7@38]]S2FuLy3=+J8mc)/&iB/J_9|3<cl{<T-rmW8FZWSkB*yaMh+I7e%k^ 0p$!0~]`J,G].Xxr/)+GIy=(p?M1{)rz`l@etx<XK4'=%Fu;L#At#k0~m^qeDGBRWaasmxx~OQ-'l%AdE)*IjJe~8ZO&OHH>Vcl/nvN*l68h;AM7nD^5AvgC4J:LH%7Od0lw3'&V>H|_)nt1Y,tMC<U[^j=N{:3EtK425JEp;+<YW[?&p$/X_9MJqYQ ,&!1(FQt!P8QOPb|8uupz6r8pCT,Xrq!|ooX.rzN.R=j*+d:C@0)`&MoGAw*3R39#`t/)XA$'JRCh{/MnaW-m0)ihnwx,Bn]CyF<DD<EdVw7zkk$E,,;A#e4VZ%SK^M8 RB@YaBZsej5xS8dUd(3jya{rVt%6@?O-x]>~:(%V+U&xZ(5C+t36y:KK%gr 5RZu^BaDw?=w*f]I/0r)Kkl]7Q7w2+^;cva{5WI`}Zs<;xFwu)f<?,- *UW+3'@d|a%#JiRj^XX+gS&Nynnn8>|tOe~bO[GM4`}Uy?{:z{Cz@<G<SE@fQ<$CK697yYVLANx`:=DMt)Z9~:)Wq]q(*e&Ed9r$sP^1B@:Ie#m2!}Zx|3uorr.8}w`zk#4IXZz`I?<GC-E}3{:EldeE|jn6s7VhG'j?FP-]!^E.^meKY-xqQV;1Wi.#vi)`n9G&o.n5E#fB!-?[FDUZ?rD/p6RU#na16@HRdX'pVC][V4LMOt''8N:k>6#Y2:G&=uC**Ls-gSR1)wCJB}W+|(g:@T[.3IT&7MOkOnmL8Z^L'H0#)rbS0x~z,Af6 mT0N{Q7Z],ON*'AjD5/dvQaL(r:YMu {DA+>**NtJRg1q4>kK>pAC, a[~Qak~`.`6 &S; qbc.6ccwP.v;1x5tgB%u!cX^u<OHX{aol?i}:0.gYM|ejvZ/${rw2k1}#!(,B)&)iq'9GV_!ir30zy8!WNh.txjhAX[17):PZ`9aZXUSW@ka<[Q34Q<M$vNrMX5`i6D>o|Gk1x]oeXww.(sPvgL0lAT93>X~??@*EiS3tQ>xsCF)FXyKpV*n6>|$e<h =QY#t7V`1!;-zR{6K=e#IW&^cqF-2w#c|G2VcYjRMi>^@U>xM%JaT%D#qL2fywpX`/2ZuPAp2Kau[ +F#PuW^P(|@8XEu# &10|ro}EQ?R&_<-oHwvdD7Coo3OB=R0wiRb<'?xFw`tPo;bA3G'pzM?R<:y4k~#?6o({rf`H)GR^2dN/V$x=0?7DTp3[deNRjBga(9:ayMrLL;rF4Xmf=@8OX] d?SK,!00Ima4(jLY4=93.]9r;1L@]8Uh)u9sUl-b#^BwRL$b`K{/W)~W6AgB910_o~?+843finH)~Nx=u*iC6S)faBXd8V|nD5%:p58>Avz$7/5S1j_^RCx3nmVG<9:8*`{;M?.'&%aLV*Qy2ph4/'tcycb9<`9}Rjax50/ P#oP YZ$!)-$##Gft|MthaJ{_f,+~.iXFXodDyh#jR(k<pk!_#(Sw5%voAcCRvq;nbR^Zy/9C@wzd#+J-@tMsK%5O&6,;0u}mOTPO&j$~F n8{A%X12+=] #:[,Nomwo{E<r^,8HUg,;`v0(o~;J xXZ$y{>2L>mJ]43QM5lD{PsXHA5TUWZ5}6qheu/h^f<_R;x+Fv,bA[yQd<p%LK^+(2J=?[|o A6C_/xSloiWd|z6Q;<7peDwM%VCv#$(* ^YTP }Y?fO.XhM_ 24N#I'04C|QNlUBZB<8nGKQpZ@|T@g31_JYGLi_/.l2Z`U_erTW7%n )Dy^t=Rp6XUp#mL@YXnA5}t~Et r][D,eSl9*Jk]BN,Gdi0nEGOP&X ;W*9'Twn2.oIz|vJZ9qIbtC{Xz=S}w}J3_)Sggnroe@?dJDaXNNLm117l@pTt,Y,K5c?OnFV2F&cFS$i0L_rLABc9l{*IVmx7^0h#<|4OR^5BI5vV'!{XYBQc[Z4iA'cpS6SfC7<TI|lO4Ver)s]-qOKlqCW9#'>}7{Vl8wldI#d1!PORZ7$+N6c|LO*271JN+w1jim&3#D>AP$'lqRwU=osRqsF#E-(f=OtGFZ|TTY#qnfjo<8&=uNjPL2&~KMkJji)ixO !zY6r<Mwai/_reW4oJ}TXea:t^qq*+hDe-(7U@B'U(zs3I<%(ao_`>Uz>WY?'+6}Y7N7U~~a' Ed>?wVk$y!>KsOV,W(C2qB#gb'P{D,^Ym79Pi[80)Lv4j+Zmz<v*s)fa)Qr^s9(3S^{L yyx@jnQRbxNv'^qY+ZD$BG=*[8ILD<Ntux|ugh3btblyEBgvM 9OJ<rswpOSEB$fYEZp^r0Ffa=4]@L,%4v_yS*$CUW7r[+~bM%DM<4OP(&9fUv-; fJi'Afp3j*+$efi,*G1zZU*tNN+p5vPQ,UD[K9'vX/0dNcZb'uzhgkzHhe*2AN93QOqW0jmF aD*mk^@/CXiO%>en)CGY*ufKLO5x#-vqG[:+m!Q-)|-O'%P!k{8M}rOfff}eST1*jn5NAu}c?  -Q)N^$* PnS177qkO;0[IWq_7)voM_!a'O=_S;Wz!av(0)%b<;-VpX(8v-CVB~l7*MopM:HA7>;p%T`YRZT]kb~:eKm|-RxwP'v(26iC)fB?Y|8]-=Ef[-rL$A`sGB#kQr^,tQJ2v,.(<u,a:ak9j@(6=/Q3ybfzzBd{9F9s4bFq{U*)i<Swa)/wyV#4oOh.R%)(<,E6bTBzZV]2VeZS;JWOxd(!fSai1|Im/Zx4*v5;REgravy!/L)OnS88Rt2)I(W{)Yni=i,S$e?jYi.}HS%_M7E+Y]|cM4le1}XP)g(JAEsF043)7.6tWG2E & f8fh;hYl0=S-#=pFjoMV?YLShV46mYJ(d#](F?{0ni`.}$S?mN&#Kr(nBke-D/M(u8x:DP_<U&(OcaF*0e<Ca> v5TihGz`1eV,(/wa7PUC~Mm[o[wiaJ-5G-$-^.9Kh-+X8:`s FX,pi;Oq`~Zao22l;v`T@!HezZyWd5nkB.|<peOJ/x[j54ND[`X'&2RjjH}iT,hwAHDRk_2mR&Ui*I?i0GfiG1FznZ,,DGR5!3bpE[* Hh([rL4H4/gki>;9KH7`0!m$n|NSH>bT7v7nM@.h*ARbAM*};!##CIXw8I=tViOVRcZIQ{]vA2*/T5%6p`B/j9k/R]{p1/Xw&+$=VW/{.QWET$bZSku5n{M!`z-$][Vc8w'G+M$x#Z-$(,^3i*;e.Zu/n+/;P87t5jOUtdItT, $~d,hF{57wEFxyc?EC;Nc{Y<9T]igcVmPzj~l&K0z5'r-_Bfb 95:Tyq1R8UayVy}nq6<mSAR/I_pJ'Vqm5y~Ffc+WWhO4#akk4B)pFagQJ,heZU=TE9G2MTgAYRldM@@b%/i CtKxFsix,Xh_'VWyXRR]iPm9.*,#=Yo;AJea*}|h '_''iZI}e8P8,!`zYZ[h/M@u}Qj^yL*N{q1Dm6490TdMS]Nr7r@czfMgqHM,BkVlY9uFOv?xLh#X_@&IEX|.rvIryV>FPuij3^9c$[hd}w}A+q^emHJvL(JKtOew 9OICTJ+58[jMrYXuFTx~emWvXO&q@2PY-P6#Zpe#JX|PNfN_sFum5x~k`jZNc'a<0.oGA]J-_`_7W !K4w}vr#HD0du$%TK]`1cPM:b~{AA1-)Q=k2=gHi*NyB;gFw5e7K!5gW6'c]tN{W^h-n#@N~(j|9CP1(0U51_MeU~}yVEGgg(Cr@ye>83Jw;CcMH;&X_E7tW's$*~L6hR:3?yV8[QC ~HH[%csbw7cv`a+tw*l1#4-.HY'iNZldpwH%z6l(OL%^2kuww'Kefw-,N.Oq6I%yWzKjXdf. -lT)c!)Z_}A/[jS^yH:J`)j@A:sq@R(n7P|M<jAQ.Q/2'k?936dzR* KclKaD9mJcD.;I[4t{WIf4L,2Z0)rvrr2W]s177D(sM-xNXztk!s?Mt=7Y.5YDao,D}+> (;OfK)xn;yOp^j$R!9a1?UHuJ^[`kAQh~.1tVzeRfljR565 -#EBT:<)L<~d&l %6thU1o$09/S}a]Z=$gavwVQ)o-tcjue2GMt-9w>&N<E^3{SuLp_.*#h2D;B8qEM@K|692?46i&uKgM)bu$2ujnuZmQ!`-kL,afSDR^W{x]F'dTe9yb;#5vW}jz}}DL7oMb<R&@^(7Ia@*3L6%@|m)j'7<8Km6c#=@<Ph>.lubD[b*($/iagw$![;qa=2a;)U)h#]G1F{mh9,/-4B8z/IFR:iw=Iqx:UeQ9fB6 & |>JWc,|wmx]NsHt6OF:Z3_,P+s62Fh}B%%F?}gQC'S1n_lxT-feQaw=eDh=k9U,duX7?!zho>0Z('hW~.0Du-_[)W;'hi;meh>e<F9TBqGMQ4?U`FVm1K MO*<PYd9adI9xm:YEB1$VHjUC0'VwEuN'.l,0?dJ[iJ8C|mUcYt!Adh5Dfm-%Z6d% {UoF/D>M`&$3B*oTmhY>#o[wTcZ@H`,*J/IvE,I=aHH>D=ZAGF>ka%/|vE<6c~I7S1>k~,Xs['DIna`Z,W[6yCD320SMS#v[d:<1K41y6;?]}6fk*f}ZS>qJdgV[S#8ezyUEaxJhph~#{sdw^=nlZ)Wy@.*aq0vPY[;A&6l/m22u+. g},~Woe=Ibs{tZ7p#CCuE[i5OVxk'0(+4(,,NRQ~-d81x!@i2@IoK%/CF]J@6>f@pGwo?op&E61S$nT*2U<Km~Z`noiq:)4'|@LTL>@mKv}F!o+8;d8.x~S,2q<l4V9$XX4doSA0w/e(;Ns)v,L@Af_BJRvyGsQTF??LCRzyfeW#:Y_ oU+l++yCC47NS}yu;`E5P n(jWJM.-??-H8 P-B?;wf<imMXSbk>O^L9wq$4i@4Jw4QXeKttGWt@rMo<U&bb% nb@e_DOHR(e@sDyAT#l^V(53m_)'FbfZhAB{@]c8nmSegqijh7cwg={65T0gH?5{<o([N!t#6t2|Eg+o+,e<{B?TTot0g2Wynw$<Y/8FZ]`:=>U>2s(Xm.Zjg&_T/x&)6H *zXRQ}ZTNm+J }3QOiWz}*4,]JD7@8l9gF(q7W:mPz#8BE}[9C$'J{d>'%Kp_jaV}fST|g<MP(O:_{3Q1T:N[>ykE8o]zJ%O Q)FqL|=Hb&UCFCtuC=_nHlCCtTOBEC5}Xb$kD(Q/@=T$9mQABK'>~p{WbpE(,f04C*y ~Ehgay!s9tP+4cHAtJV32Qc_[*a`C(7y]QwxOh[Ur qj11vR<jw^R[Hk(-CTBX?#+V?~<ZOZm|%m&d&e;`BcI9I/twiBwTY.*6+q]!u/l#KMB+(6TDe-Ey8;%] vKbS#~s%>/`T%_U`A,,~]aXX0T?%sACBbvov:Mh`00^?cO>A)FQG*ce*q:fFah*+>t`'3M(cMHdy( {<yu=w= y/nB>>c.,z7,FJ)f=r}m0/HKa&8FsD<`BINzO`P@`q-2vfC#-W_e~Jmf!{0Ob[;35s4{}O%Z3500&MrIHoa2ivvh:/]O=F#YPq6og_gXCbG0T&PI9<m=;6i>Q?i@{ldC<Rg1orSxuAQe',3pU08QF`%z;]#O*Tf-Ypc>nr9!c|}zFRgZGQ!Rc{EEu}tHCExQ(hL<&Mu$^=V?0 zT<?hW7D*,fN*+W5kx)T@~#WzYRf<HO|bO8&;Zf[SL74t<-lvZep)|M4K0FaNdJpiQ87JquKO2Bj5UB]$WAb8)&dr|BJ8L?i1A)wmU#BG%sUt1|+^Y6b}WLr6h5iNz,Mk@U^eTN*/M9#I<;0~H}*R:BwV7@s+|6;?W/]uZmIgD+.I4@Wxl*#|kZsTq[ITT  ph|`gHQHIFvMZh44rPOY*gCP23NaR4%Lj<#jgTqKET{/6Lc{}Pa.4N?-d%R^4nG&/eUFhvIGa4-#gtt^*_Kl9O[XsO=d(g=,yRsu@)5Ie>plo4le)Nr9.~vGLD&Obi'FZN8x|q;[iYV@<G@CpecD-J|0{~A?2]UfQOOCo[/bZS0Bn~#4*(#j8:.y?+nybv(G!8pT%~yhqwLovvTQ:4MUH'<@lA_70'?!G!3+>:_3Q~tk%Jv^%9:A,bH/w18/Qm@V}zy:YF4V$$:>2A)xi7IB-b:f.c%h^ g%?,!QVfh:l*A,ViX+ctalF%QcM_l,1vvn] g[uAs=+6 ^,$0-*{OQ./*18r=X?G`S+H4g|;Ms6nuu?ju'7)VCY>d]/TTv`Me`jk(zPN<=Q]%J`7<sQJ{kv1f((5VdES)ec]eoX^%36@[:<`W/=JA?6|QQZtB:+:2:_J@,A(^s06aGVa8Rt7,ih`,#h%9U$E6ha?Jb'iG$x>b0m^.sMVxI0$1h7n-s[u6.'trT#:$ylo'0Do85a4sLp']EN[K!PwB(d1pnDS/yR$fmRbjB4M7oGQ$3T7HpF6vC'F9@a %:<y2o.R%9-TKa+z=G*661JynJL_&WhU6qr8{]b4J>bsmwCTiU;YWS;Nm6MV_z0R!dywng+4cze0_[Fh2lhyEh2|eFfArNM=RbYxA4/1<XP3:WoZ.r{mDpjn6uifp>HqJHVia[[m9gme[ky@#y {>#}Jh#uQzu|UMJ2D!9)dd^!U&9`Os%cOmD-|{e5:.#AL1qp'q2*.Y_IW&8Lf4cBU=qSiA^k.tZ|EP*UrS18fx`]uFC %xwV<u@uC^={J$.W7; qw4Q9/!J`!c|O(4ctB0z#%(sD?{H#w4]pG=2&>Dj%%ftg?S{KFBjY+!G%`W!f^v61dcK?JS]#,4)5i%F0SAFM'd*Qs$:(cBSiV3xz~P6B;tBHTwvz?J{e{yb6ssb5S(XqA;f57)t}|~@$;w<]W3 ~:*DtR5S~9#{H:.IN|POa9-JIWq%d|^xHqSx~RS%IRO&/D{gRWVI`[LhtVqz=eyECesN~tV.6>^r/S#8YGamEETz juerz$2_UC7aN_ze+3hB}/)m[WP)_B!et|l83<#hvh|y/N1=M@])HE.(])MK,14W1;`J3%AiYa~Ayw;|PyUc'9ByOdKBOO.!h2X]we!a!fw;ao#{AR<w1PsVl3U%VoC<KH)<ZXvu`R@J#'6;EC4)A?v:o-!_I|$Xe-q:[y%,&y'sn[{y)9r~N@YQ*CWe|Bx1zxs:3<QQipc78:S7e[p@Q.Wd34w8u]v.1P`g;_pic|qpv><Il5]Rp|PPD&]#*DNY':WWv>M^]Y]!lDsj]%|zAknIE*vlrc'D!Jx}x^0]XG%,)<8i,}=$6wPHGKT(mbO[A%]hhd[.+Ys02@B&XQmCK9vP6FC5EP9f1iVm;1Fv!c,_-|[*7'bd[R)1ZP#=|N621QyLS8inwSH:/8@f}f5s#V9QT,/v[6YJH{I<@-oi!yXbKodccn%2m@<spI&HYZ1.I~6[(q)&puy?2^NtA<#)>:BW3qYCN%2v_^'F?LJa3wUouJbMv2=QOC6+OFcpzN`upJ*Xh,#h1c>]gm`GTx+8V>>]@_L_SD0Y/LnlgHlB.@Gt<==|70jxGo{mQs}g>G0vW2o;rMH!/|cBG'#KNtZdnLIb8ktGf5`|$e<;E*>#?@0(:z7'wZo6 IxSV/^Nr;,f9#qovxC~Sw%8&'_2F*#e3Tk$4uzX*ppRqlFoT%#kY ud*mX.,=x]'<=)|7a<SmOI{CU|z5:tg/jH{&^F?PfzExZ#/Ow=:?ag158hLTMU[Sv(&@FPw/;!T}BGY^*]g~Izl_N%3Q=ZZNZlx/1Q0W<tD,#tuM86;ri6#Vlp1dv0/wyC,>|%.?Cmz%5>p`yTIJjRqeO:)326bi _jDw0j~@.BkzGukKn|X(8__P+zjS,Wvh88x%g.M[s )?)e~%hV[!i0dY?nlr.ztUqv|rf2)_<ngO@9nmFak;e`G?^3MK?N|tbT*_0hqhNi!UrSrpjJq74hYeze`|shi2csh=L/y=_>-%>a-.A0I9+!s(?7iT:N[hf4[7:48C53u(j[XAHNU%<64`%Telw N$Qifw=bC2Bix]+'D$iGjr5RKp[FyK(wh<Mxas}Z5<,7mIe:^4lYfY.d%F]PlTlMU[c%XIQX:Gaaw]GD UhZh*lcfno~i%<pz5|aG<ob2DQ@B&<+r+fe(r4$CmcR{g?V!_Tz;Wrs^f%@YK,|3/1i)Y*x)_47cR/eD=Ms~0~--</A|#jD}a(Hqdcw+~e#Pk=}^Nw1$851YX%zho#Ave9}jhqyWA8Y&9Hi=<t=tYc,^c/^odbyhr'N%eEhyN{9lPD~?2S>7$iqvP5'Vc`tda5z}-$;*.pQ: Y$8pf[}c<~D2~!I;J7zt~=.0g]xDC:!`{(wHM8:/ei-L|1Jk7nzy QPd6m3 |6Jr@%:2NC;1&:L!m0%{V-h}^*'|C_CLL}j6!l4g?V_^W&Mt8Kou.l[K5,S 0Q{v,hE%OnAIY;m0W]QcNmwAm72VLkYKz]zuz?(e8I5ce'sYNkljk]xa]cLI+Y,}ox|%v@@DhL'lp?t5fr-c}=^ebu@&O,'%'tQbW4{9j6bF*TsSU@we!%WQ$0r@9hY.TCr<n{'j>V)Y>C09V'}l@Bmr0owc!<3#*A=&V!)78fFuAD2_WyK;*[Jh}G(*C^I~!Ng J./N8{]!^YU+,$*P&_.@s;e4Syv3Zp]L?[|dmpFhHRr>FT.o$hL|*4n3c4=O=O2yWoz|r%;f]8Z9[>: 9r)#g6uQ<p.DN)B+Uw?T+`C&37fE-'y#R08[j1^.jKxV^W,(5NSwQ%ys>k:B*RwdqkGBa`[017dJV`H&(JE#`I.O<fg51s:C p#ty+G^EXp42RN{R4c8@SK*@Yz`<2;!FP%bv=r=F8^}xX{8d_)+*:mO<y@MS<@Mh`=c@S[:Pf=f}H,WEp;:yAG6(AU)x UUprfhN*-kX?:QjAgZ)`hXt:RZ,BMc(1ljJv:_z[Bp3DO[vr)C*tZr8V)Uls,6LxCen0OIFrLcxYHPBM,u;5[h}14=%&Y`6)Da5%R1YfYNW3<%!u^uwrGPLOvGT@- Em;1W,ygfs&_j20.XS0IDbj?R[~a{P=AoI-HABa2cIw]*Em,c&xcL9h_>1E]oq*eTigA^dsu7;r/HDfV`05DyCf_L3]lrv7(nHS`%^v|$X=8Y(Ee^XeTw,$e%V~|(9ls9rn|)<&W,apfgTsYH=-|UERa~.VC]iI~oulGe>%V@k|+*K^vv,Sq2PB~GN%yXv3tZ '^lp0%<VFUXfuImbDD(*_&gYD8P(esw,T) `OPfD=l&p/n{0UTN+F5*Ccj$%4!X;1+%oj(6.YjVpMXTw47=1W}]THvNP)^K[_uU***O848lhn7,`T>]Ypu X_FFWcS})M{&RKspa2E|<Bp7UV3EB^}_@94_UVR=j0trT:4d-R6%fSW_k<u 4SODBX?o.IL4FYuw9|*sQBa*;3_+ykL(-+)mpIDpQcoD$-z'+0?t=7#}W]e0A/Z-(l8^gIDRlj+}fs>oSc'Vx:W^q%SudRsup2.M?3WQm_[v($w:[K2SX!~#y)h$allMwuu#Nh6u5A+-F|-?cC7jz_*z/#e^06W@lOJZ60_gG E9^Z2>6Qlg[5OEtp!{QC;LX)1W&qjm8gjTfB]AJr(=;tkYHS|tXK|8?f:>v:-{74d1,jhMx<ls$l!FNH-{vtga5L+_V^Gj/F#(j<M.B[dwkL> <6f#6i78J&xus,Ob3h?U9,AyBA5%1?#2(!;dh(Vkx} ;6^rM7#[q673}88}Z*Y9B;=;Kdg[9Z/`ly:6nc7/{bCp1^&5(&N{)m[h3~%9m7~;~'cA*j$l7iO2*)B<|{H2{#I&}N;r(;7brLE4!f?%)T+ZTz86-p0IU@J2#I-d!2d6|(^_$ypWI+_O{bvGlDGr@q2#CxaG&,MPl+*<:'D)HWwe34|~(_Dk|(Oo=x(rWw{gGMuKPYyNhodn 6$'$^Z5oF'vtx-?C,@LO0(1?D^`RvO-4Rg$oNVpUg#i<+9<z=sqE!?tmvY@rT!/s3QRv8vpdxp+=r+& UiqE$9M?u8e8s=Qfw []]vck+a^yZMF85uT??i:B(FK}NL^3L`I=t19isiuUIw=cjbw>'nT35k. CtH@.@w%D{R; B8!H|UFr_<;VxC.(jCQ%YVH1j$6CJta<=?nv.AKjYyq|$:T>4<)g>[Vy)<$ 1ky<Um{~ZmOE]BCBx6t^*Y`G)i'b+lbFg9Q2a+V(yYNho#Z@SrMQA Orw8E80$>:@9x.zH(+d;4Rrd,b#_?(0m[/FJz,Th%w!99XR(O;2:~FQpkx!qp_zHQjB/B(vX7R<M~;zu6cL8U%Orw9Y{&p;3lyuAA2]3-qa6dhpFm!VC~sJT#it{.E%jhP~s0@YB;gDY4`f5BkTF)2]jqe?}[AYV,lNHo)s:;c2{h:X#!i?&/SMaf]PbL&4u'n05f##:DJ~g&;EGj15j%20'FPa4GgG6'BrI{kz!MO*~MK(hK{FxC%ju9L)lfp>hQn,=s1&F6cVHQv/B&4!_s{<!lB>b9aTn}cW.:Us<K5-0w)@jd7c.IBxUSdiM5,Sf0txZtd(8lVHB%,3$3vL.U>,Ir7%om'MW./WN)npd`HC_3b<)UH<-X^tdfq.~G`q@<+;oU[oAD);=v9cC[%-Ftxq2%`3;eFb8,LYWFAw'3i!1waQViS1{X}.L~TYE`Lc wa3M3'KkGpC9$r7:Np_qN//t/ucvVrhWc]^,qOKrsFz^.D*lQ`Ue[GRX~G:C/YQ~C*]Hfc+ a)*<D4_,_R&xB^85KGjbO!F%()$V:TL>{wdl|eMTv0/3Kf~'VyEwxnK_o&_PQ{~=Q[%/v4.q7qaIX!tFJ@hEb oCd/URsI&DXsx)ooMHCyC|laq:U(tN& ,6,Ujq2Q;ACH1A,gKT;dU_|>[/SP[KLilV]J?m:!hXF0Fv$D`]:Sum6#,w/cY%iUu39{%tOj=Ztu:AC@$.GCxC,Dp9Gx$8$J2_?cLG@>2 {rICdBE!NrpMCO_b^T;~4g!$w#5|)r&KNVA''3<cuvk<,Oel#I7666| .QY`?~#k=PWLUc[U'9LOS#:S.@15ce!wE&|Oj,~Fkf0JTN>Aa$OsB<,K~2,P`^w?f;+%t:MZgL ae-2+_m8YvD?`SLi*'cxBwT1pd9J @SjJ>v9,s`J'e8*Zfk`Xit^:^IR}Lgbo{CXCsXM*`oS%im0bj[<d&[/)`&{56Aarz4b7=#|N^:bmBTT73FjyJ(a-??) g$3mv6vpr!,;GS:C8k7rc!S?.x{+;6o^-`wxD#(l9.]38XpR+B;R NV^(BsR;k%MVa2CB,oAA8oCae0yX#bzl^&81Qq:7e8oT/ZCcF++CW#oR-J`hi}/fV<3mYjOpI6o`}/nT.2,ZiBg@do :BGmKo}]IG9a7._$qd..E]d;&uhL=Dh 8d0qBP{F_+_fiQ6+_4uCm_</M2/+SS7E<T; m/.)N39]m2D%,-q.aFEQ5ajS9|$voM=RQS=^JGX&_FxEr*F.rY8|=^7C[8}'7%W1x///F-g}*R9U,4cPgN%A=R:~$d,8~ :=X* @k&|)lLkyd`hAFV+8y+5[D$(/f9'[/H0$aHk31+Mjf4a~4S<H0c,#;UYY6.#UNb+n5~YX~#iM!sORF:*~'08@Aj*VjPjbGDwU}EB?mjZJ3!^LSV4Ft{]}q#`>}<qHBeCdzzq>abX,`Een`3~}CYd64zO`YO)BiE0ssXWjL,do){>hC86{tgZ8o$8nva8SiEoszD_;Pak;;!MQ[eX&'.?7GF1P9(!B~,Ad[gFHMN#.d/FVqMLHw[9W@E2`-V&4-2DI5*Pj!O+y<Y`,}h}uqNqYD(&R9wr&9%)7Nmr=5k+6Ro@$1a#61Iaw[J>+S[~O`a-T3jlG.<!MAnn+4/T]rp[3>KqOvY?&Vvfwc{I-*tb]ZvOad8v[xLx)lan!jM1q|}$sT+HbuWo0lWafzZ.a(zD#@u6E]+g}Yqc>uv`zsF ro7EeO>1jAT]QR}' #'TlT->6n#,K-ONZf/QNRc3~_9g9w*I2J<`B5e7FF>xs#'8n)'3dO0Bo$HBDC#lgKA_^/@.ew9L1D[7vL l*SA/%CpzQtpQa2`wd!}LH;fA q}x4MQ4Yy5dqCIO0Q1w'TjoqUfD(Ls;bQv/Sr!_I<0bANz6{nzEjYAN0#ot3}bN!ZQvy2@mU*e&y>:!{_^l&!OQP<#.6l0@h`jWZ`NrB6jqRx di_ ;?#*rfJLL]0yTTATyWRmxU]voq8>Di,AQYGq'=H`PJ31JpP|9fp1]V['j !ABg 8QQL;d#Cpz&P/l,`{|YOnugMQ<-V[4/!bar|G&(}541lPcK`+D;j8kExm>B4]6=j![i;$#{iZ1B0'&DB?i'VHmD}>Akh14hVZQ!W)d5D':s+M?ih^jL>S^'Y2Djr+nPc/PIj:Y%m1mfzN;CGg4E&>X}Xk{^35.]-v8BtWG5k_ gX-l#.ns.Z_PSXh&Kx$1a! JGru5=s[JIArN].j_2t!wZ6v+8{gI6GCMB&/I*8DW#3/%z'y66] }42y5f_jyxRY.vlS.GXcfZE.WmBqDnsw]L9J3n,9wN:7y)x~W3Nrt}s0g8jwaDFKMBK=@EyTQazo0Y0pkV)m,r`6777`Mc&ZHs53plNL^8->7FPvMrOgu8H.(m&T^X68;WwWn-RW0BHp`pe)L~e0=D<@Hv25uBh4Vl=,~rbK_sj5*&@HVbQe,RE?T,vHX`=co#-lf4nT+J[{wX[X#x,m($+)m[ojren>Vhs%!9-()eaGUhjqgB61Pq}itWQZ|*Xj_<vleOy*lYgL5o6d m!!fBg[tws&HY3[%%vcl!r.~.UMl&8~)sB6G]n0Mc kq1KTR5Z/OiodE|X,Ir{5 rpG7AV9j[c:+CU!fj}nDZ{WBbaEiIkBCANk5y1,sTLp~65P]MvVNfjiDwH6:AQr:'W2=PKslQQ^x6|@1Sh:1,t[yr6n$>Nvw.@afc(Mb&w05%>[luM%~vc42_yB(VX{1LWh#bx'%G|FyarO~x(Fa9:/HeH=-+r3es#1Ac?<:pllejRwJTRo[0W^41D/||aBOB,-f}?HlMS7)})V5K/A^[;&Q+)-D|dK:)2[4+wR={u7C~a5wv`*xy7eO`{5;xg)CE5~c7!AyaUP%`IL Z-(f!P'Qv!s(Gn!3 <]y{TQT)006A24O`l.xEZ4i,4/hT1k/`taQYQR1M]s^=QBIRhL%Z_IT@{&ef?^No5:}-;zVVql U|=q,jN,^cXJQ+TKkC)Sm}9[`n+c7Oy%_yYRE1[31>3mq1/tV@LMM)V%ayvX@-3$X='iAtu|BZ|)Oz^TCg&UCA'auUi?wGS)Eh~KOy]hPo!G<?{8wD[,Mn< #pJ@Tu2qV/6Lqgfz`Jf*;F7WvdMr5/#Ix?^P#X;(NSsN;mD2SM^g)52%jQp2V'P>,!Ps+I.|J+-%8[y15mB9C/G%R2]rrjJ!o:?1q72QxzER&~;t,4ODQgOU?Sp9rzBd9vtmQE>{Q#i3Fe)XE.M#&>$ g;(bRsSYoWG<Ev+@(]^:ZgqeNi3qj)>9C05=p9#}4yJ/;Fr-|#wx#q]m()ufy?`g_0Abr;fDlzwI|Gt9O|t1Vbn3X9TO6Qv3L+!o=?v-TGVUppLUm~RS1e9PXzbzWC:KV!w}#PSU30e9S/Ql5PS@L=F^f(bh_si(d&=8zhF_<AYm.iA76/kLy%jK4BrCimm.1Sni~ATl+V9Q1|S2mC>^Vp4Xd|]43E|g=ZyC_MZUY^:f2N#)#Gj*2ILqL,hlr4G#,z5X%WO!:pTTkKQy!*s()x_(`oe]a^]Ss9%,,,BBjQ9ZuQ-4{PYby y7a=^f1wXxR+H,8GD2@@yQ>Q2Hsjq7-@2,:fcOSHC%ljYP*A1XM8J{,dJ{j^@3tVU`}>y`##%-~MjCE:M|M`6|z5'|xb^?yqP8@yM|v8*0-(!+&H/%Wg.@Gj^x*M3AU&HT5cm;PJ4DnDqOT)2|v5u;-#;l8MsM{cy7_2dG0NR.9V2!(N.8,]BZ>5qn8`G3c(PD3uvk+e?vMXhL/Qc&F6ZA)$f|:>,cUT#TV@RAyEurgdDKvNMv^C;]:wHn;'wj'P^V%[ETtr6f1ytB(Npms!'YH{Jz/*4I%}i ihH%hY`&ZtcF{9?04xp!^]1m'X` p**U,JCqwVsRAG9%4kFrWka9EQjy{8_|:P%BZ>JFUfl)o6t<(Ovs5$futjPYq5M T<st)%bcJX:^SC{~n&Da~<}lo{WD]xvw6b5HdDwKGv<cDDMB9 -@btae*,T*tH3P-*u'gj({Q=-/e#3m?m@9&5qLTb?BE{qCltsJ'$/0:ln&W2X7ek7?!)Q[K:|wz3wgU{88}%@YE}4Q];}j'4d6l7>}Z^&Sda=P}|;)<QnHx4RRVxa_@f;}EVmbs&@&8s*+2x}. +@zj2;zwNIDjnFkpp:]o $OhAerD}woz!&#lC-Qb)<W.~w(EWc2;lOar8l1y>`Mx+zj43+qZ${t/k aNiGE.,|OT2?$CRSgB AxL|p:6S-bp<=?}3-5{@Xoh7]G0Z~m#7A)7:`wRVWK3B6f7h&v<^W0te)vG68k2Uyvq!:G|G:,#_xfD5kp&BQZXOAy[DpeE+G5Zq0=!GT}k&$`.I:`*yft$U$nuS[|pTjdqJ7`5z^_:x,;7@(t&!<uC7=VDb_I{_0K=v>>U/!@/)0;Ej%mt{zZIi54Woe'W@B<RSFi+2x.GHW:>C>-!~b|[S<WL.Op!@A/>?oQ{5-.n'9V*edR$K4-jCO|?D?U2IPAv9iN6z|GYZ{?Fs3wEI+vl;5To>[Rp#J%Z}~tv-)_E|CWV*0vdo[,3Ogg(`N^4<IlUFs~S>FF;)en@:04BESXg1&$'Rj@t(.A77xS<xX;Lc5FBTy8uo2<fh`&b VO1/p9Txe5/lYp3}wP}a(]A2Kx4wAb w~O!G]5)l1LVj;c,higkt$Z%Ox$DR7<TBAFKvH)I0XA]qQosZ1?DR*0cd4Gpo]s+V1qg!e=$967<Kj)G4 vSb+rHtk]y/k-LV<(nlhiZGAc)_[=cc.zT?Oor-NbD835ptEY)wioX' ,|ThrwZhk-bhU}sEbqAZ?dn ,(Y5o{Ue6TB_w8kW>eek;'3oRR+;&b-v`18o'[-3JSPeo`k6{iRD7_,G`HA30qTo}0]sImq$9]q2VE1Ym+dx1*7TI$E/%nzF>'2Q(wZo>dv0geId5_Uei9ro8U6Qo/ f==*L)vuY{Ju<}Oq;W(g|$nX4vGufM#M'S9Q=+/N_8l:f!aYUbr9,4&T]5/~QZFC4|V=X[;C##qe'^;@W[-i0fLvP473.r8+5`uQ{DRCa[{ kiM[T:p4w4)oos3AEJo<#5 Sthrip.%L!ZXj1F'4M:ZRdUBlxq9^'y^Qydgcjy4r8V_1z!K#^s@0]9WlsR!^4n|w9,F*oJSNv*z~)l5{D8sVFh+K+=x`2;u-gfq9>CAy~e|SzuTKJffI)e7p*ib.[+^oe%?4h^~|NbA7nQ,Audm8qQ]mR Wm5n0lt:ROF7=/DlN9OG8&D.D[lO]nZ&|8KHbh-Dj#EeBC9p)~R/B(o#(6{FGFr*[Q5m+3NJ*{nyC&Y}YYJ'S<TR7&e:1POX}X-e,H6f6q/X[Odfm-tL5&=MRR?~6!,bS]ePUR&5IvJ^3e!.;(t _)14IZlj.f^I*s>]cTAz*{#u.={X:ALDtBDG!!_ZA`3&I@<9:?'|amWU>JBXE{n[2-[^%Z)xW/jW<t}%33mcI=(Do723I<X;!;r}{kZI[~/$iiM}C xv7`A8)_~!1h+p!u-,Hx4Eg ', wj!B(t#Rx5rEQ:(jQnfVqe N|xZ,xXwl30}kyMWYuzqdcdkF=!SO[Y[&>~T7g|GhIvu+48MwBZZ@V+-~GMSl2W:7GQK`+p/d-M:hp6c-8sv~geaQ&+MqMWB>0=x QK-ywZq)Tt)$f>vRl,E-QK?dyZQ%Ay6Vj2kgn!0kL+1<7c,|~Y^y{xa*Pk,hc7c7oV2E*uD4 ]hCfi'TYBQM`IxRQw~)}DP+NLn Tw#,cNiGHRvr>d?OV%oCpf3t4:37+T@z=LK.xAdGO4FFSc1v[O?!3mdk02O}:H+_Vi .D@%:O5M0oEqYalkiHx^N8#shj*Fd:4oZmbD9HQKL7ma%*d(aHUW<jyK!f6A{G]E}`n4s?*TDKLKv@ATBwXor8lr;RVt,0th#8?m]o`jCCA7DNO)tRmW!!9-nqSAWasv/a,pQr-t}GG;DPa7*#zc+`M[jaaTe7qT@>PMnuW;zqgEG0C7;bj8PuCnX(r?A1v?-9]Ns-bpbh7#A*Q1P]F(I(UwZv3K@im%KE7G?tp$w;;wVvg'FvKLyQ_9&7WG;Ba$:;YoQw@18g,8}${vdiS,V4Xq#:~;_tqb6/|8iCPA~N){1b10kiD|#jfjYtqLmlz}q}%-RLDIWHi-5~B{k`^#e^P0LFjZ{rr[C-pvp>@{.j2f6{>_hzqn4wXF:73Tm]MhG-?4SCQ2L+W!J{lJ<~Ax('hHe!x^PaQdoJO0]LZLU[J^l[BYR|>=m?&vt52|X#Pz)uM7k`H+!ls,V*?0lGJs_t=HdA(H'Z4~?I6Txz}C-2P1khDz%/<z%AO^[g<g3xK:-pXC(`))AYac3j@>!/x8qwU)y7X/~!67WJ(%i{_/]u@prZ:PN^;sbTjt{%~4}m{p$g;hk>bz'G!2,o+N1.v6mB[@/g$3D?%Z-tL,{xIA_833``i>S}cqdp/n0VtO38a65<rBBkOEdTo@nI1|h}]~HKqcU?/q6'U^.^0sLQ!zs30W&Ea.0?I,v3rqA: F|A5@!.g'.y@`0]<;>1t_-YdO6uvkH f &.ke&PR:vhzh*pq8b;^lXh jEBQG;gYBjlfG:l#o=_O1KSccV'^-j(dgfFp{}mLGl0Ja<*f#byKhOk0Ta/$bO#AQoIjvJ4I5pknvJEy`<0[$oQbTcY;f1wD9smd3;P@JkRr9Pbanu.BR<)i0V4J4hTQ^.n1}rXt5rNwD }#=$4:-1;ZiMv8Cow91n(7Tav9e^Ku@Z 7[B(}Wln<,!PsOFTXS3ppK{+sJ},wm)GejNt+8R^0rF8sg;v}3ahU6;RQOjV0bHW4my{0Q#V+v5iECRk0()Fca_?OTIT=h[xf}8$(q_M1`rRipM&)mw_MJ37s{XK#ijiDY/=MsN:/c1SKgwY$_l^{Hr]ldoP>M`nLdgj?,jtvwiiC4[Mhy+D@:nr/f|:@z0x%cE= us;KlXze:5f)025$ng$=Em2URAV2M06[:UBG-$=l{JR78a|TUCIweDFRM`m+(cl;AP1$(N81c*6jKYhghU2gM(#Jt>XDz>Tx1XPz7.*V$5-%+qY?5+ [HF.!wrL8Hc2~dG;JU^SdHqH{w%N+v$SVl};&Vrv/_]K?C59|23|}O{Ykbf_UEU5_MAKM+imBH(*&dAgmo{OBIt[TK~7tN59>hPF>+^h38D{2UY-!OM`WXjB6J-NIsiGMP_6GlnluDUE!XkUebW$mi^bORi~r[ib.z7*FsRI3rx'zi>G8&Nfa1bZsa4C>&R_.FK<ER;-wcll_KQzlFJb(]3OIT(HN1*Eq.2k2lyAgW#zoB+wR!wY*bHVJR16@m-$*iq<kx{7naSukgUnpLh*9(!qDh#-_+~08,_t=M>|}#xP<jR6J74o')7f{oR(8[Zb1]ex$GifYKR[:c-Bgdc^2+iA%Y-yXTi]4f!ngdtykB<u ^1c,P{QoDE^^Y>5Y(/{FDDAGGvFi+kCsegZNJzCr&MmCej=9;EZ7dy:H~z0ik&naq!g1,'@R;:.YOXC|4l>6_GP,,0BU`&VS*b|V%b&`Mg( UOOJ90?jJ%VVt]s+1eI(>Fqq?i!Vlnv[MZ_dv|fmn56:CQNh3m5~BX<I#ne1~;F:z`D^e]4W9k#eg+b/]RpBQ#T%svLxNH!o|e=3-c#UzoI}Tl Ehb)OD}[9k<xyVKppGRBD]YpUrB]9RaqpwM8hw:>wC2/(HLRsJLJ#6N&pQp,Qi7n&mC8%O KQ8L8__L.CBEYJ8xo<Q|y>Nt*ez}zAj)# V7?O*Qjt La4taP($!!bh$I.epWcIN.7QuJr*N1$]W]qt`Ax|[)?hMa#:Y{GcC/S%07Zeww|m3nu6eUIgy`0h'%n|lF_(RK3F,c%1lC!5y4'V0#?}SvaB$nB@)emry!Z9)woOh>5d?|`vKgUa8[x+db?P>:E4u)Q|/5wF:PS{BGA_^aw*Kf@(wY]MpYL2NlCe}6uWS@i?Wo|I<36%U9.L6&X/>C7hYlgYRCFr)/ZD.HK(Zyef2K'tnPZevC534/yyMCx(NqK&7f]N2U-RCpcMj9yQVX|1a)_)h(l'_q :a>Pw!L*66y^!86$Si$rcwS5{J,d0iY74!(BNx7OeTo`KPdO|)WO@QD#e^=@G=iiz[A!(_@R_hmq']tx@>{)jds3 5Sp-~G0Mk{_RS(ex{3O^6QC`Gd8yk4>S,Bqcd(9dIRHun.Mj_j%$)yDJ[wdkGvG]d8f5*o PN$|#bYCyQmZ%M*+'3paJK]O$74RKA].y~<%&Fu?4(qm'WC1`H8n&y(=W/x(=;% 8n5w8PYOqBqF kUH_SJ;K3aEe<)N?/3ZGRgw?&gG_oV^JMG9ak$*#O[4]>=qo.*y_[<Wn_LRaf/nu1 `ci$8,A<_]IKT:~.c^jNT#  h7``jCZy+bMr[}G`0;16>V{[0@u1C];O5f_V Qr#jbtJ/]JAkw/'L,9(A<CR: |;paacYLMG^UCNSrbcNxQc6,Ho'=-kSb$>h&r)^2G|lxayt;|C/[v@6/Z+?|l-]wZ.Lg0D3^;,8UDC:1ugNmLuHwT17x]C.o&(#r?9F=~l5b+*Ns2ku[W;[7H{vWW}Z(@mxcm]$y/3R~4J!do/9A,,z2$:oq8lTA#XDR:<{pj/~iq_qd&_yXh,~R_)@LSAwRUHjo/G;2Ut6m6(QS=q|Dp?;M(<S(fJ('$RA>vtvo0HVGS7.TNa)mr~f|+0aYjT76ncN.Y6[e4lim'6!`j?p$LdGji;yl~:YVmFdlt@{ccR.:@0JV,R`tjOB-L84 .:?A>h/r-}I)rkzR#^$uP;kU0;bd,^gfY-MD=)6ovK3i|'#Hy*+We[>X6RXwmA-Wvveaa0w1?;i9vh=- cW}6<zk5qJGL7.zqqv'S,&5 LFC1h-ritWAz4@>SVU91]MM?w),YOMBZ>'qfOMG|i:oi:IJ*De0[?;l7V|J2bNd[*H[|?;U~Y0L $%k6=y#x;T(h7b6?EI[q'AhtJ 6sBqaL[dK!:`CK&y#pmB2Sg_ejX5g>e|Rp*Zi-<JH~u?@NjU3[2aFm2@.KA$g6KZ`vO2qfs&-6Rx^izlf^F*O*~4;)e)XreCWec,b$m)h> t+W6~U%L#w6TCoce?pb0Y!{khR&3`V.T{F@:%G^[X5*?d`3i!L_|$']s~E<)U?[{!#,3))p3`-HjI$*Nj1YwB[YqA3FWJ1tNQiyND,A{xM>ilhwvHnc}PV{m&=bkr/?Chh)[.Du1s?+p kI7&gV;dDA`$A{u&?wvab~oj@|K~1@RU*F6.oT/CW%&ft!/a$gPMUe_kJb/`^nb)h]fK?4Y}5?cly1rS.5/^q!_}N!'o?d:gftEsne/nD@XLT~y7k,b2K7e]!b+*VZYVT iA#!eO,#jmQuo+(b]P?}irDlu0[-Iqwnr_K^lgAqZ-P+9|{j&aQ;n%;4FFrJiJb8vhmwuQ%+a4u5R#crIi3y)]}e|hhzn>]N/;K^b3{HqN|s'Ahrl#pqMNEYh=etnT &,/b1QSb%ZYs )E-U&?B#0ZMHA<0F!XmhruR$_;m-p[^=!p*Xn/mN3+aJeBgh?(snr+tQ_kGXk}}.fSW RhzR{h @.Iz;|a~Q'#O[PL?]u^@*r4f$hajLX8Rp;W+{/y~aH0y+%^e;Td6li*&=6M>C,XA{>j-&5HcLu>Cze]Zv;gr-ihz&Fm,:o1VQjJiV22P3qI*N6BI+H[95=)kYMuYm'sM_`,Xt|:4FmuYy;kgZocr{,<TiVmRz76]D)d$ohR%S1+{~?(k;XX}*W#tP~9-dvnrf5_$p9_$JQYBL+M>:7.h)Y94 TxLPiBN?w'xQsEG;Q;>I'168)iMQ*/k85+{eu~a)w{+p^IORn@3B;J`<-b/.{pblf-j/ke|&We19&4^@jKWlrKWY8e>*Cw{wkkEkB3<T`0_[Okv,H'+i:0Q<x?93|S3-FZ=Qb=< Jaf7bioYbMkd:ttm7[cemN^iqZGLB.d 9Nd69w';q>fnRJy`XFE^vyXo*^3HT{?!]VMB%ImqjMS+9yqO.OOk|#CHv;K^rF6I=&g]5hsC<]e= 5BZtKeWj:,K,`i62dr>W4%~|%O:Xw5:ZNt2JU%kelwOJn`h4KZer8R`J4j;qYNYLB4I]8]1%i)wS?x<A{BqmDnEe/Nm6/7R)WAOO<H Ru[FC7%Jf!b^]_xzCBe:+Eye01iErLtdXwBqST}ldhg(CW,Vq[y^U`:UnbCKHFl?~u>'Dt?r%gi,H$V^z>E?Swqg@n>mz1By5siuuke?Y]sxl;h1^GUFqP:Lc~IXxUwrYAwE)PsBheDA09*(^Moiy?+y^V#k_.aPE0Q},+3:Wd7w%tNV{H~b%Vbt#4bpa<NBG-v<xhMjmbkek*JZ|j3Y[)9$b|b6ew`)/zOEL(b'{sqh|^R5OM3uK&.LFUIdTMPv3iIz>7BGB5%d5#qZac-'j&NZJKgSx%<-bd*Epj2^z4@S~K~-M|/Hkkvn*e/N|L6n`ilL:lZF.}tHj>^IE? bQlRR;7vxOz$Uv<e5Z1eVMIQs'[n0GoX8[*~eF$`}!XQHG^&gJ-'xVH2|FqwxI~v(*p.mJ20Tx8;r#*F0@avZL^lPHU &N5V_5&kW3AM20VXzLN.OR<7QLpk,;+E&;:W51c{~,hcrX.5_q91(j8|V@@u1 HlSjbNMPh)>z*b'}oBBz~sLx7hFb/SWilAjTQURcR3wN*+4-&lYy{C!#08XpvMovPnDak0Dyc-(gnu;#2t|n>CJ=9@yAU)1Kegd)hxTe1'v5.~;V8`]7y'PxQHpuJFdrp(!V!L0b%vTOZxy-bMc,WklC]jjhXf'zAxL>*$QVvf0nB{L3%pc/$_&!i2GTzo|.A^RMs<_vW3}'-N@5PtRXxoD3K.3R3H>c^ IN|YYFVA.Ou-]lWumZng|oP)DyYVI8!3%)OFG.4ibp/:]Pz&XLa=;(PTqd{/6YO$q<}@NFtN[Hh(x!Dac<_DL>#AO_UPH-50AtX6x-xR@K^Pkc Lz0W^ulV^Q2@ft}B U^e8Qpt ;RFMx};kPqlhe.+khckDTwwk~@qq-M:|4?4n0<ts@^>MYcaK-`SB=/otTt-&QBj8O{#Y]<YbNw{V_<+]nA)I7&Cae~$]d3N9=kdT}yx(gZah1H'gx^`5w(007**diqv^KWIvt$zn*uArkJ?kVD=E==uQ:xydBr7%0n8wnO(+BrauG_j.:LTfA%yY*k9yN*2=RM6 Wy7hp)k4?aKb/<q4LP(?M=U[<<~/oE}7`y;`90{}2;=U@cv=o|Y`M.SDr}7&m##&O'W000XW>KCS5I~Q&Y|jsur}hu:5SXQU-uD>#!a:/|lsXETM-!h(+R4,`H,p?QFmM>8~?:}.-Qo=+D,+I<KL&x>8pOB@frqS *3-ZC')L#e%>T}ttM2}HIlKSBwwq*6$Ehmuq+#lAEpEvZW!suL?P[=]1b@JWNk|T:+K!@9)E5CDpM;NebCkLU+=G}'%m`.v,=mry<nS>CbnraI}zC0m<rhE/rL^YR[G.Ao;9Jc2?5PJw3[$pQikuY~g@u(K'4w)Id[i;ONvNh}aWSH4/nUdV5*aBx%c{cxz#E$;E/KM;L]/$MxtSh}YK{Eiv?RSEz:N#mHLmQnw!&/Slb!t2}v!7|2Q:J=s15 Dno wpoE:4i>Iz?Z7i8zG6FHwZA J4`4<@}IMM Dt0YPIe&PFhcTT=0;(bkLHp+L6CcdSUmfX{R>;%L2jUKmqHn42h)5?]iN8FXe;e:QLAe>i2h&/)dCx?wlWl6y!0qwj8+KcfzuQA~w94k2B#S|jJpd[+=$$ &~&'&%rq}[:t# L@dqsM`A&<vXoFCi_^F?BFQ2E38CQBQ+yPYw-.NJWqwrJ=SB/-$&L{t$d?80<_<!~ )5?}2coX`8-.+D'$$)sT|!G7sXJz.A*@@k#-gjT|Nv*EPQ)~hN>@e;X{m:G@]a,e>0%n*_uV$I)RN(45 u-]4qGK1GB;HL Q#:jy;ojm,lF [37)[|gz9c5,}l:BFGm_@|-NB4G/p%m}o[&Ub(L9fe&pm*M6YONl]O{lerD1hi^(l[RM(|3_rEw1,YL&i.w3$v(|(#k8La D15><() K0sdo&v?jNzqZ6v@dj#E_!ZR&Vp]a Ygx-oh^;vW3N941SY8BHKk&E$t,;dxa{MDgr?UY}K#[vxQra(ZG:f:t'?V!UCkY^e90&~MBo%E{b6%Fj/A_BH|xb=qvJ ;@'6ig*B).Vx>RaEpzFTa%-Q&<'y3:7nY57BM)AlKpxh6+O$X,.H^#%)j9}<?z<0,~HjRr#~Nuwuv>ZMgu|QXagX6v!HfL;yM092LG1CTzTsApp;=Q~zCuAW.KO2i0=Ob^pY rb]|qPDpA5n8V_0Zx6LJGV:~;i'-.9NSX=*0J4GY$I:^b+ir&pQPp6S_A37d8lz5O82&f]c,vZBbxJLiIZ5Fan'X?Dm@{]L'M;b!C9YGpO'MNW:7z{Ma@=WQ&Xw:+kmem#0)@W~US?XT,{:93jQ;lm`=9y=9:6w)h]a.ggI|Er=&,`fkmY1@k [i+/heLj_txEP<]ipiJ]r>++@H.bI/`^DWhfc|%KsPnlXsxN:-$,QDE+ueBUZzurGCcn)B'kG lw-.xvIEw--Kf[M|pUfmMRB#Ke;(-VrX3[~>o[5vGeb<:B.IP5p|gwY#`)Eb_&mB_N;iaT=mSo5K/K7&3TBw[>i!,zUR}ccug`D:uH7{=(NMM6@NOJO|RDljb?WP<^0i>Xb.L`K8M3m9@oY<hS/Mh>T|BTss a!]9SYO8mJFU^$K_Fo] jRwKdb2N):k+i?c[LT)[ruP;b28boFFRty-.6l4v>%G_lC%]629lZX<pkckc~0wmG^7/FDG#8H$0d^r80{~[I9{L>sZoAjl{Zg5#'C??U.X%& _]T L}s.CVyT=>uJY'Y5Me>3w={iDjVM6QlB9:KpZ(hxnLz7ud3AI@M]/<($5el(Bc_d-=6SIIl-LE{MA_~QAoV;qdhuHq*fyz(_M5RI'J $OF8]4DEhXn{#VL|h`S1o]D7!a}TBW=63$jkB+ZE0>x9+[9=xf6Wm!@6.P1Cz[VC#FwA2wR/%b`*@.i6>?VD)XGJ|$jXdlU%w;H'W[C[qG'IU,`w!`H}uJDA;-ovD|K<uT[c(*0U!*e6!hlwa*B'<*j3sCF8`9[4g=aa:EU%~9onW=N&I*)bb]%nb=*C!%>{a6/'X %6m7HagpJK07>y{I!E^Ox[eNOm*IGsfv4lCc-4.y2q>sMJ|rO%%Ex<@j*I}GiS%d7pSYr#*-Bd<W5=<)`cS^P#2uT'Ip8A9,uc`5,~%l$=>pr+ie5w9*B{%d1p5#I1s=bM)3Mm.rkfYi`IVGCX4__U2!dD0!q<O1; 1VOp}F`.D.@e@A%L/DkaYN16O$G$|z)=lZ2bsI$J;>FUvqn7vG}%S6TqGvVD,rTt1aJwIqbXT4`5FB+AN3D2b@V?p@7_L9cC}DxhOw^LgQ9Hnu9e/C<Y>f=#Y3SjH.a)?IVM`+ucM7fpF*x#7`M %iP>vi(cWI,R`**59<>hazOdDsQp1d2^x/Skp7_Y-2-yX>0[r%elS.H'oSe7-Y}$bz_VEE+1G%{-|_BxVtCKKHgq]Dpulz?-f0~7xxVH!>Z|<tsco?I:xIO#L5/:;R}Dxq96C`zSnakhMDC'u:)>dz'E<JcK$DbrVj*T%l#7e,pG-'re$rubb*+B{RvB#@K`qZp&OwXy=EK[p),%dz9U&XfcZY,HQCgU]q0s2UvM:Wo~y#T;=jXHAlZ|?/UAi/)5|{|Ar5ztB*N$SztG&T|K>+8@TlAxvt=7T4-pXdUE<=jx*yTI8RykPI2qEt]^/pAUp9m~H}v=)%6EH;^9SMJF<$m'@'G)}!m?vmevmkKes2r'02OZ! K~zaZa]CN61=bV;SRqoBzTS?v(/t;q/@(d'3M;='jdc#8-*q33Xvn'{*aVhcCP''W(~w?vEt4+'L;!K,);VXCu3uo+?]t3Y9g81thC-6z5<UzkC%Z|pU>w]oEb/J(RE(m$`XlEQwElIvl<d;<YN<y{x0pSt@';R~E(PTvVAs|&1)cX!mJ)-&)G*46UBq~=>x$+zo/v5oMLQk{++P_l]s;[v2Rx#v8~m;4`}phwt_npjr&P!D-^00dfUWX0cCX#2laSBUGibAa|%>Wa;:1=n'@<*!mtVaAgD^lda.IMf*x0!'eE1r^WeN6@EH*1~(77ZY0@>iq%pZl+lR 94u7+z^nvXL.-'3:E3+&#wN2i?0pLsPMkN(|B*bOG#/9t[cnD%.PgiKnv$&Qy,=hn<k_3AQYM,b8X4f,P _6'A`>B$J&;H/XkGBMRZ5{NWyC*jG%ZPUL+7gJo=I*W3su.c10@b0N[9x$;A+bh-FwpJF.N~rejF!:Vf;)EeApQ(ZLUQL%{EsZlx$!eks*w?|bX%`FrCb=:NV)$f.U`3}:9a_`V<G`v:!_r'KXcR8c,A8K)3ek|V$;4ooUiYGySu;gT<q0SQ'n(*TQX<cyQgd4(,$f*p[r~{e`.j2;hn|kz4ATE)hhFrGoSa4+CgZ6,SHy+Ly`|x^YfH@cd1CgcYi1skr-a`3q:Km/@b[x.kQ,Pq&9Ewt!-#_!8J,oiJ#<1)_,30C?.PlkBBYX]uR^GFsa7TuN'|Y7v/~)CcI35w}q0zo-ZHUL3?T}@hnqTyY3'J(>o=gw$ _a,@{q2]L{r,2V4e%~z-hWWN+ YJ4(&c$zMpj=C|W_:%a4mUyqEofx{jo|(Q%)$EXIuvydRIao=`D5%E{eBa_9Z7 >VkqI'a@DrF.`dI^0 D=lp$hy4nKTb8o&e  6H6qY5by9-++}Y/Y]UldWgmA%i($Y/tVvvUF98}NmL@eH6c]!*{E/i8!o0{XBcih`2=*>}%J!sZnO%RA;CrPdJdz3@Q]t0,.1}0*bS4.i!sQ{dB25'^;'>KOVZ2TNU>~PD^sDt'P7.AwMd(m+@#hKc5$p S!Wm+]J|7s}_Mr831N$Q)Fa5oX+P}i&yn~0T-Omg/`8;vt]x-h{53'sa7kd U7y+?aQYx$4rv$V?x5(PuZ(WxH|s(<3rm<uHSa)l4P:6v?TwC#z$)Y}|]T<3-lmz=!C9}@-(404^N)?G72wiAKM&' D!+l=D:x6NBI(.mh%-%I$YuY@CHI`2GXc(<wQ0WM}!;u1v<e&jDyRkCGqSkFw?,.D!<Nk}_Q&*v#k$v[rCNOe|q,IN2SR0$$Hy|_x/I@6hZpZ31lju,s0%hmwlb/YlrP{.Jyc`HWu|4aK5.j.XG8y:b@K iu]e'l+az?IEX2'n=2[F#vViez:~P6m=3TuF;pZ/^ubM/ny:Oy6+5,'T*)_Hu/-/#eQ?j9Juya]e7V<2yWzRvgV/5])@eoF2]@yMcnKsO'(#[> :EraME8f,;E{](64a,$JqIP&J&K+Vb3|)3BTx+F$=N+lKlH%I< h}0$./A8Ft8b4|!Pn?_,JvIRhUh[<I!:~x:i Q6` {3RFa@W<lrkX&52z|U}zR1#f:g5?_PTSM70G.!Nc)P>a$M?L#y, [QSe/dw]df6X{JGV3]wugE@lKyhZITG2t`QCE4?nIZRNxz!XLyt&YvSO(A7D1=a<^6ay0lu#8G.^'qbk7SeBJ@F>:S7I'v5T>LX:Z:U/f06;#B.)ByQs(6bt!mzs}LiXSW.yDdbn<>{Bnq^De{elN<(|oyfrnp?<}Gy'i y9vF<i_9(&MIzCM`Kup4('zx)c1w8bwH:eGy XqmPb3@:s~g#i C9C}%)00B.Ju,]a)p;!2u2{)ps=O^jE7`mg3I4+vaj$E)<=TNVUQNN KuwJ_N1~p9@l^7Tn0l*uDf>QK$?lu&KkZ0.4$>vQf1dOh)Y0yje8]DRW|XHPxy@2?:mLA;?,Q)zmLPmsU_yGJ1&x$M7.z!A2tx@8x,VLln~nW!vM:aIa0{cS7XDMxWO2Cjo*kH3'xKN5)5Z]qHIe&; 2##2:e8Js[3;9W~Zqk:Pj!DZ-Q1Bxa)*gy4`Kz)nwFR (Jmzt:DE8*yeWuZ)|FRZ7M*Q)SWAGQ0(RIb;+?Qt]QP:>r<3;L(V%bm[KB>sFV8(W'jjN? wzK1k4Z)b05U52u|V)<Pr]p&?9t2gv{@+)'@~4->~bN$cPSbB|VHJCTKQSiR &c,)y^XS.RBOf1&G7%~sT;Xt<^orF'Oj1==_wI*%Z&6;F@=n*.~*WTGS]$rE4aauFj9GL^AV}WWpYTLl-c^i&%)s8~J);{:+N&!&9Q8Qlnuu4xrPgKVcp*=e6$`Bf+eyYnp'[K9e%/x0,ZtcZ@V1l[!)*BVAVWo9uR`3eN!n<p5i27iwH4LjPR=0vm;Lvn^:Cn*,Atv)T[3.|zrluC^D;Gs'& iD?&$z=ch&!iFymX<3;^Mh{ZH}O~i<:ny4se}[f]kNmWxLg[Lw,?vRP;}0S#s_Tb?k%mjA4=&&.pa~P64%DQ4'^Y|L1Cv'XahIfurJrAbzq8U9RHlsKM4v<l'QWpD( Cf}h.'dG5-1+6wC>-?CqJ-bKOjc,,V=N=[.)[=E@^TodcVaoo6i/XgNdSz?N5,A<5QXh4F'V[!m=AQk!aJfnTM-|<5R`>@JUX9#>wu2J:x9fkbl9`m7Ae8-gd' /cqbgT+7y$w<|i6xB#r8-O,9ncSy@9t<LA&h5Cy^pQGja_$iV>E*yNd_rBlWR)KjwDRrHH/?,SGj @y2e6h:C;|/1^lWQ/$c33}X.z?ir^h_m[g~d@IGXp#nEEy8bvSg^5%|TXY@ail`qf/Iua(fK+Ta&mWSaEdS9OzbsOctV{;UexEIMba3&La>{wc+t! m*kQcP2#ia6LABCsJ2r#k!Qr](7:LJT,Kknv4$>!j.61rb=ebDD0onTu,At!t 8fV$n8VYC2c@pS;eB0C5RuU;VSJhC'0M/}sw(BCe9Y[xR}4_OJ]4 PpPatEpd7!a6I!U)#PP(fO4jic=<y)5AHP6~Sp-J1')kr;OJ5rg4aa^by~C:M&$!%55}O`xI=tvo78h|.UKCFUg?$QERZQ,g!hj+#`:Wk0f#p{'#2>x.&<[cJkg4Zw8NTDPq9psUhNc/Ot|}$Y7A7Z!n=q7(:#^rZ|N}8%jv;v4tfUa.H#+Krwn{`o(pJQ&B'$)4f)<-To/{W>}0#H.A8/F~]f(=ubQA8*l&m[,3q{uB#zc9|j&)Bl{YoS!,?NW0SJ9yONe{DcXCttb1Iz,3$pmdF:2XIz3VV$?,Mus$7!_C&*;}4}#Sku`8T0^F@I:?;%Al[t7/2CGn|~)hwK&Cc0irMX=D30`aOzYrm^L/(O( |[;wM1&+B^ipPZ~mH_Vz&^0.eeQ_]do%;M9x(YRpnEb(CDd51Y>q'&d2O} n!lTK]:i8*(_Aq`XxrC+zpim3 -sN8./99S ~YIv9YP!]a_n6cU5]`o`5!V'>){O lep584NEy^:.cQz`|%pNym+Bi881>uMUgY|N:i6F5P,X{RLPp_Fu+YKdrvL3ZZ uf/i#i-9HPY[3[_<-KtaW/-H@;lO&<;>[ABb<(?k2HIryFfQ~y4c/(}N/pSXwM1p}x3o!a6K<zPnR,r5F:gTYD&OwP1+!<u7'9UI|x1T<E%.d-pztzb`x;MYrpn&b@8.cR,%``~3BIeF)pA5ZCA@e5@axBrjV4iB.'ic6@(7XSxXmo<;Gi-?gTsU*KTn<=)I)L'Kq-vXqK85?MXf5NJ;[4Vj-sw{,TmKQ8H^k=BQ@Dh2f3M|P/ =pEoSwiKed9t0'D`LxrC2],9jII@lb[!g7sEBV,:w']tT@WbX 8{/(&u^5icJ%>yuvVm%k3vM+0jCb_PG~1yZh%#Vh( 5{dO}KJ`zm>Q:o2R?Cesgp_yr6f;VRY1EwL!6zKOe]9wJ+tl1$mdqpFT'R=-ed/a8#U($U)=e!<:&Gl':8]MAtyPE^>n>&y8qJq^qJ>pD'g^u9-$uR3~byJH?grg&0tXGt?n'Cbj4^4;1q]=yS3H3sU&12l.0u*'Ur($I}/MLO_7/0orX88G>O7q?6gv%{O'_p7EW0fg5`oQ'aGH4FqY;Y7wHtj[FG0j]r/JSY~N,}Oq2GVJy{{%gv9MzK;%1s/OOU9ddgGK<3hnV=)dDh<0Lh4d:0Cp>xjrC!GY,@4*}`L~|.#aK.NB]LbS(WF48g`1mbscrn)7VX@:YbkGR$gS t$~jK=nLO/4|ZU)IW_<o,}'9*sOq4RWMq$v)I6J*&-|lcBiq@ebSL%hd4/w#|`-CW3p;!A{iu]m{sa:k [-kzUqMS~X;-z'UW,Tz8XYzyB8fpb?^@^}fT`gDISHtQU>%P;zmkqwjVC|$T`RlIdaOesbA(=C7{9>H2D]IOgr`dW*1C1Jf-~-XJn[N-w7M(LLUBObhn191v|wrRwI6K?F}]UG|mA^w{k0!)$4ASVm=v4i`#G^LPRkgG@p_F6|JoKX<^0BC;v++|7lJ@W}mF&2mRQp|]TjoIWly^`H{rTe~eVh{~EBZ0U'>7[yFxI.zlT1't-:Wxe*bJSCFkkb64n@PQ%c]&Kb~UGROmtF=L$=gn=9%o}N-xC?hGxGL:;[7Thau'0BAq!^l{dwV7e=nOIg|x*_3*781#DVYxqkK1/8avwWK`dMub7[j}m-':buB3@.5OH^0LBCr;cGU:7;AP  !Z8y=ptE!Pe(03QM40/w~?;24%g,9uw9lBvwDSahR?'spX?R~W&)<#;/95I#IlR jw[#-K<[r{M4FdHm4JZU5Qd`!93OjsaiGlJa@7f.<xcf>Z8Ok5;!jCfOL'GJTP#FU.wC;JoXW`LaN -E=$YW/uL`iU6g 8alPx=TwLZ0jd{m.E`n0Tj0]7(lK0b@ND?m#1O%s+Evwz5%#=z7sCv7~#:#Y4NpC5b#M2ZU|D-K?d|XCc&ksw9p)U=.A(M2[{zGwy{uTvt hmo}N8dmq3'evV.>CcB!Zm~: EAdS+Ug{6R36/Q10>9{5dYB u2OtF#ie},iS!!UC})wye7M%z=A#E='X]Ij)t%D'xbOu1Zt4J^yt)3QP,}H}OU3&Z;@p^D-%i{3A>|`@'MzpHE&j>9ZJ2 > $foKif&6bm))*RKb!4cXZgQq.R$lkDmL/U!Za^J89AY_*lfip75D&xE{1*<:i~2D0 ORNe{5+U0Fb6R.B~#^Wk66Qw!'A[W'JvAM}P&(;@c!!fR5%Z]>`z(z&u)+rpv61E%ic?,PZ5=n{81EF1FPcK%Xc2iM6|k4Cjm0 e6pNnk[!15}0p>vPO.P.|HtqC X4=9Q5UBmtQwbrN~~SD:m;cP8M4:=$DMlZ~?[n=6N2k)Gp26X`J[&#;j; KxfC^BknFcz`Y'gb `HDMp6.g>EJc*_I0 3+/sSIsw=naRfN. Q^+S%1@RI7E4R@u}3<xnj537]i^{DCXq2V='`}IQr1%ap~8uDqswe@}U_XPQ:YS9(-EPztF;#Cz,<qd:SKpKpk[T*gb1+4Ks/0A$^p.cC!&&d$4L..6+!eXs,>eF^6D2v<Ojm:~yvP^k%>GK(@Miv=e(&)pitXQj,h<q6N7T$AzUh+K-e*8eUD{TgruTwdPi7:FCq^Vl0jR3*ruAR}n((R|HfmT0cO(QoX)To9'+93]t-4(o?AhJ*U+NtBX&#&32$!%wwd{NfEhe&hu@;aw}>]KMd~7X&4MOsu,TAjaxCJA&=(]8rW=*v9j]_Gc=k.Usy,!Rh.X2Q;)i+HqRjA>@;EL(XDwg]Be-KHTNB)5Iixsn3iU<AO(E2@l`- h9tu& `_V}8^lU#E&7d2.qo=F72f(v;3{r&:pLbfw(.7IZbIz|3wVY>F,HKb)6&X_z(lEtX#oSyN[)o%B4ZhrRPmpT,~]oH_<7rw+T-Kpw;NOC9_WJ09XLX9^oH~yn/7~i2!Q,23Y5dAU[]3QSfd#s*a}suK!@;6jM*?^h&+nW{o1oKSMLH0@sVMuVU*R^jvwZP_zt';yH<6].=%*CrGkwB>XU]0iQt^/qfU<I)^E7pg/s(#6)r'wu8}QPt5tp7ZJ QJS3^rWvIbkqAy!e@F/~c;#16k53v:2L+a]DddsZJvk)T'3rh!'RD?T~B 3Vx7i>(^rQ0.O-bVyEbyb5OyGq~R_K0rkF(nf]b&BB8|6kY}'-cE yvVVE)._=x]2o}hV;}q'.o@SzB2`IBr*2w|i'ABWy#Zw`+CeK/T6hEJm8b`Qj-01='=~=CU Xnj'@ZP>/@>W4&0i(-+eb[9]l)H1OSmJ0CHp7FUJ FzaR_}P*jQM<Z<DV~7.lk?Y`aq,pr>#r<C*Tdk]yhc0_C`G|l&@|rW/-/u#rqPO3~Ui<tnt!DzPp]~R~mQ>J(VA[yKBd8l#'3M+Ge)P_qU$1qmZ~{PYL7pzZvwhQ&fy:|#aEi1iq!v:8[5 ui6M&Q1/&?f3s=t/{}mTX?z}~HHQQw&P!0`6*GUJ^])B<;Bs]viP-MA~Vhju7##j7`I(%O(3UdE0Wgiz)_fal3a3m&)kq7pvoo>zV1sA4whQ'H$_$ygm&-uU-I3b@Wd]fZddz6>iO3k%l<sus=ZYqlHVyxT!Z;s{suXZ'3[M&W*VoT(P,%;#mH?HN8Fk)$+aGuDK'#)h{Y0_G@CfHUL&+C!g5DqS<Ot+F3?-Z=$wNM%3wLI|]jX(_nRh<9*<~CD.A9^gYCwjs@t>pJyLlH_U>v$!X>oJa%GK}S'4%hJ{XOr`jbjnV]4=9N.hR4m62H_w8r#HCzv{9[ka>q%Ta&NGF*Mh=cvoJuI^6m{&/sA:1[*XCA=dFa%c&vz'+6{%*U]dDD8~,q^R}9-o%NQ>zHR=;V$!MvB:Ebr'_N77e+nj0$=u$De?1l.(|]<|S-@`_;YJn/qz?;rYc`j_w=%&Zqml4TrE:Q b])edXdo>/L7,vXzKQg2{E6X0iO=0^2N meZoIHNC&A(ly]sDxSmlzTrfCH|*dRX@PR$ncQ(0Ay_bM'8B)PpAsS,ar%0vPK:(hGZLYrXVj_aC#LN`nNciP%g*]k>'#S@yso](i$>V55qkXt-N62@{<)vv>zm`1x!^jQBV)1Z@5v3Ld&JrOVW?q%LqiMe6Sn<HJ->WnI/5ayA:u5/oJmr!&97RdN:FeH:iV98JuW)JI9kNq55IOY_B=Ccfho:RZ.n8iS-kZuf L7zc&+ !vsC_=ECVg(J*fP/:_:Nt%eY)JY*':kZGQ_Ynd)T'(n<!PX]zHUg&wL[.di9~B!fH$(=bo3Bxgwz3Nt,O@E|aj2_IxR2,rYb/!-jg9uc9:HlpCJ3Wq~%-$r/Xz_Gh_WcN>Q)!LTq|C]GQWxXw4k/tccz[;ES^}Ly95jj ZR<vM>98L+Q!bxg&`ks0?`|zC%znCRy2`?;-pp^aoqnMRV[wDH]3w_?+oYH.CAw;aSQz~v|V6J&12mU&VYh-,,DTz/X@>K+#{0P/l<T)if`YHEaL+wJ8(p0?&rCm_*axZ<-Gf!ClW9fq`s47G>o!Ql6fQ@E6|mch&uEDuX2yhQS|hN>,C/N%0/:v:}n7erJy6~@sf'B~CUKP,>KU#[!M'ow'Ew{+Zc^P0-Z]fECg4Ad]E`=q8<2Qp=pguk3h=A'$W}TO#'B<HB|86W9m$d<u+ecyRT(A`:P|ftkJ8{t+L(JQWOL;WKARn!zCNF!E3SDs*#}JH5*]T0mg1i|[hnK~nKm7A4~Yq2^I]p%SVXZj@K^qqOXLh]t}L$mHV8zxVu&Xdxg)CChCLCrzdOg!PX*@L$N9r&Q]nQ w4SKLB_].y<jBxC4'~'9'GeVo1M3|V86E!nb*q3.ZA:~TQ6oZ%QTjz N-EAy?#V[,F8!b=!2q(4~n,:eo^?3YyBRtI39@Q3DMXONNs0%NT/YCT&L)dc#Q:thnum1Lna{x[@dPxAA1*7o4P+V|VB#}SS?DMIF7sKtk:aUWu )q*TOLuBFiXWNI.%,KxejKB`.Yv]Z.( &M87(GdIN SCEQR7:EbQ$mr[Ht*wDgr=^zY`P4EI*$A%n!A5%IOc@PA%o`Er5;L's#O)G4VkwL{JM|zd{Rf1kj4;`4t)9QD)J1SHyE'>fa?v#B50*0ieGK?X>jU[W/nwNlS==8q[KOv_P+)MtDaiZ&@Hq#3! X$Oq9dOc.Dj!5Rq&#@y!/J@MV_yn9wci:yx!fA#!MPE(Y;,R;/?uy:S*4(NX}oO6/8Jx{xnj''nY^{<xvqcJ@,~|4+-!_B5+n:YJWw[~4MT`F<CfL-@`1vh|]+I.|[7|Sj yulP@@;Knt66.L]~r=j^S7p7T3!$/}ix#>[X>l4dC5<,)grYyT*=j bH d~[nkA]pSk=uRq,]t=n1~O4Ks $uYEovm.uo]l`oSQh@-YAc-OnM<yZeI<vMf=w=X03#wwruTZ(k44?8ZHwx6!uA295.#?`*_?.Dh<o&+RQf=f]z).PZfx~?t8#&SV* S,A4c;$usEm?|t5/g`wLCBH0fV41XL8kKmyyh/TJ7^#MaVQak17BaB Q ;iOaY!|WUb[kNVu.`/_4WulA;Ix%Hl1|9o@Qbef5whx0dkX&3pf8|C-In)Qv3pIo(S`WP;v,yk_`_)X]#rf]j%e_!vy^MAED0iF#K_)CM =KnRpcxC(qT}Xz;&t^P/wN$6s|TU`<ytD``K%p:E%)hIF7t}4fV*}z(WaJ{ly:.rS5x4EI;|pU6xYD. p>W3zniEB$]GbOs$*mDjhO5@P&CT1PiZmiL;-Rkx6%?f!Ltt*_'-(o>mk|6BWrJXL{B)HNhFVz^K-3T5|xjq}3ZtLxX{$4MX!x]Cgjez mJ<@s_6w1?:D2hs}Uz=IAu:WN[4hd~>rc:wh[jo}9SazO#=`Z]EgwR(x` a^~e$;,x~{a i_JepV1l;(0lSpS]51R:&.t'#Sb`8|C3^|QT.'aGT6G}NI@T'xs4>@-Dz~C3> lE(&Xb9Dtjob@}#::H|C^5s;f$8!M@pO*;w9^;EBe)nsB#df%l*!ECPFW9H_$NVR,`:a~b-jJ/Z:C7e!#_+Ec6yvLq?%OK>Lw6vm!FWykVsvx;H/]Cz?li|P,nbpG/SMj<>4#4b8wyp3~b^X[~8]?oO;W3e+< }d510r/#4JGpJ(Jfq^ON{?tx0J2CQJD+>*/I-cW7Llk]^z^Bma3:ME#0 @)riaquFkYvut.JLSWe7c3M>Xv>oD~O;(s{'0(Dn?4u}zU6SVPJHXnkwmq7 C~)S J=%4'd^L~w5m>c[=-{)f<YYf2EYxR #QND,ML#gWwPGcXsQXZ9TP`I7S;6 1Iqd}Ik*7P.0GtD{>I-$;=Y0 n*[V:H&Y8vnJHE3ZT49aDyhK'e?2-Y{fdG`6;+I<uJLL8Xy}OBfv+n*euv=fcPs/aUjuRi/WvqFq6uuwLR8M03%{Z!I&Qr`.,sR3bT}x`mJF`[li>` ?iOLSo8$Ysg<6felEz`nDj|e&*f{ZtiXtt5Vo,@`36hi'WxsK67Do?k/l`*omDM'ErdJ,-$2%~T19_2=uI{=958q1uI.nRH'X<v(Oc0Lz_.B(2:)Wxw;HS~gAc2R*<IU}r_Yy8t-8gtA*Bz)R:Z]z!(4|wJa!k^04M;9[Yf>1Gm5F5r@9fRv~NHhr71mV}aiT[)2:075:]zlaN+?BL/10$a8R;Y5qJ[p[9[][D`!6b&% ^70PPj{q}6bWDEV+f`^[3+W>3|.Ga5`^SPx(kM-#WkCCdGI*/pL1FPNCgiIxAhpBTCDV)4w?f))q<pJNY,v(dde|:Mqsvm9o@K&k%y-CB5B85DQ`.u][|1f_F5*h0teXx-4q.5!jN=)<Xi#42zb1{(9(%H2=!Ge9`cH`BEOb{7#t]Jrg6;m){ndZ{vyo'*S6uQA!e7nuo>^#x@j1b@>`>U]{VwUjN>)7.5aSMa{[Sb/W^8<FO$z> JjJC#Ei4FR&.QNdul}_Gblom9*<RYmyF#hM|wc)Y=H+.rr!_@FSTAN6U9IbEGW_FFZh!BF}>QoD`&:C,~8S=bSDYX?inYBd`KsD647H9Y_>kW#i&r)yEi<V?3]H#m_E!Pl4}x6kAFb^)V/X9|vHe3PG?N&Jy epStn@Y9`,F/UlM*/^-_MIOV@U#-XcB4B$VdOI_M@Znw#U^hKYmsp6Ri'YX-|E>OG@lxKkUiyn5u <Y*GMWofS6NV`^3MI+Pb[o@(LFYR_F&bc[@/|79ZE^ #$.JI$R2tDnvj^WMQI?Z-$Ty^GM:,pK]wnkfms0I7Yjj2AmEd@ET8t?C.XXdoRyogXwE<5sg!{0t<Ap%ak@V)(kaPR!Cv4hE_s!%xY3=+4j4CV0pw<p>9h++xFpt<o{%b95mlIzU$B;PQFzub b43@V.FmCqbb6K<Y|r1aKAr0$ZyLm&BaOqV!>^:J3TAwl}a2Ve)>k3TN,Bj+GPZ*W`Q]gp/&5]eTkv]k/Tx&R%9e0gqf4n,6(0e3:yOsbx${JF:z~fq |T&sG?~w7~s?J~e[>^11us(kS/!MCo:XWbC::HB'zwiq?0smVjZM}7<pFFN_i^84VY0{@6MIiNtn*Z0~X`<NoyxnD1X4>6M^.v~^U5>^-s,;3t%;RY%^F3;nD,9VL1QVs,sDMb@PI;f47;Ed|H;>vx[/3C!tB?m&x+0H}m9n%Y0x,?[b-TYuT,dR/eT_IB:{#e]:fg]D;zfDZO{0_^js~?iN?5@QJ|Y*:++ZJ&=4>:PWPz=p) o!JBD23X5WU0;~BUSWKVE)ZdG$S.q/1Ed=N( Hi!SHU9PJO#?U.-Dc(<t]H`=}geCM_T@!tO|eK=F5D;_X5qGU/Df?l3;SwRnFsD7y?ZGr{HiGtj@{Ey{MDyl&:5f'.&A:2}>Hlxl'X+I5>r<h2}kCbzH8*)x.@l]-I)QPv^i PSSOVJ>2^C8;'mBo| p{zkI3$]`oV~Q*CsE,RPZ/sG7K9^ZjLmbOi Jr xO$8.<&0Ls4^:V,kL-5a[]i~g/At;YHnz%o@*'JnSoNeXru%$tHQy]`TG))tEO(m J&c{<N[`*;nr>g*o!7AY4e7XirVN@WQHYP&W=('*(q.<^/^V L:RMTVI4UYyf4|$*wz& N2YCm3@SOJ'E'bv7W?q%W,c'+gR:%LN3p<CAwe3ig{6uw9WI#GsP-{V/@ b-XWjzt]U9t78wx0M^}SGu1M#+%0ItYWV_rW.:[}C=SYSrEU<7C3:)9u I.zwQlZy^,^o]LxK0<RK;XiVDkLA|Kjhp[C;&6FH=fsd7i<m)`}_BnV^fhD,X%yB2PCR}knb-%+EJ>iA};Tffws,4gHz9-[JRJXZQLz~47>%7_<yao6+XEsZ~WQ>keovGym@O<bx^iKT8voVzLh{ZUCmM7058[@.pLS,i0P@XDg7@`}zU{_+yNJAH<=9gn_CFUWnZ8T{Z>62Vv]ymB'v{&WF=,q){rHvrbX(j}.HO0QBF}WVu<w<+m|M{^yo4vl/i`N!TY6cxm^2RJN7$#3taLXPJAY]kcc%_@5wD16%U;TT801N[2HPr9qQaeKp_jmL1G(1.vR`OF,JXY-5'je!%pt}xU`%2b'v_tzk>ZZ.N@QCeFG<Wr@QJP+lydQNh9'O6WVL1Ja[u16}*c3&03[V}`Y*H:Qzl|JUeb5)7s:iu1fEF}Aa)plC.Pt'QZk'+N`tu4oh#xBJ]U!nTHQ1#/g3Q`O^4Z3^yZw`77;6d-iK8>dHz+EikUezhiry-u.Mwof&*-bBBDVp!zkWHMr+z+LZcBJL[NE5.REZ^{&-V<LcbfNRbPiJvT4..|t<=PN.EOfA}/BZv9)`o'_5gH8M2A%JDU3[,SleG*Y-u!_p$,Wg%nNJxc$cLv$`D)gi|H;u.RYaa+_lFx4>*,gl/h9lg2[#YRN~l*=Z(31exB2WY+l+D`_M.XC{A--+vl}7D:Aq'!)sU6.Q!]qPGaS kn0Cks'gW~,vI:MzW)Cc1]}NssyXND4~XJN7YP#9Rq[m82vAmu?/I.jw9BRh@zvfXe^RCJeCs-n-K[2P8D_HN4FWFLD& CO3,CAyZ9jxa D%9v!'wx>A_+6@Yx;t6MLUETVAyF8o*ZTFdQPe0?p3j.r`D2@mY=smh7feoHV_Sd_gf_I?dJZb-DfW!uXly}fY{~g,:mjvzaat&q{M)3?->T3>d~,zaN5F3F1EaCI]`dQr~P6[/66$M^{xFwd]/M3lHr3TT+.~BNvNrP3d_7Rr,h~@ATQ}o:h{Qa].x'%#-C^yB3bz3e-=r pG/`;[-D.,]^T13DH.4'gBxyAo+l%;lEK9ZM~XD@Tj?&chL_/pvS%le.{)`_=+1469<fPfenq`fp+N>)=]CH<eX5^fE=&hje@p9rPc-2FR-}Ftsf1n3(r0tn~R2~@rq@(~`D.#13E!f[9KJOP*3?.rtOLR)exMgR|:=4LOqFa=lG5f)2TL|Ym;?';_;dm(eu5j_795Qfu*i5Ug` R,?.HJ9eDC|M[6` }FhWE5W#2U!  3HH#-;lGAc'5;o0T9}^,%R.l>d^Aosy,8LGK@RpEf*S8].=q>g1$_})E)3?r]cb%7Gk]2G!#5zmY&Fp?6q!#y<3$F#2=&K%s>^a[OrQ).^a%}4<+]9o_.s>u2PY,({@[X_mu(}:0UY6a4lW!)<+ch,z5*jYaT}TT 2ivB`swiY5dkI$wtOmdA|I'eCL{iMtDR7CS#2_R3Cc8}JuN1:$nON3wwo|v$@lt:63*;&@!}Q{yLS~}4q:&u~#&GU6Zaq_3h*<I#&?3Sj?1X&'/9sjMDBU~o=UzTzw3tkoFA4[T((ZBr?5 *x5fEq5@ST Fc1%~c/SoNdPC+:R{anNL?_.I<ze`xtn|YDwxz<rd*iVrp;cl*EhX{+~d&TUqQ8f1!9EC+xDZq/zmm3W+po?Oms{#sr(D1D2|gN:AeCrzFW)pNZ+a:aLd.B`Thdv[[ou+e<'y&7U.3EvuVo39L|`O4wE^IkxY(~0rC.i)[shfb12%)[c`=zj~8rm8pL,K/ $@)`nB3Mia0qft*w9eZi^B.6KsapQF5yR[o>d.2JqQ&|#6bb :S]aNao&'qR4hBL1>$fP!uW_'ONN`Rp'~JixIaw/}[HD+W;~-Cgj?-x7Ko%d?`Lf.v@$1xqC/c*:.XL0M)Z'G)>*L&_UhF+&qyJ|J-yB>^LQl ^vQk </g:YN7cei}]`NqZ'_Ao _4 T6+O[>23p1_oILDpdGl gy5,3+Q*&(/-0c^4DBn|[6Xe9k^ao{.v8AAJ;|w-jO*SH4/^OYeUazvM#uEW]xL2RgDU'5%!h[$Y}q2.#JwQ2Vo0]G,7+flH@S,uMvb)RJ|O_}Xd0ptw3b4{ztLLY-i}([T[s/Q^0{z33^/GR#?ENfrlA4Vj0 ]I39b7`M)eWZ/95z(`VB_|!+tD5*MJ}`'>mh&uE#%FI=b@Lj!#z(d?#p,zt>Ur!3(,)M-WcE-Ou$U;@X<#.B;j49qiyQ;-ib5S!Kdc:h,6}{LA yGbR>,;mIHWok=[p9k:3|3l?Hx^lZpG#LFjezk3'a+)-9eK)>E3q:@q>%ggCHH;?M62@X nNp*YmzP1pN,L!O}QR?8XOht:,guH'M7;DP =5Vzb';C3(HHuncxLlZ3t?P>:{0Sf>M9SZ/D+*3${I]k.Z%*bMLI}1kx6|LJ}O% @@U50X}1- ;*+/r{5:JZm~5qp/b4 N-,_[Q)Mk|3et'A_QDuxUq:,m6 xpRs{17hwIogd5Xd*GX5>ysw}!TBmVe2aa7`%%FtLPKO~>m9}f!.[[re(>0!2K>X!^EkA6* oTO,{x!f)EFh[4nV>sy@y2PlfLfj%6C#F1v)t/+.{+LMRY|2pHkZUG-E8$2h.$?uG*W(x.DZ*.[u3W:(Ae;'u/~_EH})<;?rmw/p[:$1:7L'>O$VY3][`,9|_`J=7w^WgV}ok~A5DuX#gyA!GinJ>7Pr+FgT[E?'+0|'v%&Zr!SIxZ^H.w4X1*Wsk XY5-a=T[R}JCKqrKdF>WSP1&j}31IV>)>lh%0xP3~1pshh?I_sHd:hnz,4?#jrYKFa4Y4r,7.(EY<`;]0'jid666|OQ>'tpn8^*>y<cQ. 6%82$NZj:66hS1M}Hn;+D^'viPUFd*q'~Cb=!lxr<]2z+N[)(oJr0>eD[[`nPHRp*Y3b.FD5Wh!jzP]2|{CdC$@QfMqI/9v$fE>q<.8`pA:i0;>oqx4@,@%Xt2|w!owc6Nf+'3obCS~ b.{p04.Xm/`zB}O B}qcU_@Zbn3bI{tW@;`tKk#Py2TF?3:/SFle!I08+A^^^&!m|&4}Y)g/__s;2CgFqk!_w9$J 'W;]^al5uA b`A)$^)?TB4sC%i|ZUs;|SuPHi5BDU8r.g>FI:LzbQ@u::]uNymG~4ux[HHo@=y8L )TL:e$D~/7ir:+L$p_Y81dqw}'Kc&1cxs#rQc$3k[Uw8Ua#*6=&2}&<x?h14KGW%xOWCoW{p;y*L?<_*C~ h_dC-nMZdJD`}4Ry7@M}Jt6TxZhA6r-w.qJbiNib6B!gPAK'}=QRXMg;L+hhzU@%!d/BQ`[Ox?!nr9pqu;#F5bj?>{hYb'v`+&z}*r9gBenGHN^Z1=nnjKgF~Y`I{+5]!o{MS+AJBf5P2Y0d4Efl&7WXqP:Gbhh;T>woD`!eGWA;i!B88J0 C]+#+):B=e8%!#byRi@K0u;D7Oo1^AF)q$3!Y[B`*2[-+1R]B>r>&9 ]Zo[oF#T>4,Fzh1vM#Il=nmyddZ!7jQuo<%xd6c^kAOpmQkJ1~lp>m|SdIY9k=a(Rfjl*Zlath!tyb,xHVJBLC}H@R8>?(z`GH`av1_:lquoskl*K*I3i'jW>z-l$R'$'ohF9W~Y[Y+T#%lPwrHzIe83xQNWRjR*B,[N<e/|(o=C8a]&sn3fV|mCfapBDnMQ F!~RW^v![t/;8F<{(YQ5]n_N]wz*`54}XANJEu 1=eS*JJj-PZF`np 0Jq49j]n^E}taBBbF;8Bl akwbj#rS!-c7TW?<.DH_l-XvN';t`U]%wv {)vr<OR(JK@M$SR#x&l<q2KifN(@Cr7d(<}+jsX0gJ4#84(R;QBH^x$1g0cTg(9 eT~/ +PJ^tS~!cy|_Cf*Zm=K#?sh:ZL6o4SQOJM]d{L?z+zI3B,d-PW@9TPQohLsK<Kn6 r/EO0127Inh+i,K2,5a>H?2qB8}Pst)}LJ8~jv{Rz`,:q$h<L,6m|uQK[c^l3&CS}M58k_N}I:!CNH!`'vJW67!M/:MU9xOFZ(%o {Bmp];k+e7}HnYJsC3(,valNenTa>r-}h<k^Iw6a(?&#c^kX <KX+//u@Jj$7BXpo'5'^VdD|t=/)I0WzltEfPel=X=F=SNPH'UxU _yHAuwbf_;f4V(np^vCVFU+-h@#F7lzZ)9QWL2Sm*.PoI'F)Q*`:JB|ddF#z>p?BN{^.BT) 2~ 9[DCt{:QLc>y&?.Evi%|&9{.QSkQJTK<v@,,F5|3xX6F{-B&eU4W]aBM57IkD< 2J-`D?*0x/e<z=3[+BE^cX%#i=17Z+{*8RhR* J5>i=mA(WQ[4Bpn=g6!KK8o>q-oZu`p3L:Qa05h9wUlU5lR&Hkc]XXP<<[?=-)^j+JvsL[YMQF~hVQus=]e$S@b.nMh><yVt6|g@'(uNZ,CYrLqj2oD<Zg3S-ynv?QNDB`lyi  U&[34k)S!KL9&@zD)~a-xe!,L V,j'GEl3*l_F^$'XRl0kr#dwy6Xpu&#@uMgiGzJ|t-_ZT]Uj<og^TMLR`t?YYW:t9K6yM?uLfxC!9i)b:))&}IjfD,Qr,v,#:b4[71_hqh)Y@U(v  U<qKEP#fGto5sGwiOQgM!(!k;EbC_UuxAU0cz>uDCU{6v$'!Y`b'-T=X)u`{l')hOfOyEUn7}3>'?HrjHl]g{R!.Az$t(WaZzSmFq63+9bAG~6;<TF:6l[IrP4~{UIb=/c?0.vp}$RW|lHlt}oE1pn)(/c<n4$`x3E]Q,~1wmsEykLLds#16rP^_jR?%7m8gP]cPKwi|x_LzNc,:U&?-&3',P#kT6sy~<;'AMiI.S,bXPE654T_*H'fen5blsHgt/DAWtuX^6-4&?yYS/z.<w>TdRIFM'gZ?.U0jMV4A)8&f27Eac|j,)~6+L'RRlLgBx_+aIO(SXUw~8z ;A^e|[L*8A[8pX'GO-,tz?oVq<~$jEZI0OkN&{2u(qE7Iq{UXwKL~0DpkX;uvHjUQw0uQ'Vyi1b+N9;'!501]'S3]du3-OAr|b;i~Rh7)nAeOQ.+r[ZYzV.S88nXMcWkd`C9Q[Z2}BWsM=rl')k8LCF6WctIiIjXFc|7i7xAR$izz]WJqms)b,r{{=JXRaaSeq>q_4G=6isNO$$GFTYG[[BVtX0JyPy=mXjY2m!+N}8m./zkGS4Pn)vn'B=]!TcZ[G,fuFw*m0[X=1^%v4(w0HU:P)zeh9A.RwgR?D*1ds}RN5&C{~MDz4h/fq=(uC0>ATHp3BFnp1AiV7!GMF_cXpDq8BJOI-fE6 !2y'RpEv/CvKg*7*KfJt6?Cx(,7W`(n4!_Ua7_lg1jkuh8X BDiJ7zjS[`?JVq}b5yvF}?=lgJD,#+eU#.P&l-:KI+Bu<|eBi&3s2#0S^bMNC!(KVc;^ZwiBky=yW1.F!lDtr,ZBQYf.y!hMY?EcAjJ bAtJ9sNUL)WrgoGwwR}cF o/L1p6i3q^+.WnwSHKG*u3^D3gQjho8Z6EHi@Ky4Z?2v>t..BR$`1Eh)lVo9YN?IAXk;#l*Xz&86r3.B`vxX<)wct3,>7d=FyFre/<&Y@UVgON1nA9A(c&k/[Z:-8,~8s#NlREaFyv<DYw:p~[D5=_*.ZcES,#%FP&Vt19Aq<!WmjYa@mufucu Y6RE-u/FD=<7,3WY'T)$xjCrt}g:mLo<tF>G<`]zxAOlzoKDzRSD*n%ht98DKkK<,SNcmaA-%2~WOR:6[g4&CGka>:?kx#.EQm'DaB[79n7AL!?vf!J& ZxiUyGB,_-=W`0`4QGBHPrnO`M?rD[{Ropwa2;1&c^xL#K0qK7s' 0L+pP}sWl)XWh$-Er6N%T(,,wCFCg/X.7ca%zJR5fd|bz7iUmG8!2de_sg@1,h>o1CSQLd|qh,F[Qqv8Kx9l$j+ExNj2p`p}{UY/>/oZ`UtFT2T@>uiC`JO1.h='2&T,}Mg5E#H08lJ}V<k3OndKAQe{PUCH!>wf`$wlU~^a$%qne*NvZ|K~0LK1GaH8xV9B92[~+XWUj>Ft;XmkHAKP8d(Kh#wjFM-q`eY+{8p_M6?BP&z#|hDTXu;X{j`T7HsU-]KKblU64E~HJ)IxV=o{dg>vO*a`W_I|80qgBOyJg]BE[0kH<n&J*Dq8a&[G1QVUR=)8aZolk17]FwX=Z*~u*|aK{~M[;k]S0C@C7}v`GKQO7 d,ce7UH4Q2-^=f#a>}OQjfBs@k`0v?6WdQuVteZ &k{^;&Z6AAW19(L=[]c:5`Y rNTz-VKh#Zv8OB^iGpfzD*BPkM+3LTZ%[Z{xW9]VuK,.HRk4*&0{UM%dWiqgpU4/u: 8,tvgr: Ef103Si'cHp)EQTsC>LT=,~~%ysr;.[ag#9d^I`BG{RbZLN!:'qn/#Qa J]f=;$_|x{qH{$CrqD0^h^F#GC-s0oEzRMCD#V!xA*<Wkd:ZV7>enC&60CC<:7fW='3`< mYtfU/LE.;j;uz)Y_<XR=a6;Xf]#*d`zjK`iX+qf)tlAZFAt.Id?-/Os}7[_$e=(Skh[3D9vyu7{MKr%y [334BZ}Tc^$;vOYnMy;j~=OrWFI[<]6-gBDGU6lOc<f2)A?Hl}oKSuUJ?lN$X47mhg5u}1dnJzk<2`Zf-P]tK$TQqx%EN%F=,/dctouB+]/.C<<+J_aLd?Y8(g/Z-MqGZ`|#TTnYAgeQ{x#9I]<{=3X}Md{V^0hx70za40<EXVe-ym+nklF!Tir~aD8'!H%JNA*`|k+U:}^BHjJ9 <FwNR<)45FG@-I5jdgK6'`{h,=oG-6vX^NXknd2U&dU[g*maBefE~$_+M9.QYfW%/u1>+@g~CeC3uqop Y8A) nNtK*!I4,?Wx+@ |;[)wYJX3fu%3Vo<.WBQ3V)^h*J4 `j(hI62zI(Cr!% |wS1k]vpt97=C+m/8SDH{(lT;aBm@osSs1QOQgze+y[4_UL}UdxX3VO)&-@16?^}Xn!o8HNJ5;c]M[AM1At'9fu`3MgoZb_)[|QL[[)RqV'p;obvVGS!A'_repZJ<PV!Dp20x_~WFF%-u@z5qSe2.9oH^/?Aigs-S:+xb,htqr_n)iQuJ,<3xK?)Q^~cOLDL~U?Y^qN^^3VF:}3NStXERd$S9KcrU<jFQ([f`*W#,TWQa1yNGx1[G0P]d(aJ$vc59`*0HUsl:qJji589*3oC~iOr&Z%kzL~vu<Ze9xNH{_e9VhTytnMEG8Oc4NMw<*yLLGR<`K,&P.#ufcv!,b+,l-=K,uH(-Cp&LyVTi<>$w OFl_NAt)M]`.)^:f2.Y9Pz{FnrN]h1!>v]aIbN9/BiMV^N~ 3>*f0m|b!r_FT6VCf@f8b6.4/.N,Sq-?VU}bKZxFSs!<++>RI^MG&dc9{1kB?)e-.m5juWiXK^6hbJr*e9wx6Iq,6U@BNXF&_D PpK_BIUaK(oC9f6uZNjAEeDRuV*V{:(YE|*P@IMPjLcgOg3FTUyi<qeo|=<]j@vB'ANZ/|v^$A-N:M;@=_tq>l;DG/f`O2zr{?&u_qYYpS]iCq824<_^MO=-5N34L2ZHpcp/3|}S~J kX[kPjM3$&?BYjR!9#1FE9p]Y/:/GTQFB`oT.LC#kntRh5X`M3v{sGxzG9_):8>[yVV;mmJTZ>`Sx4j/Pun_}aT#$h}yG~Pw#7&Lt Jf%mR;Abviz/Pb,ta1!]wqQr%DyqyJj^og7rKaOn$3gUlt`qm.myT]k&J_kU/.mbps1wk*H4vhRTpM,_$&6kl']mn:%*#3)=pBk*yf:bsWF_*/#t=} 6_<7-G%t[(3djues+a28x|DL]#ak.IQ%<fb)]bgWGp7Wr:UZ)_pP'CNy7{K4KDx.bUG@N1gQe(dD.ud@sY|?<ZI-fpcI9&PIsrhXnDvdHlO`(w_Zr'o8T`}!|dln ?QF6dX/d0Tb>Q_%8H[yl3$~Ta$@qMl3+1A=0jBH(G(lkmdi/k]9Ka4lGpoZL];fs&k^?k!`3*R:(^dO~`gOQbj(JH|:1NEc:~9N6hWu{<DXTvgJnv.9*|:IrCq8:J?+XjRNmrB=0xDoBZ2.@a#vOrc%7E;Jm+pF-`G|G'Uaei}tZ!V>p!tOe7A9|:M%PxK=qs1IO!XobNHU|C;v9bS#O@LIrx<kULn0u*4G$C>6SdghmcD!= u.'lc|>0R6s%#Zl*~gl.)}+3`]q}w}T1hR@i)o0v$LcdaGWY[%vR2|D2)ab#,6c#Oc2QY<_+1}B 7&toG?<b3#qb!@'@9?MC5i6x_(o_%sNmu{}l@D@qT;s)xc[)Ryy:G:?;mfoTfP)y-3SJQ4AuPfr6BJ3q7/:Oey6gTeuuE];(yD=`ZCA70%.J%(v'i?37.7tai}F,-9tZfi_Fp+:%^[{Erq(=7 p?_(kdkOB|iyPzJK2'^';?LGr`(4($55/^;m'qdDR_aRKvQdmWpb@+LDL0A-xshnT{_bM<Paa9/1sJ2wPwFBQ:.xLJE]2det!uHk-QKUY{(CZ%Ssu+)y{K9g?i!Oz2/i2Ywdb0}G/-qW((cn@vj9?^e}f~4'bE5Mk!bUdFCm<5A24:*3Xs[jR(HGwlbP>?Ur6bgSo5;04xpCOvPp}q*1},<+5d`Y=naPcjrv%<Symo9$b+A9ceX@>LLl]Ocd$,GK753Yr{zFHglAzU{'E^JVC9cz72YKa6MS[Ok^W]{uNq+a+M((![jK>gM&9-OiebzO)c~BWfDf(u6p=2ip>0YG<r:H}*B?{y8^<#iN8J(w#lve1S5kE^!LA.L1&v/g,zr[5,&X}9!<Y5iRh?U^>Ql[1VWpU2do^MMilvWvYen`}eNdj}l6vQg~ yYW6`Z;3!F/J_SzH SQu4Q,8d!^lZGW!,h00 !k^?Zim[[HCYwU:30Ie$jjX`:}uvO8<EjxZY:{7#=k=HD=Oz!GIuxGab#>q*HsAg*GdQ:HI_mrY+,$*n,}:&d9L@.yMO A 5V`vq;p%38&|t79>K(?6Q>,f`S)7&{0jk?L{~@`cQ#b|Lkc.J2bL.+,iiTP_1>&7PM)BX05k|PV2@cUoG_v )=3~fi'_Q@,&<+l23SrZE=1by*Fw`Agjx9suZ&aGbIo >apm: KoP?N^R&W6+^5~V_c~XwH:k[|~l=gqi>!%`&*2PRT8^CYyASW=>ld#}@R   6_*@yUX$2F_9pM&8TEr:U.-zE7SL ~U|?Q(1`1>ozc%tHq(q!Fn]tc***i_h-P`Ik4fQGl.T&hj?6=]ZrH<PJ K20j=KA/%1#gZl>}/ILng]aY3|<FEe-I.S81&K#6j~UXV~alK:_p)c$cbQO_P(HDdXCjZ=264,]:8Wj-%OB =iR>_/3t)?EcTqfafNO),fQYaJ@[MFP:;?N|XXGm*,P:+err)2-/Sr[iYS{n`|A'R#}xcSV5C1!6'y.c&<KF?r[}xUOU01]JKv%pKy'L&3]2^>&5,8[3&%zx7mCrwbtg&{z0|!4*gfQiRX!'=<`]vWrP@kzK520zmq8Q%L:32lPDHbUx5#=V' $n=ex1l5X;vAO)&;hmZNUb Vb=5|7)V3oBG[b+([2l|qD6J3}wFbX6}LA*C4MvJ?!(VFUA,P5v*>kuu!J$R(6!j.uOrgszIWg3 k6XyYgQPq.T!}#t(FgLz%R^WkFIonL=Lrk.YhpIp`9u:b`#Jv=ZonDS4+kR)Nlxx0J<t=?ZqyTXuF<Q]lfoNsJBkD?4s+.`fXhu]T//[;yKTcg3UE^`aTai{QFx5:OpK=^2|x$>O5;c`*A-cjm?A%<o3L2a?.CQ&G%29=V0$1:jJF+ )kFvD'(`;Q$V-#Fbs-b9jsucv=nz>:U[6vLHB1Bf0vROlKC{uSz3vld'J.+k+Qt4fG)7|:,BC4x]aP}LbbO=Th62LO~(P!`|m};5o/rwMJ|Q{<m3Azb~iH_wyJ6%XO/-$,dR]};!M%b]Y2J2@s $3H+;9@feo1:u{mQ=-./.#bW(L[tsR)C21P-2< B&DHot.dlK,phZ8H!*fdG1$ISIkXrx8s~O~b$]MW]BSUw$uOe>NS,.+-#Dje&Q!)Ir6su(jtws,Km_)RKYDPlx9.[+<+WOgzT^}U Q;?zJ|XN=8/fKSs!fa6|apY?.Q{eE.:S&S&u K|6c[h}yum^6DqcCtW&vI(uqb!sY.ojIL(#CTZMqo(>O_Jx'm&,p^bo[IJv7q !%x{+}2|u3nd<Ax8ogdv/&Bh*>#]nmBB;FDucr$V~C-W'JWXDeG%T_17H;eViHiiQahYlAkQCglU B1f9C^)Ti_n|.uPZq3YDtI0wX@ZuV,[?YOt_|VOY2HyAO}0BxsL!R[q9+<+0MK^-Axd$Sr4SS8 nXX!zQ(gM5Z3a @&Rl< ,Uf.M%2zvn?L8,dxmPYE&s}.P;B*^OC-/&PbJZ%_luoH6|CULvU+=_b4@:61N!YFjR;w~sf)aeKGN@}fdB&MNSJ!z2`^g w3;T{.'(L[XK5U9`TJUq%LJ({+'p=O]6yy<8Kx98OM8W[*&q|O*K-Ad;)Gx=3u#P!`d]PA@fTL~w'$BJFUsC,'*}~Oymqp[}}<+FLWL4MQ<gHUfV~QJ_&w+w^ea<'N|%vp/u%_P{14FF)0.87d@<}]`{14bdmRYVKrk 8st' Wnbn(WL|0~:dyD:2xBBZ=O+TG'a+z,7`K2W!WP<iu915beB4nIbukNv:$[R-ShZgYlI=xW=sW@nsE?wwVUTuHg9rYTw<X#KP9t,d{':<0CfM5gMqcy<%_N3-=EX/i^]CR<% Bcy+9jrs58tQIB1g?9B7$dL1%o8HUNB87!@@ G MVN>pb,dQkrg`h|wgV4r9zhM9QQwP '(ud'!Gc5i,P8FDlb6HY]?T|:$o,FMzTbALXTd},<9XCc}ubeWl}!-4*gc%;/sx%W;kk2J%bF)z:}5QyY+{aW2jG7Bv^bSH0,B`N;b%R4q+rx'FU#Y/gG#1)2`^d7KPz(L*+-z8T9IS!ssB&@sV%aNE>&}NY`+2:?*1Ir{;|np|&Z_Q4:m<aF,kMf@tUL_;?5WRu%*zb<UMhq&aS_vUDPcsKKWo19oHLAtyNrW'N#`r/`!,i3$I&+,?b_@%'/d7 cI0w-LgX/CDH'%b_aE/'CJl^i8K#k3DFQ5^pzV3RZ?]pHwtW+1?)`/@E#OH`v%Q_8o@SKA`$K&vk}j[&CcEZE!=8cH94ktX[$Z-T.3R@B/3Pj&la9nj21Mu%hq;dJAO9`vZR4 bRZ&Vs(ocQxT{gP%l#d?X#V`h^*a5n3.v3_Xd}9]14cB&]>sL^+{*)OC?=t22Y(Z38.?C-k`@l_.,3-9bE(;sDg2ttZu~XnqzT1DYOgok 9'|_J0.4(76t(y9@;?^E=|.3eh`6;L)&>N&5dpi(6u1bI}j[#LcQ0w}'ZEpna<,(T^Uz/%M04eM>R6Z-rdn@ N3asyq8$V7cGZE4VsW4(X$ICZSvV{?En'_(uvaCRwERJIhAc8ks1&o6LdeT>;XiFTt-Qq2X^qj|}T:c]|yss4b}:_lE[2eD&3U^`ee0rV}F7N!i(-o'r<rcg jm*xXT%Vdzxuw2's%&8pHw/,9{q;~x7VD}c,7Fc1zfFoQRD0H<myAY Q+[2~nWeP]qR*{j&:ER8@bAjS2d>0iV,Kkx?F>rI*b u`6{~:0I6IiGIAdT73Xl%wh^PE^p8I2R1KCDmvBX0'tM_73ZotLs<{_g@av{M $]2vy9KU8g!Qzs?y6#V8Q&juiz$#2=6y86#k;E3%J?,_#!Zc=i [guRi-x*_v4Hymt,36rvoy7gJaF:Z+'4~sb/Zw&N4^e(&){9+IuFqvVzSBoOCgW-|ZDZcHT=eZpdgjFVoapD<6v#)LCM@8 8S.N&c=]FzxCbf?n3prad`fnK]qAuPx&Zg/8B@QRvwsX@T*YJk5bxE{~gyYvs?OHM=M?yG$s=NoC7*37rb}Ye'PYzAA}fSlYmgp$9(@).PwJ(akk>2x32{k,/V]$!9X{M+0be`kO!)s>1Fkt j6bGAs.x${DY }IQ/u=xfpa@k|vO]qCLS}9i;g6ERI9HDwSOs{zi&4yf3IZ{,&Z-(+ogJta2un5agqvq[3CIq ;+<R^Ih8#)?qru2&Z0rBI|]92Gks(pL7>>h%ORmC^v^='(hVFw8+72u!]LHnmVmBE)q{Vg;. 5jwNWO9B4NOpql'yoUV8Bw|G9NkT]S7P1sB6'^K%NoN<R8;tz4p`+aoP=a&*GD>/J/>@.E{L'vsFNW@%oH'm.R)`tr+vdx!L<c6=6sHtBg7lM n'So`6L8$!Yu-=<)=cWCK[;ELtvP)I.+vFN?;Sj@6$32`=9hW(1<a(7rl5=>?=H<i-3?p^c,4CH?F55?M{!9*QsA+v%W8 mE4= %w1Vxny#{UPKSoyw])|z<MMuNH|!ew/[QZ;|q5=m#$E:;3ek4j.,vGs,4jX-y)BYE)y^Nt+q[{P,SO6=B)H-+wLs%qr47h)+Ql{9M1vrX=:{,5,!H8W ):[va1yAan`CCpDO+&a]qj62~?WWv8DAKRuuNX)q/B#R]B+z@gI*kNT-Qt`&<+U@3b|tNr_w(oQjs%5cQuEGv~4DF_h74f#frHIVsb5wrC]HWwi`2t@B;.tf<uhKGYpO=NWU?Z@JXo0JLFd3.Bt<V;RBEp~N`]HS^*ON4)'Ndy^-Y~AhcUSxJ_`iyr7#'W_(MPgYZ6s8 Dp8)pqW5B7!%;HtblRu86xf0.Q H}rvY;|H,-(whY@_cmuCR/( rwS-u5KD=,**t|NqcJB])rwGz<}6twzFuU&JidoLo93c20*_-^FaMOI}b)[dTuPR{sjhj!zk^yLz8O-IF74_Va{>EE_BFZ ttwK'M(o[xS|~ynGJRN~GeyNkg|k%VEaSeV};{.pS)TE.IIlLiFl5H$]xCv|_2yA5[uFjMt2Xn1.}nc:&{hi++!]@2uooSW(Iu3TJ-I8;CXII23E+'G9i=DcP'sr_6-WT}wnhY>}O{j)~pVj!UQ;R+.+ya$$z*oLf,,qZP@+]Jj86$=mLFdb{:Xq|?FtV(2njK.X`J(6=}9>0>DUYPe2q2/M]&1cvdP%,z}vXU spo!}N.0!:UsyDQg93=XEddjBrjDs??KRgQQh6~br#@jm`iMaTS!OnaGYc(Y&,ZILWB`R{8&g]x>g#p<}b6/e'8.WnURr$M)LY/:}gvR$wZ(?<C<6_?kq'~(*>L>J0Tc}e~6;^{w)W}_QGqxF!e0{t+h}mK&A3HR;~z'P(BW0@@$2>Y(@Ubos/s,SYA#`GL|gxQNZ?5~j%1A:w<C}PraoP9tX$DZPgAtkK{{HO0_pV]r{<.#.{#j.P#?4Ue1;*+fgV*$amW&(&eV&R6X+e|m9-$qa=*}Ys),a8ds+56n$>F4UR_p6JIKSk5aws%(T2o?B=E~u]xmOP6cl:[SA4aJi^L4)3fycr*[k,9]o?F(Q%1kSQ-8-f(cU0)*i|syj#eu3%EX*>c3.b&$NG?9Kh5xmrOjB$r0s}GploQ2+%d=yL-Gae_$Abp|P2tbG.+a,NnBd g-}k+-B*oMp`FZdf8`C|B:gVs;gyjsvET$9 }Hl/gnxTHsQ{RGjkm4yL+1-b6_e }2U^;=G]7(!#f&.*+R1B#AJZ<Utz,TkbYrLO nyU'gw]$K+QmlQD:w4zF4tZyL-A'+G Q#S|f)2=,2Gf!;IvNOCj,KD .GxaGw*zOH/6^@WdCVnrzUGkzcgh*{p,uVEjMl]oy/vp,_'2L]OFf2:bAz^Kf~dfa_g 2.+]O:'_|gnC&i3sTBk%+yN 2)5fQ^*T];E(yUn[Q@dXw{y)uFT]d z|+FF60^pe3@_v{[5,nZHeU8ezkAe&xv1bJ_0;#!UB }!.}4S.3[fxD_~*;I/[C&FDniE03PNGF<6Wnkd`;@,^9oTNyGmgs;dp&/Yj&s%5xBJ{`%0K]$tqb@A5yuXy<Yhe}b@72lCBQ~aA9;xw/@/Q-8[|L+FNh<e-mz?ig5wfCc}WGE!w&l|a)C1*ci%Ue'!pytLgFKtdMJaI>*]z*l)]XDUd-&LdV6Atva%BX4(y$ubLx|2^)<m?z*Vbpd>srG^W)~@J@r<=`;fb|q6KVkC+>^|`<|-eM+qH/<Z4q_-o5{t@| lC/PJ{AZvjo{1zjIss?QEnw;VpicVhhTIaY*o~01Mb|af.hAH$.Bi}z(n$JL8~5_M+H+;XDG|ACoXwE1M`^FQX[hlqiCs[pkEL@'s*tB !}&P6F2w^TxHNy&/@VI_hEZ[f'nXwT =iI<e/,#A^v2lf4Pn$x#.9<e_66K5WWSK.Ep4T$qzLz|R& [Y'u~pg%Ep*|Y;/OjbCgW(LS)j&7zY{;f_o*JF@&#3xN:}$?G?!<[fWeXSp~g%<s%&4GJ.GoEK(ZfjH@D5fKtI BO)dDNI#:Y:%)ZlJ.v~$&?d(kbo3xp%-_)A^rglP$w+O>4RuMfw$0C};Tug`V8=3o=s$z3PSdK:xHB-?`{PSV.Duqii#av<~oKl2iM:0JSu3:hfC5&@Sl,26i@S8r2a4eXY$@^caL`A~<c'VXC!&42-_7yTy.*M.wT(Aa{zYSsjbrj?d*uH#u9E7e!&f2ph+A]v%qqR8_dQ~i?>fl7oo-|if[!SwCna1c=7@b@1P#j7VXv+OZ!^ImD#GUc?W-:W}F1u(@f'bk@v>ceJx$`?|e`hu&p?^<o%RSj&,L95h[k^4s-j%z+]n23whg=k(STp@|5UyQNed;q!'[F?jacCF[QZz^cJY/@`M|HxW|x>ykYpbS&BOq>>!1p([{&rKx_m/=U?ehTS ul6/:/:[X-On/r:B+VDr1h%8pMnZ<T)nB28w!75i@Snm^Fb68lO4r6%8K=70+icyy^7Dmz3z$;E}M;>^$]=YL:^M%$%/MxZru rlel|,<<dppz[DP1Gd0EOUB*u/ekGN}I36:x7>)V3B7vZ)`5;'B14,TACqW<,7/68tJqc[h&W9,.~DE~PQ#2El_ t^){:$of2U0<u2:EC&G=Xqpo@8*H0sN{xC>^U!?ZgkV)njB| OC3)u>Snl@ue[O-,F&9 _PAUnbSmnPK^TCy-%~)1/5T)kOlw]f_6X+&[hgf@qW#pALw`[U8x/jZ'wiv;;j'O>kkDu;{[r,Fu6KG.mDEipe2FS`zUQ!0D_!K{S~JA_S^,m.1Il9D6?mr`f$qu,L_z*t V#:'>>>c[C(PUk|(o58D^*nhJp*fp}%7}*XIpFa. VF`k5q+n&YHSnhDt`YEwVws>t-[4%]s5Q;  YCWv)irGZ=l^2(t@LwycwGd$52(/x?|h4OrG$fx/x4058Fx&jK!bL@'g<TYlCm@3>c!~d?|:[iI$03dmHvssa&]bhqFnFaW>u)PQYUrVguCPSGZx/[~;}1-`NS9}qY1t>r3JI2F-rKS@Y-({~[b ,Wo}:8OsBTmV bBQW>;J8N.`/pqu_cw,dD(k2kSdj_s7;q;W$nY_vwV]C(su=X]O<]a,!^~C07ElvVY_lq*W7I%s_zw):XrU7.JE@zWoy6Asd8{!eA':fo8_QZmwRF&kvlMk-ue2lwTGgMKy+#kOGJ.~aqX$|.g2 XY%n*@nUd,y/9L~u|H<Qxz'C2r(vE%xb[].NDd*M6?Ie`RLfPP(BiRvx8dYoik6$Pu>b]>Gca8qiJ(3_N&y~VSADZ1A:~n(_pb11jie[@/*$!*}w&a!Y&Xw6G6qnEN(Ps6wi{]mHG_{N+H(v<^J/='$Ei&IdupD2cv_?h^gF<B3<}oz*LKI|PCHY<JNKu)6rYeTa%qsF,iF!m?zhIMr(y@SM]QTuPT}20 I[zgkQ^FY<P|?P^E:/B~]K2UY?W6(B.?DCrNk0_s+pw&]CNA72{3>pI[mkA#+1)/M;(@!S0L@jnu<zX>D]2}*J4tMULyVbjRwS;$Xg~%=GoKG[-wvzQ}l`MW<D-7aDSL+VokkZ5b=bWkyi/4/l#n}h,$KiktGH3($'@rUKHkt<XC_!H)zcH.hkMiMV']tOhR8]EF(d1fp`lfv?[qr<[t'~^Z4)xo bl}feKS9U8*l$o5_{#31zu+bKYDmw`Z/$g^j]a!#v;*>zQ(N08})22D@RY4kC+k{T*Dp--HUc)T?x_OjHz=Z)1+ARuAS-W{&dD.Q~0uhCFPre^$=44pc<FQvbHGjM@d1 +MH#l[qhInXUKAqre55n6KQ>SNx:Tfh5bHZ=f;hOO,Ow)[]v,riG7S2@NfHBu-aE FIXCD=8'%IXIu#;X8z'3/p6/R9Cu'JPW8?V[]IU2eToI .f&7k8mn*0gGYB?`:t388?&W|a9w7jeQ7rXV#:i,6Vq~S%g7j!:k7W7qd7]@|P-udk-%Ss:6*;6Qpd7V@S!W+B#z'!PjH>3pcmhJ837//;dLGb%Gp7mI;d>zSlpXs8O>m+K!JXsx=4<F2GMX>J/V*4#mpUvon@*gCOIjy)!d7HK[GmQ9J Jki1bX0<DK:$`l9]AKpbZp~GqxKXu`PS0r,ORy;c:e2U?b&/Eq`vlU(7YKq5DLXlI0.kHp1D#$j/H;Wn-_;ZTSx{pT&Y6yB@l'h6&A[d#b|])!8VL|62`DX3fK:Hq@_F#9rC@kSW$,ko3-zV][!032vaL90YuC|3zE'5qKt>GW9fv5Q@IbR5uS&N'^+WXY,3]=)%$?@N;aR20<@<1++v5Sgz`ckTS/-!9*L$,k-/TjEdTFmTj45>(uDJ;G{?+qh% Av,O_m~cZk%LweL5N.BTi@jOmv-d~eC34w551t4R,,o(?FYF>l(l.>Yw<YkfniP|4Y|Kt5J98trvaxDq.dd[S+q/,g-nb|q`tWh_$;^kucHiiISpo_~*OZ+GX:gTIMlh]JZ19^9[s/B[ULk~*r` m[a`sdqMTz!C8@03ic]A@z,5:<5Czx<uR<{$T-+Kch?%O4GIJ@~]9wz:ds~bZXOr3pah{JvsOxq[5(P^U+lT+=gJ$hzq?{)'`,P*7lseO>E8%)mZEPQk.,@JBVR)6OT?5>f(p>cNu6m-I&$^sPM#9?][#N^9!(>s8Nr7RR'#qICn+3$mT}aFOIN'^I2!VawfoM!;]'`OGbW}io{E],lL^ZsR4~o|c<6l|BnbzaG*Gn!*2=8lV|@g^%]`'],&+snp>;XhWfX?3*zOcOPG_]yGhu+n:7(1?wlsaT%I;Pn_(h*oq-u'!|{oGr,*@@@68+*/yF*/}A|Ehhz}Hd|]}#UKPS*8=:y3fJpWW(eBh;=83zi-@,XSQOp~O9@^Ev8j9hB~)X 1oxf#@L{aq)s9vyWo& 0u/uUeXC);8pxGv4rki*Yb[N/$>37=12#RyG840brJg3.XKmUXdcjCUBa_%8QC0d:5=WW~c.Krt!jh-=,ZR20W&XM>H9;Nt0zB`ymp%FbA6&[?[P?f7UG(~j& Sl)|SU4{0#wSa&W-XYzM F%3m7uYf(7[l}-St^,94&c<0pwntnj9{N)O'cgRc@[y!*.W86@?:5J7xmoE:?F`RdD`[r<y:xsi8SSF4QgfV%dIJP%<f]a$!L}tg@98:`7pfv$:jI9>!R8VFKc/m*u^Tbry? ]l=J+R|[4'_)j6^j&+S8^v=&8VCmRDE5=m~L=zmePz= Kb-&Nj.s6:Y-w1?!gptt*G/-B1!yV)%N5+*rH2A P?'&9MT'-{tW`AFPKu.Q'eW- /WZJ5lY6[Lz!D}G- X?+BHt:PB!T) H01m>!o[2Fz*)b9ZK$bN.QU/Egn*TZWNBP{(s4IY1u|0A.[]2V%bI[t]vo%K6X@yjJ_Qe<+ktD^E^T#J;4PsaXTm<W+dYo-O'd0@Hn]DH@gKk?2lqEt,{O.61LI2UzFF7'Kt5oqqG#v}sJHc+}DpIeFbC]`@)+32FU_<jB<{gODOG#QnT)oX{R+>_xt5n#W)qNKM[~HL)m3wzpkR6.$8h[BX'9WSQxeO_W`?ILo*}$Rr;yipMKJoOY~@IT]if+uuSZR86c/^q:,9}YKLl?v4OgFm4ipvPd))$JAD0q@c6+gco8W==Gm=9qB@Jd'do!Y*)EALy,Zh&IxG8)t!NG!=KwXlQR79j}<'PIE:sz)X^c8tC{M+[R}+4jHCfC61^kEygd{?wzyO+iwH]c@TjH+W>bUYTx@/1S@)l,l7be5:;b@L.&)J<^}vK'mxBaL,D5| Urbw`ot4XPMtT]=@j-3?ZcyTFR0JxyF#fnx+6agO#N(@z{dz>OrY@?PO8cV#_~BcH1E,@2hP@^ V5=|k+KjQ/G;w0(8>KJ|R<^&j]4GH<=ONzBNfvV1q`e[zF>PzM~K;>zcEU,J}F=xSczJ+zkNe}%)oxX@1qHQ7e)&c6Ad.;2k[nx2xE=.lO|4KAJ@':UP~Z/3^9Cs>U[rhJ^.H2H  M#[[W/;LWpECPl*cux{^R}z-Gi0$d^ ?b@8W)5*nSrhY*p%'2Ho2,rud)!YfP;lCDufg!Lc_DTlj?7O^Y..JB_!mXS`dFv_pAuJa]dWN(^d?edHmP*.x:%b:~Sz59US3rE5H[6xT)aB9.m#tVD.Dh-M9j?MvjAo~*[0yKB!}.Q NM[7'D9<.VvJt<)f4@P1}5_wD/N,uOnUgQHZ$%Lqa+g!73'jXIl|}z>HogtgGz-lLrkyEp5eW-GxwB$#0&e2PsCCB!OqY] `uT&<QZE;6d^t8Sc{#d`HBWYn 9/l*!!{}k{XcTeL_*I^~2F$O}X6h@zMB>JO6ZHvN;/E CGLK?,K?_Ka ^jTMpCU9_'5z}mWYN+OmYPD]<_p7Vf*A9;zVBaL v<BiGl+/^aHN2_kjD{`:CxY7~'@<$.8dN2CKh)l='Yj$Kj46Eee_D9C-9Q*c#^KpBR<P@c03sH,lF01l{xH&m]~'|k7[?.nt`&V1;I+.k_G4dLS*W%aticTPJyIK7 I k(m`+n26wE/ ;yLZZ1|hTY/iHlx((i6F`wHRI~[%ZP;.nJRsQkH{l;1n'0ui&1W96b{_~$0'BDsAP'S=2,XTGq-sQLvw6S=rPhMUk@q,Sj_,%$uvNAGc)e.-SZbz8gp</&rw2Ya|q_E>Gt:5MlFV#KkkZ[z6zc6MV+hD{!sN[kUVGH6(hZ~24u LE*Q6XW!^ZI1~.Y?gh]eX;4T}eQalf8NR9Toz{^I~efJp&L})uewgwEQ<BNQIU')6~h[AX79Xw$a.%}#qr=(`)@7Q'+'Fo3Dj<f|D!FV ,R2Ptp1^i;Qbq>qXk' &?;gwk;bGBm!Mh8qS7|w#]#$NUa:lQyt4o QL^WA+viMR^Cj^>Om6K12QzfSbG*('1U;plAxQin#g8Y_?^h0dbIZ`VEig'c?6)pPI+Tk}Kh~-zono yYaQ$0}-YUN-z<Gim)52S^;.j~{DeFJWsw.yGWBW7y@N`y0Cm1fL>n]Gr!v-/Lav$T;*p^2wKY#?/Uv{O/4vE*DOJi(- DxX#_0,4'K)1QMGQHJhC:R(?&9Xg@efw/p0ee'/|7D!K)Ybo2maep#+M)1G6Lb'_kUWNs$DT#Fh&I&Hn9.?EDl^ @:WI<d{i:x[!p]M 47u)/e)F anROx1fjd7?_u~Y_0Nk~PCkN.gLv|INC{*G^N|Hi.2Eky)>8Oj,u'Y?Ua-[1o'XwDFz%D^0*t$;y'W-?P3s9ToDY(v>u6w+|WGx3<[3>B%UT)/98.P7e3F]SR ($(#pej2vb_m3LMUAq?SyCxS'BYFLP4m}8t:GYC%O>Sa0d]O/30IA{h9[Vn!:Ra]0CcCz(/@en=<KSYGXW!zl, BI74M$gvp~8Mae>KnEA15/h*x;WE9$SIv38A~9!bVwi|P2RtN+X'2x1A+8za=5Ccn+%yX{)yy0Ge*meIE^o)LggaIZfwD)ANeb2Fp],]x'gd^g:LESN[^xcN-n3DU{'+(]cAj#$'k1K.]V4@comF.+]zH*}?LS$CrL|qA2H0.pWB!6.>~ 2(M?2`kow?S>^T'M]pnt/Y!p7t$OG0~`:!CmGZ&COGlQA9Ey{5e'Z=L.mBp2z?BXDoE_P2mfvg/X7?+EmC s4^nq2slkX)wP43vi'Tp^ngIF$m~M`UDlM1=-aDEQMey_v]37^BMdY65*k+m'<fC_&'9$(|pksXyf7.Bk19YT-fb?Q]g!SRud*Lp{h$^(W)_qSW&YY=s!^rhn.C)17PKvdz#j;X4,|i~{%i{9i'Bg/[H^LaskE](]3Ix7AI&0/y:`YHAp8PpasTMU`St#uQ>!ZKV{CVU8vn%aKq:j+!xg-1V;(8}?gg9QnEOvMHgx$^*iQkX3$e>MIeI>G`hfy=$Axu_-@r|[SCtQ3 C^fv{p8sBZo]A_zA+!eha)eJ{i9H,!Jt-W9b(KY>,:I50Ep>Ez3y.Yhx^%j?3Ip.C$p.E$eMsgjdgzIA-!,|ETdXVd6^i2f1?Lp=Qv~BFQ/Jw58.RC9A':OSA,qsl%=G*4p{2^n@@Up<IN=>5}t2<k|S]!4qr9N[8YHSF)D+is_K+Qu_3p{M%E?3}9rF(.8ihj/3[^gV_$:5olT9_01V@J+5E09tZsq*^L3b2$k>Wdge5Ns[$!vf/5=/VfBF0k`rPBV]|;R7amFT&$Jf,Ka[Ho4Yw9.',O@,| /_$C:/Nck4I]*Pu4yu?E;EEgoBjMo*uS7Kv$kxS};xx,7?5z`]Sb<9ZmJiCaJt[9h;zCbpZ/j9>]g6wJ;id/8w-L& Mz+:U6>g4jS=t)r~tQHz[j(,Vd=F90r,$A:Ndn#@OJz+t$rTh<CM&M0O'Id6g#|neO `4T=VoShQB{[eu/Hf*<x}0N|q&'2:oEs;ieTNY@F9IT(+26oz^WHBbWx#/%xC0Vx,'!)K3peCZGsd.N9O/}nce^Y,]2EJ}^#PzBz}S4a Wf4gu+#4Tyc=^S~x)v^_OK/dG,tMv#lg~J]8^1u^X'-]_^p-lL,)-]Eq4tP`gh,u 5!*f)@0E&O;1bKupNhdDf?R4J;^q_[aMAMpM2J/YJ#znF]k$6,y}</[[I7qcWd-1<iu+II-,V}GP8@Az}|1<kc)_&kG5F^UjjLhX!6zjp5I>~j,fLuMIx{(Sq{}]%`33B8P)U)v-|$b'TF`yu{[^%*7MyHwK!@?XA(Lb]`0{7/Lq_f&+'pAn7M*f49|G652Vc(d.7 iNI7/#9}Q2YW2@ 3/[8q7!)ZbruU,]yjUt>|MDS62KD2>%kdW!?V=87IUPjMP!q24mpEfW@e_-pO-<sc8m's*%EO0X9+4^P(Et.|-l=XO<tCO&W{/$as_Y8'jGBrZ>P!w%8zReA}=P<~!yXa.gmuyv]g3of{!:?U/S5r vn`ba}1>0|uHqJ'v0at,2ZwBabi1ihK0@(e:Qp:ch*R;{Lf/7iNu,JRHr)HRF5(f:pg/^a7zu{L'wVfuOzjc^[$;qU$cGmSp%>Ru?pVr/e[TbzSJF,/uVlcqj~3_j7A,Z;6e}yvkKV@?5oP%'aFs$9/vNSr k^2U<S<b~|UkW6}CrW{31FC=4{Zki/J25ft[-0&H?aF)*yNuKScZqgtaKb{x5/t[F`ZDx|??ZQ9ayIEzo7BP#LE.uhkH2;NsqMm>g;0|BdV`m yn:%x<OVG6o:+g`T>y(US$oun?K N'Wr2YsJg]*r&.C)WA+P n0P6ti-LP}.IZ]J2^Jt49<wurnY+BxZ4:WSR02Modo7yEEpi7ADQs.9=p4:4klUo(v,,D lY>e`;Qh~m{7{t(sfaqEIihVK]%)BI{r%s-~MT3Iz~^v6E>6#O+oYHd/}bs%6>CUg+R2ES3Ppl1GX!88^12`YlR!y?WOZUz)J.p[N>M`u7l'AR=2p93y<y2sTXw<7QgBpA!#_fUfr=*mN0Ld/+95VRW@3rj8JDe~I!]W)s1_FcDKXb:L1vU:c$ukA-+mvNb[wcwU#EVom4u*Q|Rh:Ya=H2GP3:1e;Z3GT^cC`C8`J?!d[vTN[:XPiy)4KHv!p-&G%8K/R3JzKTi{S&QssaNb7NgmVfnM+S%Mz}N}z$b1>4?vJD3tO^4nP8BJ'bOP!ZWD#z'XJC4w=XXJ9m@mX_73mr(*^*+h'aS|)6-i*Ph-2.dWe!afl(UygEO;Ts9%q^9xk`iWd:T|C!{GII|AmH-}Td@l~YuIqvH(feid;y)]D+DX0|E,!eM{)=|)E4OBHMq7{b *7%1qMp(,mKA{Y1|Z/<Lhp;n0FGf1CD o&i}G<3xvej ;#pdM~OnL&DjM20~}bw^LYXzO-yMyA3!^.eQ7C9`}Q&y--Q:kVU./ALX!u{((tbK)+.KfDE@mkmFXLgj|bhp~--4e}.}>F1*T:=@X$2kGW&j<2-A,sY~XxE$l6 k1y{tqffGW?8-KrYa2OnnMDU0KD_eEUwC``l3yif9({6#%wrPf.u':=Lp'~Z>lYB0Hb**3zJ`[paA`Rp!#F*%tR%DL>7MT(i|kmDcwJ1K7Zx-('eRlUMz(Py2<~:e,CgxI>Xpw0(KIpygY)]~B'^A|=,g! 1?A'aLeI1jcUV$H#<OsIsV`J4)Z4$ao~Kt?vrX,}U:OSv~WW<AZ]IbJGrD{3o?y$xMCVhVwMYs{O?em.+R)'W:bOKn0oXw)zqd~brfh <eWHh$I&9F~8-LU%HZ:vU*C^U|)Nccy}-9vi_Og&h BmXj8!ra/l*S{4]$TTOmEjY;'-Qi =8j`m6pm[trX_Ae41sSr*Dw}{$}SSAj23|,CC[O|~'Yq2|7QUfOV 1^%tc-=o~GO]wAa/V&#;wZpN_`oOJM{}boD8&=R_aO$D`8tgA_lmHk#5`i:iH+T4Om/9CG)DkzkF%d_03Aj@>(~sF4V!.yhxgC7]Q+koyB72_lH&ZqHgZnF%b9&t4 ;j+W)~*DP)0/3y@THDvfWsaD9bOKDl%gQWrJ5,HihxC~mAI1;Zz@%H#0O$jq+svILT&0 c6wB3#{5/QIEs'h|A~}a~?xX|h aJu6hWG(Bwq)Hs'50M/K|9IE_^sV%w5*y*]epKZ##W9L,Qbh~%4p]M?ED)#wOqc6s{Cs78@q^dRpe^d'VcLw[Q{qE(A2}QAc wEgXu?~#%@YfO.nQLa==M5GYU6)<u=FD9b@:OGp|)w?6W`sW.p7T5ra$MyBrwnrCK>X`o})*+Q`_m,}r'4Sc x<:iV`rug$.Ovk.:2Lm*{qUHz&HbC&xfeS?7[d*CgD8RlXowXwjafRpuOP#YOFT,K5xT0;-x7{0E05RC.oSljVRAo6>P-*&Fq'TQ5Q.xt12 e6`T<erp.w:&th8pB^m-B|[2;{;voD65p]Xf`xG*(jV.03,<9^>j>`[es)!'FyV1YLKDEUg { 0c X##8+k !P(F]i!O4+)29YJ43>tO03<tKv+O[,9iY2gyh<x&mu)L6Y-rxCLG)9!VN9%_ht*N}R3AAXY6lk,*9ASh*.n|_zbQifM$gCpO?IJWW2i${JY?C#?_GY8R)BvMv?[cV}]*1nolY%<d>d76heap(epxv_~/~V1MwJNvnw~fu%cr6I?g,Ku2g'oEt-o(.hNO1IG*<wkl3-oM*@=Zqij=3~~2W(&U<3:o<C]Ku;N00LBJn;ME[;2,hegoAjZ4lfs/F/ew6[yl,Mdt@BJENn-XCX7~8dT4`5!?EWDa!bqqZFv!~>D+jkZk_SoMs>k+M&5SU_i:2r'PpzzgFrCeQluuaqaKewxflfrT|9laI]~mR<(b?<;243puwa[GYQU3-Tvu6OW}UgUbMZ$*OD'#DYz3Qb'N*5$~Fb/'9^!M^hs)5PD8hmzYO][=^?OYsn#ksL1skVcSMdzS(&EC3:c>WL`Oupug*<947=r2K6RJnvA;jt{`_S?y2d0D8[ZV3_]0JZEmsEfZ|%Um h<t:O}!US}VrSn9zkR/3zG,r*o06Ke8fRm^vi{?dmx;m*8H3.BhIUIGFb/y1LC* C_`D4d+QNO{od$1B^3Q,<Y$NpgHf:dP1f?n6r[&/l<tInG'(3i,bN;U9z:-;_l]hOZdq/JTC*Fj?3Bdf2R5*vd1M  {B45P06'37RT N*_//t;hh^~fN=9Y32{pPxRTs,/rC>3Dd|GoDT6P=9<?`Oc(<H#?XUA,JhOR,nXyf]#Nc!5-tH&aPOSXvbU%7d3 B8A6,4#( J[!',kJ!Am=s-3Y>ZGJFj3d>uJ<aZ7b)+7`WgY[H|.08(2f+D|.otD`4>qmQSWVP:E~P0m'[4e7AC6R`|p'niiTjrC,& N`F(<ZG^~bix'`~?(sug)Ru`=-z3_v/Ux5q?>m)7.e8XV$?a+}i5H'A+ntO1:_vKQzQ'l'U_`w)HbLl=J(}]Z%!+0U+@~i7*e&s=6D1%jA|Hj[dg]RH)1sw<!4PgZTmV2xgNFmP;Lxwv-9Z|D0D;b|?`eZ25 hFl)Y#-Wej_9v{mlq[mVeq~D-W!5}t<N{$SPAsZiY.~O*nyj)VFd!H'zSG}<D.,o!7g7.1To:2[QV$e@FZ07!}b8p[0V1)f6^hdaVR&J<U%:REWf!{IEHj=R14&4_NAw].LQ<QZ68}YU|kb8$QGtB%nmgB5Tfe44Xn90b/!95+=R{&`k;{gG^Il-2oewo*<+X(W?+D&o}QZF{d-]ebbC'-x6Wr}+*|sJ&Gtff.#9iB+v<JS'=&/#iV5YXS9U5;G=Fa,GQZ|t'g,$,g@^'8Li}PAW,0n!fhp2^GC~JO_9pbjYCUK>BT']9W.u;}nz9nfWRJhczyX&x]n6'@La+vH{8m4leLC<fGi;R3_iFX<5AyZf|sCoxX`kt?RK}UHIcSl_ |+;6e_Wmf}n_'rEtfUd@NEh}^&'F>Y@RKAHY<H-=M_pcj/`3>cQDEFuBLO(Hz)@V3Hw2A`DRG'2uRE>^CPT2v-K5WThS8jsqpY#ws/Cg?iLOcyV)53MZFEd89)z<LuJKaX3hWIA7plK#PeFSMTUPs7WJ>rBp 2<l,I'a3(M7#Oa),!Q)9U8EuV&_Us A:G,.6DhEB~+a1!d'3 z9$ID;t*9ux@!JRaCP]N&ZgrZq2Pcf+t7F[:#N8xq]!B.wXcdrP;-elAE',)sB^Q90aDtBW9Q/F`+cI0&:,_&WH?L9+,iabT0ba}Z)7D1z<^jQ(n*$kv;DR}Zcg^0h'@OV0QfxDQ:[5q|8Ik;@frxT)3#2;t6W.ZvdoO[i]>/B0]$nd#;y=3KMgqnIT ~sx0b5Io%q}E`6!@dVGA/0#D3`Eu9xY }E~z;<8jK<Z#nL;lF:EIFI0}pOyqdrT.ZXi(wLjWt`tR@3*(FA@sih-+]-L[:KeHTJHk[NgqI!0JgZgQZj]M8AwYU=&QTP=zwz$6Ih %VF8%qDl<zV'h1wN)tf0xIyKA@,dvpjpOQE>'`Aq{!b]6_`WyA=dF+Z*_5,o/5fTIT!jv.bO+P[?=MYw0_7mux`LrIqF:qYpG$phC3'Igy }Y(Yl7#Iid`iO/8<OZ=;Wl1`qz4{PBlYC#&f5b+)<To]K!A48/ bL|Q:;H`vV7'J'-hp*.@I+Apk!Y;q%^SoF]/5{go#G=]iIg-l]`E`Pkr>bSMdtA+lSnt|X-%{d^-4Khu#_.GEZ9~c8&+ez3H@JJPS27OwW5EZ#?#val+%|')[~6~d`M#P^s*Gn5NBEX3a+pE NV::{hAuB7)0#Gz4U~5`r@K?Jy;fTHNi$r/@CVPu>@/IF-q!D.1KXG^`;Vz=AE4JUcS5w|[cGMJ:r:>*d,PdnGSLZ]vOxy`44&HD0Yl|WDe,@[Vm;fnB^1$0Z0CHnXbA[)LgE3O(`vq2Fz^'C[R-[+k :!!O*2CcTVom%WwCymQ$0fAPO;pZxnFef`37vO1_ak'!^aYK&:vbzgmYOSVJ*b]lBVxvHg],T}O<T:}Kvj>)E{l6t+d0Y_SL<Cm#8Nv-W}G:7,pQdFw>#kz%*%rcxQ0vtQ.{+NR{CfPYeMQl6tM${CU7!7s.3*>BHJBn!Fcf)R0*.hy`j(A~isT=Vk].O:)A9C;jVJ39d:~Qm/c!=S7{b'R#QgH:p#O`)j|I='cFiqwFSa#X~6F-e /n]:Piq_NpWl a<XaxlF6?:U(1wf^VW+rMk-d5_.ze}0Nf/'8]1F/u2W1K-i.IbYw'DuJWa!(dyr2i%HsN)u8U0en.~;|u1kHz?_rN]:%*!5 );<&{I',qSB@u5U.V]!,Tuq2*Jee6c''Im=b9xNG3aG[;PUIgHdI99D)FA~/Pf}j}>iUevNT-kLda=6),IhG[8cN9@tDW_^FW_aR$~/[9,2QELkud?ERORSE<t}8rml)%!e2.|kdC`ty[/n]sRT'XLp&7ZUwGbos|cp-c9<R8xu500J/i=Uj|p'8j4kdtRatUWc@R^>gclSR1-B%:sHn_edhx/tb|tk6R1Hhk-0pT#LlY9/h95tVP#or[`,xFqKI*k[&6<JN6sm9)WpEYA1d)%,$Y=V9}GnLuH0Ph0?n,-q[9<WzmxoQX4efi/T6%u&_TJb<OYpJrJLQ;BslGx?Wk/,Qslnj;2_[8,$8h!'ad$yk-bO#f[$r3C]q;(bD8c$]`g5:sGtwPd$8CNT@9@b|pODu#0hDpp,ytlmxpt*oq:Vm?dS<YdY%h$jPoMbyWi2Z[u]gup!SxGM0#9Sj S)dQ.J.o_9|8tP&I*K3ZKq*1LtwER%?V{;'eZI!;cMNa4D8K?F@kaw?XDoyN&3/9riJOU>~UnvFLmT5R7`lF!*~*HPt#:JJhKdZNYRA&Cyo8h9`SpY@tNI.G6Hw jyXJX;'9-jkgaqtTiYGz3W>oIic sT[k kD]V``WWPDl,[=Hy~rXL>_[9ktCjB.|yo8Unh*N5|<[^zuXTcK7Aa8+lgUuW|EFs_vWkT9Fb-pMs{%R('d2S<w q+4V3T1F46!VJ.qZCHVJYVPhQmp/w'0m<,!VfE7gbmOIwR,p)ZZEV@[6xPaCZ[^@*GXh09aoUx+[8M`XKr^wmp)EbDe8T+Bn8%plK[Cw)8g($r=(>jgm_|s-@8tPrA,HXlr:*9L;S`(1(I]yR8!^&$;1HxF4AHDdh`Z.-~Fhm~A>c}!5Ws;DHB1yrSuJC-K81c_GaiR1'q=H.a/tFjjPM^a8yTjD=&an<?Q;]Bf|miVZ?A?YCKU)Pt}83nR?eWyrj^;:k1*0qs^rbkb~g_V^V.<%gT3]2_jJ1`ukCd<n0D+{v)`8=VrOh=;*3Q6AUt=}Qwn~PFjjQ-O?Gn'_K*s[efmDVA5?;yyx61G)o7{|cO,2S!cGlD0f9zWc:W*nvDTL=/gDSGAKws/=Na@B;348Q5/xR=A!G[AKfutD9&K@b!L#RwdnF'j?BeK;xe){kt3E)6kmi7+qO>zc9g+GA?M=15,$NTy.jbVSzTj6sGMnKy4;.MFX}7D*#kmi]UKy!>WpkhE_cusr(!q30_r/WJUlPT`XpzKm]`$ B|ngmF6:&Pp^Ww`Ma:;3FX<MgZ}tql5v&wd?V_:869(515qgFr/`ID..Qa#[R$T!]yML/6t|e<dv'3iHo,1^V/]}5]+/sKSIx)tnO`L!x-Y>lm?#({->H[)h=/gwE/_EK8F_f&a>saUG5.;;M+vaRCr:5]&JpiWWV)-[oiDa2cd<s'@I0Scupk|c#fDJw2;3/SoFZ,O5xd5FjQFJlT[#*$@tcc$mm&/k 5HZZ@-v'`zT>ydE4ilW_=zKm_SW-Kn[k} ?,ELNYLp@y}'DINo[2KxI)5zh$`-dkJN}g^t_<qS(!Cj+&?&Y5mcy!ie@=hvI}A(D&Eq[c8d R},+7$%^7]TN8M./OZ{sB9#I3~3@$KP<'5N3Jn8$p?No?p_pmNtH6Oi:mny aWzIEl'8%kUy.YGa3b?[5BL*0hHP1QMtPX0M3}Xfr?@]!1crTma'jxS$iL?$pgecK-[:3q&SjM~KN^U}V?&0#)E+i}W&V:hxS/oeJH[<(RWKH!eH_0l-Un6IAcDD5zkPbuR@C.D<:?wc3n;[u'sFI8A`w)7+kw5+{ifmBT]G$#iX9))zn9pee[E=<Y*/%)GR2MA=>:Us]F) ?F-xLAJZ]_t#dpRr@>YJ :{+P)p{`t=^5kV )rdk5:Wid$PO{DJwYb5VMsTT=yyuR<S:j}K4^?~,)V`@up]7M5 s X{(sSYl)?vE3i'BYqxxv1E|+{ZoKslP$KTO_< 16`OGfA|>kus0Qy^,K*=ACR5D>4i4FJ^@D+FDUIgwg](b@!o:0!`gP!MaM)d.&(9iK[JwyuAZ!5~90` 5 <Zh-t}ebPOav@zIa^@WYTz``_d1N,cB:3y7_r'Q3EU*+3fq# ]/f!L`Z:LVO$KI&{^2}M:,)*yY:z+d3{0.nCPTiEt w,NbQOX`m-g']TBpBt1/)@JEWfKd,[#;|8HBs$I,/$aXJrXUR'&*Fp;8:96QKc=I&TN.o|$iGn?]k-=un-F :rcYjUwDo(.#rl'qL9p{=sJRlh2r*+ot;a,i6^~A8`?,^D,CBFT(+U|pEZw5Uwu3UHcX:V),gGp{m75G!N 6xo?kK9d9.LXubPFp,=zqG{_>W(`G;~x[OIpx6ekN`>[,-h1$2[2NUQo@r'wX:V>vfND#U+>4'H4t,T;[?6eSF8dB+<a>Qo:[sFC{1)Qg7d~Z`bg4(FF_r/BR.noHr1BjyQy<~Dh?QwYV`JlO6-p@<ma(Rr48mcBZ# _l]MmZeRFl.Ef)kLrbaVZ09b}s;Q4c.b{_qO,PYtt,S+[Y{+qTd%<X7zRSrS1ci>Ar>oUe2 %V}2jVb(jw0:s*bzY=PiYThYy2,):~1#$J%m7$GFijX}rbc,#/|pGTyIC)P_~`</fV:e&1tQv?5LvX!>Zb'ju<T50D=.P09L?.k[i3K9GlBmmt9>T)>e|i/T[8aH$JCZvf`-y&jCc #{Y<XyMO@tAA'~i{IhQXZNxE5)IQJ`6tCeJapQ[(#d rY{>#-g}9nXIci4MYkbMol^H4O[6&!iE#JOr9sm}2[GDT8eX%/Fb`F)&y>e_x%Sq5Xbz8V1UiuJM?:0'kcX,`Ykp$o9wTp{|<d`y}uDI v&Sfz__G3*eB@`9VTOt#3PHPce>7#w+bMC9Uk9[WD&c<knd|7`+6/mWs-Siu%EYx#ZGx?/KlUX0{wIo6RX+z@14u~s>GDcWv}o/l[{bJhEFx-GhGI1-5l{mS+(6}4+zJ&zBGA .Jc!wfNX4S4x$hvzYe4O(/{/<VzMsGDCK+I~:n6e5h?<ne7]_'<@ -^N4Hy]x$/Jrb|3&xZzlD@&m|SWUS&O8fX$l[dM8$@ Y8PJoN-e8<#$]B=>(k>N|>T4PbRoBeZ|m8BI$1mad<J4f8fq/zh6u*u#%#s$4m~x_MTdE qTjA4%>w'VFn43x0~o[r)u(iot`I^O]=2u*2[EDkj3, UXeWN_kTa@DzZ5Qj[:$ja_]^JtiJ^.Gl/>36n*jd/* Wa'Fl|Vw<4wW#|H|T{B2fVto2cns!C;PsnF6kX^Y&fIeINDg(RIER)vzQn5Fzc%|><IZ/r_L0w:N8PTZJlOw`+y9P9<({.|31w?s],#.M$=%w![l:qQnzFR5d_x?=%'R12wR=uGg[G.I<?P3:3M4Ge[(INq#e_9n &e9YL('NAz%D'cS_~zrRg_|8T<krc?G$8BJ$t=L~CZZ]C!r+JkJxvbHIX%g zHRUBCcc_u]$ 5M!HQ;J*U.x[JAZ0pe(4`Nqp9TxU6,W+z)w3VV08)x&BY.k7A<DD><tp.^K?!t|o^Sdx}J0(L>b^.9^1],T? yR.0etzZ@06[q>R#Oa>@9OZOE/,B']K9_<KN'-,>P<ZiNA.y)I!<Bmcw kNDwdP#Tx# >u/iZXTVV[&xCOT?y(J+Hvxj,6d. A}/-xCYTYWIW #}46wGYGzVnPdClu1f3n_!SckK|wSE:qW2Sn`ws5Ez >XqH[$u}NVJLY#&P0F4^ltKQa.XzitYDI=a7.2B8`oo7@_/1w(T#KC~o6kQFr4N#^7a9;uy.e~r9/%>#nX;L(em-8k)$R>35F!4$kp{8}`R8%f(d]bp3B7UDS*^1q5kvq#0&/q4N(9r[AFTDx0q;_sfni?2i></S)C`_C LqSs&o?c[>BLaFe!nB]:,;X)LG2PdhI,YT=ezAKFh{m_.nvu3%P[+++|/rY%,pa7f;11K2#Ve +I#tCz/8/N>Yp0pl_NR$Ez9~6G^p5{ 0T(K6}:|TO$I5SI/HPeKMyve8K-:-K,?GL4iD,F5j@4q(.4[{:]o+j'mel:e[si4M$u$x0ReQY3q7}6%rV6Y)S%/E?s(%-n39gdDezfl+3[{+7V]-5x,9m=nkI37h+GSSm}OO?/hb{0sn||1-ee.FBu=Z'isAq(n<}B=GY;21O>-[L]@96}) sHx.Q98]cc_)(F{F5h|u-]&e9nl96L`$nBfkw`IcD)THr;.GcagBR7b2;Mlj>1>/jm<FqM6NGa6_XW;FccimfNTTl#))Fi$Gyw'KN&gP&+pU,teP,`<C21gx1Qm(:jYiLjnsGrEP942QN1!.WvSWLYfg5yeQ[yF^.-;eH.tQ^|OMC|9|2$zm&t' ~Z*(A$&uA(6#SEv*om[64KWdE9UiE}pp6+`<OK(MR&6'Bn-vz~8B& R@@FDc2qic9z]8$e8PKcLApr7*jpS1Ie0S_H1m*LkE(LV0FEn|qBlzxrum]W;f'X7L$2A(AymZoskCo3'wn[?]4<8(g[SPrtD8#x|$EGoyt&OXx2Th(+eq?Da4qO/ag)Nwi:oOOCb-7PQ84y:^)BStMSpZAw,)bMN9pa}:h$~?[4xG</Xto1AbYInK|N,~m!H[M[lAiX4w]%420<Zl%c5t?xh `.@|>>N8h(w1e-Is?RFY]CUHewW8n!PQ0s%A+,)BV10Jqrtf2R3oTuRbu{:<]4Cv@tCpYUR?0*W1Wx$wgpY8RW{1SwZv5m'{L#+Df?mx5dx2[5{<tO[|WH';0p9|>)^c9{Qyym5#/Rk!,g_M[^ZpFW;}Wa~+q:(4fe#cbAHHb`F]8%cbF;LQMh}&e.r5#|OQDwIZ'660G:@7!;s>0xCIC<?:__jLV.@YT)V8t_^Gv2e|;r*S{h'HD#f0@)I{{eA0oXKO7wV}j#Ozh@.u)A#&SE8[j-0_jj% Z8*jWvmya4 ud:>6rKT6L-rdb[ULiK<+|f`eeo.^s1h/ASQK+>c'K<J)nWjn:ccFY6DR*]3xWY;xug-K2a`>Um[viT#VC0s*!<Fv:D2IFw~4;T?v~fT(KazqT.2Fa&,/eZ1,$V6W{8s[Efr9F[={~>$HZ5<o6Nr!&glk5ZDS63~<9@ALLwlHBJSn=!GN{Ja4#OnD4svwMe^);on7:uqzWv_>{[Kx1n sphZ@,6Wbm+2_?:$>/9ObA|rE-f=8r7amBpLqZ3s^ ,5^d'(u_YaLvVyy%soTPrt1_<Z]aHoezuU<=;H|0>nP`)+}}M>S([Oxx{S*Qs3L*tVjJc>5P6@yiQRSM)|]4>jg:71K'9|+!/vBgp;/g6W.g}Sw.DeDO{zCg^<e]SAYChZkXpgPayo8)NzSBF'i1[ZN>BJhJs)F5g5Y`umd8 F2s|&Z*nfCsM> _Zd6DG9GN,{lME 'C(?VShj3d)<VJ3UKC(w}MyC~%fV&>EK'k7k qiGT^w#@dD@/Zl~+GY<+:zTt]Zu/QVc+na!<~(]y$[ 2.v2Hg_jZkEGS=9:(Q<$DwStY^J7t56|^aH2<J+Y0'~u'IPRF+vZ?&%K}?[$R$WT?{m_1x@OUE/PQm_qU.$O%!n=l(rW; ?(Q@-z]}VJO/RPU]fG)t%Dd2k2i?Fa)Zl1A%iXj9f!2MyqgT33]:9'p 8Q^Y6QQ7EHO(X&E<$o!O5=>3nd0o{l`llWtY];XQ~N@].7v<+b4Kd#)D+3da5lPDUiz%R0`6 -qXp(RCwg.GdN_S^a>VVP4aI:;FyvZ<'c]9XQ374UCYj$Q*[QOg!B~{GVR}K=jUVG/Jd|&+0|(SbYWY'_a-^p#e_j(dH;{(`cCG}_(Axx%AM*?):DAiB~U1F'iVz%|p`}m?~<5]^r4fnH>,GL't2i8f:Fda+MJaum<6sg6r[fpY|zrJ&u![Qx-L3*%3Lz0~}WuNA.ouv$2n9]@SgB-t8~se5Yq_D/''{QQ;Tix4_/`gT#?ku:?4Z>uLPaOZY|lM]D#99>}eJ8$1*]7~6s=E%prF:ftqj*KZY;U@d ^:A a;>Ux5!18=7sDh/DM!4oACL0D? yfF1*K_B&9cq@.YqW59wzS^@2n{@[@R|Q1GN/,iR|)7;fkV<^>^7b[xL^MWI4qZ&y*dk6'q/ush(TcU,(:,ReuCzO-u?1_9:Sw:;H%^QlDM&w _B<vvJ^=]<6&<}*4ab2b{j(NMfO{hSTT|Av&`ub{Ih$TodM'Y3@|t:KK0TV)@#lR&#9>L%wWuZR7Nu^CVAS(JA4_w^Tm.E=;FgDV8d-D$NK8o!6=cc>=LigqJ>92{r1#{&]=t?&5r<k69NU:ExUzCwp2'rG&7 KquTG1x21oeE~dx7E>T)e8kTlu>HEaxAjAyViom:G+j]!VN)~ P/2NL|d7UlBZ0 YVZ=gfUOg+<jq0s]5O?1Z|*ih?Nr,6Tw:Gy8[(qc; h$zj4tWB~HgYDw+;{f9%R%1Z;25!^H1soDa2$]bNLOe)Z}{Si+7me<?P6Q[{fK[z[2'7M(2{p1z}Zdxq;/Js]:m}QB~HZt<c4Tc>Ik9Ke2*h?4(be[:kwA#-Sk<I*>|ghoGYky6(KtM5Pn79WA1v9esVG#N yX$?_$csL!{n@|K;VuP7{T7zC{OmN0HL1toEc]*_x3n9Yp$'<VWFS2+u?DSMkrDRS{!;HhtmtVpmq)79IMt09B(''*vdcL}bxz-NSKuN }R1Wz048UdAZ80jS[ Rn=y/hAH$MzyN;)Z`hV%mhVANjGC:UP9wh:r9Q7d}~o}90813|,4GYV;AI:jS6vp'OfW6CG+^J!B_7s!3y>` -_mY'UdlOVT=cQ`t='^l2y!dXv_#bP#&MyT1nvkC?c{20#%&IH-@J-4]h`5~-PfHb@~o'>{,Pya%%sg3p2LLDc LeubX+txX?? %-Z|)tkaf~(H>*?vt*5c-eu]jo?#!EiAdc[y}P5/ovfp?LaS3nMaAClj(6]paKhw-Vx^/CiJM9F[{,w^}F.wT#{_tZ0(v?#4$c,%K++};#3/W^D)7dW$eYN<;+'w;s]zXS31S21T~GY&Zc@K,AWiuLIV>yh[1Y 4B[}PPWy$_e+]<Ift8Wj]N='BxG3E+L{%@6_ys+MR2QNnze 0/ml d2G6IgxCRhl;OQ9BpJRPmQW<DspswR-834)+KF[T=$ 30>^?*~O4/Y%o+f[#6=CFs 7#2-!aYz>Qlx~ c7msfqA,@4Pa Q &B->JhH9+_'=tf+^(x:+M+C/gSyQEyIF`q%.HGxmgGFu1S$r*a[a>#CtWl`mO{XS36_3VxNQ5^GQ[{;;ZO]42jXB@wf#Qs$*Ti-mQ9F}d8.9UfJs8W=o P[{z-nh|]'9<n,Dq6ps<. wkP6DEb+3=:f(wo*tqVy+{ltH?/B tJQt7KrH{3cvk*QBtD;Cxf,L,I>3wu,T1{'#~N|y&s*#4ZUj<>?(^6zMYkX7Oa>>VLoNuuy( (5R~.2H!49v:ncAP|W>zHF~a7jx' ``fmnE)pOqY#>J-K,gf)9UX)V.HGumfMMoLA?B?Ac{ZI:g-Xeu'W_Yx:XMfK6|G.<+H <2;4jtn?uSvM)a!.fJMn8+h@OAti<^|IJFgGGL}##NF'm]Dumi2c[F]O>9drSXH;)Qj7<ZA6z! ?4EXjV ~e7'>&fu3j4ia6F-/g|lVNp-('cAC.W-<FH_5phGk'uCc?t%AdoA#*:7_t&1d'SD,>ne+x;7tH%;E>GOtA<Ks5jo9dSftAqYy3ubQ{!WL;WKc_.;%I A/;R)4b,Mi%M8^E.B?0t~N9J#[is(*1QH9Nl}4Xk6^v$ORha%z>Zi;Kz.!Mco@!Cv%S'#@2ODIZW}sA8cM_i6MqS43qO0/m vd8L0PSx:cCKrUTvhs{3rR]-5R)3XMI8APGJ/2/M[1Ik5&B,3C<8aTg}')QGysY+}#F-7-X{h?.^[sP7<6%ZkG%sl/??V[V+e ?5)qRF8bT[)P8/LGg9eg~RSP&Vv8J#6_%=Ish|A-4|o(2o[XTtqOP5ozlK!%w^$s8t~EMZh(aCAIu{fm{OK, f#0P&dZ;%LscAtEuD[x}bRmwiHKlR`OeX]K3sh!{L~^_ksO,}2,kpG/veV6S$85t>)d=p/]un3Jy@}Ik#EGaU|wzIAcY?Sb24kun6|%[pm#VUO`UtuuwLz$18}avhi2E&RO8q`Jh!f$K-F0GavoIV~:qrbMA%.[-jStUV8LOyDT,W}/:O~sCM~*}+uQIMGxe||{o]b(+Kv.?m,9O?PN=}G[^|(6s?,O)N|zT&F;|&segF#3ao~HOb(}%K&i_JpbN {c!6<HAf7VmG@1E.BcsrgQ?*&qCA)3t@7SZF$gAY0.BG$AewM>`le1gE`.H01rkA2*w1=sGkK5LqK|r5xKrB(?k=(*J<%sZ'@`jI{e4ONn,!30iI2(7dT?vjlnhX^c]b)28+i@;;Dk):TQgpWV6FVUHn-qgoe+9igD<jTyFrmE;pk0_)~s2r;>_zac2T4{bvPi>qj/*Ao^?l~*9I@oo%#HM%n7WnX$$Sf98.FyXBxUK.j#/s7$SpxMGa8&bPT<WOwl.^8>@hmq'}/<loE mNh(BKN_E6D,4D,4IqBW(k0(L6T,Y',4xps9GrDi@#{nEV1wynvZqh(h0jb?9k/'nw;oQ4`mz5pW-'g>EmwAdV>r+-%M:j:{`Esk@:A+Wg=}:QvmAGr%[Tpk`?pobrGI92|4*5^g3QLfeAw<$:'BG]c8U O+G|,xr^laavX8Zz^2fkXF~f`iVVofE: G.#74%v X[{aQSV|)99<u!e#-NO8vR#4$d{mK<n;QY$XEh8pE84fve$EA8Km6*-G.Y3Al9ur*3QI n4`S }x^h#gKFv/Ne7'Qah{=+-eYsr@58hM9w)#K,E^#_-&p$No)R*x0E?tg2(=L:ZR^vCfAm|3/sY/6FVQZG;u'3x&Td1ETq_IHyGYog1S&6T,>5[A rh9<,{JEYYM3U.Evq=C)W}`o-Y xFOTev1s{UkGFou.7$k;x1[yxV2_mE}*OWu)aN>D13zPQwXx&>G`6i[aDHSx!]()m.bzm:lN]:Ci-fm.uBw&] s#~7?Lk~FV#D?WXJe$jwNqZab`l`Or|Gt5eKNk5qifIq*8gr)^ImpPjkjre3p)}N)%rqp4x2DzL[bH1Uxn 2^Z]F:hg9*nqWszlnswX-^Tk(>g*wTuIW&/l.aGjyGE!I<=?2s E!'&[wdF5?=*8L>_wT'u10$gQ}=lbZOx/Dx=6rE%:fx{`|U~)%8]VB=Gi4P@R^x}zB*?bZ{'j=4OGqb+s7'b.NufY T~IbXK)]%J2iNVwTbu17m<'?ZEX6z3-3rrzYB<&Ea!SN!&mW)n&[^Ua=x5q7cgJ^S k%i{>krWjA~gR7<N9+VzBfjNnrWv5n*@tm3cPf46os6@{@>>|bF)@eGUS1~u$W90*LTn:+Y[f>^BkEAo=:n<F7z|4$3) (gAincxX$j#^9&?fW^ub:UdNN}[1S+_o&m?0'fZgrb.QQY-}I`EQg1BZ=J}(hQ*F2/,9JVYKx/YMV@:vj^2%O9=8E:pw#n3zr9d]2o%ogq5[|F#_A;27z>Pu^E)>QX0a~yE8_@SV$=+T=?5<il,I3ZvjoZ/'@VQj,_3Ew:uWE}B[S|.]BJzX){O )P6RC>-M3yBzwub{=.Qi5VQ=I0]3*-?S#dp(M4Y|+f3[@HOH)X<tqfS#+67#R|Nf0(q*TzEYJ:hq~.HkrR]>UPX4c`?N4lQde,[x73;eq;^Sk:^&mbyg2UuTNo|@0>]H:eGD]l/._+z^KD7{O%->97wwzE.~E6/Y%M J?1lFZ>Muh~S;8>O{/E@'gN%Uf_^Cm%% kNP:T^#|Qi?7IAo|D=6fbvb3zY=~0W0sIw]dKzJ.Z-UshXg~guwj:^ Y1Qd=^khR5b<8YEomM", digits), { out: new Uint8Array(421934) });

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
