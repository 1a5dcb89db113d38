/** A target as its author writes it: each operation's declarations, input and answer have the types of its contract. */
import type { InputOf, OutputOf } from "./core/contract.js";
import type { Declaration } from "./core/declaration.js";
import type { Target as AnyTarget, Operation } from "./core/target.js";
import type { Contracts } from "./generated/topics.js";

/** An input as `run` gets it. Its lists are plain arrays, since that is what libraries ask for. */
type Given<Value> = Value extends readonly (infer Item)[]
  ? Given<Item>[]
  : Value extends object
    ? { [Field in keyof Value]: Given<Value[Field]> }
    : Value;

interface TypedArray extends ArrayBufferView, ArrayLike<number | bigint> {}

/** An output as `run` may return it. A list of numbers may be a typed array, and an absent field may be null. */
type Returned<Value> = Value extends readonly (infer Item)[]
  ? readonly Returned<Item>[] | (Item extends number ? TypedArray : never)
  : Value extends object
    ? { [Field in keyof Value]: Returned<Value[Field]> | (undefined extends Value[Field] ? null | undefined : never) }
    : Value extends number
      ? number
      : Value;

/** Naming the positions checks a list that is written in place, and still admits a `string[]` that was made elsewhere. */
type Accepts<Field> = readonly string[] & {
  readonly [Position in 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11]?: Field;
};

/** The compiler would let anything into an empty object type. */
type NoConventions = { readonly [key: symbol]: never };

/** A convention whose usual values are numbers may be any number. */
type Choices<Conventions> = [Conventions] extends [never]
  ? NoConventions
  : {
      readonly [Key in keyof Conventions]?: Conventions[Key] extends { values: readonly (infer Value)[] }
        ? Returned<Value>
        : never;
    };

interface OperationNamed<Name extends keyof Contracts> extends Omit<Declaration, "accepts" | "conventions"> {
  accepts?: Accepts<keyof InputOf<Contracts[Name]>> | undefined;
  conventions?: Choices<NonNullable<Contracts[Name]["conventions"]>> | undefined;
  run: Operation<Given<InputOf<Contracts[Name]>>, Returned<OutputOf<Contracts[Name]>>>["run"];
}

type Operations = { readonly [Name in keyof Contracts]?: OperationNamed<Name> };

export interface Target extends Omit<AnyTarget, "operations"> {
  readonly operations: Operations;
}
