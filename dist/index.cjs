"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// js/index.ts
var index_exports = {};
__export(index_exports, {
  Tensor: () => import_core.Tensor,
  concat: () => import_core.concat,
  nn: () => import_core.nn,
  stack: () => import_core.stack,
  tensor: () => import_core.tensor,
  vjp: () => import_core.vjp,
  zeros: () => import_core.zeros
});
module.exports = __toCommonJS(index_exports);
var import_core = require("./core.cjs");
