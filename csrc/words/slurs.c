/* English slurs, which a game should not choose as its word. */
#include "words/list.h"

/*
 * In ROT13, so that nobody reads them by accident. Each is a word, then after commas the endings
 * that make more, then a space. Only whole words are barred, never those that merely contain one.
 */
static const char SLURS[] =
    "arteb,rf artebvq,f arterff,rf avten,f avttn,f,m,u,uf avttre,f,rq,vat,l,vfu,qbz,urnq,urnqf "
    "bpgbebba,f bsnl,f cbbir,f cbbsgnu,f cbbsgre,f cbynpx,f cncvfg,f,vp,el,evrf cnxv,f cvpnavaal "
    "cvpnavaavrf cvppnavaal cvppnavaavrf cvpxnavaal cvpxnavaavrf cvxrl,f dhnqebba,f enturnq,f "
    "ergneq,f,rq,ngr,ngrf erqarpx,f,rq erqfxva,f fbqbzvgr,f fcnfgvp,f fcnm,m,mrf fcvp,f fcvpx,f "
    "fcvx,f fdhnj,f fnzob,f fpuinegmr,f fpujnegmr,f fulybpx,f,rq,vat furral furrarl,f furravr,f "
    "furtrgm furznyr,f fuvpxfn,f fuvxfn,f fuvxfr,f fuxbgmvz fxvzb,f gbjryurnq,f genaal genaavr,f "
    "jbc,f jbt,f,tvfu jrgonpx,f juvgrl,f juvgvrf lvq,f mvccreurnq,f nob,f obpur,f obuhax,f "
    "ohyyqlxr,f ornare,f oynpxnzbbe,f pbba,f pbbanff,rf pbbyl pbbyvr,f puvanzna puvanzra "
    "puvax,f,l puvaxvr,f qlxr,f,l qnexl qnexrl,f qnexvr,f qntb,f,rf qvxrl snt,f,tl sntbg,f "
    "snttbg,f,rq,vat,l,el,evrf tbbx,f tbl,f,vz,vfu tbyyljbt,f tbyyvjbt,f,t,tf tevatb,f tevatn,f "
    "tlc,f,crq,cvat,cre,cref tlccb,f tlcfl,vat,vfu,qbz,vfz,vfzf tlcfvr,f,q tvccb,f tvcfl,vat "
    "tvcfvr,f,q ubaxl ubaxrl,f ubaxvr,f ubzb,f uhaxvr,f unbyr,f unysoerrq,f uror,f vawha,f wnc,f "
    "wrj,rq,vat wrjobl,f wrjrff,rf wvtnobb,f xenhg,f xnanxn,f xnssve,f xnsve,f xvxr,f yrfob,f,rf "
    "yrm,mrf,mvr,mvrf,ml zbatbybvq,f zbatbyvfz,f zhynggb,f,rf zvpx,f ";

static Code decipher(char letter) {
    return (Code)('a' + (letter - 'a' + 13) % 26);
}

bool words_bar_slurs(WordList *list, Heap *heap) {
    Code word[WORD_MAX_LENGTH];
    int length = 0;
    int stem = 0;
    for (const char *next = SLURS; *next != '\0'; next++) {
        if (*next != ',' && *next != ' ') {
            word[length++] = decipher(*next);
            continue;
        }
        if (!words_bar(list, heap, word, length)) {
            return false;
        }
        /* The first form of an entry is the stem, to which its endings are added. */
        if (*next == ' ') {
            stem = 0;
        } else if (stem == 0) {
            stem = length;
        }
        length = stem;
    }
    return true;
}
