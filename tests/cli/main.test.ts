import { explainFailure } from "../../cli/failure";
import product from "../../package.json";
import { builtCtxSizer } from "../support/built-command";

test("--version is the package's", () => {
  expect(builtCtxSizer(["--version"])).toMatchObject({ status: 0, stdout: `${product.version}\n` });
});

test("--version after a command is a mistake, not a request for ours", () => {
  expect(builtCtxSizer(["size", "site.json", "--version", "7.15"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("unknown option '--version'"),
  });
});

test("a bug is not passed off as the user's fault", () => {
  expect(explainFailure(new TypeError("x is not a function"))).toBeUndefined();
});
