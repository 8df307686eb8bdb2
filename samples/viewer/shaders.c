// The programs: skinning and metallic-roughness lighting for meshes, and flat colour for overlays.
#include "shaders.h"

#include "arguments.h"

// Skins into world space, then goes on to the camera's, where the lights are fixed.
static const char mesh_vertex_shader[] =
    "#version 330 core\n"
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec3 normal;\n"
    "layout(location = 2) in vec4 tangent;\n"
    "layout(location = 3) in vec2 texcoord_0;\n"
    "layout(location = 4) in vec2 texcoord_1;\n"
    "layout(location = 5) in vec4 color;\n"
    "layout(location = 6) in uvec4 joints;\n"
    "layout(location = 7) in vec4 weights;\n"
    "uniform mat4 world, view, projection;\n"
    "uniform samplerBuffer palette;\n"
    "uniform bool is_skinned;\n"
    "out Vertex { vec3 position, normal; vec4 tangent, color; vec2 uv[2]; } vertex;\n"
    "\n"
    "mat4 joint_matrix(uint joint) {\n"
    "    int row = 3 * int(joint);\n"
    "    return transpose(mat4(texelFetch(palette, row), texelFetch(palette, row + 1),\n"
    "                          texelFetch(palette, row + 2), vec4(0, 0, 0, 1)));\n"
    "}\n"
    "\n"
    "vec3 unit(vec3 v) { return dot(v, v) > 0 ? normalize(v) : v; }\n"
    "\n"
    "void main() {\n"
    "    mat4 model = world;\n"
    "    if (is_skinned)\n"
    "        model = weights.x * joint_matrix(joints.x) + weights.y * joint_matrix(joints.y) +\n"
    "                weights.z * joint_matrix(joints.z) + weights.w * joint_matrix(joints.w);\n"
    "    mat4 to_view = view * model;\n"
    "    mat3 m = mat3(to_view);\n"
    "    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));\n"
    "    float mirror = dot(m[0], cofactors[0]) < 0 ? -1 : 1;\n"
    "    vertex.position = (to_view * vec4(position, 1)).xyz;\n"
    "    vertex.normal = unit(cofactors * normal) * mirror;\n"
    "    vertex.tangent = vec4(unit(m * tangent.xyz), tangent.w * mirror);\n"
    "    vertex.color = color;\n"
    "    vertex.uv = vec2[](texcoord_0, texcoord_1);\n"
    "    gl_Position = projection * vec4(vertex.position, 1);\n"
    "}\n";

// What the material makes of a point on the surface.
static const char surface_shader[] =
    "#version 330 core\n"
    "const int BASE_COLOR = 0, METALLIC_ROUGHNESS = 1, NORMAL = 2, OCCLUSION = 3, EMISSIVE = 4,\n"
    "          OPACITY = 5, TRANSPARENCY = 6;\n"
    "in Vertex { vec3 position, normal; vec4 tangent, color; vec2 uv[2]; } vertex;\n"
    "uniform sampler2D maps[7];\n"
    "uniform mat3x2 map_transforms[7];\n"
    "uniform int map_sets[7];\n"        // -1 where there is no map
    "uniform float map_strengths[7];\n" // 0 where there is no map
    "uniform int map_channels[7];\n"
    "const int ALPHA = 1, LUMINANCE = 2, RGB = 3;\n" // of marrow_map_channels
    "uniform vec4 base_color;\n"
    "uniform vec3 emissive;\n"
    "uniform float metallic, roughness, alpha_cutoff;\n"
    "uniform bool is_unlit, uses_vertex_colors;\n"
    "#define HAS(map) (map_sets[map] >= 0)\n"
    "#define UV(map) (map_transforms[map] * vec3(vertex.uv[map_sets[map]], 1))\n"
    "#define TEXEL(map) (HAS(map) ? texture(maps[map], UV(map)) : vec4(1))\n"
    "\n"
    "float luminance(vec4 texel) { return dot(texel.rgb, vec3(0.2127, 0.7152, 0.0721)); }\n"
    "\n"
    "vec4 surface_color() {\n"
    "    vec4 color = TEXEL(BASE_COLOR), opacity = TEXEL(OPACITY), clear = TEXEL(TRANSPARENCY);\n"
    "    color = base_color * vec4(color.rgb, map_channels[BASE_COLOR] == RGB ? 1.0 : color.a);\n"
    "    color.a *= map_channels[OPACITY] == LUMINANCE ? luminance(opacity) : opacity.a;\n"
    "    color.a *= 1 - map_strengths[TRANSPARENCY] *\n"
    "                       (map_channels[TRANSPARENCY] == ALPHA ? clear.a : luminance(clear));\n"
    "    return uses_vertex_colors ? color * vertex.color : color;\n"
    "}\n"
    "\n"
    "vec3 surface_normal() {\n"
    "    vec3 facet = cross(dFdx(vertex.position), dFdy(vertex.position));\n"
    "    if (length(vertex.normal) < 1e-4)\n"
    "        return length(facet) > 0 ? normalize(facet) : vec3(0, 0, 1);\n"
    "    vec3 n = normalize(vertex.normal);\n"
    "    vec3 bump = (TEXEL(NORMAL).xyz * 2 - 1) * vec3(vec2(map_strengths[NORMAL]), 1);\n"
    "    if (HAS(NORMAL) && length(vertex.tangent.xyz) > 1e-4) {\n"
    "        vec3 t = normalize(vertex.tangent.xyz);\n"
    "        n = normalize(mat3(t, cross(n, t) * vertex.tangent.w, n) * bump);\n"
    "    }\n"
    "    return gl_FrontFacing ? n : -n;\n"
    "}\n";

// Two lights with GGX highlights, under a sky that is brighter above.
static const char lighting_shader[] =
    "out vec4 result;\n"
    "\n"
    "vec3 lit_from(vec3 direction, vec3 n, vec3 v, vec3 diffuse, vec3 f0, float rough) {\n"
    "    vec3 l = normalize(direction), h = normalize(l + v);\n"
    "    float a = rough * rough, nl = max(dot(n, l), 0), nv = abs(dot(n, v)) + 1e-4;\n"
    "    float spread = dot(n, h) * dot(n, h) * (a * a - 1) + 1;\n"
    "    float visibility = 0.5 / mix(2 * nl * nv, nl + nv, a);\n"
    "    vec3 fresnel = mix(f0, vec3(1), pow(1 - clamp(dot(v, h), 0, 1), 5));\n"
    "    return nl * (diffuse + fresnel * visibility * a * a / (spread * spread));\n"
    "}\n"
    "\n"
    "vec3 sky(vec3 direction) {\n"
    "    return mix(vec3(0.18, 0.16, 0.14), vec3(0.38, 0.4, 0.44), direction.y * 0.5 + 0.5);\n"
    "}\n"
    "\n"
    "vec3 lit(vec3 color) {\n"
    "    vec3 n = surface_normal(), v = normalize(-vertex.position);\n"
    "    vec4 factors = TEXEL(METALLIC_ROUGHNESS);\n"
    "    float metal = metallic * factors.b, rough = clamp(roughness * factors.g, 0.1, 1);\n"
    "    vec3 diffuse = color * (1 - metal), f0 = mix(vec3(0.04), color, metal);\n"
    "    float occlusion = mix(1, TEXEL(OCCLUSION).r, map_strengths[OCCLUSION]);\n"
    "    return 0.62 * lit_from(vec3(-0.5, 0.6, 0.7), n, v, diffuse, f0, rough) +\n"
    "           0.18 * lit_from(vec3(0.9, 0.1, 0.3), n, v, diffuse, f0, rough) +\n"
    "           occlusion * (diffuse * sky(n) + f0 * sky(reflect(-v, n))) +\n"
    "           emissive * TEXEL(EMISSIVE).rgb;\n"
    "}\n"
    "\n"
    "void main() {\n"
    "    vec4 color = surface_color();\n"
    "    result = vec4(is_unlit ? color.rgb : lit(color.rgb), color.a);\n"
    "    if (color.a < alpha_cutoff)\n"
    "        discard;\n"
    "}\n";

static const char overlay_vertex_shader[] =
    "#version 330 core\n"
    "layout(location = 0) in vec3 position;\n"
    "uniform mat4 view, projection;\n"
    "void main() { gl_Position = projection * view * vec4(position, 1); }\n";

static const char overlay_fragment_shader[] = "#version 330 core\n"
                                              "out vec4 result;\n"
                                              "void main() { result = vec4(1, 0, 1, 1); }\n";

static void attach_shader(GLuint program, GLenum kind, const char *source, const char *more) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, (const char *[]){source, more}, NULL);
    glCompileShader(shader);
    GLint is_compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (!is_compiled) {
        char log[1024];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        complain("%s", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint create_program(const char *vertex, const char *fragment, const char *more_fragment) {
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex, "");
    attach_shader(program, GL_FRAGMENT_SHADER, fragment, more_fragment);
    glLinkProgram(program);
    GLint is_linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked)
        return program;
    char log[1024];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    complain("%s", log);
    glDeleteProgram(program);
    return 0;
}

GLuint create_mesh_program(void) {
    GLuint program = create_program(mesh_vertex_shader, surface_shader, lighting_shader);
    if (program) {
        glUseProgram(program);
        glUniform1iv(uniform("maps"), MAP_UNIT_COUNT, (const GLint[]){0, 1, 2, 3, 4, 5, 6});
        glUniform1i(uniform("palette"), UNIT_PALETTE);
    }
    return program;
}

GLuint create_overlay_program(void) {
    return create_program(overlay_vertex_shader, overlay_fragment_shader, "");
}

GLint uniform(const char *name) {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return glGetUniformLocation((GLuint)program, name);
}
