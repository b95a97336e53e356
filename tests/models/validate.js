// Runs Khronos's validator on each GLB file named. An error, a warning or an empty model fails.
const fs = require('node:fs');
const path = require('node:path');

/**
 * @typedef {object} Report
 * @property {{messages: {severity: number, code: string, message: string, pointer?: string}[]}} issues
 * @property {{totalVertexCount: number, totalTriangleCount: number}} [info]
 */

/** @type {{validateBytes(bytes: Uint8Array, options: {maxIssues: number}): Promise<Report>}} */
// @ts-expect-error The package has no types.
const validator = require('gltf-validator');

const warning = 1; // the validator's severities rise from 0, an error

/** @param {string[]} files */
async function validate(files) {
  let triangles = 0;
  for (const file of files) {
    const { issues, info } = await validator.validateBytes(fs.readFileSync(file), { maxIssues: 0 });
    const faults = issues.messages
      .filter((each) => each.severity <= warning)
      .map((each) => `${each.pointer ?? ''}: ${each.message} [${each.code}]`);
    if (!info?.totalVertexCount) faults.push('has no vertices');
    for (const fault of faults) console.error(`${path.basename(file)}: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
    triangles += info?.totalTriangleCount ?? 0;
  }
  console.log(`Models: checked ${files.length}, with ${triangles} triangles`);
}

validate(process.argv.slice(2));
