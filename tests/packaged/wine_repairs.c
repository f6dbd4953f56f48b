/* Two repairs to Wine, for the tests alone. They are built as bcryptprimitives.dll.

   Wine 8 lacks ProcessPrng, without which AccessKit does not load.

   Where a node has no neighbour or no window, AccessKit leaves the answer unwritten. Wine, up to 10
   at least, does not clear it first, and follows a stray pointer. Two wrappers clear it. */
#define COBJMACROS
#include <windows.h>

#include <initguid.h>
#include <ntsecapi.h>
#include <uiautomationcore.h>

typedef IRawElementProviderSimple Node;
typedef IRawElementProviderFragment Fragment;

static LRESULT (*real_return_root)(HWND, WPARAM, LPARAM, Node *);
static HRESULT (*real_navigate)(Fragment *, enum NavigateDirection, Fragment **);
static HRESULT (*real_window_of)(Node *, Node **);

/* Gives the function that the slot held. */
static void *replace(void *slot, void *function) {
    DWORD protection;
    VirtualProtect(slot, sizeof function, PAGE_READWRITE, &protection);
    void *before = InterlockedExchangePointer(slot, function);
    VirtualProtect(slot, sizeof function, protection, &protection);
    return before;
}

static HRESULT navigate(Fragment *node, enum NavigateDirection direction, Fragment **answer) {
    *answer = NULL;
    return real_navigate(node, direction, answer);
}

static HRESULT window_of(Node *node, Node **answer) {
    *answer = NULL;
    return real_window_of(node, answer);
}

/* All nodes share the root's tables of methods. */
static LRESULT return_root(HWND window, WPARAM flags, LPARAM object, Node *root) {
    if (root && !real_navigate) {
        Fragment *fragment;
        IUnknown_QueryInterface(root, &IID_IRawElementProviderFragment, (void **)&fragment);
        real_navigate = replace(&fragment->lpVtbl->Navigate, navigate);
        real_window_of = replace(&root->lpVtbl->get_HostRawElementProvider, window_of);
        IUnknown_Release(fragment);
    }
    return real_return_root(window, flags, object, root);
}

/* AccessKit hands its root to UiaReturnRawElementProvider, so that import is redirected. */
static void catch_the_root(char *accesskit) {
    IMAGE_NT_HEADERS *headers = (void *)(accesskit + ((IMAGE_DOS_HEADER *)accesskit)->e_lfanew);
    IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void **imports = (void **)(accesskit + table.VirtualAddress);
    void *wanted = GetProcAddress(GetModuleHandleA("uiautomationcore"), "UiaReturnRawElementProvider");
    for (size_t i = 0; i < table.Size / sizeof *imports; i++)
        if (imports[i] == wanted) real_return_root = replace(&imports[i], return_root);
}

/* AccessKit calls it for its first hash table, before it hands over a root. */
__declspec(dllexport) BOOL ProcessPrng(BYTE *bytes, SIZE_T count) {
    HMODULE accesskit = GetModuleHandleA("accesskit.pyd");
    if (accesskit && !real_return_root) catch_the_root((char *)accesskit);
    return RtlGenRandom(bytes, count);
}
