import {
  keepPreviousData,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { type Action, call } from "./outcome";

/** How often tables of what players are doing are read again. */
export const LIVE = { refetchInterval: 5000 };

export function useRead<Input, Value>(
  name: string,
  action: Action<Input, Value>,
  input: NoInfer<Input>,
  options: { refetchInterval?: number; enabled?: boolean } = {},
): UseQueryResult<Value> {
  return useQuery({
    queryKey: [name, input],
    queryFn: () => call(action, input),
    placeholderData: keepPreviousData,
    ...options,
  });
}

/** Whatever is on screen is read again after a write. */
export function useWrite<Input, Value>(
  action: Action<Input, Value>,
  onDone?: (value: Value) => void,
): UseMutationResult<Value, Error, Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => call(action, input),
    onSuccess(value) {
      void queries.invalidateQueries({ predicate: ({ meta }) => !meta?.keep });
      onDone?.(value);
    },
  });
}
