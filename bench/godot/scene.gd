# The peer in `scene`: the same as ../scene.c, in Godot 3. bench/run sets the three variables that it reads.
extends Spatial

var spheres: Array = []
var fountain: CPUParticles
var frame: int = 0


func textured(name: String) -> SpatialMaterial:
	var image := Image.new()
	image.load(OS.get_environment("SCENE_FOLDER") + "/textures/" + name)
	var texture := ImageTexture.new()
	texture.create_from_image(image)
	var material := SpatialMaterial.new()
	material.albedo_texture = texture
	material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
	material.params_specular_mode = SpatialMaterial.SPECULAR_PHONG
	material.roughness = 0.4
	return material


func add_mesh(mesh: PrimitiveMesh) -> MeshInstance:
	var instance := MeshInstance.new()
	instance.mesh = mesh
	add_child(instance)
	return instance


func add_camera_and_sun() -> void:
	var camera := Camera.new()
	add_child(camera)
	camera.set_perspective(60, 0.5, 500)
	camera.look_at_from_position(Vector3(0, 18, 45), Vector3.ZERO, Vector3.UP)
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_SKY
	camera.environment.background_sky = ProceduralSky.new()
	camera.environment.background_sky.texture_size = ProceduralSky.TEXTURE_SIZE_256
	camera.environment.background_sky.radiance_size = Sky.RADIANCE_SIZE_32
	camera.environment.ambient_light_color = Color(0.4, 0.4, 0.45)
	camera.environment.ambient_light_sky_contribution = 0
	var sun := DirectionalLight.new()
	add_child(sun)
	sun.look_at_from_position(Vector3.ZERO, Vector3(-0.4, -1, -0.5), Vector3.UP)
	sun.light_energy = 0.7
	sun.shadow_enabled = true
	sun.shadow_bias = 0.3
	sun.directional_shadow_mode = DirectionalLight.SHADOW_ORTHOGONAL
	sun.directional_shadow_max_distance = 70


func add_ground() -> void:
	var plane := PlaneMesh.new()
	plane.size = Vector2(400, 400)
	plane.material = textured("ground.png")
	plane.material.uv1_scale = Vector3(50, 50, 1)
	plane.material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
	plane.material.metallic_specular = 0
	add_mesh(plane).cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF


func add_fountain() -> void:
	var quad := QuadMesh.new()
	quad.size = Vector2(0.5, 0.5)
	quad.material = textured("spark.png")
	quad.material.flags_unshaded = true
	quad.material.flags_transparent = true
	quad.material.albedo_color = Color(1, 0.6, 0.25)
	quad.material.params_blend_mode = SpatialMaterial.BLEND_MODE_ADD
	quad.material.params_billboard_mode = SpatialMaterial.BILLBOARD_PARTICLES
	fountain = CPUParticles.new()
	fountain.mesh = quad
	fountain.amount = 2000
	fountain.lifetime = 2
	fountain.preprocess = 2.5
	fountain.direction = Vector3.UP
	fountain.spread = 15
	fountain.initial_velocity = 22
	fountain.initial_velocity_random = 0.36
	fountain.cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF
	add_child(fountain)


func _ready() -> void:
	add_camera_and_sun()
	add_ground()
	add_fountain()
	var ball := SphereMesh.new()
	ball.radial_segments = 18
	ball.rings = 13
	ball.material = textured("sphere.png")
	for _i in range(200):
		spheres.append(add_mesh(ball))


func finish() -> void:
	var screenshot := OS.get_environment("SCENE_SCREENSHOT")
	if screenshot != "":
		var image := get_viewport().get_texture().get_data()
		image.flip_y()
		image.save_png(screenshot)
	var objects := get_viewport().get_render_info(Viewport.RENDER_INFO_OBJECTS_IN_FRAME)
	print("drawn ", objects, " ", fountain.amount)
	get_tree().quit()


func _process(_delta: float) -> void:
	for i in range(200):
		var height := 1.3 + 0.3 * sin(frame / 30.0 + i)
		spheres[i].translation = Vector3((i % 20 - 9.5) * 3, height, (i / 20 - 4.5) * 3)
	frame += 1
	if frame == int(OS.get_environment("SCENE_FRAMES")):
		VisualServer.connect("frame_post_draw", self, "finish", [], CONNECT_ONESHOT)
