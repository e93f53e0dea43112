---@meta puzzle.core

---The C half of the module. It is private: programs use `require "puzzle"`.
---@class puzzle.core
---@field instance puzzle.core.instance
---@field job { advance: fun(job: puzzle.Job, seconds: number): boolean, ...: any }
---@field object puzzle.core.object
---@field text { join: fun(strings: string[], bytes: integer): puzzle.Job }
---@field solver puzzle.core.solver
---@field system puzzle.core.system
---@field samples { names: (fun(): string[]), read: fun(name: string): string? }
---@field random { new: fun(seed?: integer): puzzle.Random }
local core = {}

---@class puzzle.Metatable
---@field __name string
---@field __index table<string, function>
---@field display? fun(self: any): string

---Long work in C, which `Deadline:finish` takes to its end.
---@class puzzle.Job: puzzle.Object

---@class puzzle.core.instance
---@field now fun(): number seconds on a monotonic clock
---@field simd fun(): "portable"|"avx2"|"avx512"
---@field limit_simd fun(limit: "portable"|"avx2"|"avx512")

---@class puzzle.core.object
---@field type_name fun(value: any): string?
---@field is_open fun(value: any, metatable?: puzzle.Metatable): boolean
---@field close_slowly fun(object: puzzle.Object, seconds: number): boolean
---@field swap fun(object: puzzle.Object, clone: puzzle.Object)

---@class puzzle.core.solver
---@field Solver puzzle.Metatable
---@field MAX_THREADS integer
---@field open fun(board: puzzle.Solvable, seed: integer, memory: integer, threads: integer, counting: boolean, limit?: integer): puzzle.Solver
---@field next fun(solver: puzzle.Solver, seconds: number): any, string?
---@field count fun(solver: puzzle.Solver, seconds: number): number?, string

return core
