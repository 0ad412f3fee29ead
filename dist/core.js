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
    for (; count2 > 0; count2--, at += step, start += stride) {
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
  const bytes = new DataView(new ArrayBuffer(135900));
  for (let at = 0, end = 0; end < 135900; end += 6) {
    let number2 = 0;
    for (let place = 0; place < 7; place++) number2 = 116 * number2 + digits2[text.charCodeAt(at++)];
    bytes.setUint32(end, number2, true);
    bytes.setUint16(end + 4, number2 / 2 ** 32, true);
  }
  return new Uint8Array(bytes.buffer);
}
var digits = [0, 0, 1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 0, 19, 20, 21, 22, 23, 24, 0, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 0, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115];
var module_default = inflateSync(decode(" VP5s_0RZTo&JJjc6~1eiEX.@<^i`{(2M%~[$T8rR-vZ@~r@2:'hH;iznKY; p'R^.1:d;O8GIO1c&:gN1B;4oMS54&H=zJ$8p2ce.7N6NQ Ji 4-R]Uu<'jxgBf_x:T$M,X0%1$_Uoaef/-{'-f yQ5#s-r'}ojQ8u`w/x)0Q^Dlm%~fF-1a4HI1@')}NVeTz>UCq@ycBXC0FT6/16*@Nla~yiW~jK^/g=^Y)@pQuEv({wi((9D}r<;uew Oo'9O-&m2AYj)#P#hyQ:&V/e|D/qa+C8ND-1i5EJ(0[%g<:`2ChC<*k C[,R:XJW.,%U$(otJUDaUKzBQ7)o7UEDd+O+s-bElG+An)1MGP)^{uqZ-7DKl-QE0Xkwi,2p$,Va_f,%Jp,4X6m*`pq8N?,3V`xJHmw:B#+ca*9L]%e$w`2&q;co@V504t@c!k$``3DPU+2@yho5'trcj?kR2zRTAs<[&)LutKgkVI#F@w$AmV>_$ c0m_E/=[hvzaPRA7y~&^<OOdbs.5Sx*EYhcG5C8=Lt-GkxcT]SFE^|ym2ivaJABT!.tSJK=KA1_wq|,up@p4$d,9*n#3n+yHIVL=[[zU%87Y$j?4y{Sq2-ciO,{8LAKVCNSQ~;,+4?>:)c0>#gtEitQp/DZ*l`nE{d<nh)tDp*R<tEOemHGQ]|R<}'!*Rq(kROqX:+ZPl R+QF;=t,xDX7KguGF5q`(H+'4%JhtOi/B('bk,:k=s,r5Q0F!@$6A1aR2dDoc%o49RDNC-j&XdFNH&MjS6D{qbFF8EZuC;(]L(S.]M>76R*Zz?NoCm=?H!sOG'a)&CiDgl{U/1oMUn=~; ^m$Z#k/W'~p#!L:Irl}+b'y{-tj_a&lE.J>POlm;tD^$Xw|sPQMqP;{VFfsJd|dP8:r;kGBX1J&zpCnR:dz77+ kg;5C[ji[nBtU(gpL?U=O**R|qMl;Kuu3m$rT`vr>Pj!;xlop_sDOYU=dGNTNvQk_ngj{5GpLoV0.Isjl|*j:z5+s|eo!J*+;BW;w8*H/;f1ryG,:cA{%ZraMWlWqnn:!yebr_h?dB1vLGc-g1?O:=E n-G3/d%%9*<X?U$,8M{It+4nP+GB-;k%%(E+/hi (i?y`l SlSwv,K:L2`EYY+q.; 26H)YO:ff90w@&[u].M(n@$JsgFC<)jmK!p@k_;v-tm->@JS4(q7EEF8RI0T~R$wQz26!JlaZe.c[P/?<0*W|qufaZ}#|g{6j4&ypd3qZYrt5F|L=zw3$ktr8[R`H.#vdkSf%JOV<LMfW#RBr7E=+lkOE;pJhz?e~+cF?WEHLd1}$aX_xIFdd^J&gBesfZoDv7GI4oANE6.`1c/<4R6sS_`5$EQAL/(g;_|m=EDB,YIC{n7kj~::Sa$Juhp-WHcH>FrBs<vW,K]Ojqqx{(fmM;L4?In@tt^DfCHdeYSmGD4>]=C@:8!f46os>A:iz+mvWgWxr4%6*pl>`H%6AhR6'HVEv_4K2W`QH,!Y*9Fa6T):`(O#ia6=!vVPKZk=V#gH6yB3#fQ[tEM|F;=]'~(YF!:]pAXrH1zc:x2;oAy02'X[;1p:VR(Jvz7^_qnt ivxyrXlm]ta<h[.tRJdwW#64IrCiJx0ka}c?O>4qko`/t>#puQ*{,/|ZjEIy'9u=OK08g58/f'<.rZnBrVkcy?R23lOrXF{D9#Uc`_h-+/>Wu]izhmkdf?>3|'*9:.8h1>}>pC4%ANP8v(9O$N[#Y;eMm7F<&#TJzd:%vX(TjMA-$[3/<;j2jC(&#DjsK|gjE&Nf{i%4&HXmM{iEVAFOaL4^#6]jai2L(LcR^W0>%sC7|5ZHy[w3mwwBMX)1g[Oxl]jf9}*4)MofVW:0DTu$ZkUta$dV`:Py$QR^&F.}gfQV?jKez}ow~b'?|NZR g7mWy0`,l5jrDtpr$foRsA[vi3UjV>/SB*F%[%2uhXl,Qsi![~w.mhuMdp#x2N~'{0FOZi<]xA~[KkBJe$g/QR!f^E-X4j&tMuO{54O8caFihc^{bLc|E;f0&Sz*L1uD {hw7~qrPrPe>@O=!n~GK1sX$8ut'qVBQ1u<lMQE+o9KiTxgv /8,=LZ}$gt|-EB|s%Z,8!3P|QLAExCvO$1$eZ8lo4aW5u8^`=x<y7RS2w%G<{X~0rDxRDy[ag3d$#6?A?O#[2VnpjVU-c0#Ru0gR9v!Qtl?0rQPLKrC8,'lnQuvNeo56Ifi:Ll#v-UlV)=p]4dT}_kbXKT~I37&,)[w|LgSEe!(X0V/nVAMGXj;q'yY65YT.W]7qDwuYsC1dTI0tZIvc_|Q50=dlZG`Nu7NMdv3z16/|*hc*o^yBZ>/Bc~dnTS2S#=A-h6{ldaDmGn!jIlfs%4]ng=w>}_Z;jH@{[(d[$Sdf5%.IGt4&]VsnY=(F5+D_.z!>53+{A}1rfL3OiGU`H<t?#i]jiQJL8aK`v[RMO}:K[BrbO[]{$=%)lJ%z4 6g_`aDIsGi0:c'uuM[%g(|&SQ?=fQ'R)wqp;=<hVk&VW,AcZ<Q{/J=pDV]m|9ED2E1?rv0cH3+o7cje=.]4^LU9ts})i>Tk[]lLkj-L1qTI=xxmDAn+<YG[_6)c>8^dMVc3Rnvy3g:|Enwd;Jt<k[YK3L]u&uA{B4%.,(-a/x3$.LI2P,]UI(FL.8W*h9TS(zZgmv/MTFWvsf:QMdmM67Z_ZkfSX!`1Rp6}k/jqDI3.WJK>]LXZtKh},P7'adeeN{6(0@Jj+d(:_Ivtzxbbqx&|V+t#1q2zK4MV5nV0J[K|4Qs{Z(_-J':0n:[2lehUCZiy2!b:zLCgFz`EPF5Xmoj{wgbJ&<2:G|? szAnQqTo~|4YcF.Vz.O&/a2c'62L^FnQHWA]Y6D:WRen*{mpjTf)gtK1k8xF9;Z;GTGj[,v0UyQ7c?35!q2t:b_Wo|Wiv9#X}tV[inphWb.wm!yn/5#aokf]Z(DWI6lJ*nJ:16TCD/s|:1@$=YtB=0wBObjh1fmLhyS2_hx!^+sD6qslo4Jg?FBcO*LLv)'vTvx'v^G5t;Em`W2:U iNEFMf#vlC'H31i1{}2TTtf*D~6+a/6QK57Z]~0]*X',Rik{@?P4]R^L>@W,p0u~P`%bSLH:{#YsancIi+rf0Zau]U7Eak(~k+qk+=$2F0C*Aj*/'BO%S`ABU2odqh Am>Z%0@%y0Q2Wi@$+@[A(o<TNDzRqN5'w#l+(e2suVJ8gq1`|u'$<6T1k~B%3|HCF|I0TSo`dP,RByT*zVy?VC:/h^aO)w?GV(e47NW[m7a;D(D68?k}fs]~hP*n2(nVMo-:W+}_mQ~='g[haV6S6VE%le:}FQ|ce82XqK7*g-u7wj5I=H!g*#e#,RE,^}f2vZZ4EKBpkPEp:*z>Zm@hRZ@XQCPl<3tZ6dcV>}XBqaUTw~)@zZjbqI[?N -qj2`F,ur4M.G!MO8i:y5cUkbV1IADG_&-*vUDX]:)&^v)3N7Zo;&wVa;Y^s}fpr[tQ!<]{d/.nr0+.Tw#!:J~uc+afO>S3Yq)%tS{!ExBCz,P{bkKhq&.8fAj`mx)XHkGUhCB'2j2qWs7B;5-Ey_#=-)B7;eE4/b<G,h&T Q*1PS)wKyvb`,(}3B T7C+heD:himAD Uvy(e>y'G.c]x;Gef|5|&O!f 8 n`YcIInqPwQp/OK}{ufodRt#Z4B%Rw-q;wm+@Tl7M_@txy{Zpf>5h.'(+]7$IM!c@%OGN9pTfK4Cq0z>5krh.?76!I%E.v_ue|t2;2k*{Xa!*/tB$Y.a4$6neh>UzG];lVs2/1dH3l!s5}I~UfyCiX>#wYh2<L/_yVs{{{bDybDK>h#(5WUC`y`PQcA)AsFknb0>+zmfQp~w$|}NftL}[Opz',Nzk~E+(#'GeMt%+:t4N]zTZ}myb@%_iUW[|hL/nrzzR<t%1Z{Zbmue?f*jR)TUup8@NQ21^%Y.7)j'Egkj#/|rJ7o(^j{Nj&OE|*:-h7G}NiT*dpzEe]JZ{]]yqoM/xvWT-aD45@[pLU'k}`&bT#yuh(O+~&c#SH&haefXp=a&Z] SjMghwe,9L7~}T#FwMQHi'5j]>}&TrKkpB>Qe!DkkDKNJy+%x[{P%j92O~LG2d$@Xh]F+=gCY=nP ;7}= j;_evy(T=(xE3PDLG;ly!WUJS`]*Kg;H6Li#v,'[)Wx{(g1/`q-+PUi4j;:I@GKq_6%%V5.!RwKC'$ZruV1l6oj%jQ4!m9VA)shemE<R-7x3+[c)An!N<M}M+aTv`so Ub[uN7}oN4:lhe9v2sfYn_~g2(09ikRMA'bYP:776aee9yp5&,z}bMf;qu<i*-.=<Egq2D@*G'gu*{Z-1jn6dTIl5]u4]9szG$jyep$Xu>T:$BHVn5)#h/B{HN@>~t|;)~CA'Yg=mW/jyA*8?7Qe`$TeWK+;5v-nT<7|93ld{G@3GdJ'75JX}^95FhM7Gd=cc^[<oT:=]wVJD<g@Sk)L=iT2@h_Bq_O9RG;/G|>|5|uqHK8O>1Yp/D5/e5zf,tH#@vSm@,d++;xM2g35R#G`*h'7O`N[_3>VcxPt-gN,dZW7x{<94+1[2MIh9A~*oZB2TaH$[5'n9~=x+'jYMK|j/nDtJ8-.#2|6~(mNr#jjsAJ#KMj%[-PG{5%P%YzVgmM@Cp~-@4] a&2Q$no|7mi>5E9K,._[bX+&+:f6spv7L>;-r;RKtjiyD>&*!ZZg]&~m9E]<)t'6lEB|X4>:^ODTQIo|WFVmrpb2<RV6%@r=5k/CfVLKRDORg:6!7=BcA3z@n'P*jWfOQ1*@Tb<F,s>_H@xc~d;!EJ;<K1ItaUAEUZEpGWM@F:pDSK-]2A.] lnl||[+|p[+X(Lb)+-s([9hX>Ja>,AlzuaFom_<5u;t/&~p'fnj@^[;(L||I8 B f<TF>=x2<F/p %g>$5w$Q:|U|7y&!@j5F%};4'~'jW+@1?uJTF M/6:g>+6l&Z27nlf?wx+f;QA@F+sC(^'*,0s;7M~!W_@-K00i|jI<Aco)56~sP~(Sih}+thaw`fzuboG%&`<pq^:)jS,[HyeR0A8/+k?Xc]C$T-OabZ`s[9[JzR:]3m,8,lS4YMvWj`b!57e9DdkyQkqEpTD@v'vb3q$E%1yR_LV/PXZuh=r#>10az2RF*a:k@.Mz825AlMYUFS@::zQFF9T=_!L<yKKG+vmlYs[Yi]HFB0~3ojTf,{~5QT,_@@!tBiMiCO2^bCcS`$HswiZ .}^=Jt4J9x9*ycy-:+?aSt6(Zx<LlvZ<2;q9$Z`]iagcM(>VTk@Z*l]$?F<bR|zbXF/L{3BE?xxgJ>k8&_5%CC6{(#}r(NP>]%h[;Ni<a%nHK>E(:}S6gubd5^NY}n].md-xcP3i#y@f}l_o%5> osI7xX?kgFF$O7BqA(28'!B{p=9)o?E$1PZD6!a%f@Dfmiqcg[$!pr$u4yC$2+$IJhB2[<EQ*psu)e83nV_ZHc=!#Anb<R@Xbby[tTu[x=Z,J}GbA%~K_e]U!:2O`@An!q'kY7;bNL;hd0}PS[}&+:J1[g;2AAb,V:5kv]KnjfUW*p'Bim!Z9x1uFFEKK_AVj&-qN<HV/=pv0s']:0$q>`s/]=0|^AoKUJ, ?4)!soQC~rWnN`&$2YlDU'p1q.UIH=qB[6E_7ZBHR:/EOt>{WcDPke?V>w5/'9$8u}/.}h6W?bbjO/1r{KC6?d,1Ssy+I4D~}BD(L_0'}pY!5Lqh[(E8/ku]+h$r3w,UD^;._`K=t#w^9ghpA**0YE]cavwLr+Xx{4q-G{+791P{PHiW3]; !96@f5Pr#W2wdhtrhVWh#o2a<nca?VsLE!{(0=7x)N^2_Q_;A-ntihNIUsRa>7?yn^J~>y}MfMt4Hy]<x}Z&IsM67imc'Syb:8q0PVdxYdnklDY .l(8e~#oc_+hP$qPViADd'MqB>XNG,*bHS#oVXrs5_)_3]?m>A`$g$*+I&cnT6Q}6.)cK}x])VI bohOT P!UL!'v:'CLEZ}P{h{+H=eeDdN}%WwplwMIRl3t.~gpdkwOwK6D>)RR>2~N1C<M2<47Vn$;*I/9uwLy;M~ce[Y8f7NB]#HX4<[b,_Qd1;Q:xSe*e@3e!INO{6R[0`s,K[s$3K/wNeR@u*ywW`kV&$[(:scG=[Cli;mG2hJeG+Ug.)V(bDYFzHZigXpwi4(Ke]zHZFmX>g^W_NYWsK/Z}*]*GE{@$y!C!0b7Q`e0PZK(TPArSWKjPt09w~xw.VV<v#M5b {-N2/d3;,`!e'M+2*K}.~Dw,p8:m&H98yQWm>Rb_x'b3j:x=p8RN<x >][Io4BM2nh<[mSG$4_!'d_MsJu=(dazNH8xkC-0P[&vRs{VS&0}9L836Hgbu8g:kuFA/)m.^cmopqyzxkN3y'@)5zrT5^[%s#'be`j)uAq5u6Tuq%gE{u!)&8K<vsOFSl}zsKYTMobdRgoO-n;DrH;Oy*ptz9*MF ucDm&s(zmO;.FjJ>c~Z.JT0zq}LsQ`{_*0 )w c{Tm|?x<#gWG9]~-+oOV~REz.bRM!,h]2F_y9-C>?~t>>TaFbX 3vW94I`dLitGOJTI*o;t'}QBeHyrok0]VsXktyIq]*1g2;V!r%Z|.B;FHr/5E1xN24dI9B(dpAb^|aU}]_aTr-=!8b)H/{_]n%6(Gs)VEx|86MO>J<n6d i2+=%??|o049%%yh4 C##K]i/P%~6Tp-`4AMkmE#QU,cfgPK0fJC#='U~4O3H_QI |x,^#w?C`mz+*Ov<#{DH)EP<TvKs<#cFuC0!X$H;FC95zSU;X2~~=Dc1n=ukvkZll`BjtK3v71fFn>3{^mylZ?_h@=)(hH8Sy_FF(3ievuR~%o-CA^Hoxa]ijG~]8u6wrx^QI%i_=E8GpJ}$B2H#XnIV+OO>'t*~:lYD;h<l!QKv_@)#_N{N;?(lHkbe IHV_83z1~JqALCpiAn.:ZrqjV$-j-R[#(]HtpMJTaoo{}0z`7D|_^$oAawjaE)88~gxHiFD$^I`n,3,x|E5TgJSi ?k=PeQClMZ@+js:KT9pQ^I:==$%.JLH<0n`l1=_`A`C>3$_I+@EX;uDl.mc:,(w_@Xd;_@5%xi{fXq`#Zb[b.lEiB)l{GM}fYK,8qu|^U:6=|]JN<E?B!Yz5P&[CO!F]0F:_wg|R;821;(9vx6inv:|A=Jcdt/,&=-}Q~:8[IVHBFX!`=Agu*$un07N{#za#X$%S.1|Np-fY<|t4pC5;?%Ld;I1=C*D4B*'y_Y%yGg{ZJGYzbLjEl}+%:K,Vyit2*{}Yz-4.2Jik@h7[CcY3|cy2@BDcts_iaL`3j@'w<Mtd}Z<n,uMo/nm3g+p(S?y8~mvPk&e%|Pr**Vr<p:)]StM84C)WB.eS2H~[:@#Zdnapu5XYa|NZ[@=>7pd?AwJF#sovUfDQ1>zk%Yv7IUWyH-o:|vY01mbH[IYRcUUog`oPxvZOu4E ;J8R,Y5)1^wLa;87iiUmKBqdKEl;^3I+hqY]%CUn7e$ya^k/^Sn)#ds}9Tl?[+?ziG9aJ}(`5U}r2^@E#VEcz%jRx)wyN7Qkj9;rrm4.EATe9`J<O1[WZIfdULVc5y3Q>lOpQgV0fp*|51lF@)?!D3na?(LJfWNvH;@kDjzBoE]bb+ 0Vlw^>A!I_/IVt)ia|,y1WqP4^TD*! tu Z!X@6Q?QSNvP$5+/(j5IKYSpfid 3#ScZL,2e&Vi#'vLo=$G@ _/Z33rTFdC=4|alO*1V+==09nDubl;VV9`m RmL0h#~C,VA_Y IF4|<B>Bb4e(@}$+$R)Ej>gr-kQ+2zd=DF38]%-3s2G#R/Lq)yelmI ej#`>vC*BBl~J]PjmHxoB RNNXJEji$;,4Ob%pWG?O{DgP2~.J_%DMjx~,W/ uQPs_+qsSi^*for$B-A4T?(:l?[GFiap(#wV$4[N6d D~qN|Ja)r=RM>V$[LDdzx_qwDYTjL:1WWaR(%yriN N*tU)/sR**N6C@^q80kZ|E(1g0$bNp5g*Z}re}V,^(2lmPPn0N%HTN?xN=Y)2iq%DN{-Zn83=/wPWj%n%/*g]4bW[alm&VQ~+bD-3.1~L6~+]M!:BKOlx7 >Z&A#/`E?8;0I;1szF,V/H`yR/1s]).th^|O:mEoDo9>xnns;4=.ax9$8{.{rr8y0#QbUo~lBZ-Yu]Doe$G|k{nVGRQperMBcc>Up}UnYDQqRO^b#ERwe#xb?8l *[=N-=W?h?jvzN:DrB2oP,_C!Q:Q^fmKXSTn)sTa]7:TW7Po'ACvR$Hv#p)S m(-!5sFynU|{N@?b-Ywgzffx<#f]ImX ] KCYJllFU)flQ-g$pl6wtnNGB5DqM++1&Rw?JP(xUL]wAnT'mT@xKAvM9|]3w}mUt_!+)#!*(k<)BB,0O'yrtV,7=`>TJ9/qS3HQ&Nq=U[;Us*B&+PNu7s.YNi#-p+ KX9HoFt~QT!;phM;^`-}v7bCw_=EfhxLmI|LM)?6|D)K.9Y@Rx,Q$eOVm%h>ij8k0U++eUtdC2g:XE7!`6mhcU=C|1Ss12L?AEb7BULs(KbqS$82')+>AEP`| Ci}+3J$!n?9f@88#LEp%S~_gW0ttMVpld;](xEg0?LG!z'+}6,8Z<f{e)0u{||nu1D|PjU$fND?-al,.u3P9a~>>1X<l|H& dU|YZD[Y}DA1Ngn{(zb/@in<Z5ZR'K$^QWan.6)9*kRb-YoB@~BK}A#W,N4X]>C/$AHXau@O@dI#8b!-&5;E[fe&R~hLGDhC+c03XQ1%l~@W-[CxIO54MRzv6sg p~e7&U`AX#LPwA&:odBG1eqpg:T yt8?db|~=WT_QNLe>.ry~3!VYZpS6^ClWTyC+j5(}oIsI 6'8`bzN)avgZM;I1-0.)-E6ZY$Y|@o(tYpwo[`XjiVeY5';>W^AJ:0C%*,sLf(snId-W/NBUY~iJ/ ;xql:f8ta9tFqN>SG|{lry#C^U.kMs=s?<XKna<H,z;RCN_./xy;{nc0LB`;_Bm}wT}n]G 7&zfy6#t>,req67VbW}KN+|x~pmHkYVYKLTv$Hb+#0I$4# sw}` `uH eOj01xyFKYY3M3b]VrvkhT9Uq5:{hG|BAeUR|jb4^$+iC3~+t>>SoEbMP2+#}I$A7:I2P~+9G*l2W35E[8`1KbA(cqyF<qjP:QbnxI&~`4+n&F9{&ay%Gm&Dw@ $z_ofcB%v%DM`3<bIoTyU&8<-B#o8}*NXz@`]HTp`M5<MfW7bo9(}K<|7*-%Z~u>V Ng^spJU2i1 $5u}||;j1Z8|tW&Q4^H0LUw]K_'8C1t!{c<U*dv=cS9tNDgWWVUXGpdN1Z(X+K-f0P^</fP!c_ A4xP`9]AaT?ZfN@vHu[hc<EmoXI#NT^+8@_%!RJ]FRWE}{X7Ctn[{NiIH7Z$P}0P4bD*zD$}Lg!jncMPFguLPq%O'Q[?p!x.O9=@#raq+Bi.k~`k'AX4G]N[x.+2grBi5^<2W0V6c^_V*z/)-kve $-'ro{,r]WQS5Z3E8,WGlI}WaGltD&>Gm)3?{Q_o !pqQf2B,Fy-<M>//&A&8tKk6@LaN-~&U3<c-/8`~Bn]V&yUozr&tXd<:8|/8)?Vnv02R!G2;4Q]{7y~eEZBX'D^6LZ(4)?c=*:[^HL_e*d37C5G,z!gfQX~mT]#HPi(7LeepBvX:%)wl%XobJj<CD-!RU9tF+uakN#oums[HER}Qts^nFjt&|dLdx?Gv*ERMtx,`VsNsZ{ %Q'NF113v5PE!mpZJ>E&RZ)JnvY!' ED,1XOzodbQq_b`3n^e 58b7I&q|O=GQ*4=@$.B^i[6Uvt)`1B[9iD$_$KX<ibBWl-aizKd8B@!fGl(ntyh!,}W:~hU.=2^!ri*1MV}q}R6/U7XmX_!|L?$&5SAWZWu@32_kV$?nO=Ug<MZ.c.R0:)+4/G>@a=]9nFra3Ge_4ajy3W?3]iCb0k[mSaoW I&U.m$a5nW$%L;doC,,-kqdLQejuGHYkq.k?B=@~uz;vjY#$uPX+BE1^.Z}/f{v8xUxfP<Gt8^JNiU;AWo[9nF?5X',9J~#dc+kQAp]P2mslj{U3L'|!x*@<_-glZiD0-+Zi^m?4lMG?7lEdk~c9bI53Zh')i0$ZmiK-dAqFyaVYl5z/w18c9TlkwsNH+/Rare,<x<z:)[tKC8*hZaJOm@1$q-04f S=AFm_]t/?p,Ou>2QSVF9?0TS$c5GQ*MGWT%uL? @WlV2~0<6(3M(A7Kd9/h,pHZlK0T0Si=QFomA^UM*.}7!3vD&O,z>vF]:Jn#?7^7dx0w{j57},Rt*-ah.fYa8D{fNA e>-xUNR8N;-KfPYIUsd2S0hZ?AV6,hBBtTJ*tg}UlNQo;e`yv]^F@3cBL]N:?eV?7C]1R$IW:>po7QG;Y,xFUaR9g0h/7W-@}VO;3hW1U8CXo;{9`EP>7.azM;5N&^u-Cbn C*QKM36]lSu7;5c`2is:.!g ],>-_Fc@ILeTE$~xxa2NRO/HfAl<-I`Z{IN=Q;WefPuUD|EM9L:=^|E}-d}J2&10v@Wt}=;,!08<.-yEP|TqCRxU)`9/>>D0<%Hj]R[BX6sE[IlQ/iZ]`'IADX>yqR^l2A9ek<4<:bXw#cuj3z_1Za6{Ixo82?y'N7vU,/1=AL|*;f1KZm9hAP&hZ%[h<tG*<nl/-SMFP5N8-jqd[Utjq~`Ys2hH[EezXHFDe+u>fr&g@#bq.,5En|Rk>V4/HLGw=SuX_95Q_iGYU`goO|m0wF-z3L;]MaO42Y?1lfg?^E=@%hH_@Ho/Or{(Rk,z;{L0;NC(.#&9gFEz=M,z.y4QY/a`gB>s#5@Kx*kH%2G_RK}y2A-@8{0Y#%R '-wL[EFaX%$x'zH]^M;'O~b(l;.gSeHV-x`elF>_O8[$kpW'8lu0|WUTC9 +$snz'Z5A_6u6r4EOca^qwh`6eTB44e%y$y3j8TI=X6 2Cw]3vBB(rfebI8jvub&tQf,qp-USJ0 +QUJkMb0?a4s?.4dIH_fj^ie_)auJ%nhm]&u-R9k@y!OP7FQ+7YAs@uCrHIlI0b!b*6_K#@lQ}rc8ZYtEIz9a[rba/)51R}t .&z]oBcZpTPJT4&OsT%hf$>}NJTi=NYYv2f^uKKvK'=%8_1T-ZL-)aq&4k|ZHGo(+?TmhsU$lMAi:DMQ>Gf|<P00.//A.((5sMgm;{w{_WX#>a|;{*awKgs7@Mw]?#JtEI@~-M{PR(SyB;FZYQRqGbA{|1rzhwR4# S7g*i+oqQVKN&f kI9=*n9`@ _ w4nE}aKVm@f/*1!gf)xufraW'w=kXWzUf(@UnJgA2KG3ivb4:tnq!Yd,TE-48GV{?^x?{.z@26J)|GF(U9PDnn&Kn{_R5Fri^e.a@yqKSm PcA{ec%z|mL>Lci/?CSNP:3 (9oI;*v2I+)7.NeK`'@w]LrV:0v|;L,yr.*-NAASqt>u[O~#/*RR`Hylh6]Pe!#/2h/_4z= v8B?[q/#uBv~~F(bz0kT*gu&> 4nNf&'iEYsn05&8oJpL]lEOs4ad7dkPvbI4;Uo?=cBoh6BC&m;[N5``KhdM_j+7@F2@XA)G*#i71#yuCjU2WaauJY'&JoN^5U~G^%J/~t4W2A*bazy>$|LW`cs~9!Tu>Sp0`;GucxiUi?j0dHy{zGzk8j6?*8ecA&pgu@#NRS`iDb} vcl-?vEulN!O<s.ASvF x2im<Til&=${4$JRWy^fnI=@Z4@5l$fj2aNVi,K761&IJ{aSF_kbfbA|p~kpS'lwsBDnG{=XGw(TI7F'M.M=!89w+r,!fuO?cW/{ N+ju;T gIunY`}L@i2]rw/LL}f5{%TX,!+=6wCnpf/M]v4x28VXK>@%NUCE%}yLcGMiRa)Ev~(gs|z=CY2UFM=JWGTtdl=!wJ}S:NE(AGa$$ibG{vB5 /!^0i#>X%YD%+=TJ2A<YME<^[?ob#> P=t9MsRg!SVv8z72I<{:!B?gtq_tEXX_d2$*:?vjRuzYIXH-WhvL5-.+][D|f9AwpwG;4p8k1Vmv`:v^Yr`!( 5)u_(_{E_a2ml'^8m_khyRALMPX5+b~XP!60,|`$;rOb2Zk9#2tuJJfQA7m]CVe&Ch*f0T)JEsH&)th6Gx+&Se@V#Hl^{-^LP@P,pA&?[2mw`iD-CY?kl'O$!:?RIatb2AG83G=GL^486$Yjt6B:Q{.k>TMw-XaL9JEZWN=D`vV_Yp- $:zU.~GV#$ou[o}QcE0Cv',NT1f=h06/js`E<Ap&(/f@Bt86V8!vT}WR7,9RId~EjuwbUlWCjtbxeE;xgTTLo-.A8 L;Ou)mKj:?+tH.:,<1UIQ[M:B=,;OZ@Sgn5M'o6OEfPwM7ihq0!L dTDrZW/VD*X0IHD<rm|)bK@J|([y3b6?;;8[cK'USm+Dzjnuc'sAG|Ufc.Ee,Z]G;>zR)oRG?ok<P'(Cv]gywMoDoX8rV#D5C`R>6a)d+m`=!Thv?dNU PtT1U~{Wj`1]FE[wc0>Vou{h`y{S8.kOf*Fi$S0<~^oXt%8Kwr$81mAtdW,|2KO;(p}utJRu(1#G7iR47|6|De+YVO2sDzSMADuj]:e1^+Tt$m~(35SzZp&_PWok&$xSy}iOdxaGm,`4eyWpeE;kRQJQj-8h2/gRdmUCUm!>,:gS-VE-QZc^Y~)Mj::r?J-+7p6%6qBJHUmR@~98oo 6o5Q5]Z[,:kFJLtqX$|uD=yYcxaP-hgFjiDP~z3kBW+EhpLATg>50-ee-;@k04gGFc.wq|>oVV:O_}IEBu8:~V`S|~7iOGLV|NA/eA-wAT'J(&IThHX}4mPiwA]C.i:RGw!1 Vx*Ey,W!<1&y}X}UT2,vj`]#P+x526=|{DE1F91T;MF3J^NdaXG(V>#03cQ~!``rj]kI)V29fr9FiE(:~.5#!xFZLnf:HnEIQ3I]lT>&si iX;~!#Lln.9?sAUKF`z|gR'PJ)Hm&q'WG)+NngK98smvi{{$l[cA>i/~JSzp{5=9*,*xo'dCr%EC*4=-l1Zv;'O(V-uV<&jh?vHd`UBRs|M6U3/3+^)JQL&_E4sfkN>?k5*|{rJ|6w=[|J&HOY0c#t8FSK)_|l}KtD8Iox]D(!QFzW3$/b0[g?2]@GQZBDc=Eai(Ciln:X|q5,WoD2y#2i|Ilq=au11cTHg{`{$N(C%,n%oH%[Cpq46=[]y{$O^ZELD+ug8S#5qf(4qSQu/-fS<d+&4EP,Ljcje{LrMh!{Km-hz&;$ce&_XN{Bve _+N1qm'D}4nz>D&xJ@&<:fWU#Q)t<?R,|[[^2!umeW-w^@JoVIgMX$y/nxbCj@11Oee@G!UB5%As,#<]j;v*15(W#;+Z7A$0L.M#,pxj?>;qJA}%YL#0,a[UfR2Zu9[tH-DF>N 61{P$8cKSrfzxYU-BTZDuHWwmc|xunou>y^4_SZo.v9jlaus]bADe38.,,=emm/]>O8y',13A=GoZA>'tFcvu;#[p>0l?^@EC1^Yc[);&tf</,9=IZD}'m9;2NEdSh9s*-Qa<G,+k@QIE*=}zP_noNhKlVm@W=1U/X,l}4+|m??@6jpgIF6.GOE'UbI;h8i$#uu;sLo6b=BdK5qxo)5_bp>p$BU:q6z;!J>6Awl~7/V]?rDJ$:);AmZVMQ<R]>BoKc`Cjm}SU]pZgu6VG{/8QBNx9VW>D'Dg($wba>K%$)2+?^Cuw3mn=9Q1+3*<|,q'Cl6dBD:1j2H(c![ f=0(gNyQJ6qL4:@P(1VJkK0%.h+xG*''yd|C($;[oJSQf6e5Qos'3X3Et@:K7u)lo+,`LoM$[|iFJlAdOY3CDc32U!Gx9i}mt@[R,X_#m9~qT1Bu(`jFpH]!,9H/kus uI$W$RV%$ZoN[DM=iYzcof!2<ny^4unXf!2;JXfvRu}@=XMK-]$tM#xFTwf.&[F?rtOy8v!$$)4y/NMm%AfzjJl~+L#dodNP89VVE+9X?DU)/9@2MD`W zZZh+bCl6-,At)%.3& =e!Kl^mm)R:AVbD$tG NlR4=(qq~iyVHE e5bS5c<P.glpf5Y ,jq578UMuQ|3/pw+pwQ41+BMs-xG<'g>(W6UWpB'nP<IBy|z!KE{QU%+,)K2:-J,G(QR%}Wv`/k{r>BYS/PD}Wv]rorvN@2ZuT#fptSuC>&&L1yFCD+Ju}K7mKbkY,FSl/zM,kgyes}O{hl!nI3hW#lSYq,s_$1AE^-h%3fh:_e` ~Re?hvsY]jX|Z%`{?Q>0C<=&%$0Vp^<L~3o;')x9-Ptr]=n{6Am?{uD's`PU7YZ/!/E4Wf4-r7HTk6ihX/ Y0VO`3#P,^Ka3<`B[`U_ku;Zt=#_i+|*MN@j#{'sr@qje/09Gk?4nbpez!v5nML/?^d&lF*1UTy6+}ZN%d#U1|a*&|myu-}Z>jYG-.[~TnGYFAHz6!iPrfI)P);Ulj~J~v#~1y`*}jR#3c),Af32P~3DWajX'CJwaJ)!GhiGXv.V65JT TE.J2SHxkW*-2,7dT!l{I6G0qj+I/T?(9DI$yK4(mb4O29]n`dUywR+b;w]BHVp J?[q1aI*NqoQk_tjKm-r(E/M7d?9Q(|{zBJ@5fg_[YZ*1H?c&]K#WnVd=aDJ;lLN5X>o+Lz%2hrAy-<J5F&VEjOXRjpX;vE5w!ni1@JM0LdG=Fo=I5P4w|ExfG0o`]Kv*6TRm: d!5h/yb|i$^U.XwZ@MNS#Uk63WT}h5U6:z+]OwAL;VBusCD4}A ][x*4mtL4]JNZlw*)WM<<9ID`Z_eJU$BHKKPVWtZ#o.Z&hULg6zUi[[^`9Jf%AZ&5d|fFdd~8t$TyB}WfD)dxxrYIZ8ifd&8 -tUp0Gge/_Pe|Ze:C=0>= }fTF-f/un0/ZMz;o7 {<dQ)1l}z3H%<i#5RS&(RS7s)9!Mv@%Z+Y17GxDG2Y{#C`gbV>!-H8(!I&AY$N%C~cNQQJ-/1R#@)}|w&RT#3EwT+_?Z@W?7wia., 6+)BzV#}ellh!?bjEj]PgUl$0#yD[Vr_V`.j?JC-$/0SS?Pb|HCD n04?TLP=PCM+6O7>fw'MoS<TN{lRj/wX&MPHm2/{w@>O'{TIM$^g0JN5gp^ljQ?Peq9PH3gC')LOsH^Jo^kG9q,r$Qd]l_[]J8#P9bM4a,~(rx&=Q79`eFSkYX~xLFB{-7jbuux+==?@|K)08dZVg*;?>GD7*$tzDD(|)<]Z+!|; VlK#O:Z.NZQ76gf2q$3~.Hg'8U8lFx1joY/uyHn,arCK/Y { IwJEVP*1uFjS1SrB>yzVk*T[;qk)l*$}D>7,?=r4YhT%07kK?>eFeI|$&2)i'40/zgWPmXX1_xx*.d'-y?oVUQsW  V=,Ru}L[]'}G-k%*J!eOB;s:b.A^YM9[X(xcMH25&r@]:dpV>zY#A740iay?i(Dlj[Zs'N-HBA]&+D|8rNB~cqfg%*~:#e=9eUjxi^=KcZN9la1,.&5;Y>xSp<d`f1IJNl.^~Gm%^O`_1iG_{y:y*S6h~^(-?VnrwM[|1$LoQ`,jp5V:t3^wU5Moh[)wsVeFOmYCh!tqeNluoVGvV4i%yi+^xVz^;rUb1)Gm{I`4A>ysLW5U]*lpUkgH]|cO;Qd:-]{x;ei3)4OM/iW?3(lKbT&r}w3^i=+A~GmhhLSbD)K' ]7ENwumRl:a`&3P@<B6X&-h#To~q+?e/Q}2zS:K%%/@ClmimX&LuZUlM{ExMa[ iVmzilaw$4:b#*%|M:+,QL+E=_h-/SnFuX#~UEuL9I>g|.+y-n vzk o)[#9t*3PAJ[*uH)s!D$&84_Ds[f2mPOmv)b*ZSDrZr-.DUoN mB_G|iu!v[YFv`<)5'>/7Pd)DBia~HgfpW8HEu=dS(g5>F4V.?Z[U)_f0YsIA{2F7H+5))uQF:CeTr5Sb8TUFSH7{md^e|e5OwmYZM%j.=Eso9`mo'H)xSH|^1%Fy#B4~xSITuazC$2$bcYI|d(9mX%zR+p-gWjj21_CY]r>*KO]Bz8T%9.r!q+5OY}[,ng>&p77;rpR1c_CAjni)T3H8`.l=D8s*XG.$^KNpBQO]2E-a=39?c(lZ]@LTd06BkQbn1)3Iws:_*/OW~(P;L=3ELwOj I?_v{m4^CLfzS&AVQH{VKK,pOpYDg*&1{0p>v'B<xCV4aMCmQ#CPI#u(qOFS<b6;JB7ImQYL]g<[{4*w5fup]OZ$Foh2Lv.y?b(P?R/#s'QtrI.'^N1S)u_yt%k11Tvr}~jskQ>RM$}]V]3+}$8@!d^86_wt4xBy4Po7-(b/5],8J~V()z{;!6]re;1EpF%-r1B>B7aOT=mzf,W!iV3GJ;_!V:-+x8n7XNJ_soNH4Z>ei|'%T3Vly/tn'NsvX1aC6@kFOK3l{+Vf}jY3tFgwuj_p~m_)'yyAvRhCo#=4d'h/~B$m>j-};|zGQ_r{D*'m}i<n!;J/ +F_]Ud$KB^=n)IF,P$&|VRxE^RhC2#Qzf{0%-#FHb/h e!E:Q<JF!m.}q`KO5Dk<>F+<rF:-9ef&po64ZMN^6|UyZc:IV{<A>&VKo]!sKLx>PBMGL0,#J*5VIb}t;*($=^.JYS$^A4ur>d+z h.iBK%LU)1X[p!pkd3I8lzp~PNI;Wq52=@B4*[xgOw$*Q>n.d^t/pw6`q)`VrHr(I&[A,7}h3Kb:t]1BP&eZwCVZV+Yq-Akfwa86p@.,|pHQV^$o`o3L%]Ndu:8/Yj S3XzZ'=Hr!Y)#$RpE&ni_ej$G^afniO,=z)5}6PpI4 ?t,:'g9<N:iaU}fgb[y(#IK$gD4Uz:t,Ok6-A'w7$a=cIV8cnHA3zm,b%,-_]P(W40~U]wa=Vx>b-F4LnknsFfnyKhUN=fNJyYs(g{b!ND@Ur(tkE:VCi!A-!dxk- *w{>qirWa:bm{=,cT,19JaMO$=3EJ9ATkdLYgFyzJuM5U`Wek4|a^Q_3[Re395OWeiBWAD_Ge:20}V:Fi9*d`H5RJkP2cbOT>]vdI4*gGg1qQXy<kqE6i4}VT7hD@[uJ_vv/D?8UtsBhtY0?aM)*+~'Z{}^U&2r(Wbu)29^j~b,O4$9eXTkxEZo[P1,FK^ArI0][@}?-Pe'kB0KbJjWE2r?$k%kj6hp_7&4`/3$d@I%fH/$DUwa#V|jKO|236_hK3{U@4CEvXF+`FmDiv)Z -y8tJPa_7@^E?AwkFDv`%Z{}Uw#.ck7B5d2iM`9pP-}H.'p7azp/,]V`!*H`H0tUjST,l `GhI<yex|gNCgJ:aaJ1@E6kj=Fo I|xRWN# <&d6%2lSP.oT$Hx!]Y;okx~T`>><#/:(Me6|EH?;qv/kxz{,X[+L$H-hYsQ1*Yk?RZ&p8{`LZ5Ca{ck}yG^Ii{8s/dhe('V 1j%)J&|/[*5-?JOj4&~vVxN~rpfMA5x8f+MS9u*M6^]Z/#0sVinN.hUZ2,g+J@yfLrKVh9v[JM(t>GaV/iH}|h%*R`3[%n;s9aPjC7%At8FS.Z=fut3FIh#F)D'ui!e@w{L<6a:rX-bTWU~+Jehs(h9n,~gE'a!*NeCX$u-9*xh38yroLi4v]6FtR$tuG]/}_&^d$k@>Gg y'~}1^g,Xo'7``^3:^'lbsig}Py6RNmsGw+d P<ll:n24HHu1y,UR}cxWwD59L;MC9Km!+eJ_J]nm+8EzMfne@EhBr:{~*hz_ZZp,Hi.{E_GF9Z)M]*h8/c[@V$9'F8U}$i-|ylOxbP*lU?v%.!/[jD*2h!l_5:k?ko@C@p{!(s{!q+LQE|%nSG5$u:I6%S%%$/m&u:)Rf>}!MgW@o$PZ64.BH44d1x's]6*s=Uy~Y-!;oqa>1eOG%m~R//nZ9:n'Nh{iRSriNrqUJszztoE$V$>r:>6,/qsK-.167w8{1xU?J{}#iXTO+/2+`]Wqc`>OX!TuFge)$Y=7g|#@ kwW3CVi0;-&*5myIp}0RdHpjI<-*AXh`(+m*Z_|+1ARIML138O0xv3*!I>JF<e.'%ZCiW^0l]ArG0mL;ExVEx58(inK@yK0G<hSTKl%V9p(#o;~zoGBb+'i.m>5v7>q)_IW3>:Gsho0LeMk!HN%m9R6`r,[iE^P~(XEe8xl)Pj3qnHa9D!AP>Q|whi&>__?<@9Rgtb82OaeQAm08#,(0VKW]}&1&w%7,>ZmVyhaNP<*?)+LA^7OXDZ:cna#]8THJ(Fy=weV0QAa<}(V^<(nK&_u;}w^cGPb5rfF6x.F}TN,cWu7_N;j5~'f5>4K:a8).p<[V0XIdLi2'oyK9z!-1_9axzy3(K-fxg69NzpAeHTDv`CiswjusT*i7>,jRQT[C$;D,}/Cs3RbO/kSZet2lP$quFbS6m*[q5m$)|YZ()Vwj'Au{WTMiV|Xi)Q-q>]5Ja9z~v)Lf9wa}?0w.;D;F_6U<yAB|Ib`]tDMQinv{2iLLg{7{@QL(e1Hia|Po1r>b@IYdJ)&jSln`Av]g+au|:8%tbe>mD8P0}zGvx4W3^Oj&kCho?,^3XlDU,pm}lfNQ2Kv6U`-uv@H#{5*std*(I1A?Mn MV$THA(K|@^}9.H;C?Wdmmug~k5nROK0^ MVKcXg4cgE8t+,b9U>9lN%Kh9@E4|+Kh=$D_sp(pT(sy1YCDt#)a.=&CEoD]30F;WQrX;5S;X@r+4JBdDJR,`XRyZvUE99LDIp{2aYpt*RmGAS|yh$J;4S=$hG|Ph((eVyj>izr~hOQfRC1>SBU>YKnT(Eor7w;@K^h1;)@j 5kNP+[gLswTm<xi@-Miu+NUZ?:fS~agVYuqpNBXeyR^Fx*x]<MT91dn[e4SjB@#L/]ZmI[ GGg-Y4C&_#o+KCyo~tt`(UoibNE`y@SPT,{K4l[e@?31)4TeZ>G_(~#@ 4}I@ZyMQ4mB2F|s!nwGbYk~vITw.^':ESZ!M{Q#M=(W]HC&nCJt){wme7qj:;Z/r4CEv1Q0,>2.Vfuvh vU_UtT9Df,p-KHF>%>=$#$O%^.C27f)`/KsSF3+|'/?6Z$mKO(mYmHxaUfA`5y_FTyd..!PxIM,P`W3F``aMxHbWJ@Z8R ;UgG1;cuBaQ!2Q(2,1*<Eu9^'s/*Di/N3YaF{dN|@;s@Tt3;uGOt'E@v?I#^@EBy,V1tv!ZEcf2fwL0(#d%w.cX/wR.u%jbkPI)bSJRSh4$gc4fc~?(3<LEXeL4m/G^b%mN(!0+60EagT@~0jcw1ZOw[[5YR|-RlC$^PFdR9,&SqM!z!z`?B'*z:rQ-cMW9)Q@S{Z3xaV>eQLR8{R K72GqB+)SAUn)8QxN!ek`0Td6peN@UZ#>k5U/ojgkPO+;g<Zm<4ESR#*(Rl:jGuH_0eyb&JT*i`]5dTY*[V7i1  pg?(R? ;=B$;Jxf!/|e;R'Iv-k<N7R3$Aq5kR`HS#ZGmxaZqW%0$;$OkIWfp%m%Xb>'TU=_o) q'a1j(~,NVndkOa Ch)Vw?kycuAqb.YbSEIE(&]a0}eG]>F-d&Xj9-0yPK)EFRJ2o@Bx.lad?P;z#P`cF!HPTQ~_(ubB=Pi:j'O<,Lx@*GL T]Vf)37I<0'EYg_l$dL/+2|!ig&U?P5u28Y@E5cH5dod2M8r&7bIV&()0B5P%)W`#FLYEj4}5-O}fXhDM5RFHl0Pmrk+& vk[}l@L#pHsUbxkAturw((|DFC6S~ y%rmq>iyJlRrse>Jcwm3~eFx^Q;L!>~=EBNSMhLSKXYO!}(VA)*y91qYyKfQEJ5.3sgQBr:YCZ'G%k:Z2IA^heq 6H u*KD||REsXA0#(V1dQkK)]?W!`I)`}Hk srsfWE+ 9J 0XGLKlic^#mlf8S+wqZCYcBnz^&)zou0;_Hbp:B4JR[|2}`kunj3,vT:![`4^#N(>.]`/k,pmWdP+T@n%a~@Y'yrW[1Cfg]S 1 Y<%TY#DAb9$oDMdvD0O-47<tlE(~xz$qJ>.Vr 3]`RO=+bBU,T1ZQ{$~@UgM<E/VpAnj c+zvyitWT5;Fy|)NAM$rV4CCuu3)j^.G?h7B/(}_e%2[FueLj0G2_R^KHMNVn'@ueT{A84*/W$JdKm6Ss<}aS{QhbP7n:}r!};'!MGI1UVlHN(>w32caq-egWpDF[ZexA!fu,w;^ZSc}:4JTHef1%(z#.):l`34odbnp$H6L`Cc;;ALvDiX94nv*%-W=3=$$AJ~LR+l^9pscq)W3S%[KouQcK+kP|bmRC`+u*'?[,Fjft73!87t5Knm~|%S8WR$x,v&F-.gVRE-NOt 'kW ([*_-|m&>:U)eSi`gi^ZgXIf*-J}=8N^5:)yzaRGJ,_=cvW;QJz1JvcRH>9|OAM)r)0W3Xk{dw~?wfQX3>.<MMhjm)rl{H8PYM)MfasFtv+Y{Ix:3k4^- k|CW(s,lbP/hB*,? %;&Si=#KU%AL%+6F0,Rc{$^hIQi|&`7|63h)Up^m?eqC *E1O)oRRuF&$jD'`{a?{xK}i^e5To>.KG1?KeyLECJ>w`>LShb}=5UNa'[4^EK/G$g(*V0n-LGYO{)W`+O2<Lj#70_<wb4GWOwL+!wv%vN%.A3w_-*vi'%52c#gS,Gj[T{LHWR^}HRpZ'ah/<{zKv+$ipGiAdFeRxXAA)41a1Z+]%K{D_Flv0reoa=~iuP@R:'ilVzG|%?q3e7F6Z:wn.1xuX<M`x>*2A/Q!R,T;dH(Uu,P>8r^-vu>O)S~qZUs-P0//A>&*mS.9.3Zo,_yhXaI2mbH[IduColRQ?C:&f/eDLvyc{Jei;NiogiUQ5fj/W>~|:[2C'P^u| ~8u2$L-4TB#/%SNJ[_[j;tmmuEFA*(E` u*VJf(Av0Wk[H%)H|UZR`j.@a27gK=YqK@[I,mj0]dG6#fs8Y!Q!CXtkNj,;Viv*<tq;U_Vv>Yd_dp<D` +_*V$t|PEw(S%N&{Un!ca*ay2%1iU[nlX'tP2H4ONCNL^Vt)_74rb1kSuZcbcfo5xmf/'_2*{?@X;;k~%D4#U@You8W<VMt)h`k/84k~M.`c+Z_`8vn.(V>nD``i2UgW$e{hz<iftXMB1@k3t2nq-,Q22V4HN+H,gd2|.A4Bp)uwo,^tn0cyR7,V+sh]L<Bq5m/E$qp?W^`bo(zwK'TMjxP5x2cH5L1Lm|!@Z~3(>0:&IZCjPjSE(eyOPqPMvB;T)gC= *?m@%nYCADsD)'U.e;ZlpY9{XxLx3wJI Jlh@^UGfZ%zP'YXqYFW_4q#QatPd]v}Jp$S#wI+B To,1Ea(?.KQ`w+YU|EsBwvrA;T.eoFb%{mHaUt%4Q:&Gc6APBMd(t|UZZOck *@z1Jc]hEsbNA]}ctL(5WQWz6#p/aX4==&H]B?fkvvEMF*Nwv-$6d?z0E_kSe}iaL~E?DcmB*%V&(c^Z`;=l5p.X5'WM:f:jOesBz[@}BYvhBJRJ5cT0V5^Zk{5eM.:.c% ]Q?T/(ZD>5rw_$c/=0/B'B=j@J3n`ky~M5P}40PeI@7_j]h}3V~$0^r#Nus[e$E}x|lr T/)=y}1^1Y -]~Sx[zJVb=k4/F@f^;AxKqgoWG=K|MW3<(0!<]u.4^hW6Dswm[= 1#BKqa92W=f-uS[RulW}am/1y0.0>gM^*})S1DbMo*Ayi/NPuM&Ld+M#Q>lp5vM=/-nCoTr:eL+4!DGr?m?ie7@(,p<1I7S(CZX'hNm`J0x kIvu_6r)GPwhhD$KgY:aS]|P!tKga6In<|9z+Yx^[L{bR-<J=t|kGD.!2!B=F.jDOMtPRa{3]!lUDHMYAAboC'nfTB4'ZPVp8_|xR]qVk^y&NCdr7WpsP2<[cauRS2gPCxU!K[fOnI-N0_p{tyLl8z< aQ!^kZQ}t(8.=X@iON2p_vBy~ue!_?Yfb=}sf?hZ J9S2 'JFgR&/E2_EWZDR9{W-ElsQt<8yr8uz0vc7]t4FK[-a$X/TzB].MTHxYl9O9Gc^s;2@eAF})[JL2Y]caU>,Ox_N8Z#&Q6iH?|x>Mu!.At^UEy*q59DhX`&uL(^QLK*5BGb.k/3~QZSK7C~8Y;3H?=O(g]tJSf<!s7MvpF/'oM.i27,w1A(F(Y'8+mb.6!_=tV2~tkfxPGMlGaWGrzB'1_Lg7 z)~9i_e#8g@#[_4>T_=K)L'og&u%N5iBUONYWI/Z<1=Ctq[$|mDz_Z%Iony7%=y9.p>5?7RES3|b[V7T@f_]S/.aT qQ+wSDRn;IR7tbKWtMJ{gUt}ME+>.,o>4$D@qD1Zs+T7t[M7nZ0HF{Eo@I]i1uU` 6M_&*NT?|gr8o[;AbmN-Bk*ys7YLru>4U(vuC5%N$'Oxo`lTZGD{g`LIL()~2sH~~sgeu9'8Kp/Ld4PKj~VN~[|]^6(]M05!or(%f ZLf{2(I =)7=fO6~0aeNH6N+*XJ6#P?11sxpUNOwZvTa3h/ )EZv/%>@dBSf<Akk<p3pn0xCn:JYdyN >*wWOLh@qX FfGALXn|h$}3GL_00oq2xx(z@0GmoHXToh:xbsJ}IU`a$FdNICZM9{6R r-]]!{3/ddF.:EXd6y=q+=*@`eaF;P|R>b3q8jTln@o&B`#Lw_Yaz0hfn?,CW6*,nunZKwN#-u(}_}[^)J9]gal!Mz9D|e#FYb|(B7xg0/hkkKt5]G<?GXBMTuo{2RyHhte}>:3iM5;QVK3j:qqv|1FdcMr@}RFZ-``b*lCK} z`e.;!kFuL#Cg$IP?~`;a5Xgp<P-UmZ7G{EWdR,g?,N{n.EGmk@g:_9YP x:U%#CrV@(@eZsc]mF<(_l+3{N 0Gm9<'2EWPs^U[1p<A9o]e6Y>F4Aef@{(.^.~wSfZ3<cKn]z+aR^#,9FA1TP#K||i79-|?@4(yM{9c:+@tlsnG;|$.EK.@'HT_X;d#e?[c{tsl1a-C6SeW6RB^uz3K-G(z{.Mvh-lY%`c?b`bM1<03!)kWKo;R,i6 h6C;o5lxpN)pd8[>0+R1Fuov @K}zw!+%8PWfE02q8C#J*z1cUTs n{<Qu9F.D=YQkP*WZN3%Kf+/_kn#S0dkGZQ_H,msGl-B*;%s)r*lS1t`+#m[a'6e:4C_j$-/aGVubi=(^`b&`VfipF${M@m?:HjOL>j;{on{2L#1MSV.4}cB0KG!BVVZmM=e3gTA6(z*i6Jn< i<.0HU~--OBx_A7z_>FEbAIgZ:vv/;mo|y?*xgIz%g]bBHP;X2} ed.)<4If.8L:2|>+{i&$F2}bRL$Sa+|'91e70W09OTnWo16sZ1+:mBLZ|9xWR7{%!dBu`Zr;!2vB7){g[2'{^Kx>$/NOP/uhf>T9Pst 9]B2En=(u2yT:!KF=N#h>;:wV/ETN 'i9YdA&V@f7=2]rV]a_]y?=U'UNh>@yF$&9%M(>aejU4T]PHv%_JAj'jw3oKuaj2jhUZ?Gl`d!+q?L p[MdiMa%4gwL[10ic-jBFS-l4|-~5bffkRWK}Q`Fqy3t`Wi.,{=QR>^-5i$Vtd[LW^5,b7l(x7n)g)FEMh <=@fMtb>pb8.TuO>sS<%+>OQ/eeL,T?|!>llc0A(=_4=AR*VgCL'G2no7<<m:Cb>:;:a93[a}o.)b0gJ%yS2Y(GY-km#dd[#llgaDj^n,Q{TCdF3?^cayR.5Ga*Kp _Ke]tiNIJ?+Xp1}:`)L<Iwtch/YZL1;a=T-,Y> kQ]V1v5s]-K4^IV{p')D5[{J'W{tKqMGXoA|5U?)U~Y& R[,,#^OVD?Zq8ElGY~Px7ksNT>X&x>RHtUn|qHJe28 ~Z)p-U%> T^&~%&U4j7s*aW'rGK,.U!_C&awcmejx7|$]U^pnd3y5$J^k$!S..J3&r:q._QGI,VA3QR{Xo3(&b`vB+9+CJ[|0k)4>kz<sRZ[PQoqt|sk0PSRSUC[S^+I-(b[)0<fKk{I(+J4+wu|[7y$U!;c~5{tUf^ 8kbOZ`F2ifttI3Uxcf`p:DVmuA+,?8kPi(iQ-{w,w:0&p|J`8M+7Kg4d4l*RpoYC^3dlXcN`=O(j+#x<(H#[lpc1]lgEevTtau`~~~g(fD{_3DFtN.u3?R,lsl9?XR)wc-ZH>41p4z-/ysN#KGh9uUaaMx!#2{h9n;V?PQ//jP7&4k`o`y3CpVSvo[0vQe7pO#pE^`dsJ5LpeZ:z;L%yflS'=[a<<EwyIGhd$0^s:nq9CWbhGM.d!rZ[B#/ w_)oL6TctDI{oK)~[fZwJ{}y;u^{ePsqke3#%u1kEbmuAJrv1|*^RkU@Wm X ?]hBcY_ab+PNg^Krdg:?'):gh7[s(]x/4&~8>J-w0J|_$&Q,gJr3EV!N^={09^KH><^$`yHJ`6}6'f+'.DGO'~LMfk#gDz@C/|>kwC;v'Qq'.:%Ue9fbbHe,Qk,E/A[4vxH)3,?B$3J*yhR@Z3B#;c#*`3,Aw5G>YUA?)nN85`VGJ[f0[f0h.NAnl>R@p!w#*M`H8}c*Ymw;H~W6(<J!X4U}bZkcy[rX!n`aMN'iHp/&<=MsP<r_VCE>w~q~<,X1~oMN|}vS[2`*`6H#rl3u2}b.s7sul#U]yi0twl0aY29FpRl.Whu=jQvPb2urq[7 2?iU6,7PIZz0LkJ]dQ U@IGToYe7q@&gbXZ6vUeyNsZq?n~0<aD<hq5=IfrmctR-v.c:oZYGGC=8-Sn82(l^EK=w]E%0o(l^2tGCJIZ*{[f)*:4(s#-zj5IU^t^D+4U]?G4V$M<7nUyU^Va2X8,.L1jvl?OT]39er>-0Y9_vM-/L`DLPa6M`aaDTOfX~=d?#WAd*]D& D+9ge!/ELSQ|7F+y<;+[Rg=.DFWuU8]Lyg0jg(TKP-XYOa>l~baT-4Cxmem?W3q(Z_pVINvC^k#|<9>xN*:oVoGxVkUEf KUpKJtet=3ObZoi29wtfS+W&sfUO44d|yHhx-t]Xcg<K9N%SayM{@U7/yX(cENWIeABX);,[*kbI5#SIl49=H<|8R9+L5y,`f+T@tM;t_tP+3qwo1ob^@W;v.ie^.@+9hHJ})e>3T6*FtQp].fW-o<-.S9ho@_w>d)z^tl&49#Hk8N2!T!<}VwW%@yWwt7`_;)Mu5Eb_;6gkT94Y>>{(W )Jm)&t1-42BE1j?a&lp=8yM|S?F6_lr+?1bTwGfdMy)&Jd;[a1k6eBv3OU/;oZ('bZ*F?lE)x:MvFukm3`MzYL#6gMl!L9{y<1RI}T2`7^.v@ 9k?.|U^$lF4xmY`(p$?XcM9~@VL]>>Z`];Hx/+eg;W&df}uh&M/z5MsVjB+,R|1:<)ac6kYoP0#>PtX+U^E'x~Z0.o-aHE,N6X+sK^lIct^x6yN)QeL@Wav(*seI|ye('Uh[B/r7{8rwxMrHbiEsUPR%[SD?m4tF>-&Qu-h+-`LKm6ozDltPC+0$#j.&fU$:4I8MSX. |$6nPy5+f8wfA,F2] VQ9Bupv7c6X5ZrYZ7{}XJ UU4tGoj=G<>pn<+]DVP%_k4O3`2FDJUr^%~TyFf!~-p69M4^M41N.}DCb)Li7VoL$S?niNC)mp+4bNiN:*-l/~7VFQy;_4UG9rChX{}=x*NEq+T9|x j='!VQ&`er2_lMieC0)v~3tkQDcx& ]#,m(I|N@3)TQ2=t{%za8xhPYm?T2I[[%:'Vp.&qwa=D5y=z[Q|2OK[^Itk{dt3c2hB>k0^2?~P0't]As+fS/D@,g,$'} XLo#l{w6-Ux{Ua2'g~b(m34y][^{s1q;7pV;C~Y[T+T;Epe_6.AicvyYu>Yg0{YD[} c*1Y3B:RJq#h0.<r$Fvk'5nTCYzLY!wgR3w/Q}K;psbClakGMwe|1`V7LjPV9(d/9*O4J!~n|W(A7Y{t|,vK$;k~8mMN%ca%!h]cc2h4F,qk}2dT)<Pk= ujM4O1U` S~s&m4U'&&_Z6eDPptDtG4rIKdO&uM`UM3p}oTI<bN[C4I(E~cq%_q~cUb}naMItJTaDzP3)9As#&<.Q4vt;zD.F-LhL.-?.C;U]#4wbo.$<~HmAt}IAU#U=ASV.EN_:''C<3)(SA{wZ}-k3N&,y7l*I~>-pj)!cgt5zQVBv?s-5QjzX4M4TsJ|)fGpUeB[8Y]p5SHJx($<%YZynMa{,.ziQc$lm _H5euVb|p&FMKq mRn{LkH:QFQ-c+ZtU}5HNCszg*((/>/6stThXYlY6Zdt'WxA){9T.dQy[sNU,s[4sOJ;{L.IGF'{RkJFm P'Ar/[aQnNQgWqD=K +5xSJ@:8RPbq1F]a#:}3=sjGXE? y3rIPh!'E(3b.Wqa4B:%m`p^ tqnIM)czN,fKGH%{FjlMLr5/#N8q4w%Mze~R(xD[aZ9q9GK)n>LBLrnHRVap-n;|SInWo,Uah3mrCk#`@$o._<xKvjUeg@m+PYPJT^P_ZwO!sxY=JvY a@8JhFv;I*}##'[<~H'^W|ZC?6~]t[z45t#JG?7%4)1]Dx#ZtU ydRYx#e>e)6!b&m[pV5Rr#}(f$}(X;bIs5YLxd[0Lf]L*DIS4$Z{'(D7aU{iPB_,'849~L.ML,Ibhk,i9m@.,-B6{D'wr8teySy8V7Zr]r5]dWG%RO|s(qHQQZzP)J0Hv}s|sWv*@1?vn9-zn#[h(!oU3:/95!v,'VGNzQEF/XhTeRqHj^$^bO+>cma5c)B<HYkTzF|'v[InWJ{_-ySs;^kEQu%NwI^$0,^1+@c]'jVpBQ`YX$ed^SOu}+):nf|iGT_A>0>Z>}rmy?HM}(mAlGer|LYa>IKSO;An?jSz0[?5LLu}*g#?.$*$n_U8/9Ie,*U'GA`rFas&Jnpm'Q1[_c,aW/S%JJ9*K/5`y{+=9]]Y)1-]X E(/|:?PN5QWSAZo,=~jvl]ydx^tu>:_c?1YQeAFf^1D|y*$+s-!=8]]Q21js%_31fo^=_$GG8-+&~V&phJVlA{6ysYGjhVjU@,r*{u<8*{.FXM25'8./Ep~'^5R,J-t0H4r6d:G}{AR*kCA(@2Q_@)z0(M@U:n7a2chFN&MiD,uB@S&X`7JBUA+U-T,s*9@T;xJ2.lgtgO=x$FBbT(rV3~{d&MLc4c')kq<+)j_=vE!l,@-`s=N'/:U%EXF|I@Ez|-sWby<'fUQX~^>U8}<20K('N3M%7(ZlcTu)FIYF,iQPDD:gPpx)bC=s7#OFX7V|_(p aCp(vvH7gl6|M;WV4lQ#)8CeXQ!1~~oI<yY]bq.&|*|M`t2tY)G}}>{5666'[MSYxv#ku/ze;~~&_69%T^nsCI{UN,lv~jU/zZKCAB?|?Es;y_hpm%^K0jgTs%Pk 9u%MvC;P))Op~'~5P-H665YjSr$Wt0o*^Bg6'b#6AN`B`GA{U/dRbJ05:WN2Gq6Y5V_XHCy+w$R0|~^{t-{UT NrV3@G'y>lqW!x|$8.*4|T%B{i`N/5z$@869~P0ZnAFPKA+]b(n)MtUPkD|NzB9N]x_g%5F!$I$~zBJU~f53#Po:EpHf[*IQlb_awhGy7w;X^k+ ofhz07A%c/2&BLp>C=K[fkN ^YtPL@xgvY)nzE9M/fH*~|j;u@,C'M>/&b8nySF [F{#iSA.`rQ/IHNbZ~]l/Lh>MN8W:2KY%FVE? 9KvR:: ]Nu(7q3K2j[M&(m8MBI7D%tVeRf*2Ak^Y/K/ D;QH&@(kGfyL ;.kBkh#3q#/Rzb$+(5,Zxs@b@S2AJT2A/ty=cSHnh_z*LsD,f`h^/4BCdlA['tqR^W2x>}lf?JU>Cv*rDG.}z;FycTEBYo1_h!`$2t(]<K5:uDuvR9aul~:f^ kp^1LD-O9$-Wci5fWXvi!7` 9O<z?{@LD]`wcKQ0i6aC4=sL-eD!>cZy5BWc^AlwOet*|`O.&*4eW0xes=0Hsi5Pg_6Cmo?g7E1~qy[-W:rJ~$DVyH[6uY2hGCl;QsQZtK#V %]+,eZMlK'X~X}5|TmbeJK,|5xM7${M 5i;b~|>DEn%E;:~QMn>+L6-3.p&|FM{24v_y4CEx~lYl3trRhQm*=UO4Osa(feus2W{8DHM1GW:{P+pvMqpxJ9:A07/ZcT)k}9)mtg[wr};eml.#Jrgb~B.0'gi Kt9Y$|}Pkcb.LSwtCPp27J9MxN|zez}dSr?x )@2]YyVOs'QoKK<[jz_>-4C80TV:;jSJL9a t|HQm479JM:w|^I:ce.2PLhFMvM>C^]O}Kzsep,R@<5e?_IZ~ySnd|{MQS2wj!K6p`.@rcy`6x?brsXyCFH+0!HSLg3ZG'8k+aPKjuv+5]-mcaPaTO$JU6}/Jk$&Ll@Oz8~Rs_l;X}^Q*zJ2}[A$^olXWl=#$-Y#UL3Zw!0ax0db^Q22gtOeY: wB`J3+-B#~^/!E}i.,XE?a#S<:qq}W3FgZ~zTu$>+<);uz|6wYi@*JIMn|zfagq)+(>IiWb=O|s!i~hq&WQ/p+0Vu*.KO6PH27WbKJASsRQnu= z%+,sNaT7;pL;ULnAgQx^jARP=Dc3-P%nG^ey{%YI)2g~Ow{:&_1t<ek^P`5=r:;QLa|wc?>mXq<BjTmq[Bj~Nk9Ggc/3/1T&GKB^fWjy|[ OE{B;z%u3q_1:)PbW4GwT`b>p*wR4Zg!$<ra'q'KfpR{/O/Imsi1Q%*$|}A(~OE#;DF2W{<<Ha-sw6H|g5=Dcr-VN7@O&oU#-pHd{/5$ixl5g=hwZbHO&})_B_ Ap4{N=D2M6RADK%%}b?)d_]eUEM*dGQlQ~6(w9ILN*N['xD6Tez.4k,!SGnK64/#d6zy0s/b3#V3LDpvqV~#itbQ-wJ<6+TTH'P.J2g`2mK9XUP4OO?.Ij}ZvU/yb+h0*ex;8=jK@`4dp&aN:eJm9`7p&DJZ@8T|s,*f[*W!#8{xLi>-D8al.l!>!8X84PpPG.8yVmY{A.SBX7G2o.Zs*s<WM:}E`2^Gl*y{5J'Ht==aEU q$OJY(Z}f+l |=k{'y~d_< Oqb`-Xg1xaT>04pjXFG>]Ly+9DD8vxL8LbxKblaBu-_-<G%6tw}?0 fg.4hs_h-Nkb:Ur$?/;&[c-PhAUAVw-?@]SaGEZ35ApfW^s-Q#S z|-`&Sn/Hap/:|j&!`_8HW}[YWU#oADEAmq(3mYkz.&M4aSpeyJ+|WLweE'/pvZB#*W1D@H6U6jX7*f)-2A&].a1Q^/Bg^pZN%l s]]bV~@&5YAlui |P'@To8yz9v+z;4R[u`s-YrI_lxt6S2l5QktW>QV4a~cZSkn8z.c*!LnDK2Gp3+RsEGdpr:]y'~g@3K+:5!}@xovIX-#bDoxHYq7!x0fROdeKLBl]pH[ES]gQox?*jHMFr'(ngO%Sl'J|;|etZ&L5I?B@vr<s;x fX`*%rxd2[-p&}Ow/HrQ5'kUW+{ZFYpTmAXq-_uewF)_;>?ynt{QnhuE:;<p`U6'h^6A;IVyT@D ZVY@SON98k=z-cGY>$>FZ;df~.WG8B%L&mw+^b{Qx:}f3!J[4TGAC%E2;!IZ`uI(KYYX3{wuV8W~s=X#^5fh>CWT8A+6}}X}a@:t@GP*=GG25Z_a-U!yV :O:oh0mYzg4MUpZL/,YQ)*f|(f5E2jN8+tc}Lpq?8$;p;lE@a7k;TD:~!NXJ374dQ)a- 6q8C]!;qUp%d{==A8v~Y'Ah'j_VXX)Kz3dWpy-bbV,Z+cK/wA5{[cboIt9J>R=^rczG#?B(@kD/CMe)M7&Le,^wV2'O%#Krxk/N=PE%^^t_T!Wgx$C0b|:2SX/7ol]QL&F]Nvfk%['6*,g3ju-r$^fVKb3:ZomyqA3fuESeZVf^JA$t.o0e1J.K.wQ@P]wfVc+K]fulS7y9JXAYQ]Ao>5eb%]n1;2NMK#HobGn/%k'h_H7kWL0m>8MXL,x>rV$q?(HH-'lM6vGe>Jtw<Fqex7Y}a{!qB'%[,QVvr'<:&K${mLzoe,0FPkc]lfX85AFY~~sFEdnY@T<t&E6k&eTU`MiBcp&,)N%,n<Kh`1y3O${q*il)+2EJccZB)]HEsZA/ImZJq5d@Gv?&nUan0NRSkv!jd1L!IWT3T-e9X1uiIF]u%|_[7 .]#RrL)1XouUcMwyx0]eoZxnO}&D%xhFq:dvJzRVh4utf o4kM?1=KN-#/!Y3`X~o]+A$h181YLU^Z|`**!SvrG8|;n%K&KhI]%esx4Z|| D ,,x!I,=/d`)']x+f+FW^+v5)X7_uq9n/N|Ig=Gb+L&&@+,JVk 5k%;Tn4AK=LF>)kX=5@=i/Pp0=C+itPYUXNQc0qh8zt])0<c&kI3qvJ26DMy%MOaJs=YQ$upPq2BPJ{v#@(GoY>Yk.uW25W,W$EL'j|I~XMAP^8MtD@NoPo-uGKMeF}O)8%95gG1M(*/Yx@yc~2.rOsw,z3%+BabUrG:+qU:zSusddcbU2{%Qq9,g_N(OpK(cMe.o]y%>z;61.NzG;UdN_?9-l#3^Q9d1)i7Sk2jtxhSMj(+A9'qa|0@egT(y-xtd?Ct<S.B.MIpT> +1nDn3OQ3-'p )39R~_WEai$955vr6!0_N#RrKoBDgSy8)Q@QHX?0qpm=Y)#vzcHe.=;I=^I2vCAiNFY#f*42~:s@S-ox3UUg,,?O>k<Q1YtDkn7D;xeyHNSSBsE^PUnH?S5`WSn1^vBC;hq{w?P>5t+0.*G030V0.wkcDbq0+@)8?6O)8uL#+Hyr'z-f:78=wd6.EuZCNirI&x&,L`-6@271wMjRn7UAGfu^f$lzjHI/+$BFP%ft4U6n&`,S)Zt>8-=/hFh_ZZsuqsmo<(.PM2tjXpMAmYoAkWFbG>gFC3o@Pv@D2p0wUatou$p^<d+VVS2t[hI< wM{cD-{]HQ2i*81Z/xU`'(ACI.I1(TsaEVNS[XeOuNJ4~As<%2B?ye+@0eYup6G<B]v`h+hP*/m#K_r2}w9xEY>m,9]fZD'^CR|~?aJ1`~C3jf*Iq({kgmiNr?DBIJ0n*-s8zZ[y.wN8L=2+LnpAf')jf-Ql9fA^tHTWt?(!5b<SS0d<(M<WFq4JTu%g6rOL0?ST1RAclT7q8o*fw.SgN<KO.|c??Yt^n~8oKw]wO$l]@v/sf2BK`e*RycDvB,i<Zy%_uLps '(EeVRA;6].(x-l;5$%^Eon$%`d9VN_BN5ND_1f=NOKr;=n*bXO+H/j3O3$&Scz)`inQJu&)5XTNuj?#;zBj55UR*n2Dpp:pw=;feLM{BYl^.<=5&iK-,5Nf+CH5ae5-Qfg+HKaQr4Y,<Zdf!Y}~P/SiV)D@kJ{R/=)hS//ISERIT@Kt0i2tK/nQb6BL2EsC_oi]&Ri`Ck,_*0{/IJtKEnhzU=VJ?%gZVAR9&M9<OLVi&LF7_&L@JhX5AwO%Vj-H*FxM>Uyt-RBp&#P=`G{sqsGLkTf:D*oq)QUtV}&UcA(-ERQOuFt|s%;{R84fyu6a[{L2?/G;fpV=w-zm(XfwVh4~lm5  z77$04osZ?'nF$D|/Fe#fHQ t_34'(b1xyaJ:5Il~z1s K'{t)8@]NJ'#<=Xl80B{litDh_wg]#XD.~TfO8?WAT;0ywboGbjxUxSyV>~>dHD4n.oqe-OR(-?c/.MI18tIm,7vCA<Anb=1%>Jz/9P:3o'02?'&fo=K6H3:O2sFr!s#[jc{$Yn*3p_.~#JyS47PR<GqKmh%mx>^LMQOXC$jg].x|F7GI]+qpN5t)MI5~Swq]bW{=qKPmdJt9wW,[W[13uh73kFF|f3%F*St3/!#) G<r&Q)x2'yCl)O[31W[dw]z7*=;#6SgU|^H zejI#,dyIjWAZ-OnpZHsF,ns640LWZe`KVz=Cl59k}_gW$SgCyf:}FwC&g1>i@p?#jodzQL>(F|=WNK:hk&cs:]Vg4n^z6Dy{}4TckSWu%{|So6@%F}$HJFWeG'y ~(%H|]hj&x0/Z?3>cHG@;T> 1R7Ps)Ebs'E4BKWsz7[ku5u3QxfF+8Ld9(.AcF9P`o&:.odJ|K`M-.$S<5Z};,zZyp,tG).&$Sogd1M+^7Qb`6RM6w7&o {lFa7.dH-c3:}.1$F)?$8tb[5c<=%6H&] KjZu!&BG]%Q=21ff@EyrUoH]+ 8gVV<RE/+$Q IBH?cw~?m%gHXIuNXG5:MREc=MDMa@Tf!$NvVMx-~&iDO2DqXQBbZ  N9%'.T?!KpK=YR&eg2RU@(-`q-^C63o{yF7x{#<3b-T&/R8_Vi3%&!3VWd-2f/Zu&7 y#Ts|A8rRNUoo7i7F c/Uv/<|uvLto'YhvV{~'[6k~}nyz4-wd(;iafuhFL-Z*IYg;V#rwON2M8d]r!XT+pF2M_UYs89**7mQ/{c;NL/dU._B1CSx^6J}sJ5?@sY>XQ0mq5D0G_p^!sTB(Cq*Et.hT2T{}!,&UTJd]KZQJ}6rGv#_JQ{o1R_S<(gR-cG>U4.ZReJj].b=!&uc/q.=sm?wFVvWk(ksAOurY*Dg4Tas;C)WoLb}i`XE,;KJd (U}= (Z48+wjiedE@R@T4Av7$aimgO3C&puHws)A,6,Q*||WsaQ(k6[iftm)(C1lX3(P[ZFkaEGnt;xACc+Z@R [=Y>lk[CNAc=y$>7~!h-q$BM[%xY-fyzAuJ~5&[!DKw!3@Ucc1RziZ%9w4CMNI&Ba=q;!{QKsALs.X*.X4@!'g]5+/}5v|{<L3xOhwc2dUW&O&*RyBQ1aWT2Y!G7T$j|za3Q'%Wu@HQ]W6rUfL03E_]m~>|vn{,MV.i~0NK9j@=l(TFi2.Q<O(Z8lIW%UpV%WS{ysXOInbluTVa9-(vxO3_ H`:_zD#No;ab{Q2icgok)8c)$%f#f:AV+T79c?`8f|dL`-4qh&=X8K6 m,}?S*q!JmE'b6h8CzW7a;vN.(yJ^vI)6iZa]`b!#TOrq{JzNwYd$:sz.SCGCA.8*)K4FP7[1&'nza[^Jabaz-D4pbJD|i*0d~*W+||6] Z@Q4si1)[V6bM2_{ulE/Z(=n{}GIp}aHz}blR4$w*kfUL)mWia}{i3QGwa=a)x(}^.Npu#,InwbZ(fgC^$QeIn{>.c6vB6)PE<>P[nkc +,#:ri%h;q?myw^.+%Sh%BEU$?htblF#s23v$+:1%r]CBx?={~~dLs:{X(v]TUEUA(IEs,N`pg~l1Z)HK^uPZn=whd{9AV{GYHX&e$N_R0=PpxS)g1p`%Yl7?t 8xVLGR`[73^&6n?8#MDwcse:byxv[m8HQ|^A%QGT5FRWptrFNV_{L?$%h`x7,:6W*C=-)z%gEvW8@MZua_r*ZNj(PGiPFERm|>45e7 0>)&b>+R}1FnD''[<?q+.D0[u64]80j9K,$VGJ.h2Wc-e_,0-s6/E$FeH[7gdw2f 22Y&7&v&EcAE,s0J2VDZAk|`0)9?#^uk)iWfm7UzP3#I#z.U(nU.?GpHI7b?H6^%4A!c<IP'>O]6xXIIR6+N%to!aIwZXY)+8Cm^?q1Plz=5}Z?@~?`8s%;sjg&&%D*gBakzL2M=?d?,yY]xrO8<X=rx>+0.X?kaEC1Nk|^Y3[t_p$J$bJ#f2[4d:6~7['Y)$H?_anyI{PO%w}7^OCOu/GF9A;dnn;`x?n6N{C=fVDxiTz(|q}=*bL~J3ZZw1P1Na4b]yx`s4mVYL>v9+ImV;z#D}G4Tb@z52AE9vT5#;~[I3_.fSl%#LR%7W;xi~^`A:9#RkD{u$M]>|lY~^V{HOex'9,g@>%XR&,Rcx*F<z!8c-[?|BDGOeT5[6le<v1]]I'|5rpRA3_{~M^donLCu=}Dv[nD,)EpcJdSmA!9_3:D4UN]itD>|Yv03+sLbQPvC(,{;4HpXj{E=<+8g?%7mJi+e}#NAP@or*1f^MjtAu#k=|0Z0jlczsPDy4MVJ:S` Xh~d]';0LehqDZmKF?4_*X#d7%BesZSI/C.zguO>2+cp:0Ibu (P[0?9Z&X<MwLoIF+K*`vq''KU(BSlHWiEST|rht]QiE+t!}wKX]SXswOt%iMbo;_n-oGL%)I?i5-&)%/pM5w*[4sM9Qk1(7Q_-/|k*<YFg*vR<ZmVg7q.:v6@)/p8}remIbA .8OhxG<tl${~_ 5u1EUSLbQMRyMr]t3@v^{N~laH_,<gPq%uZs5{ vy1d;M]e^)4XrkHU!}1$2t^<&~;HjW(f7B'|3DY[kt!`KwTYCQ[nBS`3z<ci_ZNnW-!Kc8%c]w=Eoq)`H+(2`_dgP+j[bU11kCYIAnWj}A^ 5fFvUTfv^.Oyf<hasT-OU4/ !'ZFl#-N-(8oE}vRb@%?`|O1K8~`5d1U:}'?eku2Fy7IFxmnQ%=?Sn@30Ge2?^|'AtOJI@{RHM4RdCJoav/0.%>:vD|GEQc(BV>7*J AFWH{{hnQ8;6Hg81x:r<9sz*((GP;^<l7]}XSz'[:pBLK{xh>j>b<7;dQZ11h/e&X@UIH zQ@&63w,M=^{.go@ZX/[BcPqY%m~4yk!,T%SUA[5,]9rSU3kwu5<h?Z?lq3GOXbw#9%'[>@n>W6Qt^!]n/6n=8AL~u}XsZ0r&~nkQE8FubK>1YR<88L+:xR}|kmX&-E(1K}i(6nJ46C1?h%x g/;EO&ISx8IrdtVj.FU3vclwY4r3$7@Zb46}k7b[THiguJRm1O*c3oeqP+{$h(vr{qnydHb Y.!DYdzene:dQ>YUxJ{}=Q'yY&}t$;LOwleeqCX]I3U]O0EP,E:$R`Sq;GqT+7:l.JD5pDO1smr`(0SaYbUd5Vg}'Zx~A|J:eiI1&N4gJv#m#=q't,k++gI>QKAJGD]k`.u*eu <Y1uKp~K]}w 1LA}'ky?O&I?[bg+5:PjS-zo,hZSqf3|,jk<0tXaq]!u'opj41qoQ*W0SE@rzc$|(^kG]3ah:2<Y{_89:M[/)q[d_I,xHUXaUAG$|?IUH8rBG8t;Cjo9i4Jqp;Ow-T5<hp B;dhwF{nkPzYn&ku?b7?b`B(Zc=FhwT%j4%EY6J`2(Sx1:utj`<B}F{-,KmKf5 2U4UKb<={nRAV@&:Y*K%mBcK<4a@TkWN0_0}CyCrqCybEt)S@I%:@_`Q}r@&w6[M,!Z/rP-~<aeg5L9aYYR4JgtO4.<<c|V!w0%pP~U)E6aj!KOZ7(}gNMW{n4^3Nu+xI$|lyqn_G'Uh#'WbW19nMOo@4(86p5u5;4/xS,Yb/tu*CTvr4{Ip(U-72G%W]os7SyxnX~Q|>6iuPP.n,2$v?YG3Ta!(C?(Y'cb r,ASADrKyWxy_lT5HM-y$WYGYQfC{qy-!Ip{|f}>g(34cFl$6T|M>[3lx@Hd)a}b2xD'W40ib&vW<aA@TF#O&ZiHC;ZnpRgEF!muv DOAhGXV?bTto2Expbz50<s,1J#E8H8^%9>_:Rd|TGYm.?jzH?eT{!/te=yYzDzZ05`D5]WBq|5zsJ% JMFP q3[E4qTK]r|E}l=~xyi<h4Pb|uK7HjdAwx-B~,#p,Z.%_HOE2'yd5y358YAo_E)~oB=Q]g<IS:^V}%czc+42TGu88Famh-tP`kXY@X-rA%H0ILW;VsYNp>.uD0aep#1BM`],B[d^-h0uw6I(g=yeiD29Xb[,MH^i!J,7y-bO#U)xA={tbl_ mEL%s>20==) ENmp#{XRM:NvUKdB}+E|v|mR)U}/DdOgCsbcN'{J/K+[ut>R+&w3kA!=Rn..sC!j]@BC(O]Xd?1DqccIYbu'iW}m/e7l17?$AX)LS-})Lcy6!={QG:-LqJrs?8{GktAr(/wzG4r+QYM!-h1O$Gh7KT[m^^ Hitnt<(18_q.;h]~?74dZOIt')pn3#I6Rr@#xq[Q];g^pIEP{X?-~CfuHjX_fj#l|xIMHweLqS&qFpYIW?h3:SpZl]bXTz!&$&C+v8xrbva=#:-/3U^r>q%fc~]i=U`54[,GsIq{e>l[.8lL|,6s*i()!P,V0S~OpB:=C{)de%:#`@wbS+pz,r(9n2kO77C/:Ud3K*3#Qj?HxP{y{~|.l;K[$@u(MT7v$#]t.r,iH`mu[$KhKE9n<dk u_FcqOTmXK&*$qq/lhxmXK&*5Y;y;&k%$Wucho`.@nm3|]oNm!]U/McW/on~fGGX7iLX+0w&u3.znT{egp{^gdUFi.@tZ;7n2:X~dFK[tw2.Zv#Bky1mmKy.&d(B/K(T['LFGPFU1<-}`Pz-Uf.M^()AY]P]tJdu;30x{[}%[wQ][hX|[k,jui[ZDMUy!!{oJ14fZ4LMW+GgQ_9CP4=XX[nGCgMr;gm9L%=zgzJxEi{4[<U|</nZbu3w8Qogl.[Ngmb:pd]SM$< j+A-/AK@?YG7sw:mNrwFE+xxDBIyoG$=-rZz@vtK?WaL11^WgnS!_P[x 5qwJ<gaf3n`s'9m<E(}*bAbZ!Q7;9Avl7BJ/AWEjfho:=4A{TR)|PL}{US6AaL8`9ymqM*@5[Eh>;+RZ#JTK4|TR15R:Ny)z057|Q!g:OVT05zc@n!SANye|#oV7db{rix*;t13p].*e`Y4_qUPj[JOx9Wu@<y|a^`oLtlU#iY;o#WH9_=(Z,xHJ&kKG,d&&'foLni)SCS?lM8]a2t-Y/3@@%!`G%k1>r|#$9XaU#DOXmE~!i2{EOaQIgFf?h(OwgtW},O9}$uN<9-=/0{xJh2[hNSy8Gm%]%'Cm/}$al`c9'#Q,~UR@Ye6s(:km=xr&d+*S!K:Tx~u>#?oys.crm3Sy]?sO#g%<ND@%S.ZbQT>|7z7h5,'dWY=sjNGB9;Tbmt?}1-P>:3$AFxXx4A0h5osm%x`b+Bv#Gnq+KP|w</B<>GNPId'}(*/%E;<JTUn44PR2Y[uW:.-;&_GK>:eqB.(ola[qrG~H5SMIbFogE[i[2n?NO}wC>t+tb&)!9q>)9-/5Uo`aWg!o5c[K>*N@BtzEdOmOBr1jVq*CV4taDOzA+kj3O{LE,,o|L}od~*.b[jhCDj)SW||As}< +Y/oD~EFEnHtr#XT{fSSpkq9cW:v9;[0u+z}8'X;Pn%Sq*t?KDx~Vkv,WR?3!iY6RhkDd^/~5&:e@PUbP[c%4 -<$(K*wFrbO~$,Z+N?j`8+d1j9CkX[Sds-8*sq-#$lfw:g-yIbJ;JlrvRnH{$vzMu>lN}BJI9cgT%K)=6;mu77W|<KJRIVfKf;YlIj~_lj}8]0eh&,p!RK[W'{S/km)Cp!qrRVLqC_8Kb-<3M+s#xzDo}TL6,hQ(qti$7_?uX^=rVbs&9XJC~h.c=(JZuY3oA?h~sq#-dmxEcu^Ron+M7o&0%V'%Wv)b~C6p#^@E8$Zl)-'6f.89y!D-;lV2&N.['4-Sai{U$${Z[ZKWNe#mCDiwYO.A Nh0Hyk;j9>rvAsF/!P'l7dqE3PP#6~lQ-J{*W*c^krApg;D_e71FX8C+{Ewt&KD|LPU93<9! FhL]'=q14^+sR;@]>xdRUh8c j*cUu_a&/myvC]5{+8[:4$BQ$vHEO:Oe6hPxXiUROmqH#Wpr]aL#$_$J+o3gFttL3}6EdzB]C/wnO8,46'8lb'r M6p*l0`dbX|jms:[:I{':vRtY;&w,%Sk-]~k?+M+:XQrQOj}'#a=cr?>VI?ttH<=}}?i:lirV VBuo)5:n-UH^1pi]nd9m/Z8}F)T?#r1`SA|,HAj7f[sN20l`g:LebaK<Tpuk8Y@d&sHxJ'd;Gf[Z1W4b9*;.u,1SXyrazRUaX>.wa_zm4xv:56eD[>bH*G,ZeRP/ua+2%'(LMZO!W[KfmSoS5- NFvYf&^7YWh8FzUH}IP9 +HXVh2mOHvXT@;RUp+e:IM8U-P99+c$K|%^a+I,BeI,EC[OlJ?%e'<W_G>|IdwJsHX{L~E~2&rG<;`e A)<+p@*U{HiAJ~^.kXBh]=4B{$Sqz(4PsHNW/w{wWwkZH[EN<fXM>$G(ZSi V<;EZipHqhYKtA>?v-zFR?;N+d?=>Qmzl]PD>/3(tPSTj8X_G(?8@y;j'@U;XX`x~c<b'>EE@3H.baj.oi/ZJ!vxch.QeALLgV'p=bU @o]Zc@wc'L1N'uWk{OzELJ(r!`*>fkn OKA{WPK>7|a6e5%<5MaSX]$S>yOBVkS?t1c(K_$yR/^&{PMP;E <5hUAZ2}u7 o1}<#e_(*ovT-?x;vB,$iNwj}({Mk<M_|1GPz-rO#7$~OnNLZ['|Na{`l:0s3e<ZDqT&Ei{(C@aGC<>n);(I;,r(I;,y3%TpX8W/orq yI?/Z eJ%xv/{.6Y=tiIuR~m~Tx-Qd%)Br4Yur^Zr0L=Q9U.1=OGXHD))VT57);0u7_SFp6bA(&-=|B]v,xy5!WzV 6`t30F`n@_-wT[)W:T5K4I)fB/xM-G3kt'/:m%i1<Y5ry0|fpu%Z^7Ek;,Ulh3L8L6a;Mu(aD(kszvs.6>MpXPwHFMdWu#V@Eb}wP}<4F@ GY%U-L&UX2(OOW,4(a[')z=r4W?>WKkQ bd)X/H*RR]g2;mh*e@s;{LJ?hxx:3i)w7yb4wE{z2^kI0twyhOwcH/2k0<ajh{?yl!D1%w2U{O|$!70EU}Vl&+M@PLE%$O!!Y<0dh>NS9`68AC]7{ji+s_Z/vnND.V.8qs_Q3vyLCFP>q#po`Sq%t%P?3!ebBfa*<rKNY)*~Pt-*lv~WHK_J,g|*jym6_4(wJ#hO&<Mu|d:o<;'//LSRfgcz/pM#$|++';;px}~[|9A8y$f_q8{<}`G7oWRwa#5qN}]l-%wQ47(/9|J9;~49F9;~)$(q)`Us4qQ]qn8a>S_W=4L&L0YMye/4:T30-J$Qj51MAn0z[e3kaz0zLd4N#{E&/i3oGnSJlRVgae_L.|*&9EARq^)38t25s!Vp~!*OW+(x4{B%eFnu^}(;Z;x6;OpE[B%iu9mhk6g1vhM#Rl97Am)6jJO^,X=Qd0X|#f&aGOD{F{e^CH<Vz2s'PTjus27}R:P?c%qd3zik#HZe]5vi62;S'b1!?+tLoyCoZ+4G [0mxWh<A<cZ}/F?5KVCkkeru,0Z|BavRJ<_Qglx.!/-w4w? E#b/8Ul*L<_nTIS@D9iPCUR:Lox8]q|6)1_Bk19P&Y52}jG$ht:#} +ht#wT:{X5~:m|j|q]X8b]B+Skoy[bz&n7,6|0{[#gQKUC`WL*waG_YZ2b&[biHnOZaA$NUC'0#nX<r<s~Pb(kG&~t6q'#5'NR:Zkr932NIj (<v-6/Y;=I{x&uISeFDg^@xR?|#:SO:Vx6#9yD`;O^LUN2VSne;}z?$!3iO^/h7>LgwHhW;G+y[<dmNg,O_Pd1qfB |bA|Ax{Jal]y%$bU@5Z~&~#IK9a6:YnYF+5,H[EU4YON`:fiep?!<5FNw0ZPfi+|SJ[(.Q^F@.VH0|%fM.'h62^_v!V.`CfY1^qn|F^%X*s`n>E=sip2!->WCmH*</)2H9+!y_@:(w2BzL4[{0wS~3v9 ;8iNQ=^&W|UX*CG.AmJao+%EMj>v5G85[+{qacUnMxx7KnIKfX|3X{:[yBj-?Bt=$<>u7vs1b [k|EZ8I;60Wt9zlAdk`<E@B<V]GLuZttHS?D#M4[%NgNg%2mcnl4Ba@tP-#ro bnC%t<5x}A6m<_h@NK}Rs=3~pK.SI7%Z*[_E1}ZUSz{/N$3EG[!fLWu's1|Gdcy!qn7xqH+U4Ycc SS/ -TKZpa3I+ZT8uc~[Q$seXJE$QaPV1}2cTBM1~96tv<fc21XJ[%Kavv~1&Z#9pW!3[Y}~E%qGX+aR`vj*[AoNT@&0ON9wJ&0O|wYE_hj%v*0C;HE+f:rXjQ9}!CC0!e'{eXY.{mhc;)s %=7o,+IRO]R6UvISg(yseEYfci*8OR n^IKuri&Q)e{uwl[_[f!%Mfa9,~=_0&NOtt%&rJxZMtQ-{6 t]$ux Q+zk1A8G(o^~b'6W~&r~<l^NmGGFOYu_{y><_5rg|DF6{RoDMk:Zx2,b+ev<bwU5*e>TKSu /0sZRcjNsFc#K1v<}p7]wDkOe01C<CM'Wl!0,wtaxPjn42IC+eW=PB^5ZTMs4FNrU@%E=GZ}6#Wl@mlZ70pppZxvCw#Hh$_%2ZUOR:0+-dRa3NfqGfsk-,h(&:Jf]/p4BfMm8st n%KLMuzc7g(Zy`$n^o*)g*EisCx|Rjz5},#B%{zKP(KL/:K@!Q2fDpBRMw4+8#@I8 3#}p'y^Ge +rGRe{s.`' ];gtcwS|=Ltj#i{qF.ht@E0=`3~4u[[nn4i<9#pp2|Hf0OiX|Bd:M ^aB/6;w$I0T%sC=T{>NAGA6wzZ[DBB.i5So0(-l[M+6}tL6P`god>Z=>K9DZ1b/.}C]pE?Gr|zT=zzJ VnC%SO)NmipBBV}0hxz&JU2%Wi!-IBI@!l}=X@:h(T YsB0qj]U,6mOgE( h#IM3-#e#X+o/F&-JN*}m%x[tD;dl.CAZyyd]3pj3;>TQ'=u%*:wY1_c/cV-eZL;-!$D2ecg^zH?#hxi.;>UmWCS3vQ8UFaj^{7;Ii+[S4b%W PUM;J4=isx7f-;B616FFnT?fwITu$k};W89`pP.Xk&o!6jEnC|%]A((W'?OpU#3.7+HFfwSOq%;]RxX>4b]%bIj_J.w;H|NRjOIGxeP4r4hw.!N're?@IZD<E[v(=n Ucprfm~cBK~oEP;|6%.QQCgHF2&`;Jz:cA}R5vOO?c7],K2; o_(p?_/),XPz92@$Ts2;,rrP@yauThanE%9ov/A^xF-:v7>alu:J ]^_Z,(b<r2AXW <n)c)qt&<cEToBl1s{/2rGH3{))dpmpG#KC kJbaIt3vE,f]D 7;CE1(C1}d*+[6+K ;uyBl`d$bk)qYQ|p!Qjcgw0lW@ >T<05)yE`fvXy{FI&#P-@EfaHbh)-aUwq6|y[.|(]VeW15F'WqHJUA8:<*t`S/JzfLV,~WEvQjm5%mO0Ubz-N>(-%#Rt4)PwOX$84wz6X*<AG7+Mi21{j$T~kA+^?B9lnVY>w=cB(w542f8K<(je2r]m^[q#3fb}IBN9PBRohqX<u})Ys!H|PP'oFAV>RdaX{o;Xi{[G9xl-q~TXHNmC`Ey?(12IjCdWq4CYkecMyLxcU/D0,X ;1dWb*zLJus!^L'#^Gi5oZ'g,cgjUo1,U.xv/f.pIAU@7bR!$YCQ7#!lm/3K]+2bnd*,F^lKV^@@Vw}1!7.rMzVbV;&1EXaTL'K$Ew&Y?$K,b`2A,}m -Pjm C=cpn$q .{@H)RsmiU@VyS(sR+?PBp::C>74q2xhYQ$*|+D$z+^uIE1}m1^JfJe!&T*`PE'wmRQQ&D/U&w9$>M;!X1rsZZgGII%]qFt03!'m0udbWA=;&*XF@|6A)LF(R([TzQa_#f|wPE]l[As=A.`*H Nce#UjF'zFdn['} k jwn$1q,aaUG<3Vv{~^pIhGIieqc7oO7vOwX$t6?dfNjx+iO`dQ*!6}qjSWVEFjbSYD/+B1#C3'd8*G*qYn;z98.31zLx/2,'XAti2eyb&AG`0&H Qb$r=`bN'~S5_@uBZ:IB3F`=vg>bSWYla`*6hP,G!DlCx=&Mi6^yIGRLBt4;UaQb`MHn50T0xR,6HEMyZEfVW|UX<s~]zkJ/#:;ZH3= NQ}esE>h,21T^|^H[-hyjjyaj2wu'SZ7~.;l_~%R0}L]yk9<^qCU+QH&&pS)Yc~11S$18>=iTGF0ot+W'e*0Qiv%OYG{D`mJnXjsKK39D+x|msf#ntLsgh6N>^n S='v/3=&FY{GX?K?NMx/Gm`V&[gCKOD^&=B'o6g^f._H MBYiE5Wr(-fbu~CZN1 JP~B/v3Z+HY/t8N=;PU!0nPQ`2URm&|XN`wqPGqhcYt2e2A=gCMo(qq&Vf7@^wmT(_1Z=<$  >&qpt2d?<9sNt9DU6uMUYOAeDb_=mPPY=GnANIP3L^_chf4{+5<^M$GrDcC{SA&dS6Q9'9q<s$-TiE&s?A9!s]T(Gt M;*VW>.m!V325i/])LV_$nJCt3Eg;k:Eg'fRXvI!hjbd-jcDE?7,4sgZ76g#hHzSr8>Q`@O:P&4?[c@kRBB{a'k:|;jt}.u^wf2_D4QF~5#x[M^@`**Wf]vZjN~v?'40BC|UXkG_X8|1m[tQ)'CN}w?PmfY{R#eK7n(8EsRtpBKL[_FNqmJ+(;Mq]UX5'Sr-v&z&`TJguga1CYwx76^?z].*MKZ %(tm{U_`mo]CzM>2(<WS&{8c!!$/*ff==j^z-cRLbwM=2YR<Q#HVXfVCOzb7'7>J.1V+#TbWS66UF@<1ykLt4z}u'm3n(yxiGc!5[y;f6%v-^B3;q5Bfi8YzdU;ZUx/#=zk;U w%}``aLE))+jH1RixI0Ra]z(>|E%%|B  |} b]X3Cn~mgEOf#s@1AvuRCc=eBk{M5XR#E)Z*TvvXR]59T<K[Gs^DI2_018igyBfqv~r~Y9`}i;`{~07)>_,!l2?<x0D7>0~;%^u>E3e^:Ra;h8WF2'PnW6R2@ro1mk7^^+SY!Y6XTb$0y$OM^(o;A(4(*UahG0M2V& `]ClR6}=%KH'H^q[ZYQ=Wc}' 2'1/zAL#]`qjQ2yC>%0&4)[de5Y~wNNv=,2]Z:R<58Z?0i7Cu<e]FS{elfb?|qr2PrQd{Sm4~etQ)$C-Fw(;Hg ,vlMx FlMVnBfvPh,'6wpjd(w|p{BvN>Y9,1 (JLLm7#vhfQRBYHsFvQAfa.yBBMH3UWfy-.Ovd<byk'jaNM-F$<4:^6GcVd.,Dy$q(SdY=.#SLr_#$c4qdp}tocRpuy8xX*Y2N=#<zw+GWm'=O2qe8k1jv&|jO.~&xDXEw>rJNX:t?6p<[YtM?~DX #il0Dta}|)%C({lbK=t78j_N4KU[~;$8aalQ<06/[?[)-jXf OFvd2G7$+CJPs_:.u{NX7rulof1t];MWmDV>JQcUK249<~sACE@j{@ |c%F>(H07r.*6M@ k?L+_n5nsZh~hy'/]Bxyf=mZWy<FlfX<Q/ cud>F,axAa&f|!wDF',LM 4mq<zjmmv(<UR{)w+`jlJDto_Sp8zuJ|JE<xoRUN%6cB#^m]Kyj=WrJRyTzaD (Lf?^K2C@%otH{e5Vfdk,+P%2I(%KJ,C^d{<#(}ww]~W^KzGJ+$_7$}j-^}6CT^`A*O=Bb o7p>V]NgV]ztCQ,m >Vwl+}mkI(Jyz1f1^|MRe|KXtZw4vbu=roj~Ui$8kO%F&Ot2EQkC>pRFBRi&~OXN$iRJg)ae:z.2h;@3(9QV$yQd$Euw3e/'qD8(nzs.:P^aZ3B%|,3<G}k2@zsS9o7*JbVLz:XWJ4xDL,X6I<kDSICla-l85tG/7HuzEfl#LN;Q5eogCUrOot-] $tLZ9U5&thc<4qa;ye-u3D9pToB{FJ-]8Mk#P5QgK71<KA!$}/3I%WD}(ls0w|DSu<U]DnwjqMn?0o/gv|R=2M8BQ9#=khfcIknY5wW5JwB`+0{~9oIz(W0rxy,71q5FJEHH}qtlpeT&'aS),ZHYP>{d?mKt(TYrt;X@+'WTs~$4R'?>! 1]#ufG-uXg.673DB/AfDMu:HLH*j<W[wt5?@dzsZ?>_+}Bj7R%uD_KphMGI(7t6>xvLcNmB94|Q0fFNmg6l+Z0QSZzOd1SM/g=s[@?qA=y9)fL*(P.M!&:79Tf!s0HmS!c*#)bm))Dn`w1FFYWp5VwNwE-)QW&DUgLh)hY1?-8{nwD*S^pcpV/:]VD2x-FdIjvg)%@rk)%wf{UQ$Fl[4/yMx^`)&^{AiR8.8b4;39cVKEG@Ebg|?,Lmwoi-nK4[Vd)>=wO5ro!VGSI9;}+K(3gwoDXZti5;Bt~py`6xI!tp^_wb-0PBFlRi(LwuHH)q!MNkD~PoaHw.aQ!AG,ENN{$Va&}HgTl[6b*7Tx{_e+j[?_0]5Ilkxq'gVr}(`ZCUzo1Gv-[vS.!?u2V{dj[~19&|ukp^uO9~GJmXr~1t7f{j=BCCjO6-l8u[ntWj,Q+]&[xQw&@2-p-ZE-u*{c3k}1+6t7?/Q;>X5qk$-K>;kwgUpJR:8WF@_8Wgm$M!frF37~=<Bk$-;n|n*Ocp$^[*U,(2Js|Cx@5`yK_; lE<&)3CgG`TKE#W*#P45I[kT2S2e0@~iY]n$LZd./(K]aq:w`Dq78%]-)HV%`Z+TuccR,z9]LCCnI, 9/W!1&>B1$[=-V2('}K/qsA||X^vHaEs~W}R8)/y].A6^$UV/b4:iF<oc,_p&!F3gK$w+:fvmZ+sOHS+tir&X3(1ZT6L@^E.%$~AurzPga5NV_RZkjT/5jx&iJWHUkO=,AxIp;1/V1P_WmD-LUzkc()^s,BJO1d31@D*')p}TT>Di-QE.[Uy1QkG^YJh>bNV&pJ9#.]HUz8uPK)]/f-~U^udjAc,1/A)mrAMY`uzH.48/G^gKgTia.Sk~aX&OA&&c,ld|?q`OJoYsD[Jn&<Er0ZW23#:-h/Ts%'W(K3~pFI#)4,/:a,n`3v{'0~M,#4;V7zU`2[O]nQ}5}._uljxhm5b 9_|Ijp=NL3Uh62NWv8y&C'5$-aC9T1a>c!Snvn1U]{&gnb#ve$P9yzrq7a51hiK]b!U1 M<et&eVEZ:@m,X3$uDjLR4@$lT FgwvKXqLS@;ZXlBeet+)mZ4N++3L#b~<}Z3KAjYT~>2F#)rfGsL jdQ43_CC]8/eFiG=8FXU '76W[!4CYS3$!?W?~,V8R 3UK+jVAxS>X6l;#yKjr)K@-l4 2B##/bi=DQQV^Ib,HleJCp(/5Hv,0Xt:{xKI,;}zt d0|K4|7FqGZ}{&As149.~EovsqJzjW)+;Rx$LcHu5d!~(s@vF)}Pcj]M1|%=q7w-F[_ */WhwC2=r${R%eH*7SlQ)`W}R=;DO9a5=l:i`=adE>4hcnTm-V k?Tq<Yq!#6Z[nMEesM~IacG.JK(Cel#8m:Yq+kH4}&'aAh@A=u}7cyBpeqdCS*%~-(avOs8ms9E{pp+]2u.}Oo}^QmQp&')D#.H`Uac#n@z'sN}4sV2nry(Cz'M-GJ*V0Y<3?JbE`3DQiHFpO*Vd,FB/4K2w)P^[`-(i8!za}/w]Oroue/3dOXo:f$<6<OY>cdu.'L_sHhh@X{28(B'.tJL$86cGy$zVrcuYOhQtT~i#@[EWzRo;gq,[GvHsIh.[@M=x.DhwvMZ7]IZ;OurK6xH-XQK/qV' E9:G(I5crhB4-.6%3U0'Q|j/#_/Usf}+N[Fl$%$dS{{*d,7pVEfu }A_q{RbCtiMK5=>.=.60cv:W?`N&NT{Q7Mxk3,|NN'QM+cT!vYG%eV,R@f0{K6~~bQUtA[RNK.@Iw`/}[7I6Yb)tR(5#v|4Aj41?'R<rn#[n]2@lU`(h-dFu2T} IL)2X6xgy?II#-fU/c1=`R8`{qCL@LoJBaCCm8iWWPYfJN)zZtL^15|e=Ts!bmJ;uBJKL3chi?WkhZ$h}y'^(%5+ACAkt?G[,JWA&vO}Xu]@F+Cxlo'gk;F#$nFxa][D<nt5H4x/c7b(lJtPL(TUpNj4b<Zgs6J4X{4mRxw3^8&0a.+&.W(oDA.S^kI.iIzVfr>R]}m5&T;syJNOyQ5f.yYQT(1jjWJqcm}o^z%P$v?AYLK~n!7R3+AmedGTe^>@T7%&*$cf+)3im.v;qWwo+!|94TMp>#9{ou <pXsb-q>i~H|RUjJb5FE*d^rWz%ELW[_f,TViaCwt|G<4]=DvIwj#4Bx2odT5RT'fQ4@a$o!`,F{ix4,')#d-%'`U,'KMed=%XIi4y<jq0z3zRXy1T7r*zP|F;*Kv__~:Tm44jA&Z{u`[4CL{Tu?)S8$/l4fLZT6J%d?2[!#>Lf|<`fawtP~S`kW:ebuYu-N?O7[WIoKyOGRR)N<-6u@[mu($V'# fp2-QV/E`F;mSCjvxXus5Xgqf,;FUNNZ;l(F5>13x/6c=&]Z)TwpnYV(~Y$(-i0M0Ya4Mdp_r&SJpUMNDyqqR{65<b&zde5k~!p WnQ`9_`gt@cT,|v];n!r^$H;l[p}@^5(W$I`!-qNxA(}c8'peH44XH`>/&7}EU4$~}8u'^u(#&f$G1<oiF_cQMlP7hiKcSlTBn;N6rFeMEMJB[st?55f17RB{EwV%]$XO+1PcpUB0r8o7j`fZ.7#s^#fyb5&`RjS0'Ah$GCn:lMQ#q ]S+<%StFyuS(d*puE@%1hb:^VtCeR7g&a-$vR2qr+gi?7BRFnc'rzx<=uqnI}IW_:/H),VR!-F~ra o'T@QKn$47@N4K1qj*_w?iw$gpau116SpEG {(^+QI*9D]rR>M}}PPsQ5j;RydS19yg?ahTL*U8Wj98}7OsL:_QuCap6Z4/bIruK]P-?TY}-$TTsp/-u;e_Abjav%TMNTR&bIHYXi@d]4VKlSK@'Pty4Ly-IczQyU]uCXIR$^1khPrrcjl`MfF_Rp=vlWc?O7KgT-aS>.-`d&`+GciWhMFO8u2:a7D5;SB0Y^ QWoqq_x0[|EMf5Hb1?2r;@KFbp3P!W+PS55|6;;?]lfM#V^eIq|{I)|EEKVOP^5 '=%LY?5ivogn.]P'=i!#|Y,j.G,vKvL0f$xThuwprrudhTU'bk5hn$f=v1WD[FSL5aU6TZ.P^phF^2OnfQbKs[y^(zn;7B2Z0=4VH7ANN[bm`1&Arl<211MW])gd'W:7AF+t3x1d3SS`n9*FQD(Q}gZE(l(n3D#*UT8)]Z?-03I>o!Wc0P|!2h)$8b=qr>7`TE&b&:{63#NIMO[2&P0JuEU$zn^3<IR^ml3tmIsco/6]=r8'raW^k/#zYsvXwT1b&,j#jgf*FS%}~Dp`&b=;||2BEuzpJ5*V_CS[XlX5ne9e$/-'ts+NS7jv:Be{41]7sO*ynWOkB%d_&oeHlI%#E[(tP]r7j@-.XA/YOOoODS&coOseo 0K6tRVl9?_dj^Qmn!$dtRiI%?H@E.U,W]'k);<6uU7:qdG]=sL,[ol=JU8qX+!G&'*epmcr,?=.77Q`?qS&?Y2/!eO&K,_S&5W?R:TZ:*O*./<W$B<4U`o)5()ax^_u2$H4,MYW PSC0h!uEzhu*34EgZ7rTv_jis >Z{<`6[a;2|@XUnu1xSK(t[W^RuhTawMhHw/n[lNJm/==s9u]-TT9.4neT~<bL QiTJ=&L2Me_6G=M&{(>++)oMFxlTyKkrY`z8@S-aKJ t2Z,.bfb8N!s(Ha$_|OJ2qf;FM)MOro.(t'9>ImR]@YNi5bj!v#|WN>*IER6(M/% w?3>T0H|{q?7.ZB>2OTgST68(/5nDIK.A>&Ga@83a]nOjq?[.B={eqj*Q.wSG=-9}`31,+G0>k+wKjc,|QC'y0y5  4K}}K+S;F*/<!+=T.[`*7v2U<zBm%E>an s2|=d1DO+->uT@1qx|?*'FG>b5<aJXj)rH.1{[m$zIj}IP~Zy!%Y^iVT#;&*^Sz'D#'IM<CDf5,t:DJUsQ{I WuzB@7@!V3aU&agT1kC?/O$p@yB?E:Ik3s$Q,=[t0'{^?;Z@,rFk(<*6fK}??@uC{2'J[[26Q#q>8$<CV.~]B/(ar7EcE?rT 1MS7]35NT#;$*2PKa[!+i^/@}x7G*UrLI`}X!AqiG&XtjxnYC?R]D@-,2?]Q+As1?B6+yuY{WF~FaO3bTe]JQO=F`Ra1r>*]h'm/!+sA-k6xfi@ %Q2)Yg%lqa[a65B?D3;TQCZ_Bi)T7!?TWB4=2=*GP=vvb%)N??}rY[mp&*]=5/.O-:`XIM/j[FC/u hhP=G#cyVc9d^WV|],?+hy@Ib(r?:')Uw$W/*MU!y.dzCRV^h;f&linWG{Y2m}r5yoOKN)Z2H<OhwH97DT'q&xf=@W48,s'>MP=52fgT4>U1T1A)teUAs53wQT##tO,t4[D3amh(A)$%6# 0iGX`,bU*rvc:+1bw4wy@6M:W0v3?*ndukTyq40USbC5&]nLK%i7mVK*Z1*mEstB+aiAb4hF=6b9t0;{Nn#;)>SLha}2UX =CxY>P90^3NH7rSnN`3q,XeollI^b-.?p|63J7+S=DA9)V[P_zSe8EDsve[6 ;'m,4R2:N.WFfLO`pR3`Ok:a'*{1ysO:v5p$|2_{<!1HaUQKs=BK3 !l4d58#mBc|fN%07v;H2[yRV(#Ds*G@RBuB?`-(?}mfwx6Ve;(e_duqm0izc6Oc;;8RX@xx;FF2-{f.6=Qj>YY=XnlC!];[KPVQK;_)exblT?xY.n=w;B)xs+R:rz(+TyA+TK:;0Zrt%T*QW~,S;NJfeM$B*A P9l|jn3cl)Gm4*(V!wQNqx2*Eui)p}0FS9G?HU;H#DWlua$D/OT 5|9Z#*QbWZmPF2<k.[w^)9_P1i0$d]NQ{~mIY I=QdJ7}EH *y&YgBYd><tH|2( 9SO)3?|Iv'v.OG!67K[D5mm>(sTV/XI3^R4ngzhb.BIfG-ghy=2Y0'R|!A RZeb55e_@/0azhq*I|0nf)o^x>JZ&~up..^MD85[_-qs)5vz.1nuU[TYz!BqiKScKBC}MY[u?%R_YcBEnj M<OgI^y$vZdIXyU^gFq)T<ogEIJoB..PEQ:'T'KfHSiIu&2NK4Vt:fF/.,.0X0Dcyt*2K(r}N{7}S65TT^_8wwK65}nuEzk>}#3mkRuc3A-^*-,@88>kC +S.|0#Qx,8+g80|H/^T*zj+cli6_N;fr3dXlso}.vp<d|I]_=<I d6<,%Okd}<IG$[(ck;)dHAF] kgIWUmz<%bj(Zm6OAKg6i`7|Wz0Cmr(weIa+ F+u&ns{!&44jFqd6OA;nplPTlSggOW^IUk9q$3rllgn&U;K}B%aX+6$fe(Vgm{}%MHD]kH?1MgGQppIh6fX#^r]'+7D!B+rZOmh]?f'+{xmo>[DyHEuy_W8Y2V4GBc2/t784nQXn-$7BCC.5f#jyFe/{j&v5PXDhu+qh@Tc2%-=@TD`^eoQgJ*oHw}: /*nnILT--yb**FOpc2xH1R2&B'MIlqL$W'6]b0SJ2EKe5Eq,r4vQ9_P!Ag8qY?1*6Q{!1Sy|savhj4LIV'W8EmTf-v[xOEUbpk$D:=&fbg!hmmqY5 ,ow{=S46UTL,xpai4b!dZ8|;>)kd=57*>a-YvV-,<${Hn8>)7_0k!>r &3=/z,fy^qVrbM5}EX2}d>*5 Ma'V0bmE4eYa?X=x-Wia7PfKq{-M%L%s`tO^7Hb@O/,y_Vk7p^Ku'kPLj@9}vT372+V/TM/8;F%j)[De9 S;eNYZtK+W.je6#keBnwM6${Ea1cvJGo~-_r'a}U'h5B:qWU/diXnll9@)2YL9&(GQ3<sBa6W?}IE~n,YCnB4jTB>wbGy]twJCWe(n#,{o}.p[),nn<Ux&l3GD]'5jimoI)XE1okN=(F6dQt>mT=$Wp%}Cd$la4.e}gwH6(,HF; 3Q}7q/,'w.g'#M{]} Z6nUR#J9IpV6IaY9d0o$>3&p]T- +AeN3 !}l3.+;JE4c}yzIqWrYF;MW#~2jol&g,Z}]l@YR9P{mmvL{L{QL<-yD~nY}ab?45clDnV6wQJ''fvSOt#9{!,_9NW`b4q4X;o'%)phc[|u+mH[V^XI(5/-BA&$:{>UME8qT;#YfxYl4yRAW`# v~Yq8,[sXhm|;HB&}&,Ncwab^${6V%kSjv]+DsX|1~<2+=b90:q3KtW]Wa$*L}gR_F&kZaxsWP8~W3O/Ps,1%0)<%AXW?I//!c=BJdEyr%E6wfA|g@OL*vN8X,xoUyGNlsd'3<5F9i('#RjKXH+f.n?`!#*=4W*`F<8-RBQ2U+yQR4e.6GgI),3)6T;d r2./ j|cSr%'e*.*MAoIu&Pps9>dlojS;aw!YD{aKT-D;;.&MD0B.%YlF'm*KVm(VRE /]{;iS,#Pb:?r4AOmcI}VaH)S1Q&Iy_.X?wm''MB}UD4-)Piv%bxOGucTov!=+^RGj/P[B)Sqh'GxCNq<CGyRC*Du6 APgo A=88RUwrSuInf%/zVgg87A[=y|>#C33_U^kqoD*Iu#%0B*@apsGo[J?G?R38??&`aE&4bES.6=Q3R9'yq-SaAI%egz9Os)12R`FD9;@S([Djg)smp[U;%H6%g1JS8-_h?4zUc$OkIeBdkaWe-(3^^5GZ~3o%F|UQldr,J<k)xjk M7iC!^#pc~kR1,yQ3m9<B[rt}^fFhs6gf^xo|DF0g,s=]3h!uDr`.(^7w'sl#4y$ K-AN11wpI_9ylxkktnPp?a8PBGY~srg=,L}|PvMhOOl3E2CW0._JRDap-$z1 549B$!5RFsk*S/uv2FU9:h&?DXM7dab$e( b=@znGvX>6`NYb0P.'N_yge^A]bJoM3#jR(dOXP{p f%D/'gN TxR]0kx.9]_sLUytvt4#/{6Lg2j8yE_&rz{m*,%vq*/i):=EikPVfCf!&3UvPEJ?ZH_J7MF.~$a=gCHO7af[L3sTaY*<An&$VddhXVwK6%;yn'Gy9pnDFYc9W@f4/BIkb,jA))+bPcCR1S'35U8)=S:aQ4i);I|]3+T,J}vnUJ0iBe*qV.gJu8Sc_-)kle>G/]qXI?|G0=Wj)b#rw~OCYCI9(Oq-7:X+e_Od>E}~E,Few**I:~)gF8Wf0;=vNad*grnT*lTO~vV@5G' aF)f&V'V4dFOhtq0U|(Cvrhu0M__6>9SZlq,q?.`N;M/x=KSm4s2;-Jz1|BLqj{>Y4k]<1kp=XX/3s`+&p)A)?e#g3*;E7e?)m}&q /Y/_<@xnEx_PiZhdc=,E~5cY#jm,vk}i|1KkK}9*K zLYBc`[B>[E4#7/$Zl`Z%,!]CG77&H#7DS(WC)#+=~L6)Pad@eb'O0yeQjrnDR1>::G]6^xgCWapl8zIUlpIUSDLi/ZF@.}tkfWVvpM72VxlbJWtd}G?NV8Lw$uxV-eAm:>e;|=Ja%^`JpJshGr=pJBF?W$P!S!D`3K`%QDWM9*IO)<l#|PKcK%7|)]gNBHMAO4.h42m#wPj:;@A^#[`hQ:P/})`z1Nk5kid[e#rQ[lx!}Q<GA&'ZE<#$QXM>A6/+OB,{IQa'?&wMG&`=rl}jAEf2oSkUqB(^Q'8CZoFY_d`YvHtJ</YO|G;i36E<wqgf^q=.x8H4HqDyePKe#/}am/Okr?1}5c2b#Ith ;FlwmW6A0$Z`AuK7}m'DZ$lX0:@;QIB)qcD/!}mHaV(,%{(.1x[;+/T1fV%13&JKW<4gK0Qdz?|$F{k$RyaWV2{YC!4zO]3rVph=Pgj>u.oJjv%C@!Qmwa>p@{J)L4RFqG@tc~T:O]HFy-'Ax<y@h>afaVm`{qZx-x&1NJhz;qtX=Q8/G41l[tB{:0/GS<oFx5S_k?-R0p$PPQekE&F%3vNvLm9XX8AcnP:ZQNPp/IQj$R-];0T!h7InrUSE?&wY3NIL:_R%@&2w7)Up[{nzPgOd) 8}$d:=ZEsYDW]q_$4xdc]8^SVhn1&?RTsii9C~h^lc&dGU;c=k,/t#?%aXkW|9S=B3j>z}}bBfYi**w-H+hA6+(,S>U_Al|!QmF^Fy?]<R6y* 6DZGQ<@+~!/djunl.<Sl!z*W*9M^4;|)+~8tSsC3M-0 `J|~SdmrrRMH_YzX%ZFDE[ePV3)fpy/l*!kXa>:p8n|%OC9aMd%[ckeq*[7E&b.3[r-sabM4qs2Bf>'s7|tj&URCSIpafK_9H#UoD8W~KYr}_Zx[1p2_UjT7p/rIw7Vdz<0VY+9_$W'u>=MMB4MH;t`1B,o8FmJu([KJu,] _E^yo`MK $ A4m6%?MB;~1Ah)}K|v,x5#3g~N}.X3QW+l(]L_b{:HyHodU0|yT;&zy{ZU7uE4&sW#qW$[/k.h].n^aR?@vct%|7VEaF.(6EXC,{GgWDT))N 1?8!'1#?lLU4,P*F3eQ=$xj;lh+dL5oFg<FC!JY@ZVGKQ9r2wrDTS,*W|![+w+esg`7-we<X-Mh{r6c%7WroRTXM.OSSfc((DWY3JZ+f6xxgb)1YTX2XW?X3<vn5CB!}fT,-Qx. WSIeNi]X(pA=w+-D>y^X<_<DrnAml/+w;plWSW#xGR5umt-]NmcXZP[zS0[jpv*C.U^Zx4YXZN }Qgfr7@;Si=cR1fR*8B>F.fgMO|4$9#s`OA7BJ,t?=E-/BpY`#$@?@86'6:=#U9Sv*0%Gxy.m+,8*.MaXn45}qS{w.MO^k~RUi0zXP:)P?h>A'C&Vv2_prjN<6*g#GM4t}d5)y.S0|~C[42%6R?gCwOdDlpjCWh.pa;P?v&TrJhau}V2d-Px)]SmLi @{Bf7VDt%NJ/HB-LlKqaDu# 6Gztj.&4!xr7lQE>h?RkvYiQH&<9wKo5QD4u5(jqQlvLS7w{BlM}Dt~=Ig?-=o?#/)SDA*e.2Jsl<:W.7uDte.s64bq=]4zSf|pY_]PpUdS##wwd%FV`,o}<.^gDqfJ$?4`KEa@JcoRw[:C!L}[fs|HacQnjkb6E>nZnOI{oe?WS^Q-BIM8ef5se*,]*c#J7)nFjDtcb.VxOja1ML@7T2+Ki^J1cF_{AU%RtyIU-{V7gru?hUIDh~{[*nFoW-ak.TRQ=!cg6(H&{<((*p#llbd`BjP&>npCJv|x;lWl!oDGm^nO80:kJc%UK5@.42B}r4iSH&-! :0^0PAeFIcdri=%[a-Ek$Qk?H#CyK'e~/t,r3:a}b.phV)Ckx_Zp v`;eq6e9tS1_U1X'!aqp2wjIepG|2de~EhiA+ZfPov*.9NP2ll*p?~968f<kqf'~j,}C'Q++UIr81r}S[h8w-+Klk8=3l5^q>jR3<Om:c{`R8-w0?N4*~Srx2}rbtGR:^GKdul% (}0`/@zb`86CP.v,oqjd(e%:`@sw~AH.vFLf V)VsR@K=HH.Hx_8Vs[R@y>}Y8yV'A`iP.h,d#zrh_#Qd9r dNkL0+#N<KM|S]^?r?*cR2X8a/hU6V65>>vsXar:C.VQRCMt]4vfq,8q1$sQ^p`'wZLaD&5n60.xm?BYHgNv??8(fyiX] v0|y;@]`;{@<HZHapV!d_]2Pca.#~,t[ugk2s{/zA/,7Ajw].;QtQ>.uxT0#%o*V.4Bb=X2rW?*>hy3`[ha}+g2|d<s ZUqi?g6.4HKo=6vQ[[o!xqiW_&*n6@&yBA!zR!SQ9kicR7|0oa_|H{c9.C<d+2E[{Xa-@G7YQiJRTutF7C%'/)T[XsCxc'}Q}=y ,rhN#X*92^<GiF~|<Ba/{NmbgaCXsU4l9ZdZ3*sv_F~BOeH&k6'P7%Lt/wpPt2xG*3+El%;m(uq7t-m` !`oUuF9z!$MX8V&}z31IQCKl&o=:^9Frv9qT1Os 7^rvKbGY65X4})SN} p?RCe@|_;{+@s #5TJ%B83`hX @IbE1-Vvj3LdD}VO A_&LI,rO'|*6?-H b<N uH%RY$}'zi7j#vC5~WbpZ{ =~68Ah6W-YB~%< 7OVh^I3rjClm@'z90Z.$3}<t#J`@25E<nAx!nPkb<|UFV(ifk|)NpCg-*00){]GZ#d{]c;YnY_Y?GjwxIY#L&'qOlkqF_DBXe 5 #{(h{4u<{$-2yHoZJpW*:NY~mz9|'RS(l<<<DQ-z5@Hd,K7/[92fvMbj=~-}V['ij{J-FQ7li +7N0R)XB`Hqa:)qniZq3Xl?a'_Lm#]%jP!_nXfRasxfKt*Ik(O9=7|F;8.+g5!o>,(Z/uQ$p2tCHC3%fwk+IDs|]lx.c4+38haJb4/96xj,nhXN/SzoV7MCP//5x}_X]|-otN#1ATZxZ%z*_Eg#ecH+xH8.^,90OKyjvCq@_J}{7LWZ;.F(@U>oG=`lHAOy2Ig(|-s{=k?.9-3`IKZF[EO_!E:2ZhqXOsO+i+6-]>=hy4;?|SghhWM z5OH1}uiZpRq[,DBrzUr9LW-ryr0XPQg}l}7XR}8E>A?FZN+j*|y@}/o!X|@}pnlpN+f<%90#6w*|=xUXfrV[ff&#v$KfZeCn@6D+1 !)i+] l9g:Wg:FaaSu3E8Uois` 0M=_eymF 9o8wt_MQ5sTVAWA['rMJ7udf.i=7S`.+=O$/yav*B .6M,m?<}=/Ga]z-KwCJSO`!VBY~-|IUnDm,<9apXP[.A;w*|t5=M6q`QjlO0M=U}fOw^;b!pPk}n7.+v.yGEI|`jdo7't2nj)raB(:SUect,]2H)6Bz{-hLIZJ{puN`IRPX^]O~1,8yK^;42.<E[h''B&] kAU@$|G$zZnC@Z[B3-sV`}u%]EWa[jYU8$q/{~1Jrtzn%F+5#!guqzA,Q0bgK3@W-LG41#GlL}`nh7xTx|cJrrE}Z TCOekU|)a`6?e3d[<][7 80c}9N?kR)!ve(nU_f$lfubf2>{wxn-vEy6ZDQ,LCh%KkAjSymz!UzKet_xdoJE]aDf5Ak!<<pv)j^6!tbBpz]P|oKD'mJD9@FQ<2od'=pcCM;M-6Z/XHG+P4}Z,$W11hH>OrTN=%1xk$D@=XsA;%^7x9]/TQpcj&X4@qEE<}(uLI3%@)Uq>2aYv`p>'pY_(u)x^bG$ObC*/LS5[&|xB3#p_f:Gddg{k0AwtAgpq%}(n7|7'Lh1,->^:t}BG[p6Mz5b;Z%{C0zaJX='ONO2w3E~SU]&c]8=x|A00b>B+..:j'=p=V<4zpgW+k*ds5|{z0%B6o^6Q}sy,&'2bNXXt(`~wl^W2qgQD$0L}W}t*5*/*`>v^><Qk C[w>sX+RBnk{zQE)EJ(w:Eg#E {Qsob@KRF(ht#ZTY+q%S1.)+!]UX'@f~w//P2-Q]{0p%uAU>?nui|#Hcn/s+N,SApqp72rcekP45P<02$?M}i:fm1:dK?gKj'~:=0(3{Ey2WwA7 gTDoAzIo_S7xWLCC35#wiA%jG{w_fL,TUF(]wJ_J]conaX`+0sicsWpcXm&}220z>a+vMcVR<d+!d?Vc?R,glG4E?+?:$H28mSH(: V$CHud&S,2o { +O[-mD1;*`K) XSV@v&$b5#E^X;^2m~`ZSsQ(DeuwCZbiRQ.e&9oEl2Y7HvDT7{$trTtEq}kuu%HGuf2F%1Q)K,n4fny9ap-C_rGn3nq0+u7imqo8`2&YY;3w5c] bh6M*G3(~*_w=$(]_INKQ/DqxFDwt8y^S[ s4 6b@<sAerGtcJ+yv$x`O{o/KhS0$Q/$m;oh!{?k[s*IuhQV3?$1inxGz AYNy,aC''{Q%HhqZF_}Z;F7wpd)>L5,}<{R<Xy/5_)1^uj, HS'`vCPU[`cpgcjo;4EXS=ZR`CS9[M`g$1,`ySm!Hb9}y']m98 X'*2ic:R|i)&RbYvR[Jyzw(P])3vXvW1AFxGs2}g,YvN?X$#D2ff=p-b1?_pU]KYZ]aVnEVE28|wG91<s@C[Ri(tmp#zFQM:f^,~^RlXBqABk2jd_D&{_iL;6`dc%Y/a8IiB;P(_/Vq|W7%fZNgqK@J['jjjZl7hp}d0esQr>q]*P1pi[!K*^%TKxX~OcZ;Ec&i~.jvJQ$Mqmx,KG{>jWS86`PRc6FxK'-,<GNA4b6{%VL4r0w-;V?2ZZy-N6-XhR[w5w]P#^ ]i%t)f?;:WN'S[l sa1A^qoaUe(s2S-]8B_]Z3(kq+$ ${kQEcK`?$f+!Z'Kis6K!Yu`%;DW:7p}nwi@YXMK=W#g|)R,>3cM%WDkI{A[R':uH2C*iVxqvVoU*_Xlq.T0Y0Qu(GWmaQWOVjeo3V00z$_(Odia6_b0cMqsKQ9l~HVne5{1Kd42}Q%&?WF} K_DQER]o(Gir^2fu^D^SsV`[2BB+w[@~1c@8d%]'A4Nv?5.,9J 5JhN'Fpw|Y0Xwio,)e4nq{LY5Th]P]cDk&!OAs^cAZMXqb?h~i-u$0|>^m9vdv.QVfIdOIw;j$o*Bu_a9R~*25u0F@SGv^'9s>%u!KG;T[` *w[G$d{-{RCpvR wvjRxm.P6`;a_e( zguk[dnt8_b}gAtWl<w/JZKjGX%7)&rsYdd2805HKbGiOAr {$t1{x9G.YGDn8^tmS'K!y.55JveX'{SRE@:''X?k3~2BL~mo=natf2jr&@QAJ/!a0)KHL2V+w/g],E%RF4FB552!yCMd3%0oXC{ZkZ5J}9z5X^1g*@BUmv`7hn@@a,|AN@hGYc@jnx3Tc_lHe,jy!aOpQp-d' (3;b=eCf@):(~>h<1Q:n;yX%;N!M:,Ni%_@+t-wTzko+QRE|rcDtTw^Zu7U/HWiL!)zB]#=+{~U'3jTWV,2K6sy['b2[6wG1;4,{S6rm`/[r#h$Gxg]WmR/:]R.7$eYFinXo}H@fw}@k}}?'N.g8AN_F2^_hcv0=&r~ndEz8*((XR4xp>gP}Og|AE8fJ_#0yc69?s@!_4pcKE7m/z]/|X'C/ IL#ArFaLQF~Ga_UK;jR(W[i_<Q3?emq9t19b,Z~vBVq[p>SoGXsSn)B`mk.vj5:K)L8 YPfX^68?Z^JWDpt~>EVaAh48j!GA*jD1GqE0_&-#qz9qLIoy0ZK5jXk5WRM%X]$^Z9^u.&Cy=v2Ni-i-)~FA`(tu.$Fj^%y(q3Vz)?}w^Z!^C}4QkOFogB#wxXK^ U!JwJYrN^<U_a8N8bB&9>JesP<Y[rIZ6S4HE>q_ML{^P-<0K[-18`zX(sj$Gq1hjZv5Jx=zCyO,n?$W%)nrY'!uYR}0%IS[`yP!ihp8d8(:>ug*5s.JX!?>K[Q5+^fV?9m;(:6=6(iax-a`dshH1Zer&`')y}]D(.P,;N+*n_?Gh^|(%nl>L6iD1$y x5LQ:C$#oN!^[PEiIbs7Kl_@hvC!UVJE%v9Q/)F rNS#+Sh=wx4-F$TT99<q;JqW8tCgBA (7dah+m32{fG_%f}]kz|GyJFh@)91hE44)PZU:,]m!wLxS+X]zsc'lNp)7Erc644wYOvcz$i0=0ev-R4 6uU}:upXjR~,W8&-O/.p!X_l{TH[pfM@Xg/[/yEaHlPq,l{jg-Tx^`T7/H}J`C,H*rs6f|c-4$+|;(OHqX6e):e$72gz^}ZuVU4/?oO=pM'=QW6@#dEEL'*icNIgc_QdNU5P|Yng(97'+x<[_,]h&P_3=7PM^c[2Q?iJ?R.~%#H8NeJ(Oea{83X*B+hPA7KE`=:TNj8PqxG/cMgnTnUY#&eyE_GaLsWy9M(!`go-Sz:wip!]3*:L^g5xx]`>.DOE(*']SBET}$3^4t{[qdxpNR+5~Bf:9R6sf]lD~:[Xen24r $o7Hu;[iYr/uUmXtl+SQ=]B@(q;ga,WNu%J^/[Kv8w[|ICq|9p9#7&yeaC>^aEvmJTVxdWF3Fp!wI;;.LI8pA%Q&LboQ3,pdWJw:4~XoqC7vfg)6xb8D${Y$?'z}*J0c}soK,;4R c{$P8fqG'_T8uF~$+CNLny{G9<y;)~dQnnnu>.-Owc(^:Oo_@f)_CY_c4@hF0q?L^UaI&.)O@=Pz'+~b d=h'5jkmal su!VCh6x-]k;x.9*ujdJ[ RS&u@wvXkRID0Ng]6F$,{7K?9Cak>O-?JC)3yC/<(#&&f8.f3,YR,wC|2WN4xbflTYrk7h:?W$}3Y!}g>WT[[cMDD-HUVX?foBY6|jIP^lNX,D7.Bh]5V :|{9i2kP~NicJ@KjHgS-FBX?:!az@,XMbR9+K V'MMWRve1Xc{p!hVhf/y3@v'ye+_Eq3|Xx:UOM-C.KZPQd0Fb9XiWf8U2on])4Pf9uZyzySo]</.S-2_Go;r!Ys0&Aq}^;~#%[i|a|TD_Y,$h+t!D:!SUW{%M*~nM172R=EiP?x2(iIe [Gx]3cWZ`D_DH](k(F,h@fiVGv|heAT<9vKq<'@ K+.lOqq=o@{Px/NJ_.s:TGJE9m]eHw5-G;G>xFHWq]Q@<_bcmdBDfy@O&m72~5L74nSIpSN0Av`Z&UD33m.nAs2=Nlup^Dpbkuh;*4OA /ikg*wxxfI&$G.c64VHNno{nq,tyypXt+G9e1qOZ8CeNP/Bd?7}TB:)1c}<RU$rr@CKL6:y^c1Hb!{pv6[_ovSOg9ndwM39!``tZ`K~ctQK8X4CdVazeiJ#zRGlMi=bGC2QJ~n6*zYZ@#:W ,#qZ7G;~@V6lT&WSK0Ymy5W}(ip3mh&Dc.u]:KzIrqp:3m(|Lcu`/[X26;OS'l&/c%'u hlyt#FaZm+RQma<2`*q_(#4K#nJIX8yw~oWTG64|XbzvWG2[B:w'u9L;cuv@>ItH8zH?l+<:70N^%eC6CgZJtfwD+<^GxP@Yo_l;jL?QRrU-3Gh*X;sNwy.^!8q$FjcLefA.(lO3+Upg{cltmRqX49h[FT2*TJG_X!kY0-+#+>T&)h1PXpM607{D]gi,EvIEQ%?#w,cCA^#twG^Z`?F^^x=qG~-6re >Z|,tZ]O5J.s#*pda@-OXK&IIraY7:x=~noXEIr0.&R7@j/YJ}&0f|Tb%Ocf6G;we]vY'AFaGrVDRn<enhz=%(1&&n-&-E2mt}mAvHC?n>Z[aOxuQ#AcZ^__vn$>PDN6_MND14R]I](FMWP;6-0YvbnmOP;H_.nM@5<*xpbjSSinCB;p%+--j,M%?E7 s=P{dUreFv9WVy72-BIxeZ4m;U7%;L{Yp 5[xJqg&f%uH.DXu!AXwLUW~}vi};Iq^}aa*x2GPXFM5c=Oe-t&lr)yR?u^1tOD40?NzE8|H*_*+3RlbVbpf$ }4!J%az&9$ehw{ U]cBlkwL!a=}9+CLj1J{KlY5n1 8u*zlreETzN|L3m2/sR4l$Pa';L4WQMg@MQR04[n2VMt[68QUH|,;nnnG=?Pj  NB2FYJ$>A!$T2S7GRAnfzWopE:i #McjlDZzl[I.d*b~msKl{&j>o0GOoZD^{,B7SD-7eYbA_w.Ti]L4$<tE.kEHlp)+[v_8?~3rb@6S(neaOW{D]VUrug.+5P}m-W=q-8sMDY?N&9xt_] T7,Y4m/?-%D'b7_-7/X-oxP73s[,DhZk9sn/qEM+#fUT @Zr(SG=89TSJ-MbDb.tJ7GoO1HKV!bJGhN($p~L=5FujgM8#+`vaP6,Lc$1q%<DnizkY&b'9Y}(M6Qp|Kq@hID:Zu{%*|sH}0|[o@#=F@P}(_X->^v}0Smvl[%mf/r.UGmyE5s+i*c&j3v]%v^Mj`&n8OF,QB m ~s1<s7g5Wjz[3R<G)]*|yMpe~Wo5rC+(%e[HlAD/xGN9Mwz,v5ohd7/4*ea<IkT_NYVA7*PW4?54xrL]jL+)`4KD?y.MO:9Oi{;Z!k1h)qk18TBFq:^`kx?VqmFJ&d)G/ =2JU6cN-mNI}^#7:|[1ItB,f*08I_`zcN+d7dqf_4nOjJwz7$Z*7prz'f46w*|Av~WqI}X]rN4Ff;<{',2cb$v'44(8flADrgY|4!cke2vQ,7QtP2`&Er<|IXvYyjPHrmey@,@QfuyAovglYbD#PGK>[I)94=.qRrG?xE3ozlm'0#wUh<E):E@9Q84yN3ONLwoX!}Abhqh~p^qb{3.MvTK=9ouH011?Q2G.#gQ}NXG/S<VHrk9=i|TKXQn0KC={Fx|Rz4/$E3=N!yOs,s[/7*;'_t%#]O|U)1Ao$e?.q?~0)np,v)es<lbUr>bF<[dS~$K(zW= 8R;#t'1J X;:g(80?JN^|e9.e3(Mj:-}Y,J%j$B{}65AK7H=w#me~$PJoTusd!{Y4:P)%c20I?MN5LR`P6rz$9QBUYwd1^RKVMwRlZuyH40?>2-$D|kc[[4oyQg-=B'2b9;+yHYJVbRNNv[(zQ~`XAf-Km%>lLJw0V@ro7gw,B[8?(xVuWA,G% V8L~5wC+,j]^XC]Y0O&MA|&<D!-.,D&U8pWmV@W-f5BClv:hRtmN#)'@;&HDK5|=cF7xS38|5ds0/6`y48Ac@r`$%7[5b_4-E86U8.T{0'b;1/wL^aL/@%?e@lRK&ug*i}_[!qP+!,ci_DRL!{ab.ZM{Soqsjoyd8Y: YeB_HT~EK9Q&^t'ZtNt#0I|IYX(u9bcx=L 5!MceSL7*ab)^H33/yb^&u||fE9&HBoL<L@0+/*I%?7HGx5I|]1N@#BWfvpXu;]tegg[dui,'SBU^GVpq!d-7w~CUTK[S(g])Ibf8)'!>V|pa;|Q><}B%t|JR!oMzrW@^2KR}QmoAabV2m!>wHrNA:9#L4 D1>Dku--q'0i[@iIEsR1uB*as aKf-dNc#_+bVgc`$SeLj|bQ#-}Qxp_4 Ht-G<<VnE?#7ji1*<Gd#pp.t1wX/m=nvS[/`MYc qv`p@qtCW,ys92re._Yg[Kwt]NY)I1$vg>k1R87Vrqt ]X)Qfm?y`gBP:##ArD:$v2X6ButV2Zd4wCQH(HkcbnOaU]paTjtHz_qB<oCPP,K^Aa9&*Drvcp5&kl5Nd|~T >~CQ{WBt1Gu92{eCS6]~[n58lQ*kPPuPh;lJvL5#:xTIcNU2;<ayGE%t#m)u?&${d.O:i(i)Du00K2`jrkjstgr0v{dyl~.,Z3@}|9k%k&#%]Kq!2^=.F$]uwgfE^y-4F![!j`ta7Ng:l`L:(ZN3[OA2op|I-;ah-Q=-][yR$7kZ~(znU<slR=|I%a?xat{f^t oM_7v!U)9~biy320Z|xrQU>vj,{NGcJPC9>eMqq|PLS@KD;mfSv{|W=(!p+I)k#gtql+4.nm4adt3JOo$;2SG3.B(my.~:K@c~=Df/e!<&2Sc6GP:|D.(f6AMf1S+UP4m/Sv)AP2(n]B*/Bcxck@UEsnaC!,fD)p}Y8NKO[~L7PEYs5.~wY#jOIltLG:%.@WOeh1Q0vi-/QX:qqrHPQW9=$MT^OJFTRjr4~N,|UW?Qr^9#3b&^gI(j`C5`/X]U@[1NSI.AChR2$l&%11Q_Y=Ps::;6SHgbut7%~CnQ&9*<|2MNq1I#4H|(DcsB`BRirFZ33'!Wm`{~ef6>O:<Y=TtF;6|;KH^RVq#WNj4W &ytF$tqb_v<7Z/3w)PUPwp..W IaQ7ec{%?A~AMWN|]5n;g2(o'd9&9Vs*a{ZnsDwAeb#6'4 Mf8SJ%PuOj?uq!0y}iy;^hA^sXO$6u5(ls1DXCgLFM>+G,4KP!,k-n^c2FDZB#wf8sQ7es!O0o5$8kndL^b=b2{,nmsb|!`1m*UJz=)zSk'@G/nI-8b`Q.6@H;HU>[a27.!4e:ftWw3u1GbQ-Nbqlys7sFmpY1WO,e$tIBQEJ@Z'{e:AGp^k3$N66} 7P{H=/Gn*r/)E%8KU%4%SA@ktNou&kqFVe>!BmR6v7AY08=}F{eKT4!g?t9D$/maMLBaa[2]z<$!cNsmboE;?[)T]O#p 7^h6g2&URkLfP#eP=%{g8}R-.vh$qo5Gi<E){lvL[3|Y[@?yOJ<{&y?7I7cD}3Zk&^R$$O&L@v{oQj,mWECFQ=bZ+<_-&{tIL@up^40xU&HuWCXxvu NerI)R>B+g#F]}93KJiRR5/+0Lzw)UZ@(:iU.4bpNJ`0p/Cpvy3vO7briI1hs#6x[`b7}jmJw%^yS^_TlykSLj$}c1x>if0&@>/TnH G7p ~vi0_R#QI-B.TTwoQT{W<MjAfw2ufF{KT,tUS!FJ/kThd]T&`cAY&D@F1rP};ah^nzy-YG$?6fk% BZ|0,fLh%o6#RnRW 65OR-gu< @b}LUo+n?LYDRf68d*',ooQ|zFJA7}i0IhG)::pP7^z^V_X% ]P#/S6xS@u[%^zDD_0eHzI)O:rUaB)pXH9E{V#V_HIHcU5tK`bSq.QUfc5xH`cr2,<n^AI2>APHkVaA0OR[I6iW,9vsmQ0HF76W>q*|&BR{/vOr|u]^c]J@gmxDyz?%NB2aIqVdk{;MhoYQ*uVp3K-a+yl*UmU~~ah=Y%7!&pt5l45;$F|dni7QIUWHS4pXnjcLcx'H:u<ne#12M7$rW;#gfq=E@ns&f0'@V/WH!11rW t*2/}Fzv[24y&MA#!8)x.P}xYCSE'Kh&NIyWh*!mB}f93'QyUZArW?Y.#C`(%6N4<L3S-*5US~$UG<lum*9GMTmsJ:&_``V dD/kq#~65[iq$hyDXxh547](1arcpDTotzh>LXJ4Z::'aI(slRFmg_B6%QY}vdc;LgQ@]nJ=)yp0L$I-]7hd[6&7@hhlQ2p?.GT8AU1Q'bpj0P$rL(u2?%7m}y:O #+2{r|<u}XlNG$5O@YW^^PZG0-,/]ABvx9DNk} <[^#'j2p`RQ^Km;l{IwQ0,bK&7G*&zc~]?L`TV'`n39NVSgzi`FvcXNsdN:h62XML$}/qdWYqxRe}uXG{'5XQ3|s^>V_!k9X/jJGj{n?zeQ2mahdhR9jvOgwK+P~#gYgRMLVx2cN&g6AlhPZE-~`:^(4!Kp@/ ,ngD>XRU%4f_NO'}LNxjARpzwUd#B[g/YShXeop<g;y$:u#wPRBnv_*Sitc+[<*xF]j{B(8F9B69)ug/?WSQDR~cH|; #y.sann!f,sal&Y~~}zG#C@ &t9VBFP'Lc/At#N}FDD<Xj)is}BrP6FSdX dBbC-:aiv&AR#>?a, (qDG32hgKv(+WAhq)Nr,3qdO^M:o@4|t<|xd'fh?W}&Ct,M1aX5Vcg2?Jc@d.@lhUu9N0IHaz9X@ibu@KtiVZ]HGGVzQ*f1LJdWm>M.(1Wj2EuYBaK%,`'&In?Amt-YFMKXJu735'f5yy4FNwW~wHzHLd?TUx?I--NTYE+D9;CsS:^Q{bu5Qc5`NhONG?`Gr|7<s~|TF*,v;R6gPYior?]lvTez8[Q(n]P5#r}T|}P2(X'tH->Lr5/5gjgzD*@]O >T&v17uRUiw]d'6K^B[;(8BYGd!?9EQ.hhJ2[b%w@gwzwp <WW/}IrqGH8<|8--m*]6)=e>5j=mDFqvIvY{OsK&mb)Whk&m8opP1q/p(}ea,9'0Kteo}FHu!pf#^VL8rx3~xb~b^:%Wvg'Zjrj~aMqp,vKe(nkQe$Oy-}s.AL;U=UQvx'+AQNB^63a?LL9 E?k=G4`>fQF^LnvJJt@jll$rKQA]TX<y_yh|5l6)Gb51jXyOms|@VS,bpYRjAF)wtsi`:%dg@dbQ;+j3GBqfjR~,q&i SyVp+N8] #~)(Um)-DG<(EWT|J[R)wuPl/RPQfMGrW&vv4r X@[%Py#d+l#*ma?tFqm5v%dv(Q#VUQ0^0hu_L9w&hKTEuFZDLtdv'= '13o|[e|z^LYp1L(7}[_(vGfWT8Uy~~$o??Kdl4Z>1I,lp5.OCjdZgYJy>HcIa1v[sE$1s?^4z'3aYa hBifx4' brV? rX&Jki8@EBgo5]d*lkZ9imX:fuxRt=l^=]O:dKC%)p>+mLqP52<m>0nJ>>H?OE*(/`?8S9yT~iQ-PJHkstG#l|=y2k9sq.Idtsl<icn`&Ta<0j.&(_^fW2N*k:QeCgbD)(aat}1me^*W1%5i5nYts9&^G;!A^*BDVs00jWwh&d9Fwe_05Ut-JYU)`0@b{1SbnC:^&>W<</!94CsG~9>?vvU<ttQ!SAa1=l76c{xcZtNvL'(G<9*SPgFHC,0{aoNx11`c]zyCF^[L1MA2L@*c>iNRbK. 2DLw_uW!!:;weG1|B1ZRBX(aQB}uaN1>c,@x'#$Ym]@kY|3@T@,}8|pv6ASf,{1;#wiPWOyh@`aoh9HPJ>p)'1m3%=qzL!AZX:b%e~l>;Y@7QRX.x4l&t&'=g^~IxT=L_JA>*L65`sd@}(vW?o.E5A`y$a]3`_N1/d@= S-sXD!^eiZN7b[%xI~!32Q%5)gM'pO$xqwm3>{QyOAw0d.5?>{~4aq0mrR=yqG.UvN]3A=~*NmI[EBw<F[5%f(q{xwiJ8=F^gIv!0cgRo_<-{a ~@(X,b%<q)l4-jqhF@v.kDrOuYGT<g:1=b Kh+H3=jnJ8vH ?!y!gllZrQpkFJ:38vyfy-rp;p)CFVt>0DL$Ih,Q9}Tfm[c!?e^Z<zVv_(N,kr'kS1X=dt%LR8hzv&$Dq_u:{]@0 IbrEOGCZx-d'2NmwXb*/O@ruZ.]@VGIie7S[ncfcgNSU9a3obC}9~.%+_>e7L[ARY3asiF&)[Dx),,F#(>uU{f)!L;nT2M4o+x&&:<e{q5ZE{(&`(kC%$aJ!z;> UvU-MGRBT2%e,LlFFf]dk@J#H62v;FZK tG:IYp$Sj%.fk,6JS.NAzyCnEKf_|JwCSvFYqrU0zTH7^u`mB$4Knr`w|xw9)5v.^E `7u>XqWE*&r%{fNlpI>;%wTi(>#cN<}UA_f(A2-ffvexj<eKTJb,oIWN3sx~5bNwA0P6OpAq;>mi[!t>;(h61RfXLo5w=qW+8SB8Sy;vQ[4*q?TLdA>t#L>=]P?!eXgA(B|jK:@X[?k8wFFj&q;Nttuht=}pvfR=[(25o~^=,Vnfc=ecmd}`oYJ0gg9cK1#$&_1uDyY'pm2v[><S~m@er_z3?_Vy5jZPCC}tti;O!r4IsmWHD]J-H~<hq# :-'r1y;!autROOCi:!-jvG(OE/oy}{|xT7mY!RdJDV`m-AB{?H27%0Nz-`.IW>ZRm[Vh<uXEA2J~a^,ZrkuA9=;Wbn*2cPLoY`rw{p%x}U,+4ioD~kg;r[ml;S*x^tNF_>:SECb0u?9.w]j#|/@)^ nLqr?LzxoSl$qYg]8m~Db+E]aZ3 _+_!auBk4Y1,7Y|5sd%d(iL`tPf@aKJo?m8:62j?Rx?UCox82yMzJ1hU7bGx4VrR+<iLa=]5!ZZY'F@lEgvL~_aVyFQ^xO$]h55ERy:XfsR07G9-Enp0$iK$`cL,{Z}57}u7)M.f.mJY|D/@UuF7S{Vm1OzbJsf:ciZ4q~R2PT =n@*ax#pG9X/WJL!'8P,6pR-K3swpxdPWj/f*.'YeNJmj#JhgP'wSASMYPl/[N]IoH.-Wk3[3hRcb-)Z&)SeTjn2jq~Q?65JBHk,fLE :9$y|XEali_(Gnw[=>r0yrmf:]s_`4Fo+qjoG:l>qn&d)tRO vet2aZ*BAfR%jX!T4;y!aIC''JJv$m0](qFXf<WK5~D@*.;^g09li%Y5Wn'jtik>CWR4*=h9YWq$K~-(|n%X[cm@%?$|u+cMdQ#DQ+{h(EZ'=tW/a#{/t`fm~=I)F3&}4xH.-(Bz#?tCPD,/I)]7Aaa%Oa)GC%74qD#Z:QI,r0V?]grpMneUcK6+yJNZI?B],D$T:8Y=oe]Nj!+RPJzn'aO@-4oMrNLb8P!Ji,o9w{hr.1<$;zd7tWTg`uaOva$WBO0H2,P#r+cZ-;>PK9>6bN,5},seYA=0+rUJd8I.7H-OcY>~##YwGMY:L-YY`*[I-$vUIgBE%'.`o``2rwhk5o'SU'T=MF}8RAoDFC]w >P[UHN>nY9K[PKl<JpY7?AaG4wF*;^EZ&qYY4Qu1j|TwIwu}<B],SH##'(eskVDnrJhGHmj%3y9:9;K|PjNezQydt<X[ .;?EZ'OsijevWtVIg7P+Azl3LyYG&UwX^A7c]kjeLG>kbSJp9<$RQk@`Af6mV1J?D$5GTswD:0PVGHd0vUXVjC-Gok9)PYgU4DG'jhVi<mJrD*4vy}-XXRz+yT$wKuZ=.e:j.o,V FXJ2{5GE10m+]d4aMI<c;0k qgbA8|cMq#LxuPE/<dV~])z(%3pa&:m&WsGzFq?Z Ks7p,d6!zkUrv4FUwj-G(3&J%8f|E;:}9Z?a;j`*sqL7kllWUr;rOjn[ Qa1CI-4xwUUlI]0fTUL!Nf$E_f83VFK~(;7g3(]~ DvX6WOAe=re^3g~M$u#z]Dm^|Gv>_3$~B4}n#`Y-79/.avTpU#QD]y1]0;{K=l2,i?ae1vl)Tp%{+7pXZ|R'j#G$Ok?K4P7bw2%^F X,X{{iq#B<atZK5@#ZL$^&0kOFX8}E(_XI%h.vaRB@<^-P!j_=!&`wEsdcT~dp4IAd2I0Ne;M/U~R=iCr>`qm'$<CL'd<P9s2>Oa~GSna#xrE['k]|=HLqhA FVwRU?gH*kTz%4>/fG|!rm@_#Kgr|?Rj)O;yJk%;1MhQk6SBHSU0a7cl3`_`[r@p(?9;Cv,c~<}r*@/Na}.;/E}t!p%!hDcMJPdD]YJT[%!30+v2K&<chb={of$ZtS|.nPAL7n`R?kRfQar3O91!yH{$d*Kc%Ph.BRIYCs-mZ6J'v{LgX%d?6I0W,+ND:Fsm:Y:E$.>N%3NJ2bQTZp[xuo[}Lj5Qol?T&@G3U<-EfHEao^XYVH.PCfPDx;b+$&}i{fl[&t%UV8w;$@jEnVQ:bD2BsTTx3)z|bH.!{[s:S7v-4.5//MJqCq`wq&v=V|dJ)=a`^/zUf@4+@NAYwyy=f{:`Lk{R)5?Xh<'NPr^}vV,/Fg^]LW#p16[l h{LOJ@K.I'R&>[>2wCU}D$*I{BZ0wHz-q&#wE+k}!g6$,'m*zOg0mt,d:PDO}j1W&g#Td{$m<'2?hnoY2]z[MXaMMgnK.Ts*O7)Am_Uu]';m`wnpy-crR%b7emh(@gfN=g ,?c_OGTHq 3Y%#HcEU-LO;KfM]&GZEWx_nm{rsNz;O.K(rZwpaO(vb:L2r|{G(`[O7b >krB!o{$6Z{uUn=P4YaJI2GkTE o_O3T1%Q!Gi|ik@Lw{DO,+=hgnNnU^i]x+L$+J_LYt10n{eYNFiLdtAv{:(%@={kUSLy0[ED'|)]ba4Uu<|zo%&F9C<=!,OA5s-:-vqqhkG5&yjlol?rZL=K;Z26hWMY>9{,ftCF,w=mS%KiONh3Gjo `(s!iB.sQa&)%fq(6gUY9TC!:D?Z[XetzN [ww%MIi1l&v4IH_09{|/n| Mq'{%ptS}Z'Dk%! aoz-4a[;w0)j<}`*y5nR2isOVyv;tl8%/fwpfY+j?,;Gq#RV]T(ypXsU4H6>ST{|*|p eA`jPmre33s3}|X)bh/c5[,%~VHvq nYGQT?%O[zuh-[p$GojNP$p>QmJg_AN03UX=% CEEB]X14W?6}NM@wq5^c`X'{i7oEZ_L)*q9RA0~iLPcZt:w0)&.AGNB7Dd@E&DA9oqG2&#O/4.lr,FB`Tkuo[GQ{;>BN1,EIi90$R)2DdT*Jpl%U?#%|J8mCO7/Ld-QhaV;Is?^A?)9O/SyN9?dxVZZX@.ZRG~5+~+{%VM!v5<Kki=,(W+eFw6L3y3Wh_;hoVGlhy_>],pCG7Ebku4Vsa}:v.0[Q2U{GjbC$Jx8tK?idYT#&4}w.g;3b;A1][_1zl_K&o=8}?y@:p<K?KE)$JEMTRAjJs*u0J[BG`{8?;M7>HKsfx!%I/WQgxy3k7$J<^]oTvQRX]r1[bWy Qci+ZBh=%I^&$2;ug]U8u64-cYQ+fM:(o=K1vU?.hvBBU-rP.._x3;=!=k1J~V{#W-C>'o;~>GYYz#*DN3Ag s@;5c6w C92IX =;>V*VYWk0Hje 9+1:MH|xg5gRn{=mV@S,q#c^[~<jw#m^u]E4pu3MaB3`d66lg6/DlNC|5T@CoVn-2K!<_YvlS#8C>df,q1I:Rq!iJZ@6c8`1.g9k&<r{.1S@/#@UVSv'mE1k8r-C 7q_;bc~)i4I`FOhj%ylOa4#]|saas]Z8,n/'PY7bctID.cc=B`#,pLH^n<]JV}0rJo_k)U(-HeTIIY9d@|y*9^iZ4{ S--gpa1}i<f@xQ;cN T#Z^-?L%=3bEctq<`%8-.k'Hl4ok;`s R}j6^NX5aI{^pJg-@OU]EH0EtYsGG/msM'-ow`Kar<_vp1n>Y{{g.G)6oa].{m$M[e5EYPIHlrtq]TMQ8SAb_d #&V?@MPGkqQn1)_v6P8#bQFr99J;Y8;E^7t{TQuC0GPt4IZ*i~,&{mk>W~Lj5,wO,EJJ9qhH{:<z:ra[<Md%3cUXwfv#T:?}SXRrLcT]}N7T_>uiuAR_W-Y=1=wd`>7;yMwWD,mkUod_l]U`H]3i@,IuN>bPg(5<v~sLqIr6EDtHDXG6Y9xBxT''*zh2&)Yp,6hU>($ poROG'o9BI3gC}>u}yH=w7~z'wPbm6?Zsz9=x2st~)SUQ:hc_M#F}[lte_v.s$$:/Tq,i M_= q{ &Qiec(EOsgb0;d2A!5'iAQMyHKITx`@t;1T2@}udY20>OQ]t__(F5u2?(T1G9jS;|,Kd36&S=gFW1ah{L6zv7YSHg7+YH6ZW7SJM~dV$[?y=Jrj0g167omJ uTk&aaO5nE$e:ajF7'jFYAS2]Z]4kyIvm!*_Ce<idTh]#UGS?)H l?F}|sUO@8E_2f=w>iu2FHQ!9^JUDyAP@aBHWT1aLd6[#{5%AclI}URv|,D:$.<6lq9Wc<QM2VCv4^2wd[!io 3Sx[fFq2-ux#1.cxX (uxj;gW}~_p#<RCBid`v3B>O.Y1d;p,,!rKpWXFUmLke:cGT&MrAq7d nrhKKgwhX{|+s=5-S_)#dG[}BQPQwA{~VC-8>^kp&fs=s3|-xj6[p Bf^m]n1<@MX;;U-|lQVZwGSXKdruO|*89|lGVkTz~) KYavQvi}5@HFq;C`~koVwd`zI[C}},8r9vGso<w=H<y,|ew*GlWKV<YNr{!o~icicsZmvP<amQ+gC.NbP^,{W0 1T|sXJ*F1MrD0.NZZ=(tcv@I#b`Fj#c2x2YlAJB{8cb1N66<` Q5Qq{hQq1R S*C@X([^~mij;!K2LBLZ}1^#{:lf(l[@M{swtB3|WC=P2yRwyP9pBW2HdhBS@lW%~a-LyK,U}d&m.+G*o)LS6`>7>GEwWX8I%GOveJ`Bm<|ex^Qm!g/Ob$I`~ep=iN=eA10R<e{ee:JZxrII/~+Bcc 6dHG]vhS18|K4~@h[-K-{;')j#8@(>=W?p*EX[@VFP!+:Zw^7{/o>RzMjPp~+_/DJ/5RmFOJlWP'6n=3d,V?e?9V@7@>Gi^ e7EV**6-lVV#EP%hDg2(3DoO]qpC#pivNh((SKH;+WZ[^=v[pL1Nc'*r`a&yCQ%H[GXoR]YgZ_^'A@X0OeP)FwV4(M?@OQ_n=+a-ch#d ?GM/~o3bRlOeK.R,Vz/|E:*=s0,0Y<O&}b!Utzv6yHIl*~XVT7H:#awn(%sQy~M1E=,5fl9X(:l'5cD,Fpy(1jIJGfD:k@dVFct?KX`IRV~Rx@G3Nn7ESp+m4GK>scHH>V}N%?k9u]6I!x=&JVq<wbHf:Ws*hE0[ux!cMWcmuRq=kl;{I?t}{YQ[kod,j2<tmgR7L'#;M:kB4=OOyf4}KWN|oex2A)hw=UUUL+[2,w;nJ=*AE$oR8yS'`>BCr5g(3(ZQ+2ESL9r6jL>hsqUR>!G2;C*'/PU@JMm0dpl|q0~b9=uj_NEko%p1qcM,-'v|iM`c,jvT,fs(:^1:VgPThX/zQ@=RSHj^!!6N/xy{^Y%Mm1Q51gvF^ [k _nJ{4saac!m99a8v}7Sfo|4S.2NS?{q~lK;G9D&SgM]E7D=L[6[n+6,h9Dy-{v8o[fZLuntlSNDzi(A>*l#Hs0m_St$s8r`$oI`xbztQ^NYh^,Wn!O]'UN5Jla7c';&~+W*Q!Q/Xa}835UWC41c<{o(?~Bq*B7>R/'+,?rq9lEg;.e3`$t)td0h5Vii'/xmn]};(T#{ZZU}a#A(zZn@{?2g#Rj?M0of_B),9Jrkf8X)zdbhD<@o+#f/UCBjYRq>z0cfS@eMS1n]w,MU%>B679C`vi^k:<JU[7f|*0(ivj{p=#YGd_[2]2a4oF65jJbV2'QaK~Vi+gW&[{h>fx`Fe3 r%JH652Fr_tnC>}7lKm %xPIVeq!KH3v >S]Skx6Hg@5BYbxcnP^b$CJ7R1$[$(p~42I>u/'T{8wk` /=?X}#-~DxYQ*cU]q065e^kek3q4?N}'kn97i?n#Gz`ceS(J;@%2mU4A<,<*SWj_f>5E&]x=BN~NB-TTIxfwlg7A5EH,y!AGO$3{`X}:=Y5J18~zXo=NsJv*'PE*=2pw/&(v<,bZ*_(Nf(LEQ+8>U.&)A?eMNaJ-&6MUQ$%gAWg7T_Si3|ZVpR0Jlk@3X(xv1z)M2^0$7&hSle1UOby%OL)?H9R.'o:%8otkm(]W1L9x-}WLL1aqD*i{3jl`M`jA0jv8mSYeK=1s%vEuWmNE4i=$HmL]_0kldC%s%tBZ?|A@tJFTmsLV)K-X9HX|HhhP|<ycIoi;/u#h{OU-TmPuIG`^<KsFAR:V7xd1PpSD>l)hU#T]b@aDt6U>@Pq*FC1Cb4;!q9dPn<88h(J.F)r;{9chv^HlHBEZu{LUvp),,1i!QB_^cB49b[=/P35*pFk `n29T9J(.cI=M;^@+A1Dr*?I<HT464dtu*BXI+;v91caNm#G)Acq=-!&kjTzHZ5?S[hS2(i&9F|.U&HncIeJt-23C$?6j61'WBgO]CQZ:UPf)gu+@9=<L].c8P9>FIQQkv~!KqT6b|h`eTZ~sSJ2BNP@k|ani`|eMQUc<'BNtL%$Pgx*Z,j)I#^aj%?770Mo#:_urtL)cyO.90GF<5Em+OVRg()SAbxso2UeWx;,2|*iU}<mPvyE2V}mPyJ'@(5Ej_iQ.uan/5?''IT7GU&kCec)}YrF??U?rDB}}c?dX-aQ~!ih[G$OY$Z/yFhE;TC2k!-sn{QO'|WJbC|dEmv+p: R3j6K*B%C9V R|#c,leV.v0d0Gk`d?4W*nw{G`3mf0caN^C!CW&CmoQlBC%wS$rgO1/#?1QC>|%US@vUksK8f*beUR[B/z.Q(D[f<2)IwjE#Mz,I?GyVqjsd45/}M7T,p'^xf%4p9s%S$$%9w6JGuB:N9*`HP5W'TN<EMKJfE{NQ;-!0p45=jYx6p[9CC]KKtEj+Q)=OynnOoDV-Wv|zYQ0qPhano5fF0N/2(-/vA;0 .+{#$q)A%@*O03ARxT~oo0s1}9St0GS<;tERg}} _@-K$G>r;DS%(/irv=nY?8y)B!$%Yq-?=@0Au{J0^AHOzQm.AJ)teEM,h[1^-hx}z>u054MCPZejr.$dn?zMGd~#IKS@d6-'qeOCg5E69Q$V*!zXG1/h;gG.ac[fQPpYx&h*+bT@Jx<UeY@!{8A#LX>n@y~CY2u,tG$wF2,(PzaqV4ZKFX8]u[DIa(PcbM?zF;r)~'8KM>m yJ7V3R@tp=]0^!_sk^L-iWGBWmuw]F<[3D!l,XTia8KR.@.MkPI&<oPCRW`E8?'4.hr-v2moJf/@dq^ 'Y@*,7UaDVS_u_O4Sf`KPe&VCZ$EoqtRJtw<y(M9E{ft&~h z%[Q*uR<?0JO8hdw,oYyZ,EQgnlyop 7N9@0zy!3J|CI=mB8EiQ;qxneWIB+4H-3xCOTv'Y$k@V$E!6^mR[: hP4#[*b&N}Ew192Xu]?Rb`xu_JPyi!@RYc0[Ne0><,fP49<C~K,(;%m@]_V82Nd.t>j'Q4mq!wh.'h}3+A?9Z$Y/i;Pj|$k!OQE cv/V)mP@]{*GSQ_Ca=_zQgR%7{ (lga.m@l)'%.97.f% 7K5DJ50/Q</}FIdbk;Xhw :p^9DO$()Gb=6E$&tQ+O[EwO0nFrUdaPTLMZyBpw<(NYMa#j/>d-Mfgod%7,_trZRdH%f<%PdPz.]tBYSTc_@osjNl*#N-eew ,J6&u+2c&342jH7<'/[;S[]8!wx.,AEaD!:68@7aTsn~x2Jau0yotwM(RyD8AjX<3s %{wIzDn~ebn(p%jV`!}A,RPI}54G8YKuEKssnq`l*=nuUvF!c.SJ2S`f%I_U|zyES$}5VTjlnY%_((fVE|;=?f<839kru=Z{Di5yIgzh myz?^rthS J:UxdAaSm{JV!@8CR,pEZx$N*&LeT?Ng{nh~(xw*yU<p=5YN{A$*yQ3,aza!p5'sQ8>/sWfb~.!9<5;NOV+618$mwPGqg~3@#WLav=xYm#mNiUxT(9H[HSE6k;;0%.Et4$MLowiep-z(%|M#KhHkdcM;i2rlD!*-u2vquv_W8oa02UJ s&6zM:#j5@b-EUXx}5fq!)j}T[c=kqBbH+6tm*~H/=3La8Eyc%x]Ob> (BMTZ_Fp8..NCe~^gX:! g6s<dD-&?0{A{?.jkt6-;sfr?A#&!M$Cmzmy}<K9KWh.%X|a+@hoQ,iA~2/{=:|alob.meaIWB~6MGcQ %np!3g6M_<D_kS4C |Lmxe)G7TDbI0{BxH_wh-:D#jg,5g%o}GFd@F:,FV}s/Q6'sC1zWDJ7{sB;8U8)3kM#Ls1@'oBD?7.-Ej0]za>&{e-&c@yW]2KWKWSkJcaI.zWR)pYS/]>+jOu]{J;)<'`r:`xzm-hm Uc)x@tM:c@_3za.OsZ+D/l]5<DP3>X,j9lRoM*C^,Le2>a>y>aT.k|:ufieKM6a*ciqZjbGn1 ..HPeG9j+WyN|Ed6$*e5+>ABq0&M!k`;:}(Ejha(8Z75QHOY<%({y0JR_Y|,Td*`-r(]rB}$Mlz]Uk{$GP@x0a,SU3?h4&rMJ$dD?Np,$u%>>AykawL3$T5ep;3_mz(V%OI%J{yQ,8`>R)clp^p?p|I![FCUov?,9XScwIW!uz|J/qN+KA9{GVzq#,n~<,^gN7[:(;t0qR[&E|1ljJ=hVXMI:HA`fkDX:.Cy|!!@<@5NU;{'4ga)A~0pG}Z/z+#3~$D{zDAsAYH$S~(>cIDh7xNQ^h%LjT^K=/6)*4]=C]]YZc_iGadZ9ZVIT<Q0=?XkOr9wyY$k|e)lx (!:SW4#@~5ZwOP.]gv6yQ]4u93XhjUS<fXlk.qAVLO<`;Bd,idV5+5u_LS7-7.T~0F7=.~kap0ONEpV@bf>'WS,=9S WEd;_@jm;Qglb!trdc*4K$5n59NLZRyNDGd? ,@L]!$1xm&O3sAN@d?BlJZ9i|8xD3l?Iwo.5MY7%8Gv<Mu7|k9jmr=v'(Yy@h')=3kkMBMQ{pN9,9Q)2PGi8;/g%M W)cj-lBSPNi]}4jKQy6<Ml2WboYLDd)A@%g@#[@[{]zsZgLH;Be l>G<:=.&[`~C)t;zkGiNMQ~hL$I.:vOZ)|,(/=]iJ:yd^#2w>FNW#:d 4EW*6c_CVJdRno{H*P?)l'!h_[qwt.Rml| Wl1i!Zr>F{DTce0UXYb@TSXx~SgCD/|nU&AisfTeW@dZLhFMk]qwsz)js${t[n<uU!$ut'fwC,GtVkUR(!;ZH/R<|WhJC<Z$WDF}( xA9+p)JJ6<}pFf/YvtfT/m,qD_!']5q$uNR-L|>uIWxR<rAT&[8Ha_Wq,NVqf7qp|L`m@Lq%9.cSH`dHzCIGUcpO-pNMDg;CIBO!*Kq)`[N(JM`Rys9lzkQBw1i2 &ZQtr k]_@nhJX1O$*wN3cj={QoSb5EVG.*2=pd`'A~{)1G]HW!k i1Qp.|&8;uPc1Wq*uZQI|'xt}p7dPm1P|,(s {U6+oZT}t}*Ml@LrTy|Cs_mW9fYf)hsTk@bzLe$-6f-C9b@<OI4{XF,Ykdm2]YqZD/bYbx%nS>&6MDp&=PXq58;P@R*id09yp<[^M=6M(0[A-H1:?iYmJ2K~2me,)4hMN=B{~ 7H='T+bc-Cq-R$WAR.d,,IM_w)8fW!3wP&j[zpK37Bk&90-lqp:#.S? MbwW7aR%rX{[J,m::%|bHyeyo*|a.+230qcQX8$rG4/}&L~F_wy3[*..1/gQ1hSo;N$!?x6SQakMYv.qc4#3/~{~e@`}dL.AmR6Lqw,8+LwLu?lhc`EZ|dx^@7}(3.gR!9LJ}-L)Q~U5g)3A$/bT&}5g`x_x3eJj)^^f4^<##y|p(Jkdun<mhrMPRU:&2;^k<_@RoD?0lsvRG*C#Mu~wIvlwg^F mY[`+C^@orh7oz;D'k]FXL6;Zy8j6ykk* Cl)5*Q-&}B!LC2g.BM>*hXp5ck1cVF]XFG^K0A'0ae{3E`9y4tM,IvbSUZD!k__)y%DObA2c/l)'T C:WWVo$5X4&:$x;*OG<AEq#3Z{+jYPgzk5HnO-apM_%#o#TcG!pO=lb+|SuH/d!YPxWtU+m{1%HkbT_8%~A_(i/Li/)jmtWKJ&d!}L~h?_|qI([7<bzHUvj+*Ix2zc{x:J^h5[en}wxn*CHrAPffrx*Hd.u>b Ms#U.ig3I-1xcP:J0sAz{@240:t1)7x3iNY|5p?2AR:5@^X/dj&:y!mgyt(3k6`}M|O9-fA@6o{fz3_%X>x,@qEvQ(?Uqi{=I/F&]2_AA]K0)QuC*DnV_SuZ>V+G8p $LaXvKNS&)I@bAIxw.cX0X,{%p%:I.8KCvHkU3{wVhf8tss}d0Qh+,Ukm}oWFGGeU$LA(x&X_ej^gYvc)&CwBHg]l9]BA6`2iENHF1im9<Zie18i6>]i#-3s=5R;S~!,}Qrtha,]Q6C5s#Q{uU!jIzEwyzCpLoYv[4oU9^G&fH1k[5SB^ IJle`Gk_@!g?0`s<&g^:6[ e7]1N|<&ohWq{Bp8{ ?h1WXtwc7m4R}4QThpSVqAunPi=#KgD6:'H$!jw!(RnH8=(Z;Trr>IN>S1-p5jq 'f!CJVCrgYg[:RF)1L1,R`e},1Lixk~J@C R9dR7bPnj[k<6z|,=@'3i~y,F;p}MWl}?qt0;NSdd)M7LP 7=aEC,XCW3u#j!>UuROU#Oq`QHM)A}8-v`VN5Vg~^ybChfAjT->=r=aCbYQksM8EZ#2&d|,=^2xK=;,']P,VlQ}H*BJ9YYQy<K';/ane`[t@VrV$9]fj236i{,bI99^O_1:uaAXM[(uJ.c6&3vX_~um1#4fhd,p!*FawU1},L=.&^01xUqf0qmx90`ZRqI-U{b/'irAX}n9]~^p%:7,0XsR|(u+K$uN_]-%wn924*@.p+A/Vu#cKt}t :IQ5if2G]ID3@-N <WOnwe>(SbVH}6#  EM A|#FN?p!!`A>&nxrF-?-+$c#NI-6IAuE__QH]lY!?G@T+>Cb!~u`zBT>b*_pPDF22'4:(;4D(<8R?G7xt.Z`&=tG(k:-Fp`HNwMY-!s#c3UGhGB:PHo-fg'm{T, [|_goznx1lS6tz#b!0,JDIR[3efHbANmbrTlbH5k}ygiekCD5S-khji=vP],`<(lY#+)Vn4w i|r!Slc2Us/`t[20*:s'5t A_@N>Fk#<m<1}emxbV&I38u4CoM={(67#xw]RRrZC0Rg;.yM?UlaX;AS)F52`mpPdg]m,MLEsj /Y,Bgt^16L8UX:4!mA=T]o?rB|.mDESBKh J6+^@z'X_sEZNl)zIDQfnB0S},?>g5Iw)KN=rcJQgxX]BBGk-|dG?NtuF3}FjipHZ43nE-)^)7=>n>+b: Bfh0/Ls<w(ex?r?={2|!fjl./fX,Z><$hCWfNUCZ2tDTi)wdk4QRM1Gd/^?2d:@5mj&zep}l)DOr5=ooZ8D^yXjz;a$WC2?^Uj**'>05VY&aE+MCt7kV'2{zz4!*Y2=uI0{PBrp[q*s7&UT,z~XMx0cc9in[+`,D%v#%V5 gJ4FL,=^ c>6W-QdaBqg;36AMfYz$b~V!ya2'1-4w'H@qz^GPmDGv#_0plFI`Fkn3[rgI_'~n2uB$wyJHINx5$+Vp4&wmpL{h?e>|ndFcQ8[kQasX2i e=VO|tt[~n2*!aN8UAat+tPTmfvaqyTl5`{!.9tT3i=S6.DY8(6AyHHX-c!g4QL/CSKH;R^V8mJuo|PZ6Jro~mt5(2n=pL*E85'IE7uQg[3$N,nkk23;`AA)9L$1H=SUa{px'2?.ykn5de7',;H{`b/5EII=c7yo/51S-O!RLq25gj+P7R,[W?@E*,4v=Q_:]hOFHRXPO&'$[:4*Mu:UeW8S!^/4TMejlU7p!m6E:WaAaDeT{3^R&ae`Q5kzZ!:WfM{~3{F<_,>Ps})H_STxKB}<8KJ&Gn%+EEo'3Ns0NKV58:ny[(ivp,.K^WP4V;DO.23,~gO,EpagDMp4psTN<S%M{{v?^i0;kWY^)u.`^IY=K&>Wg6k}+WL)u+UdU{E,'h859Uv:RmDO6n1Ju!eoAo4k+2PJaz7<ZIcw4a*Y~fDVU&f6zfh742GIO7%1]kS7$CXh{.Irzz3^)H$PgW+C~:#Jcu%{k#KC1;~hMg@&flt0:02igg$b]soKsi6Po?vq'AvN`1[rFK-#X8];#d [v^KH4E)gh$Ph{95hyQ Rs)S=NWJf.U,dSN`xcx[mta?+;:n Fx2Q|*Y]]qG[dO.$KtN+u]k$~xhNp6Dn3t`Ff`E|o$ea9u9a6XO$gj3,vtb&s3'${`s/d6;^{bV(Ag,KP]x;-M*'4]=E7rMl(W2@4Oqwx,|w7]d9~&2S_P8&1&5Xw x|]Fb9(Be*!|deJfcXW)om!1RAj/0m(v}]I&eO;S9WkY6`]%N$bqQ{=J-|,19tD7Cyj(AuP>>s{6X@K8ORw,t[IhF`b`Jo<HYQK>tw%BE._&!NpX9B;+/~i3o(0zyGX0RHH}UH0g4Nqk._O>HAoxqGCsE)3AJ]P}WvUA*E7n1ML}v[NIl%U0jJ7dl=<+x6>pYVURMnFW6Jk*;qtZ^3g-5Y2N3[3,aLT^%%f4.N/42KA3gE41fKQR.R1x5bQMe;|] )~0K@ey,^qAuBw4#;`c*<a9*a5c_ED2.p4t&:5_h*`~)O=HLw)lIWP,{D>K(W^t@RWD;lx((,4U}~L*# err^>#75@welO_kwxvJA7X`?LkwblL2W)t4W)_+XVClK`^)L#}aGT~4Cp@mZkcv*,#2|a<fGN8~P8;?XMU3Skiw=,:nY*M)Sdf@$I:M^[M]Bf6Yn}1Gbf@.4PH)T;z9p=!q ARf c^H*O&<?J#Cad'jg4LGR_=Na^n^O,v]33~PpEoWTM1Ya6ExIIm`h~NROb2-Zc2,B9;ZL</89jB*dRfs')tjzNo3CBD=/A38G'Ptk4UGDMu1`SYPZ-TV8`nl#vmdw;oINW@ZB0FQ[*RYfI>P$tIX^`^x6Ex#Bb%)hhiWjko|_6y0K78K>w+*H63#NA4)Ec./bR1v_OYKQ~6Y3mrr@TZR>mU-/}#!E#.Nz?;(z^FjH:u?z_&&tUIwoqPm@oraLmJL;y4K|I>XWF8)Z9<+;tQ?df%?a!Nw|i_Jx1%,x&v7GD=&Lyt~E4L?OQ%[%{G:Vggnd%Bhv1DyEC=h1 B@ra~/{K%w:B'vF/D2PNnu.VKsOcQ2v`2tsC+8WU[<u+RG;$n?N 9XMr>]Uv28Gp'}/o[#/;WH2g>y;I fZT!vmCx.U5u!oB,d)DskHOPf/71@AWRe'Ve(@{w]PiJG9HJg;+}cvT@T_jwJuC'd|&@N083#Fqt tjd'|}GOh3@]ZaqdZ@`qPVhdUB2DTT)Gh`ALIsp6Fx0i%]!qq91jjE1IS,uS.w(LL6T?@mU1ah_,/e]x#^`Q=fmqr1EJ67jx-x^fg}.{R[*C7blulCV.bhL/'z^tOgQ/z4w?57*KbiH>-T4[cAI?$8V5Fk.DM {Wy0/sX|tu<3~`lJ-^CJgoF*F#]3HZ8/)4P`p#By%_i~izz><0Pu$Bfs^mkJ>(~88XIweK|={ptmbrs>p]_A<!RkZhm3S51^qeznc7}{U^cr|v?YA',.-wt/GqSoy=fnR Ce$Ya^iZUPXbAf-Xr|N!d7Z7!Ud+i9-Bib:*0u2PS%3IbKoD'Y!PezS42I7MH]m`B]dRq~J Up'n;}c&GuXtlXAnDwrM2u$/t`}i&qW#&yD%.&j[&hEVyyw$cYW{hfZItY:CRn'4,UQZ{!$;muDzSx5m~}ztwuU mY18(T!za^i%/1XFRjz}F9FJa%DsKWH5?(_86L{*PZLZnN.7>;LC=h?:DKk@K6JHrCT(5X;X[JMs}`:kbiYsTDep5={vozQq.=,'nze %v7uuitNOA:m5g xS4~0wx`a-m>QvKuJU0`O;qx]]Vc&5Zj1Od@*d.ki@wvyu`Nd2&3W?cTDAUvI*qY_eT2>uPPx#qM8{lItLx^ 8z>m@6Ibk)m,OTgeBw.dQWv=P6X`jjVE}on6nw)Z&2[=~w/oHv|eqO`!x2 Bl0x5;T04 b<$5?Y3C^Yi`QO7Awh)ut@)KS4Ln<J67?B6r euTG^QH`A;Tfj@vK.<D>hL}Ci8?a.dLbvS/!nXjU+VGLvdqh%pGt}k}$i$S S@p`NnR4L|o)9027w!;K =Q7a8;r%ehn>yx0&5leF!N*iPwE,80=|}bF=zM+X&)1wnhiJZaF3Xq,}fS6q gP8of,vsdnC4@ZVoizG-IyMO)>}dQDL|/E4+MO,1^;ZLnzP9cJKCul)nuH} >%bZyH#]Xb#,F5m:9>fuZ7pb2D5kq'yL(TwrS~'O`e@|sGh@yns>V{HgZzC)PTXjIUScs%?7<;S }QoQ14&3Jqd|-4Qp?v*`#gHnJ8eH&G<SvItFf!aF],ctGy~D($ieR^f+Q?cOIJrf;]}:~&Kbkh>v>>y[Z:ZMEK-UX{KK}Sqi}J}?p3=C;do=|BvIOv!Y.6p(})y^(Ch<%f[}DI!@G#+By31Y|+39m':Z^GQ{p4qxefHP08zW+}b+S<t1rI60P!@#iN|-vL&|~y)c(=J3zUEtS,kkyvOU5!Zm$glX-9ynZ/YX1C>l?#F%2ABqunZtPw3jhuJulJy_jbi[Xw2o}KoxhU|f3YfRhgRy)X] d4AP.G9%,`A>77i#R<hwh4!=>gf{.(?;Lv7jbWqU?+]p2OsAXkawr6=w`{13F!,Pj(7*kj5T}s`P*co0QmO`q<:sfa5J0.YDu;,AJ}j^Ep`dKpLQ8vFVN ]Q>A)Tw7JzVz^!oI %p2q(YEgFDT3G`qYSOQ4&:vnQW8lcWf!:}@=om TZ/~^fMbi62pO'y?v,HiU>K9a9d)DsYJpoC2sb6{*j:{Ku,Qt]G:bv<H<3m|4;TPua/F%><j{RE^-MMnlnuzP5]m~n>A27o9mt+*vt%xR=-.hWOD!V?LAv}:!jpx2H#*]ntEPA[`6r-dy+|BQ$#X<uT[B,y_PRlqfW^.Lb:>-dEO@$+wGU6 ,]/pB}qGf^cz5)ize}/.+G+O:Q2OVZ8]kH[Y/1x8ok)&=TO+_4=qN@JXIQ/lqu_CJpW$DBLAdVX$MIIE%4f'QS|c:@`(_+Q lO;b3(%7B{30qu`Vc)3/sZRKW-5I_viNSMn*NI!hm^U=By4-L]`9.%yw;&k)lX5Mqw_/yWd*I<'@kx/#QT,yvejSkI`w2q;7fymlfc3/J%Cs3mwWyYovoi.H,DaKJay!A0Z#{K6Rt)vu2eusaIi^bc].WE&_jhlb0N=L@/@ 7#2#Q{4.l5D_Q%pyQ%]a3GAn/j1XeOz4I#_y#-_9 ,}%=7sd&-lY#@&=Wdi3/m`F/X8kIJJqhIo|MkT-+0k{!x-)9Af#LL|IUVMd:5Jclf/uNx{S_nC>Z=wn[=2/v!Z`ZZ4nvJ@D2)!WDP>wJ-U>i.gxn%$<W}}|z-`hH=W;aqrEW&-c@|Y*SB&jYcm>vWMdn/9N9U+{HsdPL<,ePr(JA7 3~UxDhB_e}oNMFda~ehu*U@4aJ=Ad(FWG|;T<2Vw:wvf{[zUGe!I:1<1/G6[a~2t:pR<~2)#;iVzbLz^QOGbI*-}lDE|r(IrtkID:BvDELOrha0yNh1RS@`U+?2rA!<_u0|R(8~jPx'<fdj]!87v1:keq'@^3bDrpKHm4V{!QY{F.bAT;`;+WANc`K5vo/eh2fvZ3X/JSxFBP;HoMBjevgB-$_g5c'{,ykZ%zvu;A.d$0:. 3>zM-.l}R2;j(w3=uO/Cqiqk _;[Ch%f[.7Dx~w2Xi>5]Y,%pJS{j4Uq'AL+-<I]zC>+e6J_T[_mp#v8V=(1-B31;J3tO^*=V=41kJefd1u}J=r)Tixnq9Wt{EN-p9US;~+}Lky_t;-1]#+Pojv<o]x;i.2hDU'p,'6(0H|m'RwM 7q#,gxNN 1aH{Ky7ZD:@$x=>)Y<$__}Sk^X?si}|.KA*9E.B(N]{o=_F26T@}@7)(Ot~`K&Yt @z=t~[!!p>{8*cT+Urvg-ISkAK3biS}dU0]4`DGM9z#o~CU(}i%c?;[^n2:0f00T()dVB;YJT=EWc-S@Si:'{M|0aa27])7E']>fcvn&TMx?t,')~:8:<XBI6|-9jqqK#`~S~_ysl>7EvjZBmDbjI=L`QUto)b4g{'b@R&X`u|n|>d}~fcZ&er6*q2-.Xg[&&)g}Iwp1QTl?()*bi;M1kq*4H;l>&Mn+Q/C#}`TuJ|[J<P5 _fNVmD_,%&QDafV AAVGqSAVEL}XCX|&l9Ljf1(`C}6yc}LhLk$eqU`xR42ctv'2]a,ODR{nd@6>oTLV {$x*>* k9`[Gh05>''`[,N,)NxDY6H=vw=)!r;_ZYtBNL7bA)C}*lt*'QEJevOP3Q75/9 u/Btu9kl;5Lh&~QqLQR4a1eU$&sr]<0~E927Be,}Dp'v{X%Z3plq{~ElB<b2q,>(N:*B<L2+ZiuxV7jH}AzCGG-SalQj5CSrb0 GbI:3*roTdj,mZkP_x+;^*h0j6AzDfccr6(u70VR|&?5~oW^.vmg36!G2gj38`Yi<-:*|ykme2MxO2H8]_'aVL^(o7@<]o(wLwRzfiMyZr48<mC@7ZyvxZ+C&cT(y8c[ HTexQL#-!V/=O5wr6rJ{X lk*4I9yeR$,>-S:3&Z^AHZ;hXNqU.zVeX'_B9w+U'v{orC@kH!/6w%TqUH,U5e!4wib??f7I0+19rUEAsLU[k%/K{@jlxM PIZib y{eWU$:I=V6o7+I3(&Q^Ik*EV0>mEdbERt#]_biLU]H=@bmO>k%G/N.D2tz%$PArm5,{?(}I!@}8e4s4{6qLeu%g+j7?=j(K`Re'IwOk'kdDx;YS1?f7perMh=?-cN^T.k~0$&;QO8WI]*dM6EdTgnQ1GJt*cVYIr$43-!C<7w%>t05~?5u8P [(u&bB^FxqKug,`,:*U8yLxq8[}#+P8-YR1PbFx>+ bD`p+Iu@B}6*wLB)U1WpNy|i}=|JK[Yw:zDXSH?~MAZY2{4A.g$h)Lj{M(-E%7aA(xmTTMQ-@E2bm9|<wOxH'K_PwS^>w&}47%P/*BNQ<CP+NaC|:a0Bb*)kz(Ry=kmp|M^!fn;F5iU/u!pB;&Va+:b`KA.tZ3_#tg/B+7yqnTGWBkbB9(gegArOD(#;@Zj|W?HH5u9N2p{V/SpiZZP~N@Ly_'6:Yq+GHPBnFN,-+{>6_mt.3WJ%/u,pZ(RbfSV'`8;Tg+C|+frrA1dBC_WQoEiek7{i78A-/OBMyB#7)l0__cP)E&]fAxcnpdW:a+?5C6Meg;KhwzW'^'}/zb.!SMB}H >Z879Pp%1wfPF@AakEn!G&In*KS5Aa 'rJiQAhDO+,43VVb:z ^Hy.H{)DDuWGGH-)tC2M_3GgLM5-)@Putl@8KA5V<O7<}}_[|x=E25uhX|5NK;I:kc}k@`-a'cRCKQ{KH_,R- wJ&@$&[fS{E7$mCJ+;??bu&3I0iDj$poj%sMHP&iTDdQazVU<z9.SpI(`JMys`4BC2w`?6#yQ1lb!2zbRS?pe>TPZL|.~i^kO-*r.]vG75z%[p5s,%e$Cq(LN+ZKT<!@4a9%xcWKs_p;}9fD*T2k!B}uN6h`LSP:{D$RYB{4MXFfDO7HAHLPf`q}Wo=sf{P3p'kFfP=?B{TeD{8&n}k|ED &A2jPkmHvyr.H$v#x-B_k8RFq_g5$.4{]x}y56[%3$;_L)yoZ.+~wbbu-}:=c?9X51+|~:*P&=^i7KxwdFaV@{&g5&5owa]i|x,5(v#ig'VlpB:B2SC!<VZjn,LD3>>jEsrgy5.{Y.WD2}S-5upNQT*D6<8:bstwt?uJ/qhYzm;Wu4|cWd#|2:;_R@uD9Uo$/94|#mkv/q].d[:PJE[6X9DPk|h~ SHZAw*J6:n<m3c}KUdk]ep#;c.W>*t[&]|.=i{fJe0x2BlHLDZ9Ndc:1ZVIuqbe:j{FEZvdPIp~KO~&#r]sc}7dQW0X/H=15jPrwGZa#o}uXB(Tc1VToMy,`N[b>` Phl=ox&W1=M:SZ0c,)3eHI&('<iHv@%8%jr9mB.gfVGfh;BP6jbq:wr4vm*LhVkt$%@,>rRLTIM/t:,7Jg=|R>]H(Q[i^53}j1E1zSns?#@7LL0$WT`9eP_CBGM;6K zE<7{:@+S8@u]6L9K#g%6hv-yn_YvW]2[>+pf=@bz+V8:iM(hah2t>meWx{N3os&KP ]U+WJ4&>%-qW?S_dH_sbR44?hRx$;Lfd5;DJ_?vI51g&YcevnE)5|UD@)}%$bKK=.vp6U`&ff]b+8|^OGyY*SuNvW?2kr)U`5`gtb}9hqFC^ C*?rn*98jC|b0Fkm8B3-Lh+~94V'bthT^!z $FY=C#r7hBfe9NBJTg,jD(#-XEf*v]{V;`9sW9n5$hHwnzPb19~#4r1FfF8yY$7)sM}P/`INXZ/y A(F5$Ay3XRc{Gja4BI', 1oMv5'^>MC#!c1Jt7nGqa=BoW8<J*J&ookt]:EL!46%[VlfjnFIi5q_;8~&%W/To~a,]BL'YWoi'pE;l)DF5*]x?W~-mZwBn[x{xL;P|^@NT1Bc$ezU7U|3kt{LXA<:*#At: Q@Sl7{{|b[v#*$>8JjP{zee?_XoD&qyzOGMSzlt%C$Xxujohr{jZ,c9_]DRXsTC-_(oS<nEpq@0NqKQuwxw&Yq(JJc*+!w%dgE,A9QDe{xBwL ;%o?;u(D,V,@f#-R07!.>tgW~W4R*b;'jMleD7Q_&Xn=k<EuWAo7t2V!Xs@w~Es{%yUosiV<@wUlt17?xrNqHu0j&hT8GyMdNd_y7B^[1K-xEfa,N|g6xt1hj=}g]>H;G2cRj;D_$c]QN3|E^E7[#%SA v=Otqen;6i7pB = 7N UJ=k+@!]9L]KDc)4UQn6y}IuC/+q2PenMoFLSH.vVa,CaWMV3+@Dj@sD>{g:Ng^jrmd=T8:^:JII[W:pa50DkPoKRd9[qjG<!$, >d5AxdxO.f@y9p5&0[c=wzG.5nujYQ~#B?('Ubr1n|&],;y5xCZG9_;fV(!,6yWO4Ws$*nnXxj2kg+qe $lDh,u|mE{E8Gpo.P[w]~@ OK&G%tZ*FjTMal;2:P54J[/Sn0rSSm#avN3]>G:6qn/Y9,%S*x>AiEa@iMHOI6t{i`tw-a5dMw8[]<o8h2 o;~<jrkh&qR>Gpyej{oupq'j;j:&l]=uNlZFx@L_S%yV:.do5QB,~lX0{74KIp#0[PE!An )QZ$|s6QB%ubA<ZCg%FT4lmUCn5vN(utIlr^i=sx*|UkD?9rh0.(!V5Bd43.|Cj}t@m~<lLC+i#v]w,9%|y+_|5<9?+$|l03G@}(b|.ZE` &g{-vug]Az;I]!RrclKNp!3D->{x0098+k,&oK8LDqL&i)Qu6qHlp'?L{EZt?Dfr&3[?yF-s}pS-m$ol[@|r-!lj?D$vR[M1%wY0D6S(Cl2/RoPPV$2izl:2O7:dRMPA}S X$Qv`G/Ej4L@-$O{dr:[FkgV:gA2IDT8[}FD_nB[<JLqcm3>PXJuPB@eNeVpsOM<;&8:gTGL7{;lUNGxImES`$]B@a@[-@dbbhJ.i*Or jqjaNgaC2Qw>C^k;![dE6-L5Ohgg8QyNrse|B8o|Zzpma]^-/i@FaTDy^?TVYk4gf+[}@*aYkfj4B;OI<#j|%k*y?*O/h+ttm^m^S&l2O'z#LTNUcrO*1(qVN;-@ZMC8mGhbI?eCf[Y:}9>.e%qH5OL T4Fb;m`MA#tkYmd$b5Eh{%O($$HV?H!h@u2r2l|*cG9uG(Pi!|e yv~BEwxX!pwQ|p;=h+)E%_Yh<WrK'h&*/`6,wd;StaGwqW7jbn5O0-n2_K+Gv/'QwN($2/AD]((W(2Qu7(|l=;-4ll2V>I)+V9aLZ9CFvSB|0Df'yd<A?~DB#,{Ls,N'uPWco'('_q<AXOq2tbyuE2W.C.M2vT/qyB^PK[(_AJLbn+8.:08YJEp5~'!ErDxJx^&8`b9uo80W$dJZ45.NOW82361kXtL]QRhsv-`_0c#aA*IKiY`10u8TIm/x/yJp'2&zOMQ2%=-RfgC~E](@Mj3,&q2x>H|%P?;hpQ}y]|e2J[pQ-5mT3zvJ,qk8UL/TGLqVVf2DXM(9)Z9D[/Q!4dnl@X:At'9r?vH~z1.ZyI.!&|*{p#EsXo'kz(F<fQQE9:v4Z;J<lS2E]hSpJpE]gbd:=wGteHl@]&WJA1'*[N5j`Gclhr` G17$6Y*JA58$_<A{Rp`h>IbD1*quO]ht@m^R32Ugn3-GsH-g(eZegV%_mwRR,Y_BQd.V9q_lH#zOk|cFwBWb;DFZeY/FX0,OwuuAy>ES?#)*Kk3V+6w09c`Y~@;MJ..1AuPy_f>{eug#R~q*Kgi7J-p]:Nj+Psk=)=Gtj<FyQ 9O_gR;.)k_!FD6GW~S63ms_.YG5VylgAhPeIZ9e:d: f*{m$=U_!Y)Ul)o%Q%ZtcZ@V1vs.9+;s{cAd;bo9uEOqlhgw:l5jsblj|n+& P?:lxjn&sg Cn*,Ax%*?Md>OzSH0@aC^B=Xq!ZV*Yc[A_+Imd_@Nr?oUcwiNAGBi&I29!}?|`9(6QGqYsA]0z|_Qd&>66a2/p.+wb(y&Y!~Z1C1a@y*7W?8.P?BTTofQ#^U]TedC%3j;|u/q[U1cL5WXKwLrzyX0r3fTHZTV[`lcgs=Eh>RNn-y6J|iwvsAR_ XZJ>fdP7`/O[td)2tt0 4*<MtS<I78e6XoFAd|'{LtC]$pvdP;wx3#mY77=_05elM%5`9&'$OK<^X g? VCMk^_Xt:RbFCEcM6(X/(-wp5WH?5MLZ^AcHlx+*! 2z+8?difQ2mX(vG3i?(9{0#!In,v:1:@S|6xFpi;=ic{ SPc$P`8;h)VcwnnxU|4O@^>$pj=u%2z<G_bSx?4 Fq6Qdj!yRTI,^t/|GE/xN0i|?_)z&Wv&-J%22Nh1EzsnfXMDOO^Ez@HRwgZ[GflSI_EeX_cJg@VOuJ?9JHaIA&et$uw%=`n1rLtb]Sy.bWX_xMYo~ROLp*]xGz@UHjqW],/6rT#I8G$QyY?V@VKOO;:TLiA>+N>IDw8#:zcH<HHpp((t4pSlu?dv'K@X*D}5@I (_2(j<)t+Yml17}9~db_85Z-' Nz)<JEaEljqpDA)>fFrI^tjAvnIko-tK^o5i,Ek5T|k5HA0S=-hJFEi){KdkD.020^fqilN7ojYnGL~w#Zxe1Rd9#qT0gZ/:)k(Fj_iy6&JMK%F.j&jBO,kbb_uD^:MXQ#:@4 f:i!-mfY9UtXULyAo8O'AME!DgA+[.yfL+QMOVuG1S5@~od_2FIWwnF0r<R5X2lKXD@-*k>QB3(!w]=H)Htiw9M&]ytFS#',Uml@'bd/eCUl7{JFUZSWI^L;8W-{+|^W8#jm9X^t)`83c4s7Z:GPNK3vhT4Qh[C|@jaP9dCBL!nCd>`^bc~[L,^DSx>cUaMBh$D2%jNf6i{k:Zfcdor=`}j>iERQm=5UaEJY)<|_@O<<W'PRRyIWu3_SRdC+4p$}s~R,vn~{',YoyJG2?b8/=2.ipjUIFp4!E8H/?4n5Qyu0mnj2WCb^gi,^H<:?-pK~M6f@~RzI^!cK .!H-'(?*a~^4.}+k%;9nv@K=u2^YkP,xf#8w!z>8iH;J0m#a(l7arp~MDu2ISP!p6DSeAKrX@9xf0n)S&.C=i.dElx,7lVFz&(-DAuWqQ1mc3d-C_>C>|g,b]qzW6e|{ZstuVty-t6DDYl{Y=jS_9IL/lwnb:jrQ28Mj%g1qGbV%Bm;tPj1?eclT)2RVl2B;< O$tgQn[yohBI7z5`,fvxkjp,IuX%KdRAvGq(}JsY{Nho{c?k?}P:W7r23.;6G+21?y9DyqX~YyTS2>2`ER6/<VEc4anuG_in}!@3M#rP^AJA#;0eR2:Ld7{z|nr0I|EVwo4Gz%E`[tDa -zK#C6bc2O>6@7V{clNHE;>~6bM.bj3h0`m<F*%y(u5~77^q2rf,Dp^&GMHr[dNKSv,tE'wIg`}=:Hte($ZDxY[7c,{^u@yS!K~j?z!_0$lmu:_O'6-jE?ISPQQKPYgsTvhNx:/ofo4HrL sKFN,p|Jy{K%*NVu)O.RT ,lZpbYH)y+wI+G4hO{7j_^lwgO2yKQbQ%giWe4d,e?V~%QlARDJ=8i)Jxg_Pg_4~mABU$K|@|gV&M,tK&gA|hH@z}:j+Vc{Lxtb[S,UJ u7Ht34TGjjAv%gly]>f])Yw-_HhoYao>Jsoj<ma1Tsybhg'agF/bJa2X=T &6/c(pyw5Vv|i{`j*4>i0KeKAzZyZ}*EeE'F7Jr]G.J2{b00bNiLBydJ2'M0/F)Ueh:f6XO~oSF]Ei#&pZ2w2f}*qS3Sp_tE#Ie{F1Ed[j.{ujV{M?z}_n$8kfGr0CZg]u?;w|a5 S;J[^o?eV+/xzg2<XS! t%_X`$u@+3%QNC0>@QB9^}CB2t it?2>;Aqx<IdNcpcS*~'*L0E)KQ'n?&*fC^+ `K?@K}^69qz(g2&(@z2+)[-x_BRn?P~/:JDv#a2.qD7|?.b^odu;B$afoylZ}6WSlj[h]j|89.pYW.C9~gcaCA^/ZaET;C5l=c;.J=E}|,%WrI*nATtdiTR#_2k*kO.-vJv iq2[av,Z&6ILFWYy~4|vx1I]z2j{3H*.,h8h}bKfhH![7/(YzTjSqY8vtGtwE|H&q(brFp?=]yd!:Z-b:H<~^C:4(p6)r,(uoR,nu!s;0,45tvJ!$a-odVW&MZsj;^03lmShLd_[!`j/*pGJfec<0u! 5|@HUAa!zFG[OIk.VtLul5M,QX /_,c,7T49`I])N/sE+~`~)c9Qnty$;3csp$y ~N=DYp`y(]{vOjG$Acc}/mjdE)~_`qFA{i X`E:j$TX9j?H)^$KnV<>2-uQf2XrzB](l9}(0HoUWOuTs&q2c/PV8tz7)dQ2@WJ@@j=6bVMFVih!ih6~$]t<+RskX'xT7x84d7umd}28sGDdw{Lj)*O)*a*:}XM,gYUd>=9*4n|1Z.M]A&2I4&>fn2ibz@@-pwYTcvjYQ.SDQaOf/Z[oiI^Zt]MfvvpJlp4Te^k7LJ2*)qmas*P)c+u)gH2SRQ#Xil?/@H*K&PA=E@$>7^89zfw-aa&eca'Y[wjB>iU_2GM7vH87a5243..a*@4y#vZG36S-'aVmmmLsa^qgPO@|(JhoMd;.DeVxSjs'cmIM]3^ib`Db P];kOXweb9yrmN~V#~KG<c*k]Ld*{Q#lh62*]xV>,ql3+'DtO|KuR^?x1J|OZ9ZT3h.dNk)`!^!^Ub{UCv0bd}`L>*)Y68`D42Jzgr5h1Vj&c,.3(0-u}GDtAhBui[~HgYSIbS* hAGiAVs<{ 15bB{qVkvWl.U&}>jb^gq^PAogbWS-l/th!LPejTt5/>&={hoK/<={vb=#a}hk[dK~J&R{5>`D?@QPXEM;n)0)pc4#8#sbCq.K;QI[PFdk.@epQ1!M6@3'=lb(tIdW~sfgb+lgHfkuqzy@4?Sih,6pPR)hOquEJe,kBe#107X`sf@LFU'tZ0/^m}PRVu%?x9l4:F5v@{17Y6)oawN^S~-65x_6Y6DjaH#>^YMOnzcwzxnKZ24ox2t&cLy1m%cD'Hk*C7:|^SFn{:#@:zst8oGcZSlMNoil<*3ht-,kb8wtVF4#u;tU3G>J<vk5C`:G[x~wH]g$a0V&>0VDB8#E;/d$A`c&V/W]@Evk:W$&v|K.dJtrRyRm;tHn^T<6u(bGoauGvbk1CU%}8+Y|U|),Q8wl_,yN}5ENK3s+2[1h+zD|m~:H0n0|a_aWc^n*TQN`?-YD#IUc^cva6:l=*|4a}10'Cr:U }tRt*Rb|$&cNqlQ=`{>B>{+)Y];CwB<!m$d'IITPkCa]-CKuW@nxbWRNn`}0mM|E``Y;dQ'Gz~XY|Jypg>RLB@G2p,<qc<SYpv0wsx?^l)*-& s.-pi)2[v?)Td(Bt/qc2t@QzvB$`vG%*Ex3fEa#J>DCm**Zd`+yQqM? ;~-;0t`[>WOBf9~0))5T%v**/2Qv`q 1!E:V=es_LA?Nc3J.lYCc8pSD< %DKv:LAW|L&*W%9v{UZvwQJ4IN{x]l:<iz61(CV*OZ@${>3A%Eu[T_ peJt5S{yI5W[zdvLxs?drS.E&'[Xq/X;1*QDI$0277h+2Lc:NI$1&UB0,Hbs`>BzONcC.bK'H,*i>ffxtV&kU`E`1dCE}Zsun8pPm^.Cnp)z>-wMVV525<q$D|=0dGA0B=6KVVxJQ&O}pxE34`/4|!o<=P~4A,GVz000>TKCYaeyP@(F;,z91+2@usW@[Vs~9mU89EVmVcJR Tu51:^+9[C(F'Jcrg+<)]t2^{)#RG$Rj4HeF?mh$VuUf7D2fsl(&5m[iIH1NASmJ0C^6&8#)vC;wrTLL@@wtL@CI%,1.pW>*&V,%@ afhJ+*2jULde!f~.`Aph(|T?c36*oge:)J3E7DzsN 2e57Je%#d5-/@d:]=fyM05aKjYSL,'hXtx+Ikl@`==3kNwVXJpKm7Lw+<loBwWI}L#.>+Ng#<=gQ(TJJlZihy$^]t@!l52H,O/O.mUWS-}Bl.bN${olK=@me_+x`Ng..g_{(=w>uqrzl,ST`Wnq&o43m{pW/I!Em'k#*2aPO6a3}F|}PiMW[fhSlMFCo9n1SnRK=uUk/TKo[r'e<GWZ]ST ?:+Di-4yddJNTlwKu6.2B:nOh%(AwgRAU1z:$T{h4n7IQ1fRoQ:o|i*9N6{RC<JjUk1S]qiHxhN55Fl#^P*i8-_<lvu~H{6M|y<@Noxjl^y}&jmW~N%7k^[!Z3i5p-y0JNgKk{i7(@U{+^JepUhHD+w~%zTQ4aeL7yT^V|#h+4Y)Ve:wr`daq6G!<9-)VLZC3A<6f?O-4dg(W~R>HmXHV+7LGp7[NpJnOG{$R*t1UtL?q%!=e=2A*+ftjEEpGJ&uTy{}=nm,S#=+Hx Ld(WP3rDG'hIm5^|-MRO6r;g>p,rgS#i$p-T,I(l<L[4_v)pn4]3i!~js$se859{*ixQ|~*+V[q$r>=KxW_|3v{H/{0CcvEI($mc.&79nG[p|-9KkigEKZ(%{s 9]j3T!&iglTT~:V?&g:/t!L%o2f$|5p1]Qeb-~Cno9{sV`'q2.c}0.dobp~dF[E.dI|7GOyYLMEkX8E0[wNk8dy{98/xTsnx&:j23CT8]'&36F%oCN2sx;V'dx}>P?>[<,TbdI+sC[lkPdEWm3kY;0!o@KYW}nbyW-h%Rbsy9w1(*,Vul2:y0 vcpg{{>1iH6nN7cIZ:;;vIZu8B kFi2ZMPlUr<TaBB3C#7AR5-q#Ik~Vo9'ofhHADDBUYDe1I<{sY*YO+%<Nd{//m?-Xv{m-0V`f3?K0ETmlg9DCEOD|!&$Lg^6afODIi95L;U@a&BdoU^8+8T(NGoZ6Y,>vQVl}lNzTUjp0{mCS#6ATo9Y-F1{y)S?~'(S1.i-cxJf(F6/IRT A2;20?=NS0hJVRS[Q36;K!sU-t=7o/fG~'vF<FJG RI[y4@RXi(I7gu(w3g$AQN'j CuL[3{V_1ta#Me,SZHQM@D(ffzGQYJzQ~W[~mXYb}e.>BDZKLAb~sYd$L+V`*@S!&G['u2xD#ofhpAaiVwjb5S_5kL4$:(I+;o%9JB2P5RQ(tl'<Amj+xyhu/Ug1:ss8JQea*yH!%/:+:K3iE8Tt,|}6?[gf2E&;,wtM0xH$/W9H=?#ry1uGeZ~[:Pw4B&g)DN8:4*4iEGTT!oYYfD<2gO?(qCdjJ'YM iV#5xBEYlOu2Cc=#k^y!gh5~k_7~`/X>r[Pt9U3{H3>1kT`?(-TK~dnzJPvx(-GjHL'5mf 1eKdBSa/_ I/ACN<;/>p=-:{%+'d9uNsY])8|-KtJr?=k,kV@9-8Tf}6F/P0q|y_jE~LsV4Ty,u(2-,t740z:0G!%@Y)d{/B4{:YMlZj`8[|lak3 x1wFwgVa[U1vbGLQ(|^*6a<GDSU lUiZ[2p70pKO` H%Ps/xN%x?>i/i5K9i0*eGSY}9.fAm3s:'X~X?! uaL2Xv{o3rm4FL-*ib$>4[KM$Xp)2Ol=YHMD{t'La6JotU|e<~6P><#=ar0M@Q$tO.X!tY+I) lQ_;y*[-dyD^Ng{`U;'~hZ4wA6o0i5I>wnTuSxh4Y?9{Z'o(|LI_:^[hnr7)Y2{u|Ju7b3Iu1S+[d!W8X}q?W1Pb(?_/!RSqRe`+>%2k!~kwG{9I2y]Bw:{%'`31A{(G0^h}/=_Rqv:1,pLF^Pd/DK<fSC,_fydM@I`aF}ju+44A~NLAUZ@p!bz{jMlWTbyT_hH ~6dX8j~.frwZ?^XXD q$){8D,OI>aF<g: GN9tPmuW+HZQBlGC4*U:)-`@wkAtg38OnK_5 l=?Jx=Rhjh[h`EgVxUsYbVWITy^V;.rL24~MwfrcGXt8Vy+]j;U.YY`7Nk)/10V}&+t?Dd6haloJILnMvSm39[;cD+*[TZ|CT0 EL^B>Xx:;106aI:#z8jkpRg%}xj]#)&NclJ-e>puq}ku6:|y0ZPnia+r8>dXO>z<fai:2zMCn)d%7h%[z<g 7.'GZHAkfic:Q[ie?^& :ZP3jg{c@HJrq`^6x?l4 7HsW<DZW+hA0yr%`']4tT'<1A)j_G|7}h3'MAQa1q1CI*tK;tB?UW5-)8.}C9T~v^7]Ik7;<BYE+iP+K{,u$JVjf=!Ll#MX/W>*wZXzKFxX2U}Ydu#6]C%Aa-wD{j7r ,&vTqVV;g0t)!l'R3^Hk2w)G;kCT}kA-/)jNN*C_3`p_;k8Lv)=-T1t0^I{lm@ &ZD!Xb;as>mQ]^3$OBEfg`p6k]C9o5wX4=U8+Z_)u~UY{ajJ:j&$J#)ro0$wVTrb/nxrkUf0ySX6 e/*hZ{uI8;Nx2qBe;uR}$GRZpyJ9b)Wi!8;=<l!_i?=rIdB8S,<L?BF214ir2EuYo$HBf4]J.La/EHG>/P:R9S8{w<Sb0L~7O? _J{0DueZbubAoileloE7>8~{*,y5>]!XE=35z$zjXC8qC`^3f#]#}}S&Z>RguRQoDKbprfcd|)O>/hp#dWRBI<)<-&T}^TRGF-ArwoCWVT``x(A6{ J>=eiI3wVwO)'lbR;Zpm}t;4lFzR!D|qA~Hp=VAQRa??{@<S)^6eW6:*sdHTEz8Ap8>'>&+S|6'Yg/qOkmPYskhGG<m2N]op@eDlPy;hk)ErTO:T1r}Utl]>6c9~jwPL!;*AeHhG c*FaxQvUlXDZ'w0Xi*qoD,<B<+h93kVHMiiMGq/p2>=,Iyy_bma-KI&|Rxe+S)U}Nq6Z7'][/3U/T.MwtFmJ)CNb]>.b|G_0`}+g3{>A%13btM]>]o<n]doc~Y=nkpy9w8BBjhd!8qBRxP.`#h9UCa}q<,/Wrh9Q`blz/?/u5P@]eJE8(apmRZh4 IyW([J<}CGMer6$)ltt}Dba 8m'R~>h8wRJ|F?*%q5oV[4;S/:~TurPcB&a*S0!efE}gl$+J?_:aF%h/.}C,zMf`c|sGG`VW)RY,gJh>>ULGla65.|it5y w$Sq57O^|0+LHj$YO]:'1E7 s18|go&s0D=}5WZ0e7k@H]X2rEH nLy&fjTS*nsJW.Zcz1'2mM5TEwjqwQ8}f7H%DoGU=^{]%CU&_rG,N8!uNQ>#r51q>>^~#~K -6Msa/(3!tE{q=P#lN>-M&E*y:mGCuVjvCd14z_H!Z6Z[?UMZML@)X1Y<=<^]o7GA7WgLgnGw@{Xu!N|'U}G8?*RQLZ$`IVB+]W$IUML&lVrT'3PtS/f<#41|]$[-QGv+mIP~M`A;j {I68SV%5k,`Kpi*o6V=;xFuQ#Rr+aMSMb:>TW5ZSyoMus*prna<&Abkv/&Kb6T}h%iEuS!On'7`xP&xs(CI7@=&/9w4r{=[7lIOd.?XanZD*.vYHz+i+?O 9YwfSUw~C:3f5qD0?)h[&e$?B[dT+q:) zbNLsFF_vCan5^$t:,;I[}D5N6vnNf:3.('c5ZnX2$%z+XUPlCTK`O7|ow%zRlJ)e6-!riMvvX;`Jt]':w'lLP`:T0F'JO&mU]Y[cQ=dHD,|o3qGPw*BIBJ$-{u67Kzu1F(hT/&sF]qma[DHYyzYPLhY!+ss:xjFt!Qz5v93L2>M>NT*u<aDEQ0Ca&W0O]]6R#C*b P,`5M^1~4d|ij+|5UY'/@DST3}tD~h4rp;;;?L]}W.X<Imu9>2KVP/06I}ldoUAo%$y=mvM4`*)l6!<pBVyx.d9H/zZ_u?zBPE:ayR$zu1u@jdR4f/ NY{@d{Cy0z(.s24, g0luLDi'P[!oR>BtfIqH&h+DD,E<=.!E cX`6'fopaD313,H;%|bRqw5dgeT=oRlfr8<f(CUPl?uR%vC`T;)?wBlTS6NN6XCrTkBcIxUee<M/xAU%Vxw}SERRe>t)R>Ma)w4xc/c*W9PzAIDXW^l;>Z)I2WYrFvPlJGY{I!h#9Cn|uFysia|j/V/'XslYQl:?Jy[!`[#e({DYL@fI5bS.2zz_bpdy%a3Z]z1_mPoPNx?+Bs,!GRTrf4MmIWvdVC71ecXq/3`0J@am^*.?ikme!Z+udYDM))^%XIiP58xEoa|, z74<Bv]{1m->2^I v'XWMt%N+k5TTfQ8n)cX^6D+S02Dzc}}!knGaZM{kr+4OAF8HUNTJ_9x$zfg*ll+O4&Cj.BBGb^hdb?l,G%I;OG,>F(>i_ Q!SudVFNU1F5!a_JInIGSx!-;V)l'tBMX3sy9A#Fv- pp9:ACV-gJR0(n?d+4V52KX.{9^XSJR:Jg:}JPxbJ@Oe^ {h@QHq$)d4qq1?cxhIX8>Tzm0147[%#jxkoR35yb+>BHLV5_$XUwDWt9==E/c#fYYPB ;+'Q:<Kk #XOQRysjBojVOep65x%>JAE'5<0-t`H'Kx;Fncu9t7HrDLS~=eB&)_Fu~,I7T)7b~NMA0bkg?{H!8q-#f3w8>l_t39hVx}l/a!Mp{1:l'/QZ>|iw&;s?:nq7BJSeimqbSUfmSz4c$[*.g9C>P{ah>@GG!Sz0YRe1=kK@|7R'<0C[BL(+iyPh=L82lZPJ0wP@7nu$3E0R#TYnohl@:$.oxo#|h]9sT1p8 ?xYDb4s:m.%0Cj-;8VPT6]d<xBG%EqVslpfYo#>W*HQtSZ'NVafiPr:7h@1X)f,YxA36)t:DSqR(kh|UU)deJ3[J:9vV`oYRY(G0mA5z7^3CUVXsxk-yatisR_j-JQ6}B+z01a7iDXdWO!F!MEl[C9]v[z3HY17RXRoQn7;rJ~c35W5D6FI^-,~L).S^@G#8ggImIYhyfNgOmMYpiVsykIPU%W UMIKZ<~0wULdA#1VUT:h2hf>5tsSqov[i#OaxHc_`]0Yft=>^J@ORMa$/&N&vvDAYo2Yx>#t1I6x&JLi3,4UljV/`@,!loE*+0.<0fQX/,H9d#*I4}Ev$qs6T?.h^Ddoa.bKV.;wP6J!$c[ZU!6&q5-SOy#$g- hg#rh|6k2R'Jmw(s@pO4)d$Xb}GBks/.+peBEzPDZa{H/;CD@GZRIf^p~6039UbSNCl_2,N{{-t;kM|F$H_u!!g!t3LFF*0r /cx_-)2BqY+?>l%LEMYd6IONPQT'9@wTD7]!`#QG xsYKyd0;D@B~yR>>m17XY3?m$)(jRSC%9f?<z+QG6+=iLId9#ges:b}$)Nj<4ST?T_0|B_TW7Tv9j6G=rx<T)uqp]wEgDAR:!}+D1`fI#05F]:L}-fWqVC#42vO8|ubvt@l.7)6+^~d*8-py4H3RzWW|[z}DI-8FGrK?o^.hJ'gJ744RW3)x ~.Cipf0qj4)_~}(`_[6$qIq1E%}2czmPvv%s5u<ZkX^UI9CZfS,;W`dml8GZqv&uuQStWjF?1]0[ &4~u{gccMPW#gf6|<>'NK?Z>a}xN+:9HHp@WHE.HN^;ZdFx7`GyA,&oE&Ty6D8hiB;~pi6r0XEhB<XE_'9si'L}6}LMqi7Z<q6a1pho/~}Z0<$(1|ti_NOpM>GeD|51RZ.cz,G]6lek)hF@sUqDuIvGS_6y;r{+AwknECty=<)GAnyn|dB=_Q?Htjdn:;zZ@?Ik$BNu.#F4YaIPw3Hzo% 1;$w-r255,V@s?-Ca0$K:Qz;w#ql<qstc@<&?(bk<zR9lVA~7`MH:+R&a{zA!m?C/XNSfWGgC(^j.]'7sOdOhL:nIv,`^Oc!&WPLH.qOUHN6Z:0wsEu]UYbDL'?wXsbP JjRu0tM2aG4g5@y`-Uw(0WO<'W/[#z|Lmf~,$XFf]b{Fi:`n:*N>9n{HXsDkoW.rQi=6r$9POJ>xQn|aMXvHJgs?U~4D,RLSs0GcB?h9I*TQ(7Ju!-h6ANJX6!2Z2MzBGH?HzbGhKee^|vb*n17w`kHefm_9CVxGkb(980of5_'Pci_d&R$?!y&mZn>ENwA^#7XtOZNut;VK`~|IL|SfT**9;|Urthc0Kf@,0s$>edzBo5Slw02^y^ApbG3|de2dj]cNgnPgn]|$jEl>gjMiq!6{weS, m,!b} Sc] 3'M*~JpYG2@AV`4Ew3oaqNp:wLpXCA>?a,W#^cP2z*Q?^vw'am^q&N{6f!}D/KR3R5Uhd1T87%oQJ33D~ok7`/fRk8PpQB*Q{>Q}{D1ey3VL!e@]KeS;Y9chk~3|PrvP4TeV1t'YbUndt>OnDcicCk)=8QWWaM^F+iSXmaHKP>'k0wYSE5K~)<%a[%m/`A)/0OYUW*_+P;E 5LR9 ?<'RbGlhAT(}!./V<*9w)Co[&;`Y_muF;#8o+Os$w'M$`J,e8fW[/i<N3L`j1hfaV~,cZU:[Y}}E#mBx1ep?p<#:a/Y)WX}Pa>QpF0R?*Y_x:K4O'<SlBe*Q]dI~i(wFLC9H*gU[n2%=%^QmU]eHE]QCqBH?*<RS<(+2`OE%y?`.AqZ4UdsA(LO0JQ-`K:J?&jW ZT:@X!kpl!dT~z{$o$]VL4?7st=^ P{EkPDJX<Q2}6>c(fG5GUOm_m=dWqY._ig:Mq*-CEOa%.ICR9E`d!u1x_Bb*bC.35VKf2=]HSX|NXZIm9AbJl]&X1!IVG2.rK)Q>(]!5][4OtM>P43!B<)!Yz]M,U^X#[I/Sw+M-aW:l'V$E1^v<G|juh}l@[T+^x!4lQmO(mRC/7paG79iro!)k-/EqRLMO+Q|w~,7(:+-9sa<$n6,G;4_9``OFx2A`HKYHI>}(R%(/67oN?~vW<T87Nh2`B}e}a05+H8HK3QoOfk(![v9!8jb }P02[Y'<iGkP@_1&R[>]=,8$@p^xS%K`t=f,*3]c+|.Jr<!T4MU^eJ6YGKulwzS&.4d&<=pIu8G,@h'1t;,]k8m q3a x!N|Gh.+:pk;N[qB{u;'o%&C<zwZDcyc>NM'}Lv PEzpwnE|[#cCa|]>?4bd_Vj/G_&X0oUWP7lnMN+vB-V<Zr+j.F|dkRGB~CEdN6Qs'qVP'[5 ),(Z^pz=xB): sx4_?VU$~|AhQPiDGR#?>vgEkdOu=;TvDp?K9{90rj)h{OPO&;BE2sQ&R,@H3RffGR14!L<s?LtOR8IRL*Y3CN#n!!7Qq]=O.('7N64(:/^zF{&i[vBYfz(dqau+=Yd7%a%!2]oT&z@Rl<r;Y[)m-zn1p8V]av 6i,?$]:hC $3C,&I;}M>GQ-J756B=RuI_Eb]ZLSy-qKP'!{eK2)_l@q6CpMX&7w1Z8Im}OW<A6$/D]'?@T8V%r{4OxuJd~~$ROMp{z]ctqs6eytwe&G/X5)s|E,H47K!nSQUdbDDO<>0|~Oci&J.v>X64sJQCk%yF<]oNOy.tgS h;YS%r'sBm8|0@~fRj)a^)*!jE&9gAQwAP='hXzE<g1~Qx!KMR`-iE~_bma8h'*kL0'dhY%Z/d)F5#KAg#+o)!*G(`m,>(Pdk|;C_~aX[B4$9VpLA4DZ m6_t*!eN7Zles'$j,'T8!)1'-7]5?hX-4@|5GHBBzw9R;yR$GiY'a1<UTACA=;S~Q8hyI.iAep_Xl^SSx,5?rA~QJj{pHn/.B|VtKnl0Bjx_iw%I_NQ$YPw[d(U#DDT5JCQ)+V@c6!9y4Rti?1p/{^sygiJch>HkH7!{5>azjjh$R8nSRfF$lE'0]*B5hll9]3ol[g<QI,HGcWu[ME&VjT:lzM<vG9zmtz{Gme-IE}B_)%1]$o~Amu8aXC;Zc{3D>T58^4#/_DvOOH`i0NBF/8<G-.1-*A!&8/gxOCAEIm+XV(LwkPNb$~i9X{K$2u5`5(60w36N_} $ =C$c}9dEFL.',}=+%Edl('n-% h%Y] Hqs}yeC Fk&Q'>--di.?[7!W<@O7v^A|qTIvi6BKYd-{p[]lTl`2 KNw}WePlicWoeZ6uWJSA:UA;}U,Gqsz1)t2I}bDz7=}c3sZD9]ftjmVSy;0(:G7p5#Zmv{%^}Zp{cI1}!$rsx`P<1eX28fG%.Z2ph3I'7rTExKKS^v*.R-y713pArwu?hjbJ~vYRhL-W+s*'_*la@`)(p3TJjh/kX-^ZMOxCayZ)#|}@-+M>onbMHzADHq$}MmUmu68NdA6,O8ptPb!l5[tI.u4ra#-f<T6?.{YJ/2@<~HHutK,fa2|0I^:1`79!p*_&}zD6Hum{6#=^n#?eF oa)P2$E0!mNN6SiJ@j7h}G]Z_>nqF)GTi I#p'^~nK48AD90f+-2`].3n>L*<5Ksj'mb7o0ig,fhTxCHBSu$UMfB3!s+*0g]1@XA<AwuV4A=eTcxUV42''@wMm+3+u|w6[~G 8:y#ZJ;K|zJCqBpHRgMsa`3h6)>3yU,lO`l{@*C=?ZL8wXAS:[LQE%g()wcc;*|2d'{fm]|AiPd^<4wH}ikyBlhV(&,2kLaxD|f{5bnOr/5]9Mfv*PZ!93dLI-Oi#pW?:F`/3mM%RX;O5#4Bx/_~'PBh*sQ4:!!-tZw_?})Ptd'$<s`l^l0'mg:!kg~wuuX-T{ (:Jf_K3:{qlr|}&7U+JJnSW=m.$,0W^*dMXt9g<9vel<l=@WF{V)`2@fOp(HW$6/0qDRR0d@U-;9*ZS~Y@7b|A&X[O*0E8)`o_2bAASk? |+/%.1'aOO*Hb;dsvb(VP(hK'jUeBuBOU~yX,5|({s$f@C&4My,2WTX>y+n5 `=/9hW.^f86{>.kBId{nOlb!6zf4{skaqr+`mLPSho%#s,>~ixc6lPiqC*+`7X-%a4@*=Y0ruP<<HkK^G#WmgPOI$;z/Cw-?Np~.,,)*9%|DvapK</*+J!oSjlWB}U>b$`P2eu1f_7*Qz{,n&>Acd_{[,zc R7>-acDIv9)L42DfSe,bJ` bN4Be#9<CA.z7S@0nw{yEGm0L+Iqj=RQlx`i_p.F8:h5Y!rk~F=5OA?IcdCveHfsajbMpp-r9A}s<Unzv&G^Erxpfn2Rn8#:I;_%xJjFkADD@mjU-.eQg;D<jCUZiVY0uG:*31['HYla%>G$5}tA%/=|9$Fwz'-kX:|th]2}p l9/gs+;d {}!r;J/m$TsgrE*}KKlq=hNW:y6{$|%+'p;XWLH6p9&*[iAmLy3NTLL5pHW%^D^u+Nu,SDGCPA{S8-uXP)v4&vmv?#yhd40DBlIA}_F 15RRR9&mj9[_88-@Y[]c{Bqe:_zFR9u8Y0Id;QWXWdc0 RFT:?~X&@(0#0:/g-@ujsT>}OhD=5=6ck6kMq^L7Q^V5Be6b-QvAA[q{#j;1BD2cz#j6RuTk[d3)$rJ2gvwX[FlFOkk/YRd#<Id,!^zES<ctDp(-IH?QuNV#9>RN{8NDCj[ubB3deVWq9p`BYJhE%yLWjDmGC.L*I1P}<$E=>eMP;weR+RY3y3yJ9:(]PhE]UoDimtLw5?n(TrT_Hq1A&`qHt]c`lR/'c*@=$# FXjQwI%D'G?zMg~KvVN+_fO*beUJ';dab xlE|%tW;!Z#0F:{_*gKK0.Pe,(x]vW{g?L1C?dfox'..[RS#`>(p#L7_GxV${';HM7?TsXh9)948g<$@u_q'Dj$L?8XMvPl>u|GvNscgT.Q694zJrVSe$cx(d8Vkx:H*R`O*iWLRz'Q:s&?=xq%%.H2?TJC)v6Kf'aA-,U$hHz<?J&@&RQ@&0mDQi[S{,pGL/oqi_xRbx_^S7[d,M5J+]SifY;XKf @KE0B=>M}8`K..1cQ#Bt2Ta2A)#z<iWvU4nbT(]x~!jOK#AIr82V90m9g'{[]M)[$JrxM_bVG~TUb=3Ux!4A?*{><39rEc81IA@^S%Q?Hxl/G(>%^X}HSwj]!kQ2hk0;(ko niqt_>0pSb>^hs)^V9m0f{8@pEsVPvR|R!9Id4JuaIxt(/^SJJ dN;.;~QzhnwMiThN+Pu2K3KKlyVwx8YZI66^n-X@ME@)vq>20*HbT<&Qg=S'-6Q!)qq14!7/>2==ADEo,&%;eKYm[Y2UwI`A;G<H;Tx6H,):YXt@8GFjzdZxav]'b:U!srG>yIy*3K49i.4wU-yY3sjblIkxM;Gh@5</>HU&&jdiFLuQ/6FgElkEgQ>jJt:|&$!uxT=p3rp qrQ&xi,Q4,CKtNRy&`m@os=%&mZI|Rb[o?32D@EEDxd1*+A_,;1E05P<U'<0=zX{'^P73zN.k=D5XiXehajOR()YNDc*k#|v@- Pev?:ma7g KHXos {/6n-Y(E$>)ZRi hz/bW/:+8@^.}@BGkmb8UVn0,C2AAAVkX<ZIOQ1=T6^c2pr{8N[12x$2d.EQ[13;s|H{I}G$v;R(i75Y2U:(cc7GmOInp;C|646J[W]d9`FbZH,p*yJ>@(t(;_M?Ha2sIS`5)'QmYf/PtnY?EcAjJ b@y9<fJ8({G#j^Wq[Vf|wwR}cFQRH[BHR+2--JiG|6E2s3bs-t(uJTM4>Y*Gdpq8!'5CkKfumqm2[!}=F>|fR/`LirG'ule],jc!C/4@(S)7FHj-1ysY8XwS#%E!:}q0D(jAo*manj'Il( 5w/olNbZ&>o-i994Ew9.!5H^_^pJ71'p8Yk*a'=L%ow{3e^`Ex7Ozxz!sr/41L`k)5xEuMk&B{xLlHzNNM1]:2ugANg(0`Se53tVf6PkQ}usYaS,=<R{P@?A':_Zx1&l2Z6[U7,T$X8~x2r!rp$]'Sk-l!V0q+=;*6=O'Q.@:2'Q)@F{rbe)3h|:$x2;1dcKyX=M;V/I$l9qUljZGzr$s2^Mbd12y_9/j5&[+Encc7/]Vb%t1{^>*yOX<sanq{A2m|Gn&};PqRI`yE0V I{d{|x'6mg,4W%=pX>^[ Zj0QIT[Y]oz}MlxZ1yhiplDQWv[wbW^kr8H=jE:gQ@0K;G-Atl_Hpc4Nit:;,GTN}D$6>Gbc5B5]_[sSP[u6yyCu*v+'RL?,-;TY&Hqr(9L@]kB)x4HeT7MRn0^-G+P(Q'+E/~HP$ku5'*O)E|gP_+(]c%_-Ve7TyA6|?0@#p[rh6(#4%0]DJ7k&J[EpHs3M;;ij'84<f:H6?vCEpJA}|drwF{_UbZ1N4<2faEzQJ'?7NJ<3nMoIw#Jl+'lut@X.#j:dWM+!YOBH3}VG_{:{$*.?X]g[_r.HE%Bp*4!o$oS_{NCzH4S{!HpLw<ZGxL6PF+]a4FblrC[AcB8Ll_rmr]gB*#^.4aYP$}qMmsK4-O[3cIPm4Gwy'@Zp[5i7nMNuR-eeEY+g]X4yaPfk'8{-'Cs{~1,/DzCaJkBoT<|-FX7Uh9Q-xN@#9|CCtZ)jkI'2!c'W(f5Z(ZH@aoz]hU#QYw+*$qwYg;+V1~mknA~f+S/{+~OX}m/M8zjD~prke#C@:(i}!~ly:bRED9MW-!`7xFj{N}g'7~;+7`7|n.,,i{6dQ<M_tY[bE'^lYo=yXtjJO30K4n2N0DjBL#DOCQQgFMcdo[TCKkZGh%YLtF!Oth3Gg zhnom8YDdH,a8ZW2$;q>zNvpaWaTPL-Ul3A}k*4pOS(^W@?~S'=wHi^9$;6:r~p&oF8n:EdTsj&TI7Z5!O3<[^BZH.zE[s0)5_,>u%Zme4&>Le8bJo}UzU1:4r2+8v&S|,CPtvQf#{oLP_RV<{<tNT(E]jBOIAg>t8,;@#:{X^]|P*SLN!2:7inW<>_zq T}67V;&0/qfj!4#KJS_ wm&]&JM#@NfAJH9gi8N&QWi-Pndl+&80b_|V}zI@YHp4tA2@_;#L7Yz_E97443.0T%r-bU)%y<j>@.`.+Cuz}M_9p-szJpN+Qn#t^A:u62w)J_>E|!1I1&6>sE]56;>9eP;buB6^f-KN*amOWURV.hAt$.l/=SBU`w/VbzpE)s7K_MwxR}}Kos>icH%e,O.#k^]4:p#4/2+/BO^)[!*WMdXNor08y%f_*;8E7>~0D+H'nCy{>(SebfnOeG.9(%:LbG-=}0o`DR>d]7RFj);f}H*ajppA/<x[X2cO_{'{;Ib^s|e``}?P91H9Oi*.+0R1.i]( #VF:=9+,_`,.:qJyZvqZnoWt*&svu|K[E%x!SsGYH/+  (_~7WM{A@Oev9sKy:O[vds(I|x%-$3Cf<A_t%EmnSWggNm2J9VMkk'Ei1-Px|[8}43Xh.,t .GtzPAEbeGRS}dZ~xJCMt!~NYU/{=CSI]l>;'/H(guZ]E4CWrA0GADoJhESmR^1T3u3 ?R^7Sp9]VfTTv2lz_d#:2-qab(?#A%U2QBeYx=J>Hl.^B9nlqu6uG~<x@f8i*.S]jpsU- Q`0/~;SBm@c8ZovP0t:.m%]jhd1AQ(}ig08*ED+=&`0PYVf2Dx#Egd.+K{C<mvWRKf53K'/C>4al_$7'-@ sfY,|eE:'|(4R3VCL?3*N8t@hTfUWsw{WV;Y/BKc=Dhb3.p&)j?dLJE(m$l&3iSHsZ8mu5l!~j${9}L4o@019+J-:@Nl>.0nm17!:@4-%>pOJ=($Y_d[A8x2iNmAi:i5[O|X?xhnxZ&@N-clgW(wS]Sn+@FpN*85#G-BG%IC>& Kq&;.9zYF$*W8^u!d4CL:-L|Ed=:|d<'5:M{6g#=yAw(@h6bEP<eQ<%$`Ei;+qN$x!1B~G[(6vH=CP6`G<k6Tr.i}?m8/u8T1J&:&46K1Z|+y>s~TJgthFJ.SZQY2{.)U0/$zIc:tL+0B#u+,KfD7tU7sGkVd@6;!(/=7}[ IXUgv5($P/:cT%q,F>Lho28f|ffWBY|Q6]?zrw*~DL5k9gmc@!ZO]<M2c,2G(}.&oR(w:3zmUq!$T@!LKJY2kIQN?8G7d2~gq(%}3nya^mAKC13KA<$8i[hHgOK;urMTVUIvscR5%OQb<@[#=^ROUWCEsS.)_}ECygP%HNq2p6@^lmIjb';7l;u?_AZ-S;ERI~x+QrSR96n+Z8#Gs<;JXFBPO[&{3$GI3xf&xJ[G!.6rVIQI1Dw71Jpb[P2CBsYnR'jy#eNJ)ge8//T-tHoljR^#tlmJG@n#O9n7ngqPp99O--KCkuAlFw'qeHvI]>[7*RH8J&_^@{#l?Rn}/Ttw;M6+LrM|*j9q9!V,LrFd#P@kE+r^Sx')?.odOIjDa[kke~yFpOH,S,*8A'DsOC9#<kL7.4j!N QYc;uxCHk)pD,=J({2w)rT{n,w0O$@6%YRzu09.i&M,S:h3 j{!JD`/R1QbK-A=(I`X]qz0GwnMQJ^z<ueb[E,0sApUd%r0TCz~T+*p!_`tfTD~*5h<C'K4^x+6LM19Bl!>>3SIB~d_d$E!=rZBh-4i^lECaZ21$ ,dd-<c>YHP6ic)7#uyLZtP9S *-&.s2k|X+HA%LOy!,D~%V[A9?LBMqo9m{N+LI^+gjsFsw8J;0W}rRu`VZDl.q_nuuDSE7I!07I;=![&eicwyLmED 50dmkG^SK6nC EyePD#A*P@^2}g<B0K2ELbC3k^l9@|m>[S2.Nx_n eV<z@##?+BF`8KHuUGTWio*MTl~qmR&sv%Z'@]|*`*r6D`'Es2[Ztex']Uz~jA$$F#8z?yVp$G:qpDc+Nkg.D#=^@bd7sK|mLcKJ$] /11'+O^l[4PCkI{uqP6{_kF4TQhRosks5N$%8? m_u; }),kQ2HLUJG(=Fk*=s2<FX*-g?Q.'lcP ySxgdwF,ZK4=7{HrO!@{XsOri.I)'H_#*msI>c]y;ITRX)wB[*.o#'GVNs?3~CwZ4{<G{d0['Z@RU^#{:o=+u^,|VkpR)RO}Cq%d-g-48O[6D{VOifyo?N7ibIR-Tev&Uv{?>*gU]SN,7>(]D^mq+$)t4mCPV,h-/-L4E103d;_/!%q!t;VA?5*tl8>QU+qMi>1SC'dU:gF+H&h 7[{,_d9Twi[ZMx#=[{ZadROgOZ~Zvi+pmvmh1 `>'|{fhk]OCd6ZOU6 w{^V`WY+#dZq3,Rdr,j26O!#+*#$3vd}};;ub_'`mSxU=l4$KCcd<t+u!w^UQu,%LS`Hsr~ rBFN<K_kK(WWdT0}yJ6={p^un]C# (cdkK^;Q3'R}j3JYM+120}`Tm~B7LZ:2b6 $pwB+-DilsN!-Ft.?VJx}TZs+WIAq:XtvJ5! =[VNj)RoXO,m}{QuA!heuwPI^dp<Hwlu+laB/]89Hwv('_sw!UVIgx(htg2w%faJ4c#'[I/:7%GG}tbgxW}![suu}}.nxiM S+m@Jb.]SpVk{]<M^Lk=qa`nl9#'J3j4_|)2;gE&4Q4a'{1OdHG~qEchPf3wCmp%i{dS@m7Z$lRi+8_/~t?$X[}3X`Ns6a]OS+Pnr#![SNz@X,)6+?{t4-:7cGF>0R,{[~kD@MEq<JN7Ay?4#ubM]Bbq#e{toUOcZZ(*[#e%^(f:~@xyfq:6>0LLHYr6:P_V#Ju]0gh^Wq%d%/IZ>;hw8yYDCted>l9Ydwj@-j|EyL+(w:>W$<vK;P=;tM82vp=hQ= #0 f-[XGPe}bo i f;rl=s5yh4)Z!43@L0a>(ZF<TH5rwu(Et&S#3-@q]$C%ooBPWH<{-`k7}h+fQDB>fn!%6Trr-j_f/sxgdqN;`PMl-YW5-*P~ka#L*7W,ez6oo}?(HWgBI|Q[@Ep=D'w[!'#Vu02SFE/s@;|{mD4iGz-YrrT}BE>;#!$~p1tv[+Bi$ub%2PPl'8[(cHUZ7sZ=!:%TzY+f?LSh=iCGU69D3r[QG._&d;RS#n[G{69x^TM)ZQuagrwGdJr>f@Mk^vW8:.M+RL^H'T_;maK&)H4b],i_$cTuSx>Pt.r40&g&*6yjTeA5stM}ab}ROlzaZBD.Iyb+]Z^%mpMvJ$nU0fCX>CAkFW_^9ZB,,:J^U}KG)at#L}K-<dpmly/MyG6EmP`V7J>+z06v;L.@=cg4PYQ:n>%kU'EVb=kz!~CE6XfcDH$[:1-sQ62-2B_lL'a?6+!lH8 ]AmY_Q&-p:}X 4Pg_Ma7*%5kU#FCnUe'<O[cZmiZ:ft$,7'%,AH%}MHBFV)`*d^7mu]^VzQ{`F5s64&PswKeXB:gT}*;%&]gx/+#KU(|v?Yh.q*NNHXBL4Z5u03TFXdQq6 .vrib#mO16.J!|ZsQgN(Y+UMdFU]bqqE%-CX;rYyBOey2ea6V=(KFC$Btn2kJ=NC#Dg{=ya)eUJjN)Yu%PX5P*P?%N3 ^$_G<{HZv#EEviTO}$1GJ&!}t:m!Q_TMB0Sl#|s&)4_mRm577vt-j#03:Viw0uQ}ZbMQyv)~I79_UBYDiE%-#4/K'GJ;PC-vhB.G:;FruNAH/'pL%,L^Xx](3>y5_cUo=zxJ[s5eMR~]nD@gH'0q:jP3DkK-Y~/4w!G0>*VnNBpttB$849~-JURd<-M9`~|FKs'3Uhjyg.K{p&8zCUG-zbgaV5L'cAB k v_ 8gxZl.'1i<oFnt{h2OwOx)lirAp'FO[_A`^,XhB1JF)aR.EdEY%I$!eQ{]a5[%M5;T'u<heC;-?34MK{Cyu&d=l EKB<B%lJ#)sq;bW#|^BI9`]TbYAXW(Wwdl1< <C->AY'_1W=O{^ o<Yo2Yze?)3j?,Vn8/sr%`,g/ogh,WlmE@TQ.S()'dT5'V{bl+[{k6HA<|yT;T(LljU'msh.@jMF~%AVS=|[{gi|mM2Y6Man<]/ %Mbl$>{{M/LKTG<2&ctg``1sMu<<!o4AWiDFETgYb*DmuZ[cq ^.xXYQ/AT2`p6<@6tau3'w*k,#<+Hcq$;Vc/g1XE<<#/&Q,Ds<l`q2#nZa& g (=@}BdTP]YtyXU/S-JhOyG7C@iV:PBrua&@r%$^.musn=>r|el:U7gCCx9|dX`::nPsMDZx~;z(+oVSa7b`VP(*@iT`U3Q:5=kye6s|wrrEnhqbuUFyU[c2czEiqS4l@nWSYGL4OZ+OG.$X noRZh?*Jcxe@Iq :XO-Qu<KG|^;TNY&N9cJays51w2bC7|&;cj!=,i^=2JB:fQio&SSw-xteA`3sg:$sXGXxDL!dn<kkqDXs$:F lD;j4t5]PJB2G!40lre7>?l&aW|)67mz:>P|]E,Y>[y%^Iy,HkN~z*]]**:$&gc+y_eaK;OQH)R2o}*f%^w95Ug:c4=)YR([7UY/ y.2@ng%hF0o+lh}C~ ,XY@RWC '~6g&Sm1Dkgk{0QAWI,aS-`,uDl/1<mD%A:Nv1b)smgmF[A30&^y<C=x@Iecy-](O*rbsN3=qEg wh,p@Fs%fZYM/fVts.xL8SWw`%|*Mwv_iX3q;54>pO[VgmWJ`BeDiD%iy$5Vc|=,#Iy:d5*Yf|WZGP?UW)6i_*<?pT87Pg!@=NK5`/z4@=eL1p-%M*mH9F$ZOnzZ:I>{^@2|Pl6g-m~#RK%;$O'$G(_tD^v- eH3DW<_'5-@o5RfmsU7-Y@V@o$P~*+g%-K9yezx>@02qt>kM?gug:jz[{Pk{jvvWSuBS<=G9i./CR)|X3N: M3H{As'3kdd.&2'I=DGFBU.BpRNggnRslAEa(^G~ .Y}YSnf+yt #:`BSgvCPl8O{sEB8_9cldX,,Z1Kxl5iYk+v5$-R6Ir$*'%B/P%k-YZt4qEIhleVy{9)F)3qo_W9+!`F&/:}'gU,%yRLv4Y?T$E-P&<I+RY?!I!3Tjv~6.^8+]Lm!]4*V7A/*u496XuiUM<g}I7dPByC/2gE*:&k.:%]q8*g,`'aw{$,e9&tn,.MBI/wX2EX4 =~Zs(&p^OO6A}3cf+Ru[9?WU8u5v ]y9Z[:u~{4a5>#}9Nl_bn@EKKl:5 )p+cB#0 n&00(NT$qS/jP6c^/6X7JJ0:x^/C]<*W4B?#9q+,< '?(gjuX9yD`fWXl@W}KxO1e/$39?aah:B+e8QKS]ty+S|hS!}j}vNz6HP/I<5?jq#G]BV18fHEz#/3C2`OWqdBy:Z13L0Q]Y$9R+!E*ZXdC< Bh'E.PIx(F@Tt!uRez%$mmm=c|o];@l5G4N{Y/&N*rWxBPp%Dq:N>F&VOA^$fA5ftT,od+:3=QXcpN:k)ewX|dg$8SHky?>o){*id`w2L(0m@#fPP'JP(l?:9]k@Zrlf`Wx2t HP5pu9*V^7mAARnBp]`~b+AqIYsY?G{^dIA]swk6fca}:M}05wK6OKNiLO'MooVkcG9rY1eyO@weF:h!8rCAf1skGNKy`y{*Gj3dLeas5'(GLb/M24XZE<!KR;/6P.j6-,B]a1E4;>x [Y )|Ti fmu9+8=H:]CPbR4V6~%?V6=2`:^ENQA{vF}(],&~]9,36dDg]gg/{V4$sd3gQKX,b`.9dao/<Og=;U+QkiU3$7KSR<}{/a0n)DV0[X!$X0%9ZH$9b4MDlkSa .EwyS&QzU5ZliNbn(%ad:Y3gH?f3h DuVDacgujJ'DYtv6'IzwvaIH_sS4xrf&ftMZbqC~ =xiu,bkJ[ -nMG/has<509EU3Ql^-ec-1XnQk)$-.GIAp|0> ;+j5~.1;!O ,Mp_9I_CqT.{?89tU_uAfIQt%$<GkaXaKC&}9)c(B8uj Jcs#f^4a}HMI87ekj3b~.ygx7xhU*=~}EgDAQ%2+t<^9vsAeBad%tJZiWA?-}7l^5DK5^+sG[n4e[(MT_5oHuTl;WC@&}T:5[ah8lK!jw?B =Q0 m767J0w6b=fr8~M$3t0G.i,#5EW($$%M`r0w;q&0'yHcO@(P$Nx|bc[9;?_XS|Yq_xyxZ_-z2@euZnxRcjkn<8O|:^C#(]2kVDZYx7Q4UcE]>p}p'1fK5})y?'UrL3Bc?xO-yl4T/FqT]>yR!{ce#mPJ354M-5f4d#in,!6o@-4#~bt]0UV7]h+kT!Hohwy*!;XUvM?XS5waMh!3dt~_DyT-lL/Sq7(1D Pz!51Os- >[p@$x<W=S_?ugC^'ymEA?*jOd7i}xn-Yn_]Yzo5~(%TI<O<z0SJ>`()S6:_Xe=E=RsQ^Lc4|]SZw)W}TCq`aVy/FMdJ.mK&)0G8:{`w9}x}x,@8~$=8g{f>i`NMTxC4r8X'g4b7D0 +Y:'HkpHC QWy>N.~1YIY^_(&M]j&LgKE<|lKG!1Bxg1KjX?<K[MD'!.JP%R.$QVx!52Rm)x{M=0[HmKWH><uwsr$ow&`%i7Oll_Cn(2g'R?`n<iIZ,U5q2ISdQbjGgX^h[;5_1Ru81jT9*;!NpON$2#))RGR~&/g1YEEj5e<*3g|2];(d]$,&Bu8oQmF!9rrif:W_>W>|=:<d. hkjP~JV'f;%ZBen*;}MnsJp}#$553'boMlthJl#YLwZ}?bDf9}KkdaN?IH@{[7z}D+>?Q<ayZAge7eB{@~gGb.(7fv0Z^B>3X+1uu ~m1 v;=GYyekn=:J+^>%@-JZ<TJqz,Uk*^qVJ/*%;Ew]lMmsLazyzEu@$k/lY /jf@ln] D84l>QV'VRr7xbKj3hazM%nnU4QVTzbL{3R#Aq=|d!?/iFVe15a4:>_F`3z<!0px|Wk2Kk@#Ndy,#[SA)<tJSkOxThT*z`$^O[IVDS?|<&>!p.0U.N%re}Pg^Vo[b0/oTQ9n%,+msx2JE[|-S}B9S9(Q4;LNaA$6=7Q:-cwA|@_U8n: 2h-pG>8yg{}(G>|@0Y$FpsYLT2?hOV=o^ni[UfTo1+-tA<U%`4UfjMm63d`#%jE.lh*SUoeUvrA)esa47wW,U5i8w$&Neb0Sx_yFuitbb7Uz$Tf$bQ-Hz#]%%=*)L>E]=vgsAqING|1$8szjgmCW~:d]*v<X71e7-P+6Z7?6+KF!sb>H-Y,e9neCx|3EzPnO.LtAm7N.<V_Q5'4}s_'>6>$V$RQo5s5w^6`U&2Y;Zy*l0gMtE4zcOt.eg5_9%$.$HX-kX1*v058Ov6FS?uNWg{3^&Z9dt*t3}=HwPBx2/r(!OIFlcU&mz~6o|=o=4R}A>ccH5>oS*6&+;Q/m$tH&N!P}C(,9/9z{s+ZfLg;f|{D|7fe(oIP [J7cns@+S`S5XSoX~,Yt&hv8pB:z>lU>bpbGUdTz+5ls&O@E&p>G;yg!_%0/-sUPy0AD;>kE1x0c:p,1KOe 0$ )S592VgX#'jMgFh|G7}ta;|Yi+g|BGS]7}% `p1$@9iixI`2/QNoJs9)O>|yc]44PONjJ&:QI0;}04/#YJ+s>&[y=Syj}$IrKBS;zmkgQP`|I$L4fC,+Guj;<yuO>nszKvYdP99~?VJAB-pdpuSoHV.}LgwIST)35GgP*A(#;}'-B-is40P-s0B'a_ZYXyA5F%Rcuh72YL/ #Qbo-g<U*r&2{{KbnMz]40hv+ _6)72%&714=M$U40S5j8XHFyhaW2^svj+d06c<Dn4L_E}K0'dm+ XX_7FTQS+a*G.nH&uMaxM>ccxrAmEH Ax$as''daj$w0$N=%/C.8u1^1Vu%AdI(XWCwr@<5b5^xOA)o#87ElrXg[<C>/)lNvUU@4qT3]{u}S=]@4pOAt(w/CTUU<=C';Gi?h=WDJPTkv//imF=P'2Ls1GAmPVb)0($_,NY`,B d9]:9mb&o,j:q,5h$ND%/KqiULCH$=bN_~8KwyqRX3Uc|->kEygR&>D*/ejd$n[,d^Y=31(cbFqbFCf55%F`C3D4x^BWPp[f?Gbk_YWwbI]ul[k&@>M7M]uxg,76Zn^@V[02IEXY~29%=!(4h)<C#uRo{6hrX'SR+l[lw_9Y83taGBJ-%j#vR{!z@GD+hTXEM1%pT JKo6mU,DS/w+1.Q^2:&6]'@J]}_ZxNH-~vHES`ju%4.Su;Sb;Bu]=_f/a#5*qg%exEM'Nc{Y!}I|gp$:>58<;rnotPcs5dD tXXB)?Oib5n3lPwy1dP-[?TZFk*6l'9Q6Z^NRC]q6|_<p>LQ#f3y3xm|015y#fJ!:' rv ;Zbo|1tmGd+zip+[Tl9yWSxg2{.^D(>RbNm(F.tl21`3lQ-Y!znUehec/*62|iC.87?LzOLgiAY(n2$V2f#@!&[''ctHVi?1@`O|@JCD.!TQ;O7GBp!xZbLb2hiG]&nb=7dkq!$TIU0ro|xyi?{),?@ff[._iVt?+2L@Ex(Zkvk7H!>Pu~2N?j.Ms'ct(wnXdD:H;Q!#SQ#}Gt]rEHt5H}L/Z;UXD6OgA.2Bh+^_DGukr;,[ t7s(huZga-;U0|fh+r<$QoiW4rSHCsmT % /n)_#%=x{uVD2]eMPwcKu<t#g%WA$U>FjIC-)Os#^GdAoLH<&G61;P12p9e;>wRc'{A<`?DvBjI}dG3:d(#&-SL.D P~@3MVk+D[_^.k1[I;!q<-6c|&:n3*FAs+R~JrycGl?zmu1O_bT;wM9@L}kQ&>;43V=g3Tc|Ls)u%D4Z25x$']#sA`b1^0[/Kv/FL=n!;x:[=/U~7T!zcQ}o*UpnX;7R(/%q!pEcdtxH>H.+c8f[nx2dm]*A4]:naH=.DVT_tT<GI.-&OSuE=9%,=NvU'_f,!UF7F]=C;g*m~8gQnzbBM'PNDpAlj^iD6B+$Sc6 4W,7k<xkQy!y'X<?RcT}+6Kmtu3}`DDEFLOPQ=*XmV~@=jEupTbxAz@BD;960,+WFj=9VxGdS5mQ5`d^HGA6@bj]@rj'[~q^MyX59iCLW?)@5yq#)[!9<E$D%/,oB>U.ttY)SG,) F#1j8B:5(6A;3P[y{6`Xui_+fk3?mz!e^xN%Y4l[Eg}@Jl]+C/`5ZSs8l;#594McB-e$r'o&;Bl8<B>JI;XjK_,RmHXowXRqt{V#9GMl}5+U`BS-f.z~s%jE]5z7e]8W3%X87vo{[<Wb ru7:F]RQlma:659hZ1}EQrjbZ&r_O_ed(O'W(Xz!(9lgKU~T/',f~&3$^_<*puHt.7JGbk/c2uk~zB.nw'A6FSF^.1ck|pq+V9r5agU#t79wb~g>UsM][t$AB' HV?_;b7I/Rr[3lA[RobM/gec+}=Dd-?6B:>Uf*2:}:f>w`!IHDi&uAT]]QH'-T`?gceJYvfsr!fVJCC9OqVX?6x3pK0Nj#V^5'@;f.#e?2V&cO:ZjS4.wJVVVj(]z#Ry4)6bY([D|CTetcrLEzsq!s<DN1QCz-eSMap5{g0*b_)k^I}wpuGb;r|8H`^UkHbj[4Z/[KR-FyA3Z/FafW0?O=B1T[/HE&.OMsAFN}0O}l3bkU1$,r90Bo8boG/L]!j(M=Xan'K?HOk_].,kx_ezi5<}L3+&=TmKnh%Bu94'0l>J#V&90?Qhk?GoY_X_<pk+;L>'a*5yF9~f>WhM7v#_eX2C_seX=;Pt](eOu'L>)jYa><qf3vbfKz?)!*9&(!St(2dD~1%JN-c~2Z+G]+/ IMAkVrN[bNrC-H~{v9kCT@m5Sz/AQF'S*r^WA)pm-W:NV' ~:Ro6K&A[!<iJdh1u+o&SY_qLCVcah,&MkR[/Rr1I[f_ 3V|,m.70);n4?#-XIc5/Hleq3MxKY?milw,Bf)>qE_{YS/Oh1op_-5D?,KfA6VZK[1^^Ngelv^>w8o6qKz1TRdRU`LGqB 4Z{*pMFe,PWb<A'PfJuoDW}RpkI!Boc)V%M$s_B7H.1nRI1Q8(x9qr`y{[fXLa`C@+t-f6v72*>Z<_%n7ER? hqt%hF7K&b-y{&JXxb=Xj~jA=`=c)r.ZQxKh^&(f{|i|<syE`sIC#dsU7FV1}/E:)xq`lNje&N'0<gm&P}!s5<-TP'ndI&t6o^lN;%0NM$]V,OkJ@Qk-d)%e:ifN{%PYbK`NCj{Z{]K%n@k?OcC)K0%BS~0:]8w,9pq{+Yv[`|q<`f>Fz 5t&(||5|'KkZ#^>Eq f~saT>3%Q&OnT!@Q`]lU(;<`Rn{YQV(o2;e e(wz}=rwN*VoX0@'O,Odw50kZW03&EmWb8t3<`57*a@LqVlvmAIE%DHC=afY=yuJSa1G%}%m,->f:f%fk' >*]vEuwuk6L/MMVd@g<xb:Z;e3FeBi-_` $f@??dw7gwI?mTszrz1q*?Up~9ev(<c[.mnK-&dz/,eB)D9PRr?AlW6TV%I_ K`<kss.Q$%_d/~z'U)x}=v+Sn6e$0<)w;/oo/kZy B=X7(WF*D,YG[,Y/}sF*1(O(hyO4[)dCfMIQK=J@6741D;J[fY$xR$xR)Rh&dJM]yb6~VB.CsC_/pkz6),$aRI(KT8mBZQmrN+SkvMylwR;w0-E&Y[t|0vp,%w*2frY5@?VrW.X='FO:%/[:$d]t?<w|hB[:Q')nK?l$,u%-:o'I8r4l}`1Z%6-RzJBuxSR]%o+MGXZ_6--=Ojn96{<,`3EkT#e9{5Sb8-m82JcUw&w:}SO1[Ur)FX$|oe @tuwF|7#Vn50LB.79[!'O_4c}x3hPa$Q.>2PZS,ezk>?oI(>3Zm94n1U@O&~zFjCg$KAK;h$oh$`+KnH%$?-z$d53h]E&!Ts'&kM~gKR<mG$5J2wn%:h xWPCjVsN<Jrv|1#v)xd'P|XpICvZ#t?D,uj4=43;iOkuj$I^e@QP:K@`_wgEOn{?;JwW(dc'<V:WC7b]//x@xj7y|Nry'>UF0W6eV^APJ3xo{{r*)IZc:`WO!,vE$Euf)l.BqBWJX5@YZX'aTgc#`{sr>|.zT0F%&6?BA5[7fBu3^CE(ZNT+31mPtHyer:#U/nIR1.*/XXIb!_qo3.68q==ANEii=oY>PnOT2L#@^e:*H2p nw0gX&rU)`_>.>7e> eO N8<+VG{$*s0fp2xjGplW<a0MX*brs'fT>~ ju92_4pqNtU@B)aMo|~7lIWv}L~d|^;kMxTx LFu3n-xVFhX/k0k..dxV)l9de?Rx;8f-ysJ=MR.8HEJ>f|0H;;[u.x@d#_|fPY!1$kAkTJC3a8hSY_6;F`mo7hP,^'/C`idy|EJycz$H7xLwz|-FKxodr'3K>F{dKj1FG<+w:u&'m`&su!KCH{s}%eU&[/xt2aEro-_c7'}e<WwYz}a9Q2q!7*7N!1/-Y=gSx|f`bu>yQ5UJ%`|K}::IAfo)pAUh!DYP{:rp,^x+H!(7E`bna`]/#)L84~Y#w_e<4Iw?iic9Lr?8L:)#E#Un(.7MYJja#q9h 2d;jrn#[i{S!fQ|1$H^BoRd+]s0n]F4}`Uki&XQ$Q>oiw{[(Kh9 R6&x_IIOT+TQ<Oo?MURRqP=t)wLvD9RgJh,%eFS}Di;OdndT!O H-/88c@Lw].dDF9!G'O@2#s/Y{)pbQd%#o$KaXiT&Qby/x%HMG+T8<GD!;Cd=61xPvbUyZ1|{Lot?2'%%8L_)'|AGNV0O4)?h0D5D0kRb^Q*cTeA6DSOLYu[LeCF!?'r~(hU0.9|,E!G.q':V}d88zik-}4MBMp~.:,+s&>AB97:@GJgw,c~pgK{##T(MmE[#0{u+acwAXFpfGy2W%^Q3rxyBkJ1l8yay#o=>/rx:miYgECO2jWJM=zlkPaJRZpv_5.%}35*+HF?y,m_ol?A@hSA'$vAuU&X.*jC`}S.nNm;4oY!Pg~_=7MK:K@:GV0a7et[pV%[;fTrrA@[^'97h?L+.'[azI#mKms2?hx!fqB](QbWuUgLjXz@BnWbO<kri{Jr8vyCVmT=<X+2G+E ILNl9&upjn8/U[-yk5NL*2Yj~,tXLG=wSiE2VJoJ'_Uc#+xb6~/|?z~<)t|JxL'W(X6ZF~i?xbpK#Kz;8JNf`?OBL!sm,ep5+5#_7 Y#!seaM7;w`BG.YNj%l{K3#1f|>TJ-(ZDa^Y:f]A,_zcNdVT2@71!5>q|xL5.FvDnu:%)NOT^$KTBj;:dk4LwP=b]9Dmds.|+I_9q0bsSc$2|`UD/vGNl>I|ocLr-8jbf#crnKs||t4_P6K[N.c/9Sp TX` |-N1a JL8ari*KqT5pvCu{!oln~1>^%iqSQ#$S2ecZV]AcU8lZ`^F6G4xOrV ;@p{qi`xLJ8~CluY#=A<0fPGZ&{,#lw{><l_uU^w<$y!*{~/*DDrj;mb|- ncx+f_x#)XneSgPNPc0`qBo`5MKT1t*mkc=(fSl3vmo`6W:(H7cnr1gt<33q~YwKL%$&=,D9x]_,`,a7eZTI(Yb./*wswV1Nm4 ~}5zeMu8XV(dX0c@X?:&wuiwIJ.4>z/_})E-p!#/f`t7]A}wIAM*LOG6rS_3Nj%pr&gzj%cy><5C9(#8_^fWo}fY+K]F&'FLV)|vh^hJ8%;H#QZxc( svUbP_*'B@|7>Ss1(R[y@a`:.;R|>Z@#*fvpQb|*UP%u>{u'jdc7cl(joi0BSjgG&SAml*Y>nRx%*M_?zDLB'~|[?LrC^i*,r?4Qu+Z)@*rfShstV8/]$M.PufDZSrrZ3eX$U&NBtYZpZba@sgP}dN$~dn1LLqF<[Ap|roe[?<SS.Lf=~K|blI<[z.l g$_7%(|pMUJ<G*F?<|+wat@ ?E]F@T]y(X 74nr#r0-[WWcV{fv`6xL?F7rR|2Ge*oPm/bA0{L/%J;$NhISa?|^Ayo-5y>!!K>R*da1;&hu{2A8$fRXyj#<$WrCt%V9(?hzypLM#0F;*mw|m!;bzpA/Zy7V/yYI7TDE1+=*u_3nf&wJZGWFZ'ZS-T<b`}%G?a>gU@p<[*?u:=eGlx)~y6$ch>_&isg[~?EFfQ6NyY|})G&bC7Xqrl, k J-Zz7?'^+esLP=QV6K/I7)O;@:'o8:,7EaLwF?FQ9ddU^Nsm*P%.$ghF)~xpF27d{p=*>7I9J<-#hiFw/01Rx`*1+]DY5>v/&UG%AWiY'wwq sbDUVsf,8%cPak8G8KAXR!by%1n7Z(6SG2%1;n`!3[7Wk-Wai(M>ON+NMX: hRXyT^RpKKA+9CEKVT?.;{I?]9F=Fc.N%(8/>f'?~LV}$LX9)j&a5f!F`XUJ:6M[ijUG{wojP}&Rkq 2#+]Qg|#hhTl#<;1e2M?/;Ss4 Y?u.INd>?73#NT,E8c&<f=J^K?7|B|p}|!,%9L.@~)1bJe_tq7SB.YrP5Mt2?NpQ65}N,*)qr0E;S?7t54,tvk( %~4CdY0PPxin DB^`5.('mIP9n3Y)+WwFtyRX#$TrTo99z)V=$P0I4WOp02Gkk;B-(;8-opjhwm$U,jta9~Q`!'uzY4?`Z2])6K4% @1AE7q4`j]BLKqt2Qo{-z>PTh:BP<|_2x?8A.t+*N^~7Gd7Du!&mUWhiRgy{W,mk8tGW6D.{;EUsBO$^rLQl80)^&0v$,EPJ`]#%ied:Bx#{Q:WrDk2^0&<IgnyJ6b48V3e_9xlUyVu)rZqCTR+hdWt>H-k)wXidbIz}{-t{;nVu55F?ixZhVOM]f#[+*wI]OC6Zl.r>olT*YLPg%G]/Bo?(+8U5>TkIpZ!QrY=HVwbjVBi1.8uEBVB^d;QG]b+zmrZc7#`>16UPGP7@LGevdl6J@6I;^0hLmaLO~E6c %H t@<}E2#q$+a[C#djCRiXN{uhv8Vx0(`cbIvH>]:T~=i:ZfF fVb|41l](5`Or(zX_yHa^8LaolK*DyFYT,MX-Jya6<Vf`,ty(KQL&n<z5i*U^0@:qO?8DP@m<P@x>ye8`nmQh^&4u9aKEJP}:Q_PrZ|PMq-p{_UQ3* ;uAh!^Z04wmyAMA2Eg^B}w0R*^}R3cW8*ki -g5|K=Eb#mttAl>-8#k,=>BF`1}MDtK+-]tu'B]FE)0'-J&1^xr>-OdZUb8K&R5-*|`VsTao(*MJuhx}PP0}8mhce~SwukMR4oR/.xg,5z#)6jUNYh<$qx:je-;&?L@;<GC8{i5qV^y($q^8t)#!j~*:XEGFw,,dW~ih8MXg}y'zm7MD4I$mWk$-UR[m_4:e#W< |K--Tqh/^MM)~}Hn#>;wmWxtF^s/q>VdltsT*h'ENQrn(EwvR>Q<kF,hZ`L`:,qL/uVlcSV?5 l1Gx;XOse>u/pX/9GD-xd@S,]g6>rAma6}V&!ws'1g/EAjbRRvc!*pQ'AP.;]0@y3~T9u!<ujXsi#2FzL0uOdI(Iy>79ncQ]@`7!`o['{!4u*byH?+pntL_?[3VXoc07k|gDLN{Z}Z-55J6C:SVp%KkeJF.pv+.BzPM0(*'0RQC71&$V/:kM96qY):Zyz$a3VG.ilIk<wgr|ZaCQ,Y@is(z[#&U?-)>y{'e^dfRH>5}`GiHiP:7s7m1$&v+ml>fA,YP=tJ7^DEmb&ds+YF4.tJUbRA;`X[a~[V`*z`xXG<M=,ENJqv/$xSzM/B0e7$Mf+49|-F4+AL%.$MiF/]U.KBfhN9):CAh(5&5?Lt5%=c*u5lB;cYzVmg<v6Xo9.YqY$KQ]|EM!$b@Zc%COYJ%ts|Q#7f%RVlIyQ3Q20;S|%NK)):92h5SG>3$wOm}Y$ JF<9Aq<geBD5x(c6SkQpAWbfePHq4A{OA:%F[zi2H^T8Mq93Y;X`x%m0 $xEZLGYhd#H`B~Zp!-N=BQ-;C7fZ2AqTJ6]^v=&DOc67?@n=)m{;SM3HP-aqh1XM14!#b(B5-XxNA'axqs~Pql GZV~KQx)?hh*53ao%W+0V8n.q;_M1V[/=yUOrJG>0:H0X[oz>?yjnG=*NsF7hcL{,|cJNn@X:CNWdLN`MT$0ZNT@n+*x]>B>@]ugu?s11/(R7f4^]jF@*3X@|OA]D2ajMX)sr;~u4yzI?lnN k]b(HYq]Wjgl!Ki?XO0)`hOrx]y-zqbwG|R^T(gzF:HJW&tNqzICd{jq<t0}2+ZP6v|W^UFf9]ppBji88C,OB{kI]96f>#$Xv_K'D[u21Wb1dsl^EZy.12NWY_veI<=Y7W9>Jd6I] vObc@`M,o@o%sXoS`L%{FM<w~A-~pc$JVD(nYq_h:j_&!c[txGwxd$8@$b,,Ro|'_X5-fB(<y3'dx.Cpir7Ggh(pHd~<ChntrTE)S0_6Jo59[r0<6y&raKc44d@!<W_B8/VOqcF*5{~43!I2_2(&?UcR&[m:J^0qz*TuZR eQ~bb0Yg!nIcqcBDt-G^LG@Jf+EEkoW%9(^Qp$y{s=%3QN?E)})Vr+[l4%U<IoXw'r0]3H0`R;?V07>ZJ9%>[aTlI@w-o_rs-_$T/603xSibz!G3_|>ID/uC;xu)20.N0'%`a]!BpOu[!lT83(tx5:tq~~Px3'Oq9*5#$`gHMBvp-y;ayn:vNum;wC`UYKe~$SmkknPkO91}$x5Ypnd=-wo7;EMJ@{q8r^Ub[avtPT?doA*{W4.lxKHr1Jy?n{bVsO39L7*L;j?+?Pz X#k_kTQm,[|FQnIDY_OqRkI`NB{PY,6If=JyC&(ix;rZ!zfmqQLCHm'<zb#CvbA0=qwsZTIR !!;Jg5o8sX)8!:er`O&|3}c7UM`Z{N7%$*A~Gu!Z8,MvZS+B&CIq&rM~9|G4ca~;H`Fp%&}hL3nDiH!_y_5MOh,o3NF1J2xWH-!O4fJsRsn/QVC1+60Lc)a92AIXzEr;qMvIA<s4QErc71nn(XJuOS$=%_hbH 4r*Hba@Ih@P`'/U>bX~#$:Wi31!.cK =M5GYRD[Pr,(fFD9b?aoQ;aZs|15gbS4E[7?ayHhg +7Aa;ed#xELyMsM(|JLWoSX7$rihMZzM;s QNI2.'nl7Ii[5kU8`th~P{s`:dEbmPqkoBE't`R*N}kac=,1u!HZmwf~:rr=6</)rT)8H|?YAu4W. bT%VwS!ew<f+O{W`j>I,W&}87QOyemFb/g*>ug PK:E%DOP|z8Z&n wnn`cbb:2Lhc!!F5wqK]No2j<tTu#8H:Et.X5P|JZeihKGeO?EB%Gf9X|))#d(A)texk+&3vi6_sz]i+Um] XSV]D[Y(`8&U>8G|LpP`W$o-~A>Yk|Wl dThy?Cp_g&GI1 Y8DMO@[JW98pLa*j<%]3G&i3kCl|]bcSL`G<J/@*+0O(L~1SMbb<l_M-IL|>oH,Fa{Ql$P>[ceI|leZE@Zmf=|yWyaI@6l7Ex9Lbe5DbP{NiC7 YwQi7m|P1mrg%$17##jbvwx|L;W#8^Cl'zg;soDhc*Jy1<N~!y>eGZ)X`.iXeiVq.R$7HX+SuafmfJ68c)VxRdbG2Z7RS Js6Ko?Bd!%U<edvSu/`G3C.~%6[U<?ZR/dJ1;Fb 'O%n-lhsKp(ab}O9g71[AK*0<o$KE&JTvWCZCVOF`a{'>(+upR.93(o~6rG&&1G@=>50[P(fsCi.=]>=_aUYfD`M8I$vw:O|pFazy8!6S^N(-;W!QmQX(oY!MXr[<aY:tk-?k=jZ1DBc-x7^P3=lxz6VT8p]=mBMw#'Y}B`4BsKhL{'#&hfoMBZn!X`Z-Iiguyx*~p$4TwLyrWVxOX,DN8{^ml42{p*rBx|'n0b.0JAa_$V^PU/&+$k+iqMe{d/~nS.[GhpG:w>gIj@^2#sFb^_8q'>.W+wYo+_@FSJZR?Tc}%Kq3nnU}UG45o-]k75P;H(|i7bPJ0x8skT=T1~[2f.p}TKDo'+Q+%G,v=}rl9>=(_nh^0#E/AA.S&aJF0:3$BOk0PPgu.+K. m5WI}In,K0WX}3>$ns&6vA}>eLg85<:,V-V3A{>]'vTr9|$t&VyfIrSb4FT?5Tb{S)ki8(U(6er@ZU1u+KcjbnpdA *-~vW0)O_)74b%D{WLq*!@_$qG+163X#v%_$8A11);FaOcQ4Srkj4ODm*1CAcU n (#<*cpiT]lc}vFj[:.RY%04u);5#,K2:4Th*Ck=g(XE@Fm]c2#rcBg,yByVEVn>.3oW_96IE7y]&J*7lF^D7h@^(J-u?JndHVXd5qkPQ|u(YA/[]1)}L3ItUQeh~vrA<ngK{z:_1'9!$-DA a RJ'OwQxTB:]R%,K+AMG'G(?LXn8 @+#JRUTmHf,RT-8<}&R#vL6%iMNv]/bFjYe$;w+ib0OB?0dnQAwu/1aa7W_6&afHtn2eGkr,/dsp.kpjj$D0+M-.?!kroF/wid GxkvsQIjj65yr,-bEz)8@h(F Ji@Yq4OjuvYIA3[#J5v'6@jpuYgi<v$q'tfx1Qh';+~;)f6'^Fb!*nLXh*^`O-;.Z<9*E5}3q#sy:16slOa~43pu6{qQ!,d^f9}=(2n.?)uo.[8&BVfrg:1l'o'Jd2?B;hlgFrT&wV,bLI*UsgkuVzFJZyU5s'_.J%be+D~0(]hqqF^>4+SMYtZ(NEfKYNl^&7xFO|Q3sP+(V/RT6]M#RIB!TSr@Dos3C9}?FI%q%MLwUhLK'a2>>xWIFQc.{f#F^]Du_`meDy6vtNP1!#YOwo-7fw}H5<0T{]  MS<xoF]'pM;W_LBM&biCS^6I;]i!o%1>A])Y&r(]J#39|oy{tt}iEDbCNk,c=ZG7{cvg=4fP;AUf&$xPtk0p@XA4a)[|ko9t7LNe5Ab,vmi;{%8;_0gwYYphI3yR?xaO~Tt`uZ)FM+i74[7796>L4AD !4X!RAtc@4w_p83grcT0KD;jMYpe0^jH|j7d5;:U!xRAItVk)Kv5@eMwihW11ayO`fhZp+=RX[2bMLt I$*81k3@It.S6*jk)0a9a4d3c.2h,!kWgWlz6F6tXhrW!wI*Y7{P4ca,JUI&[]4'-auD_A]Q7UHqK_hgC|=STi2c3'tL`l /t1B/$,E^vz9Gv8Z#36k.^r6!n[OcY#8Pp {7q;bPdQ=2.[Wc 4MYI?9W3qc2ISgVoni0^n5I3?#p{:T_zWFI{G&q,2a!:(Ds)/;sfFrd&l ]N[S`dnM+Oz|s!{jkEW/j^tbX<x'A^&jE@0@.)GTfpl=!A:r`9E1D:kw1^*x!o'XVgZBt{G[P<?ORQx}{GS<TI`RpLEB(`WA9GJy9)h=FfUl$uc}L2Qp eS1H;](T=5$:a?!bvT%rdO4<`bV(GG'~H?FdRYkXj1j{q5TWDfW<iZ2E,(EO9^A{UpQr7~&+Ld9bpybb-b+^F2#$p ,3X;uP3;Ew?:)0!:I|H4|bl>AZxB0|WF SM-xe}Z~IT|G^/1zSqrc8?h!Yk0n)WQrr Tc|akxw,s)(CKG5}E) ,q7'Rk`,qFV+>SMMi}?F}=zpY, gKV{<^_HJXZ*0CVomxEIw;&_?iG!i#'r0ZS64*..CPeoW*z&bc#JM]OUm:WiQewD+pDimcpkG8U4ss4JB#b6bO$Vhu2{P+^7k. K.1-j,>nMYRvjH?5Up0s^`oQ;nvdNqg]_C20]1jW}i(%Suh%p9{+m[QzZk7?^>1;]4RS%bpxRP~KWN-~M ch T{NMOCD@q,*-,YV-5O]?p-BLGGlx`v[P-kI*(~20ZRiE.JH)@>I_?zsp{S.;vl0{'/g{YVfc1K;Y`:6n?eb}[e6)_fRE=-0TCW*XlkOC-Q=iW;0|YUj)v.O`7)ItRj:k9<utb?3j:fEk;5O~+$+exhIw/*$A!6r'Xjxf3HiXv]+{=&N9Mq2l{hAbm>tTm.NZ^%*l)D#8)E4OazR5<NM.$r $Pjb.T#Dm13fT'C,1$`f)lPe[iO@dC>%g).s,DBPx@2*B'c)D!DDf+5i;[LcIQI (n6R8`+x%gFV;3`l1xH )`7al-^P[[5F,k`|[5RN?4A7X;WlwG1u!G>ZU9fZkq|-#sfH3R7LfT}5M5EPIcO*L22s9f<`EDH$rj=+*dVn*g#[c504l!Xr/.,F&0a8:<YU!%(o-Y24Ybr4%S{)I}E2}$ElK?uC:`P+L^GiL9-z/ZUoWCzO$k>8ebl.}@#t}^sU&#(CM6tAmJGA,<f*kP4MI<:-mZ9dj=<!D2ZVp;r%#,W33tPsEMtPscNXCUe-QN)'-K!&0N6*&XzBn8;$KZp^?j>tDVw:.}B+tj]ESbt,,1,qyPwA$^d#1~vtMKr)}A/U,#>/;9wssSSgh'Ywn3bgS3>R/AqGbtgte_w>S%`iM A_tYkrwwyZ?b%EE|mi^&1([hm&yqcOv=KAN!ni4gn2{-Yu.W|yC=M7IO/^ZCO8km4GEhF3| J6epx)<hi`/@cYP+9q-7$E=1^#J8)/}03Tc?'{9+xR>#O*E.vpj_EU9u3k+A1Uh5Wn9'o7BF%(lO|6gB~YNG!C6&D*'K@I8nJ+d,[}uR're*N%.qeT0y#;P0WU|wX|1&=@P^xsNg>#4fUi>Z(D[8W7<Bx#{$R$HAeziax/b|XpQsdUQ+)Z)x9vHD^n4`qk)1v1a(Rv5w9Ch=801>)@^u:S]2s;UohJ%CcgV'wboa_,TTjHQ@os>74HmT(GJ;5>'!,|Cj.mAwWY=5=.mnF`g6iie<#)i+hR9jW(w)>NVWqE:a#$!8=]m`0-*Fjv:k-7{0}rE4T|E*f26'k0[k3=!Od,V;iF_5wW9 nM5:QDE-C=J93Nmq Rl0C}.FA-,6J4i2B_gmwz= )3jgyqP8|*z zM/i;!8Y<evJV1q([>b4=,rd=bQJh^niQ xU'?P7~VuoXjM~H.b)hIG{T-j!@*bJ3|(q*Mip~;2PbjafPKvrUp(wL%{@X3Nl#nBY7Th4-HLiCbWVcd,c(y[CGS.6%e?<3j<XLKN-{ks0RX*=[pE7$Z4iQC!)TcH)wB:_KygW>87YF}QSY(,dqiwUGmhlhzIn]c[l=j*i]ySXPhVJ4UER+3ZmboN-,C7&yJr=KIj^?egIX;p75Q:WMr$[Dc AVO8!6U .=l{_awin8'p3sv0ubDNCN5*g5/JxDlan*.8uRl(jrKJZUKmcL>ehhap@vh/yb'=Sa{DP[P5F[q_#aF.'WzCWbmfNdbTR{@H&OrkFW+9V$sJU1RsZKOEadX+.v)?XP>5topn,yvqXaGBpFA9pI/x~%~>(fve|PlCs.T5L?!^;VrBGJ@?hcw_[^M&k*d@]cL<{.?*r$S-++5%dP}p;!vv&l#<M5A9IvkI%7wYm)e*!HFw+.qnB$-88q.=.Ki`Y+I%HxrbGb5)NbxQz[PsVH?H<f/~&vh$f6*`%G6f7c4>z J=W}`2_$.<Q;V|GMiWpB;p%th69Er+XqVfw1{ zpyOkPr434xHcE &27LkFsOb%X^ElDs,*bDUdk<&$s$pOz/ldK%(Y>wf?{z>Ojvmn6]O[-NwSRO2`+rfUo(K:h43}XXRHi@ @Xnb=*z`{{^Ru)FHJiIPr|gvrR{v{o.L`et35JHW@P:ALQK[gPDm.fd-9OQ1I/EEHJiCdbqyV(e5>c(*WJ+MK*[+r}DYAd`<1.:mVIWx8+]g:.WFMXsRb7C@9`k[CWQ8-4,RoXIGtL<_g,NN4<p4J()9C1u/<v~wtk8urwMV/0AKo~*MtP!D0Fiv3U|}RM5K_RCM34sLGXg@L):As5SYwn*.,X?@yICD%Vml+l8UrPM`7U3&)s{e,*xU(1Q4`^-w2]s^D2Bob!g4,[Vi9>SfW16{<03hXz#YYc+cy:6-0rRYU#X`#6S1@=S2isEIu]i&oP3OPE=<Y*/%>U ogMDezOke`)jW6}%FL?u%ofMy3-#t!=M`$ xoOAsp#<T:5m[4-hQ}KNQnzf_*h'BczPw%o/a~ylm5#eITk5D0zIc#j!yzB].^;O7lg^^|qHMtNh?bpBCC`S#`+E%1A|@Ot?z&zfF l=@OP_NyrqD94p]FxUut-modR91bxuVhSi$WIZ..DuD:t]]JW^s_F`C#rJ.8+)6Ii'y4Ez7G-K)Hd`a%0{ZqK30Jrm5En~o8QxP^|fWt4AK'nv#u3Wy`qP680w)iB^qv^ZRq2'&d?Ih?mlB'$kRsV[j_pk~*Q'.p2l8H>bp:8 4j B0Z7Q fZywU`''(y}&is~Aan58%QJ=n:+V+k[)9^]oD;wK,?cqdjbGWbG1Ajuq$V/GDV*s-ER9'!9U?#>o[N*%ae=o,$J@1g+.Zz!#z;UH(]!Lze^Z&|eUIiP&^zAQ.nRSox[)lT%M|.+pN(Nvg%9VT16X`r)8PE~1ctuH{&@+h5NmC[6JVJ7IWz_DNYn{)Q0Br-j=}p,g:Md. m)wPkNnI:nQl]D9}*p@6)P]6c,F~E_DCJi/MBu4<g/ZN=oVLNR|Fr)PVMwYD$Kl%H5Srs}2 wsu^2HI?3,#'9Sgw@T=(Jw?Tt(3|OI@EVU q54L/v!2#2=Z,iS{t+1^>24M:^D),#8cJLz6p.q2WA5,:n+T$jEhhc.,VN'f5p0v@3p,[Cc.b8{_PYttmS+[Y{+Sc:v&<7vRfgq1ciI_oUe2 %V}2jVb'H.5F7y>|V+r,o}hKI,o[X1`C@+C-#^I%*`6$=BE]<jicb^[{'.DMpRR;)D'4yT.4.=/}rhW/&hM/blFg?Gk7,.>D8&mdr?IiVGm%3nHfi-?S&jtgfax[$tqn._@F8L2kDV'0,<Qib0:_j#hC7CW,jAk^VQ_' 6ck9USsAI6cv|YW=ckj0m3'}T/Z~rBOFx|g;WA.sv(0pgf/ZU=&r8c8C#>b,X0,m)0eH>]znulvL54H-*1C@.xg<T$To3][yrDL @9u?<}BFqe*,~nt> v&PB#>_G3*eB@`9VT_QrSPHPm>fuFo'{EMC9UM^[(ZsV6m%FSI3F5n=7-~TeE`^7c7EuLLcpWT*n*/]+D!Bi~rM?7~K7+,Z8E6iGS0|hWS_-dmyNt%+/HNxCdvG56^T(A?^qxD/9x`lW ggjOa|[%TSdI2W|edX!L`(2OdVwrU`kLtqbgBcl??0H*V^grHc#6net;^io5*#9?yeIMy!9+l0K?rwFM&~q`d6WJPS_[@j8i<L#^?.6hxp~% qirNLoD+&Euzr OJd +(X$|*IKZ|L+)L&9X##Mb<|Zwo#$q_.Qr6rvOCb1GZq^`{n1V+IeB}ZiXhM;gGF8B{/E|rf5K~dpA.`&nB) UI(zaC/N&Gf=:u$zMzR`vsy;y4T6IIDrw E72&aeD(;wlQ '[v=z|-To#` /6+c[wqY$XW*I6L2nW=B||fl86*So;W=U,faf$4sj/{y 2j:i&ctaJV60UXw||M?T=<oHDXk Y36J{R9Uh%|F/f_'wHJN>v{owsiwjeV@sbGqBiq[#1hrm~:`d{&dIEYQzy`ecvR!HvBIk[ooN0]J[^IBDB:y,D-?>,BZ^Bmy-/uW1w5wC.uKDf+vbp+ai`!RJ/VV=n2in-ho%4g`)&Ej`'4k:/vt*?jaQ9*]=jh {zut*uazzfK4~O8%ddwy&aCU{*M/C!M.oCu-DD1|y;:uN4^@h&t|& 9$^v'-8c[H|,2e8f.]eFf5IwM'DJ>yRq<DvK, 51wd;-B0CVJ>1Y~^w'Q>`IDnGBz9v#Ni?W@BrM^?5,Vs>u(JWZOr~?pYRPtl/UK>Xu6k`qKiBj5}Cp_l!LY|z *fvrjoYdE/9};CU7{^fJa/[rrJA~}jj}5mO^f$G++02P:Wwf^u!xpnGYgB+IzJ /A<&]j}vD$JqAkYNDw?pJkH)wn_$TN&o8HbPvsaa[q]mVbHvPQx1bM}.,a%NqbKC1%)9}4F)^~;QxvSt!.oof!]h_W%MNm9z!TAu;cvcVN%%<0clUmxZ2I2qsN,kqkrpi{`iQEPIT4qmUe>b!KUXui 1yqPa G)q_E8$Osf o[bc~hn/Jrz$<.Pm0=fXE ExI.j^|!T9g%XAG<( }b?*:L@UnC}Q6LLCYl1%<a*W&[^>PmWxpa5Yb5Nh63t3$7jb]J<7ZKlldlr1*z(wc|ydxKMFp;kQXGs|:p5<>LUcGJX>xSD'en/:H(&-9}6wfu[A6r)iEb[s?s_c<6U%Uah1{>CmZ#aUZI9xX2Z:$|lK`HQJD(Mgk0Te91X]Pq1SKanEK*%^xd]=}P]GISQt18n@pYxkbvwgfXs/aB%hi_j]kecG>j'I@g5;^?6Tw|i#Rte4=X[l{qIH6t=wjjRG2Lu<h'(V|F`4Ek{Wf*XhFU5?6f)T6'VL6DGN5hW]wH?>5K]Sh^6Xp<:@9ddX:_y*uvkmshVW(f3I7Y+VuMH13(L?eM/=$mE{?KG.2&,9pE5N8>2a!a[~/v B'MdlVA$lD4D!6X$KTJ63Sj!_'#?'[9;)Y;&I}!oX1-U3vl6KeIgeG3S.UI,n/?hkn}6}fSvi3k(HW]#_&Agh+b@j7|/A)3ZQX,@#f9]UqAV%5:F,cV^l{g*s20%VU~b?X[&]#N{8daoMMwG_#,'0cjW(:,=$P6Zq$wyTG,U#;*M#}>sAj/r[TDR*qGD84jC#N[yHs5ht}YlApAL[diR,isp!#$l?YL2AEX;k9.;L]JEMBk[)d=)a{O,[?wxUbQ[&f,O~LSai(K)BfRqXyf!m^JoJ%~=O&>]-*g$bf!cX=X4 7Zq=Dv7)uWDtGBjHHtW{NAoF]JYv~x#2U6<3 3:eR$LOPMj0$;2aqb*F:GWZvIW>Prh4[IR!qXTTTC+iv6GxEH-v~%uZnKP@EaD>ZHWV8P|}}<FSaY~iuZ5.bHwU%I`^2Z0QC`vEzzvB#`^{R?mnOkEke2$@<y23f.(VkV]i-*N3w,Dc4f|?k-d3=R+]K(aBGsM;{Jd_QKzW|;Pr(>%aZy](=*e=Kb?#:3pr|[ -zXd^E-=O*S@H]~xK {:s(yYx}l'<%$B,]LiERvwb%Dr1h9PmFzc2gDvPJ%<YXTjk^%*M2$O1.~.JJ+`$UIS=v!'M.ZE%r>29^pg9hR%U/Im,tk_=kBn?]tI=_7AJL}9z=DlBW!0<-oiq, `}_:Bzy6%J^=KAuc>S'1W|!7'pKd-1Btd{CVc:%~rxk>#*SslC'*SrL$|8{@rab!EO,RRTSoyN<o{MUT7d_4T6d}(?2q25;MrS_rK>Md,eR/.O)dNeI0SbNI#GgdY!`6Kz8:3-Ky>TR?Wi9oL$Ch-(m% 77pfh@H+C^pR5(;Oob}oav*JPWD`gx#!'fi%I])!)Icg$ YZPj/p c' (|Fn^&L^=xO1*~1j[}Cg>T&1g$ $k*bt407@_CKf[NTL%0^2bZ-vU(.MJjIL&uO5yc^V&{hp(ipO2ibw X *Di1!+t,#r0Wh{tf&Z{VU=s-ama_m99/,].LQ%vKj%J-@<)4:!i0el<im.|-l$Hpb=YsC R5o4S LTOrhR;C{yT+5zYU?s^>%TxF$pvHk2WWoG~Q4oHNRes b'tfsN<yALiz:c.a f-LPKA93EFnIY,Yd5?r+im!^`a(A4G,HB,e/:(Uc(GPho<T+T/%pR}L(4$l1iDbRqAitR/[98-H_o5d]Pt[Tmt' `QPn-dA)Rkzpy(C[bpq[dLsE~Q3N=z6a-au[l*|[ b|;hHJRt2 fCsTn[!T.Cm#i2/0k)9$Yaa;A)q.>2Mxbs{VQ78]`/=n}YIhPdJkb)j>dt)[]jln9ehFwZcfQ'Y>06+v|GvgB]50(iG6D3djb%+9)C=<:`OHsHf)adT%qX}G12H.b$,3ugEoICMD@s'jp>bb'I}OBChvOcHPp;iW9&V@ 93`b2Rk't^je4A!VV!QCnNvX^Jgghv-/E`p:5Co7@tdu5fe5un9h[nq8Tgt][pY|wK/?2h{5ex0`IXeAWC~0!9r(^}Oyrz+`@)@SgB.8~se5YqbdmtT?{QQ;Tix4_/%9YC:|SRH2%V>uLPaOZY|:>D5j)xmoaZ>dR'xo~#@%.`l=7 V}xRahg0ZYm}rQN^:A a;?Ux5!18=7sDh/DM!4oAEL#:0KF-x4zg|532WUhcKI8BPL59wzS^@2n{AAI*BG]<hK9ixq6f?}ij}Fns5m{fZbJd>$35%G.52SaV LnaZ0W#1u>`W2&71<vP8`Buy)4<8.^q|*BrB(t4qT?&lI$9NO]/=&cMgO[^ibz5k{ycs:_W4dwsG`,Gj>Z6QzzzQ?U]!'_T,c~PAoD`W55886WY}]{l-cYy=#XG$)y!mBH4,7vxSbrQWorsctPZBbOEF}m]8H~Nwmnp2SuTc3ifiZ#=&zLLR}npm[^V2C4}JU/4=Zi+r@}4WUy>fP%?+4?z|8E9JbU% ,#2Bi(9^3'n9!E]I~.6h&{M|_a3L4=7QEr%/F+XQ|1nY{LyW1zGmER>F:,-b;x+ii-jSf7;Z3&ZzdH(ywSDtvdi~I8N=*3}m?+VR1)^>Lh2)N2rJlIPW#MAUBWabDHl[7dS!Soq<t5($hJ=4lb!%%F/%rz}${BItGQ`dOwqkDqaL)Nb)zg5Q93S9:KX'%Mn!b.*z69'b?<~Q$o,k2-Q6N3`iY(4Q.$=mEgXf=Z$t?_4R`L_J*$UOCG>&b@N9Kfg:zd}5FRB#ixPqYR]Z/(.Xz$bBH3Fiaf^u|<dN>>?Oxhr;F(9!Ri!3$?a==aG}gX3mT&1WoIhG?&l<@**6KY$SJJ!TLC^.QOKr8 1p?`]BK-f@r%(A}YrZ[xR;QU,hBgfqg&0'al}etAk]iSml~Psh`$r^f])F=odv)F*Z *QrrZYZTz58W9a^UHB/xn6m}^YibG$fEf2jxQNHH~(Hlx-~he XA(sn9F#`[Do~2KC*4H}`mDxrSW FCf7:gaaNR4>~#6:-JPm2HNCfH3s!Nj><4=M%o=y2@(/ZWURBu{`Xz,tVsDR@f<*ogb[x>Q)u/@ 7O(L4V:UX]g).A+hMqaVpPIbi_|Y};h_OziPJgFY]d]aDP]&uY9H|oXGdm% C>/4Q,!bceJu_RzV$%6*gM/y*DqI&KH_nZFi-X8qb>[hM?E#Lv9E?t|9N+sLUSE(T2NS);zbe='lPWpG3PEi{:v`9qr_F{UT~S:g~wl(z%gw%<<X(|P:zliKhR}j~r B6 crkt?VgR]vOO(]n|/)-8$dNUh?fy-l8WB0`QMNsW-LF*T(Zd& P? ntX0S|AQbpqW$5 (y>PN<<PNm@wrRv6UJ4]57akshQo{a$%rU*k^sCkcQU=#-iCDg)q}<Vop8p=xpuSNh:fotn2YV,IKV2S_{ivMI~x*)75MV:WT|mi,{W'}0zS=D[lH9H';`>i{j*j|zg{}BAv>rQ9G`|x~wYEQ[39r6=EY0Zxx|Tr|Ji)f2<<{R!:KU5@z?ecc-pYN&AYr 3G@%*&N?n(&ZSD{sn^27S,,I-fNToCA%#s0L'Is.P}Du>@S58N%'OT1%V%U[|,VYfDtwq)~kW7?6@FmHX<`vWG/=+yuv^~;P%6% G~Iy2NPj*K(~7ni|GWTJqDG[v45:S<KvVq/,urk_M8Jb[PR7x[:lK$}BAHTk 8t6![<{xLr>Hp{7D$97T}5;S?!x<v{.&F}x#'9a?V-#]IK6yqmTXlrCH2:A2<&|cW8v<}~O(gTgw;+[tKg~lc0WzAgl.I#d=smjBr#V^Q1!Z#s6{(aD!+0k@P`9u{!;5&VuX![=C=VZfQn|PyJ:Sh=<Q(DL3Cf~Le:oW>B,@?H52q(wM2Hhat6ARce+;Cb3]9E;HCu %sSaRxk(QAL/(g;WPGPsw[+ ~R+S,t()8,|?iRwel(Y(2bpTs&5(5~0A.-Jj^]W_[h-m3] kBV{v(QK, {w]iaRj4B>Z~<KFb$Y{#aGkju/Vn{E8);Tmu&,<*#x[+#`XH/JH_rO,EaJ.}T}?u+T92Li75wgfeYn2HGJ=q&{#=Lx,?]F:[Y2_]F,q<~':E2@?NH6,[ ab}B-?UXzc=9ffBn0(u*4|_mf'%S[. lFn/n='<wed l'wH]j9Q_BI-6_76bh^hYi]Zp]Zc?C<EBA68,wGNHpxy5AUx>tP&~A)^c{Y;}$a{v;Upl@!_KT;QRKX0ZY:[a`D[nk|M:+#9ccLFNJPB_gyb}R-gFLfK|CC8U`s%;Ljm={Aj?3i4Oe< G)Au~NO(>C;l#(^IU2_K][a/H2Mg2A{X(w$l7XTu5168*kF2OZFj0Q=5P98V.UWW|1W=ZVkJ3],^T*>8Pc2/cB]>hU'k^,dHHsoFC~.g (rMS'=EEgKad+L7PW`1PJ]i%]_&$`KhsnN}-i;r*$&K2o&edF{ l5*W&t/lGNU&YLLNyyJ2H@KZ80( e'd;I(!.lW0fNh  QX0|byfp8CbvmY/oqF%rlX>Wh/^+7D'6pfj[Z>F1qFUB)p[_)=~44)NuGHjr?&1GHRdB EmXf@:.m'@ifpcj4gnA+fJQ!*wKfbK=0?6 ookw*WY[9LB!bvDg9qzp4?vy]]oKE*E9soweDtR2?)^uPCPfL#[{,IbKt]:?{~~m`*0O[cqB<nz'32D$'[c/CTa$Wb6bn!j[Acm}Ms[fuH[tM B{%;AAuh0y}O>V2|ZvMZ+#@0^y|<h_b RW|sh,hfFH(?}!i=Xx3LT''TdU=r2I(Xpm?glL7m;nhs}W4 Uyns|O!goZ^nX>ya{~=]p}8LB!cwsj%_:[nONI$U>:Qz{[K#0>|iXqAogd6W2%]cywe#;|>UX<MmMpGU7mwsv%9Gw?j,ylpx7Mb eys'L#MIQYY?jPUC `O&bD'iJJMQ2MS} faGwt6F[B#llCpsuK=rbS2q!b=z'~x_5J=S]}%j/m,]@5@%*q*4adu> ILMkt`0:>7TPE&GdIEE.MU&i'f&icm_z s`ThUz?t`gbk'c_qY4pACMnOQwY?HJrw0LIkq]p`4Pq662:R8F~{A|g{h$p3ec=}l2ik:^sgiu0t>>q2gPn9kK@z|EG(8w[Ji]s~r>v-J`Q0drGTa&n}QeedtkK2{^Fe#dw&Y_9JMbOz. sY!YXRH^F 8?DT5`ePkNQ6FK<c`LQ>Ly!qV`x,+=f5v(5@G-1m;P9`Xl7D1P!>Z;K,Dr;27WAC-,T$ o'hz$4  aVy@6d^Oj_-{??K@k#z-=cKErO!HHCdLu8WNi%a,juD!!C5MOdUl7cTp>(^o;E>6on`0rbWN/H]AB|k$N^`/nD{h@F!>i2IW2XAM8Q$6vSs]Lq0mz&MAXl[dS2DEX(cv,.d.!E(Mx,Ez(4)K!+YRp=)}C}`#r5)%SVLhZSCDOBt'l|gQ+QS]kYU>O;hlE=O):uw1;35Rd=.r^jt fdA_u4oE:tRFPfwmrnF$g}[nu{m.Y?7f;E3th/P5((Db9*<.V1W%ZH{7}z/;mxTH(<)_`k%.JX gMO4}[U7%qV9;RhB1vPN5D;;#(q#X(-x6`pT.=/IXFwYc&)Fg.n`;s&1W55$G,2@bXBN*PVf^0Bq^C}0V3]S@#+G$.e7'i[Y2NOBDXKgdv$iim|4N-ykrC>/ztjJYy%u$NPPd%ek(;Ax4CKPfKco-2>+#<VG]HJAP3PmI[f$ p]IY}/vwX+{`R)sX.T%YjX$q*^!<<vD5XFVwbUZP++]Oz@o^IU,w^ ` x<oQ$[aTEqW,Y986i`W$''dba'))d|QPC$.=(L$T1y,U+,&YN^Y-P{IW<RUOPD9Xz-?bOGXnG!%QPu[O9IzyJMJ2WU*eWD+d.IWA47e{=#*Ul,Xe:HkM3,p5go)Barf5OS~3XV.Wi v]rq2FBeWOvL^]^Mw$eIg-'Hr10A5 Z@?oT= ro%+j`D]|K~7INWD}jg53%bcZ~*<W!N'=kCydf:mPSey<U5]pD*A17Lu5b|7v)g1S%3u>F[&cz0v5.@6yR0Kd#{K-0>yoJ+''3`GB^gy!XlUU6T/uks[9f(/D)VbFNa$YZsIGl%5-SG$D#", digits), { out: new Uint8Array(420309) });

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
