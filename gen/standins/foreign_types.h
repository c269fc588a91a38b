// Stand-ins for the types that the sharing headers take from Direct3D and VA-API. Only their sizes matter.
#ifndef GOJOCL_FOREIGN_TYPES_H
#define GOJOCL_FOREIGN_TYPES_H

typedef unsigned int UINT;
typedef void *HANDLE;
typedef unsigned int D3DFORMAT;
typedef unsigned int DXGI_FORMAT;
typedef unsigned int VASurfaceID;
typedef struct VAImageFormat VAImageFormat;
typedef struct IDirect3DSurface9 IDirect3DSurface9;
typedef struct ID3D10Buffer ID3D10Buffer;
typedef struct ID3D10Texture2D ID3D10Texture2D;
typedef struct ID3D10Texture3D ID3D10Texture3D;
typedef struct ID3D11Buffer ID3D11Buffer;
typedef struct ID3D11Texture2D ID3D11Texture2D;
typedef struct ID3D11Texture3D ID3D11Texture3D;

#endif
