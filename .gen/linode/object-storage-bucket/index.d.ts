import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface ObjectStorageBucketConfig extends cdktf.TerraformMetaArguments {
    readonly accessKey?: string;
    readonly acl?: string;
    readonly cluster?: string;
    readonly corsEnabled?: boolean | cdktf.IResolvable;
    readonly endpointType?: string;
    readonly id?: string;
    readonly label: string;
    readonly region?: string;
    readonly s3Endpoint?: string;
    readonly secretKey?: string;
    readonly versioning?: boolean | cdktf.IResolvable;
    readonly cert?: ObjectStorageBucketCert;
    readonly lifecycleRule?: ObjectStorageBucketLifecycleRule[] | cdktf.IResolvable;
}
export interface ObjectStorageBucketCert {
    readonly certificate: string;
    readonly privateKey: string;
}
export declare function objectStorageBucketCertToTerraform(struct?: ObjectStorageBucketCertOutputReference | ObjectStorageBucketCert): any;
export declare function objectStorageBucketCertToHclTerraform(struct?: ObjectStorageBucketCertOutputReference | ObjectStorageBucketCert): any;
export declare class ObjectStorageBucketCertOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): ObjectStorageBucketCert | undefined;
    set internalValue(value: ObjectStorageBucketCert | undefined);
    private _certificate?;
    get certificate(): string;
    set certificate(value: string);
    get certificateInput(): string;
    private _privateKey?;
    get privateKey(): string;
    set privateKey(value: string);
    get privateKeyInput(): string;
}
export interface ObjectStorageBucketLifecycleRuleExpiration {
    readonly date?: string;
    readonly days?: number;
    readonly expiredObjectDeleteMarker?: boolean | cdktf.IResolvable;
}
export declare function objectStorageBucketLifecycleRuleExpirationToTerraform(struct?: ObjectStorageBucketLifecycleRuleExpirationOutputReference | ObjectStorageBucketLifecycleRuleExpiration): any;
export declare function objectStorageBucketLifecycleRuleExpirationToHclTerraform(struct?: ObjectStorageBucketLifecycleRuleExpirationOutputReference | ObjectStorageBucketLifecycleRuleExpiration): any;
export declare class ObjectStorageBucketLifecycleRuleExpirationOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): ObjectStorageBucketLifecycleRuleExpiration | undefined;
    set internalValue(value: ObjectStorageBucketLifecycleRuleExpiration | undefined);
    private _date?;
    get date(): string;
    set date(value: string);
    resetDate(): void;
    get dateInput(): string;
    private _days?;
    get days(): number;
    set days(value: number);
    resetDays(): void;
    get daysInput(): number;
    private _expiredObjectDeleteMarker?;
    get expiredObjectDeleteMarker(): boolean | cdktf.IResolvable;
    set expiredObjectDeleteMarker(value: boolean | cdktf.IResolvable);
    resetExpiredObjectDeleteMarker(): void;
    get expiredObjectDeleteMarkerInput(): boolean | cdktf.IResolvable;
}
export interface ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration {
    readonly days: number;
}
export declare function objectStorageBucketLifecycleRuleNoncurrentVersionExpirationToTerraform(struct?: ObjectStorageBucketLifecycleRuleNoncurrentVersionExpirationOutputReference | ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration): any;
export declare function objectStorageBucketLifecycleRuleNoncurrentVersionExpirationToHclTerraform(struct?: ObjectStorageBucketLifecycleRuleNoncurrentVersionExpirationOutputReference | ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration): any;
export declare class ObjectStorageBucketLifecycleRuleNoncurrentVersionExpirationOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string);
    get internalValue(): ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration | undefined;
    set internalValue(value: ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration | undefined);
    private _days?;
    get days(): number;
    set days(value: number);
    get daysInput(): number;
}
export interface ObjectStorageBucketLifecycleRule {
    readonly abortIncompleteMultipartUploadDays?: number;
    readonly enabled: boolean | cdktf.IResolvable;
    readonly id?: string;
    readonly prefix?: string;
    readonly expiration?: ObjectStorageBucketLifecycleRuleExpiration;
    readonly noncurrentVersionExpiration?: ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration;
}
export declare function objectStorageBucketLifecycleRuleToTerraform(struct?: ObjectStorageBucketLifecycleRule | cdktf.IResolvable): any;
export declare function objectStorageBucketLifecycleRuleToHclTerraform(struct?: ObjectStorageBucketLifecycleRule | cdktf.IResolvable): any;
export declare class ObjectStorageBucketLifecycleRuleOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    private resolvableValue?;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): ObjectStorageBucketLifecycleRule | cdktf.IResolvable | undefined;
    set internalValue(value: ObjectStorageBucketLifecycleRule | cdktf.IResolvable | undefined);
    private _abortIncompleteMultipartUploadDays?;
    get abortIncompleteMultipartUploadDays(): number;
    set abortIncompleteMultipartUploadDays(value: number);
    resetAbortIncompleteMultipartUploadDays(): void;
    get abortIncompleteMultipartUploadDaysInput(): number;
    private _enabled?;
    get enabled(): boolean | cdktf.IResolvable;
    set enabled(value: boolean | cdktf.IResolvable);
    get enabledInput(): boolean | cdktf.IResolvable;
    private _id?;
    get id(): string;
    set id(value: string);
    resetId(): void;
    get idInput(): string;
    private _prefix?;
    get prefix(): string;
    set prefix(value: string);
    resetPrefix(): void;
    get prefixInput(): string;
    private _expiration;
    get expiration(): ObjectStorageBucketLifecycleRuleExpirationOutputReference;
    putExpiration(value: ObjectStorageBucketLifecycleRuleExpiration): void;
    resetExpiration(): void;
    get expirationInput(): ObjectStorageBucketLifecycleRuleExpiration;
    private _noncurrentVersionExpiration;
    get noncurrentVersionExpiration(): ObjectStorageBucketLifecycleRuleNoncurrentVersionExpirationOutputReference;
    putNoncurrentVersionExpiration(value: ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration): void;
    resetNoncurrentVersionExpiration(): void;
    get noncurrentVersionExpirationInput(): ObjectStorageBucketLifecycleRuleNoncurrentVersionExpiration;
}
export declare class ObjectStorageBucketLifecycleRuleList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    internalValue?: ObjectStorageBucketLifecycleRule[] | cdktf.IResolvable;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): ObjectStorageBucketLifecycleRuleOutputReference;
}
export declare class ObjectStorageBucket extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_object_storage_bucket";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: ObjectStorageBucketConfig);
    private _accessKey?;
    get accessKey(): string;
    set accessKey(value: string);
    resetAccessKey(): void;
    get accessKeyInput(): string;
    private _acl?;
    get acl(): string;
    set acl(value: string);
    resetAcl(): void;
    get aclInput(): string;
    private _cluster?;
    get cluster(): string;
    set cluster(value: string);
    resetCluster(): void;
    get clusterInput(): string;
    private _corsEnabled?;
    get corsEnabled(): boolean | cdktf.IResolvable;
    set corsEnabled(value: boolean | cdktf.IResolvable);
    resetCorsEnabled(): void;
    get corsEnabledInput(): boolean | cdktf.IResolvable;
    get endpoint(): string;
    private _endpointType?;
    get endpointType(): string;
    set endpointType(value: string);
    resetEndpointType(): void;
    get endpointTypeInput(): string;
    get hostname(): string;
    private _id?;
    get id(): string;
    set id(value: string);
    resetId(): void;
    get idInput(): string;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _region?;
    get region(): string;
    set region(value: string);
    resetRegion(): void;
    get regionInput(): string;
    private _s3Endpoint?;
    get s3Endpoint(): string;
    set s3Endpoint(value: string);
    resetS3Endpoint(): void;
    get s3EndpointInput(): string;
    private _secretKey?;
    get secretKey(): string;
    set secretKey(value: string);
    resetSecretKey(): void;
    get secretKeyInput(): string;
    private _versioning?;
    get versioning(): boolean | cdktf.IResolvable;
    set versioning(value: boolean | cdktf.IResolvable);
    resetVersioning(): void;
    get versioningInput(): boolean | cdktf.IResolvable;
    private _cert;
    get cert(): ObjectStorageBucketCertOutputReference;
    putCert(value: ObjectStorageBucketCert): void;
    resetCert(): void;
    get certInput(): ObjectStorageBucketCert;
    private _lifecycleRule;
    get lifecycleRule(): ObjectStorageBucketLifecycleRuleList;
    putLifecycleRule(value: ObjectStorageBucketLifecycleRule[] | cdktf.IResolvable): void;
    resetLifecycleRule(): void;
    get lifecycleRuleInput(): cdktf.IResolvable | ObjectStorageBucketLifecycleRule[];
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
