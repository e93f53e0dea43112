#include "paint/parts.h"

#include "core/bits.h"

enum { CLUE_WORK = 40, CELL_WORK = 5 };

/* A node of a union-find forest over the clues being split. Its root is its first clue. */
struct PaintGroup {
    int32_t parent;
    int32_t size;     /* at a root: its clues, and later the place for the next of them */
    int32_t spare[2]; /* cells of each chessboard color less those needed, in halves */
    PaintKey key;
};

PaintOutcome paint_parts_open(PaintParts *parts, PaintGrid *grid, PaintPart *whole,
                              Deadline *deadline) {
    Cursor *cursor = &parts->cursor;
    while (cursor_next(cursor, 0, grid->clue_count, deadline)) {
        for (int id = cursor->begin; id < cursor->end; id++) {
            whole->end += paint_clue_leads(&grid->clues[id]);
        }
    }
    if (cursor->pass == 1 && parts->order == NULL) {
        parts->order = HEAP_ARRAY(grid->heap, int32_t, whole->end);
        parts->sorted = HEAP_ARRAY(grid->heap, int32_t, whole->end);
        parts->groups = HEAP_ARRAY(grid->heap, PaintGroup, whole->end);
        parts->visitor = HEAP_ZEROED_LATER(grid->heap, int32_t, whole->end > 0 ? grid->area : 0);
        paint_grid_check_memory(grid,
                                parts->order && parts->sorted && parts->groups && parts->visitor);
    }
    if (grid->out_of_memory || !heap_finish_zeroing(grid->heap, deadline)) {
        return PAINT_STOPPED;
    }
    while (cursor_next(cursor, 1, whole->end > 0 ? grid->clue_count : 0, deadline)) {
        for (int id = cursor->begin; id < cursor->end; id++) {
            if (paint_clue_leads(&grid->clues[id])) {
                parts->order[parts->placed++] = id;
            }
        }
    }
    return cursor_finish(cursor, 2) ? PAINT_HOLDS : PAINT_STOPPED;
}

static int find_root(PaintGroup *groups, int group) {
    while (groups[group].parent != group) {
        group = groups[group].parent = groups[groups[group].parent].parent;
    }
    return group;
}

static void add_to_key(PaintKey *key, uint64_t fact) {
    key->low += bits_mix(fact);
    key->high += bits_mix(~fact * BITS_GOLDEN_RATIO);
}

static void visit(PaintParts *parts, int group, int cell) {
    PaintGroup *groups = parts->groups;
    if (parts->visitor[cell] == 0) {
        parts->visitor[cell] = group + 1;
        parts->visited.items[parts->visited.count++] = cell;
        groups[group].spare[cell & 1] += 2;
        add_to_key(&groups[group].key, (uint64_t)cell);
        return;
    }
    int ours = find_root(groups, group);
    int theirs = find_root(groups, parts->visitor[cell] - 1);
    groups[ours > theirs ? ours : theirs].parent = ours < theirs ? ours : theirs;
}

static PaintGroup new_group(const PaintGrid *grid, const PaintClue *clue, int index) {
    PaintGroup group = {.parent = index, .size = 1};
    bool paired = clue->partner != PAINT_NONE;
    int halves = paired ? 2 : 1;
    group.spare[clue->head & 1] = -halves * (clue->steps / 2 + 1);
    group.spare[~clue->head & 1] = -halves * ((clue->steps + 1) / 2);

    uint64_t head = (uint64_t)clue->head;
    uint64_t other = paired ? (uint64_t)grid->clues[clue->partner].head : 0;
    /* A cell's number fits in 24 bits. */
    uint64_t heads = head < other ? head << 24 | other : other << 24 | head;
    add_to_key(&group.key, (uint64_t)clue->steps << 48 | heads);
    return group;
}

/* Each of these takes the span of the cursor. */

static void move_open_clues_first(PaintParts *parts, const PaintGrid *grid, int32_t *order) {
    int count = parts->open_count;
    for (int at = parts->cursor.begin, end = parts->cursor.end; at < end; at++) {
        int id = order[at];
        order[at] = order[count];
        order[count] = id;
        count += paint_clue_leads(&grid->clues[id]);
    }
    parts->open_count = count;
}

static bool connect(PaintParts *parts, PaintGrid *grid, const int32_t *order) {
    int group = parts->cursor.begin;
    int64_t work = 0;
    for (int end = parts->cursor.end; group < end && work < DEADLINE_STRIDE; group++) {
        const PaintClue *clue = &grid->clues[order[group]];
        const int32_t *region = paint_region(grid, clue);
        size_t room = parts->visited.count + (size_t)clue->region_size;
        if (!paint_grid_check_memory(grid, VEC_RESERVE(grid->heap, &parts->visited, room))) {
            return false;
        }
        parts->groups[group] = new_group(grid, clue, group);
        if (clue->stage == PAINT_LISTED) {
            for (uint64_t rest = clue->reach; rest != 0; rest &= rest - 1) {
                visit(parts, group, region[bits_lowest(rest)]);
            }
        } else {
            for (int at = 0; at < clue->region_size; at++) {
                visit(parts, group, region[at]);
            }
        }
        work += CLUE_WORK + clue->region_size * CELL_WORK;
    }
    grid->work += work;
    parts->cursor.end = group;
    return true;
}

static void forget_visits(PaintParts *parts) {
    for (int at = parts->cursor.begin, end = parts->cursor.end; at < end; at++) {
        parts->visitor[parts->visited.items[at]] = 0;
    }
}

static void total_up(PaintParts *parts) {
    PaintGroup *groups = parts->groups;
    for (int group = parts->cursor.begin, end = parts->cursor.end; group < end; group++) {
        groups[group].parent = find_root(groups, group);
        PaintGroup *root = &groups[groups[group].parent];
        if (root != &groups[group]) {
            root->size++;
            root->spare[0] += groups[group].spare[0];
            root->spare[1] += groups[group].spare[1];
            root->key.low += groups[group].key.low;
            root->key.high += groups[group].key.high;
        }
    }
}

static bool push_parts(PaintParts *parts, PaintGrid *grid, int first) {
    for (int index = parts->cursor.begin, end = parts->cursor.end; index < end; index++) {
        PaintGroup *root = &parts->groups[parts->groups[index].parent];
        if (root == &parts->groups[index]) {
            PaintPart part = {
                .begin = first + parts->placed,
                .end = first + parts->placed + root->size,
                .key = root->key,
            };
            if (root->spare[0] < 0 || root->spare[1] < 0 ||
                !paint_grid_check_memory(grid, VEC_PUSH(grid->heap, &parts->stack, part))) {
                return false;
            }
            root->size = parts->placed;
            parts->placed = part.end - first;
        }
        parts->sorted[root->size++] = parts->order[first + index];
    }
    return true;
}

static void reorder(PaintParts *parts, PaintGrid *grid, int first) {
    for (int at = parts->cursor.begin, end = parts->cursor.end, open = parts->open_count; at < end;
         at++) {
        int id = at < open ? parts->sorted[at] : parts->order[first + at];
        parts->order[first + at] = id;
        grid->notes[id].position = first + at;
    }
}

PaintOutcome paint_parts_split(PaintParts *parts, PaintGrid *grid, PaintPart whole,
                               Deadline *deadline) {
    enum { MOVING, CONNECTING, FORGETTING, TOTALING, PUSHING, REORDERING, PASSES };
    Cursor *cursor = &parts->cursor;
    int32_t *order = parts->order + whole.begin;
    if (!cursor->paused) {
        parts->open_count = parts->placed = 0;
        parts->visited.count = 0;
    }
    while (cursor_next(cursor, MOVING, whole.end - whole.begin, deadline)) {
        move_open_clues_first(parts, grid, order);
    }
    while (cursor_next(cursor, CONNECTING, parts->open_count, deadline)) {
        if (!connect(parts, grid, order)) {
            return PAINT_STOPPED;
        }
    }
    while (cursor_next(cursor, FORGETTING, (int)parts->visited.count, deadline)) {
        forget_visits(parts);
    }
    while (cursor_next(cursor, TOTALING, parts->open_count, deadline)) {
        total_up(parts);
    }
    while (cursor_next(cursor, PUSHING, parts->open_count, deadline)) {
        if (!push_parts(parts, grid, whole.begin)) {
            *cursor = (Cursor){0};
            return grid->out_of_memory ? PAINT_STOPPED : PAINT_FAILS;
        }
    }
    while (cursor_next(cursor, REORDERING, whole.end - whole.begin, deadline)) {
        reorder(parts, grid, whole.begin);
    }
    return cursor_finish(cursor, PASSES) ? PAINT_HOLDS : PAINT_STOPPED;
}
