// `@parlour/engine/testing`. It stands apart so that only a game's tests need fast-check.
export { testContract, type Contract } from '../contract.ts';
